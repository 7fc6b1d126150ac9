# English (US and UK) words, names and phrases that evoke each theme; "weak" ones only hint at it. Model-labelled.

[film names]
cinema film film_and_tv films hollywood movie movies movies_and_tv series shows television telly the_movies tv
tv_and_film tv_series tv_shows

[film]
a-lister a_clockwork_orange abc_news academy_award acting action_film action_hero action_movie actor actorly actress
adam_driver adam_sandler affleck ahsoka airbender al_pacino aladdin alan_alda almodovar amadeus amazing_race amc
american_beauty american_dad american_idol american_pie amy_adams anakin anchorman anchorwoman andor angelina
animal_house animated animation animator anime aniston anna_kendrick annabelle anne_hathaway annie_hall ant-man
antagonist antihero apatow apocalypse_now apollo_thirteen apple_tv aquaman aragorn argo ariel armageddon arnie arquette
arrested_development arthouse arya astaire attenborough audition audrey_hepburn austin_powers auteur avatar avengers
aykroyd b-movie baby_yoda bacall back_to_the_future backlot bad_boys bafta bake_off balboa baldwin bale bambi
band_of_brothers banderas barbarella barbie bardem barney barrymore bart batgirl batman batmobile batwoman baywatch bbc
beetlejuice bella_swan belushi ben-hur ben_affleck ben_stiller bergman best_actor best_picture bette_davis
better_call_saul betty_white beverly_hills_cop big_bang_theory big_bird big_brother big_daddy big_hero big_little_lies
big_screen bilbo bill_murray billy_madison binge binge-watch binge-watcher binge-watching bingeable biopic birdman
black_mirror black_panther black_widow blackadder blade_runner blair_witch blanchett blazing_saddles blockbuster blooper
blu-ray blue_bloods blues_brothers bluey bob's_burgers bob_ross boba_fett body_double boffo bogart bojack bollywood
bond_girl bond_villain borat boromir bourne box_office boxset boy_meets_world brad_pitt bradley_cooper brando braveheart
bravo breakfast_at_tiffany's breakfast_club breaking_bad bridgerton brie_larson britbox broadcast broadcaster
broadchurch brolin brooklyn_nine-nine brosnan bruce_almighty bruce_lee bruce_willis bruckheimer bueller buffy bugs_bunny
bullock bumblebee burt_reynolds burton buscemi butch_cassidy buzz_lightyear caan cable_news cable_tv caddyshack cagney
caine camcorder cameo camera cameraman camerawork cameron_diaz cannes capra captain_america captain_kirk captain_marvel
car_chase carell carrey carrie_fisher cartman cartoon cartoon_network cartoonist cary_grant casablanca casper cast
casting castmate catwoman cbeebies cbs celebrity celluloid cersei cgi chalamet chandler channel channel_surfing channing
chaplin character character_arc charlie's_angels charlie_brown charlize chastain cheadle chewbacca chewie chicago_fire
chick_flick chicken_run chris_evans chris_pratt chris_rock christian_bale chuck_norris chucky cillian cinderella cinema
cinemagoer cinemark cinematic cinematographer cinematography cinemax cinephile cineplex cineworld citizen_kane
clapperboard clark_gable clark_kent claymation cliffhanger clint_eastwood clooney close-up closeup closing_credits cnn
co-star cobra_kai coen colbert cold_open colin_firth colman columbo comedian comedy comedy_central commercial_break
conan connery contestant cookie_monster cooking_show coppola coraline corleone coronation_street cosby costanza costar
costner costume_drama courteney cranston criminal_minds critic crocodile_dundee crowe cruella crunchyroll csi culkin
cullen cult_classic cumberbatch curb_your_enthusiasm cusack daenerys daffy dafoe dalek damon dancing_with_the_stars
daniel_craig danny_devito daredevil dark_knight darth david_lynch dawson's_creek daytime_tv dc_comics de_niro
dead_poets_society deadpool degeneres del_toro deleted_scene demi_moore demogorgon dench deniro denzel depp dern
deschanel desperate_housewives despicable_me devito dexter diane_keaton dicaprio die_hard dinklage director
director's_cut directv dirty_dancing dirty_harry disney disney_plus dobby doc_brown doctor_strange doctor_who docudrama
documentary docuseries don_draper donald_duck donnie_darko dora dorothy dory dothraki double_feature doubtfire downey
downton downton_abbey dr_phil dr_strangelove draco drag_race drago dragon_ball drama dramatization dramedy dreamworks
dreyfus dreyfuss driscoll drive-in dub dubbing dumb_and_dumber dumbledore dumbo dune dunst duvall dvd dvr dwayne_johnson
dwight eastenders eastwood eddie_murphy edge_of_tomorrow edward_scissorhands eeyore efron eisenberg elaine_benes
elastigirl elba elle_woods ellen elmer_fudd elmo elphaba elsa emily_blunt emily_in_paris emma_stone emma_watson
emmerdale emmy emmy-winning emmys encanto end_credits episode erin_brockovich ewan ewok exorcist fallon family_feud
family_guy family_matters fanboy fandango fandom fargo farrell fassbender fast_and_furious fawlty_towers fear_factor
feature_film featurette fellini ferrell ferris ferris_bueller few_good_men field_of_dreams fiennes fight_club film
film_buff film_critic film_festival film_noir film_school film_set film_star filmable filmgoer filmic filming filmmaker
filmmaking filmography final_destination finale fincher finding_dory finding_nemo fiona first_blood firth fishburne
flashback flashdance flatscreen fleabag flick flintstones foley fonda fonz fonzie footage footloose forrest forrest_gump
foxx frankenstein frasier freaky_friday fresh_prince friday_night_lights frodo full_house full_metal_jacket furiosa
futurama gadot game_of_thrones game_show gandalf gandolfini gangster_film garfield gaston gene_wilder george_lucas gere
gervais gerwig get_smart ghibli ghostbusters ghostface giamatti gibson gilligan gilligan's_island gilmore gilmore_girls
gimli gina_davis gladiator glee glenn_close glinda godfather godzilla goku goldberg goldblum golden_girls golden_globe
goldfinger goldie_hawn gollum gomez_addams gone_girl gone_with_the_wind gong_show good_morning_america good_times
good_will_hunting goodfellas goofy goonies gosling gossip_girl gotham green_mile green_screen greenlight gremlins
greta_garbo grey's grey's_anatomy grinch griswold grogu gromit groot groucho groundhog_day gru guardians_of_the_galaxy
guest_star gump gunsmoke gwyneth gyllenhaal hackman hagrid halle_berry hamill han_solo hanks hannah_montana hannibal
happy_feet happy_gilmore harley_quinn harrelson harrison_ford harry_potter hasselhoff hathaway hawke hawkeye hawn hayek
hbo heath_ledger heisenberg helen_mirren hell's_kitchen hellboy hemsworth hepburn hermione heroine heston hgtv
hidden_figures hiddleston high_noon hitchcock hobbit hocus_pocus hoffman hogwarts hollyoaks hollywood home_alone
home_improvement homer hopkins horror horror_film horror_movie house_of_cards hugh_grant hulk hulu hunger_games
i'll_be_back i_am_legend i_love_lucy idris_elba imax imdb inception incredibles indiana_jones indie_film indy
infomercial ingrid_bergman interstellar iplayer iron_man itv jabba jack_black jack_nicholson jack_sparrow jackie_chan
jackman jafar james_bond james_cameron james_dean jamie_foxx jane_fonda jar_jar jason_bourne jaws jedi jennifer_lawrence
jeopardy jerry_maguire jerry_seinfeld jersey_shore jetsons jim_carrey jimmy_fallon joaquin jodie_foster joey_tribbiani
johansson john_candy john_wayne john_wick joker jolie jon_snow jon_stewart jonah_hill judge_judy judy_garland
julia_roberts julianne_moore julie_andrews jumanji jungle_book juno jurassic jurassic_park jurassic_world karate_kid
kardashian kate_winslet katniss keanu keaton keira kenobi kermit kevin_bacon kevin_hart khaleesi kidman kids'_show
kill_bill kilmer kimmel king_kong king_of_the_hill kingsman kirk klingon knightley knives_out kojak krabs kramer
krasinski kristen_stewart kubrick kudrow kung_fu_panda kunis kurosawa kurt_russell kutcher kylo la_la_land labeouf
lannister laserdisc lassie late_show laugh_track laurel_and_hardy law_and_order lead_actor lead_role leading_lady
leading_man leblanc lebowski lecter legally_blonde legolas leia leno leslie_knope lethal_weapon letterboxd letterman
lex_luthor liam_neeson lightning_mcqueen lights_camera_action lightsaber lilo lindsay_lohan lion_king lionsgate liotta
lisa_simpson little_mermaid little_women live-action livestream lohan lois_lane loki longoria looney_tunes
lord_of_the_rings lorelai lost_in_translation love_actually love_island lucasfilm lucille_ball lumiere lupita luthor
macaulay macgyver mad_max mad_men maggie_smith magneto mahershala main_character malcolm_in_the_middle maleficent malfoy
malkovich mamma_mia mandalorian marge margot margot_robbie marilyn mark_hamill marlon marty_mcfly marvel marvel_studios
mary_poppins masterchef matinee matlock matt_damon matt_leblanc matthew_perry maverick may_the_force mcadams mcavoy
mcconaughey mcdormand mcfly mcgonagall mckellen mclovin mcqueen mcu mean_girls meet_the_parents meg_ryan megamind
megan_fox megara megatron mel_gibson melissa_mccarthy melodrama men_in_black merida meryl method_acting mgm miami_vice
michael_bay michael_scott mickey mike_myers millennium_falcon minion miniseries minnie minority_report mirabel miramax
mirren miscast miss_piggy mission_impossible mister_rogers miyazaki moana mockumentary modern_family momoa moneyball
monica_geller monroe monsters_inc montage monty_python morgan_freeman morpheus morticia morty moulin_rouge movie
movie_night movie_star movie_theater moviegoer moviegoing moviemaking mowgli mr_bean mrs_doubtfire mtv mufasa mulan
mulder multiplex munsters muppet muppets mythbusters napoleon_dynamite narcos narration narrator naruto natalie_portman
national_treasure nbc ncis neeson nemo neo netflix network_tv new_girl newscast newscaster newsreader newsreel nicholson
nickelodeon nicolas_cage nielsen night_court nightcrawler nimoy noir nolan norman_bates nosferatu notting_hill
now_showing obi-wan ocean's_eleven odenkirk odeon office_space offscreen olaf oldman olivier olsen one_piece only_fools
onscreen opening_credits opening_night opening_scene oppenheimer oprah optimus orson ortega oscar oscar-winning oscars
outer_banks outlander outtake overact owen_wilson oz ozark pacino paddington padme palpatine paltrow paparazzi paramount
parks_and_recreation patrick_star pattinson paul_newman paul_rudd paw_patrol pay-per-view pbs peaky_blinders
pearl_harbor pedro_pascal peele peeta pennywise peppa pesci peter_griffin peter_pan peter_parker pfeiffer phineas phoebe
phoebe_buffay picard pikachu pinewood pink_panther pinkman pinocchio pirates_of_the_caribbean pitch_perfect pitt pixar
planet_of_the_apes plot plot_hole plot_twist plotline poehler point_break poirot poitier pokemon polanski poltergeist
pooh popcorn popeye portman post-credits postproduction potter power_rangers powerpuff pratt predator_movie premiere
preproduction prequel presenter pretty_woman price_is_right prime_time prime_video primetime princess_bride prison_break
producer project_runway projectionist projector protagonist psycho pugh pulp_fiction pumbaa punisher quasimodo queer_eye
quiz_show rachel_green radcliffe raging_bull rain_man ralph_fiennes rambo rami_malek rapunzel ratatouille rating razzies
reacher real_housewives reality_show reality_tv rear_window reboot recast red_carpet redbox redford reese_witherspoon
reeves remake remaster remember_the_titans remote remote_control rerun reservoir_dogs reshoot rewatch rewatchable rhimes
rick_and_morty rickman riddler ridley_scott ripley risky_business riverdale robert_downey robin_williams robocop
rocky_balboa rocky_horror rogen rogue_one roku role rom-com rom_com roman_holiday romcom rory_gilmore roseanne
ross_geller rotten_tomatoes rowan_atkinson rudd ruffalo rugrats rupaul russell_crowe ryan_reynolds samwise sandler
sandlot sansa saoirse sarandon saruman saturday_night_live saul_goodman sauron saved_by_the_bell saving_private_ryan
scarface scarlett scary_movie scene scene-stealer schindler's_list schitt's_creek school_of_rock schwarzenegger
schwimmer sci-fi scooby scooby-doo scorsese scrat screen screen_test screener screening screenplay screentime
screenwriter screenwriting script scriptwriter scriptwriting scully seacrest sean_penn season season_finale seinfeld
selleck sequel series series_finale serpico sesame_street seth_rogen severance sex_and_the_city shark_tank shatner
shawshank shawshank_redemption sheldon sheldon_cooper sherlock shonda short_film show showbiz showreel showrunner
showstopper showtime shrek shutter_island shyamalan sidekick sigourney silent_film silver_screen simba simpsons
sister_act sitcom sith sixteen_candles sixth_sense skeletor skyfall skywalker slapstick sleeping_beauty slow_motion
slumdog smallville smaug smeagol smurfs snape snl snoopy snow_white soap_opera soderbergh sons_of_anarchy sopranos
sorkin sound_of_music soundstage soundtrack south_park space_jam spacey special_effects spider-man spiderman spielberg
spike_lee spin-off spinoff spirited_away spock spoiler spongebob squid_game squidward stagehand stagey stallone stan_lee
stand_by_me stanley_tucci star star_trek star_wars stardom starlet starring starz statham step_brothers steve_carell
steve_martin stewie stiller stop-motion stormtrooper storyboard storyline stranger_things stream streamer streaming
streep stunt stunt_double stuntman stuntwoman subplot subtitle suicide_squad sulley sundance superbad supergirl
superhero superman superstar supervillain supporting_actor swayze sweeney swinton sylvester syndicate syndication
talk_show talkie tarantino tardis targaryen tarzan taskmaster tbs tcm tearjerker teaser technicolor ted_lasso telecast
telenovela teleplay teleprompter telethon teletubbies teletubby televise television telly tennant terminator thanos
the_bachelor the_bear the_boys the_credits the_crown the_dark_knight the_exorcist the_hunger_games the_lion_king
the_matrix the_mummy the_notebook the_office the_sandlot the_shining the_voice the_walking_dead the_wire
the_wizard_of_oz theater theatre theatrical thelma theron thespian thor three's_company threequel thriller thurman tiana
tiger_king tigger tim_burton timon timothee tin_man tina_fey tinkerbell titanic tivo tlc tobey tom_and_jerry tom_cruise
tom_hanks tom_holland tommy_lee_jones tonight_show tony_soprano tony_stark tootsie top_chef top_gear top_gun
total_recall totoro toy_story tracy_morgan trailer training_day trainspotting transformers travolta trebek trekkie
tribeca trilogy tron true_blood true_detective true_grit true_lies truman_show tubi tucci tv tv_show tweety
twilight_zone twin_peaks typecast tyrion ugly_betty uhura uma_thurman universal_studios unscripted unwatchable urkel
ursula vader val_kilmer vampire_diaries vcr veep vergara vfx vhs videotape viewer viewership villain villeneuve
vin_diesel viola_davis vito voice_actor voiceover voldemort wahlberg wakanda walk_of_fame walken walking_dead wall-e
walt walt_disney walter_white wandavision warner watch watchable watchlist wayans wayne's_world wazowski weasley weaver
webisode webseries wedding_crashers wednesday_addams welles wes_anderson west_side_story west_wing western westeros
westworld wheel_of_fortune whitaker white_chicks white_lotus whodunit whoopi wicked_witch widescreen wiig will_smith
willem willis willy_wonka winfrey winona winslet winterfell witherspoon wizard_of_oz wolverine wonder_woman wonder_years
wonka woody_allen wookiee wreck-it_ralph x-files x-men xena yoda yogi you've_got_mail young_sheldon youtube yzma
zac_efron zellweger zemeckis zendaya zoidberg zombieland zoolander zootopia zorro zuko

[film weak]
act action ad adaptation advert airing airplane alien anchor annie apollo applause archer arnold arrival audience award
bachelor bachelorette bean bender betty biff billing blade bloopers bomb bond borg brad brave bridesmaids bridget bruce
burns cable cancel caption captioning carrie cars casino cast_away cheers cheesy chicago chinatown classic cliche climax
clip clue clueless coco comic coming_soon commercial conjuring costume couch credits creed crew cringe criterion cruise
curtis cut dallas dc debut deleted dialogue diesel direct directing dodgeball dracula dynasty edit editor elf emma
endgame ending entertain entertainment epic euphoria extra extras fame famous fan fantasy feature flanders flash flop
ford foreshadow fox frame franchise freddy friends frozen fury gaffer garland genre ghost gomez gravity grease gripping
hairspray hallmark hamilton happy_days harrison heartthrob heat heist hercules hero holes holmes hook host hunt ice_age
improv independence_day inside_out ivy jason jennifer jerry jessica jim joey johnny julia kenny kevin lawrence lead lens
leo leonardo lighting lineup lost lucas luke madagascar magnum makeup marty mash mask masterpiece mater matrix maui max
mel memento michelle minions misery monica monologue moonlight morgan murphy musical myers mystery newman news nicole
nominate nomination nominee nope notebook overrated pan parasite parody pause peacock performance phoenix picture pilot
plankton platoon pocahontas portray portrayal predator predictable preview prime produce production prop psych quagmire
quentin rachel reality recap reel rehearse release renew rent rerelease reveal review revival rewind rob robin rock
rocky ross rush_hour saga sandra satire saw scoop scream scrubs sean set shameless shoot shot signs slasher smith snub
soap sofa soul speed spider split spoil spoof spotlight stan stark starred stewart stitch stooges studio succession
suits survivor suspense swanson syndicated take taken tangled tape taxi_driver ted thing ticket titans tom tune twilight
twist twister underrated usher vertigo video villainous wayne wednesday wicked wilson winner wire woody yellowjackets
yellowstone zombie

[sports names]
athletes athletics olympics sport sports sports_and_games the_olympics

[sports]
a-rod aaron_judge abseil ace_serve adidas aerobics afc agassi aikido airball ajax alcaraz ali all-american all-star
all_blacks alley-oop alonso alpine_skiing andretti anfield antetokounmpo archer archery arena armband arnold_palmer
arsenal ascot ashe asics aston_villa astros at-bat athlete athletic athletically athleticism athletics atp
australian_open away_game babe_ruth backboard backcourt backfield backflip backhand backspin backstretch backstroke
backswing badminton balance_beam ball ball_four ball_game ballboy baller ballfield ballgame ballhandler ballpark
ballplayer barbell barca barkley barry_bonds baseball baseman basepath bases bases_loaded basketball baton_pass batsman
batter batter_up batting batting_average bayern bayern_munich beckenbauer beckham belichick bellingham belmont
bench-press bench_press benchwarmer benfica bengal bengals benzema berra biathlon bicycle_kick biles billiards birdie
black_belt blackhawks bleachers blowout bo_jackson bobsled bobsleigh bodybuilder bodybuilding bodyslam boeheim bogey
bonspiel borg botham bottom_of_the_ninth bouldering bowl_game bowler bowling box_score boxer boxing boxing_ring
bracketology bradshaw brady braves breaststroke brees broncos bronze_medal bruins bryant bryce_harper buccaneers
buckeyes bucs buffon bullpen bundesliga bunt burpee buzzer-beater buzzer_beater caddie caddy caitlin_clark canadiens
canelo canoeing canseco cantona canucks carmelo cartwheel catcher cavaliers cavs celtics center_field centerfield
centerfielder chamberlain champ champion champions_league championship changeup checkered_flag cheerleader cheerleading
chelsea chicago_bears chicago_bulls chicago_cubs chiefs chip_shot chokehold clean_sheet cleats clemens clemente clemson
climbing clubhouse coach coaching coin_toss comaneci comeback compete competition contact_sport contender cooperstown
corner_kick corner_shot cornerback court courtside cricket cricketer crimson_tide croquet cross-check cross_country
crossbar crossfit cruyff curling curveball cycling cyclist dak dallas_cowboys darts daytona deadlift decathlon defence
defender defense defensive_line deke derby derek_jeter designated_hitter deuce diamondbacks dimaggio discus disqualify
ditka diver diving djokovic dodgeball dodgers doncic doping dortmund double_play doubleheader downfield draft_pick
dressage dribble dribbler driving_range drop_kick dropkick dugout dumbbell dunk dunker durant dwyane eagles_fan
earnhardt eli_manning elway embiid end_zone endzone epl equaliser equalizer equestrian espn esports evert everton
exercise extra_innings extra_point extra_time fa_cup face-off faceoff fadeaway fair_catch fairway false_start
fantasy_football fast_break fastball favre featherweight federer fencer fencing fenway ferguson field_goal fielder
fieldhouse fifa figure_skating final_four final_score final_whistle finalist finish_line first_base first_down
first_half first_place fitness five-iron flag_football flintoff fly_ball flyweight foden football footballer footy
forehand formula_one forty-niners foul foul_ball four-peat fourth_down frazier free_agency free_agent free_kick
free_throw free_throws freestyle french_open frisbee frontcourt full_court fullback fullcourt fumble furlong futsal game
game-winner game_day game_set_match game_winner gameday gameplan gascoigne gatorade gauff gazza gehrig gerrard giannis
giggs gloves_off go_team goal goal-line goal_kick goal_line goal_post goalie goalkeeper goalkeeping goalless goalmouth
goalpost goalscorer goaltender goaltending gold_medal golden_state golf golf_course golfer grand_national grand_prix
grand_slam grandmaster grandstand grappler green_bay green_jacket gretzky gridiron griffey gronk gronkowski ground_ball
grounder guardiola gutterball gym gymnasium gymnast gymnastics haaland hail_mary half-marathon half-time half_court
half_marathon halfback halfcourt halfpipe halftime hall_of_fame handball handstand hank_aaron hardball hardcourt
harry_kane hat-trick hat_trick head_coach header heavyweight heisman heptathlon high_jump hitter hockey hole_in_one
holyfield home_crowd home_field home_game home_opener home_plate home_run home_stretch home_team homer homerun homestand
homestretch hooligan hoop hoopster horse_racing huddle hulk_hogan hurdle hurdler ibrahimovic ice_hockey ice_rink
ice_skating inbounds indycar infield infielder iniesta injury_time inning instant_replay inter_miami intercept
interception intramural ioc ipl ironman iverson jackie_robinson javelin jayhawks jesse_owens jeter jiu-jitsu jiujitsu
jock jockey jockstrap joe_montana jog jogger jogging john_cena jokic jordan jordan_spieth judo judoka jujitsu juke
jumbotron jump_shot jumpshot juventus kaepernick kansas_city_chiefs karate karateka kareem kawhi kayaker kayaking kelce
kentucky_derby kershaw kettlebell kick kickball kickboxer kickboxing kicker kickflip kickoff kipchoge kitesurfing
klitschko klopp knicks knock_out knockout knuckleball kobe kohli koufax kung_fu kyrie la_liga lacrosse lakers
lamar_jackson lambeau lampard lance_armstrong larry_bird layup leaderboard leadoff league lebron leclerc ledecky
left_field left_hook lefthander lewandowski lewis_hamilton libero lightweight lillard line_drive line_judge linebacker
lineker lineman lineout linesman lineup little_league liverpool lob locker_room lombardi long-distance_runner long_jump
lpga luge luka magic_johnson mahomes major_league man_city man_of_the_match man_united manchester_united maple_leafs
maradona marathon marathoner march_madness mariners marino marlins martial_arts mascot match match_point matchday
matchup mavs mayweather mbappé mcdavid mcenroe mcgregor mcgwire mcilroy mclaren medal medal_ceremony medalist medallist
messi mets miami_heat michael_jordan mickelson mickey_mantle middleweight midfield midfielder minor_league mlb mls mma
mo_farah modric motocross motogp motorsport mourinho mouthguard muhammad_ali mulligan murray mvp nadal namath napoli
nascar national_title navratilova nba ncaa netball neymar nfc nfl nhl nhl_draft nicklaus nike niners no-hitter no-look
nolan_ryan nothing_but_net nowitzki offense offseason offside ohtani oilers old_trafford olympiad olympian olympic
olympics onside onside_kick opponent orioles out_of_bounds outbox outfield outfielder outfielders outplay outrun
outscore ovechkin overhand overtime overtime_win own_goal pace_car paceman pacers packers pacquiao padel padres
paintball paralympian paralympic paralympics parkour pass_rush passer pats pele peloton pelé penalty penalty_box
penalty_kick pennant pentathlon pep_band pep_talk personal_best personal_foul personal_record personal_trainer peyton
peyton_manning pga phelps phillies photo-finish photo_finish pick-six pickleball pigskin pilates pinch-hit pinch_hitter
ping-pong pippen pit_crew pit_stop pitch pitcher pitching placekicker play-by-play play_ball playbook player playmaker
playoff podium point_guard pole_position pole_vault polo pommel pool pop_fly popovich postgame postseason power_play
powerlifter powerlifting powerplay preakness pregame premier_league preseason pro_bowl prost psg puck pulisic pullup
punt punt_return punter purdy push-up pushup putt putter putting_green qualifier quarter-final quarterback
quarterbacking quarterfinal race racecar racecourse racehorse racer racetrack racewalk racing racket racquet racquetball
raducanu rafting rally rapinoe rashford rbi real_madrid rebound rebounder red_card red_sox red_wings red_zone redshirt
reebok ref referee regatta relay relegate relegation rematch ringside rink ripken road_game rodeo rodgers rodman
rollerblade ronaldinho ronaldo rookie rooney rose_bowl rounders roundhouse rousey rower rowing rugby run_rate runner
runner-up running_back rushing_yards ryder_cup sabalenka saban sacked_quarterback sailing saka salah sampras sand_trap
saquon scheffler schumacher score scoreboard scorecard scorekeeper scoreless scoreline scorer scrimmage scrum scuba
seahawks season_opener season_ticket seattle_sounders second_base second_half second_place semi-final semifinal senna
serena serena_williams shaq shaquille sharapova shearer shin_guard shinguard shinny shoot-out shootout shortstop
shot_clock shot_put showjumping shutout shuttlecock sideline silver_medal silverstone situp six_nations sixers skate
skateboard skateboarder skateboarding skater skating skeet ski skier skiing skydiving slalom slam-dunk slam_dunk
slap_shot slapshot slugfest slugger snooker snowboard snowboarder snowboarding snowshoe soccer softball somersault
sooners sosa southgate southpaw sox spalding spar spectator speed_skating speedskater speedway spieth spike_ball sport
sporting sportsbook sportscaster sportscenter sportsman sportsmanship sportswoman sportswriter sporty sprint sprinter
spurs squat stadium stanley_cup starting_block starting_line starting_lineup starting_pitcher steal_bases steal_second
steelers steeplechase steph steph_curry stickball stolen_base strava strike_out strike_three strike_zone strikeout
striker strongman suarez sudden_death sumo super_bowl superbowl suplex surf surfboard surfer surfing swiatek swim
swimmer swimming t-ball table_tennis tackle taekwondo tag_team tailgate take_gold tar_heels tatum team teammate tebow
tee tee_off tendulkar tennis test_match texans the_ashes third_base third_strike three-peat three-point three-pointer
three_pointer throw-in tie_game tiebreak tiebreaker tiger_woods tight_end timberwolves timeout tip-off tipoff
title_fight titleist toboggan tom_brady tony_hawk topspin tottenham touchdown touchline tour_de_france tournament
tourney track_and_field track_meet trail_blazers training trampoline transfer_window travis_kelce treadmill triathlete
triathlon trifecta triple-double triple_crown triple_jump triple_play trophy twickenham two-point tyreek tyson uefa ufc
ultramarathon umbro umpire unbeaten undefeated under_armour under_par underdog unitas unranked unseeded unsportsmanlike
uppercut us_open usain usain_bolt var varsity velodrome venus_williams verstappen vettel victory_lap vikings_fan volley
volleyball volleyer vonn wakeboarding walk-off walkover warm_up warmup water_polo weightlifter weightlifting
welterweight wembanyama wembley wemby wenger west_ham westbrook white_sox wicket wicketkeeper wide_receiver wideout
wimbledon win win_gold wind_sprint windsurfing winger winless winner winter_olympics wnba work_out workout
world_champion world_cup world_record world_series wrestle wrestlemania wrestler wrestling wrexham wrigley wta wwe xavi
yamal yankee yankees yao_ming yard_line yardage yellow_card yoga yogi_berra yorker zamboni zidane zlatan zverev

[sports weak]
aaron ace advance agility amateur anaheim angels angler armstrong assist atlanta attack augusta backup balk baltimore
barcelona base baseline basket bat batted bears beat bench bet bicycle bike biker bills blitz block blocker blues bolt
boston bounce bracket brawl brewers bronze browns bucks buffalo bulls burrow buzzer calgary cap capitals caps captain
cardinals carolina catch celebrate celtic center challenge chargers cheer chip choke cincinnati cleveland clinch
clippers clobber closer club clutch colts commanders conference contest coordinator corner cowboys coyotes cramp
crossover crowd crush cubs cup curry dallas dart dash defeat deflect denver detroit devils dive division dolphins
dominate doubles draft draw drill drive drop ducks duel eagles edge edmonton ejection eliminate endurance error falcons
fame fan fast field fight final fit flag flames flyers foreman forfeit forward franchise gain gators giants glory glove
goat goggles gold grapple grizzlies guard guardians hamm hamstring harden hawks heat helmet hit homers hook hornets
houston hustle indiana injury islanders jab jaguars jays jazz jersey jets jump kansas keeper kings kit knee knights
kraken lane lap lead legend letterman lift lightning lions longhorns lose loser loss madden magic manager manning mat
mavericks meet mile milwaukee miss montana mound muscle nationals net nets nil nuggets nutmeg oakland opener osaka
outlast overthrow pace paddle pads panthers par pass patriots pelicans penguins period philly pin pirates pistons
pittsburgh play point practice practise predators pro prospect punch qualify quarter raiders rams rangers rank ranking
raptors ravens rays receiver record reds reliever retire ride ring rival rivalry rockets roster round rout routine
royals run rush rusty sabres sack saints save scout seahawk season seattle seed semis senators series serve set sharks
shoot shooter shot silver sinker sinner slam slide slump smash snap speed spike spin spiral sprain squash stamina stars
starter steal streak stretch stride strike stun subbed substitute suns supporter sweat sweep swing tag tampa tap thrash
throw throwing thunder tie tiger tigers timer titans title toronto toss track trade train trainer trounce trout tryout
turf turnover turnovers twins united upset vanquish vault versus veteran victorious victory vikings vs warriors whistle
wildcard wilt wizards wolverines woods yanks yard yards zone

[food names]
eating food food_and_drink food_and_drinks foods foods_and_drinks gastronomy grub meals snacks things_to_eat

[food]
acai affogato aftertaste agave aioli air_fryer airfryer al_dente alcohol alcoholic ale alfredo all_you_can_eat almond
almond_milk amaretto americano anchovy andouille angel_food antipasto aperitif aperol appetiser appetite appetizer
appetizing apple apple_juice apple_pie applebee's applesauce apricot arby's arepa artichoke arugula asiago asparagus
au_gratin aubergine avocado avocado_toast bacardi bacon bagel baguette baileys bake baked_beans baked_potato baker
bakery baking baklava balsamic banana banana_bread banana_split bangers_and_mash banquet bar barbecue barbeque barista
barley bartend bartender basil baste bay_leaf bbq bean beef beefsteak beefy beer beet beetroot beignet bellini
ben_and_jerry ben_and_jerry's bento berry beverage bibimbap big_mac binge-eat birthday_cake biryani biscotti biscuit
bisque bistro blackberry blanch blender blintz bloody_mary blt blue_cheese blueberry boba boil bok_choy bolognese
bon_appetit bonbon booze boozy borscht bottle bottoms_up bouillon bourbon bourdain bowl boysenberry braise bran brandy
bratwurst bread breadcrumb breadstick breakfast brew brewer brewery brewski brie brine brioche brisket broccoli broil
broth brownie brunch bruschetta brussels_sprouts bubble_tea bubblegum bud_light budweiser buffalo_wings buffet bulgogi
bun burger burger_king burnt burrito butcher butter butterfinger buttermilk butternut butterscotch buttery butty cabbage
cabernet cacao cadbury caesar_salad cafe caffeinated café cajun cake calamari calorie calzone camembert campbell's
candied candy candy_bar cannoli cantaloupe canteen cappuccino capri_sun caramel caramelize carb carbonara carbonated
cardamom carrot carryout carvery cashew cassava casserole cater caterer catering cauliflower caviar cayenne celeriac
celery cereal ceviche chai chalupa chamomile champagne charbroiled charcuterie chard chardonnay cheddar cheerio cheerios
cheese cheeseburger cheesecake cheesesteak cheesy cheeto cheetos cheez-it chef cherry chew chewy chianti chick-fil-a
chicken chickpea chicory chili chili's chilli chimichanga chip chipotle chippy chips chive chobani chocoholic chocolate
chocolatey chomp chopstick chorizo chow chow_down chow_mein chowder chug churro chutney ciabatta cider cilantro cinnabon
cinnamon cinnamon_roll citrus clam clementine clove cobbler coca-cola cocktail cocoa coconut cod coffee coffeehouse
coffeemaker coffeepot cognac coke cola colander cold_brew coleslaw collard comfort_food compote condiment confection
confectionery cook cookbook cookery cookie cooking cookout cookware coors coriander corkscrew corn corn_dog cornbread
corndog corned_beef cornflake cornmeal cotton_candy courgette couscous crab cracker cranberry crave craving crawfish
cream creamer creamy creme cremini crepe crisps crispy crockpot croissant crouton crudite cruller crumb crumpet crunchy
crust cuban_sandwich cucumber cuisine culinary culver's cumin cupcake cuppa currant curry custard cutlery cutlet
daiquiri dairy dairy_queen dasani decaf decanter deep-fry deep_dish delectable deli delicacy delicious delish deliveroo
denny's dessert devein deviled devour diet dijon dill dim_sum dine diner dining dinner dinnertime dinnerware dip dish
distillery domino's donut doordash dorito doritos dough doughnut dr_pepper drink drinkable drinker drive-thru drumstick
drunk drunken dumpling dunkin dunkin' durian earl_grey eat eater eatery eclair edamame edible egg egg_roll eggnog eggo
eggplant elderberry empanada enchilada endive entree entrée escargot espresso evian evoo fajita falafel famished fanta
fast_food fava feast fennel ferment feta fettuccine fieri fig filet fillet fish fish_and_chips fish_taco five_guys fizz
fizzy flan flapjack flatbread flavor flavorful flavour flour focaccia folgers fondant fondue food food_truck foodie
foodstuff fork frankfurter frappe frappuccino french_fries french_toast fridge fried fries fritos frittata fritter
frosting froyo fruit fruitcake fry fryer frying_pan fudge full_english funyuns ganache garbanzo garlic garlicky garnish
gastronomy gatorade gazpacho gelatin gelato ghee gherkin gin ginger ginger_ale gingerbread gluten gluten-free glutton
gluttony gnocchi goat_cheese gobble godiva gooseberry gordon_ramsay gorgonzola gouda goulash gourmet graham_cracker
granola grape grapefruit gravlax gravy greasy greggs griddle grill grilled_cheese grits grocer grocery grub grubhub
gruel gruyere guac guacamole guava guinness gulp gumball gumbo gumdrop gummies gummy guzzle gyoza gyro haagen-dazs
habanero haddock haggis halal halibut halloumi ham hamburger hangover hangry happy_hour happy_meal hard-boiled hardee's
haribo hash_brown hashbrown hazelnut heineken heinz hennessy herb herring hershey hershey's hoagie hobnob hoisin
hollandaise home-cooked homemade honey honeydew hooters horchata hors_d'oeuvres horseradish hot_chocolate hot_dog
hot_sauce hotcake hotdog huckleberry hummus hunger hungry hushpuppy ice_cream iced_tea icing ihop imbibe in-n-out
inedible ingredient ipa jack_daniels jackfruit jagermeister jalapeno jam jambalaya jamie_oliver jawbreaker jell-o jello
jelly jellybean jerky jersey_mike's jicama juice juicy julep julia_child junk_food kabob kahlua kale kebab keg kellogg's
ketchup keto kettle kettle_corn keurig kfc kidney_bean kielbasa kimchi kitchen kitkat kiwi knead kohlrabi kombucha
kool-aid korma kosher kraft krispies krispy_kreme kumquat lactose ladle lagasse lager lamb lard lasagna lasagne lassi
latke latte lay's leek leftover leftovers lemon lemonade lentil lettuce licorice lime limeade linguine lipton liqueur
liquor little_caesars lo_mein loaf lobster lollipop lox lucky_charms lunch lunchables lunchbox luncheon lunchmeat
lunchtime lychee mac_and_cheese macadamia macaron macaroni macaroon macchiato mackerel main_course malbec malt mango
maple_syrup margarine margarita marinade marinara marinate marmalade marmite marsala marshmallow martini marzipan masala
mascarpone mashed mashed_potatoes matcha mayo mayonnaise mcdonald's mcdonalds mcflurry mcmuffin mcnugget mcrib mead meal
mealtime meat meatball meatloaf meaty medium_rare melon menu meringue merlot mezcal michelin michelob microwave milk
milkshake millet mimosa mince minestrone mint minty miso mmm mocha mochi mocktail modelo mojito molasses moonshine
moscato mountain_dew mousse mouthful mouthwatering mozzarella muesli muffin munch munchies mushroom mussel mustard
mutton naan nacho nando's napkin nectarine negroni nescafe nespresso nesquik nestle nibble nightcap nonalcoholic noodle
nosh nougat nugget nut nutella nutmeg nutrition nutritious oat oatmeal oats okra olive olive_garden olive_oil omelet
omelette on_the_rocks onion onion_rings oolong orange orange_juice oregano oreo ottolenghi oven overcook overcooked
overeat oyster pad_thai paella palatable palate pancake paneer panera panini panko pantry papa_john's papaya paprika
parboil parfait parmesan parsley parsnip pasta pastrami pastry pasty patisserie pb pea peach peanut peanut_butter pear
pecan peckish penne pepper pepperidge peppermint pepperoni pepsi perrier persimmon pescatarian pesto pho pickle pickled
picnic pie pierogi pig_out pilaf pillsbury pilsner pina_colada pineapple pinot pint piping_hot pistachio pita pizza
pizza_hut pizzeria plantain plate platter plum poach poblano polenta pomegranate pop-tart pop_tart popcorn popeyes
popover popsicle pork pork_chop porridge portobello pot_pie pot_roast potato potluck potpie poutine praline prawn
preheat pretzel prime_rib pringles prosciutto prosecco provolone pub pudding pulled_pork pumpernickel pumpkin punch_bowl
puree quaff quench quesadilla quiche quince quinoa quiznos radish ragu raisin ramen ramsay ranch_dressing rancid
raspberry ravenous ravioli recipe red_bull red_lobster red_wine reese's reheat restaurant reuben rhubarb rib-eye ribena
ribeye rice ricotta riesling rigatoni ripe risotto roast roasted romaine root_beer rose_wine rosemary rotisserie roux
rum rutabaga rye s'more saffron salad salami salmon salsa salt saltine salty samosa sandwich sangria sardine sarnie
sashimi sauce saucepan sauerkraut sausage saute sauté sauvignon savory savoury scallion scallop scarf_down schmear
schnapps schnitzel scone scotch scrambled scrambled_eggs scrumptious seafood sear seasoning seltzer sesame shake_shack
shallot shawarma shellfish sherbet sherry shiitake shortbread shortcake shrimp side_dish simmer sip sirloin sizzle
skillet skittles slaw slice sloppy_joe slurp slurpee slushie slushy smirnoff smoothie smores smorgasbord snack snacking
snapple snickerdoodle snickers snow_cone sober soda soft_drink sommelier sorbet souffle soul_food soup sour sour_cream
sourdough soy soy_sauce soybean spaghetti sparkling_water spatula spearmint spice spicy spinach spoon spring_roll sprite
spritz spud sriracha stale starbucks starburst starve starving steak steakhouse stew stir-fry stove strawberry
stroganoff stromboli strudel stuffing sub_sandwich succulent sugar sugary sundae sunday_roast supermarket supper sushi
sweet sweet_potato sweet_tooth sweeten sweetener sweets swig swordfish syrup syrupy t-bone tabasco tablespoon taco
taco_bell taffy tahini takeaway takeout tamale tamarind tangerine tangy tapa tapioca taqueria tart tartare taste
taste_buds tastebud tasteless tasty tater tater_tots tea teabag teacup teapot teaspoon teatime tempura tenderize
tenderloin tequila teriyaki thin_mints thirst thirsty thyme tikka tilapia tipsy tiramisu toast toaster toastie toblerone
toffee tofu tomato topping tortellini tortilla tostada tostitos trader_joe's trail_mix trifle tripe tropicana trout
truffle tuna tupperware turkey turkey_dinner turmeric turnip twinkie twix twizzlers tzatziki uber_eats udon umami
undercooked underdone unsalted vanilla veal veg vegan vegetable vegetarian veggie velveeta venison vermouth vinaigrette
vindaloo vinegar vodka wafer waffle waffle_house wagamama waiter waitress walnut wasabi watercress watermelon weetabix
well-done wendy's whataburger wheat wheaties whipped_cream whisk whiskey whisky white_castle white_claw white_wine
whole_foods whopper wiener wine winery wingstop wok wonton wurst yam yeast yoghurt yogurt yolk yoplait yuca yum yummers
yummy zest zesty zinfandel ziti zucchini

[food weak]
aisle apron aroma batch bite bitter bitters bland blend bologna bottomless brand bubbly burn caloric can caper carton
carve cheers chestnut chewing chill chilled chop chunk chunky cold cone cooked corona course crisp crock crumble crumbly
crunch cup danish dash date delightful delivery dice disgusting dominos dressing drizzle duck dunk fat fattening feed
filling flaky flavors flip flounder fragrant freezer fresh frozen fruity full glass glaze gnaw gorge grate grind gross
ground hash hearty helping homegrown hops host hot ice jar java kernel knife lawson lick lite lukewarm mandarin market
mash melt mild milky_way mix moist mold moldy morsel mug mulled nom nourish nutty oil order organic pack pan patty peel
pinch pinto pitcher pod pop portion pot pour powder prep produce prune ration raw recall refill relish reservation rib
ribs rind ripen rise ritz roll rotten sake sample sampler saucy savor savour scoop scramble season seconds serve serving
shake shortening shot shredded skewer slider smell smoked smoky soggy sonic spam spill spoil spoonful spread sprinkle
sprinkles sprouts squash squid starch starter steam steamed stir stout straw stuffed sub subway swallow tab table tap
tasting tender thaw tip tonic tray treat turnover utensil water whip wholesome wing wings wolf wrap

[music names]
bands instruments music musical_instruments musicians pop_music singers singing song songs tunes

[music]
a-ha a_cappella abba abbey_road ac/dc acapella accompaniment accompanist accordion accordionist acdc acoustic acoustics
adagio adam_levine adele aerosmith afrobeat aguilera air_guitar akon alabama_shakes alan_jackson alanis album aldean
alice_cooper alice_in_chains alicia_keys allegro allman_brothers alt-rock alto amazing_grace american_pie amp amplifier
amy_winehouse andante anthem anthemic arctic_monkeys aretha aretha_franklin aria ariana ariana_grande armstrong arpeggio
arranger atonal audiophile audioslave autotune avenged_sevenfold avicii avril axl b-side b_flat baby_shark bach
bacharach bachata backbeat backing_track backstreet_boys backup_singer bad_brains bad_bunny bad_romance bagpipe bagpipes
ballad balladeer ballet band bandcamp bandleader bandmate bandstand banger bangles banjo banjoist barbershop barbra
baritone barry_white bartok basie bass bass_drum bass_guitar bassist bassline bassoon bassoonist bb_king beach_boys
beastie_boys beat beatbox beatboxer beatle beatlemania beatles bebe_rexha bebop bee_gees beethoven belt_out benatar
benson_boone berlioz bernstein beyonce beyoncé bgm bieber big_band big_sean biggie billboard billie billie_eilish
billie_holiday billie_jean billy_joel bing_crosby bizet bjork björk black_eyed_peas black_sabbath blackpink
blake_shelton blank_space blink-182 blondie blue_oyster_cult blue_suede_shoes bluegrass blues bluesman bluesy bob_dylan
bob_marley bocelli bohemian_rhapsody bolero bon_jovi bongo bonnaroo bono boogie boombox bop born_in_the_usa born_to_run
bose bossa_nova bowie boy_band boy_george boyz_ii_men boyzone brad_paisley brahms brass_band britney britney_spears
britpop broadway brooks_and_dunn brubeck bruce_springsteen bruno_mars bts buble buddy_holly buffett bugle bugler busk
busker busta_rhymes c_major cabaret cadenza cage_the_elephant call_me_maybe callas calvin_harris calypso camila_cabello
cantata capaldi cardi cardi_b carey carly_simon carnegie_hall carol carole_king caroler caroling carpenters
carrie_underwood cassette castanet cat_stevens catchy cd celine cellist cello chainsmokers chance_the_rapper chappell
chappell_roan charli chart cher chesney childish_gambino choir choirboy choirmaster chopin choral chorale chord
chorister chorus chris_brown chris_stapleton christina_aguilera chromatic chuck_berry cimbalom clapton clarinet
clarinetist clarkson classic_rock classical clef coachella cobain coda coldplay coltrane compose composer concert
concertgoer concertina concertmaster concerto conductor conga contralto coolio copland cornet costello counterpoint
counting_crows country_music country_song cowbell creedence crescendo croon crooner cumbia cymbal cyndi cypress_hill
daft_punk dan_and_shay dance dancer dancing_queen dave_matthews_band david_bowie death_metal debussy deejay deezer
def_jam def_leppard demi_lovato depeche_mode descant despacito destiny's_child diana_ross diatonic diddy didgeridoo
dierks diminuendo dion diplo dire_straits dirge disc_jockey disco discography dissonance dissonant ditty diva
dixie_chicks dixieland dj djembe do_re_mi doechii doja doja_cat dolly dolly_parton don't_stop_believing doo-wop
doobie_brothers double_bass downbeat dr_dre drake dre drum drum_kit drumbeat drumline drummer drumming drumroll
drumstick dua_lipa dubstep duet dulcimer duran_duran dvorak dylan earbuds earphone earth_wind earth_wind_and_fire
earworm ed_sheeran edith_piaf edm eighth_note eilish eleanor_rigby electric_guitar electric_light_orchestra electronica
elgar ella_fitzgerald ellington elton elton_john elvis eminem emo encore ensemble enter_sandman enya epiphone eras_tour
eric_church estefan etheridge etta_james etude euphonium eurovision eurythmics evanescence eye_of_the_tiger f_sharp
faith_hill fall_out_boy falsetto fanfare fender fergie festival fiddle fiddler fifth_harmony fingerpick flamenco
flautist fleetwood fleetwood_mac flo_rida florida_georgia_line floyd flugelhorn flute flutist fogerty folk_song
foo_fighters foxtrot frank_ocean frank_sinatra freddie_mercury free_bird french_horn fretboard frontman frontwoman
fugees fugue funk funky fur_elise gaga gangnam_style gangsta_rap garageband garfunkel garth garth_brooks gaye
george_harrison george_michael george_strait gershwin gibson gig gillespie girl_band glastonbury glee_club glockenspiel
gloria_gaynor gong goo_goo_dolls good_vibrations gorillaz gospel gotye graceland grammy grammys gramophone grand_piano
grande grandmaster_flash grateful_dead greatest_hits green_day grieg grime grohl groove groovy groupie grunge guetta
guitar guitar_solo guitarist guns_n'_roses gwen_stefani haggard halftime_show hall_and_oates hallelujah halsey handel
hank_williams happy_birthday hard_rock harmonic harmonica harmonise harmonium harmonize harmony harp harpist harpsichord
harry_styles haydn headbang headbanger headliner headphones heavy_metal hendrix here_comes_the_sun hetfield hey_jude
hi-hat high_note highway_to_hell hip-hop hip_hop hiphop hit_single hit_song honky-tonk hootie hotel_california hound_dog
house_music hozier hum hymn hymnal i_will_survive ice_cube ice_spice iggy_pop iglesias imagine_dragons in_tune indie
indie_pop indie_rock instrument instrumental instrumentalist interlude ipod iron_maiden isley itunes j-lo jack_harlow
jack_johnson jackson_five jagger jailhouse_rock jam jam_session james_brown jamiroquai jamming janet_jackson janis
jason_aldean jay-z jazz jazz_band jazzy jelly_roll jethro_tull jewel_case jimi jimmy_page jingle jingle_bells jive jlo
john_denver john_legend john_lennon john_mayer johnny_b_goode johnny_cash jonas jonas_brothers joni joni_mitchell joplin
jovi joy_division judas_priest juilliard jukebox justin_bieber k-pop kacey kane_brown kanye karaoke kasabian katy_perry
kazoo keith_urban kelly_clarkson kendrick kendrick_lamar kenny_rogers kesha keyboardist keytar khalid kid_rock
kings_of_leon knopfler korn kpop kraftwerk kravitz kylie lady_antebellum lady_gaga lainey_wilson lamar lana_del_rey
lauper lavigne lead_singer led_zep led_zeppelin lennon lenny_kravitz let_it_be libretto like_a_virgin lil_nas lil_wayne
limp_bizkit liner_notes linkin_park lionel_richie lip-sync lip_sync liszt little_big_town little_richard live_music
lizzo lo-fi lollapalooza lorde loretta_lynn loudspeaker louis_armstrong lovato love_song lp ludacris luke_bryan
luke_combs lullaby lumineers lute lynyrd lyre lyric lyrical lyricist lyrics mac_miller macarena macklemore madison_beer
madonna madrigal maestro mahler major_key mambo mamma_mia mandolin manilow maraca marching_band maren_morris mariachi
mariah mariah_carey marimba marley maroon_five marvin_gaye mashup matchbox_twenty mccartney mcgraw medley megadeth
megan_thee_stallion mellencamp mellotron melodic melodious melody mendelssohn mendes merengue metal metalhead metallica
metronome mezzo mic michael_jackson mick_jagger microphone migos miles_davis miley minaj mingus minogue minor_key minuet
miranda_lambert missy_elliott mixtape moby monkees moog moon_river moonwalk morgan_wallen morissette morricone morrissey
mosh mosh_pit moshing motet motley_crue motorhead motown mozart mtv mumford musgraves music music_video musical
musicality musically musician musicianship musicologist muzak my_chemical_romance napster nas nashville nat_king_cole
ne-yo neil_diamond neil_young nelly new_wave nickelback nicki nicki_minaj nina_simone nine_inch_nails nirvana noah_kahan
nocturne note notorious_big nsync number_one oasis oboe oboist ocarina octave ode_to_joy off-key old_dominion
old_town_road oldies olivia_rodrigo one-hit_wonder one_direction open_mic opening_act opera operatic operetta opry
oratorio orbison orchestra orchestral organ organist osbourne otis_redding out_of_tune outkast outro overture ozzy
paganini paint_it_black panpipe pantera papa_roach paramore parton pat_benatar patsy_cline paul_mccartney paul_simon
pavarotti pearl_jam pedal_steel penny_lane pentatonic percussion percussionist perfect_pitch perform performance
pet_shop_boys pharrell phil_collins philharmonic phish phonograph pianissimo pianist piano piano_man piccolo pink_floyd
pink_pony_club pipe_organ pitbull pitchy pixies pizzicato playlist plectrum poker_face polka pop pop_song pop_star
popstar post_malone power_ballad power_chord prelude presley prog prokofiev public_enemy puccini punk punk_rock
purple_rain puth quarter_note quartet quaver queen_bey questlove quintet r&b r-n-b rachmaninoff radio radiohead ragtime
rammstein ramones rap rapper rascal_flatts rave ravel ray_charles reba recital record record_deal record_label
record_player record_store recorder red_hot_chili_peppers redding refrain reggae reggaeton rehearsal rehearse rem remix
reprise requiem reverb rhapsody rhyme rhythm rhythm_and_blues rhythmic richie rickenbacker ricky_martin riff rihanna
ring_of_fire ringo ringo_starr rnb roadie roan rock rock_and_roll rock_band rock_music rock_n_roll rock_star rockabilly
rocker rocket_man rockstar rod_stewart rolling_in_the_deep rolling_stones rondo ronstadt rosalia rossini run-dmc
sabrina_carpenter sade salsa salt-n-pepa sam_smith samba santana satchmo sax saxophone saxophonist scherzo schubert
schumann sedaka selena selena_gomez semitone serenade setlist sex_pistols sextet shaboozey shake_it_off shakira shania
shania_twain shanty shawn_mendes shazam sheeran sheet_music sheryl_crow shostakovich shred sia sibelius sight-read
silent_night simone simple_minds sinatra sinead sing sing-along singalong singer singer-songwriter singing single_ladies
sitar ska skrillex skynyrd slipknot smash_mouth smashing_pumpkins smokey_robinson smooth_criminal snare_drum snoop
snoop_dogg solo soloist sonata sonatina sondheim song songbook songsmith songstress songwriter songwriting sonos soprano
soulful sound_system soundcheck soundcloud soundgarden soundtrack sousaphone speaker spice_girls spotify springsteen
staccato stairway_to_heaven stapleton stayin'_alive steel_drum steely_dan stefani steinway steppenwolf steve_miller_band
stevie stevie_nicks stevie_wonder stone_temple_pilots stormzy stradivarius stratocaster strauss stravinsky streisand
string_quartet strum subwoofer supertramp supremes swan_lake sweet_caroline sweet_home_alabama swiftie swifties
symphonic symphony syncopation synth synthesizer synthpop sza tabla take_on_me talking_heads tambourine tame_impala
tango tape_deck taylor_swift tchaikovsky tears_for_fears techno telecaster tempo tenor the_beatles the_stones the_weeknd
theme_tune theremin third_eye_blind thomas_rhett three_days_grace three_doors_down ticketmaster tiesto tim_mcgraw
timbaland timberlake timbre time_signature timpani tina_turner tiny_dancer toby_keith tom-tom tom_petty tonal tone-deaf
top_forty top_ten tour track tracklist trap_music travis_scott treble treble_clef tremolo trill trombone trombonist
troubadour trumpet trumpeter tuba tune tuneful tuner tuning_fork tupac turntable twang twangy twenty_one_pilots twerk
twist_and_shout tyga tyler_the_creator u2 uke ukulele unmusical unplugged upbeat uptown_funk uptown_girl vampire_weekend
van_halen van_morrison vandross vedder velvet_underground verdi verse vevo vibraphone vibrato vinyl viola violin
violinist violist virtuoso viva_la_vida vivaldi vocal vocal_cords vocalist vocalize vocoder volume wagner walkman wallen
waltz waylon we_will_rock_you weekend_gig weeknd weezer weird_al westlife wham whistle whitesnake whitney
whitney_houston willie_nelson winehouse wiz_khalifa wonderwall woodstock woodwind wu-tang xylophone xzibit yamaha
yankovic yanni yardbirds yeezy yellow_submarine yo-yo_ma yodel yodeler yoko yorke you_are_my_sunshine zac_brown
zach_bryan zappa zayn zedd zep zeppelin zildjian zimmer zither zydeco zz_top

[music weak]
a_minor applause arena arrangement artist audience audio backstage banging bar baton beat_it beck bell bennett blare
blaring blast booming bounce bow brass breath breathe bridge bruno cadence cash catalog chant charts chime clang clap
club collab collins come_together conduct country cover cranberries crank crosby crowd debut decibel deck deep_purple
demo doors drop duo eagles ear earsplitting echo emcee ep fan fanbase feature finale flat folk forte fortissimo
freestyle fret genesis genre gold headline hear heavy hit hook horn house humming idol imagine improvise journey key
keyboard keys kiss label lana legend legendary lineup listen listener listening live loop loud lyrically major march
mellow mercury midi minor mix mute new_order nicks no_doubt noise octet offbeat opener orchestrate pandora party pedal
performer pick piece pink pipe pitch platinum play pluck practice prince producer psalm queen quiet raspy recording reed
release repeat rest rocking rodrigo roll rush sample sandman scale scat scream session set sharp shuffle single skip
slap slaps slash slayer smiths snare songbird soul sound spin stage stanning stanza steps stereo sting stream string
strings studio styx swift swing tap tape taylor the_clash the_cure the_doors the_eagles the_killers the_who thriller
ticket tone toto tour_bus triangle tribute trio tuning twist under_pressure underwood unison usher venue vibe voice wail
woofer yesterday

[travel names]
holidays journeys tourism travel travel_and_holidays travel_and_tourism traveling travelling travels trip trips vacation
vacations

[travel]
aboard abroad abu_dhabi acapulco accommodation adventure adventurer adventurous aerodrome aeroflot aeromexico aeroplane
afghanistan africa air_canada air_france air_marshal air_miles air_travel airbnb airbus aircraft airfare airfield
airline airliner airman airplane airport airport_security airsick airside airstrip aisle_seat alabama alaska
alaskan_cruise albania alcatraz algarve algeria alitalia all-inclusive all_aboard all_inclusive alps amalfi amalfi_coast
amazon_river america american_airlines amsterdam amtrak anchorage andalusia andes angkor anguilla antarctica antigua
antwerp appalachian_trail arabia arctic_cruise are_we_there_yet argentina arizona armenia around_the_world arrival
arrivals_hall arrive aruba asia aspen athens atlanta atlantic_city atlas auckland austin australia austria autobahn avis
azores b&b backpack backpacker backpacking baggage baggage_claim baggage_fee bahamas baja bali baltimore banff bangkok
bangladesh barbados barbuda barcelona bavaria beach beach_house beach_resort beachfront beachside bed_and_breakfast
beijing belfast belgium belgrade belize bellboy bellhop bellman benidorm berlin bermuda best_western bhutan big_ben
blackpool board_the_plane boarding boarding_gate boarding_pass boat boeing bogota bolivia bologna bon_voyage book_a_room
book_flights book_rooms booking booking_fee bora_bora bordeaux border border_crossing borneo bosnia boston botswana
bratislava brazil brisbane british_airways brochure bruges brussels bryce_canyon bucharest bucket_list buckingham_palace
buckle_up budapest buenos_aires bulgaria bullet_train bumpy_flight bumpy_ride bungalow bus bus_ride bus_station
bus_ticket bus_tour busan business_class byway cab cabana cabin cabin_bag cabin_crew cabin_pressure cable_car cabo cairo
calgary california cambodia camino camper camper_van campervan campground camping campsite canada canary_islands cancun
cannes cape_cod cape_town cappadocia capri car_rental car_ride car_trip caravan caribbean carnival_cruise carolina
carry-on carry_on carryon carsick cartagena casablanca catalonia catamaran cayman caymans central_park chalet charleston
charter_flight check-in check_in check_out checked_bag checked_luggage chicago chile china cinque_terre circumnavigate
city_break city_tour cleveland club_med cockpit coliseum cologne colombia colorado colosseum commuter concierge concorde
concourse connecting_flight continent copacabana copenhagen corfu cornwall corsica costa_rica cotswolds couchsurf
cozumel crete croatia cross-country cruise cruise_director cruise_liner cruise_ship cuba culture_shock curacao
currency_exchange cusco customs customs_officer cyclades cyprus czechia dallas day-trip day_trip daytona_beach daytrip
daytripper deckchair delhi delta_airlines denmark denver depart departure departure_gate departure_lounge deplane
desert_island destination detour detroit direct_flight disembark disney_world disneyland do_not_disturb dock doha
dollywood dominican_republic double_room down_under dubai dublin dubrovnik duffel duffel_bag duty-free eastbound easyjet
economy_class ecotourism ecuador edinburgh egypt eiffel eiffel_tower el_salvador embark embarkation embassy
emergency_exit emigrant emigrate emigration emirates empire_state_building en_route england entry_visa epcot estonia
ethiopia etihad eurail europe eurostar everest everglades excursion exotic expat expedia expedition explore explorer
fanny_pack far-flung faraway fare faroe_islands ferry ferry_ride fiji final_boarding finland first-class first_class
five-star flier flight flight_attendant flight_crew flight_delay flight_path florence florida fly fly_home fly_south
flyer fodor's foreign_country foreigner fort_lauderdale four_seasons france frankfurt freeway frequent_flier
frequent_flyer front_desk funicular galapagos gallivant galway gangway gap_year gate_agent gate_change gateway_arch
gatwick geneva genoa georgia germany getaway ghana gibraltar gift_shop glamping glasgow globe-trotting globetrotter
globetrotting go_abroad goa golden_gate gondola gondolier granada grand_canyon grand_tour great_barrier_reef great_wall
greece greek_islands greenland grenada greyhound guam guatemala guest_house guesthouse guidebook guided_tour gulliver
guyana haiti hamburg hampton_inn hamptons hand_luggage hanoi harbor harbour havana havasu hawaii head_south heathrow
helsinki hertz highway hike hiking hilton hit_the_beach hit_the_road hitchhike hitchhiker holiday holiday_inn
holidaymaker holland hols home_away homebound homesick honduras honeymoon honeymooner hong_kong honolulu hostel hostelry
hostelworld hot_springs hotel hotel_bar hotel_lobby hotel_pool hotel_room hotelier houston hovercraft hungary hyatt
iberia ibiza iceland idaho illinois immigration_officer in-flight inbound inca_trail india indiana indonesia inn
innkeeper innsbruck interrail interstate iowa iran iraq ireland irish_pub island island_hopping israel istanbul italy
itinerary jackson_hole jaipur jakarta jamaica japan jaunt jerusalem jet jet-lagged jet-set jet-setter jet_lag jet_set
jetblue jetlag jetlagged jetliner jetsetter jetway jfk jfk_airport johannesburg journey junket kansas kathmandu kauai
kentucky kenya key_card key_largo key_west kiev kilimanjaro klm kolkata kona korea krakow kuala_lumpur kuwait kyiv kyoto
lagos laguardia lake_como lake_tahoe landing landlubber landmark lanzarote laos lapland las_vegas late_checkout latvia
lax layover leaning_tower lebanon legroom liechtenstein lima lisbon lithuania liverpool lodge logan_airport london
lonely_planet long-haul long_drive long_flight long_weekend los_angeles lost_bags lost_luggage louisiana lounge_pass
louvre lucerne lufthansa luggage luggage_rack luggage_tag luton luxembourg luxor lyft lyon macao macau machu_picchu
madagascar madeira madrid maine majorca malaga malaysia maldives maldivian malibu mallorca malta manchester manhattan
manila map marco_polo marrakech marrakesh marriott marseille martha's_vineyard martinique maryland massachusetts maui
mauritius mayan_ruins mecca medellin mediterranean megabus melbourne memphis metro mexico miami michigan middle_seat
milan mileage milwaukee mini_bar minibar minibus minneapolis minnesota mississippi missouri moab monaco mongolia
monorail montana monte_carlo montenegro monterey montevideo montreal monument morocco moscow motel motorcoach motorhome
motorway mount_rushmore mozambique mumbai munich museum myanmar mykonos myrtle_beach nairobi namibia nantucket napa
naples nashville nassau national_park nebraska neck_pillow nepal netherlands nevada new_england new_jersey new_mexico
new_orleans new_york new_zealand newark newfoundland niagara niagara_falls nicaragua nice_france nigeria night_train
nomad non-stop nonstop normandy north_pole northbound norway nova_scotia nyc o'hare oahu oaxaca ocean_liner ocean_view
oceanfront odyssey off-season off_the_beaten_path ohio oklahoma omaha oman on_holiday on_vacation one-way orbitz oregon
orient_express orlando osaka oslo ottawa outbound outer_banks outing overbook overbooked overhead_bin overland
overnight_bag overpack overseas overseas_trip pack pack_bags pack_light pack_your_bags package_holiday package_tour
packing pakistan palermo palm_springs panama paraguay paris passenger passport passport_control passport_photo patagonia
peak_season pennsylvania perth peru petra philadelphia philippines phoenix phrasebook phuket picturesque pilgrimage
pilot pisa pit_stop pittsburgh plane plane_ticket poland pompeii port port_of_call portland porto portofino portugal
postcard prague precheck priceline private_jet provence puerto_rico puerto_vallarta punta_cana qantas qatar
qatar_airways quebec quito radisson railcar railpass railroad railway ramada rebook red-eye red-eye_flight redeye
relocate reno rental_car reroute reservation resort rest_area rest_stop return_ticket reykjavik rick_steves rickshaw
rider riga rio riverboat riviera road road_map road_trip roadmap roadside roadside_attraction roadtrip roadtripping roam
rockies rolling_suitcase romania rome room_key room_service room_with_a_view rotterdam round-trip round_the_world
round_trip roundtrip route route_66 royal_caribbean rucksack runway russia rv rwanda ryanair sacramento safari
safe_travels sahara saigon sail salt_lake_city salzburg samoa samsonite san_antonio san_diego san_francisco san_juan
santa_fe santa_monica santiago santorini sao_paulo sardinia saudi scandinavia scenic scenic_route schiphol scotland
seafaring seaplane seaport seasick seaside seatbelt_sign seattle sedona see_the_sights see_the_world senegal seoul
serbia serengeti set_sail seville seychelles shanghai sheraton ship shore_leave shuttle siberia sicily sightsee
sightseeing sightseeing_tour sightseer singapore single_room ski_resort ski_trip skyscanner sleeper_car sleeper_train
slovakia slovenia snorkel snowbird sojourn solo_travel sorrento south_africa southbound southwest_airlines souvenir
souvenir_shop spain spirit_airlines spring_break sri_lanka st_louis st_lucia stansted stateroom station
statue_of_liberty staycation steamboat steerage stewardess stockholm stonehenge stopover stowaway stranded streetcar
study_abroad subway suitcase summer_vacation sunbathe sunscreen suntan sweden switzerland sydney sydney_opera_house
syria tahiti tahoe taipei taiwan taj_mahal takeoff tallinn tampa tanzania tarmac tasmania taxi tel-aviv tel_aviv
tenerife tennessee tent terminal texas thai_airways thailand theme_park tibet ticket tijuana timbuktu time_zone
times_square timeshare tobago toiletries toiletry tokyo tollbooth tonga toronto tour tour_bus tour_group tour_guide
tourism tourist tourist_attraction tourist_trap tourist_visa touristy trailhead train train_ride train_station
train_ticket tram transatlantic transcontinental travel travel_agency travel_agent travel_bug travel_guide
travel_insurance travel_light travel_pillow travel_plans traveler traveler's_check traveling traveller travelling
travelocity travelodge travelogue traverse tray_table trek trinidad trip tripadvisor trivago tropical tropics truck_stop
tsa tucson tuk-tuk tulum tunisia turbulence turkey_trip turks_and_caicos turnpike tuscany uber uganda ukraine
united_airlines unpack unpacked upgrade_seat uruguay utah uzbekistan vacation vacation_home vacationer vacay vagabond
vail valencia valise vancouver vatican vegas venezuela venice vermont verona versailles vienna vietnam villa
virgin_atlantic virginia visa visit visitor visitor_center voyage voyager vrbo waikiki wales walking_tour wander
wanderer wanderlust warsaw wayfarer wayfaring waypoint weekend_away well-traveled westbound westin window_seat winnebago
wisconsin wish_you_were_here world_tour world_traveler wyoming yacht yachting yellowstone yosemite youth_hostel yucatan
zagreb zambia zanzibar zermatt zimbabwe zipline zurich

[travel weak]
accent aisle american asian australian away bag balcony bazaar berth bike board book bound brazilian bridge british
bumpy cambridge camera canadian canal cancel canyon capital car carousel castle cathedral checkout chinese city claim
cliff coach coast commute compass connect connection country cross cruiser culture currency deck delay delayed delta
desert discover distance downtown drive dutch east economy escape european exchange far flying foreign french gas gate
german get_away glacier globe go greek guest guide hawaiian indian international irish italian jamaican japanese jordan
jungle korean lagoon lake land landed language leave lobby local lost lounge mexican mile miles mountain nonrefundable
north ocean on_the_road outback overnight oversold pack_up package palace paradise photo pier pilgrim platform pool
porter pyramids rail reception relax remote rent rental reserve return rhodes ride roadway room ruins savannah scenery
sea season seat seats shore sight sights south southwest spa spanish stamp standby state states stay steward strand
street suite summer sunburn swiss temple thai toll tower town traffic trail transit translate translator trolley tube
turkey unclaimed unwind upgrade uptown van view village vista volcano walk waterfall weekend west wheel world worldwide
zion

[animals names]
animal animal_kingdom animals beasts creatures critters fauna the_zoo wild_animals wildlife zoo

[animals]
aardvark aardwolf abalone adder akita albatross alley_cat alligator alpaca alpha_male amphibian amphibious anaconda
anemone angelfish animal animal_kingdom animal_planet animal_shelter anole ant anteater antelope anthill antler ape
aphid aquarium aquatic arachnid arctic_fox armadillo arthropod asp aspca audubon auk aviary axolotl baa baboon baby_goat
badger bagheera bald_eagle baloo balto bambi bark barn barn_cat barn_owl barnacle barnyard barracuda basset basset_hound
bat beagle beak bear bear_cub bearded_dragon beast beastie beaver bedbug bee beehive beekeeper beetle beluga
bengal_tiger benji bichon big_cat bighorn_sheep billy-goat billy_goat birb bird bird's_nest bird_dog bird_feeder
bird_of_prey birdbath birdcage birdcall birder birdhouse birdie birding birdseed birdsong birdwatcher birdwatching bison
bite black_bear black_cat black_widow blackbird bleat bloodhound blowfish blowhole blue_jay blue_whale bluebird bluegill
bluejay boa boa_constrictor boar bobcat bobolink bobwhite bonobo border_collie bovine boxer_dog bray breed breeder
bronco brown_bear budgie buffalo bug bull bull_terrier bulldog bullfrog bullock bumble_bee bumblebee bunny burro burrow
bushbaby butterfly buzzard cage caiman calf camel canada_goose canary canine canter capybara caracal cardinal caribou
carnivore carnivorous carp cassowary cat cat_flap cat_food catbird caterpillar catfish catnip cattery cattle caw
centipede chameleon cheep cheetah chew_toy chick chickadee chicken chihuahua chimp chimpanzee chinchilla chipmunk chirp
chow_chow chrysalis cicada civet clam claw clifford clownfish cluck clydesdale coati cobra cobweb cockapoo cockatiel
cockatoo cocker_spaniel cockerel cockroach cocoon cod cold-blooded collie colt condor constrictor coo coon coonhound
coop copperhead corgi cormorant cottontail cougar cow cowbird coyote crab crane crawdad crawfish crayfish creature
cricket critter croak croc crocodile crocodilian crow crufts crustacean cub cuckoo cuddly_toy curious_george cuttlefish
cygnet dachshund daddy_longlegs dairy_cow dalmatian damselfly declaw deer deer_tick den dewclaw dingo dinosaur doberman
dodo doe dog dog_bone dog_bowl dog_breed dog_food dog_park dog_show dog_treat dog_walker dog_whistle dogfish doggie
doggo doggy doggy_daycare doghouse dogsitter dogsled dolphin domesticate donkey dormouse dove dragonfly dromedary
drone_bee duck duckling dugong dumbo dung dung_beetle eagle eaglet earthworm earwig echidna eel eeyore egret eland
electric_eel elephant elk emperor_penguin emu endangered entomologist equine ermine ewe extinct falcon fang farm_animal
fauna fawn feather feathered feline fennec feral ferret fetch fido field_mouse fieldmouse filly fin finch fire_ant
firebug firefly fish fish_tank fishbowl fishing flamingo flea flightless flipper flock floof floofy flounder fly
flying_fox flying_squirrel foal food_chain forage forepaw four-legged fox foxhound frenchie friskies frog fruit_bat
fruit_fly fur fur_baby furbaby furball furry gallop gannet garfield garter_snake gator gazelle gecko geese gelding
gerbil german_shepherd giant_panda giant_squid gibbon gila_monster gill giraffe glowworm gnat gnaw gnu goat gobble
golden_retriever goldendoodle goldfinch goldfish good_boy goodall goose gopher gorilla grackle grasshopper graze
great_dane great_white grebe greyhound grizzly grizzly_bear groomer groundhog grouper grouse growl guide_dog guinea_fowl
guinea_pig gull guppy habitat haddock hairball halibut hammerhead hamster hamster_wheel harambe hare hatch hatchling
hawk hay headbutt hedgehog hedwig heifer hen hen_house henhouse herbivore herbivorous herd herder hermit_crab heron
herring hibernate hibernation hippo hippopotamus hiss hive hog honey_badger honeybee honeycomb hoof hoot horn hornbill
hornet horse horseback horsefly horseshoe horsey hound house_cat housebreak housecat housefly housetrained howl howler
hummingbird humpback hunt hunter hunting husky hutch hyena hyrax ibex ibis iguana impala insect invertebrate
jack_russell jackal jackass jackdaw jackrabbit jaguar jaybird jellyfish joey june_bug kangaroo katydid kennel kestrel
kibble killdeer killer_whale king_cobra kingfisher kinkajou kitteh kitten kitty kitty-cat koala koi komodo komodo_dragon
kookaburra krill kudu labradoodle labrador ladybird ladybug lamb lambing lamprey lap_dog lapdog lark larva lassie
lay_eggs leash leatherback leech lemming lemur leopard lhasa_apso lick limpet lion lion_cub lioness lionfish litter
litter_box livestock lizard llama lobster locust loggerhead longhorn loon lorikeet louse lovebird lynx macaque macaw
mackerel maggot magpie maine_coon malamute mallard mama_bear mamba mammal mammoth man's_best_friend man-eater manatee
mandrill mane manta manta_ray mantis manx mare marine_life marlin marmoset marmot marsupial marten mastiff mating_season
maul mayfly meadowlark mealworm meerkat menagerie meow mew miaow mice migrate millipede mink minnow mite moby_dick
mockingbird moggy mole mollusc mollusk molt monarch_butterfly mongoose mongrel monkey moo moose moray moray_eel mosquito
moth mountain_goat mountain_lion mouse mud_puppy mufasa mule musk_ox muskox muskrat mustang mutt muzzle mynah nanny_goat
narwhal nautilus neigh nemo nest nesting neuter newfoundland_dog newt nightingale nocturnal nuthatch nuzzle ocelot
octopus oink okapi omnivore opossum orangutan orca oriole ornithologist oryx osprey ostrich otter owl owlet ox oyster
pachyderm packrat paddock palomino panda pangolin panther parakeet parrot parrotfish partridge pasture paw pawprint
peacock peafowl peahen peck pekingese pelican penguin perch persian_cat pet pet_food pet_shop pet_store peta petco
petsmart petting_zoo pheasant pig pigeon piggy piglet pigsty pike pinscher piranha pit_bull pit_viper pitbull plankton
platypus plover plumage poacher polar_bear polecat pollinator pollywog pomeranian pony pooch poodle porcupine porpoise
possum poultry pounce prairie_dog prawn praying_mantis predator preen prey primate proboscis pronghorn prowl pufferfish
puffin pug puggle puma pumbaa pup pupa pupper puppy puppy_dog purebred purina purr pussycat python quack quail queen_bee
quetzal quill quokka rabbit rabid raccoon ragdoll ram raptor rat rattle_snake rattler rattlesnake raven red_panda
reindeer reptile reptilian rescue_dog retriever rhea rhino rhinoceros ribbit ringtail roach roadrunner roar robin rodent
rookery roost rooster rottweiler rover rspca rudolph ruminant saddle safari saint_bernard salamander salmon samoyed
sandhill_crane sandpiper sardine scallop scamper scavenger schnauzer scooby scooby-doo scorpion scratching_post scurry
sea_cow sea_lion sea_monster sea_otter sea_turtle sea_urchin seabird seabiscuit seagull seahorse seal seal_pup sealion
seaworld secretariat serpent service_dog setter shamu shar-pei shark sheep sheepdog shellfish sheltie shetland
shetland_pony shiba shiba_inu shih_tzu shoebill shrew shrimp siamese silkworm silverback silverfish simba skink skunk
skylark slither sloth slug snail snake snapper snapping_turtle snarl sniff snoopy snoot snout snow_leopard snow_owl
snowy_owl songbird sow spaniel sparrow sparrowhawk spawn spay species sperm_whale sphynx spider spider_monkey spitz
springbok squawk squeak squid squirrel stag stallion stampede starfish starling steed steve_irwin stick_insect stinger
stingray stinkbug stoat stork stray stray_cat stray_dog sturgeon sugar_glider swallowtail swan swarm swine swoop
swordfish tabby tabby_cat tadpole tail talon tamarin tame tanager tapir tarantula tasmanian_devil taxidermist tentacle
termite tern terrapin terrarium terrier thoroughbred thrush tick tiger tiger_shark tigger tigress timber_wolf titmouse
toad tom_cat tomcat tortie tortoise tortoiseshell toucan tree_frog trot trout trumpeter_swan tuna turkey turtle tusk
tuxedo_cat tweety udder urchin varmint venom venomous vermin vertebrate vet veterinarian veterinary vicuna viper vixen
vole vulpine vulture waddle wag walkies wallaby walleye walrus wapiti warbler warm-blooded warren warthog wasp
water_bowl water_buffalo waterfowl weasel webbed weevil weimaraner whale whale_shark whelp whinny whippet whippoorwill
whiskas whisker wiener_dog wild wild_animal wild_boar wildcat wildebeest wildlife wing wingspan wolf wolf_pack wolfhound
wolverine wolves wombat woodchuck woodland_creature woodlouse woodpecker woof woolly worm wren wwf yak yap yellowjacket
yip yorkie yowl zebra zebu zoo zoo_keeper zookeeper zoological zoologist zoology zoomies

[animals weak]
adopt adorable antenna babe bait bask bass belly bone boop buck buzz calico captive captivity chase chew circus coat
coil collar conch coral crate crawl creep cuddle cute dart dig docile domestic drool egg exotic farm farmer farmyard
feed ferocious ferreting fierce fishy flap fledgling fleece fluffy flutter forest fuzzy gait gander glide goldie
good_girl groom grub grunt hermit hide hind honk hop hover hump jay jungle kiwi lair lay lead leap loyal majestic
maltese marley mate meadow migration nibble nip nymph obedient ocean pack pad pen playful pluto poach pod pointer pond
poop pride ranch rear rescue ride roam rook ruff savanna scale scales scent scratch shear shed shell shelter shepherd
sit slimy soar spot spotted squeal stable stalk steer sting stomp stripe striped swallow swim tank territory toto train
trap treat trunk tweet vicious wallow web wool wriggle yard yelp

[love names]
couples crushes dating love love_and_dating love_and_romance relationships romance valentine's_day valentines

[love]
abelard adam_and_eve admirer adorable adoration adorbs adore adore_her adore_him adore_you adoring adulterous adultery
affair affection affectionate affianced aisle_walk all_my_heart all_my_love all_you_need_is_love allure alluring altar
always_and_forever always_yours amatory amore amorous amour anniversary anniversary_gift antony_and_cleopatra
aphrodisiac aphrodite apple_of_my_eye ardent ardor ardour arm_candy arm_in_arm arouse arranged_marriage ask_her_out
ask_him_out ask_me_out ask_out asked_me_out asked_out attract attracted attraction attractive babe baby_doll babygirl
bachelor bachelor_party bachelorette bachelorette_party badoo bae barbie_and_ken be_mine be_my_date be_my_girl
be_my_valentine be_my_wife be_with_me beau beauty_and_the_beast bedroom_eyes beguile beloved besotted best_kisser
best_man betroth betrothal betrothed better_half bewitch bewitching bf big_day big_hug bigamy bisexual blind_date
blind_dates blow_a_kiss blush blushing_bride bonnie_and_clyde boo boo_thang booty_call bouquet box_of_chocolates boyfie
boyfriend boytoy break-up break-ups break_it_off break_my_heart break_up breakfast_in_bed breaking_up breakup bridal
bridal_party bridal_shower bride bridegroom bridesmaid bridezilla bridgerton bridget_jones broke_up broken_heart
broken_up brokenhearted bromance bumble butterfly_kiss can't_help_falling candlelight candlelight_dinner candlelit
candlelit_dinner candy_hearts canoodle captivate captivated caress carry_a_torch casablanca casanova catch_feelings
catch_her_eye celibacy charmer chastity chat-up_line chat_up cheat cheat_on cheated_on cheater cheating cheating_on
chemistry cherish childhood_sweetheart chivalrous chivalry church_wedding civil_union closeness cohabit cohabitation
commitment_issues common-law companionship confetti conjugal coquette corsage couple couples_therapy courting courtship
crazy_about crazy_for_you crazy_in_love crush crush_on cuckold cuddle cuddler cuddly cuffing_season cupcake_phase cupid
cupid's_arrow cupid's_bow cute_couple cutie cutie_pie cyrano dalliance darcy darling date date_me date_night dateable
dater dating dating_app dating_profile dating_site dear_john dearest dearie dearly_beloved desire destination_wedding
devoted devotion diamond_ring dinner_date dinner_for_two dirty_dancing divorce divorced divorcee doll_face don_giovanni
don_juan dote doting double_date down_on_one_knee down_the_aisle dowry dozen_red_roses dozen_roses dream_date dream_girl
dream_guy dreamboat dreamgirl dreamy dump dump_him dumped_her dumped_him dumped_me durex eharmony elope elopement
embrace enamor enamored enamoured enchant enchanted enchantment endear endearment endless_love engaged engagement
engagement_party engagement_ring entice eros erotic eternal_flame eternal_love eurydice ex ex-boyfriend ex-fiance
ex-fiancee ex-girlfriend ex-husband ex-lover ex-wife extramarital eye_candy faithful faithfulness fall_for fall_for_you
fall_hard fall_in_love falling_for falling_in_love fancy_you fatal_attraction fell_for fell_hard fell_in_love fiance
fiancee fiancé fiancée fidelity fifty_shades first_crush first_dance first_date first_kiss first_love first_sight fling
flirt flirtation flirtatious flirting flirty flower_girl fond fondle fondness forbidden_love forehead_kiss foreplay
forever_and_always forever_love forever_mine forever_yours french_kiss french_kissing friend_zone friends_with_benefits
friendzone gaga_about gal_pal gatsby gay gaze gentleman_caller get_back_together get_cozy get_divorced get_dumped
get_engaged get_hitched get_lucky get_married get_serious gf ghosted ghosting gigolo girl_crush girl_next_door
girlfriend girlie go_on_dates go_out_with go_steady going_out going_out_with going_steady golden_anniversary
good-looking good_kisser good_looking goodnight_kiss gooey-eyed gorgeous got_dumped got_engaged got_hitched got_married
gretna_green grindr groom groomsman guinevere gush hand-holding hand_in_hand handsome happily_ever_after happily_married
happy_couple harlequin has_feelings have_a_crush head_over_heels heart heart's_desire heart-broken heart-shaped
heart-throb heart_emoji heart_eyes heart_of_gold heart_skips heart_throb heartache heartbreak heartbreaker heartbreaking
heartbroken heartfelt heartsick heartsickness heartstrings heartthrob heathcliff heloise hen_do hen_party
here_comes_the_bride hickey high_school_sweetheart hit_it_off hit_on hitched hold_hands hold_me hold_me_close
hold_me_tight hold_my_hand holding_hands holy_matrimony homewrecker honey honey_bunny honeybun honeybunch honeymoon
honeymoon_phase honeymoon_suite honeymooner honeypie hook_up hooked_up hookup hopeless_romantic hot-blooded hot_date
hot_stuff hottie hubby hug huggable hugger hugging hugs_and_kisses hunk hunky husband i_adore_you i_do i_got_you
i_like_you i_love_you i_miss_you i_need_you i_want_you idolise idolize ily in-love in_a_relationship in_love infatuate
infatuated infatuation infidelity inseparable intimacy intimate irresistible isolde it's_not_you jack_and_rose
jane_austen je_t'aime jealous jealousy jilt juliet just_friends just_married just_wed kama_sutra kiss kiss_and_tell
kiss_cam kiss_goodbye kiss_her kiss_him kiss_me kiss_the_bride kissable kisser kissing kissing_booth kissy
knight_in_shining_armor ladies'_man ladies_man ladies_night lady_killer ladylove lancelot lawfully_wedded lesbian
liaison libido life_partner light_of_my_life like_you limerence lip-lock lock_eyes lock_lips locket lonely_hearts
long-stemmed long_distance longing lost_love lothario lovable love love-in love-struck love_actually love_affair
love_again love_and_marriage love_at_first_sight love_bird love_birds love_bite love_boat love_bombing love_bug
love_conquers_all love_forever love_her love_him love_hurts love_interest love_is_blind love_island love_language
love_letter love_life love_match love_me love_me_do love_me_tender love_nest love_note love_of_my_life love_poem
love_poems love_potion love_rat love_scene love_seat love_shack love_song love_songs love_spell love_story love_token
love_triangle love_wins love_ya love_you loveable lovebird lovebombing lovebug lovechild loved loved-up lovefest
loveless lovelorn lovemaker lovemaking lover lover's_leap lover's_quarrel lover_boy loverboy lovers'_lane
lovers'_quarrel lovesick lovesickness lovesome lovestruck lovey lovey-dovey loving lovingkindness lovingly lust lustful
luv mad_about mad_about_you made_for_each_other made_out madly_in_love maid_of_honor maid_of_honour main_squeeze
make-out make_a_move make_eyes make_love make_out makeout making_out man_and_wife marital marriage marriage_counseling
marriage_license marriage_proposal married married_life marry marry_her marry_him marry_me marry_you
match_made_in_heaven matchmaker matchmaking mate_for_life matrimony meet-cute meet_cute mills_and_boon miss_her miss_him
miss_right miss_you missus mistletoe mistress mon_amour monogamist monogamous monogamy moonstruck more_than_friends
move_in_together mr_and_mrs mr_darcy mr_right mushy my_angel my_babe my_baby my_beloved my_boo my_darling my_dear
my_everything my_girl my_guy my_heart my_honey my_king my_lady my_love my_man my_one my_person my_prince my_princess
my_queen my_soulmate my_sunshine my_sweetheart my_valentine my_woman need_her need_you netflix_and_chill newly_wed
newlywed nicholas_sparks notting_hill nuptial nuptials nuzzle obsessed_with_you office_romance ogle okcupid old_flame
on_a_date on_one_knee on_the_rebound one-night_stand one_and_only one_true_love online_dating only_you open-hearted
open_marriage open_relationship opposites_attract orpheus other_half other_woman otp out_of_love paramour partner
passion passionate passionately pda peck perfect_couple perfect_match pet_name petname philanderer pick-up_line
pickup_line pillow_talk pine_for platonic play_the_field playboy plus_one polyamorous polyamory polygamy pookie
pop_the_question power_couple premarital prenup pretty_woman pride_and_prejudice prince_charming prom_date promise_ring
promposal proposal propose public_display pucker_up puppy_love rapture ravish ravishing rebound_guy red_rose red_roses
rekindle relationship relationship_goals remarriage remarry rendezvous renew_vows rhett ring_bearer ring_finger rizz
romance romance_novel romancer romantic romantic_comedy romantic_dinner romantically romanticism romanticize romcom
romeo romeo_and_juliet ross_and_rachel runaway_bride saucy save_the_date scarlett_o'hara sealed_with_a_kiss second_date
secret_admirer secret_crush secret_love seduce seducer seduction seductive seductress seeing_someone sensual sensuality
sentimental serenade seven_year_itch sex sexy she_loves_you shotgun_wedding side_chick sidepiece significant_other
silver_anniversary simp single singledom situationship sleep_together sleep_with sleepless_in_seattle sleepover_date
slide_into_dms slow_dance smite smitten smooch smoocher smoochie smooching smoochy snog snookums snuggle snuggly
something_blue sonnet soppy soul-mate soul_mate soul_mates soulmate sparks_fly speed_dating split_up spooning spousal
spouse stag_do stag_night star-crossed starry-eyed stay_with_me steady_girlfriend steal_a_kiss steal_my_heart steamy
stole_my_heart stolen_kiss stood_up sugar_daddy sugar_mama sugarplum suitor sultry summer_fling summer_love
sweep_off_her_feet sweet-talk sweet_lips sweet_nothings sweet_on sweet_talk sweetheart sweetie sweetie_pie sweetpea
sweetums swipe_left swipe_right swoon swoony table_for_two take_me_back talking_stage tall_dark_and_handsome te_amo
teenage_crush temptress tender tenderly tenderness the_bachelor the_notebook the_one third_date third_wheel
third_wheeling threesome throuple tie_the_knot till_death_do_us_part tinder titanic to_have_and_to_hold together_forever
togetherness tough_love toy_boy trial_separation tristan trophy_wife true_love true_romance truelove tryst
tunnel_of_love turn-on turnoff twin_flame twitterpated two-time two-timer two-timing twosome unattached
unconditional_love unfaithful unfaithfulness unhappily_married unlovable unloved unmarried unrequited unromantic unwed
valentine valentine's_day valentine_card valentines valentino venus virginity voluptuous vow walk_on_the_beach want_her
want_him want_you weak_in_the_knees wed wedded_bliss wedding wedding_band wedding_bells wedding_bliss wedding_cake
wedding_day wedding_dress wedding_night wedding_planner wedding_reception wedding_ring wedding_vow wedding_vows wedlock
when_harry_met_sally whirlwind_romance white_wedding wife wifey will_you_marry_me win_her_heart wingman wink womaniser
womanizer woo wooer wooing wuthering_heights xo xoxo yearn yearning you're_beautiful you're_mine you're_perfect
you_complete_me young_love young_lovers yours_forever zoosk

[love weak]
admire aisle alone always angel apart apologize argue attached baby back_together bashful beach beaming beautiful beauty
bed belle betray bliss bond bonded breathless breathtaking butterflies candle care caring catfish charm charmed charming
chase cheek chocolate chocolates clingy closer come_on_to commit commitment compatible compliment confess courted coy
crushing cry cute dance dazzle dazzling dear dearly destiny diamond dimple dinner dream elated emotion enthrall
enthralled eternal eternity exclusive eyes fancy fate feel feeling feelings first_base first_move flame flower flowers
flutter fondly forever forevermore forgive friend friendship frisky gaga gentle gentleman ghost giddy gift girl glance
glow guy hallmark hand happy hard_to_get heartbeat heaven hers hinge hold hooked hopelessly hot hun hurt idyll intended
interested jitters kindred lady lead_on led_on letter like lip lips loneliness lonely lovely loyal lucky magic man match
meant_to_be meet melt mesmerize mine miss moon moonlight moonlit mutual my_boy my_world naughty necking need nervous
obsess obsessed obsession overjoyed pair paris perfect pine pining poem pretty prom promise psyche rebound reciprocate
reconcile red_flag reject rejection reunite ring rose roses rosy said_yes say_yes secretly separate serious settle_down
shipper shy sigh smile smolder soul soulful spark sparks special spoon spooned squeeze stare starlight steady stroll
stunning sunset sweet sweetly sweetness swept_away swipe taken tears tease text tingle together touch toxic treasure
truly trust unforgettable unhitched union unspoken veil vows want warm whisper wine woman yours

[work names]
at_work career careers employment job jobs occupations office professions the_office work work_and_jobs working
workplace

[work]
401k absenteeism accenture account_manager accountant accounts_payable accounts_receivable action_item actuary adjuster
admin admin_assistant administrator adviser advisor afl-cio after_hours agenda aide all-hands amazon_warehouse analyst
annual_bonus annual_leave annual_review applicant appraisal appraiser apprentice apprenticeship architect archivist
artisan asana ask_for_a_raise assembly_line assistant assistant_manager at_work attorney auctioneer auditor babysitter
back_office back_to_work background_check backlog bailiff baker bank_teller banker barber barista barrister bartender
beautician bellboy bellhop benefits_package big_boss bigwig billable biller binman biz blacksmith blue-collar
blue-collared blue_collar board_meeting board_member board_of_directors boardroom bodyguard bonus bookbinder bookkeeper
bookkeeping bootcamp boss boss's_office boss_lady bossman bouncer brainstorm branch_manager brand_manager breadwinner
break_room break_time breakroom brickie bricklayer briefcase briefing broker builder bureau bureaucracy bureaucrat
burned-out burnout burnt_out bus_driver busboy business business_card business_casual business_hours business_lunch
business_meeting business_partner business_plan business_trip businessman businessperson businesswoman busser busywork
butcher butler byline cabbie cafeteria_worker call_center call_centre call_in_late call_in_sick call_out called_in_sick
cameraman career career_change career_fair career_goals career_ladder career_path careerist caretaker carpenter
carpentry casework caseworker cashier cashiering casual_friday caterer ceo cfo chairman chairperson chairwoman chauffeur
chef chief_executive chief_of_staff cio circle_back civil_engineer cleaner clerical clerk client clientele
climb_the_ladder clock-in clock_hours clock_in clock_off clock_out close_the_deal closing_shift co-founder co-worker
coffee_break cofounder cold_call colleague collective_bargaining commute commuter comp_time company company_car
company_culture company_picnic company_policy compliance concierge conference conference_call conference_room
conglomerate construction_site construction_worker consultancy consultant consulting contract contractor controller coo
coordinator copier copy_machine copy_room copyeditor copywriter corner_office corporate corporate_job corporate_ladder
corporation cost_cutting counselor courier courtroom_clerk cover_letter coworker coworking craftsman crew_chief cto
cube_farm cubicle curator custodian customer customer_service customer_support cv daily_grind data_entry data_scientist
day_job day_laborer day_off day_shift dead-end_job deadline debrief decorator delegate deliverable delivery_driver
deliveryman deloitte demote demotion dental_plan dentist department department_head designer desk desk_job desk_lunch
developer dilbert direct_report directorate dishwasher dismissal dispatcher division_head dock_worker dockworker doctor
dole doorman double_shift downsize downtime draftsman dream_job dress-down dressmaker driver drudgery drywaller
dunder_mifflin early_retirement early_shift earnings_call editor electrician elevator_pitch email employ employability
employable employee employee_benefits employee_of_the_month employer employment employment_agency end_of_day engineer
enterprise entrepreneur entrepreneurship entry-level entry_level eod errand estate_agent excel exec executive
executive_assistant exit_interview expense_account expense_report exterminator factory factory_floor factory_job
factory_worker family_business farmer farmhand fast_track field_work filing_cabinet financier fire fired firefighter
fireman firm first_job fisherman fiverr flex_time floor_manager florist foreman foreperson forester forewoman forklift
foundry freelance freelancer freelancing fringe_benefits full-time full-timer full_time furlough gaffer garbageman
gardener general_manager get_a_job get_a_raise get_canned get_fired get_hired get_promoted get_sacked gig gig_economy
give_notice glass_ceiling glassdoor glazier go-getter go_to_work gofer going_rate golden_handshake golden_parachute
got_canned got_fired graphic_designer graveyard_shift greeter grocer groundskeeper grunt_work hairdresser hand_in_notice
handover handyman handywoman hard-working hard_hat hard_work hardhat hardworking head_office headcount headhunt
headhunter headquarters health_and_safety help_wanted helpdesk higher-up hire hiree hireling hiring hiring_freeze
hiring_manager home_office honcho hot-desking hotdesk hourly hourly_wage housekeeper housekeeping hr hr_department
human_resources hustle hybrid_work hygienist i_quit id_badge illustrator in-house indeed_job independent_contractor
industrious industry inspector installer intern internship interpreter interview interviewee interviewer intranet
invoice ironworker janitor jeweler jira job job-hop job_application job_centre job_description job_fair job_hunt
job_hunting job_interview job_listing job_market job_offer job_opening job_openings job_posting job_search job_security
job_seeker job_site job_title jobbing jobcentre jobless joblessness jobseeker jobsite jobsworth journalist journeyman
kickback kpi kpmg labor labor_day labor_force labor_law labor_union laborer labour labourer laid-off laid_off landscaper
lanyard late_shift lawyer lay_off layoff leadership leave_of_absence letter_of_resignation letterhead librarian
lifeguard line_cook line_manager lineman linkedin livelihood lobbyist locksmith logger logistics longshoreman lumberjack
lunch_break lunch_hour lunchbreak machine_operator machinist maid mail_carrier mail_room mailman mailroom
maintenance_man management manager managerial managing_director manicurist manpower manual_labor manual_work manufacture
manufacturer manufacturing marketer marketing mason masseuse maternity_leave mckinsey mechanic meeting memo memorandum
mentee mentor mentorship merchant merger micromanage micromanagement microsoft_teams middle_management middle_manager
middleman milkman millwright miner minimum_wage mission_statement monday_meeting moonlighter moonlighting
morning_meeting mortgage_broker mortician mover multitask nameplate nanny navvy nda negotiate nepotism networking
new_hire new_job new_position newsagent newsroom night_shift night_watchman nightshift nine-to-five nine-to-fiver
nine_to_five noncompete notary notice_period now_hiring nurse occupation occupational odd_jobs off-duty offboarding
office office_chair office_gossip office_hours office_job office_manager office_mate office_party office_politics
office_space office_supplies office_worker officemate offsite okr on-call on-site on_call on_duty on_leave on_shift
on_strike on_the_clock on_the_job onboarding one-on-one ooo open-plan open_office open_position operator optometrist org
org_chart osha out_of_office out_of_work outsource outsourcing overalls overqualified overseer overstaff overstaffed
overtime overwork overworked p45 paid_leave paid_time_off paper_jam paper_pusher paperboy paperwork paralegal paramedic
parental_leave part-time part-timer part_time paternity_leave pay_cut pay_grade pay_period pay_raise pay_rise pay_stub
paycheck paycheque payday payroll payslip paystub pencil_pusher pension pension_plan per_diem performance_bonus
performance_review perk personal_assistant personal_day personnel pharmacist photocopier picket picket_line piecework
pilot pink_slip pipefitter pitch_deck planner plasterer plumber plumbing policeman porter post-it postal_worker postman
postmaster power_lunch powerpoint preparer presentation probation probation_period probationary procurement productive
productivity profession professional professionalism profit_sharing programmer project project_manager promote promotion
proofreader proprietor pto publicist punch_clock punch_in punch_out punch_the_clock punctuality pwc quarterly_report
quiet_quitting quit quitting_time quota raise rancher rat_race real_estate_agent realtor reassign receptionist recruit
recruiter recruiters recruiting recruitment redundancy redundant refinery regional_manager rehire remote_job remote_work
remote_worker reorg reorganization reorganize repairman reply_all report reporter requisition reshuffle resign
resignation restock restructure resume retail retire retired retiree retirement retrain roofer roster rota résumé
sabbatical sacked salaried salary sales sales_call sales_manager sales_pitch sales_rep sales_team salesclerk salesforce
salesman salespeople salesperson saleswoman sawmill schedule scheduler scrum_master seamstress second_job second_shift
secretary security_guard self-employed senior_partner seniority severance severance_pay shareholder shift shift_work
shiftwork shipyard shoemaker shop_assistant shop_floor shop_steward shopfloor shopkeeper short-staffed sick_day
sick_leave sick_note sick_pay sickie side_gig side_hustle side_job sinecure skive slack slack_off slacker slideshow
small_business social_worker software_engineer solicitor sparky spreadsheet staff staff_meeting staff_room staffer
staffing stakeholder standup stapler start-up start_monday startup status_update steelworker stenographer stint stocker
stockroom stocktake stonemason store_manager strategist strike strikebreaker stylist subcontract subcontractor
subordinate subsidiary summer_job superintendent supervise supervision supervisor supervisory supplier surveyor
sweatshop swing_shift synergy tailor take_leave take_this_job talent_scout task taskmaster taxi_driver tea_break teacher
team_building team_lead team_leader team_meeting team_player teamster teamwork technician telecommute telecommuting
teleconference telemarketer telemarketing telework teller temp temp_agency temping tenure tgif the_grind the_office
third_shift time_clock time_off time_sheet timecard timesheet to-do toil toolbox top_brass touch_base trade_show
trade_union tradesman tradesperson tradie trainee traineeship training_day translator treasurer trello truck_driver
trucker two_week_notice two_weeks'_notice two_weeks_notice typist underemployed underling underpaid underperform
underperformer underqualified understaffed undertaker underwriter unemployable unemployed unemployment
unemployment_benefits union union_dues union_rep unionise unionize unpaid unprofessional unskilled upholsterer
upper_management upskill upskilling upwork vacancy vacation_days valet vendor veterinarian vocation vocational vp w-2
wage wage_gap wage_slave waiter waitress waitstaff walkout warehouse warehouseman watchman water_cooler watercooler
webinar welder welding wework wfh whistleblower white-collar white_collar wholesaler work work-life_balance work-related
work_day work_ethic work_experience work_friend work_from_home work_hours work_late work_party work_permit work_shift
work_trip work_week work_wife workaholic workbench workday worker workers'_comp workflow workforce workhorse working
working_class working_hours working_late working_lunch worklife workload workman workmanship workmate workplace workroom
workshop worksite workspace workstation workwear workweek xerox you're_fired you're_hired ziprecruiter zoom zoom_call

[work weak]
accomplish account advancement agency agent all-nighter amazon ambition announce application apply appoint approval
approve assign assignment associate attendant audit badge benefit benefits boeing bossy bottom_line branch break brief
budget build business_class busy calendar call candidate captain chief chore clock clocked closing co-op cobbler coffee
collaborate competent competitor computer consult cover credentials crew cutback data deal delegation deliver demanding
diligent director dispatch division document duty early earn effective efficiency efficient effort enron evaluation
exhausted expense experience expertise fax fedex feedback file fill finance fix folder ford founder franchise friday
goal good_job google graft greedy grind head headache hectic hierarchy hostess hour hours ibm inbox income incompetent
initiative inventory keynote laborious laptop last_day late lazy lead leader leave letting_go load lunch maintenance
manage margin market merge microsoft milestone mill monday morale negotiation network no-show notice officer opening
operations organise organization organize orientation output overachiever oversee owner paper partner pay performance
phone pitch plan policy position post pressure print printer priority procrastinate produce production profit progress
proposal punctual qualification quarter quarterly reference referral remote rep repair reprimand request responsibility
revenue review role rookie routine sack scab science sell senior service shop sick skill slave slide small_talk start
store strategy stress stressful submit success suit swamped target team teams terminate termination tesla tie tired tool
tough trade trainer training transfer turnover uniform ups urgent vacation vice_president walmart week weekday weekend

[school names]
classroom college education high_school learning school school_life schools students studies studying teachers
university

[school]
a-level a-student a_plus abacus abbott_elementary abc abcs absent academia academic academic_year academically
academician academy ace_a_test ace_the_test act_score adjective adjunct admission_essay admissions advanced_placement
adverb after-school after_school afterschool afterschool_club algebra algebraic all-nighter alma_mater alphabet
alphabetize alum alumna alumnae alumni alumnus amherst anatomy_class annotate answer_key answer_sheet anthropology
antonym ap_bio ap_class ap_exam arithmetic art_class art_room art_school art_teacher assignment assistant_principal
associate's associate_degree astronomy attendance attendance_sheet auditorium baccalaureate bachelor's bachelor's_degree
bachelor_degree back-to-school back_to_school backpack bad_grade bad_grades bake_sale band_camp band_class band_practice
baylor bell_curve bell_rings bell_schedule berkeley bibliography binder bio biochemistry biology biology_class
blackboard bleacher blue_book board_of_education boarding_school book book_bag book_fair book_report book_reports
book_smart bookbag bookish bookwork bookworm boston_college brainiac brown_university bryn_mawr btec bully bullying
bunk_off bunsen_burner bursar bursary bus_monitor business_school byu cafeteria cafeteria_food calc calculator calculus
calculus_class caltech cambridge campus campus_tour canteen cap_and_gown capstone career_day chalk chalk_dust chalkboard
charter_school cheat_sheet cheerleader chegg chem chem_lab chemistry chemistry_class chess_club citation cite civics
class class_clown class_dismissed class_pet class_president class_project class_rank class_reunion class_ring
class_schedule class_trip classmate classmates classroom classwork clemson clep cliffsnotes co-ed coed coeducational
college college_application college_board college_degree college_essay college_kid college_prep college_student
collegiate colloquium colored_pencils columbia_university commencement commencement_speech common_core community_college
comp_sci composition_book composition_notebook comprehension conjugate conjugation consonant continuing_education
cornell counselor course course_load coursebook coursemate coursera courseware coursework cram crayola crayon
credit_hour crib_sheet crossing_guard cum_laude curricula curriculum cursive cut_class cyberbully dartmouth day_school
dead_poets_society dean dean's_list dean_of_students debate_club debate_team decimal degrassi degree demerit denominator
derivative desk detention dictation dictionary dinner_lady diorama diploma dissection dissertation distance_learning
ditch_class division doctoral doctorate dog_ate_my_homework dorm dorm_room dormitory dormmate drama_club drama_teacher
dress_code driving_school drop_out dropout dry_erase duke_university dunce duolingo early_admission econ economics
educate educated education educational educationalist educator egghead eighth-grader eighth_grade eighth_grader elective
elementary elementary_school eleven_plus eleventh_grade elmer's emory encyclopedia english english_class english_lit
english_teacher enrol enroll enrollment enrolment entrance_exam equation eraser esl essay essay_question eton exam
exam_results exam_room examination examinee examiner exchange_student exercise_book expel experiment exponent expulsion
extra_credit extra_help extracurricular faculty fafsa fail fail_a_test failing_grade fellowship felt-tip field_day
field_trip fifth-grader fifth_grade fifth_grader final final_exam final_grade finals finals_week financial_aid
first-grader first_day_of_school first_grade first_grader first_period flash_cards flashcard flunk flunky footnote
fordham foreign_exchange fourth-grader fourth_grade fourth_grader fraction frat frat_party fraternity french_class
french_test fresher freshers'_week freshman freshman_year freshmen fulbright full_marks gap_year gcse ged gen_ed
geography geology geometry geometry_class georgetown glee_club glossary glue glue_stick gmat gold_star good_grade
good_grades gpa grad grad_night grad_school grad_student grade grade_point_average grade_school gradebook grader
gradeschool grading graduate graduation graduation_day grammar grammar_school grammatical grange_hill graph_paper gre
greek_life group_project guidance guidance_counselor gym_class gym_locker gym_teacher gymnasium half-term hall_monitor
hall_pass hall_passes hallway handout handwriting harrow harvard hazing head_boy head_girl head_teacher headmaster
headmistress headteacher high-schooler high_school high_school_musical high_schooler higher_education highlighter
highschool highschooler history history_class history_teacher hit_the_books hogwarts home_ec home_economics homecoming
homecoming_queen homeroom homeschool homeschooler homeschooling homework homework_help honor_roll honor_society
honor_student honors honors_class hooky hopscotch howard_university humanities hypotenuse ib_exam ielts illiteracy
illiterate index_card inkwell instructor integer internship intro_class invigilator ivy_league jock johns_hopkins jotter
juilliard jungle_gym junior_college junior_high junior_prom junior_year kahoot key_stage khan_academy kindergarten
kindergartener kindergartner kumon lab lab_class lab_coat lab_partner lab_report lab_work laboratory language_arts
late_pass late_slip latin law_school learn learner learning learning_disability lecture lecture_hall lecture_notes
lecturer lesson lesson_plan lesson_plans letter_grade letterman_jacket liberal_arts librarian library linguistics
lit_class literacy literate literature locker logarithm lollipop_lady long_division loose_leaf lsat lse lsu lunch_ladies
lunch_lady lunch_money lunch_period lunch_table lunch_tray lunchbox lunchroom lyceum macroeconomics magic_school_bus
magna_cum_laude makeup_test marking master's master's_degree math math_class math_homework math_problem math_teacher
math_test mathematical mathematician mathematics mathlete maths matilda matriculate matriculation mba mcat mean_girls
mechanical_pencil med_school med_student medical_school memorise memorization memorize microbiology microeconomics
middle-schooler middle_school middle_schooler middle_schoolers midterm misbehave misspell mit mnemonic mock_exam
monkey_bars montessori mortarboard multiple_choice multiplication multiply music_class music_teacher nerd nerdy
night_school ninth_grade northwestern note-taking notebook notecard notepad noticeboard notre_dame noun
number_two_pencil numeracy numerator nursery nursery_school nyu o-level oberlin office_hours ofsted ohio_state
online_class open-book open_day oral_exam organic_chemistry orgo orthography overachiever overhead_projector oxbridge
oxford packed_lunch paper papier-mache parabola paragraph parent-teacher parent_conference parents'_evening pass
pass_notes passing_grade pe pe_class pedagogical pedagogue pedagogy pen pencil pencil_box pencil_case pencil_sharpener
penmanship penn_state pep_rally percentile periodic_table periodical permission_slip phd philosophy phonics phys_ed
physical_education physicist physics picture_day plagiarise plagiarism plagiarize play_hooky play_truant playground
playgroup playschool playtime pledge_of_allegiance poli_sci polisci polynomial polytechnic pop_quiz pop_test postdoc
postdoctoral poster_board postgrad postgraduate practicum pre-algebra pre-k pre-med prealgebra precalc precalculus
prefect prelaw premed prep_course prep_school preposition prereq prerequisite preschool preschool_teacher preschooler
primary_school primer princeton principal principal's_office private_lesson private_school private_tutor procrastination
proctor prof professor professorial professorship prom prom_night prom_queen pronoun proofread prospectus protractor
provost psat psych_class psychology pta public_school pull_an_all-nighter punctuation pupil purdue pythagoras quad
quadratic quiz quizlet quotient raise_your_hand read reading_assignment reading_comprehension reading_list reading_log
recess recitation recite registrar relearn remedial report_card report_cards reportcard required_reading research_paper
resident_advisor resit retake reteach retest revise revision rhodes_scholar rice_university roll-call roll_call
room_and_board roommate rotc rubric ruler rush_week rutgers salutatorian sat_prep sat_score satchel sats
saved_by_the_bell scantron scholar scholarly scholarship scholastic school school's_out school_bell school_board
school_books school_bus school_cafeteria school_dance school_day school_dinner school_district school_hall
school_holidays school_kid school_library school_lunch school_night school_nurse school_of_rock school_play
school_project school_report school_run school_spirit school_supplies school_trip school_uniform school_year school_zone
schoolbag schoolbook schoolboy schoolbus schoolchild schoolday schooldays schooler schoolgirl schoolhouse
schoolhouse_rock schooling schoolkid schoolmarm schoolmaster schoolmate schoolmistress schoolroom schoolteacher
schoolwork schoolyard science science_class science_fair science_lab science_project science_teacher scissors
second-grader second_grade second_grader second_period secondary_school self-taught semester semicolon seminar seminary
senior_class senior_prank senior_prom senior_year senioritis seventh_grade seventh_grader sex_ed sharpener sharpie
shop_class show_and_tell show_your_work sixth-grader sixth_form sixth_grade sixth_grader skip_class skip_school
snack_time snow_day social_studies sociology sophomore sophomore_year sorbonne sorority spanish_class spanish_test
sparknotes special_ed spelling spelling_bee spelling_test spelling_words spiral_notebook spitball sports_day
spring_break square_root staffroom standardized_test stanford state_school stationery statistics stats sticky_note
straight_a straight_a's student student_body student_council student_debt student_id student_life student_loan
student_loans student_teacher student_union studious study study_abroad study_buddy study_group study_guide study_hall
study_session studying sub_teacher subject substitute_teacher subtract subtraction summa_cum_laude summarize
summer_break summer_reading summer_school sunday_school superintendent supply_teacher suspension swot syllabi syllable
syllabus synonym take-home take_notes taking_notes tardiness tardy teach teachable teacher teacher's_aide teacher's_pet
teachers'_lounge teaching teaching_assistant tenth_grade term_paper term_papers test test_prep test_score test_scores
textbook textbooks theorem thesaurus thesis third-grader third_grade third_grader times_table timetable toefl took_notes
top_marks trade_school transcript trapper_keeper trig trigonometry trimester truancy truant true_or_false tuck_shop
tuition tuition_fees tulane turnitin tutee tutelage tutor tutorial tutoring twelfth_grade ucas ucl ucla uconn umass unc
underclassman undergrad undergraduate uneducated unexcused ungraded uni university unlearn unschooled upenn
upperclassman usc valedictorian vanderbilt varsity vassar verb vice_principal villanova vocab vocabulary
vocational_school vowel wellesley west_point wharton whiteboard word_problem workbook workgroup worksheet
writing_assignment yale yardstick year_seven yearbook

[school weak]
ace aced acing add addition admission admit advanced advisor answer applicant application art assembly assess assessment
assign attend auburn bachelor bell blazer board bomb book_club booklet brain break bright brown brown_bag bus calculate
challenging chaperone chapter cheat checklist child chromebook classic clever clique coach columbia compass composition
concept copy correct corridor count crash_course credit curve deadline debate decathlon define definition detailed
diagram difficult discipline dissect ditch divide dodgeball doodle draft drama draw due due_date duke einstein exercise
explain formula fractions french genius gifted globe gym half_day hall hamlet handwritten head_start honor instruct
instruction integral intro ivies junior kid kinder know knowledge language late learned learning_curve letter lit major
map mark marker master method miss mistake module music note notes novel number open_book oral orientation outline
overdue page passing pedant period poem poster practice prep prepare presentation primary problem procrastinate program
project prompt psych punish quarter question rank reading recall register reject remainder remember report research
result review rice roster rubber rule schedule score scribble secondary section senior session shakespeare sir skip
smart solution solve spanish spell stem stupid submit substitute sum summary suspend syracuse teen term theory topic
transfer tufts understand uniform unit word_search workload write writing

[politics names]
democracy election elections government political politicians politics presidents voting

[politics]
abolish abrams absentee_ballot abstain abstention aclu acting_president activism activist adenauer administration
affirmative_action agnew aipac air_force_one al_gore albright alderman alito allende alt-right ambassador amendment
amnesty amy_klobuchar anarchism anarchist anarchy annexation anti-government anti-trump antifa aoc apolitical appointee
appropriation approval_rating arafat ardern assad assemblyman assemblywoman asylum attack_ad attlee attorney_general
austerity authoritarian authoritarianism authority autocracy autocrat autocratic ayatollah backbencher badenoch bailout
balance_of_power ballot ballot_box ballot_initiative ballot_measure bannon barack barack_obama barak beltway berlusconi
bernie bernie_sanders beto bibi bicameral biden bidenomics bigwig bill bill_clinton bill_of_rights bipartisan
bipartisan_bill bipartisanship black_lives_matter blair blairite bloomberg blue_state blue_wave boebert boehner bojo
bolsonaro bolton border_security border_wall boris boris_johnson boycott breitbart brexit brexiteer bribe bribery brics
brinkmanship brussels budget_deal build_the_wall bukele bully_pulpit bundestag bureaucracy bureaucrat bureaucratic bush
buttigieg by-election bylaw c-span cabinet cabinet_meeting cabinet_member cameron camp_david campaign campaign_ad
campaign_finance campaign_manager campaign_promise campaign_rally campaign_sign campaign_speech campaign_trail
campaigner campaigning candidacy candidate canvass canvasser capitalism capitalist capitol capitol_hill capitol_police
carter castro caucus ceasefire censorship censure census centrism centrist chancellor chavez checks_and_balances cheney
chief_justice chief_of_staff chief_whip chirac christie chuck_schumer churchill cia citizen citizenry citizenship
city_council city_councilman city_hall civic civil_disobedience civil_liberties civil_rights civil_servant civil_service
clegg climate_bill clinton cloture coalition coalition_government comey commander_in_chief commie commissioner communism
communist communist_party comptroller concession_speech confederation confirmation_hearing congress congressional
congressman congressperson congresswoman conservatism conservative conservative_party constituency constituent
constitution constitutional consulate convention_speech coolidge corbyn corporatism corrupt corruption council
councillor councilman councilmember councilor councilwoman county_clerk coup coup_d'etat cpac crackdown cronyism
crooked_hillary cruz culture_war cuomo dark_money de_gaulle death_penalty debate debt_ceiling decree deep_state
deficit_hawk delegate delegation dem demagogue demagoguery democracy democrat democratic democratic_party democratically
democratize democrats demonstrator dems department_of_justice deport deportation depose deregulate deregulation desantis
despot despotism detente devolution dhs dick_cheney dictator dictatorial dictatorship dignitary diplomacy diplomat
diplomatic diplomatic_immunity disenfranchise disinformation disraeli dissident dnc doj donald_trump donor_class
downing_street draft_dodger drain_the_swamp dubya dukakis duma early_voting eisenhower elect electability electable
elected election election_day election_night electioneering elector electoral electoral_college electoral_vote
electorate elizabeth_warren embargo embassy emolument enact enfranchise entitlement_reform envoy epa equality erdogan eu
european_union eurosceptic evita executive_branch executive_order exit_poll exit_polls extremism extremist fake_news
far-left far-right far_left far_right farage fascism fascist fbi fdr federal federal_government federalism federalist
federally federation feinstein fema feminism fetterman fidel filibuster first_amendment first_family first_lady
flip-flopper flotus foreign_affairs foreign_aid foreign_minister foreign_policy foreign_secretary founding_fathers
four_more_years fox_news franken free_press free_speech free_trade freedom frontbench frontrunner fundraiser gabbard
gaddafi gaetz gallup gandhi gavin_newsom general_election geopolitical geopolitics george_bush gerald_ford gerrymander
gerrymandering gingrich ginsburg giuliani gladstone globalism globalist globalization goldwater gop gorbachev
gordon_brown gorsuch gove govern governance government government_shutdown governmental governor governorship govt
grand_old_party grassley grassroots green_new_deal green_party gridlock gubernatorial gun_control gun_laws gun_rights
hakeem haley hardliner harris harry_reid hawley head_of_government head_of_state hegseth hillary hillary_clinton hitler
holyrood home_secretary homeland_security house_bill house_of_cards house_of_commons house_of_lords
house_of_representatives house_speaker huckabee human_rights hung_parliament hunter_biden hussein hustings ice_raid
identity_politics ideologue ideology immigrant immigration immigration_policy immigration_reform impeach impeachable
impeachment imperialism inaugural inaugurate inauguration inauguration_day incumbency incumbent independence
independents injunction insurgency insurgent insurrection iowa_caucus isolationism ivanka jd_vance jeb jeffries jfk
jill_biden jimmy_carter joe_biden john_major john_mccain judicial judiciary junta kaine kamala kamala_harris kari_lake
kasich kavanaugh kellyanne kennedy kerry khamenei khomeini khrushchev kim_jong_un kingmaker kissinger kleptocracy
klobuchar knesset kremlin kushner labor_party labour labour_leader labour_party lame_duck landslide law lawmaker
lawmaking lbj le_pen leader lectern left-leaning left-wing left-winger left_wing left_wingers leftie leftism leftist
lefty legalization legalize legislate legislation legislative legislator legislature lenin lewinsky lib_dem liberal
liberalism libertarian libertarianism liberty libs lieutenant_governor lincoln lindsey_graham liz_cheney lobby lobbying
lobbyist local_government lock_her_up loyalist lula machiavelli macron maduro maga mail-in majority_leader majority_rule
majority_whip make_america_great_again mamdani manchin mandate mandela manifesto mao mar-a-lago marco_rubio martial_law
marx marxism marxist mayor mayoral mayoralty mccain mccarthy mccarthyism mcconnell mcgovern medicaid medicare melania
meloni member_of_parliament meritocracy merkel michelle_obama midterm midterm_election midterm_elections midterms
mike_johnson mike_pence milei miliband minister ministerial ministry minority_leader misinformation mitch_mcconnell
mitt_romney mitterrand mlk moderate modi monarchist monarchy mondale mp mudslinging mueller mugabe municipal
municipality murkowski mussolini naacp nader nafta nancy_pelosi nation national_debt national_security nationalise
nationalism nationalist nationalization nationalize nato navalny nehru neocon neoconservative neoliberal neoliberalism
netanyahu newsom newt_gingrich nikki_haley nixon no_confidence noem nominate nomination nominee nonpartisan nra nsa
number_ten obama obamacare obstructionist ocasio-cortez october_surprise officeholder oligarch oligarchs oligarchy opec
opinion_poll opposition opposition_party orban ordinance ossoff oust ouster outvote oval_office overthrow pac palin
pardon parliament parliamentarian parliamentary partisan partisanship party party_chair party_conference party_leader
party_line party_platform partygate patriot patriotism peace_deal peace_talks peace_treaty pelosi pence pentagon peron
perot pete_buttigieg petition pinochet plebiscite plurality plutocracy plutocrat polarization policy policymaker
policymaking politburo political political_asylum political_correctness political_party political_prisoner
political_science politically politician politicize politicking politico politics polity poll poll_worker polling
polling_place polling_station pollster pompeo popular_vote populism populist pork-barrel pork_barrel postal_vote potus
powell power_grab precinct premier premiership presidency president president-elect presidential presidential_debate
presidential_race press_briefing press_conference press_secretary presser primaries primary_election primary_voter
prime_minister pritzker privatise privatize pro-choice pro-life pro-trump progressive progressivism proletariat
propaganda protectionism protectorate protest protest_march protester protestor psaki public_office public_opinion
public_policy public_servant pundit putin qanon quayle question_time quorum radical rally ramaswamy rand_paul
ranked_choice ratification ratify rayner rbg re-elect re-election reactionary reagan reaganomics recall_election recount
red_state red_tape red_wave redistrict redistricting reelect reelection referenda referendum reform reformer refugee
regime regime_change remainer repeal representative republic republican republican_party republicans revolution rfk
rigged_election right-leaning right-wing right-winger right_wing rino riot rnc roe_v_wade romney ron_desantis
ronald_reagan roosevelt royalist rubio rule_of_law ruling_party rumsfeld run_for_office running_mate running_mates
runoff saddam salmond sanction sanders santorum sarah_palin sarkozy scalia scandal schiff scholz schumer scotus secede
secession secessionist second_amendment secret_ballot secret_service secretary_of_defense secretary_of_state secularism
sedition senate senate_bill senate_seat senator senatorial separation_of_powers separatist shadow_cabinet sheinbaum
shill shutdown sinema sleaze slogan smear_campaign snp soapbox social_security socialism socialist soros sotomayor
sovereignty speaker_of_the_house speakership special_interests speech speechwriter spin_doctor spokesman spokesperson
spokeswoman stalin starmer state_capitol state_department state_house state_of_the_union state_senator state_visit
statecraft statehood statehouse statesman statesmanship stateswoman statewide statute stormont straw_poll straw_vote
strongman stump_speech sturgeon subcommittee suffrage suffragette sunak super_tuesday superdelegate supermajority
superpac superpower supreme_court supreme_leader swing_state swing_vote swing_voter sworn_in taft take_office tariff tax
tax_bill tax_cut tax_hike tax_reform taxation taxpayer tea_party technocracy technocrat ted_cruz term_limit term_limits
thatcher thatcherism thatcherite the_west_wing theocracy theresa_may third_party thune tim_walz tories tory totalitarian
totalitarianism town_council town_hall town_meeting townhall trade_war treason treaty trudeau truman trump trumper
trumpian trumpism truss tucker_carlson tulsi turnout two-party two-term tyranny tyrant ukip un uncle_sam
unconstitutional undemocratic unelectable unelected unesco unionist united_nations united_states_senate unseat uprising
usaid vance veep veto vice_president vivek vote vote_blue vote_count voter voter_fraud voter_id voter_registration
voter_turnout voting voting_booth voting_rights walz warmonger warnock washington watergate ways_and_means welfare
welfare_state west_wing westminster whistleblower white_house white_paper whitehall whitmer woke world_leader write-in
xi_jinping yard_sign yeltsin yes_minister yes_we_can youngkin zelensky zelenskyy zionism

[politics weak]
abortion absentee abuse accountability act adams address agency agenda aide alliance ally amend america american
announce appoint approval approve assembly backlash bail ban base bloc blue booker border brief budget bureau capital
carney chair challenger chamber china civil commission committee compromise concede conspiracy controversial controversy
convention country county court coverup crisis crooked crown dc deal defeat defense deficit demand denounce department
dissent district divided documentation doge dole donor earmark economy endorse endorsement enforce establishment faction
fed feds flag franco fraud funding gore healthcare hearing hoover house id independent indict indictment inflation
influence iran israel issue jobs judge justice king laws lead leadership left legal liar lie majority march marjorie
measure media military minority mitch mitt movement national national_anthem nationwide negotiate office official
opponent oppose override oversight overturn pass peace people platform pledge podium poverty power press promise
proposal proposition public queen race ratings red register registration regulation regulator reject represent resign
resignation resolution rhetoric rig rigged right rights rival rove royal rule ruler run russia seat secretary security
session speaker spending spin stance state strike stump subpoena subsidy summit support supporter swing term testify
ukraine union unite unity victory war warren watchdog whip win xi

[health names]
diseases doctors health health_and_medicine healthcare hospital hospitals illness illnesses medical medicine sickness
wellness

[health]
abdomen abdominal abrasion abscess acetaminophen ache ache_and_pain achy achy_joints acid_reflux acl acne acupuncture
acupuncturist adderall addiction adenoid adhd adrenal adrenaline advil aetna afib aids_virus ailing ailment albuterol
aleve alka-seltzer allegra allergen allergic allergic_reaction allergist allergy alzheimer alzheimer's ambien ambulance
amnesia amoxicillin amputate amputation amputee anaemia anaesthetic anaesthetist analgesic anaphylaxis anatomy anemia
anemic anesthesia anesthesiologist anesthetic anesthetist anesthetize aneurysm angina angiogram angioplasty ankle
ankle_sprain annual_physical anorexia anorexic antacid anti-inflammatory antibacterial antibiotic antibody anticoagulant
antidepressant antidote antifungal antihistamine antioxidant antiseptic antivenom antiviral anxiety aorta apnea
appendectomy appendicitis appendix appointment arrhythmia arterial artery arthritic arthritis aspirin asthma
asthma_attack asthmatic astrazeneca asymptomatic athlete's_foot ativan atorvastatin audiologist autism autistic
autoimmune autopsy back_brace back_pain backache bacteria bacterial bad_back bad_cold bad_knee bad_knees balanced_diet
band-aid bandage bandaid barf bariatric bayer bed_rest bedpan bedridden bedside_manner bedsore belly bellyache benadryl
bengay bile biopsy biotin bipolar birth_control black_eye bladder bleed bleeding blind blindness blister bloat bloated
blood blood_cell blood_clot blood_count blood_donor blood_draw blood_pressure blood_sugar blood_test blood_tests
blood_thinner blood_transfusion blood_type blood_work bloodstream bloodwork bmi body_fat body_mass_index bone
bone_marrow boo-boo booboo booster booster_shot botox botulism bowel bowel_movement brain brain_surgery brain_tumor
breast_cancer breathe broken_arm broken_bone broken_bones broken_finger broken_leg broken_nose broken_rib broken_toe
broken_wrist bronchial bronchitis bruise bulimia bunion bupa burn_calories bursitis bypass c-section calcium callus
calorie calpol cancer cancerous capsule carcinogen carcinoma cardiac cardiac_arrest cardiac_care cardio cardiogram
cardiologist cardiology cardiovascular caregiver carpal_tunnel cartilage cat_scan cataract catch_a_cold catch_cold
catheter caught_a_cold cavity cdc celiac cell cerebral_palsy cervical cervix cesarean charley_horse check-up checkup
chemist chemo chemotherapy chest chest_pain chicken_pox chickenpox chiro chiropractic chiropractor chlamydia cholera
cholesterol chronic chronic_pain cialis cigna cirrhosis claritin clavicle clinic clinical clinical_trial clinician clot
codeine cold cold_medicine cold_sore cold_sweat colic colitis collarbone colon colonoscopy colorectal coma comatose
common_cold concussed concussion congested congestion conjunctivitis constipated constipation contagion contagious
contraception contraceptive contusion convalesce convalescent convulsion copay copd cornea coronary coronavirus cortisol
cortisone cough cough_drop cough_syrup coughing covid cpap cpr cramp cranial crohn's croup crutch ct_scan curable cure
cvs cymbalta cyst cystic_fibrosis cystitis dandruff dayquil deaf decongestant deep_breath deep_breaths defibrillator
dehydrate dehydrated dehydration dementia dengue dental dental_floss dental_work dentist dentistry denture depressed
depression dermatitis dermatologist dermatology detox detoxify diabetes diabetic diagnose diagnosis diagnostic dialysis
diaphragm diarrhea diarrhoea diet dietician dieting dietitian digestion digestive diphtheria disability disabled disease
disinfect disinfectant dislocate dislocation disorder diuretic dizziness dizzy doc doctor doctor's_appointment
doctor's_note doctor's_office doctor's_orders donor dopamine dosage dose down_syndrome dramamine drug drugstore
dysentery dyslexia dyspepsia e_coli ear_infection earache eardrum eat_healthy eat_right eating_disorder ebola ecg eczema
edema eeg ekg elbow electrolyte eliquis embolism emergency emergency_room emergency_surgery emphysema emt
endocrinologist endometriosis endoscopy enema epidemic epidemiologist epidural epilepsy epileptic epinephrine epipen er
er_doctor esophagus estrogen exam_room excedrin exercise eye eye_doctor eye_drops eye_exam eyedrop eyesight face_mask
faint family_doctor farsighted fatigue fauci fda feeding_tube feel_awful feel_better feel_dizzy feel_faint feel_ill
feel_sick feel_terrible femur fentanyl fertility fetal fetus fever feverish fibromyalgia fibula first_aid fish_oil
fitness flare-up flonase florence_nightingale floss flu flu_season flu_shot flu_vaccine fluoride folic_acid food_allergy
food_poisoning forceps fracture frostbite fungal gabapentin gain_weight gallbladder gallstone gangrene gargle gash
gastric gastritis gastro gastroenterologist gauze gaviscon general_practitioner geriatric germ get_better get_fit
get_sick get_well get_well_soon gingivitis gland glaucoma glucose go_under_the_knife gonorrhea gout gouty gp graft
grey's_anatomy gum_disease gurney gut_health gynaecologist gynecologist gyno hamstring hangnail hangover hay_fever
head_cold headache heal healer healing health health_care health_food health_insurance healthcare healthful healthily
healthy hearing_aid heart heart_attack heart_disease heart_failure heart_monitor heart_murmur heart_rate heart_surgery
heartbeat heartburn heat_stroke heatstroke hematoma hemoglobin hemophilia hemorrhage hemorrhoid hepatitis hernia
herniated herpes hiccup high_cholesterol high_fever hip hip_replacement hippocrates hiv holistic homeopathic homeopathy
hormonal hormone hospice hospital hospital_bed hospitalise hospitalization hospitalize house_call hpv humira hurt
hydrate hydration hydrocodone hygiene hygienic hygienist hypertension hyperventilate hypochondriac hypodermic
hypoglycemia hypothermia hysterectomy ibs ibuprofen ice_pack icu ill illness immune immune_system immunise immunity
immunization immunize immunologist immunotherapy imodium impetigo implant incision incontinence incubator incurable
indigestion infect infected infection infectious infertile infertility infirmary inflame inflamed inflammation influenza
infusion ingrown inhaler inject injection injure injured injury inoculate inoculation inpatient insomnia insomniac
insulin insulin_shot intensive_care internist intestinal intestine intravenous intubate iodine iron_deficiency
irritable_bowel isolation_ward itch itchy iv ivf jab jaundice jaw_pain joint_pain keto kidney kidney_failure
kidney_stone klonopin knee knee_surgery kneecap lab_results laceration lactose_intolerant laryngitis larynx lasik
laxative leg lemsip leprosy lesion leukemia lexapro lice lidocaine life_support lifesaving ligament lightheaded limp
lipitor liposuction lisinopril liver lobotomy lockjaw long_covid lose_pounds lose_weight low_blood_sugar lozenge lumbar
lung lung_cancer lupus lyme lyme_disease lymph lymph_node lymphoma magnesium malady malaise malaria malignant
malnourished malnutrition malpractice mammogram mammography massage mastectomy mayo_clinic measles medevac medic
medicaid medical medical_history medically medicare medicate medication medicinal medicine meditation meds melanoma
melatonin meningitis meniscus menopause menstrual menstruation mental_health metabolism metastasis metastasize metformin
midol midwife midwifery migraine mindfulness miralax miscarriage moderna mole_removal mono mononucleosis
morning_sickness morphine motion_sickness motrin mouthwash mri mrsa mucinex mucus multiple_sclerosis multivitamin mumps
muscle muscle_ache my_back_hurts myopia naproxen narcan narcolepsy narcotic nasal nasal_spray nausea nauseated nauseous
nearsighted nebulizer neck_brace neck_pain neonatal neosporin nerve nervous_breakdown neurological neurologist neurology
neuropathy neurosurgeon neurosurgery nexium nhs nicotine nicu night_nurse nih norovirus nose nosebleed novocaine numb
nurofen nurse nurse_practitioner nursing nursing_home nutrient nutrition nutritional nutritionist nutritious nyquil
ob-gyn obamacare obese obesity obgyn obstetrician obstetrics ocd ointment omeprazole oncologist oncology open-heart
operate operating_room operating_table operation ophthalmologist opioid optician optometrist optometry oral_surgeon
organ organ_donor orthodontics orthodontist orthopedic orthopedics orthopedist osteopath osteoporosis ouch outbreak
outpatient ovarian ovary over-the-counter overdose overweight oxycodone oxycontin oxygen oxygen_mask ozempic pacemaker
paediatrician pain pain_relief painful painkiller palliative palpitation palsy pancreas pancreatic pandemic panic_attack
pap_smear paracetamol paralysis paralyze paralyzed paramedic parkinson's pass_out pasteur pathogen pathologist pathology
patient pcos pedialyte pediatric pediatrician pediatrics pelvic pelvis penicillin pepcid pepto pepto-bismol percocet
pfizer pharma pharmaceutical pharmacist pharmacology pharmacy phlegm physical_exam physical_therapy physician physio
physiotherapist physiotherapy pill pimple pink_eye pinkeye pinky_toe placebo placenta plantar plastic_surgery platelet
pms pneumonia podiatrist podiatry polio polyp poorly post-op postnatal postpartum potassium pre-op prediabetes
prednisone pregnancy pregnant prenatal prescribe prescription preventive prilosec primary_care probiotic prognosis
prostate prosthesis prosthetic protein prozac psoriasis psych_ward psychiatric psychiatrist psychiatry psychologist
psychosis psychotherapy ptsd public_health puke pull_a_muscle pulled_muscle pulmonary pulmonologist pulse pus quarantine
queasy quit_smoking rabies radiologist radiology radiotherapy ranitidine rash recover recovery recuperate red_cross
reflux rehab rehabilitate rehabilitation relapse remedy remission renal respiratory resuscitate resuscitation retch
retina rheumatism rheumatoid rib_cage ringworm ritalin robitussin root_canal rosacea rotator_cuff rsv rubella
run_a_fever runny_nose saline salk salmonella sanatorium sanitiser sanitizer sars scab scabies scalpel scar
schizophrenia sciatica scoliosis scrubs scurvy seasickness second_opinion sedate sedation sedative see_a_doctor seizure
sepsis serotonin sertraline shin_splints shingles shortness_of_breath shot shoulder sick sick_bed sickbed sicken
sickle_cell sickly sickness side_effect sinus sinus_infection sinusitis skin skin_cancer skin_rash sleep sleep_apnea
sleep_study sleeping_pill sleeplessness sling slipped_disc smallpox smoking sneeze sniffle snot social_distancing
sonogram sore sore_throat soreness spasm spinal spinal_tap spine spleen splint sprain sprained sprained_ankle staph
statin stay_fit stay_healthy std stent sterilize sternum steroid stethoscope stitch stitches stomach stomach_ache
stomach_bug stomach_flu stomach_pain stomachache strep strep_throat stress stretcher stroke stuffy_nose stye sudafed
sunburn sunstroke supplement suppository surgeon surgery surgical surgically suture swab swell swelling swine_flu
swollen symptom symptomatic syndrome syphilis syringe take_medicine tamiflu telehealth tendinitis tendon tendonitis
tennis_elbow terminally testosterone tetanus theraflu therapeutic therapist therapy thermometer threw_up throat
thrombosis throw_out_my_back throw_up thyroid tibia tinnitus tongue_depressor tonsil tonsillectomy tonsillitis tooth
toothache torn_acl tourniquet toxin trachea tramadol transfusion transplant trauma treatable treatment triage
triglyceride tuberculosis tummy tummy_ache tummyache tumor tumour tums tylenol typhoid typhus ulcer ultrasound
unconscious under_the_weather underweight unhealthy unvaccinated unwell upset_stomach urgent_care urinary urine
urologist urology uterus uti vaccinate vaccination vaccine valium vascular vasectomy vax vein ventilator ventricle
vertebra vertebrae vertigo viagra vicks vicodin viral_infection virologist virus vital_signs vitals vitamin vitamin_c
vomit vomiting waiting_room walgreens walk-in_clinic ward warfarin wart webmd wegovy weight weight_loss well-being
wellbeing wellbutrin wellness wheelchair wheeze wheezy whiplash whooping_cough wisdom_tooth woozy workout wound x-ray
xanax yellow_fever yoga zantac zika zit zoloft zyrtec

[health weak]
abs accident achilles active acute addict adjust adjustment aging agony aids airway alcohol annual appetite apple arm
attack avocado back balance bed bedside benign better birth bite blackout body boost braces breath breathing breathless
broccoli broken brow bump burn burning calf calm care cast cheek chew chill chills chin choke circulation clean cleanse
collapse complication compress condition contraction crack cream critical ct cut death deficiency delirious die digest
discharge discomfort drained dressing drip drops drowsy ear endurance energy exam exhausted exhaustion eyelid fat fatal
feel fiber finger fit flatline fluid foot forehead fragile frail fruit gag gain groin gross gums gut gym habit hand harm
head hearing heel hives hurting insurance intolerance jaw jog joint joints junk kaiser kale lab lifestyle limb lip lousy
lump mask meditate mend mental mild miserable mouth nail nap neck needle negative nourish organic painless pale parasite
physical pinch pinky plague plasma plaster positive posture pounds pressure prevent procedure radiation recur referral
relax relief relieve rest result results rib risk rotten run run-down runny salad scale scan scrape scratch screening
septic severe shaky shin sight sleepy smoke smoothie sniff sodium soothe specialist spinach stable stamina sterile stiff
sting strain strained strength stretch suffer suffering sugar survive swallow sweat syrup tablet temperature tender
terminal terrible test thigh thin throb thumb tired tissue toe tofu tongue torn traumatic treat tremor twist unfit
vegetable veggie vigor viral vision waist walk wash water weak weakness well wrist yearly zinc

[technology names]
computer computers computing devices electronics gadgets high_tech software tech technology

[technology]
3d_printer 5g accelerometer access_point acer activision ad_blocker adapter adblock admin_password adobe adware ai
airdrop airplane_mode airplay airpods airtag alexa algorithm algorithmic alienware altman amazon amazon_echo
amazon_prime amd analog android android_app android_phone antenna anthropic antivirus antivirus_software aol api app
app_developer app_store app_update apple apple_music apple_pay apple_store apple_watch applet arcade_game arduino
artificial_intelligence assembler asus asynchronous atari audiobook augmented_reality authentication auto-correct
autocomplete autocorrect autofill automate automation autopilot autosave avatar aws babbage backdoor backend backlight
backspace backup backup_drive ballmer bandwidth barcode barcode_scanner battery battery_life battery_pack berners-lee
best_buy beta_test beta_version bezos big_data big_screen_tv big_tech bill_gates binary binary_code bing biometric
bionic biotech bitcoin bitmap bitrate blackberry bloatware blockchain blog blogger blue_screen bluesky bluetooth
bluetooth_speaker bookmarklet boolean boot_up bootloader bootup bose bot botnet breadboard brick_phone broadband
broadcom browser browser_history browsing buffering bug_fix bugfix buggy burner_phone byte cable cable_modem cache
calculator camcorder camera canva capacitor caps_lock captcha cd-rom cell_phone cell_service cell_signal cell_tower
cellphone cellular charge charger charging_cable chat_room chatbot chatgpt chatroom checksum chip chipmaker chips
chipset chrome chromebook chromecast circuit circuit_board cisco click clickbait cloud cloud_computing cloud_server
cloud_storage code codebase codec coder coding comcast command_line command_prompt commodore compaq compile compiler
computation computational compute computer computer_chip computer_lab computer_science computer_screen computer_virus
computerize computerized computing config configure connectivity console control_alt_delete copilot coprocessor
copy_and_paste copy_paste cordless corrupted_file cortana cpu cracked_screen crash crowdstrike crypto cryptocurrency
cryptography css ctrl ctrl_alt_delete cursor cutting-edge cyber cyberattack cyberbullying cybercrime cybercriminal
cybernetics cyberpunk cybersecurity cyberspace cyberthreat cyborg dall-e dark_mode dark_web dashcam data data_breach
data_center data_centre data_leak data_loss data_mining data_plan data_science database datacenter dataset ddos
dead_battery dead_phone debug debugger debugging decrypt decryption deep_learning deepfake deepmind deepseek
default_settings defrag defragment delete dell deploy desktop desktop_computer dev developer device devops dial-up
dial_up digital digital_camera digitally digitise digitization digitize diode direct_message discord discord_server disk
disk_drive diskette dm dns docking_station domain domain_name dongle doomscroll doomscrolling doorbell_camera dorsey
dot-com dotcom double-click download downloadable downloading doxx drag_and_drop driverless drone dropbox dropdown
dropdown_menu dsl duckduckgo dvd_player dvr e-bike e-book e-commerce e-ink e-mail e-reader e-waste earbud earbuds
earpiece ebay ebook echo_dot edison electric electric_car electric_vehicle electrical electricity electronic
electronically electronics elon elon_musk email email_address emoji emoticon emulator encode encrypt encrypted
encryption endpoint engine engineer engineering epson ericsson error_message esports ethernet ev exabyte excel exe
executable extension_cord external_drive face_id face_recognition facebook facetime facial_recognition factory_reset fax
fiber-optic fiber_optic fibre_optic figma file file_sharing file_size filename fingerprint_scanner fintech firefox
firestick firewall firmware firmware_update fitbit fitness_tracker flash_drive flash_memory flashdrive flat_screen
flatscreen flip_phone floppy_disk foldable folder follower fortnite frame_rate framerate freeware frontend full-stack
gadget gadgetry galaxy_phone game_console gameboy gamepad gamer gaming gaming_pc garmin gb geek geeky gemini generative
geolocation gif gigabit gigabyte gigahertz git github gitlab gizmo glitch glitchy gmail go_viral google google_chrome
google_docs google_drive google_it google_maps gopro gps gpt gpu graphics graphics_card grok group_chat gui hack
hackathon hacker hacking hands-free handset hard-drive hard_disk hard_drive hard_reset hardware hardwired hashtag hd
hdmi hdtv headphone headphone_jack headphones headset help_desk hi-tech high-res high-tech hologram home_page
home_screen homepage hostname hotfix hotkey hotmail hotspot hoverboard hp htc html http https huawei hulu humanoid
hyperlink hyperloop ibm icloud icon imac image_file imessage inbox incognito_mode influencer information_technology
infotainment initialize inkjet innovation insta instagram instagrammer install installer instant_message
integrated_circuit intel intellij interface internet internet_connection internet_explorer internet_of_things interweb
intranet invent invention inventor ios ip ip_address ip_camera ipad iphone ipod isp it_department it_guy itunes
jailbreak jailbroken java javascript joystick jpeg jpg json junk_mail kaspersky keyboard keyboard_shortcut keyboarding
keycard keylogger keypad keystroke kickstarter kilobyte kindle kodak kubernetes lag laggy lan landline laptop
large_language_model laser laser_printer latency lcd lenovo lg lidar lightning_cable linkedin linux lithium
lithium_battery livestream livestreamer llm localhost lock_screen log-in log_in log_off log_on log_out logic_board login
logitech logon logout lovelace low-res low-tech low_battery lte luddite macbook machine machine_learning macintosh macos
magsafe mainboard mainframe malfunction malware marconi mcafee mechanical_keyboard megabit megabyte megahertz megapixel
meme memory memory_card memory_stick meta metadata metaverse microchip microcode microcomputer microcontroller
microprocessor microsoft microsoft_word middleware midjourney minecraft mobile_app mobile_data mobile_hotspot
mobile_phone modem monitor motherboard motion_sensor motor motorized motorola mouse mouse_pad mousepad mozilla mp3 msn
multimedia multiplayer musk myspace nadella nano nanobot nanotech nanotechnology nasa nest_cam netbook netflix netgear
netizen netscape network networking neural_net neural_network neuralink newsfeed nft nikon nintendo nintendo_switch
noise-canceling nokia notification nvidia nvme ocr oculus office_suite offline oled onedrive online online_shopping
open-source open_ai open_source openai operating_system optical_fiber oracle os overclock overwrite pager palantir
panasonic paperless passcode passkey password paypal paywall pc pc_gamer pdf pentium perl petabyte phablet philips phish
phishing phone phone_battery phone_case phone_charger phone_screen photocopier photoshop php pichai pinterest pixel
pixelated playback playlist playstation plug plug-in plugin png podcast podcaster podcasting pop-up popup power_bank
power_button power_cord power_outage power_strip powerpoint printer printout processor processor_speed program
programmable programmer programming programming_language projector prompt_engineer prototype push_notification pwn pwned
python qr_code qualcomm quantum quantum_computer radar ram ransomware raspberry_pi readme reboot recharge rechargeable
reconnect recycle_bin reddit redditor refactor reformat refresh reinstall reload remote_control remote_desktop repo
repository repost reprogram reset resistor restart retina_display retweet rfid right-click ring_doorbell ringtone roblox
robocall robot robot_vacuum robotic roboticist robotics rocket roku rom roomba rootkit router runtime safe_mode samsung
samsung_galaxy satellite satellite_dish satnav scalable scammer scanner screen screen_name screen_protector screen_saver
screen_share screen_time screencast screengrab screensaver screenshot scroll sdk search_bar search_engine search_history
search_results security_patch sega self-driving selfie selfie_stick semiconductor sensor seo server server_farm
server_room shareware shopify sign_in signal silicon silicon_valley sim sim_card sim_cards simulation simulator siri
skype slideshow smart_fridge smart_home smart_phone smart_speaker smart_tv smart_watch smartboard smartphone smartwatch
sms snapchat snapdragon social_media social_network socket software software_bug software_engineer software_update
solar_panel solid_state sony sound_card soundbar source_code spacebar spacecraft spacex spam spam_filter spam_folder
spambot spammer speakerphone speech_recognition spell-check spellcheck spotify spreadsheet spyware sql ssd starlink
start_menu startup state-of-the-art steam_deck steve_jobs streamer streaming streaming_app streaming_service stylus
subreddit subroutine supercomputer superconductor superuser surge_protector swipe sync sync_up syntax_error sysadmin
system_crash system_update t-mobile tablet task_manager taskbar tcp tech tech-savvy tech_bro tech_giant tech_support
techie technician technological technologically technologist technology technophobe telecom telecommunications telegram
telemetry telephone television telnet terabyte terms_of_service tesla text text_editor text_message texting thumbdrive
thumbnail tiktok tiktoker tim_cook timestamp toner toolbar torvalds toshiba touch-screen touch_id touch_screen touchless
touchpad touchscreen trackpad transistor transmitter troubleshoot tumblr turing tweet twitch twitter two-factor uber
ubisoft ubuntu ui unfollow unfriend uninstall unix unmute unplug unsubscribe unzip update upgrade upload uploading
upvote url usb usb-c usb_drive usb_port usb_stick user user-friendly user_interface user_name userbase username ux
vaporware vcr vector_graphics venmo verizon video video_call video_card video_chat video_game videocall videogame
viewport vimeo virtual virtual_assistant virtual_machine virtual_reality virtualization virus vision_pro vlog vlogger
vodafone voice_assistant voice_memo voice_recognition voicemail voip voltage vpn vr vr_headset walkie-talkie waymo waze
wearable web web_app web_browser web_design web_developer web_page web_server web_site webcam webcast webinar webmail
webmaster webpage webserver website wechat whatsapp wi-fi widescreen widget wifi wifi_password wii wiki wikipedia
windows windows_update wire wireless wireless_charging word_processor wordle wordpress workaround world_wide_web wozniak
xbox xiaomi xml yahoo youtube youtuber zip_drive zip_file zoom zoom_call zuckerberg zune

[technology weak]
access account activate advanced alert archive array artificial audio automatic autonomous backlit bard beep beta bit
block bookmark broken browse buffer bug build button cad calibrate call cam capacity card cell chat claude clipboard
command compatible component connect connection control controller cookie cookies copy cord corrupt custom dashboard
decode default deleted design dimmer directory disable disconnect disconnected display dock docker document downtime
drain drive drivers edit enable error export extension feature feed filter flash floppy font format freeze frozen
function future galaxy gig hang high-speed hub import innovative input integrate interactive kernel key keyword lab
lagging launch layout library link load lock log logged loop mac macro manual menu message messenger migrate mobile mod
mode model modern module mute norton obsolete optimize outage outdated outlook output overheat overload panel paste
patch pda peripheral photo ping platform plugged port portable portal post power preview print privacy private process
profile prompt protocol proxy query radio recover release remote render resolution restore ring rpm save scan science
script scripts search secure security setting settings setup share shortcut shut sign_up site slack slow smart snap
source speaker speed stack static storage stream subscriber support surf switch system tab tableau tap teleport terminal
thread throttle timeout toggle tool tracker transfer trojan trojan_horse troll two-step type typo unlock unresponsive
valley version viral volt window wired wiring yelp

[history names]
american_history ancient_history historical historical_events historical_figures history olden_days the_past
world_history

[history]
aaron_burr abdicate abdication abe abe_lincoln abigail_adams abolition abolitionist abraham_lincoln absolutism achilles
acropolis actium adams aeneas agamemnon age_of_discovery agincourt agrarian agrippa akbar akhenaten alamein alamo alaric
alcibiades alexander_the_great alexandria alfred_the_great amelia_earhart american_civil_war american_revolution
amphitheatre ancestor ancestral ancient ancient_china ancient_egypt ancient_greece ancient_history ancient_rome
andrew_jackson anglia anglo anglo-saxon anglo-saxons annal anne_boleyn anne_frank annex annexation antebellum
anthropologist antietam antique antiquity antoinette antony anzio apache apartheid appian_way appomattox aqueduct
aquitaine archaeological archaeologist archaeology archaic archduke archeology archimedes archive argonne aristocracy
aristocrat aristocratic aristotle armada armistice armistice_day armor armory armour army artefact arthurian
articles_of_confederation artifact ashoka ashurbanipal assassinate assassination assyria assyrian atahualpa ataturk
athenian atlantis atom_bomb atomic_bomb attalus attila attila_the_hun augustine augustus aurelius auschwitz austerlitz
austria-hungary aztec babylon babylonia babylonian bannockburn barbarian barbarossa baron baroque barricade bastille
bastille_day bataan battle battle_of_britain battle_of_hastings battle_of_the_bulge battlefield battlement battleship
bay_of_pigs bayeux bayonet bce becket behead belisarius ben_franklin benedict_arnold benjamin_franklin beowulf
berlin_airlift berlin_wall besiege betsy_ross bicentennial billy_the_kid bismarck black_death black_plague blackbeard
blitz blitzkrieg blockade blunderbuss boadicea boer boer_war boleyn bolivar bolshevik bolívar bonaparte bonnie_and_clyde
booker_t bootlegger borgia borgias boston_massacre boston_tea_party bosworth boudica boudicca bourgeoisie
boxer_rebellion braveheart brezhnev britain britannia british_empire british_raj briton broadsword bronze_age brutus
bubonic_plague buffalo_bill bull_run bunker_hill burgundians bygone byzantine byzantine_empire byzantines byzantium
caesar caligula caliph caliphate calvin_coolidge cambyses camelot cannae cannon cannonball canute capone captain_cook
caravel carolingian carolingians carpetbagger carthage carthaginian castle castro catacombs catapult cathedral
catherine_of_aragon catherine_the_great cato cavalry cave_painting caveman celt celtic centenary centurion century
chainmail chamberlain chancellorsville chariot charlemagne charles_darwin charles_i che_guevara chernobyl chiang
chieftain chivalric chivalry christendom christopher_columbus chronicle churchill cicero citadel civil_rights civil_war
civilisation civilization claudius cleopatra cochise codex cold_war coliseum colonial colonialism colonialist colonise
colonist colonization colonize colonizer colonnade colony colosseum columbus commodus concentration_camp confederacy
confederate confederates confucius conquer conqueror conquest conquistador conscription constantine constantinople
constitution continental_army continental_congress coolidge copernicus corinth cornwallis coronation cortes cortez
cortés cossack cotton_gin courtier covered_wagon cowboy cranmer crassus crazy_horse crecy crimea crimean_war cro-magnon
crockett cromwell crossbow crown crown_jewels crucifixion crusade crusader crusaders cuauhtemoc cuban_missile_crisis
cuban_revolution culloden cultural_revolution cuneiform custer cyrus czar czarina czarist czechoslovakia d-day da_vinci
dachau danelaw daniel_boone danton darius dark_age dark_ages darwin dauphin davy_crockett de_gaulle dead_sea_scrolls
decade declaration declaration_of_independence declaration_of_war decolonization demosthenes depression_era despot
dethrone dictator diocletian disraeli divine_right domesday domitian doubloon doughboy douglass dowager drawbridge
dred_scott dresden druid duchess duchy duke dukedom dunkirk dust_bowl dynastic dynasty earhart east_germany eastern_bloc
eastern_front edison edo edward_the_confessor edwardian egypt egyptian egyptologist egyptology eichmann einstein
eisenhower eleanor_of_aquitaine eli_whitney elizabeth_i elizabethan ellis_island emancipate emancipation
emancipation_proclamation emmett_till emperor empire empress engels enlightenment enslave epoch era erasmus erie_canal
erik_the_red et_tu_brute ethan_allen ethelbert ethelred etruscan euclid excalibur excavation execute exile expedition
explorer fall_of_rome famine fdr federalist ferdinand feudal feudal_lord feudal_system feudalism fief fiefdom fillmore
first_crusade first_world_war flapper fleet flintlock foch fort_sumter fortification fortify fortress fossil
founding_father founding_fathers francis_drake francis_ferdinand franco franklin franz_ferdinand frederick_douglass
freedman freedmen french_revolution frontiersman fuhrer galen galileo galleon galley gallic gallipoli gallows gandhi
garibaldi garrison gaul gauntlet gavrilo general genghis genghis_khan george_iii george_washington georgian germanic
geronimo gestapo gettysburg gettysburg_address gilded_age giza gladiator gladiatorial gladstone glasnost goebbels
goering gold_rush golden_age gracchus great_depression great_fire great_plague great_pyramid great_wall great_war
greco-roman greece greek guadalcanal guernica guild guillotine gulag gulf_war gunboat gunpowder gunpowder_plot gutenberg
guy_fawkes habsburg hadrian hadrian's_wall haig halberd hamilton hammurabi hancock hanging_gardens hannibal hapsburg
hapsburgs harding harold_godwinson harriet_tubman hastings hatshepsut hellenic hellenism hellenistic henry_ford
henry_tudor henry_v henry_viii heraclius heraldry herculaneum heretic heritage herod herodotus hessian hiawatha
hieroglyph hieroglyphic hieroglyphics himmler hindenburg hirohito hiroshima historian historic historic_site historical
historically historiography history history_book hitler hittite ho_chi_minh hohenzollern holocaust holy_grail holy_land
holy_roman_empire homer homestead_act homesteader honorius hoover hoplite horde huguenot hun hundred_years_war ice_age
ides_of_march iliad imhotep imperial imperialism inca incan indentured independence industrial_age industrial_revolution
infantry inquisition internment invade invasion iron_age iron_curtain iroquois isabella_of_castile ivan_the_terrible
iwo_jima jacobin jacobite james_madison jamestown jane_seymour janissary jazz_age jefferson jefferson_davis jericho
jesse_james jester jfk jim_crow joan_of_arc john_adams john_brown john_hancock john_jay john_smith john_wilkes_booth
josephine joust jousting julius julius_caesar justinian kaiser kamikaze kennedy kerensky kgb khan khmer khrushchev khufu
king king_arthur king_george king_henry king_john king_louis king_richard king_tut kingdom kitty_hawk knight knighthood
knights_templar knossos korean_war kristallnacht kublai kursk lafayette lancelot league_of_nations legion legionary
legionnaire leif_erikson lenin leningrad leonidas lepanto lewis_and_clark lexington leyte liberty_bell lincoln lindbergh
lionheart little_bighorn lombards longboat longbow longship lord_nelson louis_xiv louis_xvi louisiana_purchase loyalist
ludendorff luftwaffe lusitania luther lysander macarthur macedon macedonia machiavelli madison magellan maginot
magna_carta malcolm_x mamluk manassas manchu mandela manhattan_project manifest_destiny mansa_musa manuscript mao marat
marauder marco_polo marcus_aurelius marie_antoinette mark_antony marquis marshall_plan martin_luther martin_luther_king
marx mary_queen_of_scots mary_tudor masada mason-dixon mastaba maya mayan mayflower mcclellan mckinley mediaeval medici
medicis medieval medieval_times meiji mercantilism mercia merovingian merovingians mesopotamia mesopotamian metternich
michelangelo middle_ages middle_kingdom middle_passage militia millennium ming ming_dynasty minoan minstrel minuteman
mlk moat moctezuma monarch monarchy monastery mongol mongol_empire monk monolith monroe_doctrine montezuma montgomery
monticello monument moon_landing moorish mount_vernon mughal mummification mummify mummy museum musket musketeer
mussolini mycenae mycenaean myth nagasaki napoleon napoleonic nat_turner nathan_hale navy nazi nazi_germany nazism
neanderthal neanderthals nebuchadnezzar necropolis nefertiti neil_armstrong nelson neolithic nero nerva new_deal
new_world newton nightingale nineveh ninja nixon nobility nobleman nobles noblewoman nobunaga norman norman_conquest
normandy normans norse norseman norsemen northumbria nostradamus nubia nubian nuremberg obelisk octavian odoacer
odysseus okinawa old_west old_world olden olden_days oligarchy oliver_cromwell olmec opium_war oppenheimer oregon_trail
ostrogoth oswald ottoman ottoman_empire overlord ovid paganism palace paleolithic pancho_villa pankhurst papacy papal
papyrus parchment parthenon patrician patrick_henry patton paul_revere pax_romana pearl_harbor peasant peasantry
peloponnesian perestroika pericles persepolis pershing persia persian persian_empire petain peter_the_great phalanx
pharaoh pharaonic phoenicia phoenician pickett pict pilgrim pillage pioneer pirate pizarro plague plantagenet
plantagenets plantation plato plebeian plunder plutarch plymouth plymouth_rock pocahontas pogrom poitiers polk pompeii
pompey pony_express pope portcullis postwar potato_famine potsdam powhatan pre-columbian prehistoric prehistorical
prehistory prewar prince princess printing_press privateer prohibition protestant_reformation prussia prussian ptolemy
punic puritan pyramid pythagoras qin qing queen queen_elizabeth queen_mary queen_victoria ragnar raj raleigh rameses
rampart ramses ransack rasputin reagan rebellion reconquista reconstruction red_army red_baron red_cloud red_scare
redcoat reenact reenactment reenactor reformation regency regent regiment reich reign reign_of_terror relic remus
renaissance renaissance_man revere revolt revolution revolutionary revolutionary_war rhodesia richard_iii
richard_the_lionheart richelieu roanoke roaring_twenties robber_baron robert_e_lee robespierre robin_hood roman
roman_empire roman_numerals romanov romanovs rome rommel romulus roosevelt rosa_parks rosetta_stone rough_riders
round_table rousseau royalist ruins ruler rune russian_revolution sacagawea sack_of_rome saladin salem
salem_witch_trials samurai san_martin saracen saratoga sarcophagus sargon saxon saxony scepter scipio scythian secession
second_world_war segregation selma seminole seneca serf serfdom settler shackleton shaka shakespeare shang sharecropper
sherman shield shiloh shogun shogunate siege silk_road sioux sitting_bull slave slave_trade slaveholder slavery socrates
sojourner_truth soldier solomon somme soviet soviet_union soviets space_race spaniard spanish_armada spanish_civil_war
spanish_flu spanish_inquisition sparta spartacus spartan spear sphinx sputnik squanto squire stagecoach stalin
stalingrad stalinism stalinist stamp_act stasi statue steam_engine steamship stockade stone_age stonehenge
stonewall_jackson stuart suez_crisis suffrage suffragette suffragist suleiman sulla sultan sumer sumerian sumter
sun_king sun_tzu sun_yat-sen surrender susan_b_anthony swastika sword tacitus taft talleyrand tamerlane tecumseh
teddy_roosevelt templar templars temple tenochtitlan terracotta_army teutonic thebes themistocles theodora
theodore_roosevelt theodoric thermopylae third_reich thirteen_colonies thomas_becket thomas_edison thomas_jefferson
thomas_more thomas_paine throne thucydides tiananmen tiberius ticonderoga timeline titanic toga tokugawa toltec tomb
toussaint trafalgar trail_of_tears traitor trajan treason treaty treaty_of_versailles trebuchet trench trench_warfare
tribe trireme triumvirate trojan trojan_horse trojan_war troop trotsky troy truman tsar tsarina tsarist tubman tudor tut
tutankhamun tyranny tyrant u-boat ulysses_grant underground_railroad union_army uprising ussr v-day valley_forge valois
van_buren vandal vandals vassal veni_vidi_vici vercingetorix verdun versailles vespasian vespucci veteran viceroy vichy
vicksburg victoria victorian victorians vietnam vietnam_war viking virgil visigoth vlad voltaire von_steuben
walter_raleigh war war_of_independence warlord warrior wars_of_the_roses warship wartime washington wat_tyler watergate
waterloo wehrmacht weimar wellington wessex western_front westward_expansion whig wilberforce wild_bill wild_west
wilhelm william_the_conqueror william_wallace winston winston_churchill wolsey woodrow woodrow_wilson world_war
world_war_one world_war_two world_wars wounded_knee wright_brothers ww1 ww2 wwi wwii wyatt_earp xenophon xerxes yalta
yeoman yesteryear yorktown ypres yugoslavia zapata zeppelin zhukov ziggurat zulu

[history weak]
abolish abolished age ago alexander alliance allied allies ally ambush america american ancestry anne anniversary arrow
arthur assault athens attack austria axis banish bc belgium berlin betray bohemia bomb bombing border bourbons brit
british bronze buchanan burn burr campaign capture catherine cavalier charles chief china circa civil clan classical
collapse colonel command commander concord conflict congress continental copperhead cornwall court crete cuba date
declare decline defeat delaware depose destroy dinosaur discover discovery document dueling dutch earl early edward
elizabeth enemy england english europe event execution expansion explore fall fallen fight flee former fort found
founder france franks freedom french frontier george germany goth goths grant gunfire heir henry hero honor imprison
india invent invention ireland iron isabella israel italy jackson jail james japan japanese juarez korea lancaster latin
lee legacy legend leonardo liberate liberty lord louis louisiana mace malcolm march marcus marius marlborough martyr
mary massacre memorial memory mexico midway military mohawk mongolia native naval noble northern occupation occupy old
origin overthrow past patriots peace pearl period philadelphia philip philistine plot poland pompadour pontiac portugal
potomac president raid raider rebel record reform regime remember republic restoration retreat reunify reunite rhine
richard rise royal royalty rubicon rule russia russian sack saigon sail salamis sarajevo scotland scribe scroll senator
settle settlement ship sign sink southern sovereign spain spanish stonewall succession territory tet texas tito titus
tories tower trade tradition trenton triumph union victory vienna vintage virginia voyage weapon william wilson wright
yankee year

[nature names]
climate environment landscapes natural_world nature nature_and_weather seasons the_environment the_weather weather
weather_and_nature

[nature]
acacia accuweather acid_rain acorn adirondacks aftershock air_pollution air_quality alder algae algal aloe alpenglow
alpine alpine_meadow alps amazon amazon_rainforest andes anemone animal antarctic antarctica appalachians apple_tree
april_showers arbor arboretum archipelago arctic arctic_blast arctic_circle arid aridity arroyo ash_tree aspen atlantic
atmosphere atmospheric atmospheric_river atoll attenborough aurora aurora_borealis autumn autumn_colors autumn_leaf
autumn_leaves autumnal avalanche azalea babbling_brook backcountry backwoods bad_weather badlands ball_lightning balmy
balsam bamboo banyan baobab barometer barometric barrier_reef basalt bay bayou beach beachfront bear bee beech beehive
begonia below_freezing below_zero ben_nevis berry_bush big_sur biodiversity biome biosphere birch bird birdsong
bitter_cold black_forest black_ice blazing_hot blazing_sun blizzard bloom blooming blossom blue_skies blue_sky bluebell
bluebonnet blustery bog boiling_hot bomb_cyclone bonsai boreal botanical botany bough boulder boxwood bracken bramble
branch breaking_waves breeze breezy briar broadleaf brolly brook brush_fire brushfire bucketing_down bud bulrush bush
bushfire butte buttercup butterfly cactus caldera camellia canopy canyon canyonlands carbon_dioxide carbon_emissions
carbon_footprint caribbean carnation cascade catskills cattail cave cavern cedar celsius chasm cherry_blossom
cherry_tree chestnut chill chilly chinook chlorophyll chrysanthemum cirrocumulus cirrus clear_skies clear_sky cliff
cliffside climate climate_change climatic climatologist cloud cloud_cover cloudburst cloudless cloudscape cloudy
cloudy_day clover coast coastal coastline cold cold_front cold_outside cold_snap cold_spell cold_wave cold_weather
compost condensation conifer conker conservation conservationist continental_drift coral coral_reef cornfield cottonwood
countryside cove crabgrass crag crater creek creekside crescent_moon crevasse crocus cumulonimbus cumulus cyclone
cypress daffodil dahlia daisy damp dandelion danube dark_clouds dawn daybreak daylight daylily dead_sea death_valley
deciduous deep_freeze deer deforest deforestation dell delta deluge denali derecho desert dew dew_point dewdrop dewy
dog_days dogwood doppler double_rainbow downdraft downpour downwind drench drenched driftwood drizzle drizzly droplet
drought dry_heat dry_season dry_spell dune dusk dust_cloud dust_devil dust_storm dustbowl early_frost earth earth_day
earthquake eclipse eco-friendly ecological ecologist ecology ecosystem el_nino el_niño elm endangered_species
environment environmental environmentalist equinox erode erosion erupt eruption escarpment estuary etna eucalyptus
evaporate evaporation everest everglade everglades evergreen eye_of_the_storm fahrenheit fall_foliage fallen_leaves
fallen_tree farmland fault_line fauna fern field fir fir_tree firestorm first_snow fjord flash_flood flash_flooding
flood flood_plain flooding floodplain floodwater flora flower flowerbed flurry fog fogbank foggy foggy_morning foliage
foothill forecast forecaster forest forest_fire forested forestry forsythia fossil_fuel four-leaf_clover foxglove freeze
freeze_warning freezing freezing_cold freezing_fog freezing_rain fresh_air freshwater frigid frond frost frostbite
frosty frozen_lake fuchsia fuji full_moon fungus funnel_cloud gale gale_force ganges garden gardenia gentle_breeze
geothermal geranium germinate geyser glacial glacier glade glen global_warming gobi golden_hour goldenrod good_weather
gorge grand_canyon grand_teton grand_tetons granite grass grassland grassy gray_skies great_barrier_reef great_lakes
great_outdoors great_plains greenery greenhouse_effect greenhouse_gas greenpeace grotto groundhog groundwater grove
gulch gulf gulf_stream gully gust gusty habitat haboob hail hailing hailstone hailstorm harvest harvest_moon hawthorn
haze hazy headland headwaters headwind heat heat_dome heat_index heat_lightning heat_wave heath heather heatstroke
heatwave heavy_rain heavy_snow heavy_wind hedge hedgerow hemlock hibiscus hickory high_pressure high_tide high_winds
highland hike hiking_trail hill hillock hillside hilltop hilly himalayas hoarfrost holly honeysuckle horizon hot_day
hot_outside hot_spring hot_weather humid humidity hurricane hurricane_season hyacinth hydrangea ice ice_cap ice_floe
ice_sheet ice_storm iceberg icecap icicle icy inclement indian_summer inlet insect iris island islet isthmus it's_cold
it's_freezing it's_hot it's_pouring it's_raining it's_snowing ivy jack_frost jasmine jet_stream jetstream joshua_tree
jungle juniper kalahari katrina kelp kilimanjaro knoll krakatoa kudzu la_nina lagoon lake lake_district lakefront
lakeshore lakeside landfall landform landscape landslide larch lava lava_flow lavender leaf leafy lichen light_rain
lightning lightning_bolt lightning_storm lightning_strike lilac lily lily_pad lilypad limestone loch_ness lotus
low_pressure low_tide lowland lunar_eclipse lupine lush magma magnolia mahogany mangrove maple maple_tree mariana_trench
marigold marsh marshland marshy matterhorn meadow meltwater mesa mesquite met_office meteor meteor_shower meteorological
meteorologist meteorology microburst microclimate midsummer midwinter mild milkweed milky_way mississippi mist mistletoe
mistral misty moisture mojave monsoon moon moonbeam moonlight moonlit moonrise moonset moor moorland morning_dew
morning_glory moss mossy mother_earth mother_nature mount_everest mount_fuji mountain mountain_air mountain_lake
mountain_peak mountain_range mountain_stream mountainous mountainside mountaintop mud muddy mudflat mudslide muggy muir
mulberry mulch mushroom national_geographic national_park natural natural_disaster natural_resources naturalist nature
nature_reserve nature_trail nature_walk nectar nettle niagara nice_day nice_out nice_weather night_sky nightfall nile
nimbus nippy noaa nor'easter north_pole north_wind northeaster northern_lights oak oak_tree oasis ocean ocean_current
oceanic old-growth old_faithful old_growth oleander open_sky orchard orchid outback outcrop outdoor outdoors outdoorsy
overcast overgrown overgrowth ozarks ozone ozone_layer pacific pacific_ocean palm palm_tree palmetto pansy partly_cloudy
pasture patagonia peak peat pebble peninsula peony periwinkle permafrost petal petunia photosynthesis photosynthesize
pine pine_cone pine_forest pine_needle pine_tree pinecone pinewood pitter-patter planet plant plateau poison_ivy polar
polar_vortex pollen pollinate pollination pollinator pollution pond ponderosa poplar poppy pour pouring pouring_rain
powder_snow prairie precipice precipitation prevailing_winds primrose puddle pyrenees quake quicksand ragweed rain
rain_cloud rain_delay rain_forest rain_gauge rain_shower rainbow raincloud raincoat raindrop rainfall rainforest rainier
raining raining_cats_and_dogs rainmaker rainproof rainstorm rainwater rainwear rainy rainy_day rainy_days rainy_season
rapids ravine recycle red_sky redwood reed reef reforestation rhine rhododendron ridge ridgeline rio_grande riptide
rising_tide river river_bank riverbank riverbed riverfront rivers riverside rivulet rock rockfall rockies rockslide
rocky rocky_mountains rolling_hills root rose rosebud rosebush sagebrush saguaro sahara salt_marsh saltwater sand
sand_dune sandbar sandstone sandstorm sapling savanna savannah scattered_showers scenery scorcher scorching sea
sea_breeze sea_ice sea_level seabed seascape seashell seashore seaside seawater seaweed sediment seed seedling seismic
sequoia serengeti severe_weather shade shale shenandoah shoal shooting_star shore shoreline shower showery shrub
shrubbery shrubland sierra_club sierra_nevada sinkhole sky sleet sleeting slush slushy smog smoggy smokies snow
snow-capped snow_day snow_flurry snow_squall snow_storm snowball snowbank snowbound snowcap snowcapped snowdonia
snowdrift snowdrop snowfall snowfield snowflake snowing snowman snowmelt snowpack snowstorm snowy soak soil
solar_eclipse solstice south_pole spring spring_rain spring_thaw springlike springtime sprout spruce squall stalactite
stalagmite star starlight starlit starry starry_night steppe storm storm_cloud storm_front storm_surge storm_warning
stormy stratosphere stream streambed subtropical subzero sultry summer summer_heat summer_storm summertime summery
summit sun sun-drenched sunbaked sunbeam sunburst sundown sunflower sunless sunlight sunlit sunny sunny_day sunray
sunrise sunset sunshine sunshiny sunshower sunup supercell sustainability swamp swampland swampy swelter sweltering
sycamore tahoe taiga tailwind tectonic_plate temperate temperature tempest terrain tetons thames thaw thick_fog thicket
thistle thorn thunberg thunder thunderbolt thunderclap thundercloud thunderhead thundershower thundersnow thunderstorm
thundery tidal tidal_wave tide tide_pool tidepool timberline toadstool topography topsoil tornadic tornado tornado_alley
tornado_warning torrent torrential torrid trade_winds trail tree tree_bark tree_line tree_trunk treeline treetop tremor
tributary tropical tropical_storm tropics tsunami tulip tumbleweed tundra turbulent twig twilight twister typhoon
umbrella underbrush undergrowth undertow unseasonable unseasonably updraft uv_index vale valley vegetation verdant
vesuvius victoria_falls vine violet vista volcanic volcanic_ash volcano warm_front warm_spell warming water water_cycle
waterfall waterlogged watershed waterspout waterway wave weather weather_channel weather_forecast weather_report
weather_vane weatherman weatherproof weathervane weed weeping_willow wet wet_season wetland whirlpool whirlwind whiteout
wild_flowers wilderness wildfire wildflower wildland wildlife willow wilt wind wind_chill wind_gust windblown windchill
windless windstorm windswept windy winter winter_storm wintertime wintery wintry wintry_mix wisteria wither wolf wooded
woodland woodlands woods woodsy yangtze yellowstone yew yosemite yucca yukon zephyr zinnia zion

[nature weak]
air alaska april aster august bake bark beautiful bedrock berry bitter blaze blow blowing blue bluff bluffs boiling
boots breathtaking bright brisk brutal burn calm camp campfire carbon chilled clay clear clearing climb coat coldest
colorful cool crash crescent crisp current dale dark december degree degrees dirt downstream drafty drift drip drop dry
dust earthy ebb elder elements emissions energy extreme fall farm february fire fish flake flash flow flowing fresh
frosted frozen fruit gentle gleam glisten gloomy glow gorgeous gray green greenland grey ground grow harsh hazel heavy
hot hottest howl inland january july land laurel leaves log lovely majestic march meander melt mildew morning myrtle
nest night north november october organic outside overflow overhead parched park path peaceful pinnacle plain plains
pressure pristine rage range ripple rise rolling rumble rural rustle sandy scenic season seasonal serene severe shadow
shady shelter shimmer shine shiver skyline slippery slope soaked soggy solar south sparkle splash sprinkle steamy stem
sticky stone storming strike surf surge sway sweat swirl temps thermometer towering tranquil trunk twinkle upstream
vapor vast view warm warmth warning wild wood world

[family names]
families family family_life family_members kin kinship parenting parents relatives the_family

[family]
abuela abuelita abuelo addams addams_family adopt adopted adopted_child adopted_daughter adopted_son adoptee adoption
adoption_papers adoptive adoptive_father adoptive_mother adoptive_parent adoptive_parents alimony all_in_the_family
allowance ancestor ancestral ancestral_home ancestry anniversary ask_your_mother au_pair aunt auntie aunty avuncular
babushka baby baby_book baby_boy baby_brother baby_brothers baby_bump baby_carriage baby_clothes baby_cousin baby_daddy
baby_daughter baby_food baby_girl baby_mama baby_monitor baby_names baby_number_two baby_pictures baby_shower
baby_sister baby_sitter baby_son baby_steps baby_talk babyhood babyproof babysit babysitter bairn bambino baptism
bar_mitzvah bassinet bat_mitzvah because_i_said_so bedtime bedtime_story beget big_bro big_brother big_brothers
big_daddy big_family big_mama big_sis big_sister bio_dad biological_father biological_mother birth birth_certificate
birth_father birth_mom birth_mother birth_order birth_parents birthday birthday_party birthplace birthright black_sheep
blended_family blood_brother blood_is_thicker blood_relation blood_relative blood_ties bloodline bonus_mom born
born_and_raised boy_mom boyhood brady_bunch bradys breadwinner breastfeed brethren bride bridegroom bring_up bris bro
broken_home brood brother brother-in-law brother_in_law brotherhood brotherly brothers_and_sisters brought_up bub bubba
bubbe bubbie bundle_of_joy cain_and_abel caregiver cheaper_by_the_dozen child child-rearing child_care child_custody
child_support childbearing childbirth childcare childhood childless childminder childproof childrearing children
chip_off_the_old_block chore christen christening christmas_dinner clan close-knit close_relative co-parent coddle
coming_of_age corleones cot cousin cradle crib curfew custody custody_battle cuz dad dad's_side dad_bod dad_joke dada
daddy daddy's_girl daddy-o daddy_issues daughter daughter-in-law daughter_in_law daughterly daycare deadbeat_dad
dear_old_dad descendant descendent diaper disinherit disown distant_cousin distant_relative divorce divorced divorcee
dna dynasty dysfunctional_family elder elder_brother elder_sister eldest eldest_child eldest_daughter eldest_son
empty-nester empty_nest empty_nester estranged estranged_father everybody_loves_raymond evil_stepmother ex-husband
ex-wife expecting_a_baby extended_family fam familial family family-friendly family-owned family_affair family_album
family_barbecue family_bbq family_bond family_business family_cabin family_car family_chat family_circle
family_counseling family_crest family_dinner family_doctor family_dog family_drama family_farm family_feud family_fight
family_first family_fortune family_friend family_fun family_function family_game family_game_night family_gathering
family_group_chat family_guy family_heirloom family_history family_holiday family_home family_life family_line
family_man family_matters family_meeting family_member family_movie family_name family_night family_of_four
family_outing family_party family_pet family_photo family_pic family_picnic family_planning family_plot family_portrait
family_quarrel family_recipe family_resemblance family_reunion family_reunions family_road_trip family_room
family_secret family_squabble family_therapy family_ties family_time family_tradition family_tree family_trip
family_unit family_vacation family_values family_visit family_wedding father father's_day father-daughter father-in-law
father-son father_and_daughter father_and_son father_figure father_in_law father_knows_best father_of_the_bride
fatherhood fathering fatherless fatherly fathers_day favorite_aunt favorite_child favorite_son favorite_uncle filial
first_born first_child first_cousin first_steps first_words firstborn firstborn_son flesh_and_blood flintstones folks
forbear forebear forefather foremother foster foster_brother foster_care foster_child foster_dad foster_family
foster_father foster_home foster_kid foster_mom foster_mother foster_parent foster_sister fraternal fraternal_twin
fraternal_twins full-time_mom full_house gender_reveal genealogical genealogy generation generation_gap generational
gerber girl_dad girlhood give_birth go_to_your_room godchild goddad goddaughter godfather godkid godmom godmother
godparent godson golden_child gramma grammie grammy gramp grampa gramps grampy gran grand-daughter grand_kids
grand_parents grandad grandaddy grandaunt grandbaby grandchild grandchildren granddad granddaddy granddaughter
grandfather grandfatherly grandkid grandma grandma's_house grandma's_recipe grandmama grandmom grandmommy grandmother
grandmotherly grandmum grandnephew grandniece grandpa grandpapa grandpappy grandparent grandparenthood grandparents
grandparents_day grandpop grandsire grandson granduncle grannie granny great-aunt great-grandad great-grandchild
great-granddaughter great-grandfather great-grandkid great-grandma great-grandmother great-grandpa great-grandparent
great-grandparents great-grandson great-granny great-nephew great-niece great-uncle great_aunt great_grandfather
great_grandma great_grandmother great_grandpa great_uncle groom grounded grow_up growing_up grown_children guardian
guardianship half-brother half-sib half-sibling half-siblings half-sister half_brother half_sister hand-me-down
hand-me-downs hansel_and_gretel happy_family have_a_baby have_kids having_twins head_of_household heir heir_apparent
heiress heirloom helicopter_parent helpmate hereditary highchair home_cooking home_life home_movies home_sweet_home
homebody homecoming homelife homemaker homeschool homestead honor_thy_father host_family household household_chores
househusband housemother housewife hubby hubster huggies husband husband_and_wife identical_twin identical_twins
immediate_family in-law in-laws in_laws incredibles infancy infant inherit inheritance inlaw intergenerational jetsons
joint_custody junior kardashians kennedys kid kid_brother kid_sister kiddie kiddo kiddy kids'_table kin kinfolk kinsfolk
kinship kinsman kinswoman kissing_cousins kith_and_kin large_family last_name lastborn legal_guardian
like_father_like_son like_mother_like_daughter lil_bro lil_brother lil_sis lil_sister lineage little_bro little_brother
little_cousin little_one little_ones little_sis little_sister little_women long-lost long-lost_brother love_child
loved_ones loving_father loving_mother lullaby ma madre maiden_name malcolm_in_the_middle mam mama mama's_boy mama_bear
mamaw mamma mammy man_of_the_house marriage married married_couple married_life married_with_children marry
materfamilias maternal maternal_grandmother maternal_instinct maternity maternity_leave matriarch matriarchal matriarchy
matrimony mawmaw mee-maw meemaw meet_the_parents mema memaw middle_brother middle_child middle_name middle_sister mimi
minivan missus modern_family mollycoddle mom mom's_side mom-to-be mom_and_dad mom_and_pop mom_jeans momager momma mommie
mommy mommy_dearest mommy_issues mother mother's_day mother's_love mother's_milk mother-daughter mother-in-law
mother-son mother-to-be mother_and_child mother_and_daughter mother_figure mother_hen mother_in_law mother_knows_best
motherhood mothering mothering_sunday motherless motherly mothers_day multigenerational mum mum-to-be mum_and_dad mummy
mummy's_boy mumsy munchkin my_boys my_folks my_kids my_old_man ménage named_after namesake nan nana nanna nanny nappy
nearest_and_dearest nephew nepotism new_baby new_dad new_mom newborn newborn_baby newlywed newlyweds next_of_kin niece
nipper nonna nonnie nonno nuclear_family nursery offspring old_folks old_lady old_man older_brother older_cousin
older_sibling older_sister oldest_brother oldest_child oldest_daughter oldest_sister oldest_son oma once_removed onesie
only_child only_daughter only_son opa orphan orphanage orphaned osmonds own_flesh pa pacifier padre pampers papa
papa_bear papaw papi pappy parent parent-child parent_trap parentage parental parental_consent parental_guidance
parental_leave parenthood parenting parentless parents partridge_family paterfamilias paternal paternal_grandfather
paternity paternity_test patriarch patriarchal patriarchy patrilineal pawpaw pedigree peepaw playdate playpen
pocket_money pop-pop pop_pop poppa pops potty potty_training pram pregnancy pregnant preschooler preteen pride_and_joy
primogeniture problem_child prodigal_son progeny proud_parent pushchair quadruplet quinceanera quintuplet raise_kids
raised_by raising_children relative relatives remarry resemble reunion rich_uncle royal_family rugrat runs_in_the_family
school_run scion scold second_child second_cousin second_son second_wife sib sibling sibling_rivalry siblings simpsons
single_dad single_father single_mom single_mother single_mum single_parent sis sister sister-in-law sister_in_law
sister_wives sisterhood sisterly soccer_mom son son-in-law son_and_heir son_in_law sonny sons_and_daughters
spitting_image spousal spouse sprog start_a_family stay-at-home stay-at-home_dad stay-at-home_mom step-brother step-dad
step-daughter step-mom step-mum step-sister step-son step_brother step_dad step_mom step_sister stepbro stepbrother
stepchild stepdad stepdaughter stepfamily stepfather stepgrandmother stepkid stepmom stepmother stepmum stepparent
stepparenting stepsibling stepsis stepsister stepson storytime stroller sunday_dinner sunday_lunch sunday_roast surname
surrogate surrogate_mother swaddle sweet_sixteen take_after takes_after tantrum teen teen_mom teenager teething
terrible_twos thanksgiving thanksgiving_dinner the_folks the_kids the_parent_trap the_simpsons third_cousin tia
tiger_mom time-out tio toddler took_after tot triplet tween twice_removed twin twin_boys twin_brother twin_daughters
twin_girls twin_sister twin_sons twins tyke unborn_child uncle upbringing visitation_rights waltons we_are_family wean
weasleys wed wedding wedding_anniversary whole_family wicked_stepmother widow widowed widower wife wife_and_kids wifely
wifey wild_child windsors working_mom yaya yiayia yo_mama young_family younger_brother younger_sibling younger_sister
youngest youngest_brother youngest_child youngest_daughter youngest_sister youngest_son youngling youngster your_mom
zayde zaydeh

[family weak]
adore adult age album argue argument backyard bicker blood bond bottle boy brat care carpool celebrate chores christmas
close cookout couple cuddle descend dinner dog domestic doting dummy dysfunctional easter elderly embarrass estate
expect feud fight folk funeral garden gather gathering gene genes genetic get-together gift girl gram grams grown
heritage holiday home house hubs hug kindred kiss kitchen lecture legacy little little_guy lola lolo love loving matron
multiples nag nagging name neighbor neighbour nurture old older oldest overprotective partner party pet photo picnic
play pop portrait protect proud punish quarrel raise recipe related relation relationship rents resemblance reunite
rivalry roots settle_down sissy sleepover spank spoil squabble strict supper support table together toy tradition tribe
tuck unc vacation visit will yard young younger

[money names]
banking banks cash economics economy finance finances money money_and_finance personal_finance the_economy wealth

[money]
401k account account_balance account_number accountant accounting accrue adam_smith adjustable_rate affluence affluent
afford affordability affordable after-tax alimony allowance american_express amex amortization amortize an_arm_and_a_leg
annual_fee annual_income annuity apple_pay appraisal appraise apr arbitrage arrears asking_price asset atm atm_fee
auction audit auditor austerity auto_loan avarice back_pay back_taxes backpay bad_credit bad_debt bail_money bailiff
bailout balance balance_sheet bang_for_your_buck bank bank_account bank_balance bank_card bank_fee bank_loan
bank_manager bank_note bank_of_america bank_of_england bank_robbery bank_run bank_statement bank_teller bank_transfer
bank_vault banker banking banknote bankroll bankroller bankrupt bankruptcy barclays bargain bargain_basement
bargain_hunter barter bear_market bearish beg beggar benefactor beneficiary bernanke best_price bet bezos bidder
big_bills big_bucks big_money big_spender big_ticket bill billfold billing billion billionaire bitcoin black_friday
blackrock blank_check blood_money blue_chip bond bondholder bonus bookie bookkeeper bookkeeping borrow borrowed_money
borrower borrowing bottom_dollar bottom_line bounced_check bounty breadwinner break_even break_the_bank bribe
bring_home_the_bacon broke broker brokerage buck budget budget-friendly budget_cut budgetary budgeting buffett
bull_market bullion bullish bursary business business_loan buy buy-in buyback buyer buyout c-note capital_gain
capital_gains capital_one capitalism capitalist car_loan car_payment cardholder carnegie cash cash-strapped cash_advance
cash_app cash_back cash_bonus cash_cow cash_crunch cash_drawer cash_flow cash_grab cash_in cash_machine cash_money
cash_only cash_out cash_prize cash_register cashapp cashback cashbox cashflow cashier cashier's_check cashless cashpoint
casino cent centime central_bank cha-ching charge chargeback charitable charity chase_bank cheap cheaply cheapo
cheapskate check_bounced checkbook checking_account checkout cheque chequebook child_benefit chip_in chump_change citi
citibank citigroup closing_costs coffer coin coin_jar coin_purse coinage coinbase cold_hard_cash collateral
collection_agency college_fund commerce commission commodity compensation compound_interest consumer_debt contactless
copay cosign cosigner cost cost-effective cost_a_fortune cost_cutting cost_of_living costly cough_up counterfeit
counterfeiter coupon cpa credit credit_card credit_cards credit_check credit_limit credit_line credit_rating
credit_report credit_score credit_union creditor crowdfund crowdfunding crypto cryptocurrency currency cut-price
day_trader day_trading debit debit_card debit_cards debt debt-free debt_collector debtor deduct deductible deduction
deficit deflation defraud defund deposit depreciate depreciation destitute devaluation devalue diamond dime dimon dinar
dinero direct_debit direct_deposit dirham dirt_cheap dirt_poor disbursement discount disposable_income divest dividend
dogecoin dollar dollar_bill dollar_bills dollar_sign dollar_store donate donation dosh doubloon dow dow_jones
down_payment downturn drachma ducat dues e-trade early_retirement earn earner earning earnings easy_credit easy_money
economic economical economics economist economize economy embezzle embezzlement embezzler emergency_fund endow endowment
enron equifax equity escrow estate estate_tax etf ethereum euro exchange_rate exorbitant expenditure expense expensive
extortion extortionate extravagant fafsa fannie_mae fare farthing fat_cat fat_stacks fdic federal_budget federal_reserve
fee fico fifty_bucks filthy_rich finance finance_charge finances financial financial_advisor financial_aid
financial_crisis financially financier financing fiscal fiscally five_bucks five_dollars fiver fixed_income fixed_rate
flat_broke florin food_stamps foot_the_bill forbes foreclose foreclosure foreign_exchange forex fork_over fort_knox
fortune franc fraud fraudster free_money freebie freeload freeloader frugal frugality ftse full_price fund funding
fundraise fundraiser fundraising funds gamble gambler gambling gazillionaire gdp get-rich-quick get_rich getty gift_card
gift_certificate gift_money giveaway go_broke go_dutch gofundme gold gold_bar gold_coin gold_digger gold_mine
gold_standard goldman goldman_sachs goldmine gouge grand_total gratis gratuity greed greedy greenback greenspan
gross_income gross_pay guilder haggle half-price half_off handout hard-earned hard-up hard_cash hard_money hedge_fund
heiress heist high-paying high-priced high-roller high_interest hmrc home_equity home_loan honorarium hourly_rate hsbc
hundred_bucks hundred_dollars hundred_grand hush_money hyperinflation imf impoverish impoverished in_debt in_the_red
income income_tax indebted index_fund inexpensive inflation inflationary ingot inherit inheritance insider_trading
insolvency insolvent installment instalment insufficient_funds insurance insure interest interest-free interest_payment
interest_rate interest_rates invest investing investment investment_bank investor invoice iou ipo ira irs jackpot jewel
joint_account jp_morgan jpmorgan ka-ching keep_the_change keynes kickback kickstarter klarna krona krone landlord
late_fee launder laundering layaway lease ledger legal_tender lehman lend lender lending levy liability lien
life_insurance life_savings line_of_credit liquid_assets liquidate liquidation liquidity lira livelihood living_wage
lloyds loaded loan loan_shark loanshark loose_change loot lottery lottery_ticket lotto low-cost low-income low_interest
lowball lucrative lucre lump_sum lunch_money luxury madoff magnate make_a_killing make_bank make_ends_meet make_it_rain
make_money markdown market market_cap market_crash market_value markup mastercard maxed_out mega_millions megabucks
merrill_lynch microloan midas million millionaire minimum_wage minted miser miserly mogul monetary monetise monetize
money money-saving money_back money_belt money_clip money_laundering money_maker money_market money_order money_pit
money_talks money_tree moneybag moneybags moneybox moneyed moneygram moneylender moneymaker moneymaking monies monopoly
monthly_bills monthly_payment monzo mooch moocher moola moolah morgan_stanley mortgage multimillionaire mutual_fund
nasdaq natwest nest-egg nest_egg net_income net_pay net_worth new_money nickel nonprofit nonrefundable nyse
offshore_account old_money on_credit on_sale on_the_house opulence opulent out_of_pocket outbid outlay outspend
overcharge overdraft overdraft_fee overdraw overdrawn overdue overpay overpayment overprice overpriced overspend
overtime_pay overvalued owe paid panhandle panhandler paper_money passive_income pauper pawn pawnbroker pawnshop pay
pay_back pay_bills pay_cash pay_check pay_cut pay_day pay_down pay_in_full pay_off pay_raise pay_rent pay_rise pay_stub
pay_up payable paycheck paycheck_to_paycheck paycheque payday payday_loan payee payer paying payment payoff payout
paypal payroll payslip paywall pecuniary pence pennies penniless penny penny-pincher penny-pinching penny_pincher
penny_stock pension peseta peso petty_cash philanthropist philanthropy pickpocket piggy-bank piggy_bank piggy_banks
piggybank pittance plutocrat pocket_change pocket_money ponzi ponzi_scheme poor poorhouse portfolio pound poverty
powerball prepaid prepay prepayment pretty_penny price price_cut price_gouging price_hike price_tag priceless pricetag
pricey pricing pricy prize_money proceeds profit profit_margin profitability profitable profiteer property property_tax
prosperity prosperous purchase purchasing_power purse pyramid_scheme quick_buck quickbooks quid raffle rags_to_riches
rainy_day_fund raise ransom real_estate rebate receipt receivable recession recoup refinance refund refundable reimburse
reimbursement reinvest remit remittance remortgage remuneration rent rent_money rental_income repay repayment repossess
repossession retainer retirement_fund retirement_savings revenue revolut reward rich riches richie_rich rip-off rip_off
ripoff ritzy rob robbery robinhood rockefeller roi rolling_in_it roth roth_ira rothschild rouble royalties ruble rupee
rupiah safe_deposit salary sale sales_tax santander save save_up saver saving savings savings_account savings_bond scam
scammer schwab scratch-off scratcher scrimp scrooge scrooge_mcduck seed_money self-made sell seller service_charge
share_price shareholder shareholding shekel shell_out shilling shopaholic shopping short_sale shortchange shortfall
show_me_the_money side_hustle silver_dollar six-figure six_figures skinflint skint smacker small_change small_fortune
social_security solvency soros spare_change speculator spend spender spending spending_money spendthrift spendy
split_the_bill splurge spree squander stagflation steal sterling sticker_shock stimulus stingy stipend stock
stock_exchange stock_market stock_options stock_price stockbroker stockholder stocks strike_it_rich student_loan
subprime subscription subsidize subsidy surcharge surplus sweepstakes swindle swindler takeover tariff tax
tax-deductible tax-free tax_bracket tax_break tax_cut tax_evasion tax_haven tax_refund tax_return tax_season
tax_write-off taxable taxation taxes taxman taxpayer teller ten_bucks ten_dollars ten_grand tenner thief
thousand_dollars thrift thrifty tight_budget tightwad time_is_money tip tip_jar tipper tithe toll top_dollar
trade_deficit trader trading transaction treasure treasurer treasury trillion trillionaire trust_fund trust_fund_baby
tuition tuppence turbotax twenty_bucks twenty_dollars tycoon unaffordable undercharge underpaid underpay undervalued
underwrite underwriter unpaid unpaid_bills unprofitable upkeep usury valuable valuation vanderbilt vat vault venmo
venture_capital visa voucher wage wager wall_street wallet wampum warren_buffett wealth wealthy well-heeled well-off
well-paid well-to-do wells_fargo western_union wholesale windfall winnings wire_money wire_transfer withdraw withdrawal
wonga worth_a_fortune worthless write-off yellen yen yuan zelle zero_balance zillionaire zloty

[money weak]
amount annual appreciate bail baller benjamin benjamins berkshire bid bidding blowout boom boost bounced bracket bread
bundle capital card change check cheddar claim clearance coin_flip collect company count crash crisis crown customer cut
deal decline default delinquent dip donor double dough drain due earmark estimate exchange extra fidelity fifty figure
figures fine fined fines flush free gain gains generous gift grand grands grant growth guinea hedge hike hoard hundred
increase inflate jack land lavish living lose loss margin max max_out millions mint mint_condition monthly musk
negotiate net note number offer order overhead paper paper_trail percent percentage piggy plummet plunge pocket premium
principal prize quarter quarterly quarters quote rack racks rally ramsey rand rate rates repo retire return returns
richly rise risk robber safe scratch securities settlement share shares shop silver skyrocket soar solvent spare splash
split sponsor stack stacks stake stash steep stockpile store sum surge swipe tab tank thousand thousands tight till tips
total trade transfer twenties twenty value vanguard wad waste weekly welfare will win worth yield

[horror names]
creepy fear fears frights horror horror_stories scary scary_stuff scary_things spooky terror

[horror]
a_quiet_place abandoned_house abattoir abduct abduction abomination accursed addams_family afraid afterlife afterworld
aghast alien alien_abduction alien_invasion all_hallows_eve american_horror_story american_psycho amityville
amityville_horror ancient_curse angry_ghost angry_mob annabelle annihilate antichrist apocalypse apparition
arachnophobia argento arkham army_of_darkness asphyxiate asylum attic autopsy ax axe axe_killer axe_murderer axeman
baba_yaga babadook bad_dream bad_omen bad_spirits baleful banshee baphomet basement basilisk bat_wings bates bates_motel
beast beelzebub beetlejuice behead bela_lugosi belial bewitch bigfoot black_cat black_lagoon black_magic black_mass
blackwood blacula blair_witch blood blood-curdling blood-red blood-soaked blood_bath blood_curdling blood_moon
blood_sacrifice blood_splatter blood_stain blood_trail bloodbath bloodcurdling bloodied bloodless bloodletting bloodlust
bloodshed bloodshot bloodstain bloodstained bloodsucker bloodsucking bloodthirsty bloody bloody_hands bloody_knife
bloody_mary bloody_murder blumhouse body_bag body_count body_horror body_parts body_snatcher bogeyman bone-chilling
bone_chilling boneyard boo boogeyman boogie_man boris_karloff brain-eating brain_eater bram_stoker bride_of_chucky
bride_of_frankenstein brimstone buffalo_bill buffy bump_in_the_night bundy burial burial_ground buried_alive bury
butcher_knife butchered cabin_in_the_woods cackle cadaver cadaverous candyman cannibal cannibalism cannibalistic
carmilla carnage carrie carrion casket casper catacomb cauldron cellar cemetery chainsaw chainsaw_massacre changeling
charnel child's_play children_of_the_corn chiller chilling chills_down chucky chupacabra claustrophobia cleaver
clive_barker cloverfield clown cobweb coffin cold_blood cold_dead_hands cold_sweat conjure coraline corpse corpse_bride
count_dracula coven cower craven crawlspace crazed creak creaking_door creaky creaky_stairs creature creature_feature
creep creep_out creeper creepily creepiness creeps creepshow creepy creepy-crawly creepy_basement creepy_clown
creepy_crawly creepy_doll creepypasta crematorium cronenberg crucifix crypt cryptid crystal_lake cthulhu cujo cult
cultist curse cursed cursed_doll cursed_house cushing cyclops dahmer damien damnation damned dark dark_alley
dark_and_stormy dark_arts dark_basement dark_figure dark_forest dark_lord dark_magic dark_room dark_shadows darkness
dawn_of_the_dead day_of_the_dead dead dead_bodies dead_body dead_eyes dead_girl dead_man dead_of_night dead_people
dead_rising deadly deadly_curse death death_curse death_mask death_rattle deathbed deathly deathtrap decapitate
decapitation decay decompose defile demented demogorgon demon demon_child demoness demonic demonic_possession demonize
demonology depraved deranged devil devil_worship devilish diabolical die disappearance disembodied disembowel
disembowelment disfigured dismember dismemberment disturbing djinn don't_go_in don't_look_back doom doomsday
doppelganger dr_frankenstein dr_jekyll drac dracula drag_me_to_hell dread dungeon dybbuk eaten_alive ectoplasm ed_gein
edgar_allan_poe edge_of_your_seat eek eerie eerie_music eerie_silence eerily eeriness effigy eldritch elm_street elvira
embalm empty_grave englund entity entomb entrails eternal_damnation evil evil_clown evil_dead evil_doll evil_eye
evil_laugh evil_presence evil_spirit evil_spirits evil_twin evil_witch eviscerate executioner exhume exorcise exorcism
exorcist exsanguination eyeless faceless fang fanged fangoria fear fear_factor fear_street fearful fearfully fearsome
fiend fiendish final_destination final_girl five_nights_at_freddy's flay flesh flesh-eating flesh_eater fnaf foreboding
found_footage frankenstein frankenstein's_monster freak_out freakshow freaky freddy freddy_krueger friday_the_13th
fright fright_night frighten frightened frightening frighteningly frightful frightmare from_the_grave frozen_with_fear
full_moon funeral_home gallows gargoyle gates_of_hell ghastly ghost ghost_girl ghost_hunter ghost_hunting ghost_ship
ghost_stories ghost_story ghost_tour ghost_town ghost_train ghostbuster ghostbusters ghostface ghostlike ghostly
ghostly_figure ghoul ghoulish giant_spider gloom glowing_eyes goblin godforsaken godzilla golem gomez_addams goosebump
goosebumps gore gorefest gorgon gory gothic gozer grave grave_digger grave_robber grave_robbing gravedigger graverobber
graveside gravestone graveyard gremlin grim grim_reaper grimoire grisly groan grotesque gruesome gruesome_murder
guillotine gutted hag hair-raising halloween hallows hallucination hangman hannibal hannibal_lecter harpy harrowing
haunt haunted haunted_castle haunted_doll haunted_forest haunted_hayride haunted_hotel haunted_house haunted_mansion
haunting haunting_of_hill_house headless headless_body headless_horseman headstone hearse heebie-jeebies hell hell_house
hellbound hellfire hellhole hellhound hellish hellmouth hellraiser hellscape hellspawn here's_johnny hex hideous
hitchcock hobgoblin hockey_mask hocus_pocus holy_water homicidal homunculus horrid horrific horrifically horrified
horrify horrifying horror horror_film horror_movie horror_show horror_story house_of_horrors house_of_wax
house_on_haunted_hill howl howling_wind human_flesh human_sacrifice hyde hydra hysteria i_see_dead_people igor imp
impale impaler incantation incubus infernal insane insane_asylum insanity insidious interview_with_the_vampire intruder
invisible_man it's_alive it_follows jack-o'-lantern jack-o-lantern jack_o_lantern jack_skellington jack_the_ripper
jack_torrance jason jason_voorhees jeepers jeepers_creepers jekyll jersey_devil jigsaw jinx john_carpenter jordan_peele
jump-scare jump_scare jumpscare karloff kill killer killer_clown killer_doll killing killing_spree knife koontz kraken
krampus krueger la_llorona lair last_rites leatherface lecter lestat levitate lich lifeless lifeless_body lilith
living_dead lizzie_borden loch_ness_monster longlegs lost_boys lost_souls lovecraft lovecraftian lucifer lugosi lunatic
lurk lurker lurking_shadows lycan lycanthrope lycanthropy macabre machete mad_doctor mad_scientist madhouse madman
madness maggot maim malevolence malevolent man-eating man_eater mangled manhunt maniac maniacal manson mary_shelley
masked_killer masked_man mass_murder massacre maul mausoleum medusa menace menacing mephisto mephistopheles
michael_myers midnight midnight_scream midsommar minotaur moan monster monster_mash monster_movie monstrosity monstrous
morbid morbidly morgue morticia mortician mortuary mothman mr_hyde mummified mummy mummy's_curse munsters murder
murder_house murderer murderess murderous mutant mutated mutilate mutilation myers necromancer necromancy necronomicon
necrophilia necrotic nefarious nessie netherworld night_of_the_living_dead night_stalker night_terror night_terrors
nightcrawler nightmare nightmare_before_christmas nightmare_on_elm_street nightmarish noose norman_bates nosferatu
occult occultism occultist ogre old_hag omen ominous oogie_boogie open_grave orc orlok ossuary otherworld otherworldly
ouija ouija_board overlook_hotel panic panicked paralyzed_with_fear paranoia paranoid paranormal paranormal_activity
pazuzu peele pennywise pentagram pet_sematary petrified petrify phantasm phantom phantom_of_the_opera phobia
piercing_scream pinhead pitch-black pitch_black pitchfork planchette poe poison poltergeist pool_of_blood possessed
possessed_doll possession premonition prowler psycho psycho_killer psychopath psychopathic psychotic pure_evil purgatory
putrid pyramid_head raimi raise_the_dead rattling_chains reanimate reanimator reaper red_eyes redrum regan renfield
repulsive resident_evil restless_spirit resurrect revenant revolting rigor_mortis ripper rise_from_the_dead ritual
rocky_horror romero rosemary's_baby rotting rotting_corpse rotting_flesh sacrifice sacrificial sadako sadist sadistic
salem salem's_lot samara samhain sarcophagus sasquatch satan satanic satanic_ritual satanism satanist scare
scare_to_death scarecrow scared scared_silly scared_stiff scared_to_death scaredy-cat scarily scary scary_movie
scary_story scream scream_movie scream_queen screamer screaming screech scythe sea_monster seance sepulcher
serial_killer sever severed severed_hand severed_head shadow_figure shadowy shallow_grave shapeshift shapeshifter
shaun_of_the_dead she-devil sheer_terror shiver shriek shroud shrunken_head shudder silence_of_the_lambs silent_hill
silver_bullet silver_bullets sinister six_feet_under skeletal skeleton skin_crawl skinwalker skull slasher slasher_film
slasher_movie slaughter slaughterhouse slay slayer sleep_paralysis sleepaway_camp sleepwalker sleepy_hollow slender_man
slenderman slimer sociopath sorcerer sorceress sorcery soulless specter spectral spectre spellbook spine-chiller
spine-chilling spine-tingling spine_chilling spirit spirit_world splatter spook spooked spookily spookiness spooktacular
spooky spooky_season squeamish stab stake_through stalk stalker startle stephen_king stine stoker stranger_things
strangle strangler strangulation succubus suffocate supernatural supernaturally suspense suspenseful suspiria
swamp_creature swamp_monster swamp_thing sweeney_todd séance tales_from_the_crypt tarantula ted_bundy tell-tale_heart
terrified terrifier terrify terrifying terrifyingly terror terrorise terrorize texas_chainsaw_massacre the_birds
the_blair_witch the_blob the_conjuring the_descent the_exorcist the_fly the_grudge the_haunting the_mist the_nun
the_omen the_others the_purge the_raven the_ring the_shining the_sixth_sense the_thing the_walking_dead the_wicker_man
they're_here things_that_go_bump thriller tomb tombstone torment tormented torture torture_chamber torturer transylvania
trapped traumatize tremble trembling trespasser trick-or-treat trick_or_treat twenty-eight_days_later twilight_zone
uncanny undead undead_army under_the_bed undertaker underworld undying unearthly ungodly unholy unmarked_grave unnerve
unnerving unsettling unspeakable urban_legend valak vampire vampire_bat vampire_bite vampire_hunter vampire_slayer
vampiress vampiric vampirism van_helsing vecna vengeance vengeful vengeful_spirit victim vincent_price voodoo
voodoo_curse voodoo_doll voorhees wail walking_dead warlock wednesday_addams wendigo werewolf wes_craven wicca wicked
wicked_witch wight witch witch's_brew witch_doctor witch_hunt witchcraft witchery witching_hour witchy wolf_man wolfman
wolfsbane wooden_stake world_war_z wraith xenomorph yeti zodiac_killer zombie zombie_apocalypse zombie_attack
zombie_horde zombie_outbreak zombieland zombify

[horror weak]
abandoned alone ancient aster attack awaken awful bang barker bat beware bite black black_widow blade bleed bleeding
bodies body bogey bone bones brain brains breathing buried cabin cage candle captive carnivorous carpenter castle chain
chase child chills choking claw clawed claws closet cold corridor crack crawl cross crow cryptic danger dangerous
deserted devour dim disappear dismal doll door drag dreadful drip drown dusk empty escape eyes figure flee flicker
floorboard fog follow footstep footsteps forest freak freaked garlic gash gasp get_out gloomy gouge grimace grin growl
grudge gurgle guts hallway heartbeat hereditary hide hiss hook horned horrendous horrible hostel hunt hunted infestation
infested invisible jaws jumpy knock leprechaun lights_out limb lock locked lonely loom lurch mad malice malicious manor
mansion mask masked mirror misery missing mist moon mortal mortified murky mysterious mystery nervous night noise nope
norman nun ooze oozing owl pale plague possess predator presence prey priest pumpkin purge rabid rat rattle raven
ravenous remains return rip rise rot ruin run savage saw scratch secret shadow shake shelley shining shock shred silence
silent skinned slash slashed sleepless slime slimy smother snake snarl soak soul spell spider stairs stake stare stephen
storm strange suffer suffering summon summoning survive survivor swamp tarot tear tense tentacle terrible thirteenth
thunder torso trap troll twisted unknown unseen vanish vault vile voice voices wake warning watch weird whimper whisper
wolf wolves woods wound

[fashion names]
apparel clothes clothes_and_fashion clothing fashion fashion_and_clothes garments outfits style wardrobe what_to_wear

[fashion]
a-line a-line_dress abercrombie accessorize accessory acid-wash activewear adidas aerie aeropostale air_force_ones
air_jordans alexander_mcqueen american_eagle angora ankle_boot ankle_boots ankle_socks ankle_strap anklet ann_taylor
anna_wintour anorak anthropologie apparel applique apron argyle argyle_socks aritzia armani armband ascot asics asos
athleisure athletic_wear attire babydoll babydoll_dress backless bag baggy baggy_jeans balaclava balayage balenciaga
ball_cap ball_gown ballcap ballet_flats ballet_shoes ballgown balmain banana_republic bandana bandanna bandeau bangle
barefoot barrette baseball_cap baseball_hat bathing_suit bathrobe batik beachwear beaded beanie beauty_pageant bedazzle
bedazzled bedazzler beige bejeweled bell-bottom bell-bottoms bell_bottoms belt belt_buckle beret bermuda_shorts bespoke
best_dressed bib bifocals biker_jacket bikini birkenstock birkenstocks birkin birks black-tie black_dress black_tie
blahnik blazer bling bloomingdale's blouse blouson blue_jeans bodice bodycon bodysuit boho bolero bolo bomber_jacket
bonnet boot boot-cut bootcut bootie bottega boutique boutonniere bow-tie bow_tie bowler_hat bowtie boxer_briefs
boxer_shorts boxers bra bracelet braid bralette brand brassiere breeches bridal_gown bridal_wear briefs brocade brogue
brooch brooks_brothers bucket_hat buckle bulgari bundchen burberry burka burlap burlington business_casual bustier
button button-down button-up button_up buttoned buttonhole caftan calico calvin_klein cami camisole camo canvas_shoes
cap cap_sleeve cape capelet capri_pants capris capsule_wardrobe carat cardigan cargo_pants cargo_shorts carhartt
carolina_herrera cartier cashmere casual_wear casualwear catsuit catwalk celine chambray chanel changing_room
charity_shop charm_bracelet chelsea_boots chemise chenille chic chiffon chino chinos choker christian_dior chuck_taylors
classy cleats clip-on cloak clobber clog closet clothe clothes clothesline clothier clothing clothing_line
clothing_store clutch_bag coach_bag coat coat_hanger cocktail_dress coco_chanel codpiece coif collar cologne color-block
combat_boot combat_boots concealer converse corduroy cornrows corset cosmetic cosmetics costume costume_jewelry cotton
cotton_shirt couture couturier cover_girl coverall cowboy_boots cowboy_hat cowl cravat crepe_de_chine crew_neck
crew_socks crewneck crinoline crochet crochet_top crocs crop_top cross-stitch crossbody cuff cuff_links cufflink
culottes cummerbund cutoff_shorts cutoffs daisy_dukes damask dandy dapper dashiki debonair deerstalker delevingne denim
denim_jacket denim_shorts derby_hat designer designer_bag designer_jeans designer_label designer_shoes diadem dickies
dinner_jacket dior dirndl disrobe dkny doc_martens dockers dolce dolce_and_gabbana donatella donna_karan double-breasted
doublet dowdy down_jacket dr_martens drapey drawstring dreadlocks dress dress_code dress_pants dress_shirt dress_shoes
dress_size dress_socks dress_up dressed dressed_to_kill dressing dressing_gown dressing_room dressmaker dressmaking
dressy drip dry-clean dry_clean dry_cleaner dry_cleaning duffle dungaree dungarees earmuffs earring eau_de_parfum
elegant elle embroider embroidered embroidery epaulet epaulette espadrille evangelista evening_dress evening_gown
evening_wear eyeglasses eyelet eyeliner eyeshadow eyewear fabric fall_collection fancy_dress fanny_pack fascinator
fashion fashion_blogger fashion_designer fashion_house fashion_icon fashion_model fashion_police fashion_sense
fashion_show fashion_statement fashion_trend fashion_victim fashion_week fashionable fashionably fashionista
fast-fashion fast_fashion faux_fur faux_leather fedora fendi fenty ferragamo fez fila finery fishnet fishnet_stockings
fishnets fit_check fitting_room flannel flannel_shirt flapper_dress flares fleece flip-flop flip-flops flip_flops
flipflop floral flowy footie footwear form-fitting formal_dress formal_wear formalwear frill frilly frock
fruit_of_the_loom frumpy full-length fur fur-lined fur_coat gabardine gaiter galliano galosh garb garment garter gauchos
gaudy gaultier gemstone get_dressed getup gigi_hadid gildan gilet gingham girdle givenchy glam glamorous glamour glitzy
glove go-go_boots gold_chain gown gq graphic_tee gucci gym_shorts gymshark h&m haberdasher haberdashery hadid hair
hair_clip hairband haircut hairdo hairnet hairpin hairstyle hairstylist halter halter_top hand-me-down handbag
handkerchief hanes hanger hat hatter haute_couture hawaiian_shirt hawaiian_shirts head_scarf headband headdress headgear
headpiece headscarf headwear heel heels heidi_klum hem hemline henley hermes hermès herringbone high-heel high-heeled
high-top high-tops high-waisted high_fashion high_heels high_tops hijab hiking_boots hilfiger hip-huggers hipster hoka
hollister hood hoodie hoop_earring hoop_earrings hoop_skirt hosiery hot_pants hot_topic houndstooth housecoat hugo_boss
ill-fitting in_fashion in_style in_vogue inseam insole ironing ironing_board j_crew jacket jacquard jammies jean_jacket
jean_shorts jeans jegging jenner jersey jewellery jewelry jimmy_choo jodhpurs joggers jordans jorts jumper jumpsuit
kaftan karl_lagerfeld kate_moss kate_spade keds kenzo kerchief khaki khakis kilt kimono kitten_heels klum knee-high
knee-length knee_socks knickers knit knitted knitting knitwear knockoff kohl's l'oreal lace lace-up lacoste lacy
lagerfeld lapel laundry leather leather_boots leather_jacket leather_pants lederhosen leg_warmer leg_warmers legging
leggings legwarmer leisure_suit leopard_print leotard letterman_jacket levi's levis lilly_pulitzer linen lingerie
lip_gloss lipgloss lipstick little_black_dress loafer locket loewe loincloth long-sleeved long_johns long_sleeve
long_sleeves lookbook loose-fitting louboutin louis_vuitton loungewear low-cut low-rise low-top lululemon lycra macy's
madewell make-up makeover makeup mall manicure mannequin manolo manolos marc_jacobs mary_janes mascara matching_outfit
maternity_wear maxi maxi_dress maxi_skirt maybelline mcqueen menswear merino met_gala michael_kors midi midriff milan
milliner millinery mini_skirt minidress miniskirt mink_coat mismatched mitten miu_miu mix_and_match moccasin model
modeling modelling mohair mohawk mom_jeans moncler monochrome monocle monogram monogrammed moschino muff mullet muslin
muumuu nail_art nail_polish naomi_campbell neckerchief necklace neckline necktie neckwear negligee new_balance
newsboy_cap nightdress nightgown nightie nightshirt nightwear nike nine_west nordstrom north_face nose_ring nylon oakley
off-the-rack off-the-shoulder off-white off_the_rack old_navy on_trend one_size onesie ootd open-toe open-toed organza
oscar_de_la_renta out_of_style outerwear outfit overalls overcoat overdress overdressed overshirt oversized oxford_shirt
oxfords paisley pajama pajamas panama_hat pantaloons panties pants pantsuit pantyhose paris_fashion_week parka pashmina
patagonia patchwork patent_leather pattern pea_coat peacoat pearl pearl_necklace pedicure peep-toe pencil_skirt pendant
penny_loafers peplum perfume perm petticoat photo_shoot pillbox_hat pima pinafore pinstripe pinstriped pjs plaid
plaid_shirt platform_shoes pleat pleated pleather plimsoll plus-size plus_size pocket pocket_square pocketbook polka-dot
polka_dot polka_dots polo_neck polo_shirt polyester pom-pom pompadour poncho ponytail prada preppy primark
project_runway prom_dress prom_gown pucci puffer puffer_jacket pullover puma purse pyjamas quarter-zip quilted
rain_boots rain_jacket raincoat ralph_lauren ray-ban ray-bans rayon ready-to-wear reebok restyle retro revlon rhinestone
ribbon ring ripped_jeans robe rolex romper rompers ruched ruffle ruffled running_shoes runway runway_model runway_show
saint_laurent saks sandal sari sarong sartorial sash satin savile_row scarf schiaparelli schiffer school_uniform scruffy
scrunchie scrunchy seam seamstress secondhand seersucker sephora sequin sequined sew sewing sewing_machine shapewear
shawl shein shirt shirtdress shirtless shoe shoe_shop shoe_size shoehorn shoelace shoemaker shoeshine short-sleeved
shorts shoulder_bag shoulder_pad shoulder_pads silk silk_scarf silky skechers ski_mask skimpy skims skinny_jeans
skintight skirt skort slacks sleepwear sleeve sleeveless slim_fit slingback slinky slip-on slip_dress slipper slouchy
smart_casual smock smoking_jacket snakeskin snapback snazzy sneaker sneakerhead snood snow_boots snowsuit sock sombrero
spaghetti_straps spandex spanx spats speedo sperry spiffy sport_coat sport_jacket sportcoat sports_bra sportswear
spring_collection stetson stiletto stitch stocking stonewashed straight-leg strap strapless straw_hat street_style
streetwear stretchy stripe striped strut style stylish stylishly stylist suede suit suit_and_tie summer_dress sun_dress
sun_hat sunday_best sundress sunglasses sunhat supermodel suspender suspenders swanky swarovski sweatband sweater
sweater_vest sweatpants sweatshirt sweatsuit swim_trunks swimming_costume swimsuit swimwear t-shirt tacky taffeta
tailcoat tailor tailor-made tailored tailoring tank_top tank_tops tankini tartan tassel tattoo tee tennis_shoes textile
the_devil_wears_prada thermals thigh-high thong thread threadbare threads three-piece thrift thrift_shop thrifting tiara
tie tie-dye tie-dyed tie_clip tiffany's tight-fitting tights timberland tj_maxx toe_ring toga togs tom_ford
tommy_hilfiger top_hat topcoat topmodel topshop tory_burch tote tote_bag toupee track_suit tracksuit trainers
trench_coat trenchcoat trend trendsetter trendy trilby trousers trousseau trucker_hat trunks try_on tshirt tube_socks
tube_top tulle tunic turban turtleneck tutu tux tuxedo tweed tweed_jacket twiggy twill two-piece tyra tyra_banks ugg
uggs ugly_sweater unbutton unbuttoned underdressed undergarment underpants undershirt underwear undies undress
unfashionable uniform uniqlo unisex unlace untucked unzip updo urban_outfitters v-neck valentino varsity_jacket veil
velcro velour velvet vera_wang versace vest victoria's_secret vintage vintage_clothing viscose visor vogue voguish
vuitton waders waistband waistcoat waistline walk-in_closet wardrobe wardrobe_malfunction wear wearable wearing
wedding_dress wedding_gown wedge_heels wedges well-dressed wellies wellington westwood wetsuit wide-brimmed wide-leg wig
windbreaker windbreakers wingtip wingtips winter_coat wintour womenswear wool woolen woollen woolly work_boots woven
wrangler wrap_dress wraparound wrinkle wristband wristwatch yarmulke yeezy yoga_pants ysl zara zip zip-up zipper

[fashion weak]
alter alterations aviators backpack bangs beautiful beauty black blue boa bob bold bomber booties bow boxy breton bright
brown burgundy buy camouflage cardi cargos casual chain change chaps checkered chloe clash clasp classic cleavage cloth
clutch coach cobbler collection color colour comfortable comfy contour cool cosmopolitan cozy crawford cream crimson
cropped cut cute dated design diamond diamonds distressed don drape duds dye edgy elastic emboss ensemble fab fabulous
fade faded fancy faux fierce fit fitted fitting flared flashy flats flattering flaunt fly fold formal foundation frayed
fresh fringe fuzzy gala gap gem glasses glitter gold gorgeous goth gray green grey guess hang hose iron itchy ivory jean
jewel kicks label lacey lanyard large layer leopard levi lilac lined lining logo long look loose lulu luxury magazine
maroon match matching material medium mend mesh mini mink mirror mod modest mules nail naked navy needle neon nightcap
nude outdated outgrow pair pandora pant paris pastel patch petite photo piercing pink plain platforms plunging polo
polos pose pretty print puffy pumps purple rack red retail revealing rip rock rocking sale scrubs season sexy shades
sharp sheer shiny shop shopping short shrink shrug silhouette silver size skinny slay sleek slim slip small smart snug
soft sparkle sparkly stain stained stole store stud studded stunning supreme swag sweats tan teal tear terry tight top
tops torn trench tuck turquoise ugly vans waist wash watch white worn wrinkled yellow
