# Interjections. Model-labelled.
[intj]
aaah = tag
abbasso
accidentaccio
accidenti = tag
acciderba
accipicchia = tag
addio
adios = hails takes_phrase
affanculo = tag
ah = tag
ahah = tag
ahaha
ahahah = tag
ahahaha = tag
ahahahah = tag
ahahahaha = tag
ahahha = tag
ahh = tag
ahhh = tag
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
aje = tag
ajò = tag
alè = tag
alé = tag
allegria = tag
alleluia
alleluja = tag
alt
altolà
altroché = tag
amen = tag
ammappa
ammazza = tag
annamo = tag
anvedi = tag
aò = tag
argh
arrivederci
arrivederla
aspè
attenzione = tag
auguri = tag
avanti
avoja = tag
azz = tag
azzo
bah = tag
basta = tag
bau
bè
beh = tag
belandi = tag
belin = tag
bene
bentornato
benvenuto
bhe = tag
bhè = tag
bho = tag
bingo = tag
bis
bla
blah = tag
bleah = tag
bleh
boh = tag
boia_deh = tag
boom
bravo = tag
bravò
brr = tag
brrr = tag
bum
buonanotte
buonasera
buondì
buongiornissimo
buongiorno
bye = hails takes_phrase
bye_bye = hails takes_phrase
cacchiarola = tag
cacchio = tag
capirai = tag
capperi = tag
caspita = tag
caspiterina
cavolaccio = tag
cavoli = tag
cavolo = tag
cazzarola = tag
cazzo = tag
chapeau = tag takes_phrase
che_ansia = tag
che_barba = tag
che_bello = tag
che_casino = tag
che_culo = tag
che_disastro = tag
che_fatica = tag
che_figata = tag
che_noia = tag
che_palle = tag
che_paura = tag
che_peccato = tag
che_pizza = tag
che_rabbia = tag
che_ridere = tag
che_roba = tag
che_sbatti = tag
che_schifo = tag
che_sfiga = tag
che_spettacolo = tag
che_stress = tag
che_tristezza = tag
che_vergogna = tag
checcazzo
cheppalle = tag
chicchirichì
chissene
chissenefrega
ciao = tag
ciao_ciao = hails takes_phrase
ciaone = tag takes_phrase
cielo = rare
cin
cincin
ciumbia = tag
complimenti = tag
congratulazioni = tag
coraggio = tag
cribbio = tag
cristo = tag
cristo_santo = tag
cucù
dai = tag
daje = tag
dajee = tag
dannazione = tag
deh = tag
diamine = tag
dio = tag
dio_mio = tag
dio_santo = tag
diomio = tag
dunque = tag
ebbasta = tag
ebbè
ebbene
ecchecavolo
ecchecazzo = tag
eccheccavolo = tag
eccheccazzo = tag
eccheppalle = tag
ecco
eccome = tag
eddai = tag
eh = tag
eheh = tag
ehh = tag
ehi = tag
ehilà
ehm = tag
ehy
embè = tag
esticazzi = tag
evvabbè = tag
evvai = tag
evvaiii = tag
evviva = tag
fanculo = tag
figa = rare
figurati = tag
forever = tag
forza = tag
gesù
giuro = tag
gnam = tag
gnam_gnam = tag
gnammi = tag
goal
gol
goodbye = hails takes_phrase
grazie = tag
grr
guai
gulp
haha = tag
hahaha = tag
hahahah = tag
hello = takes_phrase
hey
hihi
hip
hola = takes_phrase
hurra = tag
hurrà
insomma = tag
jamm = tag
jamme = tag
li_mortacci = tag
lol = tag
macchè = tag
macché
maddai = tag
mado = tag
madò = tag
madonna = tag
madonna_mia = tag
magari = tag
mah = tag
mai_e_poi_mai
mai_mai_più
maledizione = tag
mammamia = tag
mannaggia = tag
mannaggia_la_miseria = tag
mannaggina = tag
maremma = tag
maremma_maiala = tag
maro = tag
marò = tag
maronna = tag
massì = tag
mavalà = tag
mbè
menomale = tag
merda = tag
mha = tag
mhm
miao
miii
minchia = tag
minchiazza = tag
mizzeca = tag
mizzica = tag
mmh = tag
mmm
mmmh = tag
mortacci = tag
mortacci_tua = tag
muu
no_grazie = tag
no_no = tag
noo = tag
nooo = tag
nope
notte = rare
notte_notte = takes_phrase
oddio = tag
oddìo
oddio_mio = tag
oh = tag
oh_cielo = tag
oh_no = tag
oh_sì = tag
ohh = tag
ohi = tag
ohibò
ohimè
ok = tag
okay = tag
olè = tag
olé = tag
omg = tag
ommioddio = tag
ooh = tag
oops = tag
oplà
ops = tag
orrore = tag
orsù = tag
ostia = tag
ostrega
ovvio = tag
pardon
pazienza = tag
peccato = tag
per_dinci = tag
per_dio = tag
per_fortuna = tag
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
porca_eva = tag
porca_loca = tag
porca_paletta
porca_puttana = tag
porca_troia = tag
porca_vacca = tag
porca_zozza = tag
porcaccia
porcamiseria = tag
porcaputtana = tag
porcatroia = tag
porcavacca = tag
porco_boia = tag
porco_cane = tag
porco_giuda
porco_mondo = tag
pota = tag
prego = tag
pronto
prosit = takes_phrase
puah = tag
puff
quindi = tag
regà = tag
rip = tag
salute
salve
santo_cielo = tag
santo_dio = tag
santocielo = tag
scialla = tag
scusa = tag
scusi
sì_grazie = tag
sì_sì = tag
sigh = tag
siii = tag
silenzio = tag
slurp
sob
sorry = tag
sti_cazzi = tag
sticavoli = tag
sticazzi = tag
stocazzo
stop
su
suvvia = tag
sveglia = rare
tac
thanks = takes_phrase
ti_giuro = tag
ti_prego = tag
tic
tiè = tag
tipo = tag
toc
toh = tag
tombola
tvb = tag
tvtb = tag
uagliò = tag
uao = tag
uau = tag
uè = tag
ué
ueh
uff = tag
uffa = tag
uffà
uffaaa = tag
uffi = tag
uffina = tag
uh
uhm = tag
urca = tag
urrà = tag
urrah = tag
vabbe = tag
vabbè = tag
vabbé = tag
vabbeh
vabbò = tag
vabbuò = tag
vabè = tag
vaffanculo = tag
vamos = hails
vergogna = tag
vi_prego = tag
via
viva
voilà = presents
welcome = takes_phrase
wow = tag
wtf = tag
xd = tag
yay = tag
yeah = tag
yep
yes = tag
yuhu = tag
yuppi = tag
zio_can = tag
zio_pera = tag
zitto
