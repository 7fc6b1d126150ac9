# Given names, surnames, characters and famous people of the Spanish-speaking world. Model-labelled.
[name given m]
aarón abel abelardo abraham adalberto adán adolfo adrián adriano agapito agustín aitor alan albano alberto alcides aldo
alejandro alejo alex álex alexis alfonso alfredo alonso álvaro amadeo amado amador amancio ambrosio américo amílcar anacleto
anastasio ander andoni andrés ángel aníbal anselmo antón antonino antonio aparicio apolinario aquiles arcadio ariel arístides armando
arnaldo arnoldo arsenio artemio arturo asdrúbal asier atahualpa atanasio atilio augusto aureliano aurelio avelino axel
baldomero baltasar baltazar bartolo bartolomé basilio bastián bautista beltrán benedicto benicio benigno benito benjamín bernabé bernardino bernardo
blas bonifacio boris borja braian braulio brian bruno calixto camilo cándido carlos carmelo casimiro cayetano cecilio ceferino
celedonio celestino celso césar cipriano ciriaco cirilo ciro claudio clemente conrado constantino cornelio cosme crisanto crispín cristian
cristián cristiano cristóbal cuauhtémoc dalmiro dámaso damián daniel danilo dante dardo darío david delfín demetrio demián desiderio
diego dionisio domingo donato doroteo dylan eber edelmiro edgar edgardo edmundo eduardo edwin efraín efrén eladio elbio
eleuterio elías elio eliseo eloy elvio emanuel emiliano emilio emir emmanuel enrique enzo epifanio erasmo eric erik ernesto
esteban estanislao eugenio eulogio eusebio eustaquio evaristo evo ezequiel fabián fabio fabricio facundo faustino fausto federico
feliciano felipe félix fermín fernán fernando fidel filemón filiberto flavio florencio florentino florián fortunato francisco franco froilán
fulgencio gabino gabriel gael gaspar gastón genaro gerardo germán gerónimo gervasio gianluca gilberto gino ginés gonzalo gregorio
gualberto guido guillermo gumersindo gustavo haroldo héctor heriberto hermenegildo herminio hernán hernando higinio hilario hipólito homero honorio
horacio hugo humberto ian ignacio igor iker ildefonso imanol indalecio inocencio iñaki íñigo ireneo isaac isaías isidoro
isidro ismael israel ítalo iván ivo jacinto jacobo jaime jairo javier jenaro jeremías jerónimo jesús joan joaquín
joel jonás jonatan jonathan jordi jorge josé josep josué juan julián julio justino justo juvenal kevin koldo
ladislao laureano lautaro lázaro leandro león leonardo leoncio leonel leónidas leopoldo liborio lino lionel lisandro lope lorenzo
luca lucas luciano lucio luis macario macedonio manuel marcelino marcelo marcial marco marcos mariano mario martín martiniano
mateo matías mauricio mauro maximiliano máximo melchor miguel mikel milo milton mirko modesto moisés nahuel narciso natalio
nazareno nehuén nelson nemesio néstor nicanor nicasio nicolás noé noel norberto octavio olegario oliverio omar onofre orestes
oriol orlando oscar óscar osmar osvaldo oswaldo otto ovidio pablo pascual patricio pau paulino paulo pedro plácido
policarpo ponciano porfirio próspero prudencio quintín quirino rafael raimundo ramiro ramón raúl reinaldo remigio renato rené renzo
reynaldo ricardo rigoberto roberto rodolfo rodrigo rogelio rolando román romeo romualdo rómulo roque rosendo rubén rufino ruperto
salomón salvador salvatore samuel sancho sandro santiago santino santos saturnino saúl sebastián segismundo segundo serafín sergio severino
silvano silverio silvestre silvio simeón simón sixto tabaré tadeo telmo teobaldo teodoro teófilo thiago tiago timoteo tiziano
tobías tomás tomé torcuato toribio tristán tulio ubaldo ulises unai urbano uriel valentín valentino valeriano valerio venancio ventura
vicente víctor victoriano victorino victorio vidal virgilio vito vladimiro waldo walter washington wenceslao wilfredo william wilmer wilson
xabier xavier ximeno yago yamil yeison yeray yonatan yuri zacarías zenón zoilo
agus ale alfre andy bauti benja beni berto beto cacho caco carlitos charly chema chacho chano chente chicho
chiche chiqui cholo chucho chuy coco curro dani dieguito edu emi eze facu fede fefe feli fer fito
fran francis gabi gabo gaby gonza goyo guille gus isi jaimito javi joaco jorgito josecito juanca juancho juancito
juanchi juanfran juanito juanjo juanma juanmi juampi juanpi juanse juli kike kiko lalo lauti lea leo licha lito lolo
luchi lucho luisito luismi manolito manolo manu marce marquitos mati mauri maxi memo migue miguelito mingo moncho nacho
nachito nando nano nico nino ñato ñoño pablito paco pacho pancho panchito paquito pato patxi pedrito pepe pepito
perico pichi pipe pipo pocho poncho quico quique quino rafa rami richi rober rodri rolo rulo santi seba
sebas tacho tano tato teo tete tin tincho tito tobi tomi tomy toni tony toño toto tucho valen xabi xavi yayo
juan_carlos juan_cruz juan_domingo juan_ignacio juan_josé juan_manuel juan_martín juan_pablo josé_luis josé_maría josé_antonio luis_alberto miguel_ángel
[name given f]
abigail abril ada adela adelaida adelina adriana ágata águeda agostina agustina aída ailén ailín ainara ainhoa aitana alba
albertina aldana alejandra alejandrina alexia alfonsina alicia alina alma almudena alondra altagracia amalia amanda amaia amaya ámbar amelia
amparo ana anabel anabella anahí analía anastasia andrea ángela ángeles angélica angelina angustias antonela antonella antonia antonieta
araceli arantxa aranza ariadna ariana astrid asunción aurelia aurora ayelén azucena azul bárbara beatriz begoña belén belinda
benita berenice bernarda bernardita berta betiana betina bianca bibiana blanca brenda brígida brisa camila candela candelaria cándida
caridad carina carla carlota carmela carmen carola carolina casandra casilda catalina cayetana cecilia celeste celestina celia celina
cielo cinthia cintia clara clarisa claudia clelia clementina cloe clorinda clotilde concepción constanza consuelo cora coral corina covadonga
cristina cruz dafne daiana dalia dalila dalma dámaris dana daniela dara débora delfina delia denise diana dina
dolores dominga dora doris dorotea dulce edelmira edith elba elda elena eleonora eliana elida elina elisa elizabeth
eloísa elsa elvira ema emilce emilia emma encarnación enriqueta érica erika ermelinda ernestina esmeralda esperanza estefanía estela
ester esther estrella etelvina eugenia eulalia eva evangelina evelyn fabiana fabiola fanny fátima faustina federica felicia felicitas
felipa felisa fernanda filomena fiorella flavia flor flora florencia florinda francisca frida gabriela gala gema gemma genoveva
georgina geraldine gertrudis gianina gianna gilda gimena gina gisela giselle giuliana gladys glenda gloria gracia graciela greta
griselda guadalupe guillermina haydée hebe helena herminia hilda hortensia iara idoia ignacia ileana imelda india inés ingrid
inmaculada irene irina iris irma irupé isabel isabela isabella isadora isidora itatí itziar ivana ivonne jacinta jacqueline
javiera jazmín jennifer jésica jessica jimena joaquina johanna jorgelina josefa josefina juana judit judith julia juliana julieta
justina karen karina karla katia keila kiara laia lara larisa laura leila leire leonor leticia lía libertad
lidia ligia lila lilia lilian liliana lina linda lisa loreto lorena lorenza lourdes luana lucía luciana lucila
lucrecia ludmila luisa luisana luisina luján luna luz mabel macarena magalí magdalena maia mailén maite malena malvina
manuela mara marcela margarita maría mariana marianela maribel maricarmen maricel mariel mariela marina marisa marisol marlene marta
martha martina matilde maura máxima mayra melania melanie melina melisa mercedes mía micaela milagros milena mirella mireya
miranda miriam mirna mirta mirtha moira mónica montserrat mora morena moria myriam nadia nahiara nancy narda natacha
natalia natividad nazarena nélida nelly nerea nicole nidia nieves nilda nina noelia noemí nora norma nuria ofelia
olga olimpia olivia oriana ornella otilia paloma pamela paola patricia paula paulina paz penélope perla petra petrona
pía piedad pilar priscila purificación quimey ramona raquel rebeca regina reina remedios renata rita roberta rocío romina
rosa rosalba rosalía rosalinda rosana rosario rosaura roxana rufina rut ruth sabina sabrina salma salomé samanta sandra
sara sasha selena selene selva serena sheila silvana silvia silvina simona socorro sofía sol solana solange soledad
sonia soraya stella susana tamara tania tatiana telma teodora teresa tomasa triana trinidad uma úrsula uxía valentina
valeria vanesa vanessa vanina vera verónica victoria vilma violeta virginia viviana wanda wendy wilma xenia ximena xiomara xóchitl
yael yamila yanina yasmín yazmín yésica yesenia yolanda yoli yuliana zaida zaira zenaida zoe zoila zoraida zulema zulma
adri agos agus ale angie anita anto bea belu beti betty cami cande carito carmencita caro cata cati
ceci celes charo chabela chela chelo chiqui chona chus clarita clau coca concha conchita coni coty cris cuca dani
delfi dorita eli euge evita fer flopi fran gabi gaby guada inma isa jime jose juanita juli kari
lali lau leti lili lola loli lolita lore lu luchi luci lucy luli lulú lupe lupita maca
magda magui majo male malu manu manuelita marga mari marilú marita martita maru maruja mecha mechi meli
merche meri mica mili mimí moni naty nati nené noe norita ñata paca pachi paqui paquita pato pau
pauli pepa pepita pili pocha queca queta ro romi rosita sabri sarita silvi sofi sole susi susanita
tati tere teresita tina tini tita tota trini vale vane vero vicky viki vivi yami yani
ana_maría ana_laura ana_paula maría_elena maría_eugenia maría_josé maría_laura maría_luisa maría_marta maría_paz maría_del_carmen
[name family]
abad abreu acevedo acosta acuña agüero aguilar aguilera aguirre aimar alarcón albornoz alcalá alcaraz alcorta alderete alegre alem alemán
alfaro alfonsín allende almada almeida almirón almodóvar alonso alsina altamirano alvarado álvarez alvear amaya ameghino anchorena andrada andrade
angulo aparicio aquino aragón aramburu arana aranda arango araujo araya arce arellano arenas arévalo arias arlt armani
armas arredondo arregui arriaga arrieta arroyo arteaga artigas avellaneda ávalos ávila avilés ayala aznar azurduy bachelet báez
balbín ballesteros banderas banegas barbieri barbosa bardem barragán barraza barreiro barrera barreto barrientos barrionuevo barrios barros basile basualdo
batista batistuta bautista becerra belgrano bello beltrán benavides benedetti benítez bergoglio bermejo bermúdez bernal berni bertolini bianchi
bianco bielsa bilardo blanco bogado bolaños bolívar bonilla borges boric botero bravo britos brito brizuela brown bruno
bueno bullrich burgos bustamante bustos caballero cabello cabral cabrera cáceres calamaro calderón calvo camacho camargo campos cámpora
caniggia cano cantero capurro caputo carabajal carballo cárdenas cardona cardoso cardozo carmona carranza carrasco carreño carrera carrillo carrió
carrizo caruso carvajal casares casas casillas castañeda castaño castellano castellanos castelli castillo castro cattaneo cavallo cavani ceballos
cejas centurión cepeda cerati cervantes chacón chamorro chaparro chaves chávez cifuentes cisneros cohen colombo colón conte conti
contreras coppola cordero córdoba córdova coria coronel corrales correa cortázar cortés cortez corvalán costa crespo cruz cuéllar
cuello cuenca cuesta cuevas d'alessandro dalí darín dávila de_la_cruz de_la_fuente de_la_rúa de_la_vega de_luca de_paul del_potro del_río del_valle delgado
di_maría di_stéfano díaz díez domínguez donoso dorrego duarte duhalde durán dybala echeverría echeverri elizondo enríquez escalante escobar
escudero esparza espejo espíndola espinosa espinoza espósito esquivel esteban estévez estrada etcheverry fabbri fajardo falcón fangio farías
favaloro favio fernández ferrari ferraro ferreira ferrer ferrero ferreyra ferro fierro figueroa fiore flores fonseca fontana fontanarrosa
forlán francella franco frías frondizi fuentes funes gaitán galán galarza galeano galindo gallardo gallego gallegos gallo galtieri
galván gálvez gamboa garay garcés garcía gardel garrido garza gatti gauna gaudí gentile gieco gil giménez ginóbili
giordano godoy goldberg gómez góngora gonzález gordillo gorosito goya goycochea granados greco guardiola güemes guerra guerrero guevara
guillén gutiérrez guzmán haro henríquez heredia hernández herrera herrero hidalgo higuaín hinojosa houssay hoyos huerta hurtado ibáñez
ibarra icardi iglesias illia infante iniesta insaurralde insúa iriarte irigoyen iturbe izquierdo jaime jara jaramillo jáuregui jerez
jiménez juárez jurado kahlo kaplan katz kempes kicillof kirchner klein kogan kohan krause kuhn lagos lamas lanata
lanusse lara larrañaga larrea larreta lavalle lavezzi lazo leal ledesma legrand leguizamón leiva lemos león leone levy lezcano
linares liniers lombardi lombardo longo lópez lorca lorenzo loyola lozano lucero lugo lugones luna luque machado macías
macri madero maduro maidana maldonado mamani mancini manrique mansilla manzano maradona marchetti marín marini marino márquez marrero
martí martín martinelli martínez martino mascherano massa matos maza mazza medina medrano mejía meléndez melgar melo mena
méndez mendieta mendoza menem menéndez meneses menotti mercado merino merlo mesa messi meyer meza milei milito millán
miranda miró mitre molina monroy montalvo montaner montenegro montero montes montiel montoya monzón mora morales morán moreira morel
morelli moreno moretti morillo mosquera moya moyano mujica müller muñiz muñoz murillo nadal naranjo narváez nava navarrete
navarro navas negri neira neruda nieto nieva noguera noriega novoa núñez ñáñez obregón ocampo ochoa ojeda olguín
oliva olivares olivera olmedo olmos onetti ordóñez orellana orozco ortega ortiz osorio ospina otamendi otero oviedo oyarzún
pacheco padilla páez palacio palacios palermo palma pardo paredes parodi parra pascual passarella pastor pastore patiño paz
pedraza pellegrini peña peñaloza peralta perea pereira pereyra pérez perón pesce petro piazzolla picasso pineda pinochet pinto piñera
piñeiro piqué pizarro plaza ponce porras portillo posadas pozo prado prieto puccio puente pueyrredón pugliese puig pujol pulido
quesada quevedo quijano quinteros quintana quintanilla quintero quiñones quiroga quirós quiroz quispe rajoy ramallo ramírez ramos rangel
redondo reina rendón restrepo rey reyes reynoso ricci rico riera rincón ríos riquelme rivadavia rivarola rivas rivera
rivero rizzo robledo robles roca rocha rodas rodrigo rodríguez roig rojas rojo roldán rolón román romano romero
roque rosales rosas rossi rosso rubio rueda ruggeri ruiz russo saavedra sabatini sabato sábato sabina sáenz sáez
salas salazar salcedo saldaña salgado salinas salvatierra sampaoli san_martín sanabria sánchez sandoval santamaría santana santillán santoro santos
sanz sarmiento saucedo scaloni schmidt schneider scioli segovia segura sepúlveda serra serrano serrat sierra silva silvestri simeone
solano solari soler solís soria soriano sosa sotelo soto sotomayor souza spinetta storni suárez sucre tagliafico taborda
tamayo tapia tejada tejeda téllez tello terán testa tévez tevez tinelli toledo toro torre torres toscano tovar
trejo troilo trujillo ugarte ulloa unamuno uranga urbina uriarte uribe uriburu urquiza urrutia valdano valderrama valdés valdez
valdivia valencia valente valenzuela valle vallejo vallejos valverde varela vargas vásquez vázquez vega vela velasco velásquez velázquez
vélez venegas ventura vera verdú vergara verón vicente vidal videla viera vila vilas villa villafañe villagra villalba
villalobos villanueva villar villarreal villarruel villaverde villegas vitale vivas vives wagner walsh weber weiss werner wolf ximénez
yáñez yapura yepes ybarra yrigoyen yupanqui yuste zabala zabaleta zalazar zambrano zamora zamudio zanetti zapata zapatero zaragoza
zárate zavala zelaya zepeda zorrilla zubeldía zuleta zúñiga zurita
[name figure]
# Myth and religion
adán adonis afrodita agamenón alá amón anubis apolo aquiles ares ariadna artemisa atenea atlas baco barrabás belcebú buda
caín calipso caronte casandra cerbero ceres circe confucio cristo cronos cupido dédalo deméter dios dionisio edipo electra eneas
eolo eros eva gea goliat hades hefesto hera heracles hércules hermes horus ícaro inti isis jasón jehová
jesucristo jesús job judas juno júpiter lucifer mahoma marte matusalén medea medusa mefistófeles mercurio midas minerva minotauro moisés
morfeo narciso neptuno noé odín odiseo orfeo osiris pachamama pandora pegaso perseo pilatos plutón polifemo pombero poseidón prometeo
quetzalcóatl quirón ra rómulo remo salomón sansón satán satanás saturno sísifo teseo tláloc ulises urano venus viracocha vulcano yahvé zeus
# History and letters
aristóteles arquímedes atahualpa atila calígula carlomagno caupolicán che cicerón cid cleopatra colón epicuro esopo euclides evita galileo heráclito
herodes hipócrates homero jenofonte jerjes malinche moctezuma napoleón nefertiti nerón ovidio pericles pitágoras platón ramsés séneca sócrates sófocles
espartaco tutankamón virgilio
# Fiction and comics
aladino anteojito astérix blancanieves campanita cantinflas caperucita capitán_américa celestina cenicienta chapulín chavo chespirito chilindrina clemente condorito
correcaminos cruela dartañán drácula dulcinea eternauta felipito filemón gargamel gatúbela gaturro gepeto guasón heidi hijitus inodoro_pereyra isidorito
isidoro jaimito kiko larguirucho lazarillo mafalda manolito manuelita matías mortadelo neurus ñoño obélix oaky patoruzito patoruzú petete pinocho
piñón_fijo piolín pitufina pitufo pocoyó popis pulgarcito quico quijote rocinante sancho silvestre simbad superlópez supermán susanita tarzán tintín
tribilín upa zamba zipi zape zorro
# Stars
bizarrap biza bunbury cachorro calamaro camarón cazzu cerati chayanne coscu dibu diegote duki emilia estopa gardel gilda ibai
juanes khea kun lali luck_ra maluma maradona melendi messi mirtha moria nicki ozuna pampita pappo piñón quevedo quino
raphael residente rodrigo rosalía rubius sandro shakira soledad spreen susana thalía tini trueno wos xuxa yatra ysy_a yuri yuya zulemita
[name full]
# Sport
lionel_messi leo_messi lio_messi diego_maradona diego_armando_maradona ángel_di_maría emiliano_martínez dibu_martínez julián_álvarez lautaro_martínez enzo_fernández
rodrigo_de_paul paulo_dybala leandro_paredes nicolás_otamendi cuti_romero alexis_mac_allister lionel_scaloni sergio_agüero kun_agüero gonzalo_higuaín
javier_mascherano carlos_tevez juan_román_riquelme román_riquelme martín_palermo gabriel_batistuta claudio_caniggia hernán_crespo ariel_ortega pablo_aimar
javier_zanetti diego_simeone cholo_simeone marcelo_gallardo marcelo_bielsa carlos_bianchi carlos_bilardo césar_luis_menotti mario_kempes daniel_passarella
ubaldo_fillol oscar_ruggeri ricardo_bochini enzo_francescoli alfredo_di_stéfano ramón_díaz mauro_icardi chiqui_tapia julio_grondona juan_sebastián_verón
luis_suárez edinson_cavani diego_forlán federico_valverde alexis_sánchez arturo_vidal iván_zamorano james_rodríguez radamel_falcao carlos_valderrama rené_higuita
hugo_sánchez memo_ochoa rafa_márquez chicharito_hernández keylor_navas paolo_guerrero josé_luis_chilavert andrés_iniesta xavi_hernández xabi_alonso iker_casillas
sergio_ramos gerard_piqué carles_puyol david_villa fernando_torres lamine_yamal pep_guardiola luis_enrique alexia_putellas rafael_nadal rafa_nadal
carlos_alcaraz guillermo_vilas gabriela_sabatini juan_martín_del_potro david_nalbandian gastón_gaudio diego_schwartzman manu_ginóbili emanuel_ginóbili luis_scola
facundo_campazzo pau_gasol luciana_aymar paula_pareto juan_manuel_fangio carlos_reutemann franco_colapinto fernando_alonso carlos_sainz checo_pérez
marc_márquez miguel_induráin carlos_monzón ringo_bonavena nicolino_locche maravilla_martínez canelo_álvarez julio_césar_chávez nairo_quintana yulimar_rojas
# Music
carlos_gardel astor_piazzolla aníbal_troilo osvaldo_pugliese roberto_goyeneche julio_sosa tita_merello mercedes_sosa atahualpa_yupanqui horacio_guarany
soledad_pastorutti abel_pintos luciano_pereyra chaqueño_palavecino jorge_cafrune facundo_cabral charly_garcía luis_alberto_spinetta gustavo_cerati fito_páez
andrés_calamaro león_gieco indio_solari luca_prodan ricardo_mollo pity_álvarez fabiana_cantilo pedro_aznar nito_mestre miguel_abuelo
palito_ortega leonardo_favio cacho_castaña valeria_lynch diego_torres ricardo_montaner alejandro_lerner mona_jiménez rodrigo_bueno pablo_lescano
lali_espósito tini_stoessel maría_becerra nicki_nicole emilia_mernes paulo_londra nathy_peluso milo_j martha_argerich daniel_barenboim
maría_elena_walsh julio_iglesias enrique_iglesias alejandro_sanz joaquín_sabina joan_manuel_serrat david_bisbal miguel_bosé camilo_sesto nino_bravo
josé_luis_perales lola_flores rocío_jurado rocío_dúrcal isabel_pantoja paco_de_lucía plácido_domingo montserrat_caballé pablo_alborán luis_miguel
juan_gabriel josé_josé vicente_fernández pedro_infante chavela_vargas cristian_castro julieta_venegas paulina_rubio gloria_trevi peso_pluma
marco_antonio_solís armando_manzanero ricky_martin daddy_yankee bad_bunny don_omar luis_fonsi marc_anthony rauw_alejandro karol_g j_balvin
carlos_vives sebastián_yatra ricardo_arjona juan_luis_guerra romeo_santos celia_cruz gloria_estefan silvio_rodríguez pablo_milanés rubén_blades
violeta_parra víctor_jara mon_laferte jorge_drexler rubén_rada jaime_roos alfredo_zitarrosa
# Politics and history
josé_de_san_martín san_martín manuel_belgrano mariano_moreno cornelio_saavedra bernardino_rivadavia juan_manuel_de_rosas domingo_faustino_sarmiento domingo_sarmiento
bartolomé_mitre julio_argentino_roca juan_bautista_alberdi justo_josé_de_urquiza facundo_quiroga martín_miguel_de_güemes juana_azurduy guillermo_brown sargento_cabral
hipólito_yrigoyen leandro_alem juan_domingo_perón juan_perón eva_perón eva_duarte isabel_perón arturo_frondizi arturo_illia raúl_alfonsín
carlos_menem fernando_de_la_rúa eduardo_duhalde néstor_kirchner cristina_kirchner cristina_fernández mauricio_macri alberto_fernández javier_milei karina_milei
sergio_massa axel_kicillof patricia_bullrich elisa_carrió daniel_scioli victoria_villarruel domingo_cavallo hugo_moyano estela_de_carlotto che_guevara
ernesto_guevara papa_francisco jorge_bergoglio máxima_zorreguieta rené_favaloro simón_bolívar josé_artigas bernardo_o'higgins josé_martí túpac_amaru
benito_juárez miguel_hidalgo pancho_villa emiliano_zapata porfirio_díaz lópez_obrador claudia_sheinbaum fidel_castro raúl_castro hugo_chávez
nicolás_maduro evo_morales rafael_correa pepe_mujica josé_mujica salvador_allende augusto_pinochet michelle_bachelet gabriel_boric gustavo_petro
álvaro_uribe alberto_fujimori nayib_bukele rigoberta_menchú pablo_escobar chapo_guzmán cristóbal_colón hernán_cortés francisco_pizarro pedro_de_mendoza
juan_de_garay isabel_la_católica carlos_quinto francisco_franco adolfo_suárez felipe_gonzález mariano_rajoy pedro_sánchez alejandro_magno julio_césar
juana_de_arco marco_polo maría_antonieta américo_vespucio madre_teresa juan_pablo_segundo poncio_pilato maría_magdalena martín_lutero
# Letters and art
jorge_luis_borges julio_cortázar ernesto_sabato adolfo_bioy_casares bioy_casares roberto_arlt josé_hernández alfonsina_storni alejandra_pizarnik victoria_ocampo
silvina_ocampo manuel_puig rodolfo_walsh roberto_fontanarrosa leopoldo_lugones horacio_quiroga mario_benedetti eduardo_galeano gabriel_garcía_márquez garcía_márquez
mario_vargas_llosa vargas_llosa pablo_neruda gabriela_mistral isabel_allende roberto_bolaño octavio_paz juan_rulfo carlos_fuentes sor_juana
rubén_darío césar_vallejo miguel_de_cervantes lope_de_vega federico_garcía_lorca garcía_lorca antonio_machado miguel_de_unamuno ortega_y_gasset ramón_y_cajal
pablo_picasso salvador_dalí joan_miró antoni_gaudí diego_velázquez francisco_de_goya frida_kahlo diego_rivera fernando_botero antonio_berni
quinquela_martín xul_solar marta_minujín julio_bocca julio_verne
# Film and television
mirtha_legrand susana_giménez moria_casán marcelo_tinelli ricardo_darín guillermo_francella adrián_suar natalia_oreiro norma_aleandro china_zorrilla
china_suárez wanda_nara antonela_roccuzzo ricardo_fort jorge_lanata jorge_rial mario_pergolini guido_kaczka santiago_del_moro alejandro_dolina
alberto_olmedo jorge_porcel tato_bores carlitos_balá niní_marshall antonio_gasalla diego_capusotto cris_morena luisana_lopilato valeria_mazza
doña_petrona pedro_almodóvar luis_buñuel antonio_banderas penélope_cruz javier_bardem úrsula_corberó salma_hayek gael_garcía_bernal diego_luna
guillermo_del_toro alfonso_cuarón maría_félix verónica_castro roberto_gómez_bolaños eugenio_derbez sofía_vergara pedro_pascal ana_de_armas don_francisco ibai_llanos
# Fiction and devotion
don_quijote sancho_panza don_juan martín_fierro juan_moreira don_segundo_sombra pedro_páramo aureliano_buendía el_cid el_chavo el_zorro
chapulín_colorado don_ramón doña_florinda profesor_jirafales señor_barriga pepe_argento isidoro_cañones caperucita_roja bella_durmiente lobo_feroz
papá_noel reyes_magos ratón_pérez ratoncito_pérez hombre_araña mujer_maravilla pato_donald ratón_mickey bob_esponja homero_simpson pantera_rosa
pájaro_loco pedro_picapiedra pablo_mármol tío_rico papá_pitufo topo_gigio sapo_pepe rey_arturo rey_león capitán_garfio gato_con_botas
patito_feo el_principito alí_babá gauchito_gil difunta_correa virgen_maría espíritu_santo san_cayetano san_expedito san_valentín san_pedro san_jorge
san_antonio san_patricio santa_claus santa_teresa la_llorona
[name family]
abregú agostini alberdi almaraz amato antúnez argañaraz arancibia baigorria balbuena barone battaglia bazán bellini benedetto bertone bogarín borda
bordón brandán bressan burruchaga cabañas calabrese cambiasso cañete carbone cardinale casco castagna catalano chazarreta colapinto coronado d'amico
d'angelo de_angelis di_marco echegaray escalada esposito fabiani farina fassi ferrante figueredo fillol franchini frutos galeazzi galli gamarra gerez
giuliani grassi grimaldi grondona guaraz heinze irala irazábal jofré kessler lencina lobo loza machuca maciel mariani mazzei messina
monti napolitano nardi ocaña olivieri orsini palavecino parisi pellegrino pereda piccolo quaglia rinaldi roda rotundo ruggiero sartori
sorrentino tolosa toloza urrea valentini vieytes villaruel yedro zanotti zárraga zelada
