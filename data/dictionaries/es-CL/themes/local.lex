# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[animals]
alerce añañuca araucaria bandurria boldo camanchaca canelo chanchito chilla chinchilla chincol chinita chucao chungungo
coigüe coipo coliguacho copihue culpeo cuncuna degú diuca guanaco guarén güiña huemul jote laucha lenga litre loica
peumo pirigüín pololo pudú puelche queltehue quillay quiltro quirquincho raco raulí salar tamarugo tiuque tricahue
vizcacha zancudo zorzal

[animals weak]
cóndor estero vicuña

[beach]
algarrobo cartagena cavancha concón el_quisco el_tabo isla_negra maitencillo papudo pichilemu reñaca tongoy zapallar

[beach weak]
quintero

[cartoons]
bodoque condorito guaripolo mampato papelucho tulio_triviño yayita

[celebrities]
cecilia_bolocco coco_legrand don_francisco felipe_camiroaga pedro_pascal stefan_kramer

[city]
bandejón baquedano bellavista bencina berma chicureo cité citroneta conchalí cuca estación_central guanaco huechuraba
la_florida la_moneda la_pintana la_reina las_condes lastarria lo_barnechea locomoción lomo_de_toro macul maipú ñuñoa
peñalolén pobla pudahuel puente_alto quilicura renca retén ripio san_bernardo tobalaba vitacura vulca zorrillo

[city weak]
alameda ascensor caleta campamento colectivo comuna feria grifo liebre maleta micro paradero parte pasaje patente persa
población providencia recoleta taco tag tenencia toma vereda

[dance]
chinchinero cueca cultrún diablada guitarrón kultrún organillero paya payador sau_sau tonada trutruca

[drinks]
bajativo bilz borgoña cachantún cañita capel carmenere carménère carozzi chimbombo chocman cola_de_mono colun copete
fanshop garrafa jote kunstmann melvin michelada mistral navegado pilsen pílsen pipeño piscolita ponche sahne-nuss savory
schop soprole tecito trencito

[drinks weak]
bebida caña chicha combinado cristal escudo pap pisco terremoto vaina

[fashion]
beatle bototo calcetín calzón chala chaleca chamanto chupalla colet condorito cotona gamulán guayabera hawaiana jockey
jumper panty parka polera terno traje_de_baño zapatilla

[fashion weak]
aro buzo chaleco manta pinche polar sostén

[film]
cecilia_bolocco coco_legrand don_francisco felipe_camiroaga pedro_pascal stefan_kramer

[food]
ajiaco alcayota anticucho arrollado ave_palta barros_jarpa barros_luco betarraga bilz cabritas cachantún calafate
caldillo caluga calugón calzón_roto cancato capel carbonada carozzi causeo cazuela centolla chacarero chancaca
chancho_en_piedra chapalele charquicán chicharrón chilenito chirimoya chocman cholga choripán chorito chorrillana
chuchoca chucrut chumbeque chunchul churrasco cocaví cochayuyo cocimiento coliza colun congrio coyac cuchuflí curanto
digüeñe dobladita empolvado guatita hallulla huesillo humita jaiba kuchen kunstmann leche_asada lomito longaniza luche
lúcuma macha malaya maqui marraqueta mechada merkén merquén mil_hojas milcao mistral mote murta nalca ostión
paila_marina pan_amasado pan_batido pan_de_pascua pantruca pastel_de_choclo pebre pernil picarón pichanga picoroco piñón
piure plateada poroto_verde porotos_granados prieta pulmay queque quesillo reineta sahne-nuss sanguchería savory sopaipa
sopaipilla soprole tomaticán trencito tuna ulte valdiviano vienesa zapallo_italiano

[food weak]
bajón berlín chupe colación completo cristal cubo damasco escudo italiano loco manjar mariscal mayo negrita once pap
picada pino sustancia

[football]
albo alexis_sánchez anfp arturo_vidal audax carlos_caszely caturro charles_aránguiz christiane_endler chueca chuncho
chute claudio_bravo cobreloa cobresal colo-colo colo_colo colocolino elías_figueroa esteban_paredes everton gary_medel
guatazo hoyito huachipato iván_zamorano jorge_valdivia la_roja manuel_pellegrini marcelo_salas medialuna ñublense palín
pichanga pichanguero taca-taca unión_española wanderers

[football weak]
arco baby católica chilena colo cruzado palestino rodeo

[geography]
ancud antofagasta araucanía arica atacama aysén biobío calama chillán chiloé chuquicamata colchagua conce copiapó
coquimbo coyhaique curicó elqui farellones frutillar iquique isla_de_pascua la_serena llanquihue los_ángeles lota
magallanes maipo mapocho maule melipilla ñuble osorno ovalle pomaire pucón puerto_montt puerto_natales puerto_varas
punta_arenas quillota quilpué rancagua rapa_nui san_pedro santiago talca talcahuano tarapacá temuco tocopilla
torres_del_paine valdivia vallenar valparaíso valpo villarrica viña_del_mar

[geography weak]
castro chile concepción linares loa portillo viña

[history]
arturo_prat augusto_pinochet bernardo_o'higgins caupolicán colocolo diego_portales eduardo_frei gabriel_boric galvarino
lautaro manuel_rodríguez michelle_bachelet patricio_aylwin ricardo_lagos salvador_allende sebastián_piñera

[home]
alargador ampolleta chauchera choapino clóset cubrecama frazada guatero hervidor huaipe huincha juguera lavalozas
lavamanos lavaplatos mediagua palafito parafina perro_de_ropa plumón ruca scotch velador zapatilla

[home weak]
cloro confort enchufe estufa fundo living logia paño parcela pieza refrigerador tina

[horror]
caleuche imbunche pincoya quintrala trauco

[literature]
gabriela_mistral isabel_allende nicanor_parra pablo_neruda pedro_lemebel roberto_bolaño vicente_huidobro

[money]
aguinaldo chaucha cototo cuenta_rut finiquito gamba isapre pololito quina rut turro

[money weak]
boleta luca palo pega sencillo vuelto

[music]
ana_tijoux chancho_en_piedra chinchinero claudio_arrau cueca cultrún diablada guitarrón illapu inti-illimani
jorge_gonzález kultrún la_ley los_bunkers los_jaivas los_prisioneros los_tres lucho_gatica mon_laferte myriam_hernández
organillero paya payador quilapayún sau_sau tonada trutruca víctor_jara violeta_parra

[mythology]
caleuche imbunche pincoya quintrala trauco

[nature]
alerce añañuca araucaria bandurria boldo camanchaca canelo chanchito chilla chinchilla chincol chinita chucao chungungo
coigüe coipo coliguacho copihue culpeo cuncuna degú diuca guanaco guarén güiña huemul jote laucha lenga litre loica
peumo pirigüín pololo pudú puelche queltehue quillay quiltro quirquincho raco raulí salar tamarugo tiuque tricahue
vizcacha zancudo zorzal

[nature weak]
cóndor estero vicuña

[party]
carrete completada emboque hueveo leseo malón palo_ensebado ramada rayuela tijerales tomatera trompo volantín webeo

[party weak]
asado dieciocho fonda mambo previa

[politics]
arturo_prat augusto_pinochet bernardo_o'higgins diego_portales eduardo_frei gabriel_boric manuel_rodríguez
michelle_bachelet patricio_aylwin ricardo_lagos salvador_allende sebastián_piñera

[school]
cimarra corchete corchetera kínder lápiz_mina lápiz_pasta mechón mechoneo paes parvulario plasticina prekínder preu
preuniversitario

[school weak]
apoderado básica certamen estuche liceo mateo porro prueba ramo torpedo

[sports]
albo alexis_sánchez anfp arturo_vidal audax carlos_caszely caturro charles_aránguiz christiane_endler chueca chuncho
chute claudio_bravo cobreloa cobresal colo-colo colo_colo colocolino elías_figueroa esteban_paredes everton
fernando_gonzález gary_medel guatazo hoyito huachipato iván_zamorano jorge_valdivia la_roja manuel_pellegrini
marcelo_ríos marcelo_salas medialuna nicolás_jarry nicolás_massú ñublense palín pichanga pichanguero taca-taca
unión_española wanderers

[sports weak]
arco baby católica chilena colo cruzado palestino rodeo

[sweets]
cabritas caluga calugón calzón_roto chancaca chilenito chumbeque coyac cuchuflí empolvado kuchen leche_asada mil_hojas
pan_de_pascua picarón queque sopaipa

[sweets weak]
berlín cubo manjar negrita sustancia

[tennis]
fernando_gonzález marcelo_ríos nicolás_jarry nicolás_massú

[transport]
bandejón bencina berma cité citroneta cuca guanaco locomoción lomo_de_toro pobla retén ripio vulca zorrillo

[transport weak]
ascensor caleta campamento colectivo comuna feria grifo liebre maleta micro paradero parte pasaje patente persa
población taco tag tenencia toma vereda

[travel]
algarrobo ancud antofagasta araucanía arica atacama aysén biobío calama cartagena cavancha chillán chiloé chuquicamata
colchagua conce concón copiapó coquimbo coyhaique curicó el_quisco el_tabo elqui farellones frutillar iquique
isla_de_pascua isla_negra la_serena llanquihue los_ángeles lota magallanes maipo maitencillo mapocho maule melipilla
ñuble osorno ovalle papudo pichilemu pomaire pucón puerto_montt puerto_natales puerto_varas punta_arenas quillota
quilpué rancagua rapa_nui reñaca san_pedro santiago talca talcahuano tarapacá temuco tocopilla tongoy torres_del_paine
valdivia vallenar valparaíso valpo villarrica viña_del_mar zapallar

[travel weak]
castro chile concepción linares loa portillo quintero viña

[work]
aguinaldo carabinero chasquilla chaucha colectivero conserje cototo cuenta_rut feriante finiquito gamba gendarme isapre
maestro_chasquilla matrona micrero pirquinero pololito quina rut seremi suplementero temporero turro

[work weak]
boleta camionero garzón junior luca nana paco palo pega sencillo tira vuelto
