# Nouns. Model-labelled.
[noun]
a-line
a-lister = human
aardvark
abacus
abalone
abattoir
abbey
abbot = human
abbreviation
abdication
abdomen
abduction
ability = mass
abolition = mass
abortion = mass
abrasion
abs = pl
absence = mass
absenteeism = mass
absorption = mass
abstention
abstract = rare
abuela = human
abuelo = human
abundance = mass
abuse = mass
academia = mass
academic = human
academician = human
academy
acceleration = mass
accelerator
accelerometer
accent
acceptance = mass
access = mass
accessibility = mass
accessory
accident = heads
accommodation = mass
accompaniment
accompanist = human
accomplishment
accordance = mass
accordion
account = heads
accountability = mass
accountant = human
accounting = mass
accreditation = mass
accumulation
accuracy = mass
accusation
ace
ache
achievement
acid = mass qualifies
acl
acne = mass
acorn
acoustic = rare
acoustics = mass
acquaintance = human
acquisition
acre
acrobat = human
acronym
acrylic = mass
act = heads labels
action = mass qualifies
activation = mass
activism = mass
activist = human
activity = mass
actor = human
actress = human
ad
adagio
adaptation
adapter
addict = heads human
addiction = heads mass
addition = mass
address = heads
adenoid
adhd = mass
adjective
adjunct = human
adjustment
admin = human
administration
administrator = human
admiral = human title
admiration = mass
admission
adobe
adolescence = mass
adolescent
adoptee = human
adoption = mass
adoration = mass
adrenaline = mass
adult = human
adultery = mass
adulthood = mass
advance
advancement = mass
advantage
adventure = heads mass qualifies
adventurer = human
adverb
advertisement
advertiser = human
advertising = mass
advice = mass
adviser = human
advisor = human
advocacy = mass
advocate
adware = mass
aerobics = mass
aerodrome
aerospace = mass
aesthetic = rare
aesthetics = mass
affair
affection = mass
affiliation
affinity = mass
affluence = mass
affogato
african = human
afrobeat = mass
aftermath
afternoon = time
aftershock
age = mass
agency = heads
agenda
agent = heads human title
aggression = mass
agility = mass
agony = mass
agreement
agriculture = mass
ai = mass
aid = mass
aide = human
aikido = mass
aim
aioli = mass
air = mass qualifies
air_conditioner = heads qualifies
air_force = heads qualifies
air_traffic = heads mass qualifies
airball
airbus
aircraft = invariable
airdrop
airline = qualifies
airliner
airport = qualifies
airship
airstrip
airtag
aisle
alarm = heads
alarm_clock = heads qualifies
albatross
album = heads
alcohol = mass qualifies
alcoholic = human
alcoholism = mass
alder
ale = mass
alert = heads
alfredo = mass
algae = pl
algebra = mass
algorithm
alien = human qualifies
all-nighter
allegation
allegiance = mass
allergen
allergy = heads
alley
alley-oop
alleyway
alliance
alligator
allocation
allowance
alloy = mass
allure = mass
ally = human
almond = mass qualifies
alpaca
alpha
alphabet
alps = pl
altar
alteration
alternative
altitude
alum = human
alumna = human
alumni = pl
amateur = human
ambassador = human
amber = mass
ambition = mass
ambulance
ambush
amendment
amenity
american = human
ammo = mass
ammunition = mass
amnesia = mass
amnesty = mass
amore = mass
amount
amoxicillin = mass
amp
amphibian
amplifier
amputation
amputee = human
amulet
amusement = mass
amusement_park = heads qualifies
anaconda
analgesic
analogy
analysis = heads mass :analyses
analyst = human
analytics = mass
anarchy = mass
anatomy = mass
ancestor = human
ancestry = mass
anchor
anchorwoman = human
anchovy
ancient = rare
android
anecdote
aneurysm
angel = human
angelfish
anger = mass qualifies
angina
angioplasty
angle
angora = mass
animal = qualifies
animation = mass
anime = mass
ankle
annal
annex
annexation
anniversary = heads
announcement = heads
announcer = human
annual = rare
annuity
anomaly
anorak
answer
ant
anteater
antelope
antenna = :antennas/antennae
anthem
anthill
anthology
anthropology = mass
antibiotic
antibody
anticipation = mass
antics = pl
antihero = human
antique = qualifies
antiquity = mass
antiviral
antler
antonym
anvil
anxiety = mass
aorta
apartheid = mass
apartment
apathy = mass
ape
aperitif
aperture
apex
aphid
apnea = mass
apocalypse = heads
apology
apostle = human
app = heads
apparatus
apparel = mass
apparition
appeal
appearance
appendectomy
appendix = :appendices/appendixes
appetite = mass
appetizer
applause = mass
apple = mass qualifies
apple_juice = heads mass qualifies
apple_pie = heads qualifies
applesauce = mass
applet
appliance
applicant = human
application = heads
appointee = human
appointment = heads
appraisal
appraiser = human
appreciation = mass
apprentice = human
apprenticeship
approach
appropriation
approval = mass
apr
apricot
april = mass time
apron = heads
aquarium
aqueduct
arab = human
arabic = mass
arachnid
arbitrage
arbitration = mass
arc
arcade
arch
archaeologist = human
archaeology = mass
archbishop = human
archer = human
archery = mass
architect = human
architecture = mass
archive
archivist = human
area = heads
arena
argument
argyle = mass
aristocrat
arithmetic = mass
ark
arm
armadillo
armchair
armor = mass
armory
armour = mass
armpit
arms = pl plural_qualifies qualifies
army = collective heads qualifies
arrangement
array
arrest
arrhythmia
arrival
arrogance = mass
arrow
arson = mass
art = heads mass qualifies
art_gallery = heads qualifies
artery
arthritis = mass
artichoke
article
artifact
artillery = mass
artisan = human
artist = heads human
arts = pl plural_qualifies qualifies
artwork = mass
asbestos = mass
ascent
ascot
ash = mass
ashtray
asian = human
ask = rare
asp
asparagus = mass
aspect
aspen
asphalt = mass
aspiration = mass
aspirin = mass
ass
assassin = human
assassination = mass
assault = mass
assembly
assemblyman = human
assertion
assessment
asset
assignment
assist
assistance = mass
assistant = heads human
associate
association
assumption
assurance = mass
asteroid
asthma = mass
asthmatic = human
astrology = mass
astronaut = human
astronomer = human
astronomy = mass
asylum = mass
atheism = mass
atheist = human
athleisure = mass
athlete = human
athletics = mass
atlas
atm
atmosphere
atoll
atom
atrocity
attachment
attack = heads
attacker = human
attempt
attendance = mass
attendant = heads human
attendee = human
attention = mass
attic
attire = mass
attitude
attorney = human
attraction
attribute
auction
auctioneer = human
audience = collective
audio = mass
audit
audition
auditor = human
auditorium
august = mass time
auk
aunt = human title
auntie = human kin title
aunty = human
aura
aussie = human
austerity = mass
australian = human
austrian = human
auteur = human
authentication = mass
authenticity = mass
author = human
authoritarianism = mass
authority = mass
authorization = mass
autism = mass
auto
autobahn
autobiography
autocracy
autocrat = human
autofill = mass
autograph
automatic = rare
automation = mass
automobile
autonomy = mass
autopsy
autosave
autumn = mass qualifies time
availability = mass
avalanche
avarice = mass
avatar
avenger = human
avenue
average
aviation = mass
avocado = mass qualifies
avoidance = mass
awakening
award = heads
awareness = mass
awe = mass
ax
axe
axis = :axes
axle
axolotl
ayatollah = human
azalea
b-movie
b-side
babe = human
baboon
babushka = human
baby = human kin qualifies title
babydoll
babysitter = human
bachata = mass
bachelor = human
back = qualifies
backboard
backbone
backdrop
backflip
background
backing = mass
backlash = mass
backless
backlight
backlog
backpack
backpay
backswing
backup = mass
backyard
bacon = mass qualifies
bacteria = mass pl
bacterium = :bacteria
badge
badger
badminton = mass
bae = human
bag = heads
bagel
baggage = mass
bagpipe
baguette
bail = mass
bailiff = human
bailout
bait = mass
bake = rare
baker = human
bakery
baklava
balance = mass
balcony
bale
ball = heads
ballad
ballboy
baller = human
ballerina = human
ballet = mass qualifies
ballgown
balloon = heads
ballot
ballplayer = human
ballroom
balsamic = mass
bambino = human
bamboo = mass qualifies
ban = heads
banana = mass qualifies
band = collective heads
bandage
bandana
bandeau
bandit = human
bandleader = human
bandwidth = mass
bang
banger
bangle
banjo
bank = heads qualifies
banker = human
banking = mass
banknote
bankroll
bankroller = human
bankruptcy = mass
banner
banquet
banshee
banter = mass
bao
baptism = mass
bar = heads qualifies
barbecue = qualifies
barber = human
barbershop
bargain
barge
barista = human
bark
barley = mass
barn
barnyard
baron = human
barracks = invariable
barracuda
barrel = heads
barricade
barrier
bartender = human
base
baseball = mass qualifies
baseball_bat = heads qualifies
baseline
baseman = human
basement
bash
basic = rare
basics = pl
basil = mass
basilisk
basin
basis = :bases
basket = heads
basketball = mass qualifies
bass = mass
basset
bassoon
bastard = human
bat
batch
bath = mass qualifies
bathrobe
bathroom = qualifies
bathtub
baton
battalion
battery = heads qualifies
battle = heads
battlefield
battlement
bay
bayou
bazooka
bbq
beach = qualifies
beachwear
beacon
bead
beak
beam
bean = qualifies
beanie
bear = qualifies
beard
bearer = human
beast
beat
beatboxer = human
beau
beautician = human
beauty = mass qualifies
beaver
bebop = mass
bed = heads mass
bedazzler
bedbug
bedding = mass
bedroom = qualifies
bedsore
bedtime = mass
bee = qualifies
beef = mass qualifies
beehive
beekeeper = human
beep
beer = mass qualifies
beer_can = heads qualifies
beetle
beggar = human
beginner = human
beginning
begonia
behavior = mass
behaviour = mass
beige = mass
being = human
belgian = human
belief = mass
believer = human
bell = heads
bellini
bellman = human
belly
bellybutton
belongings = pl
belt = heads
beluga
bench
benchmark
benchwarmer = human
bend
benefactor = human
beneficiary = human
benefit
beret
berry = qualifies
berth
bestie = human
bet
beta
betrayal = mass
beverage
bff
bias = mass
bib
bible
bibliography
bicep
bicycle = qualifies
bid
bidder = human
bigamy = mass
bigotry = mass
bigwig = human
bike = qualifies
biker = human
bikini
bill = heads
billboard
biller = human
billiards = mass
billing
billion
billionaire = human
bin = heads
bind = rare
binder
binge
bingo = mass
binoculars = pl
bio = mass
biochemistry = mass
biodiversity = mass
biography
biologist = human
biology = mass
biome
biopic
biosphere
biotechnology = mass
bipartisanship = mass
birch = mass
bird = qualifies
birdbath
birder = human
birdhouse
birdie
birdseed
birdwatcher = human
birth = mass qualifies
birthday = qualifies
birthday_cake = heads qualifies
birthday_party = heads qualifies
birthplace
birthright
biryani = mass
biscotti
biscuit
bishop = human
bison = invariable
bisque
bistro
bit
bitch = human
bitcoin = mass
bite = heads
bitterness = mass
black = mass
blackberry
blackboard
blackmail = mass
blackout
bladder
blade
blame = mass
blank = rare
blanket = heads
blast
blaze
blazer
bleach = mass
bleat
blend
blender
blessing
blimp
blindness = mass
bling = mass
blink
blintz
bliss = mass
blister
blizzard
bloatware = mass
bloc
block = unit
blockade
blockbuster
blog
blogger = human
blond
blonde
blood = mass qualifies
blood_pressure = heads mass qualifies
bloodhound
bloodletting
bloodline
bloodsucking = mass
bloom = mass
blooper
blossom
blouse = heads
blouson
blow
blowhole
blue = mass
blueberry = qualifies
bluebird
bluejay
blueprint
blues = mass
bluetooth = mass
bluff
blunder
blunderbuss
blur
blush
boar
board = heads qualifies
board_game = heads qualifies
boast
boat = heads qualifies
bob
boba = mass
bobwhite
body = qualifies
bodybuilder = human
bodyguard = human
bodysuit
boil = rare
boiler
boldness = mass
bologna = mass
bolognese = mass
bolt
bomb = heads qualifies
bomber
bond
bondage = mass
bondholder = human
bone = mass
boneyard
bonfire
bongo
bonnet
bonobo
bonus
boob
book = heads qualifies
book_club = heads qualifies
bookbag
bookcase
bookie
bookkeeper = human
bookkeeping = mass
booklet
bookmark
bookshelf = :bookshelves
bookstore
bookworm = human
boom
boombox
boomer = human
boomerang
boon
boost
booster
boot = heads
bootcamp
booth = heads
bootie
bootloader
booty
booze = mass
border
bore
boredom = mass
borough
borrower = human
boss = heads human kin
bot
botany = mass
bother = rare
botnet
bottle = heads
bottom
boulder
bouldering = mass
boulevard
bounce
bouncer = human
boundary
bounty
bouquet
bourbon = mass
bout
boutique
boutonniere
bovine
bow
bowel
bowl = heads
bowler = human
bowling = mass
bowtie
box = heads
box_office = heads qualifies
boxer = human
boxers = pl
boxing = mass qualifies
boxset
boy = human
boycott
boyfriend = human
boytoy
bra
brace
bracelet = heads
braces = pl
bracket
brag = rare
braid
brain = qualifies
brake
bralette
bramble
bran = mass
branch
brand = heads
brandy = mass
brass = mass qualifies
brassiere
brat = human
bratwurst
bravery = mass
brawl
brazilian = human
breach
bread = mass qualifies
breadboard
breadth = mass
break = heads
breakdown
breaker
breakfast = mass qualifies
breakout
breakthrough
breakup
breast
breath = mass
breed
breeder = human
breeze
brethren = pl
brew
brewer = human
brewery
bribe
bribery = mass
brick = mass qualifies
bride = human
bridegroom = human
bridesmaid = human
bridezilla
bridge = heads
brie = mass
briefcase
briefing
briefs = pl
brigade
brightness = mass
brimstone = mass
bring = rare
brink
brioche
bris
brisket = mass
brit = human
bro = human
broadband = mass
broadcast
broadcaster = human
broadsword
brocade = mass
broccoli = mass
broker = human
bromance
bronco
bronze = mass qualifies
brooch
brook
broom
broomstick
broth = mass
brother = human title
brother-in-law = human :brothers-in-law
brotherhood
brow
brown = mass
brownie
browser
bruh = human
bruise
brunch = mass
bruschetta
brush = heads
brushfire
brutality = mass
bubbe = human
bubble = qualifies
bubblegum = mass
buck
bucket = heads
buckle
bud
buddhism = mass
buddhist = human
buddy = human
budget = heads qualifies
budgeting = mass
budgie
buffalo = invariable
buffer
buffet
bug
buggy
build = rare
builder = human
building = heads
bulb
bulimia = mass
bulk = mass
bull
bulldog
bulldozer
bullet
bulletin
bullfrog
bullpen
bullshit = mass
bully = human
bullying = mass
bum
bumblebee
bump
bumper
bun
bunch
bundle
bungalow
bunion
bunk
bunker
bunny
burden
bureau
bureaucracy = mass
bureaucrat = human
burger = heads
burglar = human
burglary
burgundy = mass
burial
burka
burlap = mass
burn
burner
burp
burpee
burrito = heads
burro
burrow
bursar
bursary
burst
bus = qualifies
bus_stop = heads qualifies
bush
bushbaby
business = heads mass qualifies
businessman = human :businessmen
businessperson = human
busker = human
bust
bustier
busywork
butcher = human
butler = human
butt
butte
butter = mass qualifies
butterfly
buttermilk = mass
butternut
butterscotch = mass
buttock
button = heads
button-down
buy = rare
buyback
buyer = human
buyout
buzz
buzzard
bylaw
byline
bypass
bystander = human
byte
byway
c-note
c-section
cab
cabana
cabbage = mass qualifies
cabbie = human
cabernet = mass
cabin
cabinet = heads
cable = mass qualifies
cache
cactus = :cacti/cactuses
cadaver
cadenza
cadet = human
cafe = heads
café
cafeteria
caffeine = mass
caftan
cage = heads
caiman
cake = heads mass
calamari = mass
calc = mass
calcium = mass
calculation
calculator
calculus = mass
caldera
calendar
calf = :calves
caliber = mass
calico = mass
caliph
caliphate
call = heads
caller = human
calligraphy = mass
callus
calm = mass
calorie
calypso = mass
calzone
camel = qualifies
camellia
camembert = mass
cameo
camera = heads qualifies
cameraman = human :cameramen
camerawork
cami
camo = mass
camouflage = mass
camp = heads labels
campaign = heads qualifies
campaigner = human
camper = human
campfire
campground
camping = mass qualifies
campus
can = like_modal
can_opener = heads qualifies
canadian = human
canal
canary
cancellation
cancer = mass qualifies
candidacy
candidate = human
candle
candlelight = mass
candour = mass
cane
canister
cannabis = mass
cannoli
cannon
canoe
canon
canopy
cantaloupe
cantata
canvas = mass
canyon
cap = heads
capability = mass
capacitor
capacity
cape = labels
capelet
capital = mass
capitalism = mass
capitalist
capitol
cappuccino = mass
capris
capstone
capsule
capt = abbr only_title sg title uninflected
captain = heads human title
caption
captive
captivity = mass
capture
capybara
car = heads qualifies
car_park = heads qualifies
car_wash = heads qualifies
caracal
caramel = mass qualifies
caravan
caravel
carb
carbon = mass
carbonara = mass
carcinogen
card = heads qualifies
cardamom = mass
cardboard = mass qualifies
cardholder = human
cardigan
cardinal = human
cardio = mass
cardiogram
cardiology = mass
care = heads mass
career = heads qualifies
caregiver = human
caress
caretaker = human
cargo = mass :cargoes/cargos
caribou = invariable
carnation
carnival
carol
carousel
carp = invariable
carpenter = human
carpentry = mass
carpet
carriage
carrier = human
carrot = mass qualifies
carry = rare
carryon
cart = heads
cartel
cartilage = mass
carton = heads
cartoon = qualifies
cartridge
cartwheel
cascade
case = heads
cash = mass qualifies
cashbox
cashew
cashflow
cashier = human
cashmere = mass
casino
casserole = heads
cassowary
cast
castanet
caste
castle = qualifies
casualty
cat = qualifies
catalog
catalogue
catalyst
catamaran
catapult
cataract
catastrophe
catch
catcher = human
category
caterpillar
catfish = invariable
cathedral
catholic = human
catnip = mass
catsuit
cattail
cattle = pl
caucus
cauldron
cauliflower = mass
cause
caution = mass
cavalry = mass
cave = heads qualifies
caveman = human :cavemen
cavern
caviar = mass
cavity
cctv = mass
cd
ceasefire
cedar = mass
ceiling
celebration
celebrity = human qualifies
celery = mass
celibacy = mass
cell
cell_phone = heads qualifies
cellar
cellist = human
cello
cellophane = mass
celluloid = mass
cement = mass
cemetery
censorship = mass
census
cent = unit
center = heads
centime
centimeter
centipede
centre = heads
centrism = mass
century = time
ceo
cereal = mass qualifies
ceremony = heads
certainty = mass
certificate
certification = mass
cervix
cesarean
ceviche = mass
chai = mass
chain = heads
chainsaw
chair = heads
chairman = human :chairmen
chairperson = human
chairwoman = human
chalk = mass
chalkboard
challenge = heads
challenger = human
chalupa
chamber
chameleon
chamomile = mass
champ = human
champagne = mass
champion = heads human
championship = heads
chance = mass
chancellor = human
chandelier
change = heads mass
changeling
channel = heads labels
chant
chaos = mass
chap = human
chapel
chaplain = human
chapter = labels
character
characteristic
characterization = mass
charcoal = mass
chardonnay = mass
charge = mass
chargeback
charger = heads
chariot
charisma = mass
charity = mass qualifies
charm = mass
charnel
chart = heads
charter
chase
chasm
chassis = invariable
chastity = mass
chat
chatroom
chatter = mass
chauffeur = human
cheapskate = human
cheat = human
cheater = human
check = heads
checkers = mass
checklist
checkout
cheddar = mass
cheek
cheekbone
cheer
cheerleader = human
cheerleading = mass
cheese = mass qualifies
cheeseburger
cheesecake = mass
cheetah
chef = heads human title
chem = mass
chemical
chemise
chemist = human
chemistry = mass qualifies
chemotherapy = mass
cherry = mass qualifies
chess = mass qualifies
chest
chestnut = mass
chew
chewing_gum = heads mass qualifies
chianti = mass
chick = human
chickadee
chicken = mass qualifies
chickenpox = mass
chickpea
chief = heads human
chieftain
chihuahua
child = human qualifies :children
childbearing
childbirth = mass
childhood = mass qualifies
childrearing
chili = mass
chill = mass
chiller
chimichanga
chimney
chimp
chimpanzee
chin
china = mass
chinchilla
chinese = mass
chip = heads
chipmunk
chipotle
chipset
chirp
chisel
chive
chlorine = mass
chlorophyll = mass
chocolate = mass qualifies
chocolate_chip = heads qualifies
choice = mass
choir
choke = rare
chokehold
cholesterol = mass
chop
chopstick
chord
chore
choreography = mass
chorizo = mass
chorus
chowder = heads mass
christening
christian = human
christianity = mass
christmas = mass qualifies time
christmas_tree = heads qualifies
chrome = mass
chromebook
chromosome
chronicle
chrysalis
chrysanthemum
chuck = rare
chuckle
chum = human
chunk
church = mass qualifies
churro
chutney = mass
ciabatta
cicada
cider = mass
cigar
cigarette
cinema = mass qualifies
cinephile
cinnamon = mass qualifies
circle
circuit
circulation = mass
circumstance
circus = qualifies
cirrhosis = mass
citadel
citation
citizen = human
citizenry
citizenship = mass
citrus = mass
city = heads qualifies
city_hall = heads qualifies
civet
civics = mass
civilian = human
civilization = mass
claim
clam
clamp
clan
clank
clap
clarification = mass
clarinet
clarinetist = human
clarity = mass
clash
class = collective heads mass qualifies
classic
classification
classmate = human
classroom
classwork
clause
claw
clay = mass
claymation = mass
cleaner = heads human
cleanliness = mass
cleanup
clearance = mass
clementine
clergy = pl
clergyman = human :clergymen
clerk = human
click
clickbait
client = human
cliff
cliffhanger
climate = mass qualifies
climate_change = heads mass qualifies
climax
climb
clinic = heads
clinician = human
clink
clip
cloak
clock = heads
clock-in
clone
close = rare
closeness = mass
closet
closure = mass
clot
cloth = mass
clothes = pl plural_qualifies qualifies
clothier = human
clothing = mass
cloture
cloud = mass
cloudburst
clover = mass
clown = human qualifies
clownfish
club = heads
clubhouse
cluck
clue
cluster
clutch
clutter = mass
clydesdale
co-ed = human
co-founder = human
co-parent = human
coach = heads human title
coal = mass qualifies
coalition
coast
coaster
coastline
coat = heads
coati
cobra
cobweb
cocaine = mass
cock
cockatiel
cockatoo
cockpit
cockroach
cocktail = heads qualifies
cocoa = mass
coconut = mass qualifies
cocoon
cod = invariable mass
code = heads mass
codebase
codec
codeine = mass
codex
codpiece
coffee = mass qualifies
coffee_shop = heads qualifies
coffer
coffin
cofounder = human
cognac = mass
cohabitation = mass
coil
coin
coinage = mass
coincidence
coke = mass
cola = mass
colander
cold = mass
coleslaw = mass
colic = mass
coliseum
collaboration = mass
collapse
collar
collateral = mass
colleague = human
collection = heads
collective = rare
collector = heads human
college = heads mass qualifies
collie
collision
colloquium
collusion = mass
cologne = mass
colombian = human
colon
colonel = human title
colonization = mass
colonnade
colony = heads
color = mass
colour = mass
colt
column
columnist = human
coma
comb
combat = mass
combination
combine = rare
combo
combustion = mass
come = rare
comeback
comedian = human
comedy = mass qualifies
comet
comfort = mass
comic
comic_book = heads qualifies
command = mass
commander = human
commencement
comment
commentary = mass
commentator = human
commerce = mass
commercial = heads
commission
commissioner = human
commitment = mass
committee = collective heads
commodity
commonwealth
communication = mass
communion = mass
communism = mass
communist = human
community = qualifies
commute
commuter = human
companion = human
companionship = mass
company = collective heads qualifies
comparison = mass
compartment
compass
compassion = mass
compatibility = mass
compensation = mass
competence = mass
competition = heads mass
competitiveness = mass
competitor = human
compilation
complaint
complement
completion = mass
complex
complexity = mass
compliance = mass
complication
compliment
component
composer = human
composite
composition = mass
compost = mass
compound
comprehension = mass
compression = mass
compromise
comptroller = human
computer = qualifies
comrade = human
con
concealer = mass
concentration = mass
concept
conception = mass
concern = mass
concert = heads qualifies
concession
concierge = human
conclusion
concourse
concrete = mass
concussion = mass
condemnation = mass
condensation = mass
condiment
condition
conditioner = mass
condolences = pl
condom
condor
conduct = mass
conductor = human
cone = heads
confederation
conference = heads
confession
confetti = mass
confidence = mass
confidentiality = mass
configuration
confinement = mass
confirmation = mass
conflict = mass
confrontation = mass
confusion = mass
conga
congestion = mass
conglomerate
congrats = pl
congratulations = pl
congregation
congress = mass
congressman = human :congressmen
congressperson
conifer
conjugation
conjunction
conjunctivitis = mass
connection
connectivity = mass
connector
conquest
conscience = mass
consciousness = mass
consensus = mass
consent = mass
consequence
conservation = mass
conservatism = mass
conservative = human
consideration
consistency = mass
consolation = mass
console = heads
consolidation = mass
consonant
consortium
conspiracy = mass
constable = human
constant
constituency
constituent = human
constitution
constraint
construct
construction = mass
consul = human
consulate
consultancy
consultant = human
consultation = mass
consumer = human
consumption = mass
contact = mass
container
containment = mass
contamination = mass
contemporary
contempt = mass
contender = human
content = mass
contention = mass
contest = heads
contestant = human
context = mass
continent
contingency
continuation
continuity = mass
continuum
contraceptive
contract = heads
contraction
contractor = human
contradiction
contrast = mass
contribution
contributor = human
control = heads mass
controller = human
controversy = mass
contusion
convenience = mass
convention = heads
convergence = mass
conversation = mass
conversion
convert = rare
converter
convertible
convict = human
conviction
convoy
coo
cook = human
cookie = heads qualifies
cooking = mass
cool = mass rare
cooler
coop
cooper
cooperation = mass
coordinate
coordination = mass
coordinator = human
cop = human
copper = mass qualifies
copperhead
coprocessor
copy
copyeditor = human
copyright = mass
coral = mass
cord
corduroy = mass
core
coriander = mass
cork = mass
corkscrew
cormorant
corn = mass qualifies
cornbread = mass
corndog
cornea
corner = qualifies
cornerback = human
cornet
cornflake
coronation
coroner = human
corporal = human
corporation
corps = invariable
corpse
corpus = :corpora
correction
correlation = mass
correspondence = mass
correspondent = human
corridor
corrosion = mass
corruption = mass
corsage
corset
cortex
cortisone = mass
cosmetics = pl
cosmos
cosplay = mass
cossack
cost
costume = heads
cot
cottage
cotton = mass qualifies
cotton_candy = heads mass qualifies
cottontail
cottonwood
couch
cougar
cough
council = collective heads
councillor = human
councilman = human
councilmember = human
councilwoman = human
counsel = mass
counseling = mass
counsellor = human
counselor = human
count = title
countdown
counter = heads
counterfeiter = human
counterpart = human
counterpoint = mass
countess = human
country = qualifies
countryside = mass
county = qualifies
coup
couple = collective
coupon = heads
courage = mass
courier = human
course = heads
coursebook
courseware
coursework = mass
court = heads mass qualifies
courtesy = mass
courthouse
courting = mass
courtroom
courtship
courtyard
couscous = mass
cousin = human title
couture = mass
couturier = human
cove
covenant
cover = heads mass
coverage = mass
coverall
covid = mass
cow = qualifies
coward = human
cowardice = mass
cowbell
cowboy = human qualifies
cowgirl = human
coworker = human
coyote
cpa
cpr = mass
cpu
crab
crack
crackdown
cracker
crackle
cradle
craft
crag
cranberry
crane
crank
crap = mass
crash = heads
crate
crater
crawl
crayfish = invariable
crayon
cream = heads mass qualifies
cream_cheese = heads mass qualifies
crease
creation = mass
creativity = mass
creator = human
creature
credentials = pl
credibility = mass
credit = mass qualifies
credit_card = heads qualifies
creditor = human
creed
creek
creep
creeper
creepiness = mass
crematorium
crepe
crescent
crest
crevasse
crew = collective heads
crewman = human :crewmen
crewneck
crib
cricket = mass qualifies
crime = mass qualifies
criminal = human
crimson = mass
cringe = rare
crinoline
crisis = heads :crises
crisp
criterion = :criteria
critic = human
criticism = mass
critique
croak
crockery = mass
crocodile
crocus
croissant
crook = human
crop
croquet = mass
cross
crossbar
crossbow
crossing = heads
crossover
crossroads = invariable
crossword
crouton
crow
crowbar
crowd = collective
crown
cruelty = mass
cruise
cruise_ship = heads qualifies
cruiser
crumb
crumpet
crunch
crusade
crush
crust = mass
crustacean
crutch
cry
cryptid
crypto = mass
cryptography = mass
crystal = mass qualifies
cub
cuban = human
cube
cuckoo
cucumber = mass
cuddle
cue
cuff
cufflink
cuisine = mass
cul-de-sac
cult
cultist
cultivation = mass
culture = mass
cumbia = mass
cumin = mass
cunt = human
cup = heads
cupboard
cupcake = heads
cupid
curator = human
curb
cure
curiosity = mass
curl
currency = mass
current
curriculum = :curricula/curriculums
curry = heads mass
curse
curtain
curve
curveball
cushion
custard = mass
custodian = human
custody = mass
custom = mass
customer = human qualifies
customer_service = heads mass qualifies
customs = pl plural_qualifies qualifies
cut = heads
cutie = human
cutlery = mass
cutlet
cutter
cuttlefish
cv
cyberattack
cyberbullying = mass
cybercrime = mass
cybercriminal = human
cybernetics = mass
cycle
cycling = mass qualifies
cyclist = human
cyclone
cygnet
cylinder
cymbal
cypress
czarina
czech = mass :czechs
dab = rare
dachshund
dad = human kin
dada = human
daddy = human kin
daddy-o = human
daffodil
dagger
dahlia
daily = rare
daiquiri
dairy = mass qualifies
daisy
dalliance
dalmatian
dam
damage = heads mass
damask = mass
dame = human title
damp = mass rare
dance = mass qualifies
dancer = human
dancing = mass
dandelion
dandruff = mass
dane = human
danger = mass
danish = mass
dare = rare
daredevil = human
dark = mass
darkness = mass
darling = human
dart
darts = mass
dash
dashboard
data = mass pl qualifies
database
datacenter
date = heads
daughter = human
daughter-in-law = human :daughters-in-law
dawn = mass
day = heads time
daydream
daylight = mass
daytime = mass
daytrip
daytripper = human
deadlift
deadline
deal = heads
dealer = heads human
dealership
dean = human
dear = human
death = mass qualifies
deathbed
deathtrap
debate = heads mass
debit
debrief
debris = mass
debt = heads mass
debugging = mass
debut
decade = time
decaf = mass
decapitation = mass
decay = mass
december = mass time
decency = mass
deception = mass
decision
deck
declaration
decline
decongestant
decor = mass
decoration
decrease
decree
dedication = mass
deduction
deed
deep = rare
deer = invariable
default = mass
defeat = mass
defect
defendant = human
defender = human
defiance = mass
deficiency
deficit
definition
defrag
degradation = mass
degree = unit
dehydration = mass
deity
déjà_vu = mass
delay = heads
delegate = human
delegation
deli
delight = mass
delivery = heads
deliveryman = human
dell
delta
demand = mass
dementia = mass
demerit
demise
demo
democracy = mass
democrat = human
demolition = mass
demon
demonology = mass
demonstration
den
dengue = mass
denial = mass
denim = mass qualifies
denominator
density = mass
dent
dentist = human
dentistry = mass
denture
deodorant = mass
department = heads
department_store = heads qualifies
departure
dependence = mass
dependency
depiction
deployment = mass
deportation = mass
deposit
deposition
depot
depression = mass
deprivation = mass
depth = mass
deputy = human
derby
derecho
derivative
dermatitis = mass
dermatology = mass
descendant = human
descendent = human
descent
description
desert = qualifies
design = heads mass qualifies
designation
designer = heads human
desire = mass
desk = heads qualifies
desktop
despair = mass
desperation = mass
dessert = mass
destination
destiny = mass
destroyer = human
destruction = mass
detachment = mass
detail = mass
detection = mass
detective = human title
detector = heads
detention = mass
detergent = mass
deterioration = mass
determination = mass
dev = human
devaluation
developer = human
development = mass
device = heads
devil = human
devops = mass
devotion = mass
dew = mass
dewdrop
diabetes = mass
diadem
diagnosis = :diagnoses
diagram
dial
dialect
dialogue = mass
diameter
diamond = mass qualifies
diary
dice = invariable | pl
dick
dictator = human
dictatorship
dictionary
didgeridoo
die = :dice
diesel = mass
diet = heads
dietician = human
difference
differentiation = mass
difficulty = mass
dig
digest
digit
dignitary = human
dignity = mass
dilemma
diligence = mass
dill = mass
dime
dimension
dimple
dimwit = human
dinar
diner = human
dinero = mass
dinghy
dingo = :dingoes/dingos
dining_room = heads qualifies
dinner = heads mass qualifies
dinosaur = qualifies
diocese
diode
dioxide = mass
dip
diphtheria = mass
diploma
diplomacy = mass
diplomat = human
direction = mass
directive
director = heads human
directorate
directory
dirham
dirndl
dirt = mass
disability = mass
disadvantage
disagreement = mass
disappearance
disappointment = mass
disaster = heads mass
disbelief = mass
disbursement
disc
discard = rare
discharge
disciple = human
discipline = mass
disclaimer
disclosure = mass
disco = mass qualifies
discomfort = mass
discord = mass
discount = heads
discourse = mass
discovery
discretion = mass
discrimination = mass
discussion = mass
disease = heads mass
disgrace = mass
disguise
disgust = mass
dish = heads
dishwasher = human
disinformation = mass
disk
diskette
dislike
dismay = mass
dismemberment = mass
dismissal = mass
disorder = mass
disparity
dispatch
dispatcher = human
dispenser = heads
displacement = mass
display = heads
disposable = rare
disposal = mass
disposition
dispute
disregard = mass
disrespect = mass
disruption = mass
dissection
dissent = mass
dissertation
dissolution = mass
distance = mass
distillery
distinction
distortion = mass
distraction = mass
distress = mass
distribution = mass
distributor = human
district
disturbance = mass
ditch
ditty
diva = human
dive
diver = human
diversion
diversity = mass
divide
dividend
divinity = mass
division
divorce
divorcee = human
diy
dizziness = mass
dj = human
djinn
dm
dna = mass
do-over
doc = human
dock
doctor = heads human title
doctrine = mass
docudrama
document
documentary = heads
documentation = mass
dodge
dodgeball = mass
dodger
dodo
doe = sg uninflected
dog = qualifies
doggie
doggo
doggy
doghouse
dogsitter = human
dogwood
doll
dollar = unit
dolly
dolphin = qualifies
domain
dome
dominance = mass
domination = mass
dominion = mass
domino = :dominoes/dominos
donation
donkey = qualifies
donor = human
donut
doo-wop = mass
doodle
doom = mass
doomscrolling = mass
door = heads qualifies
doorbell
doorknob
doormat
doorstep
doorway
dork = human
dorm
dormouse
dosage
dose
dot
double
doubleheader
doublet
doubloon
doubt = mass
douchebag = human
dough = mass
doughnut
dove
downbeat
downdraft
downfall
download
downside
downtime = mass
downturn
dozen
dr = abbr only_title sg title uninflected
drachma
draft
drag
dragon = qualifies
dragonfly
drain
drainage = mass
drake
drama = heads mass
dramedy
drape
draw
drawbridge
drawer
drawing = mass
drawstring
dread = mass
dream = qualifies
dreamer = human
dregs = pl
dress = heads
dresser
dressing = mass
dressmaker = human
dribble
drift
driftwood = mass
drill = heads
drink = heads mass
drinker = human
drinks = pl plural_qualifies qualifies
drip
drive = heads
drive-thru
driver = heads human
driveway
drizzle = mass
drone
drool = mass
drop = heads
dropdown
dropout
drought = mass
drudgery = mass
drug = qualifies
drum
drumbeat
drummer = human
drumroll
drumstick
drunk = rare
dryer
dub = rare
ducat
duchess = human title
duchy
duck = mass qualifies
duckling
duct
dude = human
duel
duet
duffel
duffle
dugong
duke = human title
dukedom
dumbbell
dummy
dump
dumpling = heads
dunce = human
dune
dungeon
dunk
duo
duplicate
durability = mass
duration
dusk = mass
dust = mass
dustbowl
dustpan
dutch = mass
duty = mass
duvet
dvd
dwarf = human :dwarves/dwarfs
dweller = human
dwelling
dybbuk
dye = mass
dynamic = rare
dynamite = mass
dynasty
dysentery = mass
dysfunction = mass
dyslexia = mass
e-book
e-mail
e-reader
eagle
eaglet
ear
earbud
eardrum
earl
earlobe
earmuff
earner
earnings = pl
earphone
earpiece
earring = heads
earth = mass qualifies
earthquake
earthworm
earwax = mass
earwig
ease = mass
easel
east = mass
easter = mass qualifies time
eater = human
ebony = mass
ebook
eccentric = rare
echidna
echo = :echoes
eclair
eclipse
ecology = mass
econ = mass
economics = mass
economist = human
economy = qualifies
ecosystem
ecstasy = mass
eczema = mass
edamame = mass
edge
edit
edition
editor = human
editor-in-chief = human
editorial
education = mass qualifies
educationalist = human
educator = human
eel
eeriness = mass
effect = heads
effectiveness = mass
efficacy = mass
efficiency = mass
effigy
effort = mass
egg = mass qualifies
egghead = human
eggnog = mass
ego
egret
egyptian = human
egyptology = mass
eighth-grader = human
ekg
elbow
elder = human
election = qualifies
elector = human
electorate
electrician = human
electricity = mass
electron
electronica = mass
electronics = mass
elegance = mass
element
elephant = qualifies
elevation
elevator
elf = :elves
eligibility = mass
elimination = mass
elite
elk = invariable
elm
elopement
email
embarrassment = mass
embassy
embezzler = human
emblem
embolism
embrace
emerald
emergence = mass
emergency = qualifies
emigrant = human
emirate
emission
emoji
emoticon
emotion = mass
empanada
empathy = mass
emperor = human title
emphasis = mass :emphases
emphysema = mass
empire = heads
employee = heads human
employer = human
employment = mass
empowerment = mass
empress = human
empty = rare
emt = human
emu
emulator
enchantment = mass
enchilada
enclosure = heads
encore
encounter
encouragement = mass
encryption = mass
encyclopedia
end
endearment = mass
endeavor
endeavour
ending
endocrinologist = human
endorsement
endoscopy
endowment
endurance = mass
endzone
enema
enemy = human
energy = mass qualifies
enforcement = mass
engagement = mass
engine = heads qualifies
engineer = heads human
engineering = mass
english = mass
englishman = human :englishmen
enhancement
enjoyment = mass
enlightenment = mass
enquiry
enrichment = mass
enrollment = mass
ensemble
enterprise = mass
entertainer = human
entertainment = mass
enthusiasm = mass
enthusiast = human
entirety
entitlement = mass
entity
entomologist = human
entrance = heads
entree
entrepreneur = human
entrepreneurship = mass
entry
envelope
environment
envoy = human
envy = mass
enzyme
eon
epaulet
epic
epidemic
epidemiologist = human
epidural
epilepsy = mass
epipen
episode = labels
equality = mass
equation
equilibrium = mass
equine
equipment = heads mass
equity = mass
equivalent
era
eraser
erection
ermine
erosion = mass
error = heads mass
eruption = heads
escape = heads
escarpment
escort
escrow
espionage = mass
espresso = mass
essay
essence = mass
essential
establishment
estate = heads
esteem = mass
estimate
estimation = mass
estrogen = mass
estuary
eternity = mass
etf
ethanol = mass
ethic
ethics = mass
ethnicity = mass
etiquette = mass
etude
euphonium
euphoria = mass
euro = unit
european = human
evacuation
evaluation
evaporation = mass
evasion = mass
eve
evening = qualifies time
event = heads
everglade
eviction
evidence = mass
evil = mass
evolution = mass
ewe
ex = human
ex-fiance
ex-husband
exabyte
exam = heads qualifies
examination
examiner = human
example
excavation
excellence = mass
exception
excerpt
excess = mass
exchange
excitement = mass
exclusion = mass
excuse
exec = human
execution = mass
executioner
executive = human
exemption
exercise = mass
exhaust = mass
exhaustion = mass
exhibit = heads
exhibition = heads
exile = mass
existence = mass
exit = heads
exodus
exorcism
expansion = mass
expectancy
expectation
expedition
expenditure = mass
expense = mass
experience = mass
experiment = heads
experimentation = mass
expert = heads human
expertise = mass
expiration = mass
explanation
exploit
exploitation = mass
exploration = mass
explorer = human
explosion = heads
explosive
expo
exponent
export
exposure = mass
expression
expulsion = mass
exsanguination = mass
extension
extent
exterior
exterminator = human
extinction = mass
extra
extract
extraction = mass
extreme = rare
extremism = mass
extremist = human
eye = qualifies
eyeball
eyebrow
eyedrop
eyelash
eyelid
eyeliner = mass
eyewear = mass
fable
fabric = mass
fabrication = mass
facade
face
facility
fact
faction
factor
factory = heads qualifies
faculty
fade = rare
fail = rare
failure = heads mass
fair = heads
fairness = mass
fairy = human qualifies
fairy_tale = heads qualifies
faith = mass
faithfulness = mass
fajita
fake
falafel = mass
falcon
fall = time
fallout = mass
fam = human
fame = mass
family = collective qualifies
famine = mass
fan = heads human
fanfare
fang
fantasy = mass qualifies
faq
fare
farm = heads qualifies
farmer = heads human
farmhand = human
farmhouse
farming = mass
fart
farthing
fascination = mass
fascism = mass
fascist
fashion = mass qualifies
fast_food = heads mass qualifies
fastball
fat = mass
fatality
fate = mass
father = human kin title
father-in-law = human :fathers-in-law
fatherhood = mass
fatigue = mass
fault
fauna = mass
favor = mass
favorite
favour = mass
favourite
fawn
fax
fear = mass
feasibility = mass
feast
feat
feather
feature
featurette
february = mass time
federalism = mass
federalist = human
federation
fedora
fee = heads
feed = mass
feedback = mass
feeder
feel = rare
feeling = mass
feline
fella = human
fellow = human
fellowship
felony
female
feminism = mass
feminist = human
femur
fence
fencer = human
fencing = mass
fender
feng_shui = mass
fennec
fennel = mass
fentanyl = mass
fern
ferret
ferris_wheel = heads qualifies
ferry
fertility = mass
fertilizer = mass
festival = heads
festivity
feta = mass
fetch = rare
fetish
fettuccine = mass
fetus
feud
fever = heads mass
fiance = human
fiancé = human
fiancee = human
fiancée = human
fiber = mass
fibre = mass
fibromyalgia = mass
fibula
fiction = mass
fiddle
fiddler = human
fidelity = mass
fief
fiefdom
field = heads
fiend
fifth-grader = human
fig
fight = heads mass
fighter = heads human
figure = heads
file = heads
filet
filipino = human
fill
fillet
filly
film = heads mass qualifies
filmgoer
filmmaker = human
filmmaking = mass
filter
filth = mass
fin
final = heads
finale
finalist = human
finance = mass
financier = human
financing = mass
finch
find = rare
finding
fine
finger
fingernail
fingerprint
fingertip
finish
finnish = mass
fintech = mass
fir = mass
fire = heads mass qualifies
fire_alarm = heads qualifies
fire_department = heads qualifies
fire_engine = heads qualifies
fire_truck = heads qualifies
firearm
firefighter = human
firefly
fireman = human :firemen
fireplace
firestorm
firewall
firewood = mass
firework
firm
first-grader = human
first_aid = heads mass qualifies
firstborn = human
fish = invariable mass qualifies
fishbowl
fisher
fisherman = human :fishermen
fishery
fishing = mass qualifies
fist
fit
fitness = mass qualifies
fix
fixture
flag
flagship
flair = mass
flame
flamingo = :flamingos/flamingoes
flan
flank
flannel = mass
flap
flapjack
flapper
flare
flash
flashback
flashdrive
flask
flat
flatbread
flatscreen
flattery = mass
flautist = human
flavor = heads mass
flavour = heads mass
flaw
flea
flea_market = heads qualifies
fleece = mass
fleet
flesh = mass
flexibility = mass
flick
flight = heads labels mass qualifies
flinch = rare
fling = rare
flint = mass
flintlock
flip
flipflop
flipper
flirt
flirtation
float
flock
flood
floodplain
floor = heads qualifies
flop
flora = mass
florin
florist = human
floss = mass
flour = mass
flow
flower = qualifies
flu = mass qualifies
fluctuation
fluff = mass
fluid = mass
flunky
flurry
flush
flute
flutist = human
flutter = rare
flux = mass
fly
flyer
foal
foam = mass
focaccia
focus = mass
foe = human
fog = mass
foil = mass
fold
folder
foliage = mass
folk = pl qualifies
folklore = mass
folks = human pl
follower = human
fomo = mass
fondue = mass
font
food = heads mass qualifies
foodie = human
fool = human
foot = qualifies unit :feet
footage = mass
football = mass qualifies
footballer = human
footprint
footstep
footwear = mass
forbear = human
force = mass
ford
forearm
forecast = heads
foreclosure = mass
forefront
forehead
foreigner = human
foreman = human :foremen
foremother = human
forepaw
foresight = mass
forest = qualifies
forester = human
forestry = mass
forex
forge
forgery = mass
forgiveness = mass
fork
forklift
form
formal = rare
formalwear = mass
format
formation
formula = :formulas/formulae
formulation
fort = labels
fortress
fortune = mass
fortune_cookie = heads qualifies
forum
fossil
foundation
founder = human
foundry
fountain = heads
four-by-four
fourth-grader = human
fox = qualifies
foxglove
fraction
fracture
fragment
fragrance = mass
frame = heads
framework
franc
franchise
frankfurter
frappe
frappuccino
fraternity
fraud = heads mass
fraudster = human
freak = human
freakshow
freckle
free_will = heads mass qualifies
freebie
freedom = mass
freelancer = human
freelancing = mass
freeloader = human
freeware = mass
freeze
freezer
freight = mass
french = mass
frenchman = human :frenchmen
frenzy
frequency = mass
freshwater = mass
fretboard
friction = mass
friday = mass time weekday
fridge
friend = human
friendship = mass
fringe
frisbee = mass
frittata
fritter
frog = qualifies
frond
front
frontier
frontrunner = human
frontwoman = human
frost = mass
frostbite = mass
frostiness = mass
frosting = mass
frown
frugality = mass
fruit = mass qualifies
frustration = mass
fry
fuchsia
fuck
fucker = human
fudge = mass
fuel = mass qualifies
fugitive
fugue
fulfillment = mass
fumble
fun = mass
function
functionality = mass
fund = heads
fundamental
funding = mass
fundraiser
fundraising = mass
funeral = qualifies
fungus = mass :fungi/funguses
funicular
funk = mass
funnel
fur = mass qualifies
furball
furnace
furniture = mass
fury = mass
fuse
fusion = mass
fuss = mass
futon
futsal = mass
future
gadget
gadgetry = mass
gag
gain
gal = human
gala
galaxy
gale
gallbladder
gallery
galley
gallon
gallop
gallows = pl
gallstone
galosh
gamble
gambling = mass
game = heads qualifies
game_show = heads qualifies
gamepad
gameplan
gameplay = mass
gamer = human
gaming = mass
gamma
ganache
gang = heads
gangrene = mass
gangster = human
gangway
gap
garage = qualifies
garage_sale = heads qualifies
garbage = mass
garbage_can = heads qualifies
garden = heads qualifies
gardener = human
gardenia
gardening = mass
gargoyle
garland
garlic = mass qualifies
garment
garnish
garrison
gas = mass qualifies
gas_station = heads qualifies
gash
gasp
gastritis = mass
gastroenterologist = human
gastronomy = mass
gate = heads labels
gateway
gathering
gauge
gauntlet
gay = rare
gaze
gazebo
gazelle
gazette
gazillionaire = human
gazpacho = mass
gear = heads mass
gecko
geek = human
geezer = human
gel = mass
gelato = mass
gelding
gem
gender = mass
gene
general = human title
generation
generator
generosity = mass
genesis
genetics = mass
genie = human
genius = human
genocide = mass
genome
genre
gentleman = human :gentlemen
genus = :genera
geography = mass
geology = mass
geometry = mass
geranium
gerbil
german = human mass
gesture
get = rare
getaway
geyser
gherkin
ghetto
ghost = human qualifies
ghostbuster
giant = human
gibberish = mass
gibbon
gif
gift = heads qualifies
gift_card = heads qualifies
gig
gigabit
gigabyte
giggle
gill
gimmick
gin = mass
ginger = mass qualifies
gingerbread = mass
gingivitis = mass
giraffe = qualifies
girdle
girl = human
girlfriend = human
girlhood
girlie
give = rare
giveaway
gizmo
glacier
gladiator = human
glam = mass
glamour = mass
glance
gland
glare
glasnost = mass
glass = heads mass qualifies
glasses = pl
glaucoma = mass
glaze
glazier = human
glee = mass
glen
glide
glider
glimpse
glitch
glitter = mass
globalism = mass
globalist = human
globalization = mass
globe
glockenspiel
glory = mass
gloss = mass
glossary
glove = heads
glow
glucose = mass
glue = mass
gluten = mass
gluttony = mass
gnat
gnaw = rare
gnocchi = mass
gnome = human
gnu
go = rare :goes
go-getter = human
go-kart
goal
goalie = human
goalkeeper = human
goalmouth
goaltender = human
goat = qualifies
goatee
goblet
goblin = human
god = human kin
goddad = human
goddess = human
godfather = human
godmom = human
godmother = human
goggles = pl
gold = mass qualifies
gold_medal = heads qualifies
goldendoodle
goldenrod
goldfinch
goldfish = invariable
golem
golf = mass qualifies
golfer = human
gondola
gong
gonorrhea = mass
goo = mass
good = mass
goodies = pl
goodness = mass
goods = pl
goodwill = mass
goose = :geese
gooseberry
gopher
gore = mass
gorefest
gorge
gorgon
gorgonzola = mass
gorilla = qualifies
gospel = mass
gossip = mass
gouda = mass
goulash = mass
governance = mass
government = collective mass qualifies
governor = human title
governorship
gown
gps
grab
grace = mass
grad = human
grade
gradebook
gradient
graduate = human
graduation = mass
graffiti = mass
graft
grail
grain = mass
gram
gramma = human
grammar = mass
gramps = human
grampy = human
gran = human
grandad = human kin
grandchild = human :grandchildren
granddad = human kin
granddaddy = human
granddaughter = human
grandfather = human kin
grandma = human kin title
grandmother = human kin
grandpa = human kin title
grandparent = human
grandparenthood
grandsire = human
grandson = human
granite = mass qualifies
granny = human kin title
granola = mass
grant
grape = mass qualifies
grapefruit = mass
graph
graphic = rare
grasp
grass = mass
grasshopper
grate
grater
gratitude = mass
grave
gravel = mass
graverobber
graveyard = heads qualifies
gravity = mass
gravy = mass
grease = mass
great = rare
great-grandad = human
great-grandkid = human
great-granny = human
greatness = mass
greed = mass
greek = human mass
green = mass
greenhouse
greeter = human
greeting
grenade
grey = mass
greyhound
grid
griddle
gridlock = mass
grief = mass
griffin
grill
grimace
grime = mass
grimoire
grin
grind
grip
grit = mass
grizzly
groan
grocer = human
groceries = pl
grocery = qualifies
grocery_store = heads qualifies
groin
groom = human
groomer = human
groove
grotto
ground = mass qualifies
groundwater = mass
group = heads qualifies
grouper
grouse = invariable
grout = mass
grove
grower = human
growl
growth = mass
grub = mass
grunt
guac = mass
guacamole = mass
guarantee
guard = heads human
guardian = human
guardianship
guava
guess
guest = human
gui
guidance = mass
guide = heads
guideline
guild
guilder
guillotine
guilt = mass
guinea
guinea_pig = heads qualifies
guise
guitar = qualifies
guitarist = human
gulch
gulf
gull
gully
gulp
gum = mass
gumball
gumbo = mass
gumdrop
gun = heads qualifies
gunfire = mass
gunk = mass
gunpowder = mass
gunshot
guppy
gurney
guru = human
gut
guy = human
gym = qualifies
gymnast = human
gymnastics = mass
gyoza
gyro
habanero
haberdasher = human
haberdashery = mass
habit
habitat = heads mass
hack
hackathon
hacker = human
hacksaw
haddock = invariable
haiku
hail = mass
hailstorm
hair = mass qualifies
hair_dryer = heads qualifies
hairball
hairbrush
haircut
hairdresser = human
hairdryer
hairstylist = human
halberd
half = :halves
half-sib = human
halfback = human
halfpipe
halftime = mass
halibut = mass
hall = heads
halloumi = mass
halloween = mass qualifies time
hallway
halo
halt
halter
ham = mass qualifies
hamburger
hamlet
hammer
hammerhead
hammock
hamster = qualifies
hand = qualifies
hand-me-down
handbag
handball = mass
handbook = heads
handcuff
handful
handicap
handle = heads
handler = human
handout
handset
handstand
handwriting = mass
hang = rare
hanger
hangman
hangnail
hangout
hangover
hanukkah = mass
happiness = mass
harassment = mass
harbor
harbour
hardliner = human
hardship = mass
hardware = mass
hare
harm = mass
harmonica
harmony = mass
harness
harp
harpist = human
harpoon
harpy
harvest
hash = mass
hashbrown
hashtag
hassle
hat = heads
hatch
hatchback
hatchet
hatchling
hate = mass
hater = human
hatred = mass
hatter = human
haul
haunt
haunting
haven
havoc = mass
hawaiian = human
hawk
hay = mass
hazard
haze = mass
hazel
hazelnut
hazing = mass
head = qualifies
headache
headbanger = human
headboard
headdress
header
headhunter = human
headland
headlight
headline
headmaster = human
headphone
headpiece
headquarters = invariable
headset
headwear
headwind
healer = human
health = mass qualifies
health_care = heads mass qualifies
healthcare = mass
heap
hearing
heart = qualifies
heart_attack = heads qualifies
heartbeat
heartburn = mass
heartsickness = mass
heat = mass qualifies
heater
heath
heather = mass
heating = mass
heatwave
heaven = mass
heavy = rare
heavyweight = human
hebrew = mass
hectare
hedge
hedgehog
heel
height
heir = human
heiress = human
heirloom
helicopter
helium = mass
hell = mass
hellhole
hellscape
helm
helmet = heads
help = mass
helper = human
helpmate = human
hemisphere
hemlock
hemp = mass
hen
henhouse
henley
hepatitis = mass
herald
heraldry = mass
herb
herd
herder = human
heretic
heritage = mass
hermit = human
hero = heads human :heroes
heroin = mass
heroine = human
heron
herring
herringbone = mass
hesitation = mass
hexagon
hi-fi
hi-hat
hiatus
hibiscus
hiccup
hickory
hide = rare
hideout
hierarchy
high = rare
high-roller = human
high-schooler = human
high_school = heads qualifies
higher-up = human
highland
highlight = heads
highlighter
highway = qualifies
hijinks = pl
hike
hiker = human
hiking = mass qualifies
hill
hilltop
hindi = mass
hindsight = mass
hindu = human
hinduism = mass
hinge
hint
hip
hip-hop = mass
hip_hop = heads mass qualifies
hiphop = mass
hippie = human
hippo
hippopotamus = :hippopotamuses/hippopotami
hipster = human
hire = rare
hiree = human
hireling = human
hiring = mass
hiss
historian = human
history = heads mass qualifies
hit
hitch
hitter = human
hiv = mass
hive
hoax
hobble = rare
hobby
hobgoblin
hockey = mass qualifies
hoe
hog
hogwash = mass
hold
holder = heads human
holding
hole = heads
holiday = heads mass qualifies
holiness = mass
holly = mass
holocaust
homage = mass
home = mass qualifies
homebody = human
homecoming
homeland
homelessness = mass
homelife
homeowner = human
homepage
homerun
homeschooler = human
homeschooling = mass
homestead
homesteader
hometown
homework = mass
homicide = mass
homie = human
homosexuality = mass
homunculus
honcho = human
honesty = mass
honey = human mass qualifies
honeybee
honeybunch
honeycomb
honeydew
honeymoon
honeysuckle
honk
honor = mass
honorarium
honour = mass
hood
hoodie = heads
hoof = :hooves/hoofs
hook
hooker = human
hoop
hoot
hop
hope = mass
hopelessness = mass
hoplite
hopscotch = mass
horizon
hormone
horn
hornet
horror = mass qualifies
horse = qualifies
horsefly
horsepower = mass
horseradish = mass
horseshoe
horsey
hose
hosiery
hospital = qualifies
hospitality = mass
host = human
hostage = human
hostel
hostess = human
hostility = mass
hostname
hot_dog = heads qualifies
hot_tub = heads qualifies
hotdog
hotel = labels qualifies
hotelier = human
hotkey
hottie = human
hound
houndstooth = mass
hour = heads time
hourglass
house = heads qualifies
housecoat
housefly
household
housekeeper = human
housekeeping = mass
housemother = human
housewife = human :housewives
housing = mass
hovercraft = invariable
howl
http
hub
hubby = human
huddle = rare
hue
hug
hulk
hull
hum
human = human
humanity = mass
humidity = mass
humiliation = mass
humility = mass
hummingbird
hummus = mass
humor = mass
humour = mass
humpback
hundred
hungarian = human
hunger = mass
hunk = human
hunt = heads
hunter = heads human
hunting = mass
hurdle
hurdler = human
hurricane = labels
hurry = rare
hurt = mass
husband = human
hush = rare
hushpuppy
husky
hustle
hut
hutch
hyacinth
hybrid
hydra
hydrangea
hydrogen = mass
hyena
hygiene = mass
hygienist = human
hymn
hymnal
hype = mass
hyperinflation = mass
hypertension = mass
hypocrisy = mass
hypocrite = human
hypotenuse
hypothermia = mass
hypothesis = :hypotheses
hysterectomy
hysteria = mass
ibex
ibis
ice = heads mass qualifies
ice_cream = heads mass qualifies
ice_cube = heads qualifies
ice_hockey = heads mass qualifies
iceberg
icecap
icicle
icing = mass
icon = human
icu
id
idea
ideal
identification = mass
identity = mass
ideologue
ideology = mass
idiot = human
idol = human
igloo = qualifies
ignition = mass
ignorance = mass
iguana
illness = mass
illusion
illustration
illustrator = human
image
imagery = mass
imagination = mass
imbalance = mass
imitation = mass
immersion = mass
immigrant = human
immigration = mass
immortal = rare
immortality = mass
immunity = mass
immunization = mass
immunologist = human
impact
impairment
impala
impeachment = mass
imperialism = mass
implant
implementation = mass
implication
import
importance = mass
imposter = human
impression
imprisonment = mass
improvement = mass
impulse
in-law = human
inability = mass
inaugural
inauguration = mass
inbox
incantation
incarnation
incentive
inception
inch = unit
incidence = mass
incident
incision
inclusion = mass
income = mass qualifies
income_tax = heads mass qualifies
incompetence = mass
inconvenience
increase
incubator
independence = mass
index = :indexes/indices
indian = human
indication
indicator
indictment
indie = mass rare
indigestion = mass
indigo = mass
individual = human
induction = mass
industry = heads mass
inequality = mass
infancy = mass
infant = human
infantry = mass
infection = heads mass
infertility = mass
infield
infinity = mass
inflammation = mass
inflation = mass
influence = mass
influencer = human
influenza = mass
influx
info = mass
infomercial
information = mass
infrastructure = mass
infringement = mass
infusion
ingenuity = mass
ingot
ingredient
inhabitant = human
inheritance = mass
inhibitor
initial
initiation = mass
initiative
injection
injunction
injury = heads mass
injustice = mass
ink = mass
inkjet
inkling
inkwell
inlaw = human
inlet
inmate = human
inn
inning
innkeeper = human
innocence = mass
innocent = rare
innovation = mass
inpatient = human
input = mass
inquiry
insanity = mass
inscription
inseam
insect
insecurity = mass
insert
insider = human
insight = mass
insistence = mass
insole
insolvency = mass
insomnia = mass
inspection = heads
inspector = heads human title
inspiration = mass
instability = mass
installation
installer = human
installment
instance
instant
instinct
institute
institution
instruction = mass
instructor = heads human
instrument
instrumentalist = human
insulation = mass
insulin = mass
insult
insurance = heads mass qualifies
insurer = human
insurgency
insurgent = human
intake
integer
integration = mass
integrity = mass
intel = mass
intellect = mass
intellectual
intelligence = mass
intensity = mass
intent = mass
intention
interaction = mass
interception
interchange
intercourse = mass
interest = mass
interface
interference = mass
interior
interlude
intern = human
international = rare
internet = qualifies
internist = human
internship
interpretation = mass
interpreter = human
interrogation = mass
intersection
interval
intervention
interview = heads
interviewer = human
intestine
intimacy = mass
intolerance = mass
intranet
intrigue = mass
intro
introduction
intruder = human
intrusion
intuition = mass
invader = human
invalid = rare
invasion = heads
invention
inventor = human
inventory = mass
inverse
invertebrate
investigation = heads mass
investigator = human
investing = mass
investment = mass
investor = human
invitation = heads
invite
involvement = mass
ion
ipo
iq
ira
iranian = human
iraqi = human
iris
irish = mass
iron = mass qualifies
ironworker = human
irony = mass
irrigation = mass
irritation = mass
islam = mass
island = heads qualifies
islander = human
isle
islet
isolation = mass
isp
israeli = human
issue = heads
isthmus
italian = human mass
itch
item
ivory = mass
ivy = mass
jab
jack
jack-in-the-box
jack-o'-lantern
jack-o-lantern
jackal
jackass = human
jacket = heads
jackhammer
jackpot
jackrabbit
jade = mass
jaguar
jail = mass
jailbreak
jalapeno
jalapeño
jam = heads mass
jamaican = human
jambalaya = mass
jamboree
january = mass time
japanese = mass
jar = heads
jasmine = mass
jaundice = mass
jaunt
javascript = mass
javelin
jaw
jay
jazz = mass qualifies
jealousy = mass
jean
jeans = pl
jeep
jegging
jelly = mass qualifies
jellybean
jellyfish = invariable
jeopardy = mass
jerk = human
jerky = mass
jersey
jester
jet
jetlag = mass
jetliner
jetway
jew = human
jewel
jeweler = human
jeweller = human
jigsaw
jigsaw_puzzle = heads qualifies
jingle
jinx
jiu-jitsu = mass
job = heads qualifies
joblessness = mass
jockey = human
jockstrap
jog
jogger = human
joint
joke
joker = human
jolt
journal
journalism = mass
journalist = human
journey
joy = mass
joystick
jr = abbr only_title sg title uninflected
json
jubilee
judaism = mass
judge = human title
judgement = mass
judgment = mass
judiciary
judo = mass
jug
juggler = human
juice = heads mass
jujitsu = mass
jukebox
july = mass time
jump
jump_rope = heads qualifies
jumper
jumpshot
jumpsuit
junction
june = mass time
jungle = qualifies
junior = human
juniper
junk = mass
junk_food = heads mass qualifies
junket
jurisdiction = mass
juror = human
jury = collective
justice = mass
justification = mass
k-pop = mass
kale = mass
kaleidoscope
kangaroo = qualifies
karaoke = mass qualifies
karate = mass qualifies
karma = mass
katydid
kayak
kazoo
kebab
keep = rare
keeper = heads human
keepsake
keg
kelp = mass
kennel
kenyan = human
kerchief
kernel
kerosene = mass
ketchup = mass qualifies
kettle
kettlebell
key = heads
keyboard = heads
keyboardist = human
keycard
keychain
keylogger
keynote
keypad
keystone
keyword
khaki = mass
kick
kickback
kickball = mass
kickboxing = mass
kicker = human
kickflip
kid = human
kiddo = human
kiddy = human
kidnapper = human
kidney
kids = pl plural_qualifies qualifies
kielbasa
kill = rare
killer = heads human qualifies
killer_whale = heads qualifies
killing
kiln
kilo = unit
kilogram
kilometer = unit
kilometre = unit
kilt
kimchi = mass
kimono
kin = pl
kind
kindergarten = mass
kindling = mass
kindness = mass
king = heads human title
kingdom
kingfisher
kingmaker = human
kink
kinkajou
kinsfolk
kiosk
kiss
kit = heads
kitchen = qualifies
kite
kitesurfing = mass
kitten
kitty
kitty-cat
kiwi
kleptocracy
knack
knee
kneecap
knife = heads :knives
knight = human
knighthood
knitting = mass
knob
knock
knockout
knoll
knot
know = rare
know-it-all
knowledge = mass
knuckle
knuckleball
koala = qualifies
koi
kombucha = mass
komodo
kookaburra
korean = human mass
kpop = mass
krill = mass
krona
krone
kudu
kumquat
kung_fu = mass
lab = heads qualifies
label
labor = mass qualifies
laboratory
laborer = human
labour = mass qualifies
labourer = human
labradoodle
labrador
lace = mass
laceration
lack = mass
lacrosse = mass
lad = human
ladder
ladle
lady = heads human title
lager = mass
lagoon
lair
lake = labels
lamb = mass qualifies
lamp = heads
lamppost
lamprey
lampshade
lan
lance
land = mass
landing
landlady = human
landline
landlord = human
landmark
landscape
landscaper = human
landslide
lane = heads
language = mass qualifies
lantern
lap
lapel
lapse
laptop
larch
lard = mass
lark
larva = :larvae
larynx
lasagna = mass
lasagne = mass
laser = qualifies
laserdisc
lash
lass = human
lasso
lastborn = human
latency = mass
lather = mass
latin = mass
latino = human
latitude = mass
latke
latte = mass
laugh
laughter = mass
launch = heads
laundering = mass
laundry = mass qualifies
laurel
lava = mass qualifies
lavender = mass
law = heads mass qualifies
lawmaker = human
lawmaking = mass
lawn
lawnmower
lawsuit
lawyer = heads human
layaway
layer
layman = human :laymen
layout
laziness = mass
lead = mass
leader = heads human
leadership = mass
leaf = :leaves
league = heads
leak = heads
lean = rare
leap
learner = human
learning = mass
lease
leash
leather = mass qualifies
leave = mass
lectern
lecture = heads
lecturer = human
ledge
ledger
leech
leek
left
leftism = mass
leftist = human
leftovers = pl
leg
legacy
legend = heads human
legging
leggings = pl
legion
legionary
legionnaire
legislation = mass
legislator = human
legislature
legitimacy = mass
lego = mass
legwarmer
leisure = mass
lemming
lemon = mass qualifies
lemonade = mass qualifies
lemur
lender = human
length
lens
lentil
leopard
leotard
leprechaun = human
leprosy = mass
lesbian = human
lesion
lesson = heads
let = rare
letter = heads labels
letterhead
lettuce = mass
level = heads labels
lever
leverage = mass
levy
liability = mass
liaison = mass
liar = human
liberal = human
liberalism = mass
liberation = mass
libertarianism = mass
liberty = mass
librarian = human
library = qualifies
libretto
license = heads mass
lich
lick
lid = heads
lidar
lie
lien
lieutenant = human title
life = heads mass qualifies :lives
lifeboat
lifeguard = human
lifeline
lifesaver = human
lifestyle
lifetime
lift
ligament
light = heads mass qualifies
light_bulb = heads qualifies
lightbulb
lighter
lighthouse
lighting = mass
lightning = mass
like = rare
likelihood = mass
lilac = mass
lily
lilypad
limb
lime = mass qualifies
limerence = mass
limerick
limestone = mass
limit = heads
limitation
limo
limousine
limp
limpet
line = heads
lineage = mass
lineman = human
linen = mass
liner
lineup
lingerie = mass
linguine = mass
linguistics = mass
link
lint = mass
lion = qualifies
lioness
lionfish
lip
lipgloss = mass
lipstick = mass
liqueur = mass
liquid = mass
liquidity = mass
liquor = mass
list = heads
listen = rare
listener = human
listing
liter
literacy = mass
literature = mass
lithium = mass
litigation = mass
litre
litter = mass
livelihood
liver = mass
livestock = mass
livestream
livestreamer = human
living_room = heads qualifies
lizard
llama = qualifies
llm
lo-fi = mass
load
loaf = :loaves
loafer
loan = heads
loanshark
lobby
lobbyist = human
lobotomy
lobster = mass qualifies
local = rare
locality
location
lock = heads
lockdown = mass
locker
locket
locksmith = human
locomotive
locust
lodge
lodger = human
loft
log
logger = human
logic = mass
login
logistics = mass
logo
loincloth
lollipop
londoner = human
loneliness = mass
loner = human
longevity = mass
longhorn
look
lookbook
lookout
loon
loop
loophole
loot = mass
lord = human title
lore = mass
loser = human
loss = heads mass
lot = collective
lotion = mass
lottery = qualifies
lotus
lounge = heads
loungewear
louse = :lice
love = mass qualifies
love-in
lovebird
lovebombing = mass
lovebug
lovechild
lovefest
lovemaker
lover = heads human
loverboy
lovesickness = mass
low = rare
loyalist = human
loyalty = mass
luck = mass
lucre = mass
luddite = human
luggage = mass
lullaby
lumber = mass
lumberjack = human
lump
lunatic = human
lunch = mass qualifies
lunchbox
lunchroom
lung
lunge
lupus = mass
lure
lust = mass
lute
luxury = mass qualifies
lycanthropy = mass
lyceum
lychee
lycra = mass
lymph
lymphoma = mass
lynx
lyre
lyric
lyricist = human
ma = human
ma'am = any_onset human sg uninflected
maam = any_onset human sg uninflected
mac
macadamia
macaque
macaron
macaroni = mass
macaroon
macaw
macchiato
machete
machine = heads
machinery = mass
machinist = human
mackerel = invariable
madam = human title
madhouse
madman
madness = mass
madre = human
madrigal
mafia = qualifies
magazine = heads
magenta = mass
maggot
magic = mass qualifies
magician = human
magistrate = human
magma = mass
magnesium = mass
magnet
magnitude = mass
magnolia
magpie
mahogany = mass
maid = human
maiden = human
mail = mass qualifies
mailbox
mainboard
mainland = mass
mainstream
maintenance = mass
majesty = mass
major = human title
majority = collective
make = rare
makeover
maker = heads human
makeup = mass
malady
malaria = mass
malarkey = mass
male
malice = mass
mall
mallard
mallet
malt = mass
malware = mass
mama = human kin
mamaw = human
mamba
mamma = human
mammal
mammoth
man = heads human kin :men
management = heads mass
manager = heads human
manatee
mandarin = mass
mandate
mandrill
mane
manga = mass
mango = mass qualifies :mangoes/mangos
manhunt
mania = mass
maniac = human
manicurist = human
manifestation
manifesto
manipulation = mass
mankind = human kin mass
mannequin
manner
manor
manpower = mass
mansion
manta
mantelpiece
mantis
mantle
mantra
manual = heads
manufacture = mass
manufacturer = heads human
manufacturing = mass
manure = mass
manuscript
map = heads
maple = mass qualifies
maple_syrup = heads mass qualifies
marathon = heads
marathoner = human
marauder
marble = mass qualifies
march = mass time
mare
margarine = mass
margarita
margin
mariachi = human
marigold
marijuana = mass
marimba
marina
marinade
marinara = mass
marine
mariner = human
mark
markdown
marker
market = heads qualifies
marketer = human
marketing = mass
marketplace
marlin
marmalade = mass
marmoset
marmot
maroon = mass
marriage = mass qualifies
marrow = mass
marsh
marshal
marshland
marshmallow
mart
marten
martial_arts = heads mass qualifies
martian = human
martin
martini
martyr
marvel
marzipan = mass
masala = mass
mascara = mass
mascot = heads
mash
mashup
mask = heads
mason = human
mass = mass
massacre
massage
masseuse = human
mast
mastaba
mastectomy
master = heads human title
masterpiece
mastery = mass
mastiff
mat
match = heads
matcha = mass
matchstick
matchup
mate = human
materfamilias = human
material = mass
maternity = mass
mathematician = human
mathematics = mass
mathlete = human
matinee
matriarchy
matrimony = mass
matrix = :matrices
matter = mass
mattress
maturity = mass
mawmaw = human
maxi
maximum
may = like_modal mass time
mayfly
mayhem = mass
mayo = mass
mayonnaise = mass
mayor = human title
mayoralty
maze
mba
mccarthyism = mass
meadow
meadowlark
meal = heads
mean = rare
meaning = mass
means = invariable
measles = mass
measure
measurement
meat = mass qualifies
meatball
meatloaf = mass
mechanic = human
mechanics = mass
mechanism
medal = heads
media = mass pl qualifies
median
mediation = mass
medic = human
medication = mass
medicine = mass
meditation = mass
medium = :media/mediums
medley
meds = pl
meerkat
meet = rare
meet-cute
meeting = heads
megabit
megabyte
megaphone
melancholy = mass
melanoma
melatonin = mass
melody
melon = mass
melt = rare
meltdown
memaw = human
member = heads human
membership = heads mass
membrane
meme
memo
memoir
memorandum = :memoranda/memorandums
memorial
memorization = mass
memory = mass
menace
ménage
menagerie
mentality
mention
mentor = human
mentorship = mass
menu = heads
meow
mercantilism = mass
merchandise = mass
merchant = human
mercury = mass
mercy = mass
merge = rare
merger
meringue
merit = mass
meritocracy
merlot = mass
mermaid = human
merry-go-round
mesa
mesh
mesquite
mess
message = heads
messenger = human
messiah = human
metabolism = mass
metal = mass qualifies
metalhead = human
metaphor
meteor
meteorite
meter = unit
meth = mass
methane = mass
method
methodology
metre = unit
metro
metropolis
mexican = human
mezcal = mass
mic
microcontroller
microloan
micromanagement = mass
microphone
microscope
microwave
middle
middleman = human
middleware = mass
midfield = mass
midfielder = human
midi
midnight = mass qualifies
midterm
midwife = human :midwives
might = like_modal
migraine
migrant = human
migration = heads mass
mile = time unit
mileage = mass
milestone
militant
military
militia
milk = mass qualifies
milkman = human :milkmen
milkshake = mass
mill
millennium = :millennia/millenniums
millimeter
millinery = mass
million
millionaire = human
millipede
mime
mimosa
min
mince = mass
mind
mindfulness = mass
mindset
mine = heads
miner = human
mineral
minestrone = mass
miniature
minibus
minidress
minimum
mining = mass
miniskirt
minister = heads human
ministry
mink
minnow
minor
minority
minotaur
mint = mass qualifies
minuet
minute = time
minuteman
miracle
mirror
miscarriage
mischief = mass
misconduct = mass
misery = mass
mishap
misinformation = mass
miso = mass
miss = human title
missile
mission = heads
missionary = human
missus = human
mist = mass
mistake
mister = human title
mistletoe = mass
mistress = human
misunderstanding
misuse = mass
mitigation = mass
mitten
mix
mixer
mixture
mnemonic
moan
moat
mob
mobile
mobile_phone = heads qualifies
mobility = mass
moccasin
mocha = mass
mockery = mass
mockingbird
mocktail
mode
model = heads human
modeling = mass
modelling = mass
modem
moderate = human
moderation = mass
moderator = human
modesty = mass
modification
module
mogul = human
mohair = mass
mohawk
moisture = mass
moisturizer = mass
mojito
molasses = mass
mole
molecule
mom-to-be = human
moment = time
momentum = mass
monarch = human :monarchs
monarchy
monastery
monday = mass time weekday
money = heads mass qualifies
moneybag
moneymaker
mongoose
mongrel
monitor
monk = human
monkey
monocle
monogamist
monolith
monopoly
monorail
monsoon
monster = heads human qualifies
monstrosity
month = time
monument
moo
moocher = human
mood
moola = mass
moolah = mass
moon = qualifies
moonbeam
moonlight = mass
moonlighting = mass
moonshine = mass
moorland
moose = invariable
mop
moped
moral
morale = mass
morality = mass
moray
mormon = human
morning = mass qualifies time
moron = human
mortal
mortality = mass
mortar = mass
mortgage
mosaic
mosque
mosquito = :mosquitoes/mosquitos
moss = mass
motel
moth
mother = human kin
mother-in-law = human :mothers-in-law
motherboard
motherfucker = human
motherhood = mass
motion = mass
motivation = mass
motive
motor = qualifies
motorbike
motorcoach
motorcycle
motto = :mottoes/mottos
mound
mount = labels
mountain = qualifies
mountaintop
mouse = qualifies :mice
mousepad
mousse = mass
moustache
mouth
mouthguard
mouthwash = mass
move
movement = mass
mover = human
movie = heads qualifies
movie_star = heads qualifies
moviemaking = mass
mozzarella = mass
mr = abbr only_title sg title uninflected
mri
mrs = abbr only_title sg title uninflected
ms = abbr only_title sg title uninflected
mt = abbr only_title sg title uninflected
muck = mass
mucus = mass
mud = mass
mudslinging = mass
muesli = mass
muffin = heads
mug = heads
mulberry
mulch = mass
mule
mulligan
multimedia = mass
multimillionaire = human
multitude
multivitamin
mum-to-be = human
mumble
mummification = mass
mummy = human kin
mumps = mass
munchies = pl
munchkin = human
municipality
mural
murder = mass qualifies
murderer = human
murmur
muscle = mass
muse
museum = heads qualifies
mushroom = qualifies
music = heads mass qualifies
music_video = heads qualifies
musical
musician = human
musk = mass
musket
muskrat
muslim = human
muslin = mass
mussel
must = like_modal
mustang
mustard = mass qualifies
mutant
mutation
mutilation
mutt
mutton = mass
muumuu
muzak = mass
mvp
mynah
mystery = heads mass qualifies
mystic
myth
mythology = mass
naan
nacho
nachos = pl
nail
nail_polish = heads qualifies
name = heads
nameplate
nana = human kin
nanny = human
nanobot
nap
napkin
narcotic
narrative
narrator = human
narwhal
nation
national = rare
nationalism = mass
nationalist = human
nationality
native = human
nature = mass qualifies
nausea = mass
nautilus
navel
navigation = mass
navy = mass
nazi = human
nazism = mass
nebula = :nebulae/nebulas
nebulizer
necessity
neck
necklace = heads
necktie
necronomicon
necrophilia = mass
necropolis
nectar = mass
nectarine
need
needle
negative
negativity = mass
neglect = mass
negligee
negligence = mass
negotiation = mass
negroni
neigh
neighbor = human
neighborhood = qualifies
neighbour = human
neighbourhood = qualifies
neocon = human
neoconservative = human
neoliberalism = mass
neon = mass qualifies
nephew = human
nepotism = mass
nerd = human
nerve
nest = heads
nest-egg
net
netball = mass
netbook
netherworld
netizen = human
nettle
network = heads
networking = mass
neurology = mass
neuron
neuroscience = mass
neurosurgeon = human
neutral = rare
neutrality = mass
neutron
newbie = human
newborn
newcomer = human
news = heads mass qualifies
newscaster = human
newsletter
newspaper = qualifies
newsreel
newsroom
newt
nibble = rare
niche
nick
nickel = mass
nickname
nicotine = mass
niece = human
nigerian = human
night = heads mass qualifies time
nightcap
nightclub
nightcrawler
nightgown
nightingale
nightlife = mass
nightmare
nightshirt
ninja = human qualifies
nip = rare
nipple
nirvana = mass
nitrogen = mass
nitwit = human
nobility = mass
noble
noblewoman
nocturne
nod
node
noise = heads mass
nomad = human
nomination
nominee = human
nonna = human
nonno = human
nonsense = mass
noob = human
noodle = qualifies
nook
noon = mass
noose
norm
normal = mass rare
norovirus = mass
norseman
north = mass
northeast = mass
northwest = mass
norwegian = human mass
nose
nosedive
nostalgia = mass
nostril
notary = human
notation = mass
notch
note = heads
notebook
notepad
notice = mass
noticeboard
notification
notion
nougat = mass
noun
novel
novelist = human
novelty = mass
november = mass time
novice = human
novocaine = mass
nucleus = :nuclei
nudge
nugget = heads
nuisance
number = collective heads labels
numbskull = human
nun = human
nurse = human title
nursery
nursing = mass
nut = qualifies
nuthatch
nutmeg = mass
nutrient
nutrition = mass
nutshell
nylon = mass qualifies
oaf = human
oak = mass qualifies
oar
oasis = :oases
oath
oatmeal = mass qualifies
oats = pl
obedience = mass
obelisk
obesity = mass
obgyn = human
obituary
object
objection
objective
obligation
oblivion = mass
oboe
oboist = human
obscurity = mass
observation
observatory
observer = human
obsession
obsidian = mass
obstacle
obstetrician = human
obstruction = mass
ocarina
occasion
occultism = mass
occupant = human
occupation
occurrence
ocd
ocean = qualifies
ocelot
ocr
october = mass time
octopus = qualifies :octopuses/octopi
oddity
odds = pl
odor = mass
odour = mass
odyssey
offboarding = mass
offender = human
offer
offering
office = heads qualifies
officeholder = human
officer = heads human title
official = human
offseason
offset
offsite
offspring = human invariable | human pl
ogre = human
oil = heads mass qualifies
oink
ointment = mass
okapi
okra = mass
oleander
olive = mass qualifies
olive_oil = heads mass qualifies
olympiad
olympics = pl
oma = human
omelet = heads
omelette = heads
omnivore
oncology = mass
one
one-on-one
onesie
onion = mass qualifies
onlooker = human
onset
onyx = mass
oolong = mass
opa = human
opal
opener
opening
opera = mass qualifies
operation = labels
operator = heads human
ophthalmologist = human
opinion = mass
opioid
opium = mass
opossum
opponent = human
opportunity = mass
opposite
opposition = mass
oppression = mass
ops = pl
optimism = mass
optimist = human
optimization = mass
option
optometrist = human
oracle
orange = mass qualifies
orange_juice = heads mass qualifies
orangutan
orbit
orca
orchard
orchestra = heads
orchid
ordeal
order = heads mass
ordinance
ore = mass
oregano = mass
org
organ
organisation = mass
organism
organist = human
organization
organizer = human
organza = mass
orgasm
orientation = mass
origami = mass
origin
original
oriole
ornament
ornithologist = human
orphan = human
orthography = mass
oryx
osprey
ossuary
ostrich
otter
ottoman
ounce
ouster
outback
outbreak = heads
outcome
outcrop
outerwear
outfield
outfit = heads
outhouse
outing
outlaw = human
outlay
outlet
outlier
outline
outlook
output = mass
outrage = mass
outreach = mass
outro
outset
outsider = human
outskirts = pl
oval
ovary
ovation
oven
overachiever = human
overalls = pl
overcoat
overdose
overgrowth
overhaul
overkill = mass
overlap
overload
overlord
overpayment
override
overseer = human
oversight = mass
overthrow
overtime = mass
overview
owl = qualifies
owlet
owner = heads human
ownership = mass
ox = :oxen
oxide
oxygen = mass qualifies
oyster = qualifies
ozone = mass
pa = human
pac
pace
pachyderm
pack = heads
package = heads
packaging = mass
packet
pact
pad = heads
paddle
paddock
padlock
padre = human
paella = mass
pagan = rare
paganism = mass
page = heads labels
pageant
pail
pain = heads mass
paint = mass
paintbrush
painter = human
painting = mass
pair
paisley = mass
pakistani = human
pal = human
palace
palestinian = human
palette
palm
palpitation
pan = heads
pancake = heads
panda = qualifies
pandemic
pane
panel
pangolin
panic = mass
panini
pansy
panther
panties = pl
pantry
pants = heads pl
papa = human kin
papaya = mass
paper = heads mass qualifies
paper_clip = heads qualifies
paperback
paperboy = human
paperclip
paperwork = mass
papier-mache
pappy = human
paprika = mass
parabola
parachute
parade = heads
paradigm
paradise = mass
paradox
paragraph
parakeet
parallel
paralysis = mass
paramedic = human
parameter
paramour
paranoia = mass
parasite
parcel
pardon
parent = human
parenthood = mass
parfait
parish
parisian = human
parity = mass
park = heads qualifies
parka
parking = mass qualifies
parking_lot = heads qualifies
parliament = mass
parliamentarian = human
parlor
parlour
parmesan = mass
parody
parole = mass
parrot
parsley = mass
parsnip
part = heads
participant = human
participation = mass
particle
partisanship = mass
partition
partner = heads human
partnership
partridge
party = heads qualifies
pashmina
pass = heads
passage
passcode
passenger = human qualifies
passer-by = human :passers-by
passion = mass
passover = mass
passport
password = heads
past
pasta = mass qualifies
paste = mass
pastor = human
pastrami = mass
pastry = heads mass
pasture
pat
patch
patent
paterfamilias = human
path
pathogen
pathologist = human
pathology = mass
pathway
patience = mass
patient = human
patio
patisserie
patriarchy
patrician
patriot = human
patriotism = mass
patrol = heads
patron = human
patronage = mass
pattern
patty
pause
pavement
pavilion
paw
pawn
pawnbroker = human
pawpaw = human
pawprint
pay = mass
pay-per-view = mass
payday
payee = human
payer = human
payment = heads mass
payoff
payroll
paywall
pc
pda = mass
pdf
pe = mass
pea
peace = mass qualifies
peach = mass qualifies
peacoat
peacock
peafowl
peak
peanut = mass qualifies
peanut_butter = heads mass qualifies
pear
pearl
peasant = human
peat = mass
pebble
pecan
peck
pedagogue = human
pedal
pedestrian = human
pedicure
pee = mass
peek
peel
peep = rare
peer = human
peg
pekingese
pelican
pelvis
pen
penalty
pence = pl
pencil
pendant
penetration = mass
penguin = qualifies
penicillin = mass
peninsula
penis
penmanship = mass
pennant
penne = mass
penny = :pennies/pence
penny-pincher = human
pension
pensioner = human
pentagon
penthouse
peony
people = heads human pl
pepper = mass qualifies
peppermint = mass
pepperoni = mass
percent = unit
percentage
percentile
perception = mass
perch = rare
percussionist = human
perestroika = mass
perfection = mass
performance = heads mass
performer = human
perfume = mass
perimeter
period
periodical
perjury = mass
perk
perm
permission = mass
permit = heads
perpetrator = human
persecution = mass
perseverance = mass
persimmon
persistence = mass
person = human :people/persons
persona
personality = mass
personnel = pl
perspective
peruvian = human
peseta
peso
pessimism = mass
pessimist = human
pest
pesticide
pesto = mass
pet = qualifies
petabyte
petal
petition
petrol_station = heads qualifies
petroleum = mass
petticoat
petunia
pew
phablet
phalanx
phantasm
phantom
pharaoh = human
pharmacist = human
pharmacy
phase
phd
pheasant
phenomenon = :phenomena
philanthropist = human
philanthropy = mass
philosopher = human
philosophy = mass
phlegm = mass
pho = mass
phoenix
phone = heads qualifies
phone_call = heads qualifies
phonograph
photo = heads qualifies
photograph
photographer = human
photography = mass
php
phrase
phrasebook
physical = rare
physician = human
physicist = human
physics = mass qualifies
physiology = mass
pianist = human
piano = qualifies
pic
pick
pick-me-up
pickaxe
pickle = qualifies
pickup
pickup_truck = heads qualifies
picnic = qualifies
picture = heads
pie = heads mass
piece
pier
pierogi
pig = qualifies
pigeon
piggy
piggy-bank
piggy_bank = heads qualifies
piglet
pike = invariable
pilates = mass
pile
pilgrim = human
pilgrimage
pill
pillar
pillow
pillowcase
pilot = heads human
pimp
pimple
pin
pinafore
piñata
pinch
pine = mass qualifies
pineapple = mass qualifies
pinecone
pinewood
ping
ping-pong
pink = mass
pinkeye = mass
pinnacle
pinscher
pint
pioneer = human
pipe = heads
pipeline
piper
piracy = mass
piranha
pirate = human qualifies
piss = mass
pistachio
pistol
piston
pit = heads
pita
pitbull
pitch
pitcher = human
pitchfork
pittance
pity = mass
pivot
pixel
pizza = heads mass qualifies
pizzeria
place
placebo
placement
placenta
plague
plain
plaintiff = human
plan = heads labels
planchette
plane
planet = labels
plank
plankton = mass
planner = human
planning = mass
plant = heads qualifies
plantain
plantation
plaque = mass
plasma = mass
plaster = mass
plastic = mass qualifies
plate = heads
plateau
platform = labels
platinum = mass
platoon
platypus
play = mass
playbook
playboy = human
playdate
player = heads human
playground
playgroup
playlist
playoff
playwright = human
plaza
plea
pleasure = mass
plebeian
pledge
pliers = pl
plight
plot = heads
pluck = rare
plug
plug-in
plum = mass qualifies
plumage
plumber = human
plumbing = mass
plume
plunge
plunger
plural
plurality
plutocrat = human
plywood = mass
pneumonia = mass
poacher = human
pocket = qualifies
pod = heads
podcast
podcaster = human
podium
poem = heads
poet = human
poetry = mass qualifies
pogrom
point = heads unit
pointer
poison = mass
poisoning = heads
poke
poker = mass qualifies
polar_bear = heads qualifies
polarization = mass
pole = heads
polecat
polenta = mass
police = heads human pl qualifies
police_car = heads qualifies
police_station = heads qualifies
policeman = human :policemen
policewoman = human :policewomen
policy = heads mass
policymaking = mass
polish = mass
politician = human
politics = mass
polity
poll
pollen = mass
pollination = mass
pollinator
pollution = heads mass
polo = mass
poltergeist
polyester = mass
polygamy = mass
polymer
polynomial
polyp
pomegranate
pomeranian
pompadour
poncho
pond
pony
ponytail
poo = mass
poodle
pool = heads qualifies
poop = mass
pop = mass qualifies
pop-pop = human
pop-up
popcorn = mass
pope = human title
poppa = human
poppy
popularity = mass
population
popup
porcelain = mass
porch
porcupine
pork = mass qualifies
porn = mass
pornography = mass
porpoise
porridge = mass
port = labels
portable = rare
portal
portcullis
porter = human
portfolio
portion
portrait
portrayal
portuguese = mass
pose
position
positive
possession = mass
possibility
possum
post = heads
post_office = heads qualifies
postage = mass
postcard
postdoc = human
poster = heads
posting
postman = human :postmen
postmaster = human
postseason
posture
pot = heads
potassium = mass
potato = mass qualifies :potatoes
potential = mass
potion
potluck
potter
pottery = mass
pouch
poultry = mass
pounce = rare
pound = unit
pour = rare
pout
poutine = mass
poverty = mass
powder = heads mass
power = heads mass qualifies
power_plant = heads qualifies
powerhouse
powerlifter = human
powerlifting = mass
practice = heads mass
practicum
practitioner = human
prairie
praise = mass
prank
prawn
prayer = mass
pre-k
pre-med = mass
preacher = human
precalculus = mass
precaution
precedent = mass
precinct
precipitation = mass
precision = mass
precursor
predator
predecessor = human
prediction
preference
pregnancy = mass
prehistory = mass
prejudice = mass
prelude
premier
premiere = heads
premiership
premise
premises = pl
premium
premonition
prep = mass
preparation = mass
preposition
prequel
preschool = mass
prescription
presence = mass
present = heads
presentation
presenter = human
preservation = mass
presidency
president = heads human title
president-elect = human
press
presser
pressure = heads mass
prestige = mass
preteen = human
pretzel
prevalence = mass
prevention = mass
preview
prey = mass
price = heads
pricetag
pricing = mass
prick = human
pride = mass
priest = human
primate
primer
primogeniture
prince = human title
princess = human title
principal = human
principle
print = heads mass
printer
printout
priority = mass
prism
prison = mass qualifies
prisoner = human
privacy = mass
private = human mass
privateer
privilege = mass
prize = heads
pro = human
probability
probation = mass
probe
problem = heads
procedure
proceeding
proceeds = pl
process = heads
procession
processor
proclamation
procurement = mass
prodigy = human
produce = mass
producer = heads human
product = heads
production = heads mass
productivity = mass
prof = abbr only_title sg title uninflected | human
profession
professional = human
professionalism = mass
professor = heads human title
proficiency = mass
profile
profit = mass
profitability = mass
profiteer = human
program = heads
programmer = human
programming = mass
progress = mass
progression
progressive
progressivism = mass
prohibition = mass
project = heads labels
projection
projectionist = human
projector
proliferation = mass
prom
prominence = mass
promise
promo
promoter = human
promotion = mass
promposal
prompt
pronghorn
pronoun
pronunciation = mass
proof = mass
proofreader = human
prop
propaganda = mass
propane = mass
property = mass
prophecy
prophet = human
proponent = human
proportion
proposal
proposition
propulsion = mass
prosciutto = mass
prose = mass
prosecution = mass
prosecutor = human
prospect
prospectus
prosperity = mass
prostate
prosthesis
prosthetic
prostitute = human
prostitution = mass
protagonist = human
protection = heads mass
protector = human
protectorate
protein = mass
protest = heads mass
protestant = human
protester = human
protestor = human
protocol = mass
proton
prototype
proverb
providence = mass
provider = human
province
provision
provolone = mass
provost = human
prowl = rare
proximity = mass
proxy
prune
psalm
psyche
psychiatrist = human
psychiatry = mass
psychic
psycho = human
psychologist = human
psychology = mass
psychopath = human
psychotherapy = mass
ptsd = mass
pub
puberty = mass
public = collective mass
publication
publicist = human
publicity = mass
publisher = human
publishing = mass
puck
pudding = heads mass
puddle
puff
pufferfish
puffin
pug
pull
pulley
pullover
pullup
pulp = mass
pulse
puma
pump = heads
pumpernickel
pumpkin = mass qualifies
pun
punch
punctuality = mass
punishment = mass
punk = human mass
punt
punter = human
pup
pupil = human
pupper
puppet = heads
puppy
purchase
puree
purge
purity = mass
purple = mass
purpose
purr
purse
pursuit = mass
pus = mass
push
pussy
pussycat
put = rare
putty = mass
puzzle = heads
pyramid
python
q-tip
quack
quad
quail
quake
qualification
quality = mass qualifies
quantity
quantum = qualifies
quarantine = mass
quarry
quarter
quarter-final
quarterback = human
quartet
quartz = mass
queen = heads human title
query
quesadilla
queso = mass
quest
question = heads
questionnaire
quetzal
queue = heads
quiche = mass
quicksand = mass
quiet = mass
quill
quilt
quinceanera
quinoa = mass
quintuplet = human
quirk
quiver
quiz = heads qualifies :quizzes
quokka
quota
quotation
quote
quotient
r-n-b = mass
rabbi = human
rabbit = qualifies
rabies = mass
raccoon
race = heads qualifies
racecar
racer = human
racism = mass
racist = human
rack = heads
racket
racquet
racquetball = mass
radar = mass
radiance = mass
radiation = mass
radiator
radical = human
radio = mass qualifies
radiologist = human
radiotherapy = mass
radish
radius = :radii
raft
rafter
rafting = mass
rag
rage = mass
ragtime = mass
ragweed
raid
raider = human
rail
railway = qualifies
rain = mass qualifies
rainbow = qualifies
raincoat
raindrop
rainfall = mass
rainforest
rainstorm
raise
raisin
rake
rally
ram
ramadan = mass
ramen = mass
ramp
rampart
ranch
rancher = human
range
ranger = human
rank
ranking
ransom
rant
rap = mass
rape = mass
rapids = pl
rapist = human
rapper = human
raptor
rapture = mass
rash
raspberry = mass qualifies
rat = qualifies
rate = heads
ratification
rating
ratio
ration
rationale
rattle
rattler
rattlesnake
rave
raven
ravine
ravioli = mass
ray
rayon = mass
razor
reach = mass
reaction
reactor
read = rare
reader = human
readiness = mass
reading = mass
readme
reaganomics = mass
real_estate = heads mass qualifies
realism = mass
reality = mass
realization
realm
reaper
rear
reason = mass
rebel = human
rebellion
reboot
rebound
rebuild = rare
recall
recap
receipt
receiver = human
reception
receptionist = human
receptor
recession = mass
recipe = heads
recipient = human
recital = heads
recliner
recognition = mass
recommendation
reconciliation = mass
reconnaissance = mass
reconstruction = mass
record = heads mass
recorder
recording
recovery = mass
recreation = mass
recruit = human
recruiting = mass
recruitment = mass
rectangle
recycling = mass
red = mass
redditor = human
redemption = mass
redesign
redeye
redistricting
reduction
reed
reef
reel
ref
referee = human
reference
referendum
referral
refill
refinery
reflection = mass
reflex
reflux = mass
reforestation = mass
reform = heads mass
reformer = human
refresh
refrigerator
refuge = mass
refugee = human
refund
refusal
refuse = rare
regard
regency = mass
regeneration = mass
regent = human
reggae = mass
regime
regiment
region
register
registrar
registration = mass
registry
regression = mass
regret = mass
regular = rare
regulation = mass
regulator = human
rehab = mass
rehabilitation = mass
rehearsal = heads
reign
reimbursement
reindeer = invariable
reinforcement = mass
reject = rare
rejection = mass
relapse
relation
relationship
relative = human
relaxation = mass
relay
release = heads
relegation = mass
relevance = mass
reliability = mass
reliance = mass
relic
relief = mass
religion = mass
relish = mass
relocation = mass
reluctance = mass
remainder
remains = pl
remake
remark
rematch
remedy
remembrance = mass
reminder
remix
remnant
remorse = mass
remote
remote_control = heads qualifies
removal = mass
remover = heads
renaissance
rendition
renewal = mass
renovation
rent = mass
rental = heads
reorg
rep = human
repair = heads mass
repairman = human
repayment = mass
repeal
repeat
repertoire
repetition = mass
replacement
replay
replica
reply
repo
report = heads
reportcard
reporter = heads human
repository
repossession
repost
representation = mass
representative = human
repression = mass
reprint = rare
reproduction = mass
reptile
republic
republican = human
reputation
request
requirement
requisition
rerun
rescue = heads mass
research = heads mass qualifies
researcher = human
resemblance = mass
resentment = mass
reservation = heads
reserve
reservoir
reset
reshoot
reshuffle
residence
residency
resident = human
residue = mass
resignation
resilience = mass
resin = mass
resistance = mass
resistor
resolution
resolve = mass
resonance = mass
resort = heads
resource
respect = mass
respondent = human
response = mass
responsibility = mass
rest = collective mass
restart
restaurant = heads qualifies
restoration = mass
restraint = mass
restriction
result = heads
resume
resurrection
retail = mass
retailer = human
retainer
retake = rare
retaliation = mass
retention = mass
rethink = rare
retina
retiree = human
retirement = mass
retreat
retriever
retry = rare
return
reunion = heads
reveal = rare
revelation
revenge = mass
revenue = mass
reverb = mass
reverend = human title
reversal
reverse
review = heads
reviewer = human
revision
revival
revolt
revolution = mass
revolutionary
reward = mass
rewrite
rhapsody
rhea
rhetoric = mass
rheumatism = mass
rhinestone
rhino
rhinoceros
rhododendron
rhubarb = mass
rhyme
rhythm = mass
rib
ribbon
ribcage
ribeye
rice = mass qualifies
riches = pl
rickshaw
ricotta = mass
riddle
ride = heads
rider = human
ridge
ridgeline
ridicule = mass
riesling = mass
rifle
rift
rig
rigatoni = mass
right = mass
righteousness = mass
rigour = mass
rim
ring = heads
ringworm = mass
rinse
riot = heads
rip
ripple
riptide
rise
risk = mass
risotto = mass
rite
ritual
rival = human
rivalry
river = qualifies
riverbed
riverboat
riverside
rivulet
rizz = mass
rnb = mass
roach
road = heads qualifies
roadmap
roadrunner
roadside
roar
roast
robber = heads human
robbery = heads mass
robe
robin
robot = qualifies
roboticist = human
rock = mass qualifies
rock'n'roll = mass
rock_band = heads qualifies
rock_star = heads qualifies
rockabilly = mass
rocker = human
rocket = qualifies
rockslide
rod
rodent
rodeo
rogue
roi
role
roll = heads
roller
roller_coaster = heads qualifies
rollercoaster
rom
roman = human
romance = mass
romancer
romantic = rare
romanticism = mass
romcom
romp = rare
roof = qualifies
rooftop
rookery
rookie = human
room = heads labels mass
roommate = human
roost
rooster
root
rootkit
rope = mass
rose = qualifies
rosebud
rosebush
rosemary = mass
roster
rot = mass
rotation = mass
rotor
round = labels
roundabout
route = heads labels
router
routine = heads
rover
row
rowing = mass
royal = rare
royalty = mass
rpg
rub
rubber = mass qualifies
rubber_duck = heads qualifies
rubbish = mass
rubble = mass
rubella = mass
rubric
ruby
rucksack
rug
rugby = mass qualifies
rugrat = human
ruin
rule = heads mass
ruler = human
ruling
rum = mass qualifies
rumble
ruminant
rumor
rumour
run = heads
runaway
rune
runner = human
runner-up = human :runners-up
running = qualifies
runoff = mass
runtime
runway
rupee
rupiah
rush
rush_hour = heads mass qualifies
russian = human mass
rust = mass
rustle = rare
rv
rye = mass
sabbath
sabotage = mass
sack
sacrifice = mass
saddle
sadness = mass
safari
safe = rare
safeguard
safety = mass qualifies
saffron = mass
saga
sage
sagebrush
saguaro
sail
sailing = mass
sailor = human
saint = human title
sake = mass
salad = heads mass
salamander
salami = mass
salary
sale = heads
sales = pl plural_qualifies qualifies
salesman = heads human :salesmen
saliva = mass
salmon = invariable qualifies
salmonella = mass
salon = heads
saloon
salsa = mass
salt = mass qualifies
salute
salvation = mass
samosa
samoyed
sample
samurai = invariable
sanatorium
sanction
sanctuary = heads mass
sand = mass qualifies
sandal
sandbar
sandbox
sandcastle
sandpaper = mass
sandpiper
sandstone = mass
sandwich = heads
sangria = mass
sanitation = mass
sanity = mass
sap = mass
sapling
sapphire = mass
saracen
sarcasm = mass
sarcophagus
sardine
sari
sash
sashimi = mass
sasquatch
satchel
satellite
satin = mass
satire = mass
satisfaction = mass
saturday = mass time weekday
sauce = heads mass
saucepan
saucer
sauerkraut = mass
sausage = mass qualifies
savage
savagery = mass
savannah
save = rare
saver = human
savings = pl plural_qualifies qualifies
savior = human
saviour = human
saw = rare
sawdust = mass
sawmill
saxophone
say = rare
saying
scab
scaffolding = mass
scale
scallop
scalp
scam = heads
scammer = human
scan
scandal = heads mass
scanner
scantron
scar
scare
scarecrow
scarf = heads :scarves/scarfs
scarlet = mass
scavenger
scenario
scene = heads
scenery = mass
scent = mass
schedule = heads
scheduler = human
scheme
schizophrenia = mass
schnapps = mass
schnauzer
schnitzel
scholar = human
scholarship = mass
school = heads mass qualifies
school_bus = heads qualifies
schoolboy = human
schoolbus
schooler = human
schoolgirl = human
schoolmarm = human
schoolmistress = human
schoolwork = mass
sci-fi = mass
sciatica = mass
science = heads mass qualifies
science_fiction = heads mass qualifies
scientist = heads human
scion = human
scissors = pl
scoliosis = mass
scone
scoop
scooter
scope = mass
score = heads
scorecard
scoreline
scorer = human
scorn = mass
scorpion
scot = human
scotch = mass
scoundrel = human
scout = human
scowl
scramble = rare
scrap
scrapbook
scrape
scratch
scream
screech
screen = heads
screencast
screener
screenplay
screenshot
screentime = mass
screenwriter = human
screenwriting = mass
screw
screwdriver
scribble
script
scripture = mass
scroll
scrub
scrunchy
scrutiny = mass
sculptor = human
sculpture = heads mass
scum = mass
scumbag = human
scurvy = mass
scuttle = rare
scythe
sdk
sea = mass qualifies
sea_lion = heads qualifies
sea_turtle = heads qualifies
seabird
seafood = mass qualifies
seagull
seahorse
seal
sealion
seam
seamstress = human
seaplane
seaport
search
seascape
seashell
seaside
season = heads labels time
seasoning = mass
seat = heads
seatbelt
seawater = mass
seaweed = mass
sec
secessionist = human
second = time
second-grader = human
secrecy = mass
secret = heads
secretary = human
sect
section
sector
security = mass qualifies
sediment = mass
seducer
seduction = mass
seductress
see = rare
seed = heads mass
seedling
seeker = human
seersucker = mass
seesaw
segment
segregation = mass
seizure
selection
self = :selves
selfie
selfishness = mass
sell = rare
seller = heads human
seltzer = mass
semester = time
semicolon
semiconductor
seminar
seminary
semitone
senate
senator = human title
senior = human
senioritis = mass
seniority = mass
sensation
sense = mass
sensitivity = mass
sensor
sensuality = mass
sentence
sentiment = mass
separation = mass
september = mass time
sepulcher
sequel
sequence
serenity = mass
serfdom = mass
sergeant = human title
serial
series = heads invariable
seriousness = mass
sermon
serotonin = mass
serpent
serum = mass
servant = human
serve = rare
server
service = heads mass
serving
sesame = mass
session = heads
set = heads
settee
setter
setting
settlement
settler = human
setup
severity = mass
sewage = mass
sewer
sewing = mass
sex = mass
sexism = mass
sexuality = mass
sgt = abbr only_title sg title uninflected
shack
shade = mass
shadow
shaft
shake = heads
shale = mass
shallot
shame = mass
shampoo = mass
shanty
shape
shapeshifter
shapewear
share
sharecropper
shareholder = human
shareware = mass
shark = qualifies
sharpie
shave
shawarma
shawl
shed
sheep = invariable qualifies
sheepdog
sheet
shekel
shelf = heads :shelves
shell
shellfish = invariable
shelter = heads mass
shenanigans = pl
shepherd = human
sherbet = mass
sheriff = human title
sherry = mass
shiba
shield
shift = heads
shimmer = rare
shin
shine = rare
ship = heads
shipment
shipping = mass
shipwreck
shipyard
shirt = heads
shirtdress
shit = mass
shiver
shock = mass
shoe = heads
shoelace
shoemaker = human
shoot
shooter = human
shooting
shootout
shop = heads
shopper = human
shopping = mass qualifies
shopping_cart = heads qualifies
shopping_mall = heads qualifies
shore
shoreline
short = rare
shortage = heads
shortcake
shortcoming
shorts = pl
shortstop = human
shot = heads
shotgun
shoulder
shout
shove
shovel
show = heads
showcase
showdown
shower = heads
showreel
shrapnel = mass
shred
shriek
shrimp = invariable qualifies
shrine
shrink
shrub
shrubbery
shrug
shudder
shuffle
shutdown
shutout
shutter
shuttle
shyness = mass
sib = human
sibling = human
sickle
sickness = mass
side
sidekick = human
sidepiece
siege
sigh
sight = mass
sighting
sign = heads
signal = heads
signature
significance = mass
silence = mass
silicon = mass
silk = mass qualifies
silkworm
sill
silver = mass qualifies
silverback
silverware = mass
sim
similarity
simmer = rare
simplicity = mass
simulation
simulator
sin = mass
sincerity = mass
sinecure
singer = heads human
singing = mass
single
singledom = mass
sink
sinkhole
sinner = human
sip
sir = human title
siren
sirloin
sis = human
sister = human title
sister-in-law = human :sisters-in-law
sitcom
site = heads
situation
situp
sixth-grader = human
size = labels unit
sizzle = rare
skate
skateboard
skateboarder = human
skater = human
skating = mass
skeleton
sketch
skewer
ski = qualifies
skid
skier = human
skiing = mass qualifies
skill = heads mass
skillet
skim = rare
skin = mass qualifies
skink
skinwalker
skip
skipper = human
skirt = heads
skort
skull
skunk
sky = mass qualifies
skylark
skyline
skyscraper
slab
slacker = human
slacks = pl
slam
slang = mass
slap
slapshot
slash
slate
slaughter = mass
slaughterhouse
slave = human
slavery = mass
slayer
sled
sledgehammer
sleep = mass
sleeper
sleepover
sleepwalker
sleepwear
sleepyhead = human
sleet = mass
sleeve
sleigh
slice = heads
slide
slideshow
slime = mass
slingback
slingshot
slip
slip-on
slipper = heads
slit
slob = human
slogan
slope
slot
slot_machine = heads qualifies
sloth
slouch = rare
sludge = mass
slug
slugger = human
slumber = mass
slump
slurp
slush = mass
slushie
slut = human
smack
smacker
smartboard
smartphone
smartwatch
smash
smear
smell
smile
smirk
smock
smog = mass
smoke = mass
smoker = human
smooch
smoocher
smooching = mass
smoothie = heads
smuggler = human
snack = heads
snail
snake = qualifies
snap
snapback
snapper
snarl
snatch
sneak
sneakerhead
sneer
sneeze
snickerdoodle
sniff
snip = rare
sniper = human
snob = human
snood
snooker = mass
snooze
snore
snorkel
snort
snot = mass
snout
snow = mass qualifies
snowball
snowbank
snowbird = human
snowboard
snowboarder = human
snowflake
snowman = :snowmen
snowmelt
snowmobile
snowstorm
snuggle = rare
soak
soap = mass qualifies
soap_opera = heads qualifies
soapbox
sob
soccer = mass qualifies
social = rare
social_media = heads mass qualifies
socialism = mass
socialist = human
society = heads mass
sociology = mass
sociopath
sock = heads
socket
soda = mass
soda_can = heads qualifies
sodium = mass
sofa
softball = mass
software = mass qualifies
soil = mass
sojourn
solar_system = heads qualifies
soldier = human
sole
solicitor = human
solidarity = mass
solitude = mass
solo = heads
solution
solvency = mass
solvent
sombrero
somersault
son = human
son-in-law = human :sons-in-law
song = heads
songbird
songstress = human
songwriter = human
songwriting = mass
sonnet
soot = mass
soprano = human
sorbet = mass
sorcerer = human
sorceress = human
sorcery = mass
soreness = mass
sorrow = mass
sort
souffle
soul = mass qualifies
sound = heads mass
soundcheck
soundstage
soundtrack
soup = heads mass
source
sourdough = mass
sousaphone
south = mass
southeast = mass
southwest = mass
souvenir
sovereignty = mass
soy = mass
soy_sauce = heads mass qualifies
soybean
spa
space = heads mass qualifies
space_shuttle = heads qualifies
space_station = heads qualifies
spacecraft = invariable
spaceship
spade
spaghetti = mass
spam = mass
spambot
spammer = human
span
spandex = mass
spaniard = human
spaniel
spanish = mass
spank = rare
spare = rare
spark
sparkle
sparrow
spasm
spatula
speaker = heads human
spear
spec
special = rare
specialist = human
specialty
species = invariable
specification
specimen
spectacle
spectator = human
spectrum = :spectra/spectrums
speculation = mass
speculator = human
speech = heads mass
speechwriter = human
speed = mass qualifies
speed_limit = heads qualifies
speedboat
speedo
speedway
spell
spellbook
spelling = mass
spend = rare
spending = mass
sperm = mass
sphere
spice = mass
spider = qualifies
spike
spill = heads
spin
spinach = mass qualifies
spine
spinoff
spiral
spirit = mass
spirituality = mass
spit = mass
spitball
spite = mass
splash
splatter = rare
spleen
splendour = mass
split
spoiler
spokesman = human :spokesmen
spokesperson = human
spokeswoman = human
sponge
sponsor = human
sponsorship = mass
spontaneity = mass
spookiness = mass
spoon
sport = mass
sportcoat
sports = pl plural_qualifies qualifies
sports_car = heads qualifies
sportscaster = human
sportswear = mass
spot
spotlight
spouse = human
sprain
sprawl = rare
spray = heads mass
spread
spree
spring = mass qualifies time
springbok
sprinkle
sprinkler
sprint
sprite
spritz
sprout
spur
spy = human qualifies
squabble
squad = heads
squadron
square
squash = mass
squat
squeak
squeal
squeeze
squid = invariable qualifies
squint = rare
squirm = rare
squirrel
squirt
sriracha = mass
st = abbr only_title sg title uninflected
stab
stability = mass
stable
stack
stadium = heads
staff = heads pl
staffer = human
stag
stage
stagecoach
stagflation = mass
stagger = rare
stain = heads
stair
staircase
stake
stakeholder = human
stalactite
stalagmite
stalk = rare
stalker = human
stall
stallion
stamina = mass
stammer
stamp
stampede
stance
stand = heads
standard
standpoint
standup
staple
stapler
star = heads human qualifies
starch = mass
stare
starfish = invariable
starlet = human
starlight = mass
starling
start
starter
startup
starvation = mass
stash
stat
state = qualifies
statehood
statement
statesman = human :statesmen
statesmanship = mass
stateswoman = human
static = mass
station = heads
stationery = mass
statistic
statistics = mass
stats = mass
statue = heads
stature = mass
status = mass
statute
stay
std
steak = mass
steal = rare
stealth = mass
steam = mass qualifies
steamboat
steamship
steed
steel = mass qualifies
steer = rare
stem
stenographer = human
stent
step = unit
step-brother = human
step-dad = human
step-daughter = human
step-mom = human
step-mum = human
step-sister = human
step-son = human
stepbro = human
stepbrother = human
stepchild = :stepchildren
stepdaughter = human
stepfather = human
stepgrandmother = human
stepladder
stepmother = human
stepparenting
steppe
stepsis = human
stepsister = human
stepson = human
stereo = mass
stereotype
steroid
stethoscope
stetson
stew = heads mass
steward = human
stewardess = human
stick = heads
sticker
stigma = mass
stiletto
stimulation = mass
stimulus = :stimuli
sting
stinger
stingray
stink = rare
stinkbug
stint
stir
stitch
stock
stock_market = heads qualifies
stockade
stocker = human
stockholder
stocking
stomach = :stomachs
stomachache
stomp
stone = mass qualifies
stool
stoop = rare
stop = heads
stop-motion = mass
storage = mass
store = heads qualifies
stork
storm = heads qualifies
stormtrooper
story = heads
storyline
storytelling = mass
storytime
stove
strain
strainer
strait
strand
stranger = human
strangler
strap
strategy = heads mass
stratosphere
straw = mass
strawberry = mass qualifies
stray
streak
stream
streamer = human
street = heads qualifies
strength = mass
strep = mass
stress = mass
stretch
stride
strike = heads
strikebreaker = human
striker = human
string = mass
strip
stripe
stripper = human
stroganoff = mass
stroke
stroll
stronghold
strongman = human
structure
strudel
struggle
strut
stud
student = heads human qualifies
studio = heads
study = mass
stuff = heads mass
stuffing = mass
stumble
stump
stunt
stuntman = human :stuntmen
stuntwoman = human
stupidity = mass
sturgeon
stutter
style = heads mass
stylist = human
stylus
styrofoam = mass
sub
subcommittee
subcontractor = human
subdivision
subject
submarine = qualifies
submission = mass
subordinate
subplot
subreddit
subroutine
subscriber = human
subscription
subset
subsidiary
subsidy
substance = mass
substitute
substrate
subtitle
subtraction
suburb
subway
success = mass
succession = mass
successor = human
succubus
suck = rare
sucker = human
sudoku = mass
suds = pl
suede = mass
suffering = mass
suffrage = mass
suffragist
sugar = mass qualifies
sugarplum
suggestion
suicide = mass
suit = heads
suitcase
suite
suitor = human
sulfur = mass
sultan = human
sum
summary
summer = mass qualifies time
summertime
summit
sumo = mass
sun = mass qualifies
sunburn = mass
sundae
sunday = mass time weekday
sundown
sunflower
sunglasses = pl
sunlight = mass
sunray
sunrise = mass
sunscreen = mass
sunset = mass
sunshine = mass
sunup
superconductor
superdelegate = human
superhero = human :superheroes
superintendent = human
superior = human
superiority = mass
supermajority
superman
supermarket
superpac
superstar = human
supervision = mass
supervisor = human
supper = mass
supplement
supplier = human
supply = heads mass
support = heads mass
supporter = human
suppository
suppression = mass
supremacy = mass
surf = mass
surface
surfboard
surfer = human
surfing = mass
surge
surgeon = heads human
surgery = heads mass
surname
surplus
surprise = mass qualifies
surrender = mass
surround = rare
surroundings = pl
surveillance = mass
survey = heads
survival = mass
survivor = human
sushi = mass qualifies
suspect = human
suspender
suspenders = pl
suspense = mass
suspension = mass
suspicion = mass
sustainability = mass
suture
suv
swab
swag = mass
swagger = mass
swallow
swamp
swampland
swan
swap
swat = rare
sway = rare
sweat = mass
sweatband
sweater = heads
sweatshirt
sweatshop
swede = human
swedish = mass
sweep
sweet
sweetheart = human
sweetie = human
sweetness = mass
swell
swerve = rare
swiftie = human
swim
swimmer = human
swimming = mass qualifies
swimming_pool = heads qualifies
swimsuit
swimwear = mass
swindler = human
swine = invariable
swing
swipe
swirl
switch = heads
swoop = rare
swoosh
sword
swordfish = invariable
swordsman = human :swordsmen
syllable
symbol
symbolism = mass
symmetry = mass
sympathy = mass
symphony
symposium = :symposia/symposiums
symptom
synagogue
sync
syncopation = mass
syndicate
syndication = mass
syndrome = heads
synonym
syntax = mass
synthesis = mass :syntheses
synthpop = mass
syphilis = mass
syrian = human
syringe
syrup = mass
system = heads
t-ball = mass
t-shirt
tab
tabasco = mass
table = heads qualifies
table_tennis = heads mass qualifies
tablecloth
tablespoon
tablet
tackle
taco
tactic
tadpole
taekwondo = mass
taffeta = mass
tag = mass
tahini = mass
tai_chi = mass
taiga
tail
tailcoat
tailgate
tailor = human
tailwind
take = rare
takeaway
takeover
tale
talent = mass
talk = heads mass
talk_show = heads qualifies
talkie
tally
tamale
tamarin
tambourine
tampon
tan = mass
tangerine
tangle = rare
tango
tank = heads
tanker
tankini
tantrum
tap
tapa
tape = heads mass
tapioca = mass
tapir
taqueria
tar = mass
tarantula
tardiness
target
tariff
tarmac
tart = heads
task
taskmaster = human
tassel
taste = mass
tater
tattoo = heads
taunt
tavern
tax = heads mass qualifies
taxation = mass
taxi = qualifies
taxidermist = human
taxman = human :taxmen
taxpayer = human
tcp
tea = heads mass qualifies
tea_party = heads qualifies
teacher = heads human kin
teaching = mass
teacup
teal = mass
team = collective heads labels qualifies
teammate = human
teamster = human
teamwork = mass
teapot
tear
tease
teaser
teaspoon
tech = mass :techs
technician = heads human
technique = mass
techno = mass
technocracy
technocrat = human
technologist = human
technology = mass qualifies
technophobe = human
teddy
teddy_bear = heads qualifies
tee
teen = human qualifies
teenager = human
teetotaler = human
telecast
telecommunications = pl
telecommuting = mass
telegram
telegraph
telemarketer = human
telemarketing = mass
telemetry = mass
telephone
teleplay
telescope
telethon
television = mass qualifies
tell = rare
teller = human
temp = human
temper = mass
temperature = mass
template
temple
tempo = mass
temptation = mass
temptress
tempura = mass
tenant = human
tendency
tenderloin
tenderness = mass
tendinitis = mass
tennis = mass qualifies
tennis_ball = heads qualifies
tennis_court = heads qualifies
tenor = human
tension = mass
tent
tentacle
tenure = mass
tepee
tequila = mass
teriyaki = mass
term = time
terminal
termination = mass
terminator
terminology = mass
termite
tern
terrace
terrain = mass
terrapin
terrarium
terrier
territory = mass
terror = mass
terrorism = mass
terrorist = human
test = heads
testament
testimony = mass
testosterone = mass
texan = human
text = mass
textbook = heads
textile = mass
texture = mass
thai = mass
thanks = pl
thanksgiving = mass
theater = mass qualifies
theatre = mass qualifies
theft = heads mass
theme = heads
theme_park = heads qualifies
theology = mass
theorem
theorist = human
theory = heads mass
therapist = heads human
therapy = heads mass
theremin
thermometer
thermos
thermostat
thesaurus
thesis = :theses
thespian = human
thickness = mass
thief = heads human :thieves
thigh
thimble
thing
think = rare
thinker = human
thinking = mass
third
third-grader = human
thirst = mass
thistle
thong
thorn
thought = mass
thousand
thrash = rare
thread = mass
threat
threequel
threesome
threshold
thrift = mass
thrill
thriller
throat
throne
throttle
throuple
throw
thrush
thrust
thud
thug = human
thumb
thumbdrive
thump
thunder = mass
thunderhead
thunderstorm
thursday = mass time weekday
thyme = mass
thyroid
tiara
tibia
tick
ticket = heads
tickle
tide = mass
tidepool
tie = heads
tie-dye = mass
tiebreaker
tier
tiger = qualifies
tights = pl
tigress
tiktoker = human
tilapia = mass
tile
tilt
timber = mass
timberline
time = heads mass qualifies time
time_machine = heads qualifies
time_travel = heads mass qualifies
timecard
timeline
timer
timestamp
timetable
timing = mass
tin = mass qualifies
tin_can = heads qualifies
tinder = mass
tinfoil = mass
tingle
tinnitus = mass
tinsel = mass
tip = heads
tiptoe
tiramisu = mass
tire
tissue = mass
tit
titan
titanium = mass
tithe
title
to-do
toad
toast = heads mass
toaster
tobacco = mass
today = mass sg uninflected
toddler = human
toe
toenail
toffee = mass
tofu = mass qualifies
toga
toilet = qualifies
toilet_paper = heads mass qualifies
token
tolerance = mass
toll
tollbooth
tomato = mass qualifies :tomatoes
tomb
tomboy = human
tombstone
tomcat
tomorrow = mass sg uninflected
ton = unit
tone
toner
tongs = pl
tongue
tonight = mass sg uninflected
tonne
tonsil
tool = heads
toolbox
tooth = :teeth
toothache
toothbrush
toothpaste = mass
toothpick
top
topaz = mass
topcoat
topic
topmodel = human
topping = heads
topsoil
topspin = mass
torch
torment = mass
tornado = qualifies :tornadoes/tornados
torpedo = :torpedoes
torque = mass
torrent
torso
tortellini = mass
tortie
tortilla
tortoise
torture = mass
torturer
tory = human
toss
tostada
total
totalitarianism = mass
totem
toucan
touch = mass
touchdown
toupee
tour = heads
tourism = mass
tourist = human qualifies
tournament = heads
tourney
tourniquet
tow
towel = heads
tower = heads
town = heads mass qualifies
townhall
township
toxicity = mass
toxin
toy = heads qualifies
toymaker = human
trace
trachea
track = heads
tracker
tracklist
tracksuit
tract
traction = mass
tractor
trade = heads mass qualifies
trademark
trader = human
tradesperson = human
tradition = mass
traffic = mass qualifies
traffic_jam = heads qualifies
traffic_light = heads qualifies
trafficking = mass
tragedy = mass
trail = heads
trailer = heads
train = heads qualifies
train_station = heads qualifies
trainee = human
trainer = heads human
training = heads mass
trait
traitor = human
trajectory
tram
trampoline
transaction
transcript
transcription = mass
transfer
transformation
transformer
transit = mass
transition = mass
translation = mass
translator = human
transmission = mass
transmitter
transparency = mass
transplant
transport = mass
transportation = mass
trap = heads
trash = mass
trash_can = heads qualifies
trauma = mass
travel = mass qualifies
traveler = human
traveller = human
tray = heads
tread
treadmill
treason = mass
treasure = mass
treasure_hunt = heads qualifies
treasurer = human
treasury
treat
treatment = heads mass
treaty
tree = heads qualifies
treehouse
treeline
trek
trekkie = human
tremble
trench
trenchcoat
trend
trial = heads
triangle
triathlete = human
tribe
tribunal
tribune
tributary
tribute
trick = heads
trickery = mass
trickle = rare
tricycle
trig = mass
trigger
trigonometry = mass
trilby
trillion
trilogy
trim
trimester
trinity
trinket
trio
trip = heads
triple-double
tripod
trireme
triumph = mass
trivia = mass
troll
trolley
trombone
trombonist = human
troop
trooper = human
troops = pl
trophy = heads
tropics = pl
trot
troubadour = human
trouble = heads mass
trough
trousers = pl
trout = invariable
trowel
truce
truck = heads qualifies
trucker = human
trudge = rare
truelove
truffle
trumper = human
trumpet
trunk
trust = mass
trustee = human
truth = mass
try
tsar = human
tsarina
tshirt
tsunami
tub
tuba
tube = heads
tuberculosis = mass
tuck
tuesday = mass time weekday
tug
tugboat
tuition = mass
tuk-tuk
tulip
tulle = mass
tumble
tumbleweed
tummy
tummyache
tumor
tumour
tuna = invariable mass qualifies
tundra = mass
tune
tunic
tunnel = heads
tuppence
turban
turbine
turbo
turbulence = mass
turf = mass
turk = human
turkey = mass qualifies
turkish = mass
turmeric = mass
turmoil = mass
turn
turn-on
turnaround
turnip
turnoff
turnout
turnover
turquoise = mass
turret
turtle = qualifies
turtleneck
tusk
tutee = human
tutelage = mass
tutor = human
tutorial = heads
tutoring = mass
tutu
tuxedo
tv = mass qualifies
tv_show = heads qualifies
tweak
tweed = mass
tween = human
tweet
tweezers = pl
twig
twilight = mass
twill = mass
twin = human
twinkle
twirl
twist
twit = human
twitch
twitter = mass
twosome
tycoon = human
tyke = human
type
typewriter
typhoid = mass
typhoon
tyranny = mass
tyrant = human
tzatziki = mass
u-boat
u-turn
udder
udon = mass
ufo
ukrainian = human
ukulele
ultramarathon
ultrasound = mass
umbrella
umpire = human
uncertainty = mass
uncle = human kin title
underbrush = mass
underdog = human
undergarment
undergraduate = human
underground
underling = human
understanding = mass
undertaker
undertow
underwear = mass
underworld
underwriter = human
undies = pl
unemployment = mass
unfaithfulness = mass
unicorn = qualifies
unicycle
uniform = heads
union = heads
unit = heads
unity = mass
universe
university = qualifies
unknown = rare
unrest = mass
upbringing
update = heads
updo
upgrade
upholsterer = human
upkeep
upload
uprising
uproar
upset
upside
upskilling = mass
uptake
uranium = mass
urchin
urge
urgency = mass
urinal
urine = mass
url
urn
usage = mass
usb
use = mass
user = human
userbase
username
usher = human
usury = mass
utensil
uterus
uti
utility
utilization = mass
utopia
v-neck
vacancy
vacay
vaccination
vaccine
vacuum
vacuum_cleaner = heads qualifies
vagabond = human
vagina
vale
valentine = human
valet = human
validation = mass
validity = mass
valise
valley = heads
valor = mass
valuable = rare
valuables = pl
valuation
value = mass
valve
vampire = human qualifies
vampiress
vampirism = mass
van = heads
vandalism = mass
vanguard
vanilla = mass qualifies
vanity = mass
vapor = mass
vaporware = mass
vapour = mass
variable
variance = mass
variant
variation
variety = mass
varnish = mass
varsity
vase
vasectomy
vat
vault
veal = mass
vector
vegan = human qualifies
vegetable = qualifies
vegetarian = human
vegetation = mass
veggie
vehicle
veil
vein
velcro = mass
velocity = mass
velour = mass
velvet = mass qualifies
vending_machine = heads qualifies
vendor = heads human
venezuelan = human
vengeance = mass
venison = mass
venom = mass
vent
ventilation = mass
ventricle
venture
venue
veranda
verb
verdict
verge
verification = mass
vermin = pl
vermouth = mass
verse = mass
version
vertebra
vertebrate
vertigo = mass
vessel
vest = heads
vet = human
veteran = human
veterinarian = human
veto = :vetoes
viability = mass
vial
vibe
vibraphone
vibration
vicar = human
vice = mass
viceroy
vicinity
victim = heads human
victor = human
victory = mass
vicuna
video = heads mass qualifies
video_game = heads qualifies
videocall
videotape
view
viewer = human
viewership = mass
viewpoint
vigor = mass
vigour = mass
viking = human qualifies
villa
village = qualifies
villager = human
villain = human
vinaigrette
vine
vinegar = mass
vineyard
vintage
vinyl = mass
viola
violation
violence = mass
violet = mass
violin = qualifies
violinist = human
vip
viper
virgin = human
virginity = mass
virologist = human
virtualization = mass
virtue = mass
virus
visa
viscose = mass
visibility = mass
vision = mass
visit = heads
visitor = human
visor
vista
visual = rare
vitality = mass
vitamin = labels
vlog
vlogger = human
vocabulary = mass
vocal = rare
vocalist = human
vodka = mass qualifies
voice
volatility = mass
volcano = qualifies :volcanoes/volcanos
vole
volleyball = mass qualifies
volt
voltage = mass
volume = mass
volunteer = human
vomit = mass
voodoo = mass
vortex = :vortices/vortexes
vote
voter = human
voucher
vow
vowel
voyage
voyager = human
vr = mass
vulnerability = mass
vulture
waddle = rare
wade = rare
wafer
waffle
wag = rare
wage
wager
wagon
wail
waist
waistline
wait
waiter = human
waitress = human
waitstaff = human
waiver
wake = rare
wakeboarding = mass
walk = heads
walker = human
walkie-talkie
wall = heads
wallaby
wallet
wallpaper = mass
walnut = mass qualifies
walrus
wampum = mass
wand
wander = rare
wanderer = human
wanderlust = mass
wannabe = human
want = rare
war = heads mass qualifies
warbler
ward
warden = human
wardrobe
warehouse = heads
warehouseman = human
warfare = mass
warlock = human
warlord
warmonger = human
warmth = mass
warning = heads
warp
warrant
warranty
warren
warrior = human
warship
wart
warthog
wartime = mass
wasabi = mass
wash
washing_machine = heads qualifies
wasp
waste = heads mass
watch = heads
watchman = human :watchmen
water = heads mass qualifies
water_park = heads qualifies
waterfall
waterfowl
waterfront
watermelon = mass
watershed
waterspout
watt
wave = heads
wavelength
wax = mass
way = time
waypoint
weakness = mass
wealth = mass
weapon
weaponry = mass
wear = mass
weasel
weather = mass qualifies
weave
weaver = human
web = qualifies
webcam
webinar
webisode
webmail
webserver
website
wedding = qualifies
wedding_cake = heads qualifies
wedding_ring = heads qualifies
wedge
wednesday = mass time weekday
weed = mass
week = heads time
weekday
weekend = qualifies time
weekly = rare
weevil
weight = mass
weightlifter = human
weirdo = human
welcome
welding = mass
welfare = mass
wellbeing = mass
wellness = mass
welsh = mass
werewolf = human :werewolves
west = mass
wet = mass rare
wetsuit
whack
whale = qualifies
wharf = :wharves/wharfs
wheat = mass qualifies
wheel = heads
wheelbarrow
wheelchair
whereabouts = pl
while = time
whimper = rare
whine
whip
whiplash
whippet
whirl
whirlpool
whisk
whisker
whiskey = mass qualifies
whisky = mass
whisper
whistle
white = mass
whiteboard
whiteout
whole
wholesaler = human
whore = human
wi-fi = mass
wick
wicket
widow = human
widower = human
width = mass
wiener
wife = human :wives
wifey = human
wifi = mass
wig = heads
wiggle
wight
wiki
wild = rare
wildcat
wilderness = mass
wildfire
wildland
wildlife = mass qualifies
will = like_modal
willingness = mass
willow
wimp = human
win
wince
wind = mass qualifies
wind_turbine = heads qualifies
windfall
windmill
window = heads qualifies
windowsill
windstorm
wine = mass qualifies
winery
wing = heads
winger = human
wink
winner = heads human
winter = mass qualifies time
wintertime
wipe
wire = mass
wireless = mass rare
wisdom = mass
wish
wisteria
wit = mass
witch = human
witchcraft = mass
witchery = mass
withdrawal = mass
witness = human
wizard = human qualifies
wizardry = mass
wobble
wok
wolf = qualifies :wolves
wolfsbane = mass
wolverine
woman = heads human :women
womb
wombat
wonder = mass
wonton
wood = mass qualifies
woodchuck
woodland = mass
woodpecker
wooer
woof
wooing = mass
wool = mass qualifies
word
work = mass qualifies
workaholic = human
workaround
workbench
worker = heads human
workforce
workgroup
workhorse = human
worklife
workload
workmanship = mass
workout
workplace
workroom
workshop = heads
world = qualifies
world_cup = heads qualifies
world_record = heads qualifies
world_war = heads qualifies
worm
worry = mass
worship = mass
worth = mass
wound
wrap
wrapper = heads
wrath = mass
wreath
wreck
wren
wrench
wrestler = human
wrestling = mass
wriggle = rare
wring = rare
wrinkle
wrist
wristband
wristwatch
write-off
writer = heads human
writing = mass
wrong = mass
x-ray
xenon = mass
xml
xray
xylophone
yacht = qualifies
yak
yam
yank
yankee = human
yap
yard = heads unit
yardage = mass
yardstick
yarmulke
yarn = mass
yawn
yaya = human
year = time
yearbook
yearning = mass
yeast = mass
yell
yellow = mass
yellowjacket
yelp
yen
yesterday = mass sg uninflected
yeti
yield
yo-yo
yoga = mass qualifies
yoghurt = mass
yogi = human
yogurt = mass qualifies
yolk
yorker
yorkie
youngling = human
youngster = human
youth = mass qualifies
youtuber = human
yoyo
yuan
yucca
zap
zayde = human
zeal = mass
zealot = human
zebra = qualifies
zebu
zen = mass
zephyr
zeppelin
zero
zest = mass
ziggurat
zigzag = rare
zika = mass
zillionaire = human
zinc = mass
zinfandel = mass
zinnia
zionism = mass
zip
zipper
zit
zither
ziti = mass
zloty
zodiac
zombie = human qualifies
zone = heads
zoo = qualifies
zookeeper = human
zoologist = human
zoology = mass
zoom
zumba = mass
zydeco = mass
