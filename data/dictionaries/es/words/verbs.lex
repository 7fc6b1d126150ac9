# Verbs. Model-labelled.
[verb]
abalanzar = intr needs_obj
abarcar = needs_obj
abogar = intr
aborrecer = takes_clause takes_inf
abstener = intr needs_obj pronominal
abulonar
abundar = intr
aburrir = dative takes_inf
abusar = intr
acabar = becomes
acaecer = intr
acalambrar
acampar = intr
acarrear = needs_obj
acceder = intr
aceptar = takes_clause takes_inf
acercar = needs_obj
achicar
achurar
aclarar = takes_clause
acometer = needs_obj
aconsejar = takes_clause takes_inf
acontecer = intr takes_clause
acordar = takes_clause takes_inf
acotar = takes_clause
acreditar = takes_clause
acudir = intr
acurrucar = pronominal
adentrar = intr needs_obj
adivinar = takes_clause
adjudicar = needs_obj
admirar = takes_clause
admitir = takes_clause takes_inf
adolecer = intr
adorar = takes_clause takes_inf
adquirir = needs_obj
aducir = takes_clause takes_inf
adueñar = intr needs_obj pronominal
advertir = takes_clause
afanar
afirmar = takes_clause takes_inf
aflorar = intr
afrontar = needs_obj
agachar = pronominal
agobiar = dative takes_inf
agolpar = intr
agonizar = intr
agotar = dative takes_inf
agradar = dative intr takes_clause takes_inf
agradecer = takes_clause takes_inf
agrandar
agregar = takes_clause
agripar = intr
aguantar = takes_clause takes_inf
aguar = rare
ahorrar = takes_inf
ajustar
alardear = intr
albergar = needs_obj
alcahuetear
alcanzar = dative
alegar = takes_clause takes_inf
alegrar = dative takes_clause takes_inf
alejar = needs_obj
alentar
alertar = takes_clause
aletear = intr
amagar = takes_inf
amañar
amanecer = intr
amar = takes_clause takes_inf
ambicionar = takes_inf
amenazar = takes_inf
ameritar = needs_obj
amolar
amuchar
amurar
añadir = needs_obj takes_clause
analizar = takes_clause takes_inf
andar = copula progressive
angustiar = dative takes_inf
anhelar = takes_clause takes_inf
anillar
anochecer = intr
añorar = takes_inf
anotar = takes_clause
ansiar = takes_clause takes_inf
anticipar = takes_clause
anunciar = takes_clause takes_inf
apanar
apañar
aparecer = intr
aparentar = takes_clause takes_inf
apartar = needs_obj
apasionar = dative takes_inf
apechugar = intr
apenar = dative takes_clause takes_inf
apersonar = intr
apetecer = dative takes_clause takes_inf
apiadar = intr needs_obj pronominal
apiolar
aplaudir = takes_clause
apodar = names
apoderar = intr needs_obj
apolillar
apostar = takes_clause
apostatar = intr
apoyar = takes_clause
apreciar = takes_clause
aprender = takes_clause
apretar = dative
aprobar = takes_clause takes_inf
aprovechar = takes_clause takes_inf
apunar
apuntar = takes_clause
apurar
arcar = rare
arder = dative intr
argüir = takes_clause
argumentar = takes_clause takes_inf
arrebatar = needs_obj
arreciar = intr
arrepentir = intr needs_obj pronominal
arribar = intr
arrobar
arrodillar = intr needs_obj
arrojar = needs_obj
arrugar
asegurar = takes_clause takes_inf
asentir = intr
asestar = needs_obj
aseverar = takes_clause
asignar = needs_obj
asimilar = takes_clause
asociar = needs_obj
asombrar = dative takes_clause takes_inf
asquear = dative
asumir = takes_clause takes_inf
asustar = dative takes_clause takes_inf
atajar
atañer = dative intr
atardecer = intr
atener = intr needs_obj pronominal
atentar = intr
aterrar = dative takes_inf
aterrorizar = dative takes_inf
atestiguar = takes_clause
atornillar
atorrantear
atraer = dative
atrever = intr needs_obj pronominal
atribuir = needs_obj
audicionar
augurar = takes_clause
aullar = intr
ausentar = intr needs_obj
autoproclamar
autorizar = takes_clause takes_inf
avenar = rare
avergonzar = dative takes_clause takes_inf
averiguar = takes_clause
avisar = takes_clause
avivar
ayudar = takes_inf
ayunar = intr
backupear
bagayear
bailotear
balar = intr
balbucear = takes_clause
baldear
balizar
banear
baquetear
basar = needs_obj
bastar = dative intr takes_clause takes_inf
basurear
batallar = intr
batear
batir
bautizar = names
berrear = intr
bicicletear
blandir = needs_obj
blanquear
blasfemar = intr
bloguear
bogar = intr
boicotear
boletear
bootear
boquear = intr
borrar
bostezar = intr
boxear = intr
bramar = intr
bregar = intr
brillar = dative intr
bromear = intr takes_clause
brotar = dative intr
bucear = intr
bufar = intr
buguear
burbujear = intr
burlar = pronominal
buscar = takes_clause takes_inf
cabecear
caber = dative intr takes_inf
cablear
cabrear = dative takes_inf
cacerolear
cachar = takes_clause
cachetear
caducar = intr
caer = becomes dative intr
cagar
calar = takes_clause
calcular = takes_clause takes_inf
calentar
callejear = intr
calmar = takes_inf
camelear
camellar
caminar = measures
campar = intr
campear
campeonar
cancelar
cansar = dative takes_inf
cantar = takes_clause
cantinflear
capitular = intr
captar = takes_clause
caracterizar = needs_obj
carajear
caramelizar
carburar
carecer = intr
cargar
carraspear = intr
carretear
carrozar = rare
cascar
catear
causar = needs_obj takes_clause takes_inf
cebar
cebollar = rare
cejar = intr
celebrar = takes_clause
centrifugar
cerciorar = intr needs_obj takes_clause
certificar = takes_clause
cesantear
chamullar
chantear
chapar
chapear
chapotear = intr
chatear
chequear = takes_clause
chicanear
chiflar = dative takes_inf
chingar
chirriar = intr
chismear
chismorrear = intr
chismosear
chispear
chivar
chocar = dative
cholulear
chorrear
chupar
chupetear
churrasquear
circular = intr
circunscribir = needs_obj
clarificar = takes_clause
claudicar = intr
clicar
clickear
cliquear
coachear
coadyuvar = intr
coexistir = intr
coger
cohabitar = intr
coincidir = intr
cojear = intr
colaborar = intr
colegiar = rare
colgar
colindar = intr
colisionar = intr
colocar = needs_obj
combar = rare
comentar = takes_clause
cometer = needs_obj
commitear
comparecer = intr
compensar = takes_inf
competir = intr
complacer = dative takes_inf
comportar = intr needs_obj
comprender = takes_clause
comprobar = takes_clause
comulgar = intr
comunicar = takes_clause
concebir = takes_clause
conceder = takes_clause takes_inf
conceptualizar
concernir = dative intr
concesionar
concientizar
concitar = needs_obj
concluir = takes_clause
concurrir = intr
concursar = intr
condimentar
confabular = intr
conferenciar = intr
conferir = needs_obj
confesar = takes_clause takes_inf
confiar = takes_clause
confirmar = takes_clause takes_inf
confluir = intr
conformar = needs_obj
confraternizar = intr
congeniar = intr
conjeturar = takes_clause
conllevar = needs_obj takes_clause takes_inf
conmover = dative
conocer = takes_clause
conseguir = needs_obj takes_clause takes_inf
consentir = takes_clause takes_inf
considerar = becomes names needs_obj takes_clause takes_inf
consistir = intr takes_inf
conspirar = intr
constar = dative intr takes_clause
constatar = takes_clause
constituir = needs_obj
consultar = takes_clause
contar = takes_clause takes_inf
contemplar = takes_clause takes_inf
contender = intr
contener = needs_obj
contestar = takes_clause
continuar = copula progressive
contracturar
contraer = needs_obj
contribuir = intr
controlar = takes_clause
convencer = takes_clause
convenir = dative takes_clause takes_inf
converger = intr
convergir = intr
conversar = intr
convertir = needs_obj
convivir = intr
cooperar = intr
copar = dative takes_inf
copular = intr
coquetear = intr
coronar = names
correlacionar
correr = measures
corresponder = dative takes_inf
corroborar = takes_clause
costar = dative measures takes_clause takes_inf
costear = takes_inf
cotorrear = intr
crackear
crashear
crecer = dative intr
creer = becomes takes_clause takes_inf
crepar
crepitar = intr
criminalizar
criticar = takes_clause
croar = intr
crujir = dative intr
cuernear
cuestionar = takes_clause
cuidar = takes_clause
culear
culiar
cumbiar
cuñar = rare
cundir = dative intr
currear
cursar
curtir
customizar
dar = dative takes_inf
deambular = intr
debatir = takes_clause
deber = modal takes_inf
debuguear
debutar = intr
decaer = intr
decepcionar = dative
decidir = takes_clause takes_inf
decir = takes_clause takes_inf
declarar = names takes_clause takes_inf
deconstruir
decrecer = intr
decretar = takes_clause takes_inf
dedar = rare
dedicar = needs_obj
deducir = takes_clause
defender = takes_clause
definir = takes_clause takes_inf
degenerar = intr
dejar = becomes causative takes_clause takes_inf
delinquir = intr
delirar = intr
demandar = takes_clause
demonizar
demostrar = takes_clause takes_inf
denominar = needs_obj
denotar = needs_obj takes_clause
denunciar = takes_clause takes_inf
deparar = needs_obj
departir = intr
depender = intr
deplorar = takes_clause
deployar
depositar = needs_obj
deprimir = dative takes_inf
derrapar
desaconsejar = takes_clause takes_inf
desagradar = dative intr takes_inf
desasnar
desatar = needs_obj
desatornillar
descajetar
descarozar
descartar = takes_clause takes_inf
descifrar = takes_clause
descolgar
descollar = intr
desconchar
desconfiar = intr
desconocer = takes_clause
descontar
describir = takes_clause
descubrir = takes_clause takes_inf
desdolarizar
desear = takes_clause takes_inf wishes
desembocar = intr
desempeñar = needs_obj
desencadenar = needs_obj
desentonar = intr
desesperar = dative takes_inf
desfallecer = intr
desfilar = intr
desgrasar
deshuesar
designar = names needs_obj
desilusionar = dative
desistir = intr
desloguear
desmalezar
desmayar = pronominal
desmentir = takes_clause
desovar = intr
despatarrar
despelotar
despepitar
desplomar = intr needs_obj
despotricar = intr
destacar = takes_clause
destartalar
destinar = needs_obj
destornillar
desubicar
desvariar = intr
desvelar = takes_clause
desvivir = pronominal
detallar = takes_clause
detectar = takes_clause
detener = needs_obj
detentar = needs_obj
determinar = takes_clause takes_inf
detestar = takes_clause takes_inf
detonar
develar = takes_clause
dialogar = intr
dictaminar = takes_clause
dictar = takes_clause
dificultar = takes_inf
difundir = takes_clause
dignar = intr needs_obj pronominal takes_inf
dilucidar = takes_clause
diluviar = intr
dimitir = intr
direccionar
discernir = takes_clause
discrepar = intr
discurrir = intr
discutir = takes_clause
disentir = intr
disertar = intr
disfrutar = takes_clause takes_inf
disgustar = dative takes_clause takes_inf
disimular = takes_clause
disponer = takes_clause takes_inf
distar = intr
distinguir = takes_clause
divagar = intr
divergir = intr
divertir = dative takes_inf
divulgar = takes_clause
documentar = takes_clause
dolarizar
doler = dative intr takes_clause takes_inf
dormir = measures
dormitar = intr
dotar = needs_obj
driblar
driblear
dropear
dudar = takes_clause
durar = dative intr measures
echar = needs_obj
eclosionar = intr
efectuar = needs_obj
egresar = intr
elaborar = needs_obj
elegir = names takes_clause takes_inf
elongar
eludir = needs_obj takes_inf
emanar = intr
embarrar
embocar
embromar
embroncar
emerger = intr
emigrar = intr
emocionar = dative takes_clause takes_inf
empacar
empachar
empanar
empaquetar
empatizar = intr
empecinar = pronominal
empedar
empelotar
emperifollar
emperrar
emplatar
empoderar
empollar
empomar
emprender = needs_obj
empuñar = needs_obj
emputar
enarbolar = needs_obj
encabezar = needs_obj
encabronar
encajar
encajetar
encallar = intr
encamotar
encantar = dative takes_clause takes_inf
encarar
encargar = takes_inf
enchufar
encintar
encontrar = becomes takes_clause
encular
enfadar = dative takes_clause takes_inf
enfatizar = takes_clause
enfrascar = intr
enganchar
engayolar
englobar = needs_obj
engrampar
engranar
engripar
enharinar
enlistar
enloquecer = dative
enmantecar
enojar = dative takes_clause takes_inf
enorgullecer = dative takes_inf
enroscar
ensañar = intr needs_obj pronominal
enseñar = takes_clause
entablar = needs_obj
entender = takes_clause
enterar = needs_obj pronominal takes_clause
entrañar = needs_obj
entrar = intr
entrever = takes_clause
entristecer = dative takes_clause takes_inf
entusiasmar = dative takes_inf
enunciar = takes_clause
enviudar = intr
enyesar
enyetar
equivaler = intr
erigir = needs_obj
erupcionar = intr
esbozar = needs_obj
escabullir = intr
escamar = rare
escanear
escapar = intr
escasear = intr
esclarecer = takes_clause
escoger = takes_clause
esconder = takes_clause
escotar = rare
escribir = takes_clause
escuadrar = rare
escuchar = causative takes_clause takes_inf
esforzar = needs_obj
esfumar = intr needs_obj
esgrimir = needs_obj
esguinzar
esmerar = intr needs_obj pronominal
espantar = dative takes_inf
especificar = takes_clause
especular = intr takes_clause
espejar = rare
esperar = measures takes_clause takes_inf
espiar = takes_clause
espichar
espoilear
espolvorear
esponsorizar
esprintar
esquiar = intr
esquinar = rare
establecer = needs_obj takes_clause
estallar = intr
estar = copula intr progressive
estatizar
estimar = takes_clause takes_inf
estipular = takes_clause
estornudar = intr
estresar = dative takes_inf
estudiar = takes_clause
evadir = needs_obj
evaluar = takes_clause takes_inf
evidenciar = needs_obj takes_clause
evitar = needs_obj takes_clause takes_inf
evolucionar = intr
examinar = takes_clause
excitar = dative
exclamar = takes_clause
exigir = takes_clause takes_inf wishes
existir = intr
expirar = intr
explayar = intr
explicar = takes_clause
explicitar = takes_clause
exponer = takes_clause
expresar = takes_clause takes_inf
extralimitar = intr needs_obj
extrañar = dative takes_clause takes_inf
facilitar = needs_obj takes_clause takes_inf
fajar
fallar = dative
fallecer = intr
faltar = dative intr takes_clause takes_inf
fanfarronear = intr
fantasear = intr takes_clause
farmear
fascinar = dative takes_clause takes_inf
fastidiar = dative takes_clause takes_inf
favorecer = takes_clause
festejar = takes_clause
fibrilar = intr
fichar
fidelizar
figurar = intr takes_clause
figuretear
fijar = takes_clause
filetear
filosofar = intr
fingir = takes_clause takes_inf
fisurar
flaquear = intr
flirtear = intr
flojear = intr
florecer = intr
flotar = intr
fluctuar = intr
fluir = intr
fomentar = takes_clause
forcejear = intr
formatear
formular = needs_obj
fornicar = intr
fosar = rare
fotocopiar
fotoshopear
fracasar = intr
fraternizar = intr
freestylear
freezar
fregar
friendzonear
frizar
fructificar = intr
frustrar = dative takes_inf
fugar = intr needs_obj pronominal
fumar
fumigar
funcar
funcionar = dative intr
fundir
fungir = intr
galopar = intr
gambetear
garantizar = needs_obj takes_clause takes_inf
gastar
gatear = intr
gatillar
gemir = intr
generar = needs_obj
germinar = intr
gesticular = intr
ghostear
gimotear = intr
glasear
golear
gomar = rare
googlear
gorrear
gorronear
grafitear
granizar = intr
granjear = needs_obj
gratinar
gravitar = intr
graznar = intr
gritar = takes_clause
gruñir = intr
guasapear
guerrear = intr
guglear
guitarrear
gustar = dative intr takes_clause takes_inf
haber = obliges perfect
hacer = becomes causative measures needs_obj takes_clause takes_inf
hackear
hallar = takes_clause
haraganear
hartar = dative
heder = intr
hibernar = intr
hinchar
hisopar
histeriquear
holgazanear = intr
horrorizar = dative takes_inf
huevear
huir = intr
humear = intr
identificar = takes_clause
ignorar = takes_clause
ilegalizar
ilusionar = dative takes_inf
ilustrar = takes_clause
imaginar = takes_clause takes_inf
impedir = needs_obj takes_clause takes_inf wishes
imperar = intr
implantar = needs_obj
implementar = needs_obj
implicar = needs_obj takes_clause takes_inf
implorar = takes_clause takes_inf
implosionar
imponer = takes_clause
importar = dative takes_clause takes_inf
imposibilitar = takes_inf
impresionar = dative
incidir = intr
incluir = needs_obj takes_inf
incomodar = dative takes_clause takes_inf
incorporar = needs_obj
inculcar = needs_obj takes_clause
incumbir = dative intr takes_inf
incurrir = intr
incursionar = intr
indagar = takes_clause
indexar
indicar = takes_clause takes_inf
indignar = dative takes_clause takes_inf
inferir = takes_clause
infligir = needs_obj
influir = intr
informar = takes_clause takes_inf
infundir = needs_obj
inmigrar = intr
inquietar = dative takes_inf
inquirir = takes_clause
insertar = needs_obj
insinuar = takes_clause
insistir = intr takes_clause
instagramear
instaurar = needs_obj
intentar = takes_clause takes_inf
interaccionar = intr
interactuar = intr
interceder = intr
interconectar
interesar = dative takes_clause takes_inf
internalizar
interpretar = takes_clause
interrelacionar
intrigar = dative
introducir = needs_obj
intuir = takes_clause
inventar = takes_clause
invernar = intr
investigar = takes_clause
invisibilizar
involucrar = needs_obj
inyectar
ir = dative intr progressive
ironizar = takes_clause
irritar = dative takes_clause takes_inf
irrumpir = intr
islar = rare
jabonar = rare
jactar = intr needs_obj pronominal
jadear = intr
jalar
jaquear
jinetear
joder = dative takes_clause takes_inf
jorobar
juguetear = intr
jurar = takes_clause takes_inf
justificar = takes_clause
juzgar = takes_clause
ladrar = intr
lagrimear = intr
laguear
lambonear
lamentar = takes_clause takes_inf
languidecer = intr
lastrar
latir = dative intr
lechar = rare
lechucear
leer = takes_clause
legitimar
leudar
levantar
levitar = intr
licuar
lidiar = intr
ligar
likear
limar
lindar = intr
linkear
llamar = becomes names
llegar = becomes dative intr
llevar = needs_obj progressive
lloriquear = intr
lloviznar = intr
lograr = needs_obj takes_clause takes_inf
loguear
lookear
loopear
lorear
luchar = intr
lucir = copula
lucrar = intr
lunar = rare
lustrar
macerar
machetear
madrugar = intr
mailear
malcriar
malvivir = intr
mamar
manar
mandar = causative takes_clause takes_inf
mandatar = rare
mandonear
mangar
manifestar = takes_clause takes_inf
mantener = becomes needs_obj takes_clause
maquinar
maratonear
maravillar = dative
mariconear
maridar
marinar
martillar
masajear
mascullar = takes_clause
masillar
masterizar
matchear
matizar = takes_clause
maullar = intr
mayorar = rare
mazar = rare
medir = measures takes_clause
meditar = takes_clause
medrar = intr
menar = rare
mencionar = takes_clause takes_inf
mensajear
menstruar = intr
mentir = takes_clause
merecer = takes_clause takes_inf
merendar
mergear
mesar = rare
metabolizar
metejonear
meter = needs_obj
militar = intr
milonguear
mimosear
mirar = causative takes_clause takes_inf
mixear
mochilear
mofar = intr needs_obj
molestar = dative takes_clause takes_inf
monetizar
moquear = intr
morar = intr
morir = becomes intr
mostrar = needs_obj takes_clause
motivar = dative
mugir = intr
mulear
murmurar = takes_clause
musicar = rare
musitar = takes_clause
mutear
nacer = becomes dative intr
nadar = intr measures
nadir = rare
narrar = takes_clause
naufragar = intr
nebulizar
necesitar = takes_clause takes_inf wishes
negar = takes_clause takes_inf
nerfear
nevar = intr
ningunear
nombrar = names
ñoñear
noquear
notar = takes_clause
notificar = takes_clause
novar = rare
noviar = intr
nuclear
objetar = takes_clause
observar = takes_clause takes_inf
obsesionar = dative
obstinar = pronominal
obtener = needs_obj
obviar = needs_obj takes_clause
ocasionar = needs_obj
ocultar = takes_clause
ocurrir = dative intr takes_clause takes_inf
odiar = takes_clause takes_inf
ofender = dative
ofrecer = takes_inf
oír = causative takes_clause takes_inf
ojear = takes_clause
olivar = rare
oliver = rare
olvidar = takes_clause takes_inf
omitir = needs_obj takes_clause takes_inf
opiar
opinar = takes_clause
optar = intr
orar
ordenar = takes_clause takes_inf wishes
orejar = rare
originar = needs_obj
osar = takes_inf
oscilar = intr
ostentar = needs_obj
otorgar = needs_obj
ovular = intr
pactar = takes_clause takes_inf
pajear
palar = rare
palidecer = intr
palpitar = intr
panelar = rare
parchar
parecer = copula dative equates intr takes_clause takes_inf
parlamentar = intr
parlotear = intr
parpadear = intr
parrandear = intr
pasar = dative takes_clause
pastillar = rare
patalear = intr
patear
payar
pecar = intr
pechar
pedalear
pedir = takes_clause takes_inf wishes
pegotear
peligrar = intr
pelotar = rare
pelotear
pender = intr
pensar = takes_clause takes_inf
percatar = intr needs_obj pronominal
percibir = takes_clause
perdonar = takes_clause
perdurar = intr
perecer = intr
peregrinar = intr
perlar = rare
permanecer = copula intr
permitir = takes_clause takes_inf wishes
pernoctar = intr
perpetrar = needs_obj
perrear
perseverar = intr
persistir = intr
personar = intr
pertenecer = dative intr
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
pintar = dative takes_inf
piquetear
pirar
piropear
pitar
pixelar
placer = dative intr takes_inf
planear = takes_clause takes_inf
planificar = takes_inf
plantear = takes_clause takes_inf
plasmar = needs_obj
plastificar
pleitear = intr
plomar = rare
plumerear
poder = modal takes_inf
poguear
polarizar
polemizar = intr
poner = becomes needs_obj takes_clause
pontificar = intr
poseer = needs_obj
posibilitar = needs_obj takes_clause takes_inf
postear = takes_clause
postular = takes_clause
potrear
precalentar
precarizar
precisar = takes_clause takes_inf
predecir = takes_clause
predicar = takes_clause
predominar = intr
preferir = takes_clause takes_inf wishes
pregonar = takes_clause
preguntar = takes_clause
preocupar = dative takes_clause takes_inf
prepear
prepotear
presagiar = takes_clause
prescindir = intr
presenciar = takes_clause
presentir = takes_clause
presumir = takes_clause takes_inf
presuponer = takes_clause
pretender = takes_clause takes_inf
prevalecer = intr
prevaricar = intr
prevenir = takes_clause
prever = takes_clause takes_inf
priorizar = takes_inf
privar
probar = takes_clause takes_inf
problematizar
proceder = intr
proclamar = names takes_clause
procurar = takes_clause takes_inf
profetizar = takes_clause
programar = takes_inf
progresar = intr
prohibir = takes_clause takes_inf wishes
proliferar = intr
prometer = takes_clause takes_inf
promocionar
promover = takes_clause
pronosticar = takes_clause
propender = intr
propiciar = needs_obj takes_clause
propinar = needs_obj
proponer = takes_clause takes_inf
proporcionar = needs_obj
prosperar = intr
protagonizar = needs_obj
protestar = takes_clause
provenir = intr
provocar = dative takes_clause takes_inf
proyectar = takes_inf
publicar = takes_clause
pucherear
pudrir
puertar = rare
pugnar = intr
pulular = intr
puntualizar = takes_clause
putear
quebrar
quedar = copula dative intr progressive takes_inf
quejar = intr needs_obj pronominal takes_clause
querellar = intr
querer = modal takes_clause takes_inf wishes
quesar = rare
quintar = rare
rabiar = intr
radicar = intr
rajar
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
reaccionar = intr
reafirmar = takes_clause
realizar = needs_obj
reaparecer = intr
rebatir = takes_clause
rebelar = intr needs_obj pronominal
rebootear
rebotar
rebozar
rebuznar = intr
recaer = intr
recalar = intr
recalcar = takes_clause
recapacitar = intr
recelar = takes_clause
rechazar = takes_clause takes_inf
rechistar = intr
reclamar = takes_clause takes_inf
recomendar = takes_clause takes_inf
reconfortar = takes_inf
reconocer = takes_clause takes_inf
recordar = takes_clause takes_inf
recriminar = takes_clause
recular = intr
recurrir = intr
recursar
redireccionar
rediseñar
redundar = intr
referir = takes_clause
reflejar = takes_clause
reflexionar = takes_clause
refucilar
refunfuñar = intr
registrar = takes_clause
rehogar
rehuir = takes_inf
rehusar = takes_inf
reinar = intr
reincidir = intr
reiniciar
reír = intr
reiterar = takes_clause
relacionar = needs_obj
relajar = dative takes_inf
relampaguear = intr
relatar = takes_clause
relinchar = intr
relucir = intr
remar
remarcar = takes_clause
remasterizar
remixar
remolonear
renacer = intr
renderizar
rendir
renegar = intr
renegociar
renguear = intr
rentabilizar
rentar
renunciar = intr
repasar
repercutir = intr
repetir = takes_clause
replicar = takes_clause
reportar = takes_clause takes_inf
repostear
representar = takes_inf
reprochar = takes_clause
reprogramar
reptar = intr
repugnar = dative
repulgar
requechear
requerir = needs_obj takes_clause takes_inf
resaltar = takes_clause
resbalar = dative intr
rescatar
resetear
resfriar = pronominal
residenciar = rare
residir = intr
resignar = pronominal
resignificar
resolver = takes_clause takes_inf
resonar = intr
resoplar = intr
respetar = takes_clause
resplandecer = intr
responder = takes_clause
restar = dative takes_inf
resultar = copula dative equates intr takes_clause takes_inf
resurgir = intr
retener = needs_obj
retobar
retozar = intr
retrucar = takes_clause
retuitear
retumbar = intr
revelar = takes_clause takes_inf
reventar = dative takes_inf
revisar = takes_clause
revolotear = intr
rezongar = intr
rivalizar = intr
rockear
rodear = needs_obj
rogar = takes_clause takes_inf wishes
rolear
romantizar
roncar = intr
ronronear = intr
rootear
rosar = rare
rosquear
rostizar
rugir = intr
rumbear = intr
rumorear = takes_clause
saber = takes_clause takes_inf
sacar = needs_obj
sacramentar = rare
safar
salar
salir = becomes dative intr
salpicar
salpimentar
saltear
samplear
sangrar = dative
sapear
sarpar
satanizar
satisfacer = dative takes_inf
scrollear
secar
seguir = copula progressive
señalar = takes_clause takes_inf
sentar = dative
sentenciar = takes_clause
sentir = becomes causative takes_clause takes_inf
ser = copula equates passive takes_clause takes_inf
seriar = rare
serpentear = intr
servir = dative takes_inf
sesionar = intr
sestear = intr
setear
shippear
significar = takes_clause takes_inf
sillar = rare
simbolizar = needs_obj
simpatizar = intr
simular = takes_clause takes_inf
situar = needs_obj
sobar
sobrar = dative intr
sobresalir = intr
sobrevalorar
sobrevenir = intr
sociabilizar
sofreír
solar = rare
soler = modal takes_inf
solicitar = takes_clause takes_inf
solidarizar = intr
sollozar = intr
someter = needs_obj
sonar = copula dative takes_clause
soñar = takes_clause takes_inf
sonreír = intr
sopesar = takes_clause
soportar = takes_clause takes_inf
sorprender = dative takes_clause takes_inf
sospechar = takes_clause
sostener = needs_obj takes_clause takes_inf
spamear
spawnear
spoilear
sponsorear
sprintar
stalkear
streamear
stremear
subcontratar
subrayar = takes_clause
subsistir = intr
suceder = dative intr takes_clause
sucumbir = intr
sudar = dative
sugerir = takes_clause takes_inf
suicidar = intr needs_obj pronominal
suministrar = needs_obj
supeditar = needs_obj
suplementar
suplicar = takes_clause takes_inf
suponer = needs_obj takes_clause takes_inf
surfear
surgir = dative intr
surtir = needs_obj
suscitar = needs_obj
suspirar = intr
susurrar = takes_clause
swipear
tacklear
taclear
taguear
taimar
tambalear = intr
tamizar
tanguear
tardar = measures
tarifar = rare
tarjetear
temblar = dative intr
temer = takes_clause takes_inf
tener = needs_obj obliges
tentar = dative
teorizar = takes_clause
tercerizar
terminar = becomes
testear
testificar = takes_clause
testimoniar = takes_clause
tiktokear
tildar
tincar
tintinear = intr
tipear
tiritar = intr
titilar = intr
titubear = intr
tocar = dative takes_inf
tolerar = takes_clause takes_inf
tomar
tomatar = rare
tontear = intr
toquetear
torear
tornar = becomes
torrar
trabajar = measures
trabar
tragar
tramar = takes_inf
trancar
tranquilizar = dative takes_inf
transar
transcurrir = intr
transigir = intr
transmitir = takes_clause
tranzar
trasnochar = intr
trastabillar = intr
trinar = intr
triunfar = intr
trolear
trollear
trompear
tropezar = intr
trotar = intr
tuitear = takes_clause
tunear
twittear
uberizar
ubicar = needs_obj
ulular = intr
upar
urgir = dative takes_clause takes_inf
utilizar = needs_obj
vacacionar
vacar = rare
vacilar
vagabundear = intr
vagar = intr
vaguear = intr
valar = rare
valer = dative measures takes_clause takes_inf
valorar = takes_clause takes_inf
vanagloriar = pronominal
vapear
vaticinar = takes_clause
vegetar = intr
venir = becomes dative intr progressive takes_inf
ver = becomes causative takes_clause takes_inf
veranear = intr
verificar = takes_clause
versar = intr
viajar = intr measures
vibrar = intr
viciar
videollamar
vigilar = takes_clause
vincular = needs_obj
viralizar
vislumbrar = takes_clause
visualizar = takes_clause
vivir = becomes measures
vociferar = takes_clause
volantear
volver = becomes intr
votar = takes_clause
wasapear
webear
whatsappear
yacer = intr
yapar
yerbear
yodar = rare
yugar
zafar
zamarrear
zampar
zangolotear
zapatear
zapear
zarandear
zarpar = intr
zigzaguear = intr
zozobrar = intr
zumbar = dative
zumear
