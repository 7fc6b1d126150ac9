# Verbs. Model-labelled.
[verb]
abandon = affects attributive demands_obj needs_obj
abdicate
abduct = affects demands_obj needs_obj
abet = attributive needs_obj
abhor = attributive needs_obj
abide = intr selective wants_prep
abolish = demands_obj needs_obj
abort
abscond = intr
absolve = needs_obj
absorb = needs_obj
abstain = intr selective selects_from
abuse = attributive needs_obj
accelerate
accentuate = attributive needs_obj
accept = attributive needs_obj takes_clause
access
accessorize = attributive
acclimate = intr
accommodate = demands_obj needs_obj
accompany = demands_obj needs_obj
accomplish = attributive demands_obj needs_obj
accord = rare
accost = attributive needs_obj
account = intr rare selective selects_for wants_prep
accumulate
accuse = affects attributive demands_obj needs_obj selective selects_of
accustom = needs_obj
ace
ache = intr selects_from takes_inf
achieve = attributive needs_obj
acknowledge = needs_obj takes_clause
acquaint = demands_obj needs_obj
acquire = demands_obj needs_obj
acquit = affects attributive needs_obj selects_of
act = linking seldom_obj selects_as selects_in selects_on
activate = attributive
ad-lib
adapt = attributive selects_to
add = attributive needs_obj selects_to takes_clause
address = needs_obj
adhere = intr selective selects_to wants_prep
adjoin = demands_obj needs_obj
adjourn = attributive
adjust = attributive selects_to
administer = needs_obj
admire = affects attributive demands_obj needs_obj
admit = selects_to takes_clause takes_ger
admonish = attributive needs_obj
adopt = attributive selects_from
adore = affects attributive demands_obj needs_obj takes_ger
adorn = demands_obj needs_obj
adulterate = attributive needs_obj
advance = attributive moves seldom_obj
advantage = rare
advertise
advise = controls selects_against takes_ger
advocate = selects_for
aerate = attributive needs_obj
affect = attributive demands_obj needs_obj
affiliate = rare
affirm = needs_obj
afflict = attributive needs_obj
afford = demands_obj needs_obj takes_inf
age = attributive seldom_obj
aggravate = demands_obj needs_obj
aggregate = needs_obj rare
agitate
agree = intr selective selects_about selects_on selects_to selects_with takes_clause takes_inf
aid
aim = selects_at selects_for takes_inf
air = selects_on
airbnb
airbrush = attributive needs_obj
airdrop = ditransitive
airlift = attributive needs_obj
alarm
alert = needs_obj
alienate = needs_obj
align = selects_with
allay = attributive needs_obj
allege = attributive demands_obj needs_obj takes_clause
alleviate = demands_obj needs_obj
allocate = demands_obj needs_obj
allot = attributive needs_obj
allow = controls demands_obj ditransitive needs_obj takes_ger
ally = rare
alphabetize
alter = attributive demands_obj needs_obj
alternate
amass = demands_obj needs_obj
amaze = selects_at
amble = intr
ambush = needs_obj
amend = attributive demands_obj needs_obj
amortize
amount = intr selective selects_to wants_prep
amp
amplify = demands_obj needs_obj
amputate = attributive needs_obj
amuse
analyse = needs_obj
analyze = needs_obj
anchor
anger = needs_obj
angle = rare
animate = attributive
annex = attributive needs_obj
annihilate = demands_obj needs_obj
annotate = needs_obj
announce = attributive needs_obj selects_to takes_clause
annoy = attributive selects_at
anoint = attributive needs_obj
answer = quotes selects_for selects_to takes_clause
antagonize = attributive needs_obj
anticipate = attributive needs_obj takes_ger
ape = needs_obj
apologise = intr selective selects_for selects_to
apologize = intr selective selects_for selects_to
appal = needs_obj
appall = attributive needs_obj
appeal = intr selects_against selects_to
appear = intr linking selects_as selects_in selects_on takes_clause takes_inf
appease = demands_obj needs_obj
applaud
apply = selects_for selects_to takes_inf
appoint = affects attributive demands_obj ditransitive needs_obj selects_as selects_to
appraise = demands_obj needs_obj
appreciate = demands_obj needs_obj takes_ger
apprehend = attributive needs_obj
approach
appropriate = rare
approve = attributive selective selects_of
approximate = rare
arc = rare
arch = rare
archive = needs_obj
argue = selects_about selects_against selects_over selects_with takes_clause
arise = intr selects_from :arose,arisen
arm = attributive
armor = rare
arouse = demands_obj needs_obj
arrange = demands_obj needs_obj selects_for takes_inf
arrest = affects attributive demands_obj needs_obj selects_for
arrive = intr linking selects_at selects_in
articulate
ascend = moves seldom_obj
ascertain = demands_obj needs_obj
ask = controls ditransitive selects_about selects_for takes_clause takes_inf tells
aspire = intr selective selects_to takes_inf wants_prep
assail = attributive needs_obj
assassinate = attributive needs_obj
assault = needs_obj
assemble = attributive
assert = demands_obj needs_obj takes_clause
assess = demands_obj needs_obj
assign = attributive demands_obj ditransitive needs_obj selects_to
assimilate
assist
associate = rare selects_with
assume = demands_obj needs_obj takes_clause
assure = demands_obj needs_obj tells
astonish
astound = needs_obj
atone = intr
attach = attributive selects_to
attack = affects attributive
attain = demands_obj needs_obj
attempt = takes_inf
attend = selects_to
attest
attract = demands_obj needs_obj
attribute = demands_obj needs_obj selects_to
auction
audit
audition = selects_for
augment = demands_obj needs_obj
author = rare
authorise = demands_obj needs_obj
authorize = attributive demands_obj needs_obj
autocomplete
autocorrect
autograph = needs_obj
automate = attributive
autotune
avenge = demands_obj needs_obj
average
avert = demands_obj needs_obj
avoid = demands_obj needs_obj takes_ger
avow = attributive needs_obj
await = demands_obj needs_obj
awake = seldom_obj selects_from :awoke,awoken
awaken
award = attributive demands_obj ditransitive needs_obj selects_to
awe = rare
axe = rare
baa = intr
babble = intr
baby = rare
babyproof
babysit = :babysat,babysat
back = needs_obj selects_into takes_particle
backfire = intr
background = rare
backhand
backpack = moves rare selects_through
backpedal = intr
backslide = intr
backstab = attributive needs_obj
backtrack = intr
backup =  | inf needs_obj rare uninflected
badger = rare
badmouth = attributive needs_obj
baffle = needs_obj
bag = needs_obj
bail
bait = rare
bake = attributive ditransitive
balance
balk = intr
ball = intr rare
balloon = rare
bamboozle = attributive needs_obj
ban = affects attributive demands_obj needs_obj selects_from takes_ger
band = rare
bandage = attributive needs_obj
bandaid = rare
bang = selects_into
banish = affects demands_obj needs_obj selects_from
bank = selects_on
bankroll = needs_obj
bankrupt = rare
banter
baptize = attributive needs_obj
bar = rare selects_from
barbecue
barcode = rare
bare = rare
bargain = seldom_obj selects_for selects_with
barge = moves rare takes_particle
bark = intr selects_at
barrel = rare
barricade = needs_obj
base = demands_obj needs_obj selects_on
bash = needs_obj
bask = intr
baste
bat
bathe = seldom_obj selects_in
batter = attributive needs_obj
battle = selects_against selects_with
bayonet
beach = rare
beam
bear = needs_obj takes_ger :bore,borne/born
beat = attributive needs_obj resultative selects_into :beat,beaten/beat
beatbox
beautify = attributive needs_obj
beckon
become = demands_obj equates linking needs_obj :became,become
bed = rare
bedazzle
beef = intr rare
beep = seldom_obj
befall = needs_obj :befell,befallen
befriend = demands_obj needs_obj
befuddle = attributive needs_obj
beg = controls selects_for takes_inf
beget = needs_obj
begin = selects_as selects_with takes_ger takes_inf :began,begun
begrudge = attributive needs_obj
beguile
behave = intr
behead = attributive needs_obj
behold = needs_obj :beheld,beheld
belch
believe = resultative selective selects_in stative takes_clause
belittle = attributive needs_obj
bell = rare
bellow
bellyache = rare
belong = intr selective selects_to stative
belt = rare
bench
benchmark = needs_obj rare
bend = attributive selects_over :bent,bent
benefit = selects_from
berate = attributive needs_obj
beseech = attributive needs_obj
beset = demands_obj needs_obj :beset,beset
besiege = needs_obj
besmirch = attributive needs_obj
best = rare
bestow = demands_obj needs_obj
bet = ditransitive selects_against selects_on takes_clause tells :bet,bet
betray = affects attributive demands_obj needs_obj
betroth
better = rare
beware = intr selects_of
bewilder = needs_obj
bewitch = attributive needs_obj
bias = rare
bicker = intr selects_about selects_over selects_with
bid = causative selects_for :bid/bade,bid/bidden
bike = moves
bilk = attributive needs_obj
bill
bin = needs_obj rare
bind = attributive needs_obj selects_to :bound,bound
binge = selects_on selects_through
binge-read
binge-watch
biopsy
birdie
birth = needs_obj rare
bitch = rare selects_about
bite = attributive selects_into :bit,bitten
blab = selects_about
blabber = intr
black = rare
blacklist = attributive needs_obj
blackmail = needs_obj
blame = affects demands_obj needs_obj selects_for selects_on
blanch
blank = rare
blanket = needs_obj
blare
blast = moves selects_through
blaze
bleach = attributive
bleat = intr
bleed = intr selects_from :bled,bled
blend = attributive selects_into takes_particle
bless = attributive needs_obj
blind
blindfold = attributive needs_obj
blindside = attributive needs_obj
blink = seldom_obj selects_at
blister = rare
blitz
bloat = intr
block = attributive
blockade = rare
blog = selects_about
bloom = intr seldom_obj selects_into
blossom = intr selects_into
blow = attributive moves :blew,blown
bludgeon = attributive needs_obj
bluff
blunder = intr
blunt = rare
blur
blurt
blush = intr
bluster = intr
board
boast = intr selects_about selects_of takes_clause
boat = rare
bob = seldom_obj
bode
bodyslam
bog = rare
bogey
boil = attributive selects_over
bolster = attributive needs_obj
bolt = moves seldom_obj
bomb = attributive
bombard = attributive needs_obj
bond = selects_with
bone = rare
boo
book = attributive ditransitive selects_for
bookmark
boom = seldom_obj
boomerang = rare
boost = attributive demands_obj needs_obj
boot
booze = rare
bop = intr
border
bore = resultative selective
borrow = attributive selects_from
boss = rare
botch = attributive needs_obj
bother = takes_inf
bottle
bottom = intr rare
bounce = moves
bow = seldom_obj selects_to
bowl
box
boycott = needs_obj
brace = selects_for
bracket = rare
brag = intr selects_about selects_of selects_on takes_clause
braid = attributive
brain = rare
brainstorm
brainwash = attributive needs_obj
braise = attributive
brake = seldom_obj
branch = rare selects_into
brand = attributive
brandish = demands_obj needs_obj
brave = needs_obj
brawl
bray
breach = needs_obj
bread = attributive rare
break = attributive resultative selects_into selects_through selects_with takes_particle :broke,broken
breakdance = intr
breakdown = inf needs_obj rare uninflected
breakfast = rare
breakup = inf intr rare uninflected
breastfeed = :breastfed,breastfed
breathe = seldom_obj selects_through
breed = :bred,bred
breeze = rare selects_through
brew = attributive ditransitive
bribe = attributive controls needs_obj selects_into
brick = needs_obj rare
bridge = needs_obj
brief
brighten
bring = demands_obj ditransitive moves needs_obj :brought,brought
bristle = intr
broadcast = :broadcast,broadcast
broaden
broker = needs_obj
bronze = rare
brood = intr
brown
browse = selects_through
bruise = attributive
brunch = rare
brush = selects_against
bubble = seldom_obj
buck = rare
buckle = attributive
bud
budge = seldom_obj
budget = rare selects_for
buff = needs_obj rare
buffer
bug
bugle = rare
build = attributive ditransitive selects_for selects_of selects_on :built,built
bulk = rare
bulldoze = attributive needs_obj
bullshit
bully = selects_into
bum = rare
bump = selects_into
bundle
bungle = attributive needs_obj
bunk = rare
bunt
burble = intr
burden = rare
burn = attributive selects_through :burned/burnt,burned/burnt
burp = intr
burrow = moves
burst = selects_into :burst,burst
bury = affects attributive demands_obj needs_obj selects_in
bus = rare
bust = attributive :busted/bust,busted/bust
busy = rare
butcher = attributive needs_obj
butt = takes_particle
butter = attributive needs_obj
button
buy = demands_obj ditransitive needs_obj selects_for selects_from selects_into takes_particle :bought,bought
buzz = seldom_obj
bypass = demands_obj needs_obj
cable = rare
cache = needs_obj rare
cackle = intr
cage = attributive needs_obj
cajole = attributive needs_obj
cake = rare
calculate = attributive
call = ditransitive resultative selects_for selects_from selects_on takes_particle
calm
cameo = intr
camouflage = needs_obj
camp = intr moves selects_through
campaign = intr selects_against selects_for
cancel = attributive
cane = rare
canoe = rare
canoodle = intr
canter
cap = needs_obj
capitalize = attributive needs_obj
capitulate = intr
capsize = attributive
captain = rare
caption = needs_obj
captivate = needs_obj
capture = affects attributive demands_obj needs_obj
caramelize = attributive
card = rare
care = intr selective selects_about selects_for takes_clause takes_inf
careen = intr
caress = needs_obj
carjack = attributive needs_obj
carouse = intr
carpet = rare
carpool
carry = moves needs_obj takes_particle
cart = rare
cartwheel = intr
carve = attributive selects_into
cascade = intr
case = rare
cash = selects_in takes_particle
cashapp = ditransitive
cast = selects_as selects_in :cast,cast
castrate = attributive needs_obj
catalog = rare
catalogue = needs_obj
catalyze = attributive needs_obj
catapult
catch = controls resultative takes_particle :caught,caught
categorize = demands_obj needs_obj
cater = selects_for selects_to
catfish
caucus = intr
cause = controls demands_obj ditransitive needs_obj
caution = rare
cave = rare takes_particle
cavort = intr
caw
cease = takes_ger takes_inf
celebrate = takes_ger
cement = rare
censor
censure = attributive needs_obj
center = rare
centralize = needs_obj
centre = rare
certify = attributive needs_obj
chafe
chain = attributive rare selects_to
chair = rare
chalk = rare
challenge = controls
champion = rare
chance = rare
change = selects_into selects_to
channel = rare
chant
chaperone = attributive needs_obj
characterise
characterize = demands_obj needs_obj
charge = attributive ditransitive moves selects_for selects_with
charm
chart
charter = rare
chase = moves
chastise = demands_obj needs_obj
chat = intr selects_about selects_with
chatter = intr
cheat = selects_at selects_on selects_with
check = selects_in selects_into selects_on selects_with takes_clause takes_particle
checkout = inf needs_obj rare uninflected
cheer = seldom_obj selects_for
cherish = attributive demands_obj needs_obj
chew = attributive selects_on
chicken = rare
chide = attributive needs_obj
childproof
chill = attributive seldom_obj
chillax = intr
chime = takes_particle
chip = attributive takes_particle
chirp = intr
chisel
choke = selects_on
chomp
choose = attributive selects_from takes_inf :chose,chosen
chop = attributive selects_into
chortle = intr
chow = rare
christen = attributive needs_obj
chronicle = needs_obj rare
chuck = needs_obj
chuckle = intr
chug
circle
circulate
circumnavigate
circumvent = attributive needs_obj
cite = attributive demands_obj needs_obj
claim = attributive demands_obj needs_obj takes_clause takes_inf
clamber = intr
clamor = intr
clamp = needs_obj
clank
clap = seldom_obj
clarify = needs_obj
clash = seldom_obj selects_over selects_with
class = rare
classify = attributive demands_obj needs_obj
clatter = intr
claw
clean = attributive
cleanse = needs_obj
cleanup = inf needs_obj rare uninflected
clear
clench = needs_obj
click = selects_on
climax = rare
climb = moves
clinch = attributive needs_obj
cling = intr selects_to :clung,clung
clink
clip
cloak = rare
clobber = needs_obj
clock = takes_particle
clog = attributive
clone = attributive needs_obj
close = attributive takes_particle
clot
clothe = needs_obj selects_in
cloud = rare
clown = rare
club = rare
cluck = intr
cluster
clutch = needs_obj
clutter = attributive
co-parent
coach
coalesce = intr
coast
coat = attributive needs_obj
coax = needs_obj selects_into
cobble = attributive needs_obj
coddle = needs_obj
code
coerce = attributive needs_obj
coexist = intr selects_with
cohabit
cohost = attributive needs_obj
coil
coin = needs_obj
coincide = intr selective selects_with
collaborate = intr selects_with
collapse = attributive intr selects_into
collar = rare
collect = attributive
collide = intr selects_with
collude = intr
colonize = needs_obj
color = attributive resultative
colorize = attributive needs_obj
colour = resultative
comb = needs_obj
combat = needs_obj
combine = attributive selects_with
come = intr journeys linking moves presents selects_from selects_with serial takes_ger takes_inf takes_particle :came,come
comfort = needs_obj
command = controls needs_obj
commandeer = attributive needs_obj
commemorate = demands_obj needs_obj
commence
commend = demands_obj needs_obj
comment = intr selects_on
commercialize = attributive needs_obj
commiserate = intr
commission = needs_obj
commit = selects_to
communicate = intr selects_with
commute = intr journeys moves
compare = selects_to selects_with
compel = controls demands_obj needs_obj
compensate = selects_for
compete = intr selects_against selects_for selects_with
compile
complain = intr selective selects_about selects_of selects_to takes_clause
complement = demands_obj needs_obj
complete = attributive
complicate = demands_obj needs_obj
compliment = needs_obj
comply = intr selective selects_with
compose = selects_of
compost
compound = rare
comprehend
compress = attributive
comprise = demands_obj needs_obj
compromise
compute
con = selects_into
conceal = attributive needs_obj
concede
conceive = selects_of
concentrate = intr selective selects_on
concern
conclude = takes_clause
concoct = demands_obj needs_obj
condemn = affects attributive demands_obj needs_obj
condense = attributive
condition = rare
condone = attributive needs_obj
conduct = needs_obj
confer = attributive needs_obj
confess = selects_to takes_clause
confide = selective selects_in
confine = needs_obj selects_to
confirm = attributive takes_clause
confiscate = attributive demands_obj needs_obj
conflict
conform = intr selective selects_to
confound = needs_obj
confront = affects demands_obj needs_obj
confuse = attributive needs_obj selects_with
congratulate = demands_obj needs_obj selective
congregate = intr
conjure = needs_obj
connect = attributive selects_to selects_with
conquer = attributive
consecrate = attributive needs_obj
consent = intr selective selects_to takes_inf
conserve = needs_obj
consider = demands_obj ditransitive needs_obj resultative takes_clause takes_ger
consign = attributive needs_obj
consist = intr selective selects_in selects_of wants_prep
console = needs_obj
consolidate
conspire = intr selects_against takes_inf
constitute = demands_obj needs_obj
constrain = demands_obj needs_obj
construct = attributive demands_obj needs_obj
consult = selects_with
consume = needs_obj
contact = demands_obj needs_obj
contain = demands_obj needs_obj
contaminate = attributive needs_obj
contemplate = needs_obj takes_ger
contend = selects_with
content = rare
contest = needs_obj
continue = takes_ger takes_inf
contract
contradict = needs_obj
contrast
contribute = selective selects_to
control = needs_obj
convalesce = intr
convene
converge = intr
converse = intr selects_with
convert = attributive selects_into selects_to
convey = demands_obj needs_obj
convict = affects attributive needs_obj selective selects_of
convince = controls demands_obj needs_obj selects_of tells
convulse = intr
coo = intr
cook = attributive ditransitive selects_for selects_in selects_with
cool
cooperate = intr selects_with
coordinate
cope = intr selective selects_with
copulate = intr
copy = attributive selects_from
core = needs_obj rare
cork = rare
corner = rare
corral = attributive needs_obj
correct = attributive needs_obj
correlate
correspond = intr selects_to selects_with
corroborate = attributive needs_obj
corrupt = attributive needs_obj
cosplay
cost = demands_obj ditransitive needs_obj stative :cost,cost
costar
couch = rare
couchsurf
cough = intr
counsel = rare
count = attributive selects_as selects_on selects_to
counter = needs_obj
counterfeit = attributive needs_obj
couple = needs_obj rare
court
cover = attributive needs_obj selective selects_in selects_with
covet = attributive needs_obj
cower
crab = rare
crack = attributive
crackle = intr
cradle = needs_obj
craft = attributive needs_obj
cram = selects_into selects_with
cramp
crane = rare
crank
crap
crash = attributive selects_against selects_into
crate = rare
crater = intr
crave = demands_obj needs_obj selects_for
crawl = intr moves
cream = attributive rare
crease = rare
create = attributive
credit = rare
creep = intr moves :crept/creeped,crept/creeped
cremate = attributive needs_obj
crescendo = intr
crest = rare
crew = rare
criminalize = attributive needs_obj
cringe = intr
cripple = attributive needs_obj
criticise = needs_obj
criticize = needs_obj
critique = needs_obj
croak = intr
crochet
crop = attributive
cross = attributive moves
crouch = intr
crow = rare
crowd = attributive
crowdsurf
crown = affects attributive ditransitive needs_obj selects_as
crucify = attributive needs_obj
cruise = moves seldom_obj
crumble = attributive seldom_obj selects_into
crumple = attributive
crunch
crusade
crush = attributive needs_obj selects_on
cry = intr quotes selects_about selects_for selects_from selects_over
cube = rare
cuddle = selects_with
cue
cuff = needs_obj
cull = attributive needs_obj
cultivate = attributive needs_obj
culture = rare
cup = rare
curate = attributive needs_obj
curb = demands_obj needs_obj
curdle
cure = attributive selects_of
curl = attributive
curse = attributive selects_at
curtail = attributive needs_obj
curtsy = intr
curve = attributive
cushion = needs_obj rare
customise = needs_obj
customize = attributive needs_obj
cut = attributive resultative selects_into selects_through selects_to :cut,cut
cycle = moves
dab
dabble = intr
dally = intr
dam = attributive rare
damage = attributive demands_obj needs_obj
damn
damp = rare
dampen = needs_obj
dance = moves seldom_obj selects_to selects_with
dangle
dare = controls serial takes_inf
darken = attributive
dart = intr moves
dash = moves seldom_obj
date = selects_from
dawdle = intr
dawn
daydream = intr selects_about
dazzle
deadlift
deal = ditransitive selects_in selects_with :dealt,dealt
debase
debate = selects_about
debilitate = attributive needs_obj
debit = rare
debrief
debunk = attributive demands_obj needs_obj
debut = seldom_obj
decapitate = attributive needs_obj
decay = attributive intr
deceive
decide = selects_against selects_on takes_clause takes_inf
decimate = attributive needs_obj
decipher = demands_obj needs_obj
deck = rare
declare = attributive demands_obj ditransitive needs_obj resultative takes_clause
declassify = attributive needs_obj
declaw = needs_obj
decline = attributive takes_inf
declutter
decode = needs_obj
decompose
decompress = intr
decorate = attributive selects_with
decrease = selects_in
decree = needs_obj
decriminalize = attributive needs_obj
decrypt
dedicate = attributive demands_obj needs_obj selective selects_to
deduce = needs_obj
deduct = demands_obj needs_obj
deejay
deem = demands_obj needs_obj resultative
deep-fry
deepen
deface = needs_obj
defame = attributive needs_obj
default = intr
defeat = affects attributive demands_obj needs_obj
defect = selects_from
defend = selects_against
defer = selects_to
defile = needs_obj
define = demands_obj needs_obj
deflate = attributive
deflect = needs_obj
deforest
deform
defragment
defraud = needs_obj
defrost = attributive
defund = attributive needs_obj
defuse = demands_obj needs_obj
defy = demands_obj needs_obj
degenerate = intr rare
degrade
dehydrate = attributive
deke
delay = attributive takes_ger
delegate
delete = attributive selects_from
deliberate = rare
delight = selects_in
delist
deliver = attributive selects_to
deluge
delve = intr selects_into wants_prep
demand = demands_obj needs_obj takes_clause takes_inf
demean = needs_obj
demo = rare
demolish = attributive demands_obj needs_obj
demonize = attributive needs_obj
demonstrate = takes_clause
demoralize
demote = needs_obj
demystify = attributive needs_obj
denote = demands_obj needs_obj
denounce = demands_obj needs_obj
dent = attributive needs_obj
deny = attributive ditransitive needs_obj takes_clause takes_ger
depart = intr selects_from
depend = intr selective selects_on
depict = demands_obj needs_obj
deplane
deplete = demands_obj needs_obj
deplore = attributive needs_obj
deploy = attributive
deport = affects attributive demands_obj moves needs_obj selects_from
depose = attributive needs_obj
deposit = needs_obj
depreciate
depress = needs_obj
deprive = demands_obj needs_obj selective selects_of
derail
deregulate
deride = attributive needs_obj
derive = demands_obj needs_obj selects_from
descend = moves seldom_obj selects_from
describe = attributive demands_obj needs_obj selects_as
desecrate = attributive needs_obj
desert = attributive
deserve = demands_obj needs_obj stative takes_inf
design = attributive selects_for
designate = attributive demands_obj needs_obj
desire = demands_obj needs_obj
despair = intr selects_of
despise = demands_obj needs_obj
destabilize = attributive needs_obj
destroy = attributive needs_obj
detach = attributive
detail = needs_obj
detain = affects attributive demands_obj needs_obj
detect = attributive demands_obj needs_obj
deter = demands_obj needs_obj selects_from
deteriorate = intr
determine = demands_obj needs_obj takes_clause
detest = demands_obj needs_obj takes_ger
dethrone = needs_obj
detonate
detour = intr
detox
detoxify
devalue = needs_obj
devastate = attributive needs_obj
devein
develop = attributive selects_into
devise = demands_obj needs_obj
devote = demands_obj needs_obj selective selects_to
devour = demands_obj needs_obj
diagnose = attributive needs_obj selective selects_with
dial = takes_particle
dice = attributive needs_obj
dictate
die = intr linking measures selects_for selects_from selects_of takes_inf
diet
differ = intr selective selects_from
differentiate
diffuse = needs_obj rare
dig = selects_into selects_through takes_particle :dug,dug
digest
digitize = attributive needs_obj
digress = intr
dilate
dilute = attributive
dim
diminish
dine = intr selects_on selects_with
dip = selects_in selects_into
direct
dirty = rare
disable = affects attributive demands_obj needs_obj
disadvantage = rare
disagree = intr selective selects_about selects_with
disallow = needs_obj
disappear = intr selects_from selects_into
disappoint
disarm = needs_obj
disavow = attributive needs_obj
disband
disbar = attributive needs_obj
disbelieve
discard = attributive demands_obj needs_obj
discern = demands_obj needs_obj
discharge = attributive needs_obj selects_from
discipline = needs_obj
disclose = demands_obj needs_obj
disconnect = selects_from
discontinue = attributive demands_obj needs_obj
discount = attributive needs_obj
discourage = needs_obj
discover = attributive needs_obj takes_clause
discredit = attributive needs_obj
discriminate = selects_against
discuss = demands_obj needs_obj selective takes_ger
disembark = intr
disembowel = attributive needs_obj
disengage
disfigure = needs_obj
disgrace = attributive rare
disguise = attributive needs_obj selects_as
disgust
dish = rare
dishearten = needs_obj
dishonor = attributive needs_obj
disinfect
disinherit = attributive needs_obj
dislike = demands_obj needs_obj takes_ger
dislocate = attributive
dislodge = attributive needs_obj
dismantle = demands_obj needs_obj
dismay
dismember = attributive needs_obj
dismiss = affects attributive demands_obj needs_obj
disobey
disorder = rare
disown = attributive needs_obj
disparage = attributive needs_obj
dispatch = needs_obj
dispel = demands_obj needs_obj
dispense = attributive needs_obj
disperse
displace = attributive demands_obj needs_obj
display
displease = needs_obj
dispose = intr selective selects_of wants_prep
disprove = demands_obj needs_obj
dispute = attributive needs_obj
disqualify = needs_obj
disregard = demands_obj needs_obj
disrespect = needs_obj
disrobe
disrupt = needs_obj
diss = needs_obj
dissect = demands_obj needs_obj
dissent = intr
dissipate
dissolve = attributive selects_into
distance = rare
distil
distinguish = selects_from
distort = attributive needs_obj
distract = selects_from
distress = attributive rare
distribute = needs_obj
disturb = attributive needs_obj
ditch = needs_obj
dither = intr
dive = intr moves selects_into :dived/dove,dived
diverge = intr
diversify
divert = needs_obj
divest
divide = attributive selects_into
divorce = attributive selective selects_from
divulge = demands_obj needs_obj
dm
do = ditransitive :did,done
dock
doctor
document = needs_obj
dodge
dog = rare
dogpile = intr
domesticate
dominate = attributive
donate = attributive selects_to
doodle
doom = attributive
doom-scroll
doomscroll
doordash
dope = attributive rare
dose
dot
double = selects_as
double-click
doubt = takes_clause
douse = needs_obj
down
downgrade = attributive needs_obj
download = attributive selects_from
downplay = demands_obj needs_obj
downpour
downvote = attributive needs_obj
doxx
doze = intr
draft = attributive
drag = moves takes_particle
drain = attributive
dramatize = attributive needs_obj
drape = needs_obj
draw = ditransitive selects_on :drew,drawn
dread = attributive demands_obj needs_obj takes_ger
dream = intr measures selective selects_about selects_of takes_clause takes_particle :dreamed/dreamt,dreamed/dreamt
dredge = attributive needs_obj
drench = attributive needs_obj
dress = attributive selects_as selects_for selects_in
dribble
drift = intr moves
drill = selects_into
drink = resultative selects_from :drank,drunk
drip = moves seldom_obj selects_from
drive = journeys moves resultative selects_through :drove,driven
drizzle = intr
drone = rare takes_particle
drool = intr selects_over
droop = intr
drop = attributive moves selects_in takes_particle
drown = attributive selects_in
drub = needs_obj
drug
drum
dry = attributive
dub = attributive ditransitive needs_obj
duck
duel = intr
dull = rare
dumb = rare
dump = affects attributive needs_obj
dunk
dupe = attributive needs_obj
duplicate = needs_obj
dust
dwarf
dwell = intr selects_on wants_prep :dwelt/dwelled,dwelt/dwelled
dwindle = intr
dye = attributive resultative
dynamite = rare
e-mail
earmark = attributive needs_obj
earn = attributive demands_obj ditransitive needs_obj
ease = selects_into
eat = attributive resultative selects_from :ate,eaten
eavesdrop = intr selective selects_on
ebb = intr
echo = moves
eclipse = needs_obj
edge
edit = attributive
educate = attributive
effect = rare
egg = rare
eject = selects_from
elaborate = seldom_obj selects_on
elapse = intr
elbow = rare
elect = affects attributive demands_obj ditransitive needs_obj selects_as selects_to takes_inf
electrify = attributive needs_obj
electrocute = attributive needs_obj
elevate = attributive needs_obj
elicit = demands_obj needs_obj
eliminate = affects attributive demands_obj needs_obj
elope = intr selects_with
elude = demands_obj needs_obj
email = ditransitive selects_to
emancipate
embalm = attributive needs_obj
embargo
embark = intr selects_on
embarrass = needs_obj
embed = attributive demands_obj needs_obj
embellish = needs_obj
embezzle = attributive needs_obj
embody = demands_obj needs_obj
embolden = attributive needs_obj
embrace
embroider = attributive needs_obj
emerge = intr selects_as selects_from
emigrate = intr journeys moves selective selects_from
emit = demands_obj needs_obj
emote = intr
emphasise = demands_obj needs_obj
emphasize = demands_obj needs_obj takes_clause
employ = affects demands_obj needs_obj selects_as
empower = needs_obj
empty
emulate = demands_obj needs_obj
enable = controls demands_obj needs_obj
enact = demands_obj needs_obj
enamor
enchant = attributive needs_obj
encircle = demands_obj needs_obj
enclose = demands_obj needs_obj
encompass = demands_obj needs_obj
encounter = demands_obj needs_obj
encourage = controls demands_obj needs_obj takes_ger
encrypt = attributive
end = linking selects_as selects_with
endanger = attributive demands_obj needs_obj
endear = attributive needs_obj
endeavor = takes_inf
endeavour = takes_inf
endorse = attributive demands_obj needs_obj
endow = demands_obj needs_obj
endure
energize = attributive needs_obj
enforce = demands_obj needs_obj
enfranchise
engage = selects_in selects_to
engineer
engrave = attributive needs_obj
engulf = demands_obj needs_obj selects_in
enhance = attributive demands_obj needs_obj
enjoy = demands_obj needs_obj takes_ger
enlarge = attributive demands_obj needs_obj
enlighten = needs_obj
enlist = selects_in
enliven = attributive needs_obj
enquire = selects_about
enrage = needs_obj
enrich = demands_obj needs_obj
enrol = selects_in
enroll = attributive selects_in
enslave = affects attributive demands_obj needs_obj
ensnare = attributive needs_obj
ensue = intr
ensure = demands_obj needs_obj takes_clause
entail = demands_obj needs_obj
enter
entertain
enthral = needs_obj
enthrall = attributive needs_obj
entice = needs_obj
entitle = attributive demands_obj needs_obj selects_to
entomb = needs_obj
entrust = demands_obj needs_obj
enumerate = demands_obj needs_obj
envelop = attributive needs_obj
envision = demands_obj needs_obj
envy = demands_obj ditransitive needs_obj
epitomize = attributive needs_obj
equal = demands_obj needs_obj
equate = demands_obj needs_obj
equip = demands_obj needs_obj selects_with
eradicate = demands_obj needs_obj
erase = attributive needs_obj
erect = demands_obj needs_obj
erode
erupt = intr selects_into
escalate
escape = attributive moves selects_from takes_ger
eschew = attributive needs_obj
escort = moves needs_obj
espouse = attributive needs_obj
establish = attributive demands_obj needs_obj
esteem = rare
estimate = attributive needs_obj takes_clause
euthanize = attributive needs_obj
evacuate = attributive moves
evade = demands_obj needs_obj
evaluate
evaporate = intr
even = rare
evict = affects attributive demands_obj needs_obj selects_from
evidence = rare
eviscerate = needs_obj
evoke = demands_obj needs_obj
evolve = intr selects_from selects_into
exacerbate = attributive needs_obj
exact = needs_obj rare
exaggerate = attributive
exalt = attributive needs_obj
examine = demands_obj needs_obj
exasperate = attributive needs_obj
excavate = attributive needs_obj
exceed = demands_obj needs_obj
excel = intr selects_at selects_in
exchange = needs_obj
excite
exclude = affects attributive demands_obj needs_obj selects_from
excommunicate = attributive needs_obj
excuse = needs_obj
execute = affects attributive needs_obj
exemplify = attributive needs_obj
exempt = needs_obj selects_from
exercise = seldom_obj
exert = demands_obj needs_obj
exfoliate
exhale = seldom_obj
exhaust = attributive needs_obj
exhibit
exhume = attributive needs_obj
exile = attributive needs_obj
exist = intr stative
exit
exonerate = attributive needs_obj
exorcise = attributive needs_obj
expand = selects_into
expect = attributive controls demands_obj needs_obj takes_clause takes_inf
expedite = attributive needs_obj
expel = affects attributive demands_obj needs_obj selects_from
experience = demands_obj needs_obj
experiment = intr selects_on selects_with
expire = attributive intr
explain = selects_to takes_clause
explode = attributive seldom_obj selects_into
exploit = needs_obj
explore
export = attributive selects_to
expose = affects attributive demands_obj needs_obj selects_to
express = demands_obj needs_obj
expunge = attributive needs_obj
extend = attributive selects_to
exterminate = attributive needs_obj
extinguish = attributive demands_obj needs_obj
extort = needs_obj
extract = demands_obj needs_obj selects_from
extradite = attributive needs_obj
exude = attributive needs_obj
exult = intr
eye = needs_obj
fabricate = demands_obj needs_obj
face = needs_obj
facetime
facilitate = demands_obj needs_obj
factor = intr rare
fade = attributive seldom_obj selects_into
fail = attributive selects_at selects_in takes_inf
faint = intr
fake = attributive
fall = attributive intr linking measures moves selects_for selects_from selects_in selects_to :fell,fallen
falsify = attributive needs_obj
falter = intr
fan
fancy = needs_obj takes_ger
fantasize = intr selects_about
fare
farm
fart = intr
fascinate
fashion = rare
fast
fasten
father = rare
fathom = attributive needs_obj
fatigue = rare
fault = rare
favor = demands_obj needs_obj
favour = needs_obj
fax
fear = demands_obj needs_obj takes_clause
feast = intr selects_on
feather = rare
feature = attributive demands_obj needs_obj selects_in
feed = ditransitive selects_into selects_on :fed,fed
feel = causative linking takes_clause :felt,felt
feign = attributive needs_obj
fence = rare
ferment = attributive
ferret = rare
ferry
fertilize
fester = intr
fetch = ditransitive
feud = intr selects_over selects_with
fiddle = rare selects_with
fidget = intr
field = rare
fight = selects_about selects_against selects_for selects_over selects_with takes_inf :fought,fought
figure = takes_clause
file = selects_for
filibuster
fill = attributive selective selects_with takes_particle
fillet = needs_obj rare
film = attributive
filter = attributive
finalize = demands_obj needs_obj
finance = needs_obj
find = affects attributive controls demands_obj ditransitive needs_obj resultative takes_clause :found,found
fine = ditransitive needs_obj selects_for
finger = rare
fingerprint = rare
finish = attributive selects_with takes_ger
fire = attributive moves selects_at selects_for selects_from
firm = rare
fish = seldom_obj selects_for
fit = attributive selects_in selects_into takes_particle :fit/fitted,fit/fitted
fix = attributive ditransitive needs_obj
fizz = intr
fizzle = intr
flag
flail = intr
flambe = attributive needs_obj
flame = rare
flank = needs_obj
flap
flare = intr
flash
flat = rare
flatline = intr
flatten = attributive
flatter = needs_obj
flaunt = needs_obj
flavor = attributive rare
flavour = rare
flee = moves selects_from :fled,fled
fleece = rare
fleet = rare
flesh = rare
flex
flick = selects_through
flicker = intr
flinch = intr
fling = moves needs_obj :flung,flung
flip = attributive selects_through
flirt = intr selects_with
flit = intr
float = moves seldom_obj
flock = moves
flog = attributive needs_obj
flood = attributive moves selects_with takes_particle
floor = rare
flop = seldom_obj
floss
flounder = intr
flourish = intr
flout = attributive needs_obj
flow = intr moves
flower
fluctuate = intr
fluff = needs_obj rare
flush
fluster = attributive needs_obj
flutter = moves seldom_obj
fly = journeys moves :flew,flown
foam
focus = seldom_obj selective selects_on
fog
foil = rare
fold = attributive selects_into
follow
fondle = needs_obj
fool = needs_obj selects_into
foot = rare
footnote = rare
forage = intr
forbid = attributive controls demands_obj needs_obj takes_ger :forbade,forbidden
force = attributive controls selects_into
forecast = :forecast/forecasted,forecast/forecasted
foreclose = attributive
forego = needs_obj
foresee = demands_obj needs_obj :foresaw,foreseen
foretell = needs_obj :foretold,foretold
forfeit
forge = attributive
forget = attributive selects_about takes_clause takes_ger takes_inf :forgot,forgotten
forgive = ditransitive selects_for :forgave,forgiven
forgo = needs_obj :forwent,forgone
fork = rare
form
format = attributive needs_obj
formulate = demands_obj needs_obj
forsake = attributive demands_obj needs_obj :forsook,forsaken
fortify = attributive needs_obj
forward = needs_obj selects_to
foster = demands_obj needs_obj
foul
found = attributive demands_obj needs_obj
fox = rare
fracture = attributive
fragment = rare
frame = attributive needs_obj
franchise = rare
freak
free
freelance = intr
freestyle
freeze = attributive :froze,frozen
frequent
freshen
fret = intr selects_about selects_over
friend = rare
friendzone
frighten = attributive selective selects_of
fringe = attributive rare
frolic = intr seldom_obj :frolicked,frolicked
front = rare
frost = attributive
froth = intr
frown = intr selects_at
fruit = rare
frustrate = needs_obj
fry = attributive selects_in
fuck
fudge
fuel = needs_obj
fulfil = demands_obj needs_obj
fulfill = demands_obj needs_obj
fumble
fume = intr
fumigate = attributive needs_obj
function = intr selects_as
fund = attributive demands_obj needs_obj
funnel = rare
fur = rare
furlough
furnish = attributive demands_obj needs_obj selects_with
further = rare
fuse
fuss = intr
gab = intr
gag
gain
gallivant
gallop = intr moves
galvanize = attributive needs_obj
gamble = seldom_obj selects_on
game = rare
gang = rare
gape = intr
garden
gargle
garner = demands_obj needs_obj
garnish = selects_with
gas = rare
gash = needs_obj
gaslight
gasp = intr selects_at
gate = rare
gatekeep
gather = takes_clause
gauge = needs_obj
gawk = intr
gaze = intr moves selects_at
gear
geek = intr rare
gel = rare
gender = rare
generalize
generate = demands_obj needs_obj
gentrify = attributive
germinate
gerrymander = attributive needs_obj
gesture = intr
get = controls demands_obj ditransitive linking moves needs_obj resultative selects_over selects_through takes_inf :got,got/gotten
ghost
gift = attributive needs_obj
giggle = intr selects_at
give = demands_obj ditransitive needs_obj selects_to takes_particle :gave,given
glance = intr selects_at
glare = intr selects_at
glaze = attributive
gleam = intr
glide = intr moves
glimmer = intr
glimpse = needs_obj
glisten = intr
glitch = intr
glitter = intr
gloat = intr selects_about selects_over
glorify = demands_obj needs_obj
glory = rare
gloss = rare
glow = intr
glower = intr
glue = attributive needs_obj selects_to
gnaw = selects_on
go = intr journeys linking measures moves presents selects_against selects_for selects_over selects_through selects_with serial takes_ger takes_inf takes_particle :went,gone
goad = attributive needs_obj
gobble
golf
goof
google
gore = rare
gorge = rare
gossip = intr selects_about
gouge = attributive needs_obj
govern
grab = demands_obj ditransitive needs_obj selects_at
grace
grade = attributive
graduate = intr selective selects_from selects_to
graft
grandparent
grandstand = intr
grant = attributive demands_obj ditransitive needs_obj selects_to
graph = rare
grapple = selects_with
grasp = needs_obj
grate = attributive needs_obj
gravel = rare
graze = selects_on
grease = attributive needs_obj
greenlight = attributive needs_obj
greet = affects demands_obj needs_obj
grieve = seldom_obj selects_over
grill = attributive
grimace = intr
grin = intr selects_at
grind = attributive :ground,ground
grip
grit = rare
grizzle
groan = intr selects_about
groom
groove = rare selects_to
grope = attributive needs_obj
gross = rare
ground = attributive
group
grovel = intr
grow = linking selects_into selects_to takes_inf :grew,grown
growl = intr selects_at
grubhub
grumble = intr selects_about
grunt = seldom_obj
guarantee = attributive demands_obj ditransitive needs_obj takes_clause
guard = attributive selects_against
guess = selects_at takes_clause
guffaw = intr
guide = attributive moves
guillotine = needs_obj
gulp
gum = rare
gun = rare
gurgle = intr
gush = selects_about
gust = intr
gut = rare
guzzle
gyrate = intr
hack = attributive selects_into
haggle = intr
hail = intr selects_as selects_from
hallow = attributive needs_obj
hallucinate = intr
halt = attributive
hammer = selects_into
hamper = needs_obj rare
hand = demands_obj ditransitive needs_obj selects_over selects_to
handcuff = attributive needs_obj
handicap = rare
handle = demands_obj needs_obj
handpick = attributive needs_obj
hang = attributive selects_from selects_on selects_over selects_with takes_particle :hung/hanged,hung/hanged
hangout = inf intr rare uninflected
happen = intr selects_to takes_inf
harass = needs_obj
harbor
harbour = rare
harden = attributive
harm = needs_obj
harmonize
harness = demands_obj needs_obj
harpoon = needs_obj rare
harvest = attributive
hash = needs_obj rare
hassle = rare
hatch
hate = attributive controls stative takes_ger takes_inf
haul = moves needs_obj
haunt = attributive
have = causative controls demands_obj needs_obj resultative stative takes_inf :had,had
hazard = rare
haze = needs_obj rare
head = journeys moves selects_for
headbang
headbutt
headhunt
headline
heal = attributive seldom_obj
heap
hear = causative controls selects_about selects_from selects_of takes_clause :heard,heard
heat = attributive
heckle
hedge
heed = demands_obj needs_obj
heel = rare
heighten = demands_obj needs_obj
helm = needs_obj rare
help = causative controls selects_with serial takes_ger takes_inf
hem
herald = rare
herd
hesitate = intr takes_inf
hex
hibernate = intr
hiccup = intr
hide = attributive selects_from selects_in :hid,hidden
high-five
highlight = demands_obj needs_obj
hijack = attributive demands_obj needs_obj
hike = intr moves
hinder = demands_obj needs_obj
hinge = rare
hint = selects_at
hire = attributive controls selects_as
hiss = seldom_obj selects_at
hit = attributive moves selects_on :hit,hit
hitch
hitchhike = moves
hoard
hobble = moves
hodl
hog
hoist = attributive needs_obj
hold = resultative selects_on takes_particle :held,held
holiday
holler
home = rare
homer
homeschool
honeymoon
honk = selects_at
honor = attributive needs_obj
honour = needs_obj
hood = attributive rare
hook = selects_on
hoot = intr
hop = moves seldom_obj
hope = intr selects_for takes_clause takes_inf
horn = rare
horrify = needs_obj
horse = rare
hose
hospitalize = needs_obj
host
hotwire = attributive needs_obj
hound = rare
house = attributive
housebreak
hover = intr moves selects_over
howl = intr selects_at
huddle = intr
hug
hum = seldom_obj
humanize = attributive needs_obj
humble = rare
humiliate = needs_obj
humor = rare
hunger = rare selects_for
hunt = attributive selects_for
hurdle
hurl = demands_obj moves needs_obj
hurry = moves seldom_obj takes_inf
hurt = attributive :hurt,hurt
husband = rare
hush
hustle = seldom_obj
hydrate
hydroplane = intr
hype
hyperlink = rare
hyperventilate
hypnotise
hypnotize = needs_obj
ice = attributive
identify = affects attributive demands_obj needs_obj selects_as selects_with
idle
idolize = demands_obj needs_obj
ignite
ignore = affects attributive demands_obj needs_obj
illuminate = needs_obj
illustrate = attributive needs_obj
image = rare
imagine = controls takes_clause takes_ger
imbibe
imitate = needs_obj
immerse = needs_obj selects_in
immigrate = intr moves
immortalize = attributive needs_obj
immunize = attributive needs_obj
impact = needs_obj
impair = demands_obj needs_obj
impale = attributive needs_obj
impart = attributive needs_obj
impeach = attributive needs_obj
impede = demands_obj needs_obj
impersonate = demands_obj needs_obj
implant = needs_obj rare
implement = demands_obj needs_obj
implicate = demands_obj needs_obj
implode = intr
implore = needs_obj
imply = demands_obj needs_obj takes_clause
import = attributive selects_from
impose = attributive demands_obj needs_obj selects_on
impound = attributive needs_obj
impress
imprison = affects attributive demands_obj needs_obj
improve = attributive selects_on
improvise = seldom_obj
incapacitate = attributive needs_obj
incarcerate = attributive needs_obj
inch = rare
incinerate = attributive needs_obj
incite = demands_obj needs_obj
incline
include = demands_obj needs_obj takes_ger
inconvenience
incorporate = demands_obj needs_obj
increase = attributive selects_in
incriminate = attributive needs_obj
incur = demands_obj needs_obj
indent
index = rare
indicate = demands_obj needs_obj takes_clause
indict = affects attributive demands_obj needs_obj
indoctrinate = attributive needs_obj
induce = demands_obj needs_obj
indulge = selects_in
infatuate = selective
infect = attributive needs_obj selects_with
infer = demands_obj needs_obj
infest = attributive needs_obj
infiltrate
inflame = attributive needs_obj
inflate = attributive
inflict = demands_obj needs_obj selects_on
influence = demands_obj needs_obj
inform = needs_obj selects_of tells
infringe
infuriate = needs_obj
infuse
ingest = attributive needs_obj
inhabit = demands_obj needs_obj
inhale
inherit = attributive needs_obj selects_from
inhibit = demands_obj needs_obj
initiate = needs_obj
inject = demands_obj needs_obj selects_into
injure = affects attributive demands_obj needs_obj
ink
innovate
inoculate = attributive needs_obj
input = needs_obj
inquire = intr selects_about selects_into
inscribe = needs_obj
insert = demands_obj needs_obj selects_into
insist = intr selective selects_on takes_clause
inspect = needs_obj
inspire = attributive controls
instacart
instagram = rare
install = attributive needs_obj selects_on
instigate = attributive needs_obj
instil = demands_obj needs_obj
instill = demands_obj needs_obj
institute = needs_obj rare
instruct = controls needs_obj
insulate = attributive needs_obj
insult = needs_obj
insure = attributive demands_obj needs_obj selects_against
integrate = selects_into selects_with
intend = needs_obj takes_inf
intensify
interact = intr selects_with
intercept = attributive demands_obj needs_obj
interest = needs_obj rare selective selects_in
interface = rare
interfere = intr selective selects_in selects_with
intern
interpret
interrogate = needs_obj
interrupt = attributive
intervene = intr selects_in
interview
intimate = rare
intimidate
intoxicate = attributive needs_obj
intrigue = needs_obj
introduce = demands_obj needs_obj selects_to
intrude = intr selects_on
intubate
inundate = attributive needs_obj
invade = attributive
invalidate = attributive needs_obj
invent = attributive needs_obj
invert = needs_obj
invest = selective selects_in
investigate
invigorate = attributive needs_obj
invite = affects attributive controls demands_obj needs_obj selects_to
invoice = needs_obj
invoke = attributive needs_obj
involve = affects attributive demands_obj needs_obj selective selects_in takes_ger
irk = needs_obj
iron = attributive
irrigate = attributive needs_obj
irritate
isolate = attributive
issue = attributive ditransitive needs_obj
itch = intr takes_inf
itemize = attributive needs_obj
jab
jack = rare
jail = affects attributive needs_obj selects_for
jam = attributive selects_to
jangle
jaywalk = intr
jeer = intr
jeopardize = demands_obj needs_obj
jerk
jest = intr
jet = moves rare
jettison = attributive needs_obj
jiggle
jilt = attributive needs_obj
jingle
jinx
jive = intr
jog = intr moves
join = selects_in takes_particle
joke = intr selects_about selects_with
jolt
journey = intr journeys moves rare seldom_obj
joust = intr
judge
juggle
juice = rare
juke
jumble
jump = moves selects_at selects_on
jumpstart = attributive needs_obj
junk = rare
justify = demands_obj needs_obj takes_ger
kayak = moves
keep = controls demands_obj linking needs_obj resultative selects_on takes_ger takes_particle :kept,kept
kennel = rare
key = rare
kick = attributive ditransitive moves resultative takes_particle
kickstart = attributive needs_obj
kid = selects_about selects_with
kidnap = affects attributive demands_obj needs_obj
kill = affects attributive
kindle
kiss = quotes
knead
knee = rare
kneel = intr :knelt/kneeled,knelt/kneeled
knife = needs_obj rare
knight
knit = attributive ditransitive :knitted/knit,knitted/knit
knock = resultative selects_into selects_on selects_over
knot
know = selects_about selects_as selects_for selects_of stative takes_clause :knew,known
label = attributive ditransitive needs_obj selects_as
labor = rare seldom_obj
labour = rare
lace = attributive rare
lack = demands_obj needs_obj
ladle = rare
lag
lambaste = attributive needs_obj
lament
laminate = attributive needs_obj
lampoon = attributive needs_obj
lance = needs_obj rare
land = selects_on
landscape = rare
languish = intr
lap
lapse = intr selects_into
lash
lasso = rare
last = intr measures
latch
lather
laugh = intr measures selects_about selects_at selects_over
launch = attributive moves selects_into
launder = attributive needs_obj
lavish = rare
lay = demands_obj needs_obj :laid,laid
layer = attributive
laze = intr
lead = moves selects_to :led,led
leaf = rare selects_through
leak = attributive moves
lean = intr selects_against selects_on :leaned/leant,leaned/leant
leap = moves seldom_obj :leaped/leapt,leaped/leapt
learn = selects_about selects_from selects_of takes_clause takes_inf :learned/learnt,learned/learnt
lease = needs_obj
leash = rare
leave = controls ditransitive resultative selects_for :left,left
lecture = selects_about selects_on
leg = rare
legalize = attributive demands_obj needs_obj
lend = demands_obj ditransitive needs_obj selects_to :lent,lent
lengthen
lessen
let = causative demands_obj needs_obj takes_particle :let,let
letter = rare
level = selects_with
lever = rare
leverage = demands_obj needs_obj
levitate
levy = needs_obj
liberate = affects attributive demands_obj needs_obj
license = attributive needs_obj
lick = resultative
lie = intr linking presents selects_about selects_to takes_particle :lay/lied,lain/lied
lift = moves
light = attributive :lit/lighted,lit/lighted
lighten
like = controls demands_obj needs_obj resultative stative takes_ger takes_inf
limit = attributive demands_obj needs_obj selects_to
limp = intr moves
line = attributive
linger = intr takes_particle
link = selects_to
lip-sync
lipsync
liquefy = attributive needs_obj
liquidate
list = attributive demands_obj needs_obj selects_as
listen = intr selective selects_for selects_to
litter
live = intr measures presents selects_for selects_in selects_on selects_through selects_with takes_inf takes_particle
livestream
livetweet
load = attributive selects_into selects_with
loan = ditransitive needs_obj selects_to
loathe = demands_obj needs_obj takes_ger
lob = needs_obj
lobby
locate = affects attributive demands_obj needs_obj
lock = attributive selects_in takes_particle
lodge
log = selects_into selects_on takes_particle
logout = inf intr rare uninflected
loiter = intr
long = intr rare selects_for takes_inf wants_prep
look = intr linking moves selects_at selects_for selects_into selects_through takes_inf
lookup = inf needs_obj rare uninflected
loom = intr selects_over
loop
loose = rare
loosen
loot
lope = intr
lose = attributive selects_against selects_at selects_in selects_to :lost,lost
lounge = seldom_obj
love = attributive controls needs_obj stative takes_ger takes_inf
lovebomb
lowball
lower = needs_obj
lubricate = attributive needs_obj
lumber = rare
lump = rare
lunch = rare
lunge = intr moves
lurch = intr
lure = demands_obj needs_obj selects_into
lurk = intr
lust = rare
lyft
lynch = needs_obj
machine = rare
magnify = needs_obj
mail = ditransitive needs_obj selects_to
maim = needs_obj
maintain = needs_obj takes_clause
major = selects_in
make = causative demands_obj ditransitive needs_obj resultative selects_for selects_from selects_of selects_with :made,made
malfunction = intr
man = rare
manage = takes_inf
mandate = demands_obj needs_obj
mangle = attributive needs_obj
manhandle = attributive needs_obj
manicure
manifest
manipulate = needs_obj
mansplain
manufacture = attributive needs_obj
map
mar = needs_obj
marble = rare
march = moves seldom_obj selects_against selects_on
marginalize = attributive needs_obj
marinade
marinate = attributive selects_in
mark = needs_obj
market = selects_as
maroon = attributive needs_obj
marry = attributive selective selects_into selects_to
marshal = rare
martyr = rare
marvel = intr selects_at
mash = attributive needs_obj
mask = attributive needs_obj
mass = rare
massacre = needs_obj
massage = needs_obj
master
mastermind = attributive needs_obj
match = attributive selects_with
mate = seldom_obj selects_with
materialize = intr
matriculate
matter = intr selects_to
mature = intr selects_into
maul = needs_obj
max
maximise
maximize = demands_obj needs_obj
meal-plan
meal-prep
mean = demands_obj needs_obj quotes selects_to stative takes_clause takes_ger takes_inf :meant,meant
meander = intr
measure = attributive needs_obj
medal
meddle = intr selects_in selects_with
medevac
mediate
medicate
meditate = intr seldom_obj selects_on
meet = selects_with :met,met
mellow
melt = attributive selects_into
memorise
memorize = needs_obj
menace
mend
menstruate = intr
mention = demands_obj needs_obj selects_to takes_clause takes_ger
mentor
meow = intr
merge = attributive selects_into selects_with
merit = rare
mesh = rare
mesmerize = needs_obj
mess = selects_with
message
microchip = rare
micromanage
microwave = attributive
migrate = intr moves
milk
mill = rare
mime
mimic = demands_obj needs_obj :mimicked,mimicked
mince = attributive needs_obj
mind = takes_ger
mine
mingle = intr selects_with
minimise
minimize = demands_obj needs_obj
minister = rare
minor = rare
mint = rare
mirror = needs_obj
misbehave = intr
miscast
misdiagnose = attributive needs_obj
misfire = intr
mishandle = attributive needs_obj
misinterpret = attributive needs_obj
misjudge = needs_obj
mislay = needs_obj :mislaid,mislaid
mislead = :misled,misled
mismanage = attributive needs_obj
misplace = attributive demands_obj needs_obj
misprint
mispronounce = attributive needs_obj
misquote = attributive needs_obj
misread = needs_obj :misread,misread
miss = attributive selects_from takes_ger
misspell = attributive needs_obj :misspelled/misspelt,misspelled/misspelt
mist
mistake = demands_obj needs_obj selects_for :mistook,mistaken
mistreat = needs_obj
misunderstand = :misunderstood,misunderstood
misuse = needs_obj
mitigate = demands_obj needs_obj
mix = attributive selects_into selects_with
moan = intr selects_about
mob = rare
mobilize
mock = affects demands_obj needs_obj
mod = needs_obj rare
model
moderate = rare
modernize
modify = attributive demands_obj needs_obj
moisten = needs_obj
moisturize
mollycoddle
monetize = attributive needs_obj
monitor = needs_obj
monkey = rare
monopolize = attributive needs_obj
moo = intr
mooch
moon = rare
moonlight = intr
moor
mop
mope = intr
mortgage = needs_obj
mortify = attributive needs_obj
mosey = intr
mosh
mother = rare
motion = rare
motivate
motor = rare
mount = attributive
mourn = selects_for
mouse = rare
mouth = rare
move = journeys moves selects_on takes_particle
mow = :mowed,mowed/mown
mud = rare
muddy = rare
muffle = attributive needs_obj
mug
mulch
mull = needs_obj
multiply = seldom_obj
mumble = seldom_obj
mummify = attributive
munch = selects_on
murder = affects attributive demands_obj needs_obj
murmur = seldom_obj
muscle = rare
muse = intr
mushroom
mutate = attributive seldom_obj selects_into
mute
mutilate = attributive needs_obj
mutiny = intr
mutter = selects_about
muzzle = needs_obj
mystify = attributive needs_obj
nab = needs_obj
nag
nail = needs_obj
name = affects attributive demands_obj ditransitive needs_obj selects_as
nap = intr
narrate
narrow
nationalize = attributive needs_obj
natter = intr
navigate
near
neck = rare
need = controls demands_obj needs_obj stative takes_ger takes_inf
needle = rare
neglect = attributive demands_obj needs_obj takes_inf
negotiate = selects_with
neigh = intr
nerf = needs_obj
nest
nestle
net = rare
netflix
network = rare
neuter = attributive needs_obj
neutralize = attributive needs_obj
nibble = selects_at selects_on
nick
nickname = ditransitive needs_obj rare
nip
nitpick
nix = needs_obj
nod = intr selects_at
nominate = affects attributive demands_obj needs_obj selects_for selects_to
normalize = attributive
nose = rare
nosedive = intr
nosh
notarize = attributive needs_obj
notch = rare
note = attributive takes_clause
notice = causative takes_clause
notify = demands_obj needs_obj selects_of
nourish
nudge = needs_obj
nullify = demands_obj needs_obj
numb
number = rare
nurse
nurture = needs_obj
nuzzle
obey
object = intr selective selects_to
oblige = needs_obj
obliterate = demands_obj needs_obj
obscure = rare
observe = takes_clause
obsess = selective selects_about selects_over selects_with
obstruct = needs_obj
obtain = attributive demands_obj needs_obj
occupy = attributive demands_obj needs_obj
occur = intr selects_to
offend = attributive
offer = demands_obj ditransitive needs_obj selects_to takes_inf
offload = attributive needs_obj
offset = needs_obj :offset,offset
ogle
oil = attributive
oink = intr
omit = demands_obj needs_obj
onboard = needs_obj
ooze
open = attributive selects_to
operate = selects_on
oppose = demands_obj needs_obj
oppress = attributive needs_obj
opt = intr selective selects_for takes_inf takes_particle wants_prep
optimize
option = rare
orbit
orchestrate = demands_obj needs_obj
ordain = needs_obj
order = attributive controls ditransitive selects_from
organise
organize = attributive
orient
originate = intr selects_from
orphan = needs_obj rare
oscillate = intr
ostracize = attributive needs_obj
oust = affects attributive demands_obj needs_obj
out = rare
outbid = needs_obj :outbid,outbid
outbox
outclass = needs_obj
outdo = demands_obj needs_obj :outdid,outdone
outdrive
outduel = needs_obj
outearn = needs_obj
outfit = needs_obj
outfox = attributive needs_obj
outgrow = demands_obj needs_obj :outgrew,outgrown
outgun = needs_obj
outhit = needs_obj
outhustle
outkick
outlast = demands_obj needs_obj
outlaw = attributive needs_obj
outlift
outline = demands_obj needs_obj
outlive = demands_obj needs_obj
outmaneuver = attributive needs_obj
outnumber = affects demands_obj needs_obj
outpace = needs_obj
outperform = needs_obj
outpitch = needs_obj
outplay = needs_obj
output = rare
outrage = needs_obj
outrank = demands_obj needs_obj
outrebound
outrun = demands_obj needs_obj :outran,outrun
outscore = demands_obj needs_obj
outsell = demands_obj needs_obj :outsold,outsold
outshine = demands_obj needs_obj :outshone,outshone
outsing
outsmart = demands_obj needs_obj
outsource
outspend
outswim
outvote = needs_obj
outweigh = demands_obj needs_obj
outwit = demands_obj needs_obj
outwork
overact
overbook
overcharge
overcome = :overcame,overcome
overcook = attributive
overcrowd
overdo = attributive needs_obj :overdid,overdone
overdose = selects_on
overdraft
overdraw
overeat = intr :overate,overeaten
overestimate = attributive needs_obj
overfeed
overflow
overhaul = demands_obj needs_obj
overhear = needs_obj :overheard,overheard
overheat = attributive
overindulge = attributive
overjoy = needs_obj
overlap
overlay = rare
overload = attributive
overlook = affects demands_obj needs_obj
overpack
overpay = attributive :overpaid,overpaid
overpower = attributive
overprice
overreact = intr
override = needs_obj :overrode,overridden
overrule = needs_obj
overrun = needs_obj :overran,overrun
oversee = demands_obj needs_obj :oversaw,overseen
oversell = needs_obj
overshare
overshoot = :overshot,overshot
oversleep = intr :overslept,overslept
overspend = :overspent,overspent
overstaff
overstay = attributive needs_obj
overtake = :overtook,overtaken
overthink = :overthought,overthought
overthrow = affects demands_obj needs_obj :overthrew,overthrown
overturn = attributive
overuse = attributive needs_obj
overwhelm = attributive
overwork = attributive
overwrite = :overwrote,overwritten
ovulate = intr
owe = demands_obj ditransitive needs_obj selects_to
own = demands_obj needs_obj stative
pace
pacify = attributive needs_obj
pack = attributive selects_for selects_with
package = attributive
pad = attributive rare
paddle = moves
padlock = rare
page = rare
pain = rare
paint = attributive resultative
pair = selects_with
pale = rare
palm = rare
pamper
pan
panel = rare
panic = seldom_obj selects_about selects_over :panicked,panicked
paper = rare
parachute = moves
parade = moves
parallel = rare
paralyse
paralyze = attributive needs_obj
paraphrase
parasail = intr
parboil = attributive needs_obj
parcel = rare
pardon = attributive needs_obj
parent = rare
park = attributive
parody = rare
parrot = rare
part = rare selects_with
partake = intr selects_in selects_of :partook,partaken
participate = intr selective selects_in
partition = rare
partner = selects_with
party = seldom_obj selects_with takes_particle
pass = attributive ditransitive moves selects_as selects_for selects_on selects_to
paste
pasteurize = attributive needs_obj
pat = needs_obj
patch = attributive
patent = needs_obj
patrol
patronize
pattern = rare
pause = intr
pave = attributive needs_obj
paw = needs_obj rare
pawn = rare
pay = attributive controls ditransitive selects_for selects_in selects_to selects_with takes_inf :paid,paid
paypal = ditransitive
peak = selects_at
peck = selects_at
pedal = moves seldom_obj
pee = intr
peek = intr moves selects_at selects_through
peel = attributive
peep = selects_at
peer = intr selects_at selects_into
peg = rare
pelt = attributive needs_obj
pen = rare
penalize = attributive needs_obj
pencil = rare
penetrate
pension = rare
people = rare
pepper
perceive = needs_obj
perch = seldom_obj
perfect
perform = attributive selects_as
perfume = attributive rare
perish = intr
permit = controls needs_obj takes_ger
perpetuate = attributive needs_obj
perplex = attributive needs_obj
persecute = needs_obj
persist = intr selects_in
personalize = attributive needs_obj
personify = attributive needs_obj
perspire = intr
persuade = controls needs_obj
pertain = intr selective selects_to wants_prep
peruse = attributive needs_obj
pester = needs_obj
pet
petition = rare
petrify
phase = rare
philosophize = intr
phone
photobomb
photograph = needs_obj
photoshop
photosynthesize
phrase = rare
pick = selects_at selects_on
picket
pickle = attributive
pickup = inf needs_obj rare uninflected
picnic = intr :picnicked,picnicked
picture
piece = rare
pierce = attributive needs_obj
pig = rare
pile
pilfer
pillage
pilot
pimp = rare
pin = attributive
pinch
pine = rare selects_for
ping
pinpoint = demands_obj needs_obj
pioneer = needs_obj
pipe = rare
pirate = attributive
pirouette = intr
piss
pit
pitch = selects_to takes_particle
pity = needs_obj
pivot = seldom_obj
placate = attributive needs_obj
place = demands_obj needs_obj
plagiarize
plague = needs_obj
plan = attributive selects_for takes_inf
plane = rare
plant = attributive
plaster = rare
plate = attributive rare
plateau
play = ditransitive linking selects_against selects_for selects_with takes_particle
plead = intr selects_for selects_with :pleaded/pled,pleaded/pled
please
pleat
pledge = needs_obj selects_to takes_inf
plod = intr
plot = selects_against takes_inf
pluck = needs_obj
plug = selects_in selects_into takes_particle
plummet = intr moves
plunder = attributive
plunge = moves seldom_obj
poach = attributive
pocket = needs_obj
point = selects_at selects_to
poison = attributive needs_obj
poke = needs_obj
polarize = attributive needs_obj
police
polish = attributive
politicize
polka = intr
poll
pollinate
pollute = attributive
ponder = selects_over
pong
pontificate = intr
pool
poop = intr
pop
popularize = attributive needs_obj
populate = needs_obj
port = rare
portion = rare
portray = demands_obj needs_obj
pose = seldom_obj selects_as
position
possess = affects attributive demands_obj needs_obj
post = attributive selects_about selects_on
posterize
postpone = attributive demands_obj needs_obj takes_ger
posture = rare
pot = attributive rare
pounce = intr selects_on
pound
pour = ditransitive moves selects_into takes_particle
pout = intr
powder = attributive rare
power = selects_through
practice = selects_for takes_ger
praise = affects demands_obj needs_obj selects_for
prance = intr
prank
prattle = intr
pray = intr selects_for selects_to takes_clause
preach = selects_to
precede = demands_obj needs_obj
predict = attributive demands_obj needs_obj takes_clause
preen
prefer = attributive controls demands_obj needs_obj resultative stative takes_clause takes_ger takes_inf
pregame
preheat
prejudice = rare
premiere
preorder
prep
prepare = attributive selects_for takes_inf
prepay = :prepaid,prepaid
prescribe = attributive demands_obj ditransitive needs_obj
present = selects_to
preserve = attributive demands_obj needs_obj
preside = selects_over
press = attributive needs_obj selects_against selects_for selects_on takes_particle
pressure = needs_obj selects_into
presume = needs_obj takes_clause
pretend = takes_clause takes_inf
prevail = intr selects_over
prevent = demands_obj needs_obj selects_from takes_ger
preview
prey = selective selects_on
price = selects_at
prick = needs_obj
pride = rare
prime = rare
print = attributive
prioritise
prioritize
privatize = attributive needs_obj
privilege = rare
probe
proceed = intr moves selects_with takes_inf
process = attributive
proclaim = demands_obj needs_obj
procrastinate = intr
proctor
procure = attributive needs_obj
produce = needs_obj
profess = attributive needs_obj
profile
profit = seldom_obj selects_from
program
progress = intr
prohibit = attributive demands_obj needs_obj selects_from
project
prolong = demands_obj needs_obj
promise = attributive ditransitive needs_obj selects_to takes_clause takes_inf tells
promote = affects attributive demands_obj needs_obj selects_to
prompt = needs_obj
pronounce = needs_obj resultative
proof = rare
proofread = :proofread,proofread
prop = rare
propagate = attributive needs_obj
propel = demands_obj needs_obj
propose = attributive selects_to takes_clause takes_ger
proposition = rare
prosecute = needs_obj
prosper = intr
protect = attributive selects_against selects_from
protest = selects_against
prototype = rare
protrude = intr
prove = attributive equates linking resultative selects_to takes_clause takes_inf :proved,proved/proven
provide = demands_obj needs_obj selects_for selects_with
provoke
prowl = intr moves
prune
publicize = demands_obj needs_obj
publish = attributive
puff
puke
pull = attributive moves resultative selects_over selects_through takes_particle
pulp = rare
pulsate = intr
pulse
pulverize = attributive needs_obj
pummel = attributive needs_obj
pump = attributive moves selects_into
punch = attributive
puncture = attributive needs_obj
punish = affects attributive demands_obj needs_obj selects_for
punt
purchase = attributive demands_obj needs_obj
puree = attributive needs_obj
purge
purify = needs_obj
purport = attributive needs_obj
purpose = rare
purr = intr
purse = rare
pursue = demands_obj needs_obj
push = moves resultative selects_against selects_for selects_into selects_through takes_particle
put = demands_obj needs_obj selects_into selects_on :put,put
putt
putter
puzzle
quack = intr
quaff
quake = intr
qualify = selects_as selects_for
quarantine = attributive
quarrel = intr selects_about selects_over selects_with
quarry = rare
quash = attributive needs_obj
quell = attributive needs_obj
quench = demands_obj needs_obj
query
question
queue = selects_for
quiet = rare
quilt = rare
quip
quit = takes_ger :quit,quit
quiver = intr
quiz
quote = attributive ditransitive selects_from
race = moves selects_against
racewalk
rack
radiate
radio = rare
raffle = needs_obj rare
rage = intr selects_against selects_at takes_particle
rage-click
rage-quit
ragequit
raid = attributive needs_obj
rail = rare
railroad = rare
rain = intr selects_on
raise = attributive demands_obj needs_obj
rake
rally = seldom_obj selects_against
ram = needs_obj selects_into
ramble = intr moves selects_about takes_particle
ramp = rare
rampage = intr
ranch = rare
range = selects_from
rank = attributive seldom_obj selects_as
ransack = needs_obj
ransom = needs_obj
rant = intr selects_about
rap = selects_about
rape = needs_obj
rappel = intr
rat = rare
rate = attributive needs_obj
ratify = attributive demands_obj needs_obj
ratio = rare
ration
rattle
ravage = demands_obj needs_obj
rave = intr selects_about
ravish
raze = attributive needs_obj
reach = selects_for
react = intr selective selects_to
reactivate = attributive needs_obj
read = ditransitive selects_about selects_from selects_into selects_through selects_to takes_clause :read,read
readjust
ready = rare
reaffirm = attributive needs_obj
realise = takes_clause
realize = takes_clause
reanimate
reap
reappear = intr
reapply
reappoint = attributive needs_obj
rear
rearrange = needs_obj
reason = seldom_obj selects_with
reassess = attributive needs_obj
reassign = needs_obj
reassure = needs_obj
rebel = intr selects_against
rebook
reboot
rebound = seldom_obj
rebrand
rebuff = attributive needs_obj
rebuild = attributive :rebuilt,rebuilt
rebuke = needs_obj
recall = attributive takes_clause takes_ger
recap
recapture = attributive needs_obj
recast = :recast,recast
recede = intr
receive = demands_obj needs_obj selects_from
recess = rare
recharge
recite
reckon = takes_clause
reclaim = demands_obj needs_obj
recognise = demands_obj needs_obj takes_clause
recognize = affects demands_obj needs_obj takes_clause
recoil = intr
recollect
recommend = attributive demands_obj needs_obj selects_to takes_clause takes_ger
reconcile = selects_with
reconnect = selects_with
reconsider
record = attributive
recount = needs_obj
recoup
recover = attributive selects_from
recreate = needs_obj
recruit = attributive
rectify = demands_obj needs_obj
recuperate = intr
recur = intr
recycle = attributive
redeem = needs_obj
redefine = demands_obj needs_obj
redesign = attributive
redirect
redistrict
redo = :redid,redone
redraw = :redrew,redrawn
reduce = attributive selects_to
reel
reelect = needs_obj
reenact = attributive needs_obj
reenter
reestablish = attributive needs_obj
refactor
refer = intr selective selects_to wants_prep
referee
reference = needs_obj
refill
refinance
refine = attributive needs_obj
refinish = attributive needs_obj
reflect = seldom_obj selects_on
reform
reformat
refrain = intr selective selects_from
refresh = attributive
refrigerate = attributive
refuel
refund = attributive ditransitive needs_obj
refurbish = attributive needs_obj
refuse = ditransitive takes_inf
refute = demands_obj needs_obj
regain = demands_obj needs_obj
regard = demands_obj needs_obj selects_as
regenerate
regift = attributive needs_obj
register = attributive selects_as selects_for
regress = intr
regret = demands_obj needs_obj takes_clause takes_ger takes_inf
regulate
regurgitate = attributive needs_obj
rehabilitate
rehash = attributive needs_obj
rehearse = selects_for
reheat = attributive
rehire
rehome = attributive needs_obj
reign = intr selects_over
reimagine = attributive needs_obj
reimburse = attributive
reinforce = attributive demands_obj needs_obj
reinstall
reinstate = attributive needs_obj
reinvent = demands_obj needs_obj
reinvest
reiterate
reject = affects attributive demands_obj needs_obj
rejoice = intr selects_in
rejuvenate = attributive needs_obj
rekindle
relapse = intr
relate = selective selects_to
relax = seldom_obj
relay = needs_obj
relearn
release = affects attributive needs_obj selects_from
relegate = affects demands_obj needs_obj
relent = intr
relieve = demands_obj needs_obj selects_of
relish = demands_obj needs_obj
reload
relocate = attributive journeys moves
rely = intr selective selects_on wants_prep
remain = equates intr linking
remake = needs_obj :remade,remade
remark = intr selects_on
remarry
remaster = attributive needs_obj
remedy = needs_obj
remember = takes_clause takes_ger takes_inf
remind = controls demands_obj needs_obj selective selects_of tells
reminisce = intr selects_about
remix = attributive
remodel = attributive
remove = affects attributive demands_obj needs_obj selects_from
rename = demands_obj needs_obj
render = needs_obj resultative
rendezvous = intr
renew = attributive
renounce = demands_obj needs_obj
renovate = attributive
rent = attributive ditransitive
reopen
reorder = attributive
reorganize
rep = needs_obj rare
repaint = attributive needs_obj
repair = attributive needs_obj
repatriate = attributive needs_obj
repay = ditransitive needs_obj :repaid,repaid
repeal = attributive demands_obj needs_obj
repeat = attributive
repel = needs_obj
repent = intr
replace = affects attributive demands_obj needs_obj selects_with
replay
replenish = needs_obj
replicate
reply = intr quotes selective selects_to takes_clause
report = attributive selects_on selects_to takes_clause takes_ger
reposition
repossess = needs_obj
repost
repot = attributive needs_obj
represent = demands_obj needs_obj
repress = attributive needs_obj
reprimand = needs_obj
reprint
reprise = rare
reproduce
reprogram
republish
repurpose = attributive needs_obj
request = attributive demands_obj needs_obj takes_clause
require = attributive controls demands_obj needs_obj
reread = :reread,reread
reroute
rerun = :reran,rerun
reschedule = attributive
rescind = attributive needs_obj
rescue = affects attributive needs_obj selects_from
research
resell = needs_obj :resold,resold
resemble = demands_obj needs_obj selective
resent = demands_obj needs_obj takes_ger
reserve = attributive demands_obj ditransitive needs_obj
reset = :reset,reset
reshape = demands_obj needs_obj
reshuffle
reside = intr selects_in wants_prep
resign = selects_as selects_from
resist = takes_ger
resolve = attributive takes_inf
resonate = intr selects_with
resort = intr selective selects_to wants_prep
resound = intr
respawn
respect = affects attributive demands_obj needs_obj
respond = intr selective selects_to takes_clause
rest = seldom_obj selects_on
restart
restock
restore = attributive needs_obj
restrain = needs_obj
restrict = attributive demands_obj needs_obj selects_to
restructure
restyle
resubmit = attributive
result = intr selective selects_from selects_in
resume = takes_ger
resurface = intr
resurrect = attributive needs_obj
resuscitate = attributive needs_obj
retail
retain = demands_obj needs_obj
retake = needs_obj :retook,retaken
retaliate = intr selects_against
retch
reteach
retell = needs_obj :retold,retold
retest
rethink = :rethought,rethought
retire = attributive intr seldom_obj selects_as selects_from
retract = needs_obj
retrain
retreat = intr moves selects_from
retrieve = demands_obj needs_obj
retry
return = attributive journeys moves seldom_obj selects_as selects_from
retweet
reunite = attributive selects_with
rev
revamp = demands_obj needs_obj
reveal = attributive demands_obj needs_obj selects_to takes_clause
revel = intr
reverberate = intr
revere = demands_obj needs_obj
reverse = attributive
review = attributive
revise = attributive
revisit = attributive demands_obj needs_obj
revitalize = attributive needs_obj
revive = attributive
revoke = attributive demands_obj needs_obj
revolt = intr selects_against
revolutionize = attributive needs_obj
revolve
reward = attributive needs_obj selects_for
rewatch
rewind = :rewound,rewound
rewire = attributive needs_obj
rewrite = attributive :rewrote,rewritten
rhyme
rib = needs_obj rare
ribbit
ricochet = intr
rid = demands_obj needs_obj selects_of :rid,rid
ride = moves selects_on :rode,ridden
ridicule = needs_obj
rifle = needs_obj rare
rig = attributive needs_obj
right = rare
right-click
ring = moves :rang,rung
rinse
riot = intr
rip = attributive moves selects_through
ripen = seldom_obj
ripple = seldom_obj
rise = intr measures moves selects_in selects_to :rose,risen
risk = needs_obj takes_ger
rival = needs_obj
rizz
roadtrip
roam = moves seldom_obj
roar = intr selects_at
roast = attributive
rob = affects demands_obj needs_obj selects_of
rock = selects_to takes_particle
rocket = moves
roleplay
roll = attributive moves selects_over takes_particle
rollerblade = intr
romance = rare
romanticize
romp = intr
roof
room = rare
roost = intr
root = selects_for
rope
rot = attributive intr
rotate
rough = rare
round = rare
rout = needs_obj
route = needs_obj
row = rare
rub = selects_against
ruffle
ruin = attributive demands_obj needs_obj
rule = selects_against selects_over
rumble = intr
ruminate = intr
rummage = intr
run = linking moves seldom_obj selects_as selects_for selects_on selects_over :ran,run
rush = moves seldom_obj takes_inf
rust = attributive seldom_obj
rustle
sabotage = needs_obj
sack = attributive needs_obj
sacrifice = attributive
sadden = needs_obj
saddle = rare
safeguard = demands_obj needs_obj
sail = journeys moves seldom_obj
salivate = intr
salt = attributive
salute
salvage = demands_obj needs_obj
samba = intr
sample = attributive needs_obj
sanction = attributive needs_obj
sand
sandwich = rare
sanitize
sap = rare
sashay = intr
sass
satisfy
saturate
saunter = intr moves
saute = attributive
savage = rare
save = attributive ditransitive selects_for selects_from selects_on
savor = needs_obj
savour
saw = :sawed,sawed/sawn
say = needs_obj quotes selects_to takes_clause :said,said
scald = attributive needs_obj
scale
scalp = rare
scam
scamper
scan = attributive
scar
scare = attributive resultative selective selects_into selects_of
scarf = rare
scatter = attributive moves
scavenge
scent = attributive rare
schedule = attributive selects_for
scheme
school
scoff = selects_at
scold
scoop
scoot = intr
scope
scorch = attributive
score = selects_against
scorn = needs_obj
scour = needs_obj
scout
scowl = intr selects_at
scramble = attributive moves takes_inf
scrap
scrape = attributive
scratch = attributive
scream = quotes seldom_obj selects_about selects_at selects_for takes_clause
screech = intr
screen
screenshot
screw
scribble
scrimmage = intr
scrimp
script = rare
scroll = seldom_obj selects_through
scrub = resultative
scrutinize = attributive needs_obj
scuffle = intr
sculpt
scupper
scurry = intr moves
scuttle = moves
seal = attributive
seam = rare
sear = attributive
search = selects_for selects_through
season = attributive selects_with
seat = needs_obj
secede
second = needs_obj rare
secrete
section = rare
secure = attributive demands_obj needs_obj
sedate = needs_obj
seduce = needs_obj
see = causative controls selects_as selects_through takes_clause :saw,seen
seed = attributive
seek = demands_obj needs_obj takes_inf :sought,sought
seem = demands_obj equates intr linking needs_obj stative takes_clause takes_inf
seep = intr moves
seethe = intr
segment = rare
seize = attributive demands_obj needs_obj
select = affects attributive needs_obj
sell = attributive ditransitive selects_for selects_on selects_to :sold,sold
send = attributive controls demands_obj ditransitive moves needs_obj selects_for selects_to :sent,sent
sense = needs_obj takes_clause
sentence = attributive needs_obj selects_to
separate = selects_from
sequence = rare
sequester = attributive needs_obj
serenade
serve = ditransitive resultative selects_as selects_for selects_to selects_with
service
set = ditransitive resultative takes_particle :set,set
settle = attributive selects_for selects_into selects_on takes_particle
setup = inf needs_obj rare uninflected
sever = attributive needs_obj
sew = attributive :sewed,sewn/sewed
sex = rare
shade
shadow
shake = attributive selects_from selects_with :shook,shaken
shame = selects_into
shampoo
shape = needs_obj
shapeshift
share = attributive selects_in selects_with
sharpen = attributive
shatter = attributive
shave = attributive :shaved,shaved/shaven
shear = :sheared,sheared/shorn
shed = :shed,shed
sheet = rare
shell = attributive
shellac = needs_obj
shelter = selects_from
shepherd = rare
shield = needs_obj
shift = moves selects_into
shill
shimmer = intr
shimmy = intr
shine = moves seldom_obj selects_through :shone/shined,shone/shined
ship = moves
shipwreck = rare
shit = :shit/shat,shit/shat
shiver = intr selects_from
shock = selects_at selects_into
shoe = rare
shoot = attributive moves resultative selects_at :shot,shot
shop = intr selects_for
shoplift
shore = rare
short = rare
shortchange = needs_obj
shorten
shoulder = rare
shout = quotes seldom_obj selects_about selects_at selects_to takes_clause
shove = selects_into
shovel
show = ditransitive selects_to takes_clause tells :showed,shown/showed
showcase = demands_obj needs_obj
shower
shred = attributive
shriek = intr
shrink = attributive selects_into :shrank/shrunk,shrunk
shroud
shrug = seldom_obj
shudder = intr
shuffle = moves
shun = affects demands_obj needs_obj
shut = attributive :shut,shut
shutdown = inf needs_obj rare uninflected
shutter
shuttle = rare
sicken
side = selects_against selects_with
sideline
sidle = intr
sift = selects_through
sigh = intr
sight = rare
sightsee = intr
sign = attributive selects_for selects_into takes_particle
signal
signify = demands_obj needs_obj
signup = inf intr rare uninflected
silence
simmer
simp
simplify
simulate = needs_obj
sin = intr selects_against
sing = ditransitive selects_about selects_for selects_in selects_to :sang,sung
singe
single = rare
sink = attributive moves selects_into takes_particle :sank/sunk,sunk
sip = selects_on
sit = intr linking presents selects_on selects_through :sat,sat
situate
size = rare
sizzle = intr
skate = intr moves
skateboard = moves
skedaddle = intr
sketch
skew
skewer
ski = intr moves
skid = intr moves
skim = selects_through
skin = attributive
skip = attributive moves takes_ger
skirt = rare
skitter = intr
skulk = intr
skydive = intr
slack = rare
slalom = intr
slam = resultative selects_into
slander = attributive needs_obj
slap
slash = attributive demands_obj needs_obj
slate = rare
slaughter = attributive needs_obj
slave = rare
slay = attributive :slew/slayed,slain/slayed
sled
sleep = intr measures selects_on selects_over selects_through selects_to selects_with takes_particle :slept,slept
sleepwalk = intr moves
sleet = intr
slice = attributive selects_into selects_through
slide = moves seldom_obj :slid,slid
slim = rare
sling = :slung,slung
slink = intr :slunk,slunk
slip = ditransitive moves seldom_obj
slit = needs_obj :slit,slit
slither = intr moves
slobber = intr
slog = intr
slope = rare
slosh = intr
slot = rare
slouch = intr
slow
slug = rare
slumber = intr
slump = intr selects_into
slurp
smack = needs_obj selects_into
smash = attributive selects_into
smear
smell = linking selects_of :smelled/smelt,smelled/smelt
smile = intr measures selects_at
smirk = intr selects_at
smite = needs_obj :smote,smitten
smoke = attributive
smooch
smooth
smother = attributive
smuggle = attributive moves needs_obj
snack = intr selects_on
snaffle
snag = needs_obj
snake = rare
snap = selects_at selects_into
snapchat = rare
snare = needs_obj rare
snarl = seldom_obj selects_at
snatch = demands_obj needs_obj
sneak = intr moves :sneaked/snuck,sneaked/snuck
sneer = intr selects_at
sneeze = intr
snicker = intr
sniff = selects_at
sniffle = intr
snip
snivel = intr
snoop = intr
snooze = intr
snore = intr
snorkel = intr
snort
snow = intr
snowball
snowboard = moves
snub = needs_obj
snuggle = intr selects_with
soak = attributive selects_in
soap
soar = intr moves
sob = intr
sober = rare
socialise
socialize = selects_with
sock = rare
soften = attributive
soil = rare
soldier = rare takes_particle
solicit = attributive needs_obj
solo = intr rare
solve = attributive needs_obj
somersault = intr
soothe
sorrow = rare
sort = selects_through
sound = linking
sour
source
sow = :sowed,sown/sowed
space = rare
spam
span = needs_obj
spank = needs_obj
spar
spare = ditransitive needs_obj
spark
sparkle = intr
spawn
spay
speak = attributive seldom_obj selects_about selects_against selects_for selects_in selects_of selects_through selects_to selects_with :spoke,spoken
spear = needs_obj
spearhead = attributive needs_obj
specialise = intr selective selects_in wants_prep
specialize = intr selective selects_in wants_prep
specify = demands_obj needs_obj takes_clause
speculate = intr selects_about takes_clause
speed = moves seldom_obj :sped/speeded,sped/speeded
speed-run
speedrun
spell = quotes :spelled/spelt,spelled/spelt
spellcheck
spend = demands_obj needs_obj selects_on :spent,spent
spice = attributive
spike = attributive
spill = attributive moves selects_over :spilled/spilt,spilled/spilt
spin = moves :spun,spun
spiral = moves selects_into
spirit = rare
spit = :spat/spit,spat/spit
spite = rare
splash
splatter
splint
split = attributive selects_into :split,split
splurge = intr
spoil = attributive :spoiled/spoilt,spoiled/spoilt
sponge = rare
sponsor = attributive demands_obj needs_obj
spook = attributive
spoon
sport
spot = affects attributive controls demands_obj needs_obj
spotlight = rare
sprain = attributive demands_obj needs_obj
sprawl = intr
spray = moves
spread = moves :spread,spread
spring = seldom_obj :sprang/sprung,sprung
sprinkle = selects_with
sprint = intr moves
sprout = seldom_obj
spruce
spur
spurn = attributive needs_obj
sputter = intr
spy = selects_on
squabble = intr
squander = demands_obj needs_obj
square
squash = needs_obj
squat = seldom_obj
squawk = intr
squeak = intr
squeal = intr
squeeze = resultative selects_into
squint = intr selects_at
squirm = intr
squirrel = rare
squirt
stab = attributive needs_obj
stabilise
stabilize
stack = attributive
staff = needs_obj
stage = needs_obj
stagger = intr moves
stagnate = intr
stain = attributive
stake
stalk
stall = attributive
stammer = intr
stamp
stampede = intr
stan = rare
stand = linking presents seldom_obj selects_against selects_for selects_on takes_ger takes_inf :stood,stood
standardize
staple = rare
star = selects_as selects_in
stare = intr moves selects_at
start = selects_as selects_with takes_ger takes_inf
startle = needs_obj
starve = attributive selects_for
stash = needs_obj
state = needs_obj takes_clause
station = rare
stay = equates intr linking measures selects_with takes_particle
staycation
steady = rare
steal = attributive selects_from :stole,stolen
steam = attributive
steel = rare
steep
steer = moves
stem = intr selective selects_from wants_prep
step = intr moves selects_on takes_particle
stereotype = rare
sterilize = needs_obj
stew = attributive
stick = selects_in selects_to selects_with :stuck,stuck
stifle = demands_obj needs_obj
still = rare
stimulate = needs_obj
sting = :stung,stung
stink = intr selects_at selects_of :stank/stunk,stunk
stir = attributive selects_into
stir-fry
stitch = attributive
stock
stockpile = needs_obj
stoke = needs_obj
stomach = rare
stomp = moves selects_on
stone = rare
stonewall = attributive needs_obj
stoop = intr
stop = attributive controls selects_for takes_ger takes_inf
store = needs_obj
storm = moves
storyboard = rare
stow = attributive needs_obj
straighten
strain = attributive
strand = attributive needs_obj
strangle = affects demands_obj needs_obj
strap
strategize = intr
stray = intr moves selects_from
streak
stream = moves selects_from selects_on
streamline = attributive needs_obj
strengthen
stress = selects_about selects_over takes_clause
stretch = attributive
stretcher = rare
strew = needs_obj :strewed,strewn
stride = moves seldom_obj :strode,stridden
strike = attributive resultative selects_against :struck,struck/stricken
string = attributive :strung,strung
strip = attributive selects_of
strive = intr selects_for takes_inf :strove/strived,striven/strived
stroke = needs_obj
stroll = intr moves
structure = rare
struggle = intr selects_against selects_for selects_through selects_with takes_inf
strum
strut = intr moves
stud = attributive rare
study = selects_for
stuff = attributive selects_into selects_with
stumble = intr moves selects_over
stump
stun = attributive
stunt = rare
stutter = intr
style
stymie
sub
subcontract
subdue = affects demands_obj needs_obj
subject = rare
subjugate = attributive needs_obj
submerge = attributive
submit = attributive selects_to
subpoena = attributive needs_obj
subscribe = intr selective selects_to
subside = intr
subsidize = needs_obj
substitute = selects_for
subtitle
subtract
subvert = attributive needs_obj
succeed = intr selects_at selects_in
succumb = intr selective selects_to wants_prep
suck = selects_at
sue = selects_for
suffer = selective selects_from selects_through
suffice = intr
suffocate
sugar = attributive rare
suggest = demands_obj needs_obj selects_to takes_clause takes_ger
suit = demands_obj needs_obj
sulk = intr
sum = rare
summarise = needs_obj
summarize = needs_obj
summer = rare
summon = affects attributive demands_obj needs_obj
sun = rare
sunbathe = intr
suntan = rare
supersize = attributive needs_obj
supervise
supplant = attributive needs_obj
supplement = needs_obj
supply = demands_obj needs_obj selects_with
support = attributive demands_obj needs_obj
suppose = needs_obj takes_clause
suppress = needs_obj
surcharge = rare
surf = moves seldom_obj
surface
surge = intr moves
surmise
surpass = demands_obj needs_obj
surprise = needs_obj selects_at
surrender = seldom_obj selects_to
surround = affects demands_obj needs_obj
survey
survive = selects_on
suspect = attributive needs_obj selects_of takes_clause
suspend = affects attributive demands_obj needs_obj selects_for selects_from
sustain = needs_obj
suture = needs_obj rare
swab
swaddle = needs_obj
swagger = intr
swallow
swamp
swap
swarm
swat
sway
swear = seldom_obj selects_at takes_clause takes_inf :swore,sworn
sweat = intr :sweated/sweat,sweated/sweat
sweep = moves resultative selects_through :swept,swept
sweeten = attributive
swell = attributive seldom_obj :swelled,swollen/swelled
swelter = intr
swerve = intr moves
swim = moves seldom_obj :swam,swum
swindle = attributive needs_obj
swing = moves selects_at :swung,swung
swipe
swirl = seldom_obj
switch = moves selects_into selects_to takes_particle
swoon = intr
swoop = intr moves
swoosh
symbolise
symbolize = demands_obj needs_obj
sympathise
sympathize = intr selective selects_with
sync = attributive selects_to selects_with
synchronize
syndicate
tab = rare
table = rare
tackle
tag = attributive
tail = rare
tailgate = intr
tailor = attributive needs_obj
taint = attributive needs_obj
take = demands_obj ditransitive moves needs_obj selects_from selects_over :took,taken
takeover = inf needs_obj rare uninflected
talk = seldom_obj selects_about selects_into selects_of selects_through selects_to selects_with
tally
tame = attributive demands_obj needs_obj
tan = attributive
tangle = attributive
tango = rare
tank
tantalize = needs_obj
tap = selects_into selects_on
tape
tar = rare
target = affects demands_obj needs_obj
tarnish = attributive needs_obj
tase = attributive needs_obj
task = rare
taste = linking selects_of
tattle
tattoo = attributive
taunt
tax = attributive needs_obj
taxi = rare
teach = controls ditransitive selects_about selects_to tells :taught,taught
team = rare
tear = attributive moves selects_into selects_through :tore,torn
tease = selects_about
tee = rare
teeter = intr
teethe = intr
telecommute
telegraph = needs_obj rare
telephone = rare
teleport
televise = attributive needs_obj
tell = controls ditransitive needs_obj selects_about selects_of takes_clause tells :told,told
temper = rare
tempt = controls needs_obj
tend = intr selects_to takes_inf wants_prep
tender = rare
tenderize = needs_obj
tense = rare
tent = rare
term = needs_obj
terminate
terrify = attributive selective selects_of
terrorize = needs_obj
test = attributive
testify = intr selects_against selects_to takes_clause
tether = attributive needs_obj
text = ditransitive selects_about selects_from selects_to
thank = demands_obj needs_obj selects_for
thaw
thicken
thin
think = resultative selective selects_about selects_of selects_over selects_through takes_clause :thought,thought
thirst = intr rare selects_for
thrash
thread
threaten = affects attributive demands_obj needs_obj selects_with takes_inf
thrift
thrill
thrive = intr selects_on
throb = intr
throttle = rare
throw = attributive ditransitive moves needs_obj selects_at selects_into selects_to :threw,thrown
thrust = :thrust,thrust
thud
thumb = rare
thump = needs_obj
thunder = intr
thwart = demands_obj needs_obj
tick = seldom_obj
ticket
tickle
tide = rare
tidy
tie = attributive resultative selects_to
tighten
tile
tilt
time
tingle = intr
tinker = intr selects_with
tint = attributive needs_obj
tip
tiptoe = intr moves
tire = selective selects_of
title = rare
toast = attributive selects_to
toe = rare
toil = intr
tolerate = demands_obj needs_obj takes_ger
toll
tone
tongue = rare
tool = rare
top = selects_with
topple = attributive
torch
torment = needs_obj
torpedo = rare
torture = attributive needs_obj
toss = ditransitive moves
total = needs_obj
totter = intr
touch
tour = moves selects_through
tout = needs_obj
tow = moves needs_obj
towel = rare
tower = selects_over
toy = rare selects_with
trace = needs_obj
track = needs_obj
trade = attributive selects_for selects_in selects_to selects_with
trademark = rare
trail
train = attributive controls selects_as selects_for
traipse = intr
trample
tranquilize = attributive needs_obj
transcend = demands_obj needs_obj
transfer = moves
transform = selects_into
transition
translate = attributive selects_from selects_into selects_to
transmit
transplant = attributive needs_obj
transport = moves needs_obj
trap = attributive needs_obj selects_in
trash = needs_obj
traumatize = attributive needs_obj
travel = intr journeys measures moves selects_with
traverse = needs_obj
tread = selects_on :trod,trodden/trod
treasure = attributive needs_obj
treat = needs_obj selects_as selects_with
treble
tree = rare
trek = intr moves
tremble = intr selects_from selects_with
trend = seldom_obj
trespass = intr
trial = needs_obj rare
trick = needs_obj selects_into
trickle = intr moves
trifle = rare
trigger = attributive needs_obj
trim = attributive
trip = seldom_obj selects_on selects_over
triple
triumph = intr seldom_obj selects_over
trivialize = attributive needs_obj
troll
troop = intr rare
trot = moves seldom_obj
trouble = attributive
trounce = needs_obj
truck = rare
trudge = intr moves
trump = needs_obj
trumpet = rare
trust = attributive controls needs_obj selects_in takes_clause
try = selects_for selects_on takes_ger takes_inf
tube = rare
tuck = selects_into takes_particle
tug = selects_at
tumble = intr moves
tune = attributive selects_in selects_into takes_particle
tunnel = moves
turn = equates linking resultative selects_against selects_into selects_on selects_to takes_particle
tussle = intr
tutor
tweak
tweet = selects_about
tweeze = attributive needs_obj
twerk
twinkle = intr
twirl
twist = attributive
twitch = seldom_obj
two-time
type
typecast = attributive needs_obj
uber
unblock
unbutton = demands_obj needs_obj
unclog = attributive needs_obj
uncover = attributive demands_obj needs_obj
undercharge
undercook
undercut = demands_obj needs_obj :undercut,undercut
underestimate = demands_obj needs_obj
underfund = attributive needs_obj
undergo = demands_obj needs_obj :underwent,undergone
underlie = needs_obj :underlay,underlain
underline = demands_obj needs_obj
undermine = demands_obj needs_obj
underpay = :underpaid,underpaid
underperform
undersell = attributive needs_obj
understand = stative takes_clause :understood,understood
undertake = demands_obj needs_obj :undertook,undertaken
underwrite = needs_obj
undo = attributive needs_obj :undid,undone
undress
unearth = attributive demands_obj needs_obj
unfold
unfollow
unfreeze = :unfroze,unfrozen
unfriend = needs_obj
unhinge = attributive needs_obj
unhook = needs_obj
unify
unionise
unite = attributive
unlace = needs_obj
unlearn
unleash = demands_obj needs_obj
unload
unlock = attributive
unmask = attributive needs_obj
unmatch
unmute
unnerve
unpack
unpin = attributive needs_obj
unplug = attributive needs_obj
unravel
unroll
unscrew = needs_obj
unseat = needs_obj
unsend = attributive needs_obj
unsettle
unsubscribe
untangle = attributive needs_obj
untie = demands_obj needs_obj
unveil = attributive demands_obj needs_obj
unwind = :unwound,unwound
unwrap = needs_obj
unzip
up = rare
upcycle = attributive needs_obj
update = attributive
upend = demands_obj needs_obj
upgrade = attributive selects_to
uphold = demands_obj needs_obj :upheld,upheld
upholster = attributive needs_obj
uplift
upload = attributive selects_to
uproot = demands_obj needs_obj
upset = :upset,upset
upskill
upstage = attributive needs_obj
upvote = attributive needs_obj
urge = controls demands_obj needs_obj
use = attributive demands_obj needs_obj selects_as takes_inf
usher
usurp = attributive needs_obj
utilise = needs_obj
utilize = demands_obj needs_obj
utter = demands_obj needs_obj
vacate
vacay
vaccinate
vacuum
validate = needs_obj
value = demands_obj needs_obj selects_at
vandalize = demands_obj needs_obj
vanish = intr selects_from selects_into
vanquish = attributive needs_obj
vape
vaporize
varnish = attributive
vary = intr selects_from
vault
veer = intr moves
vegetate = intr
veil = rare
venmo = ditransitive
vent
ventilate
venture = moves selects_into
verge = rare
verify = attributive needs_obj takes_clause
vet = needs_obj
veto = attributive needs_obj
vex = needs_obj
vibe = intr selects_to
vibrate = seldom_obj
victimize = attributive needs_obj
video = rare
videotape
view = demands_obj needs_obj selects_as
vilify = attributive needs_obj
vindicate = attributive needs_obj
violate = attributive demands_obj needs_obj
visit
visualise
visualize
vlog
voice
void = rare
volley
volunteer = selects_as selects_for takes_inf
vomit = seldom_obj
vote = quotes seldom_obj selects_against selects_for selects_into selects_on takes_inf
vouch = intr selective selects_for wants_prep
vow = takes_clause takes_inf
voyage = moves rare
waddle = intr moves
wade = intr moves
wag
wager
wail = intr
wait = intr measures selects_for selects_on takes_inf
waitlist = needs_obj
waive = demands_obj needs_obj
wake = seldom_obj selects_from selects_to :woke,woken
wakeboard = intr
walk = moves seldom_obj selects_on
wall = rare
wallop = attributive needs_obj
wallow = intr selects_in
wallpaper = rare
waltz = intr
wander = intr moves seldom_obj
wane = intr
want = attributive controls demands_obj needs_obj resultative stative takes_inf
war = rare
warble
ward = rare
warm = attributive
warmup = inf intr rare uninflected
warn = controls selects_about selects_against selects_of takes_clause tells
warp
warrant = demands_obj needs_obj
wash = attributive resultative
waste = attributive needs_obj
watch = causative controls selects_for selects_over
water
waterproof = needs_obj rare
waterski = intr
wave = quotes selects_at selects_to
waver = intr
wax = attributive
weaken = attributive
wean
weaponize = attributive needs_obj
wear = attributive selective :wore,worn
weary = rare
weather = attributive rare
weave = attributive :wove/weaved,woven/weaved
wed = :wed/wedded,wed/wedded
wedge
weed
weep = intr selects_over :wept,wept
weigh = takes_particle
weight = rare
welcome = affects demands_obj needs_obj
weld
wet = attributive :wet/wetted,wet/wetted
whack = needs_obj
wheel
wheeze = intr
whimper = intr
whine = intr selects_about
whinny
whip = attributive selects_into
whir = intr
whirl = moves
whisk = needs_obj
whisper = quotes seldom_obj selects_about selects_to takes_clause
whistle = seldom_obj
whiten
whitewash = attributive needs_obj
whiz
whoop = intr
whoosh = intr
widen
wield = demands_obj needs_obj
wiggle
will = rare
wilt = attributive intr
win = attributive ditransitive selects_against selects_at selects_over :won,won
wince = intr selects_at
wind = :wound,wound
window = rare
windsurf = intr
wine = rare
wing = rare
wink = intr selects_at
winter = rare
wipe = resultative
wire
wiretap = attributive needs_obj
wish = ditransitive selects_for takes_clause takes_inf
withdraw = attributive selects_from :withdrew,withdrawn
wither = attributive intr
withhold = demands_obj needs_obj :withheld,withheld
withstand = demands_obj needs_obj :withstood,withstood
witness = demands_obj needs_obj
wobble = intr
wolf = rare
wonder = intr selects_about selects_at takes_clause
woo = needs_obj
woof
word = rare
work = seldom_obj selects_as selects_at selects_for selects_from selects_on selects_through selects_with takes_inf
workout = inf intr rare uninflected
worm = rare
worry = seldom_obj selects_about selects_over takes_clause
worsen
worship = attributive
wound = attributive needs_obj
wow
wrangle = attributive needs_obj
wrap = attributive selects_in
wreck = attributive demands_obj needs_obj
wrench = rare
wrestle = selects_with
wriggle = intr moves
wring = needs_obj :wrung,wrung
wrinkle = attributive
write = attributive ditransitive selects_about selects_for selects_in selects_on selects_to takes_clause :wrote,written
writhe = intr
wrong = rare
x-ray
yammer = intr
yank = needs_obj
yap = intr selects_about
yawn = intr
yearn = intr selective selects_for takes_inf
yeet
yell = quotes seldom_obj selects_about selects_at selects_for takes_clause
yellow = rare
yelp = intr
yield = selects_to
yip
yodel
yowl = intr
zap
zelle = ditransitive
zero = rare
zigzag = intr moves
zip = moves
zipline
zipper = rare
zombify
zone = rare
zoom = moves seldom_obj selects_into takes_particle
