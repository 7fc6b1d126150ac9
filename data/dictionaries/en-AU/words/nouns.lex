# Nouns. Model-labelled.
[noun]
ankle-biter
avo
barbie
bathers = pl
bilby
billabong
bingle
boardies = pl
bottle-o
brumby
bubbler
budgie_smugglers = pl
bunyip
bushfire
bushwalk
capsicum
chiko
cobber
coldie
dag
damper
dero
dim_sim
fairy_bread
feijoa
footpath
galah
goon
hoon
icy_pole
jackaroo
jaffle
jillaroo
labor
lamington
lollies = pl
middy
milk_bar
mozzie
muso
op-shop
parma
parmi
pav
pikelet
pollie
pom
pommy
ranga
rissole
seppo
servo
sheila
singlet
snag
sook
sparky
stubby
sunnies = pl
swagman
swimmers = pl
thongs = pl
tinny
togs = pl
trackies = pl
tucker
ute
yabby
