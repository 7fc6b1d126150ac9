# Interjections. Model-labelled.
[intj]
aah
aargh
achoo
ack
adios = hails
ah
aha
ahem
ahh
ahhh
ahhhh
ahoy = hails
aight
alas
aloha = hails
alright
amen
argh
aw
aww
awww
aye
baa
bam
bang
bingo
blah
blech
bleh
bon_appetit
bon_voyage
boo
boo-hoo
boom
booyah
brah
bravo = hails
brb
brr
brrr
bruh
bummer = rare
bye = hails
bye-bye
bye_bye
cheers
christ = rare
ciao = hails
congrats
congratulations
crap
cya = hails
d'oh
dammit
damn
damnit
darn
doh
drat
duh
eek
eh
er
erm
eureka
ew
eww
ewww
farewell
ffs
fml
fuck
gah
gee
geez
gg
goddammit
goddamn
goddamnit
golly
good_game
goodbye = hails
goodluck
goodnight
gosh
gotcha
gracias = hails
grr
gtfo
ha
hah
haha
hahaha
hahahaha
hallelujah
hear_hear
heck
heh
hehe
hello = hails
hey = hails
heya = hails
hi = hails
hiya = hails
hmm
hmmm
hmph
ho
hola = hails
hooray = hails
huh
hurrah
hurray
huzzah
ick
idk
ikr
ily
jeez
jesus = rare
jk
kaboom
listen
lmao
lmfao
lol
look
meh
meow
miaow
mm
mmm
mmmm
moo
my_bad
nah
naw
nevermind
no
no_cap
no_no
nom
nomnom
nooo
noooo
nope
now_now
nvm
oh
oh_oh
oh_snap
ohh
ohhh
oink
ok
okay
okey_dokey
okie_dokie
omfg
omg
oof
ooh
oooh
oop
oops
oopsie
ouch
ow
oy
peace = rare
pfft
phew
please
pls
plz
pow
psst
quack
rats = rare
ribbit
rip = hails rare
rofl
sheesh
shh
shhh
shit
shoo
slay = rare
smh
sorry
stfu
sup = hails
ta-da
ta-dah
tada
tgif
thanks
thankyou
there_there
thx = hails
tsk
ttyl
ty
ugh
uh
uh-huh
uh-oh
uhh
uhhh
uhm
um
umm
ummm
voila
wahoo
wait
wassup = hails
welcome
well
well_played
well_well
welp
wham
whatever
whee
whew
whoa
whoopee
whoops
whoopsie
whoosh
woah
woo
woof
woohoo
wow
wowza
wowzers
wtf
wth
wut
xoxo
yah
yahoo
yas
yass
yasss
yay
yea
yeah
yeesh
yeet
yep
yes
yes_yes
yesss
yikes
yippee
yo = hails
yolo
yowza
yuck
yum
yummers
yup
zap = rare
