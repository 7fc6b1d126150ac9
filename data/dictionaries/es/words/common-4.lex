# Common Spanish words by class, fourth frequency band. Model-labelled.
[noun m]
amorío panecillo filón parón neolítico diurético mezclador bulo miau neologismo atlante biberón ariete colofón retoño
cordel plaguicida moldeado barracón abecedario cotilleo vítor abucheo poso millardo chanchullo dragado agrupamiento contragolpe aforismo
cetáceo guardacostas sansón tris pasacalle regionalismo calco lindero suplicio pasador ungüento sumidero miligramo libelo adoquín
peñasco polluelo jaleo tilo raudal pitón adagio laudo flotador pedernal rasero aserradero pedúnculo pelele acaparamiento
geriátrico anverso folículo laúd facsímil ajuar caniche castillejo? sacrilegio tirso mico alerón vedado acumulador terrón
bozal talud chapado pantallazo pómulo pasodoble cuaternario legajo archivero sabre? velador dátil temporizador sabático colmillo
multiplicando soldador acarreo carburador trillo extractor cubículo excusado camote alejandrino sabueso bagre jirón langostino adeudo
tranquilizante afloramiento ácaro moje arrollado aquelarre enjuague coñac paté pilón lapsus macaco fuelle cataclismo saxofón
pomar isótopo terraplén caprino polvorín recibidor papado armadillo cogollo chal clasificador ropaje desván decálogo petitorio
embrollo reguero edulcorante display quino pendón valladar yelmo yermo tríptico sepelio epitelio purificador diferenciador galope
emporio chillido estuario revoque horneado esperpento anticuario canasto conmutador almirantazgo bemol basamento relicario zancudo hilado
raspado ronquido fardo antifaz glande montante pivote zapallo morral bistec nublo catarro equinoccio bodegón monocultivo
mogollón ascendiente neurotransmisor latifundio localizador bíceps espantapájaros zenit embotellamiento concordato falo absceso chillo? quebracho plegado
magíster rombo baremo pupitre parágrafo aeroplano travesaño escarmiento inyector calafate dineral agroquímico fuste candelero boquete
adonis cariz desvelo gentío lanzallamas parachoques esquisto camisón audiolibro caballete prepucio almohadón precinto dinar chasquido
parietal pitido probador puntapié diodo cielito miramiento quemador trabajito tarso formalismo promontorio antiinflamatorio triplete velatorio
machote dosel faisán alcaloide trombón polígrafo tul torito usufructo cíclope sifón receptáculo alcatraz megáfono remolcador
diván poni presbiterio desafuero ciberespacio adelantamiento penacho punzón pellizco transatlántico bostezo óvalo chasco salvoconducto priorato
orangután analizador ademán silenciador garfio tiesto contrabajo maleficio electrolito catre vendaval cenote alimentador hurra aljibe
marcapaso cateto plumero vallado dispensario detonador trenzado corolario corcel casete notariado ahogamiento fascículo idilio mingo?
justificativo querubín curie leviatán flechazo torniquete pescuezo noviciado aspirado tejón hatillo libramiento croquis palmarés pubis
vaciamiento valdepeñas dintel embellecimiento extravío sintagma superlativo alano ábside boquerón sollozo agave menguante pelícano pistacho
zángano fiordo lempira logaritmo respirador manguito chopo meado bisonte acolchado reformatorio correcaminos rastrillo depurador tritón
desistimiento dispensador cascarón cameo tabernáculo manotazo maravedí carburante perforador maguey maqui fractal buche fandango antílope
chop banderín dirigible cenit marcapasos sobreseimiento tero lapicero regaño hidrante participio conejillo pentagrama rastrojo sainete
demostrativo leño finiquito magnicidio gránulo embuste herbívoro resarcimiento parangón mulo anaquel factorial péptido perfilado clúster
quejido fermentado abridor terruño harén crematorio tinglado aplastamiento microchip mandril albaricoque obús relé corchete jitomate
espolón improperio pasamano codificador alargue papagayo sillar envés enema olivero ultramarino follón herbario primor sorbete
occipital abedul edredón fenotipo vomitivo ahorcamiento piro? zorrillo redil periquito brebaje unifamiliar harapo hipermercado pólipo
tanino tonel ovejero metabolito palacete aparador tensor tanteo cerramiento mirlo fuselaje techado encino expendio vergel
parapeto genotipo botellón frac gajo alumbramiento lagar nominativo bocata arrozal medievo medioevo tótem cursor empacho
mazapán ramillete vatio pontón jadeo viario intercambiador chubasco sobaco mosquete termostato canapé plexo arácnido tebeo
selector pardillo aerogenerador hidróxido alarido felpudo redoble calefactor rodamiento socavón bimestre conectivo alistamiento iluminador pintalabios
zigzag cafetal culebrón opioide cubrimiento incinerador modificador exabrupto ribete corrimiento sudario alargamiento atril salero rizoma
tamiz báculo paste desquite barrilete claroscuro estrangulamiento caqui andador batán esternón ibis limpiaparabrisas tocadiscos pilote
cogote tocho fijador manatí puerro granulado cancel yak bocadito violonchelo contestador justificante exoplaneta chaparrón affaire
albatros lavavajillas sépalo hámster impala arpón maremoto ojal polinomio mosquitero burka epítome habitáculo silicato húmero
ordinal hoyuelo picaporte vivar mecedor comisariado fauno megavatio planeador anacronismo eructo budín grafo tropezón frutero
cojinete austro? bidón nadir panegírico espín limonero morrón contrafuerte ponto? resalte oscilador ukelele ripio inductor
doblez varadero obturador casquete nocaut soplete mangle zoco astringente bungalow abrevadero monigote marquesado averno tordo
emoticono guardapolvo descafeinado deslinde prurito disquete curato axis catón claxon hertz pasamontañas populacho réquiem derrumbamiento
crisantemo timbal vitral supletorio guayabo hervidero quintal paramento alisado remache hipocampo profiláctico descriptor arenque talonario
arenero confite tufo rapado sumergible diptongo volt cadalso afrodisíaco bienio cerebelo mioceno render emparejamiento leucocito
oxidante pasquín garrón gamo muñón popurrí mameluco postigo onomástico anglicismo candil encabezamiento delineador kilovatio bodrio
trapiche tostón terno empréstito traspié rafe plumazo juncal chute recitado electrocardiograma sucedáneo poliedro accionamiento refrito
vidriado aguilucho garito albur esmaltado estipendio cincel mecano charango fulgor patacón recoveco redondeo desove harem
lavaplatos paraninfo submundo infanticidio rotulador cacicazgo joropo patronazgo pináculo alcornoque palmito uro neutrino abrasivo arlequín
chiquero manubrio dogo oboe escupitajo memento griterío eón glifo chivato infinitivo patíbulo amago cuy templete
balín ovillo revulsivo sonrojo subterfugio yuyo empadronamiento renacuajo hiato plumón cucurucho desvarío bacilo clavero? cuño
faldón taxímetro conservante conato diablito desplante simbionte chirrido naranjal abalorio cambiador jalapeño quinquenio cincuentenario frontis
meandro pallar arcón resbalón chicote camposanto gis bebedero hervor témpano supino basilisco chándal paragolpe monopatín
porrón cinematógrafo blanqueador hazmerreír pleistoceno rallo homínido mallo? tentempié alerce trolebús reclusorio automatismo encerado raíl
chabacano vellón desmembramiento zarpazo fungicida reaseguro atolladero diapasón trabuco titubeo tugurio cuentagotas enfisema lavamanos maestrazgo
aliño rodete cocotero serrucho mocasín babi batacazo divertimento grumo moa denario molinete alternador fantoche cañar
fondeadero frunce perchero contubernio enebro orejón estrechamiento rellano encinar émbolo corticoide salchichón lobezno chalé efluente
engrosamiento cotillón emparedado teso gerundio molle limado zapote comedero aglutinante concentrador convencionalismo bombillo cobertor gorgojo
borne agravamiento montacargas peroné recrudecimiento vulgo extensor hidratante caserón fado ansiolítico descarrilamiento cachivache rociador muestrario
asidero mastín bonete captador biombo blanqueamiento citoplasma larguero supositorio amperio comodato dédalo gaje substrato nardo
estilete abejorro timbrado geranio entresijo torneado romancero alelo pompón decanato cucharón corvo microclima diorama licenciamiento
escurrimiento nomenclátor paragolpes merendero achaque bronquio antimicrobiano jilguero fasto catión santoral tupé hisopo sarpullido escapulario
regateo bisiesto correlato pecíolo videoclub pestillo cardón estay ficus mentís soterramiento trastero boniato alcor tizón
armiño hinchable eritrocito refectorio picacho zoquete picudo inhalador ábaco copón cuadrúpedo perol respiradero dentífrico epigrama
desplegable bóxer cascanueces externado zaguán chupón torpedero mililitro interceptor balancín avispero bólido carrascal morfema brasero
brezo opúsculo camellón trinquete sarcoma gameto paleozoico estropajo menisco transductor desatino membrete halógeno desaguadero lanzacohetes
miserere tropel ensanchamiento papiloma bestiario quesito capacitador atolón archivador jolgorio herbolario sitial disipador desvanecimiento monosílabo
arrayán funicular himen petate berrocal mapamundi guayacán contrasentido abortivo tropo ovoide genitivo ensamblador energizante caleidoscopio
tinaco agasajo lagrimal chárter encéfalo ángelus regate bípedo bofetón tejar nucleótido osario encadenamiento parqueadero remonte
interludio hexágono sostenedor folletín taxón rumiante bordón plantío artrópodo pulgón ciempiés fragor guardabarros parnaso portezuelo
estimador soluto octano tragaluz anhídrido mandil zanco váter madroño troquel sudoku latrocinio atracón aditamento realejo
manoseo seísmo cárcamo aguafuerte topacio despachador éster retículo trigal bozo padrenuestro escondrijo aplicativo camélido marsupial
sortilegio eritema cárter ohm pararrayo taparrabo manzanero pirulo misal fermento bosón acortamiento hipertexto alambique interdicto
coleóptero esqueje cencerro epónimo soportal iglú gramófono ornitorrinco supresor poyo hipervínculo duodeno grao chayote chichón
epistolario picarón rectificador empaste cigüeñal michelín barbitúrico silogismo cabezo cernícalo tasador quiebro guacamayo serrato multiuso
[noun m mass]
cabotaje hachís hartazgo colágeno gregoriano corinto chairo absolutismo gules humus islamismo militarismo discernimiento pozole malva
paracetamol plutonio rubor barlovento narcisismo racionalismo tongo pillaje basquetbol constitucionalismo guano pipí ébano mosto guacamole
libertinaje republicanismo sorgo hinojo amonio bilingüismo cloroformo naturalismo sebo amiguismo raciocinio sincretismo sosiego tiento pilates
agobio cadmio hinduismo hollín oscurantismo salvajismo cuajo fieltro rape babor paludismo magenta fetichismo pulque barullo
flúor tabaquismo tifus sánscrito secretismo sensacionalismo ajetreo sirope basalto lunfardo amoniaco cinc brío almíbar veraneo
cooperativismo motociclismo pacifismo revisionismo gazpacho tesón vasallaje coque millo parmesano picor ahínco ausentismo espiritismo estribor
nihilismo plancton polietileno servilismo samario picadillo betún disenso amianto garbo hastío paganismo relativismo reguetón boro
berro arbitrio amasado dogmatismo atole peróxido determinismo folclor asueto mecenazgo alabastro sarro personalismo lustre arameo
quebranto hermetismo menoscabo multiculturalismo ocultismo sadismo waterpolo azahar carburo ñame azabache bario rozamiento picón egocentrismo
expresionismo leasing poliéster esparto desasosiego regaliz hormigueo estuco virtuosismo bentos celuloide corporativismo destiempo impresionismo paracaidismo
hojaldre desenfreno caciquismo bádminton carmín irrespeto teletrabajo urdu índigo orín aplomo ornato malabarismo crocante queroseno
recogimiento rejuvenecimiento poliuretano pisto mondongo abstencionismo acatamiento cubismo deshonor ensañamiento hummus masoquismo tungsteno confeti catalanismo
darwinismo lirismo peyote polonio satanismo acogimiento eclecticismo estatismo estoicismo existencialismo piragüismo reformismo tétanos coleccionismo colectivismo
molibdeno montañismo tedio caudillismo amaranto cabrales esoterismo paisajismo selenio reumatismo lúpulo perjurio bromuro azogue aturdimiento
enrojecimiento exhibicionismo glucógeno lesbianismo poliestireno sedentarismo benceno sotavento veganismo salami compost adobo empirismo hipotiroidismo metanol
menaje fucsia partidismo dualismo adelgazamiento alpinismo añil parlamentarismo feldespato bermellón frescor rococó torio cabildeo bromo
carlismo ecologismo enaltecimiento etileno grafeno solfeo predicamento elitismo alumbre alcanfor antimonio desparpajo hedonismo mercantilismo patetismo
satén sándalo escozor astigmatismo tuétano nácar escorbuto exotismo poleo ricino fogueo fluoruro cosmopolitismo creacionismo derretimiento
utilitarismo vegetarianismo absentismo ajenjo concubinato formol lucimiento tradicionalismo verdor moscatel afianzamiento autoconocimiento celofán polvillo sinople
tifo unto contrachapado orujo coñac paté jaleo cotilleo mazapán tul arenque caqui cuaternario? quiché letón
lituano neerlandés romaní provenzal sardo nahua aimara sumerio zulú yoruba jemer cantonés etrusco uzbeko maltés
maorí finés nepalí bantú malgache tagalo kirguís quichua gaélico azerí ladino catarro zapallo camote ungüento
[noun f]
traslación bocanada perfumería testa evocación aorta puna cartuja extravagancia costurera ranchera decapitación erre umbría pequeñez
dilación huaca alcachofa excentricidad palabrota botellita usanza saya brida estrechez escapatoria calada insolencia maestranza monada
parafernalia leguminosa canonización diatriba protuberancia incineración anchoa saeta aliaga hiedra nona escudería miniserie chamarra estirada
malva pitón enumeración permuta corruptela sarta imaginativa mazorca anualidad cuantificación sustracción bocaza rúbrica fémina cimentación
espuela cotorra exhortación marejada gacela macana zapa encuadernación milésima alimaña bamba tontera esclusa macha broca
contraprestación puerca arenga sotana napa marisma contrarreloj esférica rinconada trombosis jardinera tonga dispensa fritura enredadera
otomana magnolia comadreja mocha estipulación disquera ánfora constatación toba barbería lamentación profanación lapa arveja maruja
fotocopiadora espátula reprimenda grapa alubia plazoleta complexión amígdala arritmia cajetilla cefalea destilería perpetuidad psiquis chorra
salvaguardia embolia rasa? batea emulsión limusina salamandra lid acometida picota contracorriente oficialidad plazuela transposición lasaña
tiara pezuña solera flama arremetida prominencia muesca estratificación calcomanía milpa vianda coliflor alforja sistematización ignición
anta duplicidad ágora precuela catapulta sisa masía filmografía compresa cesantía lada figuración agarrada disonancia gabardina
rabieta trova acrópolis artemisa intranet rayuela datación parca rencilla hortensia bombacha adscripción feromona varianza insolación
lentejuela gramínea chuchería torreta nalgada celestina colegiata disociación taxonomía monstruosidad traca imbecilidad trastienda papila reiteración
maquila tergiversación anfetamina disensión chita libélula chupada vejación estafeta argolla salpicadura sugestión jabalina marcación laringe
némesis sinapsis inseminación viruta tesitura cilindrada braza chorrera estribación almena pilastra excomunión acotación habichuela cajeta
letanía caballeriza chicana valuación minga botica glosa eclosión contrarrevolución exquisitez extirpación urticaria antípoda tráquea banalidad
cochina habladuría parida beatificación varada colegiatura rendija benemérita pupa heredad báscula maquinación suplencia tenaza palabrita
brega borla rastra vira? montonera patera clavija orla nimiedad hucha compulsión carnada añadidura centrífuga materialización
comba hipérbole lumia vacilación gomita anaconda tromba cremación callejuela superestructura escayola suplantación mascarada oblea defraudación
triangulación carabela magra? lentilla contravención guadaña emanación mantis mesilla tigresa hidra posdata itálica prédica marimba
camelia dinamo palpitación sumatoria tacita riada dársena intentona paila zancada antonomasia tarántula portilla ablación chequera
emulación colchoneta cochinada ceca aspereza pocilga aureola metedura chinita techumbre jauja segur? anilla trifulca soba
dilución levita neoplasia manecilla instigación eslora manivela colombina andada mortandad filigrana vaguedad berlina barrica autocracia
contraportada rótula papada azotada carbonera chirigota alcabala obertura bombona alcancía ojota apoplejía cigarra estera maroma
puya alcazaba corazonada criba mamadera panera contractura marquesina tinaja pella indignidad manilla acelga baratija alborada
tanqueta cajuela tuba ortiga dosificación raspa pataleta involución uretra reyerta idealización joroba pajarita coda interfase
unción excreción mecedora biela abrazadera hostería lengüeta radiofrecuencia discontinuidad voltereta bestialidad iniquidad tola sastrería mañanita
lambda jaqueca crin botija yuxtaposición anca trivialidad ignominia moqueta antera sabandija abrasión poma elipse clementina
proscripción rapada abducción ortopedia pavía oleaginosa mutualidad taifa cartuchera videocámara meridiana baqueta roseta micra matriculación
finta ameba argucia serpentina ascua caracola espira hechura droguería isleta tropelía luxación celosía tuca silba
luneta ondulación alícuota pedanía cocha roqueta onomástica replicación impedancia alca chabola dulcinea caballa gárgola roncha
cinemática extraescolar toronja longaniza pedrera ensoñación molleja consumación diagnosis tejera millonada ventisca fusta alquería pastura
transfiguración agujeta vaguada consignación autoevaluación conjuntiva probeta oclusión comisura salvajada chala hibridación peineta tórtola cuchillada
plasta almenara canaleja judería bráctea arpía canaleta ratonera capota hojuela celada cañita sortija carótida ágata
hecatombe petaca enagua labra arqueada chunga vaquilla cutícula tercia panocha guata novatada mampara carambola plántula
quitada reguera contracultura friega mitocondria trilla palangana divagación borrasca ubre lamia cristalería chancleta rasante punzada
dracma videoconsola monda remembranza gaveta higa triaca matraca polaina cañonera esquela andanada montera tragicomedia cantata
siega voladura simiente minucia esquirla alhaja tundra cantinela flaqueza mixtura ceñida cervecita progenie bragueta rosaleda
tramoya embotelladora flatulencia gónada fanfarria piragua gamuza farra variz guantera necrológica encerrona natilla garnacha banderola
ínsula resección cantiga soca chulada sibila recapitulación reinvención patota tinción masita peana arquería barrena amatista
delación recriminación encimera pulla feligresía horma férula sinrazón puntera lucerna visitación dislocación aurícula grupa declamación
cuadratura mortaja almunia balda contrariedad contraofensiva voluta dentada dermis giralda piquera branquia hornacina muta? estudiantina
minusvalía parva sindicatura teocracia empacadora pócima albufera conífera calesita inhumación jeringuilla jugarreta destinación apoteosis estratosfera
friolera gola charanga castañuela aceitera guacamaya hombrera distrofia tómbola breva agüita yunta bacanal filmoteca tolva
cópula nervadura coz muchachada registraduría retractación hospedería estacada espesura crujía preceptiva centralita chanza virtualidad rémora
capellanía salazón hondonada anémona cuarteta interpolación apófisis caterva fregada rodadura pitada cornada gardenia pamplina pátina
hogaza chocolatina majada enormidad onomatopeya gárgara separata torera gresca crisálida moraga discordancia araucaria areola greña
intermitencia estridencia bienaventuranza dínamo pituitaria dispensación efusión librea claraboya manzanita tachuela floristería burga tranquera riñonera
azada fanega lasca hilada quena papera signatura interdicción fronda recordación jarana inmolación gradación copiadora balaustrada
subfamilia barracuda poltrona chocha jamba valva elongación rapsodia rodillera ocarina salitrera conejera tarasca tobillera cebolleta
arandela faringe retama diabla cenefa madeja cobaya defecación mercería arpillera mosquita petunia mocedad glaciación insignificancia
timba tomadura hallaca pértiga lubina constricción ejecutoria chocolatera canallada manopla parabólica mezcladora trapera? cosechadora perforadora
depuradora incineradora sembradora segadora soldadora planeadora motorizada? carrascal? nimiedad friega cuajada lumbre hípica portera
[noun f mass]
inventiva benevolencia cautividad crudeza durabilidad intelectualidad polenta idolatría alfalfa drogadicción estandarización hojalata hombría locomoción sílice
terquedad transportación labia atrofia hispanidad homogeneidad microbiología operatividad permeabilidad silvicultura heráldica depilación certidumbre gastritis poligamia
suficiencia albahaca animosidad doma repugnancia recurrencia inanición mesura prontitud hechicería semiótica panela perlita temporalidad salinidad
calvicie desfachatez expresividad necrosis templanza añoranza carroña picaresca grama apendicitis entereza hipotermia malnutrición pacotilla sintomatología
transpiración virulencia aerodinámica algarabía dicción nanotecnología numismática alevosía conflictividad institucionalización paleontología preponderancia saña telepatía estopa
grana ostentación acupuntura ferocidad oftalmología plasticidad sustentación varicela albañilería alcoholemia civilidad entropía mandioca obsolescencia opulencia
panceta promiscuidad putrefacción refinación sedimentación sodomía ontología gordura difteria hidrología repulsa virilidad flema viscosa heterogeneidad
robustez verosimilitud extrañeza quina farmacología fotosíntesis germinación depredación zozobra hermenéutica bazofia acuicultura alexia apostasía climatología
horticultura obscuridad mortadela cuajada ceba machaca perplejidad astrofísica caballerosidad comezón pederastia picazón urea cecina salmuera
melaza animadversión prospectiva lumbre conjuntivitis eugenesia hipersensibilidad jalapa? nubosidad potenciación rigurosidad somnolencia hípica parafina politiquería
superficialidad ortodoncia abnegación asiduidad criptografía cromática dermatitis disuasión obsidiana positividad regionalización tectónica toponimia preeminencia margarina
aprensión teca estilística fenomenología perspicacia soltería perversidad acentuación tibieza cizaña grima sincronía bulimia disentería domesticación
habitabilidad imaginería mendicidad morosidad sociabilidad coba horchata deferencia adaptabilidad efervescencia etnología heterosexualidad hipertrofia irritabilidad magnificencia
mecanización monogamia orfebrería ovulación probidad cosmología finura cognición conductividad ambivalencia atenuación paquetería elegibilidad esterilidad fructosa
hiperactividad inviolabilidad morbilidad neurocirugía profilaxis temeridad transexualidad chía apnea pigmentación insubordinación aplicabilidad mineralogía poliomielitis verticalidad
holgura topología cristalización tifoidea clorofila fisión acetona obstinación secularización trigonometría balística inmunodeficiencia tila portación complementariedad
depravación apicultura blancura cicatrización colitis deflación glicerina gravitación hipotensión ictericia orografía premura bauxita consanguinidad emotividad
humanización meritocracia renuencia mímica dejación geofísica rudeza sobreexplotación genómica roya calcita acritud aftosa estenosis interactividad
voracidad convalecencia bravura corresponsabilidad crispación histología isquemia sorna pulmonía pestilencia gripa clarividencia guasa honorabilidad memorización
mirra permisividad polinización unicidad cayena cháchara hojarasca melanina artrosis ecuanimidad pujanza radiactividad sicología terracota forestación
deportividad dominancia ilegalización predominancia respetabilidad sinusitis solubilidad sublimación usabilidad valeriana psicopatología estiba cesación desecación imputabilidad
pirita avidez camorra endogamia horizontalidad impulsividad magnetita musicalidad perpetuación pleitesía progesterona receptividad tecnificación pervivencia felpa
totora bisexualidad exuberancia linaza mercantilización oceanografía oxigenación alopecia purpurina electrostática carestía tiña afectividad aridez hidrografía
universalización verdolaga sinonimia apologética bencina compota motorización convección flagrancia gastroenteritis glorificación hemofilia posmodernidad radioactividad sacarosa
albúmina porosidad precedencia compactación disipación orfandad septicemia sudoración escorrentía levitación combinatoria cuarcita alcurnia antimateria capitalidad
delgadez ebanistería entomología majestuosidad palidez pulcritud viudez fornicación complementación dentición disnea fontanería hidalguía siderurgia urbanidad
chulería calceta acidosis argamasa bisutería credulidad flacidez grandiosidad otitis secuenciación teatralidad verborrea congoja hipoglucemia cantería
escoliosis espectacularidad estacionalidad hipoxia historicidad inminencia inocuidad retroactividad zoofilia cojera fonología nogada aspersión territorialidad sémola
autarquía claustrofobia cúrcuma deontología fiereza homogeneización licitud omnipotencia telegrafía transversalidad viticultura ósmosis afasia polifonía materialidad
ejemplaridad galena ionización psicodelia transcendencia psicopatía dolomita rosácea lasaña jaqueca coliflor escayola insolencia urticaria arritmia
acelga alcachofa caballa lubina hiedra longaniza natilla jarana gresca farra cinemática ortopedia sastrería
[noun m pl]
manes pertrechos visos trastes ultramarinos gananciales gajes fastos trapitos
[noun f pl]
hurtadillas cuclillas fauces exequias bruces andadas sentadillas honras paperas natillas semis parias? cachas antípodas agujetas
[noun m human]
abate barman míster deán pretor bajá visir barítono arcipreste semidiós maese gentilhombre paje chambelán vicealmirante
hombrecillo amiguete amigote tipejo vejete arcediano contralmirante monago doncel dux rabí bonzo lazarillo edecán púgil
machote conscripto oidor lancero espadachín seglar? gamonal cipayo escolapio mercedario hazmerreír fantoche pelele adonis
[noun f human]
abadesa lavandera asistenta clarisa institutriz madama regenta damisela menina mujerzuela dependienta meretriz monjita vampiresa zarina
celestina costurera maruja fémina letrada paisana melliza mulata bastarda golfa jardinera machi corista sibila arpía
[noun m f human]
modista guardabosque documentalista guardacostas urbanista proponente corista pakistaní bañista moscovita cesante azerí almeriense golfista mudéjar
cuentista paria rescatista adalid socorrista militarista angloparlante purista timonel abertzale apologista autonomista druida ejecutante mozárabe
ascendiente esquimal reemplazante romaní magíster acróbata revisionista seglar alarmista hermafrodita tercermundista pívot flautista catalanista negociante
consumista nahua alpinista interviniente mutualista querellante pusilánime aimara parce yemení organista cooperante rentista indigenista apóstata
obstetra semifinalista olmeca menonita zulú paisajista comanche astur fisioterapeuta cotilla sátrapa médium yoruba cooperativista semita
nihilista oferente troglodita jemer tuareg tratante políglota comisionista marista zarista paquistaní cachas gestante proselitista insomne
sufí convocante congénere levita gánster lameculos chipriota litigante penalista jalisciense marchante contramaestre florista hispanista albacea
colla terrícola integrista hispalense guiri trotamundos convaleciente expresionista maorí ilusionista andalusí positivista fetichista nepalí colorista
evolucionista aguafiestas cafre tolteca tehuelche orfebre cabezota reclamante espiritista bantú anestesista trompetista catequista blandengue ajedrecista
instrumentista donostiarra adquirente malgache fatalista existencialista derrotista calvinista reservista hedonista nigromante iconoclasta onubense malabarista sabelotodo
hispanoparlante cisterciense muisca adoptante latifundista vicecanciller genetista relativista oculista paseante carterista declarante clarividente exhibicionista cazatalentos
naturista saxofonista asceta viandante simbolista copista colectivista orante nacionalsocialista fratricida chantajista tarraconense paranoide abortista hortera
zoquete agonista sofista telefonista arribista orientalista retratista esquirol mequetrefe insolvente conviviente proyectista mercantilista belicista concertista
comunicante regante sodomita camba comitente campista monoteísta cretense conquense mandante kirguís cubista higienista omeya granuja
taoísta catarí veraneante homeópata quichua machi quiché contrabajo? plasta maqui bocaza corresponsable auca calafate?
[noun gendered human]
cosaco dominador retador sedicioso rajado pueblerino beduino taquillero chairo santiagueño indochino lelo arriero pagador nubio
transgresor unificador cardiólogo minusválido neerlandés evangelizador alicantino araucano texano testarudo medo acólito jujeño archivero letón
cimarrón devorador bávaro celador soldador lituano personero lego sonámbulo instigador alcahuete subjefe bellaco platero celíaco
libertino bisnieto finado arrepentido mochilero zaragozano trapero evaluador prestatario telonero keniano jamaiquino anticuario saltador tomador
portero exjugador mugroso raptor tracio relojero vicegobernador numismático gruñón endemoniado endocrino lusitano bufo sudanés siamés
bacán estibador infortunado congoleño sardo ungido segador delator guipuzcoano trasplantado domador filisteo pigmeo comercializador liquidador
coetáneo azerbaiyano billonario enajenado burgalés tatarabuelo divulgador presidiario vienés chiquitín continuador santiaguino copropietario fiscalizador insurrecto
montañero electromecánico entrometido barrendero quejoso hortelano dador encomendero adjudicatario sumerio bribón zuliano sordomudo codirector espartero
huno pirotécnico caldeo levantino oftalmólogo exterminador energúmeno expósito cartonero arrocero dormilón posadero veedor madrugador cosechador
correligionario actuario encubridor peticionario cumpleañero vallisoletano desvalido jarocho jacobino camerunés simplón falsificador evasor botsuano forjador
negrero amerindio atracador picador chapucero bizco cantonés ovejero comentador destripador cafetalero etrusco fueguino guaso alborotador
boticario maníaco buceador malnacido lagunero cananeo arameo pardillo anunciador cuarentón vicesecretario suministrador iluminador librepensador emancipador
segoviano montevideano saboteador gamberro uzbeko piquetero caminero trujillano tocayo cartógrafo citadino santero salsero comadrón tartamudo
hostelero canijo sembrador cubero tontito putero gascón maniático maltés indoeuropeo frutero estanciero tarasco telespectador cantinero
valedor inductor asmático sanjuanino finés locatario pretoriano reumático soplón sicólogo corruptor repostero canchero fiador mogol
chapín comilón aceitero presbiteriano angoleño regiomontano liniero pololo glotón vicedirector motero caleño macabeo merodeador testamentario
bailador asilado verdulero paleontólogo roquero defraudador paceño guineano bucanero agrimensor pordiosero fanfarrón contestatario gaitero algodonero
fusilero apicultor chichimeco pequeñín dacio suevo chivato palentino gnóstico druso avaricioso neuquino cartagenero neurocirujano gandul
tabernero mesonero neófito subscriptor zapador piojoso testador jerezano objetor colchonero fallero filibustero cultor atontado frisón
nonato sepulturero mojigato abisinio mantero sombrerero turcomano pitagórico ghanés montador palomero advenedizo taíno parroquiano cruceño
captador tornero checoslovaco segundón conversador catador introductor embaucador franquiciado díscolo arriano majadero musicólogo copero financiador
vascón pendenciero verificador porteador cuatrero marsellés costalero substituto matero empacador afrocubano haragán marfileño teutón juzgador
octogenario novillero criticón tuberculoso bravucón brasero? maniqueo timador boyero compostelano acaparador bodeguero zaguero zagal cuáquero
montenegrino pisano micronesio dominguero párvulo graduando frigio grafitero ensamblador jurisconsulto tinerfeño fidalgo tipógrafo mauritano derrochador
polígamo santandereano albino celiaco sostenedor mancebo aparejador tagalo despachador apuntador timorato ferrocarrilero buscón daltónico picarón
chocolatero tasador paisano mellizo mulato bastardo letrado jardinero costurero golfo cochino mayorcito zángano predador sardinero
[noun gendered]
mico predador ciervo cordero mulo puerco cochino conejo minino macaco lobezno mastín garduño sapo utrero
[noun m]
penco siamés cimarrón frisón viso traste peine balde cerco stand eslogan solvente mamut sofá puñal té hipotálamo semblante
[noun f]
suela manía parra sentadilla honra
[noun m human]
güey
[adj]
etimológico cosaco neolítico dominador diurético mezclador disciplinar inventivo retador impetuoso irrisorio telegráfico sedicioso rajado enfático
boquiabierto pueblerino humeante ranchero absorto monolítico sigiloso coercitivo axial moldeado agreste umbrío excelentísimo expositivo gregoriano
leguminoso agónico flanqueado inhóspito beduino parabólico demagógico itálico perceptivo disquero pirenaico taquillero exiguo permisivo ocurrente
santiagueño indochino lítico lelo montés negruzco contrapuesto calórico degradado polivalente convenido pagador nubio lindero campechano
incandescente habilitante transgresor onírico populoso holístico esquemático sancionador unificador centrífugo radiológico precisado gélido culposo inexplorado
pulcro proponente recalcitrante minusválido imborrable rebosante neerlandés lumínico aeróbico estirado neurálgico evangelizador alicantino imaginativo airoso
cutáneo pakistaní piadoso araucano geriátrico heráldico quiché texano moscovita evitable reabierto prohibitivo habilidoso testarudo rapidísimo
confesional audible estriado medo tupido cesante febril permeable fantasmal vedado incontrolado chapado azerí almeriense predador
monopólico putrefacto pecaminoso jujeño cuaternario mudéjar acumulativo letón cimarrón devorador ruano bávaro corpulento sabático balcánico
filoso cuentista diáfano pedregoso extractor tiroideo milésimo innombrable tumultuoso excusado clerical compensatorio numerario lituano iónico
alejandrino domesticado preceptivo desactualizado sedoso lego ontológico indolente tranquilizante versado puerco sonámbulo aristotélico incoloro arrollado
quisquilloso copioso instigador esférico alcahuete perforado tiránico bellaco medial epistemológico insidioso mórbido celíaco militarista arcilloso
esclarecedor enciclopédico caprino cultivable libertino semiótico geotérmico otomano cárnico arrepentido nuboso adriático clasificador angloparlante purista
mochilero ambivalente recesivo arbóreo hermenéutico marital aviar mocho indeseado petitorio consistorial sustitutivo empedernido titánico sódico
edilicio zaragozano fabril edulcorante cervantino glabro erguido formativo rectal benevolente trapero evaluador yermo oloroso avícola
purificador diferenciador abertzale condal fotocopiador picaresco calcinado telonero evocador horneado ensordecedor keniano jamaiquino desbordante convulso
saltador tomador incidental mellado aerodinámico bemol risible caudaloso circense demencial zancudo arrinconado mugroso raso tétrico
estrepitoso raspado autonomista perseverante linear tracio proverbial ladino truncado terrero fogoso apical numismático mozárabe gruñón
altivo despótico exploratorio paradigmático endemoniado lanceolado localizador despachado infrecuente indemne asfixiante esquimal endocrino horripilante somero
lusitano romaní bufo inefable neonatal plegado magnánimo revisionista maloliente belicoso desenfadado seglar interinstitucional escabroso provenzal
portable gravitatorio sudanés vacilante esmerado siamés lacustre escuálido alarmista bacán agroquímico abrasador hermafrodita imposibilitado asintomático
tercermundista espacioso solvente cáustico algebraico infortunado sudoroso decimonónico jovial parietal lujurioso congoleño reimpreso sardo ungido
paupérrimo aluvial halagador conventual polifacético delator guipuzcoano catalanista agarrado trasplantado antiinflamatorio tutelar caspio compasivo lúcido
machote parco filisteo imbatible epistolar pigmeo filosofal consumista comercializador liquidador nahua coetáneo gramíneo medible irreconciliable
presentable carbonífero anatolio sucesorio azerbaiyano pequeñísimo destartalado billonario enajenado extensible burgalés interviniente medianero solapado enzimático
acuciante bicolor apetitoso reglado deleznable sosegado sectario ventajoso divulgador oficioso realizable fragmentario vienés transatlántico traumado
escamoso esperable chiquitín continuador inutilizado santiaguino caballeroso discordante mulato proximal fornido vitivinícola controlable mutualista desmontado
palaciego atemporal societario quinquenal chupado soportable fiscalizador querellante pusilánime dinástico viscoso aimara insurrecto infaltable montañero
electromecánico seminal entrometido yemení quejoso escurridizo sánscrito cateto vallado cooperante rentista rogado axilar trenzado epitelial
cuadragésimo microbiano leñoso láctico estrafalario indigenista apóstata demostrable inviolable fragante renuente justificativo adjudicatario alcanzable zarco
temperamental argumentativo aspirado orquestal lunfardo sumerio moscado nítrico bribón zuliano sordomudo desparramado superlativo suspensivo menguante
mellizo oscilante pirotécnico semifinalista bastardo ominoso caldeo levantino vetusto meado disconforme anárquico exterminador cochino insulso
olmeca varado acolchado expósito menonita decrépito benemérito selecto depurador zulú cuajado etílico alveolar arrocero dormilón
cartesiano inteligible difamatorio variopinto motorizado paisajista aparatoso empalagoso perforador madrugador comanche astur fractal conducente cotilla
garrafal machacado esclarecido meloso dirigible acaecido astrofísico yoruba cooperativista adiestrado pueril golfo encubridor indispuesto favorecedor
procesional mercedario cumpleañero parmesano pétreo acorazado grasiento galopante antiquísimo venéreo vinícola carillo demostrativo prospectivo vallisoletano
semita entreabierto nihilista cautivador oferente desvalido troglodita radiodifusor herbívoro jemer cruento heterodoxo hípico factorial perfilado
grandilocuente auxiliador cinemático cortical alentado tuareg jarocho fermentado concienzudo magro crematorio políglota jacobino movedizo marista
deshidratado camerunés circunscrito altanero cantonal simplón inalterado zarista ratonero consuetudinario sagaz evasor botsuano cromático saudí
tectónico olivero accionado ultramarino opulento promisorio indiscutido alcista vergonzante occipital decimotercero negrero carnavalesco amerindio escrupuloso
lapidario encogido paleontológico vomitivo segmentado somático extenuante chapucero unifamiliar bizco concomitante transmisible castizo cantonés asertivo
ovejero adiposo dentario estilístico fecundo paquistaní cafetalero protocolar etrusco tensor expansionista testicular conspicuo sandio autodestructivo
güey dialectal fueguino introspectivo substancial techado gestante suprarrenal proselitista obstétrico decimoquinto insomne guaso alborotador anodino
fructuoso postraumático equidistante sufí rectilíneo maníaco nominativo voluptuoso accesorio profuso convocante malnacido unidireccional ígneo paradisíaco
taxonómico terso lagunero cananeo viario azaroso granítico multidisciplinar extracurricular gozoso cóncavo acrobático sensitivo incestuoso arameo
pardillo anunciador cuarentón mejorable gutural calefactor suministrador acusatorio mortuorio tonal colombino acotado conectivo iluminador opioide
librepensador burlesco cristalizado modificador chipriota infatigable melodramático salobre disruptivo germinal epidémico azotado carbonero litigante alfonsino
efusivo piloso emancipador segoviano hortícola bimestral eréctil céltico alcoholizado montevideano gamberro penalista picón jalisciense sobornado
tendente disciplinado exhausto carbónico uzbeko luengo panero tocho sideral fijador fastuoso rastrero piquetero foliar caminero
trujillano granulado citadino sabatino salsero paralizante astrológico filológico pancreático tartamudo contestador fonológico comedido hostelero canijo
decimocuarto glandular supranacional conversacional tontito terráqueo determinista sustancioso docto putero gascón terrícola integrista amarillista suspicaz
transaccional ordinal lechoso triguero maniático maltés telescópico bautismal serpentino tifoideo hispalense indoeuropeo semiautomático estruendoso quebradizo
holográfico guiri faldero frutero alpino balístico tarasco lastimoso pasmoso divulgativo convaleciente expresionista gustativo nororiental morrón
maorí tangencial sepulcral andalusí sanguinario solariego disuasorio prístino volumétrico intergeneracional inductor malsano asmático positivista aciago
indoloro persuasivo fetichista herético clorhídrico aplanado arzobispal sanjuanino nepalí isabelino interrelacionado finés doctrinario fervoroso astringente
distributivo ovárico bidimensional airado pretoriano reumático soplón harinero regordete molón lesivo colorista realengo rapado virginal
vascongado tordo corruptor descafeinado concorde enrevesado identificativo freático oleaginoso canchero empecinado evolucionista mogol chapín gimnástico
aguafiestas comilón cafre probatorio meridiano supletorio tolteca fofo aceitero mímico presbiteriano retráctil tehuelche alisado derogatorio
angoleño regiomontano profiláctico cabezota infrahumano glotón ubicuo sumergible ascético fantasmagórico manido crocante sonado afrodisíaco geofísico
lícito aventurado motero aceitoso caleño oxidante reclamante alícuota bidireccional permisible espiritista aduanal disímil testamentario compositivo
vírico onomástico bailador asilado bantú cúbico tisular transitivo genómico incontenible extramatrimonial aventajado fulgurante escupido extraescolar
levítico zodiacal flácido prudencial cordillerano aftoso cilíndrico convexo esplendoroso gelatinoso sabedor armamentista roquero previsor panocho
geodésico desmontable defraudador indómito paceño gregario sucedáneo fangoso asfáltico guineano blandengue intimidatorio refrito propositivo vidriado
artero conjuntivo esmaltado jubiloso pastoril desaforado fanfarrón suscripto contestatario locuaz sucinto prosaico reflectante censurable honroso
interdisciplinar fétido deliberativo impensado procedimental metamórfico yacente furibundo génico plasta algodonero abrasivo contrastante pequeñín silente
carótido senatorial caballeresco dacio primerísimo donostiarra violáceo deslizante suevo intersticial arqueado simbiótico calumnioso voluble chungo
dantesco decisorio rezado sazonado chivato polifónico poligonal malgache abrigado letrado palentino telepático gnóstico laminar fatalista
revulsivo druso existencialista sensibilizado avaricioso arquetípico neuquino mitral cartagenero hiperbólico transferible cálcico pubescente gandul kilométrico
ferroso cromosómico conservante cansador derrotista misional calvinista retributivo jalapeño meritorio forrajero globular intimista fortísimo portentoso
reprochable protocolario transitable parvo judaico neófito piojoso coreográfico tratable acético rasante supino divisional bucólico monógamo
declarativo jerezano hedonista jónico grecorromano apabullante radioeléctrico blanqueador mondo efesio parasitario pautado apilado iconoclasta onubense
colchonero homínido inmerecido mandibular divisible encerado escultural cañonero ondulante olfativo sabelotodo chabacano rompedor nimio caledonio
recuperable corredizo hispanoparlante velloso cumplidor fungicida sesudo cisterciense muisca inhibitorio fallero arisco cognoscitivo reemplazable recaudatorio
extremado adoptante episódico omnisciente bronquial euroasiático latifundista cobrizo acontecido ecuánime salitrero frugal ducal atontado frisón
nonato desdeñoso clamoroso decimosexto relativista noroccidental ceñido radicular mojigato calorífico irascible unicelular orejón derechito abisinio
clarividente finísimo abovedado embotellador acreditativo rasgado empotrado turcomano pitagórico teledirigido famélico ghanés exhibicionista quincuagésimo abyecto
auspicioso meteórico fondeado fútil logarítmico cuantificable disuasivo angustiante necrológico limado fraterno advenedizo aglutinante luctuoso taíno
advertido armamentístico coralino crepuscular extensor hidratante caricaturesco catedralicio cruceño ignoto palpitante fluctuante purpurino transverso ansiolítico
naturista pecuniario electrostático sincrónico captador menguado pastoso calloso epidérmico raudo cegador reumatoide gaélico fálico checoslovaco
reescrito segundón concebible tocante alado dolorido sopero conversador mitocondrial membranoso acristalado alevoso introductor presidencialista tórrido
simbolista timbrado contentísimo pérfido bienintencionado torneado apologético embaucador colectivista corvo aleccionador sinodal intracelular desbaratado puntero
elogioso pasible unidimensional franquiciado fatuo laberíntico díscolo gauchesco orante draconiano avispado providencial friolero embriagador nacionalsocialista
antimicrobiano arriano brumoso majadero aseado petulante sahariano cosmológico fratricida rechoncho chantajista helenístico purpúreo decimoséptimo sináptico
injurioso antropomorfo tarraconense radiado paranoide copero financiador granular novelesco bisiesto vascón pendenciero verificador abortista hortera
actuante siniestrado bubónico dentado trastero marsellés melodioso taciturno hinchable combinatorio explicable cuadrático zoquete inquisitivo picudo
substituto ganancial agonista matero dórico empacador afrocubano haragán marfileño papero eruptivo teutón estimativo cuadrúpedo dentífrico
octogenario conífero ionizante inquisitorial homérico mayorcito desplegable asimétrico oftalmológico arribista chupón criticón infinitesimal orientalista tuberculoso
catalítico bravucón interceptor discriminador inutilizable chispeante helvético pavoroso macroscópico apañado nodal tambaleante amniótico defendible invalorable
raquítico rellenito paleozoico hitleriano maniqueo concordante úrico regañado resbaloso monacal grácil corpóreo globoso halógeno somnoliento
insolvente taimado preeminente compostelano ciclónico nitroso acaparador renco lustroso olvidadizo dubitativo bodeguero escolapio zaguero cuáquero
erosivo etario babilónico montenegrino incremental monosílabo mercantilista rosáceo batallador peliagudo pagadero pisano vibratorio desollado monocromático
belicista electrolítico fregado micronesio dominguero apiñado abortivo comunicante colérico frigio enconado ovoide trófico asambleario mogólico
torero lastimero efervescente energizante salomónico elusivo lagrimal movible séptico helicoidal encarado aerostático tinerfeño vítreo calamitoso
exasperante bífido recursivo bípedo camba interbancario doceavo glauco mauritano derrochador perruno monoteísta polígamo pituitario modélico
santandereano albino hendido ostensible celiaco cretense levadizo rumiante folicular velludo campeador inercial erizado conquense reticular
criptográfico generativo carolingio lacónico baladí exultante lanar pecoso tagalo poltrón estratosférico chocho fernandino incivilizado penitencial
rimbombante historicista electrizante kirguís sardinero nitrogenado pleural conejero lánguido tobillero espirituoso corresponsable remunerativo marsupial intramuscular
perentorio timorato suntuoso cubista pestilente leonado ferrocarrilero omeya vaciado granuja sarnoso displicente pletórico hemolítico catódico
taoísta tozudo gestual epónimo catarí chusco probabilístico decoroso trienal lampiño ceremonioso maluco conciliatorio moscatel octogonal
supresor observacional luso halagüeño buscón daltónico gravoso picarón proyectivo rectificador aquilino dulzón quichua estocástico ejecutorio
extemporáneo arbustivo overo oclusivo chocolatero chamuscado contrachapado convulsivo raído fosforescente menso ocasionado nono multiuso
[adj invariable]
malva corinto glas multiplataforma multiuso contrarreloj grana magenta cachas caqui azabache índigo carmín antidopaje fucsia
añil bermellón rococó chárter chupi ful mellitus facsímil terracota
[adv]
rapidísimo aprisa extramuros tempranito derechito antier avante contrarreloj mogollón bacán chupi raudo? asín? quemarropa? ultranza? rajatabla? mansalva?
[intj]
miau hurra órale diantre ándale paf chis aúpa güey bacán chupi
[noun m]
garete? inri? fuer?
[noun f]
quemarropa? ultranza? rajatabla? mansalva?
[noun m]
huarache copiador pechero? infantado? calar? tallar? barrabás?
[noun f]
dita? machina? chifla? casca?
[noun gendered human]
pedrero? melero?
[noun m f human]
barrabás
[adj]
rufo? patero? copiador umbro? camita? filipense? melero?
[intj]
andale
