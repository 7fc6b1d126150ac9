# Adjectives. Model-labelled.
[adj]
a-list
abdominal
ablaze = only_after state
able
abnormal = state
abominable
aboriginal
abrasive
abrupt
absent = selective selects_from state
absolute
absorbed = selects_in
abstract
absurd = nounlike
abundant = selects_in state
abusive
abysmal
academic
acapella
acceptable = selects_to
accessible = selects_to
accidental
acclaimed
accountable = selects_for
accurate
accursed
accustomed = selective selects_to
ace = rare
achievable
achy = state
acid
acidic
acoustic
acquainted = selective selects_with
acrylic
active = selects_in state
actorly
actual
acute
adamant
adaptive
addicted = selective selects_to
addictive
additional
adept = selective selects_at
adequate
adjacent = selects_to
adjustable
administrative
admirable
adolescent
adopted
adorable
adorbs
adriatic
adrift = only_after
adult
adulterous
advanced
advantageous
adventurous
adverse
advisable
advisory
aegean
aerial
aerobic
aerodynamic
aesthetic
affectionate
affianced
affirmative
affluent
affordable
afghan
afloat = only_after
afraid = only_after selective selects_of takes_clause
african
afterschool
aged
aggregate
aggressive
aghast
agile
agrarian
agreeable
agricultural
aimless
airborne
airsick
airtight
airy
ajar = only_after
akin = selective selects_to
alarming
alaskan
albanian
albino
alcoholic
alert
algerian
algorithmic
alien = selects_to
alike = only_after
alive = only_after selects_with state
alkaline
all-inclusive
all-natural
all-new
all-star
all-time
all-you-can-eat
alleged
allergic = selective selects_to
almighty
alone = adverbial only_after
aloof
alphabetical
alpine
alright
alt-right
alternate
alternative
amateur
amatory
amazed = selects_at takes_clause
amazing = exclaims selects_at state
amber
ambient
ambiguous
ambitious
ambivalent = selects_about
american
amiable
amish
amped = state
amphibious
ample
amused = selects_at
amusing
analog
analogous
analytic
analytical
anatomical
ancestral
ancient
andean
angelic
angry = selects_about selects_at selects_over selects_with state
angular
animated
annoyed = selects_at selects_with
annoying
annual
anonymous
antarctic
anterior
anthemic
anti-government
antique
antiseptic
antisocial
anxious = selects_about state
apocalyptic
apostolic
appalachian
appalled = selects_at
appalling
apparent
appetizing
applicable = selects_to
appreciative = selects_of
approachable
appropriate = selects_for
approximate
apt
aquatic
arab
arabian
arabic
arbitrary
arcane
archaeological
archaic
archeological
architectural
archival
arctic
ardent
arduous
argentine
argentinian
arid
aristocratic
armed
armenian
aromatic
arrogant
arterial
arthritic
articulate
artificial
artistic
artsy
ashamed = only_after selective selects_about selects_of takes_clause
asian
asiatic
asleep = only_after
aspiring
assertive
assistant
associate = rare
assyrian
asthmatic
astonished = selects_at
astonishing
astounding
astronomical
astute
asymptomatic
athletic
atlantic
atmospheric
atomic
atonal
atrocious
attached = selects_to
attentive = selects_to
attractive = selects_to
attributable
auburn
audacious
audible
auditory
aussie
austere
australasian
australian
austrian
authentic
authoritarian
authoritative
autistic
autoimmune
automatic
automotive
autonomous
autumnal
auxiliary
available = selects_for selects_to state
average = selects_at
averse = selective selects_to
avid
avuncular
awake = only_after
aware = only_after selective selects_of takes_clause
awesome = exclaims selects_at state
awesomest = superlative uninflected
awful = selects_at state
awkward
awol
awry
ayurvedic
aztec
babylonian
back
back-to-back
backstage
backward
bacterial
bad = adverbial exclaims nounlike selects_at selects_for state
bad_bad
badass
badassest = superlative uninflected
baggy
bahraini
baked
bald
baleful
balkan
ballistic
ballsy
balsamic
baltic
bananas = rare
bankrupt
baptist
barbaric
bare
barefoot = adverbial
barfy
barometric
baroque
barren
basal
based = rare selects_on
bashful
basic
batshit
batty
bavarian
bayesian
beachfront
bearded
beaten
beautiful = exclaims nounlike selects_in
beautifulest = superlative uninflected
bedazzled
bedouin
beefy
behavioral
beige = colour
belated
belgian
believable
bell-bottom
belligerent
beloved
beneficial = selects_to
benevolent
bengali
benign = state
berserk
bespoke
bestest = superlative uninflected
bestselling
bewitching
biblical
big = adverbial selects_for selects_on
big-time
big_big
bigtime
bilateral
bilingual
binary
bingeable
biochemical
biodegradable
biographical
biological
biomedical
bionic
bipartisan
bipolar
bisexual
bitchy
bite-size
bitsy
bitter = selects_about
bittersweet
biweekly
bizarre
bizarro
black = colour
black-and-white
blah
bland = state
blank
blatant
blazing
bleak = state
blessed = selects_with
blind = nounlike selects_to
blissful
bloated
blond
blonde
bloodcurdling
blooded = after_quality
bloodless
bloodthirsty
bloody
blue = colour nounlike
bluesy
blunt
blurry
blustery
boastful
bodily
bogus
bohemian
boiled
boisterous
bold = nounlike
bolivian
bolshevik
bomb = rare
boneless
bonkers
bony
bookish
bootcut
borderline
boreal
bored = selects_of selects_with
boring = state
boringest = superlative uninflected
bosnian
bossy
botanical
bothersome
bottom = rare
bougie
boujee
bouncy
bound = selects_for selects_to
boundless
bountiful
bourgeois
brainy
brash
brave = nounlike
brazen
brazilian
bready
breakaway
breathless
breathtaking
breezy
bricked = state
bridal
brief
bright = adverbial state
brilliant = exclaims selects_at
brisk
british = nounlike
brittle
broad
broke = adverbial state
broken = state
bronze
brotherly
brown = colour
brutal = state
bubbly
buddhist
budget-friendly
buff
buggy
bulgarian
bulky
bummed
bumpy
buoyant
burdensome
bureaucratic
burgundy
burly
burmese
burned-out
burning
burnt = state
burnt-out
bushy
bussin
busy = selects_with state
buttery
butthurt
buttoned
buzzed
bygone
byzantine
cadaverous
caffeinated
cajun
cakey
californian
callous
calm
campy
canadian
cancerous
candid
canine
canned
canonical
cantonese
capable = selective selects_of
capital = rare
capitalist
captive
carbonated
cardiac
cardiovascular
carefree
careful = selects_about selects_with
careless = selects_with
caribbean
caring
carnal
carnivorous
carolingian
carry-on
carthaginian
cash-strapped
caspian
casual
catalan
catalytic
catastrophic
catchy
catholic
causal
cautious = selects_about
celebratory
celestial
celiac
cellular
celtic
central = selects_to
ceramic
cerebral
ceremonial
certain = selects_about selects_of takes_clause
cervical
challenging
chaotic
characteristic = selects_of
charcoal = rare
charismatic
charitable
charming
chatty
cheap = adverbial selects_for state
cheapo
chechen
cheeky
cheerful
cheery
cheesy
chemical
chestnut
cheugy
chewy
chic
chicano
chief = only_before
childbearing
childish
childlike
chilean
chill
chilled
chilly
chinese = nounlike
chipper
chocolatey
chonky
choppy
choral
christian
chronic
chronological
chubby
chunky
cinematic
circular
citrusy
civic
civil
civilian
civilized
clammy
clandestine
classic
classical
classy
claustrophobic
clean = adverbial state
clean-shaven
clear = adverbial selects_about selects_of selects_to takes_clause
clerical
clever = selects_at
cliche
clickbaity
climatic
clingy
clinical
close = adverbial selects_to
closed = state
cloudy = state
clueless = selects_about
clumsy
clunky
clutch
coarse
coastal
cocky
coeducational
cognitive
coherent
cohesive
cold = selects_for state
cold-blooded
cold_cold
collaborative
collateral
collective
collegiate
colombian
colonial
colored = after_noun
colorful
colossal
colourful
comatose
comedic
comfortable = selects_in selects_with
comfy
comic
comical
commemorative
commercial
committed = selects_to
common = selects_in selects_to
commonplace
communal
communist
compact
comparable = selects_to
comparative
compassionate
compatible = selective selects_with
compelling
competent = selects_at
competitive
complacent
complementary
complete = state
complex
compliant
complicated
complicit
complimentary
composite
compound = rare
comprehensive
compulsive
compulsory
computational
computerized
conceptual
concerned = selects_about selects_with
concise
conclusive
concrete
concurrent
conditional
conducive
confederate
confident = selects_about selects_in selects_of state takes_clause
confidential
confused = selects_about
confusing
congenital
congested
congolese
congressional
conjugal
connected = selects_to
conscientious
conscious = selects_of
consecutive
consensual
conservative
considerable
considerate
consistent = selects_with
conspicuous
constant
constitutional
constructive
contagious = state
contemporary
content = rare selects_with
contentious
continental
contingent
continual
continuous
contractual
contradictory
contrary = selects_to
controversial
convenient = selects_for
conventional
convertible = rare
convinced = takes_clause
cooked = state
cool = exclaims selects_with
cooperative
coptic
coral = rare
cordial
corinthian
corny
coronary
corporate
correct
correctional
corrective
corrupt
cosmetic
cosmic
cosmopolitan
cost-effective
costly
coughy
counterfeit
counterintuitive
countless
courageous
courteous = selects_to
covered = selects_in selects_with
covert
cowardly
cracked
crafty
cramped
crampy
cranky
crap = selects_at
crappy
crass
cray
crazy = after_noun selects_about selects_for selects_over state
creaky
creamy
creative
credible
creepy
creepy-crawly
cretaceous
crimean
criminal
crimson = colour
cringe
cringey
cringy
crisp
crispy = state
critical = selects_of selects_to state
croatian
crooked
cross-country
crowded = selects_with state
crucial = selects_for selects_to
crude
cruel = selects_to
crumbly
crummy
crunchy
crushing
crusty
cryptic
crystalline
cuban
cubic
cuddly
culinary
cultural
cumbersome
cumulative
cunning
curable
curious = selects_about
curly
current
cursed = nounlike state
curvy
cushy
custom
customary
cute = exclaims selects_in selects_on
cutthroat
cutting-edge
cyber
cylindrical
cynical
cypriot
czech
daily
dainty
damn
damned = nounlike
damp
danceable
dandy
dangerous = selects_for selects_to state
danish
dank
dapper
daring
dark
dark_dark
darling = rare
dastardly
daughterly
daunting
day-to-day
dazed
dazzling
dead = nounlike state
deadly = selects_to state
deaf = nounlike selects_to
dear = selects_to
deathly
debt-free
debtfree = state
decadent
decaf
deceased = nounlike
deceitful
deceiving
decent = selects_at
deceptive
decisive
decorative
dedicated = selective selects_to
deductible
deep = adverbial nounlike selects_in
deep_deep
deepwater
defective
defensive
defiant
deficient = selects_in
definite
definitive
defunct
degenerate
degrading
deliberate
delicate
delicious = selects_with state
delighted = selects_with
delightful
delirious
delish
delulu = state
delusional
deluxe
demanding
demented
democratic
demographic
demonic
dense
dental
departmental
dependable
dependent = after_noun selective selects_on
deplorable
depraved
depressed = selects_about
depressing
deputy = rare
derelict
derivative = rare
derogatory
derpy
descriptive
deserted
deserving = selects_of
desi
desirable
desolate
desperate = selects_for
despicable
destined = selects_for
destitute
destructive
detailed
determined
detrimental = selects_to
devastating
developmental
devious
devoid = selective selects_of
devoted = selective selects_to
devout
diabetic
diabolical
diagnostic
diagonal
dickensian
dietary
different = selects_from selects_to
differential
difficult = selects_for
diffuse
digestive
digital
diligent
dim = state
dimensional
dingy
diplomatic
dippable
dire
direct
directional
dirty = adverbial state
disabled = nounlike
disappointed = selects_at selects_in selects_with
disappointing
disastrous
disciplinary
discreet
discrete
discretionary
discriminatory
disembodied
disgraced
disgraceful
disgusted = selects_with
disgusting
dishonest
disloyal
dismal
dismissive
disobedient
disorderly
disparate
disposable
disproportionate
disrespectful
disruptive
dissident
distal
distant = selects_from
distinct = selects_from
distinctive
distraught
disturbing
divergent
diverse
divine = nounlike
divisional
divisive
divorced = selects_from
dizzy = selects_from selects_with state
do-or-die
doable
docile
doctoral
domestic
dominant
dominican
done = selects_with
donezo = state
door-to-door
dope = state
dorky
dormant
dorsal
double
double-breasted
doubtful = selects_about
doughy
dowdy
down-to-earth
downloadable
downright
downtown
downward
drab
draconian
dramatic
drapey
drastic
dreadful
dreamy
dreary
drenched = selects_in
dressed = selects_in
drippy
drizzly
drowsy
drunk = selects_from selects_on selects_with state
drunken
dry = state
dual
dubious
due = selects_for selects_to state
dull
dumb
dummy
durable
dusty
dutch = nounlike
dutiful
dynamic
dynastic
dysfunctional
dystopian
eager = selects_for
early = selects_for state
earnest
earthly
earthy
east
eastbound
eastern
easy = adverbial selects_for selects_on state
ebony
eccentric
ecclesiastical
eclectic
eco-friendly
ecological
economic
economical
ecstatic
edged = after_quality
edgy
edible
editorial
educated
educational
edwardian
eensy
eerie
effective = selects_against
efficient = selects_at
effing
effortless
eggy
egregious
egyptian
eighteenth = ordinal
eighth = ordinal
elaborate
elastic
elated
elderly = nounlike
eldritch
electoral
electric
electrical
electromagnetic
electronic
elegant = selects_in
elemental
elementary
eleventh = ordinal
eligible = selects_for state
elite
elitist
elizabethan
elliptical
eloquent
elusive
embarrassed = selects_about
embarrassing
embroidered
embryonic
emerald = rare
eminent
emo
emotional = selects_about
empirical
empty = state
enamored
encouraging
encrypted
endangered
endemic
endless
energetic
engaged = selective selects_in selects_to
english = nounlike
engrossed = selects_in
enigmatic
enjoyable
enormous
entertaining
enthusiastic = selects_about
entire
entitled
entrepreneurial
entry-level
envious = selective selects_of
environmental
epic = exclaims
epileptic
episcopal
equal = selects_to
equatorial
equestrian
equitable
equivalent = selects_to
erect
erotic
erratic
erroneous
essential = selects_for selects_to
estranged
eternal
ethereal
ethical
ethiopian
ethnic
etruscan
euphoric
eurasian
european
evangelical
even
eventful
eventual
evergreen
everlasting
everyday
evident
evidentiary
evil
evolutionary
exact
excellent = exclaims selects_at state
exceptional
excess
excessive
excited = selects_about selects_for
exciting
exclusive
executive
exemplary
exempt = selects_from
exhausted = selects_from
exhausting
exhaustive
existential
existing
exorbitant
exotic
expansive
expendable
expensive = selects_for state
experienced = selects_in
experimental
expert = rare selects_at
explanatory
explicit
explosive
exponential
exposed = selects_to
express = rare
expressive
exquisite
extant
extensive
exterior
external
extinct = state
extra
extracurricular
extramarital
extraordinary = nounlike
extraterrestrial
extravagant
extreme
exuberant
eyed = after_quality
fab
fabulous
face-to-face
faced = after_quality
faceless
facial
factual
faint
fair = adverbial selects_to
fairtrade
faithful = nounlike selects_to
fake = state
fallen
false
famed
familial
familiar = selects_to selects_with
family-friendly
family-owned
famished
famous = nounlike selective selects_for
fanciful
fancy
fantastic = selects_at
fantastical
far = selects_from
faraway
fascinated = selects_with
fascinating
fascist
fashionable
fast = nounlike selects_at state
fat
fatal = selects_to state
fateful
fatherly
fatty
faulty
faux
fave
favorable
favorite
favoritest = superlative uninflected
favourable
favourite
fearful = selects_of
fearless
fearsome
feasible
feathered
fed-up
federal
feeble
feisty
feline
fellow
female
feminine
feminist
feral
ferocious
fertile
festive
fetal
feudal
feverish
fickle
fictional
fictitious
fierce
fiery
fifteenth = ordinal
fifth = ordinal
fiftieth = ordinal
filipino
filled = selects_with
filmable
filthy = state
final = state
financial
fine = adverbial selects_for selects_with state
finished = selects_with state
finite
finnish
fire = rare
firm
first = ordinal
first-rate
fiscal
fishy
fit = selects_for
fixated = selects_on
fizzy
flagrant
flaky
flamboyant
flammable
flashy
flat = state
flavored = after_noun
flavorful
flavourful
flawed
flawless
fleeting
flemish
flexible
flimsy
flirtatious
flirty
floofy
floppy
floral
florentine
flowery
flowy
fluent = selective selects_in
fluffy
fluid = rare
fluorescent
foamy
focal
focused = selects_on
foggy = state
folksy
following
fond = selective selects_of
foolish
foolproof
footed = after_quality
forbidden
forceful
foreboding
foreign = selects_to
foremost
forensic
foreseeable
forested
forgetful
forgettable
forgotten
forlorn
form-fitting
formal
formative
former = nounlike only_before
formidable
forthcoming
fortieth = ordinal
fortunate
forward
foul
four-legged
fourteenth = ordinal
fourth = ordinal
fragile
fragrant
frail
frank = selects_with
frantic
fraudulent
freakin
freaking
freaky
free = adverbial after_noun nounlike selects_for selects_from selects_of state
freeform
freelance
freestyle
freezing
french = nounlike
frequent
fresh = selects_from
freshwater
freudian
fricking
fried
friendly = after_noun selects_to selects_with
friggin
frigging
frightened = selects_of
frightening
frightful
frigid
frilly
frisky
frivolous
front
frontal
frontline
frosty
frozen = state
frugal
fruitful
fruity
frustrated = selects_with
frustrating
fucked
fuckin
fucking
fudgy
fugitive = rare
full = selective selects_of state
full-time
fulltime
fun = selects_for
functional
fundamental
fungal
funky
funnest = superlative uninflected
funny
furious = nounlike selects_about selects_at selects_over selects_with state
furry
further
fussy = selects_about
futile
future
futuristic
fuzzy
gabby
gaelic
gaga = selects_about selects_over
galactic
gallant
gallic
gamey
garbage
garlicky
gassed = state
gastric
gastrointestinal
gaudy
gaunt
gaussian
gay
geeky
general
generational
generic
generous = selects_of selects_to selects_with
genetic
genital
gentle = selects_with
genuine
geographic
geographical
geologic
geological
geometric
geopolitical
georgian
geriatric
german
germanic
ghanaian
ghastly
ghostly
ghoulish
giant
giddy
giftable
gifted = selects_at
gigantic
gingery
ginormous
girly
giving = rare
glacial
glad = only_after selects_about takes_clause
glam
glamorous
gleeful
glitchy
global
gloomy = state
glorious
glossy
glowy
glum
gluten-free
gnarly
goalless
goated
gobsmacked
goddamn
goddamned
godforsaken
godly
gold
golden
gone = selects_from state
good = adverbial exclaims nounlike selects_at selects_for selects_to selects_with state
good_good
gooey
goofy
gorgeous = selects_in selects_on
gory
gothic
gourmet
governmental
graceful
gracious
grade-a
gradual
grainy
grammatical
grand
grandfatherly
grandiose
grandmotherly
graphic
graphical
grassroots
grassy
grateful = selects_for selects_to takes_clause
grave
gravitational
greasy
great = adverbial exclaims nounlike selects_at selects_for selects_with state
greedy = selects_for
greek
green = colour selects_with
grey = colour
grievous
grilled
grim = state
grisly
gritty
grizzly = rare
groggy
groovy
gross
grotesque
grouchy
groundbreaking
growing
grubby
gruesome
gruff
grumpy
gubernatorial
guilty = nounlike selective selects_about selects_of state
gullible
gummy
gutsy
gutted
haired = after_quality
hairy
haitian
halal = adverbial
half-assed
hammered
handed = after_quality
handheld
handmade
hands-free
handsome = selects_in
handwritten
handy
hangry = state
hapless
happy = exclaims selects_about selects_for selects_with state takes_clause
happy-go-lucky
happy_happy
haram
hard = selects_for selects_on state
hardcore
hardline
hardworking
hardy
harmful = selects_for selects_to
harmless = selects_to
harmonic
harmonious
harrowing
harsh = selects_on
hasty
hateful
haughty
haunted = state
hawaiian
hazardous
hazy
head-to-head
headed = after_quality
healthy = adverbial selects_for state
heart-broken
heartbreaking
heartbroken = selects_over
hearted = after_quality
heartfelt
heartless
heartsick
heartwarming
hearty
heavenly
heavy = selects_on selects_with
hectic
hefty
heinous
hellbound
hellenic
hellenistic
helpful = selects_for selects_to
helpless = nounlike selects_against
herbal
herbivorous
herby
hereditary
heroic
hesitant
heterosexual
hidden = selects_from
hideous
hierarchical
high = selects_in selects_on state
high-end
high-heeled
high-paying
high-res
high-tech
high-waisted
highkey
hilarious
hilly
himalayan
hindu
hispanic
historic
historical
hit-or-miss
hitchcockian
hoarse = selects_from
holistic
hollow
holographic
holy
homebound
homegrown
homeless = nounlike
homely
homemade
homesick = selects_for
homey
homogeneous
homophobic
homosexual
honest = selects_about selects_with
honorable
honorary
honourable
hooked = selects_on
hopeful = selects_about selects_of state takes_clause
hopeless = selects_at
hoppy
horizontal
hormonal
horny
horrendous
horrible = selects_at
horrid
horrific
horrified = selects_at
horrifying
hospitable
hostile = selects_to
hot = selects_for state
hot-blooded
hot_hot
hourly
housetrained
huge = state
human
humane
humanitarian
humble
humid = state
hummable
humongous
humorous
hundredth = ordinal
hungarian
hungover
hungry = adverbial nounlike selects_for state
hurt
hurtful
husky
hybrid
hydraulic
hype
hyped = selects_about state
hyper
hypnotic
hypocritical
hypothetical
hysterical
iberian
iced
icelandic
icky
iconic
icy = state
ideal = selects_for
idealistic
identical = selects_to
identifiable
ideological
idiotic
idle
idyllic
iffy
ignorant = selects_of
ill = selects_with state
illegal = selects_in state
illegitimate
illicit
illiterate
illogical
illustrious
imaginable
imaginary
imaginative
immaculate
immature
immediate
immense
immersive
imminent = state
immoral
immortal
immune = selective selects_from selects_to
impartial
impatient = selects_for selects_with
impeccable
impending
imperative
imperfect
imperial
implicit
impolite = selects_to
important = selects_for selects_to
impossible = nounlike selects_for state
impractical
impressed = selects_with
impressive
improbable
impromptu
improper
impulsive
in-flight
in-house
in-person
inaccessible
inaccurate
inactive = state
inadequate
inappropriate
inaudible
inaugural
inbound
incan
incapable = selective selects_of
incessant
incidental
inclusive
incoming = state
incompatible = selective selects_with
incompetent
incomplete = state
incomprehensible
inconclusive
inconsiderate
inconsistent
inconvenient
incorrect
incredible = selects_at state
incremental
incumbent
incurable
indebted = selective selects_to
indecent
indecisive
indefinite
independent = selects_of
indestructible
indian
indicative = selects_of
indie
indifferent = selects_to
indigenous
indigo = colour
indirect
indispensable
individual
indonesian
indoor
industrial
inedible
ineffective
inefficient
ineligible = state
inept
inevitable = nounlike state
inexpensive
inexperienced
inexplicable
infamous
infatuated = selective selects_with
infected = selects_with state
infectious
inferior = selects_to
infernal
infested = after_noun selects_with
infinite
inflamed
inflammatory
inflatable
influential
informal
informative
infrared
ingenious
inherent
inhuman
inhumane
initial
injured = nounlike
inland
innate
inner = only_before
innocent = nounlike selects_of state
innovative
inorganic
inquisitive
insane = state
insatiable
insecure = selects_about
insensitive
inseparable
inside = rare
insidious
insightful
insignificant
inspirational
inspiring
instagrammable
instant
institutional
instructional
instrumental
insufficient
insulting
intact = state
intangible
integral
intellectual
intelligent
intense
intensive
intent = selects_on
intentional
interactive
interchangeable
interdisciplinary
interest-free
interested = selective selects_in
interesting
intergalactic
intergenerational
interim
interior
intermediate
intermittent
internal
international
interpersonal
interplanetary
interracial
interstellar
intestinal
intimate
intimidating
intolerable
intolerant = after_noun selects_of
intramural
intravenous
intrepid
intricate
intriguing
intrinsic
introductory
intrusive
intuitive
inuit
invalid = state
invaluable
invasive
inventive
inverse
investigative
invincible
invisible = selects_to
involuntary
involved = selects_in
inward
ionic
iranian
iraqi
irate
irish = nounlike
ironic
irrational
irregular
irrelevant = selects_to
irreplaceable
irresistible
irresponsible
irreverent
irreversible
irritable
irritating
islamic
islamist
isolated = selects_from
israeli
israelite
italian
itchy = state
itsy
itsy-bitsy
itty-bitty
ivory
jacked
jaded
jagged
jamaican
japanese = nounlike
jazzy
jealous = selective selects_of
jesuit
jet-lagged
jetlagged = state
jewish
jiggy
jittery
joint
jolly
journalistic
jovial
joyful
joyous
jubilant
judgmental
judicial
juicy
jumbo
jumpy
junior
jurassic
juvenile
kafkaesque
kashmiri
keen = selective selects_on
kenyan
keto
key
khaki
kickass
kind = selects_of selects_to
kindly = rare
kinetic
king-size
kingly
kinky
kissy
knee-high
knit
knowledgeable
known = selects_for selects_to
kooky
korean
kosher = adverbial
kurdish
lacking = selects_in
lackluster
lacy
laden
laggy
laid-back
laid-off
lakefront
lame
lanky
large
last = ordinal
last-minute
lasting
late = selects_for selects_on selects_to state
latent
lateral
latin
latina
latino
latter = nounlike
laughable
lavender
lavish
lawful
lawless
lax
lazy
leading
leafy
leaky
lean
lebanese
left
left-leaning
leftover
leftwing
legal = selects_in state
legendary
legged = after_quality
legislative
legit
legitimate
leisurely
lemony
lengthy
lenient
lesbian
lesser
lethal = selects_to
level = rare
lewd
lgbt
lgbtq
liable = selects_for selects_to
liberal
libyan
life-size
lifeless
lifelong
lifesaving
light = adverbial selects_on
lightheaded
lighthearted
lightweight
likable
likeable
likely = state takes_clause
lil
lilac
limited = selects_to
limitless
limp
linear
linguistic
liquid
lit = state
lite
literal
literary
literate
little
live = state
lively
livid
living = nounlike
loaded = selects_with
local = adverbial
lofty
logical
logistical
lone
lonely = nounlike
lonesome
long = state
long-distance
long-haul
long-sleeved
long-term
long_long
longitudinal
longstanding
longterm
longtime
loony
loopy
loose = state
lopsided
lordly
lost = nounlike selects_in state
loud = adverbial state
lousy = selects_at
lovable
lovecraftian
lovely = exclaims
lovesome
lovey-dovey
loving
low = selects_in selects_on state
low-cost
low-end
low-income
low-key
low-rise
low-tech
lower
lowkey
lowly
loyal = selects_to
lucid
lucky = selects_in takes_clause
lucrative
ludicrous
lukewarm
luminous
lumpy
lunar
lunatic
luscious
lush
lustful
luxe
luxurious
lynchian
lyrical
macabre
macho
mad = selects_about selects_at selects_over selects_with
magenta
magic
magical
magnetic
magnificent
main = only_before
mainstream
majestic
major
makeshift
malay
malaysian
male
malevolent
malicious
malignant = state
malnourished
maltese
malty
mammoth
manageable
managerial
mandatory = state
manic
manifest = rare
manipulative
manly
manmade
manual
maoist
maori
marginal
marine
marital
maritime
maroon = colour
married = selective selects_to
marsupial
martial
martian
marvellous
marvelous
marxist
masculine
mashed
massive = state
masterful
material = rare
maternal
matey
mathematical
mature
mauve
maxed-out
maximum
mayan
mayoral
meager
mean = selects_to
meaningful
meaningless
measly
measurable
meaty
mechanical
medical
medicinal
medieval
mediocre = selects_at
mediterranean
medium
meek = nounlike
mega
meh
melancholy
mellow
melodic
melodious
melodramatic
melted
memeable
memorable
memorial = rare
menial
menstrual
mental
mercantile
merciful
merciless
mere = only_before
merry = exclaims
mesopotamian
messed-up
messy = state
meta
metabolic
metallic
metaphysical
meteorological
methodical
meticulous
metric
metropolitan
mexican
microbial
microscopic
mid
middle
midwestern
mighty = nounlike
migratory
mild = state
militant
military
milky
millionth = ordinal
minded = after_quality
mindful = selects_of
mindless
mineral = rare
mini
miniature
minimal
minimalist
minimum
ministerial
minor
minted
minty
minuscule
miraculous
miscellaneous
mischievous
miserable
misguided
misleading
missing = selects_from state
mistaken
misty
mitochondrial
mobile
mock
model = rare
moderate
modern
modest
modular
moist
molecular
molten
momentous
monetary
moneyed
mongol
mongolian
monogrammed
monotonous
monstrous
monthly
monumental
moody
moonstruck
moral
morbid
mormon
moroccan
mortal
mossy
motherfucking
motherly
motionless
motivational
motorized
mountainous
mouthed = after_quality
mouthwatering
muddy
muggy
multicultural
multigenerational
multilingual
multinational
multiple
mundane
municipal
murderous
murky
muscular
mushy
musical
muslim
must-see
must-watch
mustardy
musty
mutant
mute
mutual
mycenaean
myriad
mysterious
mystic
mystical
mythical
mythological
naive
naked = adverbial
nameless
napoleonic
narcissistic
narrow
nasal
nasty = selects_to
natal
national
nationalist
nationwide
native = selects_to
natural = selects_to
naughty
nauseated
nauseous
nautical
naval
navy
nazi
near = rare
nearby
neat
necessary = selects_for selects_to state
neck-and-neck
necked = after_quality
needless
needy = nounlike
nefarious
negative = state
negligent
negligible
negotiable
neighboring
neighbouring
neighbourly
neon
nepalese
nerdy
nerfed
nervous = selects_about state
neural
neurological
neurotic
neutral
new = selects_to
newborn
newfound
next = ordinal selects_to
nice = exclaims selects_of selects_to selects_with
nifty
nigerian
nightly
nightmarish
nil_nil
nimble
nineteenth = ordinal
ninth = ordinal
nixonian
no-frills
noble
nocturnal
noisy = state
nomadic
nominal
nommy
non-stop
nonexistent = state
nonpartisan
nonprofit
nonrefundable = state
nonsensical
nonstop
nonviolent
nordic
normal = state
norse
north
northbound
northeast
northeastern
northern
northwest
northwestern
norwegian
nosey
nostalgic = selects_about selects_for
nosy
notable
noteworthy
noticeable
notorious = selects_for
novel
noxious
nsfw
nubian
nuclear
nude
null
numb = selects_from state
numerical
numerous
nutritional
nutritious
nuts = selects_about
nutso
nutty
oaky
obedient = selects_to
obese
objective
obligatory
oblivious = selective selects_of selects_to
obnoxious
obscene
obscure
obsessed = after_noun selective selects_with
obsessive
obsolete = state
obtuse
obvi = rare
obvious = nounlike selects_to takes_clause
occasional
occupational
oceanfront
oceanic
odd
off-brand
off-duty
off-key
off-road
off-screen
off-the-charts
off-the-shoulder
offbeat
offended
offensive = selects_to
official = state
offline = state
offshore
offside
oily
ok = selects_with state
okay = selects_with state
old = nounlike selects_for
old-school
old_old
olde
olive = rare
olmec
olympian
olympic
ominous
omnipotent
on-brand
on-call
on-point
on-screen
on-site
once-in-a-lifetime
one-of-a-kind
one-on-one
ongoing = state
oniony
online = state
only = only_before
onside
op
opaque
open = adverbial nounlike selects_for selects_to state
open-source
open-toed
operatic
operational
operative
opinionated
opposed = selective selects_to
opposite = nounlike rare
oppressive
optic
optical
optimal
optimistic = selects_about
optimum
optional = state
opulent
oral
orange = colour
orbital
orchestral
orderly
ordinary = nounlike
organic = adverbial
organizational
organized
oriental
original
ornamental
ornate
orphaned
orthodox
orthopedic
orwellian
otherworldly
ottoman
out-of-control
out-of-date
outbound
outdated = state
outdoor
outer = only_before
outgoing
outnumbered
outpatient
outraged = selects_at
outrageous
outright
outside = rare
outspoken
outstanding
outward
oval
ovarian
over-the-counter
over-the-top
overall
overbearing
overbooked
overcast
overcrowded
overdressed
overdue = selects_for state
overgrown
overhead
overjoyed
overnight
overpowered
overpriced = state
overqualified
overrated = state
overseas
oversized
overt
overweight
overwhelming
overworked
own
pacific
packed = selects_with state
pagan
painful = selects_to
painless
pakistani
pale
paleo
palestinian
palpable
paltry
pancreatic
panicked
panoramic
papal
parallel = selects_to
paralympic
paralyzed
paramilitary
paramount
paranoid = selects_about
paranormal = nounlike
parasitic
parental
parentless
parisian
parliamentary
part-time
partial = selects_to
particular = selects_about
partisan
parttime
passionate = selects_about
passive
past = rare
pastel
pastoral
patchy
paternal
pathetic
pathological
patient = selects_with
patriarchal
patriotic
payable
peaceful
peachy
peak = rare
pearly
peaty
peculiar
pecuniary
pedagogical
pedestrian
pelvic
penal
pending = state
penniless
pentatonic
pentecostal
peppery
perennial
perfect = exclaims selects_for selects_with state
perilous
periodic
peripheral
perky
permanent
permissible
perpendicular
perpetual
persian
persistent
personal
persuasive
pertinent
peruvian
pervasive
perverse
pesky
pessimistic = selects_about
petite
petrified = selects_of
petty
phantom
pharaonic
pharmaceutical
phenomenal
philanthropic
philharmonic
philosophical
phlegmy
phoenician
phony
photogenic
photographic
photoshopped
physical
physiological
pickled
picky = selects_about
picturesque
piercing
pink = colour
pious
pissed = selects_about selects_at
pissy
pitchy
pitiful
pivotal
placid
plaid
plain
planetary
plastered
plastic
platonic
plausible
playable
playful
pleasant = selects_to
pleased = selects_with
pleated
plentiful
plump
plural
plus-size
plush
poetic
poignant
pointless
pointy
poisonous = selects_to
polar
polish
polite = selects_to
political
polynesian
pompous
pooped = state
poor = exclaims nounlike selects_at selects_in state
popular = selects_in selects_with
populous
porous
portable
portuguese = nounlike
posh
positive = selects_about state takes_clause
possessed = nounlike
possessive = selects_of
possible = selects_for state takes_clause
postal
postdoctoral
posterior
posterized = state
postgame
posthumous
postmodern
postpartum
postsecondary
postwar
potent
potential
powered = after_noun
powerful = nounlike
powerless = selects_against
practical
pragmatic
pre-columbian
precarious
precious = selects_to
precise
precocious
predatory
predictable
predominant
preferable = selects_to
preferential
preggers
preggo
pregnant = selects_with state
prehistoric
preliminary
premarital
premature
premier
premium
prenatal
preoccupied = selects_with
prepaid
preparatory
prepared = selects_for
preposterous
preppy
present = selects_at state
presidential
pressed = state
prestigious
pretentious
pretty = selects_in
prevalent
preventive
previous
prewar
priceless
pricey
prickly
pricy
primal
primary
prime
primetime
primitive
primordial
principal
prior
pristine
private
privy
pro
pro-choice
pro-life
proactive
probable = state
probiotic
problematic
procedural
prodigal
productive
profane
professional
proficient = selects_at selects_in
profitable
profound
progressive
prohibitive
prolific
prominent
promising
promotional
prompt
prone = after_noun selective selects_to
proper
prophetic
proportional = selects_to
proprietary
prospective
prosperous
prosthetic
protective = selects_of
protestant
proud = selective selects_of state takes_clause
provincial
provisional
provocative
prudent
prussian
psyched = selects_about
psychedelic
psychiatric
psychic
psychological
psychotic
public
puffy
pukey
pulmonary
pumped
punctual
pungent
punitive
punjabi
punky
puny
pure
purebred
puritan
purple = colour
pushy
pwned
quaint
qualified = selects_for
qualitative
quantitative
quantum
quarterly
queasy
queer
questionable
quick = adverbial selects_at
quiet = adverbial state
quirky
quits = only_after rare
r-rated
rabid
racial
racist
rad
radial
radiant
radical
radioactive
ragged
raging
rainy = state
rambunctious
rampant
rancid
random
randy
rapid
rare = selects_in
rash
ratchet = rare
rational
ravenous
ravishing
raw = state
reactionary
reactive
ready = selects_for state
reaganite
real
real-life
real-time
realistic
realtime
rear
reasonable
rebellious
reborn
recent
receptive = selects_to
rechargeable
reciprocal
reckless
recognizable
recreational
rectangular
recurrent
red = colour selects_from
reddish
redundant
reflective
refreshing
refundable = state
regal
regional
regrettable
regular
regulatory
reigning
rekt
relatable
related = selective selects_to
relational
relative
relaxed
relaxing
relentless
relevant = selects_to
reliable
reliant = selective selects_on
religious
reluctant
remaining
remarkable
reminiscent = selective selects_of
remote = selects_from
removable
renal
renewable
renowned = selects_for
rental = rare
repetitive
representative = selects_of
reproductive
reptilian
republican
repulsive
reputable
resentful = selects_of
residential
residual
resilient
resistant = after_noun selects_to
resourceful
respectable
respectful = selects_of selects_to
respective
respiratory
responsible = selective selects_for
responsive = selects_to
restless
restrictive
retired
retro
reusable
reversible
revolting
revolutionary
rewarding
rewatchable
rhetorical
rhythmic
rich = after_noun nounlike selects_in
rickety
ride-or-die
ridiculous
rife = selects_with
right = adverbial selects_about selects_for
right-leaning
righteous = nounlike
rightful
rightwing
rigid
rigorous
ripe = selects_for state
ripped
risky
ritual = rare
ritzy
rival
roasted
robotic
robust
rocky
rogue
roman
romanian
romantic
rooted = selects_in
rosy
rotary
rotational
rotten = state
rotting
rough = adverbial selects_on selects_with
round = rare
round-trip
rounded
routine
rowdy
royal
rubbery
rubbish = selects_at
rude = selects_of selects_to
rudimentary
ruffled
rugged
run-of-the-mill
runaway
rundown
runny
rural
russian
rustic
rusty
ruthless
sacred = selects_to
sad = selects_about selects_for state takes_clause
sad_sad
sadistic
safe = adverbial selects_against selects_for selects_from state
sage = rare
saharan
saintly
salaried
salted
salty = selects_about state
same = nounlike ordinal
sandy
sane
sanitary
sapphire
sappy
sarcastic
sassy
satanic
satirical
satisfactory
satisfied = selects_with
satisfying
saucy
saudi
savage
savory
savoury
savvy = after_noun
saxon
scaly
scammy
scandalous
scandinavian
scarce = state
scared = selective selects_about selects_for selects_of takes_clause
scarlet = colour
scary = selects_for
scenic
scented = after_noun
schmaltzy
scholarly
scientific
scoreless
scottish
scrambled
scrappy
scrawny
screechy
screwed
scrollable
scruffy
scrumptious
seamless
seasonal
second = ordinal
second-rate
secondary
secret
secretive
sectarian
secular
secure
sedative
sedentary
seductive
seedy
seismic
select = rare
selective
self-taught
selfish
selfless
semantic
seminal
semitic
senatorial
senile
senior
sensational
senseless
sensible
sensitive = selects_about selects_to
sensory
sensual
sentient
sentimental = selects_about
separate = selects_from
septic
sequential
sequined
serbian
serene
serial
serious = selects_about
seventeenth = ordinal
seventh = ordinal
severe = state
sexist
sexual
sexy = selects_in
shabby
shadowy
shady
shaggy
shakespearean
shaky
shallow
shambolic
shameful
shameless
shaped = after_noun
shapely
shareable
sharp = adverbial
sheepish
sheer = only_before
shiite
shiny
shirtless
shitty
shocked = selects_at
shocking
shoddy
shook = state
short = adverbial selects_of selects_on state
short-sleeved
short-term
shredded
shrewd
shrill
shut = state
shy = selects_about
siamese
siberian
sicilian
sick = exclaims nounlike selects_from selects_of selects_with state
sickly
significant
silent = state
silky
silly
silver
silvery
similar = selective selects_to
simple
simplistic
simultaneous
sincere
sinful
singable
singaporean
single = adverbial
singular
sinister
sisterly
sixteenth = ordinal
sixth = ordinal
sizable
sized = after_noun
skeletal
sketchy
skilful
skilled = selects_at selects_in
skillful
skinned = after_quality
skinny
skippable
slack
slammed = state
slavic
sleazy
sleek
sleep-deprived
sleepless
sleepy = state
sleety
sleeved = after_quality
slender
sliced
slick
slight
slim
slimy
slinky
slippery
sloppy
sloshed
slow = adverbial selects_at state
sluggish
slurpable
slushy
sly
small = selects_for
small-time
smart = adverbial exclaims
smelly
smitten = selective selects_with
smoked
smoky
smol
smoochy
smooth
smug
snackable
snappy
snarky
snatched
snazzy
sneaky
sneezy
sniffly
snobby
snowbound
snowcapped
snowy = state
snug
snuggly
so-so
soaked = selects_in
soapy
sober
sociable
social
socialist
societal
socioeconomic
sociological
soft = selects_on state
soggy = state
solar
sold-out = state
sole = only_before
solemn
solid = exclaims
solitary
solo = adverbial
soluble
solvent
somali
somber
sonic
soothing
sophisticated
sordid
sore = selects_from state
sorry = selects_about selects_for takes_clause
soulful
soulless
sour
south
southbound
southeast
southeastern
southern
southwest
southwestern
sovereign
soviet
spacious
spammy
spanish = nounlike
spare
sparkling
sparkly
sparse
spartan
spatial
special = selects_to
specific
spectacular
spectral
speculative
speechless
speedy
spendy
spherical
spicy = state
spiffy
spiky
spinal
spiritual
spiteful
splashy
splendid
spoiled
spoilt
spongy
spontaneous
spooked
spooktacular
spooky
sporadic
sporty
spotless = state
spotted
spotty
spousal
sprained
square
squeaky
squishy
stable = state
stackable
stagey
staggering
stagnant
stainless
stale = state
standalone
standard
standout
stark
starry
starry-eyed
starving
state-of-the-art
stately
statewide
static
stationary
statistical
statutory
staunch
steadfast
steady = state
stealthy
steamy
steely
steep
steeped = selects_in
stellar
stereo
stereotypical
sterile
sterling
stern
sticky
stiff = state
still
stimulating
stingy
stinky
stocky
stoked = selects_about state
stolen
stoned
stonewashed
stony
stormy = state
stout
straight
straightforward
stranded
strange = selects_to
strategic
stray
streamable
strenuous
stressed = selects_about
stressed-out
stressful
stricken
strict = selects_with
striking
stringent
striped
strong = adverbial nounlike selects_in state
structural
stubborn
stuck = selects_in selects_on selects_with state
stuffed
stuffy
stunning = selects_in
stupid = selects_of
sturdy
stylish
suave
subconscious
subject = rare selects_to
subjective
sublime = nounlike
submissive
subordinate
subsequent
substantial
substantive
subtle
subtropical
suburban
subversive
subzero
successful = selects_at selects_in state
successive
succulent
sucky
sudanese
sudden
sufficient
sugary
suggestive
suicidal
suitable = selects_for
sulky
sultry
sumerian
sumptuous
sunbaked
sunburnt
sunken
sunless
sunny = state
super
superb
superficial
superhuman
superior = selects_to
supernatural = nounlike
supersonic
superstitious
supervisory
supple
supplemental
supplementary
supporting = only_before
supportive = selects_of
supreme
sure = selects_about selects_of takes_clause
surgical
surly
surplus
surprised = selects_at takes_clause
surprising
surreal
surrogate
surrounding
sus = state
susceptible = selective selects_to
suspicious = selects_of
sustainable
swaggy
swamped = state
swampy
swanky
sweaty = selects_from
swedish
sweet = exclaims selects_of selects_on selects_to
sweet_sweet
swift
swipeable
swiss = nounlike
swole
swollen = state
swoony
sworn
symbolic
symmetric
symmetrical
sympathetic = selects_to
symphonic
synonymous
synthetic
syrian
systematic
systemic
taboo
tacky
tactical
tailed = after_quality
taiwanese
talented = selects_at
talkative
tall = adverbial state
tame
tamil
tan
tangible
tangled
tangy
tart
tartan
tasmanian
tasteful
tasteless
tasty = selects_with state
tatty
taxable
teal = colour
tearful
teary
tech-savvy
technical
technological
tedious
teen
teenage
teensy
teeny
teeny-tiny
teeny-weeny
telltale
temperate
tempered = after_quality
temporal
temporary
tempting
tenacious
tender
tense
tentative
tenth = ordinal
tepid
terminal
terrestrial
terrible = exclaims selects_at state
terrific = selects_at
terrified = selective selects_of
terrifying
territorial
tertiary
teutonic
texan
textual
thai
thankful = selects_for selects_to takes_clause
thatcherite
theatrical
thematic
themed = after_noun
theological
theoretical
therapeutic
thermal
thicc
thick = selects_with
thin
third = ordinal
thirsty = selects_for state
thirteenth = ordinal
thirtieth = ordinal
thorny
thorough
thoughtful = selects_of
thoughtless
thousandth = ordinal
threadbare
threatening
thrifty
thrilled = selects_about selects_with
thrilling
thriving
throwaway
tibetan
ticklish
tidal
tidy
tight = adverbial state
timeless
timely
timid
tiny = state
tiny_tiny
tipsy
tired = selects_from selects_of state
tireless
tiresome
tiring
titanic
toast = rare state
toasted
toed = after_quality
token = rare
tolerable
tolerant = selects_of
toothless
top
top-notch
top-tier
topical
topsy-turvy
torn
torrential
torrid
total
totalitarian
totes = rare
touching
touchless
touchy
tough = adverbial exclaims selects_for selects_on state
touristy
toxic = selects_to
traditional
tragic
tranquil
transatlantic
transcontinental
transgender
transient
transitional
translucent
transparent
trash
trashed
trashy
traumatic
treacherous
treatable
tremendous
trendy
triangular
tribal
tricky
triggered
triple
trippy
triumphant
trivial
trojan
tropical
troublesome
true = selects_to takes_clause
trumpian
trustworthy
trusty
truthful
tsarist
tubular
tudor
tumultuous
turbulent
turkish
turquoise = colour
tuscan
twangy
twelfth = ordinal
twentieth = ordinal
twin
twisted
twitterpated
typical = selects_of
tyrannical
uber = rare
ubiquitous
ugly = nounlike
ukrainian
ultimate
ultra
unable = only_after
unacceptable
unaffordable
unafraid
unanimous
unanswered
unarmed
unattached
unattractive
unauthorized
unavailable = state
unavoidable
unaware = selective selects_of
unbearable
unbeatable
unbelievable
unborn
unbothered
unbreakable
unbuttoned
uncanny
uncertain = selects_about state
unchanged = state
unclaimed
unclear = state
uncomfortable
uncommon
unconditional
unconscious
unconstitutional
uncontrollable
unconventional
uncool
undead = nounlike
undefeated = state
undemocratic
undeniable
underage
undercooked
undercover
underdressed
underemployed
underfunded
underground
underlying
underpaid
underqualified
underrated = state
undersea
undersized
understaffed
understandable
underwater = state
underway = state
underweight
undesirable
undiagnosed
undocumented
undone
undying
uneasy = selects_about
unedited
uneducated
unemployed = nounlike
unending
unequal
unethical
uneven
uneventful
unexcused
unexpected = nounlike
unfair = selects_to
unfaithful = selects_to
unfamiliar = selects_with
unfiltered
unfinished = state
unfit = selects_for
unforeseen
unforgettable
unforgivable
unfortunate
unfriendly
unfunny
ungodly
ungraded
ungrateful
unhappy = selects_about selects_with
unhealthy = selects_for
unhelpful
unhinged
unholy
unidentified
uniform
unilateral
unimaginable
unimportant
uninsured
uninterrupted
uninvited
unique = selects_to
unisex
unitarian
united
universal
unjust
unkind = selects_to
unknown = nounlike selects_to state
unlawful
unlicensed
unlikely = state
unlimited
unlisted
unloved
unlucky = selects_in
unmade
unmarked
unmarried
unmusical
unnamed
unnatural
unnecessary
unnerving
unnoticed
unofficial
unopened
unpaid = state
unplanned
unpleasant
unpopular
unprecedented
unpredictable
unprepared
unprofessional
unprofitable
unqualified
unrated
unread
unreal
unrealistic
unreasonable
unrelated
unreleased
unreliable
unremarkable
unrequited
unresponsive
unromantic
unruly
unsafe = selects_for state
unsalted
unsaved
unscathed
unscheduled
unschooled
unscripted
unseasonable
unseasoned
unseen = nounlike
unsent
unsettling
unshaven
unsightly
unsigned
unskilled
unsold
unspeakable
unspoken
unstable = state
unstoppable
unsuccessful = state
unsuitable = selects_for
unsung
unsure = selects_about selects_of
unsustainable
unsweetened
unthinkable = nounlike
untidy
untimely
untold
untouchable
untouched
untreated
untrue
unusable
unused
unusual
unvaccinated
unwanted
unwashed
unwed
unwell
unwilling
unwise
unworthy = selective selects_of
unwritten
up-and-coming
up-to-date
upbeat
upcoming
upfront
upper = only_before
upright
upset = selects_about selects_at selects_over selects_with state
upstairs
uptight
uptown
upward
urban
urgent
urinary
usable
used = selects_to
useful = selects_for selects_to
useless = selects_against selects_at selects_to state
usual = nounlike
utmost
utopian
utter = only_before
vacant = state
vaginal
vague = selects_about
vain
valiant
valid = state
valuable = selects_to
vampiric
variable
various
varsity
vascular
vast
vedic
vegan = adverbial
vegetarian = adverbial
veggie
venerable
venezuelan
vengeful
venomous
verbal
verdant
versatile
versed = selects_in
vertical
veteran
veterinary
viable
vibey
vibrant
vicious
victorian
victorious = selects_over state
vietnamese = nounlike
vigilant
vigorous
vile
villainous
vindictive
vinegary
vintage
violent
violet = colour
viral
virgin
virtual
virtuous
visceral
visible = selects_from selects_to
visionary
visual
vital = selects_for selects_to
vivacious
vivid
vocal
vocational
voguish
void = selects_of
volatile
volcanic
voluntary
voluptuous
voracious
vulgar
vulnerable = selects_to
wack = state
wacko
wacky
waitlisted
wanted = selects_for
warm = state
warm-blooded
wary = selects_of
washed-up
wasted
wasteful
watchful
waterproof
watery
wavy
wayward
weak = nounlike selects_at selects_from selects_in state
wealthy = nounlike
wearable
weary = selects_from selects_of
webbed
wed = selects_to
wee
weekly
weeny
weepy
weird
welcome = selects_to
well
well-paid
well-to-do
well-traveled
welsh = nounlike
west
westbound
western
wet = selects_from selects_with state
whack = state
wheezy
whimsical
whiny
white = colour
whole
wholesale
wholesome
wicked = nounlike
wide = adverbial
widespread
widowed
wifely
wiggly
wild = adverbial nounlike selects_about state
willing
wimpy
windless
windy = state
winged = after_quality
winless
wintry
wiped = state
wireless
wise = nounlike
wistful
witchy
witted = after_quality
witty
wizarding
wobbly
woeful
woke
womanly
wonderful
wondrous
wonky
wooded
wooden
woody
woolen
woollen
woolly
woozy
work-related
world-class
worldly
worldwide
worn
worn-out
worried = selects_about state takes_clause
worrisome
worstest = superlative uninflected
worth
worthless
worthwhile
worthy = after_noun selective selects_of
wounded = nounlike
woven
wretched = nounlike
wrinkled
wrinkly
wrong = adverbial exclaims selects_about selects_for selects_with
wrongful
x-rated
xenophobic
yearly
yellow = colour
young = adverbial nounlike selects_for
youthful
yucky
yugoslav
yummy
zany
zealous
zesty
zionist
zonked = state
zulu
