# Spanish words and everyday loanwords that are frequent in text but absent from the spelling dictionary. Model-labelled.
[noun m]
post link mail click ranking bot spam hashtag shock look status tweet email finde pack
podcast stock smartphone tip tag troll short reality bondi lobby hit mix zoom remix rally
spot cover banner mall ticket rating round film spoiler track shopping monto gif golazo router
yuan boulevard garage match bowl póker remake sondeo spray subte thriller picnic resort collage
drone dron canelón yogurt ring switch chip sketch script jeep pony proxy graffiti buffet buró
córner derby derbi póster sprint freezer tifón sticker slogan playoff búnker panqueque
ñoqui pitbull rediseño puzzle quórum bitcoin bipartidismo conurbano superpoder egreso gasoducto kiwi repechaje
ghetto grial bulldog medallón airbag champiñón cassette cupcake boomerang ebook tándem kayak metraje outfit combo
prospecto brócoli brownie patrullaje backup crossover emoji hobby trillón hostel bypass ducto placard buñuelo portfolio
medallero mediocampo metrobús container femicidio souvenir cacerolazo piercing posteo trailer autódromo fórum retazo subcomité outlet
recaudo cocktail pendrive penthouse plugin retweet riff snack superclásico bife flashback spaghetti token biocombustible haiku
sponsor tuit twit lustro gadget kimono nugget planteo desalojo raviol microcrédito escrache joystick bracket chupito
choripán emoticón scanner tabloide tarifario zasca basural balotaje dildo lavarropas muffin mitin bóxer copago desbalance
chapuzón bouquet ictus liguero microcentro reembolso reordenamiento viceministerio aeroparque helipuerto maillot oligopolio pochoclo sweater tarifazo
gasolinazo touchdown constructo software velódromo ratio desembolso mantra microbús mojito slip esfínter hábeas tiraje triglicérido
referéndum risco reasentamiento penalty multiverso viacrucis opiáceo agregador autocorrector malbec cabernet chardonnay sauvignon restaurant website
server jet pub spa cómic staff ítem déficit kebab kanji chakra dojo banjo
camarín torque input lunch mousse remis telo smoking buffer flyer chili champagne whiskey espresso
latte cognac tarot mariachi salame sorete delivery default gameplay teaser firewall timeline workshop meeting torrent
paper chequeo boli stream máster suv cel celu tuto docu mod nick wiki? bug
crush fandom cosplay jumbo kinder kart airbus pool pitch? loft browser password login
screenshot replay depa dip risotto bong popper donut bip toc rack socket slot
mini? mic wok pullman pickup pdf dvd cd adn iva pib vih jean chongo
chamuyo escabio putazo subidón besazo abrazote partidazo temazo juegazo cuerpazo cagaso? pelín bardo fotolog óblast
talmud canvas? golem goblin cyborg alien grinch minotauro pitufo pegaso fígaro? piti wasap webinar
blockbuster happening backstage rin flex? clutch morfi? koala husky terrier beagle
[noun f]
app tablet laptop info peli promo compu selfie expo performance procuraduría devaluación gendarmería infografía transnacional
trasnacional prepa intro milanesa pyme supercopa desconexión startup troika filarmónica webcam premiación reconversión picardía playlist
golpiza notebook televisora rectoría superliga agroindustria lapicera cookie coima arquidiócesis pendejada gilada favela chela preventa
katana renegociación subregión palta dación estatuilla superestrella chingadera intercepción supernova chocolatada excarcelación lechería postguerra usina
desmovilización parrillada puñeta postergación alocución geolocalización sobrepoblación esvástica interpelación subcomisión exhumación curita polera subdelegación superpotencia
conceptualización equiparación subcontratación autoparte obviedad ouija guagua guarimba contraindicación implosión juramentación recopa endorfina reafirmación plomería
metanfetamina reasignación reformulación escenificación caución efeméride reconsideración vasectomía fregona fibrilación pseudociencia recusación imprecisión interceptación maquiladora
recomposición tipificación cineteca contrarreforma externalidad inmovilización juguetería netbook patineta precampaña pulsión microempresa redefinición cementera contramedida
chuche indefinición pescadería procesadora readaptación sedación subscripción dramatización exégesis paraestatal sitcom polaroid pickup fanpage bachata
samba bombonera torá? url cpu peda poronga? garcha? fiaca arrechera pucha? review premiere newsletter
rave trivia mixtape mousse vespa ricota curaduría bio depre ofi deco? facu poli?
mini wiki rasta chichi? flexibilización exoneración revalorización reubicación despenalización colusión mantención inequidad procuración reeducación
dolarización estatización impartición blogosfera falopa? mufa yihad jihad sharia
[noun m mass]
hardware surf yoga sushi bullying empoderamiento kirchnerismo chavismo oficialismo populismo neoliberalismo cannabis folklore basket básquet
basketball baseball reggae fitness fernet karate soccer bacon champagne funk folk hardcore heavy indie malware
bluetooth crowdfunding coronavirus covid ébola zika parkinson reggaeton reggaetón judo skate tennis trap twist shampoo
feedback glifosato stress coaching hackeo cardio empresariado futsal spam streaming running tofu techno tecno crossfit
fracking ramen ski pádel póker ecoturismo ibuprofeno nylon gospel macrismo bowling snowboard napalm
leninismo whiskey balompié modelaje merchandising playback freestyle ceviche blackjack vóley volley críquet handball smog
cheddar ocultamiento gasoil kilometraje origami reiki phishing pogo porfiriato peculado clasismo postureo glaucoma grunge fujimorismo
zapping trekking paternalismo justicialismo outsourcing juzgamiento spyware striptease involucramiento paintball butano squash roaming dumping coworking
motocross paramilitarismo airsoft biodiesel cortisol troleo trolleo alfabetismo candombe continuismo estudiantado chikungunya adviento inmovilismo karting
quidditch ginseng risotto autoconsumo networking establishment glam ska pool rally hosting trading delivery cosplay chamuyo
escabio ramadán pentecostés cretácico agar cognac malbec cabernet chardonnay yogurt chili brócoli kitsch feeling tarot
software hype pochoclo morfi
[noun f mass]
institucionalidad sustentabilidad ineficiencia negatividad sobrevivencia ultraderecha ciberseguridad concientización tributación celulitis criminología autoayuda jugabilidad normatividad
petroquímica criminalización fibrosis indefensión inequidad serotonina ginecología politización cardiología encriptación filantropía oncología victimización dislexia fiscalidad
macroeconomía plastilina facilitación toxicología bioética descontaminación estigmatización anticoncepción inoperancia inmunización infertilidad osteoporosis deconstrucción deshumanización transfobia
bioseguridad discrecionalidad etnicidad oralidad contrainteligencia empleabilidad laicidad sepsis desertificación interculturalidad traumatología criminalística flagelación dermatología inmunología
mozzarella ricota significancia telemática metadona pancreatitis bipolaridad cienciología elusión practicidad radicalidad fibromialgia hotelería interoperabilidad precarización
quinoa cocoa nutella maicena falopa fiaca arrechera picardía info bachata samba depre plomería centroderecha centroizquierda
metanfetamina perestroika cabalidad mufa sedación geolocalización sobrepoblación zafra henna palta chocolatada
[noun m pl]
jeans shorts boxers ravioles ñoquis chilaquiles brackets cojones pochoclos
[noun f pl]
chuches autopartes crocs
[noun m human]
pibe papi gay cowboy playboy sir monsieur lord? vato güey malandro húsar chongo
imam ombudsman dandy exmarido man?
[noun f human]
mami piba mamacita geisha vedette lideresa exmujer vampira feminazi madame mademoiselle lolita genia quinceañera solterona
actora porrista minita
[noun m f human]
fan gay narco chavista hacker zombie troll yankee scout coach nerd youtuber gamer blogger genocida
kirchnerista yihadista geek panista priista priísta justicialista compa compi neonazi sandinista islamista medallista nutricionista leninista
hipster aprista progre paisa saharaui zapatista kamikaze carioca paparazzi influencer macrista castrista madridista etarra anticapitalista
antiimperialista estalinista centrista perfeccionista ultraderechista nudista pitcher hooligan stalker animalista fujimorista soberanista tecnócrata podemita hater
otaku stripper subcomandante brigadista supermodelo webmaster velocista maoísta millennial cavernícola rasta sensei manager broker dealer
escort freelancer freelance sponsor runner rider dj admin presi poli mexiquense sonorense sinaloense estadunidense aymara
yaqui tarahumara otomí cherokee inuit sioux chiita paulista aportante expareja emo trans hetero snob
freak quarterback jockey ranger boomer jedi swinger muggle bully doc ceo superstar teen gourmet antisistema
lumpen xeneize yakuza illuminati luthier colonialista tlaxcalteca
[noun gendered human]
viceministro exministro pedófilo paramédico exdirector exjefe exgobernador exsecretario exnovio exesposo exalumno expresidente exalcalde tuitero twittero
tico limeño barcelonés diabético xenófobo rockero milico veracruzano michoacano oaxaqueño tabasqueño coreógrafo villero rojiblanco homófobo
homofóbico odontólogo dermatólogo oncólogo chamaco chamo charro huevón cagón pendejo cabro futbolero maltratador suertudo esquizofrénico
ejidatario trillizo tupamaro bicampeón cheto tatuador cañero bocón bostero canterano neonato solterón quinceañero joto?
sindicalizado nipón guasón pelotudo fachero vallecano
[noun gendered]
pingüino
[adj]
neoliberal vehicular indignante distrital transnacional trasnacional controversial genocida preferencial transgénico kirchnerista chavista yihadista pedófilo cambiario
antiterrorista previsional justicialista panista priista priísta icónico neonazi homofóbico sandinista incluyente islamista plurinacional leninista binacional
intercontinental sobrevalorado tico conductual aprista progre predial saharaui presupuestal paulista minimalista limeño barcelonés inflable regulatorio
zapatista petroquímico diabético xenófobo carioca bipartidista antidemocrático disfuncional rockero veracruzano intrafamiliar agroindustrial macrista castrista villero
estadunidense gerencial intergubernamental madridista michoacano antiimperialista encomiable interanual anticapitalista etarra extractivo mexiquense multidimensional patagónico rojiblanco
sindicalizado centrista estalinista perfeccionista transicional ultraderechista manipulable nipón psicosocial masónico fáctico homófobo investigativo nudista biomédico
macroeconómico oaxaqueño registral sonorense cerebrovascular futbolero irrestricto motivacional personalista animalista bicameral climatológico fujimorista hemorrágico paraestatal
postoperatorio sinaloense soberanista suertudo prevalente tarifario borbónico colonialista esquizofrénico sociopolítico autoproclamado epidemiológico coleccionable descargable concursal
posmoderno albiceleste chiita confederal actoral autoinmune tabasqueño vandálico cheto edificante interracial protagónico acojonante debatible descartable
jurisprudencial multilingüe multisectorial blanquiazul bocón interprovincial jugable quístico aórtico fólico plurinominal transfronterizo maoísta reduccionista cretácico
cagón huevón grandote cavernícola tlaxcalteca aymara otomí tarahumara yaqui huasteco fachero cañero maltratador groso
vallecano xeneize cementero nerd solterón bostero paisa podemita surreal vinotinto sixtino javeriano chimbo gay
hetero ortiva
[adj invariable]
online offline express cool trans premium vip heavy indie random fake hardcore gourmet freelance fitness
fashion hot full mini vintage deluxe stereo standard anticorrupción transgénero prepago multijugador antisistema multinivel unisex
afro emo geek hipster queer freak offshore indoor mainstream underground gore kosher kitsch kawaii funky
glam snob trendy fit hetero lgbt lgtb lgbti lgtbi lgbtq soft smart wireless sado
gamer zombie
[adv]
online offline tranqui porfa alante tantito full? recontra
[intj]
wow hey chau ups uff ufff okay okey bye sip porfa jaja jajaja jeje
jejeje jiji jijiji ahh ohh ehh mmm hmm shh pucha yeah sorry hello ciao aló
eureka ñam puaj yupi auch ouch oops joer juas bueh pff blablabla shalom tranqui
[verb]
laburar hackear bancar bardear concientizar criminalizar checar flashear renegociar garchar surfear flipar retuitear twittear viralizar
vacacionar chamuyar rediseñar reprogramar demonizar rapear rolear escabiar sobrevalorar autoproclamar
[noun m]
cochecito multimedio escorpio
[noun f]
toallita galletita palmadita desregulación
[noun m mass]
campesinado mayoreo
[noun f mass]
estadidad desregulación
[noun gendered human]
mijo
[adj]
campal
