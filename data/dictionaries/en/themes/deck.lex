# English (US and UK) words, names and phrases that evoke each theme; "weak" ones only hint at it. Model-labelled.

[film names]
cinema film film_and_tv films hollywood movie movies movies_and_tv series shows television telly the_movies tv
tv_and_film tv_series tv_shows

[film]
a-lister a_clockwork_orange academy_award acting action_hero actor actress adam_sandler affleck ahsoka al_pacino aladdin
almodovar amadeus amc american_beauty american_idol american_pie anakin anchorman anchorwoman angelina animated
animation animator anime aniston anne_hathaway antagonist antihero aquaman aragorn argo ariel armageddon
arrested_development arthouse astaire attenborough audition auteur avatar avengers aykroyd b-movie bacall
back_to_the_future bafta bake_off baldwin bambi band_of_brothers banderas barbarella barbie bardem bart batman baywatch
bbc belushi ben-hur ben_stiller bergman best_actor best_picture better_call_saul big_bang_theory big_brother big_screen
bilbo bill_murray binge binge-watch binge-watching biopic birdman black_mirror black_panther black_widow blackadder
blade_runner blanchett blockbuster blooper blu-ray bluey bob's_burgers boba_fett body_double bogart bollywood borat
box_office boxset brad_pitt bradley_cooper brando braveheart breakfast_club breaking_bad bridgerton britbox broadcast
broadcaster broadchurch brosnan bruce_lee bruce_willis bruckheimer bugs_bunny bullock burton buscemi buzz_lightyear
cable_news caddyshack cagney caine camcorder cameo camera cameraman camerawork cannes capra captain_america car_chase
carell carrey cartman cartoon cary_grant casablanca cast casting catwoman cbeebies cbs celebrity celluloid cgi chalamet
chandler channel channel_surfing chaplin character character_arc chastain cheadle chewbacca chick_flick chris_evans
chris_rock chuck_norris cinderella cinema cinemark cinematic cinematographer cinematography cinemax cinephile
citizen_kane clapperboard claymation cliffhanger clint_eastwood clooney close-up closeup cnn co-star coen colbert colman
columbo comedian comedy comedy_central commercial_break conan connery contestant cooking_show coppola coraline
coronation_street costar costner cranston critic crowe cruella crunchyroll csi cumberbatch cusack daenerys daffy dafoe
dalek damon dancing_with_the_stars daniel_craig danny_devito darth de_niro deadpool degeneres deleted_scene dench deniro
denzel depp deschanel desperate_housewives despicable_me devito dexter dicaprio die_hard dinklage director
director's_cut dirty_dancing disney dobby doctor_who docudrama documentary docuseries donald_duck dory downey
downton_abbey draco drama dramedy dreamworks dreyfuss drive-in dub dubbing dumb_and_dumber dumbledore dumbo duvall dvd
eastenders eastwood eddie_murphy eeyore efron eisenberg elba ellen elmer_fudd elmo elphaba elsa emma_stone emma_watson
emmerdale emmy emmys encanto end_credits episode ewok fallon family_guy fandango fargo fassbender fast_and_furious
fawlty_towers featurette fellini ferrell ferris_bueller few_good_men fiennes fight_club film film_set film_star filmgoer
filming filmmaker filmmaking filmography finale finding_nemo fiona fishburne flashback flashdance flatscreen fleabag
flick fonda fonzie footage footloose forrest_gump frasier frodo futurama gadot game_of_thrones game_show gandalf
gandolfini garfield george_lucas gere gervais gerwig ghibli ghostbusters giamatti gilligan gilmore_girls gladiator glee
godfather godzilla goku goldblum golden_girls golden_globe goldfinger gollum gone_with_the_wind good_will_hunting
goodfellas goofy goonies gosling gossip_girl gotham green_screen gremlins greta_garbo grey's_anatomy grinch grogu gromit
groot groundhog_day gyllenhaal hackman hagrid halle_berry han_solo hanks happy_feet harrelson harrison_ford harry_potter
hasselhoff hathaway hawkeye hayek hbo heisenberg hemsworth hepburn hermione heroine heston hgtv hiddleston hitchcock
hobbit hoffman hogwarts hollyoaks hollywood home_alone homer hopkins horror hugh_grant hulk hulu i'll_be_back
i_love_lucy idris_elba imax imdb inception indiana_jones infomercial interstellar iplayer iron_man itv jack_black
jack_sparrow jackie_chan jackman jafar james_bond james_cameron james_dean jane_fonda jar_jar jaws jedi
jennifer_lawrence jeopardy jim_carrey jodie_foster johansson john_wayne john_wick joker jolie jon_snow judge_judy
julia_roberts jumanji jungle_book juno jurassic jurassic_park karate_kid kardashian katniss keanu keaton kermit
kevin_bacon kevin_hart khaleesi kidman kids'_show kill_bill kimmel king_kong kingsman knightley kojak kramer kubrick
kudrow kung_fu_panda kunis kurosawa kutcher kylo la_la_land labeouf laserdisc late_show laugh_track law_and_order
leading_lady legally_blonde legolas leia leno lethal_weapon letterboxd letterman lights_camera_action lightsaber lilo
lion_king lionsgate liotta little_mermaid livestream lohan loki looney_tunes lord_of_the_rings love_actually lucasfilm
macgyver mad_max mad_men magneto main_character maleficent malkovich mandalorian marge margot_robbie marilyn marty_mcfly
marvel mary_poppins masterchef matinee matlock matt_damon may_the_force mcadams mcconaughey mcdormand mckellen mcu
mean_girls megamind megatron mel_gibson melodrama men_in_black meryl mgm michael_bay mickey minion miniseries minnie
miramax mirren miscast mission_impossible miyazaki moana mockumentary modern_family momoa moneyball monroe monsters_inc
montage monty_python morgan_freeman morpheus movie movie_night movie_star movie_theater moviegoer moviemaking mowgli
mr_bean mtv mufasa mulan multiplex muppet mythbusters narcos narration narrator naruto nbc ncis neeson nemo neo netflix
newscast newscaster newsreader newsreel nicholson nickelodeon nicolas_cage nimoy noir nolan notting_hill now_showing
obi-wan ocean's_eleven odenkirk odeon olaf olivier only_fools onscreen opening_credits opening_scene oppenheimer oprah
optimus oscar oscars outtake overact owen_wilson ozark pacino paddington padme palpatine paltrow paparazzi paramount
parks_and_recreation pattinson paul_rudd pay-per-view pbs peaky_blinders pedro_pascal peele peppa pesci pfeiffer phoebe
picard pikachu pinewood pinocchio pirates_of_the_caribbean pitt pixar planet_of_the_apes plot plot_twist poehler poirot
poitier pokemon polanski pooh popcorn popeye portman potter pratt premiere prequel presenter pretty_woman prime_time
prime_video primetime princess_bride producer projectionist projector protagonist psycho pugh pulp_fiction pumbaa
quasimodo quiz_show radcliffe raging_bull rain_man rambo rapunzel ratatouille rating razzies reality_show reality_tv
reboot recast red_carpet redford reeves remake remote remote_control rerun reservoir_dogs reshoot rewatch rick_and_morty
rickman ridley_scott robin_williams robocop rocky_balboa rogen roku role romcom rotten_tomatoes ruffalo rugrats
ryan_reynolds sandler sarandon saturday_night_live sauron saving_private_ryan scarface scene schindler's_list
schwarzenegger schwimmer sci-fi scooby scorsese screen screener screening screenplay screentime screenwriter
screenwriting script scriptwriter seacrest sean_penn season season_finale seinfeld selleck sequel series series_finale
serpico sesame_street sex_and_the_city shark_tank shatner shawshank sheldon sherlock show showbiz showreel showrunner
showtime shrek shyamalan sidekick silver_screen simba simpsons sitcom skyfall skywalker slapstick sleeping_beauty
slow_motion smurfs snape snl snow_white soap_opera sopranos sorkin sound_of_music soundstage soundtrack south_park
special_effects spider-man spiderman spielberg spike_lee spinoff spirited_away spock spoiler spongebob squid_game
squidward stallone star star_trek star_wars stardom starlet starring starz steve_martin stewie stiller stop-motion
stormtrooper storyboard storyline stranger_things stream streaming streep stunt stunt_double stuntman stuntwoman
subtitle sundance superbad superhero superman superstar supervillain swayze swinton syndicate syndication talk_show
talkie tarantino tardis tarzan taskmaster tbs tcm tearjerker teaser technicolor ted_lasso telecast telenovela teleplay
teleprompter telethon teletubbies televise television telly tennant terminator thanos the_crown the_dark_knight
the_hunger_games the_lion_king the_office the_walking_dead the_wizard_of_oz theater theatre theron thespian thor
threequel thriller thurman tigger timon tina_fey tinkerbell titanic tivo tlc tom_and_jerry tom_cruise tom_hanks
tom_holland tonight_show tootsie top_gear top_gun totoro toy_story trailer trainspotting transformers travolta trebek
trekkie tribeca trilogy tron tubi tucci tv tv_show tweety twin_peaks typecast tyrion uhura uma_thurman universal_studios
unscripted urkel ursula vader vergara vhs videotape viewer viewership villain villeneuve vin_diesel viola_davis vito
voiceover voldemort wahlberg walk_of_fame walken wall-e walter_white wandavision warner watch webisode webseries welles
wes_anderson western westworld wheel_of_fortune white_lotus whodunit whoopi widescreen will_smith willy_wonka winfrey
winslet witherspoon wolverine wonder_woman wonka woody_allen x-files x-men xena yoda yogi you've_got_mail youtube yzma
zellweger zemeckis zendaya zoolander zootopia zorro zuko

[film weak]
act action ad adaptation advert alien audience award bachelor bond bridesmaids cable cars cast_away cheers chinatown
classic clueless coming_soon commercial costume couch credits creed crew criterion cut dialogue direct dune edit editor
elf ending euphoria extra fame famous fan fantasy flop fox franchise friends frozen gaffer garland genre gravity grease
hairspray hallmark happy_days heat hero host ice_age improv independence_day inside_out lens lost lucas madagascar
makeup matrix memento monologue news nominate nominee pause peacock picture pilot platoon prop reel rehearse review
rewind rocky rush_hour scream scrubs set shoot shot sofa speed studio succession suits survivor take taken tangled
taxi_driver ticket twilight usher vertigo video wicked winner yellowstone

[sports names]
athletes athletics olympics sport sports sports_and_games the_olympics

[sports]
a-rod abseil adidas aerobics afc agassi aikido airball ajax alcaraz ali all-star all_blacks alley-oop alonso anfield
antetokounmpo archer archery arena armband arnold_palmer arsenal ascot ashe asics aston_villa astros athlete athletic
athleticism athletics atp australian_open away_game babe_ruth backboard backflip backhand backstroke backswing badminton
balance_beam ball ball_game ballboy baller ballgame ballpark ballplayer barbell barca barkley baseball baseman
bases_loaded basketball batsman batter batter_up batting_average bayern bayern_munich beckenbauer beckham belichick
bellingham bench_press benchwarmer benfica bengals benzema biathlon bicycle_kick biles billiards birdie black_belt
blackhawks bleachers blowout bobsleigh bodybuilder bodybuilding bodyslam bogey borg botham bouldering bowler bowling
box_score boxer boxing boxing_ring bradshaw brady braves breaststroke brees broncos bronze_medal bruins bryant
buccaneers bucs buffon bullpen bunt burpee buzzer_beater caddie caitlin_clark canadiens canelo canoeing cantona canucks
cartwheel catcher cavaliers cavs celtics center_field chamberlain champ champion champions_league championship
cheerleader cheerleading chelsea chicago_bears chicago_bulls chicago_cubs chokehold clean_sheet cleats climbing coach
coin_toss comaneci comeback compete competition contender cooperstown corner_kick cornerback court cricket cricketer
croquet cross_country crossbar crossfit cruyff curling curveball cycling cyclist dallas_cowboys darts daytona deadlift
decathlon defence defender defense defensive_line deke derby designated_hitter deuce dimaggio discus disqualify diver
diving djokovic dodgeball dodgers doncic doping dortmund double_play doubleheader draft_pick dribble driving_range
dugout dumbbell dunk durant earnhardt elway embiid end_zone endzone epl equaliser equalizer espn evert everton exercise
extra_time fa_cup face-off fairway false_start fantasy_football fast_break fastball favre federer fencer fencing fenway
ferguson field_goal fielder fifa figure_skating final_four finalist finish_line first_base first_down fitness flintoff
fly_ball foden football footballer footy forehand formula_one foul foul_ball fourth_down frazier free_agent free_kick
free_throw freestyle french_open frisbee full_court fullback fumble futsal game game_day game_set_match gameday gameplan
gascoigne gatorade gauff gazza gehrig gerrard giannis giggs goal goal_kick goal_line goalie goalkeeper goalless
goalmouth goalpost goalscorer goaltender gold_medal golden_state golf golf_course golfer grand_national grand_prix
grand_slam grandmaster grandstand green_bay gretzky gridiron griffey gronk gronkowski ground_ball guardiola gym
gymnasium gymnast gymnastics haaland hail_mary half-time half_court half_marathon halfback halfpipe halftime
hall_of_fame handball handstand hank_aaron harry_kane hat-trick head_coach header heavyweight heisman high_jump hitter
hockey hole_in_one holyfield home_plate home_run home_stretch home_team homer homerun hooligan hoop huddle hulk_hogan
hurdle hurdler ibrahimovic ice_hockey indycar infield iniesta injury_time inning instant_replay inter_miami interception
intramural ioc ipl ironman iverson jackie_robinson javelin jesse_owens jeter jiu-jitsu jockey jockstrap joe_montana jog
jogger jogging john_cena jokic jordan judo jujitsu juke jump_shot jumpshot juventus kaepernick kansas_city_chiefs karate
kareem kayaking kelce kentucky_derby kettlebell kick kickball kickboxing kicker kickflip kickoff kipchoge kitesurfing
klitschko klopp knicks knock_out knockout knuckleball kobe kohli koufax kung_fu lacrosse lakers lambeau lampard
lance_armstrong larry_bird layup league lebron leclerc ledecky left_field lewandowski lewis_hamilton lightweight
line_drive linebacker lineker lineman lineout linesman lineup little_league liverpool lob locker_room lombardi long_jump
lpga luge magic_johnson mahomes major_league man_city man_of_the_match man_united manchester_united maple_leafs maradona
marathon marathoner march_madness marino marlins martial_arts mascot match match_point matchday matchup mavs mayweather
mbappé mcenroe mcgregor mcilroy mclaren medal medalist medallist messi mets miami_heat michael_jordan mickelson
mickey_mantle midfielder minor_league mlb mls mma mo_farah modric motocross motogp mourinho mouthguard muhammad_ali
mulligan murray mvp nadal namath napoli nascar navratilova nba ncaa netball neymar nfc nfl nhl nicklaus nike niners
no-hitter nothing_but_net nowitzki offense offseason offside ohtani old_trafford olympian olympic olympics onside
onside_kick opponent orioles outbox outfield outfielder outplay outrun outscore ovechkin overtime own_goal pacers
packers pacquiao padel padres paralympian paralympic paralympics parkour pele peloton pelé penalty penalty_box
penalty_kick pennant pentathlon pep_talk personal_best personal_foul personal_trainer peyton_manning pga phelps phillies
photo_finish pickleball pilates pinch_hitter ping-pong pippen pit_stop pitch pitcher play_ball playbook player playmaker
playoff podium point_guard pole_position pole_vault polo pool popovich postseason power_play powerlifter powerlifting
pregame premier_league preseason prost psg puck pullup punt punter push-up pushup putt putter qualifier quarter-final
quarterback quarterfinal race racecar racecourse racehorse racer racetrack racing racket racquet racquetball raducanu
rafting rally rapinoe rashford real_madrid rebound red_card red_sox reebok ref referee regatta relay relegate relegation
rematch rink ripken rodeo rodgers rodman ronaldinho ronaldo rookie rooney rose_bowl rounders rousey rower rowing rugby
runner runner-up running_back ryder_cup sabalenka sailing saka salah sampras sand_trap scheffler schumacher score
scoreboard scorecard scoreless scoreline scorer scrimmage scrum seahawks season_ticket second_base semi-final semifinal
senna serena serena_williams shaq sharapova shearer shinguard shootout shortstop shot_clock shot_put showjumping shutout
shuttlecock sideline silver_medal silverstone situp six_nations sixers skate skateboard skateboarder skateboarding
skater skating ski skier skiing slalom slam_dunk slap_shot slapshot slugger snooker snowboard snowboarder snowboarding
soccer softball somersault southgate sox spalding spar spectator speed_skating speedway spieth sport sporting
sportscaster sportscenter sportsman sportsmanship sportswoman sporty sprint sprinter spurs squat stadium stanley_cup
starting_line starting_lineup steelers steph_curry strava strike_out strike_zone strikeout striker suarez sudden_death
sumo super_bowl superbowl surf surfboard surfer surfing swiatek swim swimmer swimming t-ball table_tennis tackle
taekwondo tag_team tailgate team teammate tee tee_off tendulkar tennis test_match the_ashes third_base three-pointer
three_pointer throw-in tiebreak tiebreaker tiger_woods tight_end timberwolves timeout title_fight titleist tom_brady
tony_hawk topspin tottenham touchdown touchline tour_de_france tournament tourney track_and_field training trampoline
transfer_window treadmill triathlete triathlon triple-double triple_crown triple_jump trophy twickenham tyson uefa ufc
ultramarathon umbro umpire unbeaten undefeated under_armour under_par underdog unitas uppercut us_open usain usain_bolt
var varsity velodrome venus_williams verstappen vettel victory_lap volley volleyball vonn wakeboarding warm_up warmup
water_polo weightlifter weightlifting wembanyama wembley wemby wenger west_ham white_sox wicket wicketkeeper
wide_receiver wimbledon win windsurfing winger winless winner winter_olympics wnba work_out workout world_cup
world_record world_series wrestle wrestlemania wrestler wrestling wrexham wrigley wta wwe xavi yamal yankees yao_ming
yardage yellow_card yoga yorker zidane zlatan zverev

[sports weak]
aaron ace assist attack augusta base basket bat bears beat bench bicycle bike block bracket bronze bulls captain catch
cheer chiefs clippers club commanders conference corner cowboys crowd cubs cup dart defeat dive division draft draw
eagles fan fast field fight final fit giants glove goggles gold hamm helmet hit injury jersey jets jump keeper kit lap
lift lose loser manager mavericks mound net nil nutmeg paddle pass patriots pistons play point practice practise punch
qualify raiders rams rangers raptors ravens record ride ring rival roster run saints save season seed serve shoot shot
silver speed squash stamina stretch strike substitute supporter sweat swing throw tie track train trainer united victory
vikings warriors whistle yanks

[food names]
eating food food_and_drink food_and_drinks foods foods_and_drinks gastronomy grub meals snacks things_to_eat

[food]
affogato aioli al_dente alcohol ale alfredo all_you_can_eat almond anchovy aperitif appetite appetizer appetizing apple
apple_pie applebee's applesauce apricot arby's artichoke arugula asparagus aubergine avocado bacardi bacon bagel
baguette baileys bake baked_beans baker bakery baking baklava balsamic banana bangers_and_mash banquet bar barbecue
barista bartender basil baste bbq bean beef beer beet beetroot bellini ben_and_jerry's berry beverage big_mac biryani
biscotti biscuit bisque bistro blackberry blanch blender blintz bloody_mary blt blueberry boba boil bolognese
bon_appetit booze bottle bottoms_up bourbon bourdain bowl braise brandy bratwurst bread breakfast brew brewery brewski
brie brioche brisket broccoli broil broth brownie brunch bruschetta budweiser buffalo_wings buffet bun burger
burger_king burnt burrito butcher butter buttermilk butternut butterscotch buttery butty cabbage cabernet cadbury cafe
caffeinated café cake calamari calorie calzone camembert candy candy_bar cannoli cantaloupe canteen cappuccino caramel
caramelize carb carbonara carbonated cardamom carrot cashew casserole cauliflower caviar celery cereal ceviche chai
chalupa chamomile champagne chardonnay cheddar cheerios cheese cheeseburger cheesecake cheesy cheetos chef cherry chew
chewy chianti chick-fil-a chicken chickpea chili chili's chilli chimichanga chip chipotle chippy chips chive chocolate
chocolatey chomp chopstick chorizo chow_down chowder chug churro chutney ciabatta cider cilantro cinnabon cinnamon
clementine coca-cola cocktail cocoa coconut cod coffee cognac coke cola colander cold_brew coleslaw comfort_food
condiment cook cookbook cookery cookie cooking cookout coors coriander corkscrew corn cornbread corndog cornflake
cotton_candy courgette couscous crab cracker cranberry crave craving cream creamy crepe crisps crispy crockpot croissant
crouton crumb crumpet crunchy crust cucumber cuisine culinary cumin cupcake cuppa curry custard cutlet daiquiri
dairy_queen dasani decaf deep-fry deep_dish deli delicious delish deliveroo denny's dessert devein devour diet dill
dim_sum dine diner dinner dinnertime dip dish distillery domino's donut doordash doritos dough doughnut dr_pepper drink
drive-thru drumstick drunk dumpling dunkin earl_grey eat eatery eclair edamame edible egg egg_roll eggnog eggplant
empanada enchilada entree espresso evian fajita falafel famished fanta fast_food feast fennel ferment feta fettuccine
fieri fig filet fillet fish fish_and_chips five_guys fizzy flan flapjack flatbread flavor flavorful flavour flour
focaccia fondue food food_truck foodie fork frankfurter frappe frappuccino french_toast fridge fries fritos frittata
fritter frosting fruit fry fudge full_english ganache garlic garlicky garnish gastronomy gatorade gazpacho gelato
gherkin gin ginger gingerbread gluten gluten-free gnocchi gobble gooseberry gordon_ramsay gorgonzola gouda goulash
gourmet granola grape grapefruit gravy greasy greggs griddle grill grilled_cheese grits grocery grub grubhub guacamole
guava guinness gulp gumball gumbo gumdrop guzzle gyoza gyro habanero haggis halal halibut halloumi ham hamburger
hangover hangry happy_hour happy_meal haribo hashbrown hazelnut heineken heinz herb hershey hershey's hoagie hobnob
homemade honey honeydew horseradish hot_dog hotcake hotdog hummus hunger hungry hushpuppy ice_cream icing ihop imbibe
in-n-out ingredient ipa jack_daniels jalapeno jam jambalaya jamie_oliver jawbreaker jell-o jello jelly jellybean jerky
juice juicy julia_child junk_food kahlua kale kebab kellogg's ketchup keto kettle kfc kielbasa kimchi kitchen kitkat
kiwi knead kombucha kool-aid kosher kraft krispy_kreme kumquat ladle lagasse lager lamb lard lasagna lasagne latke latte
leek leftovers lemon lemonade lentil lettuce licorice lime linguine lipton liqueur liquor loaf lobster lollipop
lucky_charms lunch lunchables lunchbox lunchtime lychee mac_and_cheese macadamia macaron macaroni macaroon macchiato
main_course mango margarine margarita marinade marinara marinate marmalade marmite marshmallow martini marzipan masala
matcha mayo mayonnaise mcdonald's mcdonalds meal meat meatball meatloaf meaty medium_rare melon menu meringue merlot
mezcal michelin microwave milk milkshake mimosa mince minestrone mint minty miso mmm mocha mocktail mojito molasses
moonshine mountain_dew mousse mouthwatering mozzarella muesli muffin munch munchies mushroom mussel mustard mutton naan
nacho nando's napkin nectarine negroni nescafe nespresso nestle nibble nightcap noodle nosh nougat nugget nut nutella
nutmeg nutrition nutritious oatmeal oats okra olive olive_garden omelet omelette on_the_rocks onion onion_rings oolong
orange oregano oreo ottolenghi oven overcook overcooked overeat oyster pad_thai paella pancake panera panini papaya
paprika parfait parmesan parsley parsnip pasta pastrami pastry pasty patisserie pb pea peach peanut peanut_butter pear
pecan peckish penne pepper peppermint pepperoni pepsi perrier persimmon pesto pho pickle picnic pie pierogi pig_out
pina_colada pineapple pint pistachio pita pizza pizza_hut pizzeria plantain plate plum poach polenta pomegranate
pop-tart popcorn popeyes popsicle pork porridge pot_roast potato potluck poutine prawn preheat pretzel prime_rib
pringles prosciutto prosecco provolone pub pudding pumpernickel pumpkin puree quaff quesadilla quiche quinoa quiznos
radish raisin ramen ramsay raspberry ravenous ravioli recipe red_bull reese's reheat restaurant rhubarb ribena ribeye
rice ricotta riesling rigatoni ripe risotto roast root_beer rosemary rum rutabaga rye s'more saffron salad salami salmon
salsa salt salty samosa sandwich sangria sardine sarnie sashimi sauce saucepan sauerkraut sausage saute sauté savory
savoury scallion scallop scarf_down schnapps schnitzel scone scrumptious seafood sear seasoning seltzer sesame shallot
shawarma sherbet sherry shortbread shortcake shrimp side_dish simmer sip sirloin sizzle skillet skittles slice
sloppy_joe slurp slurpee slushie smirnoff smoothie snack snacking snapple snickerdoodle snickers sober soda sorbet
souffle soul_food soup sour sourdough soy soybean spaghetti spatula spice spicy spinach spoon spring_roll sprite spritz
spud sriracha stale starbucks starburst starve starving steak steakhouse stew stir-fry stove strawberry stroganoff
strudel stuffing succulent sugar sugary sundae sunday_roast supermarket supper sushi sweet sweet_tooth sweets syrup
tabasco taco taco_bell taffy tahini takeaway takeout tamale tangerine tangy tapa tapioca taqueria tart taste tasteless
tasty tater tater_tots tea teatime tempura tenderize tenderloin tequila teriyaki thirst thirsty thyme tikka tilapia
tipsy tiramisu toast toaster toastie toblerone toffee tofu tomato topping tortellini tortilla tostada tostitos trail_mix
trifle tropicana truffle tuna turkey turkey_dinner turmeric turnip twinkie twix twizzlers tzatziki udon undercooked
unsalted vanilla veal veg vegan vegetable vegetarian veggie velveeta venison vermouth vinaigrette vinegar vodka wafer
waffle wagamama waiter waitress walnut wasabi watermelon weetabix wendy's whataburger whisk whiskey whisky whopper
wiener wine winery wok wonton yam yeast yoghurt yogurt yolk yoplait yum yummy zesty zinfandel ziti zucchini

[food weak]
apron bite bitter bland burn can caper cheers chop cobbler cold corona course cup date dice duck fat feed fresh frozen
fruity full glass glaze gorge grate helping hot ice jar knife lawson lick market mash melt mix mug nutty oil order
organic pan peel portion pot pour produce raw rib ritz roll rotten sake season serve slider smell starter steam stir
straw swallow table tip tray turnover water wing wrap

[music names]
bands instruments music musical_instruments musicians pop_music singers singing song songs tunes

[music]
a_cappella abba abbey_road ac/dc acapella accompaniment accompanist accordion acdc acoustic acoustics adagio adele
aerosmith afrobeat aguilera air_guitar akon alabama_shakes album alicia_keys alto amazing_grace american_pie amp
amplifier amy_winehouse anthem arctic_monkeys aretha aria ariana ariana_grande armstrong arpeggio atonal audioslave
autotune avicii axl b-side b_flat baby_shark bach bacharach bachata backbeat backstreet_boys bad_bunny bad_romance
bagpipe bagpipes ballad ballet band bandcamp bandleader bandmate banger bangles banjo baritone barry_white bartok basie
bass bassist bassline bassoon bb_king beach_boys beastie_boys beat beatbox beatboxer beatles bebop bee_gees beethoven
belt_out berlioz bernstein beyonce beyoncé bieber big_band biggie billboard billie_holiday billie_jean billy_joel bizet
bjork björk black_eyed_peas black_sabbath blackpink blank_space blondie blue_suede_shoes bluegrass blues bluesy
bob_dylan bob_marley bocelli bohemian_rhapsody bon_jovi bongo bonnaroo bono boombox bop born_in_the_usa born_to_run bose
bossa_nova bowie boy_band boyzone brahms britney britpop broadway brubeck bruce_springsteen bruno_mars bts buble
buddy_holly buffett bugle busk busker c_major cadenza call_me_maybe callas calypso cantata capaldi cardi carey
carnegie_hall carol carole_king carpenters cassette castanet catchy cd celine cellist cello chainsmokers chappell chart
cher chesney choir chopin choral chord chorister chorus chuck_berry clapton clarinet clarinetist clarkson classic_rock
classical clef coachella cobain coldplay coltrane compose composer concert concerto conductor conga coolio copland
cornet costello counterpoint country_music cowbell creedence crescendo croon crooner cumbia cymbal daft_punk dance
dancer dancing_queen david_bowie death_metal debussy deejay deezer def_leppard depeche_mode despacito destiny's_child
diana_ross diddy didgeridoo dion diplo dire_straits disco discography ditty diva dj do_re_mi doja dolly dolly_parton
don't_stop_believing doo-wop double_bass downbeat drake dre drum drum_kit drumbeat drummer drumming drumroll drumstick
dua_lipa dubstep duet duran_duran dvorak dylan earbuds earphone earth_wind_and_fire earworm ed_sheeran edm eilish
eleanor_rigby electric_guitar electronica elgar ella_fitzgerald ellington elton elton_john elvis eminem emo encore
ensemble enter_sandman enya epiphone eras_tour estefan etheridge etude euphonium eurovision eurythmics evanescence
eye_of_the_tiger f_sharp fall_out_boy falsetto fanfare fender fergie festival fiddle fiddler flamenco flautist
fleetwood_mac flo_rida floyd flute flutist fogerty folk_song foo_fighters frank_ocean freddie_mercury free_bird
french_horn fretboard frontman frontwoman fugees fugue funk funky fur_elise gaga gangnam_style garageband garfunkel
garth_brooks gaye george_michael george_strait gershwin gibson gig gillespie glastonbury glee_club glockenspiel
good_vibrations gorillaz gospel graceland grammy grammys gramophone grand_piano grande grateful_dead greatest_hits
green_day grieg grime grohl groove groovy groupie grunge guitar guitarist guns_n'_roses haggard hallelujah halsey handel
hank_williams happy_birthday hard_rock harmonic harmonica harmonise harmonize harmony harp harpist harpsichord
harry_styles haydn headbang headbanger headliner headphones heavy_metal hendrix here_comes_the_sun hetfield hey_jude
hi-hat high_note highway_to_hell hip-hop hip_hop hiphop hit_single hotel_california hound_dog hozier hum hymn hymnal
i_will_survive ice_cube iggy_pop iglesias imagine_dragons in_tune indie indie_rock instrument instrumental
instrumentalist interlude ipod iron_maiden itunes j-lo jagger jailhouse_rock jam jam_session james_brown jamiroquai
jamming janet_jackson jay-z jazz jazz_band jazzy jimmy_page jingle jingle_bells jlo john_legend john_mayer
johnny_b_goode johnny_cash jonas_brothers joni_mitchell joplin judas_priest juilliard jukebox k-pop kanye karaoke
kasabian katy_perry kazoo keith_urban kendrick kesha keyboardist khalid knopfler korn kpop kraftwerk kravitz kylie
lady_gaga lamar lana_del_rey lauper lavigne led_zeppelin lennon let_it_be libretto like_a_virgin lil_wayne linkin_park
lip_sync liszt little_richard lizzo lo-fi lollapalooza lorde louis_armstrong lovato love_song lp ludacris lullaby
lumineers lute lyre lyric lyrical lyricist lyrics macarena macklemore madonna madrigal maestro mahler mamma_mia mandolin
manilow maraca marching_band mariachi mariah marimba marley mashup mccartney mcgraw medley megadeth mellencamp melodic
melodious melody mendelssohn mendes metal metalhead metallica metronome mic michael_jackson microphone miles_davis miley
minaj mingus minogue minuet mixtape moby moog moon_river moonwalk morissette morricone morrissey mosh mosh_pit moshing
motley_crue motorhead motown mozart mtv music music_video musical musician muzak my_chemical_romance napster nas
nashville ne-yo neil_diamond neil_young nelly nickelback nina_simone nine_inch_nails nirvana nocturne note nsync
number_one oasis oboe oboist ocarina octave ode_to_joy off-key old_town_road olivia_rodrigo one-hit_wonder one_direction
open_mic opening_act opera operatic operetta opry orbison orchestra orchestral organ organist osbourne out_of_tune
outkast outro overture ozzy paganini paint_it_black pantera paramore parton paul_simon pavarotti pearl_jam penny_lane
pentatonic percussion percussionist perfect_pitch perform performance pharrell philharmonic phonograph pianist piano
piano_man piccolo pink_floyd pitbull pixies playlist plectrum poker_face polka pop pop_star popstar post_malone prelude
presley prokofiev puccini punk purple_rain puth quartet quaver questlove quintet r-n-b rachmaninoff radio radiohead
ragtime rammstein ramones rap rapper rave ravel ray_charles recital record record_deal record_label record_player
record_store recorder red_hot_chili_peppers redding refrain reggae reggaeton rehearsal rehearse rem remix requiem reverb
rhapsody rhyme rhythm rhythm_and_blues rhythmic richie rickenbacker ricky_martin riff rihanna ring_of_fire ringo rnb
roadie rock rock_and_roll rock_band rock_star rockabilly rocker rocket_man rockstar rod_stewart rolling_in_the_deep
rolling_stones ronstadt rosalia rossini sabrina_carpenter sade salsa samba santana satchmo sax saxophone saxophonist
schubert schumann sedaka semitone serenade setlist sex_pistols shake_it_off shakira shania shanty shazam sheeran
sheet_music shostakovich shred sia sibelius silent_night simone sinatra sing sing-along singalong singer singing
single_ladies sitar ska skrillex skynyrd slipknot smashing_pumpkins smooth_criminal snoop solo soloist sonata sondheim
song songbook songstress songwriter songwriting sonos soprano soundcheck soundcloud soundgarden soundtrack sousaphone
speaker spice_girls spotify springsteen staccato stairway_to_heaven stapleton stayin'_alive stefani steinway steppenwolf
stevie_nicks stevie_wonder stormzy stradivarius stratocaster strauss stravinsky streisand strum subwoofer supertramp
supremes swan_lake sweet_caroline sweet_home_alabama swiftie symphonic symphony syncopation synth synthesizer synthpop
sza take_on_me talking_heads tambourine tango taylor_swift tchaikovsky techno telecaster tempo tenor the_stones
theme_tune theremin tiesto timbaland timberlake time_signature tina_turner tiny_dancer tom_petty tone-deaf top_ten tour
track tracklist travis_scott treble trombone trombonist troubadour trumpet trumpeter tuba tune tuneful tupac turntable
twist_and_shout u2 ukulele unmusical unplugged upbeat uptown_funk uptown_girl van_halen van_morrison vandross vedder
velvet_underground verdi verse vevo vibraphone vibrato vinyl viola violin violinist virtuoso viva_la_vida vivaldi vocal
vocalist volume wagner walkman wallen waltz we_will_rock_you weeknd weezer weird_al westlife wham whistle whitesnake
whitney willie_nelson winehouse wonderwall woodstock woodwind wu-tang xylophone xzibit yamaha yankovic yanni yardbirds
yeezy yellow_submarine yo-yo_ma yodel yoko yorke you_are_my_sunshine zappa zayn zedd zeppelin zildjian zimmer zither
zydeco zz_top

[music weak]
a_minor applause audience backstage bar baton beat_it beck bell bennett bow brass bridge chant clap club collins
come_together country cover deep_purple doors drop eagles fan flat folk fret genesis hear hit hook horn house imagine
journey key keyboard keys kiss label listen live loud major minor nicks noise offbeat pandora party pick pink pitch play
prince queen quiet reba recording reed release rodrigo rush sample scale sharp shuffle single slash smiths snare soul
sound stage stanza stereo sting string studio swift swing the_clash the_cure the_doors the_eagles the_killers the_who
thriller ticket tone toto tour_bus triangle trio tuner under_pressure underwood usher venue voice woofer yesterday

[travel names]
holidays journeys tourism travel travel_and_holidays travel_and_tourism traveling travelling travels trip trips vacation
vacations

[travel]
aboard abroad abu_dhabi acapulco accommodation adventure adventurer aerodrome aeromexico aeroplane afghanistan africa
air_france air_miles air_travel airbnb airbus aircraft airfare airfield airline airliner airplane airport
airport_security airsick airstrip aisle_seat alabama alaska alcatraz algarve alitalia all-inclusive all_aboard alps
amalfi america american_airlines amsterdam amtrak anchorage andalusia angkor antarctica antigua antwerp arabia
are_we_there_yet argentina arizona armenia around_the_world arrival arrivals_hall arrive aruba asia aspen athens atlanta
atlas auckland austin australia austria autobahn avis azores backpack backpacker backpacking baggage baggage_claim
bahamas bali baltimore banff bangkok bangladesh barbados barcelona bavaria beach beach_house beach_resort beachfront
bed_and_breakfast beijing belfast belgium belgrade belize bellhop bellman benidorm berlin bermuda best_western bhutan
big_ben blackpool boarding boarding_pass boat boeing bogota bolivia bologna bon_voyage booking bora_bora bordeaux border
border_crossing borneo boston botswana brazil brisbane british_airways brochure bruges brussels bucharest bucket_list
buckingham_palace budapest buenos_aires bulgaria bullet_train bungalow bus bus_station bus_ticket bus_tour
business_class byway cab cabana cabin cabin_bag cabin_crew cable_car cabo cairo calgary california cambodia camper
camper_van campervan campground camping campsite canada cancun cannes cape_cod cape_town capri car_rental caravan
caribbean carolina carry-on carry_on carryon carsick cartagena casablanca catalonia catamaran chalet charleston check-in
check_in check_out checked_bag chicago chile china circumnavigate city_break city_tour club_med cockpit cologne colombia
colorado colosseum commuter concierge concorde concourse connecting_flight continent copenhagen corfu cornwall corsica
costa_rica couchsurf cozumel crete croatia cross-country cruise cruise_director cruise_liner cruise_ship cuba
culture_shock curacao currency_exchange cusco customs customs_officer cyprus czechia dallas day_trip daytrip daytripper
deckchair delhi delta_airlines denmark denver depart departure departure_lounge deplane desert_island destination detour
detroit direct_flight disembark disney_world disneyland do_not_disturb dock doha double_room down_under dubai dublin
dubrovnik duffel duffel_bag duty-free easyjet economy_class ecotourism ecuador edinburgh egypt eiffel eiffel_tower
embark embassy emergency_exit emigrant emigrate emirates empire_state_building england entry_visa epcot estonia ethiopia
etihad europe eurostar everest excursion exotic expat expedia expedition explore explorer fanny_pack far-flung faraway
fare ferry ferry_ride fiji finland first_class five-star flight flight_attendant flight_crew flight_delay florence
florida fly flyer fodor's foreign_country foreigner four_seasons france frankfurt freeway frequent_flyer front_desk
funicular galapagos gallivant gangway gap_year gatwick geneva georgia germany getaway ghana gibraltar gift_shop glamping
glasgow globetrotter goa golden_gate gondola granada grand_canyon grand_tour great_wall greece greenland grenada
greyhound guam guatemala guest_house guesthouse guidebook guided_tour gulliver haiti hamburg hand_luggage hanoi harbor
harbour havana hawaii heathrow helsinki hertz highway hike hiking hilton hit_the_road hitchhike hitchhiker holiday
holiday_inn holidaymaker holland hols homebound homesick honduras honeymoon hong_kong honolulu hostel hostelworld hotel
hotel_lobby hotel_room hotelier houston hovercraft hungary hyatt iberia ibiza iceland idaho immigration_officer
in-flight inbound india indonesia inn innkeeper interrail interstate iowa iran iraq ireland island island_hopping israel
istanbul italy itinerary jaipur jakarta jamaica japan jaunt jerusalem jet jet-lagged jet_lag jet_set jetblue jetlag
jetlagged jetliner jetsetter jetway jfk johannesburg journey junket kansas kathmandu kauai kentucky kenya key_card
key_west kiev kilimanjaro klm korea krakow kyiv kyoto lagos laguardia landing landmark lanzarote laos lapland las_vegas
late_checkout latvia lax layover leaning_tower lebanon legroom lima lisbon lithuania liverpool lodge london
lonely_planet long-haul long_weekend los_angeles lost_luggage louisiana louvre lufthansa luggage luggage_tag luton
luxembourg luxor lyft lyon macau machu_picchu madagascar madeira madrid maine majorca malaga malaysia maldives malibu
mallorca malta manchester manhattan manila map marco_polo marrakech marriott marseille martinique maui mauritius mecca
mediterranean megabus melbourne memphis metro mexico miami michigan middle_seat milan mileage mini_bar minibar minibus
minnesota monaco mongolia monorail montana montenegro montreal monument morocco moscow motel motorcoach motorhome
motorway mount_rushmore mumbai munich museum myanmar mykonos nairobi namibia nantucket napa naples nashville nassau
national_park neck_pillow nepal netherlands nevada new_orleans new_york new_zealand niagara niagara_falls nicaragua
nigeria night_train nomad non-stop nonstop normandy norway nyc o'hare oahu ocean_view oceanfront odyssey off-season
off_the_beaten_path ohio oklahoma oman on_holiday on_vacation one-way orbitz oregon orient_express orlando osaka oslo
ottawa outbound outing overbook overbooked overhead_bin overpack overseas pack pack_light pack_your_bags package_holiday
package_tour packing pakistan palermo panama paraguay paris passenger passport passport_control patagonia peak_season
perth peru petra philadelphia philippines phoenix phrasebook phuket picturesque pilgrimage pilot pisa plane plane_ticket
poland port port_of_call portland porto portofino portugal postcard prague priceline private_jet provence puerto_rico
qantas qatar quebec quito radisson railroad railway ramada rebook red-eye redeye relocate reno rental_car reroute
reservation resort rest_area rest_stop return_ticket reykjavik rick_steves rickshaw rider riga rio riverboat riviera
road road_map road_trip roadmap roadside_attraction roadtrip roam romania rome room_service rotterdam round-trip
round_trip route route_66 royal_caribbean rucksack runway russia rv rwanda ryanair safari safe_travels sahara saigon
sail salzburg samoa samsonite san_diego san_francisco santiago santorini sardinia saudi scandinavia scenic scenic_route
schiphol scotland seafaring seaplane seaport seasick seaside seattle sedona see_the_world seoul serbia set_sail seville
seychelles shanghai sheraton ship shore_leave shuttle siberia sicily sightsee sightseeing sightseeing_tour sightseer
singapore single_room ski_resort ski_trip skyscanner sleeper_train slovakia slovenia snorkel snowbird sojourn
solo_travel sorrento south_africa southwest_airlines souvenir souvenir_shop spain spring_break sri_lanka stansted
station statue_of_liberty staycation steamboat stewardess stockholm stopover stowaway stranded streetcar study_abroad
subway suitcase summer_vacation sunbathe sunscreen suntan sweden switzerland sydney sydney_opera_house syria tahiti
tahoe taipei taiwan taj_mahal takeoff tallinn tanzania tarmac tasmania taxi tenerife tennessee tent terminal texas
thailand theme_park tibet ticket tijuana timbuktu time_zone times_square timeshare tobago tokyo tollbooth tonga toronto
tour tour_bus tour_guide tourism tourist tourist_attraction tourist_trap tourist_visa touristy train train_ride
train_station train_ticket tram transatlantic transcontinental travel travel_agency travel_agent travel_guide
travel_insurance travel_light traveler traveler's_check traveling traveller travelling travelocity travelodge travelogue
traverse tray_table trek trinidad trip tripadvisor trivago tropical truck_stop tsa tuk-tuk tulum tunisia turbulence
turnpike tuscany uber uganda ukraine united_airlines unpack unpacked uruguay utah uzbekistan vacation vacation_home
vacationer vacay vagabond valencia valise vancouver vatican vegas venezuela venice vermont verona versailles vienna
vietnam villa virgin_atlantic virginia visa visit visitor visitor_center voyage voyager vrbo waikiki wales walking_tour
wander wanderer wanderlust warsaw wayfarer waypoint weekend_away well-traveled westin window_seat winnebago wisconsin
wish_you_were_here world_tour wyoming yacht yellowstone yosemite youth_hostel yucatan zagreb zambia zanzibar zimbabwe
zurich

[travel weak]
aisle away bag bike board book bridge camera cancel capital car castle city coach coast commute compass country cross
currency deck delay desert discover distance drive east far foreign gate get_away globe go guide land leave lobby local
lost mile mountain north on_the_road photo platform pool porter rail reception return ride ruins seat south stay steward
street suite summer town traffic tube turkey van view village walk weekend west world

[animals names]
animal animal_kingdom animals beasts creatures critters fauna the_zoo wild_animals wildlife zoo

[animals]
aardvark aardwolf abalone adder albatross alley_cat alligator alpaca amphibian amphibious anaconda angelfish animal
animal_kingdom animal_planet animal_shelter ant anteater antelope anthill antler ape aphid aquarium aquatic arachnid
arctic_fox armadillo asp aspca audubon auk aviary axolotl baa baboon badger bagheera bald_eagle baloo balto bambi bark
barn barn_owl barnacle barnyard barracuda basset bat beagle beak bear bearded_dragon beast beaver bedbug bee beehive
beekeeper beetle beluga bengal_tiger benji bighorn_sheep billy_goat birb bird bird's_nest bird_feeder bird_of_prey
birdbath birdcage birder birdhouse birdie birdseed birdwatcher birdwatching bison bite black_bear black_widow blackbird
bleat bloodhound blowhole blue_jay blue_whale bluebird bluejay boa boar bobcat bobwhite bonobo border_collie bovine bray
breed breeder bronco brown_bear budgie buffalo bug bull bull_terrier bulldog bullfrog bumblebee bunny burro burrow
bushbaby butterfly buzzard cage caiman calf camel canada_goose canary canine canter capybara caracal cardinal caribou
carnivore carnivorous carp cassowary cat cat_flap cat_food caterpillar catfish catnip cattle caw centipede chameleon
cheetah chew_toy chick chickadee chicken chihuahua chimp chimpanzee chinchilla chipmunk chirp chrysalis cicada civet
clam claw clifford clownfish cluck clydesdale coati cobra cobweb cockatiel cockatoo cocker_spaniel cockerel cockroach
cocoon cod cold-blooded collie colt condor coo coop copperhead corgi cormorant cottontail cougar cow coyote crab crane
crawfish crayfish creature cricket critter croak croc crocodile crow crufts crustacean cub cuckoo curious_george
cuttlefish cygnet dachshund dalmatian declaw deer den dingo dinosaur doberman dodo doe dog dog_food dog_park dog_show
dog_walker dog_whistle doggie doggo doggy doghouse dogsitter dolphin domesticate donkey dormouse dove dragonfly duck
duckling dugong dumbo eagle eaglet earthworm earwig echidna eel eeyore egret electric_eel elephant elk emperor_penguin
emu endangered entomologist equine ermine ewe extinct falcon fang farm_animal fauna fawn feather feathered feline fennec
feral ferret fetch fido filly fin finch fire_ant firefly fish fish_tank fishbowl fishing flamingo flea flipper flock
flounder fly flying_fox flying_squirrel foal food_chain forepaw four-legged fox friskies frog fruit_bat fruit_fly fur
furball furry gallop garfield garter_snake gator gazelle gecko geese gelding gerbil german_shepherd giant_panda gibbon
gila_monster gill giraffe gnat gnaw gnu goat gobble golden_retriever goldendoodle goldfinch goldfish goodall goose
gopher gorilla grasshopper graze great_dane great_white greyhound grizzly grizzly_bear groomer groundhog grouper grouse
growl guide_dog guinea_pig gull guppy habitat haddock hairball halibut hammerhead hamster hamster_wheel harambe hare
hatch hatchling hawk hay headbutt hedgehog hedwig heifer hen henhouse herbivore herbivorous herd herder hermit_crab
heron herring hibernate hippo hippopotamus hiss hive hog honey_badger honeybee honeycomb hoof hoot horn hornet horse
horsefly horseshoe horsey hound house_cat housebreak housefly housetrained howl hummingbird humpback hunt hunter hunting
husky hutch hyena ibex ibis iguana impala insect invertebrate jack_russell jackal jackass jackrabbit jaguar jellyfish
joey kangaroo katydid kennel kestrel kibble killer_whale king_cobra kingfisher kinkajou kitten kitty kitty-cat koala koi
komodo komodo_dragon kookaburra krill kudu labradoodle labrador ladybird ladybug lamb lamprey lap_dog lark larva lassie
lay_eggs leash leech lemming lemur leopard lick limpet lion lioness lionfish litter litter_box livestock lizard llama
lobster locust longhorn loon louse lovebird lynx macaque macaw mackerel maggot magpie maine_coon mallard mamba mammal
mammoth man's_best_friend manatee mandrill mane manta manta_ray mantis mare marlin marmoset marmot marsupial marten
mastiff mating_season maul mayfly meadowlark meerkat menagerie meow miaow mice migrate millipede mink minnow mite
moby_dick mockingbird moggy mole mollusk molt monarch_butterfly mongoose mongrel monkey moo moose moray mosquito moth
mountain_goat mountain_lion mouse mufasa mule muskrat mustang mutt muzzle mynah narwhal nautilus neigh nemo nest neuter
newt nightingale nocturnal nuthatch nuzzle ocelot octopus oink okapi omnivore opossum orangutan orca oriole
ornithologist oryx osprey ostrich otter owl owlet ox oyster pachyderm paddock panda pangolin panther parakeet parrot
partridge pasture paw pawprint peacock peafowl peck pekingese pelican penguin perch persian_cat pet pet_shop pet_store
peta petco petsmart petting_zoo pheasant pig pigeon piggy piglet pigsty pike pinscher piranha pit_bull pitbull plankton
platypus plumage poacher polar_bear polecat pollinator pomeranian pony pooch poodle porcupine porpoise possum poultry
pounce prairie_dog praying_mantis predator preen prey primate pronghorn prowl pufferfish puffin pug puma pumbaa pup
pupper puppy purebred purina purr pussycat python quack quail queen_bee quetzal quill quokka rabbit rabid raccoon ram
raptor rat rattler rattlesnake raven red_panda reindeer reptile reptilian rescue_dog retriever rhea rhino rhinoceros
ribbit roach roadrunner roar robin rodent rookery roost rooster rottweiler rover rspca rudolph ruminant saddle safari
saint_bernard salamander salmon samoyed sandpiper sardine scamper scavenger schnauzer scooby scooby-doo scorpion
scratching_post scurry sea_lion sea_otter sea_turtle sea_urchin seabird seabiscuit seagull seahorse seal sealion
seaworld secretariat serpent service_dog setter shamu shark sheep sheepdog shellfish shetland_pony shiba shih_tzu shrew
shrimp siamese silkworm silverback simba skink skunk skylark slither sloth slug snail snake snapper snapping_turtle
snarl sniff snoopy snout snow_leopard songbird sow spaniel sparrow spawn spay species sperm_whale spider spider_monkey
springbok squawk squeak squid squirrel stag stallion stampede starfish starling steed steve_irwin stick_insect stinger
stingray stinkbug stoat stork stray stray_cat stray_dog sturgeon swan swarm swine swoop swordfish tabby tadpole tail
talon tamarin tame tapir tarantula tasmanian_devil taxidermist tentacle termite tern terrapin terrarium terrier thrush
tick tiger tigger tigress toad tomcat tortie tortoise toucan tree_frog trot trout tuna turkey turtle tusk tweety udder
urchin varmint venom venomous vertebrate vet veterinarian vicuna viper vixen vole vulture waddle wag wallaby walrus
warbler warm-blooded warren warthog wasp water_buffalo waterfowl weasel webbed weevil whale whinny whippet whiskas
whisker wild wild_boar wildcat wildebeest wildlife wing wolf wolf_pack wolverine wolves wombat woodchuck woodlouse
woodpecker woof woolly worm wren wwf yak yap yellowjacket yip yorkie zebra zebu zoo zoo_keeper zookeeper zoologist
zoology

[animals weak]
adopt antenna babe bait bone buzz circus collar crawl cute egg farm farmer feed fierce fluffy forest gander good_boy
groom hop jay jungle kiwi lead leap loyal marley mate ocean pack pluto pond pride ranch rescue ride rook scale scratch
shell shelter shepherd sit spot stable steer sting stripe swallow swim toto trap trunk tweet web wool yelp

[love names]
couples crushes dating love love_and_dating love_and_romance relationships romance valentine's_day valentines

[love]
abelard adam_and_eve admirer adorable adoration adore adore_you adoring adulterous adultery affair affection
affectionate affianced all_my_heart all_my_love all_you_need_is_love allure alluring altar always_and_forever amatory
amore amorous amour anniversary anniversary_gift antony_and_cleopatra aphrodisiac aphrodite apple_of_my_eye ardent ardor
ardour arm_candy arm_in_arm arranged_marriage ask_her_out ask_him_out ask_out asked_out attract attracted attraction
attractive babe baby_doll bachelor bachelor_party bachelorette bachelorette_party badoo bae barbie_and_ken be_mine
be_my_valentine be_my_wife beau beauty_and_the_beast beguile beloved besotted best_kisser best_man betroth betrothal
betrothed better_half bewitch bewitching bf big_hug bigamy bisexual blind_date blow_a_kiss blush blushing_bride
bonnie_and_clyde boo booty_call bouquet box_of_chocolates boyfriend boytoy break-up break_my_heart break_up
breakfast_in_bed breaking_up breakup bridal bridal_shower bride bridegroom bridesmaid bridezilla bridgerton
bridget_jones broke_up broken_heart broken_up brokenhearted bromance bumble butterfly_kiss can't_help_falling
candlelight candlelit candlelit_dinner candy_hearts canoodle captivate captivated caress carry_a_torch casablanca
casanova catch_feelings celibacy charmer chastity chat-up_line chat_up cheat cheat_on cheated_on cheater cheating
cheating_on chemistry cherish childhood_sweetheart chivalry church_wedding civil_union closeness cohabit cohabitation
commitment_issues common-law companionship confetti conjugal coquette corsage couple couples_therapy courting courtship
crazy_about crazy_for_you crazy_in_love crush crush_on cuckold cuddle cuddly cupid cupid's_arrow cupid's_bow cute_couple
cutie cutie_pie cyrano dalliance darcy darling date date_night dating dating_app dating_profile dating_site dear_john
dearest desire destination_wedding devoted devotion diamond_ring dinner_date dinner_for_two dirty_dancing divorce
divorcee don_giovanni don_juan dote doting double_date down_on_one_knee down_the_aisle dowry dozen_roses dream_date
dream_girl dream_guy dreamboat dreamy dump dump_him dumped_her dumped_him dumped_me durex eharmony elope elopement
embrace enamor enamored enamoured enchant enchanted enchantment endearment endless_love engaged engagement
engagement_party engagement_ring entice eros erotic eternal_flame eternal_love eurydice ex ex-boyfriend ex-fiance
ex-girlfriend ex-husband ex-lover ex-wife extramarital eye_candy faithful faithfulness fall_for fall_in_love falling_for
falling_in_love fatal_attraction fell_for fell_in_love fiance fiancee fiancé fiancée fidelity fifty_shades first_crush
first_dance first_date first_kiss first_love first_sight fling flirt flirtation flirtatious flirting flirty flower_girl
fond fondle fondness forbidden_love foreplay forever_love forever_yours french_kiss french_kissing friend_zone
friends_with_benefits friendzone gaga_about gatsby gay gaze get_back_together get_divorced get_engaged get_hitched
get_married gf ghosted ghosting gigolo girl_next_door girlfriend girlie go_out_with go_steady going_out going_out_with
going_steady golden_anniversary good_kisser goodnight_kiss gorgeous got_engaged got_hitched got_married gretna_green
grindr groom groomsman guinevere gush hand_in_hand handsome happily_ever_after happily_married happy_couple harlequin
has_feelings have_a_crush head_over_heels heart heart's_desire heart-broken heart-shaped heart_emoji heart_eyes
heart_of_gold heart_skips heart_throb heartache heartbreak heartbreaker heartbreaking heartbroken heartfelt heartsick
heartsickness heartstrings heartthrob heathcliff heloise hen_do hen_party here_comes_the_bride hickey
high_school_sweetheart hit_on hitched hold_hands hold_me hold_my_hand holding_hands holy_matrimony homewrecker honey
honey_bunny honeybun honeybunch honeymoon honeymoon_phase honeymoon_suite honeymooner hook_up hooked_up hookup
hopeless_romantic hot-blooded hot_date hottie hubby hug huggable hugging hugs_and_kisses hunk husband i_adore_you i_do
i_like_you i_love_you i_miss_you i_need_you i_want_you idolise idolize ily in_a_relationship in_love infatuate
infatuated infatuation infidelity inseparable intimacy intimate irresistible isolde it's_not_you jack_and_rose
jane_austen je_t'aime jealous jealousy jilt juliet just_friends just_married kama_sutra kiss kiss_and_tell kiss_goodbye
kiss_me kiss_the_bride kissable kisser kissing kissing_booth kissy knight_in_shining_armor ladies'_man ladies_man
lady_killer ladylove lancelot lawfully_wedded lesbian liaison libido life_partner light_of_my_life like_you limerence
lock_lips locket lonely_hearts long_distance longing lost_love lothario lovable love love-in love_actually love_affair
love_again love_and_marriage love_at_first_sight love_birds love_bite love_boat love_bombing love_conquers_all
love_forever love_her love_him love_hurts love_interest love_is_blind love_island love_language love_letter love_life
love_match love_me love_me_do love_me_tender love_nest love_note love_of_my_life love_poem love_potion love_rat
love_scene love_seat love_shack love_song love_spell love_story love_token love_triangle love_wins love_you lovebird
lovebombing lovebug lovechild loved loved-up lovefest loveless lovelorn lovemaker lovemaking lover lover's_leap
lover's_quarrel lover_boy loverboy lovers'_lane lovesick lovesickness lovesome lovestruck lovey lovey-dovey loving
lovingly lust lustful luv mad_about mad_about_you made_for_each_other made_out madly_in_love maid_of_honor
maid_of_honour main_squeeze make_eyes make_love make_out making_out man_and_wife marital marriage marriage_counseling
marriage_license marriage_proposal married married_life marry marry_me match_made_in_heaven matchmaker matchmaking
matrimony meet-cute mills_and_boon miss_right miss_you missus mistletoe mistress mon_amour monogamist monogamous
monogamy moonstruck more_than_friends move_in_together mr_and_mrs mr_darcy mr_right mushy my_beloved my_boo my_darling
my_dear my_everything my_girl my_heart my_love my_man my_prince my_princess my_sweetheart my_valentine need_you
netflix_and_chill newly_wed newlywed nicholas_sparks notting_hill nuptial nuzzle office_romance okcupid old_flame
on_a_date on_one_knee on_the_rebound one-night_stand one_and_only online_dating only_you open_marriage open_relationship
opposites_attract orpheus other_half other_woman out_of_love paramour partner passion passionate passionately pda peck
perfect_couple perfect_match pet_name philanderer pickup_line pillow_talk pine_for platonic play_the_field playboy
plus_one polyamory polygamy pookie pop_the_question power_couple premarital prenup pretty_woman pride_and_prejudice
prince_charming prom_date promise_ring promposal proposal propose public_display pucker_up puppy_love rapture ravish
ravishing red_roses rekindle relationship remarry rendezvous renew_vows rhett ring_bearer ring_finger rizz romance
romance_novel romancer romantic romantic_comedy romantic_dinner romantically romanticism romanticize romcom romeo
romeo_and_juliet ross_and_rachel runaway_bride saucy save_the_date scarlett_o'hara sealed_with_a_kiss second_date
secret_admirer secret_crush secret_love seduce seducer seduction seductive seductress seeing_someone sensual sensuality
sentimental serenade seven_year_itch sex sexy she_loves_you shotgun_wedding side_chick sidepiece significant_other
silver_anniversary simp single singledom situationship sleep_together sleep_with sleepless_in_seattle slide_into_dms
slow_dance smite smitten smooch smoocher smooching smoochy snog snookums snuggle something_blue sonnet soppy soul_mate
soul_mates soulmate sparks_fly speed_dating split_up spooning spouse stag_do stag_night star-crossed starry-eyed
steal_my_heart steamy stole_my_heart stolen_kiss stood_up sugar_daddy sugar_mama sugarplum suitor sultry summer_fling
summer_love sweep_off_her_feet sweet-talk sweet_nothings sweet_talk sweetheart sweetie sweetie_pie sweetpea sweetums
swipe_left swipe_right swoon swoony table_for_two take_me_back talking_stage tall_dark_and_handsome te_amo teenage_crush
temptress tender tenderly tenderness the_bachelor the_notebook the_one third_date third_wheel third_wheeling threesome
throuple tie_the_knot till_death_do_us_part tinder titanic to_have_and_to_hold together_forever togetherness tough_love
toy_boy trial_separation tristan trophy_wife true_love truelove tryst tunnel_of_love turn-on turnoff twitterpated
two-time two-timer two-timing twosome unattached unconditional_love unfaithful unfaithfulness unhappily_married
unlovable unloved unmarried unrequited unromantic unwed valentine valentine's_day valentines valentino venus virginity
voluptuous vow walk_on_the_beach want_you weak_in_the_knees wed wedded_bliss wedding wedding_band wedding_bells
wedding_cake wedding_day wedding_dress wedding_night wedding_planner wedding_reception wedding_ring wedding_vow
wedding_vows wedlock when_harry_met_sally whirlwind_romance white_wedding wife wifey will_you_marry_me win_her_heart
wingman wink womaniser womanizer woo wooer wooing wuthering_heights xo xoxo yearn yearning young_love young_lovers zoosk

[love weak]
admire aisle alone always angel apologize baby back_together beautiful bed belle betray bliss butterflies candle care
catfish charm charming chocolate come_on_to commit commitment coy cry cute dance dear dearly destiny diamond dinner
emotion eternal fancy feel feeling first_base first_move flame flower forever forgive friend friendship gentle gift
hallmark happy hard_to_get heartbeat hold hurt intended lead_on led_on letter like lips lonely lovely loyal match
meant_to_be meet miss moonlight need obsessed ogle paris poem pretty promise psyche reconcile red_flag reject ring rose
said_yes say_yes separate settle_down sigh smile soul spark spoon sunset sweet swept_away tears together touch treasure
trust veil want warm whisper

[work names]
at_work career careers employment job jobs occupations office professions the_office work work_and_jobs working
workplace

[work]
absenteeism accenture account_manager accountant actuary admin admin_assistant administrator adviser advisor afl-cio
after_hours agenda aide all-hands analyst annual_leave annual_review applicant appraisal appraiser apprentice
apprenticeship architect archivist artisan asana assembly_line assistant attorney auctioneer auditor babysitter
back_to_work background_check backlog bailiff baker banker barber barista barrister bartender beautician bellboy bellhop
bigwig biller binman blacksmith blue-collar blue_collar board_meeting board_member boardroom bodyguard bonus bookbinder
bookkeeper bookkeeping bootcamp boss boss's_office bouncer brainstorm branch_manager breadwinner break_room breakroom
brickie bricklayer briefcase briefing broker builder bureau bureaucrat burned-out burnout bus_driver busboy business
business_card business_casual business_hours business_lunch business_meeting business_partner business_plan
business_trip businessman businessperson businesswoman busywork butcher butler byline cabbie call_center call_centre
call_in_sick called_in_sick cameraman career career_change career_fair career_ladder career_path caretaker carpenter
carpentry cashier casual_friday caterer ceo cfo chairman chairperson chairwoman chauffeur chef chief_executive
circle_back civil_engineer cleaner clerical clerk client climb_the_ladder clock-in clock_in clock_out close_the_deal
co-founder co-worker coffee_break cofounder colleague collective_bargaining commute commuter company company_car
company_policy compliance concierge conference conference_call conglomerate construction_site construction_worker
consultancy consultant contract contractor controller coo coordinator copyeditor copywriter corner_office corporate
corporate_ladder corporation cost_cutting counselor courier cover_letter coworker coworking craftsman cto cubicle
curator custodian customer customer_service cv daily_grind day_job day_off day_shift dead-end_job deadline debrief
decorator delegate deliverable delivery_driver deliveryman deloitte demote demotion dentist department department_head
designer desk desk_job developer dilbert direct_report directorate dishwasher dismissal dispatcher dockworker doctor
dole doorman double_shift downsize downtime draftsman dream_job dressmaker driver drudgery dunder_mifflin
early_retirement editor electrician elevator_pitch email employ employable employee employee_benefits
employee_of_the_month employer employment employment_agency engineer enterprise entrepreneur entrepreneurship
entry-level entry_level eod errand estate_agent excel exec executive exit_interview expense_report exterminator factory
factory_floor factory_worker family_business farmer farmhand filing_cabinet financier fire fired firefighter fireman
firm first_job fisherman fiverr flex_time florist foreman foreperson forester foundry freelance freelancer freelancing
fringe_benefits full-time full_time furlough gaffer garbageman gardener general_manager get_fired get_hired get_promoted
gig gig_economy glass_ceiling glassdoor glazier go-getter go_to_work golden_handshake golden_parachute got_fired
graveyard_shift greeter grocer hairdresser hand_in_notice handover handyman hard-working hard_hat hard_work hardhat
hardworking head_office headcount headhunt headhunter headquarters health_and_safety help_wanted higher-up hire hiree
hireling hiring hiring_freeze hiring_manager home_office honcho hot-desking hourly hourly_wage housekeeper housekeeping
hr human_resources hustle hygienist i_quit id_badge illustrator in-house industry inspector installer intern internship
interpreter interview interviewer intranet invoice ironworker janitor jeweler jira job job_application job_centre
job_description job_fair job_hunting job_interview job_listing job_market job_offer job_opening job_posting job_search
job_security job_title jobbing jobcentre jobless joblessness jobseeker jobsworth journalist kickback kpi kpmg labor
labor_day labor_force labor_union laborer labour labourer laid-off laid_off landscaper lanyard late_shift lawyer lay_off
layoff leadership letter_of_resignation letterhead librarian lifeguard line_manager lineman linkedin livelihood lobbyist
locksmith logger logistics longshoreman lumberjack lunch_break lunch_hour machinist maid mail_carrier mailman mailroom
management manager managerial managing_director manicurist manpower manual_labor manufacture manufacturer manufacturing
marketer marketing mason masseuse maternity_leave mckinsey mechanic meeting memo memorandum mentor mentorship merchant
merger micromanage micromanagement middle_management middle_manager middleman milkman miner minimum_wage moonlighting
morning_meeting mortician mover multitask nameplate nanny navvy nda negotiate nepotism networking new_hire newsagent
newsroom night_shift night_watchman nine-to-five nine_to_five notary notice_period now_hiring nurse occupation
occupational odd_jobs off-duty offboarding office office_hours office_manager office_party office_politics office_space
office_supplies office_worker offsite okr on-call on-site on_call on_duty on_strike on_the_clock onboarding one-on-one
ooo open-plan operator optometrist org osha out_of_office out_of_work outsource outsourcing overalls overqualified
overseer overstaff overstaffed overtime overwork overworked p45 paid_leave paperboy paperwork paralegal paramedic
parental_leave part-time part_time paternity_leave pay_grade pay_raise pay_rise pay_stub paycheck paycheque payday
payroll payslip paystub pension pension_plan performance_review perk personal_assistant personal_day personnel
pharmacist photocopier picket picket_line piecework pilot pink_slip planner plasterer plumber plumbing policeman porter
postal_worker postman postmaster power_lunch powerpoint presentation probation probation_period procurement productive
productivity profession professional professionalism programmer project project_manager promote promotion proofreader
proprietor pto publicist punch_in punch_out pwc quarterly_report quiet_quitting quit quitting_time quota raise rancher
rat_race real_estate_agent realtor reassign receptionist recruit recruiter recruiting recruitment redundancy redundant
refinery rehire remote_work reorg reorganize repairman reply_all report reporter requisition reshuffle resign
resignation restructure resume retail retire retired retiree retirement retrain roofer roster rota résumé sabbatical
sacked salaried salary sales sales_manager sales_pitch sales_rep salesclerk salesforce salesman salesperson saleswoman
sawmill schedule scheduler seamstress second_job secretary security_guard self-employed seniority severance
severance_pay shareholder shift shift_work shiftwork shipyard shoemaker shop_assistant shop_floor shopfloor shopkeeper
sick_day sick_leave sick_pay sickie side_hustle sinecure skive slack slack_off slacker slideshow small_business
social_worker software_engineer solicitor sparky spreadsheet staff staff_meeting staffer staffing stakeholder standup
stapler startup status_update steelworker stenographer stint stocker stockroom stonemason store_manager strike
strikebreaker stylist subcontract subcontractor subordinate subsidiary summer_job superintendent supervise supervisor
supplier surveyor sweatshop synergy tailor take_this_job task taskmaster taxi_driver tea_break teacher team_building
team_leader team_meeting team_player teamster teamwork technician telecommute telecommuting telemarketer telemarketing
telework teller temp temp_agency tenure the_office time_clock time_off timecard timesheet to-do toil toolbox touch_base
trade_union tradesman tradesperson tradie trainee traineeship translator treasurer trello truck_driver trucker
two_weeks'_notice two_weeks_notice typist underemployed underling underpaid underqualified understaffed undertaker
underwriter unemployable unemployed unemployment unemployment_benefits union unionise unionize unpaid unprofessional
unskilled upholsterer upskill upskilling upwork vacancy vacation_days valet vendor veterinarian vocation vocational vp
w-2 wage waiter waitress waitstaff walkout warehouse warehouseman watchman water_cooler webinar welder welding wework
wfh whistleblower white-collar white_collar wholesaler work work-life_balance work-related work_ethic work_experience
work_from_home work_permit work_shift workaholic workbench workday worker workflow workforce workhorse working
working_class working_hours working_late worklife workload workman workmanship workmate workplace workroom workshop
worksite workspace workstation workwear workweek xerox you're_fired you're_hired ziprecruiter zoom zoom_call

[work weak]
agency agent ambition application apply badge bottom_line break budget build busy call captain chief cobbler computer
deal deliver director document duty early earn effort experience file fix folder franchise friday graft grind head
hierarchy hour income laptop late lazy leader leave manage mill monday notice officer organise organize owner partner
pay phone plan position post print printer profit qualification reference repair role sack sell service shop skill store
strategy stress success suit target team tie tired tool trade trainer training turnover uniform weekend

[school names]
classroom college education high_school learning school school_life schools students studies studying teachers
university

[school]
a-level a_plus abacus abbott_elementary abc abcs absent academia academic academic_year academician academy adjective
adjunct admissions advanced_placement adverb after-school after_school afterschool algebra algebraic all-nighter
alma_mater alphabet alphabetize alum alumna alumni alumnus annotate answer_key answer_sheet anthropology antonym
ap_class arithmetic art_class art_school art_teacher assignment associate's associate_degree astronomy attendance
auditorium baccalaureate bachelor's bachelor's_degree back_to_school backpack bad_grades bake_sale band_camp bell_curve
bell_rings berkeley bibliography binder bio biochemistry biology biology_class blackboard bleacher board_of_education
boarding_school book book_bag book_fair book_report book_smart bookbag bookish bookworm brown_university btec bully
bullying bunk_off bunsen_burner bursar bursary business_school cafeteria calc calculator calculus caltech cambridge
campus canteen cap_and_gown capstone career_day chalk chalkboard charter_school cheat_sheet cheerleader chegg chem
chemistry chemistry_class chess_club citation cite civics class class_clown class_dismissed class_president
class_reunion class_ring class_schedule class_trip classmate classmates classroom classwork cliffsnotes co-ed coed
coeducational college college_application college_degree college_essay college_student collegiate colloquium
colored_pencils columbia_university commencement common_core community_college composition_book comprehension conjugate
conjugation consonant continuing_education cornell counselor course course_load coursebook coursera courseware
coursework cram crayola crayon crib_sheet crossing_guard cum_laude curricula curriculum cursive cut_class dartmouth
dead_poets_society dean dean's_list dean_of_students debate_team decimal degrassi degree demerit denominator derivative
desk detention dictation dictionary dinner_lady diploma dissection dissertation distance_learning division doctoral
doctorate dog_ate_my_homework dorm dorm_room dormitory drama_club dress_code driving_school drop_out dropout dry_erase
duke_university dunce duolingo early_admission econ economics educate educated education educational educationalist
educator egghead eighth-grader eighth_grade elective elementary elementary_school eleven_plus elmer's encyclopedia
english english_class english_teacher enrol enroll enrollment enrolment entrance_exam equation eraser esl essay
essay_question eton exam exam_results examination examiner exchange_student exercise_book expel experiment exponent
expulsion extra_credit extracurricular faculty fafsa fail failing_grade fellowship felt-tip field_day field_trip
fifth-grader fifth_grade final final_exam finals finals_week financial_aid first-grader first_day_of_school first_grade
flash_cards flashcard flunk flunky footnote foreign_exchange fourth-grader fourth_grade fraction frat frat_party
fraternity fresher freshers'_week freshman freshman_year freshmen fulbright full_marks gap_year gcse ged geography
geology geometry georgetown glossary glue glue_stick gmat gold_star good_grades gpa grad grad_school grad_student grade
grade_point_average grade_school gradebook grader gradeschool graduate graduation graduation_day grammar grammar_school
grammatical grange_hill graph_paper gre greek_life group_project guidance guidance_counselor gym_class gym_teacher
gymnasium half-term hall_monitor hall_pass hallway handout handwriting harrow harvard hazing head_boy head_girl
head_teacher headmaster headmistress headteacher high-schooler high_school high_school_musical higher_education
highlighter highschooler history history_class hit_the_books hogwarts home_ec home_economics homecoming homecoming_queen
homeroom homeschool homeschooler homeschooling homework honor_roll honor_society honor_student honors hooky hopscotch
humanities hypotenuse ielts illiterate index_card inkwell instructor integer internship invigilator ivy_league jock
johns_hopkins jotter juilliard junior_high junior_year kahoot key_stage khan_academy kindergarten kindergartner kumon
lab lab_coat lab_partner lab_report laboratory language_arts latin law_school learn learner learning learning_disability
lecture lecture_hall lecturer lesson lesson_plan letter_grade letterman_jacket liberal_arts librarian library
linguistics literacy literate literature locker logarithm lollipop_lady long_division loose_leaf lsat lse lsu lunch_lady
lunch_money lunchbox lunchroom lyceum magic_school_bus magna_cum_laude marking master's master's_degree math math_class
math_teacher math_test mathematical mathematics mathlete maths matilda matriculate matriculation mba mcat mean_girls
mechanical_pencil med_school medical_school memorise memorization memorize middle-schooler middle_school middle_schooler
midterm misbehave misspell mit mnemonic mock_exam monkey_bars montessori mortarboard multiple_choice multiplication
multiply music_class nerd night_school ninth_grade northwestern notebook notepad noticeboard notre_dame noun
number_two_pencil numeracy numerator nursery nursery_school nyu o-level office_hours ofsted ohio_state online_class
open_day oral_exam orthography overachiever overhead_projector oxbridge oxford packed_lunch paper papier-mache parabola
paragraph parent-teacher parents'_evening pass pass_notes passing_grade pe pedagogical pedagogue pedagogy pen pencil
pencil_case pencil_sharpener penmanship penn_state pep_rally percentile periodic_table periodical permission_slip phd
philosophy phonics physical_education physicist physics picture_day plagiarise plagiarism plagiarize play_hooky
play_truant playground playgroup playschool playtime pledge_of_allegiance polynomial polytechnic pop_quiz postdoc
postdoctoral postgrad postgraduate practicum pre-algebra pre-k pre-med precalculus prefect prep_school preposition
prerequisite preschool preschool_teacher preschooler primary_school primer princeton principal principal's_office
private_school private_tutor proctor prof professor prom prom_night prom_queen pronoun proofread prospectus protractor
provost psat psychology pta public_school punctuation pupil purdue pythagoras quad quadratic quiz quizlet quotient
raise_your_hand read reading_comprehension reading_list recess recite registrar relearn remedial report_card reportcard
required_reading research_paper resit retake reteach retest revise revision rhodes_scholar roll_call room_and_board
roommate rotc rubric ruler rutgers salutatorian sat_score satchel sats saved_by_the_bell scantron scholar scholarly
scholarship scholastic school school's_out school_board school_bus school_cafeteria school_dance school_day
school_dinner school_district school_holidays school_lunch school_night school_nurse school_of_rock school_play
school_project school_report school_run school_spirit school_supplies school_trip school_uniform school_year schoolbag
schoolbook schoolboy schoolbus schoolchild schoolday schooldays schooler schoolgirl schoolhouse schoolhouse_rock
schooling schoolkid schoolmarm schoolmaster schoolmate schoolmistress schoolroom schoolteacher schoolwork schoolyard
science science_class science_fair science_project scissors second-grader second_grade secondary_school self-taught
semester semicolon seminar seminary senior_prank senior_prom senior_year senioritis seventh_grade sex_ed sharpener
sharpie shop_class show_and_tell show_your_work sixth-grader sixth_form sixth_grade skip_class snow_day social_studies
sociology sophomore sorbonne sorority sparknotes special_ed spelling spelling_bee spelling_test spiral_notebook spitball
sports_day spring_break square_root staffroom standardized_test stanford state_school stationery statistics stats
sticky_note straight_a straight_a's student student_body student_council student_debt student_id student_loan
student_teacher student_union studious study study_abroad study_buddy study_group study_guide study_hall studying
subject substitute_teacher subtract subtraction summarize summer_break summer_reading summer_school sunday_school
superintendent supply_teacher suspension swot syllable syllabus synonym take_notes tardiness tardy teach teacher
teacher's_pet teachers'_lounge teaching teaching_assistant tenth_grade term_paper test test_score textbook textbooks
theorem thesaurus thesis third-grader third_grade times_table timetable toefl top_marks trade_school transcript
trapper_keeper trig trigonometry trimester truancy truant true_or_false tuck_shop tuition tuition_fees tulane turnitin
tutee tutelage tutor tutorial tutoring ucas ucl ucla underclassman undergrad undergraduate uneducated ungraded uni
university unlearn unschooled upenn upperclassman usc valedictorian vanderbilt varsity vassar verb vice_principal
vocabulary vocational_school vowel wellesley west_point whiteboard word_problem workbook workgroup worksheet
writing_assignment yale yardstick year_seven yearbook

[school weak]
add addition answer art assembly attend bachelor bell blazer booklet break bright bus chapter cheat checklist child
clever clique compass composition copy corridor count credit decathlon discipline divide doodle drama draw due_date
exercise explain french genius globe gym hall integral junior kid know knowledge late letter major mark marker master
miss module music note number open_book orientation outline page period practice presentation primary problem project
punish question register remainder remember research rubber rule score secondary senior sir smart solve spanish spell
stem stupid sum suspend term understand uniform write

[politics names]
democracy election elections government political politicians politics presidents voting

[politics]
abolish abrams absentee_ballot abstain abstention aclu activism activist adenauer administration affirmative_action
agnew air_force_one al_gore albright alderman allende alt-right ambassador amendment amnesty anarchist anarchy
annexation anti-government antifa aoc apolitical appointee appropriation approval_rating arafat ardern assad assemblyman
asylum attack_ad attlee attorney_general austerity authoritarian authoritarianism authority autocracy autocrat ayatollah
backbencher badenoch bailout balance_of_power ballot ballot_box ballot_initiative bannon barack barak berlusconi bernie
bibi bicameral biden bigwig bill bill_of_rights bipartisan bipartisanship black_lives_matter blair blairite bloomberg
blue_state boebert boehner bojo bolsonaro bolton border_wall boris boris_johnson boycott breitbart brexit brexiteer
bribe bribery brics brussels build_the_wall bukele bully_pulpit bundestag bureaucracy bureaucrat bush buttigieg
by-election bylaw c-span cabinet cabinet_meeting cameron camp_david campaign campaign_ad campaign_finance
campaign_manager campaign_promise campaign_rally campaign_trail campaigner candidacy candidate canvass capitalism
capitalist capitol capitol_hill carter castro caucus ceasefire censorship census centrism centrist chancellor chavez
checks_and_balances cheney chief_justice chief_of_staff chirac christie churchill cia citizen citizenry citizenship
city_council city_hall civil_liberties civil_rights civil_servant civil_service clegg clinton cloture coalition
coalition_government comey commander_in_chief commissioner communism communist communist_party comptroller
concession_speech confederation congress congressional congressman congressperson congresswoman conservatism
conservative conservative_party constituency constituent constitution constitutional consulate coolidge corbyn corrupt
corruption council councillor councilman councilmember councilor councilwoman coup cpac crackdown cronyism cruz
culture_war cuomo dark_money de_gaulle death_penalty debate debt_ceiling decree deep_state delegate delegation demagogue
democracy democrat democratic democratic_party democrats demonstrator dems deport deportation depose deregulate
deregulation desantis despot devolution dhs dictator dictatorship dignitary diplomacy diplomat diplomatic
diplomatic_immunity disenfranchise disinformation disraeli dissident dnc doj donald_trump downing_street drain_the_swamp
dubya dukakis duma early_voting eisenhower elect electable elected election election_day election_night electioneering
elector electoral electoral_college electoral_vote electorate elizabeth_warren embargo embassy enact enfranchise envoy
epa equality erdogan eu european_union eurosceptic evita executive_order exit_poll extremism extremist fake_news
far-left far-right far_left far_right farage fascism fascist fbi fdr federal federal_government federalism federalist
federation feinstein fema feminism fetterman fidel filibuster first_amendment first_lady flotus foreign_aid
foreign_minister foreign_policy foreign_secretary founding_fathers four_more_years fox_news free_press free_speech
freedom frontbench frontrunner fundraiser gabbard gaddafi gaetz gallup gandhi general_election geopolitical geopolitics
gerrymander gerrymandering gingrich ginsburg giuliani gladstone globalism globalist globalization goldwater gop
gorbachev gordon_brown gorsuch gove govern governance government government_shutdown governor governorship
grand_old_party grassroots green_new_deal green_party gridlock gubernatorial gun_control haley hardliner harris
head_of_government head_of_state hegseth hillary hitler holyrood home_secretary house_of_cards house_of_commons
house_of_lords house_of_representatives house_speaker huckabee human_rights hung_parliament hussein hustings
identity_politics ideologue ideology immigrant immigration immigration_reform impeach impeachment imperialism inaugural
inaugurate inauguration inauguration_day incumbent independence injunction insurgency insurgent insurrection iowa_caucus
isolationism ivanka jeffries jfk joe_biden john_major judiciary junta kamala kavanaugh kennedy kerry khamenei khomeini
khrushchev kim_jong_un kingmaker kissinger kleptocracy knesset kremlin kushner labor_party labour labour_leader
labour_party lame_duck landslide law lawmaker lawmaking lbj le_pen leader lectern left-leaning left-wing left-winger
left_wing leftie leftism leftist lefty legislate legislation legislative legislator legislature lenin lewinsky lib_dem
liberal liberalism libertarian libertarianism liberty libs lieutenant_governor lincoln lobby lobbying lobbyist
local_government lock_her_up loyalist lula machiavelli macron maduro maga mail-in majority_leader majority_rule
make_america_great_again mamdani manchin mandate mandela manifesto mao mar-a-lago martial_law marx marxism marxist mayor
mayoral mayoralty mccain mccarthy mccarthyism mcconnell mcgovern medicare melania meloni member_of_parliament
meritocracy merkel midterm midterm_elections midterms mike_pence milei miliband minister ministerial ministry
minority_leader misinformation mitterrand mlk moderate modi monarchist monarchy mondale mp mudslinging mueller mugabe
municipal municipality mussolini naacp nafta nation national_debt national_security nationalise nationalism nationalist
nationalize nato navalny nehru neocon neoconservative neoliberal neoliberalism netanyahu newsom nixon no_confidence noem
nominate nomination nominee nonpartisan nra nsa number_ten obama obamacare ocasio-cortez october_surprise officeholder
oligarch oligarchy opec opinion_poll opposition opposition_party orban ordinance oust ouster outvote oval_office
overthrow pac palin pardon parliament parliamentarian parliamentary partisan partisanship party party_conference
party_leader party_line party_platform partygate patriot patriotism peace_talks pelosi pence pentagon peron perot
petition pinochet plebiscite plurality plutocracy polarization policy policymaker policymaking politburo political
political_asylum political_correctness political_party political_prisoner political_science politician politicize
politico politics polity poll polling polling_station pollster pompeo popular_vote populism populist pork_barrel
postal_vote potus powell precinct premier premiership presidency president president-elect presidential
presidential_debate presidential_race press_conference press_secretary presser primaries primary_election prime_minister
privatise privatize pro-choice pro-life progressive progressivism propaganda protectionism protectorate protest
protest_march protester protestor public_office public_opinion public_policy pundit putin qanon quayle question_time
quorum radical rally ramaswamy ratification ratify rayner rbg re-elect reactionary reagan reaganomics recount red_state
red_tape redistrict redistricting reelect reelection referenda referendum reform reformer refugee regime regime_change
remainer repeal representative republic republican republican_party republicans revolution rfk right-leaning right-wing
right-winger right_wing riot rnc roe_v_wade romney roosevelt royalist rubio ruling_party rumsfeld run_for_office
running_mate runoff saddam salmond sanction sanders sarkozy scalia scandal schiff scholz schumer scotus secede secession
secessionist second_amendment secret_ballot secret_service secretary_of_state secularism senate senate_seat senator
senatorial separation_of_powers separatist shadow_cabinet sheinbaum shill shutdown sleaze slogan smear_campaign snp
soapbox social_security socialism socialist sotomayor sovereignty speaker_of_the_house special_interests speech
speechwriter spin_doctor spokesman spokesperson spokeswoman stalin starmer state_department state_of_the_union
state_senator state_visit statecraft statehood statehouse statesman statesmanship stateswoman statewide statute stormont
straw_poll strongman stump_speech sturgeon subcommittee suffrage suffragette sunak super_tuesday superdelegate
supermajority superpac superpower supreme_court swing_state swing_voter sworn_in taft take_office tariff tax taxation
taxpayer tea_party technocracy technocrat term_limit thatcher thatcherism thatcherite the_west_wing theocracy
theresa_may third_party tories tory totalitarian totalitarianism town_council town_hall townhall trade_war treaty
trudeau truman trump trumper trumpism truss turnout two-party tyranny tyrant ukip un uncle_sam unconstitutional
undemocratic unelected unesco unionist united_nations united_states_senate unseat uprising usaid vance veep veto
vice_president vote vote_count voter voter_fraud voter_id voter_turnout voting voting_booth voting_rights walz warmonger
warnock washington watergate welfare welfare_state west_wing westminster whistleblower white_house whitehall whitmer
woke world_leader xi_jinping yard_sign yeltsin yes_minister yes_we_can zelensky zelenskyy zionism

[politics weak]
act agenda appoint assembly ban bloc booker border budget bureau carney challenger chamber committee country court
crisis crown dole economy faction flag franco gore hoover house independent issue judge justice king leadership left
liar lie majority march media minority movement national negotiate office official oppose peace people platform power
press promise proposition public queen resign right rights royal rule ruler seat secretary speaker spin state strike
summit support term union war watchdog whip win

[health names]
diseases doctors health health_and_medicine healthcare hospital hospitals illness illnesses medical medicine sickness
wellness

[health]
abrasion abscess acetaminophen ache achy acid_reflux acl acne acupuncture adderall addiction adenoid adhd adrenaline
advil aetna ailing ailment aleve allergen allergic allergic_reaction allergy alzheimer's ambien ambulance amnesia
amoxicillin amputate amputation amputee anaemia anaesthetic anaesthetist analgesic anatomy anemia anemic anesthesia
anesthesiologist anesthetist anesthetize aneurysm angina angioplasty ankle ankle_sprain annual_physical anorexia antacid
antibiotic antibody antidepressant antidote antihistamine antiseptic antiviral anxiety aorta apnea appendectomy
appendicitis appendix appointment arrhythmia artery arthritic arthritis aspirin asthma asthmatic astrazeneca
asymptomatic athlete's_foot autism autoimmune autopsy back_pain backache bacteria bad_back bad_cold balanced_diet
band-aid bandage bandaid barf bed_rest bedpan bedridden bedside_manner bedsore belly bellyache benadryl biopsy bipolar
birth_control black_eye bladder bleed bleeding blind blister bloated blood blood_clot blood_donor blood_pressure
blood_sugar blood_test blood_transfusion blood_type bmi body_mass_index bone bone_marrow booster booster_shot botox
bowel brain brain_surgery brain_tumor breast_cancer breathe broken_arm broken_bone broken_leg bronchitis bruise bulimia
bunion bupa bypass c-section callus calorie calpol cancer cancerous capsule carcinogen cardiac cardiac_arrest cardio
cardiogram cardiologist cardiology cardiovascular caregiver carpal_tunnel cartilage cat_scan cataract catch_a_cold
catheter caught_a_cold cavity cdc cell cerebral_palsy cervix cesarean check-up checkup chemist chemo chemotherapy chest
chest_pain chicken_pox chickenpox chiropractor cholera cholesterol chronic chronic_pain cigna cirrhosis claritin clinic
clinical clinical_trial clinician clot codeine cold cold_medicine cold_sore colic colon colonoscopy coma comatose
common_cold concussion congested congestion conjunctivitis constipation contagious contraceptive contusion convalesce
convalescent copay cornea coronavirus cortisone cough cough_drop cough_syrup coughing covid cpr cramp crutch ct_scan
curable cure cvs cyst cystic_fibrosis dandruff dayquil deaf decongestant defibrillator dehydrated dehydration dementia
dengue dental dental_floss dentist dentistry denture depression dermatitis dermatologist dermatology detox detoxify
diabetes diabetic diagnose diagnosis dialysis diarrhea diarrhoea diet dietician dietitian diphtheria disability disease
disinfect dislocate disorder dizziness dizzy doc doctor doctor's_note doctor's_orders donor dosage dose down_syndrome
drug drugstore dysentery dyslexia ear_infection earache eardrum eating_disorder ebola ecg eczema ekg elbow embolism
emergency emergency_room emphysema emt endocrinologist endoscopy enema epidemic epidemiologist epidural epilepsy
epileptic epipen er esophagus estrogen excedrin exercise eye eye_drops eye_exam eyedrop face_mask faint family_doctor
fatigue fauci fda feel_better feel_sick femur fentanyl fever feverish fibromyalgia fibula first_aid fitness
florence_nightingale floss flu flu_season flu_shot flu_vaccine food_allergy food_poisoning fracture frostbite
gallbladder gallstone gangrene gargle gash gastric gastritis gastroenterologist gauze general_practitioner germ get_well
get_well_soon gingivitis gland glaucoma glucose gonorrhea gout gp graft grey's_anatomy gurney gynaecologist gynecologist
hangnail hay_fever head_cold headache heal healer healing health health_care health_insurance healthcare healthy
hearing_aid heart heart_attack heart_disease heart_failure heart_rate heart_surgery heartbeat heartburn heat_stroke
hemoglobin hemorrhage hemorrhoid hepatitis hernia herpes hiccup high_cholesterol high_fever hip hip_replacement
hippocrates hiv homeopathy hormone hospice hospital hospital_bed hospitalise hospitalize house_call hurt hydrate hygiene
hygienist hypertension hyperventilate hypochondriac hypothermia hysterectomy ibuprofen ice_pack icu ill illness immune
immune_system immunise immunity immunization immunize immunologist imodium implant incision incubator incurable
indigestion infect infection infectious infertility infirmary inflamed inflammation influenza infusion inhaler inject
injection injure injury inoculate inpatient insomnia insulin insulin_shot intensive_care internist intestine intravenous
intubate itch itchy iv jab jaundice kidney kidney_stone knee knee_surgery laceration laryngitis larynx laxative leg
lemsip leprosy lesion leukemia life_support ligament lightheaded limp lipitor liver lobotomy lose_weight lozenge lung
lung_cancer lupus lyme_disease lymph lymphoma malady malaria malignant malnourished malnutrition mammogram massage
mastectomy mayo_clinic measles medic medicaid medical medical_history medicare medicate medication medicinal medicine
meditation meds melanoma melatonin meningitis menopause mental_health metabolism midwife migraine miscarriage moderna
mono morning_sickness morphine motion_sickness motrin mri mucinex mucus multiple_sclerosis multivitamin mumps muscle
nasal_spray nausea nauseated nauseous nebulizer neosporin nerve nervous_breakdown neurologist neurology neurosurgeon nhs
nih norovirus nose nosebleed novocaine numb nurofen nurse nursing nursing_home nutrition nutritionist nutritious nyquil
obamacare obese obesity obgyn obstetrician ocd ointment oncologist oncology open-heart operate operating_room operation
ophthalmologist opioid optician optometrist organ organ_donor orthodontist orthopedic orthopedist osteopath osteoporosis
ouch outbreak outpatient ovary over-the-counter overdose overweight oxycontin oxygen oxygen_mask ozempic pacemaker
paediatrician pain pain_relief painful painkiller palpitation pancreas pandemic panic_attack pap_smear paracetamol
paralysis paralyzed paramedic parkinson's pass_out pasteur pathogen pathologist patient pediatric pediatrician
pediatrics pelvis penicillin pepto pfizer pharmaceutical pharmacist pharmacy phlegm physical_therapy physician physio
physiotherapy pill pimple pink_eye pinkeye placebo placenta plastic_surgery pneumonia podiatrist polio polyp poorly
pregnancy pregnant prescribe prescription probiotic prognosis prostate prosthesis prosthetic protein prozac psoriasis
psychiatric psychiatrist psychiatry psychologist psychotherapy ptsd public_health puke pulled_muscle pulmonary pulse pus
quarantine queasy quit_smoking rabies radiologist radiology radiotherapy rash recover recovery recuperate red_cross
reflux rehab rehabilitate rehabilitation relapse remedy remission renal respiratory resuscitate retch retina rheumatism
ringworm ritalin robitussin root_canal rubella runny_nose salk salmonella sanatorium sanitiser sanitizer scab scalpel
scar schizophrenia sciatica scoliosis scrubs scurvy second_opinion sedate sedative seizure sepsis serotonin shingles
shot shoulder sick sickly sickness side_effect sinus sinus_infection skin skin_cancer sleep sleep_apnea sleeping_pill
sling slipped_disc smallpox smoking sneeze sniffle social_distancing sore sore_throat soreness spasm spine spleen splint
sprain sprained sprained_ankle std stent sterilize steroid stethoscope stitch stitches stomach stomach_ache stomach_bug
stomachache strep strep_throat stress stretcher stroke stuffy_nose sudafed sunburn supplement suppository surgeon
surgery surgical suture swab swell swelling swine_flu swollen symptom syndrome syphilis syringe tendinitis tendon
tennis_elbow terminally testosterone tetanus therapeutic therapist therapy thermometer threw_up throat throw_up thyroid
tibia tinnitus tonsil tonsillitis tooth toothache tourniquet trachea transfusion transplant trauma treatable treatment
triage tuberculosis tummy tummy_ache tummyache tumor tumour tums tylenol typhoid ulcer ultrasound unconscious
under_the_weather underweight unhealthy unvaccinated unwell upset_stomach urgent_care urologist uterus uti vaccinate
vaccination vaccine valium vasectomy vein ventilator ventricle vertebra vertigo viagra vicks vicodin virologist virus
vital_signs vitamin vomit vomiting waiting_room walgreens ward wart webmd weight weight_loss wellbeing wellness
wheelchair wheeze whiplash whooping_cough wisdom_tooth woozy workout wound x-ray xanax yellow_fever yoga zika zit zoloft
zyrtec

[health weak]
accident aids alcohol arm attack back benign better birth blackout body breath broken burn care cast clean condition
contraction cut death deficiency die dressing ear fat fatal fit foot gym head insurance intolerance jog mask mental
needle pale physical plaster relax rest run scan smoke stretch suffer sugar survive tablet temperature terminal test
thin tired treat vegetable walk wash weak well

[technology names]
computer computers computing devices electronics gadgets high_tech software tech technology

[technology]
3d_printer 5g accelerometer access_point acer ad_blocker adapter adobe adware ai airdrop airplane_mode airpods airtag
alexa algorithm algorithmic altman amazon amazon_echo amd analog android android_phone antenna anthropic antivirus
antivirus_software aol api app app_developer app_store apple apple_pay apple_store apple_watch applet arduino
artificial_intelligence asus atari augmented_reality authentication autocomplete autocorrect autofill automate
automation autopilot autosave avatar aws babbage backend backlight backspace backup backup_drive ballmer bandwidth
barcode barcode_scanner battery battery_life berners-lee best_buy beta_test bezos big_data big_tech bill_gates binary
bing biometric bionic biotech bitcoin bitrate blackberry bloatware blockchain blog blogger blue_screen bluesky bluetooth
bluetooth_speaker boot_up bootloader bot botnet breadboard broadband broadcom browser browser_history buffering bug_fix
buggy byte cable cable_modem cache calculator camera canva capacitor caps_lock captcha cell_phone cell_tower cellphone
charge charger charging_cable chatbot chatgpt chatroom chip chips chipset chrome chromebook chromecast circuit
circuit_board cisco click clickbait cloud cloud_computing cloud_storage code codebase codec coder coding comcast
command_line commodore compaq compile compiler computer computer_chip computer_science computer_virus computerize
computerized computing configure connectivity console control_alt_delete copilot coprocessor copy_and_paste copy_paste
cordless cortana cpu crash crypto cryptocurrency cryptography css ctrl ctrl_alt_delete cursor cutting-edge cyber
cyberattack cyberbullying cybercrime cybercriminal cybernetics cybersecurity cyberspace cyborg dark_mode dark_web data
data_breach data_center data_centre data_mining data_plan data_science database datacenter dataset dead_battery debug
debugging decrypt deep_learning deepfake deepmind defrag defragment delete dell deploy desktop desktop_computer dev
developer device devops dial-up digital digital_camera digitise digitize diode direct_message discord disk disk_drive
diskette dm dns domain domain_name dongle doomscroll doomscrolling doorbell_camera dorsey double-click download
downloadable downloading doxx drag_and_drop driverless drone dropbox dropdown duckduckgo e-book e-commerce e-mail
e-reader earbuds earpiece ebay ebook edison electric electric_car electric_vehicle electrical electricity electronic
electronics elon email email_address emoji emoticon emulator encrypt encrypted encryption engine engineer engineering
epson ericsson error_message esports ethernet exabyte excel external_drive face_id facebook facetime facial_recognition
factory_reset fax fiber_optic fibre_optic figma file file_sharing filename fingerprint_scanner fintech firefox firestick
firewall firmware firmware_update fitbit fitness_tracker flash_drive flashdrive flat_screen flip_phone floppy_disk
folder follower fortnite freeware frontend gadget gadgetry game_console gameboy gamepad gamer gaming gaming_pc garmin
geek gemini gif gigabit gigabyte github gitlab gizmo glitch glitchy gmail go_viral google google_chrome google_docs
google_drive google_maps gopro gps gpu graphics_card group_chat gui hack hackathon hacker hacking hands-free handset
hard_disk hard_drive hard_reset hardware hashtag hdmi headphone headphones headset help_desk hi-tech high-res high-tech
hologram home_page home_screen homepage hostname hotkey hotmail hotspot hp htc html http https huawei hyperlink ibm
icloud icon imac image_file imessage inbox incognito_mode influencer information_technology inkjet innovation instagram
install instant_message intel interface internet internet_connection internet_explorer internet_of_things intranet
invent invention inventor ios ip ip_address ipad iphone ipod isp it_department jailbreak java javascript joystick jpeg
json junk_mail kaspersky keyboard keyboard_shortcut keycard keylogger keypad keystroke kilobyte kindle kodak lag lan
landline laptop large_language_model laser laser_printer latency lcd lenovo lg lidar linkedin linux lithium_battery
livestream livestreamer llm lock_screen log_in log_off log_on log_out login logitech logout lovelace low-tech
low_battery luddite macbook machine machine_learning macintosh macos mainboard mainframe malfunction malware marconi
mcafee megabit megabyte megapixel meme memory memory_card meta metadata metaverse microchip microcomputer
microcontroller microprocessor microsoft microsoft_word middleware minecraft mobile_app mobile_data mobile_phone modem
monitor motherboard motion_sensor motor motorized motorola mouse mouse_pad mousepad mozilla msn musk myspace nadella
nanobot nanotechnology nasa netbook netflix netizen netscape network networking neural_network neuralink nft nikon
nintendo nintendo_switch noise-canceling nokia notification nvidia ocr oculus offline oled onedrive online
online_shopping open-source open_source openai operating_system optical_fiber oracle overclock overwrite pager panasonic
passcode password paypal paywall pc pdf pentium petabyte phablet philips phishing phone phone_case phone_charger
photoshop php pichai pinterest pixel playlist playstation plug plug-in plugin podcast podcaster pop-up popup power_bank
power_button power_cord powerpoint printer printout processor program programmable programmer programming
programming_language projector prototype push_notification python qr_code qualcomm quantum quantum_computer radar ram
ransomware raspberry_pi readme reboot recharge rechargeable recycle_bin reddit redditor refactor reformat refresh
reinstall reload remote_desktop repo repository reprogram reset resistor restart retweet right-click ringtone roblox
robot robot_vacuum robotic roboticist robotics rocket roku rom roomba rootkit router runtime safe_mode samsung satellite
satnav scammer scanner screen screen_protector screen_saver screen_share screen_time screencast screensaver screenshot
scroll sdk search_bar search_engine search_history security_patch sega self-driving selfie selfie_stick semiconductor
sensor server server_farm shareware shopify sign_in signal silicon silicon_valley sim sim_card simulation simulator siri
skype smart_home smart_phone smart_speaker smart_tv smart_watch smartboard smartphone smartwatch sms snapchat
social_media social_network socket software software_engineer software_update solar_panel solid_state sony sound_card
source_code spacebar spacecraft spacex spam spam_folder spambot spammer speech_recognition spellcheck spotify
spreadsheet spyware sql ssd starlink start_menu startup state-of-the-art steve_jobs streamer streaming streaming_service
stylus subreddit subroutine supercomputer superconductor surge_protector swipe sync sysadmin system_crash system_update
t-mobile tablet task_manager taskbar tcp tech tech-savvy tech_giant tech_support techie technician technological
technologist technology technophobe telecom telecommunications telegram telemetry telephone television terabyte
terms_of_service tesla text text_editor text_message texting thumbdrive thumbnail tiktok tiktoker tim_cook timestamp
toner toolbar torvalds toshiba touch-screen touch_screen touchless touchpad touchscreen trackpad transistor transmitter
troubleshoot tumblr turing tweet twitch twitter two-factor uber ubuntu ui unfollow unfriend uninstall unix unmute unplug
unsubscribe unzip update upgrade upload uploading url usb usb_drive usb_port usb_stick user user-friendly user_interface
userbase username ux vaporware verizon video video_call video_chat video_game videocall videogame vimeo virtual
virtual_assistant virtual_reality virtualization virus vlog vlogger vodafone voice_assistant voice_memo
voice_recognition voicemail voltage vpn vr vr_headset waymo waze wearable web web_browser web_design web_developer
web_page web_server webcam webinar webmail webmaster webpage webserver website wechat whatsapp wi-fi widget wifi
wifi_password wii wiki wikipedia windows wire wireless wireless_charging word_processor wordpress workaround
world_wide_web wozniak xbox xiaomi xml yahoo youtube youtuber zip_file zoom zoom_call zuckerberg zune

[technology weak]
account automatic bookmark bug button call card chat connect connection cookie copy dashboard design drive error
extension freeze future kernel key lab link load menu message mobile modern norton paste pda photo platform post power
print process profile radio remote save scan science search setting share sign_up smart storage stream switch system tab
terminal tool trojan troll type viral window yelp

[history names]
american_history ancient_history historical historical_events historical_figures history olden_days the_past
world_history

[history]
abdicate abdication abolition abolitionist abraham_lincoln achilles acropolis adams agamemnon age_of_discovery agincourt
akhenaten alamo alaric alexander_the_great alexandria alfred_the_great american_revolution amphitheatre ancestor
ancestral ancient ancient_china ancient_egypt ancient_greece ancient_history ancient_rome andrew_jackson anglo-saxon
anglo-saxons annal anne_boleyn anne_frank annex antebellum antietam antique antiquity antoinette apache apartheid
appomattox aqueduct archaeological archaeologist archaeology archaic archeology archimedes archive aristocracy
aristocrat aristotle armada armistice armor armory armour army artefact articles_of_confederation artifact ashoka
assassinate assassination assyria assyrian atahualpa athenian atomic_bomb attila augustine augustus auschwitz austerlitz
aztec babylon babylonia babylonian barbarian barbarossa baron baroque barricade bastille battle battle_of_britain
battle_of_hastings battle_of_the_bulge battlefield battlement bay_of_pigs bayeux bayonet behead ben_franklin
benedict_arnold berlin_wall besiege betsy_ross bicentennial billy_the_kid bismarck black_death blackbeard blitz blockade
blunderbuss boadicea boer_war boleyn bolivar bolshevik bolívar bonaparte borgia boston_massacre boston_tea_party
bosworth boudica boxer_rebellion brezhnev britain british_empire broadsword bronze_age brutus bubonic_plague
buffalo_bill bunker_hill bygone byzantine byzantine_empire byzantium caesar caligula caliph caliphate camelot cannon
canute capone captain_cook caravel carolingian carthage castle catapult cathedral catherine_the_great cato cavalry
cave_painting caveman celt celtic centenary centurion century chainmail chamberlain chariot charlemagne che_guevara
chernobyl chieftain chivalry chronicle churchill cicero citadel civil_rights civil_war civilisation civilization
claudius cleopatra cochise codex cold_war coliseum colonial colonialism colonise colonist colonization colonize
colonnade colony colosseum columbus commodus confederacy confederate confucius conquer conqueror conquest conquistador
constantine constantinople continental_army continental_congress coolidge copernicus corinth cornwallis coronation
cortes cortés cossack cotton_gin covered_wagon cowboy crazy_horse crimean_war crockett cromwell crossbow crown crusade
crusader cuban_missile_crisis culloden cultural_revolution cuneiform custer cyrus czar czarina czechoslovakia d-day
da_vinci dachau daniel_boone darius dark_ages darwin davy_crockett dead_sea_scrolls decade declaration
declaration_of_independence dethrone diocletian divine_right domesday doubloon douglass drawbridge dresden druid duchy
duke dukedom dunkirk dust_bowl dynastic dynasty earhart eastern_front edwardian egypt egyptian egyptology eisenhower
eleanor_of_aquitaine elizabeth_i elizabethan ellis_island emancipate emancipation emancipation_proclamation emmett_till
emperor empire empress engels enlightenment enslave epoch era erasmus erik_the_red et_tu_brute ethelred etruscan euclid
excavation execute exile expedition explorer fall_of_rome famine feudal feudal_system feudalism fief fiefdom
first_world_war flapper fleet flintlock fortification fortify fortress fossil founding_fathers francis_drake franco
franklin frederick_douglass french_revolution galen galileo galleon galley gallic gallipoli gandhi garibaldi garrison
gaul gauntlet general genghis genghis_khan george_washington georgian geronimo gestapo gettysburg gettysburg_address
gilded_age giza gladiator glasnost goebbels gold_rush golden_age great_depression great_fire great_pyramid great_wall
great_war greece greek guadalcanal guernica guild guillotine gulf_war gunpowder gunpowder_plot gutenberg guy_fawkes
habsburg hadrian hadrian's_wall halberd hamilton hammurabi hancock hanging_gardens hannibal harriet_tubman hastings
hatshepsut hellenic hellenistic henry_viii heraldry herculaneum heretic heritage herod herodotus hieroglyph
hieroglyphics himmler hindenburg hirohito hiroshima historian historic historic_site historical historically history
hitler hittite holocaust holy_grail holy_roman_empire homer homesteader hoplite horde hun hundred_years_war ice_age
ides_of_march imhotep imperial imperialism inca independence industrial_age industrial_revolution infantry inquisition
invade invasion iron_age iron_curtain isabella_of_castile ivan_the_terrible iwo_jima jacobite james_madison jamestown
jefferson jericho jesse_james jester jim_crow joan_of_arc john_adams john_hancock josephine joust jousting julius_caesar
justinian kaiser kennedy khan khrushchev khufu king king_arthur king_george king_henry king_john king_tut kingdom knight
knighthood knights_templar knossos korean_war kublai lafayette legion legionary legionnaire leif_erikson lenin leonidas
lewis_and_clark lexington lincoln lindbergh lionheart little_bighorn longbow longship louis_xiv louisiana_purchase
loyalist luther macarthur macedon macedonia machiavelli madison magellan magna_carta malcolm_x mandela manhattan_project
manifest_destiny manuscript mao marauder marco_polo marcus_aurelius marie_antoinette mark_antony marshall_plan
martin_luther martin_luther_king marx mary_queen_of_scots masada mason-dixon mastaba maya mayan mayflower mckinley
mediaeval medici medieval mercantilism mesopotamia mesopotamian michelangelo middle_ages middle_passage millennium ming
ming_dynasty minoan minstrel minuteman moat moctezuma monarch monarchy mongol mongol_empire monk monolith
monroe_doctrine montezuma montgomery monument moon_landing mummification mummify mummy museum musket musketeer mussolini
mycenae mycenaean myth nagasaki napoleon napoleonic navy nazi nazi_germany nazism neanderthal nebuchadnezzar necropolis
nefertiti neil_armstrong nelson neolithic nero new_deal new_world newton nightingale nineveh ninja nobility nobleman
noblewoman norman norman_conquest normandy norse norseman nostradamus nuremberg obelisk octavian odysseus okinawa
old_west olden olmec opium_war oregon_trail oswald ottoman ottoman_empire overlord ovid paganism palace paleolithic
pancho_villa pankhurst papyrus parchment parthenon patrician patrick_henry patton paul_revere pearl_harbor peasant
perestroika pericles persepolis pershing persia persian persian_empire peter_the_great phalanx pharaoh pharaonic
phoenicia phoenician pilgrim pillage pioneer pirate pizarro plague plantagenet plantation plato plebeian plunder
plutarch plymouth_rock pocahontas pogrom pompeii pompey pony_express pope portcullis postwar potato_famine potsdam
pre-columbian prehistoric prehistory prewar prince princess printing_press privateer prohibition prussia prussian
ptolemy puritan pyramid pythagoras queen queen_elizabeth queen_victoria ragnar raj raleigh rameses rampart ramses
ransack rasputin rebellion reconstruction red_army red_baron redcoat reenactment reformation regency regent regiment
reich reign relic remus renaissance revere revolt revolution revolutionary revolutionary_war rhodesia richard_iii
richelieu roanoke roaring_twenties robert_e_lee robespierre robin_hood roman roman_empire roman_numerals romanov rome
rommel romulus roosevelt rosa_parks rosetta_stone round_table rousseau ruins ruler rune russian_revolution sacagawea
saladin salem_witch_trials samurai saracen saratoga sarcophagus saxon scipio second_world_war segregation selma seneca
serf serfdom settler shackleton shaka shakespeare sharecropper sherman shield shogun siege silk_road sitting_bull slave
slave_trade slavery socrates soldier solomon somme soviet soviet_union space_race spanish_armada spanish_flu
spanish_inquisition sparta spartacus spartan spear sphinx sputnik squanto squire stagecoach stalin stalingrad stamp_act
statue steamship stockade stone_age stonehenge stonewall_jackson stuart suffrage suffragette suffragist suleiman sultan
sumer sumerian surrender sword tacitus taft tamerlane tecumseh teddy_roosevelt templar temple tenochtitlan
terracotta_army teutonic thebes thermopylae third_reich thirteen_colonies throne thucydides tiberius timeline titanic
toga tomb trafalgar trail_of_tears traitor trajan treason treaty treaty_of_versailles trebuchet trench tribe trireme
trojan trojan_horse trojan_war troop trotsky troy truman tsar tsarina tsarist tubman tudor tut tutankhamun u-boat
ulysses_grant underground_railroad uprising ussr valley_forge vandal vassal veni_vidi_vici vercingetorix verdun
versailles vespasian vespucci veteran viceroy victoria victorian vietnam_war viking virgil visigoth vlad voltaire war
war_of_independence warlord warrior wars_of_the_roses warship wartime washington watergate waterloo weimar wellington
western_front wilberforce wild_west william_the_conqueror william_wallace wolsey world_war world_war_one world_war_two
wounded_knee wright_brothers ww1 ww2 wwi wwii wyatt_earp xenophon xerxes yalta yesteryear yorktown ypres yugoslavia
zapata zeppelin ziggurat

[history weak]
age ago ally anniversary arrow classical date defeat dinosaur discover discovery document early enemy event fall fight
former found founder freedom hero latin legend lord mace memorial memory noble old origin past peace period record
remember retreat royal rule scribe scroll senator tower tradition victory vintage year

[nature names]
climate environment landscapes natural_world nature nature_and_weather seasons the_environment the_weather weather
weather_and_nature

[nature]
accuweather acid_rain acorn adirondacks aftershock air_pollution alder algae alpine alpine_meadow alps amazon andes
animal antarctic antarctica appalachians apple_tree april_showers archipelago arctic arctic_circle arid aspen atlantic
atmosphere atmospheric atoll attenborough aurora autumn autumn_leaf autumn_leaves autumnal avalanche azalea
babbling_brook bad_weather badlands ball_lightning balmy bamboo barometer barometric bay bayou beach bear bee beech
begonia below_zero ben_nevis biodiversity biome biosphere birch bird birdsong bitter_cold black_ice blazing_sun blizzard
bloom blooming blossom blue_skies blue_sky bluebell blustery bog boiling_hot boreal botanical botany boulder bramble
branch breaking_waves breeze breezy brolly brook brushfire bucketing_down bud bush butte buttercup butterfly cactus
caldera camellia canopy canyon carbon_dioxide carbon_footprint caribbean carnation cascade catskills cattail cave cavern
cedar celsius chasm cherry_blossom chestnut chill chilly chlorophyll chrysanthemum cirrus clear_skies clear_sky cliff
climate climate_change cloud cloud_cover cloudburst cloudless cloudy cloudy_day clover coast coastal coastline cold
cold_front cold_outside cold_snap cold_wave cold_weather condensation conifer conker conservation continental_drift
coral coral_reef cottonwood countryside cove crag crater creek crescent_moon crevasse crocus cumulus cyclone cypress
daffodil dahlia daisy damp dandelion danube dark_clouds dawn daybreak dead_sea death_valley deciduous deer deforest
deforestation dell delta deluge denali derecho desert dew dew_point dewdrop dog_days dogwood double_rainbow downdraft
downpour drench driftwood drizzle drizzly drought dry_season dry_spell dune dusk dust_devil dust_storm dustbowl
early_frost earth earth_day earthquake eclipse eco-friendly ecological ecology ecosystem el_nino el_niño elm
endangered_species environment environmental equinox erode erosion erupt eruption escarpment estuary etna eucalyptus
evaporation everest everglade everglades evergreen eye_of_the_storm fahrenheit fall_foliage fallen_leaves fault_line
fauna fern field fir firestorm first_snow fjord flash_flood flood flood_plain flooding floodplain flora flower flurry
fog foggy foliage foothill forecast forest forest_fire forested fossil_fuel four-leaf_clover foxglove freeze freezing
freezing_cold freezing_rain fresh_air freshwater frigid frond frost frosty frozen_lake fuchsia fuji full_moon fungus
funnel_cloud gale gale_force ganges garden gardenia gentle_breeze geranium germinate geyser glacier glade glen
global_warming gobi golden_hour goldenrod good_weather gorge grand_canyon grand_teton granite grass grassland grassy
great_barrier_reef great_lakes great_outdoors great_plains greenery greenhouse_effect greenhouse_gas greenpeace grotto
groundhog groundwater grove gulch gulf gulf_stream gully gust gusty habitat hail hailing hailstone hailstorm harvest
harvest_moon hawthorn haze hazy headland headwind heat heat_index heat_wave heath heather heatstroke heatwave heavy_rain
heavy_snow hedge hedgerow hemlock hibiscus hickory high_pressure high_tide high_winds highland hike hill hillside
hilltop hilly himalayas hoarfrost holly honeysuckle horizon hot_outside hot_spring hot_weather humid humidity hurricane
hurricane_season hyacinth hydrangea ice ice_cap ice_sheet ice_storm iceberg icecap icicle icy indian_summer inlet insect
iris island islet isthmus it's_cold it's_hot it's_pouring ivy jack_frost jasmine jet_stream jungle juniper kalahari
katrina kelp kilimanjaro knoll krakatoa la_nina lagoon lake lake_district lakeside landscape landslide larch lava
lava_flow lavender leaf leafy lichen light_rain lightning lightning_bolt lightning_strike lilac lily lilypad limestone
loch_ness lotus low_pressure low_tide lowland lunar_eclipse lush magma magnolia mahogany mangrove maple maple_tree
mariana_trench marigold marsh marshland matterhorn meadow mesa mesquite met_office meteorological meteorologist
meteorology mild milky_way mississippi mist misty moisture mojave monsoon moon moonbeam moonlight moonlit moor moorland
morning_dew moss mossy mother_earth mother_nature mount_everest mountain mountain_lake mountain_peak mountain_range
mountain_stream mountainous mountainside mountaintop mud muddy mudslide muggy muir mulberry mulch mushroom
national_geographic national_park natural natural_disaster natural_resources nature nature_reserve nature_trail
nature_walk nectar nettle niagara nice_out nice_weather night_sky nightfall nile nippy noaa nor'easter north_pole
north_wind northern_lights oak oak_tree oasis ocean ocean_current old_faithful old_growth oleander orchard orchid
outback outcrop outdoors overcast overgrown overgrowth ozarks ozone ozone_layer pacific pacific_ocean palm palm_tree
pansy partly_cloudy pasture patagonia peak peat pebble peninsula peony permafrost petal petunia photosynthesis
photosynthesize pine pine_cone pine_needle pine_tree pinecone pinewood planet plant plateau poison_ivy polar
polar_vortex pollen pollinate pollination pollution pond poplar poppy pour pouring pouring_rain prairie precipitation
primrose puddle pyrenees quake ragweed rain rain_cloud rain_forest rain_gauge rain_shower rainbow raincloud raincoat
raindrop rainfall rainforest rainier raining raining_cats_and_dogs rainstorm rainwater rainwear rainy rainy_day
rainy_season rapids ravine recycle red_sky redwood reed reef reforestation rhine rhododendron ridge ridgeline rio_grande
riptide rising_tide river river_bank riverbank riverbed riverside rivulet rock rockies rockslide rocky rocky_mountains
rolling_hills root rose rosebud rosebush sagebrush saguaro sahara salt_marsh sand sand_dune sandbar sandstone sandstorm
sapling savanna savannah scattered_showers scenery scorching sea sea_breeze sea_level seabed seascape seashell seashore
seawater seaweed sediment seed seedling seismic sequoia serengeti severe_weather shade shenandoah shooting_star shore
shoreline shower showery shrub shrubbery sierra_club sierra_nevada sinkhole sky sleet sleeting slush slushy smog smokies
snow snow_flurry snow_storm snowball snowbank snowbound snowcapped snowdonia snowdrift snowdrop snowfall snowfield
snowflake snowing snowman snowmelt snowstorm snowy soak soil solar_eclipse solstice south_pole spring spring_rain
springtime sprout spruce squall stalactite stalagmite star starlight starry starry_night steppe storm storm_cloud
storm_surge stormy stratosphere stream subtropical subzero sultry summer summer_heat summer_storm summertime summit sun
sunbeam sundown sunflower sunless sunlight sunlit sunny sunny_day sunray sunrise sunset sunshine sunup sustainability
swamp swampland swampy sweltering sycamore tahoe taiga tailwind tectonic_plate temperate temperature tempest thames thaw
thick_fog thicket thistle thorn thunberg thunder thunderbolt thunderclap thundercloud thunderhead thunderstorm thundery
tidal_wave tide tidepool timberline toadstool topsoil tornado tornado_alley tornado_warning torrent torrential torrid
trade_winds trail tree tree_bark tree_trunk treeline treetop tremor tributary tropical tropical_storm tsunami tulip
tumbleweed tundra turbulent twig twilight twister typhoon umbrella underbrush undergrowth undertow unseasonable uv_index
vale valley vegetation verdant vesuvius victoria_falls vine violet volcanic volcanic_ash volcano warm_front water
water_cycle waterfall watershed waterspout wave weather weather_channel weather_forecast weather_report weather_vane
weatherman weatherproof weed weeping_willow wet wet_season wetland whirlpool whirlwind whiteout wild_flowers wilderness
wildfire wildflower wildland wildlife willow wilt wind wind_chill windchill windless windstorm windswept windy winter
winter_storm wintertime wintry wintry_mix wisteria wither wolf wooded woodland woodlands woods yangtze yellowstone yew
yosemite yucca yukon zephyr zinnia zion

[nature weak]
air bark blow blue bluff boots bright calm camp carbon clear climb coat cool current dark degree dry elder energy fall
farm fire fish flow fresh gray green grey ground grow hot land log melt morning nest night north organic outside park
path plain pressure season seasonal shadow shine shiver solar south stone surf trunk view warm wild wood world

[family names]
families family family_life family_members kin kinship parenting parents relatives the_family

[family]
abuela abuelo addams addams_family adopt adopted adopted_child adopted_daughter adopted_son adoptee adoption
adoption_papers adoptive adoptive_father adoptive_mother adoptive_parents alimony all_in_the_family allowance ancestor
ancestral ancestral_home ancestry anniversary ask_your_mother au_pair aunt auntie aunty avuncular babushka baby
baby_book baby_boy baby_brother baby_bump baby_carriage baby_clothes baby_cousin baby_daddy baby_food baby_girl
baby_mama baby_monitor baby_names baby_number_two baby_pictures baby_shower baby_sister baby_sitter baby_steps baby_talk
babyhood babyproof babysit babysitter bairn bambino baptism bar_mitzvah bassinet bat_mitzvah because_i_said_so bedtime
bedtime_story beget big_bro big_brother big_daddy big_family big_mama big_sis big_sister biological_father
biological_mother birth birth_certificate birth_father birth_mother birth_order birth_parents birthday birthday_party
birthplace birthright black_sheep blended_family blood_brother blood_is_thicker blood_relation blood_relative blood_ties
bloodline bonus_mom born born_and_raised boyhood brady_bunch bradys breadwinner breastfeed bride bridegroom bring_up
bris bro broken_home brood brother brother-in-law brother_in_law brotherhood brotherly brothers_and_sisters brought_up
bub bubba bubbe bundle_of_joy cain_and_abel caregiver cheaper_by_the_dozen child child_care child_custody child_support
childbearing childbirth childcare childhood childless childminder childproof childrearing children
chip_off_the_old_block chore christening christmas_dinner clan close-knit close_relative co-parent coddle coming_of_age
corleones cot cousin cradle crib curfew custody custody_battle cuz dad dad's_side dad_bod dad_joke dada daddy
daddy's_girl daddy-o daddy_issues daughter daughter-in-law daughter_in_law daughterly daycare deadbeat_dad dear_old_dad
descendant descendent diaper disinherit disown distant_cousin distant_relative divorce divorcee dna dynasty
dysfunctional_family elder elder_brother elder_sister eldest eldest_daughter eldest_son empty_nest empty_nester
estranged estranged_father everybody_loves_raymond evil_stepmother ex-husband ex-wife expecting_a_baby extended_family
fam familial family family-friendly family-owned family_affair family_album family_barbecue family_bond family_business
family_car family_circle family_counseling family_crest family_dinner family_doctor family_dog family_drama family_farm
family_feud family_first family_fortune family_friend family_game_night family_gathering family_guy family_heirloom
family_history family_holiday family_home family_life family_line family_man family_matters family_meeting family_member
family_movie family_name family_night family_of_four family_outing family_pet family_photo family_picnic family_planning
family_plot family_portrait family_quarrel family_recipe family_resemblance family_reunion family_reunions family_room
family_secret family_therapy family_ties family_time family_tradition family_tree family_trip family_unit
family_vacation family_values family_visit family_wedding father father's_day father-daughter father-in-law father-son
father_and_daughter father_and_son father_figure father_in_law father_knows_best father_of_the_bride fatherhood
fathering fatherless fatherly fathers_day favorite_aunt favorite_child favorite_son favorite_uncle filial first_born
first_child first_cousin first_steps first_words firstborn flesh_and_blood flintstones folks forbear forebear forefather
foremother foster foster_brother foster_care foster_child foster_dad foster_family foster_home foster_kid foster_mom
foster_parent foster_sister fraternal fraternal_twins full-time_mom full_house gender_reveal genealogy generation
generation_gap gerber girlhood give_birth go_to_your_room godchild goddad goddaughter godfather godmom godmother
godparent godson golden_child gramma grammy grampa gramps grampy gran grand_kids grand_parents grandad grandaunt
grandbaby grandchild grandchildren granddad granddaddy granddaughter grandfather grandfatherly grandkid grandma
grandma's_house grandma's_recipe grandmama grandmom grandmother grandmotherly grandmum grandnephew grandniece grandpa
grandpapa grandparent grandparenthood grandparents grandparents_day grandpop grandsire grandson granduncle grannie
granny great-aunt great-grandad great-grandchild great-granddaughter great-grandfather great-grandkid great-grandma
great-grandmother great-grandpa great-grandparent great-grandson great-granny great-nephew great-niece great-uncle
great_aunt great_grandfather great_grandma great_grandmother great_grandpa great_uncle groom grounded grow_up growing_up
grown_children guardian guardianship half-brother half-sib half-sibling half-sister half_brother half_sister
hand-me-down hand-me-downs hansel_and_gretel happy_family have_a_baby have_kids having_twins head_of_household heir
heir_apparent heiress heirloom helicopter_parent helpmate hereditary highchair home_cooking home_movies home_sweet_home
homebody homecoming homelife homemaker homestead honor_thy_father host_family household household_chores househusband
housemother housewife hubby huggies husband husband_and_wife identical_twins immediate_family in-law in-laws incredibles
infant inherit inheritance inlaw intergenerational jetsons joint_custody junior kardashians kennedys kid kid_brother
kid_sister kiddie kiddo kiddy kids'_table kin kinfolk kinsfolk kinship kinsman kinswoman kissing_cousins kith_and_kin
large_family last_name lastborn legal_guardian like_father_like_son like_mother_like_daughter lil_bro lil_sis lineage
little_bro little_brother little_cousin little_one little_ones little_sis little_sister little_women long-lost
long-lost_brother love_child loved_ones loving_father loving_mother lullaby ma madre maiden_name malcolm_in_the_middle
mam mama mama's_boy mama_bear mamaw mamma mammy man_of_the_house marriage married married_couple married_with_children
marry materfamilias maternal maternal_grandmother maternal_instinct maternity maternity_leave matriarch matriarchal
matriarchy matrimony mawmaw meemaw meet_the_parents memaw middle_child middle_name mimi minivan missus modern_family
mollycoddle mom mom's_side mom-to-be mom_and_dad mom_and_pop mom_jeans momma mommie mommy mommy_dearest mommy_issues
mother mother's_day mother's_love mother's_milk mother-daughter mother-in-law mother-son mother_and_child
mother_and_daughter mother_figure mother_hen mother_in_law mother_knows_best motherhood mothering mothering_sunday
motherless motherly mothers_day multigenerational mum mum-to-be mum_and_dad mummy mummy's_boy mumsy munchkin my_folks
my_old_man ménage named_after namesake nan nana nanna nanny nappy nearest_and_dearest nephew nepotism new_baby new_dad
new_mom newborn newborn_baby newlywed newlyweds next_of_kin niece nipper nonna nonno nuclear_family nursery offspring
old_lady old_man older_brother older_cousin older_sibling older_sister oldest_child oldest_son oma once_removed onesie
only_child only_daughter only_son opa orphan orphanage orphaned osmonds own_flesh pa pacifier padre pampers papa
papa_bear papaw pappy parent parent_trap parentage parental parental_consent parental_guidance parental_leave parenthood
parenting parentless parents partridge_family paterfamilias paternal paternal_grandfather paternity paternity_test
patriarch patriarchal patriarchy pawpaw pedigree playdate playpen pocket_money pop-pop poppa potty potty_training pram
pregnancy pregnant preteen pride_and_joy primogeniture problem_child prodigal_son progeny proud_parent pushchair
quadruplet quinceanera quintuplet raise_kids raised_by raising_children relative relatives remarry resemble reunion
rich_uncle royal_family rugrat runs_in_the_family school_run scion scold second_child second_cousin second_wife sib
sibling sibling_rivalry siblings simpsons single_dad single_father single_mom single_mother single_mum single_parent sis
sister sister-in-law sister_in_law sister_wives sisterhood sisterly soccer_mom son son-in-law son_and_heir son_in_law
sonny sons_and_daughters spitting_image spousal spouse sprog start_a_family stay-at-home stay-at-home_dad
stay-at-home_mom step-brother step-dad step-daughter step-mom step-mum step-sister step-son step_brother step_dad
step_mom step_sister stepbro stepbrother stepchild stepdad stepdaughter stepfamily stepfather stepgrandmother stepkid
stepmom stepmother stepmum stepparent stepparenting stepsibling stepsis stepsister stepson storytime stroller
sunday_dinner sunday_lunch sunday_roast surname surrogate surrogate_mother swaddle sweet_sixteen take_after takes_after
tantrum teen teen_mom teenager teething terrible_twos thanksgiving thanksgiving_dinner the_folks the_kids
the_parent_trap the_simpsons third_cousin tiger_mom time-out toddler took_after tot triplet tween twice_removed twin
twin_boys twin_brother twin_daughters twin_girls twin_sister twin_sons twins tyke unborn_child uncle upbringing
visitation_rights waltons we_are_family wean weasleys wedding wedding_anniversary whole_family wicked_stepmother widow
widowed widower wife wife_and_kids wifely wifey wild_child windsors working_mom yaya yo_mama young_family
younger_brother younger_sibling younger_sister youngest youngest_child youngest_daughter youngest_son youngling
youngster your_mom zayde

[family weak]
adult album argue blood bond bottle boy care christmas couple dinner dog dummy easter elderly estate expect fight
funeral garden gather gathering gene get-together gift girl gram holiday home house hug kiss kitchen little love name
neighbor neighbour nurture old older partner party pet photo picnic play pop pops protect proud punish quarrel raise
related relation relationship roots settle_down sissy sleepover spoil support table together toy tradition tribe visit
will yard young younger

[money names]
banking banks cash economics economy finance finances money money_and_finance personal_finance the_economy wealth

[money]
account account_balance accountant accounting adam_smith affluence affluent afford affordable alimony allowance
american_express amex amortize an_arm_and_a_leg annual_income annuity appraisal apr arbitrage arrears asking_price asset
atm auction audit auditor austerity avarice back_taxes backpay bad_credit bailiff bailout balance balance_sheet
bang_for_your_buck bank bank_account bank_balance bank_card bank_loan bank_manager bank_of_america bank_of_england
bank_robbery bank_run bank_statement bank_teller bank_transfer bank_vault banker banking banknote bankroll bankroller
bankrupt bankruptcy barclays bargain bargain_basement barter bear_market beg beggar benefactor beneficiary bernanke
best_price bet bezos big_bucks big_money big_spender bill billfold billing billion billionaire bitcoin black_friday
blackrock blank_check blood_money bond bondholder bonus bookie bookkeeper bookkeeping borrow borrower borrowing
bottom_dollar bounced_check bounty break_even break_the_bank bribe bring_home_the_bacon broke broker buck budget
budget-friendly budget_cut budgeting buffett bull_market bullion bursary business business_loan buy buyback buyer buyout
c-note capital_gains capital_one capitalism capitalist car_loan car_payment cardholder carnegie cash cash-strapped
cash_advance cash_back cash_cow cash_flow cash_in cash_machine cash_only cash_out cash_prize cash_register cashapp
cashback cashbox cashflow cashier cashless cashpoint casino cent centime central_bank charge chargeback charity cheap
cheapskate checkbook checking_account checkout cheque chequebook child_benefit chip_in chump_change citibank
closing_costs coffer coin coin_purse coinage coinbase cold_hard_cash collateral college_fund commission
compound_interest contactless copay cost cost-effective cost_a_fortune cost_of_living costly cough_up counterfeit
counterfeiter coupon cpa credit credit_card credit_check credit_limit credit_rating credit_report credit_score
credit_union creditor crowdfunding crypto cryptocurrency currency cut-price day_trading debit debit_card debt debt-free
debt_collector debtor deductible deduction deficit deflation defraud deposit depreciate depreciation destitute
devaluation devalue diamond dime dimon dinar dinero direct_debit direct_deposit dirham dirt_cheap dirt_poor disbursement
discount disposable_income divest dividend dogecoin dollar dollar_bill dollar_bills dollar_sign dollar_store donate
donation dosh doubloon dow dow_jones down_payment downturn drachma ducat early_retirement earn earner earning earnings
easy_credit easy_money economic economical economics economist economy embezzle embezzlement embezzler emergency_fund
endowment enron equifax equity escrow estate etf ethereum euro exchange_rate exorbitant expenditure expense expensive
extortion extortionate extravagant fare farthing fdic federal_budget federal_reserve fee fico filthy_rich finance
finances financial financial_advisor financial_crisis financially financier financing fiscal five_bucks fiver
fixed_income flat_broke florin food_stamps foot_the_bill forbes foreclose foreclosure foreign_exchange forex fork_over
fort_knox fortune franc fraud fraudster free_money freebie freeloader frugal frugality ftse full_price fund funding
fundraiser fundraising funds gamble gambler gambling gazillionaire gdp get-rich-quick get_rich getty gift_card
gift_certificate giveaway go_broke go_dutch gofundme gold gold_bar gold_coin gold_digger gold_standard goldman_sachs
gratuity greed greedy greenback greenspan gross_income guilder haggle half-price half_off handout hard-earned hard-up
hard_cash hedge_fund heiress heist high-paying high-priced high-roller hmrc home_equity home_loan honorarium hsbc
hundred_bucks hush_money hyperinflation imf impoverished in_debt in_the_red income income_tax indebted index_fund
inexpensive inflation ingot inherit inheritance insider_trading insolvency insolvent installment instalment
insufficient_funds insurance interest interest-free interest_rate interest_rates invest investing investment
investment_bank investor invoice iou ipo ira irs jackpot jewel joint_account jpmorgan keep_the_change keynes kickback
kickstarter klarna krona krone landlord late_fee launder laundering layaway lease ledger legal_tender lehman lend lender
lending levy liability lien life_insurance life_savings line_of_credit liquidate liquidity lira livelihood living_wage
lloyds loaded loan loan_shark loanshark loose_change loot lottery lottery_ticket lotto low-cost low-income lucrative
lucre lump_sum lunch_money luxury madoff magnate make_a_killing make_ends_meet make_it_rain markdown market market_crash
market_value markup mastercard mega_millions megabucks merrill_lynch microloan midas million millionaire minimum_wage
minted miser miserly mogul monetary monetise monetize money money_back money_belt money_clip money_laundering
money_order money_pit money_talks moneybag moneybags moneybox moneyed moneygram moneylender moneymaker monopoly
monthly_payment monzo mooch moocher moola moolah morgan_stanley mortgage multimillionaire mutual_fund nasdaq natwest
nest-egg nest_egg net_worth new_money nickel nonrefundable nyse offshore_account old_money on_sale on_the_house
out_of_pocket outbid outlay outspend overcharge overdraft overdraft_fee overdraw overdrawn overdue overpay overpayment
overprice overpriced overspend owe paid panhandle panhandler paper_money passive_income pauper pawn pawnbroker pawnshop
pay pay_back pay_bills pay_cash pay_cut pay_day pay_in_full pay_off pay_raise pay_rent pay_rise pay_up paycheck
paycheck_to_paycheck paycheque payday payday_loan payee payer paying payment payoff payout paypal payroll payslip
paywall pecuniary pence pennies penniless penny penny-pincher penny-pinching pension peseta peso petty_cash
philanthropist philanthropy piggy-bank piggy_bank piggy_banks piggybank pittance plutocrat pocket_change pocket_money
ponzi ponzi_scheme poor portfolio pound poverty powerball prepaid prepay pretty_penny price price_cut price_hike
price_tag priceless pricetag pricey pricing pricy prize_money profit profit_margin profitability profitable profiteer
property property_tax prosperity prosperous purchase purchasing_power purse pyramid_scheme quick_buck quickbooks quid
rags_to_riches rainy_day_fund raise ransom real_estate rebate receipt recession recoup refinance refund refundable
reimburse reimbursement reinvest remittance remortgage remuneration rent rent_money repay repayment repossess
repossession retainer retirement_fund revenue revolut reward rich riches richie_rich rip-off rip_off ritzy rob robbery
robinhood rockefeller roi rothschild rouble royalties ruble rupee rupiah safe_deposit salary sale sales_tax santander
save save_up saver saving savings savings_account scam scammer schwab scrimp scrooge scrooge_mcduck seed_money sell
seller service_charge share_price shareholder shareholding shekel shell_out shilling shopping shortchange
show_me_the_money silver_dollar six_figures skinflint skint smacker small_change solvency soros spare_change speculator
spend spender spending spending_money spendthrift spendy split_the_bill splurge spree squander stagflation steal
sterling sticker_shock stimulus stingy stipend stock stock_exchange stock_market stock_options stockbroker stockholder
stocks strike_it_rich student_loan subscription subsidize subsidy surcharge surplus sweepstakes swindle swindler
takeover tariff tax tax-free tax_bracket tax_break tax_cut tax_evasion tax_haven tax_refund tax_return taxable taxation
taxes taxman taxpayer teller ten_bucks ten_grand tenner thief thousand_dollars thrift thrifty tight_budget tightwad
time_is_money tip tip_jar tithe toll top_dollar trader transaction treasure treasurer treasury trillionaire trust_fund
tuppence turbotax twenty_bucks tycoon unaffordable undercharge underpaid underpay underwrite underwriter unpaid
unpaid_bills unprofitable upkeep usury valuable valuation vanderbilt vat vault venmo venture_capital visa voucher wage
wager wall_street wallet wampum warren_buffett wealth wealthy well-off well-paid well-to-do wells_fargo western_union
windfall winnings wire_transfer withdraw withdrawal wonga worth_a_fortune worthless write-off yellen yen yuan zelle
zillionaire zloty

[money weak]
amount benjamin bid blowout boom bread capital card change check company count crash crisis crown customer cut deal
dough exchange fidelity fine free gain generous gift grand grant guinea hundred lose loss millions mint note number
offer order overhead pocket premium prize quarter quarterly rand rate robber safe share shop silver store sum thousand
tight till total trade transfer value vanguard wad waste will win worth

[horror names]
creepy fear fears frights horror horror_stories scary scary_stuff scary_things spooky terror

[horror]
a_quiet_place abandoned_house abattoir abomination accursed addams_family afraid afterlife aghast alien alien_abduction
all_hallows_eve american_horror_story american_psycho amityville ancient_curse angry_ghost angry_mob annabelle
antichrist apocalypse apparition argento arkham army_of_darkness asylum attic axe axe_killer axe_murderer baba_yaga
babadook bad_dream bad_omen baleful banshee baphomet basement basilisk bates bates_motel beast beelzebub beetlejuice
behead belial bewitch bigfoot black_cat black_magic black_mass blackwood blacula blair_witch blood blood-soaked
blood_bath blood_curdling blood_moon blood_sacrifice blood_splatter bloodbath bloodcurdling bloodless bloodletting
bloodlust bloodshed bloodshot bloodstain bloodstained bloodsucker bloodsucking bloodthirsty bloody bloody_knife
bloody_mary bloody_murder blumhouse body_bag body_count body_horror body_parts body_snatcher bogeyman bone-chilling
bone_chilling boneyard boo boogeyman brain-eating brain_eater bram_stoker bride_of_frankenstein brimstone buffalo_bill
buffy bump_in_the_night bundy burial_ground buried_alive bury butchered cabin_in_the_woods cackle cadaver cadaverous
candyman cannibal cannibalism carmilla carnage carrie casket casper catacomb cauldron cellar cemetery chainsaw
chainsaw_massacre changeling charnel child's_play children_of_the_corn chiller chilling chills_down chucky chupacabra
claustrophobia cleaver cloverfield clown cobweb coffin cold_blood cold_dead_hands cold_sweat conjure coraline corpse
corpse_bride count_dracula coven cower craven creak creaking_door creaky_stairs creature creature_feature creep
creep_out creeper creepiness creeps creepshow creepy creepy-crawly creepy_basement creepy_clown creepy_crawly
creepy_doll creepypasta crematorium cronenberg crypt cryptid crystal_lake cthulhu cujo cult cultist curse cursed
cursed_doll cushing cyclops dahmer damien damned dark dark_and_stormy dark_arts dark_forest dark_lord dark_magic
dark_shadows darkness dawn_of_the_dead day_of_the_dead dead dead_bodies dead_body dead_man dead_of_night dead_rising
deadly deadly_curse death death_curse death_mask death_rattle deathbed deathly deathtrap decapitate decapitation decay
decompose demented demogorgon demon demon_child demonic demonic_possession demonology depraved deranged devil
devil_worship devilish diabolical die disembodied disembowel disfigured dismember dismemberment disturbing djinn
don't_go_in don't_look_back doom doppelganger dr_jekyll dracula drag_me_to_hell dread dungeon dybbuk ectoplasm ed_gein
edgar_allan_poe edge_of_your_seat eek eerie eerie_silence eerily eeriness effigy eldritch elm_street elvira embalm
empty_grave englund entity entomb entrails eternal_damnation evil evil_clown evil_dead evil_doll evil_eye evil_laugh
evil_presence evil_spirit evil_twin evil_witch eviscerate executioner exhume exorcise exorcism exorcist exsanguination
faceless fang fangoria fear fear_street fearful fearsome fiend fiendish final_destination final_girl
five_nights_at_freddy's flesh flesh-eating flesh_eater fnaf foreboding found_footage frankenstein frankenstein's_monster
freak_out freakshow freaky freddy freddy_krueger friday_the_13th fright fright_night frighten frightened frightening
frightful from_the_grave frozen_with_fear full_moon gallows gargoyle gates_of_hell ghastly ghost ghost_hunter
ghost_hunting ghost_ship ghost_stories ghost_story ghost_town ghost_train ghostbuster ghostbusters ghostface ghostlike
ghostly ghostly_figure ghoul ghoulish giant_spider gloom glowing_eyes goblin godforsaken golem gomez_addams goosebump
goosebumps gore gorefest gorgon gory gothic gozer grave grave_digger grave_robber gravedigger graverobber gravestone
graveyard gremlin grim grim_reaper grimoire grisly groan grotesque gruesome gruesome_murder guillotine gutted hag
hair-raising halloween hangman hannibal harpy harrowing haunt haunted haunted_castle haunted_doll haunted_forest
haunted_hotel haunted_house haunted_mansion haunting haunting_of_hill_house headless headless_body headless_horseman
headstone hearse heebie-jeebies hell hell_house hellfire hellhole hellhound hellish hellraiser hellscape here's_johnny
hex hideous hitchcock hobgoblin hockey_mask hocus_pocus holy_water homicidal homunculus horrid horrific horrified
horrify horrifying horror horror_film horror_movie horror_show horror_story house_of_horrors house_of_wax
house_on_haunted_hill howl howling_wind human_flesh human_sacrifice hyde hydra hysteria i_see_dead_people igor imp
impale incantation incubus infernal insane insane_asylum insanity insidious interview_with_the_vampire intruder
invisible_man it's_alive it_follows jack-o'-lantern jack-o-lantern jack_skellington jack_the_ripper jack_torrance jason
jason_voorhees jeepers_creepers jekyll jersey_devil jigsaw jinx john_carpenter jump_scare jumpscare karloff kill killer
killer_clown killer_doll knife koontz kraken krampus krueger la_llorona lair last_rites leatherface lecter lestat
levitate lich lifeless lilith living_dead lizzie_borden loch_ness_monster lost_boys lost_souls lovecraft lovecraftian
lucifer lugosi lunatic lurk lurking_shadows lycanthrope lycanthropy macabre machete mad_doctor mad_scientist madhouse
madman madness maggot maim malevolent man-eating man_eater mangled manhunt maniac manson mary_shelley masked_killer
mass_murder massacre maul mausoleum medusa menacing mephisto mephistopheles michael_myers midnight midnight_scream
midsommar minotaur moan monster monster_mash monster_movie monstrosity monstrous morbid morgue morticia mortician
mortuary mothman mr_hyde mummy mummy's_curse murder murder_house murderer murderous mutant mutilate mutilation
necromancer necromancy necronomicon necrophilia nefarious nessie netherworld night_of_the_living_dead night_stalker
night_terror night_terrors nightcrawler nightmare nightmare_before_christmas nightmare_on_elm_street nightmarish noose
norman_bates nosferatu occult occultism ogre old_hag omen ominous oogie_boogie open_grave orlok ossuary otherworldly
ouija ouija_board overlook_hotel panic panicked paralyzed_with_fear paranoia paranormal paranormal_activity pazuzu
pennywise pentagram pet_sematary petrified petrify phantasm phantom phantom_of_the_opera phobia piercing_scream pinhead
pitch_black pitchfork planchette poe poison poltergeist pool_of_blood possessed possessed_doll possession premonition
prowler psycho psycho_killer psychopath pure_evil purgatory putrid raimi raise_the_dead rattling_chains reanimate reaper
redrum regan renfield repulsive resident_evil restless_spirit revenant revolting rigor_mortis rise_from_the_dead ritual
rocky_horror romero rosemary's_baby rotting rotting_corpse rotting_flesh sacrifice sadako sadistic salem salem's_lot
samara samhain sarcophagus sasquatch satan satanic satanic_ritual satanism scare scare_to_death scarecrow scared
scared_stiff scared_to_death scaredy-cat scary scary_movie scary_story scream scream_queen screaming screech scythe
sea_monster seance sepulcher serial_killer severed severed_hand severed_head shadow_figure shallow_grave shapeshifter
shaun_of_the_dead sheer_terror shiver shriek shroud shudder silence_of_the_lambs silent_hill silver_bullet sinister
six_feet_under skeletal skeleton skin_crawl skinwalker skull slasher slasher_film slaughter slaughterhouse slay slayer
sleep_paralysis sleepaway_camp sleepwalker sleepy_hollow slender_man slenderman slimer sociopath sorceress sorcery
soulless specter spectral spectre spellbook spine-chilling spine-tingling spirit spirit_world spook spooked spookily
spookiness spooky spooky_season stab stake_through stalk stalker startle stephen_king stine stoker stranger_things
strangle strangler succubus supernatural suspense suspiria swamp_monster swamp_thing sweeney_todd séance
tales_from_the_crypt tarantula ted_bundy tell-tale_heart terrified terrifier terrify terrifying terrifyingly terror
terrorise terrorize texas_chainsaw_massacre the_birds the_blob the_conjuring the_exorcist the_fly the_grudge the_mist
the_nun the_omen the_purge the_raven the_ring the_shining the_sixth_sense the_thing the_walking_dead the_wicker_man
they're_here things_that_go_bump thriller tomb tombstone torment tormented torture torture_chamber torturer transylvania
trapped tremble trespasser trick-or-treat trick_or_treat twenty-eight_days_later twilight_zone uncanny undead
undead_army under_the_bed undertaker underworld undying unearthly ungodly unholy unnerve unnerving unsettling
urban_legend valak vampire vampire_bat vampire_bite vampire_hunter vampire_slayer vampiress vampiric vampirism
van_helsing vecna vengeful vengeful_spirit victim vincent_price voodoo voodoo_doll voorhees wail walking_dead warlock
wednesday_addams wendigo werewolf wes_craven wicked wicked_witch wight witch witch's_brew witch_doctor witch_hunt
witchcraft witchery witching_hour witchy wolf_man wolfman wolfsbane wooden_stake world_war_z wraith xenomorph yeti
zodiac_killer zombie zombie_apocalypse zombie_attack zombie_horde zombie_outbreak zombieland zombify

[horror weak]
abandoned alone aster awful barker bat bite black blade body bogey bone brain cabin candle carpenter castle chain chase
claw cold crawl cross crow doll escape fog footstep garlic get_out guts hereditary hide hook horrible hostel jaws knock
lurch mad mansion mask mirror mist moon mystery night owl pale pumpkin rat raven run saw shadow shelley shock snake soul
spell spider stake storm strange terrible thunder weird whisper wolf woods

[fashion names]
apparel clothes clothes_and_fashion clothing fashion fashion_and_clothes garments outfits style wardrobe what_to_wear

[fashion]
a-line abercrombie accessorize accessory activewear adidas aeropostale air_jordans angora ankle_boots ankle_socks
ankle_strap anklet anorak apparel apron argyle aritzia armani ascot asics asos athleisure attire babydoll backless bag
baggy baggy_jeans balaclava balenciaga ball_gown ballet_flats ballet_shoes ballgown balmain banana_republic bandana
bandeau bangle barefoot barrette baseball_cap bathing_suit bathrobe beachwear beanie beauty_pageant bedazzle bedazzled
bedazzler beige bell-bottom bell_bottoms belt beret bermuda_shorts bespoke best_dressed biker_jacket bikini birkenstock
birkenstocks birkin black_dress black_tie blahnik blazer bling bloomingdale's blouse blouson blue_jeans bodice bodysuit
boho bolero bomber_jacket bonnet boot bootie bottega boutique boutonniere bow_tie bowler_hat bowtie boxer_shorts boxers
bra bracelet braid bralette brand brassiere breeches bridal_gown briefs brocade brogue brooch brooks_brothers bucket_hat
buckle bulgari bundchen burberry burka burlap business_casual bustier button button-down button_up buttoned caftan
calico calvin_klein cami camisole camo cap cape capelet capris capsule_wardrobe cardigan cargo_pants cargo_shorts
carhartt cartier cashmere casual_wear catsuit catwalk celine chanel changing_room charity_shop charm_bracelet chemise
chic chiffon chinos choker chuck_taylors classy cloak clobber clog closet clothe clothes clothier clothing clothing_line
clothing_store clutch_bag coat coat_hanger cocktail_dress coco_chanel codpiece collar cologne combat_boots concealer
converse corduroy corset cosmetics costume costume_jewelry cotton couture couturier cover_girl coverall cowboy_boots
cowboy_hat cravat crepe_de_chine crew_neck crewneck crinoline crochet crocs crop_top cuff cuff_links cufflink culottes
cummerbund cutoffs daisy_dukes damask dandy dapper delevingne denim denim_jacket designer designer_bag designer_jeans
designer_label diadem dickies dinner_jacket dior dirndl disrobe dkny doc_martens dockers dolce_and_gabbana
double-breasted doublet dowdy down_jacket drawstring dress dress_code dress_pants dress_shirt dress_shoes dress_size
dress_up dressed dressed_to_kill dressing dressing_gown dressing_room dressmaker dressy drip dry_clean duffle dungarees
earmuffs earring elegant elle embroider embroidered embroidery epaulet espadrille evangelista evening_dress evening_gown
evening_wear eyeliner eyeshadow eyewear fabric fall_collection fancy_dress fanny_pack fascinator fashion
fashion_designer fashion_icon fashion_model fashion_police fashion_sense fashion_show fashion_statement fashion_victim
fashion_week fashionable fashionably fashionista fast_fashion faux_fur faux_leather fedora fendi ferragamo fila fishnet
fishnets fit_check fitting_room flannel flannel_shirt flares fleece flip-flop flip_flops flipflop floral footwear
form-fitting formal_wear formalwear frill frilly frock frumpy fur fur_coat galliano galosh garb garment garter gaultier
get_dressed gilet gingham girdle givenchy glam glamorous glamour glove gold_chain gown gq graphic_tee gucci gym_shorts
gymshark h&m haberdasher haberdashery hadid hair hairband haircut hairdo hairstyle hairstylist halter handbag
handkerchief hanes hanger hat hatter haute_couture hawaiian_shirt headband headdress headpiece headscarf headwear heel
heels hem hemline henley hermès herringbone high-heeled high-waisted high_fashion high_heels high_tops hijab
hiking_boots hilfiger hipster hollister hood hoodie hoop_earring hoop_earrings hoop_skirt hosiery houndstooth housecoat
hugo_boss in_style in_vogue inseam insole jacket jean_jacket jeans jegging jenner jersey jewellery jewelry jimmy_choo
jodhpurs joggers jordans jorts jumper jumpsuit kaftan kate_moss kate_spade kenzo kerchief khaki khakis kilt kimono klum
knee-high knee_socks knickers knit knitted knitting knitwear l'oreal lace lacoste lacy lagerfeld lapel laundry leather
leather_boots leather_jacket leather_pants leg_warmers legging leggings legwarmer leopard_print leotard levi's levis
linen lingerie lipgloss lipstick little_black_dress loafer loewe loincloth long-sleeved long_johns lookbook louboutin
louis_vuitton loungewear low-cut low-rise lululemon lycra macy's make-up makeover makeup mall manicure mannequin
marc_jacobs mascara maxi maxi_dress maybelline mcqueen menswear met_gala michael_kors midi milan milliner millinery
mini_skirt minidress miniskirt mink_coat mismatched mitten miu_miu mix_and_match moccasin model modeling modelling
mohair mohawk mom_jeans moncler monocle monogrammed moschino mullet muslin muumuu nail_polish naomi_campbell necklace
neckline necktie negligee new_balance nightdress nightgown nightie nightshirt nightwear nike nordstrom north_face
nose_ring nylon oakley off-the-rack off-the-shoulder off_the_rack old_navy one_size onesie ootd open-toed organza
out_of_style outerwear outfit overalls overcoat overdressed overshirt oversized oxfords paisley pajamas panama_hat
panties pants pantsuit pantyhose parka pashmina patagonia patent_leather pattern pea_coat peacoat pearl pearl_necklace
pedicure pencil_skirt pendant penny_loafers perfume perm petticoat photo_shoot pinafore pinstripe pjs plaid
platform_shoes pleat pleated plimsoll plus_size pocket pocket_square polka_dot polo_neck polo_shirt polyester pompadour
poncho ponytail prada preppy primark project_runway prom_dress puffer puffer_jacket pullover puma purse pyjamas
rain_boots raincoat ralph_lauren ray-ban rayon ready-to-wear reebok restyle retro revlon rhinestone ribbon ring
ripped_jeans robe rolex romper ruffle ruffled running_shoes runway saint_laurent saks sandal sari sarong sash satin
savile_row scarf schiaparelli schiffer scruffy scrunchie scrunchy seam seamstress secondhand seersucker sephora sequin
sequined sew sewing shapewear shawl shein shirt shirtdress shirtless shoe shoe_shop shoe_size shoelace shoemaker
short-sleeved shorts shoulder_bag shoulder_pads silk silk_scarf silky skechers ski_mask skims skinny_jeans skintight
skirt skort slacks sleepwear sleeve sleeveless slim_fit slingback slinky slip-on slipper smart_casual smock snapback
snazzy sneaker sneakerhead snood sock sombrero spandex spanx spats speedo sport_coat sportcoat sports_bra sportswear
spring_collection stetson stiletto stitch stocking stonewashed strap strapless straw_hat street_style streetwear stripe
striped strut style stylish stylist suede suit suit_and_tie summer_dress sun_hat sunday_best sundress sunglasses
supermodel suspender suspenders swanky swarovski sweatband sweater sweater_vest sweatpants sweatshirt sweatsuit
swimming_costume swimsuit swimwear t-shirt tacky taffeta tailcoat tailor tailor-made tailored tailoring tank_top tankini
tartan tassel tattoo tee tennis_shoes textile the_devil_wears_prada thong thread threadbare threads three-piece thrift
thrift_shop thrifting tiara tie tie-dye tie_clip tiffany's tights timberland toga togs tom_ford tommy_hilfiger top_hat
topcoat topmodel topshop tote tote_bag toupee track_suit tracksuit trainers trench_coat trenchcoat trend trendsetter
trendy trilby trousers trucker_hat trunks try_on tshirt tube_top tulle tunic turban turtleneck tutu tux tuxedo tweed
twiggy twill tyra_banks ugg uggs ugly_sweater unbutton unbuttoned underdressed undergarment underpants undershirt
underwear undies undress unfashionable uniform uniqlo unlace unzip updo urban_outfitters v-neck valentino veil velour
velvet vera_wang versace vest victoria's_secret vintage vintage_clothing viscose visor vogue voguish vuitton waistband
waistcoat waistline walk-in_closet wardrobe wardrobe_malfunction wear wearing wedding_dress wedding_gown wedges
well-dressed wellies wellington westwood wetsuit wig windbreaker winter_coat wintour womenswear wool woolen woollen
woolly work_boots wrangler wrap_dress wrinkle wristband wristwatch yarmulke yeezy yoga_pants ysl zara zip zipper

[fashion weak]
beautiful beauty black blue boa bob bow cardi casual chain change chloe cloth cobbler collection color colour cool
cosmopolitan crawford cute design diamond don ensemble fancy fit fold formal glasses gold iron label large logo long
look loose magazine match material medium mirror nail naked navy needle nightcap pandora paris photo pink pose pretty
print pumps red rip sale season shades shop shopping short shrink shrug size skinny slim small smart stain stole store
tight top ugly vans waist wash watch white
