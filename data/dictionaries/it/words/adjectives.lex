# Adjectives. Model-labelled.
[adj]
a_bizzeffe = invariable
a_cappella = invariable
a_catena = invariable
a_catinelle = invariable
a_centinaia = invariable
a_chili = invariable
a_dirotto = invariable
a_fiumi = invariable
a_frotte = invariable
a_gogò = invariable
a_iosa = invariable
a_litri = invariable
a_manetta = invariable
a_migliaia = invariable
a_mucchi = invariable
a_oltranza = invariable
a_pacchi = invariable
a_palate = invariable
a_palla = invariable
a_pezzi = invariable
a_posto = invariable
a_puttane = invariable
a_quintali = invariable
a_raffica = invariable
a_rilento = invariable
a_rotoli = invariable
a_sbafo = invariable
a_scrocco = invariable
a_secchiate = invariable
a_singhiozzo = invariable
a_tappeto = invariable
a_tonnellate = invariable
a_vagonate = invariable
a_valanga = invariable
a_volontà = invariable
abbagliante
abbandonato
abbattuto = state
abbiente
abbonato
abbondante = before state
abbraccioso
abbronzante
abbronzato = state
aberrante
abile = before regge_a regge_in
abissale
abitabile
abitativo
abitato
abituale = before
abituato
abitudinario
ablativo
abnorme
abominevole
aborigeno
abrogativo
abruzzese
abusivo
accademico
accaldato = state
accanito
accattivante
accecante
acceso
accessibile = regge_a
accessorio
accettabile
acchiappaclick = invariable
accidentale
accidentato
accogliente = before
accollato
accomodante
accorato
accorto
accurato
acerbo
acido
acqua_e_sapone = invariable
acquatico
acquoso
acrobatico
action = invariable
acustico
acuto = before
adatto = regge_a regge_per
addetto = regge_a
additivo
addizionale
addolorato
addominale
addormentato
adeguato
aderente = regge_a
adesivo
adiacente = regge_a
adiposo
adirato
adolescente
adolescenziale
adorabile = before
adorato = before
adottivo
adrenalinico
adrianeo
adriatico
adulto
adunco
aereo
aerodinamico
aeronautico
aeroportuale
aerospaziale
affabile
affamato = regge_di state
affannoso
affascinante = before
affascinato
affaticato
affermativo
affermato
affettivo
affetto = regge_da
affettuoso = before
affezionato
affiatato
affidabile
affidatario
affiliato
affine = regge_a
afflitto
affollato
affranto = state
affumicato
afgano
afghano
afoso = before
africano
afro = invariable
afroamericano
afrodisiaco
agevole
agghiacciante = before
aggiornato
aggiuntivo
aggravante
aggraziato
aggressivo = regge_verso
agguerrito
agiato = before
agile = state
agitato = state
agliato
aglio_e_olio = invariable
aglio_olio = invariable
agognato = before
agonistico
agrario
agreste
agricolo
agro
agrodolce
aguzzo
aitante
al_bacio = invariable
al_cartoccio = invariable
al_completo = invariable
al_dente = invariable
al_sangue = invariable
al_top = invariable
al_verde = invariable
alacre
alato
albanese
alberato
alberghiero
albese
albino
alcolico
alcolista
alcolizzato
alessandrino
alfabetico
algebrico
algerino
alieno
alimentare
all'amatriciana = invariable
all'antica = invariable
all'arrabbiata = invariable
all'avanguardia = invariable
all'inglese = invariable
all'italiana = invariable
all'ultimo_grido = invariable
all_inclusive = invariable
alla_frutta = invariable
alla_mano = invariable
alla_moda = invariable
alla_spina = invariable
allarmante
alleato
allegato
allegorico
allegro = before state
allergico = regge_a
allettante
allibito
allucinante
allucinato
allucinogeno
alluvionale
alluvionato
alpino
alta_velocità = invariable
altalenante
alternativo
alterno
altero
altezzoso
alticcio = state
altisonante
alto = adverbial before regge_di state
altoatesino
altomedievale
altruista
amabile
amalfitano
amante = regge_di
amaranto = invariable
amaro = before
amato = before
amatoriale
amazzonico
ambient = invariable
ambientale
ambientalista
ambiguo
ambito = before
ambizioso = before
ambrosiano
ambulante
ambulatoriale
ameno
americaneggiante
americano
amichevole = before
amico = regge_di
ammalato = state
ammazzafame = invariable
amministrativo
ammirevole
ammissibile
ammogliato
ammuffito
amorevole = before
amoroso
ampezzano
ampio = before :ampi
anabolizzante
anacronistico
anafilattico
analcolico
anale
analfabeta
analgesico
analitico
analogico
analogo = regge_a
anarchico
anatomico
ancestrale
andaluso
andata_ritorno = invariable
andino
andreottiano
anemico
anestetico
anfibio
angelico
angioino
anglosassone
angolare
angosciante = before
angoscioso
angusto
animale
animalesco
animalier
animalista
animato
annesso
annoiato = state
annoso = before
annuale
annuo
anomalo
anonimo
anoressico
anormale
ansante = state
ansimante = state
ansiogeno
ansiolitico
ansioso = regge_di regge_per state
antagonista
antartico
antecedente
anteriore
anti = invariable
antiaderente
antiaereo = invariable
antiage = invariable
antibiotico
anticaldo = invariable
anticiclonico
anticipato
antico = before
anticoagulante
anticomunista
anticoncezionale
anticonformista
anticostituzionale
anticovid = invariable
anticrisi = invariable
anticristiano
antidemocratico
antidepressivo
antidolorifico
antidoping = invariable
antidroga = invariable
antieuropeista
antifascista
antifurto = invariable
antigelo = invariable
antigovernativo
antimacchia = invariable
antimafia = invariable
antincendio = invariable
antinebbia = invariable
antinfiammatorio
antinfluenzale
antinfortunistico
antiossidante
antipanico = invariable
antipatico = regge_a
antipioggia = invariable
antipiretico
antiproiettile = invariable
antiquato
antirazzista
antirughe = invariable
antiscivolo = invariable
antisismico
antistaminico
antistress = invariable
antitrust = invariable
antivax = invariable
antivento = invariable
antivirale
antizanzare = invariable
antracite = invariable
antropologico
anulare
anziano = before
apartitico
apatico = state
aperto = regge_a
apocalittico
apolitico
apostolico
appagante
apparente
appariscente
appassionante = before
appassionato
appenninico
appetibile
appetitoso = before
appiccicoso
applicabile
applicativo
apposito
apprezzabile
approfondito
appropriato
approssimativo
appuntito
aquilano
arabo
aragonese
arancione = colour invariable
arancioni = colour pl uninflected
arbitrale
arbitrario
arboreo
arcaico
arcano = before
archeologico
architettonico
ardente = before
ardito
arduo
aretino
argentato
argenteo
argentino
arguto
ariano
arido
ariostesco
aristocratico
aritmetico
armato
armeno
armonico
armonioso = before
aromatico
arrabbiato = state
arrampicato = rare
arrapato
arretrato
arrivista
arrogante = before
arrosto = invariable
arrugginito
arterioso
artico
articolare
articolato
artificiale
artigianale
artigiano
artistico
artritico
arzillo
asburgico
ascendente
asciutto = state
asettico
asiatico
asimmetrico
asinino
asintomatico
asmatico
asociale
aspirante
aspro = before
assassino
assatanato
assembleare
assente = regge_a regge_da
assetato = regge_di state
assicurativo
assiduo
assillante
assimilabile
assiro
assistenziale
associativo
assolato
assoluto = before
assonnato = state
assorbente
assordante = before
assorto = state
assurdo = before giudica
astemio
astigiano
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
atteso = before
attiguo
attillato
attivo
attonito = state
attraente
attrattivo
attrezzato
attribuibile
attuale = before
audace = before
audio = invariable
audiovisivo
augusteo
aulico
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
autolesionista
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
avido = before regge_di
avorio = invariable rare
avveduto
avvenente
avvenire = invariable rare
avventato
avventuroso
avversario
avverso = regge_a
avvilito = state
avvincente = before
avvolgente
avvolto
azero
aziendale
azionario
azteco
azzardato
azzurro = colour
babilonese
bad = invariable
bagnato = state
balbuziente
balcanico
baldanzoso = state
baldo
ballerino
balneare
balordo
balsamico
baltico
banale = before
bancario
bandito
barbaricino
barbarico
barbaro = before
barboso
barbuto
barcollante = state
barese
barocco
barricato
basco
base = invariable rare
basic = invariable
basilare
basito
basso = adverbial before regge_di state
bastardo = before
battagliero
battente
batterico
batteristico
battesimale
bavarese
bavoso
beatlesiano
beato = before state
becero
beduino
beethoveniano
beffardo
beige = invariable
belga
bellico
belliniano
bellino
bello = before giudica regge_da
belloccio
beneamato
benedetto = before
beneficiario
benefico
benestante
benevolo
bengalese
bengalino
benigno
benvenuto
berbero
bergamasco
berlinese
berlusconiano
bestiale
biancastro
bianco = colour regge_di
bianco_e_nero = invariable
biancoceleste
bianconero
biancorosso
biblico
bibliografico
bicamerale
bicolore
bieco = before
biellese
bielorusso
biennale
biforcuto
bigamo
bigotto
bilaterale
bilingue
binario
bio = invariable
biochimico
biodegradabile
biografico
biologico
biondo
bipartisan = invariable
bipolare
birichino
birmano
birroso
biscottoso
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
bocconiano
boero
boia = rare
boliviano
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
borioso
borsistico
boschivo
boscoso
bosniaco
botanico
bovino
bramoso
brasato
brasiliano
bravo = before regge_a regge_in
bresciano
breve = before
brianzolo
briccone
brigato = rare
brillante = before
brillantinoso
brillo = state
brioso
britannico
broccato
bronchiale
brontolone
bruciacchiato
bruciante = before
bruciato
brullo
bruno
brusco = before
brut = invariable
brutale = before
bruto
brutto = before giudica regge_da
bucolico
buddhista
buddista
buffo = before
buffone
buggato
bugiardo
buio
bulgaro
bullizzato
bullo
buonista
buono = before regge_a regge_da regge_per
burbero
burino
burlone
burocratico
burrascoso
burro_salvia = invariable
burroso
business = invariable
cachi = invariable rare
cacio_pepe = invariable
cadaverico
cadetto
cadorino
cafone
cagasotto
cagionevole
cagliaritano
calabrese
calabro
calante
calcareo
calcistico
calcolatore
caldo = before state
californiano
calmo = state
calorico
caloroso = before
calvo
calzante
cammello = invariable rare
camminato = rare
camp = invariable
campagnolo
campano
campestre
campidanese
camuno
canadese
cancerogeno
candido = before state
candito
cangiante
canino
cannibale
canonico
canoro
cantautorale
cantonale
cantonese
canuto
caotico
capace = regge_di
capiente
capillare
capitale
capitalista
capitalistico
capitolino
caprese
capriccioso
caprino
caraibico
caramellato
caramelloso
caratteriale
caratteristico = regge_di
caravaggesco
carbonico
carcerario
cardiaco
cardinale
cardiologico
cardiopatico
carente
carico = regge_di
carino = giudica
carismatico
caritatevole
carnale
carnevalesco
carnico
carnivoro
carnoso
caro = adverbial before regge_a
carolingio
carsico
cartaceo
cartaginese
casalingo
cascato = rare
casentinese
casertano
casinaro
casinoso
cassintegrato
castano
castigliano
casto
casual = invariable
casuale
catalano
catanese
catartico
catastale
catastrofico
catatonico
categorico
catodico
cattivo = before
cattolico
caustico
cautelare
cautelativo
cauto
cavalleresco
cavo
cavouriano
cazzaro
cazzuto
ceceno
ceco
celeberrimo = before
celebrativo
celebre = before regge_per
celere
celeste = colour
celestiale
celiaco
celibe
cellulare
celtico
centenario
centesimo = ordinale
centrale
centrista
cerebrale
cerimoniale
certificato
certo = before regge_di
cervicale
cesareo
cesariano
cestistico
chiacchierone
chiantigiano
chiaro = adverbial
chiassoso
chiave = invariable rare
chic = invariable
chietino
chill = invariable
chilometro_zero = invariable
chimico
chino
chioggiotto
chirurgico
chitarristico
chiuso
cialtrone
cibernetico
ciccione
cicciotto
ciclabile
ciclamino = invariable rare
ciclico
ciclistico
ciclonico
ciclopedonale
cieco = state
cigolante
cileno
cilentano
cilindrico
cimiteriale
cinematografico
cinese
cinetico
cinico
cinofilo
cinquantenne
cinquantesimo = ordinale
cinque_stelle = invariable
cinquecentesco
cioccolatoso
ciociaro
cipolloso
circense
circolare
circolatorio
circospetto = state
circostante
cirillico
cisalpino
citrico
cittadino
civico
civile
clamoroso = before
clandestino
classico = before
claudicante = state
clemente
clericale
climatico
clinico
clou = invariable
clownesco
coatto
cocciuto
coccolone
coccoloso
cocente = before
codardo
coerente
coeso
coetaneo
cogente
coglione
cognitivo
coinvolgente = before
coinvolto
collaborativo
collante
collaterale
collegiale
collettivo
collinare
collo_alto = invariable
colloquiale
colluso
colmo = regge_di
colombiano
coloniale
colorante
colorato
colorito
colossale = before
colpevole = regge_di
colposo
colto
comasco
comatoso
combattente
combattivo
combustibile
comedy = invariable
comfort = invariable
comfy = invariable
comico
commemorativo
commerciale
commestibile
commosso = state
commovente = before
comodo = before giudica regge_da state
comparabile
comparativo
compassionevole
compatibile
compatto = state
competente = regge_in
competitivo
compiaciuto
compianto = before
complementare
complessivo
complesso
completo
complicato = before giudica
complice = regge_di
complottista
comportamentale
composito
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
concentrato = state
concentrico
concettuale
conciso
concitato
conclamato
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
confederato
confessionale
confidenziale
confinante
conflittuale
conforme = regge_a
conformista
confortevole
confusionale
confuso
congelato
congeniale
congenito
congiuntivo
congiunto
congolese
congruo
conico
coniugale
connazionale
connesso
connettivo
conoscitivo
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
consiliare
consistente
consono
consueto = before
consultabile
consultivo
consuntivo
consunto = before
consuocero
contabile
contactless = invariable
contadino
contagioso
contemporaneo
contento = regge_di regge_per state
contenuto
contenzioso
contestuale
contiano
contiguo
continentale
contingente
continuativo
continuo = before
contorto
contraddittorio
contraffatto
contrariato = state
contrario = regge_a
contrastante
contratto
contrattuale
contributivo
controproducente
controverso
contuso
conveniente = giudica
convenzionale
convesso
convincente
convinto = regge_di state
convivente
conviviale
cool = invariable
cooperativo
coperto
copioso = before state
coraggioso = before
corale
corallino
corazzato
cordiale = before
coreano
coriaceo
corinzio
corneo
cornificato
cornuto
corporale
corporeo
corposo = before
corpulento
corrente
correntizio
correttivo
corretto
corrispettivo
corrispondente
corroborante
corrosivo
corrotto
corsivo
cortese = before
corto = regge_di
cosciente = regge_di
coscienzioso
cosentino
cosiddetto = before
cosmetico
cosmico
cospicuo = before
costante = before state
costantiniano
costato = rare
costernato
costiero
costitutivo
costituzionale
costoso = before giudica
costretto
costruttivo
cotto = regge_di
country = invariable
craccato
cranico
craxiano
crazy = invariable
creativo
creatore
credente
credibile
creditizio
creepy = invariable
crema = invariable rare
cremasco
crematorio
cremisi = invariable
cremoso = before
crescente
crespo
cretaceo
cretino
crime = invariable
criminale
cringe = invariable
cringiato
cringioso
criptico
crispino
cristallino
cristiano
critico = regge_verso
croato
croccante = before
croccantoso
crociato
crocieristico
cromatico
cromato
cronico
cronologico
crucco
cruciale
crudele = before
crudo = state
cruento = before
cubano
cubico
culinario
cult = invariable
culturale
cuneese
cuneiforme
cupo = before state
curabile
curativo
curato
curdo
curioso = before regge_di state
curriculare
curvo
curvy = invariable
cutaneo
cute = invariable
cyber = invariable
da_cani = invariable
da_dio = invariable
da_favola = invariable
da_matti = invariable
da_paura = invariable
da_pazzi = invariable
da_schifo = invariable
da_urlo = invariable
dabbene = invariable
dal_vivo = invariable
daltonico
danaroso
dance = invariable
danese
dannato = before
dannoso = regge_a regge_per
dannunziano
dantesco
dark = invariable
darwiniano
databile
datato
dato
debilitante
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
deciso = state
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
degasperiano
degno = regge_di
delavé = invariable
délavé = invariable
deleterio
delicato
delinquente
delio-attico
delioattico
delirante
delizioso = before
deludente
deluso = state
deluxe = invariable
dem
demente
demenziale
demmerda = invariable
democratico
democristiano
demodé
demografico
demoniaco
demonico
denim = invariable
denso = before
dentale
dentato
deperibile
deplorevole
depravato
depressivo
depresso = state
deprimente
derivato
dermatologico
descrittivo
desertico
deserto
desiderabile
desideroso = regge_di
desolante
desolato
desto = state
destro
destrorso
desueto
detentivo
determinante
determinato
detox = invariable
detraibile
dettagliato
devastante
devoto = before regge_a
di_merda = invariable
di_moda = invariable
di_troppo = invariable
diabetico
diabolico = before
diafano
diagnostico
diagonale
dialettale
dialettico
diciannovesimo = ordinale
diciassettesimo = ordinale
diciottenne
diciottesimo = ordinale
didattico
diesel = invariable
dietetico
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
dilagante
dilettante
diletto
diligente
dimagrante
dimensionale
dimerda = invariable
diminutivo
dimissionario
dimmerda = invariable
dimostrativo
dinamico
dinastico
diocesano
dioclezianeo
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
disadattato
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
discriminatorio
discusso
discutibile
disdicevole
disgraziato = before
disgustato
disgustoso = before
disilluso
disinfettante
disinteressato
disinvolto
dislessico
disneyano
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
dispotico
dispregiativo
dissidente
dissimile
dissoluto
dissonante
distaccato
distante = regge_da
disteso
distintivo
distinto = regge_da
distopico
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
divulgativo
doc = invariable
docente
docg = invariable
docile = state
documentale
dodicesimo = ordinale
doganale
dolce = before state
dolciastro
dolente
dolomitico
dolorante = state
doloroso = before
doloso
domenicale
domenicano
domestico
domiciliare
dominante
dominicano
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
double-face = invariable
doveroso = giudica
dovuto
dozzinale
draghiano
drammatico = before
drappeggiato
drastico
dritto = adverbial state
drogato
dubbio
dubbioso
ducale
duplice
durato = rare
duraturo
durevole
duro = adverbial before giudica regge_da regge_di
duttile
easy = invariable
ebbro
ebete
ebraico
ebreo
eccellente = before
eccelso
eccentrico
eccessivo
eccezionale = before
eccitante
eccitato = state
ecclesiale
ecclesiastico
eclatante
eclettico
eco = invariable
ecologico
ecologista
economico
economy = invariable
ecumenico
edile
edilizio
editoriale
educativo
educato
efferato = before
effervescente
effettivo
efficace = regge_contro
efficiente
effimero
egiziano
egizio
egocentrico
egoista
egoistico
egregio = before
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
elfico
elisabettiano
elitario
ellenico
ellenistico
ellittico
eloquente
elvetico
ematico
emblematico
embrionale
emergente
emerito = before
emiliano
eminente
emittente
emo = invariable
emofiliaco
emotivo
emozionale
emozionante = before giudica
emozionato = state
empatico
empio
enciclopedico
endemico
endovenoso
energetico
energico
energizzante
enigmatico = before
ennesimo = before
enogastronomico
enorme = before
entrante
entusiasmante = before
entusiasta = regge_di state
eoliano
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
equino
equivalente = regge_a
equivoco
equo
erariale
erbivoro
erboso
ereditario
eretico
eretto
ermetico
eroico = before
erotico
errante
errato
erroneo
erudito
esagerato
esagonale
esaltante = before
esangue
esanime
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
esilarante = before
esile = before
esimio = before
esistente
esistenziale
esofageo
esorbitante
esordiente
esoso = before
esoterico
esotico
espansivo
esperto = before regge_di regge_in
espiatorio
esplicativo
esplicito
esplosivo
esponenziale
espositivo
espressivo
espresso
essenziale = giudica regge_a
est = invariable
estasiato
estemporaneo
estense
estenuante = before
esteriore
esterno
estero
esterrefatto = state
esteso
estetico
estinto
estivo
estone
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
etilico
etiope
etneo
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
eversivo
evidente
evocativo
evolutivo
evoluto
ex = invariable
express = invariable
extra = invariable
extra_large = invariable
extracomunitario
extraconiugale
extralarge = invariable
extraparlamentare
extraterrestre
facciale
facile = adverbial before giudica regge_da
facoltativo
facoltoso = before
fai_da_te = invariable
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
fancazzista
fangoso
fantascientifico
fantasioso
fantastico = before giudica
fantasy = invariable
fantomatico
fantozziano
faraonico
farcito
farinoso
farlocco
farmaceutico
farmacologico
fascista
fascistoide
fashion = invariable
fashionista
fastidioso = before
fasullo
fatale
fatato
faticoso = before giudica
fatidico
fatiscente
fattibile
fattone
fatuo
faunistico
favoloso = before
favorevole = regge_a
favorito
fazioso
febbricitante = state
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
felpato
femmineo
femminile
femminista
femorale
fenicio
fenomenale = before
ferale
feriale
ferito
fermo = state
feroce = before state
ferrarese
ferrato = regge_in
ferreo
ferroviario
fertile
fervente
fervido
fesso
festaiolo
festivo
festoso = before state
fetale
fetente
fetido = before
feudale
fiabesco
fiacco
fiammante
fiammingo
fibroso
fico
fidanzato
fidato
fido
fiduciario
fiducioso = regge_in state
fiero = before regge_di state
figo = giudica
figurativo
filante
filiale
filippino
filoamericano
filocinese
filogovernativo
filorusso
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
fiorato
fiorente
fiorentino
fiorito
firmato
fiscale
fisico
fisiologico
fisso = adverbial
fit = invariable
fittizio
fitto = adverbial before state
flaccido
flagrante
flebile
flemmatico
flessibile
flippato
flop = invariable
floreale
florido
floscio
fluido
fluo = invariable
fluorescente
fluoro
fluttuante
fluviale
fobico
focale
focoso = before
foderato
folgorante = before
folk = invariable
folle = before giudica
folto = before
fomentato
fondamentale = giudica
fondamentalista
fondato
fondatore
fondente
fondiario
fonetico
forbito
forense
forestale
forestiero
foresto = rare
forfettario
formaggioso
formale
formativo
formico = rare
formidabile = before
formoso
forsennato
forte = adverbial before regge_a regge_di regge_in state
fortuito
fortunato = before regge_in
forzato
forzista
forzoso
forzuto
fosco = before
foscoliano
fosforescente
fossile
fotogenico
fotografico
fotovoltaico
fottuto = before
fradicio = regge_di state
fragile
fragoloso
fragoroso
fragrante = before
francescano
francese
francigeno
franco
frastornato
fraterno
fraudolento
freddino
freddo = before state
freddoloso
free = invariable
freelance = invariable
frenato = rare
frenetico
frequente = before
freschino
fresco = before state
frettoloso
freudiano
friendly = invariable
friendzonato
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
fruttato
fruttuoso
fucsia = invariable
fuffoso
fugace
fuggitivo
fulgido = before
full = invariable
full-time = invariable
full_time = invariable
fulltime = invariable
fulmineo = before state
fulvo
fumante
fumatore
fumé = invariable
fumoso
funebre
funerario
funereo
funesto = before state
funk = invariable
funky = invariable
funzionale
funzionante
fuori_bordo = invariable
fuori_budget = invariable
fuori_campo = invariable
fuori_casa = invariable
fuori_catalogo = invariable
fuori_città = invariable
fuori_classifica = invariable
fuori_concorso = invariable
fuori_controllo = invariable
fuori_corso = invariable
fuori_di_testa = invariable
fuori_dimensione = invariable
fuori_forma = invariable
fuori_fuoco = invariable
fuori_gioco = invariable
fuori_giri = invariable
fuori_legge = invariable
fuori_luogo = invariable
fuori_mano = invariable
fuori_menù = invariable
fuori_mercato = invariable
fuori_misura = invariable
fuori_moda = invariable
fuori_norma = invariable
fuori_onda = invariable
fuori_orario = invariable
fuori_pasto = invariable
fuori_pericolo = invariable
fuori_pista = invariable
fuori_porta = invariable
fuori_posto = invariable
fuori_programma = invariable
fuori_quota = invariable
fuori_rosa = invariable
fuori_rotta = invariable
fuori_ruolo = invariable
fuori_scala = invariable
fuori_scena = invariable
fuori_sede = invariable
fuori_servizio = invariable
fuori_sesto = invariable
fuori_sincrono = invariable
fuori_stagione = invariable
fuori_strada = invariable
fuori_taglia = invariable
fuori_tema = invariable
fuori_tempo = invariable
fuori_testa = invariable
fuori_tono = invariable
fuori_uso = invariable
fuoricorso = invariable
fuorilegge = invariable
fuorimoda
fuoriporta = invariable
fuoriuscito = rare
fuorviante
furbacchione
furbetto
furbo = before state
furente = state
furibondo = regge_contro state
furioso = before regge_contro state
furtivo = state
fuso
futile
futurista
futuristico
futuro = before
gagliardo
gaio = state
galante
galattico
galeotto
galleggiante
gallese
gallico
gallurese
galoppante
gaming = invariable
ganzo
garantista
garbato
garfagnino
garganico
garibaldino
gasato = state
gassato
gassoso
gastrico
gastroenterologico
gastrointestinale
gastronomico
gay = invariable
geek = invariable
gelatinoso
gelato
gelido = before state
geloso = before regge_di
gemello
gender = invariable
genealogico
generale
generazionale
generico
generoso = before regge_verso
genetico
geniale = before
genitale
genitivo
genitoriale
genovese
gentile = before regge_verso
genuino = before
geografico
geologico
geometrico
geopolitico
georgiano
gerarchico
geriatrico
germanico
gessato
gestazionale
gestionale
ghanese
ghiacciato
ghibellino
ghiotto = regge_di state
ghostato
giacobino
giallastro
giallo = colour
gialloblù
giallorosso
gialloverde
giamaicano
giapponese
gigante
gigantesco = before
ginecologico
ginnasiale
giocherellone
giocondo
giocoso = state
gioioso = before state
giolittiano
giornaliero
giornalistico
giottesco
giovane = before state
giovanile
gioviale
girevole
girondino
giudeo
giudiziale
giudiziario
giulivo
giurassico
giuridico
giurisdizionale
giustinianeo
giustizialista
giusto = adverbial giudica
glabro
glaciale = before
glam = invariable
glamour = invariable
glassato
glicemico
glitchato
glitterato
globale
globalizzato
glorioso = before
gluten_free = invariable
glutenfree = invariable
gnocco
gobbo
gocciolante
godurioso
goduroso
goffo = before state
gold = invariable
goliardico
goloso = regge_di state
golosone
gommoso
gonfiabile
gonfio
gonzaghesco
good = invariable
gore = invariable
gospel = invariable
gotico
gourmet = invariable
governativo
gracchiante
gracile
gradasso
gradevole
gradito = regge_a
graduale
grafico
grammaticale
grammatico = rare
grande = before
grandioso = before
granguignolesco
granitico
granuloso
grasso = before
grassoccio
gratificante
gratinato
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
gregoriano
gremito
greve
grezzo
griffato
grigiastro
grigio = colour
grigliato
grillino
grintoso
grondante
grosso = adverbial before
grossolano
grottesco
grunge = invariable
guardingo = state
guaribile
guasto
guelfo
guercio
guerriero
gustoso = before
happy = invariable
hard = invariable
hardcore = invariable
hawaiano
healthy = invariable
hegeliano
hi-tech = invariable
high-tech = invariable
hightech = invariable
hip-hop = invariable
hippie = invariable
hipster = invariable
hitchcockiano
hobbistico
hollywoodiano
homemade = invariable
horror = invariable
hot = invariable
house = invariable
hype = invariable
iberico
ibleo
ibrido
iconico = before
ideale = regge_per
idealista
identico = regge_a
identificabile
identificativo
identitario
ideologico
idiota
idoneo = regge_a
idratante
idraulico
idrico
idroelettrico
idrogeologico
igienico
ignaro = regge_di state
ignobile = before
ignorante
ignoto
igp = invariable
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
imbattibile = before
imbattuto = state
imbecille
imbevibile = before
imbottito
imbranato
imbriaco
imbroglione
imbronciato = state
immacolato
immaginario
immancabile
immane = before
immangiabile = before
immarcabile
immateriale
immaturo
immediato
immenso = before
immeritato
immersivo
immerso
immigrato
imminente = before
immobile = state
immobiliare
immondo
immorale
immortale = before
immotivato
immune = regge_a regge_da
immunitario
immutabile
immutato
impacciato = state
impagabile
impallato
impanato
impanicato
imparabile
imparanoiato
impareggiabile
imparentato
impari = invariable
imparziale
impassibile = state
impaurito = state
impavido = before
impaziente = regge_di state
impazzito
impeccabile = before
impegnativo = before
impegnato
impellente
impenetrabile
impensabile
imperativo
imperdibile = before
imperdonabile = before
imperfetto
imperiale
imperialista
impermeabile
imperterrito = state
impertinente
impervio
impetuoso = before state
impiegatizio
impietoso = state
impietrito
implacabile = before state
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
impresentabile = before
impressionante
imprevedibile
imprevisto = before
improbabile
improduttivo
improprio
improvviso = before state
imprudente
impulsivo
impunito
impuro
imputabile
in_gamba = invariable
in_più = invariable
in_tilt = invariable
inaccessibile
inaccettabile = before
inadatto
inadeguato
inaffidabile
inalterato
inamidato
inammissibile
inappropriato
inarrestabile = before
inascoltabile = before
inaspettato = before
inatteso = before state
inattivo
inaudito
inaugurale
incalzante
incandescente
incantato = before
incantevole = before
incapace = regge_di
incappucciato
incasinato
incauto
incazzato = state
incazzoso
incendiario
incensurato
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
incompreso
inconcepibile
inconcludente
incondizionato
inconfondibile = before
inconsapevole
inconscio
inconsistente
inconsueto
incontaminato
incontrastato
incontrollabile
incontrollato
incoraggiante
incosciente
incostante
incostituzionale
incredibile = before
incredulo = state
incurabile = before
incurante
incustodito
indaco = invariable
indaffarato
indagato
indebito
indecente = before
indeciso
indecoroso
indefinito
indegno = before regge_di
indelebile
indemoniato = state
indenne = state
indescrivibile
indesiderato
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
indimenticato
indipendente = regge_da
indipendentista
indiretto
indiscreto
indiscriminato
indiscusso
indiscutibile
indispensabile = giudica regge_a regge_per
indistinto
indistruttibile
indisturbato = state
individuale
indolente = state
indolenzito
indolore
indomito
indonesiano
indoor = invariable
indossabile
indù = invariable
indubbio
indulgente = regge_verso
industriale
ineccepibile
inedito
inefficace
inefficiente
ineguagliabile = before
ineleggibile
inequivocabile
inerente
inerme
inerte = state
inesatto
inesauribile
inesistente
inesorabile = before state
inesperto
inesplorato
inestimabile
inetto
inevitabile = giudica
infallibile
infame = before
infantile
infastidito
infausto = before
infedele = before regge_a
infelice
infeltrito
inferiore = regge_a
infermo
infernale = before
inferocito
infettivo
infetto
infiammatorio
infido
infimo
infinito = before
influente
influenzale
infoiato
infondato
informale
informatico
informativo
informe
infranto
infrarosso
infrasettimanale
infreddolito = state
infuocato
infuriato = state
ingannevole
ingegnoso = before
ingente = before
ingenuo = before
ingessato
ingestibile
ingiocabile
ingiustificato
ingiusto
inglese
ingombrante = before
ingordo = state
ingrato
ingrifato
inguardabile = before
inguaribile = before
inguinale
inimitabile = before
inimmaginabile
ininfluente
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
inoffensivo
inopportuno
inorridito
inospitale
inox = invariable
inquietante = before
inquieto = state
inquinante
inquinato
insalubre
insano
insapore
insaziabile = before
insensato
insensibile = regge_a
inseparabile = before
insepolto
insicuro
insidioso
insigne
insignificante
insipido
insistente = state
insito
insoddisfacente
insoddisfatto
insofferente
insolente
insolito = before
insolvente
insonne = state
insopportabile = before
insostenibile
insostituibile
insperato
inspiegabile
instabile
instagrammabile
instancabile = before
insufficiente
insulso = before
insuperabile
intatto = state
integerrimo
integrale
integralista
integrante
integrativo
integro
intellettivo
intellettuale
intelligente
intensivo
intenso = before
intento
intenzionale
interattivo
intercontinentale
interculturale
interdimensionale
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
interpretativo
interregionale
interrogativo
interrotto
interstellare
intestinale
intimidatorio
intimo
intirizzito = state
intoccabile
intollerabile = before
intollerante = regge_a
intonato = state
intorpidito
intransigente
intraprendente
intrepido = before
intricato
intrigante
intrinseco
intriso
introduttivo
introspettivo
introvabile
introverso
intuitivo
inumano
inusuale
inutile = before giudica regge_a regge_contro regge_per
inutilizzabile
inutilizzato
invadente
invalidante
invalido
invariato
invasivo
inventivo
invernale
inverosimile
inverso
invertebrato
investigativo
invidiabile
invidioso = regge_di
invincibile = before
invisibile
invitante = before
invitto = state
invivibile
involontario
iodato
ionico
iperattivo
iperteso
ipnotico
ipocrita
ipoteso
ipotetico
iracheno
iraniano
iridato
iridescente
irlandese
ironico
irpino
irraggiungibile
irragionevole
irrazionale
irreale
irrefrenabile
irregolare
irreparabile
irrequieto = state
irresistibile = before
irresponsabile
irreversibile
irrigidito
irrilevante
irrisolto
irrisorio
irrispettoso
irritabile
irritante
irritato
irriverente
ischitano
iscritto
islamico
islamista
islandese
isolano
isolato
isoscele
ispanico
ispido
ispiratore
israeliano
istantaneo
isterico
istintivo
istituzionale
istruttivo
italiano
italico
itinerante
ittico
ittita
ivoriano
jazz = invariable
jihadista
jonico
jugoslavo
junior = invariable
juventino
kafkiano
kaki = invariable
kantiano
karmico
kazako
keniota
kitsch = invariable
km_zero = invariable
ko = invariable
kubrickiano
labiale
labile
laborioso
laburista
laccato
lacero
lacrimogeno
lacustre
ladro = before
laggoso
lagnoso
laico
lamentoso
lampante
lampo = invariable rare
lancinante = before
langarolo
languido
lanoso
large = invariable
largo = adverbial regge_di
lascivo
laser = invariable
lassativo
last_minute = invariable
latente
laterale
lateranense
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
lebbroso
leccese
lecchese
lecito = giudica
legale
leggendario = before
leggero = adverbial before regge_di state
leggiadro = state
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
lercio = before
lesivo
leso
lessicale
lesto = state
letale
letterale
letterario
lettone
lgbt = invariable
libanese
liberaldemocratico
liberale
liberatore
liberatorio
liberista
libero = before regge_da regge_di state
libico
libidinoso
libido
liceale
lieto = before regge_di
lieve = before state
lievitato
light = invariable
ligio
ligneo
ligure
lilla = invariable
limitato
limited = invariable
limitrofo
limonoso
limpido = before state
lindo
lineare
linfatico
linguistico
liquido
lirico
liscio
lisergico
litigioso
litorale = rare
littorio
lituano
liturgico
live = invariable
livido
livornese
lo-fi = invariable
locale
lodevole
lodigiano
loffio
logico
logistico
logorante = before
logoro = before
lombardo
lombare
londinese
longevo
longitudinale
longobardo
lontano = before regge_da
loquace
lordo
losco = before
lovecraftiano
low_cost = invariable
lowcost = invariable
lubrificante
lucano
lucchese
luccicante
lucente
lucido
luciferino
lucroso
ludico
lugubre = before state
luminoso = before state
lunare
lunatico
lungimirante
lungo = before regge_di
lunigiano
lurido = before
lusinghiero
lussuoso = before
lussureggiante
luttuoso
luxury = invariable
lynchiano
macabro = before
macchiato
macchinoso
macedone
maculato
madornale
maestoso = before state
mafioso
magenta = invariable
maggior = before only_before sg uninflected
maggiore = before comparative regge_di
maggiorenne
maggioritario
maghrebino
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
malato = regge_di state
malavitoso
malcapitato
malconcio
maldestro
maledetto = before
maleducato
malefico = before
maleodorante
malese
malevolo
malfamato
malfunzionante
maligno
malinconico = before state
malintenzionato
malizioso
malridotto
malsano
maltese
malvagio = before
malvestito
manageriale
mancante
mancino
mandorlato
maneggevole
manesco
mangione
maniacale
maniaco
maniche_corte = invariable
maniche_lunghe = invariable
manifatturiero
manipolatore
mannaro
manoscritto
mansardato
mansionato
mansueto = state
mantecato
mantovano
manuale
manzoniano
maoista
maradoniano
maranza = invariable
marcato
marcescente
marchigiano
marcio
mare_monti = invariable
maremmano
marginale
mari_e_monti = invariable
mari_monti = invariable
marinato
marino
maritato
marittimo
marmoreo
marocchino
marrone = colour invariable
marroni = colour pl uninflected
marsicano
martellante
marxista
marziale
marziano
maschile
maschilista
maschio
masochista
massacrante = before
massiccio
massimo = before
massonico
mastodontico
matematico
materano
materiale
materialista
materno
matriarcale
matrimoniale
mattiniero
matto = regge_da regge_di regge_per
mattutino
maturo
maxi = before invariable
mazziniano
mbriaco = state
meccanico
medesimo
mediatico
mediceo
medicinale
medico
medievale
medio = before
mediocre = before
medioevale
mediorientale
mediterraneo
medium = invariable
mega = before invariable
megalomane
mélange = invariable
mellifluo
melodico
melodioso = before
melodrammatico
meloniano
memento
memorabile = before
menefreghista
meneghino
menscevico
mensile
mentale
meraviglioso = before giudica
mercantile
mercenario
merdoso
meridiano
meridionale
meritato = before
meritevole
meritocratico
mero
merovingio
meschino
mesolitico
mesozoico
messicano
messinese
mesto = state
metabolico
metaforico
metal = invariable
metallaro
metallico
metalmeccanico
meteorologico
meticoloso
metodico
metodologico
metrico
metropolitano
mezza_manica = invariable
mezza_pensione = invariable
mezzo = before
mica_male = invariable
miceneo
michelangiolesco
micidiale
microscopico
mieloso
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
mimetico
minaccioso = state
minerale
minerario
mini = before invariable
minimal = invariable
minimale
minimalista
minimo = before
ministeriale
minoico
minor = before only_before sg uninflected
minore = before comparative regge_di
minorenne
minorile
minoritario
minuscolo = before
minuto
minuzioso
miope
mirabile
miracolato
miracoloso
mirato
miserabile = before
misericordioso
misero = before
misogino
missilistico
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
moddato
modellante
modello = invariable rare
modenese
moderato
moderno = before
modesto = before
modico = before
mogio
molare
moldavo
molecolare
molesto
molisano
molle
molliccio
mollicoso
molteplice
momentaneo
monarchico
monastico
monco
mondano
mondiale
monetario
monferrino
mongolo
mono = invariable
monoblocco = invariable
monocolore = invariable
monodose = invariable
monogamo
monogenitoriale
monotono = before
monouso = invariable
monsonico
montagnoso
montaliano
montanaro
montano
montuoso
monumentale
morale
moralista
morbido = before
morbidoso
morboso
morente
moresco
morettiano
moribondo
moro
moroso
mortale
mortifero
morto = regge_di state
mortuario
moscio
moscovita
mosso
mostruoso = before
motivato
motivazionale
motorio
mozartiano
mozzafiato = invariable
mucolitico
mucoso
mugugnone
multicolor = invariable
multicolore
multiculturale
multietnico
multilingua = invariable
multimediale
multimilionario
multinazionale
multiplayer = invariable
multiplo
multiuso = invariable
municipale
murale
murario
murgiano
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
narcotico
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
nauseante = before
nauseato
nautico
navale
navigato = before
nazionale
nazionalista
nazista
nebbioso
nebuloso
necessario = giudica regge_a regge_per
nefasto = before
negativo
negato = regge_in regge_per
negazionista
negligente
negromantico
nemico = regge_di
neoassunto
neoclassico
neodiplomato
neoeletto
neofascista
neolaureato
neoliberista
neolitico
neonatale
neonato
neopatentato
neozelandese
nerastro
nerazzurro
nerd = invariable
nero = colour regge_di
neroniano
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
nipponico
nitido
nizzardo
no-vax = invariable
no_tav = invariable
no_vax = invariable
nobile = before
nobiliare
nocciolato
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
nordafricano
nordamericano
nordcoreano
nordico
normale = giudica
normanno
normativo
norvegese
nostalgico = before
nostrano
notarile
notav = invariable
notevole = before
noto = before regge_a regge_per
nottambulo
notturno = before
novantenne
novantesimo = ordinale
novarese
novax = invariable
novecentesco
novellino
novello
nubile
nucleare
nude = invariable
nudo = state
nullafacente
nullo
numerico
numeroso = before state
nuovo = before
nuovo_di_zecca = invariable
nutelloso
nutriente
nutrizionale
nuvolo = rare
nuvoloso
nuziale
obbediente
obbligatorio = giudica
obbligazionario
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
oculistico
odiato = before
odierno
odioso = before
odontoiatrico
odoroso
offensivo
offeso
offline = invariable
offshore = invariable
oggettivo
ogliastrino
ok = invariable
okay = invariable
olandese
old_school = invariable
old_style = invariable
oldschool = invariable
oleoso
olfattivo
olimpico
olimpionico
olistico
oltraggioso
ombelicale
ombroso
omeopatico
omicida
omofobico
omofobo
omogeneo
omogenitoriale
omologo
omonimo
omosessuale
oncologico
ondoso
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
open_source = invariable
opensource = invariable
operaio
operativo
operatorio
operoso
opinabile
opportunista
opportuno = giudica
opposto
oppressivo
opprimente
optical = invariable
opulento
opzionale
orale
orario
orchestrale
ordinario
ordinato
orecchiabile = before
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
orwelliano
osceno
oscuro = before
osé = invariable
ospedaliero
ospitale
osseo
ossessivo
ostetrico
ostico
ostile = regge_a regge_verso
ostinato = state
ottantenne
ottantesimo = ordinale
ottavo = before ordinale
ottico
ottimale
ottimista
ottimistico
ottimo = before giudica regge_da regge_per
ottocentesco
ottomano
ottoniano
ottuso
out = invariable
outdoor = invariable
ovale
ovattato
over = invariable
oversize = invariable
ovest = invariable
ovino
oviparo
ovvio
ozioso
pacato
pacchiano
paccoso
pacifico = state
pacifista
padano
padovano
padronale
paesaggistico
paesano
paffuto
pagabile
pagano
paillettato
pakistano
paleolitico
palermitano
palese
palestinese
palestrato
pallavolistico
pallido = before regge_di state
pallonaro
palloso = before
palmare
palmato
palpabile
paludoso
palustre
panna = invariable rare
pannoso
panoramico
pantesco
papale
paraculo
paradisiaco
paradossale
paragonabile
paralimpico
paralitico
parallelo = regge_a
paramilitare
paranoico
paranormale
paraplegico
parato = rare
parco
parentale
pari = invariable regge_a
parigino
paritario
parlamentare
parlante
parmense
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
parttime = invariable
parziale
pascoliano
pasoliniano
pasquale
passato
passeggero
passeggiato = rare
passionale = before
passivo
pasticcione
pastorale
pastoso
patatoso
paterno
patetico = before
patogeno
patologico
patriarcale
patrimoniale
patriottico
patronale
patronimico
pauroso = before
paziente
pazzerello
pazzesco = before
pazzo = before regge_da regge_di regge_per
pazzoide
pechinese
pecorino
peculiare
pecuniario
pedagogico
pedante
pedemontano
pediatrico
pedofilo
pedonale
peggior = m before only_before sg uninflected
peggiore = before comparative regge_di
peloso
pelosone
pelvico
penale
pendente
pendolare
penetrante
penitenziario
pennuto
penoso = before
pensieroso = state
pensile
pensionabile
pensionato
pensione_completa = invariable
pensionistico
pensoso
pentastellato
pentito
penultimo
pepato
peperonato
perbene = invariable
percentuale
percepibile
percorribile
perdente
perduto
perenne
perentorio
perfetto = before regge_per
perfezionista
perfido = before
pericoloso = giudica regge_per
periferico
periodico
perlato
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
persistente = before
perso
personale
perspicace
persuasivo
pertinente
perugino
peruviano
perverso
pervertito
pesante = adverbial before
pessimista
pessimo = before giudica
petaloso
petrarchesco
petrolifero
pettegolo
pezzato
pezzente
piacentino
piacevole = before giudica
piacione
piagnucoloso
pianeggiante
piangente = state
piano
piatto
piccante
piccino
piccolino
piccolo = before
piceno
piddino
pidocchioso
pied-de-poule = invariable
pieghevole
piemontese
pieno = before regge_di state
pietoso
pietrificato
pignolo
pigro = before state
pigrone
pimpante
pinerolese
pio
piovoso = before
piramidale
pirandelliano
piratato
pirotecnico
pisano
pistacchioso
pistoiese
pitonato
pittoresco = before
pittorico
pixelato
placido = before state
planetario
plantare
plastico
plateale = before
platonico
plausibile
plebeo
plebiscitario
plenario
plissé = invariable
plissettato
plurale
pluriennale
plurilaureato
plurimo
pluripremiato
plus = invariable
pluviale
pneumatico
poderoso = before
poetico
polacco
polare = before
polemico
polesano
poliamoroso
poliedrico
polifonico
poliglotta
polisportivo
politecnico
politico
polivalente
poliziesco
polmonare
polveroso
pomeridiano
pomodoroso
pompato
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
portoricano
portuale
positivo
possente = before state
possessivo
possibile = before giudica
post = invariable
postale
postbellico
posteriore
posticcio
postmoderno
postumo
posturale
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
precipitoso
preciso
precoce
precolombiano
precompilato
predatore
predestinato
prediletto
predisposto
predominante
prefabbricato
preferenziale
preferibile = giudica
preferito
prefettizio
pregevole
pregiato = before
pregresso
preistorico
prelibato = before
preliminare
prematuro
preminente
premium = invariable
premuroso = before
preoccupante
preoccupato
prepagato
preparato
preponderante
prepotente
preromano
presbite
prescelto
presente = before regge_a
presidenziale
presobene
presomale
pressante
prestante
prestigioso = before
presunto = before
presuntuoso = before
pretenzioso
pretoriano
preunitario
prevalente
prevedibile
preventivo
previdente
previdenziale
previsto
prezioso = before
prezzemolato
prigioniero
prima_classe = invariable
primario
primaverile
primitivo
primo = before ordinale regge_a regge_in state
primogenito
primordiale
principale = before
principesco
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
professionistico
profetico
proficuo
profondo = before
profumato = before
progettuale
programmabile
programmatico
progredito
progressista
progressivo
proibitivo
proibito = giudica
proletario
prolifico
prolisso
prolungato
promettente = before
prominente
promiscuo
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
proteico
protestante
protettivo
protetto
protettore
proveniente = regge_da
provenzale
proverbiale
provetto
provinciale
provocante = before
provocatore
provocatorio
provvidenziale
provvisorio
prudente = giudica
prussiano
psichedelico
psichiatrico
psichico
psicologico
psicopatico
psicotico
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
pulsante
pungente = before state
punibile
punico
punitivo
punk = invariable
puntinato
punto_e_basta = invariable
puntuale = state
puro = before
purosangue = invariable
purpureo
putiniano
putrefatto
putrescente
putrido = before
puzzolente
quadrato
quadrettato
quadriennale
quadruplo
quagliato
qualificato
qualitativo
qualunquista
quantico
quantistico
quantitativo
quarantacinquesimo = ordinale
quarantenne
quarantesimo = ordinale
quarto = before ordinale
quattordicesimo = ordinale
quattro_formaggi = invariable
quattro_stagioni = invariable
quattro_stelle = invariable
quattrocentesco
queer = invariable
quieto = before state
quindicenne
quindicesimo = ordinale
quindicinale
quinquennale
quinto = before ordinale
quintuplo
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
raffreddato = state
raggiante = before state
raggiungibile
raggiunto
ragionevole
ramificato
rampante
rampicante
rancido
rancoroso
randagio
random = invariable
rap = invariable
rapace = state
rapido = adverbial before state
rappresentativo
rarefatto
raro = before giudica
rasoterra = invariable
rassegnato
rassicurante
rassodante
rato = rare
rattrappito
rauco = state
ravvicinato
razionale
razziale
razzista
reale
realista
realistico
realizzabile
reatino
reattivo
reazionario
recente = before
recidivo
reciproco
recondito
record = invariable rare
redditizio
redivivo
reduce = regge_da
referendario
refrattario
regale
reggae = invariable
reggaeton = invariable
reggiano
regio
regionale
regolabile
regolamentare
regolare
regolatore
regular = invariable
relativo = regge_a
relazionale
religioso
remoto = before
remunerativo
renale
renziano
reo = regge_di
repellente
repentino = before
reperibile
repressivo
repubblicano
repubblichino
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
retributivo
retrò = invariable
rétro = invariable
retroattivo
retrospettivo
rettale
rettangolare
rettilineo
retto
reumatico
reumatoide
riabilitativo
ribelle
ributtante
ricaduto = rare
ricamato
ricaricabile
riccio
ricciuto
ricco = before regge_di regge_in state
ricercato
ricettivo
riconducibile
riconoscente = regge_a
riconoscibile
ricorrente = before
ricotto = rare
ricreativo
ricurvo
ridente = before
ridicolo = before giudica
ridondante
ridotto
riduttivo
riflessivo
riformatore
riformista
rigato
rigido = before
rigoglioso = state
rigoroso = before
rilassante = before giudica
rilassato = state
rilevante
riluttante
rimanente
rimbambito
rimbombante
riminese
rinascimentale
rincoglionito
rinfrescante
ringhiante
rinnovabile
rinomato = before
rintracciabile
rionale
ripetitivo
ripido
ripieno
riposato = state
riproduttivo
riprovevole
ripugnante = before
risalito = rare
risaputo
rischioso = giudica
riscontrabile
riservato
risolto
risolutivo
risoluto
risorgimentale
risparmioso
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
rivoltante = before
rivoluzionario
robotico
robusto = before
rocambolesco
roccioso
rock = invariable
rockabilly = invariable
roco
rognoso
romagnolo
romanesco
romanico
romanista
romano
romantico = before
romanticone
romeno
rosa = colour invariable
rosanero
rosato
rosé = invariable
roseo
rosicone
rossastro
rossiccio
rossiniano
rosso = colour regge_di state
rossoblù = invariable
rossonero
rotante
rotatorio
rotondo
rotto
rovente = before
rovescio
rovinato
rovinoso = before
rozzo = before
rude
rudimentale
ruffiano
rugbistico
ruggente
rugoso
rumeno
rumoroso = before
rupestre
rurale
ruspante
russo
rustico = before
ruvido
sabaudo
sabbatico
sabbioso
sabino
saccente
sacchiano
sacerdotale
sacro = before
sacrosanto
sad = invariable
sadico
sadomaso = invariable
sagace
saggio = before giudica
sagittario
salariale
salariato
salato = before
saldo
salentino
salernitano
saliente
salino
salmastro
salmone = invariable rare
salso = rare
saltellante
saltuario
salubre
salutare
salutista
salvaspazio = invariable
salvavita = invariable
salviniano
salvo = state
sanguigno
sanguinante = state
sanguinario = before
sanguinolento = before
sanguinoso = before
sanitario
sannita
sano = adverbial before state
sanremese
santo = before
sapido
sapiente
saporito = before
saraceno
sarcastico
sardo
sartoriale
sassone
satanico
satellitare
satinato
satirico
saturo
saudita
savio
sazio = regge_di state
sbaciucchioso
sbadato
sbagliato = giudica
sballato
sballoso
sbalorditivo = before
sbiadito
sbiancante
sbigottito = state
sborone
sbracciato
sbrigativo
sbrilluccicante
sbrilluccicoso
sbrodoloso
sbronzo = state
scadente = before
scaduto
scafato
scalato = rare
scalmanato = state
scaltro = before
scalzo = state
scamiciato
scamosciato
scandaloso = before
scandinavo
scaricabile
scarico
scarlatto
scarno
scarso = before regge_a regge_di regge_in
scatenato = state
scattante = state
scazzato
scellerato
scelto
scemo
scenico
scenografico
scettico
scheletrico
scheletrito
scherzoso
schiacciante = before
schiavo = regge_di
schietto
schifato
schifoso = before
schiumato
schiumoso
schivo
schizofrenico
schizzinoso
sciagurato = before
scialbo
sciallato
sciallo
scialloso
sciancrato
sciapo
sciatto
scientifico
sciistico
sciita
scimmiesco
scintillante = before
scioccante
scioccato
sciocco = before
sciolto
sciroppato
sciropposo
scivoloso
sclerato
scocciato = state
scodinzolante
scolastico
scollato
scolorito
scommesso = rare
scomodo = giudica
scomparso
sconcertante
sconcio
sconfinato
sconfitto
sconosciuto
sconsiderato
sconsolato = state
scontato
scontento
scontroso
sconveniente
sconvolgente = before
sconvolto = state
scoperto
scoppiato
scorbutico
scorretto
scorrevole
scorso = before
scortese
scosceso
scosso
scottante
scottato = state
scotto
scozzese
scrauso
scremato
screpolato
scricchiolante
scritto
scroccone
scrosciante
scrupoloso
scultoreo
scuro
scurrile
sdentato
sdolcinato
sdrucito
seccante
seccato
secchione
secco
secessionista
secolare
seconda_classe = invariable
seconda_mano = invariable
secondario
secondo = before ordinale state
secondogenito
sedentario
sedicenne
sedicente
sedicesimo = ordinale
sedotto
seducente = before
seduto
seduttivo
seghettato
segreto
seguente = before
seicentesco
selettivo
selvaggio = before
selvatico
selvoso
semantico
semestrale
semplice = before giudica regge_da
sempreverde
senape = invariable rare
senegalese
senese
senile
senior = invariable
sensato
sensazionale = before
sensibile = regge_a
sensitivo
sensoriale
sensuale = before
sentimentale
senziente
separatista
separato
sepolcrale
sepolto
serafico
serale
serbo
sereno = before state
seriale
serio = before
serrato
servile
sessantenne
sessantesimo = ordinale
sessista
sessuale
sesto = before ordinale
settantenne
settantesimo = ordinale
settecentesco
settentrionale
settimanale
settimo = before ordinale
severo = before
sexy = invariable
sfacciato
sfarzoso = before
sfasciato
sfatto = state
sfavillante = before
sfavorevole
sfegatato
sferico
sferzante
sfiancato
sfigatello
sfigato
sfinito = state
sfizioso
sfocato
sfoderabile
sfortunato = before regge_in
sforzesco
sfrangiato
sfrenato
sfrontato
sfuggente
sfuso
sgamato
sgambato
sgarbato
sgargiante = before
sgarrupato
sghignazzante
sgonfio
sgradevole
sgradito = regge_a
sgravato
sgualcito
shakerato
shakespeariano
siberiano
siccitoso
siciliano
siculo
sicuro = adverbial regge_di state
siderale
siderurgico
sieropositivo
significativo
signorile
silano
silente
silenzioso = before state
silver = invariable
silvestre
simbolico
similare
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
sinistro = before state
sintetico
sintomatico
sinuoso = state
sionista
siracusano
siriano
sismico
sistematico
sistemico
skinny = invariable
skippabile
slanciato
slasher = invariable
slavato
slavo
sleale
slim = invariable
slovacco
sloveno
small = invariable
smandrappato
smanicato
smarrito
smart = invariable
smemorato
smielato
smilzo
smisurato
smodato
smorfioso
snellente
snello
snervante = before
snob = invariable
soave = before state
sobrio = before state
social = invariable
socialdemocratico
sociale
socialista
societario
socievole
sociologico
sociopatico
soddisfacente
soddisfatto = regge_di state
sodo = adverbial
sofferente
sofferto = before
soffice = before state
soffocante
sofisticato
soft = invariable
soggettivo
soggetto = regge_a
sognatore
sola_andata = invariable
solare
sold_out = invariable
soleggiato = before
solenne
solerte
solidale
solido
solista
solitario = state
solito = before
solo = state
solo_andata = invariable
solubile
solvente
somalo
somaro
sommario
sommerso
sommesso
sommo
sonnolento = state
sonoro = before
sontuoso = before
soporifero = before
sopportabile
soprannaturale
sopravvissuto
sordido
sordo = regge_a
soriano
sornione = state
sorprendente = before
sorpreso
sorrentiniano
sorrentino
sorridente = state
sospeso
sospetto
sospettoso
sospirato = before
sostanziale
sostanzioso
sostenibile
sostitutivo
sotterraneo
sottile = before
sottocosto
sottocutaneo
sottomarino
sottopagato
sottoposto
sottosopra = invariable
sottostante
sottotono = invariable
sottozero = invariable
soul = invariable
sovietico
sovraccarico
sovranista
sovrannaturale
sovrano
sovrappeso = invariable
sovrumano
sovversivo
spaccatimpani = invariable
spadaccino
spaesato
spagnolo
spaiato
spaparanzato
sparso
spartano
spassoso = before
spaurito
spavaldo = state
spaventato = state
spaventoso = before
spaziale
spazioso
speciale
specialista
specialistico
specifico
speculativo
spedito = state
spendibile
spensierato = state
spento
speranzoso = state
sperduto
spericolato
sperimentale
spesso
spettacolare = before
spettinato = state
spettrale = before state
speziato
spezzacuori = invariable
spiacevole
spiaggiato
spiantato
spiccato
spiccio
spicciolo
spietato = before state
spigoloso
spilorcio = before
spinale
spinoso
spinto
spiritato
spiritico
spiritoso
spirituale
splatter = invariable
splendente = before state
splendido = before giudica
spocchioso
spoglio
spompato
spontaneo
spooky = invariable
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
spropositato
sprovveduto
sprovvisto = regge_di
spudorato
spugnoso
spumeggiante
sputtanato
squallido = before
squamoso
squattrinato
squilibrato
squillante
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
stazionario
stellare
stellato
stereo = invariable
stereofonico
sterile
sterminato
sterrato
steso
stesso
stilistico
stiloso
stimato = before
stimolante
stizzito
stoico
stolto
stonato = state
stopposo
stordito
storico = before
storiografico
storpio
storto
strabico
strabiliante = before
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
strappalacrime = invariable
strappato
straricco
strategico
stratosferico
stravagante
stravolto
straziante
streaming = invariable
street = invariable
stregato
stregonesco
stremato = state
strenuo = before
strepitoso = before
stressante = before giudica
stressato
stretto = adverbial before regge_di
striato
stridente
stridulo
striminzito
stringente
strisciante
strong = invariable
stronzo = before
stropicciato
strozzino
struccante
struggente = before
strumentale
strutturale
stucchevole
studentesco
studioso
stufato
stufo = regge_di
stupefacente = before
stupefatto
stupendo = before giudica
stupido = before giudica
stupito = state
su_misura = invariable
suadente
subacqueo
subalterno
subdolo
sublime = before
subliminale
successivo = before regge_a
succinto
succoso
succulento = before
sud = invariable
sudafricano
sudamericano
sudato = before state
sudcoreano
suddetto = before
sudicio = before
sufficiente = regge_per
suggestivo = before
sugoso
suicida
suino
sumero
sunnita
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
svalvolato
svariato
svasato
svedese
sveglio = state
svelto = state
svenevole
sventurato = before
sversato
svevo
sviluppato
svizzero
svogliato = state
svolazzante
tabù = invariable
taccagno
tachicardico
tacito
taciturno
taglia_unica = invariable
tagliente = state
tailandese
taiwanese
tale_e_quale = invariable
talebano
talentuoso = before
tali_e_quali = invariable
tamarro
tangenziale
tangibile
tarantiniano
tardivo
tardo
tardoantico
taroccato
tarocco
tartaro
tartufato
tascabile
tassabile
tassativo
tattico
tattile
tatuato
teatrale
tech = invariable
techno = invariable
tecnico
tecnologico
tedesco
tedioso
teen = invariable
telecomandato
telefonato = rare
telefonico
telematico
televisivo
tematico
temerario
temibile
temperato
tempestivo
tempestoso
tempo_pieno = invariable
temporale
temporalesco
temporaneo
temuto = before
tenace = before
tendineo
tenebroso = before
tenero = before
tentacolare
tenue = before
teodorico
teologico
teorico
teramano
terapeutico
termale
termico
terminale
termodinamico
terra_terra = invariable
terrapiattista
terremotato
terreno
terrestre
terribile = before giudica
terriero
terrificante = before
terrifico
territoriale
terrone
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
teutonico
thai = invariable
thailandese
thriller = invariable
tibetano
ticinese
tiepido = before state
tigrato
timido = before state
timoroso = regge_di
tinta_unita = invariable
tipico = before regge_di
tirato
tirchio = before
tiroideo
tirolese
titanico
titolare
toccante = before
togo
tolkieniano
tollerabile
tonale
tondo
tonico
tonto
top = invariable
toracico
torbido
torinese
tormentato
torrenziale = before
torrido = before
tortora = invariable rare
tortuoso
toscano
tossico
tossicodipendente
tosto
total_black = invariable
totale = before
totalitario
touch = invariable
toxic = invariable
tozzo
traballante
tracio
traditore
tradizionale = before
tradizionalista
trafelato = state
trafficato
traforato
tragico = before
traianeo
trance = invariable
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
trasgressivo
trash = invariable
trashoso
trasparente
trasversale
traumatico
traversato = rare
traverso
travolgente = before
tre_stelle = invariable
trecentesco
tredicesimo = ordinale
tremante = state
tremebondo
tremendo = before
tremolante = state
trendy = invariable
trentennale
trentenne
trentesimo = ordinale
trentino
trevigiano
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
troiano
tropicale
truce
trucido
truculento
truffaldino
trumpiano
truzzo
tubercoloso = rare
tumorale
tumultuoso
tunisino
turbato
turbo = invariable
turbolento
turchese = invariable
turchino
turco
turistico
turpe
tutto_compreso = invariable
tutto_incluso = invariable
ubbidiente
ubiquo
ubriaco = regge_di state
ubriacone
ucraino
ufficiale
ugonotto
uguale = regge_a
ulivista
ulteriore = before
ultima_generazione = invariable
ultimo = before regge_a regge_in state
ultimo_modello = invariable
ululante
umanistico
umanitario
umano
umanoide
umbro
umido = before
umile = before
umiliante
umorale
umoristico
unanime = state
under = invariable
underground = invariable
undicenne
undicesimo = ordinale
ungarettiano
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
urinario
urlante = state
urologico
usa_e_getta = invariable
usato
uscente
ustionato = state
usuale
usuraio
uterino
utile = before giudica regge_a regge_contro regge_per
utilizzabile
utopico
vacante
vacanziero
vacuo
vagabondo
vagante
vaginale
vagito
vago
valdostano
valente
valevole
valido = before regge_per
valoroso = before
valtellinese
valutario
vampiresco
vampirico
vanesio
vanitoso
vano
vantaggioso
varesotto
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
veggie = invariable
velato
velenoso
vellutato
veloce = adverbial before regge_a state
venale
vendicativo = state
venerabile = before
veneto
veneziano
venezuelano
venoso
ventennale
ventenne
ventesimo = ordinale
ventoso
ventricolare
venturo
verace
verbale
vercellese
verdastro
verde = colour regge_di
verdeggiante
verdiano
verdognolo
verghiano
vergine
vergognoso = before giudica
verificabile
veritiero
vermiglio
vero = before
veronese
verosimile
versatile
versiliese
vertebrale
vertebrato
verticale
vertiginoso
vescovile
vestito
vesuviano
veterano
veterinario
vettoriale
vetusto = before
viaggiatore
vibrante
vicario
vicentino
vichingo
vicino = before regge_a
videoludico
viennese
vietato = giudica
vietnamita
vigente
vigile = state
vigliacco
vigoroso
vile = before
villano
vincente
vincitore
vincolante
vinicolo
vinoso
vintage = invariable
viola = colour invariable
violaceo
violento = before state
violetto
vip = invariable
virale
virile
virtual = invariable
virtuale
virtuoso
viscerale
vischioso
viscido = before
visconteo
viscoso
visibile
visionario
visitabile
visivo
vispo
vistoso
visuale
vita_alta = invariable
vita_bassa = invariable
vitale
viterbese
vittoriano
vittorioso = state
vivace = before
vivaldiano
vivente
vivibile
vivido = before
vivo = state
viziato
vizioso
vocale
voglioso
volante
volatile
volato = rare
volenteroso
volgare = before
volontario
volubile
voluminoso
voluttuoso
vomitevole
vorace = before state
vorticoso
vulcanico
vulnerabile
vuoto = regge_di state
wagneriano
western = invariable
white = invariable
wild = invariable
wireless = invariable
woke = invariable
wow = invariable
young_adult = invariable
zarista
zarro
zebrato
zelante
zemaniano
zeppo = regge_di
zingaro
zitto = state
zodiacale
zombesco
zoologico
zoppicante = state
zoppo = state
zozzo = before
zuccherato
zuccheroso
zuppo = state
