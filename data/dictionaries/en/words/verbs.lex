# Verbs. Model-labelled.
[verb]
abandon = needs_obj
abduct = needs_obj
abide = intr
abolish = needs_obj
abort
absolve
absorb = needs_obj
abstain = intr
abuse
accelerate
accept = needs_obj takes_clause
access
accommodate = needs_obj
accompany = needs_obj
accomplish = needs_obj
accord
account = intr
accumulate
accuse = needs_obj
accustom
ace
ache = intr takes_inf
achieve = needs_obj
acknowledge = needs_obj takes_clause
acquaint = needs_obj
acquire = needs_obj
acquit
act = linking
activate = needs_obj
adapt
add = needs_obj takes_clause
address
adhere = intr
adjoin
adjourn
adjust
administer = needs_obj
admire = needs_obj
admit = takes_clause takes_ger
adopt = needs_obj
adore = needs_obj takes_ger
adorn = needs_obj
advance
advantage = rare
advertise
advise = controls takes_ger
advocate
affect = needs_obj
affiliate
affirm
afford = needs_obj takes_inf
age
aggravate = needs_obj
agitate
agree = intr takes_clause takes_inf
aid
aim = takes_inf
air = rare
alarm
alert
alienate = needs_obj
align
allege = takes_clause
alleviate = needs_obj
allocate = needs_obj
allow = controls ditransitive needs_obj takes_ger
ally = rare
alphabetize
alter = needs_obj
alternate
amass = needs_obj
amaze = needs_obj
ambush
amend = needs_obj
amortize
amount = intr
amplify = needs_obj
amuse = needs_obj
analyse = needs_obj
analyze = needs_obj
anchor
anger
angle = rare
animate
annex
annihilate = needs_obj
annotate
announce = takes_clause
annoy = needs_obj
answer = quotes takes_clause
anticipate = needs_obj takes_ger
ape = rare
apologise = intr
apologize = intr
appal
appeal = intr
appear = intr linking takes_clause takes_inf
appease = needs_obj
applaud
apply = takes_inf
appoint = ditransitive needs_obj
appraise = needs_obj
appreciate = needs_obj takes_ger
approach
appropriate = rare
approve
approximate = rare
arc = rare
arch
archive
argue = takes_clause
arise = intr :arose,arisen
arm
armor = rare
arouse = needs_obj
arrange = needs_obj takes_inf
arrest = needs_obj
arrive = intr linking
articulate
ascend
ascertain = needs_obj
ask = controls ditransitive takes_clause takes_inf tells
aspire = intr takes_inf
assault = needs_obj
assemble
assert = needs_obj takes_clause
assess = needs_obj
assign = ditransitive needs_obj
assimilate
assist
associate
assume = needs_obj takes_clause
assure = needs_obj tells
astonish = needs_obj
astound
attach = needs_obj
attack
attain = needs_obj
attempt = takes_inf
attend
attest
attract = needs_obj
attribute = needs_obj
auction
audit
audition
augment = needs_obj
author = rare
authorise = needs_obj
authorize = needs_obj
autocomplete
autograph
automate
avenge = needs_obj
average = rare
avert = needs_obj
avoid = needs_obj takes_ger
await = needs_obj
awake = :awoke,awoken
awaken
award = ditransitive needs_obj
awe = rare
axe = rare
baby = rare
babyproof
babysit = :babysat,babysat
background = rare
backpack = rare
badger = rare
baffle = needs_obj
bag = rare
bail
bait = rare
bake = ditransitive
balance
balloon = rare
ban = needs_obj takes_ger
band = rare
bandage
bang
banish = needs_obj
bank = rare
bankrupt = rare
banter
baptize = needs_obj
bar = rare
barbecue
bare = rare
bargain
barge = rare
bark = intr
barrel = rare
base = needs_obj
bash
baste
bat
bathe
battle
beach = rare
beam
bear = takes_ger :bore,borne/born
beat = resultative :beat,beaten/beat
beckon
become = equates linking :became,become
bed = rare
bedazzle
beep
befall = :befell,befallen
befriend = needs_obj
beg = controls takes_inf
beget
begin = takes_ger takes_inf :began,begun
beguile
behave = intr
behold = :beheld,beheld
believe = resultative stative takes_clause
bell = rare
belong = intr stative
belt = rare
bench = rare
bend = :bent,bent
benefit
beset = :beset,beset
besiege
best = rare
bestow = needs_obj
bet = ditransitive takes_clause tells :bet,bet
betray = needs_obj
betroth
better = rare
beware = intr
bewilder = needs_obj
bewitch
bias = rare
bicker = intr
bid = causative :bid/bade,bid/bidden
bike = rare
bill
bind = :bound,bound
binge
binge-watch
bite = :bit,bitten
black = rare
blackmail
blame = needs_obj
blanch
blank = rare
blanket = rare
blast
blaze
bleach
bleat
bleed = intr :bled,bled
blend
bless = needs_obj
blind = rare
blink
block
blockade = rare
blog = rare
bloom = intr
blossom = intr
blow = :blew,blown
bluff
blunder
blunt = rare
blur
blurt
blush = intr
board
boast = intr takes_clause
boat = rare
bob
bodyslam
boil
bolt
bomb
bond
bone = rare
book = ditransitive
bookmark
boom
boost = needs_obj
boot = rare
booze = rare
border = rare
bore = resultative
borrow = needs_obj
boss = rare
bother = takes_inf
bottle = rare
bounce
bow
bowl = rare
box = rare
boycott = needs_obj
brace
bracket = rare
brag = intr takes_clause
braid
brain = rare
brainstorm
braise
brake
branch
brand = rare
brandish = needs_obj
brave = rare
brawl
bray
breach
bread = rare
break = resultative :broke,broken
breakfast = rare
breastfeed = :breastfed,breastfed
breathe = seldom_obj
breed = :bred,bred
breeze = rare
brew = ditransitive
bribe = controls needs_obj
brick = rare
bridge = rare
brief = rare
brighten
bring = ditransitive needs_obj :brought,brought
broadcast = :broadcast,broadcast
broaden
broker = rare
bronze = rare
brown = rare
browse
bruise
brunch = rare
brush
bubble
buckle
bud = rare
budge
budget = rare
buffer
bug = rare
build = ditransitive :built,built
bulk = rare
bullshit
bully
bum = rare
bump
bundle
bunk = rare
burden = rare
burn = :burned/burnt,burned/burnt
burp = intr
burrow
burst = :burst,burst
bury = needs_obj
bus = rare
bust = :busted/bust,busted/bust
busy = rare
butcher = rare
butter
button = rare
buy = ditransitive needs_obj :bought,bought
buzz
bypass = needs_obj
cable = rare
cage = rare
cake = rare
calculate
call = ditransitive resultative
calm
camouflage
camp = intr
campaign
cancel
cane = rare
canoe = rare
canter
cap = rare
capsize
captain = rare
caption
captivate = needs_obj
capture = needs_obj
caramelize
card = rare
care = intr takes_clause takes_inf
caress = needs_obj
carpet = rare
carry = needs_obj
cart = rare
cartwheel
carve
cascade
case = rare
cash
cast = :cast,cast
catalog
catalogue
catch = controls resultative :caught,caught
categorize = needs_obj
cater
cause = controls ditransitive needs_obj
caution = rare
cave = rare
caw
cease = takes_ger takes_inf
celebrate = takes_ger
cement
center = rare
centralize
centre = rare
certify = needs_obj
chain
chair = rare
chalk
challenge = controls
champion = rare
chance = rare
change
channel = rare
chant
characterise
characterize = needs_obj
charge = ditransitive
charm
chart = rare
charter
chase
chastise = needs_obj
chat = intr
chatter
cheat
check = takes_clause
cheer
cherish = needs_obj
chew
chicken = rare
childproof
chill
chillax
chip
chirp = intr
choke
chomp
choose = takes_inf :chose,chosen
chop
chronicle
chuck
chuckle = intr
chug
circle
circulate
circumnavigate
cite = needs_obj
claim = takes_clause takes_inf
clamp
clank
clap
clarify = needs_obj
clash
class = rare
classify = needs_obj
claw
clean
cleanse = needs_obj
clear
clench
click
climax = rare
climb = seldom_obj
cling = intr :clung,clung
clink
clip
cloak = rare
clock = rare
clone
close
clothe
cloud = rare
clown = rare
club = rare
cluck
cluster
clutch
clutter
co-parent
coach
coast = rare
coat = rare
coax = needs_obj
coddle
code = rare
coexist = intr
cohabit
coil
coin = rare
coincide = intr
collaborate = intr
collapse = intr
collar = rare
collect
collide = intr
colonize
color = resultative
colour = resultative
comb
combat
combine
come = intr linking presents serial takes_ger takes_inf :came,come
comfort
command = controls
commemorate = needs_obj
commence
commend = needs_obj
comment = intr
commission
commit = needs_obj
communicate = intr
commute = intr
compare
compel = controls needs_obj
compensate
compete = intr
compile = needs_obj
complain = intr takes_clause
complement
complete = needs_obj
complicate = needs_obj
compliment
comply = intr
compose
compost
compound = rare
comprehend
compress = needs_obj
comprise = needs_obj
compromise
compute
con
conceal = needs_obj
concede
conceive
concentrate
concern
conclude = takes_clause
concoct = needs_obj
condemn = needs_obj
condense
condition = rare
conduct
confess = takes_clause
confide
confine
confirm = needs_obj takes_clause
confiscate = needs_obj
conflict
conform = intr
confront = needs_obj
confuse = needs_obj
congratulate = needs_obj
congregate = intr
conjure
connect
conquer
consent = takes_inf
conserve
consider = ditransitive needs_obj resultative takes_clause takes_ger
consist = intr
console
consolidate
conspire = intr takes_inf
constitute = needs_obj
constrain = needs_obj
construct
consult
consume = needs_obj
contact
contain = needs_obj
contaminate = needs_obj
contemplate = takes_ger
contend
content = rare
contest = rare
continue = takes_ger takes_inf
contract
contradict = needs_obj
contrast
contribute
control
convene
converge = intr
converse
convert
convey = needs_obj
convict = needs_obj
convince = controls needs_obj tells
coo
cook = ditransitive
cool
cooperate = intr
coordinate
cope = intr
copy
cork = rare
corner = rare
correct = needs_obj
correlate
correspond = intr
corrupt
cost = ditransitive stative :cost,cost
couch = rare
couchsurf
cough = intr
count
counter = rare
court = rare
cover
cower
crab = rare
crack
crackle
cradle
craft
cram
crane = rare
crank
crap
crash
crate = rare
crave = needs_obj
crawl = intr
cream = rare
crease = rare
create = needs_obj
credit
creep = intr :crept/creeped,crept/creeped
crest = rare
crew = rare
cringe = intr
cripple = needs_obj
criticise
criticize = needs_obj
critique
croak
crochet
crop = rare
cross
crow
crowd
crown = ditransitive rare
cruise
crumble
crumple
crunch
crusade
crush
cry = intr quotes
cube = rare
cuddle
cue
cuff
cultivate = needs_obj
culture = rare
cup = rare
curate = needs_obj
curb = needs_obj
cure = needs_obj
curl
curse
curve = rare
cushion
customise
customize = needs_obj
cut = resultative :cut,cut
cycle = rare
dab
dam = rare
damage = needs_obj
damn
damp = rare
dampen = needs_obj
dance = seldom_obj
dangle
dare = controls serial takes_inf
darken
dart
dash
date
dawn = rare
daydream = intr
dazzle
deal = ditransitive :dealt,dealt
debate
debit
debunk = needs_obj
debut
decay = intr
deceive = needs_obj
decide = takes_clause takes_inf
decipher = needs_obj
deck = rare
declare = ditransitive needs_obj resultative takes_clause
declaw
decline = takes_inf
declutter
decode = needs_obj
decorate
decrease
decree
decrypt
dedicate = needs_obj
deduce = needs_obj
deduct = needs_obj
deem = needs_obj resultative
deep-fry
deepen
default
defeat
defect
defend = needs_obj
defer
define = needs_obj
deflate
deflect
deforest
defragment
defraud
defrost
defuse = needs_obj
defy = needs_obj
degrade
dehydrate
deke
delay = takes_ger
delegate
delete = needs_obj
deliberate = rare
delight
deliver = needs_obj
delve
demand = takes_clause takes_inf
demean = needs_obj
demo = rare
demolish = needs_obj
demonstrate = takes_clause
denote = needs_obj
denounce = needs_obj
dent
deny = ditransitive needs_obj takes_clause takes_ger
depart = intr
depend = intr
depict = needs_obj
deplane
deplete = needs_obj
deploy = needs_obj
deport = needs_obj
depose
deposit
depreciate
depress = needs_obj
deprive = needs_obj
deregulate
derive
descend
describe = needs_obj
desert = rare
deserve = needs_obj stative takes_inf
design
designate = needs_obj
desire
despair
despise = needs_obj
destroy = needs_obj
detach
detail = rare
detain = needs_obj
detect = needs_obj
deter = needs_obj
deteriorate = intr
determine = needs_obj takes_clause
detest = needs_obj takes_ger
dethrone
detonate = needs_obj
detox
detoxify
devalue
devastate = needs_obj
devein
develop
devise = needs_obj
devote = needs_obj
devour = needs_obj
diagnose = needs_obj
dial
dice = rare
dictate
die = intr linking measures takes_inf
diet = rare
differ = intr
differentiate
dig = :dug,dug
digest
dilute = needs_obj
dim
diminish
dine = intr
dip
direct
dirty = rare
disable = needs_obj
disadvantage
disagree = intr
disappear = intr
disappoint
disarm = needs_obj
disband
discard = needs_obj
discern = needs_obj
discharge
discipline
disclose = needs_obj
disconnect
discontinue = needs_obj
discount = rare
discourage = needs_obj
discover = needs_obj takes_clause
discriminate
discuss = needs_obj takes_ger
disembark = intr
disgrace
disguise
disgust = needs_obj
dish = rare
dishearten
disinfect = needs_obj
dislike = needs_obj takes_ger
dismantle = needs_obj
dismay
dismiss = needs_obj
disobey
disorder = rare
dispatch = needs_obj
dispel = needs_obj
disperse
displace = needs_obj
display = needs_obj
displease = needs_obj
dispose = intr
disprove = needs_obj
dispute
disqualify = needs_obj
disregard = needs_obj
disrespect
disrobe
disrupt = needs_obj
diss
dissect = needs_obj
dissent
dissipate
dissolve
distance = rare
distil
distinguish
distort = needs_obj
distract = needs_obj
distress
distribute = needs_obj
disturb = needs_obj
ditch
dive = intr :dived/dove,dived
diverge = intr
diversify
divert = needs_obj
divest
divide
divorce
divulge = needs_obj
dm
do = ditransitive :did,done
dock
doctor = rare
document
dodge
dog = rare
domesticate
dominate
donate
doodle
doom
doomscroll
dot
double
double-click
doubt = takes_clause
douse = needs_obj
down
download
downplay = needs_obj
doxx
doze = intr
draft
drag
drain
drape = rare
draw = ditransitive :drew,drawn
dread = takes_ger
dream = intr measures takes_clause :dreamed/dreamt,dreamed/dreamt
dress
dribble
drift = intr
drill
drink = resultative :drank,drunk
drip
drive = resultative :drove,driven
drizzle = intr
drone
drool = intr
drop
drown
drug = rare
drum
dry
dub = ditransitive
duck
duel
dull = rare
dumb = rare
dump
dunk
duplicate
dust
dwarf = rare
dwell = intr :dwelt/dwelled,dwelt/dwelled
dwindle = intr
dye = resultative
dynamite = rare
e-mail
earn = ditransitive needs_obj
ease
eat = resultative :ate,eaten
eavesdrop = intr
echo
eclipse
edge = rare
edit
educate = needs_obj
effect = rare
egg = rare
eject
elaborate
elbow = rare
elect = ditransitive needs_obj takes_inf
elevate = needs_obj
elicit = needs_obj
eliminate = needs_obj
elope = intr
elude = needs_obj
email = ditransitive
emancipate
embark = intr
embarrass = needs_obj
embed = needs_obj
embellish = needs_obj
embody = needs_obj
embrace
embroider
emerge = intr
emigrate = intr
emit = needs_obj
emphasise = needs_obj
emphasize = needs_obj takes_clause
employ = needs_obj
empower = needs_obj
empty
emulate = needs_obj
enable = controls needs_obj
enact = needs_obj
enamor
enchant = needs_obj
encircle = needs_obj
enclose = needs_obj
encompass = needs_obj
encounter = needs_obj
encourage = controls needs_obj takes_ger
encrypt = needs_obj
end = linking
endanger = needs_obj
endeavor = takes_inf
endeavour = takes_inf
endorse = needs_obj
endow = needs_obj
endure
enforce = needs_obj
enfranchise
engage
engineer = rare
engrave = needs_obj
engulf = needs_obj
enhance = needs_obj
enjoy = needs_obj takes_ger
enlarge
enlighten = needs_obj
enlist
enquire
enrage = needs_obj
enrich = needs_obj
enrol
enroll
enslave = needs_obj
ensue = intr
ensure = needs_obj takes_clause
enter
entertain
enthral
entice = needs_obj
entitle = needs_obj
entomb
entrust = needs_obj
enumerate = needs_obj
envision = needs_obj
envy = ditransitive needs_obj
equal
equate = needs_obj
equip = needs_obj
eradicate = needs_obj
erase = needs_obj
erect
erode
erupt = intr
escalate
escape = seldom_obj takes_ger
escort = needs_obj
establish = needs_obj
esteem = rare
estimate = takes_clause
evacuate
evade = needs_obj
evaluate = needs_obj
evaporate
even = rare
evict = needs_obj
evidence = rare
eviscerate
evoke = needs_obj
evolve = intr
exaggerate
examine = needs_obj
excavate
exceed = needs_obj
excel = intr
exchange
excite = needs_obj
exclude = needs_obj
excuse
execute = needs_obj
exempt
exercise
exert = needs_obj
exfoliate
exhale
exhaust
exhibit = needs_obj
exile
exist = intr stative
exit
expand
expect = controls needs_obj takes_clause takes_inf
expel = needs_obj
experience
experiment = intr
expire = intr
explain = takes_clause
explode = seldom_obj
exploit
explore
export
expose = needs_obj
express = needs_obj
extend
extinguish = needs_obj
extort = needs_obj
extract
eye = rare
fabricate = needs_obj
face
facetime
facilitate = needs_obj
fade
fail = seldom_obj takes_inf
faint = intr
fake
fall = intr linking measures :fell,fallen
falter = intr
fan
fancy = takes_ger
fantasize
farm
fart = intr
fascinate = needs_obj
fashion = rare
fast = rare
fasten
father = rare
fatigue = rare
fault = rare
favor
favour
fax
fear = takes_clause
feast = intr
feather = rare
feature = needs_obj
feed = ditransitive :fed,fed
feel = causative linking takes_clause :felt,felt
fence = rare
ferment
ferret = rare
ferry
fetch = ditransitive needs_obj
feud
fiddle = rare
fidget = intr
field = rare
fight = takes_inf :fought,fought
figure = takes_clause
file
fill
film
filter
finalize = needs_obj
finance
find = controls ditransitive needs_obj resultative takes_clause :found,found
fine = ditransitive
finger = rare
fingerprint = rare
finish = takes_ger
fire
firm = rare
fish
fit = :fit/fitted,fit/fitted
fix = ditransitive needs_obj
flag
flame = rare
flank
flap
flare
flash
flat = rare
flatten
flatter = needs_obj
flaunt = needs_obj
flavor = rare
flavour = rare
flee = :fled,fled
fleece = rare
fleet = rare
flesh = rare
flex
flick
flinch = intr
fling = :flung,flung
flip
flirt = intr
float
flock
flood
floor = rare
flop
floss
flourish = intr
flow = intr
flower = rare
fluctuate = intr
flush
flutter
fly = seldom_obj :flew,flown
foam
focus
fog = rare
foil = rare
fold
follow
fondle
fool
foot = rare
forbid = controls needs_obj takes_ger :forbade,forbidden
force = controls
forecast = :forecast/forecasted,forecast/forecasted
foreclose
foresee = needs_obj :foresaw,foreseen
foretell = :foretold,foretold
forge
forget = takes_clause takes_ger takes_inf :forgot,forgotten
forgive = ditransitive :forgave,forgiven
forgo = :forwent,forgone
fork = rare
form
format = rare
formulate = needs_obj
forsake = needs_obj :forsook,forsaken
fortify = needs_obj
forward = rare
foster
foul
found = rare
fox = rare
fracture
fragment = rare
frame
franchise = rare
free
freeze = :froze,frozen
frequent = rare
freshen
fret = intr
friendzone
frighten = needs_obj
fringe = rare
frolic = intr :frolicked,frolicked
front = rare
frost = rare
frown = intr
fruit = rare
frustrate = needs_obj
fry
fuck
fuel
fulfil = needs_obj
fulfill = needs_obj
fumble
function = intr rare
fund
funnel = rare
fur = rare
furnish = needs_obj
further = rare
fuse
gag
gain
gallivant
gallop = intr
gamble
game = rare
gang = rare
garden = rare
gargle
garner = needs_obj
garnish
gas = rare
gasp = intr
gate = rare
gather = takes_clause
gauge
gaze = intr
gear = rare
gel = rare
gender = rare
generalize
generate = needs_obj
germinate
gesture
get = controls ditransitive linking needs_obj resultative takes_inf :got,got/gotten
ghost
gift = rare
giggle = intr
give = ditransitive needs_obj :gave,given
glance = intr
glare = intr
glaze
gleam = intr
glide = intr
glimpse
glisten = intr
glitter = intr
gloat = intr
glorify = needs_obj
glory = rare
gloss = rare
glow = intr
glue
gnaw
go = intr linking measures presents serial takes_ger takes_inf :went,gone
gobble
golf = rare
google
gossip = intr
govern
grab = ditransitive needs_obj
grace = rare
grade = rare
graduate = intr
grandparent
grant = ditransitive needs_obj
graph = rare
grapple
grasp
grate
gravel = rare
graze
grease
greet = needs_obj
grieve
grill
grimace
grin = intr
grind = :ground,ground
grip
grit = rare
groan = intr
groom = rare
groove = rare
gross = rare
ground = rare
group
grovel = intr
grow = linking seldom_obj takes_inf :grew,grown
growl = intr
grumble = intr
grunt
guarantee = ditransitive takes_clause
guard
guess = takes_clause
guide
gulp
gum = rare
gun = rare
gut = rare
guzzle
hack
hail = intr
halt
hammer
hand = ditransitive
handcuff
handicap = rare
handle
hang = :hung/hanged,hung/hanged
happen = intr takes_inf
harass = needs_obj
harbor = rare
harbour = rare
harden
harm = needs_obj
harness
harvest
hassle = rare
hatch
hate = controls needs_obj stative takes_ger takes_inf
haul
haunt
have = causative controls needs_obj resultative stative takes_inf :had,had
hazard = rare
head
headbutt
headhunt
heal
heap
hear = causative controls takes_clause :heard,heard
heat
hedge
heed = needs_obj
heel = rare
heighten = needs_obj
help = causative controls serial takes_ger takes_inf
herald = rare
herd
hesitate = intr takes_inf
hibernate = intr
hiccup = intr
hide = :hid,hidden
high-five
highlight = needs_obj
hijack = needs_obj
hike = intr
hinder = needs_obj
hinge = rare
hint
hire = controls needs_obj
hiss
hit = :hit,hit
hitch
hitchhike
hoard
hobble
hog = rare
hold = needs_obj resultative :held,held
holiday = rare
home = rare
homeschool
honeymoon = rare
honk
honor
honour
hood = rare
hook
hoot
hop
hope = intr takes_clause takes_inf
horn = rare
horrify = needs_obj
horse = rare
hose
hospitalize
host = needs_obj
hound = rare
house = rare
housebreak
hover = intr
howl = intr
huddle
hug = needs_obj
hum
humble = rare
humiliate = needs_obj
humor = rare
hunger
hunt = seldom_obj
hurdle
hurl = needs_obj
hurry = seldom_obj takes_inf
hurt = :hurt,hurt
husband = rare
hush
hustle
hype
hyperventilate
hypnotise
hypnotize = needs_obj
ice = rare
identify = needs_obj
idle = rare
idolize = needs_obj
ignite
ignore = needs_obj
illuminate = needs_obj
illustrate
image = rare
imagine = controls takes_clause takes_ger
imbibe
imitate = needs_obj
immerse = needs_obj
immigrate = intr
impact
impair = needs_obj
impede = needs_obj
impersonate = needs_obj
implant
implement = needs_obj
implicate = needs_obj
implore = needs_obj
imply = needs_obj takes_clause
import
impose = needs_obj
impress
imprison = needs_obj
improve
improvise
inch = rare
incite = needs_obj
incline
include = needs_obj takes_ger
inconvenience
incorporate = needs_obj
increase
incur = needs_obj
index = rare
indicate = needs_obj takes_clause
indict = needs_obj
induce = needs_obj
indulge
infatuate
infect = needs_obj
infer
infiltrate
inflate
inflict = needs_obj
influence
inform = needs_obj tells
infringe
infuriate = needs_obj
inhabit = needs_obj
inhale
inherit = needs_obj
inhibit = needs_obj
initiate = needs_obj
inject = needs_obj
injure = needs_obj
ink = rare
innovate
input
inquire
insert = needs_obj
insist = intr takes_clause
inspect = needs_obj
inspire = controls needs_obj
install = needs_obj
instil
instill = needs_obj
instruct = controls needs_obj
insulate = needs_obj
insult = needs_obj
insure = needs_obj
integrate
intend = takes_inf
intensify
interact = intr
intercept = needs_obj
interest
interface = rare
interfere = intr
intern = rare
interpret
interrogate = needs_obj
interrupt
intervene = intr
interview
intimate = rare
intimidate = needs_obj
intrigue
introduce = needs_obj
intrude
intubate
invade
invent = needs_obj
invert = needs_obj
invest
investigate
invite = controls needs_obj
involve = needs_obj takes_ger
irk = needs_obj
iron
irritate = needs_obj
isolate = needs_obj
issue = ditransitive needs_obj
itch = intr takes_inf
jab
jail
jam
jeopardize = needs_obj
jerk
jest
jet = rare
jiggle
jingle
jinx
jog = intr
join
joke = intr
jolt
journey = intr
judge
juggle
juice = rare
juke
jumble
jump = seldom_obj
junk = rare
justify = needs_obj takes_ger
kayak
keep = controls linking needs_obj resultative takes_ger :kept,kept
kennel = rare
key = rare
kick = ditransitive resultative
kid
kidnap = needs_obj
kill
kindle
kiss = quotes
knead
knee = rare
kneel = intr :knelt/kneeled,knelt/kneeled
knight = rare
knit = ditransitive :knitted/knit,knitted/knit
knock = resultative
knot
know = stative takes_clause :knew,known
label = ditransitive needs_obj
labor
labour
lace = rare
lack = needs_obj
ladle = rare
lament
land
landscape = rare
lap = rare
lapse
lash
lasso = rare
last = intr measures
lather
laugh = intr measures
launch
launder
lavish = rare
lay = needs_obj :laid,laid
layer = rare
lead = :led,led
leaf = rare
leak
lean = intr :leaned/leant,leaned/leant
leap = :leaped/leapt,leaped/leapt
learn = takes_clause takes_inf :learned/learnt,learned/learnt
lease
leash = rare
leave = controls ditransitive resultative :left,left
lecture
leg = rare
legalize = needs_obj
lend = ditransitive needs_obj :lent,lent
lengthen
lessen
let = causative needs_obj :let,let
letter = rare
level = rare
lever = rare
leverage
levitate
levy
liberate = needs_obj
license
lick = resultative
lie = intr linking presents :lay/lied,lain/lied
lift = needs_obj
light = :lit/lighted,lit/lighted
lighten
like = controls needs_obj resultative stative takes_ger takes_inf
limit = needs_obj
limp = intr
line
linger = intr
link
liquidate
list = needs_obj
listen = intr
litter
live = intr measures presents takes_inf
livestream
load
loan = ditransitive
loathe = needs_obj takes_ger
lob
lobby
locate = needs_obj
lock
lodge = rare
log
long = intr rare takes_inf
look = intr linking takes_inf
loom = intr
loop = rare
loose = rare
loosen
loot
lose = :lost,lost
lounge
love = controls needs_obj stative takes_ger takes_inf
lower
lumber = rare
lump = rare
lunch = rare
lunge
lure
lurk = intr
lust = rare
lynch
machine = rare
magnify = needs_obj
mail = ditransitive
maim
maintain = needs_obj takes_clause
major = rare
make = causative ditransitive needs_obj resultative :made,made
malfunction = intr
man = rare
manage = takes_inf
mandate
manifest
manipulate = needs_obj
manufacture
map
marble = rare
march = seldom_obj
marinade
marinate
mark
market = rare
marry
marshal = rare
martyr = rare
marvel
mash
mask
mass = rare
massacre
massage
master
match
mate
materialize
matriculate
matter = intr
mature
maul = needs_obj
max
maximise
maximize = needs_obj
mean = needs_obj quotes stative takes_clause takes_ger takes_inf :meant,meant
measure
meddle = intr
mediate
meditate = intr
meet = :met,met
mellow = rare
melt = seldom_obj
memorise
memorize = needs_obj
menace = rare
mend
mention = needs_obj takes_clause takes_ger
mentor
meow = intr
merge
merit = rare
mesh = rare
mesmerize = needs_obj
mess
message
microwave = rare
migrate = intr
milk
mill = rare
mime
mimic = :mimicked,mimicked
mind = takes_ger
mine
mingle = intr
minimise
minimize = needs_obj
minister = rare
minor = rare
mint = rare
mirror = rare
misbehave = intr
miscast
misjudge = needs_obj
mislay = :mislaid,mislaid
mislead = needs_obj :misled,misled
misplace = needs_obj
misread = :misread,misread
miss = takes_ger
misspell = :misspelled/misspelt,misspelled/misspelt
mist
mistake = :mistook,mistaken
misunderstand = :misunderstood,misunderstood
misuse
mitigate = needs_obj
mix
moan = intr
mob
mobilize
mock = needs_obj
model = rare
moderate
modernize
modify = needs_obj
moisten
moisturize
mollycoddle
monitor = needs_obj
monkey = rare
moo = intr
mooch
moon = rare
mop
mortgage = rare
mother = rare
motion
motivate = needs_obj
motor = rare
mount
mourn
mouse = rare
mouth = rare
move
mow = :mowed,mowed/mown
mud = rare
muddy = rare
mug = rare
mulch
multiply
mumble
mummify
munch
murder = needs_obj
murmur
muscle = rare
muse
mushroom = rare
mutate
mute
mutter
nag
nail = needs_obj
name = ditransitive needs_obj
nap = intr
narrate
narrow
navigate
near
neck = rare
need = controls needs_obj stative takes_ger takes_inf
needle = rare
neglect = needs_obj takes_inf
negotiate
neigh = intr
nest
nestle
net = rare
network = rare
nibble
nick
nickname = ditransitive
nip
nod = intr
nominate = needs_obj
nose = rare
nosedive
notch
note = takes_clause
notice = causative takes_clause
notify = needs_obj
nourish = needs_obj
nudge
nullify = needs_obj
numb = rare
number = rare
nurse
nurture = needs_obj
nuzzle
obey
object = intr
oblige = needs_obj
obliterate = needs_obj
obscure = rare
observe = takes_clause
obsess
obstruct = needs_obj
obtain = needs_obj
occupy = needs_obj
occur = intr
offend = needs_obj
offer = ditransitive takes_inf
offset = :offset,offset
oil = rare
oink = intr
omit = needs_obj
ooze
open
operate
oppose = needs_obj
oppress
opt = intr takes_inf
optimize = needs_obj
option = rare
orbit
orchestrate = needs_obj
ordain
order = controls ditransitive
organise
organize = needs_obj
orient
originate = intr
oust = needs_obj
out = rare
outbid = :outbid,outbid
outbox
outdo = needs_obj :outdid,outdone
outfit
outgrow = needs_obj :outgrew,outgrown
outlaw = rare
outline
outlive = needs_obj
outnumber = needs_obj
outperform = needs_obj
outplay
output
outrage
outrun = needs_obj :outran,outrun
outsell = :outsold,outsold
outshine = :outshone,outshone
outsmart = needs_obj
outspend
outvote
outweigh = needs_obj
outwit = needs_obj
overact
overbook
overcome = :overcame,overcome
overdo = needs_obj :overdid,overdone
overdose
overdraw
overeat = intr :overate,overeaten
overflow
overhaul = needs_obj
overhear = :overheard,overheard
overheat
overlap
overload
overlook = needs_obj
overpack
overpay = :overpaid,overpaid
overprice
overreact = intr
override = :overrode,overridden
overrun = :overran,overrun
oversee = needs_obj :oversaw,overseen
overshoot = :overshot,overshot
oversleep = intr :overslept,overslept
overspend = :overspent,overspent
overstaff
overtake = needs_obj :overtook,overtaken
overthink = :overthought,overthought
overthrow = needs_obj :overthrew,overthrown
overturn = needs_obj
overwhelm = needs_obj
overwrite = :overwrote,overwritten
owe = ditransitive needs_obj
own = needs_obj stative
pace
pack
package = rare
pad = rare
paddle
padlock = rare
page = rare
pain = rare
paint = resultative
pair = rare
pale = rare
palm = rare
pamper = needs_obj
pan = rare
panel = rare
panic = :panicked,panicked
paper = rare
parachute = rare
parade
parallel = rare
paralyse
paralyze
paraphrase
parcel = rare
pardon
parent = rare
park
parody = rare
parrot = rare
part = rare
partake = :partook,partaken
participate = intr
partition = rare
partner = rare
party
pass = ditransitive seldom_obj
paste = rare
pat = needs_obj
patch = rare
patent = rare
patrol
patronize
pattern = rare
pause = intr
pave
pawn = rare
pay = controls ditransitive takes_inf :paid,paid
peak = rare
peck
pedal
pee = intr
peek = intr
peel
peep
peer = intr
peg = rare
pen = rare
pencil = rare
penetrate
pension = rare
people = rare
pepper = rare
perceive = needs_obj
perch
perfect = rare
perform
perfume = rare
perish = intr
permit = controls takes_ger
persecute = needs_obj
persist = intr
personalize = needs_obj
persuade = controls needs_obj
pertain = intr
pester = needs_obj
pet = rare
petition
petrify
phase = rare
phone
photograph
photoshop
photosynthesize
phrase = rare
pick
pickle = rare
picnic = :picnicked,picnicked
picture
piece = rare
pierce
pig = rare
pile
pillage
pilot
pimp = rare
pin
pinch
pine = rare
ping
pinpoint = needs_obj
pioneer
pipe
pirate = rare
piss
pit = rare
pitch
pity
pivot
place = needs_obj
plagiarize
plague
plan = takes_inf
plane = rare
plant
plaster
plate = rare
plateau = rare
play = ditransitive linking
plead = intr :pleaded/pled,pleaded/pled
please
pledge = takes_inf
plot = takes_inf
pluck
plug
plummet = intr
plunder
plunge
poach
pocket = rare
point
poison
poke
police = rare
polish
politicize
poll
pollute
ponder
pool = rare
poop = intr
pop
populate = needs_obj
port = rare
portion = rare
portray = needs_obj
pose
position = rare
possess = needs_obj
post
postpone = needs_obj takes_ger
posture = rare
pot = rare
pounce = intr
pound
pour = ditransitive
pout = intr
powder = rare
power = rare
practice = takes_ger
praise = needs_obj
prank
pray = intr takes_clause
preach
precede = needs_obj
predict = needs_obj takes_clause
preen
prefer = controls needs_obj resultative stative takes_clause takes_ger takes_inf
preheat
prejudice = rare
premiere = rare
prepare = takes_inf
prepay = :prepaid,prepaid
prescribe = ditransitive needs_obj
present
preserve = needs_obj
preside
press
pressure
presume = takes_clause
pretend = takes_clause takes_inf
prevail = intr
prevent = needs_obj takes_ger
preview
prey
price
prick
pride = rare
prime = rare
print
prioritise
prioritize = needs_obj
privilege = rare
probe
proceed = intr takes_inf
process
proclaim = needs_obj
procrastinate = intr
produce
profile = rare
profit
program
progress = intr
prohibit = needs_obj
project
prolong = needs_obj
promise = ditransitive takes_clause takes_inf tells
promote = needs_obj
prompt
pronounce = resultative
proof = rare
proofread = :proofread,proofread
prop
propel = needs_obj
propose = takes_clause takes_ger
proposition = rare
prosecute
prosper = intr
protect = needs_obj
protest
prototype = rare
prove = equates linking resultative takes_clause takes_inf :proved,proved/proven
provide = needs_obj
provoke = needs_obj
prowl = intr
prune
publicize = needs_obj
publish = needs_obj
puff
pull = resultative
pulp = rare
pulse = rare
pump
punch
punish = needs_obj
punt
purchase = needs_obj
puree
purge
purify = needs_obj
purpose = rare
purr = intr
purse = rare
pursue = needs_obj
push = resultative
put = needs_obj :put,put
puzzle
quack = intr
quaff
quake
qualify
quarantine
quarrel = intr
quarry = rare
quench = needs_obj
query
question
queue
quiet = rare
quit = takes_ger :quit,quit
quiver
quiz
quote = ditransitive
race
rack = rare
radiate
radio = rare
rage
raid
rail = rare
railroad = rare
rain = intr
raise = needs_obj
rake
rally
ram = rare
ramble = intr
ramp = rare
ranch = rare
range
rank
ransack
ransom
rant
rap
rape
rat = rare
rate
ratify = needs_obj
ration
rattle
ravage = needs_obj
rave
ravish
reach = needs_obj
react = intr
read = ditransitive takes_clause :read,read
ready = rare
realise = takes_clause
realize = takes_clause
reanimate
reap
rearrange = needs_obj
reason
reassign
reassure = needs_obj
rebel = intr
rebook
reboot
rebound
rebuild = :rebuilt,rebuilt
rebuke = needs_obj
recall = needs_obj takes_clause takes_ger
recap
recast = :recast,recast
recede = intr
receive = needs_obj
recharge
recite
reckon = takes_clause
reclaim = needs_obj
recognise = needs_obj takes_clause
recognize = needs_obj takes_clause
recommend = needs_obj takes_clause takes_ger
reconcile
reconnect
reconsider
record
recoup
recover
recreate = needs_obj
recruit
rectify = needs_obj
recur = intr
recycle
redeem = needs_obj
redefine = needs_obj
redesign
redirect
redistrict
redo = :redid,redone
redraw = :redrew,redrawn
reduce = needs_obj
reel
refactor
refer = intr
referee
reference = rare
refill
refinance
refine = needs_obj
reflect
reform
reformat
refrain = intr
refresh
refund = ditransitive
refuse = ditransitive takes_inf
refute = needs_obj
regain = needs_obj
regard = needs_obj
regenerate
register
regret = needs_obj takes_clause takes_ger takes_inf
regulate = needs_obj
rehabilitate
rehearse
reheat
rehire
reign
reinforce = needs_obj
reinstall
reinvent
reinvest
reiterate
reject = needs_obj
rejoice = intr
rekindle = needs_obj
relate
relax = seldom_obj
relay
relearn
release = needs_obj
relegate = needs_obj
relieve = needs_obj
relish = needs_obj
relocate
rely = intr
remain = equates intr linking
remake = :remade,remade
remark = intr
remedy
remember = takes_clause takes_ger takes_inf
remind = controls needs_obj tells
reminisce = intr
remix
remodel
remove = needs_obj
rename = needs_obj
render = needs_obj resultative
renew
renounce = needs_obj
renovate
rent = ditransitive
reopen
reorganize
repair = needs_obj
repay = ditransitive needs_obj :repaid,repaid
repeal = needs_obj
repeat
repel = needs_obj
repent
replace = needs_obj
replay
replenish = needs_obj
replicate
reply = intr quotes takes_clause
report = takes_clause takes_ger
repossess
repost
represent = needs_obj
reprimand = needs_obj
reprint
reproduce
reprogram
request = takes_clause
require = controls needs_obj
reread = :reread,reread
reroute
rerun = :reran,rerun
reschedule
rescue = needs_obj
research
resell = :resold,resold
resemble = needs_obj
resent = needs_obj takes_ger
reserve = ditransitive
reset = :reset,reset
reshape = needs_obj
reside = intr
resign
resist = takes_ger
resolve = takes_inf
resonate = intr
resort = intr
respect = needs_obj
respond = intr takes_clause
rest
restart
restore = needs_obj
restrain = needs_obj
restrict = needs_obj
restructure
restyle
result = intr
resume = takes_ger
resurrect = needs_obj
retain = needs_obj
retake = :retook,retaken
retaliate = intr
retch
reteach
retell = :retold,retold
retest
rethink = :rethought,rethought
retire = intr
retract
retrain
retreat = intr
retrieve = needs_obj
retry
return = seldom_obj
retweet
reunite
revamp = needs_obj
reveal = needs_obj takes_clause
revere = needs_obj
reverse
review
revise
revisit = needs_obj
revive
revoke = needs_obj
revolt = intr
revolve
reward = needs_obj
rewind = :rewound,rewound
rewrite = :rewrote,rewritten
rhyme
ribbit
rid = :rid,rid
ride = :rode,ridden
ridicule
rig
right = rare
right-click
ring = :rang,rung
rinse
riot = intr
rip
ripen
ripple
rise = intr measures :rose,risen
risk = takes_ger
rival = rare
roam
roar = intr
roast
rob = needs_obj
rock
rocket = rare
roll
romance = rare
romanticize
romp
roof = rare
room = rare
root = rare
rope = rare
rot = intr
rotate
rough = rare
route = rare
row = rare
rub
ruin = needs_obj
rule
rumble
run = linking seldom_obj :ran,run
rush = seldom_obj takes_inf
rust
rustle
sabotage = needs_obj
sack
sacrifice
sadden = needs_obj
saddle
safeguard = needs_obj
sail = seldom_obj
salt
salute
salvage = needs_obj
sample = rare
sanction
sand = rare
sandwich = rare
sanitize = needs_obj
sap = rare
satisfy = needs_obj
saturate
saunter = intr
saute
savage = rare
save = ditransitive
savor = needs_obj
savour
saw = :sawed,sawed/sawn
say = quotes takes_clause :said,said
scale
scalp = rare
scam
scamper
scan
scar
scare = needs_obj resultative
scatter
scavenge
scent = rare
schedule
scheme = rare
school = rare
scoff
scold = needs_obj
scoop
scope = rare
scorch
score
scorn
scour
scout
scowl
scramble = takes_inf
scrap
scrape
scratch
scream = quotes seldom_obj takes_clause
screech
screen = rare
screw
scribble
scrimp
script = rare
scroll
scrub = resultative
scurry = intr
scuttle
seal
seam = rare
sear
search
season = rare
seat = needs_obj
secede
section = rare
secure = needs_obj
sedate
seduce = needs_obj
see = causative controls takes_clause :saw,seen
seed = rare
seek = needs_obj takes_inf :sought,sought
seem = equates intr linking stative takes_clause takes_inf
seep = intr
segment = rare
seize = needs_obj
select = needs_obj
sell = ditransitive :sold,sold
send = controls ditransitive needs_obj :sent,sent
sense = takes_clause
sentence
separate
sequence = rare
serenade
serve = ditransitive resultative
service = rare
set = ditransitive needs_obj resultative :set,set
settle
sever = needs_obj
sew = :sewed,sewn/sewed
sex = rare
shade
shadow = rare
shake = :shook,shaken
shame
shampoo
shape
share
sharpen
shatter
shave = :shaved,shaved/shaven
shear = :sheared,sheared/shorn
shed = :shed,shed
sheet = rare
shell = rare
shelter
shepherd = rare
shield
shift
shimmer = intr
shine = :shone/shined,shone/shined
ship
shit = :shit/shat,shit/shat
shiver = intr
shock = needs_obj
shoe = rare
shoot = resultative :shot,shot
shop = intr
shoplift
shore = rare
short = rare
shortchange
shorten
shoulder = rare
shout = quotes seldom_obj takes_clause
shove
shovel
show = ditransitive takes_clause tells :showed,shown/showed
showcase = needs_obj
shower
shred
shriek
shrink = :shrank/shrunk,shrunk
shrug
shudder = intr
shuffle
shun = needs_obj
shut = :shut,shut
shutter = rare
shuttle = rare
sicken
side
sift
sigh = intr
sight = rare
sign
signal
signify = needs_obj
silence
simmer
simplify = needs_obj
simulate = needs_obj
sin = intr
sing = ditransitive :sang,sung
single = rare
sink = seldom_obj :sank/sunk,sunk
sip
sit = intr linking presents :sat,sat
situate
size = rare
sizzle
skate = intr
skateboard
sketch
skew
skewer
ski = intr
skid
skim
skin = rare
skip = takes_ger
skirt = rare
skydive = intr
slack = rare
slam = resultative
slap = needs_obj
slash
slate = rare
slaughter
slave = rare
slay = :slew/slayed,slain/slayed
sled = rare
sleep = intr measures :slept,slept
sleepwalk = intr
slice
slide = :slid,slid
slim = rare
sling = :slung,slung
slink = :slunk,slunk
slip = ditransitive
slit = :slit,slit
slither = intr
slope
slot = rare
slouch = intr
slow
slumber
slump
slurp
smack
smash
smear
smell = linking :smelled/smelt,smelled/smelt
smile = intr measures
smirk = intr
smite = :smote,smitten
smoke
smooch
smooth
smother = needs_obj
smuggle = needs_obj
snack
snake = rare
snap
snarl
snatch
sneak = intr :sneaked/snuck,sneaked/snuck
sneer
sneeze = intr
sniff
snip
snoop = intr
snooze = intr
snore = intr
snorkel = intr
snort
snow = intr
snowball = rare
snowboard
snub = needs_obj
snuggle = intr
soak
soap = rare
soar = intr
sob = intr
sober = rare
socialise
socialize
sock = rare
soften
soil = rare
soldier = rare
solve = needs_obj
somersault
soothe = needs_obj
sorrow = rare
sort
sound = linking
sour = rare
source = rare
sow = :sowed,sown/sowed
space = rare
spam
span
spank = needs_obj
spar
spare = ditransitive
spark
sparkle = intr
spawn
spay
speak = :spoke,spoken
spear
specialise = intr
specialize = intr
specify = needs_obj takes_clause
speculate = intr takes_clause
speed = :sped/speeded,sped/speeded
spell = quotes :spelled/spelt,spelled/spelt
spend = needs_obj :spent,spent
spice
spike
spill = :spilled/spilt,spilled/spilt
spin = seldom_obj :spun,spun
spiral
spirit = rare
spit = :spat/spit,spat/spit
spite = rare
splash
splatter
split = :split,split
spoil = :spoiled/spoilt,spoiled/spoilt
sponge = rare
sponsor = needs_obj
spook
spoon = rare
sport = rare
spot = controls needs_obj
spotlight = rare
sprain
sprawl = intr
spray
spread = :spread,spread
spring = :sprang/sprung,sprung
sprinkle
sprint = intr
sprout
spur
spy
squabble
squander = needs_obj
square = rare
squat
squeak
squeal
squeeze = resultative
squint = intr
squirm = intr
squirrel = rare
squirt
stab = needs_obj
stabilise
stabilize
stack
staff = rare
stage = rare
stagger = intr
stain
stake = rare
stalk
stall
stammer = intr
stamp
stand = linking presents seldom_obj takes_ger takes_inf :stood,stood
standardize
staple
star = rare
stare = intr
start = takes_ger takes_inf
startle = needs_obj
starve
stash
state = takes_clause
station = rare
stay = equates intr linking measures
steady = rare
steal = :stole,stolen
steam
steel = rare
steer
stem = intr
step = intr
stereotype = rare
sterilize
stew
stick = :stuck,stuck
stifle = needs_obj
still = rare
stimulate = needs_obj
sting = :stung,stung
stink = intr :stank/stunk,stunk
stir
stir-fry
stitch
stock
stockpile
stoke
stomach = rare
stomp
stone = rare
stoop = intr
stop = controls takes_ger takes_inf
store = needs_obj
storm
strain
strangle = needs_obj
strap
stray = intr
streak
stream
strengthen
stress = takes_clause
stretch
strew = :strewed,strewn
stride = :strode,stridden
strike = resultative :struck,struck/stricken
string = :strung,strung
strip
strive = intr takes_inf :strove/strived,striven/strived
stroke
stroll = intr
structure = rare
struggle = intr takes_inf
strut
stud = rare
study
stuff
stumble = intr
stump = rare
stun = needs_obj
stutter = intr
style = rare
sub
subcontract
subdue = needs_obj
subject = rare
submerge
submit
subscribe = intr
subside = intr
subsidize
substitute
subtract
succeed = intr
succumb = intr
suck
sue = needs_obj
suffer
suffice = intr
suffocate
sugar = rare
suggest = needs_obj takes_clause takes_ger
suit = needs_obj
sulk = intr
sum = rare
summarise
summarize = needs_obj
summer = rare
summon = needs_obj
sun = rare
sunbathe = intr
supervise
supplement = needs_obj
supply = needs_obj
support = needs_obj
suppose = takes_clause
suppress = needs_obj
surf
surface = rare
surge = intr
surmise
surpass = needs_obj
surprise = needs_obj
surrender
surround = needs_obj
survey
survive
suspect = takes_clause
suspend = needs_obj
sustain = needs_obj
swaddle
swagger
swallow
swamp
swap
swat
sway
swear = takes_clause takes_inf :swore,sworn
sweat = intr :sweated/sweat,sweated/sweat
sweep = resultative :swept,swept
sweeten
swell = :swelled,swollen/swelled
swerve = intr
swim = seldom_obj :swam,swum
swing = :swung,swung
swipe
swirl
switch
swoop = intr
swoosh
symbolise
symbolize = needs_obj
sympathise
sympathize = intr
sync
synchronize
syndicate
tab = rare
table = rare
tackle = needs_obj
tag = rare
tail = rare
tailor = rare
take = ditransitive needs_obj :took,taken
talk = intr
tally
tame = needs_obj
tan
tangle
tango = rare
tank = rare
tantalize = needs_obj
tap
tape
tar = rare
target = needs_obj
task = rare
taste = linking
tattoo
taunt
tax
taxi = rare
teach = controls ditransitive tells :taught,taught
team = rare
tear = :tore,torn
tease
tee = rare
telecommute
telephone = rare
televise = needs_obj
tell = controls ditransitive needs_obj takes_clause tells :told,told
temper = rare
tempt = controls needs_obj
tend = intr takes_inf
tender = rare
tenderize
tense = rare
tent = rare
term = rare
terminate
terrify = needs_obj
terrorize = needs_obj
test
testify = intr takes_clause
text = ditransitive
thank = needs_obj
thaw
thicken
thin = rare
think = resultative takes_clause :thought,thought
thirst = intr rare
thrash
thread = rare
threaten = needs_obj takes_inf
thrill = needs_obj
thrive = intr
throb = intr
throttle = rare
throw = ditransitive :threw,thrown
thrust = :thrust,thrust
thud
thumb = rare
thump
thunder = intr
thwart = needs_obj
tick
ticket = rare
tickle
tide = rare
tidy
tie = resultative
tighten
tile = rare
tilt
time
tingle = intr
tinker
tip
tiptoe = intr rare
tire
title = rare
toast
toe = rare
toil
tolerate = needs_obj takes_ger
tone = rare
tongue = rare
tool = rare
top = rare
topple
torch = rare
torment = needs_obj
torpedo = rare
torture
toss = ditransitive
total
touch
tour
tow
towel = rare
tower = rare
toy = rare
trace
track
trade
trademark = rare
trail
train = controls
trample = needs_obj
transcend = needs_obj
transfer
transform
transition = rare
translate
transmit
transplant
transport
trap = needs_obj
trash
traumatize = needs_obj
travel = intr measures
traverse
tread = :trod,trodden/trod
treasure
treat = needs_obj
tree = rare
trek
tremble = intr
trend
trespass = intr
trick = needs_obj
trickle = intr
trigger = needs_obj
trim
trip
triple
triumph = intr
troll
trot
trouble
truck = rare
trudge = intr
trump
trumpet = rare
trust = controls needs_obj takes_clause
try = takes_ger takes_inf
tube = rare
tuck
tug
tumble = intr
tune
tunnel = rare
turn = equates linking resultative seldom_obj
tutor
tweak
tweet
twerk
twinkle = intr
twirl
twist
twitch
two-time
type
uber
unblock
unbutton = needs_obj
uncover = needs_obj
undercharge
undercut = needs_obj :undercut,undercut
underestimate = needs_obj
undergo = needs_obj :underwent,undergone
underlie = :underlay,underlain
underline = needs_obj
undermine = needs_obj
underpay = :underpaid,underpaid
understand = stative takes_clause :understood,understood
undertake = needs_obj :undertook,undertaken
underwrite
undo = needs_obj :undid,undone
undress
unearth = needs_obj
unfold
unfollow
unfreeze = :unfroze,unfrozen
unfriend
unhook
unify
unionise
unite
unlace
unlearn
unleash = needs_obj
unload
unlock = needs_obj
unmute
unnerve
unpack
unplug = needs_obj
unravel
unroll
unscrew
unseat
unsettle
unsubscribe
untie = needs_obj
unveil = needs_obj
unwind = :unwound,unwound
unwrap = needs_obj
unzip
up = rare
update
upend
upgrade
uphold = needs_obj :upheld,upheld
uplift
upload
uproot = needs_obj
upset = needs_obj :upset,upset
upskill
urge = controls needs_obj
use = needs_obj takes_inf
usher = rare
utilise
utilize = needs_obj
utter
vacate
vacuum = rare
validate = needs_obj
value = needs_obj
vandalize = needs_obj
vanish = intr
vape
vaporize
varnish
vary = intr
vault
veer = intr
veil = rare
vent
ventilate
venture
verge = rare
verify = needs_obj takes_clause
veto
vex = needs_obj
vibrate
video = rare
view = needs_obj
violate = needs_obj
visit
visualise
visualize
vlog
voice
void = rare
volunteer = takes_inf
vomit
vote = quotes takes_inf
vouch
vow = takes_clause takes_inf
voyage = rare
waddle = intr
wade = intr
wag
wager
wail = intr
wait = intr measures takes_inf
waive = needs_obj
wake = :woke,woken
walk = seldom_obj
wall = rare
wallow = intr
wallpaper = rare
wander = intr seldom_obj
want = controls needs_obj resultative stative takes_inf
war = rare
ward = rare
warm
warn = controls takes_clause tells
warp
warrant
wash = resultative
waste
watch = causative controls
water
wave = quotes
waver = intr
wax
weaken
wean
wear = needs_obj :wore,worn
weary = rare
weather = rare
weave = :wove/weaved,woven/weaved
wed = :wed/wedded,wed/wedded
wedge
weed
weep = intr :wept,wept
weigh
weight = rare
welcome = needs_obj
weld
wet = :wet/wetted,wet/wetted
whack
wheel = rare
whimper = intr
whine = intr
whinny
whip
whirl
whisk
whisper = quotes seldom_obj takes_clause
whistle = seldom_obj
whiten
widen
wield = needs_obj
wiggle
will = rare
wilt
win = ditransitive :won,won
wince = intr
wind = :wound,wound
window = rare
wine = rare
wing = rare
wink = intr
winter = rare
wipe = resultative
wire
wish = ditransitive takes_clause takes_inf
withdraw = :withdrew,withdrawn
wither
withhold = :withheld,withheld
withstand = needs_obj :withstood,withstood
witness = needs_obj
wobble = intr
wolf = rare
wonder = intr takes_clause
woo
woof
word = rare
work = seldom_obj takes_inf
worm = rare
worry = takes_clause
worsen
worship
wound
wrap = needs_obj
wreck = needs_obj
wrench = rare
wrestle
wriggle = intr
wring = :wrung,wrung
wrinkle = rare
write = ditransitive takes_clause :wrote,written
wrong = rare
x-ray
yank
yap
yawn = intr
yearn = intr takes_inf
yeet
yell = quotes seldom_obj takes_clause
yellow = rare
yelp
yield
yip
yodel
zap
zero = rare
zigzag
zip
zipper = rare
zombify
zone = rare
zoom
