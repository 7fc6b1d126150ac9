# Verbs. Model-labelled.
[verb]
abalar = rege_com
abandonar = needs_obj
abarrotar = rege_de
abastecer
abdicar = intr rege_de
abocanhar
abolir = needs_obj
abonar
abordar = needs_obj
aborrecer = rege_com
abraçar = needs_obj
abranger = needs_obj transitivo
abrigar = needs_obj rege_de
abrir = rege_a rege_de
absolver = needs_obj
absorver = needs_obj
abster = intr reflexive_only rege_de
abusar = rege_de
acabar = becomes progressive rege_a rege_com rege_de rege_em rege_por unaccusative
acalentar
acampar = intr rege_em
acariciar = needs_obj
acarretar = needs_obj transitivo
acasalar = rege_com
acatar = needs_obj
aceder = rege_a
aceitar = takes_clause takes_inf
acenar = rege_para
acertar = rege_com rege_em
achar = becomes needs_obj rege_de takes_clause vago
acionar = needs_obj
acolher = needs_obj
acometer = needs_obj transitivo
acompanhar = needs_obj
aconselhar = takes_clause takes_inf
acontecer = dative intr rege_com takes_clause
acordar = becomes rege_com rege_de
acostumar = rege_a rege_com
acreditar = exige_prep rege_em takes_clause takes_inf
acrescentar = needs_obj rege_a takes_clause
acudir = rege_a
acumular = needs_obj
acusar = needs_obj rege_de
adaptar = needs_obj rege_a
adentrar = needs_obj transitivo
aderir = exige_prep intr rege_a
adestrar
adiantar = takes_inf
adiar = needs_obj takes_inf
adicionar = needs_obj rege_a
adir = rare
adivinhar = takes_clause
administrar
admirar = needs_obj rege_com
admitir = takes_clause takes_inf
adoçar
adoecer = rege_de
adorar = needs_obj takes_clause takes_inf
adormecer = intr
adornar = needs_obj
adotar = needs_obj
adquirir = needs_obj transitivo
adulterar = needs_obj
advertir = needs_obj rege_contra
advogar = rege_por
afagar = needs_obj
afastar = rege_de
afetar = needs_obj
afiar = needs_obj
afirmar = takes_clause takes_inf
afogar = rege_de
afrouxar = needs_obj
afundar = rege_em
agarrar = needs_obj rege_em
agendar = needs_obj
agir = intr rege_com rege_contra
agonizar = intr
agradar = dative rege_a
agradecer = rege_a rege_por
agredir = needs_obj
aguardar = rege_de rege_por
aguentar = takes_inf
ajoelhar = intr
ajudar = rege_a rege_em
ajustar = needs_obj
alargar = needs_obj
alavancar = needs_obj
alcançar = needs_obj
alegar = needs_obj takes_clause takes_inf transitivo
alegrar = rege_com
aleitar
alertar = rege_contra rege_sobre takes_clause
alforriar
algemar = needs_obj
aliar = rege_a rege_com
alimentar = rege_de
alinhavar
alisar = needs_obj
almejar = needs_obj takes_inf transitivo
almoçar = rege_com
alojar
alterar = needs_obj
aludir = exige_prep intr rege_a
alugar = needs_obj
alvorecer = intr
amaciar = needs_obj
amadrinhar
amaldiçoar
amanhecer = intr
amar = takes_inf
amarelar
amarrar = needs_obj rege_em
amasiar
amassar
ameaçar = takes_inf
amenizar = needs_obj
amestrar
amigar
amparar = needs_obj
ampliar = needs_obj
amputar = needs_obj
analisar = needs_obj
andar = copula intr measures progressive rege_a rege_com rege_de rege_por
anestesiar
anexar = rege_a
angariar = needs_obj transitivo
animar = rege_com
aninhar = rege_em
aniquilar = needs_obj
anoitecer = intr
ansiar = exige_prep intr rege_por
antecipar = rege_a
anular = needs_obj
anunciar = rege_a takes_clause
anuviar
apagar = rege_de
apaixonar = exige_prep intr rege_por
apalpar = needs_obj
apanhar = rege_de
aparecer = intr unaccusative
aparentar = needs_obj takes_inf transitivo
apavorar = rege_com
apear = rege_de
apedrejar = needs_obj
apegar = rege_a
apelar = rege_a rege_contra rege_para
apelidar = names rege_de
aperrear
apetecer = dative takes_inf
apimentar
aplicar = needs_obj rege_a rege_em
apoderar = reflexive_only rege_de
apodrecer
apoiar = needs_obj rege_em
apontar = rege_para
aporrinhar
aportar
apostar = rege_contra rege_em takes_clause
aprazer = dative
apreciar = needs_obj
apreender = needs_obj
aprender = rege_a rege_com rege_de rege_sobre takes_clause
apresentar = needs_obj rege_a vago
aprimorar = needs_obj
aprisionar = needs_obj
aprontar = rege_com
apropriar = rege_de
aprovar = rege_em
aproveitar = rege_de
aproximar = rege_de
apunhalar = needs_obj
arcar = exige_prep intr rege_com
arder = intr
arfar = intr
argumentar = rege_contra takes_clause
arquejar = intr
arquivar = needs_obj
arrancar = rege_de
arranjar = needs_obj
arrasar = rege_com rege_em
arrastar
arrebentar = rege_em
arrecadar = needs_obj
arregaçar
arrematar
arremessar = needs_obj
arrepender = exige_prep intr reflexive_only rege_de
arrepiar = rege_de
arretar
arriscar = rege_a takes_inf
arrombar = needs_obj
arrotar
arruinar = needs_obj
arrulhar = intr
arrumar = needs_obj
asfaltar = needs_obj
aspirar = rege_a
assalariar
assassinar = needs_obj
assegurar = needs_obj takes_clause
assemelhar = rege_a
assessorar
assinar = rege_com
assistir = rege_a
associar = rege_a rege_com
assombrar
assumir = needs_obj
assustar = rege_com rege_de
atear = needs_obj transitivo
atender = rege_a
atentar = rege_contra
aterrar
aterrorizar
atingir = needs_obj
atirar = rege_a rege_contra rege_em
atolar = rege_em
atormentar
atracar
atrair = rege_por
atrasar = measures
atravessar = needs_obj
atrever = intr reflexive_only rege_a
atribuir = needs_obj rege_a transitivo
atropelar = needs_obj
atuar = intr rege_contra rege_em
auferir = needs_obj transitivo
aumentar = measures
auscultar
ausentar = reflexive_only rege_de
automedicar
autorizar = needs_obj rege_a takes_inf
avacalhar
avaliar = needs_obj
avançar = rege_contra rege_para rege_sobre
averiguar = needs_obj
avexar
avisar = rege_a rege_sobre takes_clause
avistar = needs_obj
azarar
azedar
bacharelar
bagunçar
baixar = rege_de
bajular = needs_obj
balir = intr
bambear = intr
banhar = rege_de
banir = needs_obj
baratear
barrar = needs_obj
basear = rege_em
bastar = dative intr takes_clause takes_inf
batalhar = rege_contra rege_por
bater = rege_a rege_com rege_contra rege_em
batizar = names
bebemorar
beber = rege_com rege_de
bebericar
beijar = rege_em
beijocar
beneficiar = needs_obj rege_de
benzer = rege_de
besuntar = rege_de
bicar
bisbilhotar
biscoitar
blindar = rege_contra
blogar
bocejar = intr
boiar = intr
boicotar = needs_obj
bolar
bombar = rege_de rege_em
bombardear = needs_obj
bootar
borbulhar = intr
borrifar = needs_obj
botar = needs_obj rege_em vago
bracejar = intr
brigar = intr rege_com rege_contra rege_por
brilhar = intr rege_em
brincar = intr rege_com rege_de
brisar
brocar
brochar = intr
brotar = intr rege_de
broxar
bufar = intr
buffar
bugar
bumbar
buscar = needs_obj rege_de rege_por takes_inf vago
caber = dative intr rege_a rege_em takes_inf
cacarejar = intr
caçoar = rege_de
caducar = intr
cagar
cair = becomes intr measures rege_a rege_com rege_de rege_em rege_sobre unaccusative
calçar = needs_obj
calcular = takes_clause
calotear
cambalear = intr
camelar
caminhar = intr measures rege_para rege_por
campar
camperar
cancelar
candidatar = rege_a
cansar = rege_de
cantar = rege_com rege_sobre
capengar = intr
capitalizar
capotar = rege_de
caprichar = rege_em
capturar = needs_obj
caracterizar = needs_obj transitivo
caramelizar
carecer = exige_prep intr rege_de
carregar = rege_de
casar = rege_com
cassar = needs_obj
castigar
catequizar
catimbar
cativar
causar = needs_obj transitivo
cavalgar
cear
ceder = rege_a
censurar = needs_obj
cercar = rege_de
certificar = rege_de
cervejar
cestar
chamar = becomes names rege_de rege_por
chamegar
chantagear = needs_obj
chapar
chatear = rege_com
chavecar
chegar = becomes intr rege_a rege_de rege_em unaccusative
cheirar = rege_a
chiar = intr
chifrar
chilrear = intr
chocar = rege_com rege_contra
choramingar = intr
chorar = rege_com rege_de rege_em rege_por rege_sobre
chover = intr measures rege_sobre
churrasquear
chutar = rege_contra rege_em
chuviscar = intr
cintilar = intr
circular = rege_por
circum-navegar
ciscar
cismar = rege_com
citar = needs_obj
clamar = rege_por
classificar = rege_para
claudicar = intr
clicar = rege_em
clonar
coaxar = intr
cobiçar = needs_obj
cobrar = rege_de rege_por
cobrir = needs_obj rege_de
cochilar = intr rege_em
codar
coestrelar
coexistir = intr
cogitar = takes_inf
coincidir = intr rege_com
colaborar = intr rege_com rege_para
colar = rege_de rege_em
colecionar = needs_obj
coletar = needs_obj
colidir = rege_com rege_contra rege_em
coligar
colocar = needs_obj rege_em transitivo vago
comandar = needs_obj
combater = rege_contra
combinar = rege_com
começar = rege_a rege_com rege_por unaccusative
comentar = rege_sobre takes_clause
comer = rege_de
cometer = needs_obj transitivo
commitar
comover = rege_com
compactuar = rege_com
comparar = needs_obj rege_a rege_com
comparecer = intr rege_a
compartilhar = rege_com
compensar = takes_inf
competir = dative intr rege_a rege_com rege_contra
compor = needs_obj rege_de
comportar = reflexive_only
comprar = rege_de rege_por
compreender = takes_clause
comprometer = rege_com
comprovar = takes_clause
comunicar = rege_a rege_com takes_clause
conceder = needs_obj rege_a transitivo
concentrar = rege_em
concluir = takes_clause
concordar = intr rege_com takes_clause
concorrer = rege_a rege_com rege_contra
condenar = needs_obj rege_a rege_por
condizer = rege_com
conduzir = rege_a
conectar = rege_com
confeitar
confessar = rege_a takes_clause takes_inf
confiar = exige_prep intr rege_a rege_em
confirmar = takes_clause
confiscar = needs_obj
confraternizar = rege_com
confundir = rege_com
conhecer = needs_obj
conjurar
conquistar = needs_obj
conseguir = needs_obj takes_clause takes_inf vago
consertar = needs_obj
conservar = needs_obj
considerar = becomes needs_obj takes_clause transitivo
consistir = exige_prep intr rege_em
consolidar = needs_obj
conspirar = intr rege_contra
constar = intr rege_de
constatar = takes_clause
constituir = needs_obj transitivo
construir = needs_obj
consultar = needs_obj
consumir
contar = rege_a rege_com rege_para rege_sobre takes_clause
contemplar = needs_obj
contentar = rege_com
conter = needs_obj transitivo
contestar = needs_obj
continuar = copula progressive rege_a rege_com rege_de rege_em
contrabandear = needs_obj
contracenar = rege_com
contrariar = needs_obj
contrastar = rege_com
contratar
contribuir = intr rege_com rege_para
controlar = needs_obj
convalescer = intr
convencer = rege_de
convergir = intr rege_com
conversar = intr rege_com rege_sobre
converter = needs_obj rege_em
convidar = needs_obj rege_a rege_para
convir = dative intr rege_a takes_clause takes_inf
conviver = intr rege_com
convocar = needs_obj rege_para
cooperar = intr rege_com
coordenar
copiar = rege_de
cornear
cornetar
coroar = needs_obj
correr = measures rege_a rege_contra rege_de rege_para rege_por
corresponder = intr rege_a
corrigir = needs_obj
corroborar = rege_com
cortejar = needs_obj
cosplayar
costumar = intr modal needs_obj takes_inf transitivo
cotar
crashar
cravar = needs_obj rege_em
creditar
crepitar = intr
crer = exige_prep rege_em takes_clause takes_inf
crescer = intr measures
criar = needs_obj vago
cricrilar = intr
cringar
crushar
cruzar = rege_com
cuidar = exige_prep rege_de
culminar = intr rege_em
culpar = rege_por
cultivar = needs_obj
cultuar = needs_obj
cumprimentar = needs_obj
cumprir = needs_obj rege_com
curar = rege_de
curtir = takes_inf
cuspir = rege_de rege_em
custar = dative measures rege_a takes_inf
custear = needs_obj
customizar
cutucar = needs_obj
dançar = rege_com rege_em
danificar = needs_obj
dar = needs_obj rege_a rege_de rege_em rege_para transitivo
debater = rege_com rege_sobre
debochar = exige_prep intr rege_de
debruçar = rege_sobre
debugar
decair = intr
decapitar = needs_obj
decepar = needs_obj
decidir = rege_sobre takes_clause takes_inf
decifrar = needs_obj
declarar = rege_a takes_clause takes_inf
decorrer = intr rege_de
decretar = needs_obj
dedicar = needs_obj rege_a
deduzir = rege_de takes_clause
defender = rege_contra rege_de takes_clause
definhar = intr
definir = needs_obj
deflagrar = needs_obj transitivo
defumar
degringolar = intr
degustar = needs_obj
deitar = rege_em
deixar = becomes causative needs_obj rege_a rege_de rege_para takes_clause takes_inf vago
delatar = needs_obj
deliberar = rege_sobre
delirar = intr
demitir = needs_obj rege_de rege_por
democratizar
demolir = needs_obj
demonstrar = needs_obj takes_clause takes_inf
demorar = measures rege_em takes_inf
demover = rege_de
denotar = needs_obj transitivo
denunciar = needs_obj
deparar = rege_com
depender = exige_prep intr rege_de
depor = rege_contra rege_sobre
deportar = needs_obj
depositar = needs_obj rege_em
derivar = rege_de
derramar = rege_sobre
derrotar = needs_obj
derrubar = needs_obj rege_de
desabafar = rege_com rege_sobre
desabar = intr rege_de rege_em rege_sobre
desabrochar = intr
desafiar = needs_obj
desafinar
desagradar = dative rege_a
desaguar = rege_em
desamar
desandar = intr
desaparecer = intr rege_de
desapegar = rege_de
desativar = needs_obj
desbloquear
desbugar
descansar = rege_de
descartar = needs_obj
descascar = needs_obj
descender = rege_de
descer = rege_a rege_de rege_para
descobrir = takes_clause
descolar = rege_de
descolonizar
descompactar
desconfiar = exige_prep intr rege_de takes_clause
desconfigurar
descontar = rege_em
descosturar
descrever = needs_obj
descuidar = rege_de
desculpar = rege_de rege_por
desdenhar = rege_de
desejar = needs_obj rege_a takes_clause takes_inf vago wishes
desembarcar = rege_de
desempatar
desempenhar = needs_obj transitivo
desencadear = needs_obj transitivo
desencalhar
desencarnar = intr
desendividar
desentender = rege_com
desenterrar = needs_obj
desenvolver = needs_obj
desertar = intr
desfalecer = intr rege_de
desfavoritar
desfazer = rege_de
desferir = needs_obj transitivo
desfilar = rege_por
desfolhar
desfraldar
desfrutar = rege_de
desgovernar
desgrudar = rege_de
desidratar
desiludir = rege_com
desinfetar
desinflamar
desistir = exige_prep intr rege_de
desligar = rege_de
deslizar = rege_sobre
deslogar
desmaiar = intr rege_de
desmanchar = rege_em
desmascarar = needs_obj
desmatar
desmentir = needs_obj
desmoronar
desmutar
desobedecer = intr rege_a
desonrar = needs_obj
desossar = needs_obj
desovar
despachar
despedir = needs_obj rege_de
despejar = rege_de rege_em
despencar = intr rege_de
despender = needs_obj transitivo
desperdiçar = needs_obj
despertar = rege_de
despir = rege_de
despirocar = intr
despontar = intr
desprender = rege_de
desprezar = needs_obj
desrespeitar = needs_obj
destacar = takes_clause
destinar = needs_obj rege_a
destituir = rege_de
destoar = rege_de
destronar
destruir
desvanecer = intr
desvencilhar = rege_de
desvendar = needs_obj
desvestir
desviar = rege_de
detectar = needs_obj
deter = needs_obj
determinar = needs_obj takes_clause
detestar = needs_obj takes_clause takes_inf
detonar
devastar = needs_obj
dever = modal rege_a takes_inf
devolver = needs_obj rege_a
devorar = needs_obj
dialogar = intr rege_com rege_sobre
dibrar
difamar = needs_obj
diferir = rege_de
digerir = needs_obj
dignar = reflexive_only
dilacerar = needs_obj
diplomar
dirigir = rege_a
discordar = exige_prep intr rege_de rege_sobre
discorrer = rege_sobre
discursar = intr rege_contra rege_sobre
discutir = rege_com rege_sobre
disfarçar = rege_de
disparar = rege_contra
dispensar = takes_inf
dispor = rege_a rege_de
disputar = rege_com rege_contra
disseminar = needs_obj
dissertar = rege_sobre
distinguir = needs_obj rege_de
divagar = intr rege_sobre
divergir = intr rege_de
divertir = rege_com
dividir = needs_obj rege_com rege_em rege_por
divorciar = rege_de
divulgar = needs_obj
dizer = rege_a rege_de rege_para rege_sobre takes_clause takes_inf
dizimar = needs_obj
doar = rege_a rege_para
doer = dative intr rege_em
domar = needs_obj
domesticar = needs_obj
domingar
dormir = intr measures rege_com rege_em
dourar
doutorar
driblar
dropar
duetar = rege_com
durar = intr measures
duvidar = exige_prep intr rege_de rege_sobre takes_clause
eclodir = intr
ecoar
editar
efetivar = needs_obj
efetuar = needs_obj transitivo
ejetar = needs_obj
elaborar = needs_obj
eleger = becomes needs_obj
elevar = needs_obj
eliminar = needs_obj rege_de
elogiar = needs_obj
emagrecer = measures
embalar = needs_obj
embarcar = intr rege_em rege_para
embebedar
embeiçar
embirrar = rege_com
embrulhar = needs_obj
emergir = intr rege_de
emigrar = intr rege_de rege_para
emitir = needs_obj transitivo
emocionar = rege_com
empacar = intr
empacotar
empalidecer = intr
empanturrar = rege_de
empatar = rege_com rege_contra rege_em
empenhar = rege_em
emperiquitar
empetecar
empilhar = needs_obj
empoleirar = rege_em
emprestar = needs_obj rege_a rege_de rege_para
empunhar = needs_obj
empurrar = needs_obj
encaçapar
encaixar = rege_em
encalhar = rege_em
encanar = rege_com
encantar = rege_com rege_por
encapuzar
encarar = needs_obj
encarnar = rege_em
encarregar = rege_de
encharcar = rege_de
encher = rege_de
enciumar
encomendar = needs_obj
encontrar = becomes needs_obj rege_com vago
encostar = rege_em
encurralar = needs_obj
endemoniar
endinheirar
endoidar
endossar = needs_obj
enfaixar
enfartar
enfatizar = needs_obj
enfeitar = rege_de
enfiar = rege_em
enforcar = needs_obj
enfrentar = needs_obj
enfurecer
engajar = rege_em
enganar
engarrafar = needs_obj
engasgar = rege_com
engatinhar = intr
englobar = needs_obj transitivo
engolir
engordar = measures
engraxar = needs_obj
enjoar = rege_de
enlatar = needs_obj
enlouquecer = rege_com rege_de
enrabichar
enraizar
enrolar = rege_em
enroscar = rege_em
ensaboar = needs_obj
ensejar = needs_obj transitivo
ensinar = rege_a rege_sobre takes_clause
entardecer = intr
entender = rege_de rege_sobre takes_clause
enterrar = rege_em
entoar
entornar
entrar = intr rege_em rege_por unaccusative
entregar = needs_obj rege_a
entrevistar = needs_obj
entupir = rege_de
enturmar = rege_com
envenenar = needs_obj
envergonhar = rege_de
enviar = needs_obj rege_a rege_para vago
enviuvar = intr
envolver = needs_obj rege_com rege_em
enxugar = needs_obj rege_em
equipar = needs_obj
equiparar = needs_obj transitivo
equivaler = exige_prep intr rege_a
erguer = needs_obj
errar = rege_em
esbanjar = needs_obj transitivo
esbarrar = rege_em
esboçar = needs_obj transitivo
esbravejar = intr rege_por
escapar = intr rege_a rege_de
escapulir = rege_de
escarnecer = rege_de
escoicear
escolarizar
escolher = takes_inf
escoltar = needs_obj
esconder = needs_obj rege_de rege_em
esconjurar
escorregar = intr rege_em
escorrer = rege_de
escovar = needs_obj
escravizar
escrever = rege_a rege_em rege_para rege_sobre takes_clause
esculpir = needs_obj
esfaquear = needs_obj
esforçar = intr reflexive_only rege_por
esfregar = rege_em
esganar
esmagar = needs_obj
esmorecer = intr
espalhar = rege_por
espancar = needs_obj
espantar = rege_com
espavorir
especializar = rege_em
especular = rege_sobre
espelhar = rege_em
esperar = measures rege_de rege_por takes_clause takes_inf wishes
espernear = intr rege_de
espetar = rege_em
espirrar = intr
espremer = needs_obj
esquecer = exige_prep rege_de takes_clause takes_inf
esquiar = intr
esquivar = rege_de
estabelecer = needs_obj transitivo
estacionar = rege_em
estagiar = intr rege_em
estagnar = intr
estampar
estar = copula progressive rege_a rege_com rege_contra rege_de rege_em rege_para
estiar = intr
estimar = takes_clause
estimular
estornar
estourar = rege_de rege_em
estrangular = needs_obj
estrear = rege_contra rege_em
estrebuchar = intr
estudar = rege_para rege_sobre
estuprar = needs_obj
esvaziar = needs_obj
esvoaçar = intr
evidenciar = needs_obj
eviscerar
evitar = needs_obj takes_clause takes_inf vago
evoluir = rege_para
exalar = needs_obj transitivo
exaltar = needs_obj
examinar = needs_obj
excluir = needs_obj rege_de
excursionar = intr
executar = needs_obj
exercer = needs_obj transitivo
exibir = needs_obj
exigir = needs_obj rege_de takes_clause takes_inf transitivo wishes
existir = intr unaccusative
expelir = rege_de
experimentar = takes_inf
expirar = intr
explanar
explicar = rege_a rege_sobre takes_clause
explodir = rege_de rege_em
expor = needs_obj rege_a
exportar = rege_para
exposar
expulsar = needs_obj rege_de
exterminar = needs_obj
extinguir = needs_obj
extorquir = needs_obj
extrair = needs_obj rege_de
fabricar = needs_obj
faiscar = intr
falar = rege_a rege_com rege_contra rege_de rege_em rege_para rege_sobre takes_clause
falecer = intr rege_de
falhar = rege_em
falir
falsificar = needs_obj
faltar = dative intr measures rege_a takes_inf
fantasiar = rege_de
fardar
farmar
fartar = rege_de
fatiar = needs_obj
faturar = rege_com
favorecer = needs_obj
favoritar
fazer = causative measures needs_obj rege_com rege_de takes_inf transitivo
fechar = rege_com
feder = intr rege_a
fenecer = intr
ferir
ferrar
ferroar
ferver = rege_de
ficar = copula intr progressive rege_a rege_com rege_contra rege_de rege_em rege_para unaccusative
fichar
filiar = rege_a
filosofar = rege_sobre
finalizar
financiar = needs_obj
fingir = takes_clause takes_inf
fintar
fiscalizar = needs_obj
fixar = rege_em
flagrar = needs_obj
flambar
flertar = intr rege_com
flexar
floodar
flopar = intr
florear
florescer = intr
fluir = intr
flutuar = intr rege_sobre
focar = rege_em
foder
fofocar = intr rege_com rege_sobre
folgar
folhear = needs_obj
forçar = needs_obj rege_a
forjar = needs_obj
formar = needs_obj rege_em
formatar
fornecer = needs_obj rege_a transitivo
forrar = rege_de
fracassar = intr rege_em
frangar
fraquejar = intr
fraturar = needs_obj
fraudar = needs_obj
freelar
friendzonar
frustrar = rege_com
frutificar = intr
fuçar
fuder
fugir = intr rege_a rege_de rege_para
fumegar = intr
funcionar = intr
fundar = needs_obj
funkear
furar
furtar = rege_de
futricar
fuzilar = needs_obj
gabar = rege_de
gabaritar
galinhar
galopar = intr rege_sobre
gamar = rege_em
ganhar = rege_contra rege_de rege_por
ganir = intr
gankar
garantir = needs_obj rege_a takes_clause
garfar
gargalhar = intr rege_de
gastar = rege_com rege_em
gatinhar = intr
gazear
gear = intr
gelar = rege_de
gemer = intr rege_de
gerar = needs_obj transitivo
germinar = intr
gestar
ghostar
golear = rege_contra
googlar
googlear
gorfar
gorjear = intr
gostar = exige_prep intr rege_de
governar
gozar = rege_de
gracejar = rege_de
graduar = rege_em
granizar = intr
grasnar = intr
gratinar
grilar
grindar
gripar
gritar = rege_com rege_contra rege_de rege_por takes_clause
grudar = rege_em
grunhir = intr
guardar = needs_obj rege_em vago
guerrear = rege_contra
guilhotinar
habitar = rege_em
habituar = rege_a
hackear
harmonizar = rege_com
haver = needs_obj obliges rege_de
herdar = rege_de
hesitar = intr rege_em
hibernar = intr
hipnotizar
hipotecar
hitar
homenagear = needs_obj
homologar = needs_obj
horripilar
hospedar = needs_obj rege_em
humilhar
hypar
idealizar = needs_obj takes_inf
identificar = needs_obj rege_com
idolatrar = needs_obj
ifoodar
ignorar = needs_obj takes_clause
ilustrar = needs_obj
imaginar = takes_clause takes_inf
imigrar = intr
imitar
imobilizar = needs_obj
impedir = needs_obj rege_de takes_clause
impichar
implementar = needs_obj transitivo
implicar = rege_com rege_em takes_clause takes_inf
implorar = rege_a rege_por takes_clause
impor = needs_obj rege_a transitivo
importar = dative rege_com rege_de takes_clause takes_inf
impressionar = rege_com
impugnar
imunizar = rege_contra rege_de
inaugurar = needs_obj
incentivar = needs_obj rege_a
incidir = intr rege_em rege_sobre
incluir = needs_obj transitivo
incomodar = rege_com
incorrer = rege_em
incutir = needs_obj transitivo
indagar = rege_sobre
indexar
indicar = needs_obj rege_a takes_clause
indiciar = needs_obj rege_por
indignar = rege_com
induzir = rege_a
infartar
infeccionar
infectar = needs_obj
infiltrar = rege_em
inflacionar
inflamar
influir = rege_em
informar = rege_a rege_de rege_sobre takes_clause
infringir = needs_obj transitivo
ingerir = needs_obj
ingressar = intr rege_em
inibir = needs_obj
injetar = needs_obj
inscrever = rege_em
inserir = needs_obj rege_em transitivo
insistir = exige_prep intr rege_em takes_clause
inspecionar = needs_obj
inspirar = rege_em
instagramar
instalar = needs_obj rege_em
instaurar = needs_obj transitivo
instituir = needs_obj transitivo
insultar = needs_obj
integrar = needs_obj
intensificar = needs_obj
intentar = takes_inf
interagir = intr rege_com
interceder = rege_por
interceptar = needs_obj
interditar = needs_obj
interessar = dative rege_a rege_por takes_inf
interferir = rege_em
internar = rege_em rege_por
interpretar = needs_obj
interrogar = needs_obj
interromper = needs_obj
intervir = intr rege_em
intimar = needs_obj
intimidar
intoxicar
introduzir = needs_obj transitivo
intubar
inundar = needs_obj
invadir = needs_obj
invejar = needs_obj
inventar = needs_obj
investigar = rege_por
investir = rege_contra rege_em
invocar = needs_obj rege_com
ir = intr progressive rege_a rege_contra rege_de rege_para takes_inf
irmanar
irritar = rege_com
irromper = intr
isentar = rege_de
isolar = rege_de
jantar = rege_com
jazer = intr
jejuar = intr
jogar = rege_a rege_com rege_contra rege_em
jorrar = rege_de rege_sobre
julgar = becomes takes_clause takes_inf
juntar = needs_obj rege_a rege_com
jurar = rege_a takes_clause takes_inf
kickar
labutar = intr
lacrar
lacrimejar = intr rege_de
ladrar = intr
lagar
lamber = needs_obj
lambuzar = rege_de
lamentar = takes_clause takes_inf
lançar = needs_obj rege_a rege_contra vago
lapidar = needs_obj
lascar
latejar = intr
latir = intr
lavar = needs_obj
legalizar = needs_obj
legislar = rege_sobre
leiloar = needs_obj
lembrar = exige_prep rege_de takes_clause takes_inf
ler = rege_sobre takes_clause
lesionar
levantar = rege_de
levar = needs_obj rege_a rege_para vago
levitar = intr
libertar = rege_de
licenciar
lidar = exige_prep intr rege_com
liderar
ligar = rege_a rege_com rege_em rege_para
limitar = rege_a
linkar
livrar = rege_de
localizar = needs_obj
logar
lograr = takes_inf
lotar = rege_de
lubrificar = needs_obj
lucrar = rege_com rege_de rege_em
lutar = rege_com rege_contra rege_por
machucar = needs_obj
madrugar = intr
magoar = rege_com
malhar
maltratar = needs_obj
mamar = rege_em
mancar = intr
manchar = rege_de
mandar = causative rege_a rege_de rege_em rege_para takes_clause takes_inf
manifestar = rege_contra
manipular = needs_obj
manter = becomes needs_obj transitivo
manusear = needs_obj
maratonar
marcar = rege_contra
marchar = intr rege_contra
marombar = intr
marrar
massacrar = needs_obj
massagear = needs_obj
matar = rege_de rege_por
maternar
matricular = rege_em
matutar = intr
medir = measures
meditar = rege_em rege_sobre
melhorar = rege_de
mencionar = needs_obj takes_clause
mentir = intr rege_a rege_para rege_sobre
merecer = needs_obj takes_inf
merendar
mergulhar = rege_em
meter = needs_obj rege_em vago
mexer = rege_com rege_em
miar = intr
migrar = rege_para
mijar = rege_em
militar
ministrar = needs_obj
mirar = rege_em
misturar = needs_obj rege_com
mitar
mixar
mobilizar = needs_obj
mochilar = intr
modificar = needs_obj
moer = needs_obj
mofar
molhar = rege_em
monetizar
monitorar = needs_obj
montar = rege_em
morar = exige_prep intr rege_com rege_em
morgar = intr
morrer = becomes intr rege_de rege_por unaccusative
mostrar = needs_obj rege_a rege_para takes_clause vago
mourejar = intr
mudar = rege_de rege_para
mugir = intr
multar = needs_obj rege_por
multiplicar = rege_por
munir = rege_de
murchar
musicar
mutar
mutilar = needs_obj
nacionalizar
nadar = intr measures rege_contra rege_em
namorar = rege_com
narrar
nascer = becomes intr rege_de rege_para unaccusative
naufragar = rege_em
navegar = rege_por
necessitar = exige_prep rege_de takes_inf
negar = rege_a takes_clause takes_inf
negativar
negociar = rege_com rege_sobre
nerfar
netflixar
nevar = intr rege_sobre
nocautear = needs_obj
noivar = rege_com
nomear = names needs_obj
notar = takes_clause
nublar = intr
nutrir
obedecer = exige_prep intr rege_a
obrigar = needs_obj rege_a
observar = takes_clause
obter = needs_obj transitivo
ocasionar = needs_obj transitivo
ocorrer = dative intr rege_com
ocultar = needs_obj
ocupar = needs_obj rege_de
odiar = needs_obj takes_clause takes_inf
ofegar = intr
ofender
oferecer = needs_obj rege_a vago
olhar = rege_para
omitir = needs_obj
opinar = rege_sobre
opor = rege_a
oprimir
optar = exige_prep intr rege_por takes_inf
orar = rege_a rege_por
orçar
ordenar = takes_clause
organizar = needs_obj
orgulhar = exige_prep intr rege_de
orientar = rege_de rege_sobre
originar = needs_obj transitivo
orquestrar = needs_obj
orvalhar
oscarizar
oscilar = intr
ousar = takes_inf
outorgar
ouvir = causative rege_de rege_sobre takes_clause takes_inf
pactuar = rege_com
padecer = intr rege_de
pagar = rege_a rege_para rege_por
pairar = rege_sobre
palestrar = rege_sobre
palpitar = intr
papar
parar = rege_com rege_de rege_em
parcelar = rege_em
parear
parecer = copula dative equates rege_a rege_com rege_de takes_clause takes_inf
participar = exige_prep intr rege_de
partir = rege_de rege_em rege_para
pasmar = rege_de
passar = rege_a rege_de rege_em rege_para rege_por unaccusative
passear = intr rege_por
patinar = intr
patrocinar = needs_obj
pecar = rege_contra
pedalar = measures
pedir = rege_a rege_de rege_para rege_por takes_clause takes_inf
pegar = needs_obj rege_de vago
peidar = intr
pender = rege_de
pendurar = rege_em
penetrar = rege_em
penhorar = needs_obj
pensar = rege_de rege_em rege_sobre takes_clause takes_inf
pentear = needs_obj
perambular = intr rege_por
perceber = takes_clause
percorrer = needs_obj
perder = rege_contra rege_de rege_para rege_por
perdoar = rege_a
perdurar = intr
perecer = intr
peregrinar = intr rege_por
pererecar = intr
perfazer = needs_obj transitivo
performar
perfurar = needs_obj
perguntar = rege_a rege_por rege_sobre takes_clause
permanecer = copula intr rege_com rege_de rege_em
permitir = needs_obj rege_a takes_clause takes_inf vago
pernoitar = intr rege_em
persistir = intr rege_em
pertencer = dative exige_prep intr rege_a
pesar = measures rege_sobre
pespontar
pesquisar = rege_sobre
pestanejar = intr
petiscar
photoshopar
piar = intr
pichar = needs_obj
pifar
pingar = rege_de
pintar = rege_de
piorar = rege_de
pipocar
pirar = rege_com
pirulitar
pisar = rege_em
pistolar
pixar
plagiar = needs_obj
planar = intr rege_sobre
plantar = needs_obj rege_em
platinar
pleitear = needs_obj takes_inf transitivo
podar = needs_obj
poder = intr modal takes_inf
polir = needs_obj
politicar
polvilhar = rege_de
pontuar = rege_contra
pôr = needs_obj rege_a rege_em transitivo vago
portar = needs_obj
possuir = needs_obj transitivo
postar = rege_sobre
pousar = rege_em rege_sobre
praiar
pratear
precisar = exige_prep rege_de takes_clause takes_inf
predominar = intr
preencher = needs_obj
preferir = needs_obj rege_a takes_clause takes_inf vago
pregar = rege_contra rege_sobre
prejudicar
prender = rege_em rege_por
preocupar = rege_com
preparar = needs_obj rege_para
prescindir = exige_prep intr rege_de
prescrever
presenciar = needs_obj
presentear = needs_obj
preservar = needs_obj
presidir = needs_obj
prestar = rege_a
prestigiar = needs_obj
pretender = needs_obj takes_inf transitivo
prevalecer = intr rege_sobre
prevenir = rege_contra rege_de
prever = takes_clause
prezar = rege_por
primar = exige_prep intr rege_por
priorizar = needs_obj
privar = rege_de
privatizar = needs_obj
proceder = rege_a rege_de
processar = rege_por
proclamar = needs_obj
procrastinar
procriar = intr
procurar = needs_obj rege_por takes_inf vago
produzir = needs_obj
profanar = needs_obj
proferir = needs_obj transitivo
profissionalizar
programar = takes_inf
progredir = intr
proibir = needs_obj rege_de takes_clause takes_inf
prometer = rege_a takes_clause takes_inf
promover = needs_obj transitivo
pronunciar = rege_sobre
propiciar = needs_obj transitivo
propor = needs_obj rege_a takes_clause takes_inf
proporcionar = needs_obj transitivo
prorrogar = needs_obj
prosperar = intr
protagonizar = needs_obj transitivo
proteger = rege_contra rege_de
protestar = intr rege_contra rege_por
protocolar = needs_obj
provar = rege_de takes_clause
prover = rege_de
provir = exige_prep intr rege_de
provocar
publicar = needs_obj rege_sobre
pular = rege_de rege_em
pulsar = intr
punir = needs_obj rege_por
puxar = needs_obj
quarentar
quebrar = rege_em
queixar = exige_prep intr reflexive_only rege_de
querer = modal needs_obj takes_clause takes_inf
questionar = rege_sobre
quicar
rachar
raiar = intr
ralar = rege_em
rankear
ranquear
rapar
raptar = needs_obj
rarear = intr
rasgar = needs_obj rege_em
rastejar = intr rege_por
rastrear = needs_obj
ratear
ratificar = needs_obj
reagir = intr rege_a rege_contra
reajustar
realizar = needs_obj transitivo
reaparecer = intr
reaprender
reatar = rege_com
rebaixar
rebater
rebelar = rege_contra
rebobinar
rebocar = needs_obj
rebolar
recair = intr rege_sobre
recapitular
recarregar = needs_obj
recear = takes_clause takes_inf
receber = needs_obj rege_de vago
receitar
rechear = needs_obj rege_de
recitar = needs_obj
reclamar = rege_contra rege_de rege_sobre takes_clause
recolher = rege_de
recomendar = rege_a takes_clause takes_inf
reconciliar = rege_com
reconectar
reconhecer = needs_obj takes_clause
reconquistar
recontratar
recordar = rege_de takes_clause
recorrer = exige_prep intr rege_a rege_contra
recrutar = needs_obj
recuar = rege_de
recuperar = rege_de
recusar = rege_a takes_inf
redigir = needs_obj
redublar
reduzir = needs_obj rege_a rege_de
reeleger
reembolsar = needs_obj
reestudar
referir = rege_a
refilmar
refletir = rege_em rege_sobre
reflorescer
refogar = needs_obj
reforçar = needs_obj
refugiar = rege_em
refutar = needs_obj
regar = needs_obj
regatear
regressar = intr rege_a rege_de
regulamentar = needs_obj
reinar = rege_por rege_sobre
reincidir = rege_em
reinstalar
reinvestir
reivindicar = needs_obj
rejeitar = needs_obj
relacionar = rege_com
relampear = intr
relampejar = intr
relatar = rege_a takes_clause
relembrar = needs_obj
relinchar = intr
reluzir = intr
remar = intr rege_contra
rematricular
remendar = needs_obj
remeter = rege_a
remixar
remover = needs_obj rege_de
remunerar
renascer = intr rege_de
render = measures rege_a
renunciar = exige_prep rege_a rege_de
reparar = rege_em takes_clause
repassar = needs_obj
repetir = takes_clause
repousar = intr rege_sobre
representar = needs_obj transitivo
reprimir = needs_obj
reprogramar
reprovar = rege_de rege_em rege_por
repudiar = needs_obj
requentar
requerer = needs_obj transitivo
resenhar
reservar = needs_obj
resetar
resgatar = needs_obj rege_de
residir = exige_prep intr rege_em
resistir = intr rege_a
resolver = takes_clause takes_inf
respeitar = needs_obj
resplandecer = intr
responder = rege_a rege_por takes_clause
responsabilizar = rege_por
ressaltar = takes_clause
ressonar = intr
ressurgir = intr rege_de
ressuscitar = rege_de
restar = dative intr takes_inf
restaurar = needs_obj
restringir = needs_obj
resultar = intr rege_de rege_em
resvalar = rege_em
reter = needs_obj
retirar = needs_obj rege_de
retornar = rege_a rege_de rege_para
retrancar
retroceder = intr
retuitar
retumbar = intr
retweetar
reunir = needs_obj rege_com
revelar = needs_obj rege_a takes_clause
revender
revestir = rege_de
revisar = needs_obj
revistar = needs_obj
revogar = needs_obj
revoltar = rege_com rege_contra
rezar = rege_a rege_para rege_por takes_clause
ricochetear = intr
rimar = rege_com
rir = intr rege_com rege_de
rivalizar = rege_com
rodar = measures rege_de rege_em rege_por
rodopiar = intr
rolar = rege_sobre
romper = rege_com
roncar = intr rege_de
ronronar = intr
rootear
rosnar = intr
roubar = rege_a rege_de
rugir = intr
rumar = rege_para
rushar
saber = rege_de rege_sobre takes_clause takes_inf
saborear = needs_obj
sabotar = needs_obj
sacrificar = needs_obj rege_por
safar = rege_de
sair = becomes intr rege_a rege_com rege_de rege_para rege_por unaccusative
salgar
salientar = takes_clause
salpicar = rege_de
saltar = rege_de rege_sobre
saltitar = intr
salvar = rege_de
sambar
samplear
sancionar = needs_obj
sangrar
sapatear = intr rege_em
saquear = needs_obj
sarar = rege_de
sarrar
satisfazer = rege_com
saudar = needs_obj
scrollar
secar
secretariar
sediar = needs_obj
seguir = becomes progressive rege_para
segundar
segurar = needs_obj rege_em
selar = needs_obj
selecionar = needs_obj
semear = needs_obj
sentar = rege_em
sentir = becomes causative takes_clause takes_inf
separar = needs_obj rege_de
sequestrar = needs_obj
ser = copula equates passive rege_contra rege_de rege_para rege_sobre
serenar
servir = rege_a rege_de rege_para
setar
sextar = intr
shippar
significar = needs_obj takes_clause takes_inf transitivo
silabar
silenciar = rege_sobre
simbolizar = needs_obj transitivo
simpatizar = exige_prep intr rege_com
simular = needs_obj takes_inf
sincronizar = rege_com
sindicalizar
sitiar
skipar
smashar
soar = copula intr
sobrar = dative intr rege_de rege_para
sobressair = intr
sobreviver = intr rege_a rege_de
sobrevoar
socar = rege_em
soçobrar = intr
sofrer = rege_com rege_de rege_por
solfejar
solicitar = needs_obj
solidarizar = rege_com
soltar = needs_obj
soluçar = intr
solucionar = needs_obj
somar = rege_a
sonegar = needs_obj
sonhar = rege_com rege_em takes_clause takes_inf
sorrir = intr rege_para
sovar
spammar
spawnar
speedrunar
spoilar
spoilerar
sprintar
stalkear
startar
streamar
stressar
suar = rege_de
subcontratar
subestimar = needs_obj
subir = measures rege_a rege_de rege_em rege_para
submeter = needs_obj rege_a transitivo
subornar = needs_obj
substituir = needs_obj rege_por
suceder = rege_a
sucumbir = intr rege_a
sugar
sugerir = needs_obj rege_a takes_clause takes_inf
suicidar = intr reflexive_only
sujar = rege_de
sujeitar = rege_a
sumir = rege_com rege_de rege_em unaccusative
superar = needs_obj
supervisionar = needs_obj
suplicar = rege_por
supor = takes_clause
suportar = takes_inf
suprir = needs_obj transitivo
surgir = intr rege_de unaccusative
surpreender = rege_com
surtir = needs_obj transitivo
suscitar = needs_obj transitivo
suspeitar = rege_de takes_clause
suspender = rege_de rege_por
suspirar = intr rege_por
sussurrar = takes_clause
sustentar = takes_clause
suturar
swipar
tachar = rege_de
tagar
tagarelar = intr
taguear
talaricar
tamborilar
tampar = needs_obj
tankar
tapar = needs_obj
tardar = intr takes_inf
tarifar
taxar = rege_de
tecer = needs_obj
telefonar = intr rege_a rege_para
televisionar
temer = rege_por takes_clause takes_inf
temperar = needs_obj
tencionar = needs_obj takes_inf transitivo
tender = rege_a
tentar = takes_inf
ter = needs_obj obliges rege_de transitivo
terminar = becomes rege_com rege_de rege_em rege_por unaccusative
testemunhar = rege_contra
tiktokar
tiltar
tingir = needs_obj
tirar = needs_obj rege_de vago
tiritar = intr rege_de
titubear = intr
tocar = rege_a rege_em
topar = rege_com takes_inf
torcer = rege_contra rege_para rege_por takes_clause
tornar = becomes equates needs_obj rege_a transitivo
torrar = rege_de
torturar = needs_obj
tosquiar = needs_obj
tossir = intr
tostar
totalizar = needs_obj transitivo
trabalhar = measures rege_com rege_de rege_em rege_para
traçar = needs_obj
traduzir = rege_em rege_para
trafegar = intr rege_por
traficar = needs_obj
tramar = rege_contra
tramitar
trancar = rege_em
transbordar = rege_de
transcorrer = intr
transferir = rege_de rege_para
transformar = rege_em
transitar = intr rege_por
transmitir = needs_obj rege_a rege_em
transpirar
transplantar
transportar = needs_obj
tratar = rege_de
trautear
travar
trazer = needs_obj rege_a rege_de rege_para vago
treinar = rege_para
tremer = rege_de
trepar = rege_em
trepidar = intr
tretar = rege_com
trinar
trincar
trintar
triturar = needs_obj
triunfar = intr rege_sobre
trocar = rege_de rege_por
troçar = rege_de
trolar
trollar
trombar = rege_com
tropeçar = intr rege_em
tropicar = rege_em
trotar = intr
trovejar = intr
trovoar = intr
tuitar = rege_sobre
turbinar
turistar = intr
tweetar
twerkar
twittar
uberar
uberizar
uivar = intr
ultrapassar = needs_obj
uniformizar
unir = rege_a rege_contra
untar = needs_obj
upar
urinar = intr
urrar = rege_de
usar = needs_obj vago
usufruir = exige_prep intr rege_de
usurpar = needs_obj
utilizar = needs_obj transitivo
vacilar = intr rege_em
vacinar = rege_contra
vadiar = intr
vagabundear = intr
vagar = intr rege_por
vaguear = intr
valer = measures rege_de rege_por takes_inf
validar = needs_obj
valorizar
variar = rege_de
vasculhar = needs_obj
vazar = rege_de
vegetar = intr
velar = rege_por
velejar = intr
vencer = rege_contra rege_em rege_por
vender = rege_a rege_para rege_por
venerar = needs_obj
ventar = intr
ver = causative takes_clause takes_inf
veranear = intr
verdejar
verificar = needs_obj takes_clause
versar = rege_sobre
vestir = needs_obj rege_de
vetar = needs_obj
viabilizar = needs_obj
viajar = intr measures rege_a rege_de rege_para rege_por
vibrar = rege_com rege_de
viciar = rege_em
vidrar = rege_em
vigorar = intr
vingar = rege_de
vintar
violar = needs_obj
vir = becomes intr progressive rege_a rege_de rege_para takes_inf unaccusative
viralizar
virar = becomes equates rege_contra rege_para
visar = needs_obj rege_a takes_inf transitivo
visitar = needs_obj
vislumbrar = needs_obj
viver = becomes measures progressive rege_com rege_de rege_em
voar = intr measures rege_para rege_por rege_sobre
vocalizar
voltar = intr rege_a rege_contra rege_de rege_para unaccusative
vomitar
votar = rege_contra rege_em rege_sobre
xingar
xonar
zangar = intr rege_com
zanzar = intr rege_por
zapear
zapzapear
zelar = exige_prep intr rege_por
zerar
zicar
ziguezaguear = intr
zombar = exige_prep intr rege_de
zuar
zumbificar
zumbir = intr
zunir = intr
zurrar = intr
