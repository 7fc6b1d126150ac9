# Interjections. Model-labelled.
[intj]
aargh
achoo
ack
adios = hails
ah
aha
ahem
ahh
ahhh
ahoy = hails
alas
aloha = hails
alright
amen
argh
aw
aww
awww
aye
bam
bang
bingo
blah
blech
bleh
boo
boo-hoo
boom
booyah
bravo = hails
brb
brr
brrr
bruh
bummer = rare
bye
bye-bye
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
golly
goodbye
goodnight
gosh
grr
ha
hah
haha
hahaha
hallelujah
heck
heh
hello
hey
heya = hails
hi
hiya = hails
hmm
hmmm
hmph
ho
hooray = hails
huh
hurrah
hurray
huzzah
ick
idk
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
mm
mmm
mmmm
nah
no
nom
nomnom
nope
oh
ohh
ok
okay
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
rats = rare
rip = hails rare
rofl
sheesh
shh
shit
shoo
slay = rare
smh
sorry
sup = hails
ta-da
ta-dah
tada
thanks
thx = hails
tsk
ttyl
ty
ugh
uh
uh-huh
uh-oh
uhh
uhm
um
umm
voila
wahoo
wait
wassup = hails
welcome
well
welp
wham
whee
whew
whoa
whoopee
whoops
whoosh
woah
woo
woohoo
wow
wtf
yah
yahoo
yas
yass
yay
yea
yeah
yeet
yep
yes
yikes
yippee
yo = hails
yolo
yowza
yuck
yum
yup
zap = rare
