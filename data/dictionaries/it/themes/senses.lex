# Italian words of each theme that have other senses, as `word : lemmas that stand beside it in those senses`. Model-labelled.

[film]
animazione : villaggio turistico festa bambino oratorio spiaggia piazza compleanno
avatar : profilo account utente foto chat forum social creare
cartone : scatola latte pizza uovo riciclare
cenerentola : campionato squadra classifica girone europa economia ultimo torneo
commedia : divino dante canto inferno smettere solito finire bugia
comparsa : sintomo macchia
conduttore : elettrico rame calore filo metallo corrente affitto locatore
conduttrice : affitto locatore contratto immobile sostanza corrente calore fibra
copione : compagno compito verifica banco copiare classe maestra esame
coppola : cappello lana indossare testa siciliano berretto nonno tweed
doppiare : capo boa nave pilota giro corridore sorpasso avversario
dramma : familiare guerra
emittente : banca titolo assegno carta obbligazione società ente certificato
episodio : violenza razzismo febbre isolato bullismo spiacevole cronaca depressivo
gobbo : schiena juventino cardo vecchio notre campanaro curvo camminare
guanciale : carbonara amatriciana croccante cuscino rosolare
incasso : negozio forno
interprete : tradurre lingua
montaggio : mobile armadio catena ikea gomma cucina istruzione fabbrica
montatore : mobile cucina ponteggio infisso operaio caldaia armadio impianto
moretti : birra bottiglia bere media bionda baffo lattina fresco
oscar : zio cugino nonno amico vicino collega cane signor
pellicola : alimentare alluminio avvolgere trasparente frigo avanzo protettivo plastica cucina
personaggio : storico strano
pippo : zio cugino amico nonno vicino cane collega inzaghi
produttore : vino olio auto petrolio
proiettore : auto faro luce stadio fendinebbia ufficio slide aula
proiezione : voto elettorale ortogonale geometria dato ombra exit statistica
protagonista : partita vicenda campionato dibattito romanzo serata politica assoluto
provino : laboratorio calcestruzzo calcio squadra campione metallo prova juve
puntata : roulette poker scommessa minimo euro cavallo casinò rilanciare
recensione : ristorante libro albergo
recitare : preghiera rosario poesia salmo articolo legge proverbio avemaria
regia : cabina
saga : nordico vichingo familiare libro islandese romanzo leggenda mito
scena : crimine delitto muto politica pietoso gelosia incidente madre
schermo : telefono cellulare computer rotto
set : tennis vincere pallavolo pentola valigia coltello asciugamano perdere
spoiler : auto posteriore alettone carbonio aereo ala montare paraurti
spot : faretto luce led soffitto prezzo surf mercato lampada
star : brodo dado sugo calcio rock web hotel cucina
topolino : formaggio trappola gatto cantina dente rosicchiare tana fiat
trailer : camion rimorchio barca auto traino cavallo gancio trasporto
trama : tessuto filo complotto stoffa
trasmissione : virus cambio cinghia dati
varietà : pianta frutta specie uva mela scelta colore riso
velina : carta foglio regalo sottile avvolgere pacco fiore colorato
vespa : pungere moto guidare nido
visconti : duca milano signoria castello sforza biscione ducato medioevo

[sports]
allenamento : mentale
ammonire : figlio maestro giudice padre severo alunno prete papa
arbitro : libero destino eleganza controversia lodo vita situazione giudice
attacco : cuore panico aereo hacker
azzurri : occhio cielo mare fiore calzino pantalone principe lago
barcellona : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
barella : ambulanza
bob : taglio capello caschetto zio dylan marley frangia parrucchiere
bologna : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
bomber : giubbotto indossare pelle nero giacca imbottito nylon cerniera
cagliari : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
calcio : osso latte vitamina carenza magnesio fucile pistola sedere mulo integratore sangue
campione : sangue urina gratuito omaggio analisi statistico tessuto profumo prelevare laboratorio
canestro : vimini frutta pane fiore uovo intrecciare cesto uva
capitano : nave carabiniere esercito
cartellino : prezzo timbrare ufficio vestito impiegato etichetta fabbrica furbetto
coppa : gelato salume champagne
corsa : autobus taxi prezzo ultimo
cristiano : fede chiesa
curry : pollo
difesa : avvocato ministro legittimo
doppietta : fucile cacciatore sparare caccia canna cartuccia cinghiale arma
espulsione : immigrato decreto scuola partito clandestino feto gas diplomatico
finale : film libro esame
fiorentina : bistecca carne sangue brace chilo ragazza cucina trippa
fioretto : quaresima promessa rinunciare madonna francesco dolce voto
flessione : borsa vendita mercato prezzo verbo consumo lieve pil
gara : appalto bando pubblico comune solidarietà offerta ribasso concorso
girone : inferno dante dannato goloso peccatore infernale virgilio cerchio
golf : lana maglione cashmere volkswagen auto indossare diesel parcheggiare
granata : esplodere
lazio : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
lecce : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
lotta : classe mafia cancro
maglia : lana ferro cotone catena lavare
manchester : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
maratona : film serie televisivo elettorale studio lettura netflix mentana
medaglia : valore militare rovescio madonna guerra soldato collo eroe
mischia : carta mazzo colore ingrediente farina acqua vino zucchero
mondiali : guerra crisi mercato leader conflitto potenza economia borsa
napoli : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
nazionale : inno parco governo festa
nuotare : oro denaro debito pesce delfino vestito olio abbondanza
palla : neve vetro pelo piede natale cannone lardo noia raccontare
pallone : gonfiato aerostatico sonda testa andare mongolfiera elio vetro
palo : luce rapina
panchina : parco giardino sedere
parallele : retta linea via vita strada indagine universo convergenza
parare : andare chiesa festa sole discorso luce ombrello
parata : militare carro giugno esercito carnevale sfilata banda soldato
pareggiare : conto bilancio capello siepe terreno frangia barba orlo
pareggio : bilancio conto costituzione spesa entrata debito costo ricavo
parma : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
partita : iva merce droga doppio treno nave zia mamma lotto carte
pattino : mare spiaggia bagnino remo noleggiare riva freno elicottero
pesi : misura
pilota : aereo volo episodio
pista : ballo aereo atterraggio indagine
podio : orchestra direttore oratore comizio maestro discorso palco bacchetta
portiere : albergo condominio palazzo notte hotel citofono stabile auto
punizione : mamma castigo divino maestra
punteggio : esame graduatoria
racchetta : zanzara elettrico neve mosca insetto ciaspola uccidere friggere
record : incasso caldo
rigore : morale scientifico logico inverno economico metodo bilancio massimo
ring : anello suoneria squillo telefono campanello luce film vienna
roma : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
salvezza : anima
sconfitta : elezione guerra battaglia esercito sanremo lotteria
segnare : appunto agenda numero
squadra : righello goniometro polizia metallico
stadio : tumore avanzato malattia larvale terminale razzo iniziale evoluzione
staffetta : partigiano governo generazionale resistenza messaggio premier polizia scorta
tappa : viaggio vita
tifo : malattia vaccino epidemia febbre colera contagio addominale batterio
titolare : azienda negozio conto
tomba : cimitero
torino : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
toro : corna segno mucca
traguardo : vita laurea carriera importante età anniversario professionale obiettivo
trasferta : lavoro rimborso indennità ufficio azienda collega spesa dipendente
traversa : via strada destra sinistra primo letto girare abitare
tricolore : bandiera freccia
trofeo : caccia guerra cervo corna bottino testa parete cacciatore
tuffo : cuore passato ricordo storia memoria infanzia nostalgia emozione
verona : visitare città abitare vivere treno viaggio pizza prosciutto sindaco museo regione traffico andare università antico
vincitore : elezione guerra battaglia esercito sanremo lotteria
vittoria : elezione guerra battaglia esercito sanremo lotteria

[food]
agnello : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
anatra : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
bar : pressione pneumatico caldaia atmosfera manometro gomma mitzvah compressore
bere : bugia storia balla frottola benzina motore spugna cervello
birra : correre andare moto macchina partire sfrecciare veloce
bollito : allenatore giocatore politico vecchio campione stanco finito pugile
bottiglia : collo messaggio molotov
brodo : primordiale giuggiola andare allungare discorso coltura batterio vita
burro : mano cacao
cappuccino : frate convento saio padre monaco francescano ordine chiesa
carne : ossa viva debole peccato resurrezione unghia cannone piacere
ciambella : salvataggio mare piscina gonfiabile nuotare bagnino gonfiare bambino
cinghiale : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
cocco : mamma maestra nonna papà professore bello preferito batterio
cocktail : farmaco droga letale abito micidiale vestito emozione esplosivo
coniglio : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
contorno : occhio labbro figura disegno matita linea sfocato viso
cornetto : portafortuna corallo rosso napoletano acustico sfortuna ciondolo amuleto
cotto : innamorato pavimento piastrella stanco sole ragazza perso mattone
crema : viso solare mano pelle idratante
cucina : mobile componibile ikea piastrella arredare imbiancare pavimento lampadario
digerire : sconfitta offesa notizia critica matematica affronto torto collega
dispensa : università studiare
divorare : libro romanzo fiamma incendio chilometro invidia rimorso pagina
espresso : treno desiderio parere corriere settimanale opinione voto
fame : successo gloria potere vittoria giustizia sapere gol notorietà
farfalle : scrivere volare blu stomaco astuccio
farina : sacco
fico : ragazzo vestito tipo troppo macchina film attore presidente
filetto : vite bullone dado cavallo morso lingua tubo gioco
forno : crematorio fonderia ceramica stanza macchina acciaio altoforno vetro
fritto : aria cervello scheda computer rovinato scoperto guaio
frizzante : aria carattere
frutta : investimento denaro capitale interesse affare rendere milione governo
fungo : atomico pelle unghia piede micosi infezione nucleare piscina
gelato : mano vento piede lago
grana : soldo piantare problema foto fine sganciare grosso legale carta
granchio : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
grano : campo
griglia : partenza valutazione
kiwi : uccello zelanda becco ala volare nido notturno piuma
latte : detergente solare dente vernice pelle corpo denti tinta
maiale : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
mandarino : cinese lingua parlare studiare imparare funzionario impero pechino
mangiare : pedina foglia parola unghia mano alfiere polvere soldo fegato ruggine
mango : cantante canzone angelina vestito negozio sanremo giacca album
margherita : fiore prato petalo
masticare : inglese tedesco latino amaro lingua francese parola informatica
menù : tendina impostazione schermo cliccare principale app opzione finestra
miele : luna parola capello occhio colore voce viaggio nozze
nocciola : occhio colore capello giacca tinta sguardo iride borsa
noce : legno mobile tavolo armadio massello albero piede parquet
olio : motore tela dipinto freno solare massaggio cambio gomito lampada
pasta : dentifricio abrasivo termico modellare legno uomo buono stessa vetro
patata : bollente naso questione problema sacco spirito passare governo
penne : scrivere volare blu stomaco astuccio
pepe : zio signor calciatore ragazza carattere vita mujica
pera : eroina droga cadere farsi siringa ragionamento tossico
pesca : canna barca rete amo
pesce : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
piatto : elettroencefalogramma terreno batteria pancia schermo
piccante : storia foto dettaglio battuta barzelletta scena video domanda
pizza : film noia lezione pellicola riunione barba faccia schiaffo
pollo : spennare ingenuo truffare poker fregare fesso pollaio razzolare
polpetta : avvelenato nemico ridurre cane politico trappola minaccia
polpo : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
ricetta : medico farmacia dottore farmaco elettronico prescrivere antibiotico ticket
riso : amaro pianto sorriso risata ridere gusto stolto
salame : addormentato imbranato legato stupido scemo fermo impalato tonto
salato : conto prezzo multa bolletta mare lago lacrima pagare
sale : scala prezzo febbre treno autobus temperatura giochi cinema attesa borsa
salsa : ballare ballo bachata merengue cubano corso lezione musica
sapore : vittoria mare
sciroppo : tosse
sete : vendetta potere giustizia sapere sangue gloria conoscenza denaro
spezia : porto liguria provincia golfo città treno arsenale calcio
succo : discorso gastrico storia questione faccenda problema libro ragionamento
tacchino : nuotare acquario aprile fattoria gabbia saltare bosco sporco prendere zodiaco
tartufo : cane naso umido muso molière ipocrita fiuto nero
torta : grafico diagramma spartire potere mercato appalto quota percentuale
uovo : pelo colombo covare
zuppa : pioggia maglia fradicio bagnato sudore camicia solito acqua

[music]
accordare : permesso fiducia prestito sconto aggettivo verbo grazia proroga
acuto : dolore angolo
album : foto figurina disegno famiglia ricordo francobollo nozze panini
armonia : famiglia coppia pace colore natura vivere interiore forma
ballare : dente tavolo sedia nave aereo topo cifra vestito
ballerina : scarpa tacco vernice indossare uccello sedia nero comodo
banda : ladro rapinatore larga criminale magnetico magliana internet bassotto
batteria : scarico carica telefono auto cellulare pentola caricare ricaricare litio
bis : lasagna pasta torta governo articolo mandato porzione dolce
brano : libro lettura antologia vangelo tradurre romanzo testo carne
cantare : gallo uccello vittoria grillo cicala carta pentito polizia usignolo
canto : dante inferno paradiso gallo cigno altro uccello purgatorio
comporre : numero telefono puzzle frase squadra mosaico salma lite
concerto : agire ministro decidere lavorare intesa autorità governo azione
coro : protesta critica stadio insulto polemica fischio razzista abside
cover : cellulare telefono iphone silicone custodia tablet rivista trasparente
cuffie : piscina doccia nuoto lana neonato silicone testa cuoco
disco : volante rigido orario freno lancio vertebra ernia verde hockey
fagotto : vestito straccio spalla partire vagabondo roba bastone
festival : cinema film
giorgia : meloni premier governo
house : dottor
intonato : cravatta colore camicia scarpa vestito borsa tenda giacca
madonna : pregare santo chiesa
mina : matita antiuomo esplodere vagante bomba campo terreno grafite
mixer : frullare cucina immersione impasto verdura lama tritare zuppa
nirvana : buddha buddismo meditazione raggiungere karma monaco illuminazione anima
nomadi : popolo deserto campo tribù pastore tenda digitale tuareg
opera : arte pubblico buono
organo : trapianto donare
ottava : giornata meraviglia posizione volta fila edizione settimana classifica
palco : cervo corna comizio teatro oratore legno impalcatura alce
piffero : accidente niente capire importare valere cavolo secco fregare
pop : corn arte art finestra cultura icona warhol
queen : elisabetta regina drag letto size mary nave scacchi
radio : osso ulna frattura polso elemento curie radioattivo polizia taxi
requiem : messa defunto funerale preghiera eterno morto prete riposo
rettore : università
ritmo : cardiaco lavoro vita gara sonno produzione crescita frenetico
salmo : bibbia messa davide preghiera responsoriale chiesa recitare gloria
salsa : pomodoro piccante
scaletta : aereo salire
stecca : sigaretta biliardo ombrello dito cioccolato legno vaniglia gesso
stonare : colore cravatta quadro mobile vestito arredamento tenda scarpa
strumento : misura lavoro
suonare : campanello sveglia clacson citofono allarme telefono strano falso sirena campanella
suono : velocità
swing : golf mazza trading stato elettore voto colpo buca
tamburo : freno pistola lavatrice revolver battente cupola stampante orologio
tastiera : computer mouse digitare
tenore : vita alto alcolico lettera discorso grasso reddito zucchero
timbro : posta documento ufficio
tonalità : colore blu verde rosso pelle tinta chiaro scuro
tour : france guidato bus operator città ciclismo turistico isola
traviata : ragazza gioventù compagnia vizio anima cattivo corrotto giovane
tromba : aria scala marina ascensore eustachio acqua vento tornado
trombone : politico vecchio professore pallone retorico barone fucile narciso
tuba : cappello cilindro falloppio utero frac ovaio colomba piccione
vasco : gama navigatore esploratore portoghese india zio nonno rotta
vocale : messaggio consonante
zucchero : caffè filato canna cucchiaino dolce

[travel]
andata : partita girone fiamma
avventura : amore notte film
bagaglio : culturale esperienza conoscenza tecnico genetico emotivo competenza ricordo
biglietto : auguri cinema lotteria visita concerto stadio teatro banconota
binario : codice sistema numero file genere cifra calcolo logica
bologna : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
bordo : tavolo piscina foglio campo
bussola : perdere morale politica porta ingresso chiave cricchetto partito
cabina : elettorale telefonico armadio doccia
cartolina : precetto leva militare rosa elettorale chiamata esercito avviso
chianti : bere bicchiere
cicerone : oratore latino catilina versione senato orazione console romano
coincidenza : strano caso pura fortuito destino incredibile curioso semplice
confine : limite
controllore : gestione logico programmabile conto processo qualità revisore circuito
decollare : progetto economia carriera vendita affare impresa startup attività
destinazione : uso fondo cartella file risorsa immobile somma urbanistico
escursione : termico temperatura pedale notte giorno valvola grado articolare
esplorare : possibilità ipotesi file opzione tema mente cartella idea
fermata : produzione
frontiera : scienza nuovo ricerca medicina tecnologia sapere genetica ultima
genova : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
iran : guerra attaccare invadere bombardare sanzione
isola : famoso pedonale cucina
israele : guerra attaccare invadere bombardare sanzione
italia : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
lazio : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
lecce : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
mappa : concettuale mentale genetico catastale cromosoma sito studiare schema
mare : guaio mosso inquinato livello frutto
milano : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
montagna : soldo compito debito
napoli : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
navigatore : rally internet web pilota utente browser copilota rete
palermo : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
panorama : politico rivista musicale culturale economico settimanale editoriale letterario
parma : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
partenza : gara griglia falso blocco pilota corsa punto semaforo
partire : motore colpo embolo zero presupposto applauso idea lavatrice denuncia
pilota : formula ferrari
porto : armi pizza regalo vino pazienza occhiale cane fortuna
rientro : scuola
ritorno : partita girone fiamma
roma : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
russia : guerra attaccare invadere bombardare sanzione
scalo : merci capello tasse gerarchia montagna marcia parete vetta
soggiorno : divano cucina mobile arredare tappeto lampada permesso parete
spedizione : pacco gratuito corriere costo ordine punitivo amazon posta
stazione : radio spaziale carabiniere meteo eretta crucis servizio emittente
straniero : lingua
suite : musicale bach software office orchestra violoncello programma danza
tappa : giro ciclista bottiglia
tenda : finestra doccia salotto
terminal : linux comando computer finestra server digitare script shell
torino : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
treno : gomma pneumatico vita perdere occasione pugno posteriore onda
ucraina : guerra attaccare invadere bombardare sanzione
verona : vincere perdere segnare tifare gol battere scudetto derby sindaco governare pareggiare allenatore impero
viaggio : mentale acido droga ultimo interiore allucinogeno fantasia onirico
visitare : medico paziente dottore malato sito pediatra pagina veterinario
visitatore : sito pagina blog ospedale alieno carcere unico online
volare : uccello tempo schiaffo insulto farfalla prezzo mosca foglia piatto
volo : uccello rondine farfalla capire aquila tiro prendere fantasia
zaino : scuola libro quaderno astuccio alunno diario merenda classe

[animals]
acquario : zodiaco segno ascendente oroscopo era febbraio nato luna
animale : politico sociale palcoscenico marito rozzo istinto notturno uomo
ape : piaggio car aperitivo motocarro guidare furgone cassone tre
aquila : abruzzo terremoto città provincia genio lazio vista capoluogo
ariete : zodiaco segno ascendente oroscopo portone sfondare assedio attaccante
asino : scuola alunno matematica ignorante maestra bocciare studente
becco : quattrino bunsen caffettiera teiera chiudere mettere multa cornuto
bestia : nera andare lavoro fatica rabbia bella brutto uomo
boa : mare giro piume regata ormeggio galleggiante barca
boxer : mutanda cotone slip indossare intimo elastico motore uomo
branco : bullo ragazzo violenza stupro idiota teppista aggressione ladro
bufala : notizia mozzarella web falso social smentire internet giornale
caccia : tesoro aereo strega uomo
cacciare : casa scuola allenatore soldo
cane : pistola freddo attore fucile vita tempo male lavoro
cavallo : pantalone scacchi motore potenza troia battaglia dondolo vapore jeans
chiocciola : scala email indirizzo simbolo tastiera mail digitare punto
cimice : spia microfono intercettare ufficio nascondere telefono procura piazzare
civetta : auto polizia lista prezzo ragazza notizia prodotto
colomba : pasqua mandorla candito dolce fetta bauli glassa lievito
coniglio : cacciatora arrosto vigliacco fifone oliva forno umido codardo
delfino : erede successore nuoto stile francia leader partito vasca
falco : politica governo bce partito rigore guerra cantante occhio
farfalla : nuoto pasta stomaco cravatta valvola effetto stile
gabbia : toracico matto
gatto : neve nove quattro selvaggio coda battipista stivali cingolo
giraffa : microfono studio fonico asta televisione set gru motore
gorilla : guardia scorta buttafuori boss corpo discoteca vip armato
granchio : prendere errore abbaglio polpa linguine sbaglio clamoroso surimi
grillo : beppe comico movimento testa blog marchese stelle politico
gru : cantiere edile
gufo : tifoso sfortuna portare iella gufare partita rosicone renzi
iena : programma inviato servizio suocera capo perfido televisione mediaset
lama : coltello affilato rasoio dalai spada tagliare acciaio forbice
leccare : gelato francobollo
leone : zodiaco segno ascendente oroscopo papa sergio tastiera oro venezia
lumaca : lento connessione traffico passo internet pasta sugo autista
lupo : bocca crepi mare fame tempo alberto solitario marinaio
maiale : arrosto braciola lonza costina marito sporcaccione filetto
merlo : castello torre mura guelfo ghibellino ingenuo fortezza muraglia
mordere : mela panino labbro fame
morso : mela panino labbro fame
muso : lungo auto aereo tenere duro broncio treno
nido : asilo iscrizione retta amore bambino educatrice mitragliatrice comunale
oca : gioco pelle giulivo passo ragazza piumino fegato
orso : borsa berlino oro carattere scontroso mercato marito ribasso
panda : fiat auto parcheggiare guidare usato benzina motore metano
papera : portiere errore conduttore gaffe diretta clamoroso attore gomma
pavone : rita cantante vanitoso blu colore canzone verde tinta
pelliccia : indossare elegante
persiano : tappeto golfo impero
pesce : aprile fritto zuppa forno ristorante grigliata lesso spina
pinna : sub maschera boccaglio nuotatore gomma fucile occhiali surf
pollo : arrosto petto patata curry fritto brodo spiedo insalata
porco : giuda mondo miseria marito vecchio schifoso maniaco
pulce : orecchio mercato mercatino messi dubbio usato sospetto
pungere : ago freddo
ragno : uomo buco cavare portiere nero rete elastico gancio
rana : nuoto stile metri giovanni tortellino vasca dorso finale
razza : idiota umano
riccio : capello ricciolo castagna biondo ragazzo moro pettinare chioma
rospo : ingoiare sputare brutto coda segreto gola amaro verità
sciacallo : terremoto ladro politico rubare tragedia giornalista maceria speculare
scorpione : zodiaco segno ascendente oroscopo abarth novembre nato colpo
scuderia : ferrari formula pilota mclaren box motore quirinale team
sella : bici moto
serpente : parente traditore collega monetario cintura borsa pelle viscido
somaro : scuola alunno matematica ignorante maestra bocciare studente voto
squalo : finanza affare banchiere avvocato nibali manager film speculatore
tacchino : fesa ripieno arrosto petto affettato ringraziamento panino forno
talpa : spia polizia infiltrato scavo metropolitana procura cieco informatore
tartaruga : addominale palestra occhiali ninja montatura pettine muscolo pancia
topo : biblioteca appartamento albergo ladro grigio colore auto fogna
toro : torino zodiaco segno ascendente oroscopo derby granata borsa
verme : traditore schifoso vile nudo marito solitario sentirsi lurido
vespa : piaggio bruno motorino scooter guidare casco porta vitino
vipera : suocera lingua collega cognata pettegolo perfido moglie donna
volpe : furbo vecchio avvocato astuto politico deserto rommel affarista
zampa : pantalone jeans ruga tavolo sedia occhio
zecca : stato moneta nuovo coniare conio poligrafico banconota euro

[love]
abbordare : nave pirata curva problema argomento vascello corsaro tema
abbracciare : fede causa religione carriera idea teoria periodo professione
accarezzare : idea sogno gatto cane progetto pallone ipotesi pelo
adorare : pizza gelato dio idolo cioccolato musica viaggiare magi
affascinante : storia città teoria
affetto : malattia diabete salame pane cipolla sindrome tumore prosciutto
altare : messa prete patria
amante : musica calcio natura cucina arte lettura vino sport animale
amare : pizza calcio musica viaggiare leggere cioccolato sport mandorla medicina lacrima natura
amore : patria arte studio scienza verità cielo proprio precisione
anello : catena saturno stadio
anniversario : morte strage liberazione repubblica fondazione guerra azienda nascita
appuntamento : dentista medico parrucchiere ufficio lavoro banca notaio prenotare
attrazione : turistico gravitazionale magnetico parco circo terrestre giostra principale
bacino : idrico frattura fiume utenza osso mediterraneo carenaggio anca
bacio : perugina gelato cioccolatino dama giuda accademico gusto nocciola
bouquet : vino aroma profumo canale sky fruttato olfatto pacchetto
compagna : banco classe squadra partito scuola
compagno : banco classe squadra partito scuola
conquista : impero territorio medaglia vetta gallia
conquistare : impero territorio medaglia vetta gallia
convivere : malattia dolore virus problema ansia diabete paura rischio
coppia : assi motore calzino carte pane attacco gemello forza carabiniere
corna : toro cervo
cotta : pasta carne panna mela verdura pizza maglia terra prete bistecca
cotto : prosciutto pasta riso forno carne pavimento pollo uovo
cuore : infarto trapianto cardiologo città carciofo battito centro problema valvola
dedica : libro
desiderare : genio stella caffè
desiderio : genio stella caffè
dichiararsi : colpevole innocente contrario favorevole prigioniero disponibile sconfitto neutrale
dichiarazione : reddito guerra ministro indipendenza fiscale
dolcezza : zucchero frutta vino clima miele pendio sapore torta
ex : presidente ministro collega allenatore alunno sindaco fabbrica voto calciatore
fascino : storia città teoria
fedele : cane chiesa cliente
fedeltà : carta punto alta stereo cane supermercato giuramento premio
geloso : giocattolo privacy fratellino segreto libro ricetta collega oggetto
giulietta : alfa auto diesel guidare usato motore parcheggiare masina
intimo : detergente negozio
lasciarsi : andare cadere convincere spalle morire trasportare ingannare prendere
moroso : inquilino affitto condomino pagamento debitore bolletta sfratto cliente
partner : commerciale europeo aziendale strategico affare ufficiale progetto tecnologico
passione : cristo calcio musica frutto cucina lavoro motore hobby
patatina : fritto sacchetto
relazione : scrivere tecnico consegnare internazionale laboratorio
rimorchiare : auto barca nave camion roulotte carro traino porto
romeo : alfa auto gatto concessionaria motore giulia guidare stelvio
sbandata : auto curva moto camion ghiaccio strada guardrail frenata
scintilla : fuoco elettrico
separazione : potere carriera rifiuto chimico miscela stato chiesa
sesso : nascituro maschile femminile anagrafico neonato angelo età modulo
sposare : causa idea tesi progetto linea vino sapore teoria
stracotto : prosciutto pasta riso forno carne pavimento pollo uovo
tenerezza : carne bistecca filetto cottura arrosto legno impasto vitello
tenero : carne bistecca grano
tesoro : pirata ministero caccia mappa isola forziere buono nascosto
tradimento : alto patria giuda partito spia elettore stato alleato
tradire : patria amico fiducia partito attesa memoria emozione accento
venere : pianeta riso marte orbita botticelli statua sonda milo

[work]
affare : amore cuore
agente : segreto atmosferico chimico
amazon : comprare ordinare mangiare pacco mobile spesa pasta
assumere : farmaco droga pillola vitamina forma aspetto caloria colpa antibiotico
assunto : farmaco
assunzione : maria farmaco alcol vergine droga cielo dose responsabilità
attore : film canzone concerto
aumento : prezzo peso temperatura benzina
autonomo : riscaldamento
barilla : comprare ordinare mangiare pacco mobile spesa pasta
bonus : gioco livello
boss : mafia camorra clan finale livello latitante videogioco cosca
cantante : film canzone concerto
capo : abbigliamento firmato testa horn verde indiano lana tribù
carriera : gran correre cavallo scolastico galoppo fuggire partire scappare
colloquio : genitore professore carcere detenuto telefonico papa pace insegnante
concorso : bellezza premio colpa
consegna : pizza
contratto : muscolo virus malattia affitto matrimonio viso debito telefonico
corriere : sera sport giornale droga articolo leggere edicola piccoli
custode : angelo segreto memoria tradizione verità preghiera fede tempio
dimissioni : ospedale paziente reparto lettera ricovero clinica medico cartella
dipendente : droga alcol gioco cellulare variabile fumo caffè eroina
domestica : violenza animale economia pace mura capra utenza rete
esselunga : comprare ordinare mangiare pacco mobile spesa pasta
fabbrica : duomo cioccolato sogno bugia fango idea illusione notizia
fatica : salita
fattura : malocchio strega mago pregevole ottima togliere artigianale maleficio
ferrero : comprare ordinare mangiare pacco mobile spesa pasta
fiat : guidare panda parcheggiare vecchio
gestire : rabbia ansia
grafico : torta funzione
ikea : comprare ordinare mangiare pacco mobile spesa pasta
impiegato : tempo ora minuto materiale metodo anno denaro mezzo
impiego : uso forza farmaco arma modalità materiale risorsa tecnica
impresa : eroico epico titanico sportivo impossibile ardua storico ercole fiume
lavorare : impasto maglia burro uncinetto pasta fantasia legno ferri
liquidazione : negozio saldo svendita totale merce sconto chiusura vetrina
maserati : guidare panda parcheggiare vecchio
meccanico : gesto braccio orologio guasto toro movimento energia tastiera
medico : febbre visita curare prescrivere
occupazione : nazista militare scuola suolo abusivo tedesco casa territorio
operaia : ape formica alveare regina fuco polline colonia termite
pensione : albergo completa mezza mare camera cane rimini stella
permesso : soggiorno entrare
picchetto : tenda onore martello terreno campeggio piantare militare corda
portiere : parare gol rigore
precario : equilibrio salute condizione ponte pace igiene tetto appoggio
produrre : film rumore
produzione : film rumore
promozione : serie offerta sconto supermercato scuola
reparto : ospedale
responsabile : incidente delitto
riunione : famiglia condominio classe amico compagno scout parente band
scadenza : latte yogurt farmaco passaporto patente alimento bolletta garanzia
sciopero : fame sete tifo sesso digiuno detenuto pannella curva
sede : santo
segretario : uccello serpentario partito stato onu vaticano pd generale
socio : club circolo coop tessera aci associazione fondatore
stabilimento : balneare spiaggia ombrellone termale lido mare lettino
stage : danza teatro diving karate musica concerto palco ballo
tecnico : problema guasto
titolare : squadra portiere giocare
trasferimento : file dati calciatore
turno : dado ballottaggio elettorale
ufficio : funebre divino sacro denuncia liturgia preghiera defunto
vigile : occhio paziente attesa sguardo mente cosciente restare attento

[school]
appello : corte processo
asilo : politico richiedente rifugiato diritto migrante chiedere profugo ambasciata
assenza : gravità
aula : tribunale senato bunker camera parlamento processo giudice deputato
banco : frigo pesce nebbia pegno imputato mercato salumi sabbia bar prova
bocciare : legge proposta emendamento progetto boccia riforma ricorso idea
calcolo : rene
campanella : fiore capra collo slitta tenda orecchino bici gatto
cartella : clinico esattoriale file tombola desktop fiscale computer equitalia
chimica : attrazione coppia arma fame industria pelle sostanza guerra
classe : operaio sociale energetico prima eleganza dirigente business donna mercedes
collegio : elettorale uninominale sindacale giudicante cardinale difensivo arbitrale seggio
compito : difficile arduo polizia governo ingrato svolgere genitore missione
condotta : acqua gas
copiare : file chiave incollare link stile indirizzo dato
debito : banca pubblico pagare soldo
diario : segreto bordo viaggio frank alimentare lucchetto intimo guerra
disciplina : militare sportivo
esame : sangue urina coscienza vista dna medico autoptico clinico
esercizio : commerciale fisico addominale pubblico bilancio potere spirituale palestra
facoltà : mentale rispondere intendere avvalersi scegliere recesso potere parola
fisica : attività forma violenza persona forza attrazione prestanza salute
foglio : rosa via
formazione : squadra calcio nuvola
formula : uno magico
francese : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
frazione : comune secondo paese abitante staffetta tappa borgo montano
gesso : braccio gamba frattura statua ortopedico parete calco togliere
gomma : auto bucare masticare neve
greco : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
grembiule : cucina cuoco macellaio nonna cameriere macchia sugo barista
inglese : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
interrogare : polizia sospettato testimone giudice imputato oracolo database commissario
interrogazione : parlamentare ministro deputato senato database consiglio camera governo
intervallo : partita film
istituto : credito bellezza bancario pena giuridico previdenza tumori vigilanza
italiano : cibo vino turista squadra cucina yogurt tè bacio chiave governo ragazzo nazionale zuppa
laboratorio : analisi pasticceria
latino : ballo america musica ritmo amante quartiere vela sangue
leopardi : savana africa felino leone cacciare zoo macchia ghepardo
lettura : contatore mano
lezione : vita dare meritare sconfitta umiltà stile severo avversario
libro : paga nero
lode : dio signore infamia cantare merito gloria tessere degno
maestra : strada via vela porta trave vita parete mano
maestro : orchestra albero muro yoda sci venerabile colpo karate gran
manuale : cambio lavoro
marinare : carne pesce alici limone pollo salmone aceto vino
master : chef tennis card registrazione dungeon golf disco torneo
matita : occhio labbro trucco sopracciglio nero kajal sfumare rossetto
maturità : frutto uomo sessuale artistico emotivo età raggiungere dimostrare
nota : musicale spesa chitarra stonato
orale : igiene
pascoli : mucca alpino verde gregge pecora montagna erba pastore
pastello : colore tinta rosa tonalità azzurro vestito parete verde
penna : uccello arrabbiata sugo
pigna : pino pinolo bosco albero cadere scoiattolo natale resina
promosso : serie squadra capitano dirigente referendum evento prodotto colonnello
promozione : offerta sconto serie carriera
recupero : minuto crediti infortunio
registro : imprese cassa indagato voce linguistico sistema catasto organo
rimandato : partita volo riunione matrimonio appuntamento concerto pioggia viaggio
scuola : pensiero pittura vita calcio sci vecchia fiammingo nave
sospensione : auto
sottrazione : minore denaro cadavere fondo documento reato indebito
spiegare : vela moglie ritardo
spiegazione : vela moglie ritardo
storia : amore raccontare instagram finire vero lungo triste
studiare : piano mossa avversario strategia situazione soluzione percorso colpo
studio : medico legale televisivo dentistico
tema : musicale festa natale
tesi : nervo muscolo accusa difesa rapporto filo complotto volto
test : gravidanza covid dna nucleare antidroga rapido crash alcol
verbo : dio incarnato carne vangelo diffondere divino predicare profeta
versione : nuovo aggiornare film fatto
vocale : messaggio whatsapp corda assistente comando mandare ascoltare nota
voto : elezione partito elettore scambio fiducia castità

[politics]
amministrazione : condominio azienda
approvare : mamma scelta fidanzato
assemblea : condominio istituto
autonomia : batteria auto
candidato : oscar esame posto lavoro concorso colloquio nobel maturità
candidatura : lavoro spontaneo oscar olimpiade curriculum azienda inviare posto
casta : diva vita donna vergine india pura fanciulla bramino
cittadino : traffico
consenso : informato
conservatore : museo archivio registro biblioteca restauro immobiliare opera
conte : allenatore dracula napoli inter contessa
corteo : nuziale funebre storico sposa carnevale auto magi mascherato
costituzione : robusto fisico gracile sano società corporatura esile parte
deputato : luogo organo spazio controllo ufficio funzione enzima compito
destra : girare svoltare mano piede gamba strada lato corsia occhio braccio tenere luce porta tasca scarpa fila sponda ala
dimettersi : ospedale
dimissioni : ospedale
diplomatico : dolce pasticcino crema torta risposta tono sfoglia pasticceria
draghi : fuoco volare sputare fiaba cavaliere
esecutivo : progetto produttore chef direttore sfratto titolo file manager
esponente : potenza matematica
fascio : luce erba nervo
federazione : calcio sportivo
giorgia : cantare canzone
giunta : notizia ora lettera fine voce destinazione momento
governare : barca cavallo nave bestiame emozione timone casa gallina
governo : casa cavallo nave stalla timone bestiame rotta domestico
grillo : cantare insetto parlante saltare
leader : mercato band classifica azienda settore gruppo spogliatoio campionato
lega : metallo alluminio calcio cerchio
legge : libro giornale gravità murphy fisica romanzo newton nonno ohm
lobby : hotel albergo reception divano attesa ingresso gioco server
maggioranza : azione azionista socio persona caso quota alunno gente
mandato : cattura arresto
manifestazione : sportivo affetto sintomo canoro malattia gioia fieristico cutaneo
manovra : parcheggio auto retromarcia
meloni : prosciutto anguria maturo dolce fetta cocomero frutta campo
ministero : sacerdotale pastorale petrino magia prete vescovo chiesa predicazione
ministro : culto dio chiesa altare sacerdote eucaristia straordinario sacramento
moro : capello
onorevole : sconfitta pareggio resa morte gesto piazzamento compromesso uscita
opposizione : pianeta marte luna genitore ingiuntivo pollice saturno
partito : treno aereo amico presto colpo motore vacanza buon preso mobile
pentagono : lato angolo esagono geometria regolare area perimetro poligono
poltrona : comodo divano salotto cinema
presidente : squadra club juve azienda giuria commissione circolo inter
primarie : scuola colore necessità esigenza maestra fonte materia cure
prodi : cavaliere guerriero soldato eroe paladino valoroso armato
regime : alimentare dieta forfettario motore fiscale calorico pieno fiume
repubblica : giornale leggere articolo edicola quotidiano piazza via platone
riforma : protestante lutero leva militare calvino chiesa visita cattolico
rivoluzione : terra orbita copernicano digitale pianeta sole moto industriale
scandalo : vip
seggio : vescovile trono sedia coro legno papale intagliato episcopale
segretario : scuola
sinistra : girare svoltare mano piede gamba strada lato corsia occhio braccio tenere luce porta tasca scarpa fila sponda ala
sondaggio : terreno geologico trivella instagram pozzo cliente roccia carotaggio
tangente : retta curva cerchio seno coseno angolo circonferenza partire
trattativa : calciatore prezzo
urna : cenere cinerario funerario cremazione etrusco sorteggio champions reliquia
vertice : triangolo
votare : sanremo canzone televoto concorrente vita dio santo film
voto : scuola pagella matematica castità esame maestra laurea madonna bello

[health]
appendice : libro romanzo
arteria : stradale traffico cittadino strada principale urbano autostrada chiuso
articolare : discorso parola
benda : pirata occhio fortuna dea cieca ostaggio gioco nero
cancro : zodiaco segno ascendente oroscopo tropico luglio nato costellazione
cervello : fuga
cieco : vicolo amore
circolazione : traffico auto
collasso : economia ponte sistema stella traffico impero finanziario struttura
collo : bottiglia camicia pelliccia maglione
compressa : aria cartella file immagine molla gas zip bombola
cronico : ritardo ritardatario bugiardo deficit carenza debito disordine problema
cuore : amore innamorato spezzare città rubare
curare : mostra giardino dettaglio immagine edizione interesse rubrica orto
dente : pasta aglio leone pettine
depressione : economico grande atmosferico caspio crisi terreno atlantico area
dieta : worms imperiale giapponese parlamento principe augusta convocare impero
dipendenza : albergo
distorsione : suono chitarra realtà mercato immagine segnale fatto ottico
disturbo : scusare segnale
dolore : lutto addio amore perdita cordoglio anima pentimento werther
doloroso : addio ricordo
dose : coraggio farina ironia
dottore : commercialista legge laurea ricerca economia chiesa lettere agronomo
emergenza : uscita freno rifiuto
febbre : oro sabato gioco cavallo mondiale calcio acquisto derby
fegato : coraggio veneziana cipolla rodere vitello oca mangiarsi
ferita : orgoglio amore anima aperta dignità cuore città memoria
ferito : orgoglio
frattura : partito sociale governo roccia maggioranza insanabile coalizione faglia
fumare : camino arrosto incendio
fumo : camino arrosto incendio
germe : grano olio dubbio idea mais discordia seme rivolta
gesso : lavagna statua
ginocchio : pregare
gola : peccato montagna torta
immunità : parlamentare diplomatico senatore reality processo deputato concorrente revocare
infezione : computer malware file rete trojan sistema antivirus pc
influenza : politico potere sfera culturale cattivo esercitare amico astrale
iniezione : motore diesel fiducia liquidità elettronico benzina capitale plastica
insufficienza : voto pagella matematica prova
intestino : lotta guerra conflitto partito scontro dissidio faida interno
lastra : marmo ghiaccio
malato : calcio
mascherina : carnevale auto zorro coriandolo costume notte radiatore dormire
operare : polizia matematica bancario militare
operato : governo
operazione : polizia matematica bancario militare
osso : cane duro seppia
pancia : voto
paralisi : traffico governo trasporto città economia parlamento sciopero istituzionale
pastiglia : freno lavastoviglie disco cambiare auto detersivo anticalcare moto
paziente : maestra mamma attesa uomo marito pescatore carattere
pillola : saggezza indorare storia video cultura notizia grammatica curiosità
polmone : verde città parco amazzonia pianeta bosco economia foresta
prelievo : bancomat contante
pressione : gomma pentola atmosferico psicologico
primario : colore settore bisogno obiettivo importanza ruolo interesse scuola
puntura : zanzara ape vespa insetto spillo ago spina tafano
ricetta : torta nonna cucina sugo
ricovero : attrezzo animale barca legna bestiame notturno mezzo capanno
salute : brindisi cin bicchiere brindare madonna alzare calice
sangue : blu freddo vampiro
sano : pianta principio invidia mela bilancio divertimento azienda legno
schiena : zaino
sciroppo : acero menta pesca zucchero amarena granita glucosio pancake
stampella : armadio giacca appendere camicia vestito cappotto governo guardaroba
stomaco : pelo farfalla antipatico pugno forte voltare collega
tac : tic orologio rumore secco scatto caramella menta suono
tampone : timbro inchiostro soluzione auto camion decreto memoria batteria
ticket : restaurant parcheggio
trapianto : pianta vaso piantina orto pomodoro terriccio rosa albero
trattamento : dati economico rifiuto
tumore : società
vena : poetico artistico
virus : computer antivirus file email informatico hacker pc scaricare software

[technology]
account : manager executive agenzia pubblicitario cliente vendita commerciale key
aggiornamento : corso
apple : pie mela torta cannella succo beatles sidro york
applicazione : legge crema
artificiale : lago fuoco
automatico : cambio porta
batteria : suonare rock pentola tamburo pollo allevamento bacchetta
brevetto : bagnino pilota sub volo nuoto salvataggio paracadutista esame
caricare : camion valigia merce fidanzato colpa lavatrice fucile
caricatore : pistola fucile proiettile mitra svuotare colpo arma cartuccia
cavo : tronco orale
cellulare : membrana divisione furgone polizia biologia nucleo detenuto respirazione
chiamata : armi
chiavetta : caffè distributore gas carillon macchinetta lucchetto diario molla
circuito : monza gara pilota formula automobilistico giro allenamento teatrale
collegamento : treno stradale
connessione : emotivo logico fatto anima spirituale reato mentale profondo
console : romano ambasciata onorario senato generale visto mobile ingresso
cookie : cioccolato biscotto forno burro goccia ricetta latte americano
digitale : impronta pianta purpurea fiore veleno pressione dito polpastrello
dispositivo : sentenza giudice legge sicurezza polizia tribunale motivazione ordinanza
elettrico : sedia blu
fibra : cereale alimentare muscolare
forum : assago concerto romano economico mediaset giudice davos palazzetto
icona : stile sacro pop
installazione : arte artistico museo biennale caldaia artista mostra militare
inventare : scusa storia bugia
invenzione : bugia pura fantasia giornalista storia accusa stampa sana
java : isola indonesia caffè vulcano mare giacarta tempio ballo
memorizzare : poesia
messaggio : bottiglia pace
mouse : mickey topolino minnie disney cartone topo orecchio fumetto
notifica : atto multa sfratto giudiziario ufficiale cartella sentenza tribunale
piattaforma : petrolifero tuffo
portale : chiesa
portatile : frigo ventilatore sedia fornello condizionatore bagno tavolo lettino
post : partita parto guerra scriptum laurea operatorio moderno
programma : televisivo elettorale scolastico serata vacanza
programmazione : cinema televisivo didattico economico sala palinsesto scolastico viaggio
remoto : passato villaggio
rete : pesca gol pescatore pallavolo letto segnare ferroviario
robot : cucina impastare bimby frullare goldrake mazinga ballo costume
satellite : luna giove naturale paese stato saturno città pianeta
scaricare : camion valigia merce fidanzato colpa lavatrice fucile
scarico : lavandino water tubo
schermo : solare protezione mano luce farsi cinema grande fumo
sito : archeologico unesco stoccaggio nucleare immobile industriale scavo contaminato
tastiera : pianoforte suonare chitarra accordo band organo musicista nota
telefono : azzurro
terminale : malato
utente : strada autobus sportello ospedale gas poste treno acqua
virus : influenza febbre vaccino contagio covid
vocale : consonante corda
zip : giacca pantalone felpa cerniera tasca jeans borsa chiudere
zoom : obiettivo ottico fotografo lente parco zoo inquadratura reflex

[history]
antico : mobile
armatura : cemento ferro tessuto condensatore chiave pilastro trave scavo
assalto : saldi banca
assedio : porta area giornalista fan tifoso finale paparazzo turista
augusto : zio nonno cugino amico vicino signor collega clown
barbaro : omicidio gesto delitto modo uccisione maleducato usanza assassinio
battaglia : navale cuscino legale neve cavallo malattia politico palle
castello : letto carte sabbia aria gonfiabile accusatorio bugia poppa
cavaliere : berlusconi lavoro dama ballo equitazione oscuro zodiaco ostacolo
cavalleria : rusticana galanteria donna gesto motore mascagni cortesia uomo
colombo : tenente piccione
combattere : cancro stress
conquista : ragazza cuore scudetto
conquistare : ragazza cuore scudetto
corona : birra dente virus fiori
crociata : parola enigmistica fumo personale ginocchio antifumo schema settimana
dominio : internet sito
ducato : fiat furgone camper diesel guidare noleggio usato motore
epoca : auto moto mobile nonno giovinezza vestito rivista
falange : dito frattura mano osso piede mignolo pollice unghia
fiorino : fiat furgone diesel guidare ungherese cambio usato consegna
fortezza : animo virtù prudenza temperanza volante spirito dono giustizia
greco : yogurt insalata compito versione isola
guerra : prezzo condominio nervo cuscino famiglia commerciale stellare tonino
impero : economico finanziario mediatico droga stile immobiliare sensi colpisce
invasione : campo cavalletta zanzara turista formica privacy corsia cimice
maya : ape cartone amica cugina velo cane gatta software
mummia : vecchio professore politico fermo zitto film halloween collega
mura : domestico
navigatore : auto satellitare
nobile : gesto gas animo
peste : bambino piccolo
piramide : alimentare geometria volume base umano sociale età triangolo
pirata : strada film informatico
principe : azzurro disney fiaba
principessa : azzurro disney fiaba
re : scacchi pizza festa carta leone ape
regina : scacchi pizza festa carta leone ape
regnare : silenzio caos confusione pace disordine calma armonia anarchia
regno : animale vegetale cieli unito dio fungo minerale cucina
remo : barca
reperto : medico autopsia balistico scientifica prova dna polizia tribunale
repubblica : giornale leggere
rivoluzione : terra orbita pianeta digitale tattico sole moto casa
roma : tifare segnare gol derby traffico metro sindaco treno lazio abitare
romano : pecorino carciofo accento numero
savoia : hotel biscotto torta cavolo albergo calcio via bar
schiavo : lavoro cellulare droga amore moda fumo abitudine vizio
secolo : aspettare vedere giornale attesa sembrare affare colpo partita
sovrano : debito fondo popolo disprezzo caos rating silenzio titolo
spada : pesce
sparta : praga partita gol calcio rotterdam champions squadra battere
storia : amore instagram bugia solito favola raccontare buonanotte finita inventare
storico : amico fidanzato locale bar ordine cronologia sponsor cliente
tempio : musica calcio
trincea : medico ospedale cavo tubo scavo cantiere lavoro ferrovia
trono : uomini spade

[nature]
acqua : bere bicchiere bottiglia frizzante bolletta pasta bollire rubinetto
alba : piemonte tartufo parietti zia ferrero cuneo nonna signora
albero : genealogico motore maestro natale trasmissione camma cuccagna nave
ambiente : lavoro lavorativo familiare ufficio temperatura sviluppo politico locale
atmosfera : romantico natalizio festa teso magico locale serata candela
aurora : ramazzotti amica cugina penna principessa sorella figlia bambina
bacino : bacio frattura osso
bufera : politico ministro social polemica scandalo governo mediatico partito
caldo : caffè pizza piatto latte birra pane tè brodo doccia sangue guerra pasta vino pesce minestra
campagna : elettorale pubblicitario acquisti vaccinale militare abbonamenti russia stampa
cascata : capello effetto errore riccioli sedia terra bici nonna
cielo : santo amor regno grazie stanza auto settimo canale
cima : rapa corda barca lista classifica genio ormeggio scala
clima : teso politico ufficio auto festa tensione odio spogliatoio
corteccia : cerebrale cervello prefrontale neurone motorio visivo surrenale lobo
costa : euro caro prezzo
cresta : gallo spesa capelli
deserto : locale stadio negozio ufficio aula asta paese strada
erba : fumare spacciare canna droga grammo spinello cipollina tennis
fiore : occhiello età pelle latte quattrino carte zucca sale
fiume : parola gente denaro lacrima riunione romanzo sangue discorso
foglia : oro mangiare tremare fico argento sfoglia lamina calcio
frana : matematica cucina sport ballo amore scuola
freddo : caffè pizza piatto latte birra pane tè brodo doccia sangue guerra pasta vino pesce minestra
fresco : caffè pizza piatto latte birra pane tè brodo doccia sangue guerra pasta vino pesce minestra
frutto : lavoro fantasia
fulmine : colpo amore veloce corridore attaccante notizia guerra innamorarsi
gelo : rapporto sala silenzio calare imbarazzo alleato anguria coppia
ghiaccio : cubetto cocktail rompere sguardo whisky freezer pista borsa secchiello
giardino : infanzia
giungla : asfalto urbano burocratico tariffa fiscale offerta norma traffico
goccia : medicina occhio
isola : pedonale cucina famosi spartitraffico quartiere lavoro reality
lampeggiare : spia semaforo faro
lampo : cerniera genio visita guerra chiusura offerta idea gol
lava : piatto mano macchina panni dente pavimento mamma bucato capello
luna : park miele storta rossa traverso ragazza cane gatta
mare : guaio soldo debito gente lacrima problema fuori bugia
marea : gente soldo bugia problema tifoso folla debito fiat
margherita : pizza regina hack zia torta buy partito mozzarella
montagna : soldo debito compito lavoro panni russa bugia piatto
monte : premi paschi ore ingaggi pietà stipendio mandare carlo
natura : morta umano problema carattere reato pagare giuridico privato
naturale : acqua numero gas morte figlio tonno parto trucco logaritmo
nuvola : testa fumo polvere drago fumetto dati cipria profumo
ombra : dubbio
onda : radio andare capello frequenza sonoro elettromagnetico verde urto
palma : oro mano olio cannes maiorca vittoria domenica premio
parco : giochi divertimento
pianta : piede città appartamento organico stabile sana chiodo edificio
piantare : fidanzato chiodo
picco : ascolto contagio glicemico influenza vendita colare traffico consumo
pietra : prezioso
pino : daniele zio cugino amico nonno insegno signor vicino
pioggia : critica gol soldo insulto applauso milione multa proiettile
piovere : critica soldo insulto multa offerta applauso fischio denuncia
previsione : bilancio
primavera : araba squadra botticelli praga involtino campionato vivaldi juve
radice : quadrata dente parola problema capello cubica male verbo
raffica : mitra domanda multa gol arresto colpo aumento insulto
ramo : azienda famiglia parlamento assicurazione secco scienza settore diritto
rosa : colore maglia vestito quota romanzo
scossa : elettrico
sereno : animo stare
sole : ventiquattro quotidiano giornale
sorgente : codice file luminoso calore programma segnale open dato
stagione : serie calcio campionato pizza episodio teatrale
stagno : saldare rame metallo bronzo piombo compartimento lega saldatore
stella : cinema michelin hotel albergo movimento
temperatura : forno febbre
tempesta : ormonale finanziario cervello politico mediatico emotivo shakespeare borsa
tempo : perdere libero primo secondo passare orologio scadere verbo
terremoto : politico bambino giudiziario borsa governo partito nipote finanziario
terreno : vendere
tramonto : carriera impero politico viale ideologia mito leader epoca
tronco : cono corpo busto ferroviario autostrada piramide licenziare flessione
universo : femminile miss
valanga : gol voto critica soldo email compito insulto azzurra
vento : giacca cambiamento parola crisi guerra novità elettorale strumento
vulcano : idea dio fucina energia spock ragazzo persona efesto

[family]
adottare : misura metodo decreto strategia libro provvedimento sistema cane
adottato : legge misura metodo
adozione : misura libro decreto euro tecnologia provvedimento testo gatto
affido : compito incarico chiave dio sorte lavoro destino missione
anniversario : repubblica strage azienda
babbo : natale regalo slitta renna barba scemo letterina elfo
balia : onda vento evento tempesta corrente destino mare nemico
carrozzina : disabile invalido elettrico rampa paraplegico ospedale basket anziano
compagna : banco classe squadra partito scuola
compagno : banco classe squadra partito scuola
compare : schermo messaggio improvviso nome lista scritta errore sintomo
concepire : idea piano progetto opera pensiero vita teoria romanzo
culla : civiltà rinascimento democrazia cultura onda arte jazz mare
discendere : fiume scala valle monte pendio canoa cielo inferi
erede : calciatore maradona artistico politico spirituale messi campione maestro
eredità : quiz programma rai culturale ghigliottina conduttore storico concorrente
famiglia : felino linguistico mafioso strumento pianta prodotto carattere botanico
familiare : volto voce viso suono odore nome aria auto
figlio : dio fiori puttana cane tempo stelle nodo processo
filiale : banca azienda direttore sportello aprire estero chiudere sede
fratello : grande frate italia musulmano convento sole reality massone
gemello : polsino camicia oro zodiaco segno torre letto muscolo oroscopo
genero : energia codice password corrente confusione reddito file calore
girello : vitello carne arrosto tonnato manzo anziano taglio fetta
lettino : spiaggia ombrellone solare massaggio psicanalista mare bagnino medico
madre : lievito scheda teresa natura lingua superiora perla patria scena
madrina : festival evento nave varo serata venezia manifestazione fata
materno : scuola lingua istinto suolo terra dialetto idioma patria
matrimonio : azienda fusione sapore banca societario gusto partito interesse
nascere : idea sole fiume problema progetto alleanza guerra
nascita : repubblica stella universo venere impero azienda idea partito
natale : albero
nato : idea sole fiume problema progetto alleanza guerra
nonno : caserma recluta naja vigile nanni amaro leva militare
padre : pio santo confessore gesuita costituente frate spirituale patria
padrino : mafia film boss duello brando coppola cosca
parto : treno presto vacanza aereo fantasia stasera
paternità : opera quadro attentato idea gol scoperta rivendicare frase
pupo : cantante siciliano teatro marionetta gelato sanremo orlando opera
separazione : potere carriera rifiuto chimico miscela stato chiesa colore
sorella : suora convento luna morte nave lingua monaca società
sposo : causa idea tesi progetto linea teoria proposta filosofia
successione : numero evento
testamento : antico nuovo
tutore : ginocchio ordine polso legge caviglia pianta ortopedico spalla
zio : sam paperone tom bella tibia vanja bergomi

[money]
affare : amore cuore
anticipo : arrivare treno orario partita
assegno : compito posto ruolo voto incarico punto premio camera
asta : salto bandiera
aumento : peso temperatura
banca : dati sangue seme organo tempo latte cellula ore
bilancio : vittima morto vita incidente ferito stagione idrico positivo
borsa : pelle tracolla spesa gucci termico donna occhio
canone : bellezza estetico letterario pachelbel classico biblico musicale greco
capitale : città roma europeo pena peccato
cassa : acustico frutta birra morto toracico
cifra : numero
consumo : droga carburante suolo alcol
conto : rendere tenere rovescia
costare : fatica vita sacrificio sconfitta sforzo partita lacrima ammettere
credito : scolastico formativo universitario dare voce fiducia esame millantato
debito : scolastico formativo matematica ossigeno sonno riconoscenza tempo latino
deposito : bagaglio
donare : sangue organo
donazione : sangue organo midollo plasma rene avis cornea ovulo
fallimento : matrimonio missione personale piano tentativo educativo progetto sentirsi
fallire : rigore tentativo matrimonio
fallito : rigore tentativo matrimonio
fattura : malocchio strega mago pregevole ottima togliere artigianale maleficio
grana : padano grattugiare formaggio scaglia pasta rucola foto piantare
guadagnare : tempo terreno fiducia uscita rispetto posizione stima metro
imposta : finestra legno chiudere sveglia persiana password timer regola
incassare : colpo pugno gol sconfitta critica forno fiducia mobile
investimento : pedone mortale stradale treno ciclista auto binario pirata
investire : pedone auto ciclista cane camion gatto strisce treno motorino
lira : suonare apollo orfeo corda strumento cetra nerone costellazione
lotto : terreno edificabile produzione vaccino scarpa difettoso pittore
mazzetta : martello muratore colore campione giornale scalpello porta vernice
mercato : calcio
milione : persona abitante volta
miseria : porca pianta erba morale umano accidenti maledetto squallore
mutuo : soccorso aiuto rispetto consenso accordo scambio sostegno appoggio
offerta : lavoro pace
oro : medaglia olimpico
pagare : conseguenza errore colpa pena fio crimine peccato vita
patrimonio : unesco genetico artistico culturale umanità boschivo storico naturale
percentuale : voto batteria
pizzo : merletto nero vestito barba sposa mutanda centrino ricamo
povero : cane diavolo nonno grasso sale gatto cristo anima
povertà : spirito
prelevare : sangue campione tessuto organo bambino ostaggio acqua dna
prelievo : sangue
premio : nobel oscar
prestare : attenzione soccorso giuramento aiuto servizio orecchio libro penna
prestito : libro biblioteca calciatore linguistico attaccante parola inglese quadro
prezzo : successo libertà gloria sangue vita fama guerra errore
quota : alto montagna volo
rendimento : scolastico motore atleta energetico caldaia giocatore alunno termico
ricchezza : interiore lessicale culturale spirituale animo dettaglio sapore linguaggio
ricco : vitamina fibra proteina sapore menù storia fantasia ferro dettaglio
ricevuta : lettera mail telefonata notizia ritorno educazione visita chiamata
riciclaggio : plastica carta rifiuto vetro differenziata lattina materiale ambiente
riscatto : sociale morale squadra sconfitta orgoglio voglia personale partita
riscuotere : successo applauso consenso simpatia interesse fiducia ammirazione approvazione
risparmiare : fiato energia vita tempo forza fatica critica acqua
rubare : cuore bacio palla
saldare : ferro
saldo : nervo principio timone presa tenere ferro tubo legame
scontato : finale risposta
spesa : energia vita tempo giornata parola fatica gioventù
tesoro : amore caccia
tributo : band concerto omaggio sangue musicale artista queen cantante
usura : gomma freno pneumatico tempo segno suola cartilagine motore
versamento : pleurico ginocchio sangue liquido petrolio sinoviale polmone articolare
zecca : cane puntura

[horror]
ammazzare : tempo noia zanzara fatica caffè lavoro mosca maiale
anima : gemello festa
apparizione : madonna televisivo lourdes pubblico fatima breve film mariano
atroce : vestito cucina cibo traffico prezzo voto tempo pizza
bambola : circo giocare bambina barbie festa
bara : carte poker gioco esame dado partita briscola
boia : freddo caldo mondo fame male cane faus fatica
brivido : freddo febbre piacere velocità emozione canzone finale gol
buio : albero ombrellone fresco cioccolato lampadina occhiali
clown : circo giocare bambina barbie festa
coltello : pane forchetta cucina
demone : gioco socrate scrittura alcol ambizione gelosia velocità interiore
diavolo : milan povero pollo tasmania rossonero avvocato capello prada
divorare : pizza libro panino
fantasma : città scrittore gol formaggino azienda
follia : prezzo amore
gotico : cattedrale stile arco architettura duomo carattere chiesa guglia
gridare : stadio gol mamma tifoso gioia prof moda
grido : stadio gol mamma tifoso gioia prof moda
incubo : traffico esame burocrazia cucina parcheggio trasloco matematica fila
infernale : caldo traffico rumore ritmo giornata chiasso coda baccano
inferno : traffico dante canto caldo ufficio giornata vita coda
infestato : zanzara topo erbaccia formica pulce scarafaggio squalo cimice
killer : instinct app zanzara pianta prezzo batterio caldo area
maledetto : traffico lunedì sveglia
maniaco : pulizia ordine controllo precisione igiene dettaglio palestra puntualità
massacro : esame partita interrogazione gioco critica derby verifica fiscale
medium : taglia large small maglietta cottura bistecca size misura
mezzanotte : capodanno messa spaghetti
mistero : fede
mordere : mela panino cane
morso : mela panino cane
morte : noia annoiarsi presunta assicurazione certificato stella cellulare
morto : stanco fame sonno mar punto peso telefono binario tempo angolo
mostro : bravura sacro foto documento intelligenza simpatia ecologico talento strada
mostruoso : talento fame prestazione cifra debito bravura memoria ritardo
ombra : albero ombrellone fresco cioccolato lampadina occhiali
orrendo : vestito cucina cibo traffico prezzo voto tempo pizza
orribile : vestito cucina cibo traffico prezzo voto tempo pizza
oscuro : albero ombrellone fresco cioccolato lampadina occhiali
osso : cane
pagliaccio : circo giocare bambina barbie festa
paletto : fissare recinzione slalom mettere governo parcheggio tenda trattativa
panico : borsa mercato attacco esame maniglione vendita ansia ritardo
paura : esame sbagliare volare perdere bello fico gol dentista
posseduto : casa auto terreno azione titolo immobile quota
sangue : analisi donare prelievo gruppo bistecca blu naso pressione
scheletro : armadio anatomia edificio osso dinosauro cemento struttura museo
sepolto : tesoro libro lavoro neve ricordo città carta cassetto
seppellire : osso ascia tesoro passato rancore cavo compito risata
spaventoso : prezzo ritardo fame traffico velocità cifra caldo debito vestito cucina cibo voto tempo pizza
spettro : luce autistico colore elettromagnetico ampio frequenza antibiotico crisi
spirito : squadra santo battuta alcol
strage : cuore bocciato esame donna birillo pasticcino ragazza voto
strega : premio liquore colpo romanzo benevento suocera finalista schiena
tomba : alberto sci slalom silenzio muto segreto etrusco faraone
tortura : lezione scarpa dieta attesa caldo dentista tacco riunione
tremare : freddo terra febbre
troll : internet social commento forum twitter russo bannare chat
uccidere : tempo noia batterio zanzara partita germe speranza caldo
urlare : stadio gol mamma tifoso gioia prof moda
urlo : stadio gol mamma tifoso gioia prof moda
vampiro : energetico fisco banca
vittima : truffa incidente
zombie : sonno sveglia stanco

[fashion]
abito : roma milano lontano vicino centro campagna mentale
accessorio : auto cucina bagno cellulare pena costo ricambio reato
anello : catena saturno stadio
anfibi : rana rospo rettile salamandra mezzo stagno sbarco tritone
armadio : scheletro
basco : paese bilbao lingua popolo separatista spagna eta ciclista
bermuda : triangolo isola oceano nave atlantico arcipelago mistero aereo
borsa : studio valori milano titolo crollare wall spesa ghiaccio azione
bottone : premere stanza ascensore attaccare rosso cliccare schiacciare sito
calza : befana carbone dolce camino pennello esempio epifania cavo
camerino : attore teatro cantante marche università terremoto diva palco
capelli : angelo
cappello : prete fungo introduttivo articolo chiodo brasato porcino
cappuccio : brioche cornetto penna bar cavolo schiuma caffè colazione
cerniera : porta anta centrocampo sportello finestra mobile cigolare olio
ciabatta : pane presa elettrico multipresa spina panino farina forno
cilindro : motore
cinghia : motore tirare
cintura : sicurezza nera karate judo asteroidi urbano fuoco
collana : libro editoriale editore volume romanzo tascabile poesia fumetto
colletto : bianco dente pianta blu gengiva radice crimine impiegato
collezione : francobollo moneta figurina quadro
costume : usi buon
cucire : ferita bocca chirurgo punto rapporto accordo labbro taglio
cuffia : musica
diesel : motore auto benzina gasolio euro pieno vin macchina
divisa : torta classe città famiglia parte metà estera opinione
elastico : orario mente
elegante : soluzione dimostrazione prosa gesto teoria ristorante dribbling palazzo
etichetta : discografico bottiglia
firmato : contratto assegno accordo documento
frangia : estremista partito violento tifoso radicale minoritario ultras movimento
guanto : sfida forno lattice portiere chirurgo paraffina boxe baseball
lana : vetro roccia acciaio caprina pecora tosare isolante rey
maglia : rete catena rosa calciatore azzurra nazionale ferro larga
manica : canale tunnel vento idiota ladro larga inghilterra attraversare
manichino : crash test rianimazione pittore prova soccorso chirico legno
mantello : terrestre crosta cavallo nucleo neve magma pelo invisibilità
marca : bollo
marchio : auto
marsupio : canguro koala cucciolo neonato opossum bebè femmina piccolo
moda : statistica media mediana valore frequenza distribuzione dato calcolo
modella : argilla creta vaso scultore plastilina corpo cera pongo
nudo : verità occhio
orlo : baratro crisi bicchiere precipizio fallimento burrone pieno collasso
orologio : parete campanile ora
passerella : legno ponte pedonale barca fiume spiaggia disabile nave
pelliccia : volpe orso gatto animale folto lupo muta cucciolo
piumino : letto matrimoniale polvere spolverare pioppo coperta sacco
pizzo : mafia pagare commerciante estorsione racket barba calabro monte
profumo : caffè torta pane fiore
puma : felino
raso : suolo cucchiaio terra erba bicchiere zero cucchiaino città
risvolto : politico vicenda copertina psicologico inquietante legale positivo libro
sandalo : legno profumo incenso olio essenza candela aroma albero
scarpetta : sugo pane piatto ragù intingolo mollica cenerentola
sfilare : corteo portafoglio
sfilata : carro carnevale militare alpino banda trattore corteo maschera
smalto : dente ceramica vernice perdere ringhiera dentale pennello carie
stirare : muscolo coscia polpaccio pedone gamba tendine pasta moto
stivale : italia penisola gatto sud regione nord puglia
stoffa : campione leader talento capo ragazzo artista vincente manageriale
strappato : muscolo foglio
tacco : gol colpo italia puglia assist alzare salento
taglia : pane capello erba legna bandito ricercato torta tassa corto cipolla
tendenza : politico mercato
tessuto : muscolare adiposo sociale urbano connettivo nervoso osseo produttivo
toppa : chiave serratura gomma mettere porta bici buco errore
trucco : magia mago carte
uniforme : moto colore rettilineo strato superficie distribuzione cottura velocità
valentino : rossi san moto parco festa torino pilota rodolfo
velo : zucchero pietoso tristezza
veste : ufficiale presidente grafica legale testimone editoriale ruolo sindaco
zeppa : piena gente errore sala valigia legno tavolo porta
