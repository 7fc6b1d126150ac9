# Adjectives. Model-labelled.
[adj]
a_posto = invariable
abbandonato
abbiente
abbonato
abbondante = before state
abbronzante
abbronzato
abile = before regge_a regge_in
abitabile
abitativo
abitato
abituale
abituato
ablativo
abominevole
aborigeno
abrogativo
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
accidentato
accogliente
accomodante
accorto
accurato
acerbo
acido
acquatico
acustico
acuto = before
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
adorabile = before
adorato = before
adottivo
adriatico
adulto
adunco
aereo
aeronautico
aeroportuale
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
affidatario
affiliato
affine = regge_a
afflitto
affollato
affranto
affumicato
afghano
afoso = before
africano
afrodisiaco
agevole
agghiacciante = before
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
agro
agrodolce
aguzzo
alacre
alato
albanese
alberato
alberghiero
albino
alcolico
alcolizzato
alfabetico
algebrico
algerino
alieno
alimentare
alla_moda = invariable
allarmante
alleato
allegato
allegorico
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
ambrosiano
ambulante
ameno
americaneggiante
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
analfabeta
analgesico
analitico
analogico
analogo = regge_a
anarchico
ancestrale
andreottiano
anemico
anestetico
angelico
angioino
anglosassone
angolare
angoscioso
angusto
animale
animalesco
animalier
animalista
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
ansiolitico
ansioso = regge_di regge_per state
antagonista
antartico
antecedente
anteriore
anti = invariable
antiaderente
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
antigovernativo
antimafia = invariable
antincendio = invariable
antinebbia = invariable
antinfiammatorio
antinfortunistico
antipatico = regge_a
antipiretico
antiquato
antirughe = invariable
antistaminico
antivirale
antracite = invariable
antropologico
anulare
anziano = before
apartitico
aperto = regge_a
apocalittico
apolitico
apostolico
appagante
apparente
appariscente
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
aragonese
arancione = colour invariable
arbitrale
arbitrario
arboreo
arcaico
arcano
archeologico
architettonico
ardente
ardito
arduo
argentato
argentino
arguto
arido
ariostesco
aristocratico
aritmetico
armato
armeno
armonico
armonioso = before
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
asburgico
asciutto
asiatico
asintomatico
asmatico
asociale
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
assolato
assoluto = before
assonnato = state
assordante
assorto
assurdo = before giudica
astemio
astigmatico
astrale
astratto
astronomico
astuto = before
ateniese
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
audace = before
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
autonomista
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
avvincente = before
avvolto
aziendale
azionario
azteco
azzardato
azzurro = colour
babilonese
bad = invariable
bagnato
balcanico
baldanzoso = state
ballerino
balneare
balordo
baltico
banale = before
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
batterico
battesimale
bavoso
beato = before state
beduino
beethoveniano
beffardo
beige = invariable
belga
bellico
belliniano
bellino
bello = before giudica regge_da
beneamato
benedetto = before
beneficiario
benefico
benestante
benevolo
bengalino
benigno
benvenuto
berbero
bergamasco
berlusconiano
bestiale
bianco = colour regge_di
biancoceleste
bianconero
biblico
bicamerale
bicolore
biennale
biforcuto
bigamo
bigotto
bilaterale
bilingue
binario
bio = invariable
biodegradabile
biografico
biologico
biondo
bipolare
birichino
biscugino
bisessuale
bisex = invariable
bislacco
bisognoso = regge_di
bizantino
bizzarro = before
black = invariable
blando
blasfemo
blindato
blu = colour invariable
blucerchiato
blues = invariable
bluetooth = invariable
boccaccesco
boia = rare
bollente = before state
bollito
bolognese
bolscevico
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
broccato
brontolone
bruciato
brullo
bruno
brusco = before
brut = invariable
brutale
bruto
brutto = before giudica regge_da
buddhista
buddista
buffo = before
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
cagasotto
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
candito
canino
cannibale
canonico
canoro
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
caravaggesco
cardiaco
cardinale
cardiopatico
carente
carico = regge_di
carino = giudica
carismatico
carnale
carnevalesco
carnivoro
carnoso
caro = adverbial before regge_a
cartaceo
cartaginese
casalingo
cassintegrato
castano
casto
casual = invariable
casuale
catalano
catanese
catastale
catastrofico
categorico
catodico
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
celeste = colour
celibe
cellulare
celtico
centenario
centesimo
centrale
centrista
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
cibernetico
ciccione
cicciotto
ciclabile
ciclamino = invariable rare
cieco
cileno
cilindrico
cimiteriale
cinematografico
cinese
cinico
cinofilo
cinquantenne
cinquecentesco
circense
circolare
circostante
cirillico
citrico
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
clownesco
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
colossale = before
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
commovente = before
comodo = before giudica regge_da state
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
complicato = giudica
complice = regge_di
complottista
comportamentale
composto
comprensibile
comprensivo
compulsivo
computerizzato
comunale
comune
comunicante
comunicativo
comunista
comunistoide
comunitario
concavo
concentrato
concentrico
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
conformista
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
consentito = giudica
consenziente
conservativo
conservatore
considerevole
consigliabile = giudica
consistente
consono
consueto
consultabile
consultivo
consuntivo
consuocero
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
conveniente = giudica
convenzionale
convesso
convincente
convinto = regge_di
convivente
cool = invariable
cooperativo
coperto
copioso = state
coraggioso = before
corale
corazzato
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
corrosivo
corrotto
corsivo
cortese = before
corto = regge_di
cosciente = regge_di
coscienzioso
cosiddetto = before
cosmetico
cosmico
cospicuo = before
costante = before
costernato
costiero
costitutivo
costituzionale
costoso = before giudica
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
cremisi = invariable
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
croccante = before
crociato
cromatico
cronico
cronologico
cruciale
crudele = before
crudo = state
cruento = before
cubano
cubico
culinario
cult = invariable
culturale
cuneiforme
cupo = before state
curabile
curato
curdo
curioso = before regge_di state
curvo
cutaneo
cute = invariable
dabbene = invariable
daltonico
danaroso
dance = invariable
danese
dannato = before
dannoso = regge_a regge_per
dannunziano
dark = invariable
darwiniano
databile
dato
debole = regge_di regge_in
decadente
decaffeinato
deceduto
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
deep = invariable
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
democristiano
demodé
demografico
demoniaco
demonico
denso = before
dentale
dentato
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
destrorso
desueto
determinante
determinato
detox = invariable
detraibile
dettagliato
devastante
devoto = regge_a
di_moda = invariable
diabetico
diabolico = before
diafano
diagnostico
diagonale
dialettale
diciottenne
didattico
diesel = invariable
difensivo
difensore
difettoso
differente = regge_da
differenziale
difficile = before giudica regge_da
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
disastroso = before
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
divertente = before giudica
divertito
divino = before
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
doloroso = before
doloso
domenicale
domestico
dominante
donizettiano
dop = invariable
doppio = before
dorato
dorico
dormiente
dormiglione
dorsale
dotato = regge_di
dotto
doveroso = giudica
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
duro = adverbial before giudica regge_da regge_di
duttile
easy = invariable
ebbro
ebraico
ebreo
eccellente = before
eccelso
eccentrico
eccessivo
eccezionale = before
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
ellenistico
eloquente
emblematico
emergente
emiliano
eminente
emittente
emofiliaco
emotivo
emozionale
emozionante = before giudica
emozionato
energetico
energico
ennesimo = before
enorme = before
entusiasmante
entusiasta = regge_di state
eolico
epatico
epic = invariable
epico = before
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
erbivoro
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
esibizionista
esigente
esiguo = before
esilarante
esile = before
esistente
esistenziale
esorbitante
esordiente
esoso
esoterico
esotico
esperto = regge_di regge_in
espiatorio
esplicito
esplosivo
esponenziale
espositivo
espressivo
espresso
essenziale = giudica regge_a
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
europeista
europeo
euroscettico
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
extralarge = invariable
extraparlamentare
extraterrestre
facciale
facile = adverbial before giudica regge_da
facoltativo
facoltoso
fake = invariable
fallace
fallimentare
fallito
falso = before
famelico = before state
famigerato = before
famigliare
familiare
famoso = before regge_per
fanatico
fangoso
fantastico = before giudica
fantasy = invariable
fantomatico
fantozziano
faraonico
farcito
farinoso
farmaceutico
fascista
fascistoide
fashion = invariable
fastidioso = before
fasullo
fatale
fatato
faticoso = giudica
fatidico
fatiscente
fattibile
faunistico
favoloso = before
favorevole = regge_a
favorito
febbricitante
febbrile
fecondo
fedele = before regge_a
federale
federalista
federiciano
fedifrago
felice = before regge_di regge_per state
felino
felliniano
femmineo
femminile
femminista
fenicio
fenomenale = before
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
festaiolo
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
fiero = before regge_di state
figo = giudica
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
fitto = adverbial before
flebile
flemmatico
flessibile
flop = invariable
floreale
florido
floscio
fluido
fluorescente
fluoro
fluttuante
fluviale
fobico
focale
focoso
folgorante
folk = invariable
folle = before giudica
folto = before
fomentato
fondamentale = giudica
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
forzuto
fossile
fotogenico
fotografico
fotovoltaico
fottuto = before
fradicio = regge_di state
fragile
fragoroso
fragrante = before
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
freudiano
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
full = invariable
full-time = invariable
full_time = invariable
fulmineo
fulvo
fumante
fumatore
fumoso
funebre
funereo
funesto
funky = invariable
funzionale
funzionante
fuori_controllo = invariable
fuori_forma = invariable
fuori_luogo = invariable
fuori_moda = invariable
fuori_sede = invariable
fuori_servizio = invariable
fuori_uso = invariable
fuoricorso = invariable
fuorilegge = invariable
fuorimoda
fuorviante
furbacchione
furbo
furente
furibondo = regge_contro state
furioso = before regge_contro state
furtivo = state
fuso
futile
futurista
futuristico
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
gastrico
gay = invariable
gelatinoso
gelato
gelido = before state
geloso = regge_di
gemello
gender = invariable
genealogico
generale
generazionale
generico
generoso = before regge_verso
genetico
geniale
genitale
genitivo
genitoriale
genovese
gentile = before regge_verso
genuino
geografico
geologico
geometrico
geopolitico
germanico
gessato
gestionale
ghanese
ghiacciato
ghibellino
ghiotto = regge_di
giacobino
giallastro
giallo = colour
gialloblù
giallorosso
giapponese
gigante
gigantesco = before
ginnasiale
giocherellone
giocoso = state
gioioso = state
giornaliero
giornalistico
giottesco
giovane = before state
giovanile
gioviale
girevole
girondino
giudiziale
giudiziario
giulivo
giurassico
giuridico
giurisdizionale
giustizialista
giusto = adverbial giudica
glaciale
glam = invariable
glamour = invariable
glitterato
globale
glorioso = before
gluten_free = invariable
gnocco
gobbo
goffo = before
gold = invariable
goloso = regge_di
gommoso
gonfiabile
gonfio
good = invariable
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
granuloso
grasso = before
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
gregario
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
grunge = invariable
guardingo
guaribile
guasto
guelfo
guerriero
gustoso = before
happy = invariable
hard = invariable
hardcore = invariable
hawaiano
hegeliano
hi-tech = invariable
high-tech = invariable
hippie = invariable
hipster = invariable
hollywoodiano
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
ignobile = before
ignorante
ignoto
illecito
illegale = giudica
illegittimo
illeso = state
illimitato
illogico
illuminante
illuminato
illuminista
illusorio
illustre = before
imbarazzante = giudica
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
impagabile
impanato
impareggiabile
imparentato
impari = invariable
imparziale
impassibile = state
impaurito = state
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
impetuoso = before state
impiegatizio
impietrito
implacabile = state
implicito
imponente = before
imponibile
impopolare
importante = before giudica regge_per
impossibile = giudica regge_da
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
indemoniato = state
indenne = state
indescrivibile
indeterminato
indiano
indicativo
indie = invariable
indifeso
indifferente = regge_a regge_verso state
indifferenziato
indigeno
indigesto
indignato
indimenticabile = before
indipendente = regge_da
indipendentista
indiretto
indiscreto
indiscusso
indiscutibile
indispensabile = giudica regge_a regge_per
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
inerte = state
inesatto
inesauribile
inesistente
inesorabile = state
inesperto
inestimabile
inetto
inevitabile = giudica
infallibile
infame = before
infantile
infastidito
infedele = regge_a
infelice
infeltrito
inferiore = regge_a
infermo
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
ingente = before
ingenuo = before
ingessato
ingestibile
ingiustificato
ingiusto
inglese
ingombrante
ingordo
ingrato
inguardabile
inguaribile
inimmaginabile
ininterrotto
iniquo
iniziale
innamorato = regge_di
innato
innaturale
innegabile
innevato
innocente = before regge_di
innocuo = before
innovativo
innovatore
innumerevole
inoccupato
inopportuno
inorridito
inox = invariable
inquietante = before
inquieto = state
inquinante
inquinato
insalubre
insano
insaziabile
insensato
insensibile = regge_a
inseparabile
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
insopportabile = before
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
intenso = before
intento
intenzionale
interattivo
interculturale
interessante = before
interessato
intergalattico
interinale
interiore
interista
intermedio
interminabile = before
intermittente
internazionale
interno
intero = before state
interrogativo
interrotto
interstellare
intestinale
intimo
intoccabile
intollerabile
intollerante = regge_a
intonato = state
intransigente
intraprendente
intrepido = before
intricato
intrigante
intrinseco
introduttivo
introvabile
introverso
intuitivo
inusuale
inutile = before giudica regge_a regge_contro regge_per
inutilizzabile
invadente
invalido
invariato
invasivo
invernale
inverosimile
inverso
invertebrato
investigativo
invidiabile
invidioso = regge_di
invincibile
invisibile
invitante
invitto = state
invivibile
involontario
iodato
iperteso
ipocrita
ipoteso
ipotetico
iracheno
iraniano
iridescente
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
ispido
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
kafkiano
kaki = invariable
kantiano
kitsch = invariable
ko = invariable
labile
laborioso
laburista
lacero
lacustre
ladro = rare
laico
lamentoso
lampante
lampo = invariable rare
lancinante
languido
lanoso
largo = adverbial regge_di
lascivo
laser = invariable
lassativo
last_minute = invariable
latente
laterale
latino
latinoamericano
latitante
latteo
laureato
lauto = before
lavorativo
lavoratore
laziale
leale
lecito = giudica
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
leonardesco
leopardato
leopardiano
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
libido
liceale
lieto = before regge_di
lieve = before
light = invariable
ligio
ligneo
ligure
lilla = invariable
limitato
limited = invariable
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
losco = before
low_cost = invariable
lowcost = invariable
lucano
luccicante
lucente
lucido
luciferino
lucroso
ludico
lugubre = before
luminoso = before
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
macchiato
maculato
madornale
maestoso = before state
mafioso
magenta = invariable
maggior = before only_before sg uninflected
maggiore = before comparative regge_di
maggiorenne
maggioritario
magico = before
magistrale
magnanimo
magnetico
magnifico = before giudica
magro = before
mainstream = invariable
maiuscolo
malandato
malaticcio
malato = regge_di
malconcio
maldestro
maledetto = before
maleducato
malefico
maleodorante
malevolo
malfamato
maligno
malinconico = state
malizioso
malridotto
malsano
maltese
malvagio = before
malvestito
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
manzoniano
maoista
maranza = invariable
marcato
marcescente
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
mastodontico
matematico
materiale
materno
matriarcale
matrimoniale
mattiniero
matto = regge_da regge_di regge_per
mattutino
maturo
maxi = before invariable
mazziniano
meccanico
medesimo
mediatico
mediceo
medicinale
medico
medievale
medio
mediocre = before
medioevale
mediorientale
mediterraneo
mega = before invariable
mellifluo
melodico
melodioso = before
meloniano
memento
memorabile = before
meneghino
mensile
mentale
meraviglioso = before giudica
mercantile
mercenario
merdoso
meridiano
meridionale
meritevole
mero
meschino
mesolitico
mesozoico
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
miceneo
michelangiolesco
micidiale
microscopico
miglior = m before only_before sg uninflected
migliore = before comparative regge_di
migrante
migratorio
milanese
milanista
miliardario
milionario
militante
militare
millenario
millesimo
minaccioso = state
minerale
minerario
mini = before invariable
minimo = before
ministeriale
minoico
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
molliccio
molteplice
monarchico
mondano
mondiale
monetario
mongolo
monogamo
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
mortifero
morto = regge_di state
mortuario
moscio
mosso
mostruoso
motivato
mozartiano
mozzafiato = invariable
mucolitico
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
necessario = giudica regge_a regge_per
nefasto
negativo
negato = regge_in regge_per
negazionista
negligente
negromantico
nemico = regge_di
neodiplomato
neofascista
neolaureato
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
next_level = invariable
nice = invariable
niente_male = invariable
nigeriano
ninja = invariable
nitido
no-vax = invariable
no_vax = invariable
nobile = before
nocivo = regge_a regge_per
noioso = before giudica
noir = invariable
nomade
nominale
nominativo
non_male = invariable
noncurante
nono = before ordinale
nord = invariable
nordico
normale = giudica
normanno
normativo
norvegese
nostalgico
nostrano
notarile
notevole = before
noto = before regge_a regge_per
nottambulo
notturno
novax = invariable
novecentesco
novello
nubile
nucleare
nude = invariable
nudo = state
nullo
numerico
numeroso = before state
nuovo = before
nutriente
nuvoloso
nuziale
obbediente
obbligatorio = giudica
obeso
obiettivo
obliquo
obsoleto
occasionale
occidentale
occulto
occupato
occupazionale
oceanico
ocra = invariable
oculare
oculato
odierno
odioso = before
odoroso
offensivo
offeso
offline = invariable
oggettivo
ok = invariable
okay = invariable
olandese
old_school = invariable
old_style = invariable
oleoso
olfattivo
olimpico
olimpionico
ombroso
omicida
omofobo
omogeneo
omonimo
omosessuale
oncologico
ondulato
oneroso
onesto = before
onirico
online = invariable
onnipotente
onnipresente
onnivoro
onomastico
onorario
onorevole
opaco
open = invariable
operaio
operativo
operatorio
operoso
opinabile
opportunista
opportuno = giudica
opposto
opprimente
opulento
opzionale
orale
orario
orchestrale
ordinario
ordinato
orecchiabile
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
orribile = before giudica
orrido = before
orripilante = before
orrorifico
ortodosso
ortopedico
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
ottimo = before giudica regge_da regge_per
ottocentesco
ottomano
ottuso
out = invariable
ovale
over = invariable
oversize = invariable
ovest = invariable
ovino
oviparo
ovvio
ozioso
pacato
pacchiano
pacifico
pacifista
padano
padovano
padronale
paesaggistico
paffuto
pagabile
pagano
paillettato
pakistano
paleolitico
palermitano
palese
palestinese
pallido = before regge_di state
palloso
palmare
palmato
palpabile
paludoso
panna = invariable rare
panoramico
papale
paraculo
paradossale
paragonabile
paralimpico
paralitico
parallelo = regge_a
paranoico
paranormale
paraplegico
parco
parentale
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
pascoliano
pasoliniano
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
patronimico
pauroso
paziente
pazzerello
pazzesco
pazzo = before regge_da regge_di regge_per
pechinese
peculiare
pecuniario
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
pennuto
penoso = before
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
pericoloso = giudica regge_per
periferico
periodico
permaloso
permanente
permesso = giudica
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
pessimo = before giudica
petrarchesco
petrolifero
pettegolo
pezzato
piacevole = before giudica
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
pigro = before state
pigrone
pio
piovoso = before
piramidale
pirandelliano
pisano
pitonato
pittoresco
pittorico
pixelato
placido = state
planetario
plantare
plastico
platonico
plausibile
plebeo
plebiscitario
plissettato
plurale
pluriennale
pluripremiato
plus = invariable
pluviale
pneumatico
poetico
polacco
polare
polemico
poliglotta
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
possente = before
possessivo
possibile = before giudica
post = invariable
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
pre = invariable
precario
precedente = before regge_a
preciso
precoce
precolombiano
predatore
prediletto
predisposto
predominante
preferenziale
preferibile = giudica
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
prepagato
preparato
prepotente
preromano
presbite
prescelto
presente = before regge_a
presidenziale
pressante
prestante
prestigioso = before
presunto = before
presuntuoso
pretoriano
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
programmabile
programmatico
progredito
progressista
progressivo
proibito = giudica
proletario
prolifico
prolisso
prolungato
promettente
promotore
promozionale
pronto = regge_a regge_da regge_per state
propagandistico
propedeutico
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
prudente = giudica
prussiano
psichiatrico
psichico
psicologico
psicopatico
psycho = invariable
pubblicitario
pubblico
pucciniano
puccioso
pudico
puerile
pugliese
pulito = adverbial
pulp = invariable
pungente
punibile
punico
punk = invariable
puntinato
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
qualunquista
quantico
quantistico
quantitativo
quarantenne
quarto = before ordinale
quattordicesimo = ordinale
quattrocentesco
queer = invariable
quieto = state
quindicenne
quindicesimo = ordinale
quinquennale
quinto = before ordinale
quotidiano
rabbioso = before state
raccapricciante = before
radiale
radical = invariable
radicale
radioattivo
radiofonico
radioso = before state
rado
raffermo
raffinato = before
raffreddato
raggiante = state
raggiungibile
raggiunto
ragionevole
ramificato
rampante
rancido
randagio
random = invariable
rap = invariable
rapace
rapido = adverbial before state
rappresentativo
rarefatto
raro = before giudica
rassegnato
rassicurante
rassodante
rauco = state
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
referendario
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
respiratorio
responsabile = regge_di
restante
restio
restrittivo
reticente
retorico
retrò = invariable
rettangolare
retto
ribelle
ributtante
ricamato
ricaricabile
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
ridicolo = before giudica
ridondante
ridotto
riduttivo
riflessivo
riformatore
riformista
rigido = before
rigoglioso = state
rigoroso = before
rilassante = giudica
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
rischioso = giudica
riscontrabile
riservato
risolto
risoluto
risorgimentale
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
robotico
robusto = before
rocambolesco
roccioso
rock = invariable
roco
romagnolo
romanesco
romanista
romano
romantico = before
romanticone
romeno
rosa = colour invariable
rosanero
rosato
roseo
rossastro
rossiccio
rossiniano
rosso = colour regge_di
rossoblù = invariable
rossonero
rotondo
rotto
rovente = before
rovescio
rovinato
rozzo = before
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
sadomaso = invariable
sagace
saggio = before giudica
sagittario
salariale
salariato
salato
saldo
saliente
salino
salmastro
salmone = invariable rare
salubre
salutare
salutista
salviniano
salvo = state
sanguigno
sanguinante = state
sanguinario = before
sanguinolento
sanguinoso
sanitario
sano = adverbial before state
santo = before
sapido
sapiente
saporito = before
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
sbagliato = giudica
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
scamosciato
scandaloso
scandinavo
scaricabile
scarico
scarlatto
scarno
scarso = before regge_a regge_di regge_in
scatenato = state
scazzato
scellerato
scelto
scemo
scenico
scettico
scheletrico
scheletrito
scherzoso
schiacciante
schiavo = regge_di
schietto
schifato
schifoso = before
schiumoso
schivo
schizzinoso
sciagurato
scialbo
sciallo
sciancrato
sciapo
sciatto
scientifico
scimmiesco
scintillante
scioccante
scioccato
sciocco = before
sciolto
sciroppato
scivoloso
sclerato
scolastico
scollato
scomodo = giudica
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
screpolato
scricchiolante
scritto
scrupoloso
scuro
sdentato
sdolcinato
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
seduttivo
seghettato
segreto
seguente = before
seicentesco
selettivo
selvaggio
selvatico
selvoso
semestrale
semplice = before giudica regge_da
sempreverde
senape = invariable rare
senegalese
senese
senior = invariable
sensato
sensazionale = before
sensibile = regge_a
sensoriale
sensuale
sentimentale
separatista
separato
sepolcrale
sepolto
serale
serbo
sereno = before state
seriale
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
severo = before
sexy = invariable
sfacciato
sfarzoso
sfasciato
sfatto
sfavillante
sfavorevole
sferico
sfigato
sfinito = state
sfizioso
sfocato
sfortunato = regge_in
sforzesco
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
shakespeariano
siciliano
sicuro = adverbial regge_di state
sieropositivo
significativo
signorile
silente
silenzioso = state
silver = invariable
silvestre
simbolico
simile = regge_a
simmetrico
simpatico = before regge_a
simultaneo
sincero = before
sindacale
sinfonico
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
smanicato
smarrito
smart = invariable
smemorato
smielato
smisurato
snellente
snello
snervante
snob = invariable
soave = before state
sobrio = state
social = invariable
socialdemocratico
sociale
socialista
societario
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
sonnolento
sonoro
sontuoso = before
sopportabile
soprannaturale
sopravvissuto
sordido
sordo = regge_a
soriano
sornione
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
sottile = before
sottocosto
sottomarino
sottopagato
sottoposto
sottostante
sottozero = invariable
soul = invariable
sovietico
sovraccarico
sovranista
sovrano
sovrappeso = invariable
sovrumano
sovversivo
spadaccino
spaesato
spagnolo
spaiato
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
spendibile
spensierato = state
spento
speranzoso = state
sperduto
spericolato
sperimentale
spesso
spettacolare = before
spettinato
spettrale = before
spiacevole
spiaggiato
spiantato
spiccato
spietato = before
spigoloso
spilorcio
spinale
spinoso
spinto
spiritato
spiritico
spiritoso
spirituale
splatter = invariable
splendente = before
splendido = before giudica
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
squamoso
squattrinato
squilibrato
squisito = before
stabile
stagionale
stagionato
stagnante
stalinista
stanco = before regge_da regge_di state
standard = invariable
stantio
statale
statalista
statico
statistico
statunitense
stellare
stellato
stereofonico
sterile
sterminato
steso
stesso
stilistico
stiloso
stimato
stimolante
stoico
stolto
stonato = state
stordito
storico = before
storiografico
storto
strabico
stracolmo
stracotto
stradale
strafatto
stragrande
strambo = before
strampalato
straniero
strano = adverbial before giudica
straordinario = before
straricco
strategico
stratosferico
stravagante
stravolto
straziante
street = invariable
stregato
stregonesco
stremato = state
strepitoso = before
stressante = giudica
stressato
stretto = adverbial before regge_di
stridente
stridulo
striminzito
stringente
strisciante
strong = invariable
stronzo
struggente = before
strumentale
strutturale
studentesco
studioso
stufo = regge_di
stupefacente
stupefatto
stupendo = before giudica
stupido = before giudica
stupito
su_misura = invariable
suadente
subacqueo
subalterno
subdolo
sublime = before
successivo = before regge_a
succinto
succoso
succulento = before
sud = invariable
sudamericano
sudato = state
suddetto = before
sudicio
sufficiente = regge_per
suggestivo
suicida
sumero
super = before invariable
super_top = invariable
superbo = before
superficiale
superfluo
superiore = regge_a
superlativo
supersonico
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
svasato
svedese
sveglio = state
svelto = state
svenevole
sviluppato
svizzero
svogliato
tabù = invariable
taccagno
tachicardico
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
telecomandato
telefonico
telematico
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
tenace = before
tenebroso
tenero = before
tentacolare
tenue = before
teodorico
teologico
teorico
terapeutico
termale
termico
terminale
terreno
terrestre
terribile = before giudica
terrificante = before
terrifico
territoriale
terrorista
terroristico
terrorizzato = state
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
timido = before state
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
total_black = invariable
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
transatlantico
transessuale
transgender = invariable
transitorio
transnazionale
trap = invariable
trapuntato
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
triassico
tribale
tributario
tricolore
tridimensionale
triennale
triestino
trifolato
trigemino
trigonometrico
trimestrale
trionfale
trionfante = state
triplice
triplo = before
triste = before giudica regge_per state
trito
tropicale
truce
trucido
truculento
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
umanoide
umbro
umido = before
umile = before
umiliante
umoristico
unanime = state
under = invariable
underground = invariable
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
urban = invariable
urbanistico
urbano
urgente = giudica
urlante = state
usa_e_getta = invariable
usato
uscente
usuale
utile = before giudica regge_a regge_contro regge_per
utilizzabile
utopico
vacante
vacanziero
vacuo
vagabondo
vaginale
vagito
vago
valente
valevole
valido = before regge_per
valoroso = before
vampiresco
vampirico
vanesio
vanitoso
vano
vantaggioso
variabile
variegato
vario = before
variopinto
vascolare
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
verdiano
verdognolo
vergine
vergognoso = giudica
veritiero
vermiglio
vero = before
veronese
verosimile
versatile
vertebrale
vertebrato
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
vietato = giudica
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
violetto
vip = invariable
virale
virile
virtuale
virtuoso
viscerale
vischioso
viscido = before
viscoso
visibile
visivo
vispo
vistoso
visuale
vitale
vittoriano
vittorioso = state
vivace = before
vivaldiano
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
volgare = before
volontario
volubile
voluminoso
voluttuoso
vorace = before
vulcanico
vulnerabile
vuoto = regge_di state
wagneriano
white = invariable
wild = invariable
wireless = invariable
wow = invariable
zarista
zebrato
zelante
zeppo = regge_di
zingaro
zitto = state
zodiacale
zoologico
zoppo = state
zozzo
zuccherato
zuppo
