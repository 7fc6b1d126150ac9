# Places. Model-labelled.
[name place]
abano
abruzzo = paese
abu_dhabi
acapulco
acerra
acireale
adamello
adda
adige
adriatico
adua
afghanistan = paese
afragola
africa = f paese
agadir
agnone
agrigento
alabama = f paese
alamein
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
alicarnasso
alpi
alsazia = f paese
altamura
alto_adige = paese
amalfi
amazzonia = f paese | paese
amburgo
america = f paese
amiata
amityville
amsterdam
anacapri
ancona
andalo
andalusia = f paese | paese
ande
andorra
andria
angola = paese
ankara
antalya
antartide = paese
antigua
antille
anversa
anzio
aosta
appennini
appennino
appia
aquitania
arabba
arabia = f paese
arabia_saudita = f paese
aragona
ardea
arezzo
argentina = f paese
arizona = f paese
arles
armenia = f paese
arno
artide = paese
aruba
ascoli
asia = f paese
asinara
aspromonte
assiria
assisi
asti
atene
atlanta
atlantico
atlantide
auckland
auronzo
auschwitz
austerlitz
australia = f paese
austria = f paese
avana
avellino
aventino
aversa
avezzano
avignone
avola
ayas
azerbaigian = paese
azincourt
azio
azzorre
babele
babilonia
bagdad
baghdad
bagheria
bahamas
bahia
baku
balcani
baleari
bali
baltico
baltimora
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
bastia
bastiglia
battipaglia
baviera = f paese | paese
beirut
belgio = paese
belgrado
bellagio
bellinzona
belluno
benevento
bengala
bentegodi
beozia
beresina
bergamo
bergen
berlino
berna
bernina
betlemme
bibione
bicocca
biella
bielorussia = f paese
bilbao
birkenau
birmania = f paese
bisanzio
bisceglie
bitonto
boboli
bodrum
bogotà
bolivia = f paese
bollywood
bologna
bolzano
bombay
bora_bora
boracay
bordeaux
borgogna = f paese
bormio
borodino
bosnia = f paese
boston
botswana = paese
bovisa
braies
brasile = paese
bratislava
brenta
brera
brescia
breslavia
bressanone
bretagna = f paese | paese
brianza = f paese | paese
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
busto_arsizio
cadice
cadore = paese
caen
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
camogli
campaldino
campania = f paese
campidano
campidoglio = paese
campiglio
campobasso
canada = paese
canarie
canavese
canazei
canberra
cancun
canne
cannes
canossa
cantù
caorle
capalbio
capitanata
capodichino
capodimonte
capodistria
caporetto
capoverde
cappadocia = f paese | paese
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
casalecchio
cascais
cascia
casentino
caserta
casilina
casoria
cassino
castellammare
castiglia = f paese
castiglioncello
castrocaro
catalogna = f paese | paese
catania
catanzaro
cattolica
caucaso
cechia = f paese
cefalonia
cefalù
centocelle
cerignola
cervia
cervinia
cervino
cesena
cesenatico
chamonix
charleroi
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
cinecittà
cinisello
cinque_terre
ciociaria = f paese | paese
cipro
circeo
civitanova
civitavecchia
cnosso
coimbra
collegno
colombia = f paese
colonia
colosseo
como
compostela
conegliano
conero
congo = paese
copenaghen
cordova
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
cupertino
curtatone
curzola
cusco
custoza
cuzco
dachau
dakar
dallas
dalmazia = f paese | paese
damasco
danimarca = f paese
danubio
danzica
davos
delfi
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
egadi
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
esquilino
essaouira
estonia = f paese
etiopia = f paese
etna
eur
europa = f paese
everest
fabriano
faenza
falconara
famagosta
fano
farnesina
farsalo
fassa
favignana
fermo
ferrara
fes
fiandra
fiemme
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
folgaria
foligno
fondi
forlì
formentera
formia
forte_dei_marmi
francavilla
francia = f paese
francoforte
frascati
fregene
friburgo
friuli = paese
frosinone
fuerteventura
fuji
fukushima
fuorigrotta
gaeta
galapagos
galilea
galizia = f paese
gallarate
galles = paese
gallia = f paese
gallipoli
gallura = f paese | paese
gand
gange
garbatella
garda
gardaland
gardone
garfagnana = f paese | paese
gargano
garigliano
gaugamela
gaza
gela
gemona
gennargentu
genova
genzano
georgia = f paese
germania = f paese
gerusalemme
gettysburg
ghana = paese
giacarta
giamaica = f paese
giambellino
gianicolo
giappone = paese
gibilterra
gimignano
ginevra
giordania = f paese
giordano
giudecca
giugliano
glasgow
goa
gobi
gomorra
gorizia
goteborg
gotham
gragnano
gran_bernardo
gran_bretagna = f paese
gran_canaria
gran_paradiso
gran_sasso
granada
grecia = f paese
groenlandia = f paese
grosseto
guadalupa
guascogna
guatemala = paese
gubbio
guidonia
haiti
hammamet
hannover
hanoi
hastings
hawaii
heathrow
helsinki
himalaya
hiroshima
hogwarts
hollywood
homs
honduras = paese
hong_kong
honolulu
houston
hurghada
ibiza
iglesias
iguazù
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
irpinia = f paese | paese
ischia
isernia
islanda = f paese
isonzo
israele = paese
istanbul
istria = f paese | paese
itaca
italia = f paese
ivrea
jesi
jesolo
jonio
jugoslavia = f paese
kabul
kansas = paese
kathmandu
kazakistan = paese
kenia = paese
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
lapponia = f paese | paese
las_vegas
laterano
latina
lazio = paese
lecce
lecco
legnano
lepanto
lerici
lettonia = f paese
leuca
levico
libano = paese
libia = f paese
licata
lignano
liguria = f paese
lille
lima
linate
lingotto
linz
lione
lipari
lipsia
lisbona
lituania = f paese
livenza
liverpool
livigno
livorno
locarno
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
lungarno
lungotevere
lunigiana = f paese | paese
lussemburgo = paese
luxor
maastricht
macao
macedonia = f paese
macerata
machu_picchu
madagascar = paese
madeira
madonie
madonna_di_campiglio
madrid
magliana
maiella
maiorca
majella
malaga
maldive
malesia = f paese
mali = paese
malibu
malindi
malmo
malpensa
malta
manchester
manfredonia
manhattan
manila
mantova
maracanã
maranello
marassi
maratea
maratona
marche
maremma = f paese | paese
marengo
marmolada
marocco = paese
marrakech
marsa_alam
marsala
marsiglia
marte
martesana
marzabotto
marzamemi
marzano
massa
matera
matese
mauritius
mauthausen
mazara
mecca
medellín
medio_oriente = paese
medioriente = paese
mediterraneo
medjugorje
melbourne
meloria
mendrisio
menfi
merano
mergellina
mesopotamia = f paese | paese
messico = paese
messina
mestre
metaponto
metz
miami
micene
milano
milano_marittima
milazzo
milos
minorca
minsk
mirabilandia
miramare
mississippi
misurina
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
montalcino
montaperti
monte_bianco
montecarlo
montecatini
montecitorio
montenapoleone
montenegro = paese
montepulciano
montevideo
montpellier
montreal
monviso
monza
mordor
mosca
mostar
mozambico = paese
mugello
mumbai
murano
murge
mykonos
nagasaki
nairobi
namibia = f paese
nanchino
nantes
napoli
nardò
narnia
navigli
navona
naxos
nazareth
nebrodi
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
nomentana
nordafrica
nordamerica = paese
norimberga
normandia =  | f paese | paese
norvegia = f paese
noto
novara
nubia
numidia
nuoro
nuova_york
nuova_zelanda = f paese
occidente = paese
oceania = f paese
odessa
ogliastra
oglio
ohio = paese
olanda = f paese
olbia
olimpo
oltrarno
oltrepò
oman = paese
oporto
oregon = paese
oriente = paese
orio
oristano
orlando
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
overlook
oxford
pacifico
padania = f paese
padova
paesi_bassi
pakistan = paese
palermo
palestina = f paese
palinuro
panama
panarea
pannonia
pantelleria
papua
paraguay = paese
parigi
parioli
parma
paros
patagonia = f paese | paese
patrasso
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
peschiera
petra
phuket
piacenza
pianura_padana
piave
piemonte = paese
pienza
pietrogrado
pigneto
pincio
pinerolo
pineto
pinzolo
piombino
pirenei
pireo
pisa
pistoia
po
poitiers
polesine
polignano
polinesia = f paese
pollino
polonia = f paese
pomezia
pomigliano
pompei
pontedera
pontremoli
ponza
pordenone
porretta
porta_romana
portici
porto_cervo
portofino
portogallo = paese
portorico =  | paese
posillipo
positano
potenza
pozzuoli
praga
prato
prealpi
procida
provenza = f paese | paese
prussia
puglia = f paese
pusteria
putignano
qatar = paese
quartu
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
rennes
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
rosignano
roswell
rotterdam
rouen
rovaniemi
rovereto
rovigno
rovigo
ruanda = paese
rubicone
russia = f paese
sabaudia
sahara
saigon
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
san_gimignano
san_marino
san_paolo
san_pietro
san_pietroburgo
san_siro
sanremo
sansiro
sant'elena
santarcangelo
santiago
santo_domingo
santorini
saragozza
sarajevo
saranda
sardegna = f paese
saronno
sassari
sassuolo
savona
scafati
scalea
scampia
scandinavia = f paese | paese
schengen
schio
sciacca
scilla
scozia = f paese
seattle
secondigliano
segesta
selinunte
sempione
senegal = paese
senigallia
senna
serbia = f paese
serchio
seregno
serengeti
sesia
sesto
sestri
sestriere
seul
seychelles
shangai
shanghai
sharm
sharm_el_sheikh
sherwood
siberia = f paese
sicilia = f paese
siena
sigonella
sila
sile
silicon_valley
singapore
siracusa
siria = f paese
sirmione
sirte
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
stavanger
stelvio
stintino
stiria
stoccarda
stoccolma
stonehenge
strasburgo
stresa
stromboli
suburra
sudafrica = paese
sudamerica = paese
sudan = paese
suez
sulcis
sulmona
sumatra
superga
susa
svezia = f paese
svizzera = f paese
sydney
tahiti
tailandia = paese
taiwan
tallinn
tamigi
tanaro
tangentopoli
tangeri
tanzania = f paese
taormina
taranto
tarquinia
tarvisio
tavoliere
teano
tebe
teheran
tel_aviv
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
tigullio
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
transilvania = f paese | paese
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
tromso
tromsø
tropea
tulum
tunisi
tunisia = f paese
turchia = f paese
tuscia = f paese
tuscolana
ucraina = f paese
udine
uffizi
uganda = paese
umbria = f paese
ungheria = f paese
urali
urbino
uruguay = paese
uruk
usa = paese
ushuaia
ustica
utrecht
uzbekistan = paese
val_d'orcia
val_gardena
val_padana
valcamonica
valdarno
valdelsa
valdichiana
valencia
valle_d'aosta = f paese
valona
valpadana = f paese
valpolicella =  | paese
valsugana
valtellina = f paese | paese
vancouver
varazze
varese
varsavia
vasto
vaticano = paese
velletri
venaria
veneto = paese
venezia
venezuela = paese
ventimiglia
ventotene
verbania
vercelli
verdun
verona
versailles
versilia = f paese | paese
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
viminale
viterbo
vittorio_veneto
voghera
volga
volterra
vomero
vulture
wagram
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
zara
zimbabwe = paese
zurigo
