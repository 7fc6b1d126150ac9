# Interjections. Model-labelled.
[intj]
a_full
aaah
aah
abajo
achalay
achís
adelante
adiós
aguante
ah = tag
ahh = tag
ahhh
ahhhh
ahijuna
ahre = tag
aia
ains
ajá
ajajá
ajam
ajj
ala
ale
aleluya
alerta = rare
aló
alto
amalaya
amén
añá
anda
andale
andando
ánimo
apa
arre
arriba
atención = tag
atenti
auch = tag
auxilio = tag
ay = tag
ayy
ayyy
bah = tag
bárbaro
basta = tag
bee
besitos
besos
bien
bienvenida
bienvenido
bingo
bla
blablabla
boo
bravo = hails
bu
bua = tag
buah = tag
bue = tag
buee
bueh
buenas
buenísimo
bueno = tag
buf
bum
buu
bye
canejo
caracho
caracoles
carajo = tag
caramba = tag
caray
cáspita
chamigo
chan
chao
chapeau
chapó
chau = tag
chauchis
chaucito
chinchín
chis
chist
chito
chucha
chuta
ciao
cielos
claro
coño
cuac
cucú
cuidado = tag
dale = tag
dale_que_va
de_una
dea
demonios
diablos
diantre
dios = tag
dios_mío = tag
diosmío = tag
diosss
disculpá
ea
eche
eh = tag
ehh
ehhh
ejem
en_serio = tag
enhorabuena
enserio = tag
envido
epa = tag
épale
eureka
exacto
éxitos
ey = tag
faa = tag
faaa = tag
felicidades
felicitaciones
fo = rare
fu = rare
fua = tag
fuaa = tag
fuaaa = tag
fuego = rare
fuera
genial
gol
golazo
gracias = tag
grande = hails
grr
gua = rare
guácala
guao
guarda = tag
guau = tag
haha = tag
hahaha = tag
hdp
hello
hey
hijuepucha
hmm
hmmm
hola = tag
holi
holis
holu
hombre
hum
hurra
huy
iupi = tag
ja
jaj = tag
jaja = tag
jajaj = tag
jajaja = tag
jajajaj = tag
jajajaja = tag
jajajajaj
jajajajaja = tag
jajajajajaja = tag
jajajja
jaque
je
jeje = tag
jejeje = tag
jejejeje
ji
jiji
jijiji
jojo
jojojo
juas
kikirikí
la_mierda
la_pucha = tag
la_puta
la_puta_madre = tag
lástima
lcdtm
listo = tag
lmao
lol = tag
lpm = tag
lpmqlp
madre_mía = tag
mamadera = tag
mamita = tag
mamma_mia
mancha = rare
meh
miau
miércoles
mierda = tag
mira
mmm
mmmm
mmmmm
mu
muerte = hails rare
muu
naa = tag
naaa = tag
nah = tag
ñam
namasté
nanay
nashe
ni_a_palos
ni_en_pedo
no
nooo
noooo
nop
obvio = tag
oh = tag
ohh = tag
ohhh
oink
ojalá = tag
ojo = tag
ojota
ok = tag
oka
okay
okey
oki
okis
ole
olé
omg = tag
oops = tag
opa = tag
ouch
paf
penal
perdón = tag
perfecto
permiso = tag
pff
pfff
piedra = rare
pío
plaf
please = tag
plis = tag
plop
po
por_dios = tag
por_favor = tag
porfa = tag
porfavor
porfi = tag
porfis = tag
porras = rare
provecho
puaj = tag
pucha = tag
pues = rare
puf
pum
puta
puta_madre = tag
qepd
qué_bárbaro
quihubo
quiquiriquí
rayos
recórcholis
retruco
rip
sale
salud
saludos
salve
same
shalom
shh = tag
shhh = tag
sí
sii
siii
silencio
sip
snif
socorro = tag
sorry
stop
suerte
tac = rare
tal_cual
tate
tkm
toma = rare
touché
tqm
tranqui = tag
truco
uau
uf = tag
uff = tag
ufff
ugh
uh = tag
uhh
uhhh
upa = tag
ups = tag
uta
uuuh
uwu
uy = tag
vale
vamo = hails tag
vamoo
vamos = tag
vaya
velay
venga
viva
vllc
voilà
wow = tag
wtf = tag
xd = tag
xdd
xddd
ya
yeah
yes
yupi
zas
