# Italian words, names and phrases that evoke each theme; `_` joins the words of a phrase. Model-labelled.

[film names]
cinema cinema_e_tv film film_e_serie serie serie_tv telefilm televisione tivù tv

[film]
abatantuono affari_tuoi affleck agis al_pacino aladdin alberto_angela alberto_sordi alien almodóvar amadeus amarcord
amendola amici_miei anchorman anica animazione annunciatrice anteprima antonioni apocalypse_now aquaman
arancia_meccanica arbore argentero ariel attore attrice audience auditel autieri avatar avati avengers backstage bafta
ballando_con_le_stelle bambi banderas banfi barale bardem batman baudo baywatch bbc belen bellocchio bellucci belmondo
belushi ben_hur benigni benvenuti_al_sud bergman berlinale bertolucci biagi biancaneve binoche biopic bisio black_mirror
blade_runner blanchett blob blockbuster bogart boing boldi bollywood bonaccorti bongiorno bonolis botteghino bova
braccio_di_ferro brad_pitt brancaleone brando braveheart breaking_bad brignano brizzi bud_spencer bullock buona_visione
burton buy buzzanca c'è_ancora_domani c'è_posta_per_te cabello cage calimero cameo camera_café cameraman cameron cammeo
canale_cinque candy cannes capotondi caratterista carlo_conti carosello carrellata carrey carrà cartone_animato
cartoni_animati cartoonito casa_di_carta casablanca cascatore cast castellari castellitto casting catarella cattelan
catwoman celluloide cenerentola centovetrine cesaroni chaplin charlot che_dio_ci_aiuti che_tempo_che_fa checco_zalone
chewbacca chi_l'ha_visto chiambretti ciak ciak_si_gira cineasta cinecittà cinecomic cinefilia cinefilo cineforum
cinegiornale cinema cinema_muto cinematografia cinematografico cinematografo cinemino cineoperatore cinepanettone
cinepresa cineteca clerici cliffhanger clooney cnn colonna_sonora colpo_di_scena comencini commedia comparsata
conduttore conduttrice connery controcampo controfigura copione coppola corrado cortellesi cortometraggio costanzo
costner costumista crossover crowe crozza cruise cruz cuccarini cucciolla cult damon dario_argento david_di_donatello
dazn de_niro de_sica deadpool decoder delon deneuve deniro depardieu depp derrick dicaprio discovery disney dissolvenza
distretto_di_polizia diva divo dmax docufiction docufilm documentario documentarista docuserie dodò dolby dolly
domenica_in don_camillo don_matteo doppiaggio doppiare doppiatore doraemon dottor_house douglas downey dragon_ball
dreamworks dreyer dumbo dvd eastwood effetti_speciali elsa emittente emmy endemol episodio fabrizi fandango fantascienza
fantozzi fast_and_furious favino favreau fazio febbre_da_cavallo fellini fenech ferilli fermoimmagine ficarra fiction
fight_club filini film filmaccio filmare filmato filmetto filmografia filmone finale_di_stagione fiorello flashback
fonzie format forrest_gump fotogramma fox frassica freeman frizzi frodo frozen full_metal_jacket fuori_campo fuorionda
gabanelli gabibbo gable gandalf gargamella garko garrone gassman gere gerini ghibli ghostbusters giallini giannini
gieffino giffoni gifuni giletti gobbo godard godzilla goku golden_globe goldrake golino gollum gomorra goonies gosling
grande_fratello grande_schermo grease gremlins grey's_anatomy griffin gruber guadagnino guerre_stellari guzzanti haber
hackman hanks happy_days harry_potter hathaway hayworth hbo heidi hepburn hermione hitchcock hobbit hoffman hogwarts
holly_e_benji hollywood hollywoodiano homer hopkins hulk hunziker i_soliti_ignoti iacchetti il_gattopardo il_gladiatore
il_marchese_del_grillo il_padrino il_postino il_re_leone il_signore_degli_anelli il_sorpasso imax imdb in_onda
incantesimo inception incontrada indiana_jones inquadratura inside_out insinna interstellar ironman isola_dei_famosi
italia_uno jackman james_bond jedi johnny_depp johnny_stecchino joker jolie julia_roberts jurassic_park kidman kill_bill
king_kong kolossal kubrick kurosawa l'amica_geniale l'eredità la_ciociara la_dolce_vita la_grande_bellezza la_la_land
la_vita_è_bella ladri_di_biciclette lady_oscar lamù lattuada le_iene leone_d'oro letterina lieto_fine lillo liorni
littizzetto locandina lollobrigida loren lucas lucasfilm lumet lungometraggio lupin lynch macchina_da_presa macgyver
maciste mad_max magalli magnani mamma_ho_perso_l'aereo mandrake manfredi marcorè marcuzzi mare_fuori maria_de_filippi
marilyn marinelli marvel mary_poppins marzullo masina mastandrea masterchef mastroianni matrix maxischermo mazinga
mediaset mediometraggio melato melevisione men_in_black mentana mezzobusto mgm mike_bongiorno minions miniserie minnie
miramax mirren mission_impossible miyazaki mondaini monicelli monroe montaggio montalbano montatore montesano moretti
morricone moviola muccino mufasa mulan multisala murphy musical naruto nastro_d'argento nbc neeson nemo neorealismo
netflix newman nicholson nickelodeon noir nolan nomination notting_hill nuovo_cinema_paradiso olaf ollio opinionista
oppenheimer orlando oscar ospitata otto_e_mezzo ozpetek pacino palinsesto palma_d'oro panariello pandolfi panicucci
papaleo paperino paperissima paperoga paramount parietti pasolini peaky_blinders pechino_express peck pellicola peplum
peppa peppone perfetti_sconosciuti piano_sequenza piccolo_schermo picone pieraccioni piero_angela pif pikachu pingu
pippo pippo_baudo pirati_dei_caraibi pitt pixar pluto pocahontas poitier polanski poliziesco poliziottesco pollon
popcorn porta_a_porta portman pozzetto prequel presentatore presentatrice pretty_woman prima_serata prima_visione
prime_video primo_piano profondo_rosso proietti proiettore proiezione proiezionista protagonista provino pubblicità
puffo pulp_fiction pumbaa puntata quark quarto_potere quiz quo_vado rai raidue rainews raiplay raitre raitv raiuno rambo
rapunzel rascel ratatouille reality reboot recitare recitazione red_carpet redford reeves regia regista reitman remake
remaster rete_quattro ricomincio_da_tre riso_amaro ritorno_al_futuro robbie roberts rocky rohrwacher roma_città_aperta
romanzo_criminale rossellini rotocalco rumorista saga salce salemme salvatores sandokan sandrelli santamaria santoro
sbirulino scamarcio scarface scena sceneggiato sceneggiatore sceneggiatura scenografia scenografo schwarzenegger
schwarzy scola scooby scorsese seconda_serata sequel sergio_leone serial serialità serie_tv servillo set share showgirl
showman showrunner shrek siani signorini simba simpson sitcom sky skywalker smutniak soap_opera sollima sophia_loren
sordi sorrentino sottotitolato sottotitolo soubrette south_park spiderman spielberg spinoff spock spoiler spoilerare
spongebob spot squid_game stallone stanlio star star_trek star_wars statuetta steadicam steno storyboard stranger_things
streaming streep streisand striscia_la_notizia stuntman suburra sundance supereroe superman superquark swayze talent
talk tappeto_rosso tarantino tarkovskij tarzan taviani taxi_driver teaser technicolor telecamera telecomando
telediffusione teledipendente telefilm telegatto telegiornale telegiornalista telenovela telepromozione telequiz
teleromanzo teleschermo telespettatore televendita televideo televisione televisivo televisore televisorino televoto
terence_hill terminator tg thanos theron thor thriller timon timothée timvision titanic titanus titoli_di_coda tivù
toffanin tognazzi tom_cruise tom_e_jerry tom_hanks top_gun topolino tornatore totò toy_story trailer transformers
travolta trilogia troisi tronista trono_di_spade truffaut tv twin_peaks uci un_medico_in_famiglia un_posto_al_sole
universal uomini_e_donne vacanze_di_natale vacanze_romane vaiana valletta vanzina varietà velina venier ventura verdone
vergassola vhs via_col_vento vianello videocamera videocassetta videomaker videoregistratore videoteca virzì visconti
vitti voldemort volontè warner webserie welles wenders wertmüller western willis winslet wolverine woody woody_allen
yoda zalone zapping zeffirelli zelig zemeckis zendaya zingaretti zoomata zorro

[film weak]
accorsi albanese ambientato anime antagonista antenna applauso ascolti avventura azione battuta beautiful biglietto
camerino canale canone capolavoro cardinale cartone cattivo cattivone celebrità colombo comico commovente comparsa
concorrente costume critica critico dialogo diretta dirigere divano dramma drammatico effetto eroe famoso fan festival
fila finale fiorentini friends garbo germi giallo girare greggio guardare horror incasso inquadrare interpretare
interprete intervista maratona maschera medusa mezzogiorno monnezza muti muto olmi ospite parte personaggio poltrona
pozzi premio produrre produttore produzione programma proiettare pubblico puntatona recensione replica riprendere
ripresa risi ruolo sala schermo scotti serie sigla silente sottofondo spettacolo spettatore stagione studio successo
suspense teatro timi tortora trama trasmettere trasmissione trucco vedere venezia veronesi video villaggio vip

[sports names]
atleti gare olimpiadi sport sportivi

[sports]
ace addominali aerobica agassi agonismo agonistico ajax albertini albertosi alcaraz all_blacks allenamento allenare
allenarsi allenatore alonso alpinismo altafini altobelli amauri ambrosini ammonire ammonizione ancelotti antidoping
antognoni apnea aprilia arbitraggio arbitrare arbitro arciere area_di_rigore arrampicata arsenal arti_marziali ascari
assist atalanta atleta atletica atletico atp attaccante autodromo autogol automobilismo autorete azzurri badminton
baggio bagher bagnaia balotelli baresi bartali barzagli barça baseball basket batistuta battocletti bayern beachvolley
bearzot bebe_vio beckham belinelli bellingham benfica benitez benzema bergomi bernabeu bernardeschi berrettini berruti
bettega biaggi biancoceleste bianconero biathlon bilanciere biliardino biliardo blucerchiato bob boca bocce bodybuilding
bolt bomber boniperti bonucci bordata borg borussia bowling boxare boxe bracciata brignone bryant buffon bugno bulls
bundesliga cabrini caddie cafu cagnotto calcetto calciare calciatore calciatrice calcio calcio_d'angolo
calcio_di_punizione calcio_di_rigore calciobalilla calciomania calciomercato calcistico calhanoglu camoranesi campionato
campione campionessa candreva canestro canestrone cannavaro canoa canottaggio canottiere capirossi capocannoniere
capoeira capolista carnera cartellino cartellino_giallo cartellino_rosso cassano catenacciaro catenaccio cavani ceccon
celtics cento_metri centravanti centrocampista centrocampo cestista champions champions_league chechi chelsea chiappucci
chiellini chinaglia ciclismo ciclista ciclocross cio cipollini coach cobolli colpo_di_testa commissario_tecnico
compagnoni coni contrattacco contropiede coppa_davis coppa_del_mondo coppa_italia coppi corner corsa_campestre
costacurta coverciano cremonese cricket cronometro cronoscalata cross crossare crossfit cruyff ct culturismo culturista
curling curva_nord curva_sud datome dazn de_rossi decathlon del_piero derby diadora dimarco discesista djokovic donadoni
donnarumma doparsi doping dopopartita doppietta dovizioso dribblare dribbling drogba ducati dybala egonu empoli
equitazione errani espulsione eurolega europa_league eurosport facchetti fair_play falcao falcata fantacalcio fantasista
fantino fascia_di_capitano federer federica_pellegrini ferrari fidal fifa figc finalista fiorentina fioretto fip fipav
fischietto fisi fitness flessione fognini fondismo fondista football footing formula_uno fortitudo forza_inter
forza_juve forza_milan forza_napoli forza_roma fotofinish frattesi fuori_gioco fuoricampo fuoriclasse fuorigioco futsal
gallinari ganna gara gareggiare gasperini gattuso genoa ghedina giallorosso giavellotto gigi_riva gigio gimondi ginnasta
ginnastica giochi_olimpici giro_d'italia girone giroud goal goggia gol goleada goleador golf golfista gran_premio
graziani gregario griezmann guantone guantoni guardalinee guardiola gullit haaland hamilton hattrick higuain hockey ibra
ibrahimovic icardi iniesta insaccare inter interista inzaghi ippica ippodromo jacobs jannik jogging jordan jorginho judo
judoka juve juventino juventus kakà kane karate karateka kart kayak kickboxing kitesurf klopp knockout kobe kostner
kung_fu kvaratskhelia lakers lanciatore lancio_del_peso lauda lautaro laziale leao lebron leclerc lewandowski liga lippi
liverpool lottatore lukaku luna_rossa macron maglia_gialla maglia_rosa magnini maldini manita maracanã maradona maratona
maratoneta marcatore marcatura marciatore marotta marquez massaggiatore match match_point materazzi mazzola mazzone
mbappé mcenroe mclaren meazza medaglia medaglia_d'oro mediano melina meneghin mennea merckx messi mezzamaratona
mezzofondista mihajlovic milan milanista milano_sanremo mille_miglia mischia modric mondiali montella moratti moser
motociclismo motocross motogp mountain_bike mourinho moviola mugello muhammad_ali musetti nadal nba nedved nerazzurro
nesta neuer neymar nfl nibali nuotare nuotatore nuotatrice nuoto nuvolari olimpia olimpiade olimpico olimpionico osimhen
ostacolista padel pagaia pagaiare pagliuca palasport palazzetto palestra palla palla_al_centro pallacanestro pallamano
pallanuotista pallanuoto pallavolista pallavolo palleggiare palleggiatore palleggio pallonaro pallone pallone_d'oro
pallonetto paltrinieri panatta panchinare panchinaro pantani paolini paolo_rossi paracadutismo paradenti paralimpiade
parallele parapendio parare parastinchi parata pareggiare pareggio parigi_roubaix parkour partita pattinaggio pattinare
pattinatore pattino pelé penalty pennetta pentathlon personal_trainer peruzzi pesista phelps pibe pietrangeli pilates
ping_pong pingpong pinturicchio pioli pirlo piscina pit_stop pivot pizzul placcaggio placcare platini playmaker playoff
podio podismo podista pogacar pogba pole_position porta_inviolata portiere precampionato premier_league preparatore
prepartita pressing primatista primo_tempo prost pruzzo psg pugilato pugile punteggio pupone puyol rabona raccattapalle
racchetta racchettata raikkonen rally ranking real_madrid regata reggina retegui retrocedere retrocessione rigore
rigorino rigorista ring rivera roland_garros romanista ronaldinho ronaldo rooney rosolino rossoblù rossonero rovesciata
rugbista rugby runner sacchi salah salernitana saltatore salto_con_l'asta salto_in_alto salto_in_lungo salto_triplo samp
sampdoria sampras san_siro sarri sassuolo scalatore scherma schermidore schiacciata schiacciatore schiavone schillaci
schumacher sci sci_di_fondo sciare sciatore sciatrice scirea scudetto secondo_tempo sei_nazioni semifinale senna serie_a
serie_b serie_c sforbiciata shaq shevchenko simeoni simoncelli sinner sivori skateboard skipper slalom slalomista slam
slittino smarcare smash snowboard softball sollevamento_pesi sonego sottorete spal spalletti spareggio spinning
spogliatoio sport sportività sportivo sprint sprintare squadra squalifica squalificare squash stadio staffetta
stile_libero stopper stretching suarez sumo super_bowl supercoppa superg supplementari surf surfare surfista tacchetto
tackle taekwondo tamberi tapis_roulant tardelli tatami telecronaca telecronista tennis tennista ternana terzino
testa_di_serie thoeni thuram tiebreak tifare tifo tifoseria tifoso tiro_a_segno tiro_al_piattello tiro_con_l'arco
tiro_libero toldo torneo tortu totocalcio tottenham totti tour_de_france traguardo trampolino trapattoni trasferta
traversa traversone trequartista trezeguet triathlon triplete tripletta trofeo tuffatore tuffo tuttosport tyson udinese
uefa ufc uisp ultras valentino_rossi van_basten var velasco velista velocista velodromo verratti verstappen vettel
vezzali vialli vieri villeneuve virtus vlahovic vogare vogatore volata volley volleyball volée vonn vuelta wembley
wimbledon windsurf wrestling wta wwe xavi yamaha yamal yoga zaccagni zambrotta zanardi zanetti zaniolo zaytsev zeman
zenga zico zidane zoff zola zona_cesarini zumba zverev

[sports weak]
agnelli agonista ala amichevole area attacco avversario bandierina barcellona barella bastoni battere battuta benvenuti
bici bicicletta bronzo campetto campo capello capitano caschetto casco celtic classifica collina competizione coppa
correre corridore corsa corsia curry curva difensore difesa divisa dorso dritto esultare fallo fiato finale fischiare
fischio formazione gazzetta giocare giocatore gioco giro granata grinta immobile infortunio insigne lanciare lazio lotta
maglia mancini manubrio mister modulo muscolo napoli nazionale oro palo panchina panini passaggio passare pedalare
pedana perdere peso pilota pista porta primato punizione punto qualificarsi record rete rimonta ripresa riscaldamento
riserva ritiro rivale roma rovescio saltare salto sciabola sconfitta segnare set sfida signori sorpasso sudare tabellino
tabellone tappa tirare tiro titolare tomba tonali torino tribuna tunnel tuta vasca vela vincere vincitore vittoria
vivaio

[food names]
alimentazione alimenti cibi cibo cibo_e_bevande gastronomia mangiare mangiare_e_bere piatti

[food]
a_tavola abbacchio abbuffarsi abbuffata acciuga aceto acquolina_in_bocca affamato affettare affumicato aglio
aglio_e_olio agnolotto al_dente albicocca algida alimentare alimento all_you_can_eat amadori amarena amaretto amarone
amatriciana anacardo ananas anguria anice antipasto apericena aperitivo aperol appetito arachide arancia aranciata
arancina arancino aringa arrosticino arrostire arrosto artusi asiago asparago assaggiare assetato averna avocado babà
baccalà bacon bagnacauda balocco banana banchettare banchetto bar barbabietola barbecue barbera barilla barista barolo
basilico bastianich bere besciamella bevanda bevuta bialetti bibita bicchiere bietola bignè bimby birra birreria
biscotto bistecca bistecchina bollire bollito bombolone bottarga bottura braciola brandy brasare brasato bresaola
brindare brindisi brioche broccolo brodo brunch brunello bruschetta bruschetteria bucatini bucatino budino bufalina
buffet buitoni buon_appetito burger_king burrata burratina burro cacao cacciucco cacio cacio_e_pepe caciocavallo
caciotta caco caffetteria caffè calamaro calzone cameo cameriere camomilla campari canederlo cannavacciuolo cannella
cannellone cannolo cantuccio capocollo caponata cappelletto cappero cappone cappuccino caprese caramella caramellare
carbonara carciofo carne carota carpaccio carruba cassata cassoeula castagna castagnaccio cavatello cavolfiore cece cena
cenare cenetta cenone cereali cetriolo champagne cheesecake chef chianti chinotto ciabattina ciambella cibo cicerchia
cicoria ciliegia cin_cin cioccolata cioccolatino cioccolato cipolla cipollotto cirio clementina coca_cola cocco cocktail
cocomero cognac colazione condimento condire contorno coratella cornetto costata costoletta cotechino cotenna cotognata
cotoletta cotto cottura couscous cozza cracco cracker cremina crepe crescentina crespella croccante crocchetta crodino
croissant crostata crostatina crostino cucchiaio cucina cucinare culatello cuoca cuocere cuoco curcuma curry cynar
dattero degustare deliveroo dessert digerire digestivo dissetare divorare dolcetto eataly emmental enoteca erbazzone
esselunga fagiolata fagiolino fagiolo fame fanta farcire fare_la_scarpetta farina farinata farro fast_food fava
fegatello ferrarelle ferrero fesa fettina fettuccina fico filetto findus finocchio finocchiona focaccia focaccina
fonduta fontina forchetta formaggio fornaio fornello forno fragola franciacorta frappè fregola friariello friggere
friggitrice frigo frigorifero frisella frittata frittatina frittella fritto fritto_misto frittura frollino frullare
frullato frutta frutti_di_mare fungo fusilli galbani gamberetto gambero gambero_rosso gassosa gastronomia gazzosa
gelateria gelato ghiotto gianduiotto gin ginseng glassare glovo gnocchetto gnocco goloso gorgonzola grana granarolo
granita grappa gratinare grattugiare gricia grigliare grigliata grissino guanciale gulasch gustare gustoso hamburger
hamburgeria haribo heineken ho_fame hot_dog hummus ichnusa illy impanare impastare impasto impiattare indivia infornare
ingozzarsi ingrediente insalata insalatona insaporire julienne kebab ketchup kimbo kinder kiwi knam knorr krapfen
lambrusco lampone lampredotto lardo lasagna lasagnetta latte lattuga lavazza leccornia lenticchia lessare lesso
levissima lievitare lievito limonata limoncello limone lindt linguine liquirizia liquore loacker locatelli lonza
luganega lupino maccherone macedonia macellaio macelleria maggiorana magnare maina maionese mandarino mandorla mangiare
mangiata mango manicaretto mantecare manzo marinato maritozzo marmellata martini marzapane mascarpone massari masticare
mcdonald mela melanzana melegatti melograno melone mensa menù merenda merendina meringa merluzzo mestolo michelin
michetta miele milka minestra minestrina minestrone mirtillo mirto mojito moka montenegro mortadella moscato mostarda
mousse mozzarella mozzarellina muesli muffin mulino_bianco mutti nduja nebbiolo negroni nescafè nespola nespresso nestlé
nocciola noce nocino novi nutella olio oliva omelette orecchiette oreo origano orogel ortaggio orzata orzo ossobuco
osteria pacchero padella paella pagnotta pajata pan_di_stelle pancake pancetta pandolce pandoro pane panella panetteria
panettiere panettone panforte pangrattato panificio panino paninoteca panna panna_cotta panzanella panzerotto papaya
pappare paprika parmalat parmigiana parmigiano parodi passatello pasta pasta_e_fagioli pastasciutta pasteggiare pastella
pasticceria pasticciere pasticcino pastiera pastina pasto patata patatina pavesi pecorino pentola pepare pepe peperonata
peperoncino peperone pepsi pera peroni perugina pesto philadelphia piadina piadineria piccante picnic pietanza pinolo
pinsa pinzimonio pisello pistacchio pizza pizzaiolo pizzata pizzeria pizzetta pizzocchero plumcake polenta pollo
polpetta polpettina polpettone pomodorino pomodoro pompelmo porchetta porcino porro porzione posate pranzare pranzo
prezzemolo pringles profiterole prosciutto prosecco provolone prugna pummarola purè puttanesca quattro_formaggi quiche
radicchio ragù ramen ramsay rapa rapanello ravanello raviolo ribollita ricetta ricotta rigatoni rimpinzarsi ringo riso
risotto ristorante roastbeef robiola rollè rosetta rosmarino rosolare rosticceria rucola rum rummo sacher saiwa salame
salamella salare salatino salato sale salmone salsa salsiccia salsina saltimbocca salume salumeria sambuca sammontana
sandwich sangria sanpellegrino sapore saporito sartù sashimi sazio sbafare sbocconcellare sbollentare sbronza sbucciare
scalogno scaloppina scamorza scarola scolapasta scongelare scorpacciata sedano semifreddo semola semolino senape sete
sfamare sfogliatella sformato sfornare sgombro sgranocchiare simmenthal slow_food sofficino soffriggere soffritto
sommelier soppressata sorbetto sorbillo sorseggiare spadellare spaghettata spaghetti spaghetto speck spezia spezzatino
spiedino spigola spiluccare spinacio spremuta sprite spritz spumante spuntino squisito stappare starbucks stinco
stoccafisso stracchino stracciatella street_food strozzaprete strudel struffolo stuzzichino succo sugo supplì sushi
susina tagliatella tagliolino taleggio tarallo tartare tartina tartufo tavola_calda tazzina teglia tequila tigella
timballo tiramisù tisana toast tofu tonno torrone torta tortellino tortello tortina tortino totano tovagliolo tracannare
tramezzino trangugiare trattoria trippa tritare trofie tè ubriacarsi ubriaco uovo uva uvetta vaniglia vegano vegetariano
vellutata verdura vermentino vermicello vermut verza vinaigrette vinello vino vissani vitello_tonnato vodka voiello
vongola wafer whisky wurstel yakitori yogurt zabaione zafferano zampone zenzero zeppola ziti zucca zuccherare zucchero
zucchina zuppa zuppa_inglese zuppetta

[food weak]
acido acqua agnello alcol amaro apparecchiare aroma aspro baci barattolo barbieri bauli boccone borghese bottiglia
briciola bruciato buccia buono cacciatora caldo calice caloria cantina capricciosa cavolo chiacchiera coltello coniglio
conto crema crudo delizioso dieta digiuno dispensa dolce espresso farfalle fetta fresco frutto ghiaccio ghiottone grano
grasso grembiule griglia gusto insipido lattina maiale mais mancia marchesi margherita marinare maturo menta mercato
mescolare misura motta ordinare pancia passata pasticcio penne pesca pesce piatto polpo portata preparare primo ripieno
sagra salvia scaduto scampo scatoletta schiacciata scolare secondo servire sorso sparecchiare spesa stracotto stufare
stufato supermercato surgelato tacchino tagliare tagliata tavola tavolo tazza tiepido tovaglia vasetto vassoio vendemmia
versare vitello

[music names]
cantanti canzone canzoni concerti musica musicisti strumenti_musicali

[music]
a_cappella abba abbado accordare accordatore accordatura acdc achille_lauro acustico adele aerosmith afterhours aida
al_bano albachiara albano album alexia allegretto allevi altoparlante amplificatore andantino annalisa antonacci arbore
archetto arisa ariston armonia armonica armstrong arpa arpeggiare arpeggiatore arpeggio arpista arrangiamento
arrangiatore assolo auditorium auricolare autoradio autotune aznavour baccini bach bachata backstreet_boys baglioni
balera ballare ballata ballerina ballerino balletto ballo band banda banjo barbarossa barbiere_di_siviglia baritono
bassista basso_continuo batterista battiato battisti baustelle beat beatles bee_gees beethoven bella_ciao bellini
bemolle bennato bersani berti bertoli bertè beyoncé billboard bindi bis biscroma blanco blues bluesman blur bob_marley
bobby_solo bocelli bohemian_rhapsody bohème bollani bongo bongusto bono bossanova bowie boyband brahms branduardi brano
brel britti bruno_mars brunori bts buscaglione calcutta callas cammariere canoro cantagiro cantante cantare cantastorie
cantata cantautorato cantautore cantautrice canterellare canticchiare cantilena canto cantore canzoncina canzone
canzonetta caparezza capossela carillon carosone carrà caruso cash cavalleria_rusticana cavatina cd celentano
certe_notti cetra chansonnier charleston chiave_di_violino chitarra chitarrista chopin ciaikovskij cinquetti clapton
clarinettista clarinetto clarino clash clavicembalo clavicordo clementino coachella cobain cocciante coez cohen coldplay
colonna_sonora coltrane compilation comporre compositore con_te_partirò concato concertatore concertino concertista
concerto concertone conservatorio contrabbasso contralto contrappunto controcanto corale coreografia corista cornamusa
coro country cover cremonini cristicchi croma crooner cuffie cutugno daft_punk dal_vivo dance daniele danza danzare
de_andré de_gregori debussy deejay deep_purple deezer depeche_mode diapason diesis diminuendo diodato dion dire_straits
disco disco_d'oro discografia discografico discoteca dissonanza dj do_re_mi donizetti doors dorelli drake drupi dua_lipa
duettare duetto duran_duran dylan eagles eilish einaudi elettra elio_e_le_storie_tese ellington elodie elton_john elvis
eminem endrigo eurovision fabi fado fagotto falsetto fanfara featuring fedez fender ferradini festivalbar filarmonica
finardi fisarmonica fisarmonicista fischiettare fitzgerald flamenco flautista flauto flicorno folk fonico franklin
fraseggio fratelli_d'italia freddie_mercury freestyle frontman funk gabbani gaber gaetano gazzè gemitaiz genesis geolier
gershwin ghali ghironda gibson gigi_d'alessio gilmour gino_paoli giradischi giuseppe_verdi giusy gong gorgheggiare
gorgheggio gorillaz gospel grammofono grammy grancassa graziani green_day grignani groove grunge guccini guns_n'roses
guè haendel haydn heavy_metal hendrix hip_hop hit hit_parade houston ibanez iglesias il_cielo_in_una_stanza
il_flauto_magico indie inno intonare intonato intonazione ipod irama iron_maiden itunes j-ax jagger jam jannacci jazz
jazzista jingle joplin jovanotti jukebox justin_bieber karajan karaoke karaokista kiss knopfler kolors la_cura
la_donna_è_mobile la_scala lady_gaga lago_dei_cigni lauzi lavigne lazza le_quattro_stagioni led_zeppelin leggio lennon
let_it_be levante liberato librettista lied ligabue ligeti linkin_park lirica lirico liszt litfiba little_tony liutaio
liuto lucio_battisti lucio_dalla madama_butterfly madame madrigale mahler mahmood malgioglio mambo mandolinista
mandolino maneskin mangiadischi mannoia maracas marley marracash marshall mascagni masini matia_bazar mazurka mccartney
medley megadeth melodia melodico melodramma melomane menestrello mengoni mercury merola metal metallaro metallica
metronomo mezzosoprano mia_martini michael_jackson michielin microfono mika milva mina minghi minuetto mixare mixer moby
modugno modà mogol monteverdi morandi morgan morricone motivetto mozart mp3 mtv murolo musica musica_leggera musicale
musicalità musicare musicassetta musichetta musicista musicologo måneskin nabucco nacchere nada nannini neffa negramaro
negrita nek nel_blu_dipinto_di_blu nenia neomelodico nessun_dorma ninna_nanna ninnananna nino_d'angelo nirvana noemi
nomadi o_sole_mio oasis oboe oboista ocarina olly one_direction operetta orchestra orchestrale orchestrare orchestratore
orchestrina organetto organista orietta_berti ottava ottavino ouverture oxa paganini palco palcoscenico paoli
paolo_conte paroliere partitura patty_pravo pausini pavarotti pelù pentagramma percussione percussionista pergolesi
pezzali pfm piaf pianista pianobar pianoforte pianola piffero pinguini_tattici_nucleari pink_floyd pino_daniele piovani
pizzica placebo playback playlist plettro pogare police polifonia polistrumentista polka pooh pop popstar pravo preludio
presley prince puccini punk pupo quarantacinque_giri quartetto queen questo_piccolo_grande_amore quintetto radio
radiohead raf ramazzotti rammstein ramones ranieri rap rappare rapper rapsodia ravel recital recitativo red_hot refrain
reggae reggaeton reitano rem remix remixare renato_zero renga requiem respighi riccardo_muti ricchi_e_poveri ricciarelli
riff rigoletto rihanna rino_gaetano ritmico ritmo ritornello rkomi rock rock_and_roll rocker rockettaro rockstar
rolling_stones romagna_mia romanza ron rondò rosalía rossini ruggeri rullante rumba salieri salmo samba sangiovanni
sanremo santana sapore_di_sale sarabanda sassofonista sassofono sax scarlatti schitarrata schubert schumann scorpions
semibreve semicroma semiminima semitono serenata shakira shazam sheeran shiva siae silvestri sinatra sinfonia sinfonico
sintetizzatore sitar ska solfeggiare solfeggio solista sonata soprano sottotono soul sound soundcheck soundcloud spagna
spartito spears spice_girls spinetta spotify springsteen stacchetto stecca steccare steinway stereo sting stonare
stonato stonatura stornellare stornello stradivari strauss stravinskij strimpellare strimpellata strofa strumentista
subsonica subwoofer suonare suonatore suoneria supertramp sviolinata swing synth syria tamburello tamburo tananai tango
taranta tarantella tastierina tastierista tatangelo taylor_swift techno tedua tenco tenore thegiornalisti tina_turner
tiromancino tiziano_ferro tomorrowland tonalità tormentone tosca toscanini tour tournée tozzi tracklist trap trapper
traviata trillo tromba trombettista trombone trombonista tuba tupac turandot turnista twist u2 ukulele va_pensiero
valzer vanoni vasco vasco_rossi vecchioni venditti verdena vessicchio vianello vibrafono vibrato videoclip vinile
violinista violino violista violoncellista violoncello virtuosismo vita_spericolata vivaldi vocalist vocalità
vocalizzare vocalizzo wagner walkman winehouse woodstock x_factor xilofono zampaglione zampogna zanicchi zarrillo
zecchino_d'oro zitti_e_buoni

[music weak]
accento accompagnamento accordo acuto adagio allegro amoroso andante applaudire applauso archi arena aria arrangiare
artista ascoltare ascolto azzurro bacchetta basso batteria battuta bolero cadenza camaleonti carboni caselli cassa
cassetta chiave classica complesso consoli corda corno crescendo cuffia direttore dirigere duo eco elisa emma ernia
esibirsi fan festival fiato fibra fischio fogli fossati fuga gazzelle giorgia gruppo incidere intermezzo interprete
leali lento libretto liscio live madonna maestro mango marcia marrone muse nota notturno opera oratorio orecchiabile
orecchio organo ottoni pausa pavone pezzo piano piatti prova pubblico registrare rettore rima ritornare rumore salsa
scala scaletta sentire sfera sigla silenzio singolo spettacolo stereofonico strumento suonata suono tastiera tasto
teatro tempo testo timbro tono traccia triangolo trio turci ultimo urlare verdi verso viola voce volare volume zappa
zucchero

[travel names]
ferie turismo vacanza vacanze viaggi viaggiare viaggio

[travel]
abu_dhabi acapulco aereo aeroflot aeroplano aeroporto aeroportuale affittacamere africa agenzia_di_viaggi agrigento
agriturismo airbnb airfrance alaska alassio albania albergatore alberghiero albergo alberobello algarve alghero aliscafo
alitalia all_inclusive alloggiare alloggio alpitour alta_stagione alta_velocità amalfi america ammarare amsterdam
anacapri andalo andalusia andata_e_ritorno andorra animatore antigua anversa arabba area_di_servizio argentina aruba
asia asinara assisi atene atlante atterraggio atterrare attraccare audioguida australia austria autobus autogrill
autolinea autonoleggiatore autonoleggio autostop autostoppista autostrada avana ayas azzorre backpacker backpacking
bagagliaio bagaglio bagaglio_a_mano bagnante bahamas baita baku baleari bali balneare bangalore bangkok barbados
barcellona bariloche bassa_stagione battello beautycase bed_and_breakfast belgio bellagio belvedere bergen berlino
big_ben biglietteria biglietto bilbao binario bivaccare bivacco blablacar bodrum bogotà booking bora_bora boracay
bordeaux bormio borsone boston brasile bratislava bretagna bruges bruxelles bucarest budapest buenos_aires bungalow
buon_viaggio buone_vacanze bus bussola cadice cagliari cairo california cambogia camera_doppia cammino_di_santiago
campeggiare campeggiatore campeggio camper camperista camping canada canarie canazei cancun caorle capodichino capolinea
capotreno capoverde cappadocia cappelliera capri caracas caraibi caravan carnet carta_d'imbarco cartina cartolina
casa_vacanze casablanca cascais casello catamarano cefalù cervia cervinia cesenatico chalet chamonix charter check_in
check_out checkin chicago ciampino cicerone cicladi cicloturismo cile cina cinque_terre cipro circumnavigare
circumnavigazione coincidenza colombia colosseo comitiva concierge consolato controllore copenaghen corfù cornovaglia
corriera corsica cortina cortona costa_azzurra costa_crociere costa_smeralda costiera_amalfitana courmayeur cracovia
creta croazia crociera crocierista cuba cuccetta cuzco dakar danimarca decollare decollo delhi depliant destinazione
disneyland djerba dogana doganiere doha dolomiti dubai dublino dubrovnik duty_free easyjet ecoturismo ecuador edimburgo
egitto elba emigrare emirates eolie equipaggio escursioncina escursione escursionista esotico espatriare espatrio
esplorare esploratore etihad etiopia eurodisney eurostar expedia facchino fare_le_valigie favignana ferie ferragosto
ferrovia ferroviario fez filippine finestrino finlandia firenze fiumicino flixbus flixtrain florida foresteria
formentera francia francoforte francorosso frecciargento frecciarossa frontiera fuerteventura funivia fuori_porta
fuso_orario galapagos gallipoli gardaland gargano gate germania gerusalemme giacarta giamaica giappone ginevra giordania
giramondo giro_del_mondo girovagare gita gitante gitarella glamping glasgow globetrotter goa gondola granada
grand_canyon grecia grimaldi guatemala guesthouse guida_turistica hanoi hawaii heathrow helsinki hilton hong_kong
honolulu hostess hotel hurghada iberia ibiza imbarcadero imbarcare imbarcarsi imbarco in_carrozza india indonesia
inghilterra innsbruck intercity interflug interrail irlanda ischia islanda istanbul ita italo itinerario jesolo jet
jet_lag kathmandu kenya klm kyoto lampedusa lanzarote lapponia las_vegas last_minute lido lignano linate lione lipari
lisbona livigno locanda lodge londra lonely_planet los_angeles losanna lourdes louvre low_cost lubiana lufthansa
luna_di_miele lungomare lussemburgo luxor machu_picchu madagascar maddalena madeira madrid maiorca mal_d'auto
mal_di_mare malaga maldive malesia malindi malpensa malta manhattan manila mappa mappamondo mar_rosso maratea marco_polo
marocco marrakech marriott marsiglia matera mauritius medjugorje melbourne merano messico metropolitana mezza_pensione
miami minibus minicrociera minitour minorca minsk mirabilandia moby mongolia montecarlo montenegro montreal motel
motonave msc multiproprietà mumbai muraglia_cinese mykonos nairobi namibia nave navetta navigatore nepal new_york
niagara nizza noleggiare noleggio nomade norvegia nuova_zelanda obliterare oblò oceania olanda olbia oman ombrellone
on_the_road orient_express ortisei osaka oslo ostello ostuni otranto overbooking panarea panorama panoramico pantelleria
parigi partenza partire passaporto passeggero patagonia pechino pedaggio pedalò pellegrinaggio pellegrino pensioncina
pensione_completa peregrinare pernottamento pernottare pernotto perù petra phuket pinzolo piroscafo polignano polinesia
polonia ponza portabagagli porto porto_cervo portofino portogallo positano praga prenotare prenotazione prima_classe
procida provenza pullman qatar_airways quito ravello reception receptionist reimbarcare residence resort reykjavik
riccione rimini rimpatriare rimpatrio rio_de_janeiro ripartenza ripartire ritz riviera roccaraso rodi roulotte routard
ryanair sacco_a_pelo saccopelista safari sagrada_familia sahara salento salisburgo salpare samarcanda san_francisco
santiago santo_domingo santorini sardegna sbarcare sbarco scalo scampagnata scompartimento scozia sdraio seggiovia
senegal sestriere settimana_bianca seul seychelles shanghai sharm sheraton sicilia singapore sirmione siviglia
skyscanner slovenia soggiornare soggiorno sola_andata sorrento sorvolare souvenir spa spagna spalato spedizione
sperlonga spiaggia stati_uniti statua_della_libertà stazione steward stoccolma stradario strasburgo sudafrica suite
svezia svizzera sydney tahiti taj_mahal tallinn tangeri tanzania taormina tassa_di_soggiorno tassista taxi telepass
tenerife terme terminal thailandia tibet tirana tirolo tirrenia tokyo toronto torpedone torre_di_pisa torre_eiffel tour
tour_operator touring traghetto tragitto transatlantico transfer transiberiana trasferta trasvolare trasvolata
traversata trekking tremiti trenitalia treno trenord tripadvisor trivago trolley tropea tropici tunisi tunisia
turbolenza turchia turismo turista turistico tutto_compreso uffizi ungheria uruguay ustica uzbekistan vacanza vacanziero
vacanzina vagabondare vagone vagone_letto valencia valigetta valigia valigiona valtur vancouver vaporetto varsavia
venezia venezuela veratour versilia via_francigena viaggetto viaggiare viaggiatore viaggiatrice viaggio viaggione
viandante viareggio vienna vieste vietnam villaggio_turistico villeggiante villeggiare villeggiatura vilnius visitare
visitatore volare volo volotea voucher vueling washington weekend wizzair yacht yucatan zagabria zaino zaino_in_spalla
zante zanzibar zurigo

[travel weak]
accompagnatore agenzia agosto andare andata arrivare arrivo attraversare auto avventura avventuroso barca benzina
bologna cabina camera camminare cammino capitale cattolica chilometro città coda confine costa deserto disdire distanza
documento estate estero europa fermata figi foto fuga genova girare giro guida guidare hertz isola italia lago lingua
lontano macchina mare meta milano mondo montagna monumento mosca moto museo napoli navigare orario ospite paesaggio
paese palermo panama panorami pensione percorso perdersi pilota pisa ponte puglia raggiungere relax ricordo rientro
rifugio riga ritardo ritorno roma rotta scoprire siena sosta spostarsi strada straniero tappa tenda torino tornare
toscana traffico tram transito trasferirsi verona villaggio visto

[animals names]
animale animali animali_domestici bestie fauna zoo

[animals]
abbaiare abbeveratoio acaro acquario addomesticare agnello airone alano alato albatro albatros alce allevamento allevare
allevatore alligatore allocco allodola alpaca alveare ammaestrare anaconda anatra anatrella anatroccolo anfibio anguilla
animale animalesco animalista antilope ape aquila aragosta arca_di_noè arcaplanet ariete armadillo arnia artiglio
arvicola asino aspide astice averla avicolo avvoltoio azzannare babbuino baccalà baco bagheera balena balenottera baloo
balto bambi barbagianni barbo barboncino barracuda barrire barrito bassethound bassotto bau beagle beccaccia beccare
becchettare becchime becco belare belato beluga belva bengalino bertuccia bestia bestiaccia bestiale bestiame bestiola
bestiolina bioparco biscia biscione bisonte blatta boa bombo bovino boxer bozzolo bracco bracconiere bradipo bramire
branchia branco branzino brontosauro brucare bruco bucefalo bue bufala bufalo bulldog cacatua cagna cagnaccio cagnetta
cagnetto cagnolina cagnolino cagnone caimano calabrone calamaretto calamaro calimero calopsitta camaleonte cammello
camoscio canarino cane canguro canile canino capinera capodoglio capra capretta capretto caprino capriolo caprone
carapace cardellino caribù carlino carnivoro carogna carpa castoro casuario cavalcare cavalla cavalletta cavallino
cavallo cavalluccio_marino cavia cefalo cerbiatto cernia cerva cervo cervone cetaceo chicchirichì chihuahua chioccia
chiocciare chiocciola chiocciolina chiurlo cicala cicogna cigno cimice cincia cinciallegra cincillà cinghiale
cinghialetto cinguettare cinguettio cinofilo ciuco civetta cobra coccinella coccodrillo coccodè cocker cocorita
coleottero colibrì collarino collie colomba condor coniglietta coniglietto coniglio cormorano corna cornacchia corvo
covare covata coyote cozza criceto criniera crisalide croccantino crostaceo crotalo cuccia cucciolata cucciolo
cucciolone cuculo daino dalmata delfinario delfino dingo dinosauro dobermann dodo domatore donnola dory dromedario
dugongo dumbo elefante elefantessa elefantino emù enpa equino erbivoro ermellino etologo facocero fagiano faina
falchetto falco falcone falena faraona farfalla farfallina fauna faunistico felino fenicottero fennec ferrare fido
flipper foca folaga formica formicaio formichiere formichina fringuello frinire friskies furetto fusa gabbiano gabbietta
galletto gallina gallinaccio gallinella gallo galoppare gambero garfield garrese gatta gattaccio gattaiola gattile
gattina gattino gatto gattone gattopardo gazza gazzella geco germano ghepardo gheppio ghiandaia ghiro giaguaro gibbone
gigio giovenca giraffa girino giumenta gloglottare gnu gorilla gracchiare gracidare granchio gregge grifone grillo
grizzly grufolare grugnire grugnito guaiolare guaire guaito gufo guinzaglio hachiko husky ibis idefix iena iguana
imbizzarrirsi impennarsi incornare insetto invertebrato ippopotamo istrice ittico koala labrador lama lamantino lampreda
larva lassie latrare latrato lav lemure leoncino leone leonessa leopardo lepre leprotto letargo lettiera levriero
libellula lince lipu lombrico lontra luccio lucciola lucertola lumaca lupa lupacchiotto lupetto lupo macaco maculato
maggiolino maiale maialino mamba mammifero mammut mandria mandrillo mangiatoia mangime mangusta manta mantide manza
marlin marmotta marsupiale martora mastino medusa megattera merlo meticcio miagolare miagolio miao micetto micia micio
micione millepiedi milù moby_dick moffetta mollusco montone moscerino mucca muflone muggire muggito mulo mungere murena
museruola muso narvalo nemo nibbio nidiata nidificare nido nitrire nitrito nutria oca ocelot oipa okapi onnivoro opossum
orango orangotango orata orca ornitologo ornitorinco orsa orsetto orso ostrica otaria ovile ovino oviparo pachiderma
paguro panda pantegana pantera papera paperella papero pappagallo parrocchetto pascolare passero pastore_tedesco
pavoncella pavone pechinese pecora pecorella pedigree pellicano pennuto pernice pesce pesce_rosso pesce_spada pescecane
pesciolino pettirosso picchio piccioncino piccione pidocchio pigolare pimpa pinguino pinna pinscher piovra pipistrello
piranha pitbull pitone piuma piumaggio pluto poiana pointer pollaio pollo polpo pongo pony porcellino porcellino_d'india
porcile porco porcospino preda predatore proboscide procione pterodattilo pulce pulcino puledro puma pungiglione purina
purosangue puzzola quadrupede quaglia quokka raganella ragliare raglio ragnatela ragno ramarro rana randagio ranocchia
ranocchio rapace ratto razzolare renna rettilario rettile rex ribot riccio ringhiare ringhio rinoceronte rintintin
roditore rondine rondone ronzare ronzino ronzio rospetto rospo rottweiler ruggire ruggito ruminante ruminare salamandra
salmone san_bernardo sanguisuga sardina scalciare scarabeo scarafaggio sciacallo sciame scimmia scimmietta scimmione
scimpanzé scodinzolare scoiattolo scolopendra scooby scorpione scricciolo scrofa scuderia segugio sellare selvaggina
selvatico seppia serpe serpente serpentello setter sgombro siamese sibilare silvestro simba snoopy sogliola somaro
sorcio soriano sparviero spigola squalo squama squittire stalla stallone stambecco starna starnazzare stella_marina
sterilizzare storione stormo storno strigliare struzzo suino suricato svernare svolazzare tacchino tafano talpa tana
tapiro tarantola tarlo tarma tartaruga tentacolo termite terranova terrario terrier testuggine tigre tigrotto tinca
tiragraffi tirannosauro titti toelettatura tonno topo topolino toporagno tordo torello toro tortora tosare trasportino
trespolo triceratopo tricheco triglia tritone trogolo trota trottare tubare tucano uccellino uccello uggiolare ululare
ululato upupa usignolo vacca varano varenne vello velociraptor verme vermetto vertebrato vespa veterinario vigogna
vipera visone vitellino vitello volatile voliera volpe volpina volpino vombato vongola whiskas willy wwf yak yoghi
yorkshire zampa zampetta zampettare zanna zanna_bianca zanzara zebra zebù zecca zibellino zoccolo zoo zoofilia zoologia
zoologico zoologo

[animals weak]
accarezzare addestrare adottare ala allevato annusare baffo bosco branchi briglia caccia cacciare cacciatore
cibo_per_cani ciotola circo coda collare corallo corno croccantini domestico esca esemplare estinto estinzione fattoria
fedele feroce fieno fiera fiutare foresta furia gabbia giungla gobba graffiare gru guscio habitat impronta leccare
maltese mansueto migrare mimetizzarsi mordere morso mosca nuotare osso padrone palude pascolo pastore pelliccia pelo
peloso penna persiano pesca pescare pungere razza recinto riserva safari savana scampo sella selvaggio specie strisciare
tasso tracce trappola ululante uovo veleno velenoso verso volare

[love names]
amore amori coppia coppie innamorati relazioni romanticismo

[love]
a_prima_vista abbordare abbracciami abbracciare abbracciarsi abbracciarti abbracciato abbraccio abbraccione abelardo
abito_da_sposa accarezzare accoppiarsi adamo_ed_eva addio_al_celibato addio_al_nubilato adescare adorare adorato
adorazione adulterio adultero affascinare affettivo affetto affettuoso affezionarsi affiatato afrodisiaco afrodite
alcova amami amante amare amarmi amarsi amarti amata amatissimo amato ammaliare ammiccare ammiratore ammiratrice
ammogliarsi ammogliato amor_cortese amorazzo amore amore_a_distanza amore_cieco amore_e_psiche amore_eterno amore_folle
amore_grande amore_impossibile amore_mio amore_perduto amore_platonico amore_proibito amore_segreto amore_tossico
amore_vero amoreggiamento amoreggiare amoretto amorevole amorevolmente amorino amorone amorosa amoroso amoruccio amour
amplesso andare_a_letto anello_di_fidanzamento anima_gemella anima_mia anniversario appassionatamente appuntamento
appuntamento_al_buio arrossire attraente attrazione avance avvinghiarsi bacetto baci_perugina baciamano baciami baciare
baciarsi baciarti bacino bacio bacio_alla_francese bacio_rubato bacione badoo battere_il_cuore batticuore beneamato
bigamo bisessuale bomboniera bouquet bovary bramare broccolare bumble canzone_d'amore carezza casanova cascamorto
celibato celibe cena_romantica chiaro_di_luna chiedere_la_mano ci_amiamo ci_sposiamo ciccino cime_tempestose
cinquanta_sfumature civettare civetteria coccola coccolare coccolarsi coccolina coccolone colpo_di_fulmine coming_out
concubina concupire confetto coniugale coniuge consorte convivente convivenza convivere convolare coppia coppia_aperta
coppia_fissa coppietta copulare cornificare cornuto corrisposto corteggiamento corteggiare corteggiatore corteggiatrice
corteggio cotta cotta_estiva cottarella crepacuore crisi_di_coppia cronaca_rosa crush cuccare cucciolotto cuore
cuore_infranto cuore_innamorato cuore_mio cuore_solitario cuore_spezzato cuoricino cuoricione cupido cyrano damigella
dante_e_beatrice darcy dare_buca dare_un_bacio darling delusione_d'amore desdemona dichiararsi dichiarazione_d'amore
dire_di_sì dirty_dancing disamore disinnamorarsi divorziare divorziato divorzio dolce_metà dolce_stil_novo dolcezza
dongiovanni donna_ideale donnaiolo due_cuori due_di_picche dulcinea durex effusione eloisa eros erotico erotismo
essere_cotto eterosessuale euridice ex fare_colpo fare_il_filo fare_l'amore fare_la_corte fare_le_coccole fare_le_corna
fare_pace fare_sesso farfalle_nello_stomaco fascino fede_nuziale fedeltà fedifrago feeling felici_e_contenti
fidanzamento fidanzare fidanzarsi fidanzata fidanzatina fidanzatino fidanzatissimo fidanzato filarino filtro_d'amore
fiori_d'arancio flirt flirtare focoso frequentarsi friendzonare friendzone fuga_d'amore fuga_romantica fuitina galante
galanteria galeotto ganza ganzo gay gelosia gelosissimo geloso ghostare ghosting giarrettiera gigolò ginevra giulietta
grande_amore grindr happn harmony heathcliff i_love_you idilliaco idillio idolatrare impalmare incantamento
incapricciarsi infatuarsi infatuato infatuazione infedele infedeltà ingelosire ingelosirsi innamoramento innamorare
innamorarsi innamorata innamoratissimo innamorato insieme_per_sempre intimità intortare invaghirsi invaghito io_e_te
isotta kamasutra karenina lancillotto languido lasciarsi latin_lover lesbica lettera_d'amore liaison liala libido
lieto_fine lilli_e_il_vagabondo limonare lista_nozze lo_voglio lolita love love_story lovoo lume_di_candela
luna_di_miele lussuria m'ama_non_m'ama mal_d'amore mano_nella_mano marcia_nuziale maritare maritato maritino marito
marpione matrimoniale matrimonio mazzo_di_rose meetic mettere_le_corna mettersi_insieme mi_ama mi_ami mi_ami_ancora
mi_manchi mi_piaci mia_ragazza mio_amato mio_amore mio_ragazzo moccia moglie mogliettina mon_amour monogamia monogamo
morosa moroso ménage nido_d'amore noi_due notte_d'amore nozze nozze_d'argento nozze_d'oro nubilato nubile nuziale
occhi_a_cuoricino occhi_dolci occhiolino omosessuale orfeo orgasmo orgoglio_e_pregiudizio otello paolo_e_francesca
parole_d'amore partner passionale passione pausa_di_riflessione pazzo_di_te pegno_d'amore pene_d'amore penelope
per_sempre_tuo perdere_la_testa perdutamente petting piacersi piccioncini platonico playboy poesia_d'amore poliamore
poligamia pomiciare pomiciata ponte_milvio possessivo preliminari prendersi_una_cotta preservativo pretendente
pretty_woman prima_notte primo_amore primo_appuntamento primo_bacio principe_azzurro promessa_d'amore promessa_sposa
promessi_sposi promesso_sposo proposta_di_matrimonio prova_d'amore provarci pucci ragazzo_ideale relazione_a_distanza
rendezvous renzo_e_lucia riamare riappacificarsi riconciliarsi riconquistare rimorchiare rinnamorarsi risposarsi
ritorno_di_fiamma romanticamente romanticheria romanticismo romantico romanticone romanzo_rosa romeo romeo_e_giulietta
rosa_rossa rose_rosse rossella rubacuori rubare_il_cuore saffo san_valentino sbaciucchiare sbaciucchiarsi sbandata
sbandatina scapolo scappatella scenata_di_gelosia sciupafemmine sdolcinatezza sdolcinato seducente sedurre seduttività
seduttivo seduttore seduttrice seduzione sei_bella sei_bellissima sei_bellissimo sei_mia sei_mio sei_speciale sei_unica
sei_unico sensuale sensualità sentimentale sentimentalismo sentimentalmente sentimento separarsi separazione serenata
sesso sessuale sexting sexy si_amano single situationship slinguazzare smanceria smielato solo_tu spasimante spasimare
spasimo speed_date spezzare_il_cuore sposa sposalizio sposami sposare sposarsi sposarti sposato sposina sposino sposo
stare_insieme storia_d'amore struggersi struggimento sua_ragazza succhiotto suo_ragazzo svenevole svenevolezza
tacchinare talamo temptation_island teneramente tenerezza tenerona tenerone terapia_di_coppia terzo_incomodo tesorino
tesoro tesoro_mio ti_abbraccio ti_adoro ti_amavo ti_amerò ti_amo ti_amo_tanto ti_bacio ti_desidero ti_lascio ti_penso
ti_sogno ti_sposo ti_voglio ti_voglio_bene tinder tombeur tradimento tradire tre_metri_sopra_il_cielo tresca
triangolo_amoroso tristano tristano_e_isotta trombamico tua_ragazza tubare tuo_ragazzo tvb tvtb tête_à_tête
unione_civile uomini_e_donne uomo_ideale uscire_insieme vecchia_fiamma venere vero_amore vezzeggiare via_col_vento
viaggio_di_nozze vita_di_coppia vita_mia voler_bene volersi_bene voluttuoso voluttà vuoi_sposarmi werther zita zitella
zito

[love weak]
addio adorabile affascinante altare amabile amicizia amico anello ardente ardore attrattiva avventura bellezza bello
candela carino caro cenetta cercarsi cioccolatino compagna compagno complice conoscere conquista conquistare corna
dedica desiderare desiderio dichiarazione dolce emozione eterno fede fedele felice felicità fiamma fiammetta fiducia
fiore frequentare gioia giurare incontrare incontro inseparabile insieme intimo labbro lacrima lasciare legame lettera
letto litigare mancare mollare nostalgia occhi perdonare piacere piangere piantare poesia promessa promettere proposta
psiche ragazza ragazzo rapporto regalo relazione ricambiare rimorchio rosa rottura scintilla scopata sempre sguardo
soffrire sognare sogno solitudine sorriso sospirare sospiro storia stracotto tenero tramonto unione uscire volersi

[work names]
carriera impiego lavorare lavori lavoro ufficio

[work]
acconciatore addestratore adecco affiancamento agente_immobiliare agricoltore agronomo allevatore ambulante
amministratore amministratore_delegato analista antennista antinfortunistico antiquario apicoltore appaltare appalto
apprendista apprendistato architetto archivista armatore arrabattarsi arredatore arrotino articolo_diciotto artigiano
ascensorista assemblatore assenteismo assenteista assicuratore assistente assistente_sociale assumere assunto assunzione
attrezzista aumento_di_stipendio autista autocandidatura autotrasportatore avvocato azienda aziendale aziendalismo
badante badge bagnino bancario banconista barbiere barista barman benefit benzinaio bibliotecario bidello bigliettaio
biglietto_da_visita boscaiolo boss bottega bracciante brainstorming briefing broker buon_lavoro buoni_pasto buono_pasto
buonuscita burnout burocrate business busta_paga buttafuori call call_center calzolaio cameriera cameriere camionista
candidatura cantiere cantoniere capannone capoarea capocantiere capofficina capomastro caporalato caporale caporedattore
caporeparto caposquadra capostazione capoturno capoufficio carabiniere carpentiere carrellista carriera carrierista
carrozziere cartellino cartolaio casaro casellante cassa_integrazione cassiera cassiere cassintegrato
catena_di_montaggio ccnl cedolino centralinista centro_per_l'impiego ceo ceramista cercare_lavoro cgil ciabattino cisl
clientela cobas cococo coldiretti colf collaboratore collaudatore collega colletto_bianco collocamento colloquio
commercialista commerciante commessa commesso committente compenso concorsista concorso_pubblico confartigianato
confcommercio confindustria consulente consulenza contabile contabilità contadino contrattazione contratto contrattuale
contributi cooperativa copywriter corniciaio correttore corriere corvée cottimista cottimo coworking crumiro cuoco
curriculum custode cv datore dattilografo deadline decoratore delocalizzare delocalizzazione demansionamento
demansionare designer dimettersi dimissioni dipendente direttore direttrice dirigente dirigenza dirigenziale disegnatore
disoccupato disoccupazione ditta doganiere domestica dopolavoro doppio_turno droghiere ebanista edicolante elettrauto
elettricista enologo esodato estetista esubero excel fabbrica fabbro facchino falegname fannullone fantozzi
farsi_il_mazzo faticaccia faticare fattorino fattura fatturare ferie ferie_pagate ferramenta ferroviere
festa_dei_lavoratori filiale fincantieri fiom fioraio fornaio fornero fornitore forza_lavoro fotocopia fotocopiatrice
fotografo freelance fresatore frigorista fruttivendolo fuga_di_cervelli full_time funzionario garzone gavetta gelataio
geometra gestore giardiniere gioielliere giornalista giorno_libero giusta_causa gommista gratifica gruista
guadagnarsi_il_pane guardaboschi guardarobiere guardiano headhunter hostess idraulico ilva imbalsamatore imbianchino
impiegata impiegatizio impiegato impiego imprenditore imprenditoria imprenditoriale imprenditrice impresa impresario
in_nero inail incarico indeed indennità industria industriale infermiere infojobs ingaggiare ingegnere inoccupato inps
inquadramento inserviente installatore interinale intermediario interprete inventario ispettore italsider jobs_act
laborioso landini lattaio lattoniere lavandaio lavapiatti lavativo lavavetri lavoraccio lavorante lavorare lavorativo
lavoratore lavoratrice lavorazione lavoretto lavoricchiare lavoro lavoro_nero lavorone lavorucchiare legatore
lettera_di_presentazione libero_professionista libraio licenziamento licenziare licenziarsi licenziato linkedin
liquidazione logistica macchinista macellaio maestranza magazziniere magazzino maggiordomo magistrato manager
manageriale manifattura manodopera manovalanza manovale manpower mansionario mansione manutentore marchionne marinaio
marketing marmista massaggiatore meccanico mediatore meeting mensilità mestiere metalmeccanico mettersi_in_proprio
microlavoro minatore mio_capo mirafiori mobbing mondina montatore morti_bianche mugnaio mulettista multinazionale
muratore naspi necroforo negoziante neoassunto netturbino networking nota_spese notaio nuovo_capo occupazionale
occupazione odontotecnico officina olivetti onboarding onorario open_space operaia operaio operatore orafo
orario_continuato orario_flessibile orchestrale ordine_del_giorno orefice organico organigramma orologiaio outsourcing
paga panettiere parcella parrucchiere part_time partita_iva pasticciere pausa_caffè pausa_pranzo pendolare pensionamento
pensionare pensionato pensione periodo_di_prova perito pescatore pescivendolo piastrellista picchetto pizzaiolo
poliziotto pompiere ponteggiatore portalettere portiere_di_notte portinaio portuale posatore postino posto_di_lavoro
posto_fisso powerpoint praticante preavviso precariato precarietà precario precettare prepensionamento prepensionare
preventivo previdenza primo_maggio produttività professionale professionalità professione professionista progettista
programmatore project_manager promoter provvigione pubblicitario pubblico_impiego qualifica quattordicesima quota_cento
raccomandato ragioniere randstad rappresentante receptionist reclutamento reclutare recruiter redattore referenze
reintegro remunerare reperibilità restauratore retribuire retribuito retribuzione revisore riassunzione ricercatore
ricollocamento ricollocare rider rigattiere rimboccarsi_le_maniche riparatore risorse_umane riunione sala_riunioni
salariale salariato salario salario_minimo saldatore salumiere sarto scadenza scalpellino scansafatiche scaricatore
scioperante scioperare sciopero sciopero_generale scrivania segretaria segretario segreteria serramentista serrata
settimana_corta sfacchinare sfacchinata sfruttamento sgobbare sgobbata sindacale sindacalismo sindacalista sindacato
smart_working smartworking smazzare socio sorvegliante sottoccupazione sottoimpiego sottopagato sottoposto spazzacamino
spazzino spedizioniere stabilimento stacanovista staff stage stagista stakanovismo stakanovista stalliere startup
stellantis stenografo stipendiare stipendiato stipendio stradino straordinari stuccatore subalterno subappaltare
subappalto subordinato superlavoro supervisionare supervisore supplenza tabaccaio taglialegna tappezziere tassista team
team_building telelavoro tempo_determinato tempo_indeterminato tempo_pieno tesserino tessitore tfr timbrare
timbrare_il_cartellino timbratura tintore tipografo tirocinante tirocinio topografo tornello tornitore traduttore
trasferta traslocatore trasportatore trattenuta travet tredicesima tuo_capo turnazione turnista turno turno_di_notte
turnover tuta_blu tuta_da_lavoro ufficio ufficio_di_collocamento ugl uil urbanista usciere venditore verniciatore
vertenza vetraio vetrinista vicedirettore vigilante vigile vigile_del_fuoco viticoltore vivaista voucher webmaster
workaholic workflow workshop

[work weak]
addetto affare agenda agente agenzia annuncio anzianità archivio aspettativa attività attrezzo aumento autonomo bonus
capo cliente collaborare commissario competenza compito computer concorso conducente congedo consegna consegnare
delegare dirigere distacco divisa documento domanda esperienza fatica fattore firma firmare formazione gestire gettone
grafico guadagnare impegno insegnante lunedì mail malattia maternità medico mensa negozio occupato offerta orario
organizzare ottico padrone pausa permesso personale pilota portiere posto pratica premio principale produrre produzione
progetto promozione promuovere rapporto relazione reparto responsabile ruolo sede settore società stagionale stampante
stanco statale straordinario stress studio sudore tecnico timbro titolare trasferimento umana vendere

[school names]
educazione istruzione scuola scuole studiare studio università

[school]
a_memoria abaco abbecedario abbiccì ablativo accademia accademico addizionare addizione aggettivo alberghiero
alfabetiere alfabetizzare alfabetizzazione alfabeto algebra algebrico allieva allievo alunna alunno alzare_la_mano
analfabeta analfabetismo analisi_grammaticale analisi_logica andare_a_scuola anno_scolastico antologia aoristo apostrofo
apprendere apprendimento appunti argo ariosto aritmetica aritmetico asilo asilo_nido assemblea_d'istituto astuccio
ateneo atlante attestato aula aula_magna aula_studio autodidatta autogestione avverbio azzolina bacchettata banco
banco_di_scuola bel_voto bella_copia bianchetto biblioteca bic bidella bidello bigiare bigino bigliettino bignami
binomio biologia biro boccaccio bocciare bocciato bocciatura bocconi borsa_di_studio borsista brutta_copia brutto_voto
bullismo bullo calamaio calcolatrice calligrafia cambio_dell'ora cambridge campanella campus cancelleria cancellino
capo_d'istituto capoclasse carducci carioca carta_geografica cartella cartellina cartellone cartesio cartoleria cateto
cattedra cattedratico catullo centodieci_e_lode cepu cfu chimica cimosa cinque_maggio classe classroom college
collegiale collegio collegio_docenti comix compagna_di_banco compagnetto compagno_di_banco compagno_di_classe compasso
compitare compiti compiti_a_casa compiti_delle_vacanze compitino compito compito_in_classe compitone complemento
complemento_oggetto condizionale congiuntivo coniugare coniugazione conservatorio consiglio_di_classe consonante
convitto copiare corona_d'alloro corsista corsivo corso_di_recupero corso_serale dad dams debito_formativo
debito_scolastico decimale declinazione denominatore dettato diario didattica didattica_a_distanza didattico diploma
diplomare diplomarsi diplomato diplomificio dirigente_scolastico discente discepolo disequazione dislessia dispensa
dispense dittongo divina_commedia divisore dizionario docente docenza don_milani doposcuola dottorando dottorato dsa
duolingo eastpak educativo educatore educazione_civica educazione_fisica elementari enciclopedia eneide epica equazione
erasmus erudire esame esame_di_maturità esame_di_stato esame_orale esame_scritto esaminando esaminatore esamino
esercitazione eserciziario esercizio esonero eton euclide evidenziatore fabriano facoltà fare_filone fare_forca
fare_i_compiti fare_sega filosofia fisica foglietto foglio_protocollo formativo foscolo fotocopiario frazione
fuori_corso fuoricorso fuorisede garzanti gelmini genitivo geografia geometria gerundio gessetto gesso ginnasiale
ginnasio gita_scolastica giurisprudenza giustificazione goliardia goniometro graduatoria grammatica grammaticale
grembiule grembiulino harvard hegel hoepli hogwarts ielts iliade immatricolare immatricolarsi immatricolata
immatricolazione imparare impreparato ingegneria insegnamento insegnante insegnante_di_sostegno insegnare insufficienza
interrogare interrogata interrogazione invalsi invicta ipotenusa ipsia iscrizione isoscele istituto istituto_tecnico
istitutore istruire istruito istruzione itc itis iulm kant l'attimo_fuggente latino laurea laurea_magistrale laureando
laureare laurearsi laureato lavagna lavagnetta leopardi letteratura lezioncina lezione libricino libro_cuore
libro_di_testo liceale licenza_media liceo liceo_artistico liceo_classico liceo_linguistico liceo_scientifico lim lode
loescher logaritmo lucignolo luiss lumsa maestra maestrina maestrino maestro manzoni mappamondo marinare master
matematica matita matita_rossa matricola maturando maturità memorizzare mit miur moltiplicare moltiplicazione monomio
montale montessori moratti neodiplomato neolaureato nota_disciplinare notte_prima_degli_esami nozione nozionismo
numeratore numero_chiuso odissea omero ora_buca orazio orecchie_d'asino ortografia ovidio oxford pagella pagellina
pallottoliere parafrasare parafrasi paravia parini participio pascoli passato_remoto pastello pcto pedagogia pedagogista
pennarello pennarellone pennino pensierino perifrastica perimetro petrarca piano_di_studi pierino pigna pirandello
pitagora plesso pluriripetente polimi polinomio politecnico polito pon portalistini portamine portapastelli portapenne
precettore predicato prefisso prendere_appunti preposizione prescolare prescuola preside presidenza prima_media
prima_ora prima_prova primo_banco primo_della_classe primo_giorno_di_scuola princeton pritt privatista problemino prof
professore professoressa professorina professorone promessi_sposi promosso pronome propedeuticità propedeutico
prova_orale prova_scritta provveditorato provveditore punteggiatura quadernetto quadernino quaderno quadernone
quadrilatero quadrimestre quasimodo quoziente raccoglitore radicando radice_quadrata ragioneria rappresentante_di_classe
refettorio registro registro_elettronico relatore rettore riassunto ricerchina ricevimento_genitori ricreazione righello
righino rimandato ripassare ripasso ripassone ripetente ripetizioni ristudiare rodari ruffini sala_professori
saltare_la_scuola sapienza scena_muta scienze scolara scolaresca scolaretta scolaretto scolarità scolarizzare
scolarizzazione scolaro scolastico scopiazzare scrutinare scrutinio scuola scuola_elementare scuola_guida scuola_materna
scuola_media scuola_privata scuola_pubblica scuola_serale scuola_superiore scuolabus scuoletta secchiare secchiata
secchiona secchione seconda_media seconda_prova segnalibro semestre seminario seneca sessione_estiva sessione_invernale
sette_in_condotta sgobbare sgobbona sgobbone sillaba sillabare sillabario sinonimo sintassi smemoranda sorbona
sostantivo sottrarre sottrazione specializzando squadretta stabilo staedtler stampatello stanford stilografica
storia_dell'arte studentato studente studentello studentesco studentessa studiacchiare studiare studiata studioso
succursale superlativo supplente supplenza sussidiario svevo tabellina tabelline talete tavola_periodica temino
temperamatite temperino teorema teorema_di_pitagora terza_media terza_prova tesi tesi_di_laurea tesina tesista test
test_d'ingresso tirocinio toefl tolc trapassato treccani trenta_e_lode triennale trigonometria trigonometrico trimestre
trinomio tutor tutorato ucla ultima_ora ultimo_banco ungaretti uni unibo unimi unipd universitario università
università_statale valditara verbi_irregolari verbo verifica verifichetta versione_di_latino vicepreside virgilio
vocabolario vocale votaccio voto_in_condotta workbook yale zainetto zaino zanichelli

[school weak]
alfieri alternanza appello arte asino assente assenza biennio calcolare calcolo capire capitolo circolare classico colla
compagno comprensione condotta contare correggere corridoio corso credito dante debito declinare derivata disciplina
disegnare disegno divisione domanda educare educazione elaborato elementare errore foglio forbici gentile gita giudizio
gomma greco imperativo imperfetto indicativo inglese insufficiente intervallo italiano laboratorio leggere lettura
libretto libro lucido magistrale manuale materia materna media medie mensa merenda nota orale orario orientamento pagina
palestra penna poesia presente primaria problema promozione promuovere questionario quinquennio recita recupero retta
ricerca ripetere rispondere risposta sapere scientifico scritto scrittura scrivere sessione settembre somaro sospendere
sospensione spiegare spiegazione squadra storia studio sufficienza suggerire superiori tema triennio verga versione voto

[politics names]
elezioni governo partiti politica politici

[politics]
abrogare abrogativo abrogazione affluenza aldo_moro alemanno alfano alleanza_nazionale almirante ambasciata ambasciatore
amendola amnistia anarchia anarchico anci andreotti andreottiano anpi anticomunista antieuropeista antifascismo
antifascista antigovernativo antipolitica apartitico apolitico appendino arafat assad assessorato assessore assolutismo
astenersi astensione astensionismo atlantismo atreju attivista austerità auto_blu autocrazia autonomia_differenziata
autonomista autoritario autoritarismo avs ballottaggio bassolino beppe_grillo berlinguer berlusconi berlusconiano
berlusconismo bersani bertinotti bicamerale bicameralismo biden bindi bipartisan bipartitismo bipolarismo blair boldrini
bolsonaro bonaccini bonafede bonelli bonino borghezio bossi brexit brics broglio brunetta bundestag bunga_bunga
burocrazia bush buttiglione calderoli calenda camera_dei_deputati cameron campagna_elettorale campidoglio campo_largo
cancellierato cancelliere candidare candidarsi candidata candidato candidatura capitalismo capo_dello_stato capocorrente
capogruppo capolista carfagna carroccio carter casa_bianca casaleggio casapound casellati casta castro censura
centralismo centrista centrodestra centrosinistra chavez chirac churchill ciampi cinque_stelle circoscrizione cirinnà
cittadinanza civati civismo clientelismo clinton cnel coalizione collegio_elettorale colpo_di_stato comizio
commissariamento commissariare comunismo comunista comunistoide comunitarismo condono conflitto_d'interessi conservatore
conservatorismo consigliere consiglio_comunale consiglio_dei_ministri consiliare copasir corrotto corruzione
corte_costituzionale corteo cossiga costituente costituzionale costituzione craxi craxiano cremlino crisi_di_governo
crosetto csm cuperlo d'alema dc ddl de_gasperi de_gaulle de_luca de_mita debito_pubblico decretare decreto decreto_legge
decretone delibera deliberare dem demagogia demagogo democratico democrazia democrazia_cristiana democristiano deputata
deputato deputazione desistenza despota destituire destrorso di_battista di_maio di_pietro dicastero dini diplomatico
diplomazia diritti_civili diritti_umani disarmo disegno_di_legge dissidente dittatore dittatura donzelli dpcm duma
einaudi eleggere eleggibile elettivo eletto elettorale elettorato elettore elezione eliseo embargo emendamento emendare
erdogan esautorare esecutivo estrema_destra estrema_sinistra estremista eurodeputata eurodeputato europarlamento
europeismo europeista euroscettico eversione exit_poll extraparlamentare falce_e_martello fanfani farage farnesina
fascia_tricolore fascismo fascista fascistoide fassino fdi federalismo federalista fedriga femminismo festa_dell'unità
filogovernativo finanziaria forlani formigoni forza_italia forzista franceschini franco_tiratore fratelli_d'italia
fratoianni g20 g7 gandhi garantismo garantista gasparri gelmini gentiloni geopolitica gheddafi giachetti giorgetti
girotondino giunta giuseppe_conte giustizialismo giustizialista golpe gop gorbaciov goria governabilità governante
governare governativo governatore governissimo governo governo_ombra governo_tecnico gramsci grillino gualtieri
guardasigilli harris hollande ideologia ideologico immigrazione impeachment inciucio incostituzionale indipendentista
indulto ineleggibile ineleggibilità interpellanza iotti istituzionale istituzione italia_viva ius_scholae ius_soli
johnson kennedy khomeini kissinger knesset kohl la_russa laburista lagarde lamorgese larghe_intese le_pen leader
lega_nord legge legge_di_bilancio legge_elettorale leghismo leghista legiferare legislativo legislatore legislatura
lenin leninista leopolda liberale liberalismo liberismo liberista lista_civica lobbista lobby lollobrigida lottizzare
lottizzazione lukashenko lula m5s machiavelli macron maduro maggioranza maggioritario mandela mani_pulite manifestante
manifestazione mao maoista mario_monti maroni marx marxismo marxista mastella mattarella mattarellum matteotti medvedev
meloni meloniano melonismo merkel mes milei militante militanza ministeriale ministero ministra ministro minniti
minoranza missino mitterrand moderatismo monarchia monarchico montecitorio movimento_cinque_stelle mozione msi municipio
mussolini napolitano navalny nazionalismo nazionalista nazionalizzare nazioni_unite nazismo nazista nenni neofascista
netanyahu nixon nomenklatura nordio obama occhetto ocse oligarca oligarchia onorevole onu oppositore opposizione orbán
ordinanza orlando osce ostruzionismo pacifista padania padoan palazzo_chigi palazzo_madama pannella par_condicio
parlamentare parlamentarismo parlamentino parlamento parri partitico partito partito_democratico partitocrazia
patto_di_stabilità pci pd pdl pds pentagono pentapartito pentastellato peones peronista pertini perón petizione
piantedosi piddino pinochet plebiscitario plebiscito pli pluralismo plutocrazia pnrr politburo politica politicamente
politicante politiche politicizzare politico politologo pontida populismo populista porcellum portaborse portavoce prc
prefetto prefettura premier premierato premiership presidente presidente_del_consiglio presidentessa presidenza
presidenziale presidenzialismo previti pri prima_repubblica primarie primo_cittadino primo_ministro privatizzare
privatizzazione prodi prodiano progressismo progressista promulgare propaganda proporzionale proporzionalismo protesta
protestare protezionismo psdi psi putin putiniano putsch qualunquismo qualunquista quirinale quorum quote_rosa
radicalismo ratificare rauti reagan reazionario reddito_di_cittadinanza referendario referendum regime renzi renziano
repubblica repubblicano ribaltone ricandidare ricandidarsi ricandidatura rieleggere rielezione riforma riformismo
riformista rimpasto rivoluzionario rivoluzione rivotare ronzulli rosatellum rousseau rumor rutelli salvini salviniano
sanchez sanders santanchè sanzioni saragat sarkozy sbarramento scajola scalfaro scheda_bianca schieramento schifani
schlein scholz scrutatore secessione secessionista seggio sel senato senatore senatore_a_vita senatoriale senatrice
senatùr separatista serracchiani sfiducia sfiduciare sindaca sindacato sindaco sinistroide slogan socialdemocratico
socialismo socialista sondaggio sondaggista sottogoverno sottosegretario sovranismo sovranista sovranità sovversivo
spadolini spodestare spoglio stalin stalinista starmer statalismo statalista statista sturzo suffragio summit sunak
tajani tangente tangentopoli tecnocrate tecnocrazia teocrazia tesseramento tesserare tesserato thatcher tirannia tiranno
togliatti toninelli tory totalitarismo toti totoministri trasformismo tremonti tribuna_politica trump trumpiano
trumpismo tsipras turati udc udeur ue unesco uninominale unione_europea urna valditara vance vannacci veltroni vendola
veto viceministro vicepremier vicepresidente vicesindaco viminale violante vitalizio volantinaggio voltagabbana
von_der_leyen votante votare votazione voto voto_di_fiducia voto_di_scambio welfare zaia zapatero zelensky zingaretti

[politics weak]
accordo alleanza amato approvare assemblea bandiera bilancio boschi bruxelles camera campagna carica casini castelli cav
centro cittadino collegio commissione compagno comunale comune congresso consenso consiglio consulta consultazione conte
crisi destra dibattito dimettersi dimissioni direttivo diritto discorso draghi ds emiliano europa europee fico fiducia
fini gazebo giustizia grillo guerra incompatibilità lega letta libertà lista lupi mandato manovra martelli moderato modi
monti movimento nato nazionale nazione negoziato nomina pace paese patria piazza poltrona popolo potere preferenza
programma promessa provincia pubblico radicale raggi re regina regionale regione rifondazione scandalo scheda sciopero
scissione segni segretario sinistra speranza stato tassa tornata trattato uguaglianza ulivo verdi vertice xi

[health names]
malattia malattie medici medicina ospedale salute sanità

[health]
abrasione acciacco acne aerosol afta agopuntura aids aifa airc allergia allergico allergologia allergologo alopecia
alzheimer ambulanza ambulatorio ammalarsi ammalato amnesia amputare amputazione amuchina analgesico analisi_del_sangue
andrologo anemia anemico anestesia anestesista anestetico anestetizzare aneurisma angina anoressia anoressico ansia
ansiolitico antiacido antibiotico anticoagulante anticoncezionale anticorpo antidepressivo antidolorifico antidoto
antinfiammatorio antipiretico antistaminico antivirale appendicite aritmia arresto_cardiaco arteria artrite artroscopia
artrosi ascesso asintomatico asl asma asmatico aspirina astenia astigmatismo astrazeneca attacco_di_panico augmentin
aulin auscultare autismo avis barella barelliere basaglia bassetti batterico batterio bayer benda bendaggio bendare
benessere bernoccolo betabloccante biopsia bisturi botulino bronchiolite bronchite brufen brufolo bugiardino bulimia
burioni buscopan bypass calmante calvizie cancro capogiro carcinoma cardarelli cardiaco cardiochirurgo cardiologia
cardiologo cardiopatia cardiopatico carie cartella_clinica cataratta catarro catetere cecità cefalea celiachia celiaco
cerotto cervicale cesareo checkup chemio chemioterapia chinesiterapia chirurgia chirurgico chirurgo cicatrice
cicatrizzare cirrosi cisti cistite claustrofobia clinica clinico clistere colecisti colera colesterolo colica colite
collasso collirio collutorio colonscopia colpo_della_strega coma commozione_cerebrale compressa congenito congiuntivite
contagiare contagio contagioso contusione contuso convalescente convalescenza convulsione coronavirus cortisone covid
crampo crisanti croce_rossa cronico cuperose curabile curare curarsi day_hospital decongestionante defibrillatore
degente degenza demenza dentista depressione dermatite dermatologo diabete diabetico diagnosi diagnostica diagnosticare
dialisi diarrea dieta dietista dietologo difterite dimagrire disabile disabilità disidratazione disinfettante
disinfettare dislocazione dissenteria distorsione distrofia diuretico dolorante dolore dottore dottoressa drenaggio
ebola ecografia eczema edema effetti_collaterali elettrocardiogramma elettroshock ematologo ematoma embolia emergency
emicrania emocromo emofiliaco emorragia emorroidi encefalite endocrinologo endoscopia enfisema enterogermina epatico
epatite epidemia epidemiologo epidurale epilessia epilettico eritema ernia escoriazione eutanasia faringite farmaceutico
farmacia farmacista farmaco fasciare fasciatura fauci febbre febbricitante febbrile fegato ferita fiala fibrillazione
fibroma fibromialgia fisioterapia fisioterapista fistola flebite flebo fleming focolaio frattura fratturare
fuoco_di_sant'antonio garza gaslini gastrico gastrite gastroenterite gastroenterologo gastroscopia gaviscon gengivite
geriatra germe ginecologo gino_strada glaucoma glicemia globulo gonfiore gotta gravidanza green_pass gruppo_sanguigno
guardia_medica guaribile guarigione guarire guaritore herpes hiv humanitas ibuprofene ictus igiene igienista immunitario
immunità immunizzare immunologo imodium inalatore incontinenza incurabile indigestione indolenzito infarto infermeria
infermiera infermiere infermità infermo infettare infettivo infettivologo infetto infezione infiammazione influenza
influenzato infortunio ingessare ingessatura inguaribile iniettare iniezione insalubre insolazione insonnia insulina
integratore internista intestinale intestino intolleranza intossicare intossicazione intubare invalido ipertensione
iperteso ipocondria ipocondriaco ipoglicemia ipotermia ipoteso ippocrate ischemia iss koch labirintite laringite lasonil
lassativo lavanda_gastrica lebbra lesione lettiga leucemia linfoma liposuzione livido lockdown logopedista lombalgia
lussazione maalox mal_di_denti mal_di_gola mal_di_pancia mal_di_schiena mal_di_stomaco mal_di_testa malanno malaria
malaticcio malato malattia malessere malnutrizione malore mammografia mascherina mastectomia medicare medicazione
medicina medicinale medico medico_di_base medico_di_famiglia melanoma menarini meningite menisco menopausa metabolismo
metastasi micosi microbo miope miopia mononucleosi morbillo morfina mucolitico narcolessia nausea nauseato nefrologo
neurochirurgo neurologo nevralgia nevrosi niguarda nodulo novalgina novax nurofen nutrizionista obesità obeso oculista
odontoiatra oki omeopata omeopatia oms oncologia oncologico oncologo operarsi ormone orticaria ortopedia ortopedico
orzaiolo ospedale ospedaliero ospedalizzare oss ossigenoterapia osteopata osteoporosi ostetrica otite otorino
otturazione pacemaker palpitazione pancreas pandemia pap_test paracetamolo paralisi paralitico paramedico paraplegico
parkinson parotite pasteur pasticca pastiglia patologia paziente pediatra pediatria pediatrico penicillina peritonite
pertosse pfizer pillola placebo plantare plasil pleurite pneumologo podologo policlinico poliomielite polmonare polmone
polmonite pomata posologia prescrivere pressione_alta pressione_bassa prevenzione primario profilassi prognosi
pronta_guarigione pronto_soccorso prostata protesi prozac prurito psichiatra psichiatria psichiatrico psicofarmaco
psicologo psicosi psicoterapia psoriasi puntura quarantena radiografia radiologo radioterapia raffreddato raffreddore
raucedine referto reflusso renale rene respiratorio reumatismo reumatologo riabilitazione rianimare rianimazione
ricostituente ricoverare ricovero rinite rinoplastica risonanza_magnetica rosolia sabin sala_operatoria salmonella
salubre salute salutista sanguinamento sanitario sanità sano saturimetro scabbia scarlattina schizofrenia sciatica
sciroppo sclerosi scoliosi scottatura sedare sedativo sedia_a_rotelle sentirsi_male sepsi sieropositivo sifilide
sindrome sintomatico sintomo sinusite siringa slogarsi slogatura soccorrere soccorritore soffio_al_cuore somministrare
sonnifero sordità sovrappeso spallanzani spirometria ssn stampella stare_male starnutire starnuto stetoscopio
stitichezza sto_male stomaco strappo_muscolare supposta sutura suturare svenimento svenire tac tachicardia tachicardico
tachipirina tampone tavor telethon tendinite terapeuta terapeutico terapia terapia_intensiva terapista termometro
tessera_sanitaria tetano tiroide tonsilla tonsillite toradol torcicollo tosse tossire tracheite tranquillante
trapiantare trapianto trasfusione trauma triage trombosi tubercolosi tumorale tumore ulcera unguento urologo ustione
vaccinare vaccinarsi vaccinazione vaccino vaiolo valium varicella vene_varicose ventolin veronesi verruca vertebra
vertigine vescica viagra vicks virale virologo virus vitamina vitiligine voltaren vomitare vomito xanax zerinol
zoppicare

[health weak]
acuto ago alcol alimentazione analisi battito bene benigno caloria caviglia cellula cervello controllo corpo corsia
cuore cura debole dente disturbo dolente dormire dose droga emergenza esame ferire fumare fumo gesso ginnastica
ginocchio gocce gola grave impegnativa incinta infiltrazione intervento lastra letto male maligno massaggio moderna
morire muscolo mutua nervo operare operazione organo osso pallido pancia parto pelle peso polipo polso positivo prelievo
pressione proteina punti raffreddarsi reparto respirare respiro ricaduta ricetta rimedio riposare riposo salutare sangue
schiena soccorso soffrire sopravvivere stanco storta stress temperatura terme testa ticket urgenza urina vena visita
visitare

[technology names]
computer elettronica informatica tech tecnologia tecnologie

[technology]
4g 5g accelerometro account acer adattatore adblock adobe adsl airdrop airpods airtag alexa algoritmo alibaba
alimentatore alta_definizione altman amazon amd amiga analogico android androide anthropic antispam antivirus app
app_store apple applicativo arduino aruba assistente_vocale asus atari auricolare autenticazione auto_elettrica automa
automatizzare automazione avatar babbage backend backup backuppare banca_dati banda_larga bannare benchmark bezos
big_data bill_gates bing biometria bios biotecnologia bit bitcoin bitdefender blackberry blockchain blog blogger
bluetooth bot brevetto browser buffer bug buggare byte cache calcolatore canon canva captcha caricabatteria
caricabatterie caricatore carta_sim cavetto cavo_usb cellulare centralina chat chatbot chatgpt chattare chiavetta chip
chipset chrome chromebook chromecast cibernetica cibernetico circuito cisco clic cliccare click client cloud codec coder
codice_qr codice_sorgente codificare coding commodore compilatore computer computerino computerizzato condensatore
configurare configurazione connessione connesso connettere connettività console controller cookie copia_e_incolla
copilot cpu craccare crash crashare criptare criptazione criptovaluta crittografia css cursore cybercriminale
cybersicurezza cyborg dark_web dashboard database datacenter dataset debug debuggare decoder decriptare deepfake
deepseek deframmentare dell demo desktop developer digitale digitalizzare digitalizzazione digitare directory
disco_rigido disconnettere discord disinstallare display dispositivo dominio_web domotica dongle doppio_clic download
downloadare drone dropbox duckduckgo dyson ebay ebook ecommerce edison editare elaboratore elettronica elettronico
elon_musk email emoji emoticon emulatore emulazione epson ereader ericsson ethernet excel facebook facetime faggin
fastweb fax feed fibra_ottica file firefox firewall firewire firma_digitale firmware fitbit floppy follower formattare
fortnite forum fotocamera fotocellula fotoshoppare fotovoltaico framework frontend fuori_rete gadget game_boy gameboy
gamepad gamer gaming garmin gates gateway geek gemini geolocalizzare geolocalizzazione gif giga gigabyte gigahertz
github gmail googlare google google_drive google_maps gopro gps gpu guida_autonoma hacker hackerare hacking hard_disk
hardware hashtag hdmi hi_tech homepage honor hostare hosting hotspot hp html huawei hub ia ibm icloud identità_digitale
iliad impallarsi impronta_digitale inbox indicizzare indirizzo_ip influencer informatica informatico informatizzare
informatizzazione ingegnere ingegneria innovativo innovazione instagram installare installazione intel
intelligenza_artificiale interattivo interfaccia internauta internet intranet inventore invenzione ios ipad iphone ipod
java javascript jobs joystick jpeg kaspersky kernel keylogger kindle lag laggare lan laptop laser led lenovo
lettore_ottico lg like link linkare linux loggare loggarsi login logitech logout lovelace mac macbook machine_learning
macintosh mail mainframe malware marconi masterizzare mcafee mediaworld megabyte meme memoria_esterna memory_card
messaggiare messenger metaverso meucci microchip microcontrollore microelettronica microonde microprocessore microscheda
microsoft minecraft miniaturizzazione minicomputer modalità_aereo modem monitor motore_di_ricerca motorola mouse
mousepad mp3 msn multimediale musk myspace nanotecnologia nasa nativo_digitale navigatore nerd netscape newsletter
nickname nikon nintendo nokia norton notebook notifica nvidia offline olivetti ologramma onedrive online open_source
openai openoffice oppo oracle outlook overclock paint palmare panasonic pannello_solare password patch paypal pc pdf pec
pendrive periferica phablet philips phishing photoshop php pinterest pixel play_store playstation plugin podcast
podcasting popup porta_usb portatile post posta_elettronica postare powerbank powerpoint processore programmabile
programmatore programmazione prompt prototipo provider python qualcomm radar ram ransomware raspberry realtà_aumentata
realtà_virtuale reddit reel reinstallare release rendering reset resettare rete_neurale riavviare riavvio
ricarica_wireless ricaricabile riconnettere riconoscimento_facciale ripetitore ripristino riprogrammare ritwittare
roaming roblox robot robotica robotico robotizzare roomba rootare router salvaschermo samsung sandisk satellitare
satellite scanner scannerizzare scansionare scheda_grafica scheda_madre scheda_video schermata schermo schermo_piatto
screensaver screenshot script scrollare selfie semiconduttore sensore server siemens silicon_valley sim simulatore
sincronizzare sincronizzazione siri sistema_operativo sistemista sito skype slack sloggare smanettare smanettone
smart_tv smartglass smartphone smartwatch sms snapchat social social_network software sony sottomenu spacex spam
spammare spid spyware sql ssd stampante stampante_3d starlink steam steve_jobs streamare streamer streaming
supercomputer sviluppatore swipare tablet tag taggare tastiera tastierina teams tecnologia tecnologicamente tecnologico
telecom telecomunicazioni telefonia telefonino telefono telegram telematica telematico terabyte tesla tethering thread
tiktok tiktoker tiscali token tomtom toner tool torvalds toshiba touch touchpad touchscreen trackpad transistor trello
trojan troll trollare tumblr turing tutorial tweet twitch twittare twitter ubuntu unieuro unix update upgrade upload
uploadare url usb username utente viber videocamera videochat videochiamare videochiamata videoconferenza videogame
videogiocatore videogioco videosorveglianza vimeo virtuale virtualizzazione visore vlog vlogger vodafone vpn
walkie_talkie waze web webcam webdesigner webinar wechat wetransfer whatsapp whatsappare wi_fi widget wifi wii wiki
wikipedia wind windows winzip wireless word wordpress wozniak xbox xiaomi yahoo youtube youtuber zip zippare zoom
zoomare zuckerberg

[technology weak]
accendere aggiornamento aggiornare antenna apparecchio applicazione artificiale audio automatico batteria bloccare
bottone campo cancellare caricare cartella cartuccia cavo chiamare codice collegare condividere cronologia dati dato
driver elettricità elettrico elettrodomestico energia errore fibra filo finestra foto funzionare futuro guasto icona
inventare inviare laboratorio macchina memoria messaggio meta moderno motore navigare pagina piattaforma pin portale
presa profilo programma programmare progresso pulsante radio razzo rete ricarica ricaricare safari salvare scaricare
scarico scienza sega segnale sistema smart spegnere spina stampare tasto tecnico telecomando telefonare televisore tim
versione video virus vocale

[history names]
antichità passato personaggi_storici storia storia_antica

[history]
abdicare acropoli adriano agamennone agorà agrippa agrippina alabarda alarico alboino alcibiade alesia
alessandro_il_grande alessandro_magno alto_medioevo amanuense amilcare anacronismo ancien_régime anfiteatro anfora
angioino anna_frank anni_di_piombo annibale anteguerra antica_grecia antica_roma antichi_greci antichi_romani antichità
antico_egitto antipapa antisemitismo anzio apartheid aragonese arcaico archeologia archeologico archeologo archibugio
archimede arengo aristocrazia aristotele armatura armistizio asburgico asburgo asdrubale aspromonte assediare assedio
assiro assurbanipal atahualpa ateniese attila augusteo augusto auschwitz austerlitz avanti_cristo azio azteco babele
babilonese babilonia badoglio baionetta balbo balestra baliaggio balilla barbaro barbarossa barbero barocco
basso_medioevo bastiglia battaglia bava_beccaris belle_époque biga birkenau bisanzio bismarck bixio bizantino bolscevico
bolívar bomba_atomica bonaparte borbone borbonico borgia breccia_di_porta_pia brenno brigantaggio brigante brigate_rosse
bruto cadorna caduta_dell'impero calatafimi califfato califfo caligola camicie_nere camicie_rosse campaldino
campo_di_concentramento canossa caporetto caracalla caravella carbonaro carboneria carlo_magno carlo_quinto carlomagno
carolingio carroccio cartagine cartaginese cassino castello catacomba catapulta catilina catone cattaneo cavaliere
cavalleresco cavalleria cavallo_di_troia cavernicolo cavour celta celtico centuria centurione cesare che_guevara cheope
churchill ciano cicerone cimelio cincinnato cinque_giornate cinquecentesco cinquecento ciro_il_grande civiltà cleopatra
clodoveo cnosso colonato coloniale colonialismo colonizzare colosseo commodo condottiero congiura congresso_di_vienna
conquistadores conquistatore controriforma coorte copernico coriolano corsaro cortina_di_ferro cortés costantino
costantinopoli crasso crispi cristoforo_colombo crociata crociato cromwell cuneiforme curtatone custoza d'annunzio
dachau dagherrotipo danton dario_il_grande datazione decurione demostene deportazione depretis diaz
dichiarazione_d'indipendenza dinastia dinastico diocleziano diogene doge dolmen domiziano dopo_cristo dopoguerra dorico
drake duca ducato duce due_giugno due_sicilie duecento dunkerque editto efeso egemonia egittologia egizio eichmann
eisenhower el_alamein elisabettiano ellenico ellenismo ellenistico enciclica enea enrico_ottavo epoca ercolano eresia
eretico erodoto etrusco ettore_fieramosca età_del_bronzo età_del_ferro età_della_pietra falange far_west faraone
faraonico farinacci fascismo fascista federiciano federico_secondo fenicio feudale feudalesimo feudalismo feudatario
feudo fiorino foiba forche_caudine fori_imperiali fortezza fosse_ardeatine führer galeone galileo gallia gallico gandhi
garibaldi garibaldino gengis_khan genocidio gerarca geroglifico gestapo gettysburg ghibellino ghigliottina giacobinismo
giacobino gioberti giolitti giolittiano giovanna_d'arco girondino giugurta giulio_cesare giustiniano gladiatore gleba
goebbels gonzaga goto gramsci grande_guerra granducato guelfo guerra guerra_civile guerra_dei_cent'anni
guerra_di_secessione guerra_di_troia guerra_fredda guerra_mondiale guerre_puniche gulag gutenberg göring hammurabi
hastings himmler hirohito hiroshima hitler hohenzollern homo_sapiens idi_di_marzo il_dado_è_tratto illuminismo
illuminista imperatore imperatrice imperiale imperialismo impero impero_bizantino impero_ottomano impero_romano inca
incoronare incoronazione inquisizione insurrezione invasione investitura irredentismo ittita ivan_il_terribile jefferson
kaiser kruscev lafayette lager lanzichenecco latifondo lazzaretto leggi_razziali legionario legione legnano lenin
leonardo_da_vinci leonida lepanto liberto licurgo lincoln linea_gotica littorio longobardo lorenzo_il_magnifico
lucrezia_borgia luigi_quattordici lutero machiavelli magellano magna_carta magna_grecia malatesta mameli manfredi
maniero manin marat marchese marcia_su_roma marco_antonio marco_aurelio marco_polo marengo maria_antonietta marsala
marzabotto masaniello matilde mauthausen maya mazzini mazziniano mediceo medievale medioevo menfi menhir menotti
merovingio mesolitico mesopotamia messalina metternich mezzadria micene miceneo millenario millennio milziade minoico
mitridate monarca monarchia mongolo montefeltro montezuma moschetto mummia murat muro_di_berlino mussolini nabucodonosor
nagasaki napoleone napoleonico nazifascismo nazismo nazista neanderthal necropoli nefertiti nelson neoclassicismo
neolitico nerone ninive nobiltà norimberga normandia normanno novecentesco novecento numa nuovo_mondo nuraghe obelisco
oberdan odoacre olocausto oplita ostracismo ostrogoto ottaviano otto_settembre ottocentesco ottocento ottomano paladino
palafitta paleografia paleolitico pantheon papale papato papiro partenone partigiano patriziato patrizio
patti_lateranensi pax_romana pearl_harbor pellico perestrojka pergamena pericle persepoli persia peste_nera
piano_marshall piave pietro_il_grande pipino piramide pirro pisacane pizarro platone plebe plebeo plebiscito plinio
plutarco poitiers polis pompei pompeo pontificio poppea postbellico precolombiano preistoria preistorico preromano
presa_della_bastiglia pretore pretoriano preunitario prima_guerra_mondiale principato proconsole protettorato
protostoria prussia prussiano punico quattrocentesco quattrocento radetzky ramses ramsete rasputin ratto_delle_sabine
re_sole reame reggenza regicidio regina_elisabetta regina_vittoria regnare regno regno_d'italia reperto
repubbliche_marinare repubblichino restaurazione ricasoli riccardo_cuor_di_leone richelieu riconquista rievocazione
rinascimentale rinascimento risorgimentale risorgimento rivoluzione rivoluzione_francese rivoluzione_industriale
rivoluzione_russa robespierre romanov rommel romolo roosevelt rubicone sabaudo sacco_di_roma sacro_romano_impero
saladino salamina salò samurai sanculotto sannita sant'elena saraceno sarajevo sarcofago savoia savonarola
sbarco_in_normandia schiavismo schiavitù schiavo scipione scisma scomunica scoperta_dell'america scriptorium scudiero
secolare secoli_bui secolo seconda_guerra_mondiale seicentesco seicento serse servitù_della_gleba sessantotto sesterzio
sette_re settecentesco settecento sfinge sforza shoah signoria silla sissi socrate solferino solimano solone sovietico
sovrano sparta spartaco spartano spedizione_dei_mille spqr squadrista stalin stalingrado stato_pontificio stele
stele_di_rosetta stonehenge storia storicamente storicizzare storico storiografia storiografico sultanato sultano sumero
svetonio svevo tacito talleyrand tamerlano tarquinio teano tebe temistocle templare teodolinda teodora teodorico
teodosio termopili terzo_reich tetrarchia teutoburgo tiberio tito tolomeo toro_seduto trabucco trafalgar traiano
trecentesco trecento tribuno triclinio trincea trireme triumvirato troia trotsky truman tucidide tudor tutankhamon
umanesimo unificazione unità_d'italia unno uomo_primitivo urss ussaro valvassore vassallaggio vassallo veni_vidi_vici
ventennio venticinque_aprile vercingetorige verdun versailles vespasiano vespri_siciliani vespucci vestale
via_della_seta vicereame vichingo visconti visigoto vittoriano vittorio_emanuele vittorio_veneto waterloo weimar
wellington yalta zama zapata zar zarismo zarista ziggurat

[history weak]
alleati anno antenato antico archivio arena atene barone caduta canne cannone colombo colonia combattere conquista
conquistare console conte corazza corona corte cronaca dante data decima documento egitto elmo era eroe esercito età
fascio fondare fonte foro generale greco guerriero indipendenza invadere leggenda leonardo liberazione manoscritto
maratona medici memoria mito monumento mura museo nobile origine pace papa passato periodo persiano peste pirata popolo
principe principessa re regina remo repubblica resistenza resti ricordare rivolta rogo roma romano rovina sbarco scavo
sconfitta scoperta scudo senato soldato spada statua tempio toga tomba torre tradizione trattato tribù trono vandalo
vecchio vittoria

[nature names]
clima meteo natura paesaggi paesaggio tempo_atmosferico

[nature]
a_catinelle abetaia abete acacia acero acqua_alta acquazzone acquerugiola acquitrino adamello adige adriatico afa
affluente afoso agave agrifoglio agrume aiuola alba albeggiare alberato albero albicocco alga allagamento alloro
alluvione alpeggio alpi alpino alta_marea alta_pressione altipiano altopiano altura amazzonia ambientale ambientalista
ambiente amiata ande anemone annuvolarsi ansa antartide anticiclone appassire appennini appenninico appennino arancio
arboreo arbusto arcipelago arcobaleno area_protetta aria_aperta arido arno artico aspromonte assolato atlantico
atmosfera atmosferico atollo aurora aurora_boreale autunnale autunno azalea bacca baia bambù banchisa baobab barometro
barriera_corallina bassa_marea battigia begonia bel_tempo bergamotto bernacca bernina betulla biancospino biodiversità
biosfera biotopo bocciolo bocciuolo bomba_d'acqua bonaccia bora boreale boscaglia boschetto boschivo bosco boscoso bosso
botanica bouganville brenta brezza brina brughiera brullo brutto_tempo bucaneve bufera burrasca burrone cactus calanco
calendula calura cambiamento_climatico camelia campagna campanula canicola canneto canyon cardo carpino carrubo carso
cascata castagneto castagno caverna cedro cervino cespuglio che_tempo_fa ciclamino ciclone cielo cielo_sereno
cielo_stellato cilento ciliegio cima ciottolo cipresso circeo cirro clima climatico clorofilla colle collina collinare
cometa conchiglia conifera corallo corbezzolo corolla corteccia costellazione cratere crepaccio crepuscolo crinale
crisantemo croco dalia danubio deforestazione dente_di_leone desertico deserto diluviare diluvio dirupo disboscamento
disboscare disgelo dolomiti duna eclissi ecologia ecologico ecosistema edera effetto_serra equatoriale equinozio erba
erbaccia erboso erica eruttare eruzione esondare esondazione estate estivo estuario etna eucalipto everest fa_caldo
fa_freddo faggeta faggio falda falesia fanghiglia fango fauna felce fico_d'india filo_d'erba fiocco_di_neve fiordaliso
fiordo fiore fiorellino fiorire fiorito fioritura firmamento fiumara fiume flora floreale fluviale foce foglia fogliame
folata fondale foresta foresta_pluviale forra foschia fotosintesi frana franare frassino fronda frondoso frutteto
fulmine fungo fuscello galaverna gange garda gardenia garofano gelare gelata gelido gelo gelso gelsomino gemma
gennargentu genziana geranio gerbera germinare germogliare germoglio geyser ghiacciaio ghiacciare ghiacciato ghiaccio
ghianda giacinto giardino giglio ginepro ginestra girasole giuliacci giunco giungla glaciale glicine gobi golfo gramigna
gran_paradiso gran_sasso grandinare grandinata grandine grecale greenpeace greto grotta habitat himalaya humus ibisco
iceberg imbrunire impollinare incontaminato innevato inondazione inquinamento inquinare insenatura intemperie invernale
inverno ionio ippocastano iris isola kilimangiaro lacustre laghetto lago lago_maggiore laguna lampo larice lava lavanda
leccio legambiente lentisco libecciata libeccio lichene lillà linfa litorale loto luna lussureggiante
macchia_mediterranea macigno madre_natura maestrale magma magnolia maiella maltempo malva mandorlo mangrovia mare marea
mareggiata maremma maremoto margherita marino marmolada masso meandro mediterraneo melo meteo meteorologia meteorologico
meteorologo microclima mimosa mirto mississippi monsone montagna montagnoso montano monte monte_bianco monte_rosa
montuoso monviso morena mughetto murge muschio narciso natura naturale naturalista naturalistico nebbia nebbiolina
nebbioso nebuloso nembo nevaio neve nevicare nevicata nevischiare nevischio nevoso nilo ninfea nocciolo nontiscordardimé
nube nubifragio nuvola nuvoletta nuvolone nuvolosità nuvoloso oasi oceano oleandro oleastro olivo olmo onda
ondata_di_caldo ontano orchidea orizzonte ortensia ortica ozono paesaggio palma palude paludoso pantano papavero
parco_nazionale pascolo pendio peonia permafrost perturbazione pesco petalo pianeggiante pianta piantina pianura picco
pietraia pigna pineta pino pioggerella pioggerellina pioggia pioggiolina pioppo piovano piovasco piovere piovigginare
piovoso pirenei pistillo platano plenilunio polline pollino polo_nord polo_sud ponentino pozzanghera prateria prato
precipitazione precipizio primavera primaverile primula promontorio pungitopo querceto quercia radice radura raffica
raggio_di_sole ramo ramoscello rannuvolarsi ranuncolo rasserenare resina rifiorire rigagnolo rigoglioso rimboschire
rinverdire rio_delle_amazzoni risacca riscaldamento_globale riserva_naturale robinia roccia roccioso rododendro
rosa_canina roseto rovo rugiada rupe ruscello sabbia sabbioso saetta sahara salice salice_piangente sambuco savana
sbocciare schiarita scirocco scogliera scoglio scroscio selva selvoso sempreverde sentiero sequoia serengeti sfiorire
sgelare siccità siepe sila silvestre sisma sismico slavina smottamento sole soleggiare soleggiato solleone solstizio
sorgente sotto_zero sottobosco spiaggia spiovere stagno stalagmite stalattite stame stella_alpina stella_cadente
stellato stelo stelvio steppa sterpaglia strapiombo straripare stromboli sughera taiga talea tarassaco tempesta
tempesta_di_sabbia tempestare tempestoso temporale temporalesco terminillo terremoto tevere ticino tifone tiglio tirreno
torbiera tormenta tornado torrente torrido tramontana tramontare tramonto trasimeno trifoglio tromba_d'aria tronco
tsunami tulipano tundra tuonare tuono uliveto ulivo umidità uragano urali valanga valico vallata valle vegetale
vegetazione ventata venticello vento ventoso verdeggiante verdeggiare vesuvio vetta via_lattea vigneto violetta virgulto
vischio vulcanico vulcano vulture wwf yellowstone yosemite zampillare zefiro zolla

[nature weak]
acqua allerta animale ape aria azzurro bagliore bagnare bagnato brillare caldo calla campo chioma coperto corrente costa
crescere delta farfalla fiocco freddo fresco frutto fuoco ghiacciolo goccia grado grano incendio insetto lampeggiare
luce mite mondo nido notte ombra ombrello orto pacifico panorama parco pero pianeta piantare pietra po polare previsione
raccolto raggio rapida ripido riserva riva rosa rovescio sasso sciogliere scorrere secco selvaggio selvatico seme
seminare sereno soffiare sorgere spina splendere sponda stagione stella suolo temperatura tempo termometro terra terreno
tornante tropicale uccello umido universo variabile verde versante viola

[family names]
famiglia famiglie familiari genitori parentela parenti

[family]
abele accasarsi accudire addams adottante adottare adottato adottivo adozione affari_di_famiglia affidamento affidatario
affido affido_condiviso affiliare albero_genealogico album_di_famiglia allattamento allattare amore_materno anagrafe
anchise angelo_del_focolare antenato ascendente aspettare_un_bambino assegno_familiare assegno_unico ava avere_figli avo
babbino babbo babbuccio baby_sitter babyshower babysitter balia bambina bambinaia bambinello bambino bamboccione bart
battesimale battesimo battezzare bavaglino bebè bello_di_mamma biberon bigenitorialità bimba bimbetta bimbetto bimbo
bisava bisavolo biscugino bisnipote bisnonna bisnonni bisnonnino bisnonno bradford buddenbrook caino cameretta
capofamiglia capostipite carrozzina casa_dei_nonni casa_dolce_casa casa_famiglia casa_paterna casalinga casata casato
cena_di_famiglia cenone_di_natale cesaroni ciuccio ciucciotto cocco_di_mamma coerede cognata cognatina cognatino cognato
cognatone cognome comare compare comunione_dei_beni concepire congedo_parentale congiunto coniugale coniugato coniuge
coniugio consanguineità consanguineo consorte consultorio consuocera consuoceri consuocero coppia_di_fatto corleone
corredino creaturina cresima criatura cucciolo_di_casa cugina cuginanza cuginastro cuginetta cuginetto cugino
cugino_di_primo_grado cuginona cuginone culla cullare cuore_di_mamma dare_alla_luce di_famiglia dinastia discendente
discendenza discendere diseredare divorziare divorziato divorzio dolce_attesa edipo enea erede ereditare ereditario
ereditiera eredità ewing ex_marito ex_moglie famiglia famiglia_addams famiglia_allargata famiglia_arcobaleno
famiglia_numerosa famiglia_reale famigliaccia famigliare famigliola famigliona familiare familismo fanciulla fanciullo
fare_figli fasciatoio ferragnez festa_dei_nonni festa_del_papà festa_della_mamma figli_piccoli figlia figlia_mia
figlia_unica figliare figliastra figliastro figliata figlio figlio_adottivo figlio_d'arte figlio_di_papà
figlio_illegittimo figlio_mio figlio_unico figlioccia figlioccio figliol_prodigo figliola figliolanza figlioletta
figlioletto figlioli figliolina figliolino figliolo figliuola figliuolino figliuolo filiale filiazione fiocco_azzurro
fiocco_rosa flintstones focolare forrester foto_di_famiglia fratellanza fratellastro fratellini fratellino fratello
fratello_di_latte fratello_gemello fratello_maggiore fratello_minore fratellone fratemo fraternamente fraterno
fratricida frugoletto gattonare gemella gemellare gemelli_siamesi gemellino gemello genealogia genealogico generazionale
genero genitore genitori_separati genitoriale genitorialità genitrice geppetto gestante gioielli_di_famiglia girello
gli_zii gomez gravidanza homer i_miei i_miei_cari i_nonni i_tuoi imparentarsi imparentato in_famiglia incinta infante
infanzia karamazov kardashian lattante legame_di_sangue lessico_famigliare lettino lieto_evento lignaggio
lontano_parente madre madre_biologica madre_di_famiglia madre_e_figlia madre_surrogata madrina malavoglia mami mamma
mamma_chioccia mamma_e_papà mammeta mammetta mammina mammismo mammo mammona mammone mammuccia mammà mamy marge maritino
marito marmocchia marmocchio massaia maternità materno matriarca matriarcale matriarcato matricida matrigna matrimonio
mettere_al_mondo mettere_su_famiglia mia_figlia mia_madre mia_moglie mio_figlio mio_marito mio_padre modern_family
moglie moglie_e_marito mogliettina monogenitoriale morticia mulino_bianco nascita nascituro neogenitore neomamma neonata
neonato neopapà nepotismo nidiata ninnananna nipotastro nipote nipotina nipotino nipotona nipotone nonna nonnarella
nonnetta nonnetto nonnina nonnino nonno nonnona nonnone nonnuccia nonnuccio nozze nozze_d'argento nozze_d'oro nubendo
nucleo_familiare nuora nutrice omogeneizzato omogenitoriale orfana orfanello orfano orfanotrofio padre padre_biologico
padre_di_famiglia padre_e_figlio padre_padrone padrino paghetta pancione pannolino pannolone paparino paparone paparotto
papi papino papone papozzo papà papà_orso parentado parentale parentame parente parente_acquisito parente_stretto
parentela parenti_serpenti parentopoli pargoletto pargolo parricida parto partorire passeggino paternale paternalismo
paternamente paternità paterno patete patria_potestà patriarca patriarcale patriarcato patrigno patronimico pecora_nera
piccina piccino picciriddu piccole_donne plurigemellare poppante poppata potestà pranzo_della_domenica pranzo_di_natale
pranzo_in_famiglia prima_comunione primi_passi primogenita primogenito primogenitura primonato procreare procreazione
progenie progenitore progenitrice prole pronipote prozia prozii prozio puericultura puerile puerpera pupa pupetto pupo
quadrisavolo qui_quo_qua ragazza_madre ragazzo_padre ramanzina rampollo ricetta_della_nonna ricongiungimento rimpatriata
riunione_di_famiglia robinson romolo_e_remo sacra_famiglia sangue_del_mio_sangue sculacciata secondogenita secondogenito
seggiolino seggiolone segreti_di_famiglia separazione sgridare sgridata simpson sonaglio sorella sorella_gemella
sorella_maggiore sorella_minore sorellanza sorellastra sorellina sorellona sorema sposa sposare sposarsi sposato sposina
sposino sposo stato_di_famiglia stirpe successione suocera suocerina suocero suocerone svezzamento svezzare
tale_padre_tale_figlio tata telemaco tengo_famiglia terzogenita terzogenito tettarella tetto_coniugale tetto_paterno
trigemino trisavola trisavolo trisnonna trisnonno trovatello tutore ultimogenita ultimogenito unigenito vagito vedova
vedovanza vedovile vedovo viziare weasley windsor zia zietta zietti zietto zio zio_d'america ziona zione ziuccia ziuccio

[family weak]
abbraccio adolescente affetto album allevare amore anniversario anziano assomigliare badante capriccio caro casa
casalingo castigo cena cicogna clan compagna compagno compleanno comunione convivere coppia crescere cucina custodia
divano domenica domestico dote educare educazione favola festa foto funerale generazione giocattolo insieme legame
litigare litigio lutto maggiore mantenere mantenimento maternamente minore nanna nascere natale nido obbedire origine
pappa pasqua piccolo pranzo proteggere radice ragazza ragazzino ragazzo regalo ricordo rimproverare riunione salotto
sangue somigliare soprano tavola testamento tetto tradizione unito vecchio

[money names]
banche denaro economia finanza ricchezza soldi

[money]
a_buon_mercato a_caro_prezzo a_fine_mese a_rate abbiente abbuono abi accantonamento accantonare accattone accisa acconto
accreditare accredito acquirente acquistare acquisto addebitare addebito addizionale affitto agenzia_delle_entrate
agevolazione agiatezza agiato al_verde aliquota alla_romana amex ammanco ammontare ammortamento ammortizzare anatocismo
arnault arretrati arricchimento arricchire arricchirsi assegno assegno_a_vuoto assegno_circolare assicurazione
autofinanziare avarizia avaro avidità avido azionario azionista baiocchi balzello banca banca_centrale banca_d'italia
bancario bancarotta banchiere banco_dei_pegni bancomat banconota bancoposta bankitalia barattare baratto battere_cassa
bce bene_rifugio beneficenza benestante bigliettone bilancio binance bitcoin bnl bolletta bollo bond bonifico bonus
borsellino bot bper braccino_corto broker btp budget buffett buoni_del_tesoro buono_fruttifero busta_paga bustarella
buttare_soldi cachet cambiale cambiavalute cambista canone caparra capitalismo capitalista capitalizzare carovita
carta_di_credito carta_di_debito carta_prepagata cartella_esattoriale cash cashback casinò cassaforte cassiere cauzione
caveau cedola cent centesimo centone cifretta colletta commercialista compenso comperare comprare compratore
compravendita conguaglio coniare conio consob contabile contabilità contante contanti conto_corrente conto_in_banca
conto_salato contrattare contravvenzione contribuente contributo correntista costare costo costo_della_vita costosissimo
costoso crac credem credito creditore creso cripto criptovaluta crowdfunding danaro danaroso dazio debito debitore
decurtare decurtazione deducibile defalcare default deficit deflazione denaro denaro_sporco deprezzare detassazione
detraibile detrarre detrazione dichiarazione_dei_redditi dilapidare dilazionare dilazione disavanzo dispendioso
dividendo doblone dollaro donazione dow_jones dracma due_soldi economia economico economista economizzare elargire
elargizione elemosina elemosinare emolumento equitalia erario eredità esattore esborso esentasse esoso estorcere
estorsione estratto_conto ethereum euro evasione evasione_fiscale evasore facoltoso fallimento falsario fare_cassa
fare_fortuna fare_soldi fattura fatturare fatturato fideiussione fido_bancario finanza finanziamento finanziare
finanziaria finanziario finanziere fineco fior_di_quattrini fiorino fiscale fisco flat_tax fmi fondo_monetario
fondo_pensione forbes forfait forziere franchigia fruttare gettito giacenza goldman grana gratifica gratis
gratta_e_vinci gratuito gruzzolo guadagnare guadagno guardia_di_finanza iban impagabile importo imposta impoverire imu
in_bolletta in_rosso incassare incasso indebitamento indebitarsi indebitato indennizzo indigente indigenza inflazione
ingaggio insolvente insolvenza intascare introito investimento investire investitore ipoteca ipotecare irpef isee iva
jackpot keynes lascito leasing lehman libretto_di_risparmio lingotto liquidazione liquidità lira listino lotteria lotto
lucrare lucro lucroso madoff magnate malloppo mancetta mancia mani_bucate marengo mastercard maxirata mazzetta
mediobanca mediolanum mendicante mendicare mercanteggiare mercato_azionario metà_prezzo microcredito mida miliardario
miliardo milionario milioncino milione minusvalenza miseria moneta monetario monete_d'oro monetina monetizzare monopoly
monte_dei_paschi montepremi morosità mps multa multimilionario mutuatario mutuo nababbo nasdaq nexi nichelino
nullatenente numismatica obbligazione obolo occhio_della_testa onassis onere oneroso opulenza paga pagabile pagamento
pagare pagare_il_conto pagare_le_tasse pagato pagatore pagherò paghetta palanche paperone paradiso_fiscale parcella
parsimonia parsimonioso patrimoniale patrimonio patrimonio_netto paypal peculato pecunia pecuniario pedaggio pegno penny
pensione peseta piazza_affari piccioli pidocchioso pieno_di_soldi pigione pignoramento pignorare pil pizzo plafond
plusvalenza polizza ponzi portafogli portafoglio portamonete pos postepay potere_d'acquisto poveraccio povero povertà
prelevare prepagata prepagato prestare prestito prezzare prezzario prezzo prezzo_stracciato profitto proventi
provvigione quattrinello quattrini quattrino quietanza quotazione racimolare rapina rata rata_del_mutuo rateizzare
rateizzazione rating recessione redditizio reddito remunerativo remunerazione rendimento rendita revolut rialzo ribasso
ricaricare_la_carta ricarico ricavo ricchezza ricchissimo ricco ricco_sfondato riccone ricevuta riciclaggio ricompensa
rifinanziare rifondere rimborsare rimborso rimborso_spese rincarare rincaro ripagare risarcimento risarcire riscatto
riscuotere risparmiare risparmiatore risparmio risparmiuccio rivendere rockefeller rothschild rublo rupia salario
salasso saldi saldo salvadanaio satispay sbancare sbarcare_il_lunario sborsare scellino schei scialacquare scommessa
scommettere sconticino sconto scontrino scroccare scroccone scucire senza_un_soldo sesterzio sghei sindona sisal snai
soldi soldi_a_palate soldi_facili soldi_sporchi soldino soldo soldone sommetta soros sottocosto sovrapprezzo sovrattassa
sovvenzionare sovvenzione speculare speculatore speculazione spendaccione spendere spendibile spending_review spennare
sperperare sperpero spesa spiantato spiccio spiccioli spicciolo spillare spilorcio sponsorizzare spread squattrinato
stangata stanziamento stanziare sterlina stipendio stipendione strapagare straricco stringere_la_cinghia strozzinaggio
strozzino superbonus superenalotto sussidio svalutare svalutazione svendere taccagno taeg tallero tangente tari tariffa
tariffario tartassare tassa tassabile tassare tassazione tasso_d'interesse tasso_fisso tasso_variabile tesaurizzare
tesoreria tesoretto tesoriere testa_o_croce ticket tirare_la_cinghia tirchiaggine tirchieria tirchio titoli_di_stato
tornaconto trader trading tredicesima tributo truffa un_sacco_di_soldi unicredit unipol usura usuraio vaglia valsente
valuta venale vendere vendita verdone versamento vincita visa vitalizio wall_street yen yuan zecchino zio_paperone

[money weak]
affare agio anticipo argento asta aumento avanzo azione borsa bottino cambio capitale carissimo caro carta cassa cento
cifra cliente commercio contare conto contratto conveniente convenire crisi cuccia deduzione depositare deposito
diamante donare entrata ereditare estratto evadere fallire fido filiale fondo fortuna generali generoso interesse intesa
ladro liquido lusso lussuoso mensile mercato mille mora negozio offerta offrire oro penale percentuale perdere perdita
permettersi prelievo premio prezioso puntare quota regalare resto retta rimessa ritenuta rubare saldare scontato
scoperto sganciare shopping somma sportello sprecare spreco tasca tasso tesoro titolo totale uscita utile valere valore
versare vincere zecca

[horror names]
horror mostri orrore paura terrore

[horror]
abominevole abominio accapponare acchiappafantasmi accoltellare addams agghiacciante agghiacciare agonia aguzzino aldilà
alien american_horror_story amityville ammazzare ammazzavampiri anatema angoscia angosciante angosciare angoscioso
anime_dannate annabelle anticristo apocalisse apparizione aracnofobia arpia assassinare assassinio assassino assatanato
atterrire autopsia baba_yaga babadook babao babau bagno_di_sangue bambola_assassina bambola_voodoo banshee baphomet bara
barbablù barker basilisco bates becchino beetlejuice belfagor belzebù blair blair_witch bloody_mary boia brivido budella
buffy bundy cadavere cadaverico calderone camera_delle_torture camicia_di_forza camposanto candyman cannibale
cannibalismo carcassa carmilla carnaio carnefice carneficina carpenter carrie carro_funebre casa_degli_orrori
casa_infestata casa_stregata casper castello_infestato catacomba catalessi cavaliere_senza_testa cerbero chucky
chupacabra cigolare cimiteriale cimitero città_fantasma claustrofobia conjuring conte_dracula craven creepypasta
crematorio cripta cronenberg cruento cthulhu dagon dahmer dannato dannazione dario_argento decapitare decapitato
decapitazione decomposizione decomposto defunto demone demoniaco demonico demonio demonizzare deodato diabolico
diavoleria diavolessa diavoletto diavolo dilaniare dissanguamento dissanguare disseppellire disumano
dolcetto_o_scherzetto doppelgänger dracula dylan_dog ecatombe ectoplasma efferato empusa esorcismo esorcista esorcizzare
esoterico esumare eviscerare evocazione fantasma fantasmino fantasmone far_paura fattucchiera fattura_di_morte ferale
feretro feticcio fifa fifa_blu film_dell'orrore final_destination fobia fobico frankenstein freddy fulci funereo funesto
fuoco_fatuo gargoyle gatto_nero ghigliottina ghigno ghostbusters ghostface ghoul goblin godzilla golem gore gorgoglio
gorgone gotico granguignolesco gremlin grimorio halloween hannibal hellraiser helsing hitchcock ho_paura horror hyde
idra igor il_sesto_senso il_silenzio_degli_innocenti imbalsamare immondo impalare impaurire impaurito impiccagione
impiccare impiccato impietrito imputridire incubo indemoniato inferi infernale inferno infestare infestato infestazione
inorridire inorridito inquietante insanguinato insepolto insidious jack_lo_squartatore jason jekyll jigsaw jumpscare
karloff killer kraken krueger l'esorcista la_cosa la_mummia lamia lapide leatherface lecter lemure lestat leviatano
licantropia licantropo lilith lo_squalo loculo lovecraft luciferino lucifero lugosi lugubre luna_piena lupo_mannaro
luttuoso macabro machete magia_nera malaugurio maledire maledizione maleficio malefico malocchio maniaco manicomio
mannaia mannaro manson marcescente mario_bava martoriare massacrare massacro mattanza mattatoio mausoleo medium
mefistofele megera mercoledì_addams messa_nera michael_myers misery mister_hyde moloch moribondo morire_di_paura mortale
morte morti_viventi morticia mortifero morto morto_vivente mortuario mostriciattolo mostro mostro_di_firenze mostrone
mostruosità mostruoso mothman motosega mummia mummificare mummificato murnau mutaforma mutante mutilare mutilato
mutilazione myers nave_fantasma necrofago necrofilia necrofilo necromante necronomicon negromante negromantico
negromanzia nessie nightmare non_aprite_quella_porta non_morto nosferatu notte_delle_streghe obitorio occhi_iniettati
occultismo occultista occulto oltretomba omicida omicidio orchessa orco orrido orripilante orrore orrore_puro orrorifico
oscurità ossa_umane ossario ouija pacciani paletto pallottola_d'argento panico paranormal_activity paranormale patibolo
patto_col_diavolo paura pauroso pazuzu pelle_d'oca pennywise pentacolo pet_sematary piccoli_brividi pietrificato pinhead
pipistrello poe poltergeist posseduto possessione profanare profanazione profondo_rosso psicopatico psycho pugnalare
putrefatto putrefazione putrescente putrido rabbrividire raccapricciante raccapriccio raggelante raggelare ragnatela
raimi rantolo reincarnazione resident_evil resuscitare revenant ributtante riesumare riesumazione ripugnante
rito_satanico ritornante romero rosemary's_baby sabba sacrilegio sadako sadico salem salma samara sangue sanguinante
sanguinare sanguinario sanguinolento sanguinoso sarcofago satana satanasso satanico satanismo satanista saw sbranare
sbudellare scannare scannatoio scarnificare scary_movie scheletrico scheletrito scheletro sclavi scorticare scream
scricchiolare scricchiolio scuoiare seduta_spiritica senza_testa sepolcrale sepolcro sepolto sepolto_vivo sepoltura
seppellire serial_killer sevizia seviziare sgomentare sgomento sgozzare sgozzato shelley shining silent_hill slasher
slenderman smembramento smembrare sobbalzare soprannaturale sortilegio spauracchio spaurire spaurito spaventapasseri
spaventare spaventare_a_morte spaventarsi spaventato spaventevole spavento spaventone spaventosissimo spaventoso
spettrale spettro spiritato spiritello spiritico spiritismo spiritista splatter squartamento squartare squartato
squartatore stephen_king stine stoker strage strangolamento strangolare strangolatore straziare strega stregaccia
stregare stregato streghetta stregone stregoneria stregonesco strizza succhiasangue succubo sudario sudore_freddo
supplizio suspiria sventrare sventrato tanatofobia tenebra tenebroso terrificante terrifico terrore terrorizzante
terrorizzare terrorizzato teschietto teschio tetro the_conjuring the_others the_ring the_walking_dead thriller tomba
tombale torrance tortura torturare torturatore transilvania trasalire tregenda tremarella tremebondo troll trucidare
truculento tumulare tumulo tunnel_dell'orrore twilight uccidere ululare ululato uomo_lupo uomo_nero urlo_agghiacciante
uxoricida valak vampira vampirello vampiresco vampiressa vampiretto vampirico vampirismo vampirizzare vampiro
van_helsing venerdì_tredici vergine_di_ferro viscere vlad voce_dall'aldilà voodoo voorhees vudù wendigo yeti zio_tibia
zombesco zombi zombie zombificazione

[horror weak]
abbandonato aglio alieno allucinante anima ansia artiglio ascia atroce bambola bestia botola buio candela canino cantina
castello catena clown coltello corvo creatura croce crudele cupo delitto divorare evocare falce folle follia fossa
fuggire funerale gridare grido gufo ignoto impressionante inseguire lupo macello male maledetto maligno malvagio
maschera mezzanotte misterioso mistero mordere morire morso nascondersi nebbia nero notte ombra orrendo orribile oscuro
osso pagliaccio pallido pazzo presenza ragno rito sacrificio scappare sconvolgente scuro setta sinistro soffitta
sotterraneo spirito strano strillare suspense temere tensione terribile timore tormento tremare urlare urlo veleno verme
vittima zanna zucca

[fashion names]
abbigliamento abiti fashion moda vestiario vestiti

[fashion]
a_quadri a_righe abbigliamento abbigliare abbottonare abitino abito abito_da_cerimonia abito_da_sera abito_lungo
accappatoio accessorio acconciatura aderente adidas agghindarsi alaïa all'ultimo_grido alla_moda allacciare alta_moda
anfibi animalier anorak appendiabiti armani armocromia asics asola asos atelier attillato autoreggente babbuccia
balenciaga balmain balti balza bandana baschetto baschina basco bavero beauty belstaff benetton bermuda berretto bershka
biagiotti biancheria bigiotteria bikini birkenstock blazer blumarine blusa body boggi bomber bombetta borchia borchiato
borsa borsalino borsello borsetta borsone boscono bottega_veneta bottone boutique boxer bracciale braccialetto braghe
breil bretella bretellina brioni broccato bulgari burberry burqa bustier bustino bündchen cachemire caftano calvin_klein
calza calzamaglia calzare calzatura calzaturificio calze_a_rete calzedonia calzettone calzino calzolaio calzoncini
calzoncino calzoni cambio_di_stagione camerino camiceria camicetta camicia camicia_da_notte camiciola camicione campbell
canotta canottiera capo_d'abbigliamento capo_firmato capospalla cappellaio cappellino cappello cappello_di_paglia
cappellone cappottino cappotto cappuccio capsule_collection capucci cardigan cardin carpisa cartamodello cartier
casa_di_moda casacca cashmere casual catenina cavigliera celine cerchietto cerniera champion chanel chic chiffon chignon
ciabatta cinta cintura cinturino cinturone ciondolo cipria clutch coco_chanel colbacco collana collanina collant
colletto collo_a_v collo_alto colmar completino converse coordinato coppola copricapo copricostume coprispalle corpetto
corsetto cosmetico costume_da_bagno cotone coveri cravatta cravattina cravattino cravattone crawford crinolina crocs
crop_top cucinelli cucire cucito cucitura cuoio damasco damiani dandy demodé denim desigual diesel dior divisa
dolce_e_gabbana dolcevita doposci doppiopetto drappeggio dress_code dsquared décolleté défilé ecopelle elegante
elegantone eleganza eskimo espadrillas etro eyeliner fard farfallino fashion fashion_week fashionista fast_fashion
fedora felpa felpina feltro fendi fermaglio ferragamo ferragni ferretti ferré fibbia fiorucci firmatissimo flanella
fodera fondotinta foulard frac frangia fuori_moda fuorimoda furla fusciacca fuseaux fustagno gabardine gabbana galliano
gambaletto gaultier geox gessato ghetta giacca giacca_a_vento giacca_di_pelle giacca_e_cravatta giacchetta giacchettina
giacchina giacchino giaccone giarrettiera gilet gioiellino gioiello girocollo giubbino giubbotto givenchy glamour
golfino gonna gonna_a_pieghe gonnella gonnellina gonnellone grembiule griffatissimo griffato griffe gruccia guanto
guardaroba gucci guess guêpière hadid haute_couture hermès herno hilfiger hogan hugo_boss il_diavolo_veste_prada
imbastire impermeabile inamidato indossare indossatore indossatrice indumento infradito intimissimi jeans jenner jersey
kappa kate_moss kenzo kiko kilt kimono krizia kway laccio lacoste lagerfeld lana leggings leopardato levis lingerie lino
liu_jo liujo livrea loden loewe look loro_piana louboutin louis_vuitton lupetta lustrino luxottica lycra made_in_italy
maglia maglieria maglietta maglificio maglina maglioncino maglione makeup malvestito manica manichino manicure mantella
mantellina mantello mantiglia marras marsina marsupio mascara max_mara mcqueen merceria merletto minigonna mise missoni
miu_miu miumiu mocassini mocassino moda modaiolo modella modista moncler monile monokini montenapoleone montgomery
moschino mussola mutanda mutande mutandine mutandone naomi napapijri new_balance nike nylon négligé oakley
occhiali_da_sole ombretto orecchino organza orlo outfit outlet oversize ovs paillettes palandrana paltò panciotto
pantacollant pantaloncini pantaloncino pantalone pantaloni pantaloni_a_zampa pantofola papillon pareo parka parrucca
passamaneria passerella patagonia pelletteria pellicceria pelliccia pellicciotto perizoma persol pettinatura pettorina
pied_de_poule pigiama pinko pinocchietto pitonato pitti piumino pizzo plissettato plissé pochette pois polacchina
poliestere polsino pomellato poncho prada prendisole primark prêt_à_porter pucci pullover rabanne ralph_lauren
rammendare raso rattoppare rayban redingote reebok reggicalze reggiseno replay ricamare ricamato ricamo risvoltino
risvolto roberto_cavalli rolex rossetto ruche sabot sahariana saint_laurent salopette sandaletto sandalo sari sarta
sartina sarto sartoria sartoriale satin sbottonare sbracciato scaldacollo scaldamuscolo scamiciato scamosciato scarpa
scarpe_col_tacco scarpe_da_ginnastica scarpetta scarpiera scarpina scarponcino scarpone schiaparelli schiffer scialle
sciancrato sciarpa sciarpetta sciarpona sciatto scollato scollatura sephora seta settimana_della_moda sfilata
sfilata_di_moda sgambato sgualcito shein shorts showroom sisley skinny slim slip smalto smanicato smoking sneaker
sneakers sombrero soprabito sottana sottogonna sottoveste sozzani spallina spilla spogliarsi spolverino stefanel
stiletto stilista stiloso stirare stivale stivaletto stoffa stola stone_island stradivarius strascico strass streetwear
striminzito stylist su_misura succinto suola superga supreme svasato svestirsi swarovski swatch t_shirt tacchi_a_spillo
tacchi_alti tacco tacco_dodici taffetà taglia tailleur tanga tartan taschino terranova tessile tessuto tezenis tiara
tiffany tight timberland tinta_unita tod's tomaia top_model toppa total_black tracolla trapuntato trasandato travestirsi
trench trendy trikini tronchetto truccarsi trussardi tshirt tubino tulle tunica turbante tuta tutina tweed twinset ugg
uncinetto ungaro uniforme uniqlo valentino vans veletta velluto versace vestaglia veste vestiario vestire vestirsi
vestitino vestito vestitone victoria's_secret vintage vinted viscosa visiera vita_alta vita_bassa vogue volant vuitton
westwood wintour woolrich yamamay yoox zalando zampa_d'elefante zara zatterone zebrato zegna zeppa zip

[fashion weak]
abbinare accorciare ago anello armadio ballerina beige bellezza bolero cambiarsi camice camoscio capelli capo caschetto
cavalli cilindro classico collezione colore comodo completo corto costume cucitrice cuffia etichetta evangelista
fantasia fila filo fiocco firma firmato forbici infilare intimo largo lavanderia lavare lotto lungo lusso mango marca
marchio mettere milano misura modello montatura nastro negozio nero nudo occhiali orologio panama pandora parrucchiere
pelle perla piega pile polo portare posa profumo provare puma quadretto raffinato riga rivista saldi scalzo sfilare
sfoggiare shopping sobrio specchio spillo sportivo stagione stile stretto stringa tasca tendenza tinta togliere toilette
top trucco velo vetrina zaino zoccolo
