# Verbs. Model-labelled.
[verb]
abbaiare = intr regge_a regge_contro
abbandonare = needs_obj
abbassare = esige_oggetto needs_obj
abbattere = needs_obj regge_su
abbellire = needs_obj
abbinare = needs_obj regge_a
abbioccare
abboccare = intr regge_a
abbonare = regge_a
abbondare = intr regge_di unaccusative
abbracciare
abbuffare = regge_di
abdicare = intr regge_a
abitare = regge_con regge_in
abituare = infinito_a needs_obj regge_a
abolire = needs_obj
abrogare = needs_obj
abusare = intr regge_di
accadere = dative intr regge_a takes_clause unaccusative
accanire = intr pronominal regge_a regge_contro
accantonare
accapponare
accarezzare = needs_obj
accedere = intr regge_a
accelerare = unaccusative
accendere = needs_obj
accennare = regge_a
accentuare = needs_obj
accertare = needs_obj
accettare = infinito_di takes_clause
acchiappare = needs_obj
accingere = infinito_a
accogliere = needs_obj
accompagnare = infinito_a needs_obj regge_a
accondiscendere = intr
acconsentire = intr regge_a
accontentare = infinito_di needs_obj regge_di
accoppiare
accorciare = needs_obj
accordare = regge_con
accorgere = infinito_di intr pronominal regge_di takes_clause
accorrere = intr regge_a unaccusative
accostare = regge_a
accrescere = needs_obj
accudire = needs_obj
accumulare = needs_obj
accusare = infinito_di needs_obj regge_di
acquisire = esige_oggetto needs_obj
acquistare = needs_obj regge_da
adattare = needs_obj regge_a
addentrare = intr pronominal
addestrare = needs_obj
adeguare = needs_obj regge_a
aderire = intr regge_a
adoperare = esige_oggetto needs_obj regge_per
adorare = needs_obj takes_inf
adottare = esige_oggetto needs_obj
affacciare = regge_a regge_da regge_su
affermare = infinito_di takes_clause
afferrare = esige_oggetto needs_obj
affezionare = regge_a
affiancare = needs_obj
affibbiare
affidare = esige_oggetto needs_obj regge_a
affiorare = intr unaccusative
affittare = needs_obj
affluire = intr unaccusative
affogare = unaccusative
affondare = regge_in unaccusative
affrettare = infinito_a
affrontare = esige_oggetto needs_obj
agevolare = needs_obj
agganciare = needs_obj regge_a
agghiacciare
aggiornare = needs_obj
aggirare = needs_obj regge_tra
aggiungere = esige_oggetto needs_obj regge_a takes_clause
aggiustare = needs_obj
aggrappare = regge_a
aggravare = needs_obj
aggredire = needs_obj
agire = intr regge_contro regge_su
agitare = needs_obj
agonizzare = intr
aiutare = infinito_a
albeggiare = intr
aleggiare = intr
alimentare = needs_obj
allacciare = needs_obj regge_a
allargare = needs_obj
alleare = regge_con regge_contro
allearsi = regge_con
allegare = needs_obj
alleggerire = needs_obj
allenare = infinito_a regge_per
allentare = needs_obj
allergizzare = regge_a
allestire = needs_obj
allevare = needs_obj
alleviare = needs_obj
allontanare = needs_obj regge_da
alludere = intr regge_a
allungare = needs_obj
alterare = needs_obj
alternare = needs_obj
alzare = esige_oggetto needs_obj regge_da
amare = needs_obj takes_inf
ambire = intr regge_a
ammalare = intr pronominal regge_di
ammarare
ammazzare
ammettere = infinito_di takes_clause
ammiccare = intr regge_a
amministrare = needs_obj
ammirare = needs_obj
ammontare = intr regge_a unaccusative
ammortizzare
ammuffire = unaccusative
ammutolire = unaccusative
ampliare = needs_obj
amplificare = needs_obj
analizzare = needs_obj
andare = becomes dative infinito_a intr regge_a regge_contro regge_da regge_in regge_verso unaccusative
anestetizzare
annaffiare = needs_obj
annaspare = intr
annegare = regge_in unaccusative
annerire = unaccusative
annientare = needs_obj
annotare = needs_obj
annuire = intr
annullare = needs_obj
annunciare = infinito_di regge_a takes_clause
annusare = needs_obj
ansimare = intr
appaltare
apparire = copula intr unaccusative
appartenere = dative either_aux intr regge_a unaccusative
appassionare = regge_a
appassire = intr unaccusative
appellare = regge_a
appendere = needs_obj regge_a
appioppare
appisolare
applicare = needs_obj regge_a
appoggiare = needs_obj regge_a regge_su
apportare = esige_oggetto needs_obj
apprendere = regge_da takes_clause
apprestare = infinito_a
apprezzare = needs_obj
approdare = either_aux intr regge_a unaccusative
approfittare = intr regge_di
approfondire = needs_obj
appropriare = regge_di
aprire
archiviare = needs_obj
ardere = regge_di
armare = regge_di
arpeggiare
arrabattare
arrabbiare = intr pronominal regge_con regge_per
arrampicare = regge_su
arrancare = intr
arrangiare
arrecare = esige_oggetto needs_obj
arredare = needs_obj
arrendere = intr pronominal regge_a
arrestare = needs_obj regge_per
arretrare = unaccusative
arricchire = regge_di
arrivare = becomes infinito_a intr regge_a regge_da regge_in unaccusative
arrossare = unaccusative
arrossire = intr regge_di unaccusative
arrugginire = unaccusative
asciugare = unaccusative
ascoltare = causative regge_da takes_inf
asfaltare
aspettare = infinito_a infinito_di takes_clause
aspirare = infinito_a regge_a
asportare = needs_obj
assalire = needs_obj
assaporare = needs_obj
assassinare = needs_obj
assecondare = needs_obj
assegnare = esige_oggetto needs_obj regge_a
assemblare = needs_obj
assentare = regge_da
assicurare = infinito_di needs_obj regge_contro takes_clause
assistere = regge_a
associare = needs_obj regge_a
assolvere = regge_da
assomigliare = intr regge_a
astenere = intr pronominal regge_da
attaccare = regge_a
attecchire = intr
attendere = infinito_di takes_clause
attenere = regge_a
atterrare = either_aux intr regge_da regge_su unaccusative
attingere = regge_a regge_da
attirare
attivare = needs_obj
attrarre = needs_obj
attraversare = esige_oggetto needs_obj
attribuire = esige_oggetto needs_obj regge_a
attuare = needs_obj
augurare = infinito_di regge_a takes_clause
aumentare = regge_di unaccusative
auscultare
auspicare = takes_clause
autofinanziare
autorizzare = infinito_a needs_obj
avanzare = regge_in regge_verso unaccusative
avere = esige_oggetto needs_obj perfect
avvalere = intr pronominal regge_di
avvampare = unaccusative
avvelenare
avvenire = intr unaccusative
avvertire = regge_di takes_clause
avviare = needs_obj regge_verso
avvicinare = needs_obj regge_a
avvisare = regge_di takes_clause
avvolgere = needs_obj regge_in
azionare = needs_obj
azzannare
azzerare = needs_obj
bacchettare
baciare
backuppare
badare = infinito_a intr regge_a
bagnare = regge_di
ballare = regge_con
baluginare = intr
balzare = intr unaccusative
banchettare
bannare
barare = intr
barcollare = intr
barrire = intr
basare = needs_obj regge_su
bastare = dative intr regge_a takes_clause takes_inf unaccusative
battere = regge_a regge_contro regge_per
battezzare = names
becchettare
belare = intr
benchare
bendare
benedire
beneficiare = intr regge_di
bere
biancheggiare = intr
biasimare = needs_obj
bidonare
bighellonare = intr
bigiare
bingewatchare
bingiare
bisognare = impersonal intr takes_clause takes_inf unaccusative
bisticciare = intr regge_con
bivaccare = intr
blastare
blaterare = intr
bloccare = needs_obj
bloggare
boccheggiare = intr
bocciare = regge_in
bofonchiare = intr
boicottare = needs_obj
bollire = unaccusative
bombardare
boostare
borbottare = intr
boxare
bramire
brancolare = intr
brasare
brieffare
brillare = intr regge_di regge_su
brindare = intr regge_a
broccolare
brontolare = intr
bruciare = regge_di unaccusative
brulicare = intr regge_di
buffare
buggare
bullizzare
bussare = intr regge_a
buttare = esige_oggetto needs_obj regge_da regge_in
bypassare
cacare
cacciare = regge_da
cadere = becomes intr regge_a regge_da regge_in regge_su unaccusative
calare = regge_da regge_di regge_su unaccusative
calcolare = needs_obj
calmare
calpestare = needs_obj
cambiare = regge_di regge_in unaccusative
camminare = intr regge_in regge_verso
campare = intr unaccusative
campeggiare = intr
camperare
campionare
cancellare = needs_obj regge_da
candidare = regge_a regge_per
cannare
cantare = regge_in
canterellare
capire = infinito_di takes_clause
capitare = dative infinito_di intr regge_a takes_clause unaccusative
capitolare = intr
capovolgere = needs_obj
caramellare
caratterizzare = esige_oggetto needs_obj
caricare = regge_di regge_su
carryare
cascare = intr regge_da regge_in regge_su unaccusative
catalogare = needs_obj
catturare = needs_obj
causare = esige_oggetto needs_obj
cavalcare = regge_verso
cavare = needs_obj
cazzeggiare = intr
cazziare
cedere = regge_a
celare = needs_obj
cenare = intr
censurare = needs_obj
cercare = infinito_di
cessare = infinito_di unaccusative
chattare = regge_con
chiacchierare = intr regge_con regge_di
chiamare = becomes names regge_da
chiarire = takes_clause
chiedere = infinito_di regge_a regge_di takes_clause
chillare = intr
chiocciare
chiudere = regge_in
cicatrizzare
ciccare
cigolare = intr
cincischiare = intr
cinguettare = intr
ciondolare = intr
circolare = intr
circondare = needs_obj regge_di
circumnavigare
citare = needs_obj
citofonare = intr regge_a
ciucciare
ciulare
civettare = intr
classificare = needs_obj
cliccare = regge_su
coccolare
coesistere = intr
cogliere
coincidere = either_aux intr regge_con unaccusative
coinvolgere
colare = regge_da
collaborare = intr regge_a regge_con
collassare = intr
collegare = needs_obj regge_a
collezionare = needs_obj
collimare = intr
collocare = esige_oggetto needs_obj
colmare = needs_obj regge_di
colorare = regge_di
colpire = regge_di
coltivare
comandare = infinito_di
combaciare = intr regge_con
combattere = regge_con regge_contro regge_per
combinare = needs_obj
cominciare = infinito_a regge_con regge_da unaccusative
commemorare = needs_obj
commettere = esige_oggetto needs_obj
comparare = needs_obj
comparire = intr unaccusative
competere = intr regge_con regge_contro
compiacere = regge_di
compiere = esige_oggetto needs_obj
compilare = needs_obj
compire
completare = needs_obj
complicare = needs_obj
complimentare = regge_con
complottare = intr regge_contro
comporre = needs_obj regge_di
comportare = esige_oggetto needs_obj
comprare = regge_da
comprendere = takes_clause
comprimere = needs_obj
compromettere = needs_obj
comunicare = regge_a regge_con takes_clause
concedere = esige_oggetto infinito_di needs_obj regge_a
concentrare = needs_obj regge_su
concepire = needs_obj
concludere = takes_clause
concordare = regge_con regge_su
concorrere = intr regge_a
concupire
condannare = infinito_a needs_obj regge_a regge_per
condire = needs_obj regge_con regge_di
condividere = regge_con
condizionare = needs_obj
condurre = regge_a regge_verso
confabulare = intr
conferire = esige_oggetto needs_obj
confermare = infinito_di takes_clause
confessare = infinito_di regge_a takes_clause
confidare = regge_a regge_con regge_in
configurare = needs_obj
confinare = intr regge_con
confluire = intr regge_in unaccusative
confondere = regge_con
confrontare = needs_obj regge_con
congedare = regge_da
congelare = unaccusative
congiurare = intr regge_contro
congratulare = intr pronominal regge_con regge_di
connettere = regge_a
conquistare
consegnare = needs_obj regge_a
conseguire = esige_oggetto needs_obj
consentire = infinito_di regge_a
conservare = needs_obj
considerare = becomes esige_oggetto needs_obj takes_clause
consigliare = infinito_di regge_a takes_clause
consistere = intr regge_in unaccusative
consolare
consolidare = needs_obj
constatare = takes_clause
consultare = needs_obj
contaminare
contare = infinito_di regge_su
contattare = esige_oggetto needs_obj
contemplare = needs_obj
contenere = esige_oggetto needs_obj
continuare = infinito_a unaccusative
contraddire
contrarre = needs_obj
contrastare = needs_obj
contribuire = infinito_a intr regge_a
controllare = takes_clause
convenire = dative regge_a takes_clause takes_inf unaccusative
convergere = intr regge_verso
conversare = intr regge_con
convertire = needs_obj regge_a regge_in
convincere = infinito_a infinito_di regge_di
convivere = intr regge_con unaccusative
convocare = needs_obj
cooperare = intr regge_con
coordinare = needs_obj
copiare = regge_da
coprire = needs_obj regge_di
copulare
cornificare
correre = infinito_a measures regge_a regge_da regge_in regge_per regge_verso unaccusative
corrispondere = intr regge_a
corrompere = needs_obj
corteggiare = needs_obj
cospargere = regge_di
cospirare = intr regge_contro
costare = dative intr measures regge_a takes_inf unaccusative
costituire = esige_oggetto needs_obj
costringere = infinito_a needs_obj regge_a
costruire
craccare
crackare
craftare
crashare = intr unaccusative
creare
credere = becomes infinito_di regge_a regge_in takes_clause
crepare = intr regge_di unaccusative
crepitare = intr
crescere = regge_di unaccusative
cringiare
crollare = intr regge_in unaccusative
crossare
crushare
cuccare
cucire
culminare = intr unaccusative
cuocere = unaccusative
curare = regge_di
curiosare = intr
custodire = needs_obj
customizzare
danneggiare = needs_obj
dare = esige_oggetto infinito_a needs_obj regge_a
debuggare
debuttare = intr
decadere = intr unaccusative
decapitare = needs_obj
decedere = intr unaccusative
decidere = infinito_a infinito_di regge_di regge_tra takes_clause
decifrare = needs_obj
declinare
decollare = either_aux intr regge_da regge_per regge_verso unaccusative
decorare = needs_obj
decorrere = intr
decrescere = intr unaccusative
decretare
decriptare
decurtare
dedicare = esige_oggetto infinito_a needs_obj regge_a
dedurre = regge_da takes_clause
defalcare
definire = becomes esige_oggetto needs_obj
defluire = intr unaccusative
defolloware
deframmentare
degenerare = intr regge_in unaccusative
delegare
deliberare
delineare = needs_obj
delinquere = intr
delirare = intr
delocalizzare
demansionare
demolire = needs_obj
demonizzare
denigrare = needs_obj
deperire = intr
deployare
deporre = needs_obj
depositare = needs_obj
deridere = needs_obj
derivare = intr regge_da unaccusative
descrivere = needs_obj
desiderare = needs_obj takes_clause takes_inf
designare = needs_obj
desistere = intr regge_da
destare = esige_oggetto needs_obj
destinare = esige_oggetto infinito_a needs_obj regge_a
destituire
detenere = esige_oggetto needs_obj
determinare = needs_obj
detestare = needs_obj takes_inf
detrarre
dettare = needs_obj
devastare
deviare = regge_verso
dialogare = intr regge_con
dichiarare = becomes infinito_di regge_a takes_clause
difendere = regge_contro regge_da
differire = intr regge_da
diffidare = intr regge_da regge_di
diffondere = needs_obj
digitalizzare
digiunare = intr
dilagare = intr unaccusative
dilaniare
dilapidare
dilazionare
diluviare = either_aux impersonal intr regge_su unaccusative
dimagrire = intr regge_di unaccusative
dimenticare = infinito_di regge_di takes_clause
dimettere = regge_a regge_da
dimezzare = needs_obj
diminuire = regge_di unaccusative
dimorare = intr
dimostrare = becomes esige_oggetto infinito_di needs_obj regge_a takes_clause
dipendere = intr regge_da unaccusative
diplomare = regge_in
dire = infinito_di needs_obj regge_a regge_di takes_clause
dirigere = regge_verso
disattivare = needs_obj
disboscare
discendere = intr regge_da unaccusative
disconnettere = regge_da
discutere = regge_con regge_di regge_su
disdire
disfare = regge_di
disinstallare
disinteressare = regge_di
disobbedire = intr regge_a
disperare = infinito_di
dispiacere = dative infinito_di intr regge_a takes_clause takes_inf unaccusative
disporre = infinito_a regge_di
disprezzare = needs_obj
dissare
dissentire = intr regge_da
dissetare
dissociare = regge_da
distare = intr measures regge_da
distinguere = regge_da regge_tra
distogliere = regge_da
distrarre = regge_da
distribuire = needs_obj regge_a
distruggere
disubbidire = regge_a
divagare = intr
divampare = intr unaccusative
divenire = copula equates unaccusative
diventare = copula equates unaccusative
divergere = intr
divertire = infinito_a
dividere = regge_da regge_in regge_tra
divorare
divorziare = intr regge_da
divulgare = needs_obj
documentare = needs_obj
dolere = dative regge_di
domandare = infinito_di regge_a takes_clause
domare = needs_obj
donare = regge_a
dopare
doppiare
dormire = intr regge_con
dotare = needs_obj regge_di
dovere = modal regge_a takes_inf unaccusative
downloadare
doxxare
dribblare
droppare
dubitare = infinito_di intr regge_di takes_clause
duellare = intr regge_con
duettare
durare = either_aux intr measures unaccusative
eccellere = intr regge_in
echeggiare = intr
edificare = needs_obj
editare
educare = infinito_a regge_a
effettuare = esige_oggetto needs_obj
elaborare = needs_obj
elargire
eleggere = becomes names
elemosinare
elencare = needs_obj
elevare = needs_obj
eliminare = needs_obj regge_da
elogiare = needs_obj
eludere = needs_obj
emanare = esige_oggetto needs_obj
emendare
emergere = intr regge_da unaccusative
emettere = esige_oggetto needs_obj
emigrare = either_aux intr regge_da regge_in regge_verso unaccusative
empatizzare
enfatizzare = needs_obj
entrare = infinito_a intr regge_da regge_in unaccusative
equivalere = intr regge_a unaccusative
ereditare = needs_obj regge_da
erigere = needs_obj
erogare = needs_obj
erudire
esaminare = needs_obj
esaudire = needs_obj
esaurire
esautorare
escludere = infinito_di needs_obj regge_da
escogitare = needs_obj
eseguire = needs_obj
esentare = regge_da
esercitare = needs_obj
esibire = needs_obj
esigere = takes_clause
esistere = intr unaccusative
esitare = infinito_a intr regge_tra
esondare = intr unaccusative
esonerare = regge_da
esordire = intr
esortare = infinito_a
espandere = needs_obj
espatriare = intr unaccusative
espellere = needs_obj regge_da regge_per
esplodere = intr regge_di regge_in unaccusative
esporre = needs_obj regge_a
esportare
esprimere = needs_obj
espugnare = needs_obj
essere = copula equates passive unaccusative
estendere = needs_obj
esternalizzare
estinguere = needs_obj
estorcere = needs_obj
estrarre = needs_obj regge_da
esultare = intr regge_per
esumare
evadere = intr regge_da unaccusative
evaporare = intr unaccusative
evidenziare = needs_obj
eviscerare
evitare = infinito_di needs_obj takes_clause
evocare = needs_obj
evolvere = unaccusative
fabbricare = needs_obj
facilitare = needs_obj
fallire = unaccusative
falsificare = needs_obj
fancazzeggiare = intr
fantasticare = intr regge_su
farcire = regge_di
fare = becomes causative esige_oggetto infinito_a needs_obj regge_a regge_di takes_inf
farmare
farneticare = intr
faticare = infinito_a intr
fatturare
favorire = needs_obj
ferire
fermare = infinito_a regge_a
ferrare
festeggiare = regge_per
ficcare = esige_oggetto needs_obj regge_in
fidanzare = regge_con
fidare = intr pronominal regge_di
figurare = takes_clause
filare = unaccusative
finanziare = needs_obj
fingere = infinito_di takes_clause
finire = becomes infinito_di regge_con regge_contro regge_in unaccusative
fioccare = intr
fiorire = intr unaccusative
fischiare
fissare = needs_obj
fixare
flashare
flexare
flirtare = intr regge_con
floppare = intr
fluire = intr unaccusative
fluttuare = intr
focalizzare = regge_su
foderare = regge_di
followare
fomentare
fondare = esige_oggetto needs_obj regge_su
fondere = unaccusative
formare = needs_obj
formattare
formulare = needs_obj
fornire = esige_oggetto needs_obj regge_a
forwardare
forzare = infinito_a
fotoshoppare
fottere
fraggare
fregare = regge_di
fremere = intr regge_di
frequentare = esige_oggetto needs_obj
friendzonare
friggere
frignare = intr
frinire = intr
fronteggiare = needs_obj
fruire = intr regge_di
frullare
frusciare = intr
fruttare
fuggire = regge_da regge_verso unaccusative
fungere = intr regge_da
funzionare = intr
fuoriuscire = intr regge_da unaccusative
galleggiare = intr
galoppare = intr regge_verso
garantire = infinito_di needs_obj regge_a takes_clause
garbare = dative
gareggiare = intr regge_con regge_contro
gasare
gattonare = intr
gelare = unaccusative
gemere = intr
generare = needs_obj
geolocalizzare
germinare
germogliare = either_aux intr unaccusative
gesticolare = intr
gestire = needs_obj
gettare = esige_oggetto needs_obj regge_da regge_in
ghiacciare = unaccusative
ghostare
giacere = intr unaccusative
giocare = infinito_a regge_a regge_con regge_contro
gioire = intr regge_di regge_per
giovare = dative either_aux intr regge_a takes_inf unaccusative
girare = regge_per regge_verso
gironzolare = intr
girovagare = intr
giungere = intr regge_a regge_da unaccusative
giurare = infinito_di regge_a regge_su takes_clause
giustificare = needs_obj
glassare
gloglottare = intr
gocciolare = intr
godere = regge_di
gonfiare
gongolare = intr
googlare
gorgheggiare
gorgogliare = intr
gozzovigliare = intr
gracchiare = intr
gracidare = intr
gradire = takes_inf
grandinare = either_aux impersonal intr regge_su unaccusative
gratinare
grattugiare
gravare = intr regge_su
gravitare = intr
gridare = infinito_di regge_a regge_contro regge_di takes_clause
grindare
grondare = regge_di
grufolare
grugnire = intr
guaiolare
guaire = intr
guardare = causative regge_a regge_da regge_verso takes_clause takes_inf
guarire = regge_da unaccusative
guerreggiare = intr
gufare
guidare = regge_verso
guizzare = intr
gustare = needs_obj
hackerare
hostare
ideare = needs_obj
identificare = needs_obj
idolatrare
ignorare = takes_clause
illudere = infinito_di
illuminare
illustrare = needs_obj
imbarcare = regge_per regge_su
imbattere = intr pronominal regge_in
imbizzarrire
imboccare = needs_obj
imbottire = regge_di
imbrattare = regge_di
imbrunire = intr
imbucare
imitare = needs_obj
immaginare = infinito_di takes_clause
immatricolare
immergere = regge_in
immettere = needs_obj
immigrare = intr unaccusative
immortalare = needs_obj
immunizzare
impadronire = intr pronominal regge_di
impallare
impallidire = intr unaccusative
impalmare
impanare
impanicare = intr
imparare = infinito_a regge_da takes_clause
impartire = needs_obj
impazzire = intr regge_di regge_per unaccusative
impedire = infinito_di needs_obj regge_a takes_clause
impegnare = infinito_a regge_in regge_per
impennare
imperversare = intr regge_su
impiattare
impicciare = regge_di
impiegare = esige_oggetto needs_obj
implementare = needs_obj
implicare = esige_oggetto needs_obj
implorare = infinito_di
imporre = infinito_di needs_obj regge_a
importare = dative regge_a regge_da takes_clause takes_inf unaccusative
impossessare = regge_di
impostare = needs_obj
imprecare = intr regge_contro
impregnare = regge_di
imprigionare = needs_obj
imprimere = needs_obj
impugnare = needs_obj
inaugurare = needs_obj
incamminare = regge_verso
incappare = regge_in unaccusative
incapricciare
incaricare = infinito_di regge_di
incasinare
incazzare = intr pronominal regge_con
incendiare = needs_obj
incentivare = needs_obj
incespicare = intr
inciampare = either_aux intr regge_in unaccusative
incidere = regge_su
incitare = infinito_a regge_a
inciuciare
includere = esige_oggetto needs_obj
incollare = needs_obj regge_a
incolpare = needs_obj regge_di
incombere = intr regge_su
incominciare = infinito_a
incontrare = esige_oggetto needs_obj regge_con
incoraggiare = infinito_a needs_obj
incornare
incorporare = needs_obj
incorrere = intr regge_in unaccusative
incrementare = needs_obj
incrociare = needs_obj
indagare = regge_per regge_su
indebolire
indicare = needs_obj regge_a
indicizzare
indietreggiare = intr
indirizzare = needs_obj regge_verso
individuare = needs_obj
indossare = esige_oggetto needs_obj
indovinare = takes_clause
indugiare = intr
indurre = infinito_a needs_obj regge_a
infatuare = regge_di
infettare
infierire = intr regge_contro regge_su
infilare = esige_oggetto needs_obj regge_in regge_tra
infinocchiare
infischiare = regge_di
infliggere = esige_oggetto needs_obj
influire = intr regge_su
infondere = needs_obj
informare = regge_di regge_su takes_clause
infrangere = needs_obj regge_contro
infuriare = intr
ingaggiare = needs_obj
ingelosire
inghiottire = needs_obj
inginocchiare = intr pronominal
ingoiare
ingozzare = regge_di
ingrandire = needs_obj
ingrassare = regge_di unaccusative
iniettare = needs_obj
iniziare = infinito_a regge_con regge_da unaccusative
innaffiare = needs_obj
innalzare = needs_obj
innamorare = regge_di
inneggiare = intr regge_a
innescare = needs_obj
inoltrare = needs_obj
inondare = regge_di
inorridire = unaccusative
inquadrare = needs_obj
insaccare
insaporire
insegnare = infinito_a regge_a takes_clause
inseguire = needs_obj
inserire = esige_oggetto needs_obj regge_in
insistere = infinito_a intr regge_su takes_clause
insorgere = intr regge_contro unaccusative
instagrammare
installare = needs_obj
instaurare = esige_oggetto needs_obj
intascare
intendere = regge_di takes_inf
intensificare = needs_obj
interagire = intr regge_con
intercedere = intr
intercettare = needs_obj
intercorrere = intr
interessare = dative regge_a regge_di takes_inf unaccusative
interferire = intr regge_con
interpretare = needs_obj
interrogare = regge_in regge_su
intervenire = intr regge_in regge_su unaccusative
intervistare = needs_obj
intortare
intossicare
intraprendere = esige_oggetto needs_obj
intravedere = needs_obj
intrecciare = needs_obj
introdurre = esige_oggetto needs_obj regge_in
intubare
intuire = takes_clause
invadere = needs_obj
invaghire = regge_di
invecchiare = unaccusative
inveire = intr regge_contro
inventare
invertire = needs_obj
investire = regge_in regge_su
inviare = esige_oggetto needs_obj regge_a
invidiare = needs_obj
invitare = infinito_a needs_obj regge_a
invocare = needs_obj
invogliare = infinito_a
ipnotizzare
ipotizzare = takes_clause
ironizzare = intr regge_su
irrompere = intr regge_in
iscrivere = regge_a
isolare = regge_da
ispezionare = needs_obj
ispirare = regge_a
istituire = esige_oggetto needs_obj
kickare
killare
lacrimare = intr
laggare = intr
lagnare = intr pronominal regge_di
lamentare = infinito_di regge_con regge_di regge_per
lampeggiare = intr
lanciare = needs_obj regge_a regge_contro regge_da regge_verso
lasciare = becomes causative needs_obj regge_a takes_clause takes_inf
latrare = intr
laureare = regge_in
lavorare = regge_a regge_con regge_per regge_su
lavoricchiare
lavorucchiare
legalizzare = needs_obj
legare = regge_a
leggere = takes_clause
legiferare = intr
levare = esige_oggetto needs_obj regge_da
liberare = needs_obj regge_da regge_di
licenziare = regge_da regge_per
lievitare = either_aux intr unaccusative
likare
limitare = infinito_a needs_obj regge_a
limonare = regge_con
linkare
litigare = intr regge_con regge_per regge_su
localizzare = needs_obj
lodare = needs_obj
loggare
lootare
lottare = intr regge_con regge_contro regge_per
lottizzare
luccicare = intr
macchiare = regge_di
magnare
maledire
maltrattare = needs_obj
mancare = dative regge_a regge_da regge_di unaccusative
mandare = esige_oggetto infinito_a needs_obj regge_a regge_in
maneggiare = needs_obj
manifestare = regge_contro
manipolare = needs_obj
mantecare
mantenere = becomes esige_oggetto needs_obj
marciare = intr regge_contro regge_su regge_verso
marcire = intr unaccusative
marinare
martoriare
mascherare = needs_obj regge_da
massacrare
masterizzare
matchare
maturare = unaccusative
mediare = regge_tra
meditare = regge_su
memorizzare = needs_obj
mentire = intr regge_a regge_su
menzionare = needs_obj
meravigliare = regge_di
meritare = infinito_di
mescolare = needs_obj regge_con
messaggiare
mettere = esige_oggetto infinito_a needs_obj regge_a regge_in regge_su
miagolare = intr
migliorare = regge_in unaccusative
migrare = intr regge_verso unaccusative
militare = intr
minacciare = infinito_di
mirare = infinito_a intr regge_a
mischiare = needs_obj regge_con
misurare = measures
mixare
modificare = needs_obj
molestare = needs_obj
moltiplicare = needs_obj
monitorare = needs_obj
montare = regge_su unaccusative
morire = becomes intr regge_di regge_per unaccusative
mostrare = becomes needs_obj regge_a takes_clause
motivare
muggire = intr
mugugnare = intr
multare = regge_per
mungere = needs_obj
munire = regge_di
muovere = regge_verso
mutare = regge_in unaccusative
nascere = becomes intr regge_da unaccusative
nascondere = needs_obj regge_a regge_da regge_in regge_tra
naufragare = either_aux intr unaccusative
navigare = intr regge_in regge_su regge_verso
necessitare = regge_di takes_inf
negare = infinito_di regge_a takes_clause
nereggiare = intr
nerfare
neutralizzare = needs_obj
nevicare = either_aux impersonal intr regge_su unaccusative
nevischiare
nidificare = intr
nitrire = intr
noleggiare = needs_obj
nominare = becomes names needs_obj
notare = takes_clause
notificare = needs_obj
nuocere = dative intr regge_a
nuotare = intr regge_in regge_verso
nutrire = regge_di
obbedire = intr regge_a
obbligare = infinito_a needs_obj regge_a
occorrere = dative intr regge_a takes_clause takes_inf unaccusative
occupare = infinito_di needs_obj regge_di
odiare = needs_obj takes_inf
odorare = regge_di
offrire = infinito_di needs_obj regge_a
oltrepassare = esige_oggetto needs_obj
omettere = infinito_di needs_obj
ondeggiare = intr
onorare = needs_obj
operare
opporre = needs_obj regge_a
opprimere
optare = intr regge_per
orchestrare
ordinare = infinito_di regge_a regge_da takes_clause
organizzare = needs_obj
orientare = regge_verso
ornare = regge_di
osare = takes_inf
oscillare = intr regge_tra
oscurare = needs_obj
ospedalizzare
ospitare = esige_oggetto needs_obj
osservare = takes_clause takes_inf
ostacolare = needs_obj
ostentare = needs_obj
ostinare = infinito_a intr pronominal
ottenere = esige_oggetto needs_obj regge_da
ottimizzare = needs_obj
ovviare = intr regge_a
oziare = intr
paccare
pagaiare
pagare = regge_a regge_con regge_in regge_per
panchinare
pappare
parafrasare
paragonare = needs_obj regge_a
paralizzare
pareggiare = regge_con regge_contro
parere = copula dative equates infinito_di intr regge_a takes_clause takes_inf unaccusative
parlare = infinito_di regge_a regge_con regge_di regge_in
partecipare = intr regge_a
parteggiare = intr regge_per
partire = intr regge_da regge_per regge_verso unaccusative
passare = infinito_a regge_a regge_da regge_in regge_per unaccusative
passeggiare = intr
pasteggiare
pattinare = intr
peccare = intr regge_di
pedalare = intr regge_verso
peggiorare = unaccusative
penalizzare = needs_obj
penare = intr
pendere = regge_da
penetrare = regge_in unaccusative
pennellare
pensare = infinito_a infinito_di regge_a regge_di takes_clause
pensionare
pentire = infinito_di intr pronominal regge_di
pepare
percepire = needs_obj
percorrere = esige_oggetto needs_obj
perculare
perdere = regge_a regge_con regge_contro regge_di regge_in regge_per regge_tra
perdonare = regge_a
peregrinare
perfezionare = needs_obj
performare
perire = intr unaccusative
permanere = intr unaccusative
permettere = infinito_di regge_a takes_clause
pernottare = intr
perquisire = needs_obj
perseguire = needs_obj
perseguitare = needs_obj
perseverare = intr regge_in
persistere = intr
persuadere = infinito_a
pervenire = intr unaccusative
pesare = dative measures regge_su
photoshoppare
piacere = dative intr regge_a takes_inf unaccusative
piagnucolare = intr
piangere = regge_di regge_per
piantare = infinito_di needs_obj
piazzare = esige_oggetto needs_obj
piegare = regge_verso
pigliare = needs_obj
pigolare = intr
piombare = intr regge_in regge_su unaccusative
piovere = either_aux intr regge_da regge_su unaccusative
piovigginare = impersonal intr regge_su
piratare
pisolare = intr
placcare
planare = intr
plasmare = needs_obj
podcastare
pogare = intr
poggiare = regge_su
polemizzare = intr regge_con regge_su
poltrire = intr
pomiciare = regge_con
porgere = esige_oggetto needs_obj
porre = esige_oggetto needs_obj
portare = esige_oggetto infinito_a needs_obj regge_a regge_in regge_verso
posare = needs_obj regge_su
posizionare = esige_oggetto needs_obj
possedere = esige_oggetto needs_obj
postare = regge_su
potenziare = needs_obj
potere = modal takes_inf unaccusative
pranzare = intr
precedere = needs_obj
precettare
precipitare = regge_da regge_in regge_verso unaccusative
precisare = takes_clause
predire
predisporre = needs_obj
preferire = esige_oggetto needs_obj regge_a takes_clause takes_inf
pregare = infinito_di regge_per takes_clause
prelevare = needs_obj regge_da
premere = dative regge_su
premiare = regge_per
prendere = esige_oggetto infinito_a needs_obj regge_a regge_con regge_da
prenotare = regge_per
preoccupare = infinito_di regge_di regge_per
preparare = infinito_a needs_obj regge_a regge_per
prepensionare
prescindere = regge_da
prescrivere = esige_oggetto needs_obj
presentare = needs_obj regge_a
presenziare = intr regge_a
preservare = needs_obj
prestare = needs_obj regge_a
pretendere = infinito_di regge_da takes_clause
prevalere = either_aux intr regge_su unaccusative
prevedere = esige_oggetto infinito_di needs_obj takes_clause
prevenire = needs_obj
primeggiare = intr
privare = needs_obj regge_di
privilegiare = needs_obj
procedere = either_aux infinito_a intr regge_a regge_verso unaccusative
proclamare = needs_obj
procurare = esige_oggetto needs_obj
produrre
profumare = regge_di
progettare = infinito_di
progredire = either_aux intr unaccusative
proibire = infinito_di needs_obj
proiettare = needs_obj
proliferare = intr
prolungare = needs_obj
promettere = infinito_di regge_a takes_clause
promuovere = needs_obj regge_in
pronunciare = needs_obj
propendere = intr regge_per
proporre = infinito_di needs_obj regge_a takes_clause
proseguire = infinito_a regge_verso unaccusative
prosperare = intr
proteggere = regge_contro regge_da
protestare = intr regge_contro regge_per
provare = infinito_a takes_clause
provenire = intr regge_da unaccusative
provocare
provvedere = infinito_a intr regge_a
prudere = dative
pubblicare = regge_su
pubblicizzare = needs_obj
pugnalare = needs_obj
pullulare = intr regge_di
pulsare = intr
punire = regge_per
puntare = infinito_a regge_a regge_contro regge_su regge_verso
purgare
pushare
puzzare = intr regge_di
qualificare
quittare
rabbrividire = intr
raccogliere = needs_obj
raccomandare = infinito_di regge_a
raccontare = infinito_di regge_a regge_di takes_clause
racimolare = needs_obj
raddoppiare = unaccusative
radunare = needs_obj
raffigurare = esige_oggetto needs_obj
rafforzare = needs_obj
raffreddare
raggiungere = esige_oggetto needs_obj
raggruppare = needs_obj
ragionare = intr regge_di regge_su
ragliare = intr
rallentare = unaccusative
rannuvolare
rantolare = intr
rapinare = needs_obj
rapire = needs_obj
rappare
rappresentare = esige_oggetto needs_obj
rassegnare = infinito_a regge_a
rassicurare
razziare = needs_obj
reagire = intr regge_a regge_contro
realizzare = needs_obj
recapitare = needs_obj
recare = esige_oggetto needs_obj regge_a
recedere = intr regge_da
reclutare = needs_obj
redigere = needs_obj
regalare = needs_obj regge_a
regnare = intr regge_su
regolare = needs_obj
regredire = intr unaccusative
reimbarcare
reinstallare = needs_obj
remare = intr regge_contro regge_verso
remixare
remunerare
rendere = becomes esige_oggetto needs_obj regge_a
reperire = esige_oggetto needs_obj
repostare
reprimere = needs_obj
resettare
resistere = intr regge_a
respawnare
respingere = needs_obj
restare = copula dative equates infinito_a intr regge_a regge_in unaccusative
restituire = needs_obj regge_a
resuscitare = unaccusative
retrocedere = unaccusative
retwittare
revocare = needs_obj
rewatchare
riabbracciare = needs_obj
riabituare = infinito_a
riaccendere = needs_obj
riaccompagnare = needs_obj
riacquistare = needs_obj
riamare
riapparire = intr unaccusative
riassumere = needs_obj
riattivare = needs_obj
riavere = needs_obj
ribadire = takes_clause
ribaltare = needs_obj
ribellare = intr pronominal regge_a regge_contro
ribollire = intr
ricadere = intr regge_in regge_su unaccusative
ricandidare
ricattare = needs_obj
ricavare = esige_oggetto needs_obj regge_da
ricercare = needs_obj
ricevere = needs_obj regge_da
richiedere = esige_oggetto needs_obj
ricominciare = infinito_a regge_da unaccusative
ricomparire = intr unaccusative
ricomprare = needs_obj
riconciliare = regge_con
ricondurre = needs_obj
riconnettere
riconoscere = infinito_di needs_obj takes_clause
riconquistare = needs_obj
riconsegnare = needs_obj
ricontattare = needs_obj
ricoprire = needs_obj regge_di
ricordare = infinito_di regge_a regge_di takes_clause
ricorrere = intr regge_a regge_contro unaccusative
ricostruire = needs_obj
ricoverare = regge_per
ricreare = needs_obj
ridacchiare = intr
ridare = needs_obj
ridere = intr regge_di
ridire
ridiscendere = unaccusative
ridurre = infinito_a needs_obj regge_a regge_in
rieleggere = needs_obj
riemergere = intr regge_da unaccusative
riempire = needs_obj regge_di
rientrare = intr regge_a regge_da regge_in regge_verso unaccusative
rievocare = needs_obj
rifare = needs_obj
riferire = regge_a takes_clause
rifilare = regge_a
rifinanziare
rifiorire
rifiutare = infinito_di
riflettere = regge_su
rifondere
rifornire = needs_obj regge_di
rigettare = needs_obj
riguadagnare = needs_obj
riguardare = esige_oggetto needs_obj
rilasciare = needs_obj
rilevare = needs_obj
rimandare = regge_a regge_in
rimanere = copula dative equates infinito_a intr regge_a regge_in unaccusative
rimbalzare = either_aux intr unaccusative
rimbambire = unaccusative
rimbombare = intr
rimborsare = needs_obj
rimboschire
rimediare = regge_a
rimettere = needs_obj
rimorchiare
rimpiangere = infinito_di needs_obj
rimpiazzare = needs_obj
rimpinzare = regge_di
rimproverare = infinito_di needs_obj regge_di
rimuovere = needs_obj regge_da
rinascere = intr regge_da unaccusative
rincasare = intr unaccusative
rinchiudere = needs_obj regge_in
rincontrare = needs_obj
rincorrere = needs_obj
rincrescere = dative intr unaccusative
rinforzare = needs_obj
rinfrescare = unaccusative
ringhiare = intr regge_a regge_contro
ringiovanire = unaccusative
ringraziare = infinito_di regge_di regge_per
riniziare
rinnamorare
rinnegare = needs_obj
rintracciare = needs_obj
rinunciare = infinito_a intr regge_a
rinvenire = unaccusative
rinverdire
rinviare = regge_a
riottenere = needs_obj
riparare = needs_obj regge_da
ripartire = regge_da regge_per regge_verso unaccusative
ripassare = regge_per unaccusative
ripensare = regge_a
ripercorrere = needs_obj
ripetere = takes_clause
riporre = needs_obj
riportare = needs_obj regge_a
riprendere = infinito_a regge_da unaccusative
ripristinare = needs_obj
riprodurre = needs_obj
riprogrammare
riproporre = needs_obj
riprovare = infinito_a
ripulire = needs_obj
risalire = regge_a unaccusative
risaltare = intr unaccusative
rischiare = infinito_di
riscontrare = needs_obj
riscoprire = needs_obj
riscrivere = needs_obj
riscuotere = needs_obj
risentire = regge_di
riservare = needs_obj
risiedere = intr regge_in
risorgere = intr regge_da unaccusative
risparmiare = regge_per regge_su
rispecchiare = needs_obj
rispedire = needs_obj
rispettare = needs_obj
risplendere = intr
rispondere = regge_a regge_di takes_clause
ristabilire = needs_obj
ristagnare = intr
ristudiare
risultare = copula dative equates intr regge_da takes_clause unaccusative
risuonare = intr
risuscitare = unaccusative
risvegliare = needs_obj
ritenere = becomes esige_oggetto infinito_di needs_obj takes_clause
ritirare = regge_da
ritornare = infinito_a intr regge_a regge_da regge_in regge_verso unaccusative
ritrarre = needs_obj
ritrovare = needs_obj
ritwittare
riunire = needs_obj
riuscire = infinito_a intr regge_a regge_in unaccusative
rivedere = needs_obj
rivelare = becomes infinito_di needs_obj regge_a takes_clause
rivendere = needs_obj
rivendicare = needs_obj
rivestire = needs_obj regge_di
rivisitare = needs_obj
rivolgere = esige_oggetto needs_obj regge_a regge_verso
rivoltare = regge_contro
rivoluzionare = needs_obj
rivotare
robotizzare
rompere = regge_con
ronfare = intr
ronzare = intr
rootare
rosicare
rosolare
rosseggiare = intr
rotolare = regge_verso unaccusative
rovesciare = needs_obj
rovinare
rovistare = intr
rubare = regge_a regge_da
ruggire = intr
rullare
rumoreggiare = intr
russare = intr
ruttare = intr
sabotare = needs_obj
saccheggiare
sacrificare = needs_obj regge_per
salare
salire = infinito_a regge_a regge_da regge_di regge_in regge_su regge_verso unaccusative
salpare = intr regge_da regge_per regge_verso unaccusative
saltare = regge_a regge_da regge_in regge_su unaccusative
saltellare = intr
salvaguardare = needs_obj
salvare = regge_da
sanguinare = intr
sapere = infinito_di modal regge_di takes_clause takes_inf
saziare = regge_di
sbaciucchiare
sbadigliare = intr
sbafare
sbagliare = infinito_a regge_di regge_su
sbancare
sbandare = intr unaccusative
sbannare
sbarazzare = regge_di
sbarcare = regge_da regge_in regge_su unaccusative
sbarellare = intr
sbattere = regge_contro
sbavare = intr
sbevazzare = intr
sbiadire = unaccusative
sbiancare = unaccusative
sbirciare = intr
sbloccare = needs_obj
sboccare
sbocciare = intr unaccusative
sbocconcellare
sbollentare
sbolognare
sborsare = needs_obj
sbottare = intr
sbraitare = intr regge_contro
sbranare = needs_obj
sbrigare = infinito_a
sbroccare = intr
sbronzare
sbucare = intr regge_da unaccusative
sbuffare = intr
scacciare = needs_obj regge_da
scadere = intr unaccusative
scagliare = needs_obj regge_contro regge_su
scalciare = intr
scalpitare = intr
scambiare = needs_obj regge_con regge_per
scampare = regge_a
scannare
scannerizzare
scansionare
scappare = infinito_a intr regge_a regge_da regge_verso unaccusative
scaricare = regge_da regge_su
scarnificare
scarseggiare = intr
scassare
scatenare = needs_obj regge_contro
scattare = unaccusative
scaturire = intr regge_da unaccusative
scavalcare = needs_obj
scazzare
scegliere = infinito_di regge_tra
scendere = infinito_a regge_a regge_da regge_di regge_in regge_verso unaccusative
schedulare
scherzare = intr regge_con regge_su
schiacciare = needs_obj
schiantare = regge_contro
schiattare = unaccusative
schierare = needs_obj regge_con regge_contro
schivare = needs_obj
scialacquare
scialare
sciare = intr
scintillare = intr
sciogliere = needs_obj
scioperare = intr regge_contro regge_per
scivolare = either_aux intr regge_da regge_in regge_su regge_verso unaccusative
sclerare = intr
scoccare = unaccusative
scodinzolare = intr
scofanare
scolare
scolarizzare
scollegare = regge_da
scolorire = unaccusative
scommettere = regge_a regge_contro regge_su takes_clause
scomparire = intr regge_da unaccusative
scompisciare
sconfiggere = needs_obj
sconfinare = intr
scongelare
scongiurare = needs_obj
sconsigliare = infinito_di
scontrare = regge_con regge_contro
scoppiare = intr regge_di regge_in unaccusative
scoprire = infinito_di takes_clause
scordare = infinito_di regge_di takes_clause
scoreggiare = intr
scorgere = needs_obj
scorrazzare = intr
scorreggiare = intr
scorrere = regge_verso unaccusative
scortare = needs_obj
scovare = needs_obj
scratchare
screditare = needs_obj
screenare
screenshottare
scricchiolare = intr
scrivere = regge_a regge_da regge_di regge_in regge_su takes_clause
scroccare
scrollare
scrutinare
scucchiaiare
scucire
scuotere = needs_obj
scusare = infinito_di regge_con regge_di regge_per takes_clause
sdraiare = regge_su
seccare = dative
secchiare
sedare
sedere = infinito_a regge_a regge_su
sedurre
segare
segnalare = takes_clause
segnare = regge_contro regge_da regge_di regge_su
seguitare = infinito_a
selezionare = needs_obj
selfare
sellare
sembrare = copula dative equates infinito_di intr regge_a takes_clause takes_inf unaccusative
semplificare = needs_obj
sentire = becomes causative infinito_di takes_clause takes_inf
separare = needs_obj regge_da
seppellire = needs_obj
sequestrare = needs_obj
serpeggiare = intr
servire = dative infinito_a regge_a regge_di regge_per takes_inf unaccusative
settare
sfacchinare = intr
sfamare
sfanculare
sfasciare
sferrare = esige_oggetto needs_obj
sfidare = infinito_a needs_obj regge_a
sfinare
sfiorare = needs_obj
sfiorire = intr unaccusative
sfociare = intr regge_in unaccusative
sfogare = regge_con
sfoggiare = esige_oggetto needs_obj
sfogliare = needs_obj
sfornare = needs_obj
sforzare = infinito_di
sfrecciare = intr regge_verso unaccusative
sfruttare = needs_obj
sfuggire = dative regge_a regge_da unaccusative
sfumare = unaccusative
sgamare
sgambettare = intr
sganciare = needs_obj
sgasare
sgattaiolare = intr unaccusative
sgelare
sghignazzare = intr
sgobbare = intr
sgomentare
sgommare
sgorgare = intr regge_da unaccusative
sgraffignare
sgranocchiare
sgridare = needs_obj
sguazzare = intr
shakerare
shazammare
shippare
shottare
sibilare
sigillare = needs_obj
significare = esige_oggetto needs_obj takes_clause takes_inf
simboleggiare = esige_oggetto needs_obj
simpare
simpatizzare = intr regge_con
simulare = needs_obj
singhiozzare = intr
sistemare = needs_obj
skippare
slayare
slinguazzare
slittare = either_aux intr unaccusative
slogare
sloggare
smadonnare = intr
smaltire = needs_obj
smanettare = intr
smantellare = needs_obj
smarcare
smascherare = needs_obj
smazzare
smerdare
smettere = infinito_di regge_con
sminuire = needs_obj
sminuzzare
smontare = unaccusative
snitchare
snobbare
sobbalzare = intr
soccombere = intr
soccorrere = needs_obj
socializzare = intr
soddisfare
soffermare = regge_su
soffiare = regge_da regge_su regge_verso
soffocare = unaccusative
soffrire = regge_di regge_per
sogghignare = intr
soggiornare = intr
sognare = infinito_di takes_clause takes_inf
soleggiare
solere = modal takes_inf
sollecitare = needs_obj
sollevare = needs_obj
somigliare = intr regge_a
somministrare = esige_oggetto needs_obj
sonnecchiare = intr
sopperire = intr
sopportare = infinito_di needs_obj
sopprimere = needs_obj
sopraggiungere = intr unaccusative
soprannominare = names
soprassedere = intr
sopravvivere = intr regge_a unaccusative
sorgere = intr regge_da regge_su unaccusative
sorprendere
sorridere = intr regge_a
sorseggiare = needs_obj
sorvegliare = needs_obj
sorvolare = needs_obj regge_su
sospendere = needs_obj
sospettare = infinito_di regge_di takes_clause
sospirare = intr
sostare = intr
sostenere = infinito_di needs_obj takes_clause
sostituire = needs_obj regge_con
sottolineare = needs_obj takes_clause
sottomettere = needs_obj
sottoporre = esige_oggetto needs_obj regge_a
sottoscrivere = needs_obj
sottostare = intr
sottotitolare
sottovalutare = needs_obj
sottrarre = esige_oggetto needs_obj regge_a
spaccare
spadellare
spalmare = needs_obj regge_su
spammare
sparare = regge_a regge_contro regge_da regge_su
spargere = needs_obj
sparire = intr regge_da unaccusative
sparlare = intr regge_di
spartire = needs_obj
spaurire
spawnare
spaziare = intr
spazzolare
specializzare = regge_in
speculare = intr regge_su
spedire = needs_obj regge_a
spegnere
spennare
sperare = infinito_di regge_in takes_clause
sperperare
spettare = dative intr regge_a unaccusative
spezzare = needs_obj regge_in
spiegare = regge_a takes_clause
spillare
spiluccare
spingere = infinito_a regge_a regge_verso
spiovere = intr
spippolare
splendere = intr regge_di regge_su
spodestare
spoilerare
spompinare
sponsorizzare = needs_obj
spopolare = intr
sporcare = regge_di
sporgere = regge_da
sporzionare
sposare = needs_obj regge_con
spostare = needs_obj regge_da regge_verso
spottare
sprecare
spremere = needs_obj
sprintare
sprofondare = intr regge_in unaccusative
sproloquiare = intr
spuntare = regge_da regge_tra unaccusative
sputare = regge_su
sputtanare
squalificare = regge_per
squartare = needs_obj
squillare = either_aux intr unaccusative
squittire = intr
stabilire = esige_oggetto infinito_di needs_obj takes_clause
staccare = regge_da
stalkerare
stancare = infinito_di regge_di
stappare
stare = copula infinito_a intr progressive regge_a regge_con regge_in unaccusative
starnazzare = intr
starnutire = intr
steccare = intr
stendere = needs_obj regge_su
stentare = infinito_a intr
sterilizzare
sterminare = needs_obj
sternutire = intr
stilare = needs_obj
stimare = needs_obj
stimolare = infinito_a
stipendiare
stipulare = esige_oggetto needs_obj
stirare
stonare = intr
stoppare
stornellare
strafocare
strafogare
strangolare = needs_obj
strappare = needs_obj regge_a regge_da
straripare = intr unaccusative
stravedere = intr regge_per
stravolgere = needs_obj
straziare
streamare
streammare
stridere = intr
strigliare
stringere
strisciare = intr regge_verso
strozzare = needs_obj
studiacchiare
studiare = regge_per
stufare = infinito_di regge_di
stupire = regge_di
stuprare = needs_obj
subappaltare
subentrare = intr regge_a unaccusative
subire = esige_oggetto needs_obj
succedere = dative infinito_di intr regge_a takes_clause unaccusative
suddividere = needs_obj regge_in
suggerire = infinito_di regge_a takes_clause
suicidare = intr pronominal
suonare = unaccusative
superare = needs_obj
supervisionare
supplicare = infinito_di
supporre = infinito_di takes_clause
supportare = needs_obj
surfare
suscitare = esige_oggetto needs_obj
sussistere = intr unaccusative
sussultare = intr
sussurrare = regge_a takes_clause
suturare
svalutare
svalvolare = intr
svanire = intr unaccusative
svapare
svarionare = intr
svegliare = regge_da
svelare = needs_obj
svenire = intr unaccusative
svernare
sverniciare
svettare = intr
sviluppare = needs_obj
svolazzare = intr
svolgere = esige_oggetto needs_obj
svoltare = regge_verso
svuotare = needs_obj
swipare
switchare
tacchinare
tacere
taggare
tagliare = regge_in
tampinare
tappezzare = regge_di
tardare = infinito_a intr
tartassare
telefonare = intr regge_a regge_da
teleguidare
temere = infinito_di regge_per takes_clause
tempestare = regge_di
tendere = infinito_a regge_a regge_verso
tenere = becomes infinito_a needs_obj regge_a
tentare = infinito_di
tentennare = intr
tergiversare = intr
terminare = infinito_di regge_con unaccusative
terrorizzare
tesaurizzare
tesserare
testimoniare = regge_contro
tifare = regge_per
tiktokare
tiltare
tingere = regge_di
tirare = regge_a regge_contro regge_verso
titubare = intr
toccare = dative regge_a takes_inf unaccusative
togliere = esige_oggetto needs_obj regge_a regge_da
tollerare = needs_obj
toppare
tormentare
tornare = becomes infinito_a intr regge_a regge_da regge_in regge_verso unaccusative
torturare
tossire = intr
traballare = intr
traboccare = intr regge_di
tracannare
traccheggiare = intr
tracciare = needs_obj
tracimare = intr unaccusative
tradire = regge_con
tradurre = regge_da regge_in
tralasciare = needs_obj
tramandare = needs_obj
tramare = regge_contro
tramontare = intr regge_su unaccusative
trangugiare
transitare = intr
trapelare = intr unaccusative
trapiantare
trappare
trarre = esige_oggetto needs_obj regge_da
trasalire = intr
trascinare = needs_obj regge_verso
trascorrere = esige_oggetto needs_obj unaccusative
trascrivere = needs_obj
trascurare = infinito_di needs_obj
trasferire = esige_oggetto needs_obj regge_a regge_da regge_in
trasformare = needs_obj regge_in
traslocare = intr regge_da
trasmettere = regge_a regge_da
trasparire = unaccusative
trasportare = needs_obj
trasvolare
trattare = infinito_di regge_con regge_di
trattenere = needs_obj
travestire = regge_da
travolgere
tremare = intr regge_di regge_per
triggerare
trionfare = intr regge_contro regge_su
triplicare = unaccusative
tritare
trollare
trombare
troneggiare = intr
trottare = intr
trotterellare = intr
trovare = becomes needs_obj takes_clause
tubare = intr
tuffare = regge_da regge_in
tumulare
tumultuare = intr
tuonare = intr regge_contro regge_su
tutelare = needs_obj
twerkare = intr
twittare
ubbidire = intr regge_a
ubriacare = regge_di
uccidere
udire = causative takes_inf
uggiolare
ululare = intr regge_a
umiliare
unfolloware
unificare = needs_obj
unire = regge_a
uploadare
urgere = takes_inf
urlare = infinito_di regge_a regge_contro regge_di takes_clause
urtare = regge_contro
usare = esige_oggetto needs_obj
uscire = becomes infinito_a intr regge_con regge_da regge_di regge_in unaccusative
usufruire = intr regge_di
utilizzare = esige_oggetto needs_obj
vaccinare = regge_contro
vacillare = intr
vagabondare = intr
vagare = intr regge_per regge_tra
valere = either_aux intr measures regge_per unaccusative
valorizzare = needs_obj
valutare = takes_clause
vandalizzare
vaneggiare = intr
vantare = infinito_di regge_con regge_di
varare = needs_obj
varcare = esige_oggetto needs_obj
variare = unaccusative
vedere = becomes causative infinito_di takes_clause takes_inf
vegetare = intr
vegliare = intr regge_su
vendere = regge_a
vendicare = needs_obj regge_di
venerare = needs_obj
venire = becomes infinito_a intr regge_a regge_da regge_in regge_verso unaccusative
verdeggiare = intr
vergognare = infinito_di intr pronominal regge_di
verificare = takes_clause
versare = regge_in regge_su
vertere = intr regge_su
vestire = regge_da regge_di
vezzeggiare
viaggiare = intr regge_in regge_verso
videochiamare
vietare = infinito_di needs_obj regge_a
vigilare = intr regge_su
villeggiare = intr
vincere = regge_a regge_con regge_contro regge_di regge_per regge_su
violare = needs_obj
violentare = needs_obj
virare = regge_verso
visitare = esige_oggetto needs_obj
visualizzare = needs_obj
vivacchiare = intr
vivere = becomes regge_con regge_di regge_in unaccusative
viziare
vloggare
vocalizzare
vogare
volare = either_aux infinito_a intr regge_a regge_da regge_in regge_su regge_verso unaccusative
volere = modal regge_a takes_clause takes_inf unaccusative
volgere = regge_verso
voltare = regge_verso
volteggiare = intr
votare = regge_a regge_contro regge_per
whatsappare
zampettare = intr
zampillare = intr
zippare
zoomare
zoppicare = intr
zuccherare
