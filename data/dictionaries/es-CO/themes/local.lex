# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[animals]
azulejo babilla barranquero cafetal chanda chandoso chapola chigüiro ciénaga copetón cucarrón danta frailejón gallinazo
golero gozque guacamaya guatín guayacán hicotea jején marrano mico mirla morichal ñeque oso_de_anteojos palma_de_cera
tití toche turpial yarumo zancudo zarigüeya

[animals weak]
caño chucha chulo páramo quebrada

[art]
álvaro_mutis fernando_botero fernando_vallejo garcía_márquez jorge_isaacs rafael_pombo

[beach]
barú bocagrande capurganá coveñas nuquí palomino rodadero san_andrés taganga tayrona tolú

[beach weak]
providencia

[city]
alimentador bosa buseta chapinero chía chiva cicla ciclorruta ciclovía cigarrería comparendo corabastos corregimiento
direccional droguería engativá envigado fontibón getsemaní itagüí juanchito kennedy laureles llanta metrocable
miscelánea monserrate montallantas mototaxi pico_y_placa retén rionegro romboy sabaneta soacha teusaquillo tractomula
trasteo trocha unicentro usaquén usme volqueta

[city weak]
andén articulado baúl bello bomba calle candelaria carrera carro colectivo comuna conjunto estrato flota glorieta
invasión mula panadería pase poblado suba tienda transversal vereda zorra

[dance]
bambuco bullerengue carranga champeta chirimía chucu-chucu currulao gaita guabina guacharaca guasca joropo mapalé
marimba papayera picó puya salsoteca sanjuanero tiple torbellino trova vallenato

[dance weak]
cumbia pasillo porro

[drinks]
aguadepanela aguapanela aguardiente alpina aromática biche bon_bon_bum canelazo carajillo champús chirrinchi chocoramo
club_colombia colanta cuncho frisby greca guarapo guaro guayabo juan_valdez lulada masato pitillo pocillo póker pola
pony_malta postobón refajo tintico viche zenú

[drinks weak]
águila avena chicha colombiana gaseosa pintado tinto

[fashion]
alpargata arete bluyín cachucha calzoncillo candonga canguro carriel chancla chompa cucos guayo manilla moña morral
pantaloneta pestañina ruana sombrero_vueltiao sudadera vestido_de_baño

[fashion weak]
brillo buzo chaqueta cotiza esqueleto mochila pinta poncho saco tenis tula

[food]
aborrajado achira ajiaco almojábana alpina arazá arepa arepa_de_huevo arequipe arracacha badea banano bandeja_paisa
bocachico bocadillo bofe bollo bombón bon_bon_bum borojó brevas buñuelo butifarra cachama calentado calentao carimañola
cayeye cazuela changua chicharrón chicharrona chocolatina chócolo chocoramo cholado chontaduro chorizo_santarrosano
chunchullo chunchurria chuzo club_colombia cocada colanta colombina corozo corrientazo crispeta cuajada cubio cucayo
cuchuco curuba cuy empanadita enyucado feijoa fiambre fríjol frijolada fríjoles frisby frisol fritanga garulla
granadilla guama guanábana guasca guineo gulupa habichuela hogao hormiga_culona juan_valdez kumis lechona longaniza lulo
mamona mamoncillo manjarblanco mantecada maracuyá marranita mazamorra mazorca mediasnueves melcocha merengón mogolla
mojarra mojojoy mondongo morcilla mote mute ñame ñapa natilla níspero oblea onces pandebonito pandebono pandequeso
pandeyuca panela panelita papa_criolla parva pasaboca pasabocas patacón patilla pepitoria piangua pimentón pinchos
piquete pitaya póker ponchera ponqué pony_malta postobón postre_de_natas quesillo raspado roscón rosquilla salchipapa
salpicón sancochada sancocho sobrebarriga sudado tajada tamal tamal_tolimense tomate_de_árbol uchuva zapote zenú

[food weak]
águila alegría algo calado colombiana envuelto gelatina guiso mora pega perico picada principio rellena seco suero
tostada viudo yuca

[football]
américa banquitas campín carlos_valderrama chalaca coleo cotejo david_ospina dimayor escarabajo faustino_asprilla
freddy_rincón golosa guayo james_rodríguez juan_cuadrado linda_caicedo luis_díaz microfútbol millos once_caldas parqués
picadito radamel_falcao rené_higuita santa_fe tejo tolima turmequé

[football weak]
equidad junior mecha millonarios nacional rana

[geography]
antioquia aracataca arauca barichara barrancabermeja bogotá boyacá bucaramanga buga cali caño_cristales caquetá
cartagena casanare catatumbo cauca chicamocha chiquinquirá cocora colombia cúcuta cundinamarca curramba duitama
eje_cafetero florencia fusagasugá girardot guainía guatapé guatavita guaviare huila ibagué ipiales leticia manizales
medallo medellín melgar mocoa mompox montería nariño neiva paipa palmira pereira popayán putumayo quibdó quindío
riohacha risaralda salento san_gil santa_marta santander sincelejo sogamoso tatacoa tolima tuluá tumaco tunja urabá
valledupar vaupés vichada villa_de_leyva villavicencio villavo yopal zipaquirá

[geography weak]
armenia barranquilla buenaventura caldas cesar chocó guajira magdalena meta pasto

[history]
álvaro_uribe antanas_mockus antonio_nariño francia_márquez gustavo_petro iván_duque jorge_eliécer_gaitán
juan_manuel_santos luis_carlos_galán policarpa_salavarrieta

[home]
alcoba apartaestudio bahareque bombillo cabuya caneca chifonier chinchorro chocolatera chuspa citófono cobija colbón
costal guadua icopor lavadero lavaplatos limpión mesón molinillo nochero olleta pipeta poceta recogedor talego totuma
trapero veladora zarzo

[home weak]
balde chapa computador estufa finca pieza platón portátil tendido toma

[horror]
bachué bochica madremonte mohán patasola

[literature]
álvaro_mutis fernando_botero fernando_vallejo garcía_márquez jorge_isaacs rafael_pombo

[money]
baloto billullo cesantías chanfaina gota_a_gota natillera rebusque serrucho

[money weak]
barra camello cédula chance devuelta luca menuda mermelada palo prima quincena tutela vaca vueltas

[music]
andrés_cepeda aterciopelados bambuco binomio_de_oro bomba_estéreo bullerengue carlos_vives carranga champeta chirimía
chocquibtown chucu-chucu currulao darío_gómez diomedes diomedes_díaz feid fonseca gaita grupo_niche guabina guacharaca
guasca guayacán j_balvin jairo_varela joe_arroyo joropo juanes karol_g maluma mapalé marimba morat papayera picó puya
rafael_escalona salsoteca sanjuanero shakira silvestre_dangond tiple torbellino totó_la_momposina trova vallenato

[music weak]
cumbia pasillo porro

[mythology]
bachué bochica madremonte mohán patasola

[nature]
azulejo babilla barranquero cafetal chanda chandoso chapola chigüiro ciénaga copetón cucarrón danta frailejón gallinazo
golero gozque guacamaya guatín guayacán hicotea jején marrano mico mirla morichal ñeque oso_de_anteojos palma_de_cera
tití toche turpial yarumo zancudo zarigüeya

[nature weak]
caño chucha chulo páramo quebrada

[party]
aguinaldo alborada chiva corraleja farra foforro guachafita marimonda miniteca parranda paseo_de_olla silleta verbena
viejoteca

[party weak]
caseta novena parche rumba

[politics]
álvaro_uribe antanas_mockus antonio_nariño francia_márquez gustavo_petro iván_duque jorge_eliécer_gaitán
juan_manuel_santos luis_carlos_galán policarpa_salavarrieta

[produce]
arazá badea banano borojó chontaduro corozo curuba feijoa granadilla guama guanábana guineo gulupa lulo mamoncillo
maracuyá níspero patilla pitaya tomate_de_árbol uchuva zapote

[produce weak]
mora

[school]
cartuchera chancuco cosedora icfes izada lapicero lonchera pénsum pilo primíparo quiz tajalápiz

[school weak]
parcial previa salón tablero

[sports]
américa banquitas campín carlos_valderrama caterine_ibargüen chalaca coleo cotejo david_ospina dimayor egan_bernal
escarabajo faustino_asprilla freddy_rincón golosa guayo james_rodríguez juan_cuadrado juan_pablo_montoya kid_pambelé
linda_caicedo lucho_herrera luis_díaz mariana_pajón microfútbol millos nairo_quintana once_caldas parqués picadito
radamel_falcao rené_higuita rigoberto_urán santa_fe tejo tolima turmequé

[sports weak]
equidad junior mecha millonarios nacional rana

[sweets]
arequipe bocadillo bombón brevas chocolatina cholado cocada colombina crispeta enyucado manjarblanco melcocha merengón
natilla oblea panela panelita ponqué raspado salpicón

[sweets weak]
alegría gelatina

[transport]
alimentador buseta chiva cicla ciclorruta ciclovía cigarrería comparendo corregimiento direccional droguería llanta
metrocable miscelánea montallantas mototaxi pico_y_placa retén romboy tractomula trasteo trocha volqueta

[transport weak]
andén articulado baúl bomba calle carrera carro colectivo comuna conjunto estrato flota glorieta invasión mula panadería
pase tienda transversal vereda zorra

[travel]
antioquia aracataca arauca barichara barrancabermeja barú bocagrande bogotá boyacá bucaramanga buga cali caño_cristales
capurganá caquetá cartagena casanare catatumbo cauca chicamocha chiquinquirá cocora colombia coveñas cúcuta cundinamarca
curramba duitama eje_cafetero florencia fusagasugá girardot guainía guatapé guatavita guaviare huila ibagué ipiales
leticia manizales medallo medellín melgar mocoa mompox montería nariño neiva nuquí paipa palmira palomino pereira
popayán putumayo quibdó quindío riohacha risaralda rodadero salento san_andrés san_gil santa_marta santander sincelejo
sogamoso taganga tatacoa tayrona tolima tolú tuluá tumaco tunja urabá valledupar vaupés vichada villa_de_leyva
villavicencio villavo yopal zipaquirá

[travel weak]
armenia barranquilla buenaventura caldas cesar chocó guajira magdalena meta pasto providencia

[work]
baloto billullo cesantías chanfaina gota_a_gota natillera rebusque serrucho

[work weak]
barra camello cédula chance devuelta luca menuda mermelada palo prima quincena tutela vaca vueltas
