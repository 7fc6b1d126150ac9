# Nouns. Model-labelled.
[noun]
aardvark
abacus
abbey
abbot = human
abbreviation
abdomen
abduction
ability = mass
abolition = mass
abortion = mass
abs = pl
absence = mass
absorption = mass
abstract = rare
abundance = mass
abuse = mass
academia = mass
academic = human
academy
acceleration = mass
accelerator
accent
acceptance = mass
access = mass
accessibility = mass
accessory
accident = heads
accommodation = mass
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
adaptation
adapter
addict = heads human
addiction = heads mass
addition = mass
address = heads
adhd = mass
adjective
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
adoption = mass
adrenaline = mass
adult = human
adultery = mass
adulthood = mass
advance
advancement = mass
advantage
adventure = heads mass qualifies
adverb
advertisement
advertiser = human
advertising = mass
advice = mass
adviser = human
advisor = human
advocacy = mass
advocate
aerobics = mass
aerospace = mass
aesthetic = rare
aesthetics = mass
affair
affection = mass
affiliation
affinity = mass
affluence = mass
african = human
aftermath
afternoon = time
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
aim
air = mass qualifies
air_conditioner = heads qualifies
air_force = heads qualifies
air_traffic = heads mass qualifies
aircraft = invariable
airline = qualifies
airport = qualifies
airship
aisle
alarm = heads
alarm_clock = heads qualifies
albatross
album = heads
alcohol = mass qualifies
alcoholic = human
alcoholism = mass
ale = mass
alert = heads
algae = pl
algebra = mass
algorithm
alien = human qualifies
allegation
allegiance = mass
allergy = heads
alley
alleyway
alliance
alligator
allocation
allowance
alloy = mass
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
amount
amp
amphibian
amplifier
amulet
amusement = mass
amusement_park = heads qualifies
anaconda
analogy
analysis = heads mass :analyses
analyst = human
analytics = mass
anarchy = mass
anatomy = mass
ancestor = human
ancestry = mass
anchor
anchovy
ancient = rare
android
anecdote
angel = human
anger = mass qualifies
angle
animal = qualifies
animation = mass
anime = mass
ankle
annex
anniversary = heads
announcement = heads
announcer = human
annual = rare
anomaly
anorak
answer
ant
anteater
antelope
antenna = :antennas/antennae
anthem
anthology
anthropology = mass
antibiotic
antibody
anticipation = mass
antics = pl
antique = qualifies
antiquity = mass
antler
anvil
anxiety = mass
apartheid = mass
apartment
apathy = mass
ape
aperture
apex
apocalypse = heads
apology
apostle = human
app = heads
apparatus
apparel = mass
appeal
appearance
appendix = :appendices/appendixes
appetite = mass
appetizer
applause = mass
apple = mass qualifies
apple_juice = heads mass qualifies
apple_pie = heads qualifies
applesauce = mass
appliance
applicant = human
application = heads
appointment = heads
appraisal
appreciation = mass
apprentice = human
apprenticeship
approach
approval = mass
apricot
april = mass time
apron = heads
aquarium
arab = human
arabic = mass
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
area = heads
arena
argument
arithmetic = mass
ark
arm
armadillo
armchair
armor = mass
armour = mass
armpit
arms = pl plural_qualifies qualifies
army = collective heads qualifies
arrangement
array
arrest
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
artist = heads human
arts = pl plural_qualifies qualifies
artwork = mass
asbestos = mass
ascent
ash = mass
ashtray
asian = human
ask = rare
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
astrology = mass
astronaut = human
astronomer = human
astronomy = mass
asylum = mass
atheism = mass
atheist = human
athlete = human
athletics = mass
atlas
atm
atmosphere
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
audience = collective
audio = mass
audit
audition
auditor = human
auditorium
august = mass time
aunt = human title
auntie = human kin title
aunty = human
aura
aussie = human
austerity = mass
australian = human
austrian = human
authenticity = mass
author = human
authority = mass
authorization = mass
autism = mass
auto
autobiography
autograph
automatic = rare
automation = mass
automobile
autonomy = mass
autopsy
autumn = mass qualifies time
availability = mass
avalanche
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
babe = human
baboon
baby = human kin qualifies title
babysitter = human
bachelor = human
back = qualifies
backbone
backdrop
background
backing = mass
backlash = mass
backpack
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
bait = mass
bake = rare
baker = human
bakery
balance = mass
balcony
bale
ball = heads
ballad
ballerina = human
ballet = mass qualifies
balloon = heads
ballot
ballroom
bamboo = mass qualifies
ban = heads
banana = mass qualifies
band = collective heads
bandage
bandana
bandit = human
bandwidth = mass
bang
banjo
bank = heads qualifies
banker = human
banking = mass
bankruptcy = mass
banner
banquet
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
baron = human
barracks = invariable
barracuda
barrel = heads
barrier
bartender = human
base
baseball = mass qualifies
baseball_bat = heads qualifies
baseline
basement
bash
basic = rare
basics = pl
basil = mass
basin
basis = :bases
basket = heads
basketball = mass qualifies
bass = mass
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
bay
bazooka
bbq
beach = qualifies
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
beauty = mass qualifies
beaver
bed = heads mass
bedding = mass
bedroom = qualifies
bedtime = mass
bee = qualifies
beef = mass qualifies
beehive
beep
beer = mass qualifies
beer_can = heads qualifies
beetle
beggar = human
beginner = human
beginning
behavior = mass
behaviour = mass
beige = mass
being = human
belgian = human
belief = mass
believer = human
bell = heads
belly
bellybutton
belongings = pl
belt = heads
bench
benchmark
bend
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
bigotry = mass
bike = qualifies
biker = human
bikini
bill = heads
billboard
billiards = mass
billion
billionaire = human
bin = heads
bind = rare
binder
binge
bingo = mass
binoculars = pl
bio
biodiversity = mass
biography
biologist = human
biology = mass
biotechnology = mass
birch = mass
bird = qualifies
birth = mass qualifies
birthday = qualifies
birthday_cake = heads qualifies
birthday_party = heads qualifies
biryani = mass
biscuit
bishop = human
bison = invariable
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
bliss = mass
blister
blizzard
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
bloom = mass
blooper
blossom
blouse = heads
blow
blue = mass
blueberry = qualifies
blueprint
blues = mass
bluetooth = mass
bluff
blunder
blur
blush
boar
board = heads qualifies
board_game = heads qualifies
boast
boat = heads qualifies
bob
boba = mass
body = qualifies
bodyguard = human
boil = rare
boiler
boldness = mass
bologna = mass
bolt
bomb = heads qualifies
bomber
bond
bondage = mass
bone = mass
bonfire
bongo
bonnet
bonus
boob
book = heads qualifies
book_club = heads qualifies
bookcase
booklet
bookmark
bookshelf = :bookshelves
bookstore
bookworm = human
boom
boomer = human
boomerang
boon
boost
booster
boot = heads
booth = heads
booty
booze = mass
border
bore
boredom = mass
borough
boss = heads human kin
bot
botany = mass
bother = rare
bottle = heads
bottom
boulder
boulevard
bounce
bouncer = human
boundary
bounty
bouquet
bourbon = mass
bout
boutique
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
boy = human
boycott
boyfriend = human
bra
brace
bracelet = heads
braces = pl
bracket
brag = rare
braid
brain = qualifies
brake
bran = mass
branch
brand = heads
brandy = mass
brass = mass qualifies
brat = human
bravery = mass
brawl
brazilian = human
breach
bread = mass qualifies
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
bridesmaid = human
bridge = heads
brie = mass
briefcase
briefs = pl
brigade
brightness = mass
bring = rare
brink
brisket = mass
brit = human
bro = human
broadband = mass
broadcast
broadcaster = human
broccoli = mass
broker = human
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
brutality = mass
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
bulk = mass
bull
bulldog
bulldozer
bullet
bulletin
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
bunk
bunker
bunny
burden
bureau
bureaucracy = mass
burger = heads
burglar = human
burglary
burgundy = mass
burial
burn
burner
burp
burrito = heads
burrow
burst
bus = qualifies
bus_stop = heads qualifies
bush
business = heads mass qualifies
businessman = human :businessmen
busker = human
bust
butcher = human
butler = human
butt
butter = mass qualifies
butterfly
buttermilk = mass
butterscotch = mass
buttock
button = heads
buy = rare
buyer = human
buzz
buzzard
bypass
bystander = human
byte
cab
cabbage = mass qualifies
cabin
cabinet = heads
cable = mass qualifies
cache
cactus = :cacti/cactuses
cadet = human
cafe = heads
café
cafeteria
caffeine = mass
cage = heads
cake = heads mass
calamari = mass
calcium = mass
calculation
calculator
calculus = mass
calendar
calf = :calves
caliber = mass
call = heads
caller = human
calligraphy = mass
calm = mass
calorie
calzone
camel = qualifies
cameo
camera = heads qualifies
cameraman = human :cameramen
camouflage = mass
camp = heads labels
campaign = heads qualifies
camper = human
campfire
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
cannon
canoe
canon
canopy
cantaloupe
canvas = mass
canyon
cap = heads
capability = mass
capacity
cape = labels
capital = mass
capitalism = mass
capitalist
capitol
cappuccino = mass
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
caramel = mass qualifies
caravan
carbon = mass
card = heads qualifies
cardboard = mass qualifies
cardigan
cardinal = human
cardio = mass
care = heads mass
career = heads qualifies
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
cart = heads
cartel
carton = heads
cartoon = qualifies
cartridge
cartwheel
cascade
case = heads
cash = mass qualifies
cashew
cashier = human
cashmere = mass
casino
casserole = heads
cast
caste
castle = qualifies
casualty
cat = qualifies
catalog
catalogue
catalyst
catapult
catastrophe
catch
catcher = human
category
caterpillar
catfish = invariable
cathedral
catholic = human
catnip = mass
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
cedar = mass
ceiling
celebration
celebrity = human qualifies
celery = mass
cell
cell_phone = heads qualifies
cellar
cellist = human
cello
cellophane = mass
cement = mass
cemetery
censorship = mass
census
cent = unit
center = heads
centimeter
centipede
centre = heads
century = time
ceo
cereal = mass qualifies
ceremony = heads
certainty = mass
certificate
certification = mass
chain = heads
chainsaw
chair = heads
chairman = human :chairmen
chalk = mass
challenge = heads
challenger = human
chamber
chameleon
champ = human
champagne = mass
champion = heads human
championship = heads
chance = mass
chancellor = human
chandelier
change = heads mass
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
charge = mass
charger = heads
chariot
charisma = mass
charity = mass qualifies
charm = mass
chart = heads
charter
chase
chassis = invariable
chat
chatter = mass
chauffeur = human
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
cheese = mass qualifies
cheeseburger
cheesecake = mass
cheetah
chef = heads human title
chemical
chemist = human
chemistry = mass qualifies
chemotherapy = mass
cherry = mass qualifies
chess = mass qualifies
chest
chestnut = mass
chew
chewing_gum = heads mass qualifies
chick = human
chicken = mass qualifies
chickenpox = mass
chickpea
chief = heads human
chihuahua
child = human qualifies :children
childbirth = mass
childhood = mass qualifies
chili = mass
chill = mass
chimney
chimp
chimpanzee
chin
china = mass
chinchilla
chinese = mass
chip = heads
chipmunk
chirp
chisel
chlorine = mass
chocolate = mass qualifies
chocolate_chip = heads qualifies
choice = mass
choir
choke = rare
cholesterol = mass
chop
chopstick
chord
chore
choreography = mass
chorus
chowder = heads mass
christian = human
christianity = mass
christmas = mass qualifies time
christmas_tree = heads qualifies
chrome = mass
chromosome
chronicle
chuck = rare
chuckle
chum = human
chunk
church = mass qualifies
churro
chutney = mass
cicada
cider = mass
cigar
cigarette
cinema = mass qualifies
cinnamon = mass qualifies
circle
circuit
circulation = mass
circumstance
circus = qualifies
citation
citizen = human
citizenship = mass
citrus = mass
city = heads qualifies
city_hall = heads qualifies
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
clarity = mass
clash
class = collective heads mass qualifies
classic
classification
classmate = human
classroom
clause
claw
clay = mass
cleaner = heads human
cleanliness = mass
cleanup
clearance = mass
clementine
clergy = pl
clergyman = human :clergymen
clerk = human
click
client = human
cliff
cliffhanger
climate = mass qualifies
climate_change = heads mass qualifies
climax
climb
clinic = heads
clink
clip
cloak
clock = heads
clone
close = rare
closet
closure = mass
cloth = mass
clothes = pl plural_qualifies qualifies
clothing = mass
cloud = mass
clover = mass
clown = human qualifies
club = heads
clubhouse
cluck
clue
cluster
clutch
clutter = mass
coach = heads human title
coal = mass qualifies
coalition
coast
coaster
coastline
coat = heads
cobra
cobweb
cocaine = mass
cock
cockatoo
cockpit
cockroach
cocktail = heads qualifies
cocoa = mass
coconut = mass qualifies
cocoon
cod = invariable mass
code = heads mass
coffee = mass qualifies
coffee_shop = heads qualifies
coffin
coil
coin
coincidence
coke = mass
cola = mass
colander
cold = mass
coleslaw = mass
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
collusion = mass
cologne = mass
colombian = human
colon
colonel = human title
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
computer = qualifies
comrade = human
con
concentration = mass
concept
conception = mass
concern = mass
concert = heads qualifies
concession
conclusion
concrete = mass
concussion = mass
condemnation = mass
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
congestion = mass
congrats = pl
congratulations = pl
congregation
congress = mass
congressman = human :congressmen
conjunction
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
cooper
cooperation = mass
coordinate
coordination = mass
coordinator = human
cop = human
copper = mass qualifies
copy
copyright = mass
coral = mass
cord
corduroy = mass
core
coriander = mass
cork = mass
corkscrew
corn = mass qualifies
cornbread = mass
corner = qualifies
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
corset
cortex
cosmetics = pl
cosmos
cosplay = mass
cost
costume = heads
cot
cottage
cotton = mass qualifies
cotton_candy = heads mass qualifies
couch
cougar
cough
council = collective heads
councillor = human
counsel = mass
counseling = mass
counsellor = human
counselor = human
count = title
countdown
counter = heads
counterpart = human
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
court = heads mass qualifies
courtesy = mass
courthouse
courtroom
courtyard
couscous = mass
cousin = human title
cove
covenant
cover = heads mass
coverage = mass
covid = mass
cow = qualifies
coward = human
cowardice = mass
cowboy = human qualifies
cowgirl = human
coworker = human
coyote
cpr = mass
cpu
crab
crack
cracker
crackle
cradle
craft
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
crepe
crescent
crest
crew = collective heads
crewman = human :crewmen
crib
cricket = mass qualifies
crime = mass qualifies
criminal = human
crimson = mass
cringe = rare
crisis = heads :crises
crisp
criterion = :criteria
critic = human
criticism = mass
critique
croak
crockery = mass
crocodile
croissant
crook = human
crop
croquet = mass
cross
crossbow
crossing = heads
crossover
crossroads = invariable
crossword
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
crutch
cry
crypto = mass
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
cultivation = mass
culture = mass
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
cushion
custard = mass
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
cv
cycle
cycling = mass qualifies
cyclist = human
cyclone
cylinder
cymbal
czech = mass :czechs
dab = rare
dachshund
dad = human kin
daddy = human kin
daffodil
dagger
daily = rare
dairy = mass qualifies
daisy
dalmatian
dam
damage = heads mass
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
date = heads
daughter = human
daughter-in-law = human :daughters-in-law
dawn = mass
day = heads time
daydream
daylight = mass
daytime = mass
deadline
deal = heads
dealer = heads human
dealership
dean = human
dear = human
death = mass qualifies
debate = heads mass
debit
debris = mass
debt = heads mass
debut
decade = time
decaf = mass
decay = mass
december = mass time
decency = mass
deception = mass
decision
deck
declaration
decline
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
degradation = mass
degree = unit
deity
déjà_vu = mass
delay = heads
delegate = human
delegation
deli
delight = mass
delivery = heads
delta
demand = mass
dementia = mass
demise
demo
democracy = mass
democrat = human
demolition = mass
demon
demonstration
den
denial = mass
denim = mass qualifies
density = mass
dent
dentist = human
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
derivative
descendant = human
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
developer = human
development = mass
device = heads
devil = human
devotion = mass
dew = mass
diabetes = mass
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
die = :dice
diesel = mass
diet = heads
difference
differentiation = mass
difficulty = mass
dig
digest
digit
dignity = mass
dilemma
diligence = mass
dill = mass
dime
dimension
dimple
dimwit = human
diner = human
dinghy
dingo = :dingoes/dingos
dining_room = heads qualifies
dinner = heads mass qualifies
dinosaur = qualifies
diocese
dioxide = mass
dip
diploma
diplomacy = mass
diplomat = human
direction = mass
directive
director = heads human
directory
dirt = mass
disability = mass
disadvantage
disagreement = mass
disappearance
disappointment = mass
disaster = heads mass
disbelief = mass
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
dishwasher
disk
dislike
dismay = mass
dismissal = mass
disorder = mass
disparity
dispatch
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
dissent = mass
dissertation
dissolution = mass
distance = mass
distinction
distortion = mass
distraction = mass
distress = mass
distribution = mass
distributor = human
district
disturbance = mass
ditch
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
diy
dj = human
dm
dna = mass
do-over
doc = human
dock
doctor = heads human title
doctrine = mass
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
doggy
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
doodle
doom = mass
door = heads qualifies
doorbell
doorknob
doormat
doorstep
doorway
dork = human
dorm
dosage
dose
dot
double
doubt = mass
douchebag = human
dough = mass
doughnut
dove
downfall
download
downside
downtime = mass
dozen
dr = abbr only_title sg title uninflected
draft
drag
dragon = qualifies
dragonfly
drain
drainage = mass
drake
drama = heads mass
drape
draw
drawbridge
drawer
drawing = mass
dread = mass
dream = qualifies
dreamer = human
dregs = pl
dress = heads
dresser
dressing = mass
dribble
drift
driftwood = mass
drill = heads
drink = heads mass
drinker = human
drinks = pl plural_qualifies qualifies
drip
drive = heads
driver = heads human
driveway
drizzle = mass
drone
drool = mass
drop = heads
drought = mass
drug = qualifies
drum
drummer = human
drunk = rare
dryer
dub = rare
duchess = human title
duck = mass qualifies
duckling
duct
dude = human
duel
duet
duke = human title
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
dustpan
dutch = mass
duty = mass
duvet
dvd
dwarf = human :dwarves/dwarfs
dweller = human
dwelling
dye = mass
dynamic = rare
dynamite = mass
dynasty
dysfunction = mass
e-book
e-mail
eagle
ear
earbud
eardrum
earl
earlobe
earmuff
earnings = pl
earphone
earring = heads
earth = mass qualifies
earthquake
earthworm
earwax = mass
ease = mass
easel
east = mass
easter = mass qualifies time
eater = human
ebony = mass
ebook
eccentric = rare
echo = :echoes
eclair
eclipse
ecology = mass
economics = mass
economist = human
economy = qualifies
ecosystem
ecstasy = mass
eczema = mass
edge
edit
edition
editor = human
editor-in-chief = human
editorial
education = mass qualifies
educator = human
eel
effect = heads
effectiveness = mass
efficacy = mass
efficiency = mass
effort = mass
egg = mass qualifies
eggnog = mass
ego
egyptian = human
elbow
elder = human
election = qualifies
electorate
electrician = human
electricity = mass
electron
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
email
embarrassment = mass
embassy
emblem
embrace
emerald
emergence = mass
emergency = qualifies
emirate
emission
emoji
emotion = mass
empanada
empathy = mass
emperor = human title
emphasis = mass :emphases
empire = heads
employee = heads human
employer = human
employment = mass
empowerment = mass
empress = human
empty = rare
emu
enchilada
enclosure = heads
encore
encounter
encouragement = mass
encryption = mass
encyclopedia
end
endeavor
endeavour
ending
endorsement
endowment
endurance = mass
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
epic
epidemic
epilepsy = mass
episode = labels
equality = mass
equation
equilibrium = mass
equipment = heads mass
equity = mass
equivalent
era
eraser
erection
erosion = mass
error = heads mass
eruption = heads
escape = heads
escort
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
eternity = mass
ethanol = mass
ethic
ethics = mass
ethnicity = mass
etiquette = mass
euphoria = mass
euro = unit
european = human
evacuation
evaluation
evasion = mass
eve
evening = qualifies time
event = heads
eviction
evidence = mass
evil = mass
evolution = mass
ewe
ex = human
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
execution = mass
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
export
exposure = mass
expression
expulsion = mass
extension
extent
exterior
extinction = mass
extra
extract
extraction = mass
extreme = rare
extremist = human
eye = qualifies
eyeball
eyebrow
eyelash
eyelid
eyeliner = mass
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
fang
fantasy = mass qualifies
faq
fare
farm = heads qualifies
farmer = heads human
farmhouse
farming = mass
fart
fascination = mass
fascism = mass
fascist
fashion = mass qualifies
fast_food = heads mass qualifies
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
february = mass time
federation
fedora
fee = heads
feed = mass
feedback = mass
feeder
feel = rare
feeling = mass
fella = human
fellow = human
fellowship
felony
female
feminism = mass
feminist = human
fence
fencing = mass
fender
feng_shui = mass
fennel = mass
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
fetus
feud
fever = heads mass
fiance = human
fiancé = human
fiancee = human
fiancée = human
fiber = mass
fibre = mass
fiction = mass
fiddle
fidelity = mass
field = heads
fig
fight = heads mass
fighter = heads human
figure = heads
file = heads
filipino = human
fill
fillet
film = heads mass qualifies
filmmaker = human
filter
filth = mass
fin
final = heads
finale
finalist = human
finance = mass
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
firewood = mass
firework
firm
first_aid = heads mass qualifies
fish = invariable mass qualifies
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
flank
flannel = mass
flap
flare
flash
flashback
flask
flat
flattery = mass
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
flip
flipper
flirt
float
flock
flood
floor = heads qualifies
flop
flora = mass
florist = human
floss = mass
flour = mass
flow
flower = qualifies
flu = mass qualifies
fluctuation
fluff = mass
fluid = mass
flush
flute
flutter = rare
flux = mass
fly
flyer
foal
foam = mass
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
force = mass
ford
forearm
forecast = heads
foreclosure = mass
forefront
forehead
foreigner = human
foreman = human :foremen
foresight = mass
forest = qualifies
forestry = mass
forge
forgery = mass
forgiveness = mass
fork
forklift
form
formal = rare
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
fountain = heads
four-by-four
fox = qualifies
fraction
fracture
fragment
fragrance = mass
frame = heads
framework
franc
franchise
frappuccino
fraternity
fraud = heads mass
freak = human
freckle
free_will = heads mass qualifies
freedom = mass
freeze
freezer
freight = mass
french = mass
frenchman = human :frenchmen
frenzy
frequency = mass
friction = mass
friday = mass time weekday
fridge
friend = human
friendship = mass
fringe
frisbee
fritter
frog = qualifies
front
frontier
frost = mass
frostbite = mass
frostiness = mass
frosting = mass
frown
fruit = mass qualifies
frustration = mass
fry
fuck
fucker = human
fudge = mass
fuel = mass qualifies
fugitive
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
funk = mass
funnel
fur = mass qualifies
furnace
furniture = mass
fury = mass
fuse
fusion = mass
fuss = mass
futon
future
gadget
gadgetry = mass
gag
gain
gal = human
gala
galaxy
gale
gallery
gallon
gallop
gallows = pl
gamble
gambling = mass
game = heads qualifies
game_show = heads qualifies
gameplay = mass
gamer = human
gaming = mass
gamma
gang = heads
gangster = human
gap
garage = qualifies
garage_sale = heads qualifies
garbage = mass
garbage_can = heads qualifies
garden = heads qualifies
gardener = human
gardening = mass
gargoyle
garland
garlic = mass qualifies
garment
garnish
garrison
gas = mass qualifies
gas_station = heads qualifies
gasp
gate = heads labels
gateway
gathering
gauge
gay = rare
gaze
gazebo
gazelle
gazette
gear = heads mass
gecko
geek = human
geezer = human
gel = mass
gelato = mass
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
giant = human
gibberish = mass
gibbon
gif
gift = heads qualifies
gift_card = heads qualifies
gig
gigabyte
giggle
gill
gimmick
gin = mass
ginger = mass qualifies
gingerbread = mass
giraffe = qualifies
girl = human
girlfriend = human
give = rare
giveaway
gizmo
glacier
gladiator = human
glamour = mass
glance
glare
glass = heads mass qualifies
glasses = pl
glaze
glee = mass
glen
glide
glider
glimpse
glitch
glitter = mass
globalization = mass
globe
glory = mass
gloss = mass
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
go-kart
goal
goalie = human
goalkeeper = human
goat = qualifies
goatee
goblet
goblin = human
god = human kin
goddess = human
godfather = human
godmother = human
goggles = pl
gold = mass qualifies
gold_medal = heads qualifies
goldfish = invariable
golf = mass qualifies
golfer = human
gondola
gong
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
gorge
gorilla = qualifies
gospel = mass
gossip = mass
goulash = mass
governance = mass
government = collective mass qualifies
governor = human title
gown
gps
grab
grace = mass
grad = human
grade
gradient
graduate = human
graduation = mass
graffiti = mass
grail
grain = mass
gram
grammar = mass
gramps = human
gran = human
grandad = human kin
grandchild = human :grandchildren
granddad = human kin
granddaughter = human
grandfather = human kin
grandma = human kin title
grandmother = human kin
grandpa = human kin title
grandparent = human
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
graveyard = heads qualifies
gravity = mass
gravy = mass
grease = mass
great = rare
greatness = mass
greed = mass
greek = human mass
green = mass
greenhouse
greeting
grenade
grey = mass
greyhound
grid
grief = mass
griffin
grill
grimace
grime = mass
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
groove
ground = mass qualifies
groundwater = mass
group = heads qualifies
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
guava
guess
guest = human
guidance = mass
guide = heads
guideline
guild
guilt = mass
guinea
guinea_pig = heads qualifies
guise
guitar = qualifies
guitarist = human
gulf
gull
gulp
gum = mass
gumbo = mass
gun = heads qualifies
gunfire = mass
gunk = mass
gunpowder = mass
gunshot
guppy
guru = human
gut
guy = human
gym = qualifies
gymnast = human
gymnastics = mass
gyoza
habit
habitat = heads mass
hack
hacker = human
hacksaw
haddock = invariable
haiku
hail = mass
hair = mass qualifies
hair_dryer = heads qualifies
hairbrush
haircut
hairdresser = human
hairdryer
half = :halves
halftime = mass
hall = heads
halloween = mass qualifies time
hallway
halo
halt
ham = mass qualifies
hamburger
hamlet
hammer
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
handwriting = mass
hang = rare
hanger
hangout
hangover
hanukkah = mass
happiness = mass
harassment = mass
harbor
harbour
hardship = mass
hardware = mass
hare
harm = mass
harmonica
harmony = mass
harness
harp
harpoon
harvest
hash = mass
hashtag
hassle
hat = heads
hatch
hatchback
hatchet
hate = mass
hater = human
hatred = mass
haul
haunt
haven
havoc = mass
hawaiian = human
hawk
hay = mass
hazard
haze = mass
hazel
hazelnut
head = qualifies
headache
headboard
header
headlight
headline
headmaster = human
headphone
headquarters = invariable
headset
health = mass qualifies
health_care = heads mass qualifies
healthcare = mass
heap
hearing
heart = qualifies
heart_attack = heads qualifies
heartbeat
heartburn = mass
heat = mass qualifies
heater
heath
heather = mass
heating = mass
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
helicopter
helium = mass
hell = mass
helm
helmet = heads
help = mass
helper = human
hemisphere
hemp = mass
hen
hepatitis = mass
herald
herb
herd
heritage = mass
hermit = human
hero = heads human :heroes
heroin = mass
heroine = human
heron
herring
hesitation = mass
hexagon
hi-fi
hiatus
hiccup
hide = rare
hideout
hierarchy
high = rare
high_school = heads qualifies
highland
highlight = heads
highlighter
highway = qualifies
hijinks = pl
hike
hiker = human
hiking = mass qualifies
hill
hindi = mass
hindsight = mass
hindu = human
hinduism = mass
hinge
hint
hip
hip-hop = mass
hip_hop = heads mass qualifies
hippie = human
hippo
hippopotamus = :hippopotamuses/hippopotami
hipster = human
hire = rare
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
homecoming
homeland
homelessness = mass
homeowner = human
homepage
homestead
hometown
homework = mass
homicide = mass
homie = human
homosexuality = mass
honesty = mass
honey = human mass qualifies
honeymoon
honk
honor = mass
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
hopscotch = mass
horizon
hormone
horn
hornet
horror = mass qualifies
horse = qualifies
horsepower = mass
horseradish = mass
hose
hospital = qualifies
hospitality = mass
host = human
hostage = human
hostel
hostess = human
hostility = mass
hot_dog = heads qualifies
hot_tub = heads qualifies
hotdog
hotel = labels qualifies
hottie = human
hound
hour = heads time
hourglass
house = heads qualifies
household
housekeeper = human
housewife = human :housewives
housing = mass
hovercraft = invariable
howl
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
hundred
hungarian = human
hunger = mass
hunk = human
hunt = heads
hunter = heads human
hunting = mass
hurdle
hurricane = labels
hurry = rare
hurt = mass
husband = human
hush = rare
husky
hustle
hut
hyacinth
hybrid
hydrogen = mass
hyena
hygiene = mass
hymn
hype = mass
hypertension = mass
hypocrisy = mass
hypocrite = human
hypothesis = :hypotheses
hysteria = mass
ibis
ice = heads mass qualifies
ice_cream = heads mass qualifies
ice_cube = heads qualifies
ice_hockey = heads mass qualifies
iceberg
icicle
icing = mass
icon = human
id
idea
ideal
identification = mass
identity = mass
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
impact
impairment
impala
impeachment = mass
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
inauguration = mass
inbox
incarnation
incentive
inception
inch = unit
incidence = mass
incident
inclusion = mass
income = mass qualifies
income_tax = heads mass qualifies
incompetence = mass
inconvenience
increase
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
infinity = mass
inflammation = mass
inflation = mass
influence = mass
influencer = human
influenza = mass
influx
info = mass
information = mass
infrastructure = mass
infringement = mass
ingenuity = mass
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
inkling
inlet
inmate = human
inn
inning
innocence = mass
innocent = rare
innovation = mass
input = mass
inquiry
insanity = mass
inscription
insect
insecurity = mass
insert
insider = human
insight = mass
insistence = mass
insomnia = mass
inspection = heads
inspector = heads human title
inspiration = mass
instability = mass
installation
installment
instance
instant
instinct
institute
institution
instruction = mass
instructor = heads human
instrument
insulation = mass
insulin = mass
insult
insurance = heads mass qualifies
insurer = human
intake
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
intern = human
international = rare
internet = qualifies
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
investigation = heads mass
investigator = human
investment = mass
investor = human
invitation = heads
invite
involvement = mass
ion
iq
iranian = human
iraqi = human
iris
irish = mass
iron = mass qualifies
irony = mass
irrigation = mass
irritation = mass
islam = mass
island = heads qualifies
islander = human
isle
isolation = mass
israeli = human
issue = heads
italian = human mass
itch
item
ivory = mass
ivy = mass
jab
jack
jack-in-the-box
jack-o'-lantern
jackal
jackass = human
jacket = heads
jackhammer
jackpot
jade = mass
jaguar
jail = mass
jalapeno
jalapeño
jam = heads mass
jamaican = human
jamboree
january = mass time
japanese = mass
jar = heads
jasmine = mass
javascript = mass
javelin
jaw
jay
jazz = mass qualifies
jealousy = mass
jean
jeans = pl
jeep
jelly = mass qualifies
jellybean
jellyfish = invariable
jeopardy = mass
jerk = human
jerky = mass
jersey
jet
jetlag = mass
jew = human
jewel
jeweler = human
jeweller = human
jigsaw
jigsaw_puzzle = heads qualifies
jingle
jinx
job = heads qualifies
jockey = human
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
jukebox
july = mass time
jump
jump_rope = heads qualifies
jumper
jumpsuit
junction
june = mass time
jungle = qualifies
junior = human
junk = mass
junk_food = heads mass qualifies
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
kernel
kerosene = mass
ketchup = mass qualifies
kettle
key = heads
keyboard = heads
keychain
keynote
keystone
keyword
khaki = mass
kick
kid = human
kiddo = human
kidnapper = human
kidney
kids = pl plural_qualifies qualifies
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
kink
kiosk
kiss
kit = heads
kitchen = qualifies
kite
kitten
kitty
kiwi
knack
knee
kneecap
knife = heads :knives
knight = human
knitting = mass
knob
knock
knockout
knot
know = rare
know-it-all
knowledge = mass
knuckle
koala = qualifies
kombucha = mass
korean = human mass
krill = mass
kumquat
kung_fu = mass
lab = heads qualifies
label
labor = mass qualifies
laboratory
laborer = human
labour = mass qualifies
labourer = human
labrador
lace = mass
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
lampshade
lance
land = mass
landing
landlady = human
landlord = human
landmark
landscape
landslide
lane = heads
language = mass qualifies
lantern
lap
lapse
laptop
lard = mass
lark
larva = :larvae
lasagna = mass
lasagne = mass
laser = qualifies
lash
lass = human
lasso
lather = mass
latin = mass
latino = human
latitude = mass
latte = mass
laugh
laughter = mass
launch = heads
laundry = mass qualifies
laurel
lava = mass qualifies
lavender = mass
law = heads mass qualifies
lawmaker = human
lawn
lawnmower
lawsuit
lawyer = heads human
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
lecture = heads
lecturer = human
ledge
ledger
leech
leek
left
leftist = human
leftovers = pl
leg
legacy
legend = heads human
leggings = pl
legion
legislation = mass
legislator = human
legislature
legitimacy = mass
lego = mass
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
lesbian = human
lesion
lesson = heads
let = rare
letter = heads labels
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
liberty = mass
librarian = human
library = qualifies
license = heads mass
lick
lid = heads
lie
lieutenant = human title
life = heads mass qualifies :lives
lifeboat
lifeguard = human
lifeline
lifesaver = human
lifestyle
lifetime
lift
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
limb
lime = mass qualifies
limerick
limestone = mass
limit = heads
limitation
limo
limousine
limp
line = heads
lineage = mass
linen = mass
liner
lineup
lingerie = mass
linguistics = mass
link
lint = mass
lion = qualifies
lioness
lip
lipstick = mass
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
living_room = heads qualifies
lizard
llama = qualifies
load
loaf = :loaves
loafer
loan = heads
lobby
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
logic = mass
login
logistics = mass
logo
lollipop
londoner = human
loneliness = mass
loner = human
longevity = mass
look
lookout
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
louse = :lice
love = mass qualifies
lover = heads human
low = rare
loyalty = mass
luck = mass
luggage = mass
lullaby
lumber = mass
lumberjack = human
lump
lunatic = human
lunch = mass qualifies
lunchbox
lung
lunge
lure
lust = mass
luxury = mass qualifies
lychee
lycra = mass
lynx
lyric
ma = human
ma'am = any_onset human sg uninflected
maam = any_onset human sg uninflected
mac
macaron
macaroni = mass
macaroon
macaw
macchiato
machete
machine = heads
machinery = mass
mackerel = invariable
madam = human title
madness = mass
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
magpie
mahogany = mass
maid = human
maiden = human
mail = mass qualifies
mailbox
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
malaria = mass
malarkey = mass
male
malice = mass
mall
mallet
malt = mass
malware = mass
mama = human kin
mammal
mammoth
man = heads human kin :men
management = heads mass
manager = heads human
manatee
mandarin = mass
mandate
mane
manga = mass
mango = mass qualifies :mangoes/mangos
mania = mass
maniac = human
manifestation
manifesto
manipulation = mass
mankind = human kin mass
mannequin
manner
manor
manpower = mass
mansion
mantelpiece
mantle
mantra
manual = heads
manufacture = mass
manufacturer = heads human
manure = mass
manuscript
map = heads
maple = mass qualifies
maple_syrup = heads mass qualifies
marathon = heads
marble = mass qualifies
march = mass time
mare
margarine = mass
margarita
margin
marigold
marijuana = mass
marina
marinade
marine
mariner = human
mark
marker
market = heads qualifies
marketing = mass
marketplace
marmalade = mass
maroon = mass
marriage = mass qualifies
marrow = mass
marsh
marshal
marshmallow
mart
martial_arts = heads mass qualifies
martian = human
martin
martini
martyr
marvel
marzipan = mass
mascara = mass
mascot = heads
mash
mask = heads
mason
mass = mass
massacre
massage
mast
master = heads human title
masterpiece
mastery = mass
mat
match = heads
matcha = mass
matchstick
mate = human
material = mass
maternity = mass
mathematician = human
mathematics = mass
matinee
matrix = :matrices
matter = mass
mattress
maturity = mass
maximum
may = like_modal mass time
mayhem = mass
mayo = mass
mayonnaise = mass
mayor = human title
maze
mba
meadow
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
meds = pl
meerkat
meet = rare
meeting = heads
megabyte
megaphone
melancholy = mass
melody
melon = mass
melt = rare
meltdown
member = heads human
membership = heads mass
membrane
meme
memo
memoir
memorandum = :memoranda/memorandums
memorial
memory = mass
menace
mentality
mention
mentor = human
menu = heads
meow
merchandise = mass
merchant = human
mercury = mass
mercy = mass
merge = rare
merger
meringue
merit = mass
mermaid = human
merry-go-round
mesh
mess
message = heads
messenger = human
messiah = human
metabolism = mass
metal = mass qualifies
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
mic
microphone
microscope
microwave
middle
midfield = mass
midfielder = human
midnight = mass qualifies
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
million
millionaire = human
mime
min
mince = mass
mind
mindfulness = mass
mindset
mine = heads
miner = human
mineral
miniature
minimum
mining = mass
minister = heads human
ministry
mink
minnow
minor
minority
mint = mass qualifies
minute = time
miracle
mirror
mischief = mass
misconduct = mass
misery = mass
mishap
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
moan
moat
mob
mobile
mobile_phone = heads qualifies
mobility = mass
moccasin
mocha = mass
mockery = mass
mode
model = heads human
moderate = human
moderation = mass
moderator = human
modesty = mass
modification
module
mogul = human
moisture = mass
moisturizer = mass
mojito
molasses = mass
mole
molecule
moment = time
momentum = mass
monarch = human :monarchs
monarchy
monastery
monday = mass time weekday
money = heads mass qualifies
mongoose
monitor
monk = human
monkey
monopoly
monsoon
monster = heads human qualifies
month = time
monument
moo
mood
moolah = mass
moon = qualifies
moonbeam
moonlight = mass
moose = invariable
mop
moped
moral
morale = mass
morality = mass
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
motherfucker = human
motherhood = mass
motion = mass
motivation = mass
motive
motor = qualifies
motorbike
motorcycle
motto = :mottoes/mottos
mound
mount = labels
mountain = qualifies
mouse = qualifies :mice
mousse = mass
moustache
mouth
mouthwash = mass
move
movement = mass
movie = heads qualifies
movie_star = heads qualifies
mozzarella = mass
mr = abbr only_title sg title uninflected
mri
mrs = abbr only_title sg title uninflected
ms = abbr only_title sg title uninflected
mt = abbr only_title sg title uninflected
muck = mass
mucus = mass
mud = mass
muesli = mass
muffin = heads
mug = heads
mulch = mass
mule
multimedia = mass
multitude
mumble
mummy = human kin
mumps = mass
munchies = pl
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
muslim = human
mussel
must = like_modal
mustang
mustard = mass qualifies
mutant
mutation
mutt
mutton = mass
mvp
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
nana = human kin
nanny = human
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
navel
navigation = mass
navy = mass
nazi = human
nebula = :nebulae/nebulas
necessity
neck
necklace = heads
necktie
nectar = mass
nectarine
need
needle
negative
negativity = mass
neglect = mass
negligence = mass
negotiation = mass
neigh
neighbor = human
neighborhood = qualifies
neighbour = human
neighbourhood = qualifies
neon = mass qualifies
nephew = human
nerd = human
nerve
nest = heads
net
netball = mass
nettle
network = heads
neuron
neuroscience = mass
neutral = rare
neutrality = mass
neutron
newbie = human
newborn
newcomer = human
news = heads mass qualifies
newsletter
newspaper = qualifies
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
nightclub
nightgown
nightingale
nightlife = mass
nightmare
ninja = human qualifies
nip = rare
nipple
nirvana = mass
nitrogen = mass
nitwit = human
nobility = mass
noble
nod
node
noise = heads mass
nomad = human
nomination
nominee = human
nonsense = mass
noob = human
noodle = qualifies
nook
noon = mass
noose
norm
normal = mass rare
north = mass
northeast = mass
northwest = mass
norwegian = human mass
nose
nosedive
nostalgia = mass
nostril
notation = mass
notch
note = heads
notebook
notepad
notice = mass
notification
notion
nougat = mass
noun
novel
novelist = human
novelty = mass
november = mass time
novice = human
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
obesity = mass
obituary
object
objection
objective
obligation
oblivion = mass
oboe
obscurity = mass
observation
observatory
observer = human
obsession
obsidian = mass
obstacle
obstruction = mass
occasion
occupant = human
occupation
occurrence
ocean = qualifies
ocelot
october = mass time
octopus = qualifies :octopuses/octopi
oddity
odds = pl
odor = mass
odour = mass
odyssey
offender = human
offer
offering
office = heads qualifies
officer = heads human title
official = human
offseason
offset
offspring = invariable | pl
ogre = human
oil = heads mass qualifies
oink
ointment = mass
okra = mass
olive = mass qualifies
olive_oil = heads mass qualifies
olympiad
olympics = pl
omelet = heads
omelette = heads
one
onesie
onion = mass qualifies
onlooker = human
onset
onyx = mass
opal
opener
opening
opera = mass qualifies
operation = labels
operator = heads human
opinion = mass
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
organ
organisation = mass
organism
organization
organizer = human
orgasm
orientation = mass
origami = mass
origin
original
ornament
orphan = human
ostrich
otter
ottoman
ounce
outbreak = heads
outcome
outfit = heads
outhouse
outing
outlaw = human
outlet
outlier
outline
outlook
output = mass
outrage = mass
outreach = mass
outset
outsider = human
outskirts = pl
oval
ovation
oven
overalls = pl
overcoat
overdose
overhaul
overkill = mass
overlap
overload
override
oversight = mass
overthrow
overtime = mass
overview
owl = qualifies
owner = heads human
ownership = mass
ox = :oxen
oxide
oxygen = mass qualifies
oyster = qualifies
ozone = mass
pa = human
pace
pack = heads
package = heads
packaging = mass
packet
pact
pad = heads
paddle
padlock
paella = mass
pagan = rare
page = heads labels
pageant
pail
pain = heads mass
paint = mass
paintbrush
painter = human
painting = mass
pair
pakistani = human
pal = human
palace
palestinian = human
palette
palm
pan = heads
pancake = heads
panda = qualifies
pandemic
pane
panel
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
paperclip
paperwork = mass
paprika = mass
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
paranoia = mass
parasite
parcel
pardon
parent = human
parenthood = mass
parish
parisian = human
parity = mass
park = heads qualifies
parka
parking = mass qualifies
parking_lot = heads qualifies
parliament = mass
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
partition
partner = heads human
partnership
partridge
party = heads qualifies
pass = heads
passage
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
pastry = heads mass
pat
patch
patent
path
pathology = mass
pathway
patience = mass
patient = human
patio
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
pay = mass
payday
payment = heads mass
payroll
pc
pdf
pe = mass
pea
peace = mass qualifies
peach = mass qualifies
peacock
peak
peanut = mass qualifies
peanut_butter = heads mass qualifies
pear
pearl
peasant = human
pebble
pecan
peck
pedal
pedestrian = human
pee = mass
peek
peel
peep = rare
peer = human
peg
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
penny = :pennies/pence
pension
pensioner = human
pentagon
penthouse
people = heads human pl
pepper = mass qualifies
peppermint = mass
pepperoni = mass
percent = unit
percentage
perception = mass
perch = rare
perfection = mass
performance = heads mass
performer = human
perfume = mass
perimeter
period
perjury = mass
perk
permission = mass
permit = heads
perpetrator = human
persecution = mass
perseverance = mass
persistence = mass
person = human :people/persons
persona
personality = mass
personnel = pl
perspective
peruvian = human
peso
pessimism = mass
pessimist = human
pest
pesticide
pesto = mass
pet = qualifies
petal
petition
petrol_station = heads qualifies
petroleum = mass
petticoat
petunia
pew
phantom
pharaoh = human
pharmacist = human
pharmacy
phase
phd
pheasant
phenomenon = :phenomena
philanthropy = mass
philosopher = human
philosophy = mass
phlegm = mass
pho = mass
phoenix
phone = heads qualifies
phone_call = heads qualifies
photo = heads qualifies
photograph
photographer = human
photography = mass
phrase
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
pig = qualifies
pigeon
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
piñata
pinch
pine = mass qualifies
pineapple = mass qualifies
pinecone
ping
ping-pong
pink = mass
pinnacle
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
pitch
pitcher = human
pitchfork
pity = mass
pivot
pixel
pizza = heads mass qualifies
pizzeria
place
placebo
placement
plague
plain
plaintiff = human
plan = heads labels
plane
planet = labels
plank
plankton = mass
planner
planning = mass
plant = heads qualifies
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
playboy = human
player = heads human
playground
playlist
playoff
playwright = human
plaza
plea
pleasure = mass
pledge
pliers = pl
plight
plot = heads
pluck = rare
plug
plum = mass qualifies
plumber = human
plumbing = mass
plume
plunge
plunger
plural
plywood = mass
pneumonia = mass
pocket = qualifies
pod = heads
podcast
podium
poem = heads
poet = human
poetry = mass qualifies
point = heads unit
pointer
poison = mass
poisoning = heads
poke
poker = mass qualifies
polar_bear = heads qualifies
pole = heads
police = heads human pl qualifies
police_car = heads qualifies
police_station = heads qualifies
policeman = human :policemen
policewoman = human :policewomen
policy = heads mass
polish = mass
politician = human
politics = mass
poll
pollen = mass
pollution = heads mass
polo = mass
polyester = mass
polymer
pomegranate
poncho
pond
pony
ponytail
poo = mass
poodle
pool = heads qualifies
poop = mass
pop = mass qualifies
popcorn = mass
pope = human title
poppy
popularity = mass
population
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
poster = heads
posting
postman = human :postmen
posture
pot = heads
potassium = mass
potato = mass qualifies :potatoes
potential = mass
potion
potter
pottery = mass
pouch
poultry = mass
pounce = rare
pound = unit
pour = rare
pout
poverty = mass
powder = heads mass
power = heads mass qualifies
power_plant = heads qualifies
powerhouse
practice = heads mass
practitioner = human
prairie
praise = mass
prank
prawn
prayer = mass
preacher = human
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
prejudice = mass
premier
premiere = heads
premiership
premise
premises = pl
premium
prep = mass
preparation = mass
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
press
pressure = heads mass
prestige = mass
pretzel
prevalence = mass
prevention = mass
preview
prey = mass
price = heads
prick = human
pride = mass
priest = human
primate
primer
prince = human title
princess = human title
principal = human
principle
print = heads mass
printer
priority = mass
prism
prison = mass qualifies
prisoner = human
privacy = mass
private = human mass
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
professor = heads human title
proficiency = mass
profile
profit = mass
profitability = mass
program = heads
programmer = human
programming = mass
progress = mass
progression
progressive
prohibition = mass
project = heads labels
projection
proliferation = mass
prom
prominence = mass
promise
promo
promoter = human
promotion = mass
prompt
pronoun
pronunciation = mass
proof = mass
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
prose = mass
prosecution = mass
prosecutor = human
prospect
prosperity = mass
prostate
prostitute = human
prostitution = mass
protagonist = human
protection = heads mass
protector = human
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
ptsd = mass
pub
puberty = mass
public = collective mass
publication
publicity = mass
publisher = human
publishing = mass
puck
pudding = heads mass
puddle
puff
puffin
pug
pull
pulley
pullover
pulp = mass
pulse
puma
pump = heads
pumpkin = mass qualifies
pun
punch
punctuality = mass
punishment = mass
punk = human mass
punt
pup
pupil = human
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
queue = heads
quiche = mass
quicksand = mass
quiet = mass
quill
quilt
quinoa = mass
quirk
quiver
quiz = heads qualifies :quizzes
quokka
quota
quotation
quote
rabbi = human
rabbit = qualifies
rabies = mass
raccoon
race = heads qualifies
racer = human
racism = mass
racist = human
rack = heads
racket
racquet
radar = mass
radiance = mass
radiation = mass
radiator
radical = human
radio = mass qualifies
radish
radius = :radii
raft
rafter
rag
rage = mass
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
raise
raisin
rake
rally
ram
ramadan = mass
ramen = mass
ramp
ranch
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
rash
raspberry = mass qualifies
rat = qualifies
rate = heads
rating
ratio
ration
rationale
rattle
rattlesnake
rave
raven
ravine
ravioli = mass
ray
razor
reach = mass
reaction
reactor
read = rare
reader = human
readiness = mass
reading = mass
real_estate = heads mass qualifies
realism = mass
reality = mass
realization
realm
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
recruitment = mass
rectangle
recycling = mass
red = mass
redemption = mass
redesign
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
reform = heads mass
refresh
refrigerator
refuge = mass
refugee = human
refund
refusal
refuse = rare
regard
regeneration = mass
regent = human
reggae = mass
regime
regiment
region
register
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
reindeer = invariable
reinforcement = mass
reject = rare
rejection = mass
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
rep = human
repair = heads mass
repayment = mass
repeal
repeat
repertoire
repetition = mass
replacement
replay
replica
reply
report = heads
reporter = heads human
repository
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
residence
residency
resident = human
residue = mass
resignation
resilience = mass
resin = mass
resistance = mass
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
retake = rare
retaliation = mass
retention = mass
rethink = rare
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
rhetoric = mass
rhino
rhinoceros
rhubarb = mass
rhyme
rhythm = mass
rib
ribbon
ribcage
rice = mass qualifies
riches = pl
rickshaw
riddle
ride = heads
rider = human
ridge
ridicule = mass
rifle
rift
rig
right = mass
righteousness = mass
rigour = mass
rim
ring = heads
rinse
riot = heads
rip
ripple
rise
risk = mass
risotto = mass
rite
ritual
rival = human
rivalry
river = qualifies
riverside
rizz = mass
roach
road = heads qualifies
roadside
roar
roast
robber = heads human
robbery = heads mass
robe
robin
robot = qualifies
rock = mass qualifies
rock'n'roll = mass
rock_band = heads qualifies
rock_star = heads qualifies
rocket = qualifies
rod
rodent
rodeo
rogue
role
roll = heads
roller
roller_coaster = heads qualifies
rollercoaster
roman = human
romance = mass
romantic = rare
romp = rare
roof = qualifies
rooftop
rookie = human
room = heads labels mass
roommate = human
rooster
root
rope = mass
rose = qualifies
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
ruby
rucksack
rug
rugby = mass qualifies
ruin
rule = heads mass
ruler = human
ruling
rum = mass qualifies
rumble
rumor
rumour
run = heads
runaway
runner = human
runner-up = human :runners-up
running = qualifies
runoff = mass
runway
rupee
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
salon = heads
saloon
salsa = mass
salt = mass qualifies
salute
salvation = mass
samosa
sample
samurai = invariable
sanction
sanctuary = heads mass
sand = mass qualifies
sandal
sandbox
sandcastle
sandpaper = mass
sandstone = mass
sandwich = heads
sanitation = mass
sanity = mass
sap = mass
sapling
sapphire = mass
sarcasm = mass
sardine
sari
sash
sashimi = mass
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
savings = pl plural_qualifies qualifies
savior = human
saviour = human
saw = rare
sawdust = mass
saxophone
say = rare
saying
scab
scaffolding = mass
scale
scallop
scalp
scam = heads
scan
scandal = heads mass
scanner
scar
scare
scarecrow
scarf = heads :scarves/scarfs
scarlet = mass
scenario
scene = heads
scenery = mass
scent = mass
schedule = heads
scheme
schizophrenia = mass
scholar = human
scholarship = mass
school = heads mass qualifies
school_bus = heads qualifies
schoolboy = human
schoolgirl = human
sci-fi = mass
science = heads mass qualifies
science_fiction = heads mass qualifies
scientist = heads human
scissors = pl
scone
scoop
scooter
scope = mass
score = heads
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
screenplay
screenshot
screenwriter = human
screw
screwdriver
scribble
script
scripture = mass
scroll
scrub
scrutiny = mass
sculptor = human
sculpture = heads mass
scum = mass
scumbag = human
scuttle = rare
scythe
sea = mass qualifies
sea_lion = heads qualifies
sea_turtle = heads qualifies
seafood = mass qualifies
seagull
seahorse
seal
seam
search
seashell
seaside
season = heads labels time
seasoning = mass
seat = heads
seatbelt
seaweed = mass
sec
second = time
secrecy = mass
secret = heads
secretary = human
sect
section
sector
security = mass qualifies
sediment = mass
see = rare
seed = heads mass
seedling
seeker = human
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
semester = time
semiconductor
seminar
seminary
senate
senator = human title
senior = human
sensation
sense = mass
sensitivity = mass
sensor
sentence
sentiment = mass
separation = mass
september = mass time
sequel
sequence
serenity = mass
sergeant = human title
serial
series = heads invariable
seriousness = mass
sermon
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
shape
share
shareholder = human
shark = qualifies
shave
shawl
shed
sheep = invariable qualifies
sheet
shelf = heads :shelves
shell
shellfish = invariable
shelter = heads mass
shenanigans = pl
shepherd = human
sherbet = mass
sheriff = human title
sherry = mass
shield
shift = heads
shimmer = rare
shin
shine = rare
ship = heads
shipment
shipping = mass
shipwreck
shirt = heads
shit = mass
shiver
shock = mass
shoe = heads
shoelace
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
short = rare
shortage = heads
shortcoming
shorts = pl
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
shrapnel = mass
shred
shriek
shrimp = invariable qualifies
shrine
shrink
shrub
shrug
shudder
shuffle
shutdown
shutter
shuttle
shyness = mass
sibling = human
sickle
sickness = mass
side
sidekick = human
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
sill
silver = mass qualifies
silverware = mass
sim
similarity
simmer = rare
simplicity = mass
simulation
simulator
sin = mass
sincerity = mass
singer = heads human
singing = mass
single
sink
sinner = human
sip
sir = human title
siren
sis = human
sister = human title
sister-in-law = human :sisters-in-law
sitcom
site = heads
situation
size = labels unit
sizzle = rare
skate
skateboard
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
skip
skipper = human
skirt = heads
skull
skunk
sky = mass qualifies
skyline
skyscraper
slab
slacker = human
slacks = pl
slam
slang = mass
slap
slash
slate
slaughter = mass
slave = human
slavery = mass
slayer
sled
sledgehammer
sleep = mass
sleeper
sleepover
sleepyhead = human
sleet = mass
sleeve
sleigh
slice = heads
slide
slime = mass
slingshot
slip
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
slumber = mass
slump
slurp
slush = mass
slut = human
smack
smartphone
smartwatch
smash
smear
smell
smile
smirk
smog = mass
smoke = mass
smoker = human
smooch
smoothie = heads
smuggler = human
snack = heads
snail
snake = qualifies
snap
snarl
snatch
sneak
sneer
sneeze
sniff
snip = rare
sniper = human
snob = human
snooker = mass
snooze
snore
snorkel
snort
snot = mass
snout
snow = mass qualifies
snowball
snowboard
snowflake
snowman = :snowmen
snowmobile
snowstorm
snuggle = rare
soak
soap = mass qualifies
soap_opera = heads qualifies
sob
soccer = mass qualifies
social = rare
social_media = heads mass qualifies
socialism = mass
socialist = human
society = heads mass
sociology = mass
sock = heads
socket
soda = mass
soda_can = heads qualifies
sodium = mass
sofa
softball = mass
software = mass qualifies
soil = mass
solar_system = heads qualifies
soldier = human
sole
solicitor = human
solidarity = mass
solitude = mass
solo = heads
solution
solvent
sombrero
somersault
son = human
son-in-law = human :sons-in-law
song = heads
songwriter = human
sonnet
soot = mass
soprano = human
sorbet = mass
sorcerer = human
sorceress = human
sorcery = mass
sorrow = mass
sort
soul = mass qualifies
sound = heads mass
soundcheck
soundtrack
soup = heads mass
source
sourdough = mass
south = mass
southeast = mass
southwest = mass
souvenir
sovereignty = mass
soy = mass
soy_sauce = heads mass qualifies
spa
space = heads mass qualifies
space_shuttle = heads qualifies
space_station = heads qualifies
spacecraft = invariable
spaceship
spade
spaghetti = mass
spam = mass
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
speech = heads mass
speed = mass qualifies
speed_limit = heads qualifies
speedboat
spell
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
spite = mass
splash
splatter = rare
spleen
splendour = mass
split
spoiler
spokesman = human :spokesmen
spokesperson = human
sponge
sponsor = human
sponsorship = mass
spontaneity = mass
spoon
sport = mass
sports = pl plural_qualifies qualifies
sports_car = heads qualifies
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
sprinkle
sprinkler
sprint
sprite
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
stag
stage
stagger = rare
stain = heads
stair
staircase
stake
stakeholder = human
stalk = rare
stalker = human
stall
stallion
stamina = mass
stammer
stamp
stance
stand = heads
standard
standpoint
staple
stapler
star = heads human qualifies
starch = mass
stare
starfish = invariable
starlight = mass
starling
start
starter
startup
starvation = mass
stash
stat
state = qualifies
statement
statesman = human :statesmen
static = mass
station = heads
stationery = mass
statistic
statistics = mass
statue = heads
stature = mass
status = mass
statute
stay
steak = mass
steal = rare
stealth = mass
steam = mass qualifies
steamboat
steel = mass qualifies
steer = rare
stem
step = unit
stepbrother = human
stepchild = :stepchildren
stepdaughter = human
stepfather = human
stepladder
stepmother = human
stepsister = human
stepson = human
stereo = mass
stereotype
steroid
stethoscope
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
stingray
stink = rare
stint
stir
stitch
stock
stock_market = heads qualifies
stocking
stomach = :stomachs
stomachache
stomp
stone = mass qualifies
stool
stoop = rare
stop = heads
storage = mass
store = heads qualifies
stork
storm = heads qualifies
story = heads
storyline
storytelling = mass
stove
strain
strainer
strait
strand
stranger = human
strap
strategy = heads mass
straw = mass
strawberry = mass qualifies
stray
streak
stream
streamer = human
street = heads qualifies
strength = mass
stress = mass
stretch
stride
strike = heads
striker = human
string = mass
strip
stripe
stripper = human
stroke
stroll
stronghold
structure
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
stupidity = mass
stutter
style = heads mass
styrofoam = mass
sub
subcommittee
subdivision
subject
submarine = qualifies
submission = mass
subordinate
subplot
subscriber = human
subscription
subset
subsidiary
subsidy
substance = mass
substitute
substrate
subtitle
suburb
subway
success = mass
succession = mass
successor = human
suck = rare
sucker = human
sudoku = mass
suds = pl
suede = mass
suffering = mass
sugar = mass qualifies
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
summit
sumo = mass
sun = mass qualifies
sunburn = mass
sundae
sunday = mass time weekday
sunflower
sunglasses = pl
sunlight = mass
sunrise = mass
sunscreen = mass
sunset = mass
sunshine = mass
superhero = human :superheroes
superintendent = human
superior = human
superiority = mass
superman
supermarket
superstar = human
supervision = mass
supervisor = human
supper = mass
supplement
supplier = human
supply = heads mass
support = heads mass
supporter = human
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
suspenders = pl
suspense = mass
suspension = mass
suspicion = mass
sustainability = mass
suv
swag = mass
swagger = mass
swallow
swamp
swan
swap
swat = rare
sway = rare
sweat = mass
sweater = heads
sweatshirt
swede = human
swedish = mass
sweep
sweet
sweetheart = human
sweetie = human
sweetness = mass
swell
swerve = rare
swim
swimmer = human
swimming = mass qualifies
swimming_pool = heads qualifies
swimsuit
swimwear = mass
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
syndicate
syndrome = heads
syntax = mass
synthesis = mass :syntheses
syrian = human
syringe
syrup = mass
system = heads
t-shirt
tab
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
tag = mass
tai_chi = mass
tail
tailor = human
take = rare
takeaway
takeover
tale
talent = mass
talk = heads mass
talk_show = heads qualifies
tally
tambourine
tampon
tan = mass
tangerine
tangle = rare
tango
tank = heads
tanker
tantrum
tap
tape = heads mass
tapioca = mass
tapir
tar = mass
tarantula
target
tariff
tart = heads
task
tassel
taste = mass
tattoo = heads
taunt
tavern
tax = heads mass qualifies
taxation = mass
taxi = qualifies
taxman = human :taxmen
taxpayer = human
tea = heads mass qualifies
tea_party = heads qualifies
teacher = heads human kin
teaching = mass
teacup
teal = mass
team = collective heads labels qualifies
teammate = human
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
technology = mass qualifies
teddy
teddy_bear = heads qualifies
tee
teen = human qualifies
teenager = human
teetotaler = human
telecommunications = pl
telegram
telegraph
telephone
telescope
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
tenant = human
tendency
tenderness = mass
tennis = mass qualifies
tennis_ball = heads qualifies
tennis_court = heads qualifies
tenor = human
tension = mass
tent
tentacle
tenure
tepee
tequila = mass
teriyaki = mass
term = time
terminal
termination = mass
terminator
terminology = mass
termite
terrace
terrain = mass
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
thermometer
thermos
thermostat
thesis = :theses
thickness = mass
thief = heads human :thieves
thigh
thimble
thing
think = rare
thinker = human
thinking = mass
third
thirst = mass
thistle
thong
thorn
thought = mass
thousand
thrash = rare
thread = mass
threat
threshold
thrill
thriller
throat
throne
throttle
throw
thrust
thud
thug = human
thumb
thump
thunder = mass
thunderstorm
thursday = mass time weekday
thyme = mass
thyroid
tiara
tick
ticket = heads
tickle
tide = mass
tie = heads
tie-dye = mass
tier
tiger = qualifies
tights = pl
tiktoker = human
tile
tilt
timber = mass
time = heads mass qualifies time
time_machine = heads qualifies
time_travel = heads mass qualifies
timeline
timer
timetable
timing = mass
tin = mass qualifies
tin_can = heads qualifies
tinder = mass
tinfoil = mass
tingle
tinsel = mass
tip = heads
tiptoe
tiramisu = mass
tire
tissue = mass
tit
titan
titanium = mass
title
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
toilet = qualifies
toilet_paper = heads mass qualifies
token
tolerance = mass
toll
tomato = mass qualifies :tomatoes
tomb
tomboy = human
tombstone
tomorrow = mass sg uninflected
ton = unit
tone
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
topic
topping = heads
torch
tornado = qualifies :tornadoes/tornados
torpedo = :torpedoes
torque = mass
torrent
torso
tortilla
tortoise
torture = mass
tory = human
toss
total
totem
toucan
touch = mass
touchdown
tour = heads
tourism = mass
tourist = human qualifies
tournament = heads
tow
towel = heads
tower = heads
town = heads mass qualifies
township
toxicity = mass
toxin
toy = heads qualifies
toymaker = human
trace
track = heads
tracker
tracksuit
tract
traction = mass
tractor
trade = heads mass qualifies
trademark
trader = human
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
trek
tremble
trench
trend
trial = heads
triangle
tribe
tribunal
tribune
tribute
trick = heads
trickery = mass
trickle = rare
tricycle
trigger
trigonometry = mass
trillion
trilogy
trim
trinity
trinket
trio
trip = heads
tripod
triumph = mass
trivia = mass
troll
trolley
trombone
troop
trooper = human
troops = pl
trophy = heads
tropics = pl
trot
trouble = heads mass
trough
trousers = pl
trout = invariable
trowel
truce
truck = heads qualifies
trucker = human
trudge = rare
truffle
trumpet
trunk
trust = mass
trustee = human
truth = mass
try
tsar = human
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
tulip
tumble
tummy
tumor
tumour
tuna = invariable mass qualifies
tundra = mass
tune
tunic
tunnel = heads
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
turnaround
turnip
turnout
turnover
turquoise = mass
turret
turtle = qualifies
turtleneck
tusk
tutor = human
tutorial = heads
tutu
tuxedo
tv = mass qualifies
tv_show = heads qualifies
tweak
tweed = mass
tweet
tweezers = pl
twig
twilight = mass
twin = human
twinkle
twirl
twist
twit = human
twitch
twitter = mass
tycoon = human
type
typewriter
typhoon
tyranny = mass
tyrant = human
tzatziki = mass
u-turn
udder
udon = mass
ufo
ukrainian = human
ukulele
ultrasound = mass
umbrella
umpire = human
uncertainty = mass
uncle = human kin title
underdog = human
undergraduate = human
underground
understanding = mass
underwear = mass
underworld
undies = pl
unemployment = mass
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
update = heads
upgrade
upload
uprising
uproar
upset
upside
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
username
usher = human
utensil
utility
utilization = mass
utopia
v-neck
vacancy
vaccination
vaccine
vacuum
vacuum_cleaner = heads qualifies
vagina
vale
valentine = human
valet = human
validation = mass
validity = mass
valley = heads
valor = mass
valuable = rare
valuables = pl
valuation
value = mass
valve
vampire = human qualifies
van = heads
vandalism = mass
vanguard
vanilla = mass qualifies
vanity = mass
vapor = mass
vapour = mass
variable
variance = mass
variant
variation
variety = mass
varnish = mass
vase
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
velvet = mass qualifies
vending_machine = heads qualifies
vendor = heads human
venezuelan = human
vengeance = mass
venison = mass
venom = mass
vent
ventilation = mass
venture
venue
veranda
verb
verdict
verge
verification = mass
vermin = pl
verse = mass
version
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
vibration
vicar = human
vice = mass
vicinity
victim = heads human
victor = human
victory = mass
video = heads mass qualifies
video_game = heads qualifies
view
viewer = human
viewpoint
vigor = mass
vigour = mass
viking = human qualifies
villa
village = qualifies
villager = human
villain = human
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
virtue = mass
virus
visa
visibility = mass
vision = mass
visit = heads
visitor = human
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
wait
waiter = human
waitress = human
waiver
wake = rare
walk = heads
walker = human
walkie-talkie
wall = heads
wallaby
wallet
wallpaper = mass
walnut = mass qualifies
walrus
wand
wander = rare
wanderer = human
wanderlust = mass
wannabe = human
want = rare
war = heads mass qualifies
ward
warden = human
wardrobe
warehouse = heads
warfare = mass
warlock = human
warmth = mass
warning = heads
warp
warrant
warranty
warrior = human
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
waterfront
watermelon = mass
watershed
watt
wave = heads
wavelength
wax = mass
way = time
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
weight = mass
weirdo = human
welcome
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
whole
whore = human
wi-fi = mass
wick
wicket
widow = human
widower = human
width = mass
wife = human :wives
wifi = mass
wig = heads
wiggle
wiki
wild = rare
wildcat
wilderness = mass
wildfire
wildlife = mass qualifies
will = like_modal
willingness = mass
willow
wimp = human
win
wince
wind = mass qualifies
wind_turbine = heads qualifies
windmill
window = heads qualifies
windowsill
wine = mass qualifies
wing = heads
winger = human
wink
winner = heads human
winter = mass qualifies time
wipe
wire = mass
wireless = mass rare
wisdom = mass
wish
wit = mass
witch = human
witchcraft = mass
withdrawal = mass
witness = human
wizard = human qualifies
wizardry = mass
wobble
wok
wolf = qualifies :wolves
wolverine
woman = heads human :women
womb
wombat
wonder = mass
wood = mass qualifies
woodland = mass
woodpecker
woof
wool = mass qualifies
word
work = mass qualifies
workaholic = human
workbench
worker = heads human
workforce
workload
workout
workplace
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
writer = heads human
writing = mass
wrong = mass
x-ray
xenon = mass
xray
xylophone
yacht = qualifies
yak
yam
yank
yankee = human
yap
yard = heads unit
yardstick
yarn = mass
yawn
year = time
yearbook
yeast = mass
yell
yellow = mass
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
youngster = human
youth = mass qualifies
youtuber = human
yoyo
yuan
zap
zeal = mass
zealot = human
zebra = qualifies
zen = mass
zeppelin
zero
zest = mass
zigzag = rare
zinc = mass
zip
zipper
zit
zodiac
zombie = human qualifies
zone = heads
zoo = qualifies
zookeeper = human
zoology = mass
zoom
zumba = mass
