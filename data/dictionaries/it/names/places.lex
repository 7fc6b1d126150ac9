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
agrigento
alabama = f paese
alaska = paese
albania = f paese
albenga
alberobello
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
atlantico
atlantide
australia = f paese
austria = f paese
avana
avellino
aversa
avezzano
avignone
azerbaigian = paese
azio
azzorre
babele
babilonia
baghdad
bagheria
baku
balcani
baleari
baltico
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
battipaglia
baviera = f paese
beirut
belgio = paese
belgrado
bellagio
belluno
benevento
bergamo
berlino
berna
bernina
betlemme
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
canne
cannes
cantù
capoverde
cappadocia = f paese
capri
caracas
caraibi
carnia = f paese
carpi
carrara
carso
cartagine
casablanca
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
cerignola
cervia
cervinia
cervino
cesena
cesenatico
chamonix
chianti
chiavari
chicago
chieti
chioggia
chivasso
ciad = paese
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
congo = paese
copenaghen
corea = f paese
corleone
cornovaglia = f paese
corsica = f paese
cortina
cortona
cosenza
costa_rica = paese
costantinopoli
courmayeur
cracovia
crema
cremona
creta
crimea = f paese
croazia = f paese
crotone
cuba
cuneo
curtatone
custoza
cuzco
dachau
dalmazia = f paese
damasco
danimarca = f paese
danubio
delhi
desenzano
djerba
doha
dolomiti
domodossola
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
favignana
fermo
ferrara
fiesole
figi
filadelfia
filippine
finlandia = f paese
firenze
fiumicino
florida = f paese
foggia
foligno
fondi
forlì
formia
francia = f paese
francoforte
frascati
friuli = paese
frosinone
fuerteventura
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
goa
gobi
gorizia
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
hanoi
hastings
hawaii
helsinki
himalaya
hiroshima
hollywood
honduras = paese
hong_kong
honolulu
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
kuwait = paese
kyoto
la_spezia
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
lettonia = f paese
libano = paese
libia = f paese
licata
lignano
liguria = f paese
lima
lingotto
lione
lipari
lisbona
lituania = f paese
liverpool
livigno
livorno
lodi
lombardia = f paese
londra
loreto
los_angeles
losanna
louisiana = f paese
lourdes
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
madrid
maiella
maiorca
malaga
maldive
malesia = f paese
mali = paese
malindi
malta
manchester
manfredonia
manhattan
mantova
maranello
maratea
maratona
marche
maremma = f paese
marengo
marmolada
marocco = paese
marsala
marsiglia
marte
marzabotto
massa
matera
mauthausen
mazara
mecca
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
milano
milazzo
minorca
mississippi
modena
modica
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
montecitorio
montenegro = paese
montreal
monviso
monza
mosca
mozambico = paese
mumbai
murano
murge
nairobi
namibia = f paese
napoli
navigli
nazareth
nepal = paese
nevada = paese
new_york
nicaragua = paese
niger = paese
nigeria = f paese
nilo
ninive
nizza
nocera
nola
nordamerica = paese
norimberga
normandia = f paese
norvegia = f paese
noto
novara
nuoro
nuova_york
nuova_zelanda = f paese
occidente = paese
oceania = f paese
ohio = paese
olanda = f paese
olbia
olimpo
oltrarno
oman = paese
oregon = paese
oriente = paese
oristano
ortisei
orvieto
osaka
osimo
oslo
ostia
ostuni
otranto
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
pavia
pechino
persepoli
persia = f paese
perù = paese
perugia
pesaro
pescara
petra
phuket
piacenza
piave
piemonte = paese
pigneto
pinerolo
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
puglia = f paese
qatar = paese
quebec = paese
quirinale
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
rodi
roma
romagna = f paese
romania = f paese
rovereto
rovigo
ruanda = paese
rubicone
russia = f paese
sahara
salamina
salento = paese
salerno
salisburgo
salonicco
samarcanda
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
sarajevo
sardegna = f paese
saronno
sassari
sassuolo
savona
scafati
scampia
scandinavia = f paese
schio
sciacca
scozia = f paese
senegal = paese
senigallia
senna
serbia = f paese
seregno
serengeti
sesto
seul
shanghai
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
somalia = f paese
sondrio
sorrento
spagna = f paese
spalato
sparta
sperlonga
spoleto
stati_uniti
stelvio
stoccarda
stoccolma
strasburgo
stromboli
sudafrica = paese
sudamerica = paese
sudan = paese
suez
sulmona
svezia = f paese
svizzera = f paese
sydney
tahiti
taiwan
tallinn
tamigi
tanzania = f paese
taormina
taranto
teano
tebe
teheran
teramo
terminillo
termoli
terni
terra
terracina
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
toscana = f paese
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
valencia
valle_d'aosta = f paese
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
versilia = f paese
vesuvio
viareggio
vicenza
vienna
vieste
vietnam = paese
vigevano
viterbo
vittorio_veneto
voghera
volga
volterra
vomero
vulture
washington
weimar
yellowstone
yemen = paese
yosemite
yucatan
zagabria
zama
zambia = paese
zante
zimbabwe = paese
zurigo
