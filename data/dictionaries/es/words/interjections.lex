# Interjections. Model-labelled.
[intj]
a_full
aah
abajo
achalay
achís
adelante
adiós
aguante
ah = tag
ahh
ahhh
ahijuna
ahre = tag
aia
ains
ajá
ajajá
ajam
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
auch
auxilio = tag
ay = tag
bacán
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
bravo = hails
bu
buah = tag
bue = tag
buee
bueh
buenas
buenísimo
bueno = tag
buf
bum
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
felicidades
felicitaciones
fo = rare
fu = rare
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
iupi
ja
jaja = tag
jajaj = tag
jajaja = tag
jajajaja = tag
jajajajaja = tag
jajajajajaja = tag
jaque
je
jeje = tag
jejeje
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
lol
lpm = tag
lpmqlp
madre_mía = tag
mamita = tag
mamma_mia
mancha = rare
miau
miércoles
mierda = tag
mira
mmm
mmmm
mu
muerte = hails rare
muu
naa
nah
ñam
namasté
nanay
ni_a_palos
ni_en_pedo
no
nooo
noooo
nop
obvio = tag
oh = tag
ohh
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
oops
opa = tag
ouch
paf
penal
perdón = tag
perfecto
permiso
pff
piedra = rare
pío
plaf
please
plis
plop
po
por_dios = tag
por_favor = tag
porfa = tag
porfi = tag
porfis = tag
porras = rare
provecho
puaj
pucha = tag
pues = rare
puf
pum
puta
puta_madre = tag
qué_bárbaro
quihubo
quiquiriquí
rayos
recórcholis
retruco
sale
salud
saludos
salve
shalom
shh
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
toma = rare
touché
tranqui
truco
uau
uf = tag
uff = tag
ufff
uh = tag
uhh
upa = tag
ups
uta
uuuh
uy = tag
vale
vamo = hails tag
vamoo
vamos = tag
vaya
velay
venga
viva
voilà
wow = tag
wtf = tag
xd = tag
ya
yeah
yes
yupi
zas
