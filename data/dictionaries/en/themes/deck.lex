# English (US and UK) words, names and phrases that evoke each theme; "weak" ones only hint at it. Model-labelled.

[film]
film movie cinema television tv telly actor actress director producer screenwriter screenplay scriptwriter filmmaker
cameraman cinematographer cinematography cinematic stuntman stunt sequel prequel remake reboot trilogy spinoff episode
sitcom documentary docuseries miniseries cartoon anime animation animator animated biopic blockbuster romcom thriller
comedy drama melodrama sci-fi noir premiere matinee screening trailer teaser spoiler subtitle dub dubbing voiceover
soundtrack cameo casting audition costar co-star starring stardom celebrity paparazzi villain supervillain superhero
protagonist cliffhanger flashback montage closeup close-up footage outtake blooper clapperboard projector multiplex
popcorn moviegoer broadcast rerun primetime newscast newsreader anchorman presenter showbiz showrunner telenovela
binge-watch rewatch televise scene script storyline storyboard finale camera camcorder dvd vhs blu-ray imax cgi
hollywood bollywood pinewood cannes sundance oscar emmy bafta netflix disney pixar dreamworks hbo hulu bbc itv cnn nbc
cbs mtv nickelodeon paramount warner marvel ghibli imdb youtube odeon box_office red_carpet soap_opera talk_show
game_show reality_show remote_control special_effects silver_screen big_screen plot_twist golden_globe academy_award
spielberg scorsese tarantino hitchcock kubrick coppola nolan burton eastwood chaplin miyazaki gerwig attenborough oprah
brad_pitt pitt tom_cruise tom_hanks hanks dicaprio de_niro deniro pacino brando streep meryl jolie angelina clooney depp
denzel keanu reeves stallone schwarzenegger monroe marilyn hepburn bogart kidman winslet blanchett johansson aniston
zendaya chalamet gosling margot_robbie julia_roberts will_smith morgan_freeman harrison_ford hugh_grant emma_watson
emma_stone jim_carrey carrey sandler jackie_chan bruce_lee bruce_willis robin_williams john_wayne connery dench mirren
cumberbatch radcliffe hemsworth jackman downey damon affleck nicholson travolta hathaway bullock elba batman superman
spiderman spider-man wolverine hulk thor deadpool catwoman aquaman iron_man wonder_woman joker gotham avengers x-men
thanos loki yoda vader darth skywalker chewbacca jedi lightsaber obi-wan spock gandalf frodo gollum hobbit harry_potter
hermione dumbledore voldemort hogwarts james_bond indiana_jones rambo terminator robocop godzilla king_kong shrek simba
mufasa nemo dory bambi dumbo aladdin mulan moana elsa cinderella pinocchio tarzan mickey minnie donald_duck bugs_bunny
scooby spongebob simpsons homer bart muppet kermit elmo peppa bluey minion wall-e paddington popeye garfield sherlock
poirot dalek tardis zorro barbie oppenheimer titanic avatar casablanca godfather goodfellas jaws matrix inception
interstellar gladiator braveheart ghostbusters jumanji ratatouille encanto zootopia trainspotting scarface psycho
star_wars star_trek jurassic_park toy_story the_lion_king finding_nemo forrest_gump pulp_fiction fight_club top_gun
die_hard home_alone pretty_woman mean_girls dirty_dancing mary_poppins citizen_kane a_clockwork_orange la_la_land
back_to_the_future gone_with_the_wind the_wizard_of_oz lord_of_the_rings mission_impossible saving_private_ryan
the_dark_knight the_hunger_games love_actually notting_hill blade_runner mad_max kill_bill men_in_black monty_python
game_of_thrones breaking_bad stranger_things squid_game doctor_who downton_abbey peaky_blinders the_office the_crown
better_call_saul the_walking_dead black_mirror family_guy south_park sesame_street saturday_night_live big_brother
coronation_street eastenders emmerdale seinfeld frasier sopranos bridgerton baywatch jeopardy masterchef top_gear
mr_bean filming filmography movie_star film_star movie_night movie_theater drive-in end_credits leading_lady
best_picture green_screen slow_motion director's_cut season_finale chick_flick tearjerker whodunit mockumentary
slapstick arthouse typecast unscripted teleprompter widescreen technicolor onscreen roku pikachu smurfs transformers
willy_wonka jack_sparrow ted_lasso fawlty_towers

[film weak]
watch show series season channel screen star cast act acting role character plot set shoot shot cut action take extra
studio theater theatre ticket audience viewer critic review rating award nominee nominate winner hero heroine ending
credits stream streaming binge remote pilot host contestant commercial advert ad news video reel flick picture western
fantasy horror classic costume makeup prop crew edit editor fame famous fan direct rehearse dialogue narrator cable sofa
couch pause rewind franchise frozen friends rocky alien bond grease usher flop lens

[sports]
sport sporty sportsman sportswoman athlete athletic athletics football soccer footy basketball baseball softball tennis
golf rugby cricket hockey volleyball handball netball lacrosse badminton polo snooker billiards darts bowling curling
boxing wrestling judo karate taekwondo sumo fencing archery gymnastics swimming diving rowing sailing surfing skiing
snowboarding skating skateboarding cycling jogging weightlifting bodybuilding canoeing kayaking climbing rounders
dodgeball pickleball padel ping-pong triathlon marathon decathlon pentathlon biathlon bobsleigh luge slalom javelin
discus hurdle sprint relay motocross racing swim ski skate surf jog wrestle footballer cricketer golfer boxer wrestler
swimmer runner sprinter cyclist skier skater surfer gymnast jockey rower diver archer olympian goalkeeper goalie striker
midfielder defender winger fullback quarterback linebacker pitcher batter batsman bowler catcher shortstop outfielder
fielder wicketkeeper referee ref umpire linesman coach teammate team player cheerleader mascot spectator hooligan caddie
scorer champion champ championship tournament league playoff semifinal quarterfinal finalist runner-up medal medalist
medallist trophy podium olympic olympics paralympics stadium arena ballpark racetrack racecourse velodrome rink gym
gymnasium dugout bleachers grandstand scoreboard sideline touchline goalpost crossbar ball racket racquet puck
shuttlecock hoop wicket cleats shinguard dumbbell barbell treadmill goal score penalty offside foul tackle dribble
header volley kick kickoff halftime half-time touchdown fumble interception punt huddle scrum lineout dunk layup rebound
inning homer strikeout bunt birdie bogey putt putter tee fairway backhand forehand deuce tiebreak knockout uppercut
heavyweight lightweight hat-trick equaliser equalizer relegation relegate derby regatta peloton doping underdog workout
warmup varsity unbeaten undefeated sportsmanship home_run free_kick red_card yellow_card own_goal extra_time slam_dunk
grand_slam hole_in_one match_point finish_line gold_medal world_record personal_best long_jump high_jump pole_vault
shot_put pit_stop locker_room world_cup super_bowl world_series premier_league champions_league tour_de_france
formula_one grand_prix six_nations the_ashes ryder_cup stanley_cup fa_cup us_open march_madness grand_national
table_tennis martial_arts wimbledon wembley anfield twickenham old_trafford fenway ascot daytona fifa uefa nba nfl nhl
mlb ufc wwe nascar espn pga ncaa mvp var arsenal chelsea liverpool tottenham spurs everton manchester_united man_city
real_madrid juventus bayern celtics lakers knicks yankees dodgers mets red_sox packers steelers dallas_cowboys
all_blacks nike adidas reebok gatorade messi ronaldo maradona pelé pele beckham rooney neymar mbappé haaland salah
harry_kane zidane lineker shearer ferguson guardiola mourinho klopp federer nadal djokovic murray serena alcaraz mcenroe
agassi navratilova lebron kobe shaq michael_jordan steph_curry tom_brady brady mahomes gretzky babe_ruth ohtani
tiger_woods mcilroy muhammad_ali tyson mayweather mcgregor usain usain_bolt phelps biles mo_farah lewis_hamilton
verstappen schumacher senna tendulkar botham kohli armband backstroke breaststroke freestyle somersault push-up pushup
squat crossfit yoga pilates aerobics offseason preseason matchday playmaker scrimmage shootout nil outscore outrun
gridiron end_zone free_throw penalty_kick sporting grandmaster paralympian semi-final goalscorer ballgame racehorse
showjumping windsurfing trampoline abseil parkour

[sports weak]
win winner lose loser play game match race run jump throw catch hit pass shoot shot serve beat defeat victory draw tie
compete competition opponent rival captain manager fan supporter crowd cheer train training trainer practice practise
exercise fitness fit field pitch court track pool lap ring net bat club cup final season point record whistle helmet
glove jersey kit bench substitute defense defence offense attack save corner injury sweat stamina speed fast gold silver
bronze bike bicycle ride dive punch fight swing strike ace squash rally rookie qualify overtime basket lift stretch

[food]
food drink eat meal breakfast brunch lunch dinner supper snack dessert appetizer feast banquet picnic barbecue bbq
buffet takeaway takeout leftovers cook bake fry boil roast grill simmer stew marinate sauté poach whisk knead chew sip
munch devour nibble gobble dine brew hungry hunger thirsty thirst appetite delicious tasty yummy spicy salty savory
savoury crispy crunchy creamy juicy flavor flavour taste edible vegan vegetarian gluten recipe ingredient menu cuisine
chef baker butcher waiter waitress barista bartender foodie restaurant cafe café diner bakery pub deli pizzeria bistro
canteen kitchen grocery oven stove fridge microwave toaster kettle saucepan wok spoon fork chopstick bread toast
sandwich bagel baguette bun croissant muffin crumpet scone pancake waffle cereal porridge oatmeal granola flour dough
rice pasta spaghetti noodle lasagna lasagne macaroni ravioli risotto pizza burger hamburger cheeseburger hotdog fries
chips crisps taco burrito nacho quesadilla enchilada tortilla sushi ramen curry kebab falafel hummus dumpling paella
quiche omelet omelette soup broth salad casserole pie pasty haggis meat beef pork steak bacon ham sausage salami
pepperoni meatball veal mutton venison chicken nugget seafood salmon tuna cod shrimp prawn lobster oyster mussel sardine
caviar egg yolk milk cheese cheddar mozzarella parmesan brie butter cream yogurt yoghurt tofu fruit apple banana orange
pear peach plum cherry grape lemon lime melon watermelon mango pineapple coconut kiwi papaya apricot fig berry
strawberry raspberry blueberry raisin grapefruit avocado olive vegetable veggie veg potato spud tomato onion garlic
carrot pea bean lentil corn broccoli cauliflower cabbage lettuce spinach kale celery cucumber zucchini courgette
eggplant aubergine mushroom pumpkin leek radish turnip yam asparagus beetroot pickle nut peanut almond walnut cashew
hazelnut salt pepper sugar spice herb basil oregano parsley cinnamon ginger vanilla chili chilli sauce gravy ketchup
mustard mayo mayonnaise vinegar salsa guacamole honey syrup jam jelly marmalade cake cupcake cheesecake brownie cookie
biscuit donut doughnut pastry pudding custard trifle tart icing chocolate candy sweets caramel toffee fudge lollipop
marshmallow popcorn pretzel gelato sundae tiramisu coffee espresso latte cappuccino tea cuppa cocoa juice lemonade soda
cola smoothie milkshake beverage beer ale lager cider wine champagne prosecco whiskey whisky vodka gin rum tequila
brandy bourbon cocktail martini margarita mojito liquor booze alcohol pint grub nosh sarnie butty chippy peckish
ice_cream hot_dog fish_and_chips bangers_and_mash mac_and_cheese fast_food mcdonald's mcdonalds kfc starbucks greggs
nando's burger_king big_mac coke coca-cola pepsi guinness nutella oreo marmite heinz cadbury doritos gordon_ramsay
jamie_oliver cooking baking cookbook cookery culinary gourmet eatery steakhouse food_truck teatime lunchtime dinnertime
overcook undercooked pesto coleslaw brisket tangerine nectarine blackberry cranberry rhubarb quinoa couscous naan tikka
kimchi shortbread apple_pie

[food weak]
water ice hot cold sweet sour bitter fresh raw ripe stale rotten frozen organic plate dish bowl cup mug glass bottle can
jar pot pan knife napkin table tray slice chop peel stir mix pour melt burn steam season serve order bite swallow lick
feed starve diet calorie portion helping course starter tip bar market supermarket fish turkey duck lamb crab rib wing
roll wrap oil mint date chip crust crumb loaf mash dip drunk tipsy sober hangover cheers straw apron smell full fat

[music]
music musical musician song sing singer songwriter vocalist vocal lyric lyrics melody harmony rhythm tempo tune chord
riff chorus verse refrain octave treble bass soprano alto tenor baritone falsetto crescendo ballad anthem hymn carol
lullaby serenade jingle symphony sonata concerto overture aria opera operetta requiem duet quartet quintet solo soloist
band orchestra choir ensemble philharmonic conductor composer compose maestro virtuoso diva rapper dj deejay busker busk
guitarist pianist violinist drummer bassist cellist saxophonist trumpeter organist frontman rockstar popstar groupie
roadie guitar piano violin viola cello fiddle harp banjo ukulele mandolin lute sitar drum drumstick cymbal tambourine
xylophone bongo maraca percussion trumpet trombone tuba bugle saxophone sax clarinet flute oboe bassoon piccolo
harmonica accordion bagpipe bagpipes harpsichord synthesizer synth kazoo woodwind instrument instrumental microphone mic
amplifier amp headphones earbuds subwoofer turntable jukebox gramophone metronome plectrum album vinyl cassette cd lp
mixtape playlist remix soundtrack discography setlist concert gig recital encore soundcheck karaoke acoustic unplugged
acapella autotune jazz blues rap hip-hop reggae reggaeton punk grunge funk disco techno edm dubstep ska gospel bluegrass
motown indie emo britpop k-pop grime rave classical salsa samba tango waltz polka flamenco dance hum strum croon yodel
harmonize harmonise beatbox mosh headbang catchy melodic rhythmic tuneful funky jazzy groovy off-key tone-deaf earworm
singalong clef quaver rock_and_roll heavy_metal hip_hop country_music pop_star rock_star boy_band sheet_music
record_label number_one top_ten spotify itunes ipod walkman soundcloud shazam mtv grammy eurovision glastonbury
woodstock coachella lollapalooza broadway nashville abbey_road fender gibson stratocaster steinway stradivarius mozart
beethoven bach chopin vivaldi tchaikovsky handel brahms schubert wagner verdi puccini debussy elgar gershwin pavarotti
bocelli beatles lennon mccartney ringo elvis presley sinatra dylan bowie jagger hendrix clapton springsteen marley
madonna beyoncé beyonce rihanna adele shakira eminem drake kanye jay-z tupac snoop kendrick bieber britney ariana miley
gaga sheeran elton aretha whitney mariah celine cher dolly parton kylie björk bono ozzy cobain winehouse eilish lizzo
stormzy weeknd santana coltrane ella_fitzgerald taylor_swift michael_jackson freddie_mercury harry_styles dua_lipa
bruno_mars katy_perry johnny_cash stevie_wonder tina_turner miles_davis louis_armstrong billy_joel bob_dylan bob_marley
elton_john ed_sheeran lady_gaga bad_bunny abba metallica nirvana oasis coldplay radiohead aerosmith ramones blondie
gorillaz bts blackpink u2 ac/dc zeppelin rolling_stones pink_floyd led_zeppelin fleetwood_mac spice_girls beach_boys
bee_gees arctic_monkeys one_direction iron_maiden black_sabbath green_day foo_fighters guns_n'_roses daft_punk
sex_pistols bon_jovi backstreet_boys bohemian_rhapsody hey_jude let_it_be yellow_submarine dancing_queen mamma_mia
purple_rain hotel_california wonderwall billie_jean stairway_to_heaven sweet_caroline sweet_home_alabama jingle_bells
happy_birthday amazing_grace silent_night twist_and_shout shake_it_off i_will_survive born_to_run swan_lake hallelujah
macarena despacito moonwalk bassline backbeat arpeggio staccato vibrato chorister choral orchestral operatic songbook
headliner bandmate crooner singing rock_band jazz_band drum_kit electric_guitar love_song folk_song music_video
theme_tune high_note marching_band

[music weak]
play listen hear sound loud quiet noise volume voice note key scale beat pitch tone sharp flat major minor bar bridge
hook rock pop metal soul folk country house swing record recording track single hit chart cover release label studio
stage backstage tour festival live perform performance rehearse rehearsal audience fan applause clap ticket venue club
party radio speaker stereo keyboard organ horn string brass bow pick bell triangle recorder whistle chant jam groove
trio ballet dancer queen prince sting swift rhyme shuffle

[travel]
travel traveler traveller trip journey voyage tour tourist tourism vacation holiday holidaymaker getaway honeymoon
staycation excursion expedition safari cruise sightseeing sightsee backpack backpacker backpacking hitchhike hitchhiker
globetrotter wanderlust nomad pilgrimage trek roam explore abroad overseas destination itinerary passport visa customs
luggage baggage suitcase rucksack carry-on unpack souvenir postcard guidebook phrasebook map atlas brochure landmark
airport airline airplane aeroplane plane aircraft jet flight fly takeoff landing runway layover stopover turbulence
jetlag departure arrival depart boarding embark disembark passenger stewardess pilot cockpit legroom duty-free check-in
airfare train railway railroad subway metro tram bus taxi cab ferry ship boat yacht gondola caravan camper campervan
motorhome rv motorway highway freeway interstate roadtrip detour hotel motel hostel inn resort lodge chalet villa
guesthouse campsite camping tent accommodation booking reservation concierge bellhop minibar all-inclusive beach seaside
island sunbathe sunscreen snorkel seasick carsick homesick scenic exotic tropical transatlantic one-way nonstop
foreigner expat road_trip jet_lag boarding_pass first_class business_class window_seat travel_agent tour_guide
flight_attendant gap_year bed_and_breakfast room_service round_trip return_ticket bon_voyage car_rental lost_luggage
spring_break bucket_list airbnb expedia tripadvisor ryanair easyjet lufthansa qantas emirates boeing airbus amtrak
eurostar interrail greyhound uber hilton marriott heathrow gatwick jfk british_airways lonely_planet orient_express
route_66 disneyland disney_world europe asia africa australia antarctica caribbean mediterranean scandinavia patagonia
france spain italy greece portugal germany austria switzerland netherlands holland belgium ireland scotland wales
iceland norway sweden denmark finland croatia poland hungary egypt morocco kenya tanzania india nepal china japan korea
thailand vietnam cambodia indonesia malaysia singapore philippines mexico canada brazil argentina peru chile colombia
ecuador cuba jamaica bahamas barbados bermuda aruba fiji tahiti maldives seychelles mauritius malta cyprus hawaii alaska
florida california bali ibiza majorca mallorca tenerife santorini corfu crete sicily tuscany cornwall new_zealand
costa_rica paris london rome venice florence milan naples madrid barcelona seville lisbon berlin munich vienna prague
budapest amsterdam brussels dublin edinburgh athens istanbul copenhagen oslo stockholm zurich geneva monaco moscow cairo
marrakech dubai delhi mumbai bangkok tokyo kyoto beijing shanghai seoul sydney melbourne toronto vancouver quebec cancun
havana rio miami orlando vegas honolulu benidorm blackpool new_york las_vegas los_angeles san_francisco hong_kong
buenos_aires cape_town eiffel_tower eiffel big_ben taj_mahal machu_picchu grand_canyon niagara yellowstone yosemite
colosseum louvre everest kilimanjaro alps sahara riviera great_wall times_square statue_of_liberty marco_polo gulliver
wayfarer sightseer vacationer jetsetter seafaring airfield timeshare traveling travelling sail cruise_ship cruise_liner
day_trip package_holiday city_break summer_vacation train_station hand_luggage check_in check_out passport_control
border_crossing tourist_trap youth_hostel sleeper_train travel_insurance around_the_world down_under far-flung faraway
overbooked red-eye stowaway travelogue suntan deckchair ecotourism glamping amalfi algarve andalusia provence bavaria
sardinia mykonos lanzarote madeira phuket zanzibar madagascar galapagos tibet mongolia bolivia uruguay panama qatar
tunisia reykjavik helsinki warsaw krakow porto pisa acapulco aspen

[travel weak]
go visit leave arrive return stay drive ride walk hike wander cross land board pack book ticket fare seat aisle gate
terminal station platform port harbor harbour dock deck cabin road route street bridge border country city town village
capital world globe continent foreign local far away distance mile north south east west car van coach bike rail tube
traffic delay cancel lost guide adventure discover museum monument castle ruins view photo camera bag currency embassy
suite lobby reception pool coast mountain desert summer weekend compass commute america england turkey russia chicago

[animals]
animal pet beast creature mammal reptile amphibian rodent primate marsupial insect bird fish wildlife fauna predator
prey carnivore herbivore livestock cattle poultry dog puppy pup doggy pooch mutt hound canine cat kitten kitty moggy
feline tabby poodle labrador retriever beagle bulldog terrier spaniel collie corgi pug husky dalmatian dachshund
chihuahua rottweiler greyhound doberman siamese hamster gerbil rabbit bunny hare ferret mouse rat squirrel chipmunk
hedgehog porcupine badger beaver otter weasel stoat mink skunk raccoon possum opossum mole shrew vole fox vixen wolf
coyote jackal dingo hyena bear grizzly panda koala kangaroo wallaby wombat platypus sloth armadillo anteater aardvark
capybara lion lioness tiger leopard cheetah jaguar panther cougar puma lynx bobcat ocelot elephant giraffe zebra rhino
rhinoceros hippo hippopotamus buffalo bison yak antelope gazelle impala wildebeest gnu deer stag doe fawn elk moose
reindeer caribou camel llama alpaca monkey ape gorilla chimp chimpanzee orangutan baboon gibbon lemur meerkat mongoose
horse pony mare stallion foal colt donkey mule cow bull ox calf heifer pig piglet hog boar warthog sheep lamb ewe goat
chicken hen rooster cockerel chick duck duckling goose swan turkey pigeon dove sparrow robin blackbird crow raven magpie
starling finch wren canary budgie parakeet parrot macaw cockatoo toucan owl eagle hawk falcon vulture condor buzzard
kestrel seagull gull albatross pelican puffin penguin flamingo heron stork peacock pheasant quail partridge ostrich emu
woodpecker hummingbird kingfisher nightingale cuckoo dodo snake serpent cobra python viper adder boa anaconda
rattlesnake lizard gecko iguana chameleon crocodile croc alligator gator turtle tortoise frog toad tadpole newt
salamander axolotl whale orca dolphin porpoise narwhal walrus manatee shark stingray eel goldfish salmon trout carp
catfish swordfish piranha seahorse octopus squid jellyfish starfish crab lobster shrimp clam oyster snail slug worm
leech ant bee bumblebee wasp hornet beetle ladybug ladybird butterfly moth caterpillar dragonfly firefly grasshopper
locust cockroach termite mosquito flea gnat maggot larva spider tarantula scorpion centipede dinosaur mammoth cub paw
claw hoof tail fur furry feather beak snout muzzle whisker tusk antler mane fang fin gill tentacle talon flipper udder
herd flock swarm nest burrow hive beehive kennel aquarium aviary zoo zookeeper vet veterinarian zoology safari pigsty
leash birdcage bark woof meow miaow purr growl roar howl hiss moo oink neigh baa bleat quack cluck chirp squawk croak
gallop slither graze hibernate peck wag pounce hatch endangered extinct species habitat neuter catnip kibble
birdwatching guinea_pig polar_bear sea_lion german_shepherd lassie snoopy garfield bambi dumbo simba nemo scooby peta
rspca wwf crufts mice geese wolves bat chinchilla tapir wolverine groundhog aardwolf mackerel herring barnacle earthworm

[animals weak]
wild tame stray breed feed hunt hunter fishing bite sting scratch lick sniff fetch sit fly swim crawl hop leap trot ride
buzz tweet migrate mate adopt rescue cage collar lead saddle stable barn farm farmer ranch shepherd pasture jungle
forest ocean pond den pack pride litter egg wing horn shell scale trunk stripe spot wool hay bone web venom seal bug
cricket crane swallow ram tick kiwi fluffy cute fierce loyal circus shelter trap bait groom perch

[love]
love lover beloved loving lovable lovesick lovestruck lovebird lovey-dovey romance romantic romantically adore adoration
cherish affection affectionate passion passionate desire lust devotion devoted infatuation infatuated smitten besotted
enamored enamoured crush attraction attracted flirt flirty flirtation flirtatious seduce seduction seductive woo
courtship swoon yearn longing kiss kisser smooch snog hug cuddle snuggle embrace caress canoodle nuzzle hickey heart
heartbreak heartbroken heartache heartbreaker heartthrob brokenhearted sweetheart sweetie darling honey babe bae dearest
cutie hubby wifey missus boyfriend girlfriend fiancé fiancée fiance fiancee husband wife spouse soulmate couple suitor
admirer beau mistress paramour ex ex-wife ex-husband ex-boyfriend ex-girlfriend bride groom bridegroom bridal bridesmaid
groomsman newlywed bachelor bachelorette date dating relationship propose proposal engagement engaged betrothed
betrothal marry married marriage remarry wed wedding wedlock matrimony marital nuptial vow elope elopement honeymoon
anniversary valentine valentines cupid bouquet serenade candlelit candlelight sonnet matchmaker matchmaking monogamy
monogamous polyamory faithful unfaithful fidelity infidelity adultery affair fling jealous jealousy breakup break-up
divorce jilt unrequited platonic intimacy intimate tenderness fondness amorous amour sensual sexy sex erotic foreplay
lovemaking aphrodisiac libido hookup rendezvous tryst situationship friendzone rizz simp ghosting heartfelt sweet-talk
smoochy soppy mushy doting dote idolize idolise endearment enchanted captivated irresistible alluring handsome gorgeous
hunk hottie charmer womanizer womaniser playboy philanderer two-timer cuckold homewrecker gigolo chivalry prenup dowry
altar confetti mistletoe locket xoxo romcom luv lovelorn loveless tinder bumble grindr eharmony okcupid romeo juliet
casanova aphrodite venus eros heathcliff darcy lothario guinevere lancelot isolde tristan don_juan prince_charming
romeo_and_juliet bonnie_and_clyde antony_and_cleopatra adam_and_eve jane_austen pride_and_prejudice wuthering_heights
the_notebook love_actually pretty_woman dirty_dancing notting_hill casablanca titanic bridget_jones bridgerton
love_island the_bachelor mills_and_boon kama_sutra gretna_green i_love_you i_do marry_me be_mine kiss_me miss_you
my_love my_dear true_love first_love puppy_love first_kiss first_date blind_date double_date date_night speed_dating
dating_app online_dating love_letter love_song love_story love_poem love_triangle love_affair love_life love_nest
love_bite love_potion in_love fall_in_love make_love make_out ask_out go_steady hook_up break_up split_up chat_up hit_on
pickup_line chat-up_line swipe_right hold_hands holding_hands french_kiss red_roses broken_heart head_over_heels
love_at_first_sight the_one other_half better_half significant_other soul_mate old_flame tie_the_knot pop_the_question
just_married best_man maid_of_honor maid_of_honour hen_party hen_do stag_do stag_night bachelor_party wedding_ring
engagement_ring diamond_ring wedding_dress wedding_cake first_dance slow_dance down_the_aisle happily_ever_after
till_death_do_us_part valentine's_day one-night_stand sweet_nothings pillow_talk secret_admirer childhood_sweetheart
long_distance star-crossed mr_right made_for_each_other perfect_match only_you forever_yours sugar_daddy toy_boy
friends_with_benefits third_wheel wingman cheater kissable huggable cuddly adoring lovingly passionately tenderly ardent
ardor ardour rekindle inseparable togetherness courting spooning loved-up sweetpea snookums honeybun dreamboat ladylove
kissing hugging flirting loved ex-lover dearly admire marriage_proposal wedding_day wedding_night wedding_bells
honeymooner romantic_dinner love_you love_note lovey unlovable cupid's_arrow heart-shaped sweetie_pie my_heart
get_married get_engaged going_out heartstrings saucy steamy sultry coquette cheat_on stood_up break_my_heart

[love weak]
like fancy want need miss feel feeling emotion care trust promise commit commitment forever always together eternal dear
baby sweet cute pretty beautiful lovely attractive charming charm tender gentle fond warm loyal partner single lonely
alone match chemistry spark flame butterflies blush wink smile gaze sigh whisper touch hold lips rose flower chocolate
ring diamond gift letter poem candle moonlight sunset dinner dance bed cheat dump betray reject forgive apologize
separate tears cry hurt happy bliss soul destiny meet friend friendship angel treasure obsessed aisle veil paris

[work]
work job career occupation profession professional employment employ employee employer unemployed unemployment jobless
worker coworker co-worker colleague workmate boss manager management supervisor foreman executive ceo cfo chairman staff
personnel workforce intern internship apprentice apprenticeship trainee temp freelance freelancer contractor consultant
entrepreneur businessman businesswoman workaholic office workplace workshop workstation cubicle boardroom headquarters
factory warehouse company corporation corporate business startup enterprise industry department hire recruit recruiter
recruitment headhunter interview interviewer applicant vacancy resume résumé cv onboarding promotion promote demote
demotion resign resignation retire retirement layoff redundancy redundant dismissal fired sacked furlough severance
outsource downsize salary wage paycheck paycheque payslip payday payroll bonus pension perk overtime shift rota roster
timesheet workday workweek workload workflow deadline meeting conference presentation memo agenda spreadsheet paperwork
email invoice client customer task project teamwork productivity productive appraisal kpi networking brainstorm delegate
micromanage multitask overwork overworked underpaid burnout commute commuter labor labour laborer labourer toil union
picket sabbatical part-time full-time self-employed blue-collar white-collar hardworking hard-working nine-to-five
telework wfh hr desk briefcase stapler photocopier lanyard hardhat overalls accountant actuary administrator analyst
architect assistant attorney auditor baker banker barber barista barrister bartender blacksmith bookkeeper bricklayer
builder butcher caretaker carpenter cashier chauffeur chef cleaner clerk courier craftsman decorator dentist designer
developer electrician engineer estate_agent farmer firefighter fireman fisherman florist gardener hairdresser handyman
housekeeper janitor journalist lawyer librarian lifeguard locksmith lumberjack machinist maid mailman mechanic miner
nanny nurse operator paralegal pharmacist plasterer plumber policeman porter postman programmer realtor receptionist
reporter roofer salesman saleswoman salesperson secretary shopkeeper solicitor surveyor tailor technician tradesman
translator trucker typist undertaker waiter waitress welder gaffer sparky navvy skive moonlighting dole linkedin
glassdoor powerpoint excel dilbert the_office human_resources job_interview job_offer cover_letter pay_rise pay_raise
minimum_wage sick_leave sick_day annual_leave maternity_leave day_off time_off lunch_break coffee_break tea_break
night_shift day_job dream_job side_hustle clock_in clock_out lay_off laid_off get_fired on_strike trade_union
work_from_home remote_work out_of_office business_trip business_card conference_call zoom_call water_cooler
filing_cabinet rat_race daily_grind glass_ceiling corner_office head_office line_manager team_building
performance_review assembly_line construction_site nine_to_five job_centre labor_day quiet_quitting casual_friday
hand_in_notice two_weeks_notice health_and_safety call_center call_centre breadwinner coworking jobseeker jobsworth
managerial clerical vocational vocation subordinate stakeholder shareholder merger marketing sales logistics admin quota
deliverable synergy outsourcing staffing staffer understaffed overstaffed unionize walkout whistleblower probation
traineeship livelihood workman workbench worksite shopfloor stockroom mailroom breakroom supervise manufacture
manufacturer supplier negotiate contract headcount handover coordinator working occupational employable unemployable
jobbing workwear workspace work_ethic work_experience hard_work career_path job_hunting job_title job_security
staff_meeting office_party open-plan hot-desking pink_slip p45 w-2 piecework shiftwork bureau proprietor superintendent
foreperson stonemason bookbinder shoemaker dockworker steelworker postal_worker social_worker bus_driver taxi_driver
shop_assistant project_manager copywriter bellboy doorman binman caterer

[work weak]
fire sack quit raise pay earn income busy tired stress schedule report file folder document print printer computer
laptop phone call team leader chief director head partner owner firm agency trade service position role post duty skill
experience qualification apply application reference training mentor manage organize organise plan strategy target
budget profit deal sell build fix repair deliver tool uniform suit tie badge break strike monday friday weekend hour
late early lazy effort ambition success doctor teacher driver pilot officer agent shop store slack zoom notice leave
grind graft hustle

[school]
school schooling schoolboy schoolgirl schoolchild schoolkid schoolmate schoolteacher schoolwork schoolbag schoolyard
schoolhouse preschool kindergarten nursery elementary college university uni academy academic academia campus faculty
education educate educational educator teach teacher learn learner study student pupil classmate classroom class lesson
lecture lecturer professor prof tutor tutorial tuition instructor principal headmaster headmistress headteacher dean
prefect scholar scholarship bursary freshman fresher sophomore undergraduate undergrad postgraduate postgrad graduate
grad graduation alumnus alumni valedictorian dropout truant truancy homework coursework assignment essay thesis
dissertation worksheet workbook textbook notebook handout flashcard syllabus curriculum timetable semester seminar exam
examination test quiz midterm finals resit retake revise revision cram memorize memorise recite flunk grade grader gpa
transcript diploma degree doctorate phd mba gcse a-level sats baccalaureate enroll enrol enrollment enrolment attendance
detention expel expulsion suspension recess playtime playground assembly homeroom cafeteria canteen library librarian
auditorium gymnasium staffroom dorm dormitory locker desk blackboard chalkboard whiteboard chalk pencil pen crayon
eraser sharpener ruler protractor calculator highlighter binder backpack satchel lunchbox dictionary encyclopedia abacus
math maths mathematics arithmetic algebra geometry calculus trigonometry fraction equation multiplication subtraction
multiply subtract decimal science biology chemistry physics geography literature grammar spelling vocabulary alphabet
handwriting cursive phonics literacy numeracy punctuation noun verb adjective pronoun adverb paragraph algebraic
humanities philosophy economics sociology civics pe prom homecoming yearbook fraternity sorority frat cheerleader jock
nerd swot bully bullying dunce bookworm studious plagiarism plagiarize plagiarise invigilator proctor examiner
extracurricular elective homeschool hooky tardy half-term mortarboard pedagogy scholastic polytechnic pta ofsted harvard
yale princeton stanford oxford cambridge oxbridge eton mit ucla berkeley cornell hogwarts montessori duolingo crayola
pythagoras matilda grange_hill high_school middle_school primary_school secondary_school grammar_school boarding_school
public_school private_school summer_school night_school law_school sixth_form first_grade ivy_league report_card
school_bus school_trip field_trip school_run school_uniform school_dinner packed_lunch dinner_lady lollipop_lady
head_boy head_girl head_teacher substitute_teacher supply_teacher teacher's_pet class_clown pop_quiz spelling_bee
science_fair sports_day show_and_tell parents'_evening roll_call pencil_case exercise_book times_table long_division
periodic_table multiple_choice gold_star straight_a's honor_roll hall_pass study_hall student_loan spring_break
summer_break snow_day back_to_school drop_out skip_class play_truant bunk_off cheat_sheet extra_credit top_marks
full_marks mock_exam final_exam entrance_exam oral_exam book_report term_paper group_project lecture_hall alma_mater
cap_and_gown master's_degree bachelor's_degree physical_education home_economics social_studies bunsen_burner
dead_poets_society high_school_musical school_of_rock mean_girls abc afterschool after-school classwork coed collegiate
matriculate matriculation prerequisite remedial schoolmaster schoolroom schoolbook tutoring textbooks notepad felt-tip
glue_stick sticky_note jotter logarithm theorem quadratic numerator denominator conjugate dictation bibliography
footnote teaching learning studying schoolday school_year school_play school_report school_nurse school_holidays
middle-schooler preschooler kindergartner teaching_assistant guidance_counselor study_group exam_results freshers'_week
student_union driving_school grad_school med_school community_college open_day playschool primer addition division
gradebook marking ucas o-level btec salutatorian upperclassman classmates hopscotch misspell

[school weak]
read write count add divide spell draw copy cheat pass fail mark score answer question problem solve explain understand
remember know knowledge smart clever bright genius stupid subject course term period break bell book page chapter paper
note project presentation research lab laboratory experiment history english french spanish latin art music drama gym
uniform blazer bus child kid junior senior primary secondary major master bachelor credit absent late register rule
discipline punish suspend attend practice exercise sum number letter glue scissors marker rubber compass globe hall
corridor sir miss counselor

[politics]
politics political politician government govern governor governance president presidency presidential senator senate
congress congressman congresswoman congressional parliament parliamentary mp minister ministry chancellor premier mayor
councillor councilor council cabinet lawmaker legislator legislature legislation legislate statesman diplomat diplomacy
diplomatic ambassador embassy envoy dictator dictatorship tyrant tyranny autocrat oligarch regime junta monarchy
republic democracy democratic democrat republican conservative liberal tory labour libertarian socialist socialism
communist communism capitalism capitalist fascist fascism marxist marxism anarchist anarchy nationalist nationalism
populist populism progressive centrist leftist left-wing right-wing far-right far-left authoritarian totalitarian
ideology partisan bipartisan elect election electoral electorate reelect re-elect reelection by-election vote voter
ballot poll polling pollster referendum plebiscite caucus primaries midterms candidate candidacy nominee incumbent
campaign campaigner canvass manifesto slogan hustings constituency constituent turnout landslide recount gerrymander
gerrymandering suffrage suffragette inauguration inaugurate mandate coalition opposition backbencher frontbench
filibuster veto impeach impeachment amendment constitution constitutional unconstitutional policy reform repeal ratify
decree referenda lobbyist lobbying activist activism protest protester demonstrator petition boycott dissident
revolution coup propaganda censorship corruption corrupt bribery sleaze cronyism bureaucracy bureaucrat federal
sovereignty devolution independence immigration deportation asylum citizenship sanction embargo tariff treaty
geopolitics austerity taxation taxpayer welfare privatize privatise nationalize nationalise deregulation debate pundit
spokesperson whistleblower patriot patriotism feminism woke brexit brexiteer remainer maga gop snp ukip nato eu un potus
watergate partygate obamacare westminster whitehall holyrood stormont capitol pentagon kremlin washington brussels trump
biden obama clinton hillary bush reagan nixon kennedy jfk lincoln roosevelt eisenhower truman carter kamala sanders
pelosi vance desantis mcconnell churchill thatcher blair cameron boris sunak starmer truss corbyn farage sturgeon attlee
putin zelensky macron merkel trudeau modi netanyahu erdogan orban meloni milei lula bolsonaro maduro castro mandela
gandhi stalin lenin marx mao hitler mussolini gorbachev machiavelli xi_jinping kim_jong_un boris_johnson theresa_may
donald_trump joe_biden prime_minister vice_president first_lady head_of_state secretary_of_state home_secretary
foreign_secretary attorney_general white_house oval_office downing_street number_ten capitol_hill house_of_commons
house_of_lords supreme_court united_nations european_union city_hall town_hall lib_dem green_party labour_party
general_election polling_station ballot_box exit_poll swing_state electoral_college running_mate spin_doctor
civil_rights human_rights free_speech foreign_policy public_office run_for_office state_of_the_union executive_order
fake_news no_confidence hung_parliament shadow_cabinet civil_servant civil_service press_conference approval_rating
gun_control yes_we_can house_of_cards the_west_wing yes_minister question_time left_wing right_wing neoliberal
liberalism conservatism separatist secession unionist gubernatorial mayoral ministerial legislative judiciary municipal
quorum abstain disenfranchise demagogue despot plutocracy theocracy oligarchy politburo insurrection statecraft
policymaker officeholder apolitical voting elected electioneering electable unelected election_day postal_vote
popular_vote political_party party_leader attack_ad campaign_trail term_limit member_of_parliament labor_party tea_party
deep_state red_tape welfare_state leftie lefty right-winger left-winger trumpism thatcherism thatcherite blairite
eurosceptic monarchist royalist secularism isolationism protectionism imperialism extremist reactionary grassroots
alderman commissioner consulate politico superpower statehouse statute bicameral delegation romney newsom gordon_brown
john_major

[politics weak]
party leader leadership power state nation national country public people citizen law bill act rule ruler tax budget
economy speech speaker promise lie liar scandal resign rally march riot strike union movement left right radical
moderate independent majority minority seat house chamber office term official administration authority assembly
committee summit delegate representative secretary king queen crown royal flag border freedom liberty justice equality
rights peace war crisis ban abolish appoint nominate negotiate support oppose win bribe lobby whip spin agenda platform
issue court judge media press refugee

[health]
health healthy unhealthy healthcare medicine medical medic medication medicate doctor doc nurse surgeon physician gp
dentist pharmacist paramedic midwife therapist psychiatrist psychologist pediatrician paediatrician cardiologist
dermatologist oncologist neurologist gynecologist gynaecologist optician physio physiotherapy chiropractor nutritionist
dietitian patient hospital clinic pharmacy chemist drugstore infirmary hospice ward icu ambulance stretcher wheelchair
crutch bandage band-aid splint sling gauze syringe stethoscope thermometer scalpel inhaler pacemaker ventilator
defibrillator catheter surgery surgical transplant transfusion amputate biopsy x-ray mri ultrasound checkup check-up
diagnosis diagnose prognosis symptom treatment therapy chemotherapy chemo dialysis rehab cure heal recover recovery
remedy relapse remission prescription prescribe dose dosage overdose pill capsule ointment antibiotic painkiller
antidepressant antiseptic antidote anesthesia anaesthetic aspirin ibuprofen paracetamol tylenol advil penicillin insulin
morphine steroid placebo vitamin vaccine vaccinate vaccination injection inject jab immune immunity antibody quarantine
pandemic epidemic outbreak contagious infectious infection infect virus bacteria germ sick sickness ill illness unwell
poorly disease ailment disorder syndrome chronic pain painful ache headache migraine toothache stomachache backache
earache fever feverish cough sneeze sniffle vomit puke nausea nauseous queasy dizzy diarrhea diarrhoea constipation
indigestion heartburn rash itch itchy swelling swollen inflammation sore bruise blister wound scar bleed injury injure
fracture sprain concussion cramp seizure coma allergy allergic asthma cancer tumor tumour leukemia diabetes diabetic flu
influenza covid coronavirus pneumonia bronchitis tonsillitis appendicitis arthritis hepatitis meningitis measles mumps
chickenpox smallpox malaria cholera polio rabies tetanus tuberculosis ebola hiv herpes eczema acne ulcer hernia anemia
anaemia epilepsy dementia alzheimer's parkinson's autism adhd depression anxiety insomnia obesity obese overweight
anorexia addiction hypertension cholesterol paralysis disability pregnant pregnancy menopause blood lung liver kidney
stomach intestine bowel bladder pancreas thyroid artery vein muscle spine tendon ligament tonsil appendix hormone pulse
heartbeat cardiac dental cavity floss hygiene sanitizer sanitiser disinfect nutrition nutritious diet calorie protein
metabolism exercise workout fitness cardio yoga meditation wellness wellbeing detox acupuncture homeopathy nhs cdc
medicare medicaid pfizer hippocrates pasteur fauci cpr florence_nightingale red_cross grey's_anatomy first_aid
heart_attack blood_pressure blood_test sore_throat runny_nose hay_fever food_poisoning broken_leg broken_arm side_effect
mental_health intensive_care emergency_room waiting_room operating_room get_well get_well_soon under_the_weather
lose_weight quit_smoking face_mask flu_shot cough_syrup common_cold immune_system hospitalize hospitalise clinical
outpatient triage stitches sedative laxative lozenge phlegm wheeze nosebleed sunburn dehydrated fatigue malnutrition
hypochondriac orthodontist radiology anatomy cyst abscess wart scab sepsis aneurysm gout vertigo healing vomiting
coughing bleeding nursing medicinal pharmaceutical sickly bedridden convalesce convalescent recuperate immunize immunise
inoculate booster anesthetist anaesthetist osteopath podiatrist urologist mammogram colonoscopy ecg antihistamine
antacid probiotic osteoporosis psoriasis shingles laryngitis sinus mucus hiccup bipolar schizophrenia ptsd dislocate
numb limp unconscious resuscitate bedpan scrubs heart_disease heart_rate blood_sugar health_insurance root_canal

[health weak]
body heart brain bone skin head eye ear nose throat tooth chest back knee ankle arm leg foot hip nerve organ cell hurt
suffer cold temperature faint weak tired pale stress sleep rest relax breathe breath oxygen fit fat thin weight gym run
walk jog stretch massage drug tablet needle shot scan test operate operation treat care emergency accident appointment
insurance mask cast plaster stitch burn cut broken stroke attack condition terminal fatal die death survive birth smoke
smoking alcohol sugar vegetable wash clean well better blind deaf mental physical donor supplement aids

[technology]
technology tech technological techie high-tech computer computing laptop desktop pc tablet smartphone phone cellphone
telephone smartwatch gadget gizmo device electronic electronics digital hardware software firmware app internet online
offline website webpage web browser email e-mail inbox spam wifi wi-fi bluetooth broadband ethernet modem router hotspot
server database network wireless download upload install uninstall reboot restart update upgrade login logout password
username hack hacker malware spyware ransomware antivirus firewall phishing encrypt encryption cyber cybersecurity
cyberspace code coder coding programmer programming developer debug compiler algorithm data byte kilobyte megabyte
gigabyte terabyte binary pixel bandwidth processor cpu gpu microchip motherboard semiconductor transistor circuit
silicon sensor keyboard touchscreen touchpad trackpad cursor monitor printer scanner webcam headset headphones earbuds
joystick console charger battery usb hdmi ssd dongle adapter robot robotic robotics android cyborg drone automation
automate ai chatbot bot deepfake hologram virtual vr metaverse laser satellite gps satnav radar rocket spacecraft
nanotechnology biotech engineer engineering invention inventor innovation prototype machine startup blockchain bitcoin
crypto cryptocurrency nft streaming livestream podcast blog blogger vlog selfie emoji meme gif hashtag tweet retweet
texting sms voicemail ringtone notification screenshot screensaver scroll swipe click sync backup glitch lag buffering
interface url html css javascript sql linux unix pdf jpeg api spreadsheet hyperlink captcha plugin widget videogame
gamer gaming esports google microsoft iphone ipad ipod imac macbook airpods ios samsung nokia motorola huawei xiaomi
sony intel nvidia amd ibm dell lenovo cisco adobe photoshop facebook instagram twitter tiktok snapchat whatsapp youtube
reddit linkedin skype facetime gmail yahoo firefox wikipedia github ebay paypal netflix spotify uber tesla spacex nasa
openai chatgpt siri alexa kindle fitbit roomba xbox playstation nintendo wii atari minecraft fortnite zuckerberg musk
elon bezos wozniak turing edison lovelace babbage steve_jobs bill_gates tim_cook silicon_valley artificial_intelligence
machine_learning virtual_reality social_media search_engine operating_system hard_drive flash_drive floppy_disk
memory_card sim_card qr_code video_game video_call text_message mobile_phone cell_phone smart_home electric_car
solar_panel self-driving driverless tech_support help_desk log_in log_out sign_in blue_screen big_data open_source
source_code dark_web world_wide_web data_center data_centre airplane_mode screen_time copy_paste neural_network
fiber_optic fibre_optic 3d_printer 5g supercomputer mainframe microprocessor calculator pager fax dial-up unplug
recharge rechargeable autocorrect spellcheck bitrate megapixel vpn wearable biometric barcode e-book ebook e-commerce
homepage toolbar filename keystroke sysadmin webmaster geek quantum computerize digitize digitise user-friendly cordless
electricity electrical voltage transmitter antenna telecom touch-screen simulator simulation overclock hacking debugging
uploading downloading gadgetry programmable app_store web_page web_design cloud_computing voice_assistant
facial_recognition augmented_reality fingerprint_scanner power_bank ctrl backspace spacebar taskbar unzip dropbox
discord twitch pinterest myspace blackberry commodore arduino raspberry_pi gopro oled lcd playlist autopilot
firmware_update backend frontend metadata dataset troubleshoot configure cache domain hi-tech technician microcomputer
telecommunications

[technology weak]
screen mouse key button cable wire plug socket switch power charge signal connect connection link file folder save
delete copy paste print type text message call chat post share search stream video camera photo memory storage disk
drive chip card cloud program system platform user account profile setting error bug crash freeze virus cookie window
windows apple amazon meta zoom java python chrome mobile smart remote automatic electric engine motor tool invent design
modern future science lab load process scan viral troll follower avatar icon menu tab ram analog radio television

[history]
history historic historical historian prehistoric ancient antiquity medieval mediaeval century millennium era epoch
dynasty empire emperor empress imperial kingdom monarch monarchy king queen pharaoh tsar czar sultan kaiser shogun reign
throne coronation abdicate knight squire serf peasant feudal feudalism vassal nobleman aristocracy castle fortress moat
drawbridge joust chivalry armor armour chainmail sword catapult musket cannon bayonet chariot galleon longship cavalry
legion centurion gladiator samurai viking crusade crusader templar conquistador conquer conquest conqueror invasion
invade siege battle battlefield war wartime warrior trench armistice treaty revolution revolutionary rebellion revolt
uprising guillotine behead colony colonial colonist colonize colonise colonialism settler pilgrim pioneer slavery slave
abolition abolitionist emancipation segregation apartheid suffragette holocaust nazi blitz d-day prohibition renaissance
reformation enlightenment inquisition plague civilization civilisation archaeology archeology archaeologist artifact
artefact relic ruins excavation museum archive chronicle manuscript parchment papyrus hieroglyph hieroglyphics cuneiform
pyramid sphinx mummy sarcophagus tomb monument heritage ancestor caveman neanderthal neolithic paleolithic roman spartan
athenian trojan aztec inca maya mayan egyptian persian babylonian sumerian phoenician mongol ottoman byzantine saxon
anglo-saxon norman celt gaul hun barbarian druid tudor stuart plantagenet victorian edwardian elizabethan georgian
jacobite puritan confederate confederacy redcoat bolshevik soviet ussr prussia habsburg romanov medici ming rome sparta
troy babylon mesopotamia carthage pompeii constantinople persia byzantium stonehenge colosseum acropolis parthenon
versailles bastille waterloo trafalgar hastings agincourt gettysburg alamo normandy dunkirk somme verdun stalingrad
hiroshima nagasaki auschwitz chernobyl yalta mayflower armada titanic hindenburg sputnik watergate caesar augustus nero
caligula cleopatra tutankhamun ramses nefertiti hannibal spartacus attila genghis charlemagne boudica saladin napoleon
bonaparte wellington nelson cromwell boleyn columbus magellan cortés montezuma pocahontas lincoln jefferson washington
franklin roosevelt churchill hitler stalin lenin trotsky mussolini mao gandhi mandela bismarck rasputin robespierre
bolívar socrates plato aristotle homer herodotus confucius galileo copernicus newton darwin gutenberg shakespeare
michelangelo da_vinci tubman earhart blackbeard julius_caesar alexander_the_great genghis_khan joan_of_arc henry_viii
anne_boleyn queen_victoria william_the_conqueror king_arthur marie_antoinette marco_polo guy_fawkes anne_frank
rosa_parks martin_luther martin_luther_king abraham_lincoln george_washington stone_age bronze_age iron_age ice_age
middle_ages dark_ages world_war great_war cold_war civil_war vietnam_war trojan_horse roman_empire british_empire
ancient_egypt ancient_greece french_revolution industrial_revolution great_depression black_death magna_carta
berlin_wall iron_curtain pearl_harbor boston_tea_party gunpowder_plot wild_west gold_rush silk_road moon_landing
founding_fathers declaration_of_independence rosetta_stone hadrian's_wall great_fire wars_of_the_roses new_world ww1 ww2
wwi wwii bygone olden yesteryear postwar prewar antebellum bicentennial centenary reenactment toga aqueduct amphitheatre
gunpowder historically historic_site civil_rights ancient_rome roman_numerals holy_grail round_table robin_hood
richard_iii elizabeth_i louis_xiv catherine_the_great ivan_the_terrible mark_antony brutus pericles leonidas xerxes
constantine marcus_aurelius che_guevara sitting_bull geronimo custer paul_revere francis_drake captain_cook bayeux
domesday thermopylae culloden gallipoli vandal visigoth hittite assyrian etruscan minoan apache musketeer crossbow
longbow trebuchet jousting minstrel gestapo reich raj

[history weak]
past old age year decade date ago former early origin tradition legend myth antique vintage classical timeline period
event remember memory memorial anniversary record document scroll discover discovery explorer expedition found founder
rule ruler royal crown prince princess duke lord baron noble palace temple cathedral statue tower pope monk army soldier
general navy fleet fight defeat victory surrender retreat ally enemy peace independence freedom execute assassinate
assassination treason exile tribe pirate cowboy shield spear arrow fossil dinosaur greek greece egypt latin famine
veteran hero fall victoria kennedy

[nature]
nature natural weather climate environment ecosystem ecology wilderness wildlife countryside landscape scenery outdoors
flora fauna biodiversity habitat conservation rain rainy rainfall raindrop rainstorm rainbow drizzle downpour sleet hail
hailstone snow snowy snowfall snowflake snowstorm snowdrift blizzard slush frost frosty ice icy icicle freeze freezing
thaw dew fog foggy mist misty haze hazy smog cloud cloudy overcast cumulus cirrus sky sun sunny sunshine sunlight
sunrise sunset sunbeam dawn dusk twilight moon moonlight eclipse aurora wind windy breeze breezy gust gale blustery
storm stormy thunder thunderstorm thunderbolt lightning tempest squall hurricane tornado twister typhoon cyclone monsoon
whirlwind sandstorm flood drought heatwave wildfire earthquake quake tremor tsunami avalanche landslide mudslide volcano
volcanic lava magma erupt eruption geyser humid humidity muggy chilly nippy balmy sweltering scorching arid tropical
arctic polar temperate temperature celsius fahrenheit forecast meteorology meteorologist weatherman barometer
precipitation umbrella brolly puddle summer autumn winter wintry springtime solstice equinox mountain hill peak summit
ridge cliff valley canyon gorge ravine cave cavern plateau prairie meadow grassland savanna savannah tundra desert dune
oasis moor heath glen marsh swamp bog wetland forest rainforest woods woodland jungle grove thicket glade river stream
creek brook waterfall rapids lake pond lagoon estuary ocean sea seashore shore coast coastline beach bay cove fjord
island reef coral tide wave glacier iceberg boulder pebble sand soil mud earth horizon tree oak pine maple birch willow
elm beech cedar fir spruce redwood sequoia sycamore yew eucalyptus palm bamboo cactus bush shrub hedge hedgerow fern
moss lichen ivy vine grass weed nettle thistle clover heather bramble seaweed algae fungus mushroom toadstool plant leaf
foliage twig branch acorn pinecone conker seed seedling sapling sprout bud bloom blossom flower wildflower petal pollen
pollinate nectar thorn rose daisy tulip daffodil lily orchid sunflower dandelion poppy bluebell buttercup lavender
violet snowdrop primrose lotus garden botany botanical photosynthesis evergreen deciduous vegetation greenery lush leafy
erosion deforestation pollution ozone atmosphere everest himalayas alps andes rockies sahara amazon nile mississippi
thames niagara yosemite yellowstone serengeti everglades pacific atlantic antarctica vesuvius etna kilimanjaro snowdonia
greenpeace attenborough mother_nature global_warming climate_change northern_lights national_park grand_canyon
great_barrier_reef lake_district el_niño heat_wave cold_snap cold_front flash_flood black_ice met_office indian_summer
blue_sky full_moon shooting_star milky_way raining_cats_and_dogs bucketing_down cloudburst deluge torrential drizzly
showery thundery cloudless windswept snowcapped permafrost undergrowth canopy mangrove hillside mountainside riverbank
seabed starry starlight daybreak nightfall moonlit sunlit rainwater snowman snowball windchill raining snowing hailing
sleeting flooding blooming rainwear raincoat raincloud thundercloud thunderclap snowfield hoarfrost gusty sultry
heatstroke weatherproof weather_forecast weather_report ozone_layer sea_level sea_breeze rainy_day sunny_day foothill
highland lowland peninsula archipelago mountain_range riverside lakeside treetop birdsong hawthorn holly poplar

[nature weak]
hot cold warm cool wet dry damp mild heat chill shower pour blow shine melt soak drench shiver degree season spring fall
clear bright dark grey gray green blue calm wild fresh air water fire land ground field rock stone root trunk bark wood
log grow harvest farm park trail path hike camp climb outside shade shadow star planet world flow current surf bird
animal insect bee butterfly deer bear wolf fish nest organic recycle carbon energy solar pressure coat boots north south
morning night view

[family]
family familial relative kin kinship kinfolk parent parental parenting parenthood mother mom mum mommy mummy mama momma
mam mammy ma father dad daddy papa pa motherhood fatherhood motherly fatherly maternal paternal maternity paternity son
daughter child children kid kiddo baby newborn infant toddler offspring firstborn sibling brother sister bro sis
brotherly sisterly twin triplet quadruplet grandparent grandmother grandma granny gran grannie nan nana nanna
grandfather grandpa granddad grandad gramps grampa grandchild grandkid grandson granddaughter great-grandmother
great-grandfather great-grandma great-grandpa great-grandparent great-grandchild great-aunt great-uncle uncle aunt
auntie aunty cousin nephew niece husband wife spouse hubby missus in-law in-laws mother-in-law father-in-law
sister-in-law brother-in-law son-in-law daughter-in-law stepmother stepmom stepmum stepfather stepdad stepson
stepdaughter stepchild stepbrother stepsister stepparent stepfamily half-brother half-sister godmother godfather
godparent godson goddaughter godchild guardian orphan orphanage widow widower heir heiress ancestor ancestry ancestral
descendant forefather forebear lineage bloodline genealogy pedigree dynasty clan matriarch patriarch household housewife
househusband homemaker breadwinner surname heirloom inherit inheritance hereditary disown disinherit estranged adopt
adoption adoptive foster custody alimony divorce marriage marry married remarry wedding pregnant pregnancy childbirth
birth childhood childcare daycare upbringing babysit babysitter nanny breastfeed diaper nappy crib cot cradle stroller
pram pushchair pacifier highchair playpen lullaby bedtime christening baptism reunion thanksgiving birthday anniversary
folks bairn youngster teenager eldest youngest surrogate nepotism filial fraternal sonny junior mumsy grandmama
grandpapa meemaw papaw stepkid grandbaby kinsman progeny brood family_tree family_reunion family_dinner family_photo
family_album family_values family_business family_name family_man family_holiday family_vacation family_car family_feud
family_secret nuclear_family extended_family blended_family royal_family single_mom single_mum single_dad single_parent
only_child middle_child big_brother big_sister little_brother little_sister baby_brother baby_sister older_brother
older_sister younger_brother younger_sister twin_brother twin_sister identical_twins first_cousin second_cousin
distant_cousin next_of_kin black_sheep flesh_and_blood blood_relative maiden_name last_name old_man mother's_day
father's_day mothering_sunday baby_shower gender_reveal give_birth bring_up grow_up empty_nest sibling_rivalry
child_support foster_care foster_parent birth_mother birth_certificate stay-at-home soccer_mom dad_joke mama's_boy
mummy's_boy daddy's_girl like_father_like_son chip_off_the_old_block runs_in_the_family take_after hand-me-down
pocket_money sunday_roast sunday_lunch christmas_dinner home_sweet_home bedtime_story school_run generation_gap
loved_ones nearest_and_dearest the_simpsons simpsons addams_family modern_family family_guy brady_bunch waltons
kardashians flintstones incredibles weasleys little_women full_house the_parent_trap meet_the_parents we_are_family
mom_and_dad mum_and_dad husband_and_wife wife_and_kids bar_mitzvah bat_mitzvah first_steps first_words baby_boy
baby_girl new_baby au_pair co-parent childless childminder motherless fatherless grandniece grandnephew great-grandson
great-granddaughter ex-wife ex-husband newlywed matrimony parentage relatives parents generation minivan homestead
namesake teething potty bassinet onesie tantrum grounded curfew mothering fathering grandparents grandchildren siblings
twins stepsibling half-sibling great-niece great-nephew grandaunt granduncle kinswoman kinsfolk family_home family_life
family_member family_gathering family_portrait family_history family_ties family_friend family_doctor family_recipe
happy_family close-knit baby_sitter kid_brother kid_sister big_bro little_sis eldest_son youngest_child foster_child
adopted_son love_child prodigal_son mother_and_child father_and_son father_figure mother_hen golden_child
wedding_anniversary birthday_party homecoming brotherhood sisterhood matriarchal patriarchal maternity_leave
paternity_test newlyweds kiddie sprog nipper tot

[family weak]
home house love care raise nurture born expect boy girl teen adult elder elderly old young little older younger name
relation related relationship bond together gather gathering visit hug kiss scold spoil punish argue quarrel fight chore
allowance dinner table kitchen garden yard holiday christmas easter picnic party gift photo album tradition roots blood
gene dna resemble will estate funeral couple partner bride groom pet dog toy play protect support proud pop pops tribe
dummy bottle neighbor neighbour

[money]
money cash coin banknote currency dollar buck cent penny pence dime nickel pound quid fiver tenner sterling euro yen
yuan peso rupee ruble rouble franc lira shilling dosh moolah greenback wallet purse billfold piggybank bank banker
banking atm cashpoint cashier teller vault deposit withdraw withdrawal overdraft overdrawn savings cheque checkbook
chequebook debit credit loan lend lender borrow borrower owe debt debtor creditor iou mortgage remortgage repay
repayment installment instalment arrears bankrupt bankruptcy insolvent foreclosure bailout bailiff pay payment payday
paycheck paycheque payslip payroll payout prepaid unpaid salary wage income earn earnings revenue profit profitable
bonus pension allowance stipend royalties commission dividend annuity spend spending spender buy buyer sell seller
purchase price pricey priceless overpriced cost costly expense expensive inexpensive cheap afford affordable bargain
discount refund rebate cashback coupon voucher receipt invoice bill fee fare toll rent surcharge tax taxation taxpayer
taxman vat irs hmrc audit auditor accountant accounting bookkeeping ledger budget finance financial financially
financier fiscal monetary economy economic economics economist inflation deflation recession deficit surplus gdp
austerity subsidy tariff invest investment investor shareholder stockbroker broker trader stocks portfolio equity asset
fund funding fundraiser crowdfunding capitalism capitalist insurance wealth wealthy rich riches affluent prosperous
prosperity fortune millionaire billionaire trillionaire million billion tycoon mogul magnate minted loaded poor poverty
broke skint penniless destitute pauper beggar thrifty frugal stingy miser miserly cheapskate skinflint tightwad
spendthrift splurge squander greed greedy lucrative valuable luxury treasure treasury treasurer gold bullion jackpot
lottery lotto casino gamble gambler bet wager winnings windfall inheritance alimony donate donation charity
philanthropist bribe ransom embezzle embezzlement launder counterfeit fraud scam swindle heist extortion pawn pawnshop
auction haggle barter checkout transaction contactless bitcoin crypto cryptocurrency ethereum paypal venmo mastercard
amex barclays hsbc lloyds natwest citibank jpmorgan nasdaq ftse dow imf forbes rockefeller rothschild buffett bezos
madoff ponzi scrooge midas monopoly wall_street goldman_sachs fort_knox federal_reserve bank_of_england stock_market
stock_exchange hedge_fund credit_card debit_card credit_score bank_account piggy_bank interest_rate exchange_rate
pocket_money spare_change loose_change small_change nest_egg minimum_wage pay_rise pay_raise tax_return tax_haven
income_tax student_loan loan_shark down_payment direct_debit net_worth cash_flow cash_machine cash_register
cost_of_living in_the_red rip_off rip-off big_bucks filthy_rich get_rich make_ends_meet break_even go_dutch pay_off
pay_back save_up trust_fund black_friday bull_market bear_market real_estate gold_digger money_talks time_is_money
rags_to_riches overpay underpaid overcharge overspend moneybags moneylender monetize monetise reimburse remittance
liquidity collateral valuation markup cashless gratuity paid paying saving earning lending borrowing taxable tax-free
taxes finances funds pennies millions moneymaker moneybox high-priced half-price cut-price price_tag pay_cut pay_bills
bank_loan bank_robbery bank_statement savings_account life_savings lottery_ticket cost_a_fortune easy_money hard_cash
petty_cash hush_money cash_cow penny-pinching impoverished well-off hard-up deductible depreciation shareholding
underwriter remuneration extortionate fundraising

[money weak]
save change note check account balance interest rate charge tip fine free sale deal offer order shop shopping store
market trade business company stock share bond capital value worth amount sum total count number hundred thousand grand
quarter dough bread card safe pocket silver diamond jewel prize reward gift grant inherit will estate property landlord
lease steal rob robber robbery thief beg waste lose loss gain win raise cut crash boom crisis exchange transfer generous
tight mint till visa bid customer

[horror]
horror horrify horrifying horrific terror terrify terrifying terrorize terrorise scare scary scared fright frighten
frightening frightful fear fearsome afraid dread creepy spooky spook eerie sinister macabre ghastly ghoulish ghostly
grisly gruesome gory gore morbid uncanny ominous chilling spine-chilling bloodcurdling hair-raising nightmare
nightmarish petrified scream shriek shudder goosebumps ghost phantom specter spectre wraith apparition poltergeist
banshee ghoul zombie undead vampire vampiric werewolf lycanthrope mummy monster monstrous demon demonic devil satan
satanic lucifer beelzebub antichrist fiend witch witchcraft warlock coven hag necromancer goblin gremlin ogre bogeyman
boogeyman wendigo chupacabra succubus changeling doppelganger kraken gargoyle skeleton skull corpse cadaver coffin
casket grave graveyard gravestone gravedigger tombstone headstone tomb crypt cemetery catacomb mausoleum morgue mortuary
dungeon haunt haunted haunting possessed possession exorcism exorcist exorcise curse cursed hex voodoo occult seance
séance ouija pentagram paranormal supernatural omen evil hell hellish hellhound underworld damned doom unholy blood
bloody bloodthirsty bloodbath bloodstain bloodsucker fang cobweb cauldron murder murderer murderous killer slasher
psycho psychopath maniac stalker cannibal cannibalism massacre slaughter carnage torture mutilate dismember decapitate
behead disembowel strangle stab impale severed headless entrails chainsaw machete cleaver scythe noose gallows lurk
creak howl halloween jack-o'-lantern trick-or-treat jumpscare scarecrow reaper gothic dracula nosferatu frankenstein
igor jekyll hyde freddy krueger voorhees chucky pennywise annabelle leatherface ghostface pinhead hannibal lecter
slenderman babadook candyman beetlejuice cthulhu xenomorph mothman transylvania amityville salem lovecraft poe stoker
hitchcock romero craven karloff lugosi elvira buffy stephen_king edgar_allan_poe mary_shelley bram_stoker van_helsing
michael_myers norman_bates bates_motel jack_the_ripper sweeney_todd grim_reaper bloody_mary headless_horseman
sleepy_hollow elm_street friday_the_13th the_shining the_exorcist the_ring the_omen the_conjuring the_grudge the_thing
the_fly the_birds the_purge evil_dead blair_witch paranormal_activity pet_sematary rosemary's_baby silence_of_the_lambs
texas_chainsaw_massacre night_of_the_living_dead dawn_of_the_dead the_walking_dead american_horror_story stranger_things
resident_evil silent_hill final_destination a_quiet_place the_sixth_sense the_wicker_man child's_play addams_family
twilight_zone hellraiser insidious midsommar ghostbusters haunted_house ghost_story ghost_town ghost_train serial_killer
axe_murderer jump_scare full_moon black_cat black_magic evil_eye evil_spirit living_dead buried_alive silver_bullet
holy_water wooden_stake witching_hour dead_body cold_sweat scared_to_death trick_or_treat final_girl body_snatcher
creepypasta bloodshot bloodlust bloodshed deathly deadly diabolical devilish fiendish grotesque hideous horrid menacing
unearthly spectral ectoplasm revenant reanimate exhume embalm shroud hearse maggot rotting putrid mutant shapeshifter
wolfman phobia claustrophobia panic paranoia deranged sadistic homicidal slay slayer butchered apocalypse abomination
boo eek creeps heebie-jeebies spine-tingling terrified frightened fearful horrified startle cackle wail asylum sacrifice
cult ritual screaming ghostlike ghost_ship ghost_hunter horror_movie horror_film horror_story scary_movie night_terror
bad_dream sleep_paralysis killer_clown creepy_doll voodoo_doll mad_scientist evil_twin dark_forest bone-chilling
blood-soaked bloodstained flesh-eating man-eating brain-eating disfigured decompose decay gutted mangled tormented
torment terrifyingly spookily eerily malevolent nefarious necromancy sorcery satanism hellfire purgatory imp incubus
samhain goosebump scaredy-cat fright_night scream_queen

[horror weak]
dark darkness night midnight shadow black moon fog mist storm thunder dead death die kill bury victim body bone flesh
brain guts knife axe blade hook chain mask clown doll spider bat rat snake wolf crow raven owl pumpkin candle mirror
attic basement cellar mansion castle cabin woods abandoned alone trapped hide run escape chase creep crawl whisper moan
groan knock footstep shiver tremble shock suspense thriller mystery strange weird wicked grim horrible terrible awful
spirit soul spell creature beast alien claw bite stake garlic cross poison insane mad pale cold saw jaws carrie jason

[fashion]
fashion fashionable unfashionable fashionista clothes clothing garment outfit apparel attire wardrobe wear dress undress
style stylish stylist trendy chic elegant glamorous dapper couture designer supermodel catwalk runway boutique mannequin
tailor seamstress dressmaker milliner shirt t-shirt tshirt tee blouse tunic camisole sweater jumper pullover cardigan
hoodie sweatshirt turtleneck vest waistcoat jacket blazer coat overcoat raincoat parka anorak windbreaker poncho cloak
cape shawl suit tuxedo tux gown frock sundress skirt miniskirt kilt sari kimono kaftan sarong robe bathrobe pants
trousers jeans slacks chinos khakis leggings joggers sweatpants shorts overalls dungarees jumpsuit romper tracksuit
onesie leotard tutu uniform costume pajamas pyjamas nightgown nightie underwear undies underpants knickers panties
briefs boxers bra lingerie corset petticoat thong garter bikini swimsuit swimwear trunks sock stocking tights pantyhose
shoe boot sneaker trainers sandal slipper loafer moccasin brogue stiletto heels clog flip-flop wellies wellington
espadrille plimsoll footwear shoelace hat cap beanie beret bonnet fedora sombrero turban hijab headband bandana
balaclava veil scarf glove mitten tie necktie bowtie cravat belt buckle suspenders cufflink handbag purse tote accessory
accessorize jewelry jewellery necklace bracelet earring brooch pendant bangle anklet choker tiara bling sunglasses
sleeve sleeveless collar cuff hem hemline neckline lapel pocket button zip zipper seam pleat ruffle frill sequin
strapless waistband hood fabric textile cotton wool woolen woollen silk satin velvet linen denim leather suede lace
cashmere tweed corduroy flannel fleece nylon polyester spandex lycra chiffon tartan plaid paisley pinstripe gingham
striped sew knit crochet embroider embroidery stitch baggy oversized preppy vintage retro boho menswear womenswear
sportswear streetwear knitwear activewear makeup make-up lipstick mascara eyeliner eyeshadow cosmetics perfume cologne
manicure hairstyle hairdo haircut wig makeover hanger laundry closet gucci prada chanel dior versace armani valentino
balenciaga burberry hermès fendi givenchy vuitton louboutin cartier rolex zara primark uniqlo h&m asos shein levi's
levis nike adidas converse crocs ugg birkenstock lacoste ray-ban vogue lagerfeld mcqueen westwood wintour twiggy hadid
coco_chanel louis_vuitton calvin_klein ralph_lauren tommy_hilfiger hugo_boss jimmy_choo doc_martens victoria's_secret
kate_moss naomi_campbell savile_row met_gala fashion_week fashion_show haute_couture fast_fashion high_heels top_hat
bow_tie tank_top crop_top polo_shirt trench_coat dressing_gown wedding_dress little_black_dress evening_gown ball_gown
skinny_jeans polka_dot dress_code black_tie fancy_dress dress_up try_on fitting_room changing_room nail_polish
the_devil_wears_prada project_runway well-dressed overdressed underdressed unbutton unzip trendsetter bespoke threads
togs clobber garb jersey apron bodice bolero gilet culottes flares cummerbund fascinator earmuffs handkerchief wearing
dressed dressy dressing tailored tailoring sewing knitting knitted fashionably fashion_designer fashion_victim
high_fashion ready-to-wear off-the-rack secondhand thrift_shop charity_shop shoe_shop ankle_boots cowboy_boots
ballet_flats baseball_cap bowler_hat leather_jacket puffer overshirt nightdress nightwear eyewear headscarf scrunchie
hairband swimming_costume low-cut v-neck skintight frilly frumpy snazzy swanky timberland abercrombie topshop lululemon

[fashion weak]
model trend look fit size small medium large tight loose long short skinny slim casual formal smart fancy classy cool
cute pretty beautiful beauty ugly tacky scruffy color colour black white red pink blue navy beige pattern print stripe
floral match brand label logo collection season design shop shopping mall sale store mirror pose magazine photo bag
watch ring chain pearl diamond gold glasses shades top heel strap bow ribbon fur thread needle cloth material iron wash
fold shrink stain wrinkle rip naked hair nail tattoo waist change milan paris
