# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.
# A noun that is also a well-known name (Meloni, Draghi, Rosa) counts as a person.

[nouns person]
ala alba alieno altezza amore androide angelo anima argento asino assistente asso aurora autorità avatar avvoltoio
bambola barella basso belva bestia bianco biondo bomber bongiorno boss bosso bot burattino cacciatore cadavere campione
canaglia cane capo capra caprone carogna castello cazzone celebrità cervello chatbot chiesa chimico clown coglione
colombo comico commesso comparsa conduttore coniglio contatto conto corriere costa cozza creatura critico crocchetta
cucciolo cuore cupido cyborg dea demone demonio diavolo difesa dio direttore drago eccellenza elfo ex fantasma fata
fenomeno ferro fiamma fibra fico figa figura finocchio fiore fisico folletto fontana frana fusto gallina genio ghiro
gigante giglio gioia giovane gnocca gnomo gobbo gorilla grafico grande grillo guardia gufo guida idolo iena killer lagna
leggenda leone leopardo letta licantropo luna lupo maestà maiale mango manzo margherita marina marrone martello maschera
matematico matricola meccanico mediano medico melone mente merda merlo metà mina mito modella modello monte moro morto
mostro moto mulo mummia musico nano nero numero oca orco orso pagliaccio papa papera parassita pascolo pastore pavone
pecora pero personaggio peste pezzo piccioncino piccolo pilota pino politico pollo porco portiere pozzo primo produttore
professore promessa pulce punta pupazzo recluta riserva riva robot rocca rosa rosso rottame sagoma sala salame salmo
santità scheletro schianto sciacallo scorta scotto secondo sentinella serena serpente sirena sole somaro soprano
speranza spettro spia spirito squalo star stella strega stronzo talento talpa tecnico tenore tesoro testa tipo tomba
topolino toro troll ultimo vacca vampiro vecchio velina ventura verme vespa villaggio viola vipera vittima vittoria voce
volpe zombi zombie zucchero

[nouns group]
accademia aeroporto agenzia albergo alleanza ambasciata amministrazione armata asilo assemblea assicurazione
associazione atelier ateneo attacco aviazione azienda banca band banda bar battaglione biblioteca borghesia borsa
bottega boutique branco camera camorra canale cantiere capitale casa casata cast catena cavalleria centro centrodestra
centrosinistra chiesa cinema città ciurma civiltà clan classe clero clientela clinica club coalizione collegio colonia
colosso comitato comitiva commissione compagnia complesso comune comunità condominio congresso consiglio cooperativa
coppia coro corte corteo cosca cucina curva destra difesa dinastia dipartimento direzione dirigenza ditta dittatura
dogana duo elettorato emittente ente equipaggio esecutivo esercito fabbrica facoltà famiglia fanteria farmacia
federazione ferrovia filiale finanza fisco flotta folla fondazione formazione fronte gang generazione gente giornale
gioventù giunta giuria giustizia governo gruppo hotel impero impresa industria istituto laboratorio lega legione liceo
lista mafia maggioranza magistratura marca marchio marina massa medicina mensa mercato ministero minoranza moda
monarchia mondo movimento multinazionale municipio museo nazionale nazione negozio nobiltà officina opposizione
orchestra orda organizzazione ospedale osteria paese palazzo panchina parentela parlamento parrocchia partito pattuglia
personale pizzeria platea plebe plotone politica polizia popolazione popolo posta potenza prefettura presidenza procura
produzione provincia pubblico quartetto quartiere questura radio redazione reggimento regia regime regione regno reparto
repubblica resistenza rete ristorante sanità sartoria scienza scolaresca scuderia scuola sede segreteria senato servizio
setta sindacato sinistra sistema società spedizione squadra staff stampa startup stato studio supermercato team teatro
televisione tifoseria trattoria tribunale tribù trio troupe truppa tv ufficio umanità unione università vaticano vertice
vicinato villaggio équipe

[nouns animal]
acaro acciuga agnellino agnello airone alano albatro albatros alce alice alligatore allocco allodola alpaca ameba
anaconda anatra anatroccolo anfibio anguilla animale animaletto antilope ape aquila aragosta ariete aringa armadillo
asina asinello asino astice avvoltoio babbuino baco balena barbagianni barboncino barracuda bassotto batterio beagle
beccaccia belva bestia bestiame bestiola biscia bisonte blatta boa bombo bovino bracco bradipo branco branzino bruco bue
bufala bufalo bulldog cagna cagnetta cagnetto cagnolino caimano calabrone calamaro camaleonte cammello camoscio canarino
cane canguro capinera capodoglio cappone capra capretta capretto capriolo caprone cardellino carlino carpa castoro
cavalla cavalletta cavallo cavia cefalo cerbiatto cernia cervo cetaceo chihuahua chioccia chiocciola cicala cicogna
cigno cimice cinciallegra cincillà cinghiale ciuco civetta cobra coccinella coccodrillo cocker coleottero colibrì collie
colomba colombo condor coniglietto coniglio corallo cormorano cornacchia corvo coyote cozza creatura criceto crisalide
crostaceo cucciolo cuculo daino dalmata delfino dentice dingo dinosauro dobermann dodo donnola drago dromedario elefante
emù ermellino fagiano faina falco falena faraona farfalla fauna felino fenicottero fiera foca formica formichiere
fringuello furetto gabbiano galletto gallina gallinella gallo gamberetto gambero gatta gattino gatto gattopardo gazza
gazzella geco germe ghepardo ghiandaia ghiro giaguaro giraffa girino giumenta gnu gorilla granchio gregge grillo grizzly
gru gufo husky iena iguana insetto ippocampo ippopotamo istrice koala labrador lama lamantino lampreda larva lemure
leone leonessa leopardo lepre levriero libellula lince lombrico lontra luccio lucciola lucertola lumaca lupa lupo macaco
maiale maialino mammifero mammut mandria mangusta manta mantide manzo marmotta martora mastino medusa merlo merluzzo
micia micio microbo millepiedi mollusco montone mosca moscerino moscone mostro mucca muflone muggine mulo murena narvalo
nasello nibbio nutria oca opossum orango orata orca ornitorinco orsa orsetto orso ostrica ovino panda pantegana pantera
papera papero pappagallo parassita passero passerotto pavone pecora pecorella pellicano pernice pesce pescecane
pesciolino pettirosso picchio piccione pidocchio pinguino piovra pipistrello piranha pitbull pitone plancton poiana
polipo pollo polpo pony porcellino porcello porco porcospino preda predatore procione pulce pulcino puledro puma puzzola
quaglia ragno ramarro rana randagio ranocchia ranocchio rapace ratto renna rettile riccio rinoceronte roditore rondine
rospo rottweiler salamandra salmone sanguisuga sardina scarabeo scarafaggio sciacallo sciame scimmia scimmietta
scimpanzé scoiattolo scolopendra scorpione scricciolo scrofa segugio seppia serpe serpente sgombro sogliola somaro
sorcio sparviero spigola squalo stallone stambecco storione stormo struzzo suino suricato tacchino tafano talpa tapiro
tarantola tarlo tarma tartaruga tasso termite testuggine tigre tinca tirannosauro tonno topo topolino tordo toro tortora
totano tricheco triglia trota tucano uccellino uccello unicorno upupa usignolo vacca varano verme verro vespa vipera
virus visone vitello volatile volpe vombato vongola yak yorkshire zanzara zebra zebù zecca

[nouns food]
abbacchio acciuga aceto affettato aglio agnello agnolotto albicocca albume alimento alloro amarena amaretto amatriciana
amido ananas anatra anguria anice antibiotico antipasto arachide aragosta arancia arancina arancino aringa arrosticino
arrosto asiago asparago aspirina avanzo avena avocado babà bacca baccalà bacon baguette banana barbabietola barretta
basilico bavarese bergamotto besciamella bietola bignè biscottino biscotto bistecca bocconcino boccone bollito bombolone
braciola branzino brasato bresaola briciola brioche broccolo brodo brownie bruschetta bucatino buccia budino burrata
burrito burro cacao cacciagione cacio caciocavallo caciotta caco calamaro caloria calzone canederlo cannella cannellone
cannolo cantuccio capocollo caponata cappero caprese caramella caramello carboidrato carbonara carciofo cardo carne
carota carpaccio carruba cassata cassoeula castagna caviale cavolfiore cavolo cece cedro cena cenone cereale cetriolo
cheeseburger cheesecake ciambella cibo cicoria ciliegia cioccolata cioccolatino cioccolato cipolla cipollina cipollotto
clementina cocco cocomero colazione colomba compressa condimento confetto confettura cono contorno cornetto coscia
costata costoletta cotechino cotenna cotoletta cozza cracker crauti crema croccantino crocchetta croissant crosta
crostata crostino crêpe culatello cumino cupcake curcuma curry dado dattero dessert dolce dolcetto emmental erba
erbazzone fagiolata fagiolino fagiolo farina farinata farmaco farro fava fegato fetta fettina fettuccina fico fieno
filetto finocchio focaccia fonduta fontina formaggio fragola friariello frisella frittata frittella fritto frittura
frollino frutta frutto fungo fusillo gamberetto gambero gelatina gelato ghiacciolo ghianda gianduiotto giuggiola glassa
gnocco gomma gorgonzola grana granita grano grappolo grasso grigliata grissino guanciale hamburger hummus impasto
indivia ingrediente insaccato insalata involtino kebab ketchup kiwi krapfen lampone lardo lasagna latticino lattuga
legume lenticchia lievito limone linguina liquirizia lonza luganega lupino maccherone macedonia macinato maggiorana
maionese mais mandarino mandorla mangime mango manzo margarina margherita maritozzo marmellata marzapane mascarpone
medicina medicinale mela melagrana melanzana melograno melone menta menù merenda merendina meringa meringata michetta
miele millefoglie minestra minestrone mirtillo mollica mora mortadella mostarda mousse mozzarella muesli muffin nduja
nespola nocciola nocciolina noce nutella olio oliva omelette orecchietta origano ortaggio orzo osso ossobuco ostrica
ovetto pacchero paella pagnotta pancake pancetta pandoro pane panettone pangrattato panino panna panzanella panzerotto
papaya pappa pappardella paprika parmigiana parmigiano passata pasta pastasciutta pastella pasticcino pasticcio pastiera
pastiglia pastina pasto patata patatina paté pecorino penna pepe peperonata peperoncino peperone pera pesca pesce pesto
piadina piatto pietanza pillola pinolo pisello pistacchio pizza pizzetta pizzocchero plumcake polenta pollame pollo
polpa polpetta polpettone polpo pomodorino pomodoro pompelmo popcorn porchetta porcino porro portata porzione pralina
pranzo prezzemolo primo prosciutto proteina provola provolone prugna purè quartirolo quinoa rabarbaro radicchio ragù
ramen rapa ravanello raviolo ribes ribollita ricetta ricotta rigatone ripieno riso risotto roba robiola rosmarino rucola
salame salamino sale salmone salsa salsiccia salume salvia sandwich sardina sashimi savoiardo scalogno scaloppina
scamorza scampo scarola scorza secondo sedano seme semola semolino senape sesamo sfoglia sfogliatella sformato snack
soffritto soia sorbetto sottaceto sottiletta spaghetto speck spezia spezzatino spicchio spiedino spinacio spuntino
stinco stoccafisso stracchino stracciatella strudel struffolo stufato stuzzichino sugo supplì surgelato sushi susina
tachipirina tagliatella tagliolino taleggio tarallo tartare tartina tartufo tigella timballo timo tiramisù toast tofu
tonno topinambur torrone torta tortellino tortello tortino tramezzino trancio trippa trofia tuorlo uovo uva uvetta
vaniglia vellutata verdura vermicello verza vitamina vongola wafer wurstel würstel yogurt zabaione zafferano zampone
zenzero zeppola zucca zucchero zucchina zucchino zuccotto zuppa

[nouns drink]
acqua alcol alcolico amaro amarone aperitivo aranciata barbera barolo bevanda bianco bibita bicchiere bicchierino bionda
birra birretta boccale bollicina bottiglia brandy brodo caffellatte caffè calice camomilla cappuccino cedrata champagne
chianti chinotto cioccolata coca cocktail cognac coppa digestivo drink espresso fiasco frappè frullato gassosa gazzosa
gin goccia goccio granita grappa infuso lambrusco latte lattina limonata limoncello liquido liquore litro marsala media
medicina merlot mirto mojito moscato mosto negroni nettare orzata orzo passito pinot pinta pozione prosecco rosso rum
sambuca sangiovese sangria sangue sciroppo sidro sorso spremuta spritz spumante succo tazza tazzina tequila tisana tè
veleno vermut vinello vino vodka whisky

[nouns plant]
abete acacia acero agave aiuola albero alga alloro arancio arbusto azalea bambù baobab basilico begonia betulla bocciolo
bonsai bosco cactus camelia canna castagno cedro cespuglio chioma ciclamino ciliegio cipresso corteccia crisantemo edera
erba erbaccia faggio felce fico fiore flora foglia foresta frassino fronda frumento frutteto fungo garofano gelsomino
gemma geranio germoglio giardino giglio ginestra girasole glicine grano larice lavanda leccio limone magnolia mais
mandorlo margherita mazzo melo menta mimosa muschio narciso ninfea noce oleandro olivo olmo orchidea ortensia ortica
orto palma papavero pero pesco petalo pianta piantina pigna pineta pino pioppo platano pomodoro prato primula quercia
raccolto radice ramo rosa roseto rosmarino rovo salice seme sequoia siepe spiga stelo tabacco tiglio trifoglio tronco
tulipano ulivo vegetazione vigna vigneto viola violetta vite

[nouns body]
addome ala alluce anca aorta arteria artiglio arto ascella baffo barba becco bocca braccio brufolo budello cadavere
calcagno callo capello capezzolo capo carapace caviglia cellula cervello chela chiappa chioma cicatrice ciglio
cistifellea ciuffo clavicola coda collo cornea corno corpo coscia costola cranio crine criniera culo cuore dente dito
dorso esofago faccia fegato femore ferita fianco frangia fronte gamba gengiva ginocchio gluteo gola gomito guancia
inguine intestino labbro legamento lingua livido lobo malleolo mano mascella menisco mento mignolo milza muscolo muso
narice naso natica neo nervo nuca occhio ombelico orecchio organo osso ovaia palato palla palmo palpebra pancia pancreas
pelle pelo petto piede pinna piuma pollice polmone polpaccio polso proboscide prostata pugno pungiglione pupilla rene
retina rotula ruga sangue scapola scheletro schiena sedere seno sopracciglio spalla sterno stomaco tallone tempia
tendine tentacolo teschio testa testicolo tetta tibia tiroide tonsilla torace trachea treccia ugola unghia utero vena
ventre vertebra vescica viscere viso volto zampa zanna zigomo zoccolo

[nouns garment]
abbigliamento abitino abito accappatoio anello armatura asciugamano bandana bandiera basco bavaglino bavero benda
bermuda berretto biancheria bikini blazer blusa body bombetta borsa borsello borsetta bottone boxer bracciale
braccialetto bretella bucato cachemire calza calzamaglia calzatura calzettone calzino calzoncino calzone calzoni camice
camicetta camicia canotta canottiera canovaccio capo cappellino cappello cappotto cappuccio cardigan casacca casco
cashmere catenina centrino cerchietto cerniera chiffon ciabatta cinghia cinta cintura cinturino cinturone colbacco
collana collanina collant colletto collezione completo coperta copricapo corona corpetto corredo corsetto costume cotone
cravatta cuffia cuoio cuscino denim divisa dolcevita drappo elmo eskimo espadrillas fazzoletto federa felpa flanella
fodera foulard frac giacca giaccone giarrettiera gilet gioiello giubba giubbino giubbotto golf golfino gonna gonnella
grembiule guanto impermeabile indumento infradito intimo jeans kilt kimono laccio lana leggings lenzuolo lingerie lino
livrea look maglia maglietta maglioncino maglione manica mantello marsupio maschera mascherina merletto minigonna
mocassino mutanda mutande mutandina mutandine nylon occhiale occhiali orecchino orlo orologio outfit paltò panciotto
panno pannolino pantaloncini pantaloncino pantalone pantaloni pantofola papillon pareo parka parrucca passamontagna
pelle pelliccia perizoma pettorina pezza pigiama piumino piumone pizzo plaid polo polsino poncho pullover raso
reggicalze reggiseno roba saio salopette sandalo scarpa scarpetta scarpone scialle sciarpa seta shorts slip smoking
sneaker sombrero soprabito sottana sottoveste stivale stivaletto stoffa stola straccio strofinaccio suola tacco tailleur
tanga tappetino tappeto tasca tela telo tenda tendina tessuto toga tonaca toppa tovaglia tovagliolo trapunta trench
tubino tulle tunica turbante tuta tutina uniforme vela velluto velo vestaglia veste vestitino vestito visiera zaino
zerbino zoccolo

[nouns vehicle]
aereo aeroplano aliante aliscafo ambulanza ascensore astronave auto autobus automobile autotreno barca bastimento
battello bici bicicletta biga bus caccia camion camioncino camper canoa caravella carrello carretto carriola carro
carrozza carrozzina catamarano ciclomotore convoglio corriera dirigibile drone elicottero flotta funivia fuoristrada
furgone galeone gommone gondola gru imbarcazione jeep jet kayak limousine locomotiva macchina metro metropolitana mezzo
missile mongolfiera monopattino monoposto moto motocicletta motorino motoscafo nave navetta navicella panda passeggino
pattino pedalò peschereccio petroliera pullman pulmino razzo rimorchio roulotte ruspa satellite scooter scuolabus
seggiovia skateboard slitta sommergibile sottomarino suv tandem taxi tir traghetto tram transatlantico trattore treno
triciclo utilitaria vagone vaporetto veicolo veliero vespa vettura volo yacht zattera

[nouns device]
account algoritmo allarme altoparlante amplificatore antenna antivirus app apparecchio applicazione arma armonica arpa
ascensore asciugatrice aspirapolvere auricolare autoradio bancomat basso batteria bilancia bomba bot browser bussola
byte calcolatrice caldaia campana campanella campanello cannone caricabatterie caricatore cassa cavo cellulare
centralina chatbot chiavetta chip chitarra cinepresa circuito citofono clacson clarinetto climatizzatore computer
condizionatore congelatore connessione console contatore contrabbasso cornamusa cronometro cuffia cursore database
decoder disco display dispositivo drone elettrodomestico fagotto faro fax ferro file fisarmonica flauto fon fornello
forno fotocamera fotocopiatrice freezer freno friggitrice frigo frigorifero frullatore fucile generatore giga giradischi
grammofono hardware impianto intelligenza internet interruttore joystick lampada lampadina lampione laptop laser
lavastoviglie lavatrice lettore macchina macchinario macchinetta mandolino megabyte memoria microchip microfono
microonde microscopio mitra modem moka monitor motore motosega mouse moviola navigatore notebook oboe organo orologio pc
phon piano pianoforte piattaforma pila pistola pixel pompa portatile processore programma proiettore radar radiatore
radio rasoio registratore rete robot router sassofono satellite sax scaldabagno scanner scheda schermo semaforo sensore
server sirena sistema sito smartphone social software stampante stereo strumento stufa sveglia tablet tamburello tamburo
tastiera tasto tecnologia telecamera telecomando telefonino telefono telescopio televisione televisore termometro
termosifone termostato tostapane trapano tromba trombone tv ukulele ventilatore videocamera videogioco viola violino
violoncello virus webcam wifi xilofono zampogna

[nouns thing]
abatjour acceleratore accendino ago airbag album altalena amaca amo ampolla ancora anello anfora annaffiatoio antenna
appendino apriscatole aquilone arco armadietto armadio ascia asola asse assorbente asta astuccio attaccapanni attrezzo
bacchetta bacinella badile bagagliaio bagaglio bambola banco banconota bandiera bara barattolo barella barile bastone
battiscopa baule biberon bicchiere bidet bidone bidè biglia biglietto bigodino bilancia birillo biro bisturi boa bomba
boomerang borraccia borsa borsone botte bottiglia bottone bracciale braccialetto branda briglia brocca brugola bullone
busta cacciavite caffettiera calamita calendario cancello candela candelabro candelina canestro canna cannuccia caraffa
cardine carta cartella cartellino cartello cartolina cartoncino cartone cassa cassaforte cassapanca casseruola cassetta
cassetto cassonetto catena catenaccio cattedra cavatappi cavo cero cerotto cesoia cesta cestino cesto chiave
chiavistello chiodo ciondolo ciotola ciuccio clessidra coccio cofano colino collana collare collarino colonna coltello
comignolo comodino compasso comò conchiglia confezione cono contenitore coperchio coppa corda coriandolo cornice corona
credenza croce cruscotto cucchiaino cucchiaio cucitrice culla cuscino dado damigiana dentiera diadema diamante diario
ditale divano dizionario doccia elastico elica estintore etichetta evidenziatore falce fermacarte fermaglio fiammifero
fibbia figurina filo finestra fiocco fionda fischietto flacone foglio fontana forbice forbici forchetta forcina
francobollo freccia frusta fucile fune gabbia gabbietta gancio gessetto gesso giocattolo gioiello gomitolo gomma
goniometro gradino graffetta grattugia griglia grondaia gruccia guinzaglio guscio idrante imbuto immondizia impalcatura
incudine innaffiatoio insalatiera lama lametta lampadario lampione lancia lanterna lapide lattina lavabo lavagna
lavandino lavello lente lettiera lettino letto libreria libro lima lingotto livella lucchetto mangiatoia manichino
maniglia manubrio mappa mappamondo marmitta martello matassa materasso matita mattarello mattone mattonella mazza
medaglia mensola merce mestolo mobile mocio molla molletta moneta monumento morsa mortaio muro museruola nastro obelisco
occhiale occhiali oggetto oliera ombrello ombrellone orecchino orsacchiotto pacchetto pacco padella pala paletta paletto
palla pallina palloncino pallone pallottola pallottoliere palo panca panchina parabrezza paracadute paralume paraurti
parete passaporto pastello pattumiera pavimento pedale peluche penna pennarello pennello pentola pentolino perla
persiana peso pettine piastrella piattino piatto piccone pietra pinza pinzetta piolo pipa pistola pneumatico poltrona
ponteggio porta portacenere portachiavi portafoglio portaombrelli portone posacenere posata pouf prodotto profumo
proiettile pugnale pulsante puntina pupazzo quaderno quadro racchetta ragnatela rastrello regalo registro remo rete
rifiuto righello ringhiera roba rocchetto roccia rossetto rotella rotolo rubinetto rullo ruota sacchetto sacco saliera
salvadanaio salvagente salvietta sapone saponetta saracinesca sarcofago sasso scaffale scala scalpello scatola
scatoletta scatolone scettro schiaccianoci sci sciacquone scodella scolapasta scolapiatti scopa scrivania scudo sdraio
secchiello secchio sedia sedile sega seggiolino sella semaforo serbatoio serranda serratura sgabello sigaretta sigaro
siringa soffitto sofà soprammobile sottobicchiere souvenir spada spago spatola spazzatura spazzola spazzolino
specchietto specchio spilla spillatrice spillo spina spugna stampella statua stendino stoviglia sturalavandini
stuzzicadenti supposta sussidiario tagliere tanica tapparella tappo targa tassello tavola tavolino tavolo tazza tazzina
tegame tegamino teglia tegola teiera telaio temperamatite temperino tenaglia termos tessera tetto timbro timone tombino
torcia tornio tosaerba transenna trappola trasportino trave traversa trofeo trolley trono trottola tubatura tubo
uncinetto urna valigetta valigia vanga vasca vasino vaso vassoio ventaglio vetrina vetro vite volante water yoyo
zainetto zaino zanzariera zappa zerbino zuccheriera zuppiera

[nouns substance]
acciaio acetone acido acqua acquaragia alcol alluminio amianto ammoniaca ammorbidente antibiotico argento argilla aria
asfalto aspirina atomo azoto bagnoschiuma balsamo bava benzina bicarbonato bitume borotalco bronzo cacca caffeina
calcare calce calcestruzzo calcio candeggina carbone carburante carta cartapesta cartone cartongesso catarro catrame
cemento cenere cera ceramica cerume cherosene cipria cloro cocaina colla collirio collutorio colore compost concime
corrente cortisone crema cristallo dentifricio deodorante detersivo diesel dopobarba droga elio energia eroina fango
fard farmaco ferro fondotinta forfora fumo gas gasolio gesso ghiaccio ghiaia glutine gomma gommapiuma granito grasso
idrogeno incenso inchiostro insulina intonaco iodio lacca lacrima lattosio lava legna legno letame liquido magnesio
marmo mascara materiale medicina mercurio merda metallo metano moccio molecola muffa neve nichel olio ombretto oro
ossigeno ottone paglia paraffina petrolio piombo pipì plastica poliestere polistirolo polline polvere pomata porcellana
potassio profumo quarzo rame resina ruggine sabbia sale saliva sangue sapone schiuma sciroppo segatura shampoo silicio
silicone smalto smog sodio sostanza stucco sudore tabacco talco terra terriccio tinta titanio truciolo uranio urina
vaccino vapore varechina vaselina veleno vernice vetro vomito zinco zolfo

[nouns place]
abbazia acquario acquedotto aeroporto albergo altare alveare ambulatorio anfiteatro angolo appartamento arcipelago area
arena asilo atrio attico aula autogrill autostrada bagno baia baita balcone banca bar baracca basilica biblioteca
binario birreria borgo bosco bottega box buca buco cabina caffetteria camera cameretta camino campagna campanile
campeggio campo canale canile cantiere cantina capanna capannone capitale cappella carcere casa cascata cascina casello
caserma castello catacomba cattedrale caverna cella centro chiesa cima cimitero cinema circo città clinica colle collina
colosseo condominio confine continente convento corridoio corsia cortile costa cratere cripta cuccia cucina cupola
deserto diga discarica discoteca duna duomo edicola edificio enoteca fabbrica farmacia faro fattoria ferrovia fienile
fiume fogna fontana foresta formicaio fortezza fossa fosso frontiera gabinetto galleria garage gelateria ghiacciaio
giardino gioielleria giungla golfo granaio grattacielo grotta hotel incrocio inferno isola labirinto laboratorio lago
laguna lavanderia lido locale lungomare luogo macelleria magazzino mansarda marciapiede mare mercato merceria metropoli
miniera molo monastero mondo monolocale montagna monte moschea mulino municipio muro museo negozio nido oasi oceano
officina orto ospedale ostello ovile paesaggio paese palazzetto palazzo palco palcoscenico palestra palude panetteria
panificio panorama paradiso parcheggio parco pascolo pasticceria penisola periferia pianerottolo pianura piazza piramide
piscina pista pizzeria pollaio ponte porcile porto posto pozzanghera pozzo prato prigione pub quartiere recinto reggia
regione rifugio ripostiglio ristorante riva rosticceria rotonda rovina ruscello sala salone salotto salumeria santuario
savana scogliera scoglio scuola sentiero serra soffitta soggiorno solaio sorgente sotterraneo spiaggia spogliatoio
stadio stagno stalla stanza stazione strada studio supermercato tana tangenziale teatro tempio terra terrazza terrazzo
terreno territorio tetto tomba torre torrente tribuna trincea tunnel ufficio università valle veranda vetta via viadotto
viale vicolo villa villaggio vivaio vulcano zona zoo

[nouns sky]
acquazzone afa alba alluvione anticiclone arcobaleno aria asteroide astro atmosfera aurora bora brezza brina bufera buio
burrasca caldo calore ciclone cielo clima cometa cosmo costellazione crepuscolo diluvio eclissi eruzione falò fiamma
foschia frana freddo fulmine fuoco galassia gelata gelo grandinata grandine incendio inondazione lampo libeccio luce
luna maestrale maltempo marea mareggiata maremoto meteo meteora meteorite monsone natura nebbia neve nevicata nube
nubifragio nuvola ombra onda orizzonte oscurità perturbazione pianeta pioggerella pioggia raffica raggio rugiada saetta
satellite scintilla scirocco siccità sisma sole stella temperatura tempesta tempo temporale tenebra terremoto tifone
tormenta tornado tramontana tramonto tsunami tuono umidità universo uragano valanga venticello vento

[nouns work]
accento affresco aggettivo album alfabeto algebra annuncio antologia apostrofo appunto aria aritmetica articolo atlante
autobiografia avverbio avviso ballata bando barzelletta bibbia bilancio biografia biologia blog blues bollettino brano
bugia calendario canto canzone capitolo capolavoro cartone catalogo certificato chat chimica codice commedia commento
compito comunicato concerto condizionale congiuntivo consonante contratto copione cortometraggio costituzione cronaca
cruciverba curriculum dato decreto dettato dialetto dialogo diario dipinto diploma disco discorso disegno dittongo
dizionario documentario documento domanda dramma editto elenco email emendamento enciclopedia episodio equazione
esercizio favola fiaba fiction filastrocca file film filmato filosofia fisica formula foto fotografia francese frase
fumetto geografia geometria gerundio giallo giornale grammatica greco guida horror immagine indovinello inglese inno
intervista italiano jazz latino legge leggenda lettera letteratura lezione libro lingua lista mail manifesto manoscritto
manuale mappa matematica melodia menù messaggio metafora mito modulo mozione musica musical nota notifica notizia
novella opera oroscopo pagella pagina paragrafo parentesi parola participio password pellicola pezzo poema poesia post
preghiera preposizione programma pronome proverbio pubblicità puntata quadro quiz quotidiano racconto rap rapporto
reality recensione referto regolamento relazione riassunto ricetta riforma rima risposta ritornello ritratto rivista
rock romanzo saga saggio scena sceneggiatura selfie serenata serie sigla sillaba sinfonia sinonimo sitcom slogan sms
sonata sondaggio sonetto sostantivo spagnolo spartito spettacolo spot storia strofa sussidiario tabellina tango tedesco
telefilm telegiornale telegramma telenovela tema teorema tesi tesina testamento testo thriller titolo traduzione
tragedia trailer trama trasmissione trattato valzer vangelo verbale verbo versione verso video virgola vocabolario
vocale volantino volume western

[nouns money]
acconto affitto assegno azione bancomat banconota bilancio bitcoin bolletta bollo bonifico bonus borsa bottino budget
cambiale canone caparra capitale cassa centesimo cifra compenso contante conto contributo costo credito debito denaro
deposito dividendo dollaro elemosina eredità euro fattura fatturato finanziamento fondo fortuna grana gruzzolo guadagno
importo imposta incasso indennità inflazione interesse investimento ipoteca iva liquidazione liquidità lira malloppo
mancia mazzetta miliardo milione moneta monetina multa mutuo obbligazione paga pagamento paghetta parcella patrimonio
pedaggio pensione premio prestito prezzo profitto quattrino quota rata reddito rendita resto retta ricavo ricchezza
ricevuta rimborso riscatto risparmio salario saldo sconto scontrino soldo somma spesa spicciolo spread sterlina
stipendio sussidio tangente tariffa tassa tasso tesoro tredicesima valuta versamento vincita vitalizio yen

[nouns event]
abbraccio acquisto aggressione allenamento allergia anniversario appuntamento arresto artrite asma assalto assedio
assemblea atletica attacco attentato atterraggio avventura bacio ballo ballottaggio banchetto baseball basket battaglia
battesimo bombardamento boxe bronchite caccia calcetto calcio campionato cancro carezza carnevale cena cerimonia
ciclismo colloquio combattimento comizio competizione compleanno comunione concerto concorso conferenza conflitto
congresso conquista consegna convegno conversazione corsa corso corteo crisi crociata crociera cura danza debutto
decollo delitto derby diabete diarrea dibattito dieta disastro discussione divorzio duello elezione emicrania epidemia
equitazione esame escursione esecuzione esibizione esperimento esplosione febbre ferie festa festival fidanzamento fiera
finale frattura fuga funerale furto gara gastrite ginnastica gioco gita giuramento gol golf gravidanza guerra
inaugurazione inchiesta incidente incontro indagine infarto infezione influenza infortunio iniezione insonnia
interrogazione intervento invasione iscrizione judo karate laurea lavoro lezione licenziamento lite litigio lotta
malattia manifestazione maratona marcia massacro matrimonio maturità miracolo missione morbillo morte mostra nascita
nausea nozze nuoto olimpiade omicidio operazione pallacanestro pallanuoto pallavolo pandemia parata pareggio partenza
partita parto passeggiata pattinaggio pesca picnic polmonite pranzo processione processo protesta prova provino pugilato
raduno raffreddore rapimento rapina recita referendum ribellione ricovero ricreazione rigore rinfresco rissa rito
riunione rivolta rivoluzione rugby safari sagra salto sbarco scambio scherma scherzo sci sciopero sconfitta scontro
seduta sfida sfilata soggiorno spedizione spettacolo sport starnuto strage suicidio tennis terapia tirocinio torneo
tosse tour tournée trasferimento trasferta trasloco trattativa tregua tuffo tumore turno udienza vacanza varicella
vendita verifica viaggio visita vittoria volo votazione voto yoga

[nouns time]
adolescenza agosto alba annata anno aprile attimo autunno capodanno decennio dicembre domenica epoca era estate età
febbraio ferragosto futuro gennaio giornata giorno giovedì gioventù giugno infanzia intervallo inverno istante luglio
lunedì maggio martedì marzo mattina mattinata mattino medioevo mercoledì mese mezzanotte mezzogiorno millennio minuto
momento natale nottata notte novembre ora orario ottobre pasqua passato pausa periodo pomeriggio preistoria presente
primavera quadrimestre rinascimento sabato secolo secondo semestre sera serata settembre settimana stagione tempo
trimestre vecchiaia venerdì vigilia weekend

[nouns abstract]
abilità abitudine accidente acido addizione affetto aiuto algoritmo allegria amaro ambizione amicizia amore angoscia
ansia appetito argomento aria arma armonia arte assenza attenzione autonomia autostima avarizia basso bellezza benessere
bidone bionda bocca bomba bontà botta buio burocrazia caldo calma calore cambiamento caos capacità capitalismo carattere
carriera casino catena cateto cavolo cazzo cerchio certezza chiave cielo colore colpa competenza completo comportamento
comunismo concetto condizione confusione conoscenza conseguenza consenso controllo coraggio corno corrente corruzione
coscienza coseno crescita croce culo cultura cuore curiosità debolezza decimale decisione delusione democrazia
depressione derivata desiderio destino dettaglio diagonale differenza difficoltà dignità diritto disagio disciplina
disoccupazione disperazione distanza divisione dolce dolcezza dolore dovere dubbio economia educazione effetto egoismo
elastico eleganza ellisse emergenza emozione energia entusiasmo equazione equilibrio errore esagono esistenza esperienza
evoluzione faccia fama fame fantasia fascino fascismo fastidio fatica fede fedeltà fegato felicità ferita fico fiducia
filo follia fortuna forza frazione freddo freno fretta fronte frutto fuoco gelosia gentilezza gioia giudizio giustizia
gloria grasso gusto idea identità ideologia ignoranza illusione imbarazzo immaginazione impegno impermeabile importanza
incubo indipendenza infinito inflazione informazione integrale intelligenza intenzione intimo invidia ipocrisia
ipotenusa ipotesi ira ironia istinto istruzione lacrima legame libertà limite liquido logaritmo logica luce lusso magia
malinconia mancanza mano materiale mazzo media memoria meraviglia merda meridiano metodo mezzo minaccia miseria mistero
mobile moda molla moltiplicazione mora morale motivo motore nastro natura necessità nervo noia nostalgia novità obbligo
obiettivo occasione occhio odio odore oggetto ombra onda onestà onore opinione ordine orgoglio orizzonte orrore oscurità
ossessione ottimismo pacco pace palla panico parabola parallelo passione pasticcio paura pazienza pazzia peccato pelle
pensiero percentuale perdono perfezione pericolo perimetro peso piacere piano piatto piede pietà pigrizia poligono
polinomio politica popolarità portata portatile possibilità potere povertà pregiudizio preoccupazione presenza principio
problema prodotto progetto promessa quadrato quadro qualità quantità quoziente rabbia radice raggio ragione razzismo
razzo realtà regalo regola religione reputazione responsabilità rettangolo ricordo rimorso ripieno rischio rispetto
risultato ritardo ritmo roba romanticismo rombo rumore ruolo sacco sacrificio saggezza salute salvezza sangue sapore
scelta scienza scintilla scopo segreto sensazione sensibilità sentimento serenità sete sfortuna sforzo sicurezza
significato silenzio simpatia sincerità sistema socialismo soddisfazione sofferenza sogno solidarietà solitudine
soluzione sonno sopravvivenza sospetto sostanza sottrazione spavento specchio speranza stanchezza stile strategia stress
strumento successo suono sviluppo talento temperatura tendenza tenerezza tensione tentazione teorema teoria terrore
timidezza timore tradimento tradizione tranquillità trapezio triangolo tristezza tubo uguaglianza umore uniforme
universo valore vantaggio veleno velocità vena vendetta vergogna verità vettore viola violenza virtù vita vizio voglia
volontà

[verbs person animal group > food drink animal plant]
assaggiare brucare degustare ingurgitare pappare piluccare sbafare sbocconcellare sgranocchiare spiluccare spizzicare
trangugiare

[verbs person animal group > food drink animal plant money person]
mangiare

[verbs person animal > food plant animal work substance body]
masticare ruminare

[verbs person animal body > food drink animal plant work event abstract]
digerire

[verbs person animal > food drink body person animal thing]
addentare azzannare leccare mordicchiare rosicchiare spolpare

[verbs person animal > food drink body person animal thing substance money]
deglutire inghiottire ingoiare sputare succhiare vomitare

[verbs person animal > drink]
centellinare sorbire sorseggiare tracannare trincare

[verbs person group device > food animal plant drink]
affumicare arrostire brasare cucinare cuocere essiccare friggere frullare gratinare grigliare impastare infornare
lessare pastorizzare rosolare sbollentare scongelare soffriggere spadellare surgelare tostare

[verbs person group > food animal plant drink]
affettare caramellare condire disossare farcire glassare grattugiare impanare impiattare infarinare insaporire inzuppare
mantecare pepare salare sbucciare scolare sgusciare sminuzzare speziare zuccherare

[verbs food money > food]
lievitare

[verbs food drink substance plant > food drink]
fermentare inacidire irrancidire

[verbs person group device > garment body]
inamidare stirare

[verbs person group device > garment body thing]
cucire imbastire orlare rammendare rattoppare ricamare sferruzzare

[verbs person group animal > garment thing body]
abbottonare calzare indossare sbottonare slacciare

[verbs person > person animal body garment]
acconciare depilare pettinare radere rasare sbarbare spettinare

[verbs person group > animal plant body person]
castrare macellare mungere scuoiare sellare spennare strigliare tosare

[verbs person animal > person animal]
accudire allattare sculacciare svezzare

[verbs person animal group > person animal group]
addestrare addomesticare allevare ammaestrare coccolare educare rimproverare sgridare

[verbs person group sky device > plant place food]
annaffiare arare concimare diserbare innaffiare irrigare potare rastrellare trebbiare vangare vendemmiare zappare

[verbs person group > thing device vehicle place garment]
arredare avvitare cromare imbullonare intonacare piallare piastrellare riverniciare scartavetrare stuccare svitare
tappezzare tinteggiare trapanare verniciare

[verbs person group device > thing device vehicle work place garment]
assemblare collaudare disinstallare installare smontare

[verbs person group > thing device vehicle garment place body]
insaponare lubrificare lucidare lustrare oliare sgrassare spazzolare spolverare

[verbs person group > vehicle device thing garment place work]
affittare noleggiare subaffittare

[verbs person group vehicle > vehicle person]
ormeggiare parcheggiare posteggiare

[verbs person group device > vehicle device group event person]
dirottare pilotare

[verbs person group device > device work]
cliccare configurare digitare formattare fotocopiare hackerare resettare riavviare scannerizzare zippare

[verbs person group device > device work event time money abstract]
programmare

[verbs person group > person group work event abstract money]
eleggere rieleggere sfiduciare

[verbs person group > person group animal]
accoltellare ammanettare arruolare assassinare assoldare battezzare bullizzare congedare corteggiare decapitare
deportare derubare diseredare esiliare fucilare ghigliottinare impiccare imprigionare incarcerare insultare interrogare
intervistare licenziare molestare processare pugnalare querelare rapire reclutare ricattare ricoverare schiaffeggiare
scomunicare sfrattare sgozzare stipendiare strangolare torturare vaccinare

[verbs person group > work money event abstract thing garment]
autografare timbrare

[verbs person group > work money event abstract]
abrogare decretare deliberare emendare legiferare promulgare rateizzare ratificare stanziare

[verbs person group device > work abstract event person]
canticchiare declamare fischiettare intonare parafrasare rappare recitare sillabare solfeggiare

[verbs person group > device work]
arpeggiare strimpellare

[verbs person group work > money time abstract event substance]
dilapidare intascare sborsare scialacquare sperperare

[verbs person group animal > animal food thing person money]
pescare

[verbs animal person > any]
accucciare appollaiare becchettare pascolare trottare

[verbs person animal > any]
abbuffare accovacciare annusare ansimare appisolare arrossire defecare digiunare fiutare frignare inginocchiare
ingozzare nuotare orinare passeggiare piagnucolare pisciare rabbrividire ridacchiare saltellare sbavare sbronzare
scalciare scoreggiare scorreggiare sdraiare sgambettare sghignazzare sguazzare sogghignare sonnecchiare stiracchiare
sudare svenire

[verbs person group > any]
abdicare acquistare allestire amministrare amoreggiare amputare appaltare apparecchiare applaudire arbitrare archiviare
asfaltare assolvere augurare auscultare balbettare banchettare barare barattare bendare benedire bestemmiare bisticciare
blaterare bocciare boxare brevettare brindare campeggiare catalogare cenare censurare chattare chiacchierare citofonare
collezionare coltivare commemorare commissariare comperare compilare comprare concordare condannare confessare
confiscare congratulare contestare contrabbandare contrattare conversare crossare delegare detestare diagnosticare
dialogare dimettere diplomare discutere disdire disprezzare divorziare donare doppiare dribblare elemosinare ereditare
esultare evadere falsificare farfugliare fatturare festeggiare fidanzare filosofare finanziare firmare flirtare
gareggiare giurare governare idolatrare imballare imbottigliare imbrogliare imbucare immatricolare impacchettare
imprecare improvvisare inaugurare incartare incolpare indagare ingaggiare ingessare inscatolare interpellare investigare
invidiare ipnotizzare ipotecare iscrivere laureare limonare litigare lottizzare maledire marinare massaggiare meditare
mendicare mercanteggiare messaggiare mietere militare multare nazionalizzare negoziare obiettare origliare palleggiare
pentire perquisire pettegolare pianificare pignorare polemizzare pomiciare postare pranzare predicare pregare premiare
prenotare presiedere privatizzare protestare protocollare psicanalizzare rapinare rassegnare recensire reclamare
redigere restaurare retribuire ricettare rilegare rimboccare rimborsare rimpiangere ringraziare rinunciare risarcire
ristrutturare rivendere saldare scarabocchiare sceneggiare scherzare scioperare scippare scolpire scommettere scusare
seminare sgobbare soggiornare sottoscrivere spacciare sparecchiare spazzare speculare spettegolare sponsorizzare sposare
sproloquiare stappare stenografare stipulare struccare studiare subappaltare surfare suturare svaligiare svendere
taggare tassare tatuare telefonare testimoniare tifare traslocare truccare truffare twittare vantare vendere venerare
vergognare vidimare villeggiare votare zittire

[verbs person group animal > any]
accapigliare acchiappare acciuffare adorare adulare afferrare aggredire amare ammalare ammiccare ammirare ammonire
ancheggiare annuire arrabbiare arrampicare azzuffare battibeccare bofonchiare borseggiare cagare calciare calunniare
castigare cavalcare cazzeggiare civettare complottare confabulare congiurare cospirare credere deridere desiderare
diffamare dimagrire dimenticare disobbedire dubitare duellare emigrare esclamare esitare esonerare estorcere fidare
fingere gesticolare giocare gioire graziare gustare imparare implorare incazzare indovinare innamorare inseguire
lamentare lottare mordere mugugnare obbedire odiare origliare osare partorire pavoneggiare pedinare pensare perdonare
perquisire picchiare preferire radiare ragionare redarguire ridere rubare sbaciucchiare sbirciare sbracciare sbraitare
sbranare scagionare scassinare scavare schernire scordare scorrazzare scroccare sculettare sfacchinare sfamare sfottere
sgattaiolare sgobbare sgomitare sgraffignare socializzare sognare sospettare sospirare spasimare sperare spiare
strepitare supplicare taccheggiare temere tossire tramare ubbidire vezzeggiare viziare zoppicare

[verbs person group device animal > any]
aggiustare ascoltare calcolare capire chiedere comprendere copiare correggere decidere disegnare domandare fabbricare
filmare fotografare inventare inviare lavare ordinare organizzare pagare prescrivere progettare pubblicare riparare
scegliere scrivere sfornare spedire stampare tradurre

[verbs person group device animal work > any]
accusare annunciare cantare celebrare citare commentare consigliare criticare denunciare descrivere dichiarare elogiare
guidare insegnare invitare lodare mentire narrare parlare proporre raccontare salutare spiegare suggerire

[verbs person group sky work > any]
dipingere

[verbs person group animal sky > any]
accarezzare baciare

[verbs person group animal sky place vehicle device body > any]
borbottare brontolare danzare dormire gemere gridare ringhiare ruggire sbuffare strillare sussurrare ululare urlare

[verbs person animal plant place body group food drink > any]
respirare

[verbs sky time place > any]
albeggiare diluviare grandinare nevicare nevischiare piovigginare

[verbs plant food place abstract person time group event > any]
appassire fiorire germinare germogliare sbocciare sfiorire

[verbs person vehicle group animal sky > any]
ammarare atterrare attraccare salpare

[verbs device person > any]
squillare trillare

[verbs place sky person > substance sky]
eruttare

[verbs place drink substance > any]
esondare straripare tracimare

[verbs substance sky drink money abstract person group place > any]
evaporare

[verbs person group event > place group thing person vehicle]
assediare colonizzare espugnare saccheggiare

[adjectives food drink animal plant substance work]
appetitoso gustoso insipido piccante prelibato saporito sciapo speziato squisito succulento zuccherato

[adjectives food drink animal plant]
affettato affumicato arrostito brasato calorico candito caramellato commestibile condito cremoso croccante dietetico
digeribile disossato farcito glassato gratinato grattugiato grigliato impanato lessato lesso lievitato liofilizzato
mantecato marinato pastorizzato raffermo rancido rosolato salmistrato sbucciato scotto sfilettato sottaceto surgelato
tostato

[adjectives drink food substance]
analcolico decaffeinato gassato potabile scremato

[adjectives person animal group]
accaldato affamato allergico allibito alticcio ammogliato analfabeta anemico annoiato anoressico artritico asmatico
assetato assonnato astemio astigmatico ateo attempato avaro baffuto balbuziente barbuto beneducato benestante brillo
brontolone burbero calvo canuto celiaco celibe chiacchierone cinquantenne claudicante cocciuto collerico cornuto
corpulento credulone daltonico demotivato denutrito diabetico diciottenne diplomato disilluso disoccupato divorziato
dormiglione emozionato epilettico ergastolano esausto esterrefatto facoltoso febbricitante ficcanaso fidanzato
fuoricorso geloso ghiotto goloso illibato imbarazzato imbranato imbronciato impaurito impiccione inappetente incazzato
incensurato incinta indaffarato indebitato indispettito influenzato infreddolito ingelosito ingordo innamorato insonne
intimidito invidioso iperteso ipocondriaco irascibile latitante laureato licenziato litigioso logorroico loquace
maggiorenne maleducato malnutrito mancino manesco mattiniero mingherlino minorenne miope miscredente musone nottambulo
novantenne nubile nullatenente obeso occhialuto orfano ottantenne panciuto pelato pensionato pentito permaloso pettegolo
petulante piagnucoloso pignolo poliglotta preoccupato presbite presuntuoso quarantenne raffreddato rancoroso ricoverato
rimbambito ripetente ritardatario saccente satollo sazio sbadato sbigottito sbronzo scapolo schizzinoso scontroso
scorbutico sessantenne settantenne sfaticato sfinito smorfioso sonnambulo sordomuto spaventato spendaccione spilorcio
sposato squattrinato stipendiato stitico stizzito stremato stressato superstizioso svenuto svogliato taccagno taciturno
tarchiato terrorizzato testardo tirchio trentenne ubriaco vaccinato vanitoso vedovo ventenne

[adjectives person animal group body work abstract event]
affettuoso altruista ansioso arrogante astuto bigotto codardo colto contento coraggioso cortese deluso depresso devoto
diffidente disonesto distratto educato egoista entusiasta furbo ignorante impaziente ingenuo nervoso onesto orgoglioso
ottimista perplesso pessimista premuroso saggio scortese sincero smemorato soddisfatto sospettoso stupito superbo timido
umile vigliacco

[adjectives person animal body]
abbronzato brufoloso depilato dolorante fratturato indolenzito lentigginoso muscoloso paffuto scalzo sdentato slogato
spettinato strabico struccato tatuato zoppo

[adjectives garment body person]
abbottonato attillato griffato inamidato infeltrito plissettato rammendato ricamato sbottonato scollato scucito
sgualcito smanicato stirato

[adjectives sky time place event]
afoso assolato nevoso nuvoloso piovoso soleggiato temporalesco torrenziale ventoso

[adjectives place]
boscoso collinare disabitato edificabile montuoso navigabile paludoso pianeggiante

[adjectives animal person plant]
addomesticato ammaestrato carnivoro erbivoro onnivoro randagio

[adjectives thing device vehicle substance garment place body person]
ammaccato arrugginito cromato zincato

[verbs person group sky abstract food event > thing device vehicle place food drink work event animal body]
montare

[verbs person animal group vehicle plant > drink food person work]
bere

[verbs person group device > any]
leggere rileggere sfogliare

[verbs food drink substance person group body vehicle device thing place > food drink substance animal plant garment]
bollire

[verbs person group sky work event device abstract > person group animal place event]
elettrizzare

[verbs person group device > food plant animal drink]
lardellare sfilettare sgranare

[verbs person group > thing garment place food body work device vehicle]
incerare incorniciare intagliare laccare levigare smaltare

[verbs person group device work > any]
elencare numerare

[verbs person group sky time > place thing body plant vehicle garment]
imbiancare

[verbs animal person > work time]
abbaiare barrire belare bramire chiocciare cinguettare frinire gattonare gloglottare gracchiare gracidare grufolare
grugnire guaire latrare miagolare muggire mugolare nidificare nitrire pigolare ragliare razzolare ronfare russare
ruttare sbadigliare scodinzolare squittire starnazzare starnutire tubare uggiolare zampettare

[verbs person group > time vehicle]
pattinare pedalare pernottare remare sciare vogare

[verbs substance sky thing device vehicle food drink time garment > substance thing device vehicle food drink garment]
arrugginire ossidare

[verbs person device sky substance > substance drink food]
diluire distillare liofilizzare nebulizzare omogeneizzare vaporizzare

[verbs person group money work abstract > money work abstract]
quadrare

[verbs person group device > food drink plant substance thing]
centrifugare setacciare shakerare sminuzzare tritare triturare

[verbs person group > thing garment place vehicle device work]
calafatare foderare pavimentare plastificare recintare smerigliare transennare zincare

[verbs person group > animal body person]
ferrare imbalsamare impagliare sverminare

[adjectives time]
bisestile feriale infrasettimanale

[adjectives abstract thing place]
equilatero esagonale isoscele scaleno

[verbs person group > food drink animal plant]
ammollare caramellizzare dissalare frollare imburrare impepare infarcire pelare spinare trifolare

[verbs person group > garment thing]
candeggiare centrifugare infeltrire plissettare smacchiare trapuntare

[verbs person group > plant place]
disboscare dissodare rimboschire rinvasare sarchiare sfrondare

[verbs person group > thing place vehicle device]
coibentare fresare impermeabilizzare ridipingere rivettare scrostare sturare sverniciare tornire

[verbs person group > time work]
bighellonare bivaccare gozzovigliare oziare pagaiare poltrire veleggiare villeggiare

[adjectives food drink plant animal]
agrodolce avariato burroso farinoso frullato imburrato inacidito infarinato ipocalorico proteico salatissimo sciroppato
scondito sgusciato shakerato snocciolato sottolio speziato spremuto succoso tritato zuccherino

[adjectives garment thing]
foderato lavabile rattoppato scamosciato sdrucito sfoderato smacchiato trapuntato

[adjectives plant place]
alberato concimato erboso frondoso irrigato potato sempreverde

[adjectives device vehicle thing]
cablato cingolato decappottabile radiocomandato ricaricabile telecomandato

[adjectives sky time place]
grandinoso nebbioso piovigginoso
