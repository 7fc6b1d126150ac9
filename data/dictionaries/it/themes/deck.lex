# Italian words, names and phrases that evoke each theme; `_` joins the words of a phrase. Model-labelled.

[film names]
cinema cinema_e_tv film film_e_serie serie serie_tv telefilm televisione tivù tv

[film]
abatantuono accorsi affari_tuoi affleck agis al_pacino aladdin alberto_angela alberto_sordi aldo_giovanni alien
almodóvar amadeus amarcord ambra amendola amici_miei anchorman anica animato animazione anime annunciatrice antagonista
anteprima antonioni apocalypse_now aquaman arancia_meccanica arbore argentero ariel attore attrice audience auditel
autieri avatar avati avengers backstage bafta ballando_con_le_stelle bambi banderas banfi barale barbara_d'urso barbie
bardem batman baudo baywatch bbc beautiful belen bellocchio bellucci belmondo belushi ben_hur benigni benvenuti_al_sud
bergman berlinale bertolucci biagi biancaneve binoche biopic bisio black_mirror blade_runner blanchett blasi blob
blockbuster bluey bogart boing boldi bollywood bonaccorti bond bongiorno bonolis boris botteghino bova braccio_di_ferro
brad_pitt brancaleone brando braveheart breaking_bad brignano brizzi brumotti bud_spencer bullock buona_visione burton
buy buzzanca c'è_ancora_domani c'è_posta_per_te cabaret cabello cage calimero cameo camera_café cameraman cameron cammeo
canale_cinque candy cannes capotondi caratterista carlo_conti carlucci carosello carrellata carrey carrà cartone
cartone_animato cartoni_animati cartoon cartoonito casa_di_carta casablanca cascatore cast castellari castellitto
casting catarella cattelan cattivone catwoman celebrità celluloide cenerentola centovetrine cesaroni chaplin charlot
che_dio_ci_aiuti che_tempo_che_fa checco checco_zalone chewbacca chi_l'ha_visto chiambretti ciak ciak_si_gira cineasta
cinecittà cinecomic cinefilia cinefilo cineforum cinegiornale cinema cinema_muto cinematografia cinematografico
cinematografo cinemino cineoperatore cinepanettone cinepresa cineteatro cineteca clerici cliffhanger clooney cnn
colonna_sonora colpo_di_scena comencini comicità comico commedia comparsa comparsata conduttore conduttrice connery
controcampo controfigura copione coppola corrado cortellesi cortometraggio costanzo costner costumista crossover crowe
crozza cruise cruz cuccarini cucciari cucciolla cult d'urso damon dario_argento david_di_donatello dazn de_filippi
de_filippo de_martino de_niro de_sica deadpool decoder delon deneuve deniro depardieu depp derrick dexter dicaprio
discovery disney dissolvenza distretto_di_polizia diva divo dmax docufiction docufilm documentario documentarista
docuserie dodò dolby dolly domenica_in don_camillo don_matteo doppiaggio doppiare doppiatore doppiatrice doraemon
dottor_house douglas downey dracula dragon_ball dramma drammatico dreamworks dreyer dumbo dvd eastwood eduardo
effetti_speciali elsa emittente emmy endemol episodio fabrizi fandango fantascienza fantasy fantozzi fast_and_furious
favino favreau fazio febbre_da_cavallo fellini felliniano fenech ferilli fermoimmagine festivalbar ficarra fiction
fight_club film filmaccio filmare filmato filmetto filmino filmografia filmone finale_di_stagione fiorello flashback
fletcher floris fonzie format formigli forrest_gump fotogramma fox frassica freeman friends frizzi frodo frozen
full_metal_jacket fuori_campo fuorionda gabanelli gabibbo gable gag gandalf gargamella garko garrone gassman gassmann
gere gerini germano gerry gerry_scotti ghibli ghostbusters giacobbo giannini gieffino giffoni gifuni giletti gobbo
godard godzilla goku golden_globe goldrake golino gollum gomorra goonies gormiti gosling grande_fratello grande_schermo
grease greggio gremlins grey's_anatomy griffin gruber guadagnino guanciale guerre_stellari gump guzzanti haber hackman
hanks happy_days harry_potter hathaway hayworth hbo heidi hepburn hermione hitchcock hobbit hoffman hogwarts
holly_e_benji hollywood hollywoodiano homer hopkins horror hulk hunziker i_soliti_ignoti iacchetti il_gattopardo
il_gladiatore il_marchese_del_grillo il_padrino il_postino il_re_leone il_signore_degli_anelli il_sorpasso ilary imax
imdb in_onda incantesimo incasso inception incontrada indiana_jones inquadrare inquadratura inside_out insinna
interprete interstellar ironman isola_dei_famosi italia_uno jackman james_bond jedi johnny_depp johnny_stecchino joker
jolie julia_roberts jurassic_park kidman kill_bill king_kong kolossal kubrick kurosawa l'amica_geniale l'eredità
la_ciociara la_dolce_vita la_grande_bellezza la_la_land la_vita_è_bella ladri_di_biciclette lady_oscar lamù lattuada
le_iene leone_d'oro letterina lieto_fine lillo lino_guanciale liorni lisi littizzetto locandina lollobrigida loren lost
lucas lucasfilm lumet lundini lungometraggio lupin lynch macchina_da_presa macgyver maciste mad_max magalli magnani
maionchi mamma_ho_perso_l'aereo mammucari mandrake manfredi mannino mara_maionchi marcorè marcuzzi mare_fuori
maria_de_filippi marilyn marvel mary_poppins marzullo masha masina mastandrea masterchef mastroianni matrix maxischermo
mazinga mediaset mediometraggio melato melevisione men_in_black mentana mezzobusto mgm mike_bongiorno milly minions
miniserie minnie miramax mirren mission_impossible miyazaki mondaini monicelli monroe montaggio montalbano montatore
montesano moretti morricone moviola muccino mufasa mulan multisala murphy musical naruto nastro_d'argento nbc neeson
nemo neorealismo netflix newman nicholson nickelodeon noir nolan nomination notting_hill nuovo_cinema_paradiso olaf
ollio one_piece opinionista oppenheimer orlando oscar ospitata otto_e_mezzo ozpetek pacino palinsesto palma_d'oro
panariello pandolfi panicucci paolo_villaggio papaleo paperino paperissima paperoga paperone paramount parietti parodia
pasolini peaky_blinders pechino_express peck pellicola peplum peppa peppone perfetti_sconosciuti personaggio
piano_sequenza piccolo_schermo picone pieraccioni piero_angela pif pikachu pimpa pingu pinocchio pintus pippo
pippo_baudo pirati_dei_caraibi pitt pixar pluto pocahontas poirot poitier pokemon pokémon polanski poliziesco
poliziottesco pollon popcorn porta_a_porta portman potter pozzetto prequel presentatore presentatrice pretty_woman
prima_serata prima_visione prime_video primo_piano produttore profondo_rosso proiettare proietti proiettore proiezione
proiezionista protagonista provino pubblicità puffi puffo pulp_fiction pumbaa puntata puntatona quark quarto_potere
qui_quo_qua quiz quo_vado raffaele rai raidue rainews raiplay raitre raitv raiuno rambo ranucci rapunzel rascel
ratatouille reality reboot recensione recitare recitazione red_carpet redford reeves regia regista reitman remake
remaster reportage rete_quattro rex ricomincio_da_tre riso_amaro ritorno_al_futuro robbie roberts rocky rohrwacher
roma_città_aperta romanzo_criminale rossellini rotocalco rumorista sabrina_ferilli saga sailor_moon salce salemme
salvatores sandokan sandrelli sanremo santamaria santoro satira sbirulino scamarcio scarface scena sceneggiata
sceneggiato sceneggiatore sceneggiatura scenografia scenografo schermo schwarzenegger schwarzy scooby scorsese scotti
seconda_serata sequel sergio_leone serial serialità serie_tv servillo set share shaun sherlock show showgirl showman
showrunner shrek siani siffredi signora_in_giallo signorini simba simpson sitcom sketch sky skywalker smutniak soap
soap_opera sollima sophia_loren sordi sorrentino sottotitolato sottotitolo soubrette south_park sparrow spettatore
spiderman spielberg spinoff spock spoiler spoilerare spongebob spot squid_game stallone stanlio star star_trek star_wars
statuetta steadicam steno storyboard stranger_things streaming streep streisand striscia_la_notizia stuntman suburra
sundance supereroe superman superquark swayze talent talk tapiro tappeto_rosso tarantiniano tarantino tarkovskij tarzan
taviani taxi_driver teaser technicolor telecamera telecomando telediffusione teledipendente telefilm telegatto
telegiornale telenovela telepromozione telequiz teleromanzo teleschermo telespettatore teletubbies televendita televideo
televisione televisivo televisore televisorino televoto terence_hill terminator tg thanos theron thor thriller timon
timothée timvision titanic titanus titoli_di_coda tivù toffanin tognazzi tom_cruise tom_e_jerry tom_hanks top_gun
topolino tornatore totò toy_story trailer trama transformers trasmissione travolta trilogia troisi tronista
trono_di_spade troupe truffaut tv twin_peaks uci ufo_robot un_medico_in_famiglia un_posto_al_sole universal
uomini_e_donne vacanze_di_natale vacanze_romane vader vaiana valletta vanzina varietà velina venier ventura verdone
vergassola veronesi vespa vhs via_col_vento vianello videocamera videocassetta videoclip videomaker videoregistratore
videoteca virzì visconti voldemort volontè warner webserie welles wenders wertmüller western willis winslet winx
wolverine woody woody_allen yoda youtube zalone zapping zecchino_d'oro zeffirelli zelig zemeckis zendaya zingaretti
zoomata zorro

[film weak]
albanese ambientato ambientazione antenna applaudire applauso argento ascolti avventura azione battuta biglietto boiata
camerino canale canone capolavoro cardinale cattivo classico colombo commovente concorrente costume critica critico
dialogo diretta dirigere divano divertente effetto epico eroe famoso fan festival fila finale fiorentini garbo genovese
giallo giornalista girare guardare interpretare intervista lacrima maratona maschera medusa mezzogiorno monnezza muto
noioso ospite parte poltrona pozzi premio produrre produzione programma pubblico replica riprendere ripresa risata ruolo
sala seguito serie sigla silente sottofondo spettacolo stagione striscia studio successo suspense teatro timi tortora
trasmettere trucco vedere venezia versione video villaggio vip

[sports names]
atleti gare olimpiadi sport sportivi

[sports]
ace addominale addominali aerobica agassi agonismo agonista agonistico ajax albertini alberto_tomba albertosi alcaraz
all_blacks allenamento allenare allenarsi allenatore alonso alpinismo altafini altobelli amauri ambrosini amichevole
ammonire ammonito ammonizione ancelotti antidoping antognoni antonelli apnea apneista aprilia arbitraggio arbitrare
arbitro arciere area_di_rigore arrampicare arrampicata arsenal arti_marziali ascari assist atalanta atleta atletica
atletico atp attaccante attacco autodromo autogol automobilismo autorete avversario azzurri badminton baggio bagher
bagnaia balotelli barcellona barella baresi bartali barzagli barça baseball basket batistuta battocletti bayern
beachvolley bearzot bebe_vio beckham belinelli bellingham benfica benitez benzema bergomi bernabeu bernardeschi
berrettini berruti bettega biaggi biancoceleste bianconero biathlon bici bicicletta bilanciere biliardino biliardo
blucerchiato bob boca bocce bodybuilding bologna bolt bomber boniperti bonucci bordata borg borussia bowling boxare boxe
bracciata brignone bronzo bryant buffon bugno bulls bundesliga cabrini caddie cafu cagliari cagnotto calcetto calciare
calciatore calciatrice calcio calcio_d'angolo calcio_di_punizione calcio_di_rigore calciobalilla calciomercato
calcistico calhanoglu camoranesi campetto campionato campione campionessa candreva canestro canestrone cannavaro canoa
canottaggio canottiere capirossi capitano capocannoniere capoeira capolista carnera cartellino cartellino_giallo
cartellino_rosso cassano catenacciaro catenaccio cavani ceccon celtics cento_metri centravanti centrocampista
centrocampo cestista champions champions_league chechi chelsea chiappucci chiellini chievo chinaglia ciclismo ciclista
ciclocross cio cipollini classifica club coach cobolli colpo_di_testa commissario_tecnico compagine compagnoni
competizione coni contrattacco contropiede coppa coppa_davis coppa_del_mondo coppa_italia coppi corner correre corridore
corsa corsa_campestre costacurta coverciano cremonese cricket cristiano cronometro cronoscalata cross crossare crossfit
cruyff ct culturismo culturista curling curry curva_nord curva_sud datome dazn de_rossi decathlon del_piero derby
di_maria diadora difensore difesa dimarco discesista disputare djokovic donadoni donnarumma doparsi doping dopopartita
doppietta dovizioso dribblare dribblatore dribbling drogba ducati dybala egonu eliminatoria empoli equitazione errani
espulsione espulso esultanza esultare eurolega europa_league eurosport facchetti fair_play falcao falcata fantacalcio
fantasista fantino fascia_di_capitano federer federica_pellegrini ferrari fidal fifa figc finale finalista fiorentina
fioretto fip fipav fischietto fischio_finale fisi fitness flessione fognini fondismo fondista football footing
formula_uno fortitudo forza_inter forza_juve forza_milan forza_napoli forza_roma fotofinish frattesi freccette
fuori_gioco fuoricampo fuoriclasse fuorigioco futsal gallinari ganna gara gareggiare gasperini gattuso genoa ghedina
giallorosso giavellotto gigi_riva gigio gimondi ginnasta ginnastica giocatore giocatrice giochi_olimpici giro_d'italia
girone girone_di_ritorno giroud goal goggia gol goleada goleador golf golfista gran_premio granata graziani gregario
griezmann guantone guantoni guardalinee guardiola gullit haaland hamilton hattrick higuain hockey ibra ibrahimovic
icardi imbattuto immersione in_porta in_rete infortunato infortunio ingaggio iniesta insaccare insigne inter interista
inzaghi ippica ippodromo jacobs jannik jogging jordan jorginho judo judoka juve juventino juventus kakà kane karate
karateka kart kayak kean kickboxing kitesurf klopp knockout kobe kostner kung_fu kvaratskhelia lakers lanciatore
lancio_del_peso lauda lautaro laziale lazio leao lebron lecce leclerc lewandowski liga lippi liverpool lotta lottatore
lukaku luna_rossa macron maglia maglia_gialla maglia_rosa magnini maignan maldini manchester manita manubrio maracanã
maradona maratona maratoneta maratonina marcatore marcatura marciatore marotta marquez massaggiatore match match_point
materazzi mazzola mbappe mbappé mcenroe mclaren meazza medaglia medaglia_d'oro mediano melina meneghin mennea merckx
messi mezzamaratona mezzofondista mihajlovic milan milanista milano_sanremo mille_miglia mischia mister modric mondiali
monoposto montella moratti moser motociclismo motocross motogp mountain_bike mourinho moviola mugello muhammad_ali
musetti nadal napoli nazionale nba nedved nerazzurro nesta neuer neymar nfl nibali nuotare nuotatore nuotatrice nuoto
nuvolari olimpia olimpiade olimpico olimpionico oro_olimpico osimhen ostacolista padel pagaia pagaiare pagliuca
palasport palazzetto palestra palla palla_al_centro pallacanestro pallamano pallanuotista pallanuoto pallavolista
pallavolo palleggiare palleggiatore palleggio pallonaro pallone pallone_d'oro pallonetto palo paltrinieri panatta
panchina panchinare panchinaro pantani paolini paolo_rossi paracadutismo paradenti paralimpiade parallele parapendio
parare parastinchi parata pareggiare pareggio parigi_roubaix parkour parma partita pattinaggio pattinare pattinatore
pattino pedalare pelé penalty pennetta pentathlon personal_trainer peruzzi pesi pesista phelps piazzamento pibe
pietrangeli pilates pilota ping_pong pingpong pinturicchio pioli pirlo piscina pista pit_stop pivot pizzul placcaggio
placcare plank platini play_off playmaker playoff podio podismo podista pogacar pogba pole pole_position porta_inviolata
portiere precampionato premier_league preparatore prepartita pressing primatista primato primo_tempo pronostico prost
pruzzo psg pugilato pugile pulisic punizione punteggio pupone puyol qualificarsi qualificazione rabona raccattapalle
racchetta racchettata raddoppio rafting raikkonen rally ranking real_madrid record regata reggina retegui retrocedere
retrocessione retrocesso rigore rigorino rigorista rimonta ring rivera rivincita roland_garros roma romanista ronaldinho
ronaldo rooney rosolino rossoblù rossonero round rovesciata rugbista rugby runner sacchi salah salernitana saltatore
salto_con_l'asta salto_in_alto salto_in_lungo salto_triplo salvezza samp sampdoria sampras san_siro sarri sassuolo
scacchi scalata scalatore scherma schermidore schiacciata schiacciatore schiavone schillaci schumacher sci sci_di_fondo
sciabola sciare sciatore sciatrice scirea sconfitta scuderia scudetto secondo_tempo segnare sei_nazioni semifinale senna
serie_a serie_b serie_c sforbiciata shaq shevchenko simeoni simoncelli sinner sivori skate skateboard skipper slalom
slalomista slam slittino smarcare smash snowboard softball sollevamento_pesi sonego sorpasso sottorete spal spalletti
spalti spareggio spinning spogliatoio sport sportività sportivo sprint sprintare squadra squalifica squalificare
squalificato squash squat stadio staffetta stile_libero stopper stretching suarez sumo super_bowl supercoppa superg
supplementari surf surfare surfista tabellone tacchetto tackle taekwondo tamberi tapis_roulant tappa tardelli tatami
tattica telecronaca telecronista tennis tennista ternana terzino testa_di_serie thoeni thuram tiebreak tifare tifo
tifoseria tifoso tiro_a_segno tiro_al_piattello tiro_con_l'arco tiro_in_porta tiro_libero titolare toldo tomba torino
torneo toro tortu totocalcio tottenham totti tour_de_france traguardo trampolino trapattoni trasferta traversa
traversone trequartista trezeguet triathlon tribuna tricolore trionfo triplete tripletta trofeo tuffatore tuffo
tuttosport tyson udinese uefa ufc uisp ultras valentino_rossi van_basten var vela velasco velista velocista velodromo
verona verratti verstappen vettel vezzali vialli vieri villeneuve vincitore virtus vittoria vittorioso vlahovic vogare
vogatore volata volley volleyball volée vonn vuelta wembley wimbledon windsurf wrestling wta wwe xavi yamaha yamal yoga
zaccagni zambrotta zanardi zanetti zaniolo zaytsev zeman zenga zico zidane zoff zola zona_cesarini zumba zverev

[sports weak]
agnelli ala area bandierina battere battuta benvenuti campo capello caschetto casco celtic collina conte corsia curva
divisa dorso dritto fiato fischiare fischio formazione gazzetta giocare gioco giro grinta immobile lanciare lancio
modulo muscolo oro panini passaggio passare pedana perdere peso porta punto rete ripresa riscaldamento riserva ritiro
rivale rovescio saltare salto set sfida signori sudare tabellino tirare tiro tunnel tuta vasca vincere vivaio

[food names]
alimentazione alimenti cibi cibo cibo_e_bevande gastronomia mangiare mangiare_e_bere piatti

[food]
a_tavola abbacchio abbuffare abbuffarsi abbuffata acciuga aceto acqua_frizzante acquolina_in_bocca affamato affettare
affettato affumicato aglio aglio_e_olio agnello agnolotto al_dente albicocca alcol alcolico algida alimentare alimento
all_you_can_eat alloro amadori amarena amaretto amarone amatriciana amido ammazzacaffè anacardo ananas ananasso anatra
anguria anice antipasto apericena aperitivo aperol apparecchiare appetito appetitoso arachide aragosta arancia aranciata
arancina arancino aringa aroma arrosticino arrostire arrostito arrosto artusi asiago asparago asporto assaggiare
assaggio assaporare assetato astice avena averna avocado babà baccalà bacon bagnacauda balocco banana banchettare
banchetto bar barattolo barbabietola barbecue barbera barilla barista barolo basilico bastianich bere bergamotto
besciamella bevanda bevuta bialetti bibita bicchiere bietola bignè bigoli bimby birra birreria birretta biscotto
bistecca bistecchiera bistecchina boccone bollicine bollire bollito bombolone bottarga bottiglia bottura braciola brandy
branzino brasare brasato bresaola briciola brindare brindisi brioche broccolo brodo brunch brunello bruschetta
bruschetteria bucatini bucatino buccia budino bufalina buffet buitoni buon_appetito buongustaio burger_king burrata
burratina burrito burro cacao cacciucco cacio cacio_e_pepe caciocavallo caciotta caco caffeina caffellatte caffetteria
caffè calamaro calice caloria calorico calzone cameo cameriera cameriere camomilla campari canederlo cannavacciuolo
cannella cannellone cannolo cantina cantuccio capocollo caponata cappelletto cappero cappone cappuccino caprese
capricciosa caramella caramellare carboidrato carbonara carciofo carne carota carpaccio carruba cassata cassoeula
castagna castagnaccio cavatello cavolfiore cece cedro cena cenare cenetta cenone cereale cereali cetriolo champagne
cheesecake chef chianti chinotto ciabattina ciambella cibo cicerchia cicoria ciliegia cin_cin cinghiale cioccolata
cioccolatino cioccolato ciotola cipolla cipollotto cirio clementina coca coca_cola cocco cocktail cocomero cognac
colazione condimento condire condito coniglio contorno coratella cornetto costata costoletta cotechino cotenna cotognata
cotoletta cotto cottura couscous cozza cracco cracker crema cremina crepe crescentina crespella croccante croccantezza
crocchetta crodino croissant crostata crostatina crostino cucchiaino cucchiaio cucina cucinare culatello cuoca cuocere
cuoco curcuma curry cynar dattero degustare degustazione deliveroo delizia delizioso dessert diavola dieta digerire
digestivo digiuno dispensa dissetare divorare dolcetto dolciume drink eataly emmental enoteca erbazzone espresso
esselunga estathè extravergine fagiolata fagiolino fagiolo fame fanta farcire farcito fare_la_scarpetta farfalle farina
farinata farro fast_food fava fegatello ferrarelle ferrero fesa fetta fettina fettuccina fico filetto findus finocchio
finocchiona focaccia focaccina fonduta fontina forchetta formaggino formaggio fornaio fornello forno fragola
franciacorta frappè fregola friariello friggere friggitrice frigo frigorifero frisella frittata frittatina frittella
fritto fritto_misto frittura frizzante frollino frullare frullato frutta frutti_di_mare fruttivendolo fungo fusilli
galbani gamberetto gambero gambero_rosso gassosa gastronomia gastronomico gazzosa gelataio gelateria gelato genuino
ghiotto ghiottone gianduiotto gin ginseng glassare glovo glutine gnocchetto gnocco goduria golosità goloso gorgonzola
gourmet grana granarolo granchio granita grano grappa gratinare grattugiare grattugiato gricia griglia grigliare
grigliata grigliatina grigliato grissino guanciale gulasch gustare gustoso hamburger hamburgeria haribo heineken ho_fame
hot_dog hummus ichnusa illy impanare impanato impastare impasto impiattare indivia infornare ingozzarsi ingrediente
insaccato insalata insalatona insaporire insipido julienne kebab kebabbaro ketchup kimbo kinder kiwi knam knorr krapfen
lambrusco lampone lampredotto lardo lasagna lasagnetta latte latticini latticino lattina lattosio lattuga lavazza
leccornia legume lenticchia lessare lesso levissima lievitare lievito lime limonata limoncello limone lindt linguine
liquirizia liquore loacker locatelli lonza luganega lupino maccherone macchiato macedonia macellaio macelleria
maggiorana magnare maiale maina maionese mais mandarino mandorla mangiare mangiata mangione mango manicaretto mantecare
manzo margherita marinara marinato maritozzo marmellata martini marzapane mascarpone massari masticare mcdonald mela
melanzana melegatti melograno melone mensa menta menù merenda merendina meringa merluzzo mestolo michelin michetta
microonde miele milka minestra minestrina minestrone mirtillo mirto mojito moka montenegro mortadella moscato
moscow_mule mostarda mousse mozzarella mozzarellina muesli muffin mulino_bianco mutti nachos nduja nebbiolo negroni
nescafè nespola nespresso nestlé nocciola noce nocino novi nutella nutriente olio oliva omelette orata orecchiette oreo
origano orogel ortaggio orzata orzo ossobuco osteria ostrica pacchero padella paella pagnotta pajata palato
pan_di_stelle pancake pancetta pandolce pandoro pane panella panetteria panettiere panettone panforte pangrattato
panificio panino paninoteca panna panna_cotta panzanella panzerotto papaya pappare paprika parmalat parmigiana
parmigiano parodi passatello pasta pasta_e_fagioli pastasciutta pasteggiare pastella pasticceria pasticciere pasticcino
pastiera pastina pasto patata patatina pavesi pecorino penne pennette pentola pepare pepe peperonata peperoncino
peperone pepsi pera peroni perugina pesca pesce pescespada pesto philadelphia piadina piadineria piatto piccante pici
picnic pietanza pinolo pinsa pinzimonio pisello pistacchio pizza pizzaiolo pizzata pizzeria pizzetta pizzocchero
plumcake poke polenta pollo polpa polpetta polpettina polpettone polpo pomodorino pomodoro pompelmo porchetta porcino
porro porzione posate pranzare pranzetto pranzo pranzone prelibatezza prelibato prezzemolo pringles profiterole
prosciutto prosecco provolone prugna pummarola purè puttanesca quattro_formaggi quiche radicchio ragù ramen ramsay rapa
rapanello ravanello raviolo redbull ribes ribollita ricetta ricotta rigatoni rimpinzarsi ringo ripieno riso risottino
risotto ristorante roastbeef robiola rollè rosetta rosmarino rosolare rosticceria rucola rum rummo sacher sagra saiwa
salame salamella salare salatino salato sale salmone salsa salsiccia salsina saltimbocca salume salumeria salumiere
salvia sambuca sammontana sandwich sangria sanpellegrino sapore saporito sardina sartù sashimi sazio sbafare
sbocconcellare sbollentare sbronza sbucciare scalogno scaloppina scamorza scampo scarola sciroppo scolapasta scolare
scongelare scorpacciata scorza sedano semifreddo semola semolino senape seppia sete sfamare sfogliatella sformato
sfornare sgombro sgranocchiare simmenthal slow_food snack sofficino soffriggere soffritto sogliola soia sommelier
soppressata sorbetto sorbillo sorseggiare sorso sottaceto sottiletta sottilette sottolio spadellare spaghettata
spaghetti spaghettino spaghetto sparecchiare speck spezia spezzatino spicchio spiedino spigola spiluccare spinacio
spremuta sprite spritz spumante spuntino squisito stappare starbucks stinco stoccafisso stracchino stracciatella
stracotto street_food strozzaprete strudel struffolo stufato stuzzichino succo sugo supermercato supplì surgelato sushi
susina tacchino tacos tagliatella tagliolino take_away taleggio tarallo tartare tartina tartufo tavola_calda tazza
tazzina teglia tequila tigella timballo timo tiramisù tisana toast tofu tonno torrone torta tortellino tortello tortina
tortino totano tovaglia tovagliolo tracannare tramezzino trangugiare trattoria trippa tritare trofie trota tè ubriacarsi
ubriaco uovo uva uvetta vaniglia vassoio vegano vegetariano vellutata vendemmia verdura vermentino vermicello vermut
verza vinaccio vinaigrette vinello vino vissani vitello vitello_tonnato vodka voiello vongola wafer whisky wurstel
yakitori yogurt zabaione zafferano zampone zenzero zeppola ziti zucca zuccherare zucchero zucchina zuppa zuppa_inglese
zuppetta

[food weak]
acido acqua amaro aspro baci barbieri bauli borghese bruciato buono cacciatora caldo cavolo chiacchiera coltello conto
crudo dolce fresco frutto ghiaccio grasso grembiule gusto mancia marchesi marinare maturo mercato mescolare misura motta
ordinare pancia pasticcio portata preparare primo scaduto scatoletta schiacciata secondo servire spesa stufare tagliare
tavola tavolo tiepido vasetto versare

[music names]
cantanti canzone canzoni concerti musica musicisti strumenti_musicali

[music]
a_cappella a_squarciagola abba abbado accordare accordatore accordatura acdc achille_lauro acustico acuto adele
aerosmith afterhours aida al_bano albachiara albano album alessandra_amoroso alexia allegretto altoparlante
amplificatore andantino angelina_mango annalisa antonacci arbore archetto ariana arisa ariston armonia armonica armonico
armstrong arpa arpeggiare arpeggio arpista arrangiamento arrangiatore assolo auditorium audizione auricolare autoradio
autotune aznavour baccini bach bachata backstreet_boys bad_bunny baglioni balera ballare ballata ballerina ballerino
balletto ballo band banda banjo barbarossa barbiere_di_siviglia baritono bassista basso_continuo batteria batterista
battiato battisti baustelle beat beatles bee_gees beethoven bella_ciao bellini bemolle bennato bersani bertoli bertè
beyoncé biagio bieber billboard bindi bis biscroma blanco blues bluesman blur bob_marley bobby_solo bocelli
bohemian_rhapsody bohème bolero bollani bongo bongusto bono bossanova bowie boyband brahms branduardi brano brel britti
bruno_mars brunori bts buscaglione calcutta callas cammariere canoro cantagiro cantante cantare cantastorie cantata
cantatrice cantautorato cantautore cantautrice canterellare canterino canticchiare cantilena canto cantore canzonaccia
canzoncina canzone canzonetta caparezza capossela carillon carosone carrà caruso caselli cash cassetta
cavalleria_rusticana cavatina cd celentano certe_notti cetra chansonnier charleston chiave_di_violino chitarra
chitarrista chopin ciaikovskij cinquetti clapton clarinettista clarinetto clarino clash clavicembalo clavicordo
clementino coachella cobain cocciante coez cohen coldplay colonna_sonora coltrane coma_cose compilation comporre
compositore con_te_partirò concato concertatore concertino concertista concerto concertone conservatorio consolle
contrabbasso contralto contrappunto controcanto corale coreografia corista cornamusa coro country cover cremonini
cristicchi cristina_d'avena croma crooner cuffie cuffiette cutugno d'alessio daft_punk dal_vivo dance daniele danza
danzare danzatore danzatrice de_andré de_gregori debussy deejay deep_purple deezer depeche_mode diapason diesis
diminuendo diodato dion dire_straits disco disco_d'oro discografia discografico discoteca dissonanza dj dj_set do_re_mi
donizetti doors dorelli drake drupi dua_lipa duettare duetto duo duran_duran dylan eagles eilish einaudi elettra elio
elio_e_le_storie_tese elisa ellington elodie elton_john elvis eminem emma emma_marrone endrigo eros esibirsi esibizione
eurovision fabi fabri_fibra fado fagotto falsetto fanfara featuring fedez fender ferradini festival festivalbar
filarmonica finardi fiorella fisarmonica fisarmonicista fischiettare fitzgerald flamenco flautista flauto flicorno folk
fonico franklin fraseggio fratelli_d'italia freddie_mercury freestyle frontman funk gabbani gaber gaetano gaga gazzè
gemitaiz genesis geolier gershwin ghali ghironda gibson gigi_d'alessio gilmour gino_paoli giorgia giradischi
giuseppe_verdi giusy gong gorgheggiare gorgheggio gorillaz gospel grammofono grammy grancassa graziani green_day
grignani groove grunge guccini guns_n'roses guè haendel haydn heavy_metal hendrix hip_hop hit hit_parade house houston
ibanez iglesias il_cielo_in_una_stanza il_flauto_magico indie inno intonare intonato intonazione ipod irama iron_maiden
itunes j-ax jackson jagger jam jannacci jazz jazzista jingle joplin jovanotti jukebox justin_bieber karajan karaoke kiss
knopfler kolors la_cura la_donna_è_mobile la_scala lady_gaga lago_dei_cigni lauzi lavigne lazza le_quattro_stagioni
led_zeppelin leggio lennon let_it_be levante liberato librettista libretto lied ligabue ligeti linkin_park lirica lirico
liszt litfiba little_tony liutaio liuto live lucio_battisti lucio_dalla madama_butterfly madame madonna madrigale mahler
mahmood malgioglio mambo mandolinista mandolino maneskin mangiadischi mannoia maracas marley marracash marshall mascagni
masini matia_bazar mazurka mccartney medley megadeth melodia melodico melodramma melomane menestrello mengoni mercury
merola metal metallaro metallica metronomo mezzosoprano mia_martini michael_jackson michielin microfono mika milva mina
minghi minuetto mix mixare mixer moby modugno modà mogol monteverdi morandi morgan morricone motivetto mozart mp3 mtv
murolo muse musica musica_leggera musical musicale musicalità musicante musicare musicassetta musichetta musicista
musicologo måneskin nabucco nacchere nada nannini neffa negramaro negrita nek nel_blu_dipinto_di_blu nenia neomelodico
nessun_dorma ninna_nanna ninnananna nino_d'angelo nirvana noemi nomadi o_sole_mio oasis oboe oboista ocarina olly
one_direction opera operetta orchestra orchestrale orchestrare orchestratore orchestrina orecchiabile organetto
organista organo orietta orietta_berti ottava ottavino ottoni ouverture oxa paganini palco palcoscenico paoli
paolo_conte paroliere partitura patty_pravo pausini pavarotti pelù pentagramma percussione percussionista pergolesi
pezzali pfm piaf pianista pianobar pianoforte pianola piffero pinguini_tattici_nucleari pink_floyd pino_daniele piovani
pizzica placebo playback playlist plettro pogare police polifonia polistrumentista polka pooh pop popstar pravo preludio
presley prince puccini punk pupo quarantacinque_giri quartetto queen questo_piccolo_grande_amore quintetto radio
radiohead raf ramazzotti rammstein ramones ranieri rap rappare rapper rapsodia rave ravel recital recitativo red_hot
refrain reggae reggaeton reitano rem remix remixare renato_zero renga repertorio requiem respighi rettore riccardo_muti
ricchi_e_poveri ricciarelli riff rigoletto rihanna rima rino_gaetano ritmico ritmo ritornello rkomi rock rock_and_roll
rocker rockettaro rockstar rolling_stones romagna_mia romanza ron rondò rosalía rose_villain rossini ruggeri rullante
rumba salieri salmo salsa samba sangiovanni sanremo santana sapore_di_sale sarabanda sassofonista sassofono sax scaletta
scarlatti schitarrata schubert schumann scorpions semibreve semicroma semiminima semitono serenata sfera sfera_ebbasta
shakira shazam sheeran shiva siae sigla silvestri sinatra sinfonia sinfonico sintetizzatore sitar ska solfeggiare
solfeggio solista sonata sonorità sonoro soprano sottofondo sottotono soul sound soundcheck soundcloud spagna spartito
spears spice_girls spinetta spotify springsteen stacchetto stecca steccare steinway stereo stereofonico sting stonare
stonato stonatura stones stornellare stornello stradivari strauss stravinskij strimpellare strimpellata strofa
strumentista strumento subsonica subwoofer suonare suonata suonatore suoneria suono supertramp sviolinata swift swing
synth syria tamburello tamburo tananai tango taranta tarantella tastiera tastierina tastierista tatangelo taylor_swift
techno tedua tenco tenore thegiornalisti timbro tina_turner tiromancino tiziano tiziano_ferro tomorrowland tonalità
tormentone tosca toscanini tour tournée tozzi tracklist trap trapper traviata trillo trio tromba trombettista trombone
trombonista tuba tupac turandot turnista twist u2 ugola ukulele unplugged va_pensiero valzer vanoni vasco vasco_rossi
vecchioni venditti verdena vessicchio vianello vibrafono vibrato videoclip vinile violinista violino violista
violoncellista violoncello virtuosismo vita_spericolata vivaldi vocale vocalist vocalità vocalizzare vocalizzo wagner
walkman winehouse woodstock x_factor xilofono zampaglione zampogna zanicchi zarrillo zecchino zecchino_d'oro zeppelin
zitti_e_buoni zucchero

[music weak]
accento accompagnamento accordo adagio allegro amoroso andante applaudire applauso arena aria arrangiare artista
ascoltare ascolto azzurro bacchetta basso battuta cadenza camaleonti cassa chiave classica complesso corda corno
crescendo cuffia dalla direttore dirigere eco ernia fan fiato fibra fischio fogli fuga gruppo incidere intermezzo
interprete leali leggenda lento liscio maestro mango marcia marrone nota notturno oratorio orecchio palasport pausa
pavone pezzo piano piatti prova pubblico registrare ritornare rumore scala sentire silenzio singolo spettacolo talento
tasto teatro tempo testo tono tormento traccia triangolo turci ultimo urlare urlo uscire verso viola voce volare volume
zappa

[travel names]
ferie turismo vacanza vacanze viaggi viaggiare viaggio

[travel]
abruzzo abu_dhabi acapulco aereo aeroflot aeroplano aeroporto aeroportuale affittacamere africa agenzia_di_viaggi
agenzia_viaggi agrigento agriturismo airbnb airfrance alaska alassio albania albergatore alberghiero albergo alberobello
algarve algeria alghero aliscafo alitalia all_inclusive alloggiare alloggio alpi alpitour alta_stagione alta_velocità
amalfi amazzonia amburgo america ammarare amsterdam anacapri ancona andalo andalusia andata_e_ritorno ande andorra
animatore antartide antigua anversa aosta appennini approdo arabba arabia area_di_servizio argentina arizona armenia
aruba asia asinara assisi assistente_di_volo atene atlante atterraggio atterrare attraccare audioguida australia austria
autobus autogrill autolinea autonoleggiatore autonoleggio autostop autostoppista autostrada autostradale avana avventura
avventuroso ayas azzorre backpacker backpacking bagagliaio bagaglio bagaglio_a_mano bagnante bahamas baita baku balcani
baleari bali balneare bangalore bangkok bangladesh barbados barca barcellona bari bariloche basilicata bassa_stagione
battello baviera beautycase bed_and_breakfast belgio belgrado bellagio belvedere bergamo bergen berlino big_ben
biglietteria biglietto bilbao binario birmania bivaccare bivacco blablacar bodrum bogotà bolivia bologna bolzano booking
bora_bora boracay bordeaux bordo borgo bormio borsone bosnia boston brasile bratislava bretagna bruges bruxelles
bucarest budapest buenos_aires bulgaria bungalow buon_viaggio buone_vacanze bus bussola cabina cadice cagliari cairo
calabria california cambogia camera_doppia cammino_di_santiago campania campeggiare campeggiatore campeggio camper
camperista camping canada canarie canazei cancun caorle capodichino capolinea capotreno capoverde cappadocia cappelliera
capri caracas caraibi caravan carnet carta_d'imbarco cartina cartolina casa_vacanze casablanca cascais casellante
casello catalogna catamarano catania cattedrale cefalù cervia cervinia cesenatico chalet chamonix charter check_in
check_out checkin chianti chicago ciampino cicerone cicladi cicloturismo cile cina cinque_terre cipro circumnavigare
circumnavigazione coincidenza colombia colosseo comitiva como concierge confine congo consolato controllore copenaghen
corea corfù cornovaglia corriera corsica cortina cortona costa_azzurra costa_crociere costa_rica costa_smeralda costiera
costiera_amalfitana courmayeur cracovia creta croazia crociera crocierista cuba cuccetta cuzco dakar danimarca decollare
decollo delhi depliant destinazione deviazione disneyland djerba dogana doganiere doha dolomiti dubai dublino dubrovnik
duty_free easyjet ecoturismo ecuador edimburgo egitto eiffel elba elicottero emigrare emigrazione emilia emirates
emirati eolie equipaggio escursioncina escursione escursionista esotico espatriare espatrio esplorare esploratore estero
estonia etihad etiopia etna eurodisney europa eurostar everest expedia facchino fare_le_valigie favignana ferie fermata
ferragosto ferrara ferrovia ferroviario ferroviere fez filippine finestrino finlandia firenze fiumicino flixbus
flixtrain florida foresteria formentera francia francoforte francorosso frecciargento frecciarossa friuli frontiera
fuerteventura funivia fuori_porta fuso fuso_orario galapagos galles gallipoli garda gardaland gargano gate genova
georgia germania gerusalemme ghana giacarta giamaica giappone ginevra giordania giramondo giro_del_mondo girovagare gita
gitante gitarella glamping glasgow globetrotter goa gondola granada grand_canyon grecia grimaldi guatemala guesthouse
guida_turistica haiti hanoi hawaii heathrow helsinki hilton himalaya hong_kong honolulu hostess hotel hurghada iberia
ibiza imbarcadero imbarcare imbarcarsi imbarcazione imbarco in_carrozza india indonesia inghilterra innsbruck intercity
interrail iran iraq irlanda ischia islanda isola israele istanbul ita italia italo itinerante itinerario jesolo jet
jet_lag kathmandu kenya kiev klm kyoto lampedusa langhe lanzarote laos lapponia las_vegas last_minute lazio lecce
lettonia libano libia lido lignano liguria linate lione lipari lisbona litorale lituania liverpool livigno locanda
locomotiva lodge lombardia londra lonely_planet los_angeles losanna lourdes louvre low_cost lubiana lucca lufthansa
luna_di_miele lungolago lungomare lussemburgo luxor machu_picchu madagascar maddalena madeira madrid maiorca mal_d'auto
mal_di_mare malaga maldive malesia malindi malpensa malta manchester manhattan manila mantova mappa mappamondo mar_rosso
maratea marco_polo mare maremma marocco marrakech marriott marsiglia matera mauritius medjugorje melbourne merano
messico messina metropolitana mezza_pensione miami milano minibus minicrociera minitour minorca minsk mirabilandia moby
modena molise molo monaco mongolia montagna montecarlo montenegro montreal monumento motel motonave mozambico msc
multiproprietà mumbai muraglia_cinese museo mykonos nairobi namibia napoli nave nave_da_crociera navetta navigatore
nepal nevada new_york niagara nigeria nizza noleggiare noleggio nomade normandia norvegia nuova_zelanda obliterare oblò
oceania olanda olbia oman ombrellone on_the_road orient_express ortisei orvieto osaka oslo ostello ostuni otranto
overbooking padova paesaggio pakistan palermo panama panarea panorama panoramico pantelleria paraguay parigi parma
partenza partire passaporto passeggera passeggero patagonia pechino pedaggio pedalò pellegrinaggio pellegrino
pensioncina pensione_completa peregrinare pernottamento pernottare pernotto perugia perù pescara petra phuket piemonte
pietroburgo pilota pinzolo pirenei piroscafo pisa polignano polinesia polonia pompei ponza portabagagli porto
porto_cervo portofino portogallo positano praga prenotare prenotazione prima_classe procida provenza puglia pullman
qatar qatar_airways quito ragusa ravello ravenna reception receptionist reimbarcare residence resort reykjavik riccione
rientro rifugio rimini rimpatriare rimpatrio rio_de_janeiro ripartenza ripartire ritorno ritz riviera road_trip
roccaraso rodi roma romagna romania roulotte routard russia ryanair sacco_a_pelo saccopelista safari sagrada_familia
sahara salento salerno salisburgo salpare samarcanda san_francisco san_marino santiago santo_domingo santorini sardegna
sbarcare sbarco scalo scampagnata scandinavia scompartimento scozia sdraio seggiovia senegal serbia sestriere
settimana_bianca seul seychelles shanghai sharm sheraton siberia sicilia siena singapore siracusa siria sirmione
siviglia skyscanner slovacchia slovenia soggiornare soggiorno sola_andata somalia sorrento sorvolare sosta souvenir spa
spagna spalato spedizione sperlonga spiaggia sri_lanka stati_uniti statua_della_libertà stazione steward stoccolma
stradario straniero strasburgo sudafrica sudamerica suite svezia svizzera sydney tahiti taiwan taj_mahal tallinn
tangenziale tangeri tanzania taormina tappa tassa_di_soggiorno tassista taxi telepass tenda tenerife termale terme
terminal texas thailandia tibet tirana tirolo tirrenia tokyo torino toronto torpedone torre_di_pisa torre_eiffel toscana
tour tour_operator touring traghetto tragitto tram transatlantico transfer transiberiana transito trapani trasferirsi
trasferta trasvolare trasvolata traversata trekking tremiti trenitalia treno trenord trentino trento trieste trip
tripadvisor trivago trolley tropea tropici tunisi tunisia turbolenza turchia turismo turista turistico tutto_compreso
ucraina uffizi uganda umbria ungheria urali urbino uruguay ustica uzbekistan vacanza vacanziere vacanziero vacanzina
vagabondare vagone vagone_letto valencia valigetta valigia valigiona valtur vancouver vaporetto varsavia vaticano vegas
veneto venezia venezuela veratour verona versilia vesuvio via_francigena viaggetto viaggiare viaggiatore viaggiatrice
viaggio viaggione viandante viareggio vienna vieste vietnam villaggio villaggio_turistico villeggiante villeggiare
villeggiatura vilnius visitare visitatore volare volo volotea voucher vueling washington weekend wizzair yacht york
yucatan zagabria zaino zaino_in_spalla zante zanzibar zurigo

[travel weak]
accompagnatore agenzia agosto andare arrivare arrivo attraversare auto benzina camera camminare cammino capitale
cattolica chilometro città coda costa deserto disdire distanza documento esplorazione estate figi foto fuga girare giro
guida guidare hertz lago lingua lontano macchina marche meta metro mondo mosca moto navigare orario ospite paese
panorami pensione percorrere percorso perdersi ponte raggiungere regione relax ricordo rientrare riga ritardo rotta
scoprire sedile spostarsi strada tornare traffico visto

[animals names]
animale animali animali_domestici bestie fauna zoo

[animals]
abbaiare abbeveratoio acaro acquario addestramento addestrare addomesticare agnello airone akita alano alato albatro
albatros alce allevamento allevare allevatore alligatore allocco allodola alpaca alveare ammaestrare anaconda anatra
anatrella anatroccolo anfibio anguilla animale animalesco animalista annusare antilope ape aquila aragosta arca_di_noè
arcaplanet ariete armadillo arnia artiglio arvicola asino aspide astice avicolo avvoltoio azzannare babbuino baccalà
baco bagheera balena balenottera baloo balto bambi barbagianni barbo barboncina barboncino barracuda barrire barrito
bassotto bastardino bau beagle beccaccia beccare becchettare becchime becco belare belato beluga belva bengalino
bertuccia bestia bestiaccia bestiale bestiame bestiola bestiolina bioparco biscia biscione bisonte blatta boa bombo
bovino boxer bozzolo bracco bracconiere bradipo bramire branchia branco branzino briglia brontosauro brucare bruco
bucefalo bue bufala bufalo bugs_bunny bulldog cacatua caccia cacciare cacciatore cagna cagnaccio cagnetta cagnetto
cagnolina cagnolino cagnolone cagnone caimano calabrone calamaretto calamaro calimero calopsitta camaleonte cammello
camoscio canarino cane canguro canide canile canino capinera capodoglio capra capretta capretto caprino capriolo caprone
carapace cardellino caribù carlino carnivoro carogna carpa castoro casuario cavalcare cavalla cavalletta cavallino
cavallo cavalluccio cavalluccio_marino cavia cefalo cerbiatto cernia cerva cervo cervone cetaceo chicchirichì chihuahua
chioccia chiocciare chiocciola chiocciolina chiurlo chow_chow cicala cicogna cigno cimice cincia cinciallegra
cinciarella cincillà cinghiale cinghialetto cinguettare cinguettio cinofilo ciotola circo ciuco civetta cobra coccinella
coccodrillo coccodè cocker cocorita codina coleottero colibrì collare collarino collie colomba condor coniglietta
coniglietto coniglio corallo cormorano corna cornacchia corvo covare covata covo coyote cozza criceto criniera crisalide
croccantini croccantino crostaceo crotalo cuccia cucciola cucciolata cucciolo cucciolone cuculo daino dalmata delfinario
delfino dingo dinosauro dobermann dodo domatore donnola dory dromedario dugongo dumbo elefante elefantessa elefantino
emù enpa equino erbivoro ermellino esca esemplare estinzione etologo facocero fagiano faina falchetto falco falcone
falena faraona farfalla farfallina fattoria fauna faunistico felide felino fenicottero fennec ferrare fido fieno fiutare
flipper foca folaga formica formicaio formichiere formichina fringuello frinire friskies furetto fusa gabbia gabbiano
gabbietta galletto gallina gallinaccio gallinella gallo galoppare gambero garfield garrese gatta gattaccio gattaiola
gattara gattile gattina gattino gatto gattone gattopardo gazza gazzella geco germano ghepardo gheppio ghiandaia ghiro
giaguaro gibbone gigio giovenca giraffa girino giumenta gnu golden golden_retriever gorilla gracchiare gracidare
graffiare granchio gregge grifone grillo grizzly gru grufolare grugnire grugnito guaire guaito gufo guinzaglio guscio
habitat hachiko husky ibis idefix iena iguana imbizzarrirsi impennarsi incornare insetto invertebrato ippopotamo istrice
ittico koala labrador lama lamantino lampreda larva lassie latrare latrato lav leccare lemure leoncino leone leonessa
leopardo lepre leprotto letargo lettiera levriero libellula lince lipu lombrico lontra luccio lucciola lucertola lumaca
lupa lupacchiotta lupacchiotto lupetto lupo macaco maculato maggiolino maiale maialino maltese mamba mammifero mammut
mandria mandrillo mangiatoia mangime mangusta mansueto manta mantide manza maremmano marlin marmotta marsupiale martora
mastino medusa megattera merlo meticcio miagolare miagolio miao micetta micetto micia micina micio micione millepiedi
milù moby_dick moffetta mollusco montone mordere morso moscerino mucca muflone muggire muggito mulo mungere mungitura
murena museruola musetto muso narvalo nemo nibbio nidiata nidificare nido nitrire nitrito nutria oca ocelot oipa okapi
onnivoro opossum orango orangotango orata orca ornitologo ornitorinco orsa orsacchiotto orsetto orso ostrica otaria
ovile ovino oviparo pachiderma paguro panda pantegana pantera papera paperella paperino papero pappagallo parassita
parrocchetto pascolare pascolo passero pastore_tedesco pavoncella pavone pechinese pecora pecorella pedigree pellicano
pelliccia peloso pennuto peppa pernice persiano pescare pescatore pesce pesce_rosso pesce_spada pescecane pescespada
pesciolino pettirosso picchio piccioncino piccione pidocchio pigolare pimpa pinguino pinna pinscher piovra pipistrello
piranha pitbull pitone piuma piumaggio pluto poiana pointer pollaio pollo polpo pony porcellino porcellino_d'india
porcile porco porcospino preda predatore primate proboscide procione pterodattilo pulce pulcino puledro puma pumbaa
pungere pungiglione purina purosangue puzzola quadrupede quaglia quokka raganella ragliare raglio ragnatela ragno
ramarro rana randagio ranocchia ranocchio rapace ratto razza razzolare recinto renna rettilario rettile rex ribot riccio
ringhiare ringhio rinoceronte rintintin roditore rondine rondone ronzare ronzino ronzio rospetto rospo rottweiler
ruggire ruggito ruminante ruminare safari salamandra salmone san_bernardo sanguisuga sardina savana scalciare scampo
scarabeo scarafaggio sciacallo sciame scimmia scimmietta scimmione scimpanzé scodinzolare scoiattolo scolopendra scooby
scorpione scricciolo scrofa scuderia segugio sella sellare selvaggina selvatico seppia serpe serpente serpentello setter
sgombro shiba siamese sibilare silvestro simba snoopy sogliola somaro sorcio soriano sparviero spigola squaletto squalo
squama squittire stalla stallone stambecco starna starnazzare stella_marina sterilizzare storione stormo storno
strigliare strisciare struzzo suino suricato svernare svolazzare tacchino tafano talpa tana tapiro tarantola tarlo tarma
tartaruga tentacolo termite terranova terrario terrier testuggine tigre tigrotto tinca tiragraffi tirannosauro titti
toelettatura tonno topo topolino toporagno tordo torello toro tortora tosare trasportino trespolo triceratopo tricheco
triglia tritone trogolo trota trottare tubare tucano uccellino uccello uggiolare ululare ululato unicorno upupa usignolo
vacca varano varenne vello velociraptor verme vermetto vertebrato vespa veterinario vigogna vipera visone vitellino
vitello volatile voliera volpacchiotto volpe volpina volpino vombato vongola whiskas willy wwf yak yorkshire zampa
zampetta zampettare zampina zanna zanna_bianca zanzara zebra zebù zecca zibellino zoccolo zoo zoofilia zoologia
zoologico zoologo

[animals weak]
accarezzare adottare ala allevato baffo bosco cibo_per_cani coda corno domestico drago estinto fedele feroce fiera
foresta furia giungla gobba impronta migrare mimetizzarsi mosca nuotare osso padrone palude pastore pelo penna pesca
riserva selvaggio specie tasso tracce trappola ululante uovo veleno velenoso verso volare

[love names]
amore amori coppia coppie innamorati relazioni romanticismo

[love]
a_prima_vista abbordare abbracciami abbracciare abbracciarsi abbracciarti abbracciato abbraccio abbraccione abelardo
abito_da_sposa accarezzare accoppiarsi adamo_ed_eva addio_al_celibato addio_al_nubilato adescare adorabile adorare
adorato adorazione adulterio adultero affascinante affascinare affascinato affettivo affetto affettuoso affezionarsi
affiatato afrodisiaco afrodite alcova altare amami amante amare amarmi amarsi amarti amata amatissimo amato ammaliare
ammiccamento ammiccare ammiratore ammiratrice ammogliarsi ammogliato amor_cortese amorazzo amore amore_a_distanza
amore_cieco amore_e_psiche amore_eterno amore_folle amore_grande amore_impossibile amore_mio amore_perduto
amore_platonico amore_proibito amore_segreto amore_tossico amore_vero amoreggiamento amoreggiare amoretto amorevole
amorevolezza amorevolmente amorino amorone amorosa amoroso amoruccio amour amplesso andare_a_letto anello
anello_di_fidanzamento anima_gemella anima_mia anniversario appassionatamente appuntamento appuntamento_al_buio
arrossire attraente attrarre attratto attrazione avance avventuretta avvinghiarsi bacetto baci_perugina baciamano
baciami baciare baciarsi baciarti bacino bacio bacio_alla_francese bacio_rubato bacione badoo battere_il_cuore
batticuore beneamato bigamo bisessuale bomboniera bouquet bovary bramare broccolare bumble canzone_d'amore carezza
casanova cascamorto celibato celibe cena_romantica cenetta chiaro_di_luna chiedere_la_mano ci_amiamo ci_sposiamo ciccino
cime_tempestose cinquanta_sfumature civettare civetteria coccola coccolare coccolarsi coccole coccolina coccolone
colpo_di_fulmine coming_out compagna compagno complicità concubina concupire confetto coniugale coniuge conquista
conquistare consorte convivente convivenza convivere convolare coppia coppia_aperta coppia_fissa coppietta copulare
corna cornificare cornuta cornuto corrisposto corteggiamento corteggiare corteggiatore corteggiatrice corteggio cotta
cotta_estiva cotto crepacuore crisi_di_coppia cronaca_rosa crush cuccare cucciola cucciolotto cuore cuore_infranto
cuore_innamorato cuore_mio cuore_solitario cuore_spezzato cuoricino cupido cyrano damigella dante_e_beatrice darcy
dare_buca dare_un_bacio darling dedica delusione_d'amore desdemona desiderare desiderio dichiararsi dichiarazione
dichiarazione_d'amore dire_di_sì dirty_dancing disamore disinnamorarsi divorziare divorziato divorzio dolce_metà
dolce_stil_novo dolcezza dongiovanni donna_ideale donnaiolo due_cuori due_di_picche dulcinea durex effusione eloisa eros
erotico erotismo essere_cotto eterosessuale euridice ex fare_colpo fare_il_filo fare_l'amore fare_la_corte
fare_le_coccole fare_le_corna fare_pace fare_sesso farfalle_nello_stomaco fascino fede_nuziale fedele fedeltà fedifrago
feeling felici_e_contenti fidanzamento fidanzare fidanzarsi fidanzata fidanzatina fidanzatino fidanzatissimo fidanzato
filarino filtro_d'amore fiori_d'arancio flirt flirtare focoso frequentarsi frequentazione friendzonare friendzone
fuga_d'amore fuga_romantica fuitina galante galanteria galeotto ganza ganzo gay gelosia gelosissimo geloso ghostare
ghosting giarrettiera gigolò ginevra giulietta grande_amore grindr happn harmony heathcliff idilliaco idillio
idolatrare impalmare incantamento incapricciarsi infatuarsi infatuato infatuazione infedele infedeltà ingelosire
ingelosirsi innamoramento innamorare innamorarsi innamorata innamoratissimo innamorato inseparabile insieme_per_sempre
intimità intimo intortare invaghirsi invaghito io_e_te isotta kamasutra karenina lancillotto languido latin_lover
lesbica lettera_d'amore liaison liala libido lieto_fine lilli_e_il_vagabondo limonare lista_nozze lo_voglio lolita love
love_story lovoo lume_di_candela luna_di_miele lussuria m'ama_non_m'ama mal_d'amore mano_nella_mano marcia_nuziale
maritare maritato maritino marito marpione matrimoniale matrimonio mazzo_di_rose meetic mettere_le_corna
mettersi_insieme mi_ama mi_ami mi_ami_ancora mi_manca mi_manchi mi_piaci mi_vuoi mia_ragazza mio_amato mio_amore
mio_ragazzo moccia moglie mogliettina mon_amour monogamia monogamo morosa moroso ménage nido_d'amore noi_due
notte_d'amore nozze nozze_d'argento nozze_d'oro nubilato nubile nuziale occhi_a_cuoricino occhi_dolci occhiolino
omosessuale orfeo orgasmo orgoglio_e_pregiudizio otello paolo_e_francesca parole_d'amore partner passionale passione
patatina pausa_di_riflessione pazza_di_te pazzo_di_te pegno_d'amore pene_d'amore penelope per_sempre_tuo
perdere_la_testa petting piccioncini platonico playboy poesia_d'amore poliamore poligamia pomiciare pomiciata
ponte_milvio possessivo preliminari prendersi_una_cotta preservativo pretendente pretty_woman prima_notte primo_amore
primo_appuntamento primo_bacio principe_azzurro promessa_d'amore promessa_sposa promessi_sposi promesso_sposo
proposta_di_matrimonio prova_d'amore pucci ragazzo_ideale relazione relazione_a_distanza rendezvous renzo_e_lucia
riamare riappacificarsi ricambiare ricambiato riconciliarsi riconquistare rimorchiare risposarsi ritorno_di_fiamma
romanticamente romanticheria romanticismo romantico romanticone romanzo_rosa romeo romeo_e_giulietta rosa_rossa
rose_rosse rossella rubacuori rubare_il_cuore saffo san_valentino sbaciucchiare sbaciucchiarsi sbandata sbandatina
scapolo scappatella scenata_di_gelosia scintilla sciupafemmine sdolcinatezza sdolcinato seducente sedurre seduttività
seduttivo seduttore seduttrice seduzione sei_bella sei_bellissima sei_bellissimo sei_mia sei_mio sei_speciale sei_unica
sei_unico sensuale sensualità sentimentale sentimentalismo sentimentalmente sentimento senza_di_te senza_te separarsi
separazione serenata sesso sessuale sexting sexy si_amano single situationship slinguazzare smanceria smielato solo_te
solo_tu solo_tua solo_tuo spasimante spasimare spasimo speed_date spezzare_il_cuore sposa sposalizio sposami sposare
sposarsi sposarti sposato sposina sposino sposo stare_insieme storia_d'amore storiella stracotto struggersi struggimento
sua_ragazza succhiotto suo_ragazzo svenevole svenevolezza tacchinare talamo temptation_island teneramente tenerezza
tenero tenerona tenerone terapia_di_coppia terzo_incomodo tesorino tesoro tesoro_mio tesoruccio ti_abbraccio ti_adoro
ti_amavo ti_amerò ti_amo ti_amo_tanto ti_bacio ti_desidero ti_lascio ti_penso ti_sogno ti_sposo ti_voglio ti_voglio_bene
tinder tombeur tradimento tradire tre_metri_sopra_il_cielo tresca triangolo_amoroso tristano tristano_e_isotta
trombamico tua_ragazza tubare tuo_ragazzo tvb tvtb tête_à_tête unione_civile uomini_e_donne uomo_ideale uscire_insieme
vecchia_fiamma venere vero_amore vezzeggiare via_col_vento viaggio_di_nozze vita_di_coppia vita_mia voler_bene
volersi_bene voluttuoso voluttà vuoi_sposarmi werther zita zitella zito

[love weak]
addio amabile amicizia amico ardente ardore aspettare attrattiva avventura bellezza bellissimo bello candela carino caro
cercarsi cioccolatino complice con_te conoscere dimenticare dolce emozione eterno fantastico fede felice felicità fiamma
fiammetta fiducia fiore frequentare gioia giurare incontrare incontro insieme intesa labbro lacrima lasciare legame
lettera letto litigare mancare meraviglioso mollare nostalgia occhi pensare per_sempre perdonare piacere piangere
piantare poesia promessa promettere proposta psiche ragazza ragazzo rapporto regalo rimorchio rosa rottura scopare
scopata sempre sguardo soffrire sognare sogno solitudine sorridere sorriso sospirare sospiro splendido storia stupendo
tramonto unico unione uscire volere volersi

[work names]
carriera impiego lavorare lavori lavoro ufficio

[work]
abilitazione acconciatore addestratore addetto adecco affare affiancamento agente agente_immobiliare agenzia agricoltore
agronomo allevatore amazon ambulante amministrativo amministratore amministratore_delegato analista antennista
antinfortunistico antiquario anzianità apicoltore appaltare appalto apprendista apprendistato architetto archivista
armatore arrabattarsi arredatore arrotino articolo_diciotto artigianato artigiano ascensorista assemblatore assenteismo
assenteista assicuratore assistente assistente_sociale assumere assunto assunzione attore attrezzista attrezzo aumento
aumento_di_stipendio autista autocandidatura autonomo autotrasportatore autotrasporto avvocato azienda aziendale
aziendalismo badante badge bagnino bancario banconista barbiere barilla barista barman benefit benzinaio bibliotecario
bidella bidello bigliettaio biglietto_da_visita biologo bonus boscaiolo boss bottega bracciante brainstorming briefing
broker buon_lavoro buoni_pasto buono_pasto buonuscita burnout burocrate business busta_paga buttafuori call call_center
calzolaio cameriera cameriere camionista candidatura cantante cantiere cantoniere capa capannone capo capoarea
capocantiere capofficina capomastro caporalato caporale caporedattore caporeparto caposquadra capostazione capoturno
capoufficio carabiniere carpentiere carrellista carriera carrierista carrozziere cartellino cartolaio casaro casellante
cassa_integrazione cassaintegrato cassiera cassiere cassintegrato catena_di_montaggio ccnl cedolino centralinista
centro_per_l'impiego ceo ceramista cercare_lavoro cgil chimico ciabattino cisl cliente clientela cobas cococo coldiretti
colf collaborare collaboratore collaborazione collaudatore collega colletto_bianco collocamento colloquio commercialista
commerciante commercio commessa commesso commissario committente compenso competenza concessionario concorsista concorso
concorso_pubblico conducente confartigianato confcommercio confindustria congedo consegna consulente consulenza
contabile contabilità contadino contrattazione contratto contrattuale contributi cooperativa coordinatore copywriter
corniciaio correttore corriere corvée costruttore cottimista cottimo coworking crumiro cuoca cuoco curatore curriculum
custode cv datore dattilografo deadline decoratore delegare deliveroo delocalizzare delocalizzazione demansionamento
demansionare dentista designer dimettersi dimissioni dipendente direttore direttrice dirigente dirigenza dirigenziale
dirigere disegnatore disoccupato disoccupazione ditta docente doganiere domestica dopolavoro doppio_turno dottore
droghiere ebanista economista edicolante edile edilizia elettrauto elettricista elkann enel eni enologo esodato
esselunga estetista esubero excel fabbrica fabbro facchino falegname fannullone fantozzi farmacista farsi_il_mazzo
fatica faticaccia faticare fattorino fattura fatturare ferie ferie_pagate ferramenta ferrero ferroviere
festa_dei_lavoratori fiat filiale fincantieri fiom fioraio fisioterapista fornaio fornero fornitore forza_lavoro
fotocopia fotocopiatrice fotografo freelance fresatore frigorista fruttivendolo fuga_di_cervelli full_time funzionario
garzone gavetta gelataio geometra gestionale gestire gestore giardiniere gioielliere giornalista giorno_libero giudice
giusta_causa glovo gommista grafico gratifica gruista guadagnare guadagnarsi_il_pane guardaboschi guardarobiere
guardiano headhunter hostess idraulico ikea ilva imbalsamatore imbianchino impiegata impiegatizio impiegato impiego
imprenditore imprenditoria imprenditoriale imprenditrice impresa impresario in_nero inail incarico indeed indennità
industria industriale infermiere infojobs ingaggiare ingegnere inoccupato inps inquadramento insegnante inserviente
installatore interinale intermediario interprete inventario investigatore ispettore istruttore italsider iveco jobs_act
laborioso landini lattaio lattoniere lavandaio lavapiatti lavativo lavavetri lavoraccio lavorante lavorare lavorativo
lavoratore lavoratrice lavorazione lavoretto lavoricchiare lavoro lavoro_nero lavorone lavorucchiare legatore
lettera_di_presentazione libero_professionista libraio licenziamento licenziare licenziarsi licenziato linkedin
liquidazione logistica luxottica macchinista macellaio maestra maestranza magazziniere magazzino maggiordomo magistrato
manager manageriale manifattura manodopera manovalanza manovale manpower mansionario mansione manutentore marchionne
marinaio marketing marmista maserati massaggiatore maternità meccanico mediatore medico meeting mensa mensilità mestiere
metalmeccanico mettersi_in_proprio microlavoro minatore mio_capo mirafiori mobbing mondina montatore morti_bianche
mugnaio mulettista multinazionale muratore naspi necroforo negoziante negozio neoassunto netturbino networking
nota_spese notaio nuovo_capo occupazionale occupazione odontotecnico officina olivetti onboarding onorario open_space
operaia operaio operatore operatrice orafo orario_continuato orario_di_lavoro orario_flessibile orchestrale
ordine_del_giorno orefice organico organigramma organizzatore orologiaio outsourcing paga panettiere parcella
parrucchiera parrucchiere part_time partita_iva pasticciere pausa_caffè pausa_pranzo pendolare pensionamento pensionare
pensionata pensionato pensione periodo_di_prova perito permesso pescatore pescivendolo piastrellista picchetto pilota
pirelli pittore pizzaiolo poliziotto pompiere ponteggiatore portalettere portiere portiere_di_notte portinaio portuale
posatore postino posto_di_lavoro posto_fisso powerpoint praticante preavviso precariato precarietà precario precettare
prepensionamento prepensionare preventivo previdenza primo_maggio procuratore produrre produttività produzione
professionale professionalità professione professionista professore progettista programmatore project_manager promoter
promozione proprietario provvigione psicologo pubblicitario pubblico_impiego qualifica qualificato quattordicesima
quota_cento raccomandato ragioniere randstad rappresentante receptionist reclutamento reclutare recruiter redattore
referente referenze reintegro remunerare reparto reperibilità responsabile restauratore retribuire retribuito
retribuzione revisore riassunzione ricercatore ricollocamento ricollocare rider rigattiere rimboccarsi_le_maniche
riparatore risorse_umane riunione rivenditore sala_riunioni salariale salariato salario salario_minimo saldatore
salumiere sarta sarto scadenza scalpellino scansafatiche scaricatore scioperante scioperare sciopero sciopero_generale
scrittore scrivania scultore sede segretaria segretariato segretario segreteria serramentista serrata settimana_corta
sfacchinare sfacchinata sfruttamento sgobbare sgobbata sindacale sindacalismo sindacalista sindacato smart_working
smartworking smazzare socio sorvegliante sottoccupazione sottoimpiego sottopagato sottoposto spazzacamino spazzino
spedizioniere stabilimento stacanovista staff stage stagionale stagista stakanovismo stakanovista stalliere startup
statale stellantis stenografo steward stilista stipendiare stipendiato stipendio stradino straordinari stuccatore
subalterno subappaltare subappalto subordinato superlavoro supervisionare supervisione supervisore supplenza tabaccaio
taglialegna tappezziere tassista team team_building tecnico telelavoro tempo_determinato tempo_indeterminato tempo_pieno
tesserino tessitore tfr timbrare timbrare_il_cartellino timbratura tintore tipografo tirocinante tirocinio titolare
topografo tornello tornitore traduttore tranviere trasferimento trasferta traslocatore trasportatore trattenuta travet
tredicesima trenitalia tuo_capo turnazione turnista turno turno_di_notte turnover tuta_blu tuta_da_lavoro ufficio
ufficio_di_collocamento ugl uil urbanista usciere venditore verniciatore vertenza veterinario vetraio vetrinista
vicedirettore vigilante vigile vigile_del_fuoco viticoltore vivaista voucher webmaster whirlpool workaholic workflow
workshop

[work weak]
agenda annuncio archivio aspettativa attività compito computer consegnare distacco divisa documento domanda esperienza
fattore firma firmare formazione gettone impegno lunedì mail malattia occupato offerta orario organizzare ottico padrone
pausa personale posto pratica premio principale progetto promuovere rapporto relazione ruolo servizio settore società
stampante stanco straordinario stress studio sudore timbro umana vendere

[school names]
educazione istruzione scuola scuole studiare studio università

[school]
a_memoria abaco abbecedario abbiccì ablativo accademia accademico accento addizionare addizione aggettivo alberghiero
alfabetiere alfabetizzare alfabetizzazione alfabeto alfieri algebra algebrico alighieri allieva allievo alternanza
alunna alunno alzare_la_mano ammissione analfabeta analfabetismo analisi_grammaticale analisi_logica andare_a_scuola
anno_scolastico antologia antropologia aoristo apostrofo appello apprendere apprendimento appunti argo ariosto
aristotele aritmetica aritmetico arte asilo asilo_nido assemblea_d'istituto assente assenza astuccio ateneo atlante
atomo attestato aula aula_magna aula_studio autodidatta autogestione avverbio azzolina bacchettata banco banco_di_scuola
bel_voto bella_copia berchet bianchetto biblioteca bic bidella bidello biennio bigiare bigino bigliettino bignami
binomio biologia biro boccaccio bocciare bocciato bocciatura bocconi bocconiano borsa_di_studio borsista brutta_copia
brutto_voto bullismo bullo calamaio calcolare calcolatrice calcolo calligrafia calvino cambio_dell'ora cambridge
campanella campus cancelleria cancellino capo_d'istituto capoclasse carducci carioca carta_geografica cartella
cartellina cartellone cartesio cartoleria cateto cattedra cattedratico catullo centodieci_e_lode cepu cfu chimica
cicerone cimosa cinque_maggio classe classroom colla college collegiale collegio collegio_docenti comix
compagna_di_banco compagnetto compagno_di_banco compagno_di_classe compasso compitare compiti compiti_a_casa
compiti_delle_vacanze compitino compito compito_in_classe compitone complemento complemento_oggetto condizionale
condotta congiuntivo coniugare coniugazione conservatorio consiglio_di_classe consonante convitto copiare
corona_d'alloro correggere correzione corsista corsivo corso_di_recupero corso_serale d'annunzio dad dams dante darwin
debito debito_formativo debito_scolastico decimale declinazione denominatore derivata dettato diario didattica
didattica_a_distanza didattico diploma diplomare diplomarsi diplomato diplomificio dirigente_scolastico discente
discepolo disciplina disequazione dislessia dispensa dispense dittongo divina_commedia divisore dizionario docente
docenza don_milani doposcuola dottorando dottorato dsa duolingo eastpak educare educativo educatore educazione
educazione_civica educazione_fisica elaborato elementare elementari enciclopedia eneide epica equazione erasmus erudire
esame esame_di_maturità esame_di_stato esame_orale esame_scritto esaminando esaminatore esamino esercitazione
eserciziario esercizio esonero esperimento eton euclide evidenziatore fabriano facoltà fare_filone fare_forca
fare_i_compiti fare_sega filosofia fisica foglietto foglio foglio_protocollo formativo formazione formula foscolo
francese frazione fuori_corso fuoricorso fuorisede garzanti gelmini genitivo geografia geometria gerundio gessetto gesso
ginnasiale ginnasio gita gita_scolastica giurisprudenza giustificazione goldoni goliardia gomma goniometro graduatoria
grammatica grammaticale greco grembiule grembiulino harvard hegel hoepli hogwarts ielts iliade immatricolare
immatricolarsi immatricolata immatricolazione imparare imperativo imperfetto impreparato indicativo informatica
ingegneria inglese insegnamento insegnante insegnante_di_sostegno insegnare insufficiente insufficienza interrogare
interrogata interrogazione intervallo invalsi invicta ipotenusa ipsia iscrizione isoscele istituto istituto_tecnico
istitutore istruire istruito istruzione italiano itc itis iulm kant l'attimo_fuggente laboratorio latino laurea
laurea_magistrale laureando laureare laurearsi laureato lavagna lavagnetta leopardi letteratura lettura lezioncina
lezione libretto libricino libro libro_cuore libro_di_testo liceale licenza_media liceo liceo_artistico liceo_classico
liceo_linguistico liceo_scientifico lim linguistico lode loescher logaritmo lucignolo luiss lumsa machiavelli maestra
maestrina maestrino maestro magistrale mamiani manuale manzoni mappamondo marinare master mate matematica matematico
matita matita_rossa matricola maturando maturità memorizzare mensa merenda metodologia mit miur molecola moltiplicare
moltiplicazione monomio montale montessori moratti neodiplomato neolaureato newton nietzsche nota nota_disciplinare
notte_prima_degli_esami nozione nozionismo numeratore numero_chiuso odissea omero ora_buca orale orazio orecchie_d'asino
orientamento ortografia ovidio oxford pagella pagellina pallottoliere parafrasare parafrasi paravia parini participio
pascoli passato_remoto pastello pcto pedagogia pedagogista penna pennarello pennarellone pennino pensierino perifrastica
perimetro petrarca piano_di_studi pierino pigna pirandello pitagora platone plesso pluriripetente poesia polimi
polinomio politecnico polito pon portalistini portamine portapastelli portapenne precettore predicato prefisso
prendere_appunti preposizione prescolare prescuola preside presidenza prima_media prima_ora prima_prova primaria
primo_banco primo_della_classe primo_giorno_di_scuola princeton pritt privatista problemino prof professore
professoressa professorina professorone promessi_sposi promosso promozione promuovere pronome propedeuticità
propedeutico prova_orale prova_scritta provveditorato provveditore psicologia punteggiatura quadernetto quadernino
quaderno quadernone quadrilatero quadrimestre quasimodo questionario quoziente raccoglitore radicando radice_quadrata
ragioneria rappresentante_di_classe recupero refettorio registro registro_elettronico relatore rettore riassunto
ricevimento_genitori ricreazione righello righino rimandato ripassare ripasso ripassone ripetente ripetizioni ristudiare
rodari ruffini sala_professori saltare_la_scuola sapienza scena_muta scientifico scienza scienze scolara scolaresca
scolaretta scolaretto scolarità scolarizzare scolarizzazione scolaro scolastico scopiazzare scrittura scrutinare
scrutinio scuola scuola_elementare scuola_guida scuola_materna scuola_media scuola_privata scuola_pubblica scuola_serale
scuola_superiore scuolabus scuoletta secchiare secchiata secchiona secchione seconda_media seconda_prova segnalibro
semestre seminario seneca sessione sessione_estiva sessione_invernale sette_in_condotta sgobbare sgobbona sgobbone
shakespeare sillaba sillabare sillabario sinonimo sintassi smemoranda sociologia socrate sorbona sospendere sospensione
sostantivo sottrarre sottrazione specializzando specializzazione spiegare spiegazione squadretta stabilo staedtler
stampatello stanford stilografica storia storia_dell'arte studentato studente studentello studentesco studentessa
studiacchiare studiare studiata studio studioso succursale sufficienza superlativo supplente supplenza sussidiario svevo
tabellina tabelline tacito talete tavola_periodica tema temino temperamatite temperino teologia teorema
teorema_di_pitagora teoria terza_media terza_prova tesi tesi_di_laurea tesina tesista test test_d'ingresso tirocinio
toefl tolc traduzione trapassato treccani trenta_e_lode triangolo triennale triennio trigonometria trigonometrico
trimestre trinomio tutor tutorato ucla ultima_ora ultimo_banco ungaretti uni unibo unimi unipd universitario università
università_statale valditara valutazione verbi_irregolari verbo verga verifica versione versione_di_latino vicepreside
virgilio virgola vocabolario vocale votaccio voto voto_in_condotta workbook yale zainetto zaino zanichelli

[school weak]
angolo antipatico asino autore capire capitolo cattolica circolare classico compagno comprensione contare corridoio
corso credito declinare disegnare disegno divisione domanda errore forbici frequentare gentile giudizio integrale
leggere lucido materia materna media medie noioso orario pagina palestra poeta presente problema quinquennio recita
religione retta ricerca ripetere rispondere risposta sapere sbagliare scritto scrivere settembre somaro squadra statale
suggerire superiori

[politics names]
elezioni governo partiti politica politici

[politics]
abolizione abrogare abrogativo abrogazione affluenza aldo_moro alemanno alfano alleanza alleanza_nazionale almirante
ambasciata ambasciatore amendola amministrazione amnistia anarchia anarchico anci andreotti andreottiano anpi
anticomunista antieuropeista antifascismo antifascista antigovernativo antimafia antipolitica apartitico apolitico
appendino approvare arafat assad assemblea assessorato assessore assolutismo astenersi astensione astensionismo
atlantismo atreju attivista austerità auto_blu autocrazia autonomia autonomia_differenziata autonomista autoritario
autoritarismo avs ballottaggio beppe_grillo berlinguer berlusconi berlusconiano berlusconismo bersani bertinotti
bicamerale bicameralismo biden bindi bipartisan bipartitismo bipolarismo blair boldrini bolsonaro bonaccini bonafede
bonelli bonino borghezio bossi brexit brics broglio brunetta bruxelles bundestag bunga_bunga burocrazia bush buttiglione
calderoli calenda camera_dei_deputati camerata cameron campagna_elettorale campidoglio campo_largo cancellierato
cancelliere candidare candidarsi candidata candidato candidatura capitalismo capo_dello_stato capocorrente capogruppo
capolista carfagna carroccio carter casa_bianca casaleggio casapound casellati casta castro censura centralismo
centrista centrodestra centrosinistra chavez chigi chirac churchill ciampi cinque_stelle circoscrizione cirinnà
cittadinanza cittadino civati civismo clientelismo clinton cnel coalizione collegio_elettorale colpo_di_stato comizio
commissariamento commissariare comunale comunismo comunista comunitarismo condono conflitto_d'interessi congresso
consenso conservatore conservatorismo consigliere consiglio_comunale consiglio_dei_ministri consiliare conte copasir
corrotto corruzione corte_costituzionale corteo cossiga costituente costituzionale costituzione craxi craxiano cremlino
crisi_di_governo crosetto csm cuperlo d'alema dazio dc ddl de_gasperi de_gaulle de_luca de_mita debito_pubblico
decretare decreto decreto_legge decretone delegazione delibera deliberare deliberazione dem demagogia demagogo
democratico democrazia democrazia_cristiana democristiano deputata deputato deputazione desistenza despota destituire
destra destrorso di_battista di_maio di_pietro dibattito dicastero dimettersi dimissioni dini diplomatico diplomazia
diritti_civili diritti_umani disarmo disegno_di_legge dissenso dissidente dittatore dittatura donzelli dpcm draghi duma
einaudi eleggere eleggibile elettivo eletto elettorale elettorato elettore elezione eliseo elly embargo emendamento
emendare emiliano erdogan esautorare esecutivo esponente estrema_destra estrema_sinistra estremista eurodeputata
eurodeputato europarlamento europeismo europeista euroscettico eversione exit_poll extraparlamentare falce_e_martello
fanfani farage farnesina fascia_tricolore fascio fascismo fascista fascistoide fassino fazione fdi federale federalismo
federalista federazione fedriga femminismo festa_dell'unità fidel filogovernativo finanziaria forlani formigoni
forza_italia forzista franceschini franco_tiratore fratelli_d'italia fratoianni g20 g7 gandhi garantismo garantista
gasparri gelmini gentiloni geopolitica gheddafi giachetti giorgetti giorgia girotondino giunta giuseppe_conte giustizia
giustizialismo giustizialista golpe gop gorbaciov goria governabilità governante governare governativo governatore
governissimo governo governo_ombra governo_tecnico gramsci grillino grillo gualtieri guardasigilli guevara harris
hollande ideologia ideologico immigrazione impeachment inciucio incostituzionale indipendentista indulto ineleggibile
ineleggibilità interpellanza iotti istituzionale istituzione italia_viva ius_scholae ius_soli johnson kennedy khomeini
kim_jong_un kissinger knesset kohl la_russa laburista lagarde lamorgese larghe_intese le_pen leader lega lega_nord legge
legge_di_bilancio legge_elettorale leghismo leghista legiferare legislativo legislatore legislatura legislazione lenin
leninista leopolda liberale liberalismo liberismo liberista lista_civica lobbista lobby lollobrigida lottizzare
lottizzazione lukashenko lula m5s machiavelli macron maduro mafia maggioranza maggioritario magistratura mandato mandela
mani_pulite manifestante manifestazione manovra mao maoista mario_monti maroni marx marxismo marxista mastella
mattarella mattarellum matteo_salvini matteotti medvedev meloni meloniano melonismo merkel mes migrante milei militante
militanza ministeriale ministero ministra ministro minniti minoranza missino mitterrand mobilitazione moderatismo
moderato monarchia monarchico montecitorio moro movimento_cinque_stelle mozione msi municipio mussolini napolitano
navalny nazionalismo nazionalista nazionalizzare nazione nazioni_unite nazismo nazista negoziato nenni neofascista
netanyahu nixon nomenklatura nomina nordio obama occhetto ocse oligarca oligarchia onorevole onu oppositore opposizione
orbán ordinanza orlando osce ostruzionismo pacifista padania padoan palazzo_chigi palazzo_madama pannella par_condicio
parlamentare parlamentarismo parlamentino parlamento parri partitico partito partito_democratico partitocrazia patria
patriota patto_di_stabilità pci pd pdl pds pentagono pentapartito pentastellato peones peronista pertini perón petizione
piantedosi piddino pinochet plebiscitario plebiscito pli pluralismo plutocrazia pnrr politburo politica politicamente
politicante politiche politicizzare politico politologo poltrona pontida popolo populismo populista porcellum portaborse
portavoce prc preferenza prefetto prefettura premier premierato premiership presidente presidente_del_consiglio
presidentessa presidenza presidenziale presidenzialismo pri prima_repubblica primarie primo_cittadino primo_ministro
privatizzare privatizzazione prodi prodiano progressismo progressista promulgare propaganda proporzionale
proporzionalismo protesta protestare protezionismo provincia provvedimento psdi psi putin putiniano putsch qualunquismo
qualunquista quirinale quorum quote_rosa radicale radicalismo rappresentanza ratificare rauti reagan reazionario
reddito_di_cittadinanza referendario referendum regime regionale renzi renziano repressione repubblica repubblicano
ribaltone ricandidare ricandidarsi ricandidatura rieleggere rielezione riforma riformismo riformista rimpasto
rivoluzionario rivoluzione rivotare ronzulli rosatellum rousseau rutelli salvini salviniano sanchez sanders santanchè
sanzione sanzioni saragat sarkozy sbarramento scajola scalfaro scandalo scheda_bianca scheda_elettorale schieramento
schifani schlein scholz sciopero scissione scrutatore secessione secessionista seggio segretario sel senato senatore
senatore_a_vita senatoriale senatrice senatùr separatista serracchiani sfiducia sfiduciare silvio sindaca sindacale
sindacato sindaco sinistra sinistroide slogan socialdemocratico socialismo socialista sondaggio sondaggista sottogoverno
sottosegretario sovranismo sovranista sovranità sovversivo spadolini spodestare spoglio stalin stalinista starmer
statalismo statalista statista statuto sturzo suffragio summit sunak tajani tangente tangentopoli tassa tassazione
tecnocrate tecnocrazia teocrazia tesseramento tesserare tesserato thatcher tirannia tiranno togliatti toninelli tory
totalitarismo toti totoministri trasformismo trattativa trattato tremonti tribuna_politica trump trumpiano trumpismo
tsipras turati udc udeur ue uguaglianza unesco uninominale unione_europea urna uscente valditara vance vannacci veltroni
vendola vertice veto viceministro vicepremier vicepresidente vicesindaco viminale violante vitalizio volantinaggio
voltagabbana von_der_leyen votante votare votazione voto voto_di_fiducia voto_di_scambio welfare xi_jinping zaia
zapatero zelensky zingaretti

[politics weak]
accordo amato bandiera bilancio camera campagna carica castelli cav centro collegio commissione compagno comune
consiglio consulta consultazione crisi direttivo dirigenza diritto discorso ds europa fico fiducia gazebo guerra
incompatibilità libertà lista lupi martelli modi movimento nato nazionale pace paese piazza programma promessa pubblico
re regina regione rifondazione scheda segni speranza tornata ulivo verdi xi

[health names]
malattia malattie medici medicina ospedale salute sanità

[health]
abrasione acciacco acne addome addominale aerosol afta agopuntura aids aifa airc alcolismo alimentazione allergia
allergico allergologia allergologo alopecia alzheimer ambulanza ambulatorio ammalarsi ammalato amnesia amputare
amputazione amuchina analgesico analisi_del_sangue anatomia anca andrologo anemia anemico anestesia anestesista
anestetico anestetizzare aneurisma angina anoressia anoressico ansia ansiolitico antiacido antibiotico anticoagulante
anticoncezionale anticorpo antidepressivo antidolorifico antidoto antinfiammatorio antipiretico antistaminico antivirale
apparecchio_acustico appendice appendicite aritmia arresto_cardiaco arteria arterioso articolare articolazione artrite
artroscopia artrosi ascesso asintomatico asl asma asmatico aspirina astenia astigmatismo astrazeneca attacco_di_panico
augmentin aulin auscultare autismo avis avvelenamento barella barelliere basaglia bassetti batterico batterio battito
bayer benda bendaggio bendare benessere bernoccolo betabloccante biopsia bisturi botulino bronchiolite bronchite
bruciore brufen brufolo bugiardino bulimia burioni buscopan bypass calmante caloria calvizie cancro capogiro carcinoma
cardarelli cardiaco cardiochirurgo cardiologia cardiologo cardiopatia cardiopatico cardiovascolare carie
cartella_clinica cartilagine cataratta catarro catetere caviglia cecità cefalea celiachia celiaco cellulite cerebrale
cerotto cervello cervicale cesareo checkup chemio chemioterapia chinesiterapia chirurgia chirurgico chirurgo cicatrice
cicatrizzare ciclo_mestruale cieco circolatorio circolazione cirrosi cisti cistifellea cistite claustrofobia clinica
clinico clistere colecisti colera colesterolo colica colite collasso collirio collo collutorio colon colonscopia
colpo_della_strega coma commozione_cerebrale compressa congenito congiuntivite contagiare contagiato contagio contagioso
contrazione contusione contuso convalescente convalescenza convulsione cornea coronavirus corporeo cortisone costola
covid crampo crisanti croce_rossa cronico cuore cuperose curabile curare curarsi cutaneo cute day_hospital decesso
decongestionante defibrillatore degente degenza demenza dentale dente dentista depressione dermatite dermatologo diabete
diabetico diagnosi diagnostica diagnosticare diagnostico dialisi diarrea dieta dietista dietologo difterite digerente
digestione dimagrimento dimagrire dipendenza disabile disabilità disfunzione disidratazione disinfettante disinfettare
dislocazione dissenteria distorsione distrofia disturbo diuretico dolente dolere dolorante dolore doloroso dosaggio dose
dottore dottoressa drenaggio droga ebola ecografia eczema edema effetti_collaterali elettrocardiogramma elettroshock
ematologo ematoma embolia emergency emergenza emicrania emocromo emofiliaco emorragia emorroidi encefalite endocrinologo
endoscopia enfisema enterogermina epatico epatite epidemia epidemiologo epidurale epilessia epilettico eritema ernia
esaurimento escoriazione eutanasia faringite farmaceutico farmacia farmacista farmaco fasciare fasciatura fauci febbre
febbricitante febbrile feci fegato femore ferire ferita ferito feto fiala fibrillazione fibroma fibromialgia fisiologico
fisioterapia fisioterapista fistola fitta flebite flebo fleming focolaio frattura fratturare fratturato fumare fumatore
fumo fuoco_di_sant'antonio garza gaslini gastrico gastrite gastroenterite gastroenterologo gastroscopia gaviscon gengiva
gengivite geriatra germe gesso ghiandola ginecologo gino_strada ginocchio glaucoma glicemia globulo glucosio gola gomito
gonfio gonfiore gotta gravidanza green_pass gruppo_sanguigno guardia_medica guaribile guarigione guarire guarito
guaritore herpes hiv humanitas ibuprofene ictus idratazione igiene igienista immunitario immunità immunizzare immunologo
imodium impegnativa impotenza inalatore incinta incontinenza incurabile indigestione indolenzito infarto infermeria
infermiera infermiere infermità infermo infettare infettivo infettivologo infetto infezione infiammato infiammazione
influenza influenzale influenzato infortunio ingessare ingessato ingessatura ingrassare inguaribile iniettare iniezione
insalubre insolazione insonnia insufficienza insulina integratore internista intestinale intestino intolleranza
intossicare intossicazione intubare invalidità invalido invecchiamento ipertensione iperteso ipocondria ipocondriaco
ipoglicemia ipotermia ipoteso ippocrate ischemia iss koch labirintite laringite lasonil lassativo lastra
lavanda_gastrica lebbra legamento lesione lettiga leucemia linfatico linfoma liposuzione livido lockdown logopedista
lombalgia lombare lussazione maalox mal_di mal_di_denti mal_di_gola mal_di_pancia mal_di_schiena mal_di_stomaco
mal_di_testa malanno malaria malaticcio malato malattia malessere malnutrizione malore mammografia mascherina massaggio
mastectomia medicare medicazione medicina medicinale medico medico_di_base medico_di_famiglia melanoma menarini
meningite menisco menopausa mentale mestruazione metabolismo metastasi micosi microbo midollo milza miope miopia
mononucleosi morbillo morfina mortalità mucolitico muscolare muscolatura muscolo mutua narcolessia nasale nausea
nauseato nefrologo nervo neurochirurgo neurologo nevralgia nevrosi niguarda nodulo novalgina novax nurofen nutrizione
nutrizionista obesità obeso oculare oculista odontoiatra oki omeopata omeopatia oms oncologia oncologico oncologo
operare operarsi operato operazione organismo ormonale ormone orticaria ortopedia ortopedico orzaiolo ospedale
ospedaliero ospedalizzare oss osseo ossigenoterapia osso osteopata osteoporosi ostetrica otite otorino otturazione ovaia
overdose pacemaker pallido palpitazione pancia pancreas pandemia pap_test paracetamolo paralisi paralitico paramedico
paraplegico parkinson parotite parto pasteur pasticca pastiglia patologia paziente pediatra pediatria pediatrico
penicillina peritonite pertosse pfizer pillola placebo plantare plasil pleurite pneumologo podologo policlinico
poliomielite polmonare polmone polmonite polso pomata posologia postura prelievo prescrivere pressione pressione_alta
pressione_bassa prevenzione primario profilassi prognosi pronta_guarigione pronto_soccorso prostata proteina protesi
prozac prurito psichiatra psichiatria psichiatrico psichico psicofarmaco psicologia psicologico psicologo psicosi
psicoterapeuta psicoterapia psoriasi puntura quarantena radiografia radiologo radioterapia raffreddarsi raffreddato
raffreddore raucedine referto reflusso renale rene respirare respiratorio respirazione respiro retina reumatismo
reumatologo riabilitazione rianimare rianimazione ricaduta ricetta ricostituente ricoverare ricoverato ricovero rimedio
rinite rinoplastica risonanza risonanza_magnetica ritenzione rosolia russare sabin sala_operatoria salmonella salubre
salute salutista sangue sanguigno sanguinamento sanitario sanità sano saturimetro scabbia scarlattina schiena
schizofrenia sciatica sciroppo sclerosi scoliosi scottatura sedare sedativo sedentario sedia_a_rotelle sentirsi_male
sepsi sieropositivo sifilide sindrome singhiozzo sintomatico sintomo sinusite siringa slogarsi slogato slogatura
soccorrere soccorritore soccorso soffio_al_cuore somministrare somministrazione sonnifero sordità sordo sovrappeso
spallanzani spirometria ssn stampella stare_male starnutire starnuto stetoscopio stitichezza sto_male stomaco
strappo_muscolare stress supposta sutura suturare svenimento svenire svenuto tac tachicardia tachicardico tachipirina
tampone tavor telethon tendine tendinite terapeuta terapeutico terapia terapia_intensiva terapista termometro
tessera_sanitaria testosterone tetano ticket tiroide tonsilla tonsillite torace toradol torcicollo tosse tossico tossire
tracheite tranquillante trapiantare trapianto trasfusione trattamento trauma triage trombosi tubercolosi tumorale tumore
ulcera unguento urgenza urina urologo ustione utero vaccinare vaccinarsi vaccinato vaccinazione vaccino vaiolo valium
varicella vascolare vena vene_varicose ventolin veronesi verruca vertebra vertebrale vertigine vescica veterinario
viagra vicks virale virologo virus vitamina vitiligine voltaren vomitare vomitato vomito xanax zerinol zoppicare zoppo

[health weak]
acuto ago alcol analisi bene benigno cellula controllo corpo corsia cura debole dormire esame ginnastica gocce grave
infiltrazione intervento letto male maligno moderna morire organo pelle peso polipo positivo punti reparto riposare
riposo salutare soffrire sopravvivere spalla stanchezza stanco storta temperatura terme testa visita visitare

[technology names]
computer elettronica informatica tech tecnologia tecnologie

[technology]
4g 5g accelerometro account acer adattatore adblock adobe adsl aggeggio aggiornamento aggiornare airdrop airpods airtag
alexa algoritmo alibaba alimentatore alta_definizione altman amazon amd amiga amplificatore analogico android androide
antenna anthropic antispam antivirus app app_store apparecchio apple applicativo applicazione arduino artificiale aruba
aspirapolvere assistente_vocale astronave asus atari attivare audio auricolare autenticazione auto_elettrica automa
automatico automatizzare automazione avatar babbage backend backup backuppare banca_dati banda_larga bannare banner
batteria benchmark bezos big_data bill_gates bimby bing biometria bios biotecnologia bit bitcoin bitdefender blackberry
bloccarsi blockchain blog blogger bluetooth bot brevetto browser buffer bug buggare byte cache calcolatore canon canva
captcha caricabatteria caricabatterie caricare caricatore carta_sim cartuccia cavetto cavo cavo_usb cellulare centralina
chat chatbot chatgpt chattare chiamata chiavetta chip chipset chrome chromebook chromecast cibernetica cibernetico
circuito cisco clic cliccare click client cloud codec coder codice_qr codice_sorgente codificare coding collegamento
commodore compatibile compilatore computer computerino computerizzato condensatore configurare configurazione congegno
connessione connesso connettere connettersi connettività connettore console controller cookie copia_e_incolla copilot
cpu craccare crash crashare criptare criptazione criptovaluta crittografia css cuffie cuffiette cursore cybercriminale
cybersicurezza cyborg dark_web dashboard database datacenter dataset debug debuggare decoder decriptare deepfake
deepseek default deframmentare dell demo desktop developer digitale digitalizzare digitalizzazione digitare directory
disattivare disco_rigido disconnesso disconnettere discord disinstallare disk display dispositivo dominio_web domotica
dongle doppio_clic download downloadare drive driver drone dropbox duckduckgo dyson ebay ebook ecommerce edison editare
elaboratore elettricità elettrico elettrodomestico elettronica elettronico elon_musk email emoji emoticon emulatore
emulazione epson ereader ericsson ethernet excel facebook facetime faggin fastweb fax feed fibra fibra_ottica file
firefox firewall firewire firma_digitale firmware fitbit floppy follower font formattare fortnite forum fotocamera
fotocellula fotoshoppare fotovoltaico framework frontend funzionalità fuori_rete gadget game_boy gameboy gamepad gamer
gaming garmin gates gateway geek gemini geolocalizzare geolocalizzazione gif giga gigabyte gigahertz github gmail
googlare google google_drive google_maps gopro gps gpu guida_autonoma hacker hackerare hacking hard_disk hardware
hashtag hdmi hi_tech homepage honor hostare hosting hotspot hp html huawei hub ia ibm icloud icona identità_digitale
iliad impallarsi impallato impronta_digitale inbox indicizzare indirizzo_ip influencer informatica informatico
informatizzare informatizzazione ingegnere ingegneria innovativo innovazione input instagram installare installato
installazione intel intelligenza_artificiale interattivo interfaccia internauta internet interruttore intranet inventare
inventore invenzione ios ipad iphone ipod java javascript jobs joystick jpeg kaspersky kernel keylogger kindle lag
laggare lan laptop laser lavastoviglie lavatrice led lenovo lettore_ottico lg like link linkare linux loggare loggarsi
login logitech logout lovelace mac macbook macchinario machine_learning macintosh mail mainframe malware marconi
masterizzare mcafee mediaworld megabyte meme memoria_esterna memorizzare memory_card messaggiare messaggino messaggio
messaggistica messenger metaverso meucci microchip microcontrollore microelettronica microfono microonde microprocessore
microscheda microscopio microsoft minecraft miniaturizzazione minicomputer modalità_aereo modem monitor
motore_di_ricerca motorola mouse mousepad mp3 msn multimediale musk myspace nanotecnologia nasa nativo_digitale
navigatore nerd netflix netscape network newsletter nickname nikon nintendo nokia norton notebook notifica nvidia
offline olivetti ologramma onedrive online open_source openai openoffice oppo oracle outlook output overclock paint
palmare panasonic pannello_solare password patch paypal pc pdf pec pendrive periferica phablet philips phishing
photoshop php piattaforma pin pinterest pixel play_store playstation plugin podcast podcasting popup porta_usb portale
portatile post posta_elettronica postare powerbank powerpoint processore programma programmabile programmare
programmatore programmazione prompt prototipo provider pulsante python qualcomm radar ram ransomware raspberry razzo
realtà_aumentata realtà_virtuale reattore reddit reel reinstallare release remoto rendering reset resettare rete
rete_neurale riavviare riavvio ricarica ricarica_wireless ricaricabile ricaricare ricevitore riconnettere
riconoscimento_facciale ripetitore ripristino riprogrammare ritwittare roaming roblox robot robotica robotico
robotizzare roomba rootare router salvaschermo samsung sandisk satellitare satellite scanner scannerizzare scansionare
scansione scaricabile scaricare scarico scheda_grafica scheda_madre scheda_video schermata schermo schermo_piatto
scienziato screensaver screenshot script scrollare selfie semiconduttore sensore senza_fili server siemens
silicon_valley sim simulatore sincronizzare sincronizzazione siri sistema_operativo sistemista sito skype slack sloggare
smanettare smanettone smart smart_tv smartglass smartphone smartwatch sms snapchat social social_network software sony
spacex spam spammare spid spotify spyware sql ssd stampante stampante_3d stampare starlink steam steve_jobs streamare
streamer streaming supercomputer sviluppatore swipare tablet tag taggare tastiera tastierina tasto teams tecnologia
tecnologicamente tecnologico telecamera telecom telecomando telecomunicazioni telefonare telefonata telefonia telefonico
telefonino telefono telegram telematica telematico telescopio televisore terabyte terminale tesla tethering thread
tiktok tiktoker tim tinder tiscali token tomtom toner tool torvalds toshiba touch touchpad touchscreen trackpad
transistor trello trojan troll trollare tumblr turing tutorial tv tweet twitch twittare twitter ubuntu unieuro unix
update upgrade upload uploadare url usb username utente viber video videocamera videochat videochiamare videochiamata
videoconferenza videogame videogiocatore videogioco videolezione videosorveglianza vimeo virtuale virtualizzazione virus
visore visualizzare visualizzazione vlog vlogger vocale vodafone vpn walkie_talkie waze web webcam webdesigner webinar
wechat wetransfer whatsapp whatsappare wi_fi widget wifi wii wiki wikipedia wind windows winzip wireless word wordpress
wozniak xbox xiaomi yahoo youtube youtuber zip zippare zoom zoomare zuckerberg

[technology weak]
accendere bloccare bottone campo cancellare cartella chiamare codice collegare condividere cronologia dati dato energia
errore filo finestra foto funzionare futuro guasto inviare laboratorio macchina memoria meta moderno motore navigare
pagina presa profilo progresso radio safari salvare scienza sega segnale sistema spegnere spina tecnico versione

[history names]
antichità passato personaggi_storici storia storia_antica

[history]
abbazia abdicare abdicazione achille acropoli adriano agamennone agorà agrippa agrippina alabarda alarico alboino
alcibiade alesia alessandro_il_grande alessandro_magno alleati alto_medioevo amanuense amilcare ammiraglio anacronismo
ancien_régime anfiteatro anfora angioino anna_frank annessione anni_di_piombo annibale anteguerra antenato antica_grecia
antica_roma antichi_greci antichi_romani antichità antico antico_egitto antipapa antisemitismo anzio apartheid aragonese
arcaico archeologia archeologico archeologo archibugio archimede arengo aristocrazia aristotele armata armatura
armistizio artiglieria asburgico asburgo asdrubale aspromonte assalto assediare assedio assiro assurbanipal atahualpa
atene ateniese attila augusteo augusto auschwitz austerlitz avanti_cristo azio azteco babele babilonese babilonia
badoglio baionetta balbo balestra baliaggio balilla barbarico barbaro barbarossa barbero barocco barone basso_medioevo
bastiglia battaglia battaglione bava_beccaris belle_époque bellico biga birkenau bisanzio bismarck bixio bizantino
bolscevico bolívar bomba_atomica bombardamento bombardare bonaparte borbone borbonico borghesia borgia
breccia_di_porta_pia brenno brigantaggio brigante brigate_rosse bruto cadorna caduta_dell'impero calatafimi califfato
califfo caligola camicie_nere camicie_rosse campaldino campo_di_concentramento cannone canossa caporetto caracalla
caravella carbonaro carboneria carlo_magno carlo_quinto carlo_secondo carlomagno carolingio carroccio cartagine
cartaginese cassino castello catacomba catapulta catilina catone cattaneo cavaliere cavalleresco cavalleria
cavallo_di_troia cavernicolo cavour celta celtico centuria centurione cesare che_guevara cheope chernobyl churchill
ciano cicerone cimelio cincinnato cinque_giornate cinquecentesco cinquecento ciro_il_grande civiltà cleopatra clero
clodoveo cnosso colombo colonato coloniale colonialismo colonizzare colono colosseo combattere combattimento commodo
concilio condottiero congiura congresso_di_vienna conquista conquistadores conquistare conquistatore contessa
controriforma coorte copernico corazza coriolano corona corsaro cortina_di_ferro cortés costantino costantinopoli crasso
crispi cristianesimo cristoforo_colombo crociata crociato cromwell cuneiforme curtatone custoza d'annunzio da_vinci
dachau dagherrotipo dante danton dario_il_grande datazione de_gasperi de_medici decurione demostene deportazione
depretis diaz dichiarazione_d'indipendenza dinastia dinastico diocleziano diogene dittatore dittatura doge dolmen
dominazione dominio domiziano dopo_cristo dopoguerra dorico drake duca ducato duce duchessa due_giugno due_sicilie
duecento dunkerque editto efeso egemonia egitto egittologia egizio eichmann eisenhower el_alamein elisabettiano ellenico
ellenismo ellenistico elmo enciclica enea enrico_ottavo epoca ercolano eresia eretico erodoto esercito esiliare esilio
esploratore etrusco ettore_fieramosca età_del_bronzo età_del_ferro età_della_pietra falange fanteria far_west faraone
faraonico farinacci fascismo fascista federiciano federico_secondo fenicio feudale feudalesimo feudalismo feudatario
feudo fiorino flotta foiba forche_caudine fori_imperiali fortezza fortificazione fosse_ardeatine führer galeone galileo
gallia gallico gandhi garibaldi garibaldino gengis gengis_khan genocidio gerarca geroglifico gestapo gettysburg
ghibellino ghigliottina giacobinismo giacobino gioberti giolitti giolittiano giovanna_d'arco girondino giugurta
giulio_cesare giustiniano gladiatore gleba goebbels gonzaga goto gramsci grande_guerra granduca granducato greco guelfo
guerra guerra_civile guerra_dei_cent'anni guerra_di_secessione guerra_di_troia guerra_fredda guerra_mondiale
guerre_puniche guerriero guevara gulag gutenberg göring hammurabi hastings himmler hirohito hiroshima hitler
hohenzollern homo_sapiens idi_di_marzo il_dado_è_tratto illuminismo illuminista imperatore imperatrice imperiale
imperialismo impero impero_bizantino impero_ottomano impero_romano inca incoronare incoronazione indipendenza
inquisizione insediamento insurrezione invadere invasione invasore investitura irredentismo ittita ivan_il_terribile
jefferson kaiser kennedy kruscev lafayette lager lanzichenecco latifondo lazzaretto leggi_razziali legionario legione
legnano lenin leonardo leonardo_da_vinci leonida lepanto liberazione liberto licurgo lincoln linea_gotica littorio
longobardo lorenzo_il_magnifico lucrezia_borgia luigi_quattordici luigi_sedici lutero machiavelli magellano magna_carta
magna_grecia malatesta mameli manfredi maniero manin manoscritto mao marat marchesa marchese marcia_su_roma
marco_antonio marco_aurelio marco_polo marengo maria_antonietta marsala martire marx marzabotto masaniello massacro
matilde matteotti mauthausen maya mazzini mazziniano mediceo medievale medioevale medioevo menfi menhir menotti
merovingio mesolitico mesopotamia messalina metternich mezzadria micene miceneo michelangelo millenario millennio
milziade minoico mitologia mitridate monarca monarchia monastero mongolo montefeltro montezuma monumento moschetto
mummia mura murat muro_di_berlino museo mussolini nabucodonosor nagasaki napoleone napoleonico navigatore nazifascismo
nazismo nazista neanderthal necropoli nefertiti nelson neoclassicismo neolitico nerone ninive nobile nobiltà norimberga
normandia normanno novecentesco novecento numa nuovo_mondo nuraghe obelisco oberdan odoacre olocausto omero oplita
ostracismo ostrogoto ottaviano otto_settembre ottocentesco ottocento ottomano paladino palafitta paleografia paleolitico
pantheon papa_re papale papato papiro partenone partigiano patriziato patrizio patti_lateranensi pax_romana pearl_harbor
pellico perestrojka pergamena pericle persecuzione persepoli persia persiano pertini peste peste_nera piano_marshall
piave pietro_il_grande pipino piramide pirata pirro pisacane pizarro platone plebe plebeo plebiscito plinio plutarco
poitiers polis pompei pompeo pontefice pontificio poppea postbellico precolombiano preistoria preistorico preromano
presa_della_bastiglia pretore pretoriano preunitario prigionia prima_guerra_mondiale principato principe principessa
proclamazione proconsole protettorato protostoria prussia prussiano punico quattrocentesco quattrocento radetzky ramses
ramsete rasputin ratto_delle_sabine re re_sole reame reggenza reggimento regicidio regina regina_elisabetta
regina_vittoria regnare regno regno_d'italia reich remo reperto repubblica repubbliche_marinare repubblichino
restaurazione ribellione ricasoli riccardo_cuor_di_leone richelieu riconquista rievocazione rinascimentale rinascimento
risorgimentale risorgimento rivolta rivoluzionario rivoluzione rivoluzione_francese rivoluzione_industriale
rivoluzione_russa robespierre rogo roma roma_antica romano romanov rommel romolo roosevelt rubicone sabaudo saccheggiare
saccheggio sacco_di_roma sacro_romano_impero saladino salamina salò samurai sanculotto sannita sant'elena saraceno
sarajevo sarcofago savoia savonarola sbarco sbarco_in_normandia scavo scettro schiavismo schiavitù schiavo scipione
scisma scomunica scoperta_dell'america scriptorium scudiero scudo secolare secoli_bui secolo seconda_guerra_mondiale
seicentesco seicento senato_romano serse servitù_della_gleba sessantotto sesterzio sette_re settecentesco settecento
sfinge sforza shoah signoria silla sissi socrate soldato solferino solimano solone sommossa sovietico sovrana sovrano
spada sparta spartaco spartano spedizione_dei_mille spqr squadrista stalin stalingrado stato_pontificio stele
stele_di_rosetta sterminio stonehenge storia storicamente storicizzare storico storiografia storiografico suddito
sultanato sultano sumero svetonio svevo tacito talleyrand tamerlano tarquinio teano tebe temistocle tempio templare
teodolinda teodora teodorico teodosio termopili terzo_reich tetrarchia teutoburgo tiberio tiranno titanic tito togliatti
tolomeo toro_seduto trabucco trafalgar traiano trattato trecentesco trecento tribuno tribù triclinio trincea trireme
triumvirato troia trono trotsky truman truppa tucidide tudor tutankhamon ulisse umanesimo unificazione unità_d'italia
unno uomo_primitivo urss ussaro valvassore vandalo vassallaggio vassallo veni_vidi_vici ventennio venticinque_aprile
vercingetorige verdun versailles vespasiano vespri_siciliani vespucci vestale via_della_seta vicereame viceré vichingo
visconti visigoto vittoriano vittorio_emanuele vittorio_veneto waterloo weimar wellington yalta zama zapata zar zarismo
zarista zeus ziggurat

[history weak]
america anno archivio arena austriaco berlino caduta canne carlo colonia console conte corte crollare cronaca data
decima distruggere documento dominare enrico era eroe età europa fascio federico firenze fondare fonte foro francese
francia fucilare germania governare incendiare inghilterra italia lancia leggenda liberare luigi maratona medici memoria
mito origine pace papa parigi periodo popolo regnante resistenza ricordare rovina russia sconfitta scoperta senato
spagna statua tedesco toga tomba torre tradizione vecchio venezia vittoria

[nature names]
clima meteo natura paesaggi paesaggio tempo_atmosferico

[nature]
a_catinelle abetaia abete acacia acero acqua acqua_alta acquazzone acquerugiola acquitrino adamello adige adriatico afa
affluente afoso agave agrifoglio agrume aiuola alba albeggiare alberato alberello albero albicocco alga allagamento
allagare allagato allerta allerta_meteo alloro alluvione alpeggio alpi alpino alta_marea alta_pressione altipiano
altopiano altura amazzonia ambientale ambientalista ambiente amiata ande anemone animale annaffiare annuvolarsi ansa
antartide anticiclone ape appassire appennini appenninico appennino arancio arboreo arbusto arcipelago arcobaleno
area_protetta argilla aria_aperta arido arno artico asciutto aspromonte assolato asteroide atlantico atmosfera
atmosferico atollo aurora aurora_boreale autunnale autunno azalea bacca bacino bagnato baia bambù banchisa baobab
barometro barriera_corallina bassa_marea battigia begonia bel_tempo bergamotto bernacca bernina betulla biancospino
biodiversità biosfera biotopo bocciolo bocciuolo bomba_d'acqua bonaccia bora boreale boscaglia boschetto boschivo bosco
boscoso bosso botanica bouganville brenta brezza brina brughiera brullo brutto_tempo bucaneve bufera burrasca burrone
cactus calamità calanco caldo calduccio calendula calla calura cambiamento_climatico camelia campagna campanula canicola
canneto canyon cardo carpino carrubo carso cascata castagneto castagno caverna cedro cervino cespuglio che_tempo_fa
chioma ciclamino ciclone cielo cielo_sereno cielo_stellato cilento ciliegio cima ciottolo cipresso circeo cirro clima
climatico clorofilla colle collina collinare coltivare cometa conchiglia conifera corallo corbezzolo corolla corteccia
costa costellazione costiera cratere crepaccio crepuscolo cresta crinale crisantemo croco dalia danubio deforestazione
delta dente_di_leone desertico deserto diluviare diluvio dirupo disboscamento disboscare disgelo dolomiti duna eclissi
ecologia ecologico ecosistema ecosostenibile edera effetto_serra entroterra equatoriale equinozio erba erbaccia erboso
erica eruttare eruzione esondare esondazione estate estivo estuario etna eucalipto everest fa_caldo fa_freddo faggeta
faggio falda falesia fanghiglia fango farfalla fauna felce fico_d'india filo_d'erba fiocco_di_neve fiordaliso fiordo
fiore fiorellino fiorire fiorito fioritura firmamento fiumara fiume fiumiciattolo flora floreale fluviale foce foglia
fogliame fogliolina folata fondale foresta foresta_pluviale forra foschia fotosintesi frana franare frassino freddino
freddo fresco fronda frondoso frutteto frutto fulmine fungo fuscello galassia galaverna gange garda gardenia garofano
gelare gelata gelido gelo gelso gelsomino gemma gennargentu genziana geranio gerbera germinare germogliare germoglio
geyser ghiacciaio ghiacciare ghiacciato ghiaccio ghiaia ghianda giacinto giardino giglio ginepro ginestra giove girasole
giuliacci giunco giungla glaciale glicine gobi goccia golfo gramigna gran_paradiso gran_sasso grandinare grandinata
grandine granito grano grecale greenpeace greto grotta habitat himalaya humus ibisco iceberg imbrunire impollinare
incendio incontaminato innaffiare innevato inondazione inquinamento inquinare insenatura insetto intemperie invernale
inverno ionio ippocastano iris isola kilimangiaro lacustre laghetto lago lago_maggiore laguna lampeggiare lampo larice
lava lavanda leccio legambiente lentisco libecciata libeccio lichene lillà linfa litorale litoraneo loto luna lunare
lussureggiante macchia_mediterranea macigno madre_natura maestrale magma magnitudo magnolia maiella maltempo malva
mandorlo mangrovia mare marea mareggiata maremma maremoto margherita marino marmolada marte masso meandro mediterraneo
melo meteo meteora meteorologia meteorologico meteorologo microclima mimosa mirto mississippi mite monsone monsonico
montagna montagnoso montano monte monte_bianco monte_rosa montuoso monviso morena mughetto murge muschio narciso natura
naturale naturalista naturalistico nebbia nebbiolina nebbioso nebuloso nembo nevaio neve nevicare nevicata nevischiare
nevischio nevoso nido nilo ninfea nocciolo nontiscordardimé nube nubifragio nuvola nuvoletta nuvolone nuvolosità
nuvoloso oasi oceano oleandro oleastro olivo olmo ombra ombrello onda ondata_di_caldo ontano orchidea orizzonte ortensia
ortica orto ossigeno ozono pacifico paesaggio palma palude paludoso panorama pantano papavero parco parco_nazionale
pascolo pendio penisola peonia permafrost pero perturbazione pesco petalo pianeggiante pianeta pianta piantare piantina
pianura picco pietra pietraia pigna pineta pino pioggerella pioggerellina pioggia pioggiolina pioppo piovano piovasco
piovere piovigginare piovoso pirenei pistillo platano plenilunio polare polline pollino polo_nord polo_sud ponentino
potare pozzanghera prateria prato precipitazione precipizio previsione previsioni primavera primaverile primula
promontorio pungitopo querceto quercia raccolto radice radura raffica raggio_di_sole ramo ramoscello rannuvolarsi
ranuncolo rasserenare resina riciclare rifiorire rigagnolo rigoglioso rimboschire rinfrescare rinverdire
rio_delle_amazzoni risacca riscaldamento_globale riserva_naturale riva robinia roccia roccioso rododendro rosa
rosa_canina roseto rovo rugiada rupe ruscello sabbia sabbioso saetta sahara salice salice_piangente sambuco sasso
saturno savana sbocciare schiarita scirocco scogliera scoglio scossa scroscio selva selvaggio selvatico selvoso seme
seminare sempreverde sentiero sequoia serengeti sereno serra sfiorire sgelare siccità siepe sila silvestre sisma sismico
slavina smog smottamento soffiare sole soleggiare soleggiato solleone solstizio sorgente sostenibilità sotto_zero
sottobosco sottosuolo spiaggia spiovere splendere sponda stagione stagno stalagmite stalattite stame stella
stella_alpina stella_cadente stellato stelo stelvio steppa sterpaglia strapiombo straripare stromboli sughera suolo
taiga talea tarassaco tempaccio temperatura tempesta tempesta_di_sabbia tempestare tempestoso tempo temporale
temporalesco terminillo termometro terremoto terreno terrestre tevere ticino tifone tiglio tirreno torbiera tormenta
tornado torrente torrido tramontana tramontare tramonto trasimeno trifoglio tromba_d'aria tronco tropicale tsunami
tulipano tundra tuonare tuono uccello uliveto ulivo umidità umido universo uragano urali valanga valico vallata valle
vegetale vegetazione ventata venticello vento ventoso verdeggiante verdeggiare versante vesuvio vetta via_lattea vigna
vigneto violetta virgulto vischio vulcanico vulcano vulture wwf yellowstone yosemite zampillare zefiro zolla

[nature weak]
aria azzurro bagliore bagnare brillare campo coperto corrente crescere fiocco fuoco ghiacciolo grado luce mondo notte
raggio rapida ripido riserva rovescio sciogliere scorrere secco sorgere spina terra tornante variabile verde viola

[family names]
famiglia famiglie familiari genitori parentela parenti

[family]
abele accasarsi accudire addams adolescente adottante adottare adottato adottivo adozione affari_di_famiglia affidamento
affidatario affido affido_condiviso affiliare albero_genealogico album_di_famiglia allattamento allattare amore_materno
anagrafe anchise angelo_del_focolare anniversario antenato ascendente aspettare_un_bambino assegno_familiare
assegno_unico assomigliare ava avere_figli avo babbino babbo babbuccio baby_sitter babyshower babysitter badante balia
bambina bambinaia bambinello bambino bamboccione bart battesimale battesimo battezzare bavaglino bebè bello_di_mamma
biberon bigenitorialità bimba bimbetta bimbetto bimbo bisava bisavolo biscugino bisnipote bisnonna bisnonni bisnonnino
bisnonno bradford buddenbrook caino cameretta capofamiglia capostipite carrozzina casa_dei_nonni casa_dolce_casa
casa_famiglia casa_paterna casalinga casata casato castigo cena_di_famiglia cenone_di_natale cesaroni cicogna ciuccio
ciucciotto cocco_di_mamma coerede cognata cognatina cognatino cognato cognatone cognome comare compagna compagno compare
compleanno comunione comunione_dei_beni concepire congedo_parentale congiunto coniugale coniugato coniuge coniugio
consanguineità consanguineo consorte consultorio consuocera consuoceri consuocero convivere coppia_di_fatto corleone
corredino creaturina cresima criatura cucciolo_di_casa cugina cuginanza cuginetta cuginetto cugino cugino_di_primo_grado
cuginona cuginone culla cullare cuore_di_mamma dare_alla_luce di_famiglia dinastia discendente discendenza discendere
diseredare divorziare divorziato divorzio dolce_attesa edipo educare enea erede ereditare ereditario ereditiera eredità
ewing ex_marito ex_moglie famiglia famiglia_addams famiglia_allargata famiglia_arcobaleno famiglia_numerosa
famiglia_reale famigliaccia famigliare famigliola famigliona familiare familismo fanciulla fanciullo fare_figli
fasciatoio ferragnez festa_dei_nonni festa_del_papà festa_della_mamma fidanzata fidanzato figli_piccoli figlia
figlia_mia figlia_unica figliare figliastra figliastro figliata figlio figlio_adottivo figlio_d'arte figlio_di_papà
figlio_illegittimo figlio_mio figlio_unico figlioccia figlioccio figliol_prodigo figliola figliolanza figlioletta
figlioletto figlioli figliolina figliolino figliolo figliuola figliuolino figliuolo filiale filiazione fiocco_azzurro
fiocco_rosa flintstones focolare forrester foto_di_famiglia fratellanza fratellastro fratellini fratellino fratello
fratello_di_latte fratello_gemello fratello_maggiore fratello_minore fratellone fratemo fraternamente fraterno
fratricida frugoletto funerale gattonare gemella gemellare gemelli_siamesi gemellino gemello genealogia genealogico
generazionale genero genitore genitori_separati genitoriale genitorialità genitrice geppetto gestante
gioielli_di_famiglia girello gli_zii gomez gravidanza homer i_miei i_miei_cari i_nonni i_tuoi imparentarsi imparentato
in_famiglia incinta infante infanzia karamazov kardashian lattante legame_di_sangue lessico_famigliare lettino
lieto_evento lignaggio lontano_parente lutto madre madre_biologica madre_di_famiglia madre_e_figlia madre_surrogata
madrina malavoglia mami mamma mamma_chioccia mamma_e_papà mammeta mammetta mammina mammismo mammo mammona mammone
mammuccia mammà mamy marge maritino marito marmocchia marmocchio massaia maternità materno matriarca matriarcale
matriarcato matricida matrigna matrimonio mettere_al_mondo mettere_su_famiglia mia_figlia mia_madre mia_moglie
mio_figlio mio_marito mio_padre modern_family moglie moglie_e_marito mogliettina monogenitoriale morticia mulino_bianco
nanna nascere nascita nascituro natale nato neogenitore neomamma neonata neonato neopapà nepotismo nidiata ninnananna
nipote nipotina nipotino nipotona nipotone nonna nonnarella nonnetta nonnetto nonnina nonnino nonno nonnona nonnone
nonnuccia nonnuccio nozze nozze_d'argento nozze_d'oro nubendo nucleo_familiare nuora nutrice omogeneizzato
omogenitoriale orfana orfanello orfano orfanotrofio padre padre_biologico padre_di_famiglia padre_e_figlio padre_padrone
padrino paghetta pancione pannolino pannolone paparino paparone papino papone pappa papà papà_orso parentado parentale
parentame parente parente_acquisito parente_stretto parentela parenti_serpenti parentopoli pargoletto pargolo parricida
parto partorire passeggino paternale paternalismo paternamente paternità paterno patete patria_potestà patriarca
patriarcale patriarcato patrigno patronimico pecora_nera piccina piccino picciriddu piccole_donne plurigemellare
poppante poppata potestà pranzo_della_domenica pranzo_di_natale pranzo_in_famiglia prima_comunione primi_passi
primogenita primogenito primogenitura procreare procreazione progenie progenitore progenitrice prole pronipote prozia
prozii prozio puericultura puerile puerpera pupa pupetto pupo quadrisavolo qui_quo_qua ragazza_madre ragazzino
ragazzo_padre ramanzina rampollo ricetta_della_nonna ricongiungimento rimpatriata rimproverare riunione_di_famiglia
robinson romolo_e_remo sacra_famiglia sangue_del_mio_sangue sculacciata secondogenita secondogenito seggiolino
seggiolone segreti_di_famiglia separazione sgridare sgridata simpson somigliare sonaglio sorella sorella_gemella
sorella_maggiore sorella_minore sorellanza sorellastra sorellina sorellona sorema sposa sposare sposarsi sposato sposina
sposino sposo stato_di_famiglia stirpe successione suocera suocerina suocero suocerone svezzamento svezzare
tale_padre_tale_figlio tata telemaco tengo_famiglia terzogenita terzogenito testamento tettarella tetto_coniugale
tetto_paterno trigemino trisavola trisavolo trisnonna trisnonno trovatello tutore ultimogenita ultimogenito unigenito
vagito vedova vedovanza vedovile vedovo viziare weasley windsor zia zietta zietti zietto zio zio_d'america ziona zione
ziuccia ziuccio

[family weak]
abbracciare abbraccio affetto affettuoso album allevare amore anziano capriccio caro casa casalingo cena clan coppia
crescere crescita cucina custodia divano domenica domestico dote educazione favola festa foto generazione giocattolo
insieme legame litigare litigio maggiore mantenere mantenimento maternamente minore nido obbedire orgoglio origine
pasqua piccolo pranzo proteggere radice ragazza ragazzo regalo ricordo riunione salotto sangue soprano tavola tenerezza
tetto tradizione unito vecchio

[money names]
banche denaro economia finanza ricchezza soldi

[money]
a_buon_mercato a_caro_prezzo a_fine_mese a_rate abbiente abbonamento abbuono abi accantonamento accantonare accattone
accisa acconto accreditare accreditato accredito acquirente acquistare acquisto addebitare addebito addizionale affare
affittare affitto agenzia_delle_entrate agevolazione agiatezza agiato al_verde aliquota alla_romana amex ammanco
ammontare ammortamento ammortizzare anatocismo anticipo appalto arnault arretrati arricchimento arricchire arricchirsi
assegno assegno_a_vuoto assegno_circolare assicurazione asta aumento autofinanziare avarizia avaro avidità avido
azionario azionista baiocchi balzello banca banca_centrale banca_d'italia bancario bancarotta banchiere banco_dei_pegni
bancomat banconota bancoposta bankitalia barattare baratto battere_cassa bce bene_rifugio beneficenza beneficiario
benestante bigliettone bilancio binance bitcoin bnl bolletta bollo bond bonifico bonus borsa borsellino bot bottino bper
braccino_corto broker btp budget buffett buoni_del_tesoro buono_fruttifero busta_paga bustarella buttare_soldi cachet
cambiale cambiavalute cambista canone caparra capitale capitalismo capitalista capitalizzare carissimo carovita
carta_di_credito carta_di_debito carta_prepagata cartella_esattoriale cash cashback casinò cassa cassaforte cassiere
cauzione caveau cedola cent centesimo centone cifra cifretta colletta commercialista commercio compenso comperare
comprare compratore compravendita conguaglio coniare conio consob consumatore consumo contabile contabilità contante
contanti conto conto_corrente conto_in_banca conto_salato contrattare contravvenzione contribuente contributo
conveniente convenienza correntista corrispettivo costare costo costo_della_vita costosissimo costoso crac credem
credito creditore creso cripto criptovaluta crowdfunding danaro danaroso dazio debito debitore decurtare decurtazione
deducibile defalcare default deficit deflazione denaro denaro_sporco depositare deposito deprezzare detassazione
detraibile detrarre detrazione diamante dichiarazione_dei_redditi dilapidare dilazionare dilazione disavanzo dispendioso
dividendo doblone dollaro donare donazione dow_jones dracma due_soldi economia economicamente economico economista
economizzare elargire elargizione elemosina elemosinare emolumento equitalia erario ereditare eredità esattore esborso
esentasse esenzione esoso esportazione estorcere estorsione estratto_conto ethereum euro evadere evasione
evasione_fiscale evasore facoltoso fallimento fallire fallito falsario fare_cassa fare_fortuna fare_soldi fattura
fatturare fatturato fatturazione fideiussione fido_bancario finanza finanziamento finanziare finanziaria finanziario
finanziere fineco fior_di_quattrini fiorino fiscale fisco flat_tax fmi fondo_monetario fondo_pensione forbes forfait
forziere franchigia frode fruttare furto gettito giacenza goldman grana gratifica gratis gratta_e_vinci gratuito
gruzzolo guadagnare guadagno guardia_di_finanza iban immobiliare impagabile imponibile importazione importo imposta
impoverire imu in_bolletta in_rosso incassare incasso incentivo indebitamento indebitare indebitarsi indebitato
indennità indennizzo indigente indigenza inflazione ingaggio insolvente insolvenza intascare intesa_sanpaolo introito
investimento investire investitore ipoteca ipotecare irpef isee iva jackpot keynes ladro lascito leasing lehman
libretto_di_risparmio lingotto liquidazione liquidità lira listino lordo lotteria lotto lucrare lucro lucroso lusso
lussuoso madoff magnate malloppo mancetta mancia mani_bucate marengo mastercard maxirata mazzetta mediobanca mediolanum
mendicante mendicare mercanteggiare mercato mercato_azionario merce metà_prezzo microcredito mida miliardario miliardo
milionario milioncino milione minusvalenza miseria moneta monetario monete_d'oro monetina monetizzare monopolio monopoly
monte_dei_paschi montepremi morosità mps multa multimilionario mutuatario mutuo nababbo nasdaq nexi nichelino noleggio
nullatenente numismatica obbligazione obolo occhio_della_testa offerta onassis onere oneroso opulenza oro paga pagabile
pagamento pagare pagare_il_conto pagare_le_tasse pagato pagatore pagherò paghetta palanca palanche paperone
paradiso_fiscale parcella parsimonia parsimonioso patrimoniale patrimonio patrimonio_netto paypal peculato pecunia
pecuniario pedaggio pegno penny pensione percentuale peseta piazza_affari piccioli pidocchioso pieno_di_soldi pigione
pignoramento pignorare pil pizzo plafond plusvalenza polizza ponzi portafogli portafoglio portamonete pos poste_italiane
postepay potere_d'acquisto poveraccio povero povertà prelevare prelievo premio prepagata prepagato prestare prestito
preventivo previdenza prezzare prezzario prezzo prezzo_stracciato profitto prosperità proventi provvigione quattrinello
quattrini quattrino quietanza quota quotazione racimolare rapina rapinare rapinatore rata rata_del_mutuo rateizzare
rateizzazione rating recessione redditività redditizio reddito reddito_di_cittadinanza remunerativo remunerazione
rendiconto rendimento rendita retribuzione revolut rialzo ribasso ricaricare_la_carta ricarico ricavo ricchezza
ricchissimo ricco ricco_sfondato riccone ricevuta riciclaggio ricompensa rifinanziare rifondere rimborsare rimborso
rimborso_spese rincarare rincaro ripagare risarcimento risarcire riscatto riscossione riscuotere risparmiare
risparmiatore risparmio risparmiuccio rivendere rockefeller rothschild rubare rublo rupia salario salasso saldare saldi
saldo salvadanaio sanzione satispay sbancare sbarcare_il_lunario sborsare scellino schei scialacquare scommessa
scommettere scontato sconticino sconto scontrino scroccare scroccone scucire senza_un_soldo sesterzio sganciare sghei
shopping sindona sisal snai soldi soldi_a_palate soldi_facili soldi_sporchi soldino soldo soldone sommetta soros
sottocosto sovrapprezzo sovrattassa sovvenzionare sovvenzione speculare speculatore speculazione spendaccione spendere
spendibile spending_review spennare sperperare sperpero spesa spesuccia spiantato spiccio spiccioli spicciolo spillare
spilorcio sponsorizzare spread sprecare spreco squattrinato stangata stanziamento stanziare sterlina stipendio
stipendione strapagare straricco stringere_la_cinghia strozzinaggio strozzino superbonus superenalotto supplemento
sussidio svalutare svalutazione svendere taccagno taeg tallero tangente tari tariffa tariffario tartassare tassa
tassabile tassare tassazione tasso_d'interesse tasso_fisso tasso_variabile tesaurizzare tesoreria tesoretto tesoriere
tesoro testa_o_croce ticket tirare_la_cinghia tirchiaggine tirchieria tirchio titoli_di_stato tornaconto trader trading
transazione tredicesima tributo truffa truffare truffatore un_occhio_della_testa un_sacco_di_soldi unicredit unipol
usura usuraio vaglia valere valsente valuta venale vendere vendita verdone verdoni versamento vincita visa vitalizio
voucher wall_street yen yuan zecca zecchino zio_paperone

[money weak]
agio argento avanzo azione cambio caro carta cento cliente contare contratto convenire crisi cuccia deduzione entrata
estratto fido filiale fondo fortuna generali generoso interesse intesa liquido mensile mille mora negozio offrire penale
perdere permettersi prezioso puntare regalare restituire retta rimessa ritenuta scoperto somma sportello tasca tasso
titolo totale uscita utile valore versare vincere

[horror names]
horror mostri orrore paura terrore

[horror]
abominevole abominio accapponare acchiappafantasmi accoltellare addams affogare agghiacciante agghiacciare agonia
aguzzino aldilà alien alieno allucinazione american_horror_story amityville ammazzare ammazzavampiri anatema angoscia
angosciante angosciare angoscioso anima anime_dannate annabelle anticristo apocalisse apparizione aracnofobia arpia
ascia assassinare assassinato assassinio assassino assatanato atroce atterrire autopsia avvelenare baba_yaga babadook
babau bagno_di_sangue bambola bambola_assassina bambola_voodoo banshee baphomet bara barbablù barker basilisco bates
becchino beetlejuice belfagor belzebù blair blair_witch bloody_mary boia botola brivido budella buffy buio bundy
cadavere cadaverico calderone camera_delle_torture camicia_di_forza camposanto candyman cannibale cannibalismo carcassa
carmilla carnaio carnefice carneficina carpenter carrie carro_funebre casa_degli_orrori casa_infestata casa_stregata
casper castello_infestato catacomba catalessi cavaliere_senza_testa cerbero chucky chupacabra cigolare cimiteriale
cimitero città_fantasma claustrofobia clown coltello conjuring conte_dracula corvo craven creatura creepypasta
crematorio cripta cronenberg crudele crudeltà cruento cthulhu cupo dagon dahmer dannato dannazione dario_argento
decapitare decapitato decapitazione decomposizione decomposto defunto delirio delitto demone demoniaco demonico demonio
demonizzare deodato diabolico diavoleria diavolessa diavoletto diavolo dilaniare dissanguamento dissanguare
disseppellire disumano divorare dolcetto_o_scherzetto doppelgänger dracula dylan_dog ecatombe ectoplasma efferato empusa
esorcismo esorcista esorcizzare esoterico esumare eviscerare evocare evocazione extraterrestre falce fantasma fantasmino
far_paura fattucchiera fattura_di_morte ferale feretro feticcio fifa fifa_blu film_dell'orrore final_destination fobia
fobico folletto follia fossa frankenstein freddy fulci funerale funereo funesto fuoco_fatuo gargoyle gatto_nero gemito
ghigliottina ghigno ghostbusters ghostface ghoul goblin godzilla golem gore gorgoglio gorgone gotico granguignolesco
gremlin gridare grido grimorio halloween hannibal hellraiser helsing hitchcock ho_paura horror hyde idra igor
il_sesto_senso il_silenzio_degli_innocenti imbalsamare immondo immortale impalare impaurire impaurito impiccagione
impiccare impiccato impietrito impressionante imputridire incantesimo incubo indemoniato inferi infernale inferno
infestare infestato infestazione inorridire inorridito inquietante inquietudine insanguinato inseguimento inseguire
insepolto insidious jack_lo_squartatore jason jekyll jigsaw jumpscare karloff killer kraken krueger l'esorcista la_cosa
la_mummia lamia lapide leatherface lecter lemure lestat leviatano licantropia licantropo lilith lo_squalo loculo
lovecraft luciferino lucifero lugosi lugubre luna_piena lupo_mannaro luttuoso macabro machete magia_nera malaugurio
maledetto maledire maledizione maleficio malefico maligno malocchio malvagio malvagità maniaco manicomio mannaia mannaro
manson marcescente marcire mario_bava martoriare massacrare massacro mattanza mattatoio mausoleo medium mefistofele
megera mercoledì_addams messa_nera mezzanotte michael_myers misery mister_hyde misterioso mistero moloch mordere
moribondo morire_di_paura morso mortale morte morti_viventi morticia mortifero morto morto_vivente mortuario
mostriciattolo mostro mostro_di_firenze mostrone mostruosità mostruoso mothman motosega mummia mummificare mummificato
murnau mutaforma mutante mutilare mutilato mutilazione myers nave_fantasma necrofago necrofilia necrofilo necromante
necronomicon negromante negromantico negromanzia nessie nightmare non_aprite_quella_porta non_morto nosferatu
notte_delle_streghe obitorio occhi_iniettati occultismo occultista occulto oltretomba ombra omicida omicidio orchessa
orco orrendo orribile orrido orripilante orrore orrore_puro orrorifico oscurità oscuro ossa_umane ossario osso ouija
pacciani pagliaccio paletto pallottola_d'argento panico paranormal_activity paranormale patibolo patto_col_diavolo paura
pauroso pazuzu pelle_d'oca pennywise pentacolo pet_sematary piccoli_brividi pietrificato pinhead pipistrello poe
poltergeist posseduto possessione profanare profanazione profondo_rosso psicopatico psycho pugnalare putrefatto
putrefazione putrescente putrido rabbrividire raccapricciante raccapriccio raggelante raggelare ragnatela ragno raimi
rantolo rapire reincarnazione resident_evil resuscitare revenant ributtante riesumare riesumazione ripugnante risorgere
rito rito_satanico ritornante rituale romero rosemary's_baby sabba sacrilegio sadako sadico salem salma samara sangue
sanguinante sanguinare sanguinario sanguinolento sanguinoso sarcofago satana satanasso satanico satanismo satanista saw
sbranare sbudellare scannare scannatoio scarnificare scary_movie scheletrico scheletrito scheletro sclavi scorticare
scream scricchiolare scricchiolio scuoiare seduta_spiritica senza_testa sepolcrale sepolcro sepolto sepolto_vivo
sepoltura seppellire serial_killer setta sevizia seviziare sgomentare sgomento sgozzare sgozzato shelley shining
silent_hill slasher slenderman smembramento smembrare sobbalzare soffitta soffocare soprannaturale sortilegio
sotterraneo spauracchio spaurire spaurito spaventapasseri spaventare spaventare_a_morte spaventarsi spaventato
spaventevole spavento spaventone spaventosissimo spaventoso spettrale spettro spiritato spiritello spiritico spiritismo
spiritista spirito splatter squartamento squartare squartato squartatore stephen_king stine stoker strage strangolamento
strangolare strangolatore straziare strega stregaccia stregare stregato streghetta stregone stregoneria stregonesco
strillare strizza succhiasangue succubo sudario sudore_freddo suicida supplizio suspense suspiria sussurrare sussurro
sventrare sventrato tanatofobia tenebra tenebroso terrificante terrifico terrore terrorizzante terrorizzare terrorizzato
teschietto teschio tetro the_conjuring the_others the_ring the_walking_dead thriller timore tomba tombale tormento
torrance tortura torturare torturatore transilvania trasalire tregenda tremare tremarella tremebondo troll trucidare
truculento tumulare tumulo tunnel_dell'orrore twilight uccidere uccisione ufo ululare ululato uomo_lupo uomo_nero urlare
urlo urlo_agghiacciante uxoricida valak vampira vampirello vampiresco vampiressa vampiretto vampirico vampirismo
vampirizzare vampiro van_helsing veleno venerdì_tredici vergine_di_ferro verme viscere vittima vlad voce_dall'aldilà
voodoo voorhees vudù wendigo yeti zanna zio_tibia zombesco zombi zombie zombificazione

[horror weak]
abbandonato abisso agguato aglio allucinante ansia argento artiglio bestia brutale candela canino cantina castello
catena croce folle fuggire gufo ignoto letale lupo macello male maschera morire nascondersi nebbia nero notte pallido
pazzo sacrificio scappare sconvolgente scuro sinistro strano temere tensione terribile vendetta zucca

[fashion names]
abbigliamento abiti fashion moda vestiario vestiti

[fashion]
a_quadri a_righe abbigliamento abbigliare abbinamento abbinare abbottonare abitino abito abito_da_cerimonia
abito_da_sera abito_lungo accappatoio accessorio acconciatura accorciare aderente adidas agghindarsi alaïa
all'ultimo_grido alla_moda allacciare alta_moda anello anfibi animalier anorak appendiabiti armadio armani armocromia
asics asola asos atelier attillato autoreggente babbuccia balenciaga balmain balza bandana barba baschetto baschina
basco bavero beauty beige belstaff benetton bermuda berretto bershka biagiotti biancheria bigiotteria bikini birkenstock
blazer blumarine blusa body boggi bomber bombetta borchia borchiato borsa borsalino borsello borsetta borsone boscono
bottega_veneta bottone boutique boxer bracciale braccialetto braghe breil bretella bretellina brioni broccato bulgari
burberry burqa bustier bustino bündchen cachemire caftano calvin_klein calza calzamaglia calzare calzatura
calzaturificio calze_a_rete calzedonia calzettone calzino calzolaio calzoncini calzoncino calzoni cambio_di_stagione
camerino camice camiceria camicetta camicia camicia_da_notte camiciola camicione campbell canotta canottiera capelli
capo_d'abbigliamento capo_firmato capospalla cappellaio cappellino cappello cappello_di_paglia cappellone cappottino
cappotto cappuccio capsule_collection cardigan cardin carpisa cartamodello cartier casa_di_moda casacca cashmere casual
catenina cavigliera celine cerchietto cerniera champion chanel chic chiffon chignon ciabatta cilindro cinghia cinta
cintura cinturino cinturone ciondolo cipria clutch coco_chanel colbacco collana collanina collant colletto collezione
collo_a_v collo_alto colmar completino converse coordinato coppola copricapo copricostume coprispalle corpetto corsetto
cosmetico costume costume_da_bagno cotone coveri cravatta cravattina cravattino cravattone crawford crinolina crocs
crop_top cucinelli cucire cucito cucitura cuffia cuoio damasco damiani dandy demodé denim desigual diesel dior divisa
dolce_e_gabbana dolcevita doposci doppiopetto drappeggio dress_code dsquared décolleté défilé ecopelle elastico elegante
elegantissimo elegantone eleganza eskimo espadrillas etichetta etro eyeliner fard farfallino fashion fashion_week
fashionista fast_fashion fedora felpa felpina felpone feltro fendi fermaglio ferragamo ferragni ferretti ferré fibbia
fiocco fiorucci firmatissimo firmato flanella floreale fodera fondotinta foulard frac frangia fuori_moda fuorimoda furla
fusciacca fuseaux fustagno gabardine gabbana galliano gambaletto gaultier geox gessato ghetta giacca giacca_a_vento
giacca_di_pelle giacca_e_cravatta giacchetta giacchetto giacchina giacchino giaccone giarrettiera gilet gioiellino
gioiello girocollo giubbino giubbotto givenchy glamour golfino gonna gonna_a_pieghe gonnella gonnellina gonnellone
grembiule griffatissimo griffato griffe gruccia guanto guardaroba gucci guess guêpière hadid haute_couture hermès herno
hilfiger hogan hugo_boss il_diavolo_veste_prada imbastire imbottito impermeabile inamidato indossare indossato
indossatore indossatrice indumento infeltrito influencer infradito intimissimi intimo jeans jenner jersey kappa
kate_moss kenzo kiko kilt kimono krizia kway laccio lacoste lagerfeld lana lavanderia leggings leopardato levis lingerie
lino liu_jo liujo livrea loden loewe look loro_piana louboutin louis_vuitton lupetta lustrino luxottica lycra
made_in_italy maglia maglieria maglietta maglificio maglina maglioncino maglione makeup malvestito manica manichino
manicure mantella mantellina mantello mantiglia marca marchio marras marsina marsupio mascara max_mara mcqueen merceria
merletto minigonna missoni miu_miu miumiu mocassini mocassino moda modaiolo modella modista moncler monile monokini
montatura montenapoleone montgomery moschino mussola mutanda mutande mutandine mutandone naomi napapijri new_balance
nike nudo nylon négligé oakley occhiali occhiali_da_sole ombretto orecchino organza orlo orologio outfit outlet oversize
ovs paillettes palandrana paltò panama panciotto pandora pantacollant pantaloncini pantaloncino pantalone pantaloni
pantaloni_a_zampa pantofola papillon pareo parka parrucca parrucchiera parrucchiere passamaneria passerella patagonia
pelletteria pellicceria pelliccia pellicciotto perizoma perla persol pettinatura pettorina pied_de_poule piercing
pigiama pile pinko pinocchietto pitonato pitti piumino pizzo plissettato plissé pochette pois polacchina poliestere
polsino pomellato poncho prada prendisole primark profumo prêt_à_porter pucci pullover puma rabanne raffinato
ralph_lauren rammendare raso rattoppare rayban redingote reebok reggicalze reggiseno replay ricamare ricamato ricamo
risvoltino risvolto roberto_cavalli rolex rossetto ruche sabot sahariana saint_laurent saldi salopette sandaletto
sandalo sari sarta sartina sarto sartoria sartoriale satin sbiadito sbottonare sbracciato scaldacollo scalzo scamiciato
scamosciato scarpa scarpe_col_tacco scarpe_da_ginnastica scarpetta scarpiera scarpina scarponcino scarpone schiaparelli
schiffer scialle sciancrato sciarpa sciarpetta sciarpona sciatto scollato scollatura scollo sephora seta
settimana_della_moda sfilare sfilata sfilata_di_moda sfoggiare sgambato sgualcito shein shopping shorts showroom
silhouette sisley skinny slim slip smalto smanicato smoking sneaker sneakers sobrio sombrero soprabito sottana
sottogonna sottoveste sozzani spallina spilla spillo spogliarsi spolverino stefanel stiletto stilista stiloso stirare
stivale stivaletto stoffa stola stone_island stradivarius strappato strascico strass streetwear striminzito stringa
stropicciato stylist su_misura succinto suola superga supreme svasato svestirsi swarovski swatch t_shirt tacchi_a_spillo
tacchi_alti tacco tacco_dodici taffetà taglia taglio_di_capelli tailleur tanga tartan taschino tatuaggio tendenza
terranova tessile tessuto tezenis tiara tiffany tight timberland tinta tinta_unita tod's tomaia top top_model toppa
total_black tracolla trapuntato trasandato travestirsi trench trendy trikini tronchetto truccarsi trucco trussardi
tshirt tubino tulle tunica turbante tuta tutina tweed twinset ugg uncinetto ungaro uniforme uniqlo valentino vans
veletta velluto velo versace vestaglia vestaglietta veste vestiario vestibilità vestire vestirsi vestitino vestito
vestitone vetrina victoria's_secret vintage vinted viscosa visiera vita_alta vita_bassa vogue volant vuitton westwood
wintour woolrich yamamay yoox zaino zalando zampa_d'elefante zara zatterone zebrato zegna zeppa zip zoccolo

[fashion weak]
ago ballerina bellezza bolero cambiarsi camoscio capo caschetto cavalli classico colore comodo corto cucitrice
evangelista fantasia fila filo firma forbici infilare largo lavare lotto lungo lusso mango mettere milano modello nastro
negozio nero pelle piega polo portare posa provare quadretto riga rivista specchio sportivo stagione stile stretto tasca
togliere toilette
