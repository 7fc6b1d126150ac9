# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.

[nouns person]
agente alemán alien alma amor androide aparato arquero as autoridad avatar avión bagayo bagre bajo banana banco basura
batería bebé bestia bicho bizcocho blanco bocho boludo bombón bot botón bruja budín buitre burro cabo cabra cadáver
calavera camión cana canalla capitán capo caramelo careta cargo carnero cañón central cerdo cerebro chabón chancho cheto
chino chongo churro cielo cinco cita clon colorado comodín conquista contacto corazón correo crack criatura cría crítica
crítico cuervo cura custodia cámara defensa delantero delivery demonio desastre diablo diez dinosaurio dios diosa doble
dragón duende ejemplar electrónica enganche enlace escolta espantapájaros español espectro esperanza esposa espíritu
esqueleto estatua estrella extra extraterrestre fantasma fenómeno fiambre ficha fiera figura filo forro francés fuente
física físico gallego gallina ganso gato general genio gigante gloria goleador goma gorila grasa griego gráfico guardia
gusano guía hada halcón individuo informática inglés italiano japonés joya lateral leona leproso levante leyenda león
liberal ligue lobo local loco loro luna luz mama mando maniquí marciano margarita marido marioneta marta mascota
matemática mayor mecánica mecánico menor miembro mierda millonario mina minón modelo momia mono monstruo morocha muerte
muerto muñeca muñeco máquina música músico nabo negro nieto novio nueve oficial ogro ordenanza original paloma pancho
pantera papa papafrita parca pareja pasado pavo paz pelado perejil perro personaje personal pesado peón pilar pincha
piojo plomo policía pollo política político portero portugués potro prima primero primo promesa pulga puma punta puntero
queso química químico radical rata rati refuerzo reina remís rey rival robot rojo rosa rubio ruso salame sapo segundo
seguridad ser sirena sol soledad sombra soporte sorete sujeto superior suplente talento tano taxi tesoro tiburón tigre
titular toro traga trol troll tronco turco técnica técnico tío títere usuario vaca vampiro vela verde victoria vida
visita visitante vivo volante voz víbora yegua yuta zapallo zombi zombie zorro águila ángel árabe ídolo ñoqui

[nouns group]
academia administración aduana aerolínea agencia aldea alianza almacén alumnado aristocracia armada artillería asamblea
aseguradora asociación ataque audiencia aula banca banco banda bar barra barrio batallón biblioteca bloque boca bodega
bodegón boliche bolsa brigada burguesía caballería cabildo cadena cafetería calle campo canal cancha cantina capital
capitalismo caravana carnicería cartel casa casino ciencia cine circo ciudad ciudadanía civilización clan clase clero
club clínica coalición colegio colonia comando comercio comisaría comisión comité comparsa compañía competencia comuna
comunidad comunismo concejo confederación confitería congreso conjunto consejo consorcio consulado continente
cooperadora cooperativa coro corona corporación correo corte cuarteto cultura curso cámara cátedra defensa delantera
delegación departamento derecha diario dictadura dinastía dirección directorio discográfica división docencia dúo
editorial ejército electorado elenco embajada empresa entidad equipo escuadrón escudería escuela estadio estado estancia
estudio expedición facultad familia farmacia fascismo federación feminismo financiera firma fiscalía fisco flota fondo
frente fuerza fundación fábrica fórmula gabinete gendarmería generación gente gerencia gestión gimnasio gobernación
gobierno grado granja gremio grupo guardia guerrilla hacienda heladería hinchada hogar hospital hostel hotel humanidad
iglesia imperio industria infantería inmobiliaria inquisición institución instituto intendencia izquierda jardín
jefatura junta jurado justicia juventud juzgado kiosco kirchnerismo laboratorio legislatura legión ley liberalismo
librería liceo liga lista local macrismo mafia manifestación marca marcha marina masa matrimonio mayoría medicina medio
mediocampo mercado mesa milicia militancia ministerio minoría monarquía movimiento multinacional multitud mundo
municipalidad municipio murga museo mutual nación nazismo negocio nobleza noticiero oficialismo oficina oligarquía ong
oposición orden organismo organización orquesta panadería pandilla pareja parentela parlamento parrilla parroquia
partido patota patria patrulla país periódico peronismo personal petrolera peña pizzería planeta planta plantel
plantilla plataforma platea plaza población poder policía popular potencia prefectura prensa prepaga presidencia
primaria producción productora programa provincia pueblo público quiosco radicalismo radio raza red redacción regimiento
región reino reparto república resistencia restaurante restorán revista régimen río sala sanatorio secretaría secta
sector secundaria sede seleccionado selección senado servicio shopping sindicato sistema socialismo sociedad
supermercado súper taller tambo teatro tele televisión tesorería tienda tribu tribuna tribunal tripulación tropa trío
universidad unión vecindario verdulería villa zoológico área élite

[nouns animal]
abeja abejorro alacrán alce almeja alpaca anaconda anchoa anfibio anguila animal antílope araña ardilla armadillo asno
atún ave avestruz avispa babosa bacteria bagre ballena bandada benteveo bestia bicho bisonte boa buey buitre bulldog
burro búfalo búho caballo cabra cachorro caimán calamar calandria camaleón camarón camello canario cangrejo canguro
caniche caracol carancho cardumen carnero carpa carpincho castor cebra centolla cerdo chancho chicharra chihuahua
chimango chimpancé chinche chivito chivo ciempiés ciervo cigarra cigüeña cisne cobayo cobra cocodrilo codorniz colibrí
colmena comadreja conejo cordero cotorra coyote criatura cría cucaracha cuervo cuis culebra célula cóndor delfín
dinosaurio dogo dorado dragón dromedario elefante enjambre erizo escarabajo escorpión especie fauna felino fiera
flamenco foca gacela galgo gallina gallo ganado ganso garrapata garza gata gatito gato gaviota golondrina gorila gorrión
grillo guacamayo guanaco guepardo gusano halcón hembra hiena hipopótamo hongo hormiga hornero hurón hámster iguana
insecto jabalí jaguar jauría jilguero jirafa koala labrador lagartija lagarto langosta langostino laucha lechuza lechón
leona leopardo león libélula liebre lince llama lobo lombriz loro luciérnaga lémur macho mamut mamífero manada mapache
mariposa mascota medusa mejillón merluza michi microbio molusco mono monstruo morsa mosca mosquito mula mulita
murciélago novillo nutria orangután orca ornitorrinco oruga oso ostra oveja ovejero paloma panda pantera parásito pato
pavo pejerrey peludo pelícano perdiz perezoso perra perrito perro pescado pez picaflor pichón pingüino piojo piraña
pitbull pitón plaga polilla pollito pollo poni potrillo potro presa pulga pulpo puma pájaro rana rata ratón raya rebaño
renacuajo reno reptil rinoceronte roedor salamandra salchicha salmón saltamontes sapo sardina serpiente suricata surubí
sábalo tapir tarántula tatú termita ternero tero tiburón tigre topo toro tortuga trucha tucán tábano unicornio vaca
venado vicuña virus vizcacha víbora yacaré yaguareté yak yarará yegua zorrino zorro zorzal águila ñandú ñu

[nouns plant]
albahaca alfalfa alga algarrobo algodón aloe amapola arbusto avena azucena bambú bonsái bosque brote cactus cardo caña
cebada cedro ceibo ciprés clavel corteza cosecha cultivo césped enredadera espina eucalipto flor flora geranio girasol
helecho hiedra hierba higuera hoja hongo hortensia huerta jacarandá jardín jazmín junco lapacho lavanda limonero lirio
maleza malvón manzano margarita marihuana maíz menta musgo naranjo nogal olivo ombú orquídea ortiga palmera parra pasto
pino planta polen potus pétalo quebracho rama ramo raíz roble romero rosa rosal ruda sauce selva semilla soja tabaco
tallo trigo tronco trébol tulipán vegetación vid violeta viña yerba yuyo álamo árbol

[nouns food]
aceite aceituna acelga achura ajo ají ala albahaca albóndiga alcaucil alfajor alimento almendra almuerzo ananá anchoa
apio arepa arroz arveja arándano asado aspirina atún avellana avena azúcar banana banquete batata berenjena bife
bizcocho bizcochuelo bocado bombón bondiola brownie brócoli budín burrito buñuelo calabaza calamar caldo caloría calzone
camarón canela canelón caramelo carbonada carne castaña cañoncito cebolla cena cerdo cereal cereza champiñón chaucha
chicle chimichurri chinchulín chipá chivito choclo chocolate chocotorta chori choripán chorizo chupetín churrasco churro
ciruela clara coco coliflor comida comino condimento cordero costilla crema croqueta cáscara damasco desayuno dieta
dulce durazno dátil empanada ensalada entrada entraña espagueti especia espinaca espárrago estofado factura fainá feta
fiambre fibra fideo flan frambuesa fresa fruta frutilla fruto fugazza gajo galleta galletita garbanzo garrapiñada
gelatina golosina gomita granada granola grasa grisín guiso haba hamburguesa harina helado higo hongo hortaliza hueso
huevo humita hígado jamón ketchup kinoto kiwi kétchup langostino lasaña laurel lechuga lechón legumbre lengua lenteja
levadura lima limón locro lomo magdalena mandarina mandioca mango manteca mantequilla manzana maní margarina marisco
masa matambre mayonesa maíz medialuna medicamento mejillón melón membrillo menú merengue merienda merluza mermelada miel
miga milanesa milanga molleja mondongo mora morcilla morfi morrón mortadela mostaza mousse mozzarella muslo muzzarella
nabo nacho naranja nuez oblea oliva omelette orégano ostra paella palmito palta pan panceta pancho panqueque papa papaya
pasa pasta pastafrola pastel pastelito pastilla pata patata pechuga pepino pera perejil pescado pesto picada pimentón
pimienta pimiento pionono pistacho pizza piña plato plátano pochoclo polenta pollo pomelo porción poroto postre proteína
provoleta puchero puerro pulpo puré píldora queso quinoa quinoto raba rabanito ración radicheta raviol receta relleno
remedio remolacha repollo ricota risotto riñón rodaja roquefort rosca rábano rúcula sal salame salamín salchicha salmón
salsa sandía sanguche sardina snack sobra sopa sorrentino suprema sushi sándwich taco tallarín tamal tarta tiramisú tofu
tomate torta tortilla tostada tostado tuco turrón uva vacío vainilla vegetal verdura vianda vigilante vinagre vitamina
waffle yema yogur zanahoria zapallito zapallo ñoqui

[nouns drink]
agua alcohol aperitivo batido bebida birra botella café caldo capuchino caña cerveza champagne champán chocolatada chopp
clericó coca copa cortado coñac cóctel daiquiri fernet gaseosa gin ginebra grapa infusión jarabe jarra jugo lata leche
licor licuado limonada litro líquido malbec mamadera mate mojito naranjada néctar pinta poción refresco ron sangre
sangría sidra soda sopa submarino taza tequila tereré tinto trago té vaso veneno vermú vino vodka whisky yogur zumo

[nouns body]
abdomen abdominal ala aleta ampolla amígdala apéndice arruga arteria axila barba barriga bigote boca bola brazo bíceps
cabello cabeza cachete cadera cadáver calavera callo cana caparazón cara ceja cerebro cicatriz cintura codo cola
colmillo columna concha corazón costilla cráneo cuello cuerno cuerpo culo dedo diente encía escama espalda esqueleto
estómago flequillo frente fémur garganta garra gemelo glúteo grano herida hocico hombro hueso huevo hígado intestino
labio lengua ligamento lomo lunar mandíbula mano mejilla melena menisco mentón moretón muela muslo muñeca músculo nalga
nariz nervio neurona nuca ojo ombligo oreja orto ovario oído paladar palma pantorrilla panza pata pecho pelo pelota pene
pera pestaña pezuña pezón pico pie piel pierna pija pito pluma próstata pulgar pulmón pupila puño páncreas párpado rabo
riñón rodilla rostro rulo seno talón tendón tentáculo teta tiroides tobillo trasero trenza tripa trompa tumor uña vagina
vejiga vena verruga vesícula vientre vértebra órgano útero

[nouns garment]
abrigo acolchado alfombra algodón alpargata antifaz armadura babero bandera barbijo bata bermuda bikini blusa boina
bolsillo bolso bombacha borcego bota botín botón bufanda buzo bóxer calza calzado calzoncillo camisa camiseta camisón
campera capa careta cartera casaca casco chaleco chalina chancleta chaqueta chomba cierre cinto cinturón corbata cordón
corpiño cortina cuello cuero delantal disfraz encaje enterito esmoquin falda frazada funda galera gorra gorro guante
guardapolvo hilo jean jogging kimono lana lino malla mameluco manga manta mantel media minifalda mocasín mochila moño
musculosa máscara ojota pantalón pantufla pañal pañuelo peluca pijama pilcha piloto piyama pollera poncho prenda pulóver
remera repasador riñonera ropa saco sandalia seda servilleta short smoking sobretodo sombrero soquete sotana suéter
sweater sábana taco tanga tapado tela terciopelo tirador toalla top traje trapo túnica uniforme vaquero velo venda
vestido vincha zapatilla zapato

[nouns vehicle]
aerosilla ambulancia ascensor auto autobús automóvil avioneta avión balsa barco bici bicicleta bondi bote buque bus
camioneta camión canoa carabela carreta carretilla carro carruaje catamarán changuito coche cochecito cohete colectivo
combi cosechadora crucero dron ferrocarril ferry fragata furgón galeón globo grúa góndola helicóptero jet karting kayak
lancha limusina locomotora metro micro monopatín moto motocicleta nave ovni patineta patrullero remís skate submarino
subte tanque taxi teleférico topadora tractor transporte tranvía tren triciclo trineo vagón vehículo velero vuelo yate
ómnibus

[nouns device]
acordeón aire alarma algoritmo amplificador anafe antena antivirus aparato aplicación app armónica arpa aspiradora
auricular bajo balanza bandoneón batería batidora bluetooth bocina bomba bombo bot brújula buscador cable cafetera
cajero calculadora calefón caloventor campana cargador celu celular charango chip clarinete cocina compu computadora
consola contrabajo control corneta cortadora cronómetro cámara despertador disco dispositivo enchufe equipo escáner
estufa flauta fotocopiadora freezer freidora gaita generador gps grabador guitarra heladera horno impresora instrumento
inteligencia internet iphone joystick laptop lavadora lavarropas lavavajillas licuadora linterna lámpara maraca
marcapasos memoria microondas microscopio micrófono molino monitor motor motosierra mouse máquina módem móvil navegador
netbook notebook oboe ordenador pandereta pantalla parlante parrilla pava pendrive piano pila placa plancha plataforma
platillo play procesador procesadora programa proyector quena radar radio ratón red reloj respirador robot router
satélite saxo saxofón secador secarropas semáforo sensor servidor silbato sintetizador sirena sistema smartphone
software tablet taladro tambor teclado tecnología tele telescopio televisión televisor teléfono termotanque termómetro
timbre tocadiscos tostadora trombón trompeta tuba turbina ukelele ventilador videojuego viola violonchelo violín virus
web wifi xilofón órgano

[nouns thing]
abrochadora adoquín adorno agenda aguja alambre alfiler alianza almohada almohadón ancla anillo anteojo anzuelo arco
arma armario aro asadera ataúd bala balde baldosa balón banco bandeja banqueta barrilete bastón bate bañera baúl
biblioteca bidet bidé billete billetera birome bisturí bola boleta boleto bolsa bolígrafo bomba bombilla borrador
botella botón bozal broche butaca cacerola cadena cadenita caja cajón calesita cama camilla canasta candado canilla
carpa carpeta carta cartel cartuchera cascote caña caño cañón cenicero cepillo cerradura cesto chupete cigarrillo cinta
clavo clip cofre colador colchón collar columna compás cono copa corcho corona correa crayón cristal cruz cuaderno
cuadro cubierto cuchara cucharita cucharón cuchilla cuchillo cuerda cuna curita cómoda dado daga destornillador diamante
diario disco ducha embudo encendedor entrada equipaje escalera escarapela escoba escobillón escopeta escritorio escuadra
escudo escultura espada espejo esponja esquí estampilla estante estatua farol fibra ficha flecha florero foco forro foto
frasco freno fuente fusil fósforo gafas gancho globo goma granada guirnalda hacha hamaca herradura herramienta hilo hoja
imán inodoro jabalina jabón jarra jarrón jaula jeringa joya juguete ladrillo lamparita lanza lapicera lata lente leña
libreta libro llave lápida lápiz látigo maceta maleta maletín mancuerna manguera mapa marcador martillo mate medalla
mesa misil moneda monedero montura monumento mueble muleta muñeca muñeco mástil naipe navaja neumático nido olla pala
palo papel paquete paraguas pared pasaje pasaporte pastilla patín pecera pedal peine pelota peluche percha perla
persiana pesa picaporte pico piedra pileta pincel pinza pipa piso pistola pizarra pizarrón piñata placard plato porro
portón poste premio preservativo pucho puerta pulsera pupitre puñal póster rallador raqueta rastrillo red regadera
regalo regla reja remo repisa reposera resorte revista revólver rifle roca rompecabezas ropero rueda sable sacacorchos
sacapuntas sartén sello serrucho sierra silla sillón sobre sofá soga sombrilla sonajero souvenir tabla tablero tacho
tapa tarjeta taza techo tecla teja telón tenaza tenedor termo tijera timón tiza tobogán tornillo travesaño trofeo trompo
tronco tubo tuerca tumba tupper urna valija vaso vela velador ventana vidrio viga volante yeso

[nouns substance]
abono aceite acero agua aire aluminio anestesia antibiótico arcilla arena asfalto aspirina baba barro basura bosta
bronce caca cal carbono carbón cartón cemento ceniza cera champú cloro cobre cocaína colesterol colonia combustible
crema cristal desodorante detergente droga esmalte espuma fierro gas gasoil gasolina gel goma grasa hidrógeno hielo
hierro hormigón hormona humo ibuprofeno insulina jabón jarabe labial lava lavandina leña litio lodo lágrima líquido
madera maquillaje marihuana medicamento merca mercurio metal mierda mineral moco mugre mármol nafta nieve orina oro
oxígeno paja papel paracetamol pedo pegamento perfume petróleo piedra pintura pis plasticola plastilina plata plomo
plástico polvo pomada protector pus pólvora remedio repelente roca rímel sal saliva sangre shampoo sudor suero tabaco
talco tierra tinta uranio vacuna vapor veneno vidrio vómito yeso ácido

[nouns place]
acantilado aduana aeropuerto almacén altillo andén arroyo aula autopista avenida bahía balcón banco bar barrio baño
biblioteca boletería boliche bosque cabaña cabildo café calle camino camping campo canal cancha capilla capital
carnicería casa cascada casino castillo catarata catedral caverna cañón celda cementerio cerro chacra chalet charco
choza cielo cine circo ciudad club clínica cocina colegio colina comedor comisaría consultorio continente convento
cordillera corral costa cuadra cuartel cuarto cueva cumbre cárcel departamento depto depósito desierto despacho
dormitorio edificio escenario escuela esquina establo estación estadio estancia estero estudio facultad farmacia faro
feria fortaleza frontera fuente fábrica gallinero galpón garaje gimnasio glaciar golfo granja habitación hogar hospital
hostel hotel huerta iglesia infierno isla jardín jungla kiosco laberinto laboratorio lago laguna living llanura local
mansión mar mercado mina montaña monte muelle mundo muralla muro museo negocio obelisco océano oficina orilla paisaje
palacio pampa panadería pantano parada paraíso parque pasillo patio país peaje peluquería península pieza pileta
pirámide piscina piso pista playa plaza pozo pradera prisión provincia pueblo puente puerto quebrada quincho quinta
quirófano rancho región represa restaurante ring ruta río sala salón selva sendero shopping sierra spa suelo
supermercado sótano taller teatro templo terminal terraza terreno territorio tienda tierra torre tribuna trinchera túnel
universidad valle verdulería vereda vestuario villa volcán zona zoológico

[nouns sky]
aguacero alud amanecer arcoíris asteroide atardecer aurora avalancha brasa brisa calor chaparrón chispa ciclón cielo
clima cometa diluvio eclipse escarcha estrella fogata frío fuego galaxia garúa granizo helada hoguera humedad huracán
incendio inundación llama llovizna lluvia luna luz marea meteorito naturaleza neblina nevada niebla nieve nube ola
oscuridad pampero planeta rayo relámpago rocío ráfaga sequía sismo sol sombra sudestada temperatura temporal terremoto
tiempo tifón tormenta tornado trueno tsunami universo viento volcán zonda

[nouns work]
abecedario acta alemán alfabeto anuncio apunte archivo artículo atlas audio aviso balada biblia biografía biología blog
blues bolero boletín canción capítulo carta castellano certificado chacarera chamamé chat chino chiste clave columna
comedia constitución contraseña contrato correo crónica cuadro cuarteto cuento cumbia currículum código dato declaración
decreto diario dibujo diccionario dictado diploma disco discurso documental documento drama ecuación email enciclopedia
ensayo episodio escena español estribillo examen expediente factura film filme filosofía folclore folklore formulario
foto francés frase fábula física fórmula geografía geometría gramática griego gráfico guion guión himno historia idioma
imagen informe inglés italiano japonés jazz latín lengua letra ley leyenda libro lista literatura mail manual mapa
matemática materia melodía meme mensaje milonga mito monografía mural musical música nota noticia noticiero novela
nómina obra oficio oración ordenanza organigrama palabra parcial partitura peli película periódico pintura planilla
plano podcast poema poesía pop portugués post posteo pregunta programa propaganda prueba publicidad página párrafo
química rap receta recibo reggaetón reglamento reguetón relato reporte resolución respuesta resumen retrato revista
ritmo rock ruso saga salsa selfie sentencia serie sermón sinfonía tango tarea telenovela tema teorema tesis testamento
texto titular tragedia trap tratado tráiler tuit título vals verbo verso video vídeo zamba álbum álgebra ópera

[nouns money]
acción aguinaldo ahorro alquiler beca billete bitcoin bono botín cambio capital centavo cheque cobro coima comisión
costo cripto crédito cuenta cuota descuento deuda dinero divisa dólar efectivo euro expensas factura fondo fortuna
ganancia gasto guita herencia hipoteca honorario impuesto inflación ingreso interés inversión iva jubilación libra
limosna luca mango millón moneda monotributo multa oro pago palo peaje pensión peso plata precio presupuesto propina
préstamo real recompensa renta rescate reserva riqueza salario saldo soborno subsidio sueldo tarifa tarjeta tasa tesoro
vuelto yen

[nouns event]
abrazo accidente acidez acto ajedrez alergia almuerzo anemia artritis asado asamblea ascenso asesinato asma ataque
atletismo baile batalla bautismo beso boda bostezo boxeo básquet cachetada campaña campeonato caricia caries carnaval
carrera casamiento caída cena ceremonia charla choque ciclismo cirugía cita clase clásico combate compra concierto
conquista copa covid crimen cumple cumpleaños cáncer córner danza debate dengue deporte descenso desfile despido
diabetes diarrea dieta divorcio dolor elección enfermedad entierro entrenamiento entrevista epidemia esguince
espectáculo esquí estornudo estreno examen excursión falta festival fiebre fiesta final flechazo fractura función
funeral futbol fútbol gambeta gimnasia gira gol golf golpe gripe grito guerra handball hockey huelga idilio infarto
infección invasión jaqueca judo juego jugada juicio karate laburo lesión llanto maratón marcha migraña mirada misa
mudanza muerte mundial nacimiento natación navidad neumonía noviazgo offside olor operación otitis pandemia paro partido
parto pascua pase paseo patada pelea penal pesadilla peste piquete piña polo protesta pádel recital recreo resfrío
reunión revolución risa robo romance ronquido rugby ruido salto saque sarampión set show siesta sonrisa sueño surf
suspiro susto tenis terapia tiro torneo tos trabajo tratamiento truco vacaciones varicela velorio venta viaje votación
vuelo vóley yoga

[nouns time]
abril agosto año cuatrimestre diciembre domingo década día edad enero era febrero fecha feriado finde futuro hora
infancia instante invierno jornada jueves julio junio lunes madrugada martes marzo mayo mañana medianoche mediodía mes
milenio minuto miércoles momento niñez noche noviembre octubre otoño pasado presente primavera rato segundo semana
semestre septiembre siglo sábado tarde temporada tiempo trimestre vejez verano viernes época

[nouns abstract]
alegría altura amistad amor angustia ansiedad arte azar belleza bronca calidad cansancio cantidad cariño celos color
coraje corrupción crisis culpa democracia desempleo deseo destino duda economía educación energía enojo envidia error
esperanza estilo estrés fama fe felicidad fiaca fracaso furia gloria gravedad hambre honor horror humor idea igualdad
independencia inflación ira libertad locura lógica magia memoria mentira miedo misterio moda nostalgia número odio
olvido orgullo paciencia pasión paz peligro pensamiento pereza pobreza política problema pánico rabia razón recuerdo
religión salud secreto sed silencio soledad suerte tamaño teoría ternura terror tristeza valor velocidad verdad
vergüenza vida voto éxito

[verbs person animal > any]
husmear lamer mordisquear olisquear rascar relamer

[verbs person group animal > food drink plant animal body person substance]
deglutir engullir ingerir manducar mascar masticar pacer pastar picotear

[verbs person group animal > food drink plant animal person]
almorzar catar cenar degustar desayunar merendar

[verbs person group animal plant vehicle > drink substance food]
beber escabiar libar sorber

[verbs person group animal device vehicle money sky abstract event > any]
chupar comer devorar digerir morfar tragar

[verbs person group animal device garment thing money abstract sky > any]
arañar morder pellizcar rasguñar roer

[verbs person group animal > any]
acariciar bucear cabalgar cabecear cavar cazar chapotear cornear corretear escarbar espiar excavar galopar gatear hurgar
mamar manosear mimar olfatear patear pescar pisotear saborear trotar zambullir

[verbs person animal > food drink substance body]
defecar eructar orinar regurgitar vomitar

[verbs person animal body thing place group > drink substance garment]
sudar transpirar

[verbs person animal vehicle > substance body]
babear bostezar carraspear estornudar gesticular hipar jadear lagrimear menstruar moquear ovular pestañear resoplar
roncar sollozar tiritar toser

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

[verbs person group device > animal group money]
arrear carnear desplumar ensillar esquilar faenar herrar ordeñar

[verbs person group > animal person plant abstract body vehicle]
adiestrar amaestrar capar castrar domar domesticar

[verbs person group animal place > animal person plant food body]
criar

[verbs person group device > food drink animal plant substance]
aderezar adobar asar caramelizar cocinar condimentar deshuesar empanar escabechar espolvorear filetear freír fritar
glasear gratinar guisar hornear marinar mechar rallar rebozar rehogar saltear sazonar trozar untar

[verbs person group device sky food drink substance body > food drink animal plant substance body]
ahumar cocer dorar fermentar hervir macerar salar tostar

[verbs person group device animal > food substance money body]
amasar

[verbs person group device > food drink plant substance money]
exprimir licuar moler tamizar

[verbs person group animal sky device > food plant animal person body device money thing]
pelar

[verbs person group > drink animal device]
cebar descorchar

[verbs person group device > garment body money]
almidonar centrifugar planchar

[verbs person group device > garment body thing]
abotonar abrochar arremangar bordar coser desabrochar descoser hilvanar remendar zurcir

[verbs person group animal device > garment thing abstract work substance group]
hilar tejer trenzar

[verbs person group device > body person animal garment place]
afeitar cepillar depilar enrular maquillar peinar rapar

[verbs person group device sky substance drink > garment thing body vehicle food animal person place money device abstract plant]
baldear encerar enjabonar enjuagar escurrir fregar lavar lustrar refregar trapear

[verbs person group device sky > plant place food substance]
arar desmalezar fumigar injertar podar regar talar

[verbs person group device > thing substance place device vehicle body plant]
asfaltar atornillar barnizar empapelar enchapar lijar martillar pavimentar serruchar soldar taladrar tapizar tornear

[verbs person group device > device vehicle thing person]
desenchufar enchufar formatear recalibrar resetear tunear

[verbs person group vehicle device > vehicle animal]
aparcar estacionar pilotar pilotear remolcar tripular

[verbs person group vehicle > vehicle event abstract]
pedalear remar

[verbs person group > substance plant thing money person event work]
fumar

[verbs person group device > work abstract body money device thing]
deletrear hojear leer releer

[verbs person group device thing > work abstract money device]
escribir garabatear redactar reescribir transcribir

[verbs person group device > any]
archivar calcular chatear configurar desinstalar digitalizar diseñar editar escanear etiquetar filmar fotocopiar
fotografiar googlear hackear imprimir instalar likear postear programar retuitear stalkear streamear textear tipear
traducir tuitear wasapear

[verbs person group work > work abstract event]
balbucear declamar entonar orar payar predicar rapear recitar rezar tararear tartamudear

[verbs person group animal device work body > any]
cantar

[verbs person group animal garment body thing sky > work event person group]
bailar bailotear danzar perrear zapatear

[verbs person group device work > work money abstract event food thing person]
facturar

[verbs person group > money work place vehicle event]
adeudar amortizar desembolsar devaluar dolarizar hipotecar indexar malversar refinanciar tributar

[verbs person group device money event work > any]
cobrar comprar costear financiar pagar

[verbs person group work device event > any]
vender

[verbs person group > any]
abuchear acampar afanar alquilar amputar aplaudir apostar arbitrar asaltar auditar ayunar bardear boludear boxear
bromear chamuyar charlar chorear chusmear clausurar coimear coleccionar comerciar comulgar confeccionar confesar
confiscar contrabandear contratar conversar coquetear cursar custodiar debatir derrochar desempacar desfilar
despilfarrar diagnosticar dialogar donar edificar egresar embalar embargar emigrar empacar empaquetar encargar ensayar
entrevistar enyesar esculpir esquiar estafar estatizar exportar expropiar extirpar falsificar felicitar filosofar
flirtear gambetear gestionar heredar histeriquear hurtar improvisar inspeccionar insultar interrogar jurar legislar
madrugar maldecir malgastar meditar memorizar mendigar militar nacionalizar negociar opinar patrullar persignar piropear
plagiar planear planificar privatizar putear razonar recetar reflexionar regatear renunciar repasar rogar saquear
secuestrar sesionar sobornar solicitar subastar suplicar surfear suturar tallar tatuar testificar tramitar trasnochar
vacacionar vacunar vendar veranear

[verbs person group > work money abstract event thing garment body device]
autografiar firmar rubricar

[verbs person group > work abstract event money]
decretar derogar impugnar promulgar ratificar reglamentar

[verbs person group > person group work abstract event money]
reelegir votar

[verbs person group work > person group place]
deportar derrocar desterrar destituir exiliar indultar

[verbs person group > person group animal]
ahorcar amonestar apadrinar apuñalar arrestar cortejar decapitar degollar desheredar desposar divorciar encarcelar
esposar fusilar guillotinar indemnizar linchar multar noviar reclutar regañar sermonear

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

[verbs thing device place substance body sky vehicle food drink garment plant money > substance drink food]
gotear

[verbs plant food abstract > plant]
germinar

[adjectives person group animal body work abstract event]
agradecido angustiado ansioso arrepentido asustado aterrado avergonzado cariñoso celoso chismoso cobarde deprimido
desilusionado egoísta enamorado enojado entusiasmado envidioso furioso gruñón hipócrita honesto ilusionado indignado
llorón malhumorado mentiroso miedoso mimoso ofendido orgulloso pensativo preocupado rencoroso risueño sincero soberbio
sonriente sorprendido tímido valiente vanidoso

[adjectives person group animal body]
afónico alérgico amarrete analfabeto anémico asmático barbudo bigotudo bizco borracho canoso celíaco charlatán comilón
constipado desmayado diabético dormilón drogado ebrio engripado estreñido glotón goloso hambriento haragán holgazán
insomne mamado manco mareado miope musculoso narigón obeso orejudo panzón pecoso rengo resfriado sediento sonámbulo
tacaño tartamudo tuerto zurdo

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
