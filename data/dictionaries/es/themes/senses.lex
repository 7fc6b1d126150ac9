# Words of a theme with other senses, as `word : words that stand beside it in those senses`. Model-labelled.

[film]
actuar : justicia policía rápido prudencia remedio veneno ley urgente
audición : oído sordo perder audífono pérdida médico problema sordera
audiencia : juez judicial tribunal papa público fiscal juicio abogado
avatar : perfil usuario foto cuenta destino vida chat cambiar
banderas : izar flamear patria mástil celeste país agitar colgar
bart : tío vecino primo amigo abuelo hermano trump llamar
canal : agua riego panamá río navegar venecia parto beagle
capítulo : libro leer tesis manual biblia novela página ley
conductor : auto camión ebrio borracho colectivo cable eléctrico licencia cobre
cámara : diputado senador frigorífico gas bicicleta comercio seguridad rueda
director : escuela colegio técnico banco empresa hospital orquesta obra
dirigir : tránsito empresa equipo orquesta palabra mirada carta país
donald : tío vecino primo amigo abuelo hermano trump llamar
drama : familiar problema exagerar tanto pobreza llorar vecino
emisión : gas carbono monetario billete deuda humo bono voto
episodio : asma fiebre violencia crisis cardíaco confuso ansiedad alergia
escena : crimen celos delito accidente berrinche policía política
espectáculo : natural atardecer paisaje lamentable callejero gol partido equipo cancha pelota torneo fútbol tenis jugador árbitro
estelar : cielo noche fugaz brillar titilar mar polar galaxia telescopio hotel constelación luna
estrella : cielo noche fugaz brillar titilar mar polar galaxia telescopio hotel constelación luna
estrenar : zapato ropa auto casa vestido zapatilla camisa campera departamento bici corte novio celular
estreno : zapato ropa auto casa vestido zapatilla camisa campera departamento bici corte novio celular
famoso : asado receta frase puente queso vino plato restaurante
función : matemático lineal cuadrático derivada público cumplir vital hepático renal celular cargo
goya : pintor cuadro corrientes pintura museo maja prado pintar
guion : bajo medio ortografía signo coma palabra
guión : bajo medio ortografía signo coma palabra
homero : tío vecino primo amigo abuelo hermano trump llamar
héroe : patria malvinas guerra nacional prócer bombero soldado
interpretar : ley sueño dato idioma seña texto traducir resultado gráfico
intérprete : ley sueño dato idioma seña texto traducir resultado gráfico
montaje : línea fábrica mueble pieza máquina andamio motor carpa
novela : leer libro escribir escritor página autor literario editorial borges cortázar lector
oscar : tío vecino primo amigo abuelo hermano trump llamar
padrino : bautismo ahijado boda madrina tío regalar casamiento mafia
palomita : cabeza gol ave volar plaza nido blanco paloma
pantalla : celular computadora lámpara solar táctil estufa teléfono monitor
papel : higiénico hoja lápiz regalo aluminio reciclar imprimir tijera cartón picado doblar arrugado escribir
productor : agropecuario rural soja seguro leche campo petróleo vino
programa : computadora instalar gobierno social estudio lavarropas económico materia
proyección : económico venta inflación mapa sombra crecimiento futuro cálculo
reparto : pizza moto camión correo ganancia herencia pedido tierra
rodar : pelota piedra escalera rueda cabeza moneda suelo bicicleta
serie : número matemática fabricar asesino error problema ejercicio abdominal ecuación numérico repetición fabricación robo medida
set : tenis vóley ganar partido herramienta cubierto perder maquillaje
show : canción guitarra banda cantar disco musical piano recital drone luces berrinche
taquilla : gimnasio vestuario llave tren estadio guardar candado estación
teatro : operación guerra quirófano
temporada : verano alto bajo pesca caza lluvia fruta hotel playa
trama : tela tejido hilo corrupción urbano telar red lana
transmisión : enfermedad virus sexual contagio calma paz valor automático correa auto moto camión motor rueda freno taller nafta
transmitir : enfermedad virus sexual contagio calma paz valor automático correa auto moto camión motor rueda freno taller nafta
óscar : tío vecino primo amigo abuelo hermano trump llamar

[sports]
amistoso : perro gesto trato saludo tono vecino acuerdo divorcio
arco : iris flecha violín triunfo ceja puerta piedra eléctrico
aro : oreja oro plata cebolla perla nariz joya luz
atacar : pánico cardíaco corazón nervio asma perro ejército terrorista tos risa virus tropa celos
ataque : pánico cardíaco corazón nervio asma perro ejército terrorista tos risa virus tropa celos
atleta : pie hongo
atlético : obra edificio error enojo estatua lío catedral esfuerzo
bate : huevo crema clara chocolate mezcla ala manteca azúcar
bici : financiero robar
bicicleta : financiero robar
boca : diente lengua labio beso abrir cerrar callar subte lobo tormenta
botín : ladrón robo pirata guerra banco repartir tesoro millonario
canasta : básico familiar pan fruta mimbre navideño picnic huevo
capitán : barco ejército avión américa navío pirata garfio
carrera : universitario universidad abogacía medicina facultad estudiar profesional laboral político artístico docente
chilena : comida mujer cueca empanada ciudad bandera amiga costa
clasificar : residuo documento archivo basura especie palabra papel
clavado : clavo puñal espina pared cuchillo visto madera mirada
club : nocturno lectura fan vino libro social jubilado parís
clásico : música libro literatura película estilo corte auto piano autor griego
competencia : mercado precio empresa desleal juez comercio negocio cliente
competir : mercado precio empresa desleal juez comercio negocio cliente
copa : vino árbol brindar champán cristal helado sombrero beber
corredor : bolsa inmobiliario pasillo seguro casa oscuro largo hospital
correr : cortina mueble rumor agua tiempo riesgo silla maquillaje
cristiano : fe iglesia dios religión rezar judío biblia ateo
córner : empresa oficina jefe cliente trámite contable comercial laboral burocrático
defender : abogado tesis derecho patria ministro civil consumidor juicio acusado inmune democracia soberanía
defensa : abogado tesis derecho patria ministro civil consumidor juicio acusado inmune democracia soberanía
defensor : pueblo abogado derecho oficial juez menor acusado consumidor
delantero : asiento rueda puerta faro diente pata vidrio freno
derrota : electoral batalla guerra elección ejército militar candidato amor político gobierno ministro diputado diplomático gremial sindical oficialismo opositor plazo factura yogur miedo cáncer
derrotar : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército batalla guerra plazo factura yogur miedo cáncer
descenso : temperatura avión precio montaña presión peso pasajero inflación
equipo : música sonido aire trabajo médico mate electrónico oficina
expulsar : alumno escuela colegio país inmigrante demonio gas aire diplomático
final : examen materia rendir película novela serie libro feliz capítulo cuento mundo precio
ganador : plata dinero sueldo elección lotería peso tiempo oscar juicio guerra experiencia confianza beca licitación
ganar : plata dinero sueldo elección lotería peso tiempo oscar juicio guerra experiencia confianza beca licitación
huracán : viento tormenta caribe lluvia techo costa destruir categoría
independiente : país mujer cine trabajador periodista nación vida editorial
jugar : carta muñeca escondida mancha truco play videojuego lotería casino fuego perro gato nene
lesionar : cerebral piel delito leve hepático
lesión : cerebral piel delito leve hepático
libertadores : américa prócer avenida patria bolívar independencia paso ejército
liga : media novia pierna goma árabe elástico encaje metal
marcador : fibra pizarrón color indeleble tinta libro escribir rojo
monumental : obra edificio error enojo estatua lío catedral esfuerzo
mundial : guerra banco crisis economía fama salud hambre pandemia
nadar : pez pato abundancia plata ballena delfín tiburón deuda
partido : político peronista votar radical corazón labio mitad provincia
pase : sanitario libre magia colectivo turístico
pelota : nadie hinchar romper lana nieve papel desnudo empresa oficina jefe cliente trámite contable comercial laboral burocrático
penal : código abogado cárcel derecho causa juez preso juicio
perder : llave plata billetera celular tren colectivo avión tiempo peso memoria paciencia trabajo vuelo valija pelo examen elección guerra documento anteojos netbook navaja
pesa : bolsa valija mochila kilo bebé conciencia culpa caja
pileta : cocina baño plato lavar canilla tapado
piscina : cocina baño plato lavar canilla tapado
polo : norte sur frío oso magnético industrial obrero camisa marco
portero : edificio eléctrico consorcio escuela timbre llave vereda hotel
portería : edificio eléctrico consorcio escuela timbre llave vereda hotel
puntero : láser mouse político barrio pizarrón reloj votar maestro
ranking : musical canción universidad pobreza
remontar : barrilete río vuelo siglo
rival : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército batalla guerra plazo factura yogur miedo cáncer
saque : basura foto plata entrada mano ropa turno perro
selección : personal natural texto vino color empleado poema jurado
sumo : cuidado sacerdote pontífice número restar punto interés banda
tarjeta : crédito débito pagar navidad cumpleaños memoria banco invitación
titular : diario noticia cuenta docente ministerio cátedra
triple : miga sándwich alfajor jamón alianza frontera vacuna hamburguesa
triunfo : electoral batalla guerra elección ejército militar candidato amor político gobierno ministro diputado diplomático gremial sindical oficialismo opositor plazo factura yogur miedo cáncer
técnico : servicio escuela problema informe reparar heladera computadora soporte falla
vencer : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército batalla guerra plazo factura yogur miedo cáncer
victoria : tía prima amiga reina abuela vecina electoral batalla político gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor elección ejército guerra plazo factura yogur miedo cáncer

[food]
aceite : motor auto cambio filtro masaje pintura moto bisagra
agua : río mar lluvia inundación pileta caño canilla pérdida bendito oxigenado corte factura ducha nadar
amargo : recuerdo derrota hincha llanto final despedida tipo lágrima
amasar : fortuna riqueza poder dinero millón arcilla barro capital
banana : república canchero inflable hacerse agrandado bote tipo creído
burrito : ortega animal rebuznar sabanero cordobés montar belén carga
café : color ojo marrón pelo pantalón zapato tono madera
chile : país santiago viajar cordillera argentina frontera selección terremoto
chorizo : ladrón casa robar preso político policía palabra largo
cocina : mueble azulejo pintar limpiar reformar piso canilla droga
conejo : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
copa : mundial campeón libertadores américa árbol ganar final corpiño davis
costilla : fractura romper golpe adán dolor fisura pecho quebrar
crema : piel mano solar cara hidratante afeitar corporal enjuague
crudo : petróleo invierno realidad relato barril imagen verdad tela
devorar : libro saliva orgullo tierra fuego mentira humo bronca
dulce : sueño voz mirada niño hogar espera amor sonrisa flauta
entraña : tierra odio alma madre dolor monstruo peligro riesgo
factura : luz gas pagar emitir electrónico afip impuesto cobrar teléfono
ginebra : suiza ciudad convención lago reina viajar tratado onu
hambre : venganza gloria justicia poder triunfo fama gol aventura
horno : ladrillo cerámica crematorio fundición acero calor ciudad cemento
huevo : costar dinosaurio nido poner hinchar pascua cancha serpiente
jugo : gástrico sacar tiempo partido experiencia vida oportunidad batería
liebre : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
lomo : libro burro caballo romper perro gato montar cargar
mango : plata peso cuchillo martillo escoba paraguas hacha
manzana : cuadra vuelta barrio calle lote adán nueva edificio
masa : muscular corporal atómico gente popular obrero aire molar crítico
mate : jaque ajedrez color pintura negro acabado examen matar
merengue : bailar música ritmo dominicano cantar madrid hincha bachata
miel : luna ojo color pelo viaje voz hotel novio
mozo : buen joven alto apuesto año muchacho cuadra elegante
nacho : primo amigo hermano tío vecino llamar novio jugar
naranja : color camisa remera mecánico tarjeta alerta pintar medio
pancho : villa tío primo tranquilo vecino abuelo amigo llamar
papa : francisco vaticano roma iglesia bendecir misa obispo cardenal
pasta : dental diente base libro dinero papel campeón cerámica dentífrico individuo
pato : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
pavo : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
pera : mentón golpe barba boxeo goma cara afeitar
perdiz : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
picada : auto moto mosquito carrera ilegal avión caer muela mar
piña : pegar golpe trompada cara pelea pino ojo
plato : volador ducha satélite bicicleta ovni tiro batería balanza
receta : médico remedio farmacia antibiótico doctor pastilla económico archivado
relleno : sanitario almohada labio texto capítulo
rico : millonario pobre dinero empresario hombre país tío barrio perfume
sal : afuera aquí ahora corriendo conmigo pronto baño salir
salame : tonto tipo bobo jefe vecino decir tarado pedazo
salsa : bailar música ritmo clase cantar cubano orquesta bachata
sed : venganza gloria justicia poder triunfo fama gol aventura
soda : stereo cerati cáustico banda disco recital canción rock
taco : zapato alto aguja billar gol bota polo pase
tapa : libro revista frasco disco inodoro diario caja nube
tomar : colectivo tren taxi sol examen decisión foto apunte medida lista prueba nota distancia pastilla remedio fiebre presión aire escuela rehén poder mano
torta : plata gráfico golpe pegar repartir cachetada presupuesto mujer
tragar : libro saliva orgullo tierra fuego mentira humo bronca
trucha : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
vino : primo tío ayer nadie mamá papá visita tarde temprano amigo
zapallo : tonto tipo bobo jefe vecino decir tarado pedazo
ácido : sulfúrico lluvia humor batería úrico comentario químico fólico
ñoqui : empleado estatal municipal cobrar político despedir ministerio congreso

[music]
acorde : precio sueldo ley edad situación ocasión necesidad conducta
afinar : puntería motor detalle cintura lápiz cálculo estrategia número
armonía : paz familia vivir hogar color naturaleza convivir pareja
artista : plástico pintor cuadro escultor idioma seña
banda : ladrón criminal narco ancho presidencial elástico delincuente gástrico
batería : celular auto cargar litio agotar cocina notebook descargar moto camión motor rueda freno taller nafta taladro agotado descargado
bolero : saco lana tejido vestido manga abrigo zapato lustrar
bombo : embarazada sorteo bolilla lotería mes panza dejar autobombo
camarón : marisco comer ajillo pescar arroz salsa mar cóctel
canto : rodado piedra moneda mesa gallo borde mano filo
charly : vecino primo tío amigo perro llamar hermano sobrino
componer : equipo grupo molécula arreglar reloj estómago jurado gabinete hueso químico familia
compás : círculo regla escuadra geometría trazar dibujar brújula lápiz
corrido : horario maquillaje leer rímel hablar abierto día mueble
cuerda : saltar soga atar reloj flojo loco tía ahorcar colgar tender persona
disco : rígido duro freno arado lanzar pollo hernia vertebral lanzamiento supermercado
divididos : número ojo país anteojo plato grupo opinión mesa
ensayo : clínico laboratorio escribir literario error tubo nuclear filosófico
escenario : político económico crimen posible peor electoral guerra futuro
festival : cine gastronómico gol teatro doma comida cerveza libro
fito : vecino primo tío amigo perro llamar hermano sobrino
flamenco : ave rosa laguna pluma pata bélgica pintor volar
flauta : pan baguette harina comprar panadería kilo gran perinola
gira : rueda tierra mundo derecha izquierda planeta trompo cabeza
grabación : video película cámara nombre madera piedra llamada conversación serie
grabar : video película cámara nombre madera piedra llamada conversación serie
instrumental : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
instrumento : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
intérprete : plástico pintor cuadro escultor idioma seña
letra : chico imprenta cursiva mayúscula abecedario caligrafía médico cambio sopa ilegible alfabeto
metal : hierro oxidado chapa fundir precioso acero detector cobre
miranda : vecino primo tío amigo perro llamar hermano sobrino
nota : examen prueba boletín escuela sacar aprobar diario periodístico crédito profesor periodista promedio
palito : helado madera salado sushi agua pisar selva chino
peña : roca montaña florencia nieto sáenz piedra hincha acantilado
platillo : volador ovni balanza típico comida delicioso taza mexicano
púa : alambre erizo cerco pinchar espina puercoespín cactus preso
radio : círculo circunferencia hueso kilómetro diámetro fractura
redondos : número ojo país anteojo plato grupo opinión mesa
ritmo : cardíaco trabajo vida crecimiento carrera corazón inflación paso
salsa : tomate fideo blanco picante golf soja pasta cocinar
sandro : vecino primo tío amigo perro llamar hermano sobrino
tambor : lavarropas freno revólver aceite combustible petróleo metal chapa
teclado : computadora mouse tecla inalámbrico celular escribir notebook monitor
tema : examen conversación hablar tratar debate reunión tabú delicado madre cambiar tesis pendiente agenda salud
tenor : graso carta alto bajo declaración mensaje leche texto
tocar : timbre puerta bocina mano fondo turno pelo piel lotería brazo pierna cara madera cuerpo
trueno : rayo tormenta lluvia relámpago cielo nube asustar retumbar
volumen : libro cubo litro pelo venta agua enciclopedia calcular cuerpo
voz : alto bajo pueblo mando conciencia voto mensaje pasivo afónico
álbum : foto figurita familiar mundial estampilla boda recuerdo pegar
órgano : donar cuerpo trasplante hígado vital gobierno donante sexual amputar

[travel]
abordar : tema problema asunto cuestión conflicto debate caso crisis
aventura : amante amoroso infiel extramatrimonial secreto marido esposa romance
barcelona : gol partido ganar jugar hincha camiseta messi química
billete : dólar peso falso lotería banco mil pagar billetera
carpa : pez circo pescar río laguna docente anzuelo estanque
chile : picante ají salsa relleno comer taco verde jalapeño
china : tinta comida sopa lana flecha tribu suárez zorrilla
colectivo : convenio inconsciente trabajo esfuerzo memoria sustantivo juego
costa : ajeno judicial
despegar : etiqueta cinta sticker suela pegamento papel ojo cartel
destino : azar suerte cruel fatal creer amor tragedia escrito
escala : musical richter gris salarial nota maqueta dibujo mayor menor valor
explorar : internet web red página sitio archivo celular cuerpo
expreso : café pedido deseo opinión sentimiento orden máquina mandato
exterior : pared pintura comercio luz deuda unidad puerta espacio
granada : bomba explotar fruta mano soldado lanzar guerra jugo
guía : telefónico estudio perro espiritual ejercicio usuario práctico cable
góndola : supermercado precio producto súper repositor oferta vacío lácteo
india : tinta comida sopa lana flecha tribu suárez zorrilla
isla : cocina mesada calor mármol mueble tránsito urbano
lima : uña limón fruta herramienta verde jugo metal afilar
mar : duda lágrima nivel contaminar
micro : micrófono ondas economía radio chip cantar empresa hablar
misiones : secreto espía cumplir espacial juego imposible militar completar
navegar : internet web red página sitio archivo celular cuerpo
partir : torta pan nuez mitad leña corazón cara hueso
pasaje : libro biblia texto novela calle leer obra angosto literario bíblico
pasajero : dolor amor moda nube malestar tormenta capricho lluvia
piloto : lluvia prueba calefón capítulo estufa plan fórmula paraguas
playa : estacionamiento maniobra cochera auto camión carga estación lavado
puerto : usb serie cable computadora cargador conectar red hdmi
quito : ropa zapato mancha sombrero polvo mesa abrigo maquillaje
reserva : banco central dólar natural vino ecológico mesa petróleo
reservar : banco central dólar natural vino ecológico mesa petróleo
salta : rana canguro perro gato conejo soga niño alto sapo
terminal : enfermo cáncer enfermedad batería computadora paciente fase cable
valencia : gol partido ganar jugar hincha camiseta messi química
visita : médico abuela tía enfermo hospital cárcel página sitio preso suegra
visitar : médico abuela tía enfermo hospital cárcel página sitio preso suegra
volar : pájaro mosca tiempo águila paloma bomba imaginación fiebre abeja
vuelo : pájaro mosca tiempo águila paloma bomba imaginación fiebre abeja

[animals]
acuario : signo horóscopo zodíaco ascendente piscis astrología luna carta
ala : avión sombrero delta edificio hospital partido nariz jabón
araña : luz cristal techo hombre lámpara julián salón colgar
atún : lata ensalada ahumado sushi comer color marca falso
bestia : negocio astuto viejo vendedor jugador trabajar abogado político
buitre : fondo deuda bono acreedor político interna financiero ford
burro : examen alumno arranque matemática ignorante lomo planchar estudiar
caballo : fuerza motor ajedrez alfil potencia milanesa naipe espada
canario : isla tenerife español acento plátano amarillo archipiélago color
caracol : escalera televisión radio oído canal subir peldaño pasta
chinche : pared clavar corcho enojo tachuela cartel mapa afiche
cobra : sueldo plata caro alquiler jubilación entrada peso penal
cola : banco supermercado fila pegar vinílico coca esperar hacer vestido
cordero : asar horno parrilla comer navidad salsa dios papa
correa : reloj distribución motor rafael cartera
criar : hijo nene bebé nieto
cuerno : poner meter infiel marido esposa novio mandar áfrica
cuervo : abogado hincha lorenzo boedo juicio club tequila cura
delfín : prima amiga vecina tía novia político sucesor hermana
fiera : negocio astuto viejo vendedor jugador trabajar abogado político
flamenco : bailar guitarra cante gitano andaluz tablao música cantar
gallina : river hincha cobarde piel miedo caldo clásico ciego
ganado : partido premio dinero sueldo elección cielo respeto torneo
gata : hidráulico auto rueda bailar danza cambiar macri neumático
gato : hidráulico auto rueda bailar danza cambiar macri neumático
grillo : político grillete preso cadena teléfono pepe apellido conciencia
halcón : fondo deuda bono acreedor político interna financiero ford
lechón : asar horno parrilla comer navidad salsa dios papa
león : gieco tío ciudad signo castilla papa rey milei
lince : negocio astuto viejo vendedor jugador trabajar abogado político
llama : fuego vela encender teléfono arder hornalla olímpico amor
mariposa : estilo nadar tuerca efecto panza estómago natación corte
mona : lindo vestido ropa jiménez cuarteto chico dormir overol
mono : lindo vestido ropa jiménez cuarteto chico dormir overol
morder : manzana labio uña lengua sándwich polvo
mosca : plata guita peso boxeo pagar dinero poner pesca
mula : droga cocaína narco aeropuerto trampa meter frontera tráfico
paloma : prima amiga vecina tía novia político sucesor hermana
pata : mesa silla cama meter mueble sillón lana malo
pavo : edad plata euro dólar tonto relleno navidad horno
pico : hora montaña pala beso presión botella rating contagio
pluma : escribir tinta fuente peso escritor lapicera grúa boxeo
pollo : horno arroz milanesa comer frito asado papa pechuga
presa : cárcel policía agua hidroeléctrico pánico condenado
pulga : messi mercado gol leo feria capitán zurda crack
puma : zapatilla marca rugby rodríguez camiseta ropa botín buzo
rata : tacaño hacerse escuela amarrete jefe traidor pagar miserable
ratón : computadora teclado inalámbrico clic tacaño óptico biblioteca pérez
raza : humano racismo blanco ario
salmón : lata ensalada ahumado sushi comer color marca falso
salvaje : capitalismo ajuste relato fiesta
sapo : juego ficha pozo tragar cancionero espía soplón boca
sardina : lata ensalada ahumado sushi comer color marca falso
tigre : delta club partido municipio lancha tren hincha massa
topo : espía infiltrado policía gigio aro agente traidor servicio
trucha : lata ensalada ahumado sushi comer color marca falso entrada documento factura firma remera billete título
vaca : muerta petróleo plata juntar neuquén colecta gas
zorro : negocio astuto viejo vendedor jugador trabajar abogado político
águila : chocolate tarjeta moneda

[love]
adorar : dios ídolo pizza chocolate santo sol helado viajar torta carne pollo pan queso salsa fideo asado milanesa cocina comer banana dormir fútbol mate cocinar leer
alianza : político electoral partido militar triple estratégico país comercial
altar : misa iglesia cura santo sacrificio virgen templo ofrenda
amante : música cine vino arte naturaleza deporte lectura fútbol
amar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina comer banana dormir fútbol viajar mate cocinar leer
anillo : saturno planeta vial goma pistón señor cebolla árbol
aniversario : ciudad club empresa patria muerte escuela revolución fundación
ardiente : sol fuego brasa arena desierto capilla lava discurso
atracción : parque imán turístico gravedad inversión mosca cliente feria
atraer : parque imán turístico gravedad inversión mosca cliente feria
bombón : chocolate helado licor caja comer suizo relleno kiosco
calentura : fiebre bronca enojo labio partido gripe árbitro termómetro
caliente : agua café sopa mate horno plato pan té plancha motor bolsa leche chocolate estufa aire
candidato : presidente elección votar diputado puesto partido lista intendente
cita : médico dentista textual bibliográfico turno libro autor consulado embajada pediatra
coger : taxi tren autobús frío
compromiso : laboral social político pago trabajo deuda equipo ambiental
conquistador : imperio américa territorio roma título copa ejército tierra
conquistar : imperio américa territorio roma título copa ejército tierra
corazón : infarto cirugía trasplante arteria alcaucil ciudad manzana cardiólogo pollo
cortejo : fúnebre entierro ataúd cementerio real funeral carroza difunto
declaración : jurado impuesto juez independencia testigo culpable quiebra huelga
declararse : jurado impuesto juez independencia testigo culpable quiebra huelga
desear : cumpleaños genio suerte vela lámpara navidad éxito provecho
deseo : cumpleaños genio suerte vela lámpara navidad éxito provecho
encantar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina fútbol música película libro leer viajar jugar trabajar estudiar color cantar mate dormir
enganchado : cable luz serie remolque anzuelo cumbia ropa
engañar : cliente votante patria estafa pueblo socio arquero fisco
engaño : cliente votante patria estafa pueblo socio arquero fisco
enlace : web químico página clic link copiar abrir covalente
esposa : policía preso llave ladrón muñeca detenido metal comisario
ex : presidente ministro jugador alumno jefe combatiente empleado campeón
extrañar : casa país mate barrio comida verano escuela asado
fidelidad : perro cliente copia iglesia sonido hincha amigo reflejo
fiel : perro cliente copia iglesia sonido hincha amigo reflejo
fogoso : sol fuego brasa arena desierto capilla lava discurso
gustar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina fútbol música película libro leer viajar jugar trabajar estudiar color cantar mate dormir
labio : leporino seco herpes partido
levante : salsa carta truco reto viento mano peso trompa
ligar : salsa carta truco reto viento mano peso trompa
match : tenis ajedrez boxeo point partido set rugby torneo
mimo : payaso calle teatro gesto actor circo blanco plaza
pareja : baile tenis truco superficie pelea carta policía cancha
pasión : fútbol cristo hincha música tango fruta club trabajo
picaflor : pájaro flor ave jardín néctar volar nido ala
propuesta : laboral ley trabajo proyecto comercial político salarial negocio
querer : comer agua pizza dormir plata comprar café helado saber
ramo : industria textil negocio comercio perejil olivo domingo construcción
relación : laboral dependencia diplomático comercial precio exterior público internacional causa
ruptura : ligamento residuo basura caño poder fibra sílaba diplomático
separación : ligamento residuo basura caño poder fibra sílaba diplomático
separado : residuo basura cuenta pagar diente
traicionar : cliente votante patria estafa pueblo socio arquero fisco
traición : cliente votante patria estafa pueblo socio arquero fisco
tóxico : gas humo residuo químico sustancia veneno planta
venus : planeta marte órbita telescopio sonda milo sistema mercurio

[work]
ascender : montaña equipo club temperatura cumbre globo primera cielo
ascenso : montaña equipo club temperatura cumbre globo primera cielo
asistente : virtual concierto fiesta voz público evento google recital
atender : teléfono clase herida timbre
aumento : precio peso tarifa nafta temperatura lente inflación alquiler boleto caso pobreza luz
bono : soberano deuda dólar bolsa cantante contribución tesoro
cajero : automático billete tarjeta extraer clave plata red retirar
cargo : celular batería nafta tarjeta bolsa conciencia valija culpa
carpintero : pájaro pico árbol nido ave tronco pluma loco
cobrar : penal falta árbitro vida venganza fuerza sentido entrada peaje
compañera : escuela banco colegio clase aula curso peronista vida cuarto viaje fiel
compañero : escuela banco colegio clase aula curso peronista vida cuarto viaje fiel
compañía : perro grato buen mala amigo soledad teatro
conductor : eléctrico ebrio borracho cobre
despedir : olor año humo amigo abuelo aeropuerto calor chispa
director : cine película orquesta
directora : cine película orquesta
echar : sal agua siesta leña vistazo azúcar nafta culpa
explotación : bomba globo volcán garrafa granada risa petardo caldera
explotar : bomba globo volcán garrafa granada risa petardo caldera
facturar : valija equipaje maleta aeropuerto vuelo bolso mostrador avión
franco : dictador suizo sincero colapinto españa primo amigo diálogo
licencia : conducir manejar auto poético software pesca moto caza
maestro : llave golpe plan yoda jugada obra ajedrez zen
mecánico : naranja toro reloj escalera lápiz brazo movimiento teclado
obra : teatro arte literario estrenar musical autor
paro : cardíaco respiratorio corazón auto taxi colectivo oreja pelota
patrón : costura santo diseño conducta molde tejido repetir desbloqueo
personal : diario higiene vida opinión pronombre celular defensa problema
plantilla : zapato pie ortopédico zapatilla dibujo diseño talón suela
portero : arco gol penal atajar eléctrico balón equipo parar
proyecto : ley vida escolar
puesto : diario feria abrigo sombrero primer ropa mesa flor
rajar : pared madera tela vidrio tierra
reunión : amigo familiar padre consorcio egresado vecino cumpleaños primo
sereno : cielo mar noche rostro tranquilo lago día ánimo
socio : club carnet cuota hincha gimnasio biblioteca vitalicio cancha
taller : literario teatro pintura cerámica poesía escritura danza yoga
tarea : escolar escuela matemática maestra cuaderno colegio alumno
turno : juego tirar farmacia peluquería dado esperar
técnico : fútbol equipo falta selección nocaut empate término problema
uniforme : color movimiento masa mezcla escolar velocidad capa superficie
vigilante : factura queso dulce postre membrillo batata panadería medialuna

[school]
academia : racing hincha avellaneda oscar hollywood policía gol club
aprobado : ley proyecto presupuesto crédito senado congreso préstamo reforma
aprobar : ley proyecto presupuesto crédito senado congreso préstamo reforma
boletín : oficial noticia meteorológico decreto radio informativo paquete regalo
chuleta : cerdo cordero parrilla comer papa carne plancha asar
ciencia : ficción
clase : social media alto turista obrero ejecutivo tipo elegancia burgués
corrector : ojera maquillaje celular postura base dental piel automático
cuaderno : contable coima causa
curso : río agua legal acción enfermedad barco historia dólar
cálculo : renal riñón vesícula biliar dolor operar piedra cólico
división : primera fútbol blindado político celular bienes policía ascenso
ejercicio : físico gimnasio aeróbico abdominal correr militar fiscal poder
escolta : policía presidente custodia básquet armado moto guardaespaldas líder
estudio : grabación jurídico médico televisión sangre contable cine foto
facultad : mental poder delegar extraordinario juez presidente perder habla
falta : plata dinero sal aire agua respeto penal árbitro luz comida tiempo amor trabajo azúcar nafta
fibra : óptico vidrio dieta muscular cereal carbono internet sintético
física : amor pareja piel actividad fuerza arma agresión atracción
gimnasia : plata lobo estudiantes club gol artístico rítmico
goma : auto pinchar rueda mascar bota pato espuma auxilio
grado : calor temperatura bajo cero fiebre quemadura alcohol militar
historia : amor vida instagram contar clínico largo triste terror familiar abuelo
inglés : té llave corte invasión rock pirata ejército barco humor reina equipo
ingreso : bruto mensual dinero familiar país hospital
jardín : flor planta regar pasto rosa césped botánico árbol
leer : mano mente labio tarot
lengua : boca vinagreta morder sacar beso perro quemar gato
machete : selva cortar caña filo maleza afilar monte matar
manual : caja cambio trabajo auto freno lavarropas instrucción labor
marcador : gol partido empate lateral central abrir resultado punta
materia : gris oscuro primo fecal orgánico átomo grasa energía prima
nota : musical periodista diario guitarra suicida voz piano heladera
parcial : árbitro eclipse resultado nubosidad juez corte pago victoria
patio : casa parra perro baldosa comida maceta asado tender
pregunta : periodista entrevista policía gobierno mensaje reclamo inmune
prueba : juez crimen embarazo amor sonido fuego delito sopa
química : amor pareja piel actividad fuerza arma agresión atracción
recibirse : oficial noticia meteorológico decreto radio informativo paquete regalo
regla : juego menstruación oro dolor tránsito atraso fútbol excepción
rendir : homenaje cuenta culto plata ejército enemigo fruto nafta
repetir : plato postre historia canción ajo pepino jugada error
respuesta : periodista entrevista policía gobierno mensaje reclamo inmune
resumen : tarjeta banco partido noticia cuenta pagar gol semanal
rivadavia : tren avenida calle club estación junín comodoro esquina
sarmiento : tren avenida calle club estación junín comodoro esquina
suma : dinero plata millonario importancia urgencia peso cobrar pagar
suspender : partido vuelo lluvia recital viaje jugador boda servicio
texto : mensaje celular whatsapp ley
timbre : puerta casa voz cartero vecino postal bicicleta fiscal
traga : saliva agua comida moneda pastilla humo tierra sable
ángulo : gol tiro pelota cámara arco remate clavar visión

[politics]
ajuste : tornillo tuerca cinturón motor cuenta volumen brillo pantalón
alianza : oro boda anillo dedo lima
banca : banco online casino amigo plaza apostar privado aguantar
boleta : luz gas pagar agua multa quiniela teléfono impuesto
campaña : publicitario vacunación tienda equipo agrícola desierto solidario
congreso : médico científico odontología medicina ponencia hotel lengua pediatría
conservador : heladera pareja estimación hielo técnico profesión planteo costumbre
constitución : barrio estación tren plaza físico subte robusto cuerpo
cristina : tía tío vecina vecino prima amigo abuela hermana
cumbre : montaña cerro nevado escalar aconcagua
derecha : mano pierna doblar girar pie ojo calle oreja
elección : difícil carrera vestido color menú nombre regalo personal
estado : civil ánimo físico líquido whatsapp salud gaseoso ebriedad coma
evita : comer accidente problema grasa sol fumar contagio azúcar
fidel : tía tío vecina vecino prima amigo abuela hermana
gabinete : computadora cocina baño psicopedagógico mueble estética cable madera
gorila : selva zoológico banana jaula mono áfrica peludo
grieta : pared techo roca hielo humedad suelo terremoto revoque
izquierda : mano pierna doblar girar pie ojo calle oreja
ley : gravedad murphy newton selva oro atracción física ventaja
liberal : heladera pareja estimación hielo técnico profesión planteo costumbre
libertad : condicional estatua
líder : banda torneo equipo mercado tabla marca carrera manada
maduro : fruta tomate plátano banana hombre queso durazno palta
marcha : atrás nupcial motor cambio caja fúnebre auto
militar : ejército soldado uniforme base servicio avión cuartel desfile
morena : piel chica pelo azúcar mujer pez playa sol
néstor : tía tío vecina vecino prima amigo abuela hermana
paro : cardíaco respiratorio
partido : fútbol tenis gol ganar jugar cancha empatar árbitro corazón
pueblo : chico fantasma natal viajar visitar pintoresco montaña costero tranquilo
puntero : láser torneo mouse campeonato tabla derecho equipo gol
radical : cambio corte libre químico raíz giro cirugía solución
reforma : cocina baño casa albañil techo obra protestante departamento
revolución : motor minuto industrial hormonal digital disco tecnológico rueda
régimen : dieta adelgazar kilo comer visita lluvia engordar estricto
sesión : foto terapia masaje kinesiología iniciar cerrar psicólogo espiritismo
tratado : madera agua médico paciente filosofía cuero
urna : ceniza funerario cremación muerto cristal cementerio difunto barro
voto : castidad pobreza silencio matrimonial monja religioso novio confianza
zapatero : zapato suela arreglar bota taco remendón cuero mueble
zurdo : mano pie jugador tenista escribir patear guitarrista pierna

[health]
ampolla : vidrio luz pelo capilar levantar lámpara botella reloj
análisis : sintáctico político dato texto económico matemático literario partido
arteria : calle avenida tránsito ciudad principal cortar vial céntrico
brazo : río sillón armado página guerra mesa cama
cabeza : ajo equipo familia lista ganado gol serie clavo
cepa : vino malbec uva pura
columna : diario mármol edificio opinión templo hormigón excel humo
comprimido : aire archivo gas carpeta rifle zip resorte video
contagiar : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
contagioso : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
corazón : amor enamorado roto alcaucil ciudad romper querer novio
costilla : asado cerdo parrilla vaca asar barbacoa comer salsa
cuerpo : bombero policía texto docente celeste diplomático geométrico
cura : iglesia misa parroquia sacerdote sotana rezar confesar obispo católico dominico párroco jesuita
curar : mate jamón queso madera sartén cuero cemento salame
cáncer : signo trópico horóscopo zodíaco ascendente luna leo astrología
cápsula : café espacial tiempo nave cafetera astronauta colección lunar
dedo : río sillón armado página guerra mesa cama
depresión : económico gran tropical terreno atmosférico geográfico crisis suelo
doctor : abogado derecho tesis juez filosofía honoris letra física
fiebre : oro mundialista sábado consumo dólar compra futbolero moda gol consumista
garganta : diablo catarata cañón montaña río iguazú quebrada profundo
guardia : seguridad policía real cárcel civil boxeo
hígado : encebollado parrilla comer paté cebolla vaca jerez costar
inyección : motor nafta dinero capital auto electrónico plástico tinta económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
ojo : buey huracán cerradura bife tormenta lindo azul verde aguja
operación : bolsa matemático militar bancario policial máquina suma rescate
operar : bolsa matemático militar bancario policial máquina suma rescate
paciente : maestro esperar persona madre pescador tranquilo perro
pastilla : freno menta jabón guitarra mosquito cloro caldo caramelo
picar : cebolla ajo pelota carne boleto perejil ají pez
pie : río sillón armado página guerra mesa cama
presión : olla fiscal atmosférico social neumático político agua
pulmón : manzana verde ciudad parque amazonas planeta esfuerzo
receta : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina pastel cocinar abuela postre ingrediente casero
remedio : quedar escalada resignarse caso
riñón : encebollado parrilla comer paté cebolla vaca jerez costar
sangre : azul frío pato familia vampiro
sano : juicio salvo envidia competencia vidrio plato humor costumbre
suero : leche queso ricota manteca verdad lácteo facial yogur
tratamiento : ley residuo agua proyecto capilar dato senado madera
venda : casa auto comprar barato caro ojo dólar producto
vendar : casa auto comprar barato caro ojo dólar producto
viral : video meme tuit foto
virus : computadora informático archivo celular antivirus banda troyano descargar
yeso : pared techo escultura molde albañil placa estatua moldura

[technology]
antena : hormiga insecto cucaracha caracol mariposa abeja grillo langosta
aparato : digestivo dental respiratorio diente político gimnasia reproductor estatal
aplicación : vacuna ley crema pintura inyección norma esmalte dosis
archivo : histórico general carpeta nación expediente papel polvo
batería : tocar banda platillo cocina olla rock bombo baterista
bloquear : ruta calle paso puerta remate acceso
cable : acero tender ascensor tirar puente remolque freno grúa diplomático embajada político
cargador : pistola bala arma fusil puerto bolsa munición vaciar
circuito : carrera turístico fórmula gimnasio pista callejero vuelta autódromo
cohete : navidad pirotecnia explotar tirar año petardo perro fiesta
conectar : vuelo emocional espiritual alma pareja manguera escala naturaleza
conexión : vuelo emocional espiritual alma pareja manguera escala naturaleza
consola : mueble espejo madera recibidor mármol entrada antiguo cajón
correo : carta postal sobre encomienda cartero estampilla paquete
cámara : diputado senador frigorífico comercio gas rueda
código : penal civil postal barrio honor vestimenta genético tránsito
dato : curioso carrera caballo chisme pasar inflación censo secreto
descarga : camión bronca mercadería inodoro barco tensión bolsa arma
descargar : camión bronca mercadería inodoro barco tensión bolsa arma
enchufe : diplomático embajada acero remolque político
enlace : matrimonial boda químico novio covalente sindical nupcial iónico
instalar : carpa estufa cocina tema caño familia ducha debate
inventar : excusa mentira historia cuento chisme palabra pretexto receta
invento : excusa mentira historia cuento chisme palabra pretexto receta
java : isla indonesia serpiente café volcán monty mar selva
memoria : abuelo verdad justicia recuerdo aprender perder elefante histórico
monitor : gimnasio campamento lagarto esquí alumno colonia natación escolar
móvil : crimen policial periodista feriado puente escalera asesinato cuna
nube : cielo lluvia gris negro tormenta sol blanco humo polvo
plataforma : zapato sandalia petrolero electoral tren continental
programa : televisión radio conductor gobierno estudio materia social cocina
programación : viaje cita cesárea vacación reunión canal cumpleaños festival
programar : viaje cita cesárea vacación reunión canal cumpleaños festival
python : isla indonesia serpiente café volcán monty mar selva
red : pesca pescar pez pejerrey tenis vóley arco gol narco trata atrapar cloacal pescador
satélite : luna natural júpiter país ciudad planeta saturno marte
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
antiguo : novio trabajo celular jefe casa auto vecino número
aníbal : ensalada tío primo vecino amigo hermano llamar salsa
augusto : ensalada tío primo vecino amigo hermano llamar salsa
batalla : almohada precio gallo rap boxeo agua naval galaxia
belgrano : tren barrio avenida calle club estación radio esquina
bárbaro : día quedar pasar genial frío calor idea
caballero : dama baño amable ropa señor educado zodíaco peluquería
caseros : fideo ñoqui pan raviol alfajor remedio dulce video
castillo : arena inflable naipe pelotero playa cumpleaños carta juguete
colonia : perfume vacación hormiga bacteria verano frasco abeja oler
colón : teatro club hincha gol avenida ópera irritable cáncer
combate : almohada precio gallo rap boxeo agua naval galaxia
conquista : amor chica corazón mujer novia título copa seducir
conquistador : amor chica corazón mujer novia título copa seducir
conquistar : amor chica corazón mujer novia título copa seducir
cortés : amable trato saludo gesto educado respuesta mozo valiente
criollo : salsa pan caballo empanada asado guitarra viveza limón
cruzada : pierna palabra calle mirada pelota línea brazo llamada
crónica : tos enfermedad dolor diario canal fatiga bronquitis policial
césar : ensalada tío primo vecino amigo hermano llamar salsa
espada : ancho pez naipe truco
federal : policía juez capital justicia
general : regla cultura clínico paro gerente limpieza anestesia médico asamblea idea secretario
griego : yogur ensalada número nariz idioma playa pizza lechuga
guerra : almohada precio gallo rap boxeo agua naval galaxia
historia : amor instagram clínico contar inventar terror subir excusa
ilustración : libro dibujo cuento infantil color revista digital tapa
imperio : pizza empresario comercial inmobiliario mediático gastronómico
independencia : económico avenida calle judicial personal subte estadio hijo
invadir : mosquito hormiga cancha privacidad turista cucaracha carril espacio
invasión : mosquito hormiga cancha privacidad turista cucaracha carril espacio
mazorca : maíz choclo asar manteca grano hervir comer elote
mitre : tren barrio avenida calle club estación radio esquina
momia : lucha ring disfraz titanes dormir quieto venda lento
moreno : pelo piel chico alto glaciar azúcar
patria : bar
persa : gato alfombra mercado golfo idioma tapiz peludo raza
pirámide : alimenticio estafa geometría volumen poblacional nutricional base humano
realista : pintura meta objetivo dibujo plan expectativa gráfico
reina : ajedrez mago león abeja carnaval selva belleza naipe pop
revolución : motor minuto hormonal digital disco rueda lavarropas tecnológico
rey : ajedrez mago león abeja carnaval selva belleza naipe pop
roca : piedra volcánico escalar mar duro montaña
romano : yogur ensalada número nariz idioma playa pizza lechuga
rosas : ramo flor rojo regalar jardín perfume plantar pétalo
ruina : económico negocio quedar deuda apuesta empresa dejar salud
sarmiento : tren barrio avenida calle club estación radio esquina
trono : baño inodoro sentar juego papel campeón hierro tenis
urquiza : tren barrio avenida calle club estación radio esquina
veterano : jugador torneo
zapata : freno hormigón cimiento bicicleta columna obra gastado tambor
época : lluvia examen cosecha celo verano fruta vacación frío

[nature]
agua : gas botella vaso hervir mate canilla factura beber tomar termo
aire : acondicionado programa radio rueda comprimido salir
alerta : policial sanitario bomba celular sofía
aluvión : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
avalancha : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
brote : psicótico dengue gripe sarampión epidemia alergia contagio covid
cabo : ciencia derecho familia industria medicina sindical partido ejecutivo
campo : juego magnético batalla concentración visual golf dato estudio
cascada : voz error efecto consecuencia pelo nuez corte despido
catarata : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
ciclón : club hincha gol partido boedo patricios cancha globo
clima : laboral político tenso fiesta social oficina negocio familiar
costa : esfuerzo vida ajeno salud sacrificio amigo
cumbre : presidente mercosur político líder obra carrera reunión américas
dalia : prima amiga hermana novia tía perfume arroz vecina
erupción : piel cutáneo alergia roncha dental picar sarpullido bebé
espina : pescado garganta dorsal merluza bífido atragantar duda clavar
estrella : cine rock hotel fútbol pop michelin hollywood famoso
flor : truco envido piña susto lío prima amiga cantar
fresco : pan pescado queso leche huevo pintura fruta carne
frío : café sopa pecho cerveza mirada guerra plato saludo
fuego : arma hornalla artificial lento cocinar amigo encendedor
haya : ojalá venido sido llegado visto dicho hecho
helada : cerveza birra bebida mano mirada coca sopa ducha
hielo : fernet whisky vaso cubetera trago bolsa
hoja : papel cuaderno afeitar cuchillo libro cálculo blanco carpeta
hongo : pie uña piel crema pizza salsa atómico risotto
huracán : club hincha gol partido boedo patricios cancha globo mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
inundado : pedido mensaje mail reclamo llamada trabajo deuda oferta
inundar : pedido mensaje mail reclamo llamada trabajo deuda oferta
jazmín : prima amiga hermana novia tía perfume arroz vecina
laguna : mental memoria legal olvido jurídico recuerdo examen ley
lava : ropa plato auto mano diente piso pelo mamá
lluvia : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
luna : miel park auto vidrio prima amiga perra espejo
marea : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
margarita : tequila pizza cóctel trago tía abuela prima vecina
natural : yogur jugo parto número muerte pelo maquillaje hijo
nieve : helado clara punto limón batir merengue blanca cono
nube : archivo subir dato guardar foto google servidor almacenamiento
ola : robo despido crimen estadio contagio violencia protesta rumor mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia pedido insulto reputacional
oleada : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
piedra : riñón papel tijera vesícula encendedor pizza mola edad
planta : pie baja industrial fábrica alto nuclear edificio permanente
quebrada : pierna empresa voz muñeca cadera uña mano
rama : ciencia derecho familia industria medicina sindical partido ejecutivo
rayo : bicicleta rueda láser mcqueen vallecano radiografía equis rápido
raíz : cuadrado muela pelo problema número cúbico palabra teñir
roca : general presidente tren julio línea avenida calle ramal
rosa : vestido remera color pantera salsa tía pintar
río : chiste carcajada llorar risa broma
sierra : eléctrico cortar carpintero madera diente circular herramienta filo
sol : nota clave música moneda peruano prima amiga guitarra
temblor : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
temporal : trabajo empleo contrato archivo hueso lóbulo solución tatuaje
terremoto : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
tiempo : tener perder libre segundo primer ganar poco falta reloj extra completo verbal récord pasar
torbellino : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
tormenta : idea político cerebro financiero escándalo crítica mediático interno económico social emocional judicial gremial reclamo denuncia despido robo pedido insulto reputacional
tronco : jugador cuerpo torpe brazo dormir fútbol abdominal amigo
tsunami : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional
vendaval : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional

[family]
adopción : medida postura ley costumbre tecnología actitud decisión método
adoptar : medida postura ley costumbre tecnología actitud decisión método
bebé : agua vino cerveza leche alcohol café jugo
crianza : vino cerdo gallina ganado barrica pollo vaca roble
criar : vino cerdo gallina ganado barrica pollo vaca roble
cuna : tango civilización bandera fútbol rock cultura democracia folklore civilizatorio
custodia : policial preso banco valor hostia juez guardia blindado
esposa : policía preso llave ladrón muñeca detenido metal comisario
gemelo : músculo camisa puño torre calambre desgarro pierna oro
generación : energía eléctrico celular último empleo residuo consola tecnología
hermana : gran monja convento fraile país pueblo religioso reality
hermano : gran monja convento fraile país pueblo religioso reality
hogar : leña chimenea fuego artículo gas estufa electrodoméstico seguro
madre : placa masa teresa superiora naturaleza patria tierra tema
nacer : río sol idea pelo proyecto estrella planta pesebre
nacimiento : río sol idea pelo proyecto estrella planta pesebre
padre : cura iglesia misa nuestro parroquia rezar sacerdote patria
padrino : película mafia duelo coppola mafioso pacino político
papá : noel frito puré horno vaticano francisco hervir roma
pareja : baile número carrera cancha superficie
prima : seguro materia riesgo ópera cobrar póliza donna cuerda gravado
primo : número divisor factor matemática par siete impar entero
sucesión : número fibonacci hecho error presidencial matemático evento imagen
tenencia : arma droga pelota ilegal balón tierra acción estupefaciente
vieja : auto casa ropa libro mueble zapato edificio celular película canción barrio trapo pan perro computadora
viejo : auto casa ropa libro mueble zapato edificio celular película canción barrio trapo pan perro computadora
viuda : negro araña veneno picar robar tarántula picadura tela

[money]
ahorrar : tiempo agua energía suela batería broma palabra saliva
arbolito : navidad adorno armar luz plantar regar estrella jardín
aumentar : temperatura calor caso contagio volumen velocidad lente dolor fiebre
aumento : temperatura calor caso contagio volumen velocidad lente dolor fiebre
banco : plaza sentar madera sangre arena suplente escuela pez
bolsa : basura plástico dormir papa residuo agua boxeo súper tela
botín : fútbol gol tapón patear cuero cordón jugador zapato
cambio : climático aceite rueda clima look horario marcha caja planes hábito gobierno jugador pañal tema social
capital : ciudad federal provincia país pecado pena parís viajar
cartera : cuero mujer zapato colgar moda rojo hombro bolso
cobrar : penal árbitro falta vida paliza fuerza sentido offside
codo : brazo dolor golpe rodilla caño apoyar tenista empinar
costar : dormir trabajo respirar entender caminar esfuerzo levantar creer
crédito : película final mérito materia título ojo relato
cuenta : instagram twitter mail usuario cuento oveja regresivo historia chiste secreto collar
depósito : agua nafta mercadería galpón inodoro cadáver basura combustible
duro : pan huevo golpe disco piedra trabajo colchón cabeza
efectivo : remedio método policial tratamiento delantero vacuna plan ataque
factura : medialuna panadería mate docena crema dulce desayuno membrillo
fortuna : suerte galleta rueda mala azar diosa destino golpe
gamba : pierna ajillo marisco dolor arroz plancha amigo
ganar : partido copa carrera elección guerra tiempo torneo mundial batalla
gastar : tiempo agua energía suela batería broma palabra saliva
hacienda : vaca ganado campo caballo peón estancia toro arrear
interés : amor tema lectura desinterés mostrar curiosidad perder arte cultural amoroso turístico público general científico histórico
invertir : orden rol imagen sentido color posición papel fracción
lana : oveja tejer ovillo pulóver bufanda abrigo aguja gorro
libra : signo horóscopo zodíaco kilo ascendente batalla carne
mango : fruta jugo sartén cuchillo maduro helado martillo escoba
millón : año gracia beso vez persona metro kilómetro estrella disculpa
mordida : perro diente víbora tiburón manzana dentista lengua herida
mosca : volar insecto sopa zumbar matar araña ala pesca
oro : medalla regla pelo siglo balón boda anillo corazón
pago : natal gaucho querencia tierra volver pueblo campo viejo
pavo : horno navidad relleno real ave pluma edad pechuga
pensión : cuarto dormir estudiante hotel habitación dueña alojar completo
peso : kilo balanza bajar perder corporal pesado gordo levantar pluma subir adelgazar engordar ideal
plata : anillo medalla río mar cadena metal cubierto boda ciudad
pobre : perro gato abuela diablo nene actuación víctima vocabulario
prestar : atención ayuda oído libro lápiz juramento servicio ropa
pérdida : agua gas memoria embarazo tiempo sangre aceite familiar pelo
remate : gol arco chiste zurda travesaño cabeza loco vóley
rico : comida asado postre torta sabor helado perfume café olor
robar : beso corazón pelota sueño mirada
robo : beso corazón pelota sueño mirada
saldo : muerto herido víctima entrevista accidente trágico
sencillo : problema disco vestido hombre plato receta examen fácil
tarjeta : rojo amarillo árbitro navidad memoria cumpleaños invitación gráfico
tesoro : amor querido mapa pirata isla búsqueda hijo corazón
valer : pena moral coraje absoluto humano familiar nutricional
valor : pena moral coraje absoluto humano familiar nutricional
vuelto : loco casa nunca primo viaje temprano amigo

[horror]
aparición : público televisivo breve debut síntoma libro internet estelar
aterrador : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
cajón : fruta mueble cubierto peruano manzana escritorio media cerveza
carnicería : carne asado comprar kilo milanesa barrio vacío chorizo
colmillo : elefante marfil perro dentista morsa jabalí león diente
cráneo : anatomía hueso radiografía fractura edificio museo dinosaurio médico
cuchillo : tenedor cocina pan carne asado leña cebolla queso untar
diablo : rojo independiente garganta pobre salsa prada hincha tasmania
enterrar : tesoro hueso semilla cable pasado perro hacha caño
espantar : mosca mosquito paloma cliente pájaro perro turista sueño
espanto : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
espantoso : comida vestido clima café peinado día sabor partido
espectro : autista luz político color amplio radio antibiótico visible
espíritu : navideño santo equipo deportivo emprendedor joven lucha ley
esqueleto : anatomía hueso radiografía fractura edificio museo dinosaurio médico
estaca : carpa cerco alambre campo tomate tierra poste planta
fantasma : empresa descenso gol escritor inflación agrandado factura cuenta
gritar : gol moda alegría hincha independencia maestra vendedor cancha
grito : gol moda alegría hincha independencia maestra vendedor cancha
hacha : tenedor cocina pan carne asado leña cebolla queso untar
horrendo : comida vestido clima café peinado día sabor partido
horrible : comida vestido clima café peinado día sabor partido burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
horror : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
horroroso : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
infernal : tránsito calor ruido oficina verano fila embotellamiento trámite
infierno : tránsito calor ruido oficina verano fila embotellamiento trámite burocrático precio inflación impuesto económico ortográfico tarifa examen
maldito : lunes despertador tránsito calor examen impresora lluvia mosquito
matar : tiempo mosquito hambre sed risa cucaracha examen pasión
monstruo : camión fútbol cantar genio escenario ídolo galleta crack burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
morir : risa amor hambre calor ganas sueño frío sed envidia
motosierra : milei leña árbol ajuste talar podar plan recorte
muerte : sueño hambre risa cansancio batería punto frío calor
muerto : sueño hambre risa cansancio batería punto frío calor
máscara : pestaña oxígeno facial carnaval buceo
oscuro : chocolate color pelo azul verde cerveza traje piel ojo
payaso : circo cumpleaños risa globo gracioso pez
pesadilla : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
posesión : pelota balón droga tierra arma cargo terreno inmueble
poseído : pelota balón droga tierra arma cargo terreno inmueble
pánico : escénico ataque botón bursátil mercado financiero psicólogo ansiedad
ritual : mate mañana belleza domingo café cábala diario té
sacrificio : esfuerzo trabajo padre estudiar ahorro equipo lograr madre
sangre : análisis donar grupo azul presión banco sudor familia
sangría : vino fruta jarra párrafo texto hielo beber margen
siniestro : seguro vial auto póliza choque aseguradora mano denunciar
sombra : árbol sol párpado ojo maquillaje fresco sombrilla
temblar : frío fiebre tierra piso mano invierno terremoto voz
terror : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
terrorífico : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
tiritar : frío fiebre tierra piso mano invierno terremoto voz
tortura : examen clase dieta gimnasio lunes zapato espera reunión

[fashion]
algodón : semilla azúcar cosecha herida aceite alcohol cultivo chaco
anillo : saturno planeta vial pistón señor cebolla árbol goma
aro : básquet cebolla pelota
bata : huevo crema clara azúcar mezcla manteca médico laboratorio
bota : pelota vino basura balón barco agua escuela humo
botín : robo ladrón pirata guerra banco repartir tesoro millonario
botón : ascensor apretar pánico policía control pulsar encendido buchón
buzo : bucear mar oxígeno táctico profundidad rescate sumergir tanque
cierre : fábrica campaña ruta lista año comercio frontera
cinturón : seguridad asteroide karate campeón avión orión conurbano auto
colección : figurita moneda estampilla libro disco arte auto
collar : perro antipulgas gato correa isabelino mascota pulga chapita
combinar : horario subte remedio alcohol ingrediente sabor esfuerzo tren
conjunto : musical vacío folclórico matemático habitacional
cordón : vereda umbilical policial montañoso industrial sanitario estacionar calle
cuero : cabelludo sacar asado vaca pelota chancho tirar
desfilar : militar soldado tropa patrio carroza tanque ejército testigo
desfile : militar soldado tropa patrio carroza tanque ejército testigo
diseñar : gráfico web industrial plan casa software interior
diseño : gráfico web industrial plan casa software interior
esmalte : dental diente pared sintético cerámica reja caries pincel
estilo : mariposa libre vida juego literario pecho arquitectura musical
estrenar : película obra serie cine auto casa disco canción
falda : montaña cerro asado puchero carne córdoba parrilla sierra
guante : boxeo arquero látex cirujano béisbol horno ladrón goma
jardinero : pasto podar jardín regar planta césped flor béisbol
lino : semilla azúcar cosecha herida aceite alcohol cultivo chaco
malla : metálico red alambre curricular arco gol hierro reloj
manga : anime japonés leer pastelero langosta ladrón cómic avión
marca : gol récord registrado agua nacimiento auto cicatriz personal
media : hora docena luna clase naranja noche tarde kilo parte mañana edad
modelo : auto económico examen matemático celular alumno atómico país
pañuelo : moco nariz verde llorar resfrío papel zamba estornudar
pelo : perro gato sopa tomar
pendiente : tarea tema materia subida deuda cuesta trámite inclinado
planchar : dormir pelo dólar precio cansado siesta rival cama
rayado : disco auto cuaderno loco vidrio queso hoja pantalla
saco : basura foto papa boxeo dormir plata perro arena conclusión escombro harina cemento
taco : mexicano carne picante billar gol polo madera
talla : madera escultura santo piedra diamante artesano moral gubia
tapado : caño baño inodoro nariz oído cielo olla trabajo
tejido : muscular adiposo célula social alambre óseo nervioso urbano
tela : araña cortar pintor juicio plata óleo acrobacia lienzo
tendencia : twitter alza baja mercado político suicida inflación estadístico
top : ranking diez lista canción secret gun cinco mundial
traje : comida vino regalo pan torta ayer agua factura
vaquero : caballo oeste vaca pistola rancho lazo indio ganado
velo : paladar misterio secreto sueño muerto niebla correr noche
volado : techo pájaro tiempo avión puente viento distraído águila
