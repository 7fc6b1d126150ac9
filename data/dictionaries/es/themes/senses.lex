# Words of a theme with other senses, as `word : words that stand beside it in those senses`. Model-labelled.

[film]
actuación : policial judicial árbitro arquero equipo fiscal expediente
actuar : justicia policía prudencia remedio veneno ley urgente
audición : oído sordo perder audífono pérdida médico problema sordera
audiencia : juez judicial tribunal papa público fiscal juicio abogado
avatar : perfil usuario foto cuenta destino vida chat cambiar
banderas : izar flamear patria mástil celeste país agitar colgar
canal : agua riego panamá río navegar venecia parto beagle
capítulo : libro tesis manual biblia novela página ley
cartelera : escuela corcho aviso oficina
comedia : juicio político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección
conductor : auto camión ebrio borracho colectivo cable eléctrico licencia cobre
cámara : diputado senador frigorífico gas bicicleta comercio seguridad rueda
decorado : torta plato salón uña mesa
desenlace : fatal enfermedad conflicto negociación elección
director : escuela colegio técnico banco empresa hospital orquesta obra
dirigir : tránsito empresa equipo orquesta palabra mirada carta país
donald : tío vecino primo abuelo trump
drama : familiar problema exagerar tanto pobreza vecino
elenco : gabinete ministerial gobernante
emisión : gas carbono monetario billete deuda humo bono voto
episodio : asma fiebre violencia crisis cardíaco confuso ansiedad alergia
escena : crimen celos delito accidente berrinche política
espectador : accidente pelea choque
espectáculo : natural atardecer paisaje lamentable callejero gol partido equipo cancha pelota torneo fútbol tenis jugador árbitro
estelar : cielo noche fugaz brillar titilar mar polar galaxia telescopio hotel constelación luna
estrella : cielo noche fugaz brillar titilar mar polar galaxia telescopio hotel constelación luna
estrenar : zapato ropa auto vestido zapatilla camisa campera departamento bici corte novio celular
estreno : zapato ropa auto vestido zapatilla camisa campera departamento bici corte novio celular
famoso : asado receta puente queso vino plato restaurante
función : matemático lineal cuadrático derivada público cumplir vital hepático renal celular cargo
goya : pintor cuadro corrientes pintura museo maja prado pintar
guion : bajo medio ortografía signo coma palabra
guión : bajo medio ortografía signo coma palabra
heroína : droga cocaína adicto jeringa sobredosis
héroe : patria malvinas guerra nacional prócer bombero soldado
informativo : folleto reunión charla cartel boletín
interpretar : ley sueño dato idioma seña texto traducir resultado gráfico
intérprete : ley sueño dato idioma seña texto traducir resultado gráfico
mediático : juez abogado operación presión político terremoto
montaje : línea fábrica mueble pieza máquina andamio motor carpa
novela : leer libro escribir escritor página autor literario editorial borges cortázar lector
oscar : tío vecino primo abuelo trump
padrino : bautismo ahijado boda madrina tío regalar casamiento mafia
palomita : cabeza gol ave volar plaza nido blanco paloma
pantalla : celular computadora lámpara solar táctil estufa monitor
papel : higiénico hoja lápiz regalo aluminio reciclar imprimir tijera cartón picado doblar arrugado escribir
parodia : juicio político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección
personaje : histórico siniestro barrio libro político
productor : agropecuario rural soja seguro leche campo petróleo vino
programa : computadora instalar social estudio lavarropas económico materia
protagonista : accidente choque escándalo pelea partido crisis robo incidente
protagonizar : accidente choque escándalo pelea partido crisis robo incidente
proyección : económico venta inflación mapa sombra crecimiento futuro cálculo
reparto : pizza moto camión correo ganancia herencia pedido tierra
rodaje : auto moto camión motor rueda freno taller nafta kilómetro neumático
rodar : pelota piedra escalera rueda cabeza moneda suelo bicicleta auto moto camión motor freno taller nafta kilómetro neumático
secuela : accidente enfermedad covid golpe neurológico físico operación
serie : número matemática fabricar asesino error problema ejercicio abdominal ecuación numérico repetición fabricación robo medida
set : tenis vóley ganar partido herramienta cubierto perder maquillaje
show : canción guitarra banda disco musical piano recital drone luces berrinche
taquilla : gimnasio vestuario llave tren estadio guardar candado estación
teatro : operación guerra quirófano
temporada : verano bajo pesca caza lluvia fruta hotel playa
trama : tela tejido hilo corrupción urbano telar red lana
transmisión : enfermedad virus sexual contagio calma paz valor automático correa auto moto camión motor rueda freno taller nafta
transmitir : enfermedad virus sexual contagio calma paz valor automático correa auto moto camión motor rueda freno taller nafta
villano : droga cocaína adicto jeringa sobredosis
óscar : tío vecino primo abuelo trump

[sports]
abdominal : dolor cirugía ecografía cólico
aficionado : fotógrafo pintor radio músico cocinero
amistoso : perro gesto trato saludo tono vecino acuerdo divorcio
arbitraje : comercial judicial laudo internacional cambiario
arco : iris flecha violín triunfo ceja puerta piedra eléctrico
aro : oreja oro plata cebolla perla nariz joya luz
arsenal : arma nuclear bomba militar munición
atacar : pánico cardíaco corazón nervio asma perro ejército terrorista tos risa virus tropa celos
ataque : pánico cardíaco corazón nervio asma perro ejército terrorista tos risa virus tropa celos
atleta : pie hongo
atlético : obra edificio error enojo estatua lío catedral esfuerzo
bate : huevo crema clara chocolate mezcla ala manteca azúcar
bici : financiero robar
bicicleta : financiero robar
boca : diente lengua labio beso abrir callar subte lobo tormenta
botín : ladrón robo pirata guerra banco repartir tesoro millonario
calcio : hueso leche vitamina mineral pastilla
camiseta : interior frisa planchar algodón térmico
campeón : mentira chamuyo
canasta : básico familiar pan fruta mimbre navideño picnic huevo
cancha : embarrar pantalón
capitán : barco ejército avión américa navío pirata garfio
carrera : universitario universidad abogacía medicina facultad estudiar profesional laboral político artístico docente
chilena : comida mujer cueca empanada ciudad bandera amiga costa
clasificar : residuo documento archivo basura especie palabra papel
clavado : clavo puñal espina pared cuchillo visto madera mirada
club : nocturno lectura fan vino libro jubilado parís
clásico : música libro literatura película estilo corte auto piano autor griego
competencia : mercado precio empresa desleal juez comercio negocio cliente
competir : mercado precio empresa desleal juez comercio negocio cliente
copa : vino árbol champán cristal helado sombrero beber
corredor : bolsa inmobiliario pasillo seguro casa oscuro largo hospital
correr : cortina mueble rumor tiempo riesgo silla maquillaje
cristiano : fe iglesia dios religión rezar judío biblia ateo
córner : empresa oficina jefe cliente trámite contable comercial laboral burocrático
defender : abogado tesis derecho patria ministro civil consumidor juicio acusado inmune democracia soberanía
defensa : abogado tesis derecho patria ministro civil consumidor juicio acusado inmune democracia soberanía
defensor : pueblo abogado derecho oficial juez menor acusado consumidor
delantero : asiento rueda puerta faro diente pata vidrio freno
derrota : electoral batalla guerra elección ejército militar candidato amor político gobierno ministro diputado diplomático gremial sindical oficialismo opositor plazo factura yogur miedo cáncer
derrotar : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército batalla guerra plazo factura yogur miedo cáncer
descenso : temperatura avión precio montaña presión peso pasajero inflación
empatar : votación senado electoral encuesta
empate : votación senado electoral encuesta
entrenamiento : laboral militar perro algoritmo empleado
entrenar : laboral militar perro algoritmo empleado
equipo : música sonido aire médico mate electrónico oficina
escalada : precio dólar violencia bélico inflacionario conflicto
expulsar : alumno escuela colegio país inmigrante demonio gas aire diplomático
expulsión : alumno escuela inmigrante diplomático país
final : examen materia rendir película novela serie libro feliz capítulo cuento mundo precio
ganador : plata dinero sueldo elección lotería peso oscar juicio guerra experiencia confianza beca licitación
ganar : plata dinero sueldo elección lotería peso oscar juicio guerra experiencia confianza beca licitación
gol : empresa oficina jefe cliente trámite contable comercial laboral burocrático marketing volkswagen
golazo : empresa oficina jefe cliente trámite contable comercial laboral burocrático marketing volkswagen
hincha : pie tobillo pierna panza cara paciencia
huracán : viento tormenta caribe lluvia techo costa destruir categoría
independiente : país mujer cine trabajador periodista nación editorial
jugada : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección financiero
jugador : póker casino compulsivo videojuego ruleta apostar
jugar : carta muñeca escondida mancha truco play videojuego lotería casino fuego perro gato
lesionar : cerebral piel delito leve hepático
lesión : cerebral piel delito leve hepático
libertadores : américa prócer avenida patria bolívar independencia paso ejército
liga : media novia pierna goma árabe elástico encaje metal
maratón : serie película netflix lectura trámite
marcador : fibra pizarrón color indeleble tinta libro escribir rojo
medalla : virgen bautismo cadena santo milagroso guerra
monumental : obra edificio error enojo estatua lío catedral esfuerzo
mundial : guerra banco crisis economía salud hambre pandemia
nadar : pato abundancia plata ballena delfín tiburón deuda
partido : político peronista votar radical corazón labio mitad provincia
pase : sanitario libre magia colectivo turístico
patear : puerta deuda problema tablero reunión perro tacho
pelota : nadie hinchar lana nieve papel desnudo empresa oficina jefe cliente trámite contable comercial laboral burocrático
pelotón : fusilamiento soldado ejército
penal : código abogado cárcel derecho causa juez preso juicio
perder : llave plata billetera celular tren colectivo avión peso memoria paciencia trabajo vuelo valija pelo examen elección guerra documento anteojos netbook navaja
pesa : bolsa valija mochila kilo bebé conciencia culpa caja
pileta : cocina baño plato lavar canilla tapado
piscina : cocina baño plato lavar canilla tapado
plantel : docente profesor empleado médico
polo : norte sur frío oso magnético industrial obrero camisa marco
portero : edificio eléctrico consorcio escuela timbre llave vereda hotel
portería : edificio eléctrico consorcio escuela timbre llave vereda hotel
prórroga : plazo contrato pago alquiler vencimiento impuesto
puntaje : examen docente crediticio
puntero : láser mouse político pizarrón reloj votar maestro
ranking : musical canción universidad pobreza
relevo : guardia turno enfermero generacional
remontar : barrilete río vuelo siglo
rival : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército batalla guerra plazo factura yogur miedo cáncer
récord : inflación venta calor temperatura taquilla deuda cosecha recaudación
saque : basura foto plata entrada mano ropa turno perro
selección : personal natural texto vino color empleado poema
sumo : cuidado sacerdote pontífice número restar punto interés banda
suplente : maestra docente profesor juez diputado senador
tarjeta : crédito débito pagar navidad cumpleaños memoria banco invitación
titular : diario noticia cuenta docente ministerio cátedra
tribuna : diario opinión doctrina
triple : miga sándwich alfajor jamón alianza frontera vacuna hamburguesa
triunfo : electoral batalla guerra elección ejército militar candidato amor político gobierno ministro diputado diplomático gremial sindical oficialismo opositor plazo factura yogur miedo cáncer
técnico : servicio escuela informe reparar heladera computadora soporte falla
vencer : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército batalla guerra plazo factura yogur miedo cáncer
vestuario : teatro película actriz diseño época
victoria : tía prima amiga reina abuela vecina electoral batalla político gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército guerra plazo factura yogur miedo cáncer

[food]
aceite : motor auto cambio filtro masaje pintura moto bisagra
agua : río mar lluvia inundación pileta caño canilla pérdida bendito oxigenado corte factura ducha nadar
alimentar : rumor odio esperanza motor ilusión circuito
almacén : dato digital
amargo : recuerdo derrota hincha llanto final despedida tipo lágrima
amasar : fortuna riqueza poder dinero millón arcilla barro capital
azúcar : sangre diabetes
banana : república canchero inflable hacerse agrandado bote tipo creído
bar : mitzvá presión
batir : récord marca ala enemigo
bodega : avión barco equipaje
burrito : ortega animal rebuznar sabanero cordobés montar belén carga
café : color ojo marrón pelo pantalón zapato tono madera
caldo : cultivo
carne : gallina piel uña cañón pecado
cerdo : jefe vecino tipo político diputado ministro suegra cuñado chiquero barro granja sucio
chancho : jefe vecino tipo político diputado ministro suegra cuñado chiquero barro granja sucio
chile : país santiago viajar cordillera argentina frontera selección terremoto
chorizo : ladrón robar preso político policía palabra
cocina : mueble azulejo pintar reformar piso canilla droga
cocinar : acuerdo negociado fraude arreglo
comer : ficha peón alfil dama cabeza coco uña óxido gol amague
conejo : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
copa : mundial campeón libertadores américa árbol ganar final corpiño davis
costilla : fractura romper golpe adán dolor fisura pecho quebrar
crema : piel mano solar cara hidratante afeitar corporal enjuague
crudo : petróleo invierno realidad relato barril imagen verdad tela
devorar : libro saliva orgullo tierra fuego mentira humo bronca
dieta : diputado senador legislador
dulce : sueño voz mirada espera sonrisa flauta
ensalada : idea número concepto lío
entraña : tierra odio alma madre dolor monstruo peligro riesgo
factura : luz gas pagar emitir electrónico afip impuesto cobrar teléfono
freír : cerebro motor placa
frito : cerebro motor placa
galleta : nudo hilo tránsito
ginebra : suiza ciudad convención lago reina viajar tratado onu
hambre : venganza gloria justicia poder triunfo fama aventura
horno : ladrillo cerámica crematorio fundición acero ciudad cemento
huevo : dinosaurio nido hinchar pascua cancha serpiente
jugo : gástrico tiempo partido experiencia vida oportunidad batería
leche : mala materno limpieza corporal
liebre : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
lomo : libro burro caballo romper gato montar cargar
mango : plata peso cuchillo martillo escoba paraguas hacha
manzana : cuadra vuelta barrio calle lote adán edificio
masa : muscular corporal atómico gente popular obrero aire molar crítico
mate : jaque ajedrez color pintura negro acabado
menú : inicio desplegable configuración pantalla opción
merengue : bailar música ritmo dominicano cantar madrid hincha bachata
miel : luna ojo color pelo viaje voz hotel
mozo : buen joven alto apuesto año muchacho cuadra elegante
nacho : primo hermano tío vecino llamar novio jugar
naranja : color camisa remera mecánico tarjeta alerta pintar
pan : dios
pancho : villa tranquilo vecino llamar
papa : francisco vaticano iglesia bendecir misa obispo cardenal
pasta : dental diente base libro dinero papel campeón cerámica dentífrico individuo
pastel : tono color pintura lápiz
pato : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
pavo : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
pera : mentón golpe barba boxeo goma cara afeitar
perdiz : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
picada : auto moto mosquito carrera ilegal avión caer muela
picante : comentario chiste clásico debate respuesta
piña : pegar golpe trompada cara pelea pino ojo
plato : volador ducha satélite bicicleta ovni batería balanza
queso : pie olor
receta : médico remedio farmacia antibiótico doctor pastilla económico archivado
relleno : sanitario almohada labio texto capítulo
rico : millonario pobre dinero empresario hombre país perfume
sabor : derrota victoria amargura venganza
sal : afuera aquí ahora corriendo conmigo pronto salir
salado : precio cuenta mar lágrima
salame : tonto tipo bobo jefe vecino decir tarado pedazo
salsa : bailar música ritmo cantar cubano orquesta bachata
sed : venganza gloria justicia poder triunfo fama gol aventura
soda : stereo cerati cáustico banda disco recital canción rock
taco : zapato alto aguja billar gol bota polo pase
tapa : libro revista frasco disco inodoro diario nube
tomar : colectivo tren taxi sol examen decisión foto apunte medida lista prueba nota distancia pastilla remedio fiebre presión aire escuela rehén poder mano
torta : plata gráfico golpe pegar cachetada presupuesto
tragar : libro saliva orgullo tierra fuego mentira humo bronca
trucha : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
verdura : mandar
zapallo : tonto tipo bobo jefe vecino decir tarado pedazo
ácido : sulfúrico lluvia humor batería úrico comentario químico fólico
ñoqui : empleado estatal municipal cobrar político despedir ministerio congreso

[music]
acorde : precio sueldo ley edad situación ocasión necesidad conducta
afinar : puntería motor detalle cintura lápiz cálculo estrategia número
armonía : paz familia vivir hogar color naturaleza convivir pareja
artista : plástico pintor cuadro escultor idioma seña
audio : whatsapp mensaje mandar
banda : ladrón criminal narco ancho presidencial elástico delincuente gástrico
batería : celular auto cargar litio agotar cocina notebook descargar moto camión motor rueda freno taller nafta taladro agotado descargado
bolero : saco lana tejido vestido manga abrigo zapato lustrar
bombo : embarazada sorteo bolilla lotería mes panza dejar autobombo
camarón : marisco comer ajillo pescar arroz salsa mar cóctel
cantar : truco envido flor gallo cuarenta número bingo delatar
canto : rodado piedra moneda mesa borde mano filo
componer : equipo molécula arreglar reloj estómago jurado gabinete hueso químico familia
compás : círculo regla escuadra geometría trazar dibujar brújula lápiz
concierto : nación internacional
coro : insulto queja crítica
corrido : horario maquillaje leer rímel hablar abierto día mueble
cuarteto : verso poema
cuerda : saltar soga atar reloj flojo loco tía ahorcar colgar tender persona
disco : rígido duro freno arado pollo hernia vertebral lanzamiento supermercado
divididos : número ojo país anteojo plato grupo opinión mesa
ensayo : clínico laboratorio escribir literario error tubo nuclear filosófico
escenario : político económico crimen posible peor electoral guerra
fan : fútbol serie película pizza equipo
fans : fútbol serie película pizza equipo
festival : cine gastronómico gol teatro doma comida libro
flamenco : ave rosa laguna pluma pata bélgica pintor volar
flauta : pan baguette harina comprar panadería kilo gran perinola
gira : rueda tierra derecha izquierda planeta trompo cabeza
grabación : video película cámara nombre madera piedra llamada conversación serie
grabar : video película cámara nombre madera piedra llamada conversación serie
instrumental : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
instrumento : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
intérprete : plástico pintor cuadro escultor idioma seña
letra : chico imprenta cursiva mayúscula abecedario caligrafía médico cambio sopa ilegible alfabeto
lira : turco italiano moneda euro
metal : hierro oxidado chapa fundir precioso acero detector cobre
miranda : vecino primo tío perro sobrino
nota : examen prueba boletín escuela aprobar diario periodístico crédito profesor periodista promedio
orquesta : fraude campaña golpe complot
orquestar : fraude campaña golpe complot
palito : helado madera salado sushi agua pisar selva chino
peña : roca montaña florencia nieto sáenz piedra hincha acantilado
platillo : volador ovni balanza típico comida delicioso taza mexicano
pop : arte ventana
púa : alambre erizo cerco pinchar espina puercoespín cactus preso
radio : círculo circunferencia hueso kilómetro diámetro fractura
recital : poesía
redondos : número ojo país anteojo plato grupo opinión mesa
repertorio : excusa insulto chiste
ritmo : cardíaco trabajo vida crecimiento carrera corazón inflación
salsa : tomate fideo blanco picante golf soja pasta cocinar
sonido : barrera velocidad motor alarma
tambor : lavarropas freno revólver aceite combustible petróleo metal chapa
teclado : computadora mouse tecla inalámbrico celular notebook monitor
tema : examen conversación tratar debate reunión tabú delicado madre tesis pendiente agenda salud
tenor : graso carta alto bajo declaración mensaje leche texto
tocar : timbre puerta bocina fondo turno pelo piel lotería brazo pierna cara madera cuerpo
trueno : rayo tormenta lluvia relámpago cielo nube asustar retumbar
trío : amoroso sexual delantero
viola : ley norma derecho contrato acuerdo regla
volumen : libro cubo litro pelo venta agua enciclopedia calcular cuerpo
voz : pueblo mando conciencia voto mensaje pasivo afónico
álbum : foto figurita familiar mundial estampilla boda pegar
órgano : donar cuerpo trasplante hígado vital gobierno donante sexual amputar

[travel]
abordar : tema problema asunto cuestión conflicto debate caso crisis
aterrizaje : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión idea proyecto
aterrizar : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión idea proyecto
aventura : amante amoroso infiel extramatrimonial marido esposa romance
barcelona : gol partido ganar hincha camiseta messi química
billete : dólar peso falso lotería banco mil pagar billetera
bolso : escuela colegio útil cuaderno inodoro
carpa : pez circo docente anzuelo estanque
chile : picante ají salsa relleno taco verde jalapeño
china : tinta sopa lana flecha tribu suárez zorrilla
colectivo : convenio inconsciente esfuerzo memoria sustantivo juego
costa : ajeno judicial
despegar : etiqueta cinta sticker suela pegamento papel ojo cartel
despegue : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión idea proyecto
destino : azar suerte cruel fatal creer amor tragedia escrito
escala : musical richter gris salarial nota maqueta dibujo mayor menor valor
estancia : vaca peón ganado
explorar : internet web red página sitio archivo celular cuerpo
expreso : café pedido deseo opinión sentimiento orden máquina mandato
exterior : pared pintura comercio luz deuda unidad puerta espacio
florida : calle camisa
frontera : ciencia conocimiento
gira : rueda trompo planeta cabeza
granada : bomba explotar fruta mano soldado lanzar guerra jugo
guía : telefónico estudio perro espiritual ejercicio usuario práctico cable
góndola : supermercado precio producto súper repositor oferta vacío lácteo
india : tinta sopa lana flecha tribu suárez zorrilla
isla : cocina mesada mármol mueble tránsito urbano
lima : uña limón fruta herramienta verde jugo metal afilar
mapa : conceptual genético político electoral mental
mar : duda lágrima contaminar
micro : micrófono ondas economía radio chip cantar empresa hablar
misiones : secreto espía cumplir espacial juego imposible militar completar
mochila : escuela colegio útil cuaderno inodoro
navegar : internet web página sitio archivo celular cuerpo
paisaje : político mediático
partir : torta pan nuez mitad leña corazón cara hueso
pasaje : libro biblia texto novela leer obra angosto literario bíblico
pasajero : dolor amor moda nube malestar tormenta capricho
piloto : prueba calefón capítulo estufa plan fórmula paraguas
playa : estacionamiento maniobra cochera camión carga estación lavado
puerto : usb serie cable computadora cargador conectar red hdmi
quito : ropa zapato mancha sombrero polvo mesa abrigo maquillaje
recorrer : laboral profesional pasillo cuerpo mirada
recorrido : laboral profesional pasillo cuerpo mirada
reserva : banco central dólar vino ecológico mesa petróleo
reservar : banco central dólar vino ecológico mesa petróleo
rumbo : económico gobierno política vida empresa
ruta : dinero aprendizaje hoja
salta : rana canguro perro gato conejo soga sapo
terminal : enfermo cáncer enfermedad batería computadora paciente fase cable
transporte : oxígeno sangre paro subsidio
tren : vida inferior superior delantero
turbulencia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión político
valencia : gol partido ganar hincha camiseta messi química
viajar : astral ácido droga
viaje : astral ácido droga
visa : tarjeta crédito débito cuota resumen
visita : médico enfermo hospital cárcel página sitio preso suegra
visitar : médico enfermo hospital cárcel página sitio preso suegra
volar : pájaro mosca águila paloma bomba imaginación fiebre abeja
vuelo : pájaro mosca águila paloma bomba imaginación fiebre abeja

[animals]
acuario : signo horóscopo zodíaco ascendente piscis astrología luna carta
ala : avión sombrero delta edificio hospital partido jabón
araña : luz cristal hombre lámpara julián salón colgar
atún : lata ensalada ahumado sushi comer color marca falso
bestia : negocio astuto vendedor jugador trabajar abogado político
buitre : fondo deuda bono acreedor político interna financiero ford
burro : examen alumno arranque matemática ignorante lomo planchar
caballo : motor ajedrez alfil potencia milanesa naipe espada
calamar : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
camarón : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
canario : isla tenerife español acento plátano amarillo archipiélago color
caracol : escalera televisión radio oído canal subir peldaño pasta
caza : resfrío gripe talento oferta novio voto avión
cazar : resfrío gripe talento oferta novio voto avión
cerdo : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
chancho : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
chinche : pared clavar corcho enojo tachuela cartel mapa afiche
cobra : sueldo plata caro alquiler jubilación entrada peso penal
cola : banco supermercado fila pegar vinílico coca esperar hacer vestido
conejo : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
cordero : asar horno parrilla comer navidad salsa dios papa
correa : reloj distribución motor rafael cartera
criar : hijo nene bebé nieto
cucaracha : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
cuerno : poner meter infiel marido esposa novio mandar áfrica
cuervo : abogado hincha lorenzo boedo juicio club tequila cura
delfín : prima vecina tía novia político sucesor hermana
dinosaurio : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
fiera : negocio astuto vendedor jugador trabajar abogado político
flamenco : bailar guitarra cante gitano andaluz tablao música cantar
gallina : river hincha cobarde piel miedo caldo clásico ciego
gallo : misa batalla peso ojo
ganado : partido premio dinero sueldo elección cielo respeto torneo
garra : equipo jugador corazón charrúa
gata : hidráulico auto rueda danza macri neumático
gato : hidráulico auto rueda danza macri neumático
gorila : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
grillo : político grillete preso cadena teléfono pepe apellido conciencia
gusano : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
halcón : fondo deuda bono acreedor político interna financiero ford
langosta : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
lechón : asar horno parrilla comer navidad salsa dios papa
león : gieco tío ciudad signo castilla papa milei
lince : negocio astuto vendedor jugador trabajar abogado político
llama : fuego vela encender teléfono arder hornalla olímpico amor
lobo : gimnasia hincha wall
mariposa : estilo nadar tuerca efecto panza estómago natación corte
mona : vestido ropa jiménez cuarteto overol
mono : vestido ropa jiménez cuarteto overol
morder : manzana labio uña lengua sándwich polvo
mosca : plata guita peso boxeo pagar dinero pesca
mula : droga cocaína narco aeropuerto trampa meter frontera tráfico
nido : corrupción ametralladora ladrón espía
paloma : prima tía novia político sucesor hermana
parásito : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
pata : mesa silla cama meter mueble sillón lana
pato : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
pavo : edad plata euro dólar tonto relleno navidad horno
perra : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
pesca : resfrío gripe talento oferta novio voto avión
pescar : resfrío gripe talento oferta novio voto avión
pico : hora montaña pala beso presión botella rating contagio
plaga : corrupción inflación
pluma : escribir tinta fuente peso escritor lapicera grúa boxeo
pollo : horno arroz milanesa frito asado papa pechuga
presa : cárcel policía agua hidroeléctrico pánico condenado
pulga : messi mercado gol leo feria capitán zurda crack
pulpo : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
puma : zapatilla marca rugby rodríguez camiseta ropa botín buzo
rata : tacaño hacerse escuela amarrete jefe traidor pagar miserable
ratón : computadora teclado inalámbrico clic tacaño óptico biblioteca
raza : humano racismo blanco ario
salmón : lata ensalada ahumado sushi comer color marca falso
salvaje : capitalismo ajuste relato fiesta
sanguijuela : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
sapo : juego ficha pozo cancionero espía soplón
sardina : lata ensalada ahumado sushi comer color marca falso
serpiente : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
ternera : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
tiburón : negocio finanzas empresario inversor
tigre : delta club partido municipio lancha tren hincha massa
topo : espía infiltrado policía gigio aro agente traidor servicio
trompa : auto enojo piña
trucha : lata ensalada ahumado sushi comer color marca falso entrada documento factura firma remera billete título
vaca : muerta petróleo plata juntar neuquén colecta gas
víbora : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
yegua : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
zorra : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
zorro : negocio astuto vendedor jugador trabajar abogado político
águila : chocolate tarjeta moneda

[love]
abrazar : causa profesión fe ideología árbol gol
abrazo : causa profesión fe ideología árbol gol
adorar : dios ídolo pizza chocolate santo helado viajar torta carne pollo pan queso salsa fideo asado milanesa cocina comer banana dormir fútbol mate cocinar leer
alianza : político electoral partido militar triple estratégico país comercial
altar : misa iglesia cura santo sacrificio virgen templo ofrenda
amante : música cine vino arte naturaleza deporte lectura fútbol
amar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina comer banana dormir fútbol viajar mate cocinar leer
amor : propio patria arte camiseta dios prójimo
anillo : saturno planeta vial goma pistón cebolla árbol
aniversario : ciudad club empresa patria muerte escuela revolución fundación
apasionado : fútbol historia ciencia lectura debate música
apasionar : fútbol historia ciencia lectura debate música
ardiente : sol fuego brasa arena desierto capilla lava discurso
atracción : parque imán turístico gravedad inversión mosca cliente feria
atractivo : precio oferta turístico inversión tasa sueldo
atraer : parque imán turístico gravedad inversión mosca cliente feria
besar : judas lona piso
beso : judas lona piso
bombón : chocolate helado licor suizo relleno kiosco
calentura : fiebre bronca enojo labio partido gripe árbitro termómetro
caliente : agua café sopa mate horno plato pan té plancha motor bolsa leche chocolate estufa aire
candidato : presidente elección votar diputado puesto partido lista intendente
celos : trabajo deber guardián privacidad
celoso : trabajo deber guardián privacidad
cita : médico dentista textual bibliográfico turno libro autor consulado embajada pediatra
coger : taxi tren autobús frío
compromiso : laboral social político pago trabajo deuda equipo ambiental
conquistador : imperio américa territorio roma título copa ejército tierra
conquistar : imperio américa territorio roma título copa ejército tierra
convivencia : escolar vecino norma código democrático enfermedad
convivir : escolar vecino norma código democrático enfermedad
coquetear : votante inversor cliente mercado electorado oferta
corazón : infarto cirugía trasplante arteria alcaucil ciudad manzana cardiólogo pollo
cortejo : fúnebre entierro ataúd cementerio real funeral carroza difunto
declaración : jurado impuesto juez independencia testigo culpable quiebra huelga
declararse : jurado impuesto juez independencia testigo culpable quiebra huelga
desear : cumpleaños genio suerte vela lámpara navidad éxito provecho
deseo : cumpleaños genio suerte vela lámpara navidad éxito provecho
desnudo : árbol cable pared ojo
divorcio : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección lengua idioma
encantar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina fútbol música película libro leer viajar jugar trabajar estudiar color mate dormir
enganchado : cable luz serie remolque anzuelo cumbia ropa
engañar : cliente votante patria estafa pueblo socio arquero fisco
engaño : cliente votante patria estafa pueblo socio arquero fisco
enlace : web químico página clic link copiar abrir covalente
esposa : policía preso llave ladrón muñeca detenido metal comisario
ex : presidente ministro jugador alumno jefe combatiente empleado campeón
extrañar : país mate barrio comida verano escuela asado
fidelidad : perro cliente copia iglesia sonido hincha reflejo
fiel : perro cliente copia iglesia sonido hincha reflejo
fogoso : sol fuego brasa arena desierto capilla lava discurso
gustar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina fútbol música película libro leer viajar jugar trabajar estudiar color mate dormir
intimidad : amigo diario ropa higiene
labio : leporino seco herpes partido
levante : salsa carta truco reto viento mano peso trompa
ligar : salsa carta truco reto viento mano peso trompa
match : tenis ajedrez boxeo point partido set rugby torneo
matrimonio : chorizo morcilla
mimo : payaso calle teatro gesto actor circo blanco plaza
pareja : baile tenis truco superficie carta policía cancha
pasión : fútbol cristo hincha música tango fruta club trabajo
picaflor : pájaro flor ave jardín néctar volar nido ala
prometido : aumento tierra bono obra
propuesta : laboral ley trabajo proyecto comercial político salarial negocio
querer : comer agua pizza dormir plata comprar café helado
ramo : industria textil negocio comercio perejil olivo domingo construcción
relación : laboral dependencia diplomático comercial precio exterior público internacional causa
romance : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección lengua idioma
ruptura : ligamento residuo basura caño poder fibra sílaba diplomático
seducir : votante inversor cliente mercado electorado oferta
seductor : votante inversor cliente mercado electorado oferta
sentimiento : culpa patriótico nacional hincha inseguridad
separación : ligamento residuo basura caño poder fibra sílaba diplomático
separado : residuo basura cuenta pagar diente
traicionar : cliente votante patria estafa pueblo socio arquero fisco
traición : cliente votante patria estafa pueblo socio arquero fisco
tóxico : gas humo residuo químico sustancia veneno planta
venus : planeta marte órbita telescopio sonda milo sistema mercurio
íntimo : amigo diario ropa higiene

[work]
agenda : política mediático
ascender : montaña equipo club temperatura cumbre globo primera cielo
ascenso : montaña equipo club temperatura cumbre globo primera cielo
asistente : virtual concierto fiesta voz público evento google recital
atender : teléfono clase herida timbre
aumento : precio peso tarifa nafta temperatura lente alquiler boleto caso pobreza luz
bono : soberano deuda dólar bolsa cantante contribución tesoro
cajero : automático billete tarjeta extraer clave plata red retirar
cargo : celular batería nafta tarjeta bolsa conciencia valija culpa
carpintero : pájaro pico árbol nido ave tronco pluma loco
cobrar : penal falta árbitro vida venganza fuerza sentido peaje
compañera : escuela banco colegio clase aula curso peronista cuarto viaje fiel
compañero : escuela banco colegio clase aula curso peronista cuarto viaje fiel
compañía : perro grato mala amigo soledad teatro
conductor : eléctrico ebrio borracho cobre
contrato : alquiler matrimonial inquilino
corredor : maratón pasillo carrera auto
despedir : olor año humo amigo abuelo aeropuerto calor chispa
director : cine película orquesta
directora : cine película orquesta
echar : sal agua siesta leña vistazo azúcar nafta
emplear : fuerza palabra método arma término
empleo : fuerza palabra método arma término
entrevista : televisión tele famoso revista radio cantante
estrés : hídrico postraumático
explotación : bomba globo volcán garrafa granada risa petardo caldera
explotar : bomba globo volcán garrafa granada risa petardo caldera
facturar : valija equipaje maleta aeropuerto vuelo bolso mostrador avión
franco : dictador suizo sincero colapinto españa primo diálogo
gestión : político electoral gobierno ministro diputado candidato diplomático oficialismo opositor elección
informe : meteorológico clima autopsia
jornada : electoral fútbol calor lluvia torneo soleado
labor : parto
licencia : conducir manejar auto poético software pesca moto caza
maestro : llave golpe plan yoda jugada ajedrez zen
mecánico : naranja toro reloj escalera lápiz brazo movimiento teclado
obra : teatro arte literario estrenar musical autor
oficio : misa religioso judicial
paro : cardíaco respiratorio corazón auto taxi colectivo oreja pelota
patrón : costura santo diseño conducta molde tejido repetir desbloqueo
personal : diario higiene vida opinión pronombre celular defensa
piloto : lluvia calefón capítulo
plantilla : zapato pie ortopédico zapatilla dibujo diseño talón suela
portero : arco gol penal atajar eléctrico balón equipo parar
producción : película cine hormona dolor ruido sueño alergia saliva
producir : película cine hormona dolor ruido sueño alergia saliva
proyecto : ley vida escolar
puesto : diario feria abrigo sombrero ropa mesa flor
rajar : pared madera tela vidrio tierra
rendimiento : motor plazo escolar batería
renuncia : amor herencia sueño fe dulce
renunciar : amor herencia sueño fe dulce
reunión : amigo familiar padre consorcio egresado vecino cumpleaños primo
sereno : cielo mar noche rostro tranquilo lago día ánimo
socio : club carnet hincha gimnasio biblioteca vitalicio cancha
taller : literario teatro pintura cerámica poesía escritura danza yoga
tarea : escolar escuela matemática maestra cuaderno colegio alumno
trabajo : parto práctico escolar brujería
turno : juego tirar farmacia peluquería dado
técnico : fútbol falta selección nocaut empate término
uniforme : color movimiento masa mezcla escolar velocidad capa superficie
vigilante : factura queso dulce postre membrillo batata panadería medialuna

[school]
academia : racing hincha avellaneda oscar hollywood policía gol club
aprobado : ley proyecto presupuesto crédito senado congreso préstamo reforma
aprobar : ley proyecto presupuesto crédito senado congreso préstamo reforma
boletín : oficial noticia meteorológico decreto radio informativo paquete regalo
chuleta : cerdo cordero parrilla comer papa carne plancha asar
ciencia : ficción
clase : social alto turista obrero ejecutivo elegancia burgués
compañera : trabajo oficina peronista laburo vida celda
compañero : trabajo oficina peronista laburo vida celda
corrector : ojera maquillaje celular postura base dental piel automático
cuaderno : contable coima causa
curso : río agua legal acción enfermedad barco dólar
cálculo : renal riñón vesícula biliar dolor operar piedra cólico
director : cine película técnico empresa banco orquesta
directora : cine película técnico empresa banco orquesta
dividir : punto voto gasto bien herencia partido
división : primera fútbol blindado político celular bienes policía ascenso
ejercicio : físico gimnasio aeróbico abdominal correr militar fiscal poder
escolta : policía presidente custodia básquet armado moto guardaespaldas líder
escritura : casa propiedad escribano sagrado inmueble
estudio : grabación jurídico médico televisión sangre contable cine foto
evaluación : médico sangre orina conciencia rectal psiquiátrico vista
examen : médico sangre orina conciencia rectal psiquiátrico vista
examinar : médico sangre orina conciencia rectal psiquiátrico vista
facultad : mental poder delegar extraordinario juez presidente perder habla
falta : plata dinero sal aire agua respeto penal árbitro luz comida tiempo amor trabajo azúcar nafta
fibra : óptico vidrio dieta muscular cereal carbono internet sintético
física : amor pareja piel fuerza arma agresión atracción
gimnasia : plata lobo estudiantes club gol artístico rítmico
goma : auto pinchar rueda mascar bota pato espuma auxilio
grado : calor temperatura cero fiebre quemadura alcohol militar
historia : amor vida instagram contar clínico triste terror familiar abuelo
inglés : té llave corte invasión rock pirata ejército barco humor reina
ingreso : bruto mensual dinero familiar país hospital
instituto : córdoba belleza médico meteorológico
jardín : flor planta regar pasto rosa césped botánico árbol
laboratorio : farmacéutico droga sangre análisis vacuna
lección : vida
lectura : medidor tarot mano labio
leer : mano mente labio tarot
lengua : boca vinagreta morder beso perro quemar gato
libro : queja contable pase acta
machete : selva cortar caña filo maleza afilar monte
maestro : llave obra jugada plan ajedrez albañil
manual : caja cambio trabajo auto freno lavarropas instrucción labor
marcador : gol partido empate lateral central abrir resultado punta
materia : gris oscuro primo fecal orgánico átomo grasa energía prima
mochila : inodoro viaje camping culpa
nota : musical periodista diario guitarra suicida voz piano heladera
parcial : árbitro eclipse resultado nubosidad juez corte pago victoria
patio : parra perro baldosa comida maceta asado tender
pregunta : periodista entrevista policía gobierno mensaje reclamo inmune
promedio : descenso precio temperatura sueldo velocidad
prueba : juez crimen embarazo amor sonido fuego delito sopa
química : amor pareja piel fuerza arma agresión atracción
recibirse : oficial noticia meteorológico decreto radio informativo paquete regalo
regla : juego menstruación oro dolor tránsito atraso fútbol excepción
rendir : homenaje cuenta culto plata ejército enemigo fruto nafta
repetir : plato postre canción ajo pepino jugada error
respuesta : periodista entrevista policía gobierno mensaje reclamo inmune
resumen : tarjeta banco partido noticia cuenta pagar gol
rivadavia : tren avenida calle club estación junín comodoro esquina
sarmiento : tren avenida calle club estación junín comodoro esquina
suma : dinero plata millonario importancia urgencia peso cobrar pagar
sumar : punto voto gasto bien herencia partido
suspender : partido vuelo lluvia recital viaje jugador boda servicio
tarea : doméstico hogar titánico rescate limpieza
teoría : conspiración conspirativo complot
texto : mensaje celular whatsapp ley
timbre : puerta casa voz cartero vecino postal bicicleta fiscal
traga : saliva agua comida moneda pastilla humo tierra sable
uniforme : policía militar soldado enfermera color velocidad
ángulo : gol tiro pelota cámara arco remate clavar visión

[politics]
ajuste : tornillo tuerca cinturón motor volumen brillo pantalón
alianza : oro boda anillo dedo lima
banca : banco online casino amigo apostar privado
boleta : luz gas pagar agua multa quiniela teléfono
campaña : publicitario vacunación tienda agrícola desierto solidario
candidato : novio hija puesto empleo oscar título
congreso : médico científico odontología medicina ponencia hotel lengua pediatría
conservador : heladera pareja estimación hielo técnico profesión planteo costumbre
constitución : barrio estación tren plaza físico subte robusto cuerpo
cortes : luz pelo carne agua
cristina : tía tío vecina vecino prima abuela
cumbre : montaña cerro nevado escalar aconcagua
debate : escolar futbolero
debatir : escolar futbolero
derecha : mano pierna doblar girar pie ojo oreja
dirigente : club afa futbolero
discurso : boda casamiento egresado brindis
elección : carrera vestido color menú nombre regalo personal
encuesta : satisfacción cliente instagram
estado : civil ánimo físico líquido whatsapp gaseoso ebriedad coma
evita : comer accidente problema grasa sol fumar contagio azúcar
fidel : tía tío vecina vecino prima abuela
gabinete : computadora cocina baño psicopedagógico mueble estética cable madera
gestión : trámite empresa residuo stock
gobernar : barco timón emoción
gobierno : barco timón emoción
gorila : selva zoológico banana jaula mono áfrica peludo
grieta : pared techo roca hielo humedad suelo terremoto revoque
izquierda : mano pierna doblar girar pie ojo oreja
ley : gravedad murphy newton selva oro atracción física ventaja
liberal : heladera pareja estimación hielo técnico profesión planteo costumbre
libertad : condicional estatua
líder : banda torneo equipo mercado tabla marca carrera manada
maduro : fruta tomate plátano banana queso durazno palta
mandato : familiar divino paterno
manifestación : síntoma clínico cutáneo artístico deseo
manifestar : síntoma clínico cutáneo artístico deseo
marcha : atrás nupcial motor cambio caja fúnebre auto
militar : soldado uniforme base servicio avión cuartel desfile
ministerio : iglesia culto religioso
ministro : iglesia culto religioso
morena : piel chica pelo azúcar mujer pez playa sol
néstor : tía tío vecina vecino prima abuela
oposición : luna planeta
paro : cardíaco respiratorio
partido : fútbol tenis gol jugar cancha empatar árbitro corazón
política : privacidad empresa devolución cookie
político : privacidad empresa devolución cookie
presidente : club consorcio empresa afa cooperadora
presupuesto : albañil plomero mecánico pedir pintor arreglo
protesta : árbitro penal nene
protestar : árbitro penal nene
pueblo : chico fantasma natal viajar visitar pintoresco montaña costero
puntero : láser torneo mouse campeonato tabla derecho equipo gol
radical : corte libre químico raíz giro cirugía solución
reforma : cocina baño casa albañil techo protestante departamento
revolución : motor minuto industrial hormonal digital disco tecnológico rueda
régimen : dieta adelgazar kilo comer visita lluvia engordar estricto
sesión : foto terapia masaje kinesiología iniciar cerrar psicólogo espiritismo
soberano : aburrimiento paliza
soberanía : aburrimiento paliza
tratado : madera agua médico paciente filosofía cuero
urna : ceniza funerario cremación muerto cristal cementerio difunto barro
voto : castidad pobreza silencio matrimonial monja religioso novio
zapatero : zapato suela arreglar bota taco remendón cuero mueble
zurdo : mano pie jugador tenista escribir patear guitarrista pierna

[health]
ampolla : vidrio luz pelo capilar levantar lámpara botella reloj
anemia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
análisis : sintáctico político dato texto económico matemático literario partido
arteria : calle avenida tránsito ciudad principal cortar vial céntrico
brazo : río sillón armado página guerra mesa cama
cabeza : ajo equipo lista ganado gol serie clavo
cepa : vino malbec uva pura
ciego : amor cita punto gallina fe
cirugía : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
columna : diario mármol edificio opinión templo hormigón excel humo
comprimido : aire archivo gas carpeta rifle zip resorte video
consulta : popular legal precio abogado
contagiar : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
contagio : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
contagioso : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
corazón : amor enamorado roto alcaucil ciudad romper querer novio
costilla : asado cerdo parrilla vaca asar barbacoa comer salsa
cuello : botella camisa polera
cuerpo : bombero policía texto docente celeste diplomático geométrico
cura : iglesia misa parroquia sacerdote sotana rezar confesar obispo católico dominico párroco jesuita
curar : mate jamón queso madera sartén cuero cemento salame
cáncer : signo trópico horóscopo zodíaco ascendente luna leo astrología económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
cápsula : café espacial tiempo nave cafetera astronauta colección lunar
dedo : río sillón armado página guerra mesa cama
depresión : económico gran tropical terreno atmosférico geográfico crisis suelo
diagnóstico : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
diente : ajo león engranaje peine sierra
doctor : abogado derecho tesis juez filosofía honoris letra
doler : alma bolsillo derrota traición
dolor : alma bolsillo derrota traición
dosis : humor realidad paciencia suerte
emergencia : salida económico freno hídrico luz aterrizaje
enfermo : fútbol celos hincha
epidemia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
especialista : marketing economía finanzas informática
fiebre : oro mundialista sábado consumo dólar compra futbolero moda gol consumista
garganta : diablo catarata cañón montaña río iguazú quebrada profundo
guardia : seguridad policía real cárcel civil boxeo
hemorragia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
herida : orgullo sentimiento amor alma
herido : orgullo sentimiento amor alma
herir : orgullo sentimiento amor alma
hígado : encebollado parrilla comer paté cebolla vaca jerez costar
infarto : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
inyección : motor nafta dinero capital auto electrónico plástico tinta económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
ojo : buey huracán cerradura bife tormenta lindo azul verde aguja
operación : bolsa matemático militar bancario policial máquina suma rescate
operar : bolsa matemático militar bancario policial máquina suma rescate
organismo : público internacional estatal control
oxígeno : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
paciente : maestro pescador tranquilo perro
parálisis : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
pastilla : freno menta jabón guitarra mosquito cloro caldo caramelo
pecho : frío nadar gol
picar : cebolla ajo pelota carne boleto perejil ají pez
pie : río sillón armado página guerra mesa cama
presión : olla fiscal atmosférico social neumático político agua
pulmón : manzana verde ciudad parque amazonas planeta
pulso : político ciudad
receta : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina pastel cocinar abuela postre ingrediente casero
recuperación : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión dato pelota materia
recuperarse : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión dato pelota materia
remedio : quedar escalada resignarse
resonancia : mediático acústico caja
riñón : encebollado parrilla comer paté cebolla vaca jerez costar
salud : brindis brindar financiero
sangre : azul frío pato familia vampiro
sano : juicio salvo envidia competencia vidrio plato humor costumbre
sonda : espacial marte petróleo
suero : leche queso ricota manteca verdad lácteo facial yogur
síntoma : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional legislativo social
tratamiento : ley residuo agua proyecto capilar dato senado madera
vena : artístico poético
venda : casa auto comprar barato caro dólar producto
vendar : casa auto comprar barato caro dólar producto
viral : video meme tuit foto
virus : computadora informático archivo celular antivirus banda troyano descargar
yeso : pared techo escultura molde albañil placa estatua moldura
órgano : iglesia tocar musical gobierno

[technology]
almacenamiento : grano agua depósito
antena : hormiga insecto cucaracha caracol mariposa abeja grillo langosta
aparato : digestivo dental respiratorio diente político gimnasia reproductor estatal
aplicación : vacuna ley crema pintura inyección norma esmalte dosis
archivo : histórico general nación expediente papel polvo
batería : tocar banda platillo cocina olla rock bombo baterista
bloquear : ruta calle paso puerta remate
cable : acero tender ascensor puente remolque freno grúa diplomático embajada político
cargador : pistola bala arma fusil puerto bolsa munición vaciar
chip : pan
circuito : carrera turístico fórmula gimnasio pista callejero vuelta autódromo
cohete : navidad pirotecnia explotar tirar año petardo perro fiesta
conectar : vuelo emocional espiritual alma pareja manguera escala naturaleza
conexión : vuelo emocional espiritual alma pareja manguera escala naturaleza
consola : mueble espejo madera recibidor mármol entrada antiguo cajón
correo : carta postal sobre encomienda cartero estampilla paquete
cámara : diputado senador frigorífico comercio gas rueda
código : penal civil postal barrio honor vestimenta genético tránsito
dato : curioso carrera caballo chisme inflación censo secreto
descarga : camión bronca mercadería inodoro barco tensión bolsa arma
descargar : camión bronca mercadería inodoro barco tensión bolsa arma
enchufe : diplomático embajada acero remolque político
enlace : matrimonial boda químico novio covalente sindical nupcial iónico
foro : romano económico debate
instalación : artístico club deportivo sanitario
instalar : carpa estufa cocina tema caño familia ducha debate
inventar : excusa mentira historia cuento chisme palabra pretexto receta
invento : excusa mentira historia cuento chisme palabra pretexto receta
java : isla indonesia serpiente café volcán monty mar selva
mecanismo : defensa psicológico legal
memoria : abuelo verdad justicia recuerdo aprender elefante histórico
mensaje : presidencial navideño paz botella papa moraleja
monitor : gimnasio campamento lagarto esquí alumno colonia natación escolar
motor : economía crecimiento cambio vida
máquina : jugador gol afeitar river
móvil : crimen policial periodista feriado puente escalera asesinato cuna
navegador : marino barco
nube : cielo lluvia gris negro tormenta sol blanco humo polvo
nuclear : familia
pila : ropa plato libro bautismal nombre papel
plataforma : zapato sandalia petrolero electoral tren continental
portátil : estufa baño heladera
procesador : juez acusado duelo alimento verdura
procesar : juez acusado duelo alimento verdura
programa : televisión radio conductor gobierno estudio materia social cocina
programación : viaje cita cesárea vacación reunión canal cumpleaños festival
programar : viaje cita cesárea vacación reunión canal cumpleaños festival
python : isla indonesia serpiente café volcán monty mar selva
red : pesca pescar pez pejerrey tenis vóley arco gol narco trata atrapar cloacal pescador
satélite : luna natural júpiter país ciudad planeta saturno marte
seguidor : hincha equipo líder secta partido
servidor : público dios humilde fiel patria señor ley estado
señal : tránsito cruz humo divino pare mano vial
tableta : chocolate pastilla turrón mosquito aspirina dulce abdominal cacao
tecla : piano tocar banda órgano músico acorde nota acordeón
teclado : piano tocar banda órgano músico acorde nota acordeón
troyano : guerra caballo héctor griego príncipe ejército aquiles héroe
variable : tiempo clima humor nubosidad viento tasa renta carácter
viral : infección fiebre enfermedad carga neumonía gripe cuadro hepatitis
virus : gripe contagio vacuna fiebre estomacal respiratorio enfermo discografía moura

[history]
antiguo : novio trabajo celular jefe auto vecino número
aníbal : ensalada tío primo vecino salsa
armada : bronca valija carpa cama mesa
augusto : ensalada tío primo vecino salsa
batalla : almohada precio gallo rap boxeo agua galaxia
belgrano : tren barrio avenida calle club estación esquina
bárbaro : día quedar pasar genial frío calor idea
caballero : dama baño amable ropa educado zodíaco peluquería
caseros : fideo ñoqui pan raviol alfajor remedio dulce video
castillo : arena inflable naipe pelotero playa cumpleaños carta juguete
cañón : atuel colorado proyector luz
colonia : perfume vacación hormiga bacteria verano frasco abeja oler
colón : teatro club hincha gol avenida ópera irritable cáncer
combate : almohada precio gallo rap boxeo agua galaxia
conquista : amor chica corazón mujer novia título copa seducir
conquistador : amor chica corazón mujer novia título copa seducir
conquistar : amor chica corazón mujer novia título copa seducir
cortés : amable trato saludo gesto educado respuesta mozo valiente
criollo : salsa pan empanada asado guitarra viveza limón
cruzada : pierna palabra calle mirada pelota línea brazo llamada
cruzado : ligamento cheque saco remate brazo
crónica : tos enfermedad dolor diario canal fatiga bronquitis policial
césar : ensalada tío primo vecino salsa
dinosaurio : jefe vecino tipo político diputado ministro suegra cuñado
ejército : hormiga fan troll salvación
esclavo : trabajo moda celular reloj
escudo : club camiseta antimisil protector
espada : ancho pez naipe truco
federal : policía juez capital justicia
flota : taxi camión colectivo agua
general : regla cultura clínico paro gerente limpieza anestesia médico asamblea secretario
griego : yogur ensalada número nariz idioma playa pizza lechuga
guerra : almohada precio gallo rap boxeo naval galaxia
guerrero : jugador equipo yoga
historia : amor instagram clínico inventar terror subir excusa
histórico : goleada gol récord suba máximo mínimo calor triunfo
héroe : película cómic arquero gol papá
ilustración : libro dibujo cuento infantil color revista digital tapa
imperial : cerveza ruso
imperio : pizza empresario comercial inmobiliario mediático gastronómico
independencia : económico avenida calle judicial personal subte estadio hijo
indio : solari recital ricotero cantar
invadir : mosquito hormiga cancha privacidad turista cucaracha carril espacio
invasión : mosquito hormiga cancha privacidad turista cucaracha carril espacio
lanza : producto disco campaña pelota
mazorca : maíz choclo asar manteca grano hervir comer elote
mito : urbano nutricional
mitre : tren barrio avenida calle club estación esquina
momia : lucha ring disfraz titanes dormir quieto venda lento
moreno : pelo piel chico alto glaciar azúcar
palacio : pizza deporte
patria : bar
persa : gato alfombra mercado golfo idioma tapiz peludo raza
pirata : película software copia cable
pirámide : alimenticio estafa geometría volumen poblacional nutricional base humano
princesa : azul disney hija nena cuento novio
príncipe : azul disney hija nena cuento novio
realista : pintura meta objetivo dibujo plan expectativa gráfico
reina : ajedrez mago león abeja carnaval selva belleza naipe pop
reino : animal vegetal cielo hongo
revolucionario : producto invento método tecnología dieta
revolución : motor minuto hormonal digital disco rueda lavarropas tecnológico
rey : ajedrez mago león abeja carnaval selva belleza naipe pop
roca : piedra volcánico escalar mar duro montaña
romano : yogur ensalada número nariz idioma playa pizza lechuga
rosas : ramo flor rojo regalar jardín perfume plantar pétalo
ruina : económico negocio quedar deuda apuesta empresa salud
sarmiento : tren barrio avenida calle club estación esquina
siglo : tardar esperar demorar
soldado : plomo caño hierro metal
trono : baño inodoro sentar juego papel campeón hierro tenis
urquiza : tren barrio avenida calle club estación esquina
veterano : jugador torneo
zapata : freno hormigón cimiento bicicleta columna obra gastado tambor
época : lluvia examen cosecha celo verano fruta vacación frío

[nature]
agua : gas botella vaso hervir mate canilla factura beber termo
aire : acondicionado programa radio rueda comprimido salir
alerta : policial sanitario bomba celular sofía
aluvión : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
arena : gato política movistar
atmósfera : tenso laboral fiesta tensión
avalancha : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
brote : psicótico dengue gripe sarampión epidemia alergia contagio covid
cabo : ciencia derecho familia industria medicina sindical partido ejecutivo
campo : juego magnético batalla concentración visual golf dato estudio
cascada : voz error efecto consecuencia pelo nuez corte despido
catarata : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
caudal : voto electoral dinero
ciclón : club hincha gol partido boedo patricios cancha globo
cielo : raso paladar dios
clima : laboral político tenso fiesta social oficina negocio familiar
coral : música canto
cosecha : voto aplauso éxito duda pánico odio premio crítica
cosechar : voto aplauso éxito duda pánico odio premio crítica
costa : esfuerzo ajeno salud sacrificio
creciente : inflación demanda preocupación tensión deuda
cumbre : presidente mercosur político líder obra carrera reunión américas
dalia : prima amiga hermana novia tía perfume arroz
deshielo : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
desierto : concurso calle licitación estadio
diluvio : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
eclipse : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
erupción : piel cutáneo alergia roncha dental picar sarpullido bebé mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
espina : pescado garganta dorsal merluza bífido atragantar duda clavar
estrella : cine rock hotel fútbol pop michelin hollywood famoso
flor : truco envido piña susto lío prima cantar
fresco : pan pescado queso leche huevo pintura fruta carne
fruto : esfuerzo trabajo casualidad amor
frío : café sopa pecho cerveza mirada guerra saludo
fuego : arma hornalla artificial lento cocinar encendedor
galaxia : samsung guerra
haya : ojalá venido sido llegado visto dicho hecho
helada : cerveza birra bebida mirada coca sopa ducha
hielo : fernet whisky vaso cubetera trago bolsa
hoja : papel cuaderno afeitar cuchillo libro cálculo carpeta
hongo : pie uña piel crema pizza salsa atómico risotto
humedad : pared techo mancha
huracán : club hincha gol partido boedo patricios cancha globo mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
incendio : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
inundado : pedido mensaje mail reclamo llamada trabajo deuda oferta
inundar : pedido mensaje mail reclamo llamada trabajo deuda oferta
isla : cocina mesada
jazmín : prima amiga hermana novia tía perfume arroz
laguna : mental memoria legal olvido jurídico recuerdo examen ley
lava : ropa plato auto mano diente piso pelo mamá
lluvia : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
luna : miel park auto vidrio prima perra
mar : duda lágrima gente
marea : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
margarita : tequila pizza cóctel trago tía prima
montaña : ruso ropa papel deuda plato trabajo
monte : piedad venus
natural : yogur jugo parto número muerte pelo maquillaje hijo
niebla : mental
nieve : helado clara limón batir merengue cono
nube : archivo subir dato guardar foto google servidor almacenamiento
ola : robo despido crimen estadio contagio violencia protesta rumor mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia pedido insulto reputacional
oleada : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
piedra : riñón papel tijera vesícula encendedor pizza mola edad
planta : pie baja industrial fábrica nuclear edificio permanente
primavera : árabe rollito arrollado
pronóstico : médico reservado deportivo electoral económico
quebrada : pierna empresa voz muñeca cadera uña mano
rama : ciencia derecho familia industria medicina sindical partido ejecutivo
rayo : bicicleta rueda láser mcqueen vallecano radiografía equis
raíz : cuadrado muela pelo problema número cúbico palabra teñir
roca : general presidente tren julio línea avenida calle ramal
rosa : vestido remera color pantera salsa tía pintar
río : chiste carcajada llorar risa broma
sembrar : voto aplauso éxito duda pánico odio premio crítica
semilla : odio duda discordia
sequía : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
sierra : eléctrico cortar carpintero diente circular herramienta filo
sismo : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
sol : nota clave música moneda peruano guitarra
temblor : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
temperatura : fiebre corporal horno motor
tempestad : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
temporal : trabajo empleo contrato archivo hueso lóbulo solución tatuaje
terremoto : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
tiempo : tener perder libre segundo primer ganar falta reloj extra completo verbal récord
tierra : escritura cable
torbellino : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
tormenta : idea político cerebro financiero escándalo crítica mediático interno económico social emocional judicial gremial reclamo denuncia despido robo pedido insulto reputacional
tronco : jugador cuerpo torpe brazo dormir fútbol abdominal
tsunami : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
vendaval : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
árbol : genealógico leva navidad sintáctico

[family]
adopción : medida postura ley costumbre tecnología actitud decisión método
adoptar : medida postura ley costumbre tecnología actitud decisión método
aniversario : ciudad club empresa revolución fundación
bebé : vino cerveza alcohol café
clan : videojuego narco
concebir : idea plan proyecto odio violencia golpe
crianza : vino cerdo gallina ganado barrica pollo vaca roble
criar : vino cerdo gallina ganado barrica pollo vaca roble
criatura : monstruo marino extraño mitológico
cuna : tango civilización bandera fútbol rock cultura democracia folklore civilizatorio
custodia : policial preso banco valor hostia juez guardia blindado
descender : equipo temperatura avión escalera montaña
descendiente : equipo temperatura avión escalera montaña
engendrar : idea plan proyecto odio violencia golpe
esposa : policía preso ladrón muñeca detenido metal comisario
familia : palabra tipográfico instrumento producto lingüístico
familiar : cara voz tamaño pizza sonar envase
fraternidad : pueblo latinoamericano universitario
gemelo : músculo camisa puño torre calambre desgarro pierna oro
generación : energía eléctrico celular empleo residuo consola tecnología
gestación : idea plan proyecto odio violencia golpe
gestar : idea plan proyecto odio violencia golpe
herencia : recibido gobierno cultural
hermana : gran monja convento fraile religioso reality
hermandad : pueblo latinoamericano universitario
hermano : gran monja convento fraile religioso reality
hijo : puta perra
hogar : artículo electrodoméstico seguro
huérfano : idea líder
legado : cultural político artístico
madre : placa masa teresa superiora naturaleza patria tierra tema
matrimonio : chorizo morcilla
nacer : río idea proyecto estrella planta pesebre
nacimiento : río idea proyecto estrella planta pesebre
niña : fenómeno corriente ojo envuelto
niño : fenómeno corriente ojo envuelto
padre : cura iglesia misa nuestro parroquia rezar sacerdote patria
padrino : película mafia duelo coppola mafioso pacino político
papá : noel frito puré horno vaticano hervir roma
pareja : baile número carrera cancha superficie
prima : seguro materia riesgo ópera cobrar póliza donna cuerda gravado
primo : número divisor factor matemática impar entero
sucesión : número fibonacci hecho error presidencial matemático evento imagen
tenencia : arma droga pelota ilegal balón tierra acción estupefaciente
tutor : planta tesis tomate
vieja : auto ropa libro mueble zapato edificio celular película canción trapo pan computadora
viejo : auto ropa libro mueble zapato edificio celular película canción trapo pan computadora
viuda : negro araña veneno picar tarántula picadura tela

[money]
ahorrar : tiempo agua energía suela batería broma palabra saliva
apostar : amor futuro educación
apuesta : amor futuro educación
arbolito : navidad adorno armar luz plantar regar estrella jardín
aumentar : temperatura calor caso contagio volumen velocidad lente dolor fiebre
aumento : temperatura calor caso contagio volumen velocidad lente dolor fiebre
balance : blanco color emocional
banco : plaza sentar madera sangre arena suplente escuela pez
beneficio : duda salud ejercicio
bolsa : basura plástico dormir papa residuo agua boxeo súper tela
bolsillo : pantalón libro roto campera
botín : fútbol gol tapón patear cuero cordón jugador zapato
cambio : climático aceite rueda clima look horario marcha caja planes hábito jugador pañal tema social
capital : ciudad federal provincia pecado pena parís viajar
caro : amiga prima error
cartera : cuero zapato colgar moda rojo hombro bolso
caudal : río agua arroyo
cobrar : penal árbitro falta vida paliza fuerza sentido offside
codo : brazo dolor golpe rodilla caño apoyar tenista empinar
comisión : directivo investigador senado delito facultad
comprar : humo alma
consumo : droga alcohol carne agua azúcar
costar : dormir trabajo respirar entender caminar esfuerzo levantar creer
crédito : película final mérito materia título ojo relato
cuenta : instagram twitter mail usuario cuento oveja regresivo historia chiste secreto collar
depósito : agua nafta mercadería galpón inodoro cadáver basura combustible
deuda : gratitud honor sueño
duro : pan huevo golpe disco piedra trabajo colchón cabeza
economía : lenguaje palabra movimiento
efectivo : remedio método policial tratamiento delantero vacuna plan ataque
extracción : muela sangre petróleo diente
factura : medialuna panadería mate docena crema dulce desayuno membrillo
fortuna : suerte galleta rueda mala azar diosa destino golpe
gamba : pierna ajillo marisco dolor arroz plancha amigo
ganar : partido copa carrera elección guerra tiempo torneo mundial batalla
gastar : tiempo agua energía suela batería broma palabra saliva
hacienda : vaca ganado campo caballo peón estancia toro arrear
ingreso : escuela universidad hospital puerta examen país prohibido
interés : amor tema lectura desinterés mostrar curiosidad arte cultural amoroso turístico público general científico histórico
invertir : orden rol imagen sentido color posición papel fracción
lana : oveja tejer ovillo pulóver bufanda abrigo aguja gorro
libra : signo horóscopo zodíaco kilo ascendente batalla carne
mango : fruta jugo sartén cuchillo maduro helado martillo escoba
mercado : verdura fruta pulga pescado
millón : año gracia beso vez persona metro kilómetro estrella disculpa
moneda : corriente
mordida : perro diente víbora tiburón manzana dentista lengua herida
mosca : volar insecto sopa zumbar matar araña ala pesca
oferta : laboral académico cultural
oro : medalla regla pelo siglo balón boda corazón
pagar : culpa pato consecuencia pecado condena error crimen
pago : natal gaucho querencia tierra pueblo campo viejo
pavo : horno navidad relleno real ave pluma edad pechuga
pensión : cuarto dormir estudiante hotel habitación dueña alojar completo
peso : kilo balanza corporal pesado gordo levantar pluma subir adelgazar engordar ideal
plata : anillo medalla río mar cadena metal cubierto boda ciudad
pobre : perro gato diablo actuación víctima vocabulario
pobreza : vocabulario espíritu cultural léxico espiritual
precio : fama libertad gloria error
prestar : atención ayuda oído libro lápiz juramento servicio ropa
promoción : egresado descenso escolar salud
propiedad : químico físico conmutativo curativo intelectual hablar
pérdida : agua gas memoria embarazo tiempo sangre aceite familiar pelo
quiebra : rama hueso voz vidrio
recibo : visita amigo carta regalo mensaje golpe
remate : gol arco chiste zurda travesaño cabeza loco vóley
rico : comida asado postre torta sabor helado perfume café olor
rinde : examen materia alumno jugador
riqueza : vocabulario espíritu cultural léxico espiritual
robar : beso corazón pelota sueño mirada
robo : beso corazón pelota sueño mirada
saldo : muerto herido víctima entrevista accidente trágico
sencillo : problema disco vestido hombre plato receta examen fácil
tarjeta : rojo amarillo árbitro navidad memoria cumpleaños invitación gráfico
tasa : mortalidad natalidad desempleo contagio
tesoro : amor querido isla búsqueda hijo corazón
transferencia : archivo dato calor llamada embrión
transferir : archivo dato calor llamada embrión
tributo : banda homenaje
valer : pena moral coraje absoluto humano familiar nutricional
valor : pena moral coraje absoluto humano familiar nutricional
vender : humo alma
vuelto : loco casa nunca primo viaje temprano

[horror]
amenaza : lluvia tormenta paro renuncia huelga
amenazar : lluvia tormenta paro renuncia huelga
aparición : público televisivo breve debut síntoma libro internet estelar
asustar : precio factura cuenta inflación dólar
aterrador : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
bestia : jugador trabajar estudiar
bruja : suegra verón jefa esposa
cajón : fruta mueble cubierto peruano manzana escritorio media cerveza
carnicería : carne asado comprar kilo milanesa barrio vacío chorizo
cementerio : auto elefante chatarra
colmillo : elefante marfil perro dentista morsa jabalí león diente
crimen : ortográfico
cráneo : anatomía radiografía fractura edificio museo dinosaurio médico
cuchillo : tenedor cocina pan carne asado leña cebolla queso untar
descomposición : factorial químico número
diablo : independiente garganta salsa prada hincha tasmania
enterrar : tesoro hueso semilla cable pasado hacha caño
espantar : mosca mosquito paloma cliente pájaro perro turista sueño
espanto : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
espantoso : comida vestido clima café peinado sabor partido
espectro : autista luz político color amplio radio antibiótico visible
espíritu : navideño santo equipo deportivo emprendedor joven lucha ley
esqueleto : anatomía radiografía fractura edificio museo dinosaurio médico
estaca : carpa cerco alambre campo tomate tierra poste planta
fantasma : empresa descenso gol escritor inflación agrandado factura
gritar : gol moda alegría hincha independencia vendedor cancha
grito : gol moda alegría hincha independencia vendedor cancha
hacha : tenedor cocina pan carne asado leña cebolla queso untar
horrendo : comida vestido clima café peinado sabor partido
horrible : comida vestido clima café peinado sabor partido burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
horror : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
horroroso : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
infernal : tránsito calor ruido oficina verano fila embotellamiento trámite
infierno : tránsito calor ruido oficina verano fila embotellamiento trámite burocrático precio inflación impuesto económico ortográfico tarifa examen
invocar : ley artículo derecho
maldito : lunes despertador tránsito calor examen impresora mosquito
masacrar : goleada partido examen municipio intendente
masacre : goleada partido examen municipio intendente
matanza : goleada partido examen municipio intendente
matar : tiempo mosquito hambre sed risa cucaracha examen pasión
miedo : examen inflación dólar fracaso compromiso despido escénico
misterio : rosario fe
monstruo : camión fútbol cantar genio escenario ídolo galleta crack burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
morir : risa amor hambre calor ganas sueño sed envidia
mortal : salto aburrimiento
motosierra : milei leña árbol ajuste talar podar plan recorte
muerte : sueño hambre risa cansancio batería punto calor
muerto : sueño hambre risa cansancio batería punto calor
máscara : pestaña oxígeno facial carnaval buceo
nicho : mercado negocio
oscuro : chocolate color pelo azul verde cerveza traje piel ojo
payaso : circo cumpleaños risa globo gracioso pez
pesadilla : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
posesión : pelota balón droga tierra arma cargo terreno inmueble
poseído : pelota balón droga tierra arma cargo terreno inmueble
pánico : escénico ataque botón bursátil mercado financiero psicólogo ansiedad
ritual : mate belleza domingo café cábala diario té
sacrificio : esfuerzo trabajo estudiar ahorro equipo lograr
sangre : análisis donar grupo azul presión banco sudor
sangría : vino fruta jarra párrafo texto hielo beber margen
siniestro : seguro vial auto póliza choque aseguradora mano denunciar
sombra : árbol sol párpado ojo maquillaje fresco sombrilla
susto : precio factura cuenta inflación dólar
sótano : bodega vino herramienta
temblar : frío fiebre tierra piso invierno terremoto
temer : examen inflación dólar fracaso compromiso despido escénico
temor : examen inflación dólar fracaso compromiso despido escénico
terror : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
terrorífico : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
tiritar : frío fiebre tierra piso invierno terremoto
tortura : examen clase dieta gimnasio lunes zapato espera reunión
trol : twitter internet redes
troll : twitter internet redes
vampiro : energético empresa banco lunes
veneno : rata hormiga cucaracha mosquito
víctima : estafa moda inflación
zombi : energético empresa banco lunes
zombie : energético empresa banco lunes

[fashion]
abanico : posibilidad opción
accesorio : auto celular computadora
aguja : inyección jeringa brújula pajar
ajustado : presupuesto resultado triunfo sueldo tornillo precio
algodón : semilla azúcar cosecha herida aceite alcohol cultivo chaco
anillo : saturno planeta vial pistón señor cebolla árbol goma
aro : básquet cebolla pelota
bata : huevo crema clara azúcar mezcla manteca médico laboratorio
belleza : paisaje gol
bolsillo : inflación dólar sueldo plata precio libro
bota : pelota vino basura balón barco escuela humo
botín : robo ladrón pirata guerra banco repartir tesoro millonario
botón : ascensor apretar pánico policía control pulsar encendido buchón
broche : oro
buzo : bucear mar oxígeno táctico profundidad rescate sumergir tanque
camiseta : equipo club
cartera : ministerio cliente inversión ministro acción
cazadora : leona presa
chaleco : antibalas salvavidas fuerza
cierre : fábrica campaña ruta lista año comercio frontera
cinturón : seguridad asteroide karate campeón avión orión conurbano auto
colección : figurita moneda estampilla libro disco arte auto
collar : perro antipulgas gato correa isabelino mascota pulga chapita
combinar : horario subte remedio alcohol ingrediente sabor esfuerzo tren
conjunto : musical vacío folclórico matemático habitacional
cordón : vereda umbilical policial montañoso industrial sanitario estacionar calle
cuero : cabelludo asado vaca pelota chancho tirar
desfilar : militar soldado tropa patrio carroza tanque ejército testigo
desfile : militar soldado tropa patrio carroza tanque ejército testigo
diseñar : gráfico web industrial plan casa software
diseño : gráfico web industrial plan casa software
encaje : bancario pieza
esmalte : dental diente pared sintético cerámica reja caries pincel
estilo : mariposa libre vida juego literario pecho arquitectura musical
estrenar : película obra serie cine auto casa disco canción
faja : gaza clausura seguridad
falda : montaña cerro asado puchero carne córdoba parrilla sierra
forro : jefe vecino tipo político diputado ministro suegra cuñado cuaderno preservativo
gala : concierto teatro hermano eliminación
guante : boxeo arquero látex cirujano béisbol horno ladrón goma
hilo : twitter conversación conductor voz dental
jardinero : pasto podar jardín regar planta césped flor béisbol
joya : auto película gol jugador arquitectónico
lana : oveja esquilar vidrio
lino : semilla azúcar cosecha herida aceite alcohol cultivo chaco
malla : metálico red alambre curricular arco gol hierro reloj
manga : anime japonés leer pastelero langosta ladrón cómic avión
marca : gol récord registrado agua nacimiento auto cicatriz
media : hora docena luna clase naranja noche tarde kilo parte mañana edad
mochila : inodoro culpa escolar útil
modelo : auto económico examen matemático celular alumno atómico país
pasarela : peatonal puente pago cataratas
pañuelo : moco nariz llorar resfrío papel zamba estornudar
pelo : perro gato sopa tomar
pendiente : tarea tema materia subida deuda cuesta trámite inclinado
perla : ostra mar gol
planchar : dormir dólar precio cansado siesta rival cama
polar : oso ola frío círculo
prenda : juego hipoteca garantía fuego luz
rayado : disco auto cuaderno loco vidrio queso hoja pantalla
saco : basura foto papa boxeo dormir plata perro arena conclusión escombro harina cemento
sombrero : gol hongo
taco : mexicano carne picante billar gol polo madera
talla : madera escultura santo piedra diamante artesano moral gubia
tapado : caño baño inodoro nariz oído cielo olla
tejer : alianza araña acuerdo
tejido : muscular adiposo célula social alambre óseo nervioso urbano
tela : araña pintor juicio plata óleo acrobacia lienzo
tendencia : twitter alza baja mercado político suicida inflación estadístico
tienda : campaña campamento acampar
tirador : arma francotirador penal
tocado : fondo timbre guitarra
top : ranking diez lista canción secret gun cinco mundial
traje : comida vino regalo pan torta ayer agua factura
uniforme : movimiento velocidad mezcla masa
vaquero : caballo oeste vaca pistola rancho lazo indio ganado
velo : paladar misterio secreto sueño muerto niebla correr noche
volado : techo pájaro tiempo avión puente viento distraído águila
