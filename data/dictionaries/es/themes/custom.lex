# Spanish names and evoking words for themes outside the deck; `_` joins a phrase. Model-labelled.

[football names]
fútbol fulbo futbolistas mundial mundiales balompié clubes_de_fútbol
[football]
fútbol futbolista futbolero gol golazo goleador goleada golear pelota balón arco arquero portero portería cancha estadio
penal penalti córner offside orsai árbitro referí var gambeta gambetear caño rabona chilena taquito cabezazo cabecear
patear atajar atajada delantero defensor mediocampista volante zaguero lateral enganche hincha hinchada barrabrava
tribuna popular camiseta botín canillera travesaño área tarjeta_roja amarilla expulsar amonestar tiro_libre entretiempo
alargue empate empatar partido clásico superclásico mundial copa libertadores champions fifa afa conmebol selección
scaloneta albiceleste descenso potrero picadito equipo club messi maradona pelé ronaldo neymar mbappé dibu scaloni
riquelme batistuta bilardo menotti bielsa gallardo tévez di_maría kempes boca river racing independiente san_lorenzo
huracán vélez newell's barcelona real_madrid bombonera monumental bostero xeneize campeón torneo liga director_técnico

[basketball names]
básquet básquetbol baloncesto basket nba
[basketball]
básquet básquetbol baloncesto basquetbolista aro canasta cesto tablero red pelota triple doble volcada volcar encestar
embocar bandeja rebote rebotear tapón asistencia picar driblar pivot pivotear base escolta alero ala_pivot quinteto
cuarto tiro_libre tiempo_muerto falta_personal falta_técnica parquet cancha pintura poste_bajo perímetro gancho salto
saltar lanzar tirar pase cortina contraataque posesión chicharra anotar anotador tirador playoff draft anillo nba fiba
euroliga liga_nacional all_star mvp dream_team generación_dorada ginóbili manu scola nocioni campazzo oberto prigioni
delfino laprovittola magnano jordan michael_jordan lebron kobe bryant curry shaquille o'neal magic_johnson larry_bird
durant doncic jokic gasol duncan popovich rodman pippen lakers bulls spurs celtics warriors knicks atenas peñarol
globetrotters space_jam musculosa zapatilla altura alto entrenador equipo suplente partido

[tennis names]
tenis pádel paddle tenistas deportes_de_raqueta
[tennis]
tenis tenista pádel raqueta raquetazo paleta pelotita pelota red cancha saque sacar servicio ace revés drive derecha
volea volear smash globo drop dejada slice passing peloteo pelotear set game match match_point tie_break quiebre quebrar
ventaja iguales deuce doble_falta dobles single singlista doblista polvo_de_ladrillo césped arcilla fleje línea umpire
juez_de_silla alcanzapelotas ojo_de_halcón encordado encordar grip empuñadura vincha muñequera ranking preclasificado
torneo abierto masters grand_slam wimbledon roland_garros us_open copa_davis ensaladera atp wta vilas sabatini del_potro
delpo nalbandian gaudio coria schwartzman clerc cerúndolo federer nadal djokovic alcaraz sinner murray agassi sampras
borg mcenroe serena williams sharapova graf navratilova belasteguín tapia bandeja víbora wilson babolat ping_pong squash
frontón bádminton devolución semifinal cabeza_de_serie set_point pasto tenístico

[combat names]
boxeo box artes_marciales lucha peleas deportes_de_combate
[combat]
boxeo boxeador boxear box púgil pugilista ring cuadrilátero round asalto nocaut noquear knockout guante bucal protector
campana gong lona cuerda rincón piña trompada puñetazo puño golpe golpear pegar gancho cross jab uppercut guardia
esquivar finta sparring bolsa pesaje peso_pesado peso_pluma wélter cinturón retador revancha pelea pelear peleador
combate combatir lucha luchar luchador catch karate karateca judo yudo judoca taekwondo kung_fu aikido jiu_jitsu sumo
capoeira kickboxing muay_thai esgrima ufc mma octágono tatami dojo kimono sensei cinturón_negro kata patada llave toma
ninja samurái shaolin nunchaku defensa_personal monzón bonavena locche maravilla maidana firpo galíndez tigresa pareto
tyson muhammad_ali mayweather pacquiao canelo mcgregor rocky balboa bruce_lee jackie_chan chuck_norris miyagi cobra_kai
karadagián luna_park tirar_la_toalla moretón

[motorsport names]
automovilismo fórmula_1 fórmula_uno carreras carreras_de_autos motociclismo
[motorsport]
automovilismo carrera piloto copiloto pilotear escudería autódromo circuito pista boxes pit_stop largada largar grilla
pole podio vuelta curva recta chicana horquilla sobrepaso adelantar derrapar derrape trompo despiste acelerar frenar
velocidad veloz motor neumático goma alerón chasis monoplaza bólido cockpit casco antiflama volante bandera_a_cuadros
auto_de_seguridad clasificación cronómetro telemetría paddock gran_premio fórmula fórmula_uno rally dakar karting kart
nascar indianápolis le_mans turismo_carretera motogp motocross moto picada tuerca fierrero fangio reutemann colapinto
traverso gálvez pechito senna schumacher hamilton verstappen alonso prost lauda vettel leclerc norris sainz checo
valentino_rossi márquez ferrari mclaren mercedes red_bull williams alpine ducati yamaha pirelli mónaco monza interlagos
silverstone rayo_mcqueen meteoro turbo aerodinámica mecánico vuelco choque correr corredor automovilístico rebufo
banderillero dominic_toretto

[gym names]
gimnasio gym fitness ejercicio entrenamiento vida_fit
[gym]
gimnasio gym fitness ejercicio ejercitar entrenar entrenamiento entrenador personal_trainer rutina pesa mancuerna barra
disco polea banco colchoneta cinta elíptico bicicleta_fija spinning crossfit funcional pilates yoga zumba aeróbico
cardio calistenia musculación músculo muscular musculoso bíceps tríceps cuádriceps abdominal abdomen glúteo pectoral
dorsal gemelo isquiotibial sentadilla flexión lagartija plancha dominada estocada burpee peso_muerto press serie
repetición elongar elongación estirar estiramiento calentar entrada_en_calor trotar trote correr running saltar soga
levantar fuerza resistencia sudar sudor transpirar agujetas calambre contractura tonificar adelgazar engordar volumen
marcado trabado patovica fisicoculturista culturismo proteína creatina suplemento batido anabólico esteroide caloría
dieta balanza calza musculosa zapatilla toalla vestuario locker megatlon sportclub schwarzenegger gatorade pulsaciones
postura flexibilidad fornido fit gimnasia gimnasta ejercitarse

[cars names]
autos auto coches carros automóviles mecánica manejar tránsito
[cars]
auto coche carro automóvil vehículo camioneta manejar conducir conductor chofer volante rueda cubierta neumático llanta
goma gomería motor freno frenar acelerador acelerar embrague cambio palanca marcha_atrás baúl capó paragolpes parabrisas
limpiaparabrisas retrovisor guantera bocina baliza guiño faro patente chapa registro licencia nafta gasolina gasoil gnc
tanque estación_de_servicio ypf aceite batería bujía radiador carburador amortiguador caño_de_escape airbag cinturón
taller mecánico chapista grúa auxilio pinchar pinchadura arrancar estacionar estacionamiento garaje cochera trapito
peaje autopista ruta semáforo rotonda tránsito tráfico embotellamiento multa choque chocar atropellar vtv concesionaria
cero_kilómetro descapotable sedán limusina jeep ford chevrolet fiat renault peugeot volkswagen toyota honda audi bmw
mercedes ferrari porsche lamborghini tesla citroën falcon torino fitito hilux kilometraje velocímetro combustible pedal
repuesto

[transport names]
transporte transportes medios_de_transporte transporte_público vehículos trenes
[transport]
transporte transportar colectivo bondi colectivero ómnibus autobús bus micro combi tren subte metro tranvía trolebús
metrobús premetro taxi taxista tachero remís remisero uber cabify didi bicicleta bici moto motoneta monopatín camión
camionero camioneta auto furgón flete barco ferry lancha buquebus avión helicóptero teleférico carreta sulky carruaje
locomotora vagón vía riel andén estación terminal parada boleto boletería pasaje pasajero sube molinete transbordo
combinación ramal recorrido línea chofer maquinista guarda conductor ferrocarril ferroviario barrera paso_a_nivel túnel
asiento ventanilla pasamanos timbre hora_pico demora frecuencia tarifa viajar viaje trasladar traslado abordar circular
pedalear descarrilar tránsito tráfico autopista ruta carril bicisenda ciclovía peaje retiro constitución sarmiento roca
mitre trochita tren_bala acoplado carga vehículo rueda rodado automóvil barca motocicleta triciclo

[aviation names]
aviación aviones avión aeropuerto aeropuertos vuelos
[aviation]
aviación avión avioneta aeronave aeroplano aviador aéreo aeronáutica aeropuerto aeródromo aerolínea volar vuelo piloto
copiloto pilotear comandante azafata tripulación tripulante pasajero cabina ala turbina hélice fuselaje cola alerón
tren_de_aterrizaje despegar despegue aterrizar aterrizaje carretear pista hangar torre_de_control controlador radar
altitud altímetro turbulencia caja_negra paracaídas paracaidista planeador planear helicóptero dirigible zepelín
globo_aerostático jet jumbo chárter hidroavión dron supersónico embarcar embarque abordar check_in escala conexión
equipaje valija bodega despachar pasaporte pasaje migraciones aduana free_shop terminal manga arribo demora ventanilla
pasillo cinturón primera_clase low_cost millas jet_lag ezeiza aeroparque barajas aerolíneas flybondi jetsmart latam
iberia lufthansa emirates boeing airbus concorde cessna pucará newbery wright earhart top_gun sobrevolar estrellarse
aeromoza aeroportuario pilotar acrobacia_aérea barón_rojo chaleco_salvavidas aeromodelismo

[beach names]
playa playas verano la_costa veraneo playa_y_verano
[beach]
playa playero verano veraniego veranear veraneo veraneante arena mar ola orilla costa marea espuma médano duna sol
asolearse broncear bronceado bronceador protector pantalla_solar insolación calor caluroso sombrilla reposera lona carpa
toallón esterilla heladerita conservadora malla bikini zunga bañador ojota pareo bermuda short capelina anteojos_de_sol
balde palita castillo_de_arena caracol almeja aguaviva cangrejo gaviota guardavidas bañero salvavidas bañista nadar
chapuzón zambullirse barrenar surf surfear surfista tabla tejo paleta vóley inflable flotador pileta piscina balneario
parador rambla muelle escollera churro choclo barquillo helado licuado rabas coco palmera ventilador enero vacaciones
temporada mar_del_plata mardel pinamar gesell miramar necochea cariló san_bernardo mar_de_ajó bristol punta_del_este
florianópolis copacabana cancún caribe ibiza baywatch nudista chiringuito sandalia monte_hermoso las_toninas

[sea names]
mar mares océano océanos barcos náutica navegación vida_marina
[sea]
mar océano marino marítimo oceánico náutico naval ola oleaje marea corriente altamar costa bahía golfo isla arrecife
coral alga abismo profundidad salado barco buque nave navío bote lancha velero yate crucero catamarán canoa kayak balsa
fragata submarino transatlántico navegar navegante navegación zarpar atracar amarrar anclar ancla remar remo vela mástil
timón proa popa babor estribor cubierta camarote capitán marinero tripulación puerto muelle astillero faro boya brújula
naufragio naufragar náufrago hundir flotar salvavidas bucear buceo buzo snorkel escafandra pez ballena delfín tiburón
orca pulpo calamar medusa cangrejo langosta foca lobo_marino mantarraya ostra perla hipocampo estrella_de_mar plancton
sirena neptuno poseidón atlántico pacífico índico mediterráneo caribe titanic nemo cousteau moby_dick popeye tsunami
iceberg acuario

[mountain names]
montaña montañas montañismo sierras alpinismo escalada
[mountain]
montaña monte cerro sierra serrano cordillera precordillera montañoso montañista montañismo andinista andinismo
alpinista alpinismo escalar escalada escalador trepar ascenso ascender descenso cumbre cima pico ladera pendiente cuesta
valle quebrada cañón desfiladero precipicio acantilado barranco abismo cornisa risco peñasco roca piedra grieta cueva
volcán cráter glaciar nieve nevado avalancha alud deshielo arroyo vertiente cascada altura altitud apunarse puna soroche
altiplano meseta colina sendero senderismo trekking travesía expedición refugio campamento_base cabaña mirador arnés
soga cuerda mosquetón piolet crampón rapel bastón borceguí mochila sherpa baqueano arriero mula cóndor guanaco vicuña
llama cabra yeti andes andino aconcagua everest himalaya alpes pirineos kilimanjaro fitz_roy chaltén lanín uritorco
champaquí tronador catedral bariloche mendoza machu_picchu heidi teleférico aerosilla empinado vértigo

[camping names]
camping campamento campamentos acampar aire_libre scouts
[camping]
camping campamento acampar acampante campista carpa tienda_de_campaña iglú estaca sobretecho lona bolsa_de_dormir
aislante colchoneta colchón_inflable inflador catre hamaca mochila mochilero linterna farol sol_de_noche fogón fogata
hoguera fuego leña rama brasa fósforo encendedor yesca calentador anafe garrafa marmita olla cantimplora termo
conservadora navaja cortaplumas machete hacha soga nudo brújula mapa binoculares silbato botiquín repelente off espiral
mosquito mosquitero tábano picadura bosque lago río arroyo sendero caminata excursión trekking explorar explorador
expedición aventura supervivencia intemperie aire_libre scout boy_scout pañuelo patrulla guardaparque parque_nacional
reserva refugio cabaña motorhome casa_rodante parcela proveeduría letrina guitarreada malvavisco picnic vianda enlatado
abrelatas kayak canoa tirolesa estrellas rocío borceguí poncho reposera gazebo pernoctar vivac doite coleman
campamentista toldo acampada

[fishing names]
pesca pescar caza caza_y_pesca pescadores
[fishing]
pesca pescar pescador pescado pez pesquero caña reel carrete tanza sedal línea anzuelo carnada cebo lombriz señuelo
mosca cucharita boya plomada red mediomundo espinel arpón nasa pique picar morder enganchar encarnar lanzar recoger
captura devolución cardumen escama aleta agalla espina filetear muelle escollera espigón laguna río lago orilla bote
lancha embarcado wader balde veda trucha dorado surubí pejerrey tararira boga bagre pacú sábalo mojarra mojarrita carpa
corvina merluza salmón atún lenguado brótola cazón patí raya anguila paraná chascomús caza cazar cazador cacería
escopeta rifle cartucho perdigón mira puntería trampa presa rastro huella acechar camuflaje sabueso coto safari furtivo
trofeo jabalí ciervo liebre perdiz pato vizcacha gomera ballesta mosquero pescadería tiro

[farm names]
campo granja granjas el_campo vida_rural agricultura gauchos
[farm]
campo granja granjero chacra chacarero estancia estanciero rancho rural campesino campestre gaucho paisano peón capataz
puestero arriero agricultor agricultura agro agrónomo ganadería ganado ganadero hacienda vaca toro ternero novillo buey
caballo yegua potro oveja cordero cabra chancho cerdo gallina gallo pollito pato ganso burro corral establo gallinero
chiquero granero galpón silo tambo tranquera alambrado molino aljibe bebedero tractor cosechadora arado arar sembrar
siembra semilla cosecha cosechar cultivo cultivar regar fumigar fertilizante abono soja trigo maíz girasol alfalfa
cebada heno fardo paja pasto pastar pastor rebaño ordeñar esquilar arrear domar doma jineteada yerra lazo boleadoras
rebenque facón montura recado herradura poncho alpargata boina pulpería payador pampa hectárea espantapájaros ombú tero
hornero martín_fierro la_rural sequía

[city names]
ciudad ciudades la_calle barrio barrios vida_urbana
[city]
ciudad ciudadano urbano urbe metrópoli capital centro microcentro barrio barrial suburbio conurbano villa calle callejón
avenida bulevar pasaje cortada diagonal peatonal peatón vereda acera cordón baldosa asfalto adoquín empedrado bache
esquina cuadra manzana cruce semáforo senda_peatonal rotonda autopista puente túnel plaza plazoleta parque fuente
monumento estatua obelisco edificio rascacielos torre departamento balcón consorcio portero vecino vecindario farol
alumbrado cartel grafiti mural kiosco almacén shopping vidriera municipalidad intendente alcalde comuna comisaría
catedral subte colectivo taxi parada estación tránsito tráfico embotellamiento bocinazo smog ruido multitud piquete
estacionamiento parquímetro trapito bicisenda alcantarilla cloaca contenedor barrendero cartonero paloma costanera
buenos_aires rosario córdoba palermo recoleta belgrano caballito san_telmo corrientes nueva_york londres parís madrid
tokio roma montevideo porteño alcantarillado buzón calzada letrero pavimento rampa

[geography names]
geografía países país capitales países_y_capitales lugares mundo
[geography]
geografía geográfico país nación capital continente mapa mapamundi atlas planisferio frontera límite territorio región
provincia hemisferio ecuador meridiano trópico latitud longitud polo norte sur oeste península isla archipiélago istmo
estrecho golfo océano río lago cordillera desierto llanura meseta relieve población bandera américa europa asia áfrica
oceanía antártida argentina brasil chile uruguay paraguay bolivia perú colombia venezuela méxico cuba panamá honduras
guatemala nicaragua jamaica canadá estados_unidos españa francia italia alemania inglaterra portugal holanda bélgica
suiza suecia noruega dinamarca finlandia irlanda islandia grecia polonia hungría austria croacia rusia ucrania turquía
armenia china japón india corea vietnam tailandia israel irán qatar egipto marruecos nigeria kenia sudáfrica australia
parís londres roma madrid berlín lisboa moscú tokio lima bogotá quito montevideo nilo amazonas sahara andes catamarca
patagonia

[argentina names]
argentina argentinidad cosas_argentinas costumbres_argentinas cultura_argentina argentinos patria
[argentina]
argentina argentino argento criollo porteño cordobés patria celeste_y_blanca albiceleste escarapela himno cabildo
obelisco casa_rosada caminito bombonera mate yerba bombilla termo cebar asado choripán empanada milanesa locro humita
alfajor dulce_de_leche medialuna factura chimichurri fernet malbec quilmes torta_frita fugazzeta chocotorta tango
bandoneón milonga folklore chacarera zamba chamamé cuarteto gaucho poncho pampa ombú hornero ceibo carpincho truco che
boludo quilombo laburo pibe bondi birome lunfardo viveza piquete cacerolazo inflación corralito dólar_blue peronismo
perón evita san_martín belgrano sarmiento maradona messi fangio gardel piazzolla borges cortázar mafalda quino favaloro
charly spinetta cerati mercedes_sosa mirtha susana darín papa_francisco gauchito_gil martín_fierro buenos_aires córdoba
rosario mendoza salta jujuy tucumán catamarca misiones patagonia bariloche ushuaia iguazú aconcagua perito_moreno
malvinas mar_del_plata boca river scaloneta

[home names]
casa casas hogar la_casa muebles cosas_de_la_casa decoración
[home]
casa hogar hogareño vivienda departamento depto monoambiente chalet dúplex habitación cuarto pieza dormitorio living
comedor cocina baño lavadero pasillo patio balcón terraza jardín garaje sótano altillo quincho escalera ascensor puerta
ventana persiana cortina pared techo piso tejado chimenea timbre llave cerradura picaporte reja mueble amueblar mesa
silla sillón sofá banqueta cama mesita_de_luz placard ropero armario cómoda cajón estante repisa biblioteca escritorio
aparador perchero alfombra felpudo almohadón lámpara velador espejo cuadro florero adorno maceta mantel decorar
decoración empapelar enchufe lamparita electrodoméstico heladera lavarropas microondas televisor estufa calefón
termotanque ventilador aire_acondicionado mudanza mudarse alquiler alquilar inquilino propietario expensas hipoteca
inmobiliaria consorcio vecino portero gotera humedad convivir doméstico acogedor ikea mobiliario domicilio zaguán
acolchado alacena bisagra buzón cajonera candado cenicero cerrojo colchón frazada jarrón llavero mesita mirilla
mosquitero pisapapas portarretrato portón posavasos póster taburete tender ventiluz zócalo

[kitchen names]
cocina cocinar utensilios_de_cocina recetas gastronomía restaurante restaurantes
[kitchen]
cocina cocinar cocinero chef receta recetario ingrediente gastronomía culinario gourmet olla cacerola sartén wok plancha
asadera fuente molde pava horno hornalla anafe microondas heladera freezer licuadora batidora procesadora minipimer
tostadora cafetera freidora cuchillo cuchara cucharón tenedor espátula espumadera colador rallador pelapapas batidor
abrelatas sacacorchos mortero embudo tabla palo_de_amasar bol táper plato vaso taza vajilla cubiertos mesada alacena
bacha delantal repasador hervir freír hornear asar saltear rehogar gratinar dorar tostar picar cortar pelar rallar batir
mezclar revolver amasar condimentar salar marinar colar empanar rebozar derretir emplatar servir baño_maría pizca
cucharada aceite sal pimienta harina huevo manteca ajo cebolla orégano caldo salsa guiso masa restaurante bodegón mozo
menú propina masterchef doña_petrona narda mallmann donato martitegui arguiñano essen ratatouille amasadora cubetera
escarbadientes frasco fuentón jarro pochoclera recipiente tazón termo tetera utensilio

[bathroom names]
baño baños el_baño higiene higiene_personal aseo
[bathroom]
baño bañar bañarse bañera bañadera ducha duchar ducharse inodoro retrete váter bidet bidé lavatorio lavabo lavamanos
canilla grifo grifería desagüe rejilla tapón cadena mochila mampara cortina azulejo espejo botiquín vanitory toalla
toallón toallero bata jabón jabonera enjabonar champú shampoo acondicionador enjuague enjuagar esponja espuma burbuja
vapor agua_caliente calefón jacuzzi hidromasaje sales patito_de_goma cepillo cepillar cepillo_de_dientes dentífrico
pasta_dental hilo_dental buche gárgara peine peinar secador secarse afeitar afeitadora maquinita desodorante talco
perfume hisopo algodón alicate toallita tampón papel_higiénico rollo escobilla sopapa destapar pis pipí caca orinar mear
cagar defecar pedo diarrea constipado mingitorio letrina pelela sanitario toilette higiene higiénico aseo lavarse limpio
sarro plomero colgate rexona dove sedal gillette higienol urinario escusado

[cleaning names]
limpieza limpiar tareas_domésticas quehaceres tareas_del_hogar orden_y_limpieza
[cleaning]
limpieza limpiar limpio limpiador sucio suciedad ensuciar mugre mugriento roña polvo pelusa mancha manchar grasa sarro
moho telaraña barrer escoba escobillón pala trapo trapear trapo_de_piso rejilla franela plumero balde secador mopa
lampazo fregona fregar refregar frotar baldear aspirar aspiradora encerar cera lustrar lustramuebles pulir sacudir
desinfectar desinfectante desengrasar lavandina lejía cloro detergente jabón amoníaco vinagre bicarbonato limpiavidrios
quitamanchas aromatizante esponja virulana cepillo guante lavar lavado enjuagar escurrir secar remojar lavarropas
secarropas lavavajillas lavaplatos lavadero lavandería tintorería suavizante centrifugar tender ténder broche soga
planchar plancha doblar ordenar orden desorden acomodar hacer_la_cama basura tacho residuo ventilar reluciente impecable
brillante pulcro mucama empleada_doméstica quehacer ayudín cif magistral poett blem skip ala procenex míster_músculo
marie_kondo basurero grasoso lavadora palita secadora sopapa

[garden names]
jardín jardines jardinería plantas flores huerta huerta_y_jardín botánica
[garden]
jardín jardinero jardinería huerta huerto vivero invernadero cantero maceta macetero planta plantar plantín trasplantar
sembrar semilla brote brotar germinar florecer flor floral florería florista ramo pétalo pimpollo polen tallo hoja raíz
rama tronco espina bulbo gajo esqueje injerto regar riego regadera manguera aspersor podar poda pala rastrillo azada
carretilla tijera_de_podar cortadora bordeadora césped pasto yuyo maleza tierra abono abonar compost humus fertilizante
lombriz pulgón babosa plaga cerco ligustrina pérgola enredadera arbusto árbol rosa rosal jazmín margarita tulipán clavel
girasol orquídea lirio violeta hortensia malvón geranio petunia azalea camelia amapola lavanda fresia begonia dalia
narciso magnolia santa_rita helecho potus cactus suculenta bonsái hiedra aloe albahaca romero menta limonero jacarandá
ceibo sauce pino roble botánica fotosíntesis marchitar ruda

[construction names]
construcción herramientas obra ferretería bricolaje arquitectura albañilería
[construction]
construcción construir constructor obra obrero albañil albañilería arquitecto arquitectura ingeniero capataz plano
maqueta edificar edificio cimiento columna viga losa pared muro tabique techo teja ladrillo cemento hormigón cal arena
yeso durlock revoque revocar mezcla mezcladora andamio grúa excavadora topadora carretilla casco escombro demoler
demolición reforma refacción remodelar arreglar reparar instalar herramienta ferretería ferretero corralón martillo
martillar maza clavo clavar tornillo atornillar destornillador tuerca arandela bulón tarugo taladro taladrar mecha
agujerear pinza tenaza alicate llave_inglesa serrucho sierra serruchar amoladora lija lijar lima formón cincel morsa
nivel plomada cinta_métrica pala pico escalera soldar soldadora pintar rodillo brocha barniz enduido cerámica caño cable
alambre madera hierro chapa carpintero plomero electricista gasista herrero bricolaje poxipol easy sodimac aluminio
azulejo baldosa cascote cañería engranaje espátula fierro poste remache resorte tubería tubo válvula yunque

[shopping names]
compras shopping supermercado ir_de_compras negocios_y_tiendas marcas
[shopping]
compra comprar comprador vender venta vendedor cliente consumidor consumismo shopping supermercado súper hipermercado
mercado almacén kiosco tienda negocio local comercio boutique bazar feria galería outlet mayorista verdulería carnicería
panadería fiambrería góndola changuito chango carrito canasto bolsa caja cajero repositor mostrador vidriera maniquí
probador talle etiqueta precio oferta descuento rebaja liquidación promoción promo ganga cupón dos_por_uno cuota tarjeta
débito crédito efectivo vuelto ticket factura recibo garantía devolución pagar gastar regatear encargar pedido envío
delivery paquete catálogo marca producto stock caro barato gratis fiado fila lista mandado código_de_barras black_friday
hot_sale mercado_libre amazon shein temu coto carrefour jumbo walmart changomás unicenter abasto la_salada once zara
nike adidas coca_cola frávega falabella rappi comercial minorista sucursal

[sleep names]
dormir sueño sueños la_noche siesta descanso
[sleep]
dormir dormido dormilón durmiente dormitar dormitorio adormecer sueño soñar soñador soñoliento somnoliento pesadilla
siesta apolillar apoliyo torrar descansar descanso reposo acostarse acostar recostarse levantarse despertar despierto
despertador alarma madrugar madrugada trasnochar desvelo desvelarse insomnio sonámbulo roncar ronquido apnea bruxismo
bostezar bostezo cabecear desperezarse remolonear fiaca modorra cansancio cansado agotado ojera lagaña cama colchón
sommier almohada sábana frazada manta acolchado edredón cubrecama cucheta catre cuna hamaca pijama piyama camisón
pantufla antifaz velador mesita_de_luz peluche arropar taparse acurrucarse cucharita arrullar acunar arrorró
canción_de_cuna contar_ovejas buenas_noches dulces_sueños noche nocturno medianoche luna oscuridad silencio amanecer
noctámbulo somnífero melatonina clonazepam valeriana tilo morfeo onírico bella_durmiente hibernar lirón marmota pijamada
atrapasueños dormirse despertarse adormilado letargo soñado

[beauty names]
belleza maquillaje peluquería estética cosmética cuidado_personal
[beauty]
belleza bello lindo hermoso guapo coqueto estética cosmético maquillaje maquillar maquillador desmaquillante labial
rouge pintalabios rímel delineador delinear sombra rubor base corrector iluminador polvo brocha pestaña ceja arqueador
esmalte uña manicura pedicura lima acetona cutícula crema loción sérum tónico mascarilla exfoliar hidratar humectante
cutis piel arruga acné celulitis estría ojera skincare bótox colágeno lifting liposucción silicona rinoplastia
cirugía_plástica depilar depilación cera pincita peluquería peluquero estilista barbería barbero barba bigote afeitar
pelo cabello peinado peinar peine cepillo corte flequillo rulo trenza rodete melena tintura teñir mechas reflejos cana
rubio alisado keratina planchita secador brushing gel peluca extensiones champú perfume fragancia spa masaje bronceado
espejo tatuaje piercing miss_universo l'oréal avon natura nivea maybelline sephora pantene giordano

[body names]
cuerpo cuerpo_humano partes_del_cuerpo anatomía órganos
[body]
cuerpo corporal anatomía cabeza cráneo cara rostro frente ceja pestaña párpado ojo pupila iris retina nariz oreja oído
tímpano mejilla cachete boca labio lengua diente muela encía paladar mandíbula mentón pera cuello nuca garganta amígdala
hombro axila brazo antebrazo codo muñeca mano palma dedo pulgar índice meñique uña nudillo puño pecho teta pezón torso
espalda cintura cadera panza barriga abdomen ombligo cola culo nalga glúteo ingle pierna muslo rodilla pantorrilla
tobillo talón pie piel pelo cabello vello barba lunar peca hueso esqueleto columna vértebra costilla clavícula fémur
tibia peroné húmero pelvis músculo tendón ligamento articulación nervio neurona cerebro corazón pulmón hígado riñón
estómago intestino páncreas bazo vejiga útero ovario apéndice órgano vena arteria sangre saliva sudor hormona respirar
latir digestión baba extremidad trasero tripa

[emotions names]
emociones emoción sentimientos sentimiento estados_de_ánimo
[emotions]
emoción emocionar emocionado sentimiento sentir sensible ánimo humor alegría alegre alegrar feliz felicidad contento
euforia eufórico entusiasmo entusiasmado dicha gozo placer tristeza triste pena melancolía nostalgia angustia angustiado
depresión deprimido bajón desánimo amargura llorar llanto lágrima sufrir dolor enojo enojado enojar bronca ira furia
furioso rabia odio odiar rencor indignado irritado fastidio molesto miedo temor temer asustado susto pánico terror
ansiedad ansioso nervioso nervios preocupado preocupación estrés vergüenza avergonzado timidez culpa arrepentido
remordimiento celos celoso envidia orgullo orgulloso asco sorpresa sorprendido asombro amor amar cariño ternura pasión
enamorado esperanza ilusión desilusión decepción frustración frustrado soledad extrañar aburrido aburrimiento calma
tranquilo paz alivio gratitud empatía compasión conmover desesperado reír risa sonreír suspirar intensamente

[friendship names]
amistad amistades amigos amigas día_del_amigo
[friendship]
amistad amigo amiga amigable amistoso amigarse amigote mejor_amigo compañero compañerismo compañía compinche compadre
comadre camarada colega cómplice confidente aliado socio hermano cumpa pana cuate colegas pibes chicas muchachos barra
banda grupo pandilla junta juntada juntarse reunión reunirse encuentro reencuentro salida previa asado mateada birra
picada sobremesa pijamada charla charlar conversar chusmear anécdota recuerdo secreto confianza confiar confesar lealtad
leal fiel incondicional inseparable unido apoyo apoyar ayudar acompañar bancar aguante escuchar aconsejar consejo
consolar compartir prestar invitar visitar abrazo abrazar cariño afecto querer extrañar perdonar reconciliarse pelearse
traición traicionar códigos gauchada favor apodo cargada broma brindis vaquita amigo_invisible día_del_amigo
amigo_imaginario amigovio friendzone friends toy_story woody sancho_panza grupo_de_whatsapp vínculo hermandad conocido
camaradería amiguito

[childhood names]
infancia niñez niños chicos juguetes bebés juegos_infantiles
[childhood]
infancia niñez infantil niño niña nene nena chico pibe criatura bebé gurí jugar juguete juguetería muñeca muñeco peluche
osito autito trencito soldadito pelota bolita canica trompo yoyó balero barrilete figurita álbum rompecabezas bloques
plastilina crayón témpera burbujero triciclo monopatín patineta rueditas hamaca tobogán subibaja calesita sortija
arenero pelotero plaza rayuela escondida mancha elástico soga ronda gallito_ciego veo_veo payana travesura travieso
berrinche capricho penitencia upa cosquillas chupete mamadera pañal cuna cochecito sonajero babero papilla gatear niñera
guardería jardín_de_infantes salita guardapolvo recreo merienda chocolatada golosina chupetín caramelo dibujitos cuento
disfraz piñata ratón_pérez diente_de_leche reyes_magos día_del_niño barbie lego playmobil rasti hot_wheels tamagotchi
piñón_fijo balá xuxa chiquititas manuelita maría_elena_walsh billiken anteojito chavo inocencia niñito

[party names]
fiesta fiestas boliche joda salir_de_noche vida_nocturna noche_de_fiesta
[party]
fiesta fiestero festejar festejo celebrar joda parranda farra juerga boliche bolichero disco discoteca bailanta bar pub
antro after previa salir salida noche trasnochar madrugada finde sábado bailar baile pista perrear perreo pogo trencito
dj música parlante cumbia reguetón cuarteto electrónica rave karaoke luces láser humo bola_de_espejos barra barman trago
copa brindis brindar chupar escabio escabiar tomar birra cerveza fernet vodka champán gin_tonic shot jarra hielo
borracho mamado ebrio emborracharse resaca vomitar bajón patovica entrada lista vip pulsera precinto guardarropa
tarjetero invitado invitación anfitrión colado colarse chamuyar chamuyo encarar chapar levante descontrol descontrolar
diversión divertirse cotillón disfraz globo espuma egresados despedida aguafiestas bresh pachá ibiza tomorrowland gira
caravana matiné festichola fiestón

[birthday names]
cumpleaños cumple cumples fiesta_de_cumpleaños regalos
[birthday]
cumpleaños cumple cumpleañero cumplir feliz_cumpleaños que_los_cumplas años edad aniversario natalicio nacimiento fecha
festejar festejo celebrar celebración fiesta fiestita fiesta_sorpresa sorpresa agasajar agasajado homenajeado felicitar
felicitación felicidades saludar saludo torta pastel tarta bizcochuelo chocotorta vela velita bengala soplar deseo
tres_deseos cantar aplaudir mañanitas regalo regalar regalito obsequio presente paquete envolver envoltorio moño tarjeta
tarjetita dedicatoria invitación invitar invitado globo guirnalda banderín piñata bonete cotillón serpentina confeti
papel_picado matraca corneta silbato antifaz souvenir bolsita golosina caramelo chizito palito papita sanguchito
sándwich_de_miga pancho salchichita gaseosa brindis brindar pelotero salón castillo_inflable animador payaso mago quince
quinceañera fiesta_de_quince vals dieciocho cuarentón década envejecer tirón_de_orejas manteada vaquita foto mesa_dulce
granas candy_bar feliz_cumple añito mayoría_de_edad soplar_las_velitas candelita

[wedding names]
casamiento casamientos boda bodas matrimonio casarse
[wedding]
casamiento boda matrimonio casarse casar casado nupcias nupcial enlace novio novia prometido comprometerse compromiso
propuesta pedir_la_mano anillo alianza sortija esposo esposa marido cónyuge conyugal recién_casados padrino madrina
testigo dama_de_honor cortejo suegro suegra consuegro yerno nuera invitado invitación participación ceremonia civil
registro_civil libreta juez_de_paz iglesia capilla altar cura sacerdote bendición votos jurar acepto sí_quiero beso
arroz pétalo ramo liga velo tul cola tocado vestido vestido_blanco traje smoking frac jaqué moño azahar marcha_nupcial
ave_maría campana limusina salón fiesta banquete catering recepción brindis discurso vals torta mesa_dulce
carnaval_carioca cotillón souvenir centro_de_mesa fotógrafo wedding_planner lista_de_regalos despedida_de_soltero
soltero luna_de_miel noche_de_bodas aniversario bodas_de_oro ajuar dote prenupcial fidelidad divorcio desposar casorio
matrimonial contrayente bodas_de_plata tornaboda ramillete casamentero noviazgo

[christmas names]
navidad navidades las_fiestas año_nuevo fin_de_año nochebuena
[christmas]
navidad navideño nochebuena nochevieja año_nuevo fin_de_año felices_fiestas feliz_navidad diciembre papá_noel noel santa
santa_claus reyes reyes_magos melchor gaspar baltasar camello reno rodolfo trineo duende elfo polo_norte chimenea regalo
regalar cartita paquete moño media zapatitos arbolito árbol pino adorno adornar guirnalda borla bola lucecitas estrella
muérdago corona campana cascabel vela pesebre belén niño_jesús jesús maría josé pastor ángel burro buey incienso mirra
nacimiento adviento misa_de_gallo villancico noche_de_paz jingle_bells brindis brindar sidra champán ananá_fizz clericó
pan_dulce turrón mantecol garrapiñada confite budín nuez almendra pasas uvas vitel_toné pionono ensalada_rusa matambre
lechón pavo ensalada_de_frutas rosca cena medianoche las_doce pirotecnia cohete petardo cañita estrellita
fuegos_artificiales aguinaldo amigo_invisible grinch scrooge mi_pobre_angelito mariah_carey nieve muñeco_de_nieve
santa_clos portal_de_belén cascanueces

[carnival names]
carnaval carnavales disfraces disfraz murga corso
[carnival]
carnaval carnavalesco carnavalito corso corsódromo sambódromo comparsa murga murguero batucada candombe llamadas tablado
desfile desfilar carroza pasista bailarina reina rey_momo momo bombo platillo redoblante tambor tamboril silbato matraca
corneta samba ritmo bailar estandarte levita galera pluma lentejuela purpurina brillantina glitter strass tocado
espaldar conchero disfraz disfrazar disfrazado máscara mascarita enmascarado careta antifaz peluca capa sombrero
nariz_de_payaso maquillaje pintarse traje cosplay personaje arlequín colombina pierrot payaso bufón diablo diablada
pujllay desentierro chaya albahaca harina talco espuma bombucha bombita pomo baldazo mojar serpentina papel_picado
confeti cotillón guirnalda banderín febrero feriado cuaresma miércoles_de_ceniza gualeguaychú corrientes humahuaca
tilcara oruro río_de_janeiro venecia barranquilla cádiz tenerife mardi_gras marí_marí escola chirigota celia_cruz
carioca fiesta alegría comparsero enmascarar

[religion names]
religión religiones iglesia fe biblia creencias
[religion]
religión religioso fe creer creyente dios divino sagrado santo santidad virgen jesús cristo jesucristo maría
espíritu_santo alma ángel arcángel diablo demonio satanás cielo infierno purgatorio paraíso pecado pecar pecador perdón
milagro rezar rezo orar oración plegaria padrenuestro avemaría amén aleluya rosario cruz crucifijo bendecir bendición
misa hostia cáliz altar iglesia capilla catedral basílica parroquia templo convento monasterio mezquita sinagoga cura
sacerdote monja monje fraile obispo cardenal papa pastor rabino imán monaguillo vaticano bautismo bautizar comunión
confirmación confesar catecismo biblia evangelio salmo corán torá mandamiento apóstol profeta mesías adán eva noé moisés
abraham judas mahoma alá buda católico cristiano evangélico judío musulmán budista islam ateo pascua semana_santa
cuaresma ramadán janucá kipá procesión peregrino luján san_cayetano resurrección devoto

[mythology names]
mitología mitologías mitos dioses leyendas mitos_y_leyendas mitología_griega
[mythology]
mitología mitológico mito mítico leyenda legendario dios diosa deidad semidiós héroe titán olimpo oráculo inmortal ninfa
musa sátiro fauno centauro minotauro cíclope sirena medusa gorgona hidra quimera esfinge arpía pegaso fénix grifo
cerbero kraken dragón unicornio amazona zeus hera poseidón hades atenea apolo artemisa afrodita ares hermes hefesto
dioniso deméter perséfone cronos gea eros júpiter neptuno venus marte baco cupido minerva hércules heracles aquiles
ulises odiseo perseo teseo jasón argonauta orfeo ícaro dédalo prometeo pandora narciso midas sísifo edipo atlas ariadna
penélope helena troya odisea ilíada homero laberinto tridente inframundo caronte ambrosía atlántida thor odín loki freya
valquiria valhalla asgard ragnarok ra osiris isis anubis horus quetzalcóatl pachamama inti pombero lobizón luz_mala
llorona nahuelito rómulo

[magic names]
magia fantasía magos brujería harry_potter mundos_fantásticos
[magic]
magia mágico mago maga brujo bruja brujería hechicero hechizo hechizar conjuro encantamiento encantado embrujo maldición
maleficio gualicho poción pócima elixir caldero varita escoba capa túnica galera bola_de_cristal amuleto talismán runa
grimorio pergamino alquimia alquimista invocar levitar desaparecer aparecer transformar invisible abracadabra truco
ilusionista ilusionismo prestidigitador escapista mentalista hipnosis naipe conejo houdini copperfield rené_lavand tusam
fantasía fantástico hada duende elfo enano gnomo orco trol ogro gigante dragón unicornio fénix genio portal reino merlín
gandalf frodo bilbo hobbit gollum sauron mordor aragorn legolas tolkien narnia aslan harry potter harry_potter hermione
ron dumbledore voldemort snape hagrid dobby draco hogwarts gryffindor slytherin hufflepuff ravenclaw quidditch muggle
horrocrux dementor patronus azkaban rowling juego_de_tronos daenerys sabrina aquelarre

[astrology names]
astrología horóscopo horóscopos signos zodíaco esoterismo tarot supersticiones
[astrology]
astrología astrólogo astral astro horóscopo zodíaco zodiacal signo aries tauro géminis cáncer leo virgo libra escorpio
sagitario capricornio acuario piscis ariano taurino geminiano canceriano leonino virginiano libriano escorpiano
sagitariano capricorniano acuariano pisciano ascendente carta_astral carta_natal luna luna_llena eclipse mercurio
retrógrado venus saturno planeta constelación conjunción regente compatibilidad revolución_solar horóscopo_chino
ludovica horangel predicción predecir presagio profecía destino futuro adivinar adivino vidente médium tarot tarotista
arcano tirar_las_cartas oráculo quiromancia numerología péndulo runa bola_de_cristal esotérico esoterismo místico
espiritual energía vibra aura chakra karma reiki mantra reencarnación manifestar ritual sahumerio palo_santo cuarzo
amatista amuleto talismán suerte mala_suerte superstición supersticioso cábala mufa yeta mal_de_ojo gato_negro herradura
trébol tocar_madera martes_trece cinta_roja curandero nostradamus astrológico adivinación cartomancia

[space names]
espacio astronomía universo planetas el_espacio sistema_solar astronautas
[space]
espacio espacial universo cosmos cósmico astronomía astrónomo astro astronauta cosmonauta galaxia galáctico vía_láctea
andrómeda nebulosa constelación estrella estelar sol solar luna lunar planeta planetario mercurio venus tierra marte
júpiter saturno urano neptuno plutón satélite asteroide cometa meteorito meteoro estrella_fugaz agujero_negro supernova
púlsar cuásar big_bang materia_oscura año_luz órbita orbitar gravedad ingravidez atmósfera vacío cráter anillo eclipse
equinoccio solsticio rotación traslación menguante firmamento cielo telescopio observatorio cohete nave transbordador
cápsula sonda módulo estación_espacial escafandra despegue despegar lanzamiento cuenta_regresiva alunizaje alunizar
misión nasa spacex conae arsat apolo sputnik voyager hubble houston armstrong aldrin gagarin laika galileo copérnico
kepler hawking sagan halley orión sirio osa_mayor cruz_del_sur tres_marías extraterrestre marciano ovni exoplaneta
interestelar sideral infinito

[scifi names]
ciencia_ficción futuro extraterrestres ovnis robots star_wars sci_fi
[scifi]
ciencia_ficción futuro futurista distopía utopía apocalipsis extraterrestre alienígena alien marciano ovni plato_volador
abducción abducir invasión invasor nave nodriza galaxia intergaláctico hiperespacio planeta robot androide cíborg
autómata humanoide clon clonar mutante replicante holograma láser sable_láser rayo teletransportar teletransportación
telepatía máquina_del_tiempo viaje_en_el_tiempo portal dimensión multiverso universo_paralelo agujero_de_gusano
criogenia inteligencia_artificial realidad_virtual simulación ciberpunk nanobot campo_de_fuerza star_wars jedi sith yoda
darth_vader vader luke skywalker leia han_solo chewbacca obi_wan anakin arturito mandaloriano estrella_de_la_muerte
star_trek spock enterprise matrix neo terminator skynet robocop blade_runner dune avatar interestelar depredador
transformers volver_al_futuro delorean mcfly eternauta black_mirror expedientes_x stranger_things futurama supersónicos
alf wall-e godzilla asimov bradbury verne orwell spielberg roswell uritorco fabio_zerpa reptiliano cyborg xenomorfo
wookiee klingon tatooine gattaca hombres_de_negro

[superheroes names]
superhéroes superhéroe cómics historietas marvel héroes_y_villanos
[superheroes]
superhéroe héroe heroína villano supervillano archienemigo superpoder poder capa antifaz máscara traje escudo
identidad_secreta justiciero vengador mutante volar invisible superfuerza rayos_x telaraña salvar rescatar guarida cómic
historieta viñeta marvel dc stan_lee superman clark_kent luisa_lane kriptonita kriptón lex_luthor metrópolis batman
bruce_wayne bruno_díaz robin alfred batimóvil baticueva batiseñal gotham ciudad_gótica guasón joker pingüino acertijo
gatúbela harley_quinn bane mujer_maravilla aquaman flash linterna_verde shazam supergirl liga_de_la_justicia spiderman
hombre_araña peter_parker duende_verde venom octopus iron_man tony_stark hulk thor loki capitán_américa viuda_negra
pantera_negra wakanda doctor_strange wanda ant-man avengers vengadores thanos ultrón guantelete groot x-men wolverine
magneto deadpool daredevil cuatro_fantásticos galactus increíbles chapulín_colorado zorro he-man power_rangers
tortugas_ninja hijitus watchmen comic_con superheroína batichica ojo_de_halcón lobezno mística shang-chi spider-man
avispón_verde

[cartoons names]
dibujos_animados dibujitos caricaturas animación disney anime
[cartoons]
dibujito dibujo_animado caricatura animación animado animador anime manga otaku disney pixar dreamworks ghibli
nickelodeon cartoon_network mickey minnie donald goofy pluto tribilín dumbo bambi simba mufasa rey_león timón pumba
aladdín mulán ariel elsa olaf frozen moana stitch tarzán woody buzz toy_story nemo dory cars ratatouille coco shrek
fiona minions madagascar kung_fu_panda simpson homero bart lisa marge maggie flanders burns springfield futurama
south_park rick_y_morty bob_esponja patricio calamardo bugs_bunny pato_lucas piolín silvestre coyote correcaminos taz
tom_y_jerry scooby picapiedras supersónicos pitufo gargamel popeye pantera_rosa garfield snoopy heidi peppa bluey dora
pocoyó superpoderosas dexter pokémon pikachu goku vegeta dragon_ball naruto luffy one_piece sailor_moon supercampeones
caballeros_del_zodíaco totoro doraemon mafalda hijitus patoruzú clemente gaturro zamba pato_donald pájaro_loco

[tales names]
cuentos cuentos_de_hadas cuentos_infantiles princesas fábulas cuentos_clásicos
[tales]
cuento fábula moraleja había_una_vez érase colorín_colorado final_feliz comieron_perdices hada hada_madrina princesa
príncipe príncipe_azul rey reina reino castillo palacio torre bosque bruja madrastra hermanastra ogro gigante duende
enano enanito dragón lobo lobo_feroz cazador leñador abuelita sapo hechizo encantado varita espejito manzana_envenenada
zapatito carroza calabaza rueca lámpara genio alfombra_mágica deseo habichuela migas caperucita cenicienta blancanieves
rapunzel bella_durmiente bella bestia sirenita pinocho gepetto pepe_grillo peter_pan campanita garfio wendy nunca_jamás
hansel gretel pulgarcito ricitos_de_oro tres_chanchitos patito_feo gato_con_botas flautista hamelín soldadito_de_plomo
aladino alí_babá simbad sherezade alicia sombrerero país_de_las_maravillas mago_de_oz dorothy principito barba_azul
maléfica shrek cigarra liebre tortuga grimm andersen perrault esopo narrar cuentacuentos doncella caperucita_roja
blanca_nieves siete_enanitos cuentito fabuloso hadita pulgarcita rumpelstiltskin mowgli casita_de_chocolate cuentista

[videogames names]
videojuegos videojuego jueguitos gaming consolas gamers
[videogames]
videojuego jueguito gamer gaming consola joystick control mando play playstation xbox nintendo switch wii sega atari
family game_boy arcade fichín cartucho pc steam twitch discord streamer esports jugador multijugador online partida
nivel pantalla vida jefe_final misión checkpoint puntaje récord combo logro avatar skin personaje inventario mapa píxel
gráficos lag bug truco viciar vicio manco campear farmear lootear respawn noob npc speedrun game_over pausa guardar
desbloquear shooter rol simulador mario luigi peach bowser yoshi mario_kart zelda link sonic pac-man tetris pokémon
pikachu kirby donkey_kong minecraft creeper fortnite roblox fifa pes gta counter call_of_duty lol league_of_legends
valorant dota warcraft sims among_us candy_crush angry_birds free_fire mortal_kombat street_fighter resident_evil
lara_croft kratos crash doom halo age_of_empires buscaminas

[games names]
juegos juegos_de_mesa cartas naipes ajedrez pasatiempos
[games]
juego jugar jugador jugada partida tablero ficha dado cubilete casillero turno regla reglamento puntaje ganar perder
empatar trampa tramposo revancha estrategia carta naipe baraja mazo barajar mezclar repartir cortar mano comodín as sota
basto espada oro copa trébol truco retruco envido vale_cuatro ancho chinchón escoba canasta burako rummy póker solitario
casita_robada uno generala ajedrez ajedrecista peón alfil torre caballo dama rey jaque jaque_mate enroque gambito
kasparov carlsen najdorf damas dominó ludo oca backgammon tatetí ahorcado batalla_naval tutti_frutti dígalo_con_mímica
teg estanciero monopoly scrabble pictionary jenga catan clue risk trivial carrera_de_mente preguntados twister
rompecabezas puzzle crucigrama sudoku sopa_de_letras acertijo adivinanza cubo_rubik memotest bingo metegol pool billar
dardos bowling prenda ajedrezado lúdico yenga

[casino names]
casino casinos apuestas juegos_de_azar timba lotería azar
[casino]
casino apuesta apostar apostador timba timbero timbear escolazo azar suerte fortuna ruleta bolilla pleno cero rojo negro
ficha paño crupier banca tragamonedas maquinita jackpot pozo premio acumulado póker blackjack veintiuno bacará
punto_y_banca dado naipe carta baraja mazo as comodín full escalera_real color pareja farol all_in doblar repartir
barajar bingo cartón bolillero línea lotería quiniela quini loto telekino prode brinco raspadita rifa sorteo sortear
tómbola billete gordo_de_navidad número a_la_cabeza redoblona agencia niños_cantores hipódromo turf burros jockey fija
batacazo martingala cábala racha probabilidad ganar perder acertar arriesgar jugar jugador ludópata ludopatía vicio
tahúr fullero trampa deuda fundirse millonario garito las_vegas montecarlo macao betano codere no_va_más cara_o_ceca
doble_o_nada quinielero tragaperras apostante lotero bono

[internet names]
internet redes_sociales redes influencers memes celulares
[internet]
internet red redes web online wifi conexión conectar navegar sitio página link enlace buscador google googlear youtube
youtuber instagram instagramer facebook twitter tuit tuitear tiktok tiktoker whatsapp telegram snapchat linkedin
pinterest reddit twitch discord tinder wikipedia zoom gmail mail correo spam chat chatear mensaje audio sticker emoji
gif meme viral viralizar tendencia hashtag arroba like likear me_gusta seguidor seguir suscriptor suscribirse influencer
streamer stream streaming podcast blog foro posteo postear publicar publicación compartir comentar comentario etiquetar
bloquear silenciar stalkear scrollear historia reel selfie filtro foto video perfil usuario cuenta contraseña avatar
notificación clavar_el_visto hater trol bot cancelar escrachar algoritmo contenido canje clic descargar subir app
aplicación celular captura videollamada hacker fake_news zuckerberg elon_musk ibai coscu

[literature names]
literatura libros libro lectura escritores poesía novelas
[literature]
literatura literario libro leer lector lectura escribir escritor autor novela novelista cuento cuentista relato poesía
poema poeta verso estrofa rima soneto prosa ensayo biografía antología saga trilogía capítulo página párrafo prólogo
epílogo índice tapa contratapa señalador título trama argumento personaje protagonista narrador narrar metáfora ficción
editorial editor editar edición publicar imprenta manuscrito borrador tomo ejemplar biblioteca bibliotecario librería
librero best_seller kindle feria_del_libro nobel borges cortázar sabato bioy arlt storni pizarnik quiroga piglia puig
fontanarrosa garcía_márquez neruda benedetti galeano vargas_llosa allende rulfo lorca cervantes shakespeare dante homero
kafka tolstói dostoievski hemingway poe dickens austen woolf wilde verne orwell tolkien agatha_christie stephen_king
quijote rayuela aleph ficciones martín_fierro principito hamlet macondo odisea sherlock drácula

[art names]
arte artes pintura pintores museos artes_plásticas dibujo escultura
[art]
arte artista artístico pintura pintar pintor cuadro lienzo tela óleo acuarela acrílico témpera pastel carbonilla pincel
pincelada paleta caballete atril bastidor marco boceto bosquejo dibujo dibujar dibujante ilustración trazo retrato
autorretrato paisaje naturaleza_muerta desnudo mural fresco grafiti collage grabado mosaico vitral fileteado escultura
escultor esculpir estatua busto mármol bronce arcilla cincel tallar modelar museo galería exposición muestra exhibir
curador subasta coleccionista mecenas atelier obra obra_maestra musa inspiración perspectiva abstracto cubismo
surrealismo impresionismo expresionismo barroco renacimiento vanguardia pop_art bellas_artes picasso dalí van_gogh monet
da_vinci leonardo miguel_ángel rafael botticelli rembrandt goya velázquez miró frida kahlo klimt warhol banksy botero
rodin berni quinquela xul_solar minujín gioconda mona_lisa guernica meninas capilla_sixtina louvre prado malba moma

[theatre names]
teatro teatros musicales ópera actuación espectáculos
[theatre]
teatro teatral obra escenario escena escenografía telón bambalinas camarín butaca platea palco pullman boletería entrada
acomodador función estreno estrenar ensayo ensayar temporada gira cartelera marquesina elenco actor actriz actuar
actuación interpretar papel personaje protagonista director dramaturgo dramaturgia libreto guion monólogo diálogo acto
entreacto intervalo apuntador utilería vestuario iluminación reflector máscara drama tragedia comedia farsa sainete
grotesco musical revista vedette varieté unipersonal improvisación improvisar mimo títere marioneta titiritero ópera
opereta zarzuela tenor soprano barítono aria coro público espectador aplauso aplaudir ovación abuchear reverencia
audición casting mucha_mierda pánico_escénico anfiteatro shakespeare hamlet otelo macbeth romeo julieta molière lorca
chéjov brecht sófocles antígona broadway colón maipo gran_rex calle_corrientes carlos_paz alcón norma_aleandro
les_luthiers cats pavarotti verdi traviata

[dance names]
baile bailes danza danzas bailar tango ballet
[dance]
baile bailar bailarín bailarina bailable danza danzar coreografía coreógrafo coreo paso ritmo compás giro girar pirueta
salto vuelta menear meneo zapatear zapateo zarandeo contonearse cadera pareja pista ensayo academia ballet tutú puntas
zapatilla malla barra plié cascanueces lago_de_los_cisnes bolshói tango tanguero milonga milonguero firulete gancho ocho
quebrada cabeceo abrazo bandoneón gardel piazzolla cumparsita folklore chacarera zamba gato malambo chamamé carnavalito
pericón escondido pañuelo peña cumbia cuarteto salsa bachata merengue mambo rumba chachachá samba lambada reguetón
perreo perrear twerking vals bolero flamenco sevillana castañuela pasodoble jota tarantela polca rock_and_roll twist
swing charlestón tap jazz hip_hop breakdance zumba conga macarena moonwalk lento pogo boliche bailanta patadura pisotón
julio_bocca paloma_herrera maximiliano_guerra piquín nureyev travolta michael_jackson shakira bailando dirty_dancing
flashdance

[photography names]
fotografía fotos foto cámaras fotógrafos
[photography]
fotografía foto fotógrafo fotografiar fotográfico fotogénico cámara lente objetivo teleobjetivo gran_angular zoom macro
flash trípode obturador diafragma visor sensor disparador disparar gatillar clic enfocar enfoque foco desenfocado
borroso movida nítido encuadre encuadrar plano primer_plano ángulo exposición contraluz luz iluminación sombra contraste
brillo saturación sepia blanco_y_negro filtro retocar retoque editar recortar photoshop lightroom píxel megapíxel
resolución rollo negativo revelar revelado cuarto_oscuro diapositiva ampliación imprimir copia álbum portarretrato marco
retrato retratar autorretrato selfie paisaje panorámica instantánea postal imagen captura capturar toma posar pose
sonreír whisky modelo sesión book estudio foto_carnet fotomontaje collage paparazzi reportero_gráfico fotoperiodismo
réflex analógica digital memoria galería dron polaroid kodak canon nikon leica fuji gopro instagram daguerrotipo
sara_facio cartier-bresson

[circus names]
circo circos parque_de_diversiones payasos ferias kermés
[circus]
circo circense carpa pista payaso clown nariz_roja zapatones peluca malabarista malabares clava aro diábolo trapecio
trapecista acróbata acrobacia equilibrista equilibrio cuerda_floja funámbulo contorsionista saltimbanqui zancos zanquero
monociclo trampolín cama_elástica red pirueta voltereta salto_mortal tela domador domar látigo jaula león tigre elefante
foca mono amaestrado mago galera ilusionista faquir tragasables tragafuegos lanzacuchillos hombre_bala mujer_barbuda
forzudo ventrílocuo mimo títere presentador redoble función número espectáculo aplauso carromato ambulante
globo_de_la_muerte pochoclo algodón_de_azúcar manzana_acaramelada globo feria kermés parque_de_diversiones montaña_rusa
vuelta_al_mundo noria calesita carrusel autitos_chocadores tren_fantasma samba tiro_al_blanco atracción boletería
italpark parque_de_la_costa disneylandia cirque_du_soleil sarrasani rodas servián piñón_fijo gaby fofó miliki krusty
plim_plim dumbo barnum acrobático malabar payasada tragaespadas volatinero contorsión cuerda diversión carpa_de_circo
fiera arlequín

[humor names]
humor chistes chiste comedia comediantes bromas
[humor]
humor humorista humorístico chiste chistoso broma bromear bromista gracia gracioso cómico comedia comediante risa reír
reírse risotada carcajada sonrisa tentarse tentado jaja divertido divertir hilarante desopilante ocurrente ocurrencia
ingenioso payaso payasada bufón joda joder cargada cargar gastar burla burlarse chicana ironía irónico sarcasmo
sarcástico sátira parodia parodiar imitar imitador imitación caricatura absurdo ridículo disparate pavada blooper gag
sketch remate monólogo stand_up sitcom meme doble_sentido juego_de_palabras humor_negro chiste_verde colmo jaimito
gallego cámara_oculta inocentada cosquillas mueca tortazo olmedo porcel francella capusotto casero gasalla pinti
tato_bores landriscina corona biondi balá minguito niní_marshall les_luthiers midachi dady_brieva yayo videomatch
fontanarrosa quino mafalda condorito chespirito chavo cantinflas chaplin mr_bean jim_carrey monty_python seinfeld
tres_chiflados cachada chanza comicidad

[celebrities names]
famosos farándula celebridades chimentos personajes_famosos chismes
[celebrities]
famoso fama celebridad farándula estrella ídolo diva divo figura mediático vedette modelo botinera galán influencer fan
fanático cholulo autógrafo paparazzi chimento chimentero chisme chusmerío rumor escándalo primicia exclusiva romance
separación infidelidad panelista alfombra_roja glamour gala limusina mansión guardaespaldas representante hollywood
óscar martín_fierro revista caras gente paparazzo intrusos lam gran_hermano reality bailando mirtha legrand susana
giménez moria casán tinelli wanda nara icardi china_suárez pampita lali tini maría_becerra duki bizarrap ricardo_fort
rial ventura yanina_latorre ángel_de_brito marley del_moro darín francella luisana natalia_oreiro messi antonela
maradona charly shakira piqué ricky_martin luis_miguel chayanne bad_bunny rosalía madonna beyoncé rihanna taylor_swift
britney lady_gaga justin_bieber kardashian paris_hilton brad_pitt angelina dicaprio tom_cruise marilyn elvis lady_di
beckham farandulero vip estrellato

[journalism names]
periodismo noticias medios prensa diarios radio medios_de_comunicación
[journalism]
periodismo periodista periodístico prensa noticia noticiero informativo informar información diario periódico revista
semanario suplemento titular tapa portada copete nota artículo crónica cronista columna columnista editorial editor
redacción redactor redactar reportaje reportero entrevista entrevistar corresponsal movilero móvil notero
enviado_especial conductor presentador locutor panelista comentarista relator camarógrafo micrófono grabador cámara
radio emisora programa canal transmitir transmisión en_vivo al_aire último_momento urgente placa zócalo primicia
exclusiva fuente investigación cobertura cubrir publicar desmentir declaración comunicado conferencia_de_prensa opinión
actualidad policiales clasificados pronóstico obituario audiencia rating oyente lector canillita tirada imprenta censura
amarillismo sensacionalista fake_news agencia clarín la_nación página_12 infobae olé perfil télam tn cnn bbc mitre
lanata walsh nelson_castro majul feinmann santo_biasatti víctor_hugo pulitzer noticioso telediario

[crime names]
crimen crímenes policiales policía delitos detectives mafia misterio
[crime]
crimen criminal delito delincuente policía policial comisario comisaría cana yuta patrullero sirena esposas detective
inspector investigar investigación pista huella lupa prueba evidencia coartada móvil sospechoso testigo víctima culpable
cómplice interrogar interrogatorio confesar forense autopsia cadáver asesino asesinar asesinato homicidio matar apuñalar
envenenar disparar tiroteo balazo arma pistola revólver cuchillo robo robar ladrón chorro motochorro punga afanar hurto
asalto asaltar atraco botín boquete secuestro secuestrar rehén rescate estafa estafador fraude soborno coima extorsión
chantaje contrabando narco narcotráfico cartel sicario mafia mafioso gánster banda prófugo fuga escapar persecución
allanamiento arrestar detener preso cárcel prisión celda espía misterio fbi interpol csi sherlock holmes watson poirot
agatha_christie al_capone padrino corleone escobar puccio robledo_puch barreda jack_el_destripador

[law names]
derecho justicia leyes abogados juicios tribunales
[law]
derecho justicia ley legal ilegal jurídico judicial abogado abogacía letrado juez jueza magistrado fiscal fiscalía
defensor defensa defender querella querellante jurado tribunal juzgado corte corte_suprema cámara juicio juzgar
audiencia estrado toga martillo balanza demanda demandar denuncia denunciar acusar acusado acusación imputado imputar
procesado indagatoria declarar testigo testimonio jurar juramento perjurio prueba perito pericia alegato objeción
veredicto sentencia fallo condena condenar absolver sobreseer culpable inocente pena perpetua fianza indulto apelar
apelación recurso amparo hábeas_corpus expediente causa caso foja carátula código constitución artículo decreto norma
jurisprudencia penal civil contrato cláusula firma escribano notario escritura testamento herencia sucesión divorcio
custodia embargo indemnización multa mediación litigio pleito honorarios bufete carta_documento cárcel delito prescribir
comodoro_py burlando strassera

[war names]
guerra guerras ejército militares armas batallas
[war]
guerra guerrero bélico batalla combate combatir combatiente ejército militar soldado tropa recluta colimba conscripto
veterano general coronel capitán teniente sargento cabo almirante comandante batallón regimiento pelotón infantería
caballería artillería armada fuerza_aérea cuartel trinchera búnker frente retaguardia uniforme casco camuflaje arma
armamento fusil rifle ametralladora pistola bayoneta bala munición granada bomba bombardeo bombardear misil torpedo
cañón mortero mina pólvora tanque submarino portaaviones acorazado caza dron radar francotirador disparar atacar ataque
defender invadir invasión conquistar emboscada asedio ofensiva estrategia enemigo aliado espía prisionero desertor
refugiado herido rendirse retirada tregua armisticio victoria derrota medalla guerrilla nuclear atómica nazi hitler
churchill stalin napoleón malvinas vietnam normandía hiroshima pearl_harbor waterloo troya otan pentágono rambo kamikaze
granadero

[pirates names]
piratas pirata piratería corsarios tesoros
[pirates]
pirata piratería corsario bucanero filibustero capitán contramaestre grumete marinero tripulación vigía timonel polizón
barco galeón navío bergantín carabela fragata cubierta bodega proa popa babor estribor mástil vela timón ancla tablón
plancha bandera_negra calavera tibias parche garfio pata_de_palo loro pañuelo tricornio barba arete espada sable daga
trabuco mosquete cañón cañonazo pólvora barril ron tesoro cofre botín oro doblón moneda joya perla mapa brújula catalejo
isla isla_desierta cueva enterrar desenterrar abordaje abordar al_abordaje saquear saqueo asaltar motín amotinarse
zarpar navegar naufragio náufrago hundir tierra_a_la_vista siete_mares altamar caribe tortuga tiburón kraken sirena
escorbuto horca taberna contrabando recompensa barbanegra barbarroja barbossa jack_sparrow sparrow perla_negra
holandés_errante davy_jones morgan drake bouchard sandokán salgari john_silver isla_del_tesoro peter_pan smee luffy
johnny_depp

[medieval names]
edad_media medieval medioevo caballeros castillos realeza reyes monarquía
[medieval]
medieval medioevo edad_media castillo fortaleza muralla torre almena foso puente_levadizo mazmorra calabozo palacio
trono corona coronar coronación cetro rey reina príncipe princesa monarca monarquía realeza real majestad alteza reino
reinar dinastía heredero corte cortesano noble nobleza duque duquesa conde condesa marqués barón señor_feudal feudal
feudo feudalismo vasallo siervo plebeyo campesino aldea caballero escudero paje doncella dama bufón juglar trovador
heraldo herrero verdugo monje abadía monasterio catedral gótico armadura yelmo escudo espada lanza ballesta arco flecha
arquero catapulta ariete corcel justa torneo duelo asedio cruzada templario inquisición hoguera hereje peste peste_negra
alquimista pergamino blasón estandarte banquete taberna hidromiel dragón vikingo arturo excalibur camelot merlín
lancelot grial mesa_redonda robin_hood carlomagno cid juana_de_arco isabel buckingham versalles borbón windsor

[science names]
ciencia ciencias física biología científicos inventos laboratorio
[science]
ciencia científico investigar investigación investigador experimento experimentar laboratorio hipótesis teoría método
descubrir descubrimiento invento inventar inventor patente fórmula ecuación medir observar análisis muestra microscopio
telescopio probeta tubo_de_ensayo física físico química biología biólogo geología astronomía genética gen adn cromosoma
célula bacteria virus microbio organismo especie evolución mutación clonar fósil dinosaurio fotosíntesis mitocondria
enzima neurona vacuna penicilina átomo molécula electrón protón neutrón partícula fotón quark cuántico relatividad
gravedad inercia masa materia energía fuerza velocidad aceleración fricción presión temperatura termodinámica entropía
electricidad magnetismo imán voltio onda frecuencia óptica láser radiación nuclear big_bang einstein newton darwin curie
galileo tesla edison pasteur hawking arquímedes mendel fleming oppenheimer leloir houssay milstein conicet nasa nobel
eureka paper tesis

[chemistry names]
química químicos elementos elementos_químicos tabla_periódica metales
[chemistry]
química químico elemento tabla_periódica átomo atómico molécula ion catión anión electrón protón neutrón isótopo
valencia enlace covalente mol compuesto sustancia mezcla solución soluto solvente disolver diluir reacción reactivo
catalizador oxidar óxido oxidación combustión destilar evaporar condensar sublimar precipitado cristal ácido base
alcalino ph sal gas líquido sólido metal aleación orgánico polímero fórmula laboratorio probeta pipeta bureta matraz
erlenmeyer mechero tubo_de_ensayo tóxico corrosivo inflamable radiactivo hidrógeno helio litio boro carbono nitrógeno
oxígeno flúor neón sodio magnesio aluminio silicio fósforo azufre cloro argón potasio calcio titanio cromo hierro
cobalto níquel cobre zinc arsénico bromo plata estaño yodo platino oro mercurio plomo radio uranio plutonio bronce acero
amoníaco metano etanol sulfúrico bicarbonato cloruro dióxido cianuro mendeléyev lavoisier curie breaking_bad alquimia

[math names]
matemática matemáticas números geometría cálculo álgebra
[math]
matemática matemático número numérico cifra dígito contar cuenta calcular cálculo calculadora ábaco sumar suma restar
resta multiplicar multiplicación dividir división resultado resolver problema ecuación incógnita despejar variable
fórmula función derivada integral límite logaritmo potencia exponente raíz raíz_cuadrada fracción numerador denominador
decimal porcentaje promedio par impar primo entero negativo múltiplo divisor factor infinito pi álgebra aritmética
geometría trigonometría estadística probabilidad teorema axioma conjunto matriz vector gráfico eje parábola seno coseno
tangente ángulo recta paralela perpendicular triángulo cuadrado rectángulo círculo rombo trapecio pentágono hexágono
polígono cubo esfera cilindro cono hipotenusa cateto radio diámetro perímetro área volumen compás escuadra transportador
cero dos tres cuatro cinco seis siete ocho nueve diez veinte cien mil millón mitad doble pitágoras euclides tales
fibonacci gauss paenza

[philosophy names]
filosofía filósofos pensadores ética pensamiento
[philosophy]
filosofía filósofo filosófico filosofar pensar pensamiento pensador reflexionar reflexión razón razonar lógica idea
concepto duda dudar verdad saber sabiduría sabio conocimiento conciencia existencia existir existencial esencia alma
realidad sentido_de_la_vida libertad libre_albedrío ética moral virtud justicia metafísica ontología epistemología
estética dialéctica retórica argumento premisa silogismo falacia paradoja dilema tesis antítesis axioma dogma utopía
absurdo nihilismo nihilista estoico estoicismo cínico escéptico hedonismo epicúreo sofista idealismo materialismo
empirismo racionalismo existencialismo positivismo marxismo humanismo determinismo posmoderno mayéutica caverna cicuta
ágora superhombre eterno_retorno imperativo_categórico sócrates platón aristóteles heráclito parménides diógenes epicuro
séneca marco_aurelio confucio aquino maquiavelo descartes spinoza hobbes locke hume rousseau voltaire kant hegel marx
nietzsche schopenhauer kierkegaard heidegger sartre camus beauvoir foucault arendt sztajnszrajber merlí

[psychology names]
psicología terapia psicoanálisis salud_mental psicólogos la_mente
[psychology]
psicología psicólogo psicológico psiquiatra psiquiatría psicoanálisis psicoanalista analista analizarse terapia
terapeuta sesión diván consultorio paciente mente mental psiquis inconsciente subconsciente conciencia ego superyó
libido pulsión deseo represión reprimir negación proyección transferencia resistencia lapsus acto_fallido edipo complejo
trauma traumado duelo angustia ansiedad depresión estrés fobia pánico ataque_de_pánico obsesión obsesivo compulsión toc
manía neurosis neurótico histeria psicosis psicópata paranoia paranoico esquizofrenia bipolar narcisista delirio
alucinación locura loco manicomio trastorno síndrome síntoma diagnóstico adicción insomnio autoestima personalidad
conducta carácter introvertido extrovertido apego vínculo tóxico empatía resiliencia emoción culpa recuerdo memoria
sueño interpretar catarsis hipnosis test rorschach cognitivo conductista gestalt autoayuda mindfulness antidepresivo
ansiolítico rivotril freud lacan jung piaget pavlov rolón borda psicoterapia psicosomático

[language names]
idiomas idioma lengua lenguaje gramática palabras lenguas
[language]
idioma lengua lenguaje lingüística hablar hablante pronunciar pronunciación acento tonada dialecto jerga lunfardo
modismo traducir traducción traductor intérprete bilingüe políglota nativo subtítulo diccionario vocabulario palabra
letra vocal consonante sílaba abecedario alfabeto deletrear gramática ortografía sintaxis semántica fonética etimología
oración frase sujeto predicado verbo sustantivo adjetivo adverbio pronombre preposición artículo conjugar conjugación
subjuntivo gerundio infinitivo pretérito plural singular sinónimo antónimo prefijo sufijo diptongo tilde diéresis
esdrújula mayúscula coma paréntesis refrán trabalenguas palíndromo voseo significado definición español castellano
inglés francés italiano portugués alemán ruso chino mandarín japonés coreano árabe hebreo griego latín catalán euskera
gallego guaraní quechua mapuche esperanto jeringoso spanglish braille lengua_de_señas jeroglífico rae real_academia
duolingo toefl babel idiomático lingüista léxico

[drinks names]
bebidas bebida tragos alcohol vinos cervezas bar infusiones
[drinks]
bebida beber tomar trago sorbo sed brindar brindis copa vaso jarra botella lata porrón chopp pinta barril corcho
descorchar sacacorchos destapador hielo sorbete bar barra barman bartender cantina cervecería bodega viñedo sommelier
catar alcohol alcohólico borracho ebrio emborracharse resaca escabio vino tinto rosado malbec cabernet merlot torrontés
chardonnay champán espumante sidra sangría clericó cerveza birra ipa lúpulo fernet vermut aperitivo gancia campari
aperol cinzano whisky vodka ron gin ginebra tequila mezcal pisco coñac licor grapa sake cóctel coctelera mojito daiquiri
caipiriña margarita martini negroni gin_tonic piña_colada agua soda sifón gaseosa jugo limonada licuado chocolatada
leche café cortado capuchino té mate tereré yerba infusión coca coca_cola pepsi sprite fanta manaos quilmes brahma
heineken corona branca terma

[sweets names]
postres postre dulces golosinas repostería pastelería helados kiosco
[sweets]
postre dulce golosina goloso azúcar repostería pastelería pastelero confitería heladería kiosco torta pastel tarta
bizcochuelo budín flan mousse gelatina helado cucurucho palito bombón chocolate cacao trufa caramelo chupetín chicle
gomita pastilla confite malvavisco turrón garrapiñada alfajor galletita oblea factura medialuna vigilante churro
bola_de_fraile cañoncito pastelito pastafrola panqueque waffle dona magdalena muffin cupcake brownie cheesecake
lemon_pie tiramisú chocotorta rogel selva_negra milhojas pionono merengue macaron arroz_con_leche dulce_de_leche
membrillo batata mermelada miel almíbar crema chantilly pastelera ganache glaseado fondant granas vainilla canela coco
frutilla sambayón granizado pochoclo algodón_de_azúcar pan_dulce huevo_de_pascua empalagar empalagoso endulzar
acaramelado havanna jorgito guaymallén mantecol rhodesia tita bon_o_bon sugus rocklets oreo nutella kinder milka arcor
grido freddo maru_botana willy_wonka dulzura

[barbecue names]
asado asados parrilla parrillada carnes barbacoa
[barbecue]
asado asar asador parrilla parrillero parrillada barbacoa quincho fuego brasa carbón leña quebracho espinillo humo
ahumar chispa ceniza fósforo atizador pala pinza cuchillo tabla chaira estaca cruz disco chulengo espiedo brasero carne
carnicero carnicería vaca novillo ternera costilla costillar tira tira_de_asado vacío matambre matambrito entraña bife
bife_de_chorizo ojo_de_bife lomo cuadril colita picaña tapa falda marucha churrasco bondiola pechito lechón cordero
chivito pollo achura chorizo chori choripán morcilla morcipán salchicha chinchulín molleja riñón tripa_gorda provoleta
brochette hamburguesa morrón chimichurri salsa_criolla salmuera sal_gruesa salar adobar jugoso a_punto cocido crudo
arrebatado tierno crocante dorar vuelta_y_vuelta grasa hueso cuero ensalada picada salamín pan vino malbec fernet
sobremesa domingo aplauso mallmann carnívoro asadito parrillita choricito

[produce names]
frutas verduras frutas_y_verduras fruta verdulería vegetales hortalizas
[produce]
fruta frutal fruto verdura vegetal hortaliza legumbre verdulería verdulero frutería huerta cosecha maduro madurar jugoso
cáscara carozo semilla pulpa gajo racimo pelar exprimir jugo licuado ensalada compota vegetariano vegano orgánico
cítrico manzana pera banana plátano naranja mandarina pomelo limón lima uva durazno damasco pelón ciruela cereza guinda
frutilla fresa frambuesa mora arándano sandía melón ananá piña kiwi mango papaya maracuyá coco higo granada membrillo
caqui níspero quinoto dátil guayaba palta aguacate aceituna tomate lechuga rúcula radicheta espinaca acelga repollo
brócoli coliflor berro apio puerro cebolla verdeo ajo papa patata batata mandioca zanahoria remolacha rabanito nabo
zapallo zapallito calabaza zucchini berenjena pepino morrón pimiento ají choclo arveja chaucha poroto lenteja garbanzo
haba alcaucil espárrago hinojo champiñón perejil albahaca jengibre castaña rábano

[colors names]
colores color los_colores arcoíris
[colors]
color colorido colorear colorado colorante tono tonalidad matiz gama paleta pigmento tinte teñir pintar pintura arcoíris
multicolor bicolor tricolor monocromo incoloro cromático primario claro oscuro pálido brillante opaco flúor fluorescente
neón pastel chillón desteñir descolorido degradé daltónico prisma pantone rojo azul amarillo verde naranja anaranjado
violeta morado púrpura lila lavanda rosa rosado fucsia magenta celeste turquesa cian aguamarina índigo añil marrón café
castaño beige ocre caqui crema marfil blanco negro gris plateado dorado cobrizo bronce bordó granate carmesí escarlata
bermellón carmín coral salmón terracota mostaza ámbar esmeralda oliva jade cobalto azabache sepia malva pardo rubio
pelirrojo morocho rojizo azulado verdoso amarillento grisáceo blanquecino negruzco enrojecer blanquear azul_marino
verde_agua blanco_y_negro crayón témpera acuarela marcador

[winter names]
invierno frío nieve esquí deportes_de_invierno
[winter]
invierno invernal frío fresco helado helar helada gélido glacial congelar congelado escarcha hielo nieve nevar nevada
nevado copo aguanieve granizo ventisca avalancha bajo_cero ola_polar polar tiritar temblar friolento tornillo fresquete
abrigo abrigar abrigado campera tapado sobretodo pulóver suéter buzo polera bufanda gorro guante mitón orejeras poncho
bota pantufla lana térmica frazada manta acolchado bolsa_de_agua_caliente estufa calefacción calefactor caloventor
radiador chimenea hogar salamandra leña sopa guiso locro lentejas polenta puchero fondue chocolate_caliente submarino té
resfrío resfriado gripe tos estornudo sabañón esquí esquiar esquiador snowboard trineo culipatín patinar patinaje
hockey_sobre_hielo aerosilla pista bastón antiparras muñeco_de_nieve iglú esquimal pingüino oso_polar hibernar julio
bariloche ushuaia las_leñas chapelco cerro_catedral antártida siberia alaska frozen invernar esquiadora nevisca

[sex names]
sexo sexualidad erotismo picante seducción
[sex]
sexo sexual sexualidad sexy sensual erótico erotismo deseo desear placer pasión lujuria libido excitar excitado caliente
calentura seducir seducción seductor provocar coquetear chamuyar levante beso besar chapar caricia acariciar franelear
mimo masaje desnudo desnudar desvestir intimidad íntimo cama acostarse hacer_el_amor coger garchar follar polvo rapidito
mañanero orgasmo clímax acabar gemir gemido erección eyacular masturbarse paja coito penetración oral posición misionero
kamasutra trío orgía swinger fetiche fantasía morbo sado látigo esposas disfraz lencería tanga corpiño portaligas encaje
striptease stripper porno pornografía nudes sexting onlyfans playboy vibrador consolador lubricante preservativo forro
condón anticonceptivo viagra afrodisíaco pene pito vagina clítoris teta pezón culo testículo amante chongo telo
albergue_transitorio infiel virginidad sexólogo consentimiento tinder cincuenta_sombras coca_sarli

[death names]
muerte la_muerte funerales velorio cementerio más_allá
[death]
muerte morir muerto mortal fallecer fallecido fallecimiento difunto finado occiso cadáver deceso defunción perecer
expirar agonía agonizar moribundo fatal letal fúnebre funeral funeraria velorio velatorio velar sepelio entierro
enterrar sepultar sepultura sepulturero tumba lápida epitafio nicho bóveda panteón mausoleo cripta fosa cementerio ataúd
cajón féretro urna ceniza cremar cremación crematorio mortaja embalsamar momia morgue autopsia forense cochería cortejo
corona crisantemo cala luto duelo pésame condolencia llorar viudo viuda huérfano deudo obituario necrológica testamento
herencia heredero póstumo réquiem responso alma espíritu fantasma más_allá cielo infierno purgatorio eternidad resucitar
reencarnación parca guadaña calavera esqueleto catrina día_de_muertos matar asesinar eutanasia guillotina horca
estirar_la_pata espichar palmar fiambre descansar_en_paz chacarita recoleta caronte mortuorio camposanto exhumar

[professions names]
profesiones profesión oficios oficio profesiones_y_oficios ocupaciones
[professions]
profesión profesional oficio vocación ocupación aprendiz médico doctor enfermero dentista odontólogo cirujano pediatra
veterinario farmacéutico psicólogo kinesiólogo nutricionista partera abogado juez escribano contador economista
arquitecto ingeniero programador diseñador científico biólogo químico maestro profesor docente bibliotecario traductor
periodista locutor fotógrafo escritor actor actriz músico cantante bailarín pintor escultor modelo policía bombero
soldado detective guardavidas piloto azafata astronauta marinero chofer taxista colectivero camionero cartero repartidor
albañil plomero gasista electricista carpintero herrero cerrajero soldador mecánico gomero vidriero tapicero techista
jardinero agricultor granjero pescador minero leñador cocinero chef mozo camarero panadero pastelero carnicero verdulero
heladero kiosquero almacenero vendedor cajero comerciante peluquero barbero sastre modista costurera zapatero relojero
joyero florista portero barrendero niñera secretario recepcionista gerente empresario banquero obrero artesano afilador

[crafts names]
manualidades artesanías costura tejido tejer_y_coser artesanía
[crafts]
manualidad artesanía artesano artesanal hecho_a_mano coser costura costurera costurero modista sastre aguja alfiler
alfiletero dedal hilo enhebrar hilvanar puntada pespunte dobladillo ruedo zurcir remendar parche botón ojal cierre
elástico tela retazo molde tijera centímetro máquina_de_coser singer bobina carretel mercería tejer tejido tejedora lana
ovillo madeja crochet ganchillo punto santa_clara amigurumi telar hilar bordar bordado bastidor punto_cruz encaje
puntilla macramé patchwork pompón fieltro paño_lenci cinta mostacilla lentejuela canutillo pulsera bijouterie
atrapasueños cerámica alfarería alfarero arcilla torno modelar moldear esmaltar porcelana_fría plastilina masilla yeso
resina mosaiquismo tallar mimbre cestería origami papiroflexia plegar papel_maché cartapesta cartulina cartón goma_eva
papel_glasé crepé brillantina recortar pegar pegamento plasticola voligoma silicona collage decoupage scrapbook maqueta
esténcil decorar utilísima art_attack clip estampilla sello tinta

[ecology names]
ecología medio_ambiente ambiente reciclaje cambio_climático contaminación
[ecology]
ecología ecológico ecologista ambiente ambiental ambientalista medio_ambiente ecosistema biodiversidad hábitat planeta
sustentable sostenible sustentabilidad renovable reciclar reciclaje reciclable reciclado reutilizar reducir separar
compost compostar biodegradable orgánico retornable descartable residuo basura basural desecho desperdicio
relleno_sanitario contenedor cartonero plástico microplástico envase bolsa vidrio cartón pila contaminar contaminación
contaminante polución smog humo tóxico derrame petróleo emisión carbono dióxido metano huella_de_carbono
efecto_invernadero calentamiento calentamiento_global cambio_climático clima ozono deshielo glaciar sequía inundación
incendio desertificación deforestación desmonte talar tala reforestar plantar árbol bosque selva humedal amazonas
reserva parque_nacional guardaparque extinción especie fauna flora conservar preservar proteger agroquímico glifosato
pesticida megaminería fracking energía_solar panel eólica molino biocombustible ahorrar bicicleta vegano activista
greenpeace greta thunberg kioto riachuelo chernóbil pachamama
