# Interjections. Model-labelled.
[intj]
aaah = tag
adeus
aê
aeee = tag
aff = tag
affe = tag
affs = tag
ah
ahã
aham
ahh
ahhh
ahn
ai
ai_ai
aiai
aleluia = tag
alô
amém = tag
argh = tag
arre = tag
arre_égua
atchim
ave_maria = tag
avemaria = tag
bacana
bah = tag
basta
beleza
bingo
bjos
bjs
blz = tag
bolas
boo
bosta
bravo
bu
bum
buu
bye
cacete
cacilda = tag
calma
caracas = tag
carai = tag
caraio
caralho
caramba = tag
carambolas
chi
ciao
claro
coitado = tag
credo
cruz_credo = tag
cruzes = tag
cuidado
dane-se
danou-se
desculpa = tag
deus_do_céu = tag
deus_me_livre = tag
diabo
diabos = tag
diacho = tag
droga
é_nois
é_nóis
ebaa = tag
ebaaa
égua
eh = tag
ei = tag
eia = tag
ein
eita_porra = tag
eitaa = tag
eitcha
enfim = tag
epa = tag
fala_sério = tag
flw
foda-se = tag
fodase = tag
fodasse
força
graças_a_deus = tag
hã
haha
hahah = tag
hahaha = tag
hahahaha = tag
hehe = tag
hehehe = tag
hehehehe = tag
hein = tag
hello
help
hey
hmm = tag
hmmm = tag
hum = tag
humm
ih
iih
iupi
ixe = tag
jesus = tag
jesus_amado = tag
jesus_cristo = tag
juro = tag
kk
kkk
kkkk
kkkkk = tag
kkkkkk = tag
kkkkkkk = tag
lol = tag
mds = tag
merda
meu_jesus = tag
meu_pai = tag
meu_senhor = tag
miau
minha_nossa = tag
misericórdia = tag
na_moral = tag
namastê
né = tag
nhac
nossa_senhora = tag
ô_louco
obg
obrigada = tag
obrigado = tag
oh
ohh = tag
ohhh = tag
oi = tag
oie = tag
ok
okay
olá = tag
olé
olê = tag
oloco = tag
omg = tag
oops
opa
opaa
ops = tag
ora = tag
ora_essa
oras = tag
oxalá
ôxe
oxi = tag
papo_reto = tag
parabéns = tag
pena = tag
pera
peraí = tag
pfv = tag
pfvr = tag
please = tag
plis = tag
pô_meu
pombas = tag
por_favor = tag
porcaria
porra
pqp
pronto
psiu = tag
pum
puta_merda = tag
puta_que_pariu = tag
puta_vida
putaquepariu = tag
puts
puxa = tag
puxa_vida = tag
que_droga
que_isso = tag
que_saco
raios = tag
rs
rsrs = tag
rsrsrs = tag
rsrsrsrs = tag
saco
saúde
sem_brincadeira = tag
sem_zoeira = tag
senhor_amado = tag
sério = tag
sextou
slk
sô = tag
socorro = tag
sorry
sqn = tag
stop
tá_ligado = tag
tadinha
tadinho = tag
tamo_junto
tchau
tchibum
thanks
tipo_assim
tmj = tag
tnc
toma_no_cu
tomanocu = tag
tomara
uau
ufa = tag
uhu = tag
uhul = tag
uhum
uhuu = tag
ui = tag
uia = tag
upa = tag
vai_se_foder
vai_se_fuder
vai_tomar_no_cu
vaisefoder
vaisefuder
virgem_maria = tag
visse = tag
viva
vixi = tag
vlw = tag
vsf
vtnc
wow
wtf = tag
xau
xi
xô
yeah
yes
