# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[animals]
abejón aguacero baldazo baula bocaracá cafetal carablanca catarata chancho charral comemaíz cortez danta garrobo
guanacaste guapote guaria guatusa higuerón itabo lapa manigordo olomina oropéndola papalomoyo pecho_amarillo
pelo_de_gato piapia pizote poró potrero poza purruja quetzal saíno tepezcuintle tucán veranillo yigüirro zaguate zanate
zompopa zompopo

[animals weak]
congo perezoso quebrada temporal terciopelo

[beach]
cahuita conchal flamingo jacó manuel_antonio manzanillo montezuma nosara papagayo puerto_viejo quepos sámara tamarindo
uvita

[beach weak]
caldera dominical

[city]
abastecedor alajuelita aserrí buseta cajuela cazadora chapulín chuzo curridabat escalante escazú espaldón guadalupe
hatillo la_sabana la_uruca llanta marchamo moravia panga parqueo pavas pulpe pulpería ride rohrmoser tibás tres_ríos
tugurio vagoneta zapote

[city weak]
acera bomba bus caño cantón carreta carro coronado cuadra desamparados feria lata maría muerto nave pista pito precario
presa rotonda

[dance]
calipso cimarrona marimba punto_guanacasteco quijongo retahíla swing_criollo tambito

[dance weak]
bomba

[drinks]
agua_de_sapo agua_dulce aguadulce britt cafecito chiliguaro chirrite chorreador dos_pinos gallito guaro horchata juma
lizano musmanni pacha pajilla pilsen pinolillo pops pozuelo resbaladera rompope tapis vino_de_coyol yodo zarpe

[drinks weak]
birra cacique chan chicha fresco goma imperial

[fashion]
arete caite chancleta chema chonete enagua jacket pantaloneta salveque sueta talladores vestido_de_baño

[fashion weak]
bulto cacho cola faja gorra media prensa suéter tacos tenis

[food]
anona arracache arrollado ayote banano bolis boquita britt budín burra cajeta carambola ceviche chayote chicharrón
chicharronada chifrijo chile_dulce chilera chiverre chorreada chuchecas confite copo culantro dos_pinos enyucado gallito
gallo_pinto granizado guaba guanábana guineo jama jocote lizano mamón_chino manzana_de_agua marañón melcocha moncha
mortadela musmanni ñampí nance natilla olla_de_carne palmeada palmito patacón patí pejibaye piangua picadillo pilsen
popi pops pozol pozuelo prestiño queque rice_and_beans rondón salchichón sobado sopa_negra tacaco tamal tamal_asado
tapa_de_dulce tiquisque tres_leches vainica vigorón zapote

[food weak]
apretado arreglado bizcocho boca cacho cacique cas casado churchill costilla cuadrado empanada gallo gato imperial
maduro mora olla pinto pipa soda tortilla yuca

[football]
alajuelense alejandro_morera brumoso bryan_ruiz cañonazo cartaginés celso_borges claudia_poll florense herediano
hernán_medford joel_campbell jupazo keylor_navas la_liga la_sele liguista manudo mejenga mejenguero paulo_wanchope sapri
saprissa saprissista sele shirley_cruz

[football weak]
bola chilena marco morado plaza taco

[geography]
alajuela atenas barva cartago chepe chirripó ciudad_quesada corcovado costa_rica golfito grecia guanacaste guápiles
heredia irazú isla_del_coco la_fortuna liberia monteverde nicoya orosi orotina pacuare palmares pérez_zeledón poás
puntarenas puriscal reventazón san_carlos san_josé san_ramón santa_cruz sarapiquí sarchí siquirres talamanca tárcoles
tarrazú tempisque tilarán tiquicia tortuguero turrialba zarcero

[geography weak]
arenal cañas limón naranjo osa paraíso

[history]
carlos_alvarado josé_figueres juan_santamaría juanito_mora laura_chinchilla óscar_arias pepe_figueres rodrigo_chaves

[home]
bombillo chante choza chunchero cielorraso cobija coffee_maker comal estañón gacilla galerón gaveta limpión moledero
olla_arrocera palo_de_piso percolador refri trastero tuco zacate

[home weak]
basurero canoa cochera corredor paño pila tapia tubo

[horror]
cadejos cegua segua tulevieja

[money]
aguinaldo brete güevo platal sinpe teja tucán

[money weak]
camarón caña cédula chances chorizo colón feria gordo harina menudo rojo vuelto

[music]
calipso cimarrona éditus gandhi malpaís marimba punto_guanacasteco quijongo retahíla swing_criollo tambito

[music weak]
bomba

[mythology]
cadejos cegua segua tulevieja

[nature]
abejón aguacero baldazo baula bocaracá cafetal carablanca catarata chancho charral comemaíz cortez danta garrobo
guanacaste guapote guaria guatusa higuerón itabo lapa manigordo olomina oropéndola papalomoyo pecho_amarillo
pelo_de_gato piapia pizote poró potrero poza purruja quetzal saíno tepezcuintle tucán veranillo yigüirro zaguate zanate
zompopa zompopo

[nature weak]
congo perezoso quebrada temporal terciopelo

[party]
bailongo chinamo farol fiestón mascarada pelón redondel romería

[party weak]
portal tanda tope turno

[politics]
carlos_alvarado josé_figueres juan_santamaría juanito_mora laura_chinchilla óscar_arias pepe_figueres rodrigo_chaves

[produce]
anona banano carambola chiverre guaba guanábana jocote mamón_chino manzana_de_agua marañón nance zapote

[produce weak]
cas mora pipa

[religion]
la_negrita

[school]
cartuchera kínder lapicero pilot quiz tajador tiquete

[school weak]
bulto cole colegio forro goma

[sports]
alajuelense alejandro_morera brumoso bryan_ruiz cañonazo cartaginés celso_borges claudia_poll florense herediano
hernán_medford joel_campbell jupazo keylor_navas la_liga la_sele liguista manudo mejenga mejenguero paulo_wanchope sapri
saprissa saprissista sele shirley_cruz

[sports weak]
bola chilena marco morado plaza taco

[sweets]
arrollado bolis budín cajeta confite copo granizado melcocha popi prestiño queque sobado tamal_asado tapa_de_dulce
tres_leches

[sweets weak]
apretado cacho churchill costilla gato

[transport]
abastecedor buseta cajuela cazadora chapulín chuzo espaldón llanta marchamo panga parqueo pulpe pulpería ride tugurio
vagoneta

[transport weak]
acera bomba bus caño cantón carreta carro cuadra feria lata maría muerto nave pista pito precario presa rotonda

[travel]
alajuela atenas barva cahuita cartago chepe chirripó ciudad_quesada conchal corcovado costa_rica flamingo golfito grecia
guanacaste guápiles heredia irazú isla_del_coco jacó la_fortuna liberia manuel_antonio manzanillo monteverde montezuma
nicoya nosara orosi orotina pacuare palmares papagayo pérez_zeledón poás puerto_viejo puntarenas puriscal quepos
reventazón sámara san_carlos san_josé san_ramón santa_cruz sarapiquí sarchí siquirres talamanca tamarindo tárcoles
tarrazú tempisque tilarán tiquicia tortuguero turrialba uvita zarcero

[travel weak]
arenal caldera cañas dominical limón naranjo osa paraíso

[work]
aguinaldo brete güevo platal sinpe teja tucán

[work weak]
camarón caña cédula chances chorizo colón feria gordo harina menudo rojo vuelto
