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
estrenar : zapato ropa auto casa vestido zapatilla camisa campera
estreno : zapato ropa auto casa vestido zapatilla camisa campera
famoso : asado receta frase puente queso vino plato restaurante
goya : pintor cuadro corrientes pintura museo maja prado pintar
homero : tío vecino primo amigo abuelo hermano trump llamar
montaje : línea fábrica mueble pieza máquina andamio motor carpa
oscar : tío vecino primo amigo abuelo hermano trump llamar
palomita : cabeza gol ave volar plaza nido blanco paloma
pantalla : celular computadora lámpara solar táctil estufa teléfono monitor
productor : agropecuario rural soja seguro leche campo petróleo vino
programa : computadora instalar gobierno social estudio lavarropas económico materia
proyección : económico venta inflación mapa sombra crecimiento futuro cálculo
reparto : pizza moto camión correo ganancia herencia pedido tierra
rodar : pelota piedra escalera rueda cabeza moneda suelo bicicleta
serie : número matemática fabricar asesino error problema ejercicio abdominal
set : tenis vóley ganar partido herramienta cubierto perder maquillaje
taquilla : gimnasio vestuario llave tren estadio guardar candado estación
temporada : verano alto bajo pesca caza lluvia fruta hotel
trama : tela tejido hilo corrupción urbano telar red lana
óscar : tío vecino primo amigo abuelo hermano trump llamar

[sports]
amistoso : perro gesto trato saludo tono vecino acuerdo divorcio
arco : iris flecha violín triunfo ceja puerta piedra eléctrico
aro : oreja oro plata cebolla perla nariz joya luz
atlético : obra edificio error enojo estatua lío catedral esfuerzo
bate : huevo crema clara chocolate mezcla ala manteca azúcar
boca : diente lengua labio beso abrir cerrar callar subte lobo tormenta
botín : ladrón robo pirata guerra banco repartir tesoro millonario
canasta : básico familiar pan fruta mimbre navideño picnic huevo
chilena : comida mujer cueca empanada ciudad bandera amiga costa
clavado : clavo puñal espina pared cuchillo visto madera mirada
club : nocturno lectura fan vino libro social jubilado parís
competencia : mercado precio empresa desleal juez comercio negocio cliente
competir : mercado precio empresa desleal juez comercio negocio cliente
copa : vino árbol brindar champán cristal helado sombrero beber
corredor : bolsa inmobiliario pasillo seguro casa oscuro largo hospital
correr : cortina mueble rumor agua tiempo riesgo silla maquillaje
cristiano : fe iglesia dios religión rezar judío biblia ateo
defensor : pueblo abogado derecho oficial juez menor acusado consumidor
delantero : asiento rueda puerta faro diente pata vidrio freno
derrota : electoral batalla guerra elección ejército militar candidato amor
descenso : temperatura avión precio montaña presión peso pasajero inflación
equipo : música sonido aire trabajo médico mate electrónico oficina
ganador : plata dinero sueldo elección lotería peso tiempo oscar juicio
ganar : plata dinero sueldo elección lotería peso tiempo oscar juicio
huracán : viento tormenta caribe lluvia techo costa destruir categoría
independiente : país mujer cine trabajador periodista nación vida editorial
libertadores : américa prócer avenida patria bolívar independencia paso ejército
liga : media novia pierna goma árabe elástico encaje metal
marcador : fibra pizarrón color indeleble tinta libro escribir rojo
monumental : obra edificio error enojo estatua lío catedral esfuerzo
mundial : guerra banco crisis economía fama salud hambre pandemia
nadar : pez pato abundancia plata ballena delfín tiburón deuda
partido : político peronista votar radical corazón labio mitad provincia
pelota : nadie hinchar romper lana nieve papel desnudo
penal : código abogado cárcel derecho causa juez preso juicio
pesa : bolsa valija mochila kilo bebé conciencia culpa caja
polo : norte sur frío oso magnético industrial obrero camisa marco
portero : edificio eléctrico consorcio escuela timbre llave vereda hotel
portería : edificio eléctrico consorcio escuela timbre llave vereda hotel
puntero : láser mouse político barrio pizarrón reloj votar maestro
saque : basura foto plata entrada mano ropa turno perro
selección : personal natural texto vino color empleado poema jurado
sumo : cuidado sacerdote pontífice número restar punto interés banda
tarjeta : crédito débito pagar navidad cumpleaños memoria banco invitación
triple : miga sándwich alfajor jamón alianza frontera vacuna hamburguesa
triunfo : electoral batalla guerra elección ejército militar candidato amor
victoria : tía prima amiga reina abuela vecina electoral batalla

[food]
aceite : motor auto cambio filtro masaje pintura moto bisagra
amargo : recuerdo derrota hincha llanto final despedida tipo lágrima
amasar : fortuna riqueza poder dinero millón arcilla barro capital
banana : república canchero inflable hacerse agrandado bote tipo creído
burrito : ortega animal rebuznar sabanero cordobés montar belén carga
café : color ojo marrón pelo pantalón zapato tono madera
chile : país santiago viajar cordillera argentina frontera selección terremoto
chorizo : ladrón casa robar preso político policía palabra largo
cocina : mueble azulejo pintar limpiar reformar piso canilla droga
costilla : fractura romper golpe adán dolor fisura pecho quebrar
crema : piel mano solar cara hidratante afeitar corporal enjuague
crudo : petróleo invierno realidad relato barril imagen verdad tela
devorar : libro saliva orgullo tierra fuego mentira humo bronca
dulce : sueño voz mirada niño hogar espera amor sonrisa flauta
entraña : tierra odio alma madre dolor monstruo peligro riesgo
ginebra : suiza ciudad convención lago reina viajar tratado onu
hambre : venganza gloria justicia poder triunfo fama gol aventura
horno : ladrillo cerámica crematorio fundición acero calor ciudad cemento
huevo : costar dinosaurio nido poner hinchar pascua cancha serpiente
jugo : gástrico sacar tiempo partido experiencia vida oportunidad batería
lomo : libro burro caballo romper perro gato montar cargar
mango : plata peso cuchillo martillo escoba paraguas hacha
manzana : cuadra vuelta barrio calle lote adán nueva edificio
mate : jaque ajedrez color pintura negro acabado examen matar
merengue : bailar música ritmo dominicano cantar madrid hincha bachata
miel : luna ojo color pelo viaje voz hotel novio
mozo : buen joven alto apuesto año muchacho cuadra elegante
nacho : primo amigo hermano tío vecino llamar novio jugar
naranja : color camisa remera mecánico tarjeta alerta pintar medio
pancho : villa tío primo tranquilo vecino abuelo amigo llamar
papa : francisco vaticano roma iglesia bendecir misa obispo cardenal
pasta : dental diente base libro dinero papel campeón cerámica
pera : mentón golpe barba boxeo goma cara afeitar
picada : auto moto mosquito carrera ilegal avión caer muela mar
piña : pegar golpe trompada cara pelea pino ojo
plato : volador ducha satélite bicicleta ovni tiro batería balanza
receta : médico remedio farmacia antibiótico doctor pastilla económico archivado
rico : millonario pobre dinero empresario hombre país tío barrio perfume
sal : afuera aquí ahora corriendo conmigo pronto baño salir
salame : tonto tipo bobo jefe vecino decir tarado pedazo
salsa : bailar música ritmo clase cantar cubano orquesta bachata
sed : venganza gloria justicia poder triunfo fama gol aventura
soda : stereo cerati cáustico banda disco recital canción rock
taco : zapato alto aguja billar gol bota polo pase
tapa : libro revista frasco disco inodoro diario caja nube
torta : plata gráfico golpe pegar repartir cachetada presupuesto mujer
tragar : libro saliva orgullo tierra fuego mentira humo bronca
vino : primo tío ayer nadie mamá papá visita tarde temprano amigo
zapallo : tonto tipo bobo jefe vecino decir tarado pedazo
ácido : sulfúrico lluvia humor batería úrico comentario químico fólico
ñoqui : empleado estatal municipal cobrar político despedir ministerio congreso

[music]
acorde : precio sueldo ley edad situación ocasión necesidad conducta
afinar : puntería motor detalle cintura lápiz cálculo estrategia número
armonía : paz familia vivir hogar color naturaleza convivir pareja
banda : ladrón criminal narco ancho presidencial elástico delincuente gástrico
batería : celular auto cargar litio agotar cocina notebook descargar
bolero : saco lana tejido vestido manga abrigo zapato lustrar
bombo : embarazada sorteo bolilla lotería mes panza dejar autobombo
camarón : marisco comer ajillo pescar arroz salsa mar cóctel
canto : rodado piedra moneda mesa gallo borde mano filo
charly : vecino primo tío amigo perro llamar hermano sobrino
componer : equipo grupo molécula arreglar reloj estómago jurado gabinete
compás : círculo regla escuadra geometría trazar dibujar brújula lápiz
corrido : horario maquillaje leer rímel hablar abierto día mueble
disco : rígido duro freno arado lanzar pollo hernia vertebral
divididos : número ojo país anteojo plato grupo opinión mesa
escenario : político económico crimen posible peor electoral guerra futuro
festival : cine gastronómico gol teatro doma comida cerveza libro
fito : vecino primo tío amigo perro llamar hermano sobrino
flamenco : ave rosa laguna pluma pata bélgica pintor volar
flauta : pan baguette harina comprar panadería kilo gran perinola
gira : rueda tierra mundo derecha izquierda planeta trompo cabeza
instrumental : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
instrumento : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
miranda : vecino primo tío amigo perro llamar hermano sobrino
palito : helado madera salado sushi agua pisar selva chino
peña : roca montaña florencia nieto sáenz piedra hincha acantilado
platillo : volador ovni balanza típico comida delicioso taza mexicano
púa : alambre erizo cerco pinchar espina puercoespín cactus preso
redondos : número ojo país anteojo plato grupo opinión mesa
ritmo : cardíaco trabajo vida crecimiento carrera corazón inflación paso
sandro : vecino primo tío amigo perro llamar hermano sobrino
tambor : lavarropas freno revólver aceite combustible petróleo metal chapa
teclado : computadora mouse tecla inalámbrico celular escribir notebook monitor
tenor : graso carta alto bajo declaración mensaje leche texto
tocar : timbre puerta bocina mano fondo turno pelo piel lotería
trueno : rayo tormenta lluvia relámpago cielo nube asustar retumbar
álbum : foto figurita familiar mundial estampilla boda recuerdo pegar
órgano : donar cuerpo trasplante hígado vital gobierno donante sexual

[travel]
abordar : tema problema asunto cuestión conflicto debate caso crisis
aventura : amante amoroso infiel extramatrimonial secreto marido esposa romance
barcelona : gol partido ganar jugar hincha camiseta messi química
billete : dólar peso falso lotería banco mil pagar billetera
carpa : pez circo pescar río laguna docente anzuelo estanque
chile : picante ají salsa relleno comer taco verde jalapeño
china : tinta comida sopa lana flecha tribu suárez zorrilla
colectivo : convenio inconsciente trabajo esfuerzo memoria sustantivo juego
despegar : etiqueta cinta sticker suela pegamento papel ojo cartel
destino : azar suerte cruel fatal creer amor tragedia escrito
escala : musical richter gris salarial nota maqueta dibujo
explorar : internet web red página sitio archivo celular cuerpo
expreso : café pedido deseo opinión sentimiento orden máquina mandato
exterior : pared pintura comercio luz deuda unidad puerta espacio
granada : bomba explotar fruta mano soldado lanzar guerra jugo
guía : telefónico estudio perro espiritual ejercicio usuario práctico cable
góndola : supermercado precio producto súper repositor oferta vacío lácteo
india : tinta comida sopa lana flecha tribu suárez zorrilla
isla : cocina mesada calor mármol mueble tránsito urbano
lima : uña limón fruta herramienta verde jugo metal afilar
micro : micrófono ondas economía radio chip cantar empresa hablar
misiones : secreto espía cumplir espacial juego imposible militar completar
navegar : internet web red página sitio archivo celular cuerpo
partir : torta pan nuez mitad leña corazón cara hueso
pasaje : libro biblia texto novela calle leer obra angosto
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
cordero : asar horno parrilla comer navidad salsa dios papa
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
mariposa : estilo nadar tuerca efecto panza estómago natación corte
mona : lindo vestido ropa jiménez cuarteto chico dormir overol
mono : lindo vestido ropa jiménez cuarteto chico dormir overol
mosca : plata guita peso boxeo pagar dinero poner pesca
mula : droga cocaína narco aeropuerto trampa meter frontera tráfico
paloma : prima amiga vecina tía novia político sucesor hermana
pata : mesa silla cama meter mueble sillón lana malo
pavo : edad plata euro dólar tonto relleno navidad horno
pico : hora montaña pala beso presión botella rating contagio
pluma : escribir tinta fuente peso escritor lapicera grúa boxeo
pollo : horno arroz milanesa comer frito asado papa pechuga
pulga : messi mercado gol leo feria capitán zurda crack
puma : zapatilla marca rugby rodríguez camiseta ropa botín buzo
rata : tacaño hacerse escuela amarrete jefe traidor pagar miserable
ratón : computadora teclado inalámbrico clic tacaño óptico biblioteca pérez
salmón : lata ensalada ahumado sushi comer color marca falso
sapo : juego ficha pozo tragar cancionero espía soplón boca
sardina : lata ensalada ahumado sushi comer color marca falso
tigre : delta club partido municipio lancha tren hincha massa
topo : espía infiltrado policía gigio aro agente traidor servicio
trucha : lata ensalada ahumado sushi comer color marca falso
vaca : muerta petróleo plata juntar neuquén colecta gas
zorro : negocio astuto viejo vendedor jugador trabajar abogado político

[love]
adorar : dios ídolo pizza chocolate santo sol helado viajar
alianza : político electoral partido militar triple estratégico país comercial
altar : misa iglesia cura santo sacrificio virgen templo ofrenda
amante : música cine vino arte naturaleza deporte lectura fútbol
anillo : saturno planeta vial goma pistón señor cebolla árbol
aniversario : ciudad club empresa patria muerte escuela revolución fundación
ardiente : sol fuego brasa arena desierto capilla lava discurso
atracción : parque imán turístico gravedad inversión mosca cliente feria
atraer : parque imán turístico gravedad inversión mosca cliente feria
bombón : chocolate helado licor caja comer suizo relleno kiosco
calentura : fiebre bronca enojo labio partido gripe árbitro termómetro
candidato : presidente elección votar diputado puesto partido lista intendente
cita : médico dentista textual bibliográfico turno libro autor consulado
compromiso : laboral social político pago trabajo deuda equipo ambiental
conquistador : imperio américa territorio roma título copa ejército tierra
conquistar : imperio américa territorio roma título copa ejército tierra
corazón : infarto cirugía trasplante arteria alcaucil ciudad manzana cardiólogo pollo
cortejo : fúnebre entierro ataúd cementerio real funeral carroza difunto
declaración : jurado impuesto juez independencia testigo culpable quiebra huelga
declararse : jurado impuesto juez independencia testigo culpable quiebra huelga
desear : cumpleaños genio suerte vela lámpara navidad éxito provecho
deseo : cumpleaños genio suerte vela lámpara navidad éxito provecho
engañar : cliente votante patria estafa pueblo socio arquero fisco
engaño : cliente votante patria estafa pueblo socio arquero fisco
enlace : web químico página clic link copiar abrir covalente
esposa : policía preso llave ladrón muñeca detenido metal comisario
ex : presidente ministro jugador alumno jefe combatiente empleado campeón
extrañar : casa país mate barrio comida verano escuela asado
fidelidad : perro cliente copia iglesia sonido hincha amigo reflejo
fiel : perro cliente copia iglesia sonido hincha amigo reflejo
fogoso : sol fuego brasa arena desierto capilla lava discurso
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
ruptura : ligamento residuo basura caño poder fibra sílaba diplomático
separación : ligamento residuo basura caño poder fibra sílaba diplomático
traicionar : cliente votante patria estafa pueblo socio arquero fisco
traición : cliente votante patria estafa pueblo socio arquero fisco
venus : planeta marte órbita telescopio sonda milo sistema mercurio

[work]
ascender : montaña equipo club temperatura cumbre globo primera cielo
ascenso : montaña equipo club temperatura cumbre globo primera cielo
asistente : virtual concierto fiesta voz público evento google recital
cajero : automático billete tarjeta extraer clave plata red retirar
cargo : celular batería nafta tarjeta bolsa conciencia valija culpa
carpintero : pájaro pico árbol nido ave tronco pluma loco
compañía : perro grato buen mala amigo soledad teatro
despedir : olor año humo amigo abuelo aeropuerto calor chispa
echar : sal agua siesta leña vistazo azúcar nafta culpa
explotación : bomba globo volcán garrafa granada risa petardo caldera
explotar : bomba globo volcán garrafa granada risa petardo caldera
facturar : valija equipaje maleta aeropuerto vuelo bolso mostrador avión
franco : dictador suizo sincero colapinto españa primo amigo diálogo
licencia : conducir manejar auto poético software pesca moto caza
maestro : llave golpe plan yoda jugada obra ajedrez zen
mecánico : naranja toro reloj escalera lápiz brazo movimiento teclado
paro : cardíaco respiratorio corazón auto taxi colectivo oreja pelota
patrón : costura santo diseño conducta molde tejido repetir desbloqueo
personal : diario higiene vida opinión pronombre celular defensa problema
plantilla : zapato pie ortopédico zapatilla dibujo diseño talón suela
portero : arco gol penal atajar eléctrico balón equipo parar
puesto : diario feria abrigo sombrero primer ropa mesa flor
reunión : amigo familiar padre consorcio egresado vecino cumpleaños primo
sereno : cielo mar noche rostro tranquilo lago día ánimo
socio : club carnet cuota hincha gimnasio biblioteca vitalicio cancha
taller : literario teatro pintura cerámica poesía escritura danza yoga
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
clase : social media alto turista obrero ejecutivo tipo elegancia
corrector : ojera maquillaje celular postura base dental piel automático
curso : río agua legal acción enfermedad barco historia dólar
cálculo : renal riñón vesícula biliar dolor operar piedra cólico
división : primera fútbol blindado político celular bienes policía ascenso
ejercicio : físico gimnasio aeróbico abdominal correr militar fiscal poder
escolta : policía presidente custodia básquet armado moto guardaespaldas líder
estudio : grabación jurídico médico televisión sangre contable cine foto
facultad : mental poder delegar extraordinario juez presidente perder habla
fibra : óptico vidrio dieta muscular cereal carbono internet sintético
física : amor pareja piel actividad fuerza arma agresión atracción
goma : auto pinchar rueda mascar bota pato espuma auxilio
grado : calor temperatura bajo cero fiebre quemadura alcohol militar
jardín : flor planta regar pasto rosa césped botánico árbol
lengua : boca vinagreta morder sacar beso perro quemar gato
machete : selva cortar caña filo maleza afilar monte matar
manual : caja cambio trabajo auto freno lavarropas instrucción labor
marcador : gol partido empate lateral central abrir resultado punta
materia : gris oscuro primo fecal orgánico átomo grasa energía
nota : musical periodista diario guitarra suicida voz piano heladera
parcial : árbitro eclipse resultado nubosidad juez corte pago victoria
patio : casa parra perro baldosa comida maceta asado tender
prueba : juez crimen embarazo amor sonido fuego delito sopa
química : amor pareja piel actividad fuerza arma agresión atracción
recibirse : oficial noticia meteorológico decreto radio informativo paquete regalo
regla : juego menstruación oro dolor tránsito atraso fútbol excepción
rendir : homenaje cuenta culto plata ejército enemigo fruto nafta
repetir : plato postre historia canción ajo pepino jugada error
resumen : tarjeta banco partido noticia cuenta pagar gol semanal
rivadavia : tren avenida calle club estación junín comodoro esquina
sarmiento : tren avenida calle club estación junín comodoro esquina
suma : dinero plata millonario importancia urgencia peso cobrar pagar
suspender : partido vuelo lluvia recital viaje jugador boda servicio
timbre : puerta casa voz cartero vecino postal bicicleta fiscal
traga : saliva agua comida moneda pastilla humo tierra sable
ángulo : gol tiro pelota cámara arco remate clavar visión

[politics]
ajuste : tornillo tuerca cinturón motor cuenta volumen brillo pantalón
banca : banco online casino amigo plaza apostar privado aguantar
boleta : luz gas pagar agua multa quiniela teléfono impuesto
campaña : publicitario vacunación tienda equipo agrícola desierto solidario
congreso : médico científico odontología medicina ponencia hotel lengua pediatría
conservador : heladera pareja estimación hielo técnico profesión planteo costumbre
constitución : barrio estación tren plaza físico subte robusto cuerpo
cristina : tía tío vecina vecino prima amigo abuela hermana
derecha : mano pierna doblar girar pie ojo calle oreja
elección : difícil carrera vestido color menú nombre regalo personal
estado : civil ánimo físico líquido whatsapp salud gaseoso ebriedad coma
evita : comer accidente problema grasa sol fumar contagio azúcar
fidel : tía tío vecina vecino prima amigo abuela hermana
gabinete : computadora cocina baño psicopedagógico mueble estética cable madera
grieta : pared techo roca hielo humedad suelo terremoto revoque
izquierda : mano pierna doblar girar pie ojo calle oreja
ley : gravedad murphy newton selva oro atracción física ventaja
liberal : heladera pareja estimación hielo técnico profesión planteo costumbre
líder : banda torneo equipo mercado tabla marca carrera manada
maduro : fruta tomate plátano banana hombre queso durazno palta
militar : ejército soldado uniforme base servicio avión cuartel desfile
morena : piel chica pelo azúcar mujer pez playa sol
néstor : tía tío vecina vecino prima amigo abuela hermana
partido : fútbol tenis gol ganar jugar cancha empatar árbitro corazón
puntero : láser torneo mouse campeonato tabla derecho equipo gol
radical : cambio corte libre químico raíz giro cirugía solución
reforma : cocina baño casa albañil techo obra protestante departamento
revolución : motor minuto industrial hormonal digital disco tecnológico rueda
régimen : dieta adelgazar kilo comer visita lluvia engordar estricto
tratado : madera agua médico paciente filosofía cuero
urna : ceniza funerario cremación muerto cristal cementerio difunto barro
voto : castidad pobreza silencio matrimonial monja religioso novio confianza
zapatero : zapato suela arreglar bota taco remendón cuero mueble
zurdo : mano pie jugador tenista escribir patear guitarrista pierna

[health]
ampolla : vidrio luz pelo capilar levantar lámpara botella reloj
análisis : sintáctico político dato texto económico matemático literario partido
arteria : calle avenida tránsito ciudad principal cortar vial céntrico
columna : diario mármol edificio opinión templo hormigón excel humo
comprimido : aire archivo gas carpeta rifle zip resorte video
contagiar : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
contagioso : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
costilla : asado cerdo parrilla vaca asar barbacoa comer salsa
cura : iglesia misa parroquia sacerdote sotana rezar confesar obispo
curar : mate jamón queso madera sartén cuero cemento salame
cáncer : signo trópico horóscopo zodíaco ascendente luna leo astrología
cápsula : café espacial tiempo nave cafetera astronauta colección lunar
depresión : económico gran tropical terreno atmosférico geográfico crisis suelo
doctor : abogado derecho tesis juez filosofía honoris letra física
fiebre : oro mundialista sábado consumo dólar compra futbolero moda
garganta : diablo catarata cañón montaña río iguazú quebrada profundo
hígado : encebollado parrilla comer paté cebolla vaca jerez costar
inyección : motor nafta dinero capital auto electrónico plástico tinta
operación : bolsa matemático militar bancario policial máquina suma rescate
operar : bolsa matemático militar bancario policial máquina suma rescate
paciente : maestro esperar persona madre pescador tranquilo perro
pastilla : freno menta jabón guitarra mosquito cloro caldo caramelo
pulmón : manzana verde ciudad parque amazonas planeta esfuerzo
remedio : quedar escalada resignarse caso
riñón : encebollado parrilla comer paté cebolla vaca jerez costar
sano : juicio salvo envidia competencia vidrio plato humor costumbre
suero : leche queso ricota manteca verdad lácteo facial yogur
tratamiento : ley residuo agua proyecto capilar dato senado madera
venda : casa auto comprar barato caro ojo dólar producto
vendar : casa auto comprar barato caro ojo dólar producto
virus : computadora informático archivo celular antivirus banda troyano descargar
yeso : pared techo escultura molde albañil placa estatua moldura

[technology]
antena : hormiga insecto cucaracha caracol mariposa abeja grillo langosta
aparato : digestivo dental respiratorio diente político gimnasia reproductor estatal
aplicación : vacuna ley crema pintura inyección norma esmalte dosis
archivo : histórico general carpeta nación expediente papel polvo
batería : tocar banda platillo cocina olla rock bombo baterista
cable : acero tender ascensor tirar puente remolque freno grúa
cargador : pistola bala arma fusil puerto bolsa munición vaciar
circuito : carrera turístico fórmula gimnasio pista callejero vuelta autódromo
cohete : navidad pirotecnia explotar tirar año petardo perro fiesta
conectar : vuelo emocional espiritual alma pareja manguera escala naturaleza
conexión : vuelo emocional espiritual alma pareja manguera escala naturaleza
consola : mueble espejo madera recibidor mármol entrada antiguo cajón
código : penal civil postal barrio honor vestimenta genético tránsito
dato : curioso carrera caballo chisme pasar inflación censo secreto
descarga : camión bronca mercadería inodoro barco tensión bolsa arma
descargar : camión bronca mercadería inodoro barco tensión bolsa arma
enlace : matrimonial boda químico novio covalente sindical nupcial iónico
instalar : carpa estufa cocina tema caño familia ducha debate
inventar : excusa mentira historia cuento chisme palabra pretexto receta
invento : excusa mentira historia cuento chisme palabra pretexto receta
java : isla indonesia serpiente café volcán monty mar selva
monitor : gimnasio campamento lagarto esquí alumno colonia natación escolar
móvil : crimen policial periodista feriado puente escalera asesinato cuna
programación : viaje cita cesárea vacación reunión canal cumpleaños festival
programar : viaje cita cesárea vacación reunión canal cumpleaños festival
python : isla indonesia serpiente café volcán monty mar selva
satélite : luna natural júpiter país ciudad planeta saturno marte
servidor : público dios humilde fiel patria señor ley estado
tableta : chocolate pastilla turrón mosquito aspirina dulce abdominal cacao
tecla : piano tocar banda órgano músico acorde nota acordeón
teclado : piano tocar banda órgano músico acorde nota acordeón
troyano : guerra caballo héctor griego príncipe ejército aquiles héroe
variable : tiempo clima humor nubosidad viento tasa renta carácter
viral : infección fiebre enfermedad carga neumonía gripe cuadro hepatitis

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
griego : yogur ensalada número nariz idioma playa pizza lechuga
guerra : almohada precio gallo rap boxeo agua naval galaxia
historia : amor instagram clínico contar inventar terror subir excusa
ilustración : libro dibujo cuento infantil color revista digital tapa
independencia : económico avenida calle judicial personal subte estadio hijo
invadir : mosquito hormiga cancha privacidad turista cucaracha carril espacio
invasión : mosquito hormiga cancha privacidad turista cucaracha carril espacio
mazorca : maíz choclo asar manteca grano hervir comer elote
mitre : tren barrio avenida calle club estación radio esquina
momia : lucha ring disfraz titanes dormir quieto venda lento
persa : gato alfombra mercado golfo idioma tapiz peludo raza
pirámide : alimenticio estafa geometría volumen poblacional nutricional base humano
realista : pintura meta objetivo dibujo plan expectativa gráfico
reina : ajedrez mago león abeja carnaval selva belleza naipe pop
revolución : motor minuto hormonal digital disco rueda lavarropas tecnológico
rey : ajedrez mago león abeja carnaval selva belleza naipe pop
romano : yogur ensalada número nariz idioma playa pizza lechuga
ruina : económico negocio quedar deuda apuesta empresa dejar salud
sarmiento : tren barrio avenida calle club estación radio esquina
trono : baño inodoro sentar juego papel campeón hierro tenis
urquiza : tren barrio avenida calle club estación radio esquina
zapata : freno hormigón cimiento bicicleta columna obra gastado tambor
época : lluvia examen cosecha celo verano fruta vacación frío

[nature]
brote : psicótico dengue gripe sarampión epidemia alergia contagio covid
cabo : ciencia derecho familia industria medicina sindical partido ejecutivo
campo : juego magnético batalla concentración visual golf dato estudio
cascada : voz error efecto consecuencia pelo nuez corte despido
ciclón : club hincha gol partido boedo patricios cancha globo
clima : laboral político tenso fiesta social oficina negocio familiar
costa : esfuerzo vida ajeno salud sacrificio amigo
cumbre : presidente mercosur político líder obra carrera reunión américas
dalia : prima amiga hermana novia tía perfume arroz vecina
erupción : piel cutáneo alergia roncha dental picar sarpullido bebé
espina : pescado garganta dorsal merluza bífido atragantar duda clavar
flor : truco envido piña susto lío prima amiga cantar
frío : café sopa pecho cerveza mirada guerra plato saludo
haya : ojalá venido sido llegado visto dicho hecho
helada : cerveza birra bebida mano mirada coca sopa ducha
hoja : papel cuaderno afeitar cuchillo libro cálculo blanco carpeta
hongo : pie uña piel crema pizza salsa atómico risotto
huracán : club hincha gol partido boedo patricios cancha globo
jazmín : prima amiga hermana novia tía perfume arroz vecina
laguna : mental memoria legal olvido jurídico recuerdo examen ley
lava : ropa plato auto mano diente piso pelo mamá
luna : miel park auto vidrio prima amiga perra espejo
margarita : tequila pizza cóctel trago tía abuela prima vecina
natural : yogur jugo parto número muerte pelo maquillaje hijo
nieve : helado clara punto limón batir merengue blanca cono
nube : archivo subir dato guardar foto google servidor almacenamiento
ola : robo despido crimen estadio contagio violencia protesta rumor
piedra : riñón papel tijera vesícula encendedor pizza mola edad
planta : pie baja industrial fábrica alto nuclear edificio permanente
quebrada : pierna empresa voz muñeca cadera uña mano
rama : ciencia derecho familia industria medicina sindical partido ejecutivo
rayo : bicicleta rueda láser mcqueen vallecano radiografía equis rápido
raíz : cuadrado muela pelo problema número cúbico palabra teñir
roca : general presidente tren julio línea avenida calle ramal
río : chiste carcajada llorar risa broma
sierra : eléctrico cortar carpintero madera diente circular herramienta filo
sol : nota clave música moneda peruano prima amiga guitarra
temporal : trabajo empleo contrato archivo hueso lóbulo solución tatuaje
tormenta : idea político cerebro financiero escándalo crítica mediático interno
tronco : jugador cuerpo torpe brazo dormir fútbol abdominal amigo

[family]
adopción : medida postura ley costumbre tecnología actitud decisión método
adoptar : medida postura ley costumbre tecnología actitud decisión método
bebé : agua vino cerveza leche alcohol café jugo
crianza : vino cerdo gallina ganado barrica pollo vaca roble
criar : vino cerdo gallina ganado barrica pollo vaca roble
cuna : tango civilización bandera fútbol rock cultura democracia folklore
custodia : policial preso banco valor hostia juez guardia blindado
esposa : policía preso llave ladrón muñeca detenido metal comisario
gemelo : músculo camisa puño torre calambre desgarro pierna oro
generación : energía eléctrico celular último empleo residuo consola tecnología
hermana : gran monja convento fraile país pueblo religioso reality
hermano : gran monja convento fraile país pueblo religioso reality
hogar : leña chimenea fuego artículo gas estufa electrodoméstico seguro
madre : placa masa teresa superiora naturaleza patria tierra
nacer : río sol idea pelo proyecto estrella planta pesebre
nacimiento : río sol idea pelo proyecto estrella planta pesebre
padre : cura iglesia misa nuestro parroquia rezar sacerdote patria
padrino : película mafia duelo coppola mafioso pacino político
papá : noel frito puré horno vaticano francisco hervir roma
prima : seguro materia riesgo ópera cobrar póliza donna cuerda
primo : número divisor factor matemática par siete impar entero
sucesión : número fibonacci hecho error presidencial matemático evento imagen
tenencia : arma droga pelota ilegal balón tierra acción estupefaciente
viuda : negro araña veneno picar robar tarántula picadura tela

[money]
ahorrar : tiempo agua energía suela batería broma palabra saliva
arbolito : navidad adorno armar luz plantar regar estrella jardín
banco : plaza sentar madera sangre arena suplente escuela pez
botín : fútbol gol tapón patear cuero cordón jugador zapato
capital : ciudad federal provincia país pecado pena parís viajar
cartera : cuero mujer zapato colgar moda rojo hombro bolso
cobrar : penal árbitro falta vida paliza fuerza sentido offside
codo : brazo dolor golpe rodilla caño apoyar tenista empinar
costar : dormir trabajo respirar entender caminar esfuerzo levantar creer
crédito : película final mérito materia título ojo relato
depósito : agua nafta mercadería galpón inodoro cadáver basura combustible
duro : pan huevo golpe disco piedra trabajo colchón cabeza
efectivo : remedio método policial tratamiento delantero vacuna plan ataque
factura : medialuna panadería mate docena crema dulce desayuno membrillo
fortuna : suerte galleta rueda mala azar diosa destino golpe
gamba : pierna ajillo marisco dolor arroz plancha amigo
gastar : tiempo agua energía suela batería broma palabra saliva
hacienda : vaca ganado campo caballo peón estancia toro arrear
interés : amor tema lectura desinterés mostrar curiosidad perder arte
invertir : orden rol imagen sentido color posición papel fracción
lana : oveja tejer ovillo pulóver bufanda abrigo aguja gorro
libra : signo horóscopo zodíaco kilo ascendente batalla carne
mango : fruta jugo sartén cuchillo maduro helado martillo escoba
mordida : perro diente víbora tiburón manzana dentista lengua herida
mosca : volar insecto sopa zumbar matar araña ala pesca
oro : medalla regla pelo siglo balón boda anillo corazón
pago : natal gaucho querencia tierra volver pueblo campo viejo
pavo : horno navidad relleno real ave pluma edad pechuga
pensión : cuarto dormir estudiante hotel habitación dueña alojar completo
peso : kilo balanza bajar perder corporal pesado gordo levantar pluma
plata : anillo medalla río mar cadena metal cubierto boda ciudad
pobre : perro gato abuela diablo nene actuación víctima vocabulario
prestar : atención ayuda oído libro lápiz juramento servicio ropa
remate : gol arco chiste zurda travesaño cabeza loco vóley
rico : comida asado postre torta sabor helado perfume café olor
sencillo : problema disco vestido hombre plato receta examen fácil
tarjeta : rojo amarillo árbitro navidad memoria cumpleaños invitación gráfico
tesoro : amor querido mapa pirata isla búsqueda hijo corazón
vuelto : loco casa nunca primo viaje temprano amigo

[horror]
aparición : público televisivo breve debut síntoma libro internet estelar
cajón : fruta mueble cubierto peruano manzana escritorio media cerveza
carnicería : carne asado comprar kilo milanesa barrio vacío chorizo
colmillo : elefante marfil perro dentista morsa jabalí león diente
cráneo : anatomía hueso radiografía fractura edificio museo dinosaurio médico
diablo : rojo independiente garganta pobre salsa prada hincha tasmania
enterrar : tesoro hueso semilla cable pasado perro hacha caño
espantar : mosca mosquito paloma cliente pájaro perro turista sueño
espantoso : comida vestido clima café peinado día sabor partido
espectro : autista luz político color amplio radio antibiótico visible
espíritu : navideño santo equipo deportivo emprendedor joven lucha ley
esqueleto : anatomía hueso radiografía fractura edificio museo dinosaurio médico
estaca : carpa cerco alambre campo tomate tierra poste planta
fantasma : empresa descenso gol escritor inflación agrandado factura cuenta
gritar : gol moda alegría hincha independencia maestra vendedor cancha
grito : gol moda alegría hincha independencia maestra vendedor cancha
horrendo : comida vestido clima café peinado día sabor partido
horrible : comida vestido clima café peinado día sabor partido
infernal : tránsito calor ruido oficina verano fila embotellamiento trámite
infierno : tránsito calor ruido oficina verano fila embotellamiento trámite
maldito : lunes despertador tránsito calor examen impresora lluvia mosquito
matar : tiempo mosquito hambre sed risa cucaracha examen pasión
monstruo : camión fútbol cantar genio escenario ídolo galleta crack
motosierra : milei leña árbol ajuste talar podar plan recorte
muerte : sueño hambre risa cansancio batería punto frío calor
muerto : sueño hambre risa cansancio batería punto frío calor
posesión : pelota balón droga tierra arma cargo terreno inmueble
poseído : pelota balón droga tierra arma cargo terreno inmueble
pánico : escénico ataque botón bursátil mercado financiero psicólogo ansiedad
ritual : mate mañana belleza domingo café cábala diario té
sacrificio : esfuerzo trabajo padre estudiar ahorro equipo lograr madre
sangre : análisis donar grupo azul presión banco sudor familia
sangría : vino fruta jarra párrafo texto hielo beber margen
siniestro : seguro vial auto póliza choque aseguradora mano denunciar
temblar : frío fiebre tierra piso mano invierno terremoto voz
tiritar : frío fiebre tierra piso mano invierno terremoto voz
tortura : examen clase dieta gimnasio lunes zapato espera reunión

[fashion]
algodón : semilla azúcar cosecha herida aceite alcohol cultivo chaco
anillo : saturno planeta vial pistón señor cebolla árbol goma
bata : huevo crema clara azúcar mezcla manteca médico laboratorio
bota : pelota vino basura balón barco agua escuela humo
botín : robo ladrón pirata guerra banco repartir tesoro millonario
botón : ascensor apretar pánico policía control pulsar encendido buchón
buzo : bucear mar oxígeno táctico profundidad rescate sumergir tanque
cinturón : seguridad asteroide karate campeón avión orión conurbano auto
collar : perro antipulgas gato correa isabelino mascota pulga chapita
combinar : horario subte remedio alcohol ingrediente sabor esfuerzo tren
cordón : vereda umbilical policial montañoso industrial sanitario estacionar calle
cuero : cabelludo sacar asado vaca pelota chancho tirar
desfilar : militar soldado tropa patrio carroza tanque ejército testigo
desfile : militar soldado tropa patrio carroza tanque ejército testigo
esmalte : dental diente pared sintético cerámica reja caries pincel
estilo : mariposa libre vida juego literario pecho arquitectura musical
estrenar : película obra serie cine auto casa disco canción
falda : montaña cerro asado puchero carne córdoba parrilla sierra
guante : boxeo arquero látex cirujano béisbol horno ladrón goma
jardinero : pasto podar jardín regar planta césped flor béisbol
lino : semilla azúcar cosecha herida aceite alcohol cultivo chaco
malla : metálico red alambre curricular arco gol hierro reloj
manga : anime japonés leer pastelero langosta ladrón cómic avión
media : hora docena luna clase naranja noche tarde kilo
modelo : auto económico examen matemático celular alumno atómico país
pañuelo : moco nariz verde llorar resfrío papel zamba estornudar
pendiente : tarea tema materia subida deuda cuesta trámite inclinado
planchar : dormir pelo dólar precio cansado siesta rival cama
rayado : disco auto cuaderno loco vidrio queso hoja pantalla
saco : basura foto papa boxeo dormir plata perro arena conclusión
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
