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
ahahaha = tag
ahi = tag
ahia = tag
ahime = tag
ahimè = tag
ahimé = tag
ahinoi
ahio
aho
ahò = tag
aiuto = tag
aiutooo = tag
alè = tag
alé = tag
allegria = tag
alleluia
alt
altolà
altroché = tag
amen = tag
ammappa
ammazza = tag
aò = tag
argh
arrivederci
arrivederla
aspè
attenzione = tag
auguri = tag
avanti
azz = tag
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
bho = tag
bingo = tag
bis
bla
bleah = tag
bleh
boh = tag
boom
bravo = tag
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
capperi = tag
caspita = tag
caspiterina
cavoli = tag
cavolo = tag
cazzarola = tag
cazzo = tag
chapeau = tag
che_ansia = tag
che_bello = tag
che_figata = tag
che_noia = tag
che_palle = tag
che_paura = tag
che_rabbia = tag
che_roba = tag
che_schifo = tag
che_sfiga = tag
che_tristezza = tag
checcazzo
chicchirichì
chissene
chissenefrega
ciao = tag
ciaone = tag
cielo = rare
cin
cincin
complimenti = tag
congratulazioni = tag
coraggio = tag
cribbio = tag
cristo = tag
cucù
dai = tag
daje = tag
dajee = tag
dannazione = tag
diamine = tag
dio = tag
dio_mio = tag
diomio = tag
dunque = tag
ebbè
ebbene
ecchecavolo
ecchecazzo = tag
eccheccavolo = tag
eccheccazzo = tag
ecco
eccome = tag
eddai = tag
eh = tag
eheh = tag
ehh
ehi = tag
ehilà
ehm = tag
ehy
embè = tag
evvabbè = tag
evvai = tag
evviva = tag
fanculo = tag
figa = rare
figurati = tag
forever = tag
forza = tag
gesù
giuro = tag
gnam = tag
grazie = tag
grr
guai
gulp
haha = tag
hahaha = tag
hello
hey
hihi
hip
hurra = tag
hurrà
insomma = tag
lol = tag
macché
mado = tag
madò = tag
madonna = tag
madonna_mia = tag
magari = tag
mah = tag
maledizione = tag
mammamia = tag
mannaggia = tag
mannaggina = tag
maro = tag
marò = tag
maronna = tag
mbè
menomale = tag
merda = tag
mha = tag
mhm
miao
miii
minchia = tag
mizzica = tag
mmm
mortacci = tag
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
olè = tag
olé = tag
omg = tag
ommioddio = tag
oplà
ops = tag
orrore = tag
orsù
ostia
ostrega
ovvio = tag
pardon
pazienza = tag
peccato = tag
per_dio = tag
perbacco = tag
perdiana
perdinci
perdio = tag
perfavore
permesso
però = tag
pfff
pietà = tag
please = tag
porca_paletta
porca_puttana = tag
porca_troia = tag
porca_vacca = tag
porcaccia
porcamiseria = tag
porcaputtana = tag
porcatroia = tag
porcavacca = tag
porco_cane = tag
porco_giuda
pota
prego = tag
pronto
puah = tag
puff
rip = tag
salute
salve
santo_cielo = tag
santocielo = tag
scialla = tag
scusa = tag
scusi
sigh = tag
silenzio = tag
slurp
sob
sorry = tag
sticazzi = tag
stocazzo
stop
su
suvvia = tag
sveglia = rare
tac
ti_giuro = tag
ti_prego = tag
tic
tiè = tag
tipo = tag
toc
toh = tag
tombola
uao = tag
uau = tag
uè
ué
ueh
uff = tag
uffa = tag
uffà
uffi = tag
uh
uhm = tag
urca = tag
urrà = tag
vabbe = tag
vabbè = tag
vabbé = tag
vabbeh
vabbò = tag
vaffanculo = tag
vergogna = tag
vi_prego = tag
via
viva
wow = tag
wtf = tag
yeah = tag
yep
yes = tag
zitto
