# Nouns. Model-labelled.
[noun]
ankle-biter
aroha
bach
barbie
boardies = pl
bottle-o
bushwalk
capsicum
chilly_bin
cobber
cuzzie
dag
feijoa
flatting
footpath
gumboot
haka
hangi
hapu
hokey_pokey
hoon
hui
iwi
jandal
jandals = pl
judder_bar
kai
kakapo
kaumatua
kauri
kea
koha
korero
kumara
lamington
lollies = pl
mahi
mana
marae
mozzie
op-shop
pakeha
pākehā
paua
pav
pikelet
pipi
pohutukawa
pounamu
pukeko
puku
rimu
rissole
scroggin
servo
sheila
singlet
snag
sook
sparky
stubby
sunnies = pl
takahe
tamariki
tinny
togs = pl
trackies = pl
tramper
tuatara
tucker
tui
ute
waka
weka
weta
whanau
whānau
whitebait
wop-wops = pl
yabby
