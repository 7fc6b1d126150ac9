# Interjections. Model-labelled.
[intj]
abajo
achalay
achís
adelante
adiós
aguante
ah
ahh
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
atención
atenti
auch
auxilio = tag
ay = tag
bacán
bah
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
bravo
bu
buah
bue
bueh
buenas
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
chau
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
cuidado
dale = tag
demonios
diablos
diantre
dios = tag
disculpá
ea
eche
eh = tag
ehh
ejem
enhorabuena
envido
epa = tag
épale
eureka
exacto
éxitos
ey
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
grr
gua = rare
guácala
guao
guarda = tag
guau
hello
hey
hijuepucha
hmm
hola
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
jajaja = tag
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
lástima
listo = tag
lol
mancha = rare
miau
miércoles
mierda = tag
mira
mmm
mu
muu
naa
nah
ñam
namasté
nanay
no
nop
obvio = tag
oh
ohh
ojalá = tag
ojo = tag
ok
oka
okay
okey
oki
okis
ole
olé
oops
opa
ouch
paf
penal
perdón = tag
perfecto
permiso
pff
pido
piedra = rare
pío
plaf
please
plis
plop
po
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
quiero = rare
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
silencio
sip
snif
socorro = tag
sorry
stop
suerte
tac = rare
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
upa = tag
ups
uta
uuuh
uy = tag
vale
vamo
vamos
vaya
velay
venga
viva
voilà
wow
ya
yeah
yes
yupi
zas
