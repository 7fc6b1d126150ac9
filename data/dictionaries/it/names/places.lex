# Places. Model-labelled.
[name place]
abano
abruzzo = paese
abu_dhabi
acapulco
acireale
adamello
adda
adige
adriatico
afghanistan = paese
afragola
africa = f paese
agnone
agrigento
alabama = f paese
alaska = paese
alassio
albania = f paese
albenga
alberobello
aleppo
alesia
alessandria
algarve = paese
algeri
algeria = f paese
alghero
alpi
alsazia = f paese
altamura
alto_adige = paese
amalfi
amazzonia = f paese
amburgo
america = f paese
amiata
amsterdam
anacapri
ancona
andalo
andalusia = f paese
ande
andorra
andria
angola = paese
ankara
antartide = paese
antigua
anversa
anzio
aosta
appennini
appennino
arabia = f paese
arabia_saudita = f paese
arezzo
argentina = f paese
arizona = f paese
armenia = f paese
arno
artide = paese
aruba
ascoli
asia = f paese
asinara
aspromonte
assisi
asti
atene
atlanta
atlantico
atlantide
auschwitz
austerlitz
australia = f paese
austria = f paese
avana
avellino
aversa
avezzano
avignone
ayas
azerbaigian = paese
azio
azzorre
babele
babilonia
baghdad
bagheria
bahamas
baku
balcani
baleari
bali
baltico
bangalore
bangkok
bangladesh = paese
barbados
barbagia = f paese
barcellona
bari
bariloche
barletta
basilea
basilicata = f paese
bassano
bastiglia
battipaglia
baviera = f paese
beirut
belgio = paese
belgrado
bellagio
belluno
benevento
bergamo
bergen
berlino
berna
bernina
betlemme
bibione
biella
bielorussia = f paese
bilbao
birkenau
birmania = f paese
bisanzio
bisceglie
bitonto
bogotà
bolivia = f paese
bollywood
bologna
bolzano
bombay
bora_bora
bordeaux
borgogna = f paese
bormio
bosnia = f paese
boston
botswana = paese
bovisa
brasile = paese
bratislava
brenta
brera
brescia
bressanone
bretagna = f paese
brianza = f paese
brindisi
broadway
brooklyn
bruges
brunico
bruxelles
bucarest
budapest
buenos_aires
bulgaria = f paese
burano
busto
cadore = paese
cagliari
cairo
calabria = f paese
calatafimi
calcutta
california = f paese
caltagirone
caltanissetta
camargue
cambogia = f paese
cambridge
camerun = paese
campaldino
campania = f paese
campidoglio = paese
campobasso
canada = paese
canarie
canazei
canberra
cancun
canne
cannes
canossa
cantù
caorle
caporetto
capoverde
cappadocia = f paese
capri
caracas
caraibi
carnia = f paese
carpi
carrara
carso
cartagena
cartagine
casablanca
cascais
caserta
casoria
cassino
castellammare
castiglia = f paese
catalogna = f paese
catania
catanzaro
cattolica
caucaso
cechia = f paese
cefalù
centocelle
cerignola
cervia
cervinia
cervino
cesena
cesenatico
chamonix
chernobyl
chianciano
chianti
chiavari
chicago
chieti
chioggia
chivasso
ciad = paese
ciampino
cicladi
cile = paese
cilento = paese
cina = f paese
cinque_terre
ciociaria = f paese
cipro
circeo
civitavecchia
cnosso
collegno
colombia = f paese
colonia
colosseo
como
conegliano
conero
congo = paese
copenaghen
corea = f paese
corfù
corleone
cornovaglia = f paese
corsica = f paese
cortina
cortona
cosenza
costa_rica = paese
costantinopoli
costarica
courmayeur
coverciano
cracovia
crema
cremlino
cremona
creta
crimea = f paese
croazia = f paese
crotone
cuba
cuneo
curtatone
cusco
custoza
cuzco
dachau
dakar
dallas
dalmazia = f paese
damasco
danimarca = f paese
danubio
delhi
denver
desenzano
detroit
djerba
doha
dolomiti
domodossola
donbass
dresda
dubai
dublino
dubrovnik
dunkerque
ecuador = paese
edimburgo
efeso
egeo
egitto = paese
el_alamein
elba
eliseo
emilia = f paese
emilia_romagna = f paese
empoli
enna
eolie
ercolano
eritrea = f paese
estonia = f paese
etiopia = f paese
etna
eur
europa = f paese
everest
fabriano
faenza
fano
farnesina
favignana
fermo
ferrara
fiesole
figi
filadelfia
filicudi
filippine
finlandia = f paese
firenze
fiuggi
fiumicino
florida = f paese
foggia
foligno
fondi
forlì
formentera
formia
francia = f paese
francoforte
frascati
fregene
friuli = paese
frosinone
fuerteventura
fuji
fuorigrotta
gaeta
galapagos
galizia = f paese
gallarate
galles = paese
gallia = f paese
gallipoli
gallura = f paese
gange
garbatella
garda
garfagnana = f paese
gargano
gaza
gela
gennargentu
genova
georgia = f paese
germania = f paese
gerusalemme
gettysburg
ghana = paese
giacarta
giamaica = f paese
giappone = paese
gibilterra
ginevra
giordania = f paese
giordano
giugliano
glasgow
goa
gobi
gomorra
gorizia
gotham
gragnano
gran_bretagna = f paese
gran_sasso
granada
grecia = f paese
groenlandia = f paese
grosseto
guatemala = paese
gubbio
guidonia
haiti
hannover
hanoi
hastings
hawaii
helsinki
himalaya
hiroshima
hogwarts
hollywood
honduras = paese
hong_kong
honolulu
houston
hurghada
ibiza
iglesias
il_cairo
imola
imperia
india = f paese
indonesia = f paese
inghilterra = f paese
innsbruck
ionio
iran = paese
iraq = paese
irlanda = f paese
irpinia = f paese
ischia
isernia
islanda = f paese
isonzo
israele = paese
istanbul
istria = f paese
itaca
italia = f paese
ivrea
jesi
jesolo
jugoslavia = f paese
kabul
kansas = paese
kathmandu
kazakistan = paese
kenya = paese
kiev
kilimangiaro
kosovo = paese
krakatoa
kuwait = paese
kyoto
la_spezia
ladispoli
lambrate
lamezia
lampedusa
lanciano
langhe
lanzarote
laos = paese
lapponia = f paese
las_vegas
latina
lazio = paese
lecce
lecco
legnano
lepanto
lettonia = f paese
libano = paese
libia = f paese
licata
lignano
liguria = f paese
lille
lima
linate
lingotto
lione
lipari
lipsia
lisbona
lituania = f paese
liverpool
livigno
livorno
lodi
loira
lombardia = f paese
londra
loreto
los_angeles
losanna
louisiana = f paese
lourdes
louvre
lubiana
lucania = f paese
lucca
lugano
luna
lunigiana = f paese
lussemburgo = paese
luxor
macedonia = f paese
macerata
madagascar = paese
madeira
madonna_di_campiglio
madrid
maiella
maiorca
malaga
maldive
malesia = f paese
mali = paese
malibu
malindi
malta
manchester
manfredonia
manhattan
mantova
maracanã
maranello
marassi
maratea
maratona
marche
maremma = f paese
marengo
marmolada
marocco = paese
marrakech
marsala
marsiglia
marte
marzabotto
marzano
massa
matera
mauritius
mauthausen
mazara
mecca
medellín
medio_oriente = paese
mediterraneo
medjugorje
melbourne
menfi
merano
mergellina
mesopotamia = f paese
messico = paese
messina
mestre
miami
micene
milano
milazzo
minorca
minsk
mississippi
modena
modica
moena
moldavia = f paese
molfetta
molise = paese
monaco
moncalieri
mondello
monferrato = paese
mongolia = f paese
monopoli
monreale
monte_bianco
montecarlo
montecatini
montecitorio
montenegro = paese
montevideo
montreal
monviso
monza
mordor
mosca
mozambico = paese
mumbai
murano
murge
mykonos
nagasaki
nairobi
namibia = f paese
nantes
napoli
narnia
navigli
nazareth
nemi
nepal = paese
nevada = paese
new_orleans
new_york
niagara
nicaragua = paese
niger = paese
nigeria = f paese
nilo
ninive
nizza
nocera
nola
nordafrica
nordamerica = paese
norimberga
normandia =  | f paese
norvegia = f paese
noto
novara
nuoro
nuova_york
nuova_zelanda = f paese
occidente = paese
oceania = f paese
odessa
ohio = paese
olanda = f paese
olbia
olimpo
oltrarno
oman = paese
oporto
oregon = paese
oriente = paese
oristano
ortigia
ortisei
orvieto
osaka
osimo
oslo
ostia
ostuni
otranto
ottawa
oxford
pacifico
padania = f paese
padova
paesi_bassi
pakistan = paese
palermo
palestina = f paese
panama
panarea
pantelleria
paraguay = paese
parigi
parioli
parma
patagonia = f paese
pattada
pavia
pearl_harbor
pechino
persepoli
persia = f paese
perù = paese
perugia
pesaro
pescara
peschici
petra
phuket
piacenza
pianura_padana
piave
piemonte = paese
pigneto
pinerolo
pineto
pinzolo
piombino
pirenei
pisa
pistoia
po
poitiers
polignano
polinesia = f paese
pollino
polonia = f paese
pomezia
pompei
pontedera
ponza
pordenone
porta_romana
portici
porto_cervo
portofino
portogallo = paese
posillipo
positano
potenza
pozzuoli
praga
prato
procida
provenza = f paese
prussia
puglia = f paese
putignano
qatar = paese
quebec = paese
quirinale
quito
ragusa
rapallo
ravello
ravenna
reggio
reggio_calabria
reggio_emilia
regno_unito = paese
reno
reykjavik
rho
rialto
riccione
rieti
riga
rimini
rio
rio_de_janeiro
rio_delle_amazzoni
rivoli
roccaraso
rodi
roma
romagna = f paese
romania = f paese
roswell
rotterdam
rovaniemi
rovereto
rovigo
ruanda = paese
rubicone
russia = f paese
sabaudia
sahara
salamina
salem
salento = paese
salerno
salisburgo
salonicco
salsomaggiore
samarcanda
san_diego
san_francisco
san_marino
san_paolo
san_pietro
san_pietroburgo
san_siro
sanremo
sant'elena
santiago
santo_domingo
santorini
saragozza
sarajevo
sardegna = f paese
saronno
sassari
sassuolo
savona
scafati
scalea
scampia
scandinavia = f paese
schio
sciacca
scozia = f paese
seattle
secondigliano
senegal = paese
senigallia
senna
serbia = f paese
seregno
serengeti
sesto
sestriere
seul
seychelles
shanghai
sharm
sherwood
siberia = f paese
sicilia = f paese
siena
sila
singapore
siracusa
siria = f paese
sirmione
siviglia
slovacchia = f paese
slovenia = f paese
sofia
solferino
somalia = f paese
sondrio
sorbona
sorrento
spagna = f paese
spalato
sparta
sperlonga
spoleto
stalingrado
stati_uniti
stelvio
stintino
stoccarda
stoccolma
stonehenge
strasburgo
stromboli
suburra
sudafrica = paese
sudamerica = paese
sudan = paese
suez
sulmona
sumatra
superga
svezia = f paese
svizzera = f paese
sydney
tahiti
taiwan
tallinn
tamigi
tangentopoli
tangeri
tanzania = f paese
taormina
taranto
teano
tebe
teheran
tenerife
teramo
terminillo
termoli
termopili
terni
terra
terracina
terrasanta
tessalonica
testaccio
teutoburgo
tevere
texas = paese
thailandia = f paese
tibet = paese
tiburtina
ticino = paese
tirana
tirolo = paese
tirreno
tivoli
todi
tokio
tokyo
tolosa
torino
toronto
tortona
tortuga
toscana = f paese
trafalgar
trani
transilvania = f paese
trapani
trasimeno
trastevere
tremiti
trentino = paese
trento
treviso
trieste
tripoli
troia
tropea
tunisi
tunisia = f paese
turchia = f paese
tuscia = f paese
ucraina = f paese
udine
uffizi
uganda = paese
umbria = f paese
ungheria = f paese
urali
urbino
uruguay = paese
usa = paese
ustica
uzbekistan = paese
val_padana
valencia
valle_d'aosta = f paese
valpadana = f paese
valtellina = f paese
vancouver
varazze
varese
varsavia
vasto
vaticano = paese
velletri
veneto = paese
venezia
venezuela = paese
ventimiglia
verbania
vercelli
verdun
verona
versailles
versilia = f paese
vesuvio
viareggio
vicenza
vienna
vieste
vietnam = paese
vigevano
vignola
villasimius
vilnius
viterbo
vittorio_veneto
voghera
volga
volterra
vomero
vulture
washington
waterloo
weimar
westeros
wimbledon
yalta
yellowstone
yemen = paese
yosemite
yucatan
zagabria
zama
zambia = paese
zante
zanzibar
zimbabwe = paese
zurigo
