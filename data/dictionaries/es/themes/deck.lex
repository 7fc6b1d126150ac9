# Spanish words that evoke each theme; a weak section only hints at it. `_` joins a phrase. Model-labelled.

[film names]
actores cine cine_y_series cine_y_tele cine_y_televisión peli pelis película películas películas_y_series serie series
séptimo_arte tele telenovelas televisión tv

[film]
acomodador actor actor_de_reparto actoral actorazo actriz actuación actuado actuar adam_sandler adrián_suar affleck
al_pacino aladdín aladín alberto_olmedo alcón alf alfano alfombra_roja alien almodóvar altavista alterio amenábar
amigovios amores_perros amélie américa_tv ana_de_armas anakin andrea_del_boca angelina angelina_jolie animación animado
animador anime aniston antagonista anteojito anthony_hopkins antihéroe antonio_banderas aptra apu aquaman aragorn
argento ariel aristarain asistente_de_dirección aslan audición audiencia audiovisual autocine avant_premiere avatar
avengers awada backstage backyardigans badía bafici bafta bailando_por_un_sueño bake_off balá bambi banda_sonora
banderas barassi barbarossa barbie barbieri bardem bardot barney bart batman bayona baywatch bañeros bbc bebán bellucci
belmondo bemberg benigni bergman berlanga berlinale bertuccelli beto_casella betty_la_fea bielinsky bilbo biondi biopic
black_mirror blade_runner blancanieves blanchett blockbuster blooper bob_esponja bogart boletería bollywood bond
borensztein bossi brad brad_pitt brandan brando brandoni braveheart breaking_bad bredice bridgerton brieva brigada_cola
bruce_lee bruce_willis brédice bugs bugs_bunny bullock burman burns burton buscando_a_nemo butaca buzz buñuel
caballos_salvajes cablevisión cabré caetano calabró calamardo camarógrafo cambiar_de_canal cameo cameron campanella
campeones_de_la_vida canal canal_nueve canal_trece cannes canosa cantando_bajo_la_lluvia cantinflas capitán_américa
capusotto capítulo caricatura carlitos_balá carmen_barbieri carnaghi carrey cars cartelera cartoon cartoon_network
casablanca casados_con_hijos casella casetera casi_ángeles casting casán cazafantasmas cebollitas cecilia_roth
celebridad celuloide cenicienta cha_cha_cha chalamet chandler chaplin chapulín charles_chaplin chavo cherri chespirito
chewbacca chewie chiche chilindrina chimentero chimento china_suárez china_zorrilla chino_darín chiquititas chuck_norris
chucky ciencia_ficción cine cine_continuado cine_mudo cine_nacional cineasta cinecanal cineclub cinefilia cinema
cinema_paradiso cinemark cinemateca cinematografía cinematográfico cinematógrafo cinemax cinéfilo cinépolis
ciudadano_kane claqueta clint_eastwood clooney cnn coestrella cohn coixet coluccio columbo comedia comedia_romántica
comediante comentarista comicidad conductor conductora connery control_remoto coppola coproducción coprotagonista
coprotagonizar coqui corleone correcaminos corresponsal corte_del_director cortometraje costner cqc cris_morena croma
crossover crowe cruella cruise crunchyroll crónica_tv cuarón cuevana culebrón cumberbatch cámara cámara_lenta
cámara_oculta cómic cómico daenerys dalma damon darth_vader darín deadpool decodificador decorado del_moro delon deneuve
deniro denzel denzel_washington depardieu depp derbez desenlace detrás_de_escena dexter dibujito dibujitos
dibujo_animado dibujos_animados dicaprio diego_luna digimon director director_de_cine director_de_fotografía directv
dirty_dancing discovery disney disney_plus diva división_palermo dobby doblaje doblajista doble_de_riesgo doctor_house
docudrama documental documentalista docurreality docuserie don_ramón donald dora doraemon dory downey doña_florinda
dragon_ball drama dramón dreamworks drácula dulce_amor dumbledore dumbo dune dunst dupláa duprat duro_de_matar dvd
eastwood echarri eddie_murphy efectos_especiales efron eisenstein el_aura el_chavo el_ciudadano_ilustre el_clan
el_club_de_la_pelea el_encargado el_exorcista el_gordo_y_el_flaco el_hijo_de_la_novia el_juego_del_calamar
el_laberinto_del_fauno el_mago_de_oz el_marginal el_padrino el_resplandor el_rey_león el_robo_del_siglo
el_secreto_de_sus_ojos el_señor_de_los_anillos el_zorro el_ángel elenco elmo elsa eltrece emisión emma_stone emma_watson
emmy encuadre episodio escena escena_final escenografía espectador espectáculo esperando_la_carroza estatuilla estelar
estrella estrenar estreno eternauta euphoria extermineitors facundo_arana fantino farandulero farándula favio
federico_luppi feinmann feliz_domingo fellini ficción film filmación filmado filmador filmadora filmar filme filmografía
filmoteca final_de_temporada final_feliz fincher fiona flanders flashback florencia_peña floricienta florinda fonzi
forrest_gump fotograma fox francella frankenstein freddy freeman friends frodo frozen fuera_del_aire función furriel
futurama fílmico gable gael_garcía gaetani gag galán gambito_de_dama game_of_thrones gandalf garbo garfield gargamel
gasalla gasoleros gaturro gatúbela gaumont gelblung george_clooney georgina gere gerwig ghibli gianola gibson gladiador
gladiator globo_de_oro godard godfather godzilla gohan goity goku gollum goodfellas goofy gosling gotham goya
graciela_borges gran_hermano granados grande_pa grandinetti grease grogu groot gru guasón guido_kaczka
guillermo_del_toro guillermo_francella guinzburg guion guionado guionar guionista guión hagrid han_solo hanks hannibal
harrison_ford harry harry_potter hathaway hayek hbo heidi heisenberg hemsworth hepburn hermione heroína hijitus
hitchcock hobbit hoffman hogwarts hola_susana hollywood hollywoodense holmes hombre_araña hombres_de_negro homero
hopkins horario_central hoyts hugh_grant hulk hulu humorista héctor_alterio héroe ideas_del_sur iluminador imax imdb
incaa inception indiana_jones informativo interestelar interpretar intérprete iron_man ironman isabel_sarli isidoro
iñárritu iúdica jack_sparrow jackie_chan jackman james_bond javier_bardem jedi jennifer_aniston jim_carrey jirafales
joey johansson john_wick johnny_depp joker jolie jorge_porcel juanita juego_de_tronos julia_roberts jumanji
jurassic_park kaczka karate_kid keanu keanu_reeves keaton khaleesi kidman kiko kill_bill king_kong kojak kowalski krusty
kubrick kung_fu_panda kurosawa kusnetzoff la_bella_y_la_bestia la_casa_de_papel la_era_de_hielo
la_guerra_de_las_galaxias la_historia_oficial la_la_land la_lista_de_schindler la_naranja_mecánica
la_noche_de_los_lápices la_novela la_novicia_rebelde la_odisea_de_los_giles la_patagonia_rebelde la_sirenita
la_sociedad_de_la_nieve la_vida_es_bella la_voz_argentina lafauci lalola lam lamothe lampone lanata landriscina
lannister lanzani laport largometraje larguirucho latorre ledger legolas legrand leia leonardo_dicaprio leonardo_favio
letterboxd leuco lex_luthor libreto lightyear lilo listorti lizy lo_que_el_viento_se_llevó locutor lohan loki lopilato
loren los_increíbles los_juegos_del_hambre los_pells los_picapiedra los_roldán los_simpson los_simuladores
los_tres_chiflados lucasfilm luffy luis_brandoni luke lumière luna_de_avellaneda luppi luz_cámara_acción luzu lynch
macgyver mad_max madagascar mafalda magazine maggie magneto majul malfoy maléfica mancera mandalorian mando_a_distancia
mar_adentro maratonear marcelo_tinelli marge margot marilyn marilyn_monroe marley marrone martel martín_fierro marvel
mary_poppins maría_félix masterchef mastroianni mateyko matilda matiné matrix maura maverick mazinger mazzocco mcqueen
mediometraje mediático megamente mejor_actor mejor_actriz mejor_película mel_gibson melodrama memento mercedes_morán
merello merlí meryl meryl_streep metegol mgm mi_pobre_angelito mi_villano_favorito mickey microcine midachi migré migue
milhouse minguito minions miniserie minnie minujín miramax mirar_tele mirta mirtha mirtha_legrand misión_imposible
mister_bean miyazaki moana moe moni monroe monsters montaje montajista montecristo mordor morfeo morgan_freeman moria
moria_casán mottola movie movilera movilero mtv mufasa mujer_bonita mujer_maravilla multicine mulán muppets muschietti
musicalizar muñeca_brava méliès narnia naruto natalia_oreiro natgeo nelson_muntz nemo netflix neurus newman nicholson
nickelodeon nicolas_cage nicole_kidman niní_marshall niro nolan nominación nominado norma_aleandro norris notero
noticiero noticioso novela nueve_reinas obi_wan occhiato okupas olaf olmedo one_piece operación_triunfo oppenheimer
oreiro oscar oscar_martínez oscarizado pablo_echarri pachu pacino padre_de_familia padrino pagani pakapaka palma_de_oro
palomita palpatine pampita panam panear panelista paneo pantalla pantalla_chica pantalla_grande pantera_rosa
paola_argento papel papel_protagónico paramount parodia pasapalabra pasión_de_gavilanes pasolini patoruzito patoruzú
pattinson peaky_blinders pedro_almodóvar pedro_infante pedro_pascal peli peliculita peliculón película penélope
penélope_cruz pepe_argento peppa peretti pergolini personaje peter_capusotto peter_pan petete pfeiffer phoebe phoenix
picapiedra picchio pikachu pinocho pinti piolín piratas_del_caribe pitt pitufina pitufo pixar pizza_birra_faso piñeyro
plano_secuencia plata_dulce plata_quemada plató pluto pocahontas pochoclero pochoclo pocoyó poirot pokémon pol-ka
polanski poliladron polino polka polémica_en_el_bar popcorn popeye popis porcel porky pororó portman posproducción
potter power_rangers precuela preestreno premiere premio_oscar preproducción presentador presentadora pretty_woman
prime_time prime_video primer_plano primera_temporada productor productora programa protagonista protagonizar
protagónico proyección proyector psicosis pucca puenzo pulp_fiction pumba quentin_tarantino quico radcliffe radioteatro
rai rambito rambo ranni rapunzel ratatouille rating ravenna reality realizador rebelde_way reboot redford reestrenar
reeves relatos_salvajes remake reparto repetto reportaje reportero resines resistiré retransmisión rey_león reynolds
rial ricardo_darín robbie robert_de_niro roberts robin_williams robocop robotech rocketman rocky rodaje rodar
rodrigo_de_la_serna rolando_rivas rozín rugrats rápido_y_furioso saga sailor_moon sakura salma_hayek sandler
sandra_bullock sandrini santiago_del_moro sarli saruman sasuke satur saura sauron sbaraglia scar scarface scarlett
schwarzenegger scooby scorsese seagal secuela seefeld seinfeld serie seriéfilo set señorita_maestra shaggy shazam
sheldon sherlock show showmatch shrek siciliani silla_de_director simba simpson simpsons simuladores sinopsis sirenita
sitcom sketch skywalker smallville snape sobreactuación sobreactuado sobreactuar sofovich sofía_vergara soldán
son_de_fierro sonic sonidista sorín south_park sparrow spider-man spiderman spielberg spinoff spock spoileado spoilear
spoileo spoiler springfield stallone star_plus star_trek star_wars stark statham steven_spielberg stiller stitch
storyboard stranger_things streaming streep stremio suar subiela subtitulado subtitular subtítulo succession sulley
sundance supercampeones supergirl superhéroe superman superproducción susana susana_giménez suspense suspenso sylvester
szifron sábado_bus séptimo_arte tanda_publicitaria tango_feroz taquilla taquillazo taquillero tarantino taratuto
tarkovski tarzán tato_bores tatooine taxi_driver taz teaser teatro tele teleaudiencia telecinco telecomedia telediario
telefe telefilme telemundo telenoche telenovela telenovelero teleprompter teleserie telespectador telespectadora
teleteatro teletubbies televidente televisa televisación televisado televisar televisivo televisión televisor televisora
temporada tenet terminator thanos the_crown the_office theron thor thriller thundercats thurman tiempo_de_valientes
tiempos_modernos tigger tim_burton tinelli tira_diaria tita_merello titanic tn tnt todo_por_dos_pesos
todo_sobre_mi_madre tom_cruise tom_hanks tom_holland tom_y_jerry top_gun topa torrente tortugas_ninja tosar totoro
toy_story trailer trainspotting trama transformers transmisión transmitir trapero travelling travolta trilogía trinity
trueba truffaut tráiler tumberos tv tv_pública tve tweety tyrion ultrón un_cuento_chino universal_studios univisión
utilería vader vedette vegeta vengadores venom ver_tele verdú vestuarista vhs viale videocasete videocasetera videoclub
videomatch videoteca villano villeneuve vin_diesel visconti voldemort volver_al_futuro voz_en_off wainraich wakanda
walking_dead wall-e walt_disney wanda wanda_nara warner watson wazowski weaver weich welles western whiplash wilder
will_smith willis winfrey winnie winograd winslet witherspoon wolverine wonka woody woody_allen x-men xuxa yanina yayo
yoda zapear zapping zendaya zootopia zorrilla érica_rivas óscar última_temporada

[film weak]
aburrido acción afiche aire andino antena anticipo anuncio aplaudir aplauso arana argumento armagedón artista autógrafo
aventura aída bale bendita bodrio bolo bonanza cable cage camarín cartel chernobyl chiqui chiste clemente clásico coco
concurso coronado corte corto crepúsculo crédito crítica crítico dardo dark depredador diesel dirigir
divergente diálogo doblado doblar doble douglas edición editar emocionante emocionar ensayar ensayo entrada entretener
entretenido entretenimiento entrevista envidiosa escenario estudio extra fama famoso fan festival final fiore flash flow
foco furia gastón grabación grabar gracioso graduados género historia historieta humor imagen intensamente intruso
intrusos lawrence lisa llorar lost lozano lucas luz maquillaje maratón micrófono mirar montaña_rusa monólogo mostaza
mudo murphy musical narcos narrador neo olivera parásitos peña piñón plano portal premio propaganda protagonismo
publicidad póster público reflector repetición reseña reír robin roma romance sala secuencia sillón silvestre sofá solá
sonido sopranos tanda tauro telón terror tiburón timón toma título unitario ventura ver versión vestuario video vikingos
vivo volver vulnerables vídeo zamba zorro zócalo élite éxito ñoño úrsula

[sports names]
deporte deportes deportistas deportivo juegos_olímpicos olimpíadas

[sports]
abbondanzieri abdominal ace adidas aeróbico afa aficionado afición agassi aguante_river aguatero agüero aikido aimar
ajax ajedrecista ajedrez alargue albiceleste alcanzapelotas alcaraz aldosivi alentar alfaro all_blacks all_boys almeyda
almirante_brown alpine alpinismo amagar amague amalfitani amistoso amonestación amonestar ancelotti andinismo andinista
anfield angelici antideportivo antiparras araujo arbitraje arbitrar arco ardiles argentinos_juniors armani aro arquerazo
arquero arquería arsenal artes_marciales atacar atajada atajador atajadón atajar ataque athletic atlanta atleta atleti
atletismo atlético atlético_madrid atlético_tucumán atp autogol automovilismo autódromo ayala aymar azulgrana azzaro
baggio baloncesto balonmano balón balón_de_oro banco_de_suplentes bandera_a_cuadros banderazo banderín banega banfield
barovero barra_brava barra_olímpica barrabrava barracas_central barrilete_cósmico barsa barça baseball basile
basquetbolista bate bateador batear bati batistuta bauza bayern beckenbauer beckham belasteguín belgrano_de_córdoba
bellingham benedetto benfica bentancur benzema bernabéu betis bianchi bicampeona bicampeonato bicampeón bici bicicleta
bicicleteada bicicletear bielsa bilardo biles billar boca boca_juniors bochas bochini bolt bombazo bombonera bonavena
boquense borg borja bostero botafogo botinazo botín bowling box boxeador boxear boxeo boxes boxístico bracear brazada
buceo buffon bulls bundesliga burrito_ortega burruchaga busquets bádminton básquet básquetbol béisbol cabeceador
cabecear cabezazo caddie calcio cambiaso cambiasso camiseta camp_nou campazzo campeona campeonar campeonato campeón
canapino canasta cancha canchita canelo caniggia canillera canotaje capitanía capitán carlos_monzón carlos_tévez carrera
carrera_de_autos carrilero casaca casillas cavani cañito celtics cenard centrocampista cerro_porteño cerúndolo cestoball
chacarita champions chanfle checo checo_pérez chelsea chicago_bulls chicharito chilavert chilena chilenita chiqui_tapia
chivas cholo chutar ciclismo ciclista cien_metros cilindro_de_avellaneda cinturón_negro clasificación clasificado
clasificar clasificatoria clavadista clavado clerc closs club clásico colapinto colgar_los_botines colo_colo
colón_de_santa_fe comaneci comba competición competidor competir concacaf conmebol contepomi contraataque contragolpe
contragolpear contrincante copa copa_américa copa_argentina copa_davis copa_del_mundo copero coria corinthians corredor
correr coudet crack creevy crespo cricket cristiano_ronaldo crol cronómetro crossfit cruyff cruz_azul cruzeiro críquet
cuadrangular cuadrilátero cuartos_de_final cubillas culé curry cuti córner dakar dale_boca dale_campeón de_paul decatlón
defender defensa defensa_y_justicia defensor del_potro delantera delantero delfino delpo demichelis deporte deportista
deportividad deportivo derbi derby derechazo derrota derrotado derrotar descendido descenso desempate desmarcar despeje
di_maría di_stéfano dibu dibu_martínez diego diego_maradona dieguito director_técnico djokovic doble_falta doblete
doncic dopaje doping dortmund dribblear driblar drive dt duatlón dybala edul ejercitar ejercitarse el_diego el_fideo
el_gráfico el_muñeco el_tata eliminatoria elongación elongar emiliano_martínez empatado empatar empate encestar enganche
entrenado entrenador entrenadora entrenamiento entrenar entretiempo enzo enzo_fernández equipazo equipo equitación
escalada escalador escudería esgrima esgrimista espanyol espn esprintar esquiador esquiar esquí estadio
estudiantes_de_la_plata eurocopa excursionistas expulsar expulsión fair_play fairplay falcao falcioni fangio
fase_de_grupos faul federer ferguson fernando_alonso ferrari ferro fiba fichaje fichar fideo_di_maría fifa fillol final
finalissima finalista fiorentina firpo fisicoculturista fitness fixture flamengo flexión fluminense fondista football
foreman forlán foul fox_sports francescoli franco_colapinto frentazo frontón fuera_de_juego ful fulbacho fulbito fulbo
futbol futbolero futbolista futbolito futbolín futbolístico futsal fórmula_uno fútbol fútbol_cinco gabriela_sabatini
gago gallardo galíndez gambeta gambeteador gambetear gambeteo game ganador ganar gareca garnacho garrincha garrocha
garrochista gasol gatti gaudio getafe gimnasia gimnasia_artística gimnasia_la_plata gimnasia_y_esgrima gimnasio gimnasta
ginóbili godoy_cruz godín gol gol_en_contra gol_olímpico golazo golcito goleada goleado goleador goleadora golear golf
golfista golpe_franco goycochea grada graf gran_premio grand_slam griezmann grondona guardameta guardiola
guillermo_vilas gym haaland hacer_ejercicio halterofilia hamilton handball hat_trick hattrick higuaín higuita hincha
hinchada hipismo hipódromo hockey houseman hugo_sánchez huracán hándicap ibrahimovic icardi independiente induráin
infantino iniesta inter inter_miami interclubes intercontinental invencibilidad invicto irse_a_la_b jab jabalina
jaguares jiujitsu jockey jonrón jordan judo judoca juegos_olímpicos juez_de_línea jugada jugador jugadora jugadorazo
jugar julián julián_álvarez juventus kaká kane karate karateca karting kaspárov kayak kayakista kempes kickboxing
kitesurf klopp knicks knockout kobe kroos kun kung_fu la_doce la_mano_de_dios la_pulga la_selección la_tercera labruna
lakers laliga lamine lanzador lanús laprovittola largada las_leonas las_panteras lauda lautaro lautaro_martínez lavezzi
lazio lebron leclerc leo_messi lesionado lesionar lesión levantar_pesas lewandowski libertadores licha liga liguilla
lineman lio lionel lionel_messi lionel_scaloni liverpool lo_celso lob localía locche lole los_borrachos_del_tablón
los_leones los_murciélagos los_pumas lucha_aymar lucha_libre luchador luis_suárez lusail líbero mac_allister macaya
madridista maidana maldini manchester manchester_city manchester_united mancuerna manu manu_ginóbili maracaná maradona
maratonista maratón maravilla_martínez marcador marcador_central marcelo_gallardo martino martín_palermo mascherano
mastantuono match_point matera maul mayweather mbappé mcenroe mcgregor mclaren medalla medalla_de_oro medalla_de_plata
medallero medallista mediapunta medio_campo mediocampista mediocampo menotti meolans mercado_de_pases messi metegol
michael_jordan microestadio mike_tyson milan milinkovic milito millo mitad_de_cancha modric montañismo montiel
monumental monzón motociclismo motocross motogp mourinho muay_thai muhammad_ali mundial mundialista murray musculación
muñeco_gallardo nadador nadal nadar nado_sincronizado nalbandian napoli nascar natación natatorio navratilova nba neuer
newcom newell's newells neymar nfl niembro nike nocaut nocioni noquear nueva_chicago nuevo_gasómetro oberto
octavos_de_final offsai offside olimpia olimpiada olimpismo olimpíada olé olímpico orsai ortega ortelli ortigoza osasuna
otamendi ovacionado ovacionar ovación pacquiao paddock palmeiras panamericanos papi_fútbol papu paracaidismo paralímpico
parapente paredes_leandro pareto partidazo partidito partido pase passarella passing pata_dura patada patadura patadón
pateador patear patinada patinador patinaje patinaje_artístico patinar patín pechera pecho_frío pedalear pedaleo pedri
pekerman pelota pelota_paleta pelota_parada pelotazo pelotear pelotita pelotón pelé penal penalazo penalti penalty
pentatlón peque_pareto perder perfumo personal_trainer pesa pesista peso_pesado pezzella peñarol phelps piastri picadito
pichot pilates pileta pincharrata ping_pong pingpong pipita pippen piqué pirlo pisadita piscina pit_stop pitcher pivot
pivote planchazo plantel platea platense plateísta platini playoff pochettino podio pole pole_position polideportivo
polista polo polvo_de_ladrillo ponzio portero portería porto posición_adelantada potrero pratto precalentamiento
precalentar premier_league preparador_físico pressing pretemporada prigioni primer_tiempo primera_división prost
prórroga psg puntaje puntero puntinazo punto_penal puyol pádel pértiga púgil quemero rabona racing racinguista
rafa_nadal rafting rally ranking ranquear raqueta raquetazo rattín real_madrid rechace recoba recondo recopa reebok
referee referí regata regate regatear regatista relator relevo remar remero remo remontada remontar repechaje reutemann
revancha riestra ring ringo_bonavena riquelme rival rivaldo river river_plate riverplatense rodman rodrigo_de_paul
roger_federer roland_garros romagnoli romario román ronaldinho ronaldo rooney rosario_central rossi round ruck rugbier
rugby ruggeri runner running récord sabalero sabatini sabella sacachispas sainz salah salir_a_correr saltador
salto_con_garrocha salto_en_alto salto_en_largo sampaoli sampras san_lorenzo saque saque_de_arco saque_lateral saviola
scaloneta scaloni schelotto schiavi schumacher schwartzman scola scrum segundo_tiempo seleccionado seleccionador
selección semifinal semifinalista semis senna sentadilla sentadillas serena_williams sergio_ramos shaquille sharapova
silbato simeone sinner skate slice smash snowboard soccer softbol sombrerito sorín sparring spinning sponsor sporting
springboks sprint sprinter spurs squash stopper subcampeonato subcampeón sudamericana sumo super_bowl superclásico
supercopa suplente surf surfear surfista suárez sívori sóftbol tabla_de_posiciones tablonero tackle tacklear taclear
taekwondo tagliafico talleres_de_córdoba tanda_de_penales taquito tarantini tarjeta tarjeta_amarilla tarjeta_roja
tata_martino tatami tatengue tc tejo temperley tenis tenista tennis tenístico tiebreak tiempo_extra tiempo_suplementario
tiger_woods tigresa_acuña tijereta tiro_al_arco tiro_al_blanco tiro_con_arco tiro_de_esquina tiro_libre titular topuria
torneito torneo toto_lorenzo tottenham totti tour_de_francia trampolín transpirar_la_camiseta traverso travesaño
tres_estrellas triatleta triatlón tribuna tribunero tricampeonato tricampeón triple triplete triunfar triunfo trofeo
trotar trote try turf turismo_carretera tyc tyc_sports tyson técnico tévez uefa ufc umbro unión_de_santa_fe uppercut
us_open usain_bolt utilero valdano valderrama valverde vamos_argentina var varsky velerismo velezano velocista velocross
velódromo vencer verstappen verón vestuario vettel victoria vignolo vilas villarreal vinicius volante_central volcada
volea voleibol voleibolista vuelta_olímpica vélez vóley wallabies warriors waterpolo wembley wimbledon windsurf wing wta
xavi xeneize yamal yankees yoga yudo zaga zaguero zamorano zanetti zapatazo zeballos zico zidane zumba zurdazo árbitro
área_chica

[sports weak]
academia aguante alargar aliento anotar argentina ascender atajo banco bandera barcelona barrida belgrano bocha bombo
brasil break bronce báez canalla casco caño central centro coi colchonero colchoneta colón competencia conte convertir
costas cristiano cuervo cábala césped desborde descender drop dupla ejercicio eliminado eliminar empujar errar escalar
esquivar estirar estudiantes falta fecha festejar fortín fuerte fuerza golpe guante gálvez henry hinchar juego lange
lanzamiento lanzar lateral leyenda line lobo local lucha luchar maligno marcar meta millonario muñeco mónaco músculo oro
palco palermo palo paredes pasar pechito pegar pelea pelusa pibe picado pierna piloto pincha pista porta poste premio
promesa promiedo puntería punto puntos quintero rebote red redondo rematar resultado reválida revés rodilla rojo russo
rápido saltar salto samuel semi set sudar tabla talleres tanto tapia tigre tirar tiro tobillo transpirar trapo unión
vaselina velocidad visitante volante vuelta williams zapatilla zurda área ídolo

[food names]
alimentación alimentos comer comer_y_beber comida comida_y_bebida comidas comidas_y_bebidas morfi platos

[food]
a_la_parrilla a_la_plancha a_punto abadejo aceite aceite_de_oliva aceituna acelga aceto achicoria achocolatado achura
aderezo adobar agnolotti agridulce agrio agua agua_con_gas agua_mineral aguacate aguardiente agüita ahumado ahumar ajo
ají al_dente al_disco al_horno al_verdeo albahaca albóndiga alcaparra alcaucil alfajor alfajorcito alimentación
alimentar alimenticio alimento alioli almacén almendra almendrado almibarado almorzar almuerzo almíbar alubia amargo
amargor amasar ambrosía ananá anchoa anticucho antojo anís apanar aperitivo aperol apetecer apetito apetitoso apio arcor
arepa arguiñano arrocito arrollado arroz arroz_con_leche arveja arándano asadazo asadera asadito asado asador asar
atiborrar atracón atún avellana avena ayunar ayuno azafrán azucarado azucarera azúcar bacalao bagel bagley bagna_cauda
baileys banana banquete bar barbacoa bartender batata batidora batir beber bebida bechamel beldent berenjena betular
bife bife_de_chorizo bifecito bimbo birra birrita bistró bizcochito bizcocho bizcochuelo bocadillo bocadito bocado
bodega bodeguero bodegón bola_de_fraile bolas_de_fraile bolognesa boloñesa bombilla bombonería bombón bombón_suizo
bon_o_bon bonarda bondiola bondiolita bondipán boniato bonobon borrachera borracho botella brahma branca brandy braseado
brie brindar brindis brownie brunch bruschetta brócoli brótola budincito budinera budweiser budín buen_provecho buffet
bufé burger burger_king burrata burrito buseca buñuelo caballa cabernet cabrales cacahuate cacao cacerola cacerolita
cachafaz cachapa cadbury cafecito cafetera cafetería cafetín cafeína café café_con_leche caipiriña caipiroska calabaza
calabresa calamar caldito caldo caloría calzone calórico camarero camarón camembert camote campari canela canelón
cantimpalo cantina capeletti capitán_del_espacio capuccino capuchino caqui caramelito caramelizar caramelo carbohidrato
carbonada carbonara carne carnicería carré casancrem castaña_de_cajú catar catering caviar cazuela caña_quemada
cañoncito cbsé cebada cebador cebadura cebar cebolla cebollita celíaco cena cenar cenita centeno centolla cepita cerdo
cereal cereza cervecero cervecería cervecita cerveza ceviche champagne champaña champiñón champán chancho chandon
chanfaina chantilly chardonnay chaucha cheddar cheesecake cheetos chef chegusán chela cherry chicha chicharrón chicle
chilaquiles chile chimichurri chinchu chinchulín chipa chipá chirimoya chivito choclo chocolatada chocolate chocolatero
chocolatería chocolatina chocolatito chocolatín chocolinas chocotorta cholga chop chop_suey chori choriceada choricito
choripán chorizo chow_fan chuleta chuletón chupetín churrasco churrasquería churrasquito churrería churrito churro chía
cilantro cindor ciruela clericó coca coca-cola coca_cola cocacola cocción cocido cocido_madrileño cocina cocinado
cocinar cocinero coctelería cofler colador coliflor colita_de_cuadril comedor comensal comer comestible comida
comida_chatarra comida_rápida comidita comilona comilón comino compota condimentado condimentar condimento conejo
confite confitería copa copetín cordero cornalito cortadito corvina costeleta costilla costillar coñac crema cremona
cremoso crepa crepe criollita criollitas crocante croissant croqueta crujiente cruz_de_malta cuadril cuajada cubanito
cubito cuchara cucharada cucharita cucharón cucurucho culinario cunnington cupcake curry cynar cítrico cóctel cúrcuma
daikiri daiquiri damasco danone degustar delicioso delivery desabrido desayunar desayunito desayuno descafeinado
descongelar descorchar descremado deshuesar despensa devorar dieta digerir digestión dolli don_satur dona donato doritos
doña_petrona dulce dulce_de_batata dulce_de_leche dulzón durazno dátil ebrio edulcorado edulcorante elote emborrachar
embutido empachado empachar empacho empalagar empalagoso empanada empanaditas empanar emplatar enchilada endibia
endulzar energizante engordante engordar engullir enmantecar ensalada ensalada_rusa ensaladera ensaladita entraña
escabeche escabiar escabio escarola espagueti especia espinaca espolvorear espresso espumadera espumante espumoso
espárrago essen estofado estofar exprimir exquisito fabada factura facturitas fainá fajita falafel famélico fanta
fantoche feijoada fermentar fernandito fernecito fernet fernet_con_coca fernetito ferné ferrero festín feta fetuchini
fiambre fiambrería fideo figacita figaza filet filete filetear fileto flambear flan flancito focaccia fonda fondue
frambuesa freddo freezer freidora fresa freído freír frijol fritanga frito fritura fruta frutal frutera frutilla frutita
frutos_secos fugazza fugazzeta fugazzetta fécula galleta galletita gamba ganache gancia garbanzo garrapiñada gaseosa
gastronomía gastronómico gatorade gazpacho gelatina gin ginebra gintonic glasear glotona glotonería glotón gluten
golosina goloso gomita gourmet granadina grapa gratinado gratinar grido grillar grisín grosella gruyere guacamole
guarnición guayaba guaymallén guisado guisar guisito guiso gula güerrín haba hambre hambriento hambruna hamburguesa
hamburguesería hamburguesita harina havanna heineken heladera heladero heladería heladito helado hellmann's hervido
hervir hervor hesperidina hielo higo hinojo horchata horneado hornear horno hortaliza hueva huevo huevo_duro huevo_frito
humita hummus ilolay indigesto infusión ingerir ingesta ingrediente insípido ipa jalapeño jamón jamón_y_queso jarra
jengibre jitomate jorgito jugo jugo_de_naranja jugoso kebab keppe kfc kinder kiosco kiwi knorr kétchup la_serenísima
la_virginia langostino lasaña lastrar latte laurel lays leberwurst leche lechuga lechón legumbre lemon_pie lenguado
lenteja leudar levadura levité licor licuado licuadora licuar liebre limonada limoncello limón locro lomito lomo
longaniza lucchetti lácteo macerar madalena maggi maicena malbec mallmann manaos mandarina mandioca manduca manducar
mango manjar manteca mantecol mantel mantequilla manyar manzana maní maracuyá marinar marisco marolio marroc martitegui
maru_botana marucha masa mascarpone masticar matambre matambrito matarazzo mate mate_cocido mateada matear matecito
matecocido matero mayonesa mazamorra mazapán maíz mbeyú mcdonald's mcdonalds medialuna mejillón melocotón melón
membrillo mendicrim menta menta_granizada menú merendar merengue merenguito merienda meriendita merlot merluza mermelada
mesero mezcal michelada michelin microondas miel mielcita miga migaja milanesa milanga milka milkshake minipímer mirinda
miñón mofongo mojar_el_pan mojito mole molleja mondongo moqueca morci morcilla morcipán morfada morfar morfi morfón
morrón mortadela mostachol mostaza mousse mozarella mozo mozzarella muffin muza muzza muzzarella nabo nacho napolitana
naranja narda natilla nescafé nesquik nestlé nevera nobleza_gaucha nuez nuez_moscada nugget nutella nutricional
nutriente nutrir nutritivo níspero oblea ojo_de_bife olla omelette oreo orégano osobuco paella paladear paleta_helada
palmerita palta pamplona pan pan_dulce pan_rallado panadero panadería panceta panchería panchito pancho pancho_completo
pancito panqueque panzada papa papas_fritas papaya papita parmesano parrilla parrillada parrillero parrillita
pasa_de_uva pascualina pasta pasta_frola pastaflora pastafrola pastel pastel_de_papa pastelero pastelería pastelito
pastillita pastrón patata pato pato_a_la_naranja paty paulina_cocina pava pavo pebete peceto pechito_de_cerdo pechuga
pedidosya pepino pepitos pepsi pera perdiz perejil pescadería pescado pesto picada picante picantito picaña picnic
picotear picoteo pimentón pimienta pimiento pionono pipón pirulín pisco pistacho pisto pizza pizzera pizzero pizzería
pizzeta pizzita piña piña_colada plancheta plato playadito plátano pochoclo poco_cocido polenta pollo polvorón pomelo
porción poroto porrón postre postrecito pozole precocido pringles provenzal provisiones provoleta provolone puchero
puerro pulpa pulpería pulpo pupusa puré putanesca páprika quesadilla queso queso_y_dulce quiche quilmes quincho quinoa
quinoto raba rabanito ración radicheta rallado rallador rallar ramen rancio rapanui rappi raviol rebozado rebozar
recalentado recalentar receta recién_horneado recocido red_bull refresco refrigerador reggianito rehogar relleno
remolacha repollito repollo repostero repostería repulgar requesón resaca restaurante restorán restó revuelto_gramajo
rhodesia ricota riquísimo risotto riñoncito roastbeef rocklets rodaja rogel romero ron roquefort rosamonte rosca
rosquita rostizado rostizar rotisería rutini rúcula sabor saborear sabroso sacacorchos saciar sake sal saladito salado
salame salamín salar salchicha salchichita salero salmorejo salmuera salmón salsa salsa_blanca salsa_golf saltear
sambayón sancocho sancor sandwich sandwichería sandía sangría sanguchazo sanguche sanguchito sardina sartén savora
sazonar scon sed sediento seitán selva_negra servilleta seven_up shawarma sidra sifón sin_tacc smirnoff smoothie snack
sobremesa soda sofreír soja sommelier sopa sopaipilla sopita sorbete sorbo sorrentino sprite starbucks stella_artois
stout strudel subway sugus supermercado superpancho suprema sushi syrah sándwich sánguche sánguche_de_miga sémola sésamo
taberna taco tallarín tamal tang tapa tapa_de_asado taquería taragüí tarta tartera taza tecito tenedor tenedor_libre
tentempié tequeño tequila tereré terma termidor termo terrabusi tinto tira_de_asado tirabuzón tiramisú toblerone tocino
toddy tofu tomar tomate tomillo toronja torreja torrija torrontés torta torta_frita tortas_fritas tortilla tortita
tortoni tostada tostadita tostado tostadora tostar tragar trago trapiche trigo trucha tuco tupper turrón táper té tónica
untado untar uva vaciopán vainilla vainillita vajilla varietal vaso vegano vegetariano veggie verdeo verdulería verdura
verdurita vermicelli vermut vermú vianda vieira villavicencio vinacho vinagre vinagreta vinazo vinito vino vino_blanco
vinoteca vinícola vitel_toné viñedo vodka víveres waffle whiskey whisky wok wrap yema yerba yerbatero yerbera yerbita
yogur yogurt yuca zanahoria zapallito zapallo zucoa zumo ñoqui

[food weak]
abrir aguja alcohol aroma asqueroso bandeja blando boca bolsa bomba brasa calentar caliente carbón carta casero chupar
coco colación compartir convidar cortado cortar crudo cubierto cuchillo cáscara dietética docena dorar espeso estómago
falda fargo fiambrera frasco fresco frío fuego fuente gordo grasa gusto hongo huerta hueso invitado invitar kentucky
kilo lamer lata librito light litro lleno lágrima maduro magdalena marinera mercado mesa mezclar minuta mora morder
nalga olor paleta panza paquete pedazo pedido pelar pelón picar pincho pinta pizca podrido preparar probar propina
quemado quemar repetir rico sacramento semilla servir sobrar sorber soso submarino tibio tierno vacío vigilante ácido

[music names]
bandas canciones canción cantantes instrumentos instrumentos_musicales música músicos

[music]
a_capela abba abel_pintos abuelos_de_la_nada acdc acorde acordeonista acordeón acústico adagio adele adiós_nonino
aerosmith afinación afinado afinador afinadísimo afinar aguilera aitana alborán alejandro_sanz alfonsina_y_el_mar
allegro almafuerte altavoz amplificador antonio_ríos anuel arctic_monkeys argerich aria arjona armonioso armonizar
armonía armstrong armónica arnedo arpa arpegio arpegios arpista arreglador arrorró artista atahualpa_yupanqui
aterciopelados atril attaque audio audífono auricular aute autotune avicii axel axl aznar babasónicos bach bachata
backstage backstreet_boys bad_bunny bafle baglietto baguala bailable bailado bailanta bailantero bailaor bailar
bailarina bailarín baile bailecito bailongo bajista bajo_eléctrico balada balalaika ballet balvin banda banda_tributo
bandalos_chinos bandaza bandeja_giradiscos bandoneonista bandoneón banjo baqueta barenboim barítono batalla_de_gallos
baterista batero batería batucada batuta beat beatbox beatle beatles becerra bee_gees beethoven bemol bersuit beyoncé
bieber billboard bis bisbal biza bizarrap black_sabbath blackpink blades blues blur blusero bob_marley bocelli
bohemian_rhapsody bolero boliche bolichear bolichero bombo bombo_legüero bon_jovi bongó bosio bossa bossa_nova bosé
bowie brahms britney bruno_mars bts bulería bunbury bzrp bésame_mucho ca7riel cacho_castaña cachorro_lópez cadillacs
cadícamo caetano cafrune café_tacvba caja_de_música calamaro callas calle_trece camarón camilo canaro cancioncita
cancionero canción candombe canta_conmigo cantado cantante cantaor cantaora cantar cantata cantautor cantautora cantilo
cantito canto cantor cantora canturrear canturreo carabajal carey carlos_gardel carnavalito caruso casete cassette
castañuela catupecu catupecu_machu cazzu cd celia_cruz cencerro cerati chacarera chachachá chaikovski chalchaleros
chamamecero chamamé chamarrita chano charango charly charly_garcía chavela chayanne chelista chelo cher chizzo chopin
cielito_lindo ciro ciro_y_los_persas clapton clarinete clarinetista clave_de_sol clavicordio clavijero club_de_fans
coachella cobain coldplay collins coltrane comparsa componer compositor compositora compás concertina concertista
conciertazo concierto conociendo_rusia conservatorio contrabajista contrabajo contralto contrapunto copla corchea
cordera coreado corear coreografía coreográfico corista corneta corno coro cosquín cosquín_rock coti cover creamfields
crescendo cuartetazo cuartetero cuarteto cuarteto_de_nos cuatro_venezolano cueca cuerda cuerda_vocal cuerdas_vocales
cumbia cumbia_villera cumbiar cumbiero cumbita cumbión cántico cítara d'arienzo daddy_yankee daft_punk damas_gratis
dancehall danza danzar danzarín de_música_ligera debussy deep_purple deezer demoliendo_hoteles depeche_mode desafinado
desafinar desentonar despacito diapasón dillom disc_jockey discazo discman disco disco_de_oro discografía discográfica
discoteca discépolo disquera disquería dj do_mayor do_re_mi don_omar drake drexler dua_lipa dubstep duki dyango dylan
dárgelos dúo ecualizador ed_sheeran eilish el_amor_después_del_amor el_chaqueño el_día_que_me_quieras el_flaco_spinetta
el_indio el_kuelgue el_potro electro elepé elton elton_john elvis emilia_mernes eminem enanitos_verdes ensayo entonado
entonar equipo_de_música erke erreway eruca_sativa escenario escuchar_música espósito estefan estopa estribillo estrofa
estéreo eurovisión fagot falsete falú fan fans feid fender festival filarmónica fito fito_páez flamenco flauta
flauta_dulce flautista flautín floyd folclore folclorista folclórico folk folklore folklorista fonola fonsi fonógrafo
foxtrot freddie freddie_mercury freestyle freestyler funk fusa gaga gaita gardel garré genesis gibson gieco gilda
gillespie gilmour gira gong gorillaz goyeneche grabación grabar gracias_totales grammy gran_rex green_day groupie grunge
guantanamera guaracha guarania guarany guasones guetta guitarra guitarra_eléctrica guitarrazo guitarreada guitarrear
guitarrero guitarrista guitarrita guitarrón guns guns_n_roses góspel güiro habanera hardcore harrison haydn heavy
heavy_metal hendrix heredia hermética hey_jude himno hip_hop hit hitazo house huayno händel héroes_del_silencio
illya_kuryaki indie indio_solari instrumental instrumento intérprete iorio iron_maiden jackson jagger jarabe_de_palo
jazz jazzero ji_ji_ji jijiji jingle jobim joplin jovi juan_gabriel juanes juanga julio_iglesias kapanga karaoke karina
karol_g katy_perry ke_personajes khea kiss kpop l-gante la_balsa la_bamba la_beriso la_cumparsita la_konga la_macarena
la_marsellesa la_menor la_mona la_negra_sosa la_oreja_de_van_gogh la_renga la_sole la_vela_puerca lady_gaga lafourcade
lali lambada lamento_boliviano larralde lavié laúd lebón led_zeppelin leguizamón lennon leo_dan leo_mattioli lerner
lescano let_it_be letra letrista león_gieco lgante libertango linkin linkin_park lipa lira liszt lit_killah lollapalooza
londra longplay loop los_auténticos_decadentes los_cafres los_fabulosos_cadillacs los_nocheros los_palmeras los_pericos
los_piojos los_redondos los_tekis los_tipitos luciano_pereyra luck_ra luis_miguel luismi luna_park luna_tucumana luthier
luthiers lírico madonna magaldi mahler maiden malambo maluma malú mambo mambrú manal mandolina manzanero manzi maná
maraca mariachi marimba mariposa_tecknicolor marley marshall maría_becerra maría_elena_walsh mashup mccartney mecano
megadeth melendi melero melodioso melodía melomanía melódico melómano mercedes_sosa mercury mestre metal metal_pesado
metalero metallica metrónomo mezzosoprano mi_buenos_aires_querido michael_jackson micrófono mil_horas milanés miley
milo_j milonga milonguear milonguero minicomponente minué miranda mollo molotov mona_jiménez montaner morat mores
morricone morrison mosh movistar_arena mozart muchacha_ojos_de_papel murga muse musical musicalidad musicalización
musicalizar musicólogo musiquita música música_clásica músico nathy_peluso nebbia neo_pistea nicki nicki_nicole nirvana
no_te_va_gustar nocheros nota oasis obertura oboe obras_sanitarias ocarina octava one_direction opereta operístico
organillo organista orquesta orquestación orquestal orquestar osbourne ozuna ozzy oído_absoluto paco_amoroso
paco_de_lucía paganini palavecino palito pandereta pantoja pappo para_elisa parlante partitura pasodoble pastorutti
patricia_sosa patricio_rey paulo_londra pavarotti payada payador payar pearl_jam pedalera pegadizo pentagrama
pepsi_music perales percusionista percusión pericón perrear perreo persiana_americana pertusi pescado_rabioso peso_pluma
peña pianista pianito piano piazzolla pibes_chorros pichuco pimpinela pink_floyd pity platillo playlist plácido_domingo
pogo poguear polaco_goyeneche polca poner_música pop popero popurrí por_una_cabeza porchetto potro_rodrigo preludio
presley prince prodan prueba_de_sonido puccini pugliese punk punkie puntear punteo púa queen quena quevedo quilmes_rock
quinteto rada radio radiograbador radiohead ramones ranchera rap rapear rapeo rapero raphael rapsodia rasguear rasgueo
rasguido rasguña_las_piedras rata_blanca ratones_paranoicos rauw ravel rbd recital recitalazo red_hot redoblante
redoblar redoble redonditos reggae reggaeton reggaetonero reggaetón reguetonero reguetón reik remasterizar remix remixar
repertorio requinto ricardo_arjona richards ricky_maravilla ricky_martin ricotero riff rihanna rima rimar ringo ritmo
rkt rocanrol rocanrolero rock rock_and_roll rock_nacional rockear rockero rocknroll rockstar rocola rodrigo rola rolinga
rolling rolling_stones rollinga roos roquear roquero rosalía rossini roxette rumba rusherking réquiem rítmico sabater
sabina sadaic saeta salgán salsa samba sample samplear sampler sandro santana santaolalla sanz saxo saxofonista saxofón
schubert schumann selena semicorchea semifusa seminare semitono serenata sergi serrat serú_girán sevillana shakira
shazam sheeran siku sikus silbar silbido silvio_rodríguez sinatra sinfonía sinfónico single sintetizador ska skay slash
soda soda_stereo solari soledad_pastorutti solfear solfeo solista solo_de_batería solo_de_guitarra solo_le_pido_a_dios
sonata sonidista sonido sonoro soprano soul soundcloud spears spice_girls spinetta spotify springsteen staccato starr
sting stoessel stone stones stradivarius strauss stravinski styles subir_el_volumen subwoofer sui_generis swift swiftie
swing síncopa tambor tamborilear tan_biónica tango tanguero tanguito tarantela tararear tarareo tarragó taylor_swift
tchaikovsky teatro_colón techno tecladista teclado tecno telonero tema temazo temita tempo temón tenor thalia thalía
the_cure the_doors the_police tiago_pzk timbal tini tiësto tocadiscos tocar tomorrowland tonada tonadita tonalidad trap
trapero troilo trombonista trombón trompeta trompetista trueno trío tuba tupac twist ukelele ulises_bueno
una_más_y_no_jodemos_más unplugged valeria_lynch vallenato vals veloso venegas verdi versionar vibrato vibráfono
vicente_fernández vicentico vidala videoclip videodanza viejas_locas villancico vinilo viola violero violinista
violonchelista violonchelo violín vitrola vivaldi vocalista vocalizar volumen vox_dei voz vozarrón wagner waka_waka
walkman wallas waters whitney winehouse wonder woodstock wos xilofón xilófono yamaha yatra yesterday ysy_a yupanqui
zamba zampoña zapada zapar zapateada zapatear zapateo zarzuela zeppelin zitarrosa álbum ángeles_azules ópera órgano

[music weak]
acústica agitar aguante agudo airbag alberti almendra aplaudir aplauso arco bajo bandana bono caja cajón callejeros
cambalache campana carnaval clave clásico compacto conjunto coral corrido country cuatro decadentes director divididos
eco electrónica eléctrico enganchado ensayar entrada escala escondido escuchar espectáculo estelares estudio fanático
fiesta franklin fuelle fuerte fuga gato grave gritar grupo houston imagine improvisar indio interpretar intoxicados jara
jiménez jota jurado la_cucaracha las_pelotas lento maestro marcha merengue moura nicole nocturno oído oír palma parodi
parra pedal pegar pista popular público redondos residente rivero romántico ruido ráfaga saltar sandoval seguidor
sencillo show silencio soledad solo sonar sostenido sumo talento teatro tecla tocada tono toque traste tributo triángulo
turf turner varela verso vibrar viento virus vives zeta éxito ídolo

[travel names]
destinos turismo vacaciones viajar viaje viajes viajes_y_turismo viajes_y_vacaciones

[travel]
a_bordo a_dedo abordaje abordar abu_dabi acampada acampante acampar acapulco aconcagua adaptador_de_viaje aduana
aduanero aerobús aerolínea aerolíneas aeromoza aeroméxico aeronave aeronavegación aeroparque aeroportuario aeropuerto
aerosilla aeródromo afganistán agencia_de_viajes agroturismo air_france airbnb airbus alaska albania albergue alemania
alhambra alicante aliscafo alitalia all_inclusive almería almundo alojado alojamiento alojar alpes aluminé amalfi
amazonas american_airlines américa andalucía andes andesmar andorra andén angola angra antofagasta antártida apart
apart_hotel arabia areco arequipa argelia argentina arica arizona armar_la_valija armenia arribar arribo aruba asia
assist_card asturias asunción atenas aterrizado aterrizaje aterrizar australia austria autobús autocar autoestop
autoestopista autopista autostop autovía aventura aventurero avianca avioncito avioneta avión azafata azafato aéreo
badajoz bagdad bahamas bahía_de_todos_los_santos balcanes baleares bali balneario balsa bangkok banquina barajas
barbados barcelona barco bariloche barranquilla bayahibe beijing beirut belice benidorm berlín bielorrusia big_ben
bilbao billete birmania bitácora boeing bogotá boleto bolivia bolonia bolsa_de_dormir bolsito bolso bombay bombinhas
bondi booking bora_bora bosnia boston brasil brasilia broadway bronceador bronx brooklyn bruselas brújula bucaramanga
bucarest budapest buen_viaje buenos_aires bulgaria bungalow bungaló buque buquebus burdeos burgos bus bélgica búzios
cabalgata cabaña cabo_polonio cachi cafayate cairo calafate calamuchita calcuta cali california camarote camarote_doble
camboriu camboriú camboya cambridge camerún caminante caminito camino_de_santiago camino_del_inca campamento camper
camping campista canadá canarias cancún canoa cantabria cantimplora capadocia capilla_del_monte capri caracas caravana
caribe cariló carlos_paz carpa carretera carry_on cartagena casa_rodante cataluña catamarca catamarán cataratas caviahue
central_park centroamérica cerdeña cerro_catedral ceuta chaco chaltén chapadmalal chapelco chascomús check-in check_in
check_out checkin checkout chevallier chiapas chicago chichén_itzá chile chilecito china chipre chubut chárter cicerone
cinco_estrellas circuito_turístico circunnavegar citytour ciudad_del_cabo claromecó clase_ejecutiva clase_turista
cochabamba coche_cama colectivo colectora coliseo colombia colonia_del_sacramento combi comisario_de_a_bordo congo
conocer_el_mundo conserje consulado continente contingente coordinador_de_viaje copa_airlines copacabana copahue
copenhague copiloto coquimbo cordillera corea coruña cosmopolita costa costa_atlántica costa_azul costa_cruceros
costa_rica costanera cozumel cracovia creta cristo_redentor croacia crucerista crucero cruzar_el_charco cuba cuernavaca
cumbrecita curazao cusco cuzco cáceres cádiz cáucaso córcega córdoba cúcuta dallas de_paseo de_vacaciones de_viaje
deambular delhi denver desembarcar desembarque desempacar desempaquetar despachar_valijas despegado despegar despegue
destino detroit dinamarca disney disneylandia disneyworld doha dominicana dormi dublín dubrovnik dubái duty_free easyjet
ecoturismo ecuador edimburgo eeuu egipto eiffel el_bolsón el_cairo el_salvador embajada embarcación embarcadero
embarcado embarcar embarque emigración emigrado emigrante emigrar emirates empacar empalme en_tránsito enoturismo
entre_ríos epcot equipaje equipaje_de_mano errante escala escandinavia escapada escapadita escocia eslovaquia eslovenia
españa esquel estación_de_servicio estados_unidos estadía estambul estancia estatua_de_la_libertad esteros_del_iberá
estocolmo estonia estrasburgo etiopía eurail europa eurotrip everest exceso_de_equipaje excursionismo excursionista
excursión expatriado expatriar expedia expedición explorador explorar extranjero extranjería exótico ezeiza feliz_viaje
feriado_puente ferri ferrobús ferrocarril ferroviario ferrugem ferry filadelfia filipinas fin_de_semana_largo
finde_largo finlandia fiyi flechabus florencia florianópolis florida floripa flybondi fondear forastero formentera
formosa francia frankfurt free_shop frontera fráncfort funicular gales galicia galápagos georgia gesell ghana gibraltar
gijón ginebra gira glaciar glamping google_maps gps gramado gran_cañón granada grecia groenlandia guadalajara gualeguay
gualeguaychú guardaequipaje guatemala guayaquil guiri gulliver guyana guía guía_de_viaje guía_turístico génova góndola
habana habitación_doble hacer_dedo hacer_escala hacer_la_valija hacer_las_valijas haití hamburgo hangar harlem hawaii
hawái helipuerto helsinki hertz hilton himalaya holanda honduras hong_kong hospedado hospedador hospedaje hospedar
hospedarse hostal hostel hostelería hostelito hostería hotel hotelero hotelería hotelito houston huelva humahuaca
hungría huésped iberia ibiza ida_y_vuelta iguazú india indonesia inglaterra inmigración inmigrante inmigrar
intercontinental interrail invernar ipanema iquique iquitos irak irlanda irse_de_viaje irse_lejos iruya irán
ischigualasto isla isla_de_pascua isla_margarita islandia israel italia itinerante itinerario jamaica janeiro japón
jerusalén jet jet_lag jetlag jetsmart johannesburgo jordania jujuy julio_verne kansas katmandú kayak kenia kiev
kilometraje kilómetro kioto klm kuwait la_costa la_cumbrecita la_falda la_habana la_pampa la_paz la_quiaca la_rioja
la_serena lago_puelo lancha lanchita lanzarote laos laponia las_grutas las_leñas las_toninas las_vegas latam
latinoamérica lejanía letonia libia lima lisboa lituania liverpool llao_llao llegada locomotora londres lonely_planet
los_cabos los_ángeles louvre low_cost lufthansa luján luna_de_miel luxemburgo lyon líbano macao macedonia maceió machu
machu_picchu madagascar madrid madryn maimará malargüe malasia maldivas maleta maletero maletita maletín_de_mano
mallorca malta manchester manhattan mapa mar mar_azul mar_de_ajó mar_de_las_pampas mar_del_plata maracaibo marbella
marco_polo mardel marrakech marriott marruecos marsella mazatlán medellín media_pensión melbourne melilla mendoza
menorca merlo miami micro migraciones migración migrante migrar migratorio milán mina_clavero minibús mirador miramar
misiones mochila mochilazo mochilear mochilero moldavia mongolia montañita monte_hermoso montenegro monterrey montevideo
montreal monumento moscú motel motorhome mozambique msc muelle muralla_china murcia museo mykonos málaga máncora méxico
mónaco múnich nahuel_huapi namibia navegación navegante navegar navío nazca neceser necochea nepal neuquén nicaragua
nigeria niza niágara normandía norteamérica noruega nueva_york nueva_zelanda nápoles nómada nómade oaxaca obelisco
oceanía oficina_de_turismo ohio oporto orient_express oriente orlando oruro osaka oslo overbooking oviedo oxford paisaje
pakistán pamplona panamá paquete_turístico paradero paradisíaco parador paraguay paraty parís pasaje pasajero pasajito
pasaporte pasear paseo paseíto patagonia peaje pehuenia pekín pensión_completa península_valdés perder_el_avión
perder_el_tren perder_el_vuelo peregrinación peregrinar peregrino periplo perito_moreno pernoctar pernocte perú petra
phileas_fogg phuket piloto piloto_automático pinamar piriápolis pisa piura playa playa_del_carmen playita plusmar
polinesia polizón polonia pompeya portaequipaje porto_seguro portugal posada postal potrerillos praga preembarque
primera_clase protector_solar provenza pucón puebla puerta_de_embarque puerto puerto_pirámides puerto_rico
puerto_vallarta punta_cana punta_del_diablo punta_del_este purmamarca qatar quebec quito rambla rawson recepcionista
recife recorrer recorrer_el_mundo recorrido refugio_de_montaña regresar regreso remís renfe rentacar repatriar reposera
reserva reservar resort retornar reñaca riviera_maya roadtrip roaming roma ruanda rumania rumanía rumbo rumbo_al_norte
rumbo_al_sur rusia ruta ruta_cuarenta rutear rutero ryanair río_de_janeiro río_hondo río_negro sacar_pasaje safari
sagrada_familia sahara sala_de_embarque salamanca salinas_grandes salta salzburgo samsonite san_andrés san_bernardo
san_clemente san_francisco san_juan san_luis san_martín_de_los_andes san_pablo san_petersburgo san_rafael san_sebastián
santa_cruz santa_fe santa_marta santa_teresita santiago_de_chile santo_domingo santorini seattle segovia seguro_de_viaje
semana_santa semicama senderismo senegal serbia sevilla seychelles seúl shanghái sheraton sicilia sierra_de_la_ventana
siete_lagos simbad singapur siria skyscanner sobreventa sobrevolar sobrevuelo sochi somalia sombrilla souvenir spa
sri_lanka subte sudamérica sudeste_asiático sudáfrica sudán suecia suite suiza sumatra surinam suvenir sídney tacna tafí
tafí_del_valle tahití tailandia taiwán taj_mahal talampaya tandil tanzania tarjeta_de_embarque taxi tegucigalpa teherán
tel_aviv teleférico temporada_alta temporada_baja temuco tenerife termal termas terminal texas tierra_del_fuego tijuana
tilcara times_square titicaca todo_incluido tokio toledo toronto torre_de_control torre_eiffel torres_del_paine toscana
toulouse tour tour_operador traful transatlántico transbordador transbordar transbordo transfer transiberiano
transoceánico transporte tranvía trasbordar trasbordo trasladar traslado traslasierra travel travel_rock travesía
trayecto trekking trelew tren tren_a_las_nubes trencito trevelin trip tripadvisor tripulación trivago trotamundos
tucumán tulum turbulencia turismo turista turistear turquía turín turístico tánger tíbet túnez uber ucrania uganda
uruguay ushuaia uspallata utah uyuni vacacional vacacionar vacaciones vacaciones_de_invierno vacacionista vacación
vagabundear vagón valdés valencia valija valijita valijón valladolid vallarta valle_de_la_luna valparaíso vancouver
varadero varado varsovia vaticano velero venecia venezuela ventanilla veracruz veraneante veranear veraneo veraniego
veranito verona viajado viajante viajar viajazo viaje viaje_de_egresados viajecito viajero viajero_frecuente viedma
viena vietnam vigo villa_general_belgrano villa_gesell villa_la_angostura villa_traful visa visado visita visita_guiada
visitante visitar vista_al_mar viña_del_mar volar voucher vueling vuelo vuelo_directo vuelta_al_mundo vía_bariloche
washington waze willy_fog yate yavi yemen yucatán zambia zanzíbar zapala zaragoza zarpar zelanda zimbabue zona_franca
zúrich áfrica ámsterdam ómnibus

[travel weak]
agencia alquilar andanza andar arena asiento atajo atracar auto baúl bicicleta bienvenida bronceado caminar camino
camioneta cancelado cancelar capital carro castillo catedral chofer ciudad coche colonia conducir conocer cruzar cámara
demora demorado descansar descubrir desierto despedida despedir desvío distancia dólar estación este euro expreso
exterior extraviar extrañar feriado finde fortaleza foto gasolina gringo habitación ibis ida idioma ir la_cumbre
la_paloma lago lejano lejos llegar manejar metro milla millas mojón montaña moto mudanza mundo nafta natal nieve norte
odisea oeste paquete parada partida partir país perderse pintoresco pirámide provincia pueblo recepción receso recuerdo
retraso ruina río salida salir selva sierra sol sur tigre traductor venir verano visitado volver vuelta

[animals names]
animal animales bichos fauna mascotas reino_animal zoológico

[animals]
abeja abeja_reina abejita abejorro abejón abubilla acuario adiestrador adiestramiento adiestrar adoptar_un_perro agalla
agapornis aguará aguará_guazú aguaviva aguijón aguilucho agutí ajolote akita ala alacrán alado alazán albatros alce
aleta aletear aleteo aligátor alimaña alimento_balanceado almeja alondra alpaca alpiste amaestrado amaestramiento
amaestrar amansar anaconda anfibio angora anguila anidar animal animal_planet animalesco animalista animalito
antirrábica antílope anémona apareamiento aparear apicultor apicultura araña arañita arca_de_noé ardilla ardillita
arenque argentinosaurio armadillo armiño arrear arreo artrópodo arácnido asno asta atún aullar aullido ave ave_rapaz
avestruz aviar aviario avicultura avispa avispero avispón avícola babieca babosa babuino bagheera bagre bagrecito bagual
balar balido ballena ballena_franca ballenato baloo balto bambi bandada bandurria barigüí barracuda barritar batracio
beagle bebedero becerro benteveo berberecho berrear bestia besugo bicharraco bichero bichito bichito_de_luz bicho
bicho_bolita bicho_canasto bichón biguá bioparque bisonte boa boby boga bogavante bonobo border_collie borrego
borreguito borrico bosta bovino bozal boñiga bramar bramido branquia brontosaurio bucéfalo buey bugs_bunny buitre
bulldog burra burro bípedo bóxer búfalo búho cabalgar cabalgata caballada caballeriza caballito caballito_de_mar caballo
cabecita_negra cabra cabrita cabrito caburé cacarear cacareo cacatúa cacería cachalote cachorrito cachorro caimán
calamar calandria camada camaleón camarón camello camélido can canario canarito cangrejo canguro caniche caniche_toy
canino caparazón capibara caprino caracol carancho carayá cardumen caribú carnada carnero carnívoro carpa_koi carpincho
carpintero_real carroña carroñero cascabel cascarudo castor castración castrado castrar casuario catita cauquén caza
cazador cazar cebra cebú cerda cerdito cerdo cetrería cetáceo chacal chajá chancha chanchito chancho chatrán chicharra
chihuahua chimango chimpancé chinche chinchilla chingolo chiquero chita chivito chivo chow_chow churrinche ciempiés
ciervo cigarra cigüeña cigüeñuela cisne cloquear coatí cobaya cobayo cobra cocear cochinillo cochino cocker cocodrilo
codorniz coipo cola coletazo colibrí collie colmena colmillo comadreja comadrejita comedero coneja conejera conejillo
conejito conejo copito_de_nieve corcovear corderito cordero cormorán cornada cornamenta cornear corral correa
correcaminos corzo corzuela cotorra cotorrita cousteau coyote cresta criadero criar crin crisálida croar crustáceo cría
cuac cuadrúpedo cucaracha cucha cuerno cuervo cuidador_de_animales cuis culebra culebrita cuzco cuzquito cánido cóndor
dar_la_pata delfín demonio_de_tasmania depredador desovar desparasitado desparasitar dingo dinosaurio diplodocus
doberman dodo dogo dogo_argentino dogui dolly doma domador domar domesticación domesticado domesticar dragón
dragón_de_komodo dromedario dugongo dumbo dálmata dóberman ecoparque ecuestre elefante elefante_marino elefantito
embestir emplumado empollar emú enjambre enjaular ensillar entomología equino erizo erizo_de_mar escama escarabajo
escorpión escuerzo espátula_rosada esquila esquilar establo estornino estrella_de_mar esturión extinción extinto faisán
fauna felino feroz fiera firulais flamenco flipper foca forraje foxterrier frailecillo fénec gacela galgo gallareta
gallina gallinero gallinita gallito gallito_de_río gallo galopar galope galápago gamo ganadero ganadería ganado ganso
garfield garra garrapata garrita garza gata gata_peluda gatazo gatero gatito gato gato_montés gato_negro gatuno gaturro
gavilán gaviota gecko geco giba gibón gineta gliptodonte golden goldfish golondrina goodall gorgojo gorila gorjear
gorjeo gorrión gran_danés granja graznar graznido grillo grulla gruñido gruñir guacamayo guanaco guarida guau guepardo
gusanito gusano hachiko halconcito halcón harpía hello_kitty hembra herbívoro herradura hibernación hibernar hiena
hipocampo hipopótamo hocico hormiga hormiguero hormiguita hornero huemul hurón husky husmear hábitat hámster ibis iguana
impala incubar insecto inseminar invertebrado isoca jabalí jaguar jaula jaulita jauría jején jerbo jilguero jinete
jineteada jinetear jirafa joroba jote jumento koala krill kudú labrador ladilla ladrar ladrido lagartija lagarto
lagarto_overo laika lambetear lamer lampalagua lamprea langosta lanudo larva lassie laucha lebrel lechoncito lechuza
lechón lengüetazo leona leoncito leopardo leopardo_marino león libélula licaón liebre liendre lince lirón llama loba
lobato lobera lobezno lobito lobito_de_río lobo lobo_marino lombriz lora lorito loro luciérnaga lémur macaco macá
madriguera majada maltés mamba mamboretá mamut mamífero manada manatí mandril mangangá mangosta manso mantarraya mantis
mantis_religiosa manuelita mapache mara marabú mariposa mariquita marmota marsopa marsupial martineta martín_pescador
mascota mascotita mastodonte mastín matungo maullar maullido medusa megalodón mendieta miau michi michifuz michino
mickey minino mirlo moby_dick mofeta mojarra mojarrita molusco mona monito mono mono_aullador montar_a_caballo montura
moquillo mordedura morder mordida mordisquear morsa mosca moscardón moscón mosquita mosquito mover_la_cola muflón mugido
mugir mula mulita mulo mundo_marino murciélago musaraña muu narval nemo nidada nido novillo nutria oca oceanario ocelote
ofidio oink okapi olfatear olisquear omnívoro orangután orca ordeñar ordeñe ordeño ornitología ornitorrinco oruga osa
osezno osito oso oso_hormiguero oso_panda oso_pardo oso_polar ostra oveja ovejero ovejero_alemán ovejita overo ovino
ovíparo pacer pacú padrillo pajarera pajarillo pajarito pajarraco paloma paloma_mensajera palomar palometa panal panda
pantera papagayo paquidermo parvada parásito paseador pasear_al_perro pastar pastor_alemán pastorear pastoreo pata
patito pato pato_criollo pato_donald patí pavo pavo_real pecarí pececito pececitos pecera pedigree pedigrí pegaso
pejerrey pelaje pelambre peligro_de_extinción peludo pelícano pequinesa pequinés percebe percherón perdiz
perezoso_de_tres_dedos perico periquito perra perrazo perrera perrero perrito perrito_faldero perro perro_callejero
perro_guardián perro_policía perro_salchicha perrote perruno pesca pescadito pescador pescar petirrojo petrel pez
pez_dorado pez_espada pez_globo pez_martillo pez_payaso pezuña pezuñita piar piara picadura picaflor pichicho pichón
pico picotazo picotear pingo pingüino pingüino_emperador pinzón piojo piolín pipeta piraña pirincho pitbull pitón plaga
plancton platero pluma plumaje plumífero pluto pocilga pointer polilla pollito pollo polluelo pomerania poner_huevos
poni ponzoña ponzoñoso porcino potranca potranco potrillito potrillo potro presa pretal primate pterodáctilo pudú puerco
puercoespín pug pulga pulgoso pulgón pulpo puma pumba purina pájaro pájaro_carpintero quetzal quiquiriquí quirquincho
rabo rana ranita rapaz rascador rata ratita ratoncito ratonera ratón raza rebaño rebeco rebuznar rebuzno recua
reino_animal relinchar relincho renacuajo reno reptar reptil revolotear rey_de_la_selva rinoceronte rintintín rocinante
rodeo roedor ronronear ronroneo rottweiler rugido rugir ruiseñor rumiante rumiar róbalo sabandija sabueso sacar_al_perro
safari salamandra salmón saltamontes salvaje samoyedo sanguijuela sapito sapo sardina sarna sarnoso schnauzer scooby
scooby_doo semental serpentario serpentear serpiente setter shar_pei shiba shih_tzu siamesa siamés silvestre simba simio
snoopy sphynx suricata surubí sábalo tamandúa tambo tapir tararira tarascón taruca tarántula tatú tejón telaraña
temaikén tentáculo termita termitero ternera ternerito ternero tero terranova terrario terrier teru_teru tiburón
tiburón_blanco tigre tigrecito tigresa timón_y_pumba tiranosaurio tití toby tom_y_jerry tonina topo torcaza tordillo
tordo torito toro tortuga tortuguita trasquilar triceratops trinar trino tritón trompa tropilla trotar trucha tucu_tucu
tucán tábano tórtola ubre ulular unicornio urraca vaca vacuno vaquillona vaquita vaquita_de_san_antonio varano
velociraptor venado venenoso vertebrado veterinaria veterinario viborita vicuña vinchuca visón viuda_negra vizcacha
víbora whiskas willy yacaré yaguareté yaguarundí yak yarará yegua yegüita yorkshire zaino zancudo zarigüeya zarpa
zarpazo zoo zoología zoológico zorra zorrino zorrito zorro zorzal zoólogo zumbar zumbido zángano ácaro águila ñandú ñu
órix

[animals weak]
acariciar adopción adoptar alguacil alimentar almohadilla arañar arnés balanceado bayo bigote bosque boxer callejero
campo cardenal carpa celo circo clemente collar cuero cueva doméstico dorado especie fiel huella hueso huevo instinto
kitty lana leche lomo macho mancha marta melena mero miel montar morena mosquitero nadar pasear pasto pastor pastura
patita pelo perezoso petiso picar pichi piel protectora pupa pío rabia rabioso raya refugio reserva rienda sabana
salchicha saltar selva sepia trampa trepar veneno ventosa volar

[love names]
amor amor_y_pareja amores citas enamorados noviazgo pareja parejas romance romances romántico

[love]
a_ciegas a_la_luz_de_las_velas abracito abrazable abrazar abrazarse abrazo abrazote acaramelado acaramelar acaramelarse
acariciar achuchar acostarse_con acurrucar acurrucarse admirador admirador_secreto adoración adorado adorar adulterio
adán_y_eva adúltero afectivo afecto afectuoso affaire afrodisiaco afrodisíaco afrodita ajuar albergue_transitorio alcoba
alianza alma_gemela almas_gemelas altar amada amado amadísimo amancebamiento amante amantísimo amar amarse amartelado
amartelar amatorio amigo_con_derechos amigos_con_beneficios amigos_con_derechos amigovia amigovio amiguito amor
amor_a_distancia amor_a_primera_vista amor_adolescente amor_ciego amor_de_mi_vida amor_de_verano amor_eterno
amor_imposible amor_libre amor_loco amor_mío amor_no_correspondido amor_perdido amor_platónico amor_prohibido
amor_propio amor_puro amor_secreto amor_verdadero amorazo amorcete amorcillo amorcito amore amorosamente amoroso
amorzote amorío andar_de_novio andar_de_trampa anillito anillo anillo_de_compromiso aniversario apapachar apapacho
apasionadamente apasionado apasionar apego app_de_citas apretujar ardiente arrastrar_el_ala arrejuntarse arrobado
arrobamiento arrullar arrumaco atracción atracción_fatal atractivo atrayente aventurita añoranza añorar badoo balada
bebu benedetti besable besar besazo besito beso beso_apasionado beso_francés beso_robado besos_y_abrazos besote besucón
besuquear besuquearse besuqueo bichi bienamado bigamia bisexual boda bodas_de_oro bodas_de_plata bolero bombona
bombonazo bomboncito bombón bonnie_y_clyde bridget_jones buenmozo bumble bécquer bésame_mucho caballeroso cachondo
caer_rendido caja_de_bombones calentona calentura calentón caliente calisto calzonazos cama_matrimonial camelar
camila_y_ladislao camote canción_de_amor carantoña caricia carilindo cariño cariñosamente cariñosito cariñoso
carta_de_amor cartita casado casamentero casamiento casanova casar casarse casate_conmigo casi_algo casorio castidad
catorce_de_febrero cautivador cautivante cautivar celar celestina celos celosito celoso celosísimo cena_romántica
ceremonia_nupcial chamaca chamullar chamullo chamuyar chamuyero chamuyito chamuyo chapada chapar chape chapecito
chaperón chapón chonga chongo chonguear chonguerío chonguito chuponcito chupón churri cielito cielo_mío cintillo cita
cita_a_ciegas cita_romántica citita clavar_el_visto cleopatra_y_marco_antonio coger colgar_la_galleta comer_la_boca
comieron_perdices comprometerse comprometida compromiso con_vos concubina concubinato concubino condón conquistador
conquistar consorte contacto_cero contigo_pan_y_cebolla convivencia convivir conyugal copular coquetear coqueteo coqueto
corazoncillo corazoncito corazón corazón_partido corazón_partío corazón_roto cornuda cornudo correspondido
cortar_el_rostro cortejante cortejar cortejo corín_tellado crisis_de_pareja crush cucharear cucharita cuchi cuchicuchi
cuerneado cuernear cuernito cuernudo cumbres_borrascosas cumplemés cupido cursi cursilería cyrano cásate_conmigo cónyuge
dama_de_honor dame_un_beso dar_bola dar_calabazas dar_el_sí dar_pelota darcy de_la_mano decepción_amorosa
declaración_de_amor declararse dedicatoria dejar_plantado derretirse desamor desdémona deseable deseado desear
desenamorado desenamoramiento desenamorar desenamorarse desencuentro desengaño deseo desilusionado desilusión
deslumbrado deslumbrar desnudar desnudo despechada despechado despechados despecho despedida_de_soltera
despedida_de_soltero desposado desposar devoción diario_de_una_pasión diosa divorciada divorciado divorciar divorcio
don_juan donde_hubo_fuego donjuanismo donjuán dormir_juntos dote dueña_de_mi_corazón dueño_de_mi_corazón dulcinea
día_de_los_enamorados echar_de_menos echar_el_ojo el_amor_en_los_tiempos_del_cólera el_uno_para_el_otro embelesado
embelesamiento embelesar embeleso embobado empalagoso emparejar emparejarse enamorada enamoradamente enamoradito
enamoradizo enamorado enamorador enamoradísimo enamoramiento enamorar enamorarse enamoriscar encamar encamarse
encamotado encamotar encandilar encantador encantadora encantar encaprichado encaprichar encarador encarar encariñado
encariñarse enganchado engañado engañar engañarse engaño enlace ennoviarse enrollarse ensoñación enternecer
envejecer_juntos enviudar epitalamio eres_mi_todo eres_mi_vida eros erotismo erótico escapada_romántica escena_de_celos
esponsales esposa esposo estar_de_trampa estar_en_pareja estar_enamorado estar_juntos ex ex_novia ex_novio excitación
excitado excitante excitar exesposo exmarido exmujer exnovia exnovio expareja extramatrimonial extrañar fascinado fato
felices_para_siempre festejante fidelidad fiel filito first_dates flecha_de_cupido flechado flechar flechazo flirtear
flirteo fogoso follar fornicar franelear franeleo friendzone galanazo galancete galante galantear galanteo galantería
galán galán_de_novela garchar garche gay ghostear ghosteo ghosting gordi gorreado gorrear gran_amor grindr guapo gustar
hacer_cucharita hacer_el_amor hacer_gancho hacer_ojitos happn hasta_que_la_muerte_nos_separe hay_onda hay_química
heathcliff hechizado hechizar hecho_el_uno_para_el_otro hermosura heterosexual histeriquear histeriqueo historia_de_amor
hombre_de_mi_vida hombre_ideal homosexual huesito idea_vilariño idilio idolatrar idílico infatuación
infidelidad infiel infielmente inner_circle inseparable intimar intimidad irresistible isolda jack_y_rose jeva julieta
juntarse juntitos junto_a_vos juntos juntos_para_siempre kamasutra la_ama la_extraño la_quiero labio lancear lancelot
langa lascivia lascivo lencería lesbiana levantador levante libidinoso libido ligar ligue ligón lo_ama lo_extraño
lo_quiero loca_de_amor loca_por_ti loca_por_vos locamente loco_de_amor loco_por_ti loco_por_vos love love_actually
lujuria lujurioso luna_de_miel madrigal mal_de_amores malquerer manosear manoseo marcha_nupcial maridito marido
mariposas_en_el_estómago mariposas_en_la_panza marital match matchear matrimonial matrimonio matrimonio_igualitario
me_atrae me_atraés me_cortó me_dejaste me_dejó me_enamorás me_enamoré me_encantas me_encantaste me_encantás me_gustas
me_gustaste me_gustás me_quiere_no_me_quiere me_re_gustas me_re_gustás me_volvés_loco me_vuelve_loca me_vuelve_loco
media_medalla media_naranja meetic melibea meloso mesario mesiversario metejoneado metejonear metejón meter_los_cuernos
mi_alma mi_amor mi_bebé mi_bombón mi_chica mi_chico mi_cielo mi_corazón mi_gordi mi_hombre mi_otra_mitad mi_princesa
mi_príncipe mi_reina mi_rey mi_sol mi_tesoro mi_vida mimar mimito mimo mimoso miradita monogamia monógamo morir_de_amor
morrear muero_por_ti muero_por_vos mujer_de_mi_vida mujer_ideal mujercita mujeriego neruda nido_de_amor no_me_dejes
noche_de_bodas noche_de_pasión novia noviar noviazgo noviecita noviecito noviero novieta noviete novio nuevo_amor
nupcial nupcias okcupid orgasmo orgullo_y_prejuicio orgía osito_de_peluche otelo padrino_de_boda palpitar para_siempre
pareja pareja_estable pareja_ideal pareja_perfecta parejita partir_el_corazón partir_la_boca paseo_romántico pasional
pasión pata_de_lana pedir_casamiento pedir_la_mano pedir_matrimonio pegar_onda peluche pena_de_amor perder_la_cabeza
perdidamente picaflor pienso_en_ti pienso_en_vos piquito piropeador piropear piropeo piropo plantón platónico poema
poema_de_amor poliamor poliamoroso poligamia pollerudo pololear pololo polvo_mañanero polígamo poner_los_cuernos
ponerse_de_novio posesivo preciosura prematrimonial prendado prendar prenupcial preservativo pretendida pretendiente
primer_amor primer_beso primera_cita princesita prometida prometido provocativo prueba_de_amor príncipe_azul
pétalos_de_rosa quedate_conmigo querendón querible querida queridísimo quédate_conmigo ramito ramo ramo_de_flores
ramo_de_novia recasar recién_casados reconciliación reconciliar reconciliarse reconquistar red_flag reenamorar
reencuentro registro_civil reinita relación relación_a_distancia relación_abierta relación_seria relación_tóxica
requiebro responsabilidad_afectiva revolcón robar_el_corazón roberto_galán rollo_amoroso romance romancecito romancero
romanticismo romanticona romanticón romeo romeo_y_julieta rompecorazones romper_el_corazón románticamente romántico
rosas_rojas ruborizar ruptura sal_conmigo salir_con salir_con_alguien salir_juntos salí_conmigo san_valentín seducción
seducido seducir seductor seductora seductoramente semana_de_la_dulzura sensual sensualidad sensualmente sentimental
sentimiento separación separación_de_bienes separado separarse ser_infiel ser_novios serenata sexo sextear sexting
sexual sexualidad sexy siempre_juntos siempre_tuya siempre_tuyo sin_ti sin_vos solo_vos soltar_los_galgos solterito
soltero solterona soltería solterón somos_novios soneto sonrojar sos_divina sos_hermosa sos_hermoso sos_linda sos_lindo
sos_mi_todo sos_mi_vida sos_mía sos_mío sos_preciosa sos_todo sos_única sos_único soy_tuya soy_tuyo stalkear stalkeo
storni sueño_con_vos suspirar suspiro swinger sí_quiero te_adoro te_amaré te_amo te_amo_tanto te_deseo te_elijo
te_extraño te_necesito te_pienso te_querré te_quiero te_quiero_mucho te_re_amo te_re_quiero te_sueño telo tener_onda
tener_piel tenorio terapia_de_pareja tercero_en_discordia ternura ternurita tesorito tiernamente tinder tirar_los_galgos
tirar_los_perros tirar_los_tejos tirar_onda tkm tomarse_un_tiempo toquetear toqueteo tortolito touch_and_go tqm
traicionar traición transar tranzar tristán triángulo_amoroso trío_amoroso tu_boca tu_mirada tu_piel tu_sonrisa
tus_labios tus_ojos tálamo tórrido tóxico tú_y_yo un_clavo_saca_otro_clavo unión_civil valentín venus vestido_de_novia
vida_mía viejo_amor virginidad viudo vivan_los_novios vivir_juntos voluptuosidad volver_con_el_ex volver_juntos
volvé_conmigo vos_y_yo votos_matrimoniales vuelve_conmigo wanda wandagate yo_me_quiero_casar yo_también_te_amo íntimo
último_beso

[love weak]
abandonar adorable alegría alma amigo amistad anhelar anhelo ardor atraer aventura bailar belleza bello boca bonito cama
candidato caramelito carta cena chica chico chispa cielo compañera compañero confianza conmigo conocer contigo cortar
cosquillita cuerno cumplido declaración dejar desapego desencanto desilusionar desvelo dolor dominado doncella dulce
emoción encantamiento encanto encuentro engatusar esperar esquela estrella eterno fascinante fascinar felicidad feliz
fervor flor frenesí fuego guiñar guiño halagar halago hermoso histérico idealizar ilusionar ilusión indirecta junto
jurar lance latir lealtad levantar lindo llama llorar loco luna lágrima mañanero mentir mirada mirar mujer musa
necesitar obsesión ojo olvidar onda pedida perdonar piel placer poesía precioso promesa prometer propuesta psique querer
querido querubín química rapidito rechazar regalar regalo respeto rosa salidita salir secreto sentir separar siempre
soledad solo sonreír sonrisa soñar sufrir tarjetita tentación tesoro tierno touch trampa unir unión valentino vela verso
vida éxtasis

[work names]
chamba curro empleo laburo mundo_laboral oficina trabajo trabajos vida_laboral

[work]
a_destajo abogado abrochadora absentismo accenture accidente_laboral accionista acindar acoso_laboral actuario
ad_honorem adecco administración administrador administradora administrar administrativo aduanero afilador after_office
afterwork agarrar_la_pala agencia_de_empleo agenda agendar agotamiento agremiado agremiar agricultor agricultora
agricultura agrimensor agrónomo aguinaldo ajetreo alambrador albañil albañilería alcahuete alfarero almacenero
almuerzo_de_trabajo analista andamio anses antigüedad antigüedad_laboral apercibimiento apicultor apoderado aprendiz
archivador archivar archivista arcor arqueo arquitecto arriero art artesano asalariado asalariar ascender ascendido
ascenso ascensorista aserradero asesor asesoramiento asesorar asesoría asistente aspirante astillero atareado ate
atención_al_cliente atender auditar auditor auditora auditoría aumento aumento_de_sueldo ausentismo autoempleo
automotriz autónomo auxiliar ayudante azafata azafato bachero balancete bancario baradel barbero barista barman
barrendero barrionuevo basurero becario bibliorato bibliotecario bioquímico biólogo boletero bolsa_de_trabajo bombero
bonificación bono bonus bracero brainstorming briefing bufete buhonero bumeran burnout burocracia burócrata
buscar_trabajo búsqueda_laboral cadete cadetería cajero call_center camarera camarero camarógrafo camionera camionero
campesinado canillita capacitación capacitado capacitador capacitar capacitarse capataz cargo carguito carnicero
carpeta_médica carpintero carpintería carrefour carta_de_presentación carta_de_recomendación carta_de_renuncia
carta_documento cartero cartonero casa_matriz ccoo ceo ceramista cerrajero cesante cesanteado cesantear cesantía cese
cgt chacarero chamba chambeador chambear chambita changa changador changarín changuear changuita chapista checador chef
chofer chupamedias churrero chófer científico cirujano clase_obrera clase_trabajadora cliente clientela clima_laboral
coach coaching cobrador cobrar cobrar_el_sueldo cochero cocinero coffee_break cofundador colchonero colectivera
colectivero colega colocador comercialización comerciante comercio comisario comisión_interna community_manager
compañera compañero compañero_de_trabajo computrabajo concesionario conchabado conchabar conchabo
conciliación_obligatoria conductor confitero conseguir_trabajo conserje constructor constructora consultor consultora
consultoría contabilidad contable contador contadora contaduría contratación contratada contratado contratante contratar
contratista contrato convenio convenio_colectivo cooperativa cooperativismo coordinación coordinador coordinadora
coordinar copero corporación corporativo corralón corredor cosechador cosechero cosmetólogo costurera costurero
coworking credencial cta ctera cuadrilla cubículo cuentapropista cuidador cuil cuit cumplir_horario currante currar
currelar curriculum curriculum_vitae currito curro currículo currículum custodio cv dactilógrafo daer dar_el_raje
data_entry deadline delegado delegar deloitte dentista dependiente depilador depositario derecho_de_piso desarrollador
desempeñar desempeñarse desempeño desempleado desempleo deshollinador deslomar desocupación desocupada desocupado
despachante despachar despacho despedido despedir despido despido_masivo desvinculación desvincular diariero dibujante
diligente dimitir directivo director directora directorio diseñador diseñadora distribuidor doble_turno docente doctora
dunder_mifflin durlero día_de_cobro día_de_pago día_del_trabajador día_franco día_hábil día_laborable día_libre ebanista
economista edenor editor eficiente ejecutivo ejercer electricista embalador empaquetador empleabilidad empleada
empleada_doméstica empleadita empleado empleado_del_mes empleado_público empleador emplear emplearse empleo emprendedor
emprendedora emprender emprendimiento empresa empresariado empresarial empresario en_blanco en_negro encargado
encuadernador enfermero engrapadora ensamblar entrevista entrevista_laboral entrevistado entrevistador entrevistar
escalafón escribano escribanía escritor escritorio especializar esquilador esquirol estanciero esteticista estibador
estilista estresado estrés estudio_contable estudio_jurídico excel expediente explotación explotado explotador
explotadora explotar exportador fabricación fabricante fabricar fabril facturar faena farmacéutico fecha_de_entrega
feedback feriado feriante ferretero ferretería ferroviario fiambrero fichada fichaje fichar fichero fin_de_mes finiquito
fiverr fletero flexibilidad_laboral flexibilización flexibilizar florista fondo_de_desempleo fontanero fordismo
formulario fotocopiadora fotocopiar fotógrafo franco franco_compensatorio franquicia freelance freelancer fresador
frigorífico frutero full_time fumigador funcionariado funcionario fundador fundidor fábrica gafete galpón ganadero
ganapán ganarse_el_pan ganarse_la_vida gasista gendarme gerencia gerenciador gerencial gerenciar gerenta gerente
gestionar gestión gestor geólogo glassdoor globant godín gomero granjero grapadora gratificación gremial gremialismo
gremialista gremio guardaespaldas guardavidas hacendoso hacer_carrera hacer_horas_extra hachero haraganear haragán
headhunter heladero herramienta herrero herrería holgazanear holgazán home_office honorario hora_extra hora_pico horario
horario_laboral horas_extra horticultor huelga huelga_general huelguista idoneidad ilustrador importador imprentero
incentivo indeed indemnización indemnizar industria industrial ineficiente infojobs informalidad informe ingeniero
inspector instalador instructor instrumentador interinato interino inventario investigador jardinero jefa jefatura
jefazo jefe jefe_de_personal jefe_de_área jefecito jefita jerárquico jira jornada jornada_completa jornada_laboral
jornal jornalero joyero jubilación jubilado jubilar jubilarse jubilatorio jubileta juez juicio_laboral kinesiólogo
kiosquero la_fraternidad labor laborable laboral laboralista laboralmente laborar laboratorista laborioso laborismo
labrador labranza laburador laburadora laburante laburar laburazo laburito laburo lamebotas lavandero lavaplatos lechero
legajo leñador licencia licencia_médica liderar liderazgo limpiador limpiadora linkedin liquidación liquidador lockout
locutor logística lugar_de_trabajo lustrabotas lustrador luz_y_fuerza línea_de_montaje madrugar maestranza maestro
maestro_mayor_de_obras magistrado maletero maletín mameluco management manager mandamás manicura mano_de_obra
mano_derecha manos_a_la_obra manpower mantero manufactura manufacturar manufacturero maquila maquillador maquinista
marcación marcar_tarjeta marinero marketing martillero masajista matricero mayordomo mayorista mecanógrafo mecánico
media_jornada medida_de_fuerza medio_tiempo meeting memo memorando memorándum mensajero mensualidad mentor mentoría
mercado_libre mercadolibre meritocracia mesero metalurgia metalúrgico microemprendimiento minero minería minorista
mobbing modista monotributista monotributo montador mostrador motoquero motorman moyano mozo mucama mucamo multinacional
mánager médico negociar negocio negreado negrear negrero networking niñera nombramiento notario nutricionista nómina
obra obra_social obrador obrera obrerismo obrero ocho_horas ocupacional ocupación odontólogo oferta_laboral oficina
oficinista oficinita oficio oit olla_popular onboarding operador operaria operario orden_del_día orfebre organigrama
organizacional outsourcing overol paga paga_extra panadero papeleo papelerío parar_la_olla paritaria paro paro_general
parquista part_time pasante pasantía pastelero patovica patrona patronal patroncito patrón pausa_activa peajista
pedidosya pedir_aumento peluquero pensionado perforadora periodista perito personal_doméstico período_de_prueba
pescadero pescador pescadora petrolero peón piletero piloto pintor piquete pizzero planchador planificar planilla
planta_permanente plantilla pleno_empleo plomero plomería pluriempleo pocero podador podólogo policía poner_el_hombro
ponerse_la_camiseta por_hora portafolio portero portuario postulación postulante postular practicante preaviso
precariedad precarización precarizado precarizar prejubilación prejubilar preocupacional presentismo presupuestar
presupuesto preventista previsional primero_de_mayo proactivo procrastinar procurador producción producir productividad
productivo productor profesional profesionalidad profesionalizar profesionalmente profesión profesor profesora
programador programadora project_manager proletariado proletario promotor proveedor proyecto psicotécnico psicólogo
publicista puestazo puestero puesto puesto_de_trabajo puntualidad pyme quehacer quincena quintero quiosquero radiólogo
rajar randstad rappi rappitendero reajuste rebuscársela rebusque recepcionista recibo_de_sueldo reclutador reclutadora
reclutamiento reclutar recolector recontratar recursos_humanos redactor reemplazante reemplazo reestructuración
reforma_laboral reincorporación reincorporar relación_de_dependencia relojero remisero remito remuneración remunerado
remunerar rendimiento rentado renuncia renunciado renunciar repartidor repartidora reportar reporte reportero repositor
repositora repostero restaurador retiro_voluntario retribución retribuir retroactivo reunirse reunión reunión_de_trabajo
rompehuelgas romperse_el_lomo ropa_de_trabajo rrhh rucci sac sala_de_reuniones salarial salarialmente salario
salario_mínimo sancor sap sastre se_busca_empleado secretaria secretario secretaría seguridad_social seguro_de_desempleo
sepulturero sereno serruchar_el_piso servicio_técnico sin_laburo sin_trabajo sindical sindicalismo sindicalista
sindicalizado sindicalizar sindicato sirvienta sirviente slack smata sobrecarga sobrecargado sobresueldo socio sodero
soldador soldar staff startup stock subcontratación subcontratado subcontratar subcontratista subdirector subempleo
subgerencia subgerente subjefe subordinado subsidiaria sucursal sudar_la_gota_gorda sueldazo sueldito sueldo
sueldo_bruto sueldo_básico sueldo_mínimo sueldo_neto sueldón supervisar supervisión supervisor supervisora suplencia
suplente suteba tachero talabartero taller tambero tapicero taquígrafo tarea tasador tasadora tatuador taxista
taylorismo teambuilding teams techint techista telefonista telegrama telemarketer teleoperador teletrabajador
teletrabajar teletrabajo temporero tercerización tercerizado tercerizar tesorero tesorería tester the_office
tiempo_completo tintorero tipógrafo titularizar tomarse_el_día topógrafo tornero tosco trabajador trabajadora trabajar
trabajazo trabajito trabajo trabajo_en_equipo trabajo_remoto trabajoso trabajón tractorista traductor traductora
trajinar tramitar transportista trayectoria trello trepador trámite turno turno_de_noche turno_noche técnico uatre
ubaldini ugt uia uniforme unilever uocra uom upcn upwork uta vacaciones_pagas vacante vagancia valet vandor vendedor
vendedora vender vendimiador ventas verdulero veterinario viajante viaje_de_negocios vidriero vigilante viático
vocacional vocación workaholic workana workshop yesero ypf yugar yugo zafrero zapatero zinguero zonajobs óptico

[work weak]
acompañante adicional agotado agotador aporte arreglar bancaria botones básico café cansado cansancio carpeta carrera
casco casero comisión compañía computadora comunicado construir corbata correo creativo cumplir departamento depósito
descansar descanso dirigir documento dueño echado echar entregar equipo esfuerzo experiencia firma firmar ganar guarda
guardia hacer hora imprimir incompetente inepto limpiar llamar local lunes líder madrugón mail mandar meta máquina
objetivo obligación ocupado organizar pagar pala papel pedido personal pinche planta plazo plus precario presentar
promover puntual reparar responsabilidad responsable rutina sector sellado sello semana servicio sudor tarde temprano
terminar tienda vacaciones vago viernes área

[school names]
clases cole colegio educación escuela estudiar estudios facultad universidad vida_escolar

[school]
a_marzo abanderada abanderado abecedario abecé abrochadora academia académico acentuación acto_escolar acto_patrio
acuarela adjetivo adoctrinar adverbio aique aleccionar alfabetización alfabetizado alfabetizador alfabetizar alfabeto
algebraico alumna alumnado alumnito alumno amonestación amonestado amonestar analfabetismo analfabeto analítico anotador
anotarse anteojito antropología antónimo análisis_sintáctico aplazado aplazar aplazo apoyo_escolar aprender aprendido
aprendizaje aprobada aprobado aprobar apunte apuntecito aritmética aritmético asignatura astronomía atlas aula
aula_magna aula_virtual aulario aulita ausentismo autodidacta autoevaluación axioma ayudante_de_cátedra ayudantía bachi
bachiller bachillerato baldor beca becado becar becaria becario bedel berkeley bhaskara bibliografía biblioteca
bibliotecaria bibliotecario bic bilingüe billiken bimestre binomio bio biología birome birrete bisectriz bloc block
bochado bochar bochazo bocho boletín boli bolígrafo borrador borratinta brillantina buen_alumno bullying
buzo_de_egresados calcar calcomanía calculadora calcular calificación calificar caligrafiar caligrafía cambridge
campamento campus canson capacitación carlos_pellegrini carpa_blanca carpeta carpetita cartilla cartuchera cartulina
carátula catear catedrático catequesis cateto cbc celador centena centro_de_estudiantes cerebrito chancar chancón choice
chuleta chupamedias ciclo_lectivo ciencia ciencias ciencias_naturales ciencias_sociales circunferencia circunstancial
cirilo ciudad_universitaria clase clase_particular clases_de_apoyo classroom claustro cociente coevaluación cole
colegial colegiatura colegio coloquio colorear comedor_escolar compa compañera compañerita compañerito compañero
compañero_de_banco complutense comprensión_lectora computación compás condiscípulo conductismo conectar_igualdad conicet
conjugación conjugar conserje consigna consonante constructivismo contabilidad contraturno cooperadora copiada copiar
copiarse copiona copión corrector corregir correlativa correlatividad coseno cossettini coursera crayón ctera
cuadernillo cuaderno cuaderno_de_comunicaciones cuadro_sinóptico cuarto_grado cuatrimestre cuestionario curricular
curriculum currícula currículo cursada cursante cursar cursillo cursiva curso curso_de_ingreso cálculo cátedra cívica
dar_clase dar_clases dar_examen dar_lección de_memoria deberes decanato decano decena decimal delantal deletrear
deletreo denominador derivada desaprobada desaprobado desaprobar desertor di_tella dibujar dibujo diccionario dictadito
dictado dictar didáctica didáctico diploma diplomado diplomar diplomatura diptongo dire director directora discípulo
disertación disertar dividir división divisor diámetro doble_escolaridad doble_turno docencia docente doctorado
doctorando doctorar doctorarse duolingo día_del_estudiante día_del_maestro ebau ecuación ed_física educacional educación
educación_física educación_sexual educador educadora educando educar educativo efeméride egb egresada egresadito
egresado egresados egresar egreso ejercicio ejercitación empollar empollón encarta enciclopedia enseñado enseñanza
enseñar entrega_de_diplomas enunciado equilátero equivalencia erasmus erudición escaleno escarapela escolapio escolar
escolaridad escolarización escolarizado escolarizar escolta escolástica escribir escritura escuadra escuela
escuela_pública escuelita esdrújula esi esquema estadística estuche estudiado estudiantado estudiante estudiantil
estudiantina estudiar estudio estudiosa estudioso etelvina euclides evaluación evaluar exalumno examen examen_final
examencito examinar eximido experimento explicación explicar exponente exposición_oral extraescolar faber_castell
factorización factorizar facu facultad fadu falta faltar_a_clase faltazo felipito feria_de_ciencias fibra fibrita fibrón
fiesta_de_egresados filología filosofía fin_de_curso first_certificate fisicoquímica fiuba folio fonética
formación_ética formar_fila formativo forrar fotocopia fotocopiadora fotosíntesis fracción freire fuba fábula física geo
geografía geometría geométrico germinación gerundio gimnasia glasé globo_terráqueo glosario goma goma_de_borrar goma_eva
goniómetro grado graduación graduada graduado graduando graduar gramatical gramática guardapolvo guardería
hacer_la_tarea hacer_los_deberes hacer_pellas hacerse_la_rata harvard hexágono hiato hipotenusa hipótesis historia
hogwarts hoja_canson hoja_cuadriculada hoja_rayada hojita homónimo hora_libre ielts iletrado inasistencia incógnita
indisciplina inecuación infinitivo informática inglés ingresante ingreso inicio_de_clases inscribir inscripción
inscripto instituto instruido instruir insuficiente integrador interdisciplinario internado ipn irse_a_diciembre
irse_a_marzo irse_de_pinta isósceles itba izar izar_la_bandera jacinta_pichimahuida jaimito jansport jardincito jardín
jardín_de_infantes jirafales jornada_completa jornada_institucional jtp juana_manso jura_de_la_bandera justificativo
kapelusz kermés kínder laboratorio lapicera lapicerita lapicero lapicito larousse latín lección lección_oral lectivo
lectura lecturita leer lengua lengua_y_literatura letrado levantar_la_mano librería libreta libreta_universitaria
libretita libro libro_de_texto licenciada licenciado licenciar licenciatura liceo lingüística liquid liquid_paper
literatura llegada_tarde llevarse_la_materia llevarse_materias logaritmo lonchera lámina lápices_de_colores lápiz
machete machetear machetearse machetito maestra maestra_jardinera maestra_particular maestrando maestranza maestrita
maestro maestría magisterio mal_alumno manolito manual mapa_conceptual mapa_político mapamundi maped maqueta marcador
marcha_universitaria martín_fierro matemática matemáticas matemático materia materia_previa matriculación matriculado
matricular matrícula mayúscula media_falta mediatriz mejor_promedio memorización memorizar merlí mesa_de_examen metáfora
mi_mamá_me_mima micro_escolar microfibra microscopio mina_de_lápiz minuendo minúscula mit mochila modificador monografía
monomio monosílabo montessori moodle moraleja morfología multiple_choice multiplicación multiplicado multiplicar
muy_bien_diez máster mínimo_común_múltiplo múltiplo nacional_buenos_aires narración nerd netbook normalista nota notita
novillos numeración numerador número_primo objeto_directo ojalillo olfa olimpíada_matemática orla ort ortografía
ortográfico oxford paenza palote papel_afiche papel_crepé papel_de_calcar papel_glasé papelería paper paralelogramo
paraninfo parcial parcialito paro_docente participio parvulario parábola parónimo pasantía pasar_al_frente pasar_de_año
pasar_de_grado pasar_lista pedagogo pedagogía pedagógico pegamento pelikan penitencia pentágono perímetro pestalozzi
piaget pichimahuida pitágoras pizarra pizarroncito pizarrín pizarrón pizzini plan_de_estudios planisferio plasticola
plastilina pluma_fuente plumín plumón plástica polimodal polinomio politécnico polígono ponencia portafolio portaminas
posdoctorado posgrado posgraduado postgrado potenciación prece preceptor preceptora preceptoría predicado preescolar
prefijo pregrado pregunta preinscripción prejardín prepa preparatoria preposición presente_señorita pretérito
preuniversitario primaria primario primer_año primer_día_de_clases primer_grado princeton probabilidad problemita profe
profesor profesor_particular profesora profesorado profesorita promedio promocionado promocionar pronombre propedéutico
prosa prueba prueba_sorpresa pruebita prácticas_del_lenguaje psicología psicopedagogo puan puerto_de_palos puntuación
pupilo pupitre párrafo párvulo quedar_libre quemarse_las_pestañas quijote quinto_año quinto_grado química rabona
radicación rateada ratear ratearme ratearse raíz_cuadrada receso recitar recreo rector rectorado rectángulo
recuperatorio recursada recursante recursar redacción redactar reescribir regla regla_de_tres regla_de_tres_simple
regularidad reinscripción releer releído rendido rendir rendir_libre renglón repasar repaso repetidor repetir_de_año
repetir_de_grado repitente repreguntar reprobado reprobar resaltador respuesta resta restar resumen resumencito resumir
reunión_de_padres reválida rincón_del_vago rivadavia rombo rosario_vera_peñaloza rotulador ruffini sabelotodo sabiondo
sacapuntas sacar_diez sacar_un_diez sacarse_un_diez sala_de_profesores salita salita_de_cinco salón_de_actos
salón_de_clases santillana saquen_una_hoja sarmiento secu secundaria secundario segundo_grado selectividad semestre
semicírculo seminario semántica sexto_grado señalador seño señorita señorita_maestra siglo_veintiuno silabario silabear
simball simposio sincola sintaxis sintetizar sinónimo sinóptico siracusa siu_guaraní sobresaliente sociología sorbona
sote staedtler stanford subjuntivo subrayado subrayar sufijo sujeto_tácito sujeto_y_predicado suma sumar sumatoria
suspender suspenso sustantivo sustraendo suteba syllabus sylvapen séptimo_grado sílaba tabla_de_multiplicar
tabla_del_dos tabla_periódica tablas_de_multiplicar tangente tardanza tarea tareíta tec_de_monterrey tecnicatura temario
teorema teorizar teoría tercer_grado terciario tesina tesis tesista test_vocacional texto teórico tijera tilde tintero
tiza toefl toma_del_colegio tomar_asistencia tomar_distancia tomar_examen tomar_lista tomar_prueba tp trabajo_grupal
trabajo_práctico traga tragalibros transcribir transportador transporte_escolar trapecio trigonometría trimestre
trinomio triángulo tronchatoro turno_mañana turno_tarde tutor tutoría témpera típex título_secundario uade uai uba
uba_xxi uca uces udelar udesa un_cuatro un_diez un_nueve un_ocho un_siete unam unc uncuyo uned uni uniforme universidad
universidad_pública universitario unl unlam unlp unq unr uns unsam unt untref upd utn vector verbo viaje_de_egresados
vicedecano vicedire vicedirector vicedirectora vicerrector vigotsky vocabulario vocal voligoma vuelta_a_clases
vuelta_al_cole vygotsky waldorf wikipedia yale ábaco álgebra ángulo ética ñoño último_día_de_clases útiles

[school weak]
acto adjunto amigo aplicada aplicado asistencia atención atender ausente banco bandera borges burro calco campana
campanita carrera castigado castigar castigo cero chico colación comprender conducta conocimiento contar cortázar cuento
diez difícil disciplina distraído entender error estrada exactas excursión expulsado faltar fila final fines fácil
fórmula himno hoja horario idioma instrucción inteligente investigar kiosco letra libre lógica mapa marzo matado mates
música naturales niño nocturna normal número oración oral oyente palabra papel particular patio pellegrini pensar pintar
porcentaje practicar preguntar presente previa progresar práctico página recuperar repetir resaltar resolver responder
rótulo saber sabiduría sancionado secante secretaría separador silencio simplificar skinner soplar suspendido tabla
tarde tarima test timbre tinta técnica título unidad vacaciones verso

[politics names]
elecciones gobierno partidos_políticos política políticos presidentes

[politics]
abascal aborto_legal absolutismo abstención abuelas_de_plaza_de_mayo acampe activismo activista acto_político adherente
adoctrinar adorni afi afiche afiliación afiliado afiliar agitador ajustazo al_poder albertista alberto alberto_fernández
alca alcalde alcaldía alende alfonsinismo alfonsinista alfonsín alianza alianza_electoral allende alperovich alsogaray
altamira amlo amnistiar amnistía analista_político anarcocapitalismo anarcocapitalista anarquismo anarquista anarquía
angeloz anteproyecto anticorrupción antidemocrático antikirchnerista antipatria antiperonismo antiperonista antipolítica
antipolítico antisemitismo antisistema apolítico arafat aramburu arengar argentinazo aristocracia armador articulado
asamblea asambleísta asesor asistencialismo asonada autocracia autodeterminación autogolpe autoridad autoritario
autoritarismo autócrata axel axel_kicillof aylwin ayuntamiento ayuso aznar bachelet balbín balcarce balcarce_cincuenta
ballotage balotaje banca bancada banda_presidencial banderazo baradel barrionuevo bastón_presidencial batakis
batalla_cultural batlle belliboni berlusconi berni bicameral biden bignone bilateral bilateralismo binner bipartidismo
blair bloque_opositor boca_de_urna boicot boleta boleta_única boletín_oficial bolsonarista bolsonaro boluarte bonadio
bonafini boric boudou bregman brics bukele bullrich burguesía burocracia burócrata bush bussi búnker cabildeo cacerolazo
cacerolear cadena_nacional cafiero calderón camarada cambiemos campaña campaña_electoral camporista canciller
cancillería candidatear candidatearse candidato candidatura capitalismo capitanich capitolio capriles caputo cardoso
carlos_menem carlotto carpetazo carrió carter cartes casa_blanca casa_rosada casta castrismo castrista castro
caudillismo caudillo cavallo celac censura censurar centralismo centrista centroderecha centroizquierda cfk cgt chacho
chavismo chavista che_guevara chiche_duhalde choreo choriplanero churchill chávez cipayo ciudadano ciudadanía
clientelismo clinton coalición coalición_cívica cobos cohecho coima coimear coimero comicio comicios comodoro_py comuna
comunero comunismo comunista concejal concejalía concejo concejo_deliberante conferencia_de_prensa congresal congresista
congreso conservador conservadurismo constitucional constitucionalidad constitución constituyente consulado conteo
contralor contubernio conurbano coparticipación corach cornejo correligionario corrupción corrupto corte_de_boleta
corte_de_ruta corte_suprema cortes cristina cristina_fernández cristina_kirchner cristinismo cristinista cuarto_oscuro
cumbre cupo_femenino curro curul cámara_alta cámara_baja cámara_de_diputados cámpora cívico cónsul d'elía de_gaulle
de_la_rúa de_vido debate debatir decretar decretazo decreto del_caño demagogia demagogo demagógico democracia
democratización democratizar democristiano democrático demócrata derecha derechista derechos_humanos derogación derogar
derrocamiento derrocar desafiliar desafuero descentralización desestabilizar desigualdad despenalizar despotismo
desregulación desregular destitución destituir destituyente deuda_externa dictador dictadura dictamen dictatorial
diecisiete_de_octubre dilma dimisión dimitir diplomacia diplomático diputación diputada diputado dirigencia dirigente
discurso disidencia disidente división_de_poderes dnu donald_trump downing_street duhalde duhaldismo duhaldista dujovne
dádiva década_ganada déspota día_de_la_lealtad díaz-canel edil el_che el_peluca el_pocho elección electo elector
electorado electoral electoralista embajada embajador embajadora empadronar en_el_poder encuesta encuestador encuestar
engels enmienda enriquecimiento_ilícito erdogan erp errejón escaño escrachar escrache escrutar escrutinio eslogan espert
espinoza estadista estado_de_sitio estalinismo estalinista estatal estatismo estatización estatizar eta eurodiputado
eva_perón evita evo evo_morales exiliado exiliar exilio exministro expresidenta expresidente expropiación expropiar
extrema_derecha extremismo extremista facho farc fascismo fascista federal federalismo feijóo felipe_gonzález feminismo
feminista ficha_limpia fidel fidel_castro firmenich fiscal_de_mesa fiscalizar fmi fondo_monetario franja_morada
franquismo fraude frei frente_amplio frente_de_izquierda frente_de_todos frente_para_la_victoria frente_renovador
frepaso frondizi fuero fuerza_patria fuerzas_del_cielo fujimori funcionario g_veinte gabinete gadafi gandhi
gasto_público geopolítica geopolítico gestión gobernabilidad gobernable gobernación gobernado gobernador gobernadora
gobernante gobernanza gobernar gobierno gobierno_de_facto golpe_de_estado golpismo golpista gorbachov gorila gorilismo
gorilón grabois gramsci gremialista grieta guaidó gubernamental gubernativo guerrillero guzmán hamás harris hemiciclo
hobbes horacio_larreta huelga hugo_chávez humala hussein ibarra ideologizado ideología ideológico igualdad illia
impeachment imperialismo imperialista impuesto impugnación impugnar impunidad inconstitucional indec independentista
indultar indulto inflación ingobernable insaurralde insfrán institucional intendencia intendenta intendente interbloque
interpelación interpelar intervencionismo intervención_federal investidura isabel_perón isabelita izquierda izquierdista
javier_milei javo jefatura_de_gobierno jefe_de_estado jefe_de_gabinete jefe_de_gobierno jinping jomeini
juan_domingo_perón juicio_político junta_electoral juntos_por_el_cambio juramentar justicia_social justicialismo
justicialista karina_milei kast kennedy kicillof kim_jong_un kirchner kirchnerato kirchnerismo kirchnerista kremlin kuka
la_casa_está_en_orden la_casta la_cámpora la_jefa la_libertad_avanza la_moneda la_patria_es_el_otro la_rosada laborista
lacalle laclau lanusse larreta larretista lasso lastiri lavado_de_dinero lavagna lawfare le_pen legalización legalizar
legislación legislador legisladora legislar legislativo legislatura legitimidad lemoine lenin leninismo leninista ley
ley_bases ley_ómnibus liberal liberalismo libertad libertad_avanza libertad_de_expresión libertario libertarismo
lifschitz lijo lilita lista_sábana lla llaryora lobbista lobby lobista lorenzetti lousteau lucha_de_clases
luche_y_vuelve lula lulista lópez_murphy lópez_obrador lópez_rega macri macrismo macrista macron madres_de_plaza_de_mayo
maduro magario magistratura magnicidio malversación mandatario mandato mandela manifestación manifestante manifestar
manzur mao maoísta maquiavelo marcha marcha_peronista marra marx marxismo marxista massa massera massista mauricio
mauricio_macri media_sanción meloni menem menemismo menemista mercosur merkel mesa_de_votación mesa_electoral michetti
milei mileísmo mileísta militancia militante militar minarquista ministeriable ministerial ministerio ministro
ministro_de_economía miraflores mitin mitterrand moción modi monarquía moncloa mondino montesquieu montonero montoneros
monárquico moreau morena movilización movilizar movimiento_evita moyano mst mujica multilateralismo municipal
municipalidad municipalismo municipio myriam_bregman máximo_kirchner nacional_y_popular nacionalismo nacionalista
nacionalización nacionalizar naciones_unidas nación nazi negacionismo negociado negri neoliberal neoliberalismo
nepotismo netanyahu ni_una_menos nicolás_maduro nisman nixon no_hay_plata noboa nosiglia nunca_más néstor
néstor_kirchner obama obra_pública ocaña odebrecht oea oficialismo oficialista oficialmente oligarca oligarquía onganía
onu operador_político opinión_pública oposición opositor opositora opresión opresor oprimir orbán ordenanza orsi otan
outsider pacto pacto_de_olivos padrón pancarta panfletario panfleto panista papeleta parlamentario parlamentarismo
parlamento paro paro_general paro_nacional parrilli partidaria partidario partidismo partidista partido partido_obrero
partidocracia pato_bullrich patria patricia_bullrich patriota patriotismo pauta_oficial pañuelo_verde peculado
pedro_sánchez pegatina pepe_mujica peroncho peronismo peronista peronizar personalismo perón pesada_herencia petri petro
pettovello peña_nieto pichetto pinochet piquete piquetero piñera pj plan_social planalto planero planes_sociales
plataforma_electoral plaza_de_mayo plebiscitar plebiscito plenario pluralismo plutocracia plutócrata pnv pobreza
poder_ejecutivo poder_judicial poder_legislativo polarización politiquero politiquería politizado politizar politólogo
polo_obrero política política_exterior político populismo populista portavoz postulación postular postularse pp prat-gay
prd prebenda precandidato precandidatura preelectoral presi presidencia presidenciable presidencial presidencialismo
presidencialista presidenta presidente presidente_de_mesa presidir presupuesto pri priista primarias primer_ministro
primera_dama primera_vuelta privatización privatizar pro proclamar progre progresismo progresista promesa_de_campaña
promulgación promulgado promulgar propaganda proscribir proscripción proscripto proscrito proselitismo proselitista
proteccionismo protesta protestar provincial proyecto_de_ley psoe pts pueblada pueblo puigdemont pujol pullaro puntero
putin que_se_vayan_todos quinta_de_olivos quórum radical radicalismo rajoy randazzo raúl_alfonsín reaccionario reagan
rebelión recalde recinto recuento reelección reelecta reelecto reelegido reelegir referendo referéndum reforma regidor
reglamentación reglamentar relaciones_exteriores renunciar represivo represión represor reprimir republicanismo
republicano república rereelección retenciones revolución revuelta ritondo rodríguez_saá rosca_política rosquear
rousseau rousseff ruckauf régimen sancionar sanders sandinismo sandinista sanguinetti santilli santoro sarkozy
schiaretti scholz scioli secretario_de_estado sedición segunda_vuelta senado senador senadora senatorial separatismo
separatista sergio_massa sesionar sesión sesión_extraordinaria sheinbaum side sillón_de_rivadavia simpatizante
sindicalismo sindicalistas sindicato sionista soberanista soberano soberanía sobornar soborno sobreprecio
socialdemocracia socialdemócrata socialismo socialista sondeo spot stalin starmer stolbizer storani stroessner
sturzenegger subsecretario subsecretaría subsidio subversivo sufragar sufragio sufragista superpoder sí_se_puede tabaré
tarifazo tecnocracia tecnócrata telerman temer teocracia testaferro thatcher tirano tiranía tiránico tolosa_paz
tomar_el_poder totalitario totalitarismo traspaso_de_mando tratado triple_a trosko trotskismo trotskista trump trumpismo
trumpista tránsfuga ucedé ucr ultimátum ultraderecha ultraderechista ultraizquierda ultraliberal unasur unesco
unicameral unidad_básica unitarismo unión_europea unión_por_la_patria uribe uribista urna urtubey usurpación usurpar
vamos_a_volver vance veda veda_electoral vendepatria verticalismo vetado vetar veto vicegobernador viceintendente
vicejefe viceministro vicepresidencia vicepresidenta vicepresidente vidal videla villarruel viva_la_libertad
viva_la_libertad_carajo viva_perón vllc vocera vocero volanteada votación votante votar voto voto_cantado voto_castigo
voto_en_blanco voto_femenino voto_útil vox wado wikileaks xenofobia xi_jinping yeltsin yrigoyen yrigoyenista zamora
zannini zapatero zedillo zelenski zurdaje zurdito zurdo

[politics weak]
acto acuerdo ajuste aliado aparato asumir asunción atril bandera bloque bombo cambio cargo cartera centro chorro
comisión comité compañero corona correa crisis cámara denuncia derecho deuda discutir economía escándalo estado
fernández fiscal francos frente frontera fórmula guerra iglesias interna intervenir juez jura justicia ladrón león lista
líder mandar manes mayoría medida mentir mentira mentiroso minoría morales motosierra nacional negociar opinión pagano
paso patti paz país plaza popular prensa promesa prometer provincia público reina rey robar rosca salinas sanción
seguridad sobre social sociedad telegrama tribunal ñoqui

[health names]
enfermedades hospital medicina médicos remedios salud salud_y_medicina

[health]
abdomen abdominal aborto absceso abstinencia acalambrar accidentado accidentarse accidente achacoso achaque acidez acné
actron acupuntura acv adelgazar adicción adicto adolorido afección afiebrado afonía afta afónico agonizar agotamiento
agua_oxigenada alcohol_en_gel alcoholismo alcohólicos_anónimos alergia alergista alikal aliviar alivio alopecia alplax
alprazolam alta_médica alzhéimer alérgico ambulancia ambulatorio amigdalitis amnesia amoxicilina amoxidal ampolla
ampolleta amputación amputar amígdala analgésico anamnesis anatomía andador anemia anestesia anestesiado anestesiar
anestesista anestesiólogo aneurisma angina angioplastia angustia anmat anorexia ansiedad ansiolítico anteojos_recetados
antialérgico antibiótico anticoagulante anticonceptivo anticuerpo antidepresivo antifebril antigripal antihistamínico
antiinflamatorio antiséptico antitetánica antitusivo antiviral antiácido antídoto antígeno análisis_de_sangre anémico
aorta apendicitis apestado apnea apto_físico apéndice apósito arcada ardor arritmia arteria arterial articulación
artritis artrosis asepsia asintomático asma asmático aspirina aspirineta astigmatismo astrazeneca ataque_al_corazón
ataque_al_hígado ataque_de_pánico atropellado audiometría audífono auscultar autismo automedicar autopsia axila
azúcar_en_sangre bacilo bacteria bacteriano bagó bajar_de_peso bajón_de_presión barbijo barriga bayaspirina bayer bazo
benigno bienestar bilis biopsia bioquímico bipolar bipolaridad bisturí blíster bocio boticario botiquín botulismo
bracket brazo broncoespasmo bronquio bronquiolitis bronquitis bruxismo bucal bulimia bursitis buscapina bypass
cabestrillo cabeza cadera caer_enfermo cafiaspirina cagadera cahn calambre callo calmante caloría calórico camilla
camillero canceroso candidiasis carcinoma cardiología cardiopatía cardiovascular cardiólogo cardíaco caries carraspear
carraspera cartílago catarrito catarro catéter cefalea ceguera celiaquía celulitis celíaco cepa cerebral cerebro
certificado_médico cervical cervicalgia cesárea chagas chequearse chequeo chichón chikunguña cicatriz cicatrizar ciego
cigarrillo cintura cirrosis cirugía cirujano cistitis ciática clamidia clavícula clonazepam clínica clínico cojear
colesterol colesterol_alto colirio colitis colonoscopia colonoscopía columna coma_inducido comer_sano comezón comprimido
congestionado congestión congénito conjuntivitis conmoción_cerebral constipado constipar consulta consultorio contagiado
contagiar contagio contagioso contractura contracturado contracturar contusión convalecencia convalecer convaleciente
convulsionar convulsión copago corazón cormillot coronavirus cortadura corticoide cortisona costilla costra covid
coágulo cremita cromosoma cruz_roja cráneo crónico cuarentena cubrebocas cuello cuerpo cura curable curación curado
curandero curar curar_el_empacho curativo curita curitas cutáneo cálculo_renal cáncer cápsula célula cólico córnea
daltonismo daltónico dar_de_alta debilidad decaído dedo dejar_de_fumar demacrado demencia dengue dental dentista
depresivo depresión deprimido derivación dermatitis dermatología dermatólogo derrame desahuciado desangrar
descompensación descompensar descomponerse descompostura descompuesto descongestivo desfibrilador desgarrado desgarrar
desgarro deshidratación deshidratar desinfectante desinfectar desintoxicación desintoxicar desmayado desmayar desmayarse
desmayo desnutrición diabetes diabético diafragma diagnosticar diagnóstico diarrea diclofenac diente dieta dietista
difteria digestivo digestión dipirona discapacidad discapacitado disfunción dislexia dislocar disnea dispensario
diurético diverticulitis diálisis doc doctor doctor_ahorro doctora dolencia doler dolor dolor_de_cabeza dolor_de_espalda
dolor_de_garganta dolor_de_muela dolor_de_muelas dolor_de_panza dolorcito dolorido doloroso donante donar_sangre
dopamina dorsal dosis drenaje drenar droga drogadicto duele duodeno eccema ecodoppler ecografía eczema ecógrafo edema
efecto_adverso efecto_secundario electro electrocardiograma electroencefalograma embarazada embarazo embolia embrión
emergencia empachada empacho empaste empeorar enalapril encefalitis enclenque encía endocrinología endocrinólogo
endodoncia endoscopia enema enfermar enfermedad enfermera enfermero enfermería enfermito enfermizo enfermo enfisema
engordar engripado engripar entablillar envejecimiento envenenamiento enyesado enyesar enzima epidemia epidemiología
epidemiólogo epilepsia epiléptico epoc ergometría eructo erupción_cutánea escalofrío escalpelo escarlatina escayola
esclerosis escoliosis escorbuto escozor esguince esguinzado esguinzar espalda esparadrapo espasmo especialista
espirometría esquizofrenia esterilizar esternón estetoscopio estornudar estornudo estrabismo estreptococo estresado
estresante estreñimiento estrés estudios_médicos estómago esófago eutanasia expectorante expectorar extirpar
extracción_de_sangre faringe faringitis farmacia farmacity farmacología farmacológico farmacéutico fatiga favaloro
febril febrícula fertilidad fetal feto fibroma fibromialgia fibrosis fiebre fiebre_amarilla fisioterapeuta fisioterapia
fisura fisurado flebitis flema fleming fleni fonoaudiología fonoaudiólogo forúnculo fractura fracturado fracturar freud
fumador fumar fundaleu fármaco fémur férula galeno ganglio gangrena gargajo garganta garrahan gasa gastritis
gastroenteritis gastroenterólogo geniol genital genético geriatra geriatría geriátrico germen gestación ginecología
ginecólogo gingivitis glaucoma glucemia glucosa glándula glóbulo golpe_de_calor golpeado gonorrea gragea granito
grierson gripa gripe gripe_a grupo_sanguíneo guardar_cama guardar_reposo guardia guardia_médica gástrico hacer_dieta
hacer_reposo halitosis hantavirus hecho_bolsa hecho_lona hecho_pelota hecho_percha hematoma hematólogo hemoglobina
hemograma hemorragia hemorroide hepatalgina hepatitis hepático herida herido herir hernia herpes higiene higiénico
hinchado hinchazón hipermetropía hipertensión hipertenso hipertiroidismo hipo hipocondría hipocondríaco hipoglucemia
hipotensión hipotermia hipotiroidismo hipócrates hisopado hisopar historia_clínica hombro homeopatía homeópata hormona
hormonal hospital hospital_de_clínicas hospital_italiano hospitalario hospitalito hospitalizado hospitalizar houssay hpv
hueso hígado húmero ibu ibuevanol ibupirac ibuprofeno ictus implante imss incucai incurable indigestar indigestión
indigesto indispuesto indoloro infartar infarto infeccioso infección infectado infectar infectólogo infertilidad
inflamación inflamado inflamar influenza inhalación inhalador injerto inmune inmunidad inmunización inmunizar
inmunológico inocular insalubre insolación insomne insomnio instrumentador insuficiencia insulina intensivista
interconsulta internación internado internar internista intestinal intestino intoxicación intoxicado intoxicar
intravenoso intubación intubar invalidez inválido inyección inyectar ioma irritación irritado isquemia jaqueca jarabe
jeringa juanete kine kinesiología kinesiólogo koch lactancia laparoscopia laringe laringitis lastimado lastimadura
lastimar latido laxante leloir lepra lesionado lesionar lesionarse lesión leucemia ligamento linfoma liposucción llaga
longevidad loratadina losartán lumbago lumbalgia lumbar lupus luxación luxar machucón magullado magulladura malaria
malbrán malestar mamario mamografía manco mandíbula marcapasos mareado marear mareo masaje masajista mascarilla
matasanos me_arde me_duele me_pica me_siento_mal medicación medicado medicamento medicar medicina medicina_prepaga
medicinal medicus medifé mejilla mejoría melanoma melatonina meningitis menisco menopausia menstruación menstrual
merthiolate metabolismo metástasis micosis microbio migraña milstein miope miopía moco molestia moquear moretón morfina
moribundo mormoso mortalidad mucosidad muela muleta muscular muslo mutual muñiz mylanta médico médico_de_cabecera
médicos_sin_fronteras médula músculo nariz nasal nebulización nebulizar nefrólogo neonatólogo nervio neumonía
neumonólogo neumólogo neuralgia neurocirujano neurología neurológico neurona neuropsiquiátrico neurosis neurólogo
nightingale nosocomio novalgina nuca nutricional nutricionista nutrición nutritivo náusea nódulo obesidad obeso
obra_social obstetra obstetricia ocular oculista odontología odontólogo oftalmología oftalmólogo ojo ombligo omeprazol
omint oms oncología oncológico oncólogo operación operado operar oreja organismo orina orinar ortodoncia ortodoncista
ortopedia orzuelo osde osteoporosis osteópata otitis otorrino ovario ovulación oxígeno oxímetro ozempic oído paciente
padecer paladar paliativo palpitación paludismo pami pancreatitis pandemia pantorrilla panza pap papanicolaou paperas
paracetamol paralítico paramédico paranoico paraplejia paro_cardíaco parte_médico partera parto parálisis parásito
pasteur pastilla pastillita patatús patología patógeno pcr pecho pediatra pediatría pediculosis pedir_turno pediátrico
pelvis pene penicilina peritonitis peroné pervinox pfizer picar picazón picor pie pie_de_atleta piel pierna pinchazo
pinzamiento piojos placa_de_tórax placebo plaqueta pleura podólogo polio poliomielitis pomada posoperatorio preinfarto
preoperatorio prepaga prequirúrgico presbicia prescribir presión presión_alta presión_arterial presión_baja prevención
preventivo primeros_auxilios probiótico proctólogo profilaxis prospecto protector_solar proteína prozac próstata
prótesis psicoanalista psicofármaco psicología psicológico psicoterapia psicólogo psiquiatra psiquiatría psiquiátrico
psoriasis psíquico pubertad puff pulgar pulmonar pulmonía pulmón pulso punción pupila pus pálido páncreas párkinson
párpado pélvico píldora pólipo que_te_mejores quebradura quemadura quimio quimioterapia quiropráctico quirófano
quirúrgico quiste qura radiografía radioterapia radiólogo raspadura raspón ratisalil rayos_x rcp reanimación reanimar
rebrote recaer recaída receta recetado recetar recetario recuperación redoxon reflujo refrianex rehabilitación
rehabilitar relajante reliverán remedio renal rengo renguear renguera repelente reposo resfriada resfriadito resfriado
resfriarse resfrío resonancia respiración respirador respirar respiratorio retina retorcijones retorcijón retortijón
reuma reumatólogo revisación revisión_médica rinitis rinoplastia rivotril riñón roche rodilla rodillera roemmers roncar
roncha ronquera ronquido rotavirus rubéola rótula sabañón sabin sacar_sangre sacar_turno sala_de_espera salbutamol
saliva salk salmonela salud salud_mental salud_pública saludable saludablemente same sana_sana sanación sanado sanador
sanar sanatorio sangrar sangre sanguíneo sanidad sanitario sanitarista sano sarampión sarcoma sarna sarpullido
saturómetro secreción secuela sedado sedante sedar sedentario sedentarismo sentirse_mal sepsis serotonina sertal
sertralina sida signos_vitales silla_de_ruedas sinopharm sintomatología sintomático sinusitis sistema_inmune sobredosis
sobrepeso socorrista somatizar somnífero sonda sonámbulo soponcio sordera sordo sputnik stent sudoración suero
suplemento supositorio supurar sutura suturar swiss_medical sífilis síncope síndrome síntoma tabaco tabaquismo tafirol
talón tapabocas taquicardia tartamudo tdah tendinitis tendón tensiómetro terapeuta terapia terapia_intensiva terapéutico
termómetro testosterona testículo tic tifus tinnitus tirar_el_cuerito tirita tiroides tirón tobillera tobillo
tomar_la_fiebre tomar_la_presión tomografía tomógrafo torcedura tordo torniquete torso tortícolis tos tos_convulsa toser
toxina toxoplasmosis tranquilizante transfusión trasplantado trasplantar trasplante trastorno tratamiento trauma
traumatismo traumatología traumatólogo traumático triage triglicérido triquinosis trombo trombosis tráquea tuberculosis
tuerto tumor turno_médico tétanos tímpano tórax uci ungüento uretra urgencia urgencias urología urticaria urólogo uti
uvasal vacuna vacunación vacunado vacunar vacunatorio vagina vaginal vahído valium vaporub varicela vascular vasectomía
vejez vejiga vena venda vendaje vendar ventolin verruga vertebral vesícula viagra vick vida_sana vientre vih viral
viruela virus virósico vitamina voltaren vomitar várice vértebra vértigo vómito yeso zika átomo_desinflamante ébola
órgano óseo úlcera útero

[health weak]
agudo aguja alcohol alta ambo ansioso análisis ataque bata brote cama caminar cansado cansancio cardio caída colon coma
control correr cuidado cuidar descansar dormir débil eco ejercicio estudio flaco fuerte físico gas gimnasio golpe gordo
gota grano grave hongo laboratorio leve meditar mejorar mental morir mudo muerte nacer peso pica placa recuperar revisar
sufrir temperatura terminal test toc turno tóxico verdura vida yoga

[technology names]
computación computadoras electrónica informática tecno tecnología tecnologías

[technology]
acceso_directo acer actualización actualizado actualizar adaptador adjuntar adobe aeronáutica airpods alcatel alexa
algoritmo algorítmico alibaba aliexpress almacenamiento alta_definición alta_tecnología altavista altman amazon amd
among_us amperio amplificador analógico ancho_de_banda android androide antena antivirus aparatito api aplicación app
app_store apple aprendizaje_automático arcade archivo arduino arpanet array arroba arsat artefacto asistente_virtual
astronauta astronáutica asus atajo_de_teclado atari audio auricular autenticación auto_eléctrico autocad automatización
automatizado automatizar automático autopiloto autómata aws azure babbage backend backspace backup backupear banda_ancha
bandeja_de_entrada banear banghó banner barra_espaciadora base_de_datos batería beeper berners-lee beta bezos bgh
big_data bill_gates billetera_virtual binario bing bioingeniería biometría bios biotecnología bit bitcoin biónico
blackberry blockchain blog blogger bloguear bloguero bloquear blu-ray bluetooth booleano bootear booteo bot
brecha_digital bucle bug bugueado buguear buscador byte bíper cabify cable cableado cablecito cablerío caché calculador
calculadora call_of_duty camarita candy_crush canva capacitor captcha captura_de_pantalla cargador cargar_el_celu
cargar_el_celular casa_inteligente casco_virtual casio cd celu celular cerrar_sesión chat chatbot chatear chateo chatgpt
chip chrome chromebook chromecast ciberacoso ciberataque cibercafé ciberdelincuente ciberdelito ciberespacio cibernauta
cibernética cibernético ciberseguridad científico cifrado cifrar circuito cisco claude clic clicar click clickbait
clickear cliquear clúster cobol codear codificador codificar cohete commit commodore compaq compatibilidad compilado
compilador compilar compu computacional computación computador computadora computar computarizado condensador conectado
conectar conectividad conector conexión configuración configurado configurar consola contestador contraseña
control_remoto control_zeta controlador cookie cooler copia_de_seguridad copiar_y_pegar copilot copy_paste correo
correo_electrónico cortafuegos cortana counter_strike cpu crackear cracker crash crashear criptografía criptomoneda css
cursor cuántico cyber cámara cámara_web cíber cíborg código código_abierto código_de_barras código_fuente código_qr
dark_web datacenter dato datos_móviles debian debug debuguear decodificar deepfake deepseek dell deploy deployar depurar
desactualizado desarrollador desarrolladora desbloquear descarga descargado descargar descomprimir desconectado
desconectar desconexión desconfigurar desencriptar desinstalado desinstalar desloguear dev digital digitalización
digitalizado digitalizar digitalmente digitar diodo directv disco_duro disco_rígido discord disipador disney_plus
dispositivo disquete disquetera dm dns doble_clic docker domótica drive driver dron dropbox dvd ebay ebook ecommerce
edison ejecutable electricidad electrodo electrodoméstico electromagnético electrón electrónica electrónico elon
elon_musk eléctrico email emoji emoticono emoticón emulador emule en_línea enchufar enchufe encriptación encriptado
encriptar energía_solar enlace enter epson escaneado escanear escaneo escáner espacial esports estabilizador ethereum
ethernet excel exoesqueleto exploit explorer face facebook fake_news fax fb feed fibertel fibra_óptica fichero fichín
fintech firefox firewall firma_digital firmware follower fonógrafo formateado formatear formateo foro fortnite fortran
fotocopiadora fotocopiar fotolog fotoshopear fotovoltaico framework free_fire friki frontend funcionalidad fusible
futurista gadget galaxy galperin game_boy gameboy gamepad gameplay gamer gaming gates geek geforce gemini generador
geolocalización gif giga gigabyte gigahercio github glitch globant gmail google googlear googleo gopro gps gpt gpu
grabadora grok grooming grupo_de_whatsapp gta guasap guasapear guglear hackeado hackear hackeo hacker handy hardware
hashtag hater hd hdmi hercio hiperconectado hipertexto hipervínculo historias_de_instagram hoja_de_cálculo holograma
homebanking host hosting hotmail hotspot hp html http huawei hub huella_digital humanoide ia ibm icloud icono icq ig
imac impresora impresora_3d imprimir inalámbrica inalámbrico inbox indexar influencer informatización informatizado
informatizar informática informático infrarrojo ingeniero ingeniería iniciar_sesión innovación innovador innovadora
innovar insta instagram instagramear instagramer instalación instalado instalar intel inteligencia_artificial
interactivo interconexión interfaz internauta internet interruptor intranet invap invención inventado invento inventor
ios ip ipad iphone ipod java javascript jeff_bezos jobs joystick jpg jueguito kernel keylogger kilobyte kindle kingston
kodak kotlin la_play lag lagueado laguear laptop latencia lavarropas lcd league_of_legends lectora led
lenguaje_de_programación lenovo lg like likear likeo link linkear linkedin linux litio locutorio login logitech loguear
loguearme loguearse logueo lovelace láser mac macbook machine_learning macintosh macos mail mailear mainframe malware
mandar_audio mandar_un_mail manos_libres maquinaria maquinita marconi mario_bros mark_zuckerberg marketplace mecanismo
mecatrónica mega megabyte megapíxel meme memoria memoria_ram memoria_usb mensaje mensaje_de_texto mensaje_de_voz
mensajear mensajito mercado_libre mercado_pago mercadolibre mercadopago messenger metaverso microchip microcircuito
microcontrolador microfilm microondas microprocesador microscopio microsd micrositio microsoft midjourney minado
minecraft miniaturización minidisc mod modernización modernizar modo_avión monitor motherboard motor motor_de_búsqueda
motorola mouse mousepad movistar mozilla mp3 msn multifunción multimedia musk mutear myspace máquina módem móvil
nanochip nanociencia nanotecnología napster nasa nativo_digital nave_espacial navegador nerd netbook netflix netscape
neuralink nfc nft nick nickname nikola_tesla nintendo nintendo_switch noblex nokia nombre_de_usuario nota_de_voz
notebook notificación nube nuclear nvidia obsolescencia obsoleto office offline ofimática oled onedrive online openai
oppo oracle ordenador outlook pac-man pacman pad pager panasonic panel_solar pantalla pantalla_azul pantalla_táctil
pantallazo pantallita parlante password patentar paypal pc pdf pendrive periférico philips phishing photoshop
photoshopear php pila pinterest piratear pirateo piratería pixelado pixelar placa_de_video placa_madre plataforma play
play_store playstation plei plotter plugin png podcast pokémon pop-up popup portabilidad portátil post postear posteo
powerbank powerpoint procesador procesador_de_texto procesar programa programable programación programador programadora
programar prompt prototipo proxy proyector puerto_usb python página_web páginas_web píxel qr qualcomm radar radeon ram
ransomware rar react reactor realidad_aumentada realidad_virtual rebootear recargable reconocimiento_facial red
red_neuronal red_social reddit redes_sociales reel reels reenviar reiniciado reiniciar reinicio reinstalar
reloj_inteligente relé renderizar repositorio reprogramar resetear reseteo resistor retuit retuitear roblox robot
robotito robotización robotizado robotizar robótica robótico roomba router ryzen sadosky salvapantallas samsung
satelital satélite screen screenshot script scroll scrollear se_colgó se_tildó se_trabó sega seguidor selfi selfie
semiconductor sensor servicio_técnico servidor señal shooter signal silicio silicon silicon_valley sim sims simulador
sin_batería sin_conexión sin_datos sin_internet sin_señal sin_wifi sincronizar siri sistema_operativo sitio_web skype
slack smart smart_tv smartband smartphone smartwatch sms snapchat software software_libre sony soporte_técnico spacex
spam spamear spotify spyware sql ssd stalkear starlink startup steam steve_jobs sticker stories story stream streamear
streamer streaming string subir_una_foto supercomputadora suscribirse suscripción suscriptor switch sysadmin tablet
tableta taguear taringa tarjeta_de_memoria tarjeta_gráfica teams tech techie technology tecla teclado teclear tecno
tecnología tecnológicamente tecnológico tele telecentro telecom telecomunicación teleconferencia telefonito telefonía
telefónica telefónico telegram telemedicina telemática telescopio teletipo televisor telmex teléfono
teléfono_inteligente telégrafo temu terabyte tesla testear testeo testing tetris textear thermomix threads tienda_online
tiktok tiktoker tiktokero tildado tildarse timeline tinder tipeado tipear tipeo tipiar token torrent torvalds toshiba
touch touchpad trackpad transformador transistor transmisor trending trending_topic trol trolear troll trollear troyano
tuenti tuit tuitear tuiteo tuitero tumblr turbina turing tutorial twitch twitter typescript táctil técnico_informático
tóner ualá uber ubuntu ultrabook ultramoderno unboxing unfollow unix update upgrade ups url usabilidad usb username
usuario valorant vatio videito video videoconferencia videocámara videojuego videollamada vimeo viral viralizar virtual
virtualización virtualizar virus virus_informático vodafone voltaje voltio vpn vídeo walkie-talkie walkman wallpaper
wasap wasapear wasapeo watt waze wearable web webcam webmaster wechat whatsap whatsapp whatsappear wi-fi wi_fi widget
wifi wii wikipedia windows word wordpress wozniak wpp wsp xbox xiaomi yahoo youtube youtuber zelda zip zoom zuckerberg
ícono última_generación

[technology weak]
apagar aparato ares avance bajar borrar botón buscar cargar carpeta ciencia claro clave cobertura colgar comando
compartir copiar cuenta disco dominio dos edge editar encender energía enviar error escritorio etiquetar exo experimento
falla fallar foto fuente funcionar futuro grabar guardar herramienta impresión información inteligente inventar kick
laboratorio lento llamada llamar mando meet menú meta modelo moderno mother nave navegar nuevo papelera parche pegar
perfil pestaña pin placa prender progreso puerto página radio ratón recarga receptor resolución silenciar sistema sitio
skin subir tildar trabar técnico variable ventana versión visor

[history names]
hechos_históricos historia historia_argentina historia_universal histórico personajes_históricos próceres

[history]
abdicación abdicar abolicionista abolición abolir aborigen absolutismo acadio acorazado acrópolis acta_de_independencia
acueducto aguatero aimara akenatón al-ándalus alabarda alberdi alcázar alejandro_magno alejandría alem alfonsín alférez
allende almagro almanzor almirante almirante_brown alteza alto_perú alvarado alvear alzamiento amotinar amundsen
ana_bolena ana_frank anales ancestral ancestro andalusí anexar anexión anfiteatro anne_frank antaño antepasado
antes_de_cristo antigua antigua_grecia antigua_roma antigualla antiguamente antiguo_egipto antigüedad aníbal apache
apartheid aquiles aramburu araucano arcabucero arcabuz arcaico archivo_histórico arenales ariete aristocracia
aristóteles armada armada_invencible armadura armisticio arqueología arqueológico arqueólogo arquímedes arribeño artigas
artillería asamblea_del_año_trece asdrúbal asediado asediar asedio asiria asirio atahualpa atenas ateniense atila
augusto auschwitz austerlitz australopiteco avellaneda ayacucho ayllu ayohuma azaña azcuénaga azteca azurduy babilonia
babilonio balboa balcarce ballesta ballestero barbanegra barbarroja barroco barón bastilla batalla
batalla_de_san_lorenzo batallar batallón bayoneta belgraniano belgrano belicoso beligerante belle_époque beresford
bergantín beruti bicentenario bignone biografía bismarck bizancio bizantino blandengue boabdil bolchevique bolchevismo
bolivariano bolívar bomba_atómica bombardear bombardeo bombardero bonaparte borbones borbón borbónico borgia bouchard
boulogne-sur-mer boyacá brigadier brown buda bula burgo burguesía bárbaro bélico caballero caballería caballo_de_troya
cabildante cabildo cabildo_abierto cabral cacique calchaquí caldeo calfucurá califa califato calígula camila_o'gorman
campaña_del_desierto campaña_libertadora campo_de_concentración cancha_rayada capitulación capitular carabela carabobo
carlomagno carlos_quinto carolingio carranza carreta carta_magna cartaginés cartago casa_de_tucumán caseros castelli
castillo catalina_la_grande catapulta caudillo caupolicán cavernícola cañonazo cañonear cañón celta centenario centurión
cervantes cetro cevallos chacabuco chacho_peñaloza champollion charrúa chasqui che_guevara checoslovaquia chernóbil
churchill cicerón cid circo_romano cisma cisneros ciudadela civilización civilización_y_barbarie cleopatra cohorte
coliseo colonia colonial colonialismo colonialista colonización colonizado colonizador colonizar colono colón
comandancia comandante combate combate_de_san_lorenzo combatiente combatir comechingón concilio condado conde condesa
confederación confederado confucio congreso_de_tucumán conmemoración conmemorar conmemorativo conquista
conquista_del_desierto conquistado conquistador conquistadora conquistar conscripto constantino constantinopla
constitución constituyente contraofensiva contrarreforma copérnico cordobazo coronación coronado coronar coronel
corregidor corsario cortesano cortina_de_hierro cortés cosaco criolla criollo cristiandad cristóbal_colón cromañón
cromwell cronista cronología cruce_de_los_andes cruzada cruzado crónica cuadriga cuartel cuauhtémoc cuneiforme curaca
curupaytí cámpora césar códice da_vinci dachau daguerrotipo dama_antigua damas_mendocinas danton darwin de_gaulle
decapitado decimonónico derqui derrocado derrocamiento derrocar desaparecidos descolonizar descubrimiento
descubrimiento_de_américa desembarco despotismo después_de_cristo desterrado desterrar destierro destronado destronar
diaguita dictador dictadura dieciochesco diezmo dinastía dinosaurio dinástico diáspora doce_de_octubre dolmen dorrego
dos_de_abril ducado dunkerque duque duquesa década década_infame día_d día_de_la_bandera día_de_la_independencia
echeverría edad_antigua edad_de_bronce edad_de_hierro edad_de_piedra edad_media edad_moderna efeméride egipcio egipto
egiptología egiptólogo eichmann einstein eisenhower ejército ejército_de_los_andes ejército_del_norte el_chacho el_che
el_restaurador elcano emancipación emancipador emancipar emboscada emirato emperador emperatriz encarnación_ezcurra
encomendero encomienda enrique_octavo enrique_viii entreguerras entronizar epopeya epopéyico era_de_hielo erik_el_rojo
escaramuza escarapela escipión esclavismo esclavista esclavitud esclavizar esclavo escriba escuadrón escudero escudo
esfinge esma espada esparta espartaco espartano estalinismo estatua etrusco eva_perón evangelización evangelizador
evangelizar evita excavación excombatiente exiliado exilio exterminar exterminio facundo_quiroga falucho faraona faraón
faraónico farolero farrell farsalia fascismo fecha_patria federal federalismo felipe_segundo fenicia fenicio
fernando_séptimo feudal feudalismo feudo fidel fiebre_amarilla fiebre_del_oro filisteo flota fortaleza fortín fragata
franquismo french french_y_beruti frondizi fundador fundar fusil fusilado fusilamiento fusilar fósil führer gaboto
galeón galia galileo galo galtieri galípoli gandhi garay garibaldi gauchesco gaucho generación_del_ochenta general
general_san_martín generalísimo gengis gengis_kan genocida genocidio gesta gestapo girondino glaciación gladiador
glasnost godo goebbels goering golpe_de_estado golpe_militar golpista goose_green gorbachov gran_depresión granadero
grecia grecorromano griego guaraní guernica guerra guerra_civil guerra_de_los_cien_años guerra_de_malvinas
guerra_de_troya guerra_del_paraguay guerra_fría guerra_mundial guerras_púnicas guerrear guerrero guerrilla guerrilleros
gueto guevara guillermo_el_conquistador guillotina guillotinar guiza gulag gutenberg güemes habsburgo halperín hammurabi
hastings hazaña helenismo helenístico helénico hemeroteca heredero_al_trono hereje herejía hernandarias hernán_cortés
herodes heroicamente heroico heráldica heródoto hidalgo hidalguía himmler hirohito hiroshima hispania historia
historiador historiadora historiar historiografía históricamente histórico hitita hitler hitleriano hobsbawm holocausto
homo_sapiens homínido hoplita horca horda huaqui huarpe hugonote humanismo huno huáscar hércules héroe húsar illia
iluminismo ilustración ilíada imperial imperialismo imperialista imperio imperio_romano imprenta inca incaico
independencia independentista independizar indio indígena infanta infantería inmemorial inmigración inmigrante
inquisición inquisidor insurgente insurrección invadido invadir invasiones_inglesas invasión invasor irala irigoyen
isabel_la_católica isabelino isabelita iturbide iván_el_terrible jacobino jefferson jerjes jeroglífico jesucristo
jesuita josé_de_san_martín jrushchov juan_de_garay juan_manuel_de_rosas juana_azurduy juana_de_arco juana_la_loca juglar
julio_argentino_roca julio_césar junta_de_gobierno junta_grande junta_militar junín justiniano juárez juárez_celman
kamikaze kan kennedy keops káiser lamadrid lancero lanusse lanza laprida larrea las_heras lavalle lavalleja legendario
legionario legión lejano_oeste lenin lepanto levantamiento ley_seca ley_sáenz_peña leónidas liberación libertador
libertadora liberto lincoln liniers livingstone llegada_a_la_luna lonardi luis_catorce luis_xvi lutero luther_king luxor
línea_de_tiempo macacha macedonia macedonio machu_picchu magallanes magno mahoma maipú majestad malinche malvinas malón
manco_cápac mandela mansilla manuel_belgrano manuelita_rosas manuscrito mao mapuche maquiavelo marat
marcha_de_san_lorenzo marco_antonio marco_aurelio marco_polo mariano_moreno mariquita mariquita_sánchez mariscal
marquesa marqués martirio martí martín_miguel_de_güemes marx maría_antonieta masacre massera mata_hari matanza matheu
mausoleo maximiliano maya mazamorrero mazorca mazorquero mecenas medieval medievalista medievo medioevo megalito mengele
menhir mercantilismo merceditas mercenario merovingio mesoamericano mesolítico mesopotamia mesopotámico mestizaje
mestizo mexica micenas milenario milenio milicia miliciano miriñaque misiones_jesuíticas mita mito mitología mitre
moctezuma moisés momia monarca monarquía mongol monteagudo montesquieu montonera montoneros monumento monárquico morelos
moreno morisco moro mosquete mosquetero motín mozárabe mulato munición muralla muro_de_berlín museo mussolini mártir
médici nabucodonosor nagasaki namuncurá nao napoleón napoleónico nativo nazi nazismo neandertal necochea necrópolis
nefertiti neolítico nerón newton nezahualcóyotl nobleza normando normandía nueve_de_julio nuevo_mundo numancia nunca_más
nínive núremberg o'higgins oidor olmeca onganía oribe originario ostrogodo otomano pachacútec padre_de_la_patria paje
palacio paleografía paleolítico paleontólogo pancho_villa papado papiro partenón partisano patria patriada patricio
patrio patriota patriotismo patriótico patton pavón pearl_harbor pedro_de_mendoza peinetón pelayo pellegrini peninsular
perestroika pergamino pericles persa persia perón peste peste_negra petroglifo peñaloza pichincha piedra_rosetta pigna
pilato pilatos pincén pinochet pintura_rupestre pirata pirámide pizarro plan_cóndor plan_marshall platón plebe plebeyo
pleistoceno poitiers polis pompeya pompeyo porfiriato porfirio posguerra potosí potsdam precolombino pregonero preguerra
prehispánico prehistoria prehistórico pretoriano primera_guerra primera_junta primitivo primo_de_rivera princesa
principado proclama proclamar procónsul proeza pronunciamiento protectorado protohistórico provincias_unidas prusia
prusiano príncipe prócer ptolomeo pucará pueblos_originarios puerto_argentino pueyrredón pulpería pólvora qom quechua
querandí quipu quiroga ragnar ramsés ranquel rasputín realeza realista rebelarse rebelde rebelión reconquista
reconquistar recova reforma_protestante regencia regente regidor regimiento reich reina reina_victoria reinado reinar
reino reliquia remedios_de_escalada rememorar renacentista renacimiento rendición represor retaguardia revisionismo
revisionista revolucionario revolución revolución_cubana revolución_de_mayo revolución_francesa revolución_industrial
revolución_libertadora revolución_mexicana revolución_rusa revuelta rey rey_sol reyes_católicos ricardo_corazón_de_león
richelieu rivadavia robespierre roca rodrigazo roma romano romanov rommel rondeau roosevelt rosariazo rosas rosismo
rosista rousseau ruina rupestre ruta_de_la_seda rómulo rómulo_y_remo saavedra sable sable_corvo sacro_imperio sajón
saladino salamina samurái san_martín sandino sanmartiniano santo_de_la_espada saqueado saquear saqueo sarajevo sarcófago
sargento sargento_cabral sarmientino sarmiento sarraceno sayhueque schindler secesión sefardí segunda_guerra selknam
semana_de_mayo semana_trágica senado servidumbre sesquicentenario señor_feudal señorío shakespeare shogun shogunato shoá
siervo siglo siglo_de_oro siglo_pasado simón_bolívar sioux sissi sitiar sobremonte solano_lópez soldado solimán solís
solón somme soviético stalin stalingrado stonehenge sublevación sublevado sublevar subversivo subversión sucre suipacha
sultanato sultán sumeria sumerio sáenz_peña sátrapa séneca sócrates tacuarí tahuantinsuyo tambor_de_tacuarí tamerlán
taíno tebas tehuelche templario templo temístocles teniente tenochtitlan teotihuacán tercer_reich termópilas tiahuanaco
tiberio tirano tiranía titanic toba toldería tolderías tolteca toma_de_la_bastilla toqui toro_sentado torpedo torquemada
torres_gemelas torreón trabuco trafalgar trajano tratado treblinka tregua tribal tribu tribuno trinchera triple_alianza
trirreme triunvirato triunviro trono tropa trotski trovador troya troyano truman tucídides tudor tutankamón tutmosis
tuyutí túpac túpac_amaru ulises unificación unitario unitarios_y_federales unitarismo unión_soviética uriburu urquiza
urss valdivia vasallaje vasallo veinte_de_junio veinticinco_de_mayo vercingétorix verdún versalles vespucio vestigio
veterano victoriano videla viejo_mundo vietnam vieytes vikingo vilcapugio virreina virreinal virreinato
virreinato_del_río_de_la_plata virrey visigodo visir viva_la_patria vizconde voltaire voto_femenino vuelta_de_obligado
vértiz washington waterloo weimar wellington whitelocke wichí yalta yapeyú yatasto yelmo yrigoyen yugoslavia yámana
zambo zapata zar zarina zarismo zarista zeus zigurat ágora éxodo éxodo_jujeño íbero

[history weak]
acta aldea antes antiguo archivo atacar ayer año bandera bustos capitán caída corona cruzar cultura derrota desaparecido
descubrir directorio documento edad era fecha franco fundación gobernar himno jura justo leyenda liberar libertad luchar
madero mapa mayo memoria miranda nación ocupación ofensiva ona origen pasado paso paz período prisionero proceso pueblo
ramírez recordar reprimir resistir sitio tradición traicionar valiente vencedor vencer victoria viejo época

[nature names]
clima clima_y_naturaleza el_tiempo meteorología naturaleza naturaleza_y_clima paisajes

[nature]
abedul abeja abeto abismo abrasador abrojo acacia acampar acantilado accuweather acebo acequia aconcagua acuático
acuífero afluente agave agobiante agreste agua agua_dulce aguacerito aguacero aguanieve aguaribay aire aire_libre
aire_puro alameda alba alborada alborear albufera alcornoque alelí alerce alerta alerta_amarilla alerta_meteorológica
alerta_meteorológico alerta_naranja alfalfa alga algarrobo alisio almendro aloe alpes alta_mar altiplano alud aluvión
amainar amancay amanecer amapola amazonas amazonia amazónico ambiental ambientalista andes andino anegado anegamiento
anegar anemómetro animal anochecer anticiclón antártida anubarrado apalaches araucaria arbolado arboleda arbolito
arbusto arbóreo arce archipiélago arcilla arco_iris arcoíris arena arenal arenoso aridez aromo arrayán arreciar arrecife
arroyito arroyo asolear asteroide astro atacama atardecer atlántico atmosférico atmósfera atolón aurora aurora_boreal
austral autóctono avalancha ave avellano azahar azalea azucena bahía bajamar bajante bajo_cero bambú baobab barranca
barranco barrial barro barómetro basalto bañado begonia bellota bermejo biodegradable biodiversidad bioma biomasa
biosfera bochorno bochornoso bonsái boreal borrasca borrascoso boscoso bosque bosquecito botánica botánico brisa brotar
brote bruma brumoso buen_tiempo buganvilla bulbo cactus caen_soretes_de_punta caldén calentamiento calentamiento_global
caleta calima calor calor_de_locos calorazo calorcito calorón caluroso calurosísimo caléndula camalote cambio_climático
camelia campestre campiña campo canto_rodado canícula capa_de_ozono capullo cardal cardo cardón carámbano cascada
casquete castaño casuarina catarata cataratas_del_iguazú catástrofe_natural cauce caudal caudaloso caverna cañada
cañadón cañaveral cedro ceibal ceibo centella cerezo cerro champaquí chaparroncito chaparrón charca charco chañar
chiflete chimborazo chispear chubasco ciclogénesis ciclón cielo cielo_azul cielo_despejado cierzo cima ciprés cirro
ciruelo ciénaga clarear clavel clima climatología climático clorofila cocotero coihue colina cometa compost compostar
condensación confesore constelación contaminación contaminado contaminante contaminar conífera copo copo_de_nieve coral
cordillera cordón_montañoso corola correntada cortadera corteza cosecha cosechar cosmos costa costero cotopaxi crecida
creciente crepúsculo crisantemo cráter cuarto_creciente cuarto_menguante cuarzo cuenca cueva cultivar cultivo cumbre
cumulonimbo cálido céfiro césped cósmico cúmulo dalia danubio deforestación deforestado deforestar delta
desastre_natural desbordar desborde desembocadura desertificación desertización desfiladero deshelar deshielo deshojar
desierto deslave desmonte despejado despejar desértico diente_de_león diluviar diluvio dique dióxido duna duraznero
día_de_la_primavera día_gris día_nublado día_soleado eclipse ecologismo ecologista ecología ecológico ecosistema
ecuatorial efecto_invernadero el_impenetrable el_niño el_palmar embalse empapado encapotado encapotar encina enebro
enraizar enredadera ensenada entibiar epicentro equinoccio erosionado erosionar erosión erupción escampar escarcha
escarchado escarchar escarpado esmog espesura espiga espina espinillo esqueje estacional estalactita estalagmita
estambre estanque estepa estero estival estratosfera estratósfera estrella estrella_fugaz estrellado estrellas_fugaces
estuario estío etna eucalipto evaporación evaporar everest extinción exuberante eólico fango fauna fertilizante ficus
fiordo firmamento fitz_roy flor flor_de_ceibo flora floración floral florcita florecer florecido floreciente
florecimiento florecita floresta florido fluvial follaje foresta forestación forestal forestar fotosíntesis frente_frío
fresco frescor frescura fresia fresno fresquete fresquito fresquísimo friazo friolento friolero fronda frondoso
fructificar frutal fruto frío frío_de_cagarse frío_polar fuego fuji fumarola fértil gaia galaxia galápagos ganges
gardenia garganta_del_diablo garuar garúa geología geranio germinación germinar geólogo ginkgo girasol glacial glaciar
gladiolo glicina gobi golfo gota_de_lluvia gramilla gramillón granito granizada granizar granizo grava greenpeace grillo
groenlandia gruta guadal guardabosque guardabosques guardaparque guatambú guijarro géiser gélido hace_calor hace_frío
hay_sol hectopascal helada heladita helar helecho hidrografía hiedra hielo hielo_continental hierba higuera himalaya
hoja hojarasca hojas_secas hojita hondonada hongo horizonte hormiga hortaliza hortensia huerta huerto humedad humedal
humus huracanado huracán hábitat hídrico húmedo iberá ibirapitá iceberg iguazú incendiar incendio incendio_forestal
insecto intemperie inundación inundado inundar invernadero invernal invierno irupé isla isleño islote isobara istmo
jacarandá jacinto jardinería jardín jarilla jazmín juncal junco jungla kalahari katrina kilimanjaro krakatoa la_niña
lacustre ladera lago lago_argentino laguna lanín lapachillo lapacho lava lavanda lenga leña leño limay limonero
lindo_día liquen liquidámbar lirio litoral llanura llover llover_a_cántaros llovido llovizna lloviznar lloviznoso lluvia
lluviecita lluvioso lodazal lodo loma lomada los_alerces los_glaciares lucero luciérnaga luna luna_llena luna_nueva
luz_solar líquenes maceta madre_naturaleza madre_tierra madreselva magma magnolia maitén maizal mal_tiempo maleza mallín
malva malvón manantial manglar mantillo manzanilla manzano mar mar_abierto mar_chiquita marchitar marchito marea
marejada maremoto margarita marino mariposa marisma marítimo matorral meandro medio_ambiente medioambiente mediterráneo
meseta meteorito meteorología meteorológico meteorólogo microclima milibar mineral misisipi mojado mojar molle montaña
montañita montañoso monte monzón morera mosquito musgo médano nahuel_huapi napa naranjo narciso nardo
national_geographic naturaleza naturalista neblina neblinoso nenúfar nevada nevado nevar nevazón nevero nevisca nevoso
niebla nieve nilo nimbo niágara nogal nopal notro nubarrón nube nubecita nublado nubladísimo nublar nubosidad nuboso
oasis ocaso oceánico océano ofri ojo_de_agua ola ola_de_calor ola_de_frío ola_polar oleada oleaje olivo olmo ombú orilla
orinoco orografía orquídea ortiga orvallo oscurecer otoñal otoño ozono pachamama paisaje pajonal palmar palmera
palo_borracho palo_rosa palo_santo pampa pampa_húmeda pampeano pampero pantanal pantano pantanoso paraguas paraná
pararrayos parque parque_nacional parra pasionaria pastito pastizal pasto patagonia patagónico pedregal pedregoso pehuén
península peonía peral perenne perito_moreno permafrost petunia pez peñasco peñón pilcomayo pimpollo pinar pino
piquillín pirineos pistilo planeta planicie planta plantación plantar plantita plantín playa pleamar plenilunio pluvial
pluviómetro poda podar polar polen polinización polinizar polo_norte polo_sur polución polvareda poniente popocatépetl
potus poza pradera prado precipicio precipitación precordillera presión_atmosférica primavera primaveral promontorio
pronóstico puesta_de_sol puna pájaro páramo pétalo quebrachal quebracho quebrada qué_calor qué_frío rama ramaje ramita
rayo rayo_de_sol raíz rebrotar reciclable reciclado reciclaje reciclar recursos_naturales reforestación reforestar
refrescar refucilar refucilo regar relampaguear relampagueo relente relieve relámpago remanso remolino renovable represa
reseca reseco reserva_natural resina resolana retama retoñar retoño reverdecer riacho riachuelo riada ribera ribereño
riego risco roble robledal roca rocoso rocío rompiente rosa rosal ráfaga ría río río_de_la_plata río_uruguay sabana
sahara salar sale_el_sol salida_del_sol salina salitral salió_el_sol salto_de_agua salvaje santa_rita santa_rosa sauce
sauce_llorón sauzal savia se_largó se_viene_el_agua secuoya sedimento selva selvático sembrado sembrar semilla sendero
sensación_térmica sequedad sequía serengueti serrano serranía servicio_meteorológico seísmo siberia siembra sierra
silvestre sirimiri siroco sismo smn smog socavón sofocante sol sol_radiante solar solazo solcito soleado solear
solsticio sostenibilidad sotobosque subsuelo subtropical suculenta sudestada supercélula sustentabilidad sustentable
sépalo sísmico tabaquillo tacuara taiga tala talampaya talar tallo teide telúrico temblor temperatura tempestad
tempestuoso templado temporal termal termómetro terremoto terrestre thunberg tiempo tiempo_inestable tiempo_loco tierra
tierra_mojada tifón tilo timbó titicaca tocón torbellino tormenta tormenta_de_santa_rosa tormenta_eléctrica tormentazo
tormentita tormentoso tormentón tornado torrencial torrente totora totoral tramontana trigal tromba tronador tronar
tronco tropical trueno trébol trópico tsunami tulipán tuna tundra tupungato turba turbonada témpano térmica tórrido
universo upsala urales uritorco valle vegetación vegetal vendaval ventarrón ventear ventisca ventisquero ventolera
ventolina ventolín ventoso veraniego veranillo veranito veranito_de_san_juan verano verbena verdor vergel vertiente
vesubio vid vida_silvestre vientazo vientito viento viento_blanco viento_norte violeta vivero viñedo volcán volcánico
vía_láctea windguru wwf yatay yellowstone yunga yuyal yuyo zanjón zarza zarzamora zonda álamo árbol árido ártico
éufrates índico ñire

[nature weak]
abrigarse abrigo ambiente arrasar azotar azul brillar cabo caer cala caliente caminata cayo caña cañón congelar
corriente crecer cristalino damnificado derretir derrumbe día empapar estación evacuar fruta gajo gota grado gris haya
humo lunar luz macizo madera madrugada mediodía mundo máxima mínima naciente nativo natural nido noche norte oxígeno
pacífico paraíso pesadez pesado pico piedra polvo puro reserva salto seco sombra soplar suelo sur tipa tiritar vega
verde vida

[family names]
familia familiares familias flia la_familia parentesco parientes

[family]
abel abolengo abu abue abuela abuela_materna abuela_paterna abuelastro abuelazo abueli abuelita abuelito abuelitos
abuelo abuelo_materno abuelo_paterno abuelos abuelos_maternos abuelos_paternos abuelos_y_nietos acunar addams adn
adolescencia adolescente adopción adoptada adoptado adoptar adoptivo ahijada ahijadita ahijadito ahijado ahijar
aire_de_familia aitona albacea alcurnia alcántara allegado almuerzo_del_domingo almuerzo_familiar alumbramiento
ama_de_casa amadrinar amamantada amamantamiento amamantar amona amor_de_hermanos amor_de_madre amor_de_padre
amor_fraternal ancestro ancestry aniversario antepasado antígona apadrinar apellidar apellido apellido_de_casada
apellido_de_soltera apellido_materno apellido_paterno apá argento arropar arrorró arrullar asado_del_domingo
asado_familiar ascendencia ascendiente asignación_familiar auh babero baby_shower bar_mitzvá bart bastardo batita
bautismo bautizar bautizo beba bebita bebito bebota bebote bebé benjamina benjamín benvenuto berrinche biberón
bien_de_familia bisa bisabuela bisabuelito bisabuelo bisnieta bisnieto bobe boda bodas_de_oro bodas_de_plata bro broder
brother buela buen_hijo buen_padre buena_madre buendía cabeza_de_familia cambiar_pañales campanelli canción_de_cuna
carnal casa_de_la_abuela casa_familiar casa_materna casa_paterna casado casados_con_hijos casamiento casarse caín
caín_y_abel cena_de_navidad cena_familiar cesárea chichonera chiquilina chiquilín chiquitín chirlo chozno chupete
cien_años_de_soledad clan cochecito comadre comadrona compadrazgo compadre complejo_de_edipo comunión concebir concubina
concubino concuñado concuño consanguinidad consanguínea consanguíneo consentido consentir constelaciones_familiares
consuegra consuegro convivir conyugal coqui cordón_umbilical corleone cosas_de_familia crianza crianza_respetuosa criar
criatura criaturita crío cuatrillizo cumple cumpleañito cumpleaños cumpleaños_de_quince cuna cunero cunita
cuota_alimentaria curatela custodia custodia_compartida cuñada cuñadismo cuñadita cuñadito cuñado cuñao cónyuge
dar_a_luz dar_el_pecho dar_la_teta de_tal_palo_tal_astilla desamparo descendencia descender descendiente desheredar
desposar destetar destete deudo dinastía divorciado divorciarse divorcio doble_apellido domingo_en_familia dorima
drama_familiar dulce_espera día_de_la_familia día_de_la_madre día_de_los_abuelos día_del_abuelo día_del_hermano
día_del_niño día_del_padre edipo el_del_medio el_más_chico electra embarazada embarazar embarazo emparentada emparentado
emparentar empresa_familiar en_familia engendrar entenado enviudar escudo_familiar esperando_la_carroza esperar_un_bebé
esposa esposo esposos estirpe excuñado exesposa exesposo exmarido exmujer exsuegro fami familia familia_adoptiva
familia_de_acogida familia_de_tránsito familia_disfuncional familia_ensamblada familia_feliz familia_materna
familia_nuclear familia_numerosa familia_paterna familia_peluche familia_política familia_real familia_tipo
familia_tradicional familia_unida familia_unita familiar familiarmente familiero familión family fecundación
fiesta_de_quince fiesta_familiar figura_materna figura_paterna filiación filial filicidio flia formar_una_familia
foto_familiar fraternal fraternalmente fraternidad fraterno fratricida fratricidio futura_mamá futuro_papá gatear gemela
gemelita gemelito gemelo gemelos genealogía genealógico generacional geriátrico gestación gestante gestar gran_familia
grande_pa gravidez grupo_familiar guardería gurisa gurisito gurí hacer_upa hansel_y_gretel heredar heredera heredero
hereditario herencia herencia_familiar herma hermana hermana_del_medio hermana_gemela hermana_mayor hermana_melliza
hermana_menor hermanar hermanas_gemelas hermanastra hermanastro hermanazo hermandad hermandad_de_sangre hermanita
hermanito hermano hermano_adoptivo hermano_de_leche hermano_del_medio hermano_gemelo hermano_mayor hermano_mellizo
hermano_menor hermano_político hermanos hermanos_de_sangre hermanota hermanote hija hija_adoptiva hija_mayor hija_menor
hija_mujer hija_mía hija_única hijastra hijastro hijastros hijazo hijita hijito hijito_de_mamá hijo hijo_adoptivo
hijo_bastardo hijo_biológico hijo_de_papá hijo_de_tigre hijo_del_medio hijo_e_tigre hijo_favorito hijo_legítimo
hijo_mayor hijo_menor hijo_mío hijo_natural hijo_por_nacer hijo_preferido hijo_pródigo hijo_varón hijo_único hijos
hijos_y_nietos historia_familiar hogar hogar_dulce_hogar hogareño homero_addams homoparental huerfanito huggies huérfana
huérfano ilegitimidad incesto infancia infante ingalls inseminación instinto_maternal intergeneracional intrafamiliar
irse_de_casa jefe_de_familia jefecita jermu jovie juntada_familiar kardashian la_familia_ingalls la_flia la_más_chica
la_patrona lactancia lactante lazo_familiar lazos_de_sangre leche_materna legado legatario lelo libreta_de_familia
libro_de_familia licencia_por_maternidad licencia_por_paternidad linaje linda_familia lisa_simpson llevarlo_en_la_sangre
lo_primero_es_la_familia los_addams los_argento los_benvenuto los_buendía los_campanelli los_chicos
los_hermanos_sean_unidos los_increíbles los_ingalls los_locos_addams los_míos los_nenes los_picapiedra los_roldán
los_serrano los_simpson los_soprano los_supersónicos los_tuyos luto m'hijo ma madrastra madraza madre madre_adoptiva
madre_biológica madre_de_familia madre_e_hija madre_e_hijo madre_hay_una_sola madre_política madre_querida madre_santa
madre_soltera madrecita madrina madrinita mafalda mal_padre mala_madre malacrianza malcriada malcriadez malcriado
malcriar maleducar mamadera mamaíta mamengo mamero mami mamila mamina mamita mamitis mamma mamu mamucha mamuchi mamushka
mamá mamá_cora mamá_gallina mamá_luchona mamá_osa mamá_primeriza mamá_y_papá mantita manutención marge marido
marido_y_mujer materna maternal maternalmente maternar maternidad materno materno_infantil matriarca matriarcado
matricidio matrilineal matrimonial matrimonio matrona mayorazgo mecedora media_hermana medio_hermano melli mellicito
mellis melliza mellizo mellizos merlina mesa_de_los_chicos mesa_familiar mesada mi_ex mi_familia_es_un_dibujo mi_gente
mi_mujer mi_nena mi_nene mi_sangre mi_señora mi_vieja mi_viejo mijo mimado mis_chicos mis_nenes mis_pibes mis_viejos
modern_family moni_argento monoparental morticia musicardi myheritage médico_de_familia nacer nacido nacimiento nació
nana natalicio navidad negocio_familiar nena nena_de_papá nene nene_de_mamá nenita nenito neonato nepotismo nidito
nido_vacío nieta nieta_mayor nieta_preferida nietazo nietita nietito nieto nieto_mayor nieto_menor nieto_preferido niña
niñera niñería niñez niñito niño nochebuena nodriza nombre_de_familia nona nonita nonito nonna nonno nono novio nuera
nuerita nupcias núcleo_familiar oma opa orfanato orfandad oveja_negra pa padrastro padrazo padre padre_adoptivo
padre_ausente padre_biológico padre_de_familia padre_e_hija padre_e_hijo padre_presente padre_soltero padrecito
padres_adoptivos padres_biológicos padres_divorciados padres_e_hijos padres_primerizos padres_separados padrinazgo
padrinito padrino pampers panteón_familiar papaíto papi papilla papis papito papuchi papucho papá papá_noel papá_oso
papá_pitufo papá_primerizo papá_y_mamá papás pareja parental parentalidad parentela parentesco pariente pariente_cercano
pariente_lejano pariente_político parir parricida parricidio partida_de_nacimiento parto parturienta pastas_del_domingo
pater paterfamilias paterna paternal paternalismo paternalmente paternar paternidad paterno paternofilial
patria_potestad patriarca patriarcado patriarcal patrilineal patronímico pañal pebbles pedro_picapiedra
pelea_de_hermanos pelea_familiar penitencia pepe_argento peque picapiedra plan_familiar planificación_familiar portabebé
posparto practicuna preñez prima prima_hermana prima_lejana prima_mayor prima_segunda primastro primazo primer_hijo
primer_nieto primera_comunión primera_nieta primeriza primita primito primo primo_hermano primo_lejano primo_mayor
primo_segundo primo_tercero primogenitura primogénito problema_familiar procrear progenie progenitor progenitora
prohijar prole prosapia prueba_de_adn prueba_de_paternidad puerperio purrete putativo puérpera quedar_embarazada
querida_mamá querido_papá quinceañera quintillizo ratón_pérez raviolada ravioles_de_la_abuela receta_de_la_abuela
recién_nacido regañar regañina reprimenda retoño retrato_familiar reunión_familiar régimen_de_visitas rómulo_y_remo
sagrada_familia salida_familiar salir_a_la_madre salir_al_padre sangre_de_mi_sangre secreto_familiar segundogénito
sentar_cabeza ser_abuela ser_abuelo ser_madre ser_mamá ser_padre ser_papá ser_tía ser_tío seres_queridos sextillizo
sillita simpson sister sobremesa sobreprotector sobreprotectora sobreproteger sobreprotegido sobri sobrina sobrina_nieta
sobrinazo sobrinita sobrinito sobrino sobrino_nieto solterona sonajero sostén_de_familia su_vieja su_viejo subrogación
sucesorio suegra suegrazo suegrita suegrito suegro sus_viejos susanita tata tatarabuela tatarabuelo tataranieto tatita
tenencia tenencia_compartida tener_familia tener_hijos terapia_familiar testamento tiastro tiazo tiita tiito tita tito
tiíta toda_la_familia tradición_familiar trastatarabuelo trilliza trillizas_de_oro trillizo tu_vieja tu_viejo tus_viejos
tutela tutor tutora tía tía_abuela tía_favorita tía_política tía_segunda tía_solterona tío tío_abuelo tío_cosa
tío_favorito tío_lucas tío_político tío_rico tío_segundo tíos_y_primos ultimogénito unigénito upa upar
vacaciones_familiares velorio viaje_familiar vida_familiar vieja viejita viejito viejo vientre_de_alquiler
vientre_materno violencia_familiar visita_familiar viuda viudez viudita viudo vivir_con_los_padres vástago
vínculo_familiar yaya yayo yernito yerno yocasta zeide álbum_familiar árbol_genealógico ñaño

[family weak]
abrazar abrazo adulto almuerzo amor anciano antecesor apodo asado capricho caprichoso cariño casa casero castigar cena
chamaco chaval chica chico chiquito costumbre crecer cuidar discutir domingo doméstico doña educar enano escuincle
extrañar festejar fiesta foto gen generación homero infantil juguete juntos lazo legar lela mascota mayor menor mesa
mujer nombre novia origen parecerse parecido patrona pelea permiso piba pibe proteger querer raíz recuerdo regalo retar
reto retrato reunir reunión sangre separado sermón señora soltero sucesión sucesor testar tradición travesura travieso
unido unión vacaciones visita visitar vínculo álbum

[money names]
bancos dinero dinero_y_economía economía finanzas guita negocios plata

[money]
a_crédito a_medias a_pagar abaratamiento abaratar abl abonar abundancia acaudalado accionista acreditar acreedor
acreencia acuñar adam_smith adelanto adeudar adinerada adinerado adquisitivo afanar afano afip agarrado agiotista agip
aguinaldo ahora_doce ahorrador ahorrar ahorrativo ahorrista ahorrito ahorro ajustarse_el_cinturón al_contado alcancía
alquilar alquiler alícuota amarreta amarrete amarretear ambicioso ambición american_express amex amortización amortizar
andar_seco ando_seco anses anticipo anualidad aportante aporte apostador apostar apuesta arancel arancelario arba
arbolito arca arrendamiento arriendo arruinado arruinarse asalto aseguradora asequible atesorar auditoría aumentar
aumentazo aumento austeridad austero aval avalar avaricia avariento avaro bacana bacán bajo_el_colchón balance
balanza_comercial banca bancario bancarizar bancarrota banco banco_central banco_ciudad banco_galicia banco_macro
banco_mundial banco_nación banco_provincia banelco banquero bapro baratija baratito barato baratísimo bbva bcra beca
becar beneficencia beneficiario beneficio bezos bicicleta_financiera bicoca bid bienes_personales bienes_raíces billete
billetera billetera_virtual billetito billetón billonario binance bingo bitcoin biyuya bizum black_friday blackrock
blanqueo bloomberg blue boleta_de_luz bolsa bolsa_de_valores bolsillo bonanza bonificación bonista bono botarate botín
brecha_cambiaria broker brubank buffett bursátil byma bóveda caja_chica caja_de_ahorro caja_de_seguridad caja_fuerte
caja_registradora cajero cajero_automático calderilla cambiario cambio cambio_chico cambista canasta_básica canon
capital capitalismo capitalista capitalito capitalización capitalizar caputo cara_chica cara_grande carenciado carestía
caridad carito caro carry_trade cartera carísima carísimo casa_de_cambio casa_de_moneda cash cashback casino caudal
cavallo cbu ccl cedear centavo cepo cepo_cambiario chelín cheque cheque_en_blanco chequera chirola chorear choreo
cien_lucas cien_pesos citibank clase_alta clase_media club_de_parís cobrado cobrador cobranza cobrar cobro
cocodrilo_en_el_bolsillo codeudor codicia codicioso cofre coima coimear colecta comercial comerciante comerciar comercio
comisión commodity compra comprador comprar compraventa comprita con_plata consumidor consumismo consumo contabilidad
contable contado_con_liqui contador contribución contribuyente convertibilidad copago corralito corredor_de_bolsa
corrida_bancaria corrida_cambiaria cositorto costar coste costear costo costo_de_vida costoso cotización cotizado
cotizar crac crediticio creso cripto criptomoneda croto crowdfunding crédito cuenta cuenta_bancaria cuenta_corriente
cuenta_dni cuenta_sueldo cuentacorrentista cuentapropista cuesta_un_huevo cueva_financiera cuota cuotas_sin_interés
cuotita cupón currar currero curro cuánto_cuesta cuánto_sale cuánto_vale cvu cyber_monday céntimo datáfono de_contado
deber_plata debitar default deficitario deflación defraudación defraudado defraudador defraudar denario depositar
depreciación depreciar depósito derrochador derrochar derroche derrochón desahorro descontar descuentazo descuento
desembolsar desembolso desfalcar desfalco despilfarrador despilfarrar despilfarro desvalorizar deuda deuda_externa
deudor deudora devaluación devaluado devaluar devaluatorio devolución diamante diez_lucas diezmo dilapidar dineral
dinerario dinerillo dinerito dinero diners dispendio dispendioso dividendo divisa doblón dolarcito dolarización
dolarizar donación donar donativo dos_mangos dos_pesos dos_por_uno dote dow_jones dracma ducado dádiva débito déficit
déficit_fiscal dírham dólar dólar_ahorro dólar_blue dólar_mep dólar_oficial dólar_tarjeta economista economizar economía
económica económico efectivo egreso el_cronista el_estanciero el_tiempo_es_oro elusión embargado embargar embargo
embolsar emisión_monetaria emolumento empeñar empobrecer empobrecido empobrecimiento empresario en_bancarrota en_cuotas
en_efectivo en_la_ruina encanutar encanute encarecer encarecido encarecimiento endeudada endeudado endeudamiento
endeudar endosar enriquecer enriquecido enriquecimiento erario erogación escasez escatimar especulación especulador
especular especulativo estafa estafa_piramidal estafado estafador estafadora estafar estanflación estar_en_la_lona
estar_seco estipendio estoy_seco etf ethereum euro evadir evasión evasor excedente exención expensas exportación
exportar extracción factura facturación facturar fajito fajo fajos falsificador fangotazo fangote fed fiado fiador
fianza fiar fideicomiso filantropía fin_de_mes financiación financiado financiador financiamiento financiar financiera
financiero financista finanzas fisco florín fmi fondo_monetario fondos_buitre forbes forex forrado forrado_en_guita
fortabat fortuna franco_suizo fraude friedman fuga_de_capitales fundido fundir fundirse galperin gambita ganancia ganar
ganar_la_lotería ganga garante garca garcar garpar garronear garronero gasolero gastado gastador gastadora gastar gasto
gasto_público goldman_sachs gordo_de_navidad gratarola gratis gratuidad gratuito gravamen guita guitita
hacer_una_vaquita hacerse_rico hacienda heredar herencia hiperinflación hipoteca hipotecado hipotecar hipotecario
home_banking homebanking honorario hot_sale hsbc hucha iban ibex icbc iliquidez impagable impago importación importador
importe impositivo impuestazo impuesto incobrable indemnización indemnizar indexación indexar indigencia indigente
inflacionario inflación ingreso ingresos_brutos inmobiliario insolvencia insolvente interés inversionista inversión
inversor inversora invertir irpf itaú iva jackpot jornal joya jp_morgan jubilación keynes lana lavado_de_dinero lavagna
lavar_dinero leasing lebac lecap lecop lehman leliq lemon_cash letra_de_cambio levantarla_en_pala libra libra_esterlina
librador libre_deuda libre_mercado libreta_de_ahorro limosna lingote linyera liquidación liquidar liquidez
llegar_a_fin_de_mes lotería loto luca lucrar lucrativa lucrativo lucro lujo lujoso luquita línea_de_pobreza
macroeconomía madoff magnate malgastar malvender malversación malversado malversar mangar mangazo mango manguear
manguero manguito manirroto mansión maravedí mastercard materialista mayorista mecenas megacanje melconian mendigar
mendigo menesteroso mensualidad mep mercader mercado mercado_negro mercado_pago mercadopago mercantil merval mesada
mezquino microcrédito microeconomía midas mil_dólares mil_pesos millonada millonaria millonario millón minorista miseria
mishiadura mitad_de_precio moneda monedero monedita monetario monetizar monopoly monotributo monto moody's moratoria
mordida morlaco morosidad moroso mosqueta mucha_guita multa multimillonario musk nasdaq negociado negocio ni_un_mango
ni_un_peso no_hay_plata nuevo_rico numismática níquel nómina números_rojos obligación_negociable oferta oferta_y_demanda
ofertón offshore onassis oneroso opulencia opulento oro ostentación ostentoso pagable pagadero pagado pagador pagar
pagar_la_cuenta pagaré pago pago_fácil pago_mínimo palo_verde papel_moneda paraíso_fiscal parné pasta_gansa pastón
patacón patrimonio patrocinar patrocinio paypal pbi peaje peculio pecuniario pedigüeño pedir_prestado penique pensión
penuria peseta pesificación pesificar pesito peso peso_ley pichincha pichulear pijotear pijotero plata plata_dulce
plata_negra platal platita platuda platudo plazo_fijo plusvalía pobre pobretón pobreza pobrísimo poder_adquisitivo
poder_de_compra poner_la_plata poniendo_estaba_la_gansa ponzi pordiosero posnet potentado pozo_acumulado preciazo precio
precios_cuidados premio_mayor prendario prepago prestado prestamista prestar prestatario presupuestar presupuestario
presupuesto prode promo promoción propiedad propina prosperidad préstamo pudiente punitorio pérdida póliza quebrado
quebrar quedé_seco quemar_la_plata quiebra quilate quini quini_seis quiniela rapipago raspadita rebaja rebajar rebajita
recargo recaudación recaudado recaudador recaudar recesivo recesión recibo recompensar red_link redituable reembolsar
reembolso refinanciación refinanciar regalía regatear reintegro remanente remarcación remarcador remarcar remate remesa
remunerar rendición_de_cuentas renta rentabilidad rentabilizar rentable rentista resarcir reserva_federal
resumen_de_cuenta resumen_de_tarjeta revaluación revaluar revender ricacho ricachona ricachón rico rico_mcpato
riesgo_país rifa rinde riqueza robar robo rockefeller rodrigazo rothschild royalty roñoso rublo ruleta rupia rédito
sablazo sablear sablista salario salario_mínimo saldar saldo sale_barato sale_caro sale_un_huevo salvataje santander
scrooge sellado seña señar shopping sin_cambio sin_cargo sin_guita sin_interés sin_plata sin_un_cobre sin_un_mango
sin_un_peso slim sobornar soborno sobreendeudamiento sobrefacturar sobregiro sobreprecio solvencia solvente sope soros
sorteo sponsor stablecoin suba subasta subastar subsidiar subsidio subvencionar subvención sueldito sueldo sueldo_mínimo
sufragar superavitario supervielle superávit tacañería tacaño tarasca tarifa tarifazo tarjeta tarjeta_de_crédito
tarjeta_de_débito tarjeta_naranja tarjetear tasa tasa_de_interés tasación tasado tasador tasar teca telekino tequilazo
tesorero tesorería tesoro ticket timador timar timba timba_financiera timbear timbero timo tipo_de_cambio
tirar_manteca_al_techo tocazo tradear trader trading transacción transferencia transferir tributación tributar
tributario tributo trueque tío_rico ualá un_ojo_de_la_cara usdt usura usurero valer valioso valor valorizar valuar
vencimiento vendedor vender venta vento veraz visa viyuya viático voucher vueltito wall_street western_union yate yen
yuan ámbito_financiero óbolo

[money weak]
accesible acción activo ajuste alcanzar aportar bajar bienes caja cambiar cheto cien cifra cliente cobre codo contado
contar contrato crisis cueva dar deber devolver dueño duro empresa faltante faltar feria fiscal fondo gamba generoso
giro guardar humilde juntar ladrón margen mil mosca necesitado número palo pasivo pasta pavo pedir pelado perder
porcentaje pozo premio rata real regalado regalar rescate reserva seco seguro sencillo sobrante sobrar subir suerte suma
supermercado tela tener tienda total trabajo vale varo verde vuelto éxito

[horror names]
fantasmas halloween horror miedo miedos monstruos sustos terror

[horror]
a_oscuras abducción aberración abominable abominable_hombre_de_las_nieves abominación acechado acechante acechar acecho
acobardar acojonado acojonante acosador actividad_paranormal acuchillado acuchillar addams adefesio agonizar agonía
agorafobia agua_bendita agusanada agusanado ahorcado ahorcar akelarre alarido alien alienígena allan_poe alma_en_pena
almamula almas_en_pena altillo alucinación amedrentado amedrentar amenaza amenazante amenazar american_horror_story
amityville amuleto angustia angustiante annabelle anticristo antropófago aparecida aparecido aparición apocalipsis
apocalipsis_zombi apocalíptico aprensión apuñalado apuñalamiento apuñalar aquelarre aracnofobia araña arkham arpía
asesinado asesinar asesinato asesino asesino_en_serie asesino_serial asfixia asfixiado asfixiar asmodeo astaroth
asustadizo asustado asustadísimo asustar ataúd atemorizado atemorizar aterrado aterrador aterradora aterrados aterrar
aterrorizado aterrorizante aterrorizar atormentar atrocidad atroz augurio aullar aullido autopsia averno babadook
backrooms bala_de_plata banshee baphomet barco_fantasma barker basilisco bathory baño_de_sangre beetlejuice belcebú
belial bestia bigfoot blair_witch blasfemia bloody_mary bosque_maldito bosque_oscuro bruja brujería brujita brujo buu
cabeza_cortada cadavérico cadejo cadáver cagado_de_miedo cagarse_de_miedo cagazo cagona cagón cajón calabozo calaca
calavera caldero camposanto cancerbero candelabro candyman canguelo canibalismo caníbal carbonizado carmilla carpenter
carrie carroña casa_abandonada casa_del_terror casa_embrujada casa_encantada caserón casper castillo_embrujado catacumba
catrina caza_de_brujas cazafantasmas cazavampiros cementerio cementerio_de_animales cerbero charco_de_sangre
charles_manson chillar chillido chirriante chirriar chirrido chucho chucky chupacabra chupacabras chupasangre ciguapa
claustrofobia claustrofóbico colmillo conde_drácula conjurar conjuro coraline coulrofobia craven creepy creepypasta
cremación crematorio crimen criminal cripta cronenberg crucifijo cruel crueldad crujido crujir crystal_lake cráneo
cthulhu cuando_acecha_la_maldad cuchilla cuchillada cuchillazo cuchillo cuco cuento_de_terror cuentos_de_la_cripta
cuervo cuiki cuiqui cujo curupí cíclope da_miedo daga dahmer dama_de_blanco damien dantesco debajo_de_la_cama
decapitación decapitado decapitar decrépito deforme deformidad degollada degollado degollar degollina degüello demente
demogorgon demonia demonio demonología demoníaco demonólogo dentellada desalmado desangrado desangrar desaparición
descabezar descomposición descuartizado descuartizador descuartizamiento descuartizar desenterrar desesperación
desfigurada desfigurado desmembramiento desmembrar desollado desollar despavorida despavorido despedazado despedazar
despellejar despiadado despojo desquiciado destazar destino_final destripado destripador destripamiento destripar desván
diablesa diablillo diablito diablo diabólico difunto dimensión_desconocida disecar doppelgänger dorian_gray drácula
duende duendecito dulce_o_travesura dulce_o_truco día_de_los_muertos día_de_muertos ectoplasma el_almohadón_de_plumas
el_aro el_bebé_de_rosemary el_coco el_conjuro el_corazón_delator el_empalador el_exorcista el_fantasma_de_la_ópera
el_gato_negro el_hombre_invisible el_juego_del_miedo el_orfanato el_proyecto_blair_witch el_resplandor
el_silencio_de_los_inocentes elm embalsamador embalsamar embrujada embrujado embrujamiento embrujar embrujo empalar
emparedar empavorecer encantamiento encapuchado endemoniada endemoniado endemoniar endiablado engendro engualichar
enmascarado enríquez ensangrentado ente enterrado enterrado_vivo enterrador enterrar entierro entrevista_con_el_vampiro
envenenado envenenador envenenar erizar escabroso escalofriante escalofrío escalofríos espantado espantajo
espantapájaros espantar espanto espantoso espectral espectro espeluznante espeluznar esperpento espiritismo espiritista
espíritu espíritu_maligno esqueleto esquelético estaca estertor estrangulación estrangulado estrangulador
estrangulamiento estrangular estremecedor estremecer estremecido estremecimiento evil_dead eviscerar exangüe exhumación
exhumado exhumar exorcismo exorcista exorcizado exorcizar extraterrestre fallecido fantasma fantasmagoría fantasmagórica
fantasmagórico fantasmal fantasmita fatídico finado fnaf fobia fosa fosa_común frankenstein freddy freddy_krueger
fuerzas_oscuras funeral funeraria funesto féretro fétido fúnebre garfio garra gasparín gato_negro gemido gemir ghostface
ghoul giallo goblin golem gore gorgona gremlin gremlins grillete grimorio gritar grito guadaña gualicho guillotina gul
gusanera gutural gárgola gótico güija hacha hachazo hades halloween hannibal hechicera hechicero hechicería hechizado
hechizar hechizo hedor helar_la_sangre hellraiser hereditary herman_munster hidra histeria historia_de_terror hitchcock
hoguera hombre_de_la_bolsa hombre_del_saco hombre_lobo hombre_polilla hombre_sin_cabeza homicida homicidio
hora_de_las_brujas horca horrendo horrible horripilante horripilar horror horrorizado horrorizar horroroso huesuda hyde
ibáñez_menta igor imbunche infernal infierno inframundo innombrable inquietante insepulto insidious invocación invocar
jack_el_destripador jack_skellington jack_torrance jason jason_voorhees jeff_the_killer jekyll jigsaw jinete_sin_cabeza
juego_de_la_copa julepe julepeado julepear jumpscare karloff kayako koontz kraken krueger kurupí la_bruja_de_blair
la_gallina_degollada la_huérfana la_llorona la_masacre_de_texas la_monja la_noche_de_los_muertos_vivientes la_pelona
la_profecía la_purga laiseca lamia le_temes_a_la_oscuridad leatherface lecter lestat letal leviatán levitación levitar
leyenda_urbana licantropía licántropo lilith llorona lobisón lobizón lobreguez los_munsters lovecraft lovecraftiano
lucifer luciferino lugosi luna_llena lunático luz_mala luzbel lápida lívido lóbrego lúgubre macabro machetazo macumba
magia_negra magia_oscura mal_de_ojo mal_rollo maldad maldecido maldecir maldición maldito maleficio malignidad maligno
malvado maléfico malévolo mandinga manicomio maniático mansión_embrujada manson maníaco marciano martes_trece martirio
martirizar masacrar masacre matanza matar matarife mausoleo mazmorra me_asusté medianoche mefisto mefistofélico
mefistófeles merlina merodear michael_myers midsommar miedazo miedica miedito miedo miedoso minotauro misa_negra misery
mister_hyde misterio misterioso momia momificar momo monstruito monstruo monstruo_del_lago_ness monstruosidad monstruoso
morboso morgue moribundo morir morirse_de_miedo mortaja mortal morticia mortuorio mortífero mothman motosierra
muerta_de_miedo muerte muerto muerto_de_miedo muerto_viviente muertos_vivientes muertos_vivos mulánima murciélago
muschietti mutante mutilación mutilado mutilar muñeca_diabólica muñeca_maldita muñeco_diabólico muñeco_maldito
muñeco_vudú myers más_allá máscara médium mórbido nahual nahuelito narciso_ibáñez_menta nauseabundo navajazo necrofilia
necromancia necronomicón necrófago necrópolis negrura nicho nictofobia nigromancia nigromante niña_fantasma no_muerto
noche_de_brujas noche_de_terror noche_oscura norman_bates nosferatu occiso ocultismo ocultista ogro ojos_rojos ominoso
orco orlok osamenta osario oscuridad oscuro ouija outlast overlook ovni pacto_con_el_diablo palidecer panteón paranoia
paranormal parapsicología parapsicólogo parca parálisis_del_sueño pasadizo patíbulo pavor pavoroso pavura payaso
payaso_asesino payé pazuzu pegarse_un_susto pelos_de_punta película_de_terror penar pennywise pentáculo penumbra
persecución perseguir perturbado perturbador perturbadora perversidad perverso pesadilla pesadilla_en_elm_street
pestilencia pestilente petiso_orejudo petrificada petrificado pie_grande piel_de_gallina pinhead podredumbre poe
poltergeist pombero posesión poseso poseído premonición presagio profanación profanado profanador profanar
príncipe_de_las_tinieblas psicofonía psicosis psicópata psicótico pudrir pueblo_fantasma purgatorio putrefacción
putrefacta putrefacto puñal puñalada pálido_como_un_muerto pánico pócima pútrido quejido quimera qué_miedo raptar rapto
rec rechinar reencarnación reencarnar regan repeluzno repelús repugnante repulsivo resident_evil resucitar revenant
risa_macabra rito_satánico ritual robledo_puch rufina_cambaceres rugna ruidos_extraños sabbat sacamantecas sacrificar
sacrificio_humano sacrificios sacrílego sadako sadismo salem samara san_la_muerte sangrar sangre sangre_fría sangriento
sanguinaria sanguinario sanguinolento santa_muerte santería sarcófago sasquatch satanismo satanista satanás satán
satánico saw sayona scary_movie scream screamer secta secuestrado secuestrador secuestrar secuestro sepelio sepulcral
sepulcro sepultado sepultar sepultura sepulturero sesión_espiritista sesos sexto_sentido shelley sierra_eléctrica silbón
silent_hill siniestro sinister slasher sleepy_hollow slender slender_man slenderman sobrecogedor sobrecogedora
sobrecoger sobrenatural sobresaltado sobresaltar sobresalto sociópata sombra sombrerón sombrío sortilegio splatter
spooky stephen_king stoker stranger_things strigoi sudario sudor_frío suicida suicidio suplicio survival_horror suspenso
suspiria sustazo sustito susto susurrar susurro sádico séptimo_hijo_varón sórdido sótano súcubo tabla_ouija talismán
tanatofobia ted_bundy telaraña telequinesis telesita temblar temblar_de_miedo tembleque tembloroso temer temeroso
temible temor tenebrosa tenebrosidad tenebroso tengo_miedo terrifier terror terrorífica terrorífico the_conjuring
the_ring the_walking_dead thriller tiniebla tiritar tormento torrance tortura torturado torturador torturadora torturar
transilvania trasgo trauco tren_fantasma tripas trol troll truco_o_trato truculento tumba tumba_abierta tártaro tétrico
tío_lucas ucumar ultratumba ulular umbrío valak vampira vampiresa vampirismo vampirito vampirizar vampiro vampírico
van_helsing vecna velatorio velorio veneno veo_gente_muerta verdugo vidente viejo_de_la_bolsa viernes_trece vileza vlad
vlad_tepes voorhees vudú víctima víscera walking_dead warren wendigo xenomorfo yasy_yateré yeti yugular zombi zombie
zombificar zozobra ángel_caído ánima ánima_en_pena ático íncubo

[horror weak]
abandonado ajo alma aparecer asco atrapado atrapar bosque cadena calabaza carnicería castillo cobardía coco condenado
criatura cruz cueva desaparecer devorar disfraz encerrado encerrar escapar esconder espejo extraño feo frío gallina
gritón gusano hueso huida huir intimidar jabón laberinto lamento leyenda lobo loco locura luna mal mansión morder muñeca
muñeco navaja negro nervios niebla noche ojo pantano paralizado paso peligro pálido raro rata ruido sacrificio sangría
secreto silencio solo temblor terrible tormenta trueno vela voz

[fashion names]
indumentaria moda moda_y_ropa pilcha prendas ropa ropa_y_moda vestimenta vestuario

[fashion]
a_cuadros a_la_moda a_lunares a_medida a_rayas abanico abercrombie abotonar abrigado abrigar abrigo abrochar acampanado
accesorio acicalar adidas aesthetic aguja ajuar ajustada ajustado akiabara alfiler alfombra_roja algodón alhaja alisado
almidonar alpargata alpargatas alpargatita alta_costura ambo andrajoso andrógino angora anillito anillo animal_print
anna_wintour anorak anteojos anteojos_de_sol ardohain arete argolla arito armani armario aro arpillera arremangado
arremangar arropar arrugado asesor_de_imagen astracán ataviar atelier aterciopelado atigrado atuendo avenida_avellaneda
avon ayres babucha baby_doll babydoll badana bafweek balayage balenciaga balerina ballerina bandana bandolera barba
barbería base_de_maquillaje bata batik batista bañador beige belleza benetton benito_fernández bensimon bermuda bershka
betún bien_vestido bigote bijou bijouterie biker bikini biquini birkenstock bisutería blazer blonda blusa blusita blusón
bocamanga body bogani boina bolsillo bolsito bolso bombacha bombacha_de_campo bombachita bombachón bomber bombín bonete
bonetería borcego borceguí bordada bordado bordar bota botamanga botas_de_lluvia botineta botoncito bottega botín botón
boutique braga bragueta bralette brasier brassiere brazalete bretel brocado broche brushing bucanera bucito buclera
bufanda bulgari burberry bustier buzo buzo_canguro bóxer bündchen cabello cachemir cachemira cadenita caftán calce
calcetines calcetín calvin_klein calza calzado calzador calzar calzoncillo calzoncito calzón camafeo camisa camisaco
camisero camisería camiseta camiseta_térmica camisola camisolín camisón campera campera_de_cuero campera_de_jean
camperita camperón canchero cancán canesú canutillo capelina capucha cardin caro_cuore carolina_herrera cartera
carterita cartier casaca catsuit cavalli cazadora cenefa ceñido ceñir chal chaleco chalequito chalina chamarra chambergo
chancla chancleta chanel chaqueta chaquetilla chaquetón chaquira chaqué charol chatita chebar cheeky cheto chic chifón
chinela choker chomba chombita christian_dior chupín churba chándal cierre cierre_relámpago cindy_crawford cinto
cinturón claudia_schiffer clutch clóset coco_chanel cofia coiffeur colaless colección colgante collar collar_de_perlas
combinado confeccionar confección conjuntito conjunto converse coquetería coqueto coquette corbata corbatín corderoy
cordón corpiño corsetería corsé corte_de_pelo corte_y_confección coser cosido cosmopolitan cosmética cosmético costura
costurera couturier crawford cremallera crepé crochet crocs crop crop_top cuadrillé cuellito cuello_alto cuerina cuero
cuesta_blanca culote customizar cárdigan dandi de_etiqueta de_gala de_marca de_moda de_punta_en_blanco dedal delantal
delineado delineador delinear demodé denim depilación depilado depilar desabotonar desabrigado desabrigar desabrochado
desabrochar desalineado desaliñado descalzar descalzo descoser descosido desfilar desfile desfile_de_modas deshabillé
deshilachado desnudo despampanante desteñido desteñir desvestir desvestirse diadema dior diseñador diseñadora diseñar
diseño diseño_de_indumentaria disfraz disfrazar dobladillo dolce_gabbana dotto dr_martens drapeado drapear dress_code
dufour echarpe ecocuero el_diablo_viste_a_la_moda elegancia elegante elegante_sport elegantísimo elle elástico emperchar
emperifollado emperifollar empilchado empilchar enagua encaje enfundar engalanar enjoyar entallada entallado entallar
enterito enteriza entretela escaparate escarpín escocés escotada escotado escote escote_en_v esmalte esmoquin estampa
estampadito estampado estampar estilismo estilista estilo estiloso estola etiqueta_negra extravagancia extravagante
eyelit facha fachero faja falda falda_tubo fashion fashion_week fashionismo fashionista fast_fashion fedora felpa fendi
feria_americana ferragamo figurín fleco flequillo floreado forro foulard frac fragancia franela frisa frunce fruncido
fucsia fuera_de_moda fular gabardina gafas gafas_de_sol gala galera galerita galliano gamulán gamuza ganchillo gap
gargantilla gasa gaultier gema gino_bogani giordano giorgio_armani givenchy glam glamoroso glamour glitter gloss gorra
gorrita gorro grimoldi grisino guante guardarropa guayabera gucci guess guillermina guipur hacer_juego hadid harapiento
harapo harper's_bazaar havaianas hawaiana hebilla hebillita hechura hermès hilandería hilfiger hilo hilvanar hipster
holgado hombrera hoodie horma hortera huarache hugo_boss huipil impermeable indumentaria influencer it_girl jamandreu
jaquet jardinero jazmín_chebar jean jeans jenner jersey jimmy_choo jogger jogging john_foos jopo joya joyero joyería
kaftán kardashian kate_moss kenzo kevingston kilt kimono klum kosiuko l'oréal la_martina la_salada labial lacoste
lacroix lagerfeld lamé lana lanilla laurencio lavandería legging lencería lengüeta lente_de_sol lentejuela lentes
lentes_de_sol levi's levita licra liguero lino loewe loneta look lookazo lookbook lookear loreal louboutin louis_vuitton
lucir lycra lúrex macramé mal_vestido malla mameluco manga manga_corta manga_larga manicura manicuría maniquí
manolo_blahnik mantilla mantón maquillada maquillado maquillador maquilladora maquillaje maquillar maquillarse marca
marca_de_ropa marroquinería maría_cher massimo_dutti maxifalda maybelline mazza me_queda_bien medallita media
media_estación medias medias_de_red medibacha melena mercería mersa met_gala mezclilla microfibra minifalda minishort
mishka mitón miu_miu mocasín mochila mochilita moda moda_circular modelaje modelar modelito modelo modista modisto
moldería monoprenda montgomery monóculo morley morral moschino mostacilla moñito moño muevan_las_cabezas mugler
musculosa muselina máquina_de_coser máscara_de_pestañas nailon naomi_campbell natura neceser negligé neoprene neopreno
neumann new_balance nicole_neumann nike nobuk north_face nueva_colección nylon náutico ojal ojota ona_saez orejera
organza otoño_invierno outfit outlet overol oversize ovillo paco_rabanne pajarita palazzo pamela pampita pana
pancho_dotto pantaleta pantaloncito pantalón pantalón_cargo pantimedia pantufla panty paqueta para_ti pareo parka
paruolo pasado_de_moda pasamontañas pasarela pashmina pata_de_elefante pañuelito pañuelo pedicura pedrería peinado
peinar peinarse pelerina peletero peletería pelo peluca peluquero peluquería pendiente percha perchero perfumado
perfumar perfume perfumería perla personal_shopper pespunte pied_de_poule piercing pijama pilcha pilcherío pilchita
pilotín piluso pintalabios pintarse pintauñas pintón pituco piyama placard placares planchar planchita playera pliegue
plisado polaina polar polera polerón poliéster pollera pollera_pantalón pollerita poncho poplín portaligas posar prada
prandi prenda prendedor presilla pretina primark primavera_verano probador project_runway prêt_à_porter
príncipe_de_gales prüne puffer pull_and_bear pullover pulovercito pulsera pulóver puntada puntera puntilla purpurina
push_up quimono qué_me_pongo rabanne ralph_lauren randa rapado rapsodia raso ray-ban rayado rayban rebozo reebok
refinado relicario reloj reloj_pulsera relojito remangar remendar remera remerita remerón remiendo retro revlon ribetear
ricky_sarkany riñonera roberto_giordano roberto_piazza rodete rolex rompeviento rompevientos ropa ropa_de_marca
ropa_deportiva ropa_interior ropa_usada ropaje ropero ropita rotoso rouge ruana rubor ruedo rulos rímel saco
saco_y_corbata sacón saint_laurent salida_de_baño salto_de_cama sandalia saquito sari sarkany sastre sastrería satén
schiaparelli schiffer seda sedería sedoso selú semana_de_la_moda sephora sesión_de_fotos sexy shein shopping short
shortcito showroom sisa skechers slip smoking sobretodo sofisticación sofisticado solapa solero sombra_de_ojos
sombras_de_ojos sombrerero sombrerería sombrerito sombrero soquete sortija sostén sotana stiletto stilettos strapless
strass streetwear sudadera suela suelas suetercito sujetador sunga supermodelo supreme suspensorio suéter swarovski
swatch sweater tacazo tacha tachuela taco taco_aguja taco_alto taconear taconeo tacos_altos tacón tafetán talla talle
talle_grande talle_único tanga tankini tapadito tapado tapado_de_piel taparrabos tartán tascani tatuaje tejer tejida
tejido tela telar terciopelo terno textil teñido teñir tiara tienda tiffany timberland tintorería tintura tirador
tiradores tiro_alto tiro_bajo tobillera tocado toga tommy_hilfiger top_model topper torera total_black traje
traje_de_baño traje_sastre trajeado trajear trajecito trenca trench trendy trenza tricot tricotar trikini trusa tul
turbante tutú tweed twiggy túnica uniformar uniforme uniqlo unisex uñas uñas_esculpidas valentino valeria_mazza vans
vaquero vedetina velcro velo versace vestida vestidazo vestidito vestido vestido_de_fiesta vestido_de_novia
vestido_largo vestidor vestidura vestimenta vestir vestirse vestuario vestuarista victoria's_secret vidriera vincha
vinchita vintage viscosa visera vistoso vogue volado vuitton wanama westwood wintour wrangler zapa zaparrastroso zapas
zapatero zapatería zapatilla zapatillería zapatillita zapatito zapato zapatos_de_taco zapatón zara zoquete zueco zunga
zurcido zurcir ágatha_ruiz_de_la_prada óscar_de_la_renta última_moda último_grito último_grito_de_la_moda

[fashion weak]
ancho apretado arrugar azul bello blanco brillo bronceado cambiar capa cargo casual champú cintura clásico colgar color
combinar comprar cool corte corto cuadro cuello cómodo dije distinguido doblar dorado espejo estrenar etiqueta formal
gastado grasa guapo impecable informal largo lavar lente less lindo liquidación liso llamativo llevar lujo lunar
mamarracho manchar mecha medida mini moderno molde mono negro paraguas parche piel piloto pinta plataforma plisar polo
poner ponerse probar probarse puño quedar quitar raya revista ridículo rojo rosa sacar suelto tajo temporada tendencia
tijera top transparencia trapo turquesa usar uña
