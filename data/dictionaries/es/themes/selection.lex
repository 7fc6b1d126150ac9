# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.
# Machines that do a person's chores count as persons, so that an oven may cook and a piano may not.

[nouns person]
abuelita agente agüero alemán alien alma alteza amasadora amor amorcito ancestro androide apache aparato aparición
arquero as aspiradora autoridad autómata avatar avión bagayo bagre bajo banana banco basura batería batidora bebé bestia
bichi bicho bisa bizcocho blanco bocho bodrio boludo bolívar bombona bombón bot botón brother bruja buda budín buitre
burro cabo cabra cadáver cafetera calavera camión campeona cana canalla canelo capitán capo caramelo careta cargo
carnero cañón celebridad central cerdo cerebro chabón chancho chatbot cheto chino chongo chonguito chorro churro cielito
cielo cinco cita clon colorado comercial comodín conquista contacto contador corazón correcaminos corredor correo
cortadora cosechadora crack criatura criolla cripto cría crítica crítico cuco cuervo cupido cura curry custodia cámara
defensa delantero delivery demonio desastre dev diablo diez dinosaurio dios diosa diva dj doble dragón duende ejecutivo
ejemplar electrónica enganche engendro enlace ente escolta escriba espantapájaros espanto español espectro esperanza
esposa espíritu esqueleto estatua estrella estrellita extra extraterrestre familiar fan fantasma fenómeno fiambre ficha
fiera figura filito filo forro francés freidora fuente física físico gallego gallina ganso gato gemela general genio
gigante gloria goleador goma gorila gpt grasa griego gráfico guarda guardia gusano guía gárgola hada halcón horno
humanoide ia individuo informática inglés italiano japonés joya lateral lavadora lavarropas lavavajillas legado leona
leproso levante leyenda león liberal licuadora ligue lobo local loco loro luna luz majestad mama mamu mando maniquí
marciano margarita marido marioneta marquesa marta mascota matemática mayor mecánica mecánico melli menor microondas
miembro mierda millo millonario mina minón modelo momia mono monstruo monzón morocha muerte muerto muñeca muñeco máquina
música músico nabo negro newton nieto novio nueve oficial ogro orco ordenanza original palito paloma pampa pancho
pantera papa papafrita parca pareja parrilla pasado patrón pavo paz pelado perejil perro personaje personal pesado
petrolero peón pilar pincha pinocho piojo pitufo pivote plomo poli policía pollo política político portero portugués
potro prima primero primo procesadora promesa príncipe pulga puma punta puntero queso química químico radical rata rati
referente refuerzo reina remís retoño rey rival robot rockstar rojo rosa rubio ruina ruso sabina salame sapo sarmiento
segundo seguridad ser sirena sirenita sister sobri sol soledad sombra soporte sorete stone stopper subordinado sujeto
superior suplente talento tano taxi tesoro tester tiburón tigre titular toro tortolito tostadora traga trol troll tronco
turco técnica técnico tío títere usuario vaca vagancia vampiro vela verde victoria vida visita visitante vivo vocal
volante voz vástago víbora yegua yuta zaga zapallo zapata zapatero zombi zombie zorro águila ángel ánima árabe ídolo
ñoqui

[nouns group]
academia administración aduana aerolínea aeropuerto afición agencia alcaldía aldea alianza almacén alumnado aplicación
app aristocracia armada artillería asamblea aseguradora asociación astillero ataque audiencia aula ayuntamiento banca
bancada banco banda bar barra barrio batallón biblioteca bloque boca bodega bodegón boliche bolsa boutique brigada
bufete burguesía caballería cabildo cadena cafetería calle campo canal cancha cancillería cantina capital capitalismo
caravana carnicería cartel casa casino casta cervecería chavismo churrería ciencia cine circo ciudad ciudadanía
civilización clan clase clero clientela club clínica coalición cohorte cole colegio colonia comando comercio comisaría
comisión comité comparsa compañía competencia comuna comunidad comunismo concejo confederación confitería congreso
conjunto consejo consorcio constructora consulado consultora contaduría continente conurbano cooperadora cooperativa
coro corona corporación corralón correo corte cortes cuadrilla cuarteto cultura curso cámara cátedra decanato defensa
delantera delegación departamento derecha descendencia diario dictadura dinastía diputación dirección directorio
dirigencia discográfica disquera división docencia dúo editorial ejército electorado elenco embajada empresa
empresariado entidad equipo escuadrón escudería escuela estadio estado estancia estirpe estudiantado estudio expedición
facu facultad familia familión farmacia farándula fascismo federación feminismo ferretería fiambrería filarmónica
financiera firma fiscalía fisco flota fondo frente frigorífico fuerza fundación funeraria fábrica fórmula fútbol
gabinete gendarmería generación gente gerencia gestión gimnasio gobernación gobierno grado granja gremio grupo guardería
guardia guerrilla hacienda heladería hinchada historia hogar horda hospital hostel hostería hotel humanidad iglesia
imperio industria infantería inmigración inmobiliaria inquisición institución instituto intendencia internet izquierda
jardín jefatura joyería junta jurado justicia justicialismo juventud juzgado kiosco kirchnerismo laboratorio lavandería
legislatura legión ley liberalismo librería liceo liga linaje lista local macrismo mafia manifestación marca marcha
marina masa matrimonio mayoría mazorca medicina medio mediocampo menemismo mercado mesa mileísmo milicia militancia
ministerio minoría moda monarquía montonera movimiento multinacional multitud mundo municipalidad municipio murga museo
mutual nacionalismo nación naturaleza nazismo negocio nobleza noticiero oficialismo oficina oligarquía ong oposición
orden organismo organización orquesta panadería pandilla pareja parentela parlamento parrilla parroquia partido
pastelería patota patria patronal patrulla país peluquería periódico peronismo personal pescadería petrolera peña
pizzería planeta planta plantel plantilla plataforma platea plaza plebe población poder policía popular populismo posada
potencia prefectura prensa prepaga presidencia primaria producción productora profesorado programa progresismo prole
proletariado provincia pueblo puerto pyme público quinteto quiosco radicalismo radio raza realeza rectorado red
redacción regimiento región reino reparto república resistencia resort restaurante restorán revista rock rotisería ruta
régimen río sala sanatorio sastrería secretaría secta sector secu secundaria secundario sede seleccionado selección
senado servicio shopping sindicalismo sindicato sistema socialismo sociedad spa staff startup sucursal supermercado
súper taller tambo teatro tecnología tele televisión televisora terminal tesorería tienda tintorería tribu tribuna
tribunal tripulación triunvirato tropa trotskismo trío turismo uni universidad unión vecindario verdulería veterinaria
villa virreinato web zaga zapatería zoo zoológico área élite

[nouns animal]
abeja abejita abejorro aguaviva alacrán albatros alce almeja alondra alpaca anaconda anchoa anfibio anguila animal
antílope araña ardilla armadillo asno atún ave avestruz avispa babosa bacalao bacteria bagre ballena bandada becerro
benteveo bestia bicho bisonte boa borrico buey buitre bulldog burra burro búfalo búho caballo cabra cacatúa cachalote
cachorro caimán calamar calandria camaleón camarón camello can canario cangrejo canguro caniche capibara caracol
carancho cardumen carnero carpa carpincho cascarudo castor cebra centolla cerdo chacal chajá chanchito chancho chicharra
chihuahua chimango chimpancé chinche chinchilla chivito chivo ciempiés ciervo cigarra cigüeña cisne coatí cobayo cobra
cocodrilo codorniz colibrí colmena comadreja coneja conejito conejo cordero corvina cotorra coyote criatura cría
cucaracha cuervo cuis culebra célula cóndor delfín dinosaurio doberman dogo dorado dragón dromedario dálmata elefanta
elefante enjambre erizo escarabajo escorpión escuerzo especie faisán fauna felino fiera flamenco foca gacela galgo
gallina gallo ganado ganso garrapata garza gata gatito gato gavilán gaviota golondrina gorila gorrión grillo grulla
guacamayo guanaco guepardo gusano halcón hembra hiena hipocampo hipopótamo hongo hormiga hornero huemul hurón hámster
iguana insecto jabalí jaguar jauría jején jilguero jirafa koala labrador lagartija lagarto langosta langostino laucha
lechuza lechón lenguado leona leopardo león libélula liebre lince llama lobo lombriz lora lorito loro luciérnaga lémur
macaco macho mamut mamífero manada manatí mantis mapache mariposa marmota mascota medusa mejillón merluza michi microbio
mirlo mojarra molusco mona monito mono monstruo morsa mosca mosquito mula mulita murciélago novillo nutria oca orangután
orca ornitorrinco oruga osa osito oso ostra oveja ovejero pajarito paloma panda pantera papagayo parásito patito pato
pavo pejerrey peludo pelícano perdiz perezoso perra perrito perro pescado pez picaflor pichicho pichón pingüino piojo
piraña pitbull pitón plaga polilla pollito pollo poni potrillo potro presa pulga pulpo puma pájaro quirquincho rana rata
ratón raya rebaño renacuajo reno reptil rinoceronte roedor ruiseñor sabueso salamandra salchicha salmón saltamontes
sanguijuela sapo sardina serpiente suricata surubí sábalo tapir tararira tarántula tatú tejón termita ternera ternero
tero tiburón tigre tigresa tiranosaurio topo torcaza toro tortuga trucha tucán tábano tórtola unicornio urraca vaca
venado vicuña vinchuca virus vizcacha víbora yacaré yaguareté yak yarará yegua zorrino zorro zorzal ácaro águila ñandú
ñu

[nouns plant]
abedul abeto acacia albahaca alerce alfalfa alga algarrobo algodón almendro aloe amapola araucaria arbusto arce avena
azahar azalea azucena bambú begonia bonsái bosque brote cactus camalote camelia cardo caña cebada cedro ceibo cerezo
ciprés ciruelo clavel corteza cosecha crisantemo cultivo césped dalia duraznero enredadera espiga espina eucalipto ficus
flor flora follaje fresno gardenia geranio girasol gladiolo helecho hiedra hierba higuera hoja hongo hortensia huerta
jacarandá jacinto jardín jazmín junco lapacho lavanda limonero lirio magnolia maleza malva malvón manzanilla manzano
margarita marihuana maíz menta musgo naranjo nenúfar nogal olivo ombú orquídea ortiga palmera parra pasto peral petunia
pimpollo pino planta polen potus pétalo quebracho rama ramo raíz retama roble romero rosa rosal ruda sauce selva semilla
soja tabaco tallo tilo totora trigo tronco trébol tulipán vegetación vid violeta viña yerba yuyo zarza álamo árbol

[nouns food]
aceite aceituna acelga achura aderezo ajo ají ala albahaca albóndiga alcaparra alcaucil alfajor alimento almendra
almuerzo almíbar ananá anchoa apio arepa arrollado arroz arveja arándano asado aspirina atún avellana avena azafrán
azúcar bacalao banana banquete batata berenjena bife bizcocho bizcochuelo bocadillo bocado bombón bondiola brownie
brócoli budín burrito buñuelo cacao calabaza calamar caldo caloría calzone camarón canela canelón caramelo carbonada
carne castaña cazuela cañoncito cebolla cena cerdo cereal cereza ceviche champiñón chaucha cheddar chicharrón chicle
chimichurri chinchulín chipá chivito choclo chocolate chocotorta chori choripán chorizo chuleta chupetín churrasco
churro cilantro ciruela clara coco coliflor comida comino compota condimento conejo cordero corvina costeleta costilla
crema croqueta cuadril cucurucho cáscara damasco desayuno dieta dorado dulce durazno dátil embutido empanada ensalada
entrada entraña escabeche espagueti especia espinaca espárrago estofado factura fainá feta fiambre fibra fideo filete
flan fondue frambuesa fresa frijol fritura fruta frutilla fruto fugazza gajo galleta galletita garbanzo garrapiñada
gelatina golosina gomita granada granola grasa grisín guacamole guarnición guayaba guiso haba hamburguesa harina helado
higo hinojo hongo hortaliza hueso huevo humita hígado jamón jengibre ketchup kinoto kiwi kétchup langostino lasaña
laurel lechuga lechón legumbre lengua lenteja levadura lima limón locro lomito lomo longaniza magdalena maicena
mandarina mandioca mango manjar manteca mantecol mantequilla manzana maní maracuyá margarina marisco masa matambre
mayonesa maíz medialuna medicamento mejillón melón membrillo menú merengue merienda merluza mermelada miel miga milanesa
milanga molleja mondongo mora morcilla morfi morrón mortadela mostaza mousse mozzarella muslo muzza muzzarella nabo
nacho napolitana naranja nuez níspero oblea oliva omelette orégano osobuco ostra paella palmerita palmito palomita palta
pan panceta pancho panqueque papa papaya papilla papita parmesano parrillada pasa pascualina pasta pastafrola pastel
pastelito pastilla pata patata pato pavo peceto pechuga pejerrey pepino pera perejil pescado pesto picada pimentón
pimienta pimiento pionono pistacho pizza piña plato plátano pochoclo polenta pollo pomelo porción pororó poroto postre
proteína provoleta puchero puerro pulpo puré píldora quesadilla queso quinoa quinoto raba rabanito ración radicheta
raviol receta relleno remedio remolacha repollo ricota risotto riñón rodaja roquefort rosca rosquita rábano rúcula sal
salame salamín salchicha salmón salsa sandwich sandía sanguche sanguchito sardina snack sobra sopa sorrentino suprema
sushi sándwich sánguche taco tallarín tamal tarta ternera tiramisú tofu tomate tomillo torta tortilla tostada tostado
trucha tuco turrón uva vacío vainilla vegetal verdura vianda vigilante vinagre vinagreta vitamina waffle yema yogur
zanahoria zapallito zapallo ñoqui

[nouns drink]
agua aguardiente alcohol anís aperitivo aperol batido bebida birra botella brandy cabernet cafecito café caipiriña caldo
campari capuchino caña cerveza champagne champaña champán chocolatada chopp clericó coca copa cortado coñac cóctel
daiquiri espumante fernet gancia gaseosa gin ginebra grapa infusión jarabe jarra jugo lata leche licor licuado limonada
litro líquido malbec mamadera mate matecito merlot mojito naranjada néctar pinta pisco poción pócima refresco ron sake
sangre sangría sidra soda sopa submarino taza tequila tereré tinto torrontés trago té tónica vaso veneno vermut vermú
vinito vino vodka whisky yogur zumo

[nouns body]
abdomen abdominal aguijón ala aleta ampolla amígdala aorta apéndice arruga arteria axila barba barriga bazo bigote boca
bola branquia brazo bronquio bíceps cabello cabeza cachete cadera cadáver calavera callo cana caparazón cara cartílago
ceja cerebro cicatriz cintura clavícula codo cola colmillo columna concha corazón costilla cresta crin cráneo cuello
cuerno cuerpo culo córnea dedo dentadura diente encía escama espalda esqueleto esternón estómago esófago faringe
flequillo frente fémur ganglio garganta garra gemelo glándula glúteo grano herida hocico hombro hueso huevo hígado
intestino joroba labio laringe lengua ligamento lomo lunar mandíbula mano mejilla melena menisco mentón moretón muela
muslo muñeca médula músculo nalga nariz nervio neurona nuca ojo ombligo oreja orto ovario oído paladar palma pantorrilla
panza pata pecho pelaje pelo pelota pelvis pene pera peroné pestaña pezuña pezón pico pie piel pierna pija pito pluma
plumaje próstata pulgar pulmón pupila puño páncreas párpado rabo retina riñón rodilla rostro rulo rótula seno talón
tendón tentáculo testículo teta tiroides tobillo torso trasero trenza tripa trompa tráquea tumor tímpano tórax ubre uña
vagina vejiga vena verruga vesícula vientre vértebra víscera yugular zarpa órgano útero

[nouns garment]
abrigo acolchado alfombra algodón alpargata antifaz armadura atuendo azul babero bandana bandera barbijo bata bermuda
bikini biquini blanco blazer blusa body boina bolsillo bolso bombacha borcego borceguí bota botín botón braga bretel
bufanda buzo bóxer calcetín calza calzado calzoncillo calzón camisa camiseta camisola camisón campera camperón canillera
capa capelina capucha careta cartera casaca casco chal chaleco chalina chancla chancleta chaqueta chomba cierre cinto
cinturón corbata cordón corpiño corsé cortina cuello cuero cárdigan delantal disfraz dobladillo enagua encaje enterito
escarpín escote esmoquin faja falda frac frazada funda gabardina galera gamuza gorra gorro guante guardapolvo hilo
impermeable jean jeans jersey jogging kimono lana legging lencería lino malla mameluco manga manta mantel media
minifalda miriñaque mocasín mochila mortaja moño musculosa máscara negra negro nylon ojota outfit overol pana pantalón
pantufla pareo parka pañal pañuelo pechera peluca pijama pilcha piloto piyama polera poliéster pollera poncho prenda
pullover pulóver raso remera repasador riñonera rojo rompevientos ropa saco sandalia seda servilleta short slip smoking
sobretodo solapa sombrero soquete sostén sotana sudadera sunga suéter sweater sábana taco tacón tanga tapado tela
terciopelo tirador toalla toga top traje trapo tul turbante tutú túnica uniforme vaquero velo venda verde vestido
vestimenta vincha zapatilla zapato zueco

[nouns vehicle]
aerosilla ambulancia ascensor auto autobús automóvil avioneta avión balsa barco bici bicicleta bondi bote buque bus
camioneta camión canoa carabela carreta carretilla carro carruaje catamarán changuito coche cochecito cohete colectivo
combi cosechadora crucero dron ferrocarril ferry fragata furgón galeón globo grúa góndola helicóptero jet karting kayak
lancha limusina locomotora metro micro monopatín moto motocicleta nave ovni patineta patrullero remís skate submarino
subte tanque taxi teleférico topadora tractor transporte tranvía tren triciclo trineo vagón vehículo velero vuelo yate
ómnibus

[nouns device]
acordeón adaptador aire alarma algoritmo altavoz amasadora amplificador anafe antena antivirus aparato aplicación app
armónica arpa aspiradora auricular bafle bajo balanza bandoneón banjo batería batidora bluetooth bocina bomba bombo
bongó bot brújula buscador cable cafetera cajero calculadora calefón caloventor campana cargador celu celular charango
chatbot chip circuito clarinete cocina compu computador computadora consola contrabajo control corneta cortadora cpu
cronómetro cursor cámara decodificador desfibrilador despertador discman disco dispositivo ecualizador electrodoméstico
enchufe equipo escáner estufa fagot fax filmadora firewall flauta fotocopiadora freezer freidora gadget gaita generador
gps grabador guitarra hardware heladera horno ia impresora inhalador instrumento inteligencia internet ipad iphone
joystick kindle laptop lavadora lavarropas lavavajillas laúd licuadora linterna lámpara láser mandolina maraca
marcapasos memoria microchip microondas microprocesador microscopio micrófono minicomponente molino monitor motor
motosierra mouse máquina módem móvil navegador nebulizador netbook nevera notebook oboe ordenador pandereta pantalla
parlante parrilla pava pc pendrive piano pila placa plancha plataforma platillo play portátil posnet procesador
procesadora programa proyector quena radar radio ratón reactor red redoblante refrigerador reloj respirador robot router
satélite saxo saxofón secador secarropas semáforo sensor servidor silbato sintetizador sirena sistema smartphone
smartwatch software tablet taladro tambor teclado tecnología tele telescopio televisión televisor teléfono telégrafo
tensiómetro termotanque termómetro timbal timbre tocadiscos tomógrafo tostadora transistor trombón trompeta tuba turbina
ukelele usb ventilador videocasetera videojuego viola violonchelo violín virus walkman web webcam whatsapp wifi xilofón
órgano

[nouns thing]
abanico abrelatas abrochadora acuarela adoquín adorno afiche agenda aguja alambrado alambre alcancía alfiler alianza
almohada almohadón amuleto ancla andador andamio anillo anteojo anzuelo arco arito arma armario aro asadera ataúd atril
azucarera bala balde baldosa ballesta balón banca banco bandeja banderín banqueta baqueta barrilete bastón bate batuta
bayoneta bañera baúl biberón bibliorato biblioteca bidet bidé billete billetera birome bisagra bisturí bocha bola boleta
boleto bolita bolsa bolígrafo bomba bombilla borrador botella botiquín botón bozal brazalete brocha broche burbuja
butaca buzón cacerola cadena cadenita caja cajón caldero calesita cama camilla canasta candado candelabro canilla
cantero cantimplora carpa carpeta carta cartel cartuchera cartulina cascote casete castañuela catapulta caña caño cañón
cd cencerro cenicero cepillo cerradura cesto cetro chequera chimenea chupete cigarrillo cinta claqueta clavo clip cofre
colador colchoneta colchón collar columna comprimido compás condón cono copa corcho corona correa crayón credencial
cristal crucifijo cruz cuaderno cuadro cubetera cubierto cuchara cucharita cucharón cuchilla cuchillo cucurucho cuerda
cuna curita cápsula cómoda dado daga dedal dentadura destornillador diamante diapasón diario disco disquete ducha dvd
embudo encendedor engranaje ensaladera entrada equipaje escalera escarapela escarbadientes escarpín escoba escobillón
escopeta escritorio escuadra escudo escultura espada espejo esponja espumadera esquí estaca estampilla estante estatua
estatuilla estetoscopio estuche farol felpudo fibra fibrón ficha fichero flecha florero foco folio forro foto frasco
freno fuente fusible fusil féretro fósforo fósil gafas gancho garrocha gasa globo goma granada guadaña guillotina
guirnalda hacha hamaca hebilla herradura herramienta hilo hoja horca imán inodoro interruptor jabalina jabón jarra
jarrón jaula jeringa joya juguete ladrillo lamparita lanza lapicera lata lente leña libreta libro lingote llave lámina
lápida lápiz látigo maceta maleta maletín mancuerna manguera mapa mapamundi maqueta marcador martillo mate matraca
mecedora medalla mesa metrónomo misil moneda monedero montura monumento mosquete mostrador mueble muleta muñeca muñeco
mástil naipe navaja neceser neumático nido olla ouija ovillo pala palo pancarta papel papeleta paquete paraguas pared
pasaje pasaporte pastilla patín pecera pedal peine pelota peluche pelusa percha perchero perla persiana pesa picaporte
pico piedra pileta pincel pinza pipa pirinola pisapapas piso pistola pizarra pizarrón piñata placard planisferio plato
plumero pochoclera podio porro portón posavasos poste premio preservativo prótesis pucho puerta pulsera pupitre puñal
pértiga póster púa rallador raqueta rastrillo red regadera regalo regla reja reliquia remo repisa reposera resaltador
resorte revista revólver rifle roca rodillo rompecabezas ropero rueda sable sacacorchos sacapuntas salero sarcófago
sartén sello serrucho sierra sifón silla sillón sobre sofá soga sombrilla sonajero sonda sopapa souvenir supositorio
tabla tablero tacho talismán tapa tarjeta tatami taza techo tecla teja telar telaraña telón tenaza tender tenedor termo
tetera tiara tijera timón tintero tirabuzón tiza tobogán tornillo trampolín tranquera transportador travesaño trofeo
trompo tronco trono tubo tuerca tumba tupper táper urna vajilla valija vaso vela velador ventana ventilador vidrio viga
vinilo volante wok yelmo yeso yoyó yunque zócalo ábaco

[nouns substance]
abono aceite acero agua aire alpiste aluminio amoxicilina analgésico anestesia antibiótico antídoto arcilla arena
asfalto aspirina baba barro basura betún bilis bosta brillantina bronce caca cafeína cal calmante carbono carbón cartón
cemento ceniza cera champú clonazepam cloro cobre cocaína colesterol colirio colonia combustible compost corticoide
crema cristal desodorante detergente droga ectoplasma esmalte espuma fango fertilizante fierro flema forraje gas gasoil
gasolina gel gluten goma grasa hidrógeno hielo hierro hormigón hormona humo ibuprofeno insulina jabón jarabe labial lava
lavandina laxante leña litio lodo lágrima líquido madera magma maquillaje marihuana medicamento merca mercurio metal
mierda mineral moco morfina mugre mármol nafta nieve omeprazol orina oro oxígeno ozono paja papel paracetamol pedo
pegamento penicilina perfume petróleo piedra pintura pis plasticola plastilina plata plomo plástico polvo pomada
protector pus pólvora remedio repelente resina roca rouge rímel sal saliva sangre savia sedante shampoo smog sudor suero
tabaco talco tierra tinta tintura témpera ungüento uranio vacuna vapor veneno viagra vidrio voligoma vómito yeso ácido

[nouns place]
abismo acantilado acueducto aduana aeropuerto albergue almacén altar altillo andén anfiteatro archipiélago arrecife
arroyo aula autopista autódromo avenida bahía bailanta balcón balneario banco bar barranco barrio baño biblioteca
boletería boliche bosque boutique cabaña cabildo café calabozo calle camarote camino campamento camping campo campus
canal cancha capilla capital carnicería carretera casa cascada casino castillo catacumba catarata catedral caverna cañón
celda cementerio cerro cervecería chacra chalet charco chiquero choza cielo cima cine circo ciudad club clínica cocina
colegio colina coliseo comedor comisaría conservatorio consultorio continente convento cordillera corral costa costanera
cripta cráter cuadra cuadrilátero cuartel cuarto cubículo cucha cueva cumbre cárcel delta departamento depto depósito
desierto despacho desván dique discoteca dormitorio duna edificio escenario escuela esquina establo estación estadio
estancia estanque estepa estero estudio facultad farmacia faro feria fortaleza fortín frontera fuente fábrica gallinero
galpón garaje geriátrico gimnasio glaciar golfo granja gruta guardería habitación hangar hipódromo hogar horizonte
hormiguero hospital hostal hostel hostería hotel huerta iceberg iglesia iglú infierno invernadero isla jardín jungla
kiosco laberinto laboratorio ladera lago laguna living llanura local loma madriguera manantial manicomio mansión mar
mausoleo mazmorra mercado meseta mina mirador montaña monte morgue motel muelle mundo muralla muro museo negocio
obelisco océano oficina orilla paisaje pajarera palacio pampa panadería pantano panteón parada paraíso parque pasarela
pasillo pastelería patio país peaje peluquería península pieza pileta pirámide piscina piso pista playa plaza
polideportivo posada potrero pozo pradera prado precipicio prisión probador provincia pueblo puente puerto pulpería puna
quebrada quincho quinta quirófano rancho región represa resort restaurante riachuelo ring rotisería ruina ruta río
sabana sala salón sanatorio selva sendero sepulcro shopping sierra spa suelo suite supermercado sótano taberna taller
teatro telo templo termas terminal terraza terreno territorio tienda tierra torre tribuna trinchera túnel universidad
valle velódromo verdulería vereda vestuario vidriera villa vivero viñedo volcán zona zoo zoológico ático

[nouns sky]
aguacero aguanieve alba alud amanecer anochecer anticiclón arcoíris asteroide astro atardecer atmósfera aurora avalancha
brasa brisa bruma calor chaparrón chispa chubasco ciclón cielo clima cometa constelación crepúsculo diluvio eclipse
escarcha estrella fogata frío fuego galaxia garúa granizo helada hoguera humedad huracán incendio inundación llama
llovizna lluvia luna luz marea maremoto meteorito naturaleza neblina nevada niebla nieve nubarrón nube ocaso ola oleaje
oscuridad pampero penumbra planeta rayo relámpago remolino rocío ráfaga sequía sismo sol sombra sudestada temperatura
tempestad temporal terremoto tiempo tifón tiniebla torbellino tormenta tornado trueno tsunami universo vendaval
ventarrón ventisca viento volcán zonda

[nouns work]
abecedario acorde acta adjetivo adverbio alemán alfabeto animación anime anuncio análisis apellido apunte archivo aria
aritmética armonía artículo asignatura atlas audio aviso bachata baguala balada balance biblia biografía biología blog
blooper blues bolero boletín caligrafía cameo canción candombe cantata captcha capítulo caricatura carta cartelera
castellano certificado chacarera chamamé chat chino chiste clave columna comedia conjuro constitución contraseña
contrato convenio copla correo cortometraje cover crucigrama crónica cuadro cuarteto cueca cuento cuestionario culebrón
cumbia cupón curriculum currículum código cómic dato declaración decreto dedicatoria desenlace diagnóstico diario dibujo
diccionario dictado dictamen diploma disco discurso dnu doblaje documental documento drama dramón ecografía ecuación
ejercicio email emoji enciclopedia encuesta enmienda ensayo episodio escena eslogan español estribillo estrofa examen
expediente factura ficción film filme filosofía folclore folklore formulario foto fotocopia fracción francés frase funk
fábula física fórmula geografía geometría gif gramática griego gráfico guion guión hashtag hechizo himno hipotenusa
historia hit horóscopo idioma imagen informe inglés inventario italiano itinerario japonés jazz jeroglífico jingle
largometraje latín lección lectura legajo lengua letra ley leyenda libreto libro link lista literatura logaritmo machete
mail malambo maldición mambo manual manuscrito mapa matemática materia melodrama melodía meme memorando mensaje milonga
miniserie mito monografía multiplicación mural musical música nota noticia noticiero notificación novela nómina obertura
obra oficio oración ordenanza organigrama ortografía padrón pagaré palabra panfleto papiro parcial parodia partitura
payada pdf peli peliculón película pergamino periódico pintura piropo planilla plano playlist podcast poema poesía pop
portugués post postal posteo precuela pregunta proclama programa pronombre pronóstico propaganda prospecto prueba
publicidad página párrafo póliza química radiografía rap reality receta recibo redacción reel reggae reggaeton reggaetón
reglamento reguetón relato remake remix repertorio reportaje reporte resolución respuesta resta resumen retrato revista
riff rima ritmo rock rumba ruso saga salsa samba secuela selfie sentencia serenata serie sermón sinfonía sinopsis sitcom
ska sketch sonata soneto soul spam spoiler sticker subtítulo sudoku suma sustantivo sílaba tango tarea teaser techno
telediario telegrama telenovela tema temazo teorema tesis testamento texto thriller ticket titular tonada tp tragedia
trailer trama trap tratado trigonometría trilogía tráiler tuit tutorial título vals verbo verso veto video videoclip
villancico visa voucher vídeo western zamba álbum álgebra ópera

[nouns money]
acción adelanto aguinaldo ahorro alquiler anticipo aporte arancel beca billete bitcoin blue bono botín cambio capital
cash centavo cheque cobro coima comisión costo cotización cripto crédito cuenta cuota descuento deuda dineral dinero
dividendo divisa donación débito déficit dólar efectivo euro expensas extra factura fajo fianza fondo fortuna ganancia
gasto guita herencia hipoteca honorario importe impuesto indemnización inflación ingreso interés inversión iva jornal
jubilación libra limosna luca mango mensualidad millón moneda monotributo monto multa oro pago palo patrimonio peaje
pensión peseta peso plata plus precio premio presupuesto propina préstamo quincena real rebaja recargo recompensa
reembolso reintegro remuneración renta rescate reserva riqueza rublo salario saldo seña soborno subsidio sueldo
superávit tarifa tarjeta tasa tesoro viático vuelto yen yuan

[nouns event]
abrazo accidente acidez acné acto ajedrez alargue alarido alergia almuerzo anemia angina aniversario antojo aplazo
apocalipsis apuesta aquelarre arrumaco artritis asado asamblea ascenso asedio asesinato asma atajada ataque aterrizaje
atletismo atracón aullido automovilismo aventura ayuno baile baloncesto balotaje batalla bautismo bautizo berrinche
besito beso boda bombardeo borrachera bostezo boxeo brindis buceo básquet béisbol cabezazo cacerolazo cachetada calambre
campaña campeonato canto caricia caries carnaval carrera casamiento casting catarro caza caída cena ceremonia chamuyo
changa charla chequeo choque ciclismo cirugía cita clase clic clásico combate comicios compra compromiso concierto
conquista consulta contagio contractura copa coqueteo cortejo covid crimen cruzada cumple cumpleaños cursada cáncer
córner danza debate dengue deporte derrota descarga descenso desembarco desfile desgarro deshielo desmayo despegue
despido diabetes diarrea dieta divorcio dolor elección embarazo embarque emboscada empacho empate empleo enfermedad
engaño ensayo entierro entrenamiento entretiempo entrevista epidemia equitación erupción escala escapada escrutinio
esgrima esguince espectáculo esquí estadía estafa estornudo estreno estudio examen excursión exorcismo experimento falta
feriado festival fiebre fiesta filmación final flechazo flexión foul fractura fraude función funeral futbol fútbol
gambeta gimnasia gira gol golazo goleada golf golpe gripe grito guerra guitarreada hackeo handball hemorragia hepatitis
hernia hipo hockey homicidio huelga idilio infarto infección insomnio invasión inyección jaqueca judo juego jugada
juicio karaoke karate laburo ladrido lesión licencia llanto lotería maratón marcha mareo masacre masaje matanza maullido
migraña mirada misa mordida motín mudanza muerte mundial nacimiento natación navidad neumonía nocaut nochebuena noviazgo
náusea offside olor operación orgasmo otitis pandemia paperas paritaria paro partido parto pasantía pascua pase paseo
patada patinaje pelea pelotazo penal pesadilla pesca peste picadito picadura picazón picnic pilates piquete piña
plebiscito pogo polo protesta proyección pádel quemadura quiebra quiniela rabona rally rebelión recital recreo
recuperatorio referéndum regata remate renuncia repaso repechaje resaca resfriado resfrío reunión revancha revolución
rifa risa ritual robo rodaje romance ronquido round rubéola rugby rugido ruido ruptura safari salto saque saqueo
sarampión scrum secuestro semifinal sentadilla sesión set sexo show sida siesta sobremesa sonrisa sorteo subasta sueño
sufragio superclásico surf suspiro susto síntoma tackle taekwondo taquicardia temblor tenis terapia tiro torneo tortura
tos tour trabajo transferencia trasplante tratamiento travesía trayecto tregua triatlón triunfo truco try trámite
tuberculosis turbulencia turno vacaciones varicela velorio venta veraneo viaje victoria videollamada viruela votación
vuelo vóley waterpolo yoga zapping éxodo úlcera

[nouns time]
abril agosto año cuatrimestre diciembre domingo década día edad enero era febrero fecha feriado finde futuro hora
infancia instante invierno jornada jueves julio junio lunes madrugada martes marzo mayo mañana medianoche mediodía mes
milenio minuto miércoles momento niñez noche noviembre octubre otoño pasado presente primavera rato segundo semana
semestre septiembre siglo sábado tarde temporada tiempo trimestre vejez verano viernes época

[nouns abstract]
acento afecto alegría altura amistad amor angustia ansiedad apego apetito aprendizaje arte atracción avaricia azar
belleza bienestar bronca calidad cansancio cantidad cariño celos censura codicia colesterol color coma compás conexión
contaminación coraje corrupción crianza crisis culpa decimal democracia depresión desamor desempeño desempleo deseo
despecho destino diptongo diseño duda ecología economía ecosistema educación electricidad elegancia energía enojo
envidia error esclavitud espanto esperanza estilo estrés fama fatiga fe felicidad fiaca fidelidad fobia fracaso furia
glamour gloria gravedad grieta hambre honor horario horror humor idea ideología igualdad impunidad independencia
infidelidad inflación intimidad ira libertad locura look lujo lujuria lógica magia maldad maternidad memoria mentira
miedo miseria misterio mitología moda nostalgia número obesidad odio oferta olvido orgullo paciencia parentesco pasión
pavor paz peligro pensamiento pereza pobreza política presión problema productividad promedio pulso puntaje pánico rabia
ranking rating razón recuerdo religión récord sabor salud secreto sed seducción sentimiento señal silencio soberanía
soledad sonido suerte suspenso talle tamaño temor teoría ternura terror tristeza valor velocidad verdad vergüenza vida
vocación voltaje volumen voto éxito

[verbs person animal > any]
husmear mordisquear olisquear rascar

[verbs person group animal > food drink plant animal body person substance]
deglutir engullir ingerir manducar mascar pacer pastar picotear

[verbs person group animal > food drink plant animal person]
almorzar catar cenar degustar desayunar merendar

[verbs person group animal plant vehicle > drink substance food]
escabiar

[verbs person group animal device vehicle money sky abstract event > any]
chupar devorar digerir tragar

[verbs person group animal device garment thing money abstract sky > any]
arañar morder pellizcar rasguñar roer

[verbs person group animal > any]
acariciar acicalar aparear bizquear bucear cabecear cavar cazar chapotear cojear copular cornear corretear cosquillear
curiosear desperezar despiojar dormitar escarbar espiar espulgar excavar fisgonear follar fornicar franelear gatear
haraganear holgazanear hurgar mamar manosear masturbar mimar olfatear patear pescar pisotear remolonear renguear retozar
saborear sestear trotar vaguear zambullir

[verbs person animal > food drink substance body]
defecar eructar orinar regurgitar

[verbs person animal vehicle > substance body]
babear carraspear gesticular hipar jadear lagrimear menstruar moquear ovular pestañear resoplar roncar sollozar tiritar

[verbs person group animal > person animal]
amamantar destetar parir procrear

[verbs person animal > work]
balar cacarear cloquear croar gorjear graznar ladrar maullar mugir piar rebuznar relinchar trinar ulular

[verbs person group animal vehicle device sky body place > work]
aullar bramar bufar chillar gemir gruñir ronronear rugir silbar zumbar

[verbs person group animal device > animal food abstract event]
empollar incubar

[verbs person animal > animal place]
aletear anidar desovar hibernar

[verbs person group > animal person plant abstract body vehicle]
adiestrar amaestrar capar castrar domar domesticar

[verbs person group device > food drink animal plant substance]
aderezar adobar caramelizar condimentar deshuesar empanar escabechar espolvorear glasear gratinar marinar mechar rallar
rebozar rehogar saltear sazonar untar

[verbs person group device sky food drink substance body > food drink animal plant substance body]
dorar

[verbs person group device > food drink plant substance money]
exprimir licuar moler tamizar

[verbs person group animal sky device > food plant animal person body device money thing]
pelar

[verbs person group > drink animal device]
cebar

[verbs person group device > garment body thing]
abotonar abrochar arremangar desabrochar

[verbs person group device sky substance drink > garment thing body vehicle food animal person place money device abstract plant]
enjabonar enjuagar escurrir fregar lavar refregar

[verbs person group device sky > plant place food substance]
arar fumigar injertar regar

[verbs person group device > thing substance place device vehicle body plant]
asfaltar atornillar barnizar enchapar lijar martillar pavimentar soldar taladrar tapizar tornear

[verbs person group device > device vehicle thing person]
desenchufar enchufar formatear recalibrar resetear tunear

[verbs person group vehicle device > vehicle animal]
aparcar estacionar remolcar

[verbs person group vehicle > vehicle event abstract]
pedalear remar

[verbs person group > substance plant thing money person event work]
fumar

[verbs person group device > work abstract body money device thing]
hojear leer releer

[verbs person group device thing > work abstract money device]
escribir garabatear redactar reescribir transcribir

[verbs person group device > any]
digitalizar diseñar editar etiquetar filmar fotografiar manejar streamear

[verbs person group work > work abstract event]
balbucear entonar orar payar predicar tartamudear

[verbs person group animal device work body > any]
cantar

[verbs person group animal garment body thing sky > work event person group]
bailar bailotear danzar perrear zapatear

[verbs person group device work > work money abstract event food thing person]
facturar

[verbs person group > money work place vehicle event]
amortizar desembolsar devaluar dolarizar indexar malversar refinanciar tributar

[verbs person group device money event work > any]
financiar

[verbs person group work device event > any]
vender

[verbs person group > any]
abdicar absolver abuchear acampar aceitar acuartelar adeudar adivinar afanar alardear alquilar apelar aplaudir apodar
apostar asaltar auditar ayunar bardear batear beatificar blasfemar boicotear bolichear boludear boxear bromear calcar
calibrar canjear canonizar capitular caricaturizar catalogar cecear censar chamuyar charlar chatear chismear chismosear
chorear chusmear clausurar clavetear coleccionar comerciar compostar comulgar concursar confeccionar confesar confiscar
conspirar contabilizar contrabandear conversar convidar coquetear coreografiar cotorrear cremar cuchichear custodiar
debatir delegar derrochar desaprobar desembalar desempacar desfilar desodorizar despilfarrar despotricar desratizar
desyuyar dialogar diplomar disecar disertar doctorar donar driblar edificar egresar embalar embalsamar embargar emigrar
empacar empadronar empaquetar empeñar encargar encestar encuestar engrampar engrasar enjuiciar ensayar ensobrar envasar
esbozar esgrimir esquiar estampillar estatizar evangelizar exhumar exorcizar exportar expropiar extirpar falsificar
fanfarronear festejar fiar filosofar fletar flirtear gambetear gestionar golear googlear grafitear guerrear guionar
guitarrear hachar heredar hisopar histeriquear homologar hurtar improvisar inspeccionar insultar inventariar jurar
laminar legalizar licitar litigar lotear machetear madrugar malabarear malcriar maldecir malgastar mandonear mangar
manguear manicurar masajear matear matricular meditar memorizar mendigar militar militarizar milonguear mochilear
momificar musicalizar nacionalizar negociar noquear notarizar opinar palear parlotear parrandear patrullar pelotear
peregrinar permutar pernoctar persignar piratear plagiar planear planificar polemizar postear presupuestar privatizar
putear querellar rasguear rastrillar ratear razonar rebautizar redecorar refaccionar reflexionar refunfuñar regatear
remachar remodelar renunciar repasar revender rezongar rogar sabotear samplear saquear secuestrar serruchar sesear
sesionar sindicalizar sitiar solfear solicitar subastar subcontratar subtitular supervisar suplicar surfear tacklear
tallar tasar teorizar tercerizar testificar textear timbear tipear traficar trasnochar trasplantar turistear tutear
urbanizar vacacionar vendimiar veranear versificar vosear wasapear

[verbs person group > work money abstract event thing garment body device]
autografiar firmar rubricar

[verbs person group > work abstract event money]
decretar derogar impugnar promulgar ratificar reglamentar

[verbs person group > person group work abstract event money]
reelegir votar

[verbs person group work > person group place]
deportar derrocar desterrar destituir exiliar indultar

[verbs person group > person group animal]
adoctrinar ahorcar alfabetizar amonestar apadrinar apuñalar arrestar bochar coimear cortejar decapitar degollar
desheredar desposar divorciar encarcelar entrevistar esposar estafar excomulgar felicitar fusilar guillotinar indemnizar
interrogar linchar multar noviar piropear psicoanalizar reclutar regañar sermonear sobornar

[verbs person group > person animal vehicle place group]
bautizar

[verbs person group abstract money > person group place abstract money event]
gobernar presidir reinar

[verbs person group abstract work body > work abstract event]
dictar

[verbs person group animal sky body vehicle thing place > any]
abrazar besar besuquear

[verbs person group animal body > any]
admirar adorar amar añorar desear detestar envidiar extrañar idolatrar llorar odiar reír sonreír soñar

[verbs person group animal device > any]
aprender escuchar estudiar imaginar oír pensar

[verbs person group animal vehicle thing food > place event]
nadar

[verbs sky time place > any]
diluviar garuar granizar lloviznar nevar relampaguear

[verbs plant food abstract > plant]
germinar

[adjectives person group animal body work abstract event]
agradecido angustiado ansioso arrepentido asustado aterrado avergonzado cariñoso celoso chismoso cobarde deprimido
desilusionado egoísta enamorado entusiasmado envidioso gruñón hipócrita honesto ilusionado indignado llorón malhumorado
mentiroso miedoso mimoso ofendido orgulloso pensativo preocupado risueño sincero soberbio sonriente sorprendido valiente
vanidoso

[adjectives person group animal body]
afónico alérgico amarrete anémico asmático barbudo bigotudo bizco canoso celíaco charlatán comilón constipado desmayado
diabético dormilón drogado ebrio engripado estreñido glotón goloso hambriento haragán holgazán insomne mamado manco
mareado miope musculoso narigón obeso orejudo panzón pecoso rengo resfriado sediento tacaño tartamudo tuerto zurdo

[adjectives person group animal]
adinerado ateo bautizado desempleado diplomado divorciado egresado embarazada huérfano jubilado preñado recibido soltero
viudo

[adjectives food drink animal plant body substance person]
acaramelado almibarado asado condimentado descafeinado descremado empanado escabechado frito gratinado guisado hervido
horneado pasteurizado rallado rebozado salteado

[adjectives garment person body money thing]
abotonado almidonado arremangado descosido entallado escotado planchado zurcido

[adjectives device thing vehicle work abstract event substance place group]
enchufable inalámbrico portátil recargable táctil

[adjectives place sky time event body abstract work]
lluvioso neblinoso nublado soleado tormentoso ventoso

[adjectives animal plant person food group event]
carnívoro domesticado herbívoro omnívoro ovíparo rumiante

[adjectives place vehicle thing]
alfombrado amoblado amueblado asfaltado empedrado pavimentado techado

[verbs person animal > food plant abstract work]
rumiar

[verbs person animal > person animal body food drink thing garment device substance vehicle plant]
lamer lengüetear relamer

[verbs person animal > food drink substance body thing money]
vomitar

[verbs person group device > device work thing event]
rebobinar

[verbs person group > food drink substance]
embotellar enlatar homogeneizar pasteurizar

[verbs person group work plant > drink substance food abstract plant]
destilar

[verbs person group device sky > place garment abstract vehicle work body event]
airear ventilar

[verbs person group device vehicle body animal > food plant thing substance body person group vehicle money]
machacar triturar

[verbs sky substance drink time food event > thing device vehicle substance body food]
oxidar

[verbs person group > animal person group]
pastorear

[verbs person group > garment body thing]
bordar coser descoser hilvanar remendar zurcir

[verbs person group animal > garment thing abstract work substance group]
hilar tejer trenzar

[verbs person group > food drink animal plant substance work]
asar cocinar fritar guisar hornear

[verbs person group animal > food substance money body abstract]
amasar

[verbs person group > garment body money]
almidonar planchar

[verbs person group > body person animal garment place]
afeitar cepillar depilar enrular maquillar peinar rapar

[verbs person group animal place > animal person plant food body abstract]
criar

[verbs person group animal vehicle money abstract event > any]
comer morfar

[verbs person group > animal group money]
arrear carnear desplumar ensillar esquilar faenar herrar ordeñar

[verbs person group > plant place work money]
desmalezar podar talar

[verbs person group money work event vehicle place > any]
costear pagar

[verbs person group animal place vehicle device money event work > any]
cobrar

[verbs person group money > any]
comprar

[verbs person group animal sky work body money event device > any]
jugar

[verbs person group animal device vehicle place money sky body abstract > any]
dormir

[verbs person group work > person group place thing animal abstract]
nombrar

[verbs person group animal vehicle > any]
caminar pasear

[verbs person group animal body work abstract device place > any]
gritar murmurar suspirar susurrar

[verbs person group device work > any]
contestar preguntar

[verbs person group animal body > person animal body]
abofetear acogotar cachetear trompear zamarrear

[verbs person group animal plant vehicle > drink substance food person]
beber

[verbs person group sky time place food drink > food drink animal plant substance body]
freír

[verbs person group device sky abstract event substance money drink > drink substance money abstract food]
evaporar

[verbs person group device sky abstract event substance drink food > drink substance food abstract work]
condensar diluir

[verbs person group device > work money thing garment abstract device]
encuadernar fotocopiar imprimir plastificar

[verbs person group device work > work money abstract thing body device]
escanear

[verbs person group device > work money abstract thing event]
archivar

[verbs person group device > work abstract time money event place person]
calcular

[verbs person group device work > work abstract person]
conjugar deletrear traducir

[verbs person group device > device work event abstract time vehicle]
configurar desinstalar programar

[verbs person group device > device work group person money vehicle abstract]
hackear

[verbs person group device vehicle > person group device vehicle animal]
jubilar

[verbs person group > person group device vehicle place event work]
contratar

[verbs person group > work money place vehicle thing abstract event group]
hipotecar

[verbs person group > work abstract event money device]
patentar tramitar

[verbs person group > substance drink food work abstract event thing]
recetar

[verbs person group device work > event abstract person body]
diagnosticar

[verbs person group > person animal group]
anestesiar auscultar desparasitar medicar vacunar

[verbs person group > body person animal]
amputar entablillar enyesar suturar vendar

[verbs person group > work event abstract person]
declamar rapear recitar rezar tararear

[verbs person group animal > animal vehicle place sky]
cabalgar galopar jinetear

[verbs person group > work abstract event place thing substance]
legislar

[verbs any > body person animal abstract event substance group]
inflamar

[verbs any > body person animal plant food group place device]
infectar

[verbs any > person group animal body abstract]
aburrir acomplejar adular amedrentar angustiar asustar aterrar aterrorizar avergonzar conmover consolar convencer
deprimir desilusionar embarazar emborrachar emocionar enamorar enfurecer entristecer halagar hipnotizar horrorizar
humillar ilusionar indignar intimidar marear ofender persuadir ruborizar seducir sonrojar

[verbs any > food drink substance body device place money abstract animal plant work person event]
descongelar

[verbs person group device sky place substance > food drink substance body animal plant]
ahumar macerar salar

[verbs person group device sky place food drink substance body > food drink substance body animal plant]
cocer fermentar hervir tostar

[verbs any > food drink abstract work body event]
azucarar edulcorar endulzar

[verbs person group device > thing device vehicle body abstract]
afilar

[verbs person group > device body abstract work vehicle thing]
afinar

[verbs person group device > thing garment vehicle money body abstract work device]
desinflar inflar

[verbs person group > thing garment place vehicle body device]
encerar lustrar

[verbs person group device > garment body thing food]
centrifugar

[verbs person group > place thing]
alfombrar amueblar baldear empapelar trapear

[verbs person group device > drink food substance thing]
descorchar

[verbs person group > body person work thing]
tatuar

[verbs person group > work body substance thing person]
cincelar esculpir

[verbs person group > vehicle animal event group]
pilotar pilotear tripular

[verbs person group device > person group work event abstract]
likear retuitear stalkear tuitear

[verbs person group device > place thing device vehicle work person group abstract event garment]
instalar

[verbs person group animal > drink substance food plant]
libar sorber

[verbs person group > event work]
arbitrar

[verbs person group > work event abstract]
cursar recursar

[adjectives substance body device abstract work event food thing]
molecular

[adjectives abstract work money thing device]
algebraico aritmético decimal fraccionario logarítmico trigonométrico

[adjectives abstract work event thing device]
alfabético esdrújulo fonético gramatical ortográfico sintáctico

[adjectives event body abstract work substance thing device group person place]
bronquial estomacal gástrico hepático intestinal lumbar nasal ocular pulmonar renal urinario vertebral

[adjectives money work abstract event group place person thing device time]
arancelario bancario bursátil cambiario crediticio hipotecario impositivo inflacionario presupuestario salarial
tributario

[adjectives work abstract event group place person thing device time money vehicle]
constitucional electoral gremial legislativo ministerial notarial parlamentario sindical telefónico

[adjectives food drink substance plant animal body person abstract work event thing]
aceitoso agridulce apetitoso azucarado cremoso crocante jugoso

[adjectives food drink substance plant animal]
bebible comestible lácteo

[adjectives device vehicle thing place group substance abstract]
diésel hidráulico naftero

[adjectives person animal body garment thing plant food abstract]
lanudo melenudo peludo

[adjectives person animal group]
ambidiestro analfabeto bígamo calvo cincuentón cornudo cuarentón daltónico epiléptico hipertenso monógamo mujeriego
octogenario paralítico polígamo políglota solterón sonámbulo veinteañero

[adjectives person animal group body work abstract event]
boquiabierto bostezante cabizbajo cascarrabias desconfiado engreído estresado extrovertido introvertido malcriado
maleducado rencoroso supersticioso terco testarudo

[adjectives plant place body abstract work]
arbolado boscoso frondoso

[verbs thing device place substance body sky vehicle food drink garment plant money > substance drink food sky]
gotear

[verbs person group device > food plant animal body person money substance]
filetear rebanar trozar

[verbs person group > plant food abstract event money person work]
cosechar

[verbs person animal > substance body]
bostezar estornudar toser

[verbs person animal body thing > drink substance garment]
sudar transpirar

[verbs person group animal > food drink plant animal body person substance thing garment]
masticar

[adjectives person group animal body work abstract event sky]
enojado furioso tímido

[adjectives person group animal body food]
borracho

[adjectives abstract work money time place thing substance food group]
divisible
