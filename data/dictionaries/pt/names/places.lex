# Places. Model-labelled.
[name place]
abrolhos
abu_dhabi
acádia
acapulco
aconcágua =  | m sg
açores
acre = m sg
afeganistão = m sg
áfrica = f sg
áfrica_do_sul =  | f sg
alabama = m sg
alagoas
alagoinhas
alasca =  | m sg
albânia =  | f sg
albufeira
alcobaça
alemanha = f sg
alentejo =  | m sg
alfama
algarve =  | m sg
allianz_parque
almada
alpes
alphaville
altamira
alter_do_chão
alto_paraíso
amadora
amalfi
amapá = m sg
amazonas = m sg
amazónia
amazônia = f sg
américa = f sg
américa_do_norte
américa_do_sul =  | f sg
américa_latina =  | f sg
amesterdão
amityville
amsterdã
amsterdam
amsterdão
anápolis
ancara
andaluzia =  | f sg
andes
andorra
andradina
anfield
angola
angra
anhembi = m sg
antártica =  | f sg
antártida =  | f sg
antioquia
antuérpia
aparecida
apucarana
arábia =  | f sg
arábia_saudita =  | f sg
aracaju
araçatuba
araguaia =  | m sg
araguaína
araguari
arapiraca
araraquara
araruama
araxá
arcoverde
argélia =  | f sg
argentina = f sg
arménia
armênia =  | f sg
arraial_d'ajuda
arraial_do_cabo
ártico =  | m sg
aruba
asgard
ásia = f sg
assíria
assunção
atacama = m sg
atenas
atibaia
atlanta
atlântico =  | m sg
atlântida = f sg
auckland
auschwitz
austrália = f sg
áustria = f sg
avaré
aveiro
azerbaijão =  | m sg
babel
babilônia =  | f sg
bagdá
bagdade
bagé
bahamas
bahia = f sg
bahrein
baixada_fluminense = f sg
bali
balneário_camboriú
baltimore
bangkok
bangladesh
bangu
barbacena
barbados
barcelona
barcelos
bariloche
barreirinhas
barreiro
barretos
barueri
batalha
bauru
bavária = f sg
baviera = f sg
beagá
beira
beira-rio
beirute
beja
belém
belfast
bélgica = f sg
belgrado
belize
belo_horizonte
benguela
benim
bérgamo
berlim
berna
bernabéu
bertioga
betim
bh
bielorrússia =  | f sg
bilbao
birmânia =  | f sg
bissau
bixiga
bizâncio
blumenau
boa_vista
bogotá
bolívia = f sg
bollywood
bolonha
bombaim
bombinhas
bombonera
bonsucesso
bora_bora
bordeaux
bordéus
borgonha = f sg
bósnia =  | f sg
boston
botafogo
botsuana
botucatu
braga
bragança
brás
brasil = m sg
brasília
bretanha = f sg
broadway
bronx = m sg
brooklyn = m sg
brotas
bruges
brusque
bruxelas
bucareste
budapeste
buenos_aires
bulgária =  | f sg
butantã
butão
búzios
cabinda
cabo_da_roca
cabo_frio
cabo_verde
cabul
caçapava
cacoal
caicó
caiobá
cairo
calcutá
caldas_novas
calgary
calicute
califórnia =  | f sg
camaçari
camarões
camboja =  | m sg
camboriú
cambridge
camelot
camp_nou
campina_grande
campinas
campo_grande
campos_do_jordão
canaã
canadá = m sg
cananéia
canárias
cancún
candelária = f sg
cannes
canoa_quebrada
canoas
cantareira
capadócia =  | f sg
capitólio
caracas
caraguatatuba
caraíbas
caraíva
carandiru = m sg
carapicuíba
cariacica
caribe =  | m sg
cariri = m sg
cartagena
cartago
caruaru
casablanca
cascais
cascavel
castelão
castelo_branco
catalunha =  | f sg
catanduva
catar = m sg
caucaia
cáucaso = m sg
caxambu
caxias
cazaquistão =  | m sg
ceará = m sg
ceilândia
central_park
ceuta
chade
chapada_diamantina = f sg
chapada_dos_guimarães
chapada_dos_veadeiros
chapecó
chaves
chechênia
chernobil
chernobyl
chiado
chicago
chile = m sg
china = f sg
chipre
cidade_do_cabo
cinelândia = f sg
cingapura
cisjordânia = f sg
cleveland
cnossos
codó
coimbra
colatina
colômbia = f sg
colônia_do_sacramento
compostela
confins
congo = m sg
congonhas
constantinopla
contagem
copacabana
copenhaga
copenhagen
copenhague
corcovado =  | m sg
córdoba
coreia = f sg
coréia
coreia_do_norte =  | f sg
coreia_do_sul =  | f sg
corinto
córsega = f sg
corumbá
costa_do_marfim
costa_rica =  | f sg
cotia
covilhã
cracóvia
crato
creta
creta_antiga
criciúma
crimeia = f sg
criméia
cristo_redentor
croácia =  | f sg
cuba
cubatão
cuiabá
cumbica
curaçao
curitiba
dallas
damasco
danúbio =  | m sg
denver
detroit
diadema
diamantina
díli
dinamarca = f sg
disneylândia = f sg
distrito_federal
divinópolis
doha
dortmund
dourados
douro
dresden
dubai
dublin
dubrovnik
dunquerque
edimburgo
éfeso
egipto
egito = m sg
el_salvador
elm_street
elvas
embu
emirados
engenhão
equador = m sg
erechim
escandinávia =  | f sg
escócia = f sg
eslováquia =  | f sg
eslovénia
eslovênia =  | f sg
espanha = f sg
esparta
espinho
espírito_santo = m sg
estádio_da_luz
estados_unidos
estocolmo
estónia
estônia =  | f sg
estoril
estrasburgo
etiópia =  | f sg
etna
eua =  | abbr
europa = f sg
everest =  | m sg
évora
faro
fátima
feira_de_santana
fenícia
figueira_da_foz
fiji
filadélfia
filipinas
finlândia =  | f sg
florença
florianópolis
flórida =  | f sg
floripa
fonte_nova
fortaleza
foz_do_iguaçu
franca
frança = f sg
frankfurt
friburgo
fuji
fukushima
funchal
gabão
gaia
galápagos
gália =  | f sg
galícia =  | f sg
galileia = f sg
galiléia
galiza
gâmbia
gana
ganges =  | m sg
garanhuns
garopaba
gávea
gaza
genebra
gênova
geórgia =  | f sg
germânia
gibraltar
gizé
glasgow
goa
gobi = m sg
goiânia
goiás
gomorra
gotham
governador_valadares
grã-bretanha =  | f sg
grajaú
gramado
granada
grand_canyon
gravataí
grécia = f sg
greenwich
groenlândia =  | f sg
gronelândia
guadalajara
guadiana
guaíba
guaíra
guanabara
guarapari
guarapuava
guararapes
guaratinguetá
guaratuba
guarda
guarujá
guarulhos
guatemala =  | f sg
guayaquil
guiana =  | f sg
guimarães
guiné
guiné-bissau
gurupi
haia
haiti = m sg
hamburgo
harlem = m sg
havaí =  | m sg
havana
heathrow
heliópolis
helsinque
higienópolis
himalaia =  | m sg
hiroshima
hogwarts
holambra
holanda = f sg
hollywood
honduras
hong_kong
honolulu
huambo
hungria =  | f sg
ibirapuera =  | m sg
ibiza
iémen
iêmen =  | m sg
iguaçu
ijuí
ilha_grande
ilhabela
ilhéus
imbituba
indaiatuba
índia = f sg
índico
indonésia =  | f sg
inglaterra = f sg
interlagos
ipanema
ipatinga
ipiranga
irã = m sg
irão
iraque = m sg
irlanda = f sg
islândia =  | f sg
israel
istambul
itabaiana
itabira
itabuna
itacaré
itaguaí
itaim = m sg
itaipu
itajaí
itajubá
itália = f sg
itanhaém
itaparica
itapema
itaperuna
itapetininga
itapeva
itapevi
itaquera
itaquerão
itatiaia
itatiba
itu
itumbiara
iugoslávia =  | f sg
jabaquara = m sg
jaboatão
jacareí
jacarepaguá
jacarta
jalapão = m sg
jamaica =  | f sg
jampa
japão = m sg
jequié
jeri
jericó
jericoacoara
jerusalém
joanesburgo
joão_pessoa
joinville
jordânia =  | f sg
juazeiro
judeia = f sg
judéia
juiz_de_fora
jundiaí
júpiter
kalahari = m sg
katmandu
kiev
kilimanjaro =  | m sg
kosovo
krakatoa
kremlin = m sg
kuwait =  | m sg
kyoto
lages
lagos
lamego
laos =  | m sg
lapa
lapônia =  | f sg
las_leñas
las_vegas
leblon =  | m sg
leipzig
leiria
leningrado
letónia
letônia =  | f sg
líbano = m sg
libéria
líbia =  | f sg
lima
limeira
lindóia
lisboa
lituânia =  | f sg
liverpool
lobito
londres
londrina
los_angeles
loulé
loures
louvre = m sg
luanda
lusitânia
luxemburgo
luxor
lyon
macaé
macapá
macau
macedônia =  | f sg
maceió
madagascar
madagáscar
madeira
madri
madrid
madureira
mafra
magé
maiorca
málaga
malásia =  | f sg
maldivas
mali
malibu
malta
manaus
manchester
mangaratiba
manhattan
mantiqueira
maputo
marabá
maraca
maracanã =  | m sg
maracanãzinho
maragogi
marajó
maranhão = m sg
maresias
maricá
marília
maringá
marrakech
marrocos
marselha
marte
mato_grosso
mato_grosso_do_sul
matosinhos
mauá
mauritânia = f sg
meca
medellín
médio_oriente
mediterrâneo =  | m sg
méier
melbourne
memphis
mendoza
mercúrio
mesopotâmia =  | f sg
messejana
méxico = m sg
miami
micenas
milão
minas
minas_gerais
mindelo
mineirão = m sg
minho
mississipi
moçambique
moema
mogi
moldávia
mónaco
mônaco
mondego
mongólia =  | f sg
monte_castelo
monte_verde
montenegro
monterrey
montevidéu
montijo
montmartre
montreal
monza
mooca =  | f sg
mordor
morro_de_são_paulo
morumbi =  | m sg
morumbis
moscou
moscovo
mossoró
mumbai
munique
muriaé
mykonos
nagasaki
nairóbi
namíbia =  | f sg
nampula
nápoles
nárnia
nashville
natal
nazaré
nepal =  | m sg
neptuno
netuno
niágara
nicarágua =  | f sg
nice
níger
nigéria =  | f sg
nilo = m sg
nilópolis
nínive
niterói
nordeste
normandia = f sg
noronha
noruega = f sg
nova_délhi
nova_iguaçu
nova_iorque
nova_orleans
nova_york
nova_zelândia =  | f sg
nuremberg
óbidos
oceania =  | f sg
odivelas
oeiras
okinawa
olímpia
olimpo = m sg
olinda
omã
oriente_médio =  | m sg
orlando
osaka
osasco
oslo
ottawa
ouro_preto
pacaembu =  | m sg
pacífico =  | m sg
país_de_gales
países_baixos
palestina =  | f sg
palmares
palmas
pampulha = f sg
panamá = m sg
pantanal = m sg
pão_de_açúcar
paquistão = m sg
pará = m sg
paraguai = m sg
paraíba = f sg
paraisópolis
paraná = m sg
paranaguá
paranapanema
paraty
parintins
paris
parnaíba
parnamirim
patagônia =  | f sg
paulínia
pelotas
pelourinho =  | m sg
penha
peniche
pensilvânia = f sg
pequim
perdizes
pernambuco
persépolis
pérsia =  | f sg
peru = m sg
peruíbe
petersburgo
petra
petrolina
petrópolis
phuket
piauí = m sg
pico_da_neblina
pindamonhangaba
piracicaba
pirenéus
pirenópolis
pisa
plutão
poços_de_caldas
polinésia = f sg
polónia
polônia = f sg
pomerode
pompeia
ponta_delgada
ponta_grossa
portalegre
portimão
portland
porto
porto_alegre
porto_de_galinhas
porto_rico
porto_seguro
porto_velho
portugal
praga
praia_grande
projac
provença = f sg
prússia = f sg
punta_cana
punta_del_este
pyongyang
quebec
quénia
quênia =  | m sg
quioto
quito
quixadá
realengo
recife
reino_unido = m sg
república_checa
república_dominicana
república_tcheca
ribatejo
ribeirão_preto
rio
rio_branco
rio_de_janeiro = m sg
rio_grande
rio_grande_do_norte =  | m sg
rio_grande_do_sul =  | m sg
rio_negro
rio_são_francisco
rocinha =  | f sg
roma
roménia
romênia =  | f sg
rondônia
rondonópolis
roraima
roswell
roterdã
ruanda
rússia = f sg
saara =  | m sg
sabará
sagres
salamanca
salem
salvador
salzburgo
sampa
san_andrés
san_diego
san_francisco
santa_catarina
santarém
santiago
santo_andré
santorini
santos
são_bernardo
são_francisco
são_gonçalo
são_januário
são_joaquim
são_luís
são_miguel_dos_milagres
são_paulo
são_thomé
são_tomé
sapucaí = f sg
saquarema
sarajevo
sardenha = f sg
saturno
seattle
sena
senegal = m sg
serengeti = m sg
sergipe
seridó = m sg
serra_da_estrela
serra_do_mar
serra_gaúcha = f sg
serra_leoa
sérvia =  | f sg
setúbal
seul
sevilha
seychelles
sião
sibéria =  | f sg
sicília =  | f sg
silverstone
sines
singapura
sinop
sintra
síria = f sg
smallville
sobral
sodoma
solimões
somália =  | f sg
sorocaba
springfield
sri_lanka =  | m sg
stalingrado
stonehenge
suape
sudão =  | m sg
suécia = f sg
suíça = f sg
sumaré
suméria
suriname =  | m sg
suzano
sydney
taguatinga
tailândia =  | f sg
taiti
taiwan
tâmisa
tanzânia =  | f sg
tapajós =  | m sg
tasmânia = f sg
tatuapé
tatuí
taubaté
tavira
tchecoslováquia
tebas
teerã
tejo
tenerife
tenochtitlán
teresina
teresópolis
termópilas
terra
texas =  | m sg
tibete =  | m sg
tietê =  | m sg
tijuana
tijuca =  | f sg
times_square
timor
timor-leste
tocantins = m sg
togo
tomar
tóquio
toronto
toscana =  | f sg
toulouse
trafalgar
trancoso
transilvânia = f sg
trás-os-montes
troia
tróia
tulum
tunísia =  | f sg
turim
turquia = f sg
ubatuba
uberaba
uberlândia
ucrânia = f sg
uganda
umuarama
união_europeia
união_soviética =  | f sg
ur
urano
urca
urss
urubici
uruguai = m sg
ushuaia
uyuni
uzbequistão =  | m sg
valência
valparaíso
vancouver
varginha
varsóvia
vaticano =  | m sg
vegas
velho_chico
veneza
venezuela = f sg
vénus
vênus
verdun
versalhes
vesúvio =  | m sg
via_láctea
viamão
viana_do_castelo
vidigal
viena
vietnã = m sg
vietname
vila_belmiro
vila_real
vila_rica
vila_velha
vilhena
viña_del_mar
viracopos
viseu
vitória
volta_redonda
votorantim
wakanda
washington
waterloo
wembley
westeros
wimbledon
windsor
xangai
xingu =  | m sg
yalta
yellowstone
zagreb
zâmbia
zanzibar
zimbábue =  | m sg
zurique
