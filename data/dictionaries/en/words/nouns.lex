# Nouns. Model-labelled.
[noun]
a-line = field_dress
a-lister = field_screen human
aardvark = field_nature tangible
abacus = field_school tangible
abalone = field_nature
abandonment = mass
abattoir = field_horror
abbey
abbot = human
abbreviation = field_school
abdication = field_state heads
abdomen = field_body
abduction = field_horror
ability = mass
abolition = field_state heads mass qualifies
abolitionist = field_state human
abomination = field_horror heads mass qualifies
abortion = field_body field_state mass
abracadabra
abrasion = field_body heads
abs = pl
abscess = field_body
absence = mass
absentee_ballot = field_state heads qualifies
absenteeism = field_business mass qualifies
absinthe = field_food mass qualifies tangible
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
acacia = field_nature
academia = field_school mass qualifies
academic = field_school human
academician = field_school human
academy = field_school locality
acai = field_food mass
acceleration = mass
accelerator = field_travel
accelerometer = field_tech
accent
acceptance = mass
access = field_tech mass relational selective selects_to
access_code = field_tech heads mass qualifies relational
access_point = field_tech heads qualifies selects_of
accessibility = mass
accessory = field_dress heads
accident = heads means relational
accommodation = field_travel heads mass qualifies
accompaniment = field_music heads
accompanist = field_music human
accomplice = field_state human
accomplishment
accordance = mass
accordion = field_music tangible
account = container field_business field_tech heads relational
accountability = mass
accountancy = field_business mass qualifies
accountant = field_business human
accounting = field_business heads mass qualifies
accreditation = mass
accumulation
accumulator
accuracy = mass
accusation = field_state
ace = field_sport
ache = field_body heads relational
achievement = field_tech heads
acid = field_school mass qualifies
acid_rain = container field_nature heads mass qualifies
acid_reflux = field_body heads mass qualifies
acidity = mass
acl = field_body
acne = field_body field_dress mass qualifies
acorn = field_nature tangible
acoustic = rare
acoustic_guitar = field_music qualifies surface
acoustics = field_music mass qualifies
acquaintance = human
acquisition = field_business
acquittal = field_state heads
acre = field_nature unit
acrobat = human
acronym
acrylic = mass material
act = field_screen heads labels
acting = field_screen heads mass qualifies selective
action = mass qualifies relational selects_against
action_figure = field_screen heads qualifies
action_film = container field_screen heads mass qualifies relational selects_about selects_on surface
action_hero = field_screen heads human :action_heroes
action_movie = container field_screen heads qualifies relational
action_scene = field_screen heads qualifies relational selects_from
action_star = field_screen heads human relational
activation = mass
activewear = field_dress mass qualifies
activism = field_state mass qualifies
activist = field_state human
activity = mass relational
actor = field_screen heads human
actress = field_screen heads human
acupuncture = field_body heads mass qualifies
ad = field_business
ad-lib
adagio = field_music
adaptation = field_screen
adapter = field_tech heads
adblock = field_tech mass qualifies
add-on = field_tech heads
addict = field_food heads human relational
addiction = field_body field_food heads mass qualifies relational selective selects_to
addition = field_school heads mass qualifies selects_to
addon = field_tech heads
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
advertisement = field_business
advertiser = human
advertising = field_business mass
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
affiliate = field_business
affiliation
affinity = mass
affirmation = mass
affluence = field_business heads mass qualifies
affogato = field_food tangible
affordability = field_business mass qualifies
afghan = human
afib = field_body mass qualifies
african = human
afrikaans = field_school mass
afro = field_dress
afrobeat = field_music mass qualifies
aftercare = field_body mass qualifies
afterlife = field_horror locality
aftermath
afternoon = material time
aftershave = mass
aftershock = field_nature
afterthought
age = mass selects_of
agency = field_business heads relational
agenda = field_business relational
agent = field_state heads human relational title
aggregation = mass
aggression = mass
agility = mass
aging = mass
agony = mass
agreement = field_business relational selects_with
agriculture = field_nature heads mass qualifies
ai = field_tech mass qualifies
aid = mass relational selects_to
aide = field_business human selects_to
aikido = field_sport mass qualifies
ailment = field_body heads
aim = verblike
aioli = field_food mass qualifies tangible
air = container mass means qualifies
air_conditioner = field_dress field_tech heads qualifies
air_conditioning = heads mass qualifies
air_force = field_school field_state heads qualifies
air_freshener = heads qualifies
air_fryer = field_food heads qualifies
air_guitar = field_music heads qualifies surface
air_mattress = heads qualifies
air_raid = field_state heads qualifies selects_on
air_strike = field_state heads qualifies relational selects_against
air_traffic = field_travel heads locality mass qualifies
airbag = field_travel
airball = field_sport
airbnb
airbus = field_travel
airconditioner = field_tech
aircraft = field_travel invariable
airdrop = field_tech
airfare = field_travel mass qualifies
airfield = field_travel
airforce
airfryer = field_food
airhead = human
airlift
airline = field_travel qualifies selects_to
airliner = field_travel
airplane_mode = field_tech field_travel heads mass qualifies relational
airport = field_travel heads locality material qualifies
airship
airsoft = mass
airspace = field_travel mass qualifies
airspeed = mass
airstrike = field_state heads
airstrip = field_travel
airtag = field_tech
airway = field_body
aisle = field_food field_kinship field_travel heads locality
aisle_seat = field_travel heads qualifies
akkadian = human
alabamian = human
alarm = field_food heads tangible
alarm_clock = field_food heads qualifies
alaskan = human
albanian = human
albatross = field_nature tangible
albino
album = field_music heads qualifies surface
album_art = field_music heads mass qualifies selects_of
album_cover = field_music heads mass qualifies selects_of surface
album_release = field_music heads qualifies relational
albuterol = field_body mass qualifies
alchemy = mass
alcohol = field_food mass qualifies
alcoholic = human
alcoholism = mass
alder = field_nature
alderman = field_state human
ale = field_food heads mass qualifies tangible
alert = field_tech heads relational
alfalfa = field_food mass qualifies tangible
alfredo = field_food mass qualifies tangible
algae = field_nature pl
algebra = field_school mass qualifies
algerian = human
algo
algorithm = field_tech
alien = field_horror human qualifies
alignment = mass
alimony = field_business field_kinship field_state mass qualifies
alkali = field_school
all-hands = field_business heads
all-nighter = field_school
all-star = field_sport human
allegation = field_state
allegiance = field_state mass
allegory
allergen = field_body
allergy = field_body field_food heads qualifies relational selective selects_to
allergy_season = field_body heads qualifies relational
allergy_shot = field_body heads qualifies selects_at selects_of
alley = heads locality
alley-oop = field_sport
alleyway
alliance = field_state selects_with
alligator = field_nature qualifies
allocation = field_business
allosaurus
allotment = field_nature heads
allowance = field_business heads relational
alloy = mass
allstar = field_sport human
allure = field_kinship heads mass qualifies
ally = field_state human
almond = field_food mass qualifies tangible
almond_milk = container field_food field_nature mass qualifies
aloe = field_body mass qualifies
alpaca = field_nature qualifies tangible
alpenglow = field_nature mass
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
americana = mass
americano = field_food tangible
amethyst
amigo = address human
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
amulet = field_horror
amusement = mass
amusement_park = field_travel heads locality qualifies
anaconda = field_nature
analgesic = field_body
analogy
analysis = field_school heads mass relational :analyses
analyst = field_business human relational
analytics = mass
anarchist = field_state human
anarchy = field_state mass qualifies
anatomy = field_body mass qualifies
ancestor = field_kinship field_state human
ancestry = field_kinship mass qualifies
anchor = field_nature heads
anchorwoman = field_screen human
anchovy = field_food tangible
ancient = rare
andouille = field_food mass
android = field_tech
anecdote
anemone = field_nature
aneurysm = field_body
angel = human
angeleno = human
angelfish = field_nature
anger = mass moves qualifies
angina = field_body
angioplasty = field_body
angle = field_school
anglican = human
angolan = human
angora = field_dress mass qualifies
angst = mass
animal = field_nature qualifies
animal_kingdom = field_nature heads locality qualifies
animal_rescue = field_nature heads mass qualifies relational
animal_shelter = field_nature heads locality mass qualifies
animation = field_screen heads mass qualifies
animator = field_screen
anime = field_screen mass qualifies
aniseed = mass
ankle = field_body qualifies surface
ankle_boot = attire field_dress heads qualifies
ankle_bracelet = field_dress heads qualifies
ankle_sock = field_dress heads qualifies
anklet = attire field_dress
annal = field_state
annex = field_state
annexation = field_state heads
annihilation = mass
anniversary = field_kinship heads occasion relational
announcement = heads relational
announcer = human
annoyance = mass
annual = rare
annual_leave = field_business heads mass qualifies
annual_report = field_business heads qualifies relational selects_about selects_on
annual_review = field_business heads qualifies relational selects_of
annuity = field_business heads
annum = rare
anole = field_nature
anomaly
anonymity = mass
anorak = field_dress
anorexia = field_body mass qualifies
answer = field_school selective selects_to
answer_key = field_school heads qualifies selects_to
answer_sheet = field_school heads qualifies selects_of
ant = field_nature qualifies selects_on
antacid = field_body
antagonist = field_screen human
ante
anteater = field_nature tangible
antelope = field_nature tangible
antenna = field_tech :antennas/antennae
anthem = field_music heads relational
anthill = field_nature
anthology
anthropology = field_school mass qualifies
anti = rare
antibiotic = field_body
antibody = field_body
antichrist = human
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
antler = field_nature tangible
antonym = field_school
anvil = tangible
anxiety = field_body mass qualifies relational selects_about
aorta = field_body
ap = field_school mass qualifies
apache = human
apartheid = field_state mass qualifies
apartment = labels locality
apathy = mass
ape = field_nature
aperitif = field_food tangible
aperture
apex
aphid = field_nature
aphrodisiac = field_kinship
api = field_tech heads
apnea = field_body mass qualifies
apocalypse = field_horror heads relational
apology = field_kinship selective selects_to
apostle = human
apothecary
app = field_tech heads qualifies relational surface
app_store = field_tech heads locality qualifies relational
apparatus
apparel = field_dress mass qualifies
apparition = field_horror heads
appeal = field_state selects_to
appearance
appendectomy = field_body
appendicitis = field_body mass qualifies
appendix = field_body :appendices/appendixes
appetite = field_food mass qualifies selective selects_for
appetizer = field_food tangible
applause = field_screen mass qualifies
apple = field_food qualifies tangible
apple_cider = field_food heads mass qualifies
apple_core = field_food heads qualifies
apple_crumble = field_food heads qualifies
apple_fritter = field_food heads qualifies
apple_juice = field_food heads mass qualifies
apple_orchard = field_food heads locality qualifies
apple_pie = field_food heads qualifies
apple_sauce = container field_food heads mass qualifies
apple_slice = field_food heads qualifies selects_of
apple_strudel = field_food heads qualifies
apple_tart = field_food heads qualifies
apple_turnover = field_food heads qualifies
applesauce = field_food mass qualifies tangible
applet = field_tech
appliance = heads
applicant = field_business human
application = field_business field_tech heads relational selects_for
appointee = field_state human
appointment = field_body field_business heads occasion relational selects_with
appraisal = field_business
appraiser = field_business human
appreciation = mass relational
apprentice = field_business human
apprenticeship = field_business heads
approach = selects_to verblike
appropriation = field_state heads
approval = field_business mass relational
approval_rating = field_state heads qualifies relational
approximation = mass
appt
apr = field_business
apricot = field_food qualifies tangible
april = mass material time
apron = field_dress field_food heads tangible
aquamarine
aquarium = container field_nature locality
aqueduct = field_state
arab = human
arabic = mass
arachnid = field_nature
arachnophobia = mass
aramaic = field_school mass
arbitrage = field_business heads
arbitration = field_state mass
arc = field_screen heads
arcade = field_tech locality
arch
archaeologist = field_state human
archaeology = field_state mass qualifies
archbishop = human
archeology = field_school mass qualifies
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
argument = field_kinship selects_about selects_over selects_with
argyle = field_dress mass qualifies
aristocracy = field_state
aristocrat = field_state
arithmetic = field_school mass qualifies
arizonan = human
ark
arm = container field_body heads plural_qualifies surface
armada = field_state
armadillo = field_nature tangible
armband = field_sport
armchair = heads tangible
armenian = human
armful
armistice = field_state
armoire = tangible
armor = attire field_state heads mass qualifies
armory = field_state heads
armour = field_state mass qualifies
armpit = field_body tangible
arms = pl plural_qualifies qualifies
arms_race = field_state heads occasion qualifies relational selects_against selects_for selects_through selects_to
army = collective container field_state heads material qualifies
aroma = heads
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
art_class = collective field_school heads locality mass occasion qualifies relational selects_in selects_on
art_gallery = heads locality qualifies
art_history = field_state heads mass qualifies relational
art_project = field_school heads qualifies relational
art_school = field_school heads locality mass occasion qualifies relational
art_teacher = field_school heads human relational
artefact = field_state
artery = field_body heads
arthritis = field_body mass qualifies
artichoke = field_food tangible
article = field_school heads selects_about selects_on
artifact = field_state
artificial_intelligence = field_tech heads mass qualifies
artillery = field_state heads mass qualifies
artisan = field_business human
artist = heads human
arts = pl plural_qualifies qualifies
artwork = mass
aryan = human
asbestos = mass
ascension = mass
ascent
ascot = field_dress field_sport
ash = mass
ashtray = tangible
asian = human
ask = rare
asmr = mass
asp = field_nature
asparagus = field_food mass qualifies tangible
aspect
aspen = field_nature field_travel
asphalt = mass tangible
aspiration = mass
aspirin = field_body mass qualifies
ass
assailant = field_state human
assassin = field_state human
assassination = field_state mass
assault = field_state mass selects_on
assembly = field_state
assemblyman = field_state human
assertion
assessment = field_business field_school relational
asset = field_business
assignment = field_school heads relational selects_on
assist = field_sport
assistance = mass
assistant = field_business heads human selects_to
assistant_principal = field_school human
associate
association
assortment = mass
assumption
assurance = mass
assyrian = human
asteroid = field_school
asthma = field_body mass qualifies
asthmatic = field_body human
astrologer
astrology = mass
astronaut = human
astronomer = human
astronomy = field_school mass qualifies
astrophysics = field_school mass
asylum = field_horror field_state locality mass qualifies
atheism = mass
atheist = human
athenian = human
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
attachment = field_tech selects_to
attack = field_horror field_state heads relational selects_on
attack_ad = field_state
attacker = human
attempt = relational selects_at verblike
attendance = field_school heads mass qualifies
attendant = heads human
attendee = human
attention = mass selects_to
attic = field_horror locality
attire = field_dress mass qualifies
attitude = moves
attorney = field_business field_state human
attorney_general = field_state heads human
attraction = field_kinship field_travel heads
attribute
attribution = mass
atv = abbr
auction = field_business heads
auctioneer = field_business human
audacity = mass
audience = collective field_screen heads
audio = field_tech mass
audiobook
audit = field_business relational
auditing = mass qualifies
audition = field_screen heads occasion
auditor = field_business human
auditorium = field_school field_screen locality
august = mass material time
auk = field_nature
aunt = field_kinship human kin title
auntie = field_kinship human kin title
aunty = field_kinship human
aura = mass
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
authorization = field_state mass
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
autotune = field_music mass surface
autumn = field_nature mass material qualifies time
aux
aux_cord = field_tech qualifies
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
avocado = field_food mass qualifies tangible
avoidance = mass
awakening
award = heads plural_qualifies relational selects_for
award_season = field_screen heads qualifies relational
award_show = field_screen heads occasion qualifies relational selects_about
awareness = mass
away_game = container field_sport heads occasion qualifies relational selects_against
away_team = collective field_sport heads qualifies relational
awe = mass
ax
axe = field_horror
axis = field_school :axes
axle = tangible
axolotl = field_nature
ayatollah = field_state human
azalea = field_nature
aztec = human
b-movie = field_screen
b-side = field_music heads
babble
babe = address field_kinship human
baboon = field_nature tangible
babushka = field_kinship human
baby = address field_kinship human kin material qualifies title
baby_bottle = container field_kinship heads qualifies selects_of
baby_boy = field_kinship heads human
baby_brother = field_kinship human qualifies
baby_bump = field_kinship heads qualifies
baby_daddy = field_kinship heads human
baby_food = field_kinship heads mass qualifies
baby_formula = field_kinship heads qualifies
baby_girl = field_kinship heads human
baby_mama = field_kinship heads human
baby_monitor = field_kinship heads qualifies
baby_name = field_kinship heads qualifies relational selects_of
baby_photo = container field_kinship heads qualifies relational selects_of
baby_shower = field_food field_kinship heads locality qualifies
baby_sister = field_kinship human qualifies
baby_step = field_kinship heads qualifies
babydoll = field_dress
babygirl = field_kinship human
babyhood = field_kinship mass qualifies
babylonian = human
babymoon
babyshower = field_kinship
babysitter = field_business field_kinship human
babysitting = mass qualifies
baccalaureate = field_school
baccarat = mass
bachata = field_music mass qualifies
bachelor = field_kinship human
bachelor_party = field_kinship heads occasion qualifies relational
back = container field_body heads qualifies surface
back-end = field_tech heads
back_brace = field_body heads qualifies
back_door = field_body heads locality qualifies
back_flip = field_sport heads qualifies
back_injury = field_body heads mass qualifies relational selects_to
back_pain = field_body heads mass qualifies relational
back_road = field_travel heads qualifies selects_through selects_to surface
back_seat = field_travel heads qualifies
back_spasm = field_body heads qualifies
back_surgery = field_body heads mass occasion qualifies relational
backache = field_body
backbeat = field_music heads
backboard = field_sport
backbone
backcountry
backdrop = field_screen
backend = field_tech heads
backflip = field_sport
backgammon = mass
background
backhand = field_sport
backing = mass
backing_track = field_music heads locality qualifies surface
backing_vocal = field_music heads qualifies
backlash = heads mass relational
backless = field_dress
backlight = field_tech
backlog = field_business
backpack = container field_school field_travel heads tangible
backpacking = field_travel heads mass qualifies
backpay = field_business
backseat = field_travel heads
backspace = field_tech
backspin = field_sport
backstory = field_screen heads
backstroke = field_sport
backswing = field_sport heads
backup = field_tech heads mass qualifies relational
backup_dancer = field_music heads human
backup_singer = field_music heads human
backup_vocal = field_music heads qualifies
backyard = field_nature locality
bacon = field_food mass qualifies tangible
bacon_bit = field_food heads qualifies selects_of
bacon_cheeseburger = field_food heads qualifies
bacon_grease = field_food heads mass qualifies
bacon_strip = field_food heads qualifies
bacteria = field_body field_school mass pl qualifies
bacterium = field_body :bacteria
badass = human
baddie = human
badge = field_state heads
badger = field_nature tangible
badminton = field_sport mass qualifies
bae = address field_kinship human kin
bag = container field_dress field_food heads selects_of
bagel = field_food heads surface tangible
bagel_bite = field_food heads qualifies
baggage = field_travel heads mass qualifies
baggage_claim = field_travel qualifies relational
baggage_fee = field_travel heads qualifies relational
bagpipe = field_music tangible
baguette = field_food tangible
bahamian = human
bail = field_state mass qualifies
bailiff = field_business field_state human
bailout = field_business field_state heads
bait = mass
bake = rare
baked_bean = field_food qualifies
baker = field_business field_food human
bakery = field_food locality
baking = field_food mass qualifies selective
baklava = field_food mass qualifies tangible
balaclava = field_dress
balance = field_business heads mass
balance_sheet = field_business heads qualifies selects_of
balcony = field_screen locality surface
bald_eagle = field_nature qualifies
bale = field_nature
ball = field_sport heads occasion
ball_bearing = tangible
ball_boy = field_sport heads human
ball_cap = field_dress heads qualifies
ball_game = container field_sport heads occasion qualifies relational selects_against
ball_gown = attire field_dress field_kinship qualifies
ballad = field_music heads selects_about
ballboy = field_sport human
baller = field_sport human
ballerina = human
ballet = field_music mass qualifies
ballgame = field_sport
ballgirl = human
ballgown = field_dress
ballhandler = field_sport human
balloon = heads tangible
ballot = field_state qualifies surface
ballot_box = container field_state heads qualifies
ballot_measure = field_state heads qualifies
ballpark = field_sport locality
ballplayer = field_sport human
ballroom = locality
balsamic = field_food mass qualifies tangible
bambino = field_kinship human
bamboo = field_nature mass material qualifies
ban = field_business heads relational selects_on verblike
banana = field_food mass qualifies tangible
banana_bread = field_food heads mass qualifies surface
banana_peel = field_food heads qualifies
banana_pudding = field_food heads mass qualifies
banana_smoothie = field_food heads qualifies
banana_split = field_food heads qualifies
band = collective field_music heads qualifies
band_camp = field_music heads locality mass qualifies
band_member = field_music heads human relational selects_of
band_practice = field_music heads mass occasion qualifies relational
bandage = container field_body heads
bandana = field_dress
bandanna = tangible
bandeau = field_dress
bandit = human
bandleader = field_music human
bandmate = field_music human
bandwagon
bandwidth = field_tech mass qualifies
bane
bang = field_dress
banger = field_music heads
bangladeshi = human
bangle = field_dress field_music
banjo = field_music qualifies tangible
bank = field_business heads locality qualifies
bank_account = field_business field_tech heads qualifies relational
bank_balance = field_business heads mass qualifies
bank_branch = field_business heads qualifies surface
bank_card = field_business heads qualifies
bank_deposit = field_business heads qualifies relational
bank_fee = field_business heads qualifies relational
bank_loan = field_business heads qualifies relational
bank_manager = field_business heads human relational selects_of
bank_robber = field_business heads human
bank_robbery = field_business heads mass qualifies
bank_statement = field_business heads qualifies
bank_teller = field_business heads human
bank_transfer = field_business heads qualifies selects_to
bank_vault = container field_business heads qualifies
banker = field_business human
banking = field_business heads mass qualifies
banknote = field_business
bankroll = field_business
bankroller = field_business human
bankruptcy = field_business mass qualifies
banner = heads
banquet = field_food field_kinship occasion
banshee = field_horror
banter = mass
bao
baptism = field_kinship mass qualifies
baptist = human
bar = field_food heads locality qualifies selects_of
barbacoa = field_food mass qualifies tangible
barbadian = human
barbarian = field_state human
barbecue = field_food qualifies tangible
barbecue_sauce = container field_food heads mass qualifies
barbell = field_sport
barbeque = field_food mass
barber = field_business field_dress human
barbershop
barcode = field_tech
bargain = field_business
bargaining = mass qualifies
barge = field_travel
barista = field_business field_food human
baritone = field_music
bark = field_nature
barking = mass qualifies
barley = field_nature mass qualifies
barmaid = field_food tangible
barman = field_food human
barn = container field_nature locality
barn_owl = field_nature heads qualifies
barnacle = field_nature tangible
barney
barnyard = field_nature
barometer = field_nature
baron = field_state human title
baroness = human
barracks = field_state invariable
barracuda = field_nature
barrel = field_food heads selects_of tangible
barricade = field_state
barrier = selects_to
barrister = field_business field_state
barstool = tangible
bartender = field_business field_food human
base = heads locality verblike
baseball = field_sport mass qualifies
baseball_bat = field_nature heads qualifies
baseball_cap = attire field_dress heads qualifies
baseline = field_sport
baseman = field_sport human
basement = container field_horror locality
basepath = field_sport
bash
basic = rare
basics = pl relational
basil = field_food mass qualifies tangible
basilisk = field_horror
basin
basis = :bases
basket = container field_food field_sport heads selects_of tangible
basketball = field_sport mass qualifies
bass = field_music mass qualifies surface
bass_drop = field_music heads qualifies selects_in selects_of
bass_drum = field_music heads qualifies surface
bass_guitar = field_music qualifies surface
bass_line = field_music heads qualifies relational selects_of surface
bass_player = field_music heads human relational
bass_solo = field_music heads qualifies
basset = field_nature
bassinet = field_kinship
bassist = field_music human
bassline = field_music heads
bassoon = field_music tangible
bastard = human
bastion
bat = field_nature heads qualifies
batch = selects_of
bath = locality mass qualifies
bathing_suit = field_dress field_kinship heads qualifies
bathmat = tangible
bathrobe = field_dress
bathroom = locality qualifies
bathroom_door = heads locality qualifies selects_to surface
bathroom_floor = heads qualifies surface
bathroom_mirror = container heads qualifies
bathroom_sink = container heads qualifies
bathtub = locality tangible
baton
batsman = field_sport human
battalion = field_state
batter = container field_sport human
battery = field_tech field_travel heads qualifies
battery_charger = field_tech heads qualifies
battery_life = field_tech field_travel heads mass qualifies relational
battery_pack = field_tech heads qualifies selects_of
batting = mass selective
batting_average = field_sport heads qualifies
batting_cage = container field_sport heads qualifies
batting_practice = field_sport heads mass occasion qualifies relational
battle = field_state heads occasion relational selects_against selects_over selects_with
battlefield = field_state
battleground = field_state heads
battlement = field_state heads
battleship = field_state heads
bauble
bavarian = human
bay = field_nature locality
bayonet = field_state
bayou = field_nature
bazaar = locality
bazooka = field_state
bbq = field_food tangible
bday
beach = field_nature field_travel heads locality material qualifies surface
beach_ball = field_travel heads occasion qualifies
beach_chair = field_travel heads qualifies surface
beach_house = field_nature field_travel heads locality qualifies
beach_towel = field_travel heads qualifies
beachwear = field_dress
beacon
bead = tangible
beagle = field_nature
beak = field_nature
beam = heads
bean = field_food qualifies tangible
bean_burrito = field_food heads qualifies
bean_dip = field_food heads qualifies
bean_salad = field_food heads mass qualifies surface
bean_soup = container field_food heads mass qualifies
bean_sprout = field_food heads qualifies
beanbag = tangible
beanie = field_dress
beanstalk
bear = field_nature qualifies
bear_cub = field_nature heads qualifies
bear_market = field_business heads locality qualifies relational selects_for
beard = field_body field_dress
bearer = human
beast = field_nature
beat = field_music heads verblike
beatbox = field_music
beatboxer = field_music human
beatboxing = field_music mass
beater = field_sport human
beating
beau = field_kinship
beautician = field_business field_dress human
beauty = field_dress mass qualifies
beaver = field_nature tangible
bebop = field_music mass qualifies
bed = container heads mass surface
bed_bug = heads qualifies relational
bed_frame = heads qualifies
bed_rest = collective field_body heads mass qualifies
bed_sheet = heads qualifies selects_of
bed_sore = field_body heads qualifies
bedazzler = field_dress
bedbug = field_nature
bedding = mass
bedouin = human
bedpan = field_body tangible
bedpost = tangible
bedrest = field_body mass qualifies
bedrock
bedroom = locality qualifies
bedside
bedsore = field_body
bedtime = field_kinship mass occasion qualifies
bee = field_nature qualifies
bee_hive = field_nature heads qualifies
bee_sting = field_nature heads qualifies
beech = field_nature
beef = field_food mass qualifies tangible
beef_brisket = field_food heads mass qualifies
beef_broth = field_food heads mass qualifies
beef_jerky = field_food heads mass qualifies
beef_patty = field_food heads qualifies
beef_stew = field_food heads mass qualifies
beef_stroganoff = field_food heads mass qualifies
beef_taco = field_food heads qualifies
beef_wellington = field_food heads mass qualifies
beehive = field_nature
beekeeper = field_nature human
beep
beer = field_food heads mass qualifies tangible
beer_batter = field_food heads human
beer_belly = field_food heads qualifies
beer_can = container field_food heads qualifies
beer_garden = field_food heads locality qualifies
beer_keg = field_food heads qualifies
beer_pong = field_food heads mass qualifies
beet = field_food
beetle = field_nature tangible
beggar = field_business human
beginner = human
beginning = selects_of
begonia = field_nature tangible
behalf = rare
behavior = mass
behaviour = mass
beige = mass
beignet = field_food tangible
being = human
belarusian = human
belch
belgian = human
belief = mass selects_in
believer = human
bell = field_kinship heads
bell-bottoms = attire field_dress pl
bell_bottom = field_dress heads qualifies selects_of
bell_curve = field_school heads qualifies
bell_pepper = field_food mass qualifies
bellbottoms = attire field_dress pl
bellboy = field_business
belle
bellini = field_food tangible
bellman = field_travel human
bellow
belly = field_body
bellyache = field_body
bellybutton
belonging = mass
belongings = pl
beloved = field_kinship human
belt = field_dress heads
belt_buckle = field_dress heads qualifies
belt_loop = field_dress heads qualifies
beluga = field_nature
bench = field_sport heads surface tangible
bench_press = field_sport heads qualifies
benchmark = field_business
benchwarmer = field_sport human
bend = rare
benefactor = field_business human
beneficiary = field_business human
benefit = field_business plural_qualifies relational
bengali = field_school mass
beret = field_dress
berliner = human
bermudas = attire pl
berry = field_food qualifies tangible
berth
best_friend = human qualifies
best_man = field_kinship heads human qualifies
best_picture = container field_screen heads qualifies selects_of
bestie = address field_kinship human kin
bestseller
bet = field_business selects_on
beta = field_tech
betrayal = mass
betrothal = field_kinship
better_half = field_kinship heads qualifies selects_of :better_halves
betting = mass selective
beverage = field_food tangible
bf = field_kinship human
bff = field_kinship human
bias = mass moves selects_against
biathlon = field_sport
bib = tangible
bibimbap = field_food mass qualifies tangible
bible
bibliography = field_school
bicep = field_body
bichon = field_nature
bickering = mass qualifies
bicycle = field_travel means qualifies tangible
bid = selects_for
bidder = field_business human
bidet
big_band = collective field_music heads qualifies
big_bang = field_school heads qualifies
big_brother = field_kinship heads human selects_of
big_mac = field_food
big_sister = field_kinship heads human selects_of
bigamy = field_kinship mass qualifies
bigotry = mass
bigshot = human
bigwig = field_business human
bike = field_travel means qualifies surface
bike_lane = field_travel heads locality qualifies
bike_path = field_travel heads qualifies selects_through selects_to
bike_rack = field_travel heads qualifies selects_of
bike_ride = field_travel heads qualifies selects_through selects_to
bike_short = field_dress heads qualifies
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
binder = field_school tangible
binge = field_food field_screen heads relational
binge-watching = field_screen heads mass qualifies
bingo = mass
binoculars = pl
bio = field_school field_tech mass qualifies
biochemistry = field_school mass qualifies
biodiversity = field_nature heads mass qualifies
biography = field_school
biologist = field_school human
biology = field_school mass qualifies
biome = field_nature
biopic = field_screen heads
biopsy = field_body
biosphere = field_nature
biotech = field_tech
biotechnology = mass
bipartisanship = field_state heads mass qualifies
biped
biplane = field_travel
birb = field_nature
birch = field_nature mass material qualifies
bird = field_nature qualifies
bird_bath = field_nature heads locality mass qualifies
bird_cage = container field_nature heads qualifies
bird_feeder = field_nature qualifies
bird_flu = field_body heads mass qualifies
bird_nest = container field_nature heads qualifies
bird_song = field_nature heads qualifies relational selects_about selects_for selects_from
birdbath = field_nature tangible
birdcage = container field_nature heads
birdcall = field_nature
birder = field_nature human
birdhouse = field_nature tangible
birdie = field_nature field_sport
birding = mass qualifies
birdseed = field_nature
birdsong = field_nature
birdwatcher = field_nature human
birdwatching = mass qualifies
birria = field_food mass qualifies tangible
birth = field_kinship mass occasion qualifies selects_of
birth_certificate = field_kinship heads qualifies
birth_control = field_body field_kinship heads mass qualifies relational
birth_mother = field_kinship heads human selects_of
birthday = field_kinship material occasion qualifies
birthday_boy = field_kinship heads human
birthday_cake = field_food field_kinship heads qualifies surface
birthday_card = field_kinship heads qualifies
birthday_gift = field_kinship heads qualifies selects_for selects_from selects_to
birthday_girl = field_kinship heads human
birthday_party = field_kinship heads occasion qualifies relational
birthday_present = field_kinship heads qualifies selects_for selects_from
birthday_wish = field_kinship heads qualifies selects_for
birthplace = field_kinship
birthright = field_kinship
birthstone
biryani = field_food mass qualifies tangible
biscotti = field_food tangible
biscuit = field_food tangible
bishop = human title
bison = field_nature invariable tangible
bisque = field_food tangible
bistro = field_food tangible
bit = selects_of
bitch = human
bitcoin = field_business field_tech mass qualifies
bite = field_food heads
bitrate = field_tech
bitter = field_food mass tangible
bitterness = mass
bivouac
biz = mass
black = attire mass rare
black_bean = field_food qualifies
black_bear = field_nature qualifies
black_cat = field_horror heads qualifies
black_hole = container field_school heads qualifies selects_in
black_ice = container field_nature heads mass qualifies surface
black_magic = field_horror mass qualifies
black_widow = field_horror heads human
blackberry = field_food field_tech qualifies
blackbird = field_nature
blackboard = field_school surface
blacklist
blackmail = field_state mass qualifies
blackout
blacksmith = field_business human
bladder = field_body
blade = heads
blame = mass verblike
blank = rare
blanket = heads surface tangible
blasphemy = mass
blast
blaze
blazer = field_dress heads
bleach = field_dress mass qualifies
bleat = field_nature
bleed = rare
bleeding = field_body heads mass qualifies
blend = field_food
blender = field_food tangible
blep
blessing
blimp = field_travel tangible
blind_date = field_kinship heads occasion qualifies relational
blindfold
blindness = mass
bling = field_dress mass qualifies
blink = field_body
blintz = field_food tangible
bliss = mass
blister = field_body
blitz = field_sport field_state relational
blizzard = field_nature occasion
bloating = mass qualifies
bloatware = field_tech mass qualifies
bloc
block = field_sport field_tech heads selects_of unit
blockade = field_state
blockage = field_body
blockbuster = field_screen
blockchain = field_tech
blocker = field_sport human
blog = field_tech selects_about selects_on
blogger = field_tech human
blogging = mass
blond
blonde = field_dress
blood = container field_body field_horror heads mass qualifies
blood_bank = field_body heads locality qualifies
blood_bath = field_horror heads locality mass qualifies
blood_cell = field_body heads qualifies
blood_clot = field_body heads qualifies
blood_donor = field_body heads human
blood_draw = field_body heads qualifies
blood_drive = field_body heads qualifies relational selects_through selects_to
blood_moon = field_horror heads locality qualifies surface
blood_pressure = field_body field_horror heads mass qualifies relational
blood_sample = field_body heads qualifies
blood_stain = field_horror heads qualifies
blood_sugar = field_body field_food mass qualifies
blood_test = field_body field_school heads occasion qualifies relational
blood_transfusion = field_body heads mass qualifies
blood_type = field_body field_horror qualifies relational
blood_vessel = field_body heads qualifies
blood_work = field_body heads locality mass occasion qualifies selects_on
bloodbath = field_horror
bloodhound = field_nature
bloodletting = field_horror heads
bloodline = field_kinship
bloodlust = field_horror mass
bloodshed = field_horror mass qualifies
bloodstain = field_horror
bloodstream = field_body
bloodsucker = field_horror
bloodsucking = field_horror heads mass qualifies
bloodwork = field_body mass qualifies
bloom = field_nature mass qualifies
blooper = field_screen heads
blossom = field_nature heads
blouse = field_dress heads
blouson = field_dress
blow
blowfish
blowhole = field_nature
blowout = field_sport relational
blowtorch
blt = field_food tangible
bludgeon
blue = attire mass
blue_cheese = field_food mass qualifies
blue_jay = field_nature heads qualifies
blue_jeans = attire field_dress heads pl surface
blue_screen = field_tech heads qualifies surface
blue_sky = container field_nature heads mass qualifies
blue_whale = field_nature heads qualifies
bluebell = field_nature
blueberry = field_food qualifies tangible
bluebird = field_nature
bluebottle
bluefish
bluegrass = field_music mass qualifies
bluejay = field_nature
blueprint
blues = field_music heads mass qualifies
bluetooth = field_tech mass qualifies
bluff
blunder = relational
blunderbuss = field_state
blur
blush = field_dress
bluster
blvd
bmi = field_body mass qualifies
boa = field_nature
boar = field_nature
board = field_travel heads qualifies surface
board_game = container field_tech heads qualifies relational
board_meeting = field_business heads occasion qualifies relational selects_with
board_member = field_business heads human relational selects_of
board_room = field_business heads locality mass qualifies relational selects_for
boardgame
boarding = field_travel heads mass qualifies selective
boarding_pass = field_sport field_travel heads qualifies relational
boarding_school = field_school heads locality mass occasion qualifies relational
boardroom = field_business locality
boardwalk = locality surface
boast
boat = container field_nature field_travel heads means qualifies selects_to surface
bob = field_dress
boba = field_food mass qualifies tangible
bobbin = tangible
bobby
bobcat = field_nature
bobwhite = field_nature
bodega
bodice = field_dress
body = field_body qualifies
body_ache = field_body heads qualifies relational
body_bag = container field_horror heads qualifies selects_of
body_count = field_horror heads qualifies relational
body_fat = field_body heads mass qualifies
body_horror = field_horror heads mass qualifies
body_odor = field_body heads mass qualifies
body_temperature = field_body heads mass qualifies
body_weight = field_body heads mass qualifies
bodyboard
bodybuilder = field_sport human
bodybuilding = field_sport mass
bodycon = attire field_dress
bodyguard = field_business human
bodysuit = attire field_dress
bodyweight = field_body mass qualifies
boer = human
boffin
bog = field_nature
bogey = field_sport
bogeyman = field_horror human
bohemian
boi = human
boil = rare
boiler
boldness = mass
bolero = field_dress
bolivian = human
bologna = field_travel mass qualifies
bolognese = field_food mass qualifies tangible
bolshevik = human
bolt
bomb = field_state heads qualifies
bombardment = field_state mass
bomber = field_state
bomber_jacket = field_dress heads qualifies
bombing = field_state
bombshell
bona = rare
bonanza
bonbon = field_food tangible
bond = field_business field_kinship qualifies
bondage = mass
bondholder = field_business human
bone = field_body mass qualifies
bone_density = field_body heads mass qualifies
bone_fracture = field_body heads qualifies
bone_marrow = field_body heads mass qualifies
bonehead = human
boneyard = field_horror
bonfire = field_nature
bongo = field_music tangible
bonnet = field_dress field_travel
bonobo = field_nature
bonsai = field_nature
bonspiel = field_sport
bonus = field_business
boo = human rare
boob
booboo = field_body
boogeyman = field_horror human
boogie
booing = mass
book = container field_school heads labels qualifies selects_about selects_on
book_bag = container field_school heads qualifies selects_of
book_club = heads locality qualifies relational
book_fair = field_school heads locality qualifies
book_report = field_school heads qualifies relational selects_about selects_on
bookbag = field_school
bookbinder = field_business
bookcase = tangible
bookend = tangible
bookie = field_business
booking = field_travel heads relational
bookkeeper = field_business human
bookkeeping = field_business heads mass qualifies
booklet
bookmaker
bookmark = tangible
bookseller = field_business human
bookshelf = tangible :bookshelves
bookshop = locality
bookstore = locality
bookworm = field_school human
boom = heads relational
boombox = field_music heads
boomer = human
boomerang = tangible
boon
boop
boost = relational verblike
booster = field_body
booster_shot = field_body heads qualifies selects_at selects_of
boot = attire field_dress field_sport field_travel heads
boot_drive = field_tech heads qualifies relational selects_through selects_to
boot_sector = field_tech heads qualifies
bootcamp = field_business
booth = heads
bootie = field_dress
bootloader = field_tech
bootup = field_tech
booty
booze = field_food mass qualifies tangible
bop = field_music heads
border = field_travel locality qualifies
border_collie = field_nature qualifies
border_control = field_state heads mass qualifies relational selects_over
border_crossing = field_travel heads qualifies
border_patrol = field_state heads qualifies
border_wall = field_state heads qualifies surface
bore = rare
boredom = mass
borough
borrower = field_business human
borrowing = field_business heads mass qualifies selective
bosnian = human
boss = field_business field_tech heads human kin relational
bossman = field_business human
bostonian = human
bosun
bot = field_tech
botany = field_nature mass qualifies
bother = rare
botnet = field_tech
botox = field_body mass
bottle = container field_food heads selects_of tangible
bottom = field_body selects_of
bottom_line = field_business heads qualifies relational selects_of surface
boulder = field_nature tangible
bouldering = field_sport heads mass qualifies
boulevard = locality
bounce = rare
bouncer = field_business human
boundary
bounty = field_business
bouquet = field_kinship field_nature selects_of
bourbon = field_food mass qualifies tangible
bout
boutique = field_dress locality
boutonniere = field_dress field_kinship
bovine = field_nature
bow = field_screen
bow_tie = attire field_dress heads qualifies
bowel = field_body
bowl = container field_food heads selects_of tangible
bowler = field_sport human
bowling = field_sport heads mass qualifies selective
bowling_alley = field_sport heads locality qualifies
bowling_ball = field_sport heads occasion qualifies
bowling_pin = field_sport heads qualifies
bowtie = attire field_dress
box = container field_food heads selects_of tangible
box_office = field_business field_screen heads locality qualifies relational
boxer = field_sport human
boxers = attire field_dress pl
boxing = field_sport heads mass qualifies selective
boxing_glove = field_sport heads qualifies
boxing_match = field_sport heads occasion qualifies relational selects_against
boxing_ring = field_sport heads qualifies
boxset = field_screen
boy = address human
boy_band = field_music heads qualifies
boycott = field_state heads relational
boyfie = field_kinship human
boyfriend = field_kinship human kin
boyhood = field_kinship mass qualifies
boysenberry = field_food
boytoy = field_kinship
bozo
bpd = abbr mass
bra = field_dress
brace = container
bracelet = field_dress heads tangible
braces = pl
brachiosaurus
bracket = heads
bracketology = field_sport mass qualifies
brag = rare
brahmin = human
braid = field_dress
brain = container field_body heads qualifies
brain_cell = field_body heads qualifies
brain_damage = field_body heads mass qualifies relational selects_to
brain_fog = container field_body heads mass qualifies
brain_freeze = field_body heads qualifies
brain_scan = field_body heads qualifies
brain_surgeon = field_body heads human
brain_surgery = field_body heads mass occasion qualifies relational
brain_tumor = field_body heads qualifies
brainfog = field_body mass qualifies
brainiac = field_school human
brainrot = mass
brainstorm = field_business
brake = field_travel heads
bralette = attire field_dress
bramble = field_nature
bran = mass
branch = field_nature heads surface
brand = field_dress field_food heads relational
branding = field_business mass
brandy = field_food mass qualifies tangible
brass = mass material qualifies
brasserie
brassiere = field_dress
brat = human
bratwurst = field_food tangible
bravery = mass
brawl
brazilian = human
breach = selects_of
bread = field_food heads mass qualifies surface tangible
bread_basket = container field_food heads qualifies selects_of
bread_crumb = field_food heads qualifies
bread_dough = field_food heads mass qualifies
bread_pudding = field_food heads mass qualifies
bread_roll = field_food heads qualifies selects_of
bread_stick = field_food heads qualifies selects_of surface
breadboard = field_tech
breadth = mass
breadwinner = field_business field_kinship human
break = field_food heads relational selects_from
break-in
break-up
break_room = field_business
breakaway
breakdance = mass
breakdown = field_travel relational
breaker = human
breakfast = field_food heads mass material occasion qualifies
breakfast_bar = field_food heads locality qualifies selects_of
breakfast_burrito = field_food heads qualifies
breakfast_cereal = field_food heads mass qualifies
breakfast_sandwich = field_food heads qualifies surface
breakout
breakroom = field_business locality
breakthrough = heads relational
breakup = field_kinship
breast = field_body
breast_cancer = field_body mass qualifies
breast_milk = container field_body heads mass qualifies
breastfeeding = mass qualifies
breaststroke = field_sport
breath = field_body field_food heads mass
breathing = field_body mass selective
breed = field_nature
breeder = field_nature human
breeding = field_nature mass
breeze = field_nature
brethren = pl
brew = field_food
brewer = human
brewery = field_food locality
brewing = mass qualifies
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
brie = field_food mass qualifies tangible
brief = rare
briefcase = field_business tangible
briefing = field_business heads relational
briefs = attire field_dress pl
brig
brigade = field_state
brigadier = field_state human
brightness = mass
brilliance = mass
brimstone = field_horror mass qualifies
bring = rare
brink
brioche = field_food tangible
briquette
bris = field_kinship
brisket = field_food mass qualifies tangible
bristle
brit = human
briton = human
bro = address field_kinship human kin
broadband = field_tech mass qualifies
broadcast = field_screen
broadcaster = field_screen human
broadsheet
broadsword = field_state
brocade = field_dress mass qualifies
broccoli = field_food mass qualifies tangible
brochure = field_travel heads
brodie = address human
brogue = field_dress
broiler
broker = field_business human
brokerage = field_business heads
bromance = field_kinship heads
bronchitis = field_body mass qualifies
bronco = field_nature field_sport
brontosaurus
brony = human
bronze = mass material qualifies
bronze_age = field_state heads mass qualifies
brooch = field_dress
brood = field_kinship
brook = field_nature
broom = tangible
broomstick = surface tangible
broski = address human
broth = container field_food mass qualifies tangible
brothel
brother = field_kinship human kin selects_of title
brother-in-law = field_kinship human :brothers-in-law
brotherhood = field_kinship
brow = field_dress
brown = mass rare
brown_butter = field_food heads mass qualifies
brown_rice = field_food heads mass qualifies surface
brown_sugar = field_food mass qualifies
brownie = field_food heads tangible
browser = field_tech heads qualifies
browser_history = field_tech heads mass qualifies relational selects_of
browser_tab = field_tech heads qualifies
browsing = mass qualifies
bruh = address human
bruise = field_body heads
bruising = mass qualifies
brunch = field_food heads mass occasion qualifies
brunette = field_dress human
bruschetta = field_food tangible
brush = field_dress heads
brushfire = field_nature
brutality = mass
bs = mass
btc = abbr mass
bubbe = field_kinship human
bubbie = field_kinship human
bubble = heads qualifies relational
bubble_bath = heads locality mass qualifies
bubble_gum = heads mass qualifies
bubble_wrap = heads mass qualifies
bubblegum = mass
bubbly = mass rare
buck = field_business unit
bucket = container heads selects_of tangible
bucket_hat = attire field_dress
buckle = field_dress tangible
buckshot
bud = address field_nature human
buddhism = mass
buddhist = human
buddy = address human
budget = container field_business heads material qualifies relational
budgeting = field_business heads mass qualifies
budgie = field_nature
buff = human relational
buffalo = field_nature invariable qualifies
buffalo_chicken = field_food heads mass qualifies
buffalo_sauce = container field_food heads mass qualifies
buffalo_wing = field_food heads qualifies
buffer = field_tech
buffering = mass qualifies
buffet = field_food heads relational
bug = field_nature relational
bug_fix = field_tech heads qualifies
bug_report = field_tech heads qualifies relational selects_about selects_on
bugfix = field_tech heads
buggy
bugle = field_music tangible
build = verblike
builder = field_business human
building = heads locality
buildup
bulb = field_nature heads
bulgarian = human
bulgogi = field_food mass qualifies tangible
bulimia = field_body mass qualifies
bulk = mass
bull = field_nature field_sport
bull_market = field_business heads locality qualifies relational selects_for
bulldog = field_nature
bulldozer = tangible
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
bumblebee = field_nature tangible
bummer
bump
bumper = field_travel
bun = container field_dress field_food heads surface
bunch = selects_of
bundle
bungalow = field_travel
bunion = field_body
bunk
bunk_bed = container heads mass qualifies surface
bunker = field_state locality
bunny = field_nature
bunt = field_sport
buoy = tangible
burden = mass
bureau = field_business tangible
bureaucracy = field_state mass qualifies
bureaucrat = field_business field_state human
burger = field_food heads surface tangible
burglar = field_state human
burglary = field_state
burgundian = human
burgundy = mass
burial = field_horror
burka = field_dress
burlap = field_dress mass qualifies
burn = field_food heads tangible
burner
burnout = field_business mass qualifies relational
burp = field_body
burpee = field_sport
burrito = container field_food heads tangible
burro = field_nature
burrow = container field_nature
bursar = field_school
bursary = field_business field_school
bursitis = field_body mass qualifies
burst
bus = field_travel heads means qualifies selects_to surface
bus_driver = field_travel heads human
bus_fare = field_travel heads qualifies
bus_pass = field_travel heads qualifies relational selects_to
bus_ride = field_travel heads qualifies selects_through selects_to
bus_route = field_travel heads qualifies selects_to
bus_station = field_travel heads locality qualifies
bus_stop = field_travel heads qualifies
bush = container field_nature field_state
bushbaby = field_nature
business = field_business heads mass qualifies relational
business_card = field_business heads qualifies
business_class = field_school field_travel heads locality mass occasion qualifies relational
business_deal = field_business heads qualifies relational selects_on selects_with
business_lunch = field_business heads mass occasion qualifies selects_with
business_meeting = field_business heads occasion qualifies relational selects_with
business_model = field_business heads human relational
business_owner = field_business heads human relational selects_of
business_partner = field_business heads human relational
business_plan = field_business heads qualifies relational selects_for
business_school = field_business heads locality mass occasion qualifies relational
business_trip = field_business field_travel heads occasion qualifies relational
businessman = field_business human :businessmen
businessperson = field_business human
businesswoman = field_business human
busker = field_music human
busride = field_travel
bust
bustier = field_dress
busywork = field_business field_school mass qualifies
butcher = field_business field_food human
butler = field_business human
butt = field_body
butte = field_nature
butter = container field_food heads mass qualifies tangible
buttercream = field_food mass qualifies tangible
buttercup = field_nature tangible
butterfly = field_nature qualifies
buttermilk = field_food mass qualifies tangible
butternut = field_food tangible
butterscotch = field_food mass qualifies tangible
butthole
buttock = field_body
button = field_dress field_tech heads tangible
button-down = attire field_dress
button-up = attire field_dress
buy = rare verblike
buyback = field_business
buyer = field_business human
buyout = field_business heads
buzz = heads relational
buzzard = field_nature
buzzer-beater = field_sport
buzzer_beater = field_sport heads qualifies
bylaw = field_state
byline = field_business
bypass = field_body
bystander = human
byte = field_tech unit
byway = field_travel
byzantine = human
c-note = field_business
c-section = field_body heads
cab = field_travel means selects_to
cab_driver = field_travel heads human
cab_fare = field_travel heads qualifies
cabana = field_travel
cabaret = field_screen
cabbage = field_food mass qualifies tangible
cabbie = field_business field_travel human
cabernet = field_food mass qualifies tangible
cabin = field_travel heads locality
cabin_crew = collective field_travel heads qualifies relational
cabin_pressure = field_travel heads mass qualifies relational selects_on
cabinet = field_state heads tangible
cable = field_tech heads mass qualifies
cable_car = container field_travel heads qualifies
cable_news = field_screen heads mass qualifies relational selects_about selects_from
cable_tv = field_screen heads mass qualifies surface
caboose
cacao = field_food mass qualifies tangible
cache = field_tech heads
cackle = field_horror
cactus = field_nature tangible :cacti/cactuses
cadaver = field_horror
caddie = field_sport
cadence = mass
cadenza = field_music
cadet = field_state human
cafe = field_food heads locality
café = field_food tangible
cafeteria = field_school locality
caffeine = field_food mass qualifies tangible
caftan = field_dress
cage = container field_nature heads
caiman = field_nature
caipirinha = field_food tangible
cake = field_food field_kinship heads mass qualifies surface
cake_batter = field_food heads human
cake_mix = field_food heads qualifies
cake_pan = container field_food heads qualifies
cake_pop = field_food heads mass qualifies
calamari = field_food mass qualifies tangible
calamity = mass
calc = field_school mass qualifies
calcium = field_body mass
calculation = field_school heads
calculator = field_school field_tech tangible
calculus = field_school mass qualifies
caldera = field_nature
calendar = heads tangible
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
calorie = field_body unit
calypso = field_music mass qualifies
calzone = field_food tangible
cam
camaraderie = mass
cambodian = human
camcorder = field_screen
camel = field_nature qualifies tangible
camellia = field_nature
camembert = field_food mass qualifies tangible
cameo = field_screen
camera = field_screen heads qualifies surface
camera_angle = field_screen heads qualifies
camera_crew = collective field_screen heads qualifies relational
cameraman = field_business field_screen human :cameramen
camerawork = field_screen
cameroonian = human
cami = field_dress
camisole = attire field_dress
camo = field_dress mass qualifies
camouflage = field_state heads mass qualifies
camp = heads labels locality mass
campaign = field_state heads occasion qualifies relational selects_against
campaign_ad = field_state heads qualifies
campaign_manager = field_state heads human relational selects_of
campaign_promise = field_state heads qualifies
campaign_rally = field_state heads qualifies relational selects_against
campaign_trail = field_state heads locality qualifies selects_through selects_to surface
campaigner = field_state human
campaigning = mass
camper = field_travel human
campervan = field_travel heads
campfire = field_nature
campground = field_travel locality
camping = field_travel heads mass qualifies selective
campsite = field_travel locality
campus = field_school locality qualifies surface
can = container field_food heads like_modal selects_of tangible
can_opener = heads qualifies relational
canadian = human
canal = locality
canary = field_nature
canasta
cancellation = field_business field_travel relational
cancer = field_body heads mass qualifies
candidacy = field_state
candidate = field_state human selects_for
candle = tangible
candlelight = field_kinship mass means qualifies
candlestick = tangible
candour = mass
candy_apple = field_food heads qualifies
candy_bar = field_food heads locality qualifies selects_of
candy_cane = field_food heads qualifies
candy_corn = field_food heads mass qualifies
candy_wrapper = field_food heads qualifies
cane
canister = tangible
cannabis = mass
cannibal = field_horror human
cannibalism = field_horror mass qualifies
cannoli = field_food tangible
cannon = field_state
canoe = field_travel tangible
canoeing = mass qualifies
canon
canopy = field_nature
cantaloupe = field_food tangible
cantata = field_music
canteen = field_food field_school locality tangible
cantonese = field_school mass
canvas = field_state mass material qualifies surface
canvassing = mass qualifies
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
capital_gain = field_business heads qualifies
capitalism = field_business field_state mass qualifies
capitalist = field_business field_state
capitol = field_state locality
cappuccino = field_food mass qualifies tangible
capris = attire field_dress pl
capstone = field_school
capsule = field_body heads
capt = abbr only_title sg title uninflected
captain = field_nature field_sport field_state field_travel heads human selects_of title
captcha = field_tech heads
caption
captive = human
captivity = locality mass
capture = verblike
capybara = field_nature
car = container field_travel heads means qualifies
car_accident = field_travel heads qualifies relational
car_alarm = field_travel heads qualifies
car_chase = field_screen heads qualifies
car_crash = field_travel heads qualifies relational
car_door = field_travel heads locality qualifies selects_to surface
car_insurance = field_business heads mass qualifies relational
car_key = field_travel heads qualifies selects_to
car_park = field_travel heads locality qualifies
car_rental = field_travel heads qualifies relational
car_ride = field_travel heads qualifies selects_through selects_to
car_seat = field_travel heads qualifies
car_wash = field_travel heads qualifies
car_window = field_travel
caracal = field_nature
caramel = field_food mass qualifies tangible
caravan = field_travel
caravel = field_state
carb = field_food tangible
carbon = field_school mass qualifies
carbonara = field_food mass qualifies tangible
carbs = pl
carcass
carcinogen = field_body
carcinoma = field_body
card = heads means qualifies
card_game = container heads occasion qualifies relational selects_against
card_trick = heads qualifies relational
cardamom = field_food mass qualifies tangible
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
caregiving = field_body mass qualifies
caress = field_kinship
caretaker = field_business human
cargo = field_travel mass qualifies :cargoes/cargos
cargo_pants = field_dress heads pl qualifies
cargo_shorts = attire field_dress heads pl
caribou = field_nature invariable
carnage = field_horror heads mass qualifies
carnation = field_nature heads tangible
carne_asada = field_food
carnitas = field_food mass qualifies tangible
carnival = locality
carnivore = field_nature
carny
carol = field_music
carolingian = human
carolinian = human
carousel = field_travel
carp = field_nature invariable
carpenter = field_business field_music human
carpentry = field_business mass qualifies
carpet = surface tangible
carpeting = mass
carpool = field_travel heads
carpooling = mass qualifies
carriage = field_travel heads
carride = field_travel
carrier = human
carrot = field_food mass qualifies tangible
carrot_cake = field_food heads mass qualifies surface
carrot_stick = field_food heads qualifies selects_of surface
carry = rare verblike
carry-on = field_travel heads
carry_on = field_travel
carryon = field_travel
cart = container field_food heads
cartel = field_state
carthaginian = human
cartilage = field_body heads mass qualifies
carton = heads selects_of
cartoon = field_screen heads qualifies
cartridge = field_tech heads
cartwheel = field_sport
carving
cascade = field_nature
case = field_state heads relational selects_against selects_for selects_of
cash = field_business mass means qualifies
cash_advance = field_business heads qualifies
cash_back = container field_business heads mass qualifies surface
cash_flow = field_business qualifies
cash_machine = field_business heads qualifies
cash_prize = field_business heads qualifies relational selects_for
cash_register = field_business heads qualifies
cashback = field_business mass qualifies
cashbox = field_business
cashew = field_food qualifies tangible
cashflow = field_business mass qualifies
cashier = field_business human
cashmere = attire field_dress mass material qualifies
casino = field_business locality
casket = container field_horror
casserole = container field_food heads tangible
cassette = field_music surface
cassowary = field_nature
cast = container field_screen heads
cast_member = field_screen heads human relational selects_of
castanet = field_music
castaway
caste
casting = field_screen heads mass qualifies selective
casting_call = field_screen heads qualifies selects_for selects_from selects_to
casting_director = field_screen heads human relational selects_of
castle = field_state locality qualifies
castmate = field_screen human
casualty = field_state
casualwear = field_dress mass
cat = field_nature field_screen qualifies
cat_food = field_food field_nature heads mass qualifies
cat_litter = field_nature heads mass qualifies
cat_nap = field_nature heads occasion qualifies
cat_toy = field_nature heads qualifies
catacomb = field_horror locality
catalan = human
catalog
catalogue
catalyst = field_school
catamaran = field_nature field_travel
catapult = field_state
cataract = field_body
catastrophe
catch = verblike
catcher = field_sport human
catchphrase = field_screen heads
category
catering = mass
caterpillar = field_nature tangible
catfish = field_nature field_tech invariable
catfishing = mass
cathedral = field_state locality
catheter = field_body
catholic = human
catholicism = mass
catnip = field_nature mass qualifies
catsuit = attire field_dress
cattail = field_nature
cattle = field_nature pl
catwalk = field_dress
caucasian = human
caucus = field_state
cauldron = field_horror
cauliflower = field_food mass qualifies tangible
cause = selects_for selects_of verblike
caution = mass
cava = field_food
cavalry = field_state mass qualifies
cave = field_nature heads locality qualifies
caveman = field_state human :cavemen
cavern = field_nature
cavewoman = human
caviar = field_food mass qualifies tangible
cavity = field_body heads
cayenne = field_food mass qualifies tangible
cbd = abbr mass
cbt = abbr mass
cctv = mass
cd = field_music surface
ceasefire = field_state
cedar = field_nature mass material qualifies
ceilidh
ceiling = surface
ceiling_fan = heads human relational selects_of
celeb = human
celebration = field_kinship relational
celebrity = field_screen human material qualifies
celery = field_food mass qualifies tangible
celibacy = field_kinship mass qualifies
cell = field_school field_state heads
cell_phone = field_tech heads qualifies surface
cellar = field_food locality
cellist = field_music human
cello = field_music
cellophane = mass
celluloid = field_screen mass qualifies
celt = human
cement = mass material
cemetery = field_horror heads locality
censor
censorship = field_state heads mass qualifies
censure
census = field_state
cent = field_business unit
centaur
centenarian = human
center = field_sport heads locality relational selects_of
center_field = field_sport heads locality mass qualifies surface
centerfield = field_sport
centerfielder = field_sport human
centerpiece = field_kinship
centime = field_business
centimeter
centipede = field_nature tangible
centre = heads
centrism = field_state mass qualifies
centrist = field_state human
centurion = field_state
century = field_state time
ceo = field_business human
ceramic = material
ceramics = mass
cereal = field_food heads mass qualifies surface tangible
ceremony = field_kinship heads occasion relational
certainty = mass
certificate
certification = field_business mass
cervix = field_body
cesarean = field_body
cessation = mass
ceviche = field_food mass qualifies tangible
cfo = field_business human
cgi = field_screen mass qualifies
cha = rare
chad = human rare
chai = field_food mass qualifies tangible
chain = heads
chainmail = field_dress mass
chainsaw = field_horror
chair = heads surface tangible
chairlift
chairman = field_business human :chairmen
chairperson = field_business human
chairwoman = field_business human
chakra
chalet = field_travel
chalice
chalk = field_school mass qualifies tangible
chalkboard = field_school surface
challenge = field_sport heads relational selects_to
challenger = field_sport human
chalupa = field_food tangible
chamber = field_horror heads
chambray = field_dress mass qualifies
chameleon = field_nature
chamomile = field_food mass qualifies tangible
champ = field_sport human
champagne = field_food field_kinship mass qualifies
champion = field_sport heads human material relational
championship = field_sport heads qualifies relational
chance = means selects_at selects_for
chancellor = field_state human title
chandelier = tangible
change = heads mass relational selects_in selects_of selects_to
changeling = field_horror heads
changelog = field_tech heads
changeup = field_sport
channel = field_screen heads labels surface
chant = field_music
chanting = mass qualifies
chaos = mass relational
chap = human
chapel = field_kinship locality
chaperone
chaplain = human
chapter = field_school heads labels selects_on
character = field_screen heads
characteristic
characterization = mass
charcoal = mass
chardonnay = field_food mass qualifies tangible
charge = field_state mass qualifies relational selects_against
chargeback = field_business heads
charger = field_tech heads relational
charging_cable = field_tech heads mass qualifies
charging_port = field_tech heads locality qualifies
charging_station = field_tech heads locality qualifies
chariot = field_state
charisma = mass
charity = field_business heads mass qualifies
charley_horse = field_body
charm = mass
charnel = field_horror
chart = field_music heads relational surface
charter = field_state
chase = field_state
chaser = human
chasm = field_nature
chassis = invariable
chastity = field_kinship heads mass qualifies
chat = container field_tech selects_with
chat_bot = field_tech heads qualifies
chat_room = field_tech heads locality mass qualifies relational selects_for
chatbot = field_tech heads
chateau
chatroom = field_tech
chatter = heads mass relational
chauffeur = field_business human
cheapskate = field_business human
cheat = field_tech human
cheater = field_kinship human
cheating = field_kinship mass selective
chechen = human
check = heads means relational
check-in = field_business heads
check-out = field_travel heads
check-up = field_body
checkers = mass
checking_account = field_business field_tech heads qualifies relational
checklist
checkout = field_business occasion
checkpoint = field_tech
checkup = field_body
cheddah = field_business mass
cheddar = field_food mass qualifies tangible
cheek = field_body surface
cheekbone
cheer = field_food tangible
cheerleader = field_school field_sport human
cheerleading = field_sport heads mass qualifies
cheese = field_food heads mass qualifies surface tangible
cheese_board = field_food heads qualifies surface
cheese_curd = field_food heads qualifies
cheese_dip = field_food heads qualifies
cheese_fondue = field_food heads mass qualifies
cheese_grater = field_food heads qualifies
cheese_platter = field_food heads qualifies
cheese_puff = field_food heads qualifies
cheese_sauce = container field_food heads mass qualifies
cheese_steak = field_food mass qualifies
cheese_stick = field_food heads qualifies selects_of surface
cheeseburger = field_food tangible
cheesecake = field_food heads mass qualifies tangible
cheesesteak = field_food tangible
cheetah = field_nature tangible
cheeto = field_food
chef = field_business field_food heads human title
chem = field_school mass qualifies
chemical = field_school
chemise = field_dress
chemist = field_body field_school human
chemistry = field_school mass qualifies
chemistry_lab = field_school heads locality qualifies relational
chemistry_set = field_school heads qualifies selects_of surface
chemo = field_body mass qualifies
chemotherapy = field_body mass qualifies
cherokee = human
cherry = field_food mass qualifies tangible
cherry_blossom = field_nature qualifies
cherry_cola = field_food heads mass qualifies
cherry_pie = field_food heads mass qualifies
cherry_tomato = field_food heads mass qualifies :cherry_tomatoes
chess = mass qualifies
chest = container field_body heads qualifies surface
chest_cold = field_body heads mass qualifies
chest_infection = field_body heads mass qualifies relational
chest_pain = field_body heads mass qualifies relational
chestnut = field_nature mass qualifies
chew = field_food tangible
chewing_gum = field_body field_food heads mass qualifies
chia = field_food mass qualifies tangible
chianti = field_food mass qualifies tangible
chicagoan = human
chick = field_nature human
chickadee = field_nature
chicken = field_food field_nature mass qualifies surface tangible
chicken_breast = field_body qualifies
chicken_broth = field_food heads mass qualifies
chicken_curry = field_food heads mass qualifies
chicken_finger = field_food heads qualifies surface
chicken_noodle = field_food qualifies
chicken_nugget = field_food heads qualifies
chicken_parmesan = field_food heads mass qualifies
chicken_pox = field_body heads qualifies
chicken_salad = field_food heads mass qualifies surface
chicken_sandwich = field_food heads qualifies surface
chicken_soup = container field_food heads mass qualifies
chicken_stock = field_food heads qualifies relational
chicken_strip = field_food heads qualifies
chicken_tender = field_food heads qualifies
chicken_thigh = field_food heads qualifies surface
chicken_wing = field_screen field_travel heads qualifies
chickenpox = field_body mass qualifies
chickpea = field_food qualifies tangible
chief = field_state heads human relational selects_of title
chief_justice = field_state heads mass qualifies
chieftain = field_state
chiffon = field_dress mass material qualifies
chihuahua = field_nature
child = field_kinship human qualifies :children
child_actor = field_screen heads human
child_care = field_kinship heads mass qualifies relational
child_custody = field_kinship heads mass qualifies
child_star = field_screen heads human relational
child_support = field_business heads mass qualifies relational selects_for
childbearing = field_kinship heads
childbirth = field_kinship mass qualifies
childcare = field_kinship mass qualifies
childhood = field_kinship mass occasion qualifies
childminder = field_kinship
childrearing = field_kinship heads
chilean = human
chili = field_food mass qualifies tangible
chili_dog = field_food heads qualifies
chili_flake = field_food heads qualifies
chili_oil = field_food heads mass qualifies
chili_pepper = field_food mass qualifies
chili_powder = field_food heads mass qualifies
chill = mass
chiller = field_horror
chime
chimera
chimichanga = field_food tangible
chimichurri
chimney = tangible
chimp = field_nature
chimpanzee = field_nature
chin = field_body surface
chin-up = field_sport
china = field_travel mass qualifies
chinchilla = field_nature tangible
chinese = mass
chinos = attire field_dress pl
chip = field_food heads tangible
chipmunk = field_nature tangible
chipotle = field_food qualifies tangible
chippy
chipset = field_tech
chiro = field_body human
chiropractor = field_body
chirp = field_nature
chisel = tangible
chivalry = field_kinship field_state mass qualifies
chive = field_food tangible
chlorine = field_school mass qualifies
chlorophyll = field_nature mass qualifies
choc = mass
chocolate = field_food mass material qualifies tangible
chocolate_bar = field_food heads locality qualifies selects_of
chocolate_cake = field_food heads mass qualifies surface
chocolate_chip = field_food heads qualifies
chocolate_fudge = field_food heads mass qualifies
chocolate_milk = container field_food heads mass qualifies
chocolate_mousse = field_food heads mass qualifies
chocolate_syrup = field_food heads mass qualifies
chocolate_truffle = field_food heads qualifies
choice = mass relational selects_of
choir = field_music heads qualifies
choir_practice = field_music heads mass occasion qualifies relational
choke
chokehold = field_sport
choker = attire field_dress
cholera = field_body mass qualifies
cholesterol = field_body mass qualifies
chonk
chop = field_food heads tangible
chopstick = field_food tangible
chord = field_music heads
chord_change = field_music heads mass qualifies relational selects_in selects_of selects_to
chord_progression = field_music heads qualifies
chore = field_kinship
choreography = mass
chorister = field_music
chorizo = field_food mass qualifies tangible
chortle
chorus = container field_music field_screen
chow = mass
chowder = field_food heads mass qualifies tangible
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
churro = field_food tangible
chutney = field_food mass qualifies tangible
ciabatta = field_food tangible
cicada = field_nature
cider = field_food heads mass qualifies tangible
cigar
cigarette
cinema = field_screen locality mass qualifies
cinematographer = field_screen
cinematography = field_screen mass qualifies
cinephile = field_screen
cineplex = field_screen
cinnamon = field_food mass qualifies tangible
cinnamon_bun = field_food heads qualifies surface
cinnamon_roll = field_food heads qualifies
cinnamon_stick = field_food heads qualifies selects_of surface
cinnamon_toast = field_food heads mass qualifies selects_to surface
cio = field_business human
circle = field_school heads
circuit = field_tech heads
circuit_board = field_tech heads qualifies surface
circulation = mass
circumcision = mass
circumference = field_school heads mass qualifies
circumstance
circus = locality qualifies
cirrhosis = field_body mass qualifies
cirrocumulus = field_nature mass
cistern
citadel = field_state
citation = field_school
citizen = field_state human
citizenry = field_state
citizenship = field_state heads mass qualifies
citrus = field_food mass qualifies tangible
city = heads locality material qualifies selects_of
city_council = field_state heads qualifies
city_hall = field_state heads locality qualifies
civet = field_nature
civics = field_school mass qualifies
civil_rights = field_state pl qualifies
civil_servant = field_state heads human
civil_service = field_state heads mass occasion qualifies relational
civil_war = field_state heads occasion qualifies relational
civilian = human
civilization = field_state heads mass qualifies
claim = field_business relational selects_to verblike
clam = field_nature qualifies tangible
clam_chowder = field_food heads mass qualifies
clamor
clamp
clan = field_kinship
clank
clap
clapperboard = field_screen
clapping = mass qualifies
clarification = mass
clarinet = field_music tangible
clarinetist = field_music human
clarity = mass
clash = field_sport
class = collective field_school heads labels locality mass occasion qualifies relational selects_in selects_on
class_action = field_business heads mass qualifies relational selects_against
class_clown = field_school heads human
class_president = field_school heads human selects_of
class_ring = field_school heads qualifies
class_schedule = field_school heads qualifies relational
class_size = field_school heads qualifies relational selects_of
class_trip = field_school heads occasion qualifies relational selects_into selects_through selects_to
classic = relational
classic_rock = field_music mass qualifies surface
classical_music = field_music heads mass qualifies relational
classification
classmate = field_school human
classroom = field_school heads locality qualifies
classwork = field_school
clatter
clause = field_state
claustrophobia = field_horror mass qualifies
claw = field_nature heads
clay = field_sport mass material qualifies
claymation = field_screen heads mass qualifies
cleaner = field_business heads human
cleaning = mass selective
cleanliness = mass
cleanse
cleanup
clearance = mass
cleavage = mass
clef = field_music
clementine = field_food tangible
clergy = pl
clergyman = human :clergymen
cleric = human
clerk = field_business human
cliche
click = field_tech
clickbait = field_tech mass
client = field_business field_state human
cliff = field_nature locality surface
cliffhanger = field_screen heads
climate = field_nature mass qualifies
climate_change = field_nature heads mass qualifies relational
climax = field_screen
climb
climber = field_sport human
climbing = field_sport heads mass qualifies selective
clinic = field_body heads locality
clinician = field_body human
clink
clip = heads
clipboard
cloak = field_dress
clock = heads
clock-in = field_business
clockwork = mass
clog = field_dress
clone = field_school
close = rare
close-up = field_screen heads
closeness = field_kinship mass qualifies
closet = field_dress locality tangible
closeup = field_screen heads
closing
closing_credits = field_screen heads pl
closure = mass relational
clot = field_body
cloth = mass material
clothes = field_dress pl plural_qualifies qualifies
clothesline = tangible
clothier = field_dress human
clothing = field_dress heads mass qualifies
clotting = mass
cloture = field_state heads
cloud = container field_nature heads mass qualifies selects_of surface
cloud_computing = field_tech heads mass qualifies
cloud_storage = field_tech heads mass qualifies
cloudburst = field_nature
clout = mass
clover = field_nature mass qualifies
clown = field_horror human qualifies
clownfish = field_nature
club = heads locality relational
clubhouse
cluck = field_nature
clue = field_state selects_to
cluster = heads
clusterfuck
clutch = field_travel
clutter = mass
clydesdale = field_nature
co-ed = field_school human
co-founder = field_business human
co-parent = field_kinship human
co-pay = field_body
coach = field_sport field_travel heads human kin relational selects_of title
coaching = mass selective
coal = mass qualifies
coalition = field_state heads
coast = field_nature locality qualifies surface
coast_guard = field_state heads human
coaster = field_food tangible
coastline = field_nature
coat = field_dress heads
coati = field_nature
coating
cob = surface
cobbler = field_food heads
cobra = field_nature
cobweb = field_horror field_nature tangible
cocaine = mass
cock
cockapoo = field_nature
cockatiel = field_nature
cockatoo = field_nature
cocker_spaniel = field_nature
cockerel = field_nature
cockerspaniel = field_nature
cockpit = field_travel locality
cockroach = field_nature
cocktail = field_food heads qualifies tangible
cocktail_dress = attire field_dress heads qualifies surface
cocoa = field_food mass qualifies tangible
coconut = field_food mass qualifies tangible
coconut_cream = field_food heads mass qualifies
coconut_milk = container field_food heads mass qualifies
coconut_oil = field_food heads mass qualifies
coconut_water = container field_food heads mass qualifies surface
cocoon = field_nature
cod = field_food field_nature invariable mass qualifies tangible
code = field_tech heads mass qualifies relational
codebase = field_tech heads
codec = field_tech
codeine = field_body mass qualifies
coder = field_tech
codex = field_state
coding = field_tech heads mass qualifies selective
codpiece = field_dress
coefficient
coercion = mass
coffee = container field_food heads mass qualifies tangible
coffee_bean = field_food heads qualifies
coffee_break = field_business field_food heads qualifies relational
coffee_cake = field_food heads mass qualifies surface
coffee_creamer = field_food heads qualifies
coffee_cup = container field_food heads qualifies selects_of
coffee_filter = field_food heads qualifies
coffee_ground = field_food heads mass qualifies surface
coffee_maker = field_food heads human relational
coffee_mug = container field_food heads qualifies selects_of
coffee_pot = container field_food heads mass qualifies selects_of
coffee_shop = field_food heads locality qualifies relational
coffee_table = field_food heads qualifies surface
coffeebreak = field_business
coffer = field_business
coffin = container field_horror heads
cofounder = field_business human
cognac = field_food mass qualifies tangible
cognition = mass
cohabitation = field_kinship heads mass qualifies
cohesion = mass
cohort
coil
coin = field_business
coinage = field_business heads mass qualifies
coincidence
coke = field_food mass qualifies tangible
cola = field_food mass qualifies tangible
colander = field_food tangible
cold = mass
cold_blood = container field_horror heads mass qualifies
cold_brew = field_food heads mass qualifies
cold_case = field_horror heads qualifies relational selects_against selects_for selects_of
cold_cut = field_food heads qualifies relational selects_in
cold_front = field_nature qualifies
cold_medicine = field_body heads mass qualifies selects_for
cold_snap = field_nature heads qualifies
cold_sore = field_body heads qualifies
cold_spell = field_nature heads qualifies selects_on
cold_sweat = field_body heads mass qualifies
cold_war = field_state heads occasion qualifies relational
coldsnap = field_nature
coleslaw = field_food mass qualifies tangible
coli = rare
colic = field_body mass qualifies
coliseum = field_state
colitis = field_body mass qualifies
collab = field_music
collaboration = field_business mass
collaborator = field_business human
collagen = field_body mass
collapse = heads relational
collar = field_dress heads surface
collarbone = field_body
collateral = field_business mass qualifies
colleague = field_business human
collectible
collection = field_dress heads relational
collective = rare
collector = heads human relational
college = field_school heads locality mass material occasion qualifies
college_campus = field_school heads locality qualifies surface
college_degree = field_school heads qualifies relational selects_in
college_dorm = field_school heads locality qualifies
college_essay = field_school heads qualifies relational selects_about selects_on
college_student = field_school heads human relational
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
color = field_dress mass selects_of
coloradan = human
coloring = field_school mass qualifies
colour = mass
colt = field_nature
column = heads
columnist = human
com = rare
coma = field_body
comanche = human
comb = field_dress tangible
combat = field_state mass qualifies
combat_boot = attire field_dress heads qualifies
combatant = field_state human
combination
combine = rare
combo = field_food field_tech heads relational
combustion = mass
come = rare
comeback = field_sport heads relational
comedian = field_screen human
comedy = field_screen heads mass qualifies selects_about
comet = field_school
comfort = mass
comfort_food = field_food heads mass qualifies
comforter
comic = field_screen
comic_book = container heads qualifies
comic_relief = field_screen heads mass qualifies selects_from
comic_strip = field_screen heads qualifies
comma
command = mass
commandant = field_state human
commander = field_state human title
commandment
commando = field_state human
commemoration = mass
commencement = field_school heads
comment = field_tech heads selects_about selects_on
commentary = mass
commentator = human
commerce = field_business mass
commercial = field_screen heads
commissary
commission = field_business heads
commissioner = field_state human
commitment = field_kinship mass selects_to
committee = collective field_business heads relational
commodity = field_business
commodore = field_tech
common_sense = heads mass qualifies selects_of
commonwealth = field_state
commotion
communication = mass plural_qualifies
communion = mass
communism = field_state mass qualifies
communist = field_state human
community = qualifies relational
commute = field_business field_travel selects_to
commuter = field_business field_travel human
commuting = mass qualifies
comp = field_business mass qualifies
companion = human
companionship = field_kinship heads mass qualifies
company = collective field_business heads material qualifies relational
company_car = container field_business heads qualifies
company_policy = field_business heads mass qualifies relational selects_on
comparison = mass
compartment
compass = tangible
compassion = mass
compatibility = mass
compensation = field_state heads mass qualifies
competence = mass
competency = mass
competition = field_sport heads mass relational
competitiveness = mass
competitor = human
compilation = relational
complainer = human
complaint = field_state relational selects_about
complement
completion = mass
complex
complexion
complexity = mass
compliance = field_business heads mass qualifies
complication = field_body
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
compsci = field_school mass qualifies
comptroller = field_state human
computation = mass
computer = field_tech heads qualifies surface
computer_chip = field_tech heads qualifies
computer_game = container field_tech heads occasion qualifies relational selects_against
computer_lab = field_tech heads locality qualifies relational
computer_science = field_school field_tech heads mass qualifies relational
computer_screen = field_tech heads qualifies surface
computer_virus = field_tech heads qualifies
computing = field_tech heads mass qualifies
compy = field_tech heads
comrade = human
con
concealer = field_dress mass qualifies
concentration = mass
concept = field_school
conception = mass
concern = mass relational selects_about
concert = field_music heads occasion qualifies relational
concert_hall = field_music heads locality qualifies
concert_ticket = field_music heads qualifies relational selects_for selects_to
concert_tour = field_music heads qualifies relational selects_through surface
concert_venue = field_music heads qualifies
concerto = field_music
concession
concierge = field_business field_travel human
conclusion
concourse = field_travel
concrete = mass material
concussion = field_body heads mass qualifies
condemnation = mass
condensation = field_nature heads mass qualifies
condiment = field_food tangible
condition = field_body
conditioner = field_dress mass qualifies
condolences = pl
condom
condor = field_nature
conduct = mass rare
conductor = field_music field_travel human
cone = field_food field_school heads
confectionery = field_food tangible
confederacy = field_state
confederation = field_state heads
conference = field_business heads occasion relational
conference_call = field_business heads qualifies
conference_room = field_business heads locality mass qualifies relational selects_for
confession = field_state
confetti = field_kinship mass qualifies
confidence = mass selects_in
confidentiality = mass
config
configuration = field_tech
confinement = mass
confirmation = mass
conflict = field_state mass relational
conformity = mass
confrontation = mass
confusion = mass relational selects_about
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
conk
connecting_flight = field_travel heads mass occasion qualifies selects_through selects_to surface
connection = field_tech field_travel heads relational selects_to selects_with
connectivity = field_tech heads mass qualifies
connector = field_tech
connoisseur = human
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
console = field_tech heads surface
consolidation = mass
consonant = field_school
consortium
conspiracy = field_state mass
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
consultant = field_business human relational
consultation = field_business mass
consulting = field_business mass
consumer = human
consumption = field_business mass
cont = rare
contact = mass selects_with verblike
contact_lens = field_body heads qualifies
container = heads
containment = mass
contamination = mass
contemporary
contempt = mass
contender = field_sport human
content = field_tech mass qualifies
contention = mass
contest = field_food field_sport heads relational selects_for
contestant = field_screen human
context = mass
continent = field_travel
contingency
contingent = rare
continuation
continuity = mass
continuum
contortionist = human
contouring = mass qualifies
contraception = field_body mass
contraceptive = field_body
contract = container field_business field_state heads relational
contraction
contractor = field_business human
contradiction
contraption
contrast = mass
contribution = moves selects_to
contributor = human
control = heads mass relational selects_over
controller = field_business field_tech heads human
controversy = field_state heads mass relational
contusion = field_body heads
conundrum
convection = mass
convenience = mass
convent = locality
convention = field_state heads relational
convergence = mass
conversation = field_kinship mass selects_about selects_with
conversion
convert = rare
converter = field_tech
convertible = field_travel
convict = field_state human
conviction = field_state heads
convo
convoy = field_travel
coo = field_business field_nature
cook = field_food human
cookbook = field_food tangible
cooker = field_food tangible
cookery = field_food tangible
cookie = field_food field_tech heads qualifies surface
cookie_cutter = field_food heads qualifies
cookie_dough = field_food mass qualifies
cookie_jar = container field_food heads qualifies selects_of
cookie_sheet = field_food heads qualifies selects_of
cooking = field_food mass qualifies selective
cooking_show = field_screen heads occasion qualifies relational selects_about
cool = mass rare
cooler
cooling = mass
coop = field_nature
cooper
cooperation = mass
cooperative = rare
coordinate = rare
coordination = mass
coordinator = field_business human relational
cop = field_state human
copd = field_body mass qualifies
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
cord = field_tech heads
corduroy = attire field_dress mass material qualifies
core = field_food heads tangible
corgi = field_nature
coriander = field_food mass qualifies tangible
cork = field_food mass material qualifies tangible
corkscrew = field_food tangible
cormorant = field_nature
corn = field_food field_nature mass qualifies tangible
corn_bread = field_food heads mass qualifies surface
corn_chip = field_food heads qualifies
corn_chowder = field_food heads mass qualifies
corn_dog = field_food heads qualifies
corn_flake = field_food heads qualifies
corn_syrup = field_food heads mass qualifies
cornbread = field_food mass qualifies tangible
corndog = field_food tangible
cornea = field_body
corned_beef = field_food mass qualifies
corner = field_sport heads locality qualifies
corner_kick = field_sport qualifies
corner_office = field_business heads locality qualifies relational
cornerback = field_sport human
cornerstone
cornet = field_music
cornflake = field_food tangible
corona = field_food tangible
coronation = field_state heads
coronavirus = field_body mass qualifies
coroner = human
corp = rare
corporal = field_state human title
corporation = field_business heads
corps = invariable
corpse = field_horror field_state
corpus = :corpora
corral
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
cortisol = field_body mass qualifies
cortisone = field_body mass qualifies
cosine = field_school
cosmetics = field_dress pl
cosmology = field_school mass qualifies
cosmonaut
cosmos
cosplay = mass
cosplayer = human
cossack = field_state human
cost = field_business relational selects_of
cost_cutting = field_business heads mass qualifies
costa_rican = human
costar = field_screen human
costume = attire field_dress field_screen heads
cot = field_kinship tangible
cottage = locality
cottage_cheese = field_food mass qualifies
cottage_pie = field_food heads mass qualifies
cotton = attire field_dress mass material qualifies
cotton_candy = field_dress field_food heads mass qualifies
cottontail = field_nature
cottonwood = field_nature
couch = surface tangible
cougar = field_nature
cough = field_body
cough_drop = field_body heads qualifies selects_in selects_of
cough_medicine = field_body heads mass qualifies selects_for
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
counterfeit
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
coursemate = field_school human
courseware = field_school
coursework = field_school mass qualifies
court = field_sport field_state heads locality mass qualifies surface
court_case = field_state heads qualifies relational selects_against selects_for selects_of
court_date = field_state heads occasion qualifies relational selects_with
court_order = field_state heads mass qualifies relational selects_for
court_ruling = field_state heads qualifies
courtesy = mass
courthouse = field_state locality
courting = field_kinship heads mass qualifies
courtroom = field_state locality
courtship = field_kinship heads
courtyard = locality
couscous = field_food mass qualifies tangible
cousin = field_kinship human kin title
couture = field_dress heads mass qualifies
couturier = field_dress human
cove = field_nature
coven = field_horror
covenant = field_state
cover = field_music heads mass selects_of surface
cover-up = field_state heads
cover_art = field_music heads mass qualifies selects_of
cover_band = collective field_music heads qualifies
cover_letter = field_business heads qualifies
cover_song = field_music heads qualifies relational selects_about selects_for selects_from
coverage = field_business mass relational
coverall = field_dress
covering
coverup = field_state heads
covid = field_body mass qualifies
cow = field_nature qualifies
coward = human
cowardice = mass
cowbell = field_music
cowboy = field_state human qualifies
cowboy_boot = attire field_dress field_sport field_travel heads qualifies
cowboy_hat = attire field_dress heads qualifies
cowgirl = human
coworker = field_business human
coworking = field_business mass
coyote = field_nature
cpa = field_business
cpap = field_body
cpr = field_body mass qualifies
cpu = abbr field_tech heads
crab = field_nature mass qualifies
crab_cake = field_food heads mass qualifies surface
crab_leg = container field_food heads qualifies selects_of surface
crack = heads selects_in
crackdown = field_state heads relational selects_on
cracker = field_food surface tangible
crackle
cradle = container field_kinship heads
craft
craft_beer = field_food mass qualifies
craftsman = field_business human
crag = field_nature
cramming = mass qualifies
cramp = field_body
cramping = mass qualifies
crampon
cranberry = field_food qualifies tangible
cranberry_juice = field_food heads mass qualifies
cranberry_sauce = container field_food heads mass qualifies
crane = field_nature
crank
crap = mass
crash = field_travel heads relational
crate = selects_of tangible
crater = field_nature
cravat = field_dress
craving = field_food heads relational selective selects_for
crawfish
crawl
crayfish = field_nature invariable
crayon = field_school tangible
cream = field_dress field_food heads mass qualifies
cream_cheese = field_food heads mass qualifies
cream_pie = field_food heads mass qualifies
cream_puff = field_food heads qualifies
cream_soda = field_food heads mass qualifies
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
credit_check = field_business heads qualifies relational
credit_limit = field_business heads qualifies relational selects_on
credit_line = field_business heads qualifies relational selects_of surface
credit_rating = field_business heads qualifies relational
credit_report = field_business heads qualifies relational selects_about selects_on
credit_score = field_business field_sport heads qualifies relational
credit_union = field_business heads qualifies
creditcard = field_business
creditor = field_business human
creds = pl
creed
creek = field_nature locality
creep = field_horror human
creeper = field_horror field_tech
creepiness = field_horror mass qualifies
creepypasta = field_horror
crematorium = field_horror
cremini = field_food
crepe = field_food tangible
crescendo = field_music
crescent
crest
crevasse = field_nature
crew = collective field_nature field_travel heads relational
crew_cut = field_dress heads qualifies relational selects_in
crew_neck = container field_dress heads qualifies surface
crewman = human :crewmen
crewneck = field_dress
crib = container field_kinship heads locality tangible
cribbage
cricket = field_sport mass qualifies
crier = human
crime = field_state mass qualifies selects_against
crime_drama = field_screen heads mass qualifies relational selects_about
crime_scene = field_screen field_state heads qualifies relational
crime_show = field_screen heads occasion qualifies relational selects_about
criminal = field_state human
criminology = field_school mass qualifies
crimson = mass
cringe = mass
crinoline = field_dress
crisis = heads occasion relational :crises
crisp = field_food tangible
criterion = :criteria
critic = field_screen human
criticism = mass relational
critique
critter = field_nature
croak = field_nature
croat = human
croatian = human
croc = attire field_dress
crochet = field_dress mass qualifies
crocheting = mass qualifies
crockery = mass
crocodile = field_nature qualifies
crocus = field_nature
croissant = field_food tangible
cronut = field_food tangible
cronyism = field_state mass qualifies
crook = field_state human
crooning = field_music mass
crop = field_nature
crop_top = attire field_dress field_nature qualifies surface
croptop = attire field_dress
croquet = field_sport mass qualifies
cross
cross_country = field_sport locality qualifies
crossbar = field_sport
crossbody = attire field_dress
crossbow = field_state
crossfit = field_sport mass qualifies
crosshair
crossing = field_travel heads
crossover = field_screen field_sport heads
crossroads = invariable
crossword
crouch
crouton = field_food tangible
crow = field_nature
crowbar = tangible
crowd = collective container heads
crowdfunding = field_business mass qualifies
crown = field_state
crucible
crucifix = field_horror
crucifixion
crudite = field_food
cruelty = mass
cruise = field_nature field_travel heads qualifies selects_through selects_to surface
cruise_control = field_travel heads mass qualifies relational selects_over
cruise_line = field_travel heads qualifies relational selects_of surface
cruise_ship = field_nature field_travel heads qualifies surface
cruiser
cruiseship = field_travel
crumb = field_food selects_on tangible
crumble = field_food heads
crumpet = field_food tangible
crunch
crusade = field_state selects_against
crush = field_kinship relational selective selects_on
crusher = human
crust = field_food mass tangible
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
crystal_ball = field_horror heads occasion qualifies
css = field_tech mass qualifies
ct = rare
cto = field_business human
cub = field_nature heads
cuban = human
cube = field_school
cubicle = field_business locality
cubism = mass
cuckoo = field_nature
cucumber = field_food mass qualifies tangible
cuddle = field_kinship
cuddler = field_kinship human
cuddling = mass qualifies
cue = field_screen
cuff = field_dress
cufflink = attire field_dress tangible
cuh = address human
cuisine = field_food mass qualifies
cul-de-sac
cull
culmination = mass
culottes = attire field_dress pl
culprit = field_state human
cult = field_horror
cult_classic = field_screen heads qualifies
cult_film = container field_screen heads mass qualifies relational selects_about selects_on surface
cultist = field_horror
cultivation = mass
culture = mass relational
cumbia = field_music mass qualifies
cumin = field_food mass qualifies tangible
cummerbund = field_dress
cuneiform = field_state
cunt = human
cup = container field_food field_sport heads selects_of
cup_final = field_sport heads occasion qualifies relational
cupboard = tangible
cupcake = field_food heads surface tangible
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
curry_paste = field_food heads mass qualifies
curry_powder = field_food heads mass qualifies
curse = field_horror selects_of selects_on
cursive = field_school mass qualifies
cursor = field_tech
curtain = field_screen heads tangible
curtsy
curve = heads
curveball = field_sport
cushion = tangible
cusp
custard = field_food mass qualifies tangible
custodian = field_business human
custody = field_kinship field_state mass qualifies
custody_battle = field_kinship heads occasion qualifies relational selects_against selects_over selects_with
custom = mass plural_qualifies
customer = field_business human qualifies
customer_service = field_business heads mass qualifies relational
customs = field_travel locality pl plural_qualifies qualifies
cut = heads relational selects_in
cutie = field_kinship human
cutlass
cutlery = mass
cutlet = field_food tangible
cutoff = field_dress
cutter
cutting_board = field_food heads qualifies surface
cuttlefish = field_nature
cuz = address human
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
cylinder = field_school unit
cymbal = field_music
cynic = human
cypress = field_nature
cypriot = human
cyst = field_body
czar = field_state
czarina = field_state
czech = mass :czechs
d-day = field_state occasion
dab = rare
dachshund = field_nature
dad = field_kinship human kin
dad_bod = field_kinship heads qualifies
dad_joke = field_kinship heads qualifies relational selects_about
dada = field_kinship human
daddy = field_kinship human kin title
daddy-longlegs = field_nature
daddy-o = field_kinship human
daddy_longlegs = field_nature
daffodil = field_nature tangible
dagger = field_horror
dahlia = field_nature
daily = rare
daiquiri = field_food tangible
dairy = field_nature mass qualifies
daisy = field_nature tangible
dal = field_food mass qualifies tangible
dalit = human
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
dance_move = field_music heads qualifies selects_to
dance_music = field_music heads mass qualifies relational
dance_party = field_music heads occasion qualifies relational
dance_track = field_music heads locality qualifies surface
dancer = field_music human
dancing = mass selective
dandelion = field_nature tangible
dandruff = field_body mass qualifies
dane = human
danger = mass selects_to
danger_noodle = field_food
dangle = rare
danish = mass
dare = rare
daredevil = human
dark = mass occasion
dark_chocolate = field_food mass qualifies
dark_magic = field_horror heads mass qualifies
dark_mode = field_tech
darkness = container field_horror mass
darkroom = locality
darling = address field_kinship human
dart
darts = field_sport mass qualifies
dash
dashboard = field_tech field_travel heads surface
dashcam
data = field_tech mass pl qualifies relational selects_on
data_breach = field_tech heads qualifies selects_of
data_center = field_sport field_tech heads locality qualifies relational
data_plan = field_tech heads qualifies relational selects_for
database = container field_tech
datacenter = field_tech
dataset = field_tech
date = field_kinship heads occasion relational selects_with
date_night = field_kinship heads qualifies relational
datenight = field_kinship
dating = field_kinship heads mass qualifies selective
dating_app = field_kinship heads qualifies relational surface
dating_profile = field_kinship heads qualifies
dating_site = field_kinship heads locality qualifies
daughter = field_kinship human kin selects_of
daughter-in-law = field_kinship human :daughters-in-law
dawg = address human
dawn = field_food field_nature mass occasion qualifies time
day = heads labels means relational selects_of time
day_care = heads mass qualifies relational
day_job = field_business heads qualifies relational
day_off = field_business heads mass qualifies :days_off
day_shift = field_business heads occasion qualifies relational
day_trader = field_business heads human
day_trading = field_business heads mass qualifies
day_trip = field_travel heads occasion qualifies relational
daybreak = field_nature
daycare = field_kinship locality mass qualifies
daydream
dayjob = field_business
daylight = mass occasion
daylily = field_nature
daytime = mass time
daytrip = field_travel heads
daytripper = field_travel human
ddos = field_tech mass qualifies
deadlift = field_sport
deadline = field_business occasion relational
deadwood
deal = field_business heads relational selects_on selects_with
dealer = heads human relational
dealership = field_travel heads locality
dean = field_school human title
dear = human
death = field_horror mass occasion qualifies selects_of selects_to
death_metal = field_music heads mass qualifies
death_penalty = field_sport field_state qualifies
death_row = field_state heads qualifies selects_of
death_sentence = field_state heads qualifies
death_toll = field_state heads qualifies
deathbed = field_horror
deathmatch
deathtrap = field_horror
debacle
debate = field_state heads mass occasion qualifies relational selects_about selects_on selects_over
debit = field_business
debit_card = field_business heads qualifies
debitcard = field_business
debrief = field_business
debris = mass
debt = field_business heads mass qualifies relational
debt_ceiling = field_business heads qualifies surface
debt_collector = field_business heads human relational
debt_relief = field_business heads mass qualifies selects_from
debtor = field_business
debugging = field_tech heads mass qualifies
debut = field_screen relational
debut_album = field_music heads qualifies surface
debut_single = field_music heads qualifies
decade = time
decaf = field_food mass qualifies tangible
decapitation = field_horror heads mass qualifies
decay = field_horror mass qualifies
deceased = human rare
deceit = mass
december = mass material time
decency = mass
deception = mass
decimal = field_school
decision = relational
deck = field_nature surface
deckchair = field_travel
declaration = field_state
decline = relational selects_in
decode = rare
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
deepfake = field_tech heads
deer = field_nature invariable qualifies
deets = pl
defamation = mass
default = field_tech mass means
defeat = field_sport field_state mass qualifies relational verblike
defect
defendant = field_state human
defender = field_sport human
defense_attorney = field_state heads human
defense_budget = field_state heads qualifies relational
defenseman = human
defiance = mass
defibrillator = field_body
deficiency = field_body heads relational
deficit = field_business relational
definition = field_school
deflation = field_business heads mass qualifies
deflection = mass
deforestation = field_nature heads mass qualifies
defrag = field_tech
degradation = mass
degree = field_school relational selects_in unit
dehydration = field_body heads mass qualifies
deity
déjà_vu = mass
deke = field_sport
del = rare
delay = field_travel heads relational selects_in
delegate = field_business human
delegation = field_state heads
deletion = mass
deli = field_food locality
delight = mass
delinquent = human
deliverable = field_business heads
delivery = field_business field_food heads relational selects_to
deliveryman = field_business human
dell = field_nature field_tech
delt
delta = field_travel
deluge = field_nature
delusion = mass
dem = field_state human
demagogue = field_state human
demand = field_business mass relational selects_for verblike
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
dental_floss = field_body heads mass qualifies
dentist = field_body field_business human
dentistry = field_body mass qualifies
denture = field_body heads
deodorant = mass
department = field_business heads relational
department_store = heads locality qualifies relational
departure = field_travel heads
departure_gate = field_travel heads locality qualifies selects_to
departure_lounge = field_travel heads locality qualifies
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
design = field_dress heads mass means qualifies relational
designation
designer = field_business field_dress heads human material relational
desire = field_kinship mass qualifies selects_for verblike
desk = field_business heads locality qualifies surface
desk_job = field_business heads qualifies relational
desktop = field_tech surface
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
detainee = field_state human
detection = mass
detective = field_state human title
detector = field_tech heads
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
development = field_business mass relational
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
diagram = field_school
dial
dial_tone = field_tech heads qualifies
dialect
dialogue = field_screen mass qualifies
dialysis = field_body mass qualifies
diameter = field_school
diamond = field_kinship material qualifies
diaphragm = field_body
diary = relational
dice = field_food invariable tangible | field_food pl tangible
dick = human
dickhead = human
dictation = field_school heads mass qualifies
dictator = field_state human
dictatorship = field_state heads
dictionary = field_school
didgeridoo = field_music
die = rare :dice
diesel = field_travel mass qualifies
diet = field_body field_food heads relational
diet_coke = field_food heads mass qualifies
diet_soda = field_food heads mass qualifies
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
digestion = field_body mass
digger
digit = field_school
dignitary = field_state human
dignity = mass
dilemma
diligence = mass
dill = field_food mass qualifies tangible
dim_sum = field_food field_school mass qualifies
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
dining_hall = field_school qualifies
dining_room = heads locality qualifies relational
dining_table = heads
dinner = field_food heads mass material occasion qualifies relational selects_with
dinner_party = field_food heads occasion qualifies relational
dinner_plate = field_food heads qualifies selects_of surface
dinner_roll = field_food heads qualifies selects_of
dinner_table = field_food heads qualifies selects_for surface
dinnertime = field_food tangible
dino
dinosaur = field_nature qualifies
diocese
diode = field_tech
dioxide = mass
dip = container field_food heads tangible
diphtheria = field_body mass qualifies
diploma = field_school selects_in
diplomacy = field_state mass qualifies
diplomat = field_state human
dipshit = human
direct_deposit = field_business heads qualifies relational
directing = mass selective
direction
directive = field_business
director = field_screen heads human relational selects_of title
directorate = field_business
directory = field_tech
dirham = field_business
dirigible
dirndl = field_dress
dirt = mass
dirt_bike = field_sport field_travel qualifies surface
dirtbag = human
dirtbike = field_sport
dis = rare
disability = field_body heads mass qualifies
disadvantage
disagreement = mass
disappearance
disappointment = mass
disaster = field_nature heads mass relational
disbelief = mass
disbursement = field_business heads
disc = heads
discard = rare
discharge = field_body
disciple = human
discipline = mass
disclaimer
disclosure = mass
disco = field_music locality mass qualifies
discography = field_music mass qualifies
discomfort = field_body mass
discord = field_tech mass qualifies
discount = field_business heads relational selects_on
discourse = mass
discovery = field_school heads relational
discrepancy = mass
discretion = mass
discrimination = field_state mass selects_against
discus = field_sport
discussion = field_school mass relational selects_about
disease = field_body heads mass qualifies relational
disgrace = mass
disguise = attire
disgust = mass
dish = field_food heads
dishwasher = field_business human tangible
disinformation = field_state heads mass qualifies
disk = field_tech
disk_drive = field_tech heads qualifies relational selects_through selects_to
disk_space = container field_tech heads locality mass qualifies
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
display = field_tech heads relational surface verblike
disposable = rare
disposal = mass
disposition
dispute = field_state relational selects_over
disregard = mass
disrespect = mass
disruption = mass
diss
dissatisfaction = mass
dissection = field_school heads
dissemination = mass
dissent = mass
dissertation = field_school heads
dissident = field_state human
dissolution = mass
distance = mass
distillery = field_food tangible
distinction
distortion = mass
distraction = mass
distress = mass
distribution = field_business mass
distributor = human
district = locality relational
district_attorney = field_state heads human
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
divorce_lawyer = field_kinship heads human
divorce_paper = field_kinship heads mass qualifies selects_on surface
divorcee = field_kinship human
divvy
diy = mass
dizziness = field_body mass qualifies
dj = field_music human title
djembe = field_music
djinn = field_horror
dlc = abbr
dm = abbr field_tech
dna = field_school mass qualifies
dnd = abbr mass
dns = field_tech mass qualifies
do-gooder = human
do-over
doberman = field_nature
doc = field_body human kin title
dock = field_nature locality surface
dockworker = field_business
doctor = field_body heads human title
doctorate = field_school
doctrine = field_state mass
docudrama = field_screen
document = field_school heads
documentary = field_screen heads relational selects_about selects_on
documentation = mass
docuseries = field_screen heads
dodge
dodgeball = field_sport mass qualifies
dodger = field_sport
dodo = field_nature
doe = field_nature sg uninflected
dog = field_nature qualifies
dog_bed = container field_nature heads mass qualifies surface
dog_bowl = container field_nature heads qualifies selects_of
dog_collar = field_nature heads qualifies surface
dog_food = field_food field_nature heads mass qualifies
dog_house = field_nature heads locality qualifies selects_of
dog_leash = field_nature heads qualifies surface
dog_park = field_nature field_travel heads locality qualifies
dog_toy = field_nature heads qualifies
dog_treat = field_nature heads qualifies
dog_walker = field_nature heads human
doggie = field_nature
doggo = field_nature
doggy = field_nature
doghouse = field_nature
dogma = mass
dogpark
dogpile
dogsitter = field_nature human
dogwalker = human
dogwood = field_nature
doily = tangible
dojo = locality
doll
dollar = field_business unit
dollar_bill = field_business heads qualifies relational selects_for surface
dollar_store = field_business heads locality qualifies relational
dollhouse
dolly = field_music
dolphin = field_nature qualifies tangible
domain = field_tech
dome
dominance = mass
domination = mass
dominican = human
dominion = field_state mass selects_over
domino = tangible :dominoes/dominos
donation = field_business heads selects_to
dongle = field_tech heads
donkey = field_nature qualifies tangible
donor = field_body heads human
donut = field_food heads surface tangible
doo-wop = field_music mass qualifies
doodle
doodling = mass qualifies
doom = field_horror field_tech mass qualifies
doomscrolling = field_tech heads mass qualifies
door = heads locality qualifies selects_to surface
door_bell = heads qualifies
door_handle = heads qualifies
door_knob = heads qualifies
doorbell = tangible
doorknob = tangible
doorman = field_business human
doormat = tangible
doorstep
doorstop = tangible
doorway
dopamine = mass
doppelganger = field_horror human
dorito = field_food
dork = human
dorm = field_school locality qualifies
dorm_room = field_school heads locality mass qualifies relational selects_for
dormitory = field_school heads
dormmate = field_school human
dormouse = field_nature
dosage = field_body heads
dose = field_body selects_of
dossier
dot
double = field_school field_sport
double_date = field_kinship heads occasion qualifies relational selects_with
double_fault = field_sport heads qualifies
double_header = field_sport heads qualifies
double_play = field_sport heads mass qualifies selects_about
doubleheader = field_sport
doublet = field_dress
doubloon = field_business field_state
doubt = mass selects_about verblike
douche = human
douchebag = human
dough = field_food mass qualifies tangible
doughnut = field_food tangible
dove = field_nature
down_payment = field_business heads mass qualifies relational
downbeat = field_music heads
downdraft = field_nature
downfall
downforce
downgrade
download = field_tech
download_speed = field_tech heads mass qualifies relational
downloading = mass qualifies
downpour = field_nature
downside
downsizing = field_business mass qualifies
downspout = tangible
downtime = field_business mass qualifies
downturn = field_business heads
downvote
dowry = field_kinship
dozen = field_school
dr = abbr only_title sg title uninflected
drachma = field_business
draft = field_school field_sport field_state heads
draft_pick = field_sport heads qualifies
drag = attire rare
drag_race = heads occasion qualifies relational
dragon = field_horror qualifies
dragonfly = field_nature tangible
dragonslayer = human
dragster
drain = field_food tangible
drainage = mass
drainpipe = tangible
drake = field_music
drama = field_kinship field_screen heads mass qualifies relational selects_about
dramedy = field_screen heads
drape
draw = field_sport relational
drawback
drawbridge = field_state
drawer = container tangible
drawing = selects_of
drawstring = field_dress heads
dread = field_horror mass qualifies
dream = container material qualifies selects_about
dream_job = field_business heads qualifies relational
dreamboat = field_kinship
dreamer = human
dreamgirl = field_kinship human
dreamland = locality
dredge
dregs = pl
dress = attire field_dress field_kinship heads qualifies surface
dress_code = field_dress field_school field_tech heads mass qualifies relational
dress_pants = field_dress heads pl surface
dress_rehearsal = field_screen heads occasion qualifies relational
dress_shirt = attire field_dress heads qualifies surface
dress_shoe = field_dress heads qualifies
dresser = tangible
dressing = field_dress heads mass qualifies
dressmaker = field_business field_dress human
dribble = field_sport
dribbler = field_sport human
dribbling = mass qualifies
drift
driftwood = field_nature mass qualifies tangible
drill = field_state heads relational
drilling = mass
drink = field_food heads mass plural_qualifies qualifies
drinker = human
drinking = mass selective
drinks = pl plural_qualifies qualifies
drip = mass
dripping = mass qualifies
drive = field_travel heads moves relational selects_through selects_to
drive-in = field_travel heads
drive-through = field_travel heads
drive-thru = field_food field_travel heads tangible
driver = field_travel heads human
drivers_license = field_travel heads mass qualifies relational
driveway = locality
driving = field_travel heads mass qualifies selective
drizzle = field_nature heads mass qualifies
droid
drone = field_tech field_travel
drool = mass
droop
drop = heads selects_in selects_of
drop-off = field_travel heads
drop_box = container field_tech heads qualifies selects_of
dropdown = field_tech
dropkick = field_sport
dropoff = field_travel heads
dropout = field_school heads
drought = field_nature mass occasion qualifies
drudgery = field_business heads mass qualifies
drug = field_body qualifies
druid = field_state
drum = field_music heads qualifies surface
drum_beat = field_music heads qualifies
drum_circle = field_music heads qualifies
drum_fill = field_music heads qualifies
drum_kit = field_music heads qualifies relational
drum_machine = field_music heads qualifies
drum_roll = field_music heads qualifies selects_of
drum_set = field_music heads qualifies selects_of surface
drum_solo = field_music heads qualifies
drum_stick = field_music heads qualifies selects_of surface
drumbeat = field_music heads
drumline = field_music heads
drummer = field_music heads human
drumming = field_music mass
drumroll = field_music heads
drumstick = field_food field_music
drunk = rare
dryer
drywaller = field_business human
dsl = field_tech mass qualifies
dub = rare
dubbing = mass qualifies
dubliner = human
dubstep = field_music mass qualifies
ducat = field_business
duchess = human title
duchy = field_state
duck = field_nature mass qualifies
duckling = field_nature heads
duct
duct_tape = heads mass qualifies surface
dude = address human kin
dudette = human
due_date = field_school heads occasion qualifies relational selects_with
duel
duet = field_music
duffel = field_travel
duffel_bag = container field_travel heads qualifies selects_of
duffle = field_dress
dugong = field_nature
dugout = field_sport locality
dui
duke = field_state human title
dukedom = field_state
dumbbell = field_sport tangible
dummy
dump
dumpling = field_food heads tangible
dumpster_fire = heads locality
dunce = field_school human
dune = field_nature
dungarees = attire field_dress pl
dungeon = field_horror locality
dunk = field_sport
duo = heads
dupe
duplicate
durability = mass
duration
dusk = field_nature mass occasion qualifies time
dust = container heads mass selects_on
dust_devil = field_nature heads human
dust_storm = container field_nature heads occasion qualifies
dustbowl = field_nature
dustpan = tangible
duststorm = field_nature
dutch = mass
dutchman = human
duty = mass relational selects_on
duvet = tangible
dvd = field_screen surface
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
dysfunction = field_body mass
dyslexia = field_body mass qualifies
dystopia
e-book = field_tech
e-mail = field_tech
e-reader = field_tech
eagle = field_nature qualifies
eaglet = field_nature
ear = container field_body heads qualifies
ear_ache = field_body heads qualifies relational
ear_canal = field_body heads locality qualifies
ear_drop = field_body heads qualifies selects_in selects_of
ear_infection = field_body heads mass qualifies relational
ear_wax = field_body heads mass qualifies
earache = field_body
earbud = field_music field_tech
eardrum = field_body
earl
earlobe = field_body tangible
earmark
earmuff = field_dress tangible
earmuffs = attire field_dress pl
earner = field_business human
earnings = field_business pl
earphone = field_music
earpiece = field_tech
earring = field_dress heads tangible
earth = field_nature locality mass qualifies surface
earthquake = field_nature occasion qualifies
earthworm = field_nature tangible
earwax = mass
earwig = field_nature
earworm = field_music heads
ease = mass rare
easel = tangible
east = locality mass
easter = mass occasion qualifies time
eater = human
eatery = field_food locality
ebb
ebola = field_body mass qualifies
ebony = mass
ebook = field_tech
eccentric = human rare
ecg = abbr
echidna = field_nature
echo = field_music :echoes
eclair = field_food tangible
eclipse = field_nature
ecology = field_nature mass qualifies
ecommerce = field_business mass
econ = field_school mass qualifies
economics = field_business field_school mass qualifies
economist = field_business human
economy = field_business field_travel qualifies relational
economy_class = collective field_travel heads locality mass occasion qualifies relational selects_in selects_on
ecosystem = field_nature
ecotourism = field_travel mass qualifies
ecstasy = mass
ectoplasm = field_horror mass qualifies
ecuadorian = human
eczema = field_body mass qualifies
edamame = field_food mass qualifies tangible
edge = heads selects_of
edible = rare
edict = field_state heads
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
edwardian = human
eeg = abbr
eel = field_nature tangible
eeriness = field_horror mass qualifies
effect = heads relational selects_on
effectiveness = mass
efficacy = mass
efficiency = field_business mass
effigy = field_horror
effort = moves
egg = field_food field_nature heads mass qualifies surface tangible
egg_noodle = field_food heads qualifies
egg_roll = field_food field_nature heads qualifies
egg_salad = field_food heads mass qualifies surface
egg_sandwich = field_food heads qualifies surface
egg_white = attire field_food heads mass qualifies
egg_yolk = field_food heads qualifies
egghead = field_school human
eggnog = field_food mass qualifies tangible
eggroll = field_food tangible
ego
egret = field_nature
egyptian = field_state human
egyptologist = field_school human
egyptology = field_state mass qualifies
eighth-grader = field_school human
eighties = material pl plural_qualifies qualifies
ekg = abbr field_body
elbow = field_body qualifies surface tangible
elder = field_kinship human
elderberry = field_food
eldercare = mass
election = field_state heads occasion qualifies relational
election_day = field_state heads qualifies relational
elective = field_school
elector = field_state human
electoral_college = field_state heads locality mass occasion qualifies
electoral_vote = field_state heads qualifies relational selects_against selects_for selects_on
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
elephant = field_nature qualifies tangible
elevation
elevator = container
elf = field_horror :elves
eligibility = mass
elimination = field_sport heads mass relational
elite
elitist
elixir
elk = field_nature invariable tangible
elm = field_nature
elopement = field_kinship heads
elote = mass
email = container field_tech means qualifies selects_from selects_to
email_address = field_tech heads qualifies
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
embryo = field_body
emerald
emergence = mass
emergency = field_body material qualifies relational
emergency_fund = field_business heads qualifies relational
emergency_room = field_body heads locality qualifies relational
emigrant = field_travel human
emigration = mass
eminence = mass
emir = field_state human
emirate = field_travel
emirati = human
emissary = field_state human
emission = field_nature
emo = field_music mass qualifies
emoji = field_tech
emoticon = field_tech
emotion = mass
empanada = field_food tangible
empathy = mass
emperor = field_state human title
emperor_penguin = field_nature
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
emu = field_nature tangible
emulator = field_tech
enactment = mass
enchantment = field_kinship heads mass qualifies
enchilada = field_food tangible
enclosure = heads
encore = field_music field_screen
encounter = field_horror selects_with verblike
encouragement = mass
encryption = field_tech heads mass qualifies
encyclopedia = field_school
end = selects_of
end_credits = field_screen heads pl
end_zone = field_sport heads qualifies relational
endearment = field_kinship heads mass qualifies
endeavor
endeavour
endgame = field_screen heads
ending = field_screen selects_to
endocrinologist = field_body human
endorsement
endoscopy = field_body
endowment = field_business heads
endpoint = field_tech heads
endurance = field_sport mass
endzone = field_sport locality
enema = field_body
enemy = field_state human
energy = field_school heads mass qualifies relational
energy_bar = field_food heads locality qualifies selects_of
energy_drink = field_food heads mass qualifies
enforcement = field_state mass
engagement = field_kinship heads mass qualifies
engagement_party = field_kinship heads occasion qualifies relational
engagement_ring = field_kinship heads qualifies
engine = field_travel heads qualifies
engineer = field_business field_tech heads human
engineering = field_tech heads mass qualifies
english = field_school mass qualifies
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
enthusiasm = mass relational
enthusiast = human relational
entirety
entitlement = mass
entity
entomologist = field_nature human
entomology = mass
entourage
entrance = heads selects_to
entrance_exam = field_school heads occasion qualifies relational selects_on
entree = field_food tangible
entrepreneur = field_business human
entrepreneurship = field_business heads mass qualifies
entropy = field_school mass qualifies
entry = field_travel heads selects_into selects_to
entry_level = field_business heads qualifies relational selects_of
envelope = container tangible
environment = field_nature heads
envoy = field_state human
envy = mass verblike
enzyme = field_school
eon
ep = field_music
epaulet = field_dress
ephesian = human
epic = field_screen
epidemic = field_body
epidemiologist = field_body human
epidemiology = mass
epidural = field_body
epilepsy = field_body mass qualifies
epipen = field_body
epiphany
episode = container field_screen labels relational
equality = field_state mass
equation = field_school heads
equator
equestrian
equilibrium = mass
equine = field_nature
equinox = field_nature
equipment = heads mass relational
equity = field_business heads mass qualifies
equivalent
era = field_state relational selects_of
eraser = field_school tangible
erection
ermine = field_nature
erosion = field_nature heads mass qualifies
errand = field_business
error = field_tech heads relational selects_in
error_code = field_tech heads mass qualifies relational
error_message = field_tech heads qualifies selects_from selects_to
eruption = field_nature heads
escalation = mass
escalator = field_travel tangible
escape = field_horror heads selects_from selects_to
escarpment = field_nature heads
escort
escrow = field_business
eskimo = human
esp = rare
espadrille = field_dress
espionage = field_state heads mass qualifies
esports = field_sport mass qualifies
espresso = field_food mass qualifies tangible
essay = container field_school qualifies relational selects_about selects_on surface
essence = mass
essential = rare
est = rare
establishment
estate = field_business heads
esteem = mass
estimate = field_business
estimation = mass
estonian = human
estrogen = field_body mass qualifies
estuary = field_nature
eta
eternity = mass
etf = abbr field_business heads
ethanol = mass
ethernet = field_tech mass qualifies
ethernet_cable = field_tech heads mass qualifies
ethernet_port = field_tech heads locality qualifies
ethic
ethics = field_school mass
ethiopian = human
ethnicity = mass
etiquette = mass
etruscan = human
etude = field_music
etymology = field_school mass qualifies
eucalyptus = field_nature
euphonium = field_music
euphoria = mass
euro = field_business field_sport unit
european = human
ev = field_travel
evacuation = field_nature
evaluation = field_business field_school relational
evaporation = field_nature heads mass qualifies
evasion = mass
eve
evening = material qualifies time
evening_dress = attire field_dress heads qualifies surface
evening_gown = field_dress field_kinship qualifies
evening_wear = field_dress heads mass qualifies
event = heads relational
everglade = field_nature
eviction = field_business
evidence = field_state heads mass qualifies selects_against
evil = field_horror mass qualifies
evil_eye = container field_horror heads qualifies selects_on
evil_spirit = field_horror heads qualifies
evil_twin = field_horror heads human
evolution = field_school heads mass qualifies
evoo = field_food mass
ewe = field_nature
ex = field_kinship human
ex-fiance = field_kinship heads
ex-husband = field_kinship human
ex-wife = field_kinship human
exabyte = field_tech
exaggeration = mass
exam = container field_school heads occasion qualifies relational selects_on surface
exam_hall = field_school heads locality qualifies
exam_paper = field_school heads mass qualifies selects_on surface
exam_season = field_school heads qualifies relational
exam_week = field_school heads qualifies relational
examination = field_school heads
examiner = field_school human
example = field_school
excavation = field_state heads
excavator
excellence = mass
excellency = mass
exception = selects_to
excerpt = selects_from
excess = mass
exchange = field_business
exchange_rate = field_business heads qualifies relational selects_of
exchange_student = field_school human
excitement = mass relational
exclusion = mass
excursion = field_travel heads
excuse = selects_for
exec = field_business human
execution = field_state heads mass qualifies
executioner = field_horror
executive = field_business human
executive_order = field_state heads mass qualifies relational selects_for
exemption
exercise = field_body mass qualifies relational
exhaust = field_travel mass qualifies
exhaustion = field_body mass
exhibit = field_state heads relational
exhibition = heads
exile = field_state locality mass
existence = mass
exit = field_travel heads
exit_poll = field_state qualifies relational
exit_ramp = field_travel heads qualifies
exit_row = field_travel heads qualifies selects_of
exit_sign = field_travel heads qualifies selects_of
exodus
exoplanet
exorcism = field_horror
exorcist = field_horror human
exoskeleton
exp = rare
expansion = field_business mass relational
expat = field_travel
expectancy
expectation
expedition = field_travel heads relational selects_to
expenditure = field_business heads mass qualifies
expense = field_business relational
expense_account = field_business heads qualifies relational
expense_report = field_business heads qualifies relational selects_about selects_on
experience = mass relational selects_in selects_with
experiment = field_school heads relational
experimentation = mass
expert = heads human relational selects_at selects_in selects_on
expertise = mass
expiration = mass
explanation = field_school
exploit
exploitation = mass
exploration = mass
explorer = field_travel human
explosion = heads relational
explosive
expo = field_business
exponent = field_school
export = field_business selects_to
exposition = mass
exposure = field_body mass selects_to
expression
expressionism = mass
expulsion = field_school heads mass qualifies
exsanguination = field_horror heads mass qualifies
extension = field_dress heads
extension_cord = field_tech heads qualifies
extent
exterior
exterminator = field_business human
extinction = field_nature mass
extortion = field_business heads mass qualifies
extra = rare
extra_credit = field_school heads mass qualifies relational
extra_inning = field_sport heads occasion qualifies
extra_point = field_sport heads qualifies selects_of
extra_time = field_sport heads mass qualifies relational selects_for selects_of
extract = field_food heads
extraction = mass
extradition = field_state mass
extraterrestrial
extreme = rare
extremism = field_state mass qualifies
extremist = field_state human
eye = container field_body heads qualifies selects_on
eye_doctor = field_body heads human
eye_drop = field_body heads qualifies selects_in selects_of
eye_exam = field_body heads occasion qualifies relational selects_on
eye_infection = field_body heads mass qualifies relational
eye_liner = field_dress heads qualifies
eye_shadow = container field_dress heads qualifies
eye_strain = field_body heads qualifies selects_on
eye_test = field_body heads occasion qualifies relational selects_on
eyeball
eyebrow = field_body field_dress tangible
eyecare = field_body mass qualifies
eyedrop = field_body
eyelash = field_body field_dress tangible
eyelid = field_body
eyeliner = field_dress mass qualifies
eyepatch
eyeshadow = field_dress mass qualifies
eyesight = field_body mass
eyewear = field_dress mass qualifies
eyewitness = human
fable
fabric = field_dress mass qualifies
fabrication = mass
facade
face = field_body surface
face-off = field_sport
face_cream = field_dress heads mass qualifies
face_id = field_tech heads qualifies
face_mask = field_dress heads qualifies
face_paint = field_dress heads mass qualifies
face_wash = field_dress heads qualifies
facelift = field_dress
faceoff = field_sport
facepalm
facilitator = field_business human
facility = heads
fact = relational selects_about
faction = field_state
facto = rare
factor = field_school
factory = field_business field_food heads locality qualifies
faculty = field_school
fade = rare
fadeaway = field_sport
fail = relational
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
fajita = field_food tangible
fake = rare
fake_news = field_state heads mass qualifies relational
faker = human
falafel = field_food mass qualifies tangible
falcon = field_nature tangible
fall = selects_in time
fallacy
fallout = field_tech mass qualifies
falsetto = field_music
fam = address field_kinship human kin
fame = mass
familiarity = mass
family = collective field_kinship material qualifies
family_album = field_kinship heads qualifies surface
family_business = field_kinship heads mass qualifies relational
family_dinner = field_kinship heads mass occasion qualifies relational selects_with
family_doctor = field_body heads human
family_feud = field_kinship heads qualifies selects_over
family_gathering = field_kinship heads qualifies
family_man = field_kinship heads human selects_of :family_men
family_member = field_kinship heads human relational selects_of
family_photo = container field_kinship heads qualifies relational selects_of
family_portrait = field_kinship heads qualifies selects_of
family_recipe = field_kinship heads qualifies relational selects_for
family_reunion = field_kinship heads occasion qualifies relational
family_tree = field_kinship field_nature heads locality qualifies surface
family_vacation = field_kinship heads qualifies
famine = field_state mass
fan = field_sport heads human relational selects_of
fan_art = field_screen heads mass qualifies selects_of
fan_base = field_screen heads locality mass qualifies
fan_club = field_screen heads locality qualifies relational
fan_fiction = field_screen heads mass qualifies
fan_theory = field_screen heads mass qualifies relational selects_about
fanart = mass
fanbase
fandom = field_screen
fanfare = field_music
fanfic = mass
fanfiction = mass
fang = field_horror field_nature
fanny_pack = attire field_dress heads qualifies selects_of
fantasy = field_screen mass qualifies relational
fantasy_football = field_sport heads mass qualifies
fantasy_league = field_sport heads qualifies relational
faq
farce = field_screen
fare = field_business field_travel
farm = field_food field_nature heads locality material qualifies surface
farm_animal = field_nature heads qualifies
farmer = field_business field_nature heads human
farmhand = field_business field_nature human
farmhouse = field_nature locality
farming = field_nature heads mass qualifies
farmland = locality
farmyard = field_nature locality
fart
farthing = field_business heads
fascination = mass
fascinator = attire field_dress
fascism = field_state mass qualifies
fascist = field_state
fashion = field_dress mass qualifies relational
fashion_designer = field_dress heads human relational
fashion_icon = field_dress heads human
fashion_model = field_dress heads human relational
fashion_sense = field_dress heads mass qualifies selects_of
fashion_show = field_dress heads occasion qualifies relational
fashion_statement = field_dress heads qualifies
fashion_trend = field_dress heads qualifies relational selects_in
fashion_week = field_dress heads qualifies relational
fashionista = field_dress
fast_break = field_sport heads qualifies relational selects_from
fast_fashion = field_dress heads mass qualifies relational
fast_food = field_food heads mass qualifies
fast_lane = field_travel heads locality qualifies
fastball = field_sport
fastbreak = field_sport
fasting = mass
fat = mass
fatality
fate = mass
father = field_kinship human kin selects_of title
father-in-law = field_kinship human :fathers-in-law
fatherhood = field_kinship mass qualifies
fathers_day = field_kinship material occasion qualifies sg time uninflected
fathersday = field_kinship
fatigue = field_body mass qualifies relational
fault = field_sport
fauna = field_nature mass qualifies
fav
fave
favela
favor = field_kinship mass qualifies verblike
favorite = human
favour = mass
favourite
fawn = field_nature
fax = field_tech means
fear = field_horror mass qualifies selects_of verblike
feasibility = mass
feast = field_food heads tangible
feat
feather = field_nature
featherweight
feature = field_tech heads
feature_film = container field_screen heads mass qualifies relational selects_about selects_on surface
featurette = field_screen
february = mass material time
fed = human
federalism = field_state mass qualifies
federalist = field_state human
federation = field_state heads
fedora = field_dress tangible
fee = field_business heads relational
feed = field_tech mass qualifies
feedback = field_business field_school heads mass relational
feeder
feeding = mass selective
feel = rare
feeling = moves
feels = pl
feline = field_nature
fella = human
fellow = human
fellowship = field_school heads
felon = field_state human
felony = field_state
female
feminism = field_state mass qualifies
feminist = human
femur = field_body
fence = field_nature heads surface tangible
fencer = field_sport human
fencing = field_sport heads mass qualifies
fender = field_music
fender-bender = field_travel heads
feng_shui = mass
fennec = field_nature
fennel = field_food mass qualifies tangible
fentanyl = field_body mass qualifies
fermentation = mass
fern = field_nature tangible
ferret = field_nature tangible
ferris_wheel = field_travel heads qualifies surface
ferry = field_nature field_travel heads means selects_to surface
fertility = field_body mass
fertilizer = field_nature mass qualifies
festival = field_food field_music heads occasion relational
festivity
feta = field_food mass qualifies tangible
fetch = rare
fetish
fettuccine = field_food mass qualifies tangible
fetus = field_body
feud = field_kinship relational selects_over
feudalism = field_state mass qualifies
fever = field_body heads mass qualifies relational
fiance = field_kinship human
fiancé = field_kinship human
fiancee = field_kinship human
fiancée = field_kinship human
fiasco = relational
fiber = mass
fiberglass = mass
fibre = mass
fibromyalgia = field_body mass qualifies
fibrosis = field_body mass qualifies
fibula = field_body
fiction = field_screen mass
ficus = tangible
fiddle = field_music
fiddler = field_music human
fide = rare
fidelity = field_kinship heads mass qualifies
fief = field_state
fiefdom = field_state
field = field_nature heads locality surface
field_goal = field_sport locality qualifies relational
field_trip = field_school field_travel heads occasion qualifies relational
fieldhouse = field_sport
fieldmouse = field_nature
fieldwork = field_school mass qualifies
fiend = field_horror
fiesta
fifth-grader = field_school human
fifties = material pl plural_qualifies qualifies
fig = field_food qualifies tangible
fight = field_state heads mass qualifies relational selects_against selects_for selects_over selects_with
fight_scene = field_screen heads qualifies relational selects_from
fighter = heads human
figure = heads
figure_skater = field_sport heads human
figure_skating = field_sport heads mass qualifies
figurine
fijian = human
file = container field_tech heads
file_name = field_tech heads qualifies relational selects_of
file_size = field_tech heads qualifies relational selects_of
filename = field_tech
filet = field_food tangible
filibuster = field_state heads
filipina = human
filipino = human
fill = rare
filler = field_dress
fillet = field_food heads tangible
filling
filly = field_nature
film = container field_screen heads mass qualifies relational selects_about selects_on surface
film_crew = collective field_screen heads qualifies relational
film_critic = field_screen heads human
film_festival = field_screen heads occasion qualifies relational
film_maker = field_screen heads human relational
film_noir = field_screen heads mass qualifies
film_school = field_screen heads locality mass occasion qualifies relational
film_set = field_screen heads qualifies selects_of surface
film_studio = field_screen heads locality qualifies
filmgoer = field_screen
filming = field_screen heads mass qualifies selective
filmmaker = field_screen human
filmmaking = field_screen heads mass qualifies
filmography = field_screen mass qualifies
filter = field_food field_tech heads
filth = mass
filtration = mass
fin = field_nature
final = field_school field_sport heads occasion plural_qualifies relational selects_on
final_exam = field_school heads occasion qualifies relational
finale = field_screen relational
finalist = field_sport human relational
finals_week = field_school heads qualifies relational
finance = field_business heads mass qualifies
financier = field_business human
financing = field_business heads mass qualifies
finch = field_nature
find = rare
finder = human
finding
fine = rare
finger = field_body surface
fingernail = field_body
fingerprint = field_state
fingertip
finish = field_sport
finish_line = field_sport heads qualifies relational selects_of surface
finisher = field_sport human
finnish = mass
fintech = field_tech mass qualifies
fir = field_nature mass qualifies
fire = container heads mass means qualifies
fire_alarm = field_food heads qualifies
fire_ant = field_nature heads qualifies
fire_department = field_state heads qualifies relational
fire_drill = heads
fire_engine = field_travel heads qualifies
fire_escape = heads qualifies selects_from selects_to
fire_extinguisher = heads qualifies
fire_hydrant = heads qualifies
fire_station = heads locality qualifies
fire_truck = container field_travel heads qualifies
firearm = field_state
fireball
firebird
firefighter = field_business human
firefly = field_nature tangible
fireman = field_business human :firemen
fireplace
firepower = mass
firestorm = field_nature
firewall = field_tech
firewood = field_nature mass
firework
firm = field_business
firmware = field_tech mass qualifies
first-grader = field_school human
first_aid = field_body heads mass qualifies relational
first_amendment = field_state heads qualifies selects_to
first_and_goal = field_sport
first_base = field_sport heads locality mass qualifies
first_class = field_school field_travel heads locality mass occasion qualifies relational
first_date = field_kinship heads occasion qualifies relational
first_down = field_sport heads qualifies
first_grade = field_school heads qualifies
first_grader = field_school heads human
first_half = field_sport heads qualifies selects_of :first_halves
first_kiss = field_kinship heads qualifies selects_from selects_to
first_lady = field_state heads human relational
first_love = field_kinship heads mass qualifies selects_for selects_of selects_to
first_place = field_sport heads mass qualifies
first_sight = field_kinship heads mass qualifies
firstborn = field_kinship human
fish = field_nature invariable mass qualifies
fish_cake = field_food heads mass qualifies surface
fish_fillet = field_food heads qualifies
fish_sauce = container field_food heads mass qualifies
fish_stick = field_food heads qualifies selects_of surface
fish_taco = field_food heads qualifies
fish_tank = container field_nature field_state heads qualifies
fishbowl = field_nature tangible
fisher
fisherman = field_business human :fishermen
fishery
fisheye
fishing = field_nature mass qualifies selective
fishnet = field_dress
fist = field_body
fit = field_dress rare
fitness = field_body mass qualifies
fitting_room = field_dress heads locality mass qualifies relational selects_for
fix = verblike
fixation = mass
fixer = field_business human
fixture
fizz
fjord = field_nature
flag = field_state heads
flagpole = tangible
flagship
flail
flair = mass
flame = container
flamenco = field_music mass qualifies
flamingo = field_nature tangible :flamingos/flamingoes
flan = field_food tangible
flank
flannel = attire field_dress mass material qualifies
flap
flapjack = field_food tangible
flapper = field_state
flare = field_dress
flare-up = field_body
flareup = field_body
flash
flash_card = field_school heads qualifies
flash_drive = field_tech field_travel heads qualifies relational
flash_flood = field_nature occasion qualifies
flashback = field_screen
flashcard = field_school
flashdrive = field_tech
flask = field_school
flat = rare
flat_screen = field_tech heads qualifies surface
flat_tire = field_travel heads qualifies
flatbed
flatbread = field_food mass qualifies tangible
flatline
flatscreen = field_screen
flattery = mass
flautist = field_music human
flavor = field_food heads mass qualifies
flavour = field_food heads mass qualifies tangible
flaw = selects_in
flaxseed = mass
flea = field_nature
flea_market = field_nature heads locality qualifies relational
fleece = field_dress mass material qualifies
fleet = field_state
flesh = field_horror mass
flex = relational
flexibility = mass
flick = field_screen
flicker
flight = field_travel heads labels mass moves occasion qualifies selects_through selects_to surface
flight_attendant = field_travel heads human qualifies
flight_crew = collective field_travel heads qualifies relational
flinch = rare
fling
flint = mass
flintlock = field_state
flip
flip-flops = attire field_dress pl
flip_flop = attire field_dress qualifies
flip_phone = field_tech heads qualifies surface
flipflop = field_dress
flipflops = attire field_dress pl
flipper = field_nature
flipside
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
flooring = mass
flop
floppy_disk = field_tech heads qualifies
flora = field_nature mass qualifies
floridian = human
florin = field_business
florist = field_business field_nature human
floss = field_body mass qualifies
flounder = field_nature
flour = field_food mass qualifies tangible
flow = heads
flower = field_nature qualifies surface
flower_bed = container field_nature heads mass qualifies surface
flower_girl = field_kinship heads human
flower_pot = container field_nature heads mass qualifies selects_of
flowerpot = field_nature tangible
flu = field_body mass qualifies
flu_season = field_body heads qualifies relational
flu_shot = field_body field_food field_sport heads qualifies
flu_vaccine = field_body heads qualifies selects_against selects_for
flu_virus = field_body heads qualifies
fluctuation
fluff = mass
flugelhorn = field_music
fluid = field_body mass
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
flyout = field_sport
foal = field_nature
foam = field_food mass material qualifies tangible
focaccia = field_food tangible
focus = mass selects_on
foe = human
fog = container field_nature mass qualifies
fogbank = field_nature
foil = field_food mass qualifies tangible
fol = rare
fold
folder = container field_tech heads
foliage = field_nature heads mass qualifies
folk = address field_music mass pl qualifies sg
folk_music = field_music heads mass qualifies relational
folk_singer = field_music heads human
folk_song = field_music heads qualifies relational selects_about selects_for selects_from
folklore = mass
folks = human pl
follow-up = field_business heads
follower = field_tech human
following = rare
followup = field_business heads
folly = mass
fomo = abbr mass
fondness = field_kinship mass
fondue = field_food mass qualifies tangible
font = field_tech
food = field_food heads mass qualifies
food_chain = field_nature heads qualifies
food_coma = field_food heads qualifies
food_court = field_food heads locality mass qualifies surface
food_fight = field_food heads mass qualifies relational selects_against selects_for selects_over selects_with
food_poisoning = field_body field_food heads mass qualifies
food_processor = field_food heads qualifies
food_stamp = field_food heads qualifies
food_truck = container field_food field_travel heads qualifies
foodie = field_food human
foodservice = mass
fool = human
foot = field_body qualifies surface unit :feet
footage = field_screen heads mass qualifies
football = field_sport mass qualifies
footballer = field_sport human
footcare = field_body mass qualifies
foothill = field_nature
foothold
footnote = field_school
footpath = field_travel heads
footprint
footstep
footstool = tangible
footwear = field_dress mass qualifies
footwork = field_sport mass qualifies
forage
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
forfeit
forge = rare
forgery = field_state mass
forgiveness = mass
fork = field_food tangible
forklift = tangible
form = heads
formal = rare
formalwear = field_dress mass qualifies
format = field_tech
formation = field_sport
formula = field_school heads :formulas/formulae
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
foster_child = field_kinship heads human :foster_children
foster_home = field_kinship heads locality mass qualifies
foster_parent = field_kinship heads human
foul_ball = field_sport heads occasion qualifies
foul_line = field_sport heads qualifies relational selects_of surface
foul_play = field_sport heads mass qualifies selects_about
found_footage = field_horror heads mass qualifies
foundation = field_dress heads
founder = human
founding_father = field_state heads human selects_of
foundry = field_business
fountain = heads tangible
four-by-four
fourth-grader = field_school human
fourth_and_goal = field_sport
fox = field_nature qualifies
foxglove = field_nature
foyer
fps
fraction = field_school heads
fracture = field_body heads
fragment = heads
fragmentation = mass
fragrance = field_dress heads mass qualifies
frame = heads
framerate = field_tech
framework
franc = field_business
franchise = field_business field_screen
franciscan = human
frankfurter = field_food tangible
frankincense
frappe = field_food tangible
frappuccino = field_food tangible
fraternity = field_school heads
fraud = field_business field_state heads mass qualifies relational
fraudster = field_business human
freak = human relational
freakshow = field_horror
freckle = field_body
free-for-all
free_agent = field_sport heads human relational
free_kick = field_sport qualifies
free_speech = field_kinship field_state heads mass qualifies relational
free_throw = field_sport qualifies
free_will = heads mass qualifies
freebie = field_business
freedom = field_state mass selects_from
freefall
freekick
freelancer = field_business human
freelancing = field_business heads mass qualifies
freeloader = field_business human
freemason = human
freethrow = field_sport
freeware = field_tech mass qualifies
freeze = rare
freezer = container field_food heads tangible
freezing = field_nature heads mass qualifies
freight = field_travel mass qualifies
french = field_school mass
french_bread = field_food heads mass qualifies surface
french_dip = field_food heads qualifies
french_fry = field_food qualifies
french_onion = field_food heads mass qualifies
french_press = field_food heads qualifies
french_toast = field_food field_kinship heads mass qualifies surface
frenchie = field_nature
frenchman = human :frenchmen
frenemy
frenzy = heads relational
frequency = mass
frequent_flyer = field_travel heads qualifies
freshwater = field_nature mass qualifies
fretboard = field_music
friction = field_school heads mass qualifies
friday = mass material time weekday
fridge = container field_food heads surface tangible
fried_chicken = field_food field_nature mass qualifies
fried_rice = field_food field_kinship mass qualifies surface
friend = human selects_of
friendship = field_kinship mass selects_with
frigate = field_state heads
fright = field_horror
frightmare = field_horror
frill = field_dress
fringe = field_dress
frisbee = field_sport mass qualifies tangible
frittata = field_food tangible
fritter = field_food tangible
frock = field_dress
frog = field_nature qualifies tangible
frolic = rare
frond = field_nature
front
front-end = field_tech heads
front-runner = field_state human
front_desk = field_travel heads locality qualifies surface
front_door = heads locality qualifies
front_seat = field_travel heads qualifies
front_yard = field_nature heads locality qualifies
frontbench = field_state
frontcourt = field_sport
frontend = field_tech heads
frontflip = field_sport
frontier
frontline
frontman = field_music human
frontrunner = field_state human
frontwoman = field_music human
frosh = human
frost = field_nature mass qualifies selects_on
frostbite = field_body mass qualifies
frostiness = mass
frosting = field_food mass qualifies tangible
froth
frown
froyo = field_food mass qualifies tangible
frugality = field_business heads mass qualifies
fruit = field_food mass qualifies tangible
fruit_basket = container field_food heads qualifies selects_of
fruit_bat = field_nature heads qualifies
fruit_bowl = container field_food heads qualifies selects_of
fruit_cup = container field_food heads qualifies selects_of
fruit_fly = field_nature heads qualifies
fruit_juice = field_food heads mass qualifies
fruit_punch = field_food heads qualifies
fruit_salad = field_food heads mass qualifies
fruit_snack = field_food heads qualifies
fruitcake
fruition = mass
frustration = mass
fry = field_food heads surface tangible
frying = mass qualifies
frying_pan = container field_food heads qualifies
fuchsia = field_nature
fuck
fuckboy = human
fucker = human
fuckup
fudge = field_food mass qualifies tangible
fudgesicle = field_food tangible
fuel = field_travel mass qualifies
fugitive = field_state human
fugue = field_music
fulfillment = mass
full_court = field_sport
full_court_press = field_sport
full_moon = field_horror field_nature locality qualifies surface
fullback = field_sport human
fumble = field_sport
fume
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
funnel = tangible
fur = attire field_nature heads mass material qualifies
fur_baby = field_kinship
fur_coat = field_dress heads qualifies
furbaby
furball = field_nature
furlong = field_sport
furlough = field_business
furnace
furniture = mass tangible
fury = mass
fuse
fuselage = field_travel heads
fusion = field_school mass qualifies
fuss = mass
futon = tangible
futsal = field_sport mass qualifies
future
gabardine = field_dress mass qualifies
gadget = field_tech
gadgetry = field_tech mass qualifies
gaelic = field_school mass
gag
gain = field_business relational verblike
gal = human
gala
galaxy = field_school
gale = field_nature
gallbladder = field_body
galleon = field_state
gallery = locality
galley = field_state
gallon = unit
gallop = field_nature
gallows = field_horror pl
gallstone = field_body
galosh = field_dress
gambit
gamble = field_business
gambling = field_business heads mass qualifies selective
game = container field_tech heads labels occasion qualifies relational selects_against
game_console = field_tech heads qualifies
game_controller = field_tech heads human
game_day = field_sport heads qualifies relational selects_of
game_plan = field_sport heads qualifies relational selects_for
game_show = field_screen field_tech heads occasion qualifies relational
game_winner = field_sport heads human relational
gameday = material occasion time
gamekeeper
gamepad = field_tech
gameplan = field_sport
gameplay = field_tech mass
gamer = field_tech human
gaming = field_tech heads mass qualifies selective
gamma
ganache = field_food tangible
gang = collective field_state heads relational
gangrene = field_body mass qualifies
gangsta = human
gangster = field_state human
gangway = field_travel
gap = heads selects_in
gap_year = field_school heads qualifies relational selects_of
garage = field_travel heads locality qualifies
garage_band = collective field_music heads qualifies
garage_door = field_travel heads locality qualifies selects_to surface
garage_sale = field_travel heads qualifies relational
garbage = mass
garbage_bag = container heads qualifies selects_of
garbage_can = container heads qualifies
garbage_disposal = heads mass qualifies
garbage_truck = container heads qualifies
garden = field_food field_nature heads locality material qualifies
garden_gnome = heads human
garden_hose = heads qualifies
gardener = field_business field_nature human
gardenia = field_nature
gardening = field_nature heads mass qualifies
gargoyle = field_horror
garland
garlic = field_food mass qualifies tangible
garlic_bread = field_food heads mass qualifies surface
garlic_butter = field_food heads mass qualifies
garlic_clove = field_food heads qualifies
garlic_knot = field_food heads qualifies
garlic_powder = field_food heads mass qualifies
garment = field_dress heads
garnish = field_food tangible
garrison = field_state
garter = field_dress
gas = field_travel mass qualifies
gas_bill = field_business heads qualifies relational selects_for surface
gas_pedal = field_travel heads qualifies
gas_price = field_business heads qualifies relational selects_of
gas_pump = field_travel heads qualifies
gas_station = field_travel heads locality qualifies
gas_tank = container field_travel heads qualifies
gash = field_body
gasket = tangible
gaslighting = mass
gasp
gasstation = field_travel
gastritis = field_body mass qualifies
gastroenterologist = field_body human
gastronomy = field_food mass qualifies tangible
gastropub
gate = field_travel heads labels locality selects_to
gateway = selects_to
gathering = field_kinship
gator = field_nature
gauge
gaul = human
gauntlet = field_state
gauze = field_body mass
gay = rare
gaze
gazebo = tangible
gazelle = field_nature tangible
gazette
gazillionaire = field_business human
gazpacho = field_food mass qualifies tangible
gcse = field_school qualifies
gdp = field_business mass qualifies
gear = field_travel heads mass qualifies relational
gearbox = field_travel
gecko = field_nature tangible
geek = field_tech human
geezer = human
gel = field_dress mass qualifies
gelatin = field_food mass qualifies tangible
gelato = field_food mass qualifies tangible
gelding = field_nature heads
gem
gemstone
gen = rare
gen-z = human
gender = mass
gender_reveal = field_kinship heads qualifies
gene = field_school
genealogy = field_kinship mass qualifies
general = field_state human title
generation = field_kinship
generator = field_tech
generic = rare
generosity = mass
genesis
genetics = field_school mass qualifies
genie = human
genius = human
genocide = field_state mass
genome = field_school
genre = field_screen
gentleman = human :gentlemen
gentrification = mass
genus = :genera
geography = field_school mass qualifies
geologist = human
geology = field_school mass qualifies
geometry = field_school mass qualifies
geopolitics = field_state mass qualifies
georgian = field_state human
geranium = field_nature tangible
gerbil = field_nature tangible
gerd = field_body mass qualifies
germ = field_body
german = human mass
german_shepherd = field_nature human qualifies
gerrymandering = mass qualifies
gestapo = field_state
gesture
get = rare
get-together
getaway = field_state field_travel heads relational selects_to
geyser = field_nature
gf = field_kinship human
ghanaian = human
gherkin = field_food tangible
ghetto = locality
ghost = field_horror human material qualifies
ghost_hunter = field_horror heads human relational
ghost_ship = field_horror heads qualifies selects_to surface
ghost_story = field_horror field_tech heads qualifies relational
ghost_tour = field_horror heads qualifies relational selects_through surface
ghost_town = field_horror heads locality qualifies
ghostbuster = field_horror field_screen
ghoster = field_kinship human
ghosting = field_kinship field_tech heads mass qualifies
ghoul = field_horror
giant = human material
gibberish = mass
gibbon = field_nature
gif = field_tech heads
gift = field_kinship heads qualifies selects_for selects_from selects_to
gift_card = field_business heads qualifies
gift_shop = field_business heads locality qualifies relational
giftcard = field_business
gig = field_music unit
gigabit = field_tech
gigabyte = field_tech unit
giggle
gigolo = field_kinship
gilet = attire field_dress
gill = field_nature
gimmick
gin = field_food mass qualifies tangible
ginger = field_food mass qualifies tangible
ginger_ale = field_food mass qualifies
ginger_beer = field_food heads mass qualifies
ginger_snap = field_food heads qualifies
gingerbread = field_food mass qualifies tangible
gingham = field_dress mass qualifies
gingivitis = field_body mass qualifies
giraffe = field_nature qualifies tangible
girdle = field_dress
girl = address human
girl_friend = field_kinship heads human selects_of
girl_group = field_music heads qualifies relational
girlboss = human
girlfriend = field_kinship human kin
girlhood = field_kinship
girlie = address field_kinship human
git
give = rare
giveaway = field_business relational
giver = human
gizmo = field_tech tangible
glacier = field_nature locality
glade = field_nature
gladiator = field_screen field_state human
glam = field_dress mass qualifies
glamour = field_dress mass qualifies
glamping = mass qualifies
glance = selects_at
gland = field_body
glare
glasnost = field_state mass qualifies
glass = field_food heads mass material qualifies selects_of tangible
glasses = pl
glassware = mass
glaswegian = human
glaucoma = field_body mass qualifies
glaze = field_food heads tangible
glazier = field_business human
gleam
glee = field_screen mass qualifies
glen = field_nature
glide
glider = field_travel
glimmer
glimpse
glitch = field_tech relational
glitter = mass
global_warming = field_nature heads mass qualifies
globalism = field_state mass qualifies
globalist = field_state human
globalization = field_state heads mass qualifies
globe
globetrotter = field_sport field_travel
glock
glockenspiel = field_music
gloom = field_horror mass
glory = mass selects_to
gloss = field_dress mass qualifies
glossary = field_school
glove = field_dress heads tangible
glow
glow-up
glowworm
glucose = field_body mass qualifies
glue = field_school mass
glute
gluten = field_food mass qualifies tangible
gluttony = mass
glyphosate = mass
gmo = abbr
gnat = field_nature
gnaw = rare
gnocchi = field_food mass qualifies tangible
gnome = field_nature human
gnu = field_nature
go = rare :goes
go-getter = field_business human
go-kart
goal = field_sport locality qualifies relational selects_against
goal_kick = field_sport heads qualifies
goal_line = field_sport heads qualifies relational selects_of surface
goal_post = field_sport heads qualifies selects_about
goalie = field_sport heads human
goalkeeper = field_sport human
goalmouth = field_sport
goalpost = field_sport
goalscorer = field_sport human
goaltender = field_sport human
goat = field_nature human qualifies tangible
goat_cheese = field_food mass qualifies
goatee
goblet = tangible
goblin = field_horror human
gobstopper
gochujang = mass
god = human kin selects_of
godchild = field_kinship human
goddad = field_kinship human
goddaughter = field_kinship
goddess = human selects_of
godfather = field_kinship field_screen field_state human
godkid = field_kinship human
godmom = field_kinship human
godmother = field_kinship human
godparent = field_kinship human
godson = field_kinship
goggles = field_school pl
gold = attire field_business mass material qualifies
gold_bar = field_business heads locality qualifies selects_of
gold_coin = field_business heads qualifies
gold_medal = field_sport field_state heads qualifies
gold_medalist = field_sport heads human
gold_mine = field_business heads locality qualifies
gold_rush = field_business field_state qualifies
golden_hour = field_nature heads qualifies relational
golden_retriever = field_nature qualifies
goldendoodle = field_nature
goldenrod = field_nature
goldfinch = field_nature
goldfish = field_nature invariable tangible
golem = field_horror
golf = field_sport mass qualifies
golf_ball = field_sport heads qualifies
golf_cart = container field_sport heads qualifies
golf_club = field_sport heads locality qualifies relational
golf_course = field_sport heads qualifies relational
golf_swing = field_sport heads qualifies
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
goods = field_business pl
goodwill = mass
goody-goody = human
goof = human
goon = human
goose = field_nature tangible :geese
gooseberry = field_food tangible
goosebump = field_horror
gopher = field_nature tangible
gore = field_horror mass qualifies
gorefest = field_horror
gorge = field_nature
gorgon = field_horror
gorgonzola = field_food mass qualifies tangible
gorilla = field_nature qualifies tangible
gosling = field_nature
gospel = field_music mass qualifies
gossip = mass relational selects_about
goth = human
gouda = field_food mass qualifies tangible
gouge
goulash = field_food mass qualifies tangible
gourd = field_food tangible
gout = field_body mass qualifies
gov = rare
governance = field_state heads mass qualifies
government = collective field_state heads mass material qualifies
government_shutdown = field_state heads qualifies relational
governor = field_state human selects_of title
governorship = field_state heads
govt
gown = attire field_dress field_kinship heads
gp = field_body human
gpa = field_school
gps = field_tech mass qualifies
gpu = abbr field_tech heads
grab = rare verblike
grace = mass
grad = field_school heads human
grad_school = field_school heads locality mass occasion qualifies relational
grad_student = field_school heads human relational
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
gram = unit
gramma = field_kinship human
grammar = field_school mass qualifies
grammie = field_kinship human
gramophone = field_music
gramp = field_kinship human
grampa = field_kinship human
gramps = address field_kinship human kin title
grampy = field_kinship human
grams = human kin
gran = field_kinship human
granary
grand = invariable unit
grand_jury = collective field_state heads qualifies
grand_piano = field_music qualifies surface
grand_prix = field_sport heads qualifies
grand_slam = field_sport qualifies
grandad = field_kinship human kin
grandaddy = field_kinship human
grandaunt = field_kinship
grandbaby = field_kinship human
grandchild = field_kinship human :grandchildren
granddad = field_kinship human kin
granddaddy = field_kinship human
granddaughter = field_kinship human
grandfather = field_kinship human kin title
grandkid = field_kinship human
grandma = field_kinship human kin title
grandmama = field_kinship human
grandmaster = field_sport
grandmommy = field_kinship human
grandmother = field_kinship human kin title
grandnephew = field_kinship
grandniece = field_kinship
grandpa = field_kinship human kin title
grandpapa = field_kinship human
grandpappy = field_kinship human
grandparent = field_kinship human
grandparenthood = field_kinship
grandsire = field_kinship human
grandslam = field_sport
grandson = field_kinship human
grandstand = field_sport
granduncle = field_kinship
granite = field_nature mass material qualifies
grannie = field_kinship human
granny = field_kinship human kin title
granola = field_food mass qualifies tangible
granola_bar = field_food heads locality qualifies selects_of
grant = field_business verblike
grape = field_food mass qualifies tangible
grape_jelly = field_food heads mass qualifies
grape_juice = field_food heads mass qualifies
grape_soda = field_food heads mass qualifies
grapefruit = field_food mass qualifies tangible
graph = field_school heads
graphic = field_tech
graphics_card = field_tech heads qualifies
graphite = mass
grasp = rare
grass = container field_nature field_sport mass qualifies surface
grasshopper = field_nature tangible
grassland = field_nature locality
grate = field_food tangible
grater = field_food tangible
gratification = mass
gratitude = mass
gratuity = field_business heads mass qualifies
grave = field_horror locality surface
grave_digger = field_horror heads qualifies
grave_robber = field_horror heads human
gravedigger = field_horror
gravel = mass tangible
graverobber = field_horror
gravestone = field_horror
graveyard = field_horror heads locality qualifies
gravity = field_school heads mass qualifies
gravy = container field_food heads mass qualifies tangible
graze = rare
grazing = mass qualifies
gre
grease = field_screen mass qualifies
greasepaint
great = rare
great-grandad = field_kinship human
great-grandkid = field_kinship human
great-granny = field_kinship human
great_white = field_nature mass qualifies
greatest_hit = field_music
greatness = mass
greed = field_business mass qualifies
greek = human mass
green = attire field_food mass qualifies tangible
green_bean = field_food qualifies
green_onion = field_food heads mass qualifies
green_pepper = field_food heads mass qualifies
green_room = field_screen heads locality mass qualifies relational selects_for
green_salad = field_food heads mass qualifies surface
green_screen = field_screen heads qualifies surface
green_tea = container field_food heads mass qualifies
greenback = field_business
greenery = field_nature heads mass qualifies
greengrocer
greenhouse = field_nature locality
greenlight
greeter = field_business human
greeting
gremlin = field_horror field_screen
grenade = field_state
grey = mass rare
greyhound = field_nature field_travel
grid
griddle = field_food tangible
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
grinder = field_food tangible
grip = field_sport
grit = field_food mass qualifies tangible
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
ground_pork = field_food heads mass qualifies
ground_turkey = field_food heads mass qualifies
groundhog = field_nature
groundout = field_sport
groundsheet
groundwater = field_nature mass qualifies
group = heads qualifies relational
group_chat = field_tech qualifies
group_project = field_school heads qualifies relational
group_work = field_school heads locality mass occasion qualifies selects_on
groupchat = field_tech
grouper = field_nature
groupie = field_music
grouping
grouse = field_nature invariable
grout = mass tangible
grove = field_nature
grower = human
growl = field_nature
growth = field_business mass relational selects_in
grub = field_food mass qualifies tangible
grumble = rare
grunge = field_music mass qualifies
grunt = field_sport
guac = field_food mass qualifies tangible
guacamole = field_food mass qualifies tangible
guap = field_business mass
guarantee = field_business verblike
guard = field_sport heads human
guard_dog = field_nature heads qualifies
guardian = field_kinship human
guardianship = field_kinship heads
guatemalan = human
guava = field_food tangible
guerrilla = field_state human
guess
guest = field_kinship human
guesthouse = field_travel locality
guffaw
gui = field_tech
guidance = field_school heads mass qualifies
guidance_counselor = field_school human
guide = field_travel heads relational selects_to
guide_dog = field_nature qualifies
guidebook = field_travel
guideline = relational
guild = field_state
guilder = field_business
guillotine = field_horror field_state
guilt = mass
guinea
guinea_pig = field_nature heads qualifies
guise
guitar = field_music heads qualifies surface
guitar_amp = field_music heads qualifies
guitar_case = field_music heads qualifies relational selects_against selects_for selects_of
guitar_chord = field_music heads qualifies
guitar_hero = field_music heads human :guitar_heroes
guitar_lesson = field_music heads occasion qualifies relational selects_about selects_in selects_on
guitar_pedal = field_music heads qualifies
guitar_pick = field_music heads qualifies
guitar_player = field_music heads human relational
guitar_riff = field_music heads qualifies
guitar_rig = field_music heads qualifies
guitar_solo = field_music heads qualifies
guitar_string = field_music heads mass qualifies
guitarist = field_music heads human
gulag = field_state heads
gulch = field_nature
gulf = field_nature
gull = field_nature
gully = field_nature
gulp = field_food tangible
gum = field_body field_food mass qualifies
gum_disease = field_body heads mass qualifies relational
gumball = field_food tangible
gumbo = field_food mass qualifies tangible
gumdrop = field_food tangible
gummy
gummy_bear = field_food heads qualifies
gummy_worm = field_food heads qualifies
gun = field_state heads qualifies
gun_control = field_state heads mass qualifies relational
gun_law = field_state heads mass qualifies relational selects_against
gun_violence = field_state heads mass qualifies selects_against
gunfight
gunfighter = human
gunfire = field_state mass
gunk = mass
gunman = human
gunner = human
gunpowder = field_state mass qualifies
gunshot = field_state
gunslinger
guppy = field_nature
gurgle
gurney = field_body
guru = human
gust = field_nature
gusto = mass
gut
gutter = locality tangible
gutterball = field_sport
guy = address human relational
gwap = field_business mass
gym = field_sport locality material qualifies
gym_bag = container field_sport heads qualifies selects_of
gym_class = field_school heads locality mass occasion qualifies relational
gym_membership = field_sport heads mass qualifies relational
gym_rat = field_sport heads qualifies
gymbro = human
gymnasium = field_school field_sport locality
gymnast = field_sport human
gymnastics = field_sport mass qualifies
gyno = field_body human
gyoza = field_food tangible
gyro = field_food tangible
habanero = field_food tangible
haberdasher = field_dress human
haberdashery = field_dress heads mass qualifies
habit = relational
habitat = field_nature heads mass qualifies
habsburg = human
hack = field_tech relational
hackathon = field_tech
hacker = field_tech human
hacking = field_tech heads mass qualifies selective
hacksaw
haddock = field_nature invariable
hag = field_horror human
haggis = field_food mass tangible
haggling = mass qualifies
haiku
hail = field_nature mass qualifies
hail_mary = field_sport heads qualifies :hail_marys
hail_storm = container field_nature heads occasion qualifies
hailstone = field_nature
hailstorm = field_nature
hair = container field_body field_dress heads mass qualifies
hair_clip = field_dress heads qualifies
hair_color = field_dress heads mass qualifies selects_of
hair_dryer = field_body field_dress heads qualifies
hair_dye = field_dress heads mass qualifies
hair_extension = field_dress heads qualifies
hair_gel = field_dress heads mass qualifies
hair_loss = field_body heads mass qualifies relational selects_against selects_of selects_to
hair_salon = field_dress heads locality qualifies
hair_spray = field_dress heads mass qualifies
hair_tie = field_dress heads qualifies
hairball = field_nature
hairband = field_dress
hairbrush = tangible
haircare = field_body field_dress mass qualifies
haircut = field_dress
hairdo = field_dress
hairdresser = field_business field_dress human
hairdryer
hairpin = tangible
hairspray = field_dress mass qualifies
hairstyle = field_dress
hairstylist = field_dress human
haitian = human
halal = field_food mass
halberd = field_state
half = field_school selects_of :halves
half-sib = field_kinship human
half_brother = field_kinship heads human selects_of
half_court = field_sport
half_sister = field_kinship heads human selects_of
half_time = field_school heads mass qualifies relational
halfback = field_sport human
halfcourt = field_sport
halfpipe = field_sport
halftime = field_sport mass occasion qualifies
halibut = field_food field_nature mass qualifies tangible
hall = heads locality
hall_monitor = field_school heads human qualifies
hall_of_famer = human
hall_pass = field_school heads qualifies relational selects_to
halloumi = field_food mass qualifies tangible
halloween = field_horror mass material occasion qualifies time
hallucination = field_body
hallway = field_school locality
halo = field_tech
halt = rare
halter = field_dress
ham = field_food mass qualifies tangible
hamburger = field_food tangible
hamlet = field_screen
hammer = tangible
hammerhead = field_nature
hammock = tangible
hammy
hamper = tangible
hamster = field_nature qualifies tangible
hand = container field_body heads means qualifies surface
hand-me-down = field_kinship
hand_luggage = container field_travel heads mass qualifies
handbag = field_dress heads
handball = field_sport mass qualifies
handbook = field_school heads
handcuff = field_state
handful = selects_of
handgun = field_state
handicap = field_sport
handkerchief = field_dress tangible
handle = heads
handler = human
handoff
handout = field_business field_school heads
handover = field_business
handset = field_tech
handshake
handstand = field_sport
handwriting = field_school heads mass qualifies
handyman = field_business human
handywoman = field_business human
hang = rare
hang-up
hangar = locality
hanger = field_dress tangible
hangman = field_horror
hangnail = field_body
hangout
hangover = field_food tangible
hanukkah = mass
happiness = mass
happy_hour = field_food heads qualifies relational
hapsburg = human
harassment = field_state mass
harbor = field_nature locality
harbour = field_nature
hard_drive = field_tech field_travel heads qualifies relational
hard_rock = field_music mass qualifies surface
hardback
hardcourt = field_sport
hardcover
harddrive = field_tech
hardhat = field_business
hardliner = field_state human
hardship = mass
hardware = field_tech mass qualifies
hardwood = mass
hare = field_nature
harm = mass
harmonica = field_music tangible
harmony = field_music mass qualifies
harness
harp = field_music
harpist = field_music human
harpoon
harpsichord = field_music
harpy = field_horror
harvest = field_food field_nature tangible
has-been = human
hash = mass
hash_brown = field_food heads mass qualifies
hashbrown = field_food tangible
hashtag = field_tech
hassle
haste = mass
hat = field_dress heads surface
hat_trick = field_dress field_sport heads qualifies relational
hatch = field_nature
hatchback = field_travel
hatchet = tangible
hatchling = field_nature heads
hate = mass verblike
hater = human relational
hatred = mass
hatter = field_dress human
hattrick
haul = relational
haunt = field_horror
haunted_house = field_horror heads locality qualifies
haunting = field_horror heads
haven
havoc = mass
hawaiian = human
hawk = field_nature qualifies
hawthorn = field_nature
hay = field_nature mass qualifies
hay_fever = field_body heads mass qualifies relational
hayfever = field_body mass qualifies
haymaker
haystack = field_nature tangible
hazard = relational
haze = field_nature mass qualifies
hazel
hazelnut = field_food qualifies tangible
hazing = field_school heads mass qualifies
hdd = abbr
hdl = field_body mass qualifies
hdmi = field_tech heads
hdtv = field_tech
head = container field_body heads qualifies selects_of surface
head_coach = field_sport field_travel heads human qualifies relational
head_cold = field_body heads mass qualifies
head_injury = field_body heads mass qualifies relational selects_to
head_lice = field_body heads pl
head_office = field_business heads locality qualifies relational
head_trauma = field_body heads mass qualifies relational
headache = field_body relational
headband = field_dress field_sport
headbanger = field_music heads human
headboard = tangible
headcount = field_business heads
headdress = field_dress
header = field_sport
headgear = field_dress mass qualifies
headhunter = field_business human
headlamp
headland = field_nature
headlight = field_travel
headline
headliner = field_music human
headlock
headmaster = field_school human
headmistress = field_school
headphone = field_music field_tech surface
headpiece = field_dress
headquarters = field_business invariable locality
headscarf = field_dress
headset = field_tech
headspace
headstone = field_horror
headway = mass
headwear = field_dress
headwind = field_nature
healer = field_body human
healing = field_body heads mass qualifies
health = field_body mass qualifies
health_care = field_body heads mass qualifies relational
health_insurance = field_body field_business heads mass qualifies relational
health_plan = field_body heads qualifies relational selects_for
health_problem = field_body heads qualifies relational selects_with
health_scare = field_body heads qualifies relational
healthcare = field_body mass qualifies
heap = selects_of
hearing = field_state heads
hearing_aid = field_body heads mass qualifies relational selects_to
hearing_loss = field_body heads mass qualifies relational selects_against selects_of selects_to
hearsay = mass
hearse = field_horror
heart = container field_body field_kinship heads means qualifies selects_of
heart_attack = field_body field_state heads qualifies relational
heart_condition = field_body heads qualifies
heart_disease = field_body heads mass qualifies relational
heart_failure = field_body heads mass qualifies relational
heart_monitor = field_body heads qualifies
heart_murmur = field_body heads qualifies
heart_rate = field_body field_kinship heads mass qualifies relational
heart_surgeon = field_body heads human
heart_surgery = field_body heads mass occasion qualifies relational
heart_transplant = field_body heads qualifies
heart_valve = field_body heads qualifies
heartache = field_kinship mass qualifies
heartbeat = field_body
heartbreak = field_kinship mass qualifies
heartbreaker = human
heartburn = field_body mass qualifies
heartsickness = field_kinship mass qualifies
heartthrob = field_kinship
heat = field_nature mass qualifies
heat_rash = field_body heads qualifies
heat_stroke = field_body heads qualifies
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
heck
hectare
hedge = field_nature
hedge_fund = field_business heads qualifies relational
hedgehog = field_nature tangible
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
hellhound = field_horror
hellmouth = field_horror
hellscape = field_horror
hellspawn = field_horror
helm = field_nature
helmet = field_state heads tangible
help = mass selects_from selects_with
help_desk = field_business field_tech heads qualifies surface
helpdesk = field_tech
helper = human
helpmate = field_kinship human
helvetian = human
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
herb = field_food field_nature qualifies tangible
herbivore = field_nature
herd = field_nature heads selects_of
herder = field_nature human
heresy = mass
heretic = field_state
heritage = field_kinship field_state heads mass qualifies
hermit = human
hermit_crab = field_nature heads mass qualifies
hernia = field_body
hero = heads human :heroes
heroin = mass
heroine = field_screen human
heroism = mass
heron = field_nature
herpes = field_body mass qualifies
herring = field_nature heads
herringbone = field_dress mass qualifies
hesitation = mass
hex = field_horror
hexagon = field_school tangible
hi-fi
hi-hat = field_music
hiatus
hibiscus = field_nature
hiccup = field_body
hick
hickory = field_nature heads
hide = rare
hide-and-seek
hideout
hierarchy
hieroglyph = field_state
high = rare
high-roller = field_business human
high-schooler = field_school human
high-tops = attire field_dress pl
high_five = field_sport heads qualifies
high_heel = attire field_body field_dress qualifies
high_jump = field_sport qualifies
high_note = field_music heads qualifies relational selects_from selects_on selects_to
high_school = field_school heads locality occasion qualifies relational
high_score = field_sport heads qualifies relational
high_tide = field_nature heads mass qualifies
highchair = field_kinship
higher-up = field_business human
highland = field_nature locality
highlight = field_dress heads relational verblike
highlighter = field_dress field_school
highschool
hightops = attire field_dress pl
highway = field_travel labels qualifies selects_to surface
hijab = field_dress
hijinks = pl
hike = field_travel selects_through selects_to
hiker = human
hiking = field_travel mass qualifies selective
hiking_boot = attire field_dress heads qualifies
hiking_trail = field_travel heads locality qualifies selects_through selects_to surface
hill = field_nature locality surface
hillbilly = human
hillside = field_nature
hilltop = field_nature
himbo = human
hindi = mass
hindsight = mass
hindu = human
hinduism = mass
hinge = tangible
hint = selects_of
hip = field_body qualifies surface
hip-hop = field_music mass qualifies
hip_hop = field_body field_music heads mass qualifies
hip_replacement = field_body heads qualifies relational
hiphop = field_music mass qualifies
hippie = human
hippo = field_nature tangible
hippopotamus = field_nature :hippopotamuses/hippopotami
hippy = human
hipster = human
hire = field_business
hiree = field_business human
hireling = field_business human
hiring = field_business heads mass qualifies
hispanic = human
hiss = field_nature
historian = field_state human
history = field_state heads mass qualifies relational selects_of
hit = field_music selects_on
hit_single = field_music heads qualifies
hit_song = field_music heads qualifies relational selects_about selects_for selects_from
hitch
hitchhiking = mass qualifies
hitman = field_state human
hitter = field_sport human
hittite = human
hiv = field_body mass qualifies
hive = container field_nature heads
hoa = abbr
hoard
hoarder = human
hoarfrost = field_nature
hoax
hobbit = field_screen human
hobble = rare
hobby
hobgoblin = field_horror
hobo
hoc = rare
hockey = field_sport mass qualifies
hockey_puck = field_sport heads qualifies
hockey_rink = field_sport heads qualifies
hockey_stick = field_sport heads qualifies selects_of surface
hodgepodge
hoe = field_nature
hoedown
hog = field_nature
hogwash = mass
hoisin = field_food mass
hoist
hold = rare verblike
hold-up
holder = heads human
holding
holdup
hole = container heads selects_in
hole-in-one = field_sport
holiday = field_travel heads mass material occasion qualifies relational surface time
holiness = mass
holler
hollow = rare
holly = field_nature mass qualifies
holocaust = field_state
hologram = field_tech
holy_water = container field_horror heads mass qualifies surface
homage = mass
home = locality mass material qualifies
home_equity = field_business heads mass qualifies
home_field = field_sport heads locality mass qualifies surface
home_game = container field_sport heads occasion qualifies relational selects_against
home_loan = field_business heads qualifies relational
home_office = field_business heads locality qualifies relational
home_page = field_tech heads qualifies surface
home_plate = field_sport heads qualifies selects_of surface
home_run = field_sport heads qualifies relational
home_screen = field_tech heads qualifies surface
home_team = collective field_sport heads qualifies relational
homebody = field_kinship human
homeboy = address human
homebrew
homecoming = field_kinship field_school heads
homegirl = address human
homeland = locality
homelessness = mass
homelife = field_kinship
homemaker = field_kinship
homeopathy = field_body
homeowner = human
homeownership = field_business mass qualifies
homepage = field_tech heads
homerun = field_sport
homeschooler = field_school human
homeschooling = field_school heads mass qualifies
homescreen = field_tech
homestand = field_sport
homestead = field_kinship field_nature
homesteader = field_state
hometown
homework = container field_school mass qualifies relational selects_on
homewrecker = field_kinship human
homicide = field_state mass qualifies
homie = address human
hominid
homophobia = mass
homosexual = human
homosexuality = mass
homunculus = field_horror
honcho = field_business human
honduran = human
honesty = mass
honey = address field_food field_kinship human mass qualifies
honey_badger = field_nature heads qualifies
honey_bee = field_nature qualifies
honey_mustard = field_food heads mass qualifies
honeybee = field_nature
honeybun = address human
honeybunch = field_kinship
honeycomb = field_nature
honeydew = field_food tangible
honeymoon = field_kinship field_travel occasion surface
honeypie = address human
honeysuckle = field_nature
honk = field_travel
honor = field_school mass qualifies
honor_roll = field_school heads qualifies
honor_student = field_school heads human relational
honorarium = field_business
honour = mass
hood = field_dress field_travel
hoodie = field_dress heads
hoof = field_nature :hooves/hoofs
hook = field_music heads
hook-up
hooker = human
hookup = field_kinship
hooligan = field_sport human
hoop = field_sport
hoopla
hoopster = field_sport human
hoosier = field_sport human
hoot = field_nature
hop
hope = mass selects_for
hopeful = human rare
hopelessness = mass
hoplite = field_state
hopscotch = field_school mass qualifies tangible
horchata = field_food mass qualifies tangible
horde = field_state
horizon = field_nature surface
hormone = field_body
horn = field_travel heads
hornet = field_nature
horoscope
horror = field_horror mass qualifies
horror_film = container field_horror field_screen heads qualifies relational surface
horror_movie = container field_horror field_screen heads qualifies relational
horse = field_nature means qualifies surface
horsefly = field_nature
horseman = field_state human
horsepower = field_travel mass qualifies
horseradish = field_food mass qualifies tangible
horseshit = mass
horseshoe = field_nature tangible
horsey = field_nature
horticulture = field_nature heads
hose = field_nature heads tangible
hosiery = field_dress heads
hospice = field_body locality
hospital = field_body locality material qualifies
hospital_bed = container field_body heads mass qualifies surface
hospital_bill = field_body heads qualifies relational selects_for surface
hospital_gown = attire field_body heads qualifies
hospital_room = field_body heads locality mass qualifies relational selects_for
hospital_stay = field_body heads qualifies
hospital_visit = field_body heads qualifies relational selects_from selects_to
hospital_ward = field_body heads locality qualifies
hospitality = mass
hospitalization = field_body
host = human
hostage = field_state human
hostel = field_travel locality
hostess = human
hostility = mass moves
hostname = field_tech
hot_chocolate = field_food mass qualifies
hot_cocoa = field_food heads mass qualifies
hot_dog = field_food field_nature heads qualifies
hot_mess
hot_pocket = container field_food heads qualifies
hot_pot = container field_food heads mass qualifies selects_of
hot_sauce = container field_food heads mass qualifies
hot_spot = field_tech heads qualifies
hot_take
hot_tub = container heads qualifies
hot_wing = field_food heads qualifies
hotbed
hotdesk = field_business
hotdog = field_food surface tangible
hotel = field_travel heads labels locality material qualifies
hotel_bar = field_travel heads locality qualifies selects_of
hotel_lobby = field_travel heads locality qualifies
hotel_pool = field_travel heads locality qualifies
hotel_room = field_travel heads locality qualifies relational
hotelier = field_travel human
hotfix = field_tech heads
hotkey = field_tech
hotline
hotshot = human
hotspot = field_tech
hottie = field_kinship human
hound = field_nature
houndstooth = field_dress mass qualifies
hour = heads relational time
hourglass = tangible
house = heads locality qualifies selects_of
house_arrest = field_state heads qualifies
house_cat = field_nature field_screen qualifies
house_music = field_music heads mass qualifies relational
house_plant = field_nature heads qualifies
house_speaker = field_state heads human selects_of
housecat = field_nature
housecoat = field_dress
housefly = field_nature
household = field_kinship
househusband = field_kinship
housekeeper = field_business human
housekeeping = field_business heads mass qualifies
housemate = field_kinship human
housemother = field_kinship human
housesitter = human
housewife = field_kinship human :housewives
housework = mass
housing = field_business mass
housing_bubble = field_business heads qualifies relational
housing_market = field_business heads locality qualifies relational selects_for
houthi = human
hoverboard = field_tech
hovercraft = field_travel invariable
howl = field_horror field_nature
howling = mass qualifies
hpv = abbr mass
hq
hr = field_business mass qualifies
html = field_tech mass qualifies
http = field_tech
hub
hubby = field_kinship human kin
hubcap = field_travel tangible
hubris = mass
hubster = field_kinship human
huckleberry = field_food
huddle = rare
hue
hug = field_kinship
hugger = human
huguenot = human
hula_hoop = tangible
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
humming = mass qualifies
hummingbird = field_nature
hummus = field_food mass qualifies tangible
humor = mass
humour = mass
humpback = field_nature
hun = human
hundred = field_school
hungarian = human
hunger = field_food mass qualifies selects_for
hunk = field_kinship human
hunt = field_nature heads relational selects_for
hunter = field_nature heads human relational
hunting = field_nature mass selective
huntsman = human
hurdle = field_sport
hurdler = field_sport human
hurricane = field_nature labels occasion qualifies
hurricane_season = field_nature heads qualifies relational
hurry = rare
hurt = mass
husband = field_kinship human kin selects_of
hush = rare
hushpuppy = field_food tangible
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
hydrant = tangible
hydration = field_body mass qualifies
hydrogen = field_school mass qualifies
hyena = field_nature tangible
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
hypothesis = field_school heads relational :hypotheses
hysterectomy = field_body
hysteria = field_horror mass qualifies
ibex = field_nature
ibis = field_nature
ibs = abbr field_body mass qualifies
ibuprofen = field_body mass qualifies
ice = container field_nature heads mass material qualifies surface
ice_age = field_nature field_state heads mass qualifies
ice_bath = field_body heads locality mass qualifies
ice_cap = field_nature heads qualifies
ice_cream = field_dress field_food heads mass qualifies
ice_cube = field_music field_school heads qualifies
ice_hockey = field_sport heads mass qualifies
ice_pack = field_body heads qualifies selects_of
ice_pop = field_food heads mass qualifies
ice_rink = field_sport heads qualifies
ice_skate = field_sport heads qualifies
ice_skating = field_sport heads mass qualifies
ice_storm = container field_nature heads occasion qualifies
iceberg = field_nature
icebreaker
icecap = field_nature
icecream = field_food mass qualifies tangible
iced_coffee = container field_food heads mass qualifies
iced_tea = container field_food heads mass qualifies
icelander = human
icestorm = field_nature
ichthyosaur
icicle = field_nature tangible
icing = field_food mass qualifies tangible
ick
icon = field_tech heads human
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
igloo = qualifies tangible
ignition = field_travel heads mass qualifies
ignorance = mass
iguana = field_nature tangible
iguanodon
illness = field_body mass qualifies
illumination = mass
illusion
illusionist = human
illustration
illustrator = field_business human
image = heads
imagery = mass
imagination = mass
imam = human
imbalance = mass
imbecile = human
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
immunology = field_school mass qualifies
imp = field_horror
impact = selects_on
impairment = field_body
impala = field_nature
impeachment = field_state heads mass qualifies
imperialism = field_state mass qualifies
implant = field_body heads
implementation = mass
implication
import = field_business
importance = mass
imposter = human
impression
impressionism = mass
impressionist = human
imprisonment = field_state mass
improv = field_screen mass qualifies
improvement = mass selects_in
impulse
in-law = field_kinship human
in_law = human
inability = mass
inaugural = field_state
inauguration = field_state heads mass qualifies
inbox = container field_tech heads
inbox_zero = field_tech qualifies
inca = human
incantation = field_horror heads
incarceration = field_state mass
incarnation
incel = human
incentive = field_business
inception = field_screen heads
incest = mass
inch = unit
incidence = mass
incident = field_state relational
incision = field_body heads
incisor = field_body
incl = rare
inclination = mass
inclusion = mass
income = field_business mass qualifies relational
income_tax = field_business heads mass qualifies relational
incompetence = mass
inconsistency = mass
inconvenience
incorporation = mass
increase = field_business relational selects_in
incubator = field_body
incubus = field_horror
incumbent = field_state human
ind = rare
independence = field_state heads mass qualifies selects_from
independent = human rare
index = heads :indexes/indices
index_fund = field_business heads qualifies relational
indian = human
indica = mass
indication
indicator = field_travel
indictment = field_state
indie = mass qualifies rare
indifference = mass
indigestion = field_body heads mass qualifies
indigo = mass
individual = human
individuality = mass
indonesian = human
induction = mass
industrialist = field_business human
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
initiative = field_business relational
injection = field_body heads
injunction = field_state heads
injury = field_body heads mass qualifies relational selects_to
injustice = field_state mass
ink = mass
ink_cartridge = field_tech
inkjet = field_tech
inkling
inkwell = field_school tangible
inlaw = field_kinship human
inlet = field_nature
inmate = field_state human
inn = field_travel locality
inning = field_sport heads occasion
innkeeper = field_travel human
innocence = mass
innocent = rare
innovation = field_tech heads mass qualifies
innovator = field_business human
inpatient = field_body human
input = field_tech mass
inquest = field_state heads
inquiry = field_state selects_into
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
inspection = field_business heads relational
inspector = field_business field_state field_travel heads human relational title
inspiration = mass
inspo = mass relational
instability = mass
instagrammer = field_screen human
install = rare
installation = field_tech
installer = field_business human
installment = field_business heads
instance
instant
instinct
institute = field_school
institution
instruction = field_school mass relational
instructor = field_school heads human relational
instrument = field_music heads
instrumental = field_music
instrumentalist = field_music human
instrumentation = mass
insulation = mass
insulin = field_body mass qualifies
insulin_pump = field_body heads qualifies
insulin_shot = field_body heads qualifies selects_at selects_of
insult = selects_to verblike
insurance = field_business heads mass qualifies relational selects_against
insurance_claim = field_business heads qualifies relational selects_to
insurance_company = collective field_business heads qualifies relational
insurance_policy = field_business heads mass qualifies relational selects_on
insurance_premium = field_business heads qualifies
insurer = human
insurgency = field_state
insurgent = field_state human
insurrection = field_state heads mass qualifies
int = rare
intake = field_body
integer = field_school
integration = mass
integrity = mass
intel = field_tech mass qualifies
intellect = mass
intellectual = human
intelligence = mass
intensity = mass
intensive_care = field_body heads mass qualifies relational
intent = mass
intention
interaction = mass
intercept = rare
interception = field_sport heads
interchange
intercom = field_tech heads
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
internet_connection = field_tech heads qualifies relational selects_to selects_with
internet_speed = field_tech heads mass qualifies relational
internist = field_body human
internship = field_business field_school heads
interpretation = mass
interpreter = field_business human
interrogation = field_state mass
interruption = mass
intersection
interval = field_screen
intervention = field_state
interview = field_business heads occasion relational selects_with
interviewer = field_business human
intestine = field_body
intimacy = field_kinship mass qualifies
intimidation = mass
intolerance = mass
intra = rare
intranet = field_business field_tech
intrigue = mass
intro = field_screen field_tech qualifies
introduction = field_school selects_to
intruder = field_horror human
intrusion
intuition = mass
invader = human
invalid = human rare
invasion = field_state heads relational
invention = field_school field_tech heads mass qualifies
inventor = field_school field_tech human
inventory = field_business mass
inverse
invertebrate = field_nature
investigation = field_state heads mass qualifies relational selects_into
investigator = human
investing = field_business heads mass qualifies selective
investment = field_business heads mass qualifies relational selects_in
investor = field_business human
invitation = field_kinship heads selects_to
invite = heads relational
invoice = field_business
invoicing = mass qualifies
involvement = mass
ion = field_school
iou = field_business
iowan = human
ip = field_tech
ip_address = field_tech heads qualifies
ipa = field_food tangible
ipo = abbr field_business heads
iq = mass
ira = field_business heads
iranian = human
iraqi = human
iris = field_nature
irish = mass
irishman = human
iron = mass material qualifies
iron_age = field_state heads mass qualifies
iron_curtain = field_state heads qualifies
ironing_board = tangible
ironworker = field_business human
irony = mass
iroquois = human
irrigation = mass
irritation = field_body mass
irs = rare
isbn = abbr
islam = mass
islamist = human
islamophobia = mass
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
issue = field_tech heads relational selects_with
isthmus = field_nature
italian = human mass
itch = field_body
itching = mass
item = heads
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
jackal = field_nature tangible
jackass = field_nature human
jacket = field_dress heads surface
jackhammer = tangible
jackpot = field_business
jackrabbit = field_nature
jacobin = human
jacobite = human
jade = mass material
jaguar = field_nature field_travel
jail = field_state locality mass qualifies
jailbreak = field_tech
jalapeno = field_food qualifies tangible
jalapeño
jalapeno_popper = field_food heads qualifies
jam = field_food field_music heads mass qualifies tangible
jam_session = field_music heads occasion qualifies relational
jamaican = human
jambalaya = field_food mass qualifies tangible
jamboree
jammies = pl
january = mass material time
japanese = mass
jar = container field_food heads selects_of tangible
jargon = mass
jasmine = field_nature mass qualifies
jaundice = field_body mass qualifies
jaunt = field_travel
javascript = field_tech mass qualifies
javelin = field_sport
jaw = field_body field_nature field_screen
jay
jazz = field_music mass qualifies
jazz_band = collective field_music heads qualifies
jazz_club = field_music heads locality qualifies relational
jazz_hand = container field_music heads qualifies surface
jealousy = field_kinship mass qualifies
jean = attire field_dress
jean_jacket = field_dress heads qualifies
jean_shorts = attire field_dress heads pl
jeans = attire field_dress heads pl surface
jeep = field_travel
jeer
jegging = field_dress heads
jeggings = attire field_dress pl
jelly = field_food mass qualifies tangible
jelly_bean = field_food heads qualifies
jelly_donut = field_food heads qualifies
jellybean = field_food tangible
jellyfish = field_nature invariable tangible
jeopardy = field_screen mass qualifies
jerk = human
jerky = field_food mass qualifies tangible
jersey = field_dress field_sport heads
jest
jester = field_state
jesuit = human
jet = field_travel heads means selects_to
jet_engine = field_travel heads qualifies
jet_lag = field_tech field_travel mass qualifies
jet_ski = field_travel heads qualifies
jet_stream = field_nature
jetlag = field_body field_travel mass qualifies
jetliner = field_travel
jetpack
jetsetter
jetstream = field_nature
jetty
jetway = field_travel
jew = human
jewel
jeweler = field_business human
jeweller = human
jicama = field_food mass
jiggle
jigsaw = field_horror tangible
jigsaw_puzzle = heads qualifies
jihadi = human
jingle = field_music
jinx = field_horror
jitter = relational
jitters = pl
jiu-jitsu = field_sport mass qualifies
jiujitsu = field_sport mass qualifies
jive
jizz = mass
job = field_business heads plural_qualifies qualifies relational
job_application = field_business heads qualifies relational selects_for
job_description = field_business heads qualifies
job_fair = field_business heads locality qualifies
job_hunt = field_business heads qualifies relational selects_for
job_interview = field_business heads occasion qualifies relational
job_listing = field_business heads qualifies
job_market = field_business heads locality qualifies relational selects_for
job_offer = field_business heads qualifies relational
job_opening = field_business heads qualifies relational
job_posting = field_business heads qualifies
job_prospect = field_business heads qualifies
job_search = field_business heads qualifies relational selects_for
job_security = field_business heads mass qualifies relational
job_title = field_business heads qualifies relational
joblessness = field_business mass qualifies
jobseeker = field_business human
jobsite = field_business
jock = field_school human
jockey = field_sport human
jockstrap = field_sport
jog = field_sport
jogger = field_dress field_sport human
joggers = attire field_dress pl
jogging = field_sport heads mass qualifies selective
joiner
joint = field_body
joint_pain = field_body heads mass qualifies relational selects_in
joke = relational selects_about
joker = field_screen human
jolt
jordanian = human
jorts = attire field_dress pl
jotter = field_school
journal = heads relational
journaling = mass qualifies
journalism = mass
journalist = field_business human
journey = field_travel moves selects_into selects_through selects_to
joy = mass
joycon = field_tech
joystick = field_tech
jpeg = field_tech heads
jr = abbr only_title sg title uninflected
json = field_tech
jubilee
judaism = mass
judge = field_state human title
judgement = mass
judgment = field_state mass
judiciary = field_state
judiciary_committee = collective field_state heads qualifies relational
judiciary_panel = field_state heads qualifies
judo = field_sport mass qualifies
jug = selects_of tangible
juggler = human
juice = field_food heads mass qualifies tangible
jujitsu = field_sport mass qualifies
juke = field_sport
jukebox = field_music heads
july = mass material time
jumble
jumbotron = field_sport
jump = field_sport moves
jump_ball = field_sport heads occasion qualifies
jump_rope = heads qualifies
jump_scare = field_horror field_screen heads qualifies relational
jump_shot = field_sport heads qualifies selects_at selects_of
jumper = field_dress field_sport human
jumpscare = field_horror
jumpshot = field_sport
jumpstart
jumpsuit = attire field_dress
jun = rare
junction = field_travel heads
june = mass material time
jungle = field_nature locality material qualifies
junior = human
juniper = field_nature tangible
junk = mass
junk_food = field_food heads mass qualifies
junket = field_travel
junkie = human
junkyard = locality
junta = field_state
jurisdiction = field_state mass
juror = field_state human
jury = collective field_state means qualifies surface
jury_duty = field_state heads mass qualifies relational selects_on
justice = field_state mass qualifies
justification = mass
juvenile = human
k-pop = field_music mass qualifies
kabob = field_food
kaftan = field_dress
kaiju
kaiser = field_state
kale = field_food mass qualifies tangible
kaleidoscope = tangible
kangaroo = field_nature qualifies tangible
kansan = human
karaoke = field_music mass qualifies
karaoke_bar = field_music heads locality qualifies selects_of
karaoke_machine = field_music heads qualifies
karaoke_night = field_music heads mass occasion qualifies relational selects_of
karate = field_sport mass qualifies
karen = human
karma = mass
kart
katydid = field_nature
kayak = field_travel tangible
kayaking = mass qualifies
kazakh = human
kazoo = field_music tangible
kebab = field_food tangible
keep = rare verblike
keeper = field_sport heads human
keepsake
keg = field_food tangible
kelp = field_nature mass qualifies
kennel = container field_nature
kentuckian = human
kenyan = human
kerchief = field_dress
kernel
kerosene = mass
kestrel = field_nature
ketamine = field_body mass qualifies
ketchup = container field_food mass qualifies tangible
kettle = field_food tangible
kettlebell = field_sport
key = heads selects_to
key_lime = field_food mass qualifies
keyboard = field_tech heads qualifies surface
keyboard_shortcut = field_tech heads qualifies
keyboardist = field_music human
keycap = field_tech heads
keycard = field_tech
keychain = tangible
keyhole
keylogger = field_tech
keynote
keypad = field_tech
keystone
keystroke = field_tech
keytar = field_music
keyword
khaki = field_dress mass qualifies
khakis = attire field_dress pl
kibble = field_nature mass
kick = field_sport
kick-off = field_sport
kickback = field_business
kickball = field_sport mass qualifies
kickboxer = field_sport human
kickboxing = field_sport heads mass qualifies
kicker = field_sport human
kickflip = field_sport
kickoff = field_sport
kicks = pl
kickstand = tangible
kickstart
kid = field_kinship human plural_qualifies
kiddie = field_kinship
kiddo = field_kinship human
kiddy = field_kinship human
kidnapper = human
kidnapping = field_horror mass
kidney = field_body qualifies
kidney_bean = field_food heads qualifies
kidney_failure = field_body heads mass qualifies relational
kidney_stone = field_body mass qualifies
kidney_transplant = field_body heads qualifies
kids = pl plural_qualifies qualifies
kielbasa = field_food tangible
kill = rare
killer = field_horror field_state heads human material qualifies
killer_whale = field_nature heads qualifies
killing = field_horror
kiln
kilo = unit
kilobyte = field_tech
kilogram = unit
kilometer = unit
kilometre = unit
kilt = field_dress tangible
kimchi = field_food mass qualifies tangible
kimono = field_dress
kin = field_kinship pl
kind = selects_of
kindergarten = field_school locality mass qualifies
kindling = mass
kindness = mass moves
kinfolk = field_kinship
king = field_state heads human relational selects_of title
kingdom = field_state locality
kingfisher = field_nature
kingmaker = field_state human
kingpin = field_state human
kink
kinkajou = field_nature
kinsfolk = field_kinship
kinship = field_kinship heads mass qualifies
kinsman = field_kinship human
kinswoman = field_kinship human
kiosk = tangible
kiss = field_kinship selects_from selects_to
kisser = human
kissing = mass qualifies
kit = heads relational
kitchen = field_food locality material qualifies
kitchen_counter = heads qualifies surface
kitchen_floor = heads qualifies surface
kitchen_knife = heads qualifies :kitchen_knives
kitchen_sink = container heads qualifies
kitchen_table = field_food heads qualifies surface
kite = tangible
kitesurfing = field_sport heads mass qualifies
kitteh
kitten = field_nature heads qualifies
kitty = field_nature
kitty-cat = field_nature
kiwi = field_food tangible
kleptocracy = field_state
klingon = human
klutz = human
knack
knee = container field_body heads qualifies surface
knee_brace = field_body heads qualifies
knee_injury = field_body heads mass qualifies relational selects_to
knee_replacement = field_body heads qualifies relational
knee_surgery = field_body heads mass occasion qualifies relational
kneecap = field_body tangible
knife = field_food heads tangible :knives
knight = field_state human
knighthood = field_state
knit = rare
knitting = field_dress heads mass qualifies selective
knitwear = field_dress mass qualifies
knob = heads
knock
knockout = field_sport means
knockout_punch = field_sport heads qualifies
knoll = field_nature
knot
know = rare
know-it-all
know-nothing = human
knowledge = mass relational
knuckle = field_body
knuckleball = field_sport
ko
koala = field_nature qualifies tangible
koi = field_nature
kombucha = field_food mass qualifies tangible
komodo = field_nature
kookaburra = field_nature
korean = human mass
kpi = field_business heads
kpop = field_music mass qualifies
kraken = field_horror field_nature
kratom = mass
krill = field_nature mass qualifies
krona = field_business
krone = field_business
krypton
kudu = field_nature
kumquat = field_food tangible
kung = rare
kung_fu = field_sport mass qualifies
kurd = human
kush = mass
kuwaiti = human
lab = field_school heads locality qualifies relational
lab_coat = field_dress heads qualifies
lab_partner = field_school heads human relational
lab_rat = field_school heads qualifies
lab_report = field_school heads qualifies relational selects_about selects_on
lab_result = field_school heads qualifies relational
label = field_dress heads
labmate = human
labor = field_business mass occasion qualifies
labor_union = field_state heads qualifies
laboratory = field_school heads locality
laborer = field_business human
labour = field_business field_state mass qualifies
labourer = field_business human
labradoodle = field_nature
labrador = field_nature
labwork = field_body mass qualifies
labyrinth
lace = attire field_dress field_kinship mass material qualifies
laceration = field_body heads
lack = mass selects_of verblike
lacrosse = field_sport mass qualifies
lactose = field_body mass qualifies
lad = human
ladder = surface tangible
ladle = field_food tangible
lady = address heads human relational title
ladylove = field_kinship
lag = field_tech mass qualifies
lager = field_food mass qualifies tangible
laggard = human
lagging = mass
lagoon = field_nature locality
lair = field_horror locality
lake = field_nature labels locality material qualifies surface
laker = human
lakeshore = field_nature
lakeside = field_nature
lamb = field_nature mass qualifies
lamb_chop = field_nature qualifies
lamb_shank = field_food heads qualifies
lambada
lambo
lament
laminate
lamp = heads tangible
lamplight = tangible
lampoon
lamppost = tangible
lamprey = field_nature
lampshade = tangible
lan = field_tech
lance
land = field_travel locality mass means qualifies selects_of
landfill
landing = field_travel heads
landing_gear = field_travel heads mass qualifies relational
landing_strip = field_travel heads qualifies
landlady = human
landline = field_tech
landlord = field_business human
landlubber
landmark = field_travel
landmine = field_state
landowner = field_business human
landscape = field_nature
landscaper = field_business human
landscaping = mass qualifies
landslide = field_nature field_state means
lane = field_travel heads locality
language = mass qualifies
lantern = tangible
lanyard = field_business
laotian = human
lap = field_sport surface unit
lap_time = field_sport heads mass qualifies relational selects_for selects_of
lapel = field_dress
lappy = field_tech heads
lapse
laptop = field_tech heads qualifies surface
larch = field_nature
lard = field_food mass qualifies tangible
lark = field_nature
larva = field_nature :larvae
laryngitis = field_body mass qualifies
larynx = field_body
lasagna = field_food mass qualifies tangible
lasagne = field_food mass qualifies tangible
laser = field_school field_tech qualifies
laserdisc = field_screen
lash
lasik = field_body mass qualifies
lass = human
lassi = field_food mass
lasso = tangible
lastborn = field_kinship human
latch = tangible
late_fee = field_business heads qualifies relational
latency = field_tech mass qualifies
latex = field_dress mass qualifies
lather = mass
latin = field_school mass
latina = human
latino = human
latitude = mass
latke = field_food tangible
latrine
latte = field_food heads mass qualifies tangible
latvian = human
laugh
laugh_track = field_screen
laughter = mass
launch = field_business heads occasion relational
launch_pad = field_school field_travel heads qualifies
launcher
launchpad
launderette
laundering = field_business heads mass qualifies
laundry = field_dress mass qualifies
laundry_basket = container heads qualifies selects_of
laundry_detergent = heads mass qualifies
laundry_room = heads locality mass qualifies relational selects_for
laureate = human
laurel
lava = field_nature mass qualifies
lavatory
lavender = field_nature mass qualifies
law = field_state heads mass means qualifies relational selects_against
law_enforcement = field_state heads mass qualifies
law_firm = field_state qualifies
law_school = field_school heads locality mass occasion qualifies relational
lawmaker = field_state human
lawmaking = field_state heads mass qualifies
lawn = field_nature surface
lawn_chair = heads qualifies surface
lawn_mower = heads qualifies
lawnmower = field_nature tangible
lawsuit = field_state relational selects_against
lawyer = field_business field_state heads human
laxative = field_body
lay-off = field_business heads
lay-up = field_sport
layabout
layaway = field_business
layer = heads
layer_cake = field_food heads mass qualifies surface
layering = mass qualifies
layman = human :laymen
layoff = field_business heads relational
layout
layover = field_travel heads
layup = field_sport
laziness = mass
lbs = rare
lcd = field_tech
ldl = field_body mass qualifies
lead = field_sport mass material relational
lead_actor = field_screen heads human
lead_actress = field_screen heads human
lead_guitar = field_music heads qualifies surface
lead_guitarist = field_music heads human
lead_role = field_screen heads qualifies selects_in
lead_singer = field_music heads human qualifies
lead_vocal = field_music heads qualifies
leader = field_state heads human relational selects_of
leaderboard = field_sport
leadership = field_business heads mass qualifies
leading_lady = field_screen heads human relational
leading_man = field_screen heads human selects_of :leading_men
leading_role = field_screen heads qualifies selects_in
leadoff = field_sport
leaf = field_nature heads surface :leaves
league = field_sport heads qualifies relational
leak = heads relational
lean = rare
leap = moves
learner = field_school human
learning = field_school heads mass qualifies selective
lease = field_business
leash = field_nature surface
leather = attire field_dress mass material qualifies
leather_jacket = attire field_dress heads qualifies
leave = mass rare
lectern = field_state tangible
lecture = field_school heads occasion relational selects_about selects_on
lecture_hall = field_school heads locality qualifies
lecture_note = field_school heads qualifies relational selects_from selects_on selects_to
lecturer = field_school human
ledge = surface
ledger = field_business
leech = field_nature
leek = field_food tangible
leeway = mass
left
left_field = field_sport heads locality mass qualifies surface
left_hook = field_sport heads qualifies
lefthander = field_sport human
leftism = field_state mass qualifies
leftist = field_state human
leftover
leftovers = field_food pl
lefty = field_state human
leg = container field_body heads selects_of surface
leg_cramp = field_body heads qualifies
leg_day = field_body field_sport heads qualifies relational selects_of
legacy
legality = mass
legend = field_screen heads human relational selects_about selects_of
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
lemon = field_food mass qualifies tangible
lemon_bar = field_food heads locality qualifies selects_of
lemon_juice = field_food heads mass qualifies
lemon_meringue = field_food heads qualifies
lemon_pepper = field_food heads mass qualifies
lemon_tart = field_food heads qualifies
lemon_zest = field_food heads mass qualifies
lemonade = field_food mass qualifies tangible
lemur = field_nature tangible
lender = field_business human
lending = field_business heads mass qualifies selective
length = selects_of
lens
lentil = field_food qualifies tangible
leopard = field_nature
leopard_print = field_dress heads mass qualifies
leotard = field_dress
leprechaun = human
leprosy = field_body mass qualifies
lesbian = human
lesion = field_body heads
lesson = field_school heads occasion relational selects_about selects_in selects_on
lesson_plan = field_school heads qualifies relational selects_for
let = rare
let-down
letdown
letter = heads labels selects_from selects_to
letterbox
letterhead = field_business
lettuce = field_food mass qualifies tangible
level = field_tech heads labels relational selects_of
lever
leverage = mass
levis = attire pl
levy = field_business
liability = field_business mass
liaison = field_kinship mass qualifies
liar = human
lib = field_state human
liberal = field_state human
liberalism = field_state mass qualifies
liberation = field_state mass
liberian = human
libertarian = field_state human
libertarianism = field_state mass qualifies
liberty = field_state mass
libido = field_kinship
librarian = field_business field_school human
library = field_school heads locality qualifies
library_book = container field_school heads qualifies selects_about selects_on
library_card = field_school heads qualifies
libretto = field_music field_screen
libyan = human
license = field_travel heads mass qualifies relational
license_plate = field_travel heads qualifies selects_of surface
licensing = field_business mass
licensure = mass
lich = field_horror
lichen = field_nature
lick = field_music heads
lid = field_food field_horror heads
lidar = field_tech
lido
lidocaine = field_body mass qualifies
lie = selects_about
lie_detector = field_state heads qualifies
lien = field_business
lieu = rare
lieutenant = field_state human title
life = heads mass qualifies relational :lives
life_insurance = field_business heads mass qualifies relational
life_jacket = field_travel heads qualifies
life_sentence = field_state heads qualifies
life_vest = field_travel heads qualifies
lifeboat = field_nature
lifeguard = field_business human
lifehack
lifeline
lifesaver = human
lifespan
lifestyle
lifetime = time
lift = verblike
lifter = field_sport human
liftoff
ligament = field_body heads
light = heads mass qualifies
light_bulb = field_nature heads qualifies
light_switch = heads qualifies
lightbulb
lighter
lighthouse = field_nature locality
lighting = mass
lightning = field_nature heads mass qualifies
lightning_bolt = field_nature heads qualifies
lightning_bug = field_nature heads qualifies relational
lightning_storm = container field_nature heads occasion qualifies
lightning_strike = field_nature heads qualifies relational selects_against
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
lime = field_food mass qualifies tangible
lime_juice = field_food heads mass qualifies
lime_wedge = field_food heads qualifies
limelight
limerence = field_kinship heads mass qualifies
limerick
limestone = field_nature mass qualifies
limit = heads relational selects_on verblike
limitation
limo = field_kinship field_travel
limousine = field_travel
limp = field_body
limpet = field_nature tangible
line = field_dress field_screen field_travel heads labels relational selects_of surface
line-up
lineage = field_kinship heads mass qualifies
linebacker = field_sport human
lineman = field_business field_sport human
linen = attire field_dress mass material qualifies
lineout = field_sport
liner
linesman = field_sport human
lineup = field_sport relational
lingerie = field_dress mass qualifies
lingo = mass
lingonberry = field_food
linguine = field_food mass qualifies tangible
linguistics = field_school mass qualifies
lining = field_dress
link = field_tech heads selects_to
linoleum = tangible
linseed = mass
lint = mass tangible
lion = field_nature qualifies
lioness = field_nature
lionfish = field_nature
lip = field_body surface
lip_balm = field_dress heads qualifies
lip_gloss = field_dress heads mass qualifies
lip_liner = field_dress heads qualifies
lipgloss = field_dress mass qualifies
lipstick = field_dress mass qualifies
liqueur = field_food mass qualifies tangible
liquid = mass
liquidation = field_business mass
liquidity = field_business heads mass qualifies
liquor = field_food mass qualifies tangible
list = heads relational selects_of surface
listen = rare
listener = human
listing = field_business
liter = unit
literacy = field_school mass qualifies
literature = field_school heads mass qualifies
lithium = mass
lithuanian = human
litigation = field_state heads mass qualifies
litre = unit
litter = field_nature mass
litter_box = container field_nature heads qualifies
little_brother = field_kinship heads human selects_of
little_league = field_sport heads qualifies relational
little_sister = field_kinship heads human selects_of
live_album = field_music heads qualifies surface
live_band = collective field_music heads qualifies
live_music = field_music heads mass qualifies relational
live_show = field_music heads occasion qualifies relational selects_about
livelihood = field_business
liver = field_body mass qualifies
liver_damage = field_body heads mass qualifies relational selects_to
liver_disease = field_body heads mass qualifies relational
liver_failure = field_body heads mass qualifies relational
liverpudlian = human
livestock = field_nature mass qualifies
livestream = field_screen field_tech heads
livestreamer = field_tech human
livestreaming = mass qualifies
living_dead = field_horror heads mass qualifies
living_room = heads locality qualifies relational
lizard = field_nature tangible
llama = field_nature qualifies tangible
llc = field_business heads
llm = field_tech
lo-fi = field_music mass qualifies
load
loaf = field_food heads selects_of tangible :loaves
loafer = field_dress
loan = field_business heads qualifies relational
loan_interest = field_business heads mass qualifies selects_in selects_on
loan_officer = field_business heads human relational
loan_payment = field_business heads mass qualifies relational
loan_shark = field_business heads qualifies
loanshark = field_business
lob
lobby = field_tech locality
lobbying = field_state heads mass qualifies
lobbyist = field_business field_state human
lobe
lobotomy = field_body
lobster = field_food field_nature mass qualifies tangible
lobster_bisque = field_food heads qualifies
lobster_roll = field_food heads qualifies selects_of
lobster_tail = field_food heads qualifies
local = human rare
locality
location
lock = heads
lock_screen = field_tech heads qualifies surface
lockdown = heads mass occasion relational
locker = container field_school heads
locker_room = field_school field_sport heads locality qualifies relational
locket = field_kinship tangible
lockout = field_sport
lockscreen = field_tech
locksmith = field_business human
locomotive = field_travel
locust = field_nature
lodge = field_travel locality
lodger = human
lofi = mass
loft
log = heads surface
log-in = field_tech heads
log_cabin = field_travel locality qualifies
log_file = field_tech
logarithm = field_school
logger = field_business human
logging = mass
logic = mass
login = field_tech heads relational
logistics = field_business mass qualifies
logo = field_business heads
logon = field_tech heads
logout = field_tech
loincloth = field_dress
lollipop = field_food tangible
lombard = human
londoner = human
loneliness = mass
loner = human
long_division = field_school heads mass qualifies
long_johns = attire field_dress pl
long_jump = field_sport qualifies
long_shot = field_sport heads qualifies selects_at selects_of
longbow = field_state
longevity = mass
longhorn = field_nature
longing = field_kinship heads mass qualifies
longitude
longship = field_state heads
loofah = tangible
look = field_dress selects_at
lookbook = field_dress
lookout
loom
loon = field_nature
loop = field_music
loophole = field_state
loot = field_business field_state field_tech mass qualifies
lootbox
lord = human selects_of title
lordship = mass
lore = mass
loser = human
losing_streak = field_sport heads qualifies relational
loss = field_business field_sport heads mass relational selects_against selects_of selects_to
lot = collective selects_of
lotion = field_dress mass qualifies
lottery = field_business heads qualifies
lotto = field_business
lotus = field_nature
loudspeaker = field_tech heads
lounge = field_travel heads locality
loungewear = field_dress mass qualifies
louse = field_nature :lice
louvre = field_travel
love = field_kinship mass qualifies selects_for selects_of selects_to verblike
love-in = field_kinship
love_affair = field_kinship qualifies
love_bird = field_kinship heads qualifies
love_interest = field_kinship heads mass qualifies selects_in selects_on
love_language = field_kinship heads mass qualifies
love_letter = field_kinship heads qualifies
love_life = field_kinship heads mass qualifies relational
love_note = field_kinship heads qualifies relational selects_from selects_on selects_to
love_poem = field_kinship heads qualifies selects_about
love_potion = field_kinship heads qualifies
love_song = field_kinship field_music heads qualifies relational
love_story = field_kinship field_tech heads qualifies relational
love_triangle = field_kinship heads qualifies
lovebird = field_kinship field_nature
lovebombing = field_kinship heads mass qualifies
lovebug = field_kinship
lovechild = field_kinship
lovefest = field_kinship
loveletter = field_kinship
lovemaker = field_kinship
lovemaking = field_kinship mass
lover = field_food field_kinship heads human relational
loverboy = field_kinship
lovesickness = field_kinship mass qualifies
lovesong = field_kinship
lovey = field_kinship
low = rare
low_tide = field_nature heads mass qualifies
lowland = field_nature
loyalist = field_state human
loyalty = mass selects_to
lozenge = field_body
lp = field_music
lsat
lsd = abbr mass
ltd = rare
lte = field_tech heads
luck = mass
lucre = field_business mass qualifies
luddite = field_tech human
luge = field_sport
luggage = container field_travel heads mass qualifies
luggage_rack = field_travel heads qualifies selects_of
luggage_tag = field_travel heads qualifies
lullaby = field_kinship field_music
lumber = field_nature mass
lumberjack = field_business human
luminary = human
lump = selects_of
lunatic = field_horror human
lunch = field_food heads mass material occasion qualifies selects_with
lunch_box = container field_food heads qualifies
lunch_break = field_business field_food heads qualifies relational
lunch_lady = field_school heads human relational
lunch_money = field_school heads mass qualifies relational selects_for
lunch_tray = field_school heads qualifies selects_of
lunchable = field_food tangible
lunchbox = field_food field_school
lunchbreak = field_business
luncheon
lunchmeat = field_food mass
lunchroom = field_food field_school qualifies
lunchtime = field_food tangible
lung = container field_body heads qualifies
lung_cancer = field_body mass qualifies
lung_capacity = field_body heads qualifies relational
lunge
lupus = field_body mass qualifies
lurch
lure
lurker = human
lust = field_kinship mass qualifies selects_for
lute = field_music tangible
lutheran = human
luxury = field_business mass material qualifies
lycan = field_horror
lycanthrope = field_horror
lycanthropy = field_horror mass qualifies
lyceum = field_school
lychee = field_food tangible
lycra = field_dress mass qualifies
lymph = field_body
lymph_node = field_body heads qualifies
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
macadamia = field_food tangible
macaque = field_nature
macaron = field_food tangible
macaroni = field_food mass qualifies tangible
macaroon = field_food tangible
macaw = field_nature tangible
macchiato = field_food tangible
macedonian = human
machete = field_horror
machine = field_tech heads
machine_learning = field_school field_tech heads mass qualifies
machinery = field_tech mass
machinist = field_business human
mackerel = field_nature invariable
macro
macron = field_state
mad_scientist = field_horror heads human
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
magnesium = field_body mass
magnet = field_school tangible
magnitude = mass
magnolia = field_nature
magpie = field_nature
mahogany = field_nature mass material qualifies
maid = field_business human
maiden = human
mail = mass means qualifies
mailbox = tangible
mailroom = field_business
main_character = field_screen heads qualifies
main_course = field_food heads qualifies relational selects_in selects_on
main_dish = field_food heads qualifies
mainboard = field_tech
mainframe = field_tech
mainland = locality mass
mains = pl rare
mainstream
maintenance = field_business mass
maize = mass
majesty = mass
major = field_state heads human selective selects_in title
major_league = field_sport heads qualifies relational
majority = collective field_state
make = rare verblike
make-out = field_kinship
make-up
makeout = field_kinship
makeover = field_dress heads relational
maker = field_food heads human relational
makeup = field_dress field_screen mass qualifies
malady = field_body
malaria = field_body mass qualifies
malarkey = mass
malay = human
malaysian = human
male
malfunction = field_tech
malice = mass
mall = field_dress locality
mallard = field_nature
mallet = tangible
malnutrition = field_body heads mass qualifies
malpractice = mass
malt = mass
malware = field_tech mass qualifies
mama = field_kinship human kin title
mamaw = field_kinship human
mamba = field_nature
mami = address human
mamluk = human
mamma = field_kinship human
mammal = field_nature
mammogram = field_body
mammoth = field_nature
mammy = field_kinship
man = address heads human kin selects_of :men
management = field_business heads mass qualifies relational
manager = field_business field_sport heads human relational selects_of
manatee = field_nature tangible
mancunian = human
mandarin = field_food mass qualifies tangible
mandate = field_state
mandible
mandolin = field_music tangible
mandrill = field_nature
mane = field_nature
manga = mass
mango = field_food mass qualifies tangible :mangoes/mangos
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
mantel = tangible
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
maoist = human
maori = human
map = field_travel heads relational selects_of surface
maple = field_nature mass material qualifies
maple_syrup = field_food heads mass qualifies
mapping
mar = rare
maraca = field_music
marathon = field_sport heads relational
marathoner = field_sport human
marauder = field_state
marble = mass material qualifies
march = field_state mass moves qualifies selects_against selects_on selects_to time
marching_band = field_music heads qualifies
mare = field_nature
margarine = field_food mass qualifies tangible
margarita = field_food tangible
margin = field_business
mariachi = field_music human
marigold = field_nature tangible
marijuana = mass
marimba = field_music
marina = field_nature
marinade = field_food tangible
marinara = field_food mass qualifies tangible
marine = field_nature field_state
mariner = human
mark = heads
markdown = field_business heads
marker
market = field_business heads locality qualifies relational selects_for
market_cap = field_business heads qualifies
market_crash = field_business heads qualifies relational
market_research = field_business heads mass qualifies relational selects_into selects_on
market_share = field_business heads qualifies selects_in
market_value = field_business heads qualifies relational
marketer = field_business human
marketing = field_business heads mass qualifies
marketplace = field_business
marksman = field_state human
markup = field_business heads
marlin = field_nature field_sport
marmalade = field_food mass qualifies tangible
marmoset = field_nature
marmot = field_nature
maroon = mass
marquee = field_kinship
marriage = field_kinship heads mass occasion qualifies selects_to
marriage_counselor = field_kinship heads human
marriage_license = field_kinship heads mass qualifies relational
marriage_proposal = field_kinship heads qualifies relational selects_to
marrow = mass
marsh = field_nature locality
marshal
marshland = field_nature
marshmallow = field_food tangible
marsupial = field_nature
mart
marten = field_nature
martial_art = field_sport heads mass qualifies selects_of
martial_arts = field_sport heads mass qualifies
martial_law = field_state heads mass qualifies relational selects_against
martian = human
martin
martini = field_food tangible
martyr
marvel = field_screen
marxism = mass
marxist = human
marzipan = field_food mass qualifies tangible
masala = field_food heads mass qualifies tangible
mascara = field_dress mass qualifies
mascarpone = field_food mass
mascot = field_sport heads
masculinity = mass
mash = field_food tangible
mash-up = field_music heads
mashup = field_music heads
mask = field_horror heads
mason = field_business human
mass = field_school mass qualifies
massacre = field_horror relational
massage = field_dress heads
masseuse = field_business human
mast = field_nature
mastaba = field_state
mastectomy = field_body
master = heads human selects_in selects_of title
mastermind
masterpiece
mastery = mass
mastiff = field_nature
mastodon
masturbation = mass
mat = heads surface
match = field_sport heads occasion relational selects_against
match_point = field_sport heads qualifies selects_of
matcha = field_food mass qualifies tangible
matchday = material occasion time
matchmaker = field_kinship human
matchstick
matchup = field_sport
mate = address human
materfamilias = field_kinship human
material = heads mass
maternity = field_kinship heads mass qualifies
maternity_leave = field_business field_kinship mass qualifies
matey
math_class = collective field_school heads locality mass occasion qualifies relational selects_in selects_on
math_teacher = field_school heads human relational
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
mattress = surface tangible
maturity = mass
mausoleum = field_horror locality
maverick = field_sport human
mawmaw = field_kinship human
maxi = field_dress
maxi_dress = attire field_dress heads qualifies surface
maxi_skirt = field_dress heads qualifies
maximum
may = like_modal mass time
mayan = human
mayday = field_travel
mayflower = field_state
mayfly = field_nature
mayhem = mass
mayo = field_food mass qualifies tangible
mayonnaise = field_food mass qualifies tangible
mayor = field_state human selects_of title
mayoralty = field_state
maypole
maze
mba = field_school
mc = human rare
mcat
mccarthyism = field_state mass qualifies
mcflurry
mcnugget
md = rare
mead
meadow = field_nature locality
meadowlark = field_nature
meal = field_food heads occasion
meal-prepping = mass qualifies
meal_kit = field_food heads qualifies relational
meal_plan = field_food heads qualifies relational selects_for
meal_prep = field_food heads mass qualifies relational
mean = rare
meaning = mass
means = invariable
meantime
measles = field_body mass qualifies
measure
measurement
meat = field_food mass qualifies tangible
meat_loaf = field_food heads qualifies selects_of :meat_loaves
meat_pie = field_food heads mass qualifies
meat_sauce = container field_food heads mass qualifies
meatball = field_food tangible
meathead = human
meatloaf = field_food mass qualifies tangible
mechanic = field_business field_travel human
mechanics = mass
mechanism
med_school = field_school heads locality mass occasion qualifies relational
medal = field_sport field_state heads
medalist = field_sport human
medallion
medallist = field_sport human
medevac = field_body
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
medley = field_food field_music heads
meds = field_body pl
meemaw = field_kinship human kin
meerkat = field_nature tangible
meet = rare
meet-cute = field_kinship
meetcute = field_kinship
meeting = field_business heads occasion relational selects_with
meetup
megabit = field_tech
megabyte = field_tech unit
megaphone
megapixel = field_tech
melancholy = mass
melanoma = field_body
melatonin = field_body mass qualifies
mellotron = field_music
melodrama = field_screen
melody = field_music heads
melon = field_food mass qualifies tangible
melt = field_food heads tangible
meltdown = relational
mema = field_kinship human
memaw = field_kinship human
member = heads human relational selects_of
membership = field_business heads mass relational
membrane = field_body
meme = field_tech relational selects_about
memecoin
memento
memo = field_business
memoir
memorabilia = mass
memorandum = field_business :memoranda/memorandums
memorial = field_state
memorization = field_school heads mass qualifies
memory = field_tech mass qualifies relational
memory_card = field_tech heads qualifies
memory_leak = field_tech heads qualifies relational
memory_stick = field_tech heads qualifies selects_of surface
menace = selects_to
ménage = field_kinship heads
menagerie = field_nature
meningitis = field_body mass qualifies
menopause = field_body
menswear = field_dress mass qualifies
mental_health = field_body mass qualifies
mental_illness = field_body heads mass qualifies
mentality
mentee = field_business human
mention = verblike
mentor = field_business human
mentorship = field_business heads mass qualifies
menu = field_food field_tech heads relational surface
meow = field_nature
mercantilism = field_state mass qualifies
mercenary = human
merch = mass
merchandise = field_business mass
merchant = field_business human
mercury = mass
mercy = mass
merge
merger = field_business heads relational
meringue = field_food tangible
merino = field_dress mass qualifies
merit = mass
meritocracy = field_state
merlot = field_food mass qualifies tangible
mermaid = field_nature human
merovingian = human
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
metalcore = mass
metalhead = field_music human
metamorphosis = mass
metaphor
metaverse = field_tech
meteor = field_school
meteorite
meteorologist = field_nature human
meteorology = field_nature mass qualifies
meter = heads unit
metformin = field_body mass qualifies
meth = mass
methane = mass
method = field_school relational
methodist = human
methodology = field_school
metre = unit
metro = field_travel
metronome = field_music
metropolis
mexican = human
mezcal = field_food mass qualifies tangible
mic = field_music
mic_drop
michigander = human
micro = rare
microbiology = field_school mass
microchip = field_tech
microcomputer = field_tech
microcontroller = field_tech
microloan = field_business
micromanagement = field_business heads mass qualifies
microphone = field_music
microprocessor = field_tech
microscope = field_school
microwave = container field_food heads tangible
middle = selects_of
middle_ages = field_state pl qualifies
middle_class = collective field_business heads locality mass occasion qualifies relational selects_in selects_on
middle_management = field_business heads mass qualifies relational
middle_manager = field_business heads human relational selects_of
middle_school = field_school heads locality mass occasion qualifies relational
middle_seat = field_travel heads qualifies
middleman = field_business human
middleware = field_tech mass qualifies
middleweight
midfield = field_sport mass
midfielder = field_sport human
midge
midget = human
midi = field_dress
midnight = mass material occasion qualifies time
midseason = field_sport
midsummer
midterm = field_school field_state occasion selects_on
midwife = field_body human :midwives
might = like_modal
migraine = field_body
migrant = human
migration = field_nature field_state heads mass selects_to
mile = field_travel time unit
mileage = field_travel heads mass qualifies
milestone = field_business
militant = human
military = field_state
militia = field_state
milk = container field_food field_nature mass qualifies tangible
milk_carton = field_food heads qualifies selects_of
milk_chocolate = field_food mass qualifies
milk_shake = field_food heads qualifies
milkman = field_business human :milkmen
milkshake = field_food mass qualifies tangible
milkweed = mass
mill
millennial = human
millennium = field_state :millennia/millenniums
millet = field_food mass qualifies tangible
millimeter
milliner = field_dress
millinery = field_dress heads mass qualifies
million = field_school
millionaire = field_business human
millipede = field_nature
mime = field_screen
mimic
mimosa = field_food tangible
min
mince = field_food mass qualifies tangible
mind = selects_over
mindfulness = mass
mindset
mine = heads locality
miner = field_business human
mineral
minestrone = field_food mass qualifies tangible
mini = rare
mini_dress = attire field_dress heads qualifies surface
mini_skirt = field_dress heads qualifies
miniature
minibar = field_travel
minibus = field_travel
minidress = attire field_dress
minimalism = mass
minimalist
minimum
minimum_wage = field_business heads qualifies
mining = mass
minion = field_screen
miniseries = field_screen heads
miniskirt = field_dress
minister = field_state heads human
ministry = field_state
mink = field_nature
minnesotan = human
minnow = field_nature
minoan = human
minor = selects_in
minor_league = field_sport heads qualifies relational
minority = field_state
minotaur = field_horror
minstrel = field_state
mint = field_food mass qualifies tangible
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
misery = mass relational
misfortune = mass
mishap = relational
misinformation = field_state heads mass qualifies
miso = field_food mass qualifies tangible
misogyny = mass
miss = human title
missile = field_state
mission = field_state heads relational selects_to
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
mitten = field_dress tangible
mix = field_food field_music heads
mix-up
mixer = field_food tangible
mixtape = field_music heads
mixture
mixup
mma = abbr mass
mmo = abbr
mmorpg = field_tech heads
mnemonic = field_school
moan
moat = field_state
mob = field_state
mobile = rare
mobile_phone = field_tech heads qualifies surface
mobility = mass
mobster = field_state human
moccasin = field_dress
mocha = field_food mass qualifies tangible
mochi = field_food mass
mockery = mass
mockingbird = field_nature
mocktail = field_food tangible
mockumentary = field_screen heads
mockup
mod = field_tech
mode = field_tech relational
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
module = field_tech
mofo = human
mogul = field_business human
mohair = field_dress mass material qualifies
mohawk = field_dress
moisture = field_nature mass
moisturizer = field_dress mass qualifies
mojito = field_food tangible
mojo
molar = field_body
molasses = field_food mass qualifies tangible
moldovan = human
mole = field_nature
molecule = field_school
mom-to-be = field_kinship human
momager = field_business human
moment = relational time
momentum = mass
monarch = field_state human :monarchs
monarchist = field_state human
monarchy = field_state
monastery = locality
monday = mass material time weekday
money = field_business heads mass qualifies relational selects_for
money_laundering = field_business heads mass qualifies
money_order = field_business heads mass qualifies relational selects_for
moneybag = field_business
moneybox = field_business
moneylender = field_business
moneymaker = field_business human
mongol = field_state human
mongolian = human
mongoose = field_nature tangible
mongrel = field_nature
monitor = field_tech heads surface
monitoring = mass
monk = field_state human
monkey = field_nature
monkeypox = field_body mass qualifies
mono = field_body mass qualifies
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
montanan = human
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
moonshine = field_food mass qualifies tangible
moor = field_nature human
moorland = field_nature
moose = field_nature invariable tangible
mop = tangible
moped = field_travel
moral = rare
morale = heads mass relational
morality = mass
moratorium = field_state heads
moray = field_nature
morgue = field_horror
mormon = human
morning = field_food mass material qualifies time
morning_sickness = field_body heads mass qualifies
moroccan = human
moron = human
morphine = field_body mass qualifies
morphology = mass
mortal = human
mortality = mass
mortar = field_state mass qualifies
mortarboard = field_school
mortgage = field_business heads qualifies
mortgage_payment = field_business heads mass qualifies relational
mortgage_rate = field_business heads qualifies relational selects_of
mortician = human
mos = rare
mosaic
mosasaur
moscato = field_food mass
mosh_pit = container field_music heads qualifies
moshpit = field_music heads
mosque = locality
mosquito = field_nature :mosquitoes/mosquitos
mosquito_bite = field_nature heads qualifies
mosquito_net = field_nature heads locality qualifies
moss = field_nature mass qualifies
motel = field_travel locality
moth = field_nature tangible
mother = field_kinship human kin selects_of
mother-in-law = field_kinship human :mothers-in-law
motherboard = field_tech
motherfucker = human
motherhood = field_kinship mass qualifies
mothers_day = field_kinship material occasion qualifies sg time uninflected
mothersday = field_kinship
motif
motion = mass
motion_capture = field_screen heads qualifies
motion_picture = container field_screen heads qualifies selects_of
motion_sickness = field_body heads mass qualifies
motivation = mass
motive = field_state selects_for
motocross = field_sport
motor = field_travel heads qualifies
motorbike = field_travel
motorcoach = field_travel
motorcycle = field_travel means surface
motorhome = field_travel heads
motorist = field_travel human
motorsport
motto = :mottoes/mottos
mound = surface
mount = labels
mountain = field_nature locality material qualifies surface
mountain_bike = field_travel qualifies surface
mountain_biking = field_sport heads mass qualifies
mountain_goat = field_nature heads human
mountain_lion = field_nature qualifies
mountain_peak = field_nature heads qualifies
mountain_range = field_nature heads qualifies relational
mountaineering = mass qualifies
mountainside = field_nature
mountaintop = field_nature
mouse = field_nature qualifies :mice
mouse_click = field_tech heads qualifies
mouse_pad = field_tech heads qualifies
mousepad = field_tech heads
mousetrap = tangible
mousse = field_food mass qualifies tangible
moustache = field_dress
mouth = container field_body heads
mouthful
mouthguard = field_sport
mouthwash = mass
move = moves relational selects_to
movement = heads mass moves
mover = field_business human
movie = container field_screen heads qualifies relational selects_about selects_on
movie_buff = field_screen heads human relational
movie_night = field_screen heads qualifies relational
movie_poster = field_screen heads qualifies
movie_set = field_screen heads qualifies selects_of surface
movie_star = field_screen heads human qualifies relational
movie_studio = field_screen heads locality qualifies
movie_theater = field_screen locality mass qualifies
movie_ticket = field_screen heads qualifies relational selects_for selects_to
moviegoer = field_screen
moviegoing = field_screen mass qualifies
moviemaking = field_screen heads mass qualifies
mozzarella = field_food mass qualifies tangible
mozzarella_stick = field_food heads qualifies selects_of surface
mph = rare
mpox = field_body mass qualifies
mr = abbr only_title sg title uninflected
mri = field_body
mrna = abbr mass
mrs = abbr field_kinship only_title sg title uninflected
mrsa = field_body mass qualifies
ms = abbr only_title sg title uninflected
msg = mass rare
mt = abbr only_title sg title uninflected
muck = mass
mucus = field_body mass qualifies
mud = container field_nature mass qualifies
mudguard
mudslide = field_nature
mudslinging = field_state heads mass qualifies
muesli = field_food mass qualifies tangible
muffin = field_food heads tangible
muffler = tangible
mug = container field_food field_state heads selects_of tangible
muggle
mughal = human
mugshot = field_state
mulberry = field_food field_nature
mulch = field_nature mass qualifies tangible
mule = field_nature tangible
mullet = field_dress
mulligan = field_sport
multi = rare
multimedia = mass
multimillionaire = field_business human
multiple_choice = field_school heads mass qualifies relational selects_of
multiplex = field_screen
multiplication = field_school heads mass qualifies
multitasking = mass qualifies
multitude
multiverse = field_screen
multivitamin = field_body
mum-to-be = field_kinship human
mumble
mummification = field_state heads mass qualifies
mummy = field_horror field_kinship field_state human kin
mumps = field_body mass qualifies
munchies = field_food pl tangible
munchkin = field_kinship human
municipality = field_state heads
muppet = field_screen
mural
murder = field_horror field_state mass qualifies selects_of verblike
murder_case = field_horror heads qualifies relational selects_against selects_for selects_of
murder_mystery = field_horror heads mass qualifies
murder_scene = field_horror heads qualifies relational selects_from
murder_suspect = field_horror heads human
murder_trial = field_horror heads occasion qualifies relational
murder_victim = field_horror heads human relational selects_of
murder_weapon = field_horror heads qualifies
murderer = field_horror field_state human
murmur
muscle = field_body mass qualifies
muscle_ache = field_body heads qualifies relational
muscle_cramp = field_body heads qualifies
muscle_mass = field_body heads mass qualifies
muscle_spasm = field_body heads qualifies
muscle_strain = field_body heads qualifies selects_on
muse
museum = field_state heads locality qualifies relational
mushroom = field_food field_nature mass qualifies tangible
music = field_music heads mass qualifies relational
music_box = container field_music heads qualifies selects_of
music_festival = field_music heads occasion qualifies relational
music_hall = field_music heads locality qualifies
music_lesson = field_music heads occasion qualifies relational selects_about selects_in selects_on
music_teacher = field_music heads human relational
music_theory = field_music heads mass qualifies relational selects_about
music_video = container field_music heads qualifies relational surface
musical = field_music field_screen
musician = field_music human
musk = field_tech mass qualifies
musket = field_state
musketeer = field_state
muskrat = field_nature
muslim = human
muslin = field_dress mass qualifies
mussel = field_food field_nature tangible
must = like_modal
must-have
mustang = field_nature field_travel
mustard = field_food mass qualifies tangible
mutant = field_horror human
mutation = field_school heads
mutilation = field_horror heads
mutiny
mutt = field_nature
mutter
mutton = field_food mass qualifies tangible
mutual_fund = field_business heads qualifies relational
muumuu = field_dress
muzak = field_music mass qualifies
muzzle = field_nature
mvp = field_sport
mycenaean = human
mynah = field_nature
myrrh
mystery = field_horror field_state heads mass material qualifies relational
mystic = human
mystique
myth = field_state relational selects_about
mythology = mass
naan = field_food mass qualifies tangible
nacho = field_food surface tangible
nachos = pl
nagging = mass qualifies
nail = field_body field_dress
nail_art = field_dress heads mass qualifies selects_of
nail_file = field_dress heads qualifies
nail_polish = field_dress heads qualifies
nail_salon = field_dress heads locality qualifies
name = heads relational selects_of
nameplate = field_business
namesake = field_kinship
namibian = human
nana = field_kinship human kin title
nanny = field_business field_kinship human
nanobot = field_tech
nanotechnology = field_tech mass qualifies
nap = occasion relational
napkin = surface tangible
napping = mass qualifies
naproxen = field_body mass qualifies
narcissist = human
narcissus
narco = human
narcolepsy
narcotic
narration = field_screen mass
narrative = field_screen
narrator = field_screen human
narwhal = field_nature tangible
nasal_spray = field_body heads mass qualifies
nation = field_state locality
national = rare
national_anthem = field_music heads qualifies relational
national_debt = field_state heads mass qualifies relational
national_guard = field_state heads human
national_park = field_nature field_travel heads locality qualifies
national_security = field_state field_travel heads mass qualifies relational
nationalism = field_state mass qualifies
nationalist = field_state human
nationality
native = human
nativity = mass
natter
nature = field_nature heads mass means qualifies
nausea = field_body mass qualifies
nautilus = field_nature
navajo = human
navel = field_body
navigation = mass
navigator = human
navvy = field_business
navy = field_nature field_state mass qualifies
nazi = field_state human
nazism = field_state mass qualifies
nebraskan = human
nebula = field_school :nebulae/nebulas
nebulizer = field_body
necessity
neck = container field_body heads qualifies surface
neck_brace = field_body heads qualifies
neck_pain = field_body heads mass qualifies relational selects_in
necklace = field_dress heads tangible
neckline = field_dress
necktie = field_dress
necromancer = field_horror
necromancy = field_horror mass qualifies
necronomicon = field_horror
necrophilia = field_horror mass qualifies
necropolis = field_state
nectar = field_nature mass qualifies
nectarine = field_food tangible
need = selects_for verblike
needle
negative = rare
negativity = mass
neglect = mass verblike
negligee = field_dress
negligence = field_state heads mass qualifies
negotiation = field_business mass relational
negotiator = field_business human
negroni = field_food tangible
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
nepali = human
nephew = field_kinship human title
nepo_baby = field_kinship human
nepotism = field_business field_kinship mass qualifies
nerd = field_school human relational
nerf = rare
nerve = field_body qualifies relational
nerve_damage = field_body heads mass qualifies relational selects_to
nervous_breakdown = field_body heads qualifies relational
nervous_system = field_body heads qualifies relational
nest = container field_nature heads surface
nest-egg = field_business
nesting = mass
net = field_sport heads locality
net_income = field_business heads mass qualifies relational
net_profit = field_business heads mass qualifies relational
net_worth = field_business heads mass qualifies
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
neuroscience = field_school mass
neurosurgeon = field_body human
neutral = rare
neutrality = mass
neutron = field_school
nevadan = human
neverland = locality
new_year = qualifies relational
new_years = material occasion qualifies sg time uninflected
new_years_eve = material occasion qualifies sg time uninflected
new_zealander = human
newb = human
newbie = human
newborn = field_kinship
newcomer = human
newlywed = field_kinship human
news = heads mass qualifies relational selects_about selects_from
news_anchor = field_screen heads qualifies
newscast = field_screen
newscaster = field_screen human
newsflash
newsletter = field_business
newspaper = container field_food heads qualifies tangible
newsreel = field_screen
newsroom = field_business
newsstand
newt = field_nature tangible
nft = abbr field_tech
ngo
nibble = rare
nicaraguan = human
niche
nick
nickel = field_business mass qualifies tangible
nickname
nicotine = mass
nicu = field_body
niece = field_kinship human title
nigella = field_food tangible
nigerian = human
night = field_food heads mass material means occasion qualifies relational selects_of time
night_bus = field_travel heads qualifies selects_to surface
night_school = field_school heads locality mass occasion qualifies relational
night_shift = field_business heads occasion qualifies relational
night_terror = field_horror heads mass qualifies
night_train = field_travel heads qualifies selects_to surface
nightcap = field_food tangible
nightclub = locality
nightcrawler = field_horror
nightdress
nightfall = field_nature
nightgown = field_dress
nightie = field_dress
nightingale = field_nature field_state
nightlife = mass
nightlight
nightmare = container field_horror heads relational selects_about
nightshift = field_business
nightshirt = field_dress
nighttime = time
nine-to-five = field_business heads
nineties = material pl plural_qualifies qualifies
ninja = field_state human qualifies
nip = rare
nipper
nipple = field_body
nirvana = field_music mass qualifies
nitpick
nitrogen = field_school mass qualifies
nitwit = human
no-brainer
no-hitter = field_sport
no-no
no-show = human
nobility = field_state heads mass qualifies
noble = human
nobleman = field_state human
noblewoman = field_state
nocturne = field_music
nod
node = field_tech
noir = field_screen
noise = heads mass
nomad = field_travel human
nomination = field_state heads
nominee = field_state human selects_for
non = rare
noncompete = field_business
nonfiction = mass
nonna = field_kinship human
nonnie = field_kinship human
nonno = field_kinship human
nonsense = mass
nonstop = field_travel heads
noob = field_tech human
noodle = field_food heads qualifies surface tangible
nook
noon = mass occasion time
noose = field_horror
nor'easter = field_nature
norm
normal = mass rare
norman = human rare
normie = human
norovirus = field_body mass qualifies
norseman = field_state
north = locality mass
northeast = mass
northern_lights = field_nature heads pl
northwest = mass
norwegian = human mass
nose = container field_body heads qualifies surface
nose_bleed = field_body heads qualifies
nose_job = field_body heads qualifies relational
nose_ring = field_dress heads qualifies
nose_spray = field_body heads mass qualifies
nosebleed = field_body
nosedive
nostalgia = mass relational
nostril = field_body tangible
notary = field_business field_state human
notation = mass
notch
note = field_music field_school heads relational selects_from selects_on selects_to
note-taking = mass qualifies
notebook = container field_school heads tangible
notepad = field_school
nothingburger
notice = mass relational
noticeboard = field_school
notification = field_tech heads relational
notion
nougat = field_food mass qualifies tangible
noun = field_school
novel = container selects_about
novelist = human
novella
novelty = mass
november = mass material time
novice = human
novocaine = field_body mass qualifies
nozzle = tangible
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
nut = field_food qualifies tangible
nutcase = human
nutcracker
nuthatch = field_nature
nutjob = human
nutmeg = field_sport mass qualifies
nutrient = field_body
nutrition = field_body heads mass qualifies
nutritionist = field_body human
nutshell
nylon = field_dress mass material qualifies
nymph
oaf = human
oak = field_nature mass material qualifies
oak_tree = field_nature heads locality qualifies surface
oar = tangible
oasis = field_music field_nature :oases
oat
oat_milk = container field_food field_nature mass qualifies
oath = field_state
oatmeal = field_food mass qualifies surface tangible
oatmilk = mass
oats = field_food field_nature pl tangible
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
oblong = tangible
oboe = field_music tangible
oboist = field_music human
obscurity = mass
observation = field_school
observatory
observer = human
obsession = field_food heads relational selective selects_with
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
oceanography = field_school mass qualifies
ocelot = field_nature tangible
ochre
ocr = field_tech
octagon = field_school tangible
octave = field_music
october = mass material time
octopus = field_nature qualifies tangible :octopuses/octopi
oddity
odds = pl
odor = mass
odour = mass
odyssey = field_travel
off-ramp = field_travel heads
offboarding = field_business heads mass qualifies
offender = human
offensive = rare
offer = field_business relational verblike
offering
office = field_business heads locality material qualifies relational
office_building = field_business heads locality mass qualifies
office_chair = field_business heads qualifies surface
office_gossip = field_business heads mass qualifies relational selects_about
office_hour = field_business heads qualifies relational
office_job = field_business heads qualifies relational
office_manager = field_business heads human relational selects_of
office_party = field_business heads occasion qualifies relational
office_politics = field_business heads pl
office_space = container field_business heads locality mass qualifies
office_supply = field_business heads mass qualifies relational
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
ohioan = human
oil = container field_food field_travel heads mass qualifies
oil_change = field_travel heads mass qualifies relational selects_in selects_of selects_to
oink = field_nature
ointment = field_body heads mass qualifies
okapi = field_nature
oklahoman = human
okra = field_food mass qualifies tangible
oleander = field_nature
oled = field_tech mass qualifies
oligarch = field_state human
oligarchy = field_state
olive = field_food mass qualifies tangible
olive_oil = field_food field_travel heads mass qualifies
olmec = human
olympiad
olympian = field_sport human
olympics = field_sport pl
oma = field_kinship human
omelet = container field_food heads tangible
omelette = field_food heads tangible
omen = field_horror selects_of
omission = mass
omnivore = field_nature
on-ramp = field_travel heads
onboarding = field_business heads mass qualifies
oncologist = field_body human
oncology = field_body mass qualifies
one = field_school
one-on-one = field_business field_sport
one-way = field_travel heads
onesie = attire field_dress field_kinship
onion = field_food mass qualifies tangible
onion_dip = field_food heads qualifies
onion_ring = field_food field_kinship heads qualifies
onion_soup = container field_food heads mass qualifies
onlooker = human
only_child = field_kinship heads human :only_children
ons = rare
onset
onslaught
onyx = mass
oolong = field_food mass qualifies tangible
ooze = mass
opa = field_kinship human
opal
open_mic = field_music qualifies
open_source = field_tech qualifies
opener = field_sport relational
opening = field_business relational
opening_act = field_music heads qualifies
opening_credits = field_screen heads pl
opening_night = field_screen heads qualifies relational
opening_scene = field_screen heads qualifies relational selects_from
opening_weekend = field_screen heads occasion qualifies relational
opera = field_music field_screen mass qualifies
opera_house = field_music heads locality qualifies selects_of
opera_singer = field_music heads human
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
opportunity = field_business field_sport heads mass relational
opposite
opposition = field_state heads mass qualifies selects_to
oppression = field_state mass
ops = pl
optic
optician = field_body human
optics = mass
optimism = mass
optimist = human
optimization = field_tech mass
option = relational
optometrist = field_body field_business human
oracle
orange = field_food mass qualifies tangible
orange_chicken = field_food heads mass qualifies
orange_juice = field_food heads mass qualifies
orange_peel = field_food heads qualifies
orange_soda = field_food heads mass qualifies
orangutan = field_nature tangible
orbit = locality
orca = field_nature
orchard = field_food field_nature locality
orchestra = field_music field_screen heads
orchid = field_nature tangible
ordeal
order = field_business field_food heads mass relational selects_for
ordinance = field_state heads
ordination = mass
ordnance = mass
ore = mass
oregano = field_food mass qualifies tangible
oregonian = human
oreo = field_food
org = field_business
organ = field_body field_kinship qualifies
organ_donor = field_body heads human
organisation = mass
organism
organist = field_music human
organization = field_business
organizer = human
organza = field_dress mass qualifies
orgasm
orgo = field_school mass qualifies
orientation = heads mass relational
origami = mass tangible
origin = heads relational
origin_story = field_screen heads qualifies relational selects_about selects_of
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
ostrich = field_nature tangible
ostrogoth = human
otaku = human
otter = field_nature tangible
ottoman = field_state human tangible
ouija_board = field_horror field_travel heads qualifies surface
ounce = unit
ouster = field_state
outage = field_tech heads relational
outback = field_nature locality
outbreak = field_body heads relational
outburst
outcast = human
outcome
outcrop = field_nature
outcry
outerwear = field_dress mass qualifies
outfield = field_sport locality
outfit = field_dress heads
outhouse
outing = field_travel heads
outlaw = human
outlay = field_business
outlet = heads
outlier
outline = field_school
outlook = field_business field_nature mass relational selects_on
outpatient = field_body human
outpost
output = field_business field_tech mass
outrage = mass
outreach = mass
outro = field_music
outset
outside = rare
outsider = human
outskirts = pl
outsourcing = field_business heads mass qualifies
outtake = field_screen heads
oval
ovary = field_body
ovation = field_screen heads
oven = container field_food heads tangible
overachiever = field_school human
overalls = attire field_business field_dress field_nature pl
overcoat = field_dress heads
overdose = field_body relational
overdraft = field_business heads relational
overdraft_fee = field_business heads qualifies relational
overflow
overgrowth = field_nature
overhaul = relational
overhead_bin = field_travel heads qualifies
overkill = mass
overlap
overlay
overload = relational
overlord = field_state
overpayment = field_business heads
override
overrun
overseer = field_business human
overshirt = attire field_dress
oversight = mass
overthinker = human
overthrow = field_state verblike
overtime = field_business field_sport mass occasion qualifies
overtime_pay = field_business heads mass qualifies
overture = field_music field_screen heads
overview
owl = field_nature qualifies tangible
owlet = field_nature
own_goal = field_sport heads locality qualifies relational selects_against
owner = heads human relational selects_of
ownership = field_business mass
ox = field_nature :oxen
oxfords = attire pl
oxidation = mass
oxide
oxygen = field_school mass qualifies
oyster = field_food field_nature qualifies tangible
ozone = field_nature mass qualifies
pa = field_kinship human
pac = field_state
pace = field_sport
pacemaker = field_body
pachyderm = field_nature
pack = collective heads selects_of
package = heads relational
package_deal = field_travel heads qualifies relational selects_on selects_with
package_tour = field_travel heads qualifies relational selects_through surface
packaging = field_business mass
packet = heads selects_of
packing = field_travel mass
packrat = field_nature
pact = field_state
pad = heads
pad_thai = field_food mass qualifies
paddle = field_sport tangible
paddler = field_sport human
paddock = field_nature
padel = field_sport mass qualifies
padlock = tangible
padre = field_kinship field_sport human
paella = field_food mass qualifies tangible
pagan
paganism = field_state mass qualifies
page = field_school heads labels surface
pageant = field_dress
pageboy = field_kinship
pail = tangible
pain = field_body heads mass qualifies relational selects_in
pain_killer = field_body heads human
pain_med = field_body heads qualifies
pain_medication = field_body heads mass qualifies
pain_pill = field_body heads qualifies selects_for
pain_relief = field_body heads mass qualifies selects_from
pain_reliever = field_body heads qualifies
painkiller = field_body
paint = heads mass
paintbrush = tangible
painter = human
painting = selects_of
pair = selects_of
pairing
paisley = field_dress mass qualifies
pajama_set = field_dress qualifies
pakistani = human
pal = address human
palace = field_state locality
paladin = field_state human
palate
paleontologist = human
paleontology = field_school mass
palestinian = human
palette = field_dress
palm = field_body field_nature
palm_tree = field_nature heads locality qualifies surface
palmistry
palpitation = field_body heads
pamphlet = tangible
pan = container field_food heads tangible
panamanian = human
pancake = field_food heads surface tangible
pancreas = field_body
panda = field_nature qualifies tangible
pandemic = field_body occasion
pane
paneer = field_food mass qualifies tangible
panel = field_state heads
paneling = heads mass
pangolin = field_nature
panic = field_horror mass qualifies relational
panic_attack = field_body field_state heads qualifies relational
panini = field_food tangible
pannier
panorama
panpipe = field_music
pansy = field_nature
panther = field_nature
panties = field_dress pl
pantry = field_food tangible
pants = field_dress heads pl surface
panty
papa = field_kinship human kin title
paparazzi = field_screen pl
papaw = field_kinship
papaya = field_food mass qualifies tangible
paper = field_school heads mass material qualifies selects_on surface
paper_bag = container heads qualifies selects_of
paper_clip = heads qualifies
paper_cut = field_body heads qualifies relational selects_in
paper_plate = heads qualifies selects_of surface
paper_towel = heads qualifies
paperback
paperboy = field_business human
paperclip = tangible
paperweight = tangible
paperwork = field_business mass qualifies
papi = address human
papier-mache = field_school
pappy = field_kinship human
paprika = field_food mass qualifies tangible
papyrus = field_state
par
parable
parabola = field_school
parachute = field_travel tangible
parade = heads occasion
paradigm
paradise = locality mass relational
paradox
paragliding = mass qualifies
paragraph = field_school
paraguayan = human
parakeet = field_nature tangible
paralegal = field_business human
parallel = field_school
paralysis = field_body mass qualifies
paramedic = field_body field_business human
parameter
paramour = field_kinship
paranoia = field_horror mass qualifies
parasailing = mass qualifies
parasite = field_body
parasol = tangible
parcel
parchment = field_state heads mass qualifies
pardon = field_state
parent = field_kinship human
parent_company = collective field_business heads qualifies relational
parent_conference = field_school heads occasion qualifies relational
parentage = field_kinship heads
parenthood = field_kinship mass qualifies
parenting = field_kinship heads mass qualifies
parfait = field_food tangible
parish
parisian = human
parity = mass
park = field_travel heads locality material qualifies
parka = field_dress
parking = field_travel heads mass qualifies selective
parking_garage = field_travel heads locality qualifies
parking_lot = field_travel heads qualifies
parking_meter = field_travel heads qualifies
parking_space = container field_travel heads locality mass qualifies
parking_spot = field_travel heads qualifies
parking_ticket = field_state field_travel heads qualifies relational selects_for selects_to
parkour = field_sport mass
parkway
parliament = field_state heads locality mass qualifies
parliamentarian = field_state human
parlor
parlour
parm = mass
parmesan = field_food mass qualifies tangible
parody
parole = field_state mass qualifies
parrot = field_nature qualifies tangible
parsley = field_food mass qualifies tangible
parsnip = field_food tangible
part = heads labels selects_of
parthian = human
participant = human
participation = mass selects_in
particle = field_school
partisanship = field_state heads mass qualifies
partition
partner = field_kinship heads human relational
partnership = field_business
partridge = field_nature
party = field_food heads material occasion qualifies relational
party_leader = field_state heads human relational selects_of
party_line = field_state heads qualifies relational selects_of surface
pashmina = field_dress
pass = field_sport field_travel heads relational selects_to
passage = field_travel mass selects_to
passcode = field_tech
passenger = field_travel human qualifies
passer = field_sport human
passer-by = human :passers-by
passion = field_kinship heads mass qualifies selects_for
passover = mass
passport = field_travel qualifies selects_to
passport_control = field_travel heads mass qualifies relational selects_over
passport_photo = container field_travel heads qualifies relational selects_of
password = field_tech heads qualifies relational
past
pasta = field_food heads mass qualifies surface tangible
pasta_bake = field_food heads qualifies
pasta_salad = field_food heads mass qualifies surface
pasta_sauce = container field_food heads mass qualifies
paste = field_food heads mass
pastime
pastor = human title
pastrami = field_food mass qualifies tangible
pastry = field_food heads mass qualifies tangible
pasture = field_nature heads locality
pat = rare
patch = field_food field_tech heads
patent = field_school
paterfamilias = field_kinship human
paternity = field_kinship heads mass qualifies
path = heads moves selects_through selects_to
pathogen = field_body
pathologist = field_body human
pathology = mass
pathway
patience = mass
patient = field_body human qualifies
patio = field_nature surface
patisserie = field_food tangible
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
pavement = surface
pavilion
pavlova = field_food tangible
paw = field_nature heads
pawn = field_business
pawnbroker = field_business human
pawnshop = field_business
pawpaw = field_kinship human kin
pawprint = field_nature
pay = field_business mass qualifies
pay-per-view = field_screen mass qualifies
pay_check = field_business heads qualifies relational
pay_cut = field_business heads qualifies relational
pay_day = field_business heads qualifies relational selects_of
pay_gap = field_business heads qualifies selects_in
pay_raise = field_business qualifies
pay_rise = field_business heads qualifies selects_in selects_of
pay_slip = field_business heads qualifies
pay_stub = field_business heads qualifies
payback = mass
paycut = field_business heads
payday = field_business material occasion time
payday_loan = field_business heads qualifies relational
payee = field_business human
payer = field_business human
payload = field_tech
payment = field_business heads mass moves qualifies relational
payoff = field_business
payout = field_business heads
payraise = field_business heads
payroll = field_business surface
paywall = field_business field_tech heads
pb = rare
pbj
pc = field_tech
pcos = field_body mass qualifies
pda = field_kinship mass qualifies
pdf = field_tech heads
pe = field_school mass qualifies
pea = field_food tangible
peace = mass qualifies
peace_deal = field_state heads qualifies relational selects_on selects_with
peace_talk = field_state heads mass qualifies relational selects_about selects_on
peace_treaty = field_state heads qualifies
peacekeeping = mass qualifies
peacemaker = human
peacetime = time
peach = field_food field_tech mass qualifies
peach_cobbler = field_food heads qualifies
peacoat = attire field_dress
peacock = field_nature tangible
peafowl = field_nature
peak = field_nature heads
peanut = field_food mass qualifies tangible
peanut_brittle = field_food heads qualifies
peanut_butter = field_food heads mass qualifies
peanut_sauce = container field_food heads mass qualifies
peanutbutter = field_food mass qualifies tangible
pear = field_food qualifies tangible
pearl = field_nature material
peasant = field_nature field_state human
peat = field_nature mass qualifies
pebble = field_nature tangible
pec
pecan = field_food qualifies tangible
pecan_pie = field_food heads mass qualifies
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
peel = field_food heads tangible
peep = rare
peepaw = field_kinship human
peer = human
peg
pekingese = field_nature
pelican = field_nature tangible
peloton = field_sport
pelt
pelvis = field_body
pen = field_school heads
penalty = field_sport selects_for
penalty_box = container field_sport heads qualifies selects_of
penalty_kick = field_sport qualifies
penalty_shot = field_sport heads qualifies selects_at selects_of
pence = field_business pl
pencil = field_school tangible
pencil_case = field_school heads qualifies relational selects_against selects_for selects_of
pencil_sharpener = field_school heads qualifies
pencil_skirt = field_dress heads qualifies
pendant = field_dress
pendulum = tangible
penetration = mass
penguin = field_nature qualifies tangible
penicillin = field_body mass qualifies
peninsula = field_nature locality
penis
penmanship = field_school heads mass qualifies
pennant = field_sport
penne = field_food mass qualifies tangible
pennsylvanian = human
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
pep_rally = field_school heads qualifies relational selects_against
pep_talk = field_school heads mass qualifies relational selects_about selects_on
peplum = attire field_dress
pepper = field_food mass qualifies tangible
peppermint = field_food mass qualifies tangible
pepperoni = field_food mass qualifies tangible
percent = field_school unit
percentage = field_school heads
percentile = field_school
perception = mass
perch = rare
percolator = field_food tangible
percussion = field_music heads mass qualifies
percussionist = field_music human
perestroika = field_state mass qualifies
perfection = mass
perfectionist = human
performance = field_music field_screen field_sport heads mass qualifies relational
performance_review = field_business heads qualifies relational selects_of
performer = human
perfume = field_dress mass qualifies
pergola = field_nature
perimeter = field_school
period = relational
period_drama = field_screen heads mass qualifies relational selects_about
period_piece = field_screen heads qualifies relational selects_of
periodic_table = field_school heads qualifies selects_for surface
periodical = field_school
periscope = tangible
periwinkle
perjury = field_state mass qualifies
perk = field_business
perm = field_dress
permafrost = field_nature
permission = mass
permission_slip = field_school heads qualifies
permit = field_business heads relational
perp = human
perpetrator = human
persecution = field_state mass
perseverance = mass
persian = human
persimmon = field_food tangible
persistence = mass
person = human :people/persons
persona
personal_best = field_sport heads qualifies
personal_trainer = field_sport heads human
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
pesto = field_food mass qualifies tangible
pet = field_nature material qualifies
pet_name = field_kinship heads qualifies relational selects_of
pet_store = field_nature heads locality qualifies relational
petabyte = field_tech
petal = field_nature heads tangible
petition = field_state heads
petitioner = field_state human
petname = field_kinship
petri_dish = field_school heads qualifies
petrol_station = field_travel heads locality qualifies
petroleum = mass
petsitter = human
petticoat = field_dress
petunia = field_nature tangible
pew
pewter = material
phablet = field_tech
phalanx = field_state
phantasm = field_horror
phantom = field_horror field_screen
pharaoh = field_state human title
pharmacist = field_body field_business human
pharmacology = field_school mass qualifies
pharmacy = field_body locality
phase = labels relational
phd = field_school selects_in
pheasant = field_nature
phenomenon = :phenomena
philadelphian = human
philanthropist = field_business human
philanthropy = field_business mass qualifies
philosopher = human
philosophy = field_school mass qualifies
phishing = field_tech heads mass qualifies
phlegm = field_body mass qualifies
pho = field_food mass qualifies tangible
phobia = field_horror
phoenician = human
phoenix
phone = field_tech heads means qualifies surface
phone_bill = field_tech heads qualifies relational selects_for surface
phone_call = field_tech heads qualifies
phone_case = field_tech heads qualifies relational selects_against selects_for selects_of
phone_charger = field_tech heads qualifies
phone_number = collective field_tech heads qualifies relational selects_of
phone_screen = field_tech heads qualifies surface
phonics = field_school
phonograph = field_music
photo = container field_kinship heads qualifies relational selects_of
photo-op = field_state heads
photobomb
photograph
photographer = field_kinship human
photography = mass
photojournalist = human
photon = field_school
php = field_tech
phrase
phrasebook = field_travel
phrasing = field_music mass
phys_ed = field_school mass qualifies
physical = rare
physical_therapy = field_body heads mass occasion qualifies relational
physician = field_body human
physicist = field_school human
physics = field_school mass qualifies
physio = field_body mass qualifies
physiology = field_school mass
physiotherapy = field_body
physique
pianist = field_music heads human
piano = field_music heads surface
piano_key = field_music heads qualifies selects_to
piano_lesson = field_music heads occasion qualifies relational selects_about selects_in selects_on
piano_player = field_music heads human relational
piano_recital = field_music heads qualifies
piano_solo = field_music heads qualifies
pic
piccolo = field_music tangible
pick
pick-me-up
pick-six = field_sport
pick-up = field_travel heads
pickaxe = tangible
picket = field_business
picking = field_music mass
pickle = field_food qualifies tangible
pickleball = field_sport mass qualifies
pickpocket = field_state
pickup = field_travel
pickup_line = field_kinship heads qualifies relational selects_of surface
pickup_truck = container field_travel heads qualifies
picnic = field_food occasion qualifies
pico = field_food mass qualifies tangible
pico_de_gallo = field_food
pict = human
picture = container heads selects_of
picture_frame = heads qualifies
pie = field_food heads mass qualifies tangible
pie_crust = field_food heads mass qualifies
piece = relational selects_of
piecework = field_business
pier = field_travel locality surface
piercing = field_dress heads
pierogi = field_food tangible
pig = field_nature qualifies
pigeon = field_nature tangible
piggy = field_nature
piggy-bank = field_business
piggy_bank = field_business heads locality qualifies
piggybank = field_business
piglet = field_nature
pigsty = field_nature
pike = field_nature invariable
pilates = field_sport mass qualifies
pile = heads selects_of
pilgrim = field_state human
pilgrimage = field_travel heads selects_to
pill = field_body heads selects_for
pillar
pillow = surface tangible
pillowcase = tangible
pilot = field_travel heads human
pilot_episode = field_screen heads qualifies relational
pilsner = field_food
pimp
pimple = field_body field_dress
pin = heads
pinafore = field_dress
piñata
pinch = field_food selects_of tangible
pinch_hitter = field_sport human
pine = field_nature mass material qualifies
pine_cone = field_nature heads qualifies
pine_needle = field_nature heads qualifies
pine_tree = field_nature heads locality qualifies surface
pineapple = field_food mass qualifies tangible
pinecone = field_nature tangible
pinewood = field_nature field_screen
ping
ping-pong = field_sport
pinhead = field_horror
pink = attire mass
pink_eye = container field_body heads qualifies selects_on
pinkeye = field_body mass qualifies
pinky
pinnacle
pinot = field_food mass
pinscher = field_nature
pinstripe = field_dress
pint = field_food selects_of tangible unit
pinwheel = tangible
pioneer = field_state human
pipe = heads
pipefitter = field_business human
pipeline
piper
piracy = mass
piranha = field_nature
pirate = field_state human qualifies
pirouette
piss = mass
pistachio = field_food qualifies tangible
piste
pistol = field_state
piston = field_sport
pit = container heads
pit_bull = field_nature heads qualifies
pit_crew = collective field_sport heads qualifies relational
pit_stop = field_sport heads qualifies
pita = field_food tangible
pitbull = field_music field_nature
pitch = field_sport heads locality surface
pitcher = field_sport heads human selects_of
pitchfork = field_horror field_nature tangible
pitching = mass selective
piton
pittance = field_business heads
pity = mass
pivot = field_sport
pixel = field_tech
pixie = field_music
pizza = field_food heads mass qualifies surface tangible
pizza_box = container field_food heads qualifies selects_of
pizza_crust = field_food heads mass qualifies
pizza_dough = field_food heads mass qualifies
pizza_oven = container field_food heads qualifies
pizza_place = field_food heads mass qualifies
pizza_roll = field_food heads qualifies selects_of
pizza_slice = field_food heads qualifies selects_of
pizzeria = field_food tangible
pjs = attire field_dress pl
place = heads
placebo = field_body
placemat = tangible
placement
placenta = field_body
plagiarism = field_school mass qualifies
plague = field_state
plaid = field_dress
plain = field_nature rare
plaintiff = field_state human
plan = field_business heads labels relational selects_for
planchette = field_horror
plane = field_travel heads means selects_to surface
plane_crash = field_travel heads qualifies relational
plane_ride = field_travel heads qualifies selects_through selects_to
plane_ticket = field_travel heads qualifies relational selects_for selects_to
planeride = field_travel
planet = field_nature labels surface
planetarium
plank = tangible
plankton = field_nature mass qualifies
planner = field_business field_kinship human
planning = field_business mass
plant = field_food field_nature heads qualifies
plantagenet = human
plantain = field_food tangible
plantation = field_state locality
planter = field_nature
plaque = field_body mass
plasma = field_body mass
plaster = mass
plastic = mass material qualifies
plastic_bag = container heads qualifies selects_of
plastic_surgery = field_body field_dress heads mass occasion qualifies relational
plastic_wrap = heads mass qualifies
plate = field_food heads selects_of surface tangible
plateau = field_nature
platelet = field_body
platform = field_travel heads labels surface
plating = mass qualifies
platinum = mass material
platoon = field_state
platter = field_food heads
platypus = field_nature tangible
play = field_screen mass qualifies selects_about
play_date = field_kinship heads occasion qualifies relational selects_with
playa = address human
playbill = field_screen
playbook = field_sport
playboy = field_kinship human
playdate = field_kinship
player = field_sport field_tech heads human relational
playground = field_school locality surface
playgroup = field_school
playhouse
playlist = container field_music field_tech relational surface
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
plea_bargain = field_state heads qualifies
plea_deal = field_state heads qualifies relational selects_on selects_with
pleasure = mass
pleat = field_dress
pleather = field_dress mass
plebeian = field_state
plebiscite = field_state
plectrum = field_music
pledge
plesiosaur
pliers = pl tangible
plight
plot = field_screen heads selects_against
plot_hole = container field_screen heads qualifies selects_in
plot_line = field_screen heads qualifies relational selects_of surface
plot_point = field_screen heads qualifies selects_of
plot_twist = field_screen
plothole
plotline = field_screen
ploy
pluck = rare
plug = field_tech heads
plug-in = field_tech heads
plugin = field_tech heads
plum = field_food mass qualifies tangible
plumage = field_nature heads
plumber = field_business human
plumbing = field_business heads mass qualifies
plume
plunder = mass rare
plunge
plunger = tangible
plural
plurality = field_state heads
plus = rare
plus-one = field_kinship human
plutocracy = field_state
plutocrat = field_business human
plutonium = mass
plywood = mass material
pms = mass
pneumonia = field_body mass qualifies
poacher = field_nature human
poaching = mass qualifies
poblano = field_food
pocket = container field_dress heads material qualifies
pocket_change = field_business heads mass qualifies relational selects_in selects_of selects_to
pocket_money = field_business heads mass qualifies relational selects_for
pocketful
pod = heads
podcast = field_tech selects_about selects_on surface
podcaster = field_tech human
podcasting = mass
podiatrist = field_body human
podium = field_sport surface
poem = field_school heads selects_about
poet = human
poetry = field_school mass qualifies
pogo_stick = tangible
pogrom = field_state
poinsettia
point = field_sport heads selects_of unit
point_guard = field_sport heads human
pointe
pointer
poison = field_state mass means qualifies
poison_ivy = field_nature heads mass qualifies
poisoning = field_body heads
poke = field_food mass qualifies tangible
poker = mass qualifies
polar_bear = field_nature heads qualifies
polar_vortex = field_nature heads qualifies
polarization = field_state heads mass qualifies
pole = heads
pole_position = field_sport heads qualifies
pole_vault = container field_sport heads qualifies
polecat = field_nature
polenta = field_food mass qualifies tangible
police = field_state heads human material pl plural_qualifies qualifies
police_car = container field_travel heads qualifies
police_chief = field_state heads human selects_of
police_force = field_state heads mass qualifies relational
police_officer = field_state heads human qualifies relational
police_report = field_state heads qualifies relational selects_about selects_on
police_station = field_travel heads locality qualifies
policeman = field_business field_state human :policemen
policewoman = human :policewomen
policing = mass qualifies
policy = field_state heads mass qualifies relational selects_on
policymaker = field_state human
policymaking = field_state heads mass qualifies
polio = field_body mass qualifies
polisci = field_school mass qualifies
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
polling_place = field_state heads mass qualifies
polling_station = field_state heads locality qualifies
pollster = field_state
pollution = field_nature heads mass qualifies
polo = field_sport mass qualifies
polo_shirt = attire field_dress heads qualifies surface
poltergeist = field_horror
polyester = attire field_dress mass material qualifies
polygamy = field_kinship mass qualifies
polygon = field_school
polymer
polynesian = human
polynomial = field_school
polyp = field_body
pomegranate = field_food tangible
pomeranian = field_nature
pomp = mass
pompadour = field_dress
poncho = field_dress tangible
pond = field_nature heads locality
pony = field_nature qualifies
ponytail = container field_dress
poo = mass
pooch = field_nature
poodle = field_nature
pookie = field_kinship human kin
pool = field_sport heads locality qualifies
poop = mass
pop = field_music mass qualifies
pop-pop = field_kinship human
pop-up = field_tech heads
pop_culture = field_music heads mass qualifies relational
pop_music = field_music heads mass qualifies relational
pop_quiz = field_school heads qualifies relational
pop_singer = field_music heads human
pop_song = field_music heads qualifies relational selects_about selects_for selects_from
pop_star = field_music heads human qualifies relational
popcorn = field_food field_screen mass qualifies surface
pope = field_state human title
poplar = field_nature
popover = field_food tangible
poppa = field_kinship human
popper = field_food tangible
poppy = field_nature
pops = human
popstar = field_music human
popular_vote = field_state heads qualifies relational selects_against selects_for selects_on
popularity = mass
population = field_nature relational
populism = field_state mass qualifies
populist = field_state human
popup = field_tech heads
porcelain = mass material
porch = locality surface
porcupine = field_nature tangible
pork = field_food mass qualifies tangible
pork_belly = field_food heads qualifies
pork_chop = field_food qualifies
pork_loin = field_food heads qualifies
pork_rind = field_food heads qualifies
pork_roast = field_food heads qualifies
porn = mass
pornography = mass
porpoise = field_nature
porridge = field_food mass qualifies tangible
port = field_food field_nature field_tech heads labels locality
portable = rare
portal = field_tech heads selects_into
portcullis = field_state
porter = field_business human
portfolio = container field_business
porthole
portion = selects_of
portrait = selects_of
portrayal = field_screen
portuguese = mass
pose = rare
position = field_business field_sport heads
positive = rare
positivity = mass
posse
possession = field_horror field_sport heads mass qualifies
possibility
possum = field_nature tangible
post = field_tech heads means selects_about
post_credits = field_screen heads pl
post_office = field_business heads locality qualifies relational
postage = mass
postcard = field_travel selects_from selects_to tangible
postdoc = field_school human
poster = heads
postgame = field_sport
postgrad = field_school
posting
postman = field_business human :postmen
postmaster = field_business human
postproduction = field_screen mass qualifies
postseason = field_sport
posture = field_body
pot = container field_food field_nature heads mass qualifies selects_of tangible
pot_pie = field_food heads mass qualifies
pot_roast = field_food qualifies
potassium = field_body mass
potato = field_food field_nature mass qualifies surface tangible :potatoes
potato_chip = field_food heads qualifies
potato_salad = field_food heads mass qualifies surface
potato_skin = field_food heads mass qualifies surface
potato_soup = container field_food heads mass qualifies
potato_wedge = field_food heads qualifies
potency = mass
potential = mass
pothole = tangible
potion
potluck = field_food tangible
potsticker = field_food tangible
potter
pottery = mass
potty = field_kinship
pouch
poultry = field_nature mass qualifies
pounce = rare
pound = field_business selects_of unit
pound_cake = field_food heads mass qualifies surface
pour = rare
pout
poutine = field_food mass qualifies tangible
pov = abbr
poverty = field_business mass qualifies
powder = field_dress field_food heads mass qualifies
power = heads mass qualifies relational selects_over selects_to
power_ballad = field_music heads qualifies selects_about
power_bank = field_tech heads locality qualifies
power_button = field_tech heads qualifies
power_chord = field_music heads qualifies
power_cord = field_tech qualifies
power_outage = qualifies
power_plant = field_nature heads qualifies
power_play = field_sport heads mass qualifies selects_about
power_strip = field_tech heads qualifies
power_surge = field_tech heads qualifies relational selects_in
powerbank = field_tech
powerhouse
powerlifter = field_sport human
powerlifting = field_sport heads mass qualifies
powerline = field_nature
powerplant
powerplay = field_sport
powertrain
powertrip = field_business heads
ppl = human pl uninflected
pr = mass rare
practice = field_sport heads mass occasion relational
practicum = field_school
practitioner = human
prairie = field_nature locality
prairie_dog = field_nature heads qualifies
praise = mass verblike
praline = field_food tangible
prank
prankster = human
prawn = field_food tangible
prayer = mass selects_for
pre = rare
pre-k = field_school
pre-med = field_school mass qualifies
preacher = human
prealgebra = field_school mass qualifies
precalc = field_school mass qualifies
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
prediabetes = field_body mass qualifies
predicament = mass
prediction
prednisone = field_body mass qualifies
prefect = field_school
preference = relational
pregame = field_sport
pregnancy = field_body field_kinship mass occasion qualifies
pregnancy_test = field_body heads occasion qualifies relational selects_on
prehistory = field_state heads mass qualifies
prejudice = mass selects_against
prelaw = field_school mass qualifies
prelude = field_music selects_to
premier = field_state rare title
premiere = field_screen heads occasion relational
premiership = field_state heads
premise
premises = pl
premium = field_business
premonition = field_horror heads
prenup = field_kinship
preorder
prep = mass relational
preparation = mass
preposition = field_school heads
prequel = field_screen selects_to
prereq
prerequisite = field_school
presbyterian = human
preschool = field_school locality mass qualifies
preschooler = field_school human
prescription = field_body heads selective selects_for
preseason = field_sport
presence = mass
present = heads selects_for selects_from
presentation = field_business field_school heads relational selects_on
presenter = field_screen human
preservation = mass
presidency = field_state
president = field_state heads human selects_of title
president-elect = field_state human
press = verblike
press_conference = field_business field_state heads occasion qualifies relational
press_release = field_state heads qualifies relational
press_secretary = field_state heads human selects_of
presser = field_state
pressure = heads mass relational selects_on
prestige = mass
presumption = mass
preteen = field_kinship human
pretender = human
pretzel = field_food tangible
prevalence = mass
prevention = field_body mass
preview = field_screen field_tech relational
prey = field_nature mass qualifies
prez = human
price = field_business field_food heads relational selects_of
price_cut = field_business heads qualifies relational selects_in
price_hike = field_business heads qualifies selects_through selects_to
price_tag = field_business heads qualifies
pricetag = field_business
pricing = field_business heads mass qualifies
prick = human
pride = mass relational selects_in
priest = field_kinship human
priestess = field_state human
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
print = field_dress heads mass
printer = field_tech heads qualifies
printing = mass selective
printout = field_tech
priority = mass
prism
prison = field_state locality mass qualifies
prison_cell = field_state heads qualifies
prison_guard = field_state heads human
prison_sentence = field_state heads qualifies
prisoner = field_state human
privacy = field_tech mass
private = human mass title
privateer = field_state
privilege = mass
prize = heads relational selects_for
pro = human
probability = field_school heads
probation = field_business field_state heads mass qualifies
probe
probiotic = field_body
problem = field_school heads relational selects_with
procedure = field_body relational
proceeding
proceeds = field_business pl
process = heads relational
processing = mass selective
procession
processor = field_tech
proclamation = field_state
procrastinator = human
proctor
procurement = field_business heads mass qualifies
prodigy = human
produce = mass verblike
producer = field_screen heads human relational
product = field_business heads qualifies relational
production = field_business field_screen heads mass relational
productivity = field_business heads mass qualifies
prof = abbr field_school human kin only_title sg title uninflected | field_school human kin title
profession = field_business heads
professional = field_business human
professionalism = field_business mass qualifies
professor = field_school heads human relational title
proficiency = mass
profile = field_tech heads
profile_pic = field_tech heads qualifies
profile_picture = container field_tech heads qualifies selects_of
profit = field_business mass qualifies relational
profit_margin = field_business heads qualifies
profitability = field_business heads mass qualifies
profiteer = field_business human
progeny = field_kinship
prognosis = field_body mass qualifies
program = field_tech heads relational
programmer = field_business field_tech human
programming = field_tech heads mass qualifies selective
progress = mass moves relational selects_in
progression
progressive = rare
progressivism = field_state mass qualifies
prohibition = field_state heads mass qualifies
project = field_business heads labels qualifies relational
project_manager = field_business human
projectile
projection
projectionist = field_screen human
projector = field_screen field_tech
proliferation = mass
prom = field_school material occasion
prominence = mass
promise = field_kinship verblike
promo = field_business
promoter = human
promotion = field_business heads mass qualifies relational selects_to
promposal = field_kinship
prompt = field_screen
pronghorn = field_nature
pronoun = field_school
pronunciation = mass
proof = field_school mass qualifies
proofreader = field_business human
proofreading = mass qualifies
prop = field_screen
propaganda = field_state mass qualifies
propagation = mass
propane = mass
propeller = field_travel
property = field_business mass qualifies
property_tax = field_business heads mass qualifies relational
prophecy = field_horror
prophet = human
proponent = human
proportion
proposal = field_business field_kinship relational selects_to
proposition
proprietor = field_business
props = pl
propulsion = mass
prosciutto = field_food mass qualifies tangible
prose = mass
prosecco = field_food mass qualifies tangible
prosecution = field_state heads mass qualifies
prosecutor = field_state human
prospect = field_business heads relational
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
protein_bar = field_food heads locality qualifies selects_of
protein_powder = field_food heads mass qualifies
protein_shake = field_body heads qualifies
protest = field_state heads mass qualifies relational selects_against
protestant = human
protester = field_state human
protestor = field_state human
protocol = field_state mass
proton = field_school
prototype = field_tech heads relational
protractor = field_school tangible
proverb
providence = mass
provider = human
province = locality
provision = field_state
provolone = field_food mass qualifies tangible
provost = field_school human
prowess = mass
prowl = rare surface
proximity = mass
proxy = field_tech
prune = field_food field_nature tangible
prussian = human
psa = abbr
psalm
psoriasis = field_body mass qualifies
psych = field_school mass qualifies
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
puberty = field_body mass
public = collective locality mass
public_health = field_body mass qualifies
public_opinion = field_state heads qualifies selects_about selects_on
public_service = field_state heads mass occasion qualifies relational
public_transit = field_travel heads mass qualifies
public_transport = field_travel heads mass qualifies
public_transportation = field_travel heads mass qualifies
publication
publicist = field_business human
publicity = mass
publisher = human
publishing = mass
puck = field_sport
pudding = field_food heads mass qualifies tangible
puddle = container field_nature tangible
puerto_rican = human
puff
puffer_jacket = field_dress heads qualifies
pufferfish = field_nature
puffin = field_nature
pug = field_nature
puggle = field_nature
puke = field_body mass qualifies
pull = rare verblike
pull-up = field_sport
pulled_pork = field_food mass
pulley = tangible
pullover = attire field_dress
pullup = field_sport
pulp = field_food mass qualifies tangible
pulpit
pulse = field_body
puma = field_nature
pump = heads
pumpernickel = field_food tangible
pumpkin = field_food mass qualifies tangible
pumpkin_patch = field_horror heads qualifies
pumpkin_pie = field_food heads mass qualifies
pumpkin_seed = field_food heads mass qualifies
pumpkin_soup = container field_food heads mass qualifies
pumpkin_spice = field_food mass qualifies
pun
punch
punchline
punctuality = mass
punctuation = field_school heads mass qualifies
puncture
pundit = field_state
punishment = mass
punjabi = field_school mass
punk = field_music human mass qualifies
punk_rock = field_music mass qualifies surface
punt = field_sport
punter = field_sport human
pup = field_nature heads
pupil = field_body field_school human
pupper = field_nature
puppet = heads tangible
puppy = field_nature heads qualifies
puppy_love = field_kinship heads mass qualifies selects_for selects_of selects_to
purchase = field_business selects_of verblike
purebred = field_nature
puree = field_food tangible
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
push = moves rare verblike
push-up = field_sport
pushup = field_sport
pussy
pussycat = field_nature
put = rare
put-down
putt = field_sport
putty = mass
puzzle = heads
pylon = tangible
pyramid = field_state locality
pyramid_scheme = field_business heads qualifies relational
python = field_nature
q-tip
qatari = human
qr_code = field_tech heads mass qualifies relational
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
quarrel = field_kinship
quarry
quarter = time
quarter-final = field_sport
quarter-zip = attire field_dress
quarterback = field_sport human
quarterfinal = field_sport
quartermaster = field_state human
quartet = field_music
quartz = mass tangible
quay
queen = field_state heads human relational selects_of title
query = field_tech
quesadilla = field_food tangible
queso = field_food mass qualifies tangible
quest = field_tech selects_for
question = field_school heads relational selects_about
questionnaire = field_school
quetzal = field_nature
queue = heads
quiche = field_food mass qualifies tangible
quicksand = mass
quiet = mass rare
quiet_quitting
quill = field_nature
quilt = tangible
quilting = mass qualifies
quince = field_food tangible
quinceanera = field_kinship
quinoa = field_food mass qualifies tangible
quintet = field_music
quintuplet = field_kinship human
quirk
quitter = human
quiver
quiz = field_school heads qualifies relational selects_about selects_on surface :quizzes
quo = rare
quokka = field_nature
quorum = field_state
quota = field_business
quotation
quote = selects_from
quotient = field_school
r-n-b = field_music mass qualifies
rabbi = human title
rabbit = field_nature qualifies tangible
rabies = field_body mass qualifies
raccoon = field_nature tangible
race = field_sport heads moves occasion qualifies relational selects_against selects_for selects_through selects_to
race_car = container field_travel heads qualifies
race_track = field_sport heads locality qualifies surface
racecar = field_sport
racecourse = field_sport
racehorse = field_sport
racer = field_sport human
racetrack = field_sport
racism = field_state mass
racist = human
rack = heads selects_of
racket = field_sport heads
racquet = field_sport
racquetball = field_sport mass qualifies
radar = field_tech field_travel mass qualifies
radiance = mass
radiation = field_school heads mass qualifies
radiator = field_travel tangible
radical = human
radio = field_music mass qualifies surface
radiologist = field_body human
radiology = field_body mass qualifies
radiotherapy = field_body mass qualifies
radish = field_food tangible
radius = field_school :radii
raffle
raft = field_travel tangible
rafter
rafting = field_sport heads mass qualifies
rag
ragdoll = field_nature
rage = mass selects_against
ragebait = mass
ragtime = field_music mass qualifies
ragu = field_food mass
ragweed = field_nature
raid = field_state selects_on
raider = human
rail = field_travel heads means
railing = tangible
railpass = field_travel
railway = field_travel qualifies
rain = container field_nature mass qualifies
rain_boot = attire field_dress heads qualifies
rain_cloud = container field_nature heads mass qualifies selects_of
rain_coat = field_dress heads qualifies
rain_delay = field_nature heads qualifies relational selects_in
rain_drop = field_nature heads qualifies selects_in selects_of
rain_forest = field_nature locality qualifies
rain_jacket = field_dress heads qualifies
rain_shower = field_nature heads locality qualifies
rain_storm = container field_nature heads occasion qualifies
rainbow = field_nature qualifies
raincloud = field_nature
raincoat = field_dress field_nature heads tangible
raindrop = field_nature
rainfall = field_nature mass qualifies
rainforest = field_nature locality
rainstorm = field_nature
rainwater = field_nature mass
rainwear = field_dress mass
rainy_day = field_nature heads qualifies relational selects_of
rainy_season = field_nature heads qualifies relational
raise = field_business verblike
raisin = field_food tangible
rake = field_nature tangible
rally = field_sport relational selects_against
ram = field_nature
ramadan = mass
ramble = rare
ramen = field_food mass qualifies tangible
ramp
rampage
rampart = field_state
ranch = field_nature locality mass qualifies surface
ranch_dip = field_food heads qualifies
ranch_dressing = field_food heads mass qualifies
rancher = field_business field_nature human
range = relational
ranger = human
rank = field_sport
ranking = field_sport heads relational
ransom = field_business field_state
ransomware = field_tech mass qualifies
rant = selects_about
rap = field_music mass qualifies
rap_battle = field_music heads occasion qualifies relational selects_against selects_over selects_with
rap_song = field_music heads qualifies relational selects_about selects_for selects_from
rap_verse = field_music heads qualifies
rape = mass
rapeseed = mass
rapids = field_nature pl
rapist = human
rapper = field_music human
rapping = mass qualifies
raptor = field_nature field_sport
rapture = field_kinship heads mass qualifies
rarity = mass
rascal = human
rash = field_body heads
rasher
raspberry = field_food mass qualifies tangible
rat = field_nature qualifies
ratchet = tangible
rate = field_business heads relational selects_of
ratehike = field_business
ratification = field_state heads
rating = field_screen relational
ratio = field_school
ration = field_state
rationale
rattan = material
rattle
rattler = field_nature
rattlesnake = field_nature
rave = field_music
raven = field_nature
ravine = field_nature
ravioli = field_food mass qualifies tangible
ray = selects_of
rayon = field_dress mass qualifies
razor = field_dress
rbi
reach = mass verblike
reaction = field_body field_school heads relational selective selects_to
reactionary = human rare
reactor = field_tech
read = rare
reader = human
readiness = mass
reading = field_school mass selective
readme = field_tech
reaganomics = field_state mass qualifies
real_estate = field_business heads mass qualifies
realism = mass
realist = human
reality = field_screen mass qualifies
reality_show = field_screen heads occasion qualifies relational
reality_tv = field_screen mass qualifies surface
realization
realm
realty = field_business mass qualifies
reanimator = field_horror
reaper = field_horror
rear
rearview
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
rebuttal = field_state heads
rec = rare
recall = field_food heads relational
recap = field_screen relational
receipt = field_business heads selects_for
receiver = field_sport human
reception = field_kinship heads
receptionist = field_business human
receptor
recess = field_school mass
recession = field_business heads mass occasion qualifies
recipe = field_food heads relational selective selects_for
recipient = human
recital = field_music heads
recliner = tangible
recluse = human
recognition = mass
recoil
recollection = mass
recommendation = relational
reconciliation = mass
reconnaissance = mass
reconstruction = mass
record = field_music field_sport heads material plural_qualifies relational surface
record_deal = field_music heads qualifies relational selects_on selects_with
record_label = field_music qualifies
record_player = field_music heads human relational
record_store = field_music heads locality qualifies relational
recorder = field_music
recording = field_music
recording_studio = field_music heads locality qualifies
recount = field_state heads
recovery = field_body heads mass qualifies relational selects_from
recreation = mass
recruit = field_business field_state human
recruiting = field_business heads mass qualifies
recruitment = field_business heads mass qualifies
rectangle = field_school tangible
recurrence = mass
recycling = mass
red = attire mass
red-eye = field_travel heads
red_card = field_sport heads qualifies
red_carpet = field_screen qualifies surface
red_eye = field_travel qualifies
red_flag = field_kinship
red_meat = field_food heads mass qualifies
red_onion = field_food heads mass qualifies
red_pepper = field_food heads mass qualifies
red_velvet = field_dress field_food mass qualifies
red_wine = field_food mass qualifies
red_zone = field_sport heads qualifies relational
redcoat = field_state
redditor = field_tech human
redemption = mass
redesign
redevelopment = mass
redeye = field_travel heads
redhead = field_dress human
redistribution = mass
redistricting = field_state heads
redline
redneck = human
redo
redshirt = field_sport human
reduction = field_business relational selects_in
redundancy = field_business mass qualifies
redwood = field_nature
reed = field_nature
reef = field_nature locality
reel = field_tech
reelection = field_state heads mass qualifies
reenactment = field_state heads mass qualifies
reenactor = field_screen human
reentry
ref = field_sport human
refectory
referee = field_sport heads human
refereeing = mass qualifies
reference = field_school selects_to
referendum = field_state
referral = field_business
refill = field_body
refinement = mass
refinery = field_business heads
reflection = mass
reflector
reflex = field_body
reflux = field_body mass qualifies
reforestation = field_nature heads mass qualifies
reform = field_state heads mass qualifies relational
reformation = field_state heads mass qualifies
reformer = field_state human
refresh = field_tech
refrigerator = tangible
refueling = mass qualifies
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
registration = mass relational
registry = field_kinship
regression = mass
regret = mass verblike
regular = human rare
regulation = field_state mass relational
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
relay_race = field_sport heads occasion qualifies relational selects_against selects_for selects_through selects_to
release = field_music field_screen heads relational
relegation = field_sport heads mass qualifies
relevance = mass
reliability = mass
reliance = mass selects_on
relic = field_state
relief = field_body mass relational selects_from
relief_pitcher = field_sport human
religion = mass
relish = mass
reload
relocation = mass
reluctance = mass
remainder = field_school
remains = pl
remake = field_screen heads selects_of
remark
remaster
rematch = field_sport
remedy = field_body heads selective selects_for
remembrance = mass
reminder = relational
remission = field_body heads mass qualifies
remittance = field_business heads mass qualifies
remix = field_music
remnant
remodel
remorse = mass
remote = field_tech
remote_control = field_screen heads qualifies relational
remote_island = heads locality qualifies surface
remote_work = field_business heads locality mass occasion qualifies selects_on
removal = mass
remover = heads
remuneration = field_business heads mass qualifies
renaissance = field_state heads
rendezvous = field_kinship
rendition
renewable
renewal = field_business mass relational
renovation = relational
rent = field_business mass qualifies verblike
rent_check = field_business heads qualifies relational
rent_money = field_business heads mass qualifies relational selects_for
rental = field_business heads relational
rental_car = container field_travel heads qualifies
renter = field_business human
reorder
reorg = field_business
rep = human
repair = heads mass relational
repairman = field_business human
repayment = field_business heads mass qualifies
repeal = field_state
repeat = surface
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
reprise
reproduction = mass
reptile = field_nature
republic = field_state
republican = field_state human
reputation
request = field_business relational selects_for
requiem = field_music
requirement = field_school relational
requisition = field_business heads
rerun = field_screen
resale = field_business mass qualifies
rescue = heads mass relational verblike
research = field_school heads mass qualifies relational selects_into selects_on
research_paper = field_school heads mass qualifies selects_on surface
researcher = human
resemblance = mass
resentment = mass
reservation = field_travel heads relational selects_for
reserve = verblike
reservoir
reset = field_tech
reshoot = field_screen
reshuffle = field_business
residence
residency
resident = human
residue = mass
resignation = field_business heads
resilience = mass
resin = mass
resistance = field_state mass selective selects_to
resistor = field_tech
resit = field_school
resolution = field_state
resolve = mass rare
resonance = mass
resort = field_travel heads locality
resource = field_business plural_qualifies
respawn = field_tech
respect = mass moves selects_for verblike
respondent = human
response = relational selective selects_to
responsibility = mass
rest = collective mass
rest_area = field_travel heads locality qualifies relational
rest_stop = field_travel heads qualifies
restart = field_tech
restaurant = field_food heads locality qualifies
restoration = mass
restraint = mass
restriction = field_state relational selects_on
reststop = field_travel
result = heads relational
resume = field_business surface
résumé = field_business
resurgence = mass
resurrection = field_horror
retail = field_business mass qualifies
retailer = human
retailing = mass
retainer = field_business
retake = rare
retaliation = field_state mass
retention = mass
rethink = rare
retina = field_body
retiree = field_business human
retirement = field_business heads mass occasion qualifies selects_from
retirement_fund = field_business heads qualifies relational
retirement_home = field_business heads locality mass qualifies
retirement_party = field_business heads occasion qualifies relational
retirement_plan = field_business heads qualifies relational selects_for
retreat = field_state
retribution = mass
retriever = field_nature
retrospective
retry = rare
return = field_sport selects_of selects_on selects_to
return_flight = field_travel heads mass occasion qualifies selects_through selects_to surface
return_ticket = field_travel heads qualifies relational selects_for selects_to
return_trip = field_travel heads occasion qualifies relational selects_into selects_through selects_to
retweet = field_tech
reunion = field_kinship heads occasion relational
rev = rare
revamp
reveal = verblike
revelation
revelry
revenant = field_horror
revenge = field_horror mass selects_on
revenue = field_business mass qualifies relational
reverb = field_music mass qualifies
reverend = human title
reversal
reverse = rare
review = field_business field_screen heads relational selects_of
reviewer = human
revision = field_school heads
revival = field_screen relational
revolt = field_state selects_against
revolution = field_state heads mass occasion qualifies relational
revolutionary = field_state
reward = field_business selects_for
rewatch = field_screen heads
rewind
rewrite
rfid = field_tech mass qualifies
rhapsody = field_music
rhea = field_nature
rhetoric = mass
rheumatism = field_body mass qualifies
rhinestone = field_dress
rhino = field_nature tangible
rhinoceros = field_nature
rhododendron = field_nature
rhombus = tangible
rhubarb = field_food mass qualifies tangible
rhyme = field_music
rhythm = field_music mass qualifies
rib = field_body
rib_cage = container field_body heads qualifies
ribbing = mass
ribbon = field_dress tangible
ribcage
ribeye = field_food tangible
rice = field_food field_kinship heads mass qualifies surface
rice_ball = field_food heads occasion qualifies
rice_bowl = container field_food heads qualifies selects_of
rice_cake = field_food heads mass qualifies surface
rice_cooker = field_food heads qualifies
rice_pudding = field_food heads mass qualifies
riches = field_business pl
rickshaw = field_travel
ricochet
ricotta = field_food mass qualifies tangible
riddle
ride = field_travel heads moves selects_through selects_to
rider = human
rideshare = field_travel heads
ridge = field_nature
ridgeline = field_nature
ridicule = mass
riesling = field_food mass qualifies tangible
riff = field_music
rifle = field_state
rift
rig
rigatoni = field_food mass qualifies tangible
right = field_state relational selects_to
righteousness = mass
righty = human
rigour = mass
rim = field_sport
rind = field_food tangible
ring = field_food field_kinship heads surface
ringmaster
ringtail = field_nature
ringtone = field_tech
ringworm = field_body mass qualifies
rink = field_sport surface
rinse
riot = field_state heads relational
rip = rare
rip-off
ripoff
ripple
riptide = field_nature
rise = selects_in selects_of
risk = field_business mass relational
risotto = field_food mass qualifies tangible
rite
ritual = field_horror relational
rival = human
rivalry = relational
river = field_nature labels locality material qualifies surface
riverbank = field_nature
riverbed = field_nature
riverboat = field_travel
riverside = field_nature
rivet = tangible
riviera = field_travel
rivulet = field_nature
rizz = field_kinship mass qualifies
rna = mass
rnb = field_music mass qualifies
roach = field_nature
road = field_travel heads means moves qualifies selects_through selects_to surface
road_block = field_travel heads qualifies selects_of
road_map = field_travel heads qualifies relational selects_of surface
road_rage = field_travel heads mass qualifies selects_against
road_sign = heads qualifies
road_trip = field_travel heads occasion qualifies relational
road_work = field_travel heads locality mass occasion qualifies selects_on
roadbed
roadblock = field_travel
roadie = field_music
roadmap = field_travel
roadrunner = field_nature
roadside
roadster = field_travel heads
roadtrip = field_travel heads selects_to
roadway
roar = field_nature
roast = field_food
roast_beef = field_food mass qualifies
roast_chicken = field_food heads mass qualifies
roast_dinner = field_food heads mass occasion qualifies relational selects_with
roasting = mass qualifies
robber = field_state heads human
robbery = field_state heads mass qualifies
robe = field_dress field_state heads
robin = field_nature
robot = field_tech qualifies
roboticist = field_tech human
robotics = field_tech mass qualifies
rock = field_nature mass qualifies surface
rock'n'roll = mass
rock_band = field_music heads qualifies
rock_concert = field_music heads occasion qualifies relational
rock_music = field_music heads mass qualifies relational
rock_song = field_music heads qualifies relational selects_about selects_for selects_from
rock_star = field_music heads qualifies relational
rockabilly = field_music mass qualifies
rocker = field_music human
rocket = field_tech qualifies
rocking_chair = heads qualifies surface
rockpool = field_nature
rockslide = field_nature
rockstar = field_music human
rod = heads
rodent = field_nature
rodeo = field_sport
rogue
roi = field_business heads
role = field_screen selects_in
roleplay = mass
roll = field_food heads selects_of tangible
roller
roller_coaster = field_food heads qualifies
rollerblade
rollercoaster
rolling_pin = tangible
rollout = field_business heads
rom = field_tech
rom-com = field_screen heads
roman = field_state human
romance = field_kinship heads mass qualifies relational selects_with
romancer = field_kinship
romanian = human
romanov = human
romantic = field_kinship human
romantic_comedy = field_screen heads mass qualifies selects_about
romanticism = field_kinship mass qualifies
romcom = field_kinship field_screen heads
romp = rare
romper = attire field_dress
roof = heads qualifies surface
roofing = mass
rooftop = locality surface
rookery = field_nature heads
rookie = field_sport human material
room = heads labels locality mass relational selects_for
room_service = field_travel heads mass qualifies relational
roomful
roommate = field_school human
roost = field_nature
rooster = field_nature tangible
root = field_nature heads
root_beer = field_food mass qualifies
root_canal = field_body field_nature locality qualifies
rootkit = field_tech
rope = mass
rosacea = field_body mass qualifies
rosary
rose = field_nature qualifies
rosebud = field_nature
rosebush = field_nature
rosemary = field_food mass qualifies tangible
roster = field_business
rot = mass
rotation = mass
rotator_cuff = field_body heads qualifies
roti = field_food
rotisserie
rotor
rottweiler = field_nature
rouble = field_business
round = field_sport labels relational selects_of
round-trip = field_travel heads
round_trip = field_travel heads occasion qualifies relational selects_into selects_through selects_to
roundabout = field_travel
roundhouse
roundtable
roundtrip = field_travel
roundup
rout
route = field_travel heads labels selects_to
router = field_tech heads qualifies
routine = heads relational
rover
row = selects_of
rower = field_sport human
rowing = field_sport heads mass qualifies
royal = human rare
royal_family = collective field_state heads qualifies
royal_wedding = field_state heads occasion qualifies
royalist = field_state human
royalty = field_business mass
rpg = abbr field_tech
rpm
rsv = field_body mass qualifies
rsvp = field_kinship
rub
rubber = mass material qualifies
rubber_band = collective heads qualifies
rubber_duck = field_nature heads qualifies
rubbish = mass
rubble = mass
rubella = field_body mass qualifies
ruble = field_business
rubric = field_school
ruby
rucksack = field_travel
ruckus
rudder = field_nature field_travel
ruffle = field_dress
rug = surface tangible
rugby = field_sport mass qualifies
rugrat = field_kinship field_screen human
ruin = field_state locality relational verblike
rule = field_state heads relational
ruler = field_school human tangible
ruling = field_state
rum = field_food mass qualifies tangible
rumble
ruminant = field_nature
rumor = relational selects_about
rumour
run = field_sport heads moves relational selects_through selects_to
run-off = field_state heads
run-up = field_sport
runaway
rundown
rune = field_state
runner = field_sport human
runner-up = field_sport human :runners-up
running = mass qualifies selective
running_back = container field_sport heads human mass surface
running_mate = field_state heads human
running_shoe = field_dress heads qualifies surface
runny_nose = container field_body heads qualifies surface
runoff = field_state heads mass qualifies
runtime = field_tech
runway = field_dress field_travel locality surface
rupee = field_business
rupiah = field_business
ruse
rush
rush_hour = field_travel heads mass qualifies relational
rusher = field_sport human
russian = human mass
rust = mass selects_on
rustle = rare
rv = field_travel
rwandan = human
rye = field_food mass qualifies tangible
s'more = field_food tangible
sabbath
sabbatical = field_business heads
sabotage = mass
sack
sacrifice = field_horror mass qualifies
saddle = field_nature
sadness = mass
safari = field_nature field_travel surface
safe = container rare
safeguard
safety = mass qualifies relational
saffron = field_food mass qualifies tangible
saga = field_screen relational
sage
sagebrush = field_nature
saguaro = field_nature
sail = field_nature field_travel
sailing = field_sport heads mass qualifies selective
sailor = field_nature human
saint = human title
sake = field_food mass qualifies tangible
salad = container field_food heads mass qualifies surface tangible
salad_bar = field_food heads locality qualifies selects_of
salad_bowl = container field_food heads qualifies selects_of
salad_dressing = field_food heads mass qualifies
salamander = field_nature tangible
salami = field_food mass qualifies tangible
salary = field_business qualifies
sale = field_business field_food heads plural_qualifies relational selects_of selects_on surface
sales = field_business pl plural_qualifies qualifies
sales_pitch = field_business heads locality qualifies surface
sales_rep = field_business heads human
sales_report = field_business heads qualifies relational selects_about selects_on
sales_target = field_business heads qualifies
sales_tax = field_business heads mass qualifies relational
sales_team = collective field_business heads qualifies relational
salesman = field_business heads human :salesmen
salesperson = field_business
saleswoman = field_business human
saline = mass
saliva = field_body mass qualifies
salmon = field_food field_nature invariable mass qualifies tangible
salmonella = field_body mass qualifies
salon = field_dress heads locality
saloon = locality
salsa = container field_food field_music mass qualifies tangible
salt = field_food mass qualifies tangible
saltwater = field_nature
salutatorian = field_school human
salute = field_state
salvadoran = human
salvage = mass rare
salvation = mass
samaritan = human
samba = field_music
sammich
samoan = human
samosa = field_food tangible
samoyed = field_nature
sample = field_school heads
sampler = field_food heads
sampling = mass
samurai = field_state invariable
sanatorium = field_body
sanction = field_state heads selects_against selects_on
sanctuary = heads locality mass
sand = container field_nature mass qualifies surface
sand_dune = field_nature heads qualifies
sandal = attire field_dress heads tangible
sandbar = field_nature
sandbox = field_tech tangible
sandcastle
sandman = human
sandpaper = mass tangible
sandpiper = field_nature
sandpit
sandstone = field_nature mass qualifies
sandstorm = field_nature
sandwich = container field_food heads surface tangible
sangria = field_food mass qualifies tangible
sanitation = mass
sanity = mass
sanskrit = field_school mass
sap = mass
sapling = field_nature heads
sapphire = mass
saracen = field_state
sarcasm = mass
sarcophagus = field_horror field_state
sardine = field_food field_nature tangible
sari = field_dress
sarong = field_dress
sars = abbr mass
sash = field_dress
sashimi = field_food mass qualifies tangible
sasquatch = field_horror
sat = rare
satanism = field_horror mass qualifies
satchel = field_school tangible
satellite = field_tech
satin = attire field_dress mass material qualifies
satire = field_screen mass
satisfaction = mass
sativa = mass
satsuma = field_food tangible
saturation = mass
saturday = mass material time weekday
satyr
sauce = container field_food heads mass qualifies tangible
saucepan = field_food tangible
saucer = field_food tangible
saudi = human
sauerkraut = field_food mass qualifies tangible
sauropod
sausage = field_food heads mass qualifies tangible
savage
savagery = mass
savanna = field_nature
savannah = field_nature
save = field_sport
saver = field_business human
saving = field_business heads plural_qualifies
savings = container field_business pl plural_qualifies qualifies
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
scallop = field_food tangible
scallywag
scalp = field_body
scalpel = field_body
scam = field_business field_state heads relational
scammer = field_business field_tech human
scan = field_body heads
scandal = field_state heads mass relational
scanner = field_tech heads
scantron = field_school
scar = field_body
scarab
scarcity = mass
scare = field_horror relational verblike
scarecrow = field_horror field_nature tangible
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
scheme = field_business relational
schemer = human
schizophrenia = field_body mass qualifies
schmear = field_food mass
schmuck
schnapps = field_food mass qualifies tangible
schnauzer = field_nature
schnitzel = field_food tangible
scholar = field_school human
scholarship = field_school heads
school = field_school heads locality mass material occasion qualifies relational
school_board = field_school field_travel heads qualifies surface
school_bus = field_school field_travel heads qualifies surface
school_dance = field_school heads mass qualifies
school_day = field_school heads qualifies relational selects_of
school_district = field_school heads locality qualifies relational
school_lunch = field_school heads mass occasion qualifies selects_with
school_nurse = field_school heads human
school_play = field_school heads mass qualifies selects_about
school_supply = field_school heads mass qualifies relational
school_trip = field_school heads occasion qualifies relational selects_into selects_through selects_to
school_uniform = attire field_dress heads qualifies
school_year = field_school heads qualifies relational selects_of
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
science_fair = field_school heads locality qualifies
science_fiction = field_school heads mass qualifies
scientist = field_school heads human
scientology = mass
scion = field_kinship human
scissors = pl tangible
sclerosis = mass
scoliosis = field_body mass qualifies
scone = field_food tangible
scoop = field_food selects_of tangible
scooter = field_travel means surface tangible
scope = mass
score = field_sport heads relational
scoreboard = field_sport
scorecard = field_sport
scoreline = field_sport
scorer = field_sport human
scoring = mass qualifies
scorn = mass
scorpion = field_nature
scot = human
scotch = field_food mass qualifies tangible
scotsman = human
scoundrel = human
scout = human
scowl
scramble = rare
scrap
scrapbook
scrapbooking = mass qualifies
scrape
scratch
scratchcard
scream = field_horror
scream_queen = field_horror heads human relational selects_of
screamer = human
screaming = field_horror heads mass qualifies selective
scree
screech = field_horror
screen = field_tech heads qualifies surface
screen_protector = field_tech heads human
screen_saver = field_tech heads human
screen_test = field_screen heads occasion qualifies relational selects_on
screen_time = field_screen field_tech heads mass qualifies relational selects_for selects_of
screencast = field_tech
screener = field_screen
screengrab
screening = field_screen heads mass qualifies
screenplay = field_screen
screensaver = field_tech heads
screenshot = field_tech
screentime = field_screen mass qualifies
screenwriter = field_screen human
screenwriting = field_screen heads mass qualifies
screw
screwball = field_sport
screwdriver = tangible
screwup
scribble
scrimmage = field_sport
script = container field_screen heads
scripture = mass
scriptwriter = field_screen
scroll = field_tech
scrolling = mass qualifies
scrounger
scrub = field_body
scrum = field_sport
scrunchie = attire field_dress
scrunchy = field_dress
scrutiny = mass
scuffle
sculpting = mass qualifies
sculptor = human
sculpture = heads mass
scum = mass
scumbag = human
scurvy = field_body mass qualifies
scuttle = rare
scythe = field_horror field_nature
scythian = human
sdk = field_tech heads
sea = field_nature locality mass material means qualifies surface
sea_bass = field_food heads mass qualifies surface
sea_breeze = field_nature heads qualifies
sea_creature = field_nature heads qualifies
sea_level = field_nature heads qualifies relational selects_of
sea_lion = field_nature heads qualifies
sea_monster = field_nature heads human
sea_otter = field_nature heads qualifies
sea_salt = field_food mass qualifies
sea_turtle = field_nature heads qualifies
sea_urchin = field_nature heads qualifies
seabed = field_nature
seabird = field_nature
seafloor = field_nature
seafood = field_food mass qualifies tangible
seagull = field_nature tangible
seahorse = field_nature tangible
seal = field_nature
sealion = field_nature
seam = field_dress
seaman = human
seamstress = field_business field_dress human
seance = field_horror
seaplane = field_travel
seaport = field_travel
search = field_tech relational selects_for
search_bar = field_tech heads locality qualifies selects_of
search_engine = field_tech field_travel heads qualifies
search_history = field_tech heads mass qualifies relational selects_of
search_warrant = field_state heads qualifies
seascape = field_nature
seashell = field_nature tangible
seashore = field_nature
seaside = field_travel locality
season = container field_food heads labels qualifies relational time
season_finale = field_screen qualifies relational
season_opener = field_sport heads qualifies relational
season_premiere = field_screen heads occasion qualifies relational
season_ticket = field_sport heads qualifies relational selects_for selects_to
seasoning = field_food mass qualifies tangible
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
second_base = field_sport heads locality mass qualifies
second_cousin = field_kinship heads human
second_grade = field_school heads qualifies
second_grader = field_school heads human
second_half = field_sport heads qualifies selects_of :second_halves
second_place = field_sport heads mass qualifies
secrecy = mass
secret = heads relational selects_to
secret_agent = field_state heads human relational
secret_service = field_state heads mass occasion qualifies relational
secretary = field_business human selects_of title
sect
section = heads
sector = field_business
secularism = field_state mass qualifies
security = field_travel heads mass qualifies relational
security_breach = field_tech heads qualifies selects_of
security_camera = field_tech heads qualifies surface
security_check = field_travel heads qualifies relational
security_checkpoint = field_travel heads qualifies
security_code = field_tech heads mass qualifies relational
security_guard = field_tech heads human
security_line = field_travel heads qualifies relational selects_of surface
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
seesaw = tangible
segment = field_screen
segmentation = mass
segregation = field_state heads mass qualifies
seitan = field_food mass qualifies tangible
seizure = field_body heads
selection = relational
self = :selves
self-care = mass
selfcare = mass
selfie = field_tech selects_with
selfishness = mass
sell = rare
sell-off = field_business heads
seller = field_business heads human
selloff = field_business heads
sellout = human
seltzer = field_food mass qualifies tangible
semantics = field_school mass qualifies
semen = mass
semester = field_school time
semi = rare
semicolon = field_school
semiconductor = field_tech
semifinal = field_sport
seminar = field_business field_school heads relational selects_on
seminary = field_school
semite = human
semitone = field_music
senate = field_state locality qualifies
senate_floor = field_state heads qualifies surface
senate_hearing = field_state heads qualifies
senate_race = field_state heads occasion qualifies relational selects_against selects_for selects_through selects_to
senate_seat = field_state heads qualifies
senator = field_state human title
sender = human
senior = human
senior_prom = field_school heads occasion qualifies
senior_year = field_school heads qualifies relational selects_of
senioritis = field_school mass qualifies
seniority = field_business heads mass qualifies
senpai = human
sensation
sense = mass selects_of
sensei
sensibility = mass
sensitivity = field_body mass
sensor = field_tech heads
sensuality = field_kinship heads mass qualifies
sentence = field_state heads
sentencing = mass qualifies
sentiment = mass
sentry = field_state human
seo = field_tech mass qualifies
separation = field_kinship mass
separatist = field_state human
sepia
sepsis = field_body mass qualifies
sept = rare
september = mass material time
sepulcher = field_horror
sequel = container field_screen heads relational selects_to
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
series_finale = field_screen heads qualifies relational
seriousness = mass
sermon
serotonin = field_body mass qualifies
serpent = field_nature
serum = field_dress mass qualifies
servant = human
serve = field_sport verblike
server = field_sport field_tech heads qualifies surface
service = heads mass occasion relational
serving = selects_of
sesame = field_food mass qualifies tangible
sesh = mass
session = field_music field_tech heads occasion relational
set = field_music field_sport heads selects_of surface
set-up
set_list = field_music heads qualifies relational selects_of surface
setback = heads relational
setlist = field_music heads
settee
setter = field_nature
setting = field_tech heads relational
settlement = field_state heads
settler = field_state human
setup = field_tech relational
seventies = material pl plural_qualifies qualifies
severance = field_business heads mass qualifies
severance_package = field_business heads qualifies relational
severance_pay = field_business heads mass qualifies
severity = mass
sewage = mass
sewer = locality
sewing = field_dress heads mass qualifies selective
sewing_machine = field_dress heads qualifies
sex = field_kinship mass occasion qualifies
sexism = mass
sexting = mass
sexuality = mass
sgt = abbr only_title sg title uninflected
shack
shacket = attire field_dress
shade = field_nature mass selects_of
shades = pl
shadow = container field_horror
shaft = heads
shake = field_food heads tangible
shale = mass
shallot = field_food tangible
shaman = human
shame = mass
shampoo = field_dress mass qualifies
shamrock = field_nature
shanty = field_music
shape
shapeshifter = field_horror
shapewear = field_dress mass qualifies
shard
share = field_tech selects_in
share_price = field_business heads qualifies relational selects_of
sharecropper = field_state
shareholder = field_business human
shareware = field_tech mass qualifies
shark = field_nature qualifies
shark_fin = field_nature heads qualifies
shark_tank = container field_nature heads qualifies
sharpener = field_school
sharpie = field_school
shave
shawarma = field_food mass qualifies tangible
shawl = field_dress
shawty = address human
shed = field_nature
sheep = field_nature invariable qualifies
sheepdog = field_nature
sheet = heads selects_of
sheet_music = field_music heads mass qualifies relational
sheik = field_state human
sheikh = human
shekel = field_business
shelf = heads surface tangible :shelves
shell = container field_nature heads
shellfish = field_nature invariable
shelter = heads locality mass selects_from
sheltie = field_nature
shenanigans = pl
shepherd = field_nature human
sherbet = field_food mass qualifies tangible
sheriff = field_state human title
sherry = field_food mass qualifies tangible
shiba = field_nature
shield = field_state heads
shift = field_business heads moves occasion relational selects_in
shiftwork = field_business mass
shiite = human
shill = human
shimmer = rare
shimmy
shin = field_body qualifies
shin_splint = field_body heads qualifies
shindig
shine = rare
shinguard = field_sport
ship = field_nature field_travel heads means selects_to surface
shipbuilding = mass qualifies
shipment = field_business relational selects_to
shipping = field_business mass
shipwreck = field_nature
shipyard = field_business
shiraz = field_food mass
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
shockwave
shoe = field_dress heads qualifies surface
shoe_lace = attire field_dress heads mass qualifies
shoe_polish = field_dress heads mass qualifies
shoe_size = field_dress heads qualifies relational selects_of
shoe_store = field_dress heads locality qualifies relational
shoebox = tangible
shoehorn = tangible
shoelace = field_dress tangible
shoemaker = field_business field_dress human
shogun = field_state
shoot = rare
shooter = field_sport field_tech human
shooting
shootout = field_sport heads relational
shop = field_food heads locality relational
shopfloor = field_business
shopkeeper = field_business
shoplifting = mass
shopper = human
shopping = field_business mass qualifies relational selective
shopping_bag = container heads qualifies selects_of
shopping_cart = container heads qualifies
shopping_list = heads qualifies relational selects_of surface
shopping_mall = heads locality qualifies
shore = field_nature locality surface
shoreline = field_nature
short = rare
short_film = container field_screen heads mass qualifies relational selects_about selects_on surface
short_rib = field_food heads qualifies
short_story = field_screen heads qualifies relational selects_about selects_of
shortage = field_business field_food heads relational
shortbread = field_food mass qualifies tangible
shortcake = field_food tangible
shortcoming
shortcut = field_tech heads
shortfall = field_business heads relational
shorts = attire field_dress heads pl
shortstop = field_sport human
shorty = human
shot = field_food field_sport heads selects_at selects_of
shot_clock = field_sport
shotgun
shoulder = field_body qualifies surface
shoulder_bag = container field_dress heads qualifies selects_of
shoulder_pad = field_dress heads qualifies
shout
shout-out
shoutout
shove
shovel = field_nature tangible
show = field_screen heads occasion relational selects_about
show-off
showbiz = field_screen mass
showcase
showdown = field_sport heads relational
shower = field_food heads locality
shower_curtain = heads qualifies
shower_head = container heads qualifies selects_of surface
showgirl
showing
showoff
showreel = field_screen
showroom = field_business heads
showrunner = field_screen human
showtime = field_screen time
shrapnel = field_state mass qualifies
shred
shrew = field_nature
shriek = field_horror
shrimp = field_food field_nature invariable mass qualifies tangible
shrimp_cocktail = field_food heads qualifies
shrimp_scampi = field_food heads mass qualifies
shrine = locality
shrink
shroom
shroud = field_horror
shrub = field_nature tangible
shrubbery = field_nature heads
shrug
shudder = field_horror
shuffle
shutdown = field_state heads relational
shutout = field_sport relational
shutter = tangible
shuttle = field_travel selects_to
shuttle_bus = field_travel heads qualifies selects_to surface
shuttlecock = field_sport
shyness = mass
sib = field_kinship human
siberian = human
sibling = field_kinship human
sibling_rivalry = field_kinship heads qualifies relational
sicilian = human
sick_day = field_business heads qualifies relational
sick_leave = field_business mass qualifies
sick_note = field_body heads qualifies relational selects_from selects_on selects_to
sickday = field_business
sickle
sickness = field_body mass qualifies
sicko = human
side = selects_of surface
side-gig = field_business heads
side-hustle
side_dish = field_food heads qualifies
side_effect = field_body heads qualifies relational
side_gig = field_business heads qualifies
side_hustle = field_business heads qualifies
side_job = field_business heads qualifies relational
sidehustle = field_business heads
sidekick = field_screen human
sideline = field_sport surface
sidepiece = field_kinship
sideshow
siding = mass
siege = field_state
siesta
sigh
sight = mass
sighting = field_horror field_nature
sightseeing = field_travel heads mass qualifies
sightseer = field_travel
sign = heads selects_of
sign-in = field_tech heads
sign-off = field_business heads
sign-up = field_tech heads
signage = mass
signal = field_tech field_travel heads
signature
significance = mass
significant_other = field_kinship heads human
signing
signup = field_tech
sikh = human
silence = mass
silent_film = container field_screen heads mass qualifies relational selects_about selects_on surface
silicon = field_tech mass qualifies
silicone = mass
silk = attire field_dress mass material qualifies
silkworm = field_nature
sill
silo = field_nature
silver = mass material qualifies
silver_bullet = field_horror heads qualifies
silver_medal = field_sport heads qualifies
silver_screen = field_screen heads qualifies surface
silverback = field_nature
silverware = mass
sim = field_tech
sim_card = field_tech heads qualifies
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
sing-along = field_music heads
singalong = field_music heads
singaporean = human
singer = field_music heads human
singing = field_music heads mass qualifies selective
single = rare
single_dad = field_kinship heads human
single_father = field_kinship heads human selects_of
single_mom = field_kinship qualifies
single_mother = field_kinship heads human selects_of
single_parent = field_kinship heads human
singledom = field_kinship mass qualifies
sink = container field_nature
sinkhole = field_nature
sinner = field_sport human
sinus = field_body
sinus_infection = field_body heads mass qualifies relational
sinus_pressure = field_body heads mass qualifies relational selects_on
sinusitis = field_body mass qualifies
sioux = human
sip = field_food selects_of
sir = address human title
siren = field_state
sirloin = field_food tangible
sis = address field_kinship human kin
sissy = human
sister = field_kinship human kin selects_of title
sister-in-law = field_kinship human :sisters-in-law
sisterhood = field_kinship mass qualifies
sit-com = field_screen heads
sit-down
sit-in = field_business heads
sit-up = field_sport
sitar = field_music
sitcom = field_screen heads selects_about
site = heads locality
sitter = field_kinship human
situ = rare
situation = relational
situationship = field_kinship heads
situp = field_sport
sixth-grader = field_school human
sixties = material pl plural_qualifies qualifies
size = field_dress labels relational selects_of unit
sizzle = rare
ska = field_music mass qualifies
skate = field_sport
skateboard = field_sport field_travel surface
skateboarder = field_sport human
skateboarding = mass qualifies
skatepark
skater = field_sport human
skating = field_sport heads mass qualifies selective
skeleton = field_body field_horror qualifies
sketch
sketching = mass qualifies
skew
skewer = heads
ski = field_sport qualifies
ski_boot = attire field_dress heads qualifies
ski_jacket = field_dress heads qualifies
ski_jump = field_sport heads qualifies
ski_lift = field_sport qualifies
ski_mask = field_dress heads qualifies
ski_resort = field_travel heads locality qualifies
ski_slope = field_sport heads qualifies surface
skid
skier = field_sport human
skiing = field_sport heads mass qualifies selective
skill = heads mass plural_qualifies relational selects_in
skillet = field_food heads tangible
skim = rare
skin = field_body mass qualifies surface
skin_cancer = field_body mass qualifies
skin_care = field_body heads mass qualifies relational
skin_graft = field_body heads qualifies
skin_rash = field_body heads qualifies
skincare = field_dress mass qualifies
skinflint = field_business
skink = field_nature
skinny_jeans = attire field_dress heads pl surface
skinwalker = field_horror
skip = rare
skipper = human
skirt = field_dress heads
skirting
skit = field_screen heads
skort = field_dress
skrilla = field_business mass
skull = field_body field_horror
skunk = field_nature tangible
sky = container field_nature mass qualifies
skydiving = mass qualifies
skylark = field_nature
skylight
skyline
skyscraper
slab = selects_of
slacker = field_business human
slacks = field_dress pl
slalom = field_sport
slam
slam_dunk = field_sport qualifies
slamdunk
slander
slang = mass
slap
slapshot = field_sport
slapstick = field_screen
slash
slasher_film = container field_horror heads mass qualifies relational selects_about selects_on surface
slasher_movie = container field_horror heads qualifies relational selects_about selects_on
slate = material
slaughter = field_horror mass qualifies
slaughterhouse = field_horror field_nature
slav = human
slave = field_state human
slave_trade = field_state heads mass qualifies relational
slavery = field_state heads mass qualifies
slayer = field_horror human
sleazeball = human
sled = tangible
sledding = mass qualifies
sledgehammer
sleep = mass occasion
sleep_apnea = field_body heads mass qualifies
sleep_paralysis = field_horror heads mass qualifies
sleeper = field_travel human
sleeping_bag = container heads qualifies
sleeping_pill = field_body heads qualifies selects_for
sleepover = field_kinship
sleepwalker = field_horror
sleepwear = field_dress mass qualifies
sleepyhead = human
sleet = field_nature mass qualifies
sleeve = field_dress heads surface
sleigh
slice = field_food field_sport heads selects_of
slicker = human
slide
slider = field_food tangible
slideshow = field_business
slime = mass
slimeball = human
sling = container field_body
slingback = field_dress
slingshot
slinky = tangible
slip
slip-on = field_dress
slipper = field_dress heads tangible
slit
slob = human
slog
slogan = field_state
slope = surface
sloppy_joe = field_food heads qualifies
slot = heads
slot_machine = field_tech heads qualifies
sloth = field_nature tangible
slouch = rare
slovak = human
slovenian = human
slow_cooker = field_food heads qualifies
slowdown = field_business heads
sludge = mass
slug = field_nature tangible
slugfest = field_sport
slugger = field_sport human
slumber = mass
slump = heads relational
slurp = field_food tangible
slush = field_nature mass qualifies
slushie = field_food tangible
slushy = field_food tangible
slut = human
smack
smackdown
smacker = field_business
small_business = field_business heads mass qualifies relational
smallpox = field_body mass qualifies
smart_home = field_tech locality mass qualifies
smart_phone = field_tech heads qualifies surface
smart_speaker = field_tech heads human selects_of
smart_tv = field_tech heads mass qualifies surface
smart_watch = field_tech heads qualifies relational
smartboard = field_tech
smarthome = field_tech
smartphone = field_tech
smarts = pl
smartwatch = field_tech
smash = field_sport
smear
smell = field_food heads selects_of
smile
smirk
smock = field_dress
smog = field_nature mass qualifies
smoke = mass
smoke_alarm = heads qualifies
smoke_detector = heads qualifies
smoker = human
smoking = mass selective
smooch = field_kinship
smoocher = field_kinship
smooching = field_kinship heads mass qualifies
smoothie = container field_food heads tangible
smore = field_food tangible
sms = field_tech mass qualifies
smuggler = human
smuggling = mass
smurf = field_screen
snack = field_food heads
snacking = mass qualifies
snag
snail = field_nature qualifies tangible
snake = field_nature qualifies
snap
snapback = attire field_dress
snapper = field_nature
snapshot
snare
snare_drum = field_music heads qualifies surface
snarl = field_nature
snatch
sneak = rare
sneakerhead = field_dress
sneer
sneeze = field_body
sneezing = mass qualifies
snek
snicker
snickerdoodle = field_food tangible
sniff
sniffle = field_body
snip = rare
sniper = field_state field_tech human
snob = field_food heads human relational
snood = field_dress
snooker = field_sport mass qualifies
snookums = address human
snooze = field_food tangible
snore
snorer = human
snoring = mass qualifies
snorkel = field_nature field_travel tangible
snorkeling = mass qualifies
snort
snot = mass
snout = field_nature
snow = container field_nature mass material qualifies
snow_day = field_nature heads qualifies relational selects_of
snow_drift = field_nature heads qualifies
snow_leopard = field_nature heads qualifies
snow_storm = container field_nature heads occasion qualifies
snowball = field_nature
snowbank = field_nature
snowbird = field_travel human
snowboard = field_sport
snowboarder = field_sport human
snowboarding = mass qualifies
snowcap
snowdrift = field_nature
snowdrop = field_nature
snowfall = field_nature mass qualifies
snowfield = field_nature
snowflake = field_nature
snowglobe = tangible
snowman = field_nature :snowmen
snowmelt = field_nature
snowmobile = field_travel
snowpack = field_nature
snowshoe = tangible
snowsquall = field_nature
snowstorm = field_nature
snub
snuggle = rare
soak
soap = mass qualifies
soap_opera = field_music field_screen heads qualifies
soapbox = field_state
sob
soba = field_food mass qualifies tangible
soc = rare
soccer = field_sport mass qualifies
soccer_ball = field_sport heads occasion qualifies
soccer_field = field_sport heads locality mass qualifies surface
soccer_mom = field_sport heads qualifies
social = rare
social_media = field_tech heads mass qualifies
social_security = field_state field_travel heads mass qualifies relational
social_studies = field_school mass pl qualifies
socialism = field_state mass qualifies
socialist = field_state human
socialite
society = heads mass
socio = rare
sociology = field_school mass qualifies
sociopath = field_horror
sock = field_dress heads tangible
socket = field_tech
soda = field_food mass qualifies tangible
soda_can = container field_food heads qualifies
sodium = field_school mass qualifies
sofa = surface tangible
soft_drink = field_food heads mass qualifies
soft_serve = field_food heads qualifies
softball = field_sport mass qualifies
software = field_tech heads mass qualifies
software_bug = field_tech heads qualifies relational
software_engineer = field_tech heads human
software_update = field_tech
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
somali = human
sombrero = field_dress tangible
somersault = field_sport
sommelier = field_food tangible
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
sorbet = field_food mass qualifies tangible
sorcerer = human
sorceress = field_horror human
sorcery = field_horror heads mass qualifies
sore = rare
sore_throat = container field_body heads qualifies
soreness = field_body mass qualifies
sorority = field_school heads qualifies
sorrow = mass
sort = selects_of
souffle = field_food tangible
soul = field_horror mass qualifies
soul_food = field_food heads mass qualifies
soul_mate = field_kinship heads human
soulmate = field_kinship human
sound = field_music heads mass selects_of
sound_check = field_music heads qualifies relational
sound_system = field_music heads qualifies relational
sound_track = field_travel heads locality qualifies surface
sound_wave = container field_music heads qualifies selects_of
soundbar = field_tech
soundcheck = field_music heads
soundstage = field_screen heads
soundtrack = field_music field_screen relational selects_to
soup = container field_food heads mass qualifies tangible
sour_cream = field_dress field_food heads mass qualifies
source = heads selects_of
source_code = field_tech heads mass qualifies relational
sourdough = field_food mass qualifies tangible
sousaphone = field_music
south = locality mass
southeast = mass
southpaw
southwest = mass
souvenir = field_travel selects_from
sovereign = human
sovereignty = field_state mass qualifies
sow
soy = field_food field_nature mass qualifies tangible
soy_sauce = container field_food heads mass qualifies
soybean = field_food tangible
spa = field_dress locality
space = container heads locality mass material qualifies
space_bar = field_tech heads locality qualifies selects_of
space_shuttle = field_travel heads qualifies
space_station = field_travel heads locality qualifies
spacebar = field_tech
spacecraft = field_tech invariable
spaceship = field_travel
spacesuit
spade = field_nature
spaghetti = field_food mass qualifies tangible
spam = field_tech mass qualifies
spam_email = field_tech heads qualifies selects_from selects_to
spam_filter = field_tech heads qualifies
spam_folder = container field_tech heads qualifies
spambot = field_tech
spammer = field_tech human
spamming = mass qualifies
span
spandex = field_dress mass material qualifies
spaniard = human
spaniel = field_nature
spanish = field_school mass
spank = rare
spar = rare
spare = rare
spare_change = field_business heads mass qualifies relational selects_in selects_of selects_to
spare_tire = field_travel heads qualifies
spark
sparkle
sparkling_water = container field_food heads mass qualifies surface
sparkling_wine = field_food heads mass qualifies
sparring = field_sport
sparrow = field_nature tangible
spartan = human
spasm = field_body
spatula = field_food tangible
spawn = mass
speaker = field_music heads human selects_of surface
spear = field_state
spearhead
spec
special = field_food heads relational
special_effect = field_screen heads qualifies relational
specialist = human relational selects_in
specialty
species = field_nature invariable
specification
specificity = mass
specimen = field_school
specs = field_tech pl
spectacle
spectator = field_sport human
specter = field_horror
spectre = field_horror
spectrum = :spectra/spectrums
speculation = mass
speculator = field_business human
speech = field_kinship heads mass qualifies relational selects_about selects_on
speechwriter = field_state human
speed = field_sport mass qualifies relational
speed_boat = container field_travel heads qualifies selects_to surface
speed_bump = field_travel heads qualifies
speed_limit = field_travel heads qualifies relational
speed_skating = field_sport heads mass qualifies
speed_trap = field_travel heads qualifies
speedboat = field_travel
speedbump = field_travel
speeding = mass qualifies
speeding_ticket = field_travel heads qualifies relational selects_for selects_to
speedo = field_dress
speedrun = field_tech
speedrunner = human
speedskater = field_sport human
speedway = field_sport
spell = field_horror selects_on
spellbook = field_horror
spellcheck = field_tech mass
spelling = field_school heads mass qualifies selective
spelling_bee = field_school heads qualifies
spend = rare
spender = field_business human
spending = field_business heads mass qualifies relational selective
spendthrift = field_business
sperm = mass
sphere = field_school
sphinx = field_state
sphynx = field_nature
spice = field_food mass qualifies tangible
spider = field_nature qualifies
spider_bite = field_horror heads qualifies
spider_web = field_horror heads qualifies surface
spigot = tangible
spike = heads relational selects_in
spill = heads
spin = field_sport
spin-off = field_screen heads
spin_off = field_screen
spinach = field_food mass qualifies tangible
spinal_cord = field_body heads qualifies
spinal_tap = field_body heads qualifies
spine = field_body qualifies
spinner
spinoff = field_screen heads relational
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
splurge
spoiler = field_screen
spoiler_alert = field_screen heads qualifies relational
spokesman = field_state human :spokesmen
spokesperson = field_state human
spokeswoman = field_state human
sponge = field_food tangible
sponge_cake = field_food heads mass qualifies surface
sponsor = human verblike
sponsorship = field_business mass
spontaneity = mass
spook = field_horror
spookiness = field_horror mass qualifies
spoon = field_food tangible
spoonful
sport = field_sport mass plural_qualifies qualifies
sportcoat = field_dress
sports = pl plural_qualifies qualifies
sports_bra = field_dress heads qualifies
sports_car = container field_travel heads qualifies
sports_jacket = field_dress heads qualifies
sportsbook = field_sport
sportscaster = field_sport human
sportsman = field_sport human
sportsmanship = field_sport heads mass qualifies
sportswear = field_dress mass qualifies
sportswoman = field_sport human
spot = heads
spotlight = field_screen selects_on
spotter
spouse = field_kinship human
sprain = field_body heads
sprawl = rare
spray = heads mass
spread
spreadsheet = container field_business field_tech
spree = field_business heads relational
spring = field_nature mass material qualifies time
spring_break = field_school field_travel heads qualifies relational
spring_onion = field_food heads mass qualifies
spring_roll = field_food heads qualifies
spring_training = field_sport
springbok = field_nature
springtime = field_nature time
sprinkle = field_food tangible
sprinkler = field_nature tangible
sprint = field_sport
sprinter = field_sport human
sprinting = mass qualifies
sprite
spritz = field_food tangible
sprocket = tangible
sprout = field_food field_nature tangible
spruce = field_nature
spud = field_food tangible
spur = field_sport
sputnik = field_state
spy = field_state human qualifies
spyglass
spyware = field_tech mass qualifies
sql = field_tech mass qualifies
squabble
squad = collective field_state heads relational
squadron = field_state
squall = field_nature
square = field_school locality
square_root = field_school heads qualifies
squash = field_food field_sport mass qualifies
squat = field_sport
squawk
squeak = field_nature
squeal
squeegee
squeeze
squid = field_nature invariable qualifies
squint = rare
squire = field_state human
squirm = rare
squirrel = field_nature tangible
squirt
sri_lankan = human
sriracha = field_food mass qualifies tangible
ssd = abbr field_tech heads
st = abbr only_title sg title uninflected
stab
stability = mass
stable = field_nature locality
staccato = field_music
stache
stack = heads selects_of
stadium = field_sport heads locality
staff = collective field_business heads pl qualifies relational
staff_meeting = field_business heads occasion qualifies relational selects_with
staff_member = field_business heads human relational selects_of
staff_room = field_business heads locality mass qualifies relational selects_for
staffer = field_business human
staffing = field_business heads mass qualifies
staffroom = field_school
stag = field_nature
stage = field_screen heads labels locality surface
stage_dive = field_music heads qualifies selects_into
stage_fright = field_music heads qualifies
stage_name = field_music heads qualifies relational selects_of
stagecoach = field_state
stagehand = field_screen
stagflation = field_business heads mass qualifies
stagger = rare
stain = field_dress field_food heads selects_on
stair = surface
staircase
stairway
stairwell
stake = selects_in
stakeholder = field_business human
stakeout = field_state
stalactite = field_nature
stalagmite = field_nature
stalk = rare
stalker = field_horror human
stall = field_screen
stallion = field_nature
stamina = field_body mass
stammer
stamp = heads tangible
stampede = field_nature
stan = human
stance = field_sport
stand = field_food heads
stand-in
stand-up = field_business heads
standard = relational
standoff = field_state heads
standout
standpoint
standup = field_business heads
stanza
staple = tangible
stapler = field_business tangible
star = field_screen heads human material qualifies relational
starboard = field_nature
starch = mass
stardom = field_screen
stardust = mass
stare
starfish = field_nature invariable tangible
stargazing = mass qualifies
starlet = field_screen human
starlight = field_nature mass qualifies
starling = field_nature heads
starship
start = selects_of
start-up = field_business heads
starter
starting_line = field_sport heads qualifies relational selects_of surface
starting_lineup = field_sport heads qualifies relational
starting_pitcher = field_sport heads human selects_of
startup = field_business field_tech
starvation = mass
stash
stat
state = locality material qualifies selects_of
statecraft = field_state
statehood = field_state
statehouse = field_state
statement = field_business heads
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
steak = field_food heads mass qualifies surface tangible
steakhouse = field_food tangible
steal = verblike
stealth = mass
steam = field_food field_tech field_travel mass qualifies
steamboat = field_travel
steamship = field_state heads
steed = field_nature
steel = mass material qualifies
steel_drum = field_music heads qualifies surface
steel_guitar = field_music heads qualifies surface
steelworker = field_business
steer = rare
steering_wheel = field_travel heads qualifies surface
stegosaurus
stem = field_nature
stench
stenographer = field_business human
stent = field_body
step = heads labels moves unit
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
stepladder = tangible
stepmother = field_kinship human
stepparent = field_kinship human
stepparenting = field_kinship heads
steppe = field_nature
stepsibling = field_kinship human
stepsis = field_kinship human
stepsister = field_kinship human
stepson = field_kinship human
stereo = mass
stereotype
steroid = field_body
stethoscope = field_body
stetson = field_dress
stew = container field_food heads mass qualifies tangible
steward = field_travel human
stewardess = field_travel human
stewardship = mass
stick = field_food heads selects_of surface
stickball = field_sport mass qualifies
sticker = selects_on tangible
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
stir = field_food tangible
stir-fry = field_food mass qualifies tangible
stir_fry = field_food
stirrup
stitch = field_dress
stoat = field_nature
stock = field_business qualifies relational
stock_broker = field_business heads human
stock_exchange = field_business heads qualifies
stock_market = field_business heads locality qualifies relational
stock_option = field_business heads qualifies relational
stock_price = field_business heads qualifies relational selects_of
stockade = field_state
stockbroker = field_business
stocker = field_business human
stockholder = field_business
stocking = field_dress heads
stockmarket = field_business
stockpile
stockroom = field_business
stoic = human
stomach = container field_body heads qualifies :stomachs
stomach_ache = field_body heads qualifies relational
stomach_bug = field_body heads qualifies relational
stomach_cramp = field_body heads qualifies
stomach_flu = field_body heads mass qualifies
stomach_pain = field_body heads mass qualifies relational selects_in
stomach_ulcer = field_body heads qualifies
stomach_virus = field_body heads qualifies
stomachache = field_body
stomp
stone = field_nature mass material qualifies
stone_age = field_state heads mass qualifies
stonemason = field_business
stonk
stool = tangible
stoop = rare
stop = field_travel heads
stop-motion = field_screen heads mass qualifies
stop_sign = heads qualifies
stopover = field_travel heads
storage = field_tech mass qualifies
store = field_food heads locality qualifies relational
storefront = field_business heads
stork = field_nature tangible
storm = container field_nature heads labels occasion qualifies
storm_chaser = field_nature heads qualifies
storm_cloud = container field_nature heads mass qualifies selects_of
storm_drain = field_nature heads qualifies
storm_surge = field_nature heads qualifies relational selects_in
stormcloud = field_nature
stormtrooper = field_screen
stormwater
story = field_screen field_tech heads relational selects_about selects_of
storyboard = field_screen
storybook
storyline = field_screen heads
storyteller = human
storytelling = mass
storytime = field_kinship
stout = field_food mass tangible
stove = field_food heads surface tangible
stowaway = field_travel
strain = field_body selects_on
strainer = tangible
strait
strand
stranger = human
strangler = field_horror
strap = field_dress heads
strategist = human
strategy = field_business heads mass relational
stratosphere = field_nature
straw = field_food field_nature mass material qualifies tangible
strawberry = field_food mass qualifies tangible
stray
streak = field_sport heads relational
stream = field_nature field_tech heads locality
streamer = field_tech human
streaming = field_tech heads mass qualifies selective
streaming_platform = field_screen heads qualifies surface
streaming_service = field_screen heads mass occasion qualifies relational
street = heads locality material qualifies surface
street_art = heads mass qualifies selects_of
street_corner = field_sport locality qualifies
street_food = field_food heads mass qualifies
street_light = heads mass qualifies
street_sign = heads qualifies
streetlight
streetwear = field_dress mass qualifies
strength = mass
strep = field_body mass qualifies
strep_throat = container field_body heads mass qualifies
stress = field_body mass relational
stretch
stretcher = field_body
stretching = mass
stride
strife = mass
strike = field_business heads relational selects_against
strike_zone = field_sport heads qualifies relational
strikebreaker = field_business human
strikeout = field_sport
striker = field_sport human
string = field_sport heads mass qualifies
string_bean = field_food heads qualifies
string_cheese = field_food heads mass qualifies
string_quartet = field_music heads qualifies
strip = heads
stripe = field_dress
stripper = human
strobe
stroganoff = field_food mass qualifies tangible
stroke = field_body
stroll = selects_through
stromboli = field_food tangible
stronghold
strongman = field_state human
strop
structure
strudel = field_food tangible
struggle = relational selects_against
strum
strumming = field_music mass
strut = field_dress
stud
student = field_school heads human material qualifies relational
student_body = field_school heads qualifies
student_council = collective field_school heads qualifies
student_debt = field_business heads mass qualifies relational
student_loan = field_business field_school heads qualifies relational
studio = heads locality
study = field_school mass qualifies relational selects_on
study_buddy = field_school heads human
study_group = field_school heads qualifies relational
study_guide = field_school heads qualifies relational selects_to
study_hall = field_school heads locality qualifies
studying = mass qualifies
stuff = heads mass relational
stuffing = field_food mass qualifies tangible
stumble
stump
stunner = human
stunt = field_screen
stunt_double = field_school field_screen field_sport human qualifies
stuntman = field_screen human :stuntmen
stuntwoman = field_screen human
stupidity = mass
sturgeon = field_nature field_state
stutter
stye = field_body
style = field_dress heads mass qualifies relational selects_of
styling = mass qualifies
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
subplot = field_screen
subpoena
subreddit = field_tech
subroutine = field_tech
subscriber = field_tech human
subscription = field_business field_tech heads relational selects_to
subsection
subset
subsidiary = field_business
subsidy = field_business
substance = mass
substitute = field_sport selects_for
substitute_teacher = field_school heads human relational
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
succotash = field_food mass qualifies tangible
succubus = field_horror
suck = rare
sucker = human
sudden_death = field_sport heads mass occasion qualifies selects_of selects_to
sudoku = mass
suds = pl
suede = attire field_dress mass material qualifies
suffering = mass selective
suffrage = field_state heads mass qualifies
suffragette = field_state
suffragist = field_state
sugar = field_food mass qualifies tangible
sugar_cookie = field_food heads qualifies
sugar_cube = field_food heads qualifies
sugar_rush = field_food heads qualifies
sugarcane = field_food mass qualifies tangible
sugarplum = field_kinship
suggestion = relational
suicide = mass
suit = attire field_dress field_kinship heads
suitability = mass
suitcase = container field_travel heads tangible
suite = field_travel heads
suitor = field_kinship human
sulfur = mass
sultan = field_state human title
sultana
sum = field_school
sumerian = human
summary = field_business field_school heads relational
summer = field_nature mass material qualifies time
summer_break = field_school heads qualifies relational selects_from
summer_camp = field_nature field_school heads locality qualifies
summer_school = field_school heads locality mass occasion qualifies relational
summer_vacation = field_travel heads qualifies
summertime = field_nature time
summit = field_nature locality relational
sumo = field_sport mass qualifies
sun = container field_nature mass qualifies
sun_dress = attire field_dress heads qualifies surface
sun_hat = field_dress heads qualifies surface
sunbeam = field_nature
sunblock
sunburn = field_body mass qualifies
sundae = field_food heads tangible
sunday = mass material time weekday
sunday_school = field_school heads locality mass occasion qualifies relational
sundial = tangible
sundown = field_nature occasion
sundress = attire field_dress
sunflower = field_nature tangible
sunflower_seed = field_food heads mass qualifies
sunglasses = field_dress pl
sunhat
sunlight = field_nature mass qualifies
sunni = human
sunray = field_nature
sunrise = field_food field_nature mass occasion qualifies
sunroof = field_travel
sunscreen = field_travel mass qualifies
sunset = field_nature mass occasion qualifies
sunshine = container field_nature mass qualifies
sunshower = field_nature
suntan = field_travel
sunup = field_nature
super_bowl = container field_food field_sport heads qualifies
superbike
supercomputer = field_tech
superconductor = field_tech
superdelegate = field_state human
superhero = field_screen human :superheroes
superhuman
superintendent = field_business field_school human
superior = human rare
superiority = mass
supermajority = field_state heads
superman = field_screen
supermarket = field_food locality
supermodel = field_dress
supernova = field_school
superpac = field_state
superpower = field_state
superstar = field_screen human
superstition = field_horror mass
supervillain = field_screen
supervision = mass
supervisor = field_business human
suplex = field_sport
supper = field_food heads mass occasion qualifies
supplement = field_body
supplier = field_business human relational
supply = field_business field_food heads mass relational verblike
supply_chain = heads qualifies
support = field_tech heads mass relational selects_for verblike
supporter = field_sport human
supporting_actor = field_screen heads human
supporting_actress = field_screen heads human
supporting_role = field_screen heads qualifies selects_in
suppository = field_body heads
suppression = mass
supremacist = field_state human
supremacy = mass
supreme_court = field_sport field_state heads locality mass qualifies surface
supreme_leader = field_state heads human relational selects_of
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
surprise = field_kinship mass material qualifies
surrealism = mass
surrender = field_state mass qualifies
surrogate = field_kinship
surround = rare
surroundings = pl
surveillance = field_state mass
survey = field_business heads relational
surveyor = field_business human
survival = mass
survivor = human relational
sushi = field_food mass qualifies tangible
sushi_bar = field_food heads locality qualifies selects_of
sushi_roll = field_food heads qualifies selects_of
suspect = field_state human
suspender = field_dress
suspenders = field_dress pl
suspense = field_horror mass
suspension = field_school heads mass qualifies relational
suspicion = mass
sustainability = field_nature heads mass qualifies
suture = field_body heads
suv = field_travel
swab = field_body
swag = mass
swagger = mass
swahili = field_school mass
swallow
swamp = field_nature locality
swampland = field_nature locality
swan = field_nature tangible
swap
swarm = field_nature selects_of
swashbuckler
swat = rare
sway = rare
sweat = field_body mass qualifies
sweat_pants = field_dress heads pl surface
sweatband = field_dress
sweater = field_dress heads surface
sweater_vest = field_dress heads qualifies
sweater_weather = field_dress heads mass qualifies
sweats = pl
sweatshirt = field_dress
sweatshop = field_business
swede = human
swedish = mass
sweep = field_sport relational
sweeper = field_sport human
sweepstake = field_business
sweet = rare
sweet_corn = field_food heads mass qualifies
sweet_potato = field_food field_nature mass qualifies
sweet_tea = container field_food heads mass qualifies
sweet_tooth = field_food heads qualifies :sweet_teeth
sweetener = field_food tangible
sweetheart = address field_kinship human
sweetie = address field_kinship human
sweetness = mass
sweetpea = address human
sweetums = address human
swell
swelling = field_body heads mass qualifies
swerve
swiftie = field_music human
swim = field_nature field_sport
swim_meet = field_sport heads qualifies
swim_team = collective field_sport heads qualifies relational
swim_trunks = field_dress heads pl
swimmer = field_sport human
swimming = field_sport heads mass qualifies selective
swimming_pool = field_sport heads locality qualifies
swimsuit = attire field_dress heads
swimwear = field_dress mass qualifies
swindle
swindler = field_business human
swine = field_nature invariable
swing = field_sport
swing_state = field_sport field_state locality qualifies
swing_vote = field_state heads qualifies relational selects_against selects_for selects_on
swing_voter = field_state heads human
swipe = field_tech
swirl
switch = field_tech heads
swoon
swoop = rare
swoosh
sword = field_state
swordfish = field_nature invariable
swordsman = human :swordsmen
sycamore = field_nature
syllable = field_school
syllabus = field_school
symbol = heads selects_of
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
syrup = container field_food heads mass qualifies tangible
sysadmin = field_tech
system = field_tech heads plural_qualifies qualifies relational
t-ball = field_sport mass qualifies
t-shirt = field_dress
tab = field_tech heads
tabasco = field_food mass qualifies tangible
tabby = field_nature
table = heads qualifies selects_for surface tangible
table_tennis = field_sport heads mass qualifies
tablecloth = tangible
tablespoon = field_food tangible
tablet = field_tech heads qualifies surface
tabletop
tabloid
tac = rare
tackle = field_sport
tackler = field_sport human
tackling = mass qualifies
taco = container field_food heads surface tangible
taco_salad = field_food heads mass qualifies surface
taco_shell = field_food heads qualifies
taco_truck = container field_food heads qualifies
tacos_al_pastor = field_food
tactic = field_sport
tadpole = field_nature tangible
taekwondo = field_sport mass qualifies
taffeta = field_dress mass qualifies
tag = field_tech heads
tagalog = field_school mass
tagline = field_screen heads
tahini = field_food mass qualifies tangible
tai_chi = mass
taiga = field_nature
tail = field_nature heads
tailcoat = field_dress
tailgate = field_sport
tailgating = mass qualifies
tailor = field_business field_dress human
tailoring = field_dress heads mass qualifies
tailwind = field_nature
tajik = human
take = rare verblike
takeaway = field_food tangible
takedown = field_sport
takeoff = field_travel
takeover = field_business heads occasion relational
taker = human
talc
tale = selects_about selects_of
talent = mass selects_for
talisman
talk = heads mass relational selects_about selects_on
talk_show = field_screen heads occasion qualifies relational
talker = human
talkie = field_screen
talking_stage
tally = field_business heads
talon = field_nature
tamale = field_food tangible
tamarin = field_nature
tambourine = field_music tangible
tamil = human
tampon
tan = field_dress mass qualifies
tandem
tangerine = field_food tangible
tangle = rare
tango = field_music mass qualifies
tank = container field_state heads
tank_top = attire field_dress field_state qualifies surface
tankard = field_food tangible
tanker
tankini = field_dress
tanktop = attire field_dress
tantrum = field_kinship
tanzanian = human
tap
tapa = field_food tangible
tape = heads mass surface
tapestry = tangible
tapioca = field_food mass qualifies tangible
tapir = field_nature
taqueria = field_food tangible
taquito = field_food tangible
tar = mass
tarantula = field_horror field_nature
tardiness = field_school
target = field_business heads relational verblike
tariff = field_business field_state selects_on
tarmac = field_travel
taro = field_food mass qualifies tangible
tarot
tarp = tangible
tart = field_food heads tangible
tartan = field_dress mass
task = field_business
taskbar = field_tech
taskmaster = field_business field_screen human
tassel = field_dress
taste = field_food mass qualifies selects_for selects_of
tastebud = field_food
tasting
tat
tatami
tatar = human
tater = field_food tangible
tater_tot = field_food heads human
tattoo = field_dress heads
taunt
taupe
tavern = field_food locality
tax = field_business heads mass qualifies relational selects_on
tax_bill = field_business heads qualifies relational selects_for surface
tax_bracket = field_business heads qualifies
tax_break = field_business heads qualifies relational selects_from
tax_credit = field_business heads mass qualifies relational
tax_cut = field_business heads qualifies relational
tax_evasion = field_business heads mass qualifies
tax_form = field_business heads qualifies
tax_fraud = field_business heads mass qualifies relational
tax_haven = field_business heads qualifies
tax_hike = field_business heads qualifies selects_through selects_to
tax_refund = field_business heads qualifies relational selects_on
tax_return = field_business field_sport qualifies
tax_season = field_business heads qualifies relational
taxation = field_business field_state heads mass qualifies
taxcut = field_business
taxi = field_travel heads means qualifies selects_to
taxi_driver = field_travel heads human
taxi_ride = field_travel heads qualifies selects_through selects_to
taxi_stand = field_travel heads qualifies
taxidermist = field_nature human
taxidermy
taxman = field_business human :taxmen
taxpayer = field_business field_state human
tcp = field_tech
td = rare
tea = container field_food heads mass qualifies tangible
tea_bag = container field_food heads qualifies selects_of
tea_kettle = field_food heads qualifies
tea_party = field_food field_state heads occasion qualifies relational
teabag = field_food tangible
teacher = field_school heads human kin relational
teaching = field_school heads mass qualifies selective
teaching_assistant = field_school human
teacup = field_food tangible
teak = material
teal = mass
team = collective field_sport heads labels qualifies relational
team_building = field_business heads locality mass qualifies
team_captain = field_sport heads human selects_of
team_lead = field_business heads mass qualifies relational
team_leader = field_business heads human relational selects_of
team_meeting = field_business heads occasion qualifies relational selects_with
team_player = field_business heads human relational
team_spirit = field_sport heads qualifies
teambuilding = field_business mass qualifies
teammate = field_sport human
teamster = field_business human
teamwork = field_business mass qualifies
teapot = field_food tangible
tear
tearjerker = field_screen heads
tease
teaser = field_screen
teaspoon = field_food tangible
teatime = field_food tangible
tech = field_tech mass qualifies :techs
tech_bro = field_tech heads human
tech_giant = field_tech heads human
tech_support = field_tech heads mass qualifies relational
techbro = human
techie = field_tech human
technician = field_business field_tech heads human
technique = field_school relational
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
teflon = mass
tel = rare
telecast = field_screen
telecom = field_tech
telecommunications = field_tech pl
telecommuting = field_business heads mass qualifies
telegram = field_tech
telegraph
telehealth = field_body mass qualifies
telemarketer = field_business human
telemarketing = field_business heads mass qualifies
telemetry = field_tech mass qualifies
telepathy
telephone = field_tech
telephoto
teleplay = field_screen
teleport
teleprompter = field_screen
telescope = field_school tangible
telethon = field_screen
television = field_screen heads mass qualifies surface
telework = field_business mass qualifies
tell = rare verblike
teller = field_business human
temp = field_business human
tempeh = field_food mass qualifies tangible
temper = mass
temperament = mass
temperature = field_nature heads mass qualifies
tempest = field_nature
templar = human
template = field_tech
temple = field_state locality
tempo = field_music mass qualifies
temptation = mass
temptress = field_kinship
tempura = field_food mass qualifies tangible
tenant = human
tendency
tenderloin = field_food tangible
tenderness = field_kinship mass qualifies
tendinitis = field_body mass qualifies
tendon = field_body
tendonitis = field_body mass qualifies
tennessean = human
tennis = field_sport mass qualifies
tennis_ball = field_sport heads qualifies
tennis_court = field_sport field_state heads locality qualifies surface
tennis_elbow = field_body heads qualifies surface
tennis_match = field_sport heads occasion qualifies relational selects_against
tennis_racket = field_sport heads qualifies
tennis_shoe = field_dress heads qualifies surface
tennis_skirt = field_dress heads qualifies
tenor = field_music field_screen human
tension = mass relational
tent = field_travel locality
tentacle = field_nature
tenure = field_business heads mass qualifies
tepee
tequila = field_food mass qualifies tangible
terabyte = field_tech unit
teriyaki = field_food mass qualifies tangible
term = time
term_limit = field_state heads qualifies relational selects_on
term_paper = field_school heads mass qualifies surface
terminal = field_travel heads labels locality
termination = mass
terminator = field_screen
terminology = field_school mass
termite = field_nature tangible
tern = field_nature
terrace = surface
terrain = field_nature mass
terrapin = field_nature
terrarium = field_nature
terrier = field_nature
territory = locality mass
terror = field_horror mass qualifies
terrorism = field_state mass
terrorist = human
test = container field_school heads occasion relational selects_on surface
test_drive = field_travel heads qualifies relational selects_through selects_to
test_score = field_school heads qualifies relational
test_tube = field_school heads qualifies selects_of
testament
tester = field_business human
testicle = field_body
testimony = field_state mass qualifies
testing = mass selective
testosterone = field_body mass qualifies
tetanus = field_body mass qualifies
tether
texan = human
text = container field_tech mass means qualifies selects_from
text_message = field_tech heads qualifies
textbook = container field_school heads
texter = human
textile = field_dress mass qualifies
texting = field_tech heads mass qualifies selective
texture = field_dress mass
thai = mass
thang
thanks = pl selects_to
thanksgiving = field_kinship heads mass occasion qualifies time
thaw
thc = abbr mass
theater = field_screen locality mass qualifies
theatre = field_screen mass qualifies
theft = field_state heads mass qualifies relational selects_of
theme = field_screen heads relational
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
thermodynamics = field_school mass qualifies
thermometer = field_body
thermos = tangible
thermostat = tangible
thesaurus = field_school
thesis = field_school heads selects_on :theses
thespian = field_screen human
thicket = field_nature
thickness = mass
thief = field_state heads human :thieves
thigh = field_body surface
thimble = tangible
thing
thingy
think = rare
thinker = human
thinking = mass selective
third
third-grader = field_school human
third_base = field_sport heads locality mass qualifies
third_grade = field_school heads qualifies
third_grader = field_school heads human
thirst = field_food mass qualifies selects_for tangible
thistle = field_nature
thong = field_dress
thorax
thorn = field_nature
thoroughbred
thought = mass selects_about selects_on
thousand = field_school
thracian = human
thrash = rare
thread = field_dress field_tech mass qualifies
threat = field_state relational selects_to
three-pointer = field_sport
threequel = field_screen
threesome = field_kinship
threshold
thrift = field_business mass qualifies
thrift_store = field_business heads locality qualifies relational
thrifting = mass qualifies
thrill
thriller = field_screen heads
throat = container field_body heads qualifies
throne = field_state surface
throttle = field_travel
throuple = field_kinship
throw = field_sport verblike
throw-up
throwback
thrower = field_sport human
thrush = field_nature
thrust = rare
thud
thug = human
thumb = field_body
thumb_drive = field_tech heads qualifies relational selects_through selects_to
thumbdrive = field_tech
thumbnail = field_tech
thump
thunder = field_nature mass qualifies
thunderbolt = field_nature
thunderclap = field_nature
thundercloud = field_nature
thunderhead = field_nature
thundersnow = field_nature mass
thunderstorm = field_nature
thursday = mass material time weekday
thyme = field_food mass qualifies tangible
thyroid = field_body
tiara = field_dress field_kinship tangible
tibetan = human
tibia = field_body
tick = field_nature
ticket = field_screen field_travel heads relational selective selects_for selects_to
tickle
tidal_wave = container field_nature heads qualifies selects_of
tide = field_nature mass qualifies
tidepool = field_nature
tie = field_dress field_sport heads relational
tie-break = field_sport
tie-dye = field_dress mass qualifies
tiebreak = field_sport
tiebreaker = field_sport
tier
tiger = field_nature qualifies
tight_end = field_sport heads human qualifies selects_of
tightrope
tights = field_dress heads pl
tightwad = field_business
tigress = field_nature
tikka = field_food mass qualifies tangible
tiktoker = field_tech human
tilapia = field_food mass qualifies tangible
tile = tangible
tilt
timber = mass
timberline = field_nature
time = heads mass qualifies relational selects_for selects_of time
time_card = field_business heads qualifies
time_clock = field_business heads qualifies
time_machine = field_tech heads qualifies
time_off = field_business heads mass qualifies
time_sheet = field_business heads qualifies selects_of
time_travel = field_travel heads mass qualifies
time_zone = field_travel heads qualifies relational
timecard = field_business heads
timeframe
timeline
timeout = field_sport
timer = field_tech
times_table = field_school heads qualifies selects_for surface
timeshare = field_travel
timesheet = field_business heads
timestamp = field_tech
timetable = field_school field_travel
timing = mass
tin = mass material qualifies
tin_can = container heads qualifies
tinder = field_kinship field_tech mass qualifies
tinfoil = mass
tingle
tinnitus = field_body mass qualifies
tinsel = mass tangible
tint
tip = field_business heads relational selects_on
tip-off = field_sport
tipoff
tipping = mass qualifies
tipster
tiptoe = surface
tiramisu = field_food mass qualifies tangible
tire = field_travel
tissue = field_body mass
tit
titan
titanium = mass material
tithe = field_business
title = field_sport relational
title_fight = field_sport heads mass qualifies relational selects_against selects_for selects_over selects_with
title_race = field_sport heads occasion qualifies relational selects_against selects_for selects_through selects_to
title_track = field_music heads locality qualifies surface
titleholder = field_sport human
to-do = field_business
toad = field_nature tangible
toadstool = field_nature tangible
toast = field_food field_kinship heads mass qualifies selects_to surface
toaster = field_food tangible
tobacco = mass
today = mass sg uninflected
toddler = field_kinship human
toe = field_body surface
toenail = field_body tangible
toffee = field_food mass qualifies tangible
tofu = field_food mass qualifies tangible
toga = field_dress field_state
togetherness = field_kinship mass qualifies
toil = field_business mass qualifies
toilet = container qualifies
toilet_bowl = container heads qualifies selects_of
toilet_paper = heads mass qualifies surface
toilet_seat = heads qualifies
token = field_tech
tolerance = mass
toll = field_business field_travel
toll_booth = field_travel heads qualifies
toll_road = field_travel heads qualifies selects_through selects_to surface
tollbooth = field_travel
toltec = human
tomato = field_food mass qualifies tangible :tomatoes
tomato_juice = field_food heads mass qualifies
tomato_paste = field_food heads mass qualifies
tomato_sauce = container field_food heads mass qualifies
tomato_soup = container field_food heads mass qualifies
tomb = container field_horror field_state locality
tombola
tomboy = human
tombstone = field_horror surface
tomcat = field_nature
tomorrow = mass sg uninflected
ton = unit
tone = field_music
toner = field_dress field_tech
tongan = human
tongs = field_food pl tangible
tongue = field_body surface
tonic = field_food tangible
tonight = mass sg time uninflected
tonne = unit
tonsil = field_body
tonsillitis = field_body mass qualifies
tool = field_tech heads
toolbar = field_tech
toolbox = field_business tangible
toolkit = field_tech heads
toon
tooth = field_body qualifies :teeth
tooth_decay = field_body heads mass qualifies
toothache = field_body
toothbrush = tangible
toothpaste = mass tangible
toothpick = tangible
top = field_dress heads selects_of surface
top_hat = field_dress heads qualifies
topaz = mass
topcoat = field_dress
topic = field_school
topmodel = field_dress human
topography = mass
topology = mass
topping = field_food heads
topsoil = field_nature
topspin = field_sport mass qualifies
torch
torment = field_horror heads mass qualifies
tornado = field_nature qualifies :tornadoes/tornados
tornado_alley = field_nature heads locality qualifies
tornado_siren = field_nature heads qualifies
torontonian = human
torpedo = field_state :torpedoes
torque = mass
torrent = field_nature
torso = field_body
tortellini = field_food mass qualifies tangible
tortie = field_nature
tortilla = field_food tangible
tortilla_chip = field_food heads qualifies
tortoise = field_nature tangible
torture = field_horror heads mass qualifies
torture_chamber = field_horror heads qualifies
torturer = field_horror
tory = field_state human
tos = rare
toss = rare verblike
tostada = field_food tangible
tot = field_kinship human
total = field_school
totalitarianism = field_state mass qualifies
tote = field_dress
tote_bag = attire container field_dress heads qualifies selects_of
totem
toucan = field_nature tangible
touch = mass selects_of
touch_screen = field_tech heads qualifies surface
touchdown = field_sport
touchline = field_sport
touchpad = field_tech heads
touchscreen = field_tech
toupee = field_dress
tour = field_travel heads relational selects_through surface
tour_bus = field_travel qualifies surface
tour_guide = field_travel heads qualifies relational
tourism = field_travel mass qualifies
tourist = field_travel human qualifies
tourist_attraction = field_travel heads qualifies
tourist_trap = field_travel heads qualifies
tourist_visa = field_travel heads qualifies
tournament = field_sport heads occasion qualifies relational
tourney = field_sport
tourniquet = field_body
tow = field_travel
tow_truck = container field_travel heads qualifies
towel = heads surface tangible
tower = heads locality
towing = mass qualifies
town = heads locality qualifies
town_council = collective field_state heads qualifies
town_hall = field_state heads locality qualifies
townhall = field_state
townhouse
township
toxicity = mass
toxicology = field_school mass qualifies
toxin = field_body
toy = heads material qualifies
toymaker = human
trace
trachea = field_body
track = field_music field_travel heads labels locality qualifies surface
track_and_field = field_nature field_sport heads locality qualifies surface
track_meet = field_sport heads qualifies
track_pants = field_dress heads pl surface
track_suit = attire field_dress heads qualifies
tracker = field_tech
tracklist = field_music heads
trackpad = field_tech heads
tracksuit = attire field_dress
tract
traction = mass
tractor = field_nature tangible
trade = field_business heads mass qualifies relational
trade-off = field_business heads
trade_deadline = field_sport
trade_deal = field_business heads qualifies relational selects_on selects_with
trade_deficit = field_business heads qualifies relational
trade_show = field_business heads occasion qualifies relational selects_about
trade_union = field_business heads qualifies
trade_war = field_business heads mass occasion qualifies relational selects_against selects_on selects_over selects_with
trademark = field_business
tradeoff = field_business heads
trader = field_business human
tradesman = field_business human
tradesperson = field_business human
trading = field_business mass selective
tradition = field_kinship mass relational
tradwife = human
traffic = container field_travel heads mass qualifies
traffic_cone = field_travel heads qualifies
traffic_jam = field_food field_travel heads qualifies
traffic_light = field_travel heads qualifies
traffic_stop = field_travel heads qualifies
trafficking = field_state mass
tragedy = field_screen mass qualifies relational
trail = field_nature heads locality selects_through selects_to surface
trail_mix = field_food heads qualifies
trailer = field_nature field_screen heads relational
train = field_travel heads means qualifies selects_to surface
train_ride = field_travel heads qualifies selects_through selects_to
train_station = field_travel heads locality qualifies
train_ticket = field_travel heads qualifies relational selects_for selects_to
train_track = field_travel heads locality qualifies surface
train_wreck = field_travel heads qualifies
trainee = field_business human
traineeship = field_business heads mass qualifies
trainer = field_dress heads human relational
training = field_sport heads mass occasion relational selective selects_in
training_camp = field_sport heads locality mass qualifies
trainride = field_travel
trainwreck
trait
traitor = field_state human
trajectory
tram = field_travel means
tramline = field_sport
trampoline = field_sport surface tangible
tramway = field_travel heads
trance = mass
transaction = field_business heads
transcript = field_school
transcription = mass
transfer = field_sport field_travel relational selects_to
transfer_window = field_sport heads locality qualifies selects_into surface
transformation
transformer = field_screen
transfusion = field_body heads mass qualifies
transistor = field_tech
transit = field_travel mass qualifies
transition = mass selects_to
translation = field_school mass
translator = field_business human
transmission = field_tech mass
transmitter = field_tech
transparency = mass
transplant = field_body heads
transplantation = mass
transport = field_travel mass qualifies verblike
transportation = field_travel heads mass qualifies
trap = heads
trapeze = tangible
trapezoid = tangible
trapper
trash = container mass
trash_bag = container heads qualifies selects_of
trash_can = container heads qualifies
trash_talk = heads mass qualifies relational selects_about selects_on
trattoria
trauma = field_body mass qualifies relational
travel = field_travel mass qualifies selects_to
travel_agency = field_travel heads qualifies relational
travel_agent = field_state field_travel heads human qualifies relational
travel_guide = field_travel heads qualifies relational selects_to
travel_pillow = field_travel heads qualifies surface
travel_plan = field_travel heads qualifies relational selects_for
traveler = field_travel human
traveling = field_travel heads mass qualifies selective
traveller = field_travel human
travelogue = field_travel
tray = field_food heads selects_of tangible
treacle = mass
tread
treadmill = field_sport surface
treason = field_state mass
treasure = field_business heads mass qualifies
treasure_hunt = field_business heads qualifies relational
treasurer = field_business human
treasury = field_business
treat = field_food tangible
treatment = field_body heads mass qualifies relational selects_for
treaty = field_state
treble = field_music
trebuchet = field_state
tree = container field_nature heads qualifies surface
tree_branch = field_nature heads qualifies surface
tree_frog = field_nature heads qualifies
tree_house = field_nature heads locality qualifies selects_of
tree_stump = field_nature heads qualifies
tree_trunk = container field_nature heads qualifies
treefrog = field_nature
treehouse = locality
treeline = field_nature
treetop = field_nature
trek = field_travel
trekkie = field_screen human
trellis = tangible
tremble
trembling = mass
tremor = field_nature
trench = field_state locality
trench_coat = attire field_dress heads qualifies
trenchcoat = attire field_dress
trend = field_dress moves relational selects_in
trendsetter = field_dress
trial = field_state heads occasion qualifies relational
triangle = field_school tangible
triathlete = field_sport human
triathlon = field_sport
tribe = field_state
tribunal = field_state
tribune
tributary = field_nature
tribute = field_music relational selective selects_to
trick = heads relational
trickery = mass
trickle = rare
trickster = human
tricorn
tricycle = tangible
trident
trifle = field_food tangible
trig = field_school mass qualifies
trigger = verblike
trigonometry = field_school mass qualifies
trilby = field_dress
trillion
trillionaire = field_business human
trilobite
trilogy = field_screen relational
trim = field_dress field_nature
trimester = field_school
trinidadian = human
trinity
trinket = tangible
trio = heads
trip = field_travel heads moves occasion relational selects_into selects_through selects_to
triple = rare
triple-double = field_sport
triple_crown = field_sport heads qualifies
triple_jump = field_sport heads qualifies
triple_play = field_sport heads mass qualifies selects_about
triplet = field_kinship
tripod = tangible
trireme = field_state
triumph = field_sport mass selects_over
trivia = mass relational
trojan = human
trojan_horse = field_state heads qualifies surface
troll = field_tech human
trolley = field_travel tangible
trolling = mass qualifies
trombone = field_music tangible
trombonist = field_music human
troop = field_state
trooper = human
troops = field_state pl
trope = field_screen heads
trophy = field_sport heads
tropics = pl
trot
troubadour = field_music human
trouble = heads mass relational selects_with
troublemaker = human
trough = field_nature
trousers = field_dress pl
trout = field_nature invariable tangible
trowel = field_nature tangible
truancy = field_school mass qualifies
truant = field_school human
truce = field_state
truck = container field_food field_travel heads means qualifies
truck_driver = field_travel heads human
truck_stop = field_travel heads qualifies
trucker = field_business human
truckstop = field_travel
trudge = rare
true_crime = field_state mass qualifies
true_love = field_kinship heads mass qualifies selects_for selects_of selects_to
truelove = field_kinship
truffle = field_food tangible
trumper = field_state human
trumpet = field_music
trunk = container field_dress field_travel heads
trust = mass selects_in verblike
trust_fund = field_business heads qualifies relational
trustee = human
truth = mass selects_about
try = field_sport verblike
tryst = field_kinship
tsar = field_state human title
tsarina = field_state
tshirt = field_dress
tsp
tsunami = field_nature
tteokbokki = field_food mass qualifies tangible
tub = container selects_of
tuba = field_music tangible
tube = field_travel heads selects_of
tube_top = field_dress heads qualifies selects_of surface
tuberculosis = field_body mass qualifies
tuck
tudor = human
tuesday = mass material time weekday
tug
tug-of-war
tugboat = field_travel
tuition = field_school heads mass qualifies
tuk-tuk = field_travel
tulip = field_nature tangible
tulle = field_dress mass qualifies
tumble
tumbleweed = field_nature tangible
tummy = field_body
tummyache = field_body
tumor = field_body heads
tumour = field_body
tuna = field_food field_nature invariable mass qualifies tangible
tuna_casserole = field_food heads qualifies
tuna_melt = field_food heads qualifies
tuna_salad = field_food heads mass qualifies surface
tuna_sandwich = field_food heads qualifies surface
tundra = field_nature locality mass qualifies
tune = field_music heads
tunic = field_dress
tuning = field_music mass
tunisian = human
tunnel = field_travel heads locality selects_through selects_to
tuppence = field_business heads
turban = field_dress
turbine = field_tech
turbo
turbulence = field_travel heads mass qualifies
turf = mass
turk = human
turkey = field_nature mass qualifies
turkey_burger = field_food heads qualifies surface
turkey_leg = container field_food heads qualifies selects_of surface
turkey_sandwich = field_food heads qualifies surface
turkish = mass
turmeric = field_food mass qualifies tangible
turmoil = mass
turn = moves
turn-off
turn-on = field_kinship
turnaround
turnip = field_food tangible
turnoff = field_kinship
turnout = field_state heads relational
turnover = field_sport
turnpike
turnstile = tangible
turntable = field_music
turquoise = mass
turret
turtle = field_nature qualifies tangible
turtleneck = field_dress
tusk = field_nature
tussle
tutee = field_school human
tutelage = field_school heads mass qualifies
tutor = field_school human relational
tutorial = field_school heads relational selects_on
tutoring = field_school heads mass qualifies
tutu = field_dress
tux = field_dress
tuxedo = attire field_dress field_kinship
tv = field_screen mass qualifies surface
tv_guide = field_screen heads qualifies relational selects_to
tv_series = field_screen heads invariable qualifies relational selects_about
tv_set = field_screen heads qualifies selects_of surface
tv_show = field_screen heads occasion qualifies relational
tv_star = field_screen heads human relational
tweak
tweed = attire field_dress mass material qualifies
tween = field_kinship human
tweet = field_tech selects_about
tweezers = field_dress pl tangible
twig = field_nature tangible
twilight = field_nature mass occasion qualifies
twill = field_dress mass qualifies
twin = field_kinship human
twin_brother = field_kinship heads human selects_of
twin_sister = field_kinship heads human selects_of
twine = tangible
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
typewriter = tangible
typhoid = field_body mass qualifies
typhoon = field_nature labels
typing = mass selective
typist = field_business human
typo
tyrannosaurus
tyranny = field_state mass qualifies
tyrant = field_state human
tzatziki = field_food mass qualifies tangible
u-boat = field_state
u-turn = field_travel heads
uav = abbr
udder = field_nature
udon = field_food mass qualifies tangible
ufo
ugandan = human
ugg = attire field_dress
uggs = attire pl
ui = field_tech
uke = field_music
ukrainian = human
ukulele = field_music tangible
ulcer = field_body
ultimatum
ultramarathon = field_sport
ultramarine
ultrasound = field_body mass qualifies
ultraviolet = mass
umbrella = field_nature tangible
ump = human
umpire = field_sport human
unc = field_kinship human
uncertainty = mass
uncle = field_kinship human kin title
underachiever = human
underbrush = field_nature mass qualifies
underdog = field_sport human
undergarment = field_dress heads
undergrad = field_school human
undergraduate = field_school human
underground = field_travel
underling = field_business human
underperformer = field_business human
undersecretary = human
understanding = mass
understatement = mass
undertaker = field_business field_horror
undertaking
undertow = field_nature
underwear = field_dress mass qualifies
underworld = field_horror locality
underwriter = field_business human
undies = attire field_dress pl
unease = mass
unemployment = field_business heads mass qualifies
unemployment_benefit = field_business heads qualifies relational
unemployment_rate = field_business heads qualifies relational selects_of
unfaithfulness = field_kinship mass qualifies
unicode = field_tech mass qualifies
unicorn = qualifies
unicycle = tangible
unification = mass
uniform = attire field_dress field_state heads
union = field_business heads
unionist = field_state human
unit = heads selects_on
unitarian = human
unity = mass
universe = field_screen
university = field_school heads locality qualifies
unknown = rare
unlock = rare
unrest = mass
upbringing = field_kinship heads
update = field_tech heads relational selects_on selects_to
updo = field_dress
upgrade = field_tech field_travel relational selects_to
upholsterer = field_business human
upholstery = mass
upkeep = field_business
uplift
upload = field_tech
upload_speed = field_tech heads mass qualifies relational
uppercut = field_sport
uprising = field_state heads
uproar
upset = field_sport heads relational
upside
upskilling = field_business heads mass qualifies
uptake
uptick = field_business heads
upturn = field_business heads
upvote
uranium = field_school mass qualifies
urban_legend = field_horror heads human relational selects_about selects_of
urchin = field_nature
urge = rare
urgency = mass
urgent_care = field_body heads mass qualifies relational
urinal
urine = mass
urine_sample = field_body heads qualifies
url = field_tech heads
urn = container
urologist = field_body human
uruguayan = human
usage = mass
usb = field_tech
usb_cable = field_tech heads mass qualifies
usb_drive = field_tech heads qualifies relational selects_through selects_to
usb_port = field_tech heads locality qualifies
usb_stick = field_tech heads qualifies selects_of surface
usd = abbr mass
use = mass relational verblike
user = field_tech human relational
user_interface = field_tech heads qualifies
user_name = field_tech heads qualifies relational selects_of
userbase = field_tech
username = field_tech
usher = field_kinship field_screen human
usury = field_business mass qualifies
utensil
uterus = field_body
uti = field_body
utility
utility_bill = field_business heads qualifies relational selects_for surface
utilization = mass
utopia
ux = field_tech
uyghur = human
uzbek = human
v-day = field_state occasion
v-neck = field_dress
vacancy = field_business
vacay = field_travel heads
vaccination = field_body heads
vaccine = field_body heads qualifies selective selects_against selects_for
vacuum = tangible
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
valkyrie = human
valley = field_nature heads locality
valor = mass
valuable = rare
valuables = pl
valuation = field_business heads
value = relational
valve = heads
vampire = field_horror human material qualifies
vampire_bat = field_horror heads qualifies
vampire_bite = field_horror heads qualifies
vampire_hunter = field_horror heads human relational
vampire_slayer = field_horror heads qualifies
vampiress = field_horror
vampirism = field_horror mass qualifies
van = container field_travel heads means
vandal = human
vandalism = mass
vanguard
vanilla = field_food mass qualifies tangible
vanilla_bean = field_food heads qualifies
vanilla_extract = field_food heads qualifies
vanilla_latte = field_food heads mass qualifies
vanity = mass
vape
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
vase = field_nature tangible
vasectomy = field_body
vassal = field_state human
vat = field_business
vault = container field_business heads
vaulter = field_sport human
vcr = abbr
veal = field_food mass qualifies tangible
vector = field_school
veep = field_state human
vegan = field_food human qualifies
vegetable = field_food heads qualifies tangible
vegetarian = field_food human
vegetation = field_nature heads mass qualifies
veggie = field_food qualifies tangible
veggie_burger = field_food heads qualifies surface
vehicle = field_travel heads
veil = field_dress field_kinship
vein = field_body
velcro = mass
velociraptor
velocity = field_school heads mass qualifies
velodrome = field_sport
velour = field_dress mass material qualifies
velvet = attire field_dress mass material qualifies
vendetta
vending_machine = field_tech heads qualifies
vendor = field_business heads human
venetian = human
venezuelan = human
vengeance = mass
venison = field_food mass qualifies tangible
venom = field_nature mass
vent
ventilation = mass
ventilator = field_body
ventricle = field_body
ventriloquist = human
venture
venture_capital = field_business heads locality mass qualifies
venue = field_kinship relational
veranda
verb = field_school
verdict = field_state relational selects_on
verge
verification = mass
vermilion
vermin = pl
vermonter = human
vermouth = field_food mass qualifies tangible
versa = rare
versatility = mass
verse = field_music
version = field_tech labels relational selects_of
vertebra = field_body
vertebrate = field_nature
vertigo = field_body mass qualifies
vessel
vest = field_dress heads tangible
vet = field_nature human
veteran = field_state human material relational
veterinarian = field_business field_nature human
veto = field_state :vetoes
vfx = field_screen mass qualifies
vhs = field_screen surface
viability = mass
vial
vibe = relational
vibes = pl
vibraphone = field_music
vibration
vibrato = field_music
vicar = field_kinship human
vice = mass
vice_president = field_business field_state heads human qualifies
vice_principal = field_school human
viceroy = field_state
vicinity
victim = field_state heads human relational selects_of
victor = human
victorian = human
victory = field_sport field_state heads mass qualifies relational selects_against selects_over
vicuna = field_nature
vid
video = container field_tech heads mass qualifies relational selects_about surface
video_call = field_tech heads qualifies
video_chat = field_tech heads qualifies selects_with
video_clip = field_tech heads qualifies
video_game = container field_tech heads qualifies relational
videocall = field_tech
videogame = field_tech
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
vinaigrette = field_food tangible
vine = field_nature
vinegar = container field_food mass qualifies tangible
vineyard = field_food field_nature locality
vintage = field_dress heads material
vinyl = field_music mass material qualifies surface
viola = field_music
violation = field_state
violence = mass selects_against
violet = field_nature mass qualifies
violin = field_music qualifies surface tangible
violinist = field_music human
vip = human
viper = field_nature
virgin = human
virginian = human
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
viscount = field_state human
visibility = mass
visigoth = human
vision = mass
visit = field_kinship field_travel heads relational selects_from selects_to
visitation = mass
visitor = field_travel human
visor = field_dress field_sport
vista
visual = rare
vita = rare
vital_sign = field_body heads qualifies selects_of
vitality = mass
vitamin = field_body field_food labels
vitamin_a = field_body heads mass qualifies
vitamin_b = field_body heads mass qualifies
vitamin_c = field_body heads mass qualifies
vitamin_d = field_body heads mass qualifies
vitamin_e = field_body heads mass qualifies
vitamin_k = field_body heads mass qualifies
vitriol = mass
vitro = rare
vivo = rare
vixen = field_nature
vlog = field_tech
vlogger = field_tech human
vlogging = mass
vocabulary = field_school mass qualifies
vocal = field_music
vocal_coach = field_music heads human relational selects_of
vocal_cord = field_music heads qualifies
vocal_range = field_music heads qualifies relational
vocalist = field_music human
vocation = field_business heads mass qualifies
vodka = field_food mass qualifies tangible
voice = field_music
voice-over = field_screen heads
voice_acting = field_screen heads mass qualifies
voice_actor = field_screen heads human
voice_mail = mass qualifies
voice_memo = field_tech
voice_message = field_tech heads qualifies selects_from selects_to
voice_note = field_tech heads qualifies relational selects_from selects_on selects_to
voicemail = field_tech
voicenote = field_tech
voiceover = field_screen heads
voicing = field_music mass
voip = field_tech mass qualifies
vol = rare
volatility = mass
volcano = field_nature locality qualifies :volcanoes/volcanos
vole = field_nature
volley = field_sport
volleyball = field_sport mass qualifies
volt = unit
voltage = field_school field_tech heads mass qualifies
volume = field_music field_school labels
volunteer = human
volunteering = mass
vomit = field_body mass qualifies
vomiting = field_body heads mass qualifies
von = rare
voodoo = field_horror mass qualifies
voodoo_doll = field_horror heads qualifies
vortex = :vortices/vortexes
vote = field_state relational selects_against selects_for selects_on
voter = field_state human qualifies
voter_fraud = field_state heads mass qualifies relational
voter_id = field_state heads qualifies
voter_turnout = field_state heads qualifies relational
voting = field_state heads mass qualifies selective
voting_booth = field_state heads qualifies
voting_machine = field_state heads qualifies
voucher = field_business
vow = field_kinship
vowel = field_school
voyage = field_travel heads selects_into selects_through selects_to
voyager = field_travel human
vpn = abbr field_tech heads
vr = field_tech mass qualifies
vulnerability = mass
vulture = field_nature heads
wacko = human
waddle = rare
wade = rare
wafer = field_food tangible
waffle = field_food heads surface tangible
wag = rare
wage = field_business
wager = field_business
wagon = field_travel tangible
waifu = human
wail = field_horror
wainscoting = mass
waist = field_body
waistband = field_dress
waistcoat
waistline = field_dress
wait
waiter = field_business field_food human
waiting_room = field_body heads locality qualifies relational
waitress = field_business field_food human
waitstaff = field_business human
waiver
wake
wakeboard
wakeboarding = field_sport heads mass qualifies
walk = heads moves selects_through selects_to
walk-in = field_body
walk-off = field_sport
walker = human
walkie-talkie = field_tech
walkout = field_business heads
walkthrough = field_tech heads
walkway = field_travel heads
wall = heads surface
wall_street = field_business heads locality qualifies surface
wallaby = field_nature
wallet = container field_business heads tangible
walleye
wallop
wallpaper = mass tangible
walnut = field_food mass material qualifies tangible
walrus = field_nature tangible
waltz = field_music
wampum = field_business mass qualifies
wand
wander = rare
wanderer = field_travel human
wanderlust = field_travel mass qualifies
wannabe = human
want = rare verblike
war = field_state heads mass occasion qualifies relational selects_against selects_on selects_over selects_with
war_crime = field_state heads mass qualifies selects_against
war_hero = field_state heads human :war_heroes
war_memorial = field_state heads qualifies
war_zone = field_state heads qualifies relational
warble
warbler = field_nature
ward = field_body heads locality
warden = field_state human
wardrobe = field_dress tangible
warehouse = field_business heads locality
warehouseman = field_business human
warfare = field_state mass qualifies
warhead = field_state heads
warlock = field_horror human
warlord = field_state
warm-up = field_sport
warming = mass
warmonger = field_state human
warmth = mass
warmup = field_sport
warning = field_nature heads relational selects_about
warp
warrant = field_state
warranty = relational
warren = field_nature
warrior = field_sport field_state human
warship = field_state heads
wart = field_body
warthog = field_nature
wartime = field_state mass qualifies time
wasabi = field_food mass qualifies tangible
wash
washer = tangible
washing_machine = field_tech heads qualifies
washroom
wasp = field_nature qualifies
waste = heads mass
wasteland = locality
watch = field_nature heads relational
watcher = human
watchman = field_business human :watchmen
watchtower
water = container field_nature heads mass qualifies surface
water_balloon = heads qualifies
water_bill = field_business heads qualifies relational selects_for surface
water_bottle = container heads qualifies selects_of
water_cooler = field_business heads qualifies
water_gun = heads qualifies
water_heater = heads qualifies
water_park = field_travel heads locality qualifies
water_polo = field_sport heads mass qualifies
waterbottle
watercolor
watercolour
watercooler = field_business
waterfall = field_nature
waterfowl = field_nature
waterfront
watermelon = field_food mass qualifies tangible
waterpark
watershed = field_nature
waterspout = field_nature
waterway = field_travel heads
watt = unit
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
wear = relational
wearable = field_tech
wearer = human
weasel = field_nature tangible
weather = field_nature mass qualifies
weather_app = field_nature heads qualifies relational surface
weather_channel = field_nature heads qualifies surface
weather_map = field_nature heads qualifies relational selects_of surface
weather_report = field_nature heads qualifies relational selects_about selects_on
weather_station = field_nature heads locality qualifies
weatherman = field_nature human
weathervane = tangible
weave
weaver = human
web = container field_tech qualifies surface
web_browser = field_tech heads qualifies
web_design = field_tech heads mass qualifies relational
web_page = field_tech heads qualifies surface
web_server = field_tech heads qualifies
webcam = field_tech
webcast = field_tech heads
webcomic = field_tech heads
webinar = field_business field_tech
webisode = field_screen
webmail = field_tech
webmaster = field_tech
webpage = field_tech heads
webseries = field_screen
webserver = field_tech
website = field_tech qualifies relational surface
wedding = field_kinship heads material occasion qualifies
wedding_band = collective field_kinship heads qualifies
wedding_bell = field_kinship heads qualifies
wedding_cake = field_food field_kinship heads qualifies surface
wedding_day = field_kinship heads qualifies relational selects_of
wedding_dress = attire field_dress field_kinship heads qualifies
wedding_gift = field_kinship heads qualifies selects_for selects_from selects_to
wedding_gown = attire field_dress heads qualifies
wedding_guest = field_kinship heads human
wedding_photo = container field_kinship heads qualifies relational selects_of
wedding_planner = field_kinship heads human
wedding_reception = field_kinship heads qualifies
wedding_ring = field_kinship heads qualifies
wedding_toast = field_kinship heads mass qualifies selects_to surface
wedding_venue = field_kinship heads qualifies
wedding_vow = field_kinship heads qualifies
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
weight_class = collective field_sport heads locality mass occasion qualifies relational selects_in selects_on
weight_gain = field_body heads qualifies
weight_loss = field_body heads mass qualifies relational
weight_room = field_sport heads locality mass qualifies relational selects_for
weightlifter = field_sport human
weightlifting = field_sport mass
weimaraner = field_nature
weirdo = human
welcome = selects_to verblike
weld
welding = field_business heads mass qualifies
welfare = field_state mass qualifies
wellbeing = field_body heads mass qualifies
wellington
wellingtons = attire pl
wellness = field_body mass qualifies
welsh = mass
welterweight
werewolf = field_horror human :werewolves
west = locality mass
western = field_screen
wet = mass rare
wetland = field_nature locality
wetsuit = field_dress
wfh = field_business mass qualifies
whack
whale = field_nature qualifies
whaling = mass qualifies
wharf = :wharves/wharfs
wheat = field_nature mass qualifies
wheel = field_travel heads surface
wheelbarrow = field_nature tangible
wheelchair = container field_body
wheelie
wheeze = field_body
wheezing = mass qualifies
whereabouts = pl
whey = field_food mass qualifies tangible
whig = human
while = time
whim
whimper = rare
whine
whiner = human
whip
whiplash = field_body mass qualifies
whipped_cream = field_dress field_food heads mass qualifies
whippet = field_nature
whirl
whirlpool = field_nature
whirlwind = field_nature
whisk = field_food tangible
whisker = field_nature
whiskey = field_food mass qualifies tangible
whisky = field_food mass qualifies tangible
whisper
whistle = field_sport field_travel
whistleblower = field_business field_state
whistling = mass qualifies
white = attire mass
white_bread = field_food heads mass qualifies surface
white_chocolate = field_food heads mass qualifies
white_house = field_state heads locality qualifies
white_rice = field_food heads mass qualifies surface
white_wine = field_food mass qualifies
whiteboard = field_school surface
whiteout = field_nature
whitepaper
whitewash
whodunit = field_screen field_state heads
whole = rare
wholesaler = field_business human
whoop
whoosh
whopper = field_food tangible
whore = human
wi-fi = field_tech mass qualifies
wick
wicker = material tangible
wicket = field_sport
wicketkeeper = field_sport
wide_receiver = field_sport heads human
wideout = field_sport human
widescreen = field_screen
widget = field_tech
widow = field_kinship human
widower = field_kinship human
width = mass
wiener = field_food tangible
wife = field_kinship human kin selects_of :wives
wifey = field_kinship human kin
wifi = field_tech mass qualifies
wifi_password = field_tech heads qualifies
wifi_router = field_tech heads qualifies
wifi_signal = field_tech heads qualifies
wig = field_dress field_screen field_state heads tangible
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
willpower = mass
wimp = human
win = field_sport relational selects_against selects_over
wince
wind = field_nature mass qualifies
wind_chill = field_nature heads mass qualifies
wind_gust = field_nature heads qualifies
wind_speed = field_nature heads mass qualifies relational
wind_turbine = field_nature heads qualifies
windbreak
windbreaker = attire field_dress
windburn = field_body mass qualifies
windchill = field_nature mass
windfall = field_business heads relational
windmill = field_nature tangible
window = heads locality qualifies selects_into surface tangible
window_seat = field_travel heads qualifies
windowsill = tangible
windstorm = field_nature
wine = field_food heads mass qualifies tangible
wine_bottle = container field_food heads qualifies selects_of
wine_cellar = field_food heads locality qualifies
wine_glass = field_food heads mass qualifies selects_of
wine_list = field_food heads qualifies relational selects_of surface
wine_tasting = field_food heads mass qualifies
winery = field_food tangible
wing = field_screen field_travel heads
wingback = human
winger = field_sport human
wink = field_kinship
winner = field_sport heads human relational
winning_goal = field_sport heads locality qualifies relational selects_against
winning_streak = field_sport heads qualifies relational
winter = field_nature mass material qualifies time
wintertime = field_nature time
wipe
wipeout
wire = field_tech heads mass
wire_transfer = field_business heads qualifies selects_to
wireless = mass rare
wiretap
wiring = mass
wisdom = mass
wisdom_tooth = field_body heads qualifies :wisdom_teeth
wish = selects_for
wishbone
wisteria = field_nature
wit = mass
witch = field_horror human qualifies
witch_doctor = field_horror heads human
witch_hunt = field_horror heads qualifies relational selects_for
witch_trial = field_horror heads occasion qualifies relational
witchcraft = field_horror mass qualifies
witchery = field_horror heads mass qualifies
withdrawal = field_business mass qualifies relational selects_from
witness = field_kinship field_state human selects_to
witness_stand = field_state heads qualifies
wizard = human qualifies
wizardry = mass
wobble
woe = heads relational
wok = field_food tangible
wolf = field_nature qualifies :wolves
wolf_pack = field_nature heads qualifies selects_of
wolfman = field_horror
wolfsbane = field_horror mass qualifies
wolverine = field_nature field_screen
woman = heads human :women
womb = field_body
wombat = field_nature tangible
womenswear = field_dress mass qualifies
wonder = mass
wonderland = locality
wonton = field_food tangible
wood = field_nature locality mass material qualifies
woodchuck = field_nature
woodcutter
woodland = field_nature locality mass qualifies
woodpecker = field_nature tangible
woodshed
woodwind = field_music
woodwork = mass
woodworking = mass qualifies
wooer = field_kinship
woof = field_nature
wooing = field_kinship heads mass qualifies
wool = attire field_dress field_nature mass material qualifies
woolly
word = selects_of
word_count = field_school heads qualifies relational
word_problem = field_school heads qualifies relational selects_with
work = field_business locality mass occasion qualifies selects_on
work_day = field_business heads qualifies relational selects_of
work_email = field_business heads qualifies selects_from selects_to
work_ethic = field_business heads qualifies
work_experience = field_business heads mass qualifies relational selects_in selects_with
work_hour = field_business heads qualifies relational
work_permit = field_business heads qualifies relational
work_shift = field_business heads occasion qualifies relational selects_in
work_trip = field_business heads occasion qualifies relational selects_into selects_through selects_to
work_week = field_business heads qualifies relational
workaholic = field_business human
workaround = field_tech
workbench = field_business
workbook = field_school
workcation = field_travel heads
workday = field_business heads
worker = field_business heads human qualifies relational
workflow = field_business
workforce = field_business
workgroup = field_school
workhorse = field_business human
worklife = field_business
workload = field_business heads
workman = field_business human
workmanship = field_business heads mass qualifies
workmate = field_business human
workout = field_body field_sport occasion relational
workplace = field_business locality
workroom = field_business
worksheet = field_school heads relational selects_on
workshop = field_business heads locality relational selects_on
worksite = field_business
workspace = field_business heads
workstation = field_business heads
workwear = field_dress mass qualifies
workweek = field_business heads
world = locality material qualifies relational selects_of
world_cup = container field_food field_sport heads qualifies
world_record = field_sport heads qualifies relational
world_series = field_sport heads qualifies relational
world_tour = field_music heads qualifies relational selects_through surface
world_war = field_state heads occasion qualifies relational
worm = field_nature
wormhole
worry = mass relational selects_about
worship = mass
worth = mass
wound = field_body heads
wraith = field_horror
wrap = field_food heads tangible
wrapper = heads
wrapping
wrath = mass
wreath
wreck
wreckage = mass
wren = field_nature
wrench = tangible
wrestler = field_sport human
wrestling = field_sport heads mass qualifies selective
wretch = human
wriggle = rare
wring = rare
wrinkle = field_body field_dress
wrist = field_body qualifies surface
wristband = field_dress field_sport
wristwatch = field_dress tangible
write-off = field_business heads
writeoff = field_business heads
writer = heads human
writing = field_school mass selective
wrong = mass rare
wrongdoing = mass qualifies
wuss = human
www = rare
x-ray = field_body heads
xenomorph = field_horror
xenon = mass
xmas
xml = field_tech
xray
xylophone = field_music tangible
yacht = field_nature field_travel means qualifies surface
yak = field_nature tangible
yam = field_food tangible
yank
yankee = field_sport human
yap = field_nature
yard = field_nature heads locality unit
yard_sign = heads qualifies
yardage = field_sport heads mass qualifies
yardstick = field_school tangible
yarmulke = field_dress
yarn = field_dress heads mass tangible
yawn = field_food tangible
yaya = field_kinship human
yazidi = human
year = labels relational selects_of time
yearbook = field_school
yearning = field_kinship heads mass qualifies
yeast = field_food mass qualifies tangible
yell
yellow = mass
yellow_card = field_sport heads qualifies
yellowjacket = field_nature
yelp
yemeni = human
yen = field_business
yesterday = mass sg uninflected
yeti = field_horror
yew = field_nature
yiayia = field_kinship human
yiddish = field_school mass
yield
yikes = rare
yo-yo = tangible
yodeling = field_music mass
yodelling = field_music mass
yoga = field_body field_sport mass qualifies
yoga_class = collective field_sport heads locality mass occasion qualifies relational selects_in selects_on
yoga_mat = field_sport heads qualifies surface
yoga_pants = field_dress heads pl qualifies
yoghurt = field_food mass qualifies tangible
yogi = field_screen human
yogurt = field_food mass qualifies tangible
yolk = field_food tangible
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
zambian = human
zap
zayde = field_kinship human
zaydeh = field_kinship human
zeal = mass
zealot = human
zebra = field_nature qualifies tangible
zebu = field_nature
zen = mass
zephyr = field_nature
zeppelin = field_music field_state field_travel
zero = field_school
zest = field_food mass qualifies tangible
ziggurat = field_state
zigzag = rare
zika = field_body mass qualifies
zillionaire = field_business human
zimbabwean = human
zinc = mass
zinfandel = field_food mass qualifies tangible
zinnia = field_nature
zionism = field_state mass qualifies
zionist = human
zip = field_dress
zip-up = attire field_dress
zipline = field_travel
zipper = field_dress heads tangible
zit = field_body
zither = field_music
ziti = field_food mass qualifies tangible
zloty = field_business
zodiac
zombie = field_horror human material qualifies
zombie_horde = field_horror heads qualifies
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
