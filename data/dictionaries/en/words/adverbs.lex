# Adverbs. Model-labelled.
[adv]
ably
abnormally
aboard
about
above
abroad = place
abruptly
absolutely = focus
abstractly
absurdly
abundantly
academically
acceptably
accidentally
accordingly
accurately
acoustically
actively
actually = medial opens
acutely
adamantly
additionally
adequately
administratively
admirably
adorably
adversely
aesthetically
af = trailing
afar
affectionately
affirmatively
affordably
afloat = place
afterward = time
afterwards = time
again
aggressively
ago
agreeably
agriculturally
ahead = directional place
aimlessly
alarmingly
alike
allegedly
almost
aloft
alone
along
aloud
alphabetically
already
alright
also
alternately
alternatively
altogether
always
amazingly
ambiguously
amply
amusingly
analytically
anew
angrily
annoyingly
annually
anonymously
anxiously
anyhow
anymore
anytime = time
anyway
anyways
anywhere
apart
apiece
appallingly
apparently = medial opens
appropriately
approximately = focus
aptly
arbitrarily
architecturally
arguably
around
arrogantly
artificially
artistically
as_fuck = trailing
as_heck = trailing
as_hell = trailing
as_shit = trailing
asap = trailing
asf = trailing
ashore = place
aside
astonishingly
astray
astronomically
astutely
athletically
attentively
attractively
audibly
authentically
automatically
autonomously
avidly
away
awesomely
awfully
awhile
awkwardly
back
back-to-back
backstage = place
backward
backwards = place
bad = rare
badly
bareback
barefoot
barely
basically = medial opens
beautifully
before
beforehand
behaviorally
behind
below
besides
best
better
biblically
big = rare
big-time
bigly
bigtime
bilaterally
bimonthly
biologically
bitterly
biweekly
bizarrely
blankly
blatantly
blindly
blissfully
bloody = degree only_degree rare
bluntly
boldly
bravely
breathlessly
breathtakingly
briefly
bright = rare
brightly
brilliantly
briskly
broadly
brutally
btw = medial opens
busily
calmly
candidly
capably
carefully
carelessly
casually
catastrophically
cautiously
centrally
ceremonially
certainly = medial opens
characteristically
charitably
charmingly
cheap = rare
cheaply
cheerfully
cheerily
chemically
chiefly
childishly
chronically
citywide = place
civilly
classically
clean = rare
cleanly
clear = rare
clearly = medial opens
cleverly
clinically
clockwise
close = flat
closely
clumsily
coarsely
cognitively
coherently
cold = rare
coldly
collaboratively
collectively
comfortably
comically
commercially
commonly
communally
compactly
comparably
comparatively
compassionately
competently
competitively
completely
comprehensively
compulsorily
computationally
conceptually
concisely
conclusively
concretely
concurrently
conditionally
confidentially
confidently
confusingly
congressionally
consciously
consecutively
consequently
conservatively
considerably
consistently
conspicuously
constantly
constitutionally
constructively
continually
continuously
contractually
controversially
conveniently
conventionally
coolly
cooperatively
cordially
correctly
corruptly
cosmetically
courageously
courteously
courtside = place
covertly
crazily
crazy = degree only_degree rare
creatively
credibly
creepily
criminally
crisply
critically
cross-country
crucially
crudely
cruelly
cryptically
culturally
cumulatively
cunningly
curbside = place
curiously
currently
customarily
cynically
daily = time
damn = rare
dangerously
darkly
dead = rare
deadass = medial opens trailing
dearly
decently
decisively
deep = flat
deeply
def = medial opens
defensively
deffo = medial
defiantly
definitely = medial opens
definitively
defo = medial opens
deliberately
delicately
deliciously
delightfully
democratically
demographically
densely
depressingly
desperately
destructively
determinedly
devastatingly
developmentally
devoutly
diagonally
different = flat rare
differentially
differently
digitally
diligently
dimensionally
dimly
diplomatically
direct = rare
directly
disappointingly
disastrously
discreetly
discretely
disgustingly
dishonestly
dismally
disrespectfully
distantly
distinctively
distinctly
disturbingly
divinely
domestically
dominantly
double = rare
doubly
down
downhill = place
downstairs = place
downstream
downtown = place
downward
downwards
dramatically
drastically
dreadfully
drunkenly
dually
duly
dutifully
dynamically
eagerly
earlier = time
early = flat time
earnestly
easily
east = place
eastward = place
easy = rare
ecologically
economically
editorially
educationally
effectively
efficiently
effing = degree only_degree
effortlessly
elaborately
electrically
electronically
elegantly
eloquently
else
elsewhere = place
embarrassingly
eminently
emotionally
empirically
encouragingly
endlessly
energetically
enormously
enough
enthusiastically
entirely
environmentally
epically
equally
equivalently
erratically
especially = focus
essentially
eternally
ethically
ethnically
even
evenly
eventually = medial opens
ever
everyday = time
everytime
everywhere
evidently
evolutionarily
exactly = focus
excellently
exceptionally
excessively
excitedly
exclusively
expensively
experimentally
explicitly
explosively
expressly
exquisitely
extensively
externally
extra = rare
extraordinarily
extravagantly
extremely
fabulously
factually
faintly
fair = rare
fairly
faithfully
falsely
familiarly
famously
fantastically
far
farther
fashionably
fast = flat
fatally
favorably
favourably
fearfully
fearlessly
feasibly
federally
feebly
ferociously
feverishly
fiercely
finally = medial opens
financially
fine = rare
finely
finitely
firmly
first = medial time
firsthand
firstly
fiscally
flat = rare
flatly
flawlessly
flexibly
fluently
fluidly
fondly
foolishly
for_real = trailing
forever
formally
formerly
forth
fortunately = medial opens
forward
forwards
fr = trailing
frankly
frantically
fraudulently
freakin = degree only_degree
freaking = degree only_degree
freaky = degree only_degree
free = rare
freely
frequently
freshly
frickin
fricking = degree only_degree
friggin = degree only_degree
frigging = degree only_degree
frighteningly
frugally
frustratingly
ftw = trailing
fuckin = degree only_degree
fucking = degree only_degree
full = rare
full-on
full-time
fully
functionally
fundamentally
funnily
furiously
further
furthermore
fyi = medial opens
galore = trailing
generally
generically
generously
genetically
gently
genuinely
geographically
geologically
geometrically
gladly
gleefully
globally
gloriously
goddamn = degree only_degree
good = rare
gorgeously
gracefully
graciously
gradually
grandly
graphically
gratefully
gravely
gravitationally
greatly
greedily
grimly
grossly
grotesquely
haha = trailing
half = rare
halfway
handily
handsomely
happily
hard = flat
hardly
harmlessly
harmoniously
harshly
hastily
head-on
headfirst
healthily
heartily
heavily
hecka = degree only_degree
helpfully
helplessly
hence
here
hereby
heroically
hesitantly
hideously
high = flat
highkey = medial opens trailing
highly
hilariously
historically
home = directional
homeward = place
honestly = medial opens
honorably
honourably
hopefully = medial opens
hopelessly
horizontally
horrendously
horribly
horrifically
hotly
hourly
however
hugely
humanely
humanly
humbly
humorously
hungrily
hydraulically
hypothetically
hysterically
ideally
identically
ideologically
idly
ignorantly
illegally
illicitly
illy
imaginatively
imho = medial opens
immaculately
immediately
immensely
imminently
imo = medial opens trailing
impartially
impatiently
impeccably
imperfectly
implicitly
importantly
impossibly
impressively
improperly
impulsively
in-person
inaccurately
inadequately
inappropriately
incognito
incompletely
inconsistently
inconveniently
incorrectly
increasingly
incredibly
indeed
indefinitely
independently
indifferently
indirectly
individually
indoors = place
industrially
inefficiently
inevitably
inexpensively
infamously
infinitely
informally
ingeniously
inherently
initially
inland
innately
innocently
insanely
inside
instantly
instead
institutionally
insufficiently
integrally
intellectually
intelligently
intensely
intensively
intentionally
interactively
interestingly
internally
internationally
intimately
intricately
intriguingly
intrinsically
intuitively
inversely
invisibly
inward
inwardly
irl = trailing
ironically
irrationally
irregularly
irresistibly
irresponsibly
jealously
jointly
joyfully
joyously
judicially
just
keenly
kinda
kindly
largely
last = time
last-minute
lastly
late = flat time
lately = time
later
laterally
laughably
lavishly
lawfully
lazily
least
left = place
legally
legislatively
legit = medial opens
legitimately
less
lethally
liberally
light = rare
lightly
like_crazy = trailing
like_hell = trailing
likely
likewise
linearly
linguistically
literally = focus medial opens
live = rare
lmao = trailing
lmfao = trailing
locally
logically
lol = rare trailing
long = flat medial
long_time_ago = time
loosely
loud = flat
loudly
lovingly
low = flat
low-key = medial opens
lowkey = medial opens trailing
loyally
luckily = medial opens
ludicrously
luxuriously
lyrically
mad = degree only_degree rare
madly
magically
magnetically
magnificently
mainly
majestically
majorly
maliciously
manifestly
manually
marginally
marvellously
marvelously
massively
materially
mathematically
maturely
maybe
meaningfully
meantime
meanwhile = time
mechanically
medically
medicinally
meekly
mega = degree only_degree
memorably
mentally
mercifully
mercilessly
merely = focus
merrily
metabolically
methodically
meticulously
midair = place
midway
midweek = time
mightily
mighty = rare
mildly
mindlessly
minimally
miraculously
mischievously
miserably
misleadingly
mistakenly
moderately
modestly
monetarily
monstrously
monthly = time
monumentally
morally
morbidly
more
moreover
mortally
most
mostly = focus
much
municipally
musically
mutually
mysteriously
naively
namely
narrowly
nationally
nationwide = place
natively
naturally
near = flat
nearby = place
nearly
neatly
necessarily
neck-and-neck
needlessly
negatively
negligently
nervously
neurologically
neutrally
never
nevertheless
newly
next = time
ngl = medial opens trailing
nice = flat rare
nicely
nightly = time
nimbly
no_cap = trailing
nobly
noisily
nominally
non-stop
nonetheless
nonstop = time
normally
north = place
northward = place
nostalgically
notably
noticeably
notoriously
now
nowadays = time
nowhere
numerically
nutritionally
obediently
objectively
obnoxiously
obscenely
obsessively
obv = medial
obvi = medial opens
obviously = medial opens
obvs = medial
occasionally
oddly
ofc
off
off-key
offensively
officially
offline = place
offscreen = place
offshore = place
offside
offstage = place
often = medial opens time
okay
ominously
on-site
onboard = place
once
one-on-one
online = place
only
onscreen = place
onsite
onstage = place
onward
onwards
open = rare
openly
operationally
operatively
optically
optimally
optimistically
optionally
orally
ordinarily
organically
originally
otherwise
out
outdoors = place
outrageously
outright
outside
outstandingly
outward
outwardly
over
overall
overboard = place
overhead = place
overly
overnight = time
overseas = place
overtime
overwhelmingly
painfully
painlessly
part-time
partially
particularly
partly
passionately
passively
pathetically
patiently
peacefully
peculiarly
perennially
perfectly
perhaps
perilously
periodically
periodt = trailing
peripherally
permanently
perpetually
persistently
personally
persuasively
phenomenally
philosophically
physically
physiologically
pitifully
plain = rare
plainly
plausibly
playfully
pleasantly
please
plenty
poetically
poignantly
pointlessly
politely
politically
poolside = place
poorly
popularly
positively
possibly
potentially
powerfully
practically = focus
pragmatically
precariously
precisely
predictably
predominantly
preferably
prematurely
presently
presumably
prettily
pretty
previously
primarily
principally
privately
proactively
probably = medial opens
probs = medial
procedurally
productively
professionally
profitably
profoundly
progressively
prolly = medial opens
prominently
promptly
pronto
properly
proportionally
prospectively
proudly
provisionally
provocatively
prudently
psychically
psychologically
publically
publicly
punctually
purely
qualitatively
quantitatively
quick = flat
quickly
quiet = rare
quietly
quite
racially
radically
randomly
rapidly
rarely = medial
rashly
rather
rationally
readily
real = rare
realistically
really
reasonably
recently = time
recklessly
recreationally
refreshingly
regardless
regionally
regularly
relatively
relentlessly
reliably
religiously
reluctantly
remarkably
remotely
repeatedly
repetitively
reportedly
respectably
respectfully
respectively
responsibly
restlessly
richly
ridiculously
right = focus place
righteously
rightly
rigidly
rigorously
ringside = place
ritually
rlly = medial
rly = medial
rn = trailing
robustly
romantically
rough = rare
roughly = focus
round = rare
roundly
routinely
royally
rudely
ruthlessly
sadly = medial opens
safe = rare
safely
sarcastically
satisfactorily
satisfyingly
savagely
scarcely
scarily
scientifically
seamlessly
seasonally
secondarily
secondhand
secondly
secretly
securely
seductively
seemingly
seldom = medial
selectively
selfishly
selflessly
sensibly
sensitively
separately
serenely
serially
seriously = medial opens
severely
sexually
shakily
shallowly
shamefully
shamelessly
sharp = rare
sharply
sheepishly
shockingly
short = rare
shortly
shrewdly
shyly
sideways = place
significantly
silently
similarly
simply = focus
simultaneously
since
sincerely
singlehandedly
singly
singularly
skilfully
skillfully
slightly
slow = flat
slowly
slyly
smart = rare
smartly
smh = trailing
smoothly
smugly
sneakily
snugly
so
soberly
socially
soft = rare
softly
solely
solemnly
solidly
solo
someday = time
somehow
sometime = time
sometimes = medial opens time
someway
somewhat
somewhere
sonically
soo = degree only_degree
soon = flat medial opens
sooo = degree only_degree
soooo = degree only_degree
sooooo = degree
soooooo = degree
sorely
sorta
south = place
southward = place
sparsely
spatially
specially
specifically
spectacularly
speedily
spiritually
splendidly
spontaneously
sporadically
squarely
stably
staggeringly
starkly
stat = flat rare
stateside
statewide = place
statically
statistically
steadily
stealthily
steeply
sternly
stiffly
still
stinking = degree only_degree rare
straight = flat focus
straightforwardly
strangely
strategically
strenuously
strictly
strong = rare
strongly
structurally
stubbornly
stunningly
stupid = degree only_degree rare
stupidly
stylishly
subjectively
subsequently
substantially
subtly
successfully
successively
suddenly = medial opens
sufficiently
suitably
super
superbly
superficially
supernaturally
supposedly
supremely
sure = rare
surely = medial opens
surgically
surprisingly
suspiciously
sustainably
sweetly
swiftly
symbolically
symmetrically
sympathetically
synthetically
systematically
systemically
tactically
tastefully
tbh = medial opens trailing
tearfully
technically
technologically
temporally
temporarily
tenaciously
tenderly
tentatively
terminally
terribly
terrifically
terrifyingly
thankfully
theatrically
then
theologically
theoretically
therapeutically
there
thereafter
thereby
therefore
thermally
thickly
thinly
thoroughly
though
thoughtfully
thoughtlessly
thrice
through
thus
tight = rare
tightly
timidly
tirelessly
today
together
tomorrow
tonight
too
topically
totally = focus
totes = degree medial only_degree
tough = rare
traditionally
tragically
transparently
treacherously
tremendously
trivially
truely
truly
truthfully
twice
typically
uber = degree only_degree
ultimately
ultra = degree only_degree
unacceptably
unanimously
unbearably
unbelievably
uncannily
uncomfortably
uncommonly
unconditionally
unconsciously
unconstitutionally
uncontrollably
undeniably
underground = place
underneath
understandably
underwater = place
undoubtedly
uneasily
unequally
unevenly
unexpectedly
unfairly
unfortunately = medial opens
unhappily
uniformly
unimaginably
uniquely
universally
unjustly
unlawfully
unluckily
unnaturally
unnecessarily
unofficially
unpleasantly
unpredictably
unrealistically
unreasonably
unsuccessfully
unusually
unwillingly
unwisely
up
upfront
uphill = place
upright
upstairs = place
upstate = place
upstream
uptown = place
upward
upwardly
upwards
urgently
usefully
uselessly
usually = medial opens
utterly
vaguely
vainly
valiantly
validly
variably
variously
vastly
verbally
vertically
very
viciously
vigorously
violently
virtually = focus
visibly
visually
vitally
vividly
vocally
voluntarily
voraciously
warily
warmly
way
wayy = degree
wayyy = degree
wayyyy = degree
weakly
wearily
weekly = time
weirdly
well
welly
west = place
westward = place
whatsoever
wholesale = rare
wholly
wicked = degree only_degree rare
wickedly
wide = rare
widely
wildly
willingly
wirelessly
wisely
wistfully
woefully
wonderfully
worldwide = place
worse
worst
wrong = rare
wrongly
yearly = time
yesterday
yet
yonder
zealously
