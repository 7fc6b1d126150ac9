# Italian words, names and phrases that evoke each theme; `_` joins the words of a phrase. Model-labelled.
[film]
film cinema televisione tv tivù televisore attore attrice regista regia copione sceneggiatura sceneggiatore pellicola
cinepresa telecamera ciak filmare filmato recitare recitazione doppiare doppiaggio doppiatore sottotitolo sottotitolato
protagonista comparsa controfigura cascatore stuntman cast casting provino set scena scenografia scenografo costumista
inquadratura inquadrare fotogramma montaggio montatore trailer spoiler spoilerare sequel prequel remake reboot spinoff
episodio puntata telefilm telenovela sitcom fiction miniserie sceneggiato documentario cortometraggio lungometraggio
kolossal cinepanettone commedia thriller western fantascienza musical poliziesco noir anime animazione cineasta cinefilo
cineforum cineteca cinematografico cinematografia cinematografo multisala botteghino locandina popcorn proiezione
proiettore proiezionista maxischermo anteprima oscar statuetta nomination divo diva star televisivo telespettatore
telecomando teleschermo telegiornale tg telegiornalista televendita televoto telequiz teleromanzo televideo talk reality
talent quiz varietà presentatore presentatrice conduttore conduttrice valletta velina soubrette showgirl showman
tronista opinionista palinsesto audience auditel share spot pubblicità zapping emittente decoder streaming dvd vhs
videocassetta videoteca videoregistratore cameraman flashback neorealismo supereroe blockbuster cult biopic saga
trilogia moviola gobbo hollywood hollywoodiano bollywood cinecittà cannes netflix disney pixar marvel dreamworks warner
paramount rai raiuno raidue raitre raiplay mediaset sky hbo emmy ghibli fellini visconti rossellini antonioni pasolini
bertolucci monicelli scola risi comencini zeffirelli tornatore sorrentino salvatores moretti garrone muccino ozpetek
virzì vanzina avati bellocchio benigni troisi totò sordi gassman mastroianni tognazzi manfredi verdone villaggio
pozzetto banfi boldi abatantuono pieraccioni zalone favino accorsi scamarcio bova castellitto servillo mastandrea
giannini proietti cortellesi loren magnani lollobrigida vitti bellucci ferilli muti morricone baudo bongiorno carrà
bonolis amadeus fiorello fazio costanzo venier clerici littizzetto mentana vianello mondaini frizzi scotti hunziker
crozza spielberg kubrick hitchcock tarantino scorsese coppola nolan almodóvar lynch burton chaplin charlot eastwood
dicaprio pacino brando stallone schwarzenegger clooney depp hanks cruise pitt streep jolie kidman hepburn monroe marilyn
nicholson hoffman travolta connery reeves miyazaki fantozzi montalbano gomorra suburra amarcord titanic avatar matrix
rocky rambo terminator alien shrek frozen batman superman spiderman hulk joker avengers godzilla tarzan zorro simpson
homer griffin friends beautiful baywatch grease ghostbusters casablanca inception interstellar oppenheimer jedi yoda
skywalker gandalf frodo hobbit hogwarts topolino paperino puffo heidi goldrake mazinga lupin doraemon dumbo bambi nemo
aladdin cenerentola biancaneve stanlio ollio gabibbo carosello masterchef zelig cesaroni blob la_dolce_vita
la_vita_è_bella la_grande_bellezza nuovo_cinema_paradiso ladri_di_biciclette roma_città_aperta i_soliti_ignoti
il_sorpasso il_postino il_padrino il_gladiatore il_gattopardo amici_miei perfetti_sconosciuti quo_vado benvenuti_al_sud
ricomincio_da_tre profondo_rosso arancia_meccanica guerre_stellari star_wars star_trek ritorno_al_futuro via_col_vento
pulp_fiction forrest_gump jurassic_park harry_potter indiana_jones james_bond il_re_leone toy_story
il_signore_degli_anelli trono_di_spade casa_di_carta breaking_bad stranger_things mare_fuori don_matteo don_camillo
un_posto_al_sole grande_fratello striscia_la_notizia le_iene uomini_e_donne affari_tuoi domenica_in porta_a_porta
chi_l'ha_visto isola_dei_famosi pretty_woman mary_poppins blade_runner top_gun king_kong brad_pitt tom_cruise tom_hanks
de_niro de_sica al_pacino woody_allen johnny_depp julia_roberts sophia_loren alberto_sordi sergio_leone dario_argento
bud_spencer terence_hill checco_zalone pippo_baudo mike_bongiorno maria_de_filippi carlo_conti piero_angela
alberto_angela colonna_sonora cartone_animato cartoni_animati effetti_speciali primo_piano prima_serata prima_visione
grande_schermo piccolo_schermo tappeto_rosso red_carpet titoli_di_coda lieto_fine colpo_di_scena macchina_da_presa
soap_opera serie_tv david_di_donatello leone_d'oro palma_d'oro golden_globe in_onda
[film weak]
serie stagione canale programma schermo sala spettacolo spettatore pubblico biglietto poltrona fila trama finale
personaggio ruolo parte eroe cattivo girare riprendere ripresa guardare vedere interpretare interprete dirigere produrre
produttore produzione proiettare trasmettere trasmissione diretta replica sigla antenna canone studio camerino trucco
costume maschera azione dramma drammatico comico giallo horror avventura cartone critico critica recensione premio
festival famoso celebrità fan vip teatro battuta dialogo video ospite concorrente intervista capolavoro successo incasso
divano suspense muto venezia
[sports]
sport sportivo atleta atletica atletico allenare allenarsi allenamento allenatore arbitro arbitrare arbitraggio
guardalinee campione campionessa campionato torneo partita gara gareggiare squadra stadio palestra palazzetto palasport
spogliatoio tifoso tifo tifare tifoseria ultras derby scudetto medaglia podio trofeo olimpiade olimpico olimpionico
paralimpiade mondiali semifinale finalista playoff spareggio girone retrocessione retrocedere pareggio pareggiare
punteggio primatista agonismo agonistico doping antidoping telecronaca telecronista trasferta capocannoniere fuoriclasse
calcio calciatore calciatrice calcetto calcistico calciare calciomercato fantacalcio totocalcio pallone palla gol goal
goleador goleada autogol autorete rigore rigorista fuorigioco corner cross crossare dribbling dribblare palleggio
palleggiare parata parare portiere attaccante centravanti centrocampo centrocampista terzino mediano trequartista
stopper bomber assist contropiede catenaccio pressing rovesciata doppietta tripletta traversa ammonizione ammonire
espulsione cartellino fischietto var parastinchi tacchetto supplementari tennis tennista racchetta dritto volée smash
ace tiebreak slam padel pingpong badminton squash basket pallacanestro cestista canestro playmaker schiacciata pallavolo
pallavolista volley bagher pallanuoto pallamano rugby rugbista mischia placcaggio football baseball softball cricket
hockey golf golfista bowling bocce biliardo curling nuoto nuotare nuotatore nuotatrice piscina tuffo tuffatore
trampolino apnea canottaggio canoa kayak regata velista surf surfista windsurf ciclismo ciclista velodromo volata
gregario scalatore maratona maratoneta staffetta velocista sprint jogging footing podista giavellotto triathlon
decathlon pentathlon ginnastica ginnasta parallele aerobica pilates yoga fitness crossfit culturismo culturista
bilanciere flessione addominali stretching pugilato pugile boxe guantone ring knockout judo karate taekwondo wrestling
sumo tatami scherma schermidore fioretto sci sciare sciatore sciatrice slalom snowboard slittino bob biathlon
pattinaggio pattinare pattinatore pattino skateboard alpinismo arrampicata equitazione ippica ippodromo fantino
automobilismo motociclismo motogp motocross rally autodromo kart traguardo cronometro match juventus juve juventino
inter interista milan milanista romanista laziale fiorentina atalanta sampdoria genoa udinese bianconero rossonero
nerazzurro giallorosso azzurri ajax liverpool chelsea arsenal bayern psg lakers nba fifa uefa coni champions wimbledon
ferrari mclaren coverciano maracanã totti baggio buffon maldini baresi pirlo zoff rivera mazzola meazza cannavaro
gattuso inzaghi vieri vialli balotelli donnarumma chiellini materazzi tardelli ancelotti mourinho guardiola trapattoni
lippi spalletti sacchi bearzot maradona pelé messi ronaldo ronaldinho zidane platini ibrahimovic mbappé neymar haaland
beckham cruyff sinner berrettini panatta musetti federer nadal djokovic alcaraz coppi bartali pantani nibali gimondi
moser pogacar schumacher senna hamilton verstappen leclerc lauda nuvolari bagnaia tomba goggia brignone compagnoni
mennea jacobs tamberi bolt paltrinieri phelps vezzali egonu jordan lebron kobe tyson carnera pizzul del_piero
paolo_rossi valentino_rossi federica_pellegrini bebe_vio gigi_riva muhammad_ali real_madrid san_siro serie_a serie_b
formula_uno gran_premio giro_d'italia tour_de_france maglia_rosa maglia_gialla coppa_italia coppa_davis coppa_del_mondo
roland_garros sei_nazioni super_bowl pallone_d'oro calcio_d'angolo salto_in_alto salto_in_lungo salto_con_l'asta
lancio_del_peso tiro_con_l'arco stile_libero arti_marziali sollevamento_pesi cento_metri primo_tempo secondo_tempo
zona_cesarini pole_position pit_stop curva_sud curva_nord commissario_tecnico personal_trainer tapis_roulant luna_rossa
[sports weak]
giocare gioco giocatore vincere vittoria vincitore perdere sconfitta battere correre corsa corridore saltare salto
lanciare tirare tiro segnare passare passaggio campo pista rete porta palo area fallo punizione difesa difensore attacco
ala capitano mister panchina titolare riserva maglia coppa finale classifica record primato punto set tappa giro sfida
avversario rivale competizione nazionale curva tribuna bicicletta bici pedalare vela lotta peso muscolo sudare
infortunio riscaldamento tuta pilota sorpasso rimonta esultare oro bronzo rovescio battuta dorso roma lazio napoli
torino barcellona
[food]
cibo mangiare bere cucinare cucina cuoco cuoca chef cuocere cotto cottura friggere fritto frittura bollire bollito
lessare arrostire arrosto grigliare grigliata infornare impastare impasto lievitare condire condimento affettare
grattugiare soffriggere soffritto rosolare sbucciare farcire assaggiare gustare degustare masticare digerire divorare
abbuffarsi abbuffata magnare pranzare cenare brindare brindisi sorseggiare ubriaco ubriacarsi sbronza fame sete affamato
assetato appetito sazio goloso ghiotto gustoso saporito squisito delizioso piccante salato croccante sapore ricetta
ingrediente pasto colazione pranzo cena cenone merenda spuntino aperitivo apericena antipasto contorno dessert pietanza
porzione menù buffet banchetto picnic ristorante trattoria osteria pizzeria pasticceria gelateria panetteria panificio
macelleria rosticceria enoteca birreria mensa bar cameriere barista pizzaiolo pasticciere panettiere fornaio macellaio
sommelier vegano vegetariano gastronomia alimento alimentare bevanda bibita pentola padella forno fornello teglia
mestolo scolapasta forchetta cucchiaio posate bicchiere tazzina tovagliolo frigo frigorifero moka pane panino pagnotta
focaccia piadina grissino tarallo bruschetta tramezzino toast cracker pizza pizzetta calzone panzerotto arancino
arancina supplì pasta pastasciutta spaghetto spaghetti maccherone rigatoni fusilli bucatini linguine tagliatella
fettuccina orecchiette trofie lasagna cannellone raviolo tortellino agnolotto gnocco carbonara amatriciana ragù pesto
sugo salsa besciamella riso risotto polenta minestra minestrone zuppa brodo ribollita carne bistecca cotoletta polpetta
polpettone spezzatino brasato ossobuco filetto trippa porchetta arrosticino salsiccia salame salume prosciutto
mortadella pancetta guanciale speck bresaola cotechino zampone wurstel hamburger kebab sushi pollo manzo tonno salmone
baccalà merluzzo acciuga gambero calamaro cozza vongola uovo frittata formaggio cacio mozzarella parmigiano parmigiana
grana pecorino gorgonzola ricotta mascarpone burrata provolone fontina latte burro panna yogurt olio aceto sale pepe
zucchero farina lievito maionese ketchup senape spezia basilico origano prezzemolo rosmarino zafferano cannella vaniglia
peperoncino aglio cipolla verdura ortaggio insalata lattuga rucola radicchio pomodoro patata patatina purè carota
zucchina zucca melanzana peperone carciofo asparago spinacio broccolo cavolfiore sedano cetriolo fagiolo pisello cece
lenticchia oliva fungo porcino tartufo frutta mela pera banana arancia mandarino limone fragola ciliegia albicocca
prugna uva fico anguria cocomero melone ananas kiwi cocco mango lampone mirtillo noce nocciola mandorla pistacchio
castagna macedonia dolcetto torta crostata biscotto ciambella cornetto brioche cannolo cassata babà sfogliatella
pastiera tiramisù panettone pandoro torrone bignè frittella budino gelato granita sorbetto cioccolato cioccolata
cioccolatino cacao caramella marmellata miele merendina cereali caffè cappuccino tè tisana camomilla succo spremuta
aranciata limonata chinotto frullato vino birra spumante prosecco champagne chianti barolo lambrusco grappa limoncello
liquore whisky vodka rum gin cocktail spritz negroni mojito nutella barilla ferrero lavazza campari aperol peroni
coca_cola mcdonald cracco cannavacciuolo bottura artusi cacio_e_pepe al_dente buon_appetito fast_food hot_dog
frutti_di_mare mulino_bianco cin_cin fare_la_scarpetta cenetta mangiata bevuta scorpacciata manicaretto leccornia
stuzzichino impanare marinato affumicato ripieno cappero finocchio bietola cicoria pompelmo melograno caco meringa
zabaione caponata stracchino scamorza
[food weak]
acqua piatto tavola tavolo tovaglia apparecchiare sparecchiare coltello bottiglia tazza calice lattina dolce amaro aspro
acido crudo fresco caldo buono maturo gusto aroma fetta boccone briciola sorso primo secondo portata servire ordinare
preparare tagliare mescolare versare scolare conto mancia spesa supermercato mercato dispensa cantina dieta caloria
digiuno grasso pancia pesce maiale agnello vitello tacchino coniglio polpo pesca frutto grano mais menta salvia cavolo
crema margherita penne farfalle espresso sagra vendemmia alcol ghiaccio griglia
[music]
musica musicale musicista musicare canzone canzonetta cantare canto cantante cantautore cantautrice canticchiare cantata
canoro suonare suonatore strimpellare fischiettare intonare intonato stonare stonato stonatura stecca melodia melodico
armonia ritmo ritmico ritornello strofa brano spartito partitura pentagramma solfeggio solfeggiare diesis bemolle ottava
semitono tonalità croma semicroma biscroma arpeggio assolo riff accordare accordatura accordatore diapason metronomo
plettro archetto leggio comporre compositore arrangiamento arrangiatore paroliere orchestra orchestrale filarmonica
banda fanfara band coro corista corale solista duetto quartetto quintetto tenore soprano baritono contralto mezzosoprano
falsetto acuto gorgheggio vocalizzo vocalist frontman concerto concertista recital tournée tour palco palcoscenico
auditorium conservatorio discoteca balera karaoke dj deejay disco discografia discografico album vinile cd musicassetta
giradischi grammofono jukebox stereo walkman ipod mp3 playlist compilation hit tormentone cover remix videoclip
microfono amplificatore altoparlante cuffie auricolare mixer sintetizzatore autotune radio autoradio acustico sound
groove beat bis chitarra chitarrista bassista batterista pianoforte pianista pianola tastierista organista organetto
clavicembalo violino violinista violoncello violoncellista contrabbasso arpa arpista mandolino liuto liutaio banjo
ukulele cetra flauto flautista ottavino piffero clarinetto clarinettista oboe fagotto sassofono sax sassofonista tromba
trombettista trombone tuba cornamusa zampogna fisarmonica armonica ocarina tamburo tamburello grancassa rullante
percussione percussionista bongo maracas nacchere xilofono gong carillon stradivari fender gibson rock rocker rockettaro
rockstar pop popstar jazz jazzista blues rap rapper rappare trap trapper hip_hop reggae reggaeton punk metal metallaro
funk soul gospel folk country techno dance indie grunge swing ska lirica lirico operetta melodramma sinfonia sinfonico
sonata serenata ouverture preludio requiem romanza ballata madrigale stornello inno ninnananna jingle neomelodico valzer
tango samba rumba mambo bachata flamenco polka mazurka tarantella pizzica ballare ballo ballerino ballerina balletto
danza danzare coreografia sanremo ariston eurovision festivalbar cantagiro grammy woodstock spotify mtv siae mozart
beethoven bach chopin vivaldi puccini rossini donizetti bellini paganini mascagni wagner schubert brahms strauss
ciaikovskij debussy toscanini abbado pavarotti caruso callas bocelli morricone einaudi allevi bollani aida traviata
rigoletto nabucco tosca turandot bohème battisti mogol battiato celentano mina morandi modugno baglioni venditti guccini
gaber jannacci vecchioni cocciante bennato vasco ligabue jovanotti ramazzotti pausini nannini mannoia bertè vanoni carrà
ranieri cutugno albano pezzali cremonini mengoni mahmood elodie annalisa fedez ghali geolier marracash caparezza salmo
måneskin maneskin pooh nomadi litfiba negramaro subsonica modà beatles lennon mccartney queen abba nirvana metallica
coldplay oasis u2 elvis presley sinatra dylan bowie hendrix marley springsteen jagger sting beyoncé rihanna shakira
adele eminem de_andré de_gregori lucio_dalla lucio_battisti pino_daniele renato_zero vasco_rossi tiziano_ferro
rino_gaetano mia_martini patty_pravo al_bano giuseppe_verdi riccardo_muti paolo_conte gino_paoli ricchi_e_poveri
rolling_stones pink_floyd led_zeppelin michael_jackson freddie_mercury lady_gaga taylor_swift elton_john bob_marley
o_sole_mio bella_ciao va_pensiero nessun_dorma albachiara vita_spericolata sapore_di_sale nel_blu_dipinto_di_blu
fratelli_d'italia zitti_e_buoni la_donna_è_mobile barbiere_di_siviglia le_quattro_stagioni zecchino_d'oro x_factor
la_scala colonna_sonora chiave_di_violino do_re_mi a_cappella dal_vivo hit_parade ninna_nanna
[music weak]
nota suono voce ascoltare ascolto sentire orecchio volume rumore silenzio strumento piano basso batteria tastiera tasto
corda organo viola corno piatti triangolo bacchetta fiato archi ottoni accordo scala chiave tempo battuta pausa tono
timbro aria opera libretto maestro direttore dirigere gruppo complesso trio artista interprete testo verso rima pezzo
traccia singolo incidere registrare cassa cuffia cassetta festival teatro arena spettacolo esibirsi prova scaletta
applauso fan pubblico live classica allegro adagio andante fuga marcia liscio lento salsa verdi zucchero madonna ultimo
giorgia elisa emma volare azzurro
[travel]
viaggio viaggiare viaggiatore viaggiatrice viaggetto vacanza vacanziero ferie villeggiatura villeggiante turismo turista
turistico gita escursione escursionista tour crociera safari pellegrinaggio spedizione esplorare esploratore giramondo
girovagare vagabondare nomade itinerario destinazione meta tragitto traversata trasferta partire partenza ripartire
rimpatriare espatriare emigrare estero esotico soggiorno soggiornare pernottare pernottamento alloggiare alloggio
prenotare prenotazione overbooking valigia bagaglio trolley borsone zaino passaporto dogana doganiere frontiera
consolato souvenir cartolina mappa cartina atlante mappamondo bussola navigatore cicerone comitiva depliant panorama
panoramico belvedere visitare visitatore aereo aeroplano aeroporto aeroportuale volo volare decollare decollo atterrare
atterraggio imbarco imbarcare imbarcarsi sbarcare sbarco scalo gate terminal checkin check_in check_out hostess steward
passeggero equipaggio charter jet turbolenza finestrino oblò treno ferrovia ferroviario stazione binario vagone cuccetta
scompartimento capotreno controllore biglietto biglietteria obliterare coincidenza capolinea intercity frecciarossa
interrail pullman corriera autobus bus navetta taxi tassista metropolitana funivia autostrada autogrill casello pedaggio
autostop autostoppista noleggio noleggiare autonoleggio camper camperista roulotte caravan nave traghetto aliscafo
transatlantico yacht battello gondola salpare attraccare porto hotel albergo albergatore alberghiero ostello motel
resort locanda agriturismo residence bungalow baita campeggio campeggiare campeggiatore camping reception receptionist
suite facchino spiaggia lido ombrellone sdraio balneare riviera lungomare terme trekking ferragosto weekend tropici
alitalia ryanair easyjet lufthansa trenitalia italo flixbus airbnb booking tripadvisor expedia alpitour valtur msc
touring fiumicino malpensa linate ciampino capodichino parigi londra madrid barcellona lisbona berlino vienna praga
budapest amsterdam bruxelles dublino edimburgo atene istanbul oslo stoccolma copenaghen helsinki varsavia zurigo ginevra
nizza siviglia valencia ibiza formentera maiorca tenerife canarie baleari mykonos santorini creta rodi corfù malta cipro
corsica dubai marrakech zanzibar sharm maldive seychelles mauritius caraibi bahamas hawaii polinesia bali tokyo kyoto
pechino shanghai bangkok singapore sydney miami chicago boston toronto avana cancun venezia firenze capri ischia
positano amalfi sorrento taormina portofino rimini riccione jesolo viareggio gallipoli tropea matera alberobello assisi
cortina courmayeur dolomiti salento versilia gargano sardegna sicilia elba eolie pantelleria lampedusa francia spagna
portogallo grecia inghilterra irlanda scozia olanda belgio germania austria svizzera croazia albania ungheria polonia
norvegia svezia finlandia danimarca islanda lapponia turchia egitto marocco tunisia kenya tanzania madagascar sudafrica
giordania india nepal tibet cina giappone thailandia vietnam indonesia australia canada messico cuba giamaica brasile
argentina perù cile colombia patagonia california florida alaska africa asia america oceania sahara niagara louvre
colosseo uffizi disneyland gardaland new_york los_angeles san_francisco las_vegas rio_de_janeiro buenos_aires hong_kong
stati_uniti nuova_zelanda mar_rosso costa_azzurra costa_smeralda costiera_amalfitana cinque_terre torre_eiffel
machu_picchu grand_canyon taj_mahal muraglia_cinese cammino_di_santiago orient_express marco_polo lonely_planet
giro_del_mondo luna_di_miele andata_e_ritorno sola_andata prima_classe low_cost last_minute jet_lag fuso_orario
duty_free mezza_pensione pensione_completa alta_stagione bassa_stagione settimana_bianca sacco_a_pelo bed_and_breakfast
camera_doppia fuori_porta mal_d'auto mal_di_mare tutto_compreso
[travel weak]
andare arrivare arrivo tornare ritorno andata rientro raggiungere attraversare girare giro guidare guida navigare
camminare cammino scoprire perdersi trasferirsi strada percorso rotta tappa sosta fermata ritardo orario chilometro
lontano distanza confine visto documento straniero mondo paese città capitale isola mare montagna lago costa deserto
paesaggio monumento museo foto avventura agenzia villaggio pensione camera cabina tenda rifugio auto macchina moto barca
tram traffico benzina pilota estate agosto relax roma milano napoli torino bologna genova palermo verona pisa siena
toscana puglia italia europa mosca
[animals]
animale bestia bestiola bestiame belva fauna cucciolo cucciolata mammifero rettile anfibio insetto uccello uccellino
volatile pennuto rapace roditore felino canino bovino ovino suino equino crostaceo mollusco carnivoro erbivoro onnivoro
predatore preda vertebrato invertebrato marsupiale ruminante quadrupede pachiderma cetaceo randagio selvatico selvaggina
zoo zoologia zoologo zoologico etologo ornitologo veterinario animalista acquario canile gattile cuccia guinzaglio
museruola lettiera croccantino mangime mangiatoia becchime stalla scuderia pollaio porcile ovile voliera alveare
formicaio ragnatela nido tana letargo branco gregge mandria stormo sciame zampa zampetta artiglio zanna muso becco
proboscide criniera piuma piumaggio squama pinna branchia tentacolo pungiglione zoccolo corna carapace bozzolo larva
pedigree allevamento allevatore allevare addomesticare ammaestrare domatore bracconiere toelettatura abbaiare latrare
guaire ringhiare scodinzolare miagolare fusa ruggire ruggito ululare ululato nitrire nitrito ragliare muggire belare
grugnire barrire squittire gracidare gracchiare cinguettare cinguettio pigolare starnazzare tubare ronzare galoppare
trottare cavalcare pascolare brucare ruminare razzolare covare nidificare beccare azzannare mungere tosare bau miao
chicchirichì coccodè cane cagna cagnolino cagnetto gatto gatta gattino micio micetto cavallo cavalla puledro pony
stallone asino somaro ciuco mulo mucca vacca toro bue vitello bufalo bufala maiale maialino porco porcellino scrofa
pecora pecorella agnello montone ariete capra capretto caprone coniglio coniglietto lepre gallina gallo pollo pulcino
chioccia tacchino oca anatra anatroccolo papera cigno criceto cavia topo topolino ratto sorcio pantegana scoiattolo
ghiro marmotta castoro talpa riccio istrice nutria lontra donnola faina furetto ermellino visone puzzola procione volpe
lupo lupa orso orsa cinghiale cervo cerbiatto daino capriolo camoscio stambecco alce renna bisonte lince leone leonessa
tigre leopardo ghepardo pantera giaguaro puma iena sciacallo coyote elefante giraffa zebra rinoceronte ippopotamo
gazzella antilope gnu cammello dromedario lama alpaca yak scimmia gorilla scimpanzé orango babbuino macaco lemure
bradipo armadillo formichiere tapiro canguro koala panda ornitorinco suricato pipistrello aquila falco poiana avvoltoio
condor gufo civetta barbagianni allocco corvo cornacchia gazza merlo passero pettirosso rondine usignolo cardellino
fringuello allodola canarino pappagallo piccione colomba tortora gabbiano albatro pellicano cicogna airone fenicottero
pavone fagiano quaglia pernice struzzo pinguino picchio cuculo upupa tucano colibrì serpente serpe vipera biscia cobra
pitone boa anaconda lucertola geco ramarro iguana camaleonte coccodrillo alligatore caimano tartaruga testuggine rana
ranocchio rospo girino salamandra dinosauro tirannosauro mammut pesce pesciolino squalo pescecane balena balenottera
capodoglio orca delfino foca tricheco tonno salmone trota carpa luccio anguilla murena sardina sogliola orata piranha
polpo piovra seppia calamaro medusa granchio aragosta gambero paguro ostrica ape vespa calabrone bombo formica termite
zanzara moscerino tafano farfalla falena bruco baco coccinella libellula lucciola grillo cicala cavalletta mantide
scarafaggio blatta scarabeo cimice pulce zecca pidocchio ragno tarantola scorpione millepiedi verme lombrico lumaca
chiocciola sanguisuga labrador barboncino bassotto bulldog dalmata chihuahua pitbull rottweiler dobermann husky beagle
carlino levriero mastino alano segugio volpino siamese soriano fido lassie rex pluto snoopy garfield dumbo bambi nemo
simba titti wwf enpa lipu pastore_tedesco san_bernardo pesce_rosso pesce_spada stella_marina cavalluccio_marino
porcellino_d'india moby_dick zanna_bianca arca_di_noè
[animals weak]
coda ala pelo pelliccia penna corno guscio baffo gobba uovo osso veleno verso razza specie esemplare habitat estinzione
estinto gabbia recinto collare sella briglia ciotola fieno fattoria pascolo pastore padrone circo safari savana giungla
foresta bosco palude riserva caccia cacciare cacciatore pesca pescare esca trappola mordere morso graffiare pungere
leccare annusare fiutare strisciare volare nuotare migrare accarezzare adottare addestrare feroce selvaggio domestico
fedele peloso velenoso mosca tasso gru corallo fiera impronta
[love]
amore amare amato amata amante amoroso amorevole amoruccio amorino innamorarsi innamorare innamorato innamorata
innamoramento disinnamorarsi invaghirsi invaghito infatuarsi infatuazione infatuato sbandata cotta affetto affettuoso
affezionarsi affettivo tenerezza passione passionale romantico romanticismo romanticheria sentimentale sentimento
sdolcinato smanceria languido struggersi spasimare spasimante adorare adorato adorazione desiderare bramare attrazione
attraente affascinare affascinante fascino ammaliare sedurre seduzione seducente seduttore seduttrice sensuale
sensualità sexy erotico erotismo eros sesso sessuale libido lussuria voluttà orgasmo amplesso preliminari afrodisiaco
intimità platonico idillio idilliaco batticuore cuore cuoricino rubacuori crepacuore bacio baciare baciarsi bacetto
bacino bacione baciamano sbaciucchiare limonare pomiciare succhiotto abbraccio abbracciare abbracciarsi carezza
accarezzare coccola coccolare coccolarsi effusione amoreggiare flirt flirtare civettare corteggiare corteggiamento
corteggiatore corteggiatrice rimorchiare abbordare provarci ammiccare occhiolino galante galanteria ammiratore
ammiratrice pretendente appuntamento serenata dichiararsi arrossire piacersi amarsi volersi cercarsi frequentarsi
lasciarsi riconquistare friendzone friendzonare ghosting ghostare crush feeling love darling amour liaison fidanzato
fidanzata fidanzatino fidanzatina fidanzarsi fidanzamento moroso morosa filarino partner coppia coppietta piccioncini
consorte coniuge coniugale marito maritino moglie mogliettina sposo sposa sposino sposare sposarsi risposarsi sposato
sposalizio matrimonio matrimoniale nozze nuziale maritare ammogliarsi convolare bouquet confetto bomboniera damigella
giarrettiera talamo alcova anniversario convivere convivenza convivente celibe nubile celibato nubilato scapolo zitella
single monogamia monogamo poligamia poliamore bigamo gay lesbica omosessuale eterosessuale bisessuale gelosia geloso
ingelosire possessivo fedeltà infedele infedeltà tradire tradimento adulterio adultero fedifrago cornuto cornificare
scappatella tresca concubina divorzio divorziare divorziato separazione separarsi ex piantare riappacificarsi
riconciliarsi ricambiare corrisposto inseparabile affiatato dongiovanni casanova playboy donnaiolo sciupafemmine
cascamorto marpione gigolò tesoro tesorino cucciolotto pucci ciccino amatissimo beneamato dolcezza tvb tvtb cupido
venere afrodite romeo giulietta tristano isotta lancillotto abelardo eloisa orfeo euridice dulcinea otello desdemona
cyrano werther darcy bovary kamasutra tinder meetic badoo grindr harmony moccia liala ti_amo ti_adoro ti_voglio_bene
ti_voglio ti_desidero ti_penso mi_manchi mi_piaci mi_ami amore_mio vita_mia anima_mia cuore_mio sei_mia sei_mio
sei_bellissima voler_bene volersi_bene anima_gemella dolce_metà colpo_di_fulmine a_prima_vista primo_amore primo_bacio
primo_appuntamento grande_amore vero_amore amore_eterno storia_d'amore lettera_d'amore pegno_d'amore nido_d'amore
mal_d'amore pene_d'amore filtro_d'amore fare_l'amore fare_la_corte fare_il_filo fare_le_corna mettere_le_corna
perdere_la_testa battere_il_cuore spezzare_il_cuore cuore_infranto cuore_spezzato farfalle_nello_stomaco occhi_dolci
occhi_a_cuoricino mano_nella_mano chiedere_la_mano mettersi_insieme stare_insieme uscire_insieme fare_pace due_di_picche
dare_buca terzo_incomodo vecchia_fiamma ritorno_di_fiamma principe_azzurro latin_lover luna_di_miele viaggio_di_nozze
prima_notte abito_da_sposa fede_nuziale anello_di_fidanzamento proposta_di_matrimonio promessi_sposi nozze_d'oro
nozze_d'argento fiori_d'arancio unione_civile lume_di_candela chiaro_di_luna rose_rosse rosa_rossa mazzo_di_rose
san_valentino baci_perugina romanzo_rosa cronaca_rosa lieto_fine felici_e_contenti per_sempre_tuo insieme_per_sempre
pazzo_di_te solo_tu io_e_te noi_due tête_à_tête m'ama_non_m'ama lo_voglio vuoi_sposarmi paolo_e_francesca renzo_e_lucia
dante_e_beatrice amore_e_psiche love_story pretty_woman dirty_dancing via_col_vento cime_tempestose
orgoglio_e_pregiudizio tre_metri_sopra_il_cielo ponte_milvio uomini_e_donne temptation_island speed_date coming_out
amorevolmente appassionatamente perdutamente romanticamente teneramente amoreggiamento sentimentalmente abbracciato
avvinghiarsi sposarti amarti baciarti abbracciarti amarmi baciami abbracciami sposami amami disamore concupire adescare
seduttivo promesso_sposo promessa_sposa coppia_aperta coppia_fissa relazione_a_distanza pausa_di_riflessione
triangolo_amoroso canzone_d'amore
[love weak]
ragazzo ragazza compagno compagna amico amicizia relazione storia rapporto legame unione avventura incontro incontrare
conoscere frequentare uscire piacere desiderio emozione felice felicità gioia sogno sognare sospiro sospirare sguardo
sorriso labbro occhi bello bellezza carino caro dolce tenero fedele fiducia promessa promettere giurare dichiarazione
proposta conquistare conquista lasciare mollare mancare soffrire piangere lacrima litigare perdonare rottura addio
nostalgia solitudine insieme sempre eterno anello fede altare rosa fiore cioccolatino regalo lettera poesia dedica
candela cenetta tramonto letto fiamma scintilla corna ardente intimo complice
[work]
lavoro lavorare lavoratore lavoratrice lavorativo lavoretto lavoraccio laborioso mestiere professione professionale
professionista impiego impiegato impiegata occupazione occupazionale disoccupato disoccupazione carriera carrierista
mansione incarico qualifica manodopera manovalanza sgobbare faticare sfacchinare stacanovista fannullone scansafatiche
assenteista assenteismo ufficio azienda aziendale ditta impresa fabbrica stabilimento officina cantiere magazzino
capannone bottega filiale multinazionale cooperativa startup industria industriale scrivania fotocopiatrice fotocopia
cartellino badge timbrare riunione meeting briefing brainstorming deadline scadenza organigramma organico staff team
collega principale datore dipendente dirigente dirigenza direttore direttrice manager boss capoufficio caporeparto
caposquadra capocantiere capoturno supervisore responsabile amministratore imprenditore imprenditrice socio
collaboratore consulente consulenza committente fornitore clientela appalto subappalto assumere assunzione assunto
neoassunto licenziare licenziamento licenziarsi licenziato dimettersi dimissioni esubero reclutare reclutamento
recruiter colloquio curriculum cv referenze candidatura collocamento contratto precario precariato interinale stagionale
stage stagista tirocinio tirocinante apprendista apprendistato praticante gavetta freelance autonomo telelavoro
coworking pendolare trasferta turno turnista straordinario straordinari ferie stipendio stipendiato salario salariale
paga retribuzione retribuire retribuito sottopagato compenso onorario parcella provvigione tredicesima quattordicesima
liquidazione tfr buonuscita indennità contributi previdenza pensione pensionato pensionamento prepensionamento
cassintegrato esodato sindacato sindacale sindacalista sciopero scioperare scioperante crumiro picchetto vertenza
mobbing burnout sfruttamento caporalato produttività fatturare fattura preventivo inventario marketing business
logistica contabilità segreteria inps inail naspi cgil cisl uil fiom confindustria linkedin adecco manpower fantozzi
fornero landini marchionne olivetti excel powerpoint operaio operaia metalmeccanico manovale muratore carpentiere
falegname fabbro idraulico elettricista meccanico carrozziere gommista imbianchino piastrellista saldatore tornitore
gruista minatore artigiano calzolaio sarto orafo orologiaio vetraio tappezziere tipografo restauratore contadino
agricoltore bracciante boscaiolo giardiniere pescatore allevatore fornaio panettiere macellaio fruttivendolo salumiere
pasticciere cuoco cameriere cameriera barista lavapiatti commesso commessa cassiere cassiera negoziante commerciante
venditore rappresentante edicolante tabaccaio benzinaio fioraio libraio parrucchiere barbiere estetista magazziniere
facchino fattorino corriere rider postino autista camionista tassista ferroviere macchinista marinaio spazzino
netturbino custode portinaio usciere guardiano colf badante domestica segretario segretaria centralinista receptionist
ragioniere contabile commercialista bancario assicuratore notaio avvocato magistrato architetto ingegnere geometra
tecnico perito programmatore grafico giornalista redattore traduttore fotografo ricercatore bibliotecario funzionario
statale burocrate ispettore pompiere vigile poliziotto carabiniere operatore addetto assistente garzone posto_fisso
busta_paga partita_iva part_time full_time smart_working tempo_pieno tempo_indeterminato tempo_determinato
periodo_di_prova pausa_pranzo pausa_caffè buono_pasto buoni_pasto risorse_umane cassa_integrazione in_nero primo_maggio
catena_di_montaggio colletto_bianco tuta_blu call_center open_space biglietto_da_visita amministratore_delegato
libero_professionista salario_minimo articolo_diciotto jobs_act nota_spese giorno_libero turno_di_notte
lettera_di_presentazione vigile_del_fuoco guadagnarsi_il_pane rimboccarsi_le_maniche lavorazione lavorante
cercare_lavoro inoccupato ricollocare demansionare delocalizzare cottimo cottimista mensilità trattenuta cedolino
salariato subordinato subalterno sottoposto reperibilità turnazione turnover caporale capomastro capoarea imprenditoria
imprenditoriale dirigenziale manageriale impiegatizio contrattuale contrattazione concorsista ceo workshop networking
stakanovista travet sgobbata sfacchinata dopolavoro antinfortunistico interprete antennista lattoniere ascensorista
mulettista stradino mugnaio casaro ceramista orefice agronomo archivista analista hostess portiere_di_notte
agente_immobiliare assistente_sociale morti_bianche orario_continuato ordine_del_giorno fuga_di_cervelli
festa_dei_lavoratori
[work weak]
capo padrone titolare personale cliente società agenzia negozio studio reparto sede settore attività affare progetto
compito pratica documento relazione rapporto agenda orario pausa permesso congedo malattia maternità aumento promozione
promuovere premio bonus concorso posto ruolo esperienza competenza formazione offerta domanda annuncio firma firmare
guadagnare produrre produzione vendere gestire dirigere organizzare collaborare consegnare consegna fatica sudore stanco
stress impegno occupato lunedì mensa divisa attrezzo computer mail stampante archivio medico insegnante infermiere
pilota
[school]
scuola scolastico scolaro scolara scolaresca alunno alunna allievo allieva studente studentessa studentesco studiare
insegnare insegnante insegnamento imparare apprendere apprendimento istruzione istruire didattica didattico pedagogia
maestra maestro professore professoressa prof docente supplente supplenza preside vicepreside bidello bidella rettore
tutor precettore educatore provveditorato capoclasse secchione secchiona sgobbone ripetente privatista maturando
diplomato liceale ginnasiale universitario matricola fuoricorso fuorisede laureando laureato dottorando relatore
esaminatore accademico analfabeta asilo materna elementari elementare medie superiori liceo ginnasio istituto itis
magistrale convitto collegio college campus università ateneo facoltà politecnico accademia doposcuola aula classe banco
cattedra lavagna lim gesso gessetto cancellino cimosa registro campanella ricreazione refettorio scuolabus biblioteca
grembiule grembiulino zaino zainetto cartella astuccio portapenne quaderno quadernone diario sussidiario abbecedario
antologia eserciziario dizionario vocabolario atlante enciclopedia dispense appunti matita pennarello pastello
evidenziatore biro stilografica temperino temperamatite bianchetto righello compasso goniometro calcolatrice abaco
pallottoliere cancelleria cartoleria mappamondo raccoglitore lezione compito compiti esercizio esercitazione verifica
interrogazione interrogare esame esonero test dettato riassunto parafrasi tesina tesi pagella scrutinio quadrimestre
trimestre semestre bocciare bocciato bocciatura promosso rimandato insufficienza insufficiente sufficienza impreparato
ripassare ripasso ripetizioni memorizzare copiare scopiazzare bigliettino bignami marinare bigiare giustificazione
autogestione bullismo bullo maturità diploma diplomarsi laurea laurearsi dottorato master lode triennale cfu erasmus
invalsi immatricolazione immatricolarsi iscrizione seminario graduatoria miur dad matematica aritmetica algebra
geometria trigonometria tabellina addizione sottrazione moltiplicazione frazione equazione disequazione teorema
logaritmo derivata polinomio radicando ipotenusa cateto perimetro numeratore denominatore decimale grammatica
grammaticale ortografia sintassi alfabeto sillaba vocale consonante verbo aggettivo avverbio pronome sostantivo
preposizione congiuntivo condizionale participio gerundio predicato complemento coniugare coniugazione declinazione
apostrofo punteggiatura calligrafia corsivo stampatello letteratura latino geografia scienze chimica fisica biologia
filosofia epica giurisprudenza ingegneria montessori bocconi luiss sapienza oxford cambridge harvard sorbona hogwarts
zanichelli treccani garzanti invicta eastpak smemoranda bic stabilo pigna pierino lucignolo manzoni leopardi pascoli
carducci foscolo ungaretti pitagora euclide iliade odissea eneide promessi_sposi divina_commedia libro_cuore don_milani
compito_in_classe compagno_di_banco compagna_di_banco primo_della_classe libro_di_testo foglio_protocollo bella_copia
brutta_copia analisi_logica analisi_grammaticale educazione_fisica educazione_civica storia_dell'arte borsa_di_studio
anno_scolastico gita_scolastica consiglio_di_classe aula_magna sala_professori prima_media seconda_media terza_media
prima_ora ultima_ora ora_buca bel_voto brutto_voto trenta_e_lode sette_in_condotta fare_sega fare_filone fare_forca
scena_muta a_memoria numero_chiuso prova_scritta prova_orale radice_quadrata orecchie_d'asino notte_prima_degli_esami
scolarizzazione scolarità prescolare alfabetizzazione alfabetizzare analfabetismo studioso istruito educativo formativo
nozione nozionismo quadernino libricino foglietto righino squadretta portamine portapastelli calamaio pennino sillabario
tabelline pensierino temino compitino problemino aritmetico algebrico sottrarre moltiplicare addizionare divisore
quoziente monomio trinomio trapassato imperfetto trigonometrico sillabare compitare prefisso sinonimo dittongo
perifrastica ablativo genitivo aoristo ragioneria alberghiero dislessia dsa docenza plesso succursale presidenza
neolaureato neodiplomato tesista cattedratico propedeutico università_statale scuola_guida scuola_media scuola_serale
asilo_nido primo_banco ultimo_banco primo_giorno_di_scuola corso_di_recupero debito_formativo rappresentante_di_classe
tavola_periodica carta_geografica
[school weak]
libro penna gomma foglio pagina capitolo colla forbici squadra leggere lettura scrivere scrittura contare calcolare
calcolo disegnare disegno spiegare spiegazione capire sapere ripetere correggere suggerire rispondere domanda risposta
errore problema tema versione ricerca studio materia corso voto nota media giudizio debito credito recupero promuovere
promozione sospendere sospensione condotta disciplina educare educazione appello assente assenza presente orale scritto
orario intervallo merenda mensa palestra laboratorio corridoio compagno gita recita settembre storia italiano inglese
greco arte poesia divisione somaro asino dante classico scientifico
[politics]
politica politico politicante governo governare governativo governatore governabilità parlamento parlamentare senato
senatore senatrice deputato deputata onorevole ministro ministra ministero ministeriale viceministro sottosegretario
premier vicepremier presidente presidentessa presidenza presidenziale vicepresidente cancelliere sindaco sindaca
vicesindaco assessore assessorato consigliere giunta municipio prefetto prefettura statista leader portavoce capogruppo
portaborse eurodeputato europarlamento ambasciatore ambasciata diplomazia diplomatico geopolitica istituzione
istituzionale esecutivo legislativo legislatura legislatore legiferare costituzione costituzionale incostituzionale
costituente repubblica repubblicano monarchia monarchico democrazia democratico dittatura dittatore regime tirannia
tiranno oligarchia autocrazia totalitarismo autoritario golpe sovranità federalismo secessione separatista autonomista
elezione elettore elettorale elettorato eleggere eletto rieleggere rielezione votare votazione votante voto suffragio
seggio urna scrutatore ballottaggio referendum referendario plebiscito quorum astensione astensionismo astenersi
affluenza broglio primarie candidato candidata candidare candidarsi candidatura capolista comizio propaganda sondaggio
slogan partito partitocrazia coalizione maggioranza minoranza opposizione oppositore schieramento centrodestra
centrosinistra centrista bipolarismo maggioritario proporzionale sbarramento sfiducia sfiduciare rimpasto ribaltone
inciucio trasformismo voltagabbana ostruzionismo legge decreto emendamento mozione interpellanza riforma abrogare
promulgare ratificare veto amnistia indulto condono finanziaria vitalizio casta lobby corruzione corrotto tangente
tangentopoli clientelismo lottizzazione impeachment censura sanzioni embargo summit welfare immigrazione cittadinanza
burocrazia manifestazione manifestante corteo protesta protestare attivista militante dissidente tesserato rivoluzione
rivoluzionario sindacato ideologia ideologico demagogia demagogo comunismo comunista socialismo socialista
socialdemocratico fascismo fascista neofascista antifascista antifascismo nazismo nazista liberale liberalismo liberismo
capitalismo marxismo marxista anarchia anarchico conservatore progressista riformista radicale reazionario estremista
populismo populista sovranismo sovranista nazionalismo nazionalista europeista euroscettico laburista democristiano
leghista grillino forzista berlusconiano renziano pentastellato qualunquista femminismo pacifista padania carroccio pd
dc pci psi msi m5s fdi onu ue g7 g20 quirinale montecitorio viminale farnesina campidoglio cremlino eliseo pentagono
brexit meloni salvini berlusconi renzi schlein draghi prodi mattarella napolitano ciampi scalfaro cossiga pertini
andreotti craxi berlinguer togliatti nenni fanfani almirante spadolini pannella bonino bossi bersani veltroni letta
gentiloni calenda tajani zaia giorgetti crosetto santanchè boldrini bertinotti vendola rutelli raggi casaleggio iotti
gramsci matteotti mussolini trump biden obama clinton bush reagan kennedy nixon putin zelensky macron merkel sarkozy
orbán erdogan netanyahu thatcher churchill gorbaciov stalin lenin mao castro mandela gandhi milei lula marx machiavelli
giuseppe_conte mario_monti beppe_grillo aldo_moro de_gasperi di_maio di_pietro la_russa d'alema le_pen von_der_leyen
forza_italia fratelli_d'italia cinque_stelle lega_nord italia_viva democrazia_cristiana palazzo_chigi palazzo_madama
casa_bianca unione_europea nazioni_unite primo_ministro capo_dello_stato colpo_di_stato campagna_elettorale exit_poll
par_condicio franco_tiratore larghe_intese mani_pulite auto_blu estrema_destra estrema_sinistra falce_e_martello
diritti_civili diritti_umani ius_soli debito_pubblico consiglio_comunale reddito_di_cittadinanza politologo
politicamente politicizzare apolitico antipolitica governante antigovernativo bicamerale bicameralismo presidenzialismo
premierato parlamentarismo senatoriale consiliare guardasigilli commissariare commissariamento delibera ordinanza
abrogazione abrogativo plebiscitario spoglio sondaggista capocorrente peones lobbista sovversivo eversione
nazionalizzare privatizzare privatizzazione austerità oligarca despota teocrazia tecnocrate bipartisan girotondino
destrorso sinistroide governo_tecnico governo_ombra voto_di_scambio disegno_di_legge campo_largo prima_repubblica
[politics weak]
stato nazione nazionale paese patria popolo cittadino pubblico potere destra sinistra centro camera consiglio comune
comunale regione regionale provincia lega movimento lista scheda collegio campagna programma promessa discorso dibattito
congresso assemblea commissione vertice segretario mandato carica poltrona nomina dimissioni dimettersi fiducia crisi
alleanza accordo trattato negoziato approvare consenso diritto libertà giustizia uguaglianza tassa bilancio manovra
scandalo piazza sciopero bandiera guerra pace re regina europa bruxelles nato conte grillo monti verdi moderato compagno
[health]
salute sano sanità sanitario malattia malato ammalarsi ammalato malessere malore malanno acciacco benessere guarire
guarigione curare cura curarsi terapia terapeutico diagnosi diagnosticare prognosi sintomo sindrome patologia cronico
contagio contagiare contagioso infezione infettare infettivo infiammazione epidemia pandemia quarantena virus batterio
germe microbo anticorpo immunitario immunità vaccino vaccinare vaccinazione prevenzione igiene convalescenza
convalescente riabilitazione ricovero ricoverare degenza degente paziente invalido disabile disabilità medico medicina
medicare medicazione dottore dottoressa infermiere infermiera infermeria chirurgo chirurgia chirurgico primario pediatra
dentista odontoiatra oculista ortopedico cardiologo dermatologo ginecologo neurologo oncologo urologo otorino radiologo
anestesista psichiatra psicologo psicoterapia fisioterapista fisioterapia osteopata nutrizionista dietologo ostetrica
farmacista farmacia ospedale ospedaliero clinica clinico policlinico ambulatorio ambulanza barella rianimazione
rianimare soccorrere asl oms anestesia trapianto trasfusione dialisi chemioterapia chemio radioterapia radiografia
ecografia tac mammografia biopsia colonscopia gastroscopia elettrocardiogramma tampone checkup bisturi siringa iniezione
puntura flebo catetere stetoscopio termometro defibrillatore pacemaker protesi stampella ingessare ingessatura benda
fasciare fasciatura garza cerotto sutura mascherina disinfettare disinfettante otturazione farmaco medicinale pillola
pastiglia pasticca compressa sciroppo supposta pomata collirio aerosol antibiotico analgesico antidolorifico
antinfiammatorio antistaminico antidepressivo ansiolitico sedativo sonnifero lassativo cortisone insulina morfina
penicillina paracetamolo ibuprofene aspirina tachipirina oki voltaren aulin integratore vitamina omeopatia agopuntura
placebo febbre influenza raffreddore raffreddato tosse tossire starnuto starnutire catarro bronchite polmonite
tonsillite otite sinusite asma allergia allergico intolleranza celiachia celiaco diabete diabetico cancro tumore
leucemia metastasi infarto ictus ischemia aritmia tachicardia ipertensione colesterolo glicemia anemia emorragia
trombosi artrite artrosi reumatismo osteoporosi scoliosi sciatica cervicale ernia tendinite frattura fratturare
distorsione slogatura lussazione crampo livido ematoma ferita lesione ustione cicatrice trauma emicrania cefalea nausea
vomito vomitare diarrea stitichezza indigestione gastrite colite ulcera reflusso appendicite epatite cirrosi colica
cistite emorroidi dermatite eczema psoriasi acne herpes prurito gonfiore carie ascesso miopia miope cataratta morbillo
varicella rosolia meningite tetano malaria colera tubercolosi vaiolo aids hiv ebola covid coronavirus alzheimer
parkinson demenza epilessia sclerosi paralisi coma svenire svenimento vertigine insonnia depressione ansia anoressia
bulimia obesità obeso sovrappeso intossicazione ipocondriaco dolore dolorante gravidanza menopausa dieta dimagrire
metabolismo ormone polmone fegato rene stomaco intestino pancreas tiroide prostata arteria vertebra menisco tonsilla
globulo ippocrate pasteur fleming veronesi burioni pfizer avis pronto_soccorso croce_rossa sala_operatoria
guardia_medica mal_di_testa mal_di_pancia mal_di_gola mal_di_denti mal_di_schiena sedia_a_rotelle effetti_collaterali
analisi_del_sangue pressione_alta pressione_bassa stare_male sentirsi_male green_pass gino_strada salutare salutista
malaticcio infermo infermità curabile incurabile guaribile inguaribile influenzato febbricitante febbrile tachicardico
cardiaco polmonare renale intestinale gastrico epatico respiratorio virale batterico oncologico pediatrico psichiatrico
cardiologia ortopedia pediatria oncologia psichiatria geriatra logopedista podologo congiuntivite faringite laringite
orticaria verruca micosi contusione strappo_muscolare torcicollo lombalgia gotta capogiro collasso amputare amputazione
antidoto antipiretico mucolitico posologia bugiardino risonanza_magnetica terapia_intensiva
[health weak]
corpo sangue cuore cervello osso muscolo pelle dente gola testa pancia schiena ginocchio caviglia polso vena nervo
organo cellula urina respiro respirare battito pressione temperatura peso male bene debole stanco pallido grave acuto
benigno maligno positivo soffrire ferire morire sopravvivere riposo riposare dormire letto visita visitare esame analisi
controllo prelievo ricetta dose gocce ago gesso punti lastra operare operazione intervento reparto corsia emergenza
urgenza soccorso rimedio disturbo stress fumo fumare alcol droga alimentazione proteina caloria massaggio terme
ginnastica incinta parto ticket mutua
[technology]
tecnologia tecnologico informatica informatico elettronica elettronico digitale digitalizzare digitare analogico
virtuale computer pc calcolatore elaboratore laptop notebook portatile tablet smartphone cellulare telefonino telefono
smartwatch dispositivo gadget hardware software firmware processore microprocessore cpu gpu chip microchip transistor
semiconduttore circuito sensore ram ssd monitor display schermo touchscreen touch tastiera mouse touchpad joystick
controller console stampante scanner scansionare scannerizzare toner webcam fotocamera videocamera auricolare
caricabatterie caricatore powerbank alimentatore adattatore usb hdmi chiavetta pendrive floppy modem router server
hotspot wifi wireless bluetooth ethernet adsl 5g 4g gps sim roaming giga gigabyte megabyte terabyte byte bit pixel led
laser ologramma visore drone robot robotica robotico androide automa cyborg automazione automatizzare domotica
cibernetica nanotecnologia biotecnologia telecomunicazioni telematico satellite satellitare radar fotovoltaico microonde
fax decoder prototipo brevetto innovazione innovativo invenzione inventore ingegneria ingegnere internet web online
offline sito browser link url homepage blog blogger forum chat chattare chatbot email mail pec spid sms messaggiare
videochiamata videoconferenza emoji emoticon meme gif selfie hashtag tag taggare postare post like follower influencer
youtuber streamer streaming podcast social tweet twittare notifica account password username login logout loggarsi
nickname captcha cookie spam phishing malware ransomware trojan antivirus firewall hacker hackerare cybersicurezza
crittografia criptare vpn cloud backup database file directory desktop screenshot download upload downloadare cliccare
clic click scrollare zoomare googlare bannare installare installazione disinstallare reinstallare configurare
configurazione aggiornamento riavviare riavvio resettare reset formattare sincronizzare connettere connessione connesso
disconnettere crashare crash bug debug lag laggare impallarsi app applicazione interfaccia utente algoritmo
programmatore programmazione sviluppatore compilatore codificare script plugin widget html css java javascript python
sql php pdf jpeg mp3 zip blockchain bitcoin criptovaluta metaverso ecommerce ebook videogioco videogame gamer gaming
nerd geek smanettone smanettare multimediale interattivo ia google apple microsoft amazon facebook instagram whatsapp
telegram tiktok twitter youtube twitch snapchat skype zoom wikipedia gmail outlook chrome firefox windows linux android
ios iphone ipad ipod mac macbook airpods kindle alexa siri chatgpt openai excel powerpoint photoshop samsung huawei
xiaomi nokia motorola sony lenovo asus acer ibm intel nvidia tesla spacex nasa olivetti commodore nintendo playstation
xbox minecraft fortnite vodafone fastweb iliad telecom ebay paypal zuckerberg musk bezos turing marconi meucci edison
faggin steve_jobs bill_gates elon_musk silicon_valley intelligenza_artificiale realtà_virtuale realtà_aumentata
sistema_operativo motore_di_ricerca posta_elettronica fibra_ottica banda_larga disco_rigido hard_disk scheda_madre
scheda_video codice_sorgente codice_qr copia_e_incolla banca_dati big_data open_source rete_neurale machine_learning
auto_elettrica guida_autonoma pannello_solare alta_definizione assistente_vocale riconoscimento_facciale
impronta_digitale modalità_aereo wi_fi hi_tech computerizzato informatizzare digitalizzazione cibernetico programmabile
ricaricabile tecnologicamente telefonia centralina microscheda memoria_esterna salvaschermo screensaver emulatore
simulatore provider dominio_web hosting streamare spammare linkare uploadare backuppare rootare deepfake prompt smart_tv
stampante_3d lettore_ottico cavo_usb
[technology weak]
rete dato dati codice programma programmare sistema memoria cartella finestra icona pagina profilo messaggio vocale
video audio foto scaricare caricare ricaricare ricarica scarico batteria cavo filo presa spina tasto pulsante bottone
antenna segnale campo fibra accendere spegnere collegare aggiornare salvare cancellare stampare condividere navigare
bloccare inviare chiamare telefonare funzionare guasto errore virus macchina motore apparecchio automatico elettrico
elettricità energia tecnico scienza laboratorio inventare progresso futuro moderno artificiale smart piattaforma
versione televisore radio telecomando razzo elettrodomestico pin
[history]
storia storico storiografia preistoria preistorico antichità antico archeologia archeologo archeologico reperto
paleolitico neolitico neanderthal cavernicolo medioevo medievale rinascimento rinascimentale umanesimo barocco
illuminismo illuminista risorgimento risorgimentale controriforma restaurazione feudalesimo feudale feudo feudatario
vassallo valvassore colonialismo coloniale colonizzare imperialismo dopoguerra anteguerra duecento trecento quattrocento
cinquecento seicento settecento ottocento novecento secolo millennio epoca civiltà dinastia impero imperatore
imperatrice imperiale regno regnare monarca monarchia sovrano incoronazione incoronare abdicare faraone zar sultano
califfo kaiser doge duca ducato granducato marchese signoria papato antipapa aristocrazia nobiltà patrizio plebe plebeo
tribuno pretore triumvirato centurione legione legionario gladiatore schiavitù schiavo liberto vestale oplita falange
condottiero cavaliere cavalleria scudiero paladino crociata crociato templare inquisizione eresia eretico scisma
scomunica conquistatore conquistadores corsaro samurai barbaro invasione assedio assediare battaglia guerra armistizio
congiura rivoluzione insurrezione ghigliottina giacobino carboneria carbonaro garibaldino brigantaggio unificazione
irredentismo trincea fascismo fascista nazismo nazista duce führer ventennio balilla squadrista gerarca partigiano
olocausto shoah lager gulag deportazione foiba gestapo bolscevico sovietico urss perestrojka apartheid sessantotto
piramide sfinge mummia sarcofago geroglifico papiro pergamena obelisco ziggurat acropoli partenone colosseo anfiteatro
pantheon catacomba necropoli nuraghe dolmen stonehenge castello fortezza armatura catapulta alabarda balestra archibugio
moschetto baionetta biga trireme caravella galeone sesterzio fiorino amanuense polis egizio sumero babilonese assiro
fenicio ittita etrusco sannita spartano ateniese cartaginese punico celta celtico unno visigoto ostrogoto goto
longobardo normanno vichingo saraceno bizantino ottomano carolingio svevo angioino aragonese borbonico sabaudo asburgico
prussiano napoleonico azteco maya inca guelfo ghibellino mesopotamia babilonia cartagine sparta troia micene bisanzio
costantinopoli gallia prussia pompei ercolano rubicone termopili canossa lepanto waterloo austerlitz trafalgar bastiglia
versailles solferino caporetto piave stalingrado normandia auschwitz hiroshima nagasaki norimberga yalta salò spqr
cesare augusto nerone caligola tiberio traiano costantino giustiniano diocleziano romolo cicerone scipione annibale
spartaco catilina cleopatra tutankhamon ramses nefertiti hammurabi pericle leonida serse socrate platone aristotele
archimede erodoto tucidide tacito attila odoacre teodorico carlomagno barbarossa saladino borgia sforza gonzaga savoia
borbone asburgo tudor romanov savonarola machiavelli galileo copernico gutenberg lutero vespucci magellano cortés
montezuma masaniello richelieu robespierre danton napoleone bonaparte metternich bismarck garibaldi cavour mazzini
pellico giolitti badoglio mussolini hitler stalin lenin trotsky rasputin churchill roosevelt lincoln gandhi barbero
giulio_cesare marco_aurelio marco_antonio alessandro_magno carlo_magno gengis_khan marco_polo cristoforo_colombo
leonardo_da_vinci lorenzo_il_magnifico giovanna_d'arco enrico_ottavo re_sole maria_antonietta regina_vittoria
vittorio_emanuele federico_secondo anna_frank che_guevara antica_roma antica_grecia magna_grecia fori_imperiali
idi_di_marzo avanti_cristo dopo_cristo età_della_pietra età_del_bronzo età_del_ferro peste_nera repubbliche_marinare
scoperta_dell'america nuovo_mondo unità_d'italia spedizione_dei_mille breccia_di_porta_pia cinque_giornate belle_époque
marcia_su_roma camicie_nere camicie_rosse terzo_reich pearl_harbor muro_di_berlino cortina_di_ferro anni_di_piombo
brigate_rosse venticinque_aprile bomba_atomica far_west veni_vidi_vici il_dado_è_tratto storicamente storicizzare
storiografico millenario secolare ellenistico ellenico minoico miceneo precolombiano merovingio mediceo papale
pontificio federiciano giolittiano mazziniano repubblichino sanculotto girondino mezzadria gleba lanzichenecco ussaro
pretoriano proconsole ostracismo cuneiforme guerra_fredda grande_guerra linea_gotica vespri_siciliani
[history weak]
passato vecchio era età periodo data anno memoria ricordare antenato origine tradizione leggenda mito documento fonte
archivio cronaca manoscritto museo monumento rovina resti scavo statua tempio torre mura foro arena tomba re regina
principe principessa conte barone nobile corte corona trono papa console senato repubblica colonia popolo tribù esercito
soldato generale guerriero eroe pirata spada scudo elmo cannone conquistare conquista invadere combattere fondare
scoperta caduta sbarco vittoria sconfitta trattato pace rivolta indipendenza resistenza liberazione alleati peste rogo
romano greco persiano roma atene egitto colombo medici dante leonardo
[nature]
natura naturale naturalista naturalistico ambiente ambientale ambientalista ecologia ecologico ecosistema biodiversità
habitat flora fauna vegetazione vegetale botanica paesaggio incontaminato inquinamento inquinare deforestazione
disboscamento ozono meteo meteorologia meteorologo meteorologico clima climatico atmosfera atmosferico maltempo
intemperie perturbazione precipitazione anticiclone ciclone uragano tifone tornado monsone tempesta tempestoso burrasca
bufera tormenta temporale nubifragio acquazzone diluvio diluviare pioggia pioggerella pioggerellina piovere piovigginare
piovoso piovano piovasco spiovere scroscio grandine grandinare grandinata neve nevicare nevicata nevischio nevoso
innevato ghiaccio ghiacciare ghiacciato gelo gelare gelata gelido disgelo brina rugiada nebbia nebbioso foschia nuvola
nuvoloso nuvolone nube nuvolosità annuvolarsi cirro schiarita rasserenare soleggiato assolato sole solleone afa afoso
calura canicola torrido umidità siccità arido vento ventoso ventata venticello brezza raffica folata bora scirocco
maestrale tramontana libeccio grecale ponentino bonaccia fulmine lampo saetta tuono tuonare arcobaleno barometro
alluvione inondazione esondare esondazione straripare allagamento frana franare smottamento valanga slavina terremoto
sisma maremoto tsunami eruzione eruttare vulcano vulcanico lava magma cratere geyser cielo alba aurora tramonto
tramontare crepuscolo luna plenilunio eclissi stellato cometa costellazione firmamento orizzonte primavera primaverile
estate estivo autunno autunnale inverno invernale equinozio solstizio montagna monte montano montuoso vetta cima picco
crinale pendio collina colle altopiano valle vallata pianura prateria steppa tundra taiga savana deserto duna oasi
giungla foresta bosco boschetto boscoso sottobosco selva pineta faggeta radura brughiera prato pascolo campagna sentiero
roccia roccioso rupe masso macigno ciottolo dirupo burrone canyon grotta caverna stalattite ghiacciaio iceberg banchisa
fiume fluviale torrente ruscello affluente sorgente cascata foce estuario lago laghetto stagno palude laguna pozzanghera
mare marino oceano onda marea mareggiata risacca scoglio scogliera baia golfo insenatura fiordo promontorio litorale
spiaggia sabbia isola arcipelago atollo fondale corallo alga conchiglia fango albero arbusto cespuglio siepe pianta
piantina erba erbaccia foglia fogliame ramo ramoscello tronco corteccia radice linfa resina germoglio germogliare gemma
bocciolo sbocciare fiore fiorellino fiorire fioritura fiorito petalo stelo polline impollinare appassire fotosintesi
clorofilla sempreverde conifera rigoglioso bacca ghianda pigna muschio lichene felce edera ortica rovo trifoglio fungo
quercia leccio pino abete larice cipresso faggio betulla pioppo salice acero olmo frassino tiglio platano castagno ulivo
olivo ciliegio mandorlo palma sequoia baobab eucalipto bambù cactus ginepro alloro agrifoglio vischio oleandro ginestra
glicine magnolia mimosa margherita papavero girasole tulipano giglio orchidea violetta primula ciclamino geranio
ortensia gelsomino lavanda narciso ninfea bucaneve mughetto genziana giardino aiuola alpi alpino appennino dolomiti
cervino etna vesuvio stromboli everest himalaya ande sahara amazzonia antartide artico mediterraneo adriatico tirreno
ionio atlantico tevere arno adige nilo danubio garda trasimeno maremma greenpeace legambiente wwf bernacca giuliacci
monte_bianco gran_sasso gran_paradiso stella_alpina stella_cadente via_lattea tromba_d'aria bel_tempo brutto_tempo
che_tempo_fa fa_caldo fa_freddo sotto_zero alta_pressione effetto_serra riscaldamento_globale parco_nazionale polo_nord
polo_sud acqua_alta a_catinelle aria_aperta
[nature weak]
tempo stagione caldo freddo fresco umido secco mite sereno coperto variabile temperatura grado previsione allerta
termometro ombrello bagnato bagnare goccia fiocco soffiare splendere brillare sorgere scorrere sciogliere crescere
piantare seminare seme frutto raccolto aria acqua terra fuoco incendio luce ombra raggio stella pianeta mondo universo
notte verde azzurro selvaggio selvatico tropicale polare campo orto parco riserva suolo terreno pietra sasso costa riva
sponda corrente rovescio panorama animale uccello insetto farfalla ape nido rosa viola spina grano po pacifico
[family]
famiglia familiare famigliare famigliola parente parentela parentado congiunto consanguineo genitore genitoriale
genitorialità madre mamma mammina mammà mami mammone padre papà papino paparino papi babbo babbino figlio figlia
figliolo figliola figlioletto figlioletta figliolanza filiale prole fratello fratellino fratellone sorella sorellina
sorellona gemello gemella gemellino gemellare fraterno fratellanza sorellanza nonno nonna nonnino nonnina nonnetto
nonnetta bisnonno bisnonna trisnonno trisnonna trisavolo bisavolo avo antenato nipote nipotino nipotina pronipote
bisnipote zio zia zietto zietta prozio prozia cugino cugina cuginetto cuginetta biscugino suocero suocera consuocero
consuocera genero nuora cognato cognata patrigno matrigna figliastro figliastra fratellastro sorellastra padrino madrina
figlioccio figlioccia compare comare marito moglie maritino mogliettina coniuge coniugale coniugato consorte sposo sposa
vedovo vedova vedovanza orfano orfana orfanello orfanotrofio trovatello primogenito primogenita secondogenito
terzogenito ultimogenito unigenito rampollo erede ereditare eredità ereditario discendente discendenza discendere
capostipite progenitore progenie stirpe casato lignaggio dinastia genealogia genealogico capofamiglia patriarca
matriarca patriarcale matriarcale materno paterno maternità paternità parentale imparentato imparentarsi nepotismo
diseredare cognome omogenitoriale bambino bambina bimbo bimba bebè neonato neonata nascituro lattante poppante pargolo
marmocchio frugoletto pupo piccino picciriddu criatura bamboccione infanzia nascita partorire parto incinta gravidanza
pancione gestante puerpera concepire allattare allattamento poppata svezzare svezzamento cullare culla lettino
passeggino carrozzina seggiolone seggiolino fasciatoio biberon ciuccio pannolino bavaglino sonaglio girello
omogeneizzato corredino ninnananna cameretta tata balia babysitter bambinaia casalinga massaia accudire sgridare viziare
paghetta adottare adozione adottivo adottato affido affidamento affidatario tutore matrimonio nozze sposare sposarsi
sposato accasarsi divorzio divorziare divorziato separazione battesimo battezzare cresima focolare ricongiungimento
neomamma neopapà mammo mammeta patete sorema fratemo addams simpson flintstones cesaroni malavoglia buddenbrook
karamazov corleone geppetto caino abele edipo albero_genealogico stato_di_famiglia nucleo_familiare assegno_familiare
figlio_unico figlia_unica figliol_prodigo pecora_nera cocco_di_mamma ragazza_madre dolce_attesa lieto_evento fiocco_rosa
fiocco_azzurro mettere_al_mondo dare_alla_luce primi_passi prima_comunione pranzo_della_domenica pranzo_di_natale
cenone_di_natale festa_della_mamma festa_del_papà festa_dei_nonni nozze_d'oro nozze_d'argento casa_dolce_casa
tetto_coniugale patria_potestà legame_di_sangue sangue_del_mio_sangue i_miei_cari tale_padre_tale_figlio
parenti_serpenti piccole_donne lessico_famigliare mulino_bianco qui_quo_qua romolo_e_remo baby_sitter mammetta mammuccia
babbuccio paparone nonnone ziona zione cuginone nipotone figliuolo figlioli fratellini fratricida parricida matricida
maternamente paternamente fraternamente paternalismo mammismo filiazione procreare procreazione figliare generazionale
ascendente ava bisava progenitrice trisavola secondogenita terzogenita ultimogenita primogenitura consanguineità
cuginanza affiliare adottante coerede ereditiera successione patronimico casata vedovile nubendo sposino sposina
moglie_e_marito mamma_e_papà padre_e_figlio madre_e_figlia fratello_maggiore fratello_minore sorella_maggiore
sorella_minore fratello_di_latte cugino_di_primo_grado padre_di_famiglia madre_di_famiglia figlio_di_papà figlio_d'arte
figlio_mio figlia_mia padre_padrone padre_biologico madre_biologica madre_surrogata ragazzo_padre famiglia_allargata
famiglia_numerosa casa_famiglia foto_di_famiglia album_di_famiglia riunione_di_famiglia gioielli_di_famiglia
mettere_su_famiglia i_miei i_tuoi congedo_parentale assegno_unico affido_condiviso parente_stretto parente_acquisito
lontano_parente tetto_paterno pupa pupetto bimbetto bimbetta bambinello fanciullo fanciulla piccina pargoletto infante
puerile puericultura marmocchia creaturina cucciolo_di_casa vagito gattonare tettarella ciucciotto pannolone battesimale
comunione_dei_beni anagrafe consultorio papà_orso mamma_chioccia angelo_del_focolare neogenitore suocerina cognatino
cognatina zietti prozii bisnonni consuoceri genitrice monogenitoriale plurigemellare trigemino
[family weak]
casa domestico casalingo nido tetto tavola cucina salotto divano pranzo cena domenica natale pasqua compleanno
anniversario festa regalo album foto ricordo tradizione generazione origine radice sangue legame affetto amore abbraccio
caro unito insieme convivere compagno compagna coppia ragazzo ragazza ragazzino adolescente piccolo maggiore minore
anziano vecchio nascere crescere allevare educare educazione mantenere proteggere obbedire rimproverare castigo
capriccio litigare litigio somigliare assomigliare favola giocattolo pappa nanna cicogna testamento dote lutto funerale
comunione riunione clan badante custodia
[money]
soldi soldo denaro danaro quattrini grana sghei schei palanche piccioli baiocchi pecunia contante contanti spiccioli
spicciolo moneta monetina monetario banconota bigliettone centesimo euro lira dollaro sterlina yen rublo rupia yuan
peseta dracma fiorino zecchino doblone valuta lingotto gruzzolo malloppo salvadanaio portafoglio portafogli portamonete
borsellino cassaforte forziere caveau milione miliardo milionario miliardario ricco ricchezza riccone straricco
arricchire arricchirsi benestante facoltoso abbiente agiato danaroso nababbo magnate paperone povero povertà impoverire
miseria indigente nullatenente squattrinato spiantato mendicante mendicare elemosina avaro avarizia avido avidità
tirchio taccagno spilorcio tirchieria spendaccione scroccone scroccare pagare pagamento pagato ripagare strapagare
spendere spesa sborsare sperperare scialacquare dilapidare costare costo costoso prezzo tariffa importo ammontare
comprare comperare compratore acquistare acquisto acquirente vendere vendita svendere rivendere compravendita sconto
scontato saldi rincaro carovita gratis gratuito economico economia economista economizzare risparmiare risparmio
risparmiatore guadagnare guadagno incassare incasso riscuotere intascare ricavo profitto lucro lucrare redditizio
reddito rendita introito fatturato stipendio salario paga paghetta compenso mancia tredicesima pensione vitalizio
sussidio bonus rimborso rimborsare risarcimento risarcire indennizzo acconto caparra cauzione rata rateizzare affitto
canone bolletta fattura scontrino ricevuta parcella pedaggio multa budget bilancio contabilità contabile commercialista
cassiere tesoriere patrimonio patrimoniale eredità donazione colletta beneficenza banca bancario banchiere bancomat pos
iban bonifico assegno cambiale vaglia versamento prelevare accredito accreditare addebito addebitare saldo prestito
prestare mutuo ipoteca ipotecare finanziamento finanziare finanza finanziario finanziere credito creditore debito
debitore indebitarsi indebitato insolvente pignorare pignoramento bancarotta fallimento usura usuraio strozzino
investire investimento investitore azionista azionario obbligazione dividendo rendimento quotazione speculare
speculazione speculatore broker trader trading spread inflazione deflazione svalutazione recessione deficit pil
liquidità capitalismo capitalista polizza assicurazione tassa tassare tassazione imposta tributo fisco fiscale erario
esattore contribuente aliquota detrazione evasore evasione iva irpef imu isee equitalia tangente mazzetta bustarella
pizzo riciclaggio falsario truffa rapina riscatto lotteria lotto superenalotto jackpot montepremi vincita scommessa
scommettere casinò bitcoin criptovaluta paypal postepay satispay mastercard visa unicredit mediolanum bankitalia bce fmi
nasdaq btp rockefeller rothschild buffett creso mida monopoly carta_di_credito conto_corrente estratto_conto busta_paga
piazza_affari wall_street monte_dei_paschi banco_dei_pegni gratta_e_vinci zio_paperone al_verde in_rosso in_bolletta
a_buon_mercato a_caro_prezzo mani_bucate braccino_corto occhio_della_testa sbarcare_il_lunario paradiso_fiscale
tasso_d'interesse potere_d'acquisto dichiarazione_dei_redditi agenzia_delle_entrate alla_romana pagatore pagabile
impagabile spendibile prepagato prepagata ricaricare_la_carta dispendioso esoso esborso salasso stangata sovrapprezzo
deprezzare rincarare ribasso rialzo prezzare listino tariffario mercanteggiare contrattare barattare baratto sovvenzione
sovvenzionare stanziare stanziamento capitalizzare monetizzare pecuniario numismatica coniare conio tallero sesterzio
cambiavalute cambista fido_bancario fideiussione mutuatario correntista arretrati morosità insolvenza ammortamento
plusvalenza tornaconto proventi ricompensa obolo lascito tesoreria tesoretto patrimonio_netto estorsione estorcere
strozzinaggio accattone poveraccio arricchimento ricchissimo soldino soldone quattrino spiccio verdone testa_o_croce
a_rate fior_di_quattrini due_soldi
[money weak]
oro argento diamante tesoro fortuna lusso lussuoso caro conveniente convenire valore valere prezioso conto contare cifra
somma totale resto quota percentuale mille cento cassa borsa tasca carta sportello filiale deposito depositare versare
prelievo fondo capitale interesse tasso azione titolo cambio mercato commercio affare offerta asta negozio shopping
cliente contratto aumento anticipo entrata uscita perdita utile crisi fallire rubare ladro bottino vincere perdere
puntare premio regalare offrire donare sprecare permettersi generoso ereditare saldare liquido zecca
[horror]
horror orrore orrendo orribile orripilante orrido terrore terrorizzare terrorizzato terrificante atterrire paura pauroso
impaurire impaurito spavento spaventare spaventarsi spaventoso spaventato panico fifa strizza brivido rabbrividire
raccapriccio raccapricciante agghiacciante angoscia angosciante inquietante macabro lugubre tetro spettrale tenebroso
tenebra oscurità funereo sepolcrale cadaverico mostruoso mostruosità ripugnante abominevole abominio incubo fobia
claustrofobia aracnofobia splatter slasher gore thriller gotico creepypasta jumpscare mostro fantasma spettro ectoplasma
poltergeist apparizione vampiro vampira vampiresco vampirismo succhiasangue zombie zombi licantropo licantropia mannaro
mummia scheletro teschio strega stregone stregoneria stregato stregare megera fattucchiera negromante negromanzia demone
demonio demoniaco indemoniato diavolo diabolico satana satanico satanismo satanista lucifero belzebù mefistofele
anticristo inferno infernale inferi dannato dannazione orco babau ghoul golem goblin gremlin troll gargoyle banshee
wendigo yeti kraken chupacabra succubo arpia gorgone cerbero mutante spaventapasseri spauracchio posseduto possessione
esorcismo esorcista esorcizzare infestato infestare maledizione maledetto maledire maleficio malefico malocchio
sortilegio sabba vudù voodoo occulto occultismo esoterico paranormale soprannaturale spiritismo spiritico medium ouija
pentacolo oltretomba aldilà apocalisse halloween morte morto cadavere salma carcassa putrefatto putrefazione putrido
decomposizione imbalsamare cimitero camposanto tomba lapide sepolcro cripta catacomba ossario loculo bara feretro
sarcofago sudario obitorio autopsia becchino seppellire sepolto disseppellire riesumare profanare resuscitare sangue
sanguinare sanguinante sanguinario sanguinolento insanguinato dissanguare cruento viscere budella assassino assassinare
assassinio omicidio omicida killer uccidere ammazzare massacro massacrare strage carneficina trucidare sgozzare
squartare squartatore sventrare smembrare decapitare mutilare scuoiare sbranare strangolare pugnalare accoltellare
impiccare impiccato impalare tortura torturare seviziare supplizio agonia boia carnefice patibolo cannibale cannibalismo
maniaco psicopatico sadico manicomio motosega mannaia machete paletto pipistrello ragnatela ululare ululato scricchiolio
scricchiolare cigolare rantolo ghigno dracula nosferatu frankenstein transilvania helsing jekyll hyde freddy krueger
chucky annabelle pennywise hannibal lecter leatherface jigsaw samara slenderman cthulhu necronomicon lovecraft poe
stoker shelley hitchcock romero carpenter craven fulci lugosi karloff psycho shining suspiria scream saw alien nightmare
conjuring insidious hellraiser carrie misery amityville salem addams morticia beetlejuice casper ghostbusters twilight
buffy stephen_king dario_argento mario_bava dylan_dog profondo_rosso lupo_mannaro uomo_nero uomo_lupo morto_vivente
morti_viventi non_morto casa_stregata casa_infestata luna_piena messa_nera magia_nera seduta_spiritica gatto_nero
fuoco_fatuo pelle_d'oca sudore_freddo sepolto_vivo senza_testa serial_killer venerdì_tredici dolcetto_o_scherzetto
il_silenzio_degli_innocenti non_aprite_quella_porta the_ring the_walking_dead resident_evil silent_hill blair_witch
michael_myers jack_lo_squartatore piccoli_brividi bambola_assassina camicia_di_forza pallottola_d'argento orrorifico
orrore_puro spaventevole terrorizzante impressionante inorridire raggelare raggelante angosciare angoscioso tremarella
spaventare_a_morte spiritato stregonesco demonico luciferino satanasso diavolessa diavoletto fattura_di_morte necromante
necrofilo necrofago negromantico scheletrico mummificare mummificato imputridire marcescente decomposto mortuario
mortifero mortale moribondo defunto tombale cimiteriale sepoltura tumulo ossa_umane sventrato sgozzato decapitato
mutilato squartato scorticare sbudellare impiccagione decapitazione mutilazione strangolatore torturatore aguzzino
efferato truculento sanguinoso ghigliottina vampirizzare zombesco mostriciattolo spiritello voce_dall'aldilà
occhi_iniettati urlo_agghiacciante camera_delle_torture vergine_di_ferro casa_degli_orrori tunnel_dell'orrore
notte_delle_streghe conte_dracula mostro_di_firenze
[horror weak]
buio notte mezzanotte ombra oscuro scuro nero nebbia sinistro cupo mistero misterioso strano ignoto urlo urlare grido
gridare strillare tremare temere timore ansia tensione suspense scappare fuggire nascondersi inseguire morire mordere
morso divorare vittima delitto crudele malvagio maligno male terribile atroce folle follia pazzo spirito anima presenza
creatura bestia alieno clown pagliaccio bambola maschera zucca ragno corvo gufo lupo verme artiglio zanna canino osso
coltello ascia falce catena veleno aglio croce candela castello cantina soffitta sotterraneo botola abbandonato rito
setta sacrificio funerale fossa pallido
[fashion]
moda modaiolo fashion abbigliamento abito vestito vestitino vestire vestirsi vestiario veste indumento indossare
indossatore indossatrice spogliarsi svestirsi calzare abbottonare sbottonare allacciare agghindarsi guardaroba outfit
look elegante eleganza chic glamour trendy casual vintage griffe griffato dandy stilista stylist modella sfilata
passerella défilé atelier boutique showroom outlet sartoria sartoriale sarto sarta modista camerino manichino gruccia
appendiabiti taglia attillato aderente scollato scollatura sgualcito cucire cucito cucitura ricamare ricamo rammendare
rattoppare stirare uncinetto merceria cartamodello orlo risvolto manica colletto polsino bavero taschino asola bottone
cerniera zip fibbia spallina cappuccio fodera strascico frangia paillettes lustrino strass volant toppa maglia maglietta
maglione maglioncino maglieria felpa pullover cardigan golfino dolcevita canottiera canotta camicia camicetta blusa
tshirt t_shirt top gilet panciotto giacca giacchetta giaccone giubbotto giubbino blazer cappotto soprabito impermeabile
trench piumino parka montgomery eskimo loden pelliccia mantello mantella poncho scialle stola pantalone pantaloni
pantaloncini calzoni calzoncini braghe jeans bermuda shorts leggings fuseaux salopette gonna gonnellina minigonna tubino
tailleur smoking frac doppiopetto gessato tuta tunica kimono kilt caftano divisa uniforme grembiule pigiama vestaglia
accappatoio bikini pareo biancheria lingerie mutanda mutande mutandine slip boxer perizoma tanga reggiseno body corsetto
bustino sottoveste sottana giarrettiera calza calzino calzettone calzamaglia collant autoreggente scarpa scarpetta
scarpone calzatura stivale stivaletto anfibi sandalo mocassino décolleté sneakers infradito ciabatta pantofola
espadrillas zeppa tacco suola laccio cappello cappellino berretto basco coppola bombetta fedora turbante bandana foulard
sciarpa guanto cravatta papillon farfallino cintura cinta bretella borsa borsetta pochette tracolla marsupio accessorio
gioiello bigiotteria collana bracciale braccialetto orecchino ciondolo spilla fermaglio cerchietto tessuto stoffa cotone
lana seta lino velluto raso pizzo merletto tulle chiffon organza taffetà broccato cashmere cachemire flanella feltro
tweed denim nylon poliestere viscosa lycra cuoio scamosciato ecopelle pois tartan leopardato plissettato rossetto
mascara fondotinta ombretto cipria eyeliner smalto makeup truccarsi cosmetico manicure acconciatura pettinatura parrucca
armani versace gucci prada valentino fendi ferragamo missoni moschino trussardi krizia ferré fiorucci cucinelli zegna
bulgari cartier swarovski chanel dior hermès vuitton balenciaga givenchy burberry lagerfeld gaultier benetton sisley
diesel moncler zara ovs primark shein zalando calzedonia intimissimi nike adidas lacoste levis converse vans timberland
geox superga louboutin borsalino rayban vogue pitti montenapoleone ferragni wintour naomi schiffer dolce_e_gabbana
coco_chanel saint_laurent ralph_lauren calvin_klein max_mara bottega_veneta roberto_cavalli kate_moss top_model
haute_couture prêt_à_porter made_in_italy su_misura tacchi_a_spillo occhiali_da_sole costume_da_bagno abito_da_sera
a_righe a_quadri tinta_unita zampa_d'elefante vita_alta vita_bassa dress_code il_diavolo_veste_prada vestitone abitino
giacchino giacchettina cappottino pellicciotto camiciola camicione pantacollant gonnellone scarpina scarponcino
sandaletto tronchetto mocassini cinturino cravattino sciarpetta cappellaio calzolaio pelletteria pellicceria camiceria
calzaturificio maglificio tessile sartina imbastire drappeggio svasato sciancrato smanicato trapuntato sbracciato
abbigliare travestirsi malvestito elegantone fashionista sneaker coprispalle girocollo collo_alto
[fashion weak]
stile tendenza collezione stagione marca marchio firma firmato modello capo completo costume intimo misura stretto largo
lungo corto comodo sportivo classico raffinato sobrio lusso bellezza colore tinta nero beige fantasia riga quadretto
pelle camoscio tasca piega fiocco nastro velo filo ago spillo forbici etichetta armadio specchio vetrina negozio
shopping saldi provare mettere portare togliere cambiarsi infilare sfilare sfoggiare abbinare accorciare lavare
lavanderia trucco profumo capelli parrucchiere occhiali orologio anello perla zaino polo ballerina zoccolo cuffia
cilindro nudo scalzo rivista posa milano
