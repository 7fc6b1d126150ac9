# Interjections. Model-labelled.
[intj]
abbasso
accidentaccio
accidenti = tag
acciderba
accipicchia = tag
addio
affanculo = tag
ah = tag
ahah = tag
ahaha
ahahah = tag
ahahaha
ahi = tag
ahia = tag
ahimè = tag
ahinoi
ahio
aho
ahò = tag
aiuto = tag
aiutooo
alè
alé = tag
allegria
alleluia
alt
altolà
amen = tag
ammappa
ammazza
aò = tag
argh
arrivederci
arrivederla
aspè
attenzione
auguri = tag
avanti
azz
azzo
bah = tag
basta = tag
bau
bè
beh = tag
belin = tag
bene
bentornato
benvenuto
bingo
bis
bla
bleah = tag
bleh
boh = tag
boom
bravo
bravò
brr = tag
bum
buonanotte
buonasera
buondì
buongiornissimo
buongiorno
bye
cacchio = tag
capperi
caspita = tag
caspiterina
cavoli = tag
cavolo = tag
cazzarola
cazzo = tag
chapeau
checcazzo
chicchirichì
chissene
chissenefrega
ciao = tag
ciaone
cielo = rare
cin
cincin
complimenti = tag
congratulazioni
coraggio
cribbio = tag
cristo
cucù
dai = tag
daje = tag
dajee = tag
dannazione = tag
diamine = tag
dio_mio = tag
ebbè
ebbene
ecchecavolo
ecchecazzo = tag
eccheccavolo = tag
eccheccazzo = tag
ecco
eddai = tag
eh = tag
eheh
ehh
ehi = tag
ehilà
ehm
ehy
embè
evvai = tag
evviva = tag
fanculo = tag
figa = rare
forza
gesù
gnam = tag
grazie = tag
grr
guai
gulp
haha
hahaha
hello
hey
hihi
hip
hurra
hurrà
lol = tag
macché
mado = tag
madò = tag
madonna = tag
madonna_mia = tag
magari
mah = tag
maledizione = tag
mannaggia = tag
mannaggina
maronna = tag
mbè
merda = tag
mhm
miao
miii
minchia = tag
mizzica
mmm
mortacci
muu
nope
notte = rare
oddio = tag
oddìo
oh = tag
ohi = tag
ohibò
ohimè
ok = tag
okay = tag
olè
olé = tag
omg
ommioddio = tag
oplà
ops = tag
orrore = rare
orsù
ostia
ostrega
pardon
pazienza = tag
peccato = tag
perbacco
perdiana
perdinci
perfavore
permesso
pfff
pietà
porca_paletta
porca_puttana = tag
porca_troia = tag
porca_vacca = tag
porcaccia
porco_cane = tag
porco_giuda
pota
prego = tag
pronto
puah = tag
puff
salute
salve
santo_cielo = tag
scialla
scusa = tag
scusi
sigh
silenzio
slurp
sob
sticazzi = tag
stocazzo
stop
su
suvvia = tag
sveglia = rare
tac
tic
tiè = tag
toc
toh = tag
tombola
uè
ué
ueh
uff = tag
uffa = tag
uffà
uffi = tag
uh
uhm
urca
urrà = tag
vabbe = tag
vabbè = tag
vabbé = tag
vabbeh
vabbò
vaffanculo = tag
vergogna
via
viva
wow = tag
wtf
yeah
yep
yes
zitto
