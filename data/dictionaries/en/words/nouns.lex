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
abdication = field_state
abdomen = field_body
abduction
ability = mass
abolition = field_state mass
abortion = mass
abrasion = field_body
abs = pl
absence = mass
absenteeism = field_business mass
absorption = mass
abstention = field_state
abstract = rare
abstraction = mass
absurdity = mass
abuela = field_kinship human
abuelo = field_kinship human
abundance = mass
abuse = mass relational
abyss
academia = field_school mass
academic = field_school human
academician = field_school human
academy = field_school venue
acceleration = mass
accelerator = field_travel
accelerometer = field_tech
accent
acceptance = mass
access = mass relational selective selects_to
accessibility = mass
accessory = field_dress
accident = heads means relational
accommodation = field_travel mass
accompaniment = field_music
accompanist = field_music human
accomplice = human
accomplishment
accordance = mass
accordion = field_music
account = field_tech heads relational
accountability = mass
accountant = field_business human
accounting = field_business mass
accreditation = mass
accumulation
accuracy = mass
accusation
ace = field_sport
ache = field_body heads relational
achievement = field_tech
acid = field_school mass qualifies
acidity = mass
acl = field_body
acne = field_body field_dress mass
acorn = field_nature
acoustic = rare
acoustic_guitar = field_music qualifies surface
acoustics = field_music mass
acquaintance = human
acquisition
acre = field_nature
acrobat = human
acronym
acrylic = mass
act = field_screen heads labels
acting = field_screen mass selective
action = mass qualifies relational selects_against
action_movie = container field_screen heads qualifies relational
activation = mass
activewear = field_dress mass
activism = field_state mass
activist = field_state human
activity = mass relational
actor = field_screen heads human
actress = field_screen heads human
ad
adagio = field_music
adaptation
adapter = field_tech
addict = heads human relational
addiction = field_body heads mass relational selective selects_to
addition = field_school mass selects_to
address = heads
adenoid = field_body
adhd = field_body mass
adherence = mass
adjective = field_school
adjunct = field_school human
adjustment
admin = field_business human
administration = relational
administrator = field_business human
admiral = field_state human title
admiration = mass
admission = field_school plural_qualifies relational selects_to
adobe = field_tech
adolescence = mass
adolescent
adoptee = field_kinship human
adoption = field_kinship mass
adoration = field_kinship mass
adrenaline = field_body mass
adult = human
adultery = field_kinship mass
adulthood = mass
adulting = mass
advance
advancement = mass
advantage = field_sport relational selects_over
adventure = heads mass qualifies relational selects_in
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
adware = field_tech mass
aerial = rare
aerobics = field_sport mass
aerodrome = field_travel
aerospace = mass
aesthetic
aesthetics = mass
affair = field_kinship selects_with
affection = field_kinship mass selects_for
affidavit
affiliate
affiliation
affinity = mass
affirmation = mass
affluence = field_business mass
affogato = field_food
afghan = human
african = human
afrobeat = field_music mass
aftermath
afternoon = material time
aftershock = field_nature
age = mass selects_of
agency = heads relational
agenda = relational
agent = field_state heads human relational title
aggregation = mass
aggression = mass
agility = mass
aging = mass
agony = mass
agreement = relational selects_with
agriculture = field_nature mass
ai = field_tech mass
aid = mass relational selects_to
aide = field_business human selects_to
aikido = field_sport mass
aim
aioli = field_food mass
air = container mass means qualifies
air_conditioner = field_dress heads qualifies
air_force = field_school field_state heads qualifies
air_traffic = field_travel heads mass qualifies venue
airball = field_sport
airbnb = rare
airbus = field_travel
aircraft = field_travel invariable
airdrop = field_tech
airfield
airhead = human
airline = field_travel qualifies selects_to
airliner = field_travel
airport = field_travel heads material qualifies venue
airship
airspeed = mass
airstrip = field_travel
airtag = field_tech
aisle = field_kinship field_travel venue
alarm = field_food heads
alarm_clock = field_food heads qualifies
albatross = field_nature
album = field_music heads qualifies surface
alchemy = mass
alcohol = field_food mass qualifies
alcoholic = human
alcoholism = mass
alder = field_nature
ale = field_food heads mass
alert = heads relational
alfredo = field_food mass
algae = field_nature pl
algebra = field_school mass qualifies
algorithm = field_tech
alien = human qualifies
alignment = mass
all-nighter = field_school
allegation
allegiance = mass
allegory
allergen = field_body
allergy = field_body heads qualifies relational selective selects_to
alley = venue
alley-oop = field_sport
alleyway
alliance = selects_with
alligator = field_nature qualifies
allocation
allowance = field_business relational
alloy = mass
allure = field_kinship mass
ally = field_state human
almond = field_food mass qualifies
almond_milk = container field_food field_nature mass qualifies
alpaca = field_nature
alpha
alphabet = field_school
alps = field_nature field_travel pl
altar = field_kinship
altcoin
alteration
alternative = selects_to
altitude = field_travel
alum = field_school human
alumna = field_school human
alumni = field_school pl
amateur = human material
ambassador = field_state human selects_to
amber = mass
ambiguity = mass
ambition = mass
ambulance = container field_body
ambush = field_state
amendment = field_state selects_to
amenity
american = human
amino = rare
ammo = field_state mass
ammonia = mass
ammunition = field_state mass
amnesia = field_body mass
amnesty = field_state mass
amore = field_kinship mass
amount = selects_of
amoxicillin = field_body mass
amp = field_music
amphibian = field_nature
amplifier = field_music
amputation = field_body
amputee = field_body human
amulet
amusement = mass
amusement_park = field_travel heads qualifies venue
anaconda = field_nature
analgesic = field_body
analogy
analysis = heads mass relational :analyses
analyst = field_business human relational
analytics = mass
anarchist = field_state human
anarchy = field_state mass
anatomy = field_body mass
ancestor = field_kinship field_state human
ancestry = field_kinship mass
anchor = field_nature
anchorwoman = field_screen human
anchovy = field_food
ancient = rare
android = field_tech
anecdote
aneurysm = field_body
angel = human
angelfish = field_nature
anger = mass qualifies
angina = field_body
angioplasty = field_body
angle = field_school
angora = field_dress mass
angst = mass
animal = field_nature qualifies
animal_shelter = field_nature heads mass qualifies venue
animation = field_screen mass
anime = field_screen mass
aniseed = mass
ankle = field_body qualifies surface
annal = field_state
annex = field_state
annexation = field_state
annihilation = mass
anniversary = field_kinship heads occasion relational
announcement = heads relational
announcer = human
annoyance = mass
annual = rare
annuity = field_business
annum = rare
anomaly
anonymity = mass
anorak = field_dress
answer = selective selects_to
ant = field_nature qualifies
antagonist = human
anteater = field_nature
antelope = field_nature
antenna = field_tech :antennas/antennae
anthem = field_music heads relational
anthill = field_nature
anthology
anthropology = field_school mass
anti = rare
antibiotic = field_body
antibody = field_body
anticipation = mass
antics = pl
antihero = field_screen human
antique = qualifies
antiquity = field_state mass
antiviral = field_body
antler = field_nature
antonym = field_school
anvil
anxiety = field_body mass relational selects_about
aorta = field_body
apartheid = field_state mass
apartment = labels venue
apathy = mass
ape = field_nature
aperitif = field_food
aperture
apex
aphid = field_nature
api = field_tech
apnea = field_body mass
apocalypse = field_horror heads relational
apology = selective selects_to
apostle = human
apothecary
app = field_tech heads qualifies relational surface
apparatus
apparel = field_dress mass
apparition = field_horror
appeal = field_state selects_to
appearance
appendectomy = field_body
appendix = field_body :appendices/appendixes
appetite = field_food mass selective selects_for
appetizer = field_food
applause = field_screen mass
apple = field_food qualifies
apple_juice = field_food heads mass qualifies
apple_pie = field_food heads qualifies
applesauce = field_food mass
applet = field_tech
appliance
applicant = field_business human
application = heads relational selects_for
appointee = field_state human
appointment = heads occasion relational selects_with
appraisal = field_business
appraiser = field_business human
appreciation = mass
apprentice = field_business human
apprenticeship = field_business
approach = selects_to
appropriation = field_state
approval = mass relational
approximation = mass
apr = field_business
apricot = field_food qualifies
april = mass time
apron = field_dress field_food heads
aquarium = field_nature venue
aqueduct = field_state
arab = human
arabic = mass
arachnid = field_nature
arbitrage = field_business
arbitration = mass
arc
arcade = field_tech venue
arch
archaeologist = field_state human
archaeology = field_state mass
archbishop = human
archer = field_sport human
archery = field_sport mass
archipelago
architect = field_business human
architecture = mass
archive = field_state
archivist = field_business human
area = field_school heads relational venue
arena = field_sport heads venue
argument = selects_about selects_over selects_with
argyle = field_dress mass
aristocrat = field_state
arithmetic = field_school mass
ark
arm = container field_body plural_qualifies surface
armadillo = field_nature
armchair
armful
armistice
armor = attire field_state mass
armory = field_state
armour = field_state mass
armpit = field_body
arms = pl plural_qualifies qualifies
army = collective container field_state heads material qualifies
aroma
arrangement = relational
array
arrest = field_state verblike
arrhythmia = field_body
arrival = field_travel
arrogance = mass
arrow
arson = field_state mass
art = heads mass plural_qualifies qualifies selects_of
art_gallery = heads qualifies venue
art_history = field_state heads mass qualifies relational
artery = field_body
arthritis = field_body mass
artichoke = field_food
article = selects_about selects_on
artifact = field_state
artificial_intelligence = mass qualifies
artillery = field_state mass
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
asparagus = field_food mass
aspect
aspen = field_nature field_travel
asphalt = mass
aspiration = mass
aspirin = field_body mass
ass
assassin = field_state human
assassination = mass
assault = mass selects_on
assembly
assemblyman = field_state human
assertion
assessment
asset = field_business
assignment = field_school relational
assist = rare
assistance = mass
assistant = heads human selects_to
associate
association
assortment = mass
assumption
assurance = mass
asteroid
asthma = field_body mass
asthmatic = field_body human
astrology = mass
astronaut = human
astronomer = human
astronomy = field_school mass
asylum = field_horror field_state mass venue
atheism = mass
atheist = human
athleisure = field_dress mass
athlete = field_sport human
athletics = field_sport mass
atlas = field_travel
atm = field_business
atmosphere = field_nature
atoll = field_nature
atom = field_school
atrocity
attachment = selects_to
attack = field_state heads relational selects_on
attacker = human
attempt = selects_at
attendance = field_school mass
attendant = heads human
attendee = human
attention = mass selects_to
attic = venue
attire = field_dress mass
attitude
attorney = field_business field_state human
attraction = field_kinship
attribute
attribution = mass
auction = field_business
auctioneer = field_business human
audacity = mass
audience = collective field_screen
audio = mass
audit = field_business relational
audition = field_screen occasion
auditor = field_business human
auditorium = field_school field_screen venue
august = mass time
auk = field_nature
aunt = field_kinship human kin title
auntie = field_kinship human kin title
aunty = field_kinship human
aura
aussie = human
austerity = field_business field_state mass
australian = human
austrian = human
auteur = field_screen human
authentication = field_tech mass
authenticity = mass
author = human
authoritarianism = field_state mass
authority = mass selects_over
authorization = mass
autism = field_body mass
auto = field_travel
autobahn = field_travel
autobiography
autocracy = field_state
autocrat = field_state human
autofill = field_tech mass
autograph
automatic = rare
automation = field_tech mass
automobile = field_travel
autonomy = mass
autopsy = field_body field_state
autosave = field_tech
autumn = field_nature mass material qualifies time
aux = rare
auxiliary = rare
availability = mass
avalanche = field_nature
avant = rare
avarice = field_business mass
avatar = field_screen field_tech
ave = rare
avenger = field_screen human
avenue = venue
average = field_school
aversion = mass
avg = rare
aviary
aviation = field_travel mass
avocado = field_food mass qualifies
avoidance = mass
awakening
award = heads plural_qualifies relational selects_for
awareness = mass
awe = mass
ax
axe
axis = field_school :axes
axle
axolotl = field_nature
ayatollah = field_state human
azalea = field_nature
b-movie = field_screen
b-side = field_music
babe = address field_kinship human
baboon = field_nature
babushka = field_kinship human
baby = address field_kinship human kin material qualifies title
baby_brother = field_kinship human qualifies
baby_shower = field_food heads qualifies venue
baby_sister = field_kinship human qualifies
babydoll = field_dress
babysitter = field_business field_kinship human
bachata = field_music mass
bachelor = field_kinship human
bachelor_party = field_kinship heads occasion qualifies relational
back = container field_body qualifies surface
back_door = field_body heads qualifies venue
back_pain = field_body heads mass qualifies relational
backboard = field_sport
backbone
backdrop = field_screen
backflip = field_sport
background
backing = mass
backlash = mass
backless = field_dress
backlight = field_tech
backlog = field_business
backpack = container field_school field_travel heads
backpacking = field_travel mass
backpay = field_business
backswing = field_sport
backup = field_tech mass
backyard = field_nature venue
bacon = field_food mass qualifies
bacteria = field_body field_school mass pl
bacterium = :bacteria
badass = human
baddie = human
badge = field_state
badger = field_nature
badminton = field_sport mass
bae = address field_kinship human kin
bag = container heads selects_of
bagel = field_food heads
baggage = field_travel mass
baggage_claim = field_travel qualifies relational
bagpipe = field_music
baguette = field_food
bail = field_state mass
bailiff = field_business field_state human
bailout = field_business field_state
bait = mass
bake = rare
baked_bean = field_food qualifies
baker = field_business field_food human
bakery = field_food venue
baking = field_food mass selective
baklava = field_food
balance = mass
balcony = field_screen surface venue
bald_eagle = field_nature qualifies
bale = field_nature
ball = field_sport heads occasion
ball_gown = field_dress field_kinship qualifies
ballad = field_music heads selects_about
ballboy = field_sport
baller = field_sport human
ballerina = human
ballet = mass qualifies
ballgown = field_dress
balloon = heads
ballot = field_state qualifies
ballot_box = container field_state heads qualifies
ballot_measure = field_state qualifies
ballplayer = field_sport human
ballroom = venue
balsamic = field_food mass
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
bandwagon
bandwidth = field_tech mass
bang = field_dress
banger = field_music
bangle = field_dress field_music
banjo = field_music qualifies
bank = field_business heads qualifies venue
bank_account = field_tech heads qualifies relational
banker = field_business human
banking = field_business mass
banknote = field_business
bankroll = field_business
bankroller = field_business human
bankruptcy = field_business mass
banner
banquet = field_food field_kinship occasion
banshee = field_horror
banter = mass
bao
baptism = field_kinship mass
baptist = human
bar = field_food heads qualifies selects_of venue
barbarian = field_state human
barbecue = field_food qualifies
barbecue_sauce = container field_food heads mass qualifies
barber = field_business field_dress human
barbershop
bargain = field_business
barge = field_travel
barista = field_business field_food human
bark = field_nature
barley = field_nature mass qualifies
barn = field_nature venue
barnyard = field_nature
baron = human title
baroness = human
barracks = field_state invariable
barracuda = field_nature
barrel = field_food heads selects_of
barricade = field_state
barrier = selects_to
bartender = field_business field_food human
base = venue verblike
baseball = field_sport mass qualifies
baseball_bat = field_nature heads qualifies
baseball_cap = field_dress heads qualifies
baseline = field_sport
baseman = field_sport human
basement = venue
bash
basic = rare
basics = pl relational
basil = field_food mass qualifies
basilisk = field_horror
basin
basis = :bases
basket = container field_sport heads selects_of
basketball = field_sport mass qualifies
bass = field_music mass qualifies surface
bass_guitar = field_music qualifies surface
basset = field_nature
bassist = human
bassoon = field_music
bastard = human
bastion
bat = field_nature heads qualifies
batch = selects_of
bath = mass qualifies venue
bathing_suit = field_dress field_kinship heads qualifies
bathrobe = field_dress
bathroom = qualifies venue
bathtub = venue
baton
battalion = field_state
battery = field_tech field_travel heads qualifies
battery_life = field_tech field_travel heads mass qualifies relational
batting = mass selective
battle = field_state heads occasion relational selects_against selects_over selects_with
battlefield = field_state
battlement = field_state
bay = field_nature venue
bayou = field_nature
bazaar
bazooka = field_state
bbq = field_food
bday
beach = field_nature field_travel heads material qualifies surface venue
beach_house = field_nature field_travel heads qualifies venue
beachwear = field_dress
beacon
bead
beak = field_nature
beam
bean = field_food qualifies
beanie = field_dress
bear = field_nature qualifies
beard = field_body field_dress
bearer = human
beast = field_nature
beat = heads
beatboxer = field_music human
beating
beau = field_kinship
beautician = field_business field_dress human
beauty = field_dress mass qualifies
beaver = field_nature
bebop = field_music mass
bed = container heads mass surface
bedazzler = field_dress
bedbug = field_nature
bedding = mass
bedroom = qualifies venue
bedside
bedsore = field_body
bedtime = field_kinship mass occasion
bee = field_nature qualifies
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
bellini = field_food
bellman = field_travel human
belly = field_body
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
best_man = heads human qualifies
bestie = address human kin
bestseller
bet = field_business selects_on
beta
betrayal = mass
betting = mass selective
beverage = field_food
bf = field_kinship human
bff = human
bias = mass selects_against
bib
bible
bibliography = field_school
bicep = field_body
bicycle = field_travel means qualifies
bid = selects_for
bidder = human
big_mac = field_food
bigamy = field_kinship mass
bigotry = mass
bigshot = human
bigwig = field_business human
bike = field_travel means qualifies surface
biker = human
bikini = attire field_dress heads
bill = field_business heads relational selects_for surface
billboard = field_music
biller = field_business human
billiards = field_sport mass
billing = field_business mass
billion = field_school
billionaire = field_business human
bimbo = human
bin = heads
bind = rare
binder = field_school
binge = relational
binge-watching = field_screen mass
bingo = mass
binoculars = pl
bio = field_school field_tech mass
biochemistry = field_school mass
biodiversity = field_nature mass
biography
biologist = field_school human
biology = field_school mass qualifies
biome = field_nature
biopic = field_screen
biosphere = field_nature
biotechnology = mass
bipartisanship = field_state mass
biped
birb
birch = field_nature mass
bird = field_nature qualifies
bird_feeder = field_nature qualifies
birdbath = field_nature
birder = field_nature human
birdhouse = field_nature
birdie = field_nature field_sport
birdseed = field_nature
birdwatcher = field_nature human
birth = field_kinship mass occasion qualifies selects_of
birth_control = field_kinship heads mass qualifies relational
birthday = field_kinship material occasion qualifies
birthday_cake = field_food field_kinship heads qualifies surface
birthday_party = field_kinship heads occasion qualifies relational
birthplace = field_kinship
birthright = field_kinship
biryani = field_food mass
biscotti = field_food
biscuit = field_food
bishop = human title
bison = field_nature invariable
bisque = field_food
bistro = field_food
bit = selects_of
bitch = human
bitcoin = field_business field_tech mass
bite = heads
bitterness = mass
biz = mass
black = attire mass rare
black_bean = field_food qualifies
black_bear = field_nature qualifies
black_magic = mass qualifies
blackberry = field_food field_tech qualifies
blackboard = field_school
blackmail = field_state mass
blackout
blacksmith = human
bladder = field_body
blade
blame = mass verblike
blank = rare
blanket = heads
blasphemy = mass
blast
blaze
blazer = field_dress heads
bleach = field_dress mass
bleat = field_nature
bleeding = field_body mass
blend = field_food
blender = field_food
blep
blessing
blimp = field_travel
blind_date = field_kinship heads occasion qualifies relational
blindness = mass
bling = field_dress mass
blink = field_body
blintz = field_food
bliss = mass
blister = field_body
blitz = relational
blizzard = field_nature occasion
bloatware = field_tech mass
bloc
block = field_sport field_tech selects_of unit
blockade = field_state
blockbuster = field_screen
blockchain
blog = field_tech selects_about selects_on
blogger = field_tech human
blogging = mass
blond
blonde = field_dress
blood = container field_body field_horror mass qualifies
blood_pressure = field_body field_horror heads mass qualifies relational
blood_sugar = field_food mass qualifies
blood_test = field_school heads occasion qualifies relational
blood_type = field_body field_horror qualifies relational
bloodhound = field_nature
bloodletting = field_horror
bloodline = field_kinship
bloodshed = mass
bloodsucking = field_horror mass
bloom = field_nature mass
blooper = field_screen
blossom = field_nature heads
blouse = field_dress heads
blouson = field_dress
blow
blowfish
blowhole = field_nature
blowout
blt = field_food
blue = attire mass
blue_cheese = field_food mass qualifies
blueberry = field_food qualifies
bluebird = field_nature
bluefish
bluejay = field_nature
blueprint
blues = field_music mass qualifies
bluetooth = field_tech mass qualifies
bluff
blunder
blunderbuss = field_state
blur
blush = field_dress
blvd
boar = field_nature
board = field_travel heads qualifies surface
board_game = container field_tech heads occasion qualifies relational
boarding = field_travel mass selective
boarding_pass = field_sport field_travel heads qualifies relational
boarding_school = field_school heads mass occasion qualifies relational venue
boardwalk = venue
boast
boat = container field_nature field_travel heads means qualifies selects_to surface
bob = field_dress
boba = field_food mass
bobwhite = field_nature
body = field_body qualifies
bodybuilder = field_sport human
bodyguard = field_business human
bodysuit = field_dress
boi = human
boil = rare
boiler
boldness = mass
bologna = field_travel mass
bolognese = field_food mass
bolt
bomb = field_state heads qualifies
bombardment = mass
bomber = field_state
bombing
bona = rare
bond = qualifies
bondage = mass
bondholder = field_business human
bone = field_body mass qualifies
bonehead = human
boneyard = field_horror
bonfire
bongo = field_music
bonnet = field_dress field_travel
bonobo = field_nature
bonus = field_business
boo = human rare
boob
book = container heads labels qualifies selects_about selects_on
book_club = heads qualifies relational venue
bookbag = field_school
bookcase
bookie = field_business
booking = field_travel
bookkeeper = field_business human
bookkeeping = field_business mass
booklet
bookmark
bookshelf = :bookshelves
bookstore = venue
bookworm = field_school human
boom = relational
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
booze = field_food mass
bop
border = qualifies venue
border_collie = field_nature qualifies
bore = rare
boredom = mass
borough
borrower = field_business human
borrowing = field_business mass selective
boss = field_business field_tech heads human kin relational
bot = field_tech
botany = field_nature mass
bother = rare
botnet = field_tech
bottle = container field_food heads selects_of
bottom = field_body selects_of
boulder = field_nature
bouldering = field_sport mass
boulevard = venue
bounce = rare
bouncer = field_business human
boundary
bounty
bouquet = field_kinship field_nature selects_of
bourbon = field_food mass
bout
boutique = field_dress venue
boutonniere = field_dress field_kinship
bovine = field_nature
bow = field_screen
bow_tie = field_dress heads qualifies
bowel = field_body
bowl = container field_food heads selects_of
bowler = field_sport human
bowling = field_sport mass selective
bowtie = field_dress
box = container heads selects_of
box_office = field_business field_screen heads qualifies relational venue
boxer = field_sport human
boxers = field_dress pl
boxing = field_sport mass qualifies selective
boxset = field_screen
boy = address human
boy_band = field_music heads qualifies
boycott = field_state
boyfriend = field_kinship human kin
boytoy = field_kinship
bra = field_dress
brace
bracelet = field_dress heads
braces = pl
bracket
brag = rare
braid = field_dress
brain = container field_body qualifies
brainstorm
brake = field_travel
bralette = field_dress
bramble = field_nature
bran = mass
branch = field_nature heads surface
brand = heads relational
branding = mass
brandy = field_food mass
brass = mass material qualifies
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
break = heads relational selects_from
breakdown = field_travel relational
breaker
breakfast = field_food heads mass material occasion qualifies
breakout
breakthrough
breakup = field_kinship
breast = field_body
breast_cancer = field_body mass qualifies
breath = mass
breathing = mass selective
breed
breeder = field_nature human
breeding = mass
breeze = field_nature
brethren = pl
brew = field_food
brewer = human
brewery = field_food venue
bribe = field_business field_state
bribery = field_state mass
brick = mass material qualifies
bridal_shower = field_food heads qualifies venue
bride = field_kinship human
bridegroom = field_kinship human
bridesmaid = field_kinship human
bridezilla = field_kinship
bridge = field_travel heads selects_to surface venue
brie = field_food mass
brief = rare
briefcase = field_business
briefing = field_business
briefs = field_dress pl
brigade
brightness = mass
brilliance = mass
brimstone = field_horror mass
bring = rare
brink
brioche = field_food
bris = field_kinship
brisket = field_food mass
brit = human
bro = address field_kinship human kin
broadband = field_tech mass
broadcast = field_screen
broadcaster = field_screen human
broadsword = field_state
brocade = field_dress mass
broccoli = field_food mass qualifies
brochure
broker = field_business human
bromance = field_kinship
bronco = field_nature field_sport
bronze = mass material qualifies
bronze_age = mass qualifies
brooch = field_dress
brook = field_nature
broom
broomstick
broth = field_food mass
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
brunch = field_food heads mass occasion
brunette = human
bruschetta = field_food
brush = field_dress heads
brushfire = field_nature
brutality = mass
bs = mass
bubbe = field_kinship human
bubble = qualifies
bubblegum = mass
bubbly = mass rare
buck = field_business
bucket = container heads selects_of
buckle = field_dress
bud = address field_nature human
buddhism = mass
buddhist = human
buddy = address human
budget = field_business heads material qualifies relational
budgeting = field_business mass
budgie = field_nature
buff
buffalo = field_nature invariable qualifies
buffer
buffet = field_food heads relational
bug = relational
buggy
build
builder = field_business human
building = heads venue
buildup
bulb = field_nature
bulimia = field_body mass
bulk = mass
bull = field_nature field_sport
bulldog = field_nature
bulldozer
bullet = field_state
bulletin
bullfrog = field_nature
bullpen = field_sport heads venue
bullshit = mass
bully = field_school human
bullying = field_school mass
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
bunker = field_state venue
bunny = field_nature
bunt
burden = mass
bureau = field_business
bureaucracy = field_state mass
bureaucrat = field_business field_state human
burger = field_food heads surface
burglar = field_state human
burglary = field_state
burgundy = mass
burial
burka = field_dress
burlap = field_dress mass
burn = heads
burner
burnout = field_business mass
burp = field_body
burpee = field_sport
burrito = field_food heads
burro = field_nature
burrow = field_nature
bursar = field_school
bursary = field_business field_school
burst
bus = field_travel heads means qualifies selects_to surface
bus_station = field_travel heads qualifies venue
bus_stop = field_travel heads qualifies
bush = container field_nature field_state
bushbaby = field_nature
business = field_business heads mass qualifies relational
business_class = field_school heads mass occasion qualifies relational venue
business_trip = field_travel heads occasion qualifies relational
businessman = field_business human :businessmen
businessperson = field_business human
busker = field_music human
bust
bustier = field_dress
busywork = field_business
butcher = field_business field_food human
butler = field_business human
butt = field_body
butte = field_nature
butter = field_food heads mass qualifies
butterfly = field_nature qualifies
buttermilk = field_food mass
butternut = field_food
butterscotch = field_food mass qualifies
buttock = field_body
button = field_dress heads
button-down = field_dress
buy = rare
buyback = field_business
buyer = field_business human
buyout = field_business
buzz
buzzard = field_nature
bylaw = field_state
byline = field_business
bypass = field_body
bystander = human
byte = field_tech
byway = field_travel
c-note = field_business
c-section = field_body
cab = field_travel means selects_to
cabana = field_travel
cabaret
cabbage = field_food mass qualifies
cabbie = field_business field_travel human
cabernet = field_food mass
cabin = field_travel heads venue
cabinet = field_state heads
cable = heads mass qualifies
cache = field_tech heads
cactus = field_nature :cacti/cactuses
cadaver = field_horror
cadenza = field_music
cadet = field_state human
cafe = field_food heads venue
café = field_food
cafeteria = field_school venue
caffeine = field_food mass
caftan = field_dress
cage = container heads
caiman = field_nature
cake = field_food field_kinship heads mass surface
calamari = field_food mass
calamity = mass
calc = field_school mass
calcium = mass
calculation = field_school
calculator = field_school field_tech
calculus = field_school mass qualifies
caldera = field_nature
calendar
calf = field_body field_nature :calves
caliber = mass
calibration = mass
calico = field_dress mass
caliph = field_state
caliphate = field_state
call = heads selects_for selects_from selects_to
call_center = field_sport heads qualifies relational venue
caller = human
calligraphy = mass
callus = field_body
calm = mass rare
calorie = field_body
calypso = field_music mass
calzone = field_food
cam
camel = field_nature qualifies
camellia = field_nature
camembert = field_food mass
cameo = field_screen
camera = field_screen heads qualifies surface
cameraman = field_business field_screen human :cameramen
camerawork = field_screen
cami = field_dress
camo = field_dress mass
camouflage = field_state mass
camp = heads labels mass venue
campaign = field_state heads occasion qualifies relational selects_against
campaigner = field_state human
campaigning = mass
camper = field_travel human
campfire
campground = field_travel venue
camping = field_travel mass qualifies selective
campus = field_school qualifies surface venue
can = container like_modal selects_of
can_opener = heads qualifies relational
canadian = human
canal = venue
canary = field_nature
cancellation = relational
cancer = field_body heads mass qualifies
candidacy = field_state
candidate = field_state human selects_for
candle
candlelight = field_kinship mass means
candour = mass
cane
canister
cannabis = mass
cannoli = field_food
cannon = field_state
canoe
canon
canopy = field_nature
cantaloupe = field_food
cantata = field_music
canvas = field_state mass material surface
canyon = field_nature venue
cap = field_dress heads
capability = mass
capacitor = field_tech
capacity = relational
cape = field_dress labels
capelet = field_dress
capillary
capita = rare
capital = mass venue
capitalism = field_business field_state mass
capitalist = field_business field_state
capitol = field_state venue
cappuccino = field_food mass
capris = field_dress
capstone = field_school
capsule = field_body
capt = abbr only_title sg title uninflected
captain = field_nature field_sport field_state field_travel heads human selects_of title
caption
captive
captivity = mass venue
capture = verblike
capybara = field_nature
car = container field_travel heads means qualifies
car_insurance = field_business heads mass qualifies relational
car_park = field_travel heads qualifies venue
car_wash = field_travel heads qualifies
caracal = field_nature
caramel = field_food mass qualifies
caravan = field_travel
caravel = field_state
carb = field_food
carbon = field_school mass
carbonara = field_food mass
carbs = pl
carcass
carcinogen = field_body
card = heads means qualifies
cardamom = field_food mass
cardboard = mass material qualifies
cardholder = field_business human
cardigan = field_dress heads
cardinal = human title
cardio = field_body mass
cardiogram = field_body
cardiology = field_body mass
care = heads mass relational
career = field_business heads qualifies relational selects_in
caregiver = field_body field_kinship human
caress = field_kinship
caretaker = field_business human
cargo = field_travel mass :cargoes/cargos
cargo_pants = field_dress heads pl qualifies
caribou = field_nature invariable
carnage = mass
carnation = field_nature
carnival = venue
carol = field_music
carousel = field_travel
carp = field_nature invariable
carpenter = field_business field_music human
carpentry = field_business mass
carpet = surface
carriage = field_travel
carrier = human
carrot = field_food mass qualifies
carry = rare
carryon = field_travel
cart = container heads
cartel = field_state
cartilage = field_body mass
carton = heads selects_of
cartoon = field_screen heads qualifies
cartridge = field_tech
cartwheel = field_sport
carving
cascade
case = field_state heads relational selects_against selects_for selects_of
cash = field_business mass means qualifies
cash_flow = field_business qualifies
cashbox = field_business
cashew = field_food qualifies
cashflow = field_business
cashier = field_business human
cashmere = attire field_dress mass material
casino = field_business venue
casserole = field_food heads
cassette
cassowary = field_nature
cast = field_screen heads
castanet = field_music
caste
casting = field_screen mass selective
castle = field_state qualifies venue
casualty = field_state
cat = field_nature field_screen qualifies
cat_food = field_food heads mass qualifies
catalog
catalogue
catalyst = field_school
catamaran = field_nature field_travel
catapult = field_state
cataract = field_body
catastrophe
catch
catcher = field_sport human
category
catering = mass
caterpillar = field_nature
catfish = field_nature field_tech invariable
catfishing = mass
cathedral = venue
catholic = human
catnip = field_nature mass
catsuit = field_dress
cattail = field_nature
cattle = field_nature pl
caucus = field_state
cauldron = field_horror
cauliflower = field_food mass qualifies
cause = selects_for selects_of verblike
caution = mass
cavalry = field_state mass
cave = field_nature heads qualifies venue
caveman = field_state human :cavemen
cavern = field_nature
caviar = field_food mass
cavity = field_body
cctv = mass
cd = field_music
ceasefire = field_state
cedar = field_nature mass material
ceiling = surface
celeb = human
celebration = relational
celebrity = field_screen human material qualifies
celery = field_food mass qualifies
celibacy = field_kinship mass
cell = field_school field_state
cell_phone = field_tech heads qualifies surface
cellar = field_food venue
cellist = field_music human
cello = field_music
cellophane = mass
celluloid = field_screen mass
cement = mass material
cemetery = field_horror venue
censorship = field_state mass
census = field_state
cent = field_business unit
center = field_sport heads relational selects_of venue
centime = field_business
centimeter
centipede = field_nature
centre = heads
centrism = field_state mass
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
ceviche = field_food mass
cfo = field_business human
cgi = field_screen mass
cha = rare
chad = human rare
chai = field_food mass
chain = heads
chainsaw = field_horror
chair = heads surface
chairman = field_business human :chairmen
chairperson = field_business human
chairwoman = field_business human
chalk = field_school mass
chalkboard = field_school
challenge = heads relational selects_to
challenger = human
chalupa = field_food
chamber
chameleon = field_nature
chamomile = field_food mass
champ = field_sport human
champagne = field_food field_kinship mass
champion = field_sport heads human material relational
championship = field_sport heads qualifies relational
chance = means selects_at selects_for
chancellor = field_state human title
chandelier
change = heads mass relational selects_in selects_of selects_to
changeling = field_horror
channel = heads labels surface
chant
chaos = mass relational
chap = human
chapel = field_kinship venue
chaplain = human
chapter = labels
character = heads
characteristic
characterization = mass
charcoal = mass
chardonnay = field_food mass
charge = field_state mass relational selects_against
chargeback = field_business
charger = field_tech heads
chariot = field_state
charisma = mass
charity = field_business mass qualifies
charm = mass
charnel = field_horror
chart = heads relational surface
charter
chase = field_state
chasm = field_nature
chassis = invariable
chastity = field_kinship mass
chat = field_tech selects_with
chatbot = field_tech
chateau
chatroom = field_tech
chatter = mass
chauffeur = field_business human
cheapskate = field_business human
cheat = human
cheater = field_kinship human
cheating = mass selective
check = heads means relational
checkers = mass
checking_account = field_tech heads qualifies relational
checklist
checkout = field_business occasion
checkpoint
cheddar = field_food mass qualifies
cheek = field_body surface
cheekbone
cheer = field_food
cheerleader = field_school field_sport human
cheerleading = field_sport mass
cheese = field_food heads mass qualifies
cheese_steak = field_food mass qualifies
cheeseburger = field_food
cheesecake = field_food heads mass
cheesesteak
cheetah = field_nature
chef = field_business field_food heads human title
chem = field_school mass
chemical = field_school
chemise = field_dress
chemist = field_body field_school human
chemistry = field_school mass qualifies
chemo = field_body mass
chemotherapy = field_body mass
cherry = field_food mass qualifies
cherry_blossom = field_nature qualifies
chess = mass qualifies
chest = container field_body qualifies surface
chest_pain = field_body heads mass qualifies relational
chestnut = field_nature mass
chew = field_food
chewing_gum = field_body field_food heads mass qualifies
chianti = field_food mass
chick = field_nature human
chickadee = field_nature
chicken = field_food field_nature mass qualifies
chicken_breast = field_body qualifies
chicken_noodle = field_food qualifies
chicken_wing = field_screen field_travel heads qualifies
chickenpox = field_body mass
chickpea = field_food qualifies
chief = heads human selects_of title
chieftain = field_state
chihuahua = field_nature
child = field_kinship human qualifies :children
childbearing = field_kinship
childbirth = field_kinship mass
childcare = mass
childhood = field_kinship mass occasion qualifies
childrearing = field_kinship
chili = field_food mass qualifies
chili_pepper = field_food mass qualifies
chill = mass
chiller = field_horror
chimichanga = field_food
chimney
chimp = field_nature
chimpanzee = field_nature
chin = field_body
china = field_travel mass
chinchilla = field_nature
chinese = mass
chip = field_food heads
chipmunk = field_nature
chipotle = field_food qualifies
chipset = field_tech
chirp = field_nature
chisel
chive = field_food
chlorine = field_school mass
chlorophyll = field_nature mass
choc = mass
chocolate = field_food mass material qualifies
chocolate_chip = field_food heads qualifies
choice = mass relational selects_of
choir = field_music heads qualifies
choke = rare
chokehold = field_sport
cholera = mass
cholesterol = field_body mass
chonk
chop = field_food heads
chopstick = field_food
chord = field_music heads
chore
choreography = mass
chorizo = field_food mass
chorus = field_music field_screen
chow = mass
chowder = field_food heads mass
christening = field_kinship
christian = human
christianity = mass
christmas = mass material occasion qualifies time
christmas_eve = material occasion qualifies sg time uninflected
christmas_tree = field_nature heads qualifies surface venue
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
church = field_kinship mass material qualifies venue
churro = field_food
chutney = field_food mass
ciabatta = field_food
cicada = field_nature
cider = field_food heads mass
cigar
cigarette
cinema = field_screen mass qualifies venue
cinematography = mass
cinephile = field_screen
cinnamon = field_food mass qualifies
cinnamon_roll = field_food heads qualifies
circle = field_school
circuit = field_tech
circulation = mass
circumcision = mass
circumstance
circus = qualifies venue
cirrhosis = field_body mass
citadel = field_state
citation
citizen = human
citizenry = field_state
citizenship = field_state mass
citrus = field_food mass
city = heads material qualifies selects_of venue
city_council = field_state heads qualifies
city_hall = field_state heads qualifies venue
civet = field_nature
civics = field_school mass
civil_rights = pl qualifies
civil_war = field_state heads occasion qualifies relational
civilian = human
civilization = field_state mass
claim = relational selects_to verblike
clam = field_nature qualifies
clamp
clan = field_kinship
clank
clap
clarification = mass
clarinet = field_music
clarinetist = field_music human
clarity = mass
clash
class = collective field_school heads labels mass occasion qualifies relational selects_in selects_on venue
classic
classic_rock = mass qualifies surface
classification
classmate = field_school human
classroom = field_school heads qualifies venue
classwork = field_school
clause = field_state
claw = field_nature heads
clay = field_sport mass material
claymation = field_screen mass
cleaner = field_business heads human
cleaning = mass selective
cleanliness = mass
cleanup
clearance = mass
cleavage = mass
clementine = field_food
clergy = pl
clergyman = human :clergymen
cleric = human
clerk = field_business human
click = field_tech
clickbait = field_tech
client = field_business field_state human
cliff = field_nature surface venue
cliffhanger = field_screen
climate = field_nature mass qualifies
climate_change = field_nature heads mass qualifies relational
climax
climb = rare
climbing = field_sport mass selective
clinic = field_body heads venue
clinician = field_body human
clink
clip
cloak = field_dress
clock = heads
clock-in = field_business
clone = field_school
close = rare
closeness = field_kinship mass
closet = field_dress venue
closing
closure = mass relational
clot = field_body
cloth = mass material
clothes = field_dress pl plural_qualifies qualifies
clothier = field_dress human
clothing = field_dress mass
cloture = field_state
cloud = container field_nature heads mass
cloudburst = field_nature
clout = mass
clover = field_nature mass
clown = human qualifies
clownfish = field_nature
club = heads relational venue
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
coalition = field_state
coast = field_nature qualifies surface venue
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
cockpit = field_travel venue
cockroach = field_nature
cocktail = field_food heads qualifies
cocoa = field_food mass
coconut = field_food mass qualifies
cocoon = field_nature
cod = field_food field_nature invariable mass qualifies
code = field_tech heads mass relational
codebase = field_tech
codec = field_tech
codeine = field_body mass
codex = field_state
coding = field_tech mass selective
codpiece = field_dress
coefficient
coercion = mass
coffee = container field_food heads mass qualifies
coffee_break = field_food heads qualifies relational
coffee_shop = field_food heads qualifies relational venue
coffee_table = field_food heads qualifies surface
coffer = field_business
coffin = container field_horror
cofounder = field_business human
cognac = field_food mass
cognition = mass
cohabitation = field_kinship mass
cohesion = mass
cohort
coil
coin = field_business
coinage = field_business mass
coincidence
coke = field_food mass
cola = field_food mass
colander = field_food
cold = mass
cold_front = qualifies
cold_war = field_state heads occasion qualifies relational
coleslaw = field_food mass
coli = rare
colic = field_body mass
coliseum = field_state
collab
collaboration = mass
collagen = mass
collapse = relational
collar = field_dress heads surface
collateral = field_business mass
colleague = field_business human
collectible
collection = heads relational
collective = rare
collector = heads human relational
college = field_school heads mass material occasion qualifies venue
collie = field_nature
collision
colloquium = field_school
collusion = mass
cologne = field_dress field_travel mass
colombian = human
colon = field_body
colonel = field_state human title
colonialism = mass
colonization = field_state mass
colonnade = field_state
colony = field_state heads venue
color = mass selects_of
colour = mass
colt = field_nature
column
columnist = human
com = rare
coma = field_body
comb = field_dress
combat = field_state mass
combination
combine = rare
combo = field_tech relational
combustion = mass
come = rare
comeback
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
commando = human
commemoration = mass
commencement = field_school
comment = field_tech selects_about selects_on
commentary = mass
commentator = human
commerce = mass
commercial = heads
commissary
commission = field_business
commissioner = field_state human
commitment = mass selects_to
committee = collective heads relational
commodity
commonwealth
communication = mass plural_qualifies
communion = mass
communism = field_state mass
communist = field_state human
community = qualifies relational
commute = field_business field_travel selects_to
commuter = field_business field_travel human
companion = human
companionship = field_kinship mass
company = collective field_business heads material qualifies relational
comparison = mass
compartment
compass
compassion = mass
compatibility = mass
compensation = field_state mass
competence = mass
competency = mass
competition = heads mass relational
competitiveness = mass
competitor = human
compilation
complaint = relational selects_about
complement
completion = mass
complex
complexion
complexity = mass
compliance = field_business mass
complication
compliment
component
composer = field_music human
composite
composition = mass
compost = field_nature mass
compound = field_school
comprehension = field_school mass
compression = mass
compressor
compromise
comptroller = field_state human
computation = mass
computer = field_tech heads qualifies surface
computer_science = field_school heads mass qualifies relational
computing = field_tech mass
comrade = human
con
concealer = field_dress mass
concentration = mass
concept
conception = mass
concern = mass selects_about
concert = field_music heads occasion qualifies relational
concerto
concession
concierge = field_business field_travel human
conclusion
concourse = field_travel
concrete = mass material
concussion = field_body mass
condemnation = mass
condensation = field_nature mass
condiment = field_food
condition
conditioner = field_dress mass
condolences = pl
condom
condor = field_nature
conduct = mass rare
conductor = field_music field_travel human
cone = field_food field_school heads
confederation = field_state
conference = field_business heads occasion relational
conference_call = field_business heads qualifies
confession
confetti = field_kinship mass
confidence = mass selects_in
confidentiality = mass
configuration
confinement = mass
confirmation = mass
conflict = mass
conformity = mass
confrontation = mass
confusion = mass selects_about
conga = field_music
congestion = mass
conglomerate = field_business
congrats = pl
congratulations = pl
congregation
congress = field_state mass qualifies venue
congressman = field_state human title :congressmen
congressperson = field_state
conifer = field_nature
conjugation = field_school
conjunction
conjunctivitis = field_body mass
connection = field_travel relational selects_to selects_with
connectivity = field_tech mass
connector
conqueror = human
conquest = field_state
conscience = mass
consciousness = mass
consensus = mass
consent = mass
consequence
conservation = field_nature mass
conservatism = field_state mass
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
constituency = field_state
constituent = field_state human
constitution = field_state
constraint
construct = rare
construction = mass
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
content = field_tech mass
contention = mass
contest = heads relational selects_for
contestant = human
context = mass
continent
contingency
contingent = rare
continuation
continuity = mass
continuum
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
controversy = mass
contusion = field_body
convection = mass
convenience = mass
convent
convention = heads relational
convergence = mass
conversation = mass selects_about selects_with
conversion
convert = rare
converter
convertible = field_travel
convict = field_state human
conviction = field_state
convo
convoy
coo = field_business field_nature
cook = field_food human
cookbook
cooker
cookie = field_food field_tech heads qualifies
cookie_dough = field_food mass qualifies
cooking = field_food mass selective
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
copper = mass material qualifies
copperhead = field_nature
coprocessor = field_tech
copy = selects_of
copyeditor = field_business human
copyright = mass
coral = field_nature mass
coral_reef = field_nature qualifies venue
cord = heads
corduroy = attire field_dress mass material
core = field_food
coriander = field_food mass
cork = field_food mass material
corkscrew = field_food
cormorant = field_nature
corn = field_food field_nature mass qualifies
corn_chip = field_food heads qualifies
cornbread = field_food mass
corndog = field_food
cornea = field_body
corned_beef = field_food mass qualifies
corner = field_sport qualifies venue
corner_kick = field_sport qualifies
cornerback = field_sport human
cornerstone
cornet = field_music
cornflake = field_food
coronation = field_state
coronavirus = mass
coroner = human
corp = rare
corporal = field_state human title
corporation = field_business
corps = invariable
corpse = field_horror field_state
corpus = :corpora
correction
correlation = mass
correspondence = mass
correspondent = human
corridor = venue
corrosion = mass
corruption = field_state mass
corsage = field_kinship
corset = field_dress
cortex
cortisone = field_body mass
cosmetics = field_dress pl
cosmos
cosplay = mass
cossack = field_state
cost = field_business relational selects_of
costume = attire field_dress field_screen heads
cot = field_kinship
cottage = venue
cottage_cheese = field_food mass qualifies
cotton = attire field_dress mass material qualifies
cotton_candy = field_dress field_food heads mass qualifies
cottontail = field_nature
cottonwood = field_nature
couch = surface
cougar = field_nature
cough = field_body
cough_syrup = field_food mass qualifies
coughing = field_body mass selective
council = collective field_state heads
councillor = field_state human
councilman = field_state human
councilmember = field_state human
councilwoman = field_state human
counsel = field_state mass
counseling = mass
counsellor = human
counselor = field_business human
count = field_school relational title
countdown
counter = heads surface
counterfeiter = field_business human
counterpart = human
counterpoint = field_music mass
countess = human title
country = material qualifies venue
country_music = field_music heads mass qualifies relational
countryside = field_nature mass venue
county = qualifies venue
coup = field_state
coupe
couple = collective field_kinship
coupon = field_business heads
courage = mass
courier = field_business human
course = heads relational selects_in selects_on
coursebook = field_school
courseware = field_school
coursework = field_school mass
court = field_sport field_state heads mass qualifies surface venue
courtesy = mass
courthouse = field_state venue
courting = field_kinship mass
courtroom = field_state venue
courtship = field_kinship
courtyard = venue
couscous = field_food mass
cousin = field_kinship human kin title
couture = field_dress mass
couturier = field_dress human
cove = field_nature
covenant
cover = heads mass selects_of surface
cover_letter = heads qualifies
coverage = mass relational
coverall = field_dress
covering
covid = field_body mass
cow = field_nature qualifies
coward = human
cowardice = mass
cowbell = field_music
cowboy = human qualifies
cowboy_boot = field_dress field_sport field_travel heads qualifies
cowboy_hat = field_dress heads qualifies
cowgirl = human
coworker = field_business human
coyote = field_nature
cpa = field_business
cpr = field_body mass
cpu = field_tech
crab = field_nature mass qualifies
crack = selects_in
crackdown = field_state selects_on
cracker = field_food
crackle
cradle = container field_kinship
craft
craft_beer = field_food mass qualifies
craftsman = human
crag = field_nature
cranberry = field_food qualifies
crane
crank
crap = mass
crash = field_travel heads relational
crate = selects_of
crater = field_nature
craving = relational selective selects_for
crawl = rare
crayfish = field_nature invariable
crayon = field_school
cream = field_dress field_food heads mass qualifies
cream_cheese = field_food heads mass qualifies
crease
creation = mass
creativity = mass
creator = human
creature = field_nature
cred = mass
credentials = pl
credibility = mass
credit = field_business mass qualifies relational
credit_card = field_business heads qualifies
credit_score = field_sport heads qualifies relational
creditor = field_business human
creds = pl
creed
creek = field_nature venue
creep = field_horror human
creeper = field_horror field_tech
creepiness = field_horror mass
creepypasta = field_horror
crematorium = field_horror
crepe = field_food
crescent
crest
crevasse = field_nature
crew = collective field_nature field_travel heads relational
crewman = human :crewmen
crewneck = field_dress
crib = container field_kinship venue
cricket = field_sport mass qualifies
crime = field_state mass qualifies selects_against
crime_scene = field_screen heads qualifies relational
criminal = field_state human
crimson = mass
cringe = mass rare
crinoline = field_dress
crisis = heads occasion relational :crises
crisp = field_food
criterion = :criteria
critic = human
criticism = mass
critique
croak = field_nature
crochet = mass
crockery = mass
crocodile = field_nature qualifies
crocus = field_nature
croissant = field_food
crook = field_state human
crop = field_nature
crop_top = field_nature qualifies surface
croquet = field_sport mass
cross
cross_country = qualifies venue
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
crown
crucible
cruelty = mass
cruise = field_nature field_travel heads qualifies selects_through selects_to surface
cruise_ship = field_nature field_travel heads qualifies surface
cruiser
crumb
crumpet = field_food
crunch
crusade = field_state selects_against
crush = field_kinship selective selects_on
crust = mass
crustacean = field_nature
crutch = field_body
cry
crying = mass selective
cryptid = field_horror
crypto = field_business field_tech mass
cryptocurrency = mass
cryptography = field_tech mass
crystal = mass material qualifies
css = field_tech mass
ct = rare
cto = field_business human
cub = field_nature heads
cuban = human
cube = field_school
cuckoo = field_nature
cucumber = field_food mass qualifies
cuddle = field_kinship
cue = field_screen
cuff = field_dress
cufflink = field_dress
cuisine = field_food mass
cul-de-sac
culmination = mass
culprit = human
cult = field_horror
cultist = field_horror
cultivation = mass
culture = mass relational
cumbia = field_music mass
cumin = field_food mass
cunt = human
cup = container field_food field_sport heads selects_of
cupboard
cupcake = field_food heads
cupid = field_kinship
curator = field_business human
curb
cure = field_body selective selects_for
curfew
curiosity = mass
curl = field_dress
currency = field_business mass
current = field_nature
curriculum = field_school :curricula/curriculums
curry = field_food field_sport heads mass
curse = field_horror selects_on
curtain = field_screen
curve
curveball = field_sport
cushion
custard = field_food mass
custodian = field_business human
custody = field_kinship field_state mass
custom = mass plural_qualifies
customer = field_business human qualifies
customer_service = field_business heads mass occasion qualifies relational
customs = field_travel pl plural_qualifies qualifies venue
cut = heads relational selects_in
cutie = field_kinship human
cutlery = mass
cutlet = field_food
cutoff
cutter
cuttlefish = field_nature
cuz = human rare
cv = field_body field_business
cyberattack = field_tech
cyberbullying = field_tech mass
cybercrime = field_tech mass
cybercriminal = field_tech human
cybernetics = field_tech mass
cybersecurity = mass
cyborg
cycle = relational
cycling = field_sport mass qualifies selective
cyclist = field_sport human
cyclone = field_nature labels
cygnet = field_nature
cylinder = field_school
cymbal = field_music
cypress = field_nature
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
dalliance = field_kinship
dalmatian = field_nature
dam
damage = field_state heads mass relational selects_to
damask = field_dress mass
dame = human title
damp = mass rare
dance = field_music mass qualifies
dance_floor = field_music heads qualifies surface
dancer = human
dancing = mass selective
dandelion = field_nature
dandruff = field_body mass
dane = human
danger = mass selects_to
danger_noodle = field_food
danish = mass
dare = rare
daredevil = human
dark = mass occasion
dark_chocolate = field_food mass qualifies
darkness = container mass
darling = address field_kinship human
dart
darts = field_sport mass
dash
dashboard = field_travel
dashcam
data = field_tech mass pl qualifies relational selects_on
data_center = field_sport heads qualifies relational venue
database = field_tech
datacenter = field_tech
date = field_kinship heads occasion relational selects_with
date_night = field_kinship heads qualifies relational
dating = field_kinship mass selective
daughter = field_kinship human kin selects_of
daughter-in-law = field_kinship human :daughters-in-law
dawn = field_food field_nature mass occasion time
day = heads labels means relational selects_of time
day_care = heads mass qualifies relational
day_job = field_business heads qualifies relational
day_shift = field_business heads occasion qualifies relational
day_trip = field_travel heads occasion qualifies relational
daydream
daylight = mass occasion
daytime = mass time
daytrip = field_travel
daytripper = field_travel human
deadlift = field_sport
deadline = field_business occasion relational
deal = heads relational selects_on selects_with
dealer = heads human relational
dealership = field_travel venue
dean = field_school human title
dear = human
death = mass occasion qualifies selects_of selects_to
death_penalty = field_sport qualifies
deathbed = field_horror
deathtrap = field_horror
debacle
debate = field_state heads mass occasion relational selects_about selects_on selects_over
debit = field_business
debit_card = field_business heads qualifies
debrief = field_business
debris = mass
debt = field_business heads mass qualifies relational
debugging = field_tech mass
debut = relational
decade = time
decaf = field_food mass
decapitation = field_horror mass
decay = field_horror mass
deceased = human rare
deceit = mass
december = mass time
decency = mass
deception = mass
decimal
decision = relational
deck = field_nature surface
declaration
decline = selects_in
decomposition = mass
decongestant = field_body
decor = mass
decoration
decrease = selects_in
decree = field_state means
dedication = mass selects_to
deductible
deduction
deed
deep = rare
deep_dish = field_food heads qualifies
deer = field_nature invariable qualifies
deets = pl
defamation = mass
default = mass means
defeat = field_state mass relational verblike
defect
defendant = field_state human
defender = field_sport human
defiance = mass
deficiency
deficit = field_business relational
definition
deflection = mass
deforestation = mass
defrag = field_tech
degradation = mass
degree = field_school relational selects_in unit
dehydration = field_body mass
deity
déjà_vu = mass
del = rare
delay = field_travel heads relational selects_in
delegate = field_business human
delegation = field_state
deletion = mass
deli = field_food venue
delight = mass
deliverable
delivery = heads relational selects_to
deliveryman = field_business human
dell = field_nature field_tech
delt
delta = field_travel
delusion = mass
dem = field_state human
demand = mass relational selects_for verblike
dementia = field_body mass
demerit = field_school
demise
demo
democracy = field_state mass
democrat = field_state human
demolition = mass
demon = field_horror qualifies
demonology = field_horror mass
demonstration
den = heads
dengue = field_body mass
denial = mass
denim = attire field_dress mass material qualifies
denomination = mass
denominator = field_school
density = mass
dent = field_travel
dentist = field_body field_business human
dentistry = field_body mass
denture = field_body
deodorant = mass
department = heads relational
department_store = heads qualifies relational venue
departure = field_travel
dependence = mass selective selects_on
dependency
depiction
deployment = mass
deportation = field_state mass
deposit = field_business relational
deposition
depot = field_travel
depreciation = mass
depression = field_body mass
deprivation = mass
depth = mass
deputy = human title
der = rare
derby = field_sport
derecho = field_nature
derivative = field_school
dermatitis = field_body mass
dermatology = field_body mass
descendant = field_kinship human
descendent = field_kinship human
descent = selects_into
description
desert = field_nature material qualifies venue
design = heads mass means qualifies relational
designation
designer = field_business field_dress heads human material relational
desire = field_kinship mass selects_for verblike
desk = field_business heads qualifies surface
desktop = field_tech
despair = mass
desperation = mass
dessert = field_food mass occasion
destination = field_travel
destiny = mass
destroyer = human
destruction = mass
detachment = mass
detail = mass selects_about
detection = mass
detective = field_state human title
detector = heads
detention = field_school mass
detergent = mass
deterioration = mass
determination = mass
deterrent
detox = field_body mass
detriment = mass
dev = field_tech human
devaluation = field_business
devastation = mass
developer = field_business field_tech human
development = mass relational
deviation = mass
device = field_tech heads
devil = field_horror human
devops = field_tech mass
devotion = field_kinship mass selective selects_to
dew = field_nature mass
dewdrop = field_nature
diabetes = field_body mass
diabetic = human
diadem = field_dress
diagnosis = field_body :diagnoses
diagram
dial
dialect
dialogue = field_screen mass
dialysis = mass
diameter = field_school
diamond = field_kinship material qualifies
diary = relational
dice = field_food invariable | field_food pl
dick = human
dickhead = human
dictator = field_state human
dictatorship = field_state
dictionary = field_school
didgeridoo = field_music
die = rare :dice
diesel = field_travel mass
diet = field_body heads relational
dietician = field_body human
dieting = mass selective
difference
differential
differentiation = mass
difficulty = mass
diffusion = mass
dig = rare
digest = rare
digestion = mass
digit = field_school
dignitary = field_state human
dignity = mass
dilemma
diligence = mass
dill = field_food mass
dim_sum = field_school qualifies
dime = field_business
dimension
dimple
dimwit = human
dinar = field_business
diner = field_food human venue
dinero = field_business mass
dinghy
dingo = field_nature :dingoes/dingos
dining = mass
dining_room = heads qualifies relational venue
dinner = field_food heads mass material occasion qualifies relational selects_with
dinosaur = field_nature qualifies
diocese
diode = field_tech
dioxide = mass
dip = field_food heads
diphtheria = field_body mass
diploma = field_school selects_in
diplomacy = field_state mass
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
disability = field_body mass
disadvantage
disagreement = mass
disappearance
disappointment = mass
disaster = heads mass relational
disbelief = mass
disbursement = field_business
disc
discard = rare
discharge
disciple = human
discipline = mass
disclaimer
disclosure = mass
disco = field_music mass qualifies venue
discomfort = mass
discord = field_tech mass
discount = field_business heads relational selects_on
discourse = mass
discovery = field_school
discrepancy = mass
discretion = mass
discrimination = mass selects_against
discussion = mass selects_about
disease = field_body heads mass relational
disgrace = mass
disguise = attire
disgust = mass
dish = field_food heads
dishwasher = field_business human
disinformation = field_state mass
disk
diskette = field_tech
dislike = verblike
dismay = mass
dismemberment = field_horror mass
dismissal = field_business mass
disobedience = mass
disorder = field_body mass relational
disparity
dispatch
dispatcher = field_business human
dispensary
dispenser = heads
displacement = mass
display = heads surface
disposable = rare
disposal = mass
disposition
dispute = relational selects_over
disregard = mass
disrespect = mass
disruption = mass
dissatisfaction = mass
dissection = field_school
dissemination = mass
dissent = mass
dissertation = field_school
dissolution = mass
distance = mass
distillery = field_food
distinction
distortion = mass
distraction = mass
distress = mass
distribution = mass
distributor = human
district = relational venue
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
diving = field_sport mass selective
divinity = mass
division = field_school
divorce = field_kinship occasion
divorcee = field_kinship human
diy = mass
dizziness = field_body mass
dj = field_music human title
djinn = field_horror
dlc
dm = field_tech
dna = field_school mass
do-over
doc = field_body human kin title
dock = field_nature venue
doctor = field_body heads human title
doctrine = mass
docudrama = field_screen
document
documentary = field_screen heads relational selects_about selects_on
documentation = mass
dodge
dodgeball = field_sport mass
dodger = field_sport
dodo = field_nature
doe = field_nature sg uninflected
dog = field_nature qualifies
dog_food = field_food heads mass qualifies
dog_park = field_travel heads qualifies venue
doggie = field_nature
doggo = field_nature
doggy = field_nature
doghouse = field_nature
dogma = mass
dogsitter = field_nature human
dogwood = field_nature
doll
dollar = field_business unit
dolly = field_music
dolphin = field_nature qualifies
domain = field_tech
dome
dominance = mass
domination = mass
dominion = mass selects_over
domino = :dominoes/dominos
donation = field_business selects_to
donkey = field_nature qualifies
donor = heads human
donut = field_food heads
doo-wop = field_music mass
doodle
doom = field_horror field_tech mass
doomscrolling = field_tech mass
door = heads qualifies selects_to surface venue
doorbell
doorknob
doormat
doorstep
doorway
dopamine = mass
dork = human
dorm = field_school qualifies venue
dormitory
dormouse = field_nature
dosage = field_body
dose = field_body selects_of
dossier
dot
double = field_school field_sport
doubleheader = field_sport
doublet = field_dress
doubloon = field_business field_state
doubt = mass selects_about
douche = human
douchebag = human
dough = field_food mass
doughnut = field_food
dove = field_nature
downbeat = field_music
downdraft = field_nature
downfall
download = field_tech
downside
downtime = field_business mass
downturn = field_business
dozen = field_school
dr = abbr only_title sg title uninflected
drachma = field_business
draft = field_sport field_state
drag = attire rare
drag_race = heads occasion qualifies relational
dragon = qualifies
dragonfly = field_nature
drain = field_food
drainage = mass
drake = field_music
drama = field_screen heads mass relational selects_about
dramedy = field_screen
drape
draw = rare
drawback
drawbridge = field_state
drawer = container
drawing = selects_of
drawstring = field_dress
dread = field_horror mass
dream = container material qualifies selects_about
dreamer = human
dregs = pl
dress = attire field_dress field_kinship heads qualifies surface
dress_code = field_tech heads mass qualifies relational
dress_shirt = field_dress heads qualifies surface
dress_shoe = field_dress heads qualifies
dresser
dressing = field_dress heads mass
dressmaker = field_business field_dress human
dribble = field_sport
drift
driftwood = field_nature mass
drill = field_state heads relational
drilling = mass
drink = field_food heads mass plural_qualifies
drinker = human
drinking = mass selective
drinks = pl plural_qualifies qualifies
drip = mass
drive = field_travel heads relational selects_through selects_to
drive-thru = field_food
driver = field_travel heads human
driveway = venue
driving = field_travel mass selective
drizzle = field_nature mass
droid
drone = field_tech field_travel
drool = mass
drop = heads selects_in selects_of
dropdown = field_tech
dropout = field_school heads
drought = field_nature mass occasion
drudgery = field_business mass
drug = qualifies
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
dubstep = field_music mass
ducat = field_business
duchess = human title
duchy = field_state
duck = field_nature mass qualifies
duckling = field_nature
duct
dude = address human kin
dudette = human
duel
duet = field_music
duffel = field_travel
duffle = field_dress
dugong = field_nature
dui
duke = human title
dukedom = field_state
dumbbell = field_sport
dummy
dump
dumpling = field_food heads
dumpster_fire = heads venue
dunce = field_school human
dune = field_nature
dungeon = field_horror venue
dunk = field_sport
duo = heads
duplicate
durability = mass
duration
dusk = field_nature mass occasion time
dust = container mass
dustbowl = field_nature
dustpan
dutch = mass
duty = mass relational selects_on
duvet
dvd = field_screen
dwarf = human :dwarves/dwarfs
dweller = human
dwelling
dybbuk = field_horror
dye = field_dress mass
dynamic = rare
dynamite = mass
dynasty = field_kinship field_state
dysentery = field_body mass
dysfunction = mass
dyslexia = field_body mass
e-book = field_tech
e-mail = field_tech
e-reader = field_tech
eagle = field_nature qualifies
eaglet = field_nature
ear = container field_body qualifies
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
earth = field_nature mass qualifies surface venue
earthquake = field_nature occasion qualifies
earthworm = field_nature
earwax = mass
earwig = field_nature
earworm = field_music
ease = mass rare
easel
east = mass venue
easter = mass occasion qualifies time
eater = human
ebony = mass
ebook = field_tech
eccentric = rare
echidna = field_nature
echo = :echoes
eclair = field_food
eclipse = field_nature
ecology = field_nature mass
econ = field_school mass
economics = field_business field_school mass
economist = field_business human
economy = field_business field_travel qualifies relational
ecosystem = field_nature
ecstasy = mass
eczema = field_body mass
edamame = field_food mass
edge = selects_of
edible = rare
edit = rare
editing = mass selective
edition = relational
editor = field_business human
editor-in-chief = human
editorial
edm = field_music mass
eds = rare
education = field_school mass qualifies relational
educationalist = field_school human
educator = field_school human
eel = field_nature
eeriness = field_horror mass
effect = heads relational selects_on
effectiveness = mass
efficacy = mass
efficiency = mass
effigy = field_horror
effort
egg = field_food field_nature heads mass qualifies surface
egg_roll = field_food field_nature heads qualifies
egghead = field_school human
eggnog = field_food mass
ego
egret = field_nature
egyptian = field_state human
egyptology = field_state mass
eighth-grader = field_school human
eighties = material pl plural_qualifies qualifies
ekg = field_body
elbow = field_body qualifies
elder = human
election = field_state occasion qualifies relational
election_day = field_state heads qualifies relational
elective
elector = field_state human
electorate = field_state
electric_guitar = field_music qualifies surface
electrician = field_business human
electricity = field_school field_tech mass
electron = field_school
electronica = field_music mass
electronics = field_tech mass
elegance = mass
element = field_school
elementary_school = field_school heads mass occasion qualifies relational venue
elephant = field_nature qualifies
elevation
elevator = container
elf = :elves
eligibility = mass
elimination = mass
elite
elk = field_nature invariable
elm = field_nature
elopement = field_kinship
email = field_tech means qualifies selects_from selects_to
emancipation = mass
embarrassment = mass
embassy = field_state venue
embezzler = field_business human
emblem
embodiment = mass
embolism = field_body
embrace = field_kinship
embroidery = mass
embryo
emerald
emergence = mass
emergency = material qualifies relational
emergency_room = heads qualifies relational venue
emigrant = field_travel human
emigration = mass
eminence = mass
emirate = field_travel
emission
emo = field_music mass
emoji = field_tech
emoticon = field_tech
emotion = mass
empanada = field_food
empathy = mass
emperor = field_state human title
emphasis = mass selects_on :emphases
emphysema = field_body mass
empire = field_state heads venue
employee = field_business heads human qualifies
employer = field_business human
employment = field_business mass
empowerment = mass
empress = field_state human title
empty = rare
emt = field_body human
emu = field_nature
emulator = field_tech
enactment = mass
enchantment = field_kinship mass
enchilada = field_food
enclosure = heads
encore = field_music field_screen
encounter = selects_with verblike
encouragement = mass
encryption = field_tech mass
encyclopedia = field_school
end = selects_of
endearment = field_kinship mass
endeavor
endeavour
ending = selects_to
endocrinologist = field_body human
endorsement
endoscopy = field_body
endowment = field_business
endurance = mass
endzone = field_sport venue
enema = field_body
enemy = field_state human
energy = field_school mass qualifies
energy_drink = field_food heads mass qualifies
enforcement = mass
engagement = field_kinship mass
engagement_ring = field_kinship heads qualifies
engine = field_travel heads qualifies
engineer = field_business field_tech heads human
engineering = field_tech mass
english = mass qualifies
englishman = human :englishmen
enhancement
enigma
enjoyment = mass
enlargement = mass
enlightenment = field_state mass
enquiry
enrichment = mass
enrollment = field_school mass
ensemble = field_music field_screen
enterprise = field_business mass
entertainer = human
entertainment = mass
enthusiasm = mass
enthusiast = human relational
entirety
entitlement = mass
entity
entomologist = field_nature human
entrance = heads selects_to
entree = field_food
entrepreneur = field_business human
entrepreneurship = field_business mass
entropy = mass
entry = selects_into selects_to
envelope = container
environment = field_nature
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
epilepsy = field_body mass
epipen = field_body
episode = field_screen labels relational
equality = mass
equation = field_school
equator
equilibrium = mass
equine = field_nature
equipment = heads mass relational
equity = field_business mass
equivalent
era = field_state relational selects_of
eraser = field_school
erection
ermine = field_nature
erosion = field_nature mass
error = heads relational selects_in
eruption = field_nature heads
escalation = mass
escape = heads selects_from selects_to
escarpment = field_nature
escort
escrow = field_business
esp = rare
espionage = field_state mass
espresso = field_food mass qualifies
essay = field_school qualifies relational selects_about selects_on
essence = mass
essential = rare
est = rare
establishment
estate = heads
esteem = mass
estimate
estimation = mass
estrogen = field_body mass
estuary = field_nature
eta
eternity = mass
etf = field_business
ethanol = mass
ethic
ethics = mass
ethiopian = human
ethnicity = mass
etiquette = mass
etude = field_music
euphonium = field_music
euphoria = mass
euro = field_business field_sport unit
european = human
evacuation
evaluation
evaporation = field_nature mass
evasion = mass
eve
evening = material qualifies time
evening_gown = field_dress field_kinship qualifies
event = heads relational
everglade = field_nature
eviction
evidence = field_state mass selects_against
evil = field_horror mass
evolution = field_school mass
ewe = field_nature
ex = field_kinship human
ex-fiance = field_kinship
ex-husband = field_kinship
exabyte = field_tech
exaggeration = mass
exam = field_school heads occasion qualifies relational selects_on
examination = field_school
examiner = field_school human
example
excavation = field_state
excellence = mass
excellency = mass
exception = selects_to
excerpt = selects_from
excess = mass
exchange
excitement = mass
exclusion = mass
excuse = selects_for
exec = field_business human
execution = field_state mass
executioner = field_horror
executive = field_business human
exemption
exercise = field_body mass
exhaust = field_travel mass
exhaustion = mass
exhibit = field_state heads relational
exhibition = heads
exile = mass venue
existence = mass
exit = heads
exit_poll = field_state qualifies relational
exodus
exorcism = field_horror
exp = rare
expansion = mass
expectancy
expectation
expedition = field_travel selects_to
expenditure = field_business mass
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
explosive = rare
expo
exponent = field_school
export = selects_to
exposition = mass
exposure = mass selects_to
expression
expulsion = field_school mass
exsanguination = field_horror mass
extension = field_dress
extent
exterior
exterminator = field_business human
extinction = mass
extortion = mass
extra = rare
extract
extraction = mass
extradition = mass
extreme = rare
extremism = field_state mass
extremist = field_state human
eye = container field_body heads qualifies selects_on
eyeball
eyebrow = field_body field_dress
eyedrop = field_body
eyelash = field_body field_dress
eyelid = field_body
eyeliner = field_dress mass
eyesight = mass
eyewear = field_dress mass
eyewitness = human
fable
fabric = field_dress mass
fabrication = mass
facade
face = field_body surface
facepalm
facility
fact = relational selects_about
faction
facto = rare
factor = field_school
factory = field_business heads qualifies venue
faculty = field_school
fade = rare
fail = rare
failure = heads mass relational
fair = heads venue
fairness = mass
fairy = human qualifies
fairy_tale = heads qualifies
fairytale
faith = mass selects_in
faithfulness = field_kinship mass
fajita = field_food
fake = rare
fake_news = heads mass qualifies relational
faker = human
falafel = field_food mass
falcon = field_nature
fall = selects_in time
fallacy
fallout = field_tech mass
fam = address field_kinship human kin
fame = mass
familiarity = mass
family = collective field_kinship material qualifies
family_reunion = field_kinship heads occasion qualifies relational
family_tree = field_nature heads qualifies surface venue
famine = mass
fan = field_sport heads human relational selects_of
fanart = mass
fanbase
fandom
fanfare = field_music
fanfic = mass
fang = field_horror field_nature
fantasy = mass qualifies relational
faq
farce
fare = field_business field_travel
farm = field_nature heads material qualifies surface venue
farmer = field_business field_nature heads human
farmhand = field_business field_nature human
farmhouse = field_nature venue
farming = field_nature mass
fart
farthing = field_business
fascination = mass
fascism = field_state mass
fascist = field_state
fashion = field_dress mass qualifies relational
fashion_show = field_dress heads occasion qualifies relational
fashion_week = field_dress heads qualifies relational
fast_food = field_food heads mass qualifies
fastball = field_sport
fasting = mass
fat = mass
fatality
fate = mass
father = field_kinship human kin selects_of title
father-in-law = field_kinship human :fathers-in-law
fatherhood = field_kinship mass
fathers_day = material occasion qualifies sg time uninflected
fatigue = field_body mass relational
fault = field_sport
fauna = field_nature mass
fav
fave
favor = field_kinship mass verblike
favorite
favour = mass
favourite
fawn = field_nature
fax = field_tech means
fear = field_horror mass selects_of verblike
feasibility = mass
feast = field_food heads
feat
feather = field_nature
feature
featurette = field_screen
february = mass time
fed = human
federalism = field_state mass
federalist = field_state human
federation = field_state
fedora = field_dress
fee = field_business heads relational
feed = field_tech mass
feedback = mass
feeder
feeding = mass selective
feel = rare
feeling
feels = pl
feline = field_nature
fella = human
fellow = human
fellowship = field_school
felony = field_state
female
feminism = field_state mass
feminist = human
femur = field_body
fence = field_nature surface
fencer = field_sport human
fencing = field_sport mass
fender = field_music
feng_shui = mass
fennec = field_nature
fennel = field_food mass
fentanyl = field_body mass
fermentation = mass
fern = field_nature
ferret = field_nature
ferris_wheel = field_travel heads qualifies surface
ferry = field_nature field_travel heads means selects_to surface
fertility = mass
fertilizer = field_nature mass
festival = heads occasion relational
festivity
feta = field_food mass
fetch = rare
fetish
fettuccine = field_food mass
fetus
feud = selects_over
fever = field_body heads mass relational
fiance = field_kinship human
fiancé = field_kinship human
fiancee = field_kinship human
fiancée = field_kinship human
fiasco
fiber = mass
fibre = mass
fibromyalgia = field_body mass
fibula = field_body
fiction = mass
fiddle = field_music
fiddler = field_music human
fide = rare
fidelity = field_kinship mass
fief = field_state
fiefdom = field_state
field = field_nature heads surface venue
field_goal = field_sport qualifies relational venue
field_trip = field_travel heads occasion qualifies relational
fiend = field_horror
fiesta
fifth-grader = field_school human
fifties = material pl plural_qualifies qualifies
fig = field_food qualifies
fight = field_state heads mass relational selects_against selects_for selects_over selects_with
fighter = heads human
figure = heads
figure_skating = field_sport mass qualifies
file = heads
filet = field_food
filipino = human
fill = rare
fillet = field_food heads
filling
filly = field_nature
film = container field_screen heads mass qualifies relational selects_about selects_on surface
film_festival = field_screen heads occasion qualifies relational
filmgoer = field_screen
filming = field_screen mass selective
filmmaker = field_screen human
filmmaking = field_screen mass
filter = field_food field_tech
filth = mass
filtration = mass
fin = field_nature
final = field_school field_sport heads occasion plural_qualifies relational
final_exam = field_school heads occasion qualifies relational
finale = field_screen relational
finalist = field_sport human
finance = field_business mass
financier = field_business human
financing = field_business mass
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
fintech = field_tech mass
fir = field_nature mass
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
firm
firmware = field_tech mass
first-grader = field_school human
first_aid = field_body heads mass qualifies relational
first_class = field_school heads mass occasion qualifies relational venue
first_date = field_kinship heads occasion qualifies relational
firstborn = field_kinship human
fish = field_nature invariable mass qualifies
fish_tank = container field_state heads qualifies
fishbowl = field_nature
fisher
fisherman = field_business human :fishermen
fishery
fishing = mass qualifies selective
fist = field_body
fit = rare
fitness = field_body mass qualifies
fix
fixation = mass
fixture
flag
flagship
flair = mass
flame = container
flamingo = field_nature :flamingos/flamingoes
flan = field_food
flank
flannel = attire field_dress mass material
flap
flapjack = field_food
flapper = field_state
flare = field_dress
flash
flash_drive = field_travel heads qualifies relational
flash_flood = field_nature occasion qualifies
flashback = field_screen
flashdrive = field_tech
flask = field_school
flat = rare
flatbed
flatbread = field_food
flatscreen = field_screen
flattery = mass
flautist = field_music human
flavor = field_food heads mass
flavour = field_food heads mass
flaw = selects_in
flaxseed = mass
flea = field_nature
flea_market = field_nature heads qualifies relational venue
fleece = field_dress mass material
fleet
flesh = mass
flex = rare
flexibility = mass
flick
flight = field_travel heads labels mass occasion qualifies selects_through selects_to surface
flight_attendant = field_travel heads human qualifies
flinch = rare
fling = rare
flint = mass
flintlock = field_state
flip
flip_flop = qualifies
flipflop = field_dress
flipper = field_nature
flirt = field_kinship
flirtation = field_kinship
flirting = field_kinship mass selective
float
flock = field_nature heads selects_of
flood = field_nature occasion qualifies
flooding = field_nature mass
floodplain = field_nature
floof
floor = heads qualifies surface
flop
flora = field_nature mass
florin = field_business
florist = field_business field_nature human
floss = field_body mass
flour = field_food mass
flow
flower = field_nature qualifies
flu = field_body mass qualifies
flu_shot = field_food field_sport heads qualifies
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
flyer
flying = field_travel mass selective
foal = field_nature
foam = field_food mass material
focaccia = field_food
focus = mass selects_on
foe = human
fog = container field_nature mass
foil = field_food mass
fol = rare
fold
folder = container heads
foliage = field_nature mass
folk = address pl qualifies
folk_music = field_music heads mass qualifies relational
folklore = mass
folks = human pl
follower = field_tech human
following = rare
folly = mass
fomo = mass
fondue = field_food mass
font
food = field_food heads mass qualifies
food_poisoning = field_food heads qualifies
food_truck = container field_travel heads qualifies
foodie = field_food human
fool = human
foot = field_body qualifies surface unit :feet
footage = field_screen mass
football = field_sport mass qualifies
footballer = field_sport human
footprint
footstep
footwear = field_dress mass
forbear = field_kinship human
force = field_school mass means
ford = field_travel
forearm = field_body
forecast = field_nature heads relational
foreclosure = field_business mass
forefront
forehead = field_body
foreign_policy = field_state heads mass qualifies relational
foreigner = field_travel human
foreman = field_business human :foremen
foremother = field_kinship human
forensics = mass
forepaw = field_nature
foresight = mass
forest = field_nature heads qualifies venue
forest_fire = field_nature heads qualifies venue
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
formalwear = field_dress mass
format
formation
formula = field_school :formulas/formulae
formulation
fort = labels venue
fortress = field_state venue
fortune = field_business mass
fortune_cookie = field_food field_tech heads qualifies
forum = field_tech
forward = rare
fossil
foster_care = heads mass qualifies relational
foundation = field_dress
founder = human
foundry = field_business
fountain = heads
four-by-four
fourth-grader = field_school human
fox = field_nature qualifies
foxglove = field_nature
fps
fraction = field_school
fracture = field_body heads
fragment
fragmentation = mass
fragrance = field_dress mass
frame = heads
framework
franc = field_business
franchise
frankfurter = field_food
frappe = field_food
frappuccino = field_food
fraternity = field_school
fraud = field_business field_state heads mass relational
fraudster = field_business human
freak = human relational
freakshow = field_horror
freckle = field_body
free_kick = field_sport qualifies
free_speech = field_kinship heads mass qualifies relational
free_throw = qualifies
free_will = heads mass qualifies
freebie = field_business
freedom = mass selects_from
freelancer = field_business human
freelancing = field_business mass
freeloader = field_business human
freeware = field_tech mass
freeze = rare
freezer = container field_food
freezing = field_nature mass
freight = field_travel mass
french = mass
french_fry = field_food qualifies
french_toast = field_food field_kinship heads mass qualifies surface
frenchman = human :frenchmen
frenzy
frequency = mass
freshwater = field_nature mass
fretboard = field_music
friction = field_school mass
friday = mass material time weekday
fridge = container field_food
fried_chicken = field_food field_nature mass qualifies
fried_rice = field_food field_kinship mass qualifies surface
friend = human selects_of
friendship = mass selects_with
fringe = field_dress
frisbee = field_sport mass
frittata = field_food
fritter = field_food
frog = field_nature qualifies
frolic = rare
frond = field_nature
front
front_door = heads qualifies venue
front_yard = field_nature heads qualifies venue
frontier
frontrunner = field_state human
frontwoman = field_music human
frosh = human
frost = field_nature mass
frostbite = field_body mass
frostiness = mass
frosting = field_food mass
frown
frugality = field_business mass
fruit = field_food mass qualifies
fruit_salad = field_food heads mass qualifies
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
fugitive = field_state
fugue = field_music
fulfillment = mass
full_moon = field_nature qualifies surface venue
fullback = human
fumble = field_sport
fun = mass
function = field_school
functionality = mass
fund = field_business heads relational
fundamental = rare
funding = field_business mass relational
fundraiser = field_business field_state
fundraising = field_business mass
funeral = occasion qualifies
fungus = field_nature mass :fungi/funguses
funicular = field_travel
funk = field_music mass
funnel
fur = attire field_nature heads mass material qualifies
fur_baby = field_kinship
fur_coat = field_dress heads qualifies
furbaby
furball = field_nature
furnace
furniture = mass
fury = mass
fuse
fusion = field_school mass
fuss = mass
futon
futsal = field_sport mass
future
gadget = field_tech
gadgetry = field_tech mass
gag
gain
gal = human
gala
galaxy
gale = field_nature
gallbladder = field_body
gallery = venue
galley = field_state
gallon
gallop = field_nature
gallows = field_horror pl
gallstone = field_body
galosh = field_dress
gamble = field_business
gambling = field_business mass selective
game = container field_tech heads labels occasion qualifies relational selects_against
game_show = field_screen field_tech heads occasion qualifies relational
gamepad = field_tech
gameplan = field_sport
gameplay = mass
gamer = field_tech human
gaming = field_tech mass selective
gamma
ganache = field_food
gang = collective field_state heads relational
gangrene = field_body mass
gangster = field_state human
gangway = field_travel
gap = selects_in
garage = field_travel qualifies venue
garage_sale = field_travel heads qualifies relational
garbage = mass
garbage_can = container heads qualifies
garden = field_nature heads material qualifies venue
gardener = field_business field_nature human
gardenia = field_nature
gardening = field_nature mass
gargoyle = field_horror
garland
garlic = field_food mass qualifies
garment = field_dress
garnish = field_food
garrison = field_state
gas = field_travel mass qualifies
gas_station = field_travel heads qualifies venue
gash = field_body
gaslighting = mass
gasp
gastritis = field_body mass
gastroenterologist = field_body human
gastronomy = field_food mass
gate = field_travel heads labels selects_to venue
gateway = selects_to
gathering
gauge
gauntlet = field_state
gay = rare
gaze
gazebo
gazelle = field_nature
gazette
gazillionaire = field_business human
gazpacho = field_food mass
gdp = field_business mass
gear = field_travel heads mass relational
gearbox
gecko = field_nature
geek = field_tech human
geezer = human
gel = field_dress mass
gelato = field_food mass
gelding = field_nature
gem
gen = rare
gen-z = human
gender = mass
gene = field_school
genealogy = mass
general = field_state human title
generation
generator
generosity = mass
genesis
genetics = field_school mass
genie = human
genius = human
genocide = mass
genome
genre
gentleman = human :gentlemen
genus = :genera
geography = field_school mass
geologist = human
geology = field_school mass
geometry = field_school mass qualifies
georgian = human
geranium = field_nature
gerbil = field_nature
germ
german = human mass
german_shepherd = field_nature human qualifies
gesture
get = rare
getaway = field_state field_travel relational selects_to
geyser = field_nature
gf = field_kinship human
gherkin = field_food
ghetto = venue
ghost = field_horror human material qualifies
ghost_story = field_tech heads qualifies relational
ghost_town = field_horror heads qualifies venue
ghostbuster = field_horror field_screen
ghosting = field_kinship field_tech mass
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
gill = field_nature
gimmick
gin = field_food mass
ginger = field_food mass qualifies
ginger_ale = field_food mass qualifies
gingerbread = field_food mass
gingivitis = field_body mass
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
glacier = field_nature venue
gladiator = field_screen field_state human
glam = field_dress mass
glamour = field_dress mass
glance = selects_at
gland = field_body
glare
glasnost = field_state mass
glass = field_food heads mass material qualifies selects_of
glasses = pl
glaucoma = field_body mass
glaze = field_food
glazier = field_business human
glee = field_screen mass
glen = field_nature
glide
glider = field_travel
glimpse
glitch = field_tech relational
glitter = mass
global_warming = mass qualifies
globalism = field_state mass
globalist = field_state human
globalization = field_state mass
globe
glockenspiel = field_music
glory = mass selects_to
gloss = field_dress mass
glossary = field_school
glove = field_dress heads
glow
glow-up
glucose = field_body mass
glue = mass
glute
gluten = field_food mass
gluttony = mass
gnat = field_nature
gnaw = rare
gnocchi = field_food mass
gnome = field_nature human
gnu = field_nature
go = rare :goes
go-getter = field_business human
go-kart
goal = field_sport qualifies relational selects_against venue
goalie = field_sport heads human
goalkeeper = field_sport human
goalmouth = field_sport
goaltender = field_sport human
goat = field_nature human qualifies
goat_cheese = field_food mass qualifies
goatee
goblet
goblin = field_horror human
god = human kin selects_of
goddad = field_kinship human
goddess = human selects_of
godfather = field_kinship field_screen field_state human
godmom = field_kinship human
godmother = field_kinship human
goggles = field_school pl
gold = attire field_business mass material qualifies
gold_medal = field_sport field_state heads qualifies
gold_rush = field_business qualifies
golden_retriever = field_nature qualifies
goldendoodle = field_nature
goldenrod = field_nature
goldfinch = field_nature
goldfish = field_nature invariable
golem = field_horror
golf = field_sport mass qualifies
golf_ball = field_sport heads occasion qualifies
golf_club = field_sport heads qualifies relational venue
golf_course = field_sport heads qualifies relational
golfer = field_sport human
gondola = field_travel
goner = human
gong
gonorrhea = field_body mass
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
gopher = field_nature
gore = field_horror mass
gorefest = field_horror
gorge = field_nature
gorgon = field_horror
gorgonzola = field_food mass
gorilla = field_nature qualifies
gospel = field_music mass qualifies
gossip = mass relational selects_about
goth = human
gouda = field_food mass
goulash = field_food mass
gov = rare
governance = field_state mass
government = collective field_state mass material qualifies
governor = field_state human selects_of title
governorship = field_state
govt
gown = attire field_dress field_kinship heads
gpa = field_school
gps = field_tech mass
gpu = field_tech
grab = rare
grace = mass
grad = field_school human
grad_school = field_school heads mass occasion qualifies relational venue
grade = field_school heads labels
grade_school = field_school heads mass occasion qualifies relational venue
gradebook = field_school
gradient
grading = mass
graduate = field_school human
graduation = field_school mass occasion qualifies selects_from
graffiti = mass
graft = field_body field_nature
grail
grain = field_nature mass
gram
gramma = field_kinship human
grammar = field_school mass qualifies
gramps = address field_kinship human kin title
grampy = field_kinship human
grams = human kin
gran = field_kinship human
granary
grand_piano = field_music qualifies surface
grand_slam = qualifies
grandad = field_kinship human kin
grandchild = field_kinship human :grandchildren
granddad = field_kinship human kin
granddaddy = field_kinship human
granddaughter = field_kinship human
grandfather = field_kinship human kin title
grandkid = field_kinship human
grandma = field_kinship human kin title
grandmother = field_kinship human kin title
grandpa = field_kinship human kin title
grandparent = field_kinship human
grandparenthood = field_kinship
grandsire = field_kinship human
grandson = field_kinship human
granite = field_nature mass material qualifies
granny = field_kinship human kin title
granola = field_food mass
grant = verblike
grape = field_food mass qualifies
grapefruit = field_food mass
graph = field_school
graphic = rare
grasp = rare
grass = container field_nature field_sport mass surface
grasshopper = field_nature
grate = field_food
grater = field_food
gratification = mass
gratitude = mass
grave = field_horror venue
gravel = mass
graverobber = field_horror
graveyard = field_horror heads qualifies venue
gravity = field_school mass
gravy = field_food heads mass
grease = field_screen mass
great = rare
great-grandad = field_kinship human
great-grandkid = field_kinship human
great-granny = field_kinship human
great_white = mass qualifies
greatness = mass
greed = field_business mass
greek = human mass
green = attire field_food mass
green_bean = field_food qualifies
green_tea = container field_food heads mass qualifies
greenhouse = field_nature venue
greeter = field_business human
greeting
grenade = field_state
grey = mass rare
greyhound = field_nature field_travel
grid
griddle = field_food
gridlock = field_state mass
grief = mass
griffin
grill = field_food surface
grilled_cheese = field_food mass qualifies
grilling = mass selective
grim_reaper = field_horror qualifies
grimace
grime = field_music mass
grimoire = field_horror
grin
grind = rare
grip = field_sport
grit = field_food mass
grizzly = field_nature
grizzly_bear = field_nature qualifies
groan
grocer = field_business human
groceries = pl
grocery = field_food qualifies venue
grocery_store = field_food heads qualifies relational venue
groin = field_body
groom = field_kinship human
groomer = field_nature human
grooming = mass
groove
grotto = field_nature
ground = mass qualifies surface
ground_beef = field_food mass qualifies
groundwater = field_nature mass
group = heads qualifies relational
group_chat = field_tech qualifies
grouper = field_nature
grouping
grouse = invariable
grout = mass
grove = field_nature
grower = human
growl = field_nature
growth = mass relational selects_in
grub = field_food mass
grumble = rare
grunge = field_music mass
grunt = field_sport
guac = mass
guacamole = field_food mass
guarantee = verblike
guard = field_sport heads human
guardian = field_kinship human
guardianship = field_kinship
guava = field_food
guerrilla = human
guess
guest = field_kinship human
gui = field_tech
guidance = field_school mass
guide = heads relational selects_to
guide_dog = field_nature qualifies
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
gum = field_body field_food mass
gumball = field_food
gumbo = field_food mass
gumdrop = field_food
gun = field_state heads qualifies
gun_control = field_state heads mass qualifies relational
gunfighter = human
gunfire = mass
gunk = mass
gunman = human
gunner = human
gunpowder = field_state mass
gunshot
guppy = field_nature
gurney = field_body
guru = human
gut
guy = address human relational
gym = field_sport material qualifies venue
gym_class = field_school heads mass occasion qualifies relational venue
gymnast = field_sport human
gymnastics = field_sport mass
gyoza = field_food
gyro = field_food
habanero = field_food
haberdasher = field_dress human
haberdashery = field_dress mass
habit = relational
habitat = field_nature heads mass
hack = field_tech relational
hackathon = field_tech
hacker = field_tech human
hacking = field_tech mass selective
hacksaw
haddock = field_nature invariable
haiku
hail = field_nature mass
hailstorm = field_nature
hair = container field_body field_dress mass qualifies
hair_dryer = field_body field_dress heads qualifies
hairball = field_nature
hairbrush
haircare = mass
haircut = field_dress
hairdresser = field_business field_dress human
hairdryer
hairstyle
hairstylist = field_dress human
halberd = field_state
half = field_school selects_of :halves
half-sib = field_kinship human
half_time = field_school heads mass qualifies relational
halfback = field_sport human
halfpipe = field_sport
halftime = field_sport mass occasion
halibut = field_food field_nature mass
hall = heads venue
halloumi = field_food mass
halloween = field_horror mass material occasion qualifies time
hallway = venue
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
hand = container field_body means qualifies
hand-me-down = field_kinship
handbag = field_dress heads
handball = field_sport mass
handbook = heads
handcuff = field_state
handful = selects_of
handgun
handicap
handle = heads
handler = human
handout = field_business field_school
handset = field_tech
handshake
handstand = field_sport
handwriting = field_school mass
hang = rare
hanger = field_dress
hangman = field_horror
hangnail = field_body
hangout
hangover = field_food
hanukkah = mass
happiness = mass
happy_hour = heads qualifies relational
harassment = mass
harbor = field_nature venue
harbour = field_nature
hard_drive = field_travel heads qualifies relational
hard_rock = mass qualifies surface
hardcover
hardliner = field_state human
hardship = mass
hardware = field_tech mass
hare = field_nature
harm = mass
harmonica = field_music
harmony = field_music mass
harness
harp = field_music
harpist = field_music human
harpoon
harpy = field_horror
harvest = field_food field_nature
hash = mass
hashbrown = field_food
hashtag = field_tech
hassle
haste = mass
hat = field_dress heads surface
hat_trick = field_dress heads qualifies relational
hatch = field_nature
hatchback = field_travel
hatchet
hatchling = field_nature
hate = mass verblike
hater = human relational
hatred = mass
hatter = field_dress human
haul = rare
haunt = field_horror
haunted_house = heads qualifies venue
haunting = field_horror
haven
havoc = mass
hawaiian = human
hawk = field_nature qualifies
hay = field_nature mass
hazard
haze = field_nature mass
hazel
hazelnut = field_food qualifies
hazing = field_school mass
hdmi = field_tech
head = container field_body qualifies selects_of surface
head_coach = field_sport field_travel heads human qualifies relational
headache = field_body relational
headbanger = field_music human
headboard
headdress = field_dress
header = field_sport
headhunter = field_business human
headland = field_nature
headlight = field_travel
headline
headmaster = field_school human
headphone = field_music field_tech
headpiece = field_dress
headquarters = field_business invariable venue
headset = field_tech
headwear = field_dress
headwind = field_nature
healer = field_body human
healing = field_body mass
health = field_body mass qualifies
health_care = field_body heads mass qualifies relational
health_insurance = field_business heads mass qualifies relational
healthcare = field_body mass
heap = selects_of
hearing = field_state
heart = container field_body field_kinship means qualifies selects_of
heart_attack = field_body field_state heads qualifies relational
heart_disease = field_body heads mass qualifies relational
heart_rate = field_body field_kinship heads qualifies relational
heartache = mass
heartbeat = field_body
heartbreak = mass
heartburn = field_body mass
heartsickness = field_kinship mass
heat = mass qualifies
heat_wave = field_nature heads qualifies venue
heater
heath = field_nature
heather = field_nature mass
heating = mass
heatwave = field_nature
heaven = mass relational venue
heavy = rare
heavy_metal = mass qualifies
heavyweight = field_sport human
hebrew = mass
hectare
hedge = field_nature
hedge_fund = field_business heads qualifies relational
hedgehog = field_nature
heebie-jeebies = field_horror pl
heel = attire field_body field_dress heads
height
heir = field_kinship human selects_to
heiress = field_business field_kinship human
heirloom = field_kinship
helicopter = field_travel means
helium = field_school mass
helix
hell = field_horror mass relational venue
hellhole = field_horror
hellscape = field_horror
helm = field_nature
helmet = field_state heads
help = mass selects_from selects_with
help_desk = field_business heads qualifies surface
helper = human
helpmate = field_kinship human
hemisphere
hemlock = field_nature
hemp = mass
hen = field_nature
henhouse = field_nature
henley = field_dress
hentai = mass
hepatitis = field_body mass
herald
heraldry = field_state mass
herb = field_food field_nature qualifies
herd = field_nature heads selects_of
herder = field_nature human
heresy = mass
heretic = field_state
heritage = field_state mass
hermit = human
hero = heads human :heroes
heroin = mass
heroine = human
heroism = mass
heron = field_nature
herring = field_nature
herringbone = field_dress mass
hesitation = mass
hexagon = field_school
hi-fi
hi-hat = field_music
hiatus
hibiscus = field_nature
hiccup = field_body
hickory = field_nature
hide = rare
hideout
hierarchy
high = rare
high-roller = field_business human
high-schooler = field_school human
high_heel = field_body field_dress qualifies
high_jump = qualifies
high_school = field_school heads occasion qualifies relational venue
higher-up = field_business human
highland = field_nature venue
highlight = field_dress heads relational verblike
highlighter = field_dress field_school
highschool
highway = field_travel labels qualifies selects_to surface
hijinks = pl
hike = selects_through selects_to
hiker = human
hiking = mass qualifies selective
hill = field_nature surface venue
hillbilly = human
hillside
hilltop = field_nature
himbo = human
hindi = mass
hindsight = mass
hindu = human
hinduism = mass
hinge
hint = selects_of
hip = field_body qualifies
hip-hop = field_music mass
hip_hop = field_body field_music heads mass qualifies
hiphop = field_music mass
hippie = human
hippo = field_nature
hippopotamus = field_nature :hippopotamuses/hippopotami
hipster = human
hire = rare
hiree = field_business human
hireling = field_business human
hiring = field_business mass
hiss = field_nature
historian = field_state human
history = field_state heads mass qualifies relational selects_of
hit = selects_on
hitch
hitman = human
hitter = field_sport human
hiv = field_body mass
hive = field_nature heads
hoard
hoax
hobbit = human
hobble = rare
hobby
hobgoblin = field_horror
hoc = rare
hockey = field_sport mass qualifies
hoe = field_nature
hog = field_nature
hogwash = mass
hold = rare
holder = heads human
holding
hole = container heads selects_in
holiday = field_travel heads mass material occasion qualifies relational surface time
holiness = mass
hollow = rare
holly = field_nature mass
holocaust = field_state
homage = mass
home = mass material qualifies venue
home_page = heads qualifies surface
home_run = heads qualifies relational
homebody = field_kinship human
homeboy = human
homecoming = field_kinship field_school
homegirl = human
homeland = venue
homelessness = mass
homelife = field_kinship
homeowner = human
homepage = field_tech
homerun = field_sport
homeschooler = field_school human
homeschooling = field_school mass
homestead = field_kinship field_nature
homesteader = field_state
hometown
homework = field_school mass qualifies relational
homicide = field_state mass
homie = address human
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
honor = field_school mass
honor_roll = field_school heads qualifies
honorarium = field_business
honour = mass
hood = field_dress field_travel
hoodie = field_dress heads
hoof = field_nature :hooves/hoofs
hook
hooker = human
hookup = field_kinship
hoop = field_sport
hoot = field_nature
hop = rare
hope = mass selects_for
hopelessness = mass
hoplite = field_state
hopscotch = field_school mass
horizon = field_nature
hormone = field_body
horn = field_travel
hornet = field_nature
horror = field_horror mass qualifies
horror_film = container field_screen heads qualifies relational surface
horror_movie = container field_screen heads qualifies relational
horse = field_nature means qualifies surface
horsefly = field_nature
horsepower = field_travel mass
horseradish = field_food mass
horseshit = mass
horseshoe = field_nature
horsey = field_nature
hose = field_nature
hosiery = field_dress
hospice
hospital = field_body material qualifies venue
hospitality = mass
host = human
hostage = field_state human
hostel = field_travel venue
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
hotel = field_travel heads labels material qualifies venue
hotel_room = field_travel heads qualifies relational venue
hotelier = field_travel human
hotkey = field_tech
hotline
hotshot = human
hottie = field_kinship human
hound = field_nature
houndstooth = field_dress mass
hour = heads relational time
hourglass
house = heads qualifies selects_of venue
house_cat = field_nature field_screen qualifies
housecoat = field_dress
housefly = field_nature
household = field_kinship
housekeeper = field_business human
housekeeping = field_business mass
housemother = field_kinship human
housewife = field_kinship human :housewives
housing = mass
hovercraft = field_travel invariable
howl = field_horror field_nature
hq
hr = field_business mass
html = field_tech mass
http = field_tech
hub
hubby = field_kinship human kin
huddle = rare
hue
hug = field_kinship
hulk = field_screen
hull = field_nature
hum = field_music
human = human
human_resources = pl qualifies
human_rights = pl qualifies
humanity = mass
humblebrag
humidity = field_nature mass
humiliation = mass
humility = mass
hummingbird = field_nature
hummus = field_food mass
humor = mass
humour = mass
humpback = field_nature
hundred = field_school
hungarian = human
hunger = field_food mass selects_for
hunk = field_kinship human
hunt = heads relational selects_for
hunter = heads human relational
hunting = mass selective
hurdle = field_sport
hurdler = field_sport human
hurricane = field_nature labels occasion qualifies
hurry = rare
hurt = mass
husband = field_kinship human kin selects_of
hush = rare
hushpuppy = field_food
husky = field_nature
hustle
hut = venue
hutch = field_nature
hwy
hyacinth = field_nature
hybrid
hydra = field_horror
hydrangea = field_nature
hydrogen = field_school mass
hyena = field_nature
hygiene = field_body mass
hygienist = field_body field_business human
hymn = field_music
hymnal = field_music
hype = mass
hyperinflation = field_business mass
hypertension = field_body mass
hypnosis = mass
hypocrisy = mass
hypocrite = human
hypotenuse = field_school
hypothermia = field_body mass
hypothesis = field_school :hypotheses
hysterectomy = field_body
hysteria = field_horror mass
ibex = field_nature
ibis = field_nature
ice = container field_nature heads mass material qualifies surface
ice_age = field_nature mass qualifies
ice_cream = field_dress field_food heads mass qualifies
ice_cube = field_music field_school heads qualifies
ice_hockey = field_sport heads mass qualifies
ice_skating = field_sport mass qualifies
iceberg = field_nature
icecap = field_nature
iced_coffee = container field_food mass qualifies
iced_tea = container field_food heads mass qualifies
icicle = field_nature
icing = field_food mass
icon = human
icu = field_body
id
idea = relational selects_about selects_for
ideal
identification = mass
identity = mass
ideologue = field_state
ideology = field_state mass
idiot = human
idol = human
igloo = qualifies
ignition = field_travel mass
ignorance = mass
iguana = field_nature
illness = field_body mass
illumination = mass
illusion
illustration
illustrator = field_business human
image
imagery = mass
imagination = mass
imam = human
imbalance = mass
imitation = mass
immersion = mass
immigrant = human
immigration = field_state mass qualifies
immortal = rare
immortality = mass
immune_system = heads qualifies relational
immunity = field_body mass selective selects_to
immunization = field_body mass
immunologist = field_body human
impact = selects_on
impairment
impala = field_nature
impeachment = field_state mass
imperialism = field_state mass
implant = field_body heads
implementation = mass
implication
import
importance = mass
imposter = human
impression
imprisonment = mass
improvement = mass selects_in
impulse
in-law = field_kinship human
in_law = human
inability = mass
inaugural = field_state
inauguration = field_state mass
inbox = container field_tech
incantation = field_horror
incarceration = mass
incarnation
incel = human
incentive
inception = field_screen
incest = mass
inch = unit
incidence = mass
incident
incision = field_body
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
ind = rare
independence = field_state mass selects_from
index = :indexes/indices
indian = human
indication
indicator = field_travel
indictment
indie = mass qualifies rare
indifference = mass
indigestion = field_body mass
indigo = mass
individual = human
individuality = mass
induction = mass
industry = field_business heads mass relational
inequality = mass
infancy = mass
infant = field_kinship human
infantry = field_state mass
infection = field_body heads mass relational
inference = mass
inferno
infertility = field_body mass
infidelity = mass
infield = field_sport venue
infiltration = mass
infinity = field_school mass
infirmary
inflammation = field_body mass
inflation = field_business mass
influence = mass selects_on verblike
influencer = field_tech human
influenza = field_body mass
influx
info = mass
infomercial = field_screen
informant = human
information = mass selects_about selects_on
infrared = mass
infrastructure = mass
infringement = mass
infusion = field_body
ingenuity = mass
ingot = field_business
ingredient = field_food
inhabitant = human
inheritance = field_business field_kinship mass
inhibition = mass
inhibitor
initial = rare
initiation = mass
initiative
injection = field_body
injunction = field_state
injury = field_body heads mass relational selects_to
injustice = mass
ink = mass
inkjet = field_tech
inkling
inkwell = field_school
inlaw = field_kinship human
inlet = field_nature
inmate = field_state human
inn = field_travel venue
inning = field_sport occasion
innkeeper = field_travel human
innocence = mass
innocent = rare
innovation = field_tech mass
inpatient = field_body human
input = mass
inquiry = selects_into
inquisition = mass
insanity = field_horror mass
inscription
inseam = field_dress
insect = field_nature
insecurity = mass
insert = rare
insertion = mass
inside = rare
insider = human
insight = mass selects_into
insistence = mass
insole = field_dress
insolvency = field_business mass
insomnia = field_body mass
inspection = heads relational
inspector = field_business field_state field_travel heads human relational title
inspiration = mass
inspo = mass
instability = mass
installation
installer = field_business human
installment = field_business
instance
instant
instinct
institute
institution
instruction = mass
instructor = field_school heads human relational
instrument = field_music
instrumentalist = field_music human
instrumentation = mass
insulation = mass
insulin = field_body mass
insult = selects_to
insurance = field_business heads mass qualifies relational selects_against
insurer = human
insurgency = field_state
insurgent = field_state human
int = rare
intake
integer = field_school
integration = mass
integrity = mass
intel = field_tech mass
intellect = mass
intellectual
intelligence = mass
intensity = mass
intent = mass
intention
interaction = mass
intercept = rare
interception = field_sport
interchange
intercourse = mass
interest = mass selects_in selects_on
interest_rate = heads qualifies relational
interface = field_tech
interference = mass
interim = rare
interior
interlude = field_music
intermediary = human
intern = field_business human
international = rare
internet = field_tech qualifies surface
internist = field_body human
internship = field_business field_school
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
intimacy = field_kinship mass
intimidation = mass
intolerance = mass
intra = rare
intranet = field_business field_tech
intrigue = mass
intro
introduction = selects_to
intruder = human
intrusion
intuition = mass
invader = human
invalid = rare
invasion = field_state heads relational
invention = field_school field_tech mass
inventor = field_school field_tech human
inventory = mass
inverse
invertebrate = field_nature
investigation = field_state heads mass relational selects_into
investigator = human
investing = field_business mass selective
investment = field_business mass qualifies selects_in
investor = field_business human
invitation = field_kinship heads selects_to
invite = rare
involvement = mass
ion = field_school
ip = field_tech
ipa = field_food
ipo = field_business
iq = mass
ira = field_business
iranian = human
iraqi = human
iris = field_nature
irish = mass
iron = mass material qualifies
iron_age = mass qualifies
ironworker = field_business human
irony = mass
irrigation = mass
irritation = mass
irs = rare
islam = mass
island = field_nature field_travel heads qualifies surface venue
islander = human
isle
islet = field_nature
isolation = mass
isp = field_tech
israeli = human
issuance = mass
issue = heads relational selects_with
isthmus = field_nature
italian = human mass
itch = field_body
itching = mass
item
iteration = mass
itinerary
ivf = mass
ivory = mass material
ivy = field_nature mass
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
jail = field_state mass venue
jailbreak = field_tech
jalapeno = field_food qualifies
jalapeño
jam = field_food heads mass
jamaican = human
jambalaya = field_food mass
jamboree
jammies = pl rare
january = mass time
japanese = mass
jar = container heads selects_of
jargon = mass
jasmine = field_nature mass
jaundice = field_body mass
jaunt = field_travel
javascript = field_tech mass
javelin = field_sport
jaw = field_body field_nature field_screen
jay
jazz = field_music mass qualifies
jealousy = field_kinship mass
jean
jeans = attire field_dress heads pl surface
jeep = field_travel
jegging = field_dress
jelly = field_food mass qualifies
jellybean = field_food
jellyfish = field_nature invariable
jeopardy = field_screen mass
jerk = human
jerky = field_food mass
jersey = field_dress field_sport heads
jester = field_state
jet = field_travel heads means selects_to
jet_lag = field_tech mass qualifies
jetlag = field_travel mass
jetliner = field_travel
jetway = field_travel
jew = human
jewel
jeweler = field_business human
jeweller = human
jiggle
jigsaw
jigsaw_puzzle = heads qualifies
jingle = field_music
jinx = field_horror
jitters = pl
jiu-jitsu = field_sport mass
jizz = mass
job = field_business heads plural_qualifies qualifies relational
job_interview = field_business heads occasion qualifies relational
joblessness = field_business mass
jock = field_school human
jockey = field_sport human
jockstrap = field_sport
jog = field_sport
jogger = field_dress field_sport human
jogging = field_sport mass selective
joint = field_body
joke = relational selects_about
joker = field_screen human
jolt
journal
journalism = mass
journalist = field_business human
journey = field_travel selects_into selects_through selects_to
joy = mass
joystick = field_tech
jr = abbr only_title sg title uninflected
json = field_tech
jubilee
judaism = mass
judge = field_state human title
judgement = mass
judgment = mass
judiciary = field_state
judo = field_sport mass
jug = selects_of
juggler = human
juice = field_food heads mass
jujitsu = field_sport mass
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
junction = field_travel
june = mass time
jungle = field_nature material qualifies venue
junior = human
juniper = field_nature
junk = mass
junk_food = field_food heads mass qualifies
junket = field_travel
jurisdiction = mass
juror = field_state human
jury = collective field_state means qualifies
justice = field_state mass
justification = mass
k-pop = field_music mass
kale = field_food mass qualifies
kaleidoscope
kangaroo = field_nature qualifies
karaoke = field_music mass qualifies
karate = field_sport mass qualifies
karen = human rare
karma = mass
kart
katydid = field_nature
kayak
kazoo = field_music
kebab = field_food
keep = rare
keeper = field_sport heads human
keepsake
keg = field_food
kelp = field_nature mass
kennel = field_nature
kenyan = human
kerchief = field_dress
kernel
kerosene = mass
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
keyword
khaki = field_dress mass
kick = field_sport
kickback = field_business
kickball = field_sport mass
kickboxing = field_sport mass
kicker = field_sport human
kickflip = field_sport
kicks = pl rare
kid = field_kinship human plural_qualifies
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
kilogram
kilometer = unit
kilometre = unit
kilt = field_dress
kimchi = field_food mass
kimono = field_dress
kin = field_kinship pl
kind = selects_of
kindergarten = field_school mass venue
kindling = mass
kindness = mass
king = field_state heads human relational selects_of title
kingdom = field_state venue
kingfisher = field_nature
kingmaker = field_state human
kink
kinkajou = field_nature
kinsfolk = field_kinship
kiosk
kiss = field_kinship selects_from selects_to
kit = heads relational
kitchen = field_food material qualifies venue
kitchen_table = field_food heads qualifies surface
kite
kitesurfing = field_sport mass
kitteh
kitten = field_nature heads qualifies
kitty = field_nature
kitty-cat = field_nature
kiwi = field_food
kleptocracy = field_state
knack
knee = container field_body qualifies surface
kneecap = field_body
knife = field_food heads :knives
knight = field_state human
knighthood = field_state
knitting = field_dress mass selective
knitwear = field_dress mass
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
kombucha = field_food mass
komodo = field_nature
kookaburra = field_nature
korean = human mass
kpop = field_music mass
krill = field_nature mass
krona = field_business
krone = field_business
kudu = field_nature
kumquat = field_food
kung = rare
kung_fu = field_sport mass
lab = field_school heads qualifies relational venue
label
labor = field_business mass occasion qualifies
laboratory = field_school venue
laborer = field_business human
labour = field_business field_state mass qualifies
labourer = field_business human
labradoodle = field_nature
labrador = field_nature
labyrinth
lace = attire field_dress field_kinship mass material
laceration = field_body
lack = mass selects_of verblike
lacrosse = field_sport mass
lad = human
ladder
ladle = field_food
lady = address heads human relational title
lag = field_tech mass
lager = field_food mass
laggard = human
lagoon = field_nature venue
lair = venue
lake = field_nature labels material qualifies surface venue
lamb = field_nature mass qualifies
lamb_chop = field_nature qualifies
lament
lamp = heads
lamppost
lamprey = field_nature
lampshade
lan = field_tech
lance
land = field_travel mass means selects_of venue
landfill
landing = field_travel
landlady = human
landline = field_tech
landlord = human
landmark = field_travel
landscape = field_nature
landscaper = field_business human
landslide = field_nature field_state means
lane = field_travel heads venue
language = mass qualifies
lantern
lap
lapel = field_dress
lapse
laptop = field_tech heads qualifies surface
larch = field_nature
lard = field_food mass
lark
larva = field_nature :larvae
larynx = field_body
lasagna = field_food mass
lasagne = field_food mass
laser = field_school field_tech qualifies
laserdisc = field_screen
lash
lass = human
lasso
lastborn = field_kinship human
latency = field_tech mass
lather = mass
latin = mass
latino = human
latitude = mass
latke = field_food
latte = field_food heads mass
laugh
laughter = mass
launch = heads occasion relational
launcher
laundering = field_business mass
laundry = field_dress mass qualifies
laureate = human
laurel
lava = field_nature mass qualifies
lavatory
lavender = field_nature mass
law = field_state heads mass means qualifies relational selects_against
law_firm = field_state qualifies
law_school = field_school heads mass occasion qualifies relational venue
lawmaker = field_state human
lawmaking = field_state mass
lawn = field_nature surface
lawnmower = field_nature
lawsuit = field_state relational selects_against
lawyer = field_business field_state heads human
layaway = field_business
layer
layman = human :laymen
layout
layover = field_travel
laziness = mass
lbs = rare
lcd = field_tech
lead = mass material relational
lead_singer = field_music heads human qualifies
leader = heads human relational selects_of
leadership = field_business mass
leaf = field_nature heads :leaves
league = field_sport heads qualifies relational
leak = heads relational
lean = rare
leap
learner = field_school human
learning = field_school mass selective
lease
leash = field_nature surface
leather = attire field_dress mass material qualifies
leather_jacket = field_dress heads qualifies
leave = mass rare
lectern = field_state
lecture = field_school heads occasion relational selects_about selects_on
lecturer = field_school human
ledge
ledger = field_business
leech = field_nature
leek = field_food
left
leftism = field_state mass
leftist = field_state human
leftovers = field_food pl
lefty = human
leg = container field_body selects_of surface
legacy
legality = mass
legend = heads human relational selects_about
legging = field_dress heads
leggings = field_dress pl
legion = field_state
legionary = field_state
legionnaire = field_state
legislation = field_state mass
legislator = field_state human
legislature = field_state
legitimacy = mass
lego = mass
legwarmer = field_dress
leisure = mass
lemming = field_nature
lemon = field_food mass qualifies
lemonade = field_food mass qualifies
lemur = field_nature
lender = field_business human
lending = field_business mass selective
length = selects_of
lens
lentil = field_food qualifies
leopard = field_nature
leotard = field_dress
leprechaun = human
leprosy = field_body mass
lesbian = human
lesion = field_body
lesson = field_school heads occasion relational selects_about selects_in selects_on
let = rare
letter = heads labels selects_from selects_to
letterhead = field_business
lettuce = field_food mass
level = field_tech heads labels relational selects_of
lever
leverage = mass
levy = field_business
liability = mass
liaison = field_kinship mass
liar = human
lib = field_state human
liberal = field_state human
liberalism = field_state mass
liberation = mass
libertarian = field_state human
libertarianism = field_state mass
liberty = mass
librarian = field_business field_school human
library = field_school qualifies venue
libretto = field_music field_screen
license = field_travel heads mass relational
licensing = mass
lich = field_horror
lick = rare
lid = field_food heads
lidar = field_tech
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
lift
ligament = field_body
light = heads mass qualifies
light_bulb = field_nature heads qualifies
lightbulb
lighter
lighthouse = field_nature venue
lighting = mass
lightning = field_nature mass qualifies
lightweight = human
like = rare verblike
likelihood = mass
likeness = mass
lilac = field_nature mass
lily = field_nature
lilypad = field_nature
limb = field_body
lime = field_food mass qualifies
limerence = field_kinship mass
limerick
limestone = field_nature mass
limit = heads relational selects_on verblike
limitation
limo = field_kinship field_travel
limousine
limp = field_body
limpet = field_nature
line = field_screen field_travel heads labels relational selects_of surface
lineage = field_kinship mass
linebacker = human
lineman = field_business field_sport human
linen = attire field_dress mass material
liner
lineup = relational
lingerie = field_dress mass
linguine = field_food mass
linguistics = field_school mass
lining
link = field_tech selects_to
linseed = mass
lint = mass
lion = field_nature qualifies
lioness = field_nature
lionfish = field_nature
lip = field_body surface
lipgloss = field_dress mass
lipstick = field_dress mass
liqueur = field_food mass
liquid = mass
liquidation = mass
liquidity = field_business mass
liquor = field_food mass
list = heads relational selects_of surface
listen = rare
listener = human
listing
liter
literacy = field_school mass
literature = field_school mass
lithium = mass
litigation = field_state mass
litre
litter = mass
litter_box = container heads qualifies
little_league = field_sport heads qualifies relational
livelihood = field_business
liver = field_body mass qualifies
livestock = field_nature mass
livestream = field_screen field_tech
livestreamer = field_tech human
living_room = heads qualifies relational venue
lizard = field_nature
llama = field_nature qualifies
llc
llm = field_tech
lo-fi = field_music mass
load
loaf = heads selects_of :loaves
loafer = field_dress
loan = field_business heads qualifies relational
loanshark = field_business
lobby = field_tech venue
lobbying = field_state mass
lobbyist = field_business field_state human
lobe
lobotomy = field_body
lobster = field_food field_nature mass qualifies
local = rare
locality
location
lock = heads
lockdown = mass occasion
locker = container field_school
locker_room = field_school heads qualifies relational venue
locket = field_kinship
locksmith = field_business human
locomotive = field_travel
locust = field_nature
lodge = field_travel venue
lodger = human
lofi = mass
loft
log
log_cabin = field_travel qualifies venue
logger = field_business human
logging = mass
logic = mass
login = field_tech
logistics = field_business mass
logo
loincloth = field_dress
lollipop = field_food
londoner = human
loneliness = mass
loner = human
long_jump = qualifies
longevity = mass
longhorn = field_nature
longing = field_kinship mass
look = selects_at
lookbook = field_dress
lookout
loon = field_nature
loop
loophole = field_state
loot = field_business field_state field_tech mass
lootbox
lord = human selects_of title
lordship = mass
lore = mass
loser = human
loss = heads mass relational selects_against selects_of selects_to
lot = collective selects_of
lotion = field_dress mass
lottery = field_business qualifies
lotto
lotus = field_nature
lounge = field_travel heads venue
loungewear = field_dress
louse = field_nature :lice
love = field_kinship mass qualifies selects_for selects_of selects_to verblike
love-in = field_kinship
love_affair = field_kinship qualifies
love_letter = field_kinship heads qualifies
love_song = field_music heads qualifies relational
love_story = field_tech heads qualifies relational
lovebird = field_kinship field_nature
lovebombing = field_kinship mass
lovebug = field_kinship
lovechild = field_kinship
lovefest = field_kinship
lovemaker = field_kinship
lover = field_kinship heads human relational
loverboy = field_kinship
lovesickness = field_kinship mass
low = rare
loyalist = field_state human
loyalty = mass selects_to
lp = field_music
ltd = rare
luck = mass
lucre = field_business mass
luddite = field_tech human
luggage = container field_travel heads mass qualifies
lullaby = field_kinship field_music
lumber = mass
lumberjack = field_business human
luminary = human
lump = selects_of
lunatic = field_horror human
lunch = field_food heads mass material occasion qualifies selects_with
lunch_box = container field_food heads qualifies
lunch_break = field_food heads qualifies relational
lunchbox = field_food field_school
luncheon
lunchroom = field_school
lung = container field_body qualifies
lung_cancer = field_body mass qualifies
lunge
lupus = field_body mass
lure
lust = field_kinship mass selects_for
lute = field_music
luxury = field_business mass material qualifies
lycanthropy = field_horror mass
lyceum = field_school
lychee = field_food
lycra = field_dress mass
lymph = field_body
lymphoma = field_body mass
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
macaroni = field_food mass
macaroon = field_food
macaw = field_nature
macchiato = field_food
machete = field_horror
machine = field_tech heads
machine_learning = field_school mass qualifies
machinery = mass
machinist = field_business human
mackerel = field_nature invariable
madam = address human title
madhouse = field_horror
madman = field_horror
madness = mass relational
madre = field_kinship human
madrigal = field_music
maestro = human
mafia = field_state qualifies
magazine = container heads relational
magenta = mass
maggot = field_horror field_nature
magic = mass qualifies
magician = human
magistrate = field_state human
magma = field_nature mass
magnesium = mass
magnet = field_school
magnitude = mass
magnolia = field_nature
magpie = field_nature
mahogany = field_nature mass material
maid = field_business human
maiden = human
mail = mass means qualifies
mailbox
mainboard = field_tech
mainland = mass venue
mains = pl rare
mainstream
maintenance = mass
maize = mass
majesty = mass
major = field_state heads human selective selects_in title
major_league = field_sport heads qualifies relational
majority = collective
make = rare
makeover = field_dress
maker = heads human relational
makeup = field_dress field_screen mass
malady = field_body
malaria = field_body mass
malarkey = mass
male
malfunction
malice = mass
mall = venue
mallard = field_nature
mallet
malnutrition = mass
malpractice = mass
malt = mass
malware = field_tech mass
mama = field_kinship human kin title
mamaw = field_kinship human
mamba = field_nature
mamma = field_kinship human
mammal = field_nature
mammoth = field_nature
man = address heads human kin selects_of :men
management = field_business heads mass qualifies relational
manager = field_business field_sport heads human relational selects_of
manatee = field_nature
mandarin = field_food mass
mandate = field_state
mandible
mandrill = field_nature
mane = field_nature
manga = mass
mango = field_food mass qualifies :mangoes/mangos
manhunt = field_horror
mania = mass relational
maniac = field_horror human
manicurist = field_business human
manifestation
manifesto = field_state
manipulation = mass
mankind = human kin mass
mannequin = field_dress
manner
manor
manpower = field_business mass
manservant = human
mansion = venue
manslaughter = mass
mansplaining = mass
manta = field_nature
mantelpiece
mantis = field_nature
mantle
mantra
manual = heads relational
manufacture = field_business mass
manufacturer = field_business heads human
manufacturing = field_business mass
manure = field_nature mass
manuscript = field_state
map = field_travel heads relational selects_of surface
maple = field_nature mass qualifies
maple_syrup = field_food heads mass qualifies
mapping
mar = rare
marathon = field_sport heads relational
marathoner = field_sport human
marauder = field_state
marble = mass material qualifies
march = field_state mass selects_against selects_to time
marching_band = field_music heads qualifies
mare = field_nature
margarine = field_food mass
margarita = field_food
margin
mariachi = field_music human
marigold = field_nature
marijuana = mass
marimba = field_music
marina = field_nature
marinade = field_food
marinara = field_food mass
marine = field_nature field_state
mariner = human
mark
markdown = field_business
marker
market = heads qualifies relational selects_for venue
marketer = field_business human
marketing = field_business mass
marketplace
marlin = field_nature field_sport
marmalade = field_food mass
marmoset = field_nature
marmot = field_nature
maroon = mass
marriage = field_kinship mass occasion qualifies selects_to
marrow = mass
marsh = field_nature venue
marshal
marshland = field_nature
marshmallow = field_food
mart
marten = field_nature
martial_arts = field_sport heads mass qualifies
martian = human
martin
martini = field_food
martyr
marvel = field_screen
marzipan = field_food mass
masala = field_food heads mass
mascara = field_dress mass
mascot = field_sport heads
masculinity = mass
mash = field_food
mashup = field_music
mask = heads
mason = field_business human
mass = field_school mass
massacre = field_horror relational
massage = field_dress
masseuse = field_business human
mast = field_nature
mastaba = field_state
mastectomy = field_body
master = heads human selects_in selects_of title
masterpiece
mastery = mass
mastiff = field_nature
masturbation = mass
mat = surface
match = field_sport heads occasion relational selects_against
matcha = field_food mass
matchstick
matchup = field_sport
mate = address human
materfamilias = field_kinship human
material = mass
maternity = field_kinship mass
maternity_leave = field_kinship mass qualifies
mathematician = field_school human
mathematics = field_school mass
mathlete = field_school human
matinee = field_screen
mating = mass
matriarchy = field_kinship
matrimony = field_kinship mass
matrix = field_school :matrices
matter = mass
mattress
maturity = mass
maverick = human
mawmaw = field_kinship human
maxi = field_dress
maximum
may = like_modal mass time
mayfly = field_nature
mayhem = mass
mayo = field_food mass
mayonnaise = field_food mass
mayor = field_state human selects_of title
mayoralty = field_state
maze
mba = field_school
mc = human rare
mccarthyism = field_state mass
mcflurry
mcnugget
md = rare
meadow = field_nature venue
meadowlark = field_nature
meal = field_food heads occasion
mean = rare
meaning = mass
means = invariable
meantime
measles = field_body mass
measure
measurement
meat = field_food mass qualifies
meatball = field_food
meathead = human
meatloaf = field_food mass
mechanic = field_business field_travel human
mechanics = mass
mechanism
med_school = field_school heads mass occasion qualifies relational venue
medal = field_sport field_state heads
medalist = human
media = mass pl qualifies
median = field_school
mediation = mass
mediator = human
medic = field_body human
medical_school = field_school heads mass occasion qualifies relational venue
medication = field_body mass
medicine = field_body mass selects_for
meditation = field_body mass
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
melancholy = mass
melanoma = field_body
melatonin = field_body mass
melody = field_music heads
melon = field_food mass qualifies
melt = field_food heads rare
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
memorization = field_school mass
memory = mass qualifies relational
menace = selects_to
ménage = field_kinship
menagerie = field_nature
meningitis = mass
menswear = field_dress mass
mental_health = field_body mass qualifies
mentality
mention = verblike
mentor = field_business human
mentorship = field_business mass
menu = field_food heads relational surface
meow = field_nature
mercantilism = field_state mass
mercenary = human
merch = mass
merchandise = mass
merchant = field_business human
mercury = mass
mercy = mass
merge = rare
merger = field_business relational
meringue = field_food
merit = mass
meritocracy = field_state
merlot = field_food mass
mermaid = field_nature human
merry-go-round
mesa = field_nature
mesh = material
mesquite = field_nature
mess
message = field_tech heads selects_from selects_to
messenger = human
messiah = human
metabolism = field_body mass
metadata = mass
metal = mass material qualifies
metalhead = field_music human
metaphor
meteor
meteorite
meteorology = mass
meter = unit
meth = mass
methane = mass
method = relational
methodology
metre = unit
metro = field_travel
metropolis
mexican = human
mezcal = field_food mass
mic = field_music
micro = rare
microbiology = mass
microcontroller = field_tech
microloan = field_business
micromanagement = field_business mass
microphone = field_music
microscope = field_school
microwave = container field_food
middle = selects_of
middle_ages = pl qualifies
middle_school = field_school heads mass occasion qualifies relational venue
middleman = field_business human
middleware = field_tech mass
midfield = mass
midfielder = field_sport human
midget = human
midi = field_dress
midnight = mass material occasion qualifies time
midterm = field_school field_state occasion
midwife = field_body human :midwives
might = like_modal
migraine = field_body
migrant = human
migration = heads mass selects_to
mile = time unit
mileage = field_travel mass
milestone
militant
military = field_state
militia
milk = container field_food field_nature mass qualifies
milk_chocolate = field_food mass qualifies
milkman = field_business human :milkmen
milkshake = field_food mass
milkweed = mass
mill
millennial = human
millennium = field_state :millennia/millenniums
millimeter
millinery = field_dress mass
million = field_school
millionaire = field_business human
millipede = field_nature
mime = field_screen
mimosa = field_food
min
mince = field_food mass
mind = selects_over
mindfulness = mass
mindset
mine = heads venue
miner = field_business human
mineral
minestrone = field_food mass
miniature
minibus = field_travel
minidress = field_dress
minimum
minimum_wage = field_business qualifies
mining = mass
miniskirt = field_dress
minister = field_state heads human
ministry = field_state
mink = field_nature
minnow = field_nature
minor = selects_in
minor_league = field_sport heads qualifies relational
minority
minotaur = field_horror
mint = mass qualifies
minuet = field_music
minute = time
minuteman = field_state
miracle
mirror = container field_dress
miscarriage = field_body
mischief = mass
misconception = mass
misconduct = mass
misdemeanor
misery = mass
misfortune = mass
mishap
misinformation = field_state mass
miso = field_food mass
misogyny = mass
miss = human title
missile = field_state
mission = heads relational selects_to
missionary = human
missus = field_kinship human
mist = container field_nature mass
mistake = means relational verblike
mister = human title
mistletoe = field_kinship mass
mistress = field_kinship human
misunderstanding
misuse = mass
mitigation = mass
mitt
mitten = field_dress
mix = field_food
mixer = field_food
mixtape = field_music
mixture
mmo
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
model = heads human relational
modeling = field_dress mass
modelling = field_dress mass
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
mohair = field_dress mass
mohawk = field_dress
moisture = mass
moisturizer = field_dress mass
mojito = field_food
molasses = field_food mass
mole = field_nature
molecule = field_school
mom-to-be = field_kinship human
moment = time
momentum = mass
monarch = field_state human :monarchs
monarchy = field_state
monastery = venue
monday = mass material time weekday
money = field_business heads mass qualifies relational selects_for
moneybag = field_business
moneymaker = field_business
mongoose = field_nature
mongrel = field_nature
monitor = field_tech
monitoring = mass
monk = human
monkey = field_nature
monocle = field_dress
monogamist = field_kinship
monolith = field_state
monopoly = field_business
monorail = field_travel
monsoon = field_nature
monster = field_horror heads human material qualifies
monstrosity = field_horror
month = relational time
monument = field_state
moo = field_nature
moocher = field_business human
mood
moola = field_business mass
moolah = field_business mass
moon = field_nature qualifies surface venue
moonbeam = field_nature
moonlight = container field_nature mass means
moonlighting = field_business mass
moonshine = field_food mass
moorland = field_nature
moose = field_nature invariable
mop
moped = field_travel
moral = rare
morale = mass
morality = mass
moray = field_nature
mormon = human
morning = field_food mass material qualifies time
moron = human
morphine = mass
morphology = mass
mortal = human
mortality = mass
mortar = field_state mass
mortgage = field_business qualifies
mos = rare
mosaic
moshpit
mosque = venue
mosquito = field_nature :mosquitoes/mosquitos
moss = field_nature mass
motel = field_travel venue
moth = field_nature
mother = field_kinship human kin selects_of
mother-in-law = field_kinship human :mothers-in-law
motherboard = field_tech
motherfucker = human
motherhood = field_kinship mass
mothers_day = material occasion qualifies sg time uninflected
motif
motion = mass
motivation = mass
motive = field_state selects_for
motor = field_travel qualifies
motorbike = field_travel
motorcoach = field_travel
motorcycle = field_travel means
motto = :mottoes/mottos
mound
mount = labels
mountain = field_nature material qualifies surface venue
mountain_bike = field_travel qualifies surface
mountain_lion = field_nature qualifies
mountaintop = field_nature
mouse = field_nature qualifies :mice
mousepad = field_tech
mousse = field_food mass
moustache = field_dress
mouth = container field_body
mouthful
mouthguard = field_sport
mouthwash = mass
move = selects_to
movement = mass
mover = field_business human
movie = container field_screen heads qualifies relational selects_about selects_on
movie_night = field_screen heads qualifies relational
movie_star = field_screen heads qualifies relational
movie_theater = field_screen mass qualifies venue
moviemaking = field_screen mass
mozzarella = field_food mass qualifies
mph = rare
mr = abbr only_title sg title uninflected
mri = field_body
mrs = abbr field_kinship only_title sg title uninflected
ms = abbr only_title sg title uninflected
msg = mass rare
mt = abbr only_title sg title uninflected
muck = mass
mucus = field_body mass
mud = container field_nature mass
mudslinging = field_state mass
muesli = field_food mass
muffin = field_food heads
mug = container field_food field_state heads selects_of
mulberry = field_nature
mulch = field_nature mass
mule = field_nature
mulligan = field_sport
multi = rare
multimedia = mass
multimillionaire = field_business human
multiplication = mass
multitude
multivitamin = field_body
mum-to-be = field_kinship human
mumble
mummification = field_state mass
mummy = field_horror field_kinship field_state human kin
mumps = field_body mass
munchies = field_food pl
munchkin = field_kinship human
municipality = field_state
mural
murder = field_horror field_state mass qualifies selects_of verblike
murderer = field_horror field_state human
murmur
muscle = field_body mass qualifies
muse
museum = field_state heads qualifies relational venue
mushroom = field_food field_nature mass qualifies
music = field_music heads mass qualifies relational
music_video = container field_music heads qualifies relational surface
musical = field_music field_screen
musician = field_music human
musk = field_tech mass
musket = field_state
muskrat = field_nature
muslim = human
muslin = field_dress mass
mussel = field_food field_nature
must = like_modal
mustang = field_nature field_travel
mustard = field_food mass qualifies
mutant = field_horror
mutation = field_school
mutilation = field_horror
mutt = field_nature
mutton = field_food mass
mutual_fund = field_business heads qualifies relational
muumuu = field_dress
muzak = field_music mass
mvp = field_sport
mynah = field_nature
mystery = field_state heads mass material qualifies
mystic
myth = relational selects_about
mythology = mass
naan = field_food mass
nacho = field_food
nachos = pl
nail = field_body field_dress
nail_polish = field_dress heads qualifies
name = heads relational selects_of
nameplate = field_business
nana = field_kinship human kin title
nanny = field_business field_kinship human
nanobot = field_tech
nap = occasion
napkin
narcotic
narration = mass
narrative
narrator = human
narwhal = field_nature
nation = venue
national = rare
national_park = field_travel heads qualifies venue
national_security = field_travel mass qualifies relational
nationalism = field_state mass
nationalist = field_state human
nationality
native = human
nature = field_nature mass means qualifies
nausea = field_body mass
nautilus = field_nature
navel = field_body
navigation = mass
navigator = human
navy = field_nature field_state mass
nazi = field_state human
nazism = field_state mass
nebula = :nebulae/nebulas
nebulizer = field_body
necessity
neck = container field_body qualifies surface
necklace = field_dress heads
necktie = field_dress
necronomicon = field_horror
necrophilia = field_horror mass
necropolis = field_state
nectar = field_nature mass
nectarine = field_food
need = selects_for verblike
needle
negative = rare
negativity = mass
neglect = mass verblike
negligee = field_dress
negligence = field_state mass
negotiation = mass
negroni = field_food
neigh = field_nature
neighbor = human
neighborhood = qualifies venue
neighbour = human
neighbourhood = qualifies
nemesis
neocon = field_state human
neoconservative = field_state human
neoliberalism = field_state mass
neon = mass material qualifies
nephew = field_kinship human title
nepo_baby = field_kinship human
nepotism = field_business field_kinship mass
nerd = field_school human relational
nerf = rare
nerve = field_body qualifies
nest = container field_nature heads
nest-egg = field_business
nesting = mass
net = field_sport venue
netball = field_sport mass
netbook = field_tech
netherworld = field_horror
netizen = field_tech human
nettle = field_nature
network = field_tech heads qualifies relational
networking = field_business field_tech mass
neurology = field_body mass
neuron = field_body
neuroscience = mass
neurosurgeon = field_body human
neutral = rare
neutrality = mass
neutron = field_school
new_year = qualifies relational
new_years = material occasion qualifies sg time uninflected
new_years_eve = material occasion qualifies sg time uninflected
newb = human
newbie = human
newborn = field_kinship
newcomer = human
newlywed = human
news = heads mass qualifies relational selects_about selects_from
newscaster = field_screen human
newsletter
newspaper = container field_food qualifies
newsreel = field_screen
newsroom = field_business
newt = field_nature
nft = field_tech
ngo
nibble = rare
niche
nick
nickel = field_business mass
nickname
nicotine = mass
niece = field_kinship human title
nigerian = human
night = heads mass material means occasion qualifies relational selects_of time
night_school = field_school heads mass occasion qualifies relational venue
night_shift = field_business heads occasion qualifies relational
nightcap = field_food
nightclub = venue
nightcrawler = field_horror
nightgown = field_dress
nightingale = field_nature field_state
nightlife = mass
nightmare = container field_horror relational selects_about
nightshirt = field_dress
nighttime = time
nineties = material pl plural_qualifies qualifies
ninja = human qualifies
nip = rare
nipple = field_body
nirvana = field_music mass
nitrogen = field_school mass
nitwit = human
nobility = field_state mass
noble = rare
noblewoman = field_state
nocturne = field_music
nod
node
noise = heads mass
nomad = field_travel human
nomination = field_state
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
normie = human
norovirus = field_body mass
norseman = field_state
north = mass venue
northeast = mass
northwest = mass
norwegian = human mass
nose = container field_body qualifies surface
nosebleed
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
notification = field_tech
notion
nougat = field_food mass
noun = field_school
novel = container selects_about
novelist = human
novelty = mass
november = mass time
novice = human
novocaine = field_body mass
nozzle
npc = field_tech
nucleus = field_school :nuclei
nude = rare
nudge
nudity = mass
nugget = field_food field_sport heads
nuisance
number = collective field_school heads labels relational selects_of
numbskull = human
nun = human
nurse = field_body field_business heads human title
nursery = field_kinship field_school venue
nursing = field_body mass
nursing_home = field_body mass qualifies venue
nut = field_food qualifies
nutcase = human
nuthatch = field_nature
nutjob = human
nutmeg = field_sport mass
nutrient
nutrition = field_body mass
nutshell
nylon = field_dress mass material qualifies
oaf = human
oak = field_nature mass material qualifies
oak_tree = field_nature heads qualifies surface venue
oar
oasis = field_music field_nature :oases
oat_milk = container field_food field_nature mass qualifies
oath = field_state
oatmeal = field_food mass qualifies
oats = field_food field_nature pl
obedience = mass
obelisk = field_state
obesity = field_body mass
obgyn = field_body human
obituary
object
objection = field_state selects_to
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
occultism = field_horror mass
occupancy = mass
occupant = human
occupation = field_business
occurrence
ocd = field_body mass
ocean = field_nature material qualifies venue
ocelot = field_nature
ocr = field_tech
october = mass time
octopus = field_nature qualifies :octopuses/octopi
oddity
odds = pl
odor = mass
odour = mass
odyssey = field_travel
offboarding = field_business mass
offender = human
offensive = rare
offer = relational verblike
offering
office = field_business heads material qualifies relational venue
officeholder = field_state human
officer = field_state heads human relational title
official = human
offseason = field_sport
offset = rare
offsite = field_business
offspring = field_kinship human invariable | field_kinship human pl
og = human
ogre = field_horror human
oil = field_food field_travel heads mass qualifies
oink = field_nature
ointment = field_body mass
okapi = field_nature
okra = field_food mass
oleander = field_nature
olive = field_food mass qualifies
olive_oil = field_food field_travel heads mass qualifies
olympiad
olympics = field_sport pl
oma = field_kinship human
omelet = field_food heads
omelette = field_food heads
omission = mass
omnivore = field_nature
onboarding = field_business mass
oncology = field_body mass
one = field_school
one-on-one = field_business
onesie = field_dress field_kinship
onion = field_food mass qualifies
onion_ring = field_kinship heads qualifies
onlooker = human
ons = rare
onset
onslaught
onyx = mass
oolong = field_food mass
ooze = mass
opa = field_kinship human
opal
open_mic = field_music qualifies
open_source = qualifies
opener = relational
opening = relational
opening_night = heads qualifies relational
opera = field_music field_screen mass qualifies
operating_system = heads qualifies relational
operation = labels plural_qualifies relational
operator = heads human
ophthalmologist = field_body human
opinion = selects_about selects_on
opioid = field_body
opium = mass
opossum = field_nature
opponent = field_sport human
opportunity = mass
opposite
opposition = field_state mass selects_to
oppression = mass
ops = pl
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
orbit = venue
orca = field_nature
orchard = field_food field_nature venue
orchestra = field_music field_screen heads
orchid = field_nature
ordeal
order = heads mass relational selects_for
ordinance = field_state
ordination = mass
ordnance = mass
ore = mass
oregano = field_food mass
org = field_business
organ = field_body field_kinship qualifies
organisation = mass
organism
organist = field_music human
organization
organizer = human
organza = field_dress mass
orgasm
orientation = mass
origami = mass
origin
original
originality = mass
oriole = field_nature field_sport
ornament
ornithologist = field_nature human
orphan = field_kinship human
orphanage
orthography = field_school mass
oryx = field_nature
os
osprey = field_nature
ossuary = field_horror
ostrich = field_nature
otter = field_nature
ottoman = field_state
ouija_board = field_travel heads qualifies surface
ounce
ouster = field_state
outback = field_nature venue
outbreak = field_body heads relational
outcome
outcrop = field_nature
outcry
outerwear = field_dress
outfield = field_sport venue
outfit = field_dress heads
outhouse
outing = field_travel
outlaw = human
outlay = field_business
outlet
outlier
outline
outlook = mass selects_on
outpost
output = mass
outrage = mass
outreach = mass
outro = field_music
outset
outside = rare
outsider = human
outskirts = pl
outsourcing = field_business mass
oval
ovary = field_body
ovation = field_screen
oven = container field_food
overachiever = field_school human
overalls = field_business field_dress field_nature pl
overcoat = field_dress heads
overdose = field_body relational
overflow
overgrowth = field_nature
overhaul
overkill = mass
overlap
overload = relational
overlord = field_state
overpayment = field_business
override
overseer = field_business human
oversight = mass
overthrow = field_state verblike
overtime = field_business field_sport mass occasion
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
ozone = field_nature mass
pa = field_kinship human
pac = field_state
pace
pachyderm = field_nature
pack = heads selects_of
package = heads relational
packaging = mass
packet = selects_of
packing = mass
pact
pad = heads
pad_thai = mass qualifies
paddle = field_sport
paddock = field_nature
padlock
padre = field_kinship field_sport human
paella = field_food mass
pagan = rare
paganism = field_state mass
page = heads labels surface
pageant = field_dress
pail
pain = field_body heads mass qualifies relational selects_in
paint = mass
paintbrush
painter = human
painting = selects_of
pair = selects_of
pairing
paisley = field_dress mass
pakistani = human
pal = address human
palace = venue
palate
palestinian = human
palette = field_dress
palm = field_body field_nature
palm_tree = field_nature heads qualifies surface venue
palpitation = field_body
pamphlet
pan = container field_food heads
pancake = field_food heads surface
panda = field_nature qualifies
pandemic = field_body occasion
pane
panel
pangolin = field_nature
panic = field_horror mass relational
panic_attack = field_state heads qualifies relational
panini = field_food
panorama
pansy = field_nature
panther = field_nature
panties = field_dress pl
pantry = field_food
pants = field_dress heads pl surface
papa = field_kinship human kin title
papaya = field_food mass
paper = heads mass material qualifies selects_on surface
paper_clip = heads qualifies
paperback
paperboy = field_business human
paperclip
paperwork = field_business mass
papier-mache = field_school
pappy = field_kinship human
paprika = field_food mass
par
parable
parabola = field_school
parachute = field_travel
parade = heads occasion
paradigm
paradise = mass relational venue
paradox
paragraph = field_school
parakeet = field_nature
parallel = field_school
paralysis = field_body mass
paramedic = field_body field_business human
parameter
paramour = field_kinship
paranoia = field_horror mass
parasite
parcel
parchment = mass
pardon = field_state
parent = field_kinship human
parenthood = field_kinship mass
parenting = field_kinship mass
parfait = field_food
parish
parisian = human
parity = mass
park = field_travel heads material qualifies venue
parka = field_dress
parking = field_travel mass qualifies selective
parking_lot = field_travel heads qualifies
parkway
parliament = field_state mass venue
parliamentarian = field_state human
parlor
parlour
parm = mass
parmesan = field_food mass qualifies
parody
parole = field_state mass
parrot = field_nature qualifies
parsley = field_food mass
parsnip = field_food
part = heads labels selects_of
participant = human
participation = mass selects_in
particle = field_school
partisanship = field_state mass
partition
partner = heads human relational
partnership
partridge = field_nature
party = heads material occasion qualifies relational
pashmina = field_dress
pass = field_sport field_travel heads relational selects_to
passage = mass selects_to
passcode = field_tech
passenger = field_travel human qualifies
passer-by = human :passers-by
passion = field_kinship mass selects_for
passover = mass
passport = field_travel qualifies selects_to
password = field_tech heads qualifies
past
pasta = field_food heads mass qualifies surface
paste = mass
pastor = human title
pastrami = field_food mass
pastry = field_food heads mass
pasture = field_nature venue
pat = rare
patch
patent = field_school
paterfamilias = field_kinship human
paternity = mass
path = selects_through selects_to
pathogen = field_body
pathologist = field_body human
pathology = mass
pathway
patience = mass
patient = field_body human qualifies
patio = field_nature
patisserie = field_food
patriarch = human
patriarchy = field_kinship
patrician = field_state
patriot = field_state human
patriotism = field_state mass
patrol = field_state heads
patron = human
patronage = mass
pattern = relational
patty
pause = field_tech
pavement
pavilion
paw = field_nature heads
pawn = field_business
pawnbroker = field_business human
pawpaw = field_kinship human kin
pawprint = field_nature
pay = field_business mass
pay-per-view = field_screen mass
pay_cut = field_business heads qualifies relational
pay_raise = field_business qualifies
payback = mass
payday = field_business occasion
payee = field_business human
payer = field_business human
payload
payment = field_business heads mass relational
payoff = field_business
payout
payroll = field_business
paywall = field_business field_tech
pb = rare
pbj
pc = field_tech
pda = field_kinship mass
pdf = field_tech
pe = field_school mass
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
peat = field_nature mass
pebble = field_nature
pec
pecan = field_food qualifies
peck = field_nature
pedagogue = field_school human
pedal
pedestrian = human
pedicure = field_dress
pedigree
pee = mass
peek
peel = field_food
peep = rare
peer = human
peg
pekingese = field_nature
pelican = field_nature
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
penicillin = field_body mass
peninsula = field_nature venue
penis
penmanship = field_school mass
pennant = field_sport
penne = field_food mass
penny = field_business :pennies/pence
penny-pincher = field_business human
pension = field_business qualifies
pension_fund = field_business heads qualifies relational
pensioner = human
pentagon = field_school field_state
penthouse = venue
peony = field_nature
people = heads human pl relational
pepper = field_food mass qualifies
peppermint = field_food mass qualifies
pepperoni = field_food mass qualifies
percent = field_school unit
percentage = field_school
percentile = field_school
perception = mass
perch = rare
percussion = mass
percussionist = field_music human
perestroika = field_state mass
perfection = mass
performance = field_screen heads mass relational
performer = human
perfume = field_dress mass
perimeter = field_school
period = relational
periodical = field_school
perjury = field_state mass
perk = field_business
perm = field_dress
permission = mass
permit = heads relational
perp = human
perpetrator = human
persecution = mass
perseverance = mass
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
pesto = field_food mass
pet = field_nature material qualifies
pet_store = field_nature heads qualifies relational venue
petabyte = field_tech
petal = field_nature heads
petition = field_state
petrol_station = field_travel heads qualifies venue
petroleum = mass
petticoat = field_dress
petunia = field_nature
pew
phablet = field_tech
phalanx = field_state
phantasm = field_horror
phantom = field_horror field_screen
pharaoh = field_state human title
pharmacist = field_body field_business human
pharmacy = field_body venue
phase = labels relational
phd = field_school selects_in
pheasant = field_nature
phenomenon = :phenomena
philanthropist = field_business human
philanthropy = field_business mass
philosopher = human
philosophy = field_school mass
phishing = field_tech mass
phlegm = field_body mass
pho = field_food mass
phoenix
phone = field_tech heads means qualifies surface
phone_call = field_tech heads qualifies
phonograph = field_music
photo = container heads qualifies relational selects_of
photograph
photographer = field_kinship human
photography = mass
php = field_tech
phrase
phrasebook = field_travel
physical = rare
physical_therapy = field_body heads mass occasion qualifies relational
physician = field_body human
physicist = field_school human
physics = field_school mass qualifies
physiology = mass
physique
pianist = field_music heads human
piano = field_music heads surface
pic
pick
pick-me-up
pickaxe
pickle = field_food qualifies
pickup = field_travel
pickup_truck = container field_travel heads qualifies
picnic = field_food occasion qualifies
picture = container heads selects_of
pie = field_food heads mass
piece = relational selects_of
pier = venue
piercing = field_dress
pierogi = field_food
pig = field_nature qualifies
pigeon = field_nature
piggy = field_nature
piggy-bank = field_business
piggy_bank = field_business heads qualifies venue
piglet = field_nature
pike = invariable
pilates = field_sport mass
pile = selects_of
pilgrim = field_state human
pilgrimage = field_travel selects_to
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
pine_tree = field_nature heads qualifies surface venue
pineapple = field_food mass qualifies
pinecone = field_nature
pinewood = field_nature field_screen
ping
ping-pong = field_sport
pink = attire mass
pinkeye = field_body mass
pinky
pinnacle
pinscher = field_nature
pint = field_food selects_of
pioneer = field_state human
pipe = heads
pipeline
piper
piracy = mass
piranha = field_nature
pirate = human qualifies
piss = mass
pistachio = field_food qualifies
pistol = field_state
piston = field_sport
pit = container heads
pita = field_food
pitbull = field_music field_nature
pitch = field_sport heads surface venue
pitcher = field_sport heads human selects_of
pitchfork = field_horror field_nature
pitching = mass selective
pittance = field_business
pity = mass
pivot = field_sport
pixel = field_tech
pizza = field_food heads mass qualifies surface
pizzeria = field_food
pjs = field_dress pl
place
placebo = field_body
placement
placenta = field_body
plagiarism = mass
plague = field_state
plain = rare
plaintiff = field_state human
plan = heads labels relational selects_for
planchette = field_horror
plane = field_travel heads means selects_to surface
planet = labels surface
plank
plankton = field_nature mass
planner = field_business field_kinship human
planning = mass
plant = field_nature heads qualifies
plantain = field_food
plantation = venue
plaque = mass
plasma = mass
plaster = mass
plastic = mass material qualifies
plastic_surgery = field_body heads mass occasion qualifies relational
plate = field_food heads selects_of surface
plateau = field_nature
platform = field_travel labels surface
platinum = mass material
platoon = field_state
platypus = field_nature
play = field_screen mass selects_about
playbook = field_sport
playboy = field_kinship human
playdate = field_kinship
player = field_sport field_tech heads human relational
playground = field_school venue
playgroup = field_school
playlist = field_music field_tech
playoff = field_sport heads occasion qualifies
playtime = time
playwright = field_screen human
plaza = venue
plc = rare
plea = field_state
pleasure = mass
plebeian = field_state
pledge
pliers = pl
plight
plot = heads selects_against
plot_twist = field_screen
plotline
pluck = rare
plug = heads
plug-in = field_tech
plum = field_food mass qualifies
plumage = field_nature
plumber = field_business human
plumbing = field_business mass
plume
plunder = mass rare
plunge
plunger
plural
plurality = field_state
plus = rare
plutocrat = field_business human
plutonium = mass
plywood = mass material
pms = mass
pneumonia = field_body mass
poacher = field_nature human
pocket = container field_dress heads material qualifies
pocketful
pod = heads
podcast = field_tech selects_about selects_on
podcaster = field_tech human
podcasting = mass
podium = field_sport
poem = heads selects_about
poet = human
poetry = mass qualifies
pogrom = field_state
point = heads selects_of unit
pointer
poison = field_state mass means
poisoning = heads
poke
poker = mass qualifies
polar_bear = field_nature heads qualifies
polarization = field_state mass
pole = heads
polecat = field_nature
polenta = field_food mass
police = field_state heads human material pl qualifies
police_car = container field_travel heads qualifies
police_officer = field_state heads human qualifies relational
police_station = field_travel heads qualifies venue
policeman = field_business field_state human :policemen
policewoman = human :policewomen
policy = field_state heads mass relational selects_on
policymaking = field_state mass
polio = mass
polish = field_dress mass
politician = field_state human
politics = field_state mass
polity = field_state
polka_dot = qualifies
poll = field_state relational
pollen = field_nature mass
pollination = field_nature mass
pollinator = field_nature
polling = field_state mass
pollution = field_nature heads mass
polo = field_sport mass
polo_shirt = field_dress heads qualifies surface
poltergeist = field_horror
polyester = attire field_dress mass material
polygamy = field_kinship mass
polymer
polynomial = field_school
polyp = field_body
pomegranate = field_food
pomeranian = field_nature
pompadour = field_dress
poncho = field_dress
pond = field_nature heads venue
pony = field_nature qualifies
ponytail = field_dress
poo = mass
poodle = field_nature
pookie = human kin
pool = heads qualifies venue
poop = mass
pop = mass qualifies
pop-pop = field_kinship human
pop-up = field_tech
pop_music = field_music heads mass qualifies relational
pop_quiz = field_school heads qualifies relational
pop_star = heads human qualifies relational
popcorn = field_food field_screen mass
pope = human title
poppa = field_kinship human
poppy = field_nature
pops = human rare
popularity = mass
population = relational
populist = field_state human
popup = field_tech
porcelain = mass material
porch = surface venue
porcupine = field_nature
pork = field_food mass qualifies
pork_chop = field_food qualifies
porn = mass
pornography = mass
porpoise = field_nature
porridge = field_food mass
port = field_food field_nature heads labels venue
portable = rare
portal = selects_into
portcullis = field_state
porter = field_business human
portfolio = field_business
portion = selects_of
portrait = selects_of
portrayal
portuguese = mass
pose = rare
position
positive = rare
positivity = mass
possession = field_horror field_sport mass
possibility
possum = field_nature
post = field_tech heads means selects_about
post_office = field_business heads qualifies relational venue
postage = mass
postcard = field_travel selects_from selects_to
postdoc = field_school human
poster = heads
posting
postman = field_business human :postmen
postmaster = field_business human
postseason = field_sport
posture
pot = container field_food field_nature heads mass selects_of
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
potty
pouch
poultry = field_nature mass
pounce = rare
pound = field_business selects_of unit
pour = rare
pout
poutine = field_food mass
poverty = field_business mass
powder = field_dress heads mass
power = heads mass qualifies relational selects_over selects_to
power_cord = qualifies
power_outage = qualifies
power_plant = field_nature heads qualifies
powerhouse
powerlifter = field_sport human
powerlifting = field_sport mass
ppl = human pl uninflected
pr = mass rare
practice = heads mass occasion relational
practicum = field_school
practitioner = human
prairie = field_nature venue
praise = mass verblike
prank
prawn = field_food
prayer = mass selects_for
pre = rare
pre-k = field_school
pre-med = field_school mass
preacher = human
precalculus = field_school mass
precaution
precedence = mass
precedent = mass
precinct = field_state
precipitation = field_nature mass
precision = mass
precursor
predator = field_nature
predecessor = human
predicament = mass
prediction
preference
pregnancy = field_body field_kinship mass occasion
prehistory = field_state mass
prejudice = mass selects_against
prelude = field_music selects_to
premier = title
premiere = field_screen heads occasion relational
premiership = field_state
premise
premises = pl
premium
premonition = field_horror
prep = mass relational
preparation = mass
preposition = field_school
prequel = field_screen selects_to
prereq
preschool = field_school mass venue
preschooler = field_school human
prescription = field_body selective selects_for
preseason
presence = mass
present = heads selects_for selects_from
presentation = field_business relational
presenter = field_screen human
preservation = mass
presidency = field_state
president = field_state heads human selects_of title
president-elect = field_state human
press
press_conference = field_business heads occasion qualifies relational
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
prey = field_nature mass
prez = human
price = field_business heads relational selects_of
pricetag = field_business
pricing = field_business mass
prick = human
pride = mass relational selects_in
priest = field_kinship human
priesthood = mass
primate = field_nature
prime = rare
prime_minister = field_state heads human qualifies
prime_time = heads mass qualifies relational
primer = field_dress field_school
primogeniture = field_kinship
prince = human selects_of title
princess = human selects_of title
principal = field_school human title
principle
print = heads mass
printer = field_tech heads qualifies
printing = mass selective
printout = field_tech
priority = mass
prism
prison = field_state mass qualifies venue
prisoner = field_state human
privacy = mass
private = human mass title
privateer = field_state
privilege = mass
prize = heads relational selects_for
pro = human
probability = field_school
probation = field_business field_state mass
probe
problem = heads relational selects_with
procedure
proceeding
proceeds = pl
process = heads relational
processing = mass selective
procession
processor = field_tech
proclamation
procurement = field_business mass
prodigy = human
produce = mass verblike
producer = field_screen heads human relational
product = heads qualifies relational
production = heads mass relational
productivity = field_business mass
prof = abbr field_school human kin only_title sg title uninflected | field_school human kin title
profession = field_business
professional = field_business human
professionalism = field_business mass
professor = field_school heads human relational title
proficiency = mass
profile = field_tech
profit = field_business mass relational
profitability = field_business mass
profiteer = field_business human
prognosis = mass
program = heads relational
programmer = field_business field_tech human
programming = field_tech mass selective
progress = mass selects_in
progression
progressive = rare
progressivism = field_state mass
prohibition = field_state mass
project = heads labels qualifies relational
projectile
projection
projectionist = field_screen human
projector = field_screen field_tech
proliferation = mass
prom = field_school material occasion
prominence = mass
promise
promo
promoter = human
promotion = field_business mass relational selects_to
promposal = field_kinship
prompt = field_screen
pronghorn = field_nature
pronoun = field_school
pronunciation = mass
proof = field_school mass
proofreader = field_business human
prop = field_screen
propaganda = field_state mass
propagation = mass
propane = mass
propeller
property = mass qualifies
property_tax = field_business heads mass qualifies relational
prophecy
prophet = human
proponent = human
proportion
proposal = field_kinship relational selects_to
proposition
props = pl rare
propulsion = mass
prosciutto = field_food mass
prose = mass
prosecco = field_food mass
prosecution = field_state mass
prosecutor = field_state human
prospect
prospectus = field_school
prosperity = field_business mass
prostate = field_body
prosthesis = field_body
prosthetic = field_body
prostitute = human
prostitution = mass
protagonist = field_screen human
protection = heads mass relational selects_against selects_from
protector = human
protectorate = field_state
protein = field_body mass
protein_shake = field_body heads qualifies
protest = field_state heads mass relational selects_against
protestant = human
protester = field_state human
protestor = field_state human
protocol = mass
proton = field_school
prototype = field_tech
proverb
providence = mass
provider = human
province = venue
provision
provolone = field_food mass
provost = field_school human
prowess = mass
prowl = rare
proximity = mass
proxy
prune = field_food field_nature
psalm
psyche
psychiatrist = field_body human
psychiatry = field_body mass
psychic
psycho = field_horror field_screen human
psychologist = field_body human
psychology = field_school mass
psychopath = field_horror human
psychosis = mass
psychotherapy = field_body mass
pto = field_business mass
ptsd = field_body mass
pub = field_food venue
puberty = mass
public = collective mass venue
public_health = field_body mass qualifies
publication
publicist = field_business human
publicity = mass
publisher = human
publishing = mass
puck = field_sport
pudding = field_food heads mass
puddle = field_nature
puff
pufferfish = field_nature
puffin = field_nature
pug = field_nature
puke = field_body mass
pull = rare
pulley
pullover = field_dress
pullup = field_sport
pulp = field_food mass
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
punctuality = mass
punctuation = mass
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
purebred
puree = field_food
purgatory = mass
purge
purification = mass
purity = mass
purple = mass
purpose
purr = field_nature
purse = container field_business field_dress heads
pursuit = mass
pus = field_body mass
push = rare
pussy
pussycat = field_nature
put = rare
putty = mass
puzzle = heads
pyramid = field_state venue
python = field_nature
q-tip
quack = field_nature
quad
quadrant
quail = field_nature
quake = field_nature
qualification
qualifier
quality = mass qualifies relational
quantity
quantum = field_school field_tech qualifies
quarantine = field_body mass occasion
quarrel
quarry
quarter = time
quarter-final = field_sport
quarterback = field_sport human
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
quiche = field_food mass
quicksand = mass
quiet = mass rare
quill = field_nature
quilt
quinceanera = field_kinship
quinoa = field_food mass
quintuplet = field_kinship human
quirk
quiver
quiz = field_school heads qualifies relational selects_about selects_on :quizzes
quo = rare
quokka = field_nature
quota = field_business
quotation
quote = selects_from
quotient = field_school
r-n-b = field_music mass
rabbi = human title
rabbit = field_nature qualifies
rabies = field_body mass
raccoon = field_nature
race = heads occasion qualifies relational selects_against selects_for selects_through selects_to
race_car = container field_travel heads qualifies
racecar = field_sport
racer = field_sport human
racism = mass
racist = human
rack = heads selects_of
racket = field_sport heads
racquet = field_sport
racquetball = field_sport mass
radar = field_tech field_travel mass
radiance = mass
radiation = field_school mass
radiator = field_travel
radical = human
radio = mass qualifies surface
radiologist = field_body human
radiotherapy = field_body mass
radish = field_food
radius = field_school :radii
raft
rafter
rafting = field_sport mass
rag
rage = mass selects_against
ragtime = field_music mass
ragweed = field_nature
raid = field_state selects_on
raider = human
rail = field_travel means
railway = field_travel qualifies
rain = container field_nature mass occasion qualifies
rain_forest = field_nature qualifies venue
rainbow = field_nature qualifies
raincoat = field_dress field_nature heads
raindrop = field_nature
rainfall = field_nature mass
rainforest = field_nature venue
rainstorm = field_nature
raise = rare
raisin = field_food
rake = field_nature
rally = field_sport relational selects_against
ram = field_nature
ramadan = mass
ramble = rare
ramen = field_food mass
ramp
rampart = field_state
ranch = field_nature mass venue
rancher = field_business field_nature human
range = relational
ranger = human
rank
ranking = field_sport
ransom = field_business field_state
ransomware = field_tech mass
rant = selects_about
rap = field_music mass qualifies
rape = mass
rapeseed = mass
rapids = field_nature pl
rapist = human
rapper = field_music human
raptor = field_nature field_sport
rapture = field_kinship mass
rarity = mass
rash = field_body heads
raspberry = field_food mass qualifies
rat = field_nature qualifies
rate = heads relational selects_of
ratification = field_state
rating = relational
ratio = field_school
ration = field_state
rationale
rattle
rattler = field_nature
rattlesnake = field_nature
rave = field_music
raven = field_nature
ravine = field_nature
ravioli = field_food mass
ray = selects_of
rayon = field_dress mass
razor = field_dress
rbi
reach = mass
reaction = field_school relational selective selects_to
reactionary = human rare
reactor
read = rare
reader = human
readiness = mass
reading = mass selective
readme = field_tech
reaganomics = field_state mass
real_estate = field_business heads mass qualifies
realism = mass
realist = human
reality = mass
reality_show = heads occasion qualifies relational
reality_tv = field_screen mass qualifies surface
realization
realm
reaper = field_horror
rear
reason = mass selects_for
reasoning = mass
reassurance = mass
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
reception = field_kinship
receptionist = field_business human
receptor
recession = field_business mass occasion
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
record = heads material plural_qualifies relational surface
record_label = qualifies
record_store = heads qualifies relational venue
recorder
recording
recount
recovery = field_body mass relational selects_from
recreation = mass
recruit = field_business field_state human
recruiting = field_business mass
recruitment = field_business mass
rectangle = field_school
recurrence = mass
recycling = mass
red = attire mass
red_card = heads qualifies
red_carpet = qualifies surface
red_flag
red_velvet = field_dress mass qualifies
red_wine = field_food mass qualifies
redditor = field_tech human
redemption = mass
redesign
redevelopment = mass
redeye = field_travel
redhead = human
redistribution = mass
redistricting = field_state
reduction = selects_in
redundancy = mass
redwood
reed
reef = field_nature venue
reel = field_tech
reelection = mass
ref = field_sport human
refectory
referee = field_sport heads human
reference = selects_to
referendum = field_state
referral
refill
refinement = mass
refinery = field_business
reflection = mass
reflex
reflux = field_body mass
reforestation = field_nature mass
reform = field_state heads mass relational
reformation = mass
reformer = field_state human
refresh
refrigerator
refuge = mass
refugee = field_state human selects_from
refund = field_business relational selects_on
refusal
refuse = rare
regard = rare
regency = field_state mass
regeneration = mass
regent = field_state human
reggae = field_music mass qualifies
reggaeton = field_music mass
regime = field_state
regimen
regiment = field_state
region = venue
register
registrar = field_kinship field_school
registration = mass
registry = field_kinship
regression = mass
regret = mass verblike
regular = rare
regulation = mass
regulator = human
rehab = field_body mass venue
rehabilitation = field_body mass
rehearsal = field_kinship field_screen heads occasion relational
reign = field_state
reimbursement = field_business
reindeer = field_nature invariable
reinforcement = mass
reject = rare
rejection = mass
relapse = field_body
relation
relationship = field_kinship selects_with
relative = field_kinship human
relativity = mass
relaxation = mass
relay = field_sport
release = heads relational
relegation = field_sport mass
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
remix = field_music
remnant
remorse = mass
remote = rare
remote_control = field_screen heads qualifies relational
removal = mass
remover = heads
remuneration = mass
renaissance = field_state
rendition
renewal = mass
renovation
rent = field_business mass qualifies
rental = heads relational
rental_car = container field_travel heads qualifies
reorg = field_business
rep = human
repair = heads mass relational
repairman = field_business human
repayment = field_business mass
repeal = field_state
repeat = rare
repertoire
repetition = mass
replacement = relational
replay
replica
replication = mass
reply = selects_to
repo = field_tech
report = heads relational selects_about selects_on
report_card = heads qualifies
reportcard = field_school
reporter = field_business heads human
repository = field_tech
repossession = field_business
repost = field_tech
representation = mass
representative = human
repression = mass
reprimand
reprint = rare
reproduction = mass
reptile = field_nature
republic = field_state
republican = field_state human
reputation
request = relational selects_for
requirement = relational
requisition = field_business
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
resignation = field_business
resilience = mass
resin = mass
resistance = mass selective selects_to
resistor = field_tech
resolution
resolve = mass rare
resonance = mass
resort = field_travel heads venue
resource = plural_qualifies
respawn = field_tech
respect = mass selects_for verblike
respondent = human
response = selective selects_to
responsibility = mass
rest = collective mass
restart
restaurant = field_food heads qualifies venue
restoration = mass
restraint = mass
restriction = selects_on
result = heads relational
resume = field_business
resurgence = mass
resurrection
retail = field_business mass
retailer = human
retainer = field_business
retake = rare
retaliation = mass
retention = mass
rethink = rare
retina = field_body
retiree = field_business human
retirement = field_business mass occasion selects_from
retreat = field_state
retribution = mass
retriever = field_nature
retrospective
retry = rare
return = field_sport selects_of selects_on selects_to
retweet = field_tech
reunion = field_kinship heads occasion relational
rev = rare
reveal = rare
revelation
revenge = mass selects_on
revenue = field_business mass relational
reverb = field_music mass
reverend = human title
reversal
reverse = rare
review = heads relational selects_of
reviewer = human
revision = field_school
revival = relational
revolt = field_state selects_against
revolution = field_state mass occasion relational
revolutionary = field_state
reward = selects_for
rewrite
rhapsody = field_music
rhea = field_nature
rhetoric = mass
rheumatism = field_body mass
rhinestone = field_dress
rhino = field_nature
rhinoceros = field_nature
rhododendron = field_nature
rhubarb = field_food mass qualifies
rhyme
rhythm = field_music mass
rib = field_body
ribbon
ribcage
ribeye = field_food
rice = field_food field_kinship heads mass qualifies surface
riches = field_business pl
rickshaw = field_travel
ricotta = field_food mass
riddle
ride = field_travel heads selects_through selects_to
rider = human
rideshare
ridge = field_nature
ridgeline = field_nature
ridicule = mass
riesling = field_food mass
rifle = field_state
rift
rig
rigatoni = field_food mass
right = field_state relational selects_to
righteousness = mass
rigour = mass
rim = field_sport
ring = field_kinship heads
ringworm = field_body mass
rinse
riot = heads relational
rip = rare
ripple
riptide = field_nature
rise = selects_in selects_of
risk = mass relational
risotto = field_food mass
rite
ritual = field_horror
rival = human
rivalry = relational
river = field_nature labels material qualifies surface venue
riverbed = field_nature
riverboat = field_travel
riverside = field_nature
rivulet = field_nature
rizz = field_kinship mass
rna = mass
rnb = field_music mass
roach = field_nature
road = field_travel heads means qualifies selects_through selects_to surface
road_trip = field_travel heads occasion qualifies relational
roadbed
roadmap = field_travel
roadrunner = field_nature
roadside
roadtrip = field_travel selects_to
roadway
roar = field_nature
roast = field_food
roast_beef = field_food mass qualifies
robber = field_state heads human
robbery = field_state heads mass
robe = field_dress field_state heads
robin = field_nature
robot = field_tech qualifies
roboticist = field_tech human
robotics = mass
rock = mass qualifies surface
rock'n'roll = mass
rock_band = field_music heads qualifies
rock_star = field_music heads qualifies relational
rockabilly = field_music mass
rocker = field_music human
rocket = field_tech qualifies
rockslide = field_nature
rod
rodent = field_nature
rodeo = field_sport
rogue
roi = field_business
role = field_screen selects_in
roll = field_food heads selects_of
roller
roller_coaster = field_food heads qualifies
rollercoaster
rom = field_tech
roman = field_state human
romance = field_kinship mass relational selects_with
romancer = field_kinship
romantic = field_kinship
romanticism = field_kinship mass
romcom = field_kinship field_screen
romp = rare
roof = qualifies surface
roofing = mass
rooftop = surface venue
rookery = field_nature
rookie = field_sport human material
room = heads labels mass relational selects_for venue
room_service = heads mass occasion qualifies relational
roomful
roommate = human
roost = field_nature
rooster = field_nature
root = field_nature heads
root_beer = field_food mass qualifies
root_canal = field_nature qualifies venue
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
rotor
round = labels relational selects_of
roundabout = field_travel
roundup
route = field_travel heads labels selects_to
router = field_tech heads qualifies
routine = heads relational
rover
row = selects_of
rowing = field_sport mass
royal = rare
royalty = mass
rpg = field_tech
rpm
rsvp = field_kinship
rub
rubber = mass material qualifies
rubber_duck = field_nature heads qualifies
rubbish = mass
rubble = mass
rubella = field_body mass
rubric = field_school
ruby
rucksack = field_travel
rudder
rug = surface
rugby = field_sport mass qualifies
rugrat = field_kinship field_screen human
ruin = field_state relational venue verblike
rule = heads relational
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
runoff = field_state mass
runtime = field_tech
runway = field_dress field_travel surface venue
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
sacrifice = field_horror mass
saddle
sadness = mass
safari = field_nature field_travel surface
safe = container rare
safeguard
safety = mass qualifies relational
saffron = field_food mass
saga
sage
sagebrush = field_nature
saguaro = field_nature
sail = field_nature field_travel
sailing = field_sport mass selective
sailor = field_nature human
saint = human title
sake = field_food mass
salad = field_food heads mass surface
salamander = field_nature
salami = field_food mass qualifies
salary = field_business qualifies
sale = heads plural_qualifies relational selects_of selects_on surface
sales = field_business pl plural_qualifies qualifies
sales_tax = field_business heads mass qualifies relational
salesman = field_business heads human :salesmen
saline = mass
saliva = field_body mass
salmon = field_food field_nature invariable mass qualifies
salmonella = field_body mass
salon = field_dress heads venue
saloon = venue
salsa = field_food field_music mass
salt = field_food mass qualifies
salute = field_state
salvage = mass rare
salvation = mass
sammich
samosa = field_food
samoyed = field_nature
sample = field_school
sampling = mass
samurai = field_state invariable
sanatorium = field_body
sanction = field_state selects_against selects_on
sanctuary = heads mass venue
sand = container field_nature mass qualifies surface
sandal = attire field_dress heads
sandbar = field_nature
sandbox = field_tech
sandcastle
sandpaper = mass
sandpiper = field_nature
sandstone = field_nature mass
sandwich = field_food heads surface
sangria = field_food mass
sanitation = mass
sanity = mass
sap = mass
sapling = field_nature
sapphire = mass
saracen = field_state
sarcasm = mass
sarcophagus = field_horror field_state
sardine = field_food field_nature
sari = field_dress
sash = field_dress
sashimi = field_food mass
sasquatch = field_horror
satchel = field_school
satellite = field_tech
satin = attire field_dress mass material
satire = mass
satisfaction = mass
saturation = mass
saturday = mass material time weekday
sauce = container field_food heads mass
saucepan = field_food
saucer = field_food
sauerkraut = field_food mass
sausage = field_food heads mass qualifies
savage
savagery = mass
savannah = field_nature
save = rare
saver = field_business human
saving = field_business plural_qualifies
savings = field_business pl plural_qualifies qualifies
savings_account = field_tech heads qualifies relational
savior = human
saviour = human
saw = rare
sawdust = mass
sawmill = field_business
saxophone = field_music qualifies
say = rare
saying
scab = field_body
scaffolding = mass
scale
scallop = field_food
scalp = field_body
scam = field_business field_state heads relational
scammer = field_business field_tech human
scan = heads
scandal = heads mass relational
scanner = field_tech
scantron = field_school
scar = field_body
scarcity = mass
scare = field_horror relational
scarecrow = field_horror field_nature
scarf = field_dress heads :scarves/scarfs
scarlet = mass
scavenger = field_nature
scenario
scene = field_screen heads labels relational selects_from
scenery = field_nature field_screen mass
scent = mass
schedule = field_travel heads relational
scheduler = field_business human
scheduling = mass
scheme = relational
schizophrenia = field_body mass
schnapps = field_food mass
schnauzer = field_nature
schnitzel = field_food
scholar = field_school human
scholarship = field_school
school = field_school heads mass material occasion qualifies relational venue
school_board = field_travel heads qualifies surface
school_bus = field_school field_travel heads qualifies surface
schoolboy = field_school human
schoolbus = field_school
schooler = field_school human
schoolgirl = field_school human
schooling = field_school mass
schoolmarm = field_school human
schoolmistress = field_school human
schoolwork = field_school mass
sci = rare
sci-fi = field_screen mass
sciatica = field_body mass
science = field_school heads mass qualifies relational
science_fiction = field_school heads mass qualifies
scientist = field_school heads human
scion = field_kinship human
scissors = pl
sclerosis = mass
scoliosis = field_body mass
scone = field_food
scoop = field_food selects_of
scooter = field_travel means
scope = mass
score = field_sport heads relational
scoreboard
scorecard = field_sport
scoreline = field_sport
scorer = field_sport human
scorn = mass
scorpion = field_nature
scot = human
scotch = field_food mass
scoundrel = human
scout = human
scowl
scramble = rare
scrap
scrapbook
scrape
scratch
scream = field_horror
screaming = field_horror mass selective
screech = field_horror
screen = heads qualifies surface
screencast = field_tech
screener = field_screen
screening = field_screen mass
screenplay = field_screen
screenshot = field_tech
screentime = field_screen mass
screenwriter = field_screen human
screenwriting = field_screen mass
screw
screwdriver
screwup
scribble
script = field_screen heads
scripture = mass
scroll = field_tech
scrub = field_body
scrunchy = field_dress
scrutiny = mass
sculptor = human
sculpture = heads mass
scum = mass
scumbag = human
scurvy = field_body mass
scuttle = rare
scythe = field_horror field_nature
sdk = field_tech
sea = field_nature mass material means qualifies surface venue
sea_lion = field_nature heads qualifies
sea_salt = field_food mass qualifies
sea_turtle = field_nature heads qualifies
seabed
seabird = field_nature
seafood = field_food mass qualifies
seagull = field_nature
seahorse = field_nature
seal = field_nature
sealion = field_nature
seam = field_dress
seaman = human
seamstress = field_business field_dress human
seaplane = field_travel
seaport = field_travel
search = field_tech relational selects_for
search_engine = field_travel heads qualifies
seascape = field_nature
seashell = field_nature
seaside = field_travel venue
season = field_food heads labels qualifies relational time
season_finale = field_screen qualifies relational
seasoning = field_food mass
seat = field_travel heads
seat_belt = field_dress heads qualifies
seatbelt = field_travel
seawater = field_nature mass
seaweed = field_nature mass
sec
secession = mass
secessionist = field_state human
second = time
second-grader = field_school human
secrecy = mass
secret = heads relational selects_to
secretary = field_business human selects_of title
sect
section
sector
security = field_travel mass qualifies relational
sediment = field_nature mass
seducer = field_kinship
seduction = field_kinship mass
seductress = field_kinship
see = rare
seed = field_food field_nature field_sport heads mass
seedling = field_nature
seeker = human
seersucker = field_dress mass
seesaw
segment
segmentation = mass
segregation = field_state mass
seizure = field_body
selection = relational
self = :selves
self-care = mass
selfcare = mass
selfie = field_tech selects_with
selfishness = mass
sell = rare
seller = field_business heads human
seltzer = field_food mass
semen = mass
semester = field_school time
semi = rare
semicolon = field_school
semiconductor = field_tech
semifinal
seminar = field_school selects_on
seminary = field_school
semitone = field_music
senate = field_state qualifies venue
senator = field_state human title
senior = human
senioritis = field_school mass
seniority = field_business mass
sensation
sense = mass selects_of
sensibility = mass
sensitivity = mass
sensor = field_tech
sensuality = field_kinship mass
sentence = field_state
sentiment = mass
separation = mass
sept = rare
september = mass time
sepulcher = field_horror
sequel = field_screen heads relational selects_to
sequence
serenade
serenity = mass
serfdom = field_state mass
sergeant = field_state human title
serial = rare
serial_killer = field_horror field_state heads human qualifies
series = heads invariable labels relational selects_about
seriousness = mass
sermon
serotonin = field_body mass
serpent = field_nature
serum = field_dress mass
servant = human
serve = rare
server = field_sport field_tech heads qualifies
service = heads mass occasion relational
serving = selects_of
sesame = field_food mass qualifies
sesh = mass rare
session = heads occasion relational
set = field_sport heads selects_of surface
setback
setlist = field_music
settee
setter = field_nature
setting = relational
settlement = field_state
settler = field_state human
setup
seventies = material pl plural_qualifies qualifies
severity = mass
sewage = mass
sewer = venue
sewing = field_dress mass selective
sex = field_kinship mass occasion
sexism = mass
sexting = mass
sexuality = mass
sgt = abbr only_title sg title uninflected
shack
shade = mass selects_of
shades = pl rare
shadow = container
shaft
shake = field_food heads
shale = mass
shallot = field_food
shaman = human
shame = mass
shampoo = field_dress mass
shanty = field_music
shape
shapeshifter = field_horror
shapewear = field_dress
share = field_tech selects_in
sharecropper = field_state
shareholder = field_business human
shareware = field_tech mass
shark = field_nature qualifies
sharpie = field_school
shave = rare
shawarma = field_food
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
shelter = heads mass selects_from venue
shenanigans = pl
shepherd = field_nature human
sherbet = field_food mass
sheriff = field_state human title
sherry = field_food mass
shiba = field_nature
shield
shift = field_business heads occasion relational selects_in
shill = human
shimmer = rare
shin = field_body qualifies
shine = rare
ship = field_nature field_travel heads means selects_to surface
shipment = selects_to
shipping = mass
shipwreck = field_nature
shipyard = field_business
shirt = field_dress heads surface
shirtdress = field_dress
shit = mass
shithead = human
shitshow
shitstorm
shiver
shock = mass
shoe = field_dress heads qualifies surface
shoelace = field_dress
shoemaker = field_business field_dress human
shoot = rare
shooter = field_tech human
shooting
shootout = field_sport
shop = heads relational venue
shoplifting = mass
shopper = human
shopping = mass qualifies relational selective
shopping_cart = container heads qualifies
shopping_mall = heads qualifies venue
shore = field_nature surface venue
shoreline = field_nature
short = rare
shortage = heads relational
shortcake = field_food
shortcoming
shortfall
shorts = attire field_dress heads pl
shortstop = field_sport human
shot = field_food field_sport heads selects_at selects_of
shotgun
shoulder = field_body qualifies surface
shout
shove
shovel = field_nature
show = heads occasion relational selects_about
showcase
showdown
shower = field_food heads venue
showing
showreel = field_screen
showtime = time
shrapnel = field_state mass
shred
shriek = field_horror
shrimp = field_food field_nature invariable mass qualifies
shrine = venue
shrink = rare
shrub = field_nature
shrubbery = field_nature
shrug
shudder = field_horror
shuffle
shutdown = relational
shutout = field_sport
shutter
shuttle = field_travel selects_to
shyness = mass
sib = field_kinship human
sibling = field_kinship human
sick_day = heads qualifies relational
sick_leave = mass qualifies
sickle
sickness = field_body mass
sicko = human
side = selects_of surface
side-hustle
side_dish = field_food heads qualifies
side_effect = heads qualifies relational
sidekick = field_screen human
sidepiece = field_kinship
siege = field_state
sigh
sight = mass
sighting
sightseeing = field_travel mass
sign = heads selects_of
signal = field_travel heads
signature
significance = mass
signing
silence = mass
silicon = field_tech mass
silk = attire field_dress mass material qualifies
silkworm = field_nature
sill
silver = mass material qualifies
silverback = field_nature
silverware = mass
sim = field_tech
similarity
simmer = rare
simp = field_kinship human
simplicity = mass
simulation = field_tech
simulator = field_tech
sin = mass selects_against
sincerity = mass
sinecure = field_business
singer = field_music heads human
singing = field_music mass selective
single = rare
single_mom = qualifies
singledom = field_kinship mass
sink = container field_nature
sinkhole = field_nature
sinner = field_sport human
sip = field_food selects_of
sir = address human title
siren = field_state
sirloin = field_food
sis = address field_kinship human kin
sissy = human
sister = field_kinship human kin selects_of title
sister-in-law = field_kinship human :sisters-in-law
sitcom = field_screen heads selects_about
site = heads venue
situ = rare
situation
situationship = field_kinship
situp = field_sport
sixth-grader = field_school human
sixties = material pl plural_qualifies qualifies
size = labels relational selects_of unit
sizzle = rare
ska = field_music mass
skate = field_sport
skateboard = field_sport field_travel
skateboarder = field_sport human
skater = field_sport human
skating = field_sport mass selective
skeleton = field_body field_horror qualifies
sketch
skewer = heads
ski = field_sport qualifies
ski_lift = field_sport qualifies
ski_resort = field_travel heads qualifies venue
skid
skier = field_sport human
skiing = field_sport mass qualifies selective
skill = heads mass plural_qualifies relational selects_in
skillet = field_food
skim = rare
skin = field_body mass qualifies surface
skin_cancer = field_body mass qualifies
skincare = field_dress mass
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
slam = rare
slam_dunk = field_sport qualifies
slang = mass
slap
slapshot = field_sport
slash
slate
slaughter = field_horror mass
slaughterhouse = field_horror field_nature
slave = field_state human
slavery = field_state mass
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
sleet = field_nature mass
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
slope
slot
slot_machine = field_tech heads qualifies
sloth = field_nature
slouch = rare
sludge = mass
slug = field_nature
slugger = field_sport human
slumber = mass
slump
slurp = field_food
slush = field_nature mass
slushie = field_food
slut = human
smack
smacker = field_business
small_business = field_business heads mass qualifies relational
smallpox = mass
smart_home = mass qualifies venue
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
smog = field_nature mass
smoke = mass
smoker = human
smoking = mass selective
smooch = field_kinship
smoocher = field_kinship
smooching = field_kinship mass
smoothie = field_food heads
smuggler = human
smuggling = mass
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
snip = rare
sniper = field_state field_tech human
snob = human relational
snood = field_dress
snooker = field_sport mass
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
snowfall = mass
snowflake = field_nature
snowman = field_nature :snowmen
snowmelt = field_nature
snowmobile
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
social_security = field_travel mass qualifies relational
social_studies = pl qualifies
socialism = field_state mass
socialist = field_state human
society = heads mass
socio = rare
sociology = field_school mass
sociopath = field_horror
sock = field_dress heads
socket
soda = field_food mass
soda_can = container field_food heads qualifies
sodium = field_school mass
sofa = surface
softball = field_sport mass
software = field_tech heads mass qualifies
soil = field_nature mass
sojourn = field_travel
soju = mass
solace = mass
solar_system = heads qualifies relational
soldier = field_state human
sole
solicitor = field_business field_state human
solid = rare
solidarity = mass
solitude = mass
solo = field_music heads
solution = field_school selective selects_to
solvency = field_business mass
solvent
sombrero = field_dress
somersault = field_sport
son = field_kinship human kin selects_of
son-in-law = field_kinship human :sons-in-law
song = field_music heads relational selects_about selects_for selects_from
songbird = field_nature
songstress = field_music human
songwriter = field_music human
songwriting = field_music mass
sonnet = field_kinship
soot = mass
sophistication = mass
soprano = field_music field_screen field_state human
sorbet = field_food mass
sorcerer = human
sorceress = field_horror human
sorcery = field_horror mass
sore = rare
sore_throat = container field_body qualifies
soreness = field_body mass
sorority = field_school
sorrow = mass
sort = selects_of
souffle = field_food
soul = mass qualifies
soul_food = field_food heads mass qualifies
sound = heads mass selects_of
sound_track = field_travel heads qualifies surface venue
soundcheck = field_music
soundstage = field_screen
soundtrack = field_music field_screen relational selects_to
soup = container field_food heads mass
sour_cream = field_dress field_food heads mass qualifies
source = selects_of
sourdough = field_food mass
sousaphone = field_music
south = mass venue
southeast = mass
southwest = mass
souvenir = field_travel selects_from
sovereign = human
sovereignty = field_state mass
soy = field_food field_nature mass qualifies
soy_sauce = container field_food heads mass qualifies
soybean = field_food
spa = field_dress venue
space = container heads mass material qualifies venue
space_shuttle = field_travel heads qualifies
space_station = field_travel heads qualifies venue
spacecraft = field_tech invariable
spaceship
spade = field_nature
spaghetti = field_food mass
spam = field_tech mass
spambot = field_tech
spammer = field_tech human
span
spandex = field_dress mass material
spaniard = human
spaniel = field_nature
spanish = mass
spank = rare
spare = rare
spark
sparkle
sparrow = field_nature
spasm = field_body
spatula = field_food
spawn = mass rare
speaker = heads human selects_of
spear
spec
special = rare relational
special_effect = heads qualifies relational
specialist = human relational selects_in
specialty
species = field_nature invariable
specification
specificity = mass
specimen = field_school
specs = pl rare
spectacle
spectator = field_sport human
spectrum = :spectra/spectrums
speculation = mass
speculator = field_business human
speech = field_kinship heads mass relational selects_about selects_on
speechwriter = field_state human
speed = mass qualifies relational
speed_limit = field_travel heads qualifies relational
speedboat
speedo = field_dress
speedrun = field_tech
speedway = field_sport
spell = selects_on
spellbook = field_horror
spelling = field_school mass qualifies selective
spend = rare
spending = field_business mass relational selective
sperm = mass
sphere = field_school
spice = field_food mass
spider = field_nature qualifies
spike = selects_in
spill = heads
spin = field_sport
spinach = field_food mass qualifies
spine = field_body qualifies
spinoff = field_screen
spiral
spirit
spirituality = mass
spit = mass
spitball = field_school
spite = mass
splash
splatter = rare
spleen = field_body
splendour = mass
split
spoiler = field_screen
spokesman = field_state human :spokesmen
spokesperson = field_state human
spokeswoman = field_state human
sponge = field_food
sponsor = human verblike
sponsorship = mass
spontaneity = mass
spook
spookiness = field_horror mass
spoon = field_food
spoonful
sport = field_sport mass plural_qualifies
sportcoat = field_dress
sports = pl plural_qualifies qualifies
sports_car = container field_travel heads qualifies
sportscaster = field_sport human
sportswear = field_dress mass
spot
spotlight = field_screen selects_on
spouse = field_kinship human
sprain = field_body heads
sprawl = rare
spray = heads mass
spread
spreadsheet
spree
spring = mass material qualifies time
spring_break = heads qualifies relational
spring_roll = heads qualifies
springbok = field_nature
springtime = time
sprinkle = field_food
sprinkler = field_nature
sprint = field_sport
sprite
spritz = field_food
sprout = field_food field_nature
spur = field_sport
spy = field_state human qualifies
spyware = field_tech mass
sql = field_tech mass
squabble
squad = collective field_state heads relational
squadron
square = field_school venue
squash = field_food field_sport mass
squat = field_sport
squeak = field_nature
squeal
squeeze = rare
squid = field_nature invariable qualifies
squint = rare
squirm = rare
squirrel = field_nature
squirt
sriracha = field_food mass
ssd = field_tech
st = abbr only_title sg title uninflected
stab = rare
stability = mass
stable = field_nature venue
stache
stack = selects_of
stadium = field_sport heads venue
staff = collective field_business heads pl qualifies relational
staffer = field_business human
staffing = field_business mass
stag = field_nature
stage = field_screen labels surface venue
stagecoach = field_state
stagflation = field_business mass
stagger = rare
stain = heads
stair = surface
staircase
stake = selects_in
stakeholder = field_business human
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
staple
stapler = field_business
star = heads human material qualifies relational
starch = mass
stare = rare
starfish = field_nature invariable
starlet = field_screen human
starlight = field_nature mass
starling = field_nature
starship
start = selects_of
starter
startup = field_business field_tech
starvation = mass
stash
stat
state = material qualifies selects_of venue
statehood = field_state
statement
statesman = field_state human :statesmen
statesmanship = field_state mass
stateswoman = field_state human
static = mass rare
station = field_travel heads venue
stationery = field_school mass
statistic = relational
statistics = field_school mass
stats = field_school mass
statue = heads
stature = mass
status = mass relational
statute = field_state
stay = rare
staycation = field_travel
std = field_body
steak = field_food heads mass qualifies
steal = rare
stealth = mass
steam = field_food field_tech field_travel mass qualifies
steamboat = field_travel
steamship = field_state
steed = field_nature
steel = mass material qualifies
steer = rare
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
stepfather = field_kinship human
stepgrandmother = field_kinship human
stepkid = field_kinship human
stepladder
stepmother = field_kinship human
stepparenting = field_kinship
steppe = field_nature
stepsis = field_kinship human
stepsister = field_kinship human
stepson = field_kinship human
stereo = mass
stereotype
steroid = field_body
stethoscope = field_body
stetson = field_dress
stew = field_food heads mass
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
stir
stir_fry = field_food
stitch = field_dress
stock = field_business qualifies relational
stock_market = field_business heads qualifies relational venue
stockade = field_state
stocker = field_business human
stockholder = field_business
stocking = field_dress
stockpile
stomach = container field_body qualifies :stomachs
stomachache = field_body
stomp
stone = mass material qualifies
stone_age = mass qualifies
stonk
stool
stoop = rare
stop = field_travel heads
stop-motion = field_screen mass
storage = mass qualifies
store = heads qualifies relational venue
stork = field_nature
storm = container field_nature heads labels occasion qualifies
stormtrooper = field_screen
story = field_tech heads relational selects_about selects_of
storyline = field_screen
storytelling = mass
storytime = field_kinship
stove = field_food surface
strain = selects_on
strainer
strait
strand
stranger = human
strangler = field_horror
strap = heads
strategist = human
strategy = heads mass relational
stratosphere = field_nature
straw = field_food field_nature mass material
strawberry = field_food mass qualifies
stray
streak = relational
stream = field_nature field_tech venue
streamer = field_tech human
streaming = field_tech mass selective
street = heads material qualifies surface venue
street_corner = field_sport qualifies venue
street_food = field_food heads mass qualifies
streetwear = field_dress mass
strength = mass
strep = field_body mass
stress = mass relational
stretch
stretching = mass
stride
strife = mass
strike = heads relational selects_against
strikebreaker = field_business human
striker = field_sport human
string = field_sport heads mass
strip
stripe
stripper = human
stroganoff = field_food mass
stroke
stroll = selects_through
stronghold
strongman = field_state human
structure
strudel = field_food
struggle = relational selects_against
strut = field_dress
stud
student = field_school heads human material qualifies relational
student_loan = field_business heads qualifies relational
studio = heads venue
study = field_school mass relational selects_on
study_group = field_school heads qualifies relational
study_hall = field_school heads qualifies venue
stuff = heads mass relational
stuffing = field_food mass
stumble
stump
stunt = field_screen
stunt_double = field_school field_sport qualifies
stuntman = field_screen human :stuntmen
stuntwoman = field_screen human
stupidity = mass
sturgeon = field_nature field_state
stutter
style = field_dress heads mass relational selects_of
stylist = field_business field_dress human
stylus = field_tech
styrofoam = mass
sub
subcommittee = field_state
subcontract
subcontractor = field_business human
subdivision
subject
submarine = field_nature field_state qualifies
submersible
submission = mass selects_to
subordinate = field_business
subplot
subreddit = field_tech
subroutine = field_tech
subscriber = field_tech human
subscription = field_business relational selects_to
subsection
subset
subsidiary = field_business
subsidy = field_business
substance = mass
substitute = field_sport selects_for
substitution = mass
substrate
subtitle = field_screen
subtraction = field_school
suburb = venue
subway = field_travel means selects_to surface venue
subway_station = field_travel heads qualifies venue
success = mass relational selects_in
succession = mass
successor = human selects_to
succubus = field_horror
suck = rare
sucker = human
sudoku = mass
suds = pl
suede = attire field_dress mass material
suffering = mass selective
suffrage = field_state mass
suffragist = field_state
sugar = field_food mass qualifies
sugarplum = field_kinship
suggestion
suicide = mass
suit = attire field_dress field_kinship heads
suitability = mass
suitcase = container field_travel
suite = heads
suitor = field_kinship human
sulfur = mass
sultan = field_state human title
sum = field_school
summary
summer = field_nature mass material qualifies time
summer_camp = field_nature heads qualifies venue
summertime = field_nature time
summit = field_nature relational venue
sumo = field_sport mass
sun = container field_nature mass qualifies
sunburn = field_body mass
sundae = field_food heads
sunday = mass material time weekday
sunday_school = field_school heads mass occasion qualifies relational venue
sundown = field_nature occasion
sunflower = field_nature
sunglasses = field_dress pl
sunlight = field_nature mass
sunray = field_nature
sunrise = field_food field_nature mass occasion
sunscreen = field_travel mass
sunset = field_nature mass occasion
sunshine = container field_nature mass
sunup = field_nature
super_bowl = container field_food heads qualifies
superconductor = field_tech
superdelegate = field_state human
superhero = field_screen human :superheroes
superintendent = field_business field_school human
superior = human rare
superiority = mass
supermajority = field_state
superman = field_screen
supermarket = venue
superpac = field_state
superpower
superstar = field_screen human
superstition = mass
supervision = mass
supervisor = field_business human
supper = field_food heads mass occasion
supplement
supplier = field_business human relational
supply = heads mass relational verblike
supply_chain = heads qualifies
support = heads mass relational selects_for verblike
supporter = field_sport human
suppository = field_body
suppression = mass
supremacy = mass
supreme_court = field_sport field_state heads mass qualifies surface venue
surf = field_sport mass
surface
surfboard = field_sport
surfer = field_sport human
surfing = field_sport mass selective
surge = relational selects_in
surgeon = field_body heads human
surgery = field_body heads mass occasion qualifies relational
surname = field_kinship
surplus = field_business
surprise = mass material qualifies
surrender = field_state mass
surround = rare
surroundings = pl
surveillance = mass
survey = heads relational
surveyor = human
survival = mass
survivor = human relational
sushi = field_food mass qualifies
suspect = field_state human
suspender = field_dress
suspenders = field_dress pl
suspense = mass
suspension = field_school mass
suspicion = mass
sustainability = field_nature mass
suture = field_body
suv = field_travel
swab = field_body
swag = mass
swagger = mass
swallow
swamp = field_nature venue
swampland = field_nature venue
swan = field_nature
swap
swat = rare
sway = rare
sweat = field_body mass
sweatband = field_dress
sweater = field_dress heads
sweats = pl
sweatshirt = field_dress
sweatshop = field_business
swede = human
swedish = mass
sweep
sweet = rare
sweet_potato = field_food field_nature mass qualifies
sweetheart = address field_kinship human
sweetie = address field_kinship human
sweetness = mass
swell
swelling = field_body mass
swerve = rare
swiftie = field_music human
swim = field_nature field_sport
swimmer = field_sport human
swimming = field_sport mass qualifies selective
swimming_pool = field_sport heads qualifies venue
swimsuit = attire field_dress heads
swimwear = field_dress mass
swindler = field_business human
swine = field_nature invariable
swing = field_sport
swing_state = field_sport qualifies venue
swipe = field_tech
swirl
switch = field_tech heads
swoop = rare
swoosh
sword = field_state
swordfish = field_nature invariable
swordsman = human :swordsmen
syllable = field_school
symbol = selects_of
symbolism = mass
symmetry = field_school mass
sympathy = mass selects_for
symphony = field_music
symposium = :symposia/symposiums
symptom = field_body relational
synagogue = venue
sync = field_tech
syncopation = field_music mass
syndicate = field_screen
syndication = field_screen mass
syndrome = field_body heads relational
synergy = mass
synonym = field_school
synopsis
syntax = mass
synth = field_music
synthesis = mass :syntheses
synthpop = field_music mass
syphilis = field_body mass
syrian = human
syringe = field_body
syrup = field_food heads mass
system = heads plural_qualifies qualifies relational
t-ball = field_sport mass
t-shirt = field_dress
tab
tabasco = field_food mass
table = heads qualifies selects_for surface
table_tennis = field_sport heads mass qualifies
tablecloth
tablespoon = field_food
tablet = field_tech heads qualifies surface
tabloid
tac = rare
tackle = field_sport
taco = field_food heads
tactic
tadpole = field_nature
taekwondo = field_sport mass
taffeta = field_dress mass
tag = field_tech
tahini = field_food mass
tai_chi = mass
taiga = field_nature
tail = field_nature heads
tailcoat = field_dress
tailgate = field_sport
tailor = field_business field_dress human
tailoring = field_dress mass
tailwind = field_nature
take = rare selects_on
takeaway = field_food
takeover = field_business occasion
tale = selects_about
talent = mass selects_for
talk = heads mass relational selects_about selects_on
talk_show = field_screen heads occasion qualifies relational
talkie = field_screen
tally
tamale = field_food
tamarin = field_nature
tambourine = field_music
tampon
tan = field_dress mass
tangerine = field_food
tangle = rare
tango = field_music mass
tank = container field_state heads
tank_top = field_state qualifies surface
tanker
tankini = field_dress
tantrum = field_kinship
tap
tapa = field_food
tape = heads mass surface
tapestry
tapioca = field_food mass
tapir = field_nature
taqueria = field_food
tar = mass
tarantula = field_horror field_nature
tardiness = field_school
target
tariff = field_business field_state selects_on
tarmac = field_travel
tart = field_food heads
task
taskmaster = field_business field_screen human
tassel = field_dress
taste = field_food mass selects_for selects_of
tasting
tat
tater = field_food
tattoo = field_dress heads
taunt
tavern = field_food venue
tax = field_business heads mass qualifies relational selects_on
tax_cut = field_business heads qualifies relational
tax_return = field_sport qualifies
taxation = field_business field_state mass
taxi = field_travel heads means qualifies selects_to
taxidermist = field_nature human
taxman = field_business human :taxmen
taxpayer = field_business field_state human
tcp = field_tech
td = rare
tea = container field_food heads mass qualifies
tea_party = field_food field_state heads occasion qualifies relational
teacher = field_school heads human kin relational
teaching = field_school mass selective
teacup = field_food
teal = mass
team = collective field_sport heads labels qualifies relational
teammate = field_sport human
teamster = field_business human
teamwork = field_business mass
teapot = field_food
tear
tease
teaser = field_screen
teaspoon = field_food
tech = field_tech mass :techs
tech_support = field_tech heads mass qualifies relational
techie = field_tech human
technician = field_business field_tech heads human
technique = relational
techno = field_music mass
technocracy = field_state
technocrat = field_state human
technologist = field_tech human
technology = field_tech mass qualifies relational
technophobe = field_tech human
teddy
teddy_bear = field_nature heads qualifies
tee = field_dress field_sport
teen = human material qualifies
teenager = field_kinship human
teetotaler = human
tel = rare
telecast = field_screen
telecommunications = field_tech pl
telecommuting = field_business mass
telegram = field_tech
telegraph
telemarketer = field_business human
telemarketing = field_business mass
telemetry = field_tech mass
telephone = field_tech
teleplay = field_screen
telescope
telethon = field_screen
television = field_screen mass qualifies surface
tell = rare
teller = field_business human
temp = field_business human
temper = mass
temperament = mass
temperature = field_nature mass
tempest
template
temple = venue
tempo = field_music mass
temptation = mass
temptress = field_kinship
tempura = field_food mass
tenant = human
tendency
tenderloin = field_food
tenderness = field_kinship mass
tendinitis = field_body mass
tendon
tennis = field_sport mass qualifies
tennis_ball = field_sport heads occasion qualifies
tennis_court = field_sport field_state heads qualifies surface venue
tenor = field_music field_screen human
tension = mass
tent = field_travel venue
tentacle = field_nature
tenure = field_business mass
tepee
tequila = field_food mass
teriyaki = field_food mass
term = time
term_paper = heads mass qualifies surface
terminal = field_travel heads labels venue
termination = mass
terminator = field_screen
terminology = mass
termite = field_nature
tern = field_nature
terrace
terrain = mass
terrapin = field_nature
terrarium = field_nature
terrier = field_nature
territory = mass venue
terror = field_horror mass
terrorism = mass
terrorist = human
test = field_school heads occasion relational selects_on
testament
testimony = field_state mass
testing = mass selective
testosterone = field_body mass
texan = human
text = field_tech mass means selects_from
text_message = field_tech heads qualifies
textbook = field_school heads
textile = field_dress mass
texting = field_tech mass selective
texture = mass
thai = mass
thanks = pl selects_to
thanksgiving = field_kinship mass occasion time
theater = field_screen mass qualifies venue
theatre = field_screen mass qualifies
theft = field_state heads mass relational selects_of
theme = heads relational
theme_park = field_travel heads qualifies venue
theme_song = field_music heads qualifies relational
theology = mass
theorem = field_school
theorist = human
theory = field_school heads mass relational selects_about
therapist = field_body heads human
therapy = field_body heads mass occasion relational
theremin = field_music
thermometer = field_body
thermos
thermostat
thesaurus = field_school
thesis = field_school heads selects_on :theses
thespian = field_screen human
thickness = mass
thief = field_state heads human :thieves
thigh = field_body
thimble
thing
thingy
think = rare
thinker = human
thinking = mass selective
third
third-grader = field_school human
thirst = field_food mass selects_for
thistle = field_nature
thong = field_dress
thorn = field_nature
thoroughbred
thought = mass selects_about selects_on
thousand = field_school
thrash = rare
thread = field_dress field_tech mass
threat = relational selects_to
threequel = field_screen
threesome = field_kinship
threshold
thrift = field_business mass
thrift_store = field_business heads qualifies relational venue
thrill
thriller = field_screen heads
throat = container field_body qualifies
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
thumbnail
thump
thunder = field_nature mass qualifies
thunderhead = field_nature
thunderstorm = field_nature
thursday = mass material time weekday
thyme = field_food mass
thyroid = field_body
tiara = field_dress field_kinship
tibetan = human
tibia = field_body
tick
ticket = field_screen field_travel heads relational selective selects_for selects_to
tickle
tide = field_nature mass
tidepool = field_nature
tie = field_dress heads
tie-dye = field_dress mass
tiebreaker = field_sport
tier
tiger = field_nature qualifies
tights = field_dress heads pl
tigress = field_nature
tikka = field_food mass
tiktoker = field_tech human
tilapia = field_food mass
tile
tilt
timber = mass
timberline = field_nature
time = heads mass qualifies relational selects_for selects_of time
time_machine = field_tech heads qualifies
time_travel = field_travel heads mass qualifies
timecard = field_business
timeline
timeout
timer
timestamp = field_tech
timetable = field_school field_travel
timing = mass
tin = mass material qualifies
tin_can = container heads qualifies
tinder = field_kinship field_tech mass
tinfoil = mass
tingle
tinnitus = field_body mass
tinsel = mass
tip = heads relational selects_on
tiptoe
tiramisu = field_food mass
tire = field_travel
tissue = mass
tit
titan
titanium = mass material
tithe = field_business
title = relational
to-do = field_business
toad = field_nature
toast = field_food field_kinship heads mass selects_to surface
toaster = field_food
tobacco = mass
today = mass sg uninflected
toddler = field_kinship human
toe = field_body
toenail = field_body
toffee = field_food mass qualifies
tofu = field_food mass qualifies
toga = field_dress field_state
toil = mass
toilet = container qualifies
toilet_paper = heads mass qualifies surface
token
tolerance = mass
toll = field_business field_travel
tollbooth = field_travel
tomato = field_food mass qualifies :tomatoes
tomato_sauce = container field_food heads mass qualifies
tomb = field_horror field_state venue
tomboy = human
tombstone = field_horror
tomcat = field_nature
tomorrow = mass sg uninflected
ton = unit
tone
toner = field_dress field_tech
tongs = field_food pl
tongue = field_body
tonic
tonight = mass sg time uninflected
tonne
tonsil = field_body
tool = heads
toolbox = field_business
tooth = field_body qualifies :teeth
toothache = field_body
toothbrush
toothpaste = mass
toothpick
top = selects_of surface
top_hat = field_dress heads qualifies
topaz = mass
topcoat = field_dress
topic
topmodel = field_dress human
topography = mass
topology = mass
topping = field_food heads
topsoil = field_nature
topspin = field_sport mass
torch
torment = field_horror mass
tornado = field_nature qualifies :tornadoes/tornados
torpedo = field_state :torpedoes
torque = mass
torrent
torso = field_body
tortellini = field_food mass
tortie = field_nature
tortilla = field_food
tortilla_chip = field_food heads qualifies
tortoise = field_nature
torture = field_horror mass
torturer = field_horror
tory = field_state human
tos = rare
toss = rare
tostada = field_food
tot = field_kinship human
total = field_school
totalitarianism = field_state mass
tote
totem
toucan = field_nature
touch = mass selects_of
touch_screen = heads qualifies surface
touchdown = field_sport
toupee = field_dress
tour = field_travel heads relational selects_through surface
tour_bus = field_travel qualifies surface
tour_guide = field_travel heads qualifies relational
tourism = field_travel mass
tourist = field_travel human qualifies
tournament = field_sport heads occasion qualifies relational
tourney = field_sport
tourniquet = field_body
tow = field_travel
towel = heads
tower = heads venue
town = heads qualifies venue
town_hall = heads qualifies venue
townhall = field_state
township
toxicity = mass
toxin
toy = heads material qualifies
toymaker = human
trace
trachea = field_body
track = field_travel heads labels qualifies surface venue
track_and_field = field_nature heads qualifies surface venue
tracker
tracklist = field_music
tracksuit = field_dress
tract
traction = mass
tractor = field_nature
trade = heads mass qualifies relational
trademark
trader = field_business human
tradesperson = field_business human
trading = mass selective
tradition = mass relational
traffic = container field_travel mass qualifies
traffic_jam = field_food heads qualifies
traffic_light = field_travel heads qualifies
trafficking = mass
tragedy = field_screen mass relational
trail = heads selects_through selects_to surface venue
trailer = field_nature field_screen heads relational
train = field_travel heads means qualifies selects_to surface
train_station = field_travel heads qualifies venue
trainee = field_business human
trainer = field_dress heads human
training = heads mass occasion relational selective selects_in
trainwreck
trait
traitor = human
trajectory
tram = field_travel means
trampoline = field_sport
trance = mass
transaction = field_business
transcript = field_school
transcription = mass
transfer = field_sport field_travel selects_to
transformation
transformer = field_screen
transistor
transit = field_travel mass
transition = mass selects_to
translation = mass
translator = field_business human
transmission = mass
transmitter = field_tech
transparency = mass
transplant = field_body heads
transplantation = mass
transport = field_travel mass
transportation = field_travel mass
trap = heads
trash = container mass
trash_can = container heads qualifies
trauma = field_body mass relational
travel = field_travel mass qualifies selects_to
travel_agent = field_state heads human qualifies relational
traveler = field_travel human
traveling = field_travel mass selective
traveller = field_travel human
tray = heads selects_of
tread
treadmill = field_sport surface
treason = mass
treasure = field_business mass
treasure_hunt = field_business heads qualifies relational
treasurer = field_business human
treasury = field_business
treat = field_food
treatment = field_body heads mass relational selects_for
treaty = field_state
tree = container field_nature heads qualifies surface
treehouse = venue
treeline = field_nature
trek = field_travel
trekkie = field_screen human
tremble
trembling = mass
trench = field_state venue
trench_coat = field_dress heads qualifies
trenchcoat = field_dress
trend = relational selects_in
trial = field_state heads occasion qualifies relational
triangle = field_school
triathlete = field_sport human
triathlon
tribe
tribunal = field_state
tribune
tributary = field_nature
tribute = relational selective selects_to
trick = heads relational
trickery = mass
trickle = rare
tricycle
trident
trig = field_school mass
trigger
trigonometry = field_school mass
trilby = field_dress
trillion
trilogy = field_screen relational
trim = field_dress field_nature
trimester = field_school
trinity
trinket
trio = heads
trip = field_travel heads occasion relational selects_into selects_through selects_to
triple = rare
triple-double = field_sport
tripod
trireme = field_state
triumph = mass selects_over
trivia = mass relational
troll = field_tech human
trolley = field_travel
trombone = field_music
trombonist = field_music human
troop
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
truce = field_state
truck = container field_travel heads means qualifies
trucker = field_business human
trudge = rare
true_crime = field_state mass qualifies
truelove = field_kinship
truffle = field_food
trumper = field_state human
trumpet = field_music
trunk = container field_dress field_travel
trust = mass selects_in
trust_fund = field_business heads qualifies relational
trustee = human
truth = mass selects_about
try = rare
tsar = field_state human title
tsarina = field_state
tshirt = field_dress
tsp
tsunami = field_nature
tub = container selects_of
tuba = field_music
tube = field_travel heads selects_of
tuberculosis = field_body mass
tuck
tuesday = mass material time weekday
tug
tugboat
tuition = field_school mass
tuk-tuk = field_travel
tulip = field_nature
tulle = field_dress mass
tumble
tumbleweed = field_nature
tummy = field_body
tummyache = field_body
tumor = field_body heads
tumour = field_body
tuna = field_food field_nature invariable mass qualifies
tundra = field_nature mass venue
tune = field_music heads
tunic = field_dress
tunnel = field_travel heads selects_through selects_to venue
tuppence = field_business
turban = field_dress
turbine
turbo
turbulence = field_travel mass
turf = mass
turk = human
turkey = field_nature mass qualifies
turkish = mass
turmeric = field_food mass
turmoil = mass
turn
turn-on = field_kinship
turnaround
turnip = field_food
turnoff = field_kinship
turnout = field_state
turnover = field_sport
turntable
turquoise = mass
turret
turtle = field_nature qualifies
turtleneck = field_dress
tusk = field_nature
tutee = field_school human
tutelage = field_school mass
tutor = field_school human relational
tutorial = field_school heads relational selects_on
tutoring = field_school mass
tutu = field_dress
tuxedo = attire field_dress field_kinship
tv = field_screen mass qualifies surface
tv_show = field_screen heads occasion qualifies relational
tweak
tweed = attire field_dress mass material
tween = field_kinship human
tweet = field_tech selects_about
tweezers = field_dress pl
twig = field_nature
twilight = field_nature mass occasion
twill = field_dress mass
twin = field_kinship human
twinkle
twirl
twist
twit = human
twitch = field_tech
twitter = field_tech mass
twosome = field_kinship
tycoon = field_business human
tyke = field_kinship human
type = relational selects_of
typewriter
typhoid = field_body mass
typhoon = field_nature labels
typing = mass selective
typo
tyranny = field_state mass
tyrant = field_state human
tzatziki = field_food mass
u-boat = field_state
u-turn
udder = field_nature
udon = field_food mass
ufo
ui = field_tech
ukrainian = human
ukulele = field_music
ultimatum
ultramarathon = field_sport
ultrasound = field_body mass
ultraviolet = mass
umbrella = field_nature
ump = human
umpire = field_sport human
uncertainty = mass
uncle = field_kinship human kin title
underbrush = field_nature mass
underdog = field_sport human
undergarment = field_dress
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
underwear = field_dress mass
underworld = field_horror venue
underwriter = field_business human
undies = field_dress pl
unease = mass
unemployment = field_business mass
unfaithfulness = field_kinship mass
unicorn = qualifies
unicycle
unification = mass
uniform = attire field_dress field_state heads
union = field_business heads
unit = heads
unity = mass
universe
university = field_school qualifies venue
unknown = rare
unrest = mass
upbringing = field_kinship
update = heads relational selects_on selects_to
updo = field_dress
upgrade = field_tech field_travel relational selects_to
upholsterer = field_business human
upkeep = field_business
upload = field_tech
uprising = field_state
uproar
upset
upside
upskilling = field_business mass
uptake
uranium = field_school mass
urchin = field_nature
urge = rare
urgency = mass
urinal
urine = mass
url = field_tech
urn
usage = mass
usb = field_tech
use = mass relational verblike
user = human relational
userbase = field_tech
username = field_tech
usher = field_kinship field_screen human
usury = field_business mass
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
vaccination = field_body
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
valley = field_nature heads venue
valor = mass
valuable = rare
valuables = pl
valuation = field_business
value = relational
valve
vampire = field_horror human material qualifies
vampiress = field_horror
vampirism = field_horror mass
van = container field_travel heads means
vandalism = mass
vanguard
vanilla = field_food mass qualifies
vanity = mass
vapor = mass
vaporware = field_tech mass
vapour = mass
variability = mass
variable = field_school
variance = mass
variant
variation
variety = mass
varnish = field_dress mass
varsity = field_school field_sport
vase = field_nature
vasectomy = field_body
vat = field_business
vault = container field_business
veal = field_food mass qualifies
vector = field_school
veep = field_state human
vegan = field_food human qualifies
vegetable = field_food qualifies
vegetarian = field_food human
vegetation = field_nature mass
veggie = field_food qualifies
vehicle = field_travel
veil = field_dress field_kinship
vein = field_body
velcro = mass
velocity = field_school mass
velour = field_dress mass
velvet = attire field_dress mass material qualifies
vendetta
vending_machine = field_tech heads qualifies
vendor = field_business heads human
venezuelan = human
vengeance = mass
venison = field_food mass
venom = mass
vent
ventilation = mass
ventricle = field_body
venture
venue = field_kinship
veranda
verb = field_school
verdict = field_state selects_on
verge
verification = mass
vermin = pl
vermouth = field_food mass
versa = rare
versatility = mass
verse = field_music
version = labels relational selects_of
vertebra = field_body
vertebrate = field_nature
vertigo = field_body mass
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
vibes = pl rare
vibraphone = field_music
vibration
vicar = field_kinship human
vice = mass
vice_president = field_state heads human qualifies
viceroy = field_state
vicinity
victim = field_state heads human relational selects_of
victor = human
victory = field_state mass relational selects_against selects_over
vicuna = field_nature
vid
video = container heads mass qualifies relational selects_about surface
video_call = heads qualifies
video_game = container field_tech heads occasion qualifies relational
videocall = field_tech
videotape = field_screen
view = selects_from selects_on verblike
viewer = human
viewership = field_screen mass
viewing
viewpoint
vigil
vigilante = human
vigor = mass
vigour = mass
viking = field_state human qualifies
villa = field_travel
village = field_nature qualifies venue
villager = human
villain = field_screen heads human
vinaigrette = field_food
vine = field_nature
vinegar = field_food mass
vineyard = field_food field_nature venue
vintage = field_dress
vinyl = field_music mass material surface
viola = field_music
violation
violence = mass selects_against
violet = field_nature mass
violin = field_music qualifies surface
violinist = field_music human
vip = human
viper = field_nature
virgin = human
virginity = field_kinship mass
virologist = field_body human
virtual_reality = mass qualifies
virtualization = field_tech mass
virtue = mass
virus = field_body field_school qualifies
vis = rare
visa = field_travel
viscose = field_dress mass
visibility = mass
vision = mass
visit = heads relational selects_from selects_to
visitation = mass
visitor = human
visor = field_dress field_sport
vista
visual = rare
vita = rare
vitality = mass
vitamin = field_body field_food labels
vitro = rare
vivo = rare
vlog = field_tech
vlogger = field_tech human
vlogging = mass
vocabulary = field_school mass
vocal = rare
vocalist = field_music human
vocation = mass
vodka = field_food mass qualifies
voice
voice_mail = mass qualifies
vol = rare
volatility = mass
volcano = field_nature qualifies venue :volcanoes/volcanos
vole = field_nature
volleyball = field_sport mass qualifies
volt
voltage = field_school field_tech mass
volume = field_school labels
volunteer = human
volunteering = mass
vomit = field_body mass
vomiting = field_body mass
von = rare
voodoo = field_horror mass
vortex = :vortices/vortexes
vote = field_state relational selects_against selects_for selects_on
voter = field_state human qualifies
voting = field_state mass selective
voucher = field_business
vow = field_kinship
vowel = field_school
voyage = field_travel selects_into selects_through selects_to
voyager = field_travel human
vpn = field_tech
vr = field_tech mass
vulnerability = mass
vulture = field_nature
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
waistline = field_dress
wait
waiter = field_business field_food human
waiting_room = heads qualifies relational venue
waitress = field_business field_food human
waitstaff = field_business human
waiver
wake = rare
wakeboarding = field_sport mass
walk = heads selects_through selects_to
walker = human
walkie-talkie
wall = heads surface
wall_street = heads qualifies surface venue
wallaby = field_nature
wallet = container field_business heads
wallpaper = mass
walnut = field_food mass qualifies
walrus = field_nature
wampum = field_business mass
wand
wander = rare
wanderer = field_travel human
wanderlust = field_travel mass
wannabe = human
want = rare verblike
war = field_state heads mass occasion qualifies relational selects_against selects_on selects_over selects_with
warbler = field_nature
ward = field_body heads venue
warden = field_state human
wardrobe = field_dress
warehouse = field_business heads venue
warehouseman = field_business human
warfare = field_state mass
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
warship = field_state
wart = field_body
warthog = field_nature
wartime = field_state mass time
wasabi = field_food mass
wash
washing_machine = field_tech heads qualifies
wasp = field_nature qualifies
waste = heads mass
watch = heads relational
watchman = field_business human :watchmen
water = container field_nature heads mass qualifies surface
water_park = field_travel heads qualifies venue
waterfall = field_nature
waterfowl = field_nature
waterfront
watermelon = field_food mass qualifies
watershed = field_nature
waterspout = field_nature
watt
wave = container field_nature heads selects_of
wavelength
wax = field_dress mass material
way = selects_to time
waypoint = field_travel
weakness = mass
wealth = field_business mass
weapon = field_state plural_qualifies
weaponry = mass
wear = mass rare
wearable
weasel = field_nature
weather = field_nature mass qualifies
weave
weaver = human
web = field_tech qualifies surface
web_page = field_tech heads qualifies surface
webcam = field_tech
webinar = field_business field_tech
webisode = field_screen
webmail = field_tech
webpage
webserver = field_tech
website = field_tech qualifies relational surface
wedding = field_kinship material occasion qualifies
wedding_cake = field_food field_kinship heads qualifies surface
wedding_dress = field_dress field_kinship heads qualifies
wedding_ring = field_kinship heads qualifies
wedge = field_dress
wednesday = mass material time weekday
weed = field_nature mass
week = heads labels relational time
weekday
weekend = material occasion qualifies relational time
weekly = rare
weevil = field_nature
weight = mass
weight_loss = heads mass qualifies relational
weightlifter = field_sport human
weirdo = human
welcome = selects_to verblike
welding = field_business mass
welfare = field_state mass
wellbeing = field_body mass
wellness = field_body mass
welsh = mass
werewolf = field_horror human :werewolves
west = mass venue
wet = mass rare
wetsuit = field_dress
whack
whale = field_nature qualifies
wharf = :wharves/wharfs
wheat = field_nature mass qualifies
wheel = field_travel heads surface
wheelbarrow = field_nature
wheelchair = field_body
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
whirlwind
whisk = field_food
whisker = field_nature
whiskey = field_food mass qualifies
whisky = field_food mass
whisper
whistle = field_sport field_travel
white = attire mass
white_house = heads qualifies venue
white_wine = field_food mass qualifies
whiteboard = field_school
whiteout = field_nature
whole = rare
wholesaler = field_business human
whoosh
whopper = field_food
whore = human
wi-fi = field_tech mass
wick
wicket = field_sport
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
wild_west = mass qualifies venue
wildcat = field_nature
wilderness = field_nature mass venue
wildfire = field_nature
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
windfall = field_business
windmill = field_nature
window = heads qualifies selects_into surface venue
window_seat = field_travel heads qualifies
windowsill
windstorm = field_nature
wine = field_food heads mass qualifies
winery = field_food
wing = field_screen field_travel heads
winger = field_sport human
wink
winner = heads human relational
winter = field_nature mass material qualifies time
wintertime = field_nature time
wipe = rare
wire = mass
wireless = mass rare
wiring = mass
wisdom = mass
wish = selects_for
wisteria = field_nature
wit = mass
witch = field_horror human qualifies
witchcraft = field_horror mass
witchery = field_horror mass
withdrawal = field_business mass relational selects_from
witness = field_kinship field_state human selects_to
wizard = human qualifies
wizardry = mass
wobble
woe = heads relational
wok = field_food
wolf = field_nature qualifies :wolves
wolfsbane = field_horror mass
wolverine = field_nature field_screen
woman = heads human :women
womb = field_body
wombat = field_nature
womenswear = field_dress mass
wonder = mass
wonton = field_food
wood = field_nature mass material qualifies venue
woodchuck = field_nature
woodland = field_nature mass venue
woodpecker = field_nature
woodshed
wooer = field_kinship
woof = field_nature
wooing = field_kinship mass
wool = attire field_dress field_nature mass material qualifies
word = selects_of
work = field_business mass occasion qualifies selects_on venue
workaholic = field_business human
workaround = field_tech
workbench = field_business
worker = field_business heads human qualifies relational
workforce = field_business
workgroup = field_school
workhorse = field_business human
worklife = field_business
workload = field_business
workmanship = field_business mass
workout = field_body field_sport occasion relational
workplace = field_business venue
workroom = field_business
workshop = field_business heads relational selects_on venue
world = material qualifies relational selects_of venue
world_cup = container field_food field_sport heads qualifies
world_record = field_sport heads qualifies relational
world_series = heads qualifies relational
world_war = field_state heads occasion qualifies relational
worm = field_nature
worry = mass relational selects_about
worship = mass
worth = mass
wound = field_body heads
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
wrestling = field_sport mass selective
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
xmas = rare
xml = field_tech
xray
xylophone = field_music
yacht = field_nature field_travel means qualifies surface
yak = field_nature
yam = field_food
yank
yankee = field_sport human
yap = field_nature
yard = field_nature heads unit venue
yardage = field_sport mass
yardstick = field_school
yarmulke = field_dress
yarn = mass
yawn = field_food
yaya = field_kinship human
year = labels relational selects_of time
yearbook = field_school
yearning = field_kinship mass
yeast = field_food mass
yell
yellow = mass
yellow_card = heads qualifies
yellowjacket = field_nature
yelp
yen = field_business
yesterday = mass sg uninflected
yeti = field_horror
yield
yo-yo
yoga = field_body field_sport mass qualifies
yoga_pants = field_dress heads pl qualifies
yoghurt = field_food mass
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
zest = field_food mass
ziggurat = field_state
zigzag = rare
zika = field_body mass
zillionaire = field_business human
zinc = mass
zinfandel = field_food mass
zinnia = field_nature
zionism = field_state mass
zip = field_dress
zipper = field_dress heads
zit = field_body
zither = field_music
ziti = field_food mass
zloty = field_business
zodiac
zombie = field_horror human material qualifies
zone = heads relational
zoo = field_nature qualifies venue
zookeeper = field_nature human
zoologist = field_nature human
zoology = field_nature mass
zoom = field_tech
zoomer = human
zoomie
zoomies = pl
zumba = mass
zydeco = field_music mass
