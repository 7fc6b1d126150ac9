# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[animals]
apamate araguaney araguato bachaco cachicamo chigüire chiripa cocuyo corocora cristofué cují cunaguaro frailejón
guacamaya guacharaca jején lapa mapanare médano morichal morrocoy palo_de_agua paraulata rabipelado samán tepuy tonina
tragavenado tuqueque turpial vaguada zamuro zancudo

[animals weak]
baba caribe cayo

[art]
andrés_bello andrés_eloy_blanco armando_reverón cruz-diez rómulo_gallegos uslar_pietri

[beach]
adícora chichiriviche choroní cuyagua higuerote lechería los_roques mochima morrocoy tucacas

[beach weak]
coche margarita

[city]
alcabala altamira antímano baruta bodegón botiquín buseta camionetica caney caricuao catanare catia cauchera chacaíto
chacao chivera conuco corneta croche curiara el_hatillo gandola hato la_candelaria las_mercedes miraflores peñero petare
policía_acostado por_puesto quincalla redoma rústico sabana_grande sambil taguara tasca

[city weak]
abasto acera barrio bodega bomba carrito carro caucho cola distribuidor maleta quinta rancho rayado retroceso
urbanización

[dance]
aguinaldo bandola calipso changa charrasca contrapunteo furro furruco gaita galerón guaracha joropo maracas parranda
tamunangue tonada

[dance weak]
cuatro pasaje tambor

[drinks]
cocada cocosette cocuy curda frescolita guarapita guarapo harina_pan maltín marroncito mavesa merengada miche negrito
pampero pea pirulín pitillo polarcita ponche_crema rasca savoy solera susy tetero toddy toronto

[drinks weak]
birra cacique caña chicha fresco fría malta marrón palo polar ratón tercio

[fashion]
alpargata blúmer bluyín cachucha chemise chola cintillo flux franela franelilla guarda_camisa koala liquilique
liquiliqui morral paltó pollina trenza zarcillo

[fashion weak]
bulto cola cotiza interior mono pinta sostén

[food]
ají_dulce ajoporro apio arepa arepera arepita arequipe asado_negro bala_fría barquilla bienmesabe bollito bollo cachapa
cachito canilla carite carne_mechada casabe cazón cebollín cepillado chicharrón chipichipi chuchería chupeta chupi-chupi
ciruela_de_huesito cochino cocosette diablito fosforera frescolita golfeado guacuco guanábana guasacaca guayaba guayanés
hallaca hallaquita harina_pan hayaca hervido jobo lechosa majarete maltín mamón mandoca mavesa merey mondongo ñame ñapa
níspero ocumo onoto pampero pan_de_jamón panqueca papelón pargo pastelito pasticho patacón patilla pelúa pepito pepitona
pernil perro_caliente pimentón pirulín pisca ponqué punta_trasera quesillo queso_de_mano quinchoncho raspado
reina_pepiada sancocho savoy semeruco sifrina solera susy tajada telita tequeño tequeñón titiaro tizana toddy topocho
toronto tostón tumbarrancho vainita yoyo

[food weak]
besito cacique catalana catalina chupe conserva cruzado dominó marquesa nata pabellón papa parrilla perico polar riñón
suero teta torta yuca

[geography]
acarigua anzoátegui aragua ávila barcelona barinas barlovento barquisimeto cabimas canaima carabobo caroní carora
carúpano catatumbo ciudad_bolívar cojedes colonia_tovar cumaná falcón gran_sabana guanare guarenas guárico guatire guri
la_guaira lara los_teques maiquetía maracaibo maracay maturín mérida miranda monagas nueva_esparta orinoco paraguaná
porlamar puerto_cabello puerto_la_cruz puerto_ordaz punto_fijo roraima salto_ángel san_cristóbal sucre táchira tucupita
valera venezuela yaracuy zulia

[geography weak]
apure caracas coro portuguesa valencia

[history]
carlos_andrés_pérez diosdado_cabello francisco_de_miranda henrique_capriles hugo_chávez josé_antonio_páez juan_guaidó
maría_corina_machado nicolás_maduro rafael_caldera rómulo_betancourt

[home]
batea bombillo bombona budare chinchorro coleto coroto escaparate gaveta gavetero guaya haragán mopa paila peinadora
perol pipote platabanda poceta pocillo ponchera regadera suiche teipe tirro tobo

[home weak]
anime cava chorro pega

[horror]
maría_lionza sayona silbón

[literature]
andrés_bello andrés_eloy_blanco armando_reverón cruz-diez rómulo_gallegos uslar_pietri

[money]
bachaqueo biyuyo cestaticket locha matraca pago_móvil puya rebusque tigrito

[money weak]
bolívar bolo cédula guiso lechuga luca palo quincena real reales san sencillo tigre utilidades vuelto

[music]
aguinaldo alí_primera bandola calipso caramelos_de_cianuro changa charrasca contrapunteo danny_ocean desorden_público
franco_de_vita furro furruco gaita galerón guaco guaracha gustavo_dudamel joropo los_amigos_invisibles maracas
óscar_d'león parranda rawayana reinaldo_armas ricardo_montaner simón_díaz tamunangue tonada

[music weak]
cuatro pasaje tambor

[mythology]
maría_lionza sayona silbón

[nature]
apamate araguaney araguato bachaco cachicamo chigüire chiripa cocuyo corocora cristofué cují cunaguaro frailejón
guacamaya guacharaca jején lapa mapanare médano morichal morrocoy palo_de_agua paraulata rabipelado samán tepuy tonina
tragavenado tuqueque turpial vaguada zamuro zancudo

[nature weak]
baba caribe cayo

[party]
arrocito bonche cotillón hora_loca matiné miniteca paradura patinata sarao templete

[party weak]
rumba

[politics]
carlos_andrés_pérez diosdado_cabello francisco_de_miranda henrique_capriles hugo_chávez josé_antonio_páez juan_guaidó
maría_corina_machado nicolás_maduro rafael_caldera rómulo_betancourt

[produce]
ciruela_de_huesito guanábana guayaba jobo lechosa mamón merey níspero patilla semeruco titiaro topocho

[produce weak]
riñón

[religion]
chinita coromoto divina_pastora

[school]
cartuchera chuleta creyón lonchera pasantía pupitre sacapunta

[school weak]
cantina lapso liceo

[sports]
andrés_galarraga bolas_criollas cácher caimanera caraquista caribes chapita coleo deyna_castellanos grandeliga gurrufío
inning johan_santana jonrón jonronero josé_altuve juan_arango luis_aparicio magallanero magallanes metra miguel_cabrera
omar_vizquel papagayo pelotero perinola pícher ponche ronald_acuña salomón_rondón trompo vinotinto yeferson_soteldo
yulimar_rojas

[sports weak]
águilas béisbol cardenales leones navegantes pelota tiburones tigres

[sweets]
arequipe barquilla bienmesabe cepillado chuchería chupeta chupi-chupi golfeado majarete panqueca papelón ponqué quesillo
raspado tizana

[sweets weak]
besito catalina conserva marquesa teta torta

[transport]
alcabala bodegón botiquín buseta camionetica caney catanare cauchera chivera conuco corneta croche curiara gandola hato
peñero policía_acostado por_puesto quincalla redoma rústico taguara tasca

[transport weak]
abasto acera barrio bodega bomba carrito carro caucho cola distribuidor maleta quinta rancho rayado retroceso
urbanización

[travel]
acarigua adícora anzoátegui aragua ávila barcelona barinas barlovento barquisimeto cabimas canaima carabobo caroní
carora carúpano catatumbo chichiriviche choroní ciudad_bolívar cojedes colonia_tovar cumaná cuyagua falcón gran_sabana
guanare guarenas guárico guatire guri higuerote la_guaira lara lechería los_roques los_teques maiquetía maracaibo
maracay maturín mérida miranda mochima monagas morrocoy nueva_esparta orinoco paraguaná porlamar puerto_cabello
puerto_la_cruz puerto_ordaz punto_fijo roraima salto_ángel san_cristóbal sucre táchira tucacas tucupita valera venezuela
yaracuy zulia

[travel weak]
apure caracas coche coro margarita portuguesa valencia

[work]
bachaqueo biyuyo cestaticket locha matraca pago_móvil puya rebusque tigrito

[work weak]
bolívar bolo cédula guiso lechuga luca palo quincena real reales san sencillo tigre utilidades vuelto
