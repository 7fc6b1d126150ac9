# Places as spelt in Spanish, and brands of Argentina, Spain and Mexico. Model-labelled.
[name place]
# Countries and territories
afganistán albania alemania andorra angola antigua_y_barbuda arabia arabia_saudita arabia_saudí argelia argentina armenia aruba australia austria azerbaiyán
bahamas bangladés bangladesh barbados baréin bahréin bélgica belice benín bermudas bielorrusia birmania bolivia bosnia bosnia_y_herzegovina botsuana brasil brunéi
bulgaria burkina_faso burundi bután cabo_verde camboya camerún canadá catar chad checoslovaquia chequia chile china chipre colombia
comoras congo corea corea_del_norte corea_del_sur costa_de_marfil costa_rica croacia cuba curazao dinamarca dominica dominicana ecuador egipto el_salvador
emiratos emiratos_árabes emiratos_árabes_unidos eritrea escocia eslovaquia eslovenia españa estados_unidos eeuu usa estonia esuatini etiopía filipinas finlandia fiyi francia
gabón gales gambia georgia ghana gibraltar granada gran_bretaña grecia groenlandia guatemala guayana guayana_francesa guinea guinea_bisáu guinea_ecuatorial guyana
haití herzegovina holanda honduras hong_kong hungría india indonesia inglaterra irak iraq irán irlanda irlanda_del_norte islandia islas_caimán islas_feroe
islas_marshall islas_salomón israel italia jamaica japón jordania kazajistán kazajstán kenia kirguistán kiribati kosovo kuwait laos lesoto letonia líbano
liberia libia liechtenstein lituania luxemburgo macao macedonia macedonia_del_norte madagascar malasia malaui maldivas malí mali malta marruecos martinica mauricio
mauritania méxico méjico micronesia moldavia mónaco mongolia montenegro mozambique myanmar namibia nauru nepal nicaragua níger nigeria noruega
nueva_guinea nueva_zelanda nueva_zelandia omán países_bajos pakistán paquistán palaos palestina panamá papúa papúa_nueva_guinea paraguay persia perú polonia portugal prusia
puerto_rico qatar reino_unido república_argentina república_centroafricana república_checa república_dominicana ruanda rumania rumanía rusia samoa san_cristóbal_y_nieves san_marino
san_vicente_y_las_granadinas santa_lucía santo_tomé_y_príncipe senegal serbia seychelles sierra_leona singapur siria somalia sri_lanka suazilandia sudáfrica sudán sudán_del_sur
suecia suiza surinam tahití tailandia taiwán tanzania tayikistán timor timor_oriental togo tonga trinidad_y_tobago tobago túnez turkmenistán turquía tuvalu
ucrania uganda unión_soviética urss uruguay uzbekistán vanuatu vaticano venezuela vietnam yemen yibuti yugoslavia zaire zambia zimbabue zimbabwe
# Capitals
abu_dabi abuya acra adís_abeba amán ámsterdam ankara antananarivo apia argel asjabad asmara astaná asunción atenas bagdad bakú
bamako bandar_seri_begawan bangkok bangui banjul basseterre beijing beirut belfast belgrado belmopán berlín berna biskek bisáu bogotá brasilia bratislava brazzaville bridgetown
bruselas bucarest budapest buenos_aires camberra canberra caracas cardiff castries chisináu ciudad_de_méxico cdmx colombo conakri copenhague daca dakar damasco dili dodoma doha
dublín dusambé edimburgo el_cairo cairo ereván estocolmo freetown funafuti gaborone georgetown guitega hanói harare helsinki honiara islamabad jartum jerusalén kabul
kampala katmandú kiev kigali kingston kingstown kinsasa kuala_lumpur la_habana habana la_haya la_paz la_valeta libreville lilongüe lima lisboa liubliana lomé
londres luanda lusaka madrid majuro malabo malé managua manama manila maputo mascate maseru mbabane minsk mogadiscio monrovia montevideo moroni moscú nairobi
nasáu naipyidó niamey nicosia nom_pen nuakchot nueva_delhi nukualofa oslo ottawa palikir paramaribo parís pekín pionyang podgorica port_moresby port_vila porto_novo praga praia pretoria pristina
puerto_españa puerto_luis puerto_príncipe quito rabat ramala reikiavik riad riga roma roseau san_josé san_juan san_salvador saná santiago santiago_de_chile
santo_domingo sarajevo seúl skopie sofía sucre suva taipéi tallin tarawa taskent tegucigalpa teherán tiflis timbu tirana tokio trípoli uagadugú
ulán_bator vaduz varsovia viena vientián vilna washington wellington windhoek yakarta yamena yamusukro yaundé yuba zagreb
# World cities
alejandría alepo amberes aspen atlanta auckland aviñón babilonia baltimore bari basilea belén belo_horizonte bérgamo birmingham bizancio bolonia bombay
boston bremen bristol bronx brooklyn brujas burdeos búzios calcuta calgary camboriú cambridge cannes cartago casablanca chernóbil chicago ciudad_del_cabo
cleveland coímbra colonia constantinopla copacabana corinto cracovia curitiba dallas delfos delhi denver detroit dortmund dresde dubái dubrovnik dunkerque
esparta estambul estrasburgo fez filadelfia florencia florianópolis fortaleza fráncfort frankfurt fukushima gante génova ginebra glasgow hamburgo hiroshima hollywood
honolulu houston ipanema jericó johannesburgo kioto la_meca meca las_vegas leeds leningrado liverpool los_ángeles lourdes luxor lyon maceió manaos mánchester
manchester manhattan marrakech marsella melbourne memphis miami milán módena montecarlo montreal múnich nagasaki nantes nápoles nashville natal nazaret
niza nueva_orleans nueva_york núremberg odesa olimpia oporto orlando osaka oxford padua parma pisa pompeya porto_alegre quebec recife
río río_de_janeiro róterdam salzburgo san_diego san_francisco san_pablo san_petersburgo são_paulo seattle shanghái sídney siena sodoma gomorra stalingrado stuttgart
tánger tebas tel_aviv tombuctú toronto toulouse troya turín vancouver venecia verona versalles waterloo wimbledon wuhan yokohama york zúrich
# Continents, regions and islands
áfrica alabama alaska alsacia amazonia amazonía américa américa_central américa_del_norte américa_del_sur américa_latina anatolia antártida antillas arizona
ártico asia atlántida azores bahía balcanes bali baviera bengala bohemia bora_bora borgoña borneo bretaña cachemira calabria california
capri caribe carolina_del_norte cáucaso centroamérica cerdeña chechenia cisjordania colorado cono_sur córcega creta crimea escandinavia eurasia europa flandes florida
galápagos galia galilea gaza hawái hawaii hispanoamérica iberia iberoamérica illinois indochina isla_de_pascua ítaca java judea kansas kentucky laponia
latinoamérica lombardía luisiana madeira magreb massachusetts medio_oriente mesoamérica mesopotamia míchigan miconos minas_gerais minnesota montana nebraska nevada normandía
norteamérica nueva_jersey nuevo_méxico occidente oceanía ohio oklahoma oregón oriente oriente_medio pensilvania piamonte polinesia polo_norte polo_sur provenza rodas
santorini siberia sicilia sudamérica suramérica sumatra tasmania tennessee terranova texas tíbet tierra_santa tirol toscana transilvania utah virginia wisconsin wyoming zanzíbar
# Waters, mountains and deserts
adriático amazonas atlántico baikal báltico bermejo biobío bósforo cantábrico caspio danubio duero ebro egeo éufrates ganges guadalquivir guadiana
iberá iguazú índico jordán limay loira magdalena manzanares mar_argentino mar_caribe mar_del_norte mar_mediterráneo mar_muerto mar_negro mar_rojo mediterráneo mekong
miño misisipi misuri nahuel_huapi niágara nilo océano_atlántico océano_índico océano_pacífico orinoco pacífico paraná pilcomayo po riachuelo rin río_bravo
río_de_la_plata ródano salado sena suez suquía tajo támesis tíber tigris titicaca traful urubamba volga xingú yangtsé yukón zambeze
aconcagua alpes altiplano andes apalaches apeninos ararat atacama cabo_de_hornos cárpatos cerro_catedral champaquí chapelco chimborazo cotopaxi etna everest fitz_roy
fuji gobi himalaya kalahari kilimanjaro krakatoa lanín mont_blanc olimpo perito_moreno pirineos popocatépetl puna sahara sáhara serengueti sierra_madre
sierra_nevada sinaí teide tronador tupungato urales uritorco uyuni vesubio yellowstone yungas beagle magallanes
# Sky, legend and landmarks
andrómeda júpiter luna marte mercurio neptuno orión plutón saturno sirio sol tierra urano venus vía_láctea cruz_del_sur
edén el_dorado macondo narnia ciudad_gótica babel acrópolis alhambra bernabéu bombonera camp_nou casa_blanca casa_rosada chichén_itzá coliseo disneylandia kremlin louvre
luna_park machu_picchu maracaná monumental obelisco partenón plaza_de_mayo sagrada_familia taj_mahal teatro_colón teotihuacán tenochtitlán torre_eiffel wall_street wembley aeroparque caminito
# Argentine provinces and regions
catamarca chaco chubut córdoba corrientes entre_ríos formosa jujuy la_pampa la_rioja mendoza misiones neuquén río_negro salta san_luis
santa_cruz santa_fe santiago_del_estero tierra_del_fuego tucumán caba capital_federal baires amba conurbano cuyo litoral pampa patagonia malvinas islas_malvinas
calamuchita punilla traslasierra península_valdés talampaya ischigualasto valle_de_la_luna valle_de_uco valles_calchaquíes
# Argentine towns and resorts
allen alta_gracia aluminé añatuya añelo andalgalá apóstoles arrecifes ayacucho azul bahía_blanca balcarce baradero bariloche bell_ville bolívar bragado
cachi cafayate calafate caleta_olivia campana cañada_de_gómez cañuelas capilla_del_monte carhué cariló carlos_casares carlos_paz carmen_de_patagones casilda caucete caviahue
chacabuco chajarí chaltén chapadmalal charata chascomús chilecito chivilcoy choele_choel chos_malal cipolletti claromecó clorinda colón comodoro comodoro_rivadavia
concepción_del_uruguay concordia copahue coronda coronel_suárez cosquín cruz_del_eje curuzú_cuatiá cutral_có deán_funes diamante dolores el_bolsón el_calafate el_chaltén
eldorado embalse epecuén esperanza esquel esquina famaillá federación fiambalá firmat funes gaiman general_pico general_roca gesell godoy_cruz goya
gualeguay gualeguaychú guaminí guaymallén humahuaca iruya itatí ituzaingó jáchal jesús_maría junín junín_de_los_andes la_banda la_cumbre la_cumbrecita la_falda
la_plata la_quiaca laboulaye las_flores las_grutas las_heras las_leñas las_toninas lincoln lobería lobos los_antiguos luján luján_de_cuyo madryn maipú malargüe
mar_azul mar_chiquita mar_de_ajó mar_de_las_pampas mar_del_plata mar_del_tuyú mardel marcos_juárez mercedes merlo metán mina_clavero miramar monte_caseros monte_hermoso
navarro necochea nogoyá nono nueve_de_julio ñorquincó oberá olavarría oncativo orán ostende palpalá paso_de_los_libres pehuajó pergamino pigüé pinamar plottier
posadas potrerillos puerto_argentino puerto_deseado puerto_iguazú puerto_madryn puerto_pirámides punta_alta purmamarca quequén quitilipi rafaela ramallo rauch rawson reconquista
resistencia río_cuarto río_gallegos río_grande río_hondo río_tercero río_turbio rojas rosario rufino sáenz_peña saladillo salto san_antonio_de_areco san_bernardo
san_carlos_de_bariloche san_clemente san_ignacio san_lorenzo san_martín_de_los_andes san_miguel_de_tucumán san_nicolás san_pedro san_rafael san_salvador_de_jujuy santa_clara santa_rosa santa_teresita
santo_tomé sierra_de_la_ventana suipacha sunchales tafí tafí_del_valle tandil tanti tartagal termas_de_río_hondo tilcara tinogasta tolhuin trelew trenque_lauquen
tres_arroyos trevelin tunuyán unquillo ushuaia uspallata vaca_muerta venado_tuerto victoria viedma villa_allende villa_carlos_paz villa_constitución villa_general_belgrano
villa_gesell villa_la_angostura villa_maría villa_mercedes villa_regina villaguay wanda yacyretá yapeyú yavi yerba_buena zapala zárate
# Buenos Aires barrios and suburbs
abasto agronomía almagro balvanera barracas barrio_norte belgrano boedo caballito chacarita coghlan colegiales congreso constitución flores floresta la_boca
la_paternal las_cañitas liniers lugano mataderos microcentro monserrat monte_castro nueva_pompeya núñez once palermo parque_avellaneda parque_chacabuco parque_chas parque_patricios
paternal puerto_madero recoleta retiro saavedra san_cristóbal san_telmo soldati tribunales vélez_sarsfield devoto villa_crespo villa_del_parque villa_devoto villa_general_mitre villa_lugano
villa_luro villa_ortúzar villa_pueyrredón villa_real villa_riachuelo villa_santa_rita villa_soldati villa_urquiza
acassuso adrogué almirante_brown avellaneda banfield beccar bella_vista benavídez berazategui berisso bernal boulogne burzaco canning carapachay caseros castelar
city_bell ciudad_evita ciudadela claypole del_viso dock_sud don_torcuato el_palomar ensenada escobar esteban_echeverría ezeiza ezpeleta fiorito florencio_varela fuerte_apache
garín general_rodríguez gerli glew gonnet gonzález_catán grand_bourg haedo hudson hurlingham isidro_casanova josé_c_paz la_lucila la_matanza laferrere lanús
llavallol lomas lomas_de_zamora longchamps los_polvorines malvinas_argentinas marcos_paz martínez maschwitz monte_grande moreno morón munro nordelta olivos pacheco
pilar quilmes ramos_mejía ranelagh remedios_de_escalada san_fernando san_isidro san_justo san_martín san_miguel san_vicente sarandí tapiales temperley tigre
tortuguitas tres_de_febrero turdera valentín_alsina vicente_lópez villa_adelina villa_ballester villa_fiorito villa_martelli virreyes wilde
# Spain
álava albacete alcalá alcalá_de_henares algeciras alicante almería andalucía aragón aranjuez asturias ávila badajoz badalona baleares barcelona benidorm
bilbao burgos cáceres cádiz canarias cantabria cartagena castellón castilla castilla_la_mancha castilla_y_león cataluña ceuta ciudad_real compostela coruña
costa_brava costa_del_sol cuenca donostia elche euskadi extremadura ferrol formentera fuerteventura galicia gerona getafe gijón girona gran_canaria guadalajara
guernica guipúzcoa huelva huesca ibiza jaén jerez la_coruña la_mancha lanzarote las_palmas leganés león lepe lérida lleida logroño lugo
málaga mallorca marbella melilla menorca mérida móstoles murcia navarra orense ourense oviedo país_vasco palencia palma palma_de_mallorca pamplona
pontevedra rioja ronda sabadell salamanca san_sebastián santander santiago_de_compostela segovia sevilla sitges soria tarifa tarragona tenerife teruel toledo
úbeda valencia valladolid vallecas vigo vitoria vizcaya xàtiva zamora zaragoza
# Latin America
acapulco aguascalientes baja_california campeche cancún chiapas chihuahua ciudad_juárez coahuila colima coyoacán cozumel cuernavaca culiacán durango guanajuato guerrero
hermosillo hidalgo jalisco los_cabos mazatlán mexicali michoacán monterrey morelia morelos nayarit nuevo_león oaxaca pachuca playa_del_carmen puebla
puerto_vallarta querétaro quintana_roo saltillo san_luis_potosí sinaloa sonora tabasco tamaulipas tampico taxco tijuana tlaxcala toluca torreón tulum
uxmal veracruz xalapa xochimilco yucatán zacatecas zapopan
antofagasta araucanía arica calama chillán chiloé concepción copiapó coquimbo iquique la_serena ñuble ñuñoa osorno pucón puerto_montt punta_arenas rancagua
reñaca talca temuco torres_del_paine valdivia valparaíso viña_del_mar artigas cabo_polonio canelones carmelo chuy colonia_del_sacramento durazno fray_bentos
josé_ignacio la_paloma maldonado paysandú piriápolis punta_del_diablo punta_del_este rivera rocha tacuarembó caacupé ciudad_del_este encarnación itaipú luque ñeembucú ypacaraí
beni cochabamba el_alto oruro potosí santa_cruz_de_la_sierra tarija tiahuanaco villazón yacuiba arequipa cajamarca callao chiclayo cusco cuzco huancayo ica
iquitos máncora miraflores nazca piura puno tacna trujillo ambato esmeraldas guayaquil loja manta montañita antioquia barranquilla boyacá
bucaramanga cali cartagena_de_indias cauca cúcuta cundinamarca ibagué manizales medellín pasto pereira popayán quindío san_andrés santa_marta valledupar
barinas barquisimeto isla_margarita maracaibo maracay táchira zulia camagüey cienfuegos guantánamo holguín matanzas santiago_de_cuba varadero bayamón mayagüez ponce
punta_cana bayahíbe puerto_plata quetzaltenango tikal copán roatán san_pedro_sula guanacaste bocas_del_toro darién
[name brand]
# Clubs
aldosivi all_boys almagro argentinos argentinos_juniors arsenal atlanta atlético atlético_tucumán banfield barracas_central belgrano boca boca_juniors central central_córdoba
chacarita chicago colón defensa_y_justicia estudiantes ferro gimnasia godoy_cruz huracán independiente instituto lanús newell's newells ñuls nueva_chicago olimpo patronato
platense quilmes racing riestra river river_plate rosario_central san_lorenzo sarmiento talleres temperley tigre unión vélez
alavés athletic atleti atlético_de_madrid barça barsa betis celta deportivo espanyol osasuna rayo_vallecano real_madrid real_sociedad sporting villarreal
américa atlas chivas cruz_azul necaxa pumas rayados tigres xolos peñarol nacional colo_colo olimpia cerro_porteño millonarios alianza_lima
los_pumas las_leonas scaloneta libertadores sudamericana copa_américa
# Bands
abuelos_de_la_nada airbag almafuerte almendra ataque attaque auténticos_decadentes babasónicos bandana bersuit callejeros catupecu_machu chalchaleros damas_gratis divididos
enanitos_verdes erreway fabulosos_cadillacs guasones hermética intoxicados kapanga ke_personajes la_beriso la_konga la_renga las_pelotas les_luthiers los_nocheros
los_palmeras los_pericos los_piojos los_redondos márama miranda no_te_va_gustar la_vela_puerca patricio_rey pescado_rabioso pimpinela ráfaga rata_blanca ratones_paranoicos
redonditos serú_girán soda soda_stereo sui_generis sumo tan_biónica turf viejas_locas vilma_palma virus
amaral estopa extremoduro héroes_del_silencio hombres_g jarabe_de_palo la_oreja_de_van_gogh mägo_de_oz mecano ska_p aterciopelados café_tacuba caifanes
los_panchos los_prisioneros los_tigres_del_norte maná menudo molotov morat rbd reik timbiriche zoé
# Products and companies
aerolíneas aerolíneas_argentinas águila amanda andreani arcor ayudín bagley baggio banelco bon_o_bon branca brahma cabsha cachafaz canarias casancrem
cepita chocolinas cindor cinzano claro coto criollitas cruz_de_malta cunnington despegar día disco don_satur edenor edesur farmacity fargo
fibertel flecha flybondi frávega freddo galicia gancia garbarino geniol georgalos grido guaymallén havanna hesperidina ilolay jorgito jumbo
la_anónima la_salteña la_serenísima la_virginia lucchetti magistral manaos mantecol marolio mercado_libre mercadolibre mercado_pago metrogas molinos mostaza movistar
nobleza_gaucha opera osde pago_fácil paladini paty pedidosya personal playadito poxipol poxirán pritty quini rapipago rappi rastrojero rhodesia rosamonte
rumba sancor savora seven_up siam sugus taragüí techint telecom terma termidor terrabusi tita toddy topper torino ualá uvasal
vauquita villavicencio vitina voligoma ypf zanella
bankia bbva cabify caixa campofrío chupa_chups colacao cola_cao cruzcampo el_corte_inglés endesa freixenet glovo iberdrola iberia inditex mahou mango
mapfre mercadona nocilla renfe repsol santander seat telefónica telepizza vueling zara
aeroméxico banamex banorte bimbo cemex cinépolis coppel corona elektra gansito jarritos jumex lala maseca modelo oxxo pemex sabritas
soriana tecate telcel telmex volaris avianca latam inca_kola
# Media and works
billiken canal_trece clarín crónica el_gráfico el_mundo el_país infobae la_nación luzu marca olé telecinco telefe telemundo
televisa tn tv_azteca tve tyc univisión paka_paka casados_con_hijos chiquititas floricienta gran_hermano la_casa_de_papel los_simuladores rayuela rebelde_way videomatch
# Parties, institutions and acronyms
acnur afa afip amia anmat anses arba arca aysa bcra cambiemos cbc cgt conicet conmebol cta cuil cuit dni eeuu erp esma eta ezln
farc fmi frente_de_todos hijos imss indec ine inta inti ioma ipn iva juntos_por_el_cambio la_cámpora la_libertad_avanza lla mercosur montoneros morena
oea omc oms ong onu otan pami pan pj podemos pp prd pri pro psoe rae sat senasa side sube
uade uba uca ucr ue uia unam unasur unlp uocra uom utn vox
