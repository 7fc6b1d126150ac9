# Words of a theme with other senses, as `word : words that stand beside it in those senses`. Model-labelled.

[film]
actor : social político económico clave procesal demandante judicial sindical regional
actuación : policial judicial árbitro arquero equipo fiscal expediente penal juez legal jurídico tribunal abogado
actuación : futbolístico deportivo goleador gol futbolero ofensivo defensivo tenístico hincha
actuar : justicia policía prudencia remedio veneno ley urgente
animación : fiesta cumpleaños infantil sociocultural evento suspendido casamiento
animado : charla fiesta conversación debate reunión enfermo paciente ánimo
animador : fiesta cumpleaños torneo campeonato casamiento evento
audición : oído sordo perder audífono pérdida médico problema sordera
audiencia : juez judicial tribunal papa público fiscal juicio abogado penal legal jurídico policial expediente
avatar : perfil usuario foto cuenta destino vida chat cambiar
banderas : izar flamear patria mástil celeste país agitar colgar
canal : agua riego panamá río navegar venecia parto beagle dragar dragado acuático fluvial desagüe cloacal pluvial
canal : navegable auditivo rojo aduana diplomático comercial venta zanja
capítulo : libro tesis manual biblia novela página ley cerrado código constitución vida
cartelera : escuela corcho aviso oficina
comedia : juicio político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo
comedia : opositor elección legislativo municipal oficialista peronista partidario burocrático institucional ministerial
conductor : auto camión ebrio borracho colectivo cable eléctrico licencia cobre
cámara : diputado senador frigorífico gas bicicleta comercio seguridad rueda político electoral gremial sindical
cámara : legislativo municipal oficialista opositor peronista partidario burocrático diplomático institucional
cámara : ministerial judicial penal juez legal jurídico tribunal abogado policial expediente séptico neumático goma
cámara : pinchado inflar empresarial gesell
decorado : torta plato salón uña mesa pizza empanada asado guiso queso pan salsa frito horno milanesa chocolate ventana
decorado : vestíbulo casa living árbol navideño habitación
desenlace : fatal enfermedad conflicto negociación elección
director : escuela colegio técnico banco empresa hospital orquesta obra económico financiero fiscal bursátil cambiario
director : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
director : escolar ejecutivo general coro museo
doblaje : chapa caño hierro ropa metal sábana
donald : tío vecino primo abuelo trump
drama : familiar problema exagerar tanto pobreza vecino económico financiero fiscal bursátil cambiario inflacionario
drama : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario político electoral
drama : gremial sindical legislativo municipal oficialista opositor peronista partidario burocrático diplomático
drama : institucional ministerial
elenco : gabinete ministerial gobernante
emisión : gas carbono monetario billete deuda humo bono voto económico financiero fiscal bursátil cambiario
emisión : inflacionario bancario comercial empresarial empresario impositivo crediticio presupuestario contaminante
emisión : tóxico
episodio : asma fiebre violencia crisis cardíaco confuso ansiedad alergia intestinal muscular cerebral dorsal lumbar
episodio : renal óseo abdominal nasal cervical vertebral psicótico depresivo febril policial
escena : crimen celos delito accidente berrinche política político electoral gremial sindical legislativo municipal
escena : oficialista opositor peronista partidario burocrático diplomático institucional ministerial
espectador : accidente pelea choque
espectáculo : natural atardecer paisaje lamentable callejero gol partido equipo cancha pelota torneo fútbol tenis
espectáculo : jugador árbitro
estelar : cielo noche fugaz brillar titilar mar polar galaxia telescopio hotel constelación luna
estrella : cielo noche fugaz brillar titilar mar polar galaxia telescopio hotel constelación luna norte david ninja
estrella : michelin punta navidad árbol anís astronomía
estrenar : zapato ropa auto vestido zapatilla camisa campera departamento bici corte novio celular
estreno : zapato ropa auto vestido zapatilla camisa campera departamento bici corte novio celular
función : matemático lineal cuadrático derivada público cumplir vital hepático renal celular cargo geométrico algebraico
función : ecuación numérico aritmético ángulo perímetro integral fracción teorema logarítmico tecla
goya : pintor cuadro corrientes pintura museo maja prado pintar
guion : bajo medio ortografía signo coma palabra ortográfico punto largo renglón
guión : bajo medio ortografía signo coma palabra
heroína : droga cocaína adicto jeringa sobredosis
héroe : patria malvinas guerra nacional prócer bombero soldado
informativo : folleto reunión charla cartel boletín
interpretar : ley sueño dato idioma seña texto traducir resultado gráfico norma señal mapa
intérprete : ley sueño dato idioma seña texto traducir resultado gráfico
mediático : juez abogado operación presión político terremoto
montaje : línea fábrica mueble pieza máquina andamio motor carpa industrial eléctrico
novela : leer libro escribir escritor página autor literario editorial borges cortázar lector
oscar : tío vecino primo abuelo trump carpintero plomero albañil electricista mecánico amigo
padrino : bautismo ahijado boda madrina tío regalar casamiento mafia
palomita : cabeza gol ave volar plaza nido blanco paloma
pantalla : celular computadora lámpara solar táctil estufa monitor protector velador gas factor bronceador humo
pantalla : ingeniero notebook led rota plana chimenea protección ocasional
papel : higiénico hoja lápiz regalo aluminio reciclar imprimir tijera cartón picado doblar arrugado escribir manteca
papel : lija carbónico glasé reciclado cortar
parodia : juicio político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo
parodia : opositor elección
personaje : histórico siniestro barrio libro político vecino
productor : agropecuario rural soja seguro leche campo petróleo vino ganadero tambero agrícola lechero
productora : soja petróleo leche alimento agrícola seguro vino
programa : computadora instalar social estudio lavarropas económico materia financiero fiscal bursátil cambiario
programa : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
programa : político electoral gremial sindical legislativo municipal oficialista opositor peronista partidario
programa : burocrático diplomático institucional ministerial informático lavado antivirus espacial software gobierno
programa : plan
protagonista : accidente choque escándalo pelea partido crisis robo incidente
protagonizar : accidente choque escándalo pelea partido crisis robo incidente
proyección : económico venta inflación mapa sombra crecimiento futuro cálculo financiero fiscal bursátil cambiario
proyección : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
proyección : matemático geométrico algebraico ecuación numérico aritmético ángulo perímetro integral fracción teorema
reparto : pizza moto camión correo ganancia herencia pedido tierra empanada asado guiso torta queso pan salsa frito
reparto : horno milanesa chocolate helado paquete bien domicilio diario soda carta
rodaje : auto moto camión motor rueda freno taller nafta kilómetro neumático diésel hidráulico mecánico bujía embrague
rodaje : experiencia
rodar : pelota piedra escalera rueda cabeza moneda suelo bicicleta auto moto camión motor freno taller nafta kilómetro
rodar : neumático bici barranca
secuela : accidente enfermedad covid golpe neurológico físico operación psicológico infarto lesión
serie : número matemática fabricar asesino error problema ejercicio abdominal ecuación numérico repetición fabricación
serie : robo medida matemático geométrico algebraico aritmético ángulo perímetro integral fracción teorema flexión
serie : sentadilla producción circuito penal infinito convergente pregunta evento crimen
set : tenis vóley ganar partido herramienta cubierto perder maquillaje game punto olla toalla valija
show : canción guitarra banda disco musical piano recital drone luces berrinche político electoral gremial sindical
show : legislativo municipal oficialista opositor peronista partidario burocrático diplomático institucional ministerial
taquilla : gimnasio vestuario llave tren estadio guardar candado estación
teatro : operación guerra quirófano
temporada : verano bajo pesca caza lluvia fruta hotel playa alto invierno turístico esquí frutilla
trama : tela tejido hilo corrupción urbano telar red lana urdimbre coima
transmisión : enfermedad virus sexual contagio calma paz valor automático correa auto moto camión motor rueda freno
transmisión : taller nafta diésel hidráulico mecánico bujía embrague calor hereditario
transmitir : enfermedad virus sexual contagio calma paz valor automático correa auto moto camión motor rueda freno
transmitir : taller nafta dengue calor confianza mosquito
villano : droga cocaína adicto jeringa sobredosis
óscar : tío vecino primo abuelo trump

[sports]
abdominal : dolor cirugía ecografía cólico cavidad aorta hinchazón tomografía
aficionado : fotógrafo pintor radio músico cocinero
amistoso : perro gesto trato saludo tono vecino acuerdo divorcio
arbitraje : comercial judicial laudo internacional cambiario
arco : iris flecha violín triunfo ceja puerta piedra eléctrico catedral romano gótico ojival voltaico plantar narrativo
arco : bordado mármol brillantina papel globo flor entrada
aro : oreja oro plata cebolla perla nariz joya luz piercing dorado servilleta
arsenal : arma nuclear bomba militar munición
atacar : pánico cardíaco corazón nervio asma perro ejército terrorista tos risa virus tropa celos tiburón ladrón hígado
atacar : abeja
ataque : pánico cardíaco corazón nervio asma perro ejército terrorista tos risa virus tropa celos intestinal muscular
ataque : cerebral dorsal lumbar renal óseo nasal cervical vertebral aéreo informático militar
atleta : pie hongo
atlético : obra edificio error enojo estatua lío catedral esfuerzo
bate : huevo crema clara chocolate mezcla ala manteca azúcar
bici : financiero robar
bicicleta : financiero robar
boca : diente lengua labio beso abrir callar subte lobo tormenta cerrar seco pintado lavar
botín : ladrón robo pirata guerra banco repartir tesoro millonario asalto
calcio : hueso leche vitamina mineral pastilla
camiseta : interior frisa planchar algodón térmico
campeón : mentira chamuyo
canasta : básico familiar pan fruta mimbre navideño picnic huevo
cancha : embarrar pantalón tener experiencia
capitán : barco ejército avión américa navío pirata garfio
carrera : universitario universidad abogacía medicina facultad estudiar profesional laboral político artístico docente
carrera : científico ingeniería armamentista judicial diplomático actoral recibirse letras derecho diplomacia militar
chilena : comida mujer cueca empanada ciudad bandera amiga costa
clasificar : residuo documento archivo basura especie palabra papel
clavado : clavo puñal espina pared cuchillo visto madera mirada
club : nocturno lectura fan vino libro jubilado parís trueque
clásico : música libro literatura película estilo corte auto piano autor griego musical rockero tanguero cumbiero
clásico : guitarra cantante rock cumbia discografía literario cine vestido ballet
competición : económico financiero fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario
competición : monetario impositivo crediticio presupuestario
competir : mercado precio empresa desleal juez comercio negocio cliente económico financiero fiscal bursátil cambiario
competir : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
copa : vino árbol champán cristal helado sombrero beber brindar sidra corpiño menstrual llenar
corredor : bolsa inmobiliario pasillo seguro casa oscuro largo hospital
correr : cortina mueble rumor tiempo riesgo silla maquillaje agua mesa sangre programa
córner : empresa oficina jefe cliente trámite contable comercial laboral burocrático económico financiero fiscal
córner : bursátil cambiario inflacionario bancario empresarial empresario monetario impositivo crediticio presupuestario
córner : tienda
defender : abogado tesis derecho patria ministro civil consumidor juicio acusado inmune democracia soberanía cliente
defender : idea
defensa : abogado tesis derecho patria ministro civil consumidor juicio acusado inmune democracia soberanía judicial
defensa : juez legal jurídico tribunal policial expediente nacional ministerio inmunológico
defensor : pueblo abogado derecho oficial juez menor acusado consumidor judicial legal jurídico tribunal policial
defensor : expediente
delantero : asiento rueda puerta faro diente pata vidrio freno auto moto motor camión nafta diésel hidráulico mecánico
delantero : bujía embrague patio luz bolsillo
derrota : electoral batalla guerra elección ejército militar candidato amor político gobierno ministro diputado
derrota : diplomático gremial sindical oficialismo opositor plazo factura yogur miedo cáncer legislativo municipal
derrota : oficialista peronista partidario burocrático institucional ministerial
derrotar : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor
derrotar : elección ejército batalla guerra plazo factura yogur miedo cáncer
descenso : temperatura avión precio montaña presión peso pasajero inflación térmico dólar ventas
ejercitar : memoria mente paciencia derecho cerebro
empatar : votación senado electoral encuesta
empate : votación senado electoral encuesta político gremial sindical legislativo municipal oficialista opositor
empate : peronista partidario burocrático diplomático institucional ministerial
entrenamiento : laboral militar perro algoritmo empleado
entrenar : laboral militar perro algoritmo empleado
equipo : música sonido aire médico mate electrónico oficina informático digital inalámbrico wifi internet computadora
equipo : celular usb virtual audio económico ministerial quirúrgico trabajo
escalada : precio dólar violencia bélico inflacionario conflicto
expulsar : alumno escuela colegio país inmigrante demonio gas aire diplomático
expulsión : alumno escuela inmigrante diplomático país
final : examen materia rendir película novela serie libro feliz capítulo cuento mundo precio triste abierto juicio punto
ganador : plata dinero sueldo elección lotería peso oscar juicio guerra experiencia confianza beca licitación
ganar : plata dinero sueldo elección lotería peso oscar juicio guerra experiencia confianza beca licitación tiempo
gol : empresa oficina jefe cliente trámite contable comercial laboral burocrático marketing volkswagen
golazo : empresa oficina jefe cliente trámite contable comercial laboral burocrático marketing volkswagen económico
golazo : financiero fiscal bursátil cambiario inflacionario bancario empresarial empresario monetario impositivo
golazo : crediticio presupuestario político electoral gremial sindical legislativo municipal oficialista opositor
golazo : peronista partidario diplomático institucional ministerial
hincha : pie tobillo pierna panza cara paciencia
huracán : viento tormenta caribe lluvia techo costa destruir categoría
independiente : país mujer cine trabajador periodista nación editorial
jugada : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor
jugada : elección financiero legislativo municipal oficialista peronista partidario burocrático institucional
jugada : ministerial económico fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario
jugada : monetario impositivo crediticio presupuestario
jugador : póker casino compulsivo videojuego ruleta apostar
jugar : carta muñeca escondida mancha truco play videojuego lotería casino fuego perro gato quiniela bingo
lesionar : cerebral piel delito leve hepático
lesión : cerebral piel delito leve hepático
libertadores : américa prócer avenida patria bolívar independencia paso ejército
liga : media novia pierna goma árabe elástico encaje metal nación
maratón : serie película netflix lectura trámite
marcador : fibra pizarrón color indeleble tinta libro escribir rojo pizarra negro tumoral genético fluorescente
medalla : virgen bautismo cadena santo milagroso guerra cadenita
monumental : obra edificio error enojo estatua lío catedral esfuerzo
mundial : guerra banco crisis economía salud hambre pandemia población fama
nadar : pato abundancia plata ballena delfín tiburón deuda
partido : político peronista votar radical corazón labio mitad provincia electoral gremial sindical legislativo
partido : municipal oficialista opositor partidario burocrático diplomático institucional ministerial comunista obrero
partido : socialista conurbano
pase : sanitario libre magia colectivo turístico mágico factura presupuesto peaje cocaína
patada : eléctrico hígado enchufe burro mula caballo
patear : puerta deuda problema tablero reunión perro tacho
pelota : nadie hinchar lana nieve papel desnudo empresa oficina jefe cliente trámite contable comercial laboral
pelota : burocrático dar romper hecho
pelotón : fusilamiento soldado ejército
penal : código abogado cárcel derecho causa juez preso juicio fuero delito denuncia
perder : llave plata billetera celular tren colectivo avión peso memoria paciencia trabajo vuelo valija pelo examen
perder : elección guerra documento anteojos netbook navaja tiempo
pesa : bolsa valija mochila kilo bebé conciencia culpa caja balanza
pileta : cocina baño plato lavar canilla tapado lavadero
piscina : cocina baño plato lavar canilla tapado
plantel : docente profesor empleado médico
polo : norte sur frío oso magnético industrial obrero camisa marco petroquímico opuesto positivo remera
portero : edificio eléctrico consorcio escuela timbre llave vereda hotel
portería : edificio eléctrico consorcio escuela timbre llave vereda hotel
prórroga : plazo contrato pago alquiler vencimiento impuesto
puntaje : examen docente crediticio
puntero : láser mouse político pizarrón reloj votar maestro electoral gremial sindical legislativo municipal oficialista
puntero : opositor peronista partidario burocrático diplomático institucional ministerial barrial
ranking : musical canción universidad pobreza
relevo : guardia turno enfermero generacional
remontar : barrilete río vuelo siglo
rival : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor
rival : elección ejército batalla guerra plazo factura yogur miedo cáncer
river : político electoral gremial sindical legislativo municipal oficialista opositor peronista partidario burocrático
river : diplomático institucional ministerial
récord : inflación venta calor temperatura taquilla deuda cosecha recaudación
saque : basura foto plata entrada mano ropa turno perro
selección : personal natural texto vino color empleado poema producto candidato cuento
sumo : cuidado sacerdote pontífice número restar punto interés banda
suplente : maestra docente profesor juez diputado senador
tarjeta : crédito débito pagar navidad cumpleaños memoria banco invitación económico financiero fiscal bursátil
tarjeta : cambiario inflacionario bancario comercial empresarial empresario monetario impositivo crediticio
tarjeta : presupuestario sube navideño gráfico
titular : diario noticia cuenta docente ministerio cátedra periodístico
tribuna : diario opinión doctrina político electoral gremial sindical legislativo municipal oficialista opositor
tribuna : peronista partidario burocrático diplomático institucional ministerial
triple : miga sándwich alfajor jamón alianza frontera vacuna hamburguesa
triunfo : electoral batalla guerra elección ejército militar candidato amor político gobierno ministro diputado
triunfo : diplomático gremial sindical oficialismo opositor plazo factura yogur miedo cáncer legislativo municipal
triunfo : oficialista peronista partidario burocrático institucional ministerial
técnico : servicio escuela informe reparar heladera computadora soporte falla informático digital inalámbrico
técnico : electrónico wifi internet celular usb virtual lavarropas dibujo problema
vencer : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor
vencer : elección ejército batalla guerra plazo factura yogur miedo cáncer
vestuario : teatro película actriz diseño época
victoria : tía prima amiga reina abuela vecina electoral batalla político gobierno ministro diputado candidato
victoria : diplomático gremial sindical oficialismo opositor elección ejército guerra plazo factura yogur miedo cáncer
victoria : legislativo municipal oficialista peronista partidario burocrático institucional ministerial

[food]
aceite : motor auto cambio filtro masaje pintura moto bisagra
agua : río mar lluvia inundación pileta caño canilla pérdida bendito oxigenado corte factura ducha nadar colonia cloacal
agua : radiador
alimentar : rumor odio esperanza motor ilusión circuito ego sospecha sueño
almacén : dato digital
almendra : spinetta banda ojo
amargo : recuerdo derrota hincha llanto final despedida tipo lágrima
amasar : fortuna riqueza poder dinero millón arcilla barro capital
azúcar : sangre diabetes
banana : república canchero inflable hacerse agrandado bote tipo creído
bar : mitzvá presión atmósfera
batir : récord marca ala enemigo rival palma
bodega : avión barco equipaje buque carga
bombón : chica novia pibe mina
bondiola : hecho
budín : mina chica
burrito : ortega animal rebuznar sabanero cordobés montar belén carga
café : color ojo marrón pelo pantalón zapato tono madera
caldo : cultivo
carne : gallina piel uña cañón pecado débil
cerdo : jefe vecino tipo político diputado ministro suegra cuñado chiquero barro granja sucio
chancho : jefe vecino tipo político diputado ministro suegra cuñado chiquero barro granja sucio
chile : país santiago viajar cordillera argentina frontera selección terremoto
chorizo : ladrón robar preso político policía palabra casa frase texto chorro
churro : tipo pibe actor novio lindo hombre vecino profesor galán
cocina : mueble azulejo pintar reformar piso canilla droga
cocinar : acuerdo negociado fraude arreglo político electoral gremial sindical legislativo municipal oficialista
cocinar : opositor peronista partidario burocrático diplomático institucional ministerial negocio
comer : ficha peón alfil dama cabeza coco uña óxido gol amague garrón
conejo : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
copa : mundial campeón libertadores américa árbol ganar final corpiño davis futbolístico deportivo goleador gol
copa : futbolero ofensivo defensivo tenístico hincha
costilla : fractura romper golpe adán dolor fisura pecho quebrar fracturado quebrado roto
crema : piel mano solar cara hidratante afeitar corporal enjuague facial dental antiarrugas
damasco : siria ocupado bombardear capital ciudad guerra tela acero
devorar : libro saliva orgullo tierra fuego mentira humo bronca novela llama incendio kilómetro
dieta : diputado senador legislador legislativo aumento
dulce : sueño voz mirada espera sonrisa flauta niña melodía venganza palabra hablar carácter persona chica beso caricia
dulce : amor perfume muerte recuerdo canción
ensalada : idea número concepto lío mental dato cable
entraña : tierra odio alma madre dolor monstruo peligro riesgo
factura : luz gas pagar emitir electrónico afip impuesto cobrar teléfono económico financiero fiscal bursátil cambiario
factura : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario vencido
factura : iva monotributo
fiambre : morgue policía muerto cadáver
freír : cerebro motor placa
frito : cerebro motor placa estar celular
frutilla : rodilla raspón
galleta : nudo hilo tránsito colgar
ginebra : suiza ciudad convención lago reina viajar tratado onu
guiso : lío
hambre : venganza gloria justicia poder triunfo fama aventura gol
horno : ladrillo cerámica crematorio fundición acero ciudad cemento siderúrgico vidrio
huevo : dinosaurio nido hinchar pascua cancha serpiente costar poner romper chupar jugador equipo hincha garra
jugo : gástrico tiempo partido experiencia vida oportunidad batería
leche : mala materno limpieza corporal malo bronceador
liebre : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
lomo : libro burro caballo romper gato montar cargar tremendo gimnasio
mango : plata peso cuchillo martillo escoba paraguas hacha guita ni
manteca : tipo arquero defensor techo mano flojo
manzana : cuadra vuelta barrio calle lote adán edificio luz discordia
masa : muscular corporal atómico gente popular obrero aire molar crítico químico físico eléctrico magnético térmico
masa : termodinámico molecular científico óptico salarial encefálico multitud mover pueblo trabajador movilizar tumor
mate : jaque ajedrez color pintura negro acabado labial
menú : inicio desplegable configuración pantalla opción informático digital inalámbrico electrónico wifi internet
menú : computadora celular usb virtual
merengue : bailar música ritmo dominicano cantar madrid hincha bachata
miel : luna ojo color pelo viaje voz hotel
mozo : buen joven alto apuesto año muchacho cuadra elegante
nabo : tipo jefe vecino suegra cuñado político diputado ministro árbitro marido novio pibe
nacho : primo hermano tío vecino llamar novio jugar amigo llegar
naranja : color camisa remera mecánico tarjeta alerta pintar camiseta auto buzo pelo pintura
pan : dios comido
pancho : villa tranquilo vecino llamar quedarse tío
papa : francisco vaticano iglesia bendecir misa obispo cardenal católico rezar santo sacerdote convento parroquia
papa : bíblico religioso peregrino roma pontífice león argentino polaco viajar visitar hablar canonizar encíclica fiel
papa : orar
pasta : dental diente base libro dinero papel campeón cerámica dentífrico individuo líder crack artista tener celulosa
pasta : muro pastilla
pastel : tono color pintura lápiz rosa celeste tiza
pato : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
pavo : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
pechuga : escote
pera : mentón golpe barba boxeo goma cara afeitar
perdiz : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
perejil : preso inocente acusado detenido causa
picada : auto moto mosquito carrera ilegal avión caer muela correr mar
picante : comentario chiste clásico debate respuesta frase partido barrio declaración
piña : pegar golpe trompada cara pelea pino ojo dar
plato : volador ducha satélite bicicleta ovni batería balanza satelital tiro embrague giradiscos roto tv antena
polenta : tener fuerza motor
queso : pie olor jugador arquero tipo
receta : médico remedio farmacia antibiótico doctor pastilla económico archivado fmi
relleno : sanitario almohada labio texto capítulo
sabor : derrota victoria amargura venganza
sal : afuera aquí ahora corriendo conmigo pronto salir
salado : precio cuenta mar lágrima multa alquiler
salame : tonto tipo bobo jefe vecino decir tarado pedazo suegra cuñado político diputado ministro árbitro marido novio
salame : pibe
salsa : bailar música ritmo cantar cubano orquesta bachata baile escenario cantante caribeño clase pista disco
sed : venganza gloria justicia poder triunfo fama gol aventura sangre
soda : stereo cerati cáustico banda disco recital canción rock
taco : zapato alto aguja billar gol bota polo pase
tapa : libro revista frasco disco inodoro diario nube
tomar : colectivo tren taxi sol examen decisión foto apunte medida lista prueba nota distancia pastilla remedio fiebre
tomar : presión aire escuela rehén poder mano colegio subte
tomate : jueves lunes martes miércoles viernes día sabático licencia vacaciones tiempo descanso taxi colectivo tren
tomate : respiro pausa franco
torta : plata gráfico golpe pegar cachetada presupuesto cara publicitario
tragar : libro saliva orgullo tierra fuego mentira humo bronca
trucha : laguna nadar volar pluma granja mascota donald edad río saltar madriguera entrada documento
verdura : mandar
vino : dormido tarde temprano ayer anoche hoy corriendo caminando despacio enojado cansado apurado primo tío vecino
vino : cartero plomero visita nadie alguien
yema : dedo
zapallo : tonto tipo bobo jefe vecino decir tarado pedazo suegra cuñado político diputado ministro árbitro marido novio
zapallo : pibe
ñoqui : empleado estatal municipal cobrar político despedir ministerio congreso

[music]
acorde : precio sueldo ley edad situación ocasión necesidad conducta balance circunstancia presupuesto norma
afinar : puntería motor detalle cintura lápiz cálculo estrategia número
armonía : paz familia vivir hogar color naturaleza convivir pareja familiar social vecinal facial interior
artista : plástico pintor cuadro escultor idioma seña
audio : whatsapp mensaje mandar
bajista : mercado tendencia dólar bolsa
banda : ladrón criminal narco ancho presidencial elástico delincuente gástrico magnético cambiario lateral frecuencia
banda : robar asaltar policía detener desbaratar chorro amigo izquierda derecha cancha goma oriental
batería : celular auto cargar litio agotar cocina notebook descargar moto camión motor rueda freno taller nafta taladro
batería : agotado descargado diésel hidráulico mecánico bujía embrague recargable medida pregunta cargador enchufe
batería : voltio pila durar muerto sulfatado antiaéreo olla
bolero : saco lana tejido vestido manga abrigo zapato lustrar
bombo : embarazada sorteo bolilla lotería mes panza dejar autobombo manifestación
camarón : marisco comer ajillo pescar arroz salsa mar cóctel
cantar : truco envido flor gallo cuarenta número bingo delatar falta verdad
canto : rodado piedra moneda mesa borde mano filo
componer : equipo molécula arreglar reloj estómago jurado gabinete hueso químico familia frase mezcla
compás : círculo regla escuadra geometría trazar dibujar brújula lápiz circunferencia espera geométrico punta mina
compás : cartuchera dibujo
concierto : nación internacional económico
corneta : tipo
coro : insulto queja crítica
cuarteto : verso poema
cuerda : saltar soga atar reloj flojo loco tía ahorcar colgar tender persona ropa escalar nudo trepar tirar tensar
cuerda : amarrar ring boxeador juguete mujer abuela
disco : rígido duro freno arado pollo hernia vertebral lanzamiento supermercado auto moto motor camión rueda nafta
disco : diésel hidráulico mecánico bujía embrague externo empanada amoladora vértebra lumbar frisbee olímpico lanzar
disco : sólido memoria pare estacionamiento
dúo : delantero ladrón cómico
ensayo : clínico laboratorio escribir literario error tubo nuclear filosófico
escenario : político económico crimen posible peor electoral guerra financiero fiscal bursátil cambiario inflacionario
escenario : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario gremial sindical
escenario : legislativo municipal oficialista opositor peronista partidario burocrático diplomático institucional
escenario : ministerial
fan : fútbol serie película pizza equipo
fans : fútbol serie película pizza equipo
festival : cine gastronómico gol teatro doma comida libro
flamenco : ave rosa laguna pluma pata bélgica pintor volar
flauta : pan baguette harina comprar panadería kilo gran perinola
gira : rueda tierra derecha izquierda planeta trompo cabeza
grabación : video película cámara nombre madera piedra llamada conversación serie
grabar : video película cámara nombre madera piedra llamada conversación serie anillo láser memoria
instrumental : quirúrgico medición tortura legal financiero vuelo laboratorio óptico
instrumento : quirúrgico medición tortura legal financiero vuelo laboratorio óptico público
intérprete : plástico pintor cuadro escultor idioma seña
letra : chico imprenta cursiva mayúscula abecedario caligrafía médico cambio sopa ilegible alfabeto inicial
lira : turco italiano moneda euro
metal : hierro oxidado chapa fundir precioso acero detector cobre conductor
miranda : vecino primo tío perro sobrino
nota : examen prueba boletín escuela aprobar diario periodístico crédito profesor periodista promedio alto pie renuncia
nota : escribir sacar parcial reprobar dejar heladera tomar anotar revista tapa informativo
orquesta : fraude campaña golpe complot
orquestar : fraude campaña golpe complot político electoral gremial sindical legislativo municipal oficialista opositor
orquestar : peronista partidario burocrático diplomático institucional ministerial plan robo
palito : helado madera salado sushi agua pisar selva chino
peña : roca montaña florencia nieto sáenz piedra hincha acantilado
piano : despacio
platillo : volador ovni balanza típico comida delicioso taza mexicano
pop : arte ventana
púa : alambre erizo cerco pinchar espina puercoespín cactus preso
radio : círculo circunferencia hueso kilómetro diámetro fractura cúbito acción urbano
recital : poesía
repertorio : excusa insulto chiste
ritmo : cardíaco trabajo vida crecimiento carrera corazón inflación laboral inflacionario juego
salsa : tomate fideo blanco picante golf soja pasta cocinar
sonido : barrera velocidad motor alarma
tambor : lavarropas freno revólver aceite combustible petróleo metal chapa gasoil
tango : avión presidencial software
teclado : computadora mouse tecla inalámbrico celular notebook monitor informático digital electrónico wifi internet usb
teclado : virtual
tema : examen conversación tratar debate reunión tabú delicado madre tesis pendiente agenda salud político hablar
tema : cambiar complicado serio difícil central discutir importante resolver
tenor : graso carta alto bajo declaración mensaje leche texto
tocar : timbre puerta bocina fondo turno pelo piel lotería brazo pierna cara madera cuerpo mano hombro tocame culo
tocar : rodilla botón pantalla techo agua premio pagar lavar perder
trompeta : tipo
trueno : rayo tormenta lluvia relámpago cielo nube asustar retumbar
trío : amoroso sexual delantero ladrón
viola : ley norma derecho contrato acuerdo regla
volumen : libro cubo litro pelo venta agua enciclopedia calcular cuerpo matemático geométrico algebraico ecuación
volumen : numérico aritmético ángulo perímetro integral fracción teorema cabello cúbico exportación
voz : pueblo mando conciencia voto mensaje pasivo afónico activo
álbum : foto figurita familiar mundial estampilla boda pegar
órgano : donar cuerpo trasplante hígado vital gobierno donante sexual amputar intestinal muscular cerebral dorsal lumbar
órgano : renal cardíaco óseo abdominal nasal cervical vertebral judicial penal juez legal jurídico tribunal abogado
órgano : policial expediente amputado funcionar afectado reproductor cosido coser adaptado adaptar rechazo rechazar sano
órgano : enfermo interno extirpar dañado humano donado control estatal

[travel]
abordar : tema problema asunto cuestión conflicto debate caso crisis
aterrizaje : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión idea
aterrizaje : proyecto
aterrizar : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión idea
aterrizar : proyecto
aventura : amante amoroso infiel extramatrimonial marido esposa romance romántico
barcelona : gol partido ganar hincha camiseta messi química
billete : dólar peso falso lotería banco mil pagar billetera cien roto
bolso : escuela colegio útil cuaderno inodoro
carpa : pez circo docente anzuelo estanque
chile : picante ají salsa relleno taco verde jalapeño
china : tinta sopa lana flecha tribu suárez zorrilla
colectivo : convenio inconsciente esfuerzo memoria sustantivo juego trabajo imaginario feminista
costa : ajeno judicial salud precio
crucero : velocidad guerra belgrano
despegar : etiqueta cinta sticker suela pegamento papel ojo cartel
despegue : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión idea
despegue : proyecto
destino : azar suerte cruel fatal creer amor tragedia escrito trágico karma tarot fondo oscuro ironía carta sobre
destino : paquete dinero escribir unir separar querer marcado incierto humano universal
embarque : mercadería soja grano
equipaje : emocional cultural
escala : musical richter gris salarial nota maqueta dibujo mayor menor valor cromático gran bemol sostenido pentatónico
escala : piano tono social jerárquico térmico industrial pequeño humano montaña pared
estancia : vaca peón ganado ganadero
explorar : internet web red página sitio archivo celular cuerpo
florida : calle camisa
frontera : ciencia conocimiento moral ético
gira : rueda trompo planeta cabeza tierra reloj calesita
granada : bomba explotar fruta mano soldado lanzar guerra jugo
guía : telefónico estudio perro espiritual ejercicio usuario práctico cable cortina fotocopiar fotocopia apunte examen
guía : lectura matemática química resolver manual cajón riel
góndola : supermercado precio producto súper repositor oferta vacío lácteo
india : tinta sopa lana flecha tribu suárez zorrilla
isla : cocina mesada mármol mueble tránsito urbano edición
lima : uña limón fruta herramienta verde jugo metal afilar
mapa : conceptual genético político electoral mental
mar : duda lágrima contaminar
micro : micrófono ondas economía radio chip cantar empresa hablar
misiones : secreto espía cumplir espacial juego imposible militar completar
mochila : escuela colegio útil cuaderno inodoro
navegar : internet web página sitio archivo celular cuerpo informático digital inalámbrico electrónico wifi computadora
navegar : usb virtual
paisaje : político mediático
pasaje : libro biblia texto novela leer obra angosto literario bíblico poema intestinal musical evangelio párrafo
pasaje : callejón vereda barrio oscuro secreto citar cuento famoso
pasajero : dolor amor moda nube malestar tormenta capricho molestia lluvia fiebre crisis enojo
paseo : perro baile goleada
piloto : prueba calefón capítulo estufa plan fórmula paraguas lluvia impermeable termotanque
playa : estacionamiento maniobra cochera camión carga estación lavado
postal : código giro
puerto : usb serie cable computadora cargador conectar red hdmi informático digital inalámbrico electrónico wifi
puerto : internet celular virtual paralelo
quito : ropa zapato mancha sombrero polvo mesa abrigo maquillaje
recorrer : laboral profesional pasillo cuerpo mirada
recorrido : laboral profesional pasillo cuerpo mirada académico pelota bala
regreso : clase democracia banda ídolo
reserva : banco central dólar vino ecológico mesa petróleo económico financiero fiscal bursátil cambiario inflacionario
reserva : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario ovárico malbec moral
reserva : grasa fútbol
reservar : banco central dólar vino ecológico mesa petróleo
rumbo : económico gobierno política vida empresa
ruta : dinero aprendizaje hoja escolar crítico archivo acceso metabólico narco reparto
salta : rana canguro perro gato conejo soga sapo
terminal : enfermo cáncer enfermedad batería computadora paciente fase cable linux eléctrico
transporte : oxígeno sangre paro subsidio
traslado : preso detenido paciente expediente inflación precio
tren : vida inferior superior delantero
turbulencia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión político
valencia : gol partido ganar hincha camiseta messi química
viajar : astral ácido droga
viaje : astral ácido droga
visa : tarjeta crédito débito cuota resumen mastercard
visita : médico enfermo hospital cárcel página sitio preso suegra web
visitar : médico enfermo hospital cárcel página sitio preso suegra dentista
volar : pájaro mosca águila paloma bomba imaginación fiebre abeja puente tiempo precio dólar cabeza techo
vuelo : pájaro mosca águila paloma bomba imaginación fiebre abeja pollera falda vestido poético

[animals]
acuario : signo horóscopo zodíaco ascendente piscis astrología luna carta
ala : avión sombrero delta edificio hospital partido jabón
araña : luz cristal hombre lámpara julián salón colgar bombita techo cairel bronce colgante
atún : lata ensalada ahumado sushi comer color marca falso
ballena : corpiño corsé camisa
bestia : negocio astuto vendedor jugador trabajar abogado político tipo jefe vecino suegra cuñado diputado ministro
bestia : árbitro marido novio pibe
bicho : raro tipo vieja desconfiado astuto
buitre : fondo deuda bono acreedor político interna financiero ford abogado tipo jefe vecino usurero profesor tío hombre
buitre : señor chabón socio gerente
burro : examen alumno arranque matemática ignorante lomo planchar tipo jefe vecino suegra cuñado político diputado
burro : ministro árbitro marido novio pibe carga trabajo usurero abogado profesor tío hombre señor chabón socio gerente
caballo : motor ajedrez alfil potencia milanesa naipe espada fuerza bife
cabra : loco nena tía vecina
calamar : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
camarón : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
camello : droga trabajo
canario : isla tenerife español acento plátano amarillo archipiélago color
canguro : buzo niñera
caracol : escalera televisión radio oído canal subir peldaño pasta
carnero : huelga paro gremio sindicato
caza : resfrío gripe talento oferta novio voto avión
cazar : resfrío gripe talento oferta novio voto avión
cerdo : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz tipo jefe vecino suegra cuñado político
cerdo : diputado ministro árbitro marido novio pibe capitalista machista andrés juan pedro carlos sucio asqueroso
cerdo : egoísta grosero hombre usurero abogado profesor tío señor chabón socio gerente
chancho : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz tipo jefe vecino suegra cuñado
chancho : político diputado ministro árbitro marido novio pibe boleto inspector
chinche : pared clavar corcho enojo tachuela cartel mapa afiche
cobra : sueldo plata caro alquiler jubilación entrada peso penal
cola : banco supermercado fila pegar vinílico coca esperar hacer vestido caja carpintero trámite cajero boletería
cola : entrada pegamento gaseosa impresión
conejo : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
cordero : asar horno parrilla comer navidad salsa dios papa
correa : reloj distribución motor rafael cartera
cotorra : vecina tía suegra
criar : hijo nene bebé nieto
cucaracha : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada oído
cucaracha : conductor audífono
cuerno : poner meter infiel marido esposa novio mandar áfrica
cuervo : abogado hincha lorenzo boedo juicio club tequila cura
delfín : prima vecina tía novia político sucesor hermana
dinosaurio : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
dinosaurio : usurero abogado profesor tío hombre señor chabón socio gerente sindical gremial
elefante : blanco bazar
fiera : negocio astuto vendedor jugador trabajar abogado político
flamenco : bailar guitarra cante gitano andaluz tablao música cantar
gallina : river hincha cobarde piel miedo caldo clásico ciego
gallo : misa batalla peso ojo
ganado : partido premio dinero sueldo elección cielo respeto torneo
ganso : tipo jefe vecino suegra cuñado político diputado ministro árbitro marido novio pibe
garra : equipo jugador corazón charrúa
gata : hidráulico auto rueda danza macri neumático
gato : hidráulico auto rueda danza macri neumático crique cubierta peluca mecánico bailar levantar cambiar goma baúl
gato : taller vedette
gorila : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada electoral
gorila : gremial sindical legislativo municipal oficialista opositor partidario burocrático diplomático institucional
gorila : ministerial
grillo : político grillete preso cadena teléfono pepe apellido conciencia
gusano : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
halcón : fondo deuda bono acreedor político interna financiero ford
hipocampo : intestinal muscular cerebral dorsal lumbar renal cardíaco óseo abdominal nasal cervical vertebral memoria
hipocampo : bilateral neurona cerebro lóbulo
lagarto : tipo jefe vecino suegra cuñado político diputado ministro árbitro marido novio pibe
langosta : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
lechón : asar horno parrilla comer navidad salsa dios papa
león : gieco tío ciudad signo castilla papa milei
lince : negocio astuto vendedor jugador trabajar abogado político
llama : fuego vela encender teléfono arder hornalla olímpico amor apagar
lobo : gimnasia hincha wall político electoral gremial sindical legislativo municipal oficialista opositor peronista
lobo : partidario burocrático diplomático institucional ministerial económico financiero fiscal bursátil cambiario
lobo : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
loro : suegra vecina
mariposa : estilo nadar tuerca efecto panza estómago natación corte nado tornillo
marmota : tipo jefe vecino suegra cuñado político diputado ministro árbitro marido novio pibe
mona : vestido ropa jiménez cuarteto overol
mono : vestido ropa jiménez cuarteto overol tipo abstinencia
morder : manzana labio uña lengua sándwich polvo
mosca : plata guita peso boxeo pagar dinero pesca
mula : droga cocaína narco aeropuerto trampa meter frontera tráfico
nido : corrupción ametralladora ladrón espía
paloma : prima tía novia político sucesor hermana
parásito : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
pata : mesa silla cama meter mueble sillón lana
pato : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz pagar bullrich deporte
pavo : edad plata euro dólar tonto relleno navidad horno tipo jefe vecino suegra cuñado político diputado ministro
pavo : árbitro marido novio pibe
perra : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
pesca : resfrío gripe talento oferta novio voto avión
pescar : resfrío gripe talento oferta novio voto avión
pico : hora montaña pala beso presión botella rating contagio tensión consumo
pingüino : vino jarra kirchner
piraña : ladrón robo
plaga : corrupción inflación
pluma : escribir tinta fuente peso escritor lapicera grúa boxeo
pollo : horno arroz milanesa frito asado papa pechuga
presa : cárcel policía agua hidroeléctrico pánico condenado
pulga : messi mercado gol leo feria capitán zurda crack
pulpo : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz elástico moto empresario arquero
puma : zapatilla marca rugby rodríguez camiseta ropa botín buzo
rata : tacaño hacerse escuela amarrete jefe traidor pagar miserable tipo vecino suegra cuñado político diputado ministro
rata : árbitro marido novio pibe usurero abogado profesor tío hombre señor chabón socio gerente
ratón : computadora teclado inalámbrico clic tacaño óptico biblioteca informático digital electrónico wifi internet
ratón : celular usb virtual cursor pantalla pila conectar cable bluetooth
raza : humano racismo blanco ario
salmón : lata ensalada ahumado sushi comer color marca falso
salvaje : capitalismo ajuste relato fiesta
sanguijuela : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
sanguijuela : árbitro marido novio pibe
sapo : juego ficha pozo cancionero espía soplón tragar comerse
sardina : lata ensalada ahumado sushi comer color marca falso
serpiente : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
ternera : horno parrilla salsa guiso cocinar escabeche milanesa frito receta arroz
tiburón : negocio finanzas empresario inversor económico financiero fiscal bursátil cambiario inflacionario bancario
tiburón : comercial empresarial monetario impositivo crediticio presupuestario tipo jefe vecino usurero abogado profesor
tiburón : tío hombre señor chabón socio gerente político
tigre : delta club partido municipio lancha tren hincha massa ganar derrotar empatar intendente estación futbolístico
tigre : deportivo goleador gol futbolero ofensivo defensivo tenístico
topo : espía infiltrado policía gigio aro agente traidor servicio
toro : mecánico vino
tortuga : tipo internet trámite ninja
trompa : auto enojo piña
trucha : lata ensalada ahumado sushi comer color marca falso entrada documento factura firma remera billete título
trucha : receta copia
vaca : muerta petróleo plata juntar neuquén colecta gas
víbora : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada árbitro
víbora : marido novio pibe tía compañera
yegua : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada árbitro
yegua : marido novio pibe tía compañera
zorra : jefe vecino tipo político diputado ministro suegra cuñado peronista antiperonista vecina jefa cuñada
zorro : negocio astuto vendedor jugador trabajar abogado político tipo jefe vecino suegra cuñado diputado ministro
zorro : árbitro marido novio pibe tránsito usurero profesor tío hombre señor chabón socio gerente
águila : chocolate tarjeta moneda marca

[love]
abrazar : causa profesión fe ideología árbol gol idea religión carrera
abrazo : causa profesión fe ideología árbol gol
adorar : dios ídolo pizza chocolate santo helado viajar torta carne pollo pan queso salsa fideo asado milanesa cocina
adorar : comer banana dormir fútbol mate cocinar leer empanada guiso frito horno
alianza : político electoral partido militar triple estratégico país comercial gremial sindical legislativo municipal
alianza : oficialista opositor peronista partidario burocrático diplomático institucional ministerial económico
alianza : financiero fiscal bursátil cambiario inflacionario bancario empresarial empresario monetario impositivo
alianza : crediticio presupuestario
altar : misa iglesia cura santo sacrificio virgen templo ofrenda
amante : música cine vino arte naturaleza deporte lectura fútbol libro
amar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina comer banana dormir fútbol viajar mate
amar : cocinar leer empanada guiso frito horno chocolate
amor : propio patria arte camiseta dios prójimo
anillo : saturno planeta vial goma pistón cebolla árbol
aniversario : ciudad club empresa patria muerte escuela revolución fundación
apasionado : fútbol historia ciencia lectura debate música
apasionar : fútbol historia ciencia lectura debate música
ardiente : sol fuego brasa arena desierto capilla lava discurso
atracción : parque imán turístico gravedad inversión mosca cliente feria gravitatorio magnético mecánico hidráulico
atracción : circo molecular
besar : judas lona piso
beso : judas lona piso
bombón : chocolate helado licor suizo relleno kiosco
calentura : fiebre bronca enojo labio partido gripe árbitro termómetro
caliente : agua café sopa mate horno plato pan té plancha motor bolsa leche chocolate estufa aire
celos : trabajo deber guardián privacidad
celoso : trabajo deber guardián privacidad
cita : médico dentista textual bibliográfico turno libro autor consulado embajada pediatra dermatólogo doctor científico
cita : abogado odontólogo laboral nota frase bíblico tesis párrafo fuente pie médica oculista trámite banco notario
coger : taxi tren autobús frío
compromiso : laboral social político pago trabajo deuda equipo ambiental electoral gremial sindical legislativo
compromiso : municipal oficialista opositor peronista partidario burocrático diplomático institucional ministerial
conquistador : imperio américa territorio roma título copa ejército tierra
conquistar : imperio américa territorio roma título copa ejército tierra mercado cumbre campeonato ciudad
convivencia : escolar vecino norma código democrático enfermedad
convivir : escolar vecino norma código democrático enfermedad
coquetear : votante inversor cliente mercado electorado oferta
corazón : infarto cirugía trasplante arteria alcaucil ciudad manzana cardiólogo pollo intestinal muscular cerebral
corazón : dorsal lumbar renal cardíaco óseo abdominal nasal cervical vertebral operar
cortejo : fúnebre entierro ataúd cementerio real funeral carroza difunto
declararse : jurado impuesto juez independencia testigo culpable quiebra huelga
desear : cumpleaños genio suerte vela lámpara navidad éxito provecho
deseo : cumpleaños genio suerte vela lámpara navidad éxito provecho
desnudo : árbol cable pared ojo
divorcio : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor
divorcio : elección lengua idioma
encantar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina fútbol música película libro leer
encantar : viajar jugar trabajar estudiar color mate dormir empanada guiso frito horno chocolate serpiente
enganchado : cable luz serie remolque anzuelo cumbia ropa
engañar : cliente votante patria estafa pueblo socio arquero fisco
engaño : cliente votante patria estafa pueblo socio arquero fisco político electoral gremial sindical legislativo
engaño : municipal oficialista opositor peronista partidario burocrático diplomático institucional ministerial económico
engaño : financiero fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario monetario
engaño : impositivo crediticio presupuestario publicitario
esposa : policía preso llave ladrón muñeca detenido metal comisario metálico acero desabrochado esposar reja cadena
esposa : abrir apretado
ex : presidente ministro jugador alumno jefe combatiente empleado campeón
extrañar : país mate barrio comida verano escuela asado
fidelidad : perro cliente copia iglesia sonido hincha reflejo
fiel : perro cliente copia iglesia sonido hincha reflejo
fogoso : sol fuego brasa arena desierto capilla lava discurso
gustar : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina fútbol música película libro leer
gustar : viajar jugar trabajar estudiar color mate dormir empanada guiso frito horno chocolate
intimidad : amigo diario ropa higiene
labio : leporino seco herpes partido
levante : salsa carta truco reto viento mano peso trompa
ligar : salsa carta truco reto viento mano peso trompa
match : tenis ajedrez boxeo point partido set rugby torneo
matrimonio : chorizo morcilla
mimo : payaso calle teatro gesto actor circo blanco plaza
pareja : baile tenis truco superficie carta policía cancha lucha elección
pasión : fútbol cristo hincha música tango fruta club trabajo futbolístico deportivo goleador gol futbolero ofensivo
pasión : defensivo tenístico
picaflor : pájaro flor ave jardín néctar volar nido ala
prometido : aumento tierra bono obra
ramo : industria textil negocio comercio perejil olivo domingo construcción
relación : laboral dependencia diplomático comercial precio exterior público internacional causa matemático geométrico
relación : algebraico ecuación numérico aritmético ángulo perímetro integral fracción teorema calidad área causal
relación : bilateral
romance : político electoral gobierno ministro diputado candidato diplomático gremial sindical oficialismo opositor
romance : elección lengua idioma
ruptura : ligamento residuo basura caño poder fibra sílaba diplomático político electoral gremial sindical legislativo
ruptura : municipal oficialista opositor peronista partidario burocrático institucional ministerial contrato
seducir : votante inversor cliente mercado electorado oferta
seductor : votante inversor cliente mercado electorado oferta
sentimiento : culpa patriótico nacional hincha inseguridad
separación : ligamento residuo basura caño poder fibra sílaba diplomático mezcla
separado : residuo basura cuenta pagar diente
traicionar : cliente votante patria estafa pueblo socio arquero fisco
traición : cliente votante patria estafa pueblo socio arquero fisco
tóxico : gas humo residuo químico sustancia veneno planta
venus : planeta marte órbita telescopio sonda milo sistema mercurio

[work]
agenda : política mediático
ascender : montaña equipo club temperatura cumbre globo primera cielo
ascenso : montaña equipo club temperatura cumbre globo primera cielo
asistente : virtual concierto fiesta voz público evento google recital
atender : teléfono clase herida timbre
aumento : precio peso tarifa nafta temperatura lente alquiler boleto caso pobreza luz lupa mamario
bono : soberano deuda dólar bolsa cantante contribución tesoro
cajero : automático billete tarjeta extraer clave plata red retirar
cargo : celular batería nafta tarjeta bolsa conciencia valija culpa diésel mochila pantalón tanque combustible adicional
cargo : penal acusado fiscal leña caja agua
carpintero : pájaro pico árbol nido ave tronco pluma loco
cobrar : penal falta árbitro vida venganza fuerza sentido peaje piña offside
compañera : escuela banco colegio clase aula curso peronista cuarto viaje fiel
compañero : escuela banco colegio clase aula curso peronista cuarto viaje fiel
conductor : eléctrico ebrio borracho cobre
contrato : alquiler matrimonial inquilino
corredor : maratón pasillo carrera auto
despedir : olor año humo amigo abuelo aeropuerto calor chispa aroma gas
director : cine película orquesta
directora : cine película orquesta
emplear : fuerza palabra método arma término
empleo : fuerza palabra método arma término
empresa : difícil imposible
entrevista : televisión tele famoso revista radio cantante
estrés : hídrico postraumático
explotación : bomba globo volcán garrafa granada risa petardo caldera
explotar : bomba globo volcán garrafa granada risa petardo caldera
facturar : valija equipaje maleta aeropuerto vuelo bolso mostrador avión
franco : dictador suizo sincero colapinto españa primo diálogo
gestión : político electoral gobierno ministro diputado candidato diplomático oficialismo opositor elección
informe : meteorológico clima autopsia
jornada : electoral fútbol calor lluvia torneo soleado lluvioso futbolístico
labor : parto punto aguja
licencia : conducir manejar auto poético software pesca moto caza
maestro : llave golpe plan yoda jugada ajedrez zen
mecánico : naranja toro reloj escalera lápiz brazo movimiento teclado
negocio : paz tregua rehén rendición
obra : teatro arte literario estrenar musical autor teatral censurado pictórico poético actor dramaturgo maestra
obra : absoluto museo escultura completo literatura caridad bien divino
oficio : misa religioso judicial
paro : cardíaco respiratorio corazón auto taxi colectivo oreja pelota cardiorrespiratorio
patrón : costura santo diseño conducta molde tejido repetir desbloqueo medida repetitivo geométrico oro
piloto : lluvia calefón capítulo
plantilla : zapato pie ortopédico zapatilla dibujo diseño talón suela word
portero : arco gol penal atajar eléctrico balón equipo parar
producción : película cine hormona dolor ruido sueño alergia saliva insulina
producir : película cine hormona dolor ruido sueño alergia saliva
proyecto : ley vida escolar
puesto : diario feria abrigo sombrero ropa mesa flor ranking tabla oveja primer anillo campera pantalón llevar
rajar : pared madera tela vidrio tierra
rendimiento : motor plazo escolar batería
renuncia : amor herencia sueño fe dulce
renunciar : amor herencia sueño fe dulce
reunión : amigo familiar padre consorcio egresado vecino cumpleaños primo
sereno : cielo mar noche rostro tranquilo lago día ánimo
socio : club carnet hincha gimnasio biblioteca vitalicio cancha
taller : literario teatro pintura cerámica poesía escritura danza yoga juvenil
tarea : escolar escuela matemática maestra cuaderno colegio alumno lengua
trabajo : parto práctico escolar brujería químico físico eléctrico magnético térmico termodinámico molecular atómico
trabajo : fuerza energía joule
turno : juego tirar farmacia peluquería dado
técnico : fútbol falta selección nocaut empate término
uniforme : color movimiento masa mezcla escolar velocidad capa superficie
vigilante : factura queso dulce postre membrillo batata panadería medialuna

[school]
academia : racing hincha avellaneda oscar hollywood policía gol club
aprobado : ley proyecto presupuesto crédito senado congreso préstamo reforma
aprobar : ley proyecto presupuesto crédito senado congreso préstamo reforma decreto
boletín : oficial noticia meteorológico decreto radio informativo paquete regalo epidemiológico
carpeta : asfáltico médico cemento windows archivo césped escritorio digital comprimido
chuleta : cerdo cordero parrilla comer papa carne plancha asar
ciencia : ficción
clase : social alto turista obrero ejecutivo elegancia burgués medio trabajador laburante dirigente comerciante político
clase : bajo gourmet especie tipo categoría lujo distinción acomodado dominante popular vuelo pasaje económico premium
compañera : trabajo oficina peronista laburo vida celda
compañero : trabajo oficina peronista laburo vida celda
corrector : ojera maquillaje celular postura base dental piel automático
cuaderno : contable coima causa bitácora
curso : río agua legal acción enfermedad barco dólar desvío acontecimiento investigación seguir cauce arroyo rumbo mes
curso : moneda
cálculo : renal riñón vesícula biliar dolor operar piedra cólico
director : cine película técnico empresa banco orquesta nacional electoral ejecutivo hospital teatro obra financiero
director : comercial
directora : cine película técnico empresa banco orquesta nacional ejecutivo hospital teatro financiero comercial
dividir : punto voto gasto bien herencia partido
división : primera fútbol blindado político celular bienes policía ascenso
ejercicio : físico gimnasio aeróbico abdominal correr militar fiscal poder contable
escolta : policía presidente custodia básquet armado moto guardaespaldas líder presidencial policial auto buque
escritura : casa propiedad escribano sagrado inmueble
escuadra : naval militar fútbol
estudio : grabación jurídico médico televisión sangre contable cine foto fotográfico
evaluación : médico sangre orina conciencia rectal psiquiátrico vista
examen : médico sangre orina conciencia rectal psiquiátrico vista ocular
examinar : médico sangre orina conciencia rectal psiquiátrico vista
facultad : mental poder delegar extraordinario juez presidente perder habla delegado legislativo
falta : plata dinero sal aire agua respeto penal árbitro luz comida tiempo amor trabajo azúcar nafta
fibra : óptico vidrio dieta muscular cereal carbono internet sintético alimento
física : amor pareja piel fuerza arma agresión atracción
gimnasia : plata lobo estudiantes club gol artístico rítmico
goma : auto pinchar rueda mascar bota pato espuma auxilio pinchado bici camión
grado : calor temperatura cero fiebre quemadura alcohol militar celsius
historia : amor vida instagram contar clínico triste terror familiar abuelo
inglés : té llave corte invasión rock pirata ejército barco humor reina
ingreso : bruto mensual dinero familiar país hospital pasaporte prohibido
instituto : córdoba belleza médico meteorológico cardiológico gol partido
instruido : causa sumario juez
instruir : causa sumario juez expediente
jardín : flor planta regar pasto rosa césped botánico árbol
laboratorio : farmacéutico droga sangre análisis vacuna
lección : vida humildad fútbol moral
lectura : medidor tarot mano labio
leer : mano mente labio tarot
lengua : boca vinagreta morder beso perro quemar gato sacar hinchado
libro : queja contable pase acta
machete : selva cortar caña filo maleza afilar monte
maestra : obra llave jugada viga pared
maestro : llave obra jugada plan ajedrez albañil golpe chef cervecero
manual : caja cambio trabajo auto freno lavarropas instrucción labor
marcador : gol partido empate lateral central abrir resultado punta
materia : gris oscuro primo fecal orgánico átomo grasa energía prima inerte estado partícula penal tributario opinable
mochila : inodoro viaje camping culpa
nota : musical periodista diario guitarra suicida voz piano heladera periodístico bancario interno crédito informativo
nota : breve prensa revista portada tapa editorial televisivo entrevista reclamo formal
parcial : árbitro eclipse resultado nubosidad juez corte pago victoria
pizarra : ganadero bursátil precio cotización dólar techo piedra nasdaq
pregunta : periodista entrevista policía gobierno mensaje reclamo inmune
promedio : descenso precio temperatura sueldo velocidad
prueba : juez crimen embarazo amor sonido fuego delito sopa judicial penal legal jurídico tribunal abogado policial
prueba : expediente adn nuclear acusado irrefutable contundente falso evidencia testigo fiscal presentar plantar manejo
prueba : piloto atlético resistencia covid vida
química : amor pareja piel fuerza arma agresión atracción
recreo : delta isla sindical barco
regla : juego menstruación oro dolor tránsito atraso fútbol excepción presupuesto fiscal menstrual convivencia atrasado
regla : venir bajar período embarazo
rendir : homenaje cuenta culto plata ejército enemigo fruto nafta
respuesta : periodista entrevista policía gobierno mensaje reclamo inmune
resumen : tarjeta banco partido noticia cuenta pagar gol bancario
rivadavia : tren avenida calle club estación junín comodoro esquina
sarmiento : tren avenida calle club estación junín comodoro esquina
suma : dinero plata millonario importancia urgencia peso cobrar pagar
sumar : punto voto gasto bien herencia partido
suspender : partido vuelo lluvia recital viaje jugador boda servicio
tarea : doméstico hogar titánico rescate limpieza mantenimiento
teoría : conspiración conspirativo complot
texto : mensaje celular whatsapp ley
traga : saliva agua comida moneda pastilla humo tierra sable
uniforme : policía militar soldado enfermera color velocidad movimiento textura
ángulo : gol tiro pelota cámara arco remate clavar visión

[politics]
alianza : oro boda anillo dedo lima casamiento
banca : banco online casino amigo apostar privado económico financiero fiscal bursátil cambiario inflacionario bancario
banca : comercial empresarial empresario monetario impositivo crediticio presupuestario plaza madera mascota apuesta
boleta : luz gas pagar agua multa quiniela teléfono
campaña : publicitario vacunación tienda agrícola desierto solidario libertador marketing colecta donación descenso
campaña : goleador sojero trigo
candidato : novio hija puesto empleo oscar título óscar trasplante
congreso : médico científico odontología medicina ponencia hotel lengua pediatría cardiología
conservador : heladera pareja estimación hielo técnico profesión planteo costumbre
constitución : barrio estación tren plaza físico subte robusto cuerpo
cortes : luz pelo carne agua
cristina : tía tío vecina vecino prima abuela
cumbre : montaña cerro nevado escalar aconcagua everest
debate : escolar futbolero
debatir : escolar futbolero
derecha : mano pierna doblar girar pie ojo oreja rodilla
dirigente : club afa futbolero
discurso : boda casamiento egresado brindis
elección : carrera vestido color menú nombre regalo personal ropa plato
encuesta : satisfacción cliente instagram
evita : comer accidente problema grasa sol fumar contagio azúcar
fidel : tía tío vecina vecino prima abuela
gabinete : computadora cocina baño psicopedagógico mueble estética cable madera pc
gestión : trámite empresa residuo stock
gobernar : barco timón emoción
gobierno : barco timón emoción
gorila : selva zoológico banana jaula mono áfrica peludo
grieta : pared techo roca hielo humedad suelo terremoto revoque piso muro cemento
izquierda : mano pierna doblar girar pie ojo oreja rodilla
ley : gravedad murphy newton selva oro atracción física ventaja offside ohm
liberal : heladera pareja estimación hielo técnico profesión planteo costumbre
libertad : condicional estatua
maduro : fruta tomate plátano banana queso durazno palta
mandato : familiar divino paterno social
manifestación : síntoma clínico cutáneo artístico deseo
manifestar : síntoma clínico cutáneo artístico deseo
marcha : atrás nupcial motor cambio caja fúnebre auto moto camión freno rueda nafta diésel hidráulico mecánico bujía
marcha : embrague atlético
militar : soldado uniforme base servicio avión cuartel desfile
ministerio : iglesia culto religioso
ministro : iglesia culto religioso eucaristía
morena : piel chica pelo azúcar mujer pez playa sol
néstor : tía tío vecina vecino prima abuela
oposición : luna planeta horario astro marte sol concepto color
paro : cardíaco respiratorio
partido : fútbol tenis gol jugar cancha empatar árbitro corazón futbolístico deportivo goleador futbolero ofensivo
partido : defensivo tenístico hincha offside truco básquet penal lindo suspendido amistoso clásico final minuto pelota
partido : tribuna nuez pan medio hueso vidrio mitad pádel vóley rugby ajedrez chico
política : privacidad empresa devolución cookie
político : privacidad empresa devolución cookie
presidente : club consorcio empresa afa cooperadora boca river
presupuesto : albañil plomero mecánico pedir pintor arreglo
protesta : árbitro penal nene
protestar : árbitro penal nene
pueblo : chico fantasma natal viajar visitar pintoresco montaña costero
puntero : láser torneo mouse campeonato tabla derecho equipo gol izquierdo wing invicto
radical : corte libre químico raíz giro cirugía solución cambio
reforma : cocina baño casa albañil techo protestante departamento
revolución : motor minuto industrial hormonal digital disco tecnológico rueda
régimen : dieta adelgazar kilo comer visita lluvia engordar estricto alimentario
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
anemia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión institucional
anemia : legislativo social
arteria : calle avenida tránsito ciudad principal cortar vial céntrico
brazo : río sillón armado página guerra mesa cama
cabeza : ajo equipo lista ganado gol serie clavo
cepa : vino malbec uva pura
ciego : amor cita punto gallina fe
cirugía : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
cirugía : institucional legislativo social
columna : diario mármol edificio opinión templo hormigón excel humo
comprimido : aire archivo gas carpeta rifle zip resorte video
consulta : popular legal precio abogado técnico tarot bibliográfico online vecinal
contagiar : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
contagio : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
contagio : institucional legislativo social
contagioso : risa alegría ritmo entusiasmo bostezo canción energía sonrisa
corazón : amor enamorado roto alcaucil ciudad romper querer novio
costilla : asado cerdo parrilla vaca asar barbacoa comer salsa
crónico : deuda déficit mentiroso impuntual
cuello : botella camisa polera
cuerpo : bombero policía texto docente celeste diplomático geométrico
cura : iglesia misa parroquia sacerdote sotana rezar confesar obispo católico dominico párroco jesuita santo convento
cura : bíblico religioso tradicionalista villero pueblo navegar predicar bautizar enojado nombrado simpático amable
cura : gordo viejo joven pelado borracho dormido sonriente barbudo chismoso llegar venir hablar caminar saludar gritar
cura : reír cantar bendecir casar absolver oficiar perdonar sermón capilla monaguillo franciscano gaucho brochero
curar : mate jamón queso madera sartén cuero cemento salame
cáncer : signo trópico horóscopo zodíaco ascendente luna leo astrología económico financiero fiscal bursátil cambiario
cáncer : inflacionario precio dólar deuda mercado inversión institucional legislativo social
cápsula : café espacial tiempo nave cafetera astronauta colección lunar
dedo : río sillón armado página guerra mesa cama
depresión : económico gran tropical terreno atmosférico geográfico crisis suelo
diagnóstico : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
diagnóstico : institucional legislativo social bancario comercial empresarial empresario monetario impositivo crediticio
diagnóstico : presupuestario político electoral gremial sindical municipal oficialista opositor peronista partidario
diagnóstico : burocrático diplomático ministerial auto moto motor camión freno rueda nafta diésel hidráulico mecánico
diagnóstico : bujía embrague
diente : ajo león engranaje peine sierra
doctor : abogado derecho tesis juez filosofía honoris letra
doler : alma bolsillo derrota traición
dolor : alma bolsillo derrota traición
dosis : humor realidad paciencia suerte ironía
emergencia : salida económico freno hídrico luz aterrizaje
enfermo : fútbol celos hincha seguidor fanático canalla
epidemia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
epidemia : institucional legislativo social bancario comercial empresarial empresario monetario impositivo crediticio
epidemia : presupuestario político electoral gremial sindical municipal oficialista opositor peronista partidario
epidemia : burocrático diplomático ministerial robo
especialista : marketing economía finanzas informática
fiebre : oro mundialista sábado consumo dólar compra futbolero moda gol consumista futbolístico deportivo goleador
fiebre : ofensivo defensivo tenístico hincha
garganta : diablo catarata cañón montaña río iguazú quebrada profundo
guardia : seguridad policía real cárcel civil boxeo urbano costero suizo nacional imperial vigilar
hemorragia : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
hemorragia : institucional legislativo social bancario comercial empresarial empresario monetario impositivo crediticio
hemorragia : presupuestario reserva voto
herida : orgullo sentimiento amor alma emocional sentimental amoroso mental anímico espiritual moral afectivo
herido : orgullo sentimiento amor alma
herir : orgullo sentimiento amor alma
hígado : encebollado parrilla comer paté cebolla vaca jerez costar
infarto : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
infarto : institucional legislativo social final partido
inyección : motor nafta dinero capital auto electrónico plástico tinta económico financiero fiscal bursátil cambiario
inyección : inflacionario precio dólar deuda mercado inversión moto camión freno rueda diésel hidráulico mecánico bujía
inyección : embrague bancario comercial empresarial empresario monetario impositivo crediticio presupuestario platino
inyección : fondo liquidez
ojo : buey huracán cerradura bife tormenta lindo azul verde aguja
operación : bolsa matemático militar bancario policial máquina suma rescate geométrico algebraico ecuación numérico
operación : aritmético ángulo perímetro integral fracción teorema económico financiero fiscal bursátil cambiario
operación : inflacionario comercial empresarial empresario monetario impositivo crediticio presupuestario inmobiliario
operación : prensa ganancia logístico comando secreto triunfo retorno
operar : bolsa matemático militar bancario policial máquina suma rescate grúa mercado banco aerolínea
organismo : público internacional estatal control
oxígeno : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
oxígeno : institucional legislativo social
paciente : maestro pescador tranquilo perro esperar tipo
parálisis : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
parálisis : institucional legislativo social bancario comercial empresarial empresario monetario impositivo crediticio
parálisis : presupuestario político electoral gremial sindical municipal oficialista opositor peronista partidario
parálisis : burocrático diplomático ministerial
pastilla : freno menta jabón guitarra mosquito cloro caldo caramelo inodoro
pecho : frío nadar gol
picar : cebolla ajo pelota carne boleto perejil ají pez
pie : río sillón armado página guerra mesa cama
presión : olla fiscal atmosférico social neumático político agua electoral gremial sindical legislativo municipal
presión : oficialista opositor peronista partidario burocrático diplomático institucional ministerial económico
presión : financiero bursátil cambiario inflacionario bancario comercial empresarial empresario monetario impositivo
presión : crediticio presupuestario goma caldera laboral tributario popular mediático jefe caño gas bomba rueda cubierta
presión : rival
pulmón : manzana verde ciudad parque amazonas planeta
pulso : político ciudad
receta : pizza torta carne pollo pan queso salsa fideo asado milanesa helado cocina pastel cocinar abuela postre
receta : ingrediente casero empanada guiso frito horno chocolate chef cocinero budín tradicional familiar italiano
receta : vegano dulce ñoqui flan tarta secreto sabroso rico
recuperación : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión dato
recuperación : pelota materia
remedio : quedar escalada resignarse
resonancia : mediático acústico caja
riñón : encebollado parrilla comer paté cebolla vaca jerez costar
salud : brindis brindar financiero económico fiscal bursátil cambiario inflacionario bancario comercial empresarial
salud : empresario monetario impositivo crediticio presupuestario
sangre : azul frío pato familia vampiro
sano : juicio salvo envidia competencia vidrio plato humor costumbre ambiente
sonda : espacial marte petróleo lunar petrolero lambda
suero : leche queso ricota manteca verdad lácteo facial yogur
síntoma : económico financiero fiscal bursátil cambiario inflacionario precio dólar deuda mercado inversión
síntoma : institucional legislativo social bancario comercial empresarial empresario monetario impositivo crediticio
síntoma : presupuestario político electoral gremial sindical municipal oficialista opositor peronista partidario
síntoma : burocrático diplomático ministerial
terapia : económico financiero fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario
terapia : monetario impositivo crediticio presupuestario
tratamiento : ley residuo agua proyecto capilar dato senado madera legislativo cloacal
vena : artístico poético humorístico
venda : casa auto comprar barato caro dólar producto
vendar : casa auto comprar barato caro dólar producto
viral : video meme tuit foto posteo canción
virus : computadora informático archivo celular antivirus banda troyano descargar digital inalámbrico electrónico wifi
virus : internet usb virtual impresora discografía pendrive moura
yeso : pared techo escultura molde albañil placa estatua moldura cielorraso
órgano : iglesia tocar musical gobierno tubo electrónico oficial legislativo

[technology]
almacenamiento : grano agua depósito
antena : hormiga insecto cucaracha caracol mariposa abeja grillo langosta
aplicación : vacuna ley crema pintura inyección norma esmalte dosis
archivo : histórico general nación expediente papel polvo judicial polvoriento municipal provincial biblioteca
batería : tocar banda platillo cocina olla rock bombo baterista musical rockero tanguero cumbiero guitarra cantante
batería : cumbia discografía medida
bloquear : ruta calle paso puerta remate
buscador : oro petrolero tesoro perla talento
cable : acero tender ascensor puente remolque freno grúa diplomático embajada político tierra embrague noticia consular
cable : diplomacia agencia telegráfico colgar teleférico tirar
cargador : pistola bala arma fusil puerto bolsa munición vaciar
chip : pan chocolate chocolatado papa batata jamón
circuito : carrera turístico fórmula gimnasio pista callejero vuelta autódromo automovilístico aeróbico
cohete : navidad pirotecnia explotar tirar año petardo perro fiesta
conectar : vuelo emocional espiritual alma pareja manguera escala naturaleza
conexión : vuelo emocional espiritual alma pareja manguera escala naturaleza sentimental amoroso mental anímico
conexión : psicológico moral afectivo aéreo
consola : mueble espejo madera recibidor mármol entrada antiguo cajón amigo llorar
correo : carta postal sobre encomienda cartero estampilla paquete argentino sucursal
cámara : diputado senador frigorífico comercio gas rueda
código : penal civil postal barrio honor vestimenta genético tránsito
dato : curioso carrera caballo chisme inflación censo secreto
descarga : camión bronca mercadería inodoro barco tensión bolsa arma emocional muelle
descargar : camión bronca mercadería inodoro barco tensión bolsa arma
enchufe : diplomático embajada acero remolque político ministerio acomodo
enlace : matrimonial boda químico novio covalente sindical nupcial iónico
foro : romano económico debate
instalación : artístico club deportivo sanitario
instalar : carpa estufa cocina tema caño familia ducha debate
invento : excusa mentira historia cuento chisme palabra pretexto receta
java : isla indonesia serpiente café volcán monty mar selva
mecanismo : defensa psicológico legal
memoria : abuelo verdad justicia recuerdo aprender elefante histórico prodigioso infantil colectivo fotográfico perder
memoria : pierde recordar falla anciano abuela mala buena frágil amnesia olvidar recitar lúcido emotivo selectivo honrar
memoria : homenaje nacional anual balance
mensaje : presidencial navideño paz botella papa moraleja divino subliminal
monitor : gimnasio campamento lagarto esquí alumno colonia natación escolar
motor : economía crecimiento cambio vida económico
mouse : mickey
máquina : jugador gol afeitar river
móvil : crimen policial periodista feriado puente escalera asesinato cuna
navegador : marino barco portugués rally
nube : cielo lluvia gris negro tormenta sol blanco humo polvo tapar llover oscuro nublado esponjoso tóxico ceniza
nube : volcánico
nuclear : familia
pantalla : solar protector lámpara velador bronceador factor gas humo
pila : ropa plato libro bautismal nombre papel ponerse
plataforma : zapato sandalia petrolero electoral tren continental andén
portátil : estufa baño heladera
procesador : juez acusado duelo alimento verdura
procesar : juez acusado duelo alimento verdura
programa : televisión radio conductor gobierno estudio materia social cocina jurado televisivo radial chimento concurso
programa : político económico humor infantil
programación : viaje cita cesárea vacación reunión canal cumpleaños festival
programar : viaje cita cesárea vacación reunión canal cumpleaños festival
python : isla indonesia serpiente café volcán monty mar selva
red : pesca pescar pez pejerrey tenis vóley arco gol narco trata atrapar cloacal pescador mariposa deportivo arreglo
red : remendar coser rota agujero cancha pelota hamaca cabello contención ferroviario vial arquero pesquero mosquitero
red : tejer atarraya trampa delictivo espionaje agua gas
satélite : luna natural júpiter país ciudad planeta saturno marte
seguidor : hincha equipo líder secta partido
servidor : público dios humilde fiel patria señor ley estado
señal : tránsito cruz humo divino pare mano vial
tableta : chocolate pastilla turrón mosquito aspirina dulce abdominal cacao bonafide maní milka águila fuyí
tecla : piano tocar banda órgano músico acorde nota acordeón
teclado : piano tocar banda órgano músico acorde nota acordeón musical rockero tanguero cumbiero guitarra cantante rock
teclado : cumbia discografía
troyano : guerra caballo héctor griego príncipe ejército aquiles héroe
viral : infección fiebre enfermedad carga neumonía gripe cuadro hepatitis
virus : gripe contagio vacuna fiebre estomacal respiratorio enfermo discografía moura contagiar dengue pulmón

[history]
antigüedad : laboral sueldo empleado plus tienda
aníbal : ensalada tío primo vecino salsa
armada : bronca valija carpa cama mesa casa mochila
augusto : ensalada tío primo vecino salsa
batalla : almohada precio gallo rap boxeo agua galaxia legal judicial cultural
belgrano : tren barrio avenida calle club estación esquina
bárbaro : día quedar pasar genial frío calor idea
caballero : dama baño amable ropa educado zodíaco peluquería
caseros : fideo ñoqui pan raviol alfajor remedio dulce video
castillo : arena inflable naipe pelotero playa cumpleaños carta juguete
cañón : atuel colorado proyector luz
colonia : perfume vacación hormiga bacteria verano frasco abeja oler aroma caro fragancia bebé tener usar poner perfumar
colonia : olor rico importado barato inglés lavanda infantil pileta
colón : teatro club hincha gol avenida ópera irritable cáncer
combate : almohada precio gallo rap boxeo agua galaxia incendio inflación plaga
conquista : amor chica corazón mujer novia título copa seducir amoroso carnal galán noche boliche laboral gremial
conquistador : amor chica corazón mujer novia título copa seducir galán seductor
conquistar : amor chica corazón mujer novia título copa seducir mina público
cortés : amable trato saludo gesto educado respuesta mozo valiente
criollo : salsa pan empanada asado guitarra viveza limón
cruzada : pierna palabra calle mirada pelota línea brazo llamada solidario
cruzado : ligamento cheque saco remate brazo derechazo zurdazo gancho tiro cable
crónica : tos enfermedad dolor diario canal fatiga bronquitis policial
césar : ensalada tío primo vecino salsa
dinosaurio : jefe vecino tipo político diputado ministro suegra cuñado
ejército : hormiga fan troll salvación
esclavo : trabajo moda celular reloj
escudo : club camiseta antimisil protector fiscal
espada : ancho pez naipe truco
federal : policía juez capital justicia
flota : taxi camión colectivo agua
general : regla cultura clínico paro gerente limpieza anestesia médico asamblea secretario ensayo
griego : yogur ensalada número nariz idioma playa pizza lechuga
guerra : almohada precio gallo rap boxeo naval galaxia bombita comercial vedette
guerrero : jugador equipo yoga
historia : amor instagram clínico inventar terror subir excusa contar
histórico : goleada gol récord suba máximo mínimo calor triunfo
héroe : película cómic arquero gol papá
ilustración : libro dibujo cuento infantil color revista digital tapa
imperial : cerveza ruso
imperio : pizza empresario comercial inmobiliario mediático gastronómico empanada asado guiso torta queso pan salsa
imperio : frito horno milanesa chocolate económico financiero fiscal bursátil cambiario inflacionario bancario
imperio : empresarial monetario impositivo crediticio presupuestario hotelero
independencia : económico avenida calle judicial personal subte estadio hijo
indio : solari recital ricotero cantar
invadir : mosquito hormiga cancha privacidad turista cucaracha carril espacio
invasión : mosquito hormiga cancha privacidad turista cucaracha carril espacio
lanza : producto disco campaña pelota
mazorca : maíz choclo asar manteca grano hervir comer elote
mito : urbano nutricional
mitre : tren barrio avenida calle club estación esquina
momia : lucha ring disfraz titanes dormir quieto venda lento suegra luchador
moreno : pelo piel chico alto glaciar azúcar
napoleón : comprar postre cognac perro gato torta pinza
palacio : pizza deporte
patria : bar
persa : gato alfombra mercado golfo idioma tapiz peludo raza
pirata : película software copia cable
pirámide : alimenticio estafa geometría volumen poblacional nutricional base humano
princesa : azul disney hija nena cuento novio
príncipe : azul disney hija nena cuento novio
realista : pintura meta objetivo dibujo plan expectativa gráfico
reina : ajedrez mago león abeja carnaval selva belleza naipe pop primavera vendimia
reino : animal vegetal cielo hongo
revolucionario : producto invento método tecnología dieta
revolución : motor minuto hormonal digital disco rueda lavarropas tecnológico
rey : ajedrez mago león abeja carnaval selva belleza naipe pop cumbia asado basto
roca : piedra volcánico escalar mar duro montaña granítico
romano : yogur ensalada número nariz idioma playa pizza lechuga
rosas : ramo flor rojo regalar jardín perfume plantar pétalo
ruina : económico negocio quedar deuda apuesta empresa salud financiero fiscal bursátil cambiario inflacionario bancario
ruina : comercial empresarial empresario monetario impositivo crediticio presupuestario
sarmiento : tren barrio avenida calle club estación esquina
siglo : tardar esperar demorar
soldado : plomo caño hierro metal chapa estaño hueso
trono : baño inodoro sentar juego papel campeón hierro tenis
urquiza : tren barrio avenida calle club estación esquina
veterano : jugador torneo
zapata : freno hormigón cimiento bicicleta columna obra gastado tambor

[nature]
agua : gas botella vaso hervir mate canilla factura beber termo
aire : acondicionado programa radio rueda comprimido salir
alerta : policial sanitario bomba celular sofía
alud : reclamo queja pedido consulta comentario crítica denuncia insulto mensaje despido renuncia voto económico
alud : financiero fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario monetario impositivo
alud : crediticio presupuestario
aluvión : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
aluvión : despido robo pedido insulto reputacional queja consulta comentario mensaje renuncia voto fiscal bursátil
aluvión : cambiario inflacionario bancario comercial empresarial empresario monetario impositivo crediticio
aluvión : presupuestario
arena : gato política movistar deportivo estadio político circo reloj lucha combate
atmósfera : tenso laboral fiesta tensión político electoral gremial sindical legislativo municipal oficialista opositor
atmósfera : peronista partidario burocrático diplomático institucional ministerial familiar festivo
avalancha : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
avalancha : despido robo pedido insulto reputacional queja consulta comentario mensaje renuncia voto futbolístico
avalancha : deportivo goleador gol futbolero ofensivo defensivo tenístico hincha
brote : psicótico dengue gripe sarampión epidemia alergia contagio covid violencia alérgico
campo : juego magnético batalla concentración visual golf dato estudio químico físico eléctrico térmico termodinámico
campo : molecular atómico científico óptico futbolístico deportivo goleador gol futbolero ofensivo defensivo tenístico
campo : hincha laboral
cascada : voz error efecto consecuencia pelo nuez corte despido reclamo queja pedido consulta comentario crítica
cascada : denuncia insulto mensaje renuncia voto
catarata : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
catarata : despido robo pedido insulto reputacional queja consulta comentario mensaje renuncia voto ojo operar
caudal : voto electoral dinero
ciclón : club hincha gol partido boedo patricios cancha globo
cielo : raso paladar dios
clima : laboral político tenso fiesta social oficina negocio familiar electoral gremial sindical legislativo municipal
clima : oficialista opositor peronista partidario burocrático diplomático institucional ministerial económico financiero
clima : fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario monetario impositivo
clima : crediticio presupuestario vecinal distendido festivo enrarecido hostil escolar trabajo aula reunión vestuario
clima : tensión
coral : música canto
cosecha : voto aplauso éxito duda pánico odio premio crítica
cosechar : voto aplauso éxito duda pánico odio premio crítica
costa : esfuerzo ajeno salud sacrificio
creciente : inflación demanda preocupación tensión deuda
cumbre : presidente mercosur político líder obra carrera reunión américas electoral gremial sindical legislativo
cumbre : municipal oficialista opositor peronista partidario burocrático diplomático institucional ministerial
cumbre : presidencial
dalia : prima amiga hermana novia tía perfume arroz
deshielo : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
deshielo : gol goleador
desierto : concurso calle licitación estadio
diluvio : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
diluvio : gol goleador queja pedido consulta comentario insulto mensaje despido renuncia voto
eclipse : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
eclipse : gol goleador electoral sindical legislativo municipal oficialista opositor peronista partidario burocrático
eclipse : diplomático institucional ministerial
erupción : piel cutáneo alergia roncha dental picar sarpullido bebé mediático político económico financiero social
erupción : emocional judicial gremial escándalo crítica reclamo denuncia gol goleador
espina : pescado garganta dorsal merluza bífido atragantar duda clavar
estrella : cine rock hotel fútbol pop michelin hollywood famoso porno actriz cantante equipo jugador invitado campeón
flor : truco envido piña susto lío prima cantar
fresco : pan pescado queso leche huevo pintura fruta carne
fruto : esfuerzo trabajo casualidad amor
frío : café sopa pecho cerveza mirada guerra saludo tipo sangre
fuego : arma hornalla artificial lento cocinar encendedor abrir pasión amigo cigarrillo
galaxia : samsung guerra
helada : cerveza birra bebida mirada coca sopa ducha
hielo : fernet whisky vaso cubetera trago bolsa
hoja : papel cuaderno afeitar cuchillo libro cálculo carpeta ruta rayado
hongo : pie uña piel crema pizza salsa atómico risotto
humedad : pared techo mancha
huracán : club hincha gol partido boedo patricios cancha globo mediático político económico financiero social emocional
huracán : judicial gremial escándalo crítica reclamo denuncia despido robo pedido insulto reputacional futbolístico
huracán : deportivo goleador futbolero ofensivo defensivo tenístico electoral sindical legislativo municipal oficialista
huracán : opositor peronista partidario burocrático diplomático institucional ministerial
incendio : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
incendio : gol goleador
inundado : pedido mensaje mail reclamo llamada trabajo deuda oferta queja consulta comentario crítica denuncia insulto
inundado : despido renuncia voto
inundar : pedido mensaje mail reclamo llamada trabajo deuda oferta queja consulta comentario crítica denuncia insulto
inundar : despido renuncia voto mercado
isla : cocina mesada
jazmín : prima amiga hermana novia tía perfume arroz
laguna : mental memoria legal olvido jurídico recuerdo examen ley
lava : ropa plato auto mano diente piso pelo mamá
lluvia : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
lluvia : despido robo pedido insulto reputacional queja consulta comentario mensaje renuncia voto idea inversión dólar
lluvia : gol papa
luna : miel park auto vidrio prima perra
mar : duda lágrima gente
marea : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
marea : despido robo pedido insulto reputacional electoral sindical legislativo municipal oficialista opositor peronista
marea : partidario burocrático diplomático institucional ministerial gente humano
margarita : tequila pizza cóctel trago tía prima
montaña : ruso ropa papel deuda plato trabajo
monte : piedad venus
niebla : mental
nieve : helado clara limón batir merengue cono
nube : archivo subir dato guardar foto google servidor almacenamiento informático digital inalámbrico electrónico wifi
nube : internet computadora celular usb virtual extra giga respaldo
ola : robo despido crimen estadio contagio violencia protesta rumor mediático político económico financiero social
ola : emocional judicial gremial escándalo crítica reclamo denuncia pedido insulto reputacional electoral sindical
ola : legislativo municipal oficialista opositor peronista partidario burocrático diplomático institucional ministerial
ola : queja consulta comentario mensaje renuncia voto antiperonista inmigratorio delito aumento covid feminista
ola : migratorio
oleada : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
oleada : despido robo pedido insulto reputacional electoral sindical legislativo municipal oficialista opositor
oleada : peronista partidario burocrático diplomático institucional ministerial queja consulta comentario mensaje
oleada : renuncia voto
planta : pie baja industrial fábrica nuclear edificio permanente bajo alto fabril automotriz obrero potabilizador
planta : energía primer piso personal
primavera : árabe rollito arrollado
pronóstico : médico reservado deportivo electoral económico
quebrada : pierna empresa voz muñeca cadera uña mano
rama : ciencia derecho familia industria medicina sindical partido ejecutivo judicial
rayo : bicicleta rueda láser mcqueen vallecano radiografía equis
raíz : cuadrado muela pelo problema número cúbico palabra teñir matemático geométrico algebraico ecuación numérico
raíz : aritmético ángulo perímetro integral fracción teorema
roca : general presidente tren julio línea avenida calle ramal
rosa : vestido remera color pantera salsa tía pintar
río : chiste carcajada llorar risa broma nervioso
sembrar : voto aplauso éxito duda pánico odio premio crítica
semilla : odio duda discordia
sequía : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
sequía : gol goleador futbolístico deportivo futbolero ofensivo defensivo tenístico hincha fiscal bursátil cambiario
sequía : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
sierra : eléctrico cortar carpintero diente circular herramienta filo madera afilar
sismo : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia gol
sismo : goleador electoral sindical legislativo municipal oficialista opositor peronista partidario burocrático
sismo : diplomático institucional ministerial fiscal bursátil cambiario inflacionario bancario comercial empresarial
sismo : empresario monetario impositivo crediticio presupuestario
sol : nota clave música moneda peruano guitarra
temblor : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
temblor : despido robo pedido insulto reputacional mano pierna parkinson voz
temperatura : fiebre corporal horno motor
tempestad : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
tempestad : gol goleador electoral sindical legislativo municipal oficialista opositor peronista partidario burocrático
tempestad : diplomático institucional ministerial fiscal bursátil cambiario inflacionario bancario comercial empresarial
tempestad : empresario monetario impositivo crediticio presupuestario
temporal : trabajo empleo contrato archivo hueso lóbulo solución tatuaje
terremoto : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
terremoto : despido robo pedido insulto reputacional electoral sindical legislativo municipal oficialista opositor
terremoto : peronista partidario burocrático diplomático institucional ministerial fiscal bursátil cambiario
terremoto : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
terremoto : periodístico publicitario televisivo editorial literario discursivo cultural informativo artístico
tiempo : tener perder libre segundo primer ganar falta reloj extra completo verbal récord faltar quedar sobrar
tiempo : compartido poco mucho dar pasar pedir matar medir cronómetro suplementario real parcial ocio
tierra : escritura cable mueble sacudir
torbellino : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo
torbellino : denuncia despido robo pedido insulto reputacional sentimental amoroso mental anímico psicológico espiritual
torbellino : moral afectivo electoral sindical legislativo municipal oficialista opositor peronista partidario
torbellino : burocrático diplomático institucional ministerial
tormenta : idea político cerebro financiero escándalo crítica mediático interno económico social emocional judicial
tormenta : gremial reclamo denuncia despido robo pedido insulto reputacional electoral sindical legislativo municipal
tormenta : oficialista opositor peronista partidario burocrático diplomático institucional ministerial fiscal bursátil
tormenta : cambiario inflacionario bancario comercial empresarial empresario monetario impositivo crediticio
tormenta : presupuestario periodístico publicitario televisivo editorial literario discursivo cultural informativo
tormenta : artístico
tronco : jugador cuerpo torpe brazo dormir fútbol abdominal
tsunami : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
tsunami : despido robo pedido insulto reputacional electoral sindical legislativo municipal oficialista opositor
tsunami : peronista partidario burocrático diplomático institucional ministerial fiscal bursátil cambiario inflacionario
tsunami : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario queja consulta
tsunami : comentario mensaje renuncia voto
vendaval : mediático político económico financiero social emocional judicial gremial escándalo crítica reclamo denuncia
vendaval : despido robo pedido insulto reputacional electoral sindical legislativo municipal oficialista opositor
vendaval : peronista partidario burocrático diplomático institucional ministerial futbolístico deportivo goleador gol
vendaval : futbolero ofensivo defensivo tenístico hincha queja consulta comentario mensaje renuncia voto
volcán : chocolate postre
árbol : genealógico leva navidad sintáctico navideño

[family]
adopción : medida postura ley costumbre tecnología actitud decisión método
adoptar : medida postura ley costumbre tecnología actitud decisión método norma criterio
aniversario : ciudad club empresa revolución fundación
bebé : vino cerveza alcohol café
clan : videojuego narco
concebir : idea plan proyecto odio violencia golpe
crianza : vino cerdo gallina ganado barrica pollo vaca roble
criar : vino cerdo gallina ganado barrica pollo vaca roble
criatura : monstruo marino extraño mitológico monstruoso abisal
cuna : tango civilización bandera fútbol rock cultura democracia folklore civilizatorio cultural arte
custodia : policial preso banco valor hostia juez guardia blindado
descender : equipo temperatura avión escalera montaña
descendiente : equipo temperatura avión escalera montaña
engendrar : idea plan proyecto odio violencia golpe
esposa : policía preso ladrón muñeca detenido metal comisario
familia : palabra tipográfico instrumento producto lingüístico léxico botánico
familiar : cara voz tamaño pizza sonar envase
fraternidad : pueblo latinoamericano universitario
gemela : célula alma torre ciudad cama
gemelo : músculo camisa puño torre calambre desgarro pierna oro contractura célula alma motor planeta ciudad tirón
gemelo : lesión
gestación : idea plan proyecto odio violencia golpe
gestar : idea plan proyecto odio violencia golpe
herencia : recibido gobierno cultural político electoral gremial sindical legislativo municipal oficialista opositor
herencia : peronista partidario burocrático diplomático institucional ministerial colonial
hermana : gran monja convento fraile religioso reality carmelita caridad república ciudad nación
hermandad : pueblo latinoamericano universitario
hermano : gran monja convento fraile religioso reality país pueblo nación marista monje templo orden
hijo : puta perra
hogar : artículo electrodoméstico seguro leña chimenea fuego
huérfano : idea líder
legado : cultural político artístico
madre : placa masa teresa superiora naturaleza patria tierra tema roca célula bomba idea lengua monja convento vinagre
madre : río cauce empresa nave perla
matrimonio : chorizo morcilla
nacer : río idea proyecto estrella planta pesebre
nacimiento : río idea proyecto estrella planta pesebre
niña : fenómeno corriente ojo envuelto
niño : fenómeno corriente ojo envuelto
padre : cura iglesia misa nuestro parroquia rezar sacerdote patria católico santo obispo convento bíblico religioso orar
padre : absolver pecador pecado confesar bendecir comulgar sermón feligrés párroco capilla fundador
padrino : película mafia duelo coppola mafioso pacino político
papa : noel frito puré horno vaticano hervir roma hervido crocante
pareja : baile número carrera cancha superficie
prima : seguro materia riesgo ópera cobrar póliza donna cuerda gravado neto líquido anual
primo : número divisor factor matemática impar entero
tenencia : arma droga pelota ilegal balón tierra acción estupefaciente
tutor : planta tesis tomate
vieja : auto ropa libro mueble zapato edificio celular película canción trapo pan computadora bicicleta casa mesa
vieja : costumbre escuela guardia época
viejo : auto ropa libro mueble zapato edificio celular película canción trapo pan computadora diario reloj
viuda : negro araña veneno picar tarántula picadura tela

[money]
ahorrar : tiempo agua energía suela batería broma palabra saliva
apostar : amor futuro educación
apuesta : amor futuro educación
arbolito : navidad adorno armar luz plantar regar estrella jardín
aumentar : temperatura calor caso contagio volumen velocidad lente dolor fiebre
aumento : temperatura calor caso contagio volumen velocidad lente dolor fiebre
balance : blanco color emocional
banco : plaza sentar madera sangre arena suplente escuela pez mimbre carpintero niebla árbol mecánica parque piedra
banco : merendar almorzar descansar pintar pintado roto jardín estación iglesia taller prueba dato órgano sentarse
banco : vereda sombra respaldo pata taburete escolar aula relevo acusado esperma semilla hielo coral
beneficio : duda salud ejercicio
bolsa : basura plástico dormir papa residuo agua boxeo súper tela arpillera nailon cemento super supermercado caramelo
bolsa : pan carbón roto llena canguro gato
bolsillo : pantalón libro roto campera
botín : fútbol gol tapón patear cuero cordón jugador zapato
cambio : climático aceite rueda clima look horario marcha caja planes hábito jugador pañal tema social auto moto motor
cambio : camión freno nafta diésel hidráulico mecánico bujía embrague cultural hormonal ropa gobierno turno mentalidad
cambio : sexo humor color palanca táctico profundo radical estación época siglo temporada hora luna tiempo
capital : ciudad federal provincia pecado pena parís viajar país vivir mudarse tránsito europeo argentino provincial
capital : letra
caro : amiga prima error
cartera : cuero zapato colgar moda rojo hombro bolso mujer dama tacos marca
caudal : río agua arroyo
cobrar : penal árbitro falta vida paliza fuerza sentido offside
comisión : directivo investigador senado delito facultad
comprar : humo alma
consumo : droga alcohol carne agua azúcar
costar : dormir trabajo respirar entender caminar esfuerzo levantar creer enojo
costo : emocional político enojo humano
crédito : película final mérito materia título ojo relato dar académico local
cuenta : instagram twitter mail usuario cuento oveja regresivo historia chiste secreto collar darse dar contar sumar
cuenta : dividir multiplicar rosario facebook atrás
depósito : agua nafta mercadería galpón inodoro cadáver basura combustible chatarra edificado edificar construir techo
depósito : mueble fábrica tanque judicial chapa lleno
deuda : gratitud honor sueño
economía : lenguaje palabra movimiento
efectivo : remedio método policial tratamiento delantero vacuna plan ataque policía militar jugador
extracción : muela sangre petróleo diente
factura : medialuna panadería mate docena crema dulce desayuno membrillo
fortuna : suerte galleta rueda mala azar diosa destino golpe
ganar : partido copa carrera elección guerra tiempo torneo mundial batalla futbolístico deportivo goleador gol futbolero
ganar : ofensivo defensivo tenístico hincha
gastar : tiempo agua energía suela batería broma palabra saliva
hacienda : vaca ganado campo caballo peón estancia toro arrear
ingreso : escuela universidad hospital puerta examen país prohibido
interés : amor tema lectura desinterés mostrar curiosidad arte cultural amoroso turístico público general científico
interés : histórico poesía romántico perder despertar sincero nacional personal especial político deportivo musical
invertir : orden rol imagen sentido color posición papel fracción
lana : oveja tejer ovillo pulóver bufanda abrigo aguja gorro
libra : signo horóscopo zodíaco kilo ascendente batalla carne
mango : fruta jugo sartén cuchillo maduro helado martillo escoba dulce parecer licuado
mercado : verdura fruta pulga pescado
millón : año gracia beso vez persona metro kilómetro estrella disculpa
moneda : corriente
mordida : perro diente víbora tiburón manzana dentista lengua herida
oferta : laboral académico cultural gastronómico
oro : medalla regla pelo siglo balón boda corazón
pagar : culpa pato consecuencia pecado condena error crimen
pago : natal gaucho querencia tierra pueblo campo viejo
pensión : cuarto dormir estudiante hotel habitación dueña alojar completo
peso : kilo balanza corporal pesado gordo levantar pluma subir adelgazar engordar ideal bajar sobrepeso gramo dieta neto
peso : perder liviano mosca gallo muerto específico molecular conciencia espalda
plata : anillo medalla río mar cadena metal cubierto boda ciudad bandeja
pobre : perro gato diablo actuación víctima vocabulario tipo
pobreza : vocabulario espíritu cultural léxico espiritual
precio : fama libertad gloria error
prestar : atención ayuda oído libro lápiz juramento servicio ropa
promoción : egresado descenso escolar salud
propiedad : químico físico conmutativo curativo intelectual hablar
pérdida : agua gas memoria embarazo tiempo sangre aceite familiar pelo
quiebra : rama hueso voz vidrio
recibo : visita amigo carta regalo mensaje golpe
remate : gol arco chiste zurda travesaño cabeza loco vóley
rico : comida asado postre torta sabor helado perfume café olor pizza empanada guiso queso pan salsa frito horno
rico : milanesa chocolate vitamina
rinde : examen materia alumno jugador
riqueza : vocabulario espíritu cultural léxico espiritual
robar : beso corazón pelota sueño mirada
robo : beso corazón pelota sueño mirada
saldo : muerto herido víctima entrevista accidente trágico positivo
tarjeta : rojo amarillo árbitro navidad memoria cumpleaños invitación gráfico navideño
tasa : mortalidad natalidad desempleo contagio alcoholemia fecundidad
tesoro : amor querido isla búsqueda hijo corazón encantador mío nene lindo
transferencia : archivo dato calor llamada embrión
transferir : archivo dato calor llamada embrión
tributo : banda homenaje
valer : pena moral coraje absoluto humano familiar nutricional
valor : pena moral coraje absoluto humano familiar nutricional ético
vender : humo alma

[horror]
amenaza : lluvia tormenta paro renuncia huelga
amenazar : lluvia tormenta paro renuncia huelga
aparición : público televisivo breve debut síntoma libro internet estelar
asustar : precio factura cuenta inflación dólar
aterrador : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen factura cuenta
aterrador : alquiler
bestia : jugador trabajar estudiar futbolístico deportivo goleador gol futbolero ofensivo defensivo tenístico hincha
bestia : musical rockero tanguero cumbiero guitarra cantante rock cumbia discografía
bruja : suegra verón jefa esposa
cajón : fruta mueble cubierto peruano manzana escritorio media cerveza
cementerio : auto elefante chatarra
colmillo : elefante marfil perro dentista morsa jabalí león diente
crimen : ortográfico
cráneo : anatomía radiografía fractura edificio museo dinosaurio médico
cuchillo : tenedor cocina pan carne asado leña cebolla queso untar
demonio : nene tasmania
descomposición : factorial químico número
diablo : independiente garganta salsa prada hincha tasmania
enterrar : tesoro hueso semilla cable pasado hacha caño
espantar : mosca mosquito paloma cliente pájaro perro turista sueño
espanto : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen financiero fiscal
espanto : bursátil cambiario inflacionario bancario comercial empresarial empresario monetario impositivo crediticio
espanto : presupuestario político electoral gremial sindical legislativo municipal oficialista opositor peronista
espanto : partidario diplomático institucional ministerial
espantoso : comida vestido clima café peinado sabor partido
espectro : autista luz político color amplio radio antibiótico visible químico físico eléctrico magnético térmico
espectro : termodinámico molecular atómico científico óptico electoral gremial sindical legislativo municipal
espectro : oficialista opositor peronista partidario burocrático diplomático institucional ministerial radioeléctrico
espíritu : navideño santo equipo deportivo emprendedor joven lucha ley crítico olímpico competitivo
esqueleto : anatomía radiografía fractura edificio museo dinosaurio médico mediático periodístico publicitario
esqueleto : televisivo editorial literario discursivo cultural informativo artístico proyecto tesis texto estructura
esqueleto : paraguas
estaca : carpa cerco alambre campo tomate tierra poste planta
fantasma : empresa descenso gol escritor inflación agrandado factura económico financiero fiscal bursátil cambiario
fantasma : inflacionario bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
gritar : gol moda alegría hincha independencia vendedor cancha
grito : gol moda alegría hincha independencia vendedor cancha
hacha : tenedor cocina pan carne asado leña cebolla queso untar
horrendo : comida vestido clima café peinado sabor partido
horrible : comida vestido clima café peinado sabor partido burocrático trámite precio inflación tránsito impuesto
horrible : económico ortográfico tarifa examen
horror : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen político electoral
horror : gremial sindical legislativo municipal oficialista opositor peronista partidario diplomático institucional
horror : ministerial financiero fiscal bursátil cambiario inflacionario bancario comercial empresarial empresario
horror : monetario impositivo crediticio presupuestario ortografía ropa peinado comida
horroroso : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
infernal : tránsito calor ruido oficina verano fila embotellamiento trámite
infierno : tránsito calor ruido oficina verano fila embotellamiento trámite burocrático precio inflación impuesto
infierno : económico ortográfico tarifa examen tráfico
invocar : ley artículo derecho
maldito : lunes despertador tránsito calor examen impresora mosquito
masacrar : goleada partido examen municipio intendente
masacre : goleada partido examen municipio intendente
matanza : goleada partido examen municipio intendente
matar : tiempo mosquito hambre sed risa cucaracha examen pasión
miedo : examen inflación dólar fracaso compromiso despido escénico
misterio : rosario fe
monstruo : camión fútbol cantar genio escenario ídolo galleta crack burocrático trámite precio inflación tránsito
monstruo : impuesto económico ortográfico tarifa examen futbolístico deportivo goleador gol futbolero ofensivo defensivo
monstruo : tenístico hincha musical rockero tanguero cumbiero guitarra cantante rock cumbia discografía genial talentoso
monstruo : integral matemática
morir : risa amor hambre calor ganas sueño sed envidia
mortal : salto aburrimiento
motosierra : milei leña árbol ajuste talar podar plan recorte
muerte : sueño hambre risa cansancio batería punto calor
muerto : sueño hambre risa cansancio batería punto calor tiempo frío
máscara : pestaña oxígeno facial carnaval buceo
nicho : mercado negocio
oscuro : chocolate color pelo azul verde cerveza traje piel ojo
payaso : circo cumpleaños risa globo gracioso pez
pesadilla : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen político
pesadilla : electoral gremial sindical legislativo municipal oficialista opositor peronista partidario diplomático
pesadilla : institucional ministerial financiero fiscal bursátil cambiario inflacionario bancario comercial empresarial
pesadilla : empresario monetario impositivo crediticio presupuestario
posesión : pelota balón droga tierra arma cargo terreno inmueble
poseído : pelota balón droga tierra arma cargo terreno inmueble
pánico : escénico ataque botón bursátil mercado financiero psicólogo ansiedad
ritual : mate belleza domingo café cábala diario té
sangre : análisis donar grupo azul presión banco sudor
siniestro : seguro vial auto póliza choque aseguradora mano denunciar
sombra : árbol sol párpado ojo maquillaje fresco sombrilla eucalipto ombú sauce toldo
susto : precio factura cuenta inflación dólar
sótano : bodega vino herramienta
temblar : frío fiebre tierra piso invierno terremoto
temer : examen inflación dólar fracaso compromiso despido escénico
temor : examen inflación dólar fracaso compromiso despido escénico
terror : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen financiero fiscal
terror : bursátil cambiario inflacionario bancario comercial empresarial empresario monetario impositivo crediticio
terror : presupuestario defensa
terrorífico : burocrático trámite precio inflación tránsito impuesto económico ortográfico tarifa examen
tiritar : frío fiebre tierra piso invierno terremoto
tortura : examen clase dieta gimnasio lunes zapato espera reunión
trol : twitter internet redes
troll : twitter internet redes
vampiro : energético empresa banco lunes económico financiero fiscal bursátil cambiario inflacionario bancario comercial
vampiro : empresarial empresario monetario impositivo crediticio presupuestario político electoral gremial sindical
vampiro : legislativo municipal oficialista opositor peronista partidario burocrático diplomático institucional
vampiro : ministerial emocional sentimental amoroso mental anímico psicológico espiritual moral afectivo
veneno : rata hormiga cucaracha mosquito
víctima : estafa moda inflación
zombi : energético empresa banco lunes económico financiero fiscal bursátil cambiario inflacionario bancario comercial
zombi : empresarial empresario monetario impositivo crediticio presupuestario
zombie : energético empresa banco lunes

[fashion]
abanico : posibilidad opción
abrigar : duda esperanza sospecha ilusión rencor temor idea
abrigo : duda esperanza sospecha ilusión rencor temor roca puerto
abrochar : hoja papel expediente fotocopia carpeta seguridad acuerdo triunfo
accesorio : auto celular computadora
aguja : inyección jeringa brújula pajar tocadiscos
ajustado : presupuesto resultado triunfo sueldo tornillo precio
algodón : semilla azúcar cosecha herida aceite alcohol cultivo chaco
anillo : saturno planeta vial pistón señor cebolla árbol goma
aro : básquet cebolla pelota
bata : huevo crema clara azúcar mezcla manteca médico laboratorio tocar batería
belleza : paisaje gol
bolsillo : inflación dólar sueldo plata precio libro edición golpear
bota : pelota vino basura balón barco escuela humo italia
botín : robo ladrón pirata guerra banco repartir tesoro millonario
botón : ascensor apretar pánico policía control pulsar encendido buchón inodoro mouse
broche : oro
buzo : bucear mar oxígeno táctico profundidad rescate sumergir tanque marino submarino profesional
camiseta : equipo club
capucha : preso verdugo
cartera : ministerio cliente inversión ministro acción económico financiero fiscal bursátil cambiario inflacionario
cartera : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario
cazadora : leona presa
chaleco : antibalas salvavidas fuerza
cierre : fábrica campaña ruta lista año comercio frontera económico financiero fiscal bursátil cambiario inflacionario
cierre : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario político electoral
cierre : gremial sindical legislativo municipal oficialista opositor peronista partidario burocrático diplomático
cierre : institucional ministerial nocturno definitivo temporal local negocio calle escuela sesión caja balance edición
cierre : acto temporada mes inscripción
cinturón : seguridad asteroide karate campeón avión orión conurbano auto negro dorsal urbano industrial ecológico
colección : figurita moneda estampilla libro disco arte auto
collar : perro antipulgas gato correa isabelino mascota pulga chapita
conjunto : musical vacío folclórico matemático habitacional geométrico algebraico ecuación numérico aritmético ángulo
conjunto : perímetro integral fracción teorema
cordón : vereda umbilical policial montañoso industrial sanitario estacionar calle
cuero : cabelludo asado vaca pelota chancho tirar sacar
desfilar : militar soldado tropa patrio carroza tanque ejército testigo
desfile : militar soldado tropa patrio carroza tanque ejército testigo ferroviario oficial granadero cívico escolar
diseñar : gráfico web industrial plan casa software
diseño : gráfico web industrial plan casa software curricular experimental hackear sistema página arquitectónico
diseño : interior mueble auto motor logo programa plano urbano
encaje : bancario pieza hueso
esmalte : dental diente pared sintético cerámica reja caries pincel
estilo : mariposa libre vida juego literario pecho arquitectura musical arquitectónico
faja : gaza clausura seguridad costero tierra terreno marítimo fronterizo lumbar
falda : montaña cerro asado puchero carne córdoba parrilla sierra
forro : jefe vecino tipo político diputado ministro suegra cuñado cuaderno preservativo
gala : concierto teatro hermano eliminación
guante : boxeo arquero látex cirujano béisbol horno ladrón goma
hilo : twitter conversación conductor voz dental agua musical
jardinero : pasto podar jardín regar planta césped flor béisbol
joya : auto película gol jugador arquitectónico
lana : oveja esquilar vidrio plata esquila acero
lino : semilla azúcar cosecha herida aceite alcohol cultivo chaco
malla : metálico red alambre curricular arco gol hierro reloj
manga : anime japonés leer pastelero langosta ladrón cómic avión inútil
marca : gol récord registrado agua nacimiento auto cicatriz personal piel golpe
media : hora docena luna clase naranja noche tarde kilo parte mañana edad pizza pensión ruta vuelta sanción res cuadra
media : aritmético jornada manzana botella taza cucharada porción milanesa tabla mitad distancia maratón altura cancha
mochila : inodoro culpa escolar útil
modelo : auto económico examen matemático celular alumno atómico país financiero fiscal bursátil cambiario inflacionario
modelo : bancario comercial empresarial empresario monetario impositivo crediticio presupuestario geométrico algebraico
modelo : ecuación numérico aritmético ángulo perímetro integral fracción teorema responder lenguaje predictivo
pasarela : peatonal puente pago cataratas
pañuelo : moco nariz llorar resfrío papel zamba estornudar
pelo : perro gato sopa tomar
pendiente : tarea tema materia subida deuda cuesta trámite inclinado
perla : ostra mar gol
planchar : dormir dólar precio cansado siesta rival cama
polar : oso ola frío círculo
prenda : juego hipoteca garantía fuego luz pagar
rayado : disco auto cuaderno loco vidrio queso hoja pantalla
saco : basura foto papa boxeo dormir plata perro arena conclusión escombro harina cemento entrada turno cuenta provecho
saco : carnet pasaje número ventaja punta muela yute vitelino
sombrero : gol hongo
taco : mexicano carne picante billar gol polo madera pool pollo
talla : madera escultura santo piedra diamante artesano moral gubia mundial
tapado : caño baño inodoro nariz oído cielo olla
tejer : alianza araña acuerdo
tejido : muscular adiposo célula social alambre óseo nervioso urbano intestinal cerebral dorsal lumbar renal cardíaco
tejido : abdominal nasal cervical vertebral celular
tela : araña pintor juicio plata óleo acrobacia lienzo
tienda : campaña campamento acampar mascota animal
tirador : arma francotirador penal
tocado : fondo timbre guitarra
traje : comida vino regalo pan torta ayer agua factura botella cerveza noticia
uniforme : movimiento velocidad mezcla masa
vaquero : caballo oeste vaca pistola rancho lazo indio ganado
velo : paladar misterio secreto sueño muerto niebla correr noche
volado : techo pájaro tiempo avión puente viento distraído águila
