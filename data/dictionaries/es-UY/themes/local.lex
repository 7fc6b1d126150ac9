# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[animals]
aguaviva apereá bagre benteveo butiá carpincho ceibo chajá chingolo churrinche cimarrón comadreja coronilla crucera
espinillo guazubirá hornero lobo_marino mangangá mojarra mulita ñandú ombú pampero sabiá sudestada tararira tatadiós
tatú tero tonina yacaré yara zorrillo

[animals weak]
bañado cañada cardenal cuchilla venado

[art]
delmira_agustini eduardo_galeano horacio_quiroga ida_vitale idea_vilariño juan_carlos_onetti juana_de_ibarbourou
mario_benedetti páez_vilaró pedro_figari torres_garcía

[basketball]
atenas biguá hebraica trouville welcome

[beach]
aguas_dulces atlántida cabo_polonio casapueblo cuchilla_alta gorlero josé_ignacio kiyú la_floresta la_paloma la_pedrera
lagomar malvín parque_del_plata piriápolis pocitos polonio portezuelo punta_ballena punta_del_diablo punta_del_este
ramírez santa_teresa shangrilá solís solymar valizas

[beach weak]
salinas

[carnival]
batea candombe candombero carnavalero comparsa cuplé cupletero escobero gramillero lonja lubolo mama_vieja marcha_camión
murga murguero murguista parodista plenero redoblante repique salpicón tablado tamboril tamborilero vedette

[carnival weak]
bombo chico corso cuerda humorista llamada piano platillo retirada

[city]
aguada balasto barrio_sur belvedere birrodado cachila cachilo cantero capurro carrasco casavalle cebra chata
ciudad_vieja goes interdepartamental la_teja lomo_de_burro maroñas parque_batlle parque_rodó paso_molino punta_carretas
punta_gorda repecho sayago tacho taxímetro tres_cruces tristán_narvaja volqueta

[city weak]
asentamiento balneario boleto buceo cante cerro chapa colón complejo contenedor cordón guarda intendencia libreta
ómnibus padrón peaje prado rambla unión vereda

[drinks]
cebador cebadura cimarrón clericó conaprole crufi espinillar grappa grappamiel la_pasiva mate_cocido matera
medio_y_medio norteña pilsen pomelo porongo portezuelo salus sarubbi schneck tannat uvita zillertal

[drinks weak]
amargo bombilla caldera caña canarias lavado nativa patricia refresco termo yerba

[fashion]
bermuda calza canguro championes chancleta chinela ondulín pantalón_vaquero pollera romanita rompeviento soutien sutién

[fashion weak]
broche buzo campera can-can caravana gorro malla saco vaquero

[food]
alfajor arazá arroz_con_leche asadito asado_con_cuero bauru bergamota bizcochería bizcochito bizcochuelo boniatito
boniato boniato_zanahoria brótola buñuelo buseca butiá butifarra candes canelón cañoncito capeletis caruso chajá
chinchulín chivitería chivito chivito_al_plato choclo chorizo_al_pan colet colita conaprole corasán corvina croqueta
crufi cuadril dambo dulce_de_leche ensalada_rusa ensopado fainá fainá_de_orillo fiambre figazza frankfurter frutilla
galleta_de_campaña galleta_malteada galletita garrapiñada gramajo guaviyú guiso_carrero helado_palito isla_flotante
la_pasiva lehmeyún leonesa marsellés martín_fierro massini mburucuyá medialuna mediotanque milanesa_al_pan molleja
moñato morcilla_dulce muzza muzzarella napolitana ñoquis norteña ojito palmita pan_con_grasa pan_flauta panchito
papa_frita parrillero pascualina pastafrola pastel_de_carne pebete pejerrey pelón picaña pildorita pilsen pionono
pitanga polvorón portezuelo postre_chajá postre_helado provolone puchero pulpón raviol requesón ricardito salchichón
salpicón salus sambayón sándwich_caliente sarubbi schneck sorrentinos tangerina torta_de_fiambre torta_frita tortafrita
vitel_toné yoyó zapallo zillertal

[food weak]
bizcocho canadiense canarias catalán choto colonia durazno felipe flauta húngara margarita miniatura nativa olímpico
pamplona pancho pastilla patricia pop porteño refuerzo tira tortuga vacío vigilante

[football]
alcides_ghiggia álvaro_recoba auf aurinegro baby_fútbol bolsilludo campeón_del_siglo campito carbonero cerrito danubio
darsenero darwin_núñez diego_forlán diego_godín diego_lugano edinson_cavani enzo_francescoli federico_valverde
fernando_morena fernando_muslera futbolito garra_charrúa globa golero jopeada liverpool luis_suárez manya maracanazo
miramar moña obdulio_varela óbol orsai óscar_tabárez parque_central peñarol rampla rentistas rodrigo_bentancur
ronald_araújo sebastián_abreu wanderers zaguero

[football weak]
bolso centenario cuadro defensor fénix nacional pica picado tricolor violeta

[geography]
aiguá arapey artigas bella_unión carmelo cebollatí cerro_largo chuy daymán fray_bentos guichón juan_lacaze las_piedras
lascano lavalleja maldonado melo montevideo nueva_helvecia nueva_palmira olimar pan_de_azúcar paysandú queguay río_negro
rocha san_josé sarandí tacuarembó tarariras treinta_y_tres uruguay villa_serrana yi young

[geography weak]
canelones castillos colonia dolores durazno flores florida mercedes minas pando progreso rivera salto sauce soriano tala
trinidad

[history]
aparicio_saravia fructuoso_rivera jorge_batlle josé_artigas josé_mujica julio_sanguinetti líber_seregni luis_lacalle
manuel_oribe pepe_mujica tabaré_vázquez wilson_ferreira yamandú_orsi

[home]
acolchado agua_jane aljibe banderola cachimba calefón canilla chacra championera chismosa cobertor cuarto_de_baño
frazada galpón garrafa hipoclorito lampazo nailon palillo planchada portera pórtland pretil primus supergás tajamar
ticholo tranquera valija zaguán

[home weak]
barbacoa estancia estufa pileta portland rancho sillón tambo water

[literature]
delmira_agustini eduardo_galeano horacio_quiroga ida_vitale idea_vilariño juan_carlos_onetti juana_de_ibarbourou
mario_benedetti páez_vilaró pedro_figari torres_garcía

[money]
aguinaldo cinco_de_oro gamba mutualista quiniela tómbola vintén

[money weak]
luca mango palo

[music]
agarrate_catalina alfredo_zitarrosa batea canario_luna candombe candombero carnavalero comparsa cuarteto_de_nos cuplé
cupletero daniel_viglietti eduardo_mateo escobero falta_y_resto fernando_cabrera gramillero hugo_fattoruso jaime_roos
jorge_drexler julio_sosa karibe_con_k la_vela_puerca lonja los_olimareños lubolo lucas_sugo mama_vieja márama
marcha_camión murga murguero murguista natalia_oreiro parodista plenero redoblante repique rombai rubén_rada salpicón
tablado tamboril tamborilero trotsky_vengarán vedette

[music weak]
bombo buitres chico corso cuerda humorista llamada piano platillo retirada

[nature]
aguaviva apereá bagre benteveo butiá carpincho ceibo chajá chingolo churrinche cimarrón comadreja coronilla crucera
espinillo guazubirá hornero lobo_marino mangangá mojarra mulita ñandú ombú pampero sabiá sudestada tararira tatadiós
tatú tero tonina yacaré yara zorrillo

[nature weak]
bañado cañada cardenal cuchilla venado

[politics]
aparicio_saravia fructuoso_rivera jorge_batlle josé_artigas josé_mujica julio_sanguinetti líber_seregni luis_lacalle
manuel_oribe pepe_mujica tabaré_vázquez wilson_ferreira yamandú_orsi

[school]
adscripto bedelía cuadernola drypen jardinera liceal moña preparatorio sacapunta trincheta utu

[school weak]
escrito liceo practicante repartido túnica

[sports]
alcides_ghiggia álvaro_recoba atenas auf aurinegro baby_fútbol biguá bolsilludo campeón_del_siglo campito carbonero
cerrito danubio darsenero darwin_núñez diego_forlán diego_godín diego_lugano edinson_cavani enzo_francescoli
federico_valverde fernando_morena fernando_muslera futbolito garra_charrúa globa golero hebraica jopeada liverpool
luis_suárez manya maracanazo miramar moña obdulio_varela óbol orsai óscar_tabárez parque_central peñarol rampla
rentistas rodrigo_bentancur ronald_araújo sebastián_abreu trouville wanderers welcome zaguero

[sports weak]
bolso centenario cuadro defensor fénix nacional pica picado tricolor violeta

[transport]
balasto birrodado cachila cachilo cantero cebra chata interdepartamental lomo_de_burro repecho tacho taxímetro volqueta

[transport weak]
asentamiento balneario boleto cante chapa complejo contenedor cordón guarda intendencia libreta ómnibus padrón peaje
rambla vereda

[travel]
aguas_dulces aiguá arapey artigas atlántida bella_unión cabo_polonio carmelo casapueblo cebollatí cerro_largo chuy
cuchilla_alta daymán fray_bentos gorlero guichón josé_ignacio juan_lacaze kiyú la_floresta la_paloma la_pedrera lagomar
las_piedras lascano lavalleja maldonado malvín melo montevideo nueva_helvecia nueva_palmira olimar pan_de_azúcar
parque_del_plata paysandú piriápolis pocitos polonio portezuelo punta_ballena punta_del_diablo punta_del_este queguay
ramírez río_negro rocha san_josé santa_teresa sarandí shangrilá solís solymar tacuarembó tarariras treinta_y_tres
uruguay valizas villa_serrana yi young

[travel weak]
canelones castillos colonia dolores durazno flores florida mercedes minas pando progreso rivera salinas salto sauce
soriano tala trinidad

[work]
alambrador almacenero bichero changador clasificador cuidacoches edil esquilador feriante guasquero hurgador kiosquero
pistero quinielero quiosquero tambero

[work weak]
sanitario
