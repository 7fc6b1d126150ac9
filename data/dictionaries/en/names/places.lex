# Places. Model-labelled.
[name place]
aberdeen
abilene
abu_dhabi
acapulco
acropolis
adelaide
adirondacks
afghanistan = region
africa = region
agincourt
akron
alabama = region
alaska = region
albania = region
albany
alberta
albuquerque
alcatraz = surface
alexandria
algeria = region
algiers
allentown
alps
amarillo
amazon
america = region
americas
amityville
amsterdam
anaheim
anchorage
andes
andorra
angkor
angkor_wat
angola = region
ankara
ann_arbor
annapolis
antarctic
antarctica = region
antietam
antigua
antwerp
appalachians
appomattox
arabia
arctic
argentina = region
arizona = region
arkansas = region
arlington
armenia = region
aruba
asheville
asia = region
aspen
assyria
athens
atlanta
atlantic
atlantis
auckland
augusta
austerlitz
austin
australia = region
austria = region
azerbaijan
azores
babylon
babylonia
baghdad
bahamas
bahrain
bakersfield
bali = surface
balkans
baltimore
banff
bangalore
bangkok
bangladesh = region
bangor
barbados
barcelona
basildon
bastille
baton_rouge
bavaria
bedford
beijing
beirut
belarus = region
belfast
belgium = region
belgrade
belize = region
ben_nevis
benin
berkeley
berlin
bermuda
bern
bethesda
bethlehem
beverly_hills
bhutan
big_ben
big_sur
biloxi
biltmore
birmingham
bismarck
black_sea
blackburn
blackpool
bogota
boise
bolivia = region
bologna
bolton
bombay
bora_bora
bordeaux
borneo
bosnia = region
boston
bosworth
botswana = region
boulder
bournemouth
bradford
brazil = region
brighton
brisbane
bristol
britain = region
british_columbia
brixton
broadway = surface
bronx
brooklyn
bruges
brunei
brussels
bucharest
buckingham_palace
budapest
buenos_aires
buffalo
bulgaria = region
bunker_hill
burbank
burlington
burma
burundi
busan
cabo
cabo_san_lucas
caen
cairo
calabria
calcutta
calgary
california = region
cambodia = region
cambridge
camden
camelot
cameroon = region
canada = region
canberra
cancun
cannes
canterbury
canyonlands
cape_cod = surface
cape_town
capri = surface
caracas
cardiff
caribbean
carlisle
carolina
cartagena
casablanca
catalonia
catania
catskills
central_america
central_park
chad
charleston
charlotte
chattanooga
chelsea
cheltenham
chester
cheyenne
chicago
chile = region
china = region
china_town
cincinnati
cleveland
cologne
colombia = region
colorado = region
colosseum
columbia
columbus
compton
concord
coney_island = surface
congo = region
connecticut = region
copenhagen
corinth
cornwall
corsica
costa_rica = region
cotswolds
coventry
cozumel
crete = surface
crimea
croatia = region
croydon
cuba = region
cumbria
curacao
cusco
cyprus
czech_republic
czechia = region
czechoslovakia
dachau
dakota
dallas
damascus
danube
davos
dayton
dead_sea
death_valley
delaware = region
delhi
denali
denmark = region
denver
derby
derbyshire
des_moines
detroit
devon
dhaka
disneyland
djibouti
doha
dominica
dominican_republic
doncaster
dorset
dover
dresden
dubai
dublin
dubrovnik
dubuque
duluth
dundee
durham
earth
ecuador = region
eden
edinburgh
edmonton
egypt = region
eiffel_tower
el_paso
el_salvador
ellis_island = surface
england = region
epcot
erie
eritrea
essex
estonia = region
ethiopia = region
etna
eugene
eurasia
europe = region
evanston
everest = surface
exeter
fairbanks
fallujah
fargo
fenway
fiji
finland = region
flagstaff
flatbush
florence
florida = region
fort_worth
france = region
frankfurt
fremantle
fresno
fuji = surface
fukushima
fulham
gabon
galveston
galway
gambia
ganges
gaul
gaza
geneva
georgia = region
germany = region
ghana = region
gibraltar
giza
glasgow
gloucester
goa
gobi
golden_gate
gotham
granada
grand_canyon
grand_teton
graz
great_britain
great_lakes
great_plains
great_wall
greece = region
greenland
greensboro
greenwich
grenada
guadalcanal
guam
guatemala = region
guernica
guildford
guinea
guyana
hackney
haiti = region
halifax
hamburg
hampshire
hamptons
hanoi
harlem
harrisburg
harrogate
hartford
harvard
havana
hawaii = region
helsinki
herculaneum
himalayas
hiroshima
hobart
hoboken
hogwarts
holland = region
hollywood
honduras = region
hong_kong
honolulu
houston
huddersfield
hudson
hungary = region
huntsville
ibiza = surface
iceland = region
idaho = region
illinois = region
india = region
indiana = region
indianapolis
indonesia = region
inverness
iowa = region
ipswich
iran = region
iraq = region
ireland = region
irvine
islington
israel = region
istanbul
italy = region
ithaca
ivory_coast
iwo_jima
jacksonville
jaffa
jaipur
jakarta
jamaica = region
jamestown
japan = region
java
jeddah
jeju
jericho
jersey
jerusalem
johannesburg
jordan
juneau
jupiter = surface
kabul
kalahari
kalamazoo
kansas = region
kansas_city
karachi
kashmir
kathmandu
kauai = surface
kazakhstan = region
kensington
kent
kentucky = region
kenya = region
key_west
kharkiv
kiev
kilauea
kilimanjaro = surface
kingston
knossos
knoxville
korea = region
kosovo
krakatoa
krakow
kremlin
kuala_lumpur
kursk
kuwait = region
kyiv
kyoto
kyrgyzstan
lagos
lahore
lake_tahoe = surface
lancashire
lancaster
lansing
lanzarote
laos = region
lapland
laredo
las_vegas
latin_america
latvia = region
lebanon = region
leeds
leicester
lepanto
lesotho
lexington
liberia
libya = region
liechtenstein
lima
lincolnshire
linz
lisbon
lithuania = region
liverpool
loch_ness
london
long_beach
long_island = surface
los_alamos
los_angeles
los_cabos
louisiana = region
louisville
lubbock
lucca
luxembourg = region
luxor
lyon
macau
macedon
macedonia
machu_picchu
macon
madagascar
madrid
maine = region
mainz
majorca
malaga
malawi
malaysia = region
maldives
mali
malibu
mallorca
malta
manchester
manhattan
manila
manitoba
marbella
margate
mariana_trench
marrakech
marrakesh
mars = surface
marseille
martinique
maryland = region
masada
massachusetts = region
matterhorn
maui = surface
mauritania
mauritius
mayfair
mecca
mediterranean
melbourne
memphis
mercury = surface
mexico = region
mexico_city
miami
michigan
middle_east
middlesbrough
midwest
milan
milky_way
milwaukee
minneapolis
minnesota = region
mississippi = region
missouri = region
moab
modena
modesto
mojave
moldova
monaco
mongolia = region
montana = region
montauk
montenegro
monterey
montevideo
montpellier
montreal
montreux
mordor
morocco = region
moscow
mount_everest = surface
mount_rushmore = surface
mozambique
mumbai
munich
myanmar
mycenae
mykonos = surface
myrtle_beach
nairobi
namibia
nantucket = surface
napa
napa_valley
naples
narnia
nashville
nassau
nebraska = region
nepal = region
neptune = surface
netherlands = region
nevada = region
new_delhi
new_england
new_hampshire
new_jersey = region
new_mexico = region
new_orleans
new_south_wales
new_york
new_zealand = region
newark
newcastle
newfoundland
newport
niagara
niagara_falls
nicaragua = region
niger
nigeria = region
nile
nineveh
nola
norcal
norfolk
normandy
north_america
north_carolina
north_dakota
north_korea
north_pole
northampton
northern_ireland
norway = region
norwich
nottingham
nova_scotia
nsw
nuremberg
nyc
oahu = surface
oakland
oceania
ohio = region
ojai
okinawa
oklahoma = region
old_faithful
oldham
olympia
olympus = surface
omaha
oman = region
ontario = region
oregon = region
orlando
osaka
oshkosh
oslo
ottawa
oxford
ozarks
pacific
pakistan = region
palermo
palestine = region
palm_beach
palm_springs
pamplona
panama = region
papua_new_guinea
paraguay = region
paris
parthenon
pasadena
patagonia
pearl_harbor
peckham
pennsylvania = region
pensacola
peoria
persepolis
persia = region
perth
peru = region
perugia
peterborough
petra
philadelphia
philippines = region
philly
phoenicia
phoenix
phuket
pinatubo
pisa
pittsburgh
pluto = surface
plymouth
plymouth_rock
poland = region
pompeii
portland
porto
portofino
portsmouth
portugal = region
potsdam
poughkeepsie
prague
princeton
provence
providence
prussia = region
puerto_rico
puerto_vallarta
punjab
punta_cana
pyrenees
qatar = region
quantico
quebec = region
queens
queensland
quito
rainier
raleigh
ramallah
red_sea
reichstag
reims
rennes
reno
reykjavik
rhine
rhode_island
richmond
riga
rio
rio_de_janeiro
rio_grande
riyadh
roanoke
rochester
rockies
romania = region
rome
rotterdam
russia = region
rwanda = region
sacramento
sahara
saigon
saint_tropez
salem
salford
salisbury
salt_lake_city
salzburg
samoa
san_antonio
san_diego
san_francisco
san_jose
san_juan
santa_barbara
santa_cruz
santa_fe
santa_monica
santiago
santorini = surface
sao_paulo
sarasota
saratoga
sardinia
saskatchewan
saturn = surface
saudi_arabia
savannah
scandinavia = region
schenectady
scotland = region
scottsdale
scranton
seattle
sedona
seine
selma
senegal = region
seoul
serbia = region
seville
seychelles
sf = rare
shanghai
sheboygan
sheffield
shenandoah
shinjuku
siberia = region
sicily = surface
sierra_leone
sierra_nevada
silicon_valley
singapore
slovakia = region
slovenia = region
smokies
socal
sochi
sofia
soho
somalia = region
somerset
sorrento
south_africa
south_america
south_carolina
south_dakota
south_korea
south_pole
southampton
spain = region
sparta
spokane
springfield
sri_lanka
st_louis
stanford
staten_island = surface
stockholm
stockton
stonehenge
stratford
stromboli
sudan = region
suffolk
sumatra
sumer
sunderland
suriname
surrey
sussex
swansea
sweden = region
swindon
switzerland = region
sydney
syracuse
syria = region
tacoma
tahiti
tahoe
taipei
taiwan = region
taj_mahal
tajikistan
tallahassee
tallinn
tampa
tanzania = region
tasmania
tatooine = surface
tehran
tel_aviv
tenerife
tennessee = region
tenochtitlan
texas = region
thailand = region
thames
thebes
tiananmen
tibet = region
tijuana
timbuktu
times_square
tobago
togo
tokyo
toledo
tonga
topeka
toronto
trenton
trinidad
tripoli
troy
tucson
tulsa
tulum
tunis
tunisia = region
tupelo
turin
turkey = region
turkmenistan
tuscaloosa
tuscany = region
uae
uganda = region
uk
ukraine = region
united_kingdom
united_states
uppsala
uranus = surface
uruguay = region
usa
utah = region
utica
uzbekistan
valencia
valley_forge
vancouver
vatican
vegas
venezuela = region
venice
ventura
venus = surface
vermont = region
verona
versailles
vesuvius
victoria
victoria_falls
vienna
vietnam = region
virginia = region
waco
waikiki
wakanda
wakefield
wales = region
wall_street
warsaw
washington
watford
weimar
wellington
wembley
west_virginia
westeros
westminster
white_house
wichita
wigan
wilmington
wimbledon
winchester
windsor
winnipeg
winterfell
wisconsin = region
wolverhampton
worcester
wyoming = region
yakima
yale
yangtze
yellowstone
yemen = region
yonkers
york
yorkshire
yorktown
yosemite
youngstown
ypres
yucatan = region
yugoslavia
yukon
yuma
zagreb
zambia = region
zanesville
zanzibar
zimbabwe = region
zion
zurich
