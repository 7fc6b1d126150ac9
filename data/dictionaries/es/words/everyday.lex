# Everyday, regional and colloquial Spanish words by class. Model-labelled.

# People: Río de la Plata
[noun gendered human]
boludo pelotudo forro choto conchudo turro cheto groso capo genio ídolo flaco gordo petiso morocho
colorado pelado chabón chorro motochorro ortivo buchón botón alcahuete chamuyero versero bolacero sanatero chantún laburador
croto atorrante vago otario zapallo nabo pavo pavote sonso zonzo tarado abombado pajero pajarón pancho
paparulo gilastro canchero fachero facherito pituco concheto grasún groncho ñato gurrumino purrete pendejo pendejito guacho
wacho guachín wachín borrego jovato veterano solterón pollerudo cornudo gorreado histérico mamero franelero baboso mujeriego
gatero fiestero bolichero cumbiero rockero roquero tanguero milonguero murguero cuartetero ricotero metalero rapero trapero reguetonero
falopero merquero fumón drogón porrero borrachín mamado escabiador timbero burrero quinielero fierrero motoquero tachero colectivero
remisero fletero camionero kiosquero quiosquero diariero verdulero almacenero ferretero pizzero parrillero asador cebador matero mozo
bachero cartonero mantero piquetero puntero planero milico tumbero villero cuevero coimero currero ventajero garronero manguero
pijotero tacaño angurriento comilón morfón lechero suertudo ojetudo culón tetón orejudo narigón cabezón panzón bocón
jetón trompudo cachetón grandulón chismoso metido cargoso hinchón rompedor pesado denso quilombero bardero camorrero patotero
peleador cagón cagador miedoso maricón llorón mañero berrinchudo caprichoso fiacón dormilón colgado despistado despelotado sacado
zarpado sarpado desubicado agrandado creído fanfarrón engrupido trucho falluto chiflado piantado pirado rayado colifato loquito
tano gallego ruso turco gringo paisano gaucho pajuerano baqueano puestero tambero chacarero estanciero payador domador
resero cuatrero compadrito malevo guapo bacán ricachón changarín chango libertario zurdo facho trosko bostero millonario
cuervo quemero tripero leproso sabalero futbolero tribunero arquero zaguero defensor delantero goleador gambeteador cabeceador pateador
atajador utilero aguatero relator preceptor celador egresado abanderado repetidor ñoño nerdo primerizo hermanastro concuñado consuegro
ahijado amigovio noviecito chongo trolo tortillero puto putarraco culiado culeado malparido malcogido malnacido desgraciado mamerto
pelmazo ganso bagayero tilingo cholulo mediático botinero tuitero tiktokero instagramero bloguero youtubero memero manijero vicioso
viciado vegano celíaco nono viejito ranchero cabulero mufoso yetudo amargo
[noun m human]
pibe chabón gurí gil tipo quía cafisho cafishio fiolo canillita trapito arbolito patovica pibito muchachón
gomía ñeri ñato dorima jovie zeide tata papi papá pa papucho papurri bombón potro langa
pirata picaflor pendeviejo viejardo bepi punto coso fulano mengano zutano chochamu cuñao bro wey güey
cuate chavo vato bato morro carnal compa chamán tío chaval pavo colega tronco maromo parce
man cabro gallo huaso
[noun f human]
piba mina minita minusa gurisa chabona gila percanta papusa pebeta naifa grela jermu javie bobe
mami mamá ma mamita mamacita seño yegua potra diosa bruja trola atorranta yiro loba botinera
vedette vedete chirusa chiruza china guaina doña ñora ñata tipa chavala maruja choni morra chava
cabra galla polola nana abue tana
[noun m f human]
profe dire vice prece secre presi peque compi compa ami abu cuña? coordi kine psico?
nutri? admin ex progre mili poli cana yuta rati cobani chanta garca ortiba ortiva busca
ciruja linyera pirata punga punguista rata grasa mersa careta caradura cararrota chusma metiche salame opa
bobeta banana fiaca traga olfa bocho cráneo crack fenómeno maestro? mostro plomo tuerca ñoqui gorila
yanqui ponja brazuca yorugua charrúa paragua laburante changa? mufa yeta piedra? hincha barrabrava barra plateísta
xeneize gallina canalla pincharrata pincha pechofrío patadura tronco líbero enganche lateral volante puntero? réferi referí
lineman técnico? mediocampista centrocampista fiera bestia animal? zombi chupamedias chupasangre chupacirios lameculos lamebotas rompebolas rompepelotas
rompehuevos hinchapelotas hinchabolas hinchahuevos vendehumo vendepatria aguafiestas sabelotodo metepatas papanatas buscavidas cantamañanas cuatroojos chupapijas comemierda
hijoputa hijueputa peronista kirchnerista macrista menemista mileísta alfonsinista trotskista antiperonista monotributista resultadista bilardista menottista panelista
tenista basquetbolista rugbier voleibolista handbolista kayakista karateca yudoca judoca taekwondista windsurfista waterpolista xilofonista yogui yonqui
yihadista zapatista kamikaze kelper okupa marica gilipollas pringao cotilla guiri friki colega currante pagafantas macarra
chapuzas manitas pelota? listillo? segurata cuentista fresa godín chafa? paisa flaite gonorrea sapo? malaonda buenaonda
mandamás amarrete curda chapita pendex chiqui gordi flaqui terraplanista antivacunas

# People: Spain, Mexico, Chile, Colombia and elsewhere
[noun gendered human]
pijo pringado capullo cabrón mamón chulo gamberro guarro majo cateto paleto pardillo empollón enchufado gorrón
chorizo listillo novato chamaco escuincle chilango naco chingón culero menso tarugo güero ruco chavorruco mandilón
teporocho malandro ratero chambeador fresón huevón weón hueón güevón aweonado cuico pololo lolo paco roto
cabrito copuchento mateo parcero ñero gomelo cachaco rolo costeño berraco verraco sapo lambón guevón chino
sardino chamo carajito guajiro cholo chibolo tico catracho chapín jíbaro
[noun m f human]
pana boricua gandalla cuate? nica vale? causa? pata?

# Demonyms
[noun gendered human]
porteño cordobés santafesino santafecino rosarino mendocino tucumano salteño jujeño catamarqueño riojano sanjuanino puntano sanluiseño santiagueño
chaqueño formoseño correntino misionero entrerriano pampeano neuquino rionegrino santacruceño fueguino patagónico cuyano norteño sureño litoraleño
mesopotámico malvinero quilmeño matancero montevideano sanducero
[noun m f human]
bonaerense chubutense platense marplatense bahiense tandilense paranaense barilochense ushuaiense rioplatense malvinense comodorense riocuartense necochense lujanense
mapuche tehuelche guaraní wichí qom toba kolla coya diaguita huarpe querandí ranquel ona yagán yámana
aimara quechua
[adj]
porteño cordobés santafesino santafecino rosarino mendocino tucumano salteño jujeño catamarqueño riojano sanjuanino puntano sanluiseño santiagueño
chaqueño formoseño correntino misionero entrerriano pampeano neuquino rionegrino santacruceño fueguino patagónico cuyano norteño sureño litoraleño
malvinero quilmeño matancero montevideano sanducero bonaerense chubutense platense marplatense bahiense tandilense paranaense barilochense ushuaiense rioplatense
malvinense comodorense riocuartense posadeño sanrafaelino mapuche tehuelche guaraní wichí diaguita aimara quechua chilango tapatío regiomontano
jarocho yucateco zacatecano oaxaqueño paisa caleño cachaco rolo costeño santiaguino chilote tico catracho chapín boricua
charrúa yanqui zaragozano zamorano yemení zambiano zimbabuense zulú keniano keniata kuwaití kurdo kosovar kazajo kirguís
yugoslavo yoruba zapoteco washingtoniano

# Adjectives
[adj]
boludo pelotudo forro choto conchudo turro cheto groso grosso capo copado piola macanudo bárbaro genial
buenazo zarpado sarpado canchero fachero pintón trucho berreta pedorro mersa grasa groncho cursi pituco paquete
bacán chanta chamuyero versero bolacero garca ortiva buchón amarrete pijotero angurriento careta caradura falluto ventajero
garronero manguero atorrante croto rasposo roñoso mugriento crotoso zaparrastroso desprolijo prolijo despelotado quilombero bardero patotero
otario salame nabo pavo pavote sonso zonzo tarado abombado opa pajero pancho paparulo mamerto tilingo
cholulo banana agrandado engrupido creído chiflado piantado pirado rayado colifato chapita sacado desubicado colgado manija
manijeado enchufado embalado acelerado cebado flasheado flashero limado quemado fisurado mamado escabiado chupado entonado picado
copeteado empedado fumado falopeado duro detonado reventado destruido fundido fusilado filtrado molido palmado planchado embolado
embolante opiado podrido repodrido hinchado chinchudo cabrero caliente calentón recaliente embroncado enculado alunado bajoneado bajonero
depre mufado amargo chocho contentón enganchado metejoneado encajetado embobado enamoradizo mimoso franelero pollerudo cornudo gorreado
histérico celoso tóxico intenso cargoso hinchón denso cagón cagado julepeado asustadizo maricón mañero berrinchudo fiacón
fiacoso vagoneta haragán laburador suertudo ojetudo salado yetudo mufoso cabulero jodido fulero fiero feúcho escrachado
churro buenmozo petiso morocho pelado chueco chicato ñato rengo manco? flacucho gordito rellenito panzón culón
tetón narigón orejudo cabezón bocón jetón trompudo cachetón grandote grandulón chiquitito chiquitín morrudo trabado patón
pecoso ruludo porrudo crenchudo jovato pipón empachado hambreado lleno? abrigadito calentito fresquito fresquete tranqui tranca
livianito picante picantón crocante gomoso pastoso chirle abizcochado achurado arrebatado lavado cimarrón dulzón empalagoso acaramelado
agridulce casero napolitano provenzal criollo gauchesco gauchito campero arrabalero tanguero milonguero lunfardo futbolero fierrero matero
bolichero cumbiero rockero roquero ricotero metalero rapero villero tumbero bostero xeneize riverplatense boquense racinguista albiceleste
maradoniano peronista kirchnerista macrista menemista mileísta libertario facho zurdo gorila progre trosko piquetero planero clasemediero
inflacionario dolarizado precarizado tercerizado bizarro ñoño nerdo aparatoso tremendo terrible? espectacular mortal infernal bestial épico
joya regio divino amoroso? pulenta polenta? debute pinchado tildado bugueado lagueado hackeado crackeado pirateado baneado
muteado likeado stalkeado spoileado tuneado photoshopeado viral cancelable instagrameable bancable imbancable infumable inchequeable chequeado remanido
cantado regalado afanado choreado currado fiado empilchado emperifollado producido tapado forrado seco ajustado endeudado clavado
enquilombado empantanado apunado insolado resacoso trasnochado desvelado amanecido apolillado malcogido malparido malnacido culiado culeado puto
reputo putísimo mierdoso sorete guay chulo majo molón cutre hortera pijo borde chungo cachondo guarro
cabreado flipado flipante mosqueado acojonante acojonado cojonudo pringado gilipollas colocado piripi cotilla friki soso mogollón?
macarra currante cansino rarito pachucho chido padre? chingón chafa gacho naco fresa pinche culero menso
güero codo crudo pedo chingado encabronado apapachador padrísimo chidísimo cañón? bacano chévere berraco verraco chimbo
jincho prendido enguayabado mamón tragado fome cuico flaite cuático filete? huevón weón hueón aweonado curado
copuchento achacado chato piticiego pulento arrecho chamo sifrino ladilla huachafo kafkiano kantiano keynesiano kármico kilométrico
kinésico kinesiológico ñango wagneriano xenófobo xenofóbico xerófilo xilográfico yerbatero yeguarizo yermo yerto yodado yámbico zafado
zafio zaino zalamero zambo zancudo zarrapastroso zen? zigzagueante zodiacal zoológico zopenco zoquete zumbón zurdito
[adj invariable]
posta joya bomba diez? mil? top flama cool full trucha? bajón buenaonda malaonda pipicucú chiche
lija? moco? bolsa? pelota? mega súper híper ultra mini maxi porno retro tecno bio eco
light zen kitsch kosher chimba fetén guay?
[adv]
re recontra requete súper posta joya bárbaro genial tranqui piola mal? fenómeno regio divino lindo
feo fiero fulero groso zarpado copado rapidito despacito cerquita lejitos tempranito tardecito ahorita ahoritita lueguito
enseguidita apenitas nomás recién capaz igual obvio afuerita arribita derechito prolijo debute guay fenomenal fatal
mogollón mazo chido padre? gacho chévere bacano bacán altiro caleta harto porfa porfis porfi

# Interjections
[intj]
che dale chau chaucito chauchis holi holis holu buenas epa opa upa ufa uf uy
uh ay ah oh eh ey ojo guarda aguante vamos vamo bue buah bueh bah
pucha puf paf pum plaf zas chan ups ouch auch guau wow uau apa aia
ajá ajam mmm shh chist chito ja jaja jajaja jeje jiji jojo juas puaj guácala
ñam yupi iupi hurra viva bravo caramba caray carajo mierda miércoles joder coño hostia ostras
cáspita recórcholis caracho canejo ahijuna amalaya velay araca atenti minga listo joya bárbaro genial obvio
posta tranqui porfa porfis porfi okey oka okis oki ok sip nop nah naa bueno
claro salud chinchín provecho felicidades felicitaciones suerte éxitos besos besitos saludos perdón disculpá permiso gracias
adiós socorro auxilio basta gol golazo olé ole uuuh penal truco retruco envido quiero? bingo
piedra? pido mancha? cucú achís arre ea hala ala vale venga vaya anda jolín jolines
jo jope leches órale ándale híjole chale újule chin sale quihubo quiubo nel simón neta
chuta cachái po ya yapo uta juepucha hijuepucha juemadre eche achalay añá chamigo miau muu
mu pío quiquiriquí kikirikí cuac bee

# Things: Río de la Plata
[noun m]
bondi colectivo micro subte remís remise tacho fitito rastrojero acoplado baúl capot paragolpes guardabarros semáforo
peaje boleto trasbordo fierro cacharro catafalco laburo curro yeite rebusque currito mango sope morlaco verde
palo vuelto aguinaldo monotributo corralito cepo tarifazo cacerolazo piquete paro escrache quilombo kilombo despelote despiole
bolonqui desbole bardo lío bochinche batifondo barullo embole opio bajón garrón bodrio plomazo papelón moco
blooper chamuyo verso bolazo camelo cuento buzón? sanateo chimento puterío conventillo ninguneo boludeo pelotudeo franeleo
histeriqueo levante chape metejón filo rebote boliche bailongo bolichito barcito bodegón cafetín copetín carrito chiringuito
kiosco quiosco kiosko maxikiosco polirrubro almacén súper chino telo bulín cotorro depto dpto depa monoambiente
rancho quincho galpón tinglado baldío potrero patiecito lavadero placar placard ropero aparador modular sommier somier
catre calefón termotanque lavarropas secarropas anafe ventiluz inodoro bidé bidet duchador trapo repasador secador escobillón
balde broche ténder tender changuito pucho faso porro churro finito paco escabio chupi trago porrón
chop chopp tetra tetrabrik fernandito vinito tinto totín pedo bocho marote balero mate coco melón
naso morro jopo flequillo rulo cachete cogote pupo ombligo traste culo orto ojete upite pito
pitulín choto ganso huevo bulto forro polvo pete garche sorete pis? pedito eructo provechito gargajo
pollo chivo moretón chichón bife sopapo cachetazo castañazo tortazo piñón trompazo cascotazo piedrazo hondazo puntazo
cuetazo cohetazo chumbo bufoso caño facón rebenque porrazo palazo julepe cagazo jabón chucho soponcio patatús
bobazo ataque? raye mambo rollo flash viaje cuelgue berretín antojo berrinche puchero mimo buzo pulóver
pullover saco chaleco jogging yin vaquero short calzoncillo corpiño camisón piyama guardapolvo delantal piloto poncho
chiripá gorro zoquete botín timbo tamango mocasín borcego borceguí aro arito anteojo lente bolso morral
monedero llavero paragüitas moño cierre elástico bretel ruedo finde cumple cole celu boli insti híper
porno tuit retuit posteo meme chat mensajito audio emoji emoticón wasap guasap whatsapp videíto vivo
directo hilo perfil muro apodo clic cliqueo pantallazo pendrive cargador auricular parlante recreo machete pizarrón
borrador sacapuntas crayón fibrón marcador resaltador cuadernillo boletín parcial final recuperatorio práctico coloquio apunte ciclo
jardín secundario primario terciario egreso acto simulacro transportador compás plumín mapamundi planisferio manual dictado aplazo
bochazo faltazo madrugón tirón changüí handicap picado picadito fulbito partidazo golazo gol penal córner tiro?
centro sombrerito taco taquito túnel pelotazo zapatazo bombazo puntinazo cabezazo frentazo planchazo patadón codazo offside
orsai orsay foul ful alargue entretiempo repechaje descenso ascenso clásico superclásico amistoso fixture arco travesaño
ángulo banderín banco vestuario tablón paravalanchas bombo cantito doblete triplete hattrick contragolpe contraataque despeje amague
enganche pase lateral mediocampo metegol truco envido retruco chinchón tute ancho chancho tatetí tutifruti barrilete
trompo yoyó yoyo subibaja tobogán pelotero inflable temazo discazo peliculón programón planazo notición laburazo regalazo
ofertón exitazo fiestón asadazo asadito matecito cafecito sanguchito pedacito ratito cachito cacho toque? toco montón
pilón vagón fangote chiche coso cosito pituto pendorcho cachivache mamotreto armatoste mamarracho adefesio bagayo bagre
escracho aparato pogo recital corso candombe chamamé malambo carnavalito gato? pericón cuarteto bandoneón fueye charango
erke sikus siku fogón piringundín cabarulo pago campito arroyito bañado estero pajonal pastizal médano cerrito
cañadón zanjón ripio guadal pampero zonda chaparrón tornillo? ofri lorca calorón tufo conurbano microcentro barrio
country cante? asentamiento caserío cordón empedrado pasaje bache pasacalle volquete corralón gomín service
[noun m mass]
morfi escabio chupi chamuyo verso bardo quilombo despelote embole bajón laburo aguante cagazo julepe lorca
ofri tornillo frescor? ragú apoliyo apolillo levante franeleo boludeo pelotudeo ojete orto culo tarro faso
porro paco fierro? cuero pis pichí popó pipí moco chivo olor? vento filo lunfardo vesre
cocoliche portuñol espanglish fulbo fóbal fútbol futsal básquet vóley handball hándbol pádel pato truco chinchón
metegol tango chamamé cuarteto folclore folklore candombe malambo reguetón perreo peronismo kirchnerismo macrismo menemismo gorilismo
cholulismo caretaje chetaje piberío gauchaje chusmerío puterío curro morro cachondeo postureo canguelo yuyu mono? parné
varo relajo desmadre cotorreo carrete copete guaro parche camello guayabo
[noun f]
birra birrita chela caña copita previa joda jodita partuza festichola juntada ranchada mateada guitarreada choriceada
peña bailanta milonga murga comparsa matiné gira guita plata mosca biyuya teca tarasca luca gamba
chirola moneda? changa changuita coima cometa vaquita propina yapa ñapa fija quiniela timba raspadita cana
yuta gorra taquería comisaría tumba gayola cafúa villa toma cuadra vereda esquina cortada diagonal colectora
banquina rotonda tranquera chacra quinta estancia tapera pulpería querencia laguna barranca cuchilla sudestada garúa llovizna
helada resolana polvareda pileta pelopincho reposera sombrilla carpa conservadora heladera heladerita pava bombilla yerbera matera
azucarera hornalla garrafa parrilla churrasquera plancha asadera budinera tartera olla espumadera canilla bacha mesada alacena
rejilla frazada colcha catrera cucha zapie pieza baulera cochera terraza medianera persiana estufa salamandra lamparita
zapatilla ficha térmica soga birome cartuchera fibra plasticola voligoma carpeta lapicera regla goma mochi mochila
figurita figu bolita payana rayuela mancha escondida calesita hamaca gomera honda bombucha piñata remera musculosa
chomba campera camperita pollera calza bombacha bombachita tanga vedetina malla bikini media ojota alpargata chancleta
pantufla zapa pilcha gorrita boina vincha hebilla colita bufanda chalina riñonera billetera cartera valija bermuda
joggineta casaca camiseta canillera pechera facu uni compu tele bici moto foto peli promo info
data? prepa secu primaria secundaria biblio ofi pelu disco depre mani manifa expo reu conferencia?
contra? notebook netbook tablet selfi story historia captura notificación videollamada contraseña arroba cursada materia rateada
rata amonestación libreta prueba lección monografía tesina colación boludez pelotudez forrada chotada cagada macana pavada
huevada gilada gansada zoncera sonsera taradez estupidez pendejada guachada turrada hijaputez conchudez garcada chantada truchada
berretada grasada mersada caretada chetada canchereada avivada gauchada agachada apretada patoteada bardeada puteada carajeada cargada
gastada cachada sanata sarasa zaraza cháchara perorata mula matufia tramoya trampa rosca transa tranza movida
onda vibra manija pálida mufa yeta cábala bronca calentura chinche rabieta luna? fiaca modorra pachorra
lija gula resaca curda mamúa tranca borrachera sbornia fisura paja pereza piña trompada ñapi patada
paliza biaba zurra cachetada tunda goleada gambeta rabona chilena palomita tijera volea pared bicicleta pisada
atajada tapada amarilla roja barrera tribuna popular platea hinchada barra bandera cancha canchita bocha redonda
pelota red área promoción liguilla pretemporada remontada jeta trucha napia ñata sabiola capocha zabeca busarda
buzarda panza pancita zapán pata teta lola cola nalga raya pija poronga verga chota garcha
concha cajeta cachucha argolla chucha cotorra bola mierda bosta caca cagadera cagalera meada merca falopa
frula tuca seca pitada pepa pasti chala chata camioneta combi catramina batata nave gomería estación?
patente multa fotomulta facha pinta percha caripela carucha trompa barba? chiva porra crencha pelada lagaña
roncha nana frutilla ampolla baranda catinga spuzza verdulería carnicería fiambrería rotisería panchería heladería pizzería cervecería
vinoteca dietética despensa mercería pollería remisería cerrajería tanguería parrillita salada? feria chacarera zamba cueca vidala
baguala payada cumbia cumbita bachata guaracha quena caja? viola bata doma jineteada yerra boleadora taba
[noun f mass]
guita plata mosca biyuya tarasca birra joda fiaca pachorra modorra lija bronca mufa yeta onda
facha pinta cancha calle? labia parla sanata sarasa manija resaca merca falopa paja mierda bosta
caca baranda mugre roña polenta garra banca bola bolilla pelota pila nafta data cumbia chacarera
zamba timba rosca gilada pasta lana feria chamba hueva flojera cruda neta caña marcha juerga
rumba pega vaina
[noun f pl]
pilchas llantas bolas pelotas tarlipes lolas gomas ganas achuras expensas cosquillas escondidas bochas boleadoras chirolas
chauchas masitas pascuas lucas mañanitas onces
[noun m pl]
mangos morlacos verdes huevos timbos anteojos lompas lienzos cortos largos viejos fideos ravioles sorrentinos ñoquis
capeletis chinchulines pochoclos bizcochitos víveres cuernos
[noun m]
lavavajillas lompa feca jonca sánguche rioba troesma?

# Food and drink
[noun m]
choripán chori morcipán pancho superpancho sanguche sándwich sandwich pebete tostado carlitos lomito chivito chacinado salamín
salame chorizo cantimpalo asado vacío matambre matambrito churrasco costillar cuadril peceto osobuco caracú chinchulín riñoncito
lechón pechito carré pollito escabeche alfajor alfajorcito conito havannet bombón chupetín caramelo chicle turrón mantecol
bocadito pastelito vigilante cañoncito sacramento librito cuernito bizcochito criollito chipá chipa pionono budín flan panqueque
postrecito helado palito cucurucho vasito submarino cortado licuado jugo exprimido tereré cimarrón amargo porongo termo
fernet fernando vermú vermut aperitivo clericó malbec torrontés champán espumante sifón pingüino ñoqui raviol sorrentino
canelón capeleti tallarín fideo mostachol tirabuzón agnolotti fainá calzón tamal locro guiso estofado revuelto omelet
zapallo zapallito choclo morrón ají poroto garbanzo repollo alcaucil brócoli verdeo puerro rabanito berro hinojo
palmito champiñón boniato durazno damasco pelón pomelo ananá quinoto kinoto caqui kaki kiwi membrillo higo
maní arándano maracuyá mamón níspero burrito nacho totopo pozole mole elote esquite jitomate aguacate chile
jalapeño chipotle nopal tequila mezcal pulque atole chilaquil completo choclito pisco terremoto patacón sancocho ajiaco
buñuelo pandebono tequeño ceviche cebiche anticucho bocata bocadillo pincho pintxo cubata chupito zumo gazpacho salmorejo
cocido torrezno calimocho kalimotxo cachopo polvorón yogur yogurt zucchini zuquini
[noun m mass]
asado vacío matambre cuadril peceto osobuco caracú mondongo lechón chorizo salame fiambre leberwurst pastrón jamón
queso reggianito provolone roquefort cremoso chimichurri chimi tuco pesto locro guiso puchero estofado puré arroz
vitel pochoclo pororó pururú maní mantecol dulce membrillo arrope sambayón granizado tramontana helado flan budín
merengue almíbar caramelo mate tereré cocido fernet vermú clericó malbec torrontés moscato champán jugo zapallo
choclo morrón ají repollo verdeo perejil orégano pimentón comino ananá pomelo durazno kiwi chipá fainá
charqui pan salvado guacamole pozole mole tequila mezcal pulque atole pisco pebre manjar arequipe ajiaco
sancocho ceviche cebiche aguardiente gazpacho salmorejo alioli zumo calimocho yogur yogurt kéfir kétchup wasabi yuyo
[noun f]
milanesa mila milanga napolitana suprema empanada empanadita humita tarta pascualina fugazza fugazzeta fugaza fugazeta muzza
muzzarella mozzarella provoleta picada picadita parrillada achura molleja morcilla entraña bondiola tira tapa falda marucha
costeleta albóndiga hamburguesa salchicha longaniza mortadela panceta factura medialuna tortita tortafrita berlinesa palmerita masita galletita
vainilla oblea pastafrola pastaflora chocotorta torta tortilla garrapiñada golosina gomita pastilla mielcita gaseosa soda coca
sidra grapa ginebra sangría chocolatada lágrima leche? carbonada buseca cazuela papa papita mandioca arveja chaucha
remolacha acelga radicheta rúcula achicoria berenjena calabaza lenteja palta banana mandarina sandía ciruela frambuesa mora
guinda tuna pasa aceituna raba croqueta tostada tostadita vianda merienda sobremesa quesadilla enchilada gordita michelada
carnita arepa bandeja? aguapanela changua lulada sopaipilla marraqueta hallulla chorrillana piscola pupusa cachapa paella fabada
clara horchata patata chuche magdalena ensaimada torrija yuca yema zanahoria zarzamora
[noun f mass]
yerba milanesa humita muzza muzzarella mozzarella ricota provoleta bondiola entraña morcilla panceta mortadela carbonada mazamorra
manteca crema margarina mayonesa mostaza criolla provenzal mermelada jalea miel maicena chocolatada gaseosa soda coca
sidra grapa ginebra chocotorta pastafrola garrapiñada papa batata mandioca acelga radicheta rúcula remolacha palta frutilla
banana quinoa quinua chía soja avena granola stevia estevia chicha aloja paella fabada horchata aguapanela
panela cajeta yuca lavandina plastilina plasticola

# Animals and plants
[noun m]
carpincho yacaré yaguareté yaguarundí ñandú choique guanaco huemul puma tapir pecarí coatí tatú peludo quirquincho
pichi cuis coipo zorrino aguará hornero benteveo bichofeo tero chajá chimango carancho cóndor zorzal chingolo
jilguero cardenal tordo churrinche picaflor colibrí tucán flamenco biguá macá caburé pirincho ñacurutú cauquén surubí
dorado pacú pejerrey sábalo patí cornalito langostino escuerzo sapo lagarto bicho bichito mamboretá alguacil tábano
jején piojo bagual pingo matungo flete zaino tobiano overo alazán potrillo novillo ternero pichicho cuzco
cusco michi michifuz firulais caniche salchicha dogo ovejero galgo cobayo hámster koala ñu yak wombat
ualabí zángano zancudo zopilote ajolote tlacuache guajolote chapulín quetzal cenzontle coyote cacomixtle pudú quiltro chigüiro
ombú ceibo seibo jacarandá lapacho quebracho algarrobo caldén ñandubay ñire coihue alerce arrayán pehuén tala
espinillo chañar mistol piquillín calafate timbó ibirapitá sauce paraíso fresno plátano gomero cardón cardo junco
camalote irupé yuyo yuyal malvón potus helecho jazmín cedrón poleo boldo tilo yatay zapallar yerbal
yerbatal copihue maguey ahuehuete cempasúchil guayacán
[noun f]
vicuña llama alpaca mara vizcacha mulita comadreja nutria chinchilla corzuela yarará lampalagua culebra iguana tararira
boga mojarra mojarrita corvina merluza brótola palometa piraña centolla tonina orca calandria torcaza martineta perdiz
lechuza garza gallareta bandurria urraca tijereta ratona golondrina vinchuca cucaracha chicharra luciérnaga babosa lombriz polilla
garrapata laucha yegua vaquillona potranca tropilla zarigüeya zorra zebra tipa araucaria lenga jarilla cortadera totora
tacuara achira santarrita glicina lavanda peperina carqueja marcela manzanilla ruda yerbabuena zarza zinnia
[noun gendered]
pichicho cuzco perrito gatito michino cachorro chancho chanchito chivo ternero potrillo zorro zorrino carpincho lorito
quiltro chucho

# Things: Spain, Mexico, Chile, Colombia
[noun m]
mogollón follón marrón cabreo subidón bajonazo flipe morreo ligue botellón garito piso pisazo móvil ordenador
guateque pavo talego cojón coñazo cipote capullo gayumbo chándal chollo chisme cotilleo pitillo canuto peta
mosqueo tostón pasote zasca antro reventón desmadre relajo madrazo chingadazo putazo cuate? camión pesero popote
cubrebocas tianguis changarro apapacho aventón varo choro oso carrete copete pololeo cahuín condoro tuto poto
parche guayabo camello trancón chuzo parcero? mecato
[noun f]
chorrada gilipollez putada pasada gozada pijada guarrada chapuza juerga hostia ostia colleja polla picha coña
pasta chupa birria cogorza castaña potra chuleta litrona quedada siesta chamba lana cheve peda cruda
chingada chingadera mamada madriza neta naquez güeva hueva banqueta alberca cajuela chamarra playera lonchera pega
polera guagua guata micro talla copucha weá hueá cuática once fonda pichanga tocata vaina rumba
berraquera verraquera chimba pola buseta tusa recocha mamera gonorrea lechona

# K, Ñ, W, X, Y, Z
[noun m]
kilo kilogramo kilómetro kilovatio kilobyte kilolitro kilohercio kilotón kilaje kilometraje kimono kit kayak karaoke kebab
kelvin kínder káiser kibutz kril kraken kart karting ñandutí ñame ñoño? ñudo watt wáter wok
western xilofón xilófono xilema xoloitzcuintle yacimiento yate yelmo yerro yeti yen yuan yugo yunque yute
yacuzzi yaguar zafarrancho zafiro zaguán zapateo zapping zarpazo zepelín zigzag zíper zócalo zodíaco zoo zoológico
zueco zumbido zurdazo zurrón zombi zulo
[noun m mass]
karate kárate karma kerosén kerosene queroseno kriptón kevlar kendo kungfu kitesurf kickboxing wolframio waterpolo windsurf
xenón yeso yodo yoga yudo yute zinc zen
[noun f]
kermés kermese kermesse katana kilocaloría kinesiología kipá kufiya ñoñez ñoñería ñáñara walkiria wiphala web xilografía
xerografía yarda yerba yerbatera yesca yincana yunga yunta yugular yogurtera zafra zambullida zampoña zancada zancadilla
zanja zapada zapatería zapatillería zaranda zarpa zarzuela zozobra zurda
[noun f mass]
kinesiología kriptonita kryptonita keratina ketamina xenofobia zumba zoología zarzaparrilla
[noun gendered human]
kinesiólogo keniano kurdo xenófobo yerbatero yesero yuyero zapatero zapador zoólogo zángano zopenco

# Verbs
[verb]
laburar changuear currar afanar chorear chorrear punguear garcar cagar currear coimear transar tranzar garpar gatillar
garronear manguear mangar pechar pijotear amarretear ratear ratonear morfar manyar lastrar picotear escabiar chupar mamar
empedar matear cebar yerbear churrasquear merendar empachar bajonear apolillar apoliyar torrar fiaquear haraganear vaguear boludear
pelotudear huevear pavear hinchar joder jorobar escorchar embromar cargar gastar cachar bardear putear carajear basurear
forrear ningunear verduguear patotear apurar prepotear torear chicanear escrachar buchonear botonear alcahuetear ortivar ortibar deschavar
batir mandonear chamuyar chamullar versear sanatear bolacear macanear camelear engrupir empaquetar caretear cancherear fanfarronear agrandar
chapear sobrar figuretear cholulear chusmear chismosear chapar franelear apretar histeriquear encarar levantar rebotar noviar cuernear
gorrear garchar coger culear culiar fifar pajear petear calentar enganchar metejonear bancar aguantar zafar safar
rajar piantar tomar borrar rescatar avivar apiolar junar relojear pispear pispiar campanear fichar carpetear vichar
bichar embolar opiar pudrir mufar enyetar secar chivar embroncar encular rayar pirar chiflar flashear flashar
limar delirar manijear maquinar carburar colgar copar zarpar sarpar desubicar descolgar despelotar enquilombar despatarrar desbolar
fajar cascar surtir trompear cachetear sopapear revolear cascotear achurar boletear amasijar encanar engayolar palmar espichar
crepar sonar fundir reventar detonar fisurar quebrar fumar falopear pitar empilchar emperifollar lookear tunear pilotear
remar pedalear bicicletear timbear yirar patear callejear ranchar ranchear bolichear milonguear tanguear guitarrear zapar poguear
rockear rapear perrear cumbiar payar jinetear gambetear atajar cabecear golear pelotear amagar pifiar eludir descontar
campeonar alentar relatar bochar machetear rendir cursar promocionar recursar egresar tragar zapatear upar mimosear apapachar
malcriar berrear pucherear moquear tiritar chapotear salpicar enchastrar embarrar baldear trapear repasar julepear arrugar achicar
recular abatatar trabar tildar taimar empacar retobar amañar apunar garuar chispear refucilar lloviznar encajar enchufar
encanutar amarrocar chequear googlear guglear chatear tuitear retuitear postear likear stalkear wasapear guasapear whatsappear mensajear
mailear loguear desloguear resetear reiniciar cliquear clickear tipear linkear taguear arrobar viralizar spoilear trolear banear
mutear ghostear hackear viciar dolarizar pesificar tercerizar precarizar fotocopiar anillar plastificar flipar molar ligar petar
cabrear mosquear cotillear fardar empollar catear pringar chorizar potar privar sobar follar morrear magrear acojonar
descojonar escaquear chinchar gorronear trapichear tapear vacilar rular chingar chambear cotorrear chelear pistear cantinflear agüitar
madrear encabronar alburear chismear platicar rentar checar jalar fregar pololear carretear webear copuchar tincar apañar
achuntar parchar camellar rumbear parrandear recochar sapear lambonear ñoñear zampar zangolotear zamarrear zapear zarandear zigzaguear
zumbar yapar yugar

[noun m human]
sorete troesma gil ñoqui vejestorio pelao comechingón
[noun gendered human]
notero carrilero quintero sanrafaelino posadeño
[noun f human]
mechera bebota
[noun m f human]
sorete infeliz vigilante fome
