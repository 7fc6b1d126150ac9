# Nouns. Model-labelled.
[noun]
a-line = field_dress
a-lister = field_screen human
aardvark = field_nature
abacus = field_school
abalone = field_nature
abandonment = mass
abattoir = field_horror
abbey
abbot = human
abbreviation
abdication = field_state heads
abdomen = field_body
abduction
ability = mass
abolition = field_state heads mass qualifies
abolitionist = field_state human
abomination = field_horror heads mass qualifies
abortion = mass
abracadabra
abrasion = field_body heads
abs = pl
abscess = field_body
absence = mass
absenteeism = field_business mass qualifies
absinthe = field_food mass qualifies
absorption = mass
abstention = field_state heads
abstract = rare
abstraction = mass
absurdity = mass
abuela = field_kinship human
abuelo = field_kinship human
abundance = mass
abuse = mass relational
abyss = field_nature
academia = field_school mass qualifies
academic = field_school human
academician = field_school human
academy = field_school locality
acceleration = mass
accelerator = field_travel
accelerometer = field_tech
accent
acceptance = mass
access = mass relational selective selects_to
accessibility = mass
accessory = field_dress heads
accident = heads means relational
accommodation = field_travel heads mass qualifies
accompaniment = field_music heads
accompanist = field_music human
accomplice = field_state human
accomplishment
accordance = mass
accordion = field_music
account = field_tech heads relational
accountability = mass
accountant = field_business human
accounting = field_business heads mass qualifies
accreditation = mass
accumulation
accumulator
accuracy = mass
accusation
ace = field_sport
ache = field_body heads relational
achievement = field_tech heads
acid = field_school mass qualifies
acidity = mass
acl = field_body
acne = field_body field_dress mass qualifies
acorn = field_nature
acoustic = rare
acoustic_guitar = field_music qualifies surface
acoustics = field_music mass qualifies
acquaintance = human
acquisition
acre = field_nature
acrobat = human
acronym
acrylic = mass
act = field_screen heads labels
acting = field_screen heads mass qualifies selective
action = mass qualifies relational selects_against
action_movie = container field_screen heads qualifies relational
activation = mass
activewear = field_dress mass qualifies
activism = field_state mass qualifies
activist = field_state human
activity = mass relational
actor = field_screen heads human
actress = field_screen heads human
acupuncture = field_body heads mass qualifies
ad
adagio = field_music
adaptation
adapter = field_tech
addict = heads human relational
addiction = field_body heads mass qualifies relational selective selects_to
addition = field_school heads mass qualifies selects_to
address = heads
adenoid = field_body
adhd = field_body mass qualifies
adherence = mass
adjective = field_school
adjunct = field_school human
adjustment
admin = field_business human
administration = field_state relational
administrator = field_business human
admiral = field_state human title
admiration = mass
admission = field_school heads plural_qualifies relational selects_to
adobe = field_tech
adolescence = mass
adolescent = human
adoptee = field_kinship human
adoption = field_kinship heads mass qualifies
adoration = field_kinship heads mass qualifies
adrenaline = field_body mass qualifies
adult = human
adultery = field_kinship heads mass qualifies
adulthood = mass
adulting = mass
advance
advancement = mass
advantage = field_sport heads relational selects_over
adventure = field_travel heads mass qualifies relational selects_in
adventurer = field_travel human
adverb = field_school
adversary = human
adversity = mass
advertisement
advertiser = human
advertising = mass
advice = mass relational selects_for selects_from
adviser = field_business human selects_to
advisor = field_business human selects_to
advocacy = mass
advocate = field_state
adware = field_tech mass qualifies
aerial = rare
aerobics = field_sport mass qualifies
aerodrome = field_travel
aerospace = mass
aesthetic
aesthetics = mass
affair = field_kinship selects_with
affection = field_kinship heads mass qualifies selects_for
affidavit = field_state
affiliate
affiliation
affinity = mass
affirmation = mass
affluence = field_business heads mass qualifies
affogato = field_food
afghan = human
african = human
afro = field_dress
afrobeat = field_music mass qualifies
afterlife = field_horror locality
aftermath
afternoon = material time
aftershave = mass
aftershock = field_nature
age = mass selects_of
agency = heads relational
agenda = field_business relational
agent = field_state heads human relational title
aggregation = mass
aggression = mass
agility = mass
aging = mass
agony = mass
agreement = relational selects_with
agriculture = field_nature heads mass qualifies
ai = field_tech mass qualifies
aid = mass relational selects_to
aide = field_business human selects_to
aikido = field_sport mass qualifies
ailment = field_body heads
aim = verblike
aioli = field_food mass qualifies
air = container mass means qualifies
air_conditioner = field_dress heads qualifies
air_force = field_school field_state heads qualifies
air_traffic = field_travel heads locality mass qualifies
airbag = field_travel
airball = field_sport
airbnb
airbus = field_travel
aircraft = field_travel invariable
airdrop = field_tech
airfare = field_travel mass qualifies
airfield = field_travel
airhead = human
airline = field_travel qualifies selects_to
airliner = field_travel
airport = field_travel heads locality material qualifies
airship
airspace = field_travel mass qualifies
airspeed = mass
airstrip = field_travel
airtag = field_tech
aisle = field_kinship field_travel locality
alarm = field_food heads
alarm_clock = field_food heads qualifies
albanian = human
albatross = field_nature
album = field_music heads qualifies surface
alchemy = mass
alcohol = field_food mass qualifies
alcoholic = human
alcoholism = mass
alder = field_nature
alderman = field_state human
ale = field_food heads mass qualifies
alert = heads relational
alfredo = field_food mass qualifies
algae = field_nature pl
algebra = field_school mass qualifies
algerian = human
algorithm = field_tech
alien = field_horror human qualifies
alignment = mass
alimony = field_business field_kinship field_state mass qualifies
alkali = field_school
all-nighter = field_school
allegation
allegiance = mass
allegory
allergen = field_body
allergy = field_body heads qualifies relational selective selects_to
alley = locality
alley-oop = field_sport
alleyway
alliance = selects_with
alligator = field_nature qualifies
allocation
allosaurus
allotment = field_nature heads
allowance = field_business heads relational
alloy = mass
allure = field_kinship heads mass qualifies
ally = field_state human
almond = field_food mass qualifies
almond_milk = container field_food field_nature mass qualifies
alpaca = field_nature qualifies
alpha
alphabet = field_school
alps = field_nature field_travel pl
als = abbr mass
altar = field_kinship
altcoin
alteration
alternative = selects_to
altitude = field_travel
alto = field_music
alum = field_school human
alumna = field_school human
alumni = field_school pl
alumnus = field_school
amateur = human material
ambassador = field_state human selects_to
amber = mass
ambiguity = mass
ambition = mass
ambrosia
ambulance = container field_body heads
ambush = field_state
amendment = field_state heads selects_to
amenity
american = human
amethyst
amigo
amino = rare
ammo = field_state mass qualifies
ammonia = mass
ammonite
ammunition = field_state heads mass qualifies
amnesia = field_body mass qualifies
amnesty = field_state mass qualifies
amore = field_kinship mass qualifies
amount = selects_of
amour = field_kinship
amoxicillin = field_body mass qualifies
amp = field_music
amphibian = field_nature
amphitheatre = field_screen field_state
amplifier = field_music
amputation = field_body heads
amputee = field_body human
amulet
amusement = mass
amusement_park = field_travel heads locality qualifies
anaconda = field_nature
analgesic = field_body
analogy
analysis = heads mass relational :analyses
analyst = field_business human relational
analytics = mass
anarchist = field_state human
anarchy = field_state mass qualifies
anatomy = field_body mass qualifies
ancestor = field_kinship field_state human
ancestry = field_kinship mass qualifies
anchor = field_nature
anchorwoman = field_screen human
anchovy = field_food
ancient = rare
android = field_tech
anecdote
anemone = field_nature
aneurysm = field_body
angel = human
angelfish = field_nature
anger = mass qualifies
angina = field_body
angioplasty = field_body
angle = field_school
angora = field_dress mass qualifies
angst = mass
animal = field_nature qualifies
animal_shelter = field_nature heads locality mass qualifies
animation = field_screen heads mass qualifies
animator = field_screen
anime = field_screen mass qualifies
aniseed = mass
ankle = field_body qualifies surface
anklet = field_dress
annal = field_state
annex = field_state
annexation = field_state heads
annihilation = mass
anniversary = field_kinship heads occasion relational
announcement = heads relational
announcer = human
annoyance = mass
annual = rare
annuity = field_business heads
annum = rare
anomaly
anonymity = mass
anorak = field_dress
anorexia = field_body mass qualifies
answer = selective selects_to
ant = field_nature qualifies
antacid = field_body
antagonist = field_screen human
ante
anteater = field_nature
antelope = field_nature
antenna = field_tech :antennas/antennae
anthem = field_music heads relational
anthill = field_nature
anthology
anthropology = field_school mass qualifies
anti = rare
antibiotic = field_body
antibody = field_body
anticipation = mass
antics = pl
antidepressant = field_body
antidote = field_body
antihero = field_screen human
antihistamine = field_body
antique = qualifies
antiquity = field_state heads mass qualifies
antiseptic = field_body
antiviral = field_body
antivirus = field_tech
antler = field_nature
antonym = field_school
anvil
anxiety = field_body mass qualifies relational selects_about
aorta = field_body
apartheid = field_state mass qualifies
apartment = labels locality
apathy = mass
ape = field_nature
aperitif = field_food
aperture
apex
aphid = field_nature
aphrodisiac = field_kinship
api = field_tech
apnea = field_body mass qualifies
apocalypse = field_horror heads relational
apology = selective selects_to
apostle = human
apothecary
app = field_tech heads qualifies relational surface
apparatus
apparel = field_dress mass qualifies
apparition = field_horror heads
appeal = field_state selects_to
appearance
appendectomy = field_body
appendicitis = field_body mass qualifies
appendix = field_body :appendices/appendixes
appetite = field_food mass qualifies selective selects_for
appetizer = field_food
applause = field_screen mass qualifies
apple = field_food qualifies
apple_juice = field_food heads mass qualifies
apple_pie = field_food heads qualifies
applesauce = field_food mass qualifies
applet = field_tech
appliance
applicant = field_business human
application = heads relational selects_for
appointee = field_state human
appointment = field_body heads occasion relational selects_with
appraisal = field_business
appraiser = field_business human
appreciation = mass
apprentice = field_business human
apprenticeship = field_business heads
approach = verblike selects_to
appropriation = field_state heads
approval = mass relational
approximation = mass
apr = field_business
apricot = field_food qualifies
april = mass time
apron = field_dress field_food heads
aquamarine
aquarium = field_nature locality
aqueduct = field_state
arab = human
arabic = mass
arachnid = field_nature
arachnophobia = mass
arbitrage = field_business heads
arbitration = mass
arc = field_screen heads
arcade = field_tech locality
arch
archaeologist = field_state human
archaeology = field_state mass qualifies
archbishop = human
archer = field_sport human
archery = field_sport heads mass qualifies
archipelago = field_nature
architect = field_business human
architecture = mass
archive = field_state
archivist = field_business human
ardor = field_kinship
ardour = field_kinship
area = field_school heads locality relational
arena = field_sport heads locality
argentinian = human
argument = selects_about selects_over selects_with
argyle = field_dress mass qualifies
aristocracy = field_state
aristocrat = field_state
arithmetic = field_school mass qualifies
ark
arm = container field_body heads plural_qualifies surface
armada = field_state
armadillo = field_nature
armband = field_sport
armchair
armenian = human
armful
armistice = field_state
armor = attire field_state mass qualifies
armory = field_state heads
armour = field_state mass qualifies
armpit = field_body
arms = pl plural_qualifies qualifies
army = collective container field_state heads material qualifies
aroma
arpeggio = field_music
arrangement = relational
array
arrest = field_state verblike
arrhythmia = field_body
arrival = field_travel
arrogance = mass
arrow
arrowhead
arson = field_state mass qualifies
art = field_music heads mass plural_qualifies qualifies selects_of
art_gallery = heads locality qualifies
art_history = field_state heads mass qualifies relational
artefact = field_state
artery = field_body heads
arthritis = field_body mass qualifies
artichoke = field_food
article = selects_about selects_on
artifact = field_state
artificial_intelligence = field_tech heads mass qualifies
artillery = field_state heads mass qualifies
artisan = field_business human
artist = heads human
arts = pl plural_qualifies qualifies
artwork = mass
asbestos = mass
ascension = mass
ascent
ascot = field_dress field_sport
ash = mass
ashtray
asian = human
ask = rare
asp = field_nature
asparagus = field_food mass qualifies
aspect
aspen = field_nature field_travel
asphalt = mass
aspiration = mass
aspirin = field_body mass qualifies
ass
assassin = field_state human
assassination = field_state mass
assault = mass selects_on
assembly
assemblyman = field_state human
assertion
assessment
asset = field_business
assignment = field_school heads relational
assist = field_sport
assistance = mass
assistant = field_business heads human selects_to
associate
association
assortment = mass
assumption
assurance = mass
assyrian = human
asteroid
asthma = field_body mass qualifies
asthmatic = field_body human
astrologer
astrology = mass
astronaut = human
astronomer = human
astronomy = field_school mass qualifies
astrophysics = mass
asylum = field_horror field_state locality mass qualifies
atheism = mass
atheist = human
athleisure = field_dress heads mass qualifies
athlete = field_sport human
athleticism = field_sport mass
athletics = field_sport mass qualifies
atlas = field_travel
atm = field_business
atmosphere = field_nature
atoll = field_nature
atom = field_school
atrocity
attachment = selects_to
attack = field_state heads relational selects_on
attacker = human
attempt = verblike selects_at
attendance = field_school heads mass qualifies
attendant = heads human
attendee = human
attention = mass selects_to
attic = field_horror locality
attire = field_dress mass qualifies
attitude
attorney = field_business field_state human
attraction = field_kinship heads
attribute
attribution = mass
atv = abbr
auction = field_business heads
auctioneer = field_business human
audacity = mass
audience = collective field_screen heads
audio = mass
audiobook
audit = field_business relational
audition = field_screen heads occasion
auditor = field_business human
auditorium = field_school field_screen locality
august = mass time
auk = field_nature
aunt = field_kinship human kin title
auntie = field_kinship human kin title
aunty = field_kinship human
aura
aurora = field_nature
aussie = human
austerity = field_business field_state heads mass qualifies
australian = human
austrian = human
auteur = field_screen human
authentication = field_tech heads mass qualifies
authenticity = mass
author = human
authoritarianism = field_state mass qualifies
authority = field_state mass selects_over
authorization = mass
autism = field_body mass qualifies
auto = field_travel
autobahn = field_travel
autobiography
autocorrect = field_tech mass
autocracy = field_state
autocrat = field_state human
autofill = field_tech mass qualifies
autograph
automatic = rare
automation = field_tech heads mass qualifies
automobile = field_travel
autonomy = mass
autopilot = field_tech
autopsy = field_body field_state
autosave = field_tech
autotune = field_music mass
autumn = field_nature mass material qualifies time
aux = rare
auxiliary = rare
availability = mass
avalanche = field_nature
avant = rare
avarice = field_business mass qualifies
avatar = field_screen field_tech
ave = rare
avenger = field_screen human
avenue = locality
average = field_school heads
aversion = mass
avg = rare
aviary = field_nature
aviation = field_travel heads mass qualifies
aviator = field_travel
avocado = field_food mass qualifies
avoidance = mass
awakening
award = heads plural_qualifies relational selects_for
awareness = mass
awe = mass
ax
axe = field_horror
axis = field_school :axes
axle
axolotl = field_nature
ayatollah = field_state human
azalea = field_nature
aztec = human
b-movie = field_screen
b-side = field_music
babe = address field_kinship human
baboon = field_nature
babushka = field_kinship human
baby = address field_kinship human kin material qualifies title
baby_brother = field_kinship human qualifies
baby_shower = field_food field_kinship heads locality qualifies
baby_sister = field_kinship human qualifies
babydoll = field_dress
babyhood = field_kinship mass qualifies
babylonian = human
babymoon
babysitter = field_business field_kinship human
baccalaureate = field_school
baccarat = mass
bachata = field_music mass qualifies
bachelor = field_kinship human
bachelor_party = field_kinship heads occasion qualifies relational
back = container field_body heads qualifies surface
back_door = field_body heads locality qualifies
back_pain = field_body heads mass qualifies relational
backache = field_body
backbeat = field_music
backboard = field_sport
backbone
backdrop = field_screen
backflip = field_sport
backgammon = mass
background
backhand = field_sport
backing = mass
backlash = heads mass relational
backless = field_dress
backlight = field_tech
backlog = field_business
backpack = container field_school field_travel heads
backpacking = field_travel heads mass qualifies
backpay = field_business
backspace = field_tech
backspin = field_sport
backstroke = field_sport
backswing = field_sport heads
backup = field_tech mass qualifies
backyard = field_nature locality
bacon = field_food mass qualifies
bacteria = field_body field_school mass pl qualifies
bacterium = :bacteria
badass = human
baddie = human
badge = field_state
badger = field_nature
badminton = field_sport mass qualifies
bae = address field_kinship human kin
bag = container field_dress heads selects_of
bagel = field_food heads
baggage = field_travel heads mass qualifies
baggage_claim = field_travel qualifies relational
bagpipe = field_music
baguette = field_food
bail = field_state mass qualifies
bailiff = field_business field_state human
bailout = field_business field_state
bait = mass
bake = rare
baked_bean = field_food qualifies
baker = field_business field_food human
bakery = field_food locality
baking = field_food mass qualifies selective
baklava = field_food
balaclava = field_dress
balance = field_business mass
balcony = field_screen locality surface
bald_eagle = field_nature qualifies
bale = field_nature
ball = field_sport heads occasion
ball_gown = field_dress field_kinship qualifies
ballad = field_music heads selects_about
ballboy = field_sport human
baller = field_sport human
ballerina = human
ballet = field_music mass qualifies
ballgame = field_sport
ballgirl = human
ballgown = field_dress
balloon = heads
ballot = field_state qualifies
ballot_box = container field_state heads qualifies
ballot_measure = field_state heads qualifies
ballpark = field_sport locality
ballplayer = field_sport human
ballroom = locality
balsamic = field_food mass qualifies
bambino = field_kinship human
bamboo = field_nature mass material qualifies
ban = heads relational selects_on verblike
banana = field_food mass qualifies
band = collective field_music heads qualifies
bandage = field_body heads
bandana = field_dress
bandeau = field_dress
bandit = human
bandleader = field_music human
bandmate = field_music human
bandwagon
bandwidth = field_tech mass qualifies
bane
bang = field_dress
banger = field_music
bangle = field_dress field_music
banjo = field_music qualifies
bank = field_business heads locality qualifies
bank_account = field_business field_tech heads qualifies relational
banker = field_business human
banking = field_business heads mass qualifies
banknote = field_business
bankroll = field_business
bankroller = field_business human
bankruptcy = field_business mass qualifies
banner
banquet = field_food field_kinship occasion
banshee = field_horror
banter = mass
bao
baptism = field_kinship mass qualifies
baptist = human
bar = field_food heads locality qualifies selects_of
barbarian = field_state human
barbecue = field_food qualifies
barbecue_sauce = container field_food heads mass qualifies
barbell = field_sport
barber = field_business field_dress human
barbershop
barcode = field_tech
bargain = field_business
barge = field_travel
barista = field_business field_food human
baritone = field_music
bark = field_nature
barley = field_nature mass qualifies
barmaid = field_food
barman = field_food human
barn = field_nature locality
barnacle = field_nature
barnyard = field_nature
barometer = field_nature
baron = field_state human title
baroness = human
barracks = field_state invariable
barracuda = field_nature
barrel = field_food heads selects_of
barricade = field_state
barrier = selects_to
barrister = field_business field_state
bartender = field_business field_food human
base = locality verblike
baseball = field_sport mass qualifies
baseball_bat = field_nature heads qualifies
baseball_cap = field_dress heads qualifies
baseline = field_sport
baseman = field_sport human
basement = field_horror locality
bash
basic = rare
basics = pl relational
basil = field_food mass qualifies
basilisk = field_horror
basin
basis = :bases
basket = container field_food field_sport heads selects_of
basketball = field_sport mass qualifies
bass = field_music mass qualifies surface
bass_guitar = field_music qualifies surface
basset = field_nature
bassinet = field_kinship
bassist = field_music human
bassline = field_music
bassoon = field_music
bastard = human
bastion
bat = field_nature heads qualifies
batch = selects_of
bath = locality mass qualifies
bathing_suit = field_dress field_kinship heads qualifies
bathmat
bathrobe = field_dress
bathroom = locality qualifies
bathtub = locality
baton
batsman = field_sport human
battalion = field_state
batter = field_sport human
battery = field_tech field_travel heads qualifies
battery_life = field_tech field_travel heads mass qualifies relational
batting = mass selective
battle = field_state heads occasion relational selects_against selects_over selects_with
battlefield = field_state
battlement = field_state heads
battleship = field_state heads
bauble
bay = field_nature locality
bayonet = field_state
bayou = field_nature
bazaar = locality
bazooka = field_state
bbq = field_food
bday
beach = field_nature field_travel heads locality material qualifies surface
beach_house = field_nature field_travel heads locality qualifies
beachwear = field_dress
beacon
bead
beagle = field_nature
beak = field_nature
beam
bean = field_food qualifies
beanie = field_dress
beanstalk
bear = field_nature qualifies
beard = field_body field_dress
bearer = human
beast = field_nature
beat = verblike heads
beatbox = field_music
beatboxer = field_music human
beating
beau = field_kinship
beautician = field_business field_dress human
beauty = field_dress mass qualifies
beaver = field_nature
bebop = field_music mass qualifies
bed = container heads mass surface
bedazzler = field_dress
bedbug = field_nature
bedding = mass
bedpan = field_body
bedrock
bedroom = locality qualifies
bedside
bedsore = field_body
bedtime = field_kinship mass occasion qualifies
bee = field_nature qualifies
beech = field_nature
beef = field_food mass qualifies
beehive = field_nature
beekeeper = field_nature human
beep
beer = field_food heads mass qualifies
beer_can = container field_food heads qualifies
beetle = field_nature
beggar = field_business human
beginner = human
beginning = selects_of
begonia = field_nature
behalf = rare
behavior = mass
behaviour = mass
beige = mass
being = human
belgian = human
belief = mass selects_in
believer = human
bell = field_kinship heads
bell_pepper = field_food mass qualifies
bellboy = field_business
belle
bellini = field_food
bellman = field_travel human
belly = field_body
bellyache = field_body
bellybutton
belonging = mass
belongings = pl
beloved = field_kinship human
belt = field_dress heads
beluga = field_nature
bench = field_sport surface
benchmark
benchwarmer = field_sport human
bend = rare
benefactor = field_business human
beneficiary = field_business human
benefit = plural_qualifies relational
beret = field_dress
berry = field_food qualifies
berth
best_friend = human qualifies
best_man = field_kinship heads human qualifies
bestie = address human kin
bestseller
bet = field_business selects_on
beta
betrayal = mass
betrothal = field_kinship
betting = mass selective
beverage = field_food
bf = field_kinship human
bff = human
bias = mass selects_against
biathlon = field_sport
bib
bible
bibliography = field_school
bicep = field_body
bicycle = field_travel means qualifies
bid = selects_for
bidder = human
bidet
big_mac = field_food
bigamy = field_kinship mass qualifies
bigotry = mass
bigshot = human
bigwig = field_business human
bike = field_travel means qualifies surface
biker = human
bikini = attire field_dress heads
bill = field_business heads relational selects_for surface
billboard = field_music
biller = field_business human
billiards = field_sport mass qualifies
billing = field_business heads mass qualifies
billion = field_school
billionaire = field_business human
bimbo = human
bin = heads
bind = rare
binder = field_school
binge = field_screen relational
binge-watching = field_screen heads mass qualifies
bingo = mass
binoculars = pl
bio = field_school field_tech mass qualifies
biochemistry = field_school mass qualifies
biodiversity = field_nature heads mass qualifies
biography
biologist = field_school human
biology = field_school mass qualifies
biome = field_nature
biopic = field_screen
biopsy = field_body
biosphere = field_nature
biotech = field_tech
biotechnology = mass
bipartisanship = field_state heads mass qualifies
biped
biplane = field_travel
birb = field_nature
birch = field_nature mass qualifies
bird = field_nature qualifies
bird_feeder = field_nature qualifies
birdbath = field_nature
birdcage = field_nature heads
birder = field_nature human
birdhouse = field_nature
birdie = field_nature field_sport
birdseed = field_nature
birdsong = field_nature
birdwatcher = field_nature human
birria = field_food mass
birth = field_kinship mass occasion qualifies selects_of
birth_control = field_body field_kinship heads mass qualifies relational
birthday = field_kinship material occasion qualifies
birthday_cake = field_food field_kinship heads qualifies surface
birthday_party = field_kinship heads occasion qualifies relational
birthplace = field_kinship
birthright = field_kinship
birthstone
biryani = field_food mass qualifies
biscotti = field_food
biscuit = field_food
bishop = human title
bison = field_nature invariable
bisque = field_food
bistro = field_food
bit = selects_of
bitch = human
bitcoin = field_business field_tech mass qualifies
bite = heads
bitrate = field_tech
bitter = field_food mass
bitterness = mass
bivouac
biz = mass
black = attire mass rare
black_bean = field_food qualifies
black_bear = field_nature qualifies
black_magic = field_horror mass qualifies
blackberry = field_food field_tech qualifies
blackbird = field_nature
blackboard = field_school
blackmail = field_state mass qualifies
blackout
blacksmith = field_business human
bladder = field_body
blade
blame = mass verblike
blank = rare
blanket = heads
blasphemy = mass
blast
blaze
blazer = field_dress heads
bleach = field_dress mass qualifies
bleat = field_nature
bleeding = field_body heads mass qualifies
blend = field_food
blender = field_food
blep
blessing
blimp = field_travel
blind_date = field_kinship heads occasion qualifies relational
blindness = mass
bling = field_dress mass qualifies
blink = field_body
blintz = field_food
bliss = mass
blister = field_body
blitz = field_state relational
blizzard = field_nature occasion
bloatware = field_tech mass qualifies
bloc
block = field_sport field_tech selects_of unit
blockade = field_state
blockbuster = field_screen
blockchain = field_tech
blog = field_tech selects_about selects_on
blogger = field_tech human
blogging = mass
blond
blonde = field_dress
blood = container field_body field_horror heads mass qualifies
blood_pressure = field_body field_horror heads mass qualifies relational
blood_sugar = field_body field_food mass qualifies
blood_test = field_body field_school heads occasion qualifies relational
blood_type = field_body field_horror qualifies relational
bloodbath = field_horror
bloodhound = field_nature
bloodletting = field_horror heads
bloodline = field_kinship
bloodlust = field_horror mass
bloodshed = field_horror mass qualifies
bloodstain = field_horror
bloodsucker = field_horror
bloodsucking = field_horror heads mass qualifies
bloom = field_nature mass qualifies
blooper = field_screen
blossom = field_nature heads
blouse = field_dress heads
blouson = field_dress
blow
blowfish
blowhole = field_nature
blowout = field_sport
blowtorch
blt = field_food
blue = attire mass
blue_cheese = field_food mass qualifies
bluebell = field_nature
blueberry = field_food qualifies
bluebird = field_nature
bluebottle
bluefish
bluegrass = field_music mass qualifies
bluejay = field_nature
blueprint
blues = field_music heads mass qualifies
bluetooth = field_tech mass qualifies
bluff
blunder
blunderbuss = field_state
blur
blush = field_dress
blvd
boa = field_nature
boar = field_nature
board = field_travel heads qualifies surface
board_game = container field_tech heads qualifies relational
boardgame
boarding = field_travel heads mass qualifies selective
boarding_pass = field_sport field_travel heads qualifies relational
boarding_school = field_school heads locality mass occasion qualifies relational
boardroom = field_business locality
boardwalk = locality surface
boast
boat = container field_nature field_travel heads means qualifies selects_to surface
bob = field_dress
boba = field_food mass qualifies
bobcat = field_nature
bobwhite = field_nature
bodice = field_dress
body = field_body qualifies
bodyboard
bodybuilder = field_sport human
bodybuilding = field_sport mass
bodyguard = field_business human
bodysuit = field_dress
bog = field_nature
bogey = field_sport
bogeyman = field_horror human
boi = human
boil = rare
boiler
boldness = mass
bolero = field_dress
bolivian = human
bologna = field_travel mass qualifies
bolognese = field_food mass qualifies
bolshevik = human
bolt
bomb = field_state heads qualifies
bombardment = mass
bomber = field_state
bombing
bona = rare
bonanza
bonbon = field_food
bond = field_business qualifies
bondage = mass
bondholder = field_business human
bone = field_body mass qualifies
bonehead = human
boneyard = field_horror
bonfire
bongo = field_music
bonnet = field_dress field_travel
bonobo = field_nature
bonsai = field_nature
bonus = field_business
boo = human rare
boob
boogeyman = field_horror human
boogie
book = container field_school heads labels qualifies selects_about selects_on
book_club = heads locality qualifies relational
bookbag = field_school
bookbinder = field_business
bookcase
bookie = field_business
booking = field_travel heads
bookkeeper = field_business human
bookkeeping = field_business heads mass qualifies
booklet
bookmaker
bookmark
bookshelf = :bookshelves
bookshop = locality
bookstore = locality
bookworm = field_school human
boom = heads relational
boombox = field_music
boomer = human
boomerang
boon
boop
boost = relational verblike
booster = field_body
boot = attire field_dress field_sport field_travel heads
bootcamp = field_business
booth = heads
bootie = field_dress
bootloader = field_tech
booty
booze = field_food mass qualifies
bop
border = field_travel locality qualifies
border_collie = field_nature qualifies
bore = rare
boredom = mass
borough
borrower = field_business human
borrowing = field_business heads mass qualifies selective
bosnian = human
boss = field_business field_tech heads human kin relational
bosun
bot = field_tech
botany = field_nature mass qualifies
bother = rare
botnet = field_tech
botox = field_body mass
bottle = container field_food heads selects_of
bottom = field_body selects_of
boulder = field_nature
bouldering = field_sport heads mass qualifies
boulevard = locality
bounce = rare
bouncer = field_business human
boundary
bounty = field_business
bouquet = field_kinship field_nature selects_of
bourbon = field_food mass qualifies
bout
boutique = field_dress locality
boutonniere = field_dress field_kinship
bovine = field_nature
bow = field_screen
bow_tie = field_dress heads qualifies
bowel = field_body
bowl = container field_food heads selects_of
bowler = field_sport human
bowling = field_sport heads mass qualifies selective
bowtie = field_dress
box = container field_food heads selects_of
box_office = field_business field_screen heads locality qualifies relational
boxer = field_sport human
boxers = field_dress pl
boxing = field_sport heads mass qualifies selective
boxset = field_screen
boy = address human
boy_band = field_music heads qualifies
boycott = field_state heads relational
boyfriend = field_kinship human kin
boyhood = field_kinship mass qualifies
boytoy = field_kinship
bpd = abbr mass
bra = field_dress
brace
bracelet = field_dress heads
braces = pl
brachiosaurus
bracket
brag = rare
braid = field_dress
brain = container field_body heads qualifies
brainrot = mass
brainstorm = field_business
brake = field_travel
bralette = field_dress
bramble = field_nature
bran = mass
branch = field_nature heads surface
brand = field_dress heads relational
branding = mass
brandy = field_food mass qualifies
brass = mass material qualifies
brasserie
brassiere = field_dress
brat = human
bratwurst = field_food
bravery = mass
brawl
brazilian = human
breach = selects_of
bread = field_food heads mass qualifies surface
breadboard = field_tech
breadth = mass
breadwinner = field_business field_kinship
break = heads relational selects_from
breakdance = mass
breakdown = field_travel relational
breaker
breakfast = field_food heads mass material occasion qualifies
breakout
breakroom = field_business locality
breakthrough = heads relational
breakup = field_kinship
breast = field_body
breast_cancer = field_body mass qualifies
breaststroke = field_sport
breath = mass
breathing = mass selective
breed = field_nature
breeder = field_nature human
breeding = mass
breeze = field_nature
brethren = pl
brew = field_food
brewer = human
brewery = field_food locality
bribe = field_business field_state
bribery = field_state heads mass qualifies
brick = mass material qualifies
bricklayer = field_business
bridal_shower = field_food field_kinship heads locality qualifies
bride = field_kinship human
bridegroom = field_kinship human
bridesmaid = field_kinship human
bridezilla = field_kinship
bridge = field_travel heads locality selects_to surface
brie = field_food mass qualifies
brief = rare
briefcase = field_business
briefing = field_business heads
briefs = field_dress pl
brig
brigade
brightness = mass
brilliance = mass
brimstone = field_horror mass qualifies
bring = rare
brink
brioche = field_food
briquette
bris = field_kinship
brisket = field_food mass qualifies
brit = human
briton = human
bro = address field_kinship human kin
broadband = field_tech mass qualifies
broadcast = field_screen
broadcaster = field_screen human
broadsheet
broadsword = field_state
brocade = field_dress mass qualifies
broccoli = field_food mass qualifies
brochure = field_travel heads
brogue = field_dress
broker = field_business human
bromance = field_kinship heads
bronchitis = field_body mass qualifies
bronco = field_nature field_sport
brontosaurus
bronze = mass material qualifies
bronze_age = field_state heads mass qualifies
brooch = field_dress
brood = field_kinship
brook = field_nature
broom
broomstick
broth = field_food mass qualifies
brothel
brother = field_kinship human kin selects_of title
brother-in-law = field_kinship human :brothers-in-law
brotherhood = field_kinship
brow = field_dress
brown = mass rare
brown_sugar = field_food mass qualifies
brownie = field_food heads
browser = field_tech heads qualifies
bruh = address human
bruise = field_body heads
brunch = field_food heads mass occasion qualifies
brunette = field_dress human
bruschetta = field_food
brush = field_dress heads
brushfire = field_nature
brutality = mass
bs = mass
btc = abbr mass
bubbe = field_kinship human
bubble = heads qualifies relational
bubblegum = mass
bubbly = mass rare
buck = field_business
bucket = container heads selects_of
buckle = field_dress
buckshot
bud = address field_nature human
buddhism = mass
buddhist = human
buddy = address human
budget = field_business heads material qualifies relational
budgeting = field_business heads mass qualifies
budgie = field_nature
buff = human relational
buffalo = field_nature invariable qualifies
buffer
buffet = field_food heads relational
bug = field_nature relational
buggy
bugle = field_music
build = verblike
builder = field_business human
building = heads locality
buildup
bulb = field_nature
bulgarian = human
bulgogi = mass
bulimia = field_body mass qualifies
bulk = mass
bull = field_nature field_sport
bulldog = field_nature
bulldozer
bullet = field_state
bulletin
bullfrog = field_nature
bullion = field_business mass qualifies
bullock = field_screen
bullpen = field_sport heads locality
bullshit = mass
bully = field_school human
bullying = field_school heads mass qualifies
bum
bumblebee = field_nature
bummer
bump
bumper = field_travel
bun = field_dress field_food heads surface
bunch = selects_of
bundle
bungalow = field_travel
bunion = field_body
bunk
bunker = field_state locality
bunny = field_nature
bunt = field_sport
burden = mass
bureau = field_business
bureaucracy = field_state mass qualifies
bureaucrat = field_business field_state human
burger = field_food heads surface
burglar = field_state human
burglary = field_state
burgundy = mass
burial
burka = field_dress
burlap = field_dress mass qualifies
burn = field_food heads
burner
burnout = field_business mass qualifies
burp = field_body
burpee = field_sport
burrito = field_food heads
burro = field_nature
burrow = field_nature
bursar = field_school
bursary = field_business field_school
burst
bus = field_travel heads means qualifies selects_to surface
bus_station = field_travel heads locality qualifies
bus_stop = field_travel heads qualifies
bush = container field_nature field_state
bushbaby = field_nature
business = field_business heads mass qualifies relational
business_class = field_school field_travel heads locality mass occasion qualifies relational
business_trip = field_business field_travel heads occasion qualifies relational
businessman = field_business human :businessmen
businessperson = field_business human
businesswoman = field_business human
busker = field_music human
bust
bustier = field_dress
busywork = field_business
butcher = field_business field_food human
butler = field_business human
butt = field_body
butte = field_nature
butter = field_food heads mass qualifies
buttercream = field_food mass qualifies
buttercup = field_nature
butterfly = field_nature qualifies
buttermilk = field_food mass qualifies
butternut = field_food
butterscotch = field_food mass qualifies
buttock = field_body
button = field_dress heads
button-down = field_dress
buy = verblike rare
buyback = field_business
buyer = field_business human
buyout = field_business
buzz = heads relational
buzzard = field_nature
bylaw = field_state
byline = field_business
bypass = field_body
bystander = human
byte = field_tech
byway = field_travel
c-note = field_business
c-section = field_body heads
cab = field_travel means selects_to
cabana = field_travel
cabaret = field_screen
cabbage = field_food mass qualifies
cabbie = field_business field_travel human
cabernet = field_food mass qualifies
cabin = field_travel heads locality
cabinet = field_state heads
cable = field_tech heads mass qualifies
cache = field_tech heads
cackle = field_horror
cactus = field_nature :cacti/cactuses
cadaver = field_horror
caddie = field_sport
cadence = mass
cadenza = field_music
cadet = field_state human
cafe = field_food heads locality
café = field_food
cafeteria = field_school locality
caffeine = field_food mass qualifies
caftan = field_dress
cage = container field_nature heads
caiman = field_nature
caipirinha = field_food
cake = field_food field_kinship heads mass qualifies surface
calamari = field_food mass qualifies
calamity = mass
calc = field_school mass qualifies
calcium = mass
calculation = field_school heads
calculator = field_school field_tech
calculus = field_school mass qualifies
caldera = field_nature
calendar
calf = field_body field_nature :calves
caliber = mass
calibration = mass
calico = field_dress mass qualifies
californian = human
caliph = field_state
caliphate = field_state
call = heads selects_for selects_from selects_to
call_center = field_business field_sport heads locality qualifies relational
caller = human
calligraphy = mass
callus = field_body
calm = mass rare
calorie = field_body
calypso = field_music mass qualifies
calzone = field_food
cam
camaraderie = mass
camcorder = field_screen
camel = field_nature qualifies
camellia = field_nature
camembert = field_food mass qualifies
cameo = field_screen
camera = field_screen heads qualifies surface
cameraman = field_business field_screen human :cameramen
camerawork = field_screen
cami = field_dress
camisole = field_dress
camo = field_dress mass qualifies
camouflage = field_state heads mass qualifies
camp = heads labels locality mass
campaign = field_state heads occasion qualifies relational selects_against
campaigner = field_state human
campaigning = mass
camper = field_travel human
campfire
campground = field_travel locality
camping = field_travel heads mass qualifies selective
campsite = field_travel locality
campus = field_school locality qualifies surface
can = container field_food like_modal selects_of
can_opener = heads qualifies relational
canadian = human
canal = locality
canary = field_nature
canasta
cancellation = relational
cancer = field_body heads mass qualifies
candidacy = field_state
candidate = field_state human selects_for
candle
candlelight = field_kinship mass means qualifies
candour = mass
cane
canister
cannabis = mass
cannibal = field_horror human
cannibalism = field_horror mass qualifies
cannoli = field_food
cannon = field_state
canoe
canon
canopy = field_nature
cantaloupe = field_food
cantata = field_music
canteen = field_food field_school locality
canvas = field_state mass material qualifies surface
canyon = field_nature locality
cap = field_dress heads
capability = mass
capacitor = field_tech
capacity = relational
cape = field_dress labels
capelet = field_dress
capillary
capita = rare
capital = locality mass
capitalism = field_business field_state mass qualifies
capitalist = field_business field_state
capitol = field_state locality
cappuccino = field_food mass qualifies
capris = field_dress
capstone = field_school
capsule = field_body
capt = abbr only_title sg title uninflected
captain = field_nature field_sport field_state field_travel heads human selects_of title
captcha = field_tech
caption
captive = human
captivity = locality mass
capture = verblike
capybara = field_nature
car = container field_travel heads means qualifies
car_insurance = field_business heads mass qualifies relational
car_park = field_travel heads locality qualifies
car_wash = field_travel heads qualifies
caracal = field_nature
caramel = field_food mass qualifies
caravan = field_travel
caravel = field_state
carb = field_food
carbon = field_school mass qualifies
carbonara = field_food mass qualifies
carbs = pl
carcass
carcinogen = field_body
card = heads means qualifies
cardamom = field_food mass qualifies
cardboard = mass material qualifies
cardholder = field_business human
cardigan = field_dress heads
cardinal = human title
cardio = field_body mass qualifies
cardiogram = field_body
cardiologist = field_body human
cardiology = field_body mass qualifies
care = heads mass relational
career = field_business heads qualifies relational selects_in
caregiver = field_body field_kinship human
caress = field_kinship
caretaker = field_business human
cargo = field_travel mass qualifies :cargoes/cargos
cargo_pants = field_dress heads pl qualifies
caribou = field_nature invariable
carnage = field_horror heads mass qualifies
carnation = field_nature heads
carnival = locality
carnivore = field_nature
carny
carol = field_music
carousel = field_travel
carp = field_nature invariable
carpenter = field_business field_music human
carpentry = field_business mass qualifies
carpet = surface
carriage = field_travel heads
carrier = human
carrot = field_food mass qualifies
carry = verblike rare
carryon = field_travel
cart = container heads
cartel = field_state
carthaginian = human
cartilage = field_body heads mass qualifies
carton = heads selects_of
cartoon = field_screen heads qualifies
cartridge = field_tech
cartwheel = field_sport
carving
cascade = field_nature
case = field_state heads relational selects_against selects_for selects_of
cash = field_business mass means qualifies
cash_flow = field_business qualifies
cashback = field_business mass
cashbox = field_business
cashew = field_food qualifies
cashflow = field_business
cashier = field_business human
cashmere = attire field_dress mass material qualifies
casino = field_business locality
casket = field_horror
casserole = field_food heads
cassette = field_music
cassowary = field_nature
cast = field_screen heads
castanet = field_music
castaway
caste
casting = field_screen heads mass qualifies selective
castle = field_state locality qualifies
casualty = field_state
cat = field_nature field_screen qualifies
cat_food = field_food field_nature heads mass qualifies
catacomb = field_horror locality
catalog
catalogue
catalyst = field_school
catamaran = field_nature field_travel
catapult = field_state
cataract = field_body
catastrophe
catch = verblike
catcher = field_sport human
category
catering = mass
caterpillar = field_nature
catfish = field_nature field_tech invariable
catfishing = mass
cathedral = field_state locality
catheter = field_body
catholic = human
catnip = field_nature mass qualifies
catsuit = field_dress
cattail = field_nature
cattle = field_nature pl
catwalk = field_dress
caucus = field_state
cauldron = field_horror
cauliflower = field_food mass qualifies
cause = selects_for selects_of verblike
caution = mass
cavalry = field_state mass qualifies
cave = field_nature heads locality qualifies
caveman = field_state human :cavemen
cavern = field_nature
cavewoman = human
caviar = field_food mass qualifies
cavity = field_body heads
cbd = abbr mass
cbt = abbr mass
cctv = mass
cd = field_music
ceasefire = field_state
cedar = field_nature mass material qualifies
ceilidh
ceiling = surface
celeb = human
celebration = relational
celebrity = field_screen human material qualifies
celery = field_food mass qualifies
celibacy = field_kinship mass qualifies
cell = field_school field_state
cell_phone = field_tech heads qualifies surface
cellar = field_food locality
cellist = field_music human
cello = field_music
cellophane = mass
celluloid = field_screen mass qualifies
celt = human
cement = mass material
cemetery = field_horror heads locality
censorship = field_state heads mass qualifies
census = field_state
cent = field_business unit
centaur
centenarian = human
center = field_sport heads locality relational selects_of
centerpiece = field_kinship
centime = field_business
centimeter
centipede = field_nature
centre = heads
centrism = field_state mass qualifies
centrist = field_state human
centurion = field_state
century = field_state time
ceo = field_business human
ceramics = mass
cereal = field_food heads mass qualifies
ceremony = field_kinship heads occasion relational
certainty = mass
certificate
certification = mass
cervix = field_body
cesarean = field_body
cessation = mass
ceviche = field_food mass qualifies
cfo = field_business human
cgi = field_screen mass qualifies
cha = rare
chad = human rare
chai = field_food mass qualifies
chain = heads
chainsaw = field_horror
chair = heads surface
chairlift
chairman = field_business human :chairmen
chairperson = field_business human
chairwoman = field_business human
chakra
chalet = field_travel
chalk = field_school mass qualifies
chalkboard = field_school
challenge = heads relational selects_to
challenger = human
chalupa = field_food
chamber
chameleon = field_nature
chamomile = field_food mass qualifies
champ = field_sport human
champagne = field_food field_kinship mass qualifies
champion = field_sport heads human material relational
championship = field_sport heads qualifies relational
chance = means selects_at selects_for
chancellor = field_state human title
chandelier
change = heads mass relational selects_in selects_of selects_to
changeling = field_horror heads
channel = field_screen heads labels surface
chant
chaos = mass relational
chap = human
chapel = field_kinship locality
chaplain = human
chapter = labels
character = field_screen heads
characteristic
characterization = mass
charcoal = mass
chardonnay = field_food mass qualifies
charge = field_state mass qualifies relational selects_against
chargeback = field_business
charger = field_tech heads
chariot = field_state
charisma = mass
charity = field_business heads mass qualifies
charm = mass
charnel = field_horror
chart = field_music heads relational surface
charter
chase = field_state
chasm = field_nature
chassis = invariable
chastity = field_kinship heads mass qualifies
chat = field_tech selects_with
chatbot = field_tech
chateau
chatroom = field_tech
chatter = heads mass relational
chauffeur = field_business human
cheapskate = field_business human
cheat = field_tech human
cheater = field_kinship human
cheating = field_kinship mass selective
check = heads means relational
checkers = mass
checking_account = field_business field_tech heads qualifies relational
checklist
checkout = field_business occasion
checkpoint = field_tech
checkup = field_body
cheddar = field_food mass qualifies
cheek = field_body surface
cheekbone
cheer = field_food
cheerleader = field_school field_sport human
cheerleading = field_sport heads mass qualifies
cheese = field_food heads mass qualifies
cheese_steak = field_food mass qualifies
cheeseburger = field_food
cheesecake = field_food heads mass qualifies
cheesesteak
cheetah = field_nature
chef = field_business field_food heads human title
chem = field_school mass qualifies
chemical = field_school
chemise = field_dress
chemist = field_body field_school human
chemistry = field_school mass qualifies
chemo = field_body mass qualifies
chemotherapy = field_body mass qualifies
cherry = field_food mass qualifies
cherry_blossom = field_nature qualifies
chess = mass qualifies
chest = container field_body heads qualifies surface
chest_pain = field_body heads mass qualifies relational
chestnut = field_nature mass qualifies
chew = field_food
chewing_gum = field_body field_food heads mass qualifies
chianti = field_food mass qualifies
chick = field_nature human
chickadee = field_nature
chicken = field_food field_nature mass qualifies
chicken_breast = field_body qualifies
chicken_noodle = field_food qualifies
chicken_wing = field_screen field_travel heads qualifies
chickenpox = field_body mass qualifies
chickpea = field_food qualifies
chief = heads human selects_of title
chieftain = field_state
chiffon = field_dress mass qualifies
chihuahua = field_nature
child = field_kinship human qualifies :children
childbearing = field_kinship heads
childbirth = field_kinship mass qualifies
childcare = field_kinship mass qualifies
childhood = field_kinship mass occasion qualifies
childminder = field_kinship
childrearing = field_kinship heads
chilean = human
chili = field_food mass qualifies
chili_pepper = field_food mass qualifies
chill = mass
chiller = field_horror
chimera
chimichanga = field_food
chimichurri
chimney
chimp = field_nature
chimpanzee = field_nature
chin = field_body surface
china = field_travel mass qualifies
chinchilla = field_nature
chinese = mass
chip = field_food heads
chipmunk = field_nature
chipotle = field_food qualifies
chipset = field_tech
chiropractor = field_body
chirp = field_nature
chisel
chivalry = field_kinship field_state mass qualifies
chive = field_food
chlorine = field_school mass qualifies
chlorophyll = field_nature mass qualifies
choc = mass
chocolate = field_food mass material qualifies
chocolate_chip = field_food heads qualifies
choice = mass relational selects_of
choir = field_music heads qualifies
choke
chokehold = field_sport
cholera = field_body mass qualifies
cholesterol = field_body mass qualifies
chonk
chop = field_food heads
chopstick = field_food
chord = field_music heads
chore = field_kinship
choreography = mass
chorister = field_music
chorizo = field_food mass qualifies
chorus = field_music field_screen
chow = mass
chowder = field_food heads mass qualifies
christening = field_kinship heads
christian = human
christianity = mass
christmas = mass material occasion qualifies time
christmas_eve = material occasion qualifies sg time uninflected
christmas_tree = field_nature heads locality qualifies surface
chrome = mass material
chromebook = field_tech
chromosome = field_school
chronicle = field_state
chronology = mass
chrysalis = field_nature
chrysanthemum = field_nature
chuck = rare
chuckle
chum = human
chunk = selects_of
chupacabra = field_horror
church = field_kinship locality mass material qualifies
churchyard = locality
churro = field_food
chutney = field_food mass qualifies
ciabatta = field_food
cicada = field_nature
cider = field_food heads mass qualifies
cigar
cigarette
cinema = field_screen locality mass qualifies
cinematographer = field_screen
cinematography = field_screen mass qualifies
cinephile = field_screen
cinnamon = field_food mass qualifies
cinnamon_roll = field_food heads qualifies
circle = field_school
circuit = field_tech
circulation = mass
circumcision = mass
circumference = field_school heads mass qualifies
circumstance
circus = locality qualifies
cirrhosis = field_body mass qualifies
cistern
citadel = field_state
citation = field_school
citizen = field_state human
citizenry = field_state
citizenship = field_state heads mass qualifies
citrus = field_food mass qualifies
city = heads locality material qualifies selects_of
city_council = field_state heads qualifies
city_hall = field_state heads locality qualifies
civet = field_nature
civics = field_school mass qualifies
civil_rights = field_state pl qualifies
civil_war = field_state heads occasion qualifies relational
civilian = human
civilization = field_state heads mass qualifies
claim = relational selects_to verblike
clam = field_nature qualifies
clamp
clan = field_kinship
clank
clap
clapperboard = field_screen
clarification = mass
clarinet = field_music
clarinetist = field_music human
clarity = mass
clash
class = collective field_school heads labels locality mass occasion qualifies relational selects_in selects_on
classic
classic_rock = field_music mass qualifies surface
classification
classmate = field_school human
classroom = field_school heads locality qualifies
classwork = field_school
clause = field_state
claustrophobia = field_horror mass qualifies
claw = field_nature heads
clay = field_sport mass material qualifies
claymation = field_screen heads mass qualifies
cleaner = field_business heads human
cleaning = mass selective
cleanliness = mass
cleanup
clearance = mass
cleavage = mass
clef = field_music
clementine = field_food
clergy = pl
clergyman = human :clergymen
cleric = human
clerk = field_business human
click = field_tech
clickbait = field_tech mass
client = field_business field_state human
cliff = field_nature locality surface
cliffhanger = field_screen
climate = field_nature mass qualifies
climate_change = field_nature heads mass qualifies relational
climax
climb
climbing = field_sport heads mass qualifies selective
clinic = field_body heads locality
clinician = field_body human
clink
clip
cloak = field_dress
clock = heads
clock-in = field_business
clog = field_dress
clone = field_school
close = rare
closeness = field_kinship mass qualifies
closet = field_dress locality
closeup = field_screen
closing
closure = mass relational
clot = field_body
cloth = mass material
clothes = field_dress pl plural_qualifies qualifies
clothier = field_dress human
clothing = field_dress heads mass qualifies
cloture = field_state heads
cloud = container field_nature heads mass qualifies selects_of
cloudburst = field_nature
clout = mass
clover = field_nature mass qualifies
clown = field_horror human qualifies
clownfish = field_nature
club = heads locality relational
clubhouse
cluck = field_nature
clue = field_state selects_to
cluster
clusterfuck
clutch = field_travel
clutter = mass
clydesdale = field_nature
co-ed = field_school human
co-founder = field_business human
co-parent = field_kinship human
coach = field_sport field_travel heads human kin relational selects_of title
coaching = mass selective
coal = mass qualifies
coalition = field_state heads
coast = field_nature locality qualifies surface
coaster = field_food
coastline = field_nature
coat = field_dress heads
coati = field_nature
coating
cob = surface
cobra = field_nature
cobweb = field_horror field_nature
cocaine = mass
cock
cockatiel = field_nature
cockatoo = field_nature
cockerel = field_nature
cockpit = field_travel locality
cockroach = field_nature
cocktail = field_food heads qualifies
cocoa = field_food mass qualifies
coconut = field_food mass qualifies
cocoon = field_nature
cod = field_food field_nature invariable mass qualifies
code = field_tech heads mass qualifies relational
codebase = field_tech
codec = field_tech
codeine = field_body mass qualifies
coder = field_tech
codex = field_state
coding = field_tech heads mass qualifies selective
codpiece = field_dress
coefficient
coercion = mass
coffee = container field_food heads mass qualifies
coffee_break = field_business field_food heads qualifies relational
coffee_shop = field_food heads locality qualifies relational
coffee_table = field_food heads qualifies surface
coffer = field_business
coffin = container field_horror heads
cofounder = field_business human
cognac = field_food mass qualifies
cognition = mass
cohabitation = field_kinship heads mass qualifies
cohesion = mass
cohort
coil
coin = field_business
coinage = field_business heads mass qualifies
coincidence
coke = field_food mass qualifies
cola = field_food mass qualifies
colander = field_food
cold = mass
cold_front = field_nature qualifies
cold_war = field_state heads occasion qualifies relational
coleslaw = field_food mass qualifies
coli = rare
colic = field_body mass qualifies
coliseum = field_state
collab
collaboration = mass
collagen = mass
collapse = heads relational
collar = field_dress heads surface
collarbone = field_body
collateral = field_business mass qualifies
colleague = field_business human
collectible
collection = heads relational
collective = rare
collector = heads human relational
college = field_school heads locality mass material occasion qualifies
collie = field_nature
collision
colloquium = field_school
collusion = mass
cologne = field_dress field_travel mass qualifies
colombian = human
colon = field_body
colonel = field_state human title
colonialism = field_state mass qualifies
colonist = field_state human
colonization = field_state heads mass qualifies
colonnade = field_state
colonoscopy = field_body
colony = field_state heads locality
color = mass selects_of
colour = mass
colt = field_nature
column
columnist = human
com = rare
coma = field_body
comb = field_dress
combat = field_state mass qualifies
combination
combine = rare
combo = field_tech relational
combustion = mass
come = rare
comeback = field_sport heads relational
comedian = field_screen human
comedy = field_screen heads mass qualifies selects_about
comet
comfort = mass
comfort_food = field_food heads mass qualifies
comic
comic_book = container heads qualifies
comma
command = mass
commander = field_state human title
commandment
commando = field_state human
commemoration = mass
commencement = field_school heads
comment = field_tech heads selects_about selects_on
commentary = mass
commentator = human
commerce = mass
commercial = heads
commissary
commission = field_business heads
commissioner = field_state human
commitment = mass selects_to
committee = collective heads relational
commodity
commodore = field_tech
commonwealth
communication = mass plural_qualifies
communion = mass
communism = field_state mass qualifies
communist = field_state human
community = qualifies relational
commute = field_business field_travel selects_to
commuter = field_business field_travel human
companion = human
companionship = field_kinship heads mass qualifies
company = collective field_business heads material qualifies relational
comparison = mass
compartment
compass
compassion = mass
compatibility = mass
compensation = field_state heads mass qualifies
competence = mass
competency = mass
competition = field_sport heads mass relational
competitiveness = mass
competitor = human
compilation
complaint = relational selects_about
complement
completion = mass
complex
complexion
complexity = mass
compliance = field_business heads mass qualifies
complication
compliment
component
composer = field_music human
composite
composition = mass
compost = field_nature mass qualifies
compound = field_school
comprehension = field_school heads mass qualifies
compression = mass
compressor
compromise
comptroller = field_state human
computation = mass
computer = field_tech heads qualifies surface
computer_science = field_school field_tech heads mass qualifies relational
computing = field_tech heads mass qualifies
comrade = human
con
concealer = field_dress mass qualifies
concentration = mass
concept
conception = mass
concern = mass selects_about
concert = field_music heads occasion qualifies relational
concerto = field_music
concession
concierge = field_business field_travel human
conclusion
concourse = field_travel
concrete = mass material
concussion = field_body heads mass qualifies
condemnation = mass
condensation = field_nature heads mass qualifies
condiment = field_food
condition
conditioner = field_dress mass qualifies
condolences = pl
condom
condor = field_nature
conduct = mass rare
conductor = field_music field_travel human
cone = field_food field_school heads
confectionery = field_food
confederacy = field_state
confederation = field_state heads
conference = field_business heads occasion relational
conference_call = field_business heads qualifies
confession
confetti = field_kinship mass qualifies
confidence = mass selects_in
confidentiality = mass
config
configuration
confinement = mass
confirmation = mass
conflict = mass
conformity = mass
confrontation = mass
confusion = mass selects_about
conga = field_music
congestion = field_body mass
conglomerate = field_business
congrats = pl
congratulations = pl
congregation
congress = field_state locality mass qualifies
congressman = field_state human title :congressmen
congressperson = field_state
congresswoman = field_state human
conifer = field_nature
conjugation = field_school heads
conjunction
conjunctivitis = field_body mass qualifies
connection = field_travel heads relational selects_to selects_with
connectivity = field_tech heads mass qualifies
connector
conqueror = field_state human
conquest = field_state
conquistador = field_state
conscience = mass
consciousness = mass
consensus = mass
consent = mass
consequence
conservation = field_nature heads mass qualifies
conservatism = field_state mass qualifies
conservative = field_state human
conservatory
consideration
consistency = mass
consolation = mass
console = field_tech heads
consolidation = mass
consonant = field_school
consortium
conspiracy = mass
constable = human
constant
constellation
constipation = field_body heads mass qualifies
constituency = field_state
constituent = field_state human
constitution = field_state heads
constraint
construct = rare
construction = mass
constructor
consul = human
consulate = field_state
consultancy = field_business
consultant = field_business human
consultation = mass
consulting = mass
consumer = human
consumption = mass
cont = rare
contact = mass selects_with verblike
container
containment = mass
contamination = mass
contemporary
contempt = mass
contender = field_sport human
content = field_tech mass qualifies
contention = mass
contest = heads relational selects_for
contestant = field_screen human
context = mass
continent = field_travel
contingency
contingent = rare
continuation
continuity = mass
continuum
contortionist = human
contraception = mass
contraceptive = field_body
contract = field_business field_state heads relational
contraction
contractor = field_business human
contradiction
contrast = mass
contribution = selects_to
contributor = human
control = heads mass relational selects_over
controller = field_business field_tech human
controversy = heads mass relational
contusion = field_body heads
convection = mass
convenience = mass
convent = locality
convention = heads relational
convergence = mass
conversation = mass selects_about selects_with
conversion
convert = rare
converter
convertible = field_travel
convict = field_state human
conviction = field_state heads
convo
convoy
coo = field_business field_nature
cook = field_food human
cookbook = field_food
cooker = field_food
cookery = field_food
cookie = field_food field_tech heads qualifies
cookie_dough = field_food mass qualifies
cooking = field_food mass qualifies selective
cool = mass rare
cooler
cooling = mass
coop = field_nature
cooper
cooperation = mass
cooperative = rare
coordinate = rare
coordination = mass
coordinator = field_business human
cop = field_state human
copilot = field_travel
copium = mass
copper = mass material qualifies
copperhead = field_nature
coprocessor = field_tech
copy = selects_of
copyeditor = field_business human
copyright = mass
copywriter = field_business
coral = field_nature mass qualifies
coral_reef = field_nature locality qualifies
cord = heads
corduroy = attire field_dress mass material qualifies
core = field_food
corgi = field_nature
coriander = field_food mass qualifies
cork = field_food mass material qualifies
corkscrew = field_food
cormorant = field_nature
corn = field_food field_nature mass qualifies
corn_chip = field_food heads qualifies
cornbread = field_food mass qualifies
corndog = field_food
cornea = field_body
corned_beef = field_food mass qualifies
corner = field_sport locality qualifies
corner_kick = field_sport qualifies
cornerback = field_sport human
cornerstone
cornet = field_music
cornflake = field_food
corona = field_food
coronation = field_state heads
coronavirus = field_body mass qualifies
coroner = human
corp = rare
corporal = field_state human title
corporation = field_business heads
corps = invariable
corpse = field_horror field_state
corpus = :corpora
correction
correlation = mass
correspondence = mass
correspondent = human
corridor = locality
corrosion = mass
corruption = field_state heads mass qualifies
corsage = field_kinship heads
corsair
corset = field_dress
cortex
cortisone = field_body mass qualifies
cosine = field_school
cosmetics = field_dress pl
cosmonaut
cosmos
cosplay = mass
cosplayer = human
cossack = field_state
cost = field_business relational selects_of
costar = field_screen human
costume = attire field_dress field_screen heads
cot = field_kinship
cottage = locality
cottage_cheese = field_food mass qualifies
cotton = attire field_dress mass material qualifies
cotton_candy = field_dress field_food heads mass qualifies
cottontail = field_nature
cottonwood = field_nature
couch = surface
cougar = field_nature
cough = field_body
cough_syrup = field_body field_food mass qualifies
coughing = field_body heads mass qualifies selective
council = collective field_state heads
councillor = field_state human
councilman = field_state human
councilmember = field_state human
councilor = field_state
councilwoman = field_state human
counsel = field_state mass qualifies
counseling = mass
counsellor = human
counselor = field_business human
count = field_school relational title
countdown
counter = heads surface
counterfeiter = field_business human
counterpart = human
counterpoint = field_music mass qualifies
countess = human title
country = locality material qualifies
country_music = field_music heads mass qualifies relational
countryside = field_nature locality mass qualifies
county = locality qualifies
coup = field_state
coupe = field_travel
couple = collective field_kinship
coupon = field_business heads
courage = mass
courier = field_business human
course = field_school heads relational selects_in selects_on
coursebook = field_school
courseware = field_school
coursework = field_school mass qualifies
court = field_sport field_state heads locality mass qualifies surface
courtesy = mass
courthouse = field_state locality
courting = field_kinship heads mass qualifies
courtroom = field_state locality
courtship = field_kinship heads
courtyard = locality
couscous = field_food mass qualifies
cousin = field_kinship human kin title
couture = field_dress heads mass qualifies
couturier = field_dress human
cove = field_nature
coven = field_horror
covenant
cover = field_music heads mass selects_of surface
cover_letter = field_business heads qualifies
coverage = mass relational
coverall = field_dress
covering
covid = field_body mass qualifies
cow = field_nature qualifies
coward = human
cowardice = mass
cowbell = field_music
cowboy = field_state human qualifies
cowboy_boot = field_dress field_sport field_travel heads qualifies
cowboy_hat = field_dress heads qualifies
cowgirl = human
coworker = field_business human
coyote = field_nature
cpa = field_business
cpr = field_body mass qualifies
cpu = abbr field_tech
crab = field_nature mass qualifies
crack = selects_in
crackdown = field_state heads relational selects_on
cracker = field_food
crackle
cradle = container field_kinship heads
craft
craft_beer = field_food mass qualifies
craftsman = field_business human
crag = field_nature
cramp = field_body
crampon
cranberry = field_food qualifies
crane = field_nature
crank
crap = mass
crash = field_travel heads relational
crate = selects_of
crater = field_nature
cravat = field_dress
craving = field_food relational selective selects_for
crawl
crayfish = field_nature invariable
crayon = field_school
cream = field_dress field_food heads mass qualifies
cream_cheese = field_food heads mass qualifies
crease
creatine = mass
creation = mass
creativity = mass
creator = human
creature = field_nature heads
cred = mass
credentials = pl
credibility = mass
credit = field_business mass qualifies relational
credit_card = field_business heads qualifies
credit_score = field_business field_sport heads qualifies relational
creditor = field_business human
creds = pl
creed
creek = field_nature locality
creep = field_horror human
creeper = field_horror field_tech
creepiness = field_horror mass qualifies
creepypasta = field_horror
crematorium = field_horror
crepe = field_food
crescendo = field_music
crescent
crest
crevasse = field_nature
crew = collective field_nature field_travel heads relational
crewman = human :crewmen
crewneck = field_dress
crib = container field_kinship heads locality
cribbage
cricket = field_sport mass qualifies
crime = field_state mass qualifies selects_against
crime_scene = field_screen field_state heads qualifies relational
criminal = field_state human
crimson = mass
cringe = mass rare
crinoline = field_dress
crisis = heads occasion relational :crises
crisp = field_food
criterion = :criteria
critic = field_screen human
criticism = mass
critique
croak = field_nature
croatian = human
crochet = field_dress mass qualifies
crockery = mass
crocodile = field_nature qualifies
crocus = field_nature
croissant = field_food
cronyism = field_state mass qualifies
crook = field_state human
crop = field_nature
crop_top = field_dress field_nature qualifies surface
croquet = field_sport mass qualifies
cross
cross_country = field_sport locality qualifies
crossbar = field_sport
crossbow = field_state
crossing = heads
crossover = field_sport
crossroads = invariable
crossword
crouton = field_food
crow = field_nature
crowbar
crowd = collective container
crown = field_state
crucible
crucifix
crucifixion
cruelty = mass
cruise = field_nature field_travel heads qualifies selects_through selects_to surface
cruise_ship = field_nature field_travel heads qualifies surface
cruiser
crumb = field_food
crumpet = field_food
crunch
crusade = field_state selects_against
crush = field_kinship selective selects_on
crust = field_food mass
crustacean = field_nature
crutch = field_body
cry
crying = mass selective
crypt = field_horror locality
cryptid = field_horror
crypto = field_business field_tech mass qualifies
cryptocurrency = field_business field_tech mass qualifies
cryptography = field_tech mass qualifies
crystal = mass material qualifies
css = field_tech mass qualifies
ct = rare
cto = field_business human
cub = field_nature heads
cuban = human
cube = field_school
cubicle = field_business locality
cubism = mass
cuckoo = field_nature
cucumber = field_food mass qualifies
cuddle = field_kinship
cue = field_screen
cuff = field_dress
cufflink = field_dress
cuisine = field_food mass qualifies
cul-de-sac
culmination = mass
culprit = field_state human
cult = field_horror
cultist = field_horror
cultivation = mass
culture = mass relational
cumbia = field_music mass qualifies
cumin = field_food mass qualifies
cummerbund = field_dress
cuneiform = field_state
cunt = human
cup = container field_food field_sport heads selects_of
cupboard
cupcake = field_food heads
cupid = field_kinship
curator = field_business human
curb
cure = field_body selective selects_for
curfew = field_kinship
curiosity = mass
curl = field_dress
curler = field_dress
currency = field_business mass qualifies
current = field_nature
curriculum = field_school :curricula/curriculums
curry = field_food field_sport heads mass qualifies
curse = field_horror selects_of selects_on
cursor = field_tech
curtain = field_screen
curve
curveball = field_sport
cushion
cusp
custard = field_food mass qualifies
custodian = field_business human
custody = field_kinship field_state mass qualifies
custom = mass plural_qualifies
customer = field_business human qualifies
customer_service = field_business heads mass qualifies relational
customs = field_travel locality pl plural_qualifies qualifies
cut = heads relational selects_in
cutie = field_kinship human
cutlass
cutlery = mass
cutlet = field_food
cutoff = field_dress
cutter
cuttlefish = field_nature
cuz = human rare
cv = field_body field_business
cyberattack = field_tech
cyberbullying = field_tech heads mass qualifies
cybercrime = field_tech mass qualifies
cybercriminal = field_tech human
cybernetics = field_tech mass qualifies
cyberpunk
cybersecurity = field_tech heads mass qualifies
cyberspace = field_tech locality mass qualifies
cyborg = field_tech
cycle = relational
cycling = field_sport heads mass qualifies selective
cyclist = field_sport human
cyclone = field_nature labels
cyclops = field_horror
cygnet = field_nature
cylinder = field_school
cymbal = field_music
cynic = human
cypress = field_nature
cyst = field_body
czar = field_state
czarina = field_state
czech = mass :czechs
dab = rare
dachshund = field_nature
dad = field_kinship human kin
dada = field_kinship human
daddy = field_kinship human kin title
daddy-o = field_kinship human
daffodil = field_nature
dagger
dahlia = field_nature
daily = rare
daiquiri = field_food
dairy = field_nature mass qualifies
daisy = field_nature
dalliance = field_kinship heads
dalmatian = field_nature
dam
damage = field_state heads mass qualifies relational selects_to
damask = field_dress mass qualifies
dame = human title
damp = mass rare
damsel
damselfly
dance = field_music mass qualifies
dance_floor = field_music heads qualifies surface
dancer = field_music human
dancing = mass selective
dandelion = field_nature
dandruff = field_body mass qualifies
dane = human
danger = mass selects_to
danger_noodle = field_food
danish = mass
dare = rare
daredevil = human
dark = mass occasion
dark_chocolate = field_food mass qualifies
darkness = container field_horror mass
darkroom = locality
darling = address field_kinship human
dart
darts = field_sport mass qualifies
dash
dashboard = field_travel
dashcam
data = field_tech mass pl qualifies relational selects_on
data_center = field_sport field_tech heads locality qualifies relational
database = field_tech
datacenter = field_tech
dataset = field_tech
date = field_kinship heads occasion relational selects_with
date_night = field_kinship heads qualifies relational
dating = field_kinship heads mass qualifies selective
daughter = field_kinship human kin selects_of
daughter-in-law = field_kinship human :daughters-in-law
dawg = human
dawn = field_food field_nature mass occasion qualifies time
day = heads labels means relational selects_of time
day_care = heads mass qualifies relational
day_job = field_business heads qualifies relational
day_shift = field_business heads occasion qualifies relational
day_trip = field_travel heads occasion qualifies relational
daybreak = field_nature
daycare = field_kinship locality mass qualifies
daydream
daylight = mass occasion
daytime = mass time
daytrip = field_travel
daytripper = field_travel human
deadlift = field_sport
deadline = field_business occasion relational
deadwood
deal = field_business heads relational selects_on selects_with
dealer = heads human relational
dealership = field_travel heads locality
dean = field_school human title
dear = human
death = field_horror mass occasion qualifies selects_of selects_to
death_penalty = field_sport field_state qualifies
deathbed = field_horror
deathtrap = field_horror
debacle
debate = field_state heads mass occasion qualifies relational selects_about selects_on selects_over
debit = field_business
debit_card = field_business heads qualifies
debrief = field_business
debris = mass
debt = field_business heads mass qualifies relational
debtor = field_business
debugging = field_tech heads mass qualifies
debut = relational
decade = time
decaf = field_food mass qualifies
decapitation = field_horror heads mass qualifies
decay = field_horror mass qualifies
deceased = human rare
deceit = mass
december = mass time
decency = mass
deception = mass
decimal = field_school
decision = relational
deck = field_nature surface
deckchair = field_travel
declaration = field_state
decline = selects_in
decomposition = mass
decongestant = field_body
decor = mass
decoration
decorator = field_business
decrease = selects_in
decree = field_state means
dedication = mass selects_to
deductible = field_business
deduction = field_business
deed
deejay = field_music human
deep = rare
deep_dish = field_food heads qualifies
deepfake = field_tech
deer = field_nature invariable qualifies
deets = pl
defamation = mass
default = mass means
defeat = field_state mass qualifies relational verblike
defect
defendant = field_state human
defender = field_sport human
defenseman = human
defiance = mass
defibrillator = field_body
deficiency = heads relational
deficit = field_business relational
definition
deflation = field_business heads mass qualifies
deflection = mass
deforestation = field_nature heads mass qualifies
defrag = field_tech
degradation = mass
degree = field_school relational selects_in unit
dehydration = field_body heads mass qualifies
deity
déjà_vu = mass
del = rare
delay = field_travel heads relational selects_in
delegate = field_business human
delegation = field_state heads
deletion = mass
deli = field_food locality
delight = mass
delinquent = human
deliverable = field_business
delivery = heads relational selects_to
deliveryman = field_business human
dell = field_nature field_tech
delt
delta = field_travel
deluge = field_nature
delusion = mass
dem = field_state human
demagogue = field_state human
demand = mass relational selects_for verblike
dementia = field_body mass qualifies
demerit = field_school
demigod
demise
demo = field_music
democracy = field_state mass qualifies
democrat = field_state human
demolition = mass
demon = field_horror qualifies
demonology = field_horror mass qualifies
demonstration
demonstrator = field_state
demotion = field_business heads mass qualifies
den = field_nature heads
dengue = field_body mass qualifies
denial = mass
denim = attire field_dress mass material qualifies
denomination = mass
denominator = field_school
density = mass
dent = field_travel
dentist = field_body field_business human
dentistry = field_body mass qualifies
denture = field_body heads
deodorant = mass
department = field_business heads relational
department_store = heads locality qualifies relational
departure = field_travel heads
dependence = mass selective selects_on
dependency
depiction
deployment = mass
deportation = field_state heads mass qualifies
deposit = field_business relational
deposition
depot = field_travel
depreciation = field_business heads mass qualifies
depression = field_body heads mass qualifies
deprivation = mass
depth = mass
deputy = human title
der = rare
derailleur
derby = field_sport
derecho = field_nature
deregulation = field_state heads mass qualifies
derivative = field_school
dermatitis = field_body mass qualifies
dermatologist = field_body human
dermatology = field_body mass qualifies
descendant = field_kinship human
descendent = field_kinship human
descent = selects_into
description
desert = field_nature locality material qualifies
design = heads mass means qualifies relational
designation
designer = field_business field_dress heads human material relational
desire = field_kinship mass qualifies selects_for verblike
desk = field_business heads locality qualifies surface
desktop = field_tech
despair = mass
desperation = mass
despot = field_state
dessert = field_food mass occasion qualifies
destination = field_travel heads
destiny = mass
destroyer = human
destruction = mass
detachment = mass
detail = mass selects_about
detection = mass
detective = field_state human title
detector = heads
detention = field_school heads mass qualifies
detergent = mass
deterioration = mass
determination = mass
deterrent
detour = field_travel
detox = field_body mass qualifies
detriment = mass
dev = field_tech human
devaluation = field_business heads
devastation = mass
developer = field_business field_tech human
development = mass relational
deviation = mass
device = field_tech heads
devil = field_horror human
devolution = field_state heads mass qualifies
devops = field_tech mass qualifies
devotion = field_kinship heads mass qualifies selective selects_to
dew = field_nature mass qualifies
dewdrop = field_nature
diabetes = field_body mass qualifies
diabetic = field_body human
diadem = field_dress
diagnosis = field_body heads relational :diagnoses
diagram
dial
dialect
dialogue = field_screen mass qualifies
dialysis = field_body mass qualifies
diameter = field_school
diamond = field_kinship material qualifies
diary = relational
dice = field_food invariable | field_food pl
dick = human
dickhead = human
dictation = field_school heads mass qualifies
dictator = field_state human
dictatorship = field_state heads
dictionary = field_school
didgeridoo = field_music
die = rare :dice
diesel = field_travel mass qualifies
diet = field_body heads relational
dietician = field_body human
dieting = mass selective
dietitian = field_body human
difference
differential
differentiation = mass
difficulty = mass
diffusion = mass
dig
digest = rare
digestion = mass
digger
digit = field_school
dignitary = field_state human
dignity = mass
dilemma
diligence = mass
dill = field_food mass qualifies
dim_sum = field_food field_school qualifies
dime = field_business
dimension
dimple
dimwit = human
dinar = field_business
diner = field_food human locality
dinero = field_business mass qualifies
dinghy
dingo = field_nature :dingoes/dingos
dining = mass
dining_room = heads locality qualifies relational
dinner = field_food heads mass material occasion qualifies relational selects_with
dinnertime = field_food
dinosaur = field_nature qualifies
diocese
diode = field_tech
dioxide = mass
dip = field_food heads
diphtheria = field_body mass qualifies
diploma = field_school selects_in
diplomacy = field_state mass qualifies
diplomat = field_state human
dipshit = human
directing = mass selective
direction
directive
director = field_screen heads human relational selects_of title
directorate = field_business
directory
dirham = field_business
dirigible
dirndl = field_dress
dirt = mass
dirt_bike = field_travel qualifies surface
dirtbag = human
dis = rare
disability = field_body heads mass qualifies
disadvantage
disagreement = mass
disappearance
disappointment = mass
disaster = heads mass relational
disbelief = mass
disbursement = field_business heads
disc
discard = rare
discharge
disciple = human
discipline = mass
disclaimer
disclosure = mass
disco = field_music locality mass qualifies
discography = field_music mass qualifies
discomfort = mass
discord = field_tech mass qualifies
discount = field_business heads relational selects_on
discourse = mass
discovery = field_school heads
discrepancy = mass
discretion = mass
discrimination = mass selects_against
discus = field_sport
discussion = mass selects_about
disease = field_body heads mass qualifies relational
disgrace = mass
disguise = attire
disgust = mass
dish = field_food heads
dishwasher = field_business human
disinformation = field_state heads mass qualifies
disk = field_tech
diskette = field_tech
dislike = verblike
dismay = mass
dismemberment = field_horror heads mass qualifies
dismissal = field_business mass qualifies
disobedience = mass
disorder = field_body mass qualifies relational
disparity
dispatch
dispatcher = field_business human
dispensary
dispenser = heads
displacement = mass
display = verblike heads surface
disposable = rare
disposal = mass
disposition
dispute = relational selects_over
disregard = mass
disrespect = mass
disruption = mass
dissatisfaction = mass
dissection = field_school heads
dissemination = mass
dissent = mass
dissertation = field_school heads
dissident = field_state human
dissolution = mass
distance = mass
distillery = field_food
distinction
distortion = mass
distraction = mass
distress = mass
distribution = mass
distributor = human
district = locality relational
disturbance = mass
ditch
ditty = field_music
div = rare
diva = field_music field_screen human
dive = field_nature selects_into
diver = field_nature field_sport human
diversification = mass
diversion
diversity = mass
divide = rare
dividend = field_business relational
diving = field_sport heads mass qualifies selective
divinity = mass
division = field_school heads
divorce = field_kinship occasion
divorcee = field_kinship human
diy = mass
dizziness = field_body mass qualifies
dj = field_music human title
djinn = field_horror
dlc = abbr
dm = abbr field_tech
dna = field_school mass qualifies
dnd = abbr mass
do-over
doberman = field_nature
doc = field_body human kin title
dock = field_nature locality surface
dockworker = field_business
doctor = field_body heads human title
doctorate = field_school
doctrine = mass
docudrama = field_screen
document
documentary = field_screen heads relational selects_about selects_on
documentation = mass
docuseries = field_screen
dodge
dodgeball = field_sport mass qualifies
dodger = field_sport
dodo = field_nature
doe = field_nature sg uninflected
dog = field_nature qualifies
dog_food = field_food field_nature heads mass qualifies
dog_park = field_nature field_travel heads locality qualifies
doggie = field_nature
doggo = field_nature
doggy = field_nature
doghouse = field_nature
dogma = mass
dogpark
dogsitter = field_nature human
dogwalker = human
dogwood = field_nature
dojo = locality
doll
dollar = field_business unit
dollhouse
dolly = field_music
dolphin = field_nature qualifies
domain = field_tech
dome
dominance = mass
domination = mass
dominion = mass selects_over
domino = :dominoes/dominos
donation = field_business heads selects_to
dongle = field_tech
donkey = field_nature qualifies
donor = field_body heads human
donut = field_food heads
doo-wop = field_music mass qualifies
doodle
doom = field_horror field_tech mass qualifies
doomscrolling = field_tech heads mass qualifies
door = heads locality qualifies selects_to surface
doorbell
doorknob
doorman = field_business human
doormat
doorstep
doorway
dopamine = mass
doppelganger = field_horror human
dork = human
dorm = field_school locality qualifies
dormitory = field_school heads
dormouse = field_nature
dosage = field_body heads
dose = field_body selects_of
dossier
dot
double = field_school field_sport
doubleheader = field_sport
doublet = field_dress
doubloon = field_business field_state
doubt = mass selects_about verblike
douche = human
douchebag = human
dough = field_food mass qualifies
doughnut = field_food
dove = field_nature
downbeat = field_music
downdraft = field_nature
downfall
downforce
download = field_tech
downpour = field_nature
downside
downtime = field_business mass qualifies
downturn = field_business
dowry = field_kinship
dozen = field_school
dr = abbr only_title sg title uninflected
drachma = field_business
draft = field_sport field_state
drag = attire rare
drag_race = heads occasion qualifies relational
dragon = qualifies
dragonfly = field_nature
dragonslayer = human
dragster
drain = field_food
drainage = mass
drake = field_music
drama = field_screen heads mass qualifies relational selects_about
dramedy = field_screen
drape
draw
drawback
drawbridge = field_state
drawer = container
drawing = selects_of
drawstring = field_dress heads
dread = field_horror mass qualifies
dream = container material qualifies selects_about
dreamboat = field_kinship
dreamer = human
dreamland = locality
dregs = pl
dress = attire field_dress field_kinship heads qualifies surface
dress_code = field_dress field_school field_tech heads mass qualifies relational
dress_shirt = field_dress heads qualifies surface
dress_shoe = field_dress heads qualifies
dresser
dressing = field_dress heads mass qualifies
dressmaker = field_business field_dress human
dribble = field_sport
drift
driftwood = field_nature mass qualifies
drill = field_state heads relational
drilling = mass
drink = field_food heads mass plural_qualifies qualifies
drinker = human
drinking = mass selective
drinks = pl plural_qualifies qualifies
drip = mass
drive = field_travel heads relational selects_through selects_to
drive-thru = field_food
driver = field_travel heads human
driveway = locality
driving = field_travel heads mass qualifies selective
drizzle = field_nature heads mass qualifies
droid
drone = field_tech field_travel
drool = mass
drop = heads selects_in selects_of
dropdown = field_tech
dropout = field_school heads
drought = field_nature mass occasion qualifies
drudgery = field_business heads mass qualifies
drug = field_body qualifies
druid = field_state
drum = field_music heads qualifies surface
drum_kit = field_music heads qualifies relational
drum_solo = field_music heads qualifies
drumbeat = field_music
drummer = field_music heads human
drumroll = field_music
drumstick = field_food field_music
drunk = rare
dryer
dub = rare
dubstep = field_music mass qualifies
ducat = field_business
duchess = human title
duchy = field_state
duck = field_nature mass qualifies
duckling = field_nature heads
duct
dude = address human kin
dudette = human
duel
duet = field_music
duffel = field_travel
duffle = field_dress
dugong = field_nature
dugout = field_sport locality
dui
duke = field_state human title
dukedom = field_state
dumbbell = field_sport
dummy
dump
dumpling = field_food heads
dumpster_fire = heads locality
dunce = field_school human
dune = field_nature
dungeon = field_horror locality
dunk = field_sport
duo = heads
duplicate
durability = mass
duration
dusk = field_nature mass occasion qualifies time
dust = container mass
dustbowl = field_nature
dustpan
dutch = mass
duty = mass relational selects_on
duvet
dvd = field_screen
dvr = abbr
dwarf = human :dwarves/dwarfs
dweller = human
dwelling
dybbuk = field_horror
dye = field_dress mass qualifies
dynamic = rare
dynamite = mass
dynasty = field_kinship field_state
dysentery = field_body heads mass qualifies
dysfunction = mass
dyslexia = field_body mass qualifies
dystopia
e-book = field_tech
e-mail = field_tech
e-reader = field_tech
eagle = field_nature qualifies
eaglet = field_nature
ear = container field_body heads qualifies
earache = field_body
earbud = field_music field_tech
eardrum = field_body
earl
earlobe = field_body
earmuff = field_dress
earner = field_business
earnings = field_business pl
earphone = field_music
earpiece = field_tech
earring = field_dress heads
earth = field_nature locality mass qualifies surface
earthquake = field_nature occasion qualifies
earthworm = field_nature
earwax = mass
earwig = field_nature
earworm = field_music
ease = mass rare
easel
east = locality mass
easter = mass occasion qualifies time
eater = human
eatery = field_food locality
ebony = mass
ebook = field_tech
eccentric = human rare
ecg = abbr
echidna = field_nature
echo = :echoes
eclair = field_food
eclipse = field_nature
ecology = field_nature mass qualifies
ecommerce = mass
econ = field_school mass qualifies
economics = field_business field_school mass qualifies
economist = field_business human
economy = field_business field_travel qualifies relational
ecosystem = field_nature
ecotourism = field_travel mass qualifies
ecstasy = mass
ectoplasm = field_horror mass qualifies
eczema = field_body mass qualifies
edamame = field_food mass qualifies
edge = selects_of
edible = rare
edit
editing = mass selective
edition = relational
editor = field_business human
editor-in-chief = human
editorial
edm = field_music mass qualifies
eds = rare
education = field_school heads mass qualifies relational
educationalist = field_school human
educator = field_school human
eeg = abbr
eel = field_nature
eeriness = field_horror mass qualifies
effect = heads relational selects_on
effectiveness = mass
efficacy = mass
efficiency = mass
effigy = field_horror
effort
egg = field_food field_nature heads mass qualifies surface
egg_roll = field_food field_nature heads qualifies
egghead = field_school human
eggnog = field_food mass qualifies
ego
egret = field_nature
egyptian = field_state human
egyptology = field_state mass qualifies
eighth-grader = field_school human
eighties = material pl plural_qualifies qualifies
ekg = abbr field_body
elbow = field_body qualifies surface
elder = field_kinship human
eldercare = mass
election = field_state heads occasion qualifies relational
election_day = field_state heads qualifies relational
elective = field_school
elector = field_state human
electorate = field_state
electric_guitar = field_music qualifies surface
electrician = field_business human
electricity = field_school field_tech heads mass qualifies
electron = field_school
electronica = field_music mass qualifies
electronics = field_tech mass qualifies
elegance = mass
element = field_school heads
elementary_school = field_school heads locality mass occasion qualifies relational
elephant = field_nature qualifies
elevation
elevator = container
elf = :elves
eligibility = mass
elimination = mass
elite
elixir
elk = field_nature invariable
elm = field_nature
elopement = field_kinship heads
elote = mass
email = field_tech means qualifies selects_from selects_to
emancipation = field_state heads mass qualifies
embargo = field_state
embarrassment = mass
embassy = field_state locality
ember
embezzlement = field_business heads mass qualifies
embezzler = field_business human
emblem
embodiment = mass
embolism = field_body
embrace = field_kinship
embroidery = field_dress heads mass qualifies
embryo
emerald
emergence = mass
emergency = field_body material qualifies relational
emergency_room = field_body heads locality qualifies relational
emigrant = field_travel human
emigration = mass
eminence = mass
emirate = field_travel
emission
emo = field_music mass qualifies
emoji = field_tech
emoticon = field_tech
emotion = mass
empanada = field_food
empathy = mass
emperor = field_state human title
emphasis = mass selects_on :emphases
emphysema = field_body mass qualifies
empire = field_state heads locality
employee = field_business heads human qualifies
employer = field_business human
employment = field_business heads mass qualifies
empowerment = mass
empress = field_state human title
empty = rare
emt = field_body human
emu = field_nature
emulator = field_tech
enactment = mass
enchantment = field_kinship heads mass qualifies
enchilada = field_food
enclosure = heads
encore = field_music field_screen
encounter = selects_with verblike
encouragement = mass
encryption = field_tech heads mass qualifies
encyclopedia = field_school
end = selects_of
endearment = field_kinship heads mass qualifies
endeavor
endeavour
ending = selects_to
endocrinologist = field_body human
endorsement
endoscopy = field_body
endowment = field_business heads
endurance = mass
endzone = field_sport locality
enema = field_body
enemy = field_state human
energy = field_school heads mass qualifies
energy_drink = field_food heads mass qualifies
enforcement = mass
engagement = field_kinship heads mass qualifies
engagement_ring = field_kinship heads qualifies
engine = field_travel heads qualifies
engineer = field_business field_tech heads human
engineering = field_tech heads mass qualifies
english = mass qualifies
englishman = human :englishmen
enhancement
enigma
enjoyment = mass
enlargement = mass
enlightenment = field_state heads mass qualifies
enquiry
enrichment = mass
enrollment = field_school heads mass qualifies
ensemble = field_music field_screen
enterprise = field_business mass qualifies
entertainer = human
entertainment = mass
enthusiasm = mass
enthusiast = human relational
entirety
entitlement = mass
entity
entomologist = field_nature human
entomology = mass
entourage
entrance = heads selects_to
entree = field_food
entrepreneur = field_business human
entrepreneurship = field_business heads mass qualifies
entropy = field_school mass qualifies
entry = selects_into selects_to
envelope = container
environment = field_nature heads
envoy = field_state human
envy = mass verblike
enzyme = field_school
eon
ep
epaulet = field_dress
epic
epidemic = field_body
epidemiologist = field_body human
epidemiology = mass
epidural = field_body
epilepsy = field_body mass qualifies
epipen = field_body
episode = field_screen labels relational
equality = field_state mass
equation = field_school heads
equator
equilibrium = mass
equine = field_nature
equinox = field_nature
equipment = heads mass relational
equity = field_business heads mass qualifies
equivalent
era = field_state relational selects_of
eraser = field_school
erection
ermine = field_nature
erosion = field_nature heads mass qualifies
errand = field_business
error = heads relational selects_in
eruption = field_nature heads
escalation = mass
escalator
escape = heads selects_from selects_to
escarpment = field_nature heads
escort
escrow = field_business
esp = rare
espadrille = field_dress
espionage = field_state heads mass qualifies
espresso = field_food mass qualifies
essay = field_school qualifies relational selects_about selects_on
essence = mass
essential = rare
est = rare
establishment
estate = field_business heads
esteem = mass
estimate
estimation = mass
estrogen = field_body mass qualifies
estuary = field_nature
eta
eternity = mass
etf = abbr field_business
ethanol = mass
ethic
ethics = mass
ethiopian = human
ethnicity = mass
etiquette = mass
etude = field_music
eucalyptus = field_nature
euphonium = field_music
euphoria = mass
euro = field_business field_sport unit
european = human
evacuation
evaluation
evaporation = field_nature heads mass qualifies
evasion = mass
eve
evening = material qualifies time
evening_gown = field_dress field_kinship qualifies
event = heads relational
everglade = field_nature
eviction
evidence = field_state heads mass qualifies selects_against
evil = field_horror mass qualifies
evolution = field_school heads mass qualifies
ewe = field_nature
ex = field_kinship human
ex-fiance = field_kinship heads
ex-husband = field_kinship
exabyte = field_tech
exaggeration = mass
exam = field_school heads occasion qualifies relational selects_on
examination = field_school heads
examiner = field_school human
example
excavation = field_state heads
excavator
excellence = mass
excellency = mass
exception = selects_to
excerpt = selects_from
excess = mass
exchange
excitement = mass
exclusion = mass
excursion = field_travel heads
excuse = selects_for
exec = field_business human
execution = field_state heads mass qualifies
executioner = field_horror
executive = field_business human
exemption
exercise = field_body mass qualifies
exhaust = field_travel mass qualifies
exhaustion = mass
exhibit = field_state heads relational
exhibition = heads
exile = field_state locality mass
existence = mass
exit = heads
exit_poll = field_state qualifies relational
exodus
exoplanet
exorcism = field_horror
exorcist = field_horror human
exoskeleton
exp = rare
expansion = mass
expat = field_travel
expectancy
expectation
expedition = field_travel heads selects_to
expenditure = field_business heads mass qualifies
expense = field_business relational
experience = mass relational selects_in selects_with
experiment = field_school heads relational
experimentation = mass
expert = heads human relational selects_at selects_in selects_on
expertise = mass
expiration = mass
explanation
exploit
exploitation = mass
exploration = mass
explorer = field_travel human
explosion = heads
explosive
expo
exponent = field_school
export = selects_to
exposition = mass
exposure = mass selects_to
expression
expressionism = mass
expulsion = field_school heads mass qualifies
exsanguination = field_horror heads mass qualifies
extension = field_dress heads
extent
exterior
exterminator = field_business human
extinction = mass
extortion = field_business heads mass qualifies
extra = rare
extract
extraction = mass
extradition = mass
extreme = rare
extremism = field_state mass qualifies
extremist = field_state human
eye = container field_body heads qualifies selects_on
eyeball
eyebrow = field_body field_dress
eyedrop = field_body
eyelash = field_body field_dress
eyelid = field_body
eyeliner = field_dress mass qualifies
eyepatch
eyeshadow = field_dress mass qualifies
eyesight = mass
eyewear = field_dress mass qualifies
eyewitness = human
fable
fabric = field_dress mass qualifies
fabrication = mass
facade
face = field_body surface
facelift = field_dress
facepalm
facility
fact = relational selects_about
faction
facto = rare
factor = field_school
factory = field_business heads locality qualifies
faculty = field_school
fade = rare
fail
failure = heads mass relational
fair = heads locality
fairground = locality
fairness = mass
fairway = field_sport
fairy = human qualifies
fairy_tale = heads qualifies
fairyland = locality
fairytale
faith = mass selects_in
faithfulness = field_kinship mass qualifies
fajita = field_food
fake = rare
fake_news = field_state heads mass qualifies relational
faker = human
falafel = field_food mass qualifies
falcon = field_nature
fall = selects_in time
fallacy
fallout = field_tech mass qualifies
falsetto = field_music
fam = address field_kinship human kin
fame = mass
familiarity = mass
family = collective field_kinship material qualifies
family_reunion = field_kinship heads occasion qualifies relational
family_tree = field_kinship field_nature heads locality qualifies surface
famine = field_state mass
fan = field_sport heads human relational selects_of
fanart = mass
fanbase
fandom
fanfare = field_music
fanfic = mass
fanfiction = mass
fang = field_horror field_nature
fantasy = mass qualifies relational
faq
farce = field_screen
fare = field_business field_travel
farm = field_nature heads locality material qualifies surface
farmer = field_business field_nature heads human
farmhand = field_business field_nature human
farmhouse = field_nature locality
farming = field_nature heads mass qualifies
farmland = locality
farmyard = field_nature locality
fart
farthing = field_business heads
fascination = mass
fascism = field_state mass qualifies
fascist = field_state
fashion = field_dress mass qualifies relational
fashion_show = field_dress heads occasion qualifies relational
fashion_week = field_dress heads qualifies relational
fashionista = field_dress
fast_food = field_food heads mass qualifies
fastball = field_sport
fasting = mass
fat = mass
fatality
fate = mass
father = field_kinship human kin selects_of title
father-in-law = field_kinship human :fathers-in-law
fatherhood = field_kinship mass qualifies
fathers_day = field_kinship material occasion qualifies sg time uninflected
fatigue = field_body mass qualifies relational
fault = field_sport
fauna = field_nature mass qualifies
fav
fave
favor = field_kinship mass qualifies verblike
favorite = human
favour = mass
favourite
fawn = field_nature
fax = field_tech means
fear = field_horror mass qualifies selects_of verblike
feasibility = mass
feast = field_food heads
feat
feather = field_nature
featherweight
feature
featurette = field_screen
february = mass time
fed = human
federalism = field_state mass qualifies
federalist = field_state human
federation = field_state heads
fedora = field_dress
fee = field_business heads relational
feed = field_tech mass qualifies
feedback = mass
feeder
feeding = mass selective
feel = rare
feeling
feels = pl
feline = field_nature
fella = human
fellow = human
fellowship = field_school heads
felony = field_state
female
feminism = field_state mass qualifies
feminist = human
femur = field_body
fence = field_nature surface
fencer = field_sport human
fencing = field_sport heads mass qualifies
fender = field_music
feng_shui = mass
fennec = field_nature
fennel = field_food mass qualifies
fentanyl = field_body mass qualifies
fermentation = mass
fern = field_nature
ferret = field_nature
ferris_wheel = field_travel heads qualifies surface
ferry = field_nature field_travel heads means selects_to surface
fertility = mass
fertilizer = field_nature mass qualifies
festival = field_music heads occasion relational
festivity
feta = field_food mass qualifies
fetch = rare
fetish
fettuccine = field_food mass qualifies
fetus
feud = selects_over
feudalism = field_state mass qualifies
fever = field_body heads mass qualifies relational
fiance = field_kinship human
fiancé = field_kinship human
fiancee = field_kinship human
fiancée = field_kinship human
fiasco
fiber = mass
fibre = mass
fibromyalgia = field_body mass qualifies
fibula = field_body
fiction = mass
fiddle = field_music
fiddler = field_music human
fide = rare
fidelity = field_kinship heads mass qualifies
fief = field_state
fiefdom = field_state
field = field_nature heads locality surface
field_goal = field_sport locality qualifies relational
field_trip = field_school field_travel heads occasion qualifies relational
fiend = field_horror
fiesta
fifth-grader = field_school human
fifties = material pl plural_qualifies qualifies
fig = field_food qualifies
fight = field_state heads mass qualifies relational selects_against selects_for selects_over selects_with
fighter = heads human
figure = heads
figure_skating = field_sport heads mass qualifies
file = field_tech heads
filename = field_tech
filet = field_food
filibuster = field_state
filipina = human
filipino = human
fill = rare
filler = field_dress
fillet = field_food heads
filling
filly = field_nature
film = container field_screen heads mass qualifies relational selects_about selects_on surface
film_festival = field_screen heads occasion qualifies relational
filmgoer = field_screen
filming = field_screen heads mass qualifies selective
filmmaker = field_screen human
filmmaking = field_screen heads mass qualifies
filmography = field_screen mass qualifies
filter = field_food field_tech
filth = mass
filtration = mass
fin = field_nature
final = field_school field_sport heads occasion plural_qualifies relational
final_exam = field_school heads occasion qualifies relational
finale = field_screen relational
finalist = field_sport human
finance = field_business heads mass qualifies
financier = field_business human
financing = field_business heads mass qualifies
finch = field_nature
find = rare
finding
fine = rare
finger = field_body surface
fingernail = field_body
fingerprint = field_state
fingertip
finish
finnish = mass
fintech = field_tech mass qualifies
fir = field_nature mass qualifies
fire = container heads mass means qualifies
fire_alarm = field_food heads qualifies
fire_department = heads qualifies relational
fire_engine = field_travel heads qualifies
fire_truck = container field_travel heads qualifies
firearm
firefighter = field_business human
firefly = field_nature
fireman = field_business human :firemen
fireplace
firepower = mass
firestorm = field_nature
firewall = field_tech
firewood = mass
firework
firm = field_business
firmware = field_tech mass qualifies
first-grader = field_school human
first_aid = field_body heads mass qualifies relational
first_class = field_school field_travel heads locality mass occasion qualifies relational
first_date = field_kinship heads occasion qualifies relational
firstborn = field_kinship human
fish = field_nature invariable mass qualifies
fish_tank = container field_nature field_state heads qualifies
fishbowl = field_nature
fisher
fisherman = field_business human :fishermen
fishery
fisheye
fishing = mass qualifies selective
fishnet = field_dress
fist = field_body
fit = rare
fitness = field_body mass qualifies
fix = verblike
fixation = mass
fixture
fjord = field_nature
flag
flagship
flair = mass
flame = container
flamenco = field_music mass qualifies
flamingo = field_nature :flamingos/flamingoes
flan = field_food
flank
flannel = attire field_dress mass material qualifies
flap
flapjack = field_food
flapper = field_state
flare = field_dress
flash
flash_drive = field_tech field_travel heads qualifies relational
flash_flood = field_nature occasion qualifies
flashback = field_screen
flashcard = field_school
flashdrive = field_tech
flask = field_school
flat = rare
flatbed
flatbread = field_food
flatscreen = field_screen
flattery = mass
flautist = field_music human
flavor = field_food heads mass qualifies
flavour = field_food heads mass qualifies
flaw = selects_in
flaxseed = mass
flea = field_nature
flea_market = field_nature heads locality qualifies relational
fleece = field_dress mass material qualifies
fleet = field_state
flesh = field_horror mass
flex
flexibility = mass
flick = field_screen
flight = field_travel heads labels mass occasion qualifies selects_through selects_to surface
flight_attendant = field_travel heads human qualifies
flinch = rare
fling
flint = mass
flintlock = field_state
flip
flip_flop = field_dress qualifies
flipflop = field_dress
flipper = field_nature
flirt = field_kinship
flirtation = field_kinship heads
flirting = field_kinship heads mass qualifies selective
float = field_nature
flock = field_nature heads selects_of
flood = field_nature occasion qualifies
flooding = field_nature heads mass qualifies
floodplain = field_nature
floof
floor = heads qualifies surface
flop
flora = field_nature mass qualifies
florin = field_business
florist = field_business field_nature human
floss = field_body mass qualifies
flounder = field_nature
flour = field_food mass qualifies
flow
flower = field_nature qualifies
flowerpot = field_nature
flu = field_body mass qualifies
flu_shot = field_body field_food field_sport heads qualifies
fluctuation
fluff = mass
fluid = mass
flunky = field_school
fluorescence = mass
fluoride = mass
flurry = field_nature
flush
flute = field_music qualifies
flutist = field_music human
flutter = rare
flux = mass
fly = field_travel
flyer = field_travel
flying = field_travel heads mass qualifies selective
foal = field_nature
foam = field_food mass material qualifies
focaccia = field_food
focus = mass selects_on
foe = human
fog = container field_nature mass qualifies
foil = field_food mass qualifies
fol = rare
fold
folder = container field_tech heads
foliage = field_nature heads mass qualifies
folk = address field_music mass pl qualifies sg
folk_music = field_music heads mass qualifies relational
folklore = mass
folks = human pl
follower = field_tech human
following = rare
folly = mass
fomo = abbr mass
fondness = field_kinship mass
fondue = field_food mass qualifies
font
food = field_food heads mass qualifies
food_poisoning = field_body field_food heads qualifies
food_truck = container field_food field_travel heads qualifies
foodie = field_food human
fool = human
foot = field_body qualifies surface unit :feet
footage = field_screen heads mass qualifies
football = field_sport mass qualifies
footballer = field_sport human
foothill = field_nature
foothold
footnote = field_school
footprint
footstep
footwear = field_dress mass qualifies
footwork = field_sport mass qualifies
forbear = field_kinship human
force = field_school mass means qualifies relational
forcefield
ford = field_travel
forearm = field_body
forecast = field_nature heads relational
foreclosure = field_business heads mass qualifies
forefather = field_kinship
forefront
forehand = field_sport
forehead = field_body surface
foreign_policy = field_state heads mass qualifies relational
foreigner = field_travel human
foreman = field_business human :foremen
foremother = field_kinship human
forensics = mass
forepaw = field_nature
foreperson = field_business
foreplay = field_kinship mass qualifies
foresight = mass
forest = field_nature heads locality qualifies
forest_fire = field_nature heads locality qualifies
forester = field_business human
forestry = mass
forex = field_business
forge = rare
forgery = mass
forgiveness = mass
fork = field_food
forklift
form
formal = rare
formalwear = field_dress mass qualifies
format
formation
formula = field_school :formulas/formulae
formulation
fort = labels locality
fortification = field_state
fortress = field_state locality
fortune = field_business mass qualifies
fortune_cookie = field_food field_tech heads qualifies
forum = field_tech
forward = rare
fossil = field_state
foster_care = field_kinship heads mass qualifies relational
foundation = field_dress heads
founder = human
foundry = field_business
fountain = heads
four-by-four
fourth-grader = field_school human
fox = field_nature qualifies
foxglove = field_nature
fps
fraction = field_school heads
fracture = field_body heads
fragment
fragmentation = mass
fragrance = field_dress heads mass qualifies
frame = heads
framework
franc = field_business
franchise
frankfurter = field_food
frankincense
frappe = field_food
frappuccino = field_food
fraternity = field_school heads
fraud = field_business field_state heads mass qualifies relational
fraudster = field_business human
freak = human relational
freakshow = field_horror
freckle = field_body
free_kick = field_sport qualifies
free_speech = field_kinship field_state heads mass qualifies relational
free_throw = field_sport qualifies
free_will = heads mass qualifies
freebie = field_business
freedom = field_state mass selects_from
freekick
freelancer = field_business human
freelancing = field_business heads mass qualifies
freeloader = field_business human
freeware = field_tech mass qualifies
freeze = rare
freezer = container field_food heads
freezing = field_nature heads mass qualifies
freight = field_travel mass qualifies
french = mass
french_fry = field_food qualifies
french_toast = field_food field_kinship heads mass qualifies surface
frenchman = human :frenchmen
frenemy
frenzy = heads relational
frequency = mass
freshwater = field_nature mass qualifies
fretboard = field_music
friction = field_school heads mass qualifies
friday = mass material time weekday
fridge = container field_food heads
fried_chicken = field_food field_nature mass qualifies
fried_rice = field_food field_kinship mass qualifies surface
friend = human selects_of
friendship = mass selects_with
fright = field_horror
frill = field_dress
fringe = field_dress
frisbee = field_sport mass qualifies
frittata = field_food
fritter = field_food
frock = field_dress
frog = field_nature qualifies
frolic = rare
frond = field_nature
front
front_door = heads locality qualifies
front_yard = field_nature heads locality qualifies
frontbench = field_state
frontend = field_tech
frontier
frontman = field_music human
frontrunner = field_state human
frontwoman = field_music human
frosh = human
frost = field_nature mass qualifies
frostbite = field_body mass qualifies
frostiness = mass
frosting = field_food mass qualifies
frown
frugality = field_business heads mass qualifies
fruit = field_food mass qualifies
fruit_salad = field_food heads mass qualifies
fruitcake
fruition = mass
frustration = mass
fry = field_food heads surface
fuchsia = field_nature
fuck
fuckboy = human
fucker = human
fuckup
fudge = field_food mass qualifies
fuel = field_travel mass qualifies
fugitive = field_state human
fugue = field_music
fulfillment = mass
full_moon = field_horror field_nature locality qualifies surface
fullback = field_sport human
fumble = field_sport
fun = mass
function = field_school heads
functionality = mass
fund = field_business heads relational
fundamental = rare
funding = field_business heads mass qualifies relational
fundraiser = field_business field_state
fundraising = field_business heads mass qualifies
funeral = occasion qualifies
fungus = field_nature mass qualifies :fungi/funguses
funicular = field_travel
funk = field_music mass qualifies
funnel
fur = attire field_nature heads mass material qualifies
fur_baby = field_kinship
fur_coat = field_dress heads qualifies
furbaby
furball = field_nature
furlough = field_business
furnace
furniture = mass
fury = mass
fuse
fuselage = field_travel heads
fusion = field_school mass qualifies
fuss = mass
futon
futsal = field_sport mass qualifies
future
gadget = field_tech
gadgetry = field_tech mass qualifies
gag
gain = verblike
gal = human
gala
galaxy
gale = field_nature
gallbladder = field_body
galleon = field_state
gallery = locality
galley = field_state
gallon
gallop = field_nature
gallows = field_horror pl
gallstone = field_body
galosh = field_dress
gambit
gamble = field_business
gambling = field_business heads mass qualifies selective
game = container field_tech heads labels occasion qualifies relational selects_against
game_show = field_screen field_tech heads occasion qualifies relational
gamekeeper
gamepad = field_tech
gameplan = field_sport
gameplay = mass
gamer = field_tech human
gaming = field_tech heads mass qualifies selective
gamma
ganache = field_food
gang = collective field_state heads relational
gangrene = field_body mass qualifies
gangster = field_state human
gangway = field_travel
gap = selects_in
garage = field_travel heads locality qualifies
garage_sale = field_travel heads qualifies relational
garbage = mass
garbage_can = container heads qualifies
garden = field_nature heads locality material qualifies
gardener = field_business field_nature human
gardenia = field_nature
gardening = field_nature heads mass qualifies
gargoyle = field_horror
garland
garlic = field_food mass qualifies
garment = field_dress heads
garnish = field_food
garrison = field_state
garter = field_dress
gas = field_travel mass qualifies
gas_station = field_travel heads locality qualifies
gash = field_body
gaslighting = mass
gasp
gastritis = field_body mass qualifies
gastroenterologist = field_body human
gastronomy = field_food mass qualifies
gastropub
gate = field_travel heads labels locality selects_to
gateway = selects_to
gathering
gator = field_nature
gauge
gaul = human
gauntlet = field_state
gauze = field_body mass
gay = rare
gaze
gazebo
gazelle = field_nature
gazette
gazillionaire = field_business human
gazpacho = field_food mass qualifies
gdp = field_business mass qualifies
gear = field_travel heads mass qualifies relational
gearbox = field_travel
gecko = field_nature
geek = field_tech human
geezer = human
gel = field_dress mass qualifies
gelato = field_food mass qualifies
gelding = field_nature heads
gem
gen = rare
gen-z = human
gender = mass
gene = field_school
genealogy = field_kinship mass qualifies
general = field_state human title
generation = field_kinship
generator
generic = rare
generosity = mass
genesis
genetics = field_school mass qualifies
genie = human
genius = human
genocide = mass
genome
genre
gentleman = human :gentlemen
gentrification = mass
genus = :genera
geography = field_school mass qualifies
geologist = human
geology = field_school mass qualifies
geometry = field_school mass qualifies
geopolitics = field_state mass qualifies
georgian = field_state human
geranium = field_nature
gerbil = field_nature
germ = field_body
german = human mass
german_shepherd = field_nature human qualifies
gestapo = field_state
gesture
get = rare
getaway = field_state field_travel relational selects_to
geyser = field_nature
gf = field_kinship human
gherkin = field_food
ghetto = locality
ghost = field_horror human material qualifies
ghost_story = field_horror field_tech heads qualifies relational
ghost_town = field_horror heads locality qualifies
ghostbuster = field_horror field_screen
ghosting = field_kinship field_tech heads mass qualifies
ghoul = field_horror
giant = human material
gibberish = mass
gibbon = field_nature
gif = field_tech
gift = heads qualifies selects_for selects_from selects_to
gift_card = field_business heads qualifies
gig = field_music
gigabit = field_tech
gigabyte = field_tech
giggle
gigolo = field_kinship
gilet = field_dress
gill = field_nature
gimmick
gin = field_food mass qualifies
ginger = field_food mass qualifies
ginger_ale = field_food mass qualifies
gingerbread = field_food mass qualifies
gingham = field_dress
gingivitis = field_body mass qualifies
giraffe = field_nature qualifies
girdle = field_dress
girl = address human
girlboss = human
girlfriend = field_kinship human kin
girlhood = field_kinship
girlie = field_kinship
give = rare
giveaway = field_business relational
gizmo = field_tech
glacier = field_nature locality
glade = field_nature
gladiator = field_screen field_state human
glam = field_dress mass qualifies
glamour = field_dress mass qualifies
glance = selects_at
gland = field_body
glare
glasnost = field_state mass qualifies
glass = field_food heads mass material qualifies selects_of
glasses = pl
glaucoma = field_body mass qualifies
glaze = field_food
glazier = field_business human
glee = field_screen mass qualifies
glen = field_nature
glide
glider = field_travel
glimpse
glitch = field_tech relational
glitter = mass
global_warming = field_nature heads mass qualifies
globalism = field_state mass qualifies
globalist = field_state human
globalization = field_state heads mass qualifies
globe
globetrotter = field_sport field_travel
glockenspiel = field_music
gloom = field_horror mass
glory = mass selects_to
gloss = field_dress mass qualifies
glossary = field_school
glove = field_dress heads
glow
glow-up
glowworm
glucose = field_body mass qualifies
glue = field_school mass
glute
gluten = field_food mass qualifies
gluttony = mass
gmo = abbr
gnat = field_nature
gnaw = rare
gnocchi = field_food mass qualifies
gnome = field_nature human
gnu = field_nature
go = rare :goes
go-getter = field_business human
go-kart
goal = field_sport locality qualifies relational selects_against
goalie = field_sport heads human
goalkeeper = field_sport human
goalmouth = field_sport
goalpost = field_sport
goalscorer = field_sport
goaltender = field_sport human
goat = field_nature human qualifies
goat_cheese = field_food mass qualifies
goatee
goblet
goblin = field_horror human
gochujang = mass
god = human kin selects_of
godchild = field_kinship human
goddad = field_kinship human
goddaughter = field_kinship
goddess = human selects_of
godfather = field_kinship field_screen field_state human
godmom = field_kinship human
godmother = field_kinship human
godparent = field_kinship human
godson = field_kinship
goggles = field_school pl
gold = attire field_business mass material qualifies
gold_medal = field_sport field_state heads qualifies
gold_rush = field_business field_state qualifies
golden_retriever = field_nature qualifies
goldendoodle = field_nature
goldenrod = field_nature
goldfinch = field_nature
goldfish = field_nature invariable
golem = field_horror
golf = field_sport mass qualifies
golf_ball = field_sport heads qualifies
golf_club = field_sport heads locality qualifies relational
golf_course = field_sport heads qualifies relational
golfer = field_sport human
gondola = field_travel
goner = human
gong
gonorrhea = field_body mass qualifies
goo = mass
good = mass plural_qualifies rare
goodbye = selects_to
goodies = pl
goodness = mass
goods = pl
goodwill = mass
goof = human
goose = field_nature :geese
gooseberry = field_food
goosebump = field_horror
gopher = field_nature
gore = field_horror mass qualifies
gorefest = field_horror
gorge = field_nature
gorgon = field_horror
gorgonzola = field_food mass qualifies
gorilla = field_nature qualifies
gospel = field_music mass qualifies
gossip = mass relational selects_about
goth = human
gouda = field_food mass qualifies
goulash = field_food mass qualifies
gout = field_body mass qualifies
gov = rare
governance = field_state heads mass qualifies
government = collective field_state heads mass material qualifies
governor = field_state human selects_of title
governorship = field_state heads
govt
gown = attire field_dress field_kinship heads
gpa = field_school
gps = field_tech mass qualifies
gpu = abbr field_tech
grab = rare verblike
grace = mass
grad = field_school heads human
grad_school = field_school heads locality mass occasion qualifies relational
grade = field_school heads labels
grade_school = field_school heads locality mass occasion qualifies relational
gradebook = field_school
gradient
grading = mass
graduate = field_school human
graduation = field_school heads mass occasion qualifies selects_from
graffiti = mass
graft = field_body field_nature
grail
grain = field_nature mass qualifies
gram
gramma = field_kinship human
grammar = field_school mass qualifies
gramophone = field_music
gramps = address field_kinship human kin title
grampy = field_kinship human
grams = human kin
gran = field_kinship human
granary
grand_piano = field_music qualifies surface
grand_slam = field_sport qualifies
grandad = field_kinship human kin
grandaunt = field_kinship
grandbaby = field_kinship human
grandchild = field_kinship human :grandchildren
granddad = field_kinship human kin
granddaddy = field_kinship human
granddaughter = field_kinship human
grandfather = field_kinship human kin title
grandkid = field_kinship human
grandma = field_kinship human kin title
grandmaster = field_sport
grandmother = field_kinship human kin title
grandnephew = field_kinship
grandniece = field_kinship
grandpa = field_kinship human kin title
grandparent = field_kinship human
grandparenthood = field_kinship
grandsire = field_kinship human
grandson = field_kinship human
grandstand = field_sport
granduncle = field_kinship
granite = field_nature mass material qualifies
granny = field_kinship human kin title
granola = field_food mass qualifies
grant = verblike
grape = field_food mass qualifies
grapefruit = field_food mass qualifies
graph = field_school
graphic
grasp = rare
grass = container field_nature field_sport mass qualifies surface
grasshopper = field_nature
grassland = field_nature locality
grate = field_food
grater = field_food
gratification = mass
gratitude = mass
gratuity = field_business heads mass qualifies
grave = field_horror locality
gravedigger = field_horror
gravel = mass
graverobber = field_horror
gravestone = field_horror
graveyard = field_horror heads locality qualifies
gravity = field_school heads mass qualifies
gravy = field_food heads mass qualifies
grease = field_screen mass qualifies
greasepaint
great = rare
great-grandad = field_kinship human
great-grandkid = field_kinship human
great-granny = field_kinship human
great_white = field_nature mass qualifies
greatness = mass
greed = field_business mass qualifies
greek = human mass
green = attire field_food mass qualifies
green_bean = field_food qualifies
green_tea = container field_food heads mass qualifies
greenback = field_business
greenery = field_nature heads mass qualifies
greenhouse = field_nature locality
greeter = field_business human
greeting
gremlin = field_horror field_screen
grenade = field_state
grey = mass rare
greyhound = field_nature field_travel
grid
griddle = field_food
gridiron = field_sport
gridlock = field_state mass qualifies
grief = mass
griffin
grill = field_food surface
grilled_cheese = field_food mass qualifies
grilling = mass selective
grim_reaper = field_horror qualifies
grimace
grime = field_music mass qualifies
grimoire = field_horror
grin
grind
grinder = field_food
grip = field_sport
grit = field_food mass qualifies
grizzly = field_nature
grizzly_bear = field_nature qualifies
groan
grocer = field_business human
groceries = pl
grocery = field_food locality qualifies
grocery_store = field_food heads locality qualifies relational
groin = field_body
groom = field_kinship human
groomer = field_nature human
grooming = mass
groomsman = field_kinship human
groove = field_music
grotto = field_nature
ground = mass qualifies surface
ground_beef = field_food mass qualifies
groundhog = field_nature
groundsheet
groundwater = field_nature mass qualifies
group = heads qualifies relational
group_chat = field_tech qualifies
groupchat
grouper = field_nature
groupie = field_music
grouping
grouse = field_nature invariable
grout = mass
grove = field_nature
grower = human
growl = field_nature
growth = mass relational selects_in
grub = field_food mass qualifies
grumble = rare
grunge = field_music mass qualifies
grunt = field_sport
guac = mass
guacamole = field_food mass qualifies
guarantee = verblike
guard = field_sport heads human
guardian = field_kinship human
guardianship = field_kinship heads
guava = field_food
guerrilla = field_state human
guess
guest = field_kinship human
guesthouse = field_travel locality
gui = field_tech
guidance = field_school heads mass qualifies
guide = heads relational selects_to
guide_dog = field_nature qualifies
guidebook = field_travel
guideline
guild = field_state
guilder = field_business
guillotine = field_horror field_state
guilt = mass
guinea
guinea_pig = field_nature heads qualifies
guise
guitar = field_music heads qualifies surface
guitar_solo = field_music heads qualifies
guitarist = field_music heads human
gulch = field_nature
gulf = field_nature
gull = field_nature
gully = field_nature
gulp = field_food
gum = field_body field_food mass qualifies
gumball = field_food
gumbo = field_food mass qualifies
gumdrop = field_food
gun = field_state heads qualifies
gun_control = field_state heads mass qualifies relational
gunfight
gunfighter = human
gunfire = mass
gunk = mass
gunman = human
gunner = human
gunpowder = field_state mass qualifies
gunshot
gunslinger
guppy = field_nature
gurney = field_body
guru = human
gust = field_nature
gut
gutter = locality
guy = address human relational
gym = field_sport locality material qualifies
gym_class = field_school heads locality mass occasion qualifies relational
gymbro = human
gymnasium = field_school field_sport locality
gymnast = field_sport human
gymnastics = field_sport mass qualifies
gyoza = field_food
gyro = field_food
habanero = field_food
haberdasher = field_dress human
haberdashery = field_dress heads mass qualifies
habit = relational
habitat = field_nature heads mass qualifies
hack = field_tech relational
hackathon = field_tech
hacker = field_tech human
hacking = field_tech heads mass qualifies selective
hacksaw
haddock = field_nature invariable
hag = field_horror human
haggis = field_food mass
haiku
hail = field_nature mass qualifies
hailstone = field_nature
hailstorm = field_nature
hair = container field_body field_dress heads mass qualifies
hair_dryer = field_body field_dress heads qualifies
hairball = field_nature
hairband = field_dress
hairbrush
haircare = mass
haircut = field_dress
hairdo = field_dress
hairdresser = field_business field_dress human
hairdryer
hairpin
hairspray = field_dress mass qualifies
hairstyle = field_dress
hairstylist = field_dress human
halberd = field_state
half = field_school selects_of :halves
half-sib = field_kinship human
half_time = field_school heads mass qualifies relational
halfback = field_sport human
halfpipe = field_sport
halftime = field_sport mass occasion qualifies
halibut = field_food field_nature mass qualifies
hall = heads locality
halloumi = field_food mass qualifies
halloween = field_horror mass material occasion qualifies time
hallway = field_school locality
halo = field_tech
halt = rare
halter = field_dress
ham = field_food mass qualifies
hamburger = field_food
hamlet = field_screen
hammer
hammerhead = field_nature
hammock
hammy
hamster = field_nature qualifies
hand = container field_body heads means qualifies surface
hand-me-down = field_kinship
handbag = field_dress heads
handball = field_sport mass qualifies
handbook = heads
handcuff = field_state
handful = selects_of
handgun
handicap
handkerchief = field_dress
handle = heads
handler = human
handout = field_business field_school
handover = field_business
handset = field_tech
handshake
handstand = field_sport
handwriting = field_school heads mass qualifies
handyman = field_business human
hang = rare
hangar = locality
hanger = field_dress
hangman = field_horror
hangnail = field_body
hangout
hangover = field_food
hanukkah = mass
happiness = mass
happy_hour = field_food heads qualifies relational
harassment = mass
harbor = field_nature locality
harbour = field_nature
hard_drive = field_tech field_travel heads qualifies relational
hard_rock = field_music mass qualifies surface
hardback
hardcover
hardhat = field_business
hardliner = field_state human
hardship = mass
hardware = field_tech mass qualifies
hare = field_nature
harm = mass
harmonica = field_music
harmony = field_music mass qualifies
harness
harp = field_music
harpist = field_music human
harpoon
harpsichord = field_music
harpy = field_horror
harvest = field_food field_nature
hash = mass
hashbrown = field_food
hashtag = field_tech
hassle
haste = mass
hat = field_dress heads surface
hat_trick = field_dress field_sport heads qualifies relational
hatch = field_nature
hatchback = field_travel
hatchet
hatchling = field_nature heads
hate = mass verblike
hater = human relational
hatred = mass
hatter = field_dress human
hattrick
haul = rare
haunt = field_horror
haunted_house = field_horror heads locality qualifies
haunting = field_horror heads
haven
havoc = mass
hawaiian = human
hawk = field_nature qualifies
hawthorn = field_nature
hay = field_nature mass qualifies
haymaker
haystack = field_nature
hazard
haze = field_nature mass qualifies
hazel
hazelnut = field_food qualifies
hazing = field_school heads mass qualifies
hdd = abbr
hdmi = field_tech
head = container field_body heads qualifies selects_of surface
head_coach = field_sport field_travel heads human qualifies relational
headache = field_body relational
headband = field_dress field_sport
headbanger = field_music human
headboard
headcount = field_business
headdress = field_dress
header = field_sport
headhunter = field_business human
headlamp
headland = field_nature
headlight = field_travel
headline
headliner = field_music human
headlock
headmaster = field_school human
headmistress = field_school
headphone = field_music field_tech
headpiece = field_dress
headquarters = field_business invariable locality
headscarf = field_dress
headset = field_tech
headstone = field_horror
headwear = field_dress
headwind = field_nature
healer = field_body human
healing = field_body heads mass qualifies
health = field_body mass qualifies
health_care = field_body heads mass qualifies relational
health_insurance = field_body field_business heads mass qualifies relational
healthcare = field_body mass qualifies
heap = selects_of
hearing = field_state heads
hearse = field_horror
heart = container field_body field_kinship heads means qualifies selects_of
heart_attack = field_body field_state heads qualifies relational
heart_disease = field_body heads mass qualifies relational
heart_rate = field_body field_kinship heads qualifies relational
heartache = field_kinship mass qualifies
heartbeat = field_body
heartbreak = field_kinship mass qualifies
heartburn = field_body mass qualifies
heartsickness = field_kinship mass qualifies
heartthrob = field_kinship
heat = field_nature mass qualifies
heat_wave = field_nature heads locality qualifies
heater
heath = field_nature
heather = field_nature mass qualifies
heating = mass
heatstroke = field_nature mass qualifies
heatwave = field_nature
heaven = locality mass relational
heavy = rare
heavy_metal = field_music mass qualifies
heavyweight = field_sport human
hebrew = mass
hectare
hedge = field_nature
hedge_fund = field_business heads qualifies relational
hedgehog = field_nature
hedgerow = field_nature
heebie-jeebies = field_horror pl
heel = attire field_body field_dress heads
heifer = field_nature
height
heir = field_kinship human selects_to
heiress = field_business field_kinship human
heirloom = field_kinship
heist = field_business
helicopter = field_travel means
helium = field_school mass qualifies
helix
hell = field_horror locality mass qualifies relational
hellfire = field_horror
hellhole = field_horror
hellscape = field_horror
helm = field_nature
helmet = field_state heads
help = mass selects_from selects_with
help_desk = field_business field_tech heads qualifies surface
helper = human
helpmate = field_kinship human
hem = field_dress
hemisphere
hemline = field_dress
hemlock = field_nature
hemp = mass
hen = field_nature
henchman = human
henhouse = field_nature
henley = field_dress
hentai = mass
hepatitis = field_body mass qualifies
herald
heraldry = field_state mass qualifies
herb = field_food field_nature qualifies
herbivore = field_nature
herd = field_nature heads selects_of
herder = field_nature human
heresy = mass
heretic = field_state
heritage = field_state heads mass qualifies
hermit = human
hernia = field_body
hero = heads human :heroes
heroin = mass
heroine = field_screen human
heroism = mass
heron = field_nature
herring = field_nature heads
herringbone = field_dress mass qualifies
hesitation = mass
hex = field_horror
hexagon = field_school
hi-fi
hi-hat = field_music
hiatus
hibiscus = field_nature
hiccup = field_body
hickory = field_nature heads
hide = rare
hideout
hierarchy
hieroglyph = field_state
high = rare
high-roller = field_business human
high-schooler = field_school human
high_heel = field_body field_dress qualifies
high_jump = field_sport qualifies
high_school = field_school heads locality occasion qualifies relational
highchair = field_kinship
higher-up = field_business human
highland = field_nature locality
highlight = field_dress heads relational verblike
highlighter = field_dress field_school
highschool
highway = field_travel labels qualifies selects_to surface
hijab = field_dress
hijinks = pl
hike = field_travel selects_through selects_to
hiker = human
hiking = field_travel mass qualifies selective
hill = field_nature locality surface
hillbilly = human
hillside = field_nature
hilltop = field_nature
himbo = human
hindi = mass
hindsight = mass
hindu = human
hinduism = mass
hinge
hint = selects_of
hip = field_body qualifies surface
hip-hop = field_music mass qualifies
hip_hop = field_body field_music heads mass qualifies
hiphop = field_music mass qualifies
hippie = human
hippo = field_nature
hippopotamus = field_nature :hippopotamuses/hippopotami
hipster = human
hire
hiree = field_business human
hireling = field_business human
hiring = field_business heads mass qualifies
hispanic = human
hiss = field_nature
historian = field_state human
history = field_state heads mass qualifies relational selects_of
hit = selects_on
hitch
hitman = field_state human
hitter = field_sport human
hiv = field_body mass qualifies
hive = field_nature heads
hoa = abbr
hoard
hoarfrost = field_nature
hoax
hobbit = field_screen human
hobble = rare
hobby
hobgoblin = field_horror
hoc = rare
hockey = field_sport mass qualifies
hoe = field_nature
hoedown
hog = field_nature
hogwash = mass
hold = rare verblike
holder = heads human
holding
hole = container heads selects_in
holiday = field_travel heads mass material occasion qualifies relational surface time
holiness = mass
hollow = rare
holly = field_nature mass qualifies
holocaust = field_state
hologram = field_tech
homage = mass
home = locality mass material qualifies
home_page = field_tech heads qualifies surface
home_run = field_sport heads qualifies relational
homebody = field_kinship human
homeboy = human
homecoming = field_kinship field_school heads
homegirl = human
homeland = locality
homelessness = mass
homelife = field_kinship
homemaker = field_kinship
homeopathy = field_body
homeowner = human
homepage = field_tech heads
homerun = field_sport
homeschooler = field_school human
homeschooling = field_school heads mass qualifies
homestead = field_kinship field_nature
homesteader = field_state
hometown
homework = field_school mass qualifies relational
homewrecker = field_kinship
homicide = field_state mass qualifies
homie = address human
hominid
homophobia = mass
homosexual = human
homosexuality = mass
homunculus = field_horror
honcho = field_business human
honesty = mass
honey = address field_food field_kinship human mass qualifies
honey_bee = field_nature qualifies
honeybee = field_nature
honeybunch = field_kinship
honeycomb = field_nature
honeydew = field_food
honeymoon = field_kinship field_travel occasion surface
honeysuckle = field_nature
honk = field_travel
honor = field_school mass qualifies
honor_roll = field_school heads qualifies
honorarium = field_business
honour = mass
hood = field_dress field_travel
hoodie = field_dress heads
hoof = field_nature :hooves/hoofs
hook
hooker = human
hookup = field_kinship
hooligan = field_sport human
hoop = field_sport
hoopla
hoot = field_nature
hop
hope = mass selects_for
hopeful = human rare
hopelessness = mass
hoplite = field_state
hopscotch = field_school mass qualifies
horchata = mass
horde = field_state
horizon = field_nature surface
hormone = field_body
horn = field_travel
hornet = field_nature
horoscope
horror = field_horror mass qualifies
horror_film = container field_horror field_screen heads qualifies relational surface
horror_movie = container field_horror field_screen heads qualifies relational
horse = field_nature means qualifies surface
horsefly = field_nature
horsepower = field_travel mass qualifies
horseradish = field_food mass qualifies
horseshit = mass
horseshoe = field_nature
horsey = field_nature
horticulture = field_nature heads
hose = field_nature
hosiery = field_dress heads
hospice = field_body locality
hospital = field_body locality material qualifies
hospitality = mass
host = human
hostage = field_state human
hostel = field_travel locality
hostess = human
hostility = mass
hostname = field_tech
hot_chocolate = field_food mass qualifies
hot_dog = field_food field_nature heads qualifies
hot_mess
hot_sauce = container field_food heads mass qualifies
hot_take
hot_tub = container heads qualifies
hotbed
hotdog = field_food
hotel = field_travel heads labels locality material qualifies
hotel_room = field_travel heads locality qualifies relational
hotelier = field_travel human
hotkey = field_tech
hotline
hotshot = human
hotspot = field_tech
hottie = field_kinship human
hound = field_nature
houndstooth = field_dress mass qualifies
hour = heads relational time
hourglass
house = heads locality qualifies selects_of
house_cat = field_nature field_screen qualifies
housecoat = field_dress
housefly = field_nature
household = field_kinship
househusband = field_kinship
housekeeper = field_business human
housekeeping = field_business heads mass qualifies
housemother = field_kinship human
housesitter = human
housewife = field_kinship human :housewives
housework = mass
housing = mass
hovercraft = field_travel invariable
howl = field_horror field_nature
hpv = abbr mass
hq
hr = field_business mass qualifies
html = field_tech mass qualifies
http = field_tech
hub
hubby = field_kinship human kin
hubcap = field_travel
huddle = rare
hue
hug = field_kinship
hulk = field_screen
hull = field_nature
hum = field_music
human = human
human_resources = field_business pl qualifies
human_rights = field_state pl qualifies
humanity = mass
humblebrag
humidity = field_nature heads mass qualifies
humiliation = mass
humility = mass
hummingbird = field_nature
hummus = field_food mass qualifies
humor = mass
humour = mass
humpback = field_nature
hun = human
hundred = field_school
hungarian = human
hunger = field_food mass qualifies selects_for
hunk = field_kinship human
hunt = heads relational selects_for
hunter = field_nature heads human relational
hunting = mass selective
huntsman = human
hurdle = field_sport
hurdler = field_sport human
hurricane = field_nature labels occasion qualifies
hurry = rare
hurt = mass
husband = field_kinship human kin selects_of
hush = rare
hushpuppy = field_food
husky = field_nature
hustle = field_business
hut = locality
hutch = field_nature
hvac = abbr mass
hwy
hyacinth = field_nature
hybrid
hydra = field_horror
hydrangea = field_nature
hydrogen = field_school mass qualifies
hyena = field_nature
hygiene = field_body mass qualifies
hygienist = field_body field_business human
hymn = field_music
hymnal = field_music
hype = heads mass relational
hyperinflation = field_business heads mass qualifies
hyperlink = field_tech
hyperspace
hypertension = field_body heads mass qualifies
hypnosis = mass
hypochondriac = field_body
hypocrisy = mass
hypocrite = human
hypotenuse = field_school
hypothermia = field_body mass qualifies
hypothesis = field_school :hypotheses
hysterectomy = field_body
hysteria = field_horror mass qualifies
ibex = field_nature
ibis = field_nature
ibs = abbr mass
ibuprofen = field_body mass qualifies
ice = container field_nature heads mass material qualifies surface
ice_age = field_nature field_state heads mass qualifies
ice_cream = field_dress field_food heads mass qualifies
ice_cube = field_music field_school heads qualifies
ice_hockey = field_sport heads mass qualifies
ice_skating = field_sport heads mass qualifies
iceberg = field_nature
icecap = field_nature
iced_coffee = container field_food heads mass qualifies
iced_tea = container field_food heads mass qualifies
ichthyosaur
icicle = field_nature
icing = field_food mass qualifies
icon = field_tech human
icu = field_body
id
idea = relational selects_about selects_for
ideal
identification = mass
identity = mass
ideologue = field_state
ideology = field_state mass qualifies
idiot = human
idol = human
ied = abbr
igloo = qualifies
ignition = field_travel heads mass qualifies
ignorance = mass
iguana = field_nature
iguanodon
illness = field_body mass qualifies
illumination = mass
illusion
illusionist = human
illustration
illustrator = field_business human
image
imagery = mass
imagination = mass
imam = human
imbalance = mass
imitation = mass
immersion = mass
immigrant = field_state human
immigration = field_state heads mass qualifies
immortal = human rare
immortality = mass
immune_system = field_body heads qualifies relational
immunity = field_body heads mass qualifies selective selects_to
immunization = field_body heads mass qualifies
immunologist = field_body human
imp = field_horror
impact = selects_on
impairment
impala = field_nature
impeachment = field_state heads mass qualifies
imperialism = field_state mass qualifies
implant = field_body heads
implementation = mass
implication
import
importance = mass
imposter = human
impression
impressionism = mass
impressionist = human
imprisonment = mass
improvement = mass selects_in
impulse
in-law = field_kinship human
in_law = human
inability = mass
inaugural = field_state
inauguration = field_state heads mass qualifies
inbox = container field_tech heads
inca = human
incantation = field_horror heads
incarceration = mass
incarnation
incel = human
incentive
inception = field_screen heads
incest = mass
inch = unit
incidence = mass
incident
incision = field_body heads
incl = rare
inclination = mass
inclusion = mass
income = field_business mass qualifies relational
income_tax = field_business heads mass qualifies relational
incompetence = mass
inconsistency = mass
inconvenience
incorporation = mass
increase = relational selects_in
incubator = field_body
incubus = field_horror
incumbent = field_state human
ind = rare
independence = field_state heads mass qualifies selects_from
independent = human rare
index = :indexes/indices
indian = human
indication
indicator = field_travel
indictment
indie = mass qualifies rare
indifference = mass
indigestion = field_body heads mass qualifies
indigo = mass
individual = human
individuality = mass
indonesian = human
induction = mass
industry = field_business heads mass qualifies relational
inequality = mass
inertia = field_school mass qualifies
infancy = mass
infant = field_kinship human
infantry = field_state mass qualifies
infatuation = field_kinship heads mass qualifies
infection = field_body heads mass qualifies relational
inference = mass
inferno
infertility = field_body heads mass qualifies
infestation = mass
infidelity = field_kinship heads mass qualifies
infield = field_sport locality
infiltration = mass
infinity = field_school heads mass qualifies
infirmary = field_body
inflammation = field_body heads mass qualifies
inflation = field_business heads mass qualifies
influence = mass selects_on verblike
influencer = field_tech human
influenza = field_body mass qualifies
influx
info = mass
infomercial = field_screen
informant = field_state human
information = mass selects_about selects_on
infrared = mass
infrastructure = mass
infringement = mass
infusion = field_body heads
ingenuity = mass
ingot = field_business
ingredient = field_food
inhabitant = human
inhaler = field_body
inheritance = field_business field_kinship heads mass qualifies
inhibition = mass
inhibitor
initial = rare
initiation = mass
initiative
injection = field_body heads
injunction = field_state heads
injury = field_body heads mass qualifies relational selects_to
injustice = mass
ink = mass
inkjet = field_tech
inkling
inkwell = field_school
inlaw = field_kinship human
inlet = field_nature
inmate = field_state human
inn = field_travel locality
inning = field_sport heads occasion
innkeeper = field_travel human
innocence = mass
innocent = rare
innovation = field_tech heads mass qualifies
inpatient = field_body human
input = mass
inquiry = selects_into
inquisition = field_state heads mass qualifies
insanity = field_horror heads mass qualifies
inscription
inseam = field_dress
insect = field_nature
insecticide
insecurity = mass
insert
insertion = mass
inside = rare
insider = human
insight = mass selects_into
insistence = mass
insole = field_dress
insolvency = field_business mass qualifies
insomnia = field_body mass qualifies
insomniac
inspection = heads relational
inspector = field_business field_state field_travel heads human relational title
inspiration = mass
inspo = mass
instability = mass
installation
installer = field_business human
installment = field_business heads
instance
instant
instinct
institute
institution
instruction = mass
instructor = field_school heads human relational
instrument = field_music heads
instrumental = field_music
instrumentalist = field_music human
instrumentation = mass
insulation = mass
insulin = field_body mass qualifies
insult = selects_to verblike
insurance = field_business heads mass qualifies relational selects_against
insurer = human
insurgency = field_state
insurgent = field_state human
insurrection = field_state heads mass qualifies
int = rare
intake
integer = field_school
integration = mass
integrity = mass
intel = field_tech mass qualifies
intellect = mass
intellectual = human
intelligence = mass
intensity = mass
intent = mass
intention
interaction = mass
intercept = rare
interception = field_sport heads
interchange
intercourse = mass
interest = mass selects_in selects_on
interest_rate = field_business heads qualifies relational
interface = field_tech
interference = mass
interim = rare
interior
interlude = field_music
intermediary = human
intermission = field_screen heads mass qualifies
intern = field_business human
international = rare
internet = field_tech qualifies surface
internist = field_body human
internship = field_business field_school heads
interpretation = mass
interpreter = field_business human
interrogation = mass
interruption = mass
intersection
interval = field_screen
intervention
interview = field_business heads occasion relational selects_with
interviewer = field_business human
intestine = field_body
intimacy = field_kinship mass qualifies
intimidation = mass
intolerance = mass
intra = rare
intranet = field_business field_tech
intrigue = mass
intro
introduction = selects_to
intruder = field_horror human
intrusion
intuition = mass
invader = human
invalid = human rare
invasion = field_state heads relational
invention = field_school field_tech heads mass qualifies
inventor = field_school field_tech human
inventory = mass
inverse
invertebrate = field_nature
investigation = field_state heads mass qualifies relational selects_into
investigator = human
investing = field_business heads mass qualifies selective
investment = field_business heads mass qualifies selects_in
investor = field_business human
invitation = field_kinship heads selects_to
invite = heads relational
invoice = field_business
involvement = mass
ion = field_school
ip = field_tech
ipa = field_food
ipo = abbr field_business
iq = mass
ira = field_business
iranian = human
iraqi = human
iris = field_nature
irish = mass
iron = mass material qualifies
iron_age = field_state heads mass qualifies
ironworker = field_business human
irony = mass
irrigation = mass
irritation = mass
irs = rare
isbn = abbr
islam = mass
islamist = human
island = field_nature field_travel heads locality qualifies surface
islander = human
isle
islet = field_nature
isolation = mass
isolationism = field_state mass qualifies
isotope = field_school
isp = field_tech
israeli = human
israelite = human
issuance = mass
issue = heads relational selects_with
isthmus = field_nature
italian = human mass
itch = field_body
itching = mass
item
iteration = mass
itinerary = field_travel
ivf = mass
ivory = mass material
ivy = field_nature mass qualifies
jab = field_body
jack
jack-in-the-box
jack-o'-lantern = field_horror
jack-o-lantern = field_horror
jackal = field_nature
jackass = field_nature human
jacket = field_dress heads
jackhammer
jackpot = field_business
jackrabbit = field_nature
jade = mass material
jaguar = field_nature field_travel
jail = field_state locality mass qualifies
jailbreak = field_tech
jalapeno = field_food qualifies
jalapeño
jam = field_food heads mass qualifies
jamaican = human
jambalaya = field_food mass qualifies
jamboree
jammies = pl
january = mass time
japanese = mass
jar = container field_food heads selects_of
jargon = mass
jasmine = field_nature mass qualifies
jaundice = field_body mass qualifies
jaunt = field_travel
javascript = field_tech mass qualifies
javelin = field_sport
jaw = field_body field_nature field_screen
jay
jazz = field_music mass qualifies
jealousy = field_kinship mass qualifies
jean = attire field_dress
jeans = attire field_dress heads pl surface
jeep = field_travel
jegging = field_dress heads
jelly = field_food mass qualifies
jellybean = field_food
jellyfish = field_nature invariable
jeopardy = field_screen mass qualifies
jerk = human
jerky = field_food mass qualifies
jersey = field_dress field_sport heads
jester = field_state
jesuit = human
jet = field_travel heads means selects_to
jet_lag = field_tech field_travel mass qualifies
jetlag = field_travel mass qualifies
jetliner = field_travel
jetpack
jetty
jetway = field_travel
jew = human
jewel
jeweler = field_business human
jeweller = human
jiggle
jigsaw = field_horror
jigsaw_puzzle = heads qualifies
jingle = field_music
jinx = field_horror
jitters = pl
jiu-jitsu = field_sport mass qualifies
jizz = mass
job = field_business heads plural_qualifies qualifies relational
job_interview = field_business heads occasion qualifies relational
joblessness = field_business mass qualifies
jobseeker = field_business
jock = field_school human
jockey = field_sport human
jockstrap = field_sport
jog = field_sport
jogger = field_dress field_sport human
jogging = field_sport heads mass qualifies selective
joiner
joint = field_body
joke = relational selects_about
joker = field_screen human
jolt
jotter = field_school
journal = heads relational
journalism = mass
journalist = field_business human
journey = field_travel selects_into selects_through selects_to
joy = mass
joystick = field_tech
jpeg = field_tech
jr = abbr only_title sg title uninflected
json = field_tech
jubilee
judaism = mass
judge = field_state human title
judgement = mass
judgment = mass
judiciary = field_state
judo = field_sport mass qualifies
jug = selects_of
juggler = human
juice = field_food heads mass qualifies
jujitsu = field_sport mass qualifies
jukebox = field_music
july = mass time
jumble
jump
jump_rope = heads qualifies
jumper = field_dress field_sport
jumpscare = field_horror
jumpshot = field_sport
jumpsuit = field_dress
jun = rare
junction = field_travel heads
june = mass time
jungle = field_nature locality material qualifies
junior = human
juniper = field_nature
junk = mass
junk_food = field_food heads mass qualifies
junket = field_travel
junkyard = locality
junta = field_state
jurisdiction = mass
juror = field_state human
jury = collective field_state means qualifies
justice = field_state mass qualifies
justification = mass
juvenile = human
k-pop = field_music mass qualifies
kaftan = field_dress
kaiser = field_state
kale = field_food mass qualifies
kaleidoscope
kangaroo = field_nature qualifies
karaoke = field_music mass qualifies
karate = field_sport mass qualifies
karen = human
karma = mass
kart
katydid = field_nature
kayak
kazoo = field_music
kebab = field_food
keep = verblike rare
keeper = field_sport heads human
keepsake
keg = field_food
kelp = field_nature mass qualifies
kennel = field_nature
kenyan = human
kerchief = field_dress
kernel
kerosene = mass
kestrel = field_nature
ketchup = field_food mass qualifies
kettle = field_food
kettlebell = field_sport
key = heads selects_to
key_lime = field_food mass qualifies
keyboard = field_tech heads qualifies surface
keyboardist = field_music human
keycard = field_tech
keychain
keylogger = field_tech
keynote
keypad = field_tech
keystone
keystroke = field_tech
keyword
khaki = field_dress mass qualifies
kibble = field_nature mass
kick = field_sport
kickback = field_business
kickball = field_sport mass qualifies
kickboxing = field_sport heads mass qualifies
kicker = field_sport human
kickflip = field_sport
kickoff = field_sport
kicks = pl
kickstand
kid = field_kinship human plural_qualifies
kiddie = field_kinship
kiddo = field_kinship human
kiddy = field_kinship human
kidnapper = human
kidnapping = mass
kidney = field_body qualifies
kidney_stone = field_body mass qualifies
kids = pl plural_qualifies qualifies
kielbasa = field_food
kill = rare
killer = field_horror field_state heads human material qualifies
killer_whale = field_nature heads qualifies
killing
kiln
kilo = unit
kilobyte = field_tech
kilogram
kilometer = unit
kilometre = unit
kilt = field_dress
kimchi = field_food mass qualifies
kimono = field_dress
kin = field_kinship pl
kind = selects_of
kindergarten = field_school locality mass qualifies
kindling = mass
kindness = mass
kinfolk = field_kinship
king = field_state heads human relational selects_of title
kingdom = field_state locality
kingfisher = field_nature
kingmaker = field_state human
kink
kinkajou = field_nature
kinsfolk = field_kinship
kinship = field_kinship heads mass qualifies
kinsman = field_kinship human
kinswoman = field_kinship human
kiosk
kiss = field_kinship selects_from selects_to
kit = heads relational
kitchen = field_food locality material qualifies
kitchen_table = field_food heads qualifies surface
kite
kitesurfing = field_sport heads mass qualifies
kitteh
kitten = field_nature heads qualifies
kitty = field_nature
kitty-cat = field_nature
kiwi = field_food
kleptocracy = field_state
knack
knee = container field_body heads qualifies surface
kneecap = field_body
knife = field_food heads :knives
knight = field_state human
knighthood = field_state
knit = rare
knitting = field_dress heads mass qualifies selective
knitwear = field_dress mass qualifies
knob
knock
knockout = field_sport means
knoll = field_nature
knot
know = rare
know-it-all
knowledge = mass relational
knuckle = field_body
knuckleball = field_sport
ko
koala = field_nature qualifies
koi = field_nature
kombucha = field_food mass qualifies
komodo = field_nature
kookaburra = field_nature
korean = human mass
kpop = field_music mass qualifies
kraken = field_horror field_nature
krill = field_nature mass qualifies
krona = field_business
krone = field_business
krypton
kudu = field_nature
kumquat = field_food
kung = rare
kung_fu = field_sport mass qualifies
kurd = human
lab = field_school heads locality qualifies relational
label
labmate = human
labor = field_business mass occasion qualifies
laboratory = field_school heads locality
laborer = field_business human
labour = field_business field_state mass qualifies
labourer = field_business human
labradoodle = field_nature
labrador = field_nature
labyrinth
lace = attire field_dress field_kinship mass material qualifies
laceration = field_body heads
lack = mass selects_of verblike
lacrosse = field_sport mass qualifies
lad = human
ladder
ladle = field_food
lady = address heads human relational title
ladylove = field_kinship
lag = field_tech mass qualifies
lager = field_food mass qualifies
laggard = human
lagoon = field_nature locality
lair = field_horror locality
lake = field_nature labels locality material qualifies surface
lakeside = field_nature
lamb = field_nature mass qualifies
lamb_chop = field_nature qualifies
lambada
lament
lamp = heads
lamppost
lamprey = field_nature
lampshade
lan = field_tech
lance
land = field_travel locality mass means qualifies selects_of
landfill
landing = field_travel heads
landlady = human
landline = field_tech
landlord = field_business human
landlubber
landmark = field_travel
landmine = field_state
landscape = field_nature
landscaper = field_business human
landslide = field_nature field_state means
lane = field_travel heads locality
language = mass qualifies
lantern
lanyard = field_business
lap
lapel = field_dress
lapse
laptop = field_tech heads qualifies surface
larch = field_nature
lard = field_food mass qualifies
lark = field_nature
larva = field_nature :larvae
laryngitis = field_body mass qualifies
larynx = field_body
lasagna = field_food mass qualifies
lasagne = field_food mass qualifies
laser = field_school field_tech qualifies
laserdisc = field_screen
lash
lass = human
lasso
lastborn = field_kinship human
latency = field_tech mass qualifies
lather = mass
latin = mass
latina = human
latino = human
latitude = mass
latke = field_food
latrine
latte = field_food heads mass qualifies
laugh
laughter = mass
launch = heads occasion relational
launch_pad = field_school field_travel heads qualifies
launcher
launchpad
launderette
laundering = field_business heads mass qualifies
laundry = field_dress mass qualifies
laureate = human
laurel
lava = field_nature mass qualifies
lavatory
lavender = field_nature mass qualifies
law = field_state heads mass means qualifies relational selects_against
law_firm = field_state qualifies
law_school = field_school heads locality mass occasion qualifies relational
lawmaker = field_state human
lawmaking = field_state heads mass qualifies
lawn = field_nature surface
lawnmower = field_nature
lawsuit = field_state relational selects_against
lawyer = field_business field_state heads human
laxative = field_body
layaway = field_business
layer
layman = human :laymen
layoff = field_business heads relational
layout
layover = field_travel
layup = field_sport
laziness = mass
lbs = rare
lcd = field_tech
lead = mass material relational
lead_singer = field_music heads human qualifies
leader = field_state heads human relational selects_of
leadership = field_business heads mass qualifies
leaf = field_nature heads :leaves
league = field_sport heads qualifies relational
leak = heads relational
lean = rare
leap
learner = field_school human
learning = field_school heads mass qualifies selective
lease = field_business
leash = field_nature surface
leather = attire field_dress mass material qualifies
leather_jacket = field_dress heads qualifies
leave = mass rare
lectern = field_state
lecture = field_school heads occasion relational selects_about selects_on
lecturer = field_school human
ledge = surface
ledger = field_business
leech = field_nature
leek = field_food
left
leftism = field_state mass qualifies
leftist = field_state human
leftovers = field_food pl
lefty = field_state human
leg = container field_body heads selects_of surface
legacy
legality = mass
legend = heads human relational selects_about selects_of
legging = field_dress heads
leggings = field_dress pl
legion = field_state
legionary = field_state
legionnaire = field_state
legislation = field_state heads mass qualifies
legislator = field_state human
legislature = field_state heads
legitimacy = mass
lego = mass
legroom = field_travel
legwarmer = field_dress
leisure = mass
lemming = field_nature heads
lemon = field_food mass qualifies
lemonade = field_food mass qualifies
lemur = field_nature
lender = field_business human
lending = field_business heads mass qualifies selective
length = selects_of
lens
lentil = field_food qualifies
leopard = field_nature
leotard = field_dress
leprechaun = human
leprosy = field_body mass qualifies
lesbian = human
lesion = field_body
lesson = field_school heads occasion relational selects_about selects_in selects_on
let = rare
letter = heads labels selects_from selects_to
letterhead = field_business
lettuce = field_food mass qualifies
level = field_tech heads labels relational selects_of
lever
leverage = mass
levy = field_business
liability = field_business mass
liaison = field_kinship mass qualifies
liar = human
lib = field_state human
liberal = field_state human
liberalism = field_state mass qualifies
liberation = mass
libertarian = field_state human
libertarianism = field_state mass qualifies
liberty = field_state mass
libido = field_kinship
librarian = field_business field_school human
library = field_school locality qualifies
libretto = field_music field_screen
libyan = human
license = field_travel heads mass qualifies relational
licensing = mass
lich = field_horror
lichen = field_nature
lick = field_music heads
lid = field_food field_horror heads
lidar = field_tech
lido
lie = selects_about
lien = field_business
lieu = rare
lieutenant = field_state human title
life = heads mass qualifies relational :lives
life_insurance = field_business heads mass qualifies relational
lifeboat = field_nature
lifeguard = field_business human
lifehack
lifeline
lifesaver = human
lifespan
lifestyle
lifetime = time
lift = verblike
liftoff
ligament = field_body heads
light = heads mass qualifies
light_bulb = field_nature heads qualifies
lightbulb
lighter
lighthouse = field_nature locality
lighting = mass
lightning = field_nature heads mass qualifies
lightsaber = field_screen
lightweight = field_sport human
like = rare verblike
likelihood = mass
likeness = mass
lilac = field_nature mass qualifies
lily = field_nature
lilypad = field_nature
limb = field_body
limbo = locality
lime = field_food mass qualifies
limelight
limerence = field_kinship heads mass qualifies
limerick
limestone = field_nature mass qualifies
limit = heads relational selects_on verblike
limitation
limo = field_kinship field_travel
limousine
limp = field_body
limpet = field_nature
line = field_screen field_travel heads labels relational selects_of surface
lineage = field_kinship heads mass qualifies
linebacker = field_sport human
lineman = field_business field_sport human
linen = attire field_dress mass material qualifies
liner
linesman = field_sport human
lineup = field_sport relational
lingerie = field_dress mass qualifies
linguine = field_food mass qualifies
linguistics = field_school mass qualifies
lining
link = field_tech selects_to
linseed = mass
lint = mass
lion = field_nature qualifies
lioness = field_nature
lionfish = field_nature
lip = field_body surface
lipgloss = field_dress mass qualifies
lipstick = field_dress mass qualifies
liqueur = field_food mass qualifies
liquid = mass
liquidation = mass
liquidity = field_business heads mass qualifies
liquor = field_food mass qualifies
list = heads relational selects_of surface
listen = rare
listener = human
listing
liter
literacy = field_school mass qualifies
literature = field_school heads mass qualifies
lithium = mass
litigation = field_state heads mass qualifies
litre
litter = field_nature mass
litter_box = container field_nature heads qualifies
little_league = field_sport heads qualifies relational
livelihood = field_business
liver = field_body mass qualifies
livestock = field_nature mass qualifies
livestream = field_screen field_tech
livestreamer = field_tech human
living_room = heads locality qualifies relational
lizard = field_nature
llama = field_nature qualifies
llc
llm = field_tech
lo-fi = field_music mass qualifies
load
loaf = field_food heads selects_of :loaves
loafer = field_dress
loan = field_business heads qualifies relational
loanshark = field_business
lobby = field_tech locality
lobbying = field_state heads mass qualifies
lobbyist = field_business field_state human
lobe
lobotomy = field_body
lobster = field_food field_nature mass qualifies
local = human rare
locality
location
lock = heads
lockdown = heads mass occasion relational
locker = container field_school heads
locker_room = field_school field_sport heads locality qualifies relational
locket = field_kinship
locksmith = field_business human
locomotive = field_travel
locust = field_nature
lodge = field_travel locality
lodger = human
lofi = mass
loft
log
log_cabin = field_travel locality qualifies
logarithm = field_school
logger = field_business human
logging = mass
logic = mass
login = field_tech
logistics = field_business mass qualifies
logo
logout = field_tech
loincloth = field_dress
lollipop = field_food
londoner = human
loneliness = mass
loner = human
long_jump = field_sport qualifies
longbow = field_state
longevity = mass
longhorn = field_nature
longing = field_kinship heads mass qualifies
longitude
longship = field_state heads
loofah
look = selects_at
lookbook = field_dress
lookout
loon = field_nature
loop
loophole = field_state
loot = field_business field_state field_tech mass qualifies
lootbox
lord = human selects_of title
lordship = mass
lore = mass
loser = human
loss = heads mass relational selects_against selects_of selects_to
lot = collective selects_of
lotion = field_dress mass qualifies
lottery = field_business heads qualifies
lotto = field_business
lotus = field_nature
lounge = field_travel heads locality
loungewear = field_dress mass
louse = field_nature :lice
louvre = field_travel
love = field_kinship mass qualifies selects_for selects_of selects_to verblike
love-in = field_kinship
love_affair = field_kinship qualifies
love_letter = field_kinship heads qualifies
love_song = field_kinship field_music heads qualifies relational
love_story = field_kinship field_tech heads qualifies relational
lovebird = field_kinship field_nature
lovebombing = field_kinship heads mass qualifies
lovebug = field_kinship
lovechild = field_kinship
lovefest = field_kinship
lovemaker = field_kinship
lovemaking = field_kinship mass
lover = field_kinship heads human relational
loverboy = field_kinship
lovesickness = field_kinship mass qualifies
lovey = field_kinship
low = rare
lowland = field_nature
loyalist = field_state human
loyalty = mass selects_to
lozenge = field_body
lp = field_music
lsd = abbr mass
ltd = rare
luck = mass
lucre = field_business mass qualifies
luddite = field_tech human
luge = field_sport
luggage = container field_travel heads mass qualifies
lullaby = field_kinship field_music
lumber = mass
lumberjack = field_business human
luminary = human
lump = selects_of
lunatic = field_horror human
lunch = field_food heads mass material occasion qualifies selects_with
lunch_box = container field_food heads qualifies
lunch_break = field_business field_food heads qualifies relational
lunchbox = field_food field_school
luncheon
lunchroom = field_food field_school qualifies
lunchtime = field_food
lung = container field_body heads qualifies
lung_cancer = field_body mass qualifies
lunge
lupus = field_body mass qualifies
lure
lust = field_kinship mass qualifies selects_for
lute = field_music
luxury = field_business mass material qualifies
lycanthropy = field_horror mass qualifies
lyceum = field_school
lychee = field_food
lycra = field_dress mass qualifies
lymph = field_body
lymphoma = field_body mass qualifies
lynx = field_nature
lyre = field_music
lyric = field_music heads
lyricist = field_music human
ma = field_kinship human
ma'am = any_onset human sg uninflected
maam = any_onset human sg uninflected
mac
mac_and_cheese = field_food mass qualifies
macadamia = field_food
macaque = field_nature
macaron = field_food
macaroni = field_food mass qualifies
macaroon = field_food
macaw = field_nature
macchiato = field_food
machete = field_horror
machine = field_tech heads
machine_learning = field_school field_tech heads mass qualifies
machinery = mass
machinist = field_business human
mackerel = field_nature invariable
macro
macron = field_state
madam = address human title
madhouse = field_horror
madman = field_horror
madness = field_horror mass relational
madre = field_kinship human
madrigal = field_music
maestro = field_music human
mafia = field_state qualifies
magazine = container heads relational
mage
magenta = mass
maggot = field_horror field_nature
magic = mass qualifies
magician = human
magistrate = field_state human
magma = field_nature mass qualifies
magnate = field_business human
magnesium = mass
magnet = field_school
magnitude = mass
magnolia = field_nature
magpie = field_nature
mahogany = field_nature mass material qualifies
maid = field_business human
maiden = human
mail = mass means qualifies
mailbox
mainboard = field_tech
mainframe = field_tech
mainland = locality mass
mains = pl rare
mainstream
maintenance = mass
maize = mass
majesty = mass
major = field_state heads human selective selects_in title
major_league = field_sport heads qualifies relational
majority = collective
make = verblike rare
makeover = field_dress heads relational
maker = heads human relational
makeup = field_dress field_screen mass qualifies
malady = field_body
malaria = field_body mass qualifies
malarkey = mass
male
malfunction = field_tech
malice = mass
mall = field_dress locality
mallard = field_nature
mallet
malnutrition = field_body heads mass qualifies
malpractice = mass
malt = mass
malware = field_tech mass qualifies
mama = field_kinship human kin title
mamaw = field_kinship human
mamba = field_nature
mamma = field_kinship human
mammal = field_nature
mammogram = field_body
mammoth = field_nature
mammy = field_kinship
man = address heads human kin selects_of :men
management = field_business heads mass qualifies relational
manager = field_business field_sport heads human relational selects_of
manatee = field_nature
mandarin = field_food mass qualifies
mandate = field_state
mandible
mandolin = field_music
mandrill = field_nature
mane = field_nature
manga = mass
mango = field_food mass qualifies :mangoes/mangos
mangrove = field_nature
manhole
manhunt = field_horror
mania = mass relational
maniac = field_horror human
manicure = field_dress
manicurist = field_business human
manifestation
manifesto = field_state
manipulation = mass
mankind = human kin mass
mannequin = field_dress
manner
manor
manpower = field_business mass qualifies
manservant = human
mansion = locality
manslaughter = field_state mass qualifies
mansplaining = mass
manta = field_nature
mantelpiece
mantis = field_nature
mantle
mantra
manual = heads relational
manufacture = field_business heads mass qualifies
manufacturer = field_business heads human
manufacturing = field_business heads mass qualifies
manure = field_nature heads mass qualifies
manuscript = field_state
map = field_travel heads relational selects_of surface
maple = field_nature mass qualifies
maple_syrup = field_food heads mass qualifies
mapping
mar = rare
maraca = field_music
marathon = field_sport heads relational
marathoner = field_sport human
marauder = field_state
marble = mass material qualifies
march = field_state mass qualifies selects_against selects_to time
marching_band = field_music heads qualifies
mare = field_nature
margarine = field_food mass qualifies
margarita = field_food
margin
mariachi = field_music human
marigold = field_nature
marijuana = mass
marimba = field_music
marina = field_nature
marinade = field_food
marinara = field_food mass qualifies
marine = field_nature field_state
mariner = human
mark
markdown = field_business
marker
market = field_business heads locality qualifies relational selects_for
marketer = field_business human
marketing = field_business heads mass qualifies
marketplace
markup = field_business
marlin = field_nature field_sport
marmalade = field_food mass qualifies
marmoset = field_nature
marmot = field_nature
maroon = mass
marquee = field_kinship
marriage = field_kinship heads mass occasion qualifies selects_to
marrow = mass
marsh = field_nature locality
marshal
marshland = field_nature
marshmallow = field_food
marsupial = field_nature
mart
marten = field_nature
martial_arts = field_sport heads mass qualifies
martian = human
martin
martini = field_food
martyr
marvel = field_screen
marxist = human
marzipan = field_food mass qualifies
masala = field_food heads mass qualifies
mascara = field_dress mass qualifies
mascot = field_sport heads
masculinity = mass
mash = field_food
mashup = field_music
mask = heads
mason = field_business human
mass = field_school mass qualifies
massacre = field_horror relational
massage = field_dress heads
masseuse = field_business human
mast = field_nature
mastaba = field_state
mastectomy = field_body
master = heads human selects_in selects_of title
masterpiece
mastery = mass
mastiff = field_nature
mastodon
masturbation = mass
mat = surface
match = field_sport heads occasion relational selects_against
matcha = field_food mass qualifies
matchmaker = field_kinship
matchstick
matchup = field_sport
mate = address human
materfamilias = field_kinship human
material = mass
maternity = field_kinship heads mass qualifies
maternity_leave = field_business field_kinship mass qualifies
mathematician = field_school human
mathematics = field_school mass qualifies
mathlete = field_school human
matinee = field_screen
matinée = field_screen
mating = mass
matriarch = field_kinship human
matriarchy = field_kinship
matriculation = field_school heads mass qualifies
matrimony = field_kinship mass qualifies
matrix = field_school :matrices
matter = mass
mattress
maturity = mass
mausoleum = field_horror locality
maverick = field_sport human
mawmaw = field_kinship human
maxi = field_dress
maximum
may = like_modal mass time
mayan = human
mayday = field_travel
mayflower = field_state
mayfly = field_nature
mayhem = mass
mayo = field_food mass qualifies
mayonnaise = field_food mass qualifies
mayor = field_state human selects_of title
mayoralty = field_state
maypole
maze
mba = field_school
mc = human rare
mccarthyism = field_state mass qualifies
mcflurry
mcnugget
md = rare
mead
meadow = field_nature locality
meadowlark = field_nature
meal = field_food heads occasion
mean = rare
meaning = mass
means = invariable
meantime
measles = field_body mass qualifies
measure
measurement
meat = field_food mass qualifies
meatball = field_food
meathead = human
meatloaf = field_food mass qualifies
mechanic = field_business field_travel human
mechanics = mass
mechanism
med_school = field_school heads locality mass occasion qualifies relational
medal = field_sport field_state heads
medalist = field_sport human
medallist = field_sport human
media = mass pl qualifies
median = field_school
mediation = mass
mediator = human
medic = field_body human
medical_school = field_school heads locality mass occasion qualifies relational
medication = field_body heads mass qualifies
medicine = field_body mass qualifies selects_for
meditation = field_body heads mass qualifies
medium = :media/mediums
medley = field_music
meds = field_body pl
meemaw = field_kinship human kin
meerkat = field_nature
meet = rare
meet-cute = field_kinship
meeting = field_business heads occasion relational selects_with
meetup
megabit = field_tech
megabyte = field_tech
megaphone
megapixel = field_tech
melancholy = mass
melanoma = field_body
melatonin = field_body mass qualifies
melodrama = field_screen
melody = field_music heads
melon = field_food mass qualifies
melt = field_food heads
meltdown = relational
memaw = field_kinship human
member = heads human relational selects_of
membership = heads mass relational
membrane
meme = field_tech relational selects_about
memecoin
memo = field_business
memoir
memorabilia = mass
memorandum = field_business :memoranda/memorandums
memorial
memorization = field_school heads mass qualifies
memory = field_tech mass qualifies relational
menace = selects_to
ménage = field_kinship heads
menagerie = field_nature
meningitis = field_body mass qualifies
menopause = field_body
menswear = field_dress mass qualifies
mental_health = field_body mass qualifies
mentality
mention = verblike
mentor = field_business human
mentorship = field_business heads mass qualifies
menu = field_food heads relational surface
meow = field_nature
mercantilism = field_state mass qualifies
mercenary = human
merch = mass
merchandise = mass
merchant = field_business human
mercury = mass
mercy = mass
merge
merger = field_business heads relational
meringue = field_food
merit = mass
meritocracy = field_state
merlot = field_food mass qualifies
mermaid = field_nature human
merry-go-round
mesa = field_nature
mesh = material
mesquite = field_nature
mess
message = field_tech heads selects_from selects_to
messenger = human
messiah = human
metabolism = field_body mass qualifies
metadata = field_tech mass qualifies
metal = field_music mass material qualifies
metalhead = field_music human
metamorphosis = mass
metaphor
metaverse = field_tech
meteor
meteorite
meteorologist = field_nature human
meteorology = field_nature mass qualifies
meter = unit
meth = mass
methane = mass
method = relational
methodology
metre = unit
metro = field_travel
metronome = field_music
metropolis
mexican = human
mezcal = field_food mass qualifies
mic = field_music
micro = rare
microbiology = mass
microchip = field_tech
microcomputer = field_tech
microcontroller = field_tech
microloan = field_business
micromanagement = field_business heads mass qualifies
microphone = field_music
microprocessor = field_tech
microscope = field_school
microwave = container field_food heads
middle = selects_of
middle_ages = field_state pl qualifies
middle_school = field_school heads locality mass occasion qualifies relational
middleman = field_business human
middleware = field_tech mass qualifies
middleweight
midfield = mass
midfielder = field_sport human
midge
midget = human
midi = field_dress
midnight = mass material occasion qualifies time
midsummer
midterm = field_school field_state occasion
midwife = field_body human :midwives
might = like_modal
migraine = field_body
migrant = human
migration = heads mass selects_to
mile = time unit
mileage = field_travel heads mass qualifies
milestone
militant = human
military = field_state
militia
milk = container field_food field_nature mass qualifies
milk_chocolate = field_food mass qualifies
milkman = field_business human :milkmen
milkshake = field_food mass qualifies
milkweed = mass
mill
millennial = human
millennium = field_state :millennia/millenniums
millimeter
milliner = field_dress
millinery = field_dress heads mass qualifies
million = field_school
millionaire = field_business human
millipede = field_nature
mime = field_screen
mimosa = field_food
min
mince = field_food mass qualifies
mind = selects_over
mindfulness = mass
mindset
mine = heads locality
miner = field_business human
mineral
minestrone = field_food mass qualifies
mini = rare
miniature
minibar = field_travel
minibus = field_travel
minidress = field_dress
minimalism = mass
minimum
minimum_wage = field_business heads qualifies
mining = mass
minion = field_screen
miniseries = field_screen
miniskirt = field_dress
minister = field_state heads human
ministry = field_state
mink = field_nature
minnow = field_nature
minor = selects_in
minor_league = field_sport heads qualifies relational
minority
minotaur = field_horror
minstrel = field_state
mint = field_food mass qualifies
minuet = field_music
minute = time
minuteman = field_state
miracle
mirror = container field_dress heads
miscarriage = field_body heads
mischief = mass
misconception = mass
misconduct = mass
misdemeanor = field_state
miser = field_business
misery = mass
misfortune = mass
mishap
misinformation = field_state heads mass qualifies
miso = field_food mass qualifies
misogyny = mass
miss = human title
missile = field_state
mission = heads relational selects_to
missionary = human
missus = field_kinship human
mist = container field_nature mass qualifies
mistake = means relational verblike
mister = human title
mistletoe = field_kinship mass qualifies
mistress = field_kinship human
misunderstanding
misuse = mass
mite = field_nature
mitigation = mass
mitt
mitten = field_dress
mix = field_food
mixer = field_food
mixtape = field_music
mixture
mixup
mma = abbr mass
mmo = abbr
mnemonic = field_school
moan
moat = field_state
mob = field_state
mobile = rare
mobile_phone = field_tech heads qualifies surface
mobility = mass
moccasin = field_dress
mocha = field_food mass qualifies
mockery = mass
mockingbird = field_nature
mocktail = field_food
mod = field_tech
mode = relational
model = field_dress heads human relational
modeling = field_dress heads mass qualifies
modelling = field_dress heads mass qualifies
modem = field_tech
moderate = human rare
moderation = mass
moderator = human
modernity = mass
modesty = mass
modification
modulation = mass
module
mogul = field_business human
mohair = field_dress mass qualifies
mohawk = field_dress
moisture = field_nature mass
moisturizer = field_dress mass qualifies
mojito = field_food
molasses = field_food mass qualifies
mole = field_nature
molecule = field_school
mom-to-be = field_kinship human
moment = time
momentum = mass
monarch = field_state human :monarchs
monarchist = field_state human
monarchy = field_state
monastery = locality
monday = mass material time weekday
money = field_business heads mass qualifies relational selects_for
moneybag = field_business
moneybox = field_business
moneylender = field_business
moneymaker = field_business
mongol = field_state human
mongoose = field_nature
mongrel = field_nature
monitor = field_tech
monitoring = mass
monk = field_state human
monkey = field_nature
monochrome
monocle = field_dress
monogamist = field_kinship
monogamy = field_kinship
monolith = field_state
monopoly = field_business
monorail = field_travel
monsoon = field_nature
monster = field_horror heads human material qualifies
monstrosity = field_horror heads
montage = field_screen
month = relational time
monument = field_state heads
moo = field_nature
moocher = field_business human
mood
moola = field_business mass qualifies
moolah = field_business mass qualifies
moon = field_nature locality qualifies surface
moonbeam = field_nature
moonlight = container field_nature mass means qualifies
moonlighting = field_business heads mass qualifies
moonshine = field_food mass qualifies
moor = field_nature
moorland = field_nature
moose = field_nature invariable
mop
moped = field_travel
moral = rare
morale = heads mass relational
morality = mass
moray = field_nature
morgue = field_horror
mormon = human
morning = field_food mass material qualifies time
moroccan = human
moron = human
morphine = field_body mass qualifies
morphology = mass
mortal = human
mortality = mass
mortar = field_state mass qualifies
mortarboard = field_school
mortgage = field_business heads qualifies
mos = rare
mosaic
mosasaur
moshpit
mosque = locality
mosquito = field_nature :mosquitoes/mosquitos
moss = field_nature mass qualifies
motel = field_travel locality
moth = field_nature
mother = field_kinship human kin selects_of
mother-in-law = field_kinship human :mothers-in-law
motherboard = field_tech
motherfucker = human
motherhood = field_kinship mass qualifies
mothers_day = field_kinship material occasion qualifies sg time uninflected
motif
motion = mass
motivation = mass
motive = field_state selects_for
motocross = field_sport
motor = field_travel qualifies
motorbike = field_travel
motorcoach = field_travel
motorcycle = field_travel means
motorhome = field_travel
motorist = field_travel human
motorsport
motto = :mottoes/mottos
mound
mount = labels
mountain = field_nature locality material qualifies surface
mountain_bike = field_travel qualifies surface
mountain_lion = field_nature qualifies
mountainside = field_nature
mountaintop = field_nature
mouse = field_nature qualifies :mice
mousepad = field_tech
mousse = field_food mass qualifies
moustache = field_dress
mouth = container field_body heads
mouthful
mouthguard = field_sport
mouthwash = mass
move = selects_to
movement = mass
mover = field_business human
movie = container field_screen heads qualifies relational selects_about selects_on
movie_night = field_screen heads qualifies relational
movie_star = field_screen heads qualifies relational
movie_theater = field_screen locality mass qualifies
moviegoer = field_screen
moviemaking = field_screen heads mass qualifies
mozzarella = field_food mass qualifies
mph = rare
mr = abbr only_title sg title uninflected
mri = field_body
mrna = abbr mass
mrs = abbr field_kinship only_title sg title uninflected
ms = abbr only_title sg title uninflected
msg = mass rare
mt = abbr only_title sg title uninflected
muck = mass
mucus = field_body mass qualifies
mud = container field_nature mass qualifies
mudguard
mudslide = field_nature
mudslinging = field_state heads mass qualifies
muesli = field_food mass qualifies
muffin = field_food heads
mug = container field_food field_state heads selects_of
muggle
mugshot = field_state
mulberry = field_nature
mulch = field_nature mass qualifies
mule = field_nature
mullet = field_dress
mulligan = field_sport
multi = rare
multimedia = mass
multimillionaire = field_business human
multiplex = field_screen
multiplication = field_school heads mass qualifies
multitude
multiverse
multivitamin = field_body
mum-to-be = field_kinship human
mumble
mummification = field_state heads mass qualifies
mummy = field_horror field_kinship field_state human kin
mumps = field_body mass qualifies
munchies = field_food pl
munchkin = field_kinship human
municipality = field_state heads
muppet = field_screen
mural
murder = field_horror field_state mass qualifies selects_of verblike
murderer = field_horror field_state human
murmur
muscle = field_body mass qualifies
muse
museum = field_state heads locality qualifies relational
mushroom = field_food field_nature mass qualifies
music = field_music heads mass qualifies relational
music_video = container field_music heads qualifies relational surface
musical = field_music field_screen
musician = field_music human
musk = field_tech mass qualifies
musket = field_state
musketeer = field_state
muskrat = field_nature
muslim = human
muslin = field_dress mass qualifies
mussel = field_food field_nature
must = like_modal
mustang = field_nature field_travel
mustard = field_food mass qualifies
mutant = field_horror human
mutation = field_school heads
mutilation = field_horror heads
mutt = field_nature
mutton = field_food mass qualifies
mutual_fund = field_business heads qualifies relational
muumuu = field_dress
muzak = field_music mass qualifies
muzzle = field_nature
mvp = field_sport
mynah = field_nature
myrrh
mystery = field_state heads mass material qualifies
mystic = human
mystique
myth = field_state relational selects_about
mythology = mass
naan = field_food mass qualifies
nacho = field_food
nachos = pl
nail = field_body field_dress
nail_polish = field_dress heads qualifies
name = heads relational selects_of
nameplate = field_business
namesake = field_kinship
nana = field_kinship human kin title
nanny = field_business field_kinship human
nanobot = field_tech
nanotechnology = field_tech mass qualifies
nap = occasion
napkin
narcissus
narcolepsy
narcotic
narration = field_screen mass
narrative
narrator = field_screen human
narwhal = field_nature
nation = field_state locality
national = rare
national_park = field_nature field_travel heads locality qualifies
national_security = field_state field_travel heads mass qualifies relational
nationalism = field_state mass qualifies
nationalist = field_state human
nationality
native = human
nativity = mass
nature = field_nature heads mass means qualifies
nausea = field_body mass qualifies
nautilus = field_nature
navel = field_body
navigation = mass
navigator = human
navvy = field_business
navy = field_nature field_state mass qualifies
nazi = field_state human
nazism = field_state mass qualifies
nebula = :nebulae/nebulas
nebulizer = field_body
necessity
neck = container field_body heads qualifies surface
necklace = field_dress heads
neckline = field_dress
necktie = field_dress
necromancer = field_horror
necromancy = field_horror mass qualifies
necronomicon = field_horror
necrophilia = field_horror mass qualifies
necropolis = field_state
nectar = field_nature mass qualifies
nectarine = field_food
need = selects_for verblike
needle
negative = rare
negativity = mass
neglect = mass verblike
negligee = field_dress
negligence = field_state heads mass qualifies
negotiation = mass
negroni = field_food
neigh = field_nature
neighbor = human
neighborhood = locality qualifies
neighbour = human
neighbourhood = qualifies
nemesis
neocon = field_state human
neoconservative = field_state human
neoliberalism = field_state mass qualifies
neon = mass material qualifies
nephew = field_kinship human title
nepo_baby = field_kinship human
nepotism = field_business field_kinship mass qualifies
nerd = field_school human relational
nerf = rare
nerve = field_body qualifies
nest = container field_nature heads
nest-egg = field_business
nesting = mass
net = field_sport locality
netball = field_sport mass qualifies
netbook = field_tech
netherworld = field_horror
netizen = field_tech human
nettle = field_nature
network = field_tech heads qualifies relational
networking = field_business field_tech heads mass qualifies
neurologist = field_body human
neurology = field_body mass qualifies
neuron = field_body
neuroscience = mass
neurosurgeon = field_body human
neutral = rare
neutrality = mass
neutron = field_school
neverland = locality
new_year = qualifies relational
new_years = material occasion qualifies sg time uninflected
new_years_eve = material occasion qualifies sg time uninflected
newb = human
newbie = human
newborn = field_kinship
newcomer = human
newlywed = field_kinship human
news = heads mass qualifies relational selects_about selects_from
newscast = field_screen
newscaster = field_screen human
newsflash
newsletter
newspaper = container field_food heads qualifies
newsreel = field_screen
newsroom = field_business
newsstand
newt = field_nature
nft = abbr field_tech
ngo
nibble = rare
niche
nick
nickel = field_business mass qualifies
nickname
nicotine = mass
niece = field_kinship human title
nigella = field_food
nigerian = human
night = heads mass material means occasion qualifies relational selects_of time
night_school = field_school heads locality mass occasion qualifies relational
night_shift = field_business heads occasion qualifies relational
nightcap = field_food
nightclub = locality
nightcrawler = field_horror
nightfall = field_nature
nightgown = field_dress
nightie = field_dress
nightingale = field_nature field_state
nightlife = mass
nightlight
nightmare = container field_horror heads relational selects_about
nightshirt = field_dress
nighttime = time
nineties = material pl plural_qualifies qualifies
ninja = field_state human qualifies
nip = rare
nipple = field_body
nirvana = field_music mass qualifies
nitrogen = field_school mass qualifies
nitwit = human
nobility = field_state heads mass qualifies
noble = human
nobleman = field_state human
noblewoman = field_state
nocturne = field_music
nod
node
noir = field_screen
noise = heads mass
nomad = field_travel human
nomination = field_state heads
nominee = field_state human selects_for
non = rare
nonfiction = mass
nonna = field_kinship human
nonno = field_kinship human
nonsense = mass
noob = field_tech human
noodle = field_food heads qualifies
nook
noon = mass occasion time
noose = field_horror
norm
normal = mass rare
norman = human rare
normie = human
norovirus = field_body mass qualifies
norseman = field_state
north = locality mass
northeast = mass
northwest = mass
norwegian = human mass
nose = container field_body heads qualifies surface
nosebleed = field_body
nosedive
nostalgia = mass relational
nostril = field_body
notary = field_business field_state human
notation = mass
notch
note = heads relational selects_from selects_on selects_to
notebook = field_school heads
notepad = field_school
nothingburger
notice = mass relational
noticeboard = field_school
notification = field_tech heads
notion
nougat = field_food mass qualifies
noun = field_school
novel = container selects_about
novelist = human
novella
novelty = mass
november = mass time
novice = human
novocaine = field_body mass qualifies
nozzle
npc = abbr field_tech
nucleus = field_school :nuclei
nude = rare
nudge
nudist = human
nudity = mass
nugget = field_food field_sport heads
nuisance
number = collective field_school heads labels relational selects_of
numbskull = human
numeracy = field_school
numerator = field_school
numerology = mass
nun = human
nurse = field_body field_business heads human title
nursery = field_kinship field_school heads locality
nursing = field_body heads mass qualifies
nursing_home = field_body locality mass qualifies
nut = field_food qualifies
nutcase = human
nutcracker
nuthatch = field_nature
nutjob = human
nutmeg = field_sport mass qualifies
nutrient
nutrition = field_body heads mass qualifies
nutritionist = field_body human
nutshell
nylon = field_dress mass material qualifies
nymph
oaf = human
oak = field_nature mass material qualifies
oak_tree = field_nature heads locality qualifies surface
oar
oasis = field_music field_nature :oases
oat
oat_milk = container field_food field_nature mass qualifies
oath = field_state
oatmeal = field_food mass qualifies
oatmilk = mass
oats = field_food field_nature pl
obedience = mass
obelisk = field_state
obesity = field_body heads mass qualifies
obgyn = field_body human
obituary
object
objection = field_state heads selects_to
objective
obligation
oblivion = mass
oboe = field_music
oboist = field_music human
obscurity = mass
observation
observatory
observer = human
obsession = relational selective selects_with
obsidian = mass
obstacle = selects_to
obstetrician = field_body human
obstruction = mass
ocarina = field_music
occasion
occultism = field_horror mass qualifies
occupancy = mass
occupant = human
occupation = field_business heads
occurrence
ocd = abbr field_body mass qualifies
ocean = field_nature locality material qualifies
ocelot = field_nature
ochre
ocr = field_tech
octagon = field_school
octave = field_music
october = mass time
octopus = field_nature qualifies :octopuses/octopi
oddity
odds = pl
odor = mass
odour = mass
odyssey = field_travel
offboarding = field_business heads mass qualifies
offender = human
offensive = rare
offer = relational verblike
offering
office = field_business heads locality material qualifies relational
officeholder = field_state human
officer = field_state heads human relational title
official = human
offseason = field_sport
offset = rare
offside = field_sport
offsite = field_business
offspring = field_kinship human invariable | field_kinship human pl
og = human
ogre = field_horror human
oil = field_food field_travel heads mass qualifies
oink = field_nature
ointment = field_body heads mass qualifies
okapi = field_nature
okra = field_food mass qualifies
oleander = field_nature
oligarch = field_state human
oligarchy = field_state
olive = field_food mass qualifies
olive_oil = field_food field_travel heads mass qualifies
olympiad
olympian = field_sport human
olympics = field_sport pl
oma = field_kinship human
omelet = field_food heads
omelette = field_food heads
omen = field_horror selects_of
omission = mass
omnivore = field_nature
onboarding = field_business heads mass qualifies
oncologist = field_body human
oncology = field_body mass qualifies
one = field_school
one-on-one = field_business
onesie = field_dress field_kinship
onion = field_food mass qualifies
onion_ring = field_food field_kinship heads qualifies
onlooker = human
ons = rare
onset
onslaught
onyx = mass
oolong = field_food mass qualifies
ooze = mass
opa = field_kinship human
opal
open_mic = field_music qualifies
open_source = field_tech qualifies
opener = relational
opening = relational
opening_night = field_screen heads qualifies relational
opera = field_music field_screen mass qualifies
operating_system = field_tech heads qualifies relational
operation = field_body labels plural_qualifies relational
operator = field_business heads human
operetta = field_music field_screen
ophthalmologist = field_body human
opinion = selects_about selects_on
opioid = field_body
opium = mass
opossum = field_nature
opponent = field_sport human
opportunity = mass
opposite
opposition = field_state heads mass qualifies selects_to
oppression = mass
ops = pl
optician = field_body human
optics = mass
optimism = mass
optimist = human
optimization = mass
option = relational
optometrist = field_body field_business human
oracle
orange = field_food mass qualifies
orange_juice = field_food heads mass qualifies
orangutan = field_nature
orbit = locality
orca = field_nature
orchard = field_food field_nature locality
orchestra = field_music field_screen heads
orchid = field_nature
ordeal
order = heads mass relational selects_for
ordinance = field_state heads
ordination = mass
ordnance = mass
ore = mass
oregano = field_food mass qualifies
org = field_business
organ = field_body field_kinship qualifies
organisation = mass
organism
organist = field_music human
organization
organizer = human
organza = field_dress mass qualifies
orgasm
orientation = heads mass relational
origami = mass
origin = heads relational
original
originality = mass
oriole = field_nature field_sport
ornament
ornithologist = field_nature human
ornithology = mass
orphan = field_kinship human
orphanage = field_kinship heads locality
orthodontist = field_body human
orthography = field_school mass qualifies
oryx = field_nature
os
osmosis = field_school mass qualifies
osprey = field_nature
ossuary = field_horror
osteopath = field_body
osteoporosis = field_body mass qualifies
ostrich = field_nature
otter = field_nature
ottoman = field_state human
ouija_board = field_horror field_travel heads qualifies surface
ounce
ouster = field_state
outage = field_tech heads relational
outback = field_nature locality
outbreak = field_body heads relational
outcome
outcrop = field_nature
outcry
outerwear = field_dress
outfield = field_sport locality
outfit = field_dress heads
outhouse
outing = field_travel heads
outlaw = human
outlay = field_business
outlet
outlier
outline
outlook = mass selects_on
outpatient = field_body human
outpost
output = mass
outrage = mass
outreach = mass
outro = field_music
outset
outside = rare
outsider = human
outskirts = pl
outsourcing = field_business heads mass qualifies
outtake = field_screen
oval
ovary = field_body
ovation = field_screen heads
oven = container field_food heads
overachiever = field_school human
overalls = field_business field_dress field_nature pl
overcoat = field_dress heads
overdose = field_body relational
overdraft = field_business heads relational
overflow
overgrowth = field_nature
overhaul
overkill = mass
overlap
overload = relational
overlord = field_state
overpayment = field_business heads
override
overseer = field_business human
oversight = mass
overthrow = field_state verblike
overtime = field_business field_sport mass occasion qualifies
overture = field_music field_screen heads
overview
owl = field_nature qualifies
owlet = field_nature
owner = heads human relational selects_of
ownership = mass
ox = field_nature :oxen
oxidation = mass
oxide
oxygen = field_school mass qualifies
oyster = field_food field_nature qualifies
ozone = field_nature mass qualifies
pa = field_kinship human
pac = field_state
pace
pacemaker = field_body
pachyderm = field_nature
pack = heads selects_of
package = heads relational
packaging = mass
packet = selects_of
packing = field_travel mass
pact
pad = heads
pad_thai = field_food mass qualifies
paddle = field_sport
paddock = field_nature
padlock
padre = field_kinship field_sport human
paella = field_food mass qualifies
pagan
paganism = field_state mass qualifies
page = heads labels surface
pageant = field_dress
pageboy = field_kinship
pail
pain = field_body heads mass qualifies relational selects_in
painkiller = field_body
paint = mass
paintbrush
painter = human
painting = selects_of
pair = selects_of
pairing
paisley = field_dress mass qualifies
pakistani = human
pal = address human
palace = field_state locality
palate
paleontologist = human
paleontology = mass
palestinian = human
palette = field_dress
palm = field_body field_nature
palm_tree = field_nature heads locality qualifies surface
palmistry
palpitation = field_body heads
pamphlet
pan = container field_food heads
pancake = field_food heads surface
pancreas = field_body
panda = field_nature qualifies
pandemic = field_body occasion
pane
panel
pangolin = field_nature
panic = field_horror mass qualifies relational
panic_attack = field_body field_state heads qualifies relational
panini = field_food
pannier
panorama
pansy = field_nature
panther = field_nature
panties = field_dress pl
pantry = field_food
pants = field_dress heads pl surface
papa = field_kinship human kin title
paparazzi = field_screen pl
papaw = field_kinship
papaya = field_food mass qualifies
paper = field_school heads mass material qualifies selects_on surface
paper_clip = heads qualifies
paperback
paperboy = field_business human
paperclip
paperwork = field_business mass qualifies
papier-mache = field_school
pappy = field_kinship human
paprika = field_food mass qualifies
papyrus = field_state
par
parable
parabola = field_school
parachute = field_travel
parade = heads occasion
paradigm
paradise = locality mass relational
paradox
paragraph = field_school
parakeet = field_nature
paralegal = field_business human
parallel = field_school
paralysis = field_body mass qualifies
paramedic = field_body field_business human
parameter
paramour = field_kinship
paranoia = field_horror mass qualifies
parasite
parasol
parcel
parchment = field_state heads mass qualifies
pardon = field_state
parent = field_kinship human
parentage = field_kinship heads
parenthood = field_kinship mass qualifies
parenting = field_kinship heads mass qualifies
parfait = field_food
parish
parisian = human
parity = mass
park = field_travel heads locality material qualifies
parka = field_dress
parking = field_travel heads mass qualifies selective
parking_lot = field_travel heads qualifies
parkour = field_sport mass
parkway
parliament = field_state heads locality mass qualifies
parliamentarian = field_state human
parlor
parlour
parm = mass
parmesan = field_food mass qualifies
parody
parole = field_state mass qualifies
parrot = field_nature qualifies
parsley = field_food mass qualifies
parsnip = field_food
part = heads labels selects_of
participant = human
participation = mass selects_in
particle = field_school
partisanship = field_state heads mass qualifies
partition
partner = field_kinship heads human relational
partnership
partridge = field_nature
party = heads material occasion qualifies relational
pashmina = field_dress
pass = field_sport field_travel heads relational selects_to
passage = field_travel mass selects_to
passcode = field_tech
passenger = field_travel human qualifies
passer-by = human :passers-by
passion = field_kinship heads mass qualifies selects_for
passover = mass
passport = field_travel qualifies selects_to
password = field_tech heads qualifies
past
pasta = field_food heads mass qualifies surface
paste = mass
pastor = human title
pastrami = field_food mass qualifies
pastry = field_food heads mass qualifies
pasture = field_nature heads locality
pat = rare
patch
patent = field_school
paterfamilias = field_kinship human
paternity = field_kinship heads mass qualifies
path = selects_through selects_to
pathogen = field_body
pathologist = field_body human
pathology = mass
pathway
patience = mass
patient = field_body human qualifies
patio = field_nature surface
patisserie = field_food
patriarch = field_kinship human
patriarchy = field_kinship
patrician = field_state
patriot = field_state human
patriotism = field_state mass qualifies
patrol = field_state heads
patron = human
patronage = mass
pattern = field_dress relational
patty
pause = field_tech
pavement
pavilion
pavlova = field_food
paw = field_nature heads
pawn = field_business
pawnbroker = field_business human
pawnshop = field_business
pawpaw = field_kinship human kin
pawprint = field_nature
pay = field_business mass qualifies
pay-per-view = field_screen mass qualifies
pay_cut = field_business heads qualifies relational
pay_raise = field_business qualifies
payback = mass
payday = field_business occasion
payee = field_business human
payer = field_business human
payload
payment = field_business heads mass qualifies relational
payoff = field_business
payout = field_business
payroll = field_business
paywall = field_business field_tech
pb = rare
pbj
pc = field_tech
pda = field_kinship mass qualifies
pdf = field_tech
pe = field_school mass qualifies
pea = field_food
peace = mass qualifies
peacetime = time
peach = field_food field_tech mass qualifies
peacoat = field_dress
peacock = field_nature
peafowl = field_nature
peak = field_nature
peanut = field_food mass qualifies
peanut_butter = field_food heads mass qualifies
pear = field_food qualifies
pearl = field_nature material
peasant = field_nature field_state human
peat = field_nature mass qualifies
pebble = field_nature
pec
pecan = field_food qualifies
peck = field_nature
pedagogue = field_school human
pedagogy = field_school
pedal
pedestrian = human
pedicure = field_dress heads
pedigree = field_kinship
pedometer
pee = mass
peek
peekaboo
peel = field_food
peep = rare
peer = human
peg
pekingese = field_nature
pelican = field_nature
peloton = field_sport
pelvis = field_body
pen = field_school
penalty = field_sport selects_for
penalty_kick = field_sport qualifies
pence = field_business pl
pencil = field_school
pendant = field_dress
pendulum
penetration = mass
penguin = field_nature qualifies
penicillin = field_body mass qualifies
peninsula = field_nature locality
penis
penmanship = field_school heads mass qualifies
pennant = field_sport
penne = field_food mass qualifies
penny = field_business :pennies/pence
penny-pincher = field_business human
pension = field_business heads qualifies
pension_fund = field_business heads qualifies relational
pensioner = human
pentagon = field_school field_state
pentagram = field_horror
pentathlon = field_sport
penthouse = locality
peony = field_nature
people = heads human pl relational
pepper = field_food mass qualifies
peppermint = field_food mass qualifies
pepperoni = field_food mass qualifies
percent = field_school unit
percentage = field_school heads
percentile = field_school
perception = mass
perch = rare
percolator = field_food
percussion = field_music heads mass qualifies
percussionist = field_music human
perestroika = field_state mass qualifies
perfection = mass
performance = field_screen heads mass qualifies relational
performer = human
perfume = field_dress mass qualifies
pergola = field_nature
perimeter = field_school
period = relational
periodical = field_school
periwinkle
perjury = field_state mass qualifies
perk = field_business
perm = field_dress
permafrost = field_nature
permission = mass
permit = heads relational
perp = human
perpetrator = human
persecution = mass
perseverance = mass
persian = human
persimmon = field_food
persistence = mass
person = human :people/persons
persona
personality = mass
personnel = field_business pl
perspective = selects_on
persuasion = mass
peruvian = human
peseta = field_business
peso = field_business
pessimism = mass
pessimist = human
pest
pesticide = field_nature
pesto = field_food mass qualifies
pet = field_nature material qualifies
pet_store = field_nature heads locality qualifies relational
petabyte = field_tech
petal = field_nature heads
petition = field_state heads
petrol_station = field_travel heads locality qualifies
petroleum = mass
petsitter = human
petticoat = field_dress
petunia = field_nature
pew
phablet = field_tech
phalanx = field_state
phantasm = field_horror
phantom = field_horror field_screen
pharaoh = field_state human title
pharmacist = field_body field_business human
pharmacy = field_body locality
phase = labels relational
phd = field_school selects_in
pheasant = field_nature
phenomenon = :phenomena
philanthropist = field_business human
philanthropy = field_business mass qualifies
philosopher = human
philosophy = field_school mass qualifies
phishing = field_tech heads mass qualifies
phlegm = field_body mass qualifies
pho = field_food mass qualifies
phobia = field_horror
phoenician = human
phoenix
phone = field_tech heads means qualifies surface
phone_call = field_tech heads qualifies
phonics = field_school
phonograph = field_music
photo = container heads qualifies relational selects_of
photobomb
photograph
photographer = field_kinship human
photography = mass
photojournalist = human
photon = field_school
php = field_tech
phrase
phrasebook = field_travel
physical = rare
physical_therapy = field_body heads mass occasion qualifies relational
physician = field_body human
physicist = field_school human
physics = field_school mass qualifies
physio = field_body
physiology = mass
physiotherapy = field_body
physique
pianist = field_music heads human
piano = field_music heads surface
pic
piccolo = field_music
pick
pick-me-up
pickaxe
picket = field_business
pickle = field_food qualifies
pickpocket = field_state
pickup = field_travel
pickup_truck = container field_travel heads qualifies
picnic = field_food occasion qualifies
picture = container heads selects_of
pie = field_food heads mass qualifies
piece = relational selects_of
piecework = field_business
pier = field_travel locality surface
piercing = field_dress heads
pierogi = field_food
pig = field_nature qualifies
pigeon = field_nature
piggy = field_nature
piggy-bank = field_business
piggy_bank = field_business heads locality qualifies
piglet = field_nature
pigsty = field_nature
pike = field_nature invariable
pilates = field_sport mass qualifies
pile = selects_of
pilgrim = field_state human
pilgrimage = field_travel heads selects_to
pill = field_body heads selects_for
pillar
pillow = surface
pillowcase
pilot = field_travel heads human
pimp
pimple = field_body field_dress
pin
pinafore = field_dress
piñata
pinch = field_food selects_of
pine = field_nature mass material qualifies
pine_tree = field_nature heads locality qualifies surface
pineapple = field_food mass qualifies
pinecone = field_nature
pinewood = field_nature field_screen
ping
ping-pong = field_sport
pinhead = field_horror
pink = attire mass
pinkeye = field_body mass qualifies
pinky
pinnacle
pinscher = field_nature
pinstripe = field_dress
pint = field_food selects_of
pioneer = field_state human
pipe = heads
pipeline
piper
piracy = mass
piranha = field_nature
pirate = field_state human qualifies
piss = mass
pistachio = field_food qualifies
piste
pistol = field_state
piston = field_sport
pit = container heads
pita = field_food
pitbull = field_music field_nature
pitch = field_sport heads locality surface
pitcher = field_sport heads human selects_of
pitchfork = field_horror field_nature
pitching = mass selective
piton
pittance = field_business heads
pity = mass
pivot = field_sport
pixel = field_tech
pixie = field_music
pizza = field_food heads mass qualifies surface
pizzeria = field_food
pjs = field_dress pl
place
placebo = field_body
placement
placenta = field_body
plagiarism = field_school mass qualifies
plague = field_state
plaid = field_dress
plain = field_nature
plaintiff = field_state human
plan = heads labels relational selects_for
planchette = field_horror
plane = field_travel heads means selects_to surface
planet = field_nature labels surface
planetarium
plank
plankton = field_nature mass qualifies
planner = field_business field_kinship human
planning = mass
plant = field_nature heads qualifies
plantain = field_food
plantation = field_state locality
planter = field_nature
plaque = mass
plasma = mass
plaster = mass
plastic = mass material qualifies
plastic_surgery = field_body field_dress heads mass occasion qualifies relational
plate = field_food heads selects_of surface
plateau = field_nature
platform = field_travel labels surface
platinum = mass material
platoon = field_state
platypus = field_nature
play = field_screen mass qualifies selects_about
playbill = field_screen
playbook = field_sport
playboy = field_kinship human
playdate = field_kinship
player = field_sport field_tech heads human relational
playground = field_school locality surface
playgroup = field_school
playlist = field_music field_tech
playmaker = field_sport human
playoff = field_sport heads occasion qualifies
playpen = field_kinship
playschool = field_school
playthrough
playtime = field_school time
playwright = field_screen human
plaza = locality
plc = rare
plea = field_state
pleasure = mass
pleat = field_dress
plebeian = field_state
plebiscite = field_state
plectrum = field_music
pledge
plesiosaur
pliers = pl
plight
plot = field_screen heads selects_against
plot_twist = field_screen
plothole
plotline = field_screen
pluck = rare
plug = field_tech heads
plug-in = field_tech
plugin = field_tech
plum = field_food mass qualifies
plumage = field_nature heads
plumber = field_business human
plumbing = field_business heads mass qualifies
plume
plunder = mass rare
plunge
plunger
plural
plurality = field_state heads
plus = rare
plutocracy = field_state
plutocrat = field_business human
plutonium = mass
plywood = mass material
pms = mass
pneumonia = field_body mass qualifies
poacher = field_nature human
pocket = container field_dress heads material qualifies
pocketful
pod = heads
podcast = field_tech selects_about selects_on
podcaster = field_tech human
podcasting = mass
podiatrist = field_body human
podium = field_sport
poem = heads selects_about
poet = human
poetry = mass qualifies
pogrom = field_state
poinsettia
point = heads selects_of unit
pointe
pointer
poison = field_state mass means qualifies
poisoning = heads
poke
poker = mass qualifies
polar_bear = field_nature heads qualifies
polarization = field_state heads mass qualifies
pole = heads
polecat = field_nature
polenta = field_food mass qualifies
police = field_state heads human material pl plural_qualifies qualifies
police_car = container field_travel heads qualifies
police_officer = field_state heads human qualifies relational
police_station = field_travel heads locality qualifies
policeman = field_business field_state human :policemen
policewoman = human :policewomen
policy = field_state heads mass qualifies relational selects_on
policymaker = field_state
policymaking = field_state heads mass qualifies
polio = field_body mass qualifies
polish = field_dress mass qualifies
politburo = field_state
politician = field_state human
politics = field_state mass qualifies
polity = field_state heads
polka = field_music
polka_dot = field_dress qualifies
poll = field_state relational
pollen = field_nature mass qualifies
pollination = field_nature heads mass qualifies
pollinator = field_nature
polling = field_state heads mass qualifies
pollster = field_state
pollution = field_nature heads mass qualifies
polo = field_sport mass qualifies
polo_shirt = field_dress heads qualifies surface
poltergeist = field_horror
polyester = attire field_dress mass material qualifies
polygamy = field_kinship mass qualifies
polygon = field_school
polymer
polynomial = field_school
polyp = field_body
pomegranate = field_food
pomeranian = field_nature
pompadour = field_dress
poncho = field_dress
pond = field_nature heads locality
pony = field_nature qualifies
ponytail = field_dress
poo = mass
pooch = field_nature
poodle = field_nature
pookie = field_kinship human kin
pool = field_sport heads locality qualifies
poop = mass
pop = field_music mass qualifies
pop-pop = field_kinship human
pop-up = field_tech
pop_music = field_music heads mass qualifies relational
pop_quiz = field_school heads qualifies relational
pop_star = field_music heads human qualifies relational
popcorn = field_food field_screen mass qualifies
pope = field_state human title
poplar = field_nature
poppa = field_kinship human
poppy = field_nature
pops = human
popularity = mass
population = relational
populism = field_state mass qualifies
populist = field_state human
popup = field_tech
porcelain = mass material
porch = locality surface
porcupine = field_nature
pork = field_food mass qualifies
pork_chop = field_food qualifies
porn = mass
pornography = mass
porpoise = field_nature
porridge = field_food mass qualifies
port = field_food field_nature heads labels locality
portable = rare
portal = selects_into
portcullis = field_state
porter = field_business human
portfolio = field_business
porthole
portion = selects_of
portrait = selects_of
portrayal
portuguese = mass
pose = rare
position
positive = rare
positivity = mass
posse
possession = field_horror field_sport heads mass qualifies
possibility
possum = field_nature
post = field_tech heads means selects_about
post_office = field_business heads locality qualifies relational
postage = mass
postcard = field_travel selects_from selects_to
postdoc = field_school human
poster = heads
postgrad = field_school
posting
postman = field_business human :postmen
postmaster = field_business human
postseason = field_sport
posture
pot = container field_food field_nature heads mass qualifies selects_of
pot_roast = field_food qualifies
potassium = mass
potato = field_food field_nature mass qualifies :potatoes
potato_chip = field_food heads qualifies
potency = mass
potential = mass
potion
potluck = field_food
potter
pottery = mass
potty = field_kinship
pouch
poultry = field_nature mass qualifies
pounce = rare
pound = field_business selects_of unit
pour = rare
pout
poutine = field_food mass qualifies
pov = abbr
poverty = field_business mass qualifies
powder = field_dress heads mass qualifies
power = heads mass qualifies relational selects_over selects_to
power_cord = field_tech qualifies
power_outage = qualifies
power_plant = field_nature heads qualifies
powerbank
powerhouse
powerlifter = field_sport human
powerlifting = field_sport heads mass qualifies
ppl = human pl uninflected
pr = mass rare
practice = heads mass occasion relational
practicum = field_school
practitioner = human
prairie = field_nature locality
praise = mass verblike
praline = field_food
prank
prawn = field_food
prayer = mass selects_for
pre = rare
pre-k = field_school
pre-med = field_school mass qualifies
preacher = human
precalculus = field_school mass qualifies
precaution
precedence = mass
precedent = mass
precinct = field_state
precipitation = field_nature heads mass qualifies
precision = mass
precursor
predator = field_nature
predecessor = human
predicament = mass
prediction
prefect = field_school
preference
pregnancy = field_body field_kinship mass occasion qualifies
prehistory = field_state heads mass qualifies
prejudice = mass selects_against
prelude = field_music selects_to
premier = field_state title
premiere = field_screen heads occasion relational
premiership = field_state heads
premise
premises = pl
premium
premonition = field_horror heads
prenup = field_kinship
prep = mass relational
preparation = mass
preposition = field_school heads
prequel = field_screen selects_to
prereq
prerequisite = field_school
preschool = field_school locality mass qualifies
preschooler = field_school human
prescription = field_body heads selective selects_for
preseason = field_sport
presence = mass
present = heads selects_for selects_from
presentation = field_business heads relational
presenter = field_screen human
preservation = mass
presidency = field_state
president = field_state heads human selects_of title
president-elect = field_state human
press = verblike
press_conference = field_business field_state heads occasion qualifies relational
presser = field_state
pressure = heads mass relational selects_on
prestige = mass
presumption = mass
preteen = field_kinship human
pretender = human
pretzel = field_food
prevalence = mass
prevention = mass
preview
prey = field_nature mass qualifies
prez = human
price = field_business heads relational selects_of
pricetag = field_business
pricing = field_business heads mass qualifies
prick = human
pride = mass relational selects_in
priest = field_kinship human
priesthood = mass
primate = field_nature
prime = rare
prime_minister = field_state heads human qualifies
prime_time = field_screen heads mass qualifies relational
primer = field_dress field_school
primetime = field_screen mass
primogeniture = field_kinship heads
primrose = field_nature
prince = field_state human selects_of title
princess = field_state human selects_of title
principal = field_school human title
principle
print = heads mass
printer = field_tech heads qualifies
printing = mass selective
printout = field_tech
priority = mass
prism
prison = field_state locality mass qualifies
prisoner = field_state human
privacy = mass
private = human mass title
privateer = field_state
privilege = mass
prize = heads relational selects_for
pro = human
probability = field_school heads
probation = field_business field_state heads mass qualifies
probe
probiotic = field_body
problem = heads relational selects_with
procedure
proceeding
proceeds = pl
process = heads relational
processing = mass selective
procession
processor = field_tech
proclamation
procurement = field_business heads mass qualifies
prodigy = human
produce = mass verblike
producer = field_screen heads human relational
product = heads qualifies relational
production = field_business heads mass relational
productivity = field_business heads mass qualifies
prof = abbr field_school human kin only_title sg title uninflected | field_school human kin title
profession = field_business heads
professional = field_business human
professionalism = field_business mass qualifies
professor = field_school heads human relational title
proficiency = mass
profile = field_tech
profit = field_business mass qualifies relational
profitability = field_business heads mass qualifies
profiteer = field_business human
progeny = field_kinship
prognosis = field_body mass qualifies
program = field_tech heads relational
programmer = field_business field_tech human
programming = field_tech heads mass qualifies selective
progress = mass selects_in
progression
progressive = rare
progressivism = field_state mass qualifies
prohibition = field_state heads mass qualifies
project = field_business heads labels qualifies relational
projectile
projection
projectionist = field_screen human
projector = field_screen field_tech
proliferation = mass
prom = field_school material occasion
prominence = mass
promise = verblike
promo
promoter = human
promotion = field_business heads mass qualifies relational selects_to
promposal = field_kinship
prompt = field_screen
pronghorn = field_nature
pronoun = field_school
pronunciation = mass
proof = field_school mass qualifies
proofreader = field_business human
prop = field_screen
propaganda = field_state mass qualifies
propagation = mass
propane = mass
propeller = field_travel
property = field_business mass qualifies
property_tax = field_business heads mass qualifies relational
prophecy
prophet = human
proponent = human
proportion
proposal = field_kinship relational selects_to
proposition
proprietor = field_business
props = pl
propulsion = mass
prosciutto = field_food mass qualifies
prose = mass
prosecco = field_food mass qualifies
prosecution = field_state heads mass qualifies
prosecutor = field_state human
prospect
prospector
prospectus = field_school
prosperity = field_business heads mass qualifies
prostate = field_body
prosthesis = field_body
prosthetic = field_body
prostitute = human
prostitution = mass
protagonist = field_screen human
protection = heads mass relational selects_against selects_from
protectionism = field_state mass qualifies
protector = human
protectorate = field_state
protein = field_body mass qualifies
protein_shake = field_body heads qualifies
protest = field_state heads mass qualifies relational selects_against
protestant = human
protester = field_state human
protestor = field_state human
protocol = mass
proton = field_school
prototype = field_tech
protractor = field_school
proverb
providence = mass
provider = human
province = locality
provision
provolone = field_food mass qualifies
provost = field_school human
prowess = mass
prowl = rare
proximity = mass
proxy
prune = field_food field_nature
prussian = human
psa = abbr
psalm
psyche
psychiatrist = field_body human
psychiatry = field_body mass qualifies
psychic = human
psycho = field_horror field_screen human
psychologist = field_body human
psychology = field_school mass qualifies
psychopath = field_horror human
psychosis = mass
psychotherapy = field_body mass qualifies
pterodactyl
pterosaur
pto = abbr field_business mass qualifies
ptsd = abbr field_body mass qualifies
pub = field_food locality
puberty = mass
public = collective locality mass
public_health = field_body mass qualifies
publication
publicist = field_business human
publicity = mass
publisher = human
publishing = mass
puck = field_sport
pudding = field_food heads mass qualifies
puddle = field_nature
puff
pufferfish = field_nature
puffin = field_nature
pug = field_nature
puke = field_body mass qualifies
pull = verblike rare
pulley
pullover = field_dress
pullup = field_sport
pulp = field_food mass qualifies
pulpit
pulse = field_body
puma = field_nature
pump = heads
pumpernickel = field_food
pumpkin = field_food mass qualifies
pumpkin_pie = field_food heads mass qualifies
pumpkin_spice = field_food mass qualifies
pun
punch
punchline
punctuality = mass
punctuation = field_school heads mass qualifies
pundit = field_state
punishment = mass
punk = field_music human mass qualifies
punk_rock = field_music mass qualifies surface
punt = field_sport
punter = field_sport human
pup = field_nature heads
pupil = field_body field_school human
pupper = field_nature
puppet = heads
puppy = field_nature heads qualifies
purchase = field_business selects_of verblike
purebred = field_nature
puree = field_food
purgatory = field_horror heads locality mass qualifies
purge
purification = mass
puritan = field_state human
purity = mass
purple = mass
purpose
purr = field_nature
purse = container field_business field_dress heads
pursuit = mass
pus = field_body mass qualifies
push = verblike rare
pussy
pussycat = field_nature
put = rare
putt = field_sport
putty = mass
puzzle = heads
pyramid = field_state locality
python = field_nature
q-tip
quack = field_nature
quad
quadrant
quadruplet = field_kinship
quail = field_nature
quake = field_nature
qualification
qualifier = field_sport
quality = mass qualifies relational
quantity
quantum = field_school field_tech qualifies
quarantine = field_body mass occasion qualifies
quark = field_school
quarrel
quarry
quarter = time
quarter-final = field_sport
quarterback = field_sport human
quarterfinal = field_sport
quartet = field_music
quartz = mass
quay
queen = field_state heads human relational selects_of title
query
quesadilla = field_food
queso = mass
quest = field_tech selects_for
question = heads relational selects_about
questionnaire
quetzal = field_nature
queue = heads
quiche = field_food mass qualifies
quicksand = mass
quiet = mass rare
quill = field_nature
quilt
quince = field_food
quinceanera = field_kinship
quinoa = field_food mass qualifies
quintet = field_music
quintuplet = field_kinship human
quirk
quiver
quiz = field_school heads qualifies relational selects_about selects_on :quizzes
quo = rare
quokka = field_nature
quorum = field_state
quota = field_business
quotation
quote = selects_from
quotient = field_school
r-n-b = field_music mass qualifies
rabbi = human title
rabbit = field_nature qualifies
rabies = field_body mass qualifies
raccoon = field_nature
race = field_sport heads occasion qualifies relational selects_against selects_for selects_through selects_to
race_car = container field_travel heads qualifies
racecar = field_sport
racecourse = field_sport
racehorse = field_sport
racer = field_sport human
racetrack = field_sport
racism = mass
racist = human
rack = heads selects_of
racket = field_sport heads
racquet = field_sport
racquetball = field_sport mass qualifies
radar = field_tech field_travel mass qualifies
radiance = mass
radiation = field_school heads mass qualifies
radiator = field_travel
radical = human
radio = field_music mass qualifies surface
radiologist = field_body human
radiology = field_body mass qualifies
radiotherapy = field_body mass qualifies
radish = field_food
radius = field_school :radii
raft
rafter
rafting = field_sport heads mass qualifies
rag
rage = mass selects_against
ragebait = mass
ragtime = field_music mass qualifies
ragweed = field_nature
raid = field_state selects_on
raider = human
rail = field_travel means
railway = field_travel qualifies
rain = container field_nature mass qualifies
rain_forest = field_nature locality qualifies
rainbow = field_nature qualifies
raincoat = field_dress field_nature heads
raindrop = field_nature
rainfall = field_nature mass qualifies
rainforest = field_nature locality
rainstorm = field_nature
rainwater = field_nature mass
raise = verblike field_business
raisin = field_food
rake = field_nature
rally = field_sport relational selects_against
ram = field_nature
ramadan = mass
ramble = rare
ramen = field_food mass qualifies
ramp
rampart = field_state
ranch = field_nature locality mass qualifies surface
rancher = field_business field_nature human
range = relational
ranger = human
rank
ranking = field_sport heads
ransom = field_business field_state
ransomware = field_tech mass qualifies
rant = selects_about
rap = field_music mass qualifies
rape = mass
rapeseed = mass
rapids = field_nature pl
rapist = human
rapper = field_music human
raptor = field_nature field_sport
rapture = field_kinship heads mass qualifies
rarity = mass
rash = field_body heads
raspberry = field_food mass qualifies
rat = field_nature qualifies
rate = heads relational selects_of
ratification = field_state heads
rating = field_screen relational
ratio = field_school
ration = field_state
rationale
rattle
rattler = field_nature
rattlesnake = field_nature
rave = field_music
raven = field_nature
ravine = field_nature
ravioli = field_food mass qualifies
ray = selects_of
rayon = field_dress mass qualifies
razor = field_dress
rbi
reach = verblike mass
reaction = field_school heads relational selective selects_to
reactionary = human rare
reactor
read = rare
reader = human
readiness = mass
reading = mass selective
readme = field_tech
reaganomics = field_state mass qualifies
real_estate = field_business heads mass qualifies
realism = mass
realist = human
reality = mass
reality_show = field_screen heads occasion qualifies relational
reality_tv = field_screen mass qualifies surface
realization
realm
reaper = field_horror
rear
reason = mass selects_for
reasoning = mass
reassurance = mass
rebate = field_business
rebel = human
rebellion = field_state selects_against
reboot = field_screen field_tech
rebound = field_sport
rebroadcast
rebuild = rare
rebuke
rec = rare
recall = relational
recap
receipt = field_business selects_for
receiver = field_sport human
reception = field_kinship heads
receptionist = field_business human
receptor
recess = field_school mass
recession = field_business heads mass occasion qualifies
recipe = field_food heads relational selective selects_for
recipient = human
recital = field_music heads
recliner
recognition = mass
recollection = mass
recommendation
reconciliation = mass
reconnaissance = mass
reconstruction = mass
record = field_music heads material plural_qualifies relational surface
record_label = field_music qualifies
record_store = field_music heads locality qualifies relational
recorder = field_music
recording
recount = field_state
recovery = field_body heads mass qualifies relational selects_from
recreation = mass
recruit = field_business field_state human
recruiting = field_business heads mass qualifies
recruitment = field_business heads mass qualifies
rectangle = field_school
recurrence = mass
recycling = mass
red = attire mass
red_card = field_sport heads qualifies
red_carpet = field_screen qualifies surface
red_flag
red_velvet = field_dress field_food mass qualifies
red_wine = field_food mass qualifies
redcoat = field_state
redditor = field_tech human
redemption = mass
redesign
redevelopment = mass
redeye = field_travel
redhead = field_dress human
redistribution = mass
redistricting = field_state heads
reduction = selects_in
redundancy = field_business mass qualifies
redwood = field_nature
reed = field_nature
reef = field_nature locality
reel = field_tech
reelection = field_state heads mass qualifies
reenactment = field_state heads mass qualifies
reentry
ref = field_sport human
refectory
referee = field_sport heads human
reference = selects_to
referendum = field_state
referral
refill
refinement = mass
refinery = field_business heads
reflection = mass
reflector
reflex
reflux = field_body mass qualifies
reforestation = field_nature heads mass qualifies
reform = field_state heads mass qualifies relational
reformation = field_state heads mass qualifies
reformer = field_state human
refresh
refrigerator
refuge = mass
refugee = field_state human selects_from
refund = field_business relational selects_on
refusal
refuse = rare
regard = rare
regatta = field_nature field_sport
regency = field_state mass qualifies
regeneration = mass
regent = field_state human
reggae = field_music mass qualifies
reggaeton = field_music mass qualifies
regime = field_state
regimen
regiment = field_state heads
region = locality
regional = rare
register
registrar = field_kinship field_school
registration = mass
registry = field_kinship
regression = mass
regret = mass verblike
regular = human rare
regulation = mass
regulator = human
rehab = field_body locality mass qualifies
rehabilitation = field_body heads mass qualifies
rehearsal = field_kinship field_screen heads occasion relational
reign = field_state
reimbursement = field_business heads
reincarnation = mass
reindeer = field_nature invariable
reinforcement = mass
reject
rejection = heads mass relational
relapse = field_body
relation
relationship = field_kinship heads selects_with
relative = field_kinship human
relativity = field_school heads mass qualifies
relaxation = mass
relay = field_sport
release = heads relational
relegation = field_sport heads mass qualifies
relevance = mass
reliability = mass
reliance = mass selects_on
relic = field_state
relief = mass selects_from
religion = mass
relish = mass
relocation = mass
reluctance = mass
remainder = field_school
remains = pl
remake = field_screen heads selects_of
remark
rematch = field_sport
remedy = field_body selective selects_for
remembrance = mass
reminder
remission = field_body heads mass qualifies
remittance = field_business heads mass qualifies
remix = field_music
remnant
remorse = mass
remote = field_tech
remote_control = field_screen heads qualifies relational
removal = mass
remover = heads
remuneration = field_business heads mass qualifies
renaissance = field_state heads
rendezvous = field_kinship
rendition
renewal = mass
renovation
rent = verblike field_business mass qualifies
rental = heads relational
rental_car = container field_travel heads qualifies
reorg = field_business
rep = human
repair = heads mass relational
repairman = field_business human
repayment = field_business heads mass qualifies
repeal = field_state
repeat
repertoire
repetition = mass
replacement = relational
replay
replica
replication = mass
reply = selects_to
repo = field_tech
report = field_business heads relational selects_about selects_on
report_card = field_school heads qualifies
reportcard = field_school
reporter = field_business heads human
repository = field_tech heads
repossession = field_business heads
repost = field_tech
representation = mass
representative = field_state human
repression = mass
reprimand
reprint
reproduction = mass
reptile = field_nature
republic = field_state
republican = field_state human
reputation
request = relational selects_for
requiem = field_music
requirement = field_school relational
requisition = field_business heads
rerun = field_screen
rescue = heads mass relational verblike
research = field_school heads mass qualifies relational selects_into selects_on
researcher = human
resemblance = mass
resentment = mass
reservation = field_travel heads relational selects_for
reserve = verblike
reservoir
reset
reshoot = field_screen
reshuffle = field_business
residence
residency
resident = human
residue = mass
resignation = field_business heads
resilience = mass
resin = mass
resistance = mass selective selects_to
resistor = field_tech
resit = field_school
resolution
resolve = mass rare
resonance = mass
resort = field_travel heads locality
resource = plural_qualifies
respawn = field_tech
respect = mass selects_for verblike
respondent = human
response = selective selects_to
responsibility = mass
rest = collective mass
restart
restaurant = field_food heads locality qualifies
restoration = mass
restraint = mass
restriction = selects_on
result = heads relational
resume = field_business
résumé = field_business
resurgence = mass
resurrection
retail = field_business mass qualifies
retailer = human
retainer = field_business
retake = rare
retaliation = mass
retention = mass
rethink = rare
retina = field_body
retiree = field_business human
retirement = field_business heads mass occasion qualifies selects_from
retreat = field_state
retribution = mass
retriever = field_nature
retrospective
retry = rare
return = field_sport selects_of selects_on selects_to
retweet = field_tech
reunion = field_kinship heads occasion relational
rev = rare
reveal = verblike
revelation
revelry
revenant = field_horror
revenge = mass selects_on
revenue = field_business mass qualifies relational
reverb = field_music mass qualifies
reverend = human title
reversal
reverse = rare
review = heads relational selects_of
reviewer = human
revision = field_school heads
revival = relational
revolt = field_state selects_against
revolution = field_state heads mass occasion qualifies relational
revolutionary = field_state
reward = field_business selects_for
rewrite
rhapsody = field_music
rhea = field_nature
rhetoric = mass
rheumatism = field_body mass qualifies
rhinestone = field_dress
rhino = field_nature
rhinoceros = field_nature
rhododendron = field_nature
rhubarb = field_food mass qualifies
rhyme = field_music
rhythm = field_music mass qualifies
rib = field_body
ribbon = field_dress
ribcage
ribeye = field_food
rice = field_food field_kinship heads mass qualifies surface
riches = field_business pl
rickshaw = field_travel
ricotta = field_food mass qualifies
riddle
ride = field_travel heads selects_through selects_to
rider = human
rideshare
ridge = field_nature
ridgeline = field_nature
ridicule = mass
riesling = field_food mass qualifies
riff = field_music
rifle = field_state
rift
rig
rigatoni = field_food mass qualifies
right = field_state relational selects_to
righteousness = mass
rigour = mass
rim = field_sport
rind = field_food
ring = field_kinship heads
ringmaster
ringtone = field_tech
ringworm = field_body mass qualifies
rink = field_sport
rinse
riot = field_state heads relational
rip = rare
ripple
riptide = field_nature
rise = selects_in selects_of
risk = mass relational
risotto = field_food mass qualifies
rite
ritual = field_horror
rival = human
rivalry = relational
river = field_nature labels locality material qualifies surface
riverbank = field_nature
riverbed = field_nature
riverboat = field_travel
riverside = field_nature
riviera = field_travel
rivulet = field_nature
rizz = field_kinship mass qualifies
rna = mass
rnb = field_music mass qualifies
roach = field_nature
road = field_travel heads means qualifies selects_through selects_to surface
road_sign = heads qualifies
road_trip = field_travel heads occasion qualifies relational
roadbed
roadie = field_music
roadmap = field_travel
roadrunner = field_nature
roadside
roadtrip = field_travel selects_to
roadway
roar = field_nature
roast = field_food
roast_beef = field_food mass qualifies
robber = field_state heads human
robbery = field_state heads mass qualifies
robe = field_dress field_state heads
robin = field_nature
robot = field_tech qualifies
roboticist = field_tech human
robotics = field_tech mass qualifies
rock = mass qualifies surface
rock'n'roll = mass
rock_band = field_music heads qualifies
rock_star = field_music heads qualifies relational
rockabilly = field_music mass qualifies
rocker = field_music human
rocket = field_tech qualifies
rockslide = field_nature
rod
rodent = field_nature
rodeo = field_sport
rogue
roi = field_business
role = field_screen selects_in
roleplay = mass
roll = field_food heads selects_of
roller
roller_coaster = field_food heads qualifies
rollercoaster
rom = field_tech
roman = field_state human
romance = field_kinship heads mass qualifies relational selects_with
romancer = field_kinship
romanian = human
romantic = field_kinship human
romanticism = field_kinship mass qualifies
romcom = field_kinship field_screen
romp = rare
roof = qualifies surface
roofing = mass
rooftop = locality surface
rookery = field_nature heads
rookie = field_sport human material
room = heads labels locality mass relational selects_for
room_service = field_travel heads mass qualifies relational
roomful
roommate = field_school human
roost = field_nature
rooster = field_nature
root = field_nature heads
root_beer = field_food mass qualifies
root_canal = field_body field_nature locality qualifies
rootkit = field_tech
rope = mass
rosary
rose = field_nature qualifies
rosebud = field_nature
rosebush = field_nature
rosemary = field_food mass qualifies
roster = field_business
rot = mass
rotation = mass
rotisserie
rotor
rottweiler = field_nature
rouble = field_business
round = labels relational selects_of
roundabout = field_travel
roundhouse
roundtable
roundup
route = field_travel heads labels selects_to
router = field_tech heads qualifies
routine = heads relational
rover
row = selects_of
rowing = field_sport heads mass qualifies
royal = human rare
royalist = field_state human
royalty = mass
rpg = abbr field_tech
rpm
rsvp = field_kinship
rub
rubber = mass material qualifies
rubber_duck = field_nature heads qualifies
rubbish = mass
rubble = mass
rubella = field_body mass qualifies
ruble = field_business
rubric = field_school
ruby
rucksack = field_travel
rudder = field_nature field_travel
ruffle = field_dress
rug = surface
rugby = field_sport mass qualifies
rugrat = field_kinship field_screen human
ruin = field_state locality relational verblike
rule = field_state heads relational
ruler = field_school human
ruling
rum = field_food mass qualifies
rumble
ruminant = field_nature
rumor = relational selects_about
rumour
run = heads relational selects_through selects_to
runaway
rune = field_state
runner = field_sport human
runner-up = field_sport human :runners-up
running = mass qualifies selective
runoff = field_state mass qualifies
runtime = field_tech
runway = field_dress field_travel locality surface
rupee = field_business
rupiah = field_business
rush
rush_hour = field_travel heads mass qualifies relational
russian = human mass
rust = mass
rustle = rare
rv = field_travel
rye = field_food mass qualifies
sabbath
sabotage = mass
sack
sacrifice = field_horror mass qualifies
saddle = field_nature
sadness = mass
safari = field_nature field_travel surface
safe = container rare
safeguard
safety = mass qualifies relational
saffron = field_food mass qualifies
saga
sage
sagebrush = field_nature
saguaro = field_nature
sail = field_nature field_travel
sailing = field_sport heads mass qualifies selective
sailor = field_nature human
saint = human title
sake = field_food mass qualifies
salad = field_food heads mass qualifies surface
salamander = field_nature
salami = field_food mass qualifies
salary = field_business qualifies
sale = field_business heads plural_qualifies relational selects_of selects_on surface
sales = field_business pl plural_qualifies qualifies
sales_tax = field_business heads mass qualifies relational
salesman = field_business heads human :salesmen
salesperson = field_business
saleswoman = field_business human
saline = mass
saliva = field_body mass qualifies
salmon = field_food field_nature invariable mass qualifies
salmonella = field_body mass qualifies
salon = field_dress heads locality
saloon = locality
salsa = field_food field_music mass qualifies
salt = field_food mass qualifies
saltwater = field_nature
salutatorian = field_school human
salute = field_state
salvage = mass rare
salvation = mass
samba = field_music
sammich
samosa = field_food
samoyed = field_nature
sample = field_school
sampling = mass
samurai = field_state invariable
sanatorium = field_body
sanction = field_state heads selects_against selects_on
sanctuary = heads locality mass
sand = container field_nature mass qualifies surface
sandal = attire field_dress heads
sandbar = field_nature
sandbox = field_tech
sandcastle
sandman = human
sandpaper = mass
sandpiper = field_nature
sandpit
sandstone = field_nature mass qualifies
sandstorm = field_nature
sandwich = field_food heads surface
sangria = field_food mass qualifies
sanitation = mass
sanity = mass
sap = mass
sapling = field_nature heads
sapphire = mass
saracen = field_state
sarcasm = mass
sarcophagus = field_horror field_state
sardine = field_food field_nature
sari = field_dress
sarong = field_dress
sars = abbr mass
sash = field_dress
sashimi = field_food mass qualifies
sasquatch = field_horror
satanism = field_horror mass qualifies
satchel = field_school
satellite = field_tech
satin = attire field_dress mass material qualifies
satire = mass
satisfaction = mass
satsuma = field_food
saturation = mass
saturday = mass material time weekday
satyr
sauce = container field_food heads mass qualifies
saucepan = field_food
saucer = field_food
saudi = human
sauerkraut = field_food mass qualifies
sauropod
sausage = field_food heads mass qualifies
savage
savagery = mass
savanna = field_nature
savannah = field_nature
save
saver = field_business human
saving = field_business heads plural_qualifies
savings = field_business pl plural_qualifies qualifies
savings_account = field_business field_tech heads qualifies relational
savior = human
saviour = human
saw = rare
sawdust = mass
sawmill = field_business
sax = field_music
saxon = human
saxophone = field_music qualifies
saxophonist = field_music human
say = rare
saying
scab = field_body
scaffolding = mass
scale
scallop = field_food
scallywag
scalp = field_body
scalpel = field_body
scam = field_business field_state heads relational
scammer = field_business field_tech human
scan = heads
scandal = field_state heads mass relational
scanner = field_tech
scantron = field_school
scar = field_body
scarab
scarcity = mass
scare = verblike field_horror relational
scarecrow = field_horror field_nature
scarf = field_dress heads :scarves/scarfs
scarface = field_screen
scarlet = mass
scavenger = field_nature
scenario
scene = field_screen heads labels relational selects_from
scenery = field_nature field_screen heads mass qualifies
scent = mass
sceptre
schedule = field_travel heads relational
scheduler = field_business human
scheduling = mass
scheme = relational
schizophrenia = field_body mass qualifies
schnapps = field_food mass qualifies
schnauzer = field_nature
schnitzel = field_food
scholar = field_school human
scholarship = field_school heads
school = field_school heads locality mass material occasion qualifies relational
school_board = field_school field_travel heads qualifies surface
school_bus = field_school field_travel heads qualifies surface
schoolbag = field_school
schoolbook = field_school
schoolboy = field_school human
schoolbus = field_school
schoolchild = field_school human
schoolday = field_school
schooler = field_school human
schoolgirl = field_school human
schoolhouse = field_school
schooling = field_school heads mass qualifies
schoolkid = field_school
schoolmarm = field_school human
schoolmate = field_school human
schoolmistress = field_school human
schoolroom = field_school
schoolteacher = field_school
schoolwork = field_school mass qualifies
schooner
sci = rare
sci-fi = field_screen mass qualifies
sciatica = field_body mass qualifies
science = field_school heads mass qualifies relational
science_fiction = field_school heads mass qualifies
scientist = field_school heads human
scion = field_kinship human
scissors = pl
sclerosis = mass
scoliosis = field_body mass qualifies
scone = field_food
scoop = field_food selects_of
scooter = field_travel means
scope = mass
score = field_sport heads relational
scoreboard = field_sport
scorecard = field_sport
scoreline = field_sport
scorer = field_sport human
scorn = mass
scorpion = field_nature
scot = human
scotch = field_food mass qualifies
scoundrel = human
scout = human
scowl
scramble = rare
scrap
scrapbook
scrape
scratch
scratchcard
scream = field_horror
screaming = field_horror heads mass qualifies selective
scree
screech = field_horror
screen = field_tech heads qualifies surface
screencast = field_tech
screener = field_screen
screengrab
screening = field_screen heads mass qualifies
screenplay = field_screen
screensaver = field_tech
screenshot = field_tech
screentime = field_screen mass qualifies
screenwriter = field_screen human
screenwriting = field_screen heads mass qualifies
screw
screwdriver
screwup
scribble
scrimmage = field_sport
script = field_screen heads
scripture = mass
scriptwriter = field_screen
scroll = field_tech
scrub = field_body
scrum = field_sport
scrunchie = field_dress
scrunchy = field_dress
scrutiny = mass
sculptor = human
sculpture = heads mass
scum = mass
scumbag = human
scurvy = field_body mass qualifies
scuttle = rare
scythe = field_horror field_nature
sdk = field_tech
sea = field_nature locality mass material means qualifies surface
sea_lion = field_nature heads qualifies
sea_salt = field_food mass qualifies
sea_turtle = field_nature heads qualifies
seabed = field_nature
seabird = field_nature
seafood = field_food mass qualifies
seagull = field_nature
seahorse = field_nature
seal = field_nature
sealion = field_nature
seam = field_dress
seaman = human
seamstress = field_business field_dress human
seance = field_horror
seaplane = field_travel
seaport = field_travel
search = field_tech relational selects_for
search_engine = field_tech field_travel heads qualifies
seascape = field_nature
seashell = field_nature
seashore = field_nature
seaside = field_travel locality
season = field_food heads labels qualifies relational time
season_finale = field_screen qualifies relational
seasoning = field_food mass qualifies
seat = field_travel heads
seat_belt = field_dress heads qualifies
seatbelt = field_travel
seawater = field_nature mass qualifies
seaweed = field_nature mass qualifies
sec
secession = field_state heads mass qualifies
secessionist = field_state human
second = time
second-grader = field_school human
secrecy = mass
secret = heads relational selects_to
secretary = field_business human selects_of title
sect
section
sector
secularism = field_state mass qualifies
security = field_travel heads mass qualifies relational
sedative = field_body
sediment = field_nature heads mass qualifies
seducer = field_kinship
seduction = field_kinship heads mass qualifies
seductress = field_kinship
see = rare
seed = field_food field_nature field_sport heads mass qualifies
seedling = field_nature heads
seeker = human
seer
seersucker = field_dress mass qualifies
seesaw
segment
segmentation = mass
segregation = field_state heads mass qualifies
seizure = field_body heads
selection = relational
self = :selves
self-care = mass
selfcare = mass
selfie = field_tech selects_with
selfishness = mass
sell = rare
seller = field_business heads human
seltzer = field_food mass qualifies
semen = mass
semester = field_school time
semi = rare
semicolon = field_school
semiconductor = field_tech
semifinal = field_sport
seminar = field_school selects_on
seminary = field_school
semitone = field_music
senate = field_state locality qualifies
senator = field_state human title
senior = human
senioritis = field_school mass qualifies
seniority = field_business heads mass qualifies
sensation
sense = mass selects_of
sensei
sensibility = mass
sensitivity = mass
sensor = field_tech
sensuality = field_kinship heads mass qualifies
sentence = field_state heads
sentiment = mass
separation = mass
separatist = field_state human
sepia
sept = rare
september = mass time
sepulcher = field_horror
sequel = field_screen heads relational selects_to
sequence
sequin = field_dress
sequoia = field_nature
serb = human
serenade = field_kinship field_music
serenity = mass
serf = field_state
serfdom = field_state mass qualifies
sergeant = field_state human title
serial = rare
serial_killer = field_horror field_state heads human qualifies
series = field_screen heads invariable labels relational selects_about
seriousness = mass
sermon
serotonin = field_body mass qualifies
serpent = field_nature
serum = field_dress mass qualifies
servant = human
serve = verblike
server = field_sport field_tech heads qualifies
service = heads mass occasion relational
serving = selects_of
sesame = field_food mass qualifies
sesh = mass
session = heads occasion relational
set = field_sport heads selects_of surface
setback = heads relational
setlist = field_music
settee
setter = field_nature
setting = relational
settlement = field_state heads
settler = field_state human
setup
seventies = material pl plural_qualifies qualifies
severance = field_business heads mass qualifies
severity = mass
sewage = mass
sewer = locality
sewing = field_dress heads mass qualifies selective
sex = field_kinship mass occasion qualifies
sexism = mass
sexting = mass
sexuality = mass
sgt = abbr only_title sg title uninflected
shack
shade = field_nature mass selects_of
shades = pl
shadow = container
shaft
shake = field_food heads
shale = mass
shallot = field_food
shaman = human
shame = mass
shampoo = field_dress mass qualifies
shanty = field_music
shape
shapeshifter = field_horror
shapewear = field_dress mass
share = field_tech selects_in
sharecropper = field_state
shareholder = field_business human
shareware = field_tech mass qualifies
shark = field_nature qualifies
sharpener = field_school
sharpie = field_school
shave
shawarma = field_food mass
shawl = field_dress
shawty = human
shed = field_nature
sheep = field_nature invariable qualifies
sheepdog = field_nature
sheet = selects_of
sheikh = human
shekel = field_business
shelf = heads surface :shelves
shell = field_nature
shellfish = field_nature invariable
shelter = heads locality mass selects_from
shenanigans = pl
shepherd = field_nature human
sherbet = field_food mass qualifies
sheriff = field_state human title
sherry = field_food mass qualifies
shiba = field_nature
shield = field_state
shift = field_business heads occasion relational selects_in
shill = human
shimmer = rare
shin = field_body qualifies
shindig
shine = rare
shinguard = field_sport
ship = field_nature field_travel heads means selects_to surface
shipment = selects_to
shipping = mass
shipwreck = field_nature
shipyard = field_business
shire
shirt = field_dress heads surface
shirtdress = field_dress
shit = mass
shithead = human
shitshow
shitstorm
shiva
shiver
shock = mass
shoe = field_dress heads qualifies surface
shoelace = field_dress
shoemaker = field_business field_dress human
shogun = field_state
shoot = rare
shooter = field_tech human
shooting
shootout = field_sport heads relational
shop = heads locality relational
shopkeeper = field_business
shoplifting = mass
shopper = human
shopping = field_business mass qualifies relational selective
shopping_cart = container heads qualifies
shopping_mall = heads locality qualifies
shore = field_nature locality surface
shoreline = field_nature
short = rare
shortage = heads relational
shortbread = field_food
shortcake = field_food
shortcoming
shortfall = heads relational
shorts = attire field_dress heads pl
shortstop = field_sport human
shot = field_food field_sport heads selects_at selects_of
shotgun
shoulder = field_body qualifies surface
shout
shoutout
shove
shovel = field_nature
show = field_screen heads occasion relational selects_about
showbiz = field_screen mass
showcase
showdown = heads relational
shower = field_food heads locality
showgirl
showing
showreel = field_screen
showrunner = field_screen human
showtime = field_screen time
shrapnel = field_state mass qualifies
shred
shrew = field_nature
shriek = field_horror
shrimp = field_food field_nature invariable mass qualifies
shrine = locality
shrink
shroud = field_horror
shrub = field_nature
shrubbery = field_nature heads
shrug
shudder = field_horror
shuffle
shutdown = field_state relational
shutout = field_sport
shutter
shuttle = field_travel selects_to
shuttlecock = field_sport
shyness = mass
sib = field_kinship human
sibling = field_kinship human
sick_day = field_business heads qualifies relational
sick_leave = field_business mass qualifies
sickle
sickness = field_body mass qualifies
sicko = human
side = selects_of surface
side-hustle
side_dish = field_food heads qualifies
side_effect = field_body heads qualifies relational
sidekick = field_screen human
sideline = field_sport
sidepiece = field_kinship
sideshow
siege = field_state
siesta
sigh
sight = mass
sighting
sightseeing = field_travel heads mass qualifies
sightseer = field_travel
sign = heads selects_of
signal = field_travel heads
signature
significance = mass
signing
signup
silence = mass
silicon = field_tech mass qualifies
silk = attire field_dress mass material qualifies
silkworm = field_nature
sill
silo = field_nature
silver = mass material qualifies
silverback = field_nature
silverware = mass
sim = field_tech
similarity
simmer = rare
simp = field_kinship human
simplicity = mass
simulation = field_tech heads
simulator = field_tech
sin = mass selects_against
sincerity = mass
sine = field_school
sinecure = field_business heads
singalong = field_music
singer = field_music heads human
singing = field_music heads mass qualifies selective
single = rare
single_mom = field_kinship qualifies
singledom = field_kinship mass qualifies
sink = container field_nature
sinkhole = field_nature
sinner = field_sport human
sinus = field_body
sip = field_food selects_of
sir = address human title
siren = field_state
sirloin = field_food
sis = address field_kinship human kin
sissy = human
sister = field_kinship human kin selects_of title
sister-in-law = field_kinship human :sisters-in-law
sisterhood = field_kinship mass qualifies
sitar = field_music
sitcom = field_screen heads selects_about
site = heads locality
situ = rare
situation
situationship = field_kinship heads
situp = field_sport
sixth-grader = field_school human
sixties = material pl plural_qualifies qualifies
size = labels relational selects_of unit
sizzle = rare
ska = field_music mass qualifies
skate = field_sport
skateboard = field_sport field_travel
skateboarder = field_sport human
skatepark
skater = field_sport human
skating = field_sport heads mass qualifies selective
skeleton = field_body field_horror qualifies
sketch
skewer = heads
ski = field_sport qualifies
ski_lift = field_sport qualifies
ski_resort = field_travel heads locality qualifies
skid
skier = field_sport human
skiing = field_sport heads mass qualifies selective
skill = heads mass plural_qualifies relational selects_in
skillet = field_food
skim = rare
skin = field_body mass qualifies surface
skin_cancer = field_body mass qualifies
skincare = field_dress mass qualifies
skinflint = field_business
skink = field_nature
skinwalker = field_horror
skip = rare
skipper = human
skirt = field_dress heads
skort = field_dress
skull = field_body field_horror
skunk = field_nature
sky = container field_nature mass qualifies
skylark = field_nature
skyline
skyscraper
slab = selects_of
slacker = field_business human
slacks = field_dress pl
slalom = field_sport
slam
slam_dunk = field_sport qualifies
slamdunk
slang = mass
slap
slapshot = field_sport
slapstick = field_screen
slash
slate
slaughter = field_horror mass qualifies
slaughterhouse = field_horror field_nature
slave = field_state human
slavery = field_state heads mass qualifies
slayer = field_horror
sleazeball = human
sled
sledgehammer
sleep = mass occasion
sleeper = field_travel
sleeping_bag = container heads qualifies
sleepover
sleepwalker = field_horror
sleepwear = field_dress
sleepyhead = human
sleet = field_nature mass qualifies
sleeve = field_dress heads surface
sleigh
slice = field_food field_sport heads selects_of
slicker = human
slide
slideshow = field_business
slime = mass
slimeball = human
sling = field_body
slingback = field_dress
slingshot
slip
slip-on = field_dress
slipper = field_dress heads
slit
slob = human
slogan = field_state
slope = surface
slot
slot_machine = field_tech heads qualifies
sloth = field_nature
slouch = rare
sludge = mass
slug = field_nature
slugger = field_sport human
slumber = mass
slump = heads relational
slurp = field_food
slush = field_nature mass qualifies
slushie = field_food
slut = human
smack
smackdown
smacker = field_business
small_business = field_business heads mass qualifies relational
smallpox = field_body mass qualifies
smart_home = field_tech locality mass qualifies
smartboard = field_tech
smartphone = field_tech
smarts = pl
smartwatch = field_tech
smash = field_sport
smear
smell = selects_of
smile
smirk
smock = field_dress
smog = field_nature mass qualifies
smoke = mass
smoker = human
smoking = mass selective
smooch = field_kinship
smoocher = field_kinship
smooching = field_kinship heads mass qualifies
smoothie = field_food heads
smuggler = human
smuggling = mass
smurf = field_screen
snack = field_food heads
snail = field_nature qualifies
snake = field_nature qualifies
snap
snapback = field_dress
snapper = field_nature
snapshot
snarl = field_nature
snatch
sneak = rare
sneakerhead = field_dress
sneer
sneeze = field_body
snek
snickerdoodle = field_food
sniff
sniffle = field_body
snip = rare
sniper = field_state field_tech human
snob = human relational
snood = field_dress
snooker = field_sport mass qualifies
snooze = field_food
snore
snorkel = field_nature field_travel
snort
snot = mass
snout = field_nature
snow = container field_nature mass material qualifies
snowball = field_nature
snowbank = field_nature
snowbird = field_travel human
snowboard = field_sport
snowboarder = field_sport human
snowcap
snowdrift = field_nature
snowdrop = field_nature
snowfall = field_nature mass qualifies
snowfield = field_nature
snowflake = field_nature
snowman = field_nature :snowmen
snowmelt = field_nature
snowmobile
snowshoe
snowstorm = field_nature
snub
snuggle = rare
soak
soap = mass qualifies
soap_opera = field_music field_screen heads qualifies
soapbox = field_state
sob
soc = rare
soccer = field_sport mass qualifies
social = rare
social_media = field_tech heads mass qualifies
social_security = field_state field_travel heads mass qualifies relational
social_studies = field_school pl qualifies
socialism = field_state mass qualifies
socialist = field_state human
socialite
society = heads mass
socio = rare
sociology = field_school mass qualifies
sociopath = field_horror
sock = field_dress heads
socket = field_tech
soda = field_food mass qualifies
soda_can = container field_food heads qualifies
sodium = field_school mass qualifies
sofa = surface
softball = field_sport mass qualifies
software = field_tech heads mass qualifies
soil = field_nature mass qualifies
sojourn = field_travel
soju = mass
solace = mass
solar_system = heads qualifies relational
soldier = field_state human
sole
solicitor = field_business field_state human
solid = rare
solidarity = mass
solitaire
solitude = mass
solo = field_music heads
soloist = field_music human
solstice = field_nature
solution = field_school heads selective selects_to
solvency = field_business mass qualifies
solvent
sombrero = field_dress
somersault = field_sport
sommelier = field_food
son = field_kinship human kin selects_of
son-in-law = field_kinship human :sons-in-law
sonata = field_music
song = field_music heads relational selects_about selects_for selects_from
songbird = field_nature
songbook = field_music
songstress = field_music human
songwriter = field_music human
songwriting = field_music heads mass qualifies
sonnet = field_kinship
sonny = field_kinship
soot = mass
sophistication = mass
soprano = field_music field_screen field_state human
sorbet = field_food mass qualifies
sorcerer = human
sorceress = field_horror human
sorcery = field_horror heads mass qualifies
sore = rare
sore_throat = container field_body heads qualifies
soreness = field_body mass qualifies
sorority = field_school heads qualifies
sorrow = mass
sort = selects_of
souffle = field_food
soul = mass qualifies
soul_food = field_food heads mass qualifies
soulmate = field_kinship human
sound = heads mass selects_of
sound_track = field_travel heads locality qualifies surface
soundcheck = field_music
soundstage = field_screen heads
soundtrack = field_music field_screen relational selects_to
soup = container field_food heads mass qualifies
sour_cream = field_dress field_food heads mass qualifies
source = selects_of
sourdough = field_food mass qualifies
sousaphone = field_music
south = locality mass
southeast = mass
southpaw
southwest = mass
souvenir = field_travel selects_from
sovereign = human
sovereignty = field_state mass qualifies
soy = field_food field_nature mass qualifies
soy_sauce = container field_food heads mass qualifies
soybean = field_food
spa = field_dress locality
space = container heads locality mass material qualifies
space_shuttle = field_travel heads qualifies
space_station = field_travel heads locality qualifies
spacecraft = field_tech invariable
spaceship
spacesuit
spade = field_nature
spaghetti = field_food mass qualifies
spam = field_tech mass qualifies
spambot = field_tech
spammer = field_tech human
span
spandex = field_dress mass material qualifies
spaniard = human
spaniel = field_nature
spanish = mass
spank = rare
spare = rare
spark
sparkle
sparrow = field_nature
spartan = human
spasm = field_body
spatula = field_food
spawn = mass
speaker = field_music heads human selects_of
spear = field_state
spec
special = relational
special_effect = field_screen heads qualifies relational
specialist = human relational selects_in
specialty
species = field_nature invariable
specification
specificity = mass
specimen = field_school
specs = pl
spectacle
spectator = field_sport human
specter = field_horror
spectre = field_horror
spectrum = :spectra/spectrums
speculation = mass
speculator = field_business human
speech = field_kinship heads mass qualifies relational selects_about selects_on
speechwriter = field_state human
speed = mass qualifies relational
speed_limit = field_travel heads qualifies relational
speedboat
speedo = field_dress
speedrun = field_tech
speedrunner = human
speedway = field_sport
spell = selects_on
spellbook = field_horror
spellcheck = field_tech mass
spelling = field_school heads mass qualifies selective
spend = rare
spender = field_business
spending = field_business heads mass qualifies relational selective
spendthrift = field_business
sperm = mass
sphere = field_school
sphinx = field_state
spice = field_food mass qualifies
spider = field_nature qualifies
spike = heads relational selects_in
spill = heads
spin = field_sport
spinach = field_food mass qualifies
spine = field_body qualifies
spinner
spinoff = field_screen
spiral
spirit = field_horror
spiritual = rare
spirituality = mass
spit = mass
spitball = field_school
spite = mass
spitfire = field_travel
spittoon
splash
splashdown
splatter = rare
spleen = field_body
splendour = mass
splint = field_body
split
spoiler = field_screen
spokesman = field_state human :spokesmen
spokesperson = field_state human
spokeswoman = field_state human
sponge = field_food
sponsor = human verblike
sponsorship = mass
spontaneity = mass
spook = field_horror
spookiness = field_horror mass qualifies
spoon = field_food
spoonful
sport = field_sport mass plural_qualifies qualifies
sportcoat = field_dress
sports = pl plural_qualifies qualifies
sports_car = container field_travel heads qualifies
sportscaster = field_sport human
sportsman = field_sport human
sportsmanship = field_sport heads mass qualifies
sportswear = field_dress mass qualifies
sportswoman = field_sport human
spot
spotlight = field_screen selects_on
spotter
spouse = field_kinship human
sprain = field_body heads
sprawl = rare
spray = heads mass
spread
spreadsheet = field_business field_tech
spree = field_business heads relational
spring = field_nature mass material qualifies time
spring_break = field_school field_travel heads qualifies relational
spring_roll = field_food heads qualifies
springbok = field_nature
springtime = field_nature time
sprinkle = field_food
sprinkler = field_nature
sprint = field_sport
sprite
spritz = field_food
sprout = field_food field_nature
spruce = field_nature
spud = field_food
spur = field_sport
sputnik = field_state
spy = field_state human qualifies
spyglass
spyware = field_tech mass qualifies
sql = field_tech mass qualifies
squabble
squad = collective field_state heads relational
squadron
squall = field_nature
square = field_school locality
squash = field_food field_sport mass qualifies
squat = field_sport
squeak = field_nature
squeal
squeegee
squeeze
squid = field_nature invariable qualifies
squint = rare
squire = field_state human
squirm = rare
squirrel = field_nature
squirt
sriracha = field_food mass qualifies
ssd = abbr field_tech
st = abbr only_title sg title uninflected
stab
stability = mass
stable = field_nature locality
staccato = field_music
stache
stack = selects_of
stadium = field_sport heads locality
staff = collective field_business heads pl qualifies relational
staffer = field_business human
staffing = field_business heads mass qualifies
staffroom = field_school
stag = field_nature
stage = field_screen labels locality surface
stagecoach = field_state
stagehand = field_screen
stagflation = field_business heads mass qualifies
stagger = rare
stain = heads
stair = surface
staircase
stake = selects_in
stakeholder = field_business human
stakeout = field_state
stalactite = field_nature
stalagmite = field_nature
stalk = rare
stalker = field_horror human
stall = field_screen
stallion = field_nature
stamina = mass
stammer
stamp
stampede = field_nature
stan = human
stance
stand = heads
standard = relational
standpoint
standup = field_business
stanza
staple
stapler = field_business
star = field_screen heads human material qualifies relational
starboard = field_nature
starch = mass
stardom = field_screen
stare
starfish = field_nature invariable
starlet = field_screen human
starlight = field_nature mass qualifies
starling = field_nature heads
starship
start = selects_of
starter
startup = field_business field_tech
starvation = mass
stash
stat
state = locality material qualifies selects_of
statecraft = field_state
statehood = field_state
statehouse = field_state
statement
statesman = field_state human :statesmen
statesmanship = field_state heads mass qualifies
stateswoman = field_state human
static = mass rare
station = field_travel heads locality
stationery = field_school heads mass qualifies
statistic = relational
statistics = field_school mass qualifies
stats = field_school mass qualifies
statue = field_state heads
stature = mass
status = mass relational
statute = field_state
stay
staycation = field_travel heads
std = field_body
steak = field_food heads mass qualifies
steakhouse = field_food
steal = verblike
stealth = mass
steam = field_food field_tech field_travel mass qualifies
steamboat = field_travel
steamship = field_state heads
steed = field_nature
steel = mass material qualifies
steelworker = field_business
steer = rare
stegosaurus
stem = field_nature
stenographer = field_business human
stent = field_body
step = labels unit
step-brother = field_kinship human
step-dad = field_kinship human
step-daughter = field_kinship human
step-mom = field_kinship human
step-mum = field_kinship human
step-sister = field_kinship human
step-son = field_kinship human
stepbro = field_kinship human
stepbrother = field_kinship human
stepchild = field_kinship :stepchildren
stepdad = field_kinship human kin
stepdaughter = field_kinship human
stepfamily = field_kinship
stepfather = field_kinship human
stepgrandmother = field_kinship human
stepkid = field_kinship human
stepladder
stepmother = field_kinship human
stepparent = field_kinship human
stepparenting = field_kinship heads
steppe = field_nature
stepsis = field_kinship human
stepsister = field_kinship human
stepson = field_kinship human
stereo = mass
stereotype
steroid = field_body
stethoscope = field_body
stetson = field_dress
stew = field_food heads mass qualifies
steward = field_travel human
stewardess = field_travel human
stewardship = mass
stick = heads selects_of surface
sticker
stigma = mass
stiletto = field_dress
stimulation = mass
stimulus = :stimuli
sting
stinger = field_nature
stingray = field_nature
stink = rare
stinkbug = field_nature
stint = field_business
stipend = field_business
stir = field_food
stir_fry = field_food
stirrup
stitch = field_dress
stoat = field_nature
stock = field_business qualifies relational
stock_market = field_business heads locality qualifies relational
stockade = field_state
stockbroker = field_business
stocker = field_business human
stockholder = field_business
stocking = field_dress heads
stockpile
stockroom = field_business
stoic = human
stomach = container field_body heads qualifies :stomachs
stomachache = field_body
stomp
stone = mass material qualifies
stone_age = field_state heads mass qualifies
stonemason = field_business
stonk
stool
stoop = rare
stop = field_travel heads
stop-motion = field_screen heads mass qualifies
stop_sign = heads qualifies
stopover = field_travel
storage = mass qualifies
store = heads locality qualifies relational
stork = field_nature
storm = container field_nature heads labels occasion qualifies
stormtrooper = field_screen
story = field_tech heads relational selects_about selects_of
storyboard = field_screen
storybook
storyline = field_screen
storytelling = mass
storytime = field_kinship
stout = field_food mass
stove = field_food heads surface
stowaway = field_travel
strain = selects_on
strainer
strait
strand
stranger = human
strangler = field_horror
strap = field_dress heads
strategist = human
strategy = heads mass relational
stratosphere = field_nature
straw = field_food field_nature mass material qualifies
strawberry = field_food mass qualifies
stray
streak = heads relational
stream = field_nature field_tech locality
streamer = field_tech human
streaming = field_tech heads mass qualifies selective
street = heads locality material qualifies surface
street_corner = field_sport locality qualifies
street_food = field_food heads mass qualifies
street_sign = heads qualifies
streetlight
streetwear = field_dress mass qualifies
strength = mass
strep = field_body mass qualifies
stress = field_body mass relational
stretch
stretcher = field_body
stretching = mass
stride
strife = mass
strike = field_business heads relational selects_against
strikebreaker = field_business human
strikeout = field_sport
striker = field_sport human
string = field_sport heads mass qualifies
strip
stripe = field_dress
stripper = human
strobe
stroganoff = field_food mass qualifies
stroke = field_body
stroll = selects_through
stronghold
strongman = field_state human
structure
strudel = field_food
struggle = relational selects_against
strut = field_dress
stud
student = field_school heads human material qualifies relational
student_loan = field_business field_school heads qualifies relational
studio = heads locality
study = field_school mass qualifies relational selects_on
study_group = field_school heads qualifies relational
study_hall = field_school heads locality qualifies
stuff = heads mass relational
stuffing = field_food mass qualifies
stumble
stump
stunt = field_screen
stunt_double = field_school field_screen field_sport qualifies
stuntman = field_screen human :stuntmen
stuntwoman = field_screen human
stupidity = mass
sturgeon = field_nature field_state
stutter
style = field_dress heads mass qualifies relational selects_of
stylist = field_business field_dress human
stylus = field_tech
styrofoam = mass
sub
subcommittee = field_state
subcontract = field_business
subcontractor = field_business human
subdivision
subject = field_school
submarine = field_nature field_state qualifies
submersible
submission = mass selects_to
subordinate = field_business
subplot
subreddit = field_tech
subroutine = field_tech
subscriber = field_tech human
subscription = field_business heads relational selects_to
subsection
subset
subsidiary = field_business
subsidy = field_business
substance = mass
substitute = field_sport selects_for
substitution = mass
substrate
subtitle = field_screen
subtraction = field_school heads
suburb = locality
suburbia = locality
subway = field_travel locality means selects_to surface
subway_station = field_travel heads locality qualifies
subwoofer = field_music
success = mass relational selects_in
succession = mass
successor = human selects_to
succubus = field_horror
suck = rare
sucker = human
sudoku = mass
suds = pl
suede = attire field_dress mass material qualifies
suffering = mass selective
suffrage = field_state heads mass qualifies
suffragette = field_state
suffragist = field_state
sugar = field_food mass qualifies
sugarplum = field_kinship
suggestion
suicide = mass
suit = attire field_dress field_kinship heads
suitability = mass
suitcase = container field_travel heads
suite = heads
suitor = field_kinship human
sulfur = mass
sultan = field_state human title
sum = field_school
sumerian = human
summary
summer = field_nature mass material qualifies time
summer_camp = field_nature heads locality qualifies
summertime = field_nature time
summit = field_nature locality relational
sumo = field_sport mass qualifies
sun = container field_nature mass qualifies
sunbeam = field_nature
sunblock
sunburn = field_body mass qualifies
sundae = field_food heads
sunday = mass material time weekday
sunday_school = field_school heads locality mass occasion qualifies relational
sundown = field_nature occasion
sundress = field_dress
sunflower = field_nature
sunglasses = field_dress pl
sunhat
sunlight = field_nature mass qualifies
sunray = field_nature
sunrise = field_food field_nature mass occasion qualifies
sunroof = field_travel
sunscreen = field_travel mass qualifies
sunset = field_nature mass occasion qualifies
sunshine = container field_nature mass qualifies
suntan = field_travel
sunup = field_nature
super_bowl = container field_food field_sport heads qualifies
superbike
supercomputer = field_tech
superconductor = field_tech
superdelegate = field_state human
superhero = field_screen human :superheroes
superintendent = field_business field_school human
superior = human rare
superiority = mass
supermajority = field_state heads
superman = field_screen
supermarket = field_food locality
supermodel = field_dress
supernova
superpac = field_state
superpower = field_state
superstar = field_screen human
superstition = mass
supervillain = field_screen
supervision = mass
supervisor = field_business human
supper = field_food heads mass occasion qualifies
supplement = field_body
supplier = field_business human relational
supply = heads mass relational verblike
supply_chain = heads qualifies
support = heads mass relational selects_for verblike
supporter = field_sport human
suppository = field_body heads
suppression = mass
supremacy = mass
supreme_court = field_sport field_state heads locality mass qualifies surface
surcharge = field_business
surf = field_sport mass qualifies
surface
surfboard = field_sport
surfer = field_sport human
surfing = field_sport heads mass qualifies selective
surge = relational selects_in
surgeon = field_body heads human
surgery = field_body heads mass occasion qualifies relational
surname = field_kinship
surplus = field_business heads relational
surprise = mass material qualifies
surrealism = mass
surrender = field_state mass qualifies
surrogate = field_kinship
surround = rare
surroundings = pl
surveillance = mass
survey = heads relational
surveyor = field_business human
survival = mass
survivor = human relational
sushi = field_food mass qualifies
suspect = field_state human
suspender = field_dress
suspenders = field_dress pl
suspense = field_horror mass
suspension = field_school heads mass qualifies
suspicion = mass
sustainability = field_nature heads mass qualifies
suture = field_body heads
suv = field_travel
swab = field_body
swag = mass
swagger = mass
swallow
swamp = field_nature locality
swampland = field_nature locality
swan = field_nature
swap
swarm = field_nature selects_of
swashbuckler
swat = rare
sway = rare
sweat = field_body mass qualifies
sweatband = field_dress
sweater = field_dress heads
sweats = pl
sweatshirt = field_dress
sweatshop = field_business
swede = human
swedish = mass
sweep
sweepstake = field_business
sweet = rare
sweet_potato = field_food field_nature mass qualifies
sweetener = field_food
sweetheart = address field_kinship human
sweetie = address field_kinship human
sweetness = mass
swell
swelling = field_body heads mass qualifies
swerve
swiftie = field_music human
swim = field_nature field_sport
swimmer = field_sport human
swimming = field_sport heads mass qualifies selective
swimming_pool = field_sport heads locality qualifies
swimsuit = attire field_dress heads
swimwear = field_dress mass qualifies
swindler = field_business human
swine = field_nature invariable
swing = field_sport
swing_state = field_sport field_state locality qualifies
swipe = field_tech
swirl
switch = field_tech heads
swoop = rare
swoosh
sword = field_state
swordfish = field_nature invariable
swordsman = human :swordsmen
sycamore = field_nature
syllable = field_school
syllabus = field_school
symbol = selects_of
symbolism = mass
symmetry = field_school mass qualifies
sympathy = mass selects_for
symphony = field_music
symposium = :symposia/symposiums
symptom = field_body relational
synagogue = locality
sync = field_tech
syncopation = field_music heads mass qualifies
syndicate = field_screen
syndication = field_screen heads mass qualifies
syndrome = field_body heads relational
synergy = field_business mass qualifies
synonym = field_school
synopsis
syntax = mass
synth = field_music
synthesis = mass :syntheses
synthpop = field_music mass qualifies
syphilis = field_body mass qualifies
syrian = human
syringe = field_body
syrup = field_food heads mass qualifies
sysadmin = field_tech
system = heads plural_qualifies qualifies relational
t-ball = field_sport mass qualifies
t-shirt = field_dress
tab
tabasco = field_food mass qualifies
tabby = field_nature
table = heads qualifies selects_for surface
table_tennis = field_sport heads mass qualifies
tablecloth
tablespoon = field_food
tablet = field_tech heads qualifies surface
tabletop
tabloid
tac = rare
tackle = field_sport
taco = field_food heads
tactic
tadpole = field_nature
taekwondo = field_sport mass qualifies
taffeta = field_dress mass qualifies
tag = field_tech
tahini = field_food mass qualifies
tai_chi = mass
taiga = field_nature
tail = field_nature heads
tailcoat = field_dress
tailgate = field_sport
tailor = field_business field_dress human
tailoring = field_dress heads mass qualifies
tailwind = field_nature
take = rare verblike
takeaway = field_food
takeoff = field_travel
takeover = field_business heads occasion relational
talc
tale = selects_about selects_of
talent = mass selects_for
talisman
talk = heads mass relational selects_about selects_on
talk_show = field_screen heads occasion qualifies relational
talkie = field_screen
talking_stage
tally
talon = field_nature
tamale = field_food
tamarin = field_nature
tambourine = field_music
tampon
tan = field_dress mass qualifies
tandem
tangerine = field_food
tangle = rare
tango = field_music mass qualifies
tank = container field_state heads
tank_top = field_dress field_state qualifies surface
tankard = field_food
tanker
tankini = field_dress
tantrum = field_kinship
tap
tapa = field_food
tape = heads mass surface
tapestry
tapioca = field_food mass qualifies
tapir = field_nature
taqueria = field_food
tar = mass
tarantula = field_horror field_nature
tardiness = field_school
target = verblike
tariff = field_business field_state selects_on
tarmac = field_travel
tarot
tarp
tart = field_food heads
tartan = field_dress mass
task = field_business
taskbar = field_tech
taskmaster = field_business field_screen human
tassel = field_dress
taste = field_food mass qualifies selects_for selects_of
tasting
tat
tatami
tater = field_food
tattoo = field_dress heads
taunt
taupe
tavern = field_food locality
tax = field_business heads mass qualifies relational selects_on
tax_cut = field_business heads qualifies relational
tax_return = field_business field_sport qualifies
taxation = field_business field_state heads mass qualifies
taxi = field_travel heads means qualifies selects_to
taxidermist = field_nature human
taxidermy
taxman = field_business human :taxmen
taxpayer = field_business field_state human
tcp = field_tech
td = rare
tea = container field_food heads mass qualifies
tea_party = field_food field_state heads occasion qualifies relational
teabag = field_food
teacher = field_school heads human kin relational
teaching = field_school heads mass qualifies selective
teacup = field_food
teal = mass
team = collective field_sport heads labels qualifies relational
teammate = field_sport human
teamster = field_business human
teamwork = field_business mass qualifies
teapot = field_food
tear
tearjerker = field_screen
tease
teaser = field_screen
teaspoon = field_food
teatime = field_food
tech = field_tech mass qualifies :techs
tech_support = field_tech heads mass qualifies relational
techbro = human
techie = field_tech human
technician = field_business field_tech heads human
technique = relational
techno = field_music mass qualifies
technocracy = field_state
technocrat = field_state human
technologist = field_tech human
technology = field_tech mass qualifies relational
technophobe = field_tech human
teddy
teddy_bear = field_nature heads qualifies
tee = field_dress field_sport
teen = field_kinship human material qualifies
teenager = field_kinship human
teetotaler = human
tel = rare
telecast = field_screen
telecom = field_tech
telecommunications = field_tech pl
telecommuting = field_business heads mass qualifies
telegram = field_tech
telegraph
telemarketer = field_business human
telemarketing = field_business heads mass qualifies
telemetry = field_tech mass qualifies
telepathy
telephone = field_tech
telephoto
teleplay = field_screen
teleprompter = field_screen
telescope
telethon = field_screen
television = field_screen heads mass qualifies surface
tell = verblike rare
teller = field_business human
temp = field_business human
temper = mass
temperament = mass
temperature = field_nature heads mass qualifies
tempest = field_nature
template
temple = field_state locality
tempo = field_music mass qualifies
temptation = mass
temptress = field_kinship
tempura = field_food mass qualifies
tenant = human
tendency
tenderloin = field_food
tenderness = field_kinship mass qualifies
tendinitis = field_body mass qualifies
tendon = field_body
tennis = field_sport mass qualifies
tennis_ball = field_sport heads qualifies
tennis_court = field_sport field_state heads locality qualifies surface
tenor = field_music field_screen human
tension = mass
tent = field_travel locality
tentacle = field_nature
tenure = field_business heads mass qualifies
tepee
tequila = field_food mass qualifies
terabyte = field_tech
teriyaki = field_food mass qualifies
term = time
term_paper = field_school heads mass qualifies surface
terminal = field_travel heads labels locality
termination = mass
terminator = field_screen
terminology = mass
termite = field_nature
tern = field_nature
terrace = surface
terrain = mass
terrapin = field_nature
terrarium = field_nature
terrier = field_nature
territory = locality mass
terror = field_horror mass qualifies
terrorism = mass
terrorist = human
test = field_school heads occasion relational selects_on
testament
testimony = field_state mass qualifies
testing = mass selective
testosterone = field_body mass qualifies
texan = human
text = field_tech mass means qualifies selects_from
text_message = field_tech heads qualifies
textbook = field_school heads
textile = field_dress mass qualifies
texting = field_tech heads mass qualifies selective
texture = mass
thai = mass
thanks = pl selects_to
thanksgiving = field_kinship heads mass occasion qualifies time
thc = abbr mass
theater = field_screen locality mass qualifies
theatre = field_screen mass qualifies
theft = field_state heads mass qualifies relational selects_of
theme = heads relational
theme_park = field_travel heads locality qualifies
theme_song = field_music heads qualifies relational
theocracy = field_state
theology = mass
theorem = field_school
theorist = human
theory = field_school heads mass qualifies relational selects_about
therapist = field_body heads human
therapy = field_body heads mass occasion qualifies relational
theremin = field_music
thermometer = field_body
thermos
thermostat
thesaurus = field_school
thesis = field_school heads selects_on :theses
thespian = field_screen human
thicket = field_nature
thickness = mass
thief = field_state heads human :thieves
thigh = field_body surface
thimble
thing
thingy
think = rare
thinker = human
thinking = mass selective
third
third-grader = field_school human
thirst = field_food mass qualifies selects_for
thistle = field_nature
thong = field_dress
thorax
thorn = field_nature
thoroughbred
thought = mass selects_about selects_on
thousand = field_school
thrash = rare
thread = field_dress field_tech mass qualifies
threat = relational selects_to
threequel = field_screen
threesome = field_kinship
threshold
thrift = field_business mass qualifies
thrift_store = field_business heads locality qualifies relational
thrill
thriller = field_screen heads
throat = container field_body heads qualifies
throne = field_state
throttle = field_travel
throuple = field_kinship
throw = verblike
throwback
thrush = field_nature
thrust = rare
thud
thug = human
thumb = field_body
thumbdrive = field_tech
thumbnail = field_tech
thump
thunder = field_nature mass qualifies
thunderbolt = field_nature
thunderclap = field_nature
thundercloud = field_nature
thunderhead = field_nature
thunderstorm = field_nature
thursday = mass material time weekday
thyme = field_food mass qualifies
thyroid = field_body
tiara = field_dress field_kinship
tibetan = human
tibia = field_body
tick = field_nature
ticket = field_screen field_travel heads relational selective selects_for selects_to
tickle
tide = field_nature mass qualifies
tidepool = field_nature
tie = field_dress heads
tie-dye = field_dress mass qualifies
tiebreak = field_sport
tiebreaker = field_sport
tier
tiger = field_nature qualifies
tightrope
tights = field_dress heads pl
tightwad = field_business
tigress = field_nature
tikka = field_food mass qualifies
tiktoker = field_tech human
tilapia = field_food mass qualifies
tile
tilt
timber = mass
timberline = field_nature
time = heads mass qualifies relational selects_for selects_of time
time_machine = field_tech heads qualifies
time_travel = field_travel heads mass qualifies
timecard = field_business
timeframe
timeline
timeout = field_sport
timer
timeshare = field_travel
timestamp = field_tech
timetable = field_school field_travel
timing = mass
tin = mass material qualifies
tin_can = container heads qualifies
tinder = field_kinship field_tech mass qualifies
tinfoil = mass
tingle
tinnitus = field_body mass qualifies
tinsel = mass
tip = field_business heads relational selects_on
tipoff
tipster
tiptoe
tiramisu = field_food mass qualifies
tire = field_travel
tissue = mass
tit
titan
titanium = mass material
tithe = field_business
title = relational
to-do = field_business
toad = field_nature
toadstool = field_nature
toast = field_food field_kinship heads mass qualifies selects_to surface
toaster = field_food
tobacco = mass
today = mass sg uninflected
toddler = field_kinship human
toe = field_body surface
toenail = field_body
toffee = field_food mass qualifies
tofu = field_food mass qualifies
toga = field_dress field_state
togetherness = field_kinship mass qualifies
toil = field_business mass qualifies
toilet = container qualifies
toilet_paper = heads mass qualifies surface
token
tolerance = mass
toll = field_business field_travel
tollbooth = field_travel
tomato = field_food mass qualifies :tomatoes
tomato_sauce = container field_food heads mass qualifies
tomb = field_horror field_state locality
tombola
tomboy = human
tombstone = field_horror
tomcat = field_nature
tomorrow = mass sg uninflected
ton = unit
tone
toner = field_dress field_tech
tongs = field_food pl
tongue = field_body surface
tonic = field_food
tonight = mass sg time uninflected
tonne
tonsil = field_body
tonsillitis = field_body mass qualifies
tool = heads
toolbar = field_tech
toolbox = field_business
toon
tooth = field_body qualifies :teeth
toothache = field_body
toothbrush
toothpaste = mass
toothpick
top = field_dress selects_of surface
top_hat = field_dress heads qualifies
topaz = mass
topcoat = field_dress
topic
topmodel = field_dress human
topography = mass
topology = mass
topping = field_food heads
topsoil = field_nature
topspin = field_sport mass qualifies
torch
torment = field_horror heads mass qualifies
tornado = field_nature qualifies :tornadoes/tornados
torpedo = field_state :torpedoes
torque = mass
torrent = field_nature
torso = field_body
tortellini = field_food mass qualifies
tortie = field_nature
tortilla = field_food
tortilla_chip = field_food heads qualifies
tortoise = field_nature
torture = field_horror heads mass qualifies
torturer = field_horror
tory = field_state human
tos = rare
toss = verblike rare
tostada = field_food
tot = field_kinship human
total = field_school
totalitarianism = field_state mass qualifies
tote = field_dress
totem
toucan = field_nature
touch = mass selects_of
touch_screen = field_tech heads qualifies surface
touchdown = field_sport
touchline = field_sport
touchpad = field_tech
touchscreen = field_tech
toupee = field_dress
tour = field_travel heads relational selects_through surface
tour_bus = field_travel qualifies surface
tour_guide = field_travel heads qualifies relational
tourism = field_travel mass qualifies
tourist = field_travel human qualifies
tournament = field_sport heads occasion qualifies relational
tourney = field_sport
tourniquet = field_body
tow = field_travel
towel = heads
tower = heads locality
town = heads locality qualifies
town_hall = field_state heads locality qualifies
townhall = field_state
township
toxicity = mass
toxin
toy = heads material qualifies
toymaker = human
trace
trachea = field_body
track = field_travel heads labels locality qualifies surface
track_and_field = field_nature field_sport heads locality qualifies surface
tracker
tracklist = field_music
trackpad = field_tech
tracksuit = field_dress
tract
traction = mass
tractor = field_nature
trade = heads mass qualifies relational
trademark
trader = field_business human
tradesman = field_business human
tradesperson = field_business human
trading = mass selective
tradition = mass relational
tradwife = human
traffic = container field_travel heads mass qualifies
traffic_jam = field_food heads qualifies
traffic_light = field_travel heads qualifies
trafficking = mass
tragedy = field_screen mass qualifies relational
trail = field_nature heads locality selects_through selects_to surface
trailer = field_nature field_screen heads relational
train = field_travel heads means qualifies selects_to surface
train_station = field_travel heads locality qualifies
trainee = field_business human
traineeship = field_business heads mass qualifies
trainer = field_dress heads human
training = field_sport heads mass occasion relational selective selects_in
trainwreck
trait
traitor = field_state human
trajectory
tram = field_travel means
tramline = field_sport
trampoline = field_sport
trance = mass
transaction = field_business heads
transcript = field_school
transcription = mass
transfer = field_sport field_travel selects_to
transformation
transformer = field_screen
transfusion = field_body heads mass qualifies
transistor = field_tech
transit = field_travel mass qualifies
transition = mass selects_to
translation = mass
translator = field_business human
transmission = mass
transmitter = field_tech
transparency = mass
transplant = field_body heads
transplantation = mass
transport = verblike field_travel mass qualifies
transportation = field_travel heads mass qualifies
trap = heads
trapeze
trapper
trash = container mass
trash_can = container heads qualifies
trattoria
trauma = field_body mass qualifies relational
travel = field_travel mass qualifies selects_to
travel_agent = field_state field_travel heads human qualifies relational
traveler = field_travel human
traveling = field_travel heads mass qualifies selective
traveller = field_travel human
travelogue = field_travel
tray = field_food heads selects_of
tread
treadmill = field_sport surface
treason = field_state mass
treasure = field_business heads mass qualifies
treasure_hunt = field_business heads qualifies relational
treasurer = field_business human
treasury = field_business
treat = field_food
treatment = field_body heads mass qualifies relational selects_for
treaty = field_state
treble = field_music
trebuchet = field_state
tree = container field_nature heads qualifies surface
treehouse = locality
treeline = field_nature
treetop = field_nature
trek = field_travel
trekkie = field_screen human
tremble
trembling = mass
tremor = field_nature
trench = field_state locality
trench_coat = field_dress heads qualifies
trenchcoat = field_dress
trend = relational selects_in
trendsetter = field_dress
trial = field_state heads occasion qualifies relational
triangle = field_school
triathlete = field_sport human
triathlon = field_sport
tribe = field_state
tribunal = field_state
tribune
tributary = field_nature
tribute = relational selective selects_to
trick = heads relational
trickery = mass
trickle = rare
tricorn
tricycle
trident
trifle = field_food
trig = field_school mass qualifies
trigger = verblike
trigonometry = field_school mass qualifies
trilby = field_dress
trillion
trilobite
trilogy = field_screen relational
trim = field_dress field_nature
trimester = field_school
trinity
trinket
trio = heads
trip = field_travel heads occasion relational selects_into selects_through selects_to
triple = rare
triple-double = field_sport
triplet = field_kinship
tripod
trireme = field_state
triumph = mass selects_over
trivia = mass relational
trojan = human
troll = field_tech human
trolley = field_travel
trombone = field_music
trombonist = field_music human
troop = field_state
trooper = human
troops = field_state pl
trophy = field_sport heads
tropics = pl
trot
troubadour = field_music human
trouble = heads mass relational selects_with
trough = field_nature
trousers = field_dress pl
trout = field_nature invariable
trowel = field_nature
truancy = field_school mass qualifies
truant = field_school human
truce = field_state
truck = container field_travel heads means qualifies
trucker = field_business human
trudge = rare
true_crime = field_state mass qualifies
truelove = field_kinship
truffle = field_food
trumper = field_state human
trumpet = field_music
trunk = container field_dress field_travel heads
trust = mass selects_in verblike
trust_fund = field_business heads qualifies relational
trustee = human
truth = mass selects_about
try = verblike
tryst = field_kinship
tsar = field_state human title
tsarina = field_state
tshirt = field_dress
tsp
tsunami = field_nature
tub = container selects_of
tuba = field_music
tube = field_travel heads selects_of
tuberculosis = field_body mass qualifies
tuck
tudor = human
tuesday = mass material time weekday
tug
tugboat
tuition = field_school heads mass qualifies
tuk-tuk = field_travel
tulip = field_nature
tulle = field_dress mass qualifies
tumble
tumbleweed = field_nature
tummy = field_body
tummyache = field_body
tumor = field_body heads
tumour = field_body
tuna = field_food field_nature invariable mass qualifies
tundra = field_nature locality mass qualifies
tune = field_music heads
tunic = field_dress
tunnel = field_travel heads locality selects_through selects_to
tuppence = field_business heads
turban = field_dress
turbine
turbo
turbulence = field_travel heads mass qualifies
turf = mass
turk = human
turkey = field_nature mass qualifies
turkish = mass
turmeric = field_food mass qualifies
turmoil = mass
turn
turn-on = field_kinship
turnaround
turnip = field_food
turnoff = field_kinship
turnout = field_state heads relational
turnover = field_sport
turntable = field_music
turquoise = mass
turret
turtle = field_nature qualifies
turtleneck = field_dress
tusk = field_nature
tutee = field_school human
tutelage = field_school heads mass qualifies
tutor = field_school human relational
tutorial = field_school heads relational selects_on
tutoring = field_school heads mass qualifies
tutu = field_dress
tux = field_dress
tuxedo = attire field_dress field_kinship
tv = field_screen mass qualifies surface
tv_show = field_screen heads occasion qualifies relational
tweak
tweed = attire field_dress mass material qualifies
tween = field_kinship human
tweet = field_tech selects_about
tweezers = field_dress pl
twig = field_nature
twilight = field_nature mass occasion qualifies
twill = field_dress mass qualifies
twin = field_kinship human
twinkle
twirl
twist
twit = human
twitch = field_tech
twitter = field_tech mass qualifies
twosome = field_kinship
tycoon = field_business human
tyke = field_kinship human
type = relational selects_of
typecast = field_screen
typewriter
typhoid = field_body mass qualifies
typhoon = field_nature labels
typing = mass selective
typist = field_business human
typo
tyrannosaurus
tyranny = field_state mass qualifies
tyrant = field_state human
tzatziki = field_food mass qualifies
u-boat = field_state
u-turn
uav = abbr
udder = field_nature
udon = field_food mass qualifies
ufo
ui = field_tech
ukrainian = human
ukulele = field_music
ulcer = field_body
ultimatum
ultramarathon = field_sport
ultramarine
ultrasound = field_body mass qualifies
ultraviolet = mass
umbrella = field_nature
ump = human
umpire = field_sport human
uncertainty = mass
uncle = field_kinship human kin title
underbrush = field_nature mass qualifies
underdog = field_sport human
undergarment = field_dress heads
undergrad = field_school human
undergraduate = field_school human
underground = field_travel
underling = field_business human
undersecretary = human
understanding = mass
understatement = mass
undertaker = field_business field_horror
undertaking
undertow = field_nature
underwear = field_dress mass qualifies
underworld = field_horror locality
underwriter = field_business human
undies = field_dress pl
unease = mass
unemployment = field_business heads mass qualifies
unfaithfulness = field_kinship mass qualifies
unicorn = qualifies
unicycle
unification = mass
uniform = attire field_dress field_state heads
union = field_business heads
unionist = field_state human
unit = heads
unity = mass
universe
university = field_school heads locality qualifies
unknown = rare
unrest = mass
upbringing = field_kinship heads
update = field_tech heads relational selects_on selects_to
updo = field_dress
upgrade = field_tech field_travel relational selects_to
upholsterer = field_business human
upkeep = field_business
upload = field_tech
uppercut = field_sport
uprising = field_state heads
uproar
upset = heads relational
upside
upskilling = field_business heads mass qualifies
uptake
uranium = field_school mass qualifies
urchin = field_nature
urge = rare
urgency = mass
urinal
urine = mass
url = field_tech
urn
urologist = field_body human
usage = mass
usb = field_tech
usd = abbr mass
use = mass relational verblike
user = field_tech human relational
userbase = field_tech
username = field_tech
usher = field_kinship field_screen human
usury = field_business mass qualifies
utensil
uterus = field_body
uti = field_body
utility
utilization = mass
utopia
ux = field_tech
v-neck = field_dress
vacancy = field_business
vacay = field_travel
vaccination = field_body heads
vaccine = field_body heads qualifies selective selects_against selects_for
vacuum
vacuum_cleaner = field_business heads qualifies
vagabond = field_travel human
vagina
vale = field_nature
valentine = field_kinship human
valentines_day = material occasion qualifies sg time uninflected
valet = field_business human
validation = mass
validity = mass
valise = field_travel
valley = field_nature heads locality
valor = mass
valuable = rare
valuables = pl
valuation = field_business heads
value = relational
valve
vampire = field_horror human material qualifies
vampiress = field_horror
vampirism = field_horror mass qualifies
van = container field_travel heads means
vandalism = mass
vanguard
vanilla = field_food mass qualifies
vanity = mass
vapor = mass
vaporware = field_tech mass qualifies
vapour = mass
variability = mass
variable = field_school
variance = mass
variant
variation
variety = mass
varnish = field_dress mass qualifies
varsity = field_school field_sport heads
vase = field_nature
vasectomy = field_body
vassal = field_state human
vat = field_business
vault = container field_business heads
vcr = abbr
veal = field_food mass qualifies
vector = field_school
veep = field_state human
vegan = field_food human qualifies
vegetable = field_food heads qualifies
vegetarian = field_food human
vegetation = field_nature heads mass qualifies
veggie = field_food qualifies
vehicle = field_travel
veil = field_dress field_kinship
vein = field_body
velcro = mass
velociraptor
velocity = field_school heads mass qualifies
velodrome = field_sport
velour = field_dress mass qualifies
velvet = attire field_dress mass material qualifies
vendetta
vending_machine = field_tech heads qualifies
vendor = field_business heads human
venezuelan = human
vengeance = mass
venison = field_food mass qualifies
venom = field_nature mass
vent
ventilation = mass
ventilator = field_body
ventricle = field_body
ventriloquist = human
venture
venue = field_kinship
veranda
verb = field_school
verdict = field_state selects_on
verge
verification = mass
vermilion
vermin = pl
vermouth = field_food mass qualifies
versa = rare
versatility = mass
verse = field_music
version = labels relational selects_of
vertebra = field_body
vertebrate = field_nature
vertigo = field_body mass qualifies
vessel
vest = field_dress heads
vet = field_nature human
veteran = field_state human material relational
veterinarian = field_business field_nature human
veto = field_state :vetoes
vhs = field_screen
viability = mass
vial
vibe = relational
vibes = pl
vibraphone = field_music
vibration
vibrato = field_music
vicar = field_kinship human
vice = mass
vice_president = field_state heads human qualifies
viceroy = field_state
vicinity
victim = field_state heads human relational selects_of
victor = human
victory = field_state heads mass qualifies relational selects_against selects_over
vicuna = field_nature
vid
video = container field_tech heads mass qualifies relational selects_about surface
video_call = field_tech heads qualifies
video_game = container field_tech heads qualifies relational
videocall = field_tech
videotape = field_screen
view = selects_from selects_on verblike
viewer = field_screen human
viewership = field_screen heads mass qualifies
viewfinder
viewing
viewpoint
vigil
vigilante = human
vigor = mass
vigour = mass
viking = field_state human qualifies
villa = field_travel
village = field_nature heads locality qualifies
villager = human
villain = field_screen heads human
vinaigrette = field_food
vine = field_nature
vinegar = field_food mass qualifies
vineyard = field_food field_nature locality
vintage = field_dress heads
vinyl = field_music mass material qualifies surface
viola = field_music
violation
violence = mass selects_against
violet = field_nature mass qualifies
violin = field_music qualifies surface
violinist = field_music human
vip = human
viper = field_nature
virgin = human
virginity = field_kinship heads mass qualifies
virologist = field_body human
virtual_reality = field_tech heads mass qualifies
virtualization = field_tech heads mass qualifies
virtue = mass
virtuoso = field_music
virus = field_body field_school qualifies
vis = rare
visa = field_travel
viscose = field_dress mass qualifies
visibility = mass
visigoth = human
vision = mass
visit = heads relational selects_from selects_to
visitation = mass
visitor = field_travel human
visor = field_dress field_sport
vista
visual = rare
vita = rare
vitality = mass
vitamin = field_body field_food labels
vitro = rare
vivo = rare
vixen = field_nature
vlog = field_tech
vlogger = field_tech human
vlogging = mass
vocabulary = field_school mass qualifies
vocal = field_music
vocalist = field_music human
vocation = field_business heads mass qualifies
vodka = field_food mass qualifies
voice
voice_mail = mass qualifies
voicemail = field_tech
voicenote
vol = rare
volatility = mass
volcano = field_nature locality qualifies :volcanoes/volcanos
vole = field_nature
volley = field_sport
volleyball = field_sport mass qualifies
volt
voltage = field_school field_tech heads mass qualifies
volume = field_school labels
volunteer = human
volunteering = mass
vomit = field_body mass qualifies
vomiting = field_body heads mass qualifies
von = rare
voodoo = field_horror mass qualifies
vortex = :vortices/vortexes
vote = field_state relational selects_against selects_for selects_on
voter = field_state human qualifies
voting = field_state heads mass qualifies selective
voucher = field_business
vow = field_kinship
vowel = field_school
voyage = field_travel heads selects_into selects_through selects_to
voyager = field_travel human
vpn = abbr field_tech
vr = field_tech mass qualifies
vulnerability = mass
vulture = field_nature heads
wacko = human
waddle = rare
wade = rare
wafer = field_food
waffle = field_food heads surface
wag = rare
wage = field_business
wager = field_business
wagon = field_travel
wail = field_horror
waist = field_body
waistband = field_dress
waistline = field_dress
wait
waiter = field_business field_food human
waiting_room = field_body heads locality qualifies relational
waitress = field_business field_food human
waitstaff = field_business human
waiver
wake
wakeboarding = field_sport heads mass qualifies
walk = heads selects_through selects_to
walker = human
walkie-talkie
walkout = field_business
wall = heads surface
wall_street = field_business heads locality qualifies surface
wallaby = field_nature
wallet = container field_business heads
walleye
wallpaper = mass
walnut = field_food mass qualifies
walrus = field_nature
waltz = field_music
wampum = field_business mass qualifies
wand
wander = rare
wanderer = field_travel human
wanderlust = field_travel mass qualifies
wannabe = human
want = rare verblike
war = field_state heads mass occasion qualifies relational selects_against selects_on selects_over selects_with
warbler = field_nature
ward = field_body heads locality
warden = field_state human
wardrobe = field_dress
warehouse = field_business heads locality
warehouseman = field_business human
warfare = field_state mass qualifies
warlock = field_horror human
warlord = field_state
warming = mass
warmonger = field_state human
warmth = mass
warning = heads relational selects_about
warp
warrant = field_state
warranty
warren = field_nature
warrior = field_sport field_state human
warship = field_state heads
wart = field_body
warthog = field_nature
wartime = field_state mass qualifies time
wasabi = field_food mass qualifies
wash
washer
washing_machine = field_tech heads qualifies
washroom
wasp = field_nature qualifies
waste = heads mass
wasteland = locality
watch = heads relational
watchman = field_business human :watchmen
water = container field_nature heads mass qualifies surface
water_park = field_travel heads locality qualifies
waterbottle
watercolor
watercolour
waterfall = field_nature
waterfowl = field_nature
waterfront
watermelon = field_food mass qualifies
waterpark
watershed = field_nature
waterspout = field_nature
watt
wave = container field_nature heads selects_of
wavelength
wax = field_dress mass material qualifies
way = selects_to time
wayfarer = field_travel
waypoint = field_travel
weakness = mass
wealth = field_business mass qualifies
weapon = field_state plural_qualifies
weaponry = mass
wear = verblike mass rare
wearable = field_tech
weasel = field_nature
weather = field_nature mass qualifies
weatherman = field_nature human
weave
weaver = human
web = field_tech qualifies surface
web_page = field_tech heads qualifies surface
webcam = field_tech
webinar = field_business field_tech
webisode = field_screen
webmail = field_tech
webmaster = field_tech
webpage = field_tech heads
webserver = field_tech
website = field_tech qualifies relational surface
wedding = field_kinship heads material occasion qualifies
wedding_cake = field_food field_kinship heads qualifies surface
wedding_dress = field_dress field_kinship heads qualifies
wedding_ring = field_kinship heads qualifies
wedge = field_dress
wedlock = field_kinship
wednesday = mass material time weekday
weed = field_nature mass qualifies
week = heads labels relational time
weekday
weekend = material occasion qualifies relational time
weekly = rare
weevil = field_nature
weight = field_body mass
weight_loss = field_body heads mass qualifies relational
weightlifter = field_sport human
weightlifting = field_sport mass
weirdo = human
welcome = selects_to verblike
welding = field_business heads mass qualifies
welfare = field_state mass qualifies
wellbeing = field_body heads mass qualifies
wellness = field_body mass qualifies
welsh = mass
welterweight
werewolf = field_horror human :werewolves
west = locality mass
western = field_screen
wet = mass rare
wetland = field_nature locality
wetsuit = field_dress
whack
whale = field_nature qualifies
wharf = :wharves/wharfs
wheat = field_nature mass qualifies
wheel = field_travel heads surface
wheelbarrow = field_nature
wheelchair = field_body
wheelie
wheeze = field_body
whereabouts = pl
while = time
whimper = rare
whine
whip
whiplash = field_body
whipped_cream = field_dress field_food heads mass qualifies
whippet = field_nature
whirl
whirlpool = field_nature
whirlwind = field_nature
whisk = field_food
whisker = field_nature
whiskey = field_food mass qualifies
whisky = field_food mass qualifies
whisper
whistle = field_sport field_travel
whistleblower = field_business field_state
white = attire mass
white_house = field_state heads locality qualifies
white_wine = field_food mass qualifies
whiteboard = field_school
whiteout = field_nature
whodunit = field_screen field_state
whole = rare
wholesaler = field_business human
whoosh
whopper = field_food
whore = human
wi-fi = field_tech mass qualifies
wick
wicket = field_sport
wicketkeeper = field_sport
widescreen = field_screen
widget = field_tech
widow = field_kinship human
widower = field_kinship human
width = mass
wiener = field_food
wife = field_kinship human kin selects_of :wives
wifey = field_kinship human kin
wifi = field_tech mass qualifies
wig = field_dress field_screen field_state heads
wiggle
wight = field_horror
wiki = field_tech
wild = rare
wild_west = field_state locality mass qualifies
wildcard = field_sport
wildcat = field_nature
wildebeest = field_nature
wilderness = field_nature locality mass qualifies
wildfire = field_nature
wildflower = field_nature
wildland = field_nature
wildlife = field_nature mass qualifies
will = like_modal
willingness = mass
willow = field_nature
wimp = human
win = relational selects_against selects_over
wince
wind = field_nature mass qualifies
wind_turbine = field_nature heads qualifies
windbreak
windchill = field_nature mass
windfall = field_business
windmill = field_nature
window = heads locality qualifies selects_into surface
window_seat = field_travel heads qualifies
windowsill
windstorm = field_nature
wine = field_food heads mass qualifies
winery = field_food
wing = field_screen field_travel heads
wingback = human
winger = field_sport human
wink = field_kinship
winner = field_sport heads human relational
winter = field_nature mass material qualifies time
wintertime = field_nature time
wipe
wire = field_tech mass
wireless = mass rare
wiring = mass
wisdom = mass
wish = selects_for
wishbone
wisteria = field_nature
wit = mass
witch = field_horror human qualifies
witchcraft = field_horror mass qualifies
witchery = field_horror heads mass qualifies
withdrawal = field_business mass qualifies relational selects_from
witness = field_kinship field_state human selects_to
wizard = human qualifies
wizardry = mass
wobble
woe = heads relational
wok = field_food
wolf = field_nature qualifies :wolves
wolfsbane = field_horror mass qualifies
wolverine = field_nature field_screen
woman = heads human :women
womb = field_body
wombat = field_nature
womenswear = field_dress mass qualifies
wonder = mass
wonderland = locality
wonton = field_food
wood = field_nature locality mass material qualifies
woodchuck = field_nature
woodcutter
woodland = field_nature locality mass qualifies
woodpecker = field_nature
woodshed
woodwind = field_music
wooer = field_kinship
woof = field_nature
wooing = field_kinship heads mass qualifies
wool = attire field_dress field_nature mass material qualifies
word = selects_of
work = field_business locality mass occasion qualifies selects_on
workaholic = field_business human
workaround = field_tech
workbench = field_business
workbook = field_school
workday = field_business
worker = field_business heads human qualifies relational
workflow = field_business
workforce = field_business
workgroup = field_school
workhorse = field_business human
worklife = field_business
workload = field_business
workman = field_business human
workmanship = field_business heads mass qualifies
workmate = field_business human
workout = field_body field_sport occasion relational
workplace = field_business locality
workroom = field_business
worksheet = field_school
workshop = field_business heads locality relational selects_on
worksite = field_business
workspace = field_business
workstation = field_business heads
workweek = field_business
world = locality material qualifies relational selects_of
world_cup = container field_food field_sport heads qualifies
world_record = field_sport heads qualifies relational
world_series = field_sport heads qualifies relational
world_war = field_state heads occasion qualifies relational
worm = field_nature
wormhole
worry = mass relational selects_about
worship = mass
worth = mass
wound = field_body heads
wraith = field_horror
wrap = field_food heads
wrapper = heads
wrapping
wrath = mass
wreath
wreck
wreckage = mass
wren = field_nature
wrench
wrestler = field_sport human
wrestling = field_sport heads mass qualifies selective
wriggle = rare
wring = rare
wrinkle = field_body field_dress
wrist = field_body qualifies surface
wristband = field_dress field_sport
wristwatch = field_dress
write-off = field_business
writer = heads human
writing = mass selective
wrong = mass rare
wuss = human
www = rare
x-ray = field_body heads
xenon = mass
xmas
xml = field_tech
xray
xylophone = field_music
yacht = field_nature field_travel means qualifies surface
yak = field_nature
yam = field_food
yank
yankee = field_sport human
yap = field_nature
yard = field_nature heads locality unit
yard_sign = heads qualifies
yardage = field_sport heads mass qualifies
yardstick = field_school
yarmulke = field_dress
yarn = field_dress heads mass
yawn = field_food
yaya = field_kinship human
year = labels relational selects_of time
yearbook = field_school
yearning = field_kinship heads mass qualifies
yeast = field_food mass qualifies
yell
yellow = mass
yellow_card = field_sport heads qualifies
yellowjacket = field_nature
yelp
yen = field_business
yesterday = mass sg uninflected
yeti = field_horror
yew = field_nature
yield
yo-yo
yoga = field_body field_sport mass qualifies
yoga_pants = field_dress heads pl qualifies
yoghurt = field_food mass qualifies
yogi = field_screen human
yogurt = field_food mass qualifies
yolk = field_food
yorker = field_sport
yorkie = field_nature
youngling = field_kinship human
youngster = field_kinship human
youth = mass qualifies
youtuber = field_tech human
yoyo
yuan = field_business
yucca = field_nature
yuppie = human
yurt
zap
zayde = field_kinship human
zeal = mass
zealot = human
zebra = field_nature qualifies
zebu = field_nature
zen = mass
zephyr = field_nature
zeppelin = field_music field_state field_travel
zero = field_school
zest = field_food mass qualifies
ziggurat = field_state
zigzag = rare
zika = field_body mass qualifies
zillionaire = field_business human
zinc = mass
zinfandel = field_food mass qualifies
zinnia = field_nature
zionism = field_state mass qualifies
zionist = human
zip = field_dress
zipper = field_dress heads
zit = field_body
zither = field_music
ziti = field_food mass qualifies
zloty = field_business
zodiac
zombie = field_horror human material qualifies
zone = heads relational
zoo = field_nature locality qualifies
zookeeper = field_nature human
zoologist = field_nature human
zoology = field_nature mass qualifies
zoom = field_tech
zoomer = human
zoomie
zoomies = pl
zulu = human
zumba = mass
zydeco = field_music mass qualifies
gosling
