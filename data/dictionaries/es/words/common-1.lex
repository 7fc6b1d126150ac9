# The commonest Spanish nouns, adjectives, adverbs and interjections by class. Model-labelled.

[noun m]
aborto abril absoluto? absurdo? abuso acabado accesorio accidente acento acontecimiento acorde activo acto acuerdo adelanto
adiós aeropuerto agosto agregado agujero ajuste alcance almacén almuerzo alojamiento alquiler altar alto? amanecer amarillo
ancho andar? anexo animal aniversario ano antecedente análisis anónimo aparato apartado apartamento apellido aplauso apunte
archivo arco argumento aro arranque arreglo arresto arroyo artículo as asado ascenso asentamiento asesinato asiento
aspecto asunto atentado audio aumento auto autobús avance aviso avión ayer? ayuntamiento azul añadido año
bajo balance balcón balón banco bando bar barco barrio batallón baño bebe? beneficio beso bicho
bien billete blanco blog bloque bloqueo bol boleto boletín bolo bolso bolívar bombardeo bombo bono
borde bordo bosque bote botón brazo buque bus caballo cabecero cabildo cable cabo cadáver cajón
calderón? calendario cambio camino camión campamento campeonato campo campus can canal canario cantar? capital capítulo
cardenal cargo carril carro cartel casco casino caso castigo castillo catálogo cañón celeste celular cementerio
censo centavo centenar centenario central? centro centímetro cerco cerebro cero cerro certificado chat cheque chico?
chihuahua chile chip chiste choque ciclo cielo ciento cierre cinturón circo circuito clan claro? clavo
clima club clásico cobro coche cohete colectivo colegio collar color colón? coma comando combate comedor
comentario comercial? comercio cometido comienzo comité complejo complemento completo? componente comportamiento compuesto computador comunicado concejo
concepto concierto conflicto congreso conjunto consejo consulado contador continente contra? contraste convenio convento corazón coro
corredor corrido cortado corte corto costado coste costo coño crimen cristo? cruce crucero cuaderno cuadrado
cuadro cuanto? cuartel cuarto cuchillo cuello cuento cuerno cuerpo culo cultivo culto cumpleaños cumplido cura?
curso cálculo círculo código cómic dado dato daño deber decreto delito demonio departamento deportivo? derecho
derivado desafío desastre desfile desierto desnudo despacho despertar despido desplazamiento destino detalle diablo diagnóstico diamante
diario diccionario dicho diciembre diente dios directo? directorio disco discurso disfraz disparo dispositivo distrito divorcio
diámetro do? doble doctorado documental documento domicilio domingo dominio doméstico? don dorado dormitorio dragón drama
duelo duro? décimo déficit día dólar ecosistema ecuador edificio editorial efecto ego eje ejecutivo ejemplar
ejemplo ejército elefante elemento embarazo embargo emisor empate encendido encuentro enero enfrentamiento enlace ente entero?
envío episodio equipo equivalente error escape escaño escenario escrito escritorio escudo espacio espectro espectáculo espejo
espíritu esquema establecimiento estacionamiento estadio estado estatuto este estilo estrecho estreno estudio estándar estómago euro
evangelio evento examen exceso expediente experimento explosivo expreso exterior extra extracto extremo fa? factor fallecimiento
fallo familiar? fantasma favor febrero fenómeno ferrocarril festival fijo? film filtro fin final flash fluido
flujo foco fondo formato formulario foro forro fracaso fragmento franco? freno frente fruto fuerte? fundamento
fundo funeral físico gabinete gallo gasto gemelo generador general? genio genérico gesto gimnasio giro globo
gobierno gol golfo golpe grabado grado granado? gremio gris grito grueso? grupo gráfico guante guiso
guía? género habano haber? hallazgo haz hecho helicóptero himno historial hogar hombro homenaje homicidio hongo
horario horizonte horno hospital hotel hoy? hueco huevo huracán hábito ideal idioma imaginario imperio imposible?
impreso impuesto incendio incentivo incidente inconveniente incremento indicador indicio individuo infante? infierno infinito informativo informe
ingrediente ingreso inicial? inicio insecto instante instinto instituto instrumento insulto intento interior intermedio interés invento
invierno jardín jersey juego jueves juguete juicio julio junio jurado juramento juzgado kilo kilómetro la?
labio laboratorio lado ladrillo lago lamento lanzamiento largo? lateral lavado lazo legado legislativo? lema lenguaje
lente leo? levantamiento levante libro liceo listado litro llano lleno? local logo logro lote lugar
lunes límite mal mandato mando manejo manifiesto manual manuscrito mapa mar maratón marcador marco margen
marrón marzo masaje mate? material mayo mayor? mañana? mecanismo medicamento medio mediodía meme mensaje mercado
mes metro mi? micro miembro mil? milagro millón mineral ministerio minuto misil misterio mito miércoles
modelo modo molino momento monasterio monitor monopolio monstruo montaje monte montón monumento morado mosco motivo
motor movimiento mueble muelle mundial mundo municipio muro museo máximo método mínimo módulo móvil nacimiento
naranja natural? negativo negocio negro nervio nido nivel no? nobel nocturno? nombramiento nombre norte noveno?
noviembre nudo núcleo número objetivo objeto obstáculo occidente octavo octubre océano oeste oficio ojo once?
operativo orden ordenador organismo oriente origen original orto otoño oído pacto pagaré? pago paisaje palacio
palo panel panorama pantalón papel papo? paquete par paralelo paraíso parecer parlamento paro parque parte?
particular? partido parto parámetro pasado pasaje pasaporte pase paseo pasillo pasivo paso pastel patio patrón
país pañuelo pecado pecho pedazo pedido pedo penal pendiente pene pensamiento perfil periodo periódico perjuicio
pero? personaje período pesar pez piano pico pie pilar piloto pino piso plan planeta plano
plato plazo pleno plus poblado poder poema policial? polo porcentaje porqué portal portero portátil pos?
posado? positivo? pozo prado precedente precio premio presente principio privilegio pro? problema procedimiento proceso producto
programa promedio propósito protector protocolo proyecto préstamo pueblo puente puerto puesto pulmón punto puño pájaro
párrafo quinto radical? radio ramal ramo rancho rango rasgo rastro rato ratón rayo real? receptor
recibo recinto reclamo recorrido recto? recuerdo referente referéndum reflejo refuerzo regalo registro reglamento regreso regulador
reino relato relieve reloj repente? reportaje requerimiento requisito rescate reservado? residuo restaurante resto resultado resumen
reto retraso retrato revés ridículo rincón rito ritual robo robot rojo rol rollo romance romero?
rosa rosario rostro rumor rápido? récord régimen río saber saco sacrificio salario salto saludo salón
santuario saque satélite secreto sector secuestro segmento seguimiento segundo sello semanal? semestre seminario senado sencillo
sendero seno sentimiento septiembre ser servicio servidor set setiembre sexto? show si? siglo significado signo
sindicato singular siniestro sinónimo sistema sitio sobre sol solar solitario solo? sombrero sonido soporte sorteo
subsidio subterráneo suceso sueldo sueño suicidio sujeto suministro supuesto sur sábado séptimo? sí? símbolo síndrome
síntoma sólido súper taco taller tamaño tanque tanto? tatuaje taxi teatro techo teclado tejido teléfono
tema templo temporal tercero? tercio terminal terremoto territorio tesoro test testamento testimonio textil texto tiburón
tic tiempo tigre tipo tiro titular tocado? todo? tomo tono top tope toque torneo torno
toro tour trabajo trago traje tramo trasero traslado trastorno tratado tratamiento trato través? tren tribunal
tributo trimestre triple triunfo trofeo tronco trono trozo truco trámite tubo tuit tumor término título
túnel uniforme universo uso vacío vale? valle valor vaso vegetal vehículo verano verbo verde verso
vestido vestuario viaje vial? vicio video videojuego viernes virus vistazo visto? volante volcán volumen voto
vuelo vuelto vídeo vínculo yo? zapato álbum ámbito ángel ángulo árbol éxito índice órgano útil?

[noun m mass]
abandono abrigo acceso aceite afecto agradecimiento ahorro aire aislamiento alcance? alcohol alemán algodón aliento
alimento alivio almacenamiento ambiente amor amparo aprendizaje armenio arroz arte asado asco atractivo auxilio azúcar
baile baloncesto barro bien bienestar brillo bronce cabello café calor calzado cambio canto caos capitalismo
carbono carbón cariño carnaval carácter castellano catalán celo cemento cerdo cereal checo chile chino chocolate
cine cobre coco color combustible comercio compromiso comunismo concreto conejo conocimiento consenso consuelo contenido contraste
control coraje cordero coreano correo crecimiento cristal cristianismo criterio crudo crédito cuero cuidado cumplimiento cupo
cáncer daño derecho desarrollo descanso deseo desorden deterioro dibujo dinero diseño disfrute diálogo dolor dulce
eco efectivo ejercicio empleo encanto engaño entendimiento entrenamiento entretenimiento entusiasmo equilibrio escándalo esfuerzo espacio español
estatus estilo estrés financiamiento fomento fondo? francés fraude fresco frío fuego funcionamiento futbol futuro fútbol
gallego ganado gas golf grano griego gusto helado hielo hierro hilo holandés honor horror hueso
huevo humo humor hígado húngaro impacto inglés instinto internet interés italiano japonés jazz jugo juicio
ladrillo latín lenguaje? liderazgo limón lucro lugar lujo líquido mal maltrato mando? manga? mantenimiento maquillaje
margen? marketing mate material matrimonio maíz metal miedo mérito músculo nacionalismo narcotráfico noroeste norte? noruego
odio olor olvido orden orgullo oro oxígeno pan papel parecido pastel pasto pato? patrimonio pecho?
peligro pelo perdón perfume periodismo permiso personal pescado peso petróleo piano pienso placer plomo plástico
poder polaco pollo polvo pop porno portugués postre potencial prestigio presupuesto progreso protagonismo provecho pánico
público queso racismo rechazo refugio relleno remedio rendimiento respaldo respecto? respeto riesgo ritmo roble rock
romero ron ruido rumbo ruso sabor saldo sentido serbio sexo silencio socialismo socorro software sol
sonido sport? sueco suelo suelto? sueño sufrimiento tabaco talento tango teatro temor tenis terreno terror
terrorismo tiempo tinto tomate trabajo transporte trigo tráfico tránsito turco turismo turno té uso valenciano
valor vapor vasco veneno vicio vidrio viento vigor vino wifi ácido ánimo árabe énfasis éxito

[noun f]
abarca? academia aceptación acogida acta actuación actualización acusación adaptación adopción adquisición aduana advertencia aerolínea afición
afirmación agencia agenda agresión agrupación aguja ala alarma alba alcaldía aldea alerta alfombra alianza alma
alta alternativa alza alzada ama? amenaza americana? ampliación antena anécdota aparición apariencia apertura aplicación aportación
araña aria arma armada asamblea asociación aspiradora asunción atmósfera audiencia aula ausencia avanzada? ave aventura
bahía baja bala banca banda bandera barra barrera base batalla batería be? bebida beca bendición
bestia biblia biblioteca bici bicicleta bienvenida biografía blanca? boca boda bodega bola bolsa bomba bota
botella brecha brigada broma burbuja burla busca? búsqueda cabecera cabeza cabina cabra cadena caja cala
calificación calle calzada cama camioneta camisa camiseta campana campaña cancha canción candidatura cantidad capa capilla
capital captura cara característica carga cargada? carrera carretera carta cartera casa casualidad catedral categoría causa
caza caída caña celada celda celebración cena central cerca ceremonia cerrada? chaqueta charla china? chupa?
ciencia cifra cima cinta circular circunstancia cita ciudad civilización clara clasificación clave cláusula clínica coalición
cobra col cola colaboración colada colección colonia columna coma comarca combinación comida comisaría comisión comparación
compensación competencia competición composición compra computadora comuna comunidad concepción concha conclusión condena condición conductora? conexión
conferencia confesión confirmación conquista consecuencia conserva consola conspiración constante constitución construcción constructora consulta consultora contadora?
continuación contra? contradicción contraseña contratación contribución convención convocatoria cooperativa copa copia corona corporación corrección corrida
corriente corte cortina cosa cosecha costa costumbre creación crecida creencia criatura crisis cruz cruzada cría
crítica crónica cuadra cualidad cuarta? cuba? cubierta cuenca cuenta cuerda cuesta cuestión cueva culpa cumbre
cuna cuota cura curva cámara cárcel cátedra célula cómoda cúpula dama? danza data? decena decisión
declaración defensa definición delantera delegación demo demora demostración denominación denuncia derecha deriva derrota descripción designación
despedida detención deuda diana dictadura diferencia dificultad dimensión dinámica diputación dirección directa? directiva disculpa discusión
disminución disputa distinción distribución distribuidora divisa división doble? docena doctrina donación dorada? dosis ducha duda
duración década ecuación edad edición editorial ejecución ejecutiva? elección elefanta eliminación embajada emergencia emisión emisora
enfermedad enhorabuena enmienda entidad entrada entrega entrevista era escala escalera escena escucha escuela ese? esfera
espalda especial? especie especulación espera espina esposa? esquina estación estafa estancia estatua estimación estrategia estrella
estructura eta? etapa etiqueta evaluación evolución excepción exclusiva exclusión excusa exhibición exigencia existencia expansión expectativa
expedición explicación explosión exposición expresión expulsión extensión extinción extracción fachada factura facultad falda falla falta
familia farmacia fase fecha federación felicitación feria fianza ficha fiesta figura fila final finalidad finanza
finca firma fiscalía flecha flor flota forma foto fracción franja franquicia frase frente frontera fuente
fuga función funda fundación fusión fábrica fórmula gala galería galleta gallina gama gana garganta generación
gente gestión gira gobernación gota grabación granada granja gráfica guarda? guardia guerrilla guía habitación hacienda
hamburguesa hectárea hembra herida hermandad herramienta hipótesis historia hoja hondura hora horizontal? huelga huella ida
idea iglesia imagen implementación implicación importación impresora inauguración incidencia incorporación incógnita indemnización indicación infancia infección
ingle inicial inscripción inspección instalación instancia institución intención interpretación interrupción intervención introducción inundación invasión investigación
invitación isla izquierda jornada joya judía jugada junta justa? labor laguna lanza lanzada? lata lección
lectura legislatura lengua lente lesión letra ley leyenda liberación libra licencia licitación liga lima limitación
limpia? lista llamada llave llegada llevada? localidad localización loma longitud luca lucha luna lágrima lámpara
línea madrugada mafia magdalena magnitud majestad maleta mama mancha manda? mandada? manera manga manifestación maniobra
mano manzana mar? maravilla marca marcha marea margarita margen? marina mariposa marta? maría? mascota mata
matanza materia matriz matrícula maya? mayoría mañana medalla media mediana medida mejora mención mentira merced
mesa meta metodología mezcla migración milicia milla mina minoría mira mirada misión mitad mochila moción
modalidad modificación mojada? molestia monarquía moneda montaña morena? mosca moto movida movilización muestra multa multitud
municipalidad muralla muñeca máquina máscara máxima mínima nacionalidad nación nada? naranja nariz narración nave navidad
necesidad negativa negociación negra? noche noción norma normativa nota noticia notificación novedad novela nube obligación
obra observación ocasión ocupación ofensiva oferta oficina ola onda opción operación operadora opinión oportunidad oposición
oración orden oreja organización orilla orquesta oveja paga palabra palma palmera paloma pantalla papa parada
pared pareja parroquia parte partida partícula pasada pascua pata patada patata patente patria pauta pe?
pedida? pega pelea pelota película pendiente pensión península percepción perdida? perla persecución persona pertenencia pesa
pesada? petición peña picada pierna pieza pija pila pinta piscina pista pistola piña placa plaga
plana planta plantilla plataforma playa plaza pluma población policía polla porción portada posada posesión posibilidad
posición posta postal postura pregunta prenda presa presentación presidencia previa? prima primaria primavera prisión probabilidad
problemática productora profesión prohibición propiedad proporción propuesta provincia proyección prueba publicación puerta puesta pulgada punta
página pérdida quebrada queda? queja quema quinta quita radio rama rata raya raza raíz realidad
realización rebelión recaudación recepción receta recogida recomendación recompensa recta red redonda? reducción referencia reflexión región
regla relación renovación renta renuncia reparación reserva residencia resolución respuesta restricción retirada revelación revista revolución
ribera rivera? roca ronda rosa rota? rueda ruina ruptura ruta saca? sacudida saga sala salida
salina? salva? sanción seca? sección secreta? secretaria? secretaría secuencia secundaria sede segunda? selección selva semana
semilla sensación sentada sentencia separación serie serpiente sesión señal sierra sigla silla situación sobra sociedad
solicitud solución sonrisa sorpresa sospecha suba subvención sucesión suelta? sugerencia suma superficie suspensión sustancia sustitución
síntesis tabla talla tapa tarde tarea tarifa tarjeta tasa taza te? tela tele telecomunicación temporada
temática tendencia teoría tercera? terminal terraza tesis teta tienda tigresa tira tirada toalla toca? toma
tonelada tontería tormenta torre torta tortuga totalidad tradición traducción tragedia trama transacción transferencia transición transmisión
trayectoria tribu tribuna trinidad tripulación tropa tumba unidad universidad unión urna uve uña vaca vacación
vacuna vaina valencia? valoración vanguardia variable variación variante vega vela velada vena venta ventaja ventana
vera verga versión vertical? vez victoria vid vigilia villa violación visita visión vista visual? viña
vocal votación voz vuelta vía web zona águila área élite época óptica

[noun f mass]
acción actitud actividad actualidad acústica administración admiración agricultura agua alegría alimentación altura ambición amistad angustia
animación ansiedad antigüedad aprobación arena armonía arquitectura artillería asistencia atención autonomía autoridad autorización ayuda azúcar
barba basura batería bebida belleza bibliografía biología bola bronca cabeza? calidad calma campaña? cancha? capacidad
capacitación caridad carne casa? caza caña cebolla ceniza censura cercanía certeza cerveza cerámica chance ciencia
circulación cirugía ciudadanía claridad clase cobertura coca cocina cola? comedia comida comodidad compañía complejidad comprensión
comunicación concentración conciencia conducta confianza conformidad conservación consideración constancia contaminación continuidad controversia conversación convicción coordinación
corriente corrupción creatividad credibilidad crema crítica? cuerda culpa cultura curiosidad custodia danza debilidad decepción decoración
delincuencia democracia densidad dependencia desesperación destrucción determinación dicha dieta difusión dignidad discapacidad disciplina discriminación disponibilidad
disposición distancia diversidad diversión documentación droga economía edad? educación eficacia eficiencia elaboración electricidad electrónica emoción
energía enseñanza envidia escasez esclavitud escritura escultura esencia especialidad esperanza estabilidad estadística estima estupidez estética
evidencia excelencia exclusión experiencia exploración explotación exportación fabricación facilidad falta fama familia fantasía fauna fe
felicidad fibra ficción fiebre fiesta filosofía financiación forma formación fortaleza fortuna fotografía frecuencia fruta fuerza
furia física ganancia garantía gasolina gente genética geografía gimnasia gloria goma gracia grasa gravedad guardia?
guerra guitarra habilidad habla hambre harina herencia hierba higiene historia huelga? humanidad humedad identidad identificación
ideología ignorancia igualdad iluminación ilusión imaginación importancia impresión impunidad inclusión industria inflación informática infraestructura ingeniería
iniciativa injusticia innovación inocencia inspiración instrucción integración integridad inteligencia intensidad investigación ira ironía jubilación jurisdicción
justicia justificación juventud lana lata lealtad leche legislación lengua libertad limpieza lingüística literatura lluvia locura
luz lástima lógica madera madurez maestría magia maldad manipulación manzana? maquinaria marihuana masa matemática materia
mayoría? mecánica medicina memoria mentalidad mente mercancía miel mierda minería misa miseria moda moral motivación
movilidad muerte munición música naranja? narrativa naturaleza navegación necesidad nieve normalidad onda oposición? organización orientación
oscuridad paciencia paja papa? pareja participación pasión pasta paz pena perfección personalidad perspectiva pesca piedad
piedra piel pinta? pintura pizza piña planificación plata plástica pobreza poesía polémica política popularidad potencia
poética? precaución precisión preferencia prensa preocupación preparación presión prevención previsión prioridad prisa privacidad producción productividad
profundidad programación propaganda protección proteína práctica psicología publicidad química rabia radiación radio? razón recuperación redacción
regulación relevancia religión reputación resistencia respiración responsabilidad restauración retórica riqueza risa ropa rutina sabiduría sal
salsa salud salvación sangre sanidad satisfacción sed seguridad sensibilidad sexualidad soberanía soledad solidaridad solución? sombra
sopa suerte tarea tecnología tela tele? televisión temperatura tensión terapia tierra tinta tolerancia torta tortura
traición trampa tranquilidad transparencia tristeza táctica técnica ubicación urgencia utilidad utilización variedad velocidad venganza ventaja
verdad verdura vergüenza vigencia vigilancia violencia virtud vista vivienda vocación voluntad voz? ética óptica

[noun m pl]
alrededores bienes? celos datos? mediados medios? modales útiles

[noun f pl]
afueras cortes esposas felicitaciones finanzas ganas gracias sobras telecomunicaciones vacaciones

[noun m human]
actor arzobispo caballero cardenal conde cura césar? dios don duque emperador galán hombre héroe lord
macho marido monje obispo padre padrino papa papá poeta príncipe rey sacerdote san? varón

[noun f human]
actriz alcaldesa ama asistenta clienta concejala condesa dama dependienta diosa doña duquesa emperatriz fiscala? generala?
gobernanta? heroína infanta intendenta jefa jueza lady lesbiana madre mama? mamá miss monja mujer parienta
persona poetisa presidenta princesa puta reina sacerdotisa señorita vicepresidenta virgen víctima

[noun m f human]
accionista activista adolescente agente alcalde? almirante amante analista anti? artista asistente atleta ausente auxiliar ayudante
azteca batería? bebé cabo camarada canadiense canciller cantante capital? capitalista central? chofer ciclista civil cliente
cobarde colega comandante comercial comerciante compatriota comunista concejal constituyente contribuyente coronel creyente criminal cámara? cómplice
defensa delincuente demócrata dependiente deportista descendiente dirigente doble docente débil? economista escolar especialista espía estadounidense
estudiante ex extra fabricante familiar fascista federal? feminista fiel fiscal fuerte? futbolista gafe gay general
genio gerente gigante gobernante grande? guarda guardia guía habitante hincha hipócrita homosexual idiota ignorante igual?
imbécil inconsciente independiente industrial indígena infante inferior inmigrante inocente integrante intelectual intendente intérprete inútil israelí
jefe joven juez junior lateral liberal local? líder manifestante mapuche maya mayor menor miembro migrante
militante militar miserable modelo monarca mortal municipal? mártir nacionalista nazi noble occidental oficial oriental paciente
pariente participante particular patriota periodista piloto pinche pirata pobre policía portavoz presente? presidente profesional profeta
progresista protagonista racista radical realista rebelde referente rehén representante residente responsable rival salvaje semejante singular?
socialista soldado superior suplente taxista teniente terrorista testigo titular turista ultra valiente vicepresidente visitante vocal
volante? votante ángel? árabe

[noun gendered human]
abogado abuelo académico acomodado acusado adicto adjunto administrador administrativo adulto afectado aficionado afiliado afortunado africano
agregado agricultor ajeno? alemán aliado alumno amado americano amigo amo anciano andaluz andino? anfitrión argentino
ario armenio arquitecto asesino asesor asiático asociado asqueroso? australiano autor autónomo bailarín becario bello? bendito?
beneficiario blanco bolivariano? boliviano boludo bombero borracho brasileño británico brujo bruto bueno? burro bárbaro cabrón
calvo campesino campeón canario candidato capitán cartero casado casero castellano catalán catedrático católico cazador caído
celoso? cerdo chapo? checo chico chileno chino chiquito ciego científico cirujano ciudadano clásico? clínico? colaborador
colombiano colorado? comisario comisionado compañero compositor comprador condenado conductor conocido consejero conservador constructor consultor consumidor
contador contemporáneo contrario? contratado coordinador coreano corredor corrupto creador creativo criado criollo cristiano crío crítico
cubano curioso cuñado cómico defensor delantero delegado demonio? desaparecido desarrollador desesperado? detenido deudo? diablo dictador
difunto diplomático diputado directivo director discípulo diseñador divorciado doctor dominicano dueño ecuatoriano editor educador egipcio
ejecutivo elector elegido embajador emisor empleado empleador emprendedor empresario enamorado enano encargado enemigo enfermero enfermo
entrenador enviado esclavo escritor español espectador esposo estadístico estúpido europeo exagerado? experto extranjero extraño fallecido
famoso fanático farmacéutico favorito feo filipino filósofo financiero flaco fotógrafo francés funcionario fundador físico gallego
galo ganador gemelo gitano gobernador gordo gracioso graduado griego guapo guardián guerrero guerrillero guineo? hamburgués?
heredero herido hermano hermoso? herrero hidalgo hijo hispano historiador holandés humano húngaro independentista? indio indonesio
informático ingeniero inglés innovador inscrito inspector interesado interno inversor investigador invitado italiano japonés jubilado judío
jugador ladrón latino latinoamericano lector legislador libertador licenciado lindo? listo? loco luchador madrileño maestro magistrado
mago maldito malo malvado mandatario marginado marino marqués matemático mecánico mentiroso mexicano millonario minero ministro
misionero moderado monitor moreno moro muchacho mudo muerto musulmán médico músico nacido? nativo navarro necesitado
negro nene nieto niño norteamericano noruego novio obrero observador operador operario opositor ordinario? organizador palestino
parado paraguayo parlamentario partidario pasajero pastor patricio patrón payaso pelotudo pendejo pequeño perro? peruano pesado
pescador pijo pintor pionero pobretón poderoso polaco político portero porteño portugués presentador preso primo prisionero
privilegiado procesado productor profesor prometido promotor propietario prostituto protector protegido proveedor psicólogo puto querido químico
raro? receptor rector refugiado religioso republicano retirado? revolucionario rico ridículo? rojo? romano romántico rubio ruso
sabio salvador sanitario santo secretario seguidor seleccionado? senador serbio sereno? serrano servidor señor señorito sirio
soberano sobrino sobrio? socio solitario soltero sordo sospechoso soviético sucesor sucio? sudamericano sueco suegro suizo
tercero? teórico tipo titulado? tonto trabajador traductor traidor turco técnico tío ucranio universitario uruguayo usuario
vago valenciano vasco vecino vendedor venezolano veterano veterinario viajero viejo violador viudo vivo? voluntario árbitro
ídolo óptico?

[noun gendered]
burro canario? cerdo conejo cordero gato león lobo mono oso pato perro pollo? pájaro? ratón?

[adj]
abandonado abierto absoluto absurdo abundante aburrido acabado académico accesible accesorio aceptable acertado acogido acompañado acordado
acorde acostumbrado activo actual actualizado acusado adecuado adelantado adicional adicto adjunto administrativo adolescente adquirido adulto
afectado afecto? aficionado afiliado afortunado africano agradable agradecido agrario agregado agresivo agrícola agudo aislado ajeno
albo? alcanzado alegre alejado alemán alerta? aliado alimentario alternativo alto amable amado amante amargo amarillo
ambicioso ambiental americano amigo amistoso amplio anal ancho anciano andaluz andino anexo anfitrión animado animal
ansioso anterior antiguo anual anónimo aparente apartado apasionado aplicable aplicado aprobado aproximado apto argentino ario
armado armenio arqueológico artificial artístico asado asegurado asesino asignado asiático asociado asqueroso atento atlántico atlético
atractivo audiovisual augusto ausente australiano automático autonómico autorizado auténtico autónomo auxiliar avanzado ayudado? azteca azul
aéreo añadido bailarín bajo bancario barato basto bebido bello bendito bestia bienvenido biológico blanco blando
bolivariano boliviano boludo bonito borde borracho brasileño bravo breve brillante británico bronco brujo bruno? brutal
bruto bueno buenísimo burro bárbaro básico cabrón caliente calificado callado callejero calvo calzado? campechano campesino
campeón canadiense canario cano cansado capaz capital? capitalista característico cargado caribe? caro casado casero castellano
catalán católico cazador caído celebrado celeste celoso celular cenizo centenario centrado central cercano cerdo cerebral
cerrado certificado cerámico checo chico chiflado? chileno chino chiquito ciclista ciego científico cierto cinematográfico circular
ciudadano civil claro clasificado climático clásico clínico cobarde colaborador colectivo colgado colocado colombiano colonial colorado
combustible comercial cometido? comido? comparado compartido compatible compañero? competente competitivo complejo complementario completo complicado comprado
comprador comprometido compuesto comunista comunitario común concreto condenado conductor conforme confuso conjunto conocido consciente consecutivo
conservador considerable considerado consiguiente consistente constante constitucional constituyente constructor consultor? consumidor contado contemporáneo contenido contento
continental continuo contrario convencional conveniente cooperativo coreano corporal corporativo correcto corredor? correspondiente corrido corriente corrupto
cortado corto costero costoso cotidiano creador creativo crecido creciente creyente criado criminal criollo cristiano crudo
cruel cruzado crítico crónico cuadrado cuarto? cubano cubierto cuerdo cuidado culpable culto cultural cumplido curioso
curvo cálido célebre cívico cómico cómodo cómplice dado? dañado debido decente decidido decisivo declarado defensivo
defensor definido definitivo dejado delantero delgado delicado delicioso delincuente? democrático demócrata denso dependiente deportivo derecho
derivado derrotado desaparecido descrito descubierto desesperado desierto designado desnudo despierto destacado destinado detallado detenido determinado
diario dicho? diferente difunto difícil digital digno dinámico diplomático diputado? directivo directo dirigente discreto disponible
dispuesto distinto diverso divertido divino doble docente documentado documental doloroso dominante dominicano doméstico dorado dormido
dramático ducho dulce duro débil décimo? echado ecológico económico ecuatoriano editorial educado educativo efectivo eficaz
eficiente egipcio ejecutivo ejemplar elaborado electo electoral electrónico elegante elegido elevado eléctrico embarazado emisor emocional
emocionante empleado? emprendedor empresarial enamorado enano encantado encargado encendido encontrado? enemigo energético enfermo enorme entendido
enterado entero entrado? entretenido enviado? envuelto equivalente escaso esclavo escogido escolar escondido escrito esencial espacial
español especial especialista espectacular específico espiritual estable establecido estadounidense estadístico estatal estratégico estrecho estricto estructural
estudiado estudiante? estudiantil estupendo estándar estético estúpido eterno europeo evidente exacto exagerado excelente excepcional excesivo
exclusivo existente exitoso experimentado experimental experto explosivo expreso expuesto extenso exterior externo extranjero extraordinario extraño
extremo fallecido falso falto familiar famoso fantástico fanático farmacéutico fascista fatal favorable favorito federal feliz
femenino feminista fenómeno? feo fiel fijado fijo filipino filosófico final financiero fino firme fiscal flaco
florido fluido forestal formal forzado fotográfico franco francés frecuente fresco frito fronterizo frontero? frío fuerte
funcional fundado fundador fundamental furioso futuro fácil físico gafe gafo? gallego galo ganado? ganador gastado
gay gemelo generador general generoso genial genérico genético geográfico gigante gil gitano global gobernante gordo
grabado gracioso graduado granado? grande grandioso graso gratuito grave griego gris grueso gráfico guapo guardado
gubernamental guerrero guerrillero guineo? habitual hablado hallado hamburgués harto hecho helado heredero herido hermano? hermoso
hipócrita hispano histórico holandés homosexual hondo honesto honrado horario horizontal horrible hueco humanitario humano humilde
hábil húmedo húngaro ideal ideológico idiota ido idéntico ignorante igual ilustrado ilustre imaginario imbécil imperial
impresionante impreso impuesto? inconsciente inconveniente independiente indicador indio individual indonesio industrial indígena inesperado infantil inferior
infinito informado informal informativo informático inglés iniciado inicial inmenso inmigrante innovador inocente inscrito inspirado institucional
integrado integral integrante intelectual inteligente interesado interesante interior intermedio internacional interno inversor invertido investigador invitado
inédito irónico islámico israelí italiano izquierdo japonés joven jubilado judicial judío jugador? junto jurado jurídico
justo juvenil laboral ladrón lamentable lanzado largo lateral latino latinoamericano lato? lavado leal lector legal
legislativo legítimo lejano lento lesbiano levantado leve leído liberal libertador libre ligero limitado limpio lindo
lingüístico liso listo literal literario llamado llano llegado? lleno local loco logrado luchador líquido lógico
macho madrileño maduro maestro magnífico maldito malo malvado mandado? manero? manifiesto mantenido manual manuscrito mapuche
maravilloso marcado marcial mariano? marino marrón marítimo masculino masivo matado? mate matemático material materno maya
mayor mecánico mediano medieval medio mediterráneo mediático mejor menor mensual mental mentiroso menudo mero metido
metropolitano metálico mexicano migrante migratorio militante militar millonario mineral minero mirado? miserable misionero mismo misterioso
mixto moderado moderno modesto mojado molesto monetario mono montado morado moral moreno moro mortal movido
mudo muerto mundial municipal musical musulmán mutuo mágico mártir máximo médico mínimo móvil múltiple nacido
nacional nacionalista narrativo natal nativo natural naval navarro nazi necesario necesitado negativo negro nervioso neto
neutral noble nocturno nombrado normal normativo norteamericano noruego notable novel noveno? nuclear nuevo nulo numeroso
objetivo obligado obligatorio obrero observador obvio occidental octavo? oculto ocupado ofensivo oficial olvidado olímpico operativo
oportuno opositor opuesto oral ordenado ordinario organizado organizador orgulloso orgánico oriental original originario oscuro paciente
pacífico pagado palestino par parado paraguayo paralelo parcial pardo parecido parejo parlamentario participante particular partidario
partido? pasado pasajero pasivo patente patricio? patrio patriota patético payaso payo? pedido? pegado peligroso pelotudo
penal pendejo pendiente pensado peor pequeño perdido perfecto periodístico periódico permanente perpetuo personal perteneciente pertinente
peruano pesado pescado? petrolero picado pijo pinche pintado pinto? pionero pirata plano playo? pleno plástico
poblado pobre poderoso polaco policial polémico político popular porteño portugués portátil posible positivo postal posterior
potable potencial potente poético precedente precioso preciso preliminar presentado presente presidencial preso prestigioso presunto preventivo
previo previsto primario primero primitivo primo? principal prisionero privado privilegiado probable probado problemático procedente procesado
productivo productor profesional profundo progresista progresivo prohibido prolongado prometido pronto? propio proporcionado propuesto protagonista protector
protegido proveniente provincial provisional práctico próximo psicológico publicitario puesto puntual puro puto pésimo público quebrado
quedo? quemado querido quinto? químico racional racista radical raro razonable real realista rebelde receptor recibido
reciente recogido recomendado recorrido? recto rector recurrente redondo reducido reflejo? regional registrado regulador regular relativo
relevante religioso relleno remoto representativo republicano reservado residencial residente residual respectivo responsable restante resuelto retirado
retórico revolucionario revuelto rico ridículo ritual rival robado rojo romano romo romántico roto rubio rural
ruso rápido sabido sabio sagrado salado salido salino saludable salvaje salvo? sanitario sano santo satisfecho
seco secreto secundario seguido segundo seguro seleccionado semanal semejante sencillo sensible sentado sentimental separado serbio
sereno serio serrano severo sexto? sexual señalado significativo siguiente silencioso silvestre simbólico similar simple simpático
sincero sindical singular siniestro sinónimo sirio sistemático situado soberano social socialista solar soldado? solidario solitario
solo soltero sonoro sordo sorprendente sospechoso sostenible sostenido soviético suave subterráneo sucedido? sucio sudamericano sueco
suelto suficiente sufrido suizo sujeto sumo superficial superior supremo supuesto sutil séptimo? sólido tardo? teatral
tecnológico tejido? telefónico televisivo temporal temprano temático tercero? terminal terrestre terrible territorial terrorista textil teórico
tierno tinto tirado titulado titular tocado tomado tonto total trabajado trabajador tradicional traidor tranquilo transparente
trasero tratado? tremendo tributario triple triste tropical trágico turco turístico táctico técnico típico tóxico ubicado
ucranio ultra uniforme universal universitario urbano urgente uruguayo usado vacuno vacío vago valenciano valiente valioso
vano variable variado vario vasco vaticano vecino vegetal vendedor venezolano verbal verdadero verde vergonzoso vertical
vestido veterano veterinario viajero vial viejo vigente violado violador violento viral virgen virtual visible visitante
visto visual vital viudo vivido? vivo vocal volante voluntario vuelto? vulnerable válido ácido árabe ético
étnico íntimo óptico último único útil

[adj invariable]
alerta anti? aparte base? bien? bomba? café? cañón? chocolate? clave crema? demo? estrella estándar ex?
express extra fantasma? flash? gay genio? gratis gratuito? hembra in? junior light limón? líder límite
macho matriz? micro? modelo naranja nobel? oro? piloto pirata? pop porno pro? promedio rosa récord
sexy sport súper tipo? top tope? ultra? vino? web wifi?

[adv]
abajo acaso acá adelante además adentro afuera ahora ahorita ahí algo allende? allá allí alrededor
alto anoche antes aparte apenas aquí arriba asimismo así atrás aun ayer aún bajo barato
bastante bien blando? bonito buenísimo bárbaro caliente? capaz? caro casi cerca chance? chico? cierto? claro
corto? cuando? debajo delante demasiado dentro derecho después detrás diario? diferente directo distinto divino? duro
encima enfrente enseguida entonces estupendo exacto? excelente? extra? fatal fenomenal feo fijo? fino? firme frío?
fuera fuerte fácil genial gratis harto hermoso? hondo horrible hoy igual inclusive incluso jamás junto
justo largo? lejos lento libre? ligero limpio lindo luego mal mañana medio mejor menos mero?
mientras mismo? mucho muchísimo muy más nada natural? no normal? nunca obvio? ojalá parejo peor
perfecto pesado? poco poquito precioso? primero profundo pronto puntual? pésimo quedo? quizá quizás raro? re
recién recto regular rico? rápido sano seco? seguido seguro sencillo? serio? siempre simple? siquiera solo
suave sucio? suficiente sí sólo súper también tampoco tan tantito tanto tarde temprano terrible? todavía
total? tranquilo? urgente? ya

[intj]
abajo adelante adiós ah alerta? alto anda arriba atención auxilio ay basta bien bienvenida bienvenido
bla bravo buenas bueno caracoles? carajo caramba? che cielos claro coño cuidado dale demonios diablos
dios eh enhorabuena exacto felicidades felicitaciones fuego? fuera genial gol gracias hola hombre ja je
jo listo lástima mierda mira no oh ojalá ojo perdón perfecto pues? rayos salud saludos
salve silencio socorro suerte sí toma? uh vale vamos vaya venga viva ánimo
