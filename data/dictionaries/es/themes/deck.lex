# Spanish words that evoke each theme; a weak section only hints at it. `_` joins a phrase. Model-labelled.

[film names]
actores cine cine_y_series cine_y_tele cine_y_televisión peli pelis película películas películas_y_series serie series
séptimo_arte tele telenovelas televisión tv

[film]
acomodador actor actor_de_reparto actoral actorazo actriz actuación actuado actuar actuar_bien adam_sandler
adaptación_cinematográfica adrián_suar affleck al_pacino aladdín aladín alberto_olmedo alcoyana alcón alejandro_fantino
alf alfano alfombra_roja alfred_hitchcock alfredo_casero alicia_en_el_país_de_las_maravillas alien almodóvar
almorzando_con_mirtha altavista alterio amas_de_casa_desesperadas amenábar amigovios amores_perros amélie américa_tv
ana_de_armas anakin andrea_del_boca angelina angelina_jolie animación animado animador anime aniston ant-man antagonista
anteojito anthony_hopkins antihéroe antonio_banderas anya_taylor-joy apocalypse_now apple_tv aptra apu aquaman aragorn
argentina_tierra_de_amor_y_venganza argento ariel aristarain arnold_schwarzenegger art_attack asistente_de_dirección
aslan asterix atav audición audiencia audiovisual audrey_hepburn autocine avant_premiere avatar avengers avenida_brasil
awada backstage backyardigans badía bafici bafta bailando_por_un_sueño bake_off balá bambi banda_sonora banderas barassi
barbarossa barbie barbieri bardem bardot barney bart bart_simpson batman bayona baywatch bañeros bbc bebán bellucci
belmondo bemberg ben_affleck ben_hur ben_stiller bendita_tv benigni benjamín_vicuña bergman berlanga berlinale
bertuccelli betiana_blum beto_casella better_call_saul betty_la_fea bielinsky big_bang_theory bilbo billy_elliot biondi
biopic black_mirror blade_runner blancanieves blanchett blockbuster blooper bob_esponja bogart boletería bollywood bond
borensztein bossi brad brad_pitt bradley_cooper brancatelli brandan brando brandoni braveheart breaking_bad bredice
bridgerton brieva brigada_cola bruce_lee bruce_wayne bruce_willis brédice buenos_muchachos bugs bugs_bunny bullock
bullseye burman burns burton buscando_a_nemo butaca buzz buñuel caballos_salvajes cablevisión cabré caetano
caiga_quien_caiga calabró calamardo camarógrafo cambiar_de_canal cameo cameron cameron_diaz campanella
campeones_de_la_vida canal canal_encuentro canal_nueve canal_siete canal_trece cannes canosa cantando_bajo_la_lluvia
cantando_por_un_sueño cantinflas capitana_marvel capitán_américa capusotto capítulo caricatura carla_peterson
carlitos_balá carlín_calvo carmen_barbieri carnaghi carrey cars cartelera cartoon cartoon_network casablanca
casados_con_hijos casella casetera casi_ángeles casting casán catwoman cazafantasmas cebollitas cecilia_roth celebridad
celeste_cid celuloide cenicienta cha_cha_cha chalamet chandler chaplin chapulín charles_chaplin charlize chavo cherri
chespirito chewbacca chewie chiche chilindrina chimentero chimento china_suárez china_zorrilla chino_darín chiquititas
chris_evans christian_bale christopher_nolan chuck_norris chucky ciencia_ficción cillian cillian_murphy cine
cine_argentino cine_continuado cine_de_autor cine_mudo cine_nacional cineasta cinecanal cineclub cinefilia cinema
cinema_paradiso cinemark cinemateca cinematografía cinematográfico cinematógrafo cinemax cinéfilo cinépolis
ciudadano_kane claqueta clark_kent clint clint_eastwood clooney cnn cobra_kai cocodrilo_dundee coestrella cohn coixet
coluccio columbo comedia comedia_romántica comediante comentarista comicidad conductor conductora connery control_remoto
coppola coproducción coprotagonista coprotagonizar coqui corazón_valiente corleone correcaminos corresponsal
corte_comercial corte_del_director cortometraje cortometrajista cortá_por_lozano costner costumbres_argentinas cqc
cris_morena croma crossover crowe cruella cruise crunchyroll crítica_de_cine crítico_de_cine crónica_tv csi cuarón
cuestión_de_peso cuevana culebrón cumberbatch cámara cámara_lenta cámara_oculta cómic cómico dady_brieva daenerys dalma
damon daniel_craig darin darth darth_vader darín darío_barassi de_niro deadpool decodificador decorado del_moro delon
deneuve deniro denzel denzel_washington depardieu depp derbez desenlace detrás_de_escena dexter di_caprio dibujito
dibujitos dibujo_animado dibujos_animados dicaprio diego_luna diego_peretti digimon director director_de_cine
director_de_fotografía directv dirty_dancing discovery disney disney_channel disney_plus diva división_palermo dobby
doblador doblaje doblajista doble_de_riesgo doctor_house doctor_strange docudrama documental documentalista docurreality
docuserie dolores_fonzi don_ramón donald dora doraemon dory dos_más_dos downey downton_abbey doña_florinda dr_house
dragon_ball drama dramón dreamworks drácula dulce_amor dumbledore dumbo dune dunst dupláa duprat duro_de_domar
duro_de_matar dustin_hoffman dvd dwayne_johnson eastwood echarri eddie_murphy edward_norton efectos_especiales efron
eisenstein el_aura el_bueno_el_malo_y_el_feo el_chavo el_ciudadano_ilustre el_clan el_club_de_la_pelea el_encargado
el_eternauta el_exorcista el_gordo_y_el_flaco el_graduado el_hijo_de_la_novia el_hobbit el_irlandés el_juego_del_calamar
el_laberinto_del_fauno el_mago_de_oz el_marginal el_padrino el_pianista el_planeta_de_los_simios el_renacido
el_resplandor el_rey_león el_robo_del_siglo el_secreto_de_sus_ojos el_señor_de_los_anillos el_zorro el_ángel
el_último_samurái elenco elmo elsa eltrece emilio_disi emisión emma_stone emma_watson emmy emmys en_el_barro encuadre
enrique_pinti episodio escena escena_final escenografía escenógrafo esmeralda_mitre espectador espectáculo
esperando_la_carroza estatuilla estelar estevanez estrella estrenar estreno estreno_mundial eternauta euphoria
extermineitors facundo_arana fantino farandulero fargo farándula fast_and_furious favio fede_bal federico_luppi feinmann
feliz_domingo fellini fernán_mirás ficción film filmación filmado filmador filmadora filmar filmar_una_película filme
filmografía filmoteca final_de_temporada final_feliz fincher fiona flanders flashback flavio_mendoza flor_de_la_v
florencia_peña floricienta florinda fonzi forrest forrest_gump fotograma fox francella francis_ford_coppola frankenstein
freddy freeman friends frodo frozen fuera_del_aire función furriel futurama fílmico gable gael_garcía gaetani gag galán
gambito_de_dama game_of_thrones gandalf garbo garfield gargamel gasalla gasoleros gastón_pauls gaturro gatúbela gaumont
gelblung george_clooney george_lucas georgina gere gerwig ghibli gianola gibson gilmore_girls gladiador gladiator glee
globo_de_oro godard godfather godzilla gohan goity goku gollum goodfellas goofy gosling gossip_girl gotham goya
graciela_borges gran_hermano granados grande_pa grandinetti grease grey's_anatomy greys_anatomy griselda_siciliani grogu
groot gru guardianes_de_la_galaxia guasón guido_kaczka guillermo_andino guillermo_del_toro guillermo_francella guinzburg
guion guionado guionar guionista guión hagrid han_solo hanks hannah_montana hannibal harley_quinn harrison_ford harry
harry_potter hathaway hayek hbo he-man heidi heisenberg hemsworth hepburn hermione hermione_granger heroína
high_school_musical hijitus hitchcock hobbit hoffman hogwarts hola_susana hollywood hollywoodense holmes hombre_araña
hombres_de_negro homero homero_simpson homo_argentum hopkins horario_central hotel_transylvania how_i_met_your_mother
hoyts hugh_grant hugh_jackman hulk hulu humorista héctor_alterio héroe icarly ideas_del_sur iluminador imax imdb incaa
inception indiana_jones indiano informativo interestelar interpretar intratables intérprete iron_man ironman
isabel_sarli isidoro iñárritu iúdica jack_sparrow jackie_chan jackman james_bond james_cameron jamie_foxx jason_statham
javier_bardem jean_reno jedi jenna_ortega jennifer_aniston jennifer_lawrence jim_carrey jirafales joaquin_phoenix
jodie_foster joey johansson john_wick johnny_depp joker jolie jon_snow jorge_porcel jorge_rial juan_minujín juanita
judy_garland juego_de_tronos julia_roberts julieta_díaz julio_chávez jumanji jurassic_park kaczka karate_kid
kate_winslet keanu keanu_reeves keaton kevin_costner khaleesi kidman kiko kill_bill king_kong kirk_douglas kojak
kowalski krusty kubrick kung_fu_panda kurosawa kusnetzoff la_bella_y_la_bestia la_casa_de_papel la_era_de_hielo
la_familia_addams la_gran_estafa la_guerra_de_las_galaxias la_historia_oficial la_la_land la_lista_de_schindler
la_máscara la_naranja_mecánica la_niñera la_noche_de_los_lápices la_novela la_novicia_rebelde la_odisea_de_los_giles
la_pantera_rosa la_patagonia_rebelde la_peña_de_morfi la_sirenita la_sociedad_de_la_nieve la_vida_es_bella
la_voz_argentina lafauci lalola lam lamothe lampone lanata landriscina lannister lanzani laport largometraje larguirucho
las_noticias latorre laurita_fernández ledger legolas legrand leia leonardo_di_caprio leonardo_dicaprio leonardo_favio
leonardo_sbaraglia letterboxd leuco lex_luthor liam_neeson libreto lightyear lilo lilo_y_stitch listorti lizy
lizy_tagliani lo_que_el_viento_se_llevó locutor lohan loki lopilato loren los_cazafantasmas los_increíbles
los_intocables los_juegos_del_hambre los_locos_addams los_ocho_escalones los_padrinos_mágicos los_pells los_picapiedra
los_pitufos los_roldán los_simpson los_simuladores los_soprano los_tres_chiflados los_vengadores lucasfilm luffy
luis_brandoni luis_ventura luisana_lopilato luke luke_skywalker lumière luna_de_avellaneda luppi luz_cámara_acción luzu
lynch macgyver mad_max madagascar mafalda magazine maggie magneto majul malcolm malfoy maléfica mancera mandalorian
mando_a_distancia mar_adentro maratonear marcelo_tinelli marge margot margot_robbie mariana_fabbiani marilyn
marilyn_monroe marley marlon marlon_brando marrone martel martin_scorsese marty_mcfly martín_bossi martín_fierro marvel
mary_poppins maría_félix masterchef mastroianni mateyko matilda matiné matrix matt_damon maura maverick mazinger
mazzocco mcfly mcqueen mediometraje mediático meg_ryan megamente mejor_actor mejor_actriz mejor_película mel_gibson
melodrama memento mercedes_morán merello merlí meryl meryl_streep metegol mgm mi_pobre_angelito mi_villano_favorito
michael_douglas michelle_pfeiffer mickey microcine midachi migré migue milhouse minguito minions miniserie minnie
minujín miramax mirar_tele mirta mirtha mirtha_legrand misión_imposible mister_bean miyazaki moana modern_family moe
moni monroe monsters monsters_inc montaje montajista montecristo mordor morfeo morgan_freeman moria moria_casán mottola
movie movilera movilero mtv mubi mufasa mujer_bonita mujer_maravilla multicine mulán muppets muschietti musicalizar
muñeca_brava méliès nancy_dupláa narnia naruto natalia_oreiro natalie_portman natgeo neeson nelson_muntz nemo netflix
neurus newman nicholson nickelodeon nico_vázquez nicolas_cage nicole_kidman nicolás_cabré niní_marshall niro nolan
nominación nominado norma_aleandro norris notero noticiero noticioso novela novelesco nueve_reinas obi_wan occhiato
okupas olaf olga_en_vivo olmedo one_piece operación_triunfo oppenheimer oreiro orson_welles oscar oscar_martínez
oscarizado oscars pablo_echarri pablo_rago pachu pacino padre_de_familia padrino pagani pakapaka palma_de_oro palomita
palpatine pampita panam panear panelista paneo pantalla pantalla_chica pantalla_grande pantera_rosa paola_argento papel
papel_protagónico paramount parodia pasapalabra pasión_de_gavilanes pasolini patoruzito patoruzú patricio_estrella
pattinson paul_newman peaky_blinders pedro_almodóvar pedro_infante pedro_pascal peli peliculita peliculón pelispedia
película penélope penélope_cruz pepe_argento pepe_biondi peppa peretti pergolini personaje peter_capusotto peter_lanzani
peter_pan peter_parker petete pettinato pfeiffer phineas_y_ferb phoebe phoenix picapiedra picchio pikachu pinocho pinti
piolín piratas_del_caribe piratear_películas pitt pitufina pitufo pixar pizza_birra_faso piñeyro plano_secuencia
plata_dulce plata_quemada plató pluto pluto_tv pocahontas pochoclero pochoclo pocoyó poirot pokémon pol-ka polanski
poliladron polino polka polémica_en_el_bar popcorn popeye popis porcel porky pororó portman posproducción potter
power_rangers precuela preestreno premiere premio_oscar preproducción presentador presentadora pretty_woman prime_time
prime_video primer_plano primera_temporada prison_break productor productora programa protagonista protagonizar
protagónico proyección proyector psicosis pucca puenzo pulp_fiction pumba quentin quentin_tarantino quico rachel_green
radcliffe radioteatro rafiki rai rambito rambo ranni rapunzel ratatouille rating ravenna rayo_mcqueen reality realizador
rebelde_way reboot redford reestrenar reeves relatos_salvajes remake reparto reparto_estelar repetto reportaje reportero
resines resistiré retransmisión rey_león reynolds rial ricardo_darín richard_gere rick_y_morty ridley_scott riverdale
robbie robert_de_niro robert_downey roberto_pettinato roberts robin_williams robocop robotech rocketman rocky
rocky_balboa rodaje rodar rodrigo_de_la_serna rolando_rivas ron_weasley rozín rugrats russell_crowe ryan_gosling
ryan_reynolds rápido_y_furioso saga sailor_moon sakura sala_de_cine salma_hayek samuel_jackson sandler sandra_bullock
sandrini santiago_del_moro sarli saruman sasuke satur saura sauron sbaraglia scar scarface scarlett scarlett_johansson
schwarzenegger scooby scooby_doo scorsese seagal sean_connery secuela seefeld seinfeld serial serie serie_turca
seriéfilo set sex_and_the_city señorita_maestra shaggy sharon_stone shazam sheldon sherlock sherlock_holmes show
showmatch showrunner shrek siciliani silla_de_director simba simpson simpsons simuladores sinopsis sirenita sitcom
sketch skywalker smallville snape sobreactuación sobreactuado sobreactuar sofovich sofía_vergara soldán soledad_silveyra
son_de_fierro sonic sonidista sorín south_park soy_luna sparrow spider-man spiderman spiderverse spielberg spin_off
spinoff spock spoileado spoilear spoileo spoiler springfield stallone stan_lee stanley_kubrick star_plus star_trek
star_wars stark statham steven_spielberg stiller stitch storyboard stranger_things streaming streep stremio suar subiela
subtitulado subtitulador subtitular subtítulo succession suits sulley sundance supercampeones supergirl superhéroe
superman superproducción susana susana_giménez suspense suspenso sylvester sylvester_stallone szifron sábado_bus
séptimo_arte tanda_publicitaria tango_feroz taquilla taquillazo taquillero tarantinesco tarantino taratuto tarde_de_cine
tarkovski tarzán tato_bores tatooine taxi_driver taz teaser teatro tele teleaudiencia telecinco telecomedia telediario
telefe telefilme telemundo telenoche telenovela telenovelero teleprompter teleserie telespectador telespectadora
teleteatro teletubbies televidente televisa televisación televisado televisar televisivo televisión televisor televisora
temporada tenet terminator thanos the_bear the_boys the_crown the_last_of_us the_mandalorian the_office the_witcher
theron thor thriller thundercats thurman tiburón_dos tiempo_de_valientes tiempos_modernos tigger tim_burton tinelli
tini_stoessel tira_diaria tita_merello titanic tn tnt todo_por_dos_pesos todo_sobre_mi_madre tom_cruise tom_hanks
tom_hardy tom_holland tom_y_jerry tony_soprano tony_stark top_gun topa torrente tortugas_ninja tosar totoro toy_story
trailer trainspotting trama transformers transmisión transmitir trapero travelling travolta tres_chiflados trilogía
trinity trueba truffaut tráiler tumberos tv tv_pública tve tweety tyrion ultrón uma_thurman un_cuento_chino
universal_studios univisión utilería vader vedette vegeta vengadores venom ver_tele verano_del_noventa_y_ocho verdú
verónica_lozano vestuarista vhs viale videocasete videocasetera videoclub videomatch videoteca viggo viggo_mortensen
villano villeneuve vin_diesel violetta visconti vito_corleone viudas_e_hijos viviana_canosa voldemort volver_al_futuro
voz_en_off wainraich wakanda walking_dead wall-e wall_e walt_disney walter_white wanda wanda_nara warner watson wazowski
weasley weaver weich welles wes_anderson western westworld whiplash whoopi wilder will_smith willis willy_wonka winfrey
winnie winograd winona winslet witherspoon wolverine wonka woody woody_allen x-men xuxa yanina yanina_latorre yayo yoda
zac_efron zapear zapping zendaya zoolander zootopia zorrilla ángel_de_brito érica_rivas óscar óscar_martínez
última_temporada

[film weak]
aburrido aburrir acción aclamar acomodar adaptación adaptar adrián afiche aire alfombra andino anillo animar antena
anticipo anuncio aplaudir aplauso arana argumental argumento armagedón arnold artista autor autógrafo aventura aída bale
bendita bizarro bodrio bolo bonanza bruce cable cage camarín capturar cartel casado cautivar censura censurar chernobyl
chiqui chiste cinta clan clemente clásico cobertura coco colorado comercial concursante concurso conducción conducir
continuar control corona coronado corte corto crepúsculo crédito crítica crítico cursi dardo dark debut debutar
decepcionar demoledor depredador desnudo dibujo diesel dirección dirigir distinción divergente diálogo doblado doblar
doble douglas dramático edición editar eliminación eliminar elogiar emitir emocionante emocionar emotivo encargado
encarnar encuentro enfocar enganchar ensayar ensayo entrada entrega entretener entretenido entretenimiento entrevista
entrevistar envidiosa escenario escenográfico espectacular espía estrellato estudio extra extraterrestre fama famoso fan
fandom fanático farsa festival fila final fiore flash flow foco fotografía furia gala galardón galaxia ganador gastón
grabación grabar gracioso graduados guardaespaldas guillermo género historia historieta house humor imagen imitador
imitar intensamente intruso intrusos invitado inédito jack jerry johnny jurado lacrimógeno lawrence lente leo lisa
llorar lost lozano lucas luz lágrima malo maquillaje maratón marcelo marginal micrófono mirar misión monstruo
montaña_rusa monólogo mostaza mudo murphy musical narcos narrador neo nominar noticia olga olivera ovación panel
participante parásitos perdido periodista peña pirata piñón plano plataforma portal premiar premio producción producir
programación propaganda protagonismo proyectar publicidad póster público realización recaudar recomendar reflector reina
relato remoto repetición repetir reseña retransmitir reír ricardo robert robin robot rol rollo roma romance sala salvaje
secreto secuencia señal sillón silvestre simulador sintonizar sofá solá sonido sonoro sopranos tanda tauro telón terror
tiburón timón tom toma transmisor trece título unitario vaquero ventura ver versión vestuario video vikingos vista visto
vivo volver vulnerables vídeo will zamba zorro zócalo élite épico éxito ídolo ñoño úrsula

[sports names]
deporte deportes deportistas deportivo juegos_olímpicos olimpíadas

[sports]
abbondanzieri abdominal abdominales ace acuña adidas aeróbico afa aficionado afición agassi aguante_belgrano
aguante_boca aguante_central aguante_racing aguante_river aguante_talleres aguatero agüero aikido aimar ajax ajedrecista
ajedrez ala_pívot alargue albiceleste alcanzapelotas alcaraz aldosivi alentar alexis_mac_allister alfaro all_blacks
all_boys almada almeyda almirante_brown alpine alpinismo amagar amague amalfitani amistoso amonestación amonestar
ancelotti andinismo andinista anfield angelici antideportivo antiparras araujo arbitraje arbitral arbitrar arco ardiles
argentinos_juniors ariel_ortega armani aro arquerazo arquero arquería arsenal artes_marciales atacar atajada atajador
atajadón atajar atajar_un_penal ataque athletic atlanta atleta atleti atletismo atlético atlético_madrid
atlético_nacional atlético_rafaela atlético_tucumán atp autogol automovilismo autódromo ayala aymar azulgrana azzaro
baggio baloncesto balonmano balón balón_de_oro banco_de_suplentes bandeja_de_básquet bandera_a_cuadros banderazo
banderín banega banfield barcelona_fc barovero barra_brava barra_olímpica barrabrava barracas_central barrilete_cósmico
barsa barça baseball basile basket basquetbol basquetbolista bate bateador batear bati batistuta bauza bayern
beach_vóley beckenbauer beckham belasteguín belgrano_de_córdoba bellingham benedetto benfica bentancur benzema bernabéu
betis beto_alonso bianchi bicampeona bicampeonato bicampeón bicho_de_la_paternal bici bicicleta bicicleteada bicicletear
bielsa bilardo biles billar boca boca_juniors boca_river bochas bochini bochófilo bolt bombazo bombonera bonavena
boquense borg borja bostero botafogo botinazo botín bowling box boxeador boxear boxeo boxes boxístico bracear brazada
brazalete_de_capitán buceo buffon bulls bundesliga burrito_ortega burruchaga busquets bádminton básquet básquetbol
béisbol cabeceador cabecear cabezazo cabezón_ruggeri caddie caddy calcio calistenia cambiaso cambiasso camiseta camp_nou
campazzo campeona campeonar campeonato campeón campeón_del_mundo campeón_mundial canapino canasta cancha cancha_de_once
canchita canelo caniggia canillera canotaje canoísta capitanía capitán carlitos_tévez carlos_bianchi carlos_bilardo
carlos_monzón carlos_tévez carrera carrera_de_autos carrera_de_postas carrilero caruso_lombardi casaca casillas cavani
cañito celtics cenard central_córdoba centro_al_área centrocampista centrodelantero cerro_porteño cerúndolo cestoball
chacarita champions chanfle checo checo_pérez chelsea chicago_bulls chicharito chilavert chilena chilenita chiqui_tapia
chiquito_romero chivas cholo cholo_simeone chutar ciclismo ciclista ciclón_de_boedo cien_metros cilindro_de_avellaneda
cinturón_negro clasificación clasificado clasificar clasificatoria claudio_caniggia clavadista clavado clerc closs club
clásico cobrar_falta cobrar_penal colapinto colgar_los_botines colo_colo colón_de_santa_fe comaneci comba competición
competidor competir concacaf conmebol contepomi contraataque contragolpe contragolpear contrincante copa copa_américa
copa_argentina copa_davis copa_del_mundo copa_libertadores copa_sudamericana copero coria corinthians corredor correr
coudet crack creevy crespo cricket cristiano_ronaldo crol cronómetro crossfit cruyff cruz_azul cruzeiro críquet
cuadrangular cuadrilátero cuartos_de_final cubillas cuerpo_técnico culé curry cuti cuti_romero córner dakar dale_boca
dale_campeón dale_racing dale_river darío_benedetto de_paul decatlón defender defensa defensa_y_justicia defensor
defensores_de_belgrano del_potro delantera delantero delfino delpo demichelis deporte deportista deportivamente
deportividad deportivo deportivo_morón deportivo_riestra deportólogo derbi derby derechazo derrota derrotado derrotar
descendido descenso desempate desmarcar despeje di_maría di_stéfano dibu dibu_martínez diego diego_armando
diego_maradona diego_simeone dieguito director_técnico dirigente_deportivo djokovic doble_falta doblete doncic dopaje
doping dortmund dribblear dribbling driblar driblear drive dt duatlón dybala edul ejercitar ejercitarse el_diego
el_fideo el_gráfico el_muñeco el_tata eliminatoria elongación elongar emanuel_ginóbili emiliano_martínez empatado
empatar empate encestar enganche entrenado entrenador entrenadora entrenamiento entrenamiento_funcional entrenar
entretiempo enzo enzo_fernández equipazo equipo equitación errar_un_penal escalada escalador escudería esgrima
esgrimista espanyol espn esprintar esquiador esquiar esquí esquí_acuático estadio estudiantes_de_la_plata etcheverry
eurocopa excursionistas expulsar expulsión facundo_campazzo fair_play fairplay falcao falcioni fangio fase_de_grupos
faul federer ferguson fernando_alonso fernando_gago ferrari ferro fiba fichaje fichar fideo_di_maría fifa fillol final
finalissima finalista fiorentina firpo fisicoculturismo fisicoculturista fitness fixture flamengo flexión fluminense
fondista football foreman forlán foul fox_sports francescoli franco_colapinto frentazo frontón fuera_de_juego ful
fulbacho fulbito fulbo futbol futbolero futbolista futbolito futbolín futbolísticamente futbolístico futsal fórmula_uno
fútbol fútbol_americano fútbol_cinco fútbol_femenino gabriel_batistuta gabriela_sabatini gago gallardo galíndez gambeta
gambeteador gambetear gambeteo game ganador ganar gareca garnacho garrincha garrocha garrochista gasol gatti gaudio
getafe gimnasia gimnasia_artística gimnasia_de_jujuy gimnasia_la_plata gimnasia_y_esgrima gimnasio gimnasta gimnástico
ginóbili godoy_cruz godín gol gol_de_cabeza gol_de_oro gol_en_contra gol_olímpico golazo golcito goleada goleado
goleador goleadora golear golero golf golfista golpe_franco goycochea grada graf gran_premio grand_prix grand_slam
griezmann grondona guantazo guardameta guardiola guillermo_coria guillermo_vilas gym haaland hacer_ejercicio
hacer_un_caño hacer_un_gol halterofilia halterófilo hamilton handball handbol hat_trick hattrick higuaín higuita hincha
hinchada hinchada_visitante hipismo hipódromo hockey hockista houseman hoyo_en_uno huevo_acuña hugo_sánchez huracán
hándbol hándicap ibrahimovic icardi independiente independiente_rivadavia induráin infantino iniesta
instituto_de_córdoba inter inter_miami interclubes intercontinental invencibilidad invicto irse_a_la_b isco jab jabalina
jaguares james_rodríguez jiujitsu jockey jogo_bonito jonrón jordan juan_román judo judoca juegos_olímpicos
juegos_panamericanos juez_de_línea jugada jugador jugadora jugadorazo jugadón jugar julián julián_álvarez juventus kaká
kane karate karateca karateka karting kaspárov kayak kayakista kempes kickboxing kitesurf klopp knicks knockout kobe
kroos kun kung_fu kylian la_albiceleste la_bocha la_bombonera la_diez la_doce la_mano_de_dios la_nueve la_pulga
la_redonda la_scaloneta la_selección la_tercera labruna lakers laliga lamela lamine lanzador lanzamiento_de_bala
lanzamiento_de_disco lanzamiento_de_jabalina lanús laprovittola largada las_leonas las_panteras lauda lautaro
lautaro_martínez lavezzi lazio leandro_paredes lebron lebron_james leclerc leo_messi lesionado lesionar lesión
levantamiento_de_pesas levantar_pesas lewandowski lewis_hamilton libertadores licha liga liga_profesional liguilla
lineman lio lionel lionel_messi lionel_scaloni lisandro_martínez liverpool lo_celso lob localía locche loco_gatti lole
los_borrachos_del_tablón los_gladiadores los_leones los_murciélagos los_pumas lucha_aymar lucha_libre luchador
luciana_aymar luis_scola luis_suárez lusail líbero mac_allister macaya madridista maidana maldini manchester
manchester_city manchester_united mancuerna mano_de_dios manu manu_ginóbili maracaná maradona maradoniano maratonista
maratón maravilla_martínez marcador marcador_central marcar_un_gol marcelo_gallardo marcos_rojo mario_kempes martino
martín_palermo mascherano mastantuono match_point matera maul max_verstappen mayweather mbappé mcenroe mcgregor mclaren
medalla medalla_de_oro medalla_de_plata medallero medallista media_maratón mediapunta medio_campo mediocampista
mediocampo mediocentro menotti meolans mercado_de_pases merentiel messi metegol meter_un_caño meter_un_gol
michael_jordan microestadio miguel_russo mike_tyson milan milanista milinkovic milito millo mitad_de_cancha mma modric
montañismo montiel monumental monzón motociclismo motocross motogp mourinho muay_thai muhammad_ali mundial mundialista
murray musculación muñeco_gallardo nadador nadal nadar nado_sincronizado nahuel_molina nalbandian napoli nascar natación
natatorio navratilova nba neuer newcom newell's newells neymar nfl nico_gonzález nico_paz niembro nike nocaut nocioni
nole noquear novak novak_djokovic nueva_chicago nuevo_gasómetro oberto octavos_de_final offsai offside olimpia olimpiada
olimpiadas olimpismo olimpíada olé olímpico once_titular orsai ortega ortelli ortigoza osasuna otamendi ovacionado
ovacionar ovación pacquiao paddock palista palmeiras palo_de_golf palo_de_hockey panamericanos papi_fútbol papu
papu_gómez paracaidismo paralímpico parapente parar_la_pelota paredes_leandro pareto partidazo partidito partido pase
pase_gol passarella passing pata_dura patada patadura patadón pateador patear patear_un_penal patinada patinador
patinaje patinaje_artístico patinar patín paulo_dybala pechera pecho_frío pechofrío pedalear pedaleo pedri pedro_troglio
pegarle_al_arco pekerman pelota pelota_paleta pelota_parada pelotazo pelotear pelotita pelotón pelé penal penalazo
penalti penalty pentatlón pep pep_guardiola peque_pareto perder perfumo personal_trainer pesa pesista peso_pesado
pezzella peñarol phelps piastri picadito pichot pilates pileta pincharrata ping_pong pingpong pipa_benedetto pipita
pippen pique_corto piqué pirlo pisadita piscina pit_stop pitcher pity_martínez pivot pivote planchazo plantel platea
platense plateísta platini playoff pochettino podio podoroska pole pole_position polideportivo polista polo
polvo_de_ladrillo ponzio portero portería porto posición_adelantada potrero pratto precalentamiento precalentar
premier_league preparador_físico pressing pretemporada prigioni primer_tiempo primera_división primera_nacional prost
prórroga psg pugilato pugilismo pugilista puntaje puntero puntinazo punto_penal puyol pádel pértiga pívot púgil quemero
quilmes_athletic rabona racing racing_club racinguista rafa_nadal rafael_nadal rafting rally ramón_díaz ranking ranquear
raqueta raquetazo rattín real_madrid rebotero rechace recoba recondo recopa red_bull_racing reebok referee referí regata
regate regatear regatista relator relevo remar remero remo remontada remontar repechaje reserva_de_boca reutemann
revancha ricardo_bochini riestra ring ringo_bonavena riquelme rival rivaldo river river_boca river_plate riverplatense
rodman rodrigo_de_paul rodrigo_palacio roger_federer roland_garros romagnoli romario román ronaldinho ronaldo rooney
rosario_central rossi round ruck rugbier rugbista rugby ruggeri runner running récord récord_mundial sabalero sabatini
sabella sacachispas sacar_roja sainz salah salir_a_correr saltador salto_con_garrocha salto_en_alto salto_en_largo
salto_triple sampaoli sampras san_lorenzo san_martín_de_tucumán saque saque_de_arco saque_de_banda saque_lateral
sarmiento_de_junín saviola scaloneta scaloni schelotto schiavi schumacher schwartzman scola scrum segunda_división
segundo_tiempo seleccionado seleccionador selección semifinal semifinalista semis senna sentadilla sentadillas
serena_williams sergio_agüero sergio_ramos set_point shaquille sharapova silbato simeone sinner skate skater slice smash
snowboard snowboarder soccer softbol sombrerito sorín sparring spinning sponsor sporting springboks sprint sprinter
spurs squash stopper subcampeonato subcampeón sudamericana sumo super_bowl superclásico supercopa superliga suplente
surf surfear surfista suárez sívori sóftbol tabla_de_posiciones tablonero tackle tacklear tacle taclear taekwondo
tagliafico talleres_de_córdoba tanda_de_penales taquito tarantini tarjeta tarjeta_amarilla tarjeta_roja tata_martino
tatami tatengue tc tejo temperley tenis tenis_de_mesa tenista tennis tenístico thiago_almada tiebreak tiempo_extra
tiempo_suplementario tiger_woods tigresa_acuña tijereta tiki_tiki tirar_al_arco tirar_un_caño tirar_un_centro
tiro_al_arco tiro_al_blanco tiro_con_arco tiro_de_esquina tiro_libre tiro_penal titular topuria torneito torneo
torneo_apertura torneo_clausura toto_lorenzo tottenham totti tour_de_francia trampolín transpirar_la_camiseta traverso
travesaño tres_estrellas triatleta triatlonista triatlón tribuna tribunero tricampeonato tricampeón triple triplete
triunfar triunfo trofeo trotador trotar trote try tucu_correa turf turismo_carretera tyc tyc_sports tyson técnico tévez
uefa ufc umbro unión_de_santa_fe uppercut us_open usain_bolt utilero valdano valderrama valverde vamos_argentina
vamos_belgrano vamos_boca vamos_central vamos_racing vamos_river vamos_talleres var varsky velerismo velezano velocista
velocross velódromo vencer venus_williams verstappen verón vestuario vettel victoria vignolo vilas villarreal vinicius
volante_central volcada volea voleibol voleibolista voley volley vuelta_olímpica vuelta_rápida vélez vélez_sarsfield
vóleibol vóley wallabies wanchope warriors waterpolo wembley wimbledon windsurf wing wta xavi xeneize yamal yankees yoga
yudo zaga zaguero zamorano zanetti zapatazo zeballos zico zidane zinedine zubeldía zumba zurdazo ángel_di_maría árbitro
área_chica

[sports weak]
abuchear academia acelerar afano aguantar aguante alargar alcanzar alentador alero aliento alineación almagro amarilla
anotación anotar anular apertura aplastar apretar argentina argentinos armador ascender asistencia asistir atacante
atajo auto avanzar bailar baile banca bancar banco banda bandeja bandera barcelona barra barracas barrer barrida base
batir belgrano bicho birdie bloquear bloqueo bocha bombear bombo boquita brasil brazo break bronce butaca báez cabeza
calamar calambre calentamiento calentar cambio campaña campo canalla cantito capitanear carril casco categoría caño
central centrar centro chicago chutazo ciclón cinco cinturón circuito clasificatorio clausura cobrar coi colchonero
colchoneta colgar colón combate competencia comunicación concentración concentrar conquistar consagrar conte convertir
convocado convocar convocatoria cordero corrida costas cristiano cronometrar cross cruce cuadro cuarto cuerda cuerpo
cuervo curva cábala césped debut debutante debutar decano definición definidor definir dejada derecha desafío desbordar
desborde descalificar descender desgarro despejar diestro diez dirigente disciplina disco disputar división doblar doble
dominar dorsal dribling drop duelo dupla ejecutar ejercicio eliminación eliminado eliminar embocar empujar empujón
encarar enfrentar enganchar entrada errado errar escalar esfuerzo espalda esquivar estilo estirada estirar estudiantes
etapa falta fanático favorito fecha federación festejar festejo figura formación fortín frenada frenar fuerte fuerza
funebrero físico gallina gancho gato gemelo globo golpe granate green gritar guante guardia gálvez habilitar hazaña
henry hinchar hoyo inferior infracción injustamente injusto instituto juego juez juvenil kinesiólogo lange lanzamiento
lanzar largar largo lateral leproso levantar leyenda león libre liderar line llegada lobo local lona lucha luchar líder
maligno mano maravilla marca marcación marcar mariposa masaje masajista match media mediocre meta meter metro millonario
molina morfar morfón morón muñeco mónaco músculo nueve objeción obstáculo ofensiva once oro palco palermo paleta paliza
palo pared paredes pasar patronato pechito pecho pegada pegar pelea pelear pelusa perdedor pesto pibe picado picar
pierna pifiar piloto pincha pique pisada pisar pista pitada pitar pito piña plancha polémico pomo porta posición posta
poste practicar premio presidente promedio promesa promiedo promoción protestar prueba práctica préstamo puma pumita
puntería punto puntos puño quiebre quilmes quintero quitar racha rebotar rebote reclamar recta recuperar red redondo
refuerzo relatar relato rematar remate rendimiento reserva resistencia resultado retirar retiro reválida revés robo
rodilla roja rojo romero ronda rueda russo rápido sacar saltar salto samuel sancionar sarmiento sede semi set silbar
socio sombrero sortear sudar superar suspender tabla tablón taco taladro talleres tanteador tanto tapar tapia temporada
tenaz tigre tirar tiro tobillo toque transferencia transpirar trapo travesía tripero trompada táctica título túnel unión
valla vaselina velocidad veloz vencedor venta ventaja visitante volante vuelta williams zapatilla zurda zurdito zurdo
área ídolo ñuls

[food names]
alimentación alimentos comer comer_y_beber comida comida_y_bebida comidas comidas_y_bebidas morfi platos

[food]
a_la_parrilla a_la_plancha a_punto abadejo aceite aceite_de_oliva aceitoso aceituna acelga aceto achicoria achocolatado
achura achuras aderezar aderezo adobar agnolotti agridulce agrio agua agua_con_gas agua_mineral agua_saborizada aguacate
aguardiente agüita ahumado ahumar ajo ají ají_molido al_dente al_disco al_horno al_verdeo albahaca albóndiga alcachofa
alcaparra alcaucil alfajor alfajorcito alimentación alimentar alimenticio alimento alioli alita alitas_de_pollo almacén
almendra almendrado almibarado almorzar almuerzo almíbar alubia amargo amargor amasado amasar ambrosía ananá anchoa
andes_origen anticucho antojo anís apanar aperitivo aperol apetecer apetito apetitoso apio aquarius arcor arepa
arguiñano arrocito arrollado arrollado_de_pollo arroz arroz_con_leche arroz_con_pollo arveja arándano asadazo asadera
asadito asado asado_de_tira asador asar atiborrar atracón atún avellana avena ayunar ayuno azafrán azucarado azucarera
azúcar azúcar_impalpable bacalao bacon bagel baggio bagley bagna_cauda baguette baileys banana bananita_dolca banquete
bar barbacoa bartender batata batido batidora batir bazooka bebedor beber bebible bebida bechamel beldent berenjena
betular bife bife_a_caballo bife_de_chorizo bifecito bimbo birra birrita bistró bizcochito bizcochitos bizcocho
bizcochuelo bocadillo bocadito bocado bocata bodega bodeguero bodegón bola_de_fraile bolas_de_fraile bolognesa bolonesa
boloñesa bombilla bombonería bombón bombón_helado bombón_suizo bon_o_bon bonarda bondiola bondiolita bondipán boniato
bonobon borrachera borracho botana botella brahma branca brandy braseado brie brindar brindis brocheta brochette brownie
brunch bruschetta brócoli brótola budincito budinera budweiser budín budín_de_pan buen_provecho buffet bufé burbujeante
burger burger_king burrata burrito buseca butter_toffees buñuelo caballa cabernet cabrales cabutia cacahuate cacao
cacerola cacerolita cachafaz cachapa cadbury cafecito cafetera cafetería cafetín cafeína café café_con_leche caipiriña
caipiroska calabacín calabaza calabresa calamar calamaretti caldito caldo caldoso caloría calzone calórico camarero
camarón camembert camote campari canapé canela canelón cantimpalo cantina capeletti capitán_del_espacio caprese
capuccino capuchino caqui caramelito caramelizar caramelo carbohidrato carbonada carbonara carne carne_picada carnicero
carnicería carré casancrem castaña_de_cajú catar catering caviar cazuela caña_quemada cañoncito cbsé cebada cebador
cebadura cebar cebolla cebolla_de_verdeo cebollita cebollín celíaco cena cenar cenita centeno centolla cepita cerdo
cereal cerealitas cereza cervecero cervecería cervecita cerveza cerveza_artesanal ceviche chacinado chalota champagne
champaña champiñón champán chancho chandon chanfaina chantilly chardonnay chaucha chauchas cheddar cheesecake cheetos
chef chegusán chela cherry chicha chicharrón chicle chilaquiles chile chimi chimichurri chinchu chinchulines chinchulín
chipa chipacito chipá chirimoya chivito chizito chizitos choclo chocolatada chocolate chocolatero chocolatería
chocolatina chocolatito chocolatín chocolinas chocotorta cholga chop chop_suey chori choriceada choricito choripán
chorizo chorizo_colorado chow_fan chuleta chuletón chupetín churrasco churrasquear churrasquería churrasquito churrería
churrito churro chía ciboulette cilantro cindor cinzano ciruela clericó coca coca-cola coca_cola cocacola cocción cocido
cocido_madrileño cocina cocinado cocinar cocinero cocinilla cocoa coctelería cofler colador coliflor colita_de_cuadril
comedor comensal comer comer_afuera comestible comida comida_casera comida_chatarra comida_rápida comidita comilona
comilón comino compota condimentado condimentar condimento conejo confitado confite confitería copa copetín cordero
cordero_patagónico cornalito cortadito cortado_en_jarrito corvina costeleta costilla costillar costillita coñac crema
crema_pastelera cremona cremoso crepa crepe criollita criollitas crocante croissant croqueta crudité crujiente
cruz_de_malta cuadril cuajada cuarto_de_helado cubanito cubito cuchara cuchara_sopera cucharada cucharita cucharón
cucurucho culinario cunnington cupcake curry cynar cítrico cóctel cúrcuma daikiri daiquiri damasco danone danonino
degustación degustar delicioso delivery desabrido desayunador desayunar desayunito desayuno descafeinado descongelar
descorchar descremado deshuesar despensa devorar dieta digerir digestión dolli don_satur dona donato doritos
doña_petrona dr_lemon dulce dulce_de_batata dulce_de_leche dulce_de_membrillo dulcero dulzón durazno dátil ebrio
edulcorado edulcorante el_noble elote emborrachar embutido empachado empachar empacho empalagar empalagoso empanada
empanada_de_carne empanadas_salteñas empanadita empanaditas empanado empanar emparedado emplatar enchilada endibia
endulzar energizante engordante engordar engullir enmantecar ensalada ensalada_de_frutas ensalada_rusa ensaladera
ensaladita entraña escabeche escabiado escabiar escabio escalope escarola espagueti especia espinaca espolvorear
espresso espumadera espumante espumoso espárrago essen estofado estofar exprimido exprimidor exprimir exquisito fabada
factura facturitas fainá fajita falafel famélico fanta fantoche feijoada fermentar fernandito fernecito fernet
fernet_con_coca fernetito ferné ferrero festín feta fetuccini fetuchini fiambre fiambrería fideo fideos_con_tuco fideíto
figacita figaza filet filete filetear fileto flambear flan flan_casero flancito flynn_paff focaccia fonda fondue
frambuesa frappé freddo freezer freidor freidora fresa fresco_y_batata freído freír fricasé frijol fritanga fritar frito
fritura frizzé fruta frutal frutera frutilla frutita frutos_secos fugazza fugazzeta fugazzetta fusilli fécula galleta
galletita gallo_oro gamba ganache gancia garbanzo garrapiñada gaseosa gastronomía gastronómico gatorade gazpacho
gelatina gin ginebra gintonic glasear glotona glotonería glotón gluten golosina goloso gomita gourmand gourmet granadina
granizado granja_del_sol grapa gratinado gratinar grido grillar grisín grosella gruyere guacamole guarnición guayaba
guaymallén guisado guisante guisar guisito guiso gula güerrín haba hambre hambrear hambriento hambruna hambrón
hamburguesa hamburguesería hamburguesita harina havanna heineken heladera heladero heladería heladito helado
helado_de_chocolate hellmann's hervido hervir hervor hesperidina hielo higo hinojo hojaldre horchata hornalla horneado
hornear horno hortaliza hueva huevito huevo huevo_duro huevo_frito huevo_revuelto huevos_revueltos humita hummus ilolay
indigesto infusión ingerir ingesta ingrediente insípido ipa isenbeck ivess jalapeño jamón jamón_cocido jamón_crudo
jamón_y_queso jarra jengibre jitomate jorgelín jorgito jugo jugo_de_naranja jugoso juguito kebab keppe ketchup kfc
kinder kinoto kiosco kiwi knorr krachitos kétchup la_salteña la_serenísima la_virginia langostino lasagna lasaña lastrar
latte laurel lays leberwurst leche leche_chocolatada lechuga lechón legumbre lemon_pie lenguado lenteja leudar levadura
levité licor licuado licuadora licuar liebre limonada limoncello limoncito limón locro lomito lomo lomo_saltado
longaniza lucchetti luigi_bosca lácteo macarrón macerar madalena maggi maicena malbec mallmann manaos mandarina mandioca
manduca manducar mango manjar manteca mantecol mantel mantequilla manyar manzana manzanita maní maracuyá margarina
marinar marisco marolio marroc martitegui maru_botana marucha masa mascarpone masita masitas masticar matambre
matambre_a_la_pizza matambrito matarazzo mate mate_amargo mate_cocido mate_dulce mateada matear matecito matecocido
matero matienzo mayonesa mazamorra mazapán maíz mbeyú mcdonald's mcdonalds medallón_de_lomo medialuna mejillón melocotón
melón membrillo mendicrim menta menta_granizada menú merendar merengadas merengue merenguito merienda meriendita merlot
merluza mermelada mesero mezcal michel_torino michelada michelin microondas miel mielcita miga migaja mila milanesa
milanesa_napolitana milanesita milanga milka milkshake minestrón minipímer mirinda miñón mofongo mogul mojar_el_pan
mojito mole molleja mondongo moqueca morci morcilla morcipán morfada morfar morfeta morfi morfón morrón mortadela
mostachol mostaza mosto mousse mozarela mozarella mozo mozzarella muffin muza muzza muzzarella nabo nacho napolitana
naranja naranjada narda natilla nescafé nesquik nestlé nevera nobleza_gaucha nuez nuez_moscada nugget nuggets nutella
nutricional nutriente nutrir nutritivo níspero oblea ojo_de_bife olla omelette oreo orégano osobuco ostra paella paladar
paladear paleta_helada palitos_salados palmerita palmito palta pamplona pan pan_casero pan_de_campo pan_dulce pan_lactal
pan_rallado panadero panadería panceta panchería panchito pancho pancho_completo pancito panqueque panzada papa
papa_frita papas_fritas papas_rústicas papaya parmesano parrilla parrillada parrillero parrillita pasa_de_uva pascualina
paso_de_los_toros pasta pasta_frola pastaflora pastafrola pastel pastel_de_carne pastel_de_papa pastelero pastelería
pastelito pastillita pastrón patata pato pato_a_la_naranja paty paulina_cocina pava pavita pavo pebete peceto
pechito_de_cerdo pechuga pechuguita pedidosya pehuamar pepino pepitos pepsi pera perdiz perejil pescadería pescado pesto
picada picadillo picadita picante picantito picaña pickle pickles picnic pico_dulce picotear picoteo pimentón pimienta
pimiento pionono pipón pirulín pisco pistacho pisto pitusas pizza pizza_casera pizzera pizzero pizzería pizzeta pizzita
piña piña_colada plancheta plato playadito plátano pochoclo poco_cocido polenta pollo pollo_al_horno polvorón pomelo
porción pororó poroto porrón postre postrecito pozole precocido pringles pritty provenzal provisiones provoleta
provolone pucherear puchero puerro pulpa pulpería pulpo pupusa puré puré_de_papas putanesca páprika quesadilla quesito
queso queso_azul queso_crema queso_rallado queso_y_dulce quiche quilmes quincho quinoa quinoto raba rabanito rabas
ración radicheta rallado rallador rallar ramen rancio rapanui rappi raviol raviolada ravioles raviolón rebanada rebozado
rebozar recalentado recalentar receta recetario recién_horneado recocido red_bull refresco refrigerador reggianito
rehogar relleno remolacha repollito repollo repostero repostería repulgar requesón resaca restaurante restorán restó
revuelto_gramajo rhodesia ricota riquísimo risotto riñoncito roastbeef rocklets rodaja rogel roll romero ron roquefort
rosamonte rosbif rosca rosquita rostizado rostizar rotisería rutini rúcula sabor saborear sabroso sacacorchos saciar
sake sal saladito saladix salado salame salamín salar salchicha salchichita salero salmorejo salmuera salmón salsa
salsa_blanca salsa_criolla salsa_golf salsita salteado saltear sambayón sancocho sancor sandwich sandwichería sandía
sangría sanguchazo sanguche sanguchería sanguchito sardina sartén savora sazonar schneider schweppes scon secco sed
sediento seitán selva_negra serenito servilleta seven_up shawarma shimmy sidra sifón sin_tacc smirnoff smoothie snack
sobremesa soda sofreír soja sommelier sopa sopaipilla sopita sorbete sorbo sorrentino soufflé spaghetti sprite starbucks
stella_artois stout strudel subway suculento suflé sugus supermercado superpancho suprema sushi syrah sándwich sánguche
sánguche_de_miga sémola sésamo taberna tacita taco tallarín tamal tang tapa tapa_de_asado tapioca taquería taragüí tarta
tartaleta tartera taza tecito tenedor tenedor_libre tentempié tequeño tequila tereré terma termidor termo terrabusi
tholem tinto tinto_de_verano tira_de_asado tirabuzón tiramisú toblerone tocino toddy tofi tofu tomar tomate tomillo
topline toro_viejo toronja torreja torrija torrontés torta torta_frita tortafrita tortas_fritas tortellini tortilla
tortilla_de_papas tortita tortoni tostada tostadita tostado tostadora tostar tragar trago tragón trapiche traviata trigo
trucha trumpeter tuco tupper turrón tutuca twistos táper té tónica untado untar uva uvita vaciopán vainilla vainillita
vajilla varietal vaso vaso_de_agua vegano vegetariano veggie verdeo verdulero verdulería verdura verdurita vermicelli
vermucito vermut vermú vianda vieira vienissima villavicencio vinacho vinagre vinagreta vinazo vinito vino vino_blanco
vino_tinto vinoteca vinícola vitel vitel_toné vittone viñedo vodka víveres waffle whiskey whisky wok wrap yema yerba
yerba_mate yerbatero yerbera yerbita yogur yogurt yogurísimo yuca zanahoria zapallito zapallo zucchini zucoa zumo ñoqui
ñoquis

[food weak]
abrir abundante aguja ahogar ala alcohol apretado aroma asco asqueroso atragantar balanza bandeja blanco blando boca
bocanada bolsa bolsita bomba brasa calentar calentito caliente carbón cargado carrito carta casera casero catador chopp
chorrear chupar coco colación colar compartir comprar congelado congelar conserva convidar copita cortado cortar cosecha
crudo cubierto cuchillo cuenco cáscara delicia derretir destapar dietética docena dorar duro enfriar entrada envase
espeso espuma estómago exquisitez falda fargo fermento fiambrera frasco fresco fresquito frutos frío fuego fuente
gaseoso gordo gramo grano grasa grasoso gusto helar hervidor hidratar hongo huerta hueso integral invitado invitar
kentucky kilo lamer lata lavar lengua librito light lima litro llenar lleno lágrima maduro magdalena marinado marinera
masticable menudo mercado mesa mezcla mezclar minuta moler molido mora morder mordisco muslo nalga napolitano oler oliva
olor orgánico paleta panza papita paquete pasa pata pedazo pedido pedir pelado pelar pelón pepa picadora picar pinchar
pincho pinta pizca podrido pollito pote preparar probar propina puesto quemada quemado quemar rebanar rellenar remojar
repetir revolver rico rociar sacramento salpimentar satisfecho seco semilla servir sobra sobrar sobre sorber soso
submarino súper tabla tajada tentar tibio tierno tripa trozar trozo vaca vacío vapor vegetal vencido verde vigilante
yapa ácido

[music names]
bandas canciones canción cantantes instrumentos instrumentos_musicales música músicos

[music]
a_capela a_dúo abba abel_pintos abuelos_de_la_nada ac_dc acdc acompañamiento_musical acorde acordeonista acordeón
acústico adagio adele adiós_nonino adriana_varela aerosmith afinación afinado afinador afinadora afinadísimo afinar
aguante_el_rock aguilera aitana alborán alejandro_lerner alejandro_sanz alfonsina_y_el_mar alicia_keys allegro
almafuerte altavoz amplificador amy_winehouse andrés_calamaro antonio_ríos anuel aníbal_troilo arctic_monkeys argerich
aria ariana ariana_grande arjona armonioso armonizar armonía armstrong armónica arnedo arpa arpegio arpegios arpista
arreglador arreglo_musical arrorró artista astor astor_piazzolla atahualpa_yupanqui aterciopelados atril attaque audio
audífono auricular aute autotune auténticos_decadentes avicii axel axl axl_rose aznar azúcar_moreno babasónicos bach
bachata backstage backstreet_boys bad_bunny bafle baglietto baguala bailable bailado bailanta bailantero bailaor bailar
bailarina bailarín baile bailecito bailongo bajista bajo_eléctrico bajo_y_batería balada baladista balalaika ballet
balvin banda banda_de_rock banda_tributo bandalos_chinos bandaza bandeja_giradiscos bandoneonista bandoneón banjo
baqueta barenboim barítono batalla_de_gallos baterista batero batería batucada batuta beat beatbox beatle beatles
becerra bee_gees beethoven bemol bersuit bersuit_vergarabat beyoncé bieber billboard billie billie_eilish billy_joel bis
bisbal biza bizarrap black_sabbath blackpink blades blues blur blusero bob_dylan bob_marley bocelli bohemian_rhapsody
bolero boliche bolichear bolichero bombo bombo_legüero bon_jovi bongó bono_vox bosio bossa bossa_nova bosé bowie brahms
britney britney_spears bruce_springsteen bruno_mars bts bulería bunbury bzrp bésame_mucho ca7riel cacho_castaña
cachorro_lópez cadillacs cadícamo caetano cafrune café_tacvba caja_de_música calamaro callas calle_trece callejero_fino
camarón camilo camilo_sesto canaro cancioncita cancionero cancionista canción candombe canta_conmigo cantado cantante
cantaor cantaora cantar cantata cantautor cantautora cantilo cantito canto canto_lírico cantor cantora canturrear
canturreo carabajal carey carlos_gardel carlos_vives carnavalito caruso casete cassette castañuela catriel catupecu
catupecu_machu cazzu cd celeste_carballo celia_cruz cencerro cerati chacarera chachachá chaikovski chalchaleros
chamamecero chamamé chamarrita chano chaqueño_palavecino charango charanguista charly charly_garcía chavela chayanne
chelista chelo cher chizzo chopin christina_aguilera cielito_lindo ciro ciro_martínez ciro_y_los_persas clapton
clarinete clarinetista clave_de_sol clavicordio clavijero club_de_fans coachella cobain coldplay collins coltrane
comparsa componer compositor compositora compás concertina concertino concertista conciertazo concierto conociendo_rusia
conservatorio contrabajista contrabajo contralto contrapunto copla corchea cordera coreado corear coreografía
coreográfico coreuta corista corneta corno coro cortina_musical cosquín cosquín_rock coti cover creamfields creedence
crescendo cristian_castro cuartetazo cuartetero cuarteto cuarteto_de_nos cuatro_venezolano cueca cuerda cuerda_vocal
cuerdas_vocales cumbia cumbia_villera cumbiancha cumbiar cumbiero cumbita cumbión cántico cítara d'arienzo daddy_yankee
daft_punk damas_gratis dancehall danza danzar danzarín david_bowie david_lebón de_música_ligera debussy deep_purple
deezer def_leppard demoliendo_hoteles depeche_mode desafinación desafinado desafinar desentonar despacito diapasón
diego_torres dillom dire_straits disc_jockey discazo discman disco disco_de_oro disco_de_platino discografía
discográfica discoteca discépolo disquera disquería dj do_mayor do_re_mi don_omar don_osvaldo drake dread_mar_i drexler
dua_lipa dubstep duki duran_duran dyango dylan dárgelos dúo ecualizador ed_sheeran eilish el_amor_después_del_amor
el_chaqueño el_día_que_me_quieras el_flaco_spinetta el_indio el_kuelgue el_mató el_polaco el_potro electro electropop
elepé elton elton_john elvis elvis_presley emilia_mernes eminem enanitos_verdes enrique_iglesias ensayo entonado entonar
equipo_de_música eric_clapton erke eros_ramazzotti erreway eruca_sativa escala_musical escenario escuchar_música
espósito estefan estopa estribillo estrofa estéreo eurovisión fabiana_cantilo facundo_cabral fagot fagotista falsete
falú fan fans feid fender festival filarmónica fito fito_páez flamenco flauta flauta_dulce flautista flautín floyd fmk
folclore folclorista folclórico folk folklore folklorista folklórico fonola fonsi fonógrafo foo_fighters foxtrot
frank_sinatra freddie freddie_mercury freestyle freestyler funk fusa gaga gaita gardel garré genesis gibson gieco gilda
gillespie gilmour gira gong gorillaz goyeneche grabación grabar gracias_totales grammy gran_rex green_day groupie grunge
guantanamera guaracha guarania guarany guasones guetta guitarra guitarra_acústica guitarra_criolla guitarra_eléctrica
guitarrazo guitarreada guitarrear guitarrero guitarrista guitarrita guitarrón guns guns_n_roses gustavo_cerati góspel
güiro habanera hardcore harrison harry_styles haydn heavy heavy_metal hendrix heredia hermética hey_jude himno hip_hop
hit hitazo horacio_guarany house huayno händel héroes_del_silencio illya_kuryaki imagine_dragons indie indio_solari
instrumental instrumentista instrumento intérprete iorio iron_maiden j_balvin jackson jagger jairo janis_joplin
jarabe_de_palo jazz jazzero jennifer_lopez ji_ji_ji jijiji jimi_hendrix jingle joan_manuel_serrat joaquín_sabina jobim
john_lennon joplin jorge_drexler jorge_rojas josé_larralde jovi juan_gabriel juanes juanga juanse julieta_venegas
julio_iglesias justin_bieber kanye kapanga karaoke karina karol_g katy_perry ke_personajes kevin_johansen khea kiss kpop
kurt_cobain l-gante la_balsa la_bamba la_beriso la_cumparsita la_joaqui la_k'onga la_konga la_macarena la_marsellesa
la_menor la_mississippi la_mona la_mosca la_negra_sosa la_novena la_nueva_luna la_oreja_de_van_gogh la_quinta_sinfonía
la_renga la_sole la_vela_puerca lady_gaga lafourcade lali lali_espósito lambada lamento_boliviano lana_del_rey larralde
las_pastillas_del_abuelo laura_pausini lavié laúd lebón led_zeppelin leguizamón lennon leo_dan leo_mattioli lerner
les_luthiers lescano let_it_be letra letrista león_gieco lgante libertango linkin linkin_park lipa lira liszt lit_killah
litto_nebbia lollapalooza londra longplay loop los_abuelos_de_la_nada los_auténticos_decadentes los_beatles los_cafres
los_chalchaleros los_fabulosos_cadillacs los_gardelitos los_manseros los_nocheros los_palmeras los_pericos los_piojos
los_ratones los_redondos los_rodríguez los_rolling los_stones los_tekis los_tipitos los_wachiturros luca_prodan
luciano_pereyra luck_ra luis_alberto_spinetta luis_fonsi luis_miguel luismi luna_park luna_tucumana luthier luthiers
lírico madonna magaldi mahler maiden malambo maluma malú mambo mambrú manal mandolina manzanero manzi maná maraca
marc_anthony marco_antonio_solís mariachi mariah_carey marimba mariposa_tecknicolor marley maroon marshall
marta_argerich martha_argerich maría_becerra maría_elena_walsh mashup mccartney mecano megadeth melendi melero melodioso
melodía melomanía melódico melómano mercedes_sosa mercury mestre metal metal_pesado metalero metallica metrónomo
mezzosoprano mi_buenos_aires_querido michael_jackson mick_jagger micrófono miguel_abuelo miguel_mateos mil_horas milanés
miley miley_cyrus milo_j milonga milonguear milonguero minicomponente minué miranda mollo molotov mon_laferte
mona_jiménez montaner morat mores morricone morrison mosh motörhead movistar_arena mozart muchacha_ojos_de_papel murga
muse musical musicalidad musicalización musicalizar musicalmente musicólogo musiquero musiquita música música_clásica
músico nahuel_pennisi nathy_peluso nebbia neo_pistea nicki nicki_nicole nino_bravo nirvana nito_mestre no_te_va_gustar
nocheros nota notas_musicales novena_sinfonía oasis obertura oboe oboísta obras_sanitarias ocarina octava olivia_rodrigo
one_direction opereta operístico organillo organista orquesta orquesta_típica orquestación orquestal orquestar osbourne
ozuna ozzy ozzy_osbourne oído_absoluto pablo_lescano paco_amoroso paco_de_lucía paganini palavecino palito palito_ortega
pandereta pantoja pappo pappo's_blues para_elisa parlante partitura pasodoble pastorutti patricia_sosa patricio_rey
paul_mccartney paulo_londra pavarotti payada payador payar pearl_jam pedalera pedro_aznar pegadizo pentagrama
pepsi_music perales percusionista percusión pericón perrear perreo persiana_americana pertusi pescado_rabioso peso_pluma
peteco peña phil_collins pianista pianito piano pianola piazzolla pibes_chorros pichuco pimpinela pink_floyd pity
pity_álvarez platillo playlist plácido_domingo pogo poguear polaco_goyeneche polca poner_música pop pop_latino popero
popurrí por_una_cabeza porchetto potro_rodrigo preludio presley prince prodan prueba_de_sonido puccini pugliese punk
punkie puntear punteo púa q'lokura queen quena quevedo quilmes_rock quinteto rada radio radiograbador radiohead ramones
ranchera rap rapear rapeo rapero raphael rapsodia rasguear rasgueo rasguido rasguña_las_piedras rata_blanca
ratones_paranoicos rauw rauw_alejandro ravel rbd recital recitalazo red_hot redoblante redoblar redoble redonditos
reggae reggaeton reggaetonero reggaetón reguetonero reguetón reik remasterizar remix remixar repertorio requinto
ricardo_arjona ricardo_iorio ricardo_mollo ricardo_montaner richards ricky_maravilla ricky_martin ricotero riff rihanna
rima rimar ringo ringo_starr ringtone ritmo rkt rocanrol rocanrolero rock rock_and_roll rock_nacional rock_pesado
rockabilly rockear rocker rockero rocknroll rockstar rocola rodrigo roger_waters rola rolinga rolling rolling_stones
rollinga romeo_santos rondar roos roquear roquero rosalía rossini roxette rumba rusherking réquiem rítmico sabater
sabina sadaic saeta salgán salsa samba sample samplear sampler sandro santana santaolalla sanz saxo saxofonista saxofón
schubert schumann sebastián_yatra selena selena_gomez semicorchea semifusa seminare semitono serenata sergi sergio_denis
serrat serú serú_girán sevillana shakira shazam sheeran siku sikus silbar silbido silvio_rodríguez sinatra sinfonía
sinfónica sinfónico single sintetizador ska skay slash soda soda_stereo solari soledad_pastorutti solfear solfeo solista
solo_de_batería solo_de_eléctrica solo_de_guitarra solo_de_viola solo_le_pido_a_dios sonata sonidista sonido sonoro
soprano soul soundcloud spears spice_girls spinetta spotify springsteen staccato starr stevie_wonder sting stoessel
stone stones stradivarius strauss stravinski styles subir_el_volumen subwoofer sui_generis sui_géneris swift swiftie
swing síncopa tambor tamborilear tan_biónica tango tango_argentino tanguero tanguería tanguito tarantela tararear
tarareo tarragó taylor_swift tchaikovsky teatro_colón techno tecladista teclado tecno telonero tema temazo temita tempo
temón tenor teresa_parodi thalia thalía the_beatles the_cure the_doors the_police the_weeknd tiago tiago_pzk timbal
tina_turner tini tiësto tocadiscos tocar tocar_el_piano tocar_la_guitarra tomorrowland tonada tonadita tonalidad trap
trapera trapero troilo trombonista trombón trompeta trompetista trova trovador trueno trío tuba tubista tupac twist
ukelele ulises_bueno una_más_y_no_jodemos_más unplugged valeria_lynch vallenato vals veloso venegas verdi versionar
vibrato vibráfono vicente_fernández vicentico vidala videoclip videodanza viejas_locas villancico vilma_palma vinilo
viola violero violinista violonchelista violonchelo violín vitrola vivaldi vocalista vocalización vocalizar volumen
vox_dei voz vozarrón wachiturros wagner waka_waka walkman wallas waters whitney whitney_houston winehouse wisin wonder
woodstock wos xilofón xilófono yamaha yandel yatra yesterday ysy_a yupanqui zamba zampoña zapada zapar zapateada
zapatear zapateo zarzuela zeppelin zitarrosa álbum ángeles_azules ópera órgano

[music weak]
abel abuelo acompañar acústica afónico agitar agotar aguante agudo airbag ajustar alberti almendra alto amplificar
aplaudir aplauso arco aturdir auditorio bajo bandana batir bocina bono bronce cabina cacho cafre caja cajón callejeros
camarín cambalache campana cantina carnaval chaqueño charanga cinta clave clásico compacto compilado completo conjunto
coral corrido country crear cuatro danzarina debut decadentes dedicar descargar dial director dirigir divididos eco
electrónica eléctrica eléctrico emilia emisora enganchado ensayar entrada escala escondido escuchar espectáculo estadio
estelares estrella estrenar estridente estudio famoso fandom fanático fiesta fiestero flaco franklin fuelle fuerte fuga
gala garganta gato golpear grave gritar grito grupo género homenaje houston imagine improvisación improvisar indio
inspiración interpretación interpretar intoxicados jara jiménez jota jurado la_cucaracha lanzamiento lanzar las_pelotas
legendario lento leyenda llenar luciano lírica maestro marcha material melancólico merengue mezcla mezclar mona moura
mítico negra nicole nocturno novena oreja ovación oído oír palma palmera parodi parra pastilla pedal pegar percutir
perico pescado piojo pista platea platino poeta popular potro presentar productor pulsar público quinta ranking ratón
redondo redondos rengo repetir reproducción reproducir residente resonar retumbar rivero romántico ruido ruidoso ráfaga
sala saltar salón sandoval seguidor sello sencillo sesión show silbato silencio sintonizar sole soledad solo sonar
sonoridad soplar sostenido suave sui sumo talento tarima teatro tecla ticket timbre tocada tono toque traste tributo
triángulo tropical turf turner varela verso vibración vibrar viento vigente virus vives vocal zeta éxito ídolo

[travel names]
destinos turismo vacaciones viajar viaje viajes viajes_y_turismo viajes_y_vacaciones

[travel]
a_bordo a_dedo a_la_playa abordaje abordar abu_dabi acampada acampante acampar acapulco aconcagua adaptador_de_viaje
aduana aduanero aerobús aerolínea aerolíneas aerolíneas_argentinas aeromoza aeromozo aeroméxico aeronave aeronavegación
aeroparque aeroplano aeroportuario aeropuerto aeropuerto_de_ezeiza aerosilla aerostático aeródromo afganistán
agencia_de_viajes agente_de_viajes agroturismo air_france airbnb airbus alaska albania albergue albergue_juvenil
alemania alhambra alicante aliscafo alitalia all_inclusive almería almundo alojado alojamiento alojar alpes aluminé
amalfi amazonas american_airlines américa andalucía andariego andes andesmar andorra andén angola angostura angra
antofagasta antártida apart apart_hotel apunado apunar arabia areco arequipa argelia argentina arica arizona
armar_la_valija armenia arraial arribar arribo aruba asia asiento_de_ventanilla assist_card asturias asunción atenas
aterrizado aterrizaje aterrizar australia austria auto_alquilado autobús autocar autocaravana autoestop autoestopista
autopista autostop autovía aventura aventurero aviación aviador avianca avioncito avioneta avión avión_privado azafata
azafato azerbaiyán aéreo año_sabático badajoz bagdad bahamas bahía_blanca bahía_de_todos_los_santos balcanes baleares
bali balneario balsa bangkok banquina barajas barbados barcelona barco barco_crucero bariloche barranquilla bayahibe
beijing beirut belice benidorm berlín bielorrusia big_ben bilbao billete birmania bitácora boarding boeing bogotá boleto
boleto_de_avión bolivia bolonia bolsa_de_dormir bolsa_de_viaje bolsito bolso bolsón bombay bombinhas bondi booking
bora_bora bosnia boston brasil brasilia bristol broadway bronceador bronx brooklyn bruselas brújula bucaramanga bucarest
budapest buen_viaje buenos_aires bulgaria bungalow bungaló buque buquebus burdeos burgos bus bután buzios bélgica búzios
cabalgata cabaña cabo_frío cabo_polonio cachi cafayate cairo calafate calamuchita calcuta cali california camarote
camarote_doble camboriu camboriú camboya cambridge camerún caminante caminito camino_a camino_de_santiago
camino_del_inca campamentista campamento camper camping campista canadá canarias canasvieiras cancún canoa cantabria
cantimplora capadocia capilla_del_monte capri caracas caravana caribe caribeño cariló carlos_paz carpa carretera
carry_on cartagena cartagena_de_indias casa_de_playa casa_rodante cataluña catamarca catamarán cataratas
cataratas_del_iguazú caviahue central_park centroamérica cerdeña cerro_catedral cerro_uritorco ceuta chaco chaltén
chapadmalal chapelco chascomús check-in check_in check_out checkin checkout chequear_valijas chevallier chiapas chicago
chichén_itzá chile chilecito china chipre chubut chárter cicerone cinco_estrellas circuito_turístico circunnavegar
citytour ciudad_de_méxico ciudad_del_cabo claromecó clase_ejecutiva clase_turista cochabamba coche_cama colectivo
colectora coliseo colombia colonia_del_sacramento combi comisario_de_a_bordo comodoro comodoro_rivadavia congo
conocer_el_mundo conserje consulado continente contingente coordinador_de_viaje copa_airlines copacabana copahue
copenhague copiloto coquimbo cordillera corea coruña cosmopolita costa costa_atlántica costa_azul costa_brava
costa_cruceros costa_rica costanera cozumel cracovia creta cristo_redentor croacia crucerista crucero cruzar_el_charco
cruzar_la_frontera cuba cuernavaca cumbrecita curazao cusco cuzco cáceres cádiz cáucaso córcega córdoba cúcuta dallas
de_excursión de_gira de_mochilero de_paseo de_vacaciones de_viaje deambular delhi denver desembarcar desembarque
desempacar desempaquetar despachar_valijas despegado despegar despegue destino destino_turístico detroit dinamarca
disney disneylandia disneyworld doha dominicana dormi dublín dubrovnik dubái duty_free easyjet ecoturismo ecuador
edimburgo eeuu egipto eiffel el_bolsón el_cairo el_calafate el_chaltén el_salvador embajada embarcación embarcadero
embarcado embarcar embarque emigración emigrado emigrante emigrar emirates empacar empalme en_avión en_barco en_crucero
en_micro en_tren en_tránsito enoturismo entre_ríos epcot equipaje equipaje_de_mano errante escala escala_técnica
escandinavia escapada escapadita escocia eslovaquia eslovenia españa esquel estación_de_servicio estación_de_tren
estación_terminal estados_unidos estadía estambul estancia estatua_de_la_libertad esteros_del_iberá estocolmo estonia
estrasburgo etiopía eurail europa eurotrip everest exceso_de_equipaje excursionismo excursionista excursión expatriado
expatriar expedia expedicionario expedición explorador explorar extranjero extranjería exótico ezeiza feliz_viaje
feriado_puente ferri ferrobús ferrocarril ferroviario ferrugem ferry filadelfia filipinas fin_de_semana_largo
fin_del_mundo finde_largo finlandia fiyi flecha_bus flechabus florencia florianópolis florida floripa flybondi fondear
forastero formentera formosa francia frankfurt free_shop frontera fráncfort funicular gales galicia galápagos georgia
gesell ghana gibraltar gijón ginebra gira gira_europea glaciar glamping globo_aerostático google_maps gps gramado
gran_cañón gran_muralla granada grecia groenlandia guadalajara gualeguay gualeguaychú guardaequipaje guatemala guayaquil
guiri gulliver guyana guía guía_de_viaje guía_turística guía_turístico génova góndola habana habitación_doble hacer_dedo
hacer_escala hacer_la_valija hacer_las_valijas hacer_turismo hacer_un_viaje haití hamburgo hangar harlem hawaii hawái
helipuerto helsinki hertz hilton himalaya holanda honduras hong_kong hospedado hospedador hospedaje hospedar hospedarse
hospedería hostal hostel hostelería hostelito hostería hotel hotel_boutique hotelero hotelería hotelito houston huelva
humahuaca hungría huésped iberia ibiza ida_y_vuelta iguazú ilha_grande india indonesia inglaterra inmigración inmigrante
inmigrar intercontinental interrail invernar ipanema iquique iquitos ir_de_viaje irak irlanda irse_de_vacaciones
irse_de_viaje irse_lejos iruya irán ischigualasto isla isla_de_pascua isla_del_sol isla_margarita isla_mauricio islandia
islas_griegas israel italia itinerante itinerario jamaica janeiro japón jericoacoara jerusalem jerusalén jet jet_lag
jetlag jetsmart johannesburgo jordania jujuy julio_verne kansas katmandú kayak kazajistán kenia kiev kilometraje
kilómetro kioto klm kuwait la_angostura la_costa la_cumbrecita la_falda la_feliz la_habana la_pampa la_paz la_quiaca
la_rioja la_serena lago_di_como lago_puelo lancha lanchita lanzarote laos laponia larga_distancia las_cataratas
las_grutas las_leñas las_toninas las_vegas latam latinoamérica lejanía letonia libia lima lisboa lituania liverpool
llao_llao llegada locomotora londres lonely_planet los_andes los_cabos los_ángeles louvre low_cost lufthansa luján
luna_de_miel luxemburgo lyon líbano macao macedonia maceió machu machu_picchu madagascar madrid madryn maimará malargüe
malasia maldivas maleta maleta_de_mano maletero maletita maletín_de_mano mallorca malta manchester manhattan mapa
mapamundi mar mar_azul mar_de_ajó mar_de_las_pampas mar_del_plata mar_del_tuyú maracaibo maragogi marbella marco_polo
mardel marplatense marrakech marriott marruecos marsella mazatlán medellín media_pensión mediterráneo melbourne melilla
mendoza menorca merlo miami micro migraciones migración migrante migrar migratorio milán mina_clavero minibús mirador
miramar misiones mochila mochilazo mochilear mochilero moldavia mongolia montañita monte_hermoso montecarlo montenegro
monterrey montevideo montreal monumento monumento_a_la_bandera morro_de_são_paulo moscú motel motorhome mozambique msc
muelle muralla_china murcia museo mykonos málaga máncora méxico mónaco múnich nahuel_huapi namibia navegación navegante
navegar navío nazca neceser necochea nepal neuquén new_york nicaragua nigeria niza niágara normandía norteamérica
noruega nueva_delhi nueva_orleans nueva_york nueva_zelanda nápoles nómada nómade oaxaca obelisco oceanía
oficina_de_turismo ohio oporto orient_express oriente orlando oruro osaka oslo ostende overbooking oviedo oxford paisaje
pakistán pamplona panamá paquete_turístico paradero paradisíaco parador paraguay paraty parís pasaje pasaje_aéreo
pasajero pasajito pasaporte pasaporte_vencido paseante pasear paseo paseíto patagonia patagónico peaje pehuenia pekín
pensión_completa península_valdés perder_el_avión perder_el_tren perder_el_vuelo peregrinación peregrinar peregrino
periplo perito_moreno pernoctar pernocte perú petra phileas_fogg phuket piloto piloto_automático pinamar piriápolis pisa
piura playa playa_del_carmen playa_grande playita plusmar polinesia polizón polonia pompeya portaequipaje porto_seguro
portugal posada posadas postal potrerillos praga praia preembarque primera_clase protector_solar provenza pucón puebla
puente_aéreo puerta_de_embarque puerto puerto_iguazú puerto_madero puerto_madryn puerto_montt puerto_pirámides
puerto_rico puerto_vallarta punta_cana punta_del_diablo punta_del_este punta_mogotes purmamarca qatar quebec
quebrada_de_humahuaca quito rambla rawson recepcionista recife recorrer recorrer_el_mundo recorrido refugio_de_montaña
regresar regreso reino_unido remís renfe rentacar repatriar reposera república_checa república_dominicana reserva
reservación reservar resort retornar reñaca riviera_maya roadtrip roaming roma ruanda rumania rumanía rumbo
rumbo_al_norte rumbo_al_sur rusia ruta ruta_cuarenta ruta_dos rutear rutero ryanair río_de_janeiro río_gallegos
río_hondo río_negro sacar_pasaje safari sagrada_familia sahara sala_de_embarque salamanca salinas_grandes salta
salvador_de_bahía salzburgo samsonite san_andrés san_antonio_de_areco san_bernardo san_clemente san_francisco san_juan
san_luis san_martín_de_los_andes san_pablo san_petersburgo san_rafael san_sebastián santa_clara_del_mar santa_cruz
santa_fe santa_marta santa_teresita santiago_de_chile santiago_del_estero santo_domingo santorini sao_paulo seattle
segovia seguro_de_viaje semana_santa semicama senderismo senegal serbia sevilla seychelles seúl shanghái sheraton
sicilia sierra_de_la_ventana sierras_de_córdoba siete_lagos simbad singapur siria skyscanner sobreventa sobrevolar
sobrevuelo sochi sol_y_playa somalia sombrilla souvenir spa sri_lanka subte sudamérica sudeste_asiático sudáfrica sudán
suecia suite suiza sumatra surinam suvenir são_paulo sídney tacna tafí tafí_del_valle tahití tailandia taiwán taj_mahal
talampaya tandil tanzania tarifa_aérea tarjeta_de_embarque tarjeta_postal taxi tegucigalpa teherán tel_aviv teleférico
temporada_alta temporada_baja temuco tenerife termal termas termas_de_río_hondo terminal terminal_de_ómnibus texas
tierra_del_fuego tierra_santa tijuana tilcara times_square titicaca todo_incluido tokio toledo tomar_un_avión
tomarse_vacaciones toronto torre_de_control torre_de_pisa torre_eiffel torres_del_paine toscana toulouse tour
tour_operador traful transatlántico transbordador transbordar transbordo transfer transiberiano transoceánico transporte
tranvía trasatlántico trasbordar trasbordo trasladar traslado traslasierra travel travel_rock travesía trayecto trekking
trelew tren tren_a_las_nubes tren_bala trencito trevelin trip tripadvisor tripulación tripulante trivago trotamundos
tucumán tulum turbulencia turismo turista turistear turquía turín turístico tánger tíbet túnez uber ucrania uganda
uruguay ushuaia uspallata utah uyuni uzbekistán vacacional vacacionar vacaciones vacaciones_de_invierno vacacionista
vacación vagabundear vagón valdés valencia valeria_del_mar valija valijero valijita valijón valladolid vallarta
valle_de_la_luna valparaíso vancouver varadero varado varsovia vaticano velero venecia venezuela ventanilla veracruz
veraneante veranear veraneo veraniego veranito verona viajado viajadora viajante viajar viajazo viaje viaje_de_bodas
viaje_de_egresados viaje_de_ida viaje_en_avión viajecito viajero viajero_frecuente viedma viena vietnam vigo
villa_carlos_paz villa_general_belgrano villa_gesell villa_la_angostura villa_pehuenia villa_traful visa visado visita
visita_guiada visitante visitar vista_al_mar viña_del_mar volar voucher vueling vuelo vuelo_cancelado vuelo_demorado
vuelo_directo vuelta_al_mundo vía_bariloche washington waze willy_fog yate yavi yemen yucatán zambia zanzíbar zapala
zaragoza zarpar zelanda zimbabue zona_franca zúrich áfrica ámsterdam ómnibus

[travel weak]
abrochar acomodar adiós afuera agencia agotador alejar alemán allá alquilar altura amarrar andanza andar anfitrión
ansiar apurar arena arrancar asiento asiático atajo atracar atravesar auto avanzar bahía bajar bandera baño baúl
bicicleta bienvenida boletería bolsa bordo botero brasilero brasileño bronceado cabina cambio caminar caminata camino
camioneta cancelado cancelar capital carro carta castillo catedral chau chevrolet chileno chino chofer ciudad coche
colonia comandante combustible conducir conexión conocer control cordobés corrientes corso costero cruce cruzar
cuatriciclo cubano cámara demora demorado demorar desayuno descansar descanso desconocer descubrir desierto despachar
despedida despedir desvío disfrutar distancia distante documento dólar emprender encuentro escapado escapar español
estación este euro europeo expreso exterior extraviado extraviar extrañar feriado fiat finde ford fortaleza foto
fotografiar fotografía francés gasoil gasolina gol griego gringo guiar habitación hilux horizonte huir ibis ida idioma
inglés inolvidable internacional ir isleño italiano japonés jujeño la_cumbre la_paloma lago lejano lejos llegar local
lugar lujo línea madrugar manejar maravilla marchar mareado marear mendocino metro mexicano milla millas mojado mojón
montaña moto motor mudanza mudar mundo nacional nafta natal nave naviera nieve norte norteño oasis occidente odisea
oeste ola organizar oriental palmera paquete parada parar paraíso partida partir pasillo país perder perderse peruano
peugeot piantar pileta pinchar pintoresco pirámide pista planear planificar plano plaza porteño promo promoción
provincia pueblo puente rajar recepción receso recuerdo regional región relajar relax renault resistencia retiro retorno
retrasar retraso rosario rueda ruina río salida salir salteño salvador santiago selfie selva sierra sol soñar subir sur
tarifa templo temporada ticket tierra tigre tomar toyota traductor tropical trotar tránsito turco túnel ubicación
uruguayo vagar valle vehículo venida venir verano visitado vista volante volver vuelta vía zona

[animals names]
animal animales bichos fauna mascotas reino_animal zoológico

[animals]
abeja abeja_reina abejita abejorro abejón abubilla acuario adiestrador adiestramiento adiestrar adoptar_un_perro agalla
agapornis aguará aguará_guazú aguaviva aguijón aguilucho agutí ajolote akita ala alacrán alado alazán albatros alce
aleta aletear aleteo aligátor alimaña alimento_balanceado almeja alondra alpaca alpiste amaestrado amaestramiento
amaestrar amansar anaconda anfibio angora anguila anidar animal animal_planet animalada animalesco animalista animalito
animalucho antirrábica antílope anémona apareamiento aparear apicultor apicultura araña arañita arca_de_noé ardilla
ardillita arenque argentinosaurio armadillo armiño arrear arreo artrópodo arácnido asno asta atún aullador aullar
aullido ave ave_rapaz avestruz aviar aviario avicultura avispa avispero avispón avistaje avistamiento_de_aves avícola
babieca babosa babuino bagheera bagre bagrecito bagual balar balido ballena ballena_franca ballenato baloo balto bambi
bandada bandurria barigüí barracuda barritar basset batracio beagle bebedero becerro beluga benteveo berberecho berrear
bestia bestiario besugo bicharraco bichero bicherío bichito bichito_de_luz bicho bicho_bolita bicho_canasto bicho_feo
bichón bigotes_de_gato biguá bioparque bisonte boa boby boga bogavante bonobo border_collie borrega borrego borreguito
borrico bosta bovino bozal boñiga bramar bramido branquia brontosaurio bucéfalo buey bugs_bunny buitre bulldog
bulldog_francés burra burro bípedo bóxer búfalo búho cabalgadura cabalgar cabalgata caballada caballar caballeriza
caballito caballito_de_mar caballo cabecita_negra cabra cabrita cabritilla cabrito caburé cacarear cacareo cacatúa
cacería cachalote cachirla cachorra cachorrita cachorrito cachorro caimán calamar calandria camada camaleón camarón
camella camello camélido can canario canarito cangrejo canguro caniche caniche_toy canino caparazón capibara caprino
caracol caracolito carancho carayá cardenal_amarillo cardumen caribú carnada carnero carnívoro carpa_koi carpincho
carpintero_real carroña carroñero cascabel cascarudo castor castración castrado castrar casuario catita cauquén caza
cazador cazar cazón cebra cebú cerda cerdito cerdo cervatillo cetrería cetáceo chacal chajá chancha chanchito chancho
chatrán chicharra chihuahua chimango chimpancé chinche chinchilla chingolo chiquero chita chiva chivito chivo chorlito
chow_chow churrinche ciempiés cierva ciervo cigarra cigüeña cigüeñuela cisne cloquear coatí cobaya cobayo cobra cocear
cochinillo cochino cocker cocodrilo codorniz coipo cola coletazo colibrí collie colmena colmillo comadreja comadrejita
comedero coneja conejera conejillo conejito conejo copito_de_nieve corcel corcovear corderito cordero cormorán cornada
cornamenta cornear corral correa correcaminos corzo corzuela cotorra cotorrita cousteau coyote cresta criadero criador
criar crin crisálida croar crustáceo cría cuac cuadrúpedo cucaracha cucha cuerno cuervo cuidador_de_animales cuis
culebra culebrita cuzco cuzquito cánido cóndor dar_la_pata delfín demonio_de_tasmania depredador desovar desparasitado
desparasitar dingo dinosauria dinosaurio diplodocus doberman dodo dogo dogo_argentino dogui dolly doma domador domar
domesticación domesticado domesticar dragona dragón dragón_de_komodo dromedario dugongo dumbo dálmata dóberman ecoparque
ecuestre elefanta elefante elefante_marino elefantito embestir emplumado emplumar empollar emú encabritar enjambre
enjaular ensillar entomología equino erizo erizo_de_mar escama escarabajo escorpión escuerzo espátula_rosada esquila
esquilar establo estornino estrella_de_mar esturión extinción extinto faisán fauna felino feroz fiera firulais flamenco
flipper foca forraje foxterrier frailecillo fénec gacela galgo gallareta gallina gallinero gallinita gallito
gallito_de_río gallo galopar galope galápago gamo ganadero ganadería ganado gansa gansito ganso garfield garra garrapata
garrita garza gata gata_peluda gatazo gatero gatito gato gato_montés gato_negro gato_persa gato_siamés gatuna gatuno
gaturro gavilán gaviota gecko geco giba gibón gineta gliptodonte golden golden_retriever goldfish golondrina goodall
gorgojo gorila gorjear gorjeo gorriona gorrión gran_danés granja graznar graznido grillo grulla gruñido gruñir guacamayo
guanaco guarida guau guepardo gusanito gusano hachiko halconcito halcón harpía hello_kitty hembra herbívoro herradura
hibernación hibernar hiena hipocampo hipopótama hipopótamo hocicar hocico hormiga hormiguero hormiguita hornero huemul
hurona hurón husky husmear hábitat hámster ibis iguana impala incubar insecto inseminar invertebrado isoca jabalí jaguar
jamelgo jaula jaulita jauría jején jerbo jilguero jinete jineteada jinetear jirafa joroba jote jumento koala krill kudú
labrador ladilla ladrar ladrido lagarta lagartija lagarto lagarto_overo laika lambetear lamer lampalagua lamprea lanar
langosta langostino lanudo larva lassie laucha lebrel lechona lechoncito lechuza lechón lengüetazo leona leoncita
leoncito leopardo leopardo_marino león libélula licaón liebre liendre lince lirón llama loba lobato lobera lobería
lobezno lobito lobito_de_río lobo lobo_de_mar lobo_marino lobos loica lombriz lora lorito loro luciérnaga lémur macaco
macá macá_tobiano madriguera majada maltés mamba mamba_negra mamboretá mamut mamífero manada manatí mandril mangangá
mangosta manguruyú manso mantarraya mantis mantis_religiosa manuelita mapache mara marabú mariposa mariquita marmota
marsopa marsupial martineta martín_pescador mascota mascotita mastodonte mastín matungo maullador maullar maullido
medusa megalodón mejillón mendieta merluza miau michi michifuz michino mickey minina minino mirlo moby_dick mofeta
mojarra mojarrita molusco mona monito mono mono_aullador montar_a_caballo montura moquillo mordedura morder mordida
mordisquear morsa mosca moscardón moscón mosquita mosquito mover_la_cola muflón mugido mugir mula mulita mulo
mundo_marino murciélago musaraña muu narval nemo nidada nido novilla novillo nutria oca oceanario ocelote ofidio oink
okapi olfatear olisquear omnívoro orangutana orangután orca ordeñar ordeñe ordeño ornitología ornitorrinco oruga osa
osezno osito oso oso_hormiguero oso_panda oso_pardo oso_polar ostra oveja oveja_dolly ovejero ovejero_alemán ovejita
overo ovino ovíparo pacer pacú padrillo pajarera pajarillo pajarito pajarraco pajarón paloma paloma_mensajera palomar
palometa palomo panal panda panda_rojo pantera pantera_negra papagayo paquidermo parvada parásito paseador
pasear_al_perro pastar pastor_alemán pastor_belga pastorear pastoreo pata patito pato pato_criollo pato_donald patí pavo
pavo_real pecarí pececillo pececito pececitos pecera pecho_colorado pedigree pedigrí pegaso pejerrey pelaje pelambre
peligro_de_extinción peludo pelícano pequinesa pequinés percebe percherón perdiguero perdiz perezoso_de_tres_dedos
perico pericote periquito perra perrazo perrera perrero perrito perrito_faldero perro perro_callejero perro_guardián
perro_policía perro_salchicha perrote perruna perruno pesca pescadito pescador pescar petirrojo petrel pez pez_dorado
pez_espada pez_gato pez_globo pez_luna pez_martillo pez_payaso pezuña pezuñita piar piara picadura picaflor pichicho
pichona pichón pico picotazo picotear pingo pingüinera pingüino pingüino_emperador pinzón piojo piolín pipeta piraña
pirincho pitbull pitón plaga plancton platero pluma plumaje plumífero pluto pocilga pointer polilla pollito pollo
polluelo pomerania poner_huevos poni ponzoña ponzoñoso porcino potra potranca potranco potrillito potrillo potro presa
pretal primate pterodáctilo pudú puerco puercoespín pug pulga pulgoso pulgón pulpito pulpo puma pumba purina pájaro
pájaro_carpintero pájaro_loco quetzal quiquiriquí quirquincho rabo rana ranita rapaz rascador rata ratita ratona
ratoncito ratonera ratonero ratón raza rebaño rebeco rebuznar rebuzno recua reino_animal relinchar relincho renacuajo
reno reptar reptil reserva_animal revolotear rey_de_la_selva rinoceronte rintintín rocinante rocín rodeo roedor
ronronear ronroneo rottweiler rugido rugiente rugir ruiseñor rumiante rumiar róbalo sabandija sabueso sacar_al_perro
safari salamandra salmón saltamontes salvaje samoyedo sanguijuela santuario_animal sapito sapo sardina sarna sarnoso
schnauzer scooby scooby_doo semental serpentario serpentear serpiente setter shar_pei shiba shih_tzu siamesa siamés
silvestre simba simio snoopy sphynx suricata surubí sábalo tamandúa tambo tapir tararira tarascón taruca tarántula tatú
tejón telaraña temaikén tentáculo termita termitero ternera ternerito ternero tero terranova terrario terrier teru_teru
tiburón tiburón_blanco tigre tigrecito tigresa tigrillo timón_y_pumba tiranosaurio tití toby tom_y_jerry tonina topo
torcaza tordillo tordo torito toro tortuga tortugo tortuguita tortugón trasquilar triceratops trinar trino tritón trompa
tropilla trotar trucha tucu_tucu tucán tábano tórtola ubre ulular unicornio urraca urutaú vaca vacuno vaquillona vaquita
vaquita_de_san_antonio varano velociraptor venado venenoso vertebrado veterinaria veterinario viborita vicuña vinchuca
visón viuda_negra vizcacha víbora whiskas willy yacaré yacutinga yaguareté yaguarundí yak yarará yegua yegüita yorkshire
zaino zancudo zarigüeya zarpa zarpazo zoo zoofilia zoología zoológico zorra zorrino zorrito zorro zorro_gris zorzal
zoólogo zumbar zumbido zángano ácaro águila ñandú ñu órix

[animals weak]
acariciar acechar adopción adoptar agua alambrado alguacil alimentar alimento almohadilla amo anzuelo arañar arisco
arnés arrastrar atacar atrapar balanceado bayo bañar bestial bicha bigote bolita bosque boxer bravo brincar burrito
cadena callejero campo cardenal carpa cautiverio celo chillar circo clemente collar colonia comer cornudo correr
corretear criatura cuero cueva cuidador cuidar dañino depredar desierto devorar diente doméstico dorado dueño embestida
enorme escapar escarbar especie estanque excremento fiel galpón gigante granjero grano guardián hambriento herir hoyo
huella hueso huevo inofensivo instinto juguetón jungla kitty laguna lana latir leche lengua lomo macho mamar mancha
marino marta melena mero miel migrar mimoso montar morena mosquitero mugriento nadar nocturno océano olfato oreja
orejudo palomita pantano parir pasear pasto pastor pastura patita pava peligroso pelo pelota perezoso perseguir petiso
picar pichi piedritas piel pisar planear pradera preñado protectora pupa pío rabia rabioso rascar rasguñar rastrear raya
rayado refugio rescatar reserva revolcar rienda roer río sabana sacrificar salchicha saltar salto selva selvático sepia
sigiloso soltar tierno trampa tranquera trepador trepar tropa uña vacunar veloz veneno ventosa volar vuelo zambullir

[love names]
amor amor_y_pareja amores citas enamorados noviazgo pareja parejas romance romances romántico

[love]
a_ciegas a_la_luz_de_las_velas a_primera_vista abracito abrazable abrazar abrazarse abrazo abrazote acaramelado
acaramelar acaramelarse acariciar achuchar acostarse_con acurrucar acurrucarse admirador admirador_secreto adoración
adorado adorar adulterio adán_y_eva adúltero afectivo afecto afectuosamente afectuoso affaire afrodisiaco afrodisíaco
afrodita ajuar albergue_transitorio alcoba alianza alma_gemela almas_gemelas altar amada amado amadísimo amancebamiento
amante amantísimo amar amar_a amarse amartelado amartelar amatoria amatorio amigo_con_derechos amigos_con_beneficios
amigos_con_derechos amigovia amigovio amigovios amiguito amor amor_a_distancia amor_a_primera_vista amor_adolescente
amor_ciego amor_de_mi_vida amor_de_verano amor_eterno amor_imposible amor_libre amor_loco amor_mío amor_no_correspondido
amor_perdido amor_platónico amor_prohibido amor_propio amor_puro amor_secreto amor_verdadero amorazo amorcete amorcillo
amorcito amore amorosa amorosamente amoroso amorzote amorío andar_de_novio andar_de_trampa andar_juntos anillito anillo
anillo_de_bodas anillo_de_compromiso aniversario aniversario_de_bodas apapachar apapacho apasionadamente apasionado
apasionamiento apasionar apego app_de_citas apretujar ardiente ardientemente arrastrar_el_ala arrejuntarse arrobado
arrobamiento arrullar arrumaco atracción atracción_fatal atrayente aventurita añoranza añorar badoo balada bebu
benedetti besable besar besazo besito besitos beso beso_apasionado beso_francés beso_robado besos besos_y_abrazos besote
besucón besuquear besuquearse besuqueo bichi bienamado bigamia bisexual boda boda_soñada bodas_de_oro bodas_de_plata
bolero bombona bombonazo bomboncito bombón bonnie_y_clyde bridget_jones buen_partido buenmozo bumble bécquer
bésame_mucho caballeroso cachondo caer_rendido caja_de_bombones calentar_la_pava calentona calentura calentón caliente
calisto calzonazos cama_matrimonial camelar camila_y_ladislao camote canción_de_amor carantoña caricia carilindo cariño
cariñosamente cariñosito cariñoso carta_de_amor cartita casadero casado casamentero casamiento casanova casar casarse
casate_conmigo casi_algo casorio castidad catorce_de_febrero cautivador cautivante cautivar celar celestina celos celosa
celosito celoso celosísimo celópata cena_romántica ceremonia_nupcial chamaca chamullar chamullo chamuyar chamuyero
chamuyito chamuyo chapada chapar chape chapecito chaperón chapón chonga chongo chonguear chonguerío chonguito chuponcito
chupón churri cielito cielo_mío cintillo cita cita_a_ciegas cita_doble cita_romántica citita clavar_el_visto
cleopatra_y_marco_antonio coger colgar_la_galleta comer_la_boca comieron_perdices comprometerse comprometida compromiso
con_amor con_vos concubina concubinato concubino condón conquistador conquistar consorte contacto_cero
contigo_pan_y_cebolla convivencia conviviente convivir conyugal copular coquetear coqueteo coqueto corazoncillo
corazoncito corazón corazón_partido corazón_partío corazón_roto cornuda cornudo correspondido cortar_con
cortar_el_rostro cortejante cortejar cortejo corín_tellado crisis_de_pareja crush cucharear cucharita cuchi cuchicuchi
cuerneado cuernear cuernito cuernudo cumbres_borrascosas cumplemés cupido cursi cursilería cyrano cásate_conmigo cónyuge
dama_de_honor dame_un_beso dar_bola dar_calabazas dar_el_sí dar_pelota darcy de_la_mano decepción_amorosa
declaración_de_amor declarar_su_amor declararse dedicatoria dejar_plantado derretirse desamor desamorado desdémona
deseable deseado desear desenamorado desenamoramiento desenamorar desenamorarse desencuentro desengaño deseo
desilusionado desilusión deslumbrado deslumbrar desnudar desnudo despechada despechado despechados despecho
despedida_de_soltera despedida_de_soltero desposado desposar devoción diario_de_una_pasión diosa divorciada divorciado
divorciar divorcio don_juan donde_hubo_fuego donjuanismo donjuán dormir_juntos dote dueña_de_mi_corazón
dueño_de_mi_corazón dulcinea día_de_los_enamorados echar_de_menos echar_el_ojo el_amor_en_los_tiempos_del_cólera
el_uno_para_el_otro embelesado embelesamiento embelesar embeleso embobado empalagoso emparejar emparejarse enamorada
enamoradamente enamoradito enamoradizo enamorado enamorador enamoradísimo enamoramiento enamorar enamorarse enamoriscar
encamar encamarse encamotado encamotar encandilar encantar encaprichado encaprichar encarador encarar encariñado
encariñar encariñarse enganchado engañado engañar engañarse engaño enloquecer_de_amor ennoviarse enrollarse ensoñación
enternecer envejecer_juntos enviudar epitalamio eres_mi_todo eres_mi_vida eros erotismo erótica erótico
escapada_romántica escena_de_celos esponsales esposa esposo estar_de_novia estar_de_novio estar_de_trampa
estar_en_pareja estar_enamorado estar_juntos ex ex_novia ex_novio excitación excitado excitante excitar exes exesposo
exmarido exmujer exnovia exnovio expareja extramatrimonial extrañar fascinado fato felices_para_siempre festejante
fidelidad fiel filito first_dates flecha_de_cupido flechado flechar flechazo flirtear flirteo fogoso follar fornicar
franelear franeleo friendzone galanazo galancete galante galantear galanteo galantería galán galán_de_novela garchar
garche gay ghostear ghosteo ghosting gordi gorreado gorrear gran_amor grindr guapo gustar hacer_cucharita hacer_el_amor
hacer_gancho hacer_match hacer_ojitos happn hasta_que_la_muerte_nos_separe hay_onda hay_química heathcliff hechizado
hechizar hecho_el_uno_para_el_otro hermosura heterosexual histeriquear histeriqueo historia_de_amor hombre_de_mi_vida
hombre_ideal homosexual huesito idea_vilariño idilio idolatrar idílico infatuación infidelidad infiel infielmente
inner_circle inseparable intimar intimidad irresistible isolda jack_y_rose jeva julieta juntarse juntitos junto_a_vos
juntos juntos_para_siempre kamasutra la_ama la_extraño la_quiero labio lancear lancelot langa lascivia lascivo lencería
lesbiana levantador levante libidinoso libido ligar ligue ligón lo_ama lo_extraño lo_quiero loca_de_amor loca_por_ti
loca_por_vos locamente loco_de_amor loco_por_ti loco_por_vos love love_actually lujuria lujurioso luna_de_miel madrigal
mal_de_amores malquerer manosear manoseo marcha_nupcial maridito marido mariposas_en_el_estómago mariposas_en_la_panza
marital match matchear matrimonial matrimoniar matrimonio matrimonio_igualitario me_atrae me_atraés me_cortó me_dejaste
me_dejó me_enamorás me_enamoré me_encantas me_encantaste me_encantás me_gusta_alguien me_gustabas me_gustas me_gustaste
me_gustás me_mueve_el_piso me_quiere_no_me_quiere me_re_gustas me_re_gustás me_volvés_loco me_vuelve_loca me_vuelve_loco
media_medalla media_naranja meetic melibea meloso mesario mesiversario metejoneado metejonear metejón meter_los_cuernos
mi_alma mi_amada mi_amado mi_amor mi_bebé mi_bombón mi_chica mi_chico mi_cielo mi_corazón mi_esposa mi_gordi mi_hombre
mi_marido mi_otra_mitad mi_princesa mi_príncipe mi_reina mi_rey mi_sol mi_tesoro mi_vida mimar mimito mimo mimosa mimoso
miradita monogamia monógamo morir_de_amor morrear mover_el_piso muero_por_ti muero_por_vos mujer_de_mi_vida mujer_ideal
mujercita mujeriego neruda nido_de_amor no_me_dejes noche_de_bodas noche_de_pasión novia noviar noviazgo noviecita
noviecito noviero novieta noviete novio nuevo_amor nupcial nupcias okcupid orgasmo orgullo_y_prejuicio orgía
osito_de_peluche otelo padrino_de_boda palpitar para_siempre pareja pareja_abierta pareja_estable pareja_ideal
pareja_perfecta parejita partir_el_corazón partir_la_boca paseo_romántico pasional pasión pata_de_lana pedida_de_mano
pedir_casamiento pedir_la_mano pedir_matrimonio pegar_onda peluche pena_de_amor perder_la_cabeza perdidamente picaflor
pienso_en_ti pienso_en_vos piquito piropeador piropear piropeo piropo plantón platónico poema poema_de_amor poliamor
poliamoroso poligamia pollerudo pololear pololo polvo_mañanero polígamo poner_los_cuernos ponerse_de_novio posesivo
preciosura prematrimonial prendado prendar prenupcial preservativo pretendida pretendiente primer_amor primer_beso
primera_cita princesita prometida prometido propuesta_de_matrimonio provocativo prueba_de_amor príncipe_azul
pétalos_de_rosa quedate_conmigo querendón querible querida queridísimo quédate_conmigo ramito ramo ramo_de_flores
ramo_de_novia recasar recién_casados reconciliación reconciliar reconciliarse reconquistar red_flag reenamorar
reencuentro registro_civil reinita relación relación_a_distancia relación_abierta relación_seria relación_tóxica
requiebro responsabilidad_afectiva revolcón robar_el_corazón roberto_galán rollo_amoroso romance romancecito romancero
romanticismo romanticona romanticón romeo romeo_y_julieta rompecorazones romper_con romper_el_corazón románticamente
romántico rosa_roja rosas_rojas ruborizar ruptura sal_conmigo salir_con salir_con_alguien salir_de_novios salir_juntos
salí_conmigo san_valentín seducción seducido seducir seductor seductora seductoramente semana_de_la_dulzura sensual
sensualidad sensualmente sentimental sentimiento separación separación_de_bienes separado separarse ser_infiel
ser_novios serenata sexo sextear sexting sexual sexualidad sexy siempre_juntos siempre_tuya siempre_tuyo sin_ti
sin_tu_amor sin_vos solo_vos soltar_los_galgos solterito soltero solterona soltería solterón somos_novios soneto
sonrojar sos_divina sos_hermosa sos_hermoso sos_linda sos_lindo sos_mi_todo sos_mi_vida sos_mía sos_mío sos_preciosa
sos_todo sos_única sos_único soy_tuya soy_tuyo soñar_contigo stalkear stalkeo storni sueño_con_vos sugar_daddy suspirar
suspiro swinger sí_quiero te_adoro te_amaba te_amaré te_amo te_amo_tanto te_besé te_deseo te_elijo te_extraño
te_necesito te_pienso te_querré te_quería te_quiero te_quiero_mucho te_quise te_re_amo te_re_extraño te_re_quiero
te_sueño telo tener_novia tener_novio tener_onda tener_piel tenorio terapia_de_pareja tercero_en_discordia ternura
ternurita tesorito tiernamente tinder tirar_la_onda tirar_los_galgos tirar_los_perros tirar_los_tejos tirar_onda tkm
tomarse_un_tiempo toquetear toqueteo tortolito tortolitos touch_and_go tqm traicionar traición transar tranzar tristán
triángulo_amoroso trío_amoroso tu_amor tu_boca tu_mirada tu_piel tu_sonrisa tus_labios tus_ojos tálamo tórrido tóxico
tú_y_yo un_beso un_clavo_saca_otro_clavo unión_civil valentín venus vestido_de_novia vida_mía viejo_amor virginidad
viudo vivan_los_novios vivir_juntos voluptuosidad volver_a_amar volver_con_el_ex volver_juntos volvé_conmigo vos_y_yo
votos_matrimoniales vuelve_conmigo wanda wandagate yo_me_quiero_casar yo_también_te_amo último_beso

[love weak]
abandonado abandonar abandono acompañar acostar adiós admirar adorable afinidad agarrar alegría alma amable amigo
amistad anhelar anhelo anoche ansiar apretar arder ardor arrepentir atento atractivo atraer atrapar aventura azucena
bailar belleza bello bloquear boca bonito brazo buscar calentar cama canción candidato caramelito caramelo carta cautivo
cena cenar cercanía chica chico chispa chocolate cielo clavar clavel compañera compañero complicidad comprometer
comprometido conexión confesar confesión confianza confiar conmigo conocer consolar contacto contigo corresponder cortar
cosquillita cuerno cuernos cuidar cumplido cómplice declaración dedicar dejado dejar derretir desapego desencanto
desilusionar despedida destino desvelo discusión discutir distancia divino dolor dominado doncella dulce dulzura echar
elegir emocionar emoción encantador encantadora encantamiento encanto encontrar encuentro enganchar engatusar enlace
enloquecer entregar escapada escribir esperar esquela estrella eternamente eternidad eterno extraño facha fachero
fantasía fascinante fascinar felicidad feliz fervor fingir flaco flashear flor flores frenesí fresia fuego fuga ganas
gardenia girasol gordita guiñar guiño halagar halago hechizo herida herir hermoso histérico hombre hortensia hotel ideal
idealizar ignorar ilusionado ilusionar ilusión imposible indiferencia indirecta insinuar insistir interesar invitación
invitar jazmín junto juramento jurar lance lastimar latir lealtad levantar linda lindo lirio llama llamar llorar loco
locura luna lágrima magia mano margarita mañanero mensaje mentir mina mirada mirar morocho muchacho mujer musa necesitar
nervioso nomeolvides nostalgia obsesión oficializar ojo olvidar onda orquídea osito pedida pelea pelear perdonar perdón
perfume perseguir piba pico piel placentero placer plantar poesía precioso pretender princesa prohibido promesa prometer
proponer propuesta provocar príncipe psique pétalo quedar querer querido querubín química rapidito rato rechazar rechazo
recordar recuerdo reencontrar regalar regalo regresar reina respeto rogar romper rosa rosas rubio salidita salir secreto
sentir separar siempre sinceridad sincero soledad solo soltar sonreír sonrisa sorpresa soñar sueño sufrir suplicar
susurrar sábana tarjetita temblar tentación tentar terminar tesoro tierno tocar touch trampa triste tristeza tulipán
tuyo tímido unir unión valentino vela velada verano verso vida violeta visto volver yugo éxtasis íntimo único

[work names]
chamba curro empleo laburo mundo_laboral oficina trabajo trabajos vida_laboral

[work]
a_destajo abogado abrochadora absentismo accenture accidente_laboral accionista acindar acoso_laboral actuario
ad_honorem adecco administración administrador administradora administrar administrativo aduanero afilador after_office
afterwork agarrar_la_pala agencia_de_empleo agenda agendar agotamiento agremiado agremiar agricultor agricultora
agricultura agrimensor agrónomo aguinaldo ajetreo alambrador albañil albañilería alcahuete alfarero almacenero
almuerzo_de_trabajo analista andamio anestesista anses antigüedad antigüedad_laboral apercibimiento apicultor apoderado
aprendiz aprendiza archivador archivar archivista arcor arqueo arquitecto arriero art artesano asalariado asalariar
ascender ascendido ascenso ascensorista aserradero asesor asesoramiento asesorar asesoría asistente aspirante astillero
atareado ate atención_al_cliente atender auditar auditor auditora auditoría aumento aumento_de_sueldo ausentismo
autoempleo automotriz autónomo auxiliar ayudante azafata azafato bachero balancete bancario banquero baradel barbero
barista barman barrendero barrionuevo basurero becario bibliorato bibliotecario bien_pago bioquímico biólogo boletero
bolsa_de_empleo bolsa_de_trabajo bombero bonificación bono bonus bracero brainstorming briefing bufete buhonero bumeran
burnout burocracia burócrata buscar_empleo buscar_laburo buscar_trabajo búsqueda_laboral cadena_de_montaje cadeta cadete
cadetería cajera cajero call_center camarera camarero camarógrafo cambiar_de_trabajo cambiar_el_turno cambiar_turno
camionera camionero campesinado canillita capacitación capacitado capacitador capacitar capacitarse capataz capataza
cargo carguito carnicero carpeta_médica carpintero carpintería carrefour carta_de_presentación carta_de_recomendación
carta_de_renuncia carta_documento cartero cartonera cartonero casa_matriz ccoo ceo ceramista cerrajero cesante
cesanteado cesantear cesantía cese cgt chacarero chamba chambeador chambear chambita changa changador changarín chango
changuear changuita chapista checador chef chofer chupamedias churrero chófer científico cirujano clase_obrera
clase_trabajadora cliente clientela clima_laboral coach coaching cobrador cobrar cobrar_el_sueldo cobrar_en_negro
cobro_negro cochero cocinero coffee_break cofundador colchonero colectivera colectivero colega colocador
comercialización comerciante comercio comisario comisión_interna community_manager compañera compañero
compañero_de_oficina compañero_de_trabajo computrabajo concesionario conchabado conchabar conchabo
conciliación_obligatoria conductor confitero conseguir_laburo conseguir_trabajo conserje constructor constructora
consultor consultora consultoría contabilidad contable contador contadora contaduría contratación contratada contratado
contratante contratar contratista contrato contrato_basura contrato_temporal contrato_temporario convenio
convenio_colectivo convenio_laboral cooperativa cooperativismo coordinación coordinador coordinadora coordinar copero
corporación corporativo corralón corredor cosechador cosechero cosmetólogo costurera costurero coworking credencial cta
ctera cuadrilla cubrir_el_turno cubrir_un_turno cubículo cuenta_sueldo cuentapropismo cuentapropista cuidador cuil cuit
cumplir_horario currante currar currelar curriculum curriculum_vitae currito curro currículo currículum currículum_vitae
custodio cv dactilógrafo daer dar_el_raje data_entry de_guardia deadline dejar_el_trabajo delegado delegar deloitte
dentista dependiente depilador depositario derecho_de_piso derechos_laborales desarrollador desempeñar desempeñarse
desempeño desempleado desempleo deshollinador deslomar desocupación desocupada desocupado despachante despachar despacho
despedido despedir despido despido_masivo desvinculación desvincular diariero dibujante diligente dimitir directivo
director directora directorio diseñador diseñadora distribuidor doble_turno docente doctora dunder_mifflin durlero
día_de_cobro día_de_pago día_del_trabajador día_franco día_hábil día_laborable día_laboral día_libre ebanista economista
edenor editor eficiente ejecutiva ejecutivo ejercer electricista embalador empaquetador empleabilidad empleada
empleada_doméstica empleadita empleado empleado_del_mes empleado_público empleador emplear emplearse empleo emprendedor
emprendedora emprendedurismo emprender emprendimiento empresa empresariado empresarial empresario en_blanco en_negro
encargada encargado encuadernador enfermero engrapadora ensamblar entrevista entrevista_de_trabajo entrevista_laboral
entrevistado entrevistador entrevistar escalafón escribano escribanía escritor escritorio especializar esquilador
esquirol estanciero estar_de_franco esteticista estibador estilista estresado estrés estrés_laboral estudio_contable
estudio_jurídico excel expediente experiencia_laboral explotación explotado explotador explotadora explotar exportador
fabricación fabricante fabricar fabril facturar faena farmacéutico fecha_de_entrega feedback feriado feriante ferretero
ferretería ferroviario fiambrero fichada fichaje fichar fichero fin_de_mes finiquito fiverr flete fletero
flexibilidad_laboral flexibilización flexibilizar florista fondo_de_desempleo fontanero fordismo formulario
fotocopiadora fotocopiar fotógrafo franco franco_compensatorio franquicia freelance freelancer fresador frigorífico
frutero full_time fumigador fumigadora funcionariado funcionario fundador fundidor fábrica gafete galpón ganadero
ganapán ganarse_el_pan ganarse_la_vida gasista gendarme gerencia gerenciador gerencial gerenciar gerenta gerente
gestionar gestión gestor geólogo glassdoor globant godín gomero granjero grapadora gratificación gremial gremialismo
gremialista gremio guardaespaldas guardavidas guardiacárcel hacendoso hacer_carrera hacer_changas hacer_horas_extra
hachero haraganear haragán headhunter heladero herramienta herrero herrería holgazanear holgazán home_office honorario
hora_de_almuerzo hora_de_entrada hora_de_salida hora_extra hora_pico horario horario_corrido horario_laboral horas_extra
horas_extras horticultor huelga huelga_general huelguista idoneidad ilustrador importador imprentero incentivo indeed
indemnización indemnizar industria industrial ineficiente infojobs informalidad informe ingeniero inspector instalador
instructor instrumentador interinato interino inventario investigador ir_a_trabajar ir_al_trabajo jardinera jardinero
jefa jefatura jefazo jefe jefe_de_personal jefe_de_área jefecito jefita jerárquico jira jornada jornada_completa
jornada_laboral jornal jornalero joyero jubilación jubilado jubilar jubilarse jubilatorio jubileta juez juicio_laboral
kinesiólogo kiosquero la_fraternidad labor laborable laboral laboralista laboralmente laborar laboratorista laborioso
laborismo labrador labranza laburador laburadora laburante laburar laburazo laburito laburo lamebotas lavandero
lavaplatos lechero legajo ley_laboral leñador licencia licencia_médica licencia_por_maternidad liderar liderazgo
limpiador limpiadora linkedin liquidación liquidador lockout locutor logística lugar_de_trabajo lustrabotas lustrador
luz_y_fuerza línea_de_montaje madrugar maestranza maestro maestro_mayor_de_obras magistrado mal_pago maletero maletín
mameluco management manager mandamás manicura mano_de_obra mano_derecha manos_a_la_obra manpower mantero manufactura
manufacturar manufacturero maquila maquillador maquinista marcación marcar_tarjeta marinero marketing martillero
masajista matarife matricero mayordomo mayorista me_despidieron me_echaron me_rajaron mecanógrafo mecánico media_jornada
medida_de_fuerza medio_tiempo meeting memo memorando memorándum mensajero mensualidad mentor mentoría mercado_laboral
mercado_libre mercadolibre meritocracia mesero metalurgia metalúrgica metalúrgico microemprendimiento minero minería
ministerio_de_trabajo minorista mobbing modista monotributista monotributo montador mostrador motoquero motorman moyano
moza mozo mucama mucamo multinacional mánager médico negociar negocio negreado negrear negrero networking niñera niñero
nombramiento notario nutricionista nómina obra obra_social obrador obrera obrerismo obrero ocho_horas ocupacional
ocupación odontólogo oferta_laboral oficina oficinista oficinita oficio oit olla_popular onboarding operador operadora
operaria operario orden_del_día orfebre organigrama organizacional outsourcing overol paga paga_extra panadero papeleo
papelerío parar_la_olla paritaria paro paro_general parquista part_time pasante pasantía pastelero patovica patrona
patronal patroncito patrón pausa_activa peajista pedidosya pedir_aumento peluquero pensionado perforadora periodista
perito personal_doméstico período_de_prueba pescadero pescador pescadora petrolero peón piletero piloto pintor piquete
pizzero planchador planificar planilla planta_permanente plantilla pleno_empleo plomero plomería pluriempleo
plus_salarial pocero podador podólogo policía poner_el_hombro ponerse_la_camiseta por_hora portafolio portera portero
portuario posición_laboral postulación postulante postular practicante preaviso precariedad precarización precarizado
precarizar prejubilación prejubilar preocupacional presentismo presupuestar presupuesto preventista previsional
primero_de_mayo proactivo procrastinar procurador producción producir productividad productivo productor profesional
profesionalidad profesionalizar profesionalmente profesión profesor profesora programador programadora project_manager
proletariado proletario promotor proveedor proyecto psicotécnico psicólogo publicista puestazo puestero puesto
puesto_de_trabajo puesto_vacante puntualidad pyme quedarse_sin_trabajo quehacer quincena quintero quiosquero radiólogo
rajar randstad rappi rappitendero reajuste rebuscársela rebusque recepcionista recibo_de_sueldo reclutador reclutadora
reclutamiento reclutar recolector recontratar recursos_humanos redactor reemplazante reemplazo reestructuración
reforma_laboral reincorporación reincorporar relación_de_dependencia relojero remisero remito remuneración remunerado
remunerar rendimiento rentado renuncia renunciado renunciante renunciar repartidor repartidora reportar reporte
reportero repositor repositora repostero restaurador retiro_voluntario retribución retribuir retroactivo reunirse
reunión reunión_de_trabajo riesgo_de_trabajo rompehuelgas romperse_el_lomo ropa_de_trabajo rrhh rucci sac
sala_de_reuniones salarial salarialmente salario salario_mínimo salida_laboral sancor sap sastre se_busca_empleado
secretaria secretario secretaría seguridad_social seguro_de_desempleo semana_laboral sepulturero sereno
serruchar_el_piso servicio_técnico sin_laburo sin_trabajo sindical sindicalismo sindicalista sindicalizado sindicalizar
sindicato sirvienta sirviente slack smata sobrecarga sobrecargado sobresueldo socio sodero soldador soldar sommelier
staff startup stock subcontratación subcontratado subcontratar subcontratista subdirector subempleo subgerencia
subgerente subjefe subordinado subsidiaria sucursal sudar_la_gota_gorda sueldazo sueldito sueldo sueldo_bruto
sueldo_básico sueldo_mínimo sueldo_neto sueldón supervisar supervisión supervisor supervisora suplencia suplente suteba
tachero talabartero taller tambero tapicero taquígrafo tarea tasador tasadora tatuador taxista taylorismo teambuilding
teams techint techista telefonista telegrama telemarketer teleoperador teletrabajador teletrabajar teletrabajo temporero
tercerización tercerizado tercerizar tesorero tesorería tester the_office tiempo_completo tintorero tipógrafo
titularizar tomarse_el_día topógrafo tornero tosco trabajador trabajadora trabajar trabajazo trabajito trabajo
trabajo_duro trabajo_en_equipo trabajo_en_negro trabajo_remoto trabajoso trabajólico trabajón tractorista traductor
traductora trajinar tramitar transportista trayectoria trello trepador trámite turno turno_de_noche turno_mañana
turno_noche turno_rotativo turno_tarde técnico uatre ubaldini uberista ugt uia uniforme unilever uocra uom upcn upwork
uta vacaciones_pagas vacante vagancia valet vandor vendedor vendedora vender vendimiador ventas verdulero veterinario
viajante viaje_de_negocios vida_laboral videoconferencia vidriero vigilante viático viáticos vocacional vocación
workaholic workana workshop yesero ypf yugar yugo zafrero zapatero zinguero zonajobs óptico

[work weak]
acomodado acomodo acompañante acuerdo adeudar adicional agencia agobiar agotado agotador agotar almorzar almuerzo anotar
aporte apurar archivo armar arreglar asamblea asignar atención atrasado ausente bancar bancaria banco bar blanco botones
básico cadena café caja calendario calificado cambio campo cansado cansancio cansar cantera capacidad carga carpeta
carrera casco casero cerrar cesar charla cheque chupamedia comercial comisión compañía competente compromiso computadora
comunicado conducir conflicto construir consultorio convenir convocar corbata correo cosecha cotizar creativo cubrir
cuenta cumplidor cumplir dedicación demanda demorar departamento depósito descansar descanso descontar descuento destajo
dirección dirigir discutir diseñar diurno documento dueño echado echar efectivo eficaz eficiencia empezar encargar
encargo entrega entregar equipo esclavo esforzar esfuerzo estudio evaluación exhausto exigencia exigente exigir
experiencia exportar extra factura facturación falta faltar feria fiaca fijo finde firma firmar fletar ganancia ganar
garpar guarda guardia guita hacer hora impago imprenta impresora imprimir incompetente inepto ingresar ingreso
inspeccionar inspección instalar inútil jerarquía kiosco licenciado lidiar limpiar llamada llamar local lunes líder
madrugada madrugón mail mandar mandón mantenimiento maquinaria marcar martillo mejora mensual mensualizado mercadería
meta mina ministerio máquina mérito naval naviera negociación negro nocturno objetivo obligación ocio ocupado oferta
ofertar oficial ofrecer oportunidad orden organización organizar pagar pago pala papel paralizar pausa pedido pendiente
personal petrolera pinche plan planta plantel plata plazo plus precario premio presentación presentar presionar presión
prestación promoción promover protesta protestar práctica puntual quejar rajado recepción reclamar reclamo recortar
recorte reemplazar relevar relevo rendir reparar repartir reparto responsabilidad responsable retirar retiro reunir rol
rotativo rubro rutina sacrificio sector sellado sello semana semanal servicio servir siderúrgica sobrecargar sociedad
sudar sudor superior suspender suspensión talento tarde teléfono temporal temporario temprano terminar textil tienda
trajín título urgente vacaciones vago venta viaje viernes zoom área ñoqui

[school names]
clases cole colegio educación escuela estudiar estudios facultad universidad vida_escolar

[school]
a_marzo abanderada abanderado abecedario abecé abrochadora academia académico acentuación acto_escolar acto_patrio
acuarela adjetivo adoctrinar adverbio aique aleccionar alfabetización alfabetizado alfabetizador alfabetizar alfabeto
algebraico alumna alumnado alumnito alumno amonestación amonestado amonestar analfabetismo analfabeto analítico anotador
anotarse anteojito antropología antónimo análisis_matemático análisis_sintáctico aplazado aplazar aplazo apoyo_escolar
aprender aprendido aprendizaje aprobada aprobado aprobar aprobar_el_examen apunte apuntecito aritmética aritmético
asignatura asistencia_perfecta astronomía atlas aula aula_magna aula_virtual aulario aulita ausentismo autodidacta
autoevaluación axioma ayudante_de_cátedra ayudantía bachi bachiller bachillerato baldor beca becado becar becaria
becario bedel berkeley bhaskara bibliografía biblioteca bibliotecaria bibliotecario bic bilingüe billiken bimestre
binomio bio biología birome birrete bisectriz bloc block bochado bochar bochazo bocho boletín boli bolilla bolillero
bolígrafo borrador borratinta brillantina buen_alumno buena_nota bullying buzo_de_egresados calcar calcomanía
calculadora calcular calificación calificador calificar caligrafiar caligrafía cambridge campamento campus canson
capacitación carlos_pellegrini carpa_blanca carpeta carpetita carrera_universitaria cartilla cartuchera cartulina
carátula catear catedrático catequesis catequista cateto cbc celador centena centro_de_estudiantes cerebrito chancar
chancón choice chuleta chupamedias ciclo_lectivo ciencia ciencias ciencias_naturales ciencias_sociales circunferencia
circunstancial cirilo ciudad_universitaria clase clase_de_música clase_particular clases_de_apoyo classroom claustro
cociente coevaluación cole colegial colegiala colegiatura colegio coloquio colorear comedor_escolar compa compañera
compañerita compañerito compañero compañero_de_banco compañeros_de_clase complutense comprensión_lectora computación
compás condiscípulo conductismo conectar_igualdad conicet conjugación conjugar conserje consigna consonante
constructivismo contabilidad contraturno cooperadora copiada copiar copiarse copiona copión corrector corregir
correlativa correlatividad coseno cossettini coursera crayón ctera cuadernillo cuaderno cuaderno_de_comunicaciones
cuaderno_gloria cuaderno_rivadavia cuadro_sinóptico cuarto_año cuarto_grado cuatrimestre cuestionario curricular
curriculum currícula currículo cursada cursado cursante cursar cursillo cursiva curso curso_de_ingreso curso_escolar
cálculo cátedra cívica dar_clase dar_clases dar_examen dar_la_lección dar_lección dar_un_final dar_un_oral de_memoria
deber_escolar deberes decanato decano decena decimal defensa_de_tesis delantal deletrear deletreo denominador derivada
desaprobación desaprobada desaprobado desaprobar desertor di_tella dibujar dibujo diccionario dictadito dictado dictar
didáctica didáctico diploma diplomado diplomar diplomatura diptongo dire director directora discípulo disertación
disertar dividir división divisor diámetro doble_escolaridad doble_turno docencia docente doctorado doctorando doctorar
doctorarse dos_más_dos duolingo día_del_estudiante día_del_maestro ebau ecuación ed_física educacional educación
educación_física educación_sexual educador educadora educando educar educativo efeméride egb egresada egresadito
egresado egresados egresar egreso ejercicio ejercitación el_oral empollar empollón en_clase en_penitencia encarta
enciclopedia enseñado enseñanza enseñar entrega_de_diplomas entregar_la_tarea enunciado equilátero equivalencia erasmus
erudición escaleno escarapela escolapio escolar escolaridad escolarización escolarizado escolarizar escolta escolástica
escribir escritura escuadra escuela escuela_primaria escuela_pública escuela_secundaria escuela_técnica escuelita
esdrújula esi esquema estadística estuche estudiado estudiantado estudiante estudiantes estudiantil estudiantina
estudiar estudio estudiosa estudioso etelvina euclides evaluación evaluar exalumno examen examen_de_ingreso examen_final
examen_oral examencito examinador examinar eximido experimento explicación explicar exponente exposición_oral
extraescolar faber_castell factorización factorizar facu facultad fadu falta faltar_a_clase faltar_al_colegio faltazo
felipito feria_de_ciencias fibra fibrita fibrón fiesta_de_egresados filología filosofía fin_de_clases fin_de_curso
final_oral first_certificate fisicoquímica fiuba folio fonética formación_ética formar_fila formativo forrar fotocopia
fotocopiadora fotosíntesis fracción freire fuba fábula física geo geografía geometría geométrico germinación gerundio
gimnasia glasé globo_terráqueo glosario goma goma_de_borrar goma_de_pegar goma_eva goniómetro grado graduación graduada
graduado graduados graduando graduar gramatical gramática guardapolvo guardería hacer_la_tarea hacer_los_deberes
hacer_pellas hacerse_la_rabona hacerse_la_rata harvard hexágono hiato hipotenusa hipótesis historia hogwarts hoja_canson
hoja_cuadriculada hoja_de_carpeta hoja_rayada hojita homónimo hora_libre ielts iletrado inasistencia incógnita
indisciplina inecuación infinitivo informática inglés ingresante ingreso inicio_de_clases inscribir inscripción
inscripto instituto instruido instruir insuficiente integrador interdisciplinario internado ipn ir_a_clase ir_al_cole
ir_al_colegio irse_a_diciembre irse_a_marzo irse_de_pinta isósceles itba izar izar_la_bandera jacinta_pichimahuida
jaimito jansport jardincito jardín jardín_de_infantes jirafales jornada_completa jornada_institucional
jornada_sarmientina jtp juana_manso jura_de_la_bandera jurado_de_tesis justificativo kapelusz kermés kínder laboratorio
lapicera lapicerita lapicero lapicito larousse latín lección lección_de_historia lección_oral lectivo lectura lecturita
leer lengua lengua_y_literatura letrado levantar_la_mano librería libreta libreta_de_notas libreta_universitaria
libretita libro libro_de_texto licenciada licenciado licenciar licenciatura liceo lingüística liquid liquid_paper
literatura llegada_tarde llevarse_la_materia llevarse_matemática llevarse_materias logaritmo lonchera lámina
lápices_de_colores lápiz lápiz_de_color lápiz_negro machete machetear machetearse machetito maestra maestra_jardinera
maestra_particular maestrando maestranza maestrita maestro maestro_de_escuela maestría magisterio magíster mal_alumno
mala_nota manolito manual mapa_conceptual mapa_físico mapa_político mapamundi maped maqueta marcador
marcha_universitaria martín_fierro matemática matemáticas matemático materia materia_pendiente materia_previa
matriculación matriculado matricular matrícula mayúscula media_falta mediatriz mejor_promedio memorización memorizar
merlí mesa_de_examen mesa_de_finales mesa_examinadora metáfora mi_mamá_me_mima mi_oral micro_escolar microfibra
microscopio mina_de_lápiz minuendo minúscula mit mochila modificador monografía monomio monosílabo montessori moodle
moraleja morfología multiple_choice multiplicación multiplicado multiplicar muy_bien_diez máster mínimo_común_múltiplo
múltiplo nacional_buenos_aires narración nerd netbook nivel_inicial normal_superior normalista nota nota_final
notas_del_boletín notita novillos nuestro_oral numeración numerador número_primo objeto_directo ojalillo olfa
olimpiadas_de_matemática olimpíada_matemática orla ort ortografía ortográfico oxford paenza palote papel_afiche
papel_crepé papel_de_calcar papel_glasé papel_secante papelería paper paralelogramo paraninfo parcial parcialito
paro_docente participio parvulario parábola parónimo pasantía pasar_al_frente pasar_al_pizarrón pasar_de_año
pasar_de_grado pasar_lista pedagogo pedagogía pedagógico pegamento pelikan penitencia pentágono perímetro pestalozzi
piaget pichimahuida pitágoras pizarra pizarroncito pizarrín pizarrón pizzini plan_de_estudios planisferio plasticola
plastilina pluma_fuente plumín plumón plástica polimodal polinomio politécnico polígono ponencia portafolio portaminas
posdoctorado posgrado posgraduado postgrado potenciación prece preceptor preceptora preceptoría predicado preescolar
prefijo pregrado pregunta preinscripción prejardín prepa preparatoria preposición presente_señorita pretérito
preuniversitario primaria primario primer_año primer_día_de_clases primer_grado princeton probabilidad problemita profe
profesor profesor_particular profesora profesorado profesorita promedio promocionado promocionar promoción_directa
pronombre propedéutico prosa prueba prueba_escrita prueba_sorpresa pruebita prácticas_del_lenguaje psicología
psicopedagogo puan puerto_de_palos puntuación pupilo pupitre párrafo párvulo quedar_libre quemarse_las_pestañas quijote
quinto_año quinto_grado química rabona radicación rateada ratear ratearme ratearse raíz_cuadrada receso recitar recreo
rector rectorado rectángulo recuperatorio recursada recursante recursar redacción redactar reescribir regla
regla_de_tres regla_de_tres_simple regla_t regularidad reinscripción releer releído rendido rendir rendir_bien
rendir_el_final rendir_examen rendir_libre rendir_mal rendir_un_final renglón repasar repaso repetidor repetir_de_año
repetir_de_grado repitente repitiente repreguntar reprobación reprobado reprobar resaltador respuesta resta restar
resumen resumencito resumir reunión_de_padres reválida rincón_del_vago rivadavia rombo rosario_vera_peñaloza rotulador
ruffini sabelotodo sabiondo sacapuntas sacar_diez sacar_un_diez sacarse_un_diez sacarse_un_uno sala_de_cuatro
sala_de_profesores salita salita_de_cinco salón_de_actos salón_de_clases santillana saquen_una_hoja sarmiento
secretaria_escolar secu secundaria secundario segundo_año segundo_grado selectividad semestre semicírculo seminario
semántica sexto_año sexto_grado señalador seño señorita señorita_maestra siglo_veintiuno silabario silabear simball
simposio sincola sintaxis sintetizar sintáctico sinónimo sinóptico siracusa siu_guaraní sobresaliente sociología sorbona
sote staedtler stanford subjuntivo subrayado subrayar sufijo sujeto_tácito sujeto_y_predicado suma sumar sumatoria
suspender suspenso sustantivo sustraendo suteba syllabus sylvapen séptimo_grado sílaba tabla_de_multiplicar
tabla_del_dos tabla_periódica tablas_de_multiplicar tangente tardanza tarea tarea_escolar tareíta tec_de_monterrey
tecnicatura temario teorema teorizar teoría tercer_año tercer_grado terciario tesina tesis tesista test_vocacional texto
teórico tijera tilde timbre_del_recreo tintero tirar_machete tiza toefl toma_del_colegio tomar_asistencia
tomar_distancia tomar_examen tomar_lista tomar_prueba tp tp_grupal trabajo_final trabajo_grupal trabajo_práctico traga
tragalibros transcribir transportador transporte_escolar trapecio trigonometría trigonométrico trimestre trinomio
triángulo tronchatoro turno_mañana turno_tarde turno_vespertino tutor tutoría témpera típex título_secundario uade uai
uba uba_xxi uca uces udelar udesa un_cuatro un_diez un_nueve un_ocho un_oral un_siete unam unc uncuyo uned uni uniforme
universidad universidad_pública universitario unl unlam unlp unq unr uns unsam unt untref upd utn vacaciones_de_invierno
vector verbo viaje_de_egresados vicedecano vicedire vicedirector vicedirectora vicerrector vigotsky vocabulario vocal
voligoma vuelta_a_clases vuelta_al_cole vygotsky waldorf wikipedia yale ábaco álgebra ángulo ética ñoño
último_día_de_clases útiles útiles_escolares

[school weak]
abogacía abrochar aburrido aburrir acertar acto adivinar adjunto alfabético amigo analizar anotar aplicada aplicado
aprobación apuntar arquitectura asistencia asistir atención atender atento ausente año banco bandera biblia borges
borrar bruto burro buzo calco campana campanita capital capítulo carrera castigado castigar castigo cero chico ciclo
citar colación comedor complicado composición comprender concentrar concepto conclusión conducta conocimiento consulta
contador contar contestar copia corrección correcto cortázar cuadro cuatro cuenta cuento cultura cuántico célula deber
definición demostrar derecho derivar desatento despejar diez dificultad difícil directivo disciplina distraído docena
dudar economía elemental ensayo entender entregar error escrito escuchar esfuerzo estrada estricto exactas excursión
exigente exponer exposición expulsado expulsar faltar fila final fines formación formar francés frase función fácil
fórmula genio grupal grupo gráfico himno hoja horario idioma ignorante imposible incorrecto ingeniería inicial
instrucción integral integrar inteligencia inteligente intensivo introducción investigar jornada junta jurado kiosco
larguísimo lector letra leído libre listo límite lógica mapa marzo matado mate mates matriz medalla medicina memoria
mención mentor método música naturales nivel niño nocturna normal novela nueve número obedecer obligatorio ocho oración
oral orden oyente palabra papel particular pasillo patio pellegrini pensar pibe pintar planilla poema poesía porcentaje
portera portero potencia practicar preguntar premio presencial presentación presente previa problema progresar promediar
promoción práctico prócer puntaje página quinto quiroga razonar raíz recibido recibir recuperar reforzar reglamento
rendimiento repetir resaltar resolver responder resultado retar reto revisar rótulo saber sabiduría sabio sala salón
sancionado sanción sarmientino secante secretaría segundo separador severo sexto siete silencio simplificar skinner
solución soplar sujeto suplente suspendido séptimo tabla tabular tarde tarima tema tercero test timbre tinta trabajo
tribunal turno técnica título unidad vacaciones vago verano verso vespertino virtual zafar último

[politics names]
elecciones gobierno partidos_políticos política políticos presidentes

[politics]
abascal aborto_legal absolutismo abstencionismo abstención abuelas_de_plaza_de_mayo acampe activismo activista
acto_de_campaña acto_político adherente adoctrinar adorni afi afiche afiliación afiliado afiliar agitador ajustazo
al_poder albertista alberto alberto_fernández alca alcalde alcaldía alende alfonsinismo alfonsinista alfonsín alianza
alianza_electoral alianza_opositora allende alperovich alsogaray altamira amado_boudou amlo amnistiar amnistía
analista_político anarcocapitalismo anarcocapitalista anarquismo anarquista anarquía angeloz anteproyecto anticorrupción
antidemocrático antikirchnerista antipatria antiperonismo antiperonista antipolítica antipolítico antisemitismo
antisistema aníbal_fernández apolítico apoyo_político arafat aramburu arengar argentinazo aristocracia armador
articulado asamblea asambleísta asesor asistencialismo asonada asunción_presidencial autocracia autodeterminación
autogolpe autoridad autoritario autoritarismo autócrata axel axel_kicillof aylwin ayuntamiento ayuso aznar bachelet
balbín balcarce balcarce_cincuenta ballotage balotaje banca bancada bancada_opositora banda_presidencial banderazo
baradel barrionuevo bastón_presidencial batakis batalla_cultural batlle belliboni berlusconi berni bicameral biden
bignone bilateral bilateralismo binner bipartidismo blair bloque_oficialista bloque_opositor boca_de_urna boicot boleta
boleta_electoral boleta_única boletín_oficial bolsonarismo bolsonarista bolsonaro boluarte bonadio bonafini boric boudou
bregman brics bukele bullrich burguesía burocracia burócrata bush bussi búnker cabildeo cacerolazo cacerolear
cadena_nacional cafiero calderón camarada cambiemos campaña campaña_electoral campaña_política camporista canciller
cancillería candidatear candidatearse candidato candidatura capitalismo capitanich capitolio capriles caputo cardoso
carlos_menem carlotto carpetazo carrió carter cartes casa_blanca casa_de_gobierno casa_rosada casta castrismo castrista
castro caudillismo caudillo cavallo celac censura censurar centralismo centrista centroderecha centroizquierda cfk cgt
chacho chavismo chavista che_guevara chiche_duhalde choreo choriplanero churchill chávez cierre_de_campaña
cierre_de_listas cipayo ciudadano ciudadanía clase_política clientelismo clinton coalición coalición_cívica cobos
cohecho coima coimear coimero comicio comicios comité_radical comodoro_py comuna comunero comunismo comunista concejal
concejala concejalía concejo concejo_deliberante conferencia_de_prensa congresal congresista congreso congreso_nacional
conservador conservadora conservadurismo constitucional constitucionalidad constitucionalista constitución constituyente
consulado conteo contralor contubernio conurbano coparticipación corach cornejo correligionario corrupción corruptela
corrupto corte_de_boleta corte_de_ruta corte_suprema cortes cristina cristina_fernández cristina_kirchner
cristina_presidenta cristinismo cristinista cuarto_oscuro cumbre cupo_femenino curro curul cámara_alta cámara_baja
cámara_de_diputados cámara_de_senadores cámpora cívico cónsul d'elía daniel_scioli de_gaulle de_la_rúa de_vido debate
debate_presidencial debatir decretar decretazo decreto decreto_de_necesidad del_caño demagogia demagogo demagógico
democracia democratización democratizar democristiano democrático demócrata derecha derechista derechos_humanos
derogación derogar derrocamiento derrocar desafiliar desafuero descamisados descentralización desestabilizar desgobierno
desigualdad despenalizar despotismo desregulación desregular destitución destituir destituyente deuda_externa dictador
dictadura dictamen dictatorial diecisiete_de_octubre dilma dimisión dimitir diplomacia diplomático diputación diputada
diputado dirigencia dirigente discurso disidencia disidente división_de_poderes dnu domingo_cavallo donald_trump
downing_street duhalde duhaldismo duhaldista dujovne dádiva década_ganada déspota día_de_la_lealtad díaz-canel edil
eduardo_duhalde el_che el_peluca el_pocho eleccionario elección electo elector electorado electoral electoralismo
electoralista elisa_carrió embajada embajador embajadora emmanuel_macron empadronar en_el_poder encuesta encuestador
encuestar engels enmienda enriquecimiento_ilícito erdogan erp errejón escaño escrachar escrache escrutar escrutinio
escrutinio_provisorio eslogan espert espinoza estadista estado_de_sitio estalinismo estalinista estatal estatismo
estatista estatización estatizar eta eurodiputado eva_perón evita evo evo_morales exgobernador exiliado exiliar exilio
exministro expresidenta expresidente expropiación expropiar extrema_derecha extremismo extremista facho farc fascismo
fascista federal federalismo feijóo felipe_gonzález feminismo feminista fernando_de_la_rúa ficha_limpia fidel
fidel_castro firmenich fiscal_de_mesa fiscalizar fmi fondo_monetario franja_morada franquismo fraude fraude_electoral
frei frente_amplio frente_de_izquierda frente_de_todos frente_para_la_victoria frente_renovador frepaso frigerio
frondizi fuero fuerza_patria fuerza_política fuerzas_del_cielo fujimori funcionario g_veinte gabinete gabinete_nacional
gadafi gandhi gasto_público geopolítica geopolítico gerardo_morales gestión gildo gildo_insfrán gobernabilidad
gobernable gobernación gobernado gobernador gobernadora gobernante gobernanza gobernar gobierno gobierno_de_facto
gobierno_nacional gobierno_porteño golpe_de_estado golpismo golpista gorbachov gorila gorilismo gorilón grabois gramsci
gremialista grieta guaidó gubernamental gubernativo guerrillero guillermo_francos guillermo_moreno gustavo_petro guzmán
hamás harris hemiciclo hobbes horacio_larreta huelga hugo_chávez hugo_moyano humala hussein ibarra ideologizado
ideología ideológico ideólogo igualdad illia impeachment imperialismo imperialista impuesto impugnación impugnar
impunidad inconstitucional indec independentista indultar indulto inflación ingobernabilidad ingobernable insaurralde
insfrán institucional intendencia intendenta intendente interbloque interna_peronista interpelación interpelar
intervencionismo intervención_federal investidura isabel_perón isabelita izquierda izquierdista jair_bolsonaro
javier_milei javo jefatura_de_gobierno jefe_de_campaña jefe_de_estado jefe_de_gabinete jefe_de_gobierno jinping
joe_biden jomeini jorge_macri juan_domingo_perón juan_grabois juan_perón juicio_político junta_electoral
juntos_por_el_cambio juramentar justicia_social justicialismo justicialista kamala karina_milei kast kennedy kicillof
kim_jong_un kirchner kirchnerato kirchnerismo kirchnerista kremlin kuka la_casa_está_en_orden la_casta la_cámpora
la_jefa la_libertad_avanza la_moneda la_oposición la_patria_es_el_otro la_rosada laborista lacalle laclau lanusse
larreta larretista lasso lastiri lavado_de_dinero lavagna lawfare le_pen legalización legalizar legislación legislador
legisladora legislar legislativo legislatura legitimidad lemoine lenin leninismo leninista ley ley_bases ley_de_medios
ley_ómnibus liberal liberalismo libertad libertad_avanza libertad_de_expresión libertario libertarismo lifschitz lijo
lilia_lemoine lilita lista_sábana lla llaryora lobbista lobby lobista lorenzetti lousteau lucha_de_clases luche_y_vuelve
luis_caputo luis_juez lula lula_da_silva lulista lópez_murphy lópez_obrador lópez_rega macri macrismo macrista macron
madres_de_plaza_de_mayo maduro magario magistratura magnicidio malversación mandatario mandato mandato_popular mandela
manifestación manifestante manifestar manuel_adorni manzur mao maoísta maquiavelo marcha marcha_peronista marra
martín_menem marx marxismo marxista maría_eugenia_vidal massa massera massista mauricio mauricio_macri media_sanción
medio_término meloni menem menemismo menemista mercosur merkel mesa_chica mesa_de_votación mesa_electoral michetti
miguel_pichetto milei mileísmo mileísta militancia militante militar minarquista ministeriable ministerial ministerio
ministro ministro_de_economía miraflores mitin mitterrand moción modi monarquía moncloa mondino montesquieu montonero
montoneros monárquico moreau morena movilización movilizar movimiento_evita moyano mst mujica multilateralismo municipal
municipalidad municipalismo municipio myriam_bregman máximo_kirchner nacional_y_popular nacionalismo nacionalista
nacionalización nacionalizar naciones_unidas nación nazi negacionismo negociado negri neoliberal neoliberalismo
nepotismo netanyahu ni_una_menos nicolás_del_caño nicolás_maduro nisman nixon no_hay_plata noboa nosiglia nunca_más
néstor néstor_kirchner obama obra_pública ocaña odebrecht oea oficialismo oficialista oficialmente oligarca oligarquía
onganía onu operador_político opinión_pública oposición opositor opositora opresión opresor oprimir orbán ordenanza orsi
otan outsider pacto pacto_de_olivos padrón padrón_electoral pancarta panfletario panfleto panista papeleta parlamentario
parlamentarismo parlamento paro paro_general paro_nacional parrilli partidaria partidario partidismo partidista partido
partido_comunista partido_justicialista partido_obrero partido_político partidocracia partidos_políticos pato_bullrich
patria patricia_bullrich patriota patriotismo pauta_oficial pañuelo_verde peculado pedro_sánchez pegatina pepe_mujica
peroncho peronismo peronista peronizar personalismo perón pesada_herencia petri petro pettovello peña_nieto pichetto
pinochet piquete piquetero piñera pj plan_económico plan_motosierra plan_social planalto planero planes_sociales
plataforma_electoral plaza_de_mayo plebiscitar plebiscitario plebiscito plenario pluralismo plutocracia plutócrata pnv
pobreza poder_ejecutivo poder_judicial poder_legislativo poder_político polarización politiquear politiquero
politiquería politizado politizar politólogo polo_obrero política política_económica política_exterior político
populismo populista portavoz postulación postular postularse pp prat-gay prd prebenda precandidato precandidatura
preelectoral presi presidencia presidenciable presidencial presidencialismo presidencialista presidenta presidente
presidente_de_mesa presidir presupuesto pri priista primarias primer_mandatario primer_ministro primera_dama
primera_vuelta privatización privatizar pro proclamar progre progresismo progresista promesa_de_campaña promulgación
promulgado promulgar propaganda proscribir proscripción proscripto proscrito proselitismo proselitista proteccionismo
protesta protestar provincial proyecto_de_ley psoe pts pueblada pueblo puigdemont pujol pullaro puntero puntero_político
putin que_se_vayan_todos quinta_de_olivos quórum radical radicalismo rajoy ramiro_marra randazzo raúl_alfonsín
reaccionario reagan rebelión recalde recinto recuento reelección reelecta reelecto reelegido reelegir referendo
referente_político referéndum reforma reforma_constitucional reforma_laboral reforma_previsional reformista regidor
reglamentación reglamentar relaciones_exteriores renunciar represivo represión represor reprimir republicanismo
republicano república rereelección retenciones revolucionario revolución revuelta ritondo rodríguez_saá rosca_política
rosquear rousseau rousseff ruckauf régimen sancionar sanders sandinismo sandinista sanguinetti santiago_caputo santilli
santoro sarkozy schiaretti scholz scioli secretario_de_estado sedición segunda_vuelta senado senador senadora senatorial
separatismo separatista sergio_massa sesionar sesión sesión_especial sesión_extraordinaria sheinbaum side
sillón_de_rivadavia simpatizante sindicalismo sindicalista sindicalistas sindicato sionista sistema_electoral
soberanista soberano soberanía sobornar soborno sobreprecio socialdemocracia socialdemócrata socialismo socialista
sondeo spot stalin starmer stolbizer storani stroessner sturzenegger subsecretario subsecretaría subsidio subversivo
sufragante sufragar sufragio sufragista superpoder sí_se_puede tabaré tarifazo tecnocracia tecnócrata telerman temer
teocracia testaferro thatcher tirano tiranía tiránico tolosa_paz tomar_el_poder totalitario totalitarismo toto_caputo
transfuguismo traspaso_de_mando tratado triple_a trosko trotskismo trotskista trump trumpismo trumpista tránsfuga ucedé
ucr ultimátum ultraderecha ultraderechista ultraizquierda ultraliberal unasur unesco unicameral unidad_básica unitarismo
unión_cívica_radical unión_europea unión_por_la_patria uribe uribista urna urtubey usurpación usurpar vamos_a_volver
vance veda veda_electoral vendepatria verticalismo vetado vetar veto veto_presidencial vicegobernador viceintendente
vicejefe viceministro vicepresidencia vicepresidenta vicepresidente victoria_villarruel vidal videla villarruel
viva_la_libertad viva_la_libertad_carajo viva_perón vladimir_putin vllc vocera vocero volanteada votación votante votar
voto voto_cantado voto_castigo voto_electrónico voto_en_blanco voto_femenino voto_joven voto_útil vox wado wado_de_pedro
wikileaks xenofobia xi_jinping yeltsin yrigoyen yrigoyenista zamora zannini zapatero zedillo zelenski zurdaje zurdito
zurdo

[politics weak]
abanderado acto acuerdo acusar adherir afanar agenda ajustar ajuste alcanzar aliado aliar anunciar anuncio aparato
apoyar apoyo aprobar argentina asumir asunción ataque atril autorizar balcón bandera banderas barrio bloque bolchevique
bombo bonaerense cacerola cadena calle cambio cargo carlos cartel cartera causa centro chorear choripán chorro civil
comandante comisión comité compañero conducción conducir conductor conductora conferencia confrontar consenso consigna
convocar corona correa crisis criticar cuestionar cámara declarar defender denuncia denunciar derecho derrota
descamisado designar despedir deuda devaluar dirigir discusión discutir distrito diálogo domingo economía elegir emitir
encabezar escándalo estado estatuto eva extremo fernando fernández fiscal fiscalía foro francos frente frontera fuerza
fórmula ganador ganar garca garcar general gonzález gremio guerra guita histórico honesto horacio iglesias imagen
imputado inaugurar independencia iniciativa institución interna intervenir javier jefe jubilado juez juicio jura jurar
justicia ladrón lealtad león licuadora liderar liderazgo lista lucha líder mafia mandar manes marchar mayoría medida
medios mentir mentira mentiroso mesa minoría morales motosierra movimiento mundo máximo nacional negociación negociar
nombrar obra obrero oficial operador opinión orador pagano palacio panqueque paso patricia patti paz país peluca perder
pingüino plan plaza poder poderoso polémica popular porteño postura prensa preso procesado programa proletario promesa
prometer propuesta provincia proyecto público raúl rechazar reclamo recortar recorte referente regular reina renuncia
representante representar resistir respaldar respaldo reunión rey robar robo rodríguez rosca salinas sanción secretario
sector seguridad sergio sobre social sociedad subsidiar tarifa telegrama territorio traicionar traición traidor transar
transparencia tribunal triunfo trotsko unidad vice voluntad ñoqui

[health names]
enfermedades hospital medicina médicos remedios salud salud_y_medicina

[health]
abdomen abdominal aborto absceso abstinencia acalambrar accidentado accidentarse accidente accidente_cerebrovascular
achacoso achaque acidez acidez_estomacal acné actron acupuntura acv adelgazar adicción adicto adolorido afección
afiebrado afonía afta afónica afónico agonizar agotamiento agua_oxigenada alcohol_en_gel alcoholismo
alcohólicos_anónimos alergia alergista alikal alimentación_saludable aliviar alivio alopecia alplax alprazolam
alta_médica alzhéimer alérgico ambulancia ambulatorio amigdalitis amnesia amoxicilina amoxidal ampolla ampolleta
amputación amputar amígdala analgésico anamnesis anatomía andador anemia anestesia anestesia_local anestesiado
anestesiar anestesista anestesiólogo aneurisma angina angina_de_pecho angioplastia angustia anmat anorexia ansiedad
ansiolítico anteojos_recetados antialérgico antibiótico anticoagulante anticonceptivo anticuerpo antidepresivo
antiespasmódico antifebril antigripal antihistamínico antiinflamatorio antipirético antiséptico antitetánica antitusivo
antiviral antiácido antídoto antígeno análisis_clínico análisis_de_orina análisis_de_sangre anémico aorta apendicitis
apestado apnea apto_físico apunamiento apéndice apósito arcada ardor arritmia arteria arterial articulación artritis
artrosis asepsia asintomático asma asmático aspirina aspirineta astigmatismo astrazeneca ataque_al_corazón
ataque_al_hígado ataque_cardíaco ataque_de_asma ataque_de_pánico atropellado audiometría audífono auscultar autismo
automedicar autopsia axila ayuno_intermitente azúcar_en_sangre bacilo bacteria bacteriano bagó bajar_de_peso
bajar_la_fiebre bajón_de_presión barbijo barriga bayaspirina bayer bazo benigno bienestar bilis biopsia bioquímico
bipolar bipolaridad bisturí blíster bocio boticario botiquín botox botulismo bracket brazo broncoespasmo bronquial
bronquio bronquiolitis bronquitis bruxismo bucal bulimia bursitis buscapina bypass bótox cabestrillo cabeza cadera
caer_enfermo cafiaspirina cagadera cahn calambre callo calmante caloría calórico camilla camillero canceroso candidiasis
cansancio_crónico carcinoma cardiología cardiopatía cardiovascular cardiólogo cardíaco caries carraspear carraspera
cartílago catarrito catarro catéter cefalea ceguera celiaquía celulitis celíaco centro_de_salud cepa cerebral cerebro
cerebrovascular certificado_médico cervical cervicalgia cesárea chagas chequearse chequeo chequeo_médico chichón
chikunguña cicatriz cicatrizar ciego cigarrillo cintura cirrosis cirugía cirujano cistitis ciática clamidia clavícula
clonazepam clínica clínica_privada clínico cojear colesterol colesterol_alto colirio colitis colon_irritable
colonoscopia colonoscopía columna coma_inducido comer_sano comezón comida_sana comprimido congestionado congestión
congestión_nasal congénito conjuntivitis conmoción_cerebral constipación constipado constipar consulta consultorio
contagiado contagiar contagio contagioso contractura contracturado contracturar contusión convalecencia convalecer
convaleciente convulsionar convulsión copago corazón cormillot coronario coronavirus cortadura corticoide cortisona
costilla costra covid coágulo cremita cromosoma cruz_roja cráneo crónico cuarentena cubrebocas cuello cuerpo
cuidados_intensivos cura curable curación curado curandero curar curar_el_empacho curativo curita curitas cutáneo
cálculo_renal cáncer cápsula célula cólico córnea daltonismo daltónico dar_de_alta debilidad decaído dedo dejar_de_fumar
demacrado demencia dengue dentadura dental dentista depresivo depresión deprimido derivación dermatitis dermatología
dermatólogo derrame desahuciado desangrar descompensación descompensar descomponerse descompostura descompuesta
descompuesto descongestivo desfibrilador desgarrado desgarrar desgarro deshidratación deshidratado deshidratar
desinfectante desinfectar desintoxicación desintoxicar desmayado desmayar desmayarse desmayo desnutrición diabetes
diabético diafragma diagnosticar diagnóstico diarrea diclofenac diente dieta dietista difteria digestivo digestión
dipirona discapacidad discapacitado disfunción dislexia dislocar disnea dispensario diurético diverticulitis diálisis
doc doctor doctor_ahorro doctora dolencia doler dolor dolor_de_cabeza dolor_de_cintura dolor_de_espalda
dolor_de_estómago dolor_de_garganta dolor_de_muela dolor_de_muelas dolor_de_oído dolor_de_panza dolor_de_pies
dolor_muscular dolorcito dolores dolorido doloroso donante donar_sangre dopamina dorsal dosis drenaje drenar droga
drogadicción drogadicto duele duodeno dérmico eccema ecodoppler ecografía eczema ecógrafo edema efecto_adverso
efecto_secundario electro electrocardiograma electroencefalograma embarazada embarazo embolia embrión emergencia
empachada empachado empacho empaste empeorar enalapril encefalitis enclenque encía endocrinología endocrinólogo
endodoncia endoscopia enema enfermar enfermedad enfermera enfermero enfermería enfermito enfermizo enfermo enfisema
engordar engripado engripar entablillar envejecimiento envenenamiento enyesado enyesar enzima epidemia epidemiología
epidemiólogo epidermis epidérmico epilepsia epiléptico epoc ergometría eructo erupción_cutánea escalofrío escalofríos
escalpelo escarlatina escayola esclerosis escoliosis escorbuto escozor esguince esguinzado esguinzar espalda esparadrapo
espasmo especialista espirometría esquizofrenia esterilizar esternón estetoscopio estomacal estornudar estornudo
estrabismo estreptococo estresado estresante estreñido estreñimiento estrés estudios_médicos estómago esófago eutanasia
expectorante expectorar extirpar extracción_de_sangre faja_lumbar faringe faringitis farmacia farmacity farmacología
farmacológico farmacéutico fatiga favaloro febril febrícula febrífugo fertilidad fetal feto fibroma fibromialgia
fibrosis fiebre fiebre_alta fiebre_amarilla fisioterapeuta fisioterapia fisura fisurado flebitis flema fleming fleni
fonoaudiología fonoaudiólogo forúnculo fractura fracturado fracturar freud fumador fumar fundaleu fármaco fémur férula
galeno ganglio gangrena gargajo garganta garrahan gasa gastritis gastroenteritis gastroenterología gastroenterólogo
geniol genital genético geriatra geriatría geriátrico germen gestación ginecología ginecólogo gingivitis glandular
glaucoma glucemia glucosa glándula glóbulo glóbulos_rojos golpe_de_calor golpeado gonorrea gotas_para_los_ojos gragea
granito grierson gripa gripal gripe gripe_a grupo_sanguíneo guardar_cama guardar_reposo guardia guardia_médica gástrico
hacer_dieta hacer_laboratorio hacer_reposo hacerse_análisis hacerse_estudios halitosis hantavirus hecho_bolsa hecho_lona
hecho_pelota hecho_percha hematoma hematólogo hemoglobina hemograma hemorragia hemorroide hemorroides hepatalgina
hepatitis hepática hepático herida herido herir hernia herpes hidratación hidratar higiene higiénico hinchado hinchazón
hipermetropía hipertensión hipertenso hipertiroidismo hipo hipocondría hipocondríaco hipoglucemia hipotensión hipotermia
hipotiroidismo hipócrates hisopado hisopar historia_clínica hombro homeopatía homeópata hormona hormonal hospital
hospital_de_clínicas hospital_italiano hospitalario hospitalito hospitalización hospitalizado hospitalizar houssay hpv
hueso hígado húmero ibu ibuevanol ibupirac ibuprofeno ictericia ictus implante imss incucai incurable indigestar
indigestión indigesto indispuesto indoloro infartar infarto infeccioso infección infectado infectar infectólogo
infertilidad inflamación inflamado inflamar influenza inhalación inhalador injerto inmune inmunidad inmunitario
inmunización inmunizar inmunodeficiencia inmunológico inocular insalubre insolación insolado insomne insomnio
instrumentador insuficiencia insulina intensivista interconsulta internación internado internar internista intestinal
intestino intoxicación intoxicado intoxicar intravenoso intubación intubar invalidez inválido inyección inyectable
inyectar ioma irritación irritado isquemia jaqueca jarabe jeringa juanete kine kinesiología kinesiólogo koch
laboratorio_clínico lactancia laparoscopia laringe laringitis lastimada lastimado lastimadura lastimar latido laxante
leloir lentes_de_contacto lepra lesionado lesionar lesionarse lesión leucemia ligamento linfoma liposucción llaga
longevidad loratadina losartán lumbago lumbalgia lumbar lupus luxación luxar machucón magullado magulladura
mal_de_chagas mal_de_panza malaria malbrán malestar malestar_estomacal mamario mamografía manco mandíbula marcapasos
mareado marear mareo masaje masajista mascarilla matasanos me_arde me_duele me_pica me_siento_mal medicación medicado
medicamento medicar medicina medicina_prepaga medicinal medicus medifé mejilla mejoría melanoma melatonina meningitis
menisco menopausia menstruación menstrual merthiolate metabolismo metástasis micosis microbio migraña milstein miope
miopía moco molestia moquear moqueo moretón morfina moribundo mormoso mortalidad mucosidad muela muela_de_juicio muleta
muscular muslo mutual muñiz mylanta médico médico_de_cabecera médicos_sin_fronteras médula músculo nariz nasal nauseoso
nebulización nebulizador nebulizar nefrólogo neonatólogo nervio neumonía neumonólogo neumólogo neuralgia neurocirujano
neurología neurológico neurona neuronal neuropsiquiátrico neurosis neurólogo nightingale nosocomio novalgina nuca
nutricional nutricionista nutrición nutrir nutritivo náusea náuseas nódulo obesidad obeso obra_social obstetra
obstetricia ocular oculista odontología odontólogo oftalmología oftalmólogo ojera ojeroso ojo ombligo omeprazol omint
oms oncología oncológico oncólogo operación operado operar oreja organismo orina orinar ortodoncia ortodoncista
ortopedia orzuelo osde osteoporosis osteópata otitis otorrino otorrinolaringólogo ovario ovulación oxígeno oxímetro
ozempic oído paciente padecer paladar paliativo palpitación paludismo pami pancreatitis pandemia pantorrilla panza pap
papanicolaou paperas paracetamol paralítico paramédico paranoico paraplejia paro_cardíaco parte_médico partera parto
parálisis parásito pasteur pastilla pastillero pastillita patatús patología patológico patógeno pcr pecho pediatra
pediatría pediculosis pedir_análisis pedir_turno pediátrico pelvis pene penicilina peritonitis peroné pervinox pfizer
picar picazón picor pie pie_de_atleta piel pierna pinchazo pinzamiento piojos placa_de_tórax placebo plaqueta pleura
podólogo polio poliomielitis pomada posoperatorio preinfarto prenatal preoperatorio prepaga prequirúrgico presbicia
prescribir prescripción presión presión_alta presión_arterial presión_baja prevención preventivo primeros_auxilios
probiótico proctólogo profilaxis prospecto protector_solar proteína prozac próstata prótesis psicoanalista psicofármaco
psicología psicológico psicosomático psicoterapia psicólogo psiquiatra psiquiatría psiquiátrico psoriasis psíquico
pubertad puff pulgar pulmonar pulmonía pulmón pulso punción pupila purgante pus pálido páncreas párkinson párpado
pélvico píldora pólipo que_te_mejores quebradura quemadura quimio quimioterapia quiropráctico quirófano quirúrgico
quiste qura radiografía radioterapia radiólogo rasguño raspadura raspón ratisalil rayos_x rcp reanimación reanimar
rebrote recaer recaída receta receta_médica recetado recetar recetario recuperación redoxon reflujo refrianex
rehabilitación rehabilitar relajante reliverán remedio remedio_casero remedios renal rengo renguear renguera repelente
reposo resaca resfriada resfriadito resfriado resfriar resfriarse resfrío resonancia respiración respirador respirar
respiratorio retina retorcijones retorcijón retortijón reuma reumatólogo revisación revisión_médica rinitis rinoplastia
rivotril riñón roche rodilla rodillera roemmers roncar roncha ronquera ronquido rotavirus rubéola rótula sabañón sabin
sacar_sangre sacar_turno sala_de_espera sala_de_guardia salbutamol saliva salk salmonela salud salud_mental
salud_pública saludable saludablemente same sana_sana sanación sanado sanador sanar sanatorio sangrar sangre sanguíneo
sanidad sanitario sanitarista sano sarampión sarcoma sarna sarpullido saturómetro secreción secuela sedado sedante sedar
sedentario sedentarismo seguro_médico sentirse_bien sentirse_mal sepsis serotonina sertal sertralina sida signos_vitales
silla_de_ruedas sinopharm sintomatología sintomático sinusitis sistema_inmune sobredosis sobrepeso socorrista somatizar
somnífero sonda sonámbulo soponcio sordera sordo sputnik stent sudoración suero suplemento supositorio supurar sutura
suturar swiss_medical sífilis síncope síndrome síntoma tabaco tabaquismo tabique tafirol talón tapabocas taquicardia
tartamudo tdah tendinitis tendón tensiómetro tensión_alta tensión_arterial tensión_baja terapeuta terapia
terapia_intensiva terapista terapéutica terapéutico termómetro testosterona testículo tic tifus tinnitus
tirar_el_cuerito tirita tiroides tirón tobillera tobillo tomar_la_fiebre tomar_la_presión tomografía tomógrafo torcedura
tordo torniquete torso tortícolis tos tos_convulsa tos_seca toser toxina toxoplasmosis tranquilizante transfusión
trasplantado trasplantar trasplante trastorno tratamiento tratamiento_médico trauma traumatismo traumatología
traumatólogo traumático triage triglicérido triquinosis trombo trombosis tráquea tuberculosis tuerto tumor
turno_con_el_médico turno_médico tétanos tímpano tórax uci ungüento uretra urgencia urgencias urinario urología
urticaria urólogo uterino uti uvasal uña_encarnada vacuna vacunación vacunado vacunar vacunatorio vagina vaginal vahído
valium vaporub varicela vascular vasectomía vejez vejiga vena venda vendaje vendar venoso ventolin venéreo verruga
vertebral vesícula viagra vick vida_saludable vida_sana vientre vih viral viruela virus virósico vitamina vitamínico
voltaren vomitar várice vértebra vértigo vírico vómito yeso yodo zika zumbido_de_oídos átomo_desinflamante ébola órgano
óseo úlcera útero

[health weak]
abrigar acostado afectar agotado agravar agua aguantar agudo aguja ahogar ahogo alcohol alemán aliento alimentación
alimentar alta ambo anciano ansioso análisis arañazo arder asistir ataque atención atender autorizar ayunar ayuno azúcar
bajo bajón balanza bata boca británico brote cachete cadáver caer calcio calmar cama caminar cansado cansancio cara
cardio caída ceja chocar cicatrizante cita cobertura codo cola colapsar colon coma comer complicación consultar control
controlar correr cortar corte crisis cuadro cuidado cuidar dañar daño delgado delicado derivar descansar desinflamar
detectar doblar dolorosamente dormido dormir débil eco ejercicio emergente energía entrenar estable estirar estudio
evitar examen examinar fatal fatigar flaco flojo fortalecer frente fruta frágil fuerte físico gas gimnasia gimnasio
glúteo golpe golpear gordo gota grano grave gravedad gravemente hierro hinchar hongo inmóvil italiano laboratorio lengua
leve levemente limpio magnesio mal mano masajear meditar mejor mejorar mental miel mordedura morir mudo muerte muñeca
nacer nalga nervioso normal obra oler orden padecimiento parche peligro pelo peso pica picadura pinchar piojo placa
positivo potasio prepago prevenir pronóstico punto quebrado quebrar quejar quemado quemar radiación raspar reacción
recuperar relajar reposar resultado revisar riesgo roto sal seco sensible sentir severo sobrevivir sodio soportar sudar
sudor sueño sufrimiento sufrir temblar temblor temperatura terminal test toc torcer torcido tragar tratar tropezar turno
té tóxico urgente uña verdura vida visión vista vital vitalidad vivir yoga

[technology names]
computación computadoras electrónica informática tecno tecnología tecnologías

[technology]
acceso_directo acer actualización actualizado actualizar adaptador adjuntar adobe aeronáutica airfryer airpods alcatel
alexa algoritmo algorítmico alibaba aliexpress almacenamiento almacenamiento_en_la_nube alta_definición alta_tecnología
altavista altman altoparlante amazon amd among_us amperio amplificador analógico ancho_de_banda android android_auto
androide antena antivirus aparatito api aplicación app app_store apple apple_watch aprendizaje_automático arcade archivo
archivo_adjunto arduino arpanet array arroba arsat artefacto asistente_de_voz asistente_virtual astronauta astronáutica
asus atajo_de_teclado atari audio auricular autenticación auto_autónomo auto_eléctrico autocad autocorrector automatismo
automatización automatizado automatizar automático autopiloto autómata aws azure babbage backend backspace backup
backupear banda_ancha bandeja_de_entrada banear banghó banner barra_espaciadora base_de_datos batería batería_baja
beeper berners-lee beta bezos bgh big_data bill_gates billetera_virtual binario bing bioingeniería biometría bios
biotecnología bit bitcoin biónico blackberry blockchain blog blogger bloguear bloguero bloquear blu-ray bluetooth
booleano bootear booteo bot brecha_digital bucle bug bugs bugueado buguear buscador buscador_web byte bíper cabify cable
cable_usb cableado cablecito cablerío caché calculador calculadora call_of_duty camarita candy_crush canva capacitor
captcha captura_de_pantalla cargador cargador_portátil cargar_el_celu cargar_el_celular casa_inteligente casco_virtual
casio cd celu celular cerrar_sesión chat chat_gpt chatbot chatear chateo chatgpt chip chipset chrome chromebook
chromecast ciberacoso ciberataque cibercafé ciberdelincuente ciberdelito ciberespacio cibernauta cibernética cibernético
ciberseguridad científico cifrado cifrar circuito circuito_integrado cisco claude clave_de_wifi clic clicar click
clickbait clickear cliquear clúster cobol codear codificación codificador codificar cohete commit commodore compaq
compatibilidad compilado compilador compilar compu computacional computación computador computadora computar
computarizado condensador conectado conectar conectividad conector conexión conexión_a_internet configuración
configurado configurar consola contestador contraseña control_por_voz control_remoto control_zeta controlador cookie
cooler copia_de_seguridad copiar_y_pegar copilot copy_paste correo correo_basura correo_electrónico cortafuegos cortana
counter_strike cpu crackear cracker crash crashear criptografía criptográfico criptominería criptomoneda css
cuenta_de_google cursor cuántico cyber cyborg cámara cámara_de_seguridad cámara_digital cámara_web cíber cíborg código
código_abierto código_de_barras código_fuente código_qr dar_like dark_web datacenter dato datos datos_móviles debian
debug debuguear decodificar deepfake deepseek dell deploy deployar depurar desactualizado desarrollador
desarrollador_web desarrolladora desarrollo_web desbloquear desbloqueo descarga descargado descargar descargas
descomprimir desconectado desconectar desconexión desconfigurar desenchufar desencriptar desinstalado desinstalar
desloguear dev digital digitalización digitalizado digitalizar digitalmente digitar diodo directv disco_duro
disco_externo disco_rígido disco_sólido discord disipador disney_plus dispositivo disquete disquetera dm dns doble_clic
docker domótica drive driver dron drone dropbox dvd ebay ebook ecommerce edison ejecutable electricidad electrodo
electrodoméstico electromagnético electrón electrónica electrónico elon elon_musk eléctrico email emoji emoticono
emoticón emulador emule en_línea enchufado enchufar enchufe encriptación encriptado encriptar energía_solar enlace enter
entorno_virtual epson escaneado escanear escaneo escáner espacial esports estabilizador estado_de_whatsapp ethereum
ethernet excel exoesqueleto exploit explorer face facebook fake_news falla_técnica fax fb feed fibertel fibra_óptica
fichero fichín filtro_de_instagram fintech firefox firewall firma_digital firmware flash_drive follower fonógrafo
formateado formatear formateo foro fortnite fortran fotocopiadora fotocopiar fotocélula fotolog fotoshopear fotovoltaico
framework free_fire friki frontend funcionalidad fusible futurista gadget galaxy galperin game_boy gameboy gamepad
gameplay gamer gaming gates geek geforce gemini generador geolocalización gif giga gigabyte gigahercio github glitch
globant gmail google google_chrome google_drive google_maps googlear googleo gopro gps gpt gpu grabadora grabar_un_audio
grok grooming grupo_de_whatsapp gta guasap guasapear guglear hackeado hackear hackeo hacker hacking handy hardware
hashtag hater hd hdmi hercio hiperconectado hipertexto hipervínculo historias_de_instagram hoja_de_cálculo holograma
homebanking host hosting hotmail hotspot hp html http huawei hub huella_digital humanoide ia ibm icloud icono icq ig
imac impresora impresora_3d imprimir inalámbrica inalámbrico inbox indexar influencer informatización informatizado
informatizar informática informático infrarrojo ingeniero ingeniería ingeniería_de_sistemas iniciar_sesión innovación
innovador innovadora innovar insta instagram instagramear instagramer instalación instalado instalar intel
inteligencia_artificial inteligencia_virtual interactivo interconexión interfaz internauta internet internet_lento
interruptor intranet invap invención inventado invento inventor ios ip ipad iphone ipod java javascript jeff_bezos jobs
joystick jpg juego_online jueguito kernel keylogger kilobyte kindle kingston kodak kotlin la_play lag lagueado laguear
laptop latencia lavarropas lcd league_of_legends lector_de_huellas lectora led lenguaje_de_programación lenovo lg
licencia_de_software like likear likeo link linkear linkedin linux litio locutorio login logitech loguear loguearme
loguearse logueo lovelace láser mac macbook machine_learning macintosh macos mail mailear mainframe malware mandar_audio
mandar_un_mail mandar_un_mensaje manos_libres maquinaria maquinita marconi mario_bros mark_zuckerberg marketplace
mecanismo mecatrónica mega megabyte megapíxel megas meme memoria memoria_ram memoria_usb mensaje mensaje_de_texto
mensaje_de_voz mensajear mensajería mensajito mercado_libre mercado_pago mercadolibre mercadopago messenger metaverso
microchip microcircuito microcontrolador microfilm microondas microprocesador microscopio microsd micrositio microsoft
midjourney minado minecraft miniaturización minidisc mod modernización modernizar modo_avión monitor motherboard motor
motor_de_búsqueda motor_eléctrico motorola mouse mousepad movistar mozilla mp3 msn multifunción multimedia musk mutear
myspace máquina módem móvil nanobot nanochip nanociencia nanotecnología napster nasa nativo_digital nave_espacial
navegador navegar_por_internet nerd netbook netflix netscape neuralink nfc nft nick nickname nikola_tesla nintendo
nintendo_switch noblex nokia nombre_de_usuario nota_de_voz notebook notificación nube nube_de_datos nuclear nvidia
obsolescencia obsoleto office offline ofimática oled onedrive online openai oppo oracle ordenador outlook pac-man pacman
pad pager panasonic panel_solar pantalla pantalla_azul pantalla_rota pantalla_táctil pantallazo pantallita parlante
parlante_bluetooth password patentar paypal pc pdf pendrive perfil_falso periférico philips phishing photoshop
photoshopear php pila pinterest piratear pirateo piratería pixelado pixelar placa_de_video placa_gráfica placa_madre
plataforma plataforma_digital play play_store playstation plei plotter plugin png podcast pokémon pop-up popup
portabilidad portátil post postear posteo powerbank powerpoint procesador procesador_de_texto procesar programa
programable programación programador programadora programar prompt prototipo proxy proyector puerto_hdmi puerto_usb
python página_de_internet página_web páginas_web píxel qr qualcomm radar radeon ram ransomware rar react reactor
realidad_aumentada realidad_mixta realidad_virtual rebootear recargable reconocimiento_facial red red_neuronal
red_social red_wifi reddit redes_sociales reel reels reenviar reiniciado reiniciar reinicio reinstalar reloj_inteligente
relé renderizar repositorio reprogramar resetear reseteo resistor retuit retuitear roblox robot robot_aspiradora
robotina robotito robotización robotizado robotizar robótica robótico roomba router ryzen sadosky salvapantallas
sam_altman samsung samsung_galaxy satelital satélite screen screenshot script scroll scrollear se_colgó se_tildó
se_trabó sega seguidor selfi selfie semiconductor sensor servicio_técnico servidor señal señal_de_wifi shooter signal
silicio silicon silicon_valley sim sims simulador sin_batería sin_conexión sin_datos sin_internet sin_señal sin_wifi
sincronización sincronizar siri sistema_informático sistema_operativo sitio_web skype slack smart smart_speaker smart_tv
smart_watch smartband smartphone smartwatch sms snapchat software software_libre sony soporte_técnico spacex spam
spamear spotify spyware sql ssd stalkear starlink startup steam steve_jobs sticker stories story stream streamear
streamer streaming string subir_una_foto supercomputadora suscribirse suscripción suscriptor switch sysadmin tablet
tableta taguear taringa tarjeta_de_memoria tarjeta_gráfica tarjeta_sim teams tech techie technology tecla teclado
teclear tecno tecnología tecnológicamente tecnológico tecnófobo tecnólogo tele telecentro telecom telecomunicaciones
telecomunicación teleconferencia telefonito telefonía telefónica telefónico telegram telemedicina telemática telescopio
teletipo televisor telmex teléfono teléfono_celular teléfono_inteligente telégrafo temu terabyte termostato tesla
testear testeo testing tetris textear thermomix threads tienda_online tiktok tiktoker tiktokero tiktoks tildado tildarse
timeline tinder tipeado tipear tipeo tipiar token torrent torvalds toshiba touch touchpad touchscreen trackpad
transformador transistor transmisor trending trending_topic trol trolear troll trollear troyano tuenti tuit tuitear
tuiteo tuitero tumblr turbina turing tutorial tweet twitch twittear twitter twittero typescript táctil
técnico_informático tóner ualá uber ubuntu ultrabook ultramoderno unboxing unfollow unix update upgrade ups url
usabilidad usb username usuario valorant vatio videito video videochat videoconferencia videocámara videojuego
videollamada videollamar vimeo viral viralizar virtual virtualización virtualizar virus virus_informático vodafone
voltaje voltio vpn vídeo walkie-talkie walkman wallpaper wasap wasapear wasapeo watt waze wearable web webcam webinar
webmaster wechat whatsap whatsapp whatsappear wi-fi wi_fi widget wifi wifi_gratis wii wikipedia windows word wordpress
wozniak wpp wsp xbox xiaomi yahoo youtube youtuber zapatilla_eléctrica zelda zip zoom zuckerberg ícono última_generación

[technology weak]
acceder acceso activar adjunto ahorro alarma almacenar analizar anticuado apagado apagar aparato apretar ares arreglar
avance avanzado aviso bajar borrado borrar botón buscar caer calcular calentar canal capacidad captura carga cargado
cargar carpeta caído ciencia claro clave cobertura colapsar colgado colgar comando compartir comunicación comunicar
contacto contenido control controlar copia copiar corriente crear cuelgue cuenta desactivar desarrollar desarrollo
deslizar detectar disco diseñar documento dominio dos edge editar eliminar encender encendido energía enviar equipo
error escribir escritorio estado etiqueta etiquetar exo experimento explotar falla fallar fallo filtro formato foto
fuente funcionar función fundir futuro fábrica grabación grabar grupo gráfico guardar heladera herramienta historia
imagen impresión información ingresar iniciar inteligencia inteligente inventar juego kick laboratorio lanzamiento
lanzar lentitud lento lentísimo llamada llamar log luz línea mando manual marcar meet mensajero menú meta micrófono
modelo moderno mother mover nave navegar nuevo operar operativo papelera parche patente pegar perfil pestaña pin placa
plasma potencia potente prender prendido privacidad progreso publicación publicar puerto página quemar radio rastrear
ratón recalentar recarga recargar receptor recibir registrar remoto reparar reproducir resolución respaldo responder
romper roto rápido seguir seguridad sesión silenciar sistema sitio skin sonar sonido soporte subir tarjeta tildar tocar
trabado trabar transferir transmitir técnica técnico ubicación variable velocidad ventana versión vibrar virtualmente
visor volumen

[history names]
hechos_históricos historia historia_argentina historia_universal histórico personajes_históricos próceres

[history]
abdicación abdicar abolicionista abolición abolición_de_la_esclavitud abolir aborigen absolutismo acadio acaudillar
acorazado acrópolis acta_de_independencia acueducto adolf_hitler adolfo_hitler aguatero aimara akenatón al-ándalus
alabarda alberdi alcázar alejandro_el_grande alejandro_magno alejandría alem alfonsín alférez allende almagro almanzor
almirante almirante_brown almirante_guillermo_brown alteza alto_perú alvarado alvear alzamiento amotinar amundsen
amurallar ana_bolena ana_frank anales ancestral ancestro andalusí anexar anexionar anexión anfiteatro anne_frank antaño
antepasado antes_de_cristo antigua antigua_grecia antigua_roma antigualla antiguamente antiguo_egipto antiguo_régimen
antigüedad aníbal apache apartheid aquiles aramburu araucano arcabucero arcabuz arcaico archivo_histórico arenales
ariete aristocracia aristóteles armada armada_invencible armadura armisticio arqueología arqueológico arqueólogo
arquímedes arribeño artigas artillería arturo_illia asamblea_del_año_trece asdrúbal asediado asediar asedio asiria
asirio atahualpa atenas ateniense atila augusto auschwitz austerlitz australopiteco avellaneda ayacucho ayllu ayohuma
azaña azcuénaga azteca azurduy babilonia babilonio balboa balcarce ballesta ballestero barbanegra barbarroja barroco
bartolomé_mitre barón bastilla batalla batalla_de_caseros batalla_de_chacabuco batalla_de_maipú batalla_de_salta
batalla_de_san_lorenzo batalla_de_tucumán batallador batallar batallón bayoneta belgraniano belgrano belicoso
beligerante belle_époque benito_mussolini beresford bergantín bernardino_rivadavia beruti bicentenario bignone biografía
bismarck bizancio bizantino blandengue boabdil bolchevique bolchevismo bolivariano bolívar bomba_atómica bombardear
bombardeo bombardero bonaparte borbones borbón borbónico borgia bouchard boulogne-sur-mer boyacá brigadier brown buda
bula burgo burguesía bárbaro bélico caballero caballeros_templarios caballería caballo_de_troya cabildante cabildo
cabildo_abierto cabral cacique calchaquí caldeo calfucurá califa califato calígula camila_o'gorman campaña_al_desierto
campaña_del_desierto campaña_libertadora campo_de_concentración cancha_rayada capitanía_general capitulación capitular
carabela carabobo carlomagno carlos_quinto carlos_v carolingio carranza carreta carta_magna cartaginés cartago
casa_de_tucumán caseros castelli castillo catalina_la_grande catapulta caudillaje caudillo caupolicán cavernícola
caída_de_roma caída_del_muro cañonazo cañonear cañón celta centenario centurión cervantes cetro cevallos chacabuco
chacho_peñaloza champollion charrúa chasqui che_guevara checoslovaquia chernóbil churchill cicerón cid cid_campeador
circo_romano cisma cisneros ciudadela civilización civilización_y_barbarie cleopatra cohorte coliseo colonia colonial
colonialismo colonialista colonización colonizado colonizador colonizar colono colón comandancia comandante combate
combate_de_san_lorenzo combatiente combatir comechingón concilio condado conde condesa confederación confederado
confucio congreso_de_tucumán conmemoración conmemorar conmemorativo conquista conquista_del_desierto conquistado
conquistador conquistadora conquistar conscripto constantino constantinopla constitución constituyente contraofensiva
contrarreforma copérnico cordobazo cornelio_saavedra coronación coronado coronar coronel corregidor corsario cortesano
cortina_de_hierro cortés cosaco criolla criollo cristiandad cristóbal_colón cromañón cromwell cronista cronología
cruce_andino cruce_de_los_andes cruzada cruzado cruzar_los_andes crónica cuadriga cuartel cuauhtémoc cuneiforme curaca
curupaytí cámpora césar códice da_vinci dachau daguerrotipo dama_antigua damas_mendocinas danton darwin de_gaulle
decapitado decimonónico declaración_de_independencia derqui derrocado derrocamiento derrocar desaparecidos descolonizar
descubridor descubrimiento descubrimiento_de_américa descubrir_américa desembarco despotismo después_de_cristo
desterrado desterrar destierro destronado destronar diaguita dictador dictadura dictadura_militar dieciochesco diezmo
dinastía dinosaurio dinástico diáspora doce_de_octubre dolmen domingo_faustino_sarmiento domingo_sarmiento dorrego
dos_de_abril ducado dunkerque duque duquesa década década_del_setenta década_infame día_d día_de_la_bandera
día_de_la_independencia día_de_la_raza echeverría edad_antigua edad_contemporánea edad_de_bronce edad_de_hierro
edad_de_piedra edad_media edad_moderna efeméride egipcio egipto egiptología egiptólogo eichmann einstein eisenhower
ejército ejército_de_los_andes ejército_del_norte el_chacho el_che el_restaurador elcano emancipación emancipador
emancipar emboscada emirato emperador emperatriz encarnación_ezcurra encomendero encomienda enrique_octavo enrique_viii
entreguerras entronizar epopeya epopéyico era_de_hielo erik_el_rojo escaramuza escarapela escipión esclavismo esclavista
esclavitud esclavizar esclavo escriba escuadrón escudero escudo esfinge esma espada esparta espartaco espartano
estalinismo estatua etrusco eva_perón evangelización evangelizador evangelizar evita excavación excombatiente exiliado
exilio exterminar exterminio facundo_quiroga falucho faraona faraón faraónico farolero farrell farsalia fascismo
fecha_patria federal federalismo felipe_segundo fenicia fenicio fernando_séptimo feudal feudalismo feudatario feudo
fidel fiebre_amarilla fiebre_del_oro filisteo flota fortaleza fortín fragata francisco_pizarro franquismo
fray_luis_beltrán french french_y_beruti frondizi fundación_de_buenos_aires fundador fundar fusil fusilado fusilamiento
fusilar fósil führer gaboto galeón galia galileo galo galtieri galípoli gandhi garay garibaldi gauchesco gaucho
generación_del_ochenta general general_belgrano general_paz general_san_martín generalísimo gengis gengis_kan genocida
genocidio gesta gestapo girondino glaciación gladiador glasnost godo goebbels goering golpe_de_estado
golpe_del_setenta_y_seis golpe_militar golpista goose_green gorbachov gran_depresión granadero grecia grecorromano
griego guaraní guernica guerra guerra_civil guerra_de_independencia guerra_de_los_cien_años guerra_de_malvinas
guerra_de_secesión guerra_de_troya guerra_de_vietnam guerra_del_paraguay guerra_fría guerra_mundial guerra_santa
guerras_púnicas guerrear guerrera guerrero guerrilla guerrilleros gueto guevara guillermo_el_conquistador guillotina
guillotinar guiza gulag gutenberg güemes habsburgo halperín hammurabi hastings hazaña hecho_histórico helenismo
helenístico helénico hemeroteca heredero_al_trono hereje herejía hernandarias hernán_cortés herodes heroicamente heroico
heráldica heródoto hidalgo hidalguía himmler hipólito_yrigoyen hirohito hiroshima hispania historia historiador
historiadora historiar historiografía históricamente histórico hitita hitler hitleriano hobsbawm holocausto homo_sapiens
homínido hoplita horca horda huaqui huarpe hugonote humanismo huno huáscar hércules héroe húsar illia iluminismo
ilustración ilíada imperial imperialismo imperialista imperio imperio_azteca imperio_inca imperio_otomano imperio_romano
imprenta inca incaico independencia independentista independizar indio indígena infanta infantería inmemorial
inmigración inmigrante inquisición inquisidor insurgente insurrección invadido invadir invasiones_inglesas invasión
invasor irala irigoyen isabel_de_castilla isabel_la_católica isabelino isabelita iturbide iván_el_terrible jacobino
jefferson jerjes jeroglífico jesucristo jesuita josé_de_san_martín jrushchov juan_bautista_alberdi juan_de_garay
juan_josé_castelli juan_lavalle juan_manuel_de_rosas juana_azurduy juana_de_arco juana_la_loca juglar
julio_argentino_roca julio_césar julio_roca junta_de_gobierno junta_grande junta_militar junín justiniano
justo_josé_de_urquiza juárez juárez_celman kamikaze kan kennedy keops káiser la_bastilla la_pinta la_santa_maría
lamadrid lancero lanusse lanza laprida larrea las_heras lavalle lavalleja legendario legionario legión lejano_oeste
lenin lepanto levantamiento ley_seca ley_sáenz_peña leónidas liberación libertador libertadora libertar liberto lincoln
liniers livingstone llegada_a_la_luna lonardi luis_catorce luis_xiv luis_xvi lutero luther_king luxor línea_de_tiempo
macacha macedonia macedonio machu_picchu magallanes magno mahoma maipú majestad malinche malvinas malón manco_cápac
mandela mansilla manuel_belgrano manuel_dorrego manuelita_rosas manuscrito mao mapuche maquiavelo marat
marcha_de_san_lorenzo marco_antonio marco_aurelio marco_polo mariano_moreno mariquita mariquita_sánchez
mariquita_sánchez_de_thompson mariscal marquesa marqués martin_luther_king martirio martí martín_güemes
martín_miguel_de_güemes marx maría_antonieta masacre massera mata_hari matanza matheu mausoleo maximiliano maya
mazamorrero mazorca mazorquero mecenas medieval medievalista medievo medioevo megalito mengele menhir mercantilismo
merceditas mercenario merovingio mesoamericano mesolítico mesopotamia mesopotámico mestizaje mestizo mexica micenas
mil_ochocientos_diez milenario milenio milicia miliciano miriñaque misiones_jesuíticas mita mito mitología mitre
moctezuma moisés momia monarca monarquía mongol monteagudo montesquieu montonera montoneros monumento monárquico morelos
moreno morisco moro mosquete mosquetero motín mozárabe mulato munición muralla muro_de_berlín museo mussolini mártir
médici nabucodonosor nagasaki namuncurá nao napoleón napoleón_bonaparte napoleónico nativo nazi nazismo neandertal
necochea necrópolis nefertiti nelson_mandela neolítico nerón newton nezahualcóyotl nicolás_avellaneda niñas_de_ayohuma
nobleza normando normandía nueve_de_julio nuevo_mundo numancia nunca_más nínive núremberg o'higgins oidor olmeca onganía
oribe originario ostrogodo otomano pachacútec pacto_federal padre_de_la_patria paje palacio paleografía paleolítico
paleontólogo pancho_villa papado papiro partenón partisano patria patriada patricio patrio patriota patriotismo
patriótico patton pavón pearl_harbor pedro_de_mendoza peinetón pelayo pellegrini peninsular perestroika pergamino
pericles persa persia perón peste peste_negra petroglifo peñaloza pichincha piedra_rosetta pigna pilato pilatos pincén
pinochet pintura_rupestre pirata pirámide pizarro plan_cóndor plan_marshall platón plebe plebeyo pleistoceno poitiers
polis pompeya pompeyo porfiriato porfirio posguerra potosí potsdam precolombina precolombino pregonero preguerra
prehispánico prehistoria prehistórica prehistórico pretoriano primer_gobierno_patrio primer_triunvirato primera_guerra
primera_guerra_mundial primera_junta primitivo primo_de_rivera princesa principado proceso_militar proclama proclamar
procónsul proeza pronunciamiento protectorado protohistórico provincias_unidas prusia prusiano príncipe prócer ptolomeo
pucará pueblos_originarios puerto_argentino pueyrredón pulpería pólvora qom quechua querandí quipu quiroga ragnar ramsés
ranquel rasputín realeza realista rebelarse rebelde rebelión reconquista reconquistar recova reforma_protestante
regencia regente regidor regimiento reich reina reina_victoria reinado reinar reino reliquia remedios_de_escalada
remedios_escalada rememorar renacentista renacimiento rendición represor retaguardia revisionismo revisionista
revolucionario revolución revolución_cubana revolución_de_mayo revolución_francesa revolución_industrial
revolución_libertadora revolución_mexicana revolución_rusa revuelta rey rey_sol reyes_católicos ricardo_corazón_de_león
richelieu rivadavia robespierre roca rodrigazo roma romano romanov rommel rondeau roosevelt rosariazo rosas rosismo
rosista rousseau ruina rupestre ruta_de_la_seda rómulo rómulo_y_remo saavedra sable sable_corvo sacro_imperio sajón
saladino salamina samurái san_martín sandino sanmartiniano santo_de_la_espada saqueado saquear saqueo sarajevo sarcófago
sargento sargento_cabral sarmientino sarmiento sarraceno sayhueque schindler secesión sefardí segunda_guerra
segunda_guerra_mundial selknam semana_de_mayo semana_trágica senado servidumbre sesquicentenario señor_feudal señorío
shakespeare shogun shogunato shoá siervo siglo siglo_de_oro siglo_diecinueve siglo_pasado siglo_veinte siglo_xix
siglo_xx simón_bolívar sioux sissi sitiado sitiar sobremonte solano_lópez soldado solimán solís solón somme soviético
stalin stalingrado stonehenge sublevación sublevado sublevar subversivo subversión sucre suipacha sultanato sultán
sumeria sumerio sáenz_peña sátrapa séneca sócrates tacuarí tahuantinsuyo tambor_de_tacuarí tamerlán taíno tebas
tehuelche templario templo temístocles teniente tenochtitlan teotihuacán tercer_reich termópilas tiahuanaco tiberio
tirano tiranía titanic toba toldería tolderías tolteca toma_de_la_bastilla toqui toro_sentado torpedo torquemada
torres_gemelas torreón trabuco trafalgar trajano tratado treblinka tregua tres_carabelas tribal tribu tribuno trinchera
triple_alianza trirreme triunvirato triunviro trono tropa trotski trovador troya troyano truman tucídides tudor
tutankamón tutmosis tuyutí túpac túpac_amaru ulises unificación unitario unitarios_y_federales unitarismo
unión_soviética uriburu urquiza urss valdivia vasallaje vasallo veinte_de_junio veinticinco_de_mayo vercingétorix verdún
versalles vespucio vestigio veterano victoriano videla viejo_mundo vietnam vieytes vikingo vikingos vilcapugio virreina
virreinal virreinato virreinato_del_río_de_la_plata virrey virreyes visigodo visir viva_la_patria vizconde voltaire
voto_femenino vuelta_de_obligado vándalo vértiz washington waterloo weimar wellington whitelocke wichí winston_churchill
yalta yapeyú yatasto yelmo yrigoyen yugoslavia yámana zambo zapata zar zarina zarismo zarista zeus zigurat ágora
época_colonial éxodo éxodo_jujeño íbero

[history weak]
acta acuerdo adriano aldea alemania alemán aliado alianza américa andes anexo antes antiguo archivo arma armas arquero
asaltar asesinar atacante atacar ataque austria avanzar ayer año bandera bando barco batir berlín bernardino británico
bustos bélgica caballo campaña capitán capturar carlos carta caudal cautivo caída caído china chino civil claudio
comandar conflicto conspiración construir cordillera corea cornelio corona corte cruce cruz cruzar cuba cultura cuna
declarar defender defensa derrota derrotar desaparecido descubrir destruir directorio documento dominar domingo dominio
edad ejecutar enemigo enrique episodio era escapar españa español espía estandarte europa expedición expulsar fecha
fernando flecha francia franco francés frontera fuerte fundación galés gloria glorioso gobernar gobierno golpe heredero
himno holanda homenaje honor huir hungría iglesia inglaterra inglés inventar irak isabel italia japonés japón juana
julio jura jurar justo legado leyenda liberar libertad londres lucha luchador luchar luis líder madero mandato manuel
mapa marcha mariano mayo memoria militar miranda morir moscú muchedumbre muerte muro nación nave navegante navegar noble
ocupación ocupar ofensiva ona origen oro pacto papa paraguay parís pasado paso patagonia paz país pelear perecer período
poder polonia portugal portugués prisionero prisión proceso pueblo ramírez recordar recuerdo recuperar reforma relato
rendido rendir reprimir resistencia resistir retirada rusia ruso sangre sangriento sitio sobrevivir someter sucumbir
territorio tesoro testimonio tierra tito torre tradición traicionar traición traidor triunfar triunfo tucumán tumba
turquía unión valiente vencedor vencer vencido viaje victoria viejo época

[nature names]
clima clima_y_naturaleza el_tiempo meteorología naturaleza naturaleza_y_clima paisajes

[nature]
abedul abeja abeto abismo abrasador abrasar abrojo acacia acampar acantilado accuweather acebo acequia aconcagua
acuático acuífero afluente agave agobiante agreste agua agua_de_lluvia agua_dulce agua_nieve aguacerito aguacero
aguanieve aguaribay aguas aguas_termales aire aire_caliente aire_fresco aire_frío aire_libre aire_puro alameda alba
alborada alborear albufera alcornoque alelí alerce alerta alerta_amarilla alerta_meteorológica alerta_meteorológico
alerta_naranja alerta_roja alfalfa alga algarrobo alisio almendro aloe alpes alta_mar altiplano alud aluvión amainar
amancay amanecer amapola amazonas amazonia amazónico ambiental ambientalista andes andino anegado anegamiento anegar
anemómetro animal anochecer anticiclón antártida anubarrado apalaches araucaria arbolado arboleda arbolito arbusto
arbóreo arce archipiélago arcilla arco_iris arcoíris arena arenal arenoso aridez aromo arrayán arreciar arrecife
arroyito arroyo asolear asteroide astro atacama atardecer atlántico atmosférico atmósfera atolón aurora aurora_boreal
austral autóctono avalancha ave avellano azahar azalea azucena bahía baja_presión bajamar bajante bajo_cero bambú baobab
barranca barranco barrial barro barómetro basalto bañado begonia bellota bermejo biodegradable biodiversidad bioma
biomasa biosfera bochorno bochornoso bonsái boreal borrasca borrascoso boscoso bosque bosquecito botánica botánico brisa
brotar brote bruma brumoso buen_clima buen_tiempo buganvilla bulbo cactus caen_piedras caen_soretes_de_punta caldén
calentamiento calentamiento_global caleta calima calor calor_agobiante calor_de_locos calor_extremo calorazo calorcito
calorón caluroso calurosísimo caléndula camalote cambio_climático cambio_de_clima camelia campestre campiña campo campos
canto_rodado canícula capa_de_hielo capa_de_ozono capullo cardal cardo cardón carámbano cascada casquete castaño
casuarina catarata cataratas_del_iguazú catástrofe_natural cauce caudal caudaloso caverna caída_de_granizo cañada
cañadón cañaveral cedro ceibal ceibo centella centígrado cerezo cerro champaquí chaparroncito chaparrón charca charco
chañar chiflete chimborazo chispear chubasco ciclogénesis ciclón cielo cielo_azul cielo_despejado cielo_estrellado
cielo_gris cielo_nublado cierzo cima ciprés cirro ciruelo ciénaga clarear clavel clima clima_seco climatología
climatológico climático clorofila cocotero coihue colina cometa compost compostar condensación confesore constelación
contaminación contaminado contaminante contaminar conífera copo copo_de_nieve coral cordillera cordón_montañoso corola
correntada cortadera corteza cosecha cosechar cosmos costa costero cotopaxi crecida creciente crepúsculo crisantemo
cráter cuarto_creciente cuarto_menguante cuarzo cuatro_estaciones cuenca cueva cultivar cultivo cumbre cumulonimbo
cálido céfiro césped cósmico cúmulo dalia danubio deforestación deforestado deforestar delta desastre_natural desbordar
desborde desembocadura desertificación desertización desfiladero deshelar deshielo deshojar desierto deslave desmonte
despejado despejar desértico diente_de_león diluviar diluvio dique dióxido duna duraznero día_de_la_primavera día_de_sol
día_gris día_lluvioso día_nublado día_soleado eclipse ecologismo ecologista ecología ecológico ecosistema ecuatorial
efecto_invernadero el_impenetrable el_niño el_palmar el_sol embalse empapado encapotado encapotar encina enebro enraizar
enredadera ensenada entibiar epicentro equinoccio erosionado erosionar erosión erupción escampar escarcha escarchada
escarchado escarchar escarpado esmog espesura espiga espina espinillo esqueje estacional estaciones_del_año estalactita
estalagmita estambre estanque estepa estero estival estratosfera estratósfera estrella estrella_fugaz estrellada
estrellado estrellas_fugaces estuario está_fresco está_lloviendo estío etna eucalipto evaporación evaporar everest
extinción exuberante eólico fango fauna fertilizante ficus fiordo firmamento fitz_roy flor flor_de_ceibo flora floración
floral florcita florecer florecido floreciente florecimiento florecita flores floresta florido fluvial follaje foresta
forestación forestal forestar fotosíntesis frente_cálido frente_frío fresca fresco frescor frescura fresia fresno
fresquete fresquita fresquito fresquísimo friazo friolento friolero friíto fronda frondoso fructificar frutal fruto frío
frío_de_cagarse frío_intenso frío_polar fuego fuji fumarola fértil gaia galaxia galápagos ganges gardenia
garganta_del_diablo garuar garúa geología geranio germinación germinar geólogo ginkgo girasol glacial glaciar gladiolo
glicina gobi golfo gota_de_lluvia gotas_de_lluvia grados_bajo_cero gramilla gramillón granito granizada granizar granizo
grava greenpeace grillo groenlandia gruta guadal guardabosque guardabosques guardaparque guatambú guijarro géiser gélido
hace_calor hace_fresco hace_frío hace_un_frío hay_sol hay_viento hectopascal helada heladita helar helecho hidrografía
hiedra hielo hielo_continental hierba higuera himalaya hoja hojarasca hojas_secas hojita hondonada hongo horizonte
hormiga hortaliza hortensia huerta huerto humedad humedal humus huracanada huracanado huracán hábitat hídrico húmeda
húmedo iberá ibirapitá iceberg iguazú incendiar incendio incendio_forestal insecto intemperie inundación inundado
inundar invernadero invernal invierno irupé isla isleño islote isobara istmo jacarandá jacinto jardinería jardín jarilla
jazmín juncal junco jungla kalahari katrina kilimanjaro krakatoa la_niña lacustre ladera lago lago_argentino lagos
laguna lanín lapachillo lapacho lava lavanda lenga leña leño limay limonero lindo_día liquen liquidámbar lirio litoral
llanura llovedera llover llover_a_cántaros llovido llovizna lloviznar lloviznoso lluvia lluvia_torrencial lluvia_ácida
lluviecita lluvioso lodazal lodo loma lomada los_alerces los_glaciares lucero luciérnaga luna luna_creciente luna_llena
luna_nueva luz_solar líquenes maceta madre_naturaleza madre_tierra madreselva magma magnolia maitén maizal mal_clima
mal_tiempo maleza mallín malva malvón manantial manglar mantillo manzanilla manzano mar mar_abierto mar_chiquita
mar_picado marchitar marchito marea marea_alta marea_baja marejada maremoto margarita marino mariposa marisma marítimo
matorral meandro medio_ambiente medioambiental medioambiente mediterráneo meseta meteorito meteoro meteorología
meteorológico meteorólogo microclima milibar mineral misisipi mojado mojar molle montaña montañita montañoso monte
monzón morera mosquito musgo médano nahuel_huapi napa naranjo narciso nardo national_geographic naturaleza naturalista
neblina neblinosa neblinoso nenúfar nevada nevado nevar nevazón nevero nevisca nevoso niebla nieve nilo nimbo niágara
nogal nopal notro nubarrón nube nube_negra nubecita nubes_negras nublado nubladísimo nublar nubosidad nuboso oasis ocaso
oceánico océano ofri ojo_de_agua ola ola_de_calor ola_de_frío ola_gigante ola_polar oleada oleaje olivo olmo
olor_a_lluvia ombú orilla orinoco orografía orquídea ortiga orvallo oscurecer otoñal otoño ozono pachamama paisaje
paisajístico pajonal palmar palmera palo_borracho palo_rosa palo_santo pampa pampa_húmeda pampeano pampero pantanal
pantano pantanoso paraguas paraná pararrayos parque parque_nacional parra pasionaria pastito pastizal pasto patagonia
patagónico pedregal pedregoso pehuén península peonía peral perenne perito_moreno permafrost petunia pez peñasco peñón
pilcomayo pimpollo pinar pino piquillín pirineos pistilo planeta planicie planta plantación plantar plantita plantín
playa pleamar plenilunio pluvial pluviómetro poda podar polar polen polinización polinizar polo_norte polo_sur polución
polvareda poniente popocatépetl potus poza pradera prado precipicio precipitación precordillera presión_atmosférica
primavera primaveral promontorio pronosticar pronóstico pronóstico_del_tiempo puesta_de_sol puna pájaro páramo pétalo
quebrachal quebracho quebrada qué_calor qué_frío rama ramaje ramita rayo rayo_de_sol rayos raíz rebrotar reciclable
reciclado reciclaje reciclar recursos_naturales reforestación reforestar refrescar refucilar refucilo regar relampaguear
relampagueo relente relieve relámpago remanso remolino renovable represa reseca reseco reserva_natural resina resolana
retama retoñar retoño reverdecer riacho riachuelo riada ribera ribereño riego risco roble robledal robles roca rocoso
rocío rocío_matinal rompiente rosa rosal rosales ráfaga ría río río_de_la_plata río_uruguay ríos sabana sahara salar
sale_el_sol salida_del_sol salina salitral salió_el_sol salto_de_agua salvaje santa_rita santa_rosa sauce sauce_llorón
sauzal savia se_largó se_viene_el_agua secuoya sedimento selva selvático sembrado sembrar semilla sendero
sensación_térmica sequedad sequía serengueti serrano serranía servicio_meteorológico seísmo siberia siembra sierra
silvestre sirimiri siroco sismo smn smog socavón sofocante sol sol_fuerte sol_naciente sol_radiante solar solazo solcito
soleado solear solsticio sostenibilidad sotobosque subsuelo subtropical suculenta sudestada supercélula sustentabilidad
sustentable sépalo sísmico tabaquillo tacuara taiga tala talampaya talar tallo teide telúrico temblor temperatura
tempestad tempestuoso templado temporal termal termómetro terremoto terrestre thunberg tiempo tiempo_feo
tiempo_inestable tiempo_lindo tiempo_loco tierra tierra_fértil tierra_mojada tifón tilo timbó titicaca tocón torbellino
tormenta tormenta_de_arena tormenta_de_nieve tormenta_de_santa_rosa tormenta_eléctrica tormentazo tormentita tormentoso
tormentón tornado torrencial torrente totora totoral tramontana trigal tromba tronador tronar tronco tropical trueno
trébol trópico tsunami tulipán tuna tundra tupungato turba turbonada témpano térmica tórrido universo upsala urales
uritorco valle vegetación vegetal vendaval ventarrón ventear ventisca ventisquero ventolera ventolina ventolín ventosa
ventoso veraniego veranillo veranito veranito_de_san_juan verano verbena verdor vergel vertiente vesubio vid
vida_silvestre vientazo vientito viento viento_blanco viento_norte viento_sur violeta vivero viñedo volcán volcánico
vía_láctea windguru wwf yatay yellowstone yunga yuyal yuyo zanjón zarza zarzamora zonda álamo árbol árido ártico
éufrates índico ñire

[nature weak]
abrigado abrigarse abrigo abundante acalorado acechar afectar agitar agosto ahogar aislar alertar alto amarillo ambiente
amenazar anunciar aplastar arder ardiente arrancar arrasar arrastrar asomar aumentar avanzar azotar azul ballena barrer
bañar belleza blanco brillar bufanda cabo caer cala caliente calma calmar caminata campera castigar cayo caña cañón
celeste cesar ciervo claro colibrí congelado congelar corriente crecer cristalino cubrir cóndor damnificado dañar daño
delfín derretir derribar derrumbar derrumbe desatar descender descenso destrozar destruir devastar diciembre dorado día
elevar embarrar empapar energía enero escombro estación estallar evacuado evacuar extremo febrero fenómeno feo fluir
fruta fuerte furia gajo gaviota gigante golpear gota gotear grado gris haya helado hermoso hornero humo hundir iluminar
inestable inmenso intenso julio junio lindo lobo lodoso lunar luz macizo madera madrugada mediodía mundo máxima mínima
nacer naciente nativo natural nido nivel noche norte oscuro oso oxígeno pacífico paraíso pesada pesadez pesado pico
piedra piloto pilotín pingüino polvo polvoriento profundo puma puro quemar rana refugio reserva rugir sacudir salto sapo
secar seco septiembre sereno silbar sombra sombrilla soplar sudar suelo sur tapar templar terreno tibio tipa tiritar
tortuga transpirar vega verde verdoso vida volar zona zorro águila

[family names]
familia familiares familias flia la_familia parentesco parientes

[family]
abel abolengo abu abue abuela abuela_materna abuela_paterna abuelastro abuelazo abueli abuelita abuelito
abuelito_querido abuelitos abuelo abuelo_materno abuelo_paterno abuelos abuelos_maternos abuelos_paternos
abuelos_y_nietos acunar addams adn adolescencia adolescente adopción adoptada adoptado adoptante adoptar adoptivo
ahijada ahijadita ahijadito ahijado ahijar aire_de_familia aitona albacea alcurnia alcántara allegado
almuerzo_del_domingo almuerzo_familiar alumbramiento ama_de_casa amadrinar amamantada amamantamiento amamantar amona
amor_de_hermanos amor_de_madre amor_de_padre amor_fraternal ancestro ancestry aniversario antepasado antígona apadrinar
apellidar apellido apellido_de_casada apellido_de_soltera apellido_materno apellido_paterno apá argento arropar arrorró
arrullar asado_del_domingo asado_familiar ascendencia ascendiente asignación_familiar auh babero baby_shower bar_mitzvá
bart bastardo batita bautismo bautizar bautizo beba bebita bebito bebota bebote bebé benjamina benjamín benvenuto
berrinche biberón bien_de_familia bisa bisabuela bisabuelito bisabuelo bisnieta bisnieto bobe boda bodas_de_oro
bodas_de_plata bro broder brother buela buen_hijo buen_padre buena_madre buendía cabeza_de_familia cambiar_pañales
campanelli canción_de_cuna carnal casa_de_la_abuela casa_familiar casa_materna casa_paterna casado casados_con_hijos
casamiento casamiento_familiar casarse caín caín_y_abel cena_de_navidad cena_de_nochebuena cena_familiar cena_navideña
cesárea chichonera chiquilina chiquilín chiquitín chirlo chozno chupete cien_años_de_soledad clan cochecito comadre
comadrona comida_familiar compadrazgo compadre complejo_de_edipo comunión concebir concubina concubino concuñado concuño
consanguinidad consanguínea consanguíneo consentida consentido consentir constelaciones_familiares consuegra consuegro
convivir conyugal coqui cordón_umbilical corleone cosas_de_familia crianza crianza_respetuosa criar criatura criaturita
crío cuatrillizo cumple cumple_familiar cumpleañito cumpleaños cumpleaños_de_quince cuna cunero cunita cuota_alimentaria
curatela custodia custodia_compartida cuñada cuñadismo cuñadita cuñadito cuñado cuñao cuñi cónyuge dar_a_luz
dar_el_pecho dar_la_teta de_tal_palo_tal_astilla desamparo descendencia descender descendiente desheredado desheredar
desposar destetar destete deudo dinastía divorciado divorciarse divorcio doble_apellido domingo_en_familia dorima
drama_familiar dulce_espera día_de_la_familia día_de_la_madre día_de_los_abuelos día_del_abuelo día_del_hermano
día_del_niño día_del_padre edipo el_del_medio el_más_chico electra embarazada embarazado embarazar embarazo emparentada
emparentado emparentar empresa_familiar en_familia engendrar entenado enviudar escudo_familiar esperando_la_carroza
esperar_un_bebé esposa esposo esposos estirpe ex_marido ex_mujer ex_suegra excuñado exesposa exesposo exmarido exmujer
exsuegro fami familia familia_adoptiva familia_de_acogida familia_de_tránsito familia_disfuncional familia_ensamblada
familia_entera familia_feliz familia_materna familia_nuclear familia_numerosa familia_paterna familia_peluche
familia_política familia_real familia_tipo familia_tradicional familia_unida familia_unita familiar familiaridad
familiarmente familiero familión family fecundación fiesta_de_quince fiesta_familiar figura_materna figura_paterna
filiación filial filicidio flia formar_una_familia foto_familiar fraterna fraternal fraternalmente fraternidad fraterno
fratricida fratricidio futura_mamá futuro_papá gatear gemela gemelar gemelas gemelita gemelito gemelo gemelos genealogía
genealógico generacional geriátrico gestación gestante gestar gran_familia grande_pa gravidez grupo_familiar guardería
gurisa gurisito gurí hacer_upa hansel_y_gretel heredado heredar heredera heredero hereditario herencia herencia_familiar
herma hermana hermana_del_medio hermana_gemela hermana_mayor hermana_melliza hermana_menor hermanar hermanas_gemelas
hermanastra hermanastro hermanazo hermandad hermandad_de_sangre hermanita hermanita_menor hermanito hermanito_menor
hermano hermano_adoptivo hermano_de_leche hermano_del_medio hermano_gemelo hermano_mayor hermano_mellizo hermano_menor
hermano_político hermanos hermanos_de_sangre hermanota hermanote hija hija_adoptiva hija_mayor hija_menor hija_mujer
hija_mía hija_única hijastra hijastro hijastros hijazo hijita hijito hijito_de_mamá hijito_mío hijo hijo_adoptivo
hijo_bastardo hijo_biológico hijo_de_mi_alma hijo_de_papá hijo_de_tigre hijo_del_medio hijo_e_tigre hijo_favorito
hijo_legítimo hijo_mayor hijo_menor hijo_mío hijo_natural hijo_por_nacer hijo_preferido hijo_pródigo hijo_varón
hijo_único hijos hijos_y_nietos historia_familiar hogar hogar_dulce_hogar hogareño homero_addams homoparental huerfanito
huggies huérfana huérfano ilegitimidad incesto infancia infante ingalls inseminación instinto_maternal intergeneracional
intrafamiliar irse_de_casa jefe_de_familia jefecita jermu jovie juntada_familiar kardashian la_familia_ingalls la_flia
la_más_chica la_patrona lactancia lactante lazo_familiar lazos_de_sangre leche_materna legado legatario lelo
libreta_de_familia libro_de_familia licencia_por_maternidad licencia_por_paternidad linaje linda_familia lisa_simpson
llevarlo_en_la_sangre lo_primero_es_la_familia los_addams los_argento los_benvenuto los_buendía los_campanelli
los_chicos los_hermanos_sean_unidos los_increíbles los_ingalls los_locos_addams los_míos los_nenes los_picapiedra
los_roldán los_serrano los_simpson los_soprano los_supersónicos los_tuyos luto m'hijo ma madrastra madraza madre
madre_adoptiva madre_biológica madre_de_familia madre_e_hija madre_e_hijo madre_hay_una_sola madre_política
madre_querida madre_santa madre_soltera madrecita madrina madrinita mafalda mal_padre mala_madre malacrianza malcriada
malcriadez malcriado malcriar maleducar mamadera mamaíta mamengo mamero mami mami_querida mamila mamina mamita
mamita_querida mamitis mamma mamu mamucha mamuchi mamushka mamá mamá_cora mamá_gallina mamá_luchona mamá_osa
mamá_primeriza mamá_querida mamá_soltera mamá_y_papá mantita manutención marge marido marido_y_mujer materna maternal
maternalmente maternar maternidad materno materno_infantil matriarca matriarcado matricidio matrilineal matrimonial
matrimonio matrona mayorazgo mecedora media_hermana medio_hermana medio_hermano melli mellicito mellis melliza mellizo
mellizos merlina mesa_de_los_chicos mesa_familiar mesa_navideña mesada mi_abuela mi_abuelo mi_ex mi_familia
mi_familia_es_un_dibujo mi_gente mi_hermano mi_mamá mi_mujer mi_nena mi_nene mi_papá mi_sangre mi_señora mi_vieja
mi_viejo mijo mimado mis_chicos mis_nenes mis_pibes mis_viejos modern_family moni_argento monoparental morticia
musicardi myheritage médico_de_familia nacer nacido nacimiento nació nana natalicio navidad negocio_familiar nena
nena_de_papá nene nene_de_mamá nenita nenito neonato nepotismo nidito nido_vacío nieta nieta_mayor nieta_preferida
nietazo nietita nietito nieto nieto_mayor nieto_menor nieto_preferido niña niñera niñería niñez niñito niño nochebuena
nodriza nombre_de_familia nona nonita nonito nonna nonno nono novio nuera nuerita nupcias núcleo_familiar oma opa
orfanato orfandad oveja_negra pa padrastro padrazo padre padre_adoptivo padre_ausente padre_biológico padre_de_familia
padre_e_hija padre_e_hijo padre_presente padre_soltero padrecito padres_adoptivos padres_biológicos padres_divorciados
padres_e_hijos padres_primerizos padres_separados padrinazgo padrinito padrino pampers panteón_familiar papaíto papi
papilla papis papito papuchi papucho papá papá_noel papá_oso papá_pitufo papá_primerizo papá_querido papá_soltero
papá_y_mamá papás pareja parental parentalidad parentela parentesco parienta pariente pariente_cercano pariente_lejano
pariente_político parir parricida parricidio partida_de_nacimiento parto parturienta pastas_del_domingo pater
paterfamilias paterna paternal paternalismo paternalmente paternar paternidad paterno paternofilial patria_potestad
patriarca patriarcado patriarcal patrilineal patronímico pañal pebbles pedro_picapiedra pelea_de_hermanos pelea_familiar
penitencia pepe_argento peque picapiedra plan_familiar planificación_familiar portabebé posparto practicuna preñez prima
prima_hermana prima_lejana prima_mayor prima_segunda primastro primazo primer_hijo primer_nieto primera_comunión
primera_nieta primeriza primita primito primo primo_hermano primo_lejano primo_mayor primo_segundo primo_tercero
primogenitura primogénito problema_familiar procrear progenie progenitor progenitora prohijar prole prosapia
prueba_de_adn prueba_de_paternidad puerperio purrete putativo puérpera quedar_embarazada querida_mamá querido_papá
quinceañera quintillizo ratón_pérez raviolada ravioles_de_la_abuela receta_de_la_abuela recién_nacido regañar regañina
reprimenda retoño retrato_familiar reunión_de_primos reunión_familiar régimen_de_visitas rómulo_y_remo sagrada_familia
salida_familiar salir_a_la_madre salir_al_padre sangre_de_mi_sangre secreto_familiar segundogénito sentar_cabeza
ser_abuela ser_abuelo ser_madre ser_mamá ser_padre ser_papá ser_tía ser_tío seres_queridos sextillizo sillita simpson
sister sobremesa sobreprotector sobreprotectora sobreproteger sobreprotegido sobri sobrina sobrina_nieta sobrinazo
sobrinita sobrinito sobrino sobrino_nieto solterona sonajero sostén_de_familia su_vieja su_viejo subrogación sucesorio
suegra suegrazo suegri suegrita suegrito suegro sus_viejos susanita tata tatarabuela tatarabuelo tataranieta tataranieto
tatita tenencia tenencia_compartida tener_familia tener_hijos terapia_familiar testamento tiastro tiazo tiita tiito tita
tito tiíta toda_la_familia tradición_familiar trastatarabuelo trilliza trillizas_de_oro trillizo tu_vieja tu_viejo
tus_viejos tutela tutor tutora tía tía_abuela tía_favorita tía_política tía_segunda tía_solterona tío tío_abuelo
tío_cosa tío_favorito tío_lucas tío_político tío_rico tío_segundo tíos_y_primos ultimogénito unigénito upa upar
vacaciones_familiares velorio viaje_familiar vida_familiar vieja viejita viejito viejo viejos vientre_de_alquiler
vientre_materno violencia_familiar visita_familiar viuda viudez viudita viudo vivir_con_los_padres vástago
vínculo_familiar yaya yayo yernito yerno yocasta zeide álbum_familiar árbol_genealógico ñaño

[family weak]
abandonar abrazar abrazo abuelazgo acompañar adorar adulto almorzar almuerzo amar amor anciano antecesor apodo apoyar
apoyo asado ayudar añorar bañar besar beso biológico brindis cano capricho caprichoso cargar cariño casa casar casero
casita castigar celebrar cena cenar chamaco chaval chica chico chiquito compartir consejo conviviente costumbre crecer
cuidado cuidar cumpleañero cumplir custodiar discutir domingo doméstico dormir doña educación educar emancipar enano
enseñar envejecer escuela escuincle extrañar familiarizar festejar festejo fiesta foto gen generación homero
independizar infantil inseparable joven jubilado juguete juntada juntar junto juntos juventud lazo legar lela llorar
mamar mantener mascota mayor menor mesa mimar mimo mudanza mudar mujer navideño negocio nenes nido nombre novia numeroso
obedecer orgullo orgulloso origen parecerse parecido pascua pascuas patrona pelea pelear pequeño perdonar permiso perro
piba pibe protección proteger querer querido ravioles raíz recibir reconocer recuerdo reencuentro regalar regalo
rencilla respetar retar reto retrato reunir reunión rezongar sangre separación separado separar sermón señora soltero
sucesión sucesor techo testar teta tierno tradición travesura travieso unido unión vacaciones varón vecino vejez visita
visitar vivir vínculo álbum

[money names]
bancos dinero dinero_y_economía economía finanzas guita negocios plata

[money]
a_crédito a_medias a_pagar a_plazo abaratamiento abaratar abl abonar abundancia acaudalado accionista acreditado
acreditar acreedor acreencia acuñar adam_smith adelanto adeudar adinerada adinerado adquisitivo afanar afano afip
agarrado agiotista agip aguinaldo ahora_doce ahorrador ahorrar ahorrativa ahorrativo ahorrista ahorrito ahorro
ajustarse_el_cinturón al_contado alcancía alquilar alquiler alto_costo alícuota amarreta amarrete amarretear amarrocar
ambicioso ambición american_express amex amortización amortizar andar_corto andar_dulce andar_seco ando_corto ando_dulce
ando_seco anses anticipo anualidad aportante aporte apostador apostar apuesta apuestas arancel arancelario arba arbolito
arca arrendamiento arriendo arruinado arruinarse asalto aseguradora asequible atesorar auditoría aumentar aumentazo
aumento aumento_de_precios aumento_salarial austeridad austero aval avalar avaricia avariento avaro bacana bacán
bajar_precios bajo_costo bajo_el_colchón balance balanza_comercial banca bancaria bancario bancarizar bancarrota banco
banco_central banco_ciudad banco_galicia banco_macro banco_mundial banco_nación banco_patagonia banco_provincia
banco_santander banelco banquero bapro baratija baratito barato baratísimo bbva bcra beca becar beneficencia
beneficiario beneficio bezos bicicleta_financiera bicoca bid bienes_personales bienes_raíces billete billetera
billetera_virtual billetito billetón billonario binance bingo bitcoin biyuya bizum black_friday blackrock blanqueo
bloomberg blue boleta_de_luz bolsa bolsa_de_valores bolsillo bolívar bonanza bonificación bonista bono botarate botín
brecha_cambiaria broker brubank buen_precio buena_plata buffett bursátil byma bóveda caja_chica caja_de_ahorro
caja_de_seguridad caja_fuerte caja_registradora cajero cajero_automático calderilla cambiario cambio cambio_chico
cambista canasta_básica canon capital capitalismo capitalista capitalito capitalización capitalizar caputo cara_chica
cara_grande carenciado carestía caridad carito caro carry_trade cartera carísima carísimo casa_de_cambio casa_de_moneda
cash cashback casino caudal cavallo cbu ccl cedear centavo cepo cepo_cambiario chelín cheque cheque_en_blanco chequera
chirola chorear choreo cien_dólares cien_lucas cien_pesos citibank clase_alta clase_media club_de_parís cobrado cobrador
cobranza cobrar cobrar_el_sueldo cobro cocodrilo_en_el_bolsillo codeudor codicia codicioso cofre coima coimear colecta
comercial comerciante comerciar comercio comisión commodity compra comprador comprar compraventa comprita con_plata
consumidor consumismo consumo contabilidad contable contado_con_liqui contador contante contribución contribuyente
convertibilidad copago corralito corredor_de_bolsa corrida_bancaria corrida_cambiaria corto_de_plata cositorto costar
coste costear costo costo_de_vida costoso cotización cotizado cotizante cotizar crac credicoop crediticio creso cripto
criptomoneda croto crowdfunding crédito cuenta cuenta_bancaria cuenta_corriente cuenta_dni cuenta_en_rojo
cuenta_remunerada cuenta_sueldo cuentacorrentista cuentapropista cuesta_un_huevo cueva_financiera cuota cuotas_fijas
cuotas_sin_interés cuotita cupón currar currero curro cuánto_cuesta cuánto_sale cuánto_vale cvu cyber_monday céntimo
datáfono de_contado deber_dinero deber_guita deber_plata debitar default deficitario deflación defraudación defraudado
defraudador defraudar denario depositar depreciación depreciar depósito derrochador derrochar derroche derrochón
desahorro descontar descuentazo descuento desembolsar desembolso desfalcar desfalco despilfarrador despilfarradora
despilfarrar despilfarro desvalorizar deuda deuda_externa deudas_impagas deudor deudora devaluación devaluado devaluar
devaluatorio devolución diamante diez_lucas diezmo dilapidar dineral dinerario dinerillo dinerito dinero
dinero_en_efectivo diners dispendio dispendioso dividendo divisa doblón dolarcito dolarización dolarizado dolarizar
donación donar donativo dos_mangos dos_pesos dos_por_uno dote dow_jones dracma ducado dádiva débito déficit
déficit_fiscal dírham dólar dólar_ahorro dólar_barato dólar_blue dólar_caro dólar_colchón dólar_cripto dólar_mep
dólar_oficial dólar_tarjeta economista economizar economía económica económico efectivo egreso el_cronista el_estanciero
el_tiempo_es_oro elusión embargado embargar embargo embolsar emisión_monetaria emolumento empeñar empobrecer empobrecido
empobrecimiento empresario en_bancarrota en_cuotas en_efectivo en_la_ruina encanutar encanute encarecer encarecido
encarecimiento endeudada endeudado endeudamiento endeudar endosar enriquecer enriquecido enriquecimiento erario
erogación escasez escatimar especulación especulador especular especulativo estafa estafa_piramidal estafado estafador
estafadora estafar estanflación estar_dulce estar_en_la_lona estar_fundido estar_pelado estar_seco estipendio
estoy_fundido estoy_seco etf ethereum euro evadir evasión evasor excedente exención expensas exportación exportar
extracción factura facturación facturar fajito fajo fajos falsificador fangotazo fangote fed fiado fiador fianza fiar
fideicomiso filantropía fin_de_mes financiación financiado financiador financiamiento financiar financiera financiero
financista finanzas fisco florín fmi fondo_común fondo_de_inversión fondo_monetario fondos_buitre forbes forex forrado
forrado_en_guita fortabat fortuna fortunas franco_suizo fraude friedman fuga_de_capitales fundido fundir fundirse
galperin gambita ganancia gananciales ganar ganar_la_lotería ganar_plata ganga garante garca garcar garpar garronear
garronero gasolero gastadero gastado gastador gastadora gastar gasto gasto_público goldman_sachs gordo_de_navidad
gratarola gratis gratuidad gratuito gravamen guita guita_fácil guitita hacer_plata hacer_una_vaquita hacerse_rico
hacienda heredar herencia hiperinflación hipoteca hipotecado hipotecar hipotecario home_banking homebanking honorario
hot_sale hsbc hucha iban ibex icbc iliquidez impagable impago importación importador importe impositivo impuestazo
impuesto incobrable indemnización indemnizar indexación indexar indigencia indigente inflacionario inflación ingreso
ingresos_brutos inmobiliario insolvencia insolvente interés inversionista inversión inversor inversora invertir irpf
itaú iva jackpot jornal joya jp_morgan jubilación juntar_plata keynes lana lavado_de_dinero lavagna lavar_dinero leasing
lebac lecap lecop lehman leliq lemon_cash letra_de_cambio levantarla_en_pala libra libra_esterlina librador libre_deuda
libre_mercado libreta_de_ahorro limosna limosnero lingote linyera liquidación liquidar liquidez llegar_a_fin_de_mes
lotería loto luca lucrar lucrativa lucrativo lucro lujo lujoso luquita línea_de_pobreza macroeconomía madoff magnate
malgastar malvender malversación malversado malversar mangar mangazo mango mangos manguear manguero manguito manirroto
mansión maravedí mastercard materialista mayorista mecenas megacanje melconian mendigar mendigo menesteroso mensualidad
mep mercader mercado mercado_negro mercado_pago mercadopago mercantil merval mesada mezquino microcrédito microeconomía
midas mil_dólares mil_mangos mil_pesos millonada millonaria millonario millonarios millón minorista miseria mishiadura
mitad_de_precio moneda monedero monedita monetario monetizar monopoly monotributo monto moody's moratoria mordida
morlaco morosidad moroso mosqueta mucha_guita multa multimillonario musk naranja_x nasdaq negociado negocio ni_un_mango
ni_un_peso no_hay_plata no_llego_a_fin_de_mes no_tengo_plata nuevo_rico numismática níquel nómina números_rojos
obligación_negociable oferta oferta_y_demanda ofertón offshore onassis oneroso opulencia opulento oro ostentación
ostentoso pagable pagadero pagado pagador pagar pagar_la_cuenta pagaré pago pago_en_efectivo pago_fácil pago_mínimo
palo_verde palo_y_medio papel_moneda paraíso_fiscal parné pasta_gansa pastón patacón patrimonio patrocinar patrocinio
paypal pbi peaje peculio pecuniario pedigüeño pedir_prestado penique pensionado pensión penuria perder_plata peseta
pesificación pesificar pesito peso peso_ley pichincha pichulear pijotear pijotero plata plata_dulce plata_en_mano
plata_fácil plata_negra platal platita platuda platudo plazo_fijo plazos_fijos plusvalía pobre pobretón pobreza
pobreza_extrema pobrísimo poder_adquisitivo poder_de_compra poner_la_plata poniendo_estaba_la_gansa ponzi pordiosero
posnet potentado pozo_acumulado preciazo precio precio_justo precios_cuidados premio_mayor prendario prepago prestado
prestamista prestar prestar_plata prestatario presupuestar presupuestario presupuesto prode promo promoción propiedad
propina prosperidad préstamo pudiente punitorio pérdida póliza quebrado quebrar quedé_seco quemar_la_plata quiebra
quilate quini quini_seis quiniela rapipago raspadita rebaja rebajar rebajita recargo recaudación recaudado recaudador
recaudar recesivo recesión recibo recompensar red_link redituable reembolsable reembolsar reembolso refinanciación
refinanciar regalía regatear reintegrable reintegrar reintegro remanente remarcación remarcador remarcar remate remesa
remunerar rendición_de_cuentas renta rentabilidad rentabilizar rentable rentar rentista resarcir reserva_federal
resumen_de_cuenta resumen_de_tarjeta revaluación revaluar revender ricacho ricachona ricachón rico rico_mcpato
riesgo_país rifa rinde riqueza robar robo rockefeller rodrigazo rothschild royalty roñoso rublo ruleta rupia rédito
sablazo sablear sablista salarial salario salario_mínimo saldar saldo sale_barato sale_caro sale_un_huevo salvataje
santander scrooge sellado seña señar shopping sin_cambio sin_cargo sin_dinero sin_fondos sin_guita sin_interés sin_plata
sin_un_centavo sin_un_cobre sin_un_mango sin_un_peso sin_un_sope slim sobornar soborno sobreendeudamiento sobrefacturar
sobregiro sobreprecio solvencia solventar solvente sope soros sorteo sponsor stablecoin suba subasta subastar subsidiado
subsidiar subsidio subvencionar subvención sueldito sueldo sueldo_mínimo sufragar superavitario supervielle superávit
tacañería tacaño tarasca tarifa tarifazo tarjeta tarjeta_de_crédito tarjeta_de_débito tarjeta_naranja tarjetear tasa
tasa_de_interés tasación tasado tasador tasar teca telekino tequilazo tesorero tesorería tesoro ticket timador timar
timba timba_financiera timbear timbero timo tipo_de_cambio tirar_manteca_al_techo tocazo tradear trader trading
transacción transferencia transferir tributación tributar tributario tributo trueque tío_rico ualá un_ojo_de_la_cara
usdt usura usurero valer valioso valor valorizar valuación valuar vencimiento vendedor vender venta vento veraz visa
viyuya viático voucher vueltito wall_street western_union yate yen yuan ámbito_financiero óbolo

[money weak]
abultado accesible acción activo acumular adquirir aguantar ahogado ajustado ajuste alcanzar alto aportar aprovechar
arreglo arriesgar atraso baja bajar bajo bancar bienes billetín boleta brecha caja cambiar cancelar canje caída cerrar
cheto cien ciento cifra cincuenta cliente cobre codo colchón comprobante conseguir contado contar contrato corto crisis
crocante cubrir cueva dar deber demanda derrumbe desplomar devolver devuelto disparar doble doscientos dueña dueño dulce
duplicar duro emitir empresa escaso exceso extra falso falta faltante faltar feria fiscal fondo fortunita galicia gamba
ganador garantía gas gatillar generosidad generoso giro gordo guaraní guardar heredero holgado humilde importar inmueble
invertido juntar justo ladrón lavado lavar luz macro mantener margen mayor mensual mil miles miserable mosca mínimo
nación necesidad necesitado negociar número obtener ofrecer palo pasivo pasta pavo pedir pelado pendiente perder plan
poderoso porcentaje pozo premio prestigio producto provincia quinientos racha rascar rata ratón real recibir reclamar
recortar recorte recuperar regalado regalar regalo rendir repartir rescate reserva retirar retiro rojo sacar seco seguro
sencillo servicio sobra sobrado sobrante sobrar sobre socio sol subir suerte suma supermercado tela tener tienda tirado
tope total trabajo triplicar vale vaquita varo vencer vencido verde verdes vuelto éxito

[horror names]
fantasmas halloween horror miedo miedos monstruos sustos terror

[horror]
a_oscuras abducción abducir aberración abominable abominable_hombre_de_las_nieves abominación acechado acechante acechar
acecho acobardar acojonado acojonante acosador actividad_paranormal acuchillado acuchillar addams adefesio agonizante
agonizar agonía agorafobia agua_bendita agusanada agusanado ahorcada ahorcado ahorcar akelarre alarido alien alienígena
allan_poe alma_en_pena alma_maldita almamula almas_en_pena almas_perdidas altillo alucinación amedrentado amedrentar
amenaza amenazante amenazar american_horror_story amityville amuleto anabelle angustia angustiante annabelle anticristo
antropófago aparecida aparecido aparición apocalipsis apocalipsis_zombi apocalíptico aprensión apuñalado apuñalamiento
apuñalar aquelarre aracnofobia araña arkham arpía asesinado asesinar asesinato asesino asesino_en_serie asesino_serial
asfixia asfixiado asfixiar asmodeo astaroth asustadizo asustado asustadísimo asustar ataúd atemorizado atemorizante
atemorizar aterrado aterrador aterradora aterrados aterrar aterrorizado aterrorizante aterrorizar atormentar atrocidad
atroz augurio aullar aullido autopsia averno babadook backrooms bala_de_plata banshee baphomet barco_fantasma barker
basilisco bathory baño_de_sangre beetlejuice belcebú belial bestia bigfoot blair_witch blasfemia bloody_mary
bosque_embrujado bosque_maldito bosque_oscuro bram_stoker bruja brujas brujería brujita brujo buu cabeza_cortada
cabeza_decapitada cadavérica cadavérico cadejo cadáver cagado_de_miedo cagado_de_susto cagado_en_las_patas
cagarse_de_miedo cagazo cagona cagón cajón calabozo calaca calavera caldero camposanto cancerbero candelabro candyman
canguelo canibalismo caníbal carbonizado carmilla carpenter carrie carroña casa_abandonada casa_del_terror
casa_embrujada casa_encantada casa_maldita casa_tenebrosa caserón casper castillo_embrujado catacumba catrina
caza_de_brujas cazafantasmas cazavampiros cementerio cementerio_de_animales cerbero charco_de_sangre charles_manson
chillar chillido chirriante chirriar chirrido chucho chucky chupacabra chupacabras chupasangre ciguapa claustrofobia
claustrofóbico colmillo conde_drácula conjurar conjuro coraline coulrofobia craven creepy creepypasta cremación
crematorio crimen criminal cripta cronenberg crucifijo cruel crueldad crujido crujir crystal_lake cráneo cthulhu
cuando_acecha_la_maldad cuchilla cuchillada cuchillazo cuchillo cuchillos_sangrientos cuco cuento_de_terror
cuentos_de_la_cripta cuerpo_mutilado cuervo cuiki cuiqui cujo culto_satánico curupí cíclope da_miedo daga dahmer
dama_de_blanco damien dantesco dar_miedo debajo_de_la_cama decapitación decapitado decapitar decrépito deforme
deformidad degollada degollado degollar degollina degüello demente demogorgon demonia demonio demonios demonología
demoníaco demonólogo dentellada desalmado desangrado desangrar desaparición descabezar descomposición descuartizado
descuartizador descuartizamiento descuartizar desenterrar desesperación desfigurada desfigurado desmembramiento
desmembrar desollado desollar despavorida despavorido despedazado despedazar despellejar despiadado despojo desquiciado
destazar destino_final destripado destripador destripamiento destripar desván diablesa diablillo diablito diablo diablos
diabólico difunto dimensión_desconocida disecar doppelgänger dorian_gray drácula duende duendecito dulce_o_travesura
dulce_o_truco día_de_los_muertos día_de_muertos ectoplasma edgar_allan_poe el_almohadón_de_plumas el_aro
el_bebé_de_rosemary el_coco el_conjuro el_corazón_delator el_cuco el_diablo el_empalador el_ente el_exorcista
el_fantasma_de_la_ópera el_gato_negro el_hombre_invisible el_juego_del_miedo el_más_allá el_orfanato
el_proyecto_blair_witch el_resplandor el_silencio_de_los_inocentes elm embalsamador embalsamar embrujada embrujado
embrujadora embrujamiento embrujar embrujo empalar emparedar empavorecer encantamiento encapuchado endemoniada
endemoniado endemoniar endiablada endiablado engendro engualichar enmascarado enríquez ensangrentado ente ente_maligno
enterrado enterrado_vivo enterrador enterrar entierro entrevista_con_el_vampiro envenenado envenenador envenenar erizar
escabroso escalofriante escalofrío escalofríos espantable espantado espantajo espantapájaros espantar espanto espantoso
espectral espectro espeluznante espeluznar esperpento espiritismo espiritista espíritu espíritu_maligno esqueleto
esquelético estaca estertor estoy_cagado estrangulación estrangulado estrangulador estrangulamiento estrangular
estremecedor estremecer estremecido estremecimiento evil_dead eviscerar exangüe exhumación exhumado exhumar exorcismo
exorcista exorcizado exorcizar extraterrestre fallecido fantasma fantasmagoría fantasmagórica fantasmagórico fantasmal
fantasmita fatídico finado fnaf fobia fosa fosa_común frankenstein freddy freddy_krueger fuerzas_oscuras funeral
funeraria funesto féretro fétido fúnebre garfio garra gasparín gato_negro gemido gemir ghostface ghoul giallo goblin
golem gore gorgona gremlin gremlins grillete grimorio gritar grito grito_desgarrador guadaña gualicho guillotina gul
gusanera gutural gárgola gótico güija hacha hachazo hades halloween hannibal hannibal_lecter hechicera hechicero
hechicería hechizado hechizar hechizo hedor helar_la_sangre hellraiser hereditary herman_munster hidra histeria
historia_de_terror hitchcock hoguera hombre_de_la_bolsa hombre_del_saco hombre_lobo hombre_polilla hombre_sin_cabeza
hombres_lobo homicida homicidio hora_de_las_brujas horacio_quiroga horca horrendo horrible horripilante horripilar
horror horrores horrorizado horrorizar horroroso hospital_abandonado huesuda hyde ibáñez_menta igor imbunche infernal
infierno inframundo innombrable inquietante insepulto insidious invocación invocar it_el_payaso jack_el_destripador
jack_skellington jack_torrance jason jason_voorhees jeff_the_killer jekyll jigsaw jinete_sin_cabeza juego_de_la_copa
julepe julepeado julepear jumpscare karloff kayako koontz kraken krueger kruger kurupí la_bruja_de_blair
la_gallina_degollada la_huérfana la_llorona la_masacre_de_texas la_monja la_noche_de_los_muertos_vivientes la_parca
la_pelona la_profecía la_purga laiseca lamia le_temes_a_la_oscuridad leatherface lecter lestat letal leviatán levitación
levitar leyenda_urbana licantropía licántropo lilith llorona lobisón lobizón lobreguez los_munsters lovecraft
lovecraftiano lucifer luciferino lugosi luna_llena lunático luz_mala luzbel lápida lívido lóbrego lúgubre macabro
machetazo macumba magia_negra magia_oscura mal_de_ojo mal_rollo maldad maldecido maldecir maldición maldito maleficio
malignidad maligno malvado maléfica maléfico malévolo mandinga manicomio manicomio_abandonado maniático
mansión_embrujada manson maníaco marciano mariana_enríquez martes_trece martirio martirizar mary_shelley masacrar
masacre matanza matar matarife mausoleo mazmorra me_asusté me_cagué_de_miedo me_da_miedo medianoche mefisto
mefistofélico mefistófeles merlina merodear meter_miedo michael_myers midsommar miedazo miedica miedito miedo miedoso
minotauro misa_negra misery mister_hyde misterio misterioso momia momificar momo monstruito monstruo
monstruo_del_lago_ness monstruosidad monstruoso morboso morgue moribundo morir morir_de_miedo morirse_de_miedo mortaja
mortal morticia mortuorio mortífero mothman motosierra muerta_de_miedo muerte muerto muerto_de_miedo muerto_del_susto
muerto_viviente muertos_vivientes muertos_vivos mulánima murciélago muschietti mutante mutilación mutilado mutilar
muñeca_diabólica muñeca_embrujada muñeca_maldita muñeca_poseída muñeco_diabólico muñeco_maldito muñeco_poseído
muñeco_vudú myers más_allá máscara médium mórbido nahual nahuelito narciso_ibáñez_menta nauseabundo navajazo necrofilia
necromancia necronomicón necrófago necrópolis negrura nicho nictofobia niebla_espesa nigromancia nigromante
niña_fantasma niño_poseído no_muerto noche_de_brujas noche_de_miedo noche_de_terror noche_oscura norman_bates nosferatu
occiso ocultismo ocultista ogro ojos_en_blanco ojos_rojos ominoso orco orlok osamenta osario oscuridad oscuro ouija
outlast overlook ovni pacto_con_el_diablo pacto_satánico palidecer panteón paranoia paranormal parapsicología
parapsicólogo parca parálisis_del_sueño pasadizo patíbulo pavor pavoroso pavura payaso payaso_asesino payasos_asesinos
payé pazuzu pegar_un_susto pegarse_un_susto peli_de_terror pelos_de_punta película_de_terror penar pennywise pentáculo
penumbra persecución perseguir perturbado perturbador perturbadora perversidad perverso pesadilla
pesadilla_en_elm_street pestilencia pestilente petiso_orejudo petrificada petrificado pie_grande piel_de_gallina pinhead
podredumbre poe poltergeist pombero posesión poseso poseído premonición presagio presencia_extraña presencia_maligna
profanación profanado profanador profanar príncipe_de_las_tinieblas psicofonía psicosis psicópata psicótico pudrir
pueblo_fantasma puerta_que_cruje purgatorio putrefacción putrefacta putrefacto puñal puñalada pálido_como_un_muerto
pánico pócima pútrido quejido quimera qué_horror qué_miedo qué_susto raptar rapto re_cagado rec rechinar reencarnación
reencarnar regan repeluzno repelús repugnante repulsivo resident_evil restos_humanos resucitado resucitar revenant
risa_macabra rito_satánico ritual ritual_satánico robledo_puch rufina_cambaceres rugna ruido_de_cadenas ruido_extraño
ruidos_extraños sabbat sacamantecas sacrificar sacrificio_humano sacrificios sacrílego sadako sadismo salem samara
samara_morgan san_la_muerte sangrar sangre sangre_fresca sangre_fría sangriento sanguinaria sanguinario sanguinolenta
sanguinolento santa_muerte santería sarcófago sasquatch satanismo satanista satanás satán satánico saw sayona
scary_movie scream screamer secta secuestrado secuestrador secuestrar secuestro sed_de_sangre sepelio sepulcral sepulcro
sepultado sepultar sepultura sepulturero sesión_espiritista sesos sexto_sentido shelley sierra_eléctrica silbón
silent_hill siniestra siniestro sinister slasher sleepy_hollow slender slender_man slenderman sobrecogedor sobrecogedora
sobrecoger sobrenatural sobresaltado sobresaltar sobresalto sociópata sombra sombrerón sombría sombrío sortilegio
splatter spooky stephen_king stoker stranger_things strigoi sudario sudor_frío suicida suicidio suplicio survival_horror
suspenso suspiria sustazo sustito susto susurrar susurro sádico séptimo_hijo_varón sórdido sótano súcubo tabla_ouija
talismán tanatofobia ted_bundy telaraña telequinesis telesita temblar temblar_de_miedo temblar_de_terror tembleque
tembloroso temer temeroso temible temor tenebrosa tenebrosidad tenebroso tener_miedo tengo_miedo terrifier terror
terrorífica terrorífico the_conjuring the_ring the_walking_dead thriller tiniebla tinieblas tiritar tormento torrance
tortura torturado torturador torturadora torturar transilvania trasgo trauco tremebundo tren_fantasma tripas trol troll
truco_o_trato truculenta truculento tumba tumba_abierta tártaro tétrico tío_lucas ucumar ultratumba ulular umbrío valak
vampira vampiresa vampirismo vampirito vampirizar vampiro vampírico van_helsing vecna velatorio velorio veneno
veo_gente_muerta verdugo vidente viejo_de_la_bolsa viernes_trece vileza vlad vlad_tepes voces_extrañas voorhees vudú
víctima víscera walking_dead warren wendigo xenomorfo yasy_yateré yeti yugular zombi zombie zombificar zozobra
ángel_caído ánima ánima_en_pena ático íncubo

[horror weak]
abandonado acercar acosar agarrar ahogar aislado ajo alacrán alarma alma amarrar angustiado anochecer apagar apagón
aparecer arañar arrastrar arrastre asco atacar ataque atar aterido atrapado atrapar ausente bestial bicho bosque buitre
búho cabaña cabeza cadena cagado calabaza callado capucha carnicería castillo cautivo ceniza clavar cobarde cobardía
coco condenado cortar criatura crucificar cruz cucaracha cuerpo cueva culto dentro desaparecer desaparecido desconocer
desesperado desierto despertar devorar diente disfraz dolor eco encerrada encerrado encerrar enloquecer erizado escalera
escapar esconder escondido escondite escorpión espejo extraño feo frío fuga gallina golpe golpear gritón gruñido gruñir
gusano hallar helado herida huella hueso huida huir humano inmóvil inquieto insomnio intimidar intruso invisible ir
jabón jadear laberinto lamentar lamento lechuza leyenda linterna llanto llorar lobo lobos loco locura luna madrugada mal
malo mano mansión mirada morder mordida mordisco mover murmullo murmurar muñeca muñeco navaja negro nene nervio nervios
nervioso niebla niño noche nocturno observar ocultar oculto ojo palidez palpitar pantano paralizado paralizar pasillo
paso peligro peligroso placard podrido poseer pozo presencia puerta pálida pálido raro rasguño rata rechinido reptar
respiración respirar resto retorcer rezar rojo ropero rostro rugido rugir ruido sacrificio sangría secreto serpiente
silencio silencioso silueta sobreviviente sobrevivir soledad solitario solo sonar sospechoso sudar sudor taquicardia
tarántula temblor tensión tenso terrible tormenta tragedia trampa trauma trepar trueno túnel uña vacío vela venganza
vengar ventana vigilar violento voz víbora

[fashion names]
indumentaria moda moda_y_ropa pilcha prendas ropa ropa_y_moda vestimenta vestuario

[fashion]
a_cuadros a_la_moda a_lunares a_medida a_rayas a_tono abanico abercrombie abotonar abrigadito abrigado abrigar abrigo
abrochar acampanado accesorio acicalar adidas aesthetic aguja air_jordan air_max ajuar ajustada ajustado akiabara
al_cuerpo alfiler alfombra_roja algodón alhaja alisado all_star almidonar alpargata alpargatas alpargatita alta_costura
alta_moda altas_llantas ambo andrajoso andrógino angora anillito anillo animal_print anna_wintour anorak anteojos
anteojos_de_sol anteojos_negros ardohain arete argolla ario arito armani armario aro arpillera arremangado arremangar
arropar arrugado asesor_de_imagen asics astracán ataviar atelier aterciopelado atigrado atuendo avenida_avellaneda avon
ayres babucha baby_doll babydoll badana bafweek baggy balayage balenciaga balerina ballerina bandana bandolera bandolero
barba barbería base_de_maquillaje bata batik batista bañador beige belleza benetton benito_fernández bensimon bermuda
bermudas bershka betún bien_empilchado bien_vestida bien_vestido bigote bijou bijouterie biker bikini biquini
birkenstock bisutería blazer blonda blusa blusita blusón bocamanga body bogani boina bolsillo bolsito bolso bombacha
bombacha_de_campo bombachita bombachón bomber bombín bonete bonetería borcego borceguí bordada bordado bordar bota
botamanga botas botas_de_lluvia botineta botoncito bottega botín botón boutique braga bragueta bralette brasier
brassiere brazalete bretel brocado broche brushing bucanera bucito buclera buena_pilcha bufanda bulgari burberry bustier
buzo buzo_canguro bvlgari bóxer bündchen cabello cachemir cachemira cadenita caftán calce calcetines calcetín
calvin_klein calza calzado calzador calzar calzoncillo calzoncito calzón camafeo cambiarse_de_ropa camisa camisaco
camisero camisería camiseta camiseta_térmica camisola camisolín camisón campera campera_de_cuero campera_de_jean
camperita camperón canchero cancán canesú canutillo capelina capucha cardin caro_cuore carolina_herrera cartera
carterita cartier casaca catsuit cavalli cazadora cenefa ceñida ceñido ceñir chal chaleco chalequito chalina chamarra
chambergo chancla chancleta chanel chaqueta chaquetilla chaquetón chaquira chaqué charol chatita chebar cheeky cheto
chic chifón chinela choker chomba chombita christian_dior chupín churba chándal cierre cierre_relámpago cindy_crawford
cinto cinturón claudia_schiffer clutch clóset coco_chanel cofia coiffeur colaless colección colgante colita_de_pelo
collar collar_de_perlas combinable combinación_de_colores combinado comprar_ropa confeccionar confección conjuntito
conjunto conjunto_deportivo converse coquetería coqueto coquette corbata corbatín corderoy cordón corpiño corset
corsetería corsé corte_de_pelo corte_y_confección coser cosido cosmopolitan cosmética cosmético costura costurera
couturier crawford cremallera crepé crochet crocs crop crop_top cuadrillé cuellito cuello_alto cuello_en_v
cuello_redondo cuerina cuero cuesta_blanca culote customizar cárdigan dandi de_cuero de_encaje de_etiqueta de_gala
de_jean de_lana de_marca de_moda de_punta_en_blanco de_seda de_traje dedal delantal delineado delineador delinear demodé
denim depilación depilado depilar desabotonar desabrigado desabrigar desabrochado desabrochar desalineado desaliñado
descalzar descalzo descoser descosido desfilar desfile desfile_de_modas deshabillé deshilachado desnudo despampanante
desteñido desteñir desvestir desvestirse diadema dior diseñador diseñadora diseñar diseño diseño_de_indumentaria disfraz
disfrazar dobladillo dolce_gabbana dotto dr_martens drapeado drapear dress_code dufour echarpe ecocuero
el_diablo_viste_a_la_moda elastizado elegancia elegante elegante_sport elegantemente elegantísimo elle elástico
emperchar emperifollado emperifollar empilchado empilchar en_ojotas en_pijama enagua encaje enfundar engalanar enjoyar
entallada entallado entallar enterito enteriza entretela equipo_de_gimnasia escaparate escarpín escocés escotada
escotado escote escote_en_v esmalte esmoquin estampa estampadito estampado estampar estar_a_la_moda estar_de_moda
estilismo estilista estilo estilosa estiloso estola etiqueta_negra extravagancia extravagante eyelit facha fachero faja
falda falda_tubo fashion fashion_week fashionismo fashionista fashionistas fast_fashion fedora felpa fendi
feria_americana ferragamo figurín fleco flequillo floreado forro foulard frac fragancia franela frisa frisado frunce
fruncido fucsia fuera_de_moda fular gabardina gafas gafas_de_sol gala galera galerita galliano gamulán gamuza ganchillo
gap gargantilla gasa gaultier gema gino_bogani giordano giorgio_armani givenchy glam glamoroso glamour glitter gloss
gomita_de_pelo gorra gorrita gorro grimoldi grisino guante guardarropa guayabera gucci guess guillermina guipur
hacer_juego hadid harapiento harapo harper's_bazaar havaianas hawaiana hebilla hebillita hechura hermes hermès
hilandería hilfiger hilo hilvanar hipster holgado hombrera hoodie horma hortera huarache hugo_boss huipil impermeable
indumentaria influencer it_girl jamandreu jaquet jardinero jaspeado jazmín_chebar jean jeans jenner jersey jimmy_choo
jogger joggineta jogging john_foos jopo jordans joya joyero joyería kaftán kappa kardashian kate_moss kenzo kevingston
kilt kimono klum kosiuko l'oréal la_martina la_salada labial lacoste lacroix lagerfeld lamé lana lanilla laurencio
lavandería le_coq_sportif lecoq legging lencería lengüeta lente_de_sol lentejuela lentes lentes_de_sol lentes_oscuros
levi's levis levita licra liguero lino local_de_ropa loewe loneta look lookazo lookbook lookear loreal louboutin
louis_vuitton lucir lululemon lycra lúrex macramé mal_vestida mal_vestido malla mameluco manga manga_corta manga_larga
manga_tres_cuartos manicura manicuría maniquí manolo_blahnik mantilla mantón maquillada maquillado maquillador
maquilladora maquillaje maquillar maquillarse marca marca_de_ropa marcar_tendencia marroquinería maría_cher
massimo_dutti matelassé maxifalda maybelline mazza me_queda_bien medallita media media_estación medias medias_de_red
medibacha melena mercería mersa met_gala mezclilla microfibra minifalda minishort mishka mitón miu_miu mocasín mochila
mochilita moda moda_circular moda_italiana moda_urbana modelaje modelar modelito modelo modelo_top modista modisto
moldería mom_jean monoprenda montgomery monóculo morley morral moschino mostacilla moñito moño muevan_las_cabezas mugler
musculosa musculoso muselina máquina_de_coser máscara_de_pestañas nailon naomi_campbell natura neceser negligé neoprene
neopreno neumann new_balance nicole_neumann nike nikes nobuk north_face nueva_colección nylon náutico off_white ojal
ojota ona_saez orejera organza otoño_invierno outfit outlet overol oversize ovillo paco_rabanne pajarita palazzo pamela
pampita pana pancho_dotto pantaleta pantaloncito pantalón pantalón_cargo pantimedia pantufla panty paqueta para_ti pareo
parka paruolo pasado_de_moda pasamontañas pasarela pashmina pata_de_elefante pañuelito pañuelo pedicura pedrería peinado
peinar peinarse pelerina peletero peletería pelo peluca peluquero peluquería pendiente percha perchero perfumado
perfumar perfume perfumería perla personal_shopper pespunte pied_de_poule piercing pijama pilcha pilchas pilcherío
pilchita pilotín piluso pintalabios pintarse pintauñas pintón pituco piyama placard placares planchado planchar
planchita playera pliegue plisado pochette polaina polar polera polerón poliamida poliéster pollera pollera_pantalón
pollerita poncho poplín portaligas portsaid posar prada prandi prenda prendedor presilla pretina primark
primavera_verano probador probarse_ropa project_runway prune prêt_à_porter príncipe_de_gales prüne puffer pull_and_bear
pullover pulovercito pulsera pulóver puntada puntera puntilla purpurina push_up quimono qué_me_pongo rabanne
ralph_lauren randa rapado rapsodia raso ray-ban rayado rayban rebozo reebok refinado relicario reloj reloj_pulsera
relojito remangar remendar remera remerita remerón remiendo retro revlon ribetear ricky_sarkany riñonera
roberto_giordano roberto_piazza rodete rolex rompeviento rompevientos ropa ropa_cara ropa_de_fiesta ropa_de_invierno
ropa_de_marca ropa_de_verano ropa_deportiva ropa_interior ropa_nueva ropa_sucia ropa_usada ropa_vintage ropaje ropero
ropita rotoso rouge ruana ruano rubor ruedo rulos rímel saco saco_y_corbata sacón saint_laurent salida_de_baño
salto_de_cama sandalia saquito sari sarkany sastre sastrería satén schiaparelli schiffer seda sedería sedoso selú
semana_de_la_moda sephora sesión_de_fotos sexy shein shopping short shortcito shorts showroom sin_mangas sisa skechers
skinny slip smoking sobretodo sofisticación sofisticado solapa solero sombra_de_ojos sombras_de_ojos sombrerero
sombrerería sombrerito sombrero soquete sortija sostén sotana spandex stiletto stilettos stone_island strapless strass
streetwear sudadera suela suelas suetercito sujetador sunga supermodelo supreme suspensorio suéter swarovski swatch
sweater tacazo tacha tachuela taco taco_aguja taco_alto taconear taconeo tacos_altos tacón tafetán talla talle
talle_grande talle_único tanga tankini tapadito tapado tapado_de_piel taparrabos tartán tascani tatuaje tejer tejida
tejido tela telar terciopelo terno texano textil teñido teñir tiara tienda tienda_de_ropa tiffany timberland tintorería
tintura tirador tiradores tiro_alto tiro_bajo tiro_medio tobillera tocado toga tommy_hilfiger top_model topper torera
total_black tote_bag totebag traje traje_de_baño traje_sastre trajeado trajear trajecito trenca trench trendy trenza
tricot tricotar trikini trusa tucci tul turbante tutú tweed twiggy túnica umbro under_armour uniformar uniforme uniqlo
unisex uñas uñas_esculpidas valentino valeria_mazza vans vaquero vedetina velcro velo versace vestida vestidazo
vestidito vestido vestido_de_fiesta vestido_de_novia vestido_largo vestidor vestidura vestimenta vestir vestirse
vestuario vestuarista viamo victoria's_secret vidriera vincha vinchita vintage viscosa visera vistoso viyela vogue
volado vuitton wanama westwood wide_leg wintour wrangler yeezy zapa zaparrastroso zapas zapatero zapatería zapatilla
zapatillería zapatillita zapatito zapato zapatos_de_taco zapatón zara zoquete zueco zunga zurcido zurcir
ágatha_ruiz_de_la_prada óscar_de_la_renta última_moda último_grito último_grito_de_la_moda

[fashion weak]
achicar agujerear agujero ajustar almidón amarillo ancho angosto anticuado apretado apretar arreglado arreglar arrugar
atar azul bello blanca blanco bonito bordó brillante brillar brillo bronceado calidad cambiar capa cargo caro casual
celeste cerrado champú chico cintura clásico colgar color combinación combinar comodidad comprar confort cool cortar
corte corto cuadro cuello cómoda cómodo dama desatar descolorido desgastar dije discreto distinguido divino doblado
doblar dorado elegir encoger enorme espalda espejo estirar estrenar etiqueta exclusivo exhibir feo fila fino flojo
formal gastado grasa gris grueso guapo hermoso horrible imagen impecable importar informal invierno jordan largo lavado
lavar lavarropas lente less lila limpio lindo liquidación liso llamativo llanta llevar lujo lujoso lunar mamarracho
mancha manchado manchar marrón mecha medida medir mini moderno modesto molde mono naranja negra negro nuevo original
oscuro paraguas parche pegado pie piel pierna piloto pinta plataforma plateado plisar polo poner ponerse prestar
presumir probar probarse producido puma puño quedar quitar raya rebaja revista ridículo rojo rosa rosado sacar sencillo
sobrio suave sucio suelto tajo temporada tendencia tender tijera tono top transparencia transparente trapo trucho
turquesa usado usar uña verano verde viejo violeta
