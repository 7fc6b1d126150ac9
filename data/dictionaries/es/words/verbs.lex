# Verbs. Model-labelled.
[verb]
abajar = rare
abalanzar = intr needs_obj
abandonar
abarcar = needs_obj object_bound
abastecer = selects_de
abjurar = selects_de
abocar = selects_a
abogar = intr selects_por
abolir
abordar = needs_obj
aborrecer = takes_clause takes_inf
abrazar
abreviar
abrir = selects_a
abstener = choosy intr needs_obj pronominal selects_de
abulonar
abundar = intr selects_en
aburrir = dative selects_de takes_inf
abusar = intr selects_de
acabar = becomes selects_con selects_de selects_en selects_por
acaecer = intr
acalambrar
acampar = intr stationary
acaparar = needs_obj
acaramelar
acariciar
acarrear = needs_obj object_bound
acceder = choosy intr selects_a
aceptar = takes_clause takes_inf
acercar = needs_obj selects_a
acertar = selects_a selects_en
achicar
achurar
acicalar
aclarar = takes_clause
acobardar
acoger = needs_obj
acometer = needs_obj
acompañar = selects_a
aconsejar = takes_clause takes_inf
acontecer = intr takes_clause
acordar = selects_con selects_de takes_clause takes_inf
acostar = selects_con
acostumbrar = selects_a
acotar = takes_clause
acreditar = takes_clause
actuar = selects_ante selects_contra selects_de
acudir = directed intr selects_a
acumular
acunar
acuñar
acurrucar = pronominal
acusar = needs_obj selects_de
adaptar = needs_obj selects_a
adelantar = selects_a
ademar = rare
adentrar = intr needs_obj
adeudar = gives
adherir = selects_a
adivinar = takes_clause
adjudicar = needs_obj object_bound
adjuntar
administrar
admirar = needs_obj selects_de takes_clause
admitir = needs_obj takes_clause takes_inf
adobar
adoctrinar
adolecer = intr
adoptar
adorar = needs_obj takes_clause takes_inf
adornar = selects_de
adquirir = needs_obj object_bound
aducir = takes_clause takes_inf
adueñar = choosy intr needs_obj pronominal selects_de
advertir = selects_sobre takes_clause
afanar
afectar = selects_a
aferrar = selects_a
afianzar = needs_obj
afiliar = selects_a
afirmar = needs_obj takes_clause takes_inf
aflorar = intr
afrentar = rare
afrontar = needs_obj
agachar = pronominal
agarrar = needs_obj selects_a selects_de
agendar
agitar
agobiar = dative takes_inf
agolpar = intr
agonizar = intr
agotar = dative takes_inf
agradar = dative intr takes_clause takes_inf
agradecer = takes_clause takes_inf
agrandar
agregar = needs_obj object_bound selects_a takes_clause
agremiar
agripar = intr
agrupar = needs_obj
aguantar = takes_clause takes_inf
aguar = rare
aguardar
ahijar
ahondar = selects_en
ahorrar = selects_en takes_inf
ahumar
aislar = selects_de
ajar = rare
ajetrear
ajustar = selects_a
alardear = intr selects_de
albergar = needs_obj object_bound
alborear
alcahuetear
alcanzar = dative selects_a selects_con
aleccionar
alegar = takes_clause takes_inf
alegrar = dative selects_de takes_clause takes_inf
alejar = needs_obj selects_de
alentar = selects_a
alertar = selects_sobre takes_clause
aletear = intr
alfar = rare
aliar = selects_con
alimentar = selects_de
almenar = rare
almidonar
almorzar = selects_de stationary
alojar = needs_obj
alquilar = gives
alterar
alucinar = selects_con
aludir = choosy needs_obj selects_a
alzar = needs_obj selects_contra
amadrinar
amaestrar
amagar = takes_inf
amainar
amamantar
amañar
amanecer = becomes intr
amansar
amar = takes_clause takes_inf
amartelar
ambicionar = takes_inf
amedrentar
amenazar = selects_con takes_inf
ameritar = needs_obj
amigar = rare
amistar = rare
amnistiar
amolar
amonestar
amotinar
ampliar = needs_obj
ampollar = rare
amuchar
amurar
añadir = needs_obj object_bound selects_a takes_clause
analizar = takes_clause takes_inf
andar = copula progressive selects_a selects_con selects_de selects_en
anegar
anestesiar
anexar
angustiar = dative takes_inf
anhelar = takes_clause takes_inf
anillar
animar = selects_a
aniquilar = needs_obj
anochecer = intr
anonadar
añorar = takes_inf
anotar = selects_a selects_en takes_clause
ansiar = takes_clause takes_inf
antagonizar
anticipar = selects_a takes_clause
anular = needs_obj
anunciar = needs_obj takes_clause takes_inf
apadrinar
apanar
apañar
apapachar
aparar = rare
aparear
aparecer = intr
aparentar = takes_clause takes_inf
apartar = needs_obj selects_de
apasionar = dative takes_inf
apechugar = intr
apelar = selects_a selects_ante
apellidar
apenar = dative takes_clause takes_inf
apersonar = intr
apestar = selects_a
apetecer = dative takes_clause takes_inf
apiadar = intr needs_obj pronominal selects_de
apiolar
aplastar
aplaudir = takes_clause
aplazar = needs_obj
aplicar = selects_a
apodar = names
apoderar = choosy intr needs_obj selects_de
apolillar
aportar = gives
apostar = selects_a selects_por takes_clause
apostatar = intr selects_de
apoyar = selects_en takes_clause
apreciar = needs_obj takes_clause
aprender = selects_a selects_de selects_sobre takes_clause
apresurar = selects_a
apretar = dative
apretujar
aprobar = selects_en takes_clause takes_inf
apropiar = selects_de
aprovechar = selects_de takes_clause takes_inf
aproximar = selects_a
apunar
apuntar = selects_a selects_contra takes_clause
apurar = selects_a
arbolar = rare
arder = dative intr
arengar
argüir = takes_clause
argumentar = takes_clause takes_inf
armar = needs_obj
armonizar
arrasar = selects_con
arrastrar
arrear
arrebatar = gives needs_obj
arrechar = rare
arreciar = intr
arreglar = needs_obj
arrejuntar
arremangar
arremeter = selects_contra
arrepentir = choosy intr needs_obj pronominal selects_de
arribar = intr selects_a
arriesgar = selects_a
arrimar = selects_a
arrobar
arrodillar = intr needs_obj selects_ante
arrojar = needs_obj selects_a
arropar
arrugar
arruinar = needs_obj
arrullar
asalariar
asaltar = needs_obj
ascender = selects_a
asediar
asegurar = needs_obj selects_contra selects_de takes_clause takes_inf
asemejar = selects_a
asentir = intr
asesinar
asesorar
asestar = needs_obj object_bound
aseverar = takes_clause
asfixiar
asignar = gives needs_obj object_bound
asimilar = takes_clause
asistir = directed selects_a
asociar = needs_obj selects_a selects_con
asolear
asomar = selects_a
asombrar = dative selects_de takes_clause takes_inf
aspar = rare
aspirar = selects_a
asquear = dative
asumir = takes_clause takes_inf
asustar = dative selects_con selects_de takes_clause takes_inf
atajar = selects_de
atañer = dative intr
atar = selects_a
atardecer = intr
ataviar
atender
atener = intr needs_obj pronominal selects_a
atentar = intr selects_contra
aterrar = dative takes_inf
aterrorizar = dative takes_inf
atesorar
atestiguar = takes_clause
atiborrar = selects_de
atormentar
atornillar
atorrantear
atracar = selects_de
atraer = dative
atrapar
atravesar = needs_obj
atrever = intr needs_obj pronominal selects_a
atribuir = needs_obj object_bound selects_a
atropellar
audicionar
auditar
augurar = takes_clause
aullar = intr selects_a
aumentar = selects_de
auscultar
ausentar = intr needs_obj selects_de
automedicar
autoproclamar
autorizar = selects_a takes_clause takes_inf
avalar
avanzar = selects_a selects_contra selects_en selects_sobre
avecinar
aventurar = selects_a
avergonzar = dative selects_de takes_clause takes_inf
averiguar = needs_obj takes_clause
avisar = selects_de takes_clause
avivar
ayudar = selects_a selects_en takes_inf
ayunar = intr
backupear
bagayear
bailar = selects_con
bailotear
bajar = selects_a selects_de
balar = intr
balbucear = takes_clause
baldear
balizar
bañar = selects_de
bancarizar
banear
baquetear
barbar = rare
barritar
basar = needs_obj selects_en
bastar = dative intr selects_con takes_clause takes_inf
basurear
batallar = intr selects_contra
batear
batir
bautizar = names
beber = selects_de
becar
berrear = intr
besar
besuquear
bicicletear
birrear
blandir = needs_obj
blanquear
blasfemar = intr selects_de
bloguear
bloquear = needs_obj
bogar = intr
boicotear
boletear
bootear
boquear = intr
borrar = selects_de
bostezar = intr
boxear = intr
boyar = rare
bracear
bramar = intr
bregar = intr
brillar = dative intr
brindar = gives selects_por
bromear = intr selects_sobre takes_clause
brotar = dative intr selects_de
brunchear
bucear = intr
bufar = intr
bufear
buffear
buguear
burbujear = intr
burlar = pronominal selects_de
buscar = takes_clause takes_inf
cabecear
caber = dative intr takes_inf
cablear
cabrear = dative takes_inf
cacerolear
cachar = takes_clause
cachetear
caducar = intr
caer = becomes dative intr selects_a selects_ante selects_con selects_contra selects_de selects_en selects_sobre
cagar = selects_a selects_de selects_en
calar = takes_clause
calcar
calcular = takes_clause takes_inf
calentar
calificar = selects_de
caligrafiar
callejear = intr
calmar = takes_inf
calvar = rare
cambiar = selects_a selects_de selects_por
camelar
camelear
camellar
caminar = measures selects_a selects_de
campar = intr rare
campear
campeonar
cañar = rare
cancelar
candar = rare
candidatear = selects_a
cansar = dative selects_de takes_inf
cantar = selects_ante selects_en selects_sobre takes_clause
cantinflear
canturrear
capitular = intr
captar = needs_obj takes_clause
capturar = needs_obj
caracterizar = needs_obj selects_por
carajear
caramelizar
carburar
carecer = choosy intr needs_obj selects_de
cargar = selects_con selects_contra selects_de
carraspear = intr
carrear
carretear
casar = selects_con
cascar
castear
catalogar = needs_obj
catar
catear
causar = needs_obj object_bound takes_clause takes_inf
cebar
cebollar = rare
ceder = gives selects_a selects_ante
cedular = rare
cejar = intr rare
celebrar = takes_clause
cenar = selects_de stationary
ceñir
centrar = selects_en
centrifugar
cerciorar = intr needs_obj selects_de takes_clause
cerrar
certificar = takes_clause
cesantear
cesar = selects_de
chalar = rare
chamar = rare
chamullar
chancar
chantear
chapar
chapear
chapotear = intr
charlar = selects_con selects_de selects_sobre
chatear = selects_con
chequear = takes_clause
chicanear
chiflar = dative takes_inf
chillar
chinchar
chingar
chirriar = intr
chismear
chismorrear = intr
chismosear
chispar
chispear
chivar
chocar = dative selects_con selects_contra
cholulear
chonguear
chorar = rare
choripanear
chorrear
chupar
chupetear
churrasquear
ciar = rare
cifrar
circular = intr
circunnavegar
circunscribir = needs_obj
citar = needs_obj selects_a
clarear
clarificar = takes_clause
clasificar = selects_a
claudicar = intr
clausurar = needs_obj
clavar = needs_obj
clicar
clickear
climatizar
cliquear
cloquear = intr
coachear
coadyuvar = intr
cobrar = selects_en
cocear
codificar
coexistir = intr
coger
cohabitar = intr
cohechar = rare
coincidir = intr selects_con selects_en
cojear = intr
colaborar = intr selects_con selects_en
colgar = selects_de
colindar = intr
colisionar = intr
colmar = selects_de
colocar = needs_obj object_bound
colonizar
colorear
combatir = selects_contra
combinar = selects_con
comentar = takes_clause
comenzar = selects_a selects_por
comer = selects_de
comerciar = selects_con
cometer = needs_obj object_bound
commitear
compadecer = selects_de
comparar = selects_con
comparecer = intr selects_ante
compartir = selects_con
compensar = takes_inf
competir = intr selects_con selects_contra
complacer = dative takes_inf
completar = needs_obj
complicar = needs_obj
componer = selects_de
comportar = intr needs_obj
compostar
comprar
comprender = takes_clause
comprobar = needs_obj takes_clause
comprometer = selects_a selects_con
computar
computarizar
comulgar = intr
comunicar = selects_con takes_clause
concebir = needs_obj takes_clause
conceder = gives needs_obj takes_clause takes_inf
concentrar = selects_en
conceptualizar
concernir = dative intr
concesionar
conchabar
concientizar
concitar = needs_obj
concluir = takes_clause
concretar = needs_obj
concurrir = directed intr selects_a
concursar = intr
condenar = selects_a selects_por
condimentar
condonar
conducir = selects_a
conectar = selects_a selects_con
confabular = intr
confeccionar = needs_obj
conferenciar = intr
conferir = needs_obj
confesar = takes_clause takes_inf
confiar = choosy selects_en takes_clause
confirmar = takes_clause takes_inf
confiscar = gives needs_obj
confluir = intr
conformar = needs_obj selects_con
confraternizar = intr
confundir = selects_con
congeniar = intr
conjeturar = takes_clause
conjuntar = rare
conjurar
conllevar = needs_obj object_bound takes_clause takes_inf
conmemorar
conmover = dative
conocer = takes_clause
conquistar
conseguir = needs_obj object_bound selects_de takes_clause takes_inf
consentir = takes_clause takes_inf
conservar = needs_obj
considerar = becomes names needs_obj object_bound takes_clause takes_inf
consistir = choosy intr needs_obj selects_en takes_inf
consolidar = needs_obj
conspirar = intr selects_contra
constar = dative intr needs_obj selects_de takes_clause
constatar = takes_clause
constipar
constituir = needs_obj object_bound
construir
consultar = selects_sobre takes_clause
contactar = selects_con
contagiar = selects_de
contaminar
contar = selects_con selects_de takes_clause takes_inf
contemplar = needs_obj takes_clause takes_inf
contender = intr
contener = needs_obj object_bound
contentar = selects_con
contestar = takes_clause
continuar = copula progressive selects_con
contracturar
contradecir = needs_obj
contraer = needs_obj object_bound
contratar
contribuir = intr selects_a
controlar = takes_clause
convalecer
convencer = selects_de takes_clause
convenir = dative takes_clause takes_inf
converger = intr
convergir = intr
conversar = intr selects_con selects_de selects_sobre
convertir = needs_obj selects_a selects_en
convivir = intr selects_con
convocar = selects_a
convulsionar
cooperar = intr selects_con
coordinar
copar = dative takes_inf
copiar = selects_de
copipastear
coprotagonizar
copular = intr
coquetear = intr selects_con
corcovear
corear
cornear
coronar = names
correlacionar
correr = measures selects_a
corresponder = dative selects_a takes_inf
corroborar = takes_clause
cortar = selects_con selects_en
coser
costar = dative measures takes_clause takes_inf
costear = takes_inf
cotizar = selects_a selects_en
cotorrear = intr
crackear
craftear
crashear = intr
crear
crecer = dative intr
creer = becomes selects_en takes_clause takes_inf
cremar = rare
crepar
crepitar = intr
criminalizar
criticar = takes_clause
croar = intr
crossfitear
crujir = dative intr
cruzar = selects_a selects_con selects_de
cubrir = selects_de
cuchar = rare
cuernear
cuestionar = takes_clause
cuidar = selects_de takes_clause
culear
culiar
culpar = needs_obj selects_de
cumbiar
cumplir = selects_con
cundir = dative intr
cuotificar
curar = selects_de
currear
cursar
curtir
curvar = rare
customizar
dañar
dar = dative gives needs_obj selects_a selects_con selects_contra selects_por takes_inf
datar = selects_de
deambular = intr
debatir = selects_sobre takes_clause
deber = modal selects_a selects_de takes_inf
debitar
debuguear
debutar = intr selects_ante selects_con selects_contra selects_de
decaer = intr
decepcionar = dative
decidir = selects_a selects_por selects_sobre takes_clause takes_inf
decir = needs_obj selects_de takes_clause takes_inf
declarar = names selects_ante selects_contra selects_sobre takes_clause takes_inf
decodificar
deconstruir
decrecer = intr
decretar = needs_obj takes_clause takes_inf
dedar = rare
dedicar = gives needs_obj selects_a
deducir = needs_obj takes_clause
defender = selects_de takes_clause
definir = needs_obj takes_clause takes_inf
deforestar
defraudar
degenerar = intr
dejar = becomes causative needs_obj selects_de selects_en takes_clause takes_inf
delinear
delinquir = intr
delirar = intr
demandar = takes_clause
democratizar
demoler = needs_obj
demonizar
demorar = selects_en
demostrar = needs_obj takes_clause takes_inf
denominar = needs_obj object_bound
denotar = needs_obj object_bound takes_clause
denunciar = selects_ante takes_clause takes_inf
deparar = needs_obj
departir = intr
depender = choosy intr needs_obj selects_de
depilar
deplorar = takes_clause
deployar
deportar = selects_a
depositar = needs_obj
depreciar
deprimir = dative takes_inf
derivar = selects_a selects_de selects_en
derramar = needs_obj
derrapar
derribar = needs_obj
derrocar = needs_obj
derrotar = needs_obj
desabotonar
desabrigar
desabrochar
desaconsejar = takes_clause takes_inf
desafiar = selects_a
desafiliar
desagradar = dative intr takes_inf
desalojar = selects_de
desangrar
desaparecer = selects_de
desarrollar = needs_obj
desasnar
desatar = needs_obj
desatornillar
desayunar = selects_de stationary
desbloquear
desbordar
descabezar
descajetar
descalzar
descansar = selects_de stationary
descargar = selects_de
descarozar
descartar = needs_obj takes_clause takes_inf
descender = selects_a selects_de
descifrar = takes_clause
descolgar
descollar = intr
descolonizar
descompensar
descomprimir
desconchar
desconectar = selects_de
desconfiar = choosy intr selects_de
desconfigurar
descongelar
desconocer = takes_clause
descontar
descorchar
descoser
describir = needs_obj takes_clause
descubrir = needs_obj takes_clause takes_inf
descuidar = needs_obj
desdolarizar
desear = needs_obj takes_clause takes_inf wishes
desechar = needs_obj
desembocar = intr needs_obj selects_en
desempaquetar
desempeñar = needs_obj
desencadenar = needs_obj object_bound
desenchufar = selects_de
desencriptar
desentonar = intr
desertar = selects_de
desesperar = dative takes_inf
desfalcar
desfallecer = intr
desfilar = intr
desgraciar = rare
desgrasar
deshacer = selects_de
deshelar
desheredar
deshidratar
deshojar
deshuesar
designar = names needs_obj
desilusionar = dative
desintoxicar
desistir = intr selects_de
desligar = selects_de
desloguear
deslomar
deslumbrar
desmalezar
desmantelar = needs_obj
desmarcar
desmayar = pronominal
desmentir = takes_clause
desmoldar
desollar
desovar = intr
despachar
desparasitar
despatarrar
despavorir
despedazar
despedir = selects_de
despegar = selects_de
despelotar
despepitar
desperdiciar = needs_obj
despertar = selects_de
desplazar = selects_a
desplegar = needs_obj
desplomar = intr needs_obj
despojar = selects_de
despotricar = intr selects_contra
despreciar = needs_obj
desprender = selects_de
desregular
destacar = selects_en selects_por takes_clause
destartalar
destazar
desteñir
desterrar = selects_a
destetar
destinar = needs_obj selects_a
destituir = needs_obj selects_de
destornillar
destronar
destrozar = needs_obj
destruir
desubicar
desvalorizar
desvariar = intr
desvelar = takes_clause
desviar = needs_obj selects_de
desvincular = selects_de
desvivir = pronominal selects_por
detallar = takes_clause
detectar = needs_obj takes_clause
detener = needs_obj
detentar = needs_obj
determinar = needs_obj takes_clause takes_inf
detestar = needs_obj takes_clause takes_inf
detonar
devaluar
develar = takes_clause
devolver = gives needs_obj
devorar = needs_obj
dialogar = intr
dictaminar = takes_clause
dictar = takes_clause
diferenciar = selects_de
diferir = selects_de
dificultar = needs_obj takes_inf
difundir = needs_obj takes_clause
digitar
dignar = intr needs_obj pronominal takes_inf
dilapidar
diligenciar = rare
dilucidar = takes_clause
diluviar = intr
dimitir = intr selects_de
diplomar
direccionar
dirigir = selects_a
discernir = takes_clause
discrepar = intr selects_de
disculpar = selects_con selects_por
discurrir = intr
discutir = selects_con selects_sobre takes_clause
diseñar
disentir = intr
disertar = intr selects_sobre
disfrazar = selects_de
disfrutar = selects_de takes_clause takes_inf
disgustar = dative takes_clause takes_inf
disimular = takes_clause
dislocar
disparar = selects_a selects_contra
disponer = selects_a selects_de takes_clause takes_inf
distanciar = selects_de
distar = intr selects_de
distinguir = selects_de takes_clause
distribuir = needs_obj
divagar = intr
divergir = intr
divertir = dative selects_con takes_inf
dividir = selects_en
divorciar = selects_de
divulgar = needs_obj takes_clause
doblar = selects_a
doctorar = selects_en
documentar = takes_clause
dolarizar
doler = dative intr takes_clause takes_inf
donar = gives
dorar
dormir = measures selects_con stationary
dormitar = intr
dotar = needs_obj selects_de
drapear
drenar
dribblear
driblar
driblear
dropear
dudar = selects_de selects_en takes_clause
duplicar = needs_obj
durar = dative intr measures
echar = needs_obj selects_a selects_de
eclosionar = intr
economizar
editar
efectivizar
efectuar = needs_obj object_bound
egresar = intr selects_de
ejecutar = needs_obj
ejercer
elaborar = needs_obj
elegir = names takes_clause takes_inf
elevar = needs_obj selects_a
eliminar = needs_obj selects_de
elogiar = needs_obj
elongar
eludir = needs_obj takes_inf
emanar = intr selects_de
emancipar
embadurnar = selects_de
embarazar = selects_de
embarrar
embelesar
embestir
embocar = selects_a
embolsar
emborrachar = selects_de
embromar
embroncar
emerger = intr
emigrar = intr selects_a selects_de
emitir = needs_obj
emocionar = dative selects_con takes_clause takes_inf
empacar
empachar = selects_de
empanar
empanizar
empapar = selects_de
empaquetar
emparedar
emparentar
empatar = selects_ante selects_con selects_contra
empatizar = intr
empavorecer
empecinar = pronominal selects_en
empedar
empelotar
empeñar = selects_en
emperchar
emperifollar
emperrar
empezar = selects_a selects_por
emplatar
emplear = needs_obj
empoderar
empollar
empomar
emprender = needs_obj object_bound
empuñar = needs_obj
emputar
enamorar = choosy selects_de
enamoriscar
enarbolar = needs_obj
encabezar = needs_obj
encabronar
encajar
encajetar
encallar = intr
encamotar
encantar = dative takes_clause takes_inf
encapotar
encaprichar
encarar
encarcelar = needs_obj
encargar = selects_de takes_inf
encariñar = selects_con selects_de
encender
encerrar = needs_obj
encestar
enchufar = selects_a
encimar = rare
encintar
encontrar = becomes needs_obj selects_con takes_clause
encriptar
encubrir = needs_obj
encuestar
encular
endemoniar
endosar
endulzar
enfadar = dative takes_clause takes_inf
enfatizar = takes_clause
enfermar = selects_de
enfocar = selects_en
enfrascar = intr
enfrentar = needs_obj selects_a selects_con
enfundar
enganchar
engatusar
engayolar
englobar = needs_obj object_bound
engrampar
engranar
engripar
engualichar
engullir
enharinar
enjaular
enjoyar
enlistar
enloquecer = dative
enmantecar
ennoviar
enojar = dative selects_con takes_clause takes_inf
enorgullecer = dative selects_de takes_inf
enraizar
enroscar
ensamblar
ensañar = intr needs_obj pronominal selects_con
enseñar = selects_a selects_sobre takes_clause
ensillar
entablar = needs_obj object_bound
entablillar
entallar
entender = selects_de takes_clause
enterar = needs_obj pronominal selects_de takes_clause
enternecer
enterrar = needs_obj
entibiar
entornar = rare
entrañar = needs_obj
entrar = intr selects_a selects_de selects_en
entregar = gives needs_obj selects_a
entrever = takes_clause
entrevistar
entristecer = dative takes_clause takes_inf
entronizar
entusiasmar = dative selects_con takes_inf
enunciar = takes_clause
envenenar
enviar = gives needs_obj selects_a
enviudar = intr
envolver = needs_obj selects_en
enyesar
enyetar
equivaler = choosy intr needs_obj selects_a
equivocar = selects_en
erar = rare
erigir = needs_obj
erizar
erosionar
errar = selects_a
erupcionar = intr
esbozar = needs_obj
escabullir = intr selects_de
escanear
escapar = intr selects_a selects_de
escarchar
escasear = intr
escatimar
esclarecer = takes_clause
esclavizar
escoger = takes_clause
esconder = needs_obj selects_de takes_clause
escribir = selects_en selects_sobre takes_clause
escrutar
escuchar = causative takes_clause takes_inf
escudar = rare
esforzar = needs_obj selects_en selects_por
esfumar = intr needs_obj
esgrimir = needs_obj
esguinzar
esmerar = intr needs_obj pronominal selects_en
espaciar = rare
espantar = dative selects_de takes_inf
esparcir = needs_obj
especializar = selects_en
especificar = takes_clause
especular = intr selects_con selects_sobre takes_clause
espeluznar
esperanzar = rare
esperar = measures selects_a takes_clause takes_inf
espiar = takes_clause
espichar
espigar = rare
espoilear
espolvorear
esponjar = rare
esponsorizar
esprintar
espumar = rare
esquiar = intr
establecer = needs_obj object_bound takes_clause
estacar = rare
estallar = intr selects_en
estampar
estar = copula intr progressive selects_a selects_con selects_contra selects_de selects_en selects_por
estatizar
esterilizar
estimar = takes_clause takes_inf
estipular = takes_clause
estornudar = intr
estrellar = selects_contra
estremecer
estrenar
estresar = dative takes_inf
estribar = rare
estudiar = selects_sobre takes_clause
etiquetar
evadir = needs_obj selects_de
evaluar = takes_clause takes_inf
evangelizar
evaporar
evidenciar = needs_obj takes_clause
eviscerar
evitar = needs_obj takes_clause takes_inf
evolucionar = intr
examinar = needs_obj takes_clause
excitar = dative
exclamar = takes_clause
excluir = selects_de
excusar = selects_de
exentar = rare
exhibir = needs_obj
exhortar = selects_a
exigir = needs_obj takes_clause takes_inf wishes
exiliar = selects_a
existir = intr
expatriar
expectorar
expedientar = rare
expirar = intr
explayar = intr
explicar = takes_clause
explicitar = takes_clause
exponer = selects_a selects_ante selects_sobre takes_clause
exportar = selects_a
expresar = needs_obj takes_clause takes_inf
exprimir
expropiar = needs_obj
expulsar = needs_obj selects_de
extender = needs_obj
extraer = needs_obj object_bound selects_de
extralimitar = intr needs_obj
extrañar = dative selects_de takes_clause takes_inf
extraviar
fabricar = needs_obj
facilitar = gives needs_obj takes_clause takes_inf
factorizar
fajar
fallar = dative selects_contra selects_en
fallecer = intr stationary
falsar = rare
falsificar = needs_obj
faltar = dative intr selects_a takes_clause takes_inf
fanfarronear = intr
fantasear = intr selects_con takes_clause
farmear
fascinar = dative takes_clause takes_inf
fastidiar = dative takes_clause takes_inf
fatigar = selects_de
favorecer = needs_obj takes_clause
fechar = rare
federalizar
feminizar
feriar = rare
fernetear
ferrar = rare
festejar = takes_clause
fiar = selects_de
fibrilar = intr
fichar
fidelizar
figurar = intr takes_clause
figuretear
fijar = needs_obj selects_en takes_clause
filar = rare
filetear
filiar = rare
filosofar = intr
financiar
finar = rare
fincar = rare
fingir = takes_clause takes_inf
firmar = selects_con
fisgar
fisurar
flambear
flaquear = intr
flexibilizar
flirtear = intr
flojear = intr
florar = rare
florecer = intr
flotar = intr
fluctuar = intr
fluir = intr
foliar = rare
fomentar = needs_obj object_bound takes_clause
fondear
forcejear = intr
forestar
formar = needs_obj
formatear
formular = needs_obj
fornicar = intr
forrar = selects_de
fortalecer = needs_obj
forzar = selects_a
fotocopiar
fotoshopear
fracasar = intr selects_en
fraternizar = intr
freestylear
freezar
fregar
fresar = rare
friendzonear
frizar
fructificar = intr
frustrar = dative takes_inf
fugar = intr needs_obj pronominal selects_de
fumar
fumigar
funar
funcar
funcionar = dative intr
fundar = needs_obj
fundir
fungir = intr
fusilar
gallar = rare
galopar = intr
gambetear
ganar = selects_a selects_ante selects_con selects_contra selects_de selects_en
garantizar = needs_obj takes_clause takes_inf
gastar = selects_en
gatear = intr
gatillar
gemir = intr
generar = needs_obj object_bound
gerenciar
germinar = intr
gestar
gesticular = intr
ghostear
gimotear = intr
girar = selects_a
glasear
golear
golpear = selects_contra
gomar = rare
googlear
gorjear
gorrear
gorronear
gozar = selects_de
graduar = selects_de selects_en
grafitear
granar = rare
granizar = intr
granjear = needs_obj
gratinar
gravitar = intr
graznar = intr
grillar
gritar = selects_de takes_clause
gruñir = intr
guardar = needs_obj
guasapear
guerrear = intr
guglear
guillotinar
guionar
guitarrear
gustar = dative intr selects_de takes_clause takes_inf
haber = obliges perfect selects_de
habitar = stationary
habituar = selects_a
hablar = selects_ante selects_con selects_de selects_en selects_sobre
hacer = becomes causative gives measures needs_obj object_bound selects_de takes_clause takes_inf
hachar = rare
hacinar
hackear
halagar
hallar = needs_obj object_bound takes_clause
haraganear
hartar = dative selects_de
hechizar
heder = intr
heredar = selects_de
herir
hibernar = intr
hinchar = selects_de selects_por
hisopar
histeriquear
historiar
holdear
holgazanear = intr
horripilar
horrorizar = dative selects_de takes_inf
huevear
huir = intr selects_a selects_ante selects_de
humar = rare
humear = intr
husmear
idealizar
identificar = needs_obj selects_con takes_clause
ignorar = needs_obj takes_clause
ilegalizar
ilusionar = dative selects_con takes_inf
ilustrar = takes_clause
imaginar = takes_clause takes_inf
imitar
impartir = needs_obj
impedir = needs_obj takes_clause takes_inf wishes
imperar = intr
implantar = needs_obj
implementar = needs_obj object_bound
implicar = needs_obj object_bound takes_clause takes_inf
implorar = takes_clause takes_inf
implosionar
imponer = needs_obj takes_clause
importar = dative selects_de takes_clause takes_inf
imposibilitar = takes_inf
impregnar = selects_de
impresionar = dative
impugnar
impulsar = needs_obj object_bound selects_a
imputar
inaugurar
incidir = intr selects_en
incitar = selects_a
inclinar = selects_ante selects_por
incluir = needs_obj object_bound takes_inf
incomodar = dative takes_clause takes_inf
incorporar = needs_obj object_bound selects_a
incrementar = needs_obj object_bound
incrustar
incubar
inculcar = gives needs_obj takes_clause
incumbir = dative intr takes_inf
incurrir = intr needs_obj selects_en
incursionar = intr selects_en
indagar = selects_en selects_sobre takes_clause
indemnizar
independizar
indexar
indicar = gives needs_obj takes_clause takes_inf
indigestar
indignar = dative selects_de takes_clause takes_inf
inducir = selects_a
indultar
infartar
infectar = selects_de
inferir = takes_clause
inflamar
infligir = needs_obj object_bound
influir = intr selects_en selects_sobre
informar = selects_de selects_sobre takes_clause takes_inf
infundir = needs_obj
ingerir = needs_obj
ingresar = selects_a selects_en
iniciar
inmigrar = intr
inmunizar = selects_contra
inocular
inquietar = dative takes_inf
inquirir = takes_clause
inscribir = selects_a selects_en
insertar = needs_obj
insinuar = takes_clause
insistir = choosy intr selects_con selects_en takes_clause
inspirar = selects_en
instagramear
instalar = needs_obj
instar = selects_a
instaurar = needs_obj
instruir
integrar = selects_a
intentar = needs_obj takes_clause takes_inf
interaccionar = intr
interactuar = intr
intercambiar = needs_obj
interceder = intr
interceptar = needs_obj
interconectar
interesar = dative selects_en selects_por takes_clause takes_inf
internalizar
interpretar = takes_clause
interrelacionar
interrumpir
intervenir = selects_en
intimar
intimidar
intoxicar = selects_de
intrigar = dative
introducir = needs_obj object_bound
intubar
intuir = takes_clause
inundar = selects_de
invadir = directed
inventar = takes_clause
invernar = intr
invertir = selects_en
investigar = selects_sobre takes_clause
invisibilizar
invitar = selects_a
invocar = needs_obj
involucrar = needs_obj selects_en
inyectar
ir = dative directed intr progressive selects_a selects_contra selects_de selects_por
ironizar = takes_clause
irritar = dative takes_clause takes_inf
irrumpir = intr
islar = rare
iterar
jactar = choosy intr needs_obj pronominal selects_de
jadear = intr
jalar
jaquear
jarrar = rare
jinetear
joder = dative takes_clause takes_inf
jorobar
jubilar = selects_de
jugar = selects_a selects_con selects_contra selects_de
juguetear = intr
juntar = selects_con
jurar = selects_ante takes_clause takes_inf
justar = rare
justiciar = rare
justificar = takes_clause
juzgar = takes_clause
ladrar = intr selects_a
ladrillar = rare
lagrimear = intr
laguear = intr
lambetear
lamentar = selects_de takes_clause takes_inf
lamer
laminar
lancear
languidecer = intr
lanzar = needs_obj selects_a
largar = selects_a
lastrar
latir = dative intr
lechar = rare
lechucear
leer = selects_en selects_sobre takes_clause
legar
legitimar
legitimizar
leudar
levantar = selects_contra selects_de
levar = rare
levitar = intr
liberar = selects_de
librar = selects_de
licenciar
licuar
liderar
lidiar = intr selects_con
ligar
likear
limar
limitar = selects_a selects_con
lindar = intr selects_con
linkear
llagar = rare
llamar = becomes names selects_a
llegar = becomes dative directed intr selects_a selects_de
llenar = selects_de
llevar = needs_obj progressive selects_a
llorar = selects_de selects_por
lloriquear = intr
llover = selects_a selects_sobre
lloviznar = intr
localizar = needs_obj
lograr = needs_obj object_bound takes_clause takes_inf
loguear
lookear
loopear
lootear
lorear
losar = rare
lubricar
luchar = intr selects_con selects_contra selects_por
lucir = copula
lucrar = intr
lujar = rare
lunar = rare
lustrar
luxar
macar = rare
macerar
machar = rare
machetear
madrugar = intr
magiar = rare
mailear
majar = rare
malcriar
maldecir = selects_de
maleducar
malherir
malquerer
malvar = rare
malvender
malversar
malvivir = intr
mamar
manar
manchar = selects_de
mandar = causative selects_a takes_clause takes_inf
mandonear
manducar
mangar
manifestar = takes_clause takes_inf
manosear
mantener = becomes needs_obj selects_en takes_clause
manufacturar
maquinar
maratonear
maravillar = dative selects_de
marchar = selects_a selects_contra
marear
mariconear
maridar
marinar
martillar
martirizar
masacrar
masajear
masar = rare
mascullar = takes_clause
masillar
masterizar
matar = selects_a
matchear
maternar
matizar = takes_clause
matricular
maullar = intr
mayar = rare
mear = selects_de
medicar
medicinar = rare
medir = measures takes_clause
meditar = selects_sobre takes_clause
medrar = intr
mencionar = needs_obj object_bound takes_clause takes_inf
mensajear
menstruar = intr
mentir = selects_sobre takes_clause
mercar = rare
merecer = needs_obj takes_clause takes_inf
merendar
mergear
merodear
metabolizar
metejonear
meter = needs_obj object_bound selects_a selects_con selects_en
mezclar = selects_con
miar = rare
migrar = selects_a
militar = intr selects_contra selects_en
milonguear = intr
mimosear
minar
ministrar = rare
mirar = causative takes_clause takes_inf
mixear
mochar = rare
mochilear
modificar = needs_obj
mofar = intr needs_obj selects_de
moler = selects_a
molestar = dative takes_clause takes_inf
monetizar
moquear = intr
morar = intr
morder
morir = becomes intr selects_de selects_por stationary
mosquear
mostrar = gives needs_obj object_bound takes_clause
motivar = dative selects_a
mover = needs_obj
movilizar
mudar = selects_a selects_de
muer = rare
mugir = intr
mulear
multar = selects_por
murar = rare
murmurar = selects_de takes_clause
musicalizar
musitar = takes_clause
mutear
nacer = becomes dative intr selects_de stationary
nadar = intr measures
nadir = rare
narrar = takes_clause
naufragar = intr
navegar = selects_a
nebulizar
necesitar = needs_obj object_bound selects_de takes_clause takes_inf wishes
negar = selects_a takes_clause takes_inf
negociar = selects_con
negrear
nerdear = intr
nerfear
neutralizar
nevar = intr selects_sobre
ningunear
nombrar = names needs_obj
ñoñear
noquear
notar = needs_obj takes_clause
notificar = takes_clause
novelar = rare
noviar = intr
nublar
nuclear
nutrir = selects_de
obedecer = selects_a
objetar = takes_clause
objetivar = rare
obligar = selects_a
obsequiar = gives
observar = takes_clause takes_inf
obsesionar = dative selects_con
obstinar = pronominal selects_en
obtener = needs_obj object_bound selects_de
obviar = needs_obj rare takes_clause
ocasionar = needs_obj object_bound
ocultar = needs_obj selects_de takes_clause
ocupar = needs_obj selects_de
ocurrir = dative intr takes_clause takes_inf
odiar = takes_clause takes_inf
ofender = dative
oficiar = selects_de
ofrecer = gives needs_obj takes_inf
oír = causative takes_clause takes_inf
ojear = takes_clause
oler = selects_a
olisquear
oliver = rare
olvidar = selects_de takes_clause takes_inf
omitir = needs_obj takes_clause takes_inf
operar = selects_de
opiar
opinar = selects_de selects_sobre takes_clause
oponer = selects_a
optar = choosy intr needs_obj selects_por
orar
ordenar = takes_clause takes_inf wishes
orejar = rare
organizar
originar = needs_obj object_bound
orillar = rare
orquestar
osar = takes_inf
oscilar = intr
oscurecer
osear = rare
ostentar = needs_obj object_bound
otorgar = gives needs_obj object_bound
outfitear
ovar = rare
overclockear
ovular = intr
pacer
pactar = selects_con takes_clause takes_inf
padecer = selects_de
pagar = selects_en selects_por
paginar = rare
pajear
paladear
palidecer = intr
palpitar = intr
panear
papar = rare
parar = selects_a selects_de
parchar
parecer = copula dative equates intr selects_a selects_de takes_clause takes_inf
parlamentar = intr
parlar = rare
parlotear = intr
parpadear = intr
parrandear = intr
participar = selects_de selects_en
partir = directed selects_a selects_de selects_en
pasar = dative selects_a selects_de selects_por takes_clause
pasear
pastar
pastillar = rare
patalear = intr
patear = selects_a
paternar
payar
pecar = intr selects_de
pechar
pedalear
pedir = gives needs_obj takes_clause takes_inf wishes
pegar = selects_a
pegotear
pelear = selects_con selects_contra selects_por
peligrar = intr
pelotar = rare
pelotear
penar
pender = intr selects_de
pensar = selects_de selects_en selects_sobre takes_clause takes_inf
percatar = intr needs_obj pronominal selects_de
percibir = needs_obj takes_clause
perder = selects_ante selects_con selects_contra selects_de selects_en
perdonar = takes_clause
perdurar = intr
perecer = intr
peregrinar = intr
perfumar
perjudicar
permanecer = copula intr stationary
permitir = needs_obj takes_clause takes_inf wishes
pernoctar = intr stationary
peronizar
perpetrar = needs_obj object_bound
perrear
perseguir
perseverar = intr
persistir = intr
personar = intr
pertenecer = choosy dative intr needs_obj selects_a
pervivir = intr
pesar = dative measures takes_inf
pesificar
pestañear = intr
petear
photoshopear
piar = intr
picar = dative
picotear
pifiar
pillar = takes_clause
pilotear
pintar = dative selects_de takes_inf
piquetear
pirar
piratear
piropear
pisar
pitar
pivotear
pixelar
placar = rare
placer = dative intr takes_inf
plagar = selects_de
planear = takes_clause takes_inf
planificar = takes_inf
plantear = needs_obj takes_clause takes_inf
plasmar = needs_obj
plastificar
platear = rare
plebiscitar
pleitear = intr
plisar
plotear
plumerear
poblar = selects_de
pochear
poder = modal takes_inf
poguear = intr
polarizar
polemizar = intr
polinizar
poner = becomes gives needs_obj object_bound selects_a selects_de selects_en takes_clause
pontificar = intr
popularizar
poseer = needs_obj object_bound
posibilitar = needs_obj object_bound takes_clause takes_inf
posponer = needs_obj
postear = takes_clause
postergar = needs_obj
postular = selects_a takes_clause
potrear
precalentar
precarizar
preciar = rare
precisar = selects_de takes_clause takes_inf
predecir = takes_clause
predicar = takes_clause
predominar = intr
preferir = needs_obj object_bound takes_clause takes_inf wishes
pregonar = takes_clause
preguntar = selects_por selects_sobre takes_clause
prejubilar
prendar
preocupar = dative selects_de selects_por takes_clause takes_inf
preparar = needs_obj
prepear
prepotear
presagiar = takes_clause
prescindir = choosy intr needs_obj selects_de
prescribir
presenciar = needs_obj takes_clause
presentar = needs_obj selects_a selects_ante
presentir = takes_clause
presidir
prestar = gives needs_obj
presumir = selects_de takes_clause takes_inf
presuponer = takes_clause
presupuestar
pretender = needs_obj object_bound takes_clause takes_inf
prevalecer = intr
prevaricar = intr
prevenir = takes_clause
prever = needs_obj takes_clause takes_inf
previar
principiar = rare
priorizar = takes_inf
privar = selects_de
probar = selects_de takes_clause takes_inf
problematizar
proceder = intr selects_a selects_de
proclamar = names takes_clause
procrastinar
procrear
procurar = needs_obj takes_clause takes_inf
producir = needs_obj
profesionalizar
profetizar = takes_clause
profundizar = selects_en
programar = selects_en takes_inf
progresar = intr selects_en
prohibir = needs_obj takes_clause takes_inf wishes
prohijar
proliferar = intr
prolongar = needs_obj
prometer = gives needs_obj takes_clause takes_inf
promocionar
promover = needs_obj object_bound takes_clause
promulgar = needs_obj
pronosticar = takes_clause
propender = intr
propiciar = needs_obj object_bound takes_clause
propinar = needs_obj object_bound
proponer = gives needs_obj takes_clause takes_inf
proporcionar = gives needs_obj object_bound
proscribir
prosperar = intr
protagonizar = needs_obj object_bound
proteger = selects_contra selects_de
protestar = selects_ante selects_contra selects_de selects_por takes_clause
protocolar = rare
provechar = rare
proveer = selects_de
provenir = choosy intr needs_obj selects_de
provocar = dative needs_obj takes_clause takes_inf
proyectar = takes_inf
puar = rare
publicar = takes_clause
pucherear
pudrir
puertar = rare
pugnar = intr
pulular = intr
puntear
puntualizar = takes_clause
pushear
putear
quebrar
quedar = copula dative intr progressive selects_a selects_con selects_de selects_en takes_inf
quejar = intr needs_obj pronominal selects_de takes_clause
querellar = intr
querer = modal takes_clause takes_inf wishes
quesar = rare
quitar = gives needs_obj selects_de
rabiar = intr
radiar = rare
radicar = intr needs_obj selects_en
rajar = selects_a selects_de
ranar = rare
ranchar
ranchear
rankear
ranquear
rapear
ratear
ratificar = takes_clause
ratonear
rayar
razonar = takes_clause
reaccionar = intr selects_a selects_ante
reafirmar = takes_clause
realizar = needs_obj object_bound
reanimar
reanudar = needs_obj
reaparecer = intr
rebañar = rare
rebatir = takes_clause
rebelar = intr needs_obj pronominal selects_contra
rebootear
rebotar
rebozar
rebrotar
rebuznar = intr
recaer = intr selects_en
recalar = intr
recalcar = takes_clause
recalentar
recapacitar = intr
recasar
recaudar = needs_obj
recelar = selects_de takes_clause
recetar = gives
rechazar = needs_obj takes_clause takes_inf
rechinar
rechistar = intr
recibir = selects_de
reclamar = selects_ante selects_por takes_clause takes_inf
recoger = needs_obj
recolectar = needs_obj
recomendar = gives needs_obj takes_clause takes_inf
recompensar
reconfortar = takes_inf
reconocer = needs_obj takes_clause takes_inf
reconquistar
reconstruir = needs_obj
recontratar
recopilar = needs_obj
recordar = takes_clause takes_inf
recorrer = needs_obj
recriminar = takes_clause
recular = intr
recuperar = needs_obj selects_de
recurrir = choosy intr needs_obj selects_a
recursar
redactar
redireccionar
rediseñar
reducir = needs_obj selects_a
redundar = intr
reembolsar = gives
reemplazar = needs_obj
reenamorar
reencarnar = selects_en
reenviar
reescribir
reestrenar
referir = selects_a takes_clause
reflejar = needs_obj takes_clause
reflexionar = selects_sobre takes_clause
reforestar
reforzar = needs_obj
refucilar
refugiar = selects_en
refunfuñar = intr
regalar = gives needs_obj selects_de
registrar = takes_clause
reglamentar
reglar = rare
regresar = directed selects_a selects_de
rehabilitar
rehogar
rehuir = takes_inf
rehusar = takes_inf
reinar = intr
reincidir = intr
reincorporar
reiniciar
reinstalar
reír = intr selects_de
reiterar = takes_clause
relacionar = needs_obj selects_con
relajar = dative takes_inf
relampaguear = intr
relatar = takes_clause
releer
relinchar = intr
rellenar = selects_de
relucir = intr
remangar
remar
remarcar = takes_clause
remasterizar
rematar = selects_a
rememorar
remesar = rare
remitir = selects_a
remixar
remixear
remolonear
remontar = selects_a
remunerar
renacer = intr
renderizar
rendir = selects_a selects_ante
renegar = intr selects_de
renegociar
renguear = intr
rentabilizar
rentar
renunciar = intr selects_a
reparar = selects_en
repartir = gives
repasar
repatriar
repercutir = intr selects_en
repetir = takes_clause
replicar = takes_clause
reponer = selects_de
reportar = takes_clause takes_inf
repostar
repostear
repreguntar
represar = rare
representar = needs_obj takes_inf
reprimir
reprobar
reprochar = takes_clause
reprogramar
reptar = intr
repugnar = dative
repulgar
requechear
requerir = needs_obj object_bound selects_de takes_clause takes_inf
resaltar = takes_clause
resarcir
resbalar = dative intr
rescatar = selects_de
resetear
resfriar = pronominal
resguardar = selects_de
residir = intr needs_obj selects_en stationary
resignar = pronominal selects_a
resignificar
resistir = selects_a
resolver = takes_clause takes_inf
resonar = intr
resoplar = intr
respetar = takes_clause
resplandecer = intr
responder = selects_a selects_ante takes_clause
restar = dative takes_inf
restaurar = needs_obj
resultar = copula dative equates intr selects_de selects_en takes_clause takes_inf
resurgir = intr
retar = selects_a
retener = needs_obj
retirar = selects_a selects_de
retobar
retomar = needs_obj
retoñar
retornar = selects_a selects_de
retozar = intr
retribuir
retroceder = selects_a selects_ante
retrucar = takes_clause
retuitear
retumbar = intr
reunir = needs_obj selects_con
revelar = gives needs_obj takes_clause takes_inf
revender
reventar = dative takes_inf
reverdecer
revisar = takes_clause
revolotear = intr
rezagar
rezar = selects_a selects_por
rezongar = intr
ribetear
rivalizar = intr
robar = selects_de
robotizar
rockear
rodear = needs_obj selects_de
rogar = takes_clause takes_inf wishes
rolar = rare
rolear
romantizar
romper = selects_con selects_en
roncar = intr
ronronear = intr
rootear
roquear
rosar = rare
roscar = rare
rosquear
rostizar
rugir = intr
rumbear = intr selects_a
rumiar
rumorear = takes_clause
rushear
rutear
saber = selects_a selects_de selects_sobre takes_clause takes_inf
sablear
sacar = needs_obj selects_a selects_de
saciar = selects_de
sacrificar = needs_obj
safar
salar
salir = becomes dative intr selects_a selects_con selects_de
salpicar = selects_de
salpimentar
saltar = selects_a selects_de
saltear
salvar = selects_de
samplear
sangrar = dative
sapear
saquear
sarpar
satanizar
satisfacer = dative takes_inf
scrollear
secar
secuestrar
sedar
seguir = copula progressive selects_con selects_de selects_en
seleccionar = needs_obj
sembrar = selects_de
señalar = takes_clause takes_inf
señar
sentar = dative selects_a
sentenciar = selects_a takes_clause
sentir = becomes causative takes_clause takes_inf
separar = selects_de
sepultar
ser = copula equates passive selects_de takes_clause takes_inf
serpentear = intr
serrar = rare
servir = dative selects_de takes_inf
sesionar = intr
sestear = intr
setear
sextear
shippear
signar = rare
significar = needs_obj object_bound takes_clause takes_inf
silabear
sillar = rare
simbolizar = needs_obj object_bound
simpatizar = intr selects_con
simplificar
simular = takes_clause takes_inf
sindicalizar
sintetizar
sitiar
situar = needs_obj
sobar
sobrar = dative intr
sobreactuar
sobrecoger
sobrefacturar
sobreproteger
sobresalir = intr selects_en
sobrevalorar
sobrevenir = intr
sobrevivir = selects_a
sobrevolar
sociabilizar
sofreír
soldar
solear
soler = modal needs_obj takes_inf
solfear
solicitar = needs_obj object_bound takes_clause takes_inf
solidar = rare
solidarizar = intr selects_con
sollozar = intr
soltar = needs_obj
solucionar = needs_obj
somatizar
someter = needs_obj selects_a
sonar = copula dative selects_a takes_clause
soñar = selects_con takes_clause takes_inf
sondar = rare
sonreír = intr selects_a
sopar = rare
sopesar = takes_clause
soportar = needs_obj takes_clause takes_inf
sorber
sorprender = dative selects_con selects_de takes_clause takes_inf
sospechar = selects_de takes_clause
sostener = needs_obj takes_clause takes_inf
spamear
spawnear
spoilear
sponsorear
sprintar
sprintear
stakear
stalkear
stockear
streamear
stremear
subastar
subcontratar
subir = selects_a selects_de
sublevar = selects_contra
subrayar = takes_clause
subsidiar
subsistir = intr
suceder = dative intr takes_clause
sucumbir = intr selects_a selects_ante
sudar = dative
sufragar
sufrir = selects_de selects_por
sugerir = gives needs_obj takes_clause takes_inf
suicidar = intr needs_obj pronominal
sujetar = needs_obj
sumar = selects_a
suministrar = gives needs_obj object_bound
supeditar = needs_obj
superar = needs_obj selects_en
suplementar
suplicar = takes_clause takes_inf
suponer = needs_obj takes_clause takes_inf
suprimir = needs_obj
surfear
surgir = dative intr selects_de
surtir = needs_obj
suscitar = needs_obj object_bound
suscribir = selects_a
suspender
suspirar = intr
sustanciar = rare
sustituir = needs_obj
susurrar = takes_clause
suturar
swipear
tachar = selects_de
tacklear
taclear
taconear
taguear
taimar
talar
talonear
tambalear = intr
tamborilear
tamizar
tanguear = intr
tapar = selects_de
tapear
tarar = rare
tardar = measures selects_en
tarjetear
tejar = rare
teletrabajar
teletransportar
temblar = dative intr selects_ante selects_de
temer = selects_a takes_clause takes_inf
tender = selects_a
tener = needs_obj object_bound obliges
teñir = selects_de
tentar = dative selects_de
teorizar = takes_clause
tercerizar
terciar = rare
terminar = becomes selects_con selects_de selects_en selects_por
testar
testear
testificar = selects_contra takes_clause
testimoniar = takes_clause
textear
tiktokear
tildar = selects_de
timar
timbrar = rare
tindear
tintar = rare
tintinear = intr
tipear
tipiar
tirar = selects_a selects_de
tiritar = intr selects_de
titilar = intr
titubear = intr
tocar = dative selects_ante takes_inf
tokenizar
tolerar = takes_clause takes_inf
tomar = selects_de selects_por
tomatar = rare
tonar = rare
tontear = intr
topar = selects_con
toquetear
torear
tornar = becomes
tornear = rare
torrar
trabajar = measures selects_de selects_en stationary
trabar
tradear
traducir = selects_a selects_de
traer = needs_obj object_bound selects_a selects_de
tragar
traicionar
trajear
trajinar
tramar = takes_inf
trancar
tranquilizar = dative takes_inf
transar
transbordar
transcribir
transcurrir = intr
transferir = gives selects_a
transformar = needs_obj selects_en
transigir = intr
transmitir = takes_clause
transportar
tranzar
trapear
trasbordar
trasladar = needs_obj selects_a
trasnochar = intr
trasplantar
trasquilar
trastabillar = intr
tratar = selects_de selects_sobre
travesar = rare
trazar = needs_obj
trepar = selects_a
tributar
tricotar
trinar = intr
triunfar = intr selects_ante selects_en
trolear
trollear
trompear
tropezar = intr selects_con
trotar = intr
tuitear = takes_clause
tunear
turistear
tweetear
twerkear = intr
twitear
twittear
uberizar
ubicar = needs_obj
ufanar = selects_de
ulular = intr
uniformar
unir = selects_a
untar = selects_de
upar
urgir = dative takes_clause takes_inf
usar = needs_obj object_bound selects_de
utilizar = needs_obj object_bound
vacacionar
vaciar
vacilar = selects_en
vacunar = selects_contra
vagabundear = intr
vagar = intr
vaguear = intr
valar = rare
valer = dative measures selects_de takes_clause takes_inf
vallar = rare
valorar = needs_obj takes_clause takes_inf
valorizar
valuar
vampirizar
vanagloriar = pronominal
vapear
vaticinar = takes_clause
vegetar = intr
velar = selects_por
vender = selects_a
vengar = selects_de
venir = becomes dative directed intr progressive selects_a selects_de selects_por takes_inf
ventear
ver = becomes causative takes_clause takes_inf
veranear = intr stationary
verificar = needs_obj takes_clause
versar = intr selects_sobre
versionar
vestir = selects_de
viajar = intr measures selects_a selects_con selects_de
vibrar = intr
viciar
videollamar
vidriar = rare
vigilar = takes_clause
vincular = needs_obj
viralizar
virtualizar
visar = rare
vislumbrar = takes_clause
visualizar = takes_clause
vitar = rare
vivir = becomes measures selects_con selects_de selects_en stationary
vocalizar
vociferar = takes_clause
volantear
volar = selects_a selects_con selects_de selects_sobre
volear
volver = becomes directed intr selects_a selects_de
votar = selects_contra selects_por takes_clause
wasapear
webear
whatsappear
yacer = intr
yapar
yerbear
youtubear
yugar
zafar = selects_de
zamarrear
zampar
zangolotear
zapatear
zapear
zarandear
zarpar = intr selects_a
zigzaguear = intr
zombificar
zozobrar = intr
zumbar = dative
zumear
