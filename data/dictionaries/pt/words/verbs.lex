# Verbs. Model-labelled.
[verb]
abalar = rege_com
abandonar = needs_obj
abdicar = exige_prep intr rege_de
abocanhar
abonar
aborrecer = rege_com
abraçar = needs_obj
abranger = needs_obj transitivo
abrigar = needs_obj rege_de
abrir = rege_a rege_de
abster = intr reflexive_only rege_de
abusar = rege_de
acabar = becomes progressive rege_a rege_com rege_de rege_em rege_por unaccusative
acalentar
acampar = intr
acarretar = needs_obj transitivo
aceder = rege_a
aceitar = takes_clause takes_inf
acenar = rege_para
acertar = rege_com rege_em
achar = becomes needs_obj rege_de takes_clause
acionar = needs_obj
acolher = needs_obj
acompanhar = needs_obj
aconselhar = takes_clause
acontecer = dative intr rege_com takes_clause
acordar = becomes rege_com rege_de
acostumar = rege_a rege_com
acreditar = exige_prep rege_em takes_clause takes_inf
acrescentar = needs_obj rege_a takes_clause
acudir = rege_a
acusar = needs_obj rege_de
adaptar = needs_obj rege_a
aderir = exige_prep intr rege_a
adestrar
adiantar = takes_inf
adicionar = needs_obj rege_a
adivinhar = takes_clause
administrar
admirar = needs_obj rege_com
admitir = takes_clause takes_inf
adoçar
adoecer = intr rege_de
adorar = needs_obj takes_clause takes_inf
adotar = needs_obj
adquirir = needs_obj transitivo
advertir = rege_contra
afastar = rege_de
afetar = needs_obj
afirmar = takes_clause takes_inf
afogar = rege_de
afundar = rege_em
agarrar = needs_obj rege_em
agir = intr rege_com rege_contra
agonizar = intr
agradar = dative rege_a
agradecer = rege_a rege_por
aguardar = rege_de rege_por
aguentar = takes_inf
ajoelhar = intr
ajudar = rege_a rege_em
ajustar = needs_obj
alcançar = needs_obj
alegar = takes_clause takes_inf
alegrar = rege_com
aleitar
alertar = rege_contra rege_sobre takes_clause
alforriar
aliar = rege_a rege_com
alimentar = rege_de
alinhavar
almejar = needs_obj takes_inf transitivo
alojar
alterar = needs_obj
aludir = exige_prep intr rege_a
alvorecer
amadrinhar
amaldiçoar
amanhecer = intr
amar = takes_inf
amarelar
amarrar = needs_obj rege_em
amasiar
ameaçar = takes_inf
amestrar
amigar
ampliar = needs_obj
analisar = needs_obj
andar = copula intr measures progressive rege_a rege_com rege_de rege_por
anestesiar
anexar = rege_a
animar = rege_com
anoitecer = intr
ansiar = exige_prep intr rege_por
antecipar = rege_a
anunciar = rege_a takes_clause
anuviar
apagar = rege_de
apaixonar = exige_prep intr rege_por
apanhar = rege_de
aparecer = intr unaccusative
aparentar = takes_inf
apavorar = rege_com
apear = rege_de
apegar = rege_a
apelar = rege_a rege_contra rege_para
apelidar = names rege_de
aperrear
apetecer = dative takes_inf
apimentar
aplicar = needs_obj rege_a rege_em
apoderar = reflexive_only rege_de
apodrecer = intr
apoiar = needs_obj rege_em
apontar = rege_para
aporrinhar
aportar
apostar = rege_contra rege_em takes_clause
aprazer = dative
aprender = rege_a rege_com rege_de rege_sobre takes_clause
apresentar = needs_obj rege_a
apropriar = rege_de
aprovar = rege_em
aproveitar = rege_de
aproximar = rege_de
arcar = exige_prep intr rege_com
arder = intr
argumentar = rege_contra takes_clause
arrancar = rege_de
arranjar = needs_obj
arrasar = rege_em
arrastar = needs_obj
arregaçar
arrematar
arrepender = exige_prep intr reflexive_only rege_de
arrepiar = rege_de
arretar
arriscar = rege_a takes_inf
arrotar = intr
arrulhar
arrumar = needs_obj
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
atender = rege_a
atentar = rege_contra
aterrar = intr
atingir = needs_obj
atirar = rege_a rege_contra rege_em
atolar = rege_em
atracar
atrair = rege_por
atrasar = measures
atravessar = needs_obj
atrever = intr reflexive_only rege_a
atribuir = needs_obj rege_a transitivo
atuar = intr rege_contra rege_em
aumentar = measures
auscultar
ausentar = reflexive_only rege_de
automedicar
autorizar = needs_obj rege_a
avacalhar
avaliar = needs_obj
avançar = rege_contra rege_para rege_sobre
avexar
avisar = rege_a rege_sobre takes_clause
azarar
azedar
bacharelar
baixar = rege_de
balir
banir
baratear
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
bicar
bisbilhotar
biscoitar
blindar = rege_contra
blogar
bocejar = intr
boiar = intr
bolar
bombar = rege_de rege_em
bootar
botar = needs_obj rege_em
brigar = intr rege_com rege_contra rege_por
brilhar = intr rege_em
brincar = intr rege_com rege_de
brisar
brocar
brochar = intr
brotar = intr rege_de
broxar
buffar
bugar
bumbar
buscar = needs_obj rege_de rege_por takes_inf
caber = dative intr rege_a rege_em takes_inf
cacarejar = intr
caçoar = rege_de
cagar
cair = becomes intr measures rege_a rege_com rege_de rege_em rege_sobre unaccusative
calçar = needs_obj
calcular = takes_clause
calotear
camelar
caminhar = intr measures rege_para rege_por
campar
cancelar
candidatar = rege_a
cansar = rege_de
cantar = rege_com rege_sobre
capitalizar
capotar
caprichar = rege_em
capturar = needs_obj
caramelizar
carecer = exige_prep intr rege_de
carregar = rege_de
casar = rege_com
castigar = needs_obj
catequizar
catimbar
causar = needs_obj transitivo
cavalgar
cear
ceder = rege_a
cercar = rege_de
certificar = rege_de
cervejar
cestar
chamar = becomes names rege_de rege_por
chamegar
chapar
chatear = rege_com
chavecar
chegar = becomes intr rege_a rege_de rege_em unaccusative
cheirar = rege_a
chifrar
chilrear
chocar = rege_com rege_contra
chorar = rege_com rege_de rege_em rege_por rege_sobre
chover = intr measures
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
clicar = rege_em
clonar
coaxar = intr
cobrar = rege_de rege_por
cobrir = needs_obj rege_de
codar
coestrelar
coexistir = intr
cogitar = takes_inf
coincidir = intr rege_com
colaborar = intr rege_com rege_para
colar = rege_de rege_em
colidir = rege_com rege_contra
coligar
colocar = needs_obj rege_em transitivo
combater = rege_contra
combinar = rege_com
começar = rege_a rege_com rege_por unaccusative
comentar = rege_sobre takes_clause
comer = rege_de
cometer = needs_obj transitivo
commitar
comover = rege_com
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
conduzir = rege_a
conectar = rege_com
confeitar
confessar = rege_a takes_clause takes_inf
confiar = exige_prep intr rege_a rege_em
confirmar = takes_clause
confundir = rege_com
conjurar
conquistar = needs_obj
conseguir = takes_clause takes_inf
consertar = needs_obj
considerar = becomes needs_obj takes_clause transitivo
consistir = exige_prep intr rege_em
consolidar = needs_obj
conspirar = rege_contra
constar = intr rege_de
constatar = takes_clause
constituir = needs_obj transitivo
construir = needs_obj
contar = rege_a rege_com rege_para rege_sobre takes_clause
contentar = rege_com
conter = needs_obj transitivo
continuar = copula progressive rege_a rege_com rege_de rege_em
contrastar = rege_com
contratar = needs_obj
contribuir = intr rege_com rege_para
convencer = needs_obj rege_de
convergir = intr
conversar = intr rege_com rege_sobre
converter = needs_obj rege_em
convidar = needs_obj rege_a rege_para
convir = dative intr rege_a takes_clause takes_inf
conviver = intr rege_com
convocar = rege_para
cooperar = intr rege_com
coordenar
copiar = rege_de
cornear
cornetar
coroar
correr = measures rege_a rege_contra rege_de rege_para rege_por
corresponder = intr rege_a
corrigir = needs_obj
costumar = intr modal takes_inf
cotar
crashar
cravar = rege_em
creditar
crer = exige_prep rege_em takes_clause takes_inf
crescer = intr measures
criar = needs_obj
cringar
crushar
cruzar = rege_com
cuidar = exige_prep rege_de
culminar = intr rege_em
culpar = rege_por
cumprimentar = needs_obj
cumprir = needs_obj rege_com
curar = rege_de
curtir = takes_inf
cuspir = rege_de rege_em
custar = dative measures rege_a takes_inf
customizar
dançar = rege_com rege_em
dar = needs_obj rege_a rege_de rege_em rege_para transitivo
debater = rege_sobre
debochar = exige_prep intr rege_de
debugar
decidir = rege_sobre takes_clause takes_inf
declarar = rege_a takes_clause takes_inf
decorrer = intr rege_de
dedicar = needs_obj rege_a
deduzir = rege_de takes_clause
defender = needs_obj rege_contra rege_de takes_clause
definir = needs_obj
defumar
deitar = rege_em
deixar = becomes causative needs_obj rege_a rege_de rege_para takes_clause takes_inf
delirar = intr
demitir = needs_obj rege_de rege_por
democratizar
demonstrar = needs_obj takes_clause takes_inf
demorar = measures rege_em
demover = rege_de
deparar = rege_com
depender = exige_prep intr rege_de
depor = rege_contra rege_sobre
depositar = needs_obj rege_em
derivar = rege_de
derrotar = needs_obj
derrubar = needs_obj rege_de
desabafar = rege_com rege_sobre
desabar = intr rege_de rege_em rege_sobre
desafinar = intr
desagradar = dative rege_a
desaguar = rege_em
desamar
desaparecer = intr rege_de
desapegar = rege_de
desbloquear
desbugar
descansar = rege_de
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
desejar = needs_obj rege_a takes_clause takes_inf wishes
desembarcar = intr rege_de
desempatar
desempenhar = needs_obj transitivo
desencalhar
desendividar
desentender = rege_com
desenvolver = needs_obj
desfavoritar
desfazer = rege_de
desfilar = intr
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
deslizar = intr
deslogar
desmaiar = intr
desmanchar = rege_em
desmatar
desmoronar = intr
desmutar
desobedecer = intr rege_a
desovar
despachar
despedir = needs_obj rege_de
despejar = rege_de rege_em
despencar = intr rege_de
desperdiçar = needs_obj
despertar = rege_de
despirocar
desprezar = needs_obj
destacar = takes_clause
destinar = needs_obj rege_a
destoar = rege_de
destronar
destruir = needs_obj
desvestir
desviar = rege_de
detectar = needs_obj
determinar = needs_obj takes_clause
detestar = needs_obj takes_clause takes_inf
detonar
dever = modal rege_a takes_inf
devolver = needs_obj rege_a
devorar = needs_obj
dialogar = intr rege_com
dibrar
diferir = rege_de
dignar = reflexive_only
diplomar
dirigir = rege_a
discordar = exige_prep intr rege_de rege_sobre
discorrer = rege_sobre
discursar = intr rege_contra rege_sobre
discutir = rege_com rege_sobre
disparar = rege_contra
dispor = rege_a rege_de
disputar = rege_com rege_contra
dissertar = rege_sobre
distinguir = needs_obj rege_de
divagar = rege_sobre
divergir = intr rege_de
divertir = rege_com
dividir = needs_obj rege_com rege_em rege_por
divorciar = rege_de
divulgar = needs_obj
dizer = rege_a rege_de rege_para rege_sobre takes_clause takes_inf
doar = rege_a rege_para
doer = dative intr rege_em
domingar
dormir = measures rege_com rege_em
doutorar
driblar
dropar
durar = intr measures
duvidar = exige_prep intr rege_de rege_sobre takes_clause
ecoar = intr
efetuar = needs_obj transitivo
elaborar = needs_obj
eleger = becomes needs_obj
eliminar = needs_obj rege_de
elogiar = needs_obj
emagrecer = measures
embarcar = intr rege_em rege_para
embebedar
embeiçar
embrulhar = needs_obj
emergir = intr rege_de
emigrar = intr rege_de rege_para
emitir = needs_obj transitivo
emocionar = rege_com
empacar = intr
empacotar
empanturrar
empatar = rege_com rege_contra rege_em
empenhar = rege_em
emperiquitar
empetecar
empoleirar
emprestar = needs_obj rege_a rege_de rege_para
empurrar = needs_obj
encaçapar
encaixar = rege_em
encalhar = rege_em
encanar = rege_com
encantar = rege_com rege_por
encapuzar
encarnar = rege_em
encarregar = rege_de
encharcar = rege_de
encher = needs_obj rege_de
enciumar
encontrar = becomes needs_obj rege_com
encostar = rege_em
endemoniar
endinheirar
endoidar
enfaixar
enfartar
enfeitar = rege_de
enfiar = rege_em
enfrentar = needs_obj
engajar
engasgar = intr rege_com
engatinhar = intr
englobar = needs_obj transitivo
engordar = measures
engraxar
enjoar = rege_de
enrabichar
enraizar
enrolar = rege_em
ensinar = rege_a rege_sobre takes_clause
entardecer = intr
entender = rege_de rege_sobre takes_clause
enterrar = rege_em
entoar
entornar
entrar = intr rege_em rege_por unaccusative
entregar = needs_obj rege_a
entupir = rege_de
enturmar = rege_com
envergonhar = rege_de
enviar = needs_obj rege_a rege_para
envolver = needs_obj rege_com rege_em
enxugar = needs_obj rege_em
equiparar = needs_obj transitivo
equivaler = exige_prep intr rege_a
erguer = needs_obj
errar = rege_em
esbarrar = rege_em
escapar = intr rege_a rege_de
escapulir = rege_de
escarnecer = rege_de
escoicear
escolarizar
escolher = takes_inf
esconder = needs_obj rege_de rege_em
esconjurar
escorregar = intr rege_em
escorrer = rege_de
escravizar
escrever = rege_a rege_em rege_para rege_sobre takes_clause
esforçar = intr reflexive_only rege_por
esfregar = rege_em
esganar
espalhar = rege_por
espantar = rege_com
espavorir
especializar = rege_em
especular = rege_sobre
espelhar = rege_em
esperar = measures rege_de rege_por takes_clause takes_inf wishes
espetar = rege_em
espirrar = intr
esquecer = exige_prep rege_de takes_clause takes_inf
esquiar = intr
esquivar = rege_de
estabelecer = needs_obj transitivo
estacionar = rege_em
estagiar
estampar
estar = copula progressive rege_a rege_com rege_contra rege_de rege_em rege_para
estiar
estimar = takes_clause
estimular = needs_obj
estornar
estourar = rege_em
estrear = rege_contra rege_em
estudar = rege_para rege_sobre
esvaziar = needs_obj
evidenciar = needs_obj
eviscerar
evitar = needs_obj takes_clause takes_inf
evoluir = intr rege_para
examinar = needs_obj
excluir = needs_obj rege_de
excursionar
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
explodir = rege_em
expor = needs_obj rege_a
exportar = rege_para
exposar
expulsar = rege_de
extrair = rege_de
fabricar = needs_obj
falar = rege_a rege_com rege_contra rege_de rege_em rege_para rege_sobre takes_clause
falecer = intr rege_de
falhar = rege_em
falir = intr
faltar = dative intr measures rege_a takes_inf
fantasiar = rege_de
fardar
farmar
fartar = rege_de
fatiar
faturar
favorecer = needs_obj
favoritar
fazer = becomes causative measures needs_obj rege_com rege_de takes_inf transitivo
fechar = rege_com
feder = intr rege_a
ferir = needs_obj
ferrar
ferroar
ferver = rege_de
ficar = copula intr progressive rege_a rege_com rege_contra rege_de rege_em rege_para unaccusative
fichar
filiar = rege_a
filosofar = rege_sobre
finalizar
financiar
fingir = takes_clause takes_inf
fintar
fixar = rege_em
flambar
flertar = intr rege_com
flexar
floodar
flopar = intr
florear
florescer = intr
fluir = intr
flutuar = intr
focar = rege_em
foder
folgar
forçar = needs_obj rege_a
formar = needs_obj rege_em
formatar
fornecer = needs_obj rege_a transitivo
forrar = rege_de
fracassar = intr rege_em
frangar
freelar
frustrar = rege_com
frutificar
fuçar
fuder
fugir = intr rege_a rege_de rege_para
funcionar = intr
fundar = needs_obj
funkear
furar
furtar = rege_de
futricar
gabar = rege_de
gabaritar
galinhar
galopar = intr
gamar = rege_em
ganhar = rege_contra rege_de rege_por
ganir
gankar
garantir = needs_obj rege_a takes_clause
garfar
gargalhar = intr rege_de
gastar = rege_com rege_em
gatinhar = intr
gazear
gear = intr
gemer = intr
gerar = needs_obj transitivo
germinar = intr
gestar
golear = rege_contra
googlar
googlear
gorfar
gorjear
gostar = exige_prep intr rege_de
governar
gozar = rege_de
gracejar = rege_de
graduar = rege_em
granizar
grasnar
gratinar
grilar
grindar
gripar
gritar = rege_com rege_contra rege_de rege_por takes_clause
grudar = rege_em
grunhir = intr
guardar = needs_obj rege_em
guerrear = rege_contra
guilhotinar
habitar = rege_em
habituar = rege_a
hackear
haver = needs_obj obliges rege_de
herdar = rege_de
hesitar = intr rege_em
hipotecar
hitar
horripilar
hypar
identificar = needs_obj rege_com
ifoodar
ignorar = needs_obj takes_clause
imaginar = takes_clause takes_inf
imigrar = intr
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
indagar = rege_sobre
indexar
indicar = needs_obj rege_a takes_clause
indignar = rege_com
induzir = rege_a
infartar
infeccionar
inflacionar
inflamar
influir = rege_em
informar = rege_a rege_de rege_sobre takes_clause
ingressar = intr rege_em
injetar
inscrever = rege_em
inserir = needs_obj rege_em transitivo
insistir = exige_prep intr rege_em takes_clause
inspirar = rege_em
instagramar
instalar = needs_obj rege_em
insultar = needs_obj
integrar = needs_obj
intensificar = needs_obj
interagir = intr rege_com
interessar = dative rege_a rege_por takes_inf
interferir = rege_em
intervir = intr rege_em
intoxicar
introduzir = needs_obj transitivo
intubar
invadir = needs_obj
inventar = needs_obj
investir = rege_contra rege_em
invocar = rege_com
ir = intr progressive rege_a rege_contra rege_de rege_para takes_inf
irmanar
irritar = rege_com
isolar = rege_de
jazer = intr
jejuar = intr
jogar = rege_a rege_com rege_contra rege_em
jorrar = intr rege_de
julgar = becomes takes_clause takes_inf
juntar = needs_obj rege_a rege_com
jurar = rege_a takes_clause takes_inf
kickar
lacrar
ladrar = intr
lagar
lambuzar = rege_de
lamentar = takes_clause takes_inf
lançar = needs_obj rege_a rege_contra
lascar
latejar = intr
latir = intr
lavar = needs_obj
legislar = rege_sobre
leiloar
lembrar = exige_prep rege_de takes_clause takes_inf
ler = rege_sobre takes_clause
lesionar
levantar = rege_de
levar = needs_obj rege_a rege_para
libertar = needs_obj rege_de
licenciar
lidar = exige_prep intr rege_com
liderar = needs_obj
ligar = rege_a rege_com rege_em rege_para
limitar = rege_a
linkar
livrar = rege_de
logar
lograr = takes_inf
lotar = rege_de
lucrar = rege_com rege_de rege_em
lutar = intr rege_com rege_contra rege_por
madrugar = intr
magoar = needs_obj rege_com
malhar
mamar
mancar = intr
mandar = causative rege_a rege_de rege_em rege_para takes_clause takes_inf
manifestar = rege_contra
manter = becomes needs_obj transitivo
maratonar
marcar = rege_contra
marchar = intr rege_contra
marombar
matar = rege_de rege_por
maternar
matricular = rege_em
medir = measures
meditar = rege_em rege_sobre
melhorar = rege_de
mencionar = needs_obj takes_clause
mentir = intr rege_a rege_para rege_sobre
merecer = needs_obj takes_inf
merendar
mergulhar = rege_em
meter = needs_obj rege_em
mexer = rege_com rege_em
miar = intr
migrar = intr rege_para
mijar = rege_em
militar
mirar = rege_em
misturar = needs_obj rege_com
mitar
mixar
mochilar
modificar = needs_obj
mofar
molhar = rege_em
monetizar
montar = rege_em
morar = exige_prep intr rege_com rege_em
morgar
morrer = becomes intr rege_de rege_por unaccusative
mostrar = needs_obj rege_a rege_para takes_clause
mourejar
mudar = rege_de rege_para
mugir = intr
multar = rege_por
multiplicar = rege_por
murchar = intr
musicar
mutar
nacionalizar
nadar = intr measures rege_contra rege_em
namorar = rege_com
nascer = becomes intr rege_de rege_para unaccusative
naufragar = intr
navegar = rege_por
necessitar = exige_prep rege_de takes_inf
negar = rege_a takes_clause takes_inf
negativar
negociar = rege_com rege_sobre
nerfar
netflixar
nevar = intr
noivar = rege_com
nomear = names needs_obj
notar = takes_clause
nublar
obedecer = exige_prep intr rege_a
obrigar = needs_obj rege_a
observar = takes_clause
obter = needs_obj transitivo
ocasionar = needs_obj transitivo
ocorrer = dative intr rege_com
ocupar = needs_obj rege_de
odiar = needs_obj takes_clause takes_inf
ofender = needs_obj
oferecer = needs_obj rege_a
olhar = rege_para
opinar = rege_sobre
opor = rege_a
optar = exige_prep intr rege_por takes_inf
orar = rege_a rege_por
orçar
ordenar = takes_clause
organizar = needs_obj
orgulhar = exige_prep intr rege_de
orientar = rege_de rege_sobre
originar = needs_obj transitivo
orquestrar
orvalhar
oscilar = intr
ousar = takes_inf
outorgar
ouvir = causative rege_de rege_sobre takes_clause takes_inf
padecer = intr rege_de
pagar = rege_a rege_em rege_para rege_por
pairar = rege_sobre
palestrar = rege_sobre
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
pecar = rege_contra
pedalar = intr measures
pedir = rege_a rege_de rege_para rege_por takes_clause takes_inf
pegar = needs_obj rege_de
peidar = intr
pender = rege_de
pendurar = rege_em
penetrar = rege_em
pensar = rege_de rege_em rege_sobre takes_clause takes_inf
perambular = intr rege_por
perceber = takes_clause
percorrer = needs_obj
perder = rege_contra rege_de rege_para rege_por
perdoar = rege_a
perdurar = intr
perecer = intr
peregrinar
performar
perguntar = rege_a rege_por rege_sobre takes_clause
permanecer = copula intr rege_com rege_de rege_em
permitir = needs_obj rege_a takes_clause takes_inf
persistir = intr rege_em
pertencer = dative exige_prep intr rege_a
pesar = measures
pespontar
pesquisar = rege_sobre
petiscar
photoshopar
piar = intr
pifar = intr
pingar = rege_de
pintar = rege_de
piorar = rege_de
pipocar
pirar = intr rege_com
pirulitar
pisar = rege_em
pistolar
pixar
platinar
podar
poder = intr modal takes_inf
politicar
pontuar = rege_contra
pôr = becomes needs_obj rege_a rege_em transitivo
possuir = needs_obj transitivo
postar = rege_sobre
pousar = rege_em
praiar
precisar = exige_prep rege_de takes_clause takes_inf
predominar = intr
preencher = needs_obj
preferir = needs_obj rege_a takes_clause takes_inf
pregar = rege_contra rege_sobre
prejudicar = needs_obj
prender = needs_obj rege_em rege_por
preocupar = rege_com
preparar = needs_obj rege_para
prescindir = exige_prep intr rege_de
prescrever
prestar = rege_a
pretender = needs_obj takes_inf transitivo
prevalecer = intr rege_sobre
prevenir = rege_contra rege_de
prever = takes_clause
prezar = rege_por
primar = exige_prep intr rege_por
priorizar = needs_obj
privar = rege_de
proceder = rege_a rege_de
processar = rege_por
procrastinar
procurar = needs_obj rege_por takes_inf
produzir = needs_obj
profissionalizar
progredir = intr
proibir = needs_obj rege_de takes_clause takes_inf
prometer = rege_a takes_clause takes_inf
promover = needs_obj transitivo
propor = needs_obj rege_a takes_clause takes_inf
proporcionar = needs_obj transitivo
prosperar = intr
protagonizar = needs_obj
proteger = needs_obj rege_contra rege_de
protestar = intr rege_contra rege_por
provar = rege_de takes_clause
provir = exige_prep intr rege_de
provocar = needs_obj transitivo
publicar = needs_obj rege_sobre
pular = rege_de rege_em
punir = needs_obj rege_por
puxar = needs_obj
quarentar
quebrar = rege_em
queixar = exige_prep intr reflexive_only rege_de
querer = modal needs_obj takes_clause takes_inf
questionar = rege_sobre
quicar
rachar
raiar
ralar = rege_em
rankear
ranquear
rapar
rasgar = needs_obj rege_em
rastejar = intr
ratear
reagir = intr rege_a rege_contra
reajustar
realizar = needs_obj transitivo
reaparecer = intr
reaprender
reatar = rege_com
rebater
rebelar = rege_contra
rebobinar
rebolar
recapitular
recear = takes_clause takes_inf
receber = needs_obj rege_de
receitar
rechear = rege_de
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
recuar = rege_de
recuperar = rege_de
recusar = rege_a takes_inf
redublar
reduzir = needs_obj rege_a rege_de
reeleger
reestudar
referir = rege_a
refilmar
refletir = rege_em rege_sobre
reflorescer
reforçar = needs_obj
regatear
regressar = intr rege_a rege_de
reinar = rege_sobre
reinstalar
reinvestir
relacionar = rege_com
relampear
relampejar = intr
relatar = rege_a takes_clause
relinchar = intr
reluzir = intr
remar = intr rege_contra
rematricular
remeter = rege_a
remixar
remover = needs_obj rege_de
remunerar
renascer = intr rege_de
render = measures rege_a
renunciar = exige_prep rege_a rege_de
reparar = rege_em takes_clause
repetir = takes_clause
repousar = intr
representar = needs_obj transitivo
reprogramar
reprovar = rege_de rege_em rege_por
requentar
requerer = needs_obj transitivo
resenhar
resetar
resgatar = rege_de
residir = exige_prep intr rege_em
resistir = intr rege_a
resolver = needs_obj takes_clause takes_inf
respeitar = needs_obj
responder = rege_a rege_por takes_clause
responsabilizar = rege_por
ressaltar = takes_clause
ressurgir = intr rege_de
ressuscitar = intr rege_de
restar = dative intr takes_inf
resultar = intr rege_de rege_em
retirar = needs_obj rege_de
retornar = rege_a rege_de rege_para
retrancar
retuitar
retweetar
reunir = needs_obj rege_com
revelar = needs_obj rege_a takes_clause
revender
revestir = rege_de
revoltar = rege_com rege_contra
rezar = rege_a rege_para rege_por takes_clause
rimar = rege_com
rir = intr rege_com rege_de
rodar = measures rege_de rege_em
romper = rege_com
roncar = intr
ronronar = intr
rootear
rosnar = intr
roubar = rege_a rege_de
rugir = intr
rumar = rege_para
rushar
saber = rege_de rege_sobre takes_clause takes_inf
safar = rege_de
sair = becomes intr rege_a rege_com rege_de rege_para rege_por unaccusative
salgar
salientar = takes_clause
saltar = rege_de
salvar = rege_de
sambar
samplear
sangrar = intr
sapatear = rege_em
sarar = rege_de
sarrar
satisfazer = rege_com
scrollar
secar
secretariar
sediar = needs_obj
seguir = becomes progressive rege_para
segundar
segurar = needs_obj rege_em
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
sincronizar = rege_com
sindicalizar
sitiar
skipar
smashar
soar = copula intr
sobrar = dative intr rege_de rege_para
sobreviver = intr rege_a
socar = rege_em
sofrer = rege_com rege_de rege_por
solfejar
soltar = needs_obj
soluçar = intr
solucionar = needs_obj
somar = rege_a
sonhar = intr rege_com rege_em takes_clause takes_inf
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
suar = intr rege_de
subcontratar
subir = measures rege_a rege_de rege_em rege_para
submeter = needs_obj rege_a transitivo
subornar
substituir = needs_obj rege_por
suceder = rege_a
sucumbir = intr rege_a
sugerir = needs_obj rege_a takes_clause takes_inf
suicidar = intr reflexive_only
sujar = rege_de
sujeitar = rege_a
sumir = rege_com rege_de rege_em unaccusative
superar = needs_obj
supor = takes_clause
suportar = takes_inf
surgir = intr rege_de unaccusative
surpreender = rege_com
suscitar = needs_obj transitivo
suspeitar = rege_de takes_clause
suspender = rege_de
suspirar = intr rege_por
sussurrar = takes_clause
sustentar = needs_obj takes_clause
suturar
swipar
tachar = rege_de
tagar
tagarelar = intr
taguear
talaricar
tamborilar
tankar
tardar = intr
tarifar
taxar = rege_de
telefonar = intr rege_a rege_para
televisionar
temer = rege_por takes_clause takes_inf
temperar = needs_obj
tencionar = takes_inf
tender = rege_a
tentar = takes_inf
ter = needs_obj obliges rege_de transitivo
terminar = becomes rege_com rege_de rege_em rege_por unaccusative
testemunhar = rege_contra
tiktokar
tiltar
tingir
tirar = needs_obj rege_de
tocar = rege_a rege_em
topar = rege_com takes_inf
torcer = rege_contra rege_para rege_por takes_clause
tornar = becomes equates needs_obj rege_a transitivo
torrar
tosquiar
tossir = intr
tostar
trabalhar = measures rege_com rege_de rege_em rege_para
traduzir = rege_em rege_para
trafegar = intr
tramar = rege_contra
tramitar
transbordar = rege_de
transferir = rege_de rege_para
transformar = needs_obj rege_em
transitar = intr
transmitir = needs_obj rege_a rege_em
transpirar = intr
transplantar
tratar = rege_de
trautear
travar
trazer = needs_obj rege_a rege_de rege_para
treinar = rege_para
tremer = intr rege_de
trepar
tretar = rege_com
trinar
trincar
trintar
triunfar = intr rege_sobre
trocar = rege_de rege_por
troçar = rege_de
trolar
trollar
tropeçar = intr rege_em
trovejar = intr
trovoar
tuitar = rege_sobre
turbinar
turistar
tweetar
twerkar
twittar
uberar
uberizar
uivar = intr
ultrapassar = needs_obj
uniformizar
unir = needs_obj rege_a rege_contra
untar
upar
urinar = intr
usar = needs_obj
usufruir = exige_prep intr rege_de
utilizar = needs_obj transitivo
vacilar = intr rege_em
vacinar = rege_contra
vagabundear
vagar = intr rege_por
vaguear = intr
valer = measures rege_de rege_por takes_inf
valorizar = needs_obj
variar = rege_de
vazar = rege_de
velar = rege_por
velejar = intr
vencer = rege_contra rege_em rege_por
vender = rege_a rege_para rege_por
ventar = intr
ver = causative takes_clause takes_inf
verdejar
verificar = needs_obj takes_clause
versar = rege_sobre
vestir = needs_obj rege_de
viabilizar = needs_obj
viajar = intr measures rege_a rege_de rege_para rege_por
vibrar = rege_com rege_de
viciar = rege_em
vigorar = intr
vingar = rege_de
vintar
vir = becomes intr progressive rege_a rege_de rege_para takes_inf unaccusative
viralizar = intr
virar = becomes equates rege_contra rege_para
visar = needs_obj rege_a takes_inf transitivo
visitar = needs_obj
viver = becomes measures progressive rege_com rege_de rege_em
voar = intr measures rege_para rege_por rege_sobre
vocalizar
voltar = intr rege_a rege_contra rege_de rege_para unaccusative
vomitar
votar = rege_contra rege_em rege_sobre
xonar
zangar = intr rege_com
zapear
zapzapear
zelar = exige_prep intr rege_por
zerar
zicar
zombar = exige_prep intr rege_de
zuar
zumbificar
zumbir = intr
zunir
zurrar = intr
