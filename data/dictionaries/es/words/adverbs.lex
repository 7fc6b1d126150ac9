# Adverbs. Model-labelled.
[adv]
abajo
acá
acaso
adelante
además
adentro
adrede
afuera
afuerita
ahí
ahora
alante
algo
allá
allende = rare
allí
alrededor
alto
andando = rare
anoche
antaño
anteayer
antes
antier
aparte
apenas
apenitas
aprisa
aprox = rare
aquí
arriba
arribita
así
asimismo
asín = rare
atrás
aun
aún
avante
ayer
bajito
bajo
barato
bárbaro
bastante
bien
bis = rare
blando = rare
bonito
brusco = rare
buenísimo
calentito = rare
caleta
caliente = rare
capaz
caro
casi
cerca
cerquita
chance = rare
chico = rare
chistoso = rare
chueco
cierto = rare
claro
contrarreloj
corto = rare
cuando = rare
cuasi = rare
debajo
debute
delante
demasiado
dentro
denuevo = time
deprisa
derechito
derecho
despacio
despacito
después
detrás
diario = rare
diferente
directo
distinto
divino
dizque
dondequiera
doquier = rare
duro
empero
encima
enfrente
enseguida
enseguidita
enserio
entonces
entretanto
ergo
estupendo
etc
etcétera = rare
exacto = rare
excelente = rare
extra = rare
extramuros
fabuloso = rare
fácil
fatal
fenomenal
fenómeno
feo
fiero
fijo = rare
fino = rare
firme
flojo = rare
freelance
fresquito = rare
frío = rare
fuera
fuerte
full
genial
gratis
harto
hermoso = rare
hondo
horrible
hoy
ibídem
ídem
igual
igualito
inclusive
incluso
jamás
junto
justo
largo = rare
lejitos
lejos
lento
libre = rare
ligero
limpio
lindo
literal
liviano = rare
luego
lueguito
mal
mañana
mansalva = rare
más
máxime
medio
mejor
menos
mero = rare
mientras
mismo = rare
muchísimo
mucho
muy
nada
natural = rare
no
nomás
normal = rare
nunca
obvio
offline
ojalá
ok
okey
onda = rare
online
otravez = time
otrora
parejo
pasito = rare
pausado = rare
peor
perfecto
pesado = rare
pésimo
poco
poquísimo
poquitín
poquito
porfa
porfi
porfis
posteriori = rare
precioso = rare
presto
primero
profundo
prolijo
pronto
puntual = rare
quedo = rare
quemarropa = rare
quieto = rare
quizá
quizás
rajatabla = rare
rapidísimo
rapidito
rápido
raro = rare
raudo = rare
re
recién
recio
recontra
recto
regio
regular
requete
rico = rare
ronco = rare
sabroso = rare
sano
seco = rare
seguido
seguro
sencillo = rare
serio = rare
sí
sic = rare
siempre
simple = rare
siquiera
sobremanera
solo
sólo
suave
sucio = rare
suficiente
súper
tajante = rare
talvez = rare
también
tampoco
tan
tantísimo
tantito
tanto
tarde
tardecito
tempranito
temprano
terrible = rare
tieso = rare
tipo = rare
todavía
total = rare
tranqui
tranquilo = rare
ultranza = rare
urgente = rare
veloz = rare
viceversa
ya
