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
ahhhhh
ahoy = hails
aight
alas
all_aboard = hails
aloha = hails
alright
alrighty
amen
amirite
argh
aw
aww
awww
awwww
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
bottoms_up = hails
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
chin_up = hails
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
easy_does_it
eek
eh
er
erm
eureka
ew
eww
ewww
eyes_up = hails
farewell
ffs
fingers_crossed = hails
fml
fuck
fwiw
gah
game_over = hails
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
grrr
gtfo
ha
hah
haha
hahah
hahaha
hahahah
hahahaha
hahahahaha
hallelujah
hands_off = hails
hands_up = hails
happy_anniversary = hails
happy_easter = hails
happy_halloween = hails
happy_holidays = hails
happy_thanksgiving = hails
heads_up = hails
hear_hear
heck
heh
hehe
hehehe
hello = hails
hey = hails
heya = hails
hi = hails
hiya = hails
hmm
hmmm
hmmmm
hmph
ho
hola = hails
hooray = hails
huh
hurrah
hurray
huzzah
ick
idgaf
idk
iirc
ikr
ily
jeez
jesus = rare
jk
kaboom
lights_out = hails
listen
lmao
lmfao
lol
lolol
look
meh
meow
miaow
mm
mmm
mmmm
mmmmm
moo
mornin = hails
mwah
my_bad
nah
naw
nevermind
nice_try = hails
no
no_cap
no_no
nom
nomnom
nooo
noooo
nooooo
nope
now_now
nvm
oh
oh_oh
oh_snap
ohh
ohhh
ohhhh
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
ooooh
oop
oops
oopsie
ouch
ow
oy
peace = rare
pencils_down = hails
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
safe_travels = hails
sheesh
shh
shhh
shhhh
shit
shoo
slay = rare
smh
sorry
srsly
stfu
sup = hails
sweet_dreams = hails
ta-da
ta-dah
tada
tgif
thanks
thankyou
there_there
thx = hails
time_out = hails
touchdown = hails
tsk
ttyl
ty
ugh
uh
uh-huh
uh-oh
uhh
uhhh
uhhhh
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
wooo
woot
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
