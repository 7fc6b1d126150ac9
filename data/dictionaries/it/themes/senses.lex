# Italian words of each theme that have other senses, as `word : lemmas that stand beside it in those senses`. Model-labelled.

[film]
pellicola : alimentare alluminio avvolgere trasparente frigo avanzo protettivo plastica cucina
copione : compagno compito verifica banco copiare classe maestra esame
recitare : preghiera rosario poesia salmo articolo legge proverbio avemaria
doppiare : capo boa nave pilota giro corridore sorpasso avversario
protagonista : partita vicenda campionato dibattito romanzo serata politica assoluto
set : tennis vincere pallavolo pentola valigia coltello asciugamano perdere
scena : crimine delitto muto politica pietoso gelosia incidente madre
montaggio : mobile armadio catena ikea gomma cucina istruzione fabbrica
montatore : mobile cucina ponteggio infisso operaio caldaia armadio impianto
episodio : violenza razzismo febbre isolato bullismo spiacevole cronaca depressivo
puntata : roulette poker scommessa minimo euro cavallo casinò rilanciare
proiezione : voto elettorale ortogonale geometria dato ombra exit statistica
proiettore : auto faro luce stadio fendinebbia ufficio slide aula
animazione : villaggio turistico festa bambino oratorio spiaggia piazza compleanno
varietà : pianta frutta specie uva mela scelta colore riso
star : brodo dado sugo calcio rock web hotel cucina
commedia : divino dante canto inferno smettere solito finire bugia
saga : nordico vichingo familiare libro islandese romanzo leggenda mito
conduttore : elettrico rame calore filo metallo corrente affitto locatore
conduttrice : affitto locatore contratto immobile sostanza corrente calore fibra
emittente : banca titolo assegno carta obbligazione società ente certificato
gobbo : schiena juventino cardo vecchio notre campanaro curvo camminare
velina : carta foglio regalo sottile avvolgere pacco fiore colorato
topolino : formaggio trappola gatto cantina dente rosicchiare tana fiat
cenerentola : campionato squadra classifica girone europa economia ultimo torneo
avatar : profilo account utente foto chat forum social creare
oscar : zio cugino nonno amico vicino collega cane signor
pippo : zio cugino amico nonno vicino cane collega inzaghi
provino : laboratorio calcestruzzo calcio squadra campione metallo prova juve
spot : faretto luce led soffitto prezzo surf mercato lampada
spoiler : auto posteriore alettone carbonio aereo ala montare paraurti
trailer : camion rimorchio barca auto traino cavallo gancio trasporto
moretti : birra bottiglia bere media bionda baffo lattina fresco
visconti : duca milano signoria castello sforza biscione ducato medioevo
coppola : cappello lana indossare testa siciliano berretto nonno tweed

[sports]
calcio : osso latte vitamina carenza magnesio fucile pistola sedere mulo integratore sangue
campione : sangue urina gratuito omaggio analisi statistico tessuto profumo prelevare laboratorio
partita : iva merce droga doppio treno nave zia mamma lotto carte
gara : appalto bando pubblico comune solidarietà offerta ribasso concorso
squadra : riga disegno compasso mobile polizia operaio soccorso governo righello
stadio : tumore avanzato malattia larvale terminale razzo iniziale evoluzione
tifo : malattia vaccino epidemia febbre colera contagio addominale batterio
girone : inferno dante dannato goloso peccatore infernale virgilio cerchio
rigore : morale scientifico logico inverno economico metodo bilancio massimo
portiere : albergo condominio palazzo notte hotel citofono stabile auto
parata : militare carro giugno esercito carnevale sfilata banda soldato
parare : andare chiesa festa sole discorso luce ombrello
traversa : via strada destra sinistra primo letto girare abitare
palla : neve vetro pelo piede natale cannone lardo noia raccontare
pallone : gonfiato aerostatico sonda testa andare mongolfiera elio vetro
cartellino : prezzo timbrare ufficio vestito impiegato etichetta fabbrica furbetto
espulsione : immigrato decreto scuola partito clandestino feto gas diplomatico
ammonire : figlio maestro giudice padre severo alunno prete papa
pareggio : bilancio conto costituzione spesa entrata debito costo ricavo
pareggiare : conto bilancio capello siepe terreno frangia barba orlo
medaglia : valore militare rovescio madonna guerra soldato collo eroe
podio : orchestra direttore oratore comizio maestro discorso palco bacchetta
trofeo : caccia guerra cervo corna bottino testa parete cacciatore
mondiali : guerra crisi mercato leader conflitto potenza economia borsa
arbitro : libero destino eleganza controversia lodo vita situazione giudice
golf : lana maglione cashmere volkswagen auto indossare diesel parcheggiare
bomber : giubbotto indossare pelle nero giacca imbottito nylon cerniera
doppietta : fucile cacciatore sparare caccia canna cartuccia cinghiale arma
tuffo : cuore passato ricordo storia memoria infanzia nostalgia emozione
nuotare : oro denaro debito pesce delfino vestito olio abbondanza
staffetta : partigiano governo generazionale resistenza messaggio premier polizia scorta
maratona : film serie televisivo elettorale studio lettura netflix mentana
flessione : borsa vendita mercato prezzo verbo consumo lieve pil
fioretto : quaresima promessa rinunciare madonna francesco dolce voto
parallele : retta linea via vita strada indagine universo convergenza
canestro : vimini frutta pane fiore uovo intrecciare cesto uva
racchetta : zanzara elettrico neve mosca insetto ciaspola uccidere friggere
traguardo : vita laurea carriera importante età anniversario professionale obiettivo
trasferta : lavoro rimborso indennità ufficio azienda collega spesa dipendente
ring : anello suoneria squillo telefono campanello luce film vienna
fiorentina : bistecca carne sangue brace chilo ragazza cucina trippa
mischia : carta mazzo colore ingrediente farina acqua vino zucchero
bob : taglio capello caschetto zio dylan marley frangia parrucchiere
pattino : mare spiaggia bagnino remo noleggiare riva freno elicottero
azzurri : occhio cielo mare fiore calzino pantalone principe lago

[food]
mangiare : pedina foglia parola unghia mano alfiere polvere soldo fegato ruggine
bere : bugia storia balla frottola benzina motore spugna cervello
cucina : mobile componibile ikea piastrella arredare imbiancare pavimento lampadario
cotto : innamorato pavimento piastrella stanco sole ragazza perso mattone
bollito : allenatore giocatore politico vecchio campione stanco finito pugile
fritto : aria cervello scheda computer rovinato scoperto guaio
divorare : libro romanzo fiamma incendio chilometro invidia rimorso pagina
digerire : sconfitta offesa notizia critica matematica affronto torto collega
masticare : inglese tedesco latino amaro lingua francese parola informatica
fame : successo gloria potere vittoria giustizia sapere gol notorietà
sete : vendetta potere giustizia sapere sangue gloria conoscenza denaro
salato : conto prezzo multa bolletta mare lago lacrima pagare
piccante : storia foto dettaglio battuta barzelletta scena video domanda
ricetta : medico farmacia dottore farmaco elettronico prescrivere antibiotico ticket
contorno : occhio labbro figura disegno matita linea sfocato viso
menù : tendina impostazione schermo cliccare principale app opzione finestra
forno : crematorio fonderia ceramica stanza macchina acciaio altoforno vetro
pasta : dentifricio abrasivo termico modellare legno uomo buono stessa vetro
pizza : film noia lezione pellicola riunione barba faccia schiaffo
riso : amaro pianto sorriso risata ridere gusto stolto
sale : scala prezzo febbre treno autobus temperatura giochi cinema attesa borsa
pepe : zio signor calciatore ragazza carattere vita mujica
olio : motore tela dipinto freno solare massaggio cambio gomito lampada
latte : detergente solare dente vernice pelle corpo denti tinta
pollo : spennare ingenuo truffare poker fregare fesso pollaio razzolare
carne : ossa viva debole peccato resurrezione unghia cannone piacere
frutta : investimento denaro capitale interesse affare rendere milione governo
torta : grafico diagramma spartire potere mercato appalto quota percentuale
salsa : ballare ballo bachata merengue cubano corso lezione musica
brodo : primordiale giuggiola andare allungare discorso coltura batterio vita
cornetto : portafortuna corallo rosso napoletano acustico sfortuna ciondolo amuleto
ciambella : salvataggio mare piscina gonfiabile nuotare bagnino gonfiare bambino
cappuccino : frate convento saio padre monaco francescano ordine chiesa
mandarino : cinese lingua parlare studiare imparare funzionario impero pechino
fico : ragazzo vestito tipo troppo macchina film attore presidente
pera : eroina droga cadere farsi siringa ragionamento tossico
fungo : atomico pelle unghia piede micosi infezione nucleare piscina
tartufo : cane naso umido muso molière ipocrita fiuto nero
grana : soldo piantare problema foto fine sganciare grosso legale carta
mango : cantante canzone angelina vestito negozio sanremo giacca album
kiwi : uccello zelanda becco ala volare nido notturno piuma
cocco : mamma maestra nonna papà professore bello preferito batterio
patata : bollente naso questione problema sacco spirito passare governo
polpetta : avvelenato nemico ridurre cane politico trappola minaccia
salame : addormentato imbranato legato stupido scemo fermo impalato tonto
succo : discorso gastrico storia questione faccenda problema libro ragionamento
miele : luna parola capello occhio colore voce viaggio nozze
birra : correre andare moto macchina partire sfrecciare veloce
filetto : vite bullone dado cavallo morso lingua tubo gioco
spezia : porto liguria provincia golfo città treno arsenale calcio
cocktail : farmaco droga letale abito micidiale vestito emozione esplosivo
noce : legno mobile tavolo armadio massello albero piede parquet
nocciola : occhio colore capello giacca tinta sguardo iride borsa
zuppa : pioggia maglia fradicio bagnato sudore camicia solito acqua
bar : pressione pneumatico caldaia atmosfera manometro gomma mitzvah compressore

[music]
cantare : gallo uccello vittoria grillo cicala carta pentito polizia usignolo
canto : dante inferno paradiso gallo cigno altro uccello purgatorio
suonare : campanello sveglia clacson citofono allarme telefono strano falso sirena campanella
armonia : famiglia coppia pace colore natura vivere interiore forma
ritmo : cardiaco lavoro vita gara sonno produzione crescita frenetico
brano : libro lettura antologia vangelo tradurre romanzo testo carne
comporre : numero telefono puzzle frase squadra mosaico salma lite
banda : ladro rapinatore larga criminale magnetico magliana internet bassotto
coro : protesta critica stadio insulto polemica fischio razzista abside
concerto : agire ministro decidere lavorare intesa autorità governo azione
disco : volante rigido orario freno lancio vertebra ernia verde hockey
album : foto figurina disegno famiglia ricordo francobollo nozze panini
radio : osso ulna frattura polso elemento curie radioattivo polizia taxi
cover : cellulare telefono iphone silicone custodia tablet rivista trasparente
tromba : aria scala marina ascensore eustachio acqua vento tornado
tamburo : freno pistola lavatrice revolver battente cupola stampante orologio
tuba : cappello cilindro falloppio utero frac ovaio colomba piccione
fagotto : vestito straccio spalla partire vagabondo roba bastone
piffero : accidente niente capire importare valere cavolo secco fregare
trombone : politico vecchio professore pallone retorico barone fucile narciso
tenore : vita alto alcolico lettera discorso grasso reddito zucchero
stecca : sigaretta biliardo ombrello dito cioccolato legno vaniglia gesso
accordare : permesso fiducia prestito sconto aggettivo verbo grazia proroga
intonato : cravatta colore camicia scarpa vestito borsa tenda giacca
stonare : colore cravatta quadro mobile vestito arredamento tenda scarpa
tonalità : colore blu verde rosso pelle tinta chiaro scuro
ottava : giornata meraviglia posizione volta fila edizione settimana classifica
pop : corn arte art finestra cultura icona warhol
swing : golf mazza trading stato elettore voto colpo buca
tour : france guidato bus operator città ciclismo turistico isola
palco : cervo corna comizio teatro oratore legno impalcatura alce
ballare : dente tavolo sedia nave aereo topo cifra vestito
ballerina : scarpa tacco vernice indossare uccello sedia nero comodo
cuffie : piscina doccia nuoto lana neonato silicone testa cuoco
mina : matita antiuomo esplodere vagante bomba campo terreno grafite
vasco : gama navigatore esploratore portoghese india zio nonno rotta
nomadi : popolo deserto campo tribù pastore tenda digitale tuareg
queen : elisabetta regina drag letto size mary nave scacchi
nirvana : buddha buddismo meditazione raggiungere karma monaco illuminazione anima
salmo : bibbia messa davide preghiera responsoriale chiesa recitare gloria
traviata : ragazza gioventù compagnia vizio anima cattivo corrotto giovane
mixer : frullare cucina immersione impasto verdura lama tritare zuppa
requiem : messa defunto funerale preghiera eterno morto prete riposo
bis : lasagna pasta torta governo articolo mandato porzione dolce

[travel]
viaggio : mentale acido droga ultimo interiore allucinogeno fantasia onirico
partire : motore colpo embolo zero presupposto applauso idea lavatrice denuncia
partenza : gara griglia falso blocco pilota corsa punto semaforo
destinazione : uso fondo cartella file risorsa immobile somma urbanistico
spedizione : pacco gratuito corriere costo ordine punitivo amazon posta
soggiorno : divano cucina mobile arredare tappeto lampada permesso parete
bagaglio : culturale esperienza conoscenza tecnico genetico emotivo competenza ricordo
zaino : scuola libro quaderno astuccio alunno diario merenda classe
mappa : concettuale mentale genetico catastale cromosoma sito studiare schema
bussola : perdere morale politica porta ingresso chiave cricchetto partito
navigatore : rally internet web pilota utente browser copilota rete
visitare : medico paziente dottore malato sito pediatra pagina veterinario
visitatore : sito pagina blog ospedale alieno carcere unico online
volo : uccello rondine farfalla capire aquila tiro prendere fantasia
volare : uccello tempo schiaffo insulto farfalla prezzo mosca foglia piatto
decollare : progetto economia carriera vendita affare impresa startup attività
scalo : merci capello tasse gerarchia montagna marcia parete vetta
terminal : linux comando computer finestra server digitare script shell
stazione : radio spaziale carabiniere meteo eretta crucis servizio emittente
binario : codice sistema numero file genere cifra calcolo logica
treno : gomma pneumatico vita perdere occasione pugno posteriore onda
coincidenza : strano caso pura fortuito destino incredibile curioso semplice
biglietto : auguri cinema lotteria visita concerto stadio teatro banconota
controllore : gestione logico programmabile conto processo qualità revisore circuito
porto : armi pizza regalo vino pazienza occhiale cane fortuna
suite : musicale bach software office orchestra violoncello programma danza
escursione : termico temperatura pedale notte giorno valvola grado articolare
frontiera : scienza nuovo ricerca medicina tecnologia sapere genetica ultima
panorama : politico rivista musicale culturale economico settimanale editoriale letterario
esplorare : possibilità ipotesi file opzione tema mente cartella idea
cicerone : oratore latino catilina versione senato orazione console romano
cartolina : precetto leva militare rosa elettorale chiamata esercito avviso

[animals]
animale : politico sociale palcoscenico marito rozzo istinto notturno uomo
bestia : nera andare lavoro fatica rabbia bella brutto uomo
cane : pistola freddo attore fucile vita tempo male lavoro
gatto : neve nove quattro selvaggio coda battipista stivali cingolo
cavallo : pantalone scacchi motore potenza troia battaglia dondolo vapore jeans
asino : scuola alunno matematica ignorante maestra bocciare studente
somaro : scuola alunno matematica ignorante maestra bocciare studente voto
toro : torino zodiaco segno ascendente oroscopo derby granata borsa
ariete : zodiaco segno ascendente oroscopo portone sfondare assedio attaccante
leone : zodiaco segno ascendente oroscopo papa sergio tastiera oro venezia
scorpione : zodiaco segno ascendente oroscopo abarth novembre nato colpo
bufala : notizia mozzarella web falso social smentire internet giornale
maiale : arrosto braciola lonza costina marito sporcaccione filetto
porco : giuda mondo miseria marito vecchio schifoso maniaco
pollo : arrosto petto patata curry fritto brodo spiedo insalata
tacchino : fesa ripieno arrosto petto affettato ringraziamento panino forno
coniglio : cacciatora arrosto vigliacco fifone oliva forno umido codardo
oca : gioco pelle giulivo passo ragazza piumino fegato
papera : portiere errore conduttore gaffe diretta clamoroso attore gomma
topo : biblioteca appartamento albergo ladro grigio colore auto fogna
talpa : spia polizia infiltrato scavo metropolitana procura cieco informatore
riccio : capello ricciolo castagna biondo ragazzo moro pettinare chioma
volpe : furbo vecchio avvocato astuto politico deserto rommel affarista
lupo : bocca crepi mare fame tempo alberto solitario marinaio
orso : borsa berlino oro carattere scontroso mercato marito ribasso
lama : coltello affilato rasoio dalai spada tagliare acciaio forbice
panda : fiat auto parcheggiare guidare usato benzina motore metano
giraffa : microfono studio fonico asta televisione set gru motore
gorilla : guardia scorta buttafuori boss corpo discoteca vip armato
sciacallo : terremoto ladro politico rubare tragedia giornalista maceria speculare
iena : programma inviato servizio suocera capo perfido televisione mediaset
aquila : abruzzo terremoto città provincia genio lazio vista capoluogo
falco : politica governo bce partito rigore guerra cantante occhio
colomba : pasqua mandorla candito dolce fetta bauli glassa lievito
civetta : auto polizia lista prezzo ragazza notizia prodotto
gufo : tifoso sfortuna portare iella gufare partita rosicone renzi
merlo : castello torre mura guelfo ghibellino ingenuo fortezza muraglia
pappagallo : pinza ospedale urina idraulico ripetere memoria chiave letto
pavone : rita cantante vanitoso blu colore canzone verde tinta
serpente : parente traditore collega monetario cintura borsa pelle viscido
vipera : suocera lingua collega cognata pettegolo perfido moglie donna
boa : mare giro piume regata ormeggio galleggiante barca
tartaruga : addominale palestra occhiali ninja montatura pettine muscolo pancia
rana : nuoto stile metri giovanni tortellino vasca dorso finale
rospo : ingoiare sputare brutto coda segreto gola amaro verità
pesce : aprile fritto zuppa forno ristorante grigliata lesso spina
squalo : finanza affare banchiere avvocato nibali manager film speculatore
delfino : erede successore nuoto stile francia leader partito vasca
granchio : prendere errore abbaglio polpa linguine sbaglio clamoroso surimi
ape : piaggio car aperitivo motocarro guidare furgone cassone tre
vespa : piaggio bruno motorino scooter guidare casco porta vitino
farfalla : nuoto pasta stomaco cravatta valvola effetto stile
grillo : beppe comico movimento testa blog marchese stelle politico
cimice : spia microfono intercettare ufficio nascondere telefono procura piazzare
pulce : orecchio mercato mercatino messi dubbio usato sospetto
zecca : stato moneta nuovo coniare conio poligrafico banconota euro
ragno : uomo buco cavare portiere nero rete elastico gancio
verme : traditore schifoso vile nudo marito solitario sentirsi lurido
chiocciola : scala email indirizzo simbolo tastiera mail digitare punto
lumaca : lento connessione traffico passo internet pasta sugo autista
muso : lungo auto aereo tenere duro broncio treno
becco : quattrino bunsen caffettiera teiera chiudere mettere multa cornuto
nido : asilo iscrizione retta amore bambino educatrice mitragliatrice comunale
branco : bullo ragazzo violenza stupro idiota teppista aggressione ladro
zampa : pantalone jeans ruga tavolo sedia occhio
pinna : sub maschera boccaglio nuotatore gomma fucile occhiali surf
acquario : zodiaco segno ascendente oroscopo era febbraio nato luna
scuderia : ferrari formula pilota mclaren box motore quirinale team
boxer : mutanda cotone slip indossare intimo elastico motore uomo

[love]
amare : pizza calcio musica viaggiare leggere cioccolato sport mandorla medicina lacrima natura
amore : patria arte studio scienza verità cielo proprio precisione
amante : musica calcio natura cucina arte lettura vino sport animale
adorare : pizza gelato dio idolo cioccolato musica viaggiare magi
cotta : pasta carne panna mela verdura pizza maglia terra prete bistecca
passione : cristo calcio musica frutto cucina lavoro motore hobby
affetto : malattia diabete salame pane cipolla sindrome tumore prosciutto
cuore : infarto trapianto cardiologo città carciofo battito centro problema valvola
bacio : perugina gelato cioccolatino dama giuda accademico gusto nocciola
bacino : idrico frattura fiume utenza osso mediterraneo carenaggio anca
abbracciare : fede causa religione carriera idea teoria periodo professione
accarezzare : idea sogno gatto cane progetto pallone ipotesi pelo
attrazione : turistico gravitazionale magnetico parco circo terrestre giostra principale
appuntamento : dentista medico parrucchiere ufficio lavoro banca notaio prenotare
coppia : assi motore calzino carte pane attacco gemello forza carabiniere
partner : commerciale europeo aziendale strategico affare ufficiale progetto tecnologico
sposare : causa idea tesi progetto linea vino sapore teoria
tradire : patria amico fiducia partito attesa memoria emozione accento
tradimento : alto patria giuda partito spia elettore stato alleato
fedeltà : carta punto alta stereo cane supermercato giuramento premio
geloso : giocattolo privacy fratellino segreto libro ricetta collega oggetto
separazione : potere carriera rifiuto chimico miscela stato chiesa
ex : presidente ministro collega allenatore alunno sindaco fabbrica voto calciatore
tesoro : pirata ministero caccia mappa isola forziere buono nascosto
rimorchiare : auto barca nave camion roulotte carro traino porto
abbordare : nave pirata curva problema argomento vascello corsaro tema
dichiararsi : colpevole innocente contrario favorevole prigioniero disponibile sconfitto neutrale
lasciarsi : andare cadere convincere spalle morire trasportare ingannare prendere
sbandata : auto curva moto camion ghiaccio strada guardrail frenata
moroso : inquilino affitto condomino pagamento debitore bolletta sfratto cliente
sesso : nascituro maschile femminile anagrafico neonato angelo età modulo
venere : pianeta riso marte orbita botticelli statua sonda milo
romeo : alfa auto gatto concessionaria motore giulia guidare stelvio
giulietta : alfa auto diesel guidare usato motore parcheggiare masina
anniversario : morte strage liberazione repubblica fondazione guerra azienda nascita
bouquet : vino aroma profumo canale sky fruttato olfatto pacchetto
dolcezza : zucchero frutta vino clima miele pendio sapore torta
tenerezza : carne bistecca filetto cottura arrosto legno impasto vitello
convivere : malattia dolore virus problema ansia diabete paura rischio

[work]
lavorare : impasto maglia burro uncinetto pasta fantasia legno ferri
impiego : uso forza farmaco arma modalità materiale risorsa tecnica
impiegato : tempo ora minuto materiale metodo anno denaro mezzo
occupazione : nazista militare scuola suolo abusivo tedesco casa territorio
assumere : farmaco droga pillola vitamina forma aspetto caloria colpa antibiotico
assunzione : maria farmaco alcol vergine droga cielo dose responsabilità
impresa : eroico epico titanico sportivo impossibile ardua storico ercole fiume
ufficio : funebre divino sacro denuncia liturgia preghiera defunto
stabilimento : balneare spiaggia ombrellone termale lido mare lettino
riunione : famiglia condominio classe amico compagno scout parente band
scadenza : latte yogurt farmaco passaporto patente alimento bolletta garanzia
dipendente : droga alcol gioco cellulare variabile fumo caffè eroina
boss : mafia camorra clan finale livello latitante videogioco cosca
socio : club circolo coop tessera aci associazione fondatore
colloquio : genitore professore carcere detenuto telefonico papa pace insegnante
contratto : muscolo virus malattia affitto matrimonio viso debito telefonico
turno : gioco ballottaggio campionato fila dado aspettare elettorale coppa
pensione : albergo completa mezza mare camera cane rimini stella
liquidazione : negozio saldo svendita totale merce sconto chiusura vetrina
dimissioni : ospedale paziente reparto lettera ricovero clinica medico cartella
sciopero : fame sete tifo sesso digiuno detenuto pannella curva
picchetto : tenda onore martello terreno campeggio piantare militare corda
fattura : malocchio strega mago pregevole ottima togliere artigianale maleficio
meccanico : gesto braccio orologio guasto toro movimento energia tastiera
operaia : ape formica alveare regina fuco polline colonia termite
segretario : uccello serpentario partito stato onu vaticano pd generale
domestica : violenza animale economia pace mura capra utenza rete
corriere : sera sport giornale droga articolo leggere edicola piccoli
custode : angelo segreto memoria tradizione verità preghiera fede tempio
vigile : occhio paziente attesa sguardo mente cosciente restare attento
stage : danza teatro diving karate musica concerto palco ballo
carriera : gran correre cavallo scolastico galoppo fuggire partire scappare
precario : equilibrio salute condizione ponte pace igiene tetto appoggio
fabbrica : duomo cioccolato sogno bugia fango idea illusione notizia

[school]
scuola : pensiero pittura vita calcio sci vecchia fiammingo nave
classe : operaio sociale energetico prima eleganza dirigente business donna mercedes
banco : frigo pesce nebbia pegno imputato mercato salumi sabbia bar prova
maestro : orchestra albero muro yoda sci venerabile colpo karate gran
maestra : strada via vela porta trave vita parete mano
studiare : piano mossa avversario strategia situazione soluzione percorso colpo
esame : sangue urina coscienza vista dna medico autoptico clinico
test : gravidanza covid dna nucleare antidroga rapido crash alcol
verifica : fiscale governo identità account caldaia bilancio codice impianto
compito : difficile arduo polizia governo ingrato svolgere genitore missione
esercizio : commerciale fisico addominale pubblico bilancio potere spirituale palestra
lezione : vita dare meritare sconfitta umiltà stile severo avversario
interrogare : polizia sospettato testimone giudice imputato oracolo database commissario
interrogazione : parlamentare ministro deputato senato database consiglio camera governo
registro : imprese cassa indagato voce linguistico sistema catasto organo
cartella : clinico esattoriale file tombola desktop fiscale computer equitalia
gesso : braccio gamba frattura statua ortopedico parete calco togliere
diario : segreto bordo viaggio frank alimentare lucchetto intimo guerra
asilo : politico richiedente rifugiato diritto migrante chiedere profugo ambasciata
facoltà : mentale rispondere intendere avvalersi scegliere recesso potere parola
istituto : credito bellezza bancario pena giuridico previdenza tumori vigilanza
collegio : elettorale uninominale sindacale giudicante cardinale difensivo arbitrale seggio
aula : tribunale senato bunker camera parlamento processo giudice deputato
maturità : frutto uomo sessuale artistico emotivo età raggiungere dimostrare
tesi : nervo muscolo accusa difesa rapporto filo complotto volto
promosso : serie squadra capitano dirigente referendum evento prodotto colonnello
bocciare : legge proposta emendamento progetto boccia riforma ricorso idea
rimandato : partita volo riunione matrimonio appuntamento concerto pioggia viaggio
copiare : file chiave incollare link stile indirizzo dato
marinare : carne pesce alici limone pollo salmone aceto vino
frazione : comune secondo paese abitante staffetta tappa borgo montano
sottrazione : minore denaro cadavere fondo documento reato indebito
chimica : attrazione coppia arma fame industria pelle sostanza guerra
fisica : attività forma violenza persona forza attrazione prestanza salute
latino : ballo america musica ritmo amante quartiere vela sangue
vocale : messaggio whatsapp corda assistente comando mandare ascoltare nota
verbo : dio incarnato carne vangelo diffondere divino predicare profeta
lode : dio signore infamia cantare merito gloria tessere degno
master : chef tennis card registrazione dungeon golf disco torneo
pastello : colore tinta rosa tonalità azzurro vestito parete verde
grembiule : cucina cuoco macellaio nonna cameriere macchia sugo barista
matita : occhio labbro trucco sopracciglio nero kajal sfumare rossetto
campanella : fiore capra collo slitta tenda orecchino bici gatto
pascoli : mucca alpino verde gregge pecora montagna erba pastore
leopardi : savana africa felino leone cacciare zoo macchia ghepardo
pigna : pino pinolo bosco albero cadere scoiattolo natale resina

[politics]
partito : treno aereo amico presto colpo motore vacanza buon preso
governo : casa cavallo nave stalla timone bestiame rotta domestico
governare : barca cavallo nave bestiame emozione timone casa gallina
voto : scuola pagella matematica castità esame maestra laurea madonna bello
votare : sanremo canzone televoto concorrente vita dio santo film
presidente : squadra club juve azienda giuria commissione circolo inter
ministro : culto dio chiesa altare sacerdote eucaristia straordinario sacramento
ministero : sacerdotale pastorale petrino magia prete vescovo chiesa predicazione
legge : libro giornale gravità murphy fisica romanzo newton nonno ohm
regime : alimentare dieta forfettario motore fiscale calorico pieno fiume
candidato : oscar esame posto lavoro concorso colloquio nobel maturità
candidatura : lavoro spontaneo oscar olimpiade curriculum azienda inviare posto
seggio : vescovile trono sedia coro legno papale intagliato episcopale
urna : cenere cinerario funerario cremazione etrusco sorteggio champions reliquia
giunta : notizia ora lettera fine voce destinazione momento
deputato : luogo organo spazio controllo ufficio funzione enzima compito
onorevole : sconfitta pareggio resa morte gesto piazzamento compromesso uscita
maggioranza : azione azionista socio persona caso quota alunno gente
opposizione : pianeta marte luna genitore ingiuntivo pollice saturno
manifestazione : sportivo affetto sintomo canoro malattia gioia fieristico cutaneo
corteo : nuziale funebre storico sposa carnevale auto magi mascherato
rivoluzione : terra orbita copernicano digitale pianeta sole moto industriale
riforma : protestante lutero leva militare calvino chiesa visita cattolico
costituzione : robusto fisico gracile sano società corporatura esile parte
leader : mercato band classifica azienda settore gruppo spogliatoio campionato
tangente : retta curva cerchio seno coseno angolo circonferenza partire
repubblica : giornale leggere articolo edicola quotidiano piazza via platone
diplomatico : dolce pasticcino crema torta risposta tono sfoglia pasticceria
conservatore : museo archivio registro biblioteca restauro immobiliare opera
esecutivo : progetto produttore chef direttore sfratto titolo file manager
primarie : scuola colore necessità esigenza maestra fonte materia cure
meloni : prosciutto anguria maturo dolce fetta cocomero frutta campo
prodi : cavaliere guerriero soldato eroe paladino valoroso armato
pentagono : lato angolo esagono geometria regolare area perimetro poligono
casta : diva vita donna vergine india pura fanciulla bramino
lobby : hotel albergo reception divano attesa ingresso gioco server
sondaggio : terreno geologico trivella instagram pozzo cliente roccia carotaggio

[health]
salute : brindisi cin bicchiere brindare madonna alzare calice
sano : pianta principio invidia mela bilancio divertimento azienda legno
virus : computer antivirus file email informatico hacker pc scaricare software
influenza : politico potere sfera culturale cattivo esercitare amico astrale
febbre : oro sabato gioco cavallo mondiale calcio acquisto derby
paziente : maestra mamma attesa uomo marito pescatore carattere
dottore : commercialista legge laurea ricerca economia chiesa lettere agronomo
curare : mostra giardino dettaglio immagine edizione interesse rubrica orto
cancro : zodiaco segno ascendente oroscopo tropico luglio nato costellazione
primario : colore settore bisogno obiettivo importanza ruolo interesse scuola
iniezione : motore diesel fiducia liquidità elettronico benzina capitale plastica
puntura : zanzara ape vespa insetto spillo ago spina tafano
tampone : timbro inchiostro soluzione auto camion decreto memoria batteria
pillola : saggezza indorare storia video cultura notizia grammatica curiosità
compressa : aria cartella file immagine molla gas zip bombola
pastiglia : freno lavastoviglie disco cambiare auto detersivo anticalcare moto
sciroppo : acero menta pesca zucchero amarena granita glucosio pancake
mascherina : carnevale auto zorro coriandolo costume notte radiatore dormire
stampella : armadio giacca appendere camicia vestito cappotto governo guardaroba
benda : pirata occhio fortuna dea cieca ostaggio gioco nero
frattura : partito sociale governo roccia maggioranza insanabile coalizione faglia
ferita : orgoglio amore anima aperta dignità cuore città memoria
depressione : economico grande atmosferico caspio crisi terreno atlantico area
infezione : computer malware file rete trojan sistema antivirus pc
germe : grano olio dubbio idea mais discordia seme rivolta
fegato : coraggio veneziana cipolla rodere vitello oca mangiarsi
stomaco : pelo farfalla antipatico pugno forte voltare collega
polmone : verde città parco amazzonia pianeta bosco economia foresta
arteria : stradale traffico cittadino strada principale urbano autostrada chiuso
intestino : lotta guerra conflitto partito scontro dissidio faida interno
paralisi : traffico governo trasporto città economia parlamento sciopero istituzionale
trapianto : pianta vaso piantina orto pomodoro terriccio rosa albero
immunità : parlamentare diplomatico senatore reality processo deputato concorrente revocare
ricovero : attrezzo animale barca legna bestiame notturno mezzo capanno
dolore : lutto addio amore perdita cordoglio anima pentimento werther
dieta : worms imperiale giapponese parlamento principe augusta convocare impero
cronico : ritardo ritardatario bugiardo deficit carenza debito disordine problema
tac : tic orologio rumore secco scatto caramella menta suono
distorsione : suono chitarra realtà mercato immagine segnale fatto ottico
collasso : economia ponte sistema stella traffico impero finanziario struttura

[technology]
portatile : frigo ventilatore sedia fornello condizionatore bagno tavolo lettino
digitale : impronta pianta purpurea fiore veleno pressione dito polpastrello
mouse : mickey topolino minnie disney cartone topo orecchio fumetto
tastiera : pianoforte suonare chitarra accordo band organo musicista nota
schermo : solare protezione mano luce farsi cinema grande fumo
cellulare : membrana divisione furgone polizia biologia nucleo detenuto respirazione
circuito : monza gara pilota formula automobilistico giro allenamento teatrale
console : romano ambasciata onorario senato generale visto mobile ingresso
sito : archeologico unesco stoccaggio nucleare immobile industriale scavo contaminato
dispositivo : sentenza giudice legge sicurezza polizia tribunale motivazione ordinanza
connessione : emotivo logico fatto anima spirituale reato mentale profondo
installazione : arte artistico museo biennale caldaia artista mostra militare
caricatore : pistola fucile proiettile mitra svuotare colpo arma cartuccia
chiavetta : caffè distributore gas carillon macchinetta lucchetto diario molla
satellite : luna giove naturale paese stato saturno città pianeta
robot : cucina impastare bimby frullare goldrake mazinga ballo costume
programmazione : cinema televisivo didattico economico sala palinsesto scolastico viaggio
notifica : atto multa sfratto giudiziario ufficiale cartella sentenza tribunale
account : manager executive agenzia pubblicitario cliente vendita commerciale key
post : partita parto guerra scriptum laurea operatorio moderno
cookie : cioccolato biscotto forno burro goccia ricetta latte americano
forum : assago concerto romano economico mediaset giudice davos palazzetto
invenzione : bugia pura fantasia giornalista storia accusa stampa sana
brevetto : bagnino pilota sub volo nuoto salvataggio paracadutista esame
utente : strada autobus sportello ospedale gas poste treno acqua
apple : pie mela torta cannella succo beatles sidro york
java : isola indonesia caffè vulcano mare giacarta tempio ballo
zip : giacca pantalone felpa cerniera tasca jeans borsa chiudere
zoom : obiettivo ottico fotografo lente parco zoo inquadratura reflex

[history]
storia : amore instagram bugia solito favola raccontare buonanotte finita inventare
storico : amico fidanzato locale bar ordine cronologia sponsor cliente
epoca : auto moto mobile nonno giovinezza vestito rivista
secolo : aspettare vedere giornale attesa sembrare affare colpo partita
impero : economico finanziario mediatico droga stile immobiliare sensi colpisce
regno : animale vegetale cieli unito dio fungo minerale cucina
regnare : silenzio caos confusione pace disordine calma armonia anarchia
sovrano : debito fondo popolo disprezzo caos rating silenzio titolo
cavaliere : berlusconi lavoro dama ballo equitazione oscuro zodiaco ostacolo
cavalleria : rusticana galanteria donna gesto motore mascagni cortesia uomo
battaglia : navale cuscino legale neve cavallo malattia politico palle
guerra : prezzo condominio nervo cuscino famiglia commerciale stellare tonino
assedio : porta area giornalista fan tifoso finale paparazzo turista
invasione : campo cavalletta zanzara turista formica privacy corsia cimice
rivoluzione : terra orbita pianeta digitale tattico sole moto casa
crociata : parola enigmistica fumo personale ginocchio antifumo schema settimana
schiavo : lavoro cellulare droga amore moda fumo abitudine vizio
barbaro : omicidio gesto delitto modo uccisione maleducato usanza assassinio
piramide : alimentare geometria volume base umano sociale età triangolo
mummia : vecchio professore politico fermo zitto film halloween collega
castello : letto carte sabbia aria gonfiabile accusatorio bugia poppa
fortezza : animo virtù prudenza temperanza volante spirito dono giustizia
armatura : cemento ferro tessuto condensatore chiave pilastro trave scavo
falange : dito frattura mano osso piede mignolo pollice unghia
ducato : fiat furgone camper diesel guidare noleggio usato motore
fiorino : fiat furgone diesel guidare ungherese cambio usato consegna
augusto : zio nonno cugino amico vicino signor collega clown
cesare : cremonini zio nonno pavese amico prandelli insalata cugino
maya : ape cartone amica cugina velo cane gatta software
sparta : praga partita gol calcio rotterdam champions squadra battere
reperto : medico autopsia balistico scientifica prova dna polizia tribunale
trincea : medico ospedale cavo tubo scavo cantiere lavoro ferrovia
savoia : hotel biscotto torta cavolo albergo calcio via bar

[nature]
natura : morta umano problema carattere reato pagare giuridico privato
naturale : acqua numero gas morte figlio tonno parto trucco logaritmo
ambiente : lavoro lavorativo familiare ufficio temperatura sviluppo politico locale
clima : teso politico ufficio auto festa tensione odio spogliatoio
atmosfera : romantico natalizio festa teso magico locale serata candela
tempesta : ormonale finanziario cervello politico mediatico emotivo shakespeare borsa
bufera : politico ministro social polemica scandalo governo mediatico partito
pioggia : critica gol soldo insulto applauso milione multa proiettile
piovere : critica soldo insulto multa offerta applauso fischio denuncia
ghiaccio : cubetto cocktail rompere sguardo whisky freezer pista borsa secchiello
gelo : rapporto sala silenzio calare imbarazzo alleato anguria coppia
nuvola : testa fumo polvere drago fumetto dati cipria profumo
vento : giacca cambiamento parola crisi guerra novità elettorale strumento
fulmine : colpo amore veloce corridore attaccante notizia guerra innamorarsi
lampo : cerniera genio visita guerra chiusura offerta idea gol
sole : ore giornale donna ragazza cantante occhiali rimanere sentirsi
luna : park miele storta rossa traverso ragazza cane gatta
cielo : santo amor regno grazie stanza auto settimo canale
alba : piemonte tartufo parietti zia ferrero cuneo nonna signora
aurora : ramazzotti amica cugina penna principessa sorella figlia bambina
tramonto : carriera impero politico viale ideologia mito leader epoca
montagna : soldo debito compito lavoro panni russa bugia piatto
monte : premi paschi ore ingaggi pietà stipendio mandare carlo
mare : guaio soldo debito gente lacrima problema fuori bugia
fiume : parola gente denaro lacrima riunione romanzo sangue discorso
onda : radio andare capello frequenza sonoro elettromagnetico verde urto
valanga : gol voto critica soldo email compito insulto azzurra
frana : matematica cucina sport ballo amore scuola
terremoto : politico bambino giudiziario borsa governo partito nipote finanziario
vulcano : idea dio fucina energia spock ragazzo persona efesto
lava : piatto mano macchina panni dente pavimento mamma bucato capello
pianta : piede città appartamento organico stabile sana chiodo edificio
albero : genealogico motore maestro natale trasmissione camma cuccagna nave
ramo : azienda famiglia parlamento assicurazione secco scienza settore diritto
radice : quadrata dente parola problema capello cubica male verbo
foglia : oro mangiare tremare fico argento sfoglia lamina calcio
fiore : occhiello età pelle latte quattrino carte zucca sale
tronco : cono corpo busto ferroviario autostrada piramide licenziare flessione
corteccia : cerebrale cervello prefrontale neurone motorio visivo surrenale lobo
margherita : pizza regina hack zia torta buy partito mozzarella
isola : pedonale cucina famosi spartitraffico quartiere lavoro reality
stagno : saldare rame metallo bronzo piombo compartimento lega saldatore
sorgente : codice file luminoso calore programma segnale open dato
cascata : capello effetto errore riccioli sedia terra bici nonna
cima : rapa corda barca lista classifica genio ormeggio scala
picco : ascolto contagio glicemico influenza vendita colare traffico consumo
deserto : locale stadio negozio ufficio aula asta paese strada
giungla : asfalto urbano burocratico tariffa fiscale offerta norma traffico
campagna : elettorale pubblicitario acquisti vaccinale militare abbonamenti russia stampa
erba : fumare spacciare canna droga grammo spinello cipollina tennis
palma : oro mano olio cannes maiorca vittoria domenica premio
pino : daniele zio cugino amico nonno insegno signor vicino
primavera : araba squadra botticelli praga involtino campionato vivaldi juve
marea : gente soldo bugia problema tifoso folla debito fiat
raffica : mitra domanda multa gol arresto colpo aumento insulto

[family]
famiglia : felino linguistico mafioso strumento pianta prodotto carattere botanico
familiare : volto voce viso suono odore nome aria auto
madre : lievito scheda teresa natura lingua superiora perla patria scena
padre : pio santo confessore gesuita costituente frate spirituale patria
figlio : dio fiori puttana cane tempo stelle nodo processo
fratello : grande frate italia musulmano convento sole reality massone
sorella : suora convento luna morte nave lingua monaca società
gemello : polsino camicia oro zodiaco segno torre letto muscolo oroscopo
nonno : caserma recluta naja vigile nanni amaro leva militare
zio : sam paperone tom bella tibia vanja bergomi
babbo : natale regalo slitta renna barba scemo letterina elfo
padrino : mafia film boss duello brando coppola cosca
madrina : festival evento nave varo serata venezia manifestazione fata
compare : schermo messaggio improvviso nome lista scritta errore sintomo
genero : energia codice password corrente confusione reddito file calore
erede : calciatore maradona artistico politico spirituale messi campione maestro
eredità : quiz programma rai culturale ghigliottina conduttore storico concorrente
adottare : misura metodo decreto strategia libro provvedimento sistema cane
adozione : misura libro decreto euro tecnologia provvedimento testo gatto
culla : civiltà rinascimento democrazia cultura onda arte jazz mare
parto : treno presto vacanza subito aereo fantasia stasera
nascita : repubblica stella universo venere impero azienda idea partito
concepire : idea piano progetto opera pensiero vita teoria romanzo
separazione : potere carriera rifiuto chimico miscela stato chiesa colore
matrimonio : azienda fusione sapore banca societario gusto partito interesse
materno : scuola lingua istinto suolo terra dialetto idioma patria
paternità : opera quadro attentato idea gol scoperta rivendicare frase
filiale : banca azienda direttore sportello aprire estero chiudere sede
balia : onda vento evento tempesta corrente destino mare nemico
pupo : cantante siciliano teatro marionetta gelato sanremo orlando opera
girello : vitello carne arrosto tonnato manzo anziano taglio fetta
carrozzina : disabile invalido elettrico rampa paraplegico ospedale basket anziano
lettino : spiaggia ombrellone solare massaggio psicanalista mare bagnino medico
tutore : ginocchio ordine polso legge caviglia pianta ortopedico spalla
sposo : causa idea tesi progetto linea teoria proposta filosofia
discendere : fiume scala valle monte pendio canoa cielo inferi
affido : compito incarico chiave dio sorte lavoro destino missione

[money]
banca : dati sangue seme organo tempo latte cellula ore
lira : suonare apollo orfeo corda strumento cetra nerone costellazione
grana : padano grattugiare formaggio scaglia pasta rucola foto piantare
ricco : vitamina fibra proteina sapore menù storia fantasia ferro dettaglio
povero : cane diavolo nonno grasso sale gatto cristo anima
ricchezza : interiore lessicale culturale spirituale animo dettaglio sapore linguaggio
miseria : porca pianta erba morale umano accidenti maledetto squallore
pagare : conseguenza errore colpa pena fio crimine peccato vita
costare : fatica vita sacrificio sconfitta sforzo partita lacrima ammettere
prezzo : successo libertà gloria sangue vita fama guerra errore
risparmiare : fiato energia vita tempo forza fatica critica acqua
guadagnare : tempo terreno fiducia uscita rispetto posizione stima metro
investire : pedone auto ciclista cane camion gatto strisce treno motorino
investimento : pedone mortale stradale treno ciclista auto binario pirata
credito : scolastico formativo universitario dare voce fiducia esame millantato
debito : scolastico formativo matematica ossigeno sonno riconoscenza tempo latino
saldo : nervo principio timone presa tenere ferro tubo legame
assegno : compito posto ruolo voto incarico punto premio camera
imposta : finestra legno chiudere sveglia persiana password timer regola
tributo : band concerto omaggio sangue musicale artista queen cantante
pizzo : merletto nero vestito barba sposa mutanda centrino ricamo
riciclaggio : plastica carta rifiuto vetro differenziata lattina materiale ambiente
riscatto : sociale morale squadra sconfitta orgoglio voglia personale partita
canone : bellezza estetico letterario pachelbel classico biblico musicale greco
incassare : colpo pugno gol sconfitta critica forno fiducia mobile
riscuotere : successo applauso consenso simpatia interesse fiducia ammirazione approvazione
bilancio : vittima morto vita incidente ferito stagione idrico positivo
patrimonio : unesco genetico artistico culturale umanità boschivo storico naturale
rendimento : scolastico motore atleta energetico caldaia giocatore alunno termico
prestare : attenzione soccorso giuramento aiuto servizio orecchio libro penna
prestito : libro biblioteca calciatore linguistico attaccante parola inglese quadro
fallimento : matrimonio missione personale piano tentativo educativo progetto sentirsi
usura : gomma freno pneumatico tempo segno suola cartilagine motore
mutuo : soccorso aiuto rispetto consenso accordo scambio sostegno appoggio
versamento : pleurico ginocchio sangue liquido petrolio sinoviale polmone articolare
prelevare : sangue campione tessuto organo bambino ostaggio acqua dna
donazione : sangue organo midollo plasma rene avis cornea ovulo
lotto : terreno edificabile produzione vaccino scarpa difettoso pittore
ricevuta : lettera mail telefonata notizia ritorno educazione visita chiamata
fattura : malocchio strega mago pregevole ottima togliere artigianale maleficio
spesa : energia vita tempo giornata parola fatica gioventù
mazzetta : martello muratore colore campione giornale scalpello porta vernice

[horror]
mostro : bravura sacro foto documento intelligenza simpatia ecologico talento strada
fantasma : gol formaggino azienda scrittore arto governo lavoro società
spettro : luce autistico colore elettromagnetico ampio frequenza antibiotico crisi
scheletro : armadio anatomia edificio osso dinosauro cemento struttura museo
strega : premio liquore colpo romanzo benevento suocera finalista schiena
diavolo : milan povero pollo tasmania rossonero avvocato capello prada
demone : gioco socrate scrittura alcol ambizione gelosia velocità interiore
inferno : traffico dante canto caldo ufficio giornata vita coda
infernale : caldo traffico rumore ritmo giornata chiasso coda baccano
incubo : traffico esame burocrazia cucina parcheggio trasloco matematica fila
paura : esame sbagliare volare perdere bello fico gol dentista
panico : borsa mercato attacco esame maniglione vendita ansia ritardo
brivido : freddo febbre piacere velocità emozione canzone finale gol
sangue : analisi donare prelievo gruppo bistecca blu naso pressione
morto : stanco fame sonno mar punto peso telefono binario tempo angolo
morte : noia annoiarsi presunta assicurazione certificato stella cellulare
uccidere : tempo noia batterio zanzara partita germe speranza caldo
ammazzare : tempo noia zanzara fatica caffè lavoro mosca maiale
massacro : esame partita interrogazione gioco critica derby verifica fiscale
strage : cuore bocciato esame donna birillo pasticcino ragazza voto
tortura : lezione scarpa dieta attesa caldo dentista tacco riunione
tomba : alberto sci slalom silenzio muto segreto etrusco faraone
bara : carte poker gioco esame dado partita briscola
medium : taglia large small maglietta cottura bistecca size misura
zombie : sonno mattina sveglia cranberries azienda stanco caffè processo
vampiro : energetico fisco tassa banca calamaro strozzino stato corrente
killer : instinct app zanzara pianta prezzo batterio caldo area
posseduto : casa auto terreno azione titolo immobile quota
infestato : zanzara topo erbaccia formica pulce scarafaggio squalo cimice
apparizione : madonna televisivo lourdes pubblico fatima breve film mariano
troll : internet social commento forum twitter russo bannare chat
gotico : cattedrale stile arco architettura duomo carattere chiesa guglia
maniaco : pulizia ordine controllo precisione igiene dettaglio palestra puntualità
spaventoso : prezzo ritardo fame traffico velocità cifra caldo debito
mostruoso : talento fame prestazione cifra debito bravura memoria ritardo
paletto : fissare recinzione slalom mettere governo parcheggio tenda trattativa
boia : freddo caldo mondo fame male cane faus fatica
seppellire : osso ascia tesoro passato rancore cavo compito risata
sepolto : tesoro libro lavoro neve ricordo città carta cassetto

[fashion]
moda : statistica media mediana valore frequenza distribuzione dato calcolo
abito : roma milano lontano vicino centro campagna mentale
veste : ufficiale presidente grafica legale testimone editoriale ruolo sindaco
taglia : pane capello erba legna bandito ricercato torta tassa corto cipolla
maglia : rete catena rosa calciatore azzurra nazionale ferro larga
manica : canale tunnel vento idiota ladro larga inghilterra attraversare
colletto : bianco dente pianta blu gengiva radice crimine impiegato
bottone : premere stanza ascensore attaccare rosso cliccare schiacciare sito
cerniera : porta anta centrocampo sportello finestra mobile cigolare olio
cappuccio : brioche cornetto penna bar cavolo schiuma caffè colazione
cintura : sicurezza nera karate judo asteroidi urbano fuoco
borsa : studio valori milano titolo crollare wall spesa ghiaccio azione
calza : befana carbone dolce camino pennello esempio epifania cavo
stivale : italia penisola gatto sud regione nord puglia
tacco : gol colpo italia puglia assist alzare salento
scarpetta : sugo pane piatto ragù intingolo mollica cenerentola
cappello : prete fungo introduttivo articolo chiodo brasato porcino
guanto : sfida forno lattice portiere chirurgo paraffina boxe baseball
collana : libro editoriale editore volume romanzo tascabile poesia fumetto
tessuto : muscolare adiposo sociale urbano connettivo nervoso osseo produttivo
stoffa : campione leader talento capo ragazzo artista vincente
lana : vetro roccia acciaio caprina pecora tosare isolante rey
raso : suolo cucchiaio terra erba bicchiere zero cucchiaino città
pizzo : mafia pagare commerciante estorsione racket barba calabro monte
passerella : legno ponte pedonale barca fiume spiaggia disabile nave
sfilata : carro carnevale militare alpino banda trattore corteo maschera
modella : argilla creta vaso scultore plastilina corpo cera pongo
manichino : crash test rianimazione pittore prova soccorso chirico legno
camerino : attore teatro cantante marche università terremoto diva palco
divisa : torta classe città famiglia parte metà estera opinione
uniforme : moto colore rettilineo strato superficie distribuzione cottura velocità
pelliccia : volpe orso gatto animale folto lupo muta cucciolo
mantello : terrestre crosta cavallo nucleo neve magma pelo invisibilità
piumino : letto matrimoniale polvere spolverare pioppo coperta sacco
ciabatta : pane presa elettrico multipresa spina panino farina forno
sandalo : legno profumo incenso olio essenza candela aroma albero
zeppa : piena gente errore sala valigia legno tavolo porta
toppa : chiave serratura gomma mettere porta bici buco errore
frangia : estremista partito violento tifoso radicale minoritario ultras movimento
orlo : baratro crisi bicchiere precipizio fallimento burrone pieno collasso
risvolto : politico vicenda copertina psicologico inquietante legale positivo libro
cucire : ferita bocca chirurgo punto rapporto accordo labbro taglio
stirare : muscolo coscia polpaccio pedone gamba tendine pasta moto
smalto : dente ceramica vernice perdere ringhiera dentale pennello carie
marsupio : canguro koala cucciolo neonato opossum bebè femmina piccolo
anfibi : rana rospo rettile salamandra mezzo stagno sbarco tritone
basco : paese bilbao lingua popolo separatista spagna eta ciclista
bermuda : triangolo isola oceano nave atlantico arcipelago mistero aereo
diesel : motore auto benzina gasolio euro pieno vin macchina
valentino : rossi san moto parco festa torino pilota rodolfo
elegante : soluzione dimostrazione prosa gesto teoria ristorante dribbling palazzo
accessorio : auto cucina bagno cellulare pena costo ricambio reato
