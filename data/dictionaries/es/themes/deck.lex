# Spanish words that evoke each theme; a weak section only hints at it. `_` joins a phrase. Model-labelled.

[film]
cine película peli film filme filmar filmación televisión tele tv televisor televisivo televisar serie miniserie
telenovela culebrón actor actriz actuar actuación actoral director dirigir cineasta guion guión guionista libreto
productor productora rodaje rodar escena escenografía decorado set plató cámara camarógrafo claqueta elenco reparto
casting audición protagonista protagonizar protagónico antagonista personaje villano superhéroe heroína galán diva
estreno estrenar preestreno tráiler teaser spoiler spoilear secuela precuela remake saga trilogía episodio capítulo
temporada trama desenlace subtítulo subtitular doblaje butaca pantalla proyector proyección pochoclo palomita pororó
taquilla taquillero boletería cartelera matiné autocine cinéfilo cinematográfico cinematografía cinemateca cineclub
cortometraje largometraje documental comedia drama melodrama thriller western suspenso suspense animación anime
caricatura sitcom reality noticiero telediario informativo conductor presentador locutor panelista chimento farándula
celebridad famoso rating audiencia televidente telespectador espectador zapping canal programa emisión streaming
videoclub dvd vhs videocasetera fotograma celuloide montaje encuadre flashback cameo vestuarista utilería acomodador
comediante humorista sketch parodia nominación nominado estatuilla oscar óscar goya emmy bafta cannes berlinale sundance
hollywood bollywood netflix disney pixar marvel hbo warner paramount dreamworks ghibli telefe televisa telecinco mtv cnn
incaa imax hoyts cinemark cinépolis batman superman spiderman hulk thor ironman aquaman guasón joker gatúbela deadpool
wolverine thanos vengadores avengers rocky rambo terminator alien matrix titanic avatar shrek bambi dumbo nemo dory
simba mufasa aladdín mulán pocahontas cenicienta blancanieves pinocho tarzán frozen moana ratatouille madagascar minions
mickey minnie donald goofy pluto popeye garfield scooby picapiedra simpson homero bart marge pitufo pokémon pikachu goku
naruto heidi barbie godzilla chewbacca yoda jedi vader skywalker gandalf frodo gollum hobbit hermione voldemort
dumbledore hogwarts bond corleone casablanca psicosis gladiador grease jumanji cazafantasmas oppenheimer friends
seinfeld lost chavo chapulín chespirito quico cantinflas chiquititas floricienta simuladores okupas argento masterchef
showmatch eternauta torrente metegol spielberg tarantino scorsese hitchcock kubrick coppola nolan burton almodóvar
buñuel amenábar fellini chaplin campanella szifron favio cuarón iñárritu darín francella brandoni alterio luppi
sbaraglia oreiro suar olmedo porcel sandrini capusotto tinelli legrand mirtha moria pergolini banderas bardem penélope
hayek derbez pitt dicaprio depp hanks clooney pacino stallone schwarzenegger brando eastwood streep jolie monroe marilyn
hepburn kidman keanu travolta carrey nicholson willis scarlett brad_pitt tom_cruise tom_hanks johnny_depp
leonardo_dicaprio robert_de_niro al_pacino meryl_streep julia_roberts angelina_jolie woody_allen will_smith
harrison_ford morgan_freeman jim_carrey bruce_lee jackie_chan ricardo_darín susana_giménez mirtha_legrand norma_aleandro
graciela_borges cecilia_roth guillermo_del_toro pedro_infante maría_félix penélope_cruz harry_potter james_bond
indiana_jones star_wars star_trek toy_story jurassic_park forrest_gump pulp_fiction kill_bill breaking_bad
stranger_things mad_max king_kong peter_pan bob_esponja bugs_bunny dragon_ball darth_vader la_naranja_mecánica
el_padrino el_rey_león el_exorcista el_resplandor la_sirenita el_zorro los_simpson volver_al_futuro nueve_reinas
relatos_salvajes esperando_la_carroza la_historia_oficial el_secreto_de_sus_ojos el_hijo_de_la_novia casados_con_hijos
gran_hermano la_casa_de_papel juego_de_tronos el_señor_de_los_anillos la_guerra_de_las_galaxias piratas_del_caribe
misión_imposible duro_de_matar mi_pobre_angelito rápido_y_furioso mujer_bonita mujer_maravilla hombre_araña
capitán_américa pantera_rosa tom_y_jerry amores_perros buscando_a_nemo la_vida_es_bella el_mago_de_oz tiempos_modernos
ciudadano_kane martín_fierro alfombra_roja efectos_especiales banda_sonora ciencia_ficción dibujo_animado
dibujos_animados control_remoto mando_a_distancia primer_plano doble_de_riesgo final_feliz globo_de_oro séptimo_arte
horario_central

[film weak]
ver mirar papel estrella acción toma plano corte doble extra final función sala entrada público fama premio festival
crítica crítico éxito clásico ficción género héroe historia novela teatro escenario espectáculo show artista aplauso
ensayo ensayar grabar grabación video vídeo imagen luz foco sonido micrófono maquillaje vestuario camarín estudio
edición editar doblar interpretar intérprete aventura terror romance musical cómico mudo corto crédito título versión
argumento diálogo publicidad propaganda anuncio tanda cable antena transmitir transmisión concurso entrevista maratón
fan autógrafo dibujito tiburón coco roma zorro padrino

[sports]
deporte deportista deportivo fútbol futbol futbolista futsal básquet básquetbol baloncesto tenis tenista vóley voleibol
rugby rugbier hockey handball balonmano golf golfista polo pádel béisbol sóftbol críquet squash bádminton waterpolo
natación nadar nadador atletismo atleta maratón maratonista triatlón ciclismo ciclista boxeo box boxear boxeador púgil
karate judo yudo taekwondo esgrima sumo remo remar regata canotaje kayak surf surfear surfista windsurf esquí esquiar
esquiador snowboard patín patinar patinaje skate alpinismo escalada equitación hipismo turf jockey hipódromo
automovilismo rally karting motociclismo autódromo gimnasia gimnasta gimnasio crossfit pesa mancuerna halterofilia
ajedrez bochas bowling billar jabalina garrocha pértiga clavado trampolín gol golazo goleador golear goleada autogol
pelota balón pelotazo cancha estadio arquero portero guardameta arco portería travesaño delantero defensor mediocampista
centrocampista mediocampo zaguero líbero wing puntero penal penalti penalty córner offside orsai tarjeta amonestar
amonestación expulsión árbitro arbitrar arbitraje referí silbato var gambeta gambetear regate regatear rabona chilena
cabezazo cabecear patear chutar atajar atajada zurdazo derechazo contraataque contragolpe entretiempo alargue prórroga
empate empatar desempate ganar ganador derrota victoria triunfo campeón subcampeón bicampeón campeonato torneo liga copa
mundial semifinal finalista eliminatoria repechaje playoff fixture descenso superclásico derbi amistoso revancha partido
picadito potrero jugador jugada equipo plantel selección seleccionado club suplente entrenador entrenar entrenamiento dt
fichaje fichar pretemporada hincha hinchada barrabrava afición aficionado tribuna grada platea camiseta botín canillera
vestuario relator marcador trofeo medalla medallista podio récord olímpico olimpíada olimpiada paralímpico competir
competencia competición rival correr corredor trotar sprint relevo pedalear pelotón velódromo raqueta saque volea smash
tiebreak ace canasta aro triple doblete tackle scrum try ring cuadrilátero nocaut noquear round bate batear bateador
jonrón pitcher caddie hándicap doping dopaje abdominal sentadilla flexión elongar precalentamiento cronómetro tatami
escudería futbolero futbolístico messi maradona pelé cristiano ronaldo ronaldinho neymar mbappé haaland zidane cruyff
beckham iniesta xavi casillas piqué yamal riquelme batistuta caniggia kempes tévez agüero mascherano dibu scaloni
scaloneta bilardo menotti bielsa gallardo simeone guardiola mourinho bianchi francescoli bochini passarella goycochea
dybala otamendi chicharito forlán cavani nadal federer djokovic alcaraz vilas sabatini nalbandian ginóbili scola
campazzo jordan lebron kobe gasol fangio reutemann colapinto senna schumacher hamilton verstappen monzón bonavena tyson
canelo bolt phelps aymar pareto induráin boca river racing independiente vélez huracán newell's banfield lanús barça
atlético betis chivas peñarol flamengo juventus liverpool chelsea bayern psg xeneize albiceleste bombonera monumental
maracaná bernabéu wembley wimbledon fifa afa uefa conmebol nba nfl libertadores champions eurocopa dakar adidas nike
espn lionel_messi diego_maradona di_maría julián_álvarez di_stéfano del_potro hugo_sánchez fernando_alonso checo_pérez
muhammad_ali serena_williams boca_juniors river_plate san_lorenzo rosario_central real_madrid cruz_azul los_pumas
las_leonas all_blacks camp_nou roland_garros copa_davis copa_américa copa_del_mundo juegos_olímpicos fórmula_uno
gran_premio tour_de_francia super_bowl balón_de_oro tiro_libre tiro_de_esquina fuera_de_juego tarjeta_roja
tarjeta_amarilla director_técnico juez_de_línea la_mano_de_dios vuelta_olímpica ping_pong lucha_libre artes_marciales
salto_en_alto salto_en_largo peso_pesado primera_división barra_brava cinturón_negro

[sports weak]
jugar juego perder vencer derrotar saltar salto lanzar lanzamiento tirar tiro pase pasar marcar anotar punto tanto falta
final fecha tabla defensa ataque atacar defender centro lateral volante área palo poste red banco titular capitán
técnico carrera pista meta vuelta largada velocidad rápido fuerza fuerte músculo sudar transpirar ejercicio lesión
lesionar oro bronce premio clásico local visitante alentar bandera festejar pileta piscina bicicleta bici zapatilla
guante casco césped caño patada pelea luchar lucha golpe rebote set piloto clasificar eliminar expulsar resultado
barcelona argentina brasil yoga escalar

[food]
comida comer bebida beber cocinar cocina cocinero chef receta ingrediente desayuno desayunar almuerzo almorzar merienda
merendar cena cenar postre aperitivo picada tapa banquete menú plato porción bocado vianda hambre hambriento sed apetito
antojo sabor saborear sabroso delicioso exquisito rico dulce salado amargo agrio ácido picante crocante crujiente jugoso
crudo cocido frito asar freír hervir hornear amasar batir rallar condimentar sazonar saltear tostar marinar gratinar
masticar tragar devorar degustar morfar morfi brindar brindis emborrachar borracho resaca glotón goloso alimento
alimentar gastronomía gourmet vegano vegetariano restaurante restorán bar bodegón cantina taberna cafetería confitería
pizzería heladería panadería carnicería verdulería rotisería taquería cervecería bodega mozo camarero mesero panadero
pastelero parrillero comedor parrilla horno sartén olla cacerola cuchara tenedor vaso taza servilleta mantel heladera
nevera licuadora microondas asado carne bife churrasco chorizo choripán morcilla achura chinchulín molleja matambre
entraña lomo costilla chuleta filete milanesa hamburguesa pancho salchicha jamón salame mortadela panceta tocino fiambre
pollo pechuga lechón cordero albóndiga pescado merluza salmón atún bacalao sardina anchoa marisco camarón gamba
langostino mejillón raba empanada pizza fugazzeta fainá pasta fideo tallarín espagueti ñoqui raviol sorrentino canelón
lasaña polenta arroz risotto paella guiso locro puchero estofado carbonada humita tamal sopa caldo gazpacho fabada
croqueta tortilla taco burrito quesadilla enchilada pozole mole nacho guacamole chilaquiles arepa ceviche sushi sándwich
sánguche bocadillo tostada tostado tarta ensalada puré omelette huevo queso mozzarella provoleta ricota roquefort
manteca mantequilla crema leche yogur pan galleta galletita bizcocho medialuna churro torta pastel budín flan helado
alfajor chocolate bombón caramelo golosina chicle turrón panqueque gelatina tiramisú brownie chocotorta merengue
mermelada miel azúcar sal pimienta aceite vinagre harina levadura salsa tuco pesto chimichurri mayonesa mostaza kétchup
orégano perejil albahaca comino canela vainilla pimentón ají chile jalapeño ajo cebolla tomate jitomate lechuga papa
patata batata zanahoria zapallo zapallito calabaza choclo elote maíz berenjena pepino espinaca acelga brócoli coliflor
repollo remolacha rúcula apio morrón pimiento champiñón aceituna palta aguacate lenteja garbanzo poroto frijol arveja
verdura legumbre fruta manzana banana plátano naranja mandarina pomelo limón pera durazno melocotón ciruela uva frutilla
fresa frambuesa arándano cereza sandía melón ananá piña kiwi mango higo membrillo nuez almendra avellana maní cacahuate
cereal avena pochoclo mate yerba cebar tereré café té capuchino cacao jugo zumo licuado limonada gaseosa refresco soda
cerveza birra chela vino tinto malbec champán champaña sidra fernet vermut whisky vodka ron ginebra gin tequila mezcal
licor sangría mojito daiquiri cóctel trago horchata pepsi fanta quilmes nutella oreo mcdonald's havanna coca_cola
dulce_de_leche papas_fritas pan_dulce torta_frita pasta_frola vitel_toné arroz_con_leche café_con_leche

[food weak]
tomar probar servir preparar picar pelar cortar mezclar calentar quemar untar chupar morder lamer engordar dieta caloría
gordo lleno mesa cuchillo copa botella jarra lata bandeja fuente cubierto termo bombilla pava hielo agua fuego brasa
carbón caliente frío fresco tierno maduro podrido casero relleno masa miga grasa hueso cáscara semilla trigo factura
vacío cortado pavo cerdo chancho pulpo calamar trucha hongo coco menta aroma olor gusto boca panza estómago mercado
supermercado almacén kiosco delivery propina carta pedido kilo litro docena pedazo huerta picnic alcohol

[music]
música musical músico canción cantar cantante cantor canto cantautor melodía ritmo armonía acorde compás tempo
estribillo estrofa partitura pentagrama corchea semicorchea bemol solfeo octava arpegio afinar afinación desafinar
desafinado entonar tararear silbar componer compositor tocar bailar baile bailarín danza danzar coreografía coro corista
orquesta banda dúo trío cuarteto quinteto solista vocalista tenor soprano barítono contralto falsete batuta concierto
recital gira festival escenario telonero bis pogo zapada zapar serenata karaoke conservatorio disco álbum vinilo casete
cassette cd tocadiscos discográfica discografía discoteca boliche bailanta milonga peña hit videoclip remix cover
playlist dj parlante altavoz auricular audífono amplificador micrófono walkman rocola acústico melódico rítmico
sinfónico filarmónica melómano instrumento instrumental guitarra guitarrista guitarreada bajista batería baterista piano
pianista teclado tecladista sintetizador órgano violín violinista viola violonchelo chelo contrabajo arpa flauta
flautista clarinete oboe fagot saxo saxofón saxofonista trompeta trompetista trombón tuba corneta armónica acordeón
bandoneón bandoneonista gaita charango quena siku ukelele banjo mandolina laúd lira tambor bombo redoblante platillo
timbal pandereta maraca castañuela bongó xilófono marimba percusión percusionista baqueta púa metrónomo diapasón riff
punteo rasguear rock rockero roquero pop rap rapero rapear trap reguetón reggaetón reggae cumbia cumbiero tango tanguero
folklore folclore folclórico chacarera zamba chamamé malambo carnavalito payada payador murga candombe samba bachata
bolero mambo rumba flamenco sevillana pasodoble copla zarzuela ranchera corrido mariachi vallenato jazz blues soul funk
punk ska grunge metalero tecno swing góspel vals polca balada ópera opereta aria sinfonía sonata réquiem obertura himno
villancico ballet freestyle perreo perrear gardel piazzolla troilo goyeneche pugliese discépolo yupanqui charly spinetta
cerati fito calamaro pappo gieco solari sandro palito gilda lali tini duki bizarrap wos trueno cazzu nicki babasónicos
divididos redondos almafuerte miranda chalchaleros luthiers serrat sabina rosalía bisbal raphael camarón mecano estopa
sanz aitana shakira juanes maluma arjona chayanne thalía maná juanga selena drexler beatles lennon mccartney ringo
jagger stones queen mercury bowie elvis presley madonna beyoncé rihanna adele eminem sinatra dylan marley hendrix
clapton metallica nirvana coldplay abba ramones oasis mozart beethoven bach chopin vivaldi verdi wagner chaikovski
strauss pavarotti spotify grammy eurovisión lollapalooza woodstock cosquín fender gibson stradivarius carlos_gardel
charly_garcía fito_páez mercedes_sosa león_gieco indio_solari soda_stereo sui_generis serú_girán los_redondos los_piojos
la_renga los_fabulosos_cadillacs los_auténticos_decadentes los_palmeras abel_pintos maría_becerra la_mona
maría_elena_walsh luis_miguel juan_gabriel vicente_fernández julio_iglesias alejandro_sanz paco_de_lucía plácido_domingo
ricky_martin celia_cruz silvio_rodríguez bad_bunny daddy_yankee karol_g michael_jackson taylor_swift lady_gaga
elton_john freddie_mercury bob_marley rolling_stones pink_floyd led_zeppelin iron_maiden café_tacvba la_cumparsita
la_bamba la_macarena despacito cielito_lindo bésame_mucho de_música_ligera por_una_cabeza muchacha_ojos_de_papel
el_día_que_me_quieras para_elisa heavy_metal hip_hop bossa_nova rock_and_roll clave_de_sol teatro_colón luna_park
a_capela do_re_mi

[music weak]
escuchar oír oído sonar sonido ruido silencio voz volumen nota tono escala clave letra tema verso rima bajo cuerda tecla
arco pedal viento metal grave agudo clásico popular romántico eléctrico electrónica grupo conjunto artista ídolo fan
público aplauso aplaudir show espectáculo teatro entrada ensayo ensayar improvisar interpretar intérprete grabar
grabación estudio radio audio pista sencillo éxito fiesta marcha salsa merengue cajón triángulo campana palma director
maestro talento vibrar eco gritar carnaval soda rodrigo soledad

[travel]
viaje viajar viajero turismo turista turístico vacación vacaciones vacacionar veranear veraneo veraneante excursión tour
travesía expedición escapada paseo pasear recorrer recorrido explorar visitar itinerario destino trayecto aventura
aventurero mochilero mochila valija maleta equipaje empacar desempacar bolso neceser pasaporte visa visado aduana
frontera migraciones pasaje boleto billete pasajero embarcar embarque desembarcar abordar despegar despegue aterrizar
aterrizaje volar vuelo avión avioneta aeropuerto aerolínea aéreo azafata piloto tripulación turbulencia escala trasbordo
transbordo chárter ventanilla terminal andén tren ferrocarril vagón locomotora micro ómnibus autobús autocar colectivo
bondi combi taxi remís tranvía subte teleférico crucero barco buque ferry velero yate catamarán lancha góndola camarote
navegar zarpar puerto ruta carretera autopista peaje caravana motorhome autostop mapa gps brújula guía hotel hostel
hostal hostería hospedaje hospedar alojamiento alojar albergue posada motel resort cabaña parador huésped recepcionista
conserje suite estadía estancia reserva reservar camping campamento acampar carpa playa balneario sombrilla reposera
isla termas safari trekking senderismo mirador monumento museo souvenir postal extranjero exterior emigrar emigrante
nómada peregrino peregrinar peregrinación trotamundos exótico paisaje partir regresar regreso llegada arribar arribo
ezeiza aeroparque barajas aerolíneas iberia latam aeroméxico flybondi ryanair buquebus renfe airbnb booking sheraton
hilton bariloche mendoza salta jujuy ushuaia calafate iguazú cataratas patagonia córdoba tucumán catamarca neuquén
chubut misiones pinamar gesell miramar necochea tandil madryn purmamarca tilcara humahuaca cafayate chaltén montevideo
uruguay paraguay bolivia chile perú brasil colombia ecuador venezuela cuba panamá méxico canadá españa portugal francia
italia alemania inglaterra irlanda escocia holanda bélgica suiza austria grecia turquía rusia noruega suecia islandia
croacia egipto marruecos sudáfrica kenia india china japón corea tailandia vietnam indonesia australia europa asia
áfrica oceanía caribe antártida parís londres roma madrid barcelona sevilla granada valencia ibiza mallorca canarias
tenerife benidorm lisboa venecia florencia milán nápoles berlín múnich ámsterdam bruselas praga viena budapest atenas
estambul moscú dubái tokio pekín bangkok bali sídney miami orlando hawái disneylandia cancún acapulco tulum oaxaca cusco
cuzco lima bogotá cartagena quito galápagos florianópolis búzios camboriú copacabana aruba bahamas maldivas coliseo
louvre buenos_aires mar_del_plata punta_del_este punta_cana río_de_janeiro nueva_york las_vegas los_ángeles
san_francisco estados_unidos costa_rica nueva_zelanda la_habana el_cairo machu_picchu torre_eiffel muralla_china
taj_mahal gran_cañón perito_moreno carlos_paz tierra_del_fuego viña_del_mar playa_del_carmen riviera_maya chichén_itzá
camino_de_santiago luna_de_miel ida_y_vuelta vuelta_al_mundo agencia_de_viajes viaje_de_egresados hacer_dedo check_in
jet_lag free_shop low_cost all_inclusive todo_incluido primera_clase temporada_alta media_pensión casa_rodante
tarjeta_de_embarque fin_de_semana_largo marco_polo argentina guatemala honduras nicaragua jamaica dinamarca finlandia
polonia hungría rumania armenia israel jordania qatar nepal singapur filipinas tanzania túnez alaska california chicago
boston toronto dublín edimburgo oslo estocolmo copenhague ginebra oporto bilbao málaga toledo galicia andalucía toscana
sicilia santorini jerusalén estrasburgo varadero medellín valparaíso guadalajara yucatán cariló aconcagua andes alpes
transatlántico expreso overbooking voucher cicerone extranjería forastero visitante excursionista hospedarse pernoctar
pernocte bungaló veraniego hotelero hotelería maletero portaequipaje gira

[travel weak]
ir volver llegar salir venir andar caminar cruzar conocer descubrir perderse manejar conducir alquilar descansar
despedir despedida bienvenida salida partida ida vuelta rumbo camino lejos lejano distancia kilómetro milla norte sur
este oeste mundo país ciudad pueblo capital provincia continente costa mar montaña sierra lago río selva desierto
glaciar cordillera nieve verano feriado auto coche carro moto camioneta bicicleta metro estación parada asiento nafta
gasolina chofer demora retraso cancelar foto cámara recuerdo idioma dólar euro habitación agencia paquete ruina castillo
catedral pirámide embajada mudanza

[animals]
animal mascota fauna bicho bestia fiera cachorro cría mamífero reptil anfibio ave pájaro pez insecto roedor felino
canino equino bovino primate molusco crustáceo marsupial carnívoro herbívoro depredador zoológico zoo zoología acuario
veterinario veterinaria granja corral establo gallinero chiquero pocilga perrera cucha jaula pecera nido madriguera
colmena hormiguero panal telaraña manada rebaño jauría bandada cardumen enjambre ganado hocico pata garra pezuña zarpa
cuerno colmillo pico ala pluma plumaje pelaje escama aleta branquia caparazón tentáculo aguijón trompa rabo crin ubre
bozal herradura alpiste ladrar ladrido maullar maullido ronronear rugir rugido aullar aullido mugir relinchar rebuznar
cacarear piar croar balar graznar gruñir zumbar galopar pastar picotear aletear anidar empollar hibernar domar domador
domesticar adiestrar ordeñar esquilar cabalgar cazar pescar perro perra perrito can pichicho gato gata gatito michi
minino caballo yegua potro potrillo poni burro asno mula vaca toro ternero buey novillo cerdo chancho puerco cochino
lechón oveja cordero carnero cabra chivo conejo liebre hámster cobayo cuis ratón rata laucha ardilla castor nutria hurón
comadreja zorrino mofeta mapache tejón topo erizo puercoespín murciélago león leona tigre leopardo guepardo chita
pantera jaguar yaguareté puma lince ocelote lobo zorro coyote chacal hiena oso panda koala canguro ornitorrinco elefante
jirafa cebra rinoceronte hipopótamo búfalo bisonte antílope gacela ñu ciervo venado alce reno jabalí camello dromedario
guanaco vicuña alpaca carpincho capibara tapir coatí armadillo mulita tatú vizcacha chinchilla suricata mono gorila
chimpancé orangután mandril simio lémur ballena orca delfín cachalote foca morsa manatí tiburón mantarraya piraña trucha
salmón atún sardina bagre surubí pejerrey anguila pulpo calamar medusa aguaviva cangrejo langosta camarón almeja ostra
caracol babosa gallina gallo pollo pollito pato ganso oca cisne pavo paloma gorrión golondrina canario jilguero loro
cotorra perico papagayo guacamayo cacatúa tucán colibrí picaflor hornero tero benteveo calandria zorzal ruiseñor cuervo
urraca águila halcón cóndor buitre carancho chimango gavilán búho lechuza gaviota pelícano albatros cigüeña garza
flamenco avestruz ñandú pingüino perdiz codorniz faisán quetzal serpiente víbora culebra cobra boa pitón anaconda yarará
cocodrilo caimán yacaré lagarto lagartija iguana camaleón tortuga rana sapo renacuajo salamandra ajolote abeja avispa
abejorro hormiga mosca mosquito tábano mariposa polilla oruga larva gusano lombriz araña tarántula escorpión alacrán
cucaracha escarabajo grillo saltamontes cigarra luciérnaga libélula mariquita pulga piojo garrapata chinche termita
ciempiés mantis sanguijuela dinosaurio tiranosaurio mamut caniche labrador dálmata bulldog dogo pitbull dóberman
rottweiler chihuahua galgo beagle husky ovejero sabueso siamés lassie snoopy garfield dumbo bambi nemo simba firulais
manuelita rocinante platero temaikén oso_polar oso_hormiguero lobo_marino pavo_real pastor_alemán pájaro_carpintero
estrella_de_mar caballito_de_mar pez_espada vaquita_de_san_antonio viuda_negra arca_de_noé rey_de_la_selva

[animals weak]
cola pelo piel cuero lana huevo leche miel hueso bigote melena lomo mancha raya huella veneno venenoso morder mordida
mordedura picar picadura arañar lamer olfatear volar nadar trepar reptar saltar trotar montar criar adoptar pasear
alimentar acariciar castrar salvaje silvestre doméstico feroz manso peludo fiel rabia especie raza macho hembra
extinción hábitat instinto presa caza cazador pesca trampa selva sabana bosque campo cueva pasto collar correa jinete
pastor circo safari reserva refugio plaga llama dorado perezoso cardenal mosquitero dragón unicornio

[love]
amor amar amado amante amoroso amorío enamorar enamorarse enamorado enamoramiento enamoradizo desamor querer querido
adorar adoración cariño cariñoso afecto afectuoso ternura pasión apasionado pasional romance romántico romanticismo
idilio flechazo cupido corazón beso besar besito besuquear besazo chupón chapar apapachar apapacho abrazo abrazar
caricia acariciar mimo mimar mimoso arrumaco acurrucar cucharita franelear novio novia noviazgo noviar noviecito pareja
esposo esposa marido cónyuge prometido pretendiente admirador candidato chongo ligue ligar levante chamuyar chamuyo
chamuyero piropo piropear coquetear coqueteo coqueto flirtear flirteo seducir seducción seductor conquistar cortejar
cortejo galán galante galantear donjuán mujeriego picaflor rompecorazones tortolito cita declararse comprometerse
compromiso casar casarse casado casamiento boda matrimonio matrimonial nupcias nupcial conyugal desposar altar anillo
alianza aniversario ramo bombón serenata dedicatoria soltero soltería solterón divorcio divorciar divorciado separación
ruptura ex exnovio exnovia exmarido exmujer reconciliación reconciliar celos celoso celar infiel infidelidad fiel
fidelidad adulterio adúltero cornudo engañar despecho despechado desengaño extrañar añorar suspirar suspiro sonrojar
ruborizar deseo desear atracción atraer atractivo sensual sensualidad sexy sexo sexual erótico erotismo lujuria orgasmo
intimidad afrodisíaco telo metejón camote crush platónico poliamor monogamia concubino concubinato sentimiento
sentimental cursi meloso empalagoso embelesar embobado cautivar encandilar prendado encariñarse idolatrar devoción
correspondido inseparable amiguito amigovio enrollarse morrear achuchar querendón chaperón casamentero celestina
amorcito cielito corazoncito tinder bumble grindr match ghostear histeriquear friendzone romeo julieta afrodita eros
venus casanova valentín dulcinea isolda tristán neruda bécquer bolero te_amo te_quiero te_adoro te_extraño mi_amor
mi_vida mi_cielo mi_alma mi_reina media_naranja alma_gemela almas_gemelas luna_de_miel san_valentín
día_de_los_enamorados amor_a_primera_vista primer_amor primer_beso amor_eterno amor_imposible amor_prohibido amor_propio
mal_de_amores carta_de_amor historia_de_amor hacer_el_amor corazón_roto romper_el_corazón príncipe_azul don_juan
romeo_y_julieta cita_a_ciegas pedir_la_mano pedir_matrimonio sí_quiero noche_de_bodas bodas_de_oro bodas_de_plata
despedida_de_soltero vestido_de_novia recién_casados registro_civil poner_los_cuernos meter_los_cuernos dar_calabazas
cortar_el_rostro tirar_onda tirar_los_tejos tirar_los_galgos echar_de_menos dejar_plantado mariposas_en_la_panza
mariposas_en_el_estómago a_la_luz_de_las_velas de_la_mano para_siempre juntos_para_siempre rosas_rojas ramo_de_flores
caja_de_bombones triángulo_amoroso relación_abierta amigos_con_derechos el_uno_para_el_otro loco_por_ti loco_por_vos
me_gustas me_gustás bésame_mucho orgullo_y_prejuicio diario_de_una_pasión cumbres_borrascosas
el_amor_en_los_tiempos_del_cólera corín_tellado adán_y_eva bonnie_y_clyde amorosamente apasionadamente perdidamente
locamente tiernamente cariñosamente amatorio amartelado arrobado besucón besuqueo chape tranzar noviero ennoviarse
emparejar emparejarse arrejuntarse juntarse convivir convivencia esponsales casorio enlace dote ajuar tálamo adorable
irresistible encantador enternecer anhelar anhelo ardiente fogoso libido tentación cachondo calentura excitar piquito
guiño guiñar carilindo churri chamaca jeva pololo pololear galanteo galantería caballeroso ligón conquistador seducido
enamorador desenamorar malquerer bienamado amadísimo queridísimo desencuentro reencuentro affaire cuernear engaño
traición traicionar enviudar viudo consorte swinger preservativo condón lencería kamasutra peluche poema soneto balada
madrigal hechizar flechar derretirse palpitar latir cortejante festejante declaración propuesta romanticón cursilería
noviecita maridito mujercita enamorada amada adorado amantísimo besuquearse abrazarse amarse quererse te_deseo
mi_corazón mi_tesoro amor_verdadero

[love weak]
gustar encantar sentir soñar llorar sufrir olvidar perdonar prometer promesa jurar esperar mirar mirada sonrisa sonreír
bailar regalar regalo flor rosa carta poesía verso vela cena luna estrella cielo vida alma tesoro dulce tierno lindo
hermoso bello guapo precioso bonito belleza feliz felicidad alegría emoción ilusión lágrima dolor soledad solo junto
unir unión relación amistad amigo compañero confianza respeto eterno siempre secreto aventura labio boca ojo piel cama
fuego llama química chispa loco cortar dejar abandonar separar rechazar mentir salir conocer mujer chica chico cuerno
íntimo placer

[work]
trabajo trabajar trabajador laburo laburar laburante curro currar currante chamba chambear changa laboral labor empleo
emplear empleado empleador desempleo desempleado desocupado desocupación oficio profesión profesional ocupación puesto
cargo vacante jefe jefa jefatura patrón patronal gerente gerencia directivo ejecutivo supervisor supervisar encargado
capataz coordinador subordinado colega socio ceo secretario secretaria asistente recepcionista cadete pasante pasantía
becario aprendiz practicante obrero operario peón jornalero oficinista administrativo funcionario empresario emprendedor
emprender emprendimiento autónomo freelance monotributo monotributista empresa compañía pyme multinacional corporación
corporativo startup negocio comercio fábrica fabricar industria taller oficina despacho cubículo escritorio sucursal
coworking teletrabajo sueldo salario salarial asalariado jornal aguinaldo nómina honorario remuneración viático quincena
paritaria indemnización indemnizar finiquito liquidación jubilación jubilar jubilado contrato contratar contratación
contratista despido despedir echar renuncia renunciar dimitir ascenso ascender currículum currículo cv entrevista
postular postulante reclutar reclutador capacitación capacitar jornada turno horario fichar feriado franco licencia
presentismo ausentismo sindicato sindical sindicalista gremio gremial delegado huelga paro piquete cgt anses linkedin
reunión informe planilla excel memo expediente trámite agenda plazo cliente proveedor productividad productivo
producción rendimiento desempeño eficiente explotación explotar explotador precarizar burnout estrés workaholic uniforme
overol mameluco herramienta fotocopiadora abrochadora archivador organigrama personal plantilla mánager consultor
consultora asesor auditor auditoría marketing logística ventas contabilidad gestión gestionar administrar administración
delegar negociar facturar atender faena quehacer tarea madrugar godín abogado contador contable escribano notario
arquitecto ingeniero médico enfermero dentista maestro profesor docente periodista fotógrafo diseñador programador
analista técnico científico traductor economista psicólogo farmacéutico veterinario albañil carpintero plomero fontanero
electricista gasista pintor herrero soldador mecánico cerrajero techista vidriero tapicero tornero jardinero agricultor
granjero ganadero tambero minero pescador leñador panadero carnicero verdulero almacenero kiosquero comerciante vendedor
cajero repositor dependiente mozo camarero mesero cocinero lavaplatos barman peluquero barbero sastre modista costurera
zapatero relojero joyero artesano chofer chófer taxista colectivero camionero remisero repartidor cartero mensajero
fletero maquinista piloto azafata bombero policía vigilante sereno portero conserje barrendero basurero cartonero niñera
mucama bancario bibliotecario telefonista operador inspector guardavidas canillita estibador metalúrgico ferroviario
portuario recursos_humanos horas_extra hora_extra home_office mano_de_obra salario_mínimo recibo_de_sueldo
aumento_de_sueldo obra_social en_negro en_blanco fin_de_mes media_jornada tiempo_completo día_del_trabajador
primero_de_mayo convenio_colectivo período_de_prueba carta_de_renuncia compañero_de_trabajo relación_de_dependencia
call_center ganarse_la_vida ganarse_el_pan marcar_tarjeta seguridad_social línea_de_montaje sala_de_reuniones
laboralmente laborar laborioso trabajoso empresarial patrona jefazo mandamás subgerente subdirector apoderado gestor
tesorero viajante promotor corredor martillero agrónomo bioquímico cirujano juez azafato ebanista alfarero ferretero
florista pastelero heladero frutero lustrabotas limpiador maestranza changarín temporero bracero cuentapropista
asalariar interino despedido cesante cesantía preaviso prejubilación pluriempleo subcontratar tercerizar negrero
esquirol sindicalismo proletario proletariado obrador cuadrilla andamio ferretería deadline networking feedback
gerenciar reunirse paga sobresueldo sueldazo trabajito laburito curriculum holgazán haragán afterwork operaria obrera
empleada mucamo gerenta

[work weak]
hacer producir construir arreglar reparar vender cobrar pagar ganar firmar organizar dirigir mandar cumplir entregar
terminar llamar presentar archivar imprimir limpiar descansar descanso cansado cansancio agotado esfuerzo sudor ocupado
vago responsable responsabilidad obligación puntual tarde temprano lunes viernes semana hora rutina vacaciones aumento
bono comisión proyecto objetivo meta equipo compañero director dueño líder área sector departamento obra planta local
tienda depósito máquina computadora correo mail papel carpeta documento firma carrera experiencia servicio presupuesto
pedido casco corbata maletín café guardia

[school]
escuela colegio cole escolar colegial instituto liceo academia académico universidad universitario facultad facu campus
primaria secundaria preescolar jardín kínder guardería bachillerato bachiller preparatoria prepa aula clase curso cursar
cursada grado maestro maestra seño profesor profesora profe docente catedrático cátedra preceptor celador directora
rector decano tutor alumno alumnado estudiante estudiantil compañero egresado egresar graduado graduar graduación
recibirse diploma licenciatura licenciado doctorado maestría máster posgrado tesis tesina monografía beca becado
matrícula matricular inscripción estudiar estudio estudioso aprender aprendizaje enseñar enseñanza educar educación
educativo educador pedagogía didáctico alfabetizar analfabeto leer escribir lectura escritura deletrear memorizar
repasar repaso resumir resumen subrayar dictar dictado redacción copiar copiarse corregir calificar calificación evaluar
evaluación examen examinar parcial recuperatorio prueba rendir aprobar aprobado desaprobar reprobar suspender aplazar
aplazo bochar catear repetir repetidor repitente sobresaliente insuficiente promedio nota boletín libreta tarea deberes
lección ejercicio apunte machete chuleta materia asignatura temario cuatrimestre trimestre bimestre semestre recreo
timbre patio abanderado escolta amonestación penitencia ratearse rabona novillos traga empollón nerd bullying
cooperadora pizarrón pizarra tiza borrador pupitre cuaderno carpeta libro manual diccionario enciclopedia atlas
mapamundi planisferio lápiz lapicera birome bolígrafo boli goma sacapuntas regla escuadra compás transportador
cartuchera estuche mochila guardapolvo delantal uniforme útiles crayón fibra marcador resaltador rotulador plasticola
plastilina cartulina témpera tijera corrector calculadora ábaco renglón fotocopia lámina maqueta lonchera biblioteca
bibliotecario laboratorio matemática matemáticas aritmética álgebra geometría trigonometría cálculo suma sumar resta
restar multiplicar multiplicación dividir división fracción ecuación teorema logaritmo derivada hipotenusa cateto
decimal ángulo perímetro polinomio lengua literatura gramática ortografía caligrafía sintaxis abecedario alfabeto vocal
consonante sílaba sustantivo adjetivo verbo adverbio predicado conjugar tilde esdrújula párrafo vocabulario geografía
biología química física filosofía latín cívica plástica fotosíntesis germinación pitágoras sarmiento montessori piaget
uba unam utn cbc harvard oxford cambridge sorbona complutense erasmus selectividad billiken anteojito kapelusz
santillana larousse jaimito hogwarts rivadavia bic jardín_de_infantes salón_de_actos sala_de_profesores educación_física
ciencias_naturales ciencias_sociales trabajo_práctico tabla_periódica tabla_de_multiplicar regla_de_tres raíz_cuadrada
análisis_sintáctico pasar_lista tomar_lista tomar_asistencia hora_libre ciclo_lectivo viaje_de_egresados día_del_maestro
día_del_estudiante acto_escolar reunión_de_padres centro_de_estudiantes mesa_de_examen examen_final primer_grado
quinto_año vuelta_al_cole hacerse_la_rata hacer_pellas irse_de_pinta papel_glasé globo_terráqueo izar_la_bandera
jacinta_pichimahuida escolaridad escolarizar escolarización parvulario párvulo salita magisterio profesorado claustro
rectorado decanato secretaría preceptoría bedel conserje ayudantía tutoría seminario simposio aulario paraninfo
internado pupilo condiscípulo discípulo exalumno ingresante graduando birrete licenciar doctorarse diplomatura
tecnicatura posgraduado reválida correlativa promocionar suspenso reprobado desaprobado aplazado cuestionario consigna
test esquema sinóptico glosario bibliografía silabario cartilla palote cursiva mayúscula minúscula diptongo pronombre
preposición sinónimo antónimo subjuntivo pretérito numerador denominador cociente divisor múltiplo porcentaje teorizar
contabilidad sociología cuadernillo libretita folio forrar portafolio plumón pegamento voligoma fibrón pizarrín
campamento kermés chancón matado ñoño sabelotodo alfabetización pedagogo psicopedagogo lectivo extraescolar curricular

[school weak]
saber entender comprender explicar explicación preguntar pregunta responder respuesta pensar contar calcular resolver
dibujar dibujo pintar recitar practicar investigar atender faltar falta ausente presente asistencia tarde castigo
castigar conducta disciplina atención silencio inteligente burro aplicado difícil fácil error problema número letra
palabra oración texto página hoja papel tabla mapa historia inglés ciencia música gimnasia idioma cuento banco fila
bandera himno acto campana kiosco director señorita niño chico amigo vacaciones excursión horario título carrera final
oral diez cero previa marzo conocimiento teoría experimento

[politics]
política político politizar gobierno gobernar gobernante gobernador gubernamental presidente presidenta presidencia
presidencial vicepresidente mandatario mandato ministro ministerio canciller cancillería gabinete intendente intendencia
alcalde alcaldía ayuntamiento municipalidad municipio municipal concejal concejo diputado senador senado congreso
congresista parlamento parlamentario legislador legislatura legislar legislativo legislación banca escaño bancada quórum
recinto asamblea funcionario vocero portavoz embajador embajada diplomacia diplomático cónsul estadista dirigente líder
caudillo puntero militante militancia militar afiliado partido partidario coalición oficialismo oficialista oposición
opositor candidato candidatura precandidato campaña elección electoral elector electorado electo reelección reelegir
comicios votar voto votación votante sufragio urna boleta papeleta padrón escrutinio balotaje ballotage primarias
plebiscito referéndum encuesta sondeo debate debatir discurso mitin proselitismo propaganda eslogan demagogia demagogo
ley decreto decretar dnu veto vetar promulgar derogar sancionar reforma enmienda constitución constitucional
inconstitucional república republicano democracia democrático demócrata dictadura dictador tirano tiranía régimen
autoritario totalitario monarquía golpista estado estatal nación soberanía federal federalismo ciudadano ciudadanía
cívico ideología ideológico izquierda derecha izquierdista derechista ultraderecha zurdo facho progre progresista
conservador liberal liberalismo neoliberal neoliberalismo libertario socialismo socialista comunismo comunista
capitalismo marxismo marxista trotskista anarquía anarquismo anarquista fascismo fascista nazi populismo populista
nacionalismo nacionalista imperialismo independentista feminismo oligarquía oligarca burocracia casta grieta corrupción
corrupto coima coimear soborno sobornar clientelismo nepotismo fraude lobby impunidad destituir dimisión moción
investidura censura proscripción exilio amnistía indulto manifestación manifestante protesta protestar piquete piquetero
cacerolazo escrache movilización huelga sindicato activista revolución represión privatizar privatización estatizar
nacionalizar expropiar subsidio ajuste geopolítica tratado politólogo peronismo peronista justicialista kirchnerismo
kirchnerista macrismo macrista menemismo radical radicalismo ucr pj cámpora montonero chavismo chavista franquismo psoe
pp vox pri morena onu oea otan mercosur fmi cgt perón evita yrigoyen frondizi illia alfonsín menem duhalde kirchner
néstor cristina macri milei massa kicillof bullrich larreta scioli carrió villarruel cavallo videla mujica lula
bolsonaro chávez maduro fidel evo allende pinochet boric bachelet petro bukele amlo sheinbaum aznar zapatero rajoy
feijóo abascal ayuso puigdemont trump obama biden clinton bush kennedy reagan putin zelenski merkel macron thatcher
churchill mandela gandhi lenin stalin marx mao maquiavelo moncloa kremlin capitolio casa_rosada casa_blanca
plaza_de_mayo quinta_de_olivos cadena_nacional cuarto_oscuro boca_de_urna segunda_vuelta golpe_de_estado juicio_político
corte_suprema poder_ejecutivo poder_judicial primer_ministro primera_dama jefe_de_gabinete proyecto_de_ley
derechos_humanos justicia_social unidad_básica la_libertad_avanza naciones_unidas unión_europea banda_presidencial
voto_en_blanco de_la_rúa alberto_fernández pedro_sánchez felipe_gonzález lópez_obrador fidel_castro che_guevara
plan_social politiquero politiquería apolítico bipartidismo partidismo partidista oficialmente opositora legisladora
diputada senadora gobernación vicegobernador viceministro subsecretario concejalía edil regidor diputación cortes comuna
comunero referendo proclamar reelecto sufragar empadronar electoralista presidenciable expresidente gobernabilidad
institucional constituyente absolutismo autocracia autoritarismo totalitarismo despotismo monárquico centrista
socialdemócrata ultraizquierda antiperonista gorilismo separatista soberanista sindicalismo activismo disidente
subversivo panfleto asesor interpelación impeachment malversación lobista estatismo

[politics weak]
poder pueblo país patria nacional provincia público social popular sociedad libertad igualdad justicia derecho autoridad
mandar elegir prometer promesa mentir mentira robar asumir renunciar negociar acuerdo pacto alianza frente bloque lista
interna fórmula cámara sesión comisión comité cumbre mayoría minoría cargo gestión medida crisis inflación impuesto
presupuesto economía pobreza deuda seguridad escándalo denuncia juez fiscal tribunal prensa opinión discutir marcha acto
plaza bandera afiche pancarta bombo compañero camarada gorila ñoqui rey reina corona guerra paz frontera cambio centro
paso pro motosierra

[health]
salud saludable sano sanar sanitario sanidad enfermo enfermar enfermedad enfermero enfermera enfermería médico medicina
medicinal medicar medicación medicamento remedio fármaco farmacia farmacéutico doctor doctora paciente hospital
hospitalizar clínica sanatorio ambulatorio consultorio ambulancia camilla paramédico quirófano cirugía cirujano operar
operación anestesia bisturí sutura trasplante donante transfusión internar internación terapia terapeuta tratamiento
curar cura curación diagnóstico diagnosticar síntoma chequeo análisis radiografía ecografía tomografía resonancia
mamografía electrocardiograma biopsia endoscopia hisopado recetar dosis pastilla píldora comprimido cápsula jarabe
pomada supositorio inyección inyectar jeringa vacuna vacunar vacunación suero antibiótico analgésico calmante sedante
antidepresivo aspirina ibuprofeno paracetamol penicilina amoxicilina insulina morfina corticoide vitamina venda vendaje
vendar gasa curita tirita yeso enyesar escayola muleta prótesis marcapasos termómetro estetoscopio tensiómetro barbijo
mascarilla cubrebocas botiquín desinfectar nebulizar respirador rehabilitación quimioterapia diálisis prepaga pami osde
imss oms pediatra cardiólogo dentista odontólogo oculista oftalmólogo dermatólogo ginecólogo obstetra partera
traumatólogo neurólogo oncólogo urólogo otorrino psiquiatra psicólogo kinesiólogo fisioterapeuta nutricionista
homeopatía acupuntura dolor doler dolencia malestar fiebre febril tos toser estornudo estornudar moco resfrío resfriado
resfriarse catarro gripe gripa angina bronquitis neumonía pulmonía asma alergia alérgico sinusitis otitis conjuntivitis
gastritis úlcera acidez indigestión empacho diarrea estreñimiento vómito vomitar náusea mareo desmayo desmayarse migraña
jaqueca insomnio ansiedad depresión estrés anemia diabetes diabético colesterol hipertensión obesidad obeso sobrepeso
anorexia bulimia desnutrición celíaco cáncer tumor leucemia infarto acv ictus arritmia taquicardia epilepsia convulsión
alzhéimer párkinson artritis artrosis reuma lumbago hernia apendicitis hepatitis cirrosis sida vih covid coronavirus
dengue malaria sarampión varicela viruela paperas tuberculosis lepra ébola tétanos virus bacteria microbio germen
infección infectar contagio contagiar contagioso epidemia pandemia cuarentena inmune inmunidad anticuerpo herida herido
lesión lastimar fractura fracturar esguince calambre contractura moretón hematoma quemadura ampolla cicatriz hemorragia
sangrar inflamación hinchazón picazón sarpullido acné caries ortodoncia miopía intoxicación adicción sobredosis síndrome
trastorno crónico convaleciente reposo recuperación embarazo embarazada parto cesárea menopausia nutrición dieta
adelgazar caloría proteína higiene bienestar prevención pulmón hígado riñón estómago intestino páncreas vesícula vejiga
próstata útero tiroides arteria garganta amígdala muela vértebra columna costilla articulación tendón menisco ligamento
hormona glóbulo orina pulso cardíaco pulmonar renal muscular cerebral anatomía favaloro pasteur fleming hipócrates freud
garrahan bayer pfizer obra_social terapia_intensiva primeros_auxilios sala_de_espera silla_de_ruedas presión_arterial
presión_alta dolor_de_cabeza cruz_roja historia_clínica efecto_secundario alcohol_en_gel ataque_de_pánico paro_cardíaco
dar_de_alta cardiología pediatría odontología psiquiatría psicología traumatología dermatología oncología neurología
kinesiología fisioterapia anestesista radiólogo camillero urgencias uti uci posoperatorio extirpar amputar cicatrizar
supurar vacunatorio antiinflamatorio antiácido antiséptico laxante placebo ansiolítico clonazepam omeprazol ungüento
colirio inhalador sonda catéter cabestrillo audífono lumbar ciática tendinitis faringitis meningitis gastroenteritis
herpes quiste cólico hemorroide várice verruga dolorido adolorido engripado mareado afónico hipocondríaco achaque
sedentarismo glucosa sanador curandero matasanos

[health weak]
cuerpo cabeza corazón sangre hueso músculo piel ojo oído nariz diente espalda rodilla tobillo pierna brazo pecho panza
cerebro vena nervio órgano célula respirar dormir descansar cuidar cuidado caminar correr ejercicio gimnasio yoga
meditar masaje fumar cigarrillo tabaco alcohol droga engordar gordo flaco peso débil fuerte pálido cansado grave agudo
leve mejorar empeorar recuperar aliviar sufrir morir muerte vida nacer accidente golpe caída emergencia urgencia guardia
turno consulta receta estudio control alta presión temperatura ataque coma gota aguja cama bata laboratorio mental
físico oxígeno verdura

[technology]
tecnología tecnológico informática informático computadora computador ordenador compu pc computación notebook laptop
netbook portátil tablet tableta celular celu móvil smartphone teléfono smartwatch dispositivo gadget aparato electrónica
electrónico digital digitalizar analógico virtual online offline internet web wifi bluetooth módem router servidor
hosting navegador buscador link enlace url blog foro podcast email mail spam arroba chat chatear chatbot mensajear
videollamada emoji sticker meme selfie hashtag tuit tuitear postear posteo viral influencer youtuber streamer streaming
gamer videojuego consola joystick app aplicación software hardware firmware programar programador programación
desarrollador código algoritmo compilar compilador depurar bug script variable interfaz backend frontend binario bit
byte mega megabyte giga gigabyte terabyte píxel dato archivo pdf backup descargar descarga instalar desinstalar
actualizar actualización configurar configuración reiniciar resetear formatear tildarse conectar desconectar conexión
conectividad sincronizar escanear escáner imprimir impresora tóner tipear teclear teclado tecla mouse cursor clic click
cliquear pantalla monitor táctil webcam auricular parlante cargador batería cable enchufe enchufar adaptador usb hdmi
pendrive disquete procesador microprocesador cpu ram chip microchip circuito transistor semiconductor sensor led láser
antena satélite radar gps dron robot robótica robótico androide cíborg autómata automatizar automatización ia
cibernético ciberespacio ciberataque ciberseguridad cíber hacker hackear hackeo antivirus malware troyano phishing
firewall encriptar cifrado contraseña password usuario loguearse captcha notificación criptomoneda bitcoin blockchain
metaverso holograma simulador nanotecnología biotecnología innovación innovar invento inventar inventor prototipo
ingeniería ingeniero máquina motor turbina reactor cohete inalámbrico electricidad voltaje electrodoméstico televisor
calculadora fax telégrafo telecomunicación futurista obsoleto startup googlear guglear wasap wasapear scrollear
renderizar google apple microsoft amazon facebook instagram whatsapp twitter tiktok youtube telegram snapchat twitch
discord zoom skype gmail hotmail outlook yahoo wikipedia netflix spotify uber windows linux ubuntu android ios iphone
ipad ipod mac macbook samsung motorola nokia huawei xiaomi sony lenovo intel nvidia ibm tesla spacex starlink nasa
nintendo playstation xbox atari sega minecraft fortnite tetris excel word powerpoint photoshop chrome firefox python
java javascript html sql github chatgpt openai siri alexa kindle arduino movistar fibertel musk zuckerberg bezos turing
edison inteligencia_artificial realidad_virtual realidad_aumentada red_social redes_sociales correo_electrónico
página_web sitio_web base_de_datos sistema_operativo disco_rígido disco_duro placa_de_video fibra_óptica banda_ancha
código_qr panel_solar auto_eléctrico control_remoto modo_avión soporte_técnico copia_de_seguridad en_línea steve_jobs
bill_gates elon_musk silicon_valley mercado_libre mercado_pago smart_tv informatizar computarizado cibernética
cibernauta internauta ciberdelito hipervínculo intranet ethernet dominio periférico microcontrolador motherboard gpu ssd
sim sms lcd oled hd dvd cd mp3 walkman proyector fotocopiadora calculador supercomputadora cuántico biometría domótica
mecatrónica telefonía telefónico smart wearable powerbank trackpad gamepad emulador plugin widget cookie caché login
logueo crashear lag pixelado tuitero bloguero tiktoker bot deepfake spyware ransomware

[technology weak]
red nube sistema programa memoria disco placa ratón ventana carpeta página sitio perfil cuenta clave mensaje correo
audio video vídeo foto cámara señal cobertura botón pila energía eléctrico automático inteligente moderno nuevo futuro
avance progreso ciencia científico técnico laboratorio experimento herramienta mecanismo prender encender apagar cargar
bajar subir guardar borrar copiar pegar enviar compartir bloquear buscar navegar llamar llamada grabar editar procesar
funcionar fallar falla error virus colgar lento versión modelo plataforma puerto radio tele play seguidor nave espacial
nuclear información

[history]
historia histórico historiador prehistoria prehistórico antigüedad antiguo siglo milenio época medieval medievo feudal
feudalismo feudo renacimiento ilustración barroco paleolítico neolítico cavernícola neandertal arqueología arqueólogo
arqueológico ruina reliquia papiro pergamino jeroglífico crónica cronología efeméride bicentenario centenario
civilización imperio imperial emperador emperatriz rey reina reino reinado reinar monarca monarquía dinastía trono
coronación abdicar zar sultán califa faraón césar virrey virreinato nobleza duque conde marqués vasallo siervo plebeyo
patricio esclavo esclavitud abolición gladiador legión centurión caballero templario cruzada inquisición hereje castillo
muralla armadura catapulta guillotina carabela galeón corsario conquista conquistar conquistador colonia colonial
colonizar colonización colono descubrimiento independencia independizar emancipación revolución revolucionario
sublevación rebelión insurrección prócer libertador patriota caudillo criollo realista granadero cabildo escarapela
unitario mazorca montonera malón fortín guerra batalla combate invasión invadir asedio armisticio tratado trinchera
bombardeo holocausto genocidio nazi nazismo fascismo franquismo dictadura derrocar posguerra reconquista bolchevique
soviético urss apartheid romano griego egipcio persa fenicio sumerio babilonio espartano cartaginés vikingo celta
visigodo huno bárbaro mongol otomano bizantino samurái inca azteca maya mexica olmeca mapuche diaguita querandí
precolombino prehispánico indígena mesopotamia babilonia esparta troya cartago pompeya bizancio constantinopla
tenochtitlan teotihuacán prusia pirámide esfinge momia sarcófago coliseo partenón acrópolis bastilla versalles waterloo
trafalgar lepanto termópilas normandía stalingrado hiroshima auschwitz chernóbil malvinas chacabuco maipú ayacucho
caseros pavón cordobazo belgrano sarmiento rivadavia saavedra castelli güemes urquiza alberdi mitre avellaneda quiroga
dorrego lavalle liniers cisneros azurduy cabral yrigoyen perón evita videla galtieri bolívar artigas sucre o'higgins
hidalgo morelos juárez zapata porfirio moctezuma cuauhtémoc malinche atahualpa colón cortés pizarro magallanes elcano
vespucio garay solís cid carlomagno napoleón bonaparte robespierre cleopatra tutankamón ramsés nefertiti nerón calígula
augusto espartaco aníbal atila leónidas pericles sócrates platón aristóteles heródoto galileo copérnico gutenberg lutero
hitler mussolini stalin lenin trotski churchill roosevelt lincoln washington kennedy gandhi mandela borbón tudor
habsburgo san_martín manuel_belgrano mariano_moreno juan_manuel_de_rosas julio_argentino_roca cristóbal_colón
julio_césar alejandro_magno marco_antonio marco_polo gengis_kan juana_de_arco maría_antonieta enrique_octavo
reyes_católicos isabel_la_católica pancho_villa túpac_amaru che_guevara ana_frank da_vinci edad_media edad_de_piedra
edad_de_bronce antiguo_egipto imperio_romano revolución_de_mayo revolución_francesa revolución_industrial guerra_fría
guerra_civil guerra_mundial segunda_guerra primera_guerra muro_de_berlín cruce_de_los_andes invasiones_inglesas
primera_junta cabildo_abierto éxodo_jujeño casa_de_tucumán nueve_de_julio veinticinco_de_mayo conquista_del_desierto
vuelta_de_obligado peste_negra caballo_de_troya pearl_harbor nuevo_mundo antes_de_cristo siglo_de_oro ruta_de_la_seda
pueblos_originarios históricamente historiografía ancestral milenario arcaico antaño anales códice manuscrito cuneiforme
rupestre dolmen menhir zigurat acueducto anfiteatro ágora polis senado cruzado juglar escudero cortesano absolutismo
despotismo renacentista victoriano napoleónico virreinal independentista insurgente porfiriato encomienda encomendero
jesuita mestizo criolla peninsular moro andalusí asirio etrusco galo normando sajón ateniense troyano hitita tolteca
guaraní tehuelche ranquel káiser führer gestapo gulag perestroika vietnam núremberg yalta guernica numancia junín
suipacha laprida french beruti pueyrredón alvear brown

[history weak]
pasado ayer antes viejo año década era edad fecha período memoria recordar origen fundar fundación fundador descubrir
liberar libertad luchar vencer derrota victoria caída cruzar gobernar héroe patria nación pueblo bandera himno general
coronel soldado ejército tropa espada sable lanza escudo cañón corona príncipe princesa palacio templo monumento estatua
museo archivo documento mapa leyenda mito tradición cultura antepasado tribu indio gaucho pirata inmigrante fósil
dinosaurio roma grecia egipto atenas mayo moreno roca franco federal constitución paz imprenta peste carreta titanic

[nature]
naturaleza natural clima climático meteorología meteorólogo meteorológico pronóstico temperatura atmósfera lluvia llover
lluvioso llovizna lloviznar garúa garuar chispear chaparrón chubasco aguacero diluvio diluviar precipitación tormenta
tormentoso temporal tempestad trueno tronar rayo relámpago granizo granizar nieve nevar nevada nevisca aguanieve
ventisca helada helar escarcha rocío niebla neblina bruma nube nublado nublar nuboso nubarrón despejado sol soleado
solar viento ventoso ventarrón vendaval brisa ráfaga pampero zonda sudestada huracán tornado ciclón tifón monzón
anticiclón borrasca humedad húmedo sequía árido calor caluroso bochorno frío gélido templado tropical polar arcoíris
inundación inundar crecida deshielo avalancha alud terremoto sismo tsunami maremoto erupción volcán volcánico lava
cráter géiser primavera verano otoño invierno primaveral veraniego otoñal invernal solsticio equinoccio amanecer
atardecer anochecer ocaso alba aurora crepúsculo cielo luna eclipse horizonte intemperie paisaje montaña montañoso monte
cerro sierra cordillera colina loma cumbre cima ladera valle quebrada acantilado barranco meseta llanura pampa pradera
prado estepa sabana tundra puna desierto duna médano oasis bosque selva jungla arboleda matorral pastizal pantano
humedal estero manglar río arroyo riachuelo manantial cascada catarata lago laguna delta orilla ribera mar océano ola
oleaje marea playa costa bahía golfo península isla arrecife coral glaciar iceberg témpano cueva caverna gruta roca
piedra arena barro lodo charco tierra campo sendero árbol arbusto planta vegetación vegetal flora fauna flor florecer
floración pétalo polen pimpollo capullo brote brotar germinar semilla raíz tallo tronco rama hoja follaje hojarasca
corteza savia espina hierba pasto césped yuyo maleza musgo helecho hongo alga junco enredadera hiedra trébol cactus
cardón nopal pino roble sauce álamo ombú ceibo jacarandá lapacho algarrobo quebracho eucalipto araucaria alerce arrayán
ciprés cedro abeto abedul encina olmo olivo nogal palmera bambú margarita jazmín girasol tulipán orquídea clavel lirio
amapola lavanda hortensia azucena geranio marchitar sembrar plantar regar podar jardín huerta silvestre frondoso
ecología ecológico ecologista ecosistema biodiversidad ambiental medioambiente hábitat contaminación deforestación
forestal reciclar ozono fotosíntesis botánica guardaparque greenpeace andes aconcagua everest himalaya alpes pirineos
amazonas amazonia sahara atacama patagonia iguazú paraná nilo iberá atlántico mediterráneo antártida ártico pachamama
popocatépetl medio_ambiente cambio_climático calentamiento_global efecto_invernadero parque_nacional aire_libre
arco_iris ola_de_calor bajo_cero sensación_térmica puesta_de_sol luna_llena buen_tiempo mal_tiempo santa_rosa
perito_moreno madre_tierra alerta_amarilla llover_a_cántaros nevado nevazón granizada tormentón lluviecita lloviznoso
nubosidad nubecita escampar despejar refrescar ventolera ventolina torbellino remolino céfiro tramontana canícula
resolana solazo friolento calorón fresquito invernadero termal barómetro pluvial fluvial marino marítimo lacustre
boscoso selvático desértico rocoso arenoso agreste campestre campiña vergel páramo altiplano cañadón desfiladero
precipicio peñasco risco nevero fiordo estuario cauce caudal afluente torrente vertiente ciénaga bañado salar salina
archipiélago pinar cañaveral castaño haya secuoya baobab palo_borracho magnolia camelia hortaliza retoño polinizar
biosfera

[nature weak]
tiempo agua aire fuego hielo gota grado estación día noche estrella planeta mundo universo luz sombra verde azul gris
fresco seco mojado mojar empapar congelar derretir soplar brillar caer crecer cálido caliente pesado puro salvaje animal
pájaro ave insecto mariposa abeja pez nido fruto fruta rosa violeta cosecha suelo polvo mineral madera leña incendio
humo corriente cañón pico salto parque reserva paraguas abrigo termómetro alerta norte sur pacífico acampar caminata
ambiente oxígeno vida

[family]
familia familiar pariente parentesco parentela padre madre papá mamá papi mami papito mamita papás hijo hija hijito
hijita hermano hermana hermanito hermanita abuelo abuela abuelito abuelita abu nono nona yayo yaya tata bisabuelo
bisabuela tatarabuelo tatarabuela nieto nieta nietito bisnieto bisnieta tataranieto tío tía tiíta primo prima primito
sobrino sobrina sobrinito suegro suegra consuegro consuegra yerno nuera cuñado cuñada concuñado padrino madrina ahijado
ahijada compadre comadre padrastro madrastra hijastro hijastra hermanastro hermanastra esposo esposa marido cónyuge
matrimonio mellizo melliza gemelo gemela trillizo cuatrillizo quintillizo primogénito benjamín bebé beba nene nena crío
criatura retoño vástago prole progenitor descendiente descendencia ascendencia antepasado ancestro linaje estirpe
abolengo clan dinastía genealogía genealógico generación apellido patriarca matriarca patriarcal matriarcado paterno
materno paternal maternal paternidad maternidad fraterno fraternal fraternidad hermandad filial filiación consanguíneo
conyugal huérfano orfandad orfanato viudo viuda enviudar adoptar adopción adoptivo adoptado criar crianza malcriar
malcriado consentido mimado amamantar lactancia acunar arrullar embarazo embarazada parir parto nacimiento nacer cuna
mamadera biberón chupete pañal cochecito sonajero niñera nana bautismo bautizo bautizar comunión cumpleaños casamiento
boda casarse divorcio divorciarse custodia tenencia tutela manutención herencia heredar heredero hereditario desheredar
testamento hogar hogareño sobremesa infancia niñez apadrinar emparentar emparentado unigénito bastardo nodriza solterona
mamma mamaíta papaíto apá amá jefecita carnal viejita viejito abue tito tita sobri suegrita cuñadito primita nietita
mamitis madraza padrazo hijazo hermanazo mamushka nidito monoparental parental intrafamiliar familiero allegado deudo
sucesión legado natalicio gestación procrear engendrar concebir destetar upa berrinche penitencia mesada guardería
geriátrico exmarido exmujer exesposa concubino nochebuena navidad simpson addams ingalls campanelli benvenuto argento
corleone buendía picapiedra kardashian alcántara mafalda edipo caín abel árbol_genealógico álbum_familiar foto_familiar
reunión_familiar cena_familiar familia_numerosa familia_política familia_ensamblada familia_tipo libreta_de_familia
libro_de_familia día_de_la_madre día_del_padre día_del_niño hijo_único hija_única hermano_mayor hermano_menor
hermana_mayor hermana_menor medio_hermano media_hermana primo_hermano primo_segundo tío_abuelo tía_abuela madre_soltera
padre_soltero ama_de_casa jefe_de_familia cabeza_de_familia oveja_negra seres_queridos lazos_de_sangre patria_potestad
cuota_alimentaria dar_a_luz recién_nacido baby_shower canción_de_cuna fiesta_de_quince bodas_de_oro bodas_de_plata
asado_del_domingo almuerzo_del_domingo mi_viejo mi_vieja mis_viejos mi_mujer mi_señora nido_vacío hijo_pródigo
nene_de_mamá hogar_dulce_hogar de_tal_palo_tal_astilla casados_con_hijos los_locos_addams la_familia_ingalls
sagrada_familia cien_años_de_soledad papis papuchi mamuchi mamucha abuelos abuelitos abueli bisa nonna nonno tatita
hijos hijastros primastro primazo cuñadita suegrito yernito sobrinita ahijadito tiastro madrecita padrecito hermanos
hermanar mellizos gemelos bebito bebita nenito nenita chiquilín infante lactante neonato progenitora descender familión
familia_real familia_adoptiva padre_adoptivo madre_adoptiva hijo_adoptivo madre_biológica padre_biológico hijo_mayor
hijo_menor hija_mayor hija_menor hijo_del_medio hermano_gemelo hermana_gemela sobrino_nieto primo_lejano pariente_lejano
abuelo_materno abuela_materna abuelo_paterno abuela_paterna padre_de_familia madre_de_familia en_familia vida_familiar
casa_paterna casa_familiar amor_de_madre instinto_maternal día_del_abuelo día_de_la_familia asignación_familiar
licencia_por_maternidad vacaciones_familiares retrato_familiar secreto_familiar empresa_familiar negocio_familiar
receta_de_la_abuela cena_de_navidad primera_comunión partida_de_nacimiento apellido_materno sangre_de_mi_sangre
formar_una_familia esperar_un_bebé familia_peluche modern_family los_simpson padres_e_hijos parentalidad consanguinidad
primogenitura patrilineal matrilineal materna paterna maternar paternalismo fraternalmente incesto parricida fratricida
prohijar huerfanito desposar matrimonial nupcias esposos quinceañera consentir malcriadez cuñadismo comadrona
amamantamiento abuelazgo padrinazgo compadrazgo hijo_natural nieto_mayor primer_hijo

[family weak]
casa viejo vieja niño niña chico chica pibe piba chaval chamaco escuincle adolescente adulto anciano mayor menor mujer
señora pareja novio novia casado soltero separado cuidar educar retar regañar castigar proteger abrazar abrazo querer
amor cariño unido unión juntos reunir reunión visitar visita convivir crecer parecerse parecido discutir pelea extrañar
domingo asado cena almuerzo mesa fiesta festejar aniversario regalo vacaciones foto álbum retrato recuerdo tradición
costumbre sangre raíz origen lazo vínculo nombre apodo mascota juguete casero doméstico tutor velorio luto adn gen

[money]
dinero plata guita lana mango mosca luca gamba pavo parné duro billete moneda monedero billetera cartera alcancía hucha
efectivo cash sencillo vuelto calderilla centavo céntimo peso dólar euro libra yen yuan rublo peseta patacón divisa
bitcoin cripto criptomoneda pagar pago pagador impago cobrar cobro cobrador cobranza abonar garpar comprar compra
comprador vender venta vendedor gastar gasto ahorrar ahorro ahorrista ahorrativo invertir inversión inversor
inversionista prestar préstamo prestamista deuda deudor adeudar endeudar endeudado acreedor moroso fiar fiado crédito
débito hipoteca hipotecar cuota interés tasa usura usurero aval fianza empeñar embargo embargar banco bancario banquero
banca cajero cheque chequera pagaré depósito depositar transferencia transferir extracción saldo cbu homebanking tarjeta
bóveda financiar financiero financiera financiación finanzas economía económico economista monetario capital capitalismo
capitalista inflación hiperinflación deflación devaluación devaluar dolarizar dolarización recesión déficit superávit
default corralito cepo cotización cotizar bursátil accionista dividendo bono broker especular especulador rentable
rentabilidad renta ganancia lucro lucrativo ingreso egreso presupuesto contabilidad contador contable balance patrimonio
liquidez solvente insolvente quiebra bancarrota fundirse arruinarse precio costo coste costar costoso caro carísimo
barato baratija ganga gratis gratuito oferta descuento rebaja liquidación regatear tarifa tarifazo importe monto factura
facturar recibo ticket reembolso reintegro recargo propina limosna donación donar colecta recaudar recaudación impuesto
iva tributo tributario arancel contribuyente evasión evadir multa peaje alquiler alquilar expensas sueldo salario
aguinaldo honorario jubilación pensión subsidio beca comisión mesada remesa herencia fortuna riqueza rico ricachón
millón millonario multimillonario billonario magnate adinerado acaudalado forrado enriquecer empobrecer pobre pobreza
miseria mendigo mendigar indigente tacaño avaro avaricia codicia codicioso amarrete agarrado codo derrochar derroche
despilfarrar despilfarro malgastar lujo lujoso tesoro tesorero oro lingote botín dineral platal pastón fajo lotería
quiniela loto apostar apuesta casino soborno sobornar coima mordida estafa estafar estafador desfalco malversación
negocio comercio subasta remate tasar trueque arbolito afip hacienda fisco fmi merval nasdaq ibex pbi visa mastercard
paypal santander bbva forbes rockefeller midas monopoly ponzi tarjeta_de_crédito plazo_fijo caja_fuerte caja_de_ahorro
cuenta_corriente cajero_automático banco_central banco_nación casa_de_cambio tipo_de_cambio dólar_blue riesgo_país
deuda_externa fondo_monetario wall_street bolsa_de_valores mercado_pago paraíso_fiscal lavado_de_dinero fin_de_mes
al_contado en_cuotas números_rojos canasta_básica poder_adquisitivo tío_rico rico_mcpato palo_verde sin_un_mango
pudiente opulento opulencia ricacho platudo pobretón arruinado quebrado pagable pagadero prepago anticipo adelanto seña
señar costear sufragar subvención subvencionar financista prestatario crediticio hipotecario cambiario cambista
inflacionario devaluado revaluar encarecer abaratar carestía sobreprecio descontar rebajar cotizado tasación
presupuestar desembolso desembolsar reembolsar saldar liquidar amortizar refinanciar indemnización remunerar regalía
royalty plusvalía rédito caudal capitalizar tesorería arca erario impositivo monotributo irpf blanqueo acuñar
numismática doblón chirola morlaco tacañería mezquino roñoso gastador manirroto cuenta_bancaria

[money weak]
ganar perder deber valer valor valioso tener dar pedir devolver contar guardar juntar alcanzar faltar sobrar robar robo
ladrón asalto regalar heredar premio cambio cambiar cuenta caja bolsa bolsillo fondo acción mercado tienda shopping
supermercado cliente empresa empresario dueño propiedad bienes beneficio pérdida aumento aumentar subir bajar crisis
ajuste mil cien cifra número suma total porcentaje pasta palo verde real feria varo cobre seco pelado rata generoso
ambición éxito suerte joya diamante mansión yate contrato seguro reserva trabajo cueva blue

[horror]
terror terrorífico horror horroroso horrendo horripilante horrorizar miedo miedoso temor temer temible pánico pavor
espanto espantoso espantar espeluznante escalofrío escalofriante susto asustar asustado aterrar aterrador aterrorizar
atemorizar estremecer julepe cagazo canguelo fobia pesadilla grito gritar alarido chillido aullido aullar siniestro
macabro tenebroso tétrico lúgubre sombrío fúnebre truculento gore sangriento ensangrentado sanguinario sangre desangrar
oscuridad tiniebla penumbra fantasma fantasmal fantasmagórico espectro espectral espíritu aparición ánima poltergeist
ectoplasma paranormal sobrenatural ultratumba monstruo monstruoso engendro abominable vampiro vampiresa vampírico
colmillo estaca zombi zombie momia licántropo lobizón bruja brujo brujería embrujar embrujado aquelarre hechizo
hechicero conjuro maleficio maldición maldito maldecir vudú nigromante ocultismo espiritismo médium ouija invocar ritual
secta satánico satanás satán lucifer belcebú diablo diabólico demonio demoníaco endemoniado poseído posesión exorcismo
exorcista exorcizar anticristo infierno infernal inframundo maligno malévolo malvado ogro duende gárgola cuco
chupacabras pombero llorona nahual yeti mutante alienígena muerte muerto cadáver difunto esqueleto calavera cráneo ataúd
féretro cajón tumba lápida sepulcro sepultura sepulturero cripta catacumba mausoleo cementerio camposanto morgue
funeraria enterrar desenterrar profanar putrefacto descomposición parca guadaña asesino asesinar asesinato matar
homicida psicópata sádico maníaco caníbal descuartizar descuartizador decapitar degollar destripar destripador
desmembrar mutilar apuñalar acuchillar estrangular ahorcar tortura torturar verdugo masacre matanza víscera motosierra
mazmorra calabozo manicomio acechar acecho agonía agonizar telaraña murciélago halloween slasher suspenso gótico
apocalipsis despavorido petrificado tiritar temblar erizar inquietante perturbador repugnante drácula frankenstein
nosferatu chucky annabelle freddy krueger jason pennywise jigsaw ghostface hannibal lecter carrie samara cthulhu
slenderman beetlejuice gremlins alien addams morticia merlina transilvania salem amityville elm lovecraft poe stoker
shelley hitchcock psicosis scream saw rec jekyll hyde hombre_lobo casa_embrujada casa_encantada mansión_embrujada
muerto_viviente muertos_vivientes luna_llena noche_de_brujas día_de_muertos más_allá alma_en_pena magia_negra misa_negra
luz_mala la_llorona hombre_de_la_bolsa hombre_del_saco viejo_de_la_bolsa jinete_sin_cabeza asesino_serial
asesino_en_serie jack_el_destripador piel_de_gallina pelos_de_punta viernes_trece martes_trece gato_negro stephen_king
allan_poe freddy_krueger michael_myers norman_bates van_helsing ibáñez_menta el_exorcista el_resplandor el_conjuro
el_aro la_profecía la_monja sexto_sentido el_orfanato el_bebé_de_rosemary el_silencio_de_los_inocentes
la_masacre_de_texas actividad_paranormal cementerio_de_animales juego_de_la_copa tren_fantasma leyenda_urbana
bala_de_plata agua_bendita enterrado_vivo muñeco_maldito truco_o_trato aterrado aterrorizado horrorizado espantado
atemorizado asustadizo temeroso pavoroso horrífico horrible espantajo espantapájaros sobresalto sobresaltar estremecedor
estremecimiento escabroso morboso mórbido sórdido funesto fatídico ominoso cadavérico esquelético mortuorio sepulcral
moribundo mortaja sudario osario osamenta fosa exhumar resucitar reencarnar embalsamar momificar disecar necrópolis
necromancia nigromancia hechicería embrujo encantamiento caldero pócima pentáculo ocultista espiritista endiablado
diablillo súcubo íncubo banshee wendigo golem troll orco kraken basilisco arpía leviatán chupasangre vampirismo
licantropía canibalismo carnicería sangría desollar despellejar empalar destripado degollado decapitado mutilado
ahorcado horca guillotina patíbulo sacrificio psicótico demente desquiciado perverso acechante claustrofobia aracnofobia
paranoia alucinación creepypasta screamer leatherface candyman babadook sadako valak pinhead mothman mandinga

[horror weak]
noche medianoche oscuro negro sombra niebla tormenta trueno luna silencio ruido crujir susurro susurrar paso sótano
ático altillo castillo mansión bosque pantano cueva abandonado solo misterio misterioso extraño raro secreto peligro
amenaza víctima crimen morir huir escapar esconder perseguir atrapar encerrar desaparecer aparecer morder devorar
cuchillo hacha cadena máscara disfraz payaso muñeca muñeco calabaza vela espejo cruz ajo araña rata cuervo lobo gusano
hueso garra ojo veneno bestia criatura alma mal cruel loco locura pálido frío terrible feo asco angustia nervios
entierro velorio leyenda

[fashion]
ropa moda prenda vestir vestirse desvestir vestido vestimenta vestuario indumentaria atuendo pilcha empilchar outfit
look estilo estilista tendencia elegante elegancia glamour glamoroso chic fashion fashionista vintage modelo modelar
modelaje supermodelo maniquí desfile desfilar pasarela diseñador modista modisto sastre sastrería costura costurera
coser bordar bordado tejer tejido zurcir remendar dobladillo boutique probador talle talla percha perchero ropero
placard armario clóset guardarropa vestidor zapatería joyería mercería tintorería lencería textil camisa camiseta remera
playera blusa musculosa chomba top suéter pulóver jersey buzo sudadera cárdigan chaleco saco blazer chaqueta campera
chamarra cazadora abrigo tapado sobretodo gabardina impermeable parka anorak poncho ruana chal pashmina traje esmoquin
smoking frac pantalón jean jeans vaquero bermuda short calza legging jogging chándal bombacha pollera falda minifalda
enterito jardinero overol túnica kimono bata camisón pijama piyama calzoncillo calzón bóxer slip braga tanga corpiño
sostén sujetador brasier corsé enagua faja bikini biquini malla bañador pareo media calcetín soquete panty uniforme
delantal disfraz guayabera huipil rebozo zapato calzado calzar zapatilla bota botín borcego sandalia ojota chancla
chancleta alpargata mocasín pantufla zueco stiletto tacón suela cordón sombrero gorra gorro boina capelina galera vincha
turbante capucha velo bufanda pañuelo chalina corbata moño pajarita guante cinturón cinto tirador hebilla cartera bolso
riñonera accesorio joya alhaja bijouterie bisutería collar gargantilla pulsera brazalete anillo arete pendiente broche
prendedor gafas anteojos manga escote escotado solapa bolsillo botón ojal cremallera bragueta bretel volado hombrera
fleco lentejuela encaje estampado floreado rayado escocés plisado entallado ajustado ceñido holgado tela algodón seda
lana lino cuero gamuza terciopelo raso satén tul denim pana poliéster nailon licra cachemir abrochar abotonar arremangar
planchar lucir combinar estrenar maquillaje maquillar labial pintalabios rímel delineador rubor esmalte manicura perfume
cosmético peinado peinar peluquería peluca flequillo tintura chanel dior gucci prada versace armani valentino balenciaga
hermès givenchy burberry fendi zara lacoste levi's nike adidas converse crocs topper benetton shein vogue rolex
lagerfeld pampita giordano schiffer coco_chanel louis_vuitton calvin_klein ralph_lauren carolina_herrera saint_laurent
dolce_gabbana victoria's_secret naomi_campbell kate_moss valeria_mazza alta_costura semana_de_la_moda a_la_moda
pasado_de_moda ropa_interior traje_de_baño vestido_de_novia taco_alto taco_aguja tacos_altos animal_print
anteojos_de_sol gafas_de_sol máquina_de_coser prêt_à_porter met_gala el_diablo_viste_a_la_moda vestidito pantaloncito
remerita camperita camisola camisero blusón chaquetón levita chaqué toga sotana caftán sari kilt tutú body bustier
bralette portaligas liguero culote calcetines medias_de_red cancán polaina mitón orejera visera pamela bombín tocado
diadema tiara foulard estola mantilla mantón corbatín bandolera clutch náutico chatita guillermina alpargatas huarache
charol corderoy gasa organza chifón tweed franela polar mezclilla lycra nylon crochet puntilla pliegue frunce forro
pespunte entretela confección confeccionar hilvanar ovillo dedal zapatero sombrerero camisería outlet showroom
influencer oversize hipster dandi arropar ataviar engalanar harapo andrajoso

[fashion weak]
usar llevar poner ponerse sacar quitar probar probarse quedar comprar cambiar lavar doblar colgar arrugar arrugado
manchar abrigar desnudo descalzo color negro blanco rojo azul rosa beige dorado liso raya lunar cuadro largo corto ancho
apretado suelto cómodo formal informal casual clásico moderno lindo bello belleza guapo coqueto sexy lujo marca etiqueta
diseño diseñar colección temporada tienda shopping vidriera escaparate liquidación revista posar espejo gala conjunto
cuello puño cintura cierre taco capa aro reloj lente piel hilo aguja alfiler tijera molde medida pelo uña tatuaje polo
mono
