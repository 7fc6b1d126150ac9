# Italian names and evoking words for themes outside the deck; `_` joins a phrase. Model-labelled.

[football names]
calcio pallone calciatori mondiali serie_a
[football]
calcio calciatore calciare pallone gol rete porta portiere parata parare rigore punizione corner calcio_d'angolo
fuorigioco arbitro guardalinee var cartellino ammonire espulsione fallo dribbling cross assist rovesciata tunnel
cucchiaio traversa palo attaccante bomber centravanti difensore terzino centrocampista mediano capocannoniere allenatore
mister panchina stadio curva tifoso ultrà derby partita pareggio supplementari campionato scudetto retrocessione
mondiale champions nazionale azzurri calcetto fantacalcio calciomercato catenaccio juventus juve inter milan roma lazio
napoli fiorentina atalanta san_siro totti baggio del_piero buffon maldini pirlo maradona messi ronaldo pelé ancelotti

[basketball names]
basket pallacanestro nba
[basketball]
basket pallacanestro cestista canestro tabellone retina ferro palla palleggio palleggiare tiro tirare tripla bomba
schiacciata schiacciare rimbalzo stoppata assist terzo_tempo tiro_libero lunetta passi fallo blocco contropiede gancio
pivot playmaker guardia ala quintetto quarto timeout sirena parquet palazzetto campetto canotta coach playoff draft
anello nba eurolega dream_team all_star mvp jordan lebron kobe bryant curry shaquille magic_johnson larry_bird durant
doncic jokic rodman ginóbili belinelli gallinari bargnani datome meneghin pozzecco dan_peterson lakers bulls celtics
spurs warriors knicks olimpia virtus fortitudo cantù space_jam globetrotters marcatura

[tennis names]
tennis padel tennisti
[tennis]
tennis tennista padel racchetta pallina rete campo servizio battuta battere ace dritto rovescio volée smash pallonetto
smorzata passante scambio palleggio set game match match_point tie_break break vantaggio parità doppio_fallo doppio
singolare terra_rossa erba cemento riga nastro corridoio giudice_di_sedia raccattapalle occhio_di_falco corde
impugnatura polsino ranking testa_di_serie torneo slam wimbledon roland_garros us_open coppa_davis foro_italico
internazionali atp wta sinner berrettini musetti fognini panatta pietrangeli paolini pennetta schiavone errani federer
nadal djokovic alcaraz agassi sampras borg mcenroe serena williams sharapova ping_pong squash badminton fondocampo

[combat names]
pugilato boxe arti_marziali lotta
[combat]
pugilato boxe pugile ring round ripresa knockout guantone paradenti gong tappeto corde angolo pugno cazzotto colpo
colpire picchiare gancio montante diretto jab guardia schivare sacco sparring peso_massimo peso_piuma cintura sfidante
rivincita incontro combattere combattimento lotta lottare lottatore wrestling karate judo judoka taekwondo kung_fu
aikido jujitsu sumo capoeira kickboxing muay_thai scherma mma ufc tatami dojo kimono sensei cintura_nera kata calcio
presa mossa ninja samurai shaolin autodifesa livido carnera benvenuti tyson muhammad_ali mayweather mcgregor rocky
balboa bruce_lee jackie_chan chuck_norris miyagi hulk_hogan john_cena gettare_la_spugna rissa

[motorsport names]
formula_1 formula_uno automobilismo motori corse motociclismo
[motorsport]
automobilismo corsa gara pilota scuderia autodromo circuito pista box pit_stop partenza griglia pole podio giro curva
rettilineo chicane tornante sorpasso sorpassare derapata testacoda staccata accelerare frenare velocità motore gomma
pneumatico alettone telaio monoposto bolide abitacolo casco volante bandiera_a_scacchi safety_car qualifiche paddock
gran_premio rally dakar kart motogp motocross moto centauro piega impennata ferrari cavallino maranello mclaren mercedes
red_bull ducati aprilia yamaha pirelli monza imola mugello montecarlo le_mans mille_miglia nuvolari senna schumacher
hamilton verstappen leclerc alonso lauda villeneuve valentino_rossi bagnaia agostini márquez traguardo

[gym names]
palestra fitness allenamento ginnastica
[gym]
palestra fitness ginnastica allenamento allenarsi esercizio istruttore personal_trainer scheda pesi manubrio bilanciere
panca tappetino tapis_roulant cyclette ellittica spinning crossfit pilates yoga zumba aerobica cardio muscolo muscoloso
bicipite tricipite quadricipite addominali gluteo pettorale dorsale polpaccio squat flessione piegamento plank trazione
affondo stacco serie ripetizione stretching riscaldamento correre corsa jogging corda sollevare forza resistenza sudare
sudore fiatone crampo acido_lattico tonificare dimagrire massa palestrato culturista bodybuilding tartaruga proteina
creatina integratore steroide caloria dieta bilancia tuta leggings borraccia asciugamano spogliatoio armadietto
abbonamento technogym schwarzenegger postura pompato

[cars names]
auto automobili macchine macchina guida traffico
[cars]
auto automobile macchina vettura guidare guida autista automobilista volante ruota gomma pneumatico motore freno frenare
acceleratore frizione cambio marcia retromarcia bagagliaio cofano paraurti parabrezza tergicristallo specchietto
cruscotto clacson freccia faro targa patente bollo revisione benzina diesel benzinaio serbatoio batteria radiatore
marmitta airbag cintura officina meccanico carrozziere gommista carro_attrezzi forare parcheggiare parcheggio garage
casello autostrada autogrill semaforo rotonda traffico ingorgo multa autovelox tamponare incidente concessionaria
berlina utilitaria cabriolet suv fiat panda cinquecento alfa_romeo lancia ferrari lamborghini maserati audi bmw mercedes
toyota tesla

[transport names]
trasporti mezzi_di_trasporto mezzi_pubblici treni veicoli
[transport]
trasporto trasportare veicolo autobus bus pullman corriera navetta treno metro metropolitana tram filobus taxi tassista
uber bicicletta bici moto motorino scooter vespa monopattino camion camionista furgone tir auto nave traghetto aliscafo
vaporetto gondola aereo elicottero funivia funicolare carrozza locomotiva vagone binario rotaia banchina stazione
capolinea fermata biglietto biglietteria abbonamento obliterare timbrare tornello controllore capotreno macchinista
autista passeggero pendolare coincidenza linea ferrovia passaggio_a_livello galleria sedile finestrino cuccetta ritardo
sciopero orario ora_di_punta viaggiare pedalare deragliare traffico regionale intercity frecciarossa italo trenitalia
flixbus atac termini

[aviation names]
aviazione aerei aereo aeroporto voli
[aviation]
aviazione aereo aeroplano velivolo aviatore aeronautica aeroporto volare volo pilota copilota pilotare comandante
hostess steward equipaggio passeggero cabina ala turbina elica fusoliera carrello cloche decollare decollo atterrare
atterraggio rullare pista hangar torre_di_controllo radar quota altitudine turbolenza vuoto_d'aria scatola_nera
paracadute aliante planare elicottero dirigibile mongolfiera jet jumbo charter idrovolante drone supersonico imbarco
check_in scalo bagaglio trolley stiva passaporto dogana duty_free terminal gate finestrino cintura low_cost jet_lag
fiumicino malpensa linate ciampino alitalia ryanair easyjet lufthansa boeing airbus concorde frecce_tricolori wright
top_gun sorvolare dirottare

[beach names]
spiaggia spiagge estate ferragosto vacanze_al_mare
[beach]
spiaggia estate estivo sabbia mare onda riva battigia bagnasciuga scoglio duna sole abbronzarsi abbronzatura abbronzante
crema_solare scottatura insolazione caldo afa ombrellone sdraio lettino cabina telo asciugamano borsa_frigo costume
bikini infradito ciabatta pareo occhiali_da_sole secchiello paletta castello_di_sabbia conchiglia medusa granchio
gabbiano bagnino salvagente bracciolo bagnante bagno nuotare tuffo tuffarsi surf pedalò pattino materassino racchettoni
beach_volley pinne maschera piscina lido stabilimento lungomare chiosco cocco gelato ghiacciolo granita anguria falò
gavettone tormentone ferragosto agosto ferie villeggiatura rimini riccione versilia salento gallipoli sardegna ibiza
baywatch

[sea names]
mare mari oceano oceani navi barche nautica
[sea]
mare oceano marino marittimo nautico navale onda marea corrente costa baia golfo isola corallo alga abisso fondale
salsedine barca nave battello motoscafo veliero yacht crociera catamarano canoa zattera gommone sottomarino
transatlantico navigare salpare attraccare ormeggiare ancora remare remo vela albero timone prua poppa ponte oblò
capitano marinaio equipaggio porto molo faro boa bussola naufragio naufrago affondare galleggiare immersione sub
palombaro regata pesce balena delfino squalo orca polpo calamaro medusa foca ostrica perla sirena nettuno atlantico
pacifico mediterraneo adriatico tirreno titanic nemo vespucci moby_dick burrasca

[mountain names]
montagna montagne alpinismo monti escursionismo
[mountain]
montagna monte montano montanaro alpinismo alpinista alpino scalare scalata scalatore arrampicata arrampicarsi salita
discesa vetta cima picco pendio versante valle vallata gola burrone precipizio dirupo cresta parete roccia crepaccio
grotta vulcano ghiacciaio neve valanga frana ruscello cascata altitudine quota passo sentiero trekking escursione
ferrata cordata rifugio bivacco baita malga alpeggio imbracatura corda moschettone piccozza rampone scarpone zaino
sherpa stambecco camoscio marmotta aquila stella_alpina abete yeti alpi appennino dolomiti monte_bianco cervino
gran_sasso marmolada etna everest himalaya ande cortina messner bonatti heidi funivia

[camping names]
campeggio campeggi camping scout
[camping]
campeggio camping campeggiare campeggiatore accampamento accamparsi tenda canadese picchetto telo sacco_a_pelo stuoia
materassino brandina amaca zaino torcia lanterna falò fuoco legna brace fiammifero accendino fornelletto bombola gavetta
borraccia thermos coltellino accetta corda nodo bussola mappa binocolo fischietto repellente zampirone autan zanzara
zanzariera bosco pineta lago fiume sentiero camminata escursione trekking esplorare esploratore avventura sopravvivenza
aria_aperta scout lupetto coccinella fazzolettone squadriglia guardaparco rifugio bungalow camper roulotte caravan
piazzola veranda chitarra marshmallow picnic grigliata scatoletta apriscatole canoa stelle scarpone pernottare bivacco
decathlon quechua

[fishing names]
pesca caccia caccia_e_pesca pescare
[fishing]
pesca pescare pescatore pesce peschereccio canna mulinello lenza amo esca verme lombrico bigattino mosca cucchiaino
galleggiante piombo rete retino guadino nassa arpione fiocina abboccare lanciare pastura strascico traina lampara
tonnara cattura banco squama pinna branchia lisca molo lago fiume riva barca stivali secchio trota carpa luccio persico
tinca anguilla siluro spigola orata cefalo tonno salmone merluzzo sardina acciuga sgombro seppia sampei caccia cacciare
cacciatore fucile doppietta cartuccia pallino mira trappola tagliola preda selvaggina segugio bracconiere safari trofeo
cinghiale cervo lepre fagiano quaglia beccaccia

[farm names]
campagna fattoria agricoltura vita_contadina
[farm]
campagna fattoria fattore cascina casale masseria podere rurale contadino agricoltore agricoltura agricolo agriturismo
bracciante allevatore allevamento bestiame mucca vacca toro vitello bue cavallo pecora agnello capra maiale gallina
gallo pulcino oca anatra asino coniglio stalla pollaio porcile ovile fienile granaio aia silo recinto mulino pozzo
trattore mietitrebbia aratro arare seminare semina seme raccolto mietere coltivare irrigare concime letame grano mais
girasole orzo fieno paglia balla pascolo pascolare pastore gregge mandria mungere tosare zappa falce forcone vigna
vendemmia uliveto frantoio frutteto spaventapasseri ettaro coldiretti

[city names]
città strada quartiere vita_urbana metropoli
[city]
città cittadino urbano metropoli capitale capoluogo centro periferia quartiere rione borgata strada via viale vicolo
corso marciapiede asfalto sampietrino buca angolo isolato incrocio semaforo strisce rotonda tangenziale ponte sottopasso
piazza parco panchina fontana monumento statua palazzo grattacielo condominio appartamento portici portiere vicino
lampione insegna graffiti murale edicola negozio vetrina municipio comune sindaco vigile duomo metropolitana tram
autobus taxi fermata stazione traffico ingorgo clacson smog rumore folla parcheggio ztl pedone tombino cassonetto
netturbino piccione roma milano napoli torino bologna firenze new_york londra parigi tokyo

[geography names]
geografia paesi nazioni capitali luoghi mondo
[geography]
geografia paese nazione capitale continente mappa cartina mappamondo atlante confine frontiera territorio regione
provincia emisfero equatore meridiano tropico latitudine longitudine polo nord sud est ovest penisola isola arcipelago
stretto golfo oceano fiume lago deserto pianura bandiera europa america asia africa oceania antartide italia francia
spagna germania inghilterra portogallo olanda belgio svizzera austria svezia norvegia danimarca finlandia irlanda
islanda grecia polonia ungheria croazia albania russia ucraina turchia cina giappone india egitto marocco kenya canada
messico brasile argentina cile perù cuba australia parigi londra madrid berlino lisbona vienna nilo sahara

[italy names]
italia italianità italiani cose_italiane made_in_italy
[italy]
italia italiano tricolore stivale belpaese azzurri mameli repubblica quirinale roma milano napoli venezia firenze torino
bologna genova palermo verona sicilia sardegna toscana puglia calabria lombardia umbria colosseo vaticano torre_di_pisa
pompei vesuvio etna dolomiti capri amalfi cinque_terre gondola pizza pasta spaghetti lasagna carbonara risotto
tortellini pesto ragù mozzarella parmigiano prosciutto mortadella tiramisù gelato cannolo panettone espresso cappuccino
moka spritz chianti prosecco limoncello nutella ferrari fiat vespa armani gucci dante leonardo michelangelo garibaldi
verdi pavarotti fellini totò sophia_loren celentano sanremo ferragosto palio mandolino dolce_vita bidet gesticolare

[home names]
casa case arredamento mobili cose_di_casa
[home]
casa abitazione appartamento monolocale villa attico stanza camera salotto soggiorno cucina bagno ripostiglio corridoio
ingresso balcone terrazzo giardino garage cantina soffitta mansarda scala ascensore porta finestra tapparella persiana
tenda parete soffitto pavimento tetto camino campanello citofono chiave serratura maniglia mobile arredare arredamento
tavolo sedia poltrona divano sgabello letto comodino armadio comò cassetto scaffale mensola libreria scrivania credenza
attaccapanni tappeto zerbino cuscino lampada lampadario specchio quadro vaso soprammobile elettrodomestico frigorifero
lavatrice termosifone caldaia trasloco affitto inquilino mutuo condominio coinquilino bolletta domestico ikea

[kitchen names]
cucina cucinare ricette utensili_da_cucina ristorante
[kitchen]
cucina cucinare cuoco chef ricetta ricettario ingrediente gastronomia pentola padella tegame casseruola teglia coperchio
forno fornello microonde frigorifero frullatore tostapane moka friggitrice coltello cucchiaio forchetta mestolo spatola
scolapasta colino grattugia frusta apriscatole cavatappi mortaio imbuto tagliere mattarello ciotola piatto posate
stoviglie dispensa lavello grembiule presina strofinaccio bollire friggere infornare arrostire rosolare soffriggere
soffritto mantecare gratinare tritare affettare sbucciare grattugiare mescolare impastare condire salare marinare
scolare impanare impiattare lievitare bagnomaria al_dente olio sale pepe farina brodo sugo ristorante trattoria
cameriere menù masterchef cannavacciuolo cracco barbieri artusi bimby

[bathroom names]
bagno bagni igiene igiene_personale toilette
[bathroom]
bagno doccia vasca water gabinetto cesso tazza tavoletta bidet lavandino lavabo rubinetto scarico tappo sciacquone
box_doccia piastrella specchio armadietto asciugamano accappatoio tappetino sapone saponetta insaponare bagnoschiuma
shampoo balsamo sciacquare spugna schiuma bolla vapore acqua_calda scaldabagno idromassaggio sali paperella spazzolino
dentifricio filo_interdentale collutorio gargarismo pettine spazzola phon asciugarsi radersi rasoio lametta dopobarba
deodorante borotalco profumo cotton_fioc ovatta tagliaunghie salvietta assorbente carta_igienica rotolo scopino
sturalavandini pipì cacca urinare scoreggia diarrea orinatoio latrina vasino sanitari toilette igiene lavarsi pulito
calcare idraulico mentadent gillette scottex

[cleaning names]
pulizie pulizia faccende_domestiche lavori_di_casa
[cleaning]
pulizia pulire pulito sporco sporcizia sporcare sudicio lercio polvere macchia unto calcare muffa ragnatela briciola
spazzare scopa paletta straccio panno piumino spolverare secchio mocio spazzolone strofinare sfregare aspirapolvere
aspirare cera lucidare disinfettare igienizzare sgrassare sgrassatore candeggina varechina detersivo sapone ammoniaca
aceto bicarbonato anticalcare smacchiare spugna paglietta guanti lavare lavaggio sciacquare strizzare asciugare ammollo
lavatrice asciugatrice lavastoviglie lavanderia bucato ammorbidente centrifuga stendere stendino molletta stirare
ferro_da_stiro piegare riordinare ordine disordine rassettare spazzatura pattumiera splendente colf domestica casalinga
faccende mastro_lindo swiffer folletto dash amuchina vetril

[garden names]
giardino giardini giardinaggio piante fiori orto botanica
[garden]
giardino giardiniere giardinaggio orto vivaio serra aiuola vaso fioriera pianta piantare trapiantare seminare seme
germoglio germogliare fiorire sbocciare fiore fioraio mazzo petalo bocciolo polline stelo foglia radice ramo spina bulbo
talea innesto annaffiare innaffiare annaffiatoio potare cesoie vanga rastrello zappa carriola tosaerba prato erba
erbaccia terriccio concime compost lombrico afide siepe pergola rampicante cespuglio albero rosa gelsomino margherita
tulipano garofano girasole orchidea giglio viola ortensia geranio ciclamino primula azalea camelia papavero lavanda
mimosa glicine oleandro magnolia felce cactus bonsai edera basilico rosmarino botanica appassire pollice_verde

[construction names]
edilizia costruzioni attrezzi fai_da_te bricolage cantiere architettura
[construction]
edilizia costruire costruzione cantiere operaio muratore manovale architetto architettura ingegnere geometra progetto
edificio fondamenta pilastro trave solaio muro tetto tegola mattone cemento calcestruzzo calce malta gesso cartongesso
intonaco cazzuola betoniera ponteggio impalcatura gru ruspa scavatrice carriola casco macerie demolire ristrutturare
riparare aggiustare montare attrezzo ferramenta martello chiodo vite avvitare cacciavite bullone dado tassello trapano
pinza tenaglia chiave_inglese brugola sega segare carta_vetrata lima scalpello morsa livella metro pala piccone scala
saldare vernice pennello rullo stucco piastrella tubo falegname idraulico elettricista imbianchino fabbro bricolage
leroy_merlin umarell

[shopping names]
shopping acquisti spesa supermercato negozi marche
[shopping]
shopping acquisto acquistare comprare spesa vendere vendita venditore cliente commesso supermercato ipermercato discount
mercato mercatino bancarella negozio bottega boutique centro_commerciale outlet grandi_magazzini scaffale corsia reparto
carrello cestino sacchetto busta cassa cassiere bancone vetrina manichino camerino taglia etichetta prezzo offerta
sconto saldi svendita promozione affare coupon buono rata carta_di_credito bancomat contanti resto scontrino ricevuta
garanzia reso rimborso pagare spendere contrattare ordinare spedizione consegna pacco corriere catalogo volantino marca
prodotto caro gratis fila black_friday amazon ebay zalando vinted esselunga coop conad lidl eurospin zara rinascente

[sleep names]
sonno dormire sogni sogno notte riposo
[sleep]
sonno dormire dormiglione dormita addormentarsi assonnato sonnolenza sogno sognare sognatore incubo pisolino pennichella
sonnellino siesta abbiocco appisolarsi riposare riposo coricarsi sdraiarsi alzarsi svegliarsi sveglia sveglio risveglio
insonnia insonne sonnambulo russare ronfare apnea sbadiglio sbadigliare stiracchiarsi poltrire stanco stanchezza
occhiaie letto materasso cuscino guanciale lenzuolo coperta piumone trapunta federa branda culla amaca pigiama
camicia_da_notte pantofola mascherina comodino abat-jour peluche rimboccare cullare ninnananna nanna contare_le_pecore
buonanotte sogni_d'oro notte notturno mezzanotte luna buio silenzio nottambulo sonnifero melatonina camomilla valeriana
morfeo onirico letargo ghiro dormiveglia bella_addormentata

[beauty names]
bellezza trucco estetica cosmetici parrucchiere make_up
[beauty]
bellezza bello estetica estetista cosmetico trucco truccarsi truccatore struccante rossetto lucidalabbra mascara
eyeliner matita ombretto fard fondotinta correttore cipria pennello ciglia sopracciglia smalto unghia manicure pedicure
limetta acetone crema lozione siero tonico maschera scrub idratante pelle ruga brufolo cellulite botox filler lifting
liposuzione silicone depilare ceretta pinzetta parrucchiere barbiere barba baffi capelli acconciatura pettinare pettine
spazzola taglio frangia riccio treccia chignon piega tinta colpi_di_sole permanente piastra phon lacca gel parrucca
shampoo profumo spa massaggio abbronzatura specchio tatuaggio miss_italia kiko sephora l'oréal nivea

[body names]
corpo corpo_umano parti_del_corpo anatomia organi
[body]
corpo anatomia testa cranio faccia viso fronte sopracciglio ciglio palpebra occhio pupilla naso orecchio guancia bocca
labbro lingua dente gengiva palato mascella mento collo nuca gola spalla ascella braccio gomito polso mano palmo dito
pollice indice mignolo unghia pugno petto seno torace schiena fianco anca pancia addome ombelico sedere gluteo inguine
gamba coscia ginocchio polpaccio caviglia tallone piede alluce pelle capello pelo osso scheletro vertebra costola
clavicola femore tibia bacino muscolo tendine nervo cervello cuore polmone fegato rene stomaco intestino pancreas milza
vescica organo vena arteria sangue

[emotions names]
emozioni emozione sentimenti stati_d'animo
[emotions]
emozione emozionare emozionato sentimento umore gioia allegria allegro felice felicità contento euforia entusiasmo
tristezza triste malinconia nostalgia angoscia depresso sconforto amarezza piangere pianto lacrima soffrire dolore
rabbia arrabbiato ira furia furioso odio odiare rancore irritato fastidio paura timore spavento panico terrore ansia
ansioso nervoso preoccupato stress vergogna imbarazzo timidezza colpa rimorso rimpianto gelosia geloso invidia orgoglio
disgusto sorpresa stupore meraviglia amore affetto tenerezza passione speranza delusione deluso frustrazione solitudine
noia calma sereno sollievo gratitudine empatia commuovere commosso disperato ridere sorridere sospirare brivido
batticuore inside_out

[friendship names]
amicizia amicizie amici amiche
[friendship]
amicizia amico amica amichevole amicone migliore_amico amico_del_cuore compagno compagnia comitiva compare complice
confidente alleato socio fratello ragazzi banda gruppo combriccola cricca ritrovo ritrovarsi rimpatriata incontro uscita
serata aperitivo pizzata birretta grigliata pigiama_party chiacchierare chiacchierata spettegolare aneddoto ricordo
segreto fiducia fidarsi confidarsi lealtà leale fedele inseparabile unito affiatato sostegno sostenere aiutare
accompagnare ascoltare consiglio consolare condividere prestare invitare abbraccio abbracciare affetto voler_bene
perdonare fare_pace litigare tradire favore soprannome scherzo brindisi colletta amico_immaginario friendzone friends
amici_miei toy_story legame fratellanza conoscente complicità solidarietà pacca

[childhood names]
infanzia bambini giocattoli giochi_da_bambini neonati
[childhood]
infanzia infantile bambino bambina bimbo neonato bebè piccolo giocare giocattolo balocco bambola pupazzo peluche
orsacchiotto macchinina trenino soldatino palla biglia trottola yo-yo aquilone figurina puzzle costruzioni pongo
pastello bolle_di_sapone triciclo monopattino rotelle altalena scivolo dondolo giostra parco_giochi nascondino campana
acchiapparella girotondo mosca_cieca ruba_bandiera marachella monello capriccio castigo solletico ciuccio biberon
pannolino culla passeggino sonaglio bavaglino pappa gattonare tata babysitter asilo nido grembiule merenda merendina
caramella lecca_lecca cartoni fiaba filastrocca ninnananna dente_da_latte barbie lego playmobil cicciobello tamagotchi
zecchino_d'oro topo_gigio melevisione cristina_d'avena

[party names]
festa feste discoteca vita_notturna serata movida
[party]
festa festeggiare festaiolo festino party baldoria movida discoteca disco locale club pub bar serata nottata after
aperitivo uscire notte sabato weekend ballare ballo pista cubista trenino dj console musica cassa techno house reggaeton
rave karaoke luci strobo bancone barista cocktail drink brindisi brindare bere birra vodka spritz spumante gin_tonic
shot chupito ghiaccio ubriaco sbronza sbornia brillo ubriacarsi postumi vomitare buttafuori ingresso prevendita lista
privé vip braccialetto guardaroba invitato invito imbucarsi rimorchiare limonare sballo divertirsi divertimento
palloncino addio_al_celibato guastafeste ibiza riccione cocoricò fare_le_ore_piccole

[birthday names]
compleanno compleanni festa_di_compleanno regali
[birthday]
compleanno compiere buon_compleanno tanti_auguri auguri augurare anni età anniversario nascita data festeggiare
festeggiato festa festicciola festa_a_sorpresa sorpresa celebrare torta candelina candela soffiare spegnere desiderio
cantare applauso regalo regalare regalino dono pensierino pacco pacchetto incartare scartare carta_da_regalo fiocco
nastro biglietto dedica invito invitare invitato palloncino festone striscione pignatta cappellino stelle_filanti
coriandoli trombetta caramella patatine pizzetta tramezzino pasticcino salatino aranciata spumante brindisi brindare
stappare buffet rinfresco gonfiabili animatore clown mago diciottesimo maggiorenne trentenne quarantenne cinquantenne
invecchiare tirare_le_orecchie colletta foto panna glassa onomastico cento_di_questi_giorni

[wedding names]
matrimonio matrimoni nozze sposi sposarsi
[wedding]
matrimonio nozze sposarsi sposare sposo sposa sposato sposalizio nuziale fidanzato fidanzamento proposta promessa anello
fede marito moglie coniuge testimone damigella paggetto suocero suocera genero nuora invitato partecipazione
pubblicazioni cerimonia rito municipio chiesa altare navata prete benedizione giurare lo_voglio bacio riso petalo
bouquet giarrettiera velo strascico tulle abito_bianco abito_da_sposa smoking tight fiori_d'arancio marcia_nuziale
ave_maria campane limousine ricevimento banchetto catering rinfresco brindisi discorso valzer torta confetto bomboniera
segnaposto centrotavola fotografo wedding_planner lista_nozze busta celibato nubilato luna_di_miele viaggio_di_nozze
anniversario nozze_d'oro corredo dote fedeltà divorzio serenata viva_gli_sposi

[christmas names]
natale feste_natalizie capodanno le_feste epifania
[christmas]
natale natalizio vigilia capodanno san_silvestro santo_stefano epifania befana dicembre buon_natale auguri babbo_natale
renna rudolph slitta elfo polo_nord camino regalo dono letterina pacchetto calza carbone albero abete addobbo addobbare
pallina lucine puntale ghirlanda vischio agrifoglio stella_cometa candela presepe capanna grotta mangiatoia gesù_bambino
betlemme pastore angelo bue asinello re_magi incenso mirra avvento messa zampognaro jingle_bells tu_scendi_dalle_stelle
panettone pandoro torrone panforte struffoli canditi uvetta cotechino zampone lenticchie capitone cenone veglione
spumante brindisi mezzanotte botti fuochi_d'artificio tombola mercante_in_fiera mercatino tredicesima cinepanettone
grinch scrooge neve bauli

[carnival names]
carnevale maschere travestimenti costumi
[carnival]
carnevale carnevalesco maschera mascherina mascherarsi mascherato costume travestimento travestirsi parrucca mantello
cappello trucco naso_finto piuma paillettes brillantini coriandoli stelle_filanti trombetta schiuma scherzo burla
sfilata sfilare carro allegorico cartapesta corteo parata banda tamburo samba ballo veglione festa baldoria
martedì_grasso giovedì_grasso quaresima ceneri febbraio chiacchiere frappe bugie cenci castagnole frittelle zeppole
sanguinaccio arlecchino pulcinella colombina pantalone balanzone brighella gianduia meneghino rugantino stenterello
pierrot burlamacco mamuthones bauta giullare pagliaccio zorro fatina cosplay venezia viareggio ivrea putignano cento
acireale rio battaglia_delle_arance volo_dell'angelo ambrosiano commedia_dell'arte

[religion names]
religione religioni chiesa fede bibbia
[religion]
religione religioso fede credere credente dio divino sacro santo madonna gesù cristo maria anima angelo diavolo satana
paradiso inferno purgatorio peccato perdono miracolo pregare preghiera padre_nostro ave_maria amen alleluia rosario
croce crocifisso benedire messa ostia calice altare chiesa cattedrale basilica parrocchia oratorio tempio convento
monastero moschea sinagoga prete parroco sacerdote suora frate monaco vescovo cardinale papa conclave rabbino imam
chierichetto vaticano battesimo comunione cresima confessione catechismo bibbia vangelo corano apostolo profeta adamo
eva noè mosè giuda maometto allah buddha cattolico cristiano ebreo musulmano ateo pasqua ramadan processione padre_pio
lourdes

[mythology names]
mitologia miti mito dei leggende mitologia_greca
[mythology]
mitologia mito mitologico leggenda dio dea divinità semidio eroe titano olimpo oracolo immortale ninfa musa satiro fauno
centauro minotauro ciclope polifemo sirena medusa idra chimera sfinge arpia pegaso fenice cerbero amazzone zeus era
poseidone ade atena apollo artemide afrodite ares ermes efesto dioniso persefone crono eros giove giunone nettuno venere
marte bacco cupido minerva ercole achille ettore ulisse enea perseo teseo giasone orfeo icaro dedalo prometeo pandora
narciso mida sisifo edipo arianna penelope circe troia odissea iliade labirinto caronte atlantide thor odino loki
valchiria osiride iside anubi romolo

[magic names]
magia fantasy maghi streghe harry_potter
[magic]
magia magico mago maga strega stregone stregoneria incantesimo incantato sortilegio maledizione fattura pozione filtro
elisir calderone bacchetta scopa mantello cilindro sfera_di_cristallo amuleto talismano runa pergamena alchimia evocare
levitare sparire apparire trasformare invisibile abracadabra trucco illusionista prestigiatore ipnosi houdini silvan
copperfield fantasy fata folletto elfo nano gnomo orco troll gigante drago unicorno fenice genio portale merlino gandalf
frodo bilbo hobbit gollum sauron mordor tolkien narnia harry potter hermione silente voldemort piton hagrid hogwarts
grifondoro serpeverde tassorosso corvonero quidditch babbano dissennatore azkaban trono_di_spade winx sim_sala_bim

[astrology names]
astrologia oroscopo segni_zodiacali zodiaco tarocchi superstizioni esoterismo
[astrology]
astrologia astrologo astro oroscopo zodiaco zodiacale segno ariete toro gemelli cancro leone vergine bilancia scorpione
sagittario capricorno acquario pesci ascendente cuspide decade tema_natale luna eclissi mercurio retrogrado venere
saturno pianeta stelle costellazione congiunzione transito affinità paolo_fox branko previsione predire presagio
profezia destino futuro indovino veggente medium cartomante tarocchi arcano chiromante numerologia pendolo
sfera_di_cristallo esoterico occulto mistico energia aura chakra karma reincarnazione rituale incenso cristallo amuleto
talismano fortuna sfortuna superstizione scaramanzia iella malocchio cornetto gatto_nero ferro_di_cavallo quadrifoglio
toccare_ferro smorfia nostradamus portafortuna

[space names]
spazio astronomia universo pianeti sistema_solare
[space]
spazio spaziale universo cosmo cosmico astronomia astronomo astronauta galassia via_lattea andromeda nebulosa
costellazione stella sole solare luna lunare pianeta planetario mercurio venere terra marte giove saturno urano nettuno
plutone satellite asteroide cometa meteorite stella_cadente buco_nero supernova big_bang anno_luce orbita orbitare
gravità atmosfera cratere eclissi equinozio solstizio firmamento cielo telescopio osservatorio razzo astronave navicella
shuttle capsula sonda stazione_spaziale lancio conto_alla_rovescia allunaggio missione nasa esa spacex apollo sputnik
hubble houston armstrong gagarin laika cristoforetti parmitano galileo copernico keplero margherita_hack orione
orsa_maggiore stella_polare alieno marziano ufo

[scifi names]
fantascienza futuro alieni robot star_wars ufo
[scifi]
fantascienza futuro futuristico distopia apocalisse extraterrestre alieno alien marziano ufo disco_volante rapimento
invasione astronave galassia intergalattico iperspazio pianeta robot androide cyborg automa umanoide clone clonare
mutante replicante ologramma laser spada_laser teletrasporto telepatia macchina_del_tempo portale dimensione multiverso
ibernazione intelligenza_artificiale realtà_virtuale simulazione cyberpunk star_wars guerre_stellari jedi sith yoda
darth_vader luke skywalker leila chewbacca anakin morte_nera star_trek spock enterprise matrix neo terminator skynet
robocop blade_runner dune avatar interstellar predator transformers ritorno_al_futuro delorean black_mirror x-files
stranger_things futurama goldrake mazinga godzilla asimov orwell verne urania roswell nathan_never

[superheroes names]
supereroi supereroe fumetti marvel eroi
[superheroes]
supereroe eroe eroina cattivo supercattivo superpotere potere mantello maschera costume scudo identità_segreta
giustiziere vendicatore mutante volare invisibile superforza ragnatela salvare covo fumetto vignetta albo marvel dc
stan_lee superman clark_kent lois_lane kryptonite lex_luthor batman bruce_wayne robin batmobile batcaverna gotham joker
pinguino enigmista catwoman harley_quinn wonder_woman aquaman flash lanterna_verde justice_league spiderman uomo_ragno
peter_parker goblin venom iron_man tony_stark hulk thor loki capitan_america vedova_nera black_panther doctor_strange
avengers thanos groot x-men wolverine magneto deadpool daredevil fantastici_quattro incredibili zorro tartarughe_ninja
power_rangers diabolik tex dylan_dog paperinik jeeg lucca_comics

[cartoons names]
cartoni cartoni_animati animazione disney anime
[cartoons]
cartone cartone_animato animazione animato sigla anime manga disney pixar dreamworks ghibli topolino minnie paperino
paperone pippo pluto dumbo bambi simba mufasa re_leone timon pumbaa aladdin mulan ariel elsa olaf frozen stitch tarzan
woody buzz toy_story nemo dory cars ratatouille shrek minions madagascar simpson homer bart lisa marge griffin futurama
south_park spongebob bugs_bunny titti silvestro willy_il_coyote tom_e_jerry scooby flintstones puffi gargamella
braccio_di_ferro pantera_rosa garfield snoopy heidi peppa masha winx pimpa calimero pokémon pikachu goku dragon_ball
naruto one_piece sailor_moon holly_e_benji lupin lady_oscar doraemon totoro goldrake cristina_d'avena

[tales names]
fiabe fiaba favole favola principesse
[tales]
fiaba favola morale c'era_una_volta lieto_fine felici_e_contenti fata fatina madrina principessa principe
principe_azzurro re regina regno reame castello torre bosco strega matrigna sorellastra orco gigante folletto nano drago
lupo cacciatore taglialegna nonnina ranocchio incantesimo incantato bacchetta specchio mela_avvelenata scarpetta
carrozza zucca fuso lampada genio tappeto_volante desiderio cappuccetto cappuccetto_rosso cenerentola biancaneve
raperonzolo bella_addormentata bestia sirenetta pinocchio geppetto grillo_parlante mangiafuoco lucignolo fata_turchina
peter_pan trilli uncino hansel gretel pollicino tre_porcellini brutto_anatroccolo gatto_con_gli_stivali pifferaio
aladino alì_babà alice cappellaio mago_di_oz barbablù malefica grimm andersen perrault esopo collodi rodari

[videogames names]
videogiochi videogioco gaming console videogame
[videogames]
videogioco videogame gamer gaming console joystick joypad controller playstation xbox nintendo switch wii sega atari
game_boy commodore arcade sala_giochi gettone cartuccia steam twitch streamer giocatore multiplayer online partita
livello schermo vita boss missione checkpoint punteggio record combo trofeo avatar skin personaggio inventario pixel
grafica lag bug respawn nabbo game_over salvare sbloccare sparatutto picchiaduro simulatore mario super_mario luigi
bowser yoshi zelda sonic pac-man tetris pokémon pikachu minecraft fortnite roblox fifa pes gta call_of_duty
league_of_legends warcraft sims among_us candy_crush tekken street_fighter resident_evil lara_croft crash
assassin's_creed final_fantasy

[games names]
giochi giochi_da_tavolo giochi_di_società carte scacchi passatempi
[games]
gioco giocare giocatore partita tabellone pedina dado casella turno regola punteggio vincere perdere barare rivincita
strategia mossa carta mazzo mescolare mischiare distribuire mano jolly asso fante bastoni spade denari coppe cuori
picche briscola scopa scopone settebello tressette burraco ramino scala_quaranta poker solitario rubamazzo uno scacchi
scacchiera pedone alfiere torre cavallo regina scacco scacco_matto arrocco dama domino gioco_dell'oca backgammon tris
impiccato battaglia_navale risiko monopoli scarabeo cluedo taboo pictionary trivial jenga catan dixit twister shanghai
indovina_chi puzzle cruciverba sudoku rebus indovinello tombola biliardino biliardo freccette bocce

[casino names]
casinò gioco_d'azzardo scommesse lotteria azzardo
[casino]
casinò azzardo scommessa scommettere scommettitore puntare puntata posta fortuna sorte roulette pallina zero rosso nero
fiche gettone tavolo_verde croupier banco slot slot_machine jackpot montepremi premio vincita poker blackjack baccarat
sette_e_mezzo dado carta mazzo asso jolly full scala_reale bluff bluffare rilanciare all_in piatto bingo tombola
cartella lotteria lotto superenalotto gratta_e_vinci totocalcio schedina ambo terno quaterna cinquina estrazione ruota
ricevitoria smorfia biglietto riffa sorteggio ippodromo allibratore quota probabilità vincere perdere sbancare rischiare
giocatore ludopatia vizio baro barare debito bisca las_vegas montecarlo campione_d'italia snai sisal testa_o_croce

[internet names]
internet social social_network social_media influencer meme web
[internet]
internet rete web social online wifi connessione navigare sito pagina link google googlare youtube youtuber instagram
facebook twitter tweet twittare tiktok tiktoker whatsapp telegram linkedin twitch tinder wikipedia zoom mail spam chat
chattare messaggio vocale sticker emoji faccina gif meme virale tendenza hashtag chiocciola like mi_piace follower
seguire iscriversi influencer streamer streaming podcast blog forum post postare pubblicare condividere commentare
commento taggare bloccare scrollare storia reel selfie filtro video profilo utente account password notifica
visualizzare spunta hater troll algoritmo cliccare scaricare app smartphone screenshot hacker zuckerberg ferragni khaby

[literature names]
letteratura libri libro lettura scrittori poesia romanzi
[literature]
letteratura libro leggere lettore lettura scrivere scrittore autore romanzo racconto novella poesia poema poeta verso
strofa rima sonetto prosa saggio biografia antologia saga capitolo pagina prologo epilogo copertina segnalibro trama
personaggio protagonista narratore metafora editore manoscritto volume biblioteca libreria bestseller kindle
premio_strega dante petrarca boccaccio ariosto manzoni leopardi foscolo pascoli carducci d'annunzio verga pirandello
svevo ungaretti montale calvino eco pavese levi camilleri ferrante merini shakespeare omero kafka tolstoj dostoevskij
hemingway dickens austen wilde divina_commedia promessi_sposi decameron gattopardo don_chisciotte mondadori feltrinelli
einaudi

[art names]
arte arti pittura pittori musei scultura disegno
[art]
arte artista artistico pittura dipingere dipinto pittore quadro tela olio acquerello tempera pastello carboncino
pennello pennellata tavolozza cavalletto cornice schizzo bozzetto disegno disegnare ritratto autoritratto paesaggio
natura_morta nudo affresco murale mosaico incisione scultura scultore scolpire statua busto marmo bronzo scalpello museo
galleria pinacoteca mostra restauro asta mecenate capolavoro musa prospettiva astratto cubismo surrealismo
impressionismo futurismo barocco rinascimento leonardo michelangelo raffaello caravaggio giotto botticelli tiziano
donatello bernini canova modigliani de_chirico picasso dalí van_gogh monet klimt frida warhol banksy gioconda david
cenacolo cappella_sistina uffizi louvre biennale sgarbi

[theatre names]
teatro teatri opera lirica musical spettacolo recitazione
[theatre]
teatro teatrale palco palcoscenico scena scenografia sipario quinte camerino poltrona platea loggione botteghino
spettacolo prima debutto replica prova tournée cartellone compagnia attore attrice recitare recita interpretare ruolo
parte personaggio protagonista regista drammaturgo copione battuta monologo dialogo atto intervallo suggeritore costume
riflettore maschera dramma tragedia commedia farsa musical varietà cabaret improvvisare mimo burattino marionetta opera
lirica operetta libretto tenore soprano baritono aria coro pubblico spettatore applauso bis inchino provino shakespeare
amleto otello romeo giulietta molière goldoni pirandello eduardo dario_fo gassman proietti scala fenice arena broadway
verdi puccini aida traviata tosca

[dance names]
ballo balli danza danze ballare balletto
[dance]
ballo ballare ballerino ballerina danza danzare danzatore coreografia coreografo passo ritmo giravolta piroetta spaccata
salto volteggiare ancheggiare casquè coppia cavaliere pista balera discoteca saggio balletto tutù punte scarpette body
sbarra plié étoile schiaccianoci lago_dei_cigni scala tango milonga valzer liscio mazurca polka tarantella pizzica
taranta quadriglia salsa bachata merengue mambo rumba cha_cha_cha samba lambada reggaeton twerk flamenco nacchere
sirtaki can_can rock_and_roll twist swing boogie charleston tip_tap hip_hop breakdance zumba macarena tuca_tuca moonwalk
lento ballo_di_gruppo bolle fracci nureyev carrà cuccarini travolta fred_astaire ballando_con_le_stelle dirty_dancing
flashdance

[photography names]
fotografia foto fotografie fotografi
[photography]
fotografia foto fotografo fotografare fotografico fotogenico fotocamera macchina_fotografica obiettivo teleobiettivo
grandangolo lente zoom macro flash treppiede cavalletto otturatore diaframma mirino sensore scatto scattare autoscatto
clic messa_a_fuoco sfocato mosso nitido inquadrare inquadratura primo_piano esposizione controluce luce contrasto
saturazione seppia bianco_e_nero filtro ritocco ritoccare ritagliare photoshop pixel risoluzione rullino pellicola
negativo sviluppare camera_oscura diapositiva ingrandimento stampa album cornice portafoto ritratto selfie panorama
istantanea immagine immortalare posa posare sorridere cheese modella servizio book fototessera fotomontaggio paparazzo
fotoreporter reportage reflex polaroid kodak canon nikon leica gopro instagram toscani

[circus names]
circo circhi luna_park giostre pagliacci
[circus]
circo circense tendone pista pagliaccio clown naso_rosso parrucca giocoliere giocoleria birillo clava cerchio trapezio
trapezista acrobata acrobazia equilibrista equilibrio funambolo fune contorsionista saltimbanco trampoli trampoliere
monociclo trampolino rete capriola salto_mortale domatore domare frusta gabbia leone tigre elefante foca scimmia
ammaestrato mago illusionista fachiro mangiafuoco mangiaspade lanciatore_di_coltelli donna_cannone donna_barbuta forzuto
ventriloquo mimo numero spettacolo applauso carrozzone carovana popcorn zucchero_filato palloncino fiera luna_park
giostra giostraio montagne_russe ottovolante ruota_panoramica autoscontro calcinculo tiro_a_segno attrazione gardaland
mirabilandia disneyland orfei moira togni medrano cirque_du_soleil dumbo barnum

[humor names]
umorismo comicità barzellette comici scherzi risate
[humor]
umorismo umorista barzelletta battuta scherzo scherzare comico comicità commedia ridere risata sorriso sghignazzare
sbellicarsi ridarella divertente esilarante spiritoso buffo buffone pagliaccio burla burlone beffa sfottere sfottò
prendere_in_giro ironia ironico sarcasmo satira parodia imitare imitatore imitazione caricatura assurdo ridicolo
demenziale freddura gag sketch monologo cabaret stand_up sitcom meme doppio_senso gioco_di_parole colmo pierino
carabinieri candid_camera pesce_d'aprile solletico smorfia pernacchia papera tormentone supercazzola totò sordi fantozzi
villaggio troisi benigni verdone zalone crozza fiorello littizzetto proietti guzzanti frassica banfi ficarra zelig
gialappa's chaplin mr_bean stanlio ollio

[celebrities names]
vip celebrità personaggi_famosi famosi gossip
[celebrities]
vip celebrità famoso fama star stella idolo diva divo showgirl velina soubrette tronista modella influencer fan
autografo paparazzo gossip pettegolezzo scandalo scoop esclusiva flirt tradimento opinionista red_carpet glamour gala
limousine villa guardia_del_corpo agente hollywood oscar rotocalco copertina novella_2000 verissimo grande_fratello
isola_dei_famosi reality ferragni fedez belén corona totti ilary hunziker de_filippi barbara_d'urso mara_venier amadeus
fiorello gerry_scotti bonolis baudo carrà signorini malgioglio elodie pausini vasco al_bano bellucci sophia_loren
briatore madonna beyoncé rihanna taylor_swift lady_gaga kardashian brad_pitt clooney dicaprio marilyn lady_diana beckham
celebre notorietà mondanità

[journalism names]
giornalismo notizie giornali stampa media radio informazione
[journalism]
giornalismo giornalista stampa notizia notiziario telegiornale tg informazione informare giornale quotidiano rivista
settimanale inserto titolo prima_pagina articolo cronaca cronista rubrica editoriale editore direttore redazione
redattore reportage reporter intervista intervistare corrispondente inviato conduttore speaker opinionista telecronista
cameraman microfono taccuino radio emittente trasmissione diretta in_onda edizione_straordinaria ultim'ora scoop
esclusiva fonte inchiesta servizio pubblicare smentita comunicato conferenza_stampa rassegna attualità necrologio
lettore edicola giornalaio tiratura testata censura bufala fake_news ansa corriere repubblica gazzetta messaggero rai
report montanelli biagi fallaci mentana vespa travaglio gruber pulitzer

[crime names]
crimine crimini gialli giallo polizia delitti mafia cronaca_nera
[crime]
crimine criminale delitto reato delinquente polizia poliziotto carabiniere commissario questura sbirro volante manette
detective investigatore ispettore indagare indagine indizio impronta prova alibi movente sospettato testimone vittima
colpevole complice interrogatorio confessare autopsia cadavere assassino omicidio uccidere accoltellare avvelenare
sparare sparatoria pistola furto rubare ladro scippo borseggiatore rapina rapinare bottino rapimento sequestro ostaggio
riscatto truffa tangente estorsione ricatto pizzo spaccio sicario killer mafia camorra boss pentito latitante evasione
inseguimento arrestare carcere prigione galera mistero fbi sherlock poirot montalbano don_matteo agatha_christie padrino
gomorra al_capone riina diabolik

[law names]
legge giustizia diritto avvocati tribunale processi
[law]
legge giustizia diritto legale illegale giuridico avvocato giudice magistrato pubblico_ministero procura difensore
difesa accusa giuria tribunale corte cassazione processo processare udienza aula toga martelletto bilancia causa querela
denuncia denunciare accusare imputato indagato testimone testimonianza giurare giuramento prova perito perizia arringa
obiezione verdetto sentenza condanna condannare assolvere assoluzione colpevole innocente pena ergastolo cauzione
indulto amnistia appello ricorso fascicolo codice costituzione articolo comma decreto norma giurisprudenza penale civile
contratto clausola notaio testamento eredità divorzio pignoramento risarcimento multa parcella patteggiare prescrizione
reato carcere falcone borsellino forum azzeccagarbugli

[war names]
guerra guerre esercito militari armi battaglie
[war]
guerra guerriero bellico battaglia combattere esercito militare soldato truppa recluta leva naja reduce generale
colonnello capitano tenente sergente caporale ammiraglio battaglione reggimento plotone fanteria cavalleria artiglieria
marina alpino bersagliere caserma trincea bunker fronte divisa elmetto mimetica arma fucile mitragliatrice pistola
baionetta proiettile munizione granata bomba bombardare missile siluro cannone mina carro_armato sommergibile portaerei
cecchino sparare attaccare invadere invasione conquistare imboscata assedio nemico alleato prigioniero disertore profugo
resa ritirata tregua armistizio vittoria partigiano resistenza atomica nazista hitler mussolini napoleone caporetto
piave normandia hiroshima vietnam waterloo nato rambo

[pirates names]
pirati pirata pirateria corsari
[pirates]
pirata pirateria corsaro bucaniere filibustiere capitano nostromo mozzo marinaio ciurma vedetta timoniere galeone
vascello veliero brigantino nave ponte stiva cambusa prua poppa babordo tribordo vela timone ancora passerella
bandiera_nera jolly_roger teschio benda uncino gamba_di_legno pappagallo bandana tricorno orecchino spada sciabola
pugnale moschetto cannone polvere_da_sparo barile rum tesoro forziere scrigno bottino oro doblone mappa bussola
cannocchiale isola covo arrembaggio abbordare saccheggiare depredare ammutinamento salpare naufragio affondare
sette_mari caraibi tortuga squalo kraken scorbuto forca taverna barbanera barbarossa barbossa jack_sparrow perla_nera
morgan drake sandokan salgari corsaro_nero long_john_silver spugna harlock

[medieval names]
medioevo cavalieri castelli re_e_regine monarchia
[medieval]
medioevo medievale castello fortezza rocca mura torre merlo fossato ponte_levatoio segrete borgo trono corona incoronare
scettro re regina principe principessa sovrano monarchia maestà regno dinastia corte nobile duca conte marchese barone
feudatario feudo feudalesimo vassallo valvassore servo_della_gleba cavaliere scudiero paggio damigella dama giullare
menestrello trovatore araldo fabbro boia monaco amanuense abbazia gotico armatura elmo scudo spada lancia balestra
arciere catapulta destriero giostra torneo duello assedio crociata templare inquisizione rogo eretico peste pergamena
stemma banchetto drago vichingo longobardi guelfi ghibellini artù excalibur merlino lancillotto graal robin_hood
carlo_magno brancaleone barbero

[science names]
scienza scienze fisica biologia scienziati invenzioni
[science]
scienza scienziato scientifico ricerca ricercatore esperimento laboratorio ipotesi teoria metodo scoprire scoperta
invenzione inventare inventore brevetto formula misurare analisi microscopio telescopio provetta fisica chimica biologia
biologo geologia genetica gene dna cromosoma cellula batterio virus organismo specie evoluzione mutazione fossile
fotosintesi enzima neurone vaccino atomo molecola elettrone protone neutrone particella fotone bosone quantistico
relatività gravità inerzia massa materia energia forza attrito pressione termodinamica entropia elettricità magnetismo
calamita onda radiazione nucleare einstein newton darwin curie galileo tesla edison volta marconi fermi archimede
montalcini rubbia piero_angela quark cern nobel eureka

[chemistry names]
chimica elementi elementi_chimici tavola_periodica metalli
[chemistry]
chimica chimico elemento tavola_periodica atomo molecola ione elettrone isotopo valenza legame mole composto sostanza
miscela soluzione solvente sciogliere diluire reazione reagente catalizzatore ossidare ossido combustione distillare
evaporare cristallo acido base ph sale gas liquido solido metallo lega polimero formula laboratorio provetta pipetta
beuta becher alambicco tossico corrosivo radioattivo idrogeno elio litio carbonio azoto ossigeno fluoro neon sodio
magnesio alluminio silicio fosforo zolfo cloro potassio calcio titanio cromo ferro nichel rame zinco arsenico argento
iodio platino oro mercurio piombo uranio ammoniaca metano anidride cianuro mendeleev lavoisier avogadro

[math names]
matematica numeri geometria algebra calcoli
[math]
matematica matematico numero cifra contare conto calcolare calcolo calcolatrice abaco sommare somma addizione sottrarre
sottrazione moltiplicare moltiplicazione dividere divisione tabellina risultato risolvere problema equazione incognita
variabile formula funzione derivata integrale limite logaritmo potenza radice frazione denominatore decimale percentuale
media pari dispari multiplo infinito pi_greco algebra aritmetica geometria trigonometria statistica probabilità teorema
insieme matrice vettore parabola coseno tangente angolo retta triangolo quadrato rettangolo cerchio rombo trapezio
poligono cubo sfera cono ipotenusa cateto raggio diametro perimetro area compasso zero due tre sette dieci cento mille
pitagora euclide fibonacci

[philosophy names]
filosofia filosofi pensatori etica pensiero
[philosophy]
filosofia filosofo filosofico filosofare pensare pensiero pensatore riflettere riflessione ragione ragionare logica idea
concetto dubbio verità sapere saggezza conoscenza coscienza esistenza esistere essenza anima realtà senso_della_vita
libertà libero_arbitrio etica morale virtù metafisica ontologia dialettica retorica sillogismo paradosso dilemma tesi
antitesi dogma utopia nichilismo stoico cinico scettico edonismo sofista idealismo materialismo empirismo illuminismo
esistenzialismo maieutica caverna cicuta iperuranio superuomo cogito panta_rei socrate platone aristotele eraclito
parmenide talete diogene epicuro seneca confucio agostino machiavelli giordano_bruno cartesio spinoza hobbes rousseau
voltaire kant hegel marx nietzsche schopenhauer heidegger sartre croce cacciari

[psychology names]
psicologia psicoanalisi terapia salute_mentale mente
[psychology]
psicologia psicologo psichiatra psicoanalisi psicanalista analista analisi terapia terapeuta psicoterapia seduta lettino
paziente strizzacervelli mente mentale psiche inconscio subconscio coscienza ego libido pulsione rimozione reprimere
proiezione transfert lapsus edipo complesso trauma angoscia ansia depressione stress fobia panico ossessione compulsivo
mania nevrosi isteria psicosi psicopatico paranoia schizofrenia bipolare narcisista delirio allucinazione follia pazzo
matto manicomio disturbo sindrome dipendenza autostima personalità comportamento carattere introverso estroverso
attaccamento empatia resilienza emozione ricordo memoria sogno ipnosi rorschach cognitivo antidepressivo ansiolitico
psicofarmaco xanax freud jung lacan pavlov basaglia recalcati

[language names]
lingue lingua grammatica parole linguaggio dialetti
[language]
lingua linguaggio linguistica idioma parlare pronuncia pronunciare accento dialetto gergo tradurre traduzione traduttore
interprete bilingue poliglotta madrelingua sottotitolo dizionario vocabolario parola lettera vocale consonante sillaba
alfabeto grammatica ortografia sintassi fonetica etimologia frase soggetto predicato complemento verbo sostantivo
aggettivo avverbio pronome preposizione articolo coniugare congiuntivo condizionale gerundio participio plurale
singolare sinonimo contrario prefisso suffisso apostrofo maiuscola virgola proverbio scioglilingua palindromo
significato italiano inglese francese spagnolo tedesco portoghese russo cinese giapponese arabo greco latino napoletano
romanesco esperanto braille crusca treccani zanichelli duolingo babele

[drinks names]
bevande bibite alcolici cocktail vino birra bar aperitivo
[drinks]
bevanda bibita bere sorso sete brindare brindisi cin_cin bicchiere calice boccale caraffa bottiglia lattina botte tappo
stappare cavatappi ghiaccio cannuccia bar barista barman enoteca osteria birreria cantina sommelier degustare alcol
ubriaco sbronza astemio vino chianti barolo brunello lambrusco prosecco spumante champagne sangria birra luppolo
aperitivo spritz aperol campari negroni martini vermut amaro fernet limoncello grappa sambuca whisky vodka rum gin
tequila cognac liquore cocktail shaker mojito gin_tonic acqua gassosa aranciata chinotto cedrata succo spremuta limonata
frullato latte caffè espresso cappuccino tè tisana camomilla coca_cola crodino peroni moretti

[sweets names]
dolci dolce dessert pasticceria gelati caramelle dolciumi
[sweets]
dolce dessert dolciume goloso zucchero pasticceria pasticciere pasticcino gelateria torta crostata ciambella
pan_di_spagna budino mousse gelato cono coppetta ghiacciolo granita sorbetto semifreddo cioccolato cioccolatino cacao
pralina gianduiotto caramella caramello lecca_lecca liquirizia confetto torrone croccante biscotto wafer savoiardo
amaretto cantuccio cornetto brioche bombolone maritozzo bignè cannolo cassata babà sfogliatella pastiera zeppola strudel
tiramisù panna_cotta zabaione millefoglie profiterole meringa sacher cheesecake muffin crêpe panettone pandoro colomba
marzapane marmellata miele sciroppo crema panna glassa vaniglia cannella pistacchio stracciatella zucchero_filato
merendina nutella kinder ferrero baci perugina mulino_bianco massari

[barbecue names]
grigliata grigliate barbecue carne brace
[barbecue]
grigliata griglia grigliare barbecue graticola brace braciere carbone carbonella legna fuoco fiamma fumo affumicare
cenere diavolina accendere pinza forchettone coltello tagliere spiedo spiedino girarrosto arrosto arrostire carne
macellaio macelleria manzo vitello maiale agnello pollo bistecca fiorentina costata tagliata filetto controfiletto
braciola costina costoletta rosticciana salsiccia salamella luganega würstel hamburger pancetta arrosticino bombetta
porchetta abbacchio coscia aletta chianina angus scottona picanha asado scamorza bruschetta pannocchia peperone
melanzana marinare marinatura rosmarino salsa senape ketchup al_sangue ben_cotto bruciato succoso tenero cottura grasso
osso birra pasquetta scampagnata carnivoro

[produce names]
frutta verdura frutta_e_verdura ortaggi frutti verdure
[produce]
frutta frutto verdura ortaggio legume fruttivendolo orto maturo acerbo buccia nocciolo seme polpa spicchio grappolo
sbucciare spremuta macedonia insalata minestrone vegetariano vegano agrume mela pera banana arancia mandarino clementina
pompelmo limone uva pesca albicocca prugna susina ciliegia amarena fragola lampone mora mirtillo anguria cocomero melone
ananas kiwi mango papaya cocco fico melograno caco nespola dattero castagna avocado oliva pomodoro lattuga rucola
radicchio spinaci bietola cicoria cavolo verza broccolo cavolfiore sedano porro cipolla aglio patata carota barbabietola
ravanello rapa zucca zucchina melanzana cetriolo peperone pisello fagiolo lenticchia cece carciofo asparago finocchio

[colors names]
colori colore arcobaleno tinte
[colors]
colore colorato colorare colorante tono tonalità sfumatura tavolozza pigmento tinta tingere dipingere vernice arcobaleno
variopinto multicolore tricolore incolore cromatico chiaro scuro pallido acceso fluorescente pastello sgargiante
sbiadito scolorire daltonico prisma pantone rosso blu giallo verde arancione viola violetto porpora lilla lavanda rosa
fucsia magenta azzurro celeste turchese ciano acquamarina indaco marrone castano beige ocra cachi avorio bianco nero
grigio argento argentato oro dorato bronzo bordeaux granata amaranto cremisi scarlatto vermiglio corallo salmone ambra
smeraldo cobalto seppia tortora biondo bruno rossastro verdognolo giallastro arrossire pennarello

[winter names]
inverno freddo neve sci settimana_bianca sport_invernali
[winter]
inverno invernale freddo gelo gelare gelido glaciale congelare brina ghiaccio ghiacciato neve nevicare nevicata innevato
fiocco nevischio bufera tormenta valanga sottozero polare tramontana tremare brivido freddoloso infreddolito cappotto
giubbotto piumino maglione pile sciarpa berretto guanto paraorecchie doposci lana coperta plaid stufa riscaldamento
termosifone camino legna brodo zuppa polenta fonduta cioccolata_calda vin_brulé bombardino caldarroste raffreddore
influenza sci sciare sciatore snowboard slitta slittino bob pattinare hockey slalom seggiovia skilift skipass ciaspole
spazzaneve catene pupazzo_di_neve igloo pinguino letargo gennaio giorni_della_merla settimana_bianca cortina livigno
tomba goggia siberia

[sex names]
sesso sessualità erotismo seduzione eros
[sex]
sesso sessuale sessualità sexy sensuale erotico erotismo desiderio piacere passione lussuria libido eccitare eccitato
arrapato sedurre seduzione provocante flirtare rimorchiare bacio baciare limonare carezza coccole preliminari massaggio
nudo spogliarsi intimità intimo letto fare_l'amore scopare trombare sveltina amplesso orgasmo godere gemere erezione
masturbarsi coito orale posizione missionario kamasutra orgia scambista feticcio fantasia sadomaso frustino manette
lingerie perizoma reggiseno giarrettiera pizzo spogliarello porno sexting onlyfans playboy vibratore lubrificante
preservativo profilattico pillola viagra afrodisiaco pene vagina clitoride tette capezzolo amante scappatella verginità
sessuologo consenso tinder casanova siffredi cicciolina durex

[death names]
morte funerale funerali cimitero aldilà lutto
[death]
morte morire morto mortale defunto deceduto decesso salma cadavere spirare perire agonia moribondo fatale letale funebre
funerale esequie veglia camera_ardente sepoltura seppellire sepolcro becchino tomba lapide epitaffio loculo mausoleo
cripta fossa catacomba cimitero camposanto bara feretro urna ceneri cremare cremazione sudario imbalsamare mummia
obitorio autopsia pompe_funebri carro_funebre corteo corona crisantemo cipresso lumino lutto cordoglio condoglianze
piangere vedovo vedova orfano necrologio testamento eredità erede postumo requiem estrema_unzione anima spirito fantasma
aldilà paradiso inferno risorgere falce teschio scheletro uccidere eutanasia ghigliottina crepare schiattare
tirare_le_cuoia riposa_in_pace buonanima taffo

[professions names]
mestieri mestiere professioni professione arti_e_mestieri
[professions]
mestiere professione apprendista medico dottore infermiere dentista chirurgo veterinario farmacista psicologo ostetrica
avvocato giudice notaio commercialista ragioniere architetto ingegnere geometra programmatore scienziato maestro
professore insegnante bidello traduttore giornalista fotografo scrittore attore musicista cantante ballerino pittore
poliziotto carabiniere pompiere vigile soldato bagnino pilota hostess astronauta marinaio autista tassista camionista
postino corriere muratore idraulico elettricista falegname fabbro meccanico imbianchino giardiniere contadino pastore
pescatore minatore cuoco pizzaiolo cameriere barista panettiere fornaio pasticciere macellaio fruttivendolo tabaccaio
commesso cassiere parrucchiere barbiere estetista sarto calzolaio orologiaio orefice fioraio portiere spazzino badante
segretario impiegato operaio artigiano arrotino

[crafts names]
artigianato cucito lavoretti maglia_e_uncinetto lavori_manuali
[crafts]
artigianato artigiano artigianale fatto_a_mano lavoretto cucire cucito sarta ago spillo puntaspilli ditale filo infilare
imbastire punto orlo rammendare toppa bottone asola cerniera stoffa tessuto scampolo cartamodello forbici
macchina_da_cucire rocchetto merceria maglia sferruzzare ferri lana gomitolo matassa uncinetto amigurumi telaio tessere
filare ricamare ricamo punto_croce merletto pizzo tombolo centrino macramè patchwork pompon feltro pannolenci nastro
perlina braccialetto bigiotteria ceramica vasaio argilla creta tornio modellare das pasta_di_sale resina mosaico
intagliare vimini origami cartapesta cartoncino carta_crespa brillantini ritagliare incollare colla vinavil collage
découpage modellismo art_attack muciaccia

[ecology names]
ecologia ambiente riciclo inquinamento cambiamento_climatico sostenibilità
[ecology]
ecologia ecologico ambiente ambientale ambientalista ecosistema biodiversità habitat pianeta sostenibile sostenibilità
rinnovabile riciclare riciclo riciclaggio riutilizzare differenziata umido compost biodegradabile biologico usa_e_getta
rifiuto spazzatura discarica inceneritore cassonetto spreco plastica microplastica imballaggio vetro inquinare
inquinamento smog polveri_sottili tossico petrolio emissione anidride_carbonica effetto_serra riscaldamento_globale
clima ozono ghiacciaio siccità alluvione incendio desertificazione deforestazione disboscare rimboschimento albero
foresta amazzonia riserva oasi estinzione specie fauna flora tutelare salvaguardare pesticida fotovoltaico pannello
eolico solare risparmio borraccia bicicletta chilometro_zero vegano attivista greenpeace wwf legambiente greta thunberg
kyoto chernobyl ilva
