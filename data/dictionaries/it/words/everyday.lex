# Everyday Italian: food, animals, plants, tools, clothes and slang. Model-labelled.

[noun m]
abete acaro accappatoio accendino acero acquazzone addome agnellino agrume airone aiutino alberello albume alce
alligatore alluce amaretto amaro anfibio animale annaffiatoio anulare appartamentino aquilone arancino arancio
armadietto arrosto asparago attaccapanni:attaccapanni attimino auricolare autocarro avambraccio avvoltoio bacetto
bacione badile baffo barattolo barboncino bassotto bavaglino bernoccolo berretto bicchierino binocolo birillo bisonte
bombolone borsello borsone bottone bradipo broccolo bruco brufolo budino bue:buoi bufalo bulbo bullone cacciavite
caimano calabrone calamaro callo calorifero calzettone calzone camaleonte caminetto camioncino cammello camoscio
canarino cane canestro canguro cannellone cannocchiale cannolo canotto capezzolo cappellino cappero cappuccino capriolo
caprone carciofo caricabatterie:caricabatterie castagno castoro cavolfiore cavolo cece cerchietto cereale cero cetriolo
ciclamino cigno ciliegio cimitero cinghiale cinturone cioccolatino cipresso citofono ciuccio clarinetto coccodrillo
cocomero colibrì:colibrì colino comodino confetto coniglietto contrabbasso coriandolo cornetto corvo cotechino criceto
crostaceo crostino cruciverba:cruciverba cucchiaione cuoricino cuscino daino dattero delfino dentifricio destriero
digestivo dinosauro dirigibile dondolo drago dribbling:dribbling dromedario elefante esofago espresso evidenziatore
faggio fagiano fagiolino fagiolo falco fegato felino femore fenicottero fermaglio fiammifero fico filetto finestrino
finocchio fiorellino flacone foruncolo frappè:frappè frassino furetto furgoncino fusillo gabbiano gabinetto gallo
gamberetto gambero garofano geco gelsomino geranio gessetto ghepardo ghiacciolo ghiro giaccone giaguaro gioiellino
girasole giretto girino giubbino gluteo gnocco golfino gommone granchio gregge:greggi grembiulino grillo grissino gufo
insetto involtino ippopotamo istrice lampone larice lavabo legume leone leopardo levriero librone localino lombrico
luccio maccherone maglioncino maialino mammifero mandarino mandolino mango mappamondo marsupio mastino materassino
matterello melo melone merlo mestolo mignolo mirtillo mocassino molare mollusco momentino monopattino montone moscerino
motoscafo narciso nasino nocciolo nubifragio oleandro olmo orsacchiotto paesello pandoro panettone panzerotto papavero
pappagallo parabrezza:parabrezza passero pastello pasticcino pattino pavone pellicano pensierino pentolino peperoncino
peperone pero pesce peschereccio pesciolino pesco peto pettirosso pezzettino piattino picchio piccione piccone pidocchio
piedino pinguino pinolo pioppo pipistrello pisello pisolino pistacchio pitone piumino piumone pizzetto platano polpaccio
polpastrello polpettone polpo polsino pompelmo porcellino porcino porro portafogli:portafogli posticino primate procione
pulcino pupazzetto quadernone ragno rasoio ratto ravanello raviolo regalino remo riccio rigatone righello rinoceronte
ristorantino roditore rompicapo rospo rovo rutto salice salvadanaio sassofono sassolino scaffale scalogno scalpello
scampo scarabeo scarafaggio sciacallo scialle scimpanzé:scimpanzé scoiattolo scorpione secchiello seghetto segugio
serpente sgabuzzino sgombro soldatino soppalco soprammobile sorbetto spaghetto spazzolone spiedino squalo stallone
stambecco stinco stivaletto strofinaccio struzzo tacchino tagliere taglierino tamburello tarlo tartufo taschino tasso
tegame temperino tergicristallo tiglio tinello topolino torace toro torrone tortellino tramezzino trenino tricheco
triciclo trifoglio trincetto trombone tubetto tucano tulipano tuorlo uccellino uccello unicorno usignolo vasetto zampone

[noun m mass]
ammorbidente bagnoschiuma balsamo biliardo bollito bordello branzino brasato cacao calcetto caramello cazzeggio chianti
coniglio culo dentifricio detersivo farro fritto gorgonzola incenso lambrusco lardo lesso lievito limoncello mais
marzapane mascarpone mazzo merluzzo minestrone muschio origano pangrattato parmigiano pecorino pesto polistirolo
prosecco provolone radicchio risotto sballo sciroppo sedano sesamo spago speck spezzatino spinacio spumante stracchino
strutto sughero tacchino talco timo zabaione zafferano zenzero

[noun f]
abbuffata acacia accetta acciuga affettatrice albicocca alice? allodola altalena anatra anguilla anguria antilope aquila
arachide aragosta arancia aranciata aringa armonica asciugatrice azalea bacinella ballerina banana barbabietola
barchetta basetta befana begonia belva bestiola betulla bevuta bietola biglia biscia bistecca boiata borraccia braciola
branda bretella briscola bruschetta caffettiera cagata cagna calcolatrice calzamaglia camelia camiciola canna canotta
capra caramella carota carpa carrucola cartoleria casina casseruola cassettiera castagna cavalletta cavolata cazzuola
cenetta chiappa chioccia chiocciola chiodatrice ciabatta ciambella cicala cicogna ciliegia cimice cipolla civetta
clavicola clementina coccinella coccola cornacchia cornamusa corriera costoletta cotoletta cotta cozza credenza
crocchetta crostata cucitrice cuffietta dama damigiana donnola edera enoteca faina falena farfallina fava felce
ferramenta:ferramenta festicciola fettina fettuccina fica figa figata filastrocca foca focaccia forcina formica
fotocopiatrice fragola freccetta fregatura frittata frittella funicolare gallina gazza gazzella ghianda ginestra giraffa
gnocca graffetta granita grattugia grigliata iena iguana infradito:infradito iniezione insalatiera lametta larva lasagna
lenticchia lentiggine leonessa lepre libellula lima limetta limonata lince lontra lucciola lucertola lumaca macchinina
macedonia magnolia mandorla manina marachella margherita marmitta marmotta medusa mela melagrana melanzana merceria
merendina meringa michetta mimosa minchia moka molletta mollica mongolfiera mora mosca motosega mucca nespola ninfea
ninnananna nocca nocciola noce oca oliva orata orca orchidea orecchietta ortica ostrica panetteria paninoteca pannocchia
pantera pantofola patata patatina pecora pecorella pentola pera pernice persiana pesca pescheria piadina pialla pigna
pinzetta piovra pistola pizza pizzetta polpa pomata pomiciata porcata primula profumeria prolunga prugna puntina puzzola
quaglia quercia racchetta rana rapa renna rondine rosticceria rotula roulotte:roulotte salamandra saliera
salopette:salopette salsiccia salumeria salvietta sanguisuga saponetta sardina sbronza scaloppina scarpetta scimmia
scorpacciata scrofa sculacciata seggiovia seppia serranda sgridata sogliola sola? sorpresina sottoveste spaghettata
spigola spremuta stellina supposta susina tabaccheria tagliatella talpa tapparella tarantola tartaruga teiera tibia
tigre tinozza tisana tombola tonsilla tortora trapunta trota trottola tuta vacanzetta vacca vanga verruca verza vespa
vestaglia violetta vipera visiera volpe vongola zampogna zanzara zattera zebra zecca zuccheriera zucchina

[noun f mass]
amatriciana avena besciamella bresaola caciara camomilla candeggina cannella carbonara cellulite ciccia cicoria
cioccolata cipria confettura crema crusca fifa focaccia forfora gassosa gelatina grana grappa influenza insalata lacca
lattuga lavanda liquirizia maionese margarina marmellata menta minestra monnezza mortadella mozzarella nanna nutella
pancetta panna pappa parmigiana pastasciutta pizza polenta porchetta ricotta rucola salsa salsiccia salvia sambuca
segale semola senape soia strizza trippa uva vaniglia varechina varicella vodka zuppa

[noun gendered]
agnello asino cagnolino cavallo cervo colombo coniglio cucciolo gattino gatto lupo micio mulo orso papero porco puledro
somaro topo vitello

[noun gendered human]
babbeo carrozziere ciarlatano coatto cornuto fighetto gelataio golosone imbianchino lecchino paraculo piagnone pigrone
rimbambito rincoglionito salumiere sbruffone scroccone spaccone stronzetto tamarro tappezziere tontolone truzzo

[noun m f human]
alpinista buttafuori:buttafuori centralinista cestista equilibrista escursionista ficcanaso:ficcanaso fiorista gommista
guastafeste:guastafeste illusionista leccaculo:leccaculo oculista pallavolista paracadutista pirla:pirla
rompipalle:rompipalle rompiscatole:rompiscatole sassofonista tennista teppista trapezista velista violoncellista

[adj]
agrodolce bellino cicciotto fico fottuto freddino fuso ganzo gasato grigliato impanato incasinato merdoso palloso
pazzerello piccolino poverino rimbambito rincoglionito sballato scazzato schifato sfizioso spaparanzato stracotto
strafatto tamarro

[verb]
bannare bloggare cazzeggiare chattare cliccare craccare crossare dribblare flirtare formattare friendzonare gasare
ghostare googlare gufare hackerare incasinare linkare loggare messaggiare photoshoppare pomiciare postare resettare
rimorchiare rosicare sbroccare scannerizzare sclerare scroccare sgamare shakerare snobbare spammare spoilerare
stalkerare svalvolare svapare taggare trollare twittare whatsappare zippare

# Nouns spelt like a form of a verb, which would otherwise hide them.
[noun m]
stiro ricamo rammendo risciacquo sorpasso ripasso ritocco assaggio rinfresco sbadiglio starnuto rutto fischio ruggito
traino decollo imbarco sbarco scippo ricatto riscatto palleggio tuffo sballo sgarro sfogo spreco struscio trasloco
[noun f]
ricarica sveglia spinta ricerca conquista rimonta rincorsa schiacciata nevicata grigliata spremuta frittata sfilata
[noun invariable human]
raga bro fra? prof
[noun m invariable]
web game shop party team card drink food look mix rock set show smartphone stop tag test ticket trend tutorial update ufo gps
[intj]
bau miao cucù chicchirichì muu beh bum boom puff ahah ahahah ehilà ohibò mmm bla toc tic tac cin hurrà alé daje oplà

# The spelling dictionary has these only as forms of a verb.
[noun m]
animo restauro cesso travaglio equipaggio lucro stagno poggio annunzio turbo stento riciclo fermento biasimo stucco ossido
vaglio disarmo sovraccarico murale ristoro asporto stralcio lustro rullo sblocco piglio rigo baratto cronometro diletto scolo
stilo tesserino scongiuro strazio riuso striscio teletrasporto prodigo solletico ingombro bardo contrassegno sconcerto calco
lastrico disimpegno esproprio ingrosso giubilo raffronto fiuto setaccio riutilizzo sbando foraggio introito bracco
contrattacco frodo sbaraglio scasso torchio carteggio sfregio espatrio intaglio intralcio maneggio appiglio guado snodo
telegrafo bivacco conio mimo ordito manganello galoppo ossequio rimpasto stanzino cardo mobilio ripudio indugio rigurgito
trito strapazzo ghigno coagulo riassetto terminale decimale differenziale condizionale supplizio
[noun f]
china cola voga foggia tara delizia squalifica calunnia verga sutura mola scocca cresima carena romanza discolpa purga glassa
tempra patta solfa
[noun m sg uninflected]
loco
[adj]
federale formale terminale razziale spinale murale relazionale diagnostico emozionale decimale radiale colloquiale tonale
chino vegeto scotto traverso diletto prodigo sovraccarico trito fido porcino differenziale
