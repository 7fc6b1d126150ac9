# Adjectives. Model-labelled.
[adj]
a_posto = invariable
abbandonato
abbonato
abbondante = before state
abbronzato
abile = before regge_a regge_in
abitabile
abitativo
abitato
abituale
abituato
abominevole
abruzzese
abusivo
accademico
accanito
accattivante
acceso
accessibile = regge_a
accessorio
accettabile
accidentale
accogliente
accomodante
accorto
accurato
acerbo
acido
acquatico
acustico
acuto
adatto = regge_a regge_per
addetto = regge_a
addizionale
addolorato
addominale
addormentato
adeguato
aderente = regge_a
adesivo
adiacente = regge_a
adirato
adolescente
adolescenziale
adorabile
adorato = before
adottivo
adriatico
adulto
aereo
aeronautico
aerospaziale
affabile
affamato = regge_di state
affascinante = before
affascinato
affaticato
affermativo
affermato
affettivo
affetto = regge_da
affettuoso
affezionato
affiatato
affidabile
affiliato
affine = regge_a
afflitto
affollato
affranto
affumicato
afghano
afoso
africano
agevole
agghiacciante
aggiornato
aggiuntivo
aggravante
aggraziato
aggressivo = regge_verso
agguerrito
agiato
agile = state
agitato
agonistico
agrario
agricolo
agrodolce
aguzzo
alacre
alato
albanese
alberato
albino
alcolico
alcolizzato
alfabetico
algerino
alieno
alimentare
alla_moda = invariable
allarmante
alleato
allegato
allegro = before state
allergico = regge_a
allettante
allibito
allucinante
allucinogeno
alpino
alternativo
alterno
altero
altezzoso
alticcio
alto = adverbial before regge_di state
altruista
amabile
amante = regge_di
amaranto = invariable
amaro = before
amato = before
amatoriale
ambientale
ambientalista
ambiguo
ambito
ambizioso
ambulante
ameno
americano
amichevole
amico = regge_di
ammalato
amministrativo
ammirevole
ammissibile
ammogliato
ammuffito
amorevole
amoroso
ampio = before :ampi
anale
analitico
analogico
analogo = regge_a
anarchico
ancestrale
andreottiano
anemico
anestetico
angelico
anglosassone
angolare
angusto
animale
animalesco
animalier
animato
annesso
annoiato
annuale
annuo
anomalo
anonimo
anoressico
anormale
ansimante = state
ansioso = regge_di regge_per state
antagonista
antecedente
anteriore
anti = invariable
antibiotico
anticipato
antico = before
anticoagulante
anticomunista
anticoncezionale
anticovid = invariable
antidepressivo
antidolorifico
antidroga = invariable
antieuropeista
antifascista
antifurto = invariable
antigelo = invariable
antimafia = invariable
antincendio = invariable
antinebbia = invariable
antinfiammatorio
antipatico = regge_a
antiquato
antirughe = invariable
antivirale
antracite = invariable
antropologico
anulare
anziano = before
apartitico
aperto = regge_a
apocalittico
apostolico
appagante
apparente
appassionante
appassionato
appenninico
appetibile
appetitoso
appiccicoso
applicabile
applicativo
apposito
apprezzabile
approfondito
appropriato
approssimativo
appuntito
arabo
arancione = colour invariable
arbitrale
arbitrario
arboreo
arcaico
archeologico
architettonico
ardente
ardito
arduo
argentato
argentino
arguto
arido
aristocratico
armato
armeno
armonico
armonioso
aromatico
arrabbiato
arretrato
arrogante
arrosto = invariable
arrugginito
arterioso
artico
articolato
artificiale
artigianale
artigiano
artistico
arzillo
asciutto
asiatico
asintomatico
asmatico
aspirante
aspro = before
assassino
assatanato
assente = regge_a regge_da
assetato = regge_di state
assicurativo
assiduo
assillante
assimilabile
assiro
assistenziale
assoluto = before
assonnato
assordante
assorto
assurdo = before
astemio
astrale
astratto
astronomico
astuto = before
ateo
atipico
atlantico
atletico
atmosferico
atomico
atroce = before
attendibile
attento = regge_a state
atteso
attiguo
attillato
attivo
attonito
attraente
attrattivo
attrezzato
attribuibile
attuale = before
audace
audio = invariable
augusteo
aureo
auricolare
ausiliario
auspicabile
austero
australe
australiano
austriaco
autentico = before
autistico
autobiografico
autoctono
autodidatta
automatico
automobilistico
autonomo
autorevole
autoritario
autostradale
autunnale
avanzato
avariato
avaro
avicolo
avido = regge_di
avorio = invariable rare
avveduto
avvenente
avvenire = invariable rare
avventato
avventuroso
avversario
avverso = regge_a
avvilito
avvincente
avvolto
aziendale
azionario
azteco
azzardato
azzurro = colour
bagnato
balcanico
baldanzoso = state
ballerino
balneare
balordo
baltico
banale
bancario
bandito
barbaro
barbuto
barese
barocco
basco
base = invariable rare
basic = invariable
basilare
basso = adverbial before regge_di state
bastardo
beato = before state
beffardo
beige = invariable
belga
bellico
bellino
bello = before regge_da
benedetto = before
beneficiario
benefico
benestante
benevolo
bengalino
benigno
benvenuto
bergamasco
berlusconiano
bestiale
bianco = colour regge_di
biancoceleste
bianconero
biblico
bicamerale
biennale
bigotto
bilaterale
bilingue
binario
bio = invariable
biografico
biologico
biondo
bisessuale
bisex = invariable
bislacco
bisognoso = regge_di
bizantino
bizzarro = before
blando
blasfemo
blindato
blu = colour invariable
blucerchiato
blues = invariable
bluetooth = invariable
bollente = state
bollito
bolognese
bonario
bonazzo
bono
boomer = invariable
boomerone
borbonico
borchiato
bordeaux = invariable
boreale
borghese
boschivo
boscoso
bosniaco
botanico
bovino
bramoso
brasiliano
bravo = before regge_a regge_in
bresciano
breve = before
briccone
brillante = before
brillo = state
brioso
britannico
brontolone
bruciato
brullo
bruno
brusco
brutale
brutto = before regge_da
buddhista
buddista
buffo
buffone
bugiardo
buio
bulgaro
buonista
buono = before regge_a regge_da regge_per
burbero
burino
burlone
burocratico
burrascoso
cachi = invariable rare
cadaverico
cafone
calabrese
calcistico
calcolatore
caldo = before state
californiano
calmo = state
calorico
caloroso
calvo
calzante
cammello = invariable rare
campano
canadese
candido = before
canino
cannibale
canonico
caotico
capace = regge_di
capiente
capillare
capitale
capitalista
capitalistico
capriccioso
caprino
caratteristico = regge_di
cardiaco
cardinale
cardiopatico
carente
carico = regge_di
carino
carismatico
carnale
carnivoro
carnoso
caro = adverbial before regge_a
cartaceo
cartaginese
casalingo
castano
casto
casual = invariable
casuale
catalano
catanese
catastale
catastrofico
categorico
cattivo = before
cattolico
cautelare
cauto
cavalleresco
cavo
cazzaro
cazzuto
ceco
celebre = before regge_per
celere
celeste
celibe
cellulare
celtico
centenario
centesimo
centrale
cerebrale
cerimoniale
certificato
certo = before regge_di
cervicale
cesareo
chiacchierone
chiaro = adverbial
chiave = invariable rare
chic = invariable
chimico
chino
chirurgico
chiuso
ciccione
cicciotto
ciclabile
ciclamino = invariable rare
cieco
cileno
cilindrico
cinematografico
cinese
cinico
cinofilo
cinquantenne
cinquecentesco
circolare
circostante
cirillico
cittadino
civico
civile
clamoroso = before
clandestino
classico = before
clemente
climatico
clinico
clou = invariable
coatto
cocciuto
coccolone
coccoloso
cocente
codardo
coerente
coeso
coetaneo
cogente
coglione
cognitivo
coinvolgente
coinvolto
collaborativo
collaterale
collegiale
collettivo
collinare
colloquiale
colmo = regge_di
colombiano
coloniale
colorato
colorito
colossale
colpevole = regge_di
colposo
colto
combattente
combustibile
comedy = invariable
comico
commemorativo
commerciale
commestibile
commosso
commovente
comodo = before regge_da state
compassionevole
compatibile
compatto = state
competente = regge_in
competitivo
compiaciuto
complementare
complessivo
complesso
completo
complicato
complice = regge_di
complottista
comportamentale
composto
comprensibile
comprensivo
compulsivo
comunale
comune
comunicante
comunicativo
comunista
comunistoide
comunitario
concavo
concentrato
concettuale
conciso
concitato
conclusivo
concluso
concorde
concorrente
concorsuale
concreto
condivisibile
condiviso
condizionale
condominiale
conduttore
confessionale
confidenziale
confinante
conflittuale
conforme = regge_a
confortevole
confuso
congelato
congenito
congiuntivo
congiunto
congruo
coniugale
connazionale
connesso
consapevole = regge_di
conscio = regge_di
consecutivo
conseguente
consensuale
consenziente
conservativo
conservatore
considerevole
consigliabile
consistente
consono
consueto
consultabile
consultivo
consuntivo
contabile
contadino
contagioso
contemporaneo
contento = regge_di regge_per state
contenuto
contenzioso
contestuale
contiguo
continentale
contingente
continuativo
continuo = before
contorto
contraddittorio
contrariato
contrario = regge_a
contrastante
contrattuale
contributivo
controproducente
controverso
contuso
conveniente
convenzionale
convesso
convincente
convinto = regge_di
convivente
cool = invariable
cooperativo
coperto
copioso = state
coraggioso
corale
cordiale
coreano
coriaceo
cornuto
corporeo
corposo
corpulento
corrente
correttivo
corretto
corrispettivo
corrispondente
corrotto
corsivo
cortese = before
corto = regge_di
cosciente = regge_di
coscienzioso
cosiddetto = before
cosmico
cospicuo
costante = before
costernato
costiero
costitutivo
costituzionale
costoso = before
costretto
costruttivo
cotto = regge_di
country = invariable
craxiano
crazy = invariable
creativo
creatore
credente
credibile
creepy = invariable
crema = invariable rare
crematorio
cremoso
crescente
crespo
cretaceo
cretino
criminale
cringe = invariable
cringiato
cristallino
cristiano
critico = regge_verso
croato
croccante
cronico
cronologico
cruciale
crudele = before
crudo = state
cruento
cubano
cubico
culinario
cult = invariable
culturale
cupo = before state
curato
curdo
curioso = before regge_di state
curvo
cutaneo
dabbene = invariable
dance = invariable
danese
dannato = before
dannoso = regge_a regge_per
dark = invariable
databile
dato
debole = regge_di regge_in
decadente
decennale
decente
decimale
decimo = before ordinale
decisionale
decisivo
deciso
decorativo
decoroso
decrepito
dedito = regge_a
deducibile
deficiente
definitivo
definito
deforme
defunto = before
degno = regge_di
deleterio
delicato
delinquente
delirante
delizioso = before
deludente
deluso = state
deluxe = invariable
dem
demente
demenziale
democratico
demodé
demografico
demoniaco
denso = before
dentale
deperibile
deplorevole
depravato
depresso
deprimente
derivato
descrittivo
desertico
deserto
desiderabile
desideroso = regge_di
desolante
desolato
destro
desueto
determinante
determinato
detraibile
dettagliato
devastante
devoto = regge_a
di_moda = invariable
diabolico
diafano
diagnostico
diagonale
dialettale
diciottenne
didattico
diesel = invariable
difensivo
difettoso
differente = regge_da
differenziale
difficile = before regge_da
difficoltoso
diffidente = regge_verso
diffuso
digestivo
digital = invariable
digitale
digiuno = state
dignitoso
dilettante
diletto
diligente
dimagrante
diminutivo
dinamico
dinastico
diocesano
dipendente = regge_da
diplomatico
diplomato
direttivo
diretto
direzionale
dirigente
dirigenziale
diritto = adverbial
dirompente
disabile
disabitato
disagiato
disarmante
disarmato
disastroso
disattento
discendente
disciplinare
discografico
discontinuo
discorde
discreto = before
discusso
discutibile
disgraziato
disgustato
disgustoso
disilluso
disinteressato
disinvolto
disoccupato
disonesto
disordinato
disorientato
disparato
dispari = invariable
dispendioso
disperato = state
disperso
dispettoso
dispiaciuto
disponibile = regge_a regge_per
disposto = regge_a
dissimile
dissoluto
distaccato
distante = regge_da
disteso
distintivo
distinto = regge_da
distratto = state
distrettuale
distruttivo
distrutto
distruttore
disubbidiente
disumano
dittatoriale
diuretico
diurno
diverso = before regge_da
divertente
divertito
divino
diviso
divorziato
doc = invariable
docente
docg = invariable
docile = state
dodicesimo = ordinale
doganale
dolce = before state
dolciastro
dolente
dolorante
doloroso
doloso
domenicale
domestico
dominante
dop = invariable
doppio = before
dorato
dorico
dormiglione
dorsale
dotato = regge_di
dotto
doveroso
dovuto
dozzinale
drammatico = before
drastico
dritto = adverbial state
drogato
dubbio
dubbioso
ducale
duplice
duraturo
durevole
duro = adverbial before regge_da regge_di
duttile
easy = invariable
ebbro
ebraico
ebreo
eccellente = before
eccelso
eccentrico
eccessivo
eccezionale
eccitante
eccitato
ecclesiale
ecclesiastico
eclatante
eclettico
eco = invariable
ecologico
economico
ecumenico
edile
edilizio
editoriale
educativo
educato
efferato
effettivo
efficace = regge_contro
efficiente
effimero
egiziano
egizio
egocentrico
egoista
egregio
eguale
elastico
elegante = before state
eleggibile
elementare
elettivo
eletto
elettorale
elettrico
elettromagnetico
elettronico
elevato
elisabettiano
ellenico
eloquente
emblematico
emergente
emiliano
eminente
emittente
emofiliaco
emotivo
emozionale
emozionante = before
emozionato
energetico
energico
ennesimo = before
enorme = before
entusiasmante
entusiasta = regge_di state
eolico
epico
epidurale
epilettico
episcopale
epocale
equatoriale
equestre
equilibrato
equivalente = regge_a
equivoco
equo
erboso
ereditario
eretico
eretto
ermetico
eroico = before
erotico
errato
erroneo
erudito
esagerato
esagonale
esangue
esasperante
esasperato
esatto
esauriente
esaurito
esaustivo
esausto = state
esclusivo
escluso
esecutivo
esemplare
esentasse
esente = regge_da
esigente
esiguo
esilarante
esile
esistente
esistenziale
esorbitante
esordiente
esotico
esperto = regge_di regge_in
espiatorio
esplicito
esplosivo
esponenziale
espositivo
espressivo
espresso
essenziale = regge_a
est = invariable
estenuante
esteriore
esterno
estero
esterrefatto
esteso
estetico
estinto
estivo
estraneo = regge_a
estremista
estremo = before
estroverso
esuberante
etereo
eterno = before
etero = invariable
eterogeneo
eterosessuale
etico
etiope
etnico
etrusco
euforico = state
europeo
evanescente
evangelico
evaso
eventuale = before
evidente
evolutivo
evoluto
ex = invariable
express = invariable
extra = invariable
extraparlamentare
facciale
facile = adverbial before regge_da
facoltativo
fake = invariable
fallace
fallimentare
fallito
falso = before
famelico = state
famigerato
familiare
famoso = before regge_per
fanatico
fangoso
fantastico = before
fantasy = invariable
fantomatico
faraonico
farcito
farinoso
farmaceutico
fascista
fascistoide
fashion = invariable
fastidioso
fasullo
fatale
fatato
faticoso
fatidico
fatiscente
fattibile
faunistico
favoloso = before
favorevole = regge_a
favorito
febbrile
fecondo
fedele = before regge_a
federale
federalista
felice = before regge_di regge_per state
felino
femmineo
femminile
femminista
fenicio
fenomenale
ferale
feriale
ferito
fermo = state
feroce = before state
ferrato = regge_in
ferreo
ferroviario
fertile
fervente
fervido
fesso
festivo
festoso = state
fetale
fetido
feudale
fiabesco
fiacco
fiammante
fico
fidanzato
fidato
fido
fiducioso = regge_in state
fiero = regge_di state
figo
filante
filiale
filippino
filogovernativo
filosofico
finale
finalista
finanziario
fine
finito
finlandese
fino
finto
fioco
fiorente
fiorentino
fiorito
fiscale
fisico
fisiologico
fisso = adverbial
fitto = before
flebile
flessibile
floreale
florido
fluido
fluttuante
fluviale
fobico
focale
focoso
folgorante
folk = invariable
folle = before
folto = before
fomentato
fondamentale
fondato
fondatore
fondente
forbito
forense
forestale
forestiero
formale
formativo
formidabile = before
forte = adverbial before regge_a regge_di regge_in state
fortuito
fortunato = regge_in
forzato
forzista
fossile
fotografico
fotovoltaico
fottuto = before
fradicio = regge_di state
fragile
fragoroso
fragrante
francescano
francese
franco
fraterno
freddino
freddo = before state
freddoloso
free = invariable
freelance = invariable
frenetico
frequente
fresco = before state
frettoloso
frigorifero
fritto
friulano
frivolo
frizzante
frondoso
frontale
frugale
fruibile
frustrante
frustrato
fruttuoso
fucsia = invariable
fugace
fuggitivo
full-time = invariable
full_time = invariable
fulmineo
fumante
fumatore
fumoso
funebre
funesto
funky = invariable
funzionale
funzionante
fuori_moda = invariable
fuorilegge = invariable
fuorimoda
fuorviante
furbacchione
furbo
furente
furibondo = regge_contro state
furioso = regge_contro state
furtivo = state
fuso
futile
futurista
futuro = before
gaio
galante
galattico
galeotto
galleggiante
gallese
gallico
ganzo
garantista
garbato
garibaldino
gasato
gassato
gassoso
gay = invariable
gelato
gelido = before state
geloso = regge_di
gemello
genealogico
generale
generazionale
generico
generoso = before regge_verso
genetico
geniale
genitale
genitoriale
genovese
gentile = before regge_verso
genuino
geografico
geologico
geometrico
germanico
gestionale
ghanese
ghiacciato
ghiotto = regge_di
giacobino
giallastro
giallo = colour
giallorosso
giapponese
gigante
gigantesco = before
giocherellone
giocoso = state
gioioso = state
giornaliero
giornalistico
giovane = before state
giovanile
gioviale
girevole
giudiziale
giudiziario
giulivo
giuridico
giurisdizionale
giustizialista
giusto = adverbial
glaciale
glam = invariable
glamour = invariable
glitterato
globale
glorioso = before
gluten_free = invariable
gnocco
gobbo
goffo
goloso = regge_di
gonfiabile
gonfio
gotico
gourmet = invariable
governativo
gracile
gradevole
gradito = regge_a
graduale
grafico
grammaticale
grande = before
grandioso
granguignolesco
grasso
grassoccio
gratificante
gratis = invariable
grato = regge_a regge_di regge_per
gratuito
grave = before
gravido
gravitazionale
gravoso
grazioso = before
greco
green = invariable
gremito
greve
grezzo
griffato
grigiastro
grigio = colour
grigliato
grillino
grintoso
grosso = adverbial before
grossolano
grottesco
guardingo
guasto
guerriero
gustoso = before
happy = invariable
hard = invariable
hi-tech = invariable
high-tech = invariable
hippie = invariable
hipster = invariable
horror = invariable
hot = invariable
iberico
ibrido
ideale = regge_per
idealista
identico = regge_a
identificabile
identificativo
ideologico
idiota
idoneo = regge_a
idratante
idraulico
idrico
idrogeologico
igienico
ignaro = regge_di state
ignobile
ignorante
ignoto
illecito
illegale
illegittimo
illeso = state
illimitato
illogico
illuminante
illuminato
illusorio
illustre = before
imbarazzante
imbarazzato
imbattibile
imbattuto = state
imbecille
imbevibile
imbottito
imbranato
imbroglione
immacolato
immaginario
immancabile
immane = before
immangiabile
immateriale
immaturo
immediato
immenso = before
immerso
immigrato
imminente
immobile = state
immobiliare
immondo
immorale
immortale
immune = regge_a regge_da
immunitario
immutabile
impacciato
impanato
impareggiabile
impari = invariable
imparziale
impassibile = state
impaurito
impaziente = regge_di state
impazzito
impeccabile
impegnativo
impegnato
impellente
impenetrabile
impensabile
imperativo
imperdibile
imperdonabile
imperfetto
imperiale
imperialista
impermeabile
imperterrito = state
impertinente
impervio
impetuoso = state
impietrito
implacabile = state
implicito
imponente
imponibile
impopolare
importante = before regge_per
impossibile = regge_da
impotente = regge_contro
impreciso
imprenditoriale
impreparato
imprescindibile
impressionante
imprevedibile
imprevisto
improbabile
improprio
improvviso = before
imprudente
impulsivo
impunito
impuro
imputabile
in_gamba = invariable
inaccessibile
inaccettabile
inadatto
inadeguato
inaffidabile
inamidato
inammissibile
inarrestabile
inascoltabile
inaspettato
inatteso
inattivo
inaudito
inaugurale
incalzante
incandescente
incantato
incantevole = before
incapace = regge_di
incasinato
incauto
incazzato
incazzoso
incerto
incessante = state
incinto
incisivo
incivile
incline = regge_a
inclusivo
incluso
incoerente
incolore
incolto
incolume = state
incombente
incompatibile
incompetente
incompiuto
incompleto
incomprensibile
inconcepibile
incondizionato
inconfondibile
inconsapevole
inconscio
inconsistente
inconsueto
incontaminato
incontrollabile
incoraggiante
incosciente
incostante
incostituzionale
incredibile = before
incredulo = state
incurabile
indaco = invariable
indaffarato
indagato
indebito
indecente
indeciso
indefinito
indegno = regge_di
indelebile
indemoniato
indenne = state
indescrivibile
indeterminato
indiano
indicativo
indie = invariable
indifeso
indifferente = regge_a regge_verso state
indigeno
indigesto
indignato
indimenticabile
indipendente = regge_da
indipendentista
indiretto
indiscreto
indiscusso
indiscutibile
indispensabile = regge_a regge_per
indistinto
indistruttibile
indisturbato = state
individuale
indolente
indolenzito
indolore
indomito
indù = invariable
indubbio
indulgente = regge_verso
industriale
ineccepibile
inedito
inefficace
inefficiente
ineleggibile
inequivocabile
inerente
inerme
inerte
inesatto
inesauribile
inesistente
inesorabile = state
inesperto
inestimabile
inetto
inevitabile
infallibile
infame = before
infantile
infastidito
infedele = regge_a
infelice
infeltrito
inferiore = regge_a
infernale
inferocito
infettivo
infetto
infido
infimo
infinito = before
influente
infondato
informale
informatico
informativo
informe
infranto
infrarosso
infuocato
infuriato
ingannevole
ingegnoso
ingente
ingenuo
ingestibile
ingiustificato
ingiusto
inglese
ingombrante
ingordo
ingrato
inguardabile
inimmaginabile
ininterrotto
iniquo
iniziale
innamorato = regge_di
innato
innaturale
innegabile
innocente = regge_di
innocuo
innovativo
innovatore
innumerevole
inopportuno
inorridito
inquietante = before
inquieto = state
inquinante
inquinato
insalubre
insano
insaziabile
insensato
insensibile = regge_a
insepolto
insicuro
insidioso
insigne
insignificante
insipido
insistente
insoddisfatto
insofferente
insolente
insolito = before
insolvente
insonne
insopportabile
insostenibile
insostituibile
inspiegabile
instabile
instagrammabile
instancabile
insufficiente
insulso
insuperabile
intatto = state
integrale
integrante
integro
intellettivo
intellettuale
intelligente
intensivo
intenso
intento
intenzionale
interattivo
interculturale
interessante = before
interessato
interiore
intermedio
interminabile
intermittente
internazionale
interno
intero = before state
interrogativo
interrotto
intestinale
intimo
intoccabile
intollerabile
intollerante = regge_a
intransigente
intraprendente
intrepido
intricato
intrigante
intrinseco
introduttivo
introvabile
introverso
intuitivo
inusuale
inutile = before regge_a regge_contro regge_per
inutilizzabile
invadente
invalido
invariato
invernale
inverosimile
inverso
investigativo
invidiabile
invidioso = regge_di
invincibile
invisibile
invitante
invivibile
involontario
iperteso
ipocrita
ipoteso
ipotetico
iracheno
iraniano
irlandese
ironico
irraggiungibile
irragionevole
irrazionale
irreale
irrefrenabile
irregolare
irreparabile
irrequieto = state
irresistibile
irresponsabile
irreversibile
irrilevante
irrisolto
irrisorio
irrispettoso
irritabile
irritante
irritato
irriverente
iscritto
islamico
islamista
islandese
isolato
isoscele
ispiratore
israeliano
istantaneo
isterico
istituzionale
istruttivo
italiano
italico
itinerante
ittico
jazz = invariable
jihadista
junior = invariable
juventino
kaki = invariable
kitsch = invariable
ko = invariable
labile
laborioso
laburista
lacero
lacustre
laico
lamentoso
lampante
lampo = invariable rare
lancinante
languido
largo = adverbial regge_di
lascivo
laser = invariable
last_minute = invariable
latente
laterale
latino
latinoamericano
latitante
latteo
laureato
lavorativo
lavoratore
laziale
leale
lecito
legale
leggendario = before
leggero = adverbial before regge_di state
leggiadro
leggibile
leghista
legislativo
legittimo
legnoso
leninista
lento = adverbial before regge_a state
leopardato
leso
lessicale
lesto
letale
letterale
letterario
libanese
liberale
liberatore
liberista
libero = before regge_da regge_di state
libico
liceale
lieto = before regge_di
lieve = before
light = invariable
ligio
ligneo
ligure
lilla = invariable
limitato
limitrofo
limpido = before state
lindo
lineare
linguistico
liquido
lirico
liscio
litigioso
litorale = rare
littorio
liturgico
live = invariable
livido
locale
lodevole
loffio
logico
logistico
logoro
lombardo
londinese
longevo
longitudinale
longobardo
lontano = before regge_da
loquace
lordo
losco
low_cost = invariable
lucano
luccicante
lucente
lucido
lucroso
ludico
lugubre = before
luminoso
lunare
lunatico
lungimirante
lungo = before regge_di
lurido = before
lusinghiero
lussuoso = before
lussureggiante
luttuoso
macabro = before
maculato
madornale
maestoso = state
mafioso
magenta = invariable
maggior = before only_before sg uninflected
maggiore = before comparative regge_di
maggiorenne
magico
magistrale
magnanimo
magnetico
magnifico = before
magro
maiuscolo
malandato
malato = regge_di
malconcio
maldestro
maledetto = before
maleducato
malefico
malevolo
malfamato
maligno
malinconico = state
malizioso
malridotto
malsano
maltese
malvagio = before
manageriale
mancante
mancino
manesco
mangione
maniacale
maniaco
mannaro
manoscritto
mansueto = state
manuale
maoista
marcato
marchigiano
marcio
marginale
marino
maritato
marittimo
marmoreo
marocchino
marrone = colour invariable
marxista
marziale
marziano
maschile
maschilista
maschio
massiccio
massimo = before
matematico
materiale
materno
matrimoniale
mattiniero
matto = regge_da regge_di regge_per
mattutino
maturo
maxi = invariable
meccanico
medesimo
mediatico
medicinale
medico
medievale
medio
mediocre
medioevale
mediorientale
mediterraneo
mega = invariable
mellifluo
melodioso
meloniano
memorabile
mensile
mentale
meraviglioso = before
mercantile
mercenario
merdoso
meridiano
meridionale
meritevole
mero
meschino
mesolitico
messicano
mesto = state
metaforico
metal = invariable
metallaro
metallico
metalmeccanico
meteorologico
meticoloso
metodico
metrico
metropolitano
mezzo
mica_male = invariable
micidiale
miglior = m before only_before sg uninflected
migliore = before comparative regge_di
migrante
milanese
miliardario
milionario
militante
militare
millenario
millesimo
minaccioso = state
minerale
minerario
mini = invariable
minimo = before
ministeriale
minor = before only_before sg uninflected
minore = before comparative regge_di
minorenne
minorile
minuscolo = before
minuto
minuzioso
miope
mirabile
miracoloso
mirato
miserabile = before
misericordioso
misero = before
missino
missionario
misterioso = before
mistico
misto
misurabile
mite = before
mitico = before
mitologico
mobile
modaiolo
modellante
modello = invariable rare
modenese
moderato
moderno = before
modesto = before
modico
mogio
molare
molecolare
molesto
molisano
molle
molteplice
monarchico
mondano
mondiale
monetario
mongolo
monotono
monouso = invariable
montagnoso
montano
montuoso
monumentale
morale
moralista
morbido = before
morboso
morente
moribondo
moro
moroso
mortale
morto = regge_di state
moscio
mosso
mostruoso
motivato
mozzafiato = invariable
mugugnone
multicolore
multiculturale
multimediale
multimilionario
multinazionale
multiplo
multiuso = invariable
municipale
murale
muscolare
muscoloso
museale
musicale
musulmano
mutevole
muto = state
mutuo = rare
naif = invariable
nano
napoleonico
napoletano
narcisista
narrativo
nasale
nascente
nascosto
natale
natalizio
natio
nativo = regge_di
naturale
naturalistico
nauseante
nauseato
nautico
navale
nazionale
nazionalista
nazista
nebbioso
nebuloso
necessario = regge_a regge_per
nefasto
negativo
negato = regge_in regge_per
negazionista
negligente
nemico = regge_di
neolitico
neonato
nerazzurro
nerd = invariable
nero = colour regge_di
nervoso = state
netto = before
neurale
neurologico
neutrale
neutro
nevoso
nevrotico
newyorkese
niente_male = invariable
nigeriano
ninja = invariable
nitido
no-vax = invariable
no_vax = invariable
nobile = before
nocivo = regge_a regge_per
noioso
noir = invariable
nomade
nominale
nominativo
non_male = invariable
noncurante
nono = before ordinale
nord = invariable
nordico
normale
normanno
normativo
norvegese
nostalgico
nostrano
notarile
notevole = before
noto = before regge_a regge_per
notturno
novax = invariable
novecentesco
novello
nubile
nucleare
nudo = state
nullo
numerico
numeroso = before state
nuovo = before
nutriente
nuvoloso
nuziale
obbediente
obbligatorio
obeso
obiettivo
obliquo
obsoleto
occasionale
occidentale
occulto
occupato
occupazionale
ocra = invariable
oculare
oculato
odierno
odioso
odoroso
offensivo
offeso
offline = invariable
oggettivo
ok = invariable
okay = invariable
olandese
oleoso
olfattivo
olimpico
ombroso
omicida
omofobo
omogeneo
omonimo
omosessuale
ondulato
oneroso
onesto = before
onirico
online = invariable
onnipotente
onnipresente
onomastico
onorario
onorevole
opaco
operaio
operativo
operatorio
operoso
opinabile
opportunista
opportuno
opposto
opprimente
opulento
opzionale
orale
orario
orchestrale
ordinario
ordinato
orfano
organico
organizzativo
organizzato
organizzatore
orgoglioso = regge_di state
orientale
originale
originario = regge_di
orizzontale
ormonale
ornamentale
orrendo = before
orribile = before
orrido
orrorifico
ortodosso
osceno
oscuro = before
ospedaliero
ospitale
osseo
ossessivo
ostico
ostile = regge_a regge_verso
ostinato = state
ottavo = before ordinale
ottico
ottimale
ottimista
ottimo = before regge_da regge_per
ottocentesco
ottomano
ottuso
out = invariable
ovale
over = invariable
oversize = invariable
ovest = invariable
oviparo
ovvio
ozioso
pacato
pacchiano
pacifico
pacifista
padovano
padronale
paesaggistico
paffuto
pagano
paillettato
pakistano
palermitano
palese
palestinese
pallido = before regge_di
palloso
palmare
palpabile
paludoso
panna = invariable rare
panoramico
papale
paraculo
paradossale
paragonabile
paralitico
parallelo = regge_a
paranoico
paranormale
paraplegico
parco
pari = invariable regge_a
parigino
parlamentare
parrocchiale
parsimonioso
part-time = invariable
part_time = invariable
partecipante
partecipe
partenopeo
particolare
partigiano
partitico
parziale
pasquale
passato
passeggero
passionale
passivo
pasticcione
pastorale
patatoso
paterno
patetico
patogeno
patologico
patriarcale
patrimoniale
patriottico
pauroso
paziente
pazzerello
pazzesco
pazzo = before regge_da regge_di regge_per
pechinese
peculiare
pedagogico
pedante
pediatrico
pedofilo
pedonale
peggior = m before only_before sg uninflected
peggiore = before comparative regge_di
peloso
penale
pendente
pendolare
penetrante
penitenziario
penoso
pensieroso = state
pensionabile
pensionato
pensionistico
pensoso
pentastellato
pentito
penultimo
perbene = invariable
percentuale
percorribile
perdente
perduto
perenne
perentorio
perfetto = before regge_per
perfido = before
pericoloso = regge_per
periferico
periodico
permaloso
permanente
peronista
perpendicolare
perpetuo
perplesso = state
perseguibile
persiano
persico
persistente
perso
personale
perspicace
persuasivo
pertinente
peruviano
perverso
pervertito
pesante = adverbial before
pessimista
pessimo = before
petrolifero
pettegolo
piacevole = before
pianeggiante
piangente = state
piano
piatto
piccante
piccino
piccolino
piccolo = before
piddino
pidocchioso
pieghevole
piemontese
pieno = before regge_di state
pietoso
pietrificato
pignolo
pigro = state
pigrone
pio
piovoso
piramidale
pisano
pitonato
pittoresco
pittorico
placido = state
planetario
plantare
plastico
plausibile
plurale
pluriennale
plus = invariable
pluviale
pneumatico
poetico
polacco
polare
polemico
politecnico
politico
poliziesco
polmonare
polveroso
pomeridiano
pomposo
pontificio
pop = invariable
popolare
popoloso
populista
porcino
porco
porno = invariable
pornografico
portante
portatile
portatore
portoghese
portuale
positivo
possente
possessivo
possibile = before
postale
postbellico
posteriore
posticcio
postumo
potabile
potente = before state
potenziale
poverino
povero = before regge_di regge_in state
pragmatico
praticabile
praticante
pratico
precario
precedente = before regge_a
preciso
precoce
predatore
prediletto
predisposto
predominante
preferenziale
preferibile
preferito
pregevole
pregiato
preistorico
preliminare
prematuro
premium = invariable
premuroso
preoccupante
preoccupato
preparato
prepotente
preromano
prescelto
presente = regge_a
presidenziale
pressante
prestante
prestigioso = before
presunto = before
presuntuoso
preunitario
prevalente
prevedibile
preventivo
previdente
previdenziale
previsto
prezioso = before
prigioniero
primario
primaverile
primitivo
primo = before ordinale regge_a regge_in state
primogenito
primordiale
principale = before
principiante
prioritario
privato
privilegiato
privo = regge_di
pro = invariable
probabile = before
problematico
procedurale
processuale
prode
prodiano
prodigioso
prodigo
produttivo
produttore
profano
professionale
professionista
profetico
proficuo
profondo = before
profumato
progettuale
programmatico
progredito
progressista
progressivo
proibito
proletario
prolifico
prolisso
prolungato
promettente
promotore
pronto = regge_a regge_da regge_per state
propagandistico
propenso = regge_a
propizio
proporzionale
proprietario
proprio
prospero
prospiciente
prossimo = before regge_a
protagonista
protestante
protettivo
protetto
protettore
proveniente = regge_da
provenzale
proverbiale
provetto
provinciale
provocante
provocatore
provocatorio
provvidenziale
provvisorio
prudente
psichiatrico
psichico
psicologico
psicopatico
pubblicitario
pubblico
puccioso
pudico
puerile
pugliese
pulito = adverbial
pulp = invariable
pungente
punibile
punk = invariable
puntuale = state
puro = before
purosangue = invariable
purpureo
putiniano
putrefatto
putrescente
putrido
puzzolente
quadrato
quadrettato
quadriennale
qualificato
qualitativo
quantico
quantitativo
quarantenne
quarto = before ordinale
quattordicesimo = ordinale
quattrocentesco
quieto = state
quindicenne
quindicesimo = ordinale
quinquennale
quinto = before ordinale
quotidiano
rabbioso = state
raccapricciante
radiale
radicale
radioattivo
radiofonico
radioso = state
rado
raffermo
raffinato
raffreddato
raggiante = state
raggiungibile
raggiunto
ragionevole
rampante
rancido
randagio
random = invariable
rap = invariable
rapace
rapido = adverbial before state
rappresentativo
rarefatto
raro = before
rassegnato
rassicurante
rauco
ravvicinato
razionale
razziale
razzista
reale
realista
realistico
realizzabile
reattivo
reazionario
recente = before
recidivo
reciproco
recondito
record = invariable rare
redditizio
reduce = regge_da
regale
reggae = invariable
regio
regionale
regolamentare
regolare
regolatore
relativo = regge_a
relazionale
religioso
remoto = before
remunerativo
renale
renziano
reo = regge_di
repellente
repentino
reperibile
repubblicano
residente
residenziale
residuo
resistente = regge_a
responsabile = regge_di
restante
restio
restrittivo
reticente
retorico
rettangolare
retto
ribelle
ributtante
ricamato
riccio
ricciuto
ricco = before regge_di regge_in state
ricercato
riconducibile
riconoscente = regge_a
riconoscibile
ricorrente
ricreativo
ricurvo
ridente
ridicolo = before
ridondante
ridotto
riduttivo
riflessivo
riformatore
riformista
rigido = before
rigoglioso = state
rigoroso
rilassante
rilassato
rilevante
riluttante
rimanente
rimbambito
rinascimentale
rincoglionito
rinfrescante
ringhiante
rinnovabile
rinomato = before
ripetitivo
ripido
ripieno
riposato
ripugnante
rischioso
riscontrabile
riservato
risolto
risoluto
rispettabile
rispettivo
rispettoso = regge_di regge_verso
ristretto
ritardato
ritmico
ritroso
ritto
rituale
rivale
rivelatore
rivoltante
rivoluzionario
robusto
rocambolesco
roccioso
rock = invariable
roco
romagnolo
romano
romantico = before
romanticone
romeno
rosa = colour invariable
rosanero
rosato
roseo
rossastro
rosso = colour regge_di
rossoblù = invariable
rossonero
rotondo
rotto
rovente
rovescio
rovinato
rozzo
rude
rudimentale
rugoso
rumeno
rumoroso
rupestre
rurale
ruspante
russo
rustico
ruvido
sabbioso
saccente
sacerdotale
sacro = before
sad = invariable
sadico
sagace
saggio = before
salato
saldo
saliente
salino
salmone = invariable rare
salubre
salutare
salviniano
salvo = state
sanguigno
sanguinante = state
sanguinario
sanguinoso
sanitario
sano = adverbial before state
santo = before
sapiente
saporito
saraceno
sarcastico
sardo
sartoriale
satanico
satellitare
satirico
saturo
saudita
sazio = regge_di state
sbadato
sbagliato
sballato
sbalorditivo
sbiadito
sbracciato
sbrigativo
sbronzo = state
scadente
scaduto
scaltro
scalzo = state
scamiciato
scandaloso
scandinavo
scaricabile
scarico
scarlatto
scarno
scarso = before regge_a regge_di regge_in
scatenato
scazzato
scellerato
scelto
scemo
scenico
scettico
scheletrito
scherzoso
schiacciante
schiavo = regge_di
schietto
schifato
schifoso
schivo
schizzinoso
sciagurato
scialbo
sciallo
sciatto
scientifico
scintillante
scioccante
scioccato
sciocco = before
sciolto
scivoloso
sclerato
scolastico
scollato
scomodo
scomparso
sconcertante
sconcio
sconfinato
sconfitto
sconosciuto
scontato
scontento
scontroso
sconveniente
sconvolgente
sconvolto
scoperto
scorbutico
scorretto
scorrevole
scorso = before
scortese
scosceso
scosso
scottante
scotto
scozzese
scrauso
scricchiolante
scritto
scrupoloso
scuro
seccante
seccato
secchione
secco
secessionista
secolare
secondario
secondo = before ordinale state
secondogenito
sedentario
sedicenne
sedicente
sedicesimo = ordinale
sedotto
seducente
seduto
segreto
seguente
seicentesco
selettivo
selvaggio
selvatico
selvoso
semestrale
semplice = before regge_da
sempreverde
senape = invariable rare
senegalese
senese
senior = invariable
sensato
sensazionale
sensibile = regge_a
sensoriale
sensuale
sentimentale
separato
sepolto
serale
serbo
sereno = before state
serio = before
serrato
servile
sessista
sessuale
sesto = before ordinale
settecentesco
settentrionale
settimanale
settimo = before ordinale
severo
sexy = invariable
sfacciato
sfarzoso
sfasciato
sfavillante
sfavorevole
sferico
sfigato
sfinito = state
sfizioso
sfocato
sfortunato = regge_in
sfrangiato
sfrenato
sfrontato
sfuggente
sfuso
sgamato
sgambato
sgarbato
sgargiante
sghignazzante
sgonfio
sgradevole
sgradito = regge_a
sgravato
siciliano
sicuro = adverbial regge_di state
sieropositivo
significativo
signorile
silente
silenzioso = state
silvestre
simbolico
simile = regge_a
simpatico = before regge_a
simultaneo
sincero = before
sindacale
single = invariable
singolare
singolo = before
sinistro = before
sintetico
sintomatico
sinuoso = state
sionista
siriano
sismico
sistematico
sistemico
skinny = invariable
slanciato
slavato
slavo
sleale
slim = invariable
slovacco
sloveno
smarrito
smart = invariable
smemorato
smielato
smisurato
snellente
snello
snervante
snob = invariable
soave = state
sobrio = state
social = invariable
socialdemocratico
sociale
socialista
socievole
sociologico
soddisfacente
soddisfatto = regge_di
sodo = adverbial
sofferente
sofferto
soffice = before
soffocante
sofisticato
soft = invariable
soggettivo
soggetto = regge_a
sognatore
solare
sold_out = invariable
soleggiato
solenne
solerte
solidale
solido
solista
solitario = state
solito = before
solo = state
solubile
somalo
somaro
sommario
sommerso
sommesso
sommo
sonoro
sontuoso
sopportabile
soprannaturale
sopravvissuto
sordido
sordo = regge_a
sorprendente
sorpreso
sorridente = state
sospeso
sospetto
sospettoso
sostanziale
sostanzioso
sostenibile
sostitutivo
sotterraneo
sottile
sottocosto
sottomarino
sottoposto
sottostante
soul = invariable
sovietico
sovraccarico
sovranista
sovrano
sovrappeso = invariable
sovrumano
sovversivo
spaesato
spagnolo
spaparanzato
sparso
spassoso
spaurito
spavaldo
spaventato
spaventoso = before
spaziale
spazioso
speciale
specialista
specifico
spensierato = state
spento
speranzoso = state
sperduto
spericolato
sperimentale
spesso
spettacolare
spettinato
spettrale
spiacevole
spiccato
spietato = before
spigoloso
spilorcio
spinale
spinoso
spinto
spiritoso
spirituale
splatter = invariable
splendente
splendido = before
spoglio
spompato
spontaneo
sporadico
sporco = adverbial before regge_di state
sporgente
sport = invariable
sportivo
sposato
spray = invariable
spregevole
spregiudicato
sprezzante
sproporzionato
sprovveduto
sprovvisto = regge_di
spudorato
sputtanato
squallido = before
squattrinato
squilibrato
squisito = before
stabile
stagionale
stagionato
stagnante
stalinista
stanco = regge_da regge_di state
standard = invariable
stantio
statale
statalista
statico
statistico
statunitense
stellare
stellato
sterile
sterminato
steso
stesso
stilistico
stiloso
stimato
stimolante
stolto
stonato
stordito
storico = before
storto
stracolmo
stracotto
stradale
strafatto
stragrande
strambo
strampalato
straniero
strano = adverbial before
straordinario = before
strategico
stratosferico
stravagante
stravolto
straziante
stregato
stremato
strepitoso
stressante
stressato
stretto = adverbial before regge_di
stridente
stridulo
striminzito
stringente
strisciante
stronzo
struggente
strumentale
strutturale
studentesco
studioso
stufo = regge_di
stupefacente
stupefatto
stupendo = before
stupido = before
stupito
suadente
subacqueo
subdolo
sublime
successivo = before regge_a
succinto
succoso
succulento
sud = invariable
sudamericano
sudato
suddetto
sudicio
sufficiente = regge_per
suggestivo
suicida
sumero
super = invariable
superbo
superficiale
superfluo
superiore = regge_a
superlativo
superstite
superstizioso
supino
supplementare
supplente
supremo
surgelato
surreale
suscettibile
svariato
svedese
sveglio = state
svelto = state
svenevole
sviluppato
svizzero
svogliato
tabù = invariable
tacito
taciturno
tagliente
talentuoso
tamarro
tangenziale
tangibile
tardivo
tardo
taroccato
tarocco
tascabile
tassabile
tattico
teatrale
techno = invariable
tecnico
tecnologico
tedesco
telefonico
televisivo
tematico
temerario
temibile
temperato
tempestivo
tempestoso
temporale
temporalesco
temporaneo
tenace
tenebroso
tenero = before
tenue
teologico
teorico
terapeutico
termale
termico
terminale
terreno
terrestre
terribile = before
terrificante
terrifico
territoriale
terrorista
terroristico
terrorizzato
terso
terziario
terzo = before ordinale state
teso
tessile
testardo
testuale
tetro = before
thailandese
thriller = invariable
tibetano
tiepido = before state
tigrato
timido = state
timoroso = regge_di
tipico = before regge_di
tirchio
titolare
togo
tollerabile
tonale
tondo
tonico
tonto
top = invariable
torbido
torinese
tormentato
torrido = before
tortora = invariable rare
tortuoso
toscano
tossico
tossicodipendente
tosto
totale = before
touch = invariable
tozzo
traballante
traditore
tradizionale = before
tradizionalista
trafficato
tragico = before
tranquillo = before state
trans = invariable
transessuale
transitorio
transnazionale
trap = invariable
trasandato
trascendentale
trascendente
trascurabile
trash = invariable
trashoso
trasparente
trasversale
traumatico
traverso
travolgente
trecentesco
tredicesimo = ordinale
tremante = state
tremebondo
tremendo = before
tremolante = state
trendy = invariable
trentennale
trentenne
trentino
triangolare
tribale
tributario
tricolore
tridimensionale
triennale
triestino
trimestrale
trionfale
trionfante = state
triplice
triplo = before
triste = before regge_per state
trito
tropicale
truce
trucido
trumpiano
truzzo
tumorale
tunisino
turbato
turbo = invariable
turbolento
turchese = invariable
turco
turistico
turpe
ubbidiente
ubriaco = regge_di state
ucraino
ufficiale
uguale = regge_a
ulivista
ulteriore = before
ultimo = before regge_a regge_in state
ululante
umanistico
umanitario
umano
umbro
umido
umile = before
umiliante
umoristico
unanime = state
under = invariable
undicesimo = ordinale
ungherese
unico = before
uniforme
unigenito
unilaterale
uninominale
unisex = invariable
unitario
unito
universale
universitario
unplugged = invariable
unto
urbanistico
urbano
urgente
urlante = state
usato
uscente
usuale
utile = before regge_a regge_contro regge_per
utilizzabile
utopico
vacante
vacuo
vagabondo
vaginale
vago
valente
valevole
valido = before regge_per
valoroso = before
vampirico
vanitoso
vano
vantaggioso
variabile
variegato
vario = before
variopinto
vasto = before
vaticano
vecchio = before
vedovo
veg = invariable
vegan = invariable
vegano
vegetale
vegetariano
vegetativo
vegeto
velenoso
vellutato
veloce = adverbial before regge_a state
venale
vendicativo = state
venerabile
veneto
veneziano
venezuelano
ventenne
ventesimo = ordinale
ventoso
verace
verbale
verdastro
verde = colour regge_di
verdeggiante
vergine
vergognoso
veritiero
vero = before
veronese
verosimile
versatile
vertebrale
verticale
vertiginoso
vescovile
vestito
veterano
veterinario
viaggiatore
vibrante
vichingo
vicino = before regge_a
viennese
vietato
vietnamita
vigente
vigile
vigliacco
vigoroso
vile = before
villano
vincente
vincitore
vincolante
vintage = invariable
viola = colour invariable
violaceo
violento = before state
vip = invariable
virale
virile
virtuale
virtuoso
viscerale
viscido
visibile
visivo
vispo
vistoso
visuale
vitale
vittoriano
vittorioso = state
vivace
vivente
vivibile
vivido
vivo = state
viziato
vizioso
vocale
volante
volatile
volenteroso
volgare
volontario
volubile
voluminoso
voluttuoso
vorace
vulcanico
vulnerabile
vuoto = regge_di state
wireless = invariable
zarista
zebrato
zelante
zeppo = regge_di
zingaro
zitto = state
zoppo
zozzo
zuccherato
