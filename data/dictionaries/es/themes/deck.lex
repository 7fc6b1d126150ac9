# Spanish words that evoke each theme; a weak section only hints at it. `_` joins a phrase. Model-labelled.

[film names]
cine tv tele televisión película películas pelis peli series serie cine_y_tele cine_y_series cine_y_televisión
películas_y_series telenovelas actores séptimo_arte

[film]
acomodador actor actor_de_reparto actoral actriz actuación actuado actuar adam_sandler adrián_suar affleck al_pacino
aladdín alberto_olmedo alcón alf alfano alfombra_roja alien almodóvar altavista alterio amenábar amores_perros amélie
américa_tv ana_de_armas anakin andrea_del_boca angelina_jolie animación animador anime aniston antagonista anteojito
anthony_hopkins antonio_banderas aptra apu aquaman aragorn argento aristarain aslan audición audiencia autocine
avant_premiere avatar avengers awada backstage backyardigans badía bafici bafta bailando_por_un_sueño bake_off balá
bambi banda_sonora banderas barassi barbie barbieri bardem bardot barney bart batman bayona baywatch bbc bebán bellucci
belmondo bemberg benigni bergman berlanga berlinale bertuccelli betty_la_fea bielinsky bilbo biondi biopic black_mirror
blade_runner blancanieves blanchett blockbuster blooper bob_esponja bogart boletería bollywood bond borensztein bossi
brad_pitt brandan brando brandoni braveheart breaking_bad bredice bridgerton brieva brigada_cola bruce_lee bruce_willis
brédice bugs bugs_bunny bullock burman burns burton buscando_a_nemo butaca buzz buñuel caballos_salvajes cablevisión
caetano calabró calamardo camarógrafo cambiar_de_canal cameo cameron campanella campeones_de_la_vida canal canal_nueve
canal_trece cannes canosa cantando_bajo_la_lluvia cantinflas capitán_américa capusotto capítulo caricatura carlitos_balá
carnaghi carrey cars cartelera cartoon_network casablanca casados_con_hijos casi_ángeles casting casán cazafantasmas
cecilia_roth celebridad celuloide cenicienta cha_cha_cha chalamet chandler chaplin chapulín charles_chaplin chavo cherri
chespirito chewbacca chilindrina chimentero chimento china_suárez china_zorrilla chino_darín chiquititas chuck_norris
ciencia_ficción cine cine_continuado cine_mudo cine_nacional cineasta cinecanal cineclub cinefilia cinema_paradiso
cinemark cinemateca cinematografía cinematográfico cinemax cinéfilo cinépolis ciudadano_kane claqueta clint_eastwood
clooney cnn cohn coixet coluccio columbo comedia comedia_romántica comediante conductor connery control_remoto coppola
coproducción coprotagonista coprotagonizar coqui corleone correcaminos cortometraje costner cqc cris_morena croma
crossover crowe cruella cruise crunchyroll crónica_tv cuarón cuevana culebrón cumberbatch cámara cámara_lenta
cámara_oculta daenerys dalma damon darth_vader darín deadpool decodificador decorado delon deneuve deniro
denzel_washington depardieu depp derbez desenlace detrás_de_escena dexter dibujo_animado dibujos_animados dicaprio
diego_luna digimon director directv dirty_dancing discovery disney disney_plus diva división_palermo dobby doblaje
doblajista doble_de_riesgo doctor_house docudrama documental documentalista docurreality docuserie don_ramón donald
doraemon dory downey doña_florinda dragon_ball drama dreamworks dulce_amor dumbledore dumbo dune dunst dupláa duprat
duro_de_matar dvd eastwood echarri eddie_murphy efectos_especiales efron eisenstein el_aura el_chavo
el_ciudadano_ilustre el_clan el_club_de_la_pelea el_encargado el_exorcista el_gordo_y_el_flaco el_hijo_de_la_novia
el_juego_del_calamar el_laberinto_del_fauno el_mago_de_oz el_marginal el_padrino el_resplandor el_rey_león
el_robo_del_siglo el_secreto_de_sus_ojos el_señor_de_los_anillos el_zorro el_ángel elenco elmo eltrece emisión
emma_stone emma_watson emmy encuadre episodio escena escena_final escenografía espectador esperando_la_carroza
estatuilla estrenar estreno eternauta euphoria extermineitors facundo_arana fantino farándula favio federico_luppi
feliz_domingo fellini film filmación filmado filmador filmadora filmar filme filmografía filmoteca final_feliz fincher
flanders flashback florencia_peña floricienta fonzi forrest_gump fotograma francella freeman friends frodo frozen
fuera_del_aire furriel futurama fílmico gable gael_garcía gaetani gag galán gambito_de_dama game_of_thrones gandalf
garbo garfield gasalla gatúbela gaumont george_clooney gere gerwig ghibli gianola gibson gladiador gladiator
globo_de_oro godard godfather godzilla gohan goity goku gollum goodfellas goofy gosling goya graciela_borges
gran_hermano grande_pa grandinetti grease grogu groot gru guasón guido_kaczka guillermo_del_toro guillermo_francella
guinzburg guion guionar guionista guión hagrid hanks harrison_ford harry_potter hathaway hayek hbo heidi heisenberg
hemsworth hepburn hermione heroína hijitus hitchcock hobbit hoffman hogwarts hola_susana hollywood hollywoodense
hombre_araña hombres_de_negro homero hopkins horario_central hoyts hugh_grant hulk hulu humorista héctor_alterio
ideas_del_sur iluminador imax imdb incaa inception indiana_jones informativo interestelar iron_man ironman isabel_sarli
iñárritu iúdica jackie_chan jackman james_bond javier_bardem jedi jennifer_aniston jim_carrey jirafales johansson
john_wick johnny_depp joker jolie jorge_porcel juego_de_tronos julia_roberts jumanji jurassic_park kaczka karate_kid
keanu keanu_reeves keaton khaleesi kidman kiko kill_bill king_kong kojak kowalski krusty kubrick kung_fu_panda kurosawa
kusnetzoff la_bella_y_la_bestia la_casa_de_papel la_era_de_hielo la_guerra_de_las_galaxias la_historia_oficial
la_la_land la_lista_de_schindler la_naranja_mecánica la_noche_de_los_lápices la_novicia_rebelde la_odisea_de_los_giles
la_patagonia_rebelde la_sirenita la_sociedad_de_la_nieve la_vida_es_bella la_voz_argentina lafauci lalola lampone lanata
lanzani laport largometraje larguirucho latorre ledger legolas legrand leonardo_dicaprio leonardo_favio letterboxd
libreto lightyear lilo lizy lo_que_el_viento_se_llevó locutor lohan loki lopilato loren los_increíbles
los_juegos_del_hambre los_pells los_picapiedra los_roldán los_simpson los_simuladores los_tres_chiflados lucasfilm luffy
luis_brandoni lumière luna_de_avellaneda luppi luz_cámara_acción luzu lynch macgyver mad_max madagascar mafalda magazine
magneto malfoy maléfica mancera mandalorian mando_a_distancia mar_adentro maratonear marcelo_tinelli marge marilyn
marilyn_monroe marrone martel martín_fierro marvel mary_poppins maría_félix masterchef mastroianni mateyko matiné matrix
maura mazinger mazzocco mcqueen mediometraje mediático megamente mejor_actor mejor_actriz mejor_película mel_gibson
melodrama memento mercedes_morán merello merlí meryl_streep metegol mgm mi_pobre_angelito mi_villano_favorito mickey
microcine migré milhouse minguito minions miniserie minnie minujín miramax mirar_tele mirtha mirtha_legrand
misión_imposible mister_bean miyazaki moana moe moni monroe monsters montaje montajista montecristo morgan_freeman moria
moria_casán mottola movilero mtv mufasa mujer_bonita mujer_maravilla multicine mulán muppets muschietti musicalizar
muñeca_brava méliès narnia naruto natalia_oreiro natgeo nelson_muntz nemo netflix neurus newman nicholson nickelodeon
nicolas_cage nicole_kidman niní_marshall niro nolan nominación nominado norma_aleandro norris notero noticiero noticioso
nueve_reinas obi_wan okupas olaf olmedo one_piece operación_triunfo oppenheimer oreiro oscar oscar_martínez oscarizado
pablo_echarri pacino padre_de_familia pakapaka palma_de_oro palomita palpatine pampita panam panear panelista paneo
pantalla pantalla_chica pantalla_grande pantera_rosa paola_argento papel_protagónico paramount parodia pasapalabra
pasión_de_gavilanes pasolini patoruzito patoruzú pattinson peaky_blinders pedro_almodóvar pedro_infante pedro_pascal
peli peliculón película penélope penélope_cruz pepe_argento peppa peretti pergolini personaje peter_capusotto peter_pan
petete pfeiffer phoebe phoenix picapiedra picchio pikachu pinocho pinti piratas_del_caribe pitt pitufo pixar
pizza_birra_faso piñeyro plano_secuencia plata_dulce plata_quemada plató pluto pocahontas pochoclero pochoclo pocoyó
poirot pokémon pol-ka polanski poliladron polino polka polémica_en_el_bar popeye popis porcel porky pororó portman
posproducción power_rangers precuela preestreno premiere preproducción presentador pretty_woman prime_time prime_video
primer_plano productor productora programa protagonista protagonizar protagónico proyección proyector psicosis pucca
puenzo pulp_fiction pumba quentin_tarantino quico radcliffe rai rambito rambo ranni rapunzel ratatouille rating ravenna
reality realizador rebelde_way reboot redford reestrenar reeves relatos_salvajes remake reparto repetto resines reynolds
ricardo_darín robbie robert_de_niro roberts robin_williams robocop robotech rocketman rocky rodaje rodar
rodrigo_de_la_serna rolando_rivas rozín rugrats rápido_y_furioso saga sailor_moon salma_hayek sandler sandra_bullock
sandrini santiago_del_moro sarli saruman sasuke satur saura sauron sbaraglia scar scarface scarlett schwarzenegger
scooby scorsese seagal secuela seefeld seinfeld serie seriéfilo set señorita_maestra shazam sheldon sherlock showmatch
shrek siciliani simba simpson simuladores sinopsis sitcom sketch skywalker smallville snape sobreactuar sofovich
sofía_vergara soldán son_de_fierro sonidista sorín south_park sparrow spiderman spielberg spinoff spock spoilear spoiler
stallone star_plus star_trek star_wars statham steven_spielberg stiller stitch storyboard stranger_things streaming
streep stremio suar subiela subtitulado subtitular subtítulo succession sulley sundance supercampeones supergirl
superhéroe superman superproducción susana_giménez suspense suspenso szifron sábado_bus séptimo_arte tanda_publicitaria
tango_feroz taquilla taquillero tarantino taratuto tarkovski tarzán tato_bores taxi_driver taz teaser tele telecinco
telecomedia telediario telefe telefilme telemundo telenoche telenovela teleprompter teleserie telespectador
telespectadora teleteatro teletubbies televidente televisa televisado televisar televisivo televisión televisor
temporada tenet terminator thanos the_crown the_office theron thor thriller thundercats thurman tiempo_de_valientes
tiempos_modernos tigger tim_burton tinelli tira_diaria tita_merello titanic tn tnt todo_por_dos_pesos
todo_sobre_mi_madre tom_cruise tom_hanks tom_holland tom_y_jerry top_gun torrente tortugas_ninja tosar totoro toy_story
trainspotting trama transformers trapero travelling travolta trilogía trinity trueba truffaut tráiler tumberos tv
tv_pública tve tweety tyrion ultrón un_cuento_chino universal_studios univisión utilería vader vedette vegeta vengadores
ver_tele verdú vestuarista vhs videocasetera videoclub videomatch videoteca villano villeneuve vin_diesel visconti
voldemort volver_al_futuro voz_en_off wainraich walking_dead wall-e walt_disney warner watson wazowski weaver weich
welles western whiplash wilder will_smith willis winfrey winnie winograd winslet witherspoon wolverine wonka woody
woody_allen x-men xuxa yoda zapping zendaya zootopia zorrilla érica_rivas óscar

[film weak]
aburrido acción afiche aire amigovios andino antena anticipo anuncio aplaudir aplauso arana argumento ariel armagedón
artista autógrafo aventura aída bale bañeros bendita bodrio bolo bonanza cable cage camarín cartel cebollitas chernobyl
chiqui clemente clásico coco concurso coronado corte corto crepúsculo crédito crítica crítico cuéntame cómico dardo dark
depredador dibujito diesel dirigir divergente diálogo doblado doblar doble dora douglas edición editar elsa emocionar
ensayar ensayo entrada entretener entretenido entretenimiento entrevista envidiosa escenario espectáculo estelar
estrella estudio extra fama famoso fan festival ficción final fiona fiore flash flow foco fox función furia gasoleros
gastón grabación grabar graduados género historia héroe imagen intensamente interpretar intrusos intérprete isidoro joey
lam lawrence leia lisa llorar lost lozano lucas luz maggie maquillaje maratón marley matilda maverick micrófono mirar
montaña_rusa morfeo mostaza mudo murphy musical narcos neo novela olivera padrino papel parásitos peña piolín piñón
plano portal premio propaganda publicidad póster público reflector repetición reseña resistiré reír rial robin roma
romance sala show sillón silvestre sofá solá sonido sopranos susana tanda tauro teatro telón terror tiburón timón toma
topa transmisión transmitir título unitario venom ventura ver versión vestuario video vikingos vivo volver vulnerables
vídeo wanda zamba zorro zócalo élite éxito ñoño úrsula

[sports names]
deporte deportes deportistas deportivo juegos_olímpicos olimpíadas

[sports]
abbondanzieri abdominal ace adidas afa aficionado afición agassi aguante_river aguatero agüero aikido aimar ajax
ajedrecista ajedrez alargue albiceleste alcanzapelotas alcaraz aldosivi all_blacks all_boys almeyda almirante_brown
alpine alpinismo amalfitani amistoso amonestación amonestar ancelotti anfield angelici antideportivo araujo arbitraje
arbitrar arco ardiles argentinos_juniors aro arquerazo arquero arsenal artes_marciales atajada atajador atajadón atajar
athletic atleta atletismo atlético atlético_tucumán atp autogol automovilismo autódromo aymar azulgrana azzaro baggio
baloncesto balonmano balón balón_de_oro banco_de_suplentes bandera_a_cuadros banderín banega banfield barovero
barra_brava barra_olímpica barrabrava barracas_central barrilete_cósmico barça basile basquetbolista bate bateador
batear bati batistuta bauza bayern beckenbauer beckham belasteguín belgrano_de_córdoba bellingham benedetto benfica
bentancur benzema bernabéu betis bianchi bicampeón bicicleteada bielsa bilardo biles billar boca boca_juniors bochas
bochini bolt bombazo bombonera bonavena boquense borg bostero botafogo botinazo botín bowling box boxeador boxear boxeo
boxístico bracear brazada buceo buffon bulls bundesliga burrito_ortega burruchaga busquets bádminton básquet básquetbol
béisbol cabeceador cabecear cabezazo caddie calcio cambiaso cambiasso camiseta camp_nou campazzo campeonar campeonato
campeón canapino canasta cancha canchita canelo caniggia canillera canotaje carlos_monzón carlos_tévez carrilero
casillas cavani celtics cenard centrocampista cerro_porteño cerúndolo cestoball chacarita champions checo_pérez chelsea
chicharito chilavert chilena chilenita chiqui_tapia chivas chutar ciclismo ciclista cien_metros cilindro_de_avellaneda
cinturón_negro clasificatoria clavadista clavado clerc closs club colapinto colgar_los_botines colo_colo
colón_de_santa_fe comaneci competición competir conmebol contepomi contraataque contragolpe copa copa_américa
copa_argentina copa_davis copa_del_mundo copero coria corinthians corredor correr coudet creevy cristiano_ronaldo crol
cronómetro crossfit cruyff cruz_azul cruzeiro críquet cuadrangular cuadrilátero cuartos_de_final cubillas culé cuti
córner dakar dale_boca dale_campeón de_paul decatlón defensa_y_justicia defensor del_potro delantera delantero delfino
delpo demichelis deporte deportista deportividad deportivo derbi derechazo descenso desempate desmarcar di_maría
di_stéfano dibu dibu_martínez diego_maradona director_técnico djokovic doble_falta doblete doncic dopaje doping dortmund
dribblear driblar drive dt duatlón dybala edul el_diego el_gráfico eliminatoria elongar emiliano_martínez empatar empate
encestar entrenador entrenamiento entrenar entretiempo enzo_fernández equipo equitación escalada escudería esgrima
esgrimista espn esprintar esquiador esquiar esquí estadio estudiantes_de_la_plata eurocopa excursionistas expulsión
fair_play falcao falcioni fangio fase_de_grupos faul federer ferguson fernando_alonso ferrari fiba fichaje fichar
fideo_di_maría fifa fillol finalissima finalista fiorentina firpo fisicoculturista fixture flamengo flexión fluminense
fondista foreman forlán foul fox_sports francescoli franco_colapinto frentazo frontón fuera_de_juego ful fulbito fulbo
futbol futbolero futbolista futbolístico futsal fórmula_uno fútbol fútbol_cinco gabriela_sabatini gago gallardo galíndez
gambeta gambeteador gambetear game gareca garnacho garrincha garrocha garrochista gasol gatti gaudio gimnasia
gimnasia_artística gimnasia_y_esgrima gimnasio gimnasta ginóbili godoy_cruz godín gol gol_en_contra gol_olímpico golazo
golcito goleada goleado goleador goleadora golear golf golfista goycochea grada graf gran_premio grand_slam griezmann
grondona guardameta guardiola guillermo_vilas haaland hacer_ejercicio halterofilia hamilton handball hat_trick higuaín
higuita hincha hinchada hipismo hipódromo hockey houseman hugo_sánchez huracán hándicap ibrahimovic icardi induráin
infantino iniesta inter_miami interclubes intercontinental invencibilidad invicto irse_a_la_b jab jabalina jaguares
jiujitsu jockey jonrón jordan judo judoca juegos_olímpicos juez_de_línea jugada jugador julián_álvarez juventus kaká
kane karate karateca karting kaspárov kayak kempes kickboxing kitesurf klopp knicks knockout kobe kroos kun kung_fu
la_doce la_mano_de_dios la_pulga la_selección la_tercera labruna lakers laliga lamine lanzador lanús laprovittola
las_leonas las_panteras lauda lautaro_martínez lavezzi lebron leclerc leo_messi levantar_pesas lewandowski libertadores
licha liga liguilla lineman lionel_messi lionel_scaloni liverpool lo_celso lob localía locche lole
los_borrachos_del_tablón los_leones los_murciélagos los_pumas lucha_aymar lucha_libre luis_suárez lusail líbero
mac_allister macaya madridista maidana maldini manchester_city manchester_united mancuerna manu_ginóbili maracaná
maradona maratonista maratón maravilla_martínez marcador marcador_central marcelo_gallardo martín_palermo mascherano
mastantuono match_point matera maul mayweather mbappé mcenroe mcgregor mclaren medalla medalla_de_oro medalla_de_plata
medallero medallista medio_campo mediocampista mediocampo menotti meolans mercado_de_pases messi michael_jordan
microestadio mike_tyson milinkovic milito modric monumental monzón motociclismo motocross motogp mourinho muay_thai
muhammad_ali mundial mundialista muñeco_gallardo nadador nadal nadar nado_sincronizado nalbandian napoli nascar natación
navratilova nba neuer newcom newell's newells neymar nfl niembro nike nocaut nocioni noquear nueva_chicago
nuevo_gasómetro oberto octavos_de_final offsai offside olimpiada olimpismo olimpíada olé olímpico orsai ortelli ortigoza
osasuna otamendi pacquiao paddock palmeiras panamericanos papi_fútbol papu paralímpico parapente pareto partidazo
partido passarella passing patadón pateador patear patinada patinador patinaje patinaje_artístico patinar patín
pecho_frío pedalear pedri pekerman pelota pelota_paleta pelota_parada pelotazo pelotear pelotón pelé penal penalazo
penalti penalty pentatlón peque_pareto perfumo personal_trainer pesa pesista peso_pesado pezzella peñarol phelps piastri
picadito pichot pilates pincharrata ping_pong pipita pippen piqué pirlo pisadita pitcher pivot planchazo plantel platea
platense plateísta platini playoff pochettino podio pole pole_position polideportivo polista polo polvo_de_ladrillo
ponzio portero portería posición_adelantada potrero pratto precalentamiento precalentar premier_league preparador_físico
pretemporada prigioni primer_tiempo primera_división prost prórroga psg puntaje puntero puntinazo punto_penal puyol
pádel pértiga púgil quemero rabona racing racinguista rafa_nadal rafting rally ranquear raqueta rattín real_madrid
recoba recondo recopa reebok referí regata regate regatear relator relevo remar remero remo remontada repechaje
reutemann revancha riestra ring ringo_bonavena riquelme rivaldo river river_plate riverplatense rodman rodrigo_de_paul
roger_federer roland_garros romagnoli romario ronaldinho ronaldo rooney rosario_central round ruck rugbier rugby ruggeri
running récord sabalero sabatini sabella sacachispas sainz salah salir_a_correr saltador salto_con_garrocha
salto_en_alto salto_en_largo sampaoli sampras san_lorenzo saque saque_lateral saviola scaloneta scaloni schelotto
schiavi schumacher schwartzman scola scrum segundo_tiempo seleccionado seleccionador selección semifinal senna
sentadilla serena_williams sergio_ramos shaquille sharapova silbato simeone sinner skate slice smash snowboard softbol
sorín sparring spinning springboks sprint sprinter spurs squash stopper subcampeón sudamericana sumo super_bowl
superclásico supercopa suplente surf surfear surfista sívori sóftbol tabla_de_posiciones tablonero tackle tacklear
taclear taekwondo tagliafico talleres_de_córdoba tanda_de_penales taquito tarantini tarjeta tarjeta_amarilla
tarjeta_roja tatami tatengue tc temperley tenis tenista tenístico tiebreak tiempo_suplementario tiger_woods
tigresa_acuña tiro_al_arco tiro_con_arco tiro_de_esquina tiro_libre topuria torneito torneo toto_lorenzo tottenham totti
tour_de_francia trampolín traverso travesaño tres_estrellas triatleta triatlón tribuna tricampeón triple triplete trofeo
trotar try turf turismo_carretera tyc tyc_sports tyson tévez uefa ufc umbro uppercut us_open usain_bolt utilero valdano
valderrama valverde vamos_argentina var varsky velezano velocista velocross velódromo verstappen verón vestuario vettel
vignolo vilas villarreal vinicius volante_central volcada volea voleibol voleibolista vuelta_olímpica vélez vóley
wallabies warriors waterpolo wembley wimbledon windsurf wing wta xavi xeneize yamal yankees yudo zaga zaguero zamorano
zanetti zapatazo zeballos zico zidane zurdazo árbitro área_chica

[sports weak]
academia aguante alargar alentar alfaro aliento amagar anotar argentina armani atacar ataque ayala banco bandera
barcelona barrida belgrano bici bicicleta bocha bombo borja brasil break bronce báez canalla capitán carrera casaca
casco cañito caño centro checo cholo clasificar clásico coi colchonero colchoneta colón competencia conte costas crack
crespo cristiano cuervo curry cábala césped defender defensa derrota derrotar desborde descendido despeje drop ejercicio
eliminar elongación empujar enganche entrenado escalar esquivar estirar estudiantes expulsar falta fecha ferro festejar
final fortín fuerte fuerza ganador ganar golpe guante gálvez henry hinchar independiente inter juego jugar lange
lanzamiento lanzar largada lateral lautaro lazio lesionar lesión leyenda line lobo local lucha luchador luchar maligno
manu marcar meta milan millonario montiel murray mónaco músculo olimpia oro ortega palermo palo paredes pasar pase
patada pechera pechito pelea pelusa perder pibe picado pileta piloto piscina pista porta porto poste premio promesa
promiedo punto puntos quintero ranking rebote rechace red redondo rematar remontar resultado reválida revés rival rojo
román rossi russo rápido saltar salto samuel semi set sombrerito sudar suárez tabla talleres tanto tapia tigre tijereta
tirar tiro titular transpirar trapo triunfo técnico unión vaselina velocidad vencer victoria visitante volante vuelta
williams yoga zapatilla área ídolo

[food names]
comida comidas comer morfi alimentos alimentación platos comida_y_bebida comidas_y_bebidas comer_y_beber

[food]
a_la_parrilla a_la_plancha a_punto abadejo aceite aceite_de_oliva aceituna acelga aceto achicoria achocolatado achura
aderezo adobar agnolotti agridulce agrio agua_con_gas agua_mineral aguacate aguardiente ahumado ahumar ajo ají al_dente
al_disco al_horno al_verdeo albahaca albóndiga alcaparra alcaucil alfajor alfajorcito alimentar alimento alioli almendra
almendrado almibarado almorzar almuerzo almíbar alubia amargo amasar ambrosía ananá anchoa anticucho antojo anís apanar
aperitivo aperol apetito apetitoso apio arcor arepa arguiñano arrollado arroz arroz_con_leche arveja arándano asadera
asadito asado asador asar atiborrar atracón atún avellana avena ayunar azafrán azucarera azúcar bacalao bagel bagley
bagna_cauda baileys banana banquete bar bartender batata batidora batir beber bebida bechamel beldent berenjena betular
bife bife_de_chorizo bimbo birra bizcochito bizcocho bizcochuelo bocadillo bocadito bocado bodega bodegón bola_de_fraile
bolognesa boloñesa bombonería bombón bombón_suizo bon_o_bon bondiola bondipán boniato bonobon borracho brahma branca
brandy brie brindar brindis brownie brunch bruschetta brócoli brótola budinera budweiser budín buen_provecho buffet bufé
burger_king burrata burrito buseca buñuelo caballa cabernet cabrales cacahuate cacao cacerola cacerolita cachafaz
cachapa cadbury cafecito cafetera cafetería café café_con_leche caipiriña caipiroska calabaza calabresa caldo calzone
camarero camarón camembert camote campari canela canelón cantimpalo cantina capeletti capitán_del_espacio capuccino
capuchino caqui caramelizar caramelo carbonada carbonara carne carnicería casancrem castaña_de_cajú catar catering
caña_quemada cañoncito cbsé cebada cebar cebolla cena cenar centolla cepita cereal cereza cervecero cervecería cerveza
ceviche champaña champiñón champán chandon chanfaina chantilly chardonnay chaucha cheddar cheesecake cheetos chef
chegusán chela chicha chicharrón chicle chilaquiles chile chimichurri chinchu chinchulín chipa chipá chirimoya chivito
choclo chocolatada chocolate chocolatería chocolatina chocolinas chocotorta cholga chop chop_suey chori choriceada
choripán chorizo chow_fan chuleta chupetín churrasco churrería churrito churro chía cilantro cindor ciruela clericó
coca_cola cocido cocido_madrileño cocina cocinar cocinero cofler colador coliflor colita_de_cuadril comedor comensal
comer comestible comida comida_chatarra comida_rápida comilona comilón comino compota condimentado condimentar
condimento confite confitería copetín cordero cornalito cortadito corvina costilla costillar coñac crema cremona crepa
crepe criollita criollitas crocante croissant croqueta crujiente cruz_de_malta cuadril cuajada cuchara cucharón
cucurucho culinario cupcake curry cynar cóctel cúrcuma daikiri daiquiri danone degustar delicioso desabrido desayunar
desayuno descongelar descorchar descremado deshuesar devorar dolli don_satur dona donato doritos doña_petrona dulce
dulce_de_batata dulce_de_leche durazno dátil edulcorante elote emborrachar empachar empanada empanar emplatar enchilada
endibia endulzar engullir enmantecar ensalada ensalada_rusa ensaladera entraña escabeche escabiar escarola espagueti
espinaca espolvorear espresso espumadera espumante espárrago essen estofado exprimir exquisito fabada fainá fajita
falafel famélico fanta fantoche feijoada fernandito fernecito fernet fernet_con_coca ferné ferrero fetuchini fiambre
fiambrería fideo figacita figaza filete filetear fileto flambear flan focaccia fonda fondue frambuesa freddo freidora
fresa freír frijol fritanga frito fruta frutera frutilla frutos_secos fugazza fugazzeta fécula galleta galletita gamba
ganache gancia garbanzo garrapiñada gaseosa gastronomía gastronómico gatorade gazpacho gelatina gin ginebra gintonic
glasear glotonería glotón gluten golosina goloso gomita gourmet granadina grapa gratinado gratinar grido grillar grisín
grosella gruyere guacamole guarnición guayaba guaymallén guiso gula güerrín haba hambre hambriento hamburguesa
hamburguesería hamburguesita harina havanna heineken heladera heladero heladería helado hellmann's hervido hervir
hesperidina higo hinojo horchata horneado hornear horno huevo huevo_duro huevo_frito humita hummus ilolay ingrediente
insípido ipa jalapeño jamón jamón_y_queso jengibre jitomate jorgito jugo jugoso kebab keppe kfc kiwi knorr kétchup
la_serenísima la_virginia langostino lasaña latte lays leberwurst leche lechuga lechón legumbre lemon_pie lenguado
lenteja leudar levadura levité licor licuado licuadora licuar limonada limoncello limón locro lomito lomo longaniza
lucchetti lácteo macerar madalena maggi maicena malbec mallmann manaos mandarina mandioca manducar mango manjar manteca
mantecol mantel mantequilla manzana maní maracuyá marinar marisco marolio marroc martitegui maru_botana marucha
mascarpone masticar matambre matambrito matarazzo mate mate_cocido mateada matear matecito matero mayonesa mazamorra
mazapán maíz mbeyú mcdonald's mcdonalds medialuna mejillón melocotón melón membrillo mendicrim menta_granizada menú
merendar merengue merenguito merienda merlot merluza mermelada mesero mezcal michelada michelin microondas miel mielcita
milanesa milanga milka milkshake minipímer mirinda miñón mofongo mojito mole molleja mondongo moqueca morcilla morcipán
morfar morfi morrón mortadela mostachol mostaza mousse mozo mozzarella muffin muza muzza nabo nacho napolitana naranja
narda natilla nescafé nesquik nestlé nevera nobleza_gaucha nuez nuez_moscada nugget nutella níspero oblea ojo_de_bife
olla omelette oreo orégano osobuco paella paladear paleta_helada palmerita palta pamplona pan pan_dulce pan_rallado
panadero panadería panceta panchito pancho pancito panqueque panzada papa papas_fritas papaya papita parmesano parrilla
parrillada parrillero pasa_de_uva pascualina pasta pasta_frola pastaflora pastafrola pastel pastel_de_papa pastelero
pastelito pastillita pastrón patata paty paulina_cocina pebete peceto pechito_de_cerdo pechuga pedidosya pepino pepitos
pepsi pera perejil pescadería pescado pesto picada picante picaña picotear pimentón pimienta pimiento pionono pirulín
pisco pistacho pisto pizza pizzera pizzero pizzería piña piña_colada plancheta plato playadito plátano pochoclo polenta
pollo polvorón pomelo poroto porrón postre pozole pringles provenzal provoleta provolone puchero puerro pulpería pupusa
puré putanesca páprika quesadilla queso queso_y_dulce quiche quilmes quincho quinoa quinoto raba rabanito radicheta
rallador rallar ramen rapanui rappi raviol rebozado rebozar recalentar receta recocido refresco reggianito rehogar
remolacha repollito repollo repostero repulgar requesón resaca restaurante restorán revuelto_gramajo rhodesia ricota
riquísimo risotto riñoncito roastbeef rocklets rogel ron roquefort rosamonte rosca rosquita rotisería rutini rúcula
sabor saborear sabroso sacacorchos sake sal salado salame salamín salar salchicha salchichita salero salmorejo salmuera
salmón salsa salsa_blanca salsa_golf saltear sambayón sancocho sancor sandwichería sandía sangría sanguchito sardina
sartén savora sazonar scon sed sediento seitán selva_negra servilleta seven_up shawarma sidra sifón sin_tacc smirnoff
smoothie snack sobremesa soda sofreír soja sommelier sopa sopaipilla sorrentino sprite starbucks stella_artois strudel
subway sugus superpancho sushi syrah sándwich sánguche sánguche_de_miga sémola sésamo taberna taco tallarín tamal tapa
tapa_de_asado taquería taragüí tarta tartera taza tenedor tenedor_libre tentempié tequeño tequila tereré terma termidor
terrabusi tinto tira_de_asado tirabuzón tiramisú toblerone tocino toddy tofu tomate tomillo toronja torreja torrija
torrontés torta torta_frita tortilla tortoni tostada tostado tostadora tostar tragar trago trapiche tuco tupper turrón
táper té tónica uva vaciopán vainilla vainillita vajilla vaso vegano vegetariano verdeo verdulería verdura vermicelli
vermut vermú vianda vieira villavicencio vinagre vinagreta vinito vino vino_blanco vinoteca vitel_toné vodka waffle
whisky wok wrap yerba yerbera yogur yuca zanahoria zapallito zapallo zucoa zumo ñoqui

[food weak]
agua aguja alcohol almacén aroma bandeja blando boca bolsa bomba bombilla botella brasa calamar calentar caliente
caloría carbón carta casero cazuela cerdo chancho cherry chupar coco colación compartir convidar copa cortado cortar
crudo cubanito cubierto cucharada cuchillo cáscara damasco delivery dieta dietética docena dorar empacho engordante
engordar espeso estómago factura falda fargo feta frasco fresco frío fuego fuente gordo grasa gusto hielo hongo huerta
hueso invitar jarra kentucky kilo kinder kiosco lamer lastrar lata laurel librito litro lleno lágrima maduro magdalena
marinera masa menta mercado mesa mezclar miga minuta mora morder nalga olor paleta panza paquete pava pavo pedazo pedido
pelar pelón picar picnic pincho pinta pizca podrido porción preparar probar propina pulpo quemar rancio relleno rico
rodaja romero sacramento semilla servir sorber stout submarino supermercado suprema tang termo tibio tierno tomar
tortita trigo trucha untar vacío vigilante ácido

[music names]
música canciones canción cantantes bandas músicos instrumentos instrumentos_musicales

[music]
a_capela abba abel_pintos abuelos_de_la_nada acdc acordeonista acordeón acústico adagio adele adiós_nonino aerosmith
afinación afinado afinador afinar aguilera aitana alborán alejandro_sanz alfonsina_y_el_mar allegro almafuerte altavoz
amplificador antonio_ríos anuel arctic_monkeys argerich aria arjona armonioso armonizar armonía armónica arnedo arpa
arpegio arpista arreglador arrorró atahualpa_yupanqui aterciopelados attaque audífono auricular aute autotune avicii axl
aznar babasónicos bach bachata backstreet_boys bad_bunny bafle baglietto baguala bailable bailanta bailantero bailar
bailarín baile bajista balada balalaika ballet balvin banda banda_tributo bandalos_chinos bandeja_giradiscos
bandoneonista bandoneón banjo baqueta barenboim barítono batalla_de_gallos baterista batero batería batucada batuta beat
beatbox beatle beatles bee_gees beethoven bemol bersuit beyoncé bieber billboard bis bisbal biza bizarrap black_sabbath
blackpink blades blues blur blusero bob_marley bocelli bohemian_rhapsody bolero boliche bombo bombo_legüero bon_jovi
bongó bosio bossa bossa_nova bosé bowie brahms bts bulería bunbury bzrp bésame_mucho cacho_castaña cachorro_lópez
cadillacs cadícamo caetano cafrune café_tacvba caja_de_música calamaro callas calle_trece camarón canaro cancioncita
cancionero canción candombe canta_conmigo cantante cantaor cantar cantata cantautor cantilo canto cantor canturrear
canturreo carabajal carey carlos_gardel carnavalito caruso casete cassette castañuela catupecu catupecu_machu cazzu cd
celia_cruz cencerro cerati chacarera chachachá chaikovski chalchaleros chamamecero chamamé chamarrita chano charango
charly charly_garcía chavela chayanne chelista chelo cher chizzo chopin cielito_lindo ciro_y_los_persas clapton
clarinete clarinetista clave_de_sol clavicordio clavijero coachella cobain coldplay coltrane comparsa compositor compás
concertista concierto conociendo_rusia conservatorio contrabajista contrabajo contralto contrapunto copla corchea
cordera corear coreografía corista corneta corno coro cosquín cosquín_rock cover creamfields crescendo cuartetazo
cuartetero cuarteto cuarteto_de_nos cuatro_venezolano cueca cuerda_vocal cumbia cumbia_villera cumbiar cumbiero cántico
cítara d'arienzo daddy_yankee daft_punk damas_gratis dancehall danza danzar de_música_ligera debussy deep_purple deezer
demoliendo_hoteles depeche_mode desafinado desafinar despacito diapasón dillom discazo discman disco disco_de_oro
discografía discográfica discoteca discépolo disquera disquería dj do_re_mi don_omar drake drexler dubstep duki dyango
dylan dárgelos dúo ecualizador eilish el_amor_después_del_amor el_chaqueño el_día_que_me_quieras el_flaco_spinetta
el_indio el_kuelgue el_potro elepé elton_john elvis emilia_mernes eminem enanitos_verdes entonar equipo_de_música erke
erreway eruca_sativa escenario espósito estefan estopa estribillo estrofa eurovisión fagot falsete falú feid fender
festival filarmónica fito fito_páez flamenco flauta flauta_dulce flautista flautín folclore folclorista folclórico
folklore folklorista fonola fonsi foxtrot freddie_mercury freestyle funk fusa gaita gardel garré gibson gieco gilda
gillespie gilmour gira gong gorillaz goyeneche gracias_totales grammy gran_rex green_day groupie grunge guantanamera
guaracha guarania guarany guasones guetta guitarra guitarra_eléctrica guitarreada guitarrear guitarrista guitarrón guns
guns_n_roses góspel güiro habanera hardcore haydn heavy_metal hendrix hermética hey_jude himno hip_hop hit hitazo huayno
händel héroes_del_silencio illya_kuryaki indie indio_solari instrumental instrumento iorio iron_maiden jagger
jarabe_de_palo jazz jazzero ji_ji_ji jijiji jingle jobim joplin juan_gabriel juanes juanga julio_iglesias kapanga
karaoke karol_g ke_personajes khea kpop l-gante la_balsa la_bamba la_beriso la_cumparsita la_konga la_macarena
la_marsellesa la_mona la_negra_sosa la_oreja_de_van_gogh la_renga la_sole la_vela_puerca lady_gaga lafourcade lali
lambada lamento_boliviano larralde lavié laúd lebón led_zeppelin lennon leo_dan leo_mattioli lerner lescano let_it_be
letrista león_gieco libertango linkin_park lipa lira liszt lit_killah lollapalooza londra longplay
los_auténticos_decadentes los_cafres los_fabulosos_cadillacs los_nocheros los_palmeras los_pericos los_piojos
los_redondos los_tekis los_tipitos luck_ra luis_miguel luna_park luna_tucumana luthier luthiers lírico madonna magaldi
mahler malambo maluma malú mambo mambrú manal mandolina manzanero manzi maná maraca mariachi marimba
mariposa_tecknicolor marley marshall maría_becerra maría_elena_walsh mashup mccartney mecano megadeth melendi melero
melodioso melodía melomanía melódico melómano mercedes_sosa mercury mestre metal_pesado metalero metallica metrónomo
mi_buenos_aires_querido michael_jackson micrófono mil_horas milanés milo_j milonga milonguear milonguero minicomponente
minué mollo molotov montaner morat mores morricone morrison movistar_arena mozart muchacha_ojos_de_papel murga muse
musical musicalidad musiquita música música_clásica músico nathy_peluso nebbia neo_pistea nicki nicki_nicole nirvana
no_te_va_gustar nocheros oasis obertura oboe obras_sanitarias ocarina octava one_direction opereta operístico organillo
organista orquesta orquestal orquestar osbourne ozuna oído_absoluto paco_amoroso paco_de_lucía paganini pandereta
pantoja pappo para_elisa parlante partitura pasodoble pastorutti patricia_sosa patricio_rey paulo_londra pavarotti
payada payador payar pearl_jam pedalera pegadizo pentagrama pepsi_music perales percusionista percusión pericón perrear
perreo persiana_americana pertusi pescado_rabioso peso_pluma peña pianista piano piazzolla pibes_chorros pichuco
pimpinela pink_floyd pity platillo playlist plácido_domingo pogo poguear polaco_goyeneche polca pop popero popurrí
por_una_cabeza porchetto potro_rodrigo preludio presley prince prodan prueba_de_sonido puccini pugliese punk puntear
punteo púa queen quena quilmes_rock quinteto rada radiograbador radiohead ramones ranchera rap rapear rapeo rapero
raphael rapsodia rasguear rasgueo rasguido rasguña_las_piedras rata_blanca ratones_paranoicos rauw ravel rbd recital
red_hot redoblante redoble redonditos reggae reggaetón reguetonero reguetón reik remasterizar remix remixar repertorio
requinto richards ricky_maravilla ricky_martin ricotero riff rihanna ringo ritmo rkt rocanrol rock rock_and_roll
rock_nacional rockear rockero rocknroll rockstar rocola rolinga rolling_stones roos roquear roquero rosalía rossini
roxette rumba rusherking réquiem rítmico sabater sabina sadaic saeta salgán samba sample samplear sampler sandro
santaolalla sanz saxo saxofonista saxofón schubert schumann selena semicorchea semifusa seminare semitono serenata sergi
serrat serú_girán sevillana shakira shazam sheeran siku sikus silbar silvio_rodríguez sinatra sinfonía sinfónico
sintetizador ska skay slash soda soda_stereo solari solfear solfeo solista solo_le_pido_a_dios sonata soprano soul
soundcloud spears spice_girls spinetta spotify springsteen staccato starr sting stoessel stones stradivarius strauss
stravinski styles subwoofer sui_generis swift swiftie swing síncopa tambor tamborilear tan_biónica tango tanguero
tarantela tararear tarareo tarragó taylor_swift tchaikovsky teatro_colón techno tecladista teclado tecno telonero temazo
tempo temón tenor thalía the_cure the_doors the_police tiago_pzk timbal tini tiësto tocadiscos tomorrowland tonada
tonadita tonalidad trap trapero troilo trombonista trombón trompeta trompetista trío tuba tupac twist ukelele
ulises_bueno una_más_y_no_jodemos_más unplugged valeria_lynch vallenato vals veloso venegas verdi versionar vibrato
vibráfono vicente_fernández vicentico vidala videoclip videodanza viejas_locas villancico vinilo viola violero
violinista violonchelista violonchelo violín vitrola vivaldi vocalista vocalizar vox_dei wagner waka_waka walkman wallas
waters winehouse wonder woodstock wos xilofón xilófono yamaha yatra yesterday ysy_a yupanqui zamba zampoña zapada zapar
zapateada zarzuela zitarrosa álbum ángeles_azules ópera órgano

[music weak]
acorde acústica agitar agudo airbag alberti almendra aplaudir aplauso arco armstrong artista atril audio axel bailongo
bajo bandana bono caja cajón callejeros cambalache camilo campana carnaval ciro clave clásico collins compacto componer
conjunto coral corrido coti cuatro cuerda decadentes director divididos eco electrónica eléctrico enganchado ensayar
ensayo entrada escala escondido escuchar espectáculo estelares estudio fan fanático fiesta franklin fuelle fuga gato
genesis grabación grabar grave gritar grupo harrison heredia house houston imagine improvisar interpretar intoxicados
intérprete jackson jara jiménez jota jurado karina kiss la_cucaracha las_pelotas leguizamón letra loop maestro marcha
merengue metal miranda moura nicole nocturno nota oído oír palavecino palito palma parodi parra pedal pegar pista
popular público quevedo radio redondos residente rima rivero rodrigo romántico ruido ráfaga salsa saltar sandoval
santana seguidor sencillo show silencio single soledad solo sonar sonido sonoro stone sumo talento teatro tecla tema
tocar tono traste tributo triángulo trueno turf turner varela verso vibrar viento virus vives volumen voz zapatear zeta
éxito ídolo

[travel names]
viaje viajes viajar turismo vacaciones viajes_y_turismo viajes_y_vacaciones destinos

[travel]
a_bordo a_dedo abordar abu_dabi acampante acampar acapulco aconcagua adaptador_de_viaje aduana aduanero aerobús
aerolínea aerolíneas aeromoza aeroméxico aeronave aeronavegación aeroparque aeroportuario aeropuerto aerosilla aeródromo
agencia_de_viajes agroturismo air_france airbnb airbus alaska albergue alemania alhambra aliscafo alitalia all_inclusive
almundo alojamiento alojar alpes amalfi american_airlines andalucía andes andesmar andorra andén angra antártida apart
apart_hotel arequipa argentina armar_la_valija armenia arribar arribo aruba asia assist_card atenas aterrizaje aterrizar
australia austria autobús autocar autoestop autoestopista autopista autostop autovía aventura aventurero avianca
avioneta avión azafata aéreo bahamas bahía_de_todos_los_santos bali balneario bangkok banquina barajas barbados
barcelona barco bariloche bayahibe benidorm berlín big_ben bilbao billete bitácora boeing bogotá boleto bolivia bolonia
bolsa_de_dormir bolsito bolso bombay bombinhas bondi booking bora_bora boston brasil brooklyn bruselas brújula budapest
buen_viaje buenos_aires bulgaria bungalow bungaló buque buquebus burdeos bélgica búzios cabalgata cabaña cabo_polonio
cachi cafayate calafate calamuchita california camarote camarote_doble camboriú camboya caminante camino_de_santiago
camino_del_inca campamento camper camping campista canadá canarias cancún cantimplora capadocia capilla_del_monte capri
caracas caravana caribe cariló carlos_paz carpa carretera carry_on cartagena casa_rodante catamarca catamarán cataratas
caviahue central_park centroamérica cerdeña cerro_catedral chaltén chapadmalal chapelco chascomús check_in check_out
checkin chevallier chicago chichén_itzá chile china chipre chubut chárter cicerone cinco_estrellas circuito_turístico
circunnavegar citytour ciudad_del_cabo claromecó clase_ejecutiva clase_turista coche_cama colectivo colectora coliseo
colombia colonia_del_sacramento combi conocer_el_mundo conserje consulado contingente coordinador_de_viaje copa_airlines
copacabana copahue copenhague corea cosmopolita costa_atlántica costa_azul costa_cruceros costa_rica cozumel cracovia
creta cristo_redentor croacia crucerista crucero cruzar_el_charco cuba curazao cusco cuzco córdoba de_paseo
de_vacaciones de_viaje deambular delhi desembarcar desembarque desempacar desempaquetar despegar despegue destino
dinamarca disneylandia disneyworld doha dormi dublín dubrovnik dubái duty_free easyjet ecoturismo ecuador edimburgo
egipto el_bolsón el_cairo embarcadero embarcar embarque emigración emigrante emigrar emirates empacar empalme
en_tránsito enoturismo epcot equipaje equipaje_de_mano errante escala escandinavia escapada escapadita escocia eslovenia
españa esquel estación_de_servicio estados_unidos estadía estambul estancia estatua_de_la_libertad esteros_del_iberá
estocolmo estrasburgo eurail europa eurotrip exceso_de_equipaje excursionista excursión expatriado expatriar expedia
expedición explorador explorar extranjero extranjería exótico ezeiza feliz_viaje feriado_puente ferrobús ferrocarril
ferrugem ferry filipinas fin_de_semana_largo finde_largo finlandia fiyi flechabus florencia florianópolis floripa
flybondi fondear forastero formentera francia free_shop frontera fráncfort funicular galicia galápagos gesell ginebra
gira glamping google_maps gps gramado gran_cañón granada grecia groenlandia guadalajara gualeguaychú guardaequipaje
guatemala guiri gulliver guía guía_turístico génova góndola habitación_doble hacer_dedo hacer_escala hacer_las_valijas
hamburgo hangar hawái helipuerto helsinki hertz hilton holanda honduras hong_kong hospedador hospedaje hospedar
hospedarse hostal hostel hostelería hostería hotel hotelero hotelería humahuaca hungría huésped iberia ibiza
ida_y_vuelta iguazú india indonesia inglaterra inmigración inmigrante inmigrar intercontinental interrail invernar
ipanema iquique irlanda irse_lejos iruya ischigualasto isla isla_de_pascua isla_margarita islandia israel italia
itinerante itinerario jamaica japón jerusalén jet_lag jetlag jetsmart jordania jujuy julio_verne katmandú kenia kioto
klm la_cumbrecita la_habana la_serena lago_puelo lancha lanzarote laponia las_grutas las_leñas las_toninas las_vegas
latam latinoamérica lima lisboa llao_llao locomotora londres lonely_planet los_cabos los_ángeles louvre low_cost
lufthansa luna_de_miel luxemburgo lyon maceió machu_picchu madagascar madrid madryn maimará malargüe malasia maldivas
maleta maletero maletita maletín_de_mano mallorca malta manhattan mapa mar_azul mar_de_ajó mar_de_las_pampas
mar_del_plata marbella marco_polo mardel marrakech marriott marruecos marsella medellín media_pensión melbourne mendoza
menorca miami micro migraciones migración migrante migrar migratorio milán mina_clavero minibús mirador miramar misiones
mochila mochilear mochilero montañita monte_hermoso montevideo montreal monumento moscú motel motorhome msc muelle
muralla_china museo mykonos málaga máncora méxico mónaco múnich nahuel_huapi navegación navegante navegar nazca neceser
necochea nepal neuquén nicaragua niza niágara normandía norteamérica noruega nueva_york nueva_zelanda nápoles nómada
oaxaca oceanía oficina_de_turismo oporto orient_express orlando osaka oslo overbooking paisaje panamá paquete_turístico
paradero paradisíaco parador paraguay paraty parís pasaje pasajero pasajito pasaporte pasear paseo patagonia peaje pekín
pensión_completa península_valdés perder_el_vuelo peregrinación peregrinar peregrino periplo perito_moreno pernoctar
pernocte perú petra phileas_fogg phuket piloto pinamar piriápolis pisa playa playa_del_carmen plusmar polinesia polizón
polonia portaequipaje porto_seguro portugal posada postal potrerillos praga preembarque primera_clase provenza pucón
puerta_de_embarque puerto puerto_pirámides puerto_rico puerto_vallarta punta_cana punta_del_diablo punta_del_este
purmamarca qatar quebec quito recepcionista recife recorrer recorrer_el_mundo recorrido refugio_de_montaña remís renfe
rentacar repatriar reposera reserva reservar resort reñaca riviera_maya roadtrip roaming roma rumania rumbo_al_norte
rumbo_al_sur rusia ruta ruta_cuarenta rutear rutero ryanair río_de_janeiro río_hondo sacar_pasaje safari sagrada_familia
sala_de_embarque salamanca salinas_grandes salta salzburgo samsonite san_andrés san_bernardo san_clemente san_francisco
san_martín_de_los_andes san_pablo san_petersburgo san_rafael san_sebastián santa_marta santa_teresita santo_domingo
santorini seattle segovia seguro_de_viaje semana_santa semicama senderismo serbia sevilla seychelles seúl shanghái
sheraton sicilia sierra_de_la_ventana siete_lagos simbad singapur skyscanner sobreventa sobrevolar sobrevuelo sombrilla
souvenir subte sudamérica sudáfrica suecia suite suiza suvenir sídney tafí tafí_del_valle tahití tailandia taj_mahal
talampaya tandil tanzania tarjeta_de_embarque taxi tel_aviv teleférico temporada_alta temporada_baja tenerife termas
terminal texas tierra_del_fuego tilcara times_square titicaca todo_incluido tokio toledo toronto torre_de_control
torre_eiffel torres_del_paine toscana tour tour_operador transatlántico transbordador transbordar transbordo transfer
transiberiano transoceánico tranvía trasbordar trasbordo traslasierra travel_rock travesía trayecto trekking tren
tren_a_las_nubes trevelin tripadvisor tripulación trivago trotamundos tucumán tulum turbulencia turismo turista
turistear turquía turín turístico tíbet túnez ucrania uruguay ushuaia uspallata uyuni vacacional vacacionar vacaciones
vacaciones_de_invierno vacación vagabundear vagón valencia valija valijita valle_de_la_luna valparaíso vancouver
varadero varsovia vaticano velero venecia venezuela ventanilla veraneante veranear veraneo veraniego veranito verona
viajado viajante viajar viajazo viaje viaje_de_egresados viajecito viajero viajero_frecuente viena vietnam
villa_general_belgrano villa_la_angostura villa_traful visa visado visita_guiada vista_al_mar viña_del_mar volar voucher
vueling vuelo vuelo_directo vuelta_al_mundo vía_bariloche waze willy_fog yate yucatán zanzíbar zarpar zona_franca zúrich
áfrica ámsterdam ómnibus

[travel weak]
agencia alquilar andanza andar asiento asunción atajo atracar auto baúl bicicleta bienvenida caminar caminito camino
camioneta cancelado cancelar capital carro castillo catedral chofer ciudad coche colonia conducir conocer continente
cordillera costa cruzar cámara demora demorado descansar descubrir desierto despedida despedir desvío distancia dólar
embajada estación este euro expreso exterior extraviar feriado florida fortaleza foto gasolina glaciar gringo habitación
ibis ida idioma ir kilómetro la_cumbre la_falda la_paloma la_paz lago lejano lejos llegada llegar manejar mar merlo
metro milla millas mojón montaña moto mudanza mundo nafta natal nieve norte odisea oeste paquete parada partida partir
país perderse pintoresco pirámide provincia pueblo recepción receso recuerdo regresar regreso retraso ruina rumbo río
salida salir selva sierra sur tigre venir verano visita visitante visitar volver vuelta washington

[animals names]
animal animales fauna bichos mascotas zoológico reino_animal

[animals]
abeja abeja_reina abejorro abejón abubilla acuario adiestrador adiestrar agapornis aguará aguará_guazú aguaviva aguijón
aguilucho agutí ajolote akita ala alacrán alado alazán albatros alce aleta aletear aleteo aligátor alimaña almeja
alondra alpaca alpiste amaestrado amaestrar amansar anaconda anfibio angora anguila anidar animal animal_planet
animalista animalito antirrábica antílope anémona apareamiento aparear apicultor apicultura araña arca_de_noé ardilla
arenque argentinosaurio armadillo armiño arrear artrópodo arácnido asno atún aullar aullido ave ave_rapaz avestruz aviar
aviario avicultura avispa avispero avispón avícola babieca babosa babuino bagheera bagre bagrecito bagual balar balido
ballena ballena_franca ballenato baloo balto bambi bandada bandurria barigüí barracuda barritar batracio beagle bebedero
becerro benteveo berberecho berrear besugo bicharraco bichero bichito bicho bicho_bolita bicho_canasto biguá bioparque
bisonte boa bogavante bonobo border_collie borrego borrico bosta bovino bozal boñiga bramar bramido branquia
brontosaurio bucéfalo buey buitre bulldog burra burro bípedo búfalo búho cabalgar caballeriza caballito_de_mar caballo
cabecita_negra cabra cabrita cabrito caburé cacarear cacareo cacatúa cachalote cachorrito cachorro caimán calamar
calandria camada camaleón camarón camello camélido can canario cangrejo canguro caniche caniche_toy canino caparazón
capibara caprino caracol carancho carayá cardumen caribú carnero carnívoro carpa_koi carpincho carpintero_real carroñero
cascarudo castor casuario catita cauquén cazar cebra cebú cerda cerdo cetáceo chacal chajá chancha chanchito chancho
chatrán chicharra chihuahua chimango chimpancé chinche chinchilla chingolo chiquero chita chivito chivo chow_chow
churrinche ciempiés ciervo cigarra cigüeña cigüeñuela cisne coatí cobaya cobayo cobra cocear cochinillo cochino cocker
cocodrilo codorniz coipo coletazo colibrí collie colmena colmillo comadreja comadrejita comedero coneja conejera
conejillo conejito conejo copito_de_nieve corcovear cordero cormorán cornamenta cornear corral corzo corzuela cotorra
cousteau coyote criadero crin crisálida croar crustáceo cría cuac cuadrúpedo cucaracha cucha cuerno cuervo
cuidador_de_animales cuis culebra culebrita cánido cóndor dar_la_pata delfín demonio_de_tasmania depredador desovar
desparasitar dingo dinosaurio diplodocus dodo dogo dogo_argentino dogui doma domador domar domesticado domesticar
dragón_de_komodo dromedario dugongo dumbo dálmata dóberman ecoparque ecuestre elefante elefante_marino elefantito
emplumado empollar emú enjambre enjaular ensillar entomología equino erizo erizo_de_mar escama escarabajo escorpión
escuerzo espátula_rosada esquilar establo estornino estrella_de_mar esturión faisán fauna felino fiera firulais flamenco
flipper foca forraje foxterrier frailecillo fénec gacela galgo gallareta gallina gallinero gallinita gallito_de_río
gallo galopar galope galápago gamo ganadería ganado ganso garfield garra garrapata garza gata gata_peluda gatazo gatero
gatito gato gato_montés gato_negro gatuno gaturro gavilán gaviota gecko geco giba gibón gineta gliptodonte goldfish
golondrina goodall gorgojo gorila gorjear gorjeo gorrión gran_danés granja graznar graznido grillo grulla gruñido gruñir
guacamayo guanaco guau guepardo gusano hachiko halconcito halcón harpía hello_kitty herbívoro herradura hibernar hiena
hipocampo hipopótamo hocico hormiga hormiguero hornero huemul hurón husky hámster ibis iguana impala incubar insecto
invertebrado isoca jabalí jaguar jaula jauría jején jerbo jilguero jineteada jinetear jirafa jote jumento koala krill
kudú labrador ladilla ladrar ladrido lagartija lagarto lagarto_overo laika lampalagua lamprea langosta lanudo larva
lassie laucha lebrel lechuza lechón lengüetazo leona leopardo leopardo_marino león libélula licaón liebre liendre lince
lirón loba lobato lobera lobezno lobito_de_río lobo lobo_marino lombriz lora loro luciérnaga lémur macaco macá
madriguera majada maltés mamba mamboretá mamut mamífero manada manatí mandril mangangá mangosta mantarraya mantis
mantis_religiosa manuelita mapache marabú mariposa mariquita marmota marsopa marsupial martineta martín_pescador mascota
mastodonte mastín matungo maullar maullido medusa megalodón mendieta miau michi michifuz michino minino moby_dick mofeta
mojarra mojarrita molusco mona monito mono mono_aullador montura moquillo morsa mosca moscardón moscón mosquito
mover_la_cola muflón mugido mugir mula mulita mulo mundo_marino murciélago musaraña muu narval nemo nido novillo nutria
oca oceanario ocelote ofidio oink okapi olisquear omnívoro orangután orca ordeñar ornitología ornitorrinco oruga osa
osezno osito oso oso_hormiguero oso_panda oso_pardo oso_polar ostra oveja ovejero ovejero_alemán ovejita overo ovino
ovíparo pacer pacú padrillo pajarera pajarito pajarraco paloma paloma_mensajera palomar palometa panal panda pantera
papagayo paquidermo parvada parásito paseador pastar pastor_alemán pata patito pato pato_criollo patí pavo pavo_real
pecarí pececito pecera pedigree pedigrí pegaso pejerrey pelaje peligro_de_extinción pelícano pequinés percebe percherón
perdiz perezoso_de_tres_dedos perico periquito perra perrazo perrera perrero perrito perro perro_callejero
perro_guardián perro_policía perro_salchicha perrote perruno pescar petirrojo petrel pez pez_espada pez_globo
pez_martillo pez_payaso pezuña pezuñita piar piara picaflor pichicho pichón pico picotazo picotear pingüino
pingüino_emperador pinzón piojo piraña pirincho pitbull pitón plancton platero pluma plumaje pluto pocilga pointer
polilla pollito pollo polluelo pomerania poner_huevos poni ponzoñoso porcino potranca potranco potrillo potro pretal
primate pterodáctilo pudú puerco puercoespín pug pulga pulgoso pulgón pulpo puma purina pájaro pájaro_carpintero quetzal
quiquiriquí quirquincho rabo rana ranita rascador rata ratoncito ratonera ratón rebaño rebeco rebuznar rebuzno recua
reino_animal relinchar relincho renacuajo reno reptil revolotear rey_de_la_selva rinoceronte rintintín rocinante roedor
ronronear ronroneo rottweiler rugido rugir ruiseñor rumiante rumiar róbalo sabandija sabueso sacar_al_perro salamandra
salmón saltamontes samoyedo sanguijuela sapito sapo sardina sarna sarnoso schnauzer scooby_doo semental serpentario
serpiente setter shar_pei shiba siamés simba simio snoopy suricata surubí sábalo tamandúa tapir tararira tarascón taruca
tarántula tatú tejón telaraña temaikén tentáculo termita termitero ternera ternerito ternero tero terranova terrario
terrier teru_teru tiburón tiburón_blanco tigre tigresa tiranosaurio tití tom_y_jerry tonina topo torcaza tordillo tordo
toro tortuga tortuguita trasquilar triceratops trinar trino tritón trompa tropilla trucha tucu_tucu tucán tábano tórtola
ubre ulular urraca vaca vacuno vaquillona vaquita vaquita_de_san_antonio varano velociraptor venado vertebrado
veterinaria veterinario vicuña vinchuca visón viuda_negra vizcacha víbora whiskas yacaré yaguareté yaguarundí yak yarará
yegua yorkshire zaino zancudo zarigüeya zarpa zarpazo zoo zoología zoológico zorra zorrino zorro zorzal zoólogo zumbar
zángano ácaro águila ñandú ñu órix

[animals weak]
acariciar adoptar agalla alguacil alimentar almohadilla arañar arnés asta balanceado bayo bestia bigote boby boga bosque
boxer campo cardenal carpa cascabel castrar caza cazador celo circo cola collar correa cresta criar cuero cueva dolly
doméstico dorado dragón embestir especie extinción feroz fiel garrita golden guarida hembra huella hueso huevo husmear
hábitat instinto jinete joroba kitty lamer lana leche llama lomo macho mancha manso mara marta melena mero miel mirlo
montar mordedura morder mordida morena mosquitero nadar olfatear pasear pasto pastor patita pelo peludo perezoso pesca
picadura picar pichi piel pingo pipeta plaga presa protectora pupa pío rabia rabioso rapaz raya raza refugio reptar
reserva rienda sabana safari salchicha saltar salvaje selva sepia serpentear silvestre toby trampa trepar trotar
unicornio veneno venenoso ventosa volar willy zumbido

[love names]
amor amores romance romances pareja parejas noviazgo enamorados citas amor_y_pareja romántico

[love]
a_la_luz_de_las_velas abracito abrazable abrazar abrazarse abrazo abrazote acaramelado acaramelar acaramelarse acariciar
achuchar acurrucar admirador admirador_secreto adoración adorado adorar adulterio adán_y_eva adúltero afectivo afecto
afectuoso affaire afrodisíaco afrodita ajuar albergue_transitorio alcoba alianza alma_gemela almas_gemelas altar amada
amado amadísimo amancebamiento amante amantísimo amar amarse amartelado amartelar amatorio amigo_con_derechos
amigos_con_beneficios amigos_con_derechos amigovia amigovio amiguito amor amor_a_distancia amor_a_primera_vista
amor_adolescente amor_ciego amor_de_mi_vida amor_de_verano amor_eterno amor_imposible amor_libre amor_loco amor_mío
amor_no_correspondido amor_perdido amor_platónico amor_prohibido amor_propio amor_puro amor_secreto amor_verdadero
amorazo amorcete amorcillo amorcito amore amorosamente amoroso amorzote amorío andar_de_novio andar_de_trampa anillito
anillo anillo_de_compromiso aniversario apapachar apapacho apasionadamente apasionado apasionar app_de_citas apretujar
ardiente arrastrar_el_ala arrejuntarse arrobado arrobamiento arrullar arrumaco atracción atracción_fatal atractivo
aventurita añoranza añorar badoo balada benedetti besable besar besazo besito beso beso_apasionado beso_francés
beso_robado besos_y_abrazos besote besucón besuquear besuquearse besuqueo bienamado bigamia boda bodas_de_oro
bodas_de_plata bolero bombona bomboncito bombón bonnie_y_clyde bridget_jones bumble bécquer bésame_mucho caballeroso
cachondo caer_rendido caja_de_bombones calentura calisto calzonazos cama_matrimonial camelar camila_y_ladislao camote
canción_de_amor carantoña caricia carilindo cariño cariñosamente cariñosito cariñoso carta_de_amor casado casamentero
casamiento casanova casar casarse casate_conmigo casi_algo casorio castidad catorce_de_febrero cautivar celar celestina
celos celosito celoso celosísimo cena_romántica ceremonia_nupcial chamaca chamullar chamullo chamuyar chamuyero
chamuyito chamuyo chapar chape chapecito chaperón chapón chonga chongo chonguear chonguerío chonguito chuponcito chupón
churri cielito cielo_mío cintillo cita cita_a_ciegas cita_romántica citita clavar_el_visto cleopatra_y_marco_antonio
colgar_la_galleta comer_la_boca comieron_perdices comprometerse comprometida compromiso concubinato concubino condón
conquistador conquistar consorte contacto_cero contigo_pan_y_cebolla convivir conyugal copular coquetear coqueteo
coqueto corazoncillo corazoncito corazón corazón_partido corazón_partío corazón_roto cornuda cornudo correspondido
cortar_el_rostro cortejante cortejar cortejo corín_tellado crisis_de_pareja crush cucharita cuchicuchi cuernear cuernito
cumbres_borrascosas cumplemés cupido cursi cursilería cyrano cásate_conmigo cónyuge dama_de_honor dame_un_beso dar_bola
dar_calabazas dar_el_sí dar_pelota darcy de_la_mano decepción_amorosa declaración_de_amor declararse dedicatoria
dejar_plantado derretirse desamor desdémona deseable deseado desenamorado desenamorar desenamorarse desencuentro
desengaño despechada despechado despecho despedida_de_soltera despedida_de_soltero desposar devoción
diario_de_una_pasión divorciada divorciado divorciar divorcio don_juan donde_hubo_fuego donjuanismo donjuán
dormir_juntos dote dueña_de_mi_corazón dueño_de_mi_corazón dulcinea día_de_los_enamorados echar_de_menos echar_el_ojo
el_amor_en_los_tiempos_del_cólera el_uno_para_el_otro embelesado embelesamiento embelesar embeleso embobado empalagoso
emparejar emparejarse enamorada enamoradamente enamoradito enamoradizo enamorado enamorador enamoradísimo enamoramiento
enamorar enamorarse enamoriscar encamotado encamotar encandilar encariñado encariñarse engañado engañar engaño
ennoviarse enrollarse ensoñación enternecer envejecer_juntos enviudar epitalamio eres_mi_todo eres_mi_vida eros erotismo
erótico escapada_romántica escena_de_celos esponsales esposa esposo estar_de_trampa estar_en_pareja estar_enamorado ex
excitación excitar exmarido exmujer exnovia exnovio extramatrimonial extrañar felices_para_siempre festejante fidelidad
fiel first_dates flecha_de_cupido flechado flechar flechazo flirtear flirteo fogoso fornicar franelear franeleo
friendzone galancete galante galantear galanteo galantería galán galán_de_novela ghostear ghosteo ghosting gorreado
gorrear gran_amor grindr hacer_cucharita hacer_el_amor hacer_gancho hacer_ojitos happn hasta_que_la_muerte_nos_separe
hay_onda hay_química heathcliff hechizado hechizar hecho_el_uno_para_el_otro histeriquear histeriqueo historia_de_amor
hombre_de_mi_vida hombre_ideal i_love_you idea_vilariño idilio idolatrar idílico infatuación infidelidad infiel
infielmente inner_circle inseparable intimar intimidad irresistible isolda jack_y_rose jeva julieta juntos_para_siempre
kamasutra lancear lancelot langa lascivia lencería levante libido ligar ligue ligón loca_de_amor loca_por_ti
loca_por_vos locamente loco_de_amor loco_por_ti loco_por_vos love love_actually lujuria lujurioso luna_de_miel madrigal
mal_de_amores malquerer manosear manoseo marcha_nupcial maridito marido mariposas_en_el_estómago mariposas_en_la_panza
marital match matchear matrimonial matrimonio matrimonio_igualitario me_enamorás me_enamoré me_encantas me_encantás
me_gustas me_gustás me_quiere_no_me_quiere me_re_gustás media_medalla media_naranja meetic melibea meloso mesiversario
metejoneado metejonear metejón meter_los_cuernos mi_alma mi_amor mi_bebé mi_bombón mi_chica mi_chico mi_cielo mi_corazón
mi_gordi mi_hombre mi_otra_mitad mi_princesa mi_príncipe mi_reina mi_rey mi_sol mi_tesoro mi_vida mimar mimito mimo
mimoso miradita monogamia monógamo morir_de_amor morrear muero_por_ti muero_por_vos mujer_de_mi_vida mujer_ideal
mujercita mujeriego neruda nido_de_amor no_me_dejes noche_de_bodas noche_de_pasión novia noviar noviazgo noviecita
noviecito noviero novieta noviete novio nuevo_amor nupcial nupcias okcupid orgasmo orgullo_y_prejuicio osito_de_peluche
otelo padrino_de_boda palpitar para_siempre pareja pareja_estable pareja_ideal pareja_perfecta partir_el_corazón
partir_la_boca paseo_romántico pasional pasión pata_de_lana pedir_casamiento pedir_la_mano pedir_matrimonio pegar_onda
peluche pena_de_amor perder_la_cabeza perdidamente picaflor pienso_en_ti pienso_en_vos piquito piropeador piropear
piropo platónico poema_de_amor poliamor poliamoroso poligamia pollerudo pololear pololo polvo_mañanero polígamo
poner_los_cuernos ponerse_de_novio prematrimonial prendado prendar prenupcial preservativo pretendida pretendiente
primer_amor primer_beso primera_cita prometida prometido prueba_de_amor príncipe_azul pétalos_de_rosa quedate_conmigo
querendón quererse querible querida queridísimo quédate_conmigo ramo ramo_de_flores recasar recién_casados
reconciliación reconciliar red_flag reenamorar reencuentro registro_civil relación_a_distancia relación_abierta
relación_seria relación_tóxica requiebro responsabilidad_afectiva revolcón robar_el_corazón roberto_galán rollo_amoroso
romance romancecito romancero romanticismo romanticón romeo romeo_y_julieta rompecorazones romper_el_corazón
románticamente romántico rosas_rojas ruborizar ruptura sal_conmigo salir_con_alguien salí_conmigo san_valentín seducción
seducido seducir seductor seductora semana_de_la_dulzura sensual sensualidad sentimental sentimiento separación
separación_de_bienes ser_infiel ser_novios serenata sexo sextear sexting sexual sexualidad sexy siempre_juntos
siempre_tuya siempre_tuyo sin_ti sin_vos soltar_los_galgos solterito soltero solterona soltería solterón somos_novios
soneto sonrojar sos_hermosa sos_hermoso sos_mi_todo sos_mi_vida sos_mía sos_mío soy_tuya soy_tuyo stalkear stalkeo
storni suspirar suspiro swinger sí_quiero te_adoro te_amaré te_amo te_amo_tanto te_deseo te_elijo te_extraño te_necesito
te_pienso te_querré te_quiero te_quiero_mucho te_re_amo te_re_quiero te_sueño telo tener_onda tener_piel tenorio
terapia_de_pareja tercero_en_discordia ternura ternurita tesorito tiernamente tinder tirar_los_galgos tirar_los_perros
tirar_los_tejos tirar_onda tkm tomarse_un_tiempo toquetear toqueteo tortolito touch_and_go tqm traicionar traición
transar tranzar tristán triángulo_amoroso trío_amoroso tálamo tórrido tú_y_yo un_clavo_saca_otro_clavo unión_civil
valentín venus vestido_de_novia vida_mía viejo_amor virginidad viudo vivan_los_novios vivir_juntos voluptuosidad
volver_con_el_ex volvé_conmigo vos_y_yo votos_matrimoniales vuelve_conmigo wandagate yo_me_quiero_casar
yo_también_te_amo último_beso

[love weak]
abandonar adorable alegría alma amigo amistad anhelar anhelo apego ardor atraer aventura bailar bebu belleza bello bichi
bisexual boca bonito cama candidato caramelito carta cartita cena chica chico chispa cielo compañero confianza conocer
convivencia cortar cosquillita cuchi cuerno cumplido declaración dejar desapego desear desencanto deseo desilusionar
desilusión deslumbrar desvelo diosa dolor dominado doncella dulce emoción encantador encantamiento encantar encaprichar
encarar engatusar enlace esperar esquela estrella eterno excitante fascinar fato felicidad feliz fervor filito flor
frenesí fuego gay gordi guapo guiñar guiño gustar halagar halago hermoso heterosexual homosexual huesito idealizar
ilusionar ilusión indirecta juntarse junto jurar labio lance latir lesbiana levantador levantar lindo llama llorar loco
luna lágrima mañanero mentir mesario mirada mirar mujer musa obsesión ojo olvidar onda pedida perdonar piel placer poema
poesía posesivo precioso princesita promesa prometer propuesta psique querer querido querubín química ramito rapidito
rechazar regalar regalo reinita relación respeto rosa salidita salir secreto sentir separar siempre soledad solo sonreír
sonrisa soñar sufrir tarjetita tentación tesoro tierno touch trampa tóxico unir unión valentino vela verso vida éxtasis
íntimo

[work names]
trabajo trabajos laburo empleo oficina curro chamba mundo_laboral vida_laboral

[work]
a_destajo abogado abrochadora absentismo accenture accidente_laboral accionista acoso_laboral actuario ad_honorem adecco
administración administrador administrar administrativo aduanero afilador after_office afterwork agarrar_la_pala
agencia_de_empleo agenda agendar agremiado agremiar agricultor agrimensor agrónomo aguinaldo alambrador albañil
albañilería alfarero almacenero almuerzo_de_trabajo analista andamio anses antigüedad_laboral apercibimiento apicultor
apoderado aprendiz archivador archivista arqueo arquitecto arriero artesano asalariado asalariar ascender ascenso
ascensorista aserradero asesor asesorar asesoría asistente aspirante astillero atención_al_cliente auditar auditor
auditoría aumento_de_sueldo ausentismo autoempleo autónomo azafata azafato bachero balancete bancario baradel barbero
barista barman barrendero barrionuevo basurero becario bibliorato bibliotecario bioquímico biólogo boletero
bolsa_de_trabajo bombero bonificación bonus bracero brainstorming briefing bufete buhonero bumeran burnout
buscar_trabajo búsqueda_laboral cadete cajero call_center camarera camarero camionera camionero campesinado canillita
capacitación capacitador capacitar capataz cargo carguito carnicero carpeta_médica carpintero carpintería
carta_de_presentación carta_de_recomendación carta_de_renuncia carta_documento cartero cartonero casa_matriz ccoo ceo
ceramista cerrajero cesante cesanteado cesantear cesantía cese cgt chamba chambeador chambear chambita changa changador
changarín changuear changuita chapista checador chofer chupamedias churrero chófer científico cirujano clase_obrera
clase_trabajadora cliente clima_laboral coach coaching cobrador cobrar_el_sueldo cocinero coffee_break cofundador
colchonero colectivera colectivero colega colocador comerciante comercio comisión_interna community_manager
compañero_de_trabajo computrabajo conchabar conchabo conciliación_obligatoria confitero conseguir_trabajo conserje
consultor consultora consultoría contabilidad contable contador contadora contaduría contratación contratada contratado
contratar contratista contrato convenio convenio_colectivo cooperativa cooperativismo coordinación coordinador coordinar
copero corporación corporativo corralón corredor cosechador cosechero cosmetólogo costurera coworking cta ctera
cuadrilla cubículo cuentapropista cuidador cuil cuit currante currar currelar curriculum curriculum_vitae currito curro
currículo currículum custodio cv dactilógrafo daer dar_el_raje data_entry deadline delegado delegar deloitte dentista
dependiente depilador depositario derecho_de_piso desarrollador desempeñar desempeño desempleado desempleo deshollinador
deslomar desocupación desocupada desocupado despachante despachar despacho despedido despedir despido despido_masivo
desvinculación desvincular diariero dibujante diligente dimitir directivo diseñador docente dunder_mifflin durlero
día_de_cobro día_de_pago día_del_trabajador día_franco día_hábil día_laborable día_libre ebanista economista eficiente
ejecutivo ejercer electricista embalador empaquetador empleabilidad empleada empleada_doméstica empleado
empleado_del_mes empleado_público empleador emplear emplearse empleo emprendedor emprendedora emprender emprendimiento
empresa empresariado empresarial empresario en_blanco en_negro encargado encuadernador enfermero engrapadora ensamblar
entrevista entrevista_laboral entrevistado entrevistador entrevistar escalafón escribano escribanía escritorio
especializar esquilador esquirol esteticista estibador estilista estrés estudio_contable estudio_jurídico excel
expediente explotación explotado explotador explotar fabricación fabricar fabril facturar faena farmacéutico
fecha_de_entrega feedback feriado feriante ferretero ferretería ferroviario fiambrero fichar fichero fin_de_mes
finiquito fiverr fletero flexibilización flexibilizar florista fondo_de_desempleo fontanero fordismo fotocopiadora
fotógrafo franco franquicia freelance freelancer fresador frigorífico frutero full_time fumigador funcionariado
funcionario fundidor fábrica gafete ganadero ganarse_el_pan ganarse_la_vida gasista gerencia gerenciador gerencial
gerenciar gerenta gerente gestionar gestión gestor geólogo glassdoor globant godín gomero granjero grapadora
gratificación gremial gremialismo gremialista gremio guardaespaldas guardavidas hacendoso hacer_carrera
hacer_horas_extra hachero haraganear haragán headhunter heladero herramienta herrero herrería holgazanear holgazán
home_office honorario hora_extra hora_pico horario horario_laboral horas_extra horticultor huelga huelga_general
huelguista idoneidad ilustrador imprentero incentivo indeed indemnización indemnizar industria infojobs informalidad
informe ingeniero inspector instalador instructor instrumentador interino jardinero jefa jefatura jefazo jefe
jefe_de_personal jefe_de_área jerárquico jira jornada jornada_completa jornada_laboral jornal jornalero joyero
jubilación jubilado jubilar jubilatorio jubileta juez juicio_laboral kiosquero la_fraternidad labor laborable laboral
laboralista laboralmente laborar laboratorista laborioso laborismo labranza laburador laburadora laburante laburar
laburazo laburito laburo lamebotas lavandero lavaplatos lechero legajo leñador licencia licencia_médica liderar
liderazgo limpiador linkedin liquidación liquidador lockout logística lugar_de_trabajo lustrabotas lustrador
luz_y_fuerza línea_de_montaje madrugar maestranza maestro maestro_mayor_de_obras maletero mameluco management mandamás
mano_de_obra mano_derecha manos_a_la_obra manpower mantero manufactura manufacturar maquila maquillador maquinista
marcación marcar_tarjeta marketing martillero masajista matricero mayordomo mecanógrafo mecánico media_jornada
medida_de_fuerza medio_tiempo meeting memo memorando memorándum mensajero mensualidad mentor mentoría meritocracia
mesero metalúrgico microemprendimiento minero mobbing modista monotributista monotributo montador motoquero motorman
moyano mozo mucama mucamo multinacional mánager médico negociar negocio negreado negrear negrero networking niñera
nombramiento notario nómina obra_social obrador obrera obrerismo obrero ocho_horas ocupacional ocupación oferta_laboral
oficina oficinista oficio oit olla_popular onboarding operador operaria operario orden_del_día orfebre organigrama
outsourcing overol paga paga_extra panadero papeleo papelerío parar_la_olla paritaria paro paro_general parquista
part_time pasante pasantía pastelero patovica patrona patronal patrón pausa_activa peajista pedir_aumento peluquero
perforadora periodista perito personal_doméstico período_de_prueba pescadero pescador peón piletero piloto pintor
piquete pizzero planchador planilla planta_permanente plantilla pleno_empleo plomero plomería pluriempleo pocero podador
podólogo policía poner_el_hombro ponerse_la_camiseta por_hora portafolio portero portuario postulación postulante
postular practicante preaviso precarización precarizado precarizar prejubilación prejubilar preocupacional presentismo
presupuestar preventista previsional primero_de_mayo proactivo procrastinar procurador producción productividad
productivo profesional profesionalidad profesionalizar profesionalmente profesión profesor programador project_manager
proletariado proletario promotor proveedor psicotécnico psicólogo publicista puestazo puestero puesto puesto_de_trabajo
puntualidad pyme quehacer quincena quintero quiosquero radiólogo randstad rappitendero reajuste rebusque recepcionista
recibo_de_sueldo reclutador reclutadora reclutamiento reclutar recolector recontratar recursos_humanos redactor
reemplazante reforma_laboral reincorporación reincorporar relación_de_dependencia relojero remisero remito remuneración
remunerado remunerar rendimiento rentado renuncia renunciar repartidor reportar repositor repostero restaurador
retiro_voluntario retribución retribuir retroactivo reunirse reunión rompehuelgas romperse_el_lomo ropa_de_trabajo rrhh
rucci sac sala_de_reuniones salarial salarialmente salario salario_mínimo sastre se_busca_empleado secretaria secretario
secretaría seguridad_social seguro_de_desempleo sepulturero sereno serruchar_el_piso servicio_técnico sindical
sindicalismo sindicalista sindicalizado sindicalizar sindicato slack smata sobrecarga sobresueldo socio sodero soldador
soldar startup subcontratación subcontratar subdirector subempleo subgerencia subgerente subjefe subordinado subsidiaria
sucursal sudar_la_gota_gorda sueldazo sueldito sueldo sueldo_bruto sueldo_básico sueldo_neto sueldón supervisar
supervisión supervisor suteba tachero talabartero taller tambero tapicero taquígrafo tasador tatuador taxista taylorismo
teambuilding techint techista telefonista telemarketer teleoperador teletrabajador teletrabajar teletrabajo temporero
tercerización tercerizado tercerizar tesorero tesorería tester the_office tiempo_completo tintorero tipógrafo
tomarse_el_día topógrafo tornero tosco trabajador trabajadora trabajar trabajazo trabajito trabajo trabajo_en_equipo
trabajo_remoto trabajoso trabajón tractorista traductor trajinar trello trámite turno turno_noche técnico uatre ubaldini
ugt uia uniforme uocra uom upcn upwork uta vacaciones_pagas vacante valet vandor vendedor vendimiador ventas verdulero
veterinario viajante viaje_de_negocios vidriero vigilante viático vocacional vocación workaholic workana workshop yesero
yugar zafrero zapatero zinguero zonajobs óptico

[work weak]
acompañante adicional agotado alcahuete aporte archivar arreglar art ate atender aumento auxiliar ayudante bancaria bono
botones básico café cansado cansancio carpeta carrera casco casero cobrar comisión compañero compañía computadora
comunicado construir corbata correo creativo credencial cumplir departamento depósito descansar descanso director
dirigir documento dueño echar editor entregar equipo esfuerzo estresado experiencia firma firmar fundador galpón ganar
guarda guardia hacer hora imprimir industrial inventario investigador limpiar llamar local lunes líder mail maletín
mandar manicura meta mostrador máquina objetivo obligación obra ocupado organizar pagar papel pedido personal pinche
planificar planta plazo plus presentar presupuesto producir promover proyecto puntual reparar reporte responsabilidad
responsable rutina sap sector sellado semana servicio sudor suplente tarde tarea teams telegrama temprano terminar
tienda trayectoria trepador vacaciones vago vender viernes yugo área

[school names]
escuela colegio cole educación estudios estudiar universidad facultad clases vida_escolar

[school]
abanderada abanderado abecedario abecé abrochadora academia académico acentuación acto_escolar adjetivo adoctrinar
adverbio aique aleccionar alfabetización alfabetizado alfabetizar alfabeto algebraico alumna alumnado alumnito alumno
amonestación amonestar analfabetismo analfabeto analítico anotarse anteojito antónimo análisis_sintáctico aplazado
aplazar aplazo aplicada aprender aprendizaje aprobada aprobado aprobar apunte apuntecito aritmética aritmético
asignatura atlas aula aula_magna aula_virtual aulario aulita ausentismo autodidacta autoevaluación axioma
ayudante_de_cátedra ayudantía bachi bachiller bachillerato baldor beca becado becar becaria becario bedel berkeley
bhaskara bibliografía biblioteca bibliotecaria bibliotecario bic bilingüe billiken bimestre binomio biología birome
birrete bisectriz bochado bochar bochazo boletín boli bolígrafo borrador borratinta brillantina buen_alumno bullying
buzo_de_egresados calcar calcomanía calculadora calificación calificar caligrafiar caligrafía cambridge campamento
campus canson capacitación carlos_pellegrini carpa_blanca carpeta carpetita cartilla cartuchera cartulina carátula
catear catedrático catequesis cateto cbc celador centena centro_de_estudiantes cerebrito chancar chancón chuleta
chupamedias ciclo_lectivo ciencias_naturales ciencias_sociales circunferencia circunstancial cirilo ciudad_universitaria
clase clase_particular classroom claustro cociente coevaluación cole colegial colegiatura colegio coloquio colorear
comedor_escolar compañerita compañerito compañero compañero_de_banco complutense comprensión_lectora compás condiscípulo
conductismo conectar_igualdad conicet conjugación conjugar conserje consigna consonante constructivismo contabilidad
contraturno cooperadora copiada copiarse corrector corregir correlativa correlatividad coseno cossettini coursera crayón
ctera cuadernillo cuaderno cuaderno_de_comunicaciones cuadro_sinóptico cuarto_grado cuatrimestre cuestionario curricular
curriculum currícula currículo cursada cursar cursillo cursiva curso curso_de_ingreso cálculo cátedra cívica dar_clase
dar_clases dar_examen de_memoria deberes decanato decano decena decimal delantal deletrear denominador derivada
desaprobada desaprobado desaprobar desertor di_tella diccionario dictadito dictado dictar didáctica didáctico diploma
diplomado diplomar diplomatura diptongo dire directora discípulo disertación disertar dividir división divisor diámetro
doble_escolaridad doble_turno docencia docente doctorado doctorando doctorar doctorarse duolingo día_del_estudiante
día_del_maestro ebau ecuación educacional educación educación_física educación_sexual educador educando educar educativo
efeméride egb egresada egresadito egresado egresados egresar ejercicio ejercitación empollar empollón encarta
enciclopedia enseñanza enseñar entrega_de_diplomas equilátero equivalencia erasmus erudición escaleno escarapela
escolapio escolar escolaridad escolarización escolarizado escolarizar escolta escolástica escritura escuadra escuela
escuela_pública escuelita esdrújula esi esquema estadística estuche estudiantado estudiante estudiantil estudiantina
estudiar estudio estudiosa estudioso etelvina euclides evaluación evaluar exalumno examen examen_final examinar eximido
exponente exposición_oral extraescolar faber_castell factorización factorizar facu facultad fadu felipito
feria_de_ciencias fibra fibrita fibrón fiesta_de_egresados filosofía fin_de_curso first_certificate fisicoquímica fiuba
folio fonética formación_ética formar_fila formativo forrar fotocopia fotocopiadora fotosíntesis fracción freire fuba
física geografía geometría geométrico germinación gerundio globo_terráqueo glosario goma goma_de_borrar goma_eva
goniómetro grado graduación graduada graduado graduando graduar gramatical gramática guardapolvo guardería
hacer_la_tarea hacer_los_deberes hacer_pellas hacerse_la_rata harvard hexágono hiato hipotenusa hogwarts hoja_canson
hoja_cuadriculada hoja_rayada hojita homónimo hora_libre ielts iletrado inasistencia incógnita inecuación infinitivo
ingresante inicio_de_clases inscripción instituto instruido instruir insuficiente integrador interdisciplinario
internado ipn irse_a_diciembre irse_a_marzo irse_de_pinta isósceles itba izar_la_bandera jacinta_pichimahuida jaimito
jansport jardincito jardín jardín_de_infantes jirafales jornada_institucional jtp juana_manso jura_de_la_bandera
justificativo kapelusz kermés kínder laboratorio lapicera lapicerita lapicero lapicito larousse latín lección
lección_oral lectivo lectura lecturita lengua lengua_y_literatura letrado levantar_la_mano librería libreta libretita
libro libro_de_texto licenciada licenciado licenciar licenciatura liceo liquid_paper literatura llegada_tarde
llevarse_materias logaritmo lonchera lámina lápices_de_colores lápiz machete machetear machetito maestra
maestra_jardinera maestrando maestranza maestrita maestro maestría magisterio mal_alumno manual mapa_conceptual
mapamundi maped maqueta marcador marcha_universitaria matado matemática matemáticas matemático materia materia_previa
matriculación matricular matrícula mayúscula media_falta mediatriz mejor_promedio memorizar merlí mesa_de_examen
mi_mamá_me_mima micro_escolar microfibra mina_de_lápiz minuendo minúscula mochila modificador monografía monomio
monosílabo montessori moodle morfología multiple_choice multiplicación multiplicado multiplicar muy_bien_diez máster
mínimo_común_múltiplo múltiplo nacional_buenos_aires nerd nota novillos numerador número_primo objeto_directo ojalillo
olfa olimpíada_matemática orla ortografía ortográfico oxford paenza palote papel_afiche papel_crepé papel_de_calcar
papel_glasé papelería paper paralelogramo paraninfo parcial parcialito paro_docente participio parvulario parábola
parónimo pasantía pasar_al_frente pasar_de_año pasar_de_grado pasar_lista pedagogo pedagogía pedagógico pegamento
pelikan penitencia pentágono perímetro pestalozzi piaget pichimahuida pitágoras pizarra pizarroncito pizarrín pizarrón
pizzini plan_de_estudios planisferio plasticola plastilina pluma_fuente plumín plumón plástica polimodal polinomio
polígono ponencia porcentaje portafolio portaminas posdoctorado posgrado posgraduado postgrado potenciación prece
preceptor preceptora preceptoría predicado preescolar prefijo preinscripción prejardín prepa preparatoria preposición
presente_señorita pretérito preuniversitario primaria primer_año primer_día_de_clases primer_grado princeton
probabilidad problemita profe profesor profesora profesorado profesorita promedio promocionado promocionar pronombre
propedéutico prueba prueba_sorpresa psicopedagogo puan puerto_de_palos puntuación pupilo pupitre párrafo párvulo
quedar_libre quemarse_las_pestañas quinto_año quinto_grado química rabona radicación rateada ratear ratearse
raíz_cuadrada recibirse recreo rector rectorado rectángulo recuperatorio recursada recursante recursar redacción
redactar reescribir regla regla_de_tres regla_de_tres_simple regularidad reinscripción releer rendir rendir_libre
renglón repasar repaso repetidor repetir_de_grado repitente repreguntar reprobado reprobar resaltador resta restar
resumen resumencito resumir reunión_de_padres reválida rincón_del_vago rivadavia rombo rosario_vera_peñaloza rotulador
ruffini sabelotodo sacapuntas sacar_diez sacarse_un_diez sala_de_profesores salita salita_de_cinco salón_de_actos
salón_de_clases santillana saquen_una_hoja sarmiento secretaría secu secundaria segundo_grado selectividad semestre
semicírculo seminario semántica sexto_grado señalador seño señorita_maestra siglo_veintiuno silabario silabear simball
simposio sincola sintaxis sintetizar sinónimo sinóptico siracusa siu_guaraní sobresaliente sociología sorbona sote
staedtler stanford subjuntivo subrayado subrayar sufijo sujeto_tácito sujeto_y_predicado suma sumar sumatoria suspender
suspenso sustantivo sustraendo suteba syllabus sylvapen séptimo_grado sílaba tabla_de_multiplicar tabla_del_dos
tabla_periódica tangente tardanza tarea tareíta tec_de_monterrey tecnicatura temario teorema teorizar tercer_grado
terciario tesina tesis tesista test_vocacional tijera tilde tintero tiza toefl tomar_asistencia tomar_distancia
tomar_examen tomar_lista tomar_prueba tp trabajo_práctico traga tragalibros transcribir transportador transporte_escolar
trapecio trigonometría trimestre trinomio tronchatoro turno_mañana turno_tarde tutor tutoría témpera típex
título_secundario uade uai uba uba_xxi uca uces udelar udesa unam unc uncuyo uned uni uniforme universidad
universidad_pública universitario unl unlam unlp unq unr uns unsam unt untref upd utn verbo viaje_de_egresados
vicedecano vicedirector vicedirectora vicerrector vigotsky vocabulario vocal voligoma vuelta_a_clases vuelta_al_cole
vygotsky waldorf wikipedia yale ábaco álgebra ángulo ñoño último_día_de_clases útiles

[school weak]
acto acuarela adjunto amigo anotador aplicado asistencia atención atender ausente banco bandera bio bloc block bocho
burro calco calcular campana campanita carrera castigar castigo cero chico choice ciencia colación compa comprender
conducta conocimiento contar copiar cuento dibujar dibujo diez difícil director disciplina entender error escribir
estrada exactas excursión experimento explicación explicar falta faltar fila final fines fábula fácil geo gimnasia himno
historia hoja horario idioma inglés ingreso inscribir instrucción inteligente investigar kiosco leer letra libre liquid
lógica manolito mapa marzo mates metáfora mit música narración niño nocturna normal número oración oral ort oyente
palabra papel patio pensar pintar practicar pregunta preguntar presente previa primario problema progresar prosa
práctico página recitar recuperar repetir resaltar resolver responder respuesta rótulo saber sabiduría secante
secundario separador señorita silencio simplificar skinner soplar tabla tarde tarima teoría test texto teórico timbre
tinta triángulo técnica título unidad vacaciones vector ética

[politics names]
política políticos gobierno elecciones presidentes partidos_políticos

[politics]
abascal absolutismo abstención abuelas_de_plaza_de_mayo acampe activismo activista adherente adoctrinar adorni afi
afiliado afiliar agitador ajustazo albertista alberto_fernández alca alcalde alcaldía alende alfonsinismo alfonsinista
alfonsín allende alperovich alsogaray altamira amlo amnistiar amnistía analista_político anarcocapitalismo
anarcocapitalista anarquismo anarquista anarquía angeloz anteproyecto antidemocrático antikirchnerista antipatria
antiperonismo antiperonista antipolítica antisistema apolítico arafat aramburu arengar argentinazo aristocracia
articulado asamblea asambleísta asesor asistencialismo asonada autocracia autogolpe autoritario autoritarismo autócrata
axel_kicillof aylwin ayuntamiento ayuso aznar bachelet balbín balcarce_cincuenta ballotage balotaje banca bancada
banda_presidencial banderazo bastón_presidencial batakis batalla_cultural batlle berlusconi berni bicameral biden
bignone bilateral bilateralismo binner bipartidismo blair boca_de_urna boleta boleta_única boletín_oficial bolsonarista
bolsonaro boluarte bonadio bonafini boric boudou bregman brics bukele bullrich burguesía burocracia burócrata bush bussi
búnker cabildeo cacerolazo cacerolear cadena_nacional cafiero cambiemos campaña campaña_electoral camporista canciller
cancillería candidatear candidato candidatura capitalismo capitanich capitolio capriles caputo cardoso carlos_menem
carlotto carpetazo carrió cartes casa_blanca casa_rosada casta castrismo castrista caudillismo caudillo cavallo celac
censura centralismo centrista centroderecha centroizquierda cfk cgt chavismo chavista che_guevara chiche_duhalde
churchill chávez cipayo ciudadano ciudadanía clientelismo clinton coalición coalición_cívica cobos cohecho coima coimear
coimero comicio comicios comodoro_py comuna comunero comunismo comunista concejal concejalía concejo concejo_deliberante
congresal congresista congreso conservador conservadurismo constitucional constitución constituyente consulado
contubernio coparticipación corach correligionario corrupción corrupto corte_de_boleta corte_de_ruta corte_suprema
cortes cristina cristina_fernández cristina_kirchner cristinismo cristinista cuarto_oscuro cupo_femenino curul
cámara_alta cámara_baja cámara_de_diputados cámpora cívico cónsul d'elía de_gaulle de_la_rúa de_vido debate debatir
decretar decretazo decreto del_caño demagogia demagogo demagógico democracia democratizar democristiano democrático
demócrata derecha derechista derechos_humanos derogación derogar derrocamiento derrocar desafiliar desafuero despotismo
desregulación desregular destituir dictador dictadura dictatorial diecisiete_de_octubre dilma dimisión dimitir
diplomacia diplomático diputación diputada diputado dirigencia dirigente discurso disidente división_de_poderes dnu
donald_trump downing_street duhalde duhaldismo duhaldista dujovne dádiva década_ganada déspota día_de_la_lealtad
díaz-canel edil el_che el_peluca el_pocho elección electo elector electorado electoral electoralista embajada embajador
empadronar encuesta encuestador encuestar engels enmienda enriquecimiento_ilícito erdogan erp errejón escaño escrachar
escrache escrutar escrutinio eslogan espert estadista estado_de_sitio estalinismo estalinista estatal estatismo
estatización estatizar eurodiputado eva_perón evita evo evo_morales exiliado exiliar exilio expresidente expropiación
expropiar extrema_derecha facho farc fascismo fascista federal federalismo feijóo felipe_gonzález feminismo ficha_limpia
fidel fidel_castro firmenich fiscal_de_mesa fmi franja_morada franquismo fraude frei frente_amplio frente_de_izquierda
frente_de_todos frente_para_la_victoria frente_renovador frepaso frondizi fuerza_patria fuerzas_del_cielo fujimori
funcionario g_veinte gabinete gadafi gandhi geopolítica gobernabilidad gobernación gobernador gobernadora gobernante
gobernanza gobernar gobierno gobierno_de_facto golpe_de_estado golpista gorbachov gorilismo gorilón grabois gramsci
grieta guaidó gubernamental gubernativo guerrillero hemiciclo hobbes huelga hugo_chávez humala hussein ideologizado
ideología ideológico illia impeachment imperialismo impugnación impugnar impunidad inconstitucional indec
independentista indultar indulto insaurralde insfrán institucional intendencia intendenta intendente interbloque
interpelación intervencionismo intervención_federal investidura isabelita izquierda izquierdista javier_milei
jefatura_de_gobierno jefe_de_estado jefe_de_gabinete jefe_de_gobierno jinping jomeini juan_domingo_perón juicio_político
junta_electoral juntos_por_el_cambio justicia_social justicialismo justicialista karina_milei kast kennedy kicillof
kim_jong_un kirchner kirchnerismo kirchnerista kremlin kuka la_casa_está_en_orden la_cámpora la_jefa la_libertad_avanza
la_moneda la_patria_es_el_otro laborista lacalle laclau lanusse larreta larretista lasso lastiri lavagna lawfare le_pen
legislación legislador legisladora legislar legislativo legislatura legitimidad lemoine lenin leninismo leninista ley
ley_bases ley_ómnibus liberal liberalismo libertad_de_expresión libertario libertarismo lifschitz lijo lilita
lista_sábana lla llaryora lobbista lobby lobista lorenzetti lousteau lucha_de_clases luche_y_vuelve lula lulista
lópez_murphy lópez_obrador lópez_rega macri macrismo macrista macron madres_de_plaza_de_mayo maduro magario magnicidio
malversación mandatario mandato mandela manifestación manifestante manzur mao maoísta maquiavelo marcha_peronista marx
marxismo marxista massa massera massista mauricio_macri media_sanción meloni menem menemismo menemista mercosur merkel
mesa_electoral michetti milei mileísmo mileísta militancia militante militar minarquista ministeriable ministerial
ministerio ministro ministro_de_economía miraflores mitin mitterrand moción monarquía moncloa mondino montesquieu
montonero montoneros monárquico moreau morena movilización movilizar movimiento_evita mst mujica multilateralismo
municipal municipalidad municipio máximo_kirchner nacional_y_popular nacionalismo nacionalista nacionalización
nacionalizar naciones_unidas nación nazi negacionismo negociado neoliberal neoliberalismo nepotismo netanyahu
ni_una_menos nicolás_maduro nisman nixon no_hay_plata noboa nosiglia nunca_más néstor néstor_kirchner obama obra_pública
ocaña oea oficialismo oficialista oficialmente oligarca oligarquía onganía onu operador_político opinión_pública
oposición opositor opositora orbán ordenanza orsi otan outsider pacto_de_olivos padrón panfletario panfleto panista
papeleta parlamentario parlamentarismo parlamento paro_nacional parrilli partidaria partidario partidismo partidista
partido partido_obrero partidocracia pato_bullrich patricia_bullrich pauta_oficial pañuelo_verde peculado pedro_sánchez
pegatina pepe_mujica peroncho peronismo peronista peronizar personalismo perón pesada_herencia petro pettovello
peña_nieto pichetto pinochet piquete piquetero piñera pj plan_social planalto planero plataforma_electoral plaza_de_mayo
plebiscitar plebiscito plutocracia plutócrata pnv poder_ejecutivo poder_judicial poder_legislativo polarización
politiquero politiquería politizado politizar politólogo polo_obrero política política_exterior político populismo
populista portavoz postulación pp prat-gay prd prebenda precandidato precandidatura preelectoral presidencia
presidenciable presidencial presidencialismo presidencialista presidenta presidente presidente_de_mesa presidir pri
priista primarias primer_ministro primera_dama primera_vuelta privatización privatizar proclamar progre progresismo
progresista promesa_de_campaña promulgación promulgar propaganda proscribir proscripción proscripto proselitismo
proselitista proteccionismo protesta protestar proyecto_de_ley psoe pts pueblada puigdemont pujol pullaro puntero putin
que_se_vayan_todos quinta_de_olivos quórum radical radicalismo rajoy randazzo raúl_alfonsín reaccionario reagan recinto
reelección reelecta reelecto reelegir referendo referéndum regidor reglamentación reglamentar relaciones_exteriores
represión reprimir republicanismo republicano república rereelección revolución ritondo rodríguez_saá rosca_política
rosquear rousseau rousseff ruckauf régimen sancionar sanders sandinismo sandinista sanguinetti santilli sarkozy
schiaretti scholz scioli segunda_vuelta senado senador senadora senatorial separatismo separatista sergio_massa sesionar
sesión_extraordinaria sheinbaum sillón_de_rivadavia simpatizante sindicalismo sindicato soberanista soberanía sobornar
soborno socialdemocracia socialdemócrata socialismo socialista sondeo stalin starmer stolbizer storani stroessner
sturzenegger subsecretario subsecretaría subsidio subversivo sufragar sufragio sufragista superpoder sí_se_puede síganme
tabaré tarifazo tecnocracia tecnócrata telerman temer teocracia testaferro thatcher tirano tiranía tiránico tolosa_paz
totalitario totalitarismo tratado triple_a trosko trotskismo trotskista trump trumpismo trumpista tránsfuga ucedé ucr
ultraderecha ultraderechista ultraizquierda ultraliberal unasur unesco unicameral unidad_básica unitarismo unión_europea
unión_por_la_patria uribe uribista urna urtubey vamos_a_volver vance veda_electoral vendepatria verticalismo vetar veto
vicegobernador viceintendente vicejefe viceministro vicepresidencia vicepresidenta vicepresidente videla villarruel
viva_la_libertad viva_la_libertad_carajo viva_perón vllc vocera vocero volanteada votación votante votar voto
voto_cantado voto_castigo voto_en_blanco voto_femenino voto_útil vox wado xi_jinping yeltsin yrigoyen zannini zapatero
zedillo zelenski zurdito zurdo

[politics weak]
acto acuerdo afiche ajuste alianza aparato armador asumir asunción atril autoridad bandera bloque bombo calderón
camarada cambio cargo carter cartera castro centro comisión comité compañero conteo conurbano cornejo corona correa
crisis cumbre cámara denuncia derecho deuda dictamen discutir economía elegir escándalo espinoza estado eta fernández
fiscal francos frente frontera fuero fórmula gestión gorila guerra guzmán harris ibarra iglesias igualdad impuesto
inflación interna intervenir juez jura justicia libertad lista líder mandar manes manifestar marcha marra mayoría medida
mentir mentira minoría modi morales motosierra nacional negociar negri opinión pacto pagano pancarta paso patria patti
paz país petri plaza pobreza poder popular prensa presupuesto pro promesa prometer provincia pueblo público recalde
recuento reforma reina renunciar revuelta rey robar rosca salinas santoro seguridad sesión side sobre social sociedad
spot tribunal veda vidal zamora ñoqui

[health names]
salud medicina enfermedades hospital médicos salud_y_medicina remedios

[health]
absceso acalambrar accidentado achacoso achaque acidez acné actron acupuntura acv adelgazar adicción adolorido afección
afiebrado afonía afta afónico agua_oxigenada alcohol_en_gel alcoholismo alcohólicos_anónimos alergia alergista alikal
alopecia alplax alprazolam alta_médica alzhéimer alérgico ambulancia ambulatorio amigdalitis amnesia amoxicilina
amoxidal ampolla ampolleta amputación amputar amígdala analgésico anamnesis anatomía anemia anestesia anestesiado
anestesiar anestesista anestesiólogo aneurisma angina angioplastia anmat anorexia ansiedad ansiolítico antialérgico
antibiótico anticoagulante anticonceptivo anticuerpo antidepresivo antifebril antigripal antihistamínico
antiinflamatorio antiséptico antitetánica antitusivo antiviral antiácido antígeno análisis_de_sangre anémico aorta
apendicitis apnea apto_físico apéndice apósito arritmia arteria articulación artritis artrosis asepsia asintomático asma
asmático aspirina aspirineta astigmatismo astrazeneca ataque_al_corazón ataque_al_hígado ataque_de_pánico audiometría
audífono auscultar autismo automedicar autopsia bacilo bacteria bacteriano bagó bajar_de_peso bajón_de_presión barbijo
bayaspirina bayer bazo benigno bienestar biopsia bioquímico bipolaridad bisturí blíster bocio boticario botiquín
botulismo bracket broncoespasmo bronquio bronquiolitis bronquitis bruxismo bulimia bursitis buscapina bypass cabestrillo
caer_enfermo cafiaspirina cahn calambre calmante caloría camilla camillero canceroso candidiasis carcinoma cardiología
cardiopatía cardiovascular cardiólogo cardíaco caries carraspear carraspera cartílago catarrito catarro catéter cefalea
ceguera celiaquía celulitis celíaco cerebral certificado_médico cervical cervicalgia cesárea chagas chequeo chichón
chikunguña cicatriz cicatrizar cirrosis cirugía cirujano cistitis ciática clamidia clavícula clonazepam clínica clínico
cojear colesterol colirio colitis colonoscopia colonoscopía columna comprimido congestionado congénito conjuntivitis
conmoción_cerebral constipado constipar consultorio contagiado contagiar contagio contagioso contractura contracturado
contracturar contusión convalecencia convalecer convaleciente convulsionar convulsión copago cormillot coronavirus
cortadura corticoide cortisona costilla covid coágulo cruz_roja crónico cuarentena cubrebocas cura curable curación
curandero curar curar_el_empacho curativo curita curitas cálculo_renal cáncer cápsula cólico córnea daltonismo
dar_de_alta dejar_de_fumar demencia dengue dental dentista depresión derivación dermatitis dermatología dermatólogo
desahuciado descompensación descompensar descompostura descongestivo desfibrilador desgarro deshidratación deshidratar
desinfectar desintoxicar desmayarse desmayo desnutrición diabetes diabético diafragma diagnosticar diagnóstico diarrea
diclofenac dieta dietista difteria dipirona discapacidad discapacitado dislexia dislocar disnea dispensario diurético
diverticulitis diálisis doctor doctor_ahorro doctora dolencia doler dolor dolor_de_cabeza dolor_de_espalda
dolor_de_garganta dolor_de_muelas dolor_de_panza dolorido donante donar_sangre dopamina dosis drenar duodeno eccema
ecodoppler ecografía eczema ecógrafo edema efecto_adverso efecto_secundario electrocardiograma electroencefalograma
embarazada embarazo embolia empacho empaste enalapril encefalitis encía endocrinología endocrinólogo endodoncia
endoscopia enema enfermar enfermedad enfermera enfermero enfermería enfermizo enfermo enfisema engripado engripar
entablillar enyesado enyesar epidemia epidemiología epidemiólogo epilepsia epiléptico epoc ergometría escalpelo
escarlatina escayola esclerosis escoliosis escorbuto esguince esguinzado esguinzar esparadrapo espasmo espirometría
esquizofrenia esterilizar esternón estetoscopio estornudar estornudo estrabismo estreptococo estreñimiento estrés
estómago esófago expectorante expectorar extirpar extracción_de_sangre faringe faringitis farmacia farmacity
farmacología farmacológico farmacéutico favaloro febril fertilidad fibroma fibromialgia fibrosis fiebre fiebre_amarilla
fisioterapeuta fisioterapia flebitis flema fleming fleni fonoaudiología fonoaudiólogo forúnculo fractura fracturado
fracturar freud fundaleu fármaco fémur férula ganglio gangrena gargajo garganta garrahan gasa gastritis gastroenteritis
gastroenterólogo geniol geriatra geriatría geriátrico germen gestación ginecología ginecólogo gingivitis glaucoma
glucemia glucosa glándula glóbulo golpe_de_calor gonorrea gragea grierson gripa gripe gripe_a grupo_sanguíneo
guardar_cama gástrico hacer_reposo halitosis hantavirus hematoma hematólogo hemoglobina hemograma hemorragia hemorroide
hepatalgina hepatitis hepático herida herido hernia herpes higiene hinchazón hipermetropía hipertensión hipertenso
hipertiroidismo hipocondría hipocondríaco hipoglucemia hipotensión hipotermia hipotiroidismo hipócrates hisopado hisopar
historia_clínica homeopatía homeópata hormona hormonal hospital hospital_de_clínicas hospital_italiano hospitalario
hospitalito hospitalizar houssay hpv hígado húmero ibu ibuevanol ibupirac ibuprofeno ictus implante imss incucai
incurable indigestar indigestión indispuesto indoloro infartar infarto infeccioso infección infectado infectar
infectólogo infertilidad inflamación inflamado inflamar influenza inhalación inhalador injerto inmune inmunidad
inmunización inmunizar inmunológico inocular insalubre insolación insomnio instrumentador insuficiencia insulina
intensivista interconsulta internación internar internista intestinal intestino intoxicación intoxicado intoxicar
intubación intubar invalidez inválido inyección inyectar ioma isquemia jaqueca jarabe jeringa juanete kine kinesiología
kinesiólogo koch lactancia laparoscopia laringe laringitis lastimado lastimadura lastimar laxante leloir lepra lesionado
lesión leucemia ligamento linfoma liposucción llaga loratadina losartán lumbago lumbalgia lumbar lupus luxación luxar
magulladura malaria malbrán malestar mamografía marcapasos mareado mareo mascarilla matasanos me_duele me_siento_mal
medicación medicado medicamento medicar medicina medicina_prepaga medicinal medicus medifé mejoría melanoma melatonina
meningitis menisco menopausia menstruación merthiolate metabolismo metástasis micosis microbio migraña milstein miopía
moco moquear moretón morfina mucosidad muela muleta muscular mutual muñiz mylanta médico médico_de_cabecera
médicos_sin_fronteras médula nebulización nebulizar nefrólogo neonatólogo neumonía neumonólogo neumólogo neuralgia
neurocirujano neurología neurológico neurona neuropsiquiátrico neurosis neurólogo nightingale nosocomio novalgina
nutricionista nutrición náusea nódulo obesidad obeso obra_social obstetra obstetricia oculista odontología odontólogo
oftalmología oftalmólogo omeprazol omint oms oncología oncológico oncólogo operación operado operar orina ortodoncia
ortodoncista ortopedia orzuelo osde osteoporosis osteópata otitis otorrino ovario ovulación oxímetro ozempic paciente
paliativo paludismo pami pancreatitis pandemia papanicolaou paperas paracetamol paralítico paramédico paraplejia
paro_cardíaco parte_médico partera parto parálisis pasteur pastilla patatús patología patógeno pcr pediatra pediatría
pediculosis pediátrico pelvis penicilina peritonitis peroné pervinox pfizer picazón pie_de_atleta pinchazo pinzamiento
placebo plaqueta pleura podólogo polio poliomielitis pomada posoperatorio preinfarto preoperatorio prepaga prequirúrgico
presbicia prescribir presión_alta presión_arterial presión_baja prevención preventivo primeros_auxilios probiótico
proctólogo profilaxis prospecto proteína prozac próstata prótesis psicoanalista psicofármaco psicología psicoterapia
psicólogo psiquiatra psiquiatría psiquiátrico psoriasis pulmonar pulmonía pulmón pulso punción pus páncreas párkinson
píldora pólipo que_te_mejores quebradura quemadura quimio quimioterapia quiropráctico quirófano quirúrgico quiste qura
radiografía radioterapia radiólogo raspadura raspón ratisalil rcp reanimación reanimar rebrote recaer recaída recetar
recetario redoxon reflujo refrianex rehabilitación rehabilitar reliverán remedio renal renguear reposo resfriada
resfriadito resfriado resfriarse resfrío resonancia respirador respiratorio retina retorcijón retortijón reuma
reumatólogo rinitis rinoplastia rivotril riñón roche rodillera roemmers roncha ronquera rotavirus rubéola rótula sabañón
sabin sacar_sangre sala_de_espera salbutamol salk salmonela salud salud_mental salud_pública saludable sana_sana
sanación sanador sanar sanatorio sangrar sanguíneo sanidad sanitario sanitarista sano sarampión sarcoma sarna sarpullido
saturómetro sedado sedante sedar sedentarismo sentirse_mal sepsis serotonina sertal sertralina sida signos_vitales
silla_de_ruedas sinopharm sintomatología sintomático sinusitis sistema_inmune sobredosis sobrepeso socorrista somatizar
somnífero sonda soponcio sordera sputnik stent suero supositorio supurar sutura suturar swiss_medical sífilis síncope
síndrome síntoma tabaquismo tafirol tapabocas taquicardia tdah tendinitis tendón tensiómetro terapeuta terapia
terapia_intensiva terapéutico termómetro tifus tinnitus tirar_el_cuerito tirita tiroides tobillera tomar_la_fiebre
tomar_la_presión tomografía tomógrafo torcedura torniquete tortícolis tos tos_convulsa toser toxoplasmosis
tranquilizante transfusión trasplantado trasplantar trasplante trastorno tratamiento traumatismo traumatología
traumatólogo triage triglicérido triquinosis trombo trombosis tráquea tuberculosis tumor tétanos tímpano uci ungüento
uretra urgencias urología urticaria urólogo uti uvasal vacuna vacunación vacunado vacunar vacunatorio vahído valium
vaporub varicela vasectomía vejiga venda vendaje vendar ventolin verruga vesícula viagra vick vida_sana vih viruela
virus vitamina voltaren vomitar várice vértebra vómito yeso zika átomo_desinflamante ébola óseo úlcera útero

[health weak]
accidente agudo aguja alcohol aliviar alta ambo andador análisis ataque bata brazo brote cabeza callo cama caminar
cansado cardio caída cerebro cigarrillo colon coma congestión consulta control corazón correr costra cuerpo cuidado
cuidar célula derrame descansar descompuesto diente digestivo doc doloroso dormir drenaje droga débil eco ejercicio
electro emergencia empeorar engordar espalda estudio fisura flaco fuerte fumar físico galeno gas gimnasio golpe gordo
gota grano grave guardia hinchado hongo hueso laboratorio leve marear masaje meditar mejorar mental morir muerte músculo
nacer nariz nervio ojo organismo oxígeno oído padecer panza pap pecho peso piel pierna placa presión puff pálido receta
recuperación recuperar relajante respirar rodilla same sangre secuela sufrir suplemento tabaco temperatura terminal test
tic tirón tobillo toc turno urgencia vena verdura vida vértigo yoga órgano

[technology names]
tecnología tecno informática computación computadoras electrónica tecnologías

[technology]
acceso_directo acer actualización actualizar adaptador adjuntar adobe aeronáutica airpods alcatel alexa algoritmo
algorítmico alibaba aliexpress almacenamiento alta_definición alta_tecnología altavista altman amazon amd amperio
analógico ancho_de_banda android androide antena antivirus api aplicación app app_store apple aprendizaje_automático
archivo arduino arpanet array arroba arsat asistente_virtual astronáutica asus atajo_de_teclado atari auricular
autenticación auto_eléctrico autocad automatización automatizado automatizar autopiloto autómata aws azure babbage
backend backspace backup backupear banda_ancha bandeja_de_entrada banear banghó banner barra_espaciadora base_de_datos
batería beeper berners-lee bezos bgh big_data bill_gates billetera_virtual binario bing bioingeniería biometría bios
biotecnología bit bitcoin biónico blackberry blockchain blog bloguero blu-ray bluetooth booleano bootear booteo bot
brecha_digital bucle bug bugueado buguear buscador byte bíper cabify cable cablecito caché calculador calculadora
camarita candy_crush canva capacitor captcha captura_de_pantalla cargador casa_inteligente casco_virtual casio cd celu
celular chat chatbot chatear chateo chatgpt chip chrome chromebook chromecast ciberacoso ciberataque cibercafé
ciberdelito ciberespacio cibernauta cibernética cibernético ciberseguridad cifrado cifrar circuito cisco clic clicar
click clickbait clickear cliquear clúster cobol codificador codificar cohete commit commodore compaq compatibilidad
compilado compilador compilar compu computacional computación computador computadora computar computarizado condensador
conectar conectividad conector conexión configuración configurar consola contestador contraseña control_remoto
control_zeta controlador cookie copia_de_seguridad copiar_y_pegar copilot copy_paste correo_electrónico cortafuegos
cortana counter_strike cpu crackear cracker crash crashear criptografía criptomoneda css cursor cuántico cámara_web
cíber cíborg código código_abierto código_de_barras código_fuente código_qr dark_web datacenter dato datos_móviles
debian debug debuguear decodificar deepfake deepseek dell deploy deployar depurar desactualizado desarrollador
desbloquear descarga descargar descomprimir desconectado desconectar desconexión desconfigurar desencriptar desinstalar
desloguear digital digitalización digitalizado digitalizar digitalmente digitar diodo disco_duro disco_rígido discord
disipador dispositivo disquete disquetera dm dns doble_clic docker domótica driver dron dropbox dvd ebay ebook ecommerce
edison ejecutable electricidad electrodoméstico electromagnético electrónica electrónico elon_musk email emoji emoticono
emoticón emulador emule en_línea enchufar enchufe encriptación encriptado encriptar enlace epson escanear escáner
esports estabilizador ethereum ethernet excel exoesqueleto exploit explorer facebook fake_news fax fb feed fibertel
fibra_óptica fichero fichín fintech firefox firewall firma_digital firmware follower fonógrafo formateado formatear
formateo foro fortnite fortran fotocopiadora fotolog fotoshopear framework friki frontend funcionalidad fusible
futurista gadget galaxy galperin game_boy gameboy gamepad gameplay gamer geek geforce gemini geolocalización gif giga
gigabyte gigahercio github glitch globant gmail google googlear gopro gps gpu grabadora grok grooming grupo_de_whatsapp
gta guasap guasapear guglear hackeado hackear hackeo hacker handy hardware hashtag hater hd hdmi hercio hiperconectado
hipertexto hipervínculo hoja_de_cálculo holograma homebanking hosting hotmail hotspot hp html http huawei huella_digital
humanoide ia ibm icloud icono icq ig imac impresora imprimir inalámbrica inalámbrico inbox indexar influencer
informatización informatizado informatizar informática informático infrarrojo ingeniero ingeniería innovación innovar
insta instagram instagramear instalar intel inteligencia_artificial interactivo interconexión interfaz internauta
internet intranet invap invención invento inventor ios ip ipad iphone ipod java javascript jeff_bezos joystick jpg
jueguito kernel keylogger kilobyte kindle kingston kodak kotlin lag lagueado laguear laptop latencia lcd
league_of_legends lectora led lenguaje_de_programación lenovo lg like likear likeo link linkear linkedin linux litio
locutorio login logitech loguear loguearse logueo lovelace láser mac macbook machine_learning macintosh macos mail
mailear mainframe malware manos_libres maquinita marconi mario_bros mark_zuckerberg marketplace mecatrónica mega
megabyte megapíxel meme memoria_ram memoria_usb mensaje_de_texto mensaje_de_voz mensajear mensajito mercado_libre
mercado_pago mercadolibre mercadopago messenger metaverso microchip microcircuito microcontrolador microfilm
microprocesador microsd micrositio microsoft midjourney minado minecraft miniaturización minidisc modo_avión monitor
motherboard motor motor_de_búsqueda motorola mouse mousepad movistar mozilla mp3 msn multifunción multimedia musk mutear
myspace máquina módem móvil nanochip nanociencia nanotecnología napster nasa nativo_digital navegador nerd netbook
netflix netscape neuralink nfc nft nick nickname nikola_tesla nintendo nintendo_switch noblex nokia nota_de_voz notebook
notificación nvidia obsolescencia obsoleto offline ofimática oled onedrive online openai oppo oracle ordenador outlook
pac-man pacman pager panasonic panel_solar pantalla pantalla_azul pantalla_táctil pantallazo parlante password paypal pc
pdf pendrive periférico philips phishing photoshop photoshopear php pinterest piratear pirateo piratería pixelado
pixelar placa_de_video placa_madre play_store playstation plei plotter plugin png podcast pop-up popup portabilidad
portátil postear posteo powerbank powerpoint procesador procesador_de_texto programable programación programador
programar prompt prototipo proxy proyector puerto_usb python página_web píxel qr qualcomm radar radeon ram ransomware
rar react reactor realidad_aumentada realidad_virtual rebootear recargable reconocimiento_facial red_neuronal red_social
reddit redes_sociales reel reels reenviar reiniciar reinicio reinstalar reloj_inteligente relé renderizar repositorio
reprogramar resetear reseteo resistor retuit retuitear roblox robot robotización robotizado robotizar robótica robótico
roomba router ryzen sadosky salvapantallas samsung satelital satélite screenshot script scroll scrollear sega selfi
selfie semiconductor sensor servidor shooter silicio silicon_valley sim simulador sin_batería sin_conexión sin_señal
sincronizar siri sistema_operativo sitio_web skype slack smart smart_tv smartband smartphone smartwatch sms snapchat
software software_libre sony soporte_técnico spacex spam spamear spotify spyware sql ssd stalkear starlink startup
steve_jobs sticker streamear streamer streaming string supercomputadora suscripción sysadmin tablet tableta taguear
taringa tarjeta_de_memoria tarjeta_gráfica teams techie tecla teclado teclear tecno tecnología tecnológicamente
tecnológico telecentro telecom telecomunicación teleconferencia telefonito telefonía telefónica telefónico telegram
telemedicina telemática teletipo televisor telmex teléfono teléfono_inteligente telégrafo temu terabyte tesla testear
testeo testing tetris textear thermomix threads tienda_online tiktok tiktoker tildado tildarse timeline tinder tipear
tipiar token torrent torvalds toshiba touchpad trackpad transistor trending trending_topic trol trolear troll trollear
troyano tuenti tuit tuitear tuitero tumblr turbina turing twitch twitter typescript táctil tóner ualá uber ubuntu
ultrabook unfollow unix update upgrade ups url usabilidad usb username usuario vatio videoconferencia videocámara
videojuego videollamada vimeo viral viralizar virtual virtualización virtualizar vodafone voltaje voltio vpn
walkie-talkie walkman wallpaper wasap wasapear wasapeo watt waze wearable web webcam webmaster wechat whatsap whatsapp
whatsappear wi-fi widget wifi wii wikipedia windows word wordpress wozniak wpp wsp xbox xiaomi yahoo youtube youtuber
zip zoom zuckerberg ícono última_generación

[technology weak]
actualizado apagar aparato arcade ares audio automático avance bajar beta bloquear borrar botón buscar cargar carpeta
ciencia científico claro claude clave cobertura colgar comando compartir conectado cooler copiar correo cuenta cámara
descargado dev disco dominio dos drive edge editar eléctrico encender energía enter enviar error escritorio espacial exo
experimento face falla fallar foto fuente funcionar futuro gates grabar guardar herramienta host hub información
instalado inteligente inventar jobs kick laboratorio lento llamada llamar mando mecanismo meet memoria mensaje menú meta
mod modelo moderno mother nave navegar nube nuclear nuevo office pad papelera parche pegar perfil pestaña pila pin placa
plataforma play prender procesar programa progreso puerto página radio ratón recarga red resolución screen seguidor
señal signal sistema sitio skin steam story subir switch tele touch transformador técnico variable ventana versión video
virus visor vídeo

[history names]
historia histórico próceres historia_universal historia_argentina hechos_históricos personajes_históricos

[history]
abdicación abdicar abolicionista abolición abolir absolutismo acadio acrópolis acueducto aguatero aimara akenatón
al-ándalus alabarda alberdi alcázar alejandro_magno alejandría alfonsín allende almanzor almirante_brown alto_perú
alvear alzamiento amotinar amundsen ana_bolena ana_frank anales ancestral andalusí anexar anexión anfiteatro antaño
antes_de_cristo antigua_grecia antigua_roma antigualla antiguo_egipto antigüedad aníbal apache apartheid aramburu
araucano arcabucero arcabuz arcaico arenales ariete aristocracia aristóteles armada_invencible armadura armisticio
arqueología arqueológico arqueólogo arquímedes arribeño artigas asamblea_del_año_trece asdrúbal asediar asedio asiria
asirio atahualpa ateniense atila augusto auschwitz austerlitz australopiteco avellaneda ayacucho ayllu ayohuma azaña
azcuénaga azteca azurduy babilonia babilonio balboa ballesta ballestero barbanegra barbarroja barroco bastilla batalla
batalla_de_san_lorenzo batallar bayoneta belgraniano belgrano belle_époque beresford bergantín beruti bicentenario
bignone bismarck bizancio bizantino blandengue boabdil bolchevique bolchevismo bolivariano bolívar bomba_atómica
bombardeo bonaparte borbón borbónico borgia bouchard boulogne-sur-mer boyacá brown bula burgo burguesía bárbaro bélico
caballero caballería caballo_de_troya cabildante cabildo cabildo_abierto cabral cacique calchaquí caldeo calfucurá
califa califato calígula camila_o'gorman campaña_del_desierto campaña_libertadora campo_de_concentración cancha_rayada
capitulación capitular carabela carabobo carlomagno carlos_quinto carolingio carta_magna cartaginés cartago
casa_de_tucumán caseros castelli castillo catalina_la_grande catapulta caudillo caupolicán cavernícola celta centenario
centurión cevallos chacabuco chacho_peñaloza champollion charrúa chasqui che_guevara checoslovaquia chernóbil churchill
cicerón cid circo_romano cisma cisneros ciudadela civilización civilización_y_barbarie cleopatra cohorte coliseo colonia
colonial colonialismo colonialista colonización colonizar colono colón combate combate_de_san_lorenzo comechingón
concilio condado conde confederación confucio congreso_de_tucumán conmemorar conquista conquista_del_desierto
conquistador conquistar conscripto constantino constantinopla contrarreforma copérnico cordobazo coronación coronar
corregidor corsario cortesano cortina_de_hierro cortés cosaco criolla criollo cristiandad cristóbal_colón cromañón
cromwell cronista cronología cruce_de_los_andes cruzada cruzado crónica cuadriga cuauhtémoc cuneiforme curaca curupaytí
césar códice da_vinci dachau daguerrotipo dama_antigua damas_mendocinas danton de_gaulle decimonónico derqui derrocar
descolonizar descubrimiento descubrimiento_de_américa despotismo después_de_cristo desterrar destierro destronar
diaguita dictadura dieciochesco diezmo dinastía diáspora doce_de_octubre dolmen dorrego dos_de_abril ducado dunkerque
duque década_infame día_d día_de_la_bandera día_de_la_independencia echeverría edad_antigua edad_de_bronce
edad_de_hierro edad_de_piedra edad_media edad_moderna efeméride egipcio egiptología egiptólogo eichmann eisenhower
ejército_de_los_andes ejército_del_norte el_chacho el_restaurador elcano emancipación emancipar emirato emperador
emperatriz encarnación_ezcurra encomendero encomienda enrique_octavo entreguerras entronizar epopeya epopéyico
era_de_hielo erik_el_rojo escarapela escipión esclavismo esclavista esclavitud esclavizar esclavo escriba escudero
esfinge esma esparta espartaco espartano estalinismo etrusco evangelización evangelizar evita excombatiente exterminio
falucho faraona faraón faraónico farolero farrell farsalia fascismo fecha_patria felipe_segundo fenicia fenicio
fernando_séptimo feudal feudalismo feudo fiebre_del_oro filisteo fortín franquismo french french_y_beruti frondizi
fusilamiento fusilar führer gaboto galeón galia galileo galo galtieri galípoli gandhi garay generación_del_ochenta
gengis_kan genocidio gesta gestapo girondino glaciación gladiador glasnost godo goebbels goering goose_green gorbachov
gran_depresión granadero grecorromano griego guaraní guernica guerra guerra_civil guerra_de_los_cien_años
guerra_de_malvinas guerra_de_troya guerra_del_paraguay guerra_fría guerra_mundial guerras_púnicas guerrear guerrilla
gueto guillermo_el_conquistador guillotina guillotinar guiza gulag gutenberg güemes habsburgo halperín hammurabi
hastings helenismo helenístico helénico hemeroteca hereje hernandarias hernán_cortés herodes heráldica heródoto hidalgo
hidalguía himmler hirohito hiroshima hispania historia historiador historiar historiografía históricamente histórico
hitita hitler hitleriano hobsbawm holocausto homo_sapiens homínido hoplita horca huaqui huarpe hugonote humanismo huno
huáscar húsar illia iluminismo ilustración imperial imperialismo imperialista imperio imperio_romano inca incaico
independencia independentista independizar indígena infanta infantería inmemorial inquisición insurgente insurrección
invadir invasiones_inglesas invasión irala irigoyen isabel_la_católica isabelino iturbide iván_el_terrible jacobino
jefferson jerjes jeroglífico jesuita josé_de_san_martín jrushchov juan_de_garay juan_manuel_de_rosas juana_azurduy
juana_de_arco juana_la_loca juglar julio_argentino_roca julio_césar junta_grande junín justiniano juárez juárez_celman
kamikaze kan kennedy keops káiser lamadrid lancero lanusse laprida las_heras lavalle lavalleja legionario legión
lejano_oeste lenin lepanto ley_seca ley_sáenz_peña leónidas libertador liberto lincoln liniers livingstone
llegada_a_la_luna lonardi luis_catorce lutero luther_king luxor línea_de_tiempo macacha macedonia macedonio machu_picchu
magallanes maipú malinche malvinas malón manco_cápac mandela manuel_belgrano manuelita_rosas manuscrito mao mapuche
maquiavelo marat marcha_de_san_lorenzo marco_antonio marco_aurelio marco_polo mariano_moreno mariquita_sánchez marqués
martí martín_miguel_de_güemes maría_antonieta massera mata_hari matheu mausoleo maximiliano maya mazamorrero mazorca
mazorquero mecenas medieval medievalista medievo medioevo megalito mengele menhir mercantilismo merceditas merovingio
mesoamericano mesolítico mesopotamia mesopotámico mestizo mexica micenas milenario milenio miriñaque mita mitre
moctezuma momia monarca monarquía mongol monteagudo montesquieu montonera morelos morisco moro mosquete mosquetero motín
mozárabe mulato muralla muro_de_berlín mussolini médici nabucodonosor nagasaki namuncurá nao napoleón napoleónico nazi
nazismo neandertal necrópolis nefertiti neolítico nerón nezahualcóyotl nobleza normando normandía nueve_de_julio
nuevo_mundo numancia nínive núremberg o'higgins oidor olmeca onganía oribe ostrogodo otomano pachacútec
padre_de_la_patria paje paleografía paleolítico paleontólogo pancho_villa papado papiro partenón partisano patriada
patricio patrio patriota patton pavón pearl_harbor pedro_de_mendoza peinetón pelayo peninsular perestroika pergamino
pericles persa persia perón peste_negra petroglifo peñaloza pichincha piedra_rosetta pigna pilatos pincén pinochet
pintura_rupestre pirámide pizarro plan_cóndor plan_marshall platón plebe plebeyo pleistoceno poitiers polis pompeya
pompeyo porfiriato porfirio posguerra potosí potsdam precolombino pregonero preguerra prehispánico prehistoria
prehistórico pretoriano primera_guerra primera_junta primo_de_rivera principado proclama procónsul pronunciamiento
protectorado protohistórico provincias_unidas prusia prusiano prócer ptolomeo pucará pueblos_originarios
puerto_argentino pueyrredón pulpería quechua querandí quipu quiroga ragnar ramsés ranquel rasputín realista rebelión
reconquista reconquistar recova reforma_protestante regencia regidor reich reina reina_victoria reinado reinar reino
reliquia remedios_de_escalada rememorar renacentista renacimiento revisionismo revisionista revolucionario revolución
revolución_cubana revolución_de_mayo revolución_francesa revolución_industrial revolución_libertadora
revolución_mexicana revolución_rusa rey rey_sol reyes_católicos ricardo_corazón_de_león richelieu rivadavia robespierre
rodrigazo romano romanov rommel rondeau roosevelt rosariazo rosismo rosista rousseau ruina rupestre ruta_de_la_seda
rómulo rómulo_y_remo saavedra sable_corvo sacro_imperio sajón saladino salamina samurái san_martín sandino sanmartiniano
santo_de_la_espada saquear saqueo sarajevo sarcófago sargento_cabral sarmientino sarmiento sarraceno sayhueque schindler
secesión sefardí segunda_guerra selknam semana_de_mayo semana_trágica senado servidumbre sesquicentenario señor_feudal
señorío shogun shogunato shoá siervo siglo siglo_de_oro siglo_pasado simón_bolívar sioux sissi sitiar sobremonte
solano_lópez solimán solís solón somme soviético stalin stalingrado stonehenge sublevación sublevar subversión sucre
suipacha sultanato sultán sumeria sumerio sáenz_peña sátrapa séneca sócrates tacuarí tahuantinsuyo tambor_de_tacuarí
tamerlán taíno tebas tehuelche templario temístocles tenochtitlan teotihuacán tercer_reich termópilas tiahuanaco tiberio
tolteca toma_de_la_bastilla toqui toro_sentado torquemada torres_gemelas torreón trabuco trafalgar trajano tratado
treblinka tribuno trinchera triple_alianza trirreme triunvirato triunviro trono trotski trovador troya troyano truman
tucídides tudor tutankamón tutmosis tuyutí túpac_amaru unificación unitario unitarios_y_federales unitarismo
unión_soviética uriburu urquiza urss valdivia vasallaje vasallo veinte_de_junio veinticinco_de_mayo vercingétorix verdún
versalles vespucio vestigio victoriano videla vietnam vieytes vikingo vilcapugio virreina virreinal virreinato
virreinato_del_río_de_la_plata virrey visigodo visir viva_la_patria voltaire vuelta_de_obligado vértiz washington
waterloo weimar wellington whitelocke wichí yalta yapeyú yatasto yelmo yrigoyen yugoslavia yámana zambo zapata zar
zarina zarismo zarista zigurat ágora éxodo éxodo_jujeño íbero

[history weak]
acta aldea almagro alvarado antepasado antes antiguo archivo atenas ayer año balcarce bandera bustos carranza carreta
caída cañón constitución corona coronel cruzar cultura derrota desaparecido descubrir dinosaurio directorio documento
década edad egipto ejército era escudo espada estatua fecha federal fortaleza fragata franco fundación fundador fundar
fósil gaucho general gobernar grecia hazaña himno héroe imprenta indio inmigrante jura justo lanza larrea legendario
levantamiento leyenda liberación liberar libertad luchar madero mansilla mapa mayo memoria miranda mito monumento moreno
museo nación necochea ocupación ona origen palacio pasado paso patria paz pellegrini período peste pirata primitivo
princesa proceso proeza príncipe pueblo ramírez recordar rendición roca roma sable sitio soldado templo titanic toba
tradición tribu tropa vencer victoria viejo época

[nature names]
naturaleza clima el_tiempo naturaleza_y_clima clima_y_naturaleza paisajes meteorología

[nature]
abedul abeto abrasador acacia acantilado accuweather acebo acequia aconcagua acuífero afluente agave agreste agua_dulce
aguacerito aguacero aguanieve aguaribay aire_libre aire_puro alameda alba alborada alborear albufera alcornoque alelí
alerce alerta_amarilla alerta_meteorológica alerta_naranja alfalfa alga algarrobo alisio almendro aloe alpes alta_mar
altiplano alud aluvión amainar amancay amanecer amapola amazonas amazonia ambiental ambientalista andes andino anegado
anegamiento anegar anemómetro anochecer anticiclón antártida anubarrado apalaches araucaria arbolado arboleda arbolito
arbusto arbóreo arce archipiélago arcilla arco_iris arcoíris arena arenal arenoso aridez aromo arrayán arreciar arrecife
arroyito arroyo asolear atacama atardecer atlántico atmosférico atmósfera atolón aurora aurora_boreal austral autóctono
avalancha avellano azahar azalea azucena bahía bajamar bajante bajo_cero bambú baobab barranca barranco barro barómetro
basalto bañado begonia bellota bermejo biodegradable biodiversidad bioma biomasa biosfera bochorno bonsái boreal
borrasca borrascoso boscoso bosque bosquecito botánica botánico brisa brotar brote bruma brumoso buen_tiempo buganvilla
bulbo cactus caen_soretes_de_punta caldén calentamiento_global caleta calima calor calor_de_locos calorazo calorcito
calorón caluroso calurosísimo caléndula camalote cambio_climático camelia campestre campiña campo canto_rodado canícula
capa_de_ozono capullo cardal cardo cardón carámbano cascada casquete castaño casuarina catarata cataratas_del_iguazú
cauce caudal caverna cañadón cañaveral cedro ceibal ceibo centella cerezo cerro champaquí chaparroncito chaparrón charca
charco chañar chiflete chimborazo chispear chubasco ciclogénesis ciclón cielo cielo_azul cielo_despejado cierzo cima
ciprés cirro ciruelo ciénaga clarear clavel clima climatología climático clorofila cocotero coihue colina compost
compostar condensación confesore constelación contaminación contaminar conífera copo copo_de_nieve coral cordillera
cordón_montañoso corola correntada cortadera corteza costa costero cotopaxi crecida crepúsculo crisantemo cráter
cuarto_creciente cuarto_menguante cuarzo cuenca cueva cumbre cumulonimbo céfiro césped cúmulo danubio deforestación
deforestar delta desastre_natural desbordar desembocadura desertificación desfiladero deshelar deshielo deshojar
desierto deslave desmonte despejado despejar desértico diente_de_león diluviar diluvio duna duraznero
día_de_la_primavera día_gris eclipse ecologista ecología ecológico ecosistema ecuatorial efecto_invernadero
el_impenetrable el_palmar encapotado encapotar encina enebro enraizar enredadera ensenada entibiar epicentro equinoccio
erosionar erosión erupción escampar escarcha escarchado escarchar escarpado esmog espesura espiga espina espinillo
esqueje estacional estalactita estalagmita estambre estepa estero estival estratosfera estratósfera estrella_fugaz
estuario etna eucalipto evaporación evaporar everest exuberante eólico fauna ficus fiordo firmamento fitz_roy flor
flor_de_ceibo flora floración floral florcita florecer floreciente florecita floresta florido fluvial follaje foresta
forestación forestal forestar fotosíntesis frente_frío frescor fresia fresno fresquete fresquito fresquísimo friazo
friolento fronda frondoso fructificar frío frío_de_cagarse fuji fumarola gaia galápagos ganges gardenia
garganta_del_diablo garuar garúa geología geranio germinar geólogo ginkgo girasol glacial glaciar gladiolo glicina gobi
golfo gota_de_lluvia gramilla gramillón granizada granizar granizo grava greenpeace groenlandia gruta guadal
guardabosque guardabosques guardaparque guatambú guijarro géiser gélido hace_calor hace_frío hay_sol hectopascal helada
heladita helar helecho hidrografía hiedra hielo_continental hierba higuera himalaya hoja hojarasca hojas_secas hojita
hondonada hongo horizonte hortaliza hortensia huerta humedad humedal humus huracanado huracán hábitat hídrico húmedo
iberá ibirapitá iceberg iguazú incendio_forestal intemperie inundación inundado inundar invernadero invernal invierno
irupé isla isleño islote isobara istmo jacarandá jardinería jardín jarilla jazmín juncal junco jungla kalahari katrina
kilimanjaro krakatoa lacustre ladera lago lago_argentino laguna lanín lapachillo lapacho lava lavanda lenga leño limay
limonero lindo_día liquen liquidámbar lirio litoral llanura llover llover_a_cántaros llovizna lloviznar lloviznoso
lluvia lluviecita lluvioso lodo loma lomada los_alerces los_glaciares lucero luna luna_llena luna_nueva luz_solar
madre_naturaleza madre_tierra madreselva magma magnolia maitén mal_tiempo maleza mallín malva malvón manantial manglar
mantillo manzanilla manzano mar mar_abierto mar_chiquita marchitar marchito marea marejada maremoto margarita marino
marisma marítimo matorral meandro medio_ambiente medioambiente mediterráneo meseta meteorología meteorológico
meteorólogo microclima milibar misisipi molle montaña montañoso monte monzón morera musgo médano nahuel_huapi napa
naranjo nardo national_geographic naturaleza naturalista neblina neblinoso nenúfar nevada nevado nevar nevazón nevero
nevisca nevoso niebla nieve nilo nimbo niágara nogal nopal notro nubarrón nube nubecita nublado nublar nubosidad nuboso
oasis ocaso oceánico océano ofri ojo_de_agua ola ola_de_calor ola_de_frío ola_polar oleaje olivo olmo ombú orilla
orinoco orografía orquídea ortiga orvallo oscurecer otoñal otoño ozono pachamama paisaje pajonal palmar palmera
palo_borracho palo_rosa palo_santo pampa pampa_húmeda pampeano pampero pantanal pantano pantanoso paraná pararrayos
parque_nacional parra pasionaria pastito pastizal pasto patagonia patagónico pedregal pedregoso pehuén península peonía
peral perenne perito_moreno permafrost petunia peñasco peñón pilcomayo pimpollo pinar pino piquillín pirineos pistilo
planicie planta plantar plantita plantín playa pleamar plenilunio pluvial pluviómetro podar polar polen polinizar
polo_norte polo_sur polución polvareda poniente popocatépetl potus poza pradera prado precipicio precipitación
precordillera presión_atmosférica primavera primaveral promontorio pronóstico puesta_de_sol puna páramo pétalo
quebrachal quebracho quebrada qué_calor qué_frío rama ramaje ramita rayo rayo_de_sol raíz rebrotar reciclaje reciclar
recursos_naturales reforestación reforestar refrescar refucilar refucilo regar relampaguear relampagueo relente
relámpago remanso remolino renovable reseco reserva_natural resina resolana retama retoñar retoño reverdecer riacho
riachuelo riada ribera ribereño risco roble robledal roca rocoso rocío rompiente rosal ráfaga ría río río_de_la_plata
río_uruguay sabana sahara salar salida_del_sol salina salitral salto_de_agua santa_rita santa_rosa sauce sauce_llorón
sauzal savia se_largó se_viene_el_agua secuoya sedimento selva selvático sembrar semilla sendero sensación_térmica
sequedad sequía serengueti serrano serranía servicio_meteorológico seísmo siberia sierra silvestre sirimiri siroco sismo
smn smog socavón sol sol_radiante solar solazo solcito soleado solear solsticio sostenibilidad sotobosque subsuelo
subtropical suculenta sudestada supercélula sustentabilidad sustentable sépalo sísmico tabaquillo tacuara taiga
talampaya talar tallo teide telúrico temperatura tempestad tempestuoso templado temporal termal terremoto thunberg
tiempo_inestable tiempo_loco tierra tierra_mojada tifón tilo timbó titicaca tocón torbellino tormenta
tormenta_de_santa_rosa tormenta_eléctrica tormentita tormentoso tormentón tornado torrencial torrente totora totoral
tramontana tromba tronador tronar tronco tropical trueno trébol trópico tsunami tulipán tundra tupungato turba turbonada
témpano tórrido upsala urales uritorco valle vegetación vegetal vendaval ventarrón ventear ventisca ventisquero
ventolera ventolina ventolín ventoso veraniego veranito_de_san_juan verano verbena verdor vergel vertiente vesubio vid
vida_silvestre vientito viento viento_blanco viento_norte vivero volcán volcánico vía_láctea windguru wwf yatay
yellowstone yunga yuyal yuyo zanjón zarza zarzamora zonda álamo árbol árido ártico éufrates índico ñire

[nature weak]
abeja abismo abrigo abrojo acampar agua aire alerta ambiente animal ave azul brillar cabo caer cala caliente caminata
cayo caña cañón congelar corriente cosecha crecer creciente cálido dalia derretir derrumbe día empapar estación estrella
estrellado fresco fruta fruto fuego fértil gajo gota grado granito gris haya hielo humo incendio insecto jacinto leña
luz maceta macizo madera madrugada mariposa mediodía mineral mojado mojar mundo máxima mínima naciente narciso nativo
natural nido noche norte oxígeno pacífico paraguas paraíso parque pesado pez pico piedra planeta polvo puro pájaro
relieve reserva rosa salto salvaje seco sofocante sombra soplar suelo sur tala temblor termómetro tiempo tipa tuna
universo vega verde vida violeta

[family names]
familia familias parientes familiares parentesco la_familia flia

[family]
abel abolengo abu abue abuela abuela_materna abuela_paterna abuelazgo abuelazo abueli abuelita abuelito abuelitos abuelo
abuelo_materno abuelo_paterno abuelos abuelos_maternos abuelos_paternos abuelos_y_nietos acunar addams adopción adoptada
adoptado adoptar adoptivo ahijada ahijadita ahijadito ahijado ahijar aire_de_familia aitona albacea alcurnia alcántara
almuerzo_del_domingo almuerzo_familiar alumbramiento ama_de_casa amadrinar amamantamiento amamantar amona
amor_de_hermanos amor_de_madre amor_de_padre amor_fraternal amá ancestro ancestry antepasado antígona apadrinar
apellidar apellido apellido_de_casada apellido_de_soltera apellido_materno apellido_paterno apá argento arrorró arrullar
asado_del_domingo asado_familiar ascendencia ascendiente asignación_familiar auh babero baby_shower bar_mitzvá bart
bastardo batita bautismo bautizar bautizo beba bebita bebito bebota bebote bebé benjamín benvenuto berrinche biberón
bien_de_familia bisa bisabuela bisabuelito bisabuelo bisnieta bisnieto bobe boda bodas_de_oro bodas_de_plata buela
buen_hijo buen_padre buena_madre buendía cabeza_de_familia cambiar_pañales campanelli canción_de_cuna carnal
casa_de_la_abuela casa_familiar casa_materna casa_paterna casados_con_hijos casamiento casarse caín caín_y_abel
cena_de_navidad cena_familiar cesárea chichonera chiquilín chirlo chozno chupete cien_años_de_soledad clan cochecito
comadre comadrona compadrazgo compadre complejo_de_edipo comunión concebir concubino concuñado concuño consanguinidad
consanguínea consanguíneo consentido consentir constelaciones_familiares consuegra consuegro conyugal coqui
cordón_umbilical corleone cosas_de_familia crianza crianza_respetuosa criar crío cuatrillizo cumpleañito cumpleaños cuna
cunero cunita cuota_alimentaria curatela custodia custodia_compartida cuñada cuñadismo cuñadita cuñadito cuñado cuñao
cuñi cónyuge dar_a_luz dar_el_pecho dar_la_teta de_tal_palo_tal_astilla desamparo descendencia descender descendiente
desheredar desposar destetar destete deudo dinastía divorciarse divorcio doble_apellido domingo_en_familia dorima
drama_familiar dulce_espera día_de_la_familia día_de_la_madre día_de_los_abuelos día_del_abuelo día_del_hermano
día_del_niño día_del_padre edipo el_del_medio el_más_chico electra embarazada embarazar embarazo emparentada emparentado
emparentar empresa_familiar en_familia engendrar entenado enviudar escudo_familiar esperando_la_carroza esperar_un_bebé
esposa esposo esposos estirpe excuñado exesposa exesposo exmarido exmujer exsuegro fami familia familia_adoptiva
familia_de_acogida familia_de_tránsito familia_disfuncional familia_ensamblada familia_feliz familia_materna
familia_nuclear familia_numerosa familia_paterna familia_peluche familia_política familia_real familia_tipo
familia_tradicional familia_unida familia_unita familiar familiarmente familiero familión family fecundación
fiesta_de_quince fiesta_familiar figura_materna figura_paterna filiación filial filicidio flia formar_una_familia
foto_familiar fraternal fraternalmente fraternidad fraterno fratricida fratricidio futura_mamá futuro_papá gemela
gemelita gemelito gemelo gemelos genealogía genealógico generacional geriátrico gestación gestante gestar gran_familia
grande_pa gravidez grupo_familiar guardería gurisito hacer_upa hansel_y_gretel heredar heredera heredero hereditario
herencia herencia_familiar herma hermana hermana_del_medio hermana_gemela hermana_mayor hermana_melliza hermana_menor
hermanar hermanas_gemelas hermanastra hermanastro hermanazo hermandad hermandad_de_sangre hermanita hermanito hermano
hermano_adoptivo hermano_de_leche hermano_del_medio hermano_gemelo hermano_mayor hermano_mellizo hermano_menor
hermano_político hermanos hermanos_de_sangre hermanota hermanote hija hija_adoptiva hija_mayor hija_menor hija_mujer
hija_mía hija_única hijastra hijastro hijastros hijazo hijita hijito hijito_de_mamá hijo hijo_adoptivo hijo_bastardo
hijo_biológico hijo_de_papá hijo_de_tigre hijo_del_medio hijo_e_tigre hijo_favorito hijo_legítimo hijo_mayor hijo_menor
hijo_mío hijo_natural hijo_por_nacer hijo_preferido hijo_pródigo hijo_varón hijo_único hijos hijos_y_nietos
historia_familiar hogar hogar_dulce_hogar hogareño homero_addams homoparental huerfanito huggies huérfana huérfano
ilegitimidad incesto infancia infante ingalls inseminación instinto_maternal intergeneracional intrafamiliar
irse_de_casa jefe_de_familia jefecita jermu jovie juntada_familiar kardashian la_familia_ingalls la_flia la_más_chica
lactancia lactante lazo_familiar lazos_de_sangre leche_materna legado legatario libreta_de_familia libro_de_familia
licencia_por_maternidad licencia_por_paternidad linaje linda_familia lisa_simpson llevarlo_en_la_sangre
lo_primero_es_la_familia los_addams los_argento los_benvenuto los_buendía los_campanelli los_hermanos_sean_unidos
los_increíbles los_ingalls los_locos_addams los_míos los_picapiedra los_roldán los_serrano los_simpson los_soprano
los_supersónicos los_tuyos m'hijo madrastra madraza madre madre_adoptiva madre_biológica madre_de_familia madre_e_hija
madre_e_hijo madre_hay_una_sola madre_política madre_querida madre_santa madre_soltera madrecita madrina madrinita
mafalda mal_padre mala_madre malacrianza malcriada malcriadez malcriado malcriar maleducar mamadera mamaíta mamengo
mamero mami mamila mamina mamita mamitis mamma mamu mamucha mamuchi mamushka mamá mamá_cora mamá_gallina mamá_luchona
mamá_osa mamá_primeriza mamá_y_papá manutención marge marido marido_y_mujer materna maternal maternalmente maternar
maternidad materno materno_infantil matriarca matriarcado matricidio matrilineal matrimonial matrimonio matrona
mayorazgo media_hermana medio_hermano melli mellicito melliza mellizo mellizos merlina mesa_de_los_chicos mesa_familiar
mesada mi_ex mi_familia_es_un_dibujo mi_gente mi_mujer mi_nena mi_nene mi_sangre mi_señora mi_vieja mi_viejo mijo mimado
mis_chicos mis_nenes mis_viejos modern_family moni_argento monoparental morticia musicardi myheritage médico_de_familia
nacimiento nana natalicio navidad negocio_familiar nena nena_de_papá nene nene_de_mamá nenita nenito neonato nepotismo
nidito nido_vacío nieta nieta_mayor nieta_preferida nietazo nietita nietito nieto nieto_mayor nieto_menor
nieto_preferido niñera niñería niñez nochebuena nodriza nombre_de_familia nona nonita nonito nonna nonno nono nuera
nuerita nupcias núcleo_familiar orfanato orfandad oveja_negra padrastro padrazo padre padre_adoptivo padre_ausente
padre_biológico padre_de_familia padre_e_hija padre_e_hijo padre_presente padre_soltero padrecito padres_adoptivos
padres_biológicos padres_divorciados padres_e_hijos padres_primerizos padres_separados padrinazgo padrinito padrino
pampers panteón_familiar papaíto papi papilla papis papito papuchi papucho papá papá_oso papá_pitufo papá_primerizo
papá_y_mamá papás parental parentalidad parentela parentesco pariente pariente_cercano pariente_lejano pariente_político
parir parricida parricidio partida_de_nacimiento parto parturienta pastas_del_domingo pater paterfamilias paterna
paternal paternalismo paternalmente paternar paternidad paterno paternofilial patria_potestad patriarca patriarcado
patriarcal patrilineal patronímico pañal pebbles pedro_picapiedra pelea_de_hermanos pelea_familiar penitencia
pepe_argento picapiedra plan_familiar planificación_familiar portabebé posparto practicuna preñez prima prima_hermana
prima_lejana prima_mayor prima_segunda primastro primazo primer_hijo primer_nieto primera_comunión primera_nieta
primeriza primita primito primo primo_hermano primo_lejano primo_mayor primo_segundo primo_tercero primogenitura
primogénito problema_familiar procrear progenie progenitor progenitora prohijar prole prosapia prueba_de_adn
prueba_de_paternidad puerperio putativo puérpera quedar_embarazada querida_mamá querido_papá quinceañera quintillizo
ratón_pérez raviolada ravioles_de_la_abuela receta_de_la_abuela recién_nacido regañina reprimenda retoño
retrato_familiar reunión_familiar régimen_de_visitas rómulo_y_remo sagrada_familia salida_familiar salir_a_la_madre
salir_al_padre sangre_de_mi_sangre secreto_familiar segundogénito sentar_cabeza ser_abuela ser_abuelo ser_madre ser_mamá
ser_padre ser_papá ser_tía ser_tío seres_queridos sextillizo simpson sister sobremesa sobreprotector sobreproteger
sobreprotegido sobri sobrina sobrina_nieta sobrinazo sobrinita sobrinito sobrino sobrino_nieto solterona sonajero
sostén_de_familia su_vieja su_viejo subrogación sucesorio suegra suegrazo suegri suegrita suegrito suegro sus_viejos
susanita tata tatarabuela tatarabuelo tataranieto tatita tenencia tenencia_compartida tener_familia tener_hijos
terapia_familiar testamento tiastro tiazo tiita tiito tita tito tiíta toda_la_familia tradición_familiar trastatarabuelo
trilliza trillizas_de_oro trillizo tu_vieja tu_viejo tus_viejos tutela tutora tía tía_abuela tía_favorita tía_política
tía_segunda tía_solterona tío tío_abuelo tío_cosa tío_favorito tío_lucas tío_político tío_rico tío_segundo tíos_y_primos
ultimogénito unigénito upa upar vacaciones_familiares viaje_familiar vida_familiar viejita viejito vientre_de_alquiler
vientre_materno violencia_familiar visita_familiar viuda viudita viudo vivir_con_los_padres vástago vínculo_familiar
yaya yayo yernito yerno yocasta zeide álbum_familiar árbol_genealógico ñaño

[family weak]
abrazar abrazo adn adolescente adulto allegado almuerzo amor anciano aniversario antecesor apodo arropar asado bro
broder brother capricho cariño casa casado casero castigar cena chamaco chaval chica chico convivir costumbre crecer
criatura cuidar cumple discutir domingo doméstico doña educar escuincle extrañar festejar fiesta foto gen generación
gurí homero juguete juntos lazo legar lela lelo luto ma mantita mascota mayor mecedora menor mesa mujer nacer niña niño
nombre novia novio oma opa origen pa parecerse parecido pareja patrona pelea permiso piba pibe proteger purrete querer
raíz recuerdo regalo regañar retar reto retrato reunir reunión sangre separado sermón señora sillita soltero sucesión
sucesor testar tradición tutor unido unión vacaciones velorio vieja viejo visita visitar vínculo álbum

[money names]
dinero plata guita economía finanzas bancos dinero_y_economía negocios

[money]
a_crédito a_medias a_pagar abaratamiento abaratar abl abonar acaudalado accionista acreditar acreedor acreencia acuñar
adam_smith adelanto adeudar adinerada adinerado afano afip agarrado agiotista agip aguinaldo ahora_doce ahorrador
ahorrar ahorrativo ahorrista ahorrito ahorro ajustarse_el_cinturón al_contado alcancía alquilar alquiler alícuota
amarrete amarretear american_express amex amortización amortizar andar_seco anses anticipo anualidad aporte apostar
apuesta arancel arancelario arba arbolito arca arruinado arruinarse aseguradora atesorar auditoría aumentazo austeridad
aval avalar avaricia avariento avaro bacán bajo_el_colchón balance balanza_comercial banca bancario bancarizar
bancarrota banco banco_central banco_ciudad banco_galicia banco_macro banco_mundial banco_nación banco_provincia banelco
banquero bapro baratija baratito barato baratísimo bbva bcra beca becar beneficencia beneficiario bezos
bicicleta_financiera bicoca bienes_personales bienes_raíces billete billetera billetera_virtual billetito billetón
billonario binance bitcoin biyuya bizum black_friday blackrock blanqueo bloomberg bolsa_de_valores bonanza bonificación
bonista bono botarate botín brecha_cambiaria broker brubank buffett bursátil byma bóveda caja_chica caja_de_ahorro
caja_de_seguridad caja_fuerte caja_registradora cajero cajero_automático calderilla cambiario cambio_chico cambista
canasta_básica capital capitalismo capitalista capitalito capitalización capitalizar caputo cara_chica cara_grande
carestía carito caro carry_trade cartera carísima carísimo casa_de_cambio casa_de_moneda cash cashback casino caudal
cavallo cbu ccl cedear centavo cepo chelín cheque cheque_en_blanco chequera chirola choreo cien_pesos citibank
clase_alta clase_media club_de_parís cobrado cobrador cobranza cobrar cobro cocodrilo_en_el_bolsillo codeudor codicia
codicioso coima coimear colecta comerciar comercio comisión commodity compra comprador comprar compraventa consumismo
contabilidad contable contado_con_liqui contador contribuyente convertibilidad copago corralito corredor_de_bolsa
corrida_bancaria corrida_cambiaria cositorto costar coste costear costo costo_de_vida costoso cotización cotizado
cotizar crac crediticio creso cripto criptomoneda croto crowdfunding crédito cuenta_bancaria cuenta_corriente cuenta_dni
cuentacorrentista cuentapropista cuesta_un_huevo cuota cuotas_sin_interés cuotita cupón cuánto_cuesta cuánto_sale
cuánto_vale cvu cyber_monday céntimo datáfono debitar default deficitario deflación defraudación defraudador defraudar
denario depositar depreciación depreciar depósito derrochador derrochar derroche desahorro descontar descuentazo
descuento desembolsar desembolso desfalcar desfalco despilfarrador despilfarrar despilfarro desvalorizar deuda
deuda_externa deudor devaluación devaluado devaluar devaluatorio diezmo dilapidar dineral dinerario dinerillo dinerito
dinero diners dispendioso dividendo divisa doblón dolarcito dolarización dolarizar donación donar donativo dos_mangos
dos_pesos dos_por_uno dote dow_jones dracma ducado dádiva débito déficit déficit_fiscal dírham dólar dólar_ahorro
dólar_blue dólar_oficial dólar_tarjeta economista economizar economía económica económico efectivo egreso el_cronista
el_estanciero el_tiempo_es_oro elusión embargar embargo embolsar emisión_monetaria emolumento empeñar empobrecer
empobrecido empobrecimiento en_bancarrota en_cuotas en_la_ruina encanutar encanute encarecer encarecimiento endeudada
endeudado endeudamiento endeudar endosar enriquecer enriquecido enriquecimiento erario erogación escatimar especulador
especular estafa estafa_piramidal estafador estafar estanflación estar_en_la_lona estar_seco estipendio etf ethereum
euro evadir evasión evasor exención expensas extracción factura facturación facturar fajito fajo falsificador fangotazo
fangote fiado fiador fianza fiar fideicomiso filantropía fin_de_mes financiación financiamiento financiar financiera
financiero financista finanzas fisco florín fmi fondo_monetario fondos_buitre forbes forex forrado forrado_en_guita
fortabat fortuna franco_suizo fraude fuga_de_capitales fundido fundirse galperin gambita ganancia ganga garante garpar
garronear garronero gasolero gastador gastadora gastar gasto gasto_público goldman_sachs gordo_de_navidad gratis
gratuidad gratuito gravamen guita guitita hacer_una_vaquita hacienda herencia hiperinflación hipoteca hipotecar
hipotecario homebanking honorario hot_sale hsbc hucha iban ibex icbc iliquidez impagable impago importe impositivo
impuestazo impuesto incobrable indemnización indemnizar indexación indexar indigencia indigente inflacionario inflación
ingreso ingresos_brutos insolvencia insolvente inversionista inversión inversor invertir irpf itaú iva jackpot jornal
jp_morgan jubilación keynes lana lavado_de_dinero lavagna leasing lebac lecap lecop lehman leliq lemon_cash
letra_de_cambio levantarla_en_pala libra libra_esterlina librador libre_deuda libre_mercado libreta_de_ahorro limosna
lingote linyera liquidación liquidar liquidez llegar_a_fin_de_mes lotería loto luca lucrar lucrativa lucrativo lucro
lujo lujoso luquita línea_de_pobreza macroeconomía madoff magnate malgastar malvender malversación malversar mangar
mangazo mango manguear manguero manguito manirroto maravedí mastercard materialista megacanje melconian mendigar mendigo
menesteroso mensualidad mep mercado_negro mercado_pago mercadopago merval mesada mezquino microcrédito microeconomía
midas mil_pesos millonaria millonario millón miseria mishiadura mitad_de_precio moneda monedero monedita monetario
monetizar monopoly monotributo monto moody's moratoria mordida morlaco morosidad moroso mosqueta multa multimillonario
musk nasdaq negociado negocio ni_un_mango ni_un_peso no_hay_plata nuevo_rico numismática níquel números_rojos
obligación_negociable oferta oferta_y_demanda ofertón onassis oneroso opulencia opulento oro ostentación pagable
pagadero pagado pagador pagar pagaré pago pago_fácil pago_mínimo palo_verde papel_moneda paraíso_fiscal parné
pasta_gansa pastón patacón patrimonio paypal pbi peaje peculio pecuniario pedigüeño penique pensión penuria peseta
pesificación pesificar pesito peso peso_ley pichincha pichulear pijotear pijotero plata plata_dulce plata_negra platal
platita platuda platudo plazo_fijo plusvalía pobre pobretón pobreza poder_adquisitivo poder_de_compra
poniendo_estaba_la_gansa ponzi pordiosero posnet potentado pozo_acumulado preciazo precio precios_cuidados premio_mayor
prendario prepago prestamista prestatario presupuestar presupuestario presupuesto prode propina prosperidad préstamo
pudiente punitorio póliza quebrado quemar_la_plata quiebra quilate quini quini_seis quiniela rapipago raspadita rebaja
rebajar rebajita recargo recaudación recaudador recaudar recesivo recesión recibo recompensar red_link redituable
reembolsar reembolso refinanciación refinanciar regalía regatear reintegro remarcación remarcador remate remesa
remunerar rendición_de_cuentas renta rentabilidad rentabilizar rentable rentista resarcir reserva_federal
resumen_de_cuenta revaluación revaluar revender ricacho ricachón rico rico_mcpato riesgo_país rinde riqueza rockefeller
rodrigazo rothschild royalty roñoso rublo rupia rédito sablazo sablear sablista salario salario_mínimo saldar saldo
sale_un_huevo salvataje santander scrooge sellado seña señar sin_cargo sin_interés sin_plata sin_un_cobre sin_un_mango
sin_un_peso sobornar soborno sobreendeudamiento sobrefacturar sobregiro sobreprecio solvencia solvente sope soros
stablecoin suba subasta subastar subsidiar subsidio subvencionar subvención sueldito sueldo sufragar superavitario
supervielle superávit tacañería tacaño tarasca tarifa tarifazo tarjeta tarjeta_de_crédito tarjeta_de_débito
tarjeta_naranja tarjetear tasa tasa_de_interés tasación tasador tasar teca telekino tequilazo tesorero tesorería tesoro
ticket timar timba timba_financiera timbear timo tipo_de_cambio tirar_manteca_al_techo tocazo tradear trader trading
transacción transferencia transferir tributar tributario tributo trueque tío_rico ualá un_ojo_de_la_cara usdt usura
usurero valorizar valuar vendedor vender venta veraz visa viyuya viático voucher vueltito wall_street western_union yen
yuan ámbito_financiero óbolo

[money weak]
abundancia accesible acción activo ajuste alcanzar ambicioso ambición aportar asalto aumentar aumento austero bajar
beneficio bid bienes bingo blue bolsa bolsillo caja cambiar cambio canon caridad cien cifra cliente cobre codo
consumidor consumo contar contrato crisis cuenta cueva dar deber devolver diamante dueño duro empresa empresario escasez
excedente faltante faltar fed feria fondo friedman fundir gamba ganar generoso giro guardar heredar interés joya juntar
ladrón mansión margen mercado mil mosca número palo pasivo pasta pavo pedir pelado perder porcentaje premio prestar
promo propiedad pérdida quebrar rata real regalado regalar remanente rescate reserva rifa robar robo seco seguro
sencillo shopping slim sobrante sobrar subir suerte suma supermercado tela tener tienda total trabajo vale valer valioso
valor varo vencimiento vento verde vuelto yate éxito

[horror names]
terror horror miedo miedos monstruos halloween fantasmas sustos

[horror]
aberración abominable abominable_hombre_de_las_nieves abominación acechante acechar acecho acobardar acojonado
acojonante actividad_paranormal acuchillar addams adefesio agonizar agonía agorafobia agua_bendita agusanado ahorcado
ahorcar akelarre alarido alien alienígena allan_poe alma_en_pena almamula alucinación amedrentado amedrentar
american_horror_story amityville angustiante annabelle anticristo antropófago aparecida aparecido aparición apocalipsis
apocalipsis_zombi apocalíptico aprensión apuñalar aquelarre aracnofobia arkham arpía asesinar asesinato asesino
asesino_en_serie asesino_serial asfixiar asmodeo astaroth asustadizo asustado asustadísimo asustar ataúd atemorizado
atemorizar aterrado aterrador aterradora aterrados aterrar aterrorizado aterrorizar atormentar atrocidad aullar aullido
autopsia averno babadook backrooms bala_de_plata banshee baphomet barco_fantasma basilisco bathory baño_de_sangre
beetlejuice belcebú belial bigfoot blair_witch bloody_mary bosque_maldito bruja brujería brujita brujo buu
cabeza_cortada cadavérico cadejo cadáver cagado_de_miedo cagarse_de_miedo cagazo cajón calabozo calaca calavera caldero
camposanto cancerbero candelabro candyman canguelo canibalismo caníbal carmilla carpenter carrie carroña casa_abandonada
casa_del_terror casa_embrujada casa_encantada caserón casper castillo_embrujado catacumba catrina caza_de_brujas
cazafantasmas cazavampiros cementerio cementerio_de_animales cerbero charco_de_sangre charles_manson chillido chirriar
chirrido chucho chucky chupacabras chupasangre ciguapa claustrofobia colmillo conde_drácula conjurar conjuro coraline
coulrofobia craven creepy creepypasta cremación crematorio cripta cronenberg crucifijo crujido crystal_lake cráneo
cthulhu cuando_acecha_la_maldad cuchillada cuchillazo cuco cuento_de_terror cuentos_de_la_cripta cuiki cuiqui cujo
curupí cíclope da_miedo daga dahmer dama_de_blanco dantesco debajo_de_la_cama decapitación decapitado decapitar
decrépito deforme deformidad degollada degollado degollar degollina degüello demente demogorgon demonia demonio
demonología demoníaco demonólogo dentellada desalmado desangrar descabezar descomposición descuartizado descuartizador
descuartizamiento descuartizar desenterrar desfigurado desmembramiento desmembrar desollar despavorida despavorido
despavorir despedazar despellejar despiadado despojo desquiciado destazar destino_final destripado destripador
destripamiento destripar desván diablesa diablillo diablito diablo diabólico difunto dimensión_desconocida disecar
doppelgänger dorian_gray draculiano drácula duende duendecito dulce_o_travesura dulce_o_truco día_de_los_muertos
día_de_muertos ectoplasma el_almohadón_de_plumas el_aro el_bebé_de_rosemary el_conjuro el_corazón_delator el_empalador
el_exorcista el_fantasma_de_la_ópera el_gato_negro el_hombre_invisible el_juego_del_miedo el_orfanato
el_proyecto_blair_witch el_resplandor el_silencio_de_los_inocentes elm embalsamador embalsamar embrujada embrujado
embrujamiento embrujar embrujo empalar emparedar empavorecer encantamiento encapuchado endemoniada endemoniado
endemoniar endiablado engendro engualichar enmascarado enríquez ensangrentado enterrado_vivo enterrador enterrar
entrevista_con_el_vampiro envenenador envenenar erizar escabroso escalofriante escalofrío escalofríos espantado
espantajo espantapájaros espantar espanto espantoso espectral espectro espeluznante espeluznar esperpento espiritismo
espiritista espíritu espíritu_maligno esqueleto esquelético estaca estertor estrangulación estrangulador estrangular
estremecedor estremecer estremecimiento evil_dead eviscerar exangüe exhumación exhumar exorcismo exorcista exorcizar
fantasma fantasmagoría fantasmagórica fantasmagórico fantasmal fantasmita fatídico fnaf fobia fosa fosa_común
frankenstein freddy freddy_krueger fuerzas_oscuras funeraria funesto féretro fétido fúnebre garfio gasparín gato_negro
ghostface ghoul giallo goblin golem gore gorgona gremlin gremlins grillete grimorio gritar grito guadaña gualicho
guillotina gul gusanera gárgola gótico güija hachazo hades halloween hannibal hechicera hechicero hechicería hechizado
hechizar hechizo hedor helar_la_sangre hellraiser hereditary herman_munster hidra hitchcock hoguera hombre_de_la_bolsa
hombre_del_saco hombre_lobo hombre_polilla hombre_sin_cabeza homicida homicidio hora_de_las_brujas horca horrendo
horripilante horripilar horror horrorizado horrorizar horroroso horrífico huesuda hyde ibáñez_menta imbunche infernal
infierno inframundo innombrable inquietante insepulto insidious invocación invocar jack_el_destripador jack_skellington
jack_torrance jason jason_voorhees jeff_the_killer jekyll jigsaw jinete_sin_cabeza juego_de_la_copa julepe julepeado
julepear jumpscare karloff kayako koontz kraken krueger kurupí la_bruja_de_blair la_gallina_degollada la_huérfana
la_llorona la_masacre_de_texas la_monja la_noche_de_los_muertos_vivientes la_pelona la_profecía la_purga laiseca lamia
le_temes_a_la_oscuridad leatherface lecter lestat leviatán levitación levitar leyenda_urbana licantropía licántropo
lilith llorona lobisón lobizón lobreguez los_munsters lovecraft lovecraftiano lucifer luciferino lugosi luna_llena
luz_mala luzbel lápida lívido lóbrego lúgubre macabro machetazo macumba magia_negra magia_oscura mal_de_ojo mal_rollo
maldecir maldición maldito maleficio malignidad maligno malvado maléfico malévolo mandinga manicomio maniático
mansión_embrujada manson maníaco martes_trece martirio martirizar masacrar masacre matanza matar matarife mausoleo
mazmorra mefisto mefistofélico mefistófeles merlina merodear michael_myers midsommar miedazo miedica miedito miedo
miedoso minotauro misa_negra misery mister_hyde momia momificar monstruito monstruo monstruo_del_lago_ness monstruosidad
monstruoso morboso morgue moribundo morirse_de_miedo mortaja morticia mortuorio mortífero mothman motosierra
muerta_de_miedo muerte muerto muerto_de_miedo muerto_viviente muertos_vivientes mulánima murciélago muschietti mutante
mutilación mutilado mutilar muñeca_diabólica muñeca_maldita muñeco_diabólico muñeco_maldito muñeco_vudú myers más_allá
médium mórbido nahual nahuelito narciso_ibáñez_menta nauseabundo navajazo necrofilia necromancia necronomicón necrófago
necrópolis negrura nicho nictofobia nigromancia nigromante niña_fantasma no_muerto noche_de_brujas noche_de_terror
norman_bates nosferatu ocultismo ocultista ogro ojos_rojos ominoso orco orlok osamenta osario oscuridad ouija outlast
overlook pacto_con_el_diablo palidecer panteón paranoia paranormal parapsicología parapsicólogo parca
parálisis_del_sueño pasadizo patíbulo pavor pavoroso pavura payaso_asesino payé pazuzu pegarse_un_susto pelos_de_punta
película_de_terror penar pennywise pentáculo penumbra perturbador perversidad perverso pesadilla pesadilla_en_elm_street
pestilencia petiso_orejudo petrificado pie_grande piel_de_gallina pinhead podredumbre poe poltergeist pombero posesión
poseso poseído premonición profanación profanador profanar príncipe_de_las_tinieblas psicofonía psicosis psicópata
psicótico pueblo_fantasma purgatorio putrefacción putrefacta putrefacto puñalada pálido_como_un_muerto pánico pócima
pútrido quimera qué_miedo rec rechinar reencarnar regan repeluzno repelús repugnante resident_evil resucitar revenant
risa_macabra rito_satánico ritual robledo_puch rufina_cambaceres rugna sabbat sacamantecas sacrificio_humano sadako
sadismo salem samara san_la_muerte sangre sangre_fría sangriento sanguinaria sanguinario sanguinolento santa_muerte
santería sarcófago sasquatch satanismo satanista satanás satán satánico saw sayona scary_movie scream screamer secta
secuestrador sepulcral sepulcro sepultar sepultura sepulturero sesión_espiritista sexto_sentido shelley sierra_eléctrica
silbón silent_hill siniestro sinister slasher sleepy_hollow slender slender_man slenderman sobrecogedor sobrecoger
sobrenatural sobresaltar sobresalto sociópata sombrerón sombrío sortilegio splatter spooky stephen_king stoker
stranger_things strigoi sudario sudor_frío suplicio survival_horror suspenso suspiria sustazo sustito susto sádico
séptimo_hijo_varón sórdido súcubo tabla_ouija tanatofobia ted_bundy telaraña telequinesis telesita temblar
temblar_de_miedo tembleque tembloroso temer temeroso temible temor tenebrosa tenebrosidad tenebroso tengo_miedo
terrifier terror terrorífica terrorífico the_conjuring the_ring the_walking_dead thriller tiniebla tiritar tormento
torrance tortura torturador torturar transilvania trasgo trauco tren_fantasma trol troll truco_o_trato truculento tumba
tumba_abierta tártaro tétrico tío_lucas ucumar ultratumba ulular umbrío valak vampira vampiresa vampirismo vampirito
vampirizar vampiro vampírico van_helsing vecna velatorio veo_gente_muerta verdugo viejo_de_la_bolsa viernes_trece vileza
vlad vlad_tepes voorhees vudú víscera walking_dead wendigo xenomorfo yasy_yateré yeti yugular zombi zombie zombificar
zozobra ángel_caído ánima ánima_en_pena íncubo

[horror weak]
abandonado ajo alma altillo amenaza amuleto angustia aparecer araña asco atrapar atroz augurio barker bestia bosque
cadena cagón calabaza carnicería castillo chillar cobardía coco criatura crimen cruel crueldad crujir cruz cuchillo
cuervo cueva damien desaparecer desesperación devorar disfraz encerrar ente entierro escapar esconder espejo extraño feo
frío funeral gallina garra gemido gemir gusano hacha histeria horrible hueso huir igor intimidar jabón laberinto lamento
letal leyenda lobo loco locura luna mal maldad mansión medianoche misterio misterioso momo morder morir mortal muñeca
muñeco máscara negro nervios niebla noche ojo oscuro pantano paso payaso peligro perseguir presagio pudrir pálido
quejido raro rata ruido sacrificar sacrificio sangría secreto silencio solo sombra susurrar susurro sótano talismán
temblor terrible tormenta trueno vela velorio veneno víctima warren ático

[fashion names]
moda ropa ropa_y_moda moda_y_ropa vestimenta indumentaria pilcha prendas vestuario

[fashion]
a_cuadros a_la_moda a_lunares a_medida a_rayas abercrombie abotonar abrigado abrigo abrochar acampanado accesorio
acicalar adidas aesthetic ajustada akiabara alfombra_roja algodón alhaja alisado almidonar alpargata alpargatas
alpargatita alta_costura ambo andrajoso andrógino angora anillito anillo animal_print anna_wintour anorak anteojos
anteojos_de_sol ardohain arete argolla arito armani armario arpillera arremangado arremangar arropar asesor_de_imagen
astracán ataviar atelier aterciopelado atigrado atuendo avenida_avellaneda avon babucha baby_doll babydoll badana
bafweek balayage balenciaga balerina ballerina bandana bandolera base_de_maquillaje bata batik batista bañador benetton
benito_fernández bensimon bermuda bershka betún bien_vestido bijouterie biker bikini biquini birkenstock bisutería
blazer blonda blusa blusita blusón bocamanga body bogani boina bolsillo bolsito bolso bombacha bombacha_de_campo
bombachita bombachón bomber bombín bonete bonetería borcego borceguí bordada bordado bordar bota botamanga
botas_de_lluvia botineta botoncito bottega botín botón boutique braga bragueta bralette brasier brassiere brazalete
bretel brocado broche brushing bucanera bucito buclera bufanda bulgari burberry bustier buzo buzo_canguro bóxer bündchen
cachemir cachemira cadenita caftán calcetines calcetín calvin_klein calza calzado calzador calzar calzoncillo calzoncito
calzón camafeo camisa camisaco camisero camisería camiseta camiseta_térmica camisola camisolín camisón campera
campera_de_cuero campera_de_jean camperita camperón cancán canesú canutillo capelina capucha cardin caro_cuore
carolina_herrera cartera carterita cartier catsuit cavalli cazadora cenefa ceñido ceñir chal chaleco chalequito chalina
chamarra chambergo chancla chancleta chanel chaqueta chaquetilla chaquetón chaquira chaqué charol chatita cheeky chic
chifón chinela choker chomba chombita christian_dior chupín churba chándal cierre_relámpago cindy_crawford cinto
cinturón claudia_schiffer clutch clóset coco_chanel cofia coiffeur colaless collar collar_de_perlas confeccionar
confección conjuntito converse coquetería coquette corbata corbatín corderoy cordón corpiño corsetería corsé
corte_y_confección coser cosmopolitan cosmética cosmético costura costurera couturier crawford cremallera crepé crochet
crocs crop_top cuadrillé cuellito cuello_alto cuerina cuero cuesta_blanca culote customizar cárdigan dandi de_etiqueta
de_gala de_moda de_punta_en_blanco dedal delantal delineador delinear demodé denim depilación depilar desabotonar
desabrigado desabrigar desabrochar desaliñado descalzar descoser descosido desfilar desfile desfile_de_modas deshabillé
deshilachado desteñido desteñir desvestir diadema dior diseñador diseñadora diseño_de_indumentaria disfraz disfrazar
dobladillo dolce_gabbana dotto dr_martens drapeado drapear dress_code dufour echarpe ecocuero el_diablo_viste_a_la_moda
elegancia elegante elegante_sport elegantísimo emperchar emperifollado emperifollar empilchado empilchar enagua encaje
enfundar engalanar enjoyar entallada entallado entallar enterito enteriza entretela escarpín escocés escotada escotado
escote escote_en_v esmalte esmoquin estampa estampadito estampado estampar estilismo estilista estilo estiloso estola
etiqueta_negra extravagancia eyelit fachero faja falda falda_tubo fashion fashion_week fashionismo fashionista
fast_fashion fedora felpa fendi feria_americana ferragamo figurín fleco flequillo floreado forro foulard frac fragancia
franela frisa frunce fruncido fuera_de_moda fular gabardina gafas gafas_de_sol galera galerita galliano gamulán gamuza
ganchillo gargantilla gasa gaultier gino_bogani giordano giorgio_armani givenchy glamoroso glamour gloss gorra gorrita
gorro grimoldi grisino guante guardarropa guayabera gucci guillermina guipur hacer_juego hadid harapiento harapo
harper's_bazaar havaianas hawaiana hebilla hebillita hechura hermès hilandería hilfiger hilvanar hipster holgado
hombrera hoodie horma huarache hugo_boss huipil impermeable indumentaria influencer it_girl jamandreu jaquet jardinero
jazmín_chebar jean jeans jenner jersey jimmy_choo jogger jogging john_foos jopo joya joyero joyería kaftán kardashian
kate_moss kenzo kevingston kilt kimono klum kosiuko l'oréal la_martina la_salada labial lacoste lacroix lagerfeld lamé
lana lanilla laurencio lavandería legging lencería lengüeta lente_de_sol lentejuela lentes_de_sol levi's levita licra
liguero lino loewe loneta look lookazo lookbook lookear loreal louboutin louis_vuitton lycra lúrex macramé mal_vestido
malla mameluco manga manga_corta manga_larga manicura manicuría maniquí manolo_blahnik mantilla mantón maquillada
maquillador maquilladora maquillaje maquillar marroquinería maría_cher massimo_dutti maxifalda maybelline mazza
medallita media media_estación medias_de_red medibacha mercería met_gala mezclilla microfibra minifalda minishort mishka
mitón miu_miu mocasín mochilita moda moda_circular modelaje modelar modelito modelo modista modisto moldería monoprenda
montgomery monóculo morley moschino mostacilla moñito moño muevan_las_cabezas mugler musculosa muselina máquina_de_coser
máscara_de_pestañas nailon naomi_campbell neceser negligé neoprene neopreno neumann new_balance nicole_neumann nike
nobuk north_face nueva_colección nylon náutico ojal ojota ona_saez orejera organza otoño_invierno outfit outlet overol
oversize ovillo paco_rabanne pajarita palazzo pamela pampita pana pancho_dotto pantaleta pantaloncito pantalón
pantalón_cargo pantimedia pantufla panty para_ti pareo parka paruolo pasado_de_moda pasamontañas pasarela pashmina
pata_de_elefante pañuelito pañuelo pedicura pedrería peinado peinar pelerina peletero peletería peluca peluquero
peluquería pendiente percha perchero perfumar perfume perfumería personal_shopper pespunte pied_de_poule piercing pijama
pilcha pilcherío pilchita pilotín piluso pintalabios pintauñas pituco piyama placard planchar planchita playera pliegue
plisado polaina polar polera polerón poliéster pollera pollera_pantalón pollerita poncho poplín portaligas prada prandi
prenda prendedor presilla pretina primark primavera_verano probador project_runway prêt_à_porter príncipe_de_gales prüne
puffer pull_and_bear pullover pulovercito pulsera pulóver puntada puntera puntilla push_up quimono qué_me_pongo rabanne
ralph_lauren randa rapsodia raso ray-ban rayado rayban rebozo reebok relicario reloj_pulsera relojito remangar remendar
remera remerita remerón remiendo revlon ribetear ricky_sarkany riñonera roberto_giordano roberto_piazza rodete rolex
rompeviento rompevientos ropa ropa_de_marca ropa_deportiva ropa_interior ropa_usada ropaje ropero ropita rouge ruana
rubor ruedo rímel saco saco_y_corbata sacón saint_laurent salida_de_baño salto_de_cama sandalia saquito sari sarkany
sastre sastrería satén schiaparelli schiffer seda sedería sedoso selú semana_de_la_moda sephora shein short shortcito
showroom sisa skechers slip smoking sobretodo sofisticación solapa solero sombra_de_ojos sombrerero sombrerería
sombrerito sombrero soquete sortija sostén sotana stiletto strapless strass streetwear sudadera suela suetercito
sujetador sunga supermodelo supreme suspensorio suéter swarovski swatch sweater tacazo tacha tachuela taco_aguja
taco_alto taconear taconeo tacos_altos tacón tafetán talla talle talle_único tanga tankini tapadito tapado
tapado_de_piel taparrabos tartán tascani tejer tejida tejido tela telar terciopelo terno textil tiara tiffany timberland
tintorería tintura tirador tiradores tiro_alto tiro_bajo tobillera tocado toga tommy_hilfiger top_model topper torera
total_black traje traje_de_baño traje_sastre trajeado trajear trajecito trenca trench trendy tricot tricotar trikini
trusa tul turbante tutú tweed twiggy túnica uniformar uniforme uniqlo unisex valentino valeria_mazza vans vaquero
vedetina velcro velo versace vestida vestidazo vestidito vestido vestido_de_fiesta vestido_de_novia vestido_largo
vestidor vestimenta vestir vestirse vestuario vestuarista victoria's_secret vincha vinchita vintage viscosa visera vogue
volado vuitton wanama westwood wintour wrangler zapa zaparrastroso zapas zapatero zapatería zapatilla zapatillería
zapatillita zapatito zapato zapatos_de_taco zapatón zara zoquete zueco zunga zurcir ágatha_ruiz_de_la_prada
óscar_de_la_renta último_grito último_grito_de_la_moda

[fashion weak]
abanico abrigar aguja ajustado alfiler ancho apretado aro arrugado arrugar ayres azul beige belleza bello blanco calce
cambiar capa cargo casaca casual cierre cintura clásico colección colgante colgar color combinar comprar conjunto cool
coqueto corte corto crop cuadro cuello cómodo descalzo desnudo dije diseñar diseño doblar dorado elle elástico
escaparate espejo estrenar etiqueta facha formal gala gap gema glam guapo guess hilo informal largo lavar lente less
lindo liquidación liso llevar lucir lujo lunar manchar marca mecha medida mini moderno molde mono morral natura negro
paraguas pelo perla piel piloto pinta plataforma plisar polo poner ponerse posar probar probarse puño quedar quitar raya
reloj retro revista rojo rosa sacar sexy shopping sofisticado suelto taco tajo tatuaje temporada tendencia teñir tienda
tijera top trapo trenza usar uña vidriera
