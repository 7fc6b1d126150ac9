# Italian words, names and phrases that evoke each theme; `_` joins the words of a phrase. Model-labelled.

[film names]
cinema cinema_e_tv film film_e_serie serie serie_tv telefilm televisione tivù tv

[film]
abatantuono accorsi adam_sandler affari_tuoi affleck agis al_cinema al_pacino aladdin alberto_angela alberto_sordi
aldo_giovanni ale_e_franz alessandro_borghi alien alla_tv almodóvar altrimenti_ci_arrabbiamo alvaro_vitali amadeus
amarcord amazon_prime ambra amendola american_pie amici_miei anchorman angelina_jolie anica animal_house animato
animazione anime aniston anna_magnani annozero annunciatrice antagonista anteprima anthony_hopkins antonella_clerici
antonio_banderas antonioni ape_maia apocalypse_now aquaman arancia_meccanica arbore argentero ariel aristogatti
arma_letale attore attrice attricetta audience auditel audrey_hepburn autieri avanti_un_altro avatar avati avengers
backstage bafta bake_off balivo ballando_con_le_stelle ballarò bambi banderas banfi barale barbara_d'urso barbie bardem
bardot bastardi_senza_gloria batman baudo baywatch bbc beautiful belen bellocchio bellucci belmondo belushi ben_affleck
ben_hur ben_stiller benigni benvenuti_al_sud bergman berlinale bertolucci better_call_saul beverly_hills biagi
biancaneve bianco_e_nero bianco_rosso_e_verdone binge_watching binoche biopic bisio black_mirror black_panther
blade_runner blanchett blasi blob blockbuster blu_ray blues_brothers bluey bogart boing boldi bollywood bombolo
bonaccorti bond bongiorno bonolis boris botteghino bova braccio_di_ferro brad_pitt brancaleone brando braveheart
breaking_bad bridgerton bridget_jones brignano brizzi bruce_lee bruce_willis brumotti bruno_vespa bud_spencer bugs_bunny
bullock buona_visione burton buster_keaton buy buzz buzz_lightyear buzzanca c'era_una_volta_in_america c'è_ancora_domani
c'è_posta_per_te cabaret cabello cado_dalle_nubi caduta_libera cage calimero cambiare_canale cameo camera_café cameraman
cameron cameron_diaz cammeo canale canale_cinque canale_nove canale_quattro candy cannes canone_rai capitan_america
capitan_harlock capotondi caratterista carfagna carlo_conti carlo_verdone carlucci carosello carrellata carrey carrà
cars cartone cartone_animato cartoni_animati cartoon cartoonito casa_di_carta casa_vianello casablanca cascatore cast
castellari castellitto casting catarella cattelan cattivissimo_me cattivone catwoman ceccherini cecchi_gori celebrità
celluloide cenerentola centovetrine cesaroni chalamet chaplin charlie_chaplin charlot che_dio_ci_aiuti che_tempo_che_fa
checco checco_zalone chewbacca chi_l'ha_visto chi_vuol_essere_milionario chiambretti christian_de_sica chuck_norris ciak
ciak_si_gira ciao_darwin cineasta cinecamera cinecittà cinecomic cinefilia cinefilo cineforum cinegiornale cinema
cinema_muto cinematografia cinematografico cinematografo cinemino cineoperatore cinepanettone cinepresa cineteatro
cineteca claudia_cardinale clerici cliffhanger clint_eastwood clooney cnn coen colonna_sonora colorado_café
colpo_di_scena comencini comicità comico commedia commedia_romantica commissario_montalbano commissario_rex comparsa
comparsata conduttore conduttrice connery controcampo controfigura copione coppola coprotagonista corrado cortellesi
cortometraggio costanzo costner costumista criminal_minds crossover crowe crozza cruise cruz csi cuccarini cucciari
cucciolla cucine_da_incubo cult d'urso damon dario_argento dart_fener darth_vader david_di_donatello dazn de_filippi
de_filippo de_laurentiis de_luigi de_martino de_niro de_sica deadpool decoder delon deneuve deniro denzel
denzel_washington depardieu depp derrick desperate_housewives dexter di_caprio diabolik dicaprio die_hard
dietro_le_quinte digitale_terrestre dimartedì dino_risi diretta_tv dirty_dancing discovery disney disney_plus
dissolvenza distretto_di_polizia diva divo django dmax doctor_strange docufiction docufilm documentario documentarista
docuserie dodò dolby dolly domenica_in don_camillo don_matteo doppiaggio doppiare doppiatore doppiatrice doraemon dory
dottor_house douglas downey dracula dragon_ball dramma drammatico dreamworks dreyer drive_in dumbo dustin_hoffman dvd
dynasty eastwood eddie_murphy edoardo_leo eduardo effetti_speciali elio_germano elisa_di_rivombrosa elsa emilio_fede
emittente emma_stone emma_watson emmy encanto endemol enrico_mentana enzo_tortora episodio era_glaciale ettore_scola
euphoria ezio_greggio fabio_de_luigi fabio_fazio fabrizi fagnani family_guy fandango fantascienza fantasy fantozzi
fascia_protetta fassbender fast_and_furious favino favreau fazio febbre_da_cavallo federico_fellini fellini felliniano
fenech ferilli fermoimmagine festival_di_venezia festivalbar fialdini ficarra ficarra_e_picone fiction fight_club film
film_muto filmaccio filmare filmato filmetto filmico filmino filmografia filmone finale_di_stagione fincher fiorello
flashback flashdance fletcher floris fonzie format formigli forrest_gump fotogramma fox franco_e_ciccio frassica freeman
friends frizzi frodo frozen full_metal_jacket funari fuori_campo fuori_onda fuorionda futurama gabanelli gabibbo gable
gag game_of_thrones gandalf gargamella garko garrone gassman gassmann george_clooney gere gerini germano gerry
gerry_calà gerry_scotti ghibli ghostbusters giacobbo gialappa giallini giannini gieffino giffoni gifuni gigi_proietti
giletti giuria_popolare gladiatore gli_aristogatti gli_incredibili gobbo godard godzilla goku golden_globe goldrake
golino gollum gomorra goonies gormiti gosling gossip_girl grande_fratello grande_schermo grease green_screen greggio
gremlins grey's_anatomy griffin grinch gruber guadagnino guanciale guardare_la_tv guardiani_della_galassia
guerre_stellari gump guzzanti haber hackman han_solo hanks happy_days harrison_ford harry_potter hathaway hayworth
hazzard hbo heidi hemsworth hepburn hermione hitchcock hobbit hoffman hogwarts holly_e_benji hollywood hollywoodiano
homer hopkins horror house_of_cards hugh_grant hulk hunziker i_cesaroni i_griffin i_puffi i_simpson i_soliti_ignoti
iacchetti il_ciclone il_diavolo_veste_prada il_gattopardo il_gladiatore il_grinch il_marchese_del_grillo il_miglio_verde
il_mostro il_padrino il_paradiso_delle_signore il_postino il_re_leone il_segreto il_signore_degli_anelli il_sorpasso
ilary imax imdb imma_tataranni in_diretta in_onda in_televisione in_tv incantesimo incasso inception incontrada
indiana_jones ingrassia inquadrare inquadratura inside_out insinna interprete interstellar io_capitano iron_man ironman
isola_dei_famosi italia_uno jack_nicholson jackie_chan jackman james_bond jedi jeeg jeeg_robot jerry_calà jim_carrey
joaquin_phoenix johansson john_travolta john_wayne john_wick johnny_depp johnny_stecchino joker jolie julia_roberts
jumanji jurassic_park keanu_reeves ken_il_guerriero kevin_costner kidman kill_bill king_kong kiss_me_licia kolossal
kubrick kung_fu_panda kurosawa l'allenatore_nel_pallone l'amica_geniale l'attimo_fuggente l'era_glaciale l'eredità
l'esorcista la_bella_e_la_bestia la_carica_dei_centouno la_casa_di_carta la_ciociara la_città_incantata la_corrida
la_dolce_vita la_grande_bellezza la_la_land la_piovra la_ruota_della_fortuna la_sette la_sirenetta la_vita_in_diretta
la_vita_è_bella ladri_di_biciclette lady_oscar lamù lanthimos lattuada le_ali_della_libertà le_iene leonardo_dicaprio
leone_d'oro letterina lieto_fine lilli_gruber lillo linea_verde lingua_originale lino_banfi lino_guanciale liorni lisi
littizzetto lo_chiamavano_trinità lo_squalo locandina loki lollobrigida loren lost love_actually luca_zingaretti lucas
lucasfilm lumet lundini lungometraggio lupin lynch macchina_da_presa macgyver maciste mad_max magalli magnani magnum
mai_dire_gol maionchi mamma_ho_perso_l'aereo mamma_mia mammucari mandalorian mandrake manfredi mannino mara_maionchi
mara_venier maratona_netflix marco_columbro marcorè marcuzzi mare_fuori maresciallo_rocca margot_robbie maria_de_filippi
maria_filippi marilyn marilyn_monroe marinelli marlon_brando marvel mary_poppins marzullo masha masha_e_orso masina
massimo_boldi massimo_troisi mastandrea masterchef mastroianni mastronardi mastrota matrix matt_damon maurizio_costanzo
maxischermo mazinga mcconaughey mediaset mediometraggio mel_gibson melato melevisione memento men_in_black mengacci
mentana meryl_streep mezzibusti mezzobusto mgm microfonista miglior_attore miglior_film mike_bongiorno mila_e_shiro
milly milly_carlucci minions miniserie minnie mirabella miramax mirren mission_impossible miyazaki mondaini
monica_bellucci monica_vitti monicelli monroe montaggio montalbano montatore montesano moretti morgan_freeman morpheus
morricone mostra_del_cinema moviola mr_bean muccino mufasa mulan multisala murphy musical nanni_moretti narcos naruto
nastro_d'argento nbc ncis neeson nemo neorealismo netflix newman nicholson nickelodeon nicole_kidman noir nolan
nomination non_ci_resta_che_piangere notting_hill nuova_stagione nuovo_cinema_paradiso obi_wan occhi_di_gatto olaf ollio
olmi on_demand one_piece opera_prima opinionista oppenheimer orlando orso_d'oro oscar ospitata otto_e_mezzo ozpetek
pacino palinsesto palma_d'oro panariello pandolfi panicucci pantera_nera pantera_rosa paola_cortellesi paolo_sorrentino
paolo_villaggio papaleo paparazzo papera_in_diretta paperino paperissima paperoga paperone paramount parasite parietti
parodia parthenope pasolini pattinson paul_walker paw_patrol pay_tv peaky_blinders pechino_express peck pellicola
penelope_cruz peplum peppa peppa_pig peppone per_un_pugno_di_dollari perfetti_sconosciuti personaggio peter_pan petri
pfeiffer phoenix piano_sequenza piazzapulita piccolo_schermo picone pieraccioni pierfrancesco pierfrancesco_favino
pierino piero_angela pif pikachu pimpa pingu pinocchio pintus pio_e_amedeo pippo pippo_baudo pirati_dei_caraibi pitt
pixar pluto pocahontas poirot poitier pokemon pokémon polanski poliziesco poliziottesco pollon pomeriggio_cinque popcorn
porta_a_porta portman potter pozzetto predator premio_oscar prequel presentatore presentatrice pretty_woman prima_fila
prima_serata prima_stagione prima_visione prime_video primo_piano prison_break produttore profondo_rosso proiettare
proietti proiettore proiezione proiezionista propaganda_live protagonista provino psycho pubblicità puffi puffo
pulp_fiction pumbaa puntata puntatona quark quarto_grado quarto_potere quattro_ristoranti quei_bravi_ragazzi qui_quo_qua
quiz quiz_show quo_vado radcliffe raffaele rai rai_due rai_tre rai_uno raidue rainews raiplay raitre raitv raiuno
ralenti rallenty rambo ranucci raoul_bova rapunzel rascel ratatouille re_leone real_time reality reality_show
reazione_a_catena reboot recensione recitare recitazione red_carpet redford reeves regia regista reitman remake remaster
reportage rete_quattro rex ricci_antonio richard_gere ricomincio_da_tre ridley_scott riso_amaro ritorno_al_futuro robbie
robert_de_niro roberto_benigni roberts robin_williams robocop rocco_schiavone rocky rohrwacher roma_città_aperta
romanzo_criminale rossellini rotocalco rumorista ryan_gosling sabrina_ferilli saga sailor_moon sala_cinematografica
salce salemme salvate_il_soldato_ryan salvatores sandokan sandra_bullock sandra_e_raimondo sandrelli sanremo santamaria
santoro sapore_di_mare satira sbirulino scamarcio scarface scarlett scena scena_finale scena_madre sceneggiare
sceneggiata sceneggiato sceneggiatore sceneggiatura scenografia scenografo schermo schindler's_list schwarzenegger
schwarzy scooby scooby_doo scorsese scotti scrubs sean_connery seconda_serata seconda_stagione sequel sergio_leone
serial serialità serie serie_tv servillo set sex_and_the_city share sharon_stone shaun sherlock shining show showbiz
showgirl showman showrunner shrek shutter_island siani siffredi signora_in_giallo signorini simba simona_ventura simpson
sitcom skam sketch sky skywalker slow_motion smetto_quando_voglio smutniak soap soap_opera sole_a_catinelle
soliti_ignoti sollima sophia_loren sopranos sordi sorrentino sottotitolare sottotitolato sottotitolo soubrette
south_park spaghetti_western sparrow spettatore spettatrice spiderman spielberg spin_off spinoff spock spoiler
spoilerare spongebob spot squid_game stallone stanlio stanlio_e_ollio star star_trek star_wars statuetta steadicam steno
stop_motion storyboard stranger_things streaming streep streisand striscia_la_notizia studio_televisivo stuntman suburra
suits sundance supercar supereroe superman superquark swayze sylvester tale_e_quale talent talent_show talk talk_show
tapiro tappeto_rosso tarantiniano tarantino tarkovskij tarzan taviani taxi_driver teaser technicolor tele telecamera
telecomando telecronaca telediffusione teledipendente telefilm telegatto telegiornale telenovela telepromozione telequiz
teleromanzo teleschermo telespettatore teletubbies televendita televideo televisione televisivo televisore televisorino
televoto tempesta_d'amore temptation_island tenente_colombo tenet teocoli terence_hill terminator terra_amara tex_willer
tg thanos the_bear the_boys the_crown the_office the_witcher theron thor thriller thurman tim_burton timon timothée
timvision titanic titanus titoli_di_coda titoli_di_testa titti tivù toffanin tognazzi tolo_tolo tom_and_jerry tom_cruise
tom_e_jerry tom_hanks tom_holland tomas_milian toni_servillo top_gun topolino tornatore totoro totò toy_story trailer
trama transformers trasmissione travolta tre_uomini_e_una_gamba trilogia troisi tronista trono_di_spade troupe
truccatrice truffaut tu_sì_que_vales tv tv_spazzatura twin_peaks uci ufo_robot ugo_tognazzi ultima_puntata
ultima_stagione ultimo_spettacolo un_medico_in_famiglia un_posto_al_sole un_sacco_bello una_notte_da_leoni
una_poltrona_per_due universal uno_mattina unomattina uomini_e_donne uomo_ragno uomo_tigre vacanze_di_natale
vacanze_romane vader vaiana valletta van_damme vanzina varietà velina venier ventura verdone vergassola veronesi vespa
vhs via_col_vento viaggi_di_nozze vianello videocamera videocassetta videoclip videomaker videoregistratore videoteca
vikings villeneuve vin_diesel virzì visconti vittorio_gassman voldemort volontè wall_e warner wayne webserie welles
wenders wertmüller wes_anderson western will_smith willis willy_il_coyote winslet winx wolverine wonder_woman woody
woody_allen x_factor x_files x_men yoda youtube zalone zapping zavattini zecchino_d'oro zeffirelli zelig zemeckis
zendaya zerocalcare zingaretti zoomata zootropolis zorro

[film weak]
abbonamento albanese alieno ambientare ambientato ambientazione annoiare annunciare antenna applaudire applauso argento
ascolti ascolto avventura azione battuta biglietto bobina boiata camerino candidatura canone capolavoro cardinale
cartellone cassetta cattivo censura censurare classico colombo comica commissario commovente commuovere concorrente
condurre conduzione costume cowboy critica critico cuffia dallas debuttare debutto detective dialogo diretta dirigere
divano divertente divertire doppiato dune edizione effetto eliminare eliminato eliminazione epico eroe eroina esordiente
esordio famoso fan festival fila finale fiorentini flop gangster garbo genovese ghost giallo giornalista girare giudice
giuria guardare incassare inedito interpretare interpretazione intervallo intervista intervistare intrattenimento
inviato ispettore lacrima madagascar maratona medusa meteo microfono monnezza montare muta muto naufrago noioso
noleggiare noleggio notiziario obiettivo oceania originale ospitare ospite padrino palco parabola parte pirata poltrona
pozzi premiare premio presentare produrre produzione programma proiettato pubblicitario pubblico pupazzo recensire
recita replica riflettore riprendere ripresa risata rivedere romantico rubrica ruolo sala sarabanda satellitare
satellite sbancare scenario sceriffo seguito sigla silente sonoro sottofondo spettacolo spia sponsor stagione storico
striscia studio successo suspense teatro telecamere telecronista timi tortora trash trasmettere trinità trucco uscita
vedere venezia versione video vietato villaggio vip visione zombie zoom

[sports names]
atleti gare olimpiadi sport sportivi

[sports]
a_porte_chiuse ace acquagym addominale addominali aerobica aerobico agassi agonismo agonista agonistico agostini ajax
ala_destra ala_sinistra albertini alberto_tomba albertosi alcaraz alesi alex_del_piero all_blacks allenamento allenare
allenarsi allenatore allenatrice alonso alpinismo alpinista altafini altobelli amauri ambrosini amichevole ammonire
ammonita ammonito ammonizione ancelotti antetokounmpo antidoping antisportivo antognoni antonelli antonio_conte apnea
apneista aprilia arbitraggio arbitrale arbitrare arbitro arciere area_di_rigore armstrong arnaldi arrampicare
arrampicata arsenal arti_marziali aru ascari assist astista atalanta atleta atletica atletico atletico_madrid atp
attaccante attacco autodromo autogol automobilismo autorete avversario azzurri badminton baggio bagher bagnaia baldini
balotelli banchero bandiera_a_scacchi barcellona barella baresi bargnani barrichello bartali barzagli barça baseball
basket bastianini batistuta battitore battocletti bayer_leverkusen bayern beach_volley beachvolley bearzot bebe_vio
becker beckham belinelli bellingham belmondo belotti benfica benitez benzema bergomi bernabeu bernardeschi berrettini
berruti bettega bezzecchi biaggi biancoceleste bianconero biathleta biathlon bici bicicletta bilanciere biliardino
biliardo blucerchiato bob bobbista boca boca_juniors bocce bocciofila bodybuilding bolelli bologna bolt bomber boniperti
bonucci bordata bordin bordo_campo bordocampo borg borussia bowling boxare boxe boxeur bracciata bremer briatore
brignone bronzo bryant buffon bugno bulls bundesliga cabrini caddie cafu cagliari cagnotto calafiori calcetto
calci_di_rigore calciare calciatore calciatrice calcio calcio_a_cinque calcio_d'angolo calcio_d'inizio
calcio_di_punizione calcio_di_rigore calciobalilla calciofilo calciomercato calciopoli calcistico calhanoglu camoranesi
campetto campionato campione campionessa campionissimo campo_da_calcio campo_da_tennis candreva canestro canestrone
cannavaro cannoniere canoa canoista canottaggio canottiere capirossi capitano capocannoniere capoeira capolista careca
carnera cartellino cartellino_giallo cartellino_rosso casillas cassano cassius_clay castrogiovanni catenacciaro
catenaccio cavani ceccon celtics cento_metri centometrista centrattacco centravanti centrocampista centrocampo cestista
cestistico champions champions_league chechi chelsea chiappucci chiellini chievo chinaglia ciclismo ciclista ciclistico
cicloamatore ciclocross cintura_nera cio cipollini classifica club coach cobolli colpo_di_testa commissario_tecnico
compagine compagnoni competizione coni connors contrattacco contropiede contropiedista coppa coppa_davis coppa_del_mondo
coppa_italia coppi corner corpo_libero correre corridore corriere_dello_sport corsa corsa_a_ostacoli corsa_campestre
costacurta coverciano cremonese cricket cristiano cristiano_ronaldo cronometrista cronometro cronoscalata cross crossare
crossfit cruyff ct culturismo culturista curling curry curva_nord curva_sud curvaiolo darderi datome dazn de_giorgi
de_laurentiis de_rossi de_zerbi decathlon decatleta del_piero derby derby_d'italia di_centa di_lorenzo di_maria
di_natale diadora diego_maradona difensore difesa dimarco discesa_libera discesista discobolo disputare djokovic
domenica_sportiva donadoni doncic donnarumma doparsi doping dopopartita doppia_ammonizione doppietta doppio_fallo
dorsista dovizioso dribblare dribblatore dribbling drogba ducati duecentista dumfries durant dybala egonu el_shaarawy
eliminatoria empoli entrata_a_gamba_tesa equitazione errani espulsione espulso estremo_difensore esultanza esultare
eto'o eurogol eurolega europa_league eurosport evenepoel facchetti fair_play falcao falcata fallaccio fallo_di_mano
falloso falso_nove fantacalcio fantasista fantino fare_canestro fare_gol fare_sport farfallista fascia_di_capitano
fausto_coppi federer federica_pellegrini federico_chiesa ferrari fiaccola_olimpica fidal fifa figc finale finalissima
finalista fiona_may fiorentina fiorettista fioretto fip fipav fischietto fischio_finale fisi fitness flessione florenzi
foden fognini fondismo fondista football footing formula_uno fortitudo forza_inter forza_juve forza_milan forza_napoli
forza_roma fotofinish francesco_totti frattesi freccette froome fuori_casa fuori_gioco fuoricampo fuoriclasse fuorigioco
furlani futsal galliani gallinari gamba_tesa ganna gara gareggiare garrincha gasperini gattuso gazzetta_dello_sport
genoa ghedina giallorosso giannelli giavellottista giavellotto gigi_buffon gigi_riva gigio gilardino gimondi ginnasta
ginnastica gino_bartali giocare_a_calcio giocare_a_tennis giocatore giocatrice giochi_olimpici giro_d'italia
giro_di_pista giro_veloce girone girone_di_ritorno giroud goal goggia gol gol_annullato golazo goleada goleador golf
golfista golletto gollonzo graf gran_premio granata grande_slam graziani gregario griezmann griglia_di_partenza guantone
guantoni guardalinee guardiola gullit haaland haka hamilton hamsik hattrick herrera higuain hockey iapichino ibra
ibrahimovic icardi imbattuto immersione in_porta in_rete incornata indurain infortunato infortunio ingaggio iniesta
innerhofer insaccare insigne inter interista interregionale inzaghi inzuccata ippica ippodromo italbasket italrugby
italvolley jacobs jannik jannik_sinner jogging john_cena jokic jordan jorginho judo judoka juniores juve juventino
juventus kakà kane karate karateka kart kayak kean kickboxing kitesurf klopp knockout ko kobe kobe_bryant koopmeiners
kostner kung_fu kvaratskhelia lakers lanciatore lanciatrice lancio_del_disco lancio_del_martello lancio_del_peso lauda
lautaro lavezzi laziale lazio leao lebron lecce leclerc lendl leo_messi lewandowski liedholm liga lippi liverpool
locatelli lookman lotito lotta lottatore luca_toni lucchetta lukaku luna_rossa lunghista lungolinea macron maglia
maglia_azzurra maglia_gialla maglia_rosa magnini maicon maignan maldini manchester manchester_city manchester_united
manita manubrio maracanã maradona maratona maratoneta maratonina marcatore marcatura marcell_jacobs marciatore
marco_pantani marotta marquez martellista martinenghi massaggiatore match match_point materazzi max_allegri mazzarri
mazzola mazzone mbappe mbappé mcenroe mcgregor mclaren mctominay meazza medaglia medaglia_d'argento medaglia_d'oro
medaglia_di_bronzo medagliere mediano medvedev melina meneghin mennea merckx mertens messi mezzala mezzamaratona
mezzapunta mezzofondista mezzofondo michael_jordan michieletto mihajlovic mike_tyson milan milanista milano_sanremo
mille_miglia minuti_di_recupero mischia mister modric molinari mondiali monoposto montella moratti moser motociclismo
motociclista motocross motogp motomondiale mountain_bike mourinho moviola mugello muhammad_ali murray musetti nadal
napoli natatorio navratilova nazionale nba nedved neopromossa nerazzurro nesta neuer neymar nfl nibali norris
novantesimo novantesimo_minuto numero_dieci numero_nove numero_sette numero_undici nuotare nuotatore nuotatrice nuoto
nuoto_sincronizzato nuvolari odermatt olimpia olimpiade olimpico olimpionico oro_olimpico orro orsato osimhen
ostacolista ottavi_di_finale ottocentista ottocentometrista paddock padel pagaia pagaiare pagliuca palasport palazzetto
palestra palla palla_al_centro palla_break palla_gol palla_ovale pallacanestro pallamano pallanuotista pallanuoto
pallavolista pallavolistico pallavolo palleggiare palleggiatore palleggio pallonaro pallone pallone_d'oro pallonetto
palo paltrinieri panatta panca_piana panchina panchinare panchinaro pantani paolini paolo_rossi paracadutismo paradenti
paralimpiade paralimpico parallele parapendio parare parastinchi parata pareggiare pareggio parigi_roubaix parisse
parkour parma partita passa_palla passare_la_palla passare_palla pattinaggio pattinare pattinatore pattinatrice pattino
pedalare pelé penalty pennetta pentathlon personal_trainer peruzzi pesi pesi_massimi pesista pesistica peso_massimo
peso_piuma phelps piastri piazzamento pibe pietrangeli pilates pilota ping_pong pingpong pinturicchio pioli
pippo_inzaghi piqué pirlo piscina pista pit_stop pivot pizzul placcaggio placcare plank platini play_off playmaker
playoff playout podio podismo podista pogacar pogba pole pole_position politano porta_inviolata portiere poule pozzecco
prandelli precampionato premier_league preolimpico preparatore prepartita pressing pretattica prima_punta primatista
primato primo_tempo pronostico prost pruzzo psg pugilato pugile pugilistico pulisic punizione punteggio pupone puyol
quadarella quagliarella qualificarsi qualificazione quarti_di_finale quattrocentista rabona raccattapalle racchetta
racchettata raddoppio rafting raikkonen rally ramos ranista ranking raspadori real_madrid recoba record red_bull regata
reggina retegui retrocedere retrocessione retrocesso retropassaggio ribery ricciardo rigore rigorino rigorista rijkaard
rimessa_dal_fondo rimessa_laterale rimonta rimpallo ring river_plate rivera rivincita robben roberto_baggio rodri
roland_garros roma romanista ronaldinho ronaldo rooney rosanero rosolino rossoblù rossonero round rovesciata rugbista
rugbistico rugby runner sacchi safety_car sainz sala_pesi salah salernitana saltatore salto_con_l'asta salto_in_alto
salto_in_lungo salto_mortale salto_triplo salvezza samp sampdoria sampras san_siro sara_simeoni saronni sarri sassuolo
scacchi scalata scalatore scamacca scattista scherma schermidore schermitrice schiacciata schiacciatore schiavone
schillaci schumacher schwazer sci sci_di_fondo sciabola sciabolatore sciare sciatore sciatrice sciistico sciolina scirea
sconfitta scuderia scudetto seconda_punta secondo_tempo seedorf segnare sei_nazioni semifinale semifinalista senna
serena_williams serie_a serie_b serie_c set_point settebello setterosa sforbiciata shaq sharapova shevchenko shiffrin
simeoni simoncelli simone_inzaghi sinner sivori skate skateboard skipper slalom slalom_gigante slalomista slam slittino
smarcare smash sneijder snowboard softball sollevamento_pesi sonego sorpasso sottoporta sottorete spadaccino spadista
spal spalletti spalti spareggio sparring spinning spogliatoio sport sportività sportivo sprint sprintare squadra
squalifica squalificare squalificato squash squat stadio staffetta stile_libero stoner stopper stretching suarez sumo
super_bowl superbike supercoppa superg supergigante superlega supplementari surf surfare surfista svirgolare sylla
tabellone tacchetto tackle taekwondo tamberi tania_cagnotto tapis_roulant tappa tardelli tatami tattica tedoforo
telecronaca telecronista tempi_supplementari tennis tennista tennistico ternana terra_rossa terzino terzo_tempo
testa_di_serie theo_hernandez thiago_motta thoeni thuram tie_break tiebreak tifare tifo tifoseria tifoso tiger_woods
tiratore tiro_a_segno tiro_al_piattello tiro_con_l'arco tiro_da_tre tiro_in_porta tiro_libero titolare toldo tomba
torino torneo toro tortu totocalcio tottenham totti tour_de_france traguardo trampolino trapattoni trasferta
trasfertista traversa traversone trequartista trezeguet triathlon triatleta tribuna tricolore trionfo triplete tripletta
triplista trofeo tuffatore tuffatrice tuffo tuttosport tyson udinese uefa ufc uisp ultras uppercut usain_bolt
valentino_rossi van_basten van_persie var vavassori vecchia_signora vela velasco velista velocista velodromo verona
verratti verstappen vettel vezzali vialli vieri villeneuve vincitore vingegaard vinicius virtus vittoria vittorioso
vittozzi viviani vlahovic vogare vogatore volata volley volleyball volée vonn vuelta warriors weah wembley wierer
wimbledon windsurf wrestling wta wwe xavi yamaha yamal yildiz yoga zaccagni zaccheroni zambrotta zanardi zanetti zaniolo
zaytsev zeman zenga zico zidane zlatan zoeggeler zoff zola zona_cesarini zona_champions zona_retrocessione zumba zverev

[sports weak]
abbonamento acquisto agnelli ala allenato alzata andata anelli angolo arco area argento arrivo asta attaccare attrezzo
avversaria bandiera bandierina barca barriera battere battuta benvenuti bicipite borraccia bottiglietta box braccio
break buca calzettone campo capello caschetto casco cavallo caviglia celtic cessione chiesa circuito collina competere
conte convocare convocazione corda coro corsia crampo cronometrare cucchiaio cuffia curva debutto destro diagonale
difendere discesa dischetto disco divisa dominare dorso dritto eliminare esonerare esonero esordio fallo farfalla fascia
fiato fiatone fischiare fischiato fischio formazione freccia fuga fune gamba game gancio gazzetta ginocchio giocare
gioco giro gomme gradinata grinta immobile imola incrocio inno integratore intervallo lanciare lancio mancini mancino
marcare mazza menisco meta modulo montante monza muro muscolo occhialini oro ostacolo panini pantaloncino parquet
partenza passaggio passare pedale pedana pellegrini perdente perdere peso pettorale piede polpaccio porta premiazione
pressare prestito pugno punta punto racchette rana ranieri recupero remo resistenza respinta rete rimbalzo rimessa
rimontare rinnovo rinvio ripresa riscaldamento riserva ritiro ritorno riva rivale rossi rovescio salita saltare salto
sbarra scarpini scattare scatto schema sciarpa sellino set sfida sfidare signori sinistro smorzata sorpassare sostituire
sostituzione spada spalla stagione stiramento stop stoppata stravincere striscione sudare sudore tabellino tacco
tappetino tappeto tecnico tempo tirare tiro tonali trave trionfare tunnel tuta uscita valentino vasca veloce velocità
vincente vincere vivaio

[food names]
alimentazione alimenti cibi cibo cibo_e_bevande gastronomia mangiare mangiare_e_bere piatti

[food]
a_tavola abbacchio abbrustolire abbuffare abbuffarsi abbuffata acciuga aceto acqua_frizzante acquolina_in_bocca affamato
affettare affettato affogato affumicato aglio aglio_e_olio agnello agnolotto agrodolce agrume al_dente al_forno al_pesto
al_pomodoro al_ragù al_sangue al_vapore albicocca albume alcol alcolico algida alimentare alimento all'arrabbiata
all_you_can_eat alla_brace alla_griglia alla_milanese alloro amadori amarena amaretto amarognolo amarone amatriciana
amido ammazzacaffè anacardo analcolico ananas ananasso anatra aneto anguria anice antipasto apericena aperitivo aperol
apparecchiare appetito appetitoso arachide aragosta arancia aranciata arancina arancino aringa aroma arrosticino
arrostire arrostito arrosto artusi asiago asparago asporto asprigno assaggiare assaggio assaporare assetato astice
autogrill avena averna avocado babà baccalà baci_perugina bacon bagel bagna_cauda bagnacauda baguette baileys balocco
banana banchettare banchetto bar barattolo barbabietola barbecue barbera barilla barista barolo basilico bastianich
bavarese bavetta beccafico benedetta_rossi bere bergamotto besciamella bevanda bevitore bevuta bevutina bialetti bibita
bicchiere bicchierino bietola bignole bignè bigoli bimby birra birreria birretta birrificio birrozza biscotteria
biscottino biscotto bistecca bistecchiera bistecchina bocconcino boccone bollicine bollire bollito bombolone borlotto
bottarga bottiglia bottura brace braciola brandy branzino brasare brasato bresaola briciola brindare brindisi brioche
brioscina broccolo brodino brodo brownie brunch brunello bruschetta bruschetteria bucatini bucatino buccia budino
bufalina buffet buitoni buon_appetito buongustaio burger_king burrata burratina burrito burro burroso cacao cacciagione
cacciucco cacio cacio_e_pepe caciocavallo caciotta caco caffeina caffellatte caffetteria caffettiera caffettino caffè
calamarata calamaro calice caloria calorico calzone camembert cameo cameriera cameriere camomilla campari canapè candito
canederlo cannavacciuolo cannella cannellone cannolo cantina cantuccio capasanta capesante capitone capocollo caponata
cappelletto cappero cappone cappuccino caprese capretto capricciosa caramella caramellare caramello carboidrato
carbonara carciofo cardamomo carne carne_macinata carota carpaccio carruba casatiello casereccio cassata casseruola
cassoeula castagna castagnaccio cavatello caviale cavoletto cavolfiore cavolo_nero cece cedrata cedro cena cenare
cenetta cenone cereale cereali cernia cervellata cetriolo champagne cheddar cheeseburger cheesecake chef chianti
chinotto chiodi_di_garofano chupa_chups ciabattina ciaccia ciambella ciauscolo cibare cibarie cibo ciccioli cicerchia
cicoria ciliegia cime_di_rapa cin_cin cinghiale cioccolata cioccolateria cioccolatino cioccolato ciotola cipolla
cipollina cipollotto cirio clafoutis clementina coca coca_cola cocco cocktail cocomero cognac colazione colomba_pasquale
companatico condimento condire condito confetto confettura coniglio cono_gelato consommé contorno coppetta coratella
cornetto cornflakes coscia_di_pollo cosciotto costata costina costoletta cotechino cotenna cotognata cotoletta cotto
cottura cous_cous couscous cozza cracco cracker crauti crema crema_catalana cremina cremoso crepe crescentina crescenza
crescia crespella croccante croccantezza crocchetta crocchè crodino croissant crostata crostatina crostino crudità
cucchiaino cucchiaio cucina cucinare cucinato cuciniere culatello culinario cumino cuoca cuocere cuoco cupcake curcuma
curry cynar daiquiri dattero de_cecco decaffeinato degustare degustazione deliveroo delizia delizioso dessert diavola
dieta digerire digestivo digiuno dispensa dissetare divorare dolcetto dolciario dolciastro dolcificante dolciume donut
drink eataly edamame emmental enoteca erba_cipollina erbazzone espresso esselunga estathè extravergine fagiolata
fagiolino fagiolo falafel fame fanta farcire farcito fare_la_scarpetta farfalle farina farinata farro fast_food fava
fegatello fernet ferrarelle ferrero ferrero_rocher fesa feta fetta fette_biscottate fettina fettuccina fichi_d'india
fico filetto findus finocchio finocchiona fiordilatte fiori_di_zucca flan focacceria focaccia focaccina fondente fonduta
fontina forchetta formaggiera formaggino formaggio fornaio fornello forno fragola franciacorta frappe frappè fregola
friariello fricassea friggere friggitoria friggitrice frigo frigorifero frisella frittata frittatina frittella fritto
fritto_misto frittura frizzante frolla frollino frullare frullato frumento frutta frutta_secca frutti_di_bosco
frutti_di_mare fruttivendolo fruttosio funghetto fungo fusilli galbani gamberetto gambero gambero_rosso gamberone
garganelli gassosa gastronomia gastronomico gazpacho gazzosa gelataio gelateria gelatina gelatino gelato genuino
ghiacciolo ghiotto ghiottone ghiottoneria gianduia gianduiotto giardiniera gin gin_tonic ginseng giorgione giovanni_rana
glassa glassare glovo glutine gnocchetto gnocco gnocco_fritto gocciole goduria golosità goloso gomma_da_masticare
gorgonzola gourmet grana grana_padano granarolo granchio granita grano grappa grappino gratinare grattachecca grattugia
grattugiare grattugiato gricia griglia grigliare grigliata grigliatina grigliato grissino groviera guacamole guanciale
guinness gulasch gustare gustoso hamburger hamburgeria haribo heineken ho_fame hot_dog hummus ichnusa iginio_massari
illy impanare impanato impanatura impastare impasto impiattare indivia infarinare infornare infuso ingozzarsi
ingrediente ingurgitare insaccato insalata insalata_russa insalatiera insalatona insaporire insipido intingolo involtino
julienne just_eat jägermeister kebab kebabbaro ketchup kfc kimbo kinder kitkat kiwi knam knorr kombucha krapfen
lambrusco lampone lampredotto lardo lasagna lasagnetta latte latte_macchiato latticini latticino lattina lattosio
lattuga lavazza lecca_lecca leccarsi_i_baffi leccornia legume lenticchia lessare lesso levissima lievitare lievito lime
limonata limoncello limone lindt linguine liquirizia liquore loacker locatelli lombata lonza luganega lupino maccherone
macchiato macedonia macellaio macelleria macinato maggiorana magnare maiale maina maionese mais mandarino mandorla
mandorlato mangereccio mangiare mangiata mangiatore mangione mangiucchiare mango manicaretto mantecare manzo margarina
margherita marinara marinato marinatura maritozzo marmellata marron_glacé mars marsala martini marzapane mascarpone
massari masterchef masticare mazzancolla mcdonald mcdonald's mela melagrana melanzana melegatti melograno melone mensa
menta mentina menù merenda merendina meringa merlot merluzzo mestolo mezze_maniche michelin michetta microonde miele
milka millefoglie minestra minestrina minestrone mirtillo mirto mojito moka mollica montenegro montepulciano mortadella
moscardino moscato moscow_mule mostarda mosto mousse mozzarella mozzarellina muesli muffin mulino_bianco mutti nachos
nastro_azzurro nduja nebbiolo negroni nero_d'avola nescafè nespola nespresso nesquik nestlé nocciola nocciolina noce
noce_moscata nocino noodles novi nuggets nutella nutriente nutrimento nutrire old_wild_west olio olio_d'oliva oliva
omelette orata orecchiette oreo origano oro_saiwa orogel ortaggio ortofrutta orzata orzo ossibuchi ossobuco osteria
ostrica ovetto ovomaltina pacchero padella paella pagnotta pajata palato pan_di_spagna pan_di_stelle panatura pancake
pancarrè pancetta pandolce pandoro pane pane_e_nutella panella panetteria panettiere panetto panettone panforte
pangrattato panificio paninaro paninazzo panino paninoteca panna panna_cotta panozzo panzanella panzerotto papaya pappa
pappa_al_pomodoro pappardella pappare paprika parmalat parmigiana parmigiano parodi passata_di_pomodoro passatello
passito pasta pasta_al_forno pasta_e_fagioli pasta_frolla pasta_sfoglia pastasciutta pasteggiare pastella pasticceria
pasticciere pasticcino pasticciotto pastiera pastina pasto patata patate_al_forno patatina patatine_fritte paté pavesi
pecorino pelati penne penne_all'arrabbiata pennette pentola pentolino pepare pepe peperonata peperoncino peperone pepsi
pera peroni perugina pesca pesce pesce_azzurro pesce_spada pescespada pesto petto_di_pollo philadelphia piada piadina
piadineria piattino piatto piattone piccante pici picnic pietanza pinolo pinot pinsa pinzimonio pirofila pisello
pistacchio pizza pizza_margherita pizzaiolo pizzata pizzeria pizzetta pizzocchero platessa plumcake poke polenta pollame
pollo polpa polpetta polpettina polpettone polpo pomodori_secchi pomodorino pomodoro pompelmo popcorn porchetta porcino
porro porzione posate pralina pranzare pranzetto pranzo pranzone prelibatezza prelibato prezzemolo primo_piatto pringles
profiterole prosciutto prosecco provola provolone prugna pub pummarola puntarelle purè puttanesca quattro_formaggi
quiche quinoa radicchio raffermo ragù ramen ramsay rancido rapa rapanello ravanello raviolo red_bull redbull ribes
ribollita ricciarello ricetta ricettario ricotta rigatone rigatoni rimpinzarsi ringo rio_mare ripieno riso risottino
risotto ristorante ristorantino ristoratore ristorazione roast_beef roastbeef robiola rognone rollè rosetta rosmarino
rosolare rosticceria rosé rucola rum rummo sacher sagra saiwa salame salamella salamino salamoia salare salatino salato
sale salmone salsa salsiccia salsina saltimbocca salume salumeria salumiere salvia sambuca sammontana san_benedetto
sandwich sangiovese sangria sanguinaccio sanpellegrino sapore saporito sardina sartù sashimi saziare sazio sbafare
sbocconcellare sbollentare sbrisolona sbronza sbucciare scalogno scaloppa scaloppina scamorza scampo scarola
schiacciatina schweppes sciapo sciroppo scolapasta scolare scondito scongelare scorpacciata scorza scotto seadas
secondo_piatto sedano seitan semifreddo semola semolino senape seppia sesamo sete sfamare sfincione sfiziosità sfizioso
sfoglia sfogliatella sformato sfornare sgombro sgranocchiare sgusciare sidro simmenthal slow_food smoothie snack
sofficino soffriggere soffritto sogliola soia sommelier soppressata sorbetto sorbillo sorseggiare sorso sottaceto
sottiletta sottilette sottolio soufflé spadellare spaghettata spaghetti spaghettino spaghetto sparecchiare speck spezia
speziato spezzatino spianata spicchio spiedino spigola spiluccare spinacio spizzicare spremuta sprite spritz spuma
spumante spuntature spuntino squisito stagionato stagionatura stappare starbucks stinco stoccafisso stracchino
stracciatella stracotto strangozzi street_food strozzaprete strudel struffolo stufato stuzzichino succo succoso
succulento sughetto sugo supermercato supplì surgelato sushi susina tacchino taccole tacos tagliata tagliatella tagliere
tagliolini tagliolino take_away taleggio tapas tarallo tartare tartina tartufo tavernello tavola_calda tazza tazzina
tegame tegamino teglia tempura tequila testaroli tic_tac tigella timballo timo tiramisù tisana toast tofu tonnarelli
tonno torrone torta tortellino tortello tortiglioni tortilla tortina tortino tostapane tostare tostato totano tovaglia
tovagliolo tracannare tramezzino trancio trangugiare trattoria trenette trippa tritare trofie trota tuorlo twix tè
ubriacarsi ubriaco uova_strapazzate uovo uovo_sodo uva uvetta valfrutta vaniglia vassoio vegano vegetariano vellutata
vendemmia verdura vermentino vermicello vermut verza vin_brulé vin_santo vinaccio vinaigrette vinello vinicolo vino
vino_bianco vino_rosso vissani vitello vitello_tonnato vitigno vivanda viveri vodka voiello vol_au_vent vongola wafer
waffle wasabi whisky wurstel würstel yakitori yogurt zabaione zafferano zampone zenzero zeppola zibibbo ziti zucca
zuccherare zuccherato zucchero zucchero_filato zucchina zucchino zuccotto zuppa zuppa_inglese zuppetta zuppiera

[food weak]
abbondante acerbo acido acqua alice alticcio amaro aspro assaporato avanzi avanzo baci barbieri bauli bevuto bio
biologico boccale bollente bolognese borghese botte brillo brocca bruciare bruciato bufala buono busta cacciatora caldo
cannuccia caraffa cardo casalingo cavoli cavolo chiacchiera chilo cinese coltello comanda confezione congelare congelato
cono conto coperchio coperto coppa crosta crudo cubetto dado dimagrire disgustoso dolce dose erbe etto fatto_in_casa
fiasco fiorentina fresco frullatore frutto fumante genovese ghiaccio giapponese goccio grammo grasso grembiule gusto
inghiottire ingoiare ingrassare integrale invitare lavare lavastoviglie leccare lepre litro lumaca magro mancia marchesi
marcio marinare mattarello maturo mercato mescolare messicano milanese misura montare mora mordere morso motta
napoletana oca odore ordinare orto ottimo pancia pasticcio pelare pizzico polipo portata prenotare preparare primo
profumo quaglia raccolto raffreddare ramazzotti rana riscaldare romana sbronzo scaduto scaldare scarpetta scatola
scatoletta schiacciata schifoso sciogliere secondo seme servire sorsata spesa spicchi stendere stomaco stufare tagliare
tagliuzzare tappo tavola tavolata tavolo tiepido tipico tritato vasetto versare

[music names]
cantanti canzone canzoni concerti musica musicisti strumenti_musicali

[music]
a_cappella a_orecchio a_squarciagola a_tempo abba abbado accordare accordatore accordatura acdc achille_lauro acustica
acustico acuto adele adriano_celentano aerosmith afterhours aida al_bano albachiara albano album alessandra_amoroso
alexia allegretto alto_volume altoparlante amici_di_maria amplificatore amplificazione andantino andrea_bocelli
angelina_mango anna_oxa anna_pepe annalisa antonacci antonello_venditti arbore archetto arctic_monkeys arena_di_verona
aretha aria_d'opera ariana ariana_grande arisa ariston armonia armonica armonico armonizzare armstrong arpa arpeggiare
arpeggio arpista arrangiamento arrangiatore articolo_trentuno assoli assolo astro_del_ciel auditorium audizione
auricolare autoradio autotune avicii aznavour baby_k baccini bach bachata backstreet_boys bad_bunny baglioni balera
ballare ballata ballerina ballerino balletto ballo band banda bandista bandistico banjo barbarossa barbiere_di_siviglia
baritono bassista basso_continuo batteria batterista batteristico battiato battisti baustelle beach_boys beat beatles
bee_gees beethoven belcanto bella_ciao bellini bemolle bennato berimbau bersani bertoli bertè beyoncé biagio
biagio_antonacci bieber big_mama billboard billie_eilish bindi bis biscroma bizet black_sabbath blackpink blanco blasco
blues bluesman blur bob_dylan bob_marley bob_sinclar bobby_solo boccherini bocelli bohemian_rhapsody bohème bolero
bollani bon_jovi bongo bongusto bono boogie boomdabash bossa_nova bossanova bowie boyband brahms branduardi brano brel
bresh britney britney_spears britti bruno_mars brunori bts buscaglione cabaletta cadenzato calcutta callas cammariere
canoro cantabile cantagiro cantante cantare cantastorie cantata cantato cantatrice cantautorale cantautorato cantautore
cantautrice canterellare canterino canticchiare cantilena canto canto_gregoriano cantore canzonaccia canzoncina canzone
canzonetta canzoniere canzonissima caparezza capo_plaza capossela carillon carmen_consoli carosone carrà caruso
casa_discografica caselli cash cassa_acustica cassetta cavalleria_rusticana cavatina cd celentano celine_dion cembalo
certe_notti cesare_cremonini cetra chansonnier charleston chiave_di_basso chiave_di_sol chiave_di_violino chitarra
chitarra_elettrica chitarrista chopin ciaccona ciaikovskij cimarosa cinquetti clapton clarinettista clarinetto clarino
clash claudio_baglioni claudio_villa clavicembalista clavicembalo clavicordo clementino club_dogo coachella cobain
cocciante coez cohen colapesce coldplay colonna_sonora coltrane coma_cose compilation comporre compositore
con_te_partirò concato concertatore concertino concertista concertistico concerto concertone conservatorio consolle
contrabbassista contrabbasso contralto contrappunto controcanto controtempo corale corde_vocali coreografia coretto
corista cornamusa corno_inglese coro country cover cover_band cremonini cristicchi cristina_d'avena croma crooner cuffie
cuffiette cutugno d'alessio daft_punk dal_vivo dance daniele danza danzare danzatore danzatrice dargen dargen_d'amico
david_bowie david_guetta de_andré de_gregori debussy deejay deep_purple deezer depeche_mode despacito diapason diesis
dimartino diminuendo diodato dion dire_straits direttore_d'orchestra disco disco_d'oro disco_di_platino disco_music
discografia discografico discoteca dissonanza ditonellapiaga dj dj_set do_re_mi domenico_modugno don_giovanni donizetti
doors dorelli drake drill drupi dua_lipa dubstep duettare duetto duke_ellington duo duran_duran dvorak dylan eagles
ed_sheeran eilish einaudi elettra elio elio_e_le_storie_tese elisa ellington elodie elton_john elvis elvis_presley
eminem emis_killa emma emma_marrone emo endrigo ennio_morricone ensemble ermal_meta eros eros_ramazzotti esibirsi
esibizione etichetta_discografica eurofestival eurovision faber fabi fabri_fibra fabrizio_de_andré fabrizio_moro fado
fagotto falsetto fanfara featuring fedez fender ferradini festival festivalbar figaro filarmonica filarmonico
filastrocca finardi fiorella fisarmonica fisarmonicista fischiettare fitzgerald flamenco flautista flauto flicorno folk
fonico foo_fighters frah_quintale francesco_de_gregori francesco_gabbani francesco_guccini franco_battiato frank_sinatra
franklin fraseggio fratelli_d'italia fred_bongusto freddie_mercury freestyle frontman funiculì funk fuori_tempo gabbani
gaber gabry_ponte gaetano gaga gavotta gazzelle gazzè gemitaiz genesis geolier gershwin ghali ghironda gianna_nannini
gianni_morandi gibson gigi_d'agostino gigi_d'alessio gilmour gino_paoli gioca_jouer giorgia giradischi giro_di_do
giuseppe_verdi giusy gong gorgheggiare gorgheggio gorillaz gospel grammofono grammy grancassa graziani green_day
grignani groove groupie grunge guccini gue_pequeno guns_n'roses guè guè_pequeno haendel hard_rock hardcore harry_styles
haydn heavy_metal hendrix hip_hop hit hit_parade house houston händel ibanez iglesias il_cielo_in_una_stanza
il_flauto_magico il_ragazzo_della_via_gluck il_trovatore il_volo imagine imagine_dragons indie inno inno_di_mameli
inno_nazionale intonare intonato intonazione ipod irama irene_grandi iron_maiden itunes iva_zanicchi j-ax j_ax jackson
jagger jam jam_session jannacci jay_z jazz jazzista jazzistico jennifer_lopez jim_morrison jimi_hendrix jingle
jingle_bells john_lennon joplin jovanotti jukebox justin_bieber k_pop kanye kanye_west karajan karaoke katy_perry kazoo
kendrick_lamar kiss knopfler kolors komandante kurt_cobain la_bohème la_canzone_del_sole la_cura la_donna_è_mobile
la_fenice la_scala la_traviata lady_gaga lago_dei_cigni lambada laura_pausini lauzi lavigne lazza le_nozze_di_figaro
le_quattro_stagioni led_zeppelin leggio lennon leoncavallo let_it_be levante liberato librettista libretto lied ligabue
ligeti linkin_park lirica lirico lirismo liszt litfiba little_tony liutaio liuteria liuto live loredana_bertè
luciano_ligabue luciano_pavarotti lucio_battisti lucio_corsi lucio_dalla lunapop macarena madama_butterfly madame
madonna madrigale mahler mahmood malgioglio malika malika_ayane maluma mambo mandola mandolinista mandolino maneskin
mangiadischi mannoia maracas marcetta marco_masini marco_mengoni maria_callas mariah_carey marimba marley marracash
marshall mascagni masini massimo_ranieri matia_bazar max_pezzali mazurca mazurka mccartney medley megadeth melodia
melodico melodioso melodramma melomane mendelssohn menestrello mengoni mercury merola metal metallaro metallica
metronomo mezzosoprano mia_martini michael_jackson michielin mick_jagger microfono mika miles_davis miley_cyrus milva
mina minghi mino_reitano minuetto mix mixare mixer mixtape moby modugno modà mogol monteverdi morandi morgan morricone
motivetto mozart mp3 mtv murolo muse musica musica_classica musica_leggera musical musicale musicalità musicalmente
musicante musicare musicassetta musichetta musicista musicofilo musicologo musicoterapia måneskin nabucco nacchere nada
nannini neffa negramaro negrita nek nel_blu_dipinto_di_blu nenia neomelodico nessun_dorma nilla_pizzi ninna_nanna
ninnananna nino_d'angelo nirvana noemi nomadi nota_stonata note_musicali notti_magiche noyz_narcos o_sole_mio oasis oboe
oboista ocarina olly one_direction opera operetta operistico orchestra orchestrale orchestrare orchestratore
orchestrazione orchestrina orecchiabile orecchio_assoluto organetto organista organistico organo orietta orietta_berti
ornella_vanoni ottava ottavino ottoni ouverture oxa ozzy paganini paisiello palco palcoscenico paola_e_chiara
paola_turci paoli paolo_conte paroliere partitura patty_pravo paul_mccartney pausini pavarotti pearl_jam pelù
pentagramma peppino_di_capri percussione percussionista pergolesi pezzali pfm piaf pianista pianistico piano_bar
pianobar pianoforte pianola piero_pelù pifferaio piffero pinguini_tattici_nucleari pink_floyd pino_daniele piovani
pizzica placebo playback playlist plettro pogare police polifonia polifonico polistrumentista polka pooh pop popstar
pravo preludio presley prince prokofiev puccini punk punkettaro pupo quadriglia quarantacinque_giri quartetto queen
questo_piccolo_grande_amore quintetto rachmaninov radio radiohead raf raffaella_carrà ramazzotti rammstein ramones
ranieri rap rappare rapper rapsodia rapsodico rave ravel ray_charles recital recitativo red_hot refrain reggae reggaeton
reitano rem remix remixare renato_zero renga repertorio requiem respighi rettore ricantare riccardo_cocciante
riccardo_muti ricchi_e_poveri ricciarelli ricky_martin riff rigoletto rihanna rima ringo_starr rino_gaetano rita_pavone
ritmico ritmo ritornello rkomi roadie rocco_hunt rock rock_and_roll rock_band rockabilly rocker rockettaro rockstar
rolling_stones romagna_mia romanza romina romina_power ron rondò rosalía rose_villain rossini ruggeri rullante rullata
rumba sala_prove salieri salmo salsa samba san_carlo san_remo sangiovanni sanremo santana sapore_di_sale sarabanda
sarah_toscano sarà_perché_ti_amo sassofonista sassofono sax scacciapensieri scala_musicale scaletta scarlatti
schitarrata schubert schumann scorpions semibreve semicroma semiminima semitono serenata sestetto sex_pistols sfera
sfera_ebbasta shakira shazam sheeran shiva siae sigla silvestri simon_e_garfunkel sinatra sinfonia sinfonico
sintetizzatore sitar ska snoop_dogg solfeggiare solfeggio solista sonata sonorità sonoro soprano sottofondo sottotono
soul sound sound_check soundcheck soundcloud spagna spartito spears spice_girls spinetta spotify springsteen stacchetto
stecca steccare steinway stereo stereofonico stevie_wonder sting stonare stonato stonatura stones stornellare stornello
stradivari strauss stravinskij strimpellare strimpellata strofa strumentista strumento subsonica subwoofer suonare
suonata suonatore suonatrice suoneria suono supertramp sviolinata swift swing synth syria tablatura takagi take_that
tamburellare tamburello tamburino tamburo tammurriata tananai tango taranta tarantella tastiera tastierina tastierista
tatangelo taylor_swift tchaikovsky teatro_alla_scala techno tedua tenco tenore the_weeknd the_who thegiornalisti timbro
tina_turner tiromancino tiziano tiziano_ferro tommaso_paradiso tomorrowland tonalità tony_effe tormentone tosca
toscanini toto_cutugno tour tournée tozzi tracklist trap trapper traviata travis_scott trentatré_giri tribute_band
trillo trio tromba trombetta trombettista trombone trombonista tu_scendi_dalle_stelle tuba tupac turandot turnista
tuta_gold twist u2 ugola ugola_d'oro ukulele umberto_tozzi unplugged uto_ughi va_pensiero valzer vanoni vasco
vasco_rossi vecchioni venditti verdena vessicchio vianello vibrafono vibrato videoclip vinile violinista violino
violista violoncellista violoncello virtuosismo vita_spericolata vivaldi vocale vocalist vocalità vocalizzare vocalizzo
voce_bianca voci_bianche vocione vuvuzela wagner walkman whitney whitney_houston winehouse woodstock x_factor
xilofonista xilofono yesterday zampaglione zampogna zampognaro zanicchi zarrillo zecchino zecchino_d'oro zeppelin
zitti_e_buoni zucchero zufolare zufolo čajkovskij

[music weak]
accento accompagnamento accompagnare accordo adagio allegro amoroso ancia andante applaudire applauso archi arena aria
arrangiare artista ascoltare ascolto assordante autore azzurro baccano bacchetta ballabile basso battuta biglietto
cadenza camaleonti campana campanello cassa chiave classica classifica complesso corda corno crescendo cuffia dalla
direttore dirigere divo doccia echeggiare eco elettronica ernia esecuzione eseguire esibire etichetta fan fiato fibra
finale fischiare fischietto fischio fogli frastuono fuga gola gruppo idolo impianto incidere incisione inedito
intermezzo interpretare interprete lagna leali leggenda legni lento lettore lira liscio litania maestro malinconico
mango marcia marrone melenso metallo napoletana nota notturno oratorio orecchie orecchio palasport parole pausa pavone
pedale pezzo piano piatti pista popolare prevendita produttore prova provare pubblico raccolta radiofonico registrare
registrazione riecheggiare rimbombare rime risuonare ritornare ritornelli rumore rumoroso sacra saggio saltare scala
scatenarsi sentire serata settima silenzio singolo sirena sol sonori sordina spettacolo squarciagola stacco stadio
strazio stridulo struggente studio successo talento tappa tasto teatro tempo testo timpani timpano tono tormento traccia
triangolo turci udito ultimo urlare urlo uscire verdi verso viola voce volare volume zappa

[travel names]
ferie turismo vacanza vacanze viaggi viaggiare viaggio

[travel]
abruzzo abu_dhabi acapulco acropoli aereo aeroflot aeromobile aeroplano aeroporto aeroportuale aerostazione
affittacamere africa agadir agente_di_viaggio agenzia_di_viaggi agenzia_viaggi agra agrigento agriturismo air_france
airbnb airfrance al_mare alaska alassio albania albergatore alberghetto alberghiero albergo alberobello algarve algeria
alghero alicante aliscafo alitalia all'estero all_inclusive alloggiare alloggio alpi alpitour alsazia alta_stagione
alta_velocità alto_adige amalfi amazzonia amburgo america amman ammarare amsterdam anacapri ancona andalo andalusia
andare_in_ferie andare_in_vacanza andata_e_ritorno ande andorra angola animatore antalya antartide antigua antille
anversa aosta appennini approdo arabba arabia area_camper area_di_servizio arezzo argentario argentina arizona armenia
aruba asia asinara assisi assistente_di_volo atene atlante atterraggio atterrare attraccare auckland audioguida
australia austria autobus autogrill autolinea autonoleggiatore autonoleggio autostazione autostop autostoppista
autostrada autostradale avana avignone avventura avventuroso ayas azerbaigian azzorre backpacker backpacking bagagliaio
bagaglio bagaglio_a_mano bagaglio_da_stiva bagnante bahamas bahrein baita baku balcani baleari bali balneare bangalore
bangkok bangladesh barbados barca barcellona bari bariloche basilea basilicata bassa_stagione battello baviera
beautycase bed_and_breakfast beirut belfast belgio belgrado belize bellagio belvedere bergamo bergen berlino berna
bhutan bibione bielorussia big_ben biglietteria biglietto biglietto_aereo biglietto_di_ritorno bilbao binario birmania
bivaccare bivacco blablacar boarding bodrum bogotà bolivia bollino_nero bollino_rosso bologna bolzano bombay booking
bora_bora boracay bordeaux bordo borgo bormio borneo borsone bosnia boston botswana brasile bratislava brescia bretagna
british_airways brooklyn bruges bruxelles bucarest budapest buenos_aires bulgaria bungalow buon_viaggio buone_vacanze
burano bus business_class bussola cabina cadice cagliari cairo calabria calcutta california camargue cambio_valuta
cambogia camera_con_vista camera_d'albergo camera_doppia camera_singola camerun cammino_di_santiago camogli campania
campeggiare campeggiatore campeggio camper camperista camping canada canarie canazei cancun cannes caorle capo_nord
capodichino capolinea capostazione capotreno capoverde cappadocia cappella_sistina cappelliera capraia capri caracas
caraibi caraibico caravan cardiff carnet carrozza_ristorante carta_d'imbarco cartagena cartina cartolina casa_vacanze
casablanca cascais casellante casello caserta catalogna catamarano catania catanzaro cattedrale cefalonia cefalù
central_park cervia cervinia cesenatico chalet chamonix charter check_in check_out checkin chianti chicago ciampino
cicerone cicladi cicloturismo cile cilento cina cinque_terre cipro circumnavigare circumnavigazione città_d'arte
città_del_capo club_med coincidenza colombia colosseo comitiva como comore compagnia_aerea concierge conero confine
congo consolato controesodo controllo_passaporti controllore copacabana copenaghen cordova corea corfù cornovaglia
corriera corsica cortina cortona cosenza costa_azzurra costa_crociere costa_d'avorio costa_rica costa_smeralda costiera
costiera_amalfitana courmayeur cracovia creta croazia crociera crocierista crocieristico cuba cuccetta cuzco dakar
dalmazia danimarca danzica decollare decollo delhi depliant deposito_bagagli destinazione deviazione disfare_le_valigie
disneyland djerba dogana doganiere doha dolomiti dresda dubai dublino dubrovnik duty_free easyjet ecoturismo ecuador
edimburgo egadi egitto eiffel elba elicottero emigrare emigrazione emilia emirates emirati eolie equipaggio erasmus
erice eritrea escursioncina escursione escursionismo escursionista esodo esotico espatriare espatriato espatrio
esplorare esploratore essaouira estero estonia etihad etiopia etna eurodisney europa eurostar everest expat expedia
facchino fare_le_valigie fare_scalo favignana ferie fermata ferragosto ferrara ferrovia ferroviario ferroviere fez
filadelfia filippine finestrino finlandia fiordi firenze fiumicino flixbus flixtrain florida fontana_di_trevi
foresta_nera foresteria formentera forte_dei_marmi francia francoforte francorosso frecciabianca frecciargento
frecciarossa fregene friuli frontiera fuerteventura fuji funivia fuori_porta fuoriporta fuso fuso_orario gaeta galapagos
galles gallipoli garda gardaland gargano gate genova georgia germania gerusalemme ghana giacarta giamaica giappone giava
ginevra giordania giramondo giro_del_mondo giro_turistico girovagare gita gita_fuori_porta gita_scolastica gitante
gitarella glamping glasgow globetrotter goa gondola gran_canaria granada grand_canyon grand_hotel grand_tour grandi_navi
grecia grimaldi groenlandia guadalupa guatemala gubbio guesthouse guida_turistica haiti hammamet hanoi hawaii heathrow
helsinki hilton himalaya hiroshima honduras hong_kong honolulu hostess hotel hurghada iberia ibiza iguazù imbarcadero
imbarcare imbarcarsi imbarcazione imbarco in_aereo in_campeggio in_carrozza in_crociera in_ferie in_montagna in_treno
in_vacanza in_viaggio india indonesia inghilterra innsbruck intercity interrail interregionale ipanema iran iraq irlanda
ischia islanda isola isola_d'elba isola_di_pasqua israele istanbul istria ita itaca italia italo itinerante itinerario
jaipur jesolo jet jet_lag kathmandu kazakistan kenya kiev klm kos kosovo kuala_lumpur kuwait kyoto la_maddalena
lago_di_como lago_di_garda lampedusa langhe lanzarote laos lapponia las_vegas last_minute lazio lecce lettonia libano
libia lido lignano liguria linate lione lipari lisbona litorale lituania liverpool livigno livorno locanda locomotiva
lodge loira lombardia londra lonely_planet los_angeles losanna lourdes louvre low_cost lubiana lucca lucerna lufthansa
lugano luna_di_miele lungo_raggio lungolago lungomare lussemburgo luxor macao machu_picchu madagascar maddalena madeira
madonna_di_campiglio madrid maiorca mal_d'auto mal_di_mare malaga maldive malesia malindi malpensa malta manchester
manhattan manila mantova mappa mappa_stradale mappamondo mar_rosso maratea marco_polo mare maremma marocco marrakech
marriott marsa_alam marsiglia martinica matera mauritius mecca medellin medjugorje melbourne merano messico messina meta
meta_turistica metropolitana mezza_pensione miami milano milano_marittima milos minibus minicrociera minitour minorca
minsk mirabilandia moby modena modica moldavia molise molo monaco mondello mongolia mont_saint_michel montagna
montecarlo montenegro montepulciano montevideo montmartre montreal monumento mostar motel motonave mozambico msc
multiproprietà mumbai muraglia_cinese murano museo myanmar mykonos nairobi namibia napoli nave nave_da_crociera navetta
navigatore naxos nepal nevada new_orleans new_york niagara nicaragua nigeria nizza noleggiare noleggio nomade
nomade_digitale nomadismo normandia norvegia notre_dame nuoro nuova_delhi nuova_zelanda obliterare oblò oceania okinawa
olanda olbia oltralpe oltremanica oltreoceano oman ombrellone on_the_road oporto orient_express orio_al_serio ortisei
orvieto osaka oslo ostello ostuni otranto ottawa overbooking pacchetto_turistico pacchetto_vacanza padova paesaggio
pakistan palermo palinuro panama panarea panorama panoramico pantelleria papua paraguay parigi parma paros partenone
partenza partire passaporto passeggera passeggero patagonia patagonico pechino pedaggio pedalò pellegrinaggio pellegrino
peloponneso pendolino pensioncina pensione_completa peregrinare pernottamento pernottare pernotto perth perugia perù
pescara petra phuket piazza_san_marco piemonte pietroburgo pilota pinzolo pirenei piroscafo pisa playa_del_carmen pola
polignano polinesia polonia pompei ponte_festivo ponte_vecchio ponza portabagagli porto porto_cervo portofino portogallo
portorico portovenere positano posto_finestrino praga prenotare prenotato prenotazione prima_classe pro_loco procida
provenza puglia pullman pulmino qatar qatar_airways quito québec ragusa rapallo ravello ravenna reception receptionist
reggia_di_caserta regionale_veloce reimbarcare residence resort reykjavik riad riccione rientro rifugio rifugio_alpino
rimini rimpatriare rimpatrio rio_de_janeiro ripartenza ripartire ritiro_bagagli ritorno ritz riviera road_trip roccaraso
rodi roma romagna romania rotterdam roulotte routard rovigno ruanda russia ryanair réunion sabaudia sacca_da_viaggio
sacco_a_pelo saccopelista safari sagrada_familia sahara saigon saint_moritz saint_tropez salento salerno salisburgo
salonicco salpare samarcanda samoa san_diego san_francisco san_gimignano san_marino san_pietroburgo san_teodoro
san_vito_lo_capo santiago santo_domingo santorini sarajevo sardegna sassari sbarcare sbarco scalo scalo_tecnico
scampagnata scandinavia scilla scompartimento scozia sdraio seattle seconda_classe seggiovia senegal senigallia serbia
sestriere settimana_bianca seul seychelles shanghai sharm sheraton siberia sicilia siena sinai singapore sintra siracusa
siria sirmione siviglia skopje skyscanner slovacchia slovenia smirne soggiornare soggiorno sola_andata somalia sorrento
sorvolare sosta souvenir soverato spa spagna spalato spedizione sperlonga spiaggia spoleto sri_lanka stati_uniti
statua_della_libertà stazione stazione_centrale stazione_termini steward stintino stiva stoccarda stoccolma stonehenge
stradario straniero strasburgo stresa stromboli sudafrica sudamerica sudan suite sumatra svezia svizzera sydney tahiti
taiwan taj_mahal tallinn tangenziale tangeri tanzania taormina tappa taranto tasmania tassa_di_soggiorno tassista taxi
tbilisi teheran tel_aviv telepass tenda tenerife termale terme terminal terracina terranova texas thailandia tibet
tiburtina times_square tirana tirolo tirrenia todi tokyo tolosa tonga torino toronto torpedone torre_di_pisa
torre_eiffel toscana tour tour_guidato tour_operator touring traghetto tragitto tram transatlantico transfer
transiberiana transilvania transito trapani trasferirsi trasferta trasvolare trasvolata traversata trekking tremiti
trenino trenitalia treno trenord trentino trento treviso trieste trip tripadvisor trivago trolley tropea tropicale
tropici trulli tulum tunisi tunisia turbolenza turchia turismo turista turistico tutto_compreso ucraina udine
ufficio_turistico uffizi uganda umbria ungheria urali urbino uruguay ushuaia ustica uzbekistan vacanza vacanza_studio
vacanze_estive vacanziere vacanziero vacanzina vagabondare vagone vagone_letto val_di_fassa val_gardena valencia valige
valigetta valigia valigiona valle_d'aosta valle_dei_templi valtellina valtur vancouver vaporetto varsavia vaticano vegas
veneto venezia venezuela ventotene veratour verona versailles versilia vesuvio via_francigena viaggetto viaggiare
viaggiatore viaggiatrice viaggio viaggio_di_nozze viaggio_organizzato viaggione viandante viareggio vicenza vienna
vieste vietnam villaggio villaggio_turistico villasimius villeggiante villeggiare villeggiatura vilnius visita_guidata
visitare visitatore vista_mare visto_turistico viterbo volare volo volo_cancellato volo_diretto volotea volterra voucher
vueling washington weekend wizz_air wizzair yacht yellowstone york yucatan zagabria zaino zaino_in_spalla zante zanzibar
zurigo

[travel weak]
abbronzarsi abbronzatura accompagnatore affittare afghanistan africano agenzia agosto alpino americano andare andino
annullare annullato arrivare arrivo artico asiatico attesa attraversamento attraversare australiano autista auto bagno
balcanico benzina bici borraccia brasiliano calamita cambridge camera camminare cammino cancellare capitale capitano
capodanno carrozza cascata castello catalogo cattolica chilometro cintura città coda colazione comandante conducente
continente convalidare corridoio costa costume cubano deserto direzione disdire distanza documento duomo egiziano
equatore errare esotica esplorazione estate estera evadere fermarsi figi fiordo foggia foto fotocamera fotografare
francese freccia fuga fuggire furgone giapponese girare giro greco guida guidare hall hawaiano hertz hollywood imbarcato
indiano infradito inglese ingorgo irlandese islandese lago lettino lingua lingua_straniera londinese lontananza lontano
luglio macchina maldiviano mancia marche marinaio marocchino marsupio maschera mediterraneo messicano metro mondo mosca
moto motore navigare newyorkese nord nordico norvegese nostalgia occidente oceano offerta olandese ombrello orario
organizzare orientale oriente ospitalità ospite ostia oxford pacchetto paese panorami parcheggiare parigino pasquetta
pensione percorrere percorso perdersi piazza pinna piramide piscina pista polo ponte portoghese programmare proseguire
pugliese quota raggiungere regionale regione relax ricordo rientrare riga rilassarsi riposo ritardare ritardo rovine
sabbia sacca sandalo sanremo sardo sbarcato scandinavo scarponi sciopero scoglio scooter scoprire sedile selfie sentiero
siciliano smarrire smarrito sole sostare spagnolo spostamento spostarsi stanza strada sud svincolo tedesco telo tempio
termini thailandese timbrare tornare traduttore traffico trasferimento tratta tuffo uscita vagare valuta viaggiante
visto vulcano yemen

[animals names]
animale animali animali_domestici bestie fauna zoo

[animals]
a_cavallo abbaiare abbaio abbeveratoio acaro accalappiacani acchiappacani acquario aculeo addestramento addestrare
addestratore addomesticare afide agnellino agnello airone akita alano alato albatro albatros alce allevamento allevare
allevatore alligatore allocco allodola alpaca alveare ameba ammaestrare ammaestrato ammaestratore anaconda anatra
anatrella anatroccolo anellide anfibio anguilla animale animalesco animaletto animali_domestici animalismo animalista
annusare antilope ape apicoltore apicoltura aquila aquilotto aracnide aragosta arca_di_noè arcaplanet ariete armadillo
armento arnia artiglio arvicola asina asinello asino aspide astice avicolo avifauna avvoltoio axolotl azzannare babbuino
baccalà baco bagheera balena balenottera balenottero baloo balto bambi barbagianni barbo barboncina barboncino barracuda
barrire barrito bassotto bastardino bau beagle beccaccia beccare beccata becchettare becchime becco belare belato beluga
belva bengalino bertuccia bestia bestiaccia bestiale bestiame bestiola bestiolina bioparco biscia biscione bisonte
blatta boa bobi bombo border_collie bovaro bovino boxer bozzolo braccare bracco bracconaggio bracconiere bradipo bramire
bramito branchia branco branzino briglia brontosauro brucare bruco bucefalo bue bufala bufalo bugs_bunny bulldog cacatua
caccia cacciagione cacciare cacciatore cagna cagnaccio cagnara cagnetta cagnetto cagnolina cagnolino cagnolone cagnone
caimano calabrone calabroni calamaretto calamaro calimero calopsitta camaleonte cammello camoscio canarino cane
cane_corso cane_da_guardia cane_lupo canguro canide canile canino capibara capinera capodoglio capra capretta capretto
caprino capriolo caprone caracal carapace cardellino caribù carlino carnivoro carogna carpa castoro casuario cavalcare
cavalla cavallerizzo cavalletta cavallina cavallino cavallo cavalluccio cavalluccio_marino cavia cefalo centopiedi
cerbiatto cercopiteco cernia cerva cervo cervone cetaceo chela chicchirichì chihuahua chioccia chiocciare chiocciola
chiocciolina chiurlo chow_chow cicala cicalare cicogna cigno cimice cimurro cincia cinciallegra cinciarella cincillà
cinghiale cinghialetto cinguettare cinguettio cinofilia cinofilo ciotola circo cirneco ciuco civetta coati cobra
coccinella coccodrillo coccodè cocker cocorita codina coleottero colibrì collare collarino collie colomba colombaia
condor conigliera coniglietta coniglietto coniglio corallo cormorano corna cornacchia corvo coturnice covare covata covo
coyote cozza criceto crine criniera crisalide croccantini croccantino crostaceo crotalo cuccia cucciola cucciolata
cucciolo cucciolone cuculo cucù daino dalmata delfinario delfino dentice diavolo_della_tasmania dingo dinosauro
dobermann dodo domatore donnola dory drago_di_komodo dromedario dugongo dumbo echidna elefante elefantessa elefantino
emù enpa entomologia entomologo equestre equino erbivoro ermellino esca esemplare estinzione etologia etologo facocero
fagiana fagiano faina falchetto falco falcone falconeria falconiere falena faraona farfalla farfallina fattoria fauna
faunistico felide felino fenicottero fennec ferrare fido fieno fiutare fiuto flipper foca folaga foraggio forbicina
formica formicaio formichiere formichina formicone fringuello frinire friskies fuffi furetto fusa gabbia gabbiano
gabbietta galletto gallina gallinaccio gallinaceo gallinella gallo galoppare galoppo gambero garfield garrese gatta
gattaccio gattaiola gattara gattile gattina gattino gatto gatto_nero gatto_persiano gattofilo gattone gattopardo gazza
gazzella geco gerbillo germano ghepardo gheppio ghiandaia ghiro giaguaro gibbone gigio giovenca giraffa girino giumenta
gnu golden golden_retriever gorilla gracchiare gracidare graffiare granchio gregge grifagno grifone grillo grizzly gru
grufolare grugnire grugnito guaire guaito gufetto gufo guinzaglio guscio habitat hachiko husky ibernazione ibis idefix
iena iguana imbizzarrirsi impennarsi incornare insetto invertebrato ippica ippocampo ippopotamo istrice ittico
jack_russell koala labrador lama lamantino lampreda lanoso larva lassie latrare latrato lav leccare lemure leoncino
leone leone_marino leonessa leoni leopardo lepre leprotto letargo lettiera levriero libellula licaone lilli lince lipu
lombrico lontra luccio lucciola lucertola lucertolone lumaca lupa lupacchiotta lupacchiotto lupetto lupo
lupo_cecoslovacco macaco maculato maggiolino maiale maialino maine_coon malamute maltese mamba mammifero mammut mandria
mandriano mandrillo mangiatoia mangime mangusta mansueto manta mantide manza maremmano marlin marmotta marsupiale
martin_pescatore martora mastino medusa megattera merlo merluzzo meticcio miagolare miagolio miao micetta micetto micia
micina micio micione migratore millepiedi milù moby_dick moffetta mollusco molosso montare_a_cavallo montone mordere
morso moscerino moscone mucca muflone muggine muggire muggito mulo mungere mungitura murena museruola musetto muso
mustang narvalo nasello natrice nemo nibbio nidiaceo nidiata nidificare nido nitrire nitrito nutria oca ocelot ochetta
oipa okapi onnivoro opossum orango orangotango orata orbettino orca orca_assassina ornitologia ornitologo ornitorinco
orsa orsacchiotto orsetto orsetto_lavatore orso orso_bruno orso_polare ostrica otaria ovile ovino oviparo pachiderma
paguro panda pangolino pantegana pantera papera paperella paperino papero pappagallino pappagallo pappataci parassita
parrocchetto pascolare pascolo passero passerotto pastore_maremmano pastore_tedesco pavoncella pavone pechinese pecora
pecorella pecorone pedigree pellicano pelliccia peloso pennuto peppa pernice persiano pescare pescatore pesce
pesce_pagliaccio pesce_palla pesce_rosso pesce_spada pescecane pescespada pesciolino pettirosso picchio piccioncino
piccione pidocchio pigolare pigolio pimpa pinguini pinguino pinna pinscher piovra pipistrello piranha pitbull pitone
piuma piumaggio piumato plancton pluto poiana pointer polipo pollaio pollame pollo polpo pony porcellino
porcellino_d'india porcello porcile porco porcospino preda predatore primate proboscide procione pterodattilo pulce
pulcino puledro puma pumbaa pungere pungiglione purina purosangue puzzola quadrupede quaglia quattro_zampe quattrozampe
quokka raganella ragliare raglio ragnatela ragnetto ragno ramarro rana randagio ranocchia ranocchio rapace ratto razza
razzolare recinto renna rettilario rettile rex ribot riccio riccio_di_mare ringhiare ringhio rinoceronte rintintin
roditore rondine rondinella rondone ronzare ronzino ronzio rosicchiare rospetto rospo rottweiler ruggire ruggito
ruminante ruminare safari salamandra salmone samoiedo san_bernardo sanbernardo sanguisuga sarago sardina savana sbranare
scalciare scalpitare scampo scarabeo scarafaggio schnauzer sciacallo sciame scimmia scimmietta scimmione scimpanzé
scodinzolare scoiattolino scoiattolo scolopendra scooby scorfano scorpione scricciolo scrofa scuderia segugio sella
sellare selvaggina selvatico seppia serpe serpente serpente_a_sonagli serpentello setter sgombro sguinzagliare shiba
siamese sibilare silvestro simba snoopy sogliola somaro sorcio soriano sparviero spigola spinone squaletto squalo
squalo_bianco squalo_martello squama squittire stalla stallone stambecco starna starnazzare stegosauro stella_marina
sterilizzare storione stormo storno strigliare strisciare struzzo suino suricato svasso svernare svolazzare tacchino
tafano talpa tana tapiro tarantola tarlo tarma tartaruga tassidermia tentacolo termite terranova terrario terrier
testuggine tigrato tigre tigrotto tinca tiragraffi tirannosauro titti toelettatore toelettatura tonno topastro topino
topo topolino toporagno tordo torello toro tortora tosare totano transumanza trasportino trespolo triceratopo tricheco
triglia tritone trogolo trota trottare trotterellare trotto tubare tucano uccellaccio uccelletto uccellino uccello
uggiolare ululare ululato ungulato unicorno upupa usignolo vacca varano varenne vello velociraptor verme vermetto verro
vertebrato vespa vespaio veterinario vigogna vipera visone vitellino vitello vivisezione volatile voliera volpacchiotto
volpe volpina volpini volpino vombato vongola whiskas willy wwf yak yorkshire zampa zampata zampetta zampettare zampina
zanna zanna_bianca zanzara zanzara_tigre zebra zebù zecca zibellino zoccolo zoo zoofilia zoologia zoologico zoologo
zootecnia

[animals weak]
abbandonare abbandono abbeverare accarezzare accoppiamento addentare addestrato addormentato adottare affamato
aggressivo ala albero allattare allevato antenna aratro avvistamento avvistare bacca baffo balzare balzo banana barbone
bastardo bastone bosco cacca calore carota carretto castagna castrare cattura catturare cavalcata cibo_per_cani ciuffo
coda colombo corno cova cresta crocchetta deporre divorare docile domestico dorso drago erba esotico estinto fango
fedele femmina feroce fiera fiutato foglia foresta furia gabbie ghianda giungla gobba gomitolo graffio grano impronta
inghiottire inseguire lana latte mais mansueta mantello manto marino maschio masticare miele migrare mimetizzarsi mosca
muta nocciola nocciolina noce notturno nuotare nutrire oasi oceano orecchio ossa osso padrona padrone palla pallina
palude pantofola pappa parco passeggiata pastore pelo penna pennuti pesca prateria prato protetto pungente puntura ramo
raro recinzione rifugio rintanarsi riserva saltare saltellare sbucciare scavare selvaggia selvaggio seme sfamare slitta
soma spazzolare specie stagno striscia tasso tela tenero tracce trappola ululante uovo vaccinare veleno velenoso verso
volare zanne

[love names]
amore amori coppia coppie innamorati relazioni romanticismo

[love]
a_prima_vista abbordare abbracciami abbracciare abbracciarsi abbracciarti abbracciati abbracciato abbraccio abbraccione
abelardo abelardo_ed_eloisa abito_da_sposa accarezzare accoppiarsi adamo_ed_eva addio_al_celibato addio_al_nubilato
adescare adorabile adorare adorato adorazione adoro_te adultera adulterio adultero affascinante affascinare affascinato
affettivo affetto affettuoso affezionarsi affiatato afrodisiaco afrodite albano_e_romina alcova altare amami amante
amare amarmi amarsi amarti amata amatissimo amato amatore amatorio amica_speciale amico_speciale ammaliare ammiccamento
ammiccare ammiratore ammiratrice ammogliarsi ammogliato amo_lei amo_lui amo_solo amo_te amor_cortese amorazzo amore
amore_a_distanza amore_cieco amore_e_psiche amore_eterno amore_folle amore_grande amore_impossibile amore_malato
amore_mio amore_perduto amore_platonico amore_proibito amore_segreto amore_tossico amore_vero amoreggiamento amoreggiare
amoretto amorevole amorevolezza amorevolmente amorini amorino amorone amorosa amoroso amoruccio amour amplesso
andare_a_letto anello anello_di_diamanti anello_di_fidanzamento anima_gemella anima_mia anniversario
anniversario_di_matrimonio appassionatamente appuntamento appuntamento_al_buio ardere_d'amore arrossire attraente
attrarre attratto attrazione avance avere_una_cotta avventuretta avvinghiarsi bacetto baci_perugina baciamano baciami
baciare baciarsi baciarti baciato bacino bacio bacio_alla_francese bacio_appassionato bacio_rubato bacione baciucchiare
badoo battere_il_cuore batticuore bella_mia beneamato bigamo bigliettino_d'amore bisessuale bomboniera bonnie_e_clyde
bouquet bovary bramare bramosia bramoso brivido_d'amore broccolare bumble canzone_d'amore cara_mia carezza casanova
cascamorto celibato celibe cena_romantica cenetta chiaro_di_luna chiedere_la_mano ci_amiamo ci_lasciamo
ci_siamo_lasciati ci_sposiamo ciccino cime_tempestose cinquanta_sfumature civettare civetteria civettuolo coccola
coccolare coccolarsi coccole coccolina coccolone coccoloso colpo_di_fulmine coming_out compagna compagno complicità
concubina concupire concupiscenza confetto coniugale coniuge coniugi conquista conquistare consorte convivente
convivenza convivere convolare convolare_a_nozze coppia coppia_aperta coppia_fissa coppietta copulare corna cornificare
cornificato cornuta cornuto corrisposto corteggiamento corteggiare corteggiata corteggiatore corteggiatrice corteggio
cotta cotta_di cotta_estiva cotto cotto_di crepacuore crisi_di_coppia cronaca_rosa crush cuccare cucciola cucciolotto
cuore cuore_batte cuore_infranto cuore_innamorato cuore_mio cuore_rotto cuore_solitario cuore_spezzato cuore_tenero
cuoricino cupido cyrano damigella dammi_un_bacio dante_e_beatrice darcy dare_buca dare_un_bacio darling dating dedica
delusione_d'amore desdemona desiderare desiderio dichiarare_amore dichiararsi dichiarazione dichiarazione_d'amore
dire_di_sì dirty_dancing disamore disinnamorarsi divorziare divorziato divorzio dolce_amore dolce_metà dolce_stil_novo
dolcezza dolcezza_mia dongiovanni donna_ideale donnaiolo due_cuori due_cuori_e_una_capanna due_di_picche dulcinea durex
effusione eloisa eros erotico erotismo essere_cotto eterosessuale euridice ex ex_fidanzato ex_ragazza ex_ragazzo
fare_breccia fare_colpo fare_il_cascamorto fare_il_filo fare_l'amore fare_la_corte fare_la_proposta fare_le_coccole
fare_le_corna fare_pace fare_sesso farfalle_nello_stomaco fascino fatti_l'uno_per_l'altra fede_nuziale fedele fedeltà
fedifrago feeling felici_e_contenti fidanzamento fidanzare fidanzarsi fidanzata fidanzatina fidanzatini fidanzatino
fidanzatissimo fidanzato filarino filtro_d'amore fiori_d'arancio flirt flirtare focoso folle_d'amore francesca_e_paolo
frecce_di_cupido frequentarsi frequentazione friendzonare friendzone fuga_d'amore fuga_romantica fuitina galante
galanteria galeotto ganza ganzo gay gelosia gelosissimo geloso ghostare ghosting giarrettiera gigolò ginevra giulietta
giuramento_d'amore grande_amore grindr happn harmony heathcliff idilliaco idillio idolatrare idolatrato il_mio_lui
impalmare incantamento incapricciarsi infatuare infatuarsi infatuato infatuazione infedele infedeltà ingelosire
ingelosirsi innamoramento innamorare innamorarsi innamorata innamoratissimo innamorato inseparabile insieme_per_sempre
intimità intimo intortare invaghimento invaghire invaghirsi invaghito io_e_te io_ti_amo isotta jack_e_rose kamasutra
karenina la_mia_lei lancillotto languido latin_lover lei_mi_ama lesbica lettera_d'amore liaison liala libido lieto_fine
lilli_e_il_vagabondo limonare limone_duro lista_nozze lo_voglio lolita love love_story love_you lovoo
luce_dei_miei_occhi lume_di_candela luna_di_miele lussuria m'ama_non_m'ama mal_d'amore malato_d'amore mano_nella_mano
marcia_nuziale maritare maritato maritino marito marpione matrimoniale matrimonio mazzo_di_fiori mazzo_di_rose meetic
messaggio_d'amore mettere_le_corna mettersi_insieme mi_ama mi_ami mi_ami_ancora mi_attrai mi_completi mi_fai_impazzire
mi_ha_lasciato mi_innamoro mi_lasci mi_manca mi_manchi mi_piace_lei mi_piaci mi_sposi mi_sposo mi_tradisce mi_vuoi
mia_amata mia_dolce_metà mia_donna mia_ragazza mieloso mio_amato mio_amore mio_cuore mio_ragazzo mio_tesoro mio_uomo
moccia moglie mogliettina mon_amour monogamia monogamo morosa moroso muoio_per_te ménage nei_tuoi_occhi nido_d'amore
noi_due noi_insieme non_lasciarmi notte_d'amore notte_di_passione nozze nozze_d'argento nozze_d'oro nubilato nubile
nuziale occhi_a_cuoricino occhi_dolci occhi_negli_occhi occhiolino omosessuale orfeo orfeo_ed_euridice orgasmo
orgoglio_e_pregiudizio otello palpitare_per paolo_e_francesca parole_d'amore partner passionale passionalità passione
patatina pausa_di_riflessione pazza_di_te pazza_per pazzo_di_te pazzo_per pegno_d'amore pene_d'amore penelope penso_a_te
penso_te per_sempre_insieme per_sempre_tuo perdere_la_testa persa_per perso_per petali_di_rosa petting piccioncina
piccioncini piccioncino platonico playboy poesia_d'amore poesia_per poliamore poliamoroso poligamia pomiciare pomiciata
ponte_milvio possessivo preliminari prendersi_una_cotta preservativo pretendente pretty_woman prima_notte primo_amore
primo_appuntamento primo_bacio principe_azzurro promessa_d'amore promessa_sposa promesse_nuziali promessi_sposi
promesso_sposo proposta_di_matrimonio prova_d'amore pucci ragazzo_ideale relazione relazione_a_distanza rendezvous
renzo_e_lucia resta_con_me restare_insieme restare_unita restare_uniti restare_unito riabbracciare riamare
riappacificarsi ricambiare ricambiato riconciliarsi riconciliazione riconquistare rimettersi_insieme rimorchiare
rinnamorarsi risposarsi ritorno_di_fiamma rivederti_presto romanticamente romanticheria romanticismo romantico
romanticone romanzo_rosa romeo romeo_e_giulietta rosa_rossa rose_rosse rossella rubacuori rubare_il_cuore
rubare_un_bacio saffo san_valentino sbaciucchiamento sbaciucchiare sbaciucchiarsi sbandata sbandatina
scambio_degli_anelli scapolo scapolone scappatella scenata_di_gelosia scintilla sciupafemmine scopamico sdolcinatezza
sdolcinato sedotto seducente sedurre seduttività seduttivo seduttore seduttrice seduzione sei_bella sei_bellissima
sei_bellissimo sei_fantastica sei_il_mio_amore sei_la_mia_vita sei_mia sei_mio sei_speciale sei_stupenda sei_tutto
sei_unica sei_unico sempre_con_te sempre_insieme sempre_tua sempre_tuo sensuale sensualità sentimentale sentimentalismo
sentimentalmente sentimento senza_di_te senza_te separarsi separazione serenata sesso sessuale sexting sexy si_amano
single singletudine situationship slinguazzare smanceria smielato sogno_d'amore sogno_lei sogno_te solo_per_te solo_te
solo_tu solo_tua solo_tuo sospiro_d'amore spasimante spasimare spasimo speed_date spezzare_il_cuore sposa sposalizio
sposami sposare sposarsi sposarti sposato sposina sposino sposo stammi_vicino stare_con_te stare_insieme storia_d'amore
storiella stracotto struggersi struggimento sua_ragazza succhiotto suo_ragazzo svenevole svenevolezza tacchinare talamo
temptation_island teneramente tenerezza tenero tenerona tenerone tenersi_per_mano terapia_di_coppia terzo_incomodo
tesorino tesoro tesoro_mio tesoruccio ti_abbraccio ti_adoro ti_amavo ti_amerò ti_amiamo ti_amo ti_amo_tanto ti_bacio
ti_desidero ti_ho_lasciato ti_lascio ti_penso ti_porto_nel_cuore ti_sogno ti_sposerò ti_sposo ti_stringo ti_voglio
ti_voglio_bene ti_vorrei tinder tombeur tradimento tradire tre_metri_sopra_il_cielo tresca triangolo_amoroso tristano
tristano_e_isotta trombamico tu_e_io tua_ragazza tubare tue_labbra tuo_ragazzo tuo_sorriso tuoi_occhi tvb tvtb
tête_à_tête unione_civile uomini_e_donne uomo_ideale uscire_con uscire_insieme vecchia_fiamma venere vero_amore
vezzeggiare via_col_vento viaggio_di_nozze vieni_a_letto vita_di_coppia vita_mia vivo_per_te voglia_di_te voglio_te
voler_bene volersi_bene voluttuoso voluttà vuoi_sposarmi wedding werther zita zitella zito zuccheroso

[love weak]
accanto addio affettuosità amabile amicizia amico angelo anima ardente ardore aspettare attirare attrattiva avventura
ballare battito bellezza bellissimo bello bocca brivido bruciare bugia candela capelli carino caro cercarsi cioccolatino
collana complice con_te conoscere conquistato crisi cuccioli cuscino dannare dea dedicare deludere delusione destino
diamante dimenticare dolce emozionare emozionato emozione eternamente eternità eterno fantastico fede felice felicità
ferire ferita fiamma fiammetta fiducia fiore folle follia frequentare gelosie gioia gioiello giuramento giurare guancia
illudere illusione impazzire incantare incantevole incontrare incontro infinito infranto insieme intesa invito labbra
labbro lacrima lasciare legame legare lei lenzuola lettera letto lite litigare litigio lontananza lontano lucchetto luna
magia magico mancanza mancare mazzo mentire meraviglioso messaggio metà mollare musa nostalgia nudo occhi ossessione
palpitare palpito pazzamente pazzo pelle peluche pensare per_lei per_lui per_sempre per_te perdonare perdono
perdutamente piacente piacere piangere piantare poesia principe principessa profumo proibito promessa proposta psiche
ragazza ragazzo rapire rapito rapporto regalare regalo respingere rifiutare rimorchio riprovare rosa rose rottura
scopare scopata segreto sempre sguardo sincero soffocante soffrire sognare sogno solitario solitudine sorpresa sorridere
sorriso sospirare sospiro spezzare spezzato splendido stelle stellina storia stregare stringere struggente struggere
stupendo sussurrare tormentare tormento traditore traditrice tramonto tremare unico unione unire unito uscire vicinanza
vicino volere volersi

[work names]
carriera impiego lavorare lavori lavoro ufficio

[work]
abilitazione acciaieria acconciatore addestratore addetta addetto addetto_stampa adecco affare affari affiancamento
agente agente_immobiliare agenzia agenzia_interinale agricoltore agronomo aiutante aiuto_cuoco al_lavoro allevatore
amazon ambulante amministrativo amministratore amministratore_delegato analista andare_in_pensione antennista
antinfortunistico antiquario anzianità apicoltore appaltare appalto apprendista apprendistato archeologo architetta
architetto archivista armatore arrabattarsi arredatore arrotino articolo_diciotto artigiana artigianato artigiano
ascensorista assemblatore assenteismo assenteista assicuratore assistente assistente_di_volo assistente_sociale assumere
assunto assunzione astronauta attore attrezzista attrezzo aumento aumento_di_stipendio autista autocandidatura
autoferrotranviere autonomo autotrasportatore autotrasporto avvocata avvocatessa avvocato azienda aziendale aziendalismo
badante badge bagnina bagnino bancario banconista barbiere barcaiolo barilla barista barman benefit benzinaio
bibliotecario bidella bidello bigliettaio biglietto_da_visita biologo bonus borsista boscaiolo boss bottega bottegaio
bracciantato bracciante brainstorming briefing broker buon_lavoro buoni_pasto buono_pasto buonuscita burnout burocrate
business busta_paga buttafuori caldaista call call_center calzolaio cambiare_lavoro cambio_turno cameriera cameriere
camionista candidatura cantante cantiere cantoniere capa capannone capo capo_del_personale capoarea capocantiere
capoccia capocuoco capofficina capomastro capoprogetto caporalato caporale caporedattore caporeparto caposala
caposervizio caposquadra capostazione capotreno capoturno capoufficio carabiniere carpenteria carpentiere carrellista
carriera carrierista carrozziere cartellino cartiera cartolaio cartongessista casaro casellante cassa_edile
cassa_integrazione cassaintegrato cassiera cassiere cassintegrato cassintegrazione categoria_protetta
catena_di_montaggio ccnl cda cedolino centralinista centro_per_l'impiego ceo ceramista cercare_lavoro certificato_medico
cgil chef chimico chirurgo ciabattino cisl cliente clientela cobas cocchiere cococo coldiretti colf collaborare
collaboratore collaboratrice collaborazione collaudatore collega colletto_bianco collocamento colloquio
colloquio_di_lavoro commercialista commerciante commercio commessa commesso commissario committente compenso competenza
concessionario concorsista concorso concorso_pubblico conducente confartigianato confcommercio confindustria congedo
consegna consiglio_di_amministrazione consulente consulente_del_lavoro consulenza contabile contabilità contadino
contrattazione contrattista contratto contratto_a_termine contrattuale contributi controllore cooperativa coordinatore
copywriter corniciaio correttore corriere corvée costruttore cottimista cottimo coworking crumiro cuoca cuoco curatore
curriculum custode cv dare_le_dimissioni datore datore_di_lavoro datrice dattilografo deadline decoratore delegare
deliveroo delocalizzare delocalizzazione demansionamento demansionare dentista designer di_ruolo dimettersi dimissioni
dipendente direttore direttrice dirigente dirigenza dirigenziale dirigere disegnatore disoccupato disoccupazione ditta
docente doganiere domestica dopolavorista dopolavoro doppio_lavoro doppio_turno dottore droghiere ebanista economista
edicolante edile edilizia educatore educatrice elettrauto elettricista elettrotecnico elkann emolumento enel eni enologo
esattore esodato esselunga estetista esuberi esubero excel fabbrica fabbro facchinaggio facchino falegname falegnameria
fannullone fantozzi fare_carriera fare_gli_straordinari farmacista farsi_il_mazzo fatica faticaccia faticare faticatore
fattorino fattura fatturare fatturato ferie ferie_arretrate ferie_maturate ferie_pagate ferramenta ferrero ferroviere
festa_dei_lavoratori fiat filiale fincantieri fine_turno fiom fioraio fisioterapista fonderia formatore fornaio fornero
fornitore forza_lavoro fotocopia fotocopiatrice fotografo fotoreporter freelance fresatore frigorista fruttivendolo
fuga_di_cervelli full_time funzionario fuochista fuori_ruolo garzone gavetta gelataio geometra gestionale gestire
gestore giardiniere gioielliere giornalista giornata_lavorativa giorno_di_paga giorno_libero giudice giusta_causa glovo
gommista grafico gratifica gruista guadagnare guadagnarsi_il_pane guardaboschi guardarobiere guardia_giurata guardiano
guida_turistica headhunter hostess hr idraulico ikea ilva imbalsamatore imbianchino impiegata impiegatizio impiegato
impiego imprenditore imprenditoria imprenditoriale imprenditorialità imprenditrice impresa impresario in_ferie
in_malattia in_nero in_pausa in_proprio in_ufficio inail incarico indeed indennità industria industriale infermiere
infojobs infortunio_sul_lavoro ingaggiare ingegnere inoccupato inps inquadramento insegnante inserviente installatore
interinale intermediario interprete inventario investigatore ispettorato ispettore istruttore italsider iveco jobs_act
kpi laborioso landini lattaio lattoniere lavandaio lavapiatti lavativo lavavetri lavoraccio lavorante lavorare
lavorativo lavoratore lavoratrice lavorazione lavoretto lavoricchiare lavoro lavoro_agile lavoro_da_casa lavoro_nero
lavorone lavorucchiare legatore lettera_di_presentazione libera_professione libero_professionista libraio licenziamento
licenziare licenziarsi licenziata licenziato linkedin liquidazione logistica luxottica macchinista macellaio maestra
maestranza magazzinaggio magazziniere magazzino maggiordomo magistrato manager manageriale manifattura manodopera
manovalanza manovale manpower mansionario mansione manutentore manutenzione marchionne marinaio marketing marmista
maserati massaggiatore maternità meccanico mediatore medico meeting mensa mensilità mercato_del_lavoro mestiere
metalmeccanico metronotte mettersi_in_proprio microlavoro minatore miniera mio_capo mirafiori mobbing modellista mondina
montatore monte_ore morti_bianche motorista mugnaio mulettista multinazionale multitasking muratore naspi navigator
necroforo negoziante negozio neoassunto netturbino networking nota_spese notaio nullafacente nuovo_capo occupazionale
occupazione oculista odontotecnico offerta_di_lavoro officina olivetti onboarding onorario open_space operaia operaio
operatore operatore_ecologico operatrice orafo orario_continuato orario_d'ufficio orario_di_lavoro orario_flessibile
orchestrale ordine_del_giorno ore_extra ore_straordinarie orefice organico organigramma organizzatore orologiaio
ostetrica outsourcing padroncino paga panettiere panificatore paramedico parastatale parcella parcheggiatore
parrucchiera parrucchiere part_time partita_iva pasticciere pausa_caffè pausa_pranzo pausa_sigaretta pediatra pendolare
pendolarismo pensionabile pensionamento pensionare pensionata pensionato pensione pensionistico periodo_di_prova perito
permesso pescatore pescivendolo piastrellista picchetto pilota pirelli pittore pizzaiolo poliziotto pompiere
ponteggiatore portalettere portiere portiere_di_notte portinaio portuale posatore postino posto_di_lavoro posto_fisso
posto_libero posto_vacante powerpoint praticantato praticante preavviso precariato precarietà precario precettare
prepensionamento prepensionare preventivo previdenza primo_maggio principale procacciatore procuratore produrre
produttività produzione professionale professionalità professione professionista professore professoressa progettista
programmatore project_manager promoter promotore promozione proprietario provvigione psicologo pubblicitario
pubblico_impiego quadro_aziendale qualifica qualificato quattordicesima quota_cento raccomandato raffineria ragioniera
ragioniere randstad rappresentante receptionist reclutamento reclutare recruiter redattore reddito referente referenze
reintegro remunerare remunerato remunerazione reparto reperibilità responsabile restauratore retribuire retribuito
retributivo retribuzione revisore riassunzione ricercatore ricollocamento ricollocare rider rigattiere
rimboccarsi_le_maniche riparatore riqualificazione risorse_umane riunione rivenditore sala_riunioni salariale salariato
salario salario_minimo saldatore salumaio salumiere sarta sarto scadenza scalpellino scansafatiche scaricatore
scioperante scioperare sciopero sciopero_generale scrittore scrivania scultore sede segheria segretaria segretariato
segretario segreteria selezionatore serramentista serrata settimana_corta sfacchinare sfacchinata sfaticato sfruttamento
sfruttato sgobbare sgobbata sgobbone sicurezza_sul_lavoro sindacale sindacalismo sindacalista sindacato smart_worker
smart_working smartworking smazzare socio sommelier sorvegliante sottoccupazione sottoimpiego sottopagare sottopagato
sottoposto sovrintendente spazzacamino spazzino spedizioniere stabilimento stacanovista staccare_dal_lavoro staff stage
stagionale stagista stakanovismo stakanovista stalliere stamperia startup statale stellantis stenografo steward stilista
stipendiare stipendiato stipendio stradino straordinari stuccatore subalterno subappaltare subappalto subordinato
sudare_sette_camicie superlavoro supervisionare supervisione supervisore supplente supplenza tabaccaio
tagli_al_personale taglialegna tappezziere tassista team team_building tecnico telefonista telelavoro tempo_determinato
tempo_indeterminato tempo_pieno tesoriere tesserino tessitore tfr timbrare timbrare_il_cartellino timbratura tintore
tipografia tipografo tirocinante tirocinio titolare topografo tornello tornitore traduttore tranviere trasferimento
trasferta trasfertista traslocatore trasportatore trattenuta travet tredicesima trenitalia tuo_capo turnazione turnista
turno turno_di_notte turnover tuta_blu tuta_da_lavoro tutor ufficio ufficio_di_collocamento ugl uil urbanista usciere
vacanze_maturate venditore verniciatore vertenza veterinario vetraio vetrinista vicedirettore vicedirettrice vigilante
vigile vigile_del_fuoco vignaiolo viticoltore vivaista voucher webmaster whirlpool workaholic workflow workshop
workstation

[work weak]
agenda aggiornamento annuncio archiviare archivio aspettativa assemblare assente assenza attività attrezzi avvitare
bancale bancone bando bilancio budget bullone busta cacciare cacciavite caffè camice camion candidarsi candidato
caricare cartella casco catena cazzuola cemento chiodo chiusura collaborativo collaudare compito computer consegnare
contrattare coop corso costruire cravatta crisi determinato dipartimento diritti distacco divisa documento domanda email
esaurito esperienza esperto fallire fascicolo faticoso fattore feriale festivo firma firmare fisso flessibile forestale
formazione fornitura fotocopiare furgone gestione gettone graduatoria grembiule gru guadagno imballare impegno
incaricato incentivo indeterminato inferiore insegnare intonacare lunedì macchinario macchinetta magazzini mail malattia
martello mattone maturare merce merito mobilità modulo montare muletto notturno obiettivo occupato offerta offrire
orario ordine organizzare organizzazione ottico padrone pagare pausa penna pennello personale piastrellare pinza
ponteggio posto pratica premiato premio presentazione presenza presidente presidio pressa progetto promuovere protesta
protocollo puntuale quadro qualificarsi rapporto relazione rendimento report requisito rinnovare rinnovo riparare riposo
risultato ritardare ritardo ruolo saldare saldatrice scadere scaricare scartoffia scatolone scatto selezionare selezione
servizio settore sezione sfruttare slide smontare società sodo spedire sportello squadra stabile staccare stampante
stampare stancare stanchezza stanco straordinario stress stressato studio sudore superiore sveglia tagli telefonata
telefono timbrato timbro tornio trapanare trapano trattore tubo tuta umana vacanza valigetta vendere vendita venerdì
verniciare vice vite weekend

[school names]
educazione istruzione scuola scuole studiare studio università

[school]
a_memoria a_scuola abaco abbecedario abbiccì abilitazione ablativo accademia accademica accademico accento addendo
addizionare addizione aggettivo alberghiero alfabetiere alfabetizzare alfabetizzazione alfabeto alfieri algebra
algebrico alighieri alla_lavagna allieva allievo alma_mater alternanza alunna alunno alzare_la_mano ammissione
analfabeta analfabetismo analisi_del_periodo analisi_del_testo analisi_grammaticale analisi_logica andare_a_scuola
andare_alla_lavagna anno_accademico anno_scolastico antologia antropologia aoristo apostrofo appello apprendere
apprendimento appunti area_del_cerchio argo ariosto aristotele aritmetica aritmetico arte articolo_determinativo asilo
asilo_nido assemblea_d'istituto assemblea_di_classe assente assenza astuccio ateneo atlante atomo attestato aula
aula_magna aula_studio autodidatta autogestione autogestito avverbio azzolina baccalaureato bacchettata banco
banco_di_scuola bei_voti bel_voto bella_copia berchet bianchetto biblioteca bic bicocca bidella bidello biennio bigiare
bigino bigliettino bignami binomio biologia biro bloc_notes block_notes boccaccio bocciare bocciato bocciatura bocconi
bocconiano borsa_di_studio borsista brutta_copia brutti_voti brutto_voto bullismo bullo ca'_foscari calamaio calcolare
calcolatrice calcolo calligrafia calvino cambio_dell'ora cambridge campanella campus cancelleria cancellino
capo_d'istituto capoclasse carducci carioca carta_geografica cartella cartellina cartellone cartesio cartina_muta
cartoleria cateto cattedra cattedratico catullo centodieci_e_lode cepu cfu chimica cicerone cimosa cinque_maggio classe
classroom colla college collegiale collegio collegio_docenti colloquio_orale comix commissario_esterno
commissione_d'esame compagna_di_banco compagna_di_classe compagnetto compagni_di_classe compagno_di_banco
compagno_di_classe compagno_di_scuola compasso compitare compiti compiti_a_casa compiti_delle_vacanze compiti_per_casa
compitino compito compito_a_sorpresa compito_in_classe compitone complemento complemento_oggetto condizionale condotta
congiuntivo coniugare coniugazione consecutio conservatorio consiglio_di_classe consonante convitto convittore copiare
copiatura corona_d'alloro corpo_docente correggere correttore correzione corsista corsivo corso_di_laurea
corso_di_recupero corso_serale coseno credito_formativo d'annunzio dad dams dante darwin debito debito_formativo
debito_scolastico decimale declinazione denominatore derivata dettato diario diario_scolastico didattica
didattica_a_distanza didattico dieci_e_lode diploma diplomare diplomarsi diplomato diplomificio dirigente_scolastico
discalculia discente discepolo disciplina discussione_di_laurea disequazione disgrafia dislessia dislessico dispensa
dispense dittongo divina_commedia divisione_in_colonna divisore dizionario docente docenza don_milani doposcuola
dottorando dottorato dsa duolingo eastpak educanda educare educativo educatore educatrice educazione educazione_civica
educazione_fisica elaborato elementare elementari enciclopedia endecasillabo eneide epica equazione erasmus erudire
esame esame_di_maturità esame_di_riparazione esame_di_stato esame_orale esame_scritto esaminando esaminatore esamino
esercitarsi esercitazione eserciziario esercizio esonero esperimento espressione_algebrica eton euclide evidenziatore
fabriano facoltà fare_filone fare_forca fare_i_compiti fare_lezione fare_sega filosofia fine_della_scuola fisica
foglietto foglio foglio_protocollo formativo formazione formula formulario foscolo fotocopia francese frazione
frequenza_obbligatoria fuori_corso fuoricorso fuorisede garzanti gelmini genitivo geografia geometria geometrico
gerundio gessetto gesso ginnasiale ginnasio gita gita_scolastica giurisprudenza giustificazione goldoni goliardia gomma
gomma_da_cancellare goniometro graduatoria grammatica grammaticale grammatiche greco greco_antico grembiule grembiulino
harvard hegel hoepli hogwarts ielts iliade immatricolare immatricolarsi immatricolata immatricolazione imparare
imperativo imperfetto impreparato in_classe indicativo informatica ingegneria inglese insegnamento insegnante
insegnante_di_sostegno insegnare insufficiente insufficienza interrogare interrogata interrogato interrogazione
intervallo invalsi invicta ipotenusa ipsia iscrizione isoscele istituto istituto_professionale istituto_tecnico
istitutore istruire istruito istruzione italiano itc itis iulm kant l'attimo_fuggente laboratorio latino laurea
laurea_magistrale laureanda laureando laureare laurearsi laureato lavagna lavagna_interattiva lavagnetta leopardi
letteratura lettura lezioncina lezione lezione_privata libretto libretto_universitario libri_di_testo libricino libro
libro_cuore libro_di_testo liceale licenza_media liceo liceo_artistico liceo_classico liceo_linguistico
liceo_scientifico lim linguistico lode loescher logaritmo lucignolo luiss lumsa machiavelli maestra maestra_d'asilo
maestrina maestrino maestro magistrale mamiani manuale manzoni mappamondo marinare marinare_la_scuola master mate
matematica matematico materia materia_preferita matita matita_rossa matricola maturanda maturando maturità
media_dei_voti memorizzare mensa mensa_scolastica merenda metodologia metrica minimo_comune_multiplo mit miur molecola
moltiplicare moltiplicazione monomio montale montessori moratti neodiplomato neolaureato newton nietzsche
normale_di_pisa nota nota_disciplinare nota_sul_registro notte_prima_degli_esami nozione nozionismo numeratore
numeri_primi numero_chiuso odissea omero open_day ora_buca ora_di_ginnastica ora_di_religione orale orario_scolastico
orazio orecchie_d'asino orientamento ortografia ortografico ovidio oxford pagella pagellina pallottoliere parafrasare
parafrasi paragrafo paravia parini participio pascoli passato_prossimo passato_remoto pastello pcto pedagogia
pedagogista penna pennarello pennarellone pennino pensierino perifrasi perifrastica perimetro personale_ata petrarca
piano_di_studi piano_didattico pierino pigna pirandello pitagora plastilina platone plesso plurilaureato pluriripetente
poesia poesia_a_memoria polimi polinomio politecnico polito pon portalistini portamine portapastelli portapenne post_it
precettore predicato predicato_verbale prefisso prendere_appunti preposizione prescolare prescuola preside presidenza
prima_elementare prima_liceo prima_media prima_ora prima_prova prima_superiore primaria primo_banco primo_della_classe
primo_giorno_di_scuola princeton pritt privatista problema_di_matematica problemino prof professore professoressa
professorina professorone promessi_sposi promosso promozione promuovere pronome propedeuticità propedeutico
prova_del_nove prova_invalsi prova_orale prova_scritta provveditorato provveditore psicologia punteggiatura quadernetto
quadernino quaderno quaderno_a_quadretti quaderno_a_righe quadernone quadrilatero quadrimestre quarta_elementare
quasimodo questionario quinta_elementare quoziente raccoglitore radicando radice_quadrata radici_quadrate ragioneria
rappresentante_di_classe recita_scolastica recupero refettorio registro registro_di_classe registro_elettronico relatore
rettorato rettore rettrice riassumere riassunto ricercatore ricevimento ricevimento_genitori ricreazione righello
righino rimandato ripassare ripasso ripassone ripetente ripetizione ripetizioni ristudiare rodari ruffini saggio_breve
sala_professori saltare_la_scuola sapientone sapienza scena_muta scheda_di_valutazione scientifico scienza scienze
scienze_motorie scolara scolaresca scolaretta scolaretto scolarità scolarizzare scolarizzazione scolaro scolastico
scolorina scopiazzare scrittura scrutinare scrutinio scuola scuola_dell'infanzia scuola_dell'obbligo scuola_elementare
scuola_guida scuola_materna scuola_media scuola_privata scuola_pubblica scuola_serale scuola_superiore scuolabus
scuole_medie scuole_superiori scuoletta secchiare secchiata secchiona secchione secchioni seconda_elementare
seconda_media seconda_prova segnalibro sei_politico semestre seminario seneca seno_e_coseno sessione sessione_estiva
sessione_invernale sette_in_condotta sgobbare sgobbona sgobbone shakespeare sillaba sillabare sillabario sinonimo
sintassi smemoranda sociologia socrate soggetto_sottinteso somaraggine sonetto sorbona sospendere sospensione sostantivo
sottrarre sottrazione specializzando specializzazione spiegare spiegazione squadra_e_compasso squadretta squadrette
stabilo staedtler stampatello stanford stilografica storia storia_dell'arte studentato studente studentello studentesco
studentessa studiacchiare studiare studiata studio studioso succursale sufficienza superlativo supplente supplenza
sussidiario svevo tabellina tabelline tacito talete tavola_periodica tema tema_in_classe temino temperamatite tempere
temperino tempo_pieno teologia teorema teorema_di_pitagora teoria terza_elementare terza_media terza_prova tesi
tesi_di_laurea tesina tesista test test_d'ammissione test_d'ingresso tirocinio toefl tolc tor_vergata traduzione
trapassato tratto_pen treccani trenta_e_lode triangolo triennale triennio trigonometria trigonometrico trimestre
trinomio tutor tutoraggio tutorato ucla ultima_ora ultimo_banco ultimo_giorno_di_scuola ungaretti uni unibo unicusano
unimi unipd uniposca universitario università università_statale vacanze_scolastiche valditara valutazione
verbi_irregolari verbo verga verifica versione versione_di_latino vicepreside virgilio virgola vocabolario vocale
votaccio voto voto_in_condotta workbook yale zainetto zaino zanichelli

[school weak]
ammettere angolo antipatico asino attento autobus autore bambini bigliettini brano bravissimo bravo cancellare
cancellatura capire capitolo cartina cartoncino castigo cattolica cestino chiacchierare circolare classico colloquio
colorare colori commissione compagno comprensione computer conoscenza contare copia correggo corridoio corso cortile
credito cultura declamare declinare diciotto dieci diligente dimenticare dirigente diritto discreto disegnare disegno
distinto distratto dividere divisione domanda economia errore esaminare esatto espulso firma firmare forbice forbici
fotocopiare frequentare frequenza genio genitori gentile gessetti ginnastica giudizio giustificare ignorante ignoranza
impreparata incollare integrale intelligente iscritto iscriversi leggere lettere libreria licenziare lucido mappa
margine materna media medie mediocre memoria nastro noioso occhiali occupazione orario ottimo pagina palestra panino
poesie poeta preparare preparato preparazione presente problema prova pulmino punizione quadretti quarta quesito
quinquennio quinta quiz recita recitare religione retta ricerca ricordare riga righelli rimandare ripetere ripetuto
risolvere rispondere risposta risultato ritagliare ritardo romanzo sapere sbagliare sbaglio schema scientifica scritto
scrivere sedia sedie settembre sfogliare silenzio soluzione somaro somma sommare sospeso sostegno sottolineare
sottolineato spagnolo squadra statale sufficiente suggerimento suggerire superare superiori svogliato svolgimento tablet
tedesco temperare terza testo traccia trenta

[politics names]
elezioni governo partiti politica politici

[politics]
abolizione abrogare abrogativo abrogazione affluenza aldo_moro alemanno alfano alleanza alleanza_nazionale almirante
ambasciata ambasciatore amendola amministrazione amnistia anarchia anarchico anci andreotti andreottiano angela_merkel
anpi anticomunista antieuropeista antifascismo antifascista antigovernativo antimafia antipolitica antonio_tajani
apartitico apolitico appendino approvare arafat assad assemblea assessora assessorato assessore assolutismo astenersi
astensione astensionismo astenuto atlantismo atreju attivista aula_di_montecitorio austerità auto_blu autocrate
autocrazia autonomia autonomia_differenziata autonomista autoritario autoritarismo avs ballottaggio barack_obama
beppe_grillo beppe_sala berlinguer berlusconi berlusconiano berlusconismo bersani bertinotti bettino_craxi bicamerale
bicameralismo biden bindi bipartisan bipartitico bipartitismo bipolarismo blair boldrini bolscevico bolsonaro bonaccini
bonafede bonelli bonino borghezio bossi brambilla brexit brics broglio brunetta bruxelles bundestag bunga_bunga
burocrazia bush buttiglione cabina_di_regia cabina_elettorale calderoli calenda camera_alta camera_dei_deputati camerata
cameron campagna_elettorale campidoglio campo_largo cancellierato cancelliere candidare candidarsi candidata candidato
candidatura capi_di_stato capipartito capitalismo capo_del_governo capo_dello_stato capocorrente capogruppo capolista
capopartito cappato carfagna carlo_calenda carroccio carta_costituzionale carter casa_bianca casa_delle_libertà
casaleggio casapound casellati casta castro cattocomunista censura centralismo centrista centrodestra centrosinistra
ceto_politico chavez chigi chirac churchill ciampi cinque_stelle cinquestelle circoscrizione cirinnà cittadinanza
cittadino civati civismo classe_dirigente clientelare clientelismo clinton cnel coalizione coalizzare
collegio_elettorale colpo_di_stato comitato_elettorale comizio commissariamento commissariare commissione_europea
compromesso_storico comunale comunismo comunista comunitarismo concussione condono conferenza_stampa
conflitto_d'interessi congresso consenso conservatore conservatorismo consigliera consigliere consigliere_comunale
consiglio_comunale consiglio_dei_ministri consiglio_regionale consiliare consultazioni conte contestatore copasir
corrotto corruttore corruzione corte_costituzionale corteo cossiga cossutta costituente costituzionale costituzionalista
costituzione craxi craxiano cremlino crisi_di_governo crisi_politica crosetto csm cuperlo d'alema dazio dc ddl
de_gasperi de_gaulle de_luca de_magistris de_michelis de_mita debito_pubblico decaro decretare decreto decreto_legge
decretone delegazione delibera deliberare deliberazione dell'utri delmastro dem demagogia demagogo democratico
democrazia democrazia_cristiana democristiano deputata deputato deputazione desistenza despota destituire destra
destrorso di_battista di_maio di_pietro dibattito dicastero diliberto dimettersi dimissioni dini diplomatico diplomazia
dirigismo diritti_civili diritti_umani diritto_di_voto disarmo disegno_di_legge dissenso dissidente dittatore
dittatoriale dittatura donald_trump donzelli dpcm draghi duma einaudi eleggere eleggibile elettivo eletto elettorale
elettorato elettore elezione elezioni_anticipate eliseo elly elly_schlein embargo emendamento emendare emiliano
enrico_berlinguer enrico_letta erdogan esautorare esecutivo esponente estrema_destra estrema_sinistra estremista
eurocrate eurodeputata eurodeputato europa_unita europarlamentare europarlamento europeismo europeista euroscettico
eversione exit_poll extraparlamentare falce_e_martello fanfani farage fare_politica farnesina fascia_tricolore fascio
fascismo fascista fascistoide fassino fazione fdi federale federalismo federalista federazione fedriga femminismo
femminista festa_dell'unità fidel fidel_castro fiducia_al_governo filoamericano filogovernativo filorusso finanziaria
forlani formigoni forza_italia forzista franceschini franco_tiratore fratelli_d'italia fratoianni g20 g7 gandhi
garantismo garantista gasparri gelmini gentiloni geopolitica geopolitico gerarca gheddafi giachetti gianfranco_fini
giorgetti giorgia giorgia_meloni girotondino giuli giulio_andreotti giunta giuseppe_conte giustizia giustizialismo
giustizialista golpe golpista gop gorbaciov goria governabile governabilità governante governare governativo governatore
governatrice governissimo governo governo_ombra governo_tecnico gramsci grillino grillo gronchi gruppo_misto gualtieri
guardasigilli guevara harris hollande ideologia ideologico ideologo immigrazione impeachment imperialismo inciucio
incostituzionale indipendentismo indipendentista indulto ineleggibile ineleggibilità ingovernabile ingovernabilità
ingrao insediarsi interpellanza interrogazione_parlamentare iotti istituzionale istituzione italia_viva ius_scholae
ius_soli joe_biden johnson kamala kennedy khamenei khomeini kim_jong_un kissinger knesset kohl la_malfa la_russa
laburista lagarde laicità lamorgese larghe_intese le_pen leader leadership lega lega_nord legalizzare legalizzazione
legge legge_di_bilancio legge_elettorale leghismo leghista legiferare legislativo legislatore legislatura legislazione
lenin leninista leopolda liberaldemocratico liberale liberalismo liberismo liberista libertario lista_civica lobbista
lobby lollobrigida lottizzare lottizzato lottizzazione luigi_di_maio lukashenko lula m5s machiavelli macron maduro mafia
maggioranza maggioritario magistratura malaffare malgoverno mamdani mandato mandela mani_pulite manifestante manifestare
manifestazione manifesto_elettorale manovra mao maoista maria_elena_boschi mario_draghi mario_monti maroni marx marxismo
marxista mastella mattarella mattarellum matteo_renzi matteo_salvini matteotti medvedev meloni meloniano melonismo
merkel merz mes migrante milei militante militanza milleproroghe ministeriale ministero ministra ministro minniti
minoranza minoritario missino mitterrand mobilitazione moderatismo moderato monarca monarchia monarchico monocolore
montecitorio moro movimento_cinque_stelle mozione msi municipio mussolini mussoliniano napolitano navalny nazionalismo
nazionalista nazionalizzare nazionalizzazione nazione nazioni_unite nazismo nazista negoziato nenni neoeletto
neofascista neoliberismo neoliberista neonazista nepotismo netanyahu nixon no_global nomenklatura nomina nordio obama
occhetto ocse oligarca oligarchia oligarchico onorevole onu oppositore opposizione orban orbán ordinanza
ordine_del_giorno orlando osce ostruzionismo pacifismo pacifista padania padoan palazzo_chigi palazzo_madama pannella
par_condicio parlamentare parlamentarismo parlamentino parlamento parri partitico partitino partito partito_democratico
partitocrazia patria patriota patriottico patriottismo patto_di_stabilità pci pd pdl pds pecoraro_scanio peculato
pentagono pentapartito pentastellato peones peronismo peronista pertini perón petizione piantedosi piddino pinochet
più_europa plebiscitario plebiscito pli pluralismo plutocrazia pnrr politburo politica politicamente
politicamente_corretto politicante politiche politichese politicizzare politico politologia politologo poltrona
poltronificio pomicino pontida popolo popolo_della_libertà populismo populista porcellum portaborse portavoce prc
preferenza prefetto prefettura premier premierato premiership presidente presidente_del_consiglio
presidente_della_repubblica presidentessa presidenza presidenziale presidenzialismo previti pri prima_ministra
prima_repubblica primarie primo_cittadino primo_ministro privatizzare privatizzazione prodi prodiano
programma_elettorale progressismo progressista proletariato proletario promessa_elettorale promesse_elettorali
promulgare propaganda propagandistico proporzionale proporzionalismo protesta protestare protezionismo provincia
provvedimento psdi psi putin putiniano putsch qualunquismo qualunquista quirinale quorum quote_rosa radicale radicalismo
rampelli rappresentanza ratifica ratificare rauti reagan reazionario reddito_di_cittadinanza referendario referendum
regime regionale renzi renziano repressione repubblica repubblicano ribaltone ricandidare ricandidarsi ricandidatura
rieleggere rielezione rifondazione_comunista riforma riformismo riformista rimpasto rivoluzionario rivoluzione rivotare
roccella romano_prodi ronzulli rosatellum rottamatore rousseau rutelli salis salvini salviniano sanchez sanders
sandro_pertini sangiuliano santanchè sanzione sanzioni saragat sarkozy sbarramento scajola scalfaro scandalo
scheda_bianca scheda_elettorale scheda_nulla schieramento schifani schlein scholz scilipoti scioglimento_delle_camere
sciopero scissione scrutatore scrutinio secessione secessionista seconda_repubblica seggio segretario
segretario_di_partito sel senato senatore senatore_a_vita senatori senatoriale senatrice senatùr separatista
sergio_mattarella serracchiani sfiducia sfiduciare sgarbi silvio silvio_berlusconi sindaca sindacale sindacato sindaco
sinistra sinistroide sinistrorso sistema_elettorale slogan socialdemocratico socialdemocrazia socialismo socialista
sondaggio sondaggista sottogoverno sottosegretario soumahoro sovranismo sovranista sovranità sovversivo spadolini
spodestare spoglio stalin stalinista starmer statalismo statalista statista stato_sociale statuto sturzo suffragetta
suffragio suffragio_universale summit sunak tajani tangente tangentopoli tassa tassazione tecnocrate tecnocrazia
teocrazia terzo_polo tessera_elettorale tesseramento tesserare tesserato thatcher tirannia tiranno togliatti toninelli
tory totalitario totalitarismo toti totoministri transfuga trasformismo trattativa trattato tremonti tribuna_elettorale
tribuna_politica trump trumpiano trumpismo trumpista tsipras turati udc udeur ue uguaglianza umberto_bossi unesco
uninominale unione_europea urna urso ursula uscente valditara vance vannacci veltroni vendola vertice vertice_europeo
veto viceministro vicepremier vicepresidente vicesegretario vicesindaco viminale violante virginia_raggi vitalizio
vladimir_putin volantinaggio voltagabbana von_der_leyen votante votare votazione voto voto_di_fiducia voto_di_scambio
voto_segreto voto_utile welfare xenofobia xenofobo xi_jinping zaia zapatero zelensky zelenskyj zingaretti

[politics weak]
accordo alleato amato americano amministrative annunciare arrestare attacco aula avversario azione bandiera bilancio
bocciare bonus bugia calo camera campagna capitano carica castelli cav cavaliere centro circolo cittadini civico
collegio comandare comitato commissione compagno comunali comune conferenza confine consensi consiglio consulta
consultazione corrente crisi debito deficit dichiarare dichiarazione direttivo direzione dirigenza diritto discorso
discutere ds europa europee europeo fico fiducia firma firmare frontiera garante gazebo guerra incarico inchiesta
incompatibilità indagato insultare intervista ladri libertà lista lupi mandati manifesto martelli mazzetta mentire modi
movimento municipale nato nazionale nazioni nominare pace paese palazzo pensioni percentuale piazza polemica poltrone
popolare potere privilegi processare processo programma promessa promettere proporre proposta pubblico raccolta re
regina regionali regione respingere rifondazione rivale rubare sanità sbarchi scheda sconfitta scontro scorta seduta
segni segreteria sezione sicurezza simbolo sociale speranza spesa stanziare statale striscione sussidio tagli tassare
tasse tessera timone tornata ulivo unito verdi vittoria xi

[health names]
malattia malattie medici medicina ospedale salute sanità

[health]
abrasione acciaccato acciacco acidità acne acufene addome addominale aerosol affanno afonia afono afta agonia agopuntura
aids aifa airc alcolismo alimentazione alitosi allergia allergico allergologia allergologo allettato alluce_valgo
alopecia alzheimer ambulanza ambulatoriale ambulatorio amenorrea ammalare ammalarsi ammalato amnesia amoxicillina
amputare amputazione amuchina analgesico analisi_del_sangue anamnesi anatomia anca andrologo anemia anemico anestesia
anestesista anestetico anestetizzare aneurisma angina angiografia angioplastica anoressia anoressico ansia ansiolitico
antiacido antibiotico anticoagulante anticoncezionale anticorpo antidepressivo antidolorifico antidoto antinfiammatorio
antipiretico antistaminico antitetanica antivirale aorta apparecchio_acustico apparecchio_ai_denti appendice appendicite
aritmia arresto_cardiaco arteria arterioso articolare articolazione artrite artritico artroscopia artrosi ascesso
asintomatico asl asma asmatica asmatico aspirina assistenza_sanitaria astanteria astenia astigmatismo astrazeneca
attacco_di_panico augmentin aulin auscultare autismo autoimmune avis avvelenamento bacillo bambin_gesù barella
barelliere basaglia bassetti batterico batterio battito bayer benagol benda bendaggio bendare benessere bentelan
bernoccolo betabloccante betadine bile bilirubina biopsia bisturi botulino bronchi bronchiolite bronchite bronco
broncopolmonite bruciatura bruciore bruciore_di_stomaco brufen brufolo bua bubbone bugiardino bulimia burioni buscopan
bypass cacarella caghetta cagotto calcoli_renali calcolo_renale callo calmante caloria calvizie camice cancro capillare
capogiro carcinoma cardarelli cardiaco cardioaspirina cardiochirurgo cardiogramma cardiologia cardiologico cardiologo
cardiopatia cardiopatico cardiotonico cardiovascolare carie carotide cartella_clinica cartilagine casa_di_cura cataratta
catarro catetere caviglia cecità cefalea celiachia celiaco cellulite cerebrale cerotto certificato_medico cervello
cervicale cesareo checkup chemio chemioterapia chinesiterapia chiropratico chirurgia chirurgico chirurgo cicatrice
cicatrizzare ciclo_mestruale cieco circolatorio circolazione cirrosi cisti cistifellea cistite claustrofobia clavicola
clinica clinico clistere coagulo colecisti colera colesterolo colica colite collasso collirio collo collutorio colon
colonna_vertebrale colonscopia colpo_d'aria colpo_della_strega colpo_di_frusta colpo_di_sole coma commozione_cerebrale
compressa congenito congestione congiuntivite contagiare contagiato contagio contagioso contrattura contrazione
controindicazione contusione contuso convalescente convalescenza convulsione cornea coronaria coronavirus corporeo
cortisone costipato costipazione costola covid crampo cranio crisanti crisi_epilettica croce_rossa cronico cuore
cuperose cura cura_dimagrante curabile curare curarsi cutaneo cute day_hospital decesso decongestionante defibrillatore
degente degenza demenza dentale dente dente_del_giudizio denti_del_giudizio dentiera dentista dentistico depressione
depresso dermatite dermatologia dermatologico dermatologo diabete diabetico diabetologo diaframma diagnosi diagnostica
diagnosticare diagnosticato diagnostico dialisi diarrea dieta dietista dietologo difterite digerente digestione
dimagrimento dimagrire dipendenza disabile disabilità disfunzione disidratazione disinfettante disinfettare disinfezione
disintossicare disintossicazione dislocazione dissanguato dissenteria distorsione distrofia disturbo diuretico
diverticolo dolente dolere dolorante dolore dolorino doloroso donatore donazione_del_sangue dosaggio dose dottore
dottoressa drenaggio droga ebola ecografia ecografo eczema edema efferalgan effetti_collaterali elettrocardiogramma
elettroshock elisoccorso ematologo ematoma embolia emergency emergenza emicrania emocromo emofilia emofiliaco emoglobina
emorragia emorroidi encefalite endocrinologo endoscopia endovena endovenosa enfisema enterogermina eparina epatico
epatite epidemia epidemico epidemiologo epidurale epilessia epilettico eritema ernia esame_del_sangue esami_del_sangue
esantema esaurimento escoriazione esofago eutanasia fa_male fare_male faringite farmaceutico farmacia farmacista farmaco
farmacologia farsi_male fasciare fasciatura fauci febbre febbre_alta febbre_da_cavallo febbriciattola febbricitante
febbricola febbrile febbrone feci fegato femore ferire ferita ferito feto fiala fiatone fibrillazione fibroma
fibromialgia fisiatra fisiologico fisioterapia fisioterapista fistola fitoterapia fitta flatulenza flebite flebo fleming
fluimucil focolaio formicolio foruncolo frattura frattura_scomposta fratturare fratturato fumare fumatore fumo
fuoco_di_sant'antonio garza gaslini gastrico gastrite gastroenterite gastroenterologico gastroenterologo
gastrointestinale gastroscopia gaviscon geloni genetico gengiva gengivite gentalyn geriatra geriatria germe gesso
ghiandola ginecologia ginecologico ginecologo gino_strada ginocchio glaucoma glicemia globulo glucosio gola gomito
gonfio gonfiore gonorrea gotta gravida gravidanza green_pass gruppo_sanguigno guardia_medica guaribile guarigione
guarire guarito guaritore herpes hiv humanitas ibuprofene ictus idratare idratazione igiene igienico igienista
igienizzante igienizzare immunitario immunità immunizzare immunodepresso immunologo imodium impegnativa impotenza
in_forma in_salute inalatore inalazione incinta incontinenza incubazione incurabile indigestione indisposizione
indisposto indolenzito infarto infartuato infermeria infermiera infermiere infermità infermo infettare infettivo
infettivologo infetto infezione infiammare infiammato infiammazione influenza influenza_stagionale influenzale
influenzato infortunato infortunio ingessare ingessato ingessatura ingrassare inguaribile iniettare iniezione insalubre
insolazione insonne insonnia insufficienza insulina integratore internista intestinale intestino intolleranza
intossicare intossicato intossicazione intubare invalidità invalido invecchiamento ipertensione iperteso ipertiroidismo
ipocondria ipocondriaco ipoglicemia ipotensione ipotermia ipoteso ippocrate irritazione ischemia iss itterizia koch
labirintite laringe laringite lasonil lassativo lastra lavanda_gastrica lebbra legamento lenti_a_contatto lesionato
lesione lettiga leucemia lexotan linfatico linfoma linfonodo liposuzione livido lockdown logopedista lombaggine
lombalgia lombare lozione lussare lussato lussazione maalox magnesio mal_di mal_di_denti mal_di_gola mal_di_orecchie
mal_di_ossa mal_di_pancia mal_di_piedi mal_di_schiena mal_di_stomaco mal_di_testa malanno malaria malaticcio malato
malato_terminale malattia malconcio malessere malformazione malnutrizione malore malsano mammografia mandibola
mascherina massaggio mastectomia medicamento medicare medicato medicazione medici medicina medicinale medico
medico_di_base medico_di_famiglia melanoma menarini meningite menisco menomazione menopausa mentale mestruazione
metabolismo metadone metastasi mi_fa_male mi_sento_male micosi microbo midollo milza miocardio miope miopia moment
mononucleosi morbillo morfina mortalità mucolitico multicentrum muscolare muscolatura muscolo mutua mutuato narcolessia
narcosi nasale naso_chiuso nausea nauseato necrosi nefrologo nervo neurochirurgo neurologia neurologico neurologo
nevralgia nevrosi nicotina niguarda nodulo nosocomio novalgina novax nurofen nutrizionale nutrizione nutrizionista
obesità obeso occhiaie oculare oculista oculistica oculistico odontoiatra odontoiatria oki omeopata omeopatia omeopatico
oms oncologia oncologico oncologo operare operarsi operato operazione orecchioni organismo ormonale ormone orticaria
ortodonzia ortopedia ortopedica ortopedico orzaiolo ospedale ospedaliero ospedalizzare oss ossa_rotte osseo
ossigenoterapia osso osteopata osteopatia osteoporosi ostetrica otite otorino otorinolaringoiatra otturazione ovaia
ovaio overdose pacemaker palliativo pallido palpitazione pancia pancreas pandemia pap_test papilloma paracetamolo
parafarmacia paralisi paralitico paralizzato paramedico paraplegico parkinson parotite parto pasteur pasticca pastiglia
patogeno patologia patologico paziente pediatra pediatria pediatrico penicillina perdere_peso peritonite perone pertosse
pfizer piaga piastrine pillola placebo plantare plasil pleurite pneumologo podologo polase policlinico poliomielite
polmonare polmone polmonite polso pomata posologia postura posturale prelievo prendere_freddo presbite prescrivere
pressione pressione_alta pressione_bassa prevenire prevenzione primario probiotico profilassi prognosi
prognosi_riservata pronta_guarigione pronto_intervento pronto_soccorso prostata proteina protesi prozac prurito
psicanalisi psicanalista psichiatra psichiatria psichiatrico psichico psicofarmaco psicologia psicologico psicologo
psicosi psicosomatico psicoterapeuta psicoterapia psoriasi puntura purga pus pustola quarantena radiografia radiologo
radioterapia raffreddarsi raffreddato raffreddore raggi_x raucedine referto reflusso renale rene respirare respiratorio
respirazione respiro retina reumatico reumatismo reumatologico reumatologo riabilitativo riabilitazione rianimare
rianimazione ricaduta ricetta ricostituente ricoverare ricoverato ricovero rigurgito rimedio rinite rinoplastica
risonanza risonanza_magnetica ritenzione rosolia rotula russare sabin sala_operatoria sala_parto salasso salmonella
salubre salute salutista san_raffaele sanatorio sangue sanguigno sanguinamento sanguinare sanitario sanità sano
sano_come_un_pesce saturimetro scabbia scapola scarlattina schiena schizofrenia sciatalgia sciatica sciroppo sclerosi
scoliosi scompenso scottarsi scottatura screening sedare sedativo sedentario sedia_a_rotelle sentirsi_male
sentirsi_meglio sepsi sfebbrare siero sieropositivo sifilide sindrome singhiozzo sintomatico sintomo sinusite siringa
slogare slogarsi slogato slogatura soccorrere soccorritore soccorso soffio_al_cuore soffocamento somministrare
somministrazione sonnifero sordità sordo sovrappeso spallanzani spasmo specialista spirometria ssn stampella stare_male
stare_meglio starnutire starnuto sterilizzare stetoscopio stiramento stitichezza stitico sto_male stomaco stomatite
strappo_muscolare stress supposta supradyn sutura suturare svenimento svenire svenuto tabagismo tac tachicardia
tachicardico tachipirina tampone tantum tavor telethon tendine tendinite terapeuta terapeutico terapia terapia_intensiva
terapista termometro tessera_sanitaria testosterone tetano tetraplegico tibia ticket timpano tiroide tisi tisico
tonsilla tonsillite torace toradol torcicollo tosse tossico tossicodipendente tossire trachea tracheite tranquillante
trapiantare trapianto trasfusione trattamento trauma triage trigliceridi trombosi tubercolosi tumefatto tumefazione
tumorale tumore ulcera ulcerato unguento urgenza urina urologico urologo ustionare ustionato ustione utero vaccinare
vaccinarsi vaccinato vaccinazione vaccino vaiolo valium varice varicella vascolare vena vene_varicose ventolin veronesi
verruca vertebra vertebrale vertigine vescica vescicola veterinario viagra vicks virale virologo virus visita_medica
vitamina vitaminico vitiligine voltaren vomitare vomitato vomito wellness xanax zerinol zitromax zoppicare zoppo

[health weak]
acuta acuto ago alcol alluce analisi anziano apparecchio appuntamento arrossato assistenza assistere bene benigno
bilancia bocca botta braccio brivido brodino bruciare bustina cadere caduta calcolo camminare camomilla capelli capsula
cellula chili ciclo controllo corpo corsa corsia coscia costato crema debole debolezza decotto difese digerire digiuno
dito dormire dormita erbe esame esausto fazzoletto fiacco fiale fianco fisica fisico fitness forze fronte frutta gamba
ginnastica gocce goccia gonfiare graffio grasso grattarsi grave incidente infiltrazione infuso intervento jogging labbro
lettino letto lieve lingua magro male maligno mano miele miglioramento migliorare moderna morire mortale morte movimento
naso negativo nuca occhiali occhio orecchio organo palestra peggiorare pelle peso petto piede pilates pizzicare polipo
polpaccio positivo pozione prudere punti recuperare recupero referti reparto resistere ricadere riposare riposo
riprendersi ripresa rischio rompere salutare salvare seno sigaretta sintomi soffrire sonno sopravvivenza sopravvivere
spalla specializzazione sport spossato stanchezza stanco storta storto stretching sudare sudore svenuta tagliarsi taglio
tallone temperatura terme test testa tisana tremare udito unghia urto vecchiaia verdura violaceo visita visitare viso
yoga zuccheri

[technology names]
computer elettronica informatica tech tecnologia tecnologie

[technology]
4g 5g accelerometro account accumulatore acer ada_lovelace adattatore adblock adobe adsl aggeggio aggiornamento
aggiornare airdrop airpods airtag alan_turing alexa algoritmico algoritmo alibaba alimentatore alta_definizione
alta_tecnologia altman altoparlante amazon amd amiga amplificatore analogico android androide antenna anthropic
antifurto antispam antivirus app app_store apparecchio apple apple_watch applicativo applicazione archiviazione arduino
artificiale aruba asciugatrice aspirapolvere assistente_vocale assistenza_tecnica astronave asus atari attivare audio
auricolare autenticazione auto_a_guida_autonoma auto_elettrica automa automatico automatismo automatizzare automazione
avatar babbage backend backup backuppare banca_dati banda_larga banda_ultralarga bannare banner barra_spaziatrice
batteria batteria_piatta batteria_scarica benchmark bezos big_data bill_gates bimby bing biometria biometrico bionico
bios biotecnologia bit bitcoin bitdefender blackberry bloccarsi blockchain blog blogger bluetooth bluray bot brevetto
browser browser_web buffer bug buggare byte cablaggio cablare cache calcolatore calcolatrice call_of_duty canon canva
captcha caricabatteria caricabatterie caricare caricatore carta_sim cartella_condivisa cartuccia casella_di_posta
cassa_bluetooth cavetto cavo cavo_usb cd_rom cellulare centralina chat chatbot chatgpt chattare chiamata chiave_usb
chiavetta chiavetta_usb chip chipset chrome chromebook chromecast cibernetica cibernetico cibersicurezza circuito cisco
citofono claude clic cliccabile cliccare click client cloud codec coder codice_a_barre codice_binario codice_qr
codice_sorgente codificare coding collegamento commodore compatibile compilatore computazionale computer
computer_portatile computerino computerizzato condensatore condizionatore configurare configurazione congegno
connessione connesso connettere connettersi connettività connettore console consolle contactless controller cookie
copia_e_incolla copilot correttore_automatico cpu craccare crash crashare criptare criptato criptazione criptovaluta
crittografia css cuffie cuffiette cupertino cursore cyber cybercriminale cybersicurezza cyberspazio cyborg dark_web
dashboard database datacenter dataset dati_mobili debug debuggare debugging decoder decodificare decriptare deepfake
deepseek default deframmentare dell demo desktop developer digitale digitalizzare digitalizzazione digitare diodo
directory disattivare disco_rigido disconnessione disconnesso disconnettere discord disinstallare disinstallazione disk
display dispositivo dominio_web domotica dongle doppio_clic doppio_click download downloadare drive driver drone dropbox
duckduckgo dvd dyson e_mail ebay ebook ebook_reader ecommerce edison editare elaboratore elaborazione_dati elettricità
elettrico elettrodomestico elettronica elettronico elon_musk email emoji emoticon emulatore emulazione epson ereader
ericsson ethernet excel facebook facetime faggin fastweb fax feed fibra fibra_ottica file firefox firewall firewire
firma_digitale firmware fitbit floppy follower font formattare fortnite forum fotocamera fotocellula fotocopiatrice
fotoritocco fotoshoppare fotovoltaico framework frontend funzionalità fuori_rete gadget galaxy game_boy game_over
gameboy gamepad gamer gaming garmin gates gateway geek gemini generatore geolocalizzare geolocalizzazione gif giga
gigabyte gigahertz github gmail googlare google google_drive google_maps gopro gps gpu grok gta guida_autonoma hacker
hackeraggio hackerare hacking hard_disk hardware hashtag hdmi hi_fi hi_tech high_tech homepage honor hostare hosting
hotspot hoverboard hp html huawei hub ia ibm icloud icona identità_digitale iliad impallarsi impallato impronta_digitale
inbox indicizzare indirizzo_ip influencer informatica informatico informatizzare informatizzazione infrarosso ingegnere
ingegneria ingegnerizzare innovativo innovazione input instagram installare installato installazione intel
intelligenza_artificiale intelligenze_artificiali interattivo interconnesso interfaccia internauta internet
internet_delle_cose interruttore intranet inventare inventore invenzione ios iot ipad ipertesto iphone ipod java
javascript jeff_bezos jobs joystick jpeg kaspersky kernel keylogger kindle lag laggare lan laptop laser lavastoviglie
lavatrice lcd led lenovo lettore_cd lettore_dvd lettore_mp lettore_ottico lg like linguaggio_di_programmazione link
linkare linkedin linux litio loggare loggarsi login logitech logout lovelace mac macbook macchina_fotografica
macchinario machine_learning macintosh mail mainframe malware marconi mark_zuckerberg masterizzare masterizzatore mcafee
meccatronica mediaworld megabyte meme memoria memoria_esterna memoria_piena memoria_ram memorizzare memory_card
messaggiare messaggino messaggio messaggio_vocale messaggistica messenger metaverso meucci microchip microcircuito
microcontrollore microelettronica microfono microonde microprocessore microscheda microscopio microsoft minecraft
miniaturizzazione minicomputer modalità_aereo modem monitor monopattino_elettrico motore_di_ricerca motorola mouse
mousepad mp3 msn multimediale musk myspace nanometro nanotecnologia nasa nativo_digitale navigare_in_rete navigatore
nerd netbook netflix netscape network newsletter nfc nickname nikon nintendo nintendo_switch nokia norton notebook
notifica nvidia offline oled olivetti ologramma onedrive online onlyfans open_source openai openoffice
operatore_telefonico oppo oracle outlook output overclock pacman paint palmare panasonic pannello_solare password
password_dimenticata patch paypal pc pdf pec pendrive pennetta_usb periferica phablet philips phishing photoshop php
piattaforma pin pinterest pixel pixelato play_store playstation plugin podcast podcasting popup porta_usb portale
portale_web portatile post posta_elettronica posta_indesiderata postare powerbank powerpoint presa_usb processore
programma programmabile programmare programmatore programmatrice programmazione proiettore prompt prototipo provider
pulsante python qr qualcomm quantistico radar radiocomandato radiocomando ram ransomware raspberry razzo realme
realtà_aumentata realtà_virtuale reattore reddit reel registratore reinstallare release remoto rendering reset resettare
resistore rete rete_neurale retweet riavviare riavviato riavvio ricarica ricarica_wireless ricaricabile ricaricare
ricevitore riconnessione riconnettere riconoscimento_facciale ripetitore ripristinare ripristino riprogrammare
ritwittare roaming roblox robot robot_aspirapolvere robotica robotico robotizzare robottino roomba rootare router
salvaschermo sam_altman samsung sandisk satellitare satellite scanner scannerizzare scansionare scansione scaricabile
scaricare scarico scheda_grafica scheda_madre scheda_sd scheda_sim scheda_video schermata schermo schermo_blu
schermo_piatto schermo_rotto scienziato screensaver screenshot script scrollare segreteria_telefonica selfie
semiconduttore sensore senza_campo senza_fili server siemens silicon_valley sim simulatore sincronizzare
sincronizzazione siri sistema_operativo sistemista sito sito_internet sito_web skype slack sloggare smanettare
smanettone smart smart_tv smartband smartglass smartphone smartwatch sms snapchat social social_network software sony
sottorete spacex spam spammare spammer spegnimento spid spotify spyware sql ssd stampante stampante_3d stampare stand_by
standby starlink steam stereo steve_jobs streamare streamer streaming super_mario supercomputer supporto_tecnico
sviluppatore swipare switch tablet tag taggare tastiera tastierina tastierino tasto teams tecnofobo tecnologia
tecnologicamente tecnologico telecamera telecom telecomandato telecomando telecomunicazioni telefonare telefonata
telefonia telefonico telefonino telefono telegram telematica telematico telescopio teletrasporto televisore terabyte
terminale termostato tesla tethering tetris thread threads tiktok tiktoker tim tim_cook tinder tiscali token tomtom
toner tool torvalds toshiba touch touch_screen touchpad touchscreen trackpad transistor trello trojan troll trollare
tumblr turing tutorial tv tweet twitch twittare twitter ubuntu ultrasuono umanoide unieuro unix update upgrade upload
uploadare url usabilità usb username utente viber video videocamera videochat videochiamare videochiamata videocitofono
videoconferenza videogame videogiocatore videogioco videolezione videoproiettore videoregistratore videosorveglianza
vimeo virtuale virtualizzazione virus visore visualizzare visualizzazione vlog vlogger vocale vodafone vpn walkie_talkie
walkman waze web web_designer webcam webdesigner webinar webmaster wechat wetransfer whatsapp whatsappare wi_fi widget
wifi wii wiki wikipedia wind windows windtre winzip wireless word wordpress wozniak xbox xiaomi yahoo youtube youtuber
zip zippare zoom zoomare zuck zuckerberg

[technology weak]
abbonamento accedere accendere acceso accesso allegare allegato archivio aspirare avanzato binario bloccare bottone
calcolo campo canale cancellare carica caricato cartella cestino chiamare codice collegare commentare compilare
condividere condivisione condiviso contatto copertura copiare corrente cover cronologia cuffia custodia dati dato
definizione diretta disco documento elettrica eliminare energia errore filo filtro finestra formato foto funzionare
funzione futuristico futuro generazione guastarsi guasto immagine impostare impostazione incollare ingegno intelligente
intelligenza inviare iscriversi laboratorio lampadina lento lettore luminosità macchina meccanico meccanismo menu meta
moderno motore navigare nuvola operatore opzione pagina pellicola pila pirata presa privacy profilo progresso protezione
radio registrare ricerca ricercatore riparare risoluzione rompere rotto rubrica safari salvare scarica scheda schermi
scienza scoperta sega segnale sicurezza silenzioso sistema spegnere spento sperimentale spina squillare stringa suoneria
tacca tecnico tensione truffa variabile veloce versione vibrare vibrazione volume

[history names]
antichità passato personaggi_storici storia storia_antica

[history]
abbazia abdicare abdicazione achei achille acropoli adolf adolf_hitler adriano adrianopoli adua agamennone agorà agrippa
agrippina alabarda alabardiere alarico alboino alcibiade aldo_moro alesia alessandro_il_grande alessandro_magno alleati
alto_medioevo amanuense amerigo_vespucci amilcare ammiraglio anacronismo ancella ancien_régime anco_marzio anfiteatro
anfora angioino anita_garibaldi anna_bolena anna_frank annessione anni_di_piombo annibale anteguerra antenato
antica_civiltà antica_grecia antica_roma antichi_greci antichi_romani antichità antico antico_egitto antico_testamento
antipapa antisemitismo anzio apartheid aragonese arcaico archeologia archeologico archeologo archibugiere archibugio
archimede arciduca arciere ardenne arengo aristocratico aristocrazia aristotele armata armatura armigero armistizio
artiglieria asburgico asburgo asdrubale aspromonte assalto assediare assedio assiro assolutismo assurbanipal atahualpa
atene ateniese attila attilio_regolo augusteo augusto auschwitz austerlitz autarchia avanguardista avanti_cristo
azincourt azio azteco babele babilonese babilonia badoglio baionetta balbo balestra balestriere baliaggio balilla
barbarico barbaro barbarossa barbero barocco barone baronia basso_medioevo bastiglia bastione battaglia
battaglia_di_canne battaglione bava_beccaris belisario belle_époque bellico benito benito_mussolini beresina bersagliere
biga birkenau bisanzio bismarck bixio bizantino bolla_papale bolscevico bolívar bomba_atomica bombardamento bombardare
bonaparte bonifacio borbone borbonico borghesia borgia borgo_medievale borodino breccia_di_porta_pia brenno brigantaggio
brigante brigantino brigate_rosse bruto buffalo_bill caboto cadorna caduta_dell'impero calatafimi calendario_giuliano
califfato califfo caligola camicia_nera camicie_nere camicie_rosse camillo camillo_benso campaldino
campo_di_concentramento cannone canossa capitano_di_ventura caporetto caracalla caravella carbonaro carboneria carestia
carlo_alberto carlo_magno carlo_martello carlo_quinto carlo_secondo carlomagno carolingio carro_armato carroccio
cartagine cartaginese casata cassino castellano castello catacomba catapulta caterina_de'_medici catilina catone
cattaneo cavaliere cavalieri cavalieri_templari cavalleresco cavalleria cavallo_di_troia cavallo_pazzo cavernicolo
cavour cavouriano celta celtico centuria centurione cerveteri cesare cesare_battisti cesare_borgia cesari cesarismo
che_guevara cheope chernobyl churchill ciano cicerone cimelio cincinnato cinque_giornate cinquecentesco cinquecento
cinta_muraria ciro_il_grande civiltà civiltà_antica clelia cleopatra clero clodoveo cnosso cola_di_rienzo colombo
colonato coloniale colonialismo colonizzare colonizzatore colonizzazione colono colosseo combattere combattimento
commodo concilio condottiero congiura congiurato congresso_di_vienna conquista conquistadores conquistare conquistatore
contado contessa controriforma coorte copernico corazza corazziere coriolano cornelia corona corporazione corsaro
cortigiano cortina_di_ferro cortés costantino costantinopoli cotta_di_maglia crasso crispi cristianesimo
cristoforo_colombo crociata crociato cromwell cuneiforme curtatone curzola custer custoza d'annunzio da_vinci dachau
dagherrotipo dante danton dardanelli dario_il_grande datazione de_gasperi de_gaulle de_medici decolonizzazione decurione
demostene deportare deportato deportazione depretis despota detronizzare diaz dichiarazione_d'indipendenza dinastia
dinastico diocleziano diogene disfatta dittatore dittatura dogato doge dolmen dominatore dominazione dominio domiziano
dopo_cristo dopoguerra dorico drake dresda duca ducato duce duchessa due_giugno due_sicilie duecento duello dunkerque
eccidio editto efeso egemonia egitto egittologia egizio eichmann eisenhower el_alamein eliogabalo elisabettiano ellenico
ellenismo ellenistico elmo emiro enciclica enea enrico_ottavo enrico_quarto enrico_toti epigrafe epoca epopea
era_glaciale ercolano eresia eretico erodoto esarcato esercito esiliare esilio esploratore etrusco ettore_fieramosca
età_antica età_del_bronzo età_del_ferro età_della_pietra età_moderna evo evo_antico falange fante fanteria far_west
faraone faraonico farinacci farsalo fascio_littorio fascismo fascista federiciano federico_barbarossa federico_secondo
fenici fenicio feudale feudalesimo feudalismo feudatario feudo filippi fiorino flotta foiba forche_caudine
fori_imperiali fortezza fortificazione fossato fosse_ardeatine fossile francesco_ferdinando francesco_giuseppe
fronte_russo fucilazione furio_camillo führer galba galea galeone galilei galileo gallia gallico gandhi garibaldi
garibaldino gaugamela gendarme gengis gengis_khan genocidio genserico gerarca gerico geroglifico geronimo gestapo
gettysburg ghetto ghibellino ghigliottina giacobinismo giacobino gioberti giolitti giolittiano giordano_bruno
giostra_medievale giovanna_d'arco girondino giugurta giulio_cesare giulio_secondo giullare giuseppe_garibaldi
giuseppe_mazzini giustiniano giza gladiatore gladio gleba goebbels gogna gonzaga gorbaciov goto gramsci gran_consiglio
grande_depressione grande_guerra granduca granducato greco guelfo guerra guerra_civile guerra_d'indipendenza
guerra_dei_cent'anni guerra_dei_trent'anni guerra_del_vietnam guerra_di_secessione guerra_di_troia guerra_fredda
guerra_mondiale guerre_persiane guerre_puniche guerriero guerriglia guevara guglielmo_il_conquistatore gulag gutenberg
göring hammurabi hastings himmler hirohito hiroshima hitler hitleriano ho_chi_minh hohenzollern homo_sapiens
idi_di_marzo il_dado_è_tratto illuminismo illuminista imperatore imperatrice imperiale imperialismo impero
impero_bizantino impero_ottomano impero_persiano impero_romano inca incoronare incoronazione incunabolo indipendenza
inquisitore inquisizione insediamento insurrezione invadere invasione invasioni_barbariche invasore investitura
irredentismo irredentista isonzo istituto_luce italico ittita ivan_il_terribile jefferson jfk kaiser kennedy kruscev
la_serenissima lafayette lager lanzichenecco latifondo lazzaretto leggi_razziali legionario legione legnano lenin
leningrado leonardo_da_vinci leonida lepanto liberatore liberazione liberto licurgo lincoln linea_gotica lipsia littore
littorio liutprando longobardo lorenzo_de'_medici lorenzo_il_magnifico lorenzo_magnifico lucrezia_borgia lucumone
ludovico_il_moro luigi_quattordici luigi_sedici luogotenente lupa_capitolina lutero macedone machiavelli magellano
maginot magna_carta magna_grecia malatesta mameli mamelucco mammut mandela manfredi maniero manin manoscritto mao marat
marcantonio marchesa marchese marcia_su_roma marco_antonio marco_aurelio marco_polo marengo maria_antonietta
maria_stuarda mario_e_silla marsala martin_luther_king martire marx marzabotto masaniello massacro matilde matteotti
mausoleo mauthausen maya mazzini mazziniano mecenate mediceo medievale medioevale medioevo meloria menestrello menfi
menhir menotti mercenario merovingio mesolitico mesopotamia messalina messere metternich mezzadria micene miceneo
michelangelo midway milizia miliziano millenario millennio milziade minoico mitologia mitridate monaco_amanuense monarca
monarchia monastero mongolo montaperti montecassino montefeltro montezuma monumento moschettiere moschetto moti
moti_carbonari mummia mura murat muro_di_berlino museo mussolini mussoliniano muzio_scevola nabucodonosor nagasaki
napoleone napoleone_bonaparte napoleonico navigatore nazifascismo nazifascista nazismo nazista neandertal neanderthal
necropoli nefertiti nelson neoclassicismo neolitico nerone nicola_secondo ninive nixon nobildonna nobile nobiltà
nobiluomo norimberga normandia normanno novecentesco novecento numa numa_pompilio nuovo_mondo nuraghe obelisco oberdan
odoacre okinawa olocausto omero ominide oplita oracolo orazi_e_curiazi orda ordalia ostracismo ostrogoto ottaviano
ottaviano_augusto otto_settembre ottocentesco ottocento ottomano paganesimo paggio paladino palafitta paleografia
paleolitico palizzata pantheon panzer papa_re papale papalino papato papiro partenone partigiano patriota patriziato
patrizio patti_lateranensi pax_romana pearl_harbor pellerossa pellico perestrojka pergamena pericle persecuzione
persepoli persia persiano pertini perón peste peste_nera piano_marshall piave piazza_fontana pietro_il_grande
pietro_micca pinochet pipino piramide pirata pirro pisacane pitture_rupestri pizarro platone plebe plebeo plebiscito
plinio plutarco podestà poitiers polis pompei pompeo ponte_levatoio pontefice pontificio poppea porsenna porta_pia
postbellico precolombiano preistoria preistorico preromano presa_della_bastiglia pretore pretoriano preunitario
prigionia prima_guerra_mondiale prima_mondiale primitivo principato principe principessa proclamazione proconsole
protettorato protostoria prussia prussiano punico quadriga quarto_dei_mille quattrocentesco quattrocento radetzky ramses
ramsete rasputin ratto_delle_sabine razzia re re_artù re_d'italia re_sole reame reggente reggenza reggia reggimento
regicidio regina regina_elisabetta regina_vittoria regnare regno regno_d'italia reich remo reperto repubblica
repubblica_di_salò repubblica_di_venezia repubblica_romana repubbliche_marinare repubblichino restaurazione ribellione
ricasoli riccardo_cuor_di_leone richelieu riconquista rievocazione riforma_protestante rinascimentale rinascimento
risorgimentale risorgimento rivolta rivoltoso rivoluzionario rivoluzione rivoluzione_francese rivoluzione_industriale
rivoluzione_russa robespierre rocca roccaforte rogo roma roma_antica romanico romano romanov rommel romolo
romolo_augustolo romolo_e_remo roncisvalle roosevelt rovine rubicone rudere sabauda sabaudo sabini sabino saccheggiare
saccheggio sacco_di_roma sacro_graal sacro_romano_impero saladino salamina salvo_d'acquisto salò samurai sanculotto
sannita sant'elena saraceno sarajevo sarcofago satrapo savoia savonarola sbarco sbarco_in_normandia scavo scettro
schiavismo schiavitù schiavo scipione scisma scomunica scoperta_dell'america scriba scriptorium scudiero scudo
secessione secolare secoli_bui secolo seconda_guerra_mondiale seconda_mondiale seicentesco seicento senato_romano serse
servio_tullio servitù_della_gleba servo_della_gleba sessantotto sesterzio sette_re settecentesco settecento
settimio_severo sfinge sforza shoah shogun signoria silla sissi sito_archeologico socrate soldato solferino solimano
solone sommossa sovietico sovrana sovrano spada sparta spartaco spartani spartano spedizione_dei_mille spqr squadrismo
squadrista stalin stalingrado staliniano stato_pontificio stele stele_di_rosetta stemma stendardo sterminio stonehenge
storia storicamente storicizzare storico storiografia storiografico suddito suffragetta sultanato sultano sumero
svetonio svevo tacito talleyrand tamerlano tarquinia tarquinio tarquinio_il_superbo tavola_rotonda teano tebe temistocle
tempio templare teodolinda teodora teodorico teodosio terme_romane termopili terzo_reich tetrarchia teutoburgo tiberio
tirannide tiranno titanic tito togliatti tolomeo toro_seduto torrione totila trabucco trafalgar traiano trattato
trattato_di_versailles trecentesco trecento tribuno tribù triclinio trincea trireme triumvirato triumviro troia troiani
troiano trono trotsky trovatore truman truppa tucidide tudor tullo_ostilio tutankhamon ulisse umanesimo umberto_primo
unificazione unità_d'italia unno untore uomo_primitivo urss uruk ussaro usurpatore vajont valvassore vandalo
vasco_da_gama vassallaggio vassallo veio veni_vidi_vici ventennio venticinque_aprile vercingetorige verdun versailles
vespasiano vespri_siciliani vespucci vestale vestigia veterano via_appia via_della_seta vicereame viceré vichingo
visconti visigoto vittoriano vittorio_emanuele vittorio_veneto wagram waterloo weimar wellington yalta zama zapata zar
zarismo zarista zeus ziggurat

[history weak]
acquedotto affresco alleanza alleato america annettere anniversario anno antiche arabo archivio arco arco_di_trionfo
arena arma arrendersi ascesa ascia assassinio austriaco avi avo avvelenare bandiera berlino bomba bronzo bruciare caduta
canne capitano cardinale carlo carro celebre colonia colonna comandante commemorare condanna confine console contadino
conte contea corte cristiano crollare crollo cronaca dama data decadenza decapitare decima declino discendente
distruggere documento dominare ebreo egiziano elefante enrico era erede eredità erigere eroe eroico esplorare età europa
fascio federico firenze fondare fondazione fonte forgiare foro francese francia freccia fronte fucilare fucile gallo
generale germania gloria glorioso governare governo impiccare incendiare inghilterra inglese insorgere iscrizione italia
lancia latino leggenda leggendario leonardo liberare luigi mantello maratona marcia marciare medici memoria memoriale
mercante mercantile mito monaco mondiale moneta mosaico muro nascita nave nemico occupare occupazione origine pace
pagano papa parigi passato patto periodo popolo potere prigioniero provincia pugnalare pugnale regio regnante regni resa
resistenza ribellarsi ribelle ricordare ritirata ritrovamento ritrovare rovina russia russo scavare scolpire sconfiggere
sconfitta scoperta scoprire secoli senato serenissimo servo spagna spagnolo spedizione stati_uniti statua stirpe
successione tedesco terre territorio testimonianza toga tomba tradimento tradizione tregua trionfare trionfo turco
uccidere unità vecchio vela veleno venezia vescovo vincere vittoria washington

[nature names]
clima meteo natura paesaggi paesaggio tempo_atmosferico

[nature]
a_catinelle abetaia abete abetina acacia acero acqua acqua_alta acquazzone acquerugiola acquitrino acquitrinoso adamello
adige adriatico afa affluente afoso agave aghifoglia agrifoglio agrume aiuola alba albeggiare alberato alberello albero
albicocco albori alga allagamento allagare allagato allerta allerta_meteo alloro alluvionale alluvione aloe alpeggio
alpestre alpi alpino alta_marea alta_pressione altipiano altitudine altopiano altura amazzonia amazzonico ambientale
ambientalismo ambientalista ambiente amiata ande anemone animale annaffiare annuvolarsi ansa antartide anticiclone
anticiclonico ape appassire appennini appenninico appennino arancio arboreo arbusto arcipelago arcobaleno area_protetta
arenile argilla argine aria_aperta aria_fresca aria_pulita aridità arido arno arsura artico asciutto aspromonte assenzio
assolato asteroide astro atlantico atmosfera atmosferico atollo aurora aurora_boreale autunnale autunno azalea bacca
bacino bagnasciuga bagnato baia bambù banchisa baobab barometro barriera_corallina bassa_marea bassa_pressione battigia
begonia bel_tempo bella_giornata bergamotto bernacca bernina betulla biancospino biodiversità biosfera biotopo bocciolo
bocciuolo bollettino_meteo bomba_d'acqua bonaccia bonsai bora boreale boscaglia boschetto boschi boschivo bosco boscoso
bosso botanica bouganville brenta brezza brezza_marina brina brinata brughiera brullo bruma brumoso brutto_tempo
bucaneve bufera bufera_di_neve burrasca burrascoso burrone cactus calamità calanco caldo caldo_torrido calduccio
calendula caletta calla calura cambiamenti_climatici cambiamento_climatico camelia camomilla campagna campanula
campestre campo_di_grano canicola canicolare canneto canyon caprifoglio cardo carpino carrubo carso cascata cascatella
castagneto castagno catena_montuosa caucaso cavallone caverna cedro cervino cespuglio che_tempo_fa chiaro_di_luna chioma
ciclamino ciclone cicuta cielo cielo_azzurro cielo_coperto cielo_grigio cielo_sereno cielo_stellato cilento ciliegio
cima ciottolo cipresso circeo cirro clima climatico clorofilla colle collina collinare colpo_di_vento coltivare cometa
conca conchiglia conifera corallo corbezzolo corolla corso_d'acqua corteccia costa costellazione costiera cratere
crepaccio crepuscolo cresta crinale crisantemo croco cumulonembo dalia danubio deforestazione delta dente_di_leone
desertico desertificazione deserto diluviare diluvio dirupo disboscamento disboscare disgelo dolomiti duna dune eclisse
eclissi ecologia ecologico ecologista ecosistema ecosostenibile edera effetto_serra el_niño entroterra eolico equatore
equatoriale equinozio erba erbaccia erbetta erboso erica erosione eruttare eruzione escursione_termica esondare
esondazione estate estivo estuario etna eucalipto everest fa_caldo fa_freddo faggeta faggio faglia falda falesia
fanghiglia fango farfalla farnia fauna felce fico_d'india filo_d'erba fioccare fiocchi_di_neve fiocco_di_neve fiordaliso
fiordo fiore fiorellino fiori_di_campo fiorire fiorito fioritura firmamento fiumara fiume fiumiciattolo flora floreale
fluviale foce foglia fogliame foglie_secche fogliolina folata fondale foresta foresta_pluviale foreste forra fortunale
foschia fotosintesi frana franare frassino freddino freddo freddo_cane freddo_polare fresco frescura fresia fronda
frondoso frutteto frutto fulminare fulmine fungo fuscello galassia galaverna gange garda gardenia garofano gelare gelata
gelate gelicidio gelido gelo gelso gelsomino gemma gennargentu genziana genzianella geologia geologico geranio gerbera
germinare germogliare germoglio geyser ghiacciaio ghiacciare ghiacciato ghiaccio ghiaia ghiaione ghianda giacinto
giardino giglio ginepro ginestra ginkgo giornata_di_sole giove girasole giuliacci giunco giungla glaciale glicine gobi
goccia gocciolare gocciolina golfo gradi_sotto_zero gramigna gran_paradiso gran_sasso grand_canyon grandinare grandinata
grandinate grandine granito grano grecale greenpeace greta_thunberg greto grigiore grotta guazza habitat himalaya humus
ibisco iceberg imbrunire impollinare incendio incendio_boschivo incontaminato infiorescenza innaffiare innevato inondare
inondazione inquinamento inquinare insenatura insetto intemperie invernale inverno ionio ippocastano iris isola isolotto
kilimangiaro lacustre laghetto lago lago_maggiore laguna lampeggiare lampo lapillo larice latifoglia lava lavanda lavico
leccio legambiente lentisco libecciata libeccio lichene ligustro lillà linfa litorale litoraneo loto luna luna_piena
lunare lunazione lussureggiante macchia_mediterranea macigno madre_natura maestrale magma magnitudo magnolia maiella
maltempo malva mandorlo mangrovia manto_nevoso mare mare_calmo mare_mosso marea mareggiata maremma maremoto margherita
marino marmolada marosi marte masso meandro mediterraneo melo mercalli meteo meteora meteorite meteorologia
meteorologico meteorologo meteoropatico mezza_stagione microclima mimosa mirto mississippi mite monsone monsonico
montagna montagnoso montano monte monte_bianco monte_rosa montuoso monviso morena mughetto mulinello murge muschio
narciso natura naturale naturalista naturalistico nebbia nebbiolina nebbione nebbioso nebuloso nembo nevaio neve
nevicare nevicata nevicate nevischiare nevischio nevone nevoso niagara nido nilo ninfea ninfee nocciolo nontiscordardimé
nube nubifragio nuvola nuvolaglia nuvole nuvoletta nuvolone nuvolosità nuvoloso oasi oceano oleandro oleastro olivo olmo
ombra ombrello ombroso onda ondata_di_caldo ondata_di_gelo ondoso ontano orchidea orizzonte orografia ortensia ortica
orto ossigeno ozono pacifico paesaggio paesaggistico palma palude paludoso panorama pantano papavero parco
parco_naturale parco_nazionale pascolo pedemontano pendice pendio penisola peonia permafrost pero perturbazione pervinca
pesco petalo petunia pianeggiante pianeta pianoro pianta piantare piantina pianura picco pietra pietraia pigna pineta
pino pioggerella pioggerellina pioggia pioggia_acida pioggiolina pioppo piovano piovasco piovere piovigginare piovosità
piovoso piovuto pirenei pistillo platano plenilunio plumbeo poggio polare polline pollino polo_nord polo_sud ponentino
potare pozza pozzanghera prateria prato precipitazione precipizio previsione previsioni previsioni_del_tempo primavera
primaverile primo_sole primula promontorio pungitopo querceto quercia raccolto radice radura raffica raggio_di_sole ramo
ramoscello rannuvolamento rannuvolarsi ranuncolo rasserenare refolo resina riciclare rifiorire rigagnolo rigoglioso
rimboschire rinfrescare rinverdire rio_delle_amazzoni ripa risacca riscaldamento_globale riserva_naturale riva rivo
robinia roccia roccioso rododendro rosa rosa_canina roseto rovo rugiada rupe ruscelletto ruscello sabbia sabbie_mobili
sabbioso saetta sahara salice salice_piangente salsedine sambuco sasso saturno savana sbocciare sbocciato schiarire
schiarita scirocco scogliera scoglio scossa scrosciare scroscio selva selvaggio selvatico selvoso seme seminare
sempreverde sentiero sequoia serengeti sereno serra sfiorire sfiorito sgelare siccità siepe sila silvestre sisma sismico
slavina smog smottamento soffiare sole soleggiare soleggiato solleone solstizio sorgente sorgivo sostenibilità
sotto_zero sottobosco sottocorona sottosuolo sottozero spiaggia spiga spiovere splendere sponda stagione stagno
stalagmite stalattite stame stella stella_alpina stella_cadente stellare stellato stelo stelvio steppa sterpaglia
strapiombo straripamento straripare stromboli sughera suolo surriscaldamento taiga talea tamerice tamigi tarassaco
tempaccio temperato temperatura tempesta tempesta_di_sabbia tempestare tempestoso tempo temporale temporalesco
terminillo termometro terremoto terreno terrestre terriccio tevere thunberg ticino tifone tiglio tirreno torbiera
tormenta tornado torrente torrenziale torrido tramontana tramontare tramonto trasimeno trifoglio tromba_d'aria
tromba_marina tronco tropicale tropico tsunami tuia tulipano tundra tuonare tuono turbine uccello uliveto ulivo
umidiccio umidità umido universo uragano urali valanga valico vallata valle vallone vegetale vegetazione ventata
venticello ventilato vento ventoso verbena verdeggiante verdeggiare versante verzura vesuvio vetta via_lattea viburno
vigna vigneto viola_del_pensiero violetta virgulto vischio volga vortice vulcanico vulcano vulture wwf yellowstone
yosemite yucca zampillare zefiro zero_termico zolla

[nature weak]
agitato agosto allarme aprile aquila aria asciugare azzurro bagliore bagnare bollente brillante brillare buio caldi
calmo campo cenere cervo cicala cogliere coperto corrente crescere cupo dicembre escursione febbraio fiamma fieno fiocco
fitta fitto fonte formica fumo fuoco gabbiano gelida gennaio ghiacciarsi ghiacciolo gola grado grigio grillo imbiancare
impermeabile impetuoso inquinato intenso legna legno limpido lucciola luce lumaca lupo maggio marzo massima migrazione
minerale minima mondo mosso nord notte novembre ombrelli orizzonti orso ottobre paglia passeggiata pesce piantato picnic
piena polvere pressione profumato puro raccogliere raggio rana rapida rigido rio ripararsi riparo ripido riserva rondine
rovescio sciogliere scoiattolo scorrere secco semina soffio solare sorgere specie spighe spina spirare splendente
spuntare stagionale stormo sud sudare terra terso tiepido tornante tremare variabile verde viola violento volpe

[family names]
famiglia famiglie familiari genitori parentela parenti

[family]
abele accasarsi accudire addams adolescente adottante adottare adottato adottiva adottivo adozione affari_di_famiglia
affetti_familiari affidamento affidamento_congiunto affidatario affido affido_condiviso affiliare albero_genealogico
album_di_famiglia allattamento allattare allattata allevare_figli amore_di_mamma amore_fraterno amore_materno
amore_paterno anagrafe anchise angelo_del_focolare anniversario anniversario_di_nozze antenata antenato ascendente
ascendenza aspettare_un_bambino assegni_familiari assegno_familiare assegno_unico assomigliare ava avere_figli avito avo
babbino babbo babbo_mio babbuccio baby_sitter babyshower babysitter badante balia bambina bambinaia bambinello bambino
bamboccione bart battesimale battesimo battezzare bavaglino bebè bello_di_mamma biberon bigenitorialità bimba bimbetta
bimbetto bimbo bisava bisavolo biscugino bisnipote bisnonna bisnonni bisnonnino bisnonno bradford buddenbrook caino
cambiare_pannolini cameretta capofamiglia capostipite carrozzina casa_dei_nonni casa_di_famiglia casa_dolce_casa
casa_famiglia casa_natale casa_paterna casalinga casata casato castigo cena_di_famiglia cenone_di_natale cesaroni
cicogna ciuccio ciucciotto clan_familiare cocca cocco_di_mamma cocco_di_nonna coerede cognata cognatina cognatino
cognato cognatone cognome comare compagna compagno compare compleanno comunione comunione_dei_beni concepire
congedo_parentale congiunto coniugale coniugato coniuge coniugi coniugio consanguineità consanguineo consorte
consultorio consuocera consuoceri consuocero convivente convivenza convivere coppia_di_fatto corleone corredino
creaturina cresima criatura cucciolo_di_casa cugina cuginanza cuginastro cuginetta cuginetto cugino
cugino_di_primo_grado cuginona cuginone culla cullare cuore_di_mamma daddy dare_alla_luce di_famiglia dinastia
discendente discendenza discendere diseredare diseredato divorziare divorziato divorzio dolce_attesa edipo educare enea
erede ereditare ereditario ereditato ereditiera eredità ewing ex_marito ex_moglie famiglia famiglia_addams
famiglia_allargata famiglia_arcobaleno famiglia_felice famiglia_numerosa famiglia_reale famiglia_unita famigliaccia
famigliare famigliola famigliona familiare familismo fanciulla fanciullo fare_figli fasciatoio ferragnez festa_dei_nonni
festa_del_papà festa_della_mamma festa_in_famiglia fidanzata fidanzato figli_maschi figli_piccoli figlia figlia_femmina
figlia_mia figlia_unica figliare figliastra figliastro figliata figlio figlio_adottivo figlio_d'arte figlio_di_papà
figlio_illegittimo figlio_maggiore figlio_maschio figlio_minore figlio_mio figlio_unico figlioccia figlioccio
figliol_prodigo figliola figliolanza figlioletta figlioletti figlioletto figlioli figliolina figliolino figliolo
figliuola figliuolino figliuolo filiale filiazione fiocco_azzurro fiocco_rosa flintstones focolare forrester
foto_di_famiglia fratellanza fratellastro fratellini fratellino fratello fratello_di_latte fratello_gemello
fratello_maggiore fratello_minore fratellone fratemo fraternamente fraterno fratricida fratricidio frugoletto funerale
gattonare gemella gemellare gemelli_siamesi gemellina gemelline gemellino gemello genealogia genealogico generazionale
genero genitore genitori_separati genitoriale genitorialità genitrice genitrici geppetto gestante gestazione
gioielli_di_famiglia girello gli_zii gomez gravidanza grembo grembo_materno homer i_miei i_miei_cari i_nonni i_tuoi
imparentarsi imparentato in_dolce_attesa in_famiglia incinta infante infanzia karamazov kardashian lattante
latte_materno legame_di_sangue legame_familiare lessico_famigliare lessico_familiare lettino lieto_evento lignaggio
lontani_parenti lontano_parente lutto madre madre_biologica madre_di_famiglia madre_e_figlia madre_surrogata madrina
malavoglia mami mamma mamma_chioccia mamma_e_papa mamma_e_papà mammeta mammetta mammina mammismo mammo mammona mammone
mammuccia mammà mamy marge maritare maritino marito marmocchia marmocchio massaia maternità materno matriarca
matriarcale matriarcato matricida matrigna matrimonio mettere_al_mondo mettere_su_famiglia mia_figlia mia_madre
mia_moglie mia_nonna mia_sorella mia_zia mio_figlio mio_fratello mio_marito mio_nonno mio_padre mio_zio modern_family
moglie moglie_e_marito mogliettina monogenitoriale morticia mulino_bianco nanna nascere nascita nascitura nascituro
natale nato neogenitore neomamma neonata neonato neopapà nepotismo nidiata ninnananna nipote nipotina nipotino nipotona
nipotone nome_di_famiglia nonna nonnarella nonnetta nonnetto nonnina nonnino nonno nonnona nonnone nonnuccia nonnuccio
nozze nozze_d'argento nozze_d'oro nozze_di_diamante nubendo nucleo_familiare nuora nutrice omogeneizzato omogenitoriale
orfana orfanella orfanello orfano orfanotrofio padre padre_biologico padre_di_famiglia padre_e_figlio padre_padrone
padrino paghetta pancione pannolino pannolone papa_e_mamma paparino paparone papino papone pappa papy papà papà_mio
papà_orso papà_single parentado parentale parentame parente parente_acquisito parente_stretto parentela parenti_serpenti
parenti_stretti parentopoli pargoletto pargolo parricida parto partoriente partorire passeggino pater_familias paternale
paternalismo paternamente paternità paterno patete patria_potestà patriarca patriarcale patriarcato patrigno patronimico
pecora_nera piccina piccino picciriddu piccole_donne piccolo_di_casa plurigemellare poppante poppata potestà
pranzo_dai_nonni pranzo_della_domenica pranzo_di_natale pranzo_domenicale pranzo_in_famiglia prima_comunione primi_passi
primogenita primogenito primogenitura procreare procreato procreazione progenie progenitore progenitrice prole pronipote
prozia prozii prozio puericultura puerile puerpera puerperio pupa pupetto pupo quadrisavolo quartogenito qui_quo_qua
ragazza_madre ragazzino ragazzo_padre ramanzina rampolla rampollo restare_uniti ricetta_della_nonna ricongiungimento
ricordi_di_famiglia rimpatriata rimproverare riunione_di_famiglia riunione_familiare robinson romolo_e_remo
sacra_famiglia sangue_del_mio_sangue sculacciata secondogenita secondogenito seggiolino seggiolone segreti_di_famiglia
separazione sgridare sgridata simpson somigliare sonaglio sorella sorella_gemella sorella_maggiore sorella_minore
sorellanza sorellastra sorellina sorellona sorema sposa sposare sposarsi sposato sposina sposino sposo stato_civile
stato_di_famiglia stirpe successione suocera suocerina suocero suocerone svezzamento svezzare svezzato
tale_padre_tale_figlio tata telemaco tengo_famiglia terzogenita terzogenito testamento tettarella tetto_coniugale
tetto_paterno tomba_di_famiglia tornare_all'ovile trigemino trisavola trisavolo trisnonna trisnonno trovatello tua_madre
tua_sorella tuo_fratello tuo_padre tutore tutrice ultimogenita ultimogenito unigenito unione_civile utero_in_affitto
vagito vedova vedovanza vedovile vedovo vita_familiare viziare weasley windsor zia zietta zietti zietto zio
zio_d'america ziona zione zitella ziuccia ziuccio

[family weak]
abbracciare abbraccio accompagnare acquisito adulto affetto affettuoso album alimenti allevare amore anziano arrosto
auguri baby baciare bacio camera capriccio caramella carezza caro casa casalingo cena cenone ceppo ciambella clan
coccola coccolare convive coppia crescere crescita crostata cucina cucinare cucire culle custodia dentiera discendenti
disobbedire divano domenica domestico dote educazione favola femmina femminuccia festa festeggiare fiaba focolari foto
fotografia friggere generazione giocattolo giovani gnocco identico imboccare impastare infornare insieme invitare
lascito latte legame litigare litigio maggiore maggiorenne maglia maglione mantenere mantenimento marmellata maschio
maternamente merenda minore minorenne neonatale nido obbedire orgoglio origine ospitare ovile pappe pasqua pettinare
piccolo polpetta pranzo proteggere punire punizione radice ragazza ragazzo ragù rammendare ramo regalo ricamare ricetta
ricordo rimboccare ritratto ritrovarsi ritrovo riunione riunire salotto sangue separarsi separato sferruzzare sfornare
sgridato somiglianza soprano stemma stirare sugo tavola tavolata tenerezza tetto tortellino tradizione ubbidire unire
unita unito vacanza vecchio vigilia villa visita visitare viziato

[money names]
banche denaro economia finanza ricchezza soldi

[money]
a_buon_mercato a_caro_prezzo a_fine_mese a_rate abbiente abbonamento abbuono abi accantonamento accantonare accattone
accisa acconto accreditare accreditato accredito acquirente acquistare acquisto addebitare addebito addizionale affare
affarista affarone affittare affitto agenzia_delle_entrate agevolazione agiatezza agiato al_verde aliquota alla_romana
alta_finanza american_express amex ammanco ammontare ammortamento ammortizzare anatocismo anticipo appalto arnault
arraffare arretrati arricchimento arricchire arricchirsi arricchito assegno assegno_a_vuoto assegno_circolare
assicurazione asta aumento austerità autofinanziare avarizia avaro avere_soldi avidità avido azionariato azionario
azionista baiocchi balzello banca banca_centrale banca_d'italia bancario bancarotta bancarottiere banchiere banchieri
banco_dei_pegni bancomat banconota bancoposta bankitalia barattare baratto battere_cassa battere_moneta bce
bene_di_lusso bene_rifugio benefattore beneficenza beneficiario benestante bezos biglietto_da_cento bigliettone bilancio
bill_gates binance bitcoin blackrock bnl bolletta bollettino bollo bond bonifico bonus borsa borsa_di_londra
borsa_di_milano borsa_di_tokyo borsa_valori borsaiolo borseggiare borseggiatore borsellino borsistico bot bottino bper
braccino_corto broker btp budget buffett buon_prezzo buoni_del_tesoro buoni_postali buono_fruttifero buonuscita
busta_paga bustarella buste_paga buttare_soldi cachet cambiale cambiavalute cambio_valuta cambista canone caparra
capitale capitalismo capitalista capitalizzare carissimo caro_affitti caro_bollette caro_prezzi caro_vita carovita
carta_di_credito carta_di_debito carta_oro carta_prepagata cartamoneta cartella_esattoriale cash cashback casinò cassa
cassa_comune cassaforte cassetta_di_sicurezza cassiera cassiere cauzione caveau cedola cent centesimo centone cifra
cifretta cinquantone colletta commercialista commercio commissione_bancaria compenso comperare comprare compratore
compravendita condono conguaglio coniare conio consob consumatore consumo contabile contabilità contante contanti
contare_i_soldi conti_in_rosso conto conto_corrente conto_deposito conto_in_banca conto_salato contrattare
contravvenzione contribuente contributo conveniente convenienza correntista corrispettivo corrompere corruzione
costa_caro costa_poco costa_troppo costare costo costo_della_vita costosissimo costoso crac credem credito creditore
creso cripto criptovaluta crisi_economica crowdfunding cuneo_fiscale danaro danaroso dazio debito debito_pubblico
debitore decurtare decurtazione deducibile defalcare default deficit deflazione denaro denaro_sporco depositare deposito
deprezzare derubare detassazione detraibile detrarre detrazione deutsche_bank diamante dichiarazione_dei_redditi
dilapidare dilazionare dilazione dinaro dindi disavanzo dispendioso dividendo doblone dogecoin dollaro donare donazione
dow_jones dracma due_soldi economia economicamente economico economista economizzare elargire elargizione elemosina
elemosinare elon_musk emolumento equitalia erario ereditare eredità esattore esattoria esattoriale esborso esentasse
esenzione esoso esportazione estorcere estorsione estratto_conto ethereum euri euribor euro evadere evasione
evasione_fiscale evasore facoltoso fallimento fallire fallito falsario fare_cassa fare_fortuna fare_i_conti
fare_la_cresta fare_soldi fattura fatturare fatturato fatturazione fideiussione fido_bancario finanza finanziamento
finanziare finanziaria finanziario finanziatore finanziere fineco fior_di_quattrini fiorino fiscale fisco flat_tax fmi
fondi fondo_cassa fondo_monetario fondo_pensione forbes forfait forziere franchigia franco_svizzero frodare frode
fruttare fruttifero ftse furto gettito gettone giacenza giocare_in_borsa goldman grana gratifica gratis gratta_e_vinci
gratuito gruzzoletto gruzzolo guadagnare guadagno guardia_di_finanza iban immobiliare impagabile imponibile importazione
importo imposta impoverimento impoverire imu in_bolletta in_rosso incassare incasso incentivo indebitamento indebitare
indebitarsi indebitata indebitato indennità indennizzo indigente indigenza inflazione inflazionistico ingaggio insoluto
insolvente insolvenza intascare intesa_sanpaolo introito investimento investire investitore ipoteca ipotecare ipotecario
irap irpef isee iva jackpot jp_morgan keynes klarna ladro lagarde lascito lauto leasing lehman libretto_di_risparmio
lingotti lingotto liquidare liquidazione liquidità lira listino lordo lotteria lotto lucrare lucrativo lucro lucroso
lusso lussuoso madoff magnate malloppo mancetta mancia mani_bucate marengo mastercard maxirata mazzetta mazzette
mediobanca mediolanum mendicante mendicare mercanteggiare mercato mercato_azionario mercato_nero merce metà_prezzo
mezzo_milione microcredito mida miliardario miliardo milionario milioncino milione minusvalenza miseria moneta monetario
monete_d'oro monetina monetine monetizzare monopolio monopoly monte_dei_paschi monte_di_pietà montepremi morosità moroso
mps multa multare multimilionario mutuatario mutuo nababbo nasdaq nexi nichelino noleggio nullatenente numismatica
obbligazionario obbligazione obolo occhio_della_testa offerta onassis onere oneroso opulenza oro oro_zecchino paga
pagabile pagamento pagare pagare_il_conto pagare_in_contanti pagare_le_tasse pagato pagatore pagherò paghetta palanca
palanche paperon_de'_paperoni paperone paradiso_fiscale parcella parsimonia parsimonioso patrimoniale patrimonio
patrimonio_netto paypal peculato pecunia pecuniario pedaggio pegno penny pensione pensione_minima pepita percentuale
peseta pesos petrodollaro pezzente piazza_affari piccioli pidocchioso pieno_di_soldi pigione pignoramento pignorare
pignorato pil pizzo plafond plusvalenza polizza ponzi portafogli portafoglio portafoglio_vuoto portamonete pos
poste_italiane postepay potere_d'acquisto poveraccio povero povertà prelevare prelievo premio prepagata prepagato
prestanome prestare prestito preventivo previdenza prezzare prezzario prezzo prezzo_stracciato profitto prosperità
proventi provvigione quanto_costa quattrinello quattrini quattrino quietanza quota quotare quotato quotato_in_borsa
quotazione racimolare rapina rapinare rapinatore rata rata_del_mutuo rate rateale rateizzare rateizzazione rating
recessione redditività redditizio reddito reddito_di_cittadinanza reddituale refurtiva regalia remunerare remunerativo
remunerazione rendiconto rendimento rendita restare_al_verde retribuire retribuzione revolut rialzo ribassare ribasso
ricaricare_la_carta ricarico ricavo riccastro ricchezza ricchissimo ricco ricco_sfondato riccone ricevuta riciclaggio
ricompensa ricompensare rifinanziare rifondere rimborsare rimborso rimborso_spese rincarare rincaro ripagare
risarcimento risarcire riscatto riscossione riscuotere risparmiare risparmiatore risparmio risparmioso risparmiuccio
rivalutazione rivendere rockefeller rockerduck rothschild rubare rublo rupia salario salasso saldare saldi saldo
salvadanaio sanzione satispay sbancare sbancato sbarcare_il_lunario sborsare scalapay scellino schei scialacquare
scommessa scommettere scontare scontato sconticino sconto scontrino scroccare scrocco scroccone scucire senza_soldi
senza_un_soldo sesterzio sganciare sghei shopping signoraggio sindona sisal snai soldi soldi_a_palate soldi_contati
soldi_facili soldi_sporchi soldini soldino soldo soldone solvibile sommetta soros sottocosto sottopagato sovrapprezzo
sovrattassa sovvenzionare sovvenzione speculare speculatore speculazione spendacciona spendaccione spendere spendibile
spending_review spennare sperperare sperpero spesa spese_folli spesuccia spiantato spiccio spiccioli spicciolo spillare
spilorceria spilorcio sponsorizzare spread sprecare spreco squattrinato stangata stanziamento stanziare sterlina
stipendio stipendione strapagare strapagato straricco stringere_la_cinghia strozzinaggio strozzino superbonus
superenalotto supplemento sussidio svalutare svalutazione svendere svendita taccagno taeg tallero tangente tari tariffa
tariffario tartassare tasche_vuote tassa tassabile tassare tassazione tasso_d'interesse tasso_fisso tasso_variabile
tesaurizzare tesoreria tesoretto tesoriere tesoro testa_o_croce ticket tirare_la_cinghia tirchiaggine tirchieria tirchio
titoli_di_stato tornaconto trader trading transazione tredicesima tributario tributo truffa truffare truffato truffatore
ubs un_occhio_della_testa un_sacco_di_soldi unicredit unipol usura usuraio vaglia valere valsente valuta venale vendere
vendita verdone verdoni versamento vil_denaro vincita visa vitalizio voucher wall_street western_union yen yuan zecca
zecchino zio_paperone

[money weak]
accumulare affaroni agio argento arretrato assicurare aumentare avanzo azienda azione azzardo beni benzina biglietto
bloccato busta calare calcolare calcolo cambio campare carità caro carta cassetto cento centomila cinquanta cliente
commissione contare conti contratto convenire corona crisi crollare crollo cuccia deduzione diamanti diecimila dimezzare
dividere dono dote duemila economica entrata esagerato estratto fido filiale firma firmare fondo fortuna franchi franco
garanzia generali generosità generoso gioiello gonfiare gratuita impennata ingordo interesse intesa libretto liquido
mantenere margine materasso mensile mettere_da_parte mila mille modico mora negozio netto offrire pago penale perdere
perdita permettersi possedere prezioso proprietà puntare quote raccogliere raccolta raddoppiare regalare rendere
restituire restituzione resto retta rialzare ricarica ricaricare ricevere rimessa rischiare rischio ritenuta ritirare
ritiro rovina rovinato salato scadenza scoperta scoperto sfondato società socio somma spartire spendo sportello
stracciato tasca tasso titolo totale trattare trattativa uscita utile valore versare villa vincente vincere yacht

[horror names]
horror mostri orrore paura terrore

[horror]
abominevole abominio accapponare acchiappafantasmi accoltellare accoltellato acquattato addams ade adoratore_del_diavolo
affogare agghiacciante agghiacciare agonia agonizzare aguzzino aldilà alien alieno allucinazione american_horror_story
amityville ammazzare ammazzato ammazzavampiri amputato anatema angoscia angosciante angosciare angosciato angoscioso
anima anima_dannata anima_in_pena anime_dannate anime_perse annabelle annegare annegato anticristo apocalisse
apocalisse_zombie apocalittico apparizione aracnofobia arpia arti_mozzati artigliare ascia asmodeo assassina assassinare
assassinato assassinio assassino assatanato assetata_di_sangue assetato_di_sangue astaroth atroce atrocità atterrire
atterrito autopsia avvelenare avvelenato baba_yaga babadook babau bagno_di_sangue bambola bambola_assassina
bambola_maledetta bambola_voodoo banshee baphomet bara barbablù barker basilisco bates becchino beetlejuice belfagor
belzebù bigfoot blair blair_witch bloody_mary boia bosco_oscuro botola bram_stoker brandello brivido bruciato_vivo
budella buffy buio buio_pesto bundy cadavere cadaverico cagarsi_addosso cagarsi_sotto calderone camera_delle_torture
camicia_di_forza camposanto candyman cannibale cannibalismo cappio carcassa carmilla carnaio carne_umana carnefice
carneficina caronte carpenter carrie carro_funebre casa_abbandonata casa_degli_orrori casa_infestata casa_maledetta
casa_stregata casper castello_infestato castello_stregato catacomba catalessi cavaliere_senza_testa cerbero che_paura
chucky chupacabra ciclope cigolare cigolio cimiteriale cimitero città_fantasma claustrofobia clown coltello conjuring
conte_dracula corvo cranio craven creatura creepypasta crematorio cripta critters cronenberg crudele crudeltà cruento
cthulhu culto_satanico cuore_in_gola cupo dagon dahmer dannato dannazione dario_argento decapitare decapitati decapitato
decapitazione decomporre decomposizione decomposto deforme defunto delirio delitto demogorgone demone demoniaco demonico
demonio demonizzare deodato diabolico diavoleria diavolessa diavoletto diavolo dilaniare dissanguamento dissanguare
dissanguato dissennatore disseppellire dissotterrare disumano divorare divoratore dolcetto_o_scherzetto doppelgänger
dracula dylan_dog ecatombe ectoplasma edgar_allan_poe efferato empusa esangue esanime esorcismo esorcista esorcizzare
esoterico esumare eviscerare evocare evocato evocazione extraterrestre falce famelico fantasma fantasmatico fantasmino
far_paura fare_paura farsela_addosso farsela_sotto fattucchiera fattura_di_morte ferale feretro feticcio fiato_sospeso
fifa fifa_blu fifone film_dell'orrore final_destination fobia fobico folletto follia forca forze_del_male fossa
fossa_comune frankenstein freddy freddy_krueger fulci funebre funerale funereo funesto fuochi_fatui fuoco_fatuo gargoyle
gatto_nero gelare_il_sangue gemito ghigliottina ghignare ghigno ghostbusters ghostface ghoul goblin godzilla
gola_tagliata golem gore gorgoglio gorgone gotico granguignolesco gremlin gremlins grida gridare grido grimorio grondare
grottesco halloween hannibal hannibal_lecter hellraiser helsing hereditary hitchcock ho_paura horror hostel hyde idra
igor il_sesto_senso il_silenzio_degli_innocenti imbalsamare immondo immortale impalare impalato impaurire impaurito
impiccagione impiccare impiccato impietrito impressionante imputridire incantesimo incappucciato incubo indemoniato
inferi infernale inferno infestare infestata infestato infestazione inorridire inorridito inquietante inquietare
inquietudine insanguinare insanguinato inseguimento inseguire insepolto insidious interiora jack_lo_squartatore
jack_torrance janara jason jeepers_creepers jekyll jigsaw jumpscare karloff killer kraken krueger l'esorcista la_cosa
la_mummia lacerare lama_insanguinata lamia lapide lato_oscuro leatherface lecter lemure lestat leviatano licantropia
licantropo lilith linciare lo_squalo loch_ness loculo lovecraft luciferino lucifero lugosi lugubre luna_piena
lupi_mannari lupo_mannaro luttuoso macabro machete maciullare magia_nera malaugurio maledetto maledire maledizione
maleficio malefico maligno malocchio malvagio malvagità mangiamorte mani_insanguinate maniaco manicomio maniero mannaia
mannaro mano_mozzata manson marcescente marcire mario_bava martoriare mary_shelley masca massacrare massacrato massacro
mattanza mattatoio mausoleo medium mefistofele megera mercoledì_addams messa_nera mezzanotte michael_myers midsommar
minaccioso minotauro misery mister_hyde misterioso mistero moloch mordere moribondo morire_di_paura morso mortale morte
morte_nera morti_viventi morticia mortifero morto morto_vivente mortuario mostriciattolo mostro mostro_di_firenze
mostro_di_loch_ness mostrone mostruosità mostruoso mothman motosega mozzare mozzato mummia mummificare mummificato
murato_vivo murnau mutaforma mutante mutilare mutilato mutilazione myers nave_fantasma nazgul necrofago necrofilia
necrofilo necromante necronomicon necropoli nefasto negromante negromantico negromanzia nessie nightmare
nightmare_before_christmas non_aprite_quella_porta non_morto non_si_sevizia_un_paperino norman_bates nosferatu
notte_buia notte_delle_streghe notte_fonda notte_horror obitorio occhi_iniettati occhi_rossi occhi_vuoti occultismo
occultista occulto oltretomba ombra omicida omicidio orchessa orco orrendo orribile orrida orrido orripilante orrore
orrore_puro orrorifico oscure_presenze oscurità oscuro ossa ossa_umane ossario ossesso osso ouija pacciani pagliaccio
paletto pallottola_d'argento panico paranormal_activity paranormale patibolo patto_col_diavolo paura pauroso pazuzu
pelle_d'oca pennywise pentacolo perseguitare pestilenza pet_sematary phenomena piccoli_brividi pietrificare pietrificato
pinhead pipistrello poe poltergeist posseduto possessione pozza_di_sangue presagio presenza_oscura presenze_oscure
profanare profanato profanazione profondo_rosso psicopatico psycho pugnalare pugnalata pugnale putrefare putrefarsi
putrefatto putrefazione putrescente putrido rabbrividire raccapricciante raccapricciare raccapriccio raggelante
raggelare ragnatela ragno raimi rantolare rantolo rapire reincarnazione resident_evil resti_umani resuscitare
resuscitato revenant ributtante riesumare riesumato riesumazione ripugnante risata_malefica risorgere rito rito_satanico
ritornante ritornare_dalla_tomba rituale romero rosemary's_baby sabba sacrificio_umano sacrilegio sadako sadico salem
salma samara sangue sanguinante sanguinare sanguinario sanguinolento sanguinoso sanguisuga sarcofago satana satanasso
satanico satanismo satanista saw sbranare sbranato sbudellare scannare scannatoio scantinato scarnificare scary_movie
scempio scheletrico scheletrito scheletro schizzo_di_sangue sclavi scorticare scorticato scream scricchiolare
scricchiolio scuoiare scuoiato seduta_spiritica senza_testa sepolcrale sepolcro sepolto sepolto_vivo sepoltura
seppellire serial_killer setta sevizia seviziare sfigurare sfigurato sfregiato sgomentare sgomento sgozzare sgozzata
sgozzato shelley shining silent_hill sinister sinistramente slasher slenderman smembramento smembrare smembrato
sobbalzare soffitta soffocare soffocato soprannaturale sortilegio sotterraneo spauracchio spaurire spaurito
spaventapasseri spaventare spaventare_a_morte spaventarsi spaventato spaventevole spavento spaventone spaventosissimo
spaventoso spettrale spettro spiritato spiritello spiritico spiritismo spiritista spirito spirito_maligno splatter
squarciare squarciato squarcio squartamento squartare squartato squartatore stephen_king stine stoker strage
strane_presenze stranger_things strangolamento strangolare strangolato strangolatore straziante straziare strazio strega
stregaccia stregare stregato streghetta stregone stregoneria stregonesco stridere stridio strillare strillo strizza
succhiare_sangue succhiasangue succubo sudario sudore_freddo suicida supplizio suspense suspiria sussurrare sussurro
sventrare sventrato tanatofobia tenebra tenebre tenebroso terrificante terrifico terrifier terrore terrorizzante
terrorizzare terrorizzato teschietto teschio testa_mozzata tetro the_conjuring the_nun the_others the_ring
the_walking_dead thriller tim_burton timore tomba tombale tormento torrance tortura torturare torturato torturatore
transilvania trasalire tregenda tremare tremarella tremebondo tremors troll truce trucidare trucidato truculento
tumulare tumulo tunnel_dell'orrore twilight uccidere uccisione ufo ululare ululato uomo_lupo uomo_nero urla urlare urlo
urlo_agghiacciante uxoricida valak vampira vampirello vampiresco vampiressa vampiretto vampirico vampirismo vampirizzare
vampiro van_helsing vecna veleno venerdì_tredici vergine_di_ferro verme viscere vittima vlad voce_dall'aldilà voldemort
voodoo voorhees vudù wendigo yeti zanna zio_tibia zombesco zombi zombie zombificazione

[horror weak]
abbandonato abisso accetta acido addentare afferrare agguato aglio allucinante altare ansia apparire argento artiglio
attico battito bava bestia bollire bosco brutale bussare candela canino cantina capra caprone carne castello catena
cattivo cella cereo cervello chiodo cigolante civetta collo convento corda corridoio corvi croce crocifisso denti
disgustoso entità fauci fegato ferita feroce folle forbice foresta fuga fuggire gelido gelo gola graffiare gufo ignoto
incantato insetto intestino intrappolato labirinto lama lamento lampo lanterna larva legato lenzuolo letale livido lupo
macello magia male marcio martello maschera masticare morire nascondersi nascosto nebbia nero notte odio orfanotrofio
pallido pallore palude passi pazzo perfido pozione pozzo preda presenza prigione prigioniero puzza ratto ribrezzo
rinchiuso risvegliare risveglio rovine rudere sacrificare sacrificio sagoma scappare scarafaggio schifoso scomparire
scomparso sconvolgente scricchiolante scuro sega segreta serpente sgranocchiare sinistro solaio sotterranei sparire
specchio spiare spietato strano strisciare succhiare sudare svanire svenire temere temporale tensione terribile topi
torcia torre trapano trappola trascinare tuono uncino unghie vendetta vendicarsi vermi violento zucca

[fashion names]
abbigliamento abiti fashion moda vestiario vestiti

[fashion]
a_quadri a_righe abbigliamento abbigliare abbinamento abbinare abbottonare abbottonato abitino abito abito_da_cerimonia
abito_da_sera abito_da_sposa abito_lungo abito_scuro accappatoio accessorio acconciare acconciatura accorciare aderente
adidas agghindarsi alaïa alessandro_michele all'ultimo_grido alla_marinara alla_moda allacciare alta_moda anellino
anello anfibi animalier anna_wintour anorak appendiabiti appendino armadio armani armocromia armocromista asics asola
asos atelier attaccapanni attillato autoreggente autunno_inverno babbuccia balenciaga balmain balza bandana barba
barbour baschetto baschina basco bavero beauty beige bella_hadid belstaff ben_vestito benetton bermuda berretta
berrettino berretto bershka biagiotti biancheria bigiotteria bijou bijoux bikini birkenstock blazer blue_jeans blumarine
blusa boa_di_struzzo body boggi bomber bombetta borchia borchiato borsa borsa_a_tracolla borsalino borsello borsetta
borsone boscono bottega_veneta bottoncino bottone boutique boxer braca bracciale braccialetto brache braghe breil
bretella bretellina brioni broccato bulgari burberry burqa bustier bustini bustino bündchen cachemire caftano
calvin_klein calza calzamaglia calzare calzari calzascarpe calzatura calzaturificio calze_a_rete calzedonia calzettone
calzino calzolaio calzoncini calzoncino calzoni cambio_di_stagione camerino camice camiceria camicetta camicia
camicia_da_notte camiciola camicione campbell campionario canotta canottiera capelli capi_firmati capo_d'abbigliamento
capo_di_abbigliamento capo_firmato capospalla cappa cappellaio cappellino cappello cappello_di_paglia cappellone
cappottino cappotto cappuccio capsule_collection cardigan cardin carhartt carpisa carré cartamodello cartier
casa_di_moda casacca cashmere casual catenina cavallo_basso cavigliera celine cerchietto cerniera champion chanel
chiara_ferragni chic chiffon chignon chiodo_di_pelle christian_dior ciabatta cilindro cinghia ciniglia cinta cintura
cinturino cinturone ciondolo cipria claudia_schiffer clutch coco_chanel coda_di_cavallo coin colbacco collana collanina
collant colletto collezione collezione_autunno collezione_donna collezione_primavera collezione_uomo collo_a_v
collo_alto colmar completino completo_scuro converse coordinato coppola coppole copricapo copricostume coprispalle
corpetto corpino corsetto cosmetico costume costume_da_bagno cotone couture couturier coveri cravatta cravattina
cravattino cravattone crawford crinolina crocs crop_top cucinelli cucire cucito cucitura cuffia cuissard cuoio damascato
damasco damiani dandismo dandy demodé denim desigual di_moda diadema diadora diesel dior divisa dolce_e_gabbana
dolcevita donatella donatella_versace doposci doppiopetto dr_martens drappeggiare drappeggio drappo dress_code dsquared
décolleté défilé ecopelle elastico elegante elegantissimo elegantone eleganza elisabetta_franchi eskimo espadrillas
etichetta etro extralarge eyeliner fard farfallino fascia_per_capelli fashion fashion_blogger fashion_victim
fashion_week fashionista fast_fashion fedora felpa felpina felpone feltro fendi fermaglio ferragamo ferragni ferretti
ferré fibbia fighetto filato finta_pelle fiocco fiorucci firmatissimo firmato flanella floreale fodera foderato
fondotinta fotomodella fotomodello foulard frac frangia fred_perry fuori_moda fuori_taglia fuorimoda furla fusciacca
fuseaux fustagno gabardine gabbana galliano gambale gambaletto gaultier gemelli_da_polso geox gessato ghetta giacca
giacca_a_vento giacca_di_jeans giacca_di_pelle giacca_e_cravatta giacchetta giacchetto giacchina giacchino giaccone
gianni_versace giarrettiera gilet gilè gioielleria gioiellino gioiello giorgio_armani girocollo giubba giubbino
giubbotto givenchy glamour golden_goose golfino gonna gonna_a_pieghe gonna_corta gonna_lunga gonnella gonnellina
gonnellone grembiule grembiulino griffatissimo griffato griffe gruccia guanto guardaroba guardarobiera gucci guess
guêpière hadid haute_couture havaianas hermès herno hijab hilfiger hipster hogan hot_pants hugo_boss
il_diavolo_veste_prada imbastire imbottito imbottitura impermeabile inamidato indossabile indossare indossato
indossatore indossatrice indumento infagottato infeltrito influencer infradito intimissimi intimo jeans jeans_strappati
jeanseria jenner jersey jimmy_choo kappa karl_lagerfeld kate_moss kefiah kenzo kiko kilt kimono krizia kway laccetto
laccio lacoste lagerfeld lamé lana lanetta lavanderia leggings leopardato levi's levis linea_femminile linea_maschile
lingerie lino liu_jo liujo livrea loden loewe longuette look lookbook loro_piana louboutin louis_vuitton luisa_spagnoli
lululemon lupetta lustrino luxottica lycra maculato made_in_italy maglia maglia_di_lana maglieria maglietta magliette
maglificio maglina maglioncino maglione makeup malvestito manica maniche_corte maniche_lunghe manichino manicure
manolo_blahnik mantella mantellina mantello mantiglia marca marchio marras marsina marsupio mascara max_mara mcqueen
merceria merletto met_gala mezze_maniche michael_kors mimetica minigonna missoni miu_miu miuccia_prada miumiu mocassini
mocassino moda moda_mare modaiolo modella modellista modista mohair moncler monile monokini monopetto montatura
montenapoleone montgomery moon_boot moschino mussola mutanda mutande mutandine mutandone naomi naomi_campbell napapijri
negozio_di_abbigliamento new_balance nike nodo_della_cravatta north_face nudo nylon négligé oakley occhiali
occhiali_da_sole occhialoni off_white ombretto orecchino organza orlare orlo orologio orologio_da_polso outfit outlet
oversize oviesse ovs paillette paillettes palandrana paltò panama panciotto pandora pantacollant pantaloncini
pantaloncino pantalone pantaloni pantaloni_a_zampa pantofola papalina papillon pareo parka parrucca parrucchiera
parrucchiere parure passamaneria passamontagna passerella pastrano patagonia patrizia_pepe patta pelletteria pellicceria
pelliccia pellicciotto peplo perizoma perla persol pettinatura pettorina pezza piazza_italia pied_de_poule piercing
pigiama pigiamino pile pinko pinocchietto pitonato pitti pitti_uomo piumino pizzo plateau plissettato plissé pochette
pois polacchina poliestere polsino pomellato poncho popeline portamento prada prendere_le_misure prendisole primark
primavera_estate principe_di_galles profumo prova_costume prêt_à_porter pucci pull_and_bear pullover puma push_up
rabanne raffinato ralph_lauren rammendare rammendo raso rattoppare ray_ban rayban redingote reebok reggicalze reggipetto
reggiseno replay ricamare ricamato ricamo rinascente risvoltino risvolto roberto_cavalli rolex rossetto ruche sabot
sahariana saint_laurent saio saldi salopette sandaletto sandalo sari sarta sartina sarto sartoria sartoriale satin
sbiadito sbottonare sbracciato scaldacollo scalzo scamiciato scamosciato scarpa scarpe_basse scarpe_col_tacco
scarpe_da_ginnastica scarpe_nuove scarpetta scarpiera scarpina scarponcino scarpone schiaparelli schiffer scialle
sciancrato sciarpa sciarpetta sciarpona sciatto scollato scollatura scollo scucire scucito sdrucito seconda_mano sephora
sergio_tacchini seta settimana_della_moda sfilare sfilata sfilata_di_moda sfilate sfoderato sfoggiare sgambato sgualcito
shein shopper shopping shorts showroom silhouette sisley skinny slacciare slacciato slim slip smagliatura smalto
smanicato smoking sneaker sneakers sobrio sombrero soprabito soprascarpa sottana sottogiacca sottogonna sottoveste
sozzani spallina spalline spilla spillo spogliare spogliarsi spolverino sportswear stefanel stiletto stilismo stilista
stiloso stirare stiratura stivale stivaletto stoffa stola stone_island stradivarius strappato strascico strass
streetwear striminzito stringa stringate stropicciato stylist su_misura succinto suola superga supreme svasato svestirsi
swarovski swatch t_shirt tacchi_a_spillo tacchi_alti tacco tacco_dodici taffetà taglia taglia_forte taglia_unica
taglio_di_capelli tailleur tanga tartan taschino tatuaggio temu tendenza terranova tessile tessuto tezenis tiara tiffany
tight timberland tinta tinta_unita tod's toga tom_ford tomaia tonaca top top_model topless toppa total_black tracolla
trapuntato trasandato travestirsi trench trendy trikini trina trine tronchetto truccarsi trucco trussardi tshirt tubino
tulle tunica turbante tuta tutina tweed twinset ugg umbro uncinetto under_armour ungaro uniforme uniqlo upim valentino
vanity_fair vans veletta velluto velo versace vestaglia vestaglietta veste vestiario vestibilità vestire vestirsi
vestitini vestitino vestito vestito_da_sera vestito_nuovo vestitone vetrina via_condotti victoria's_secret vintage
vinted viscosa visiera vita_alta vita_bassa vogue volant vuitton westwood wintour woolrich yamamay yoox
yves_saint_laurent zaino zalando zampa_d'elefante zara zatterone zebrato zegna zeppa zip zoccolo

[fashion weak]
abbinato acquisti addosso ago allargare allungare antiquato appendere argentato attillata ballerina bellezza bolero
bordeaux bozzetto bucato calzante cambiare cambiarsi camoscio capo caschetto cavalli cerimonia chiodo classico collo
colorato colore commessa comodo completo copertina corto creazione cucitrice disegnare dorato estivo evangelista
fantasia femminile fila filo fiori firma firmata forbici fotografo fucsia gala grandi_magazzini griffata gusto icona
infilare intonare invernale lancio largo lavatrice logoro lotto lucido lungo lusso macchia macchiato mango maschile
mettere milano misura modello morbido nastro negozio nero nodo orli panni pelle piega piegare piume polo polso portare
posa provare quadretto quadri riga ritocco rivista roba rosa scozzese sensuale serata sexy sfilano sgargiante specchio
spogliato sportivo sposa stagione stendere stile stinto stonare stretta stretto stringere tasca togliere toilette
trasparente unisex usato vetrine viola vistoso
