# Interjections. Model-labelled.
[intj]
adeus
aê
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
amém = tag
argh = tag
arre = tag
arre_égua
atchim
ave_maria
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
calma
carai
caraio
caralho
caramba
carambolas
chi
ciao
claro
coitado = tag
credo
cruz_credo
cruzes = tag
cuidado
dane-se
danou-se
desculpa = tag
deus_me_livre
diabo
diacho = tag
droga
é_nois
é_nóis
ebaa
ebaaa
égua
eh = tag
ei = tag
eia = tag
ein
eitaa = tag
eitcha
enfim = tag
epa = tag
flw
foda-se = tag
fodase = tag
fodasse
força
graças_a_deus = tag
hã
haha
hahaha = tag
hehe = tag
hehehe
hein = tag
hello
help
hey
hmm
hum = tag
humm
ih
iih
iupi
ixe = tag
juro = tag
kk
kkk
kkkk
kkkkk = tag
kkkkkk
lol = tag
mds
merda
miau
minha_nossa
misericórdia = tag
namastê
né = tag
nhac
nossa_senhora = tag
ô_louco
obg
obrigada = tag
obrigado = tag
oh
ohh
oi = tag
ok
okay
olá = tag
olé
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
parabéns = tag
pena = tag
pera
peraí = tag
pfv
please
pô_meu
pombas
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
que_droga
que_saco
rs
rsrs = tag
rsrsrs
saco
saúde
sério = tag
sextou
slk
socorro
sorry
stop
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
uhuu
ui = tag
uia = tag
upa = tag
vai_se_foder
vai_se_fuder
vai_tomar_no_cu
vaisefoder
vaisefuder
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
