# English themes outside the deck: a table's names for each, then what evokes it. Model-labelled.

[soccer names]
soccer football footy world_cup premier_league
[soccer]
soccer football footy footballer goal goalkeeper goalie keeper striker midfielder defender winger fullback sweeper
referee ref linesman coach manager captain substitute penalty offside corner foul handball header tackle dribble kick
kickoff pass shoot score volley nutmeg equaliser halftime shootout crossbar goalpost net pitch stadium ball boots cleats
jersey whistle league cup derby relegation transfer hooligan supporter fan team match champion trophy var fifa uefa
messi ronaldo pele maradona beckham neymar mbappe haaland kane rooney salah zidane ronaldinho lineker shearer gerrard
lampard guardiola mourinho klopp ferguson arsenal chelsea liverpool tottenham spurs everton barcelona juventus bayern
celtic wembley anfield euros lionesses world_cup premier_league champions_league real_madrid manchester_united red_card
yellow_card free_kick own_goal hat_trick extra_time clean_sheet throw_in golden_boot ted_lasso touchdown quarterback nfl
super_bowl

[basketball names]
basketball nba hoops basket_ball
[basketball]
basketball basket hoop backboard rim net court ball dunk dribble rebound layup jumper shoot shot pass block steal assist
foul swish airball bounce crossover fadeaway pivot travelling timeout buzzer overtime halftime tipoff playoffs finals
draft rookie mvp coach referee guard forward center bench jersey sneakers arena scoreboard cheerleader mascot defense
offense turnover possession baseline courtside baller streetball tall team score championship nba wnba ncaa jordan
lebron kobe bryant shaq shaquille curry durant giannis jokic doncic rodman pippen barkley iverson kareem wilt harden
westbrook yao wembanyama ginobili nowitzki lakers celtics bulls knicks warriors nets spurs raptors clippers mavericks
pistons sixers cavaliers nuggets globetrotters slam_dunk free_throw three_pointer point_guard alley_oop jump_shot
shot_clock fast_break march_madness space_jam magic_johnson larry_bird caitlin_clark dream_team air_jordan triple_double
full_court

[tennis names]
tennis racket_sports racquet_sports wimbledon padel
[tennis]
tennis racket racquet ball net court serve ace volley rally lob smash slice spin topspin backspin backhand forehand
deuce advantage tiebreak set match fault let umpire baseline tramline sideline singles doubles seed seeded ranking
tournament champion trophy clay grass hardcourt strings grip headband wristband visor grunt ballboy ballgirl hawkeye
return server receiver groundstroke overhead footwork swing bounce opponent semifinal final qualifier wildcard coach
padel paddle pickleball badminton shuttlecock squash wimbledon atp wta federer nadal rafa djokovic novak serena venus
williams murray alcaraz sinner agassi sampras mcenroe borg becker graf navratilova sharapova osaka raducanu gauff
swiatek henman kyrgios connors wilson slazenger babolat grand_slam match_point set_point break_point double_fault
drop_shot centre_court roland_garros us_open french_open australian_open davis_cup ping_pong forty_love new_balls
billie_jean_king

[motorsport names]
motorsport motorsports motor_racing formula_one formula_1 f1 racing car_racing
[motorsport]
racing race racer racecar driver circuit track racetrack speedway lap pit paddock grid podium pole qualifying qualify
overtake chicane hairpin corner apex straight slipstream downforce drift skid spin crash speed fast accelerate brake
throttle engine turbo horsepower tyre tire slicks helmet cockpit chassis spoiler gearbox fuel mechanic marshal steward
telemetry teammate constructor championship rally kart karting dragster motocross superbike motogp nascar indycar
daytona dakar monaco monza silverstone imola interlagos suzuka nurburgring indianapolis ferrari mclaren mercedes
williams lotus porsche ducati yamaha pirelli hamilton verstappen schumacher senna alonso vettel leclerc norris prost
lauda fangio mansell raikkonen ricciardo piastri rossi andretti earnhardt vroom formula_one grand_prix pit_stop
pole_position red_bull le_mans safety_car chequered_flag checkered_flag finish_line fastest_lap drag_race go_kart
lightning_mcqueen drive_to_survive

[combat names]
boxing martial_arts wrestling combat_sports fighting fights
[combat]
boxing boxer fight fighter punch jab hook uppercut knockout ko ring ropes round bout gloves mouthguard referee spar
sparring heavyweight lightweight middleweight featherweight welterweight champion champ belt contender challenger
opponent rematch southpaw clinch dodge block kick strike grapple throw pin choke chokehold headlock armbar takedown
submission suplex bodyslam wrestle wrestler wrestling brawl bruise fist knuckle combat duel karate judo taekwondo
jujitsu aikido capoeira kickboxing sumo kendo mma ufc wwe wrestlemania dojo sensei tatami kata ninja samurai nunchucks
shaolin octagon cage roundhouse haymaker ringside undefeated ali tyson rocky balboa creed mayweather pacquiao foreman
frazier holyfield canelo mcgregor khabib rousey hogan undertaker cena miyagi bruce_lee jackie_chan chuck_norris kung_fu
muay_thai black_belt punching_bag black_eye cobra_kai low_blow self_defense raging_bull

[gym names]
gym the_gym fitness exercise workout working_out keeping_fit
[gym]
gym fitness fit exercise workout train trainer training lift weights weightlifting powerlifting bodybuilder bodybuilding
dumbbell barbell kettlebell bench squat deadlift lunge plank crunch burpee pushup pullup situp curl press rep cardio
treadmill elliptical rowing spinning aerobics zumba pilates yoga crossfit calisthenics hiit bootcamp stretch warmup
cooldown jog jogging run sprint skipping sweat sweaty muscle muscular biceps triceps abs pecs glutes quads hamstring
core calves flex pump ripped shredded buff swole toned bulk gains strength strong stamina endurance flexible sore cramp
protein whey creatine steroids calories diet slim locker sauna mat leggings sneakers tracksuit membership instructor
spotter physique athletic pedometer fitbit peloton strava gymshark schwarzenegger six_pack leg_day bench_press
personal_trainer protein_shake push_up sit_up jumping_jacks work_out lose_weight jump_rope

[cycling names]
cycling bikes bike bicycles bicycle biking
[cycling]
bicycle bike cycle cycling cyclist biking biker ride rider pedal saddle handlebar chain spoke wheel tyre tire brake gear
derailleur crank sprocket cog frame fork rim hub valve pump puncture helmet bell basket pannier mudguard kickstand
reflector padlock lycra jersey cleats bidon tandem tricycle unicycle bmx ebike fixie pushbike stabilisers velodrome
peloton breakaway sprint sprinter climb climber descent downhill uphill stage domestique cadence drafting slipstream
freewheel coast wheelie wobble balance trail gravel cobbles lane courier triathlon keirin cyclocross suspension shifter
seatpost tubeless spin strava shimano raleigh schwinn brompton bianchi trek giro vuelta armstrong merckx froome wiggins
cavendish pogacar contador indurain hoy tour_de_france yellow_jersey mountain_bike road_bike bike_lane cycle_path
training_wheels inner_tube flat_tire time_trial penny_farthing bike_rack paper_round

[fishing names]
fishing angling hunting fishing_and_hunting hunting_and_fishing
[fishing]
fishing fish fisherman angler angling rod reel line hook bait lure worm maggot net tackle float bobber sinker cast catch
bite nibble trawl trawler harpoon spear gaff creel waders boat canoe pier jetty dock lake river pond stream riverbank
trout salmon bass carp pike perch cod tuna catfish mackerel haddock herring sardine marlin swordfish eel minnow walleye
bream snapper halibut crab lobster gill fin scales gut fillet shoal chum spinner jig hunt hunter hunting prey quarry
poacher poach gamekeeper rifle shotgun crossbow bow arrow trap trapper snare decoy camouflage stalk track hound
retriever deer stag elk moose boar pheasant grouse partridge quail duck venison antlers taxidermy buckshot safari
fly_fishing gone_fishing ice_fishing tackle_box open_season catch_and_release deadliest_catch moby_dick elmer_fudd

[camping names]
camping camp hiking outdoors the_outdoors camping_and_hiking scouts
[camping]
camping camp camper campsite campground campfire campervan caravan motorhome rv tent tarp peg stake canvas groundsheet
hammock cabin yurt glamping bivouac shelter backpack rucksack backpacking hike hiker hiking trek trekking trail ramble
wander explore compass map torch flashlight headlamp lantern firewood kindling matches lighter bonfire ember smoke log
axe hatchet penknife rope knot canteen flask thermos cooler stove marshmallow smores beans roast mosquito repellent
midge bear raccoon woods forest wilderness outdoors outdoorsy lake creek clearing canoe kayak boots poncho raincoat
binoculars stargazing scout ranger counselor survival bushcraft forage orienteering latrine outhouse picnic singalong
pitch zipper mud yosemite yellowstone coleman sleeping_bag air_mattress summer_camp boy_scout girl_scout national_park
trail_mix bug_spray ghost_story swiss_army_knife bear_grylls poison_ivy roughing_it great_outdoors

[garden names]
garden gardens gardening plants flowers plant flower gardens_and_plants
[garden]
garden gardener gardening plant flower seed seedling sprout bud bloom blossom petal leaf stem root bulb thorn pollen
soil compost mulch manure fertilizer weed prune trim mow mower lawnmower lawn grass hedge shrub bush tree vine ivy fern
moss cactus succulent bonsai houseplant herb rose tulip daisy daffodil lily orchid sunflower lavender violet poppy
carnation geranium hydrangea peony pansy petunia marigold jasmine dahlia iris magnolia begonia azalea dandelion bouquet
florist vase pot flowerpot flowerbed planter greenhouse shed allotment orchard backyard yard patio trellis pergola gnome
spade shovel rake hoe trowel shears secateurs wheelbarrow hose sprinkler water dig sow grow wilt repot graft perennial
botany botanical horticulture landscaping slug snail aphid earthworm topiary kew watering_can green_thumb green_fingers
vegetable_patch monty_don

[cooking names]
cooking kitchen the_kitchen cookery cuisine recipes chefs
[cooking]
cook cooking kitchen chef recipe cookbook ingredient bake boil fry roast grill simmer stew steam poach saute braise
broil sear blanch marinate season stir whisk mix blend chop dice slice mince grate peel knead mash drain baste garnish
taste preheat defrost reheat burn caramelize oven stove hob cooker microwave fridge freezer toaster kettle blender mixer
airfryer pan pot saucepan skillet wok casserole colander sieve ladle spatula tongs grater peeler knife spoon fork bowl
plate dish lid apron foil pantry countertop teaspoon tablespoon pinch salt pepper spice herb oil butter flour egg garlic
onion sauce broth gravy dough batter soup pasta rice dinner meal homemade leftovers culinary gourmet delicious
masterchef ramsay nigella ratatouille tupperware jamie_oliver julia_child rolling_pin cutting_board frying_pan

[desserts names]
desserts dessert sweets candy cakes baking bakery chocolate
[desserts]
dessert sweet candy cake cupcake cheesecake brownie cookie biscuit muffin doughnut donut pie tart pastry pudding custard
mousse trifle tiramisu flan crumble cobbler sundae gelato sorbet popsicle lolly lollipop chocolate cocoa fudge toffee
caramel butterscotch nougat marzipan praline truffle bonbon marshmallow gummy jelly jello jellybean licorice gum
meringue macaron eclair croissant scone shortbread gingerbread waffle pancake crepe churro baklava strudel cannoli
pavlova souffle sponge flapjack icing frosting sprinkles glaze ganache buttercream cream syrup honey jam sugar sugary
vanilla cinnamon bake baker bakery patisserie confectionery treat cone scoop wafer milkshake nutella oreo haribo
skittles snickers twix kitkat cadbury hershey lindt toblerone wonka maltesers reeses ice_cream apple_pie sweet_tooth
cotton_candy candy_floss banana_split creme_brulee whipped_cream red_velvet bake_off mary_berry

[drinks names]
drinks drink drinking alcohol booze cocktails bars beer_and_wine
[drinks]
drink alcohol booze beer wine ale lager stout cider ipa pint keg brew brewery vodka gin rum whisky whiskey bourbon
scotch tequila mezcal brandy cognac champagne prosecco sherry port vermouth liqueur liquor absinthe sake sangria
cocktail mocktail martini margarita mojito daiquiri negroni spritz mimosa cosmopolitan caipirinha shot chaser mixer
tonic soda cola lemonade juice bar pub tavern bartender barman barmaid sommelier vineyard winery distillery cellar
barrel bottle glass tankard cork corkscrew shaker straw coaster pour sip gulp chug swig toast cheers drunk tipsy wasted
hammered sloshed plastered sober hangover hungover thirsty nightcap merlot malbec chardonnay pinot cabernet guinness
heineken budweiser corona bacardi smirnoff baileys aperol coke pepsi oktoberfest happy_hour bloody_mary jack_daniels
pina_colada on_the_rocks bottoms_up last_orders

[breakfast names]
breakfast mornings morning coffee tea coffee_and_tea brunch morning_routine
[breakfast]
breakfast brunch morning coffee tea espresso latte cappuccino americano mocha macchiato decaf caffeine barista cafe mug
cup teacup teapot teabag saucer kettle brew roast grind beans filter percolator froth foam milk creamer sugar sweetener
chai matcha chamomile oolong cuppa toast toaster butter jam marmalade honey marmite vegemite nutella bread bagel
croissant muffin crumpet scone pancake waffle syrup cereal cornflakes granola muesli porridge oatmeal oats yogurt egg
omelette scrambled poached bacon sausage ham grits kipper avocado grapefruit banana juice smoothie doughnut alarm snooze
wake awake early sunrise dawn yawn shower newspaper starbucks nescafe nespresso costa dunkin twinings lipton kellogg
cheerios weetabix ihop earl_grey flat_white orange_juice hash_browns french_toast full_english eggs_benedict
good_morning wake_up early_bird rise_and_shine peanut_butter

[fruit names]
fruit fruits vegetables veggies vegetable fruit_and_vegetables fruits_and_vegetables fruit_and_veg
[fruit]
fruit vegetable veggie veg apple banana orange pear peach plum apricot nectarine cherry grape strawberry raspberry
blueberry blackberry cranberry gooseberry berry melon watermelon cantaloupe pineapple mango papaya kiwi coconut lemon
lime grapefruit tangerine clementine satsuma mandarin fig pomegranate guava lychee passionfruit persimmon quince rhubarb
raisin prune avocado olive tomato potato carrot onion garlic leek lettuce cabbage spinach kale broccoli cauliflower
sprout celery cucumber zucchini courgette eggplant aubergine pepper chili pumpkin squash corn sweetcorn pea bean lentil
chickpea asparagus artichoke beet beetroot radish turnip parsnip yam okra mushroom arugula watercress fennel ginger
salad juice juicy smoothie ripe ripen unripe rotten fresh organic peel pip seed core rind pulp zest citrus tropical
orchard harvest greengrocer greens vegan vegetarian vitamin sweet_potato granny_smith five_a_day

[barbecue names]
barbecue barbecues bbq barbeque grilling cookout picnic meat
[barbecue]
barbecue bbq barbie grill griddle cookout picnic roast smoke smoker smoky char charcoal coal briquette ember flame fire
firewood propane lighter tongs skewer spit rotisserie spatula apron grate sizzle sear flip baste marinade marinate rub
glaze burnt charred rare juicy tender meat meaty beef pork lamb chicken steak sirloin ribeye tenderloin brisket rib chop
cutlet fillet burger hamburger cheeseburger patty sausage banger bratwurst frankfurter wiener chorizo hotdog kebab wings
drumstick bacon ham veal venison shrimp prawn halloumi corn cornbread coleslaw bun ketchup mustard mayo relish pickle
sauce chimichurri hickory mesquite butcher carnivore carve pitmaster backyard patio cooler beer lemonade hamper blanket
sandwich tailgate asado braai weber hot_dog pulled_pork spare_ribs potato_salad medium_rare well_done paper_plate
corn_on_the_cob lighter_fluid t_bone

[restaurant names]
restaurant restaurants eating_out dining_out fast_food at_the_restaurant takeaway
[restaurant]
restaurant waiter waitress server chef hostess sommelier busboy dishwasher customer diner menu order serve dine dining
reservation reserve table booth tablecloth napkin cutlery plate tray bill check tip gratuity starter appetizer entree
course dessert side special portion buffet bistro brasserie cafe cafeteria canteen pizzeria steakhouse trattoria
gastropub deli eatery takeaway takeout delivery combo burger cheeseburger fries chips nuggets pizza taco burrito sushi
ramen noodles curry kebab sandwich steak lobster salad soup breadsticks milkshake soda refill ketchup chopsticks dinner
lunch brunch gourmet cuisine critic michelin yelp mcdonalds kfc subway wendys dominos nandos chipotle greggs wagamama
deliveroo doordash whopper ramsay corkage burger_king taco_bell pizza_hut big_mac happy_meal drive_thru wine_list
doggy_bag food_truck fine_dining main_course bon_appetit olive_garden table_for_two fish_and_chips

[party names]
party parties nightlife night_out clubbing partying celebrations new_year
[party]
party partying celebrate celebration nightlife nightclub club clubbing disco rave festival bash shindig fiesta gala
soiree afterparty housewarming prom host hostess guest invite invitation rsvp gatecrash bouncer doorman vip wristband dj
playlist music speaker bass loud dance dancing dancefloor karaoke conga limbo twerk strobe neon glitter confetti balloon
streamer decorations costume fireworks sparkler countdown midnight resolution toast cheers champagne prosecco beer keg
shot cocktail punch booze drink drunk tipsy wasted hangover bar pub bartender snacks nibbles canape mingle flirt hookup
fun wild weekend friday saturday revel reveller banger techno ibiza vegas coachella glastonbury hogmanay bachelorette
frat beer_pong pub_crawl night_out new_year happy_hour disco_ball fancy_dress stag_do hen_do party_animal all_nighter
guest_list auld_lang_syne times_square spin_the_bottle truth_or_dare

[birthday names]
birthday birthdays birthday_party birthday_parties gifts presents
[birthday]
birthday bday cake candle wish blow present gift wrap unwrap wrapping ribbon bow card envelope balloon helium streamer
confetti banner bunting pinata party surprise celebrate celebration invite invitation guest host age older old young
born birth year anniversary milestone eighteen eighteenth sixteenth thirty thirtieth forty fortieth fifty fiftieth sixty
seventy eighty centenarian teenager quinceanera congratulations congrats cheers toast hooray sing clap icing frosting
sprinkles cupcake slice sweets candy jelly lemonade pizza clown magician entertainer games toy voucher bouquet flowers
chocolates parcel giftwrap regift sparkler decorations sleepover belated greeting hallmark treat tiara badge champagne
photo happy_birthday sweet_sixteen party_hat party_bag goody_bag bouncy_castle bounce_house musical_chairs
pass_the_parcel gift_card make_a_wish many_happy_returns over_the_hill ice_cream face_paint party_popper coming_of_age
leap_year hip_hip_hooray

[wedding names]
wedding weddings marriage getting_married brides
[wedding]
wedding wed marry married marriage matrimony nuptials bride groom bridegroom bridal bridesmaid groomsman usher pageboy
newlywed fiance fiancee husband wife spouse couple engaged engagement propose proposal betrothed elope ring diamond vow
altar aisle chapel church ceremony priest vicar officiant registrar witness veil gown dress tuxedo tux suit garter
bouquet corsage boutonniere tiara lace confetti rice bells organ reception banquet venue marquee caterer cake champagne
toast speech guest invitation rsvp registry favors centerpiece photographer planner limo honeymoon anniversary bachelor
bachelorette dowry prenup kiss jilt bridezilla hitched waltz rehearsal mrs inlaws divorce best_man maid_of_honor
flower_girl ring_bearer first_dance i_do just_married tie_the_knot cold_feet stag_do hen_do save_the_date something_blue
mother_in_law pop_the_question open_bar gretna_green plus_one wedlock betrothal officiate

[christmas names]
christmas xmas christmas_time the_holidays festive_season yuletide
[christmas]
christmas xmas noel yule yuletide festive merry jolly santa claus elf reindeer rudolph dasher prancer blitzen sleigh
chimney stocking present gift wrap unwrap ribbon tree fir pine tinsel bauble ornament garland wreath holly mistletoe
poinsettia lights star angel candle bell jingle carol caroler choir nativity manger bethlehem jesus shepherd magi
frankincense myrrh advent december snow snowman snowflake frosty turkey stuffing cranberry sprouts ham pudding
gingerbread eggnog panettone fruitcake chestnut cracker nutcracker pantomime grotto lapland scrooge grinch humbug
krampus naughty coal sack toy decorate decorations tidings partridge sweater mariah buble father_christmas north_pole
candy_cane mince_pie mulled_wine boxing_day secret_santa silent_night jingle_bells home_alone love_actually wise_men
ho_ho_ho polar_express tiny_tim saint_nick fairy_lights white_christmas naughty_or_nice christmassy wassail
santas_workshop

[halloween names]
halloween monsters monster trick_or_treat spooky_season ghosts
[halloween]
halloween pumpkin lantern carve costume mask disguise candy sweets treat trick prank spooky creepy scary eerie scare
fright frighten scream boo haunt haunted ghost ghoul phantom spirit specter poltergeist witch warlock broom broomstick
cauldron potion spell hex curse cackle coven vampire dracula fang blood cape werewolf howl zombie undead mummy skeleton
skull bone monster frankenstein goblin demon devil gremlin ogre bogeyman banshee beast creature reaper scarecrow clown
bat spider cobweb owl raven crow rat toad grave graveyard cemetery tomb tombstone coffin crypt midnight moon fog dark
candle october samhain salem transylvania seance ouija casper beetlejuice addams ghostbusters godzilla yeti bigfoot
thriller gory macabre trick_or_treat jack_o_lantern black_cat haunted_house hocus_pocus candy_corn full_moon
apple_bobbing headless_horseman monster_mash fake_blood

[carnival names]
carnival carnivals mardi_gras funfair fairground theme_park amusement_park theme_parks
[carnival]
carnival parade float mask masquerade costume feather sequin glitter beads confetti streamer samba calypso soca drum
drummer band dancer dance procession pageant reveller revelry headdress whistle stilts jester harlequin rio venice
trinidad sambadrome fair funfair fairground carny ride rollercoaster coaster carousel dodgems waltzer teacups slide
flume loop drop spin dizzy scream thrill queue ticket token wristband turnstile stall booth arcade prize raffle tombola
hoopla goldfish teddy balloon popcorn candyfloss churro hotdog clown mascot fireworks funhouse maze midway boardwalk
attraction amusement waterpark waterslide monorail disneyland epcot legoland universal blackpool orlando festival
mardi_gras notting_hill new_orleans ferris_wheel roller_coaster bumper_cars merry_go_round cotton_candy toffee_apple
ghost_train helter_skelter theme_park six_flags alton_towers coney_island disney_world steel_band funnel_cake
coconut_shy fortune_teller

[easter names]
easter spring springtime easter_and_spring holy_week
[easter]
easter egg bunny rabbit chick lamb duckling basket bonnet chocolate hunt hide hop hatch nest dye decorate paint pastel
foil jellybean peeps cadbury lindt kinder marshmallow simnel ham lent fasting resurrection resurrect risen crucifixion
crucify cross tomb jesus christ judas pilate disciple apostle calvary golgotha gethsemane jerusalem passover paschal
vigil mass church procession hallelujah hosanna sunday spring springtime march april equinox bloom blossom bud sprout
flower daffodil tulip lily crocus bluebell hyacinth primrose snowdrop buttercup daisy meadow pollen allergy bee
butterfly robin swallow birdsong tadpole frogspawn thaw rebirth renewal sunshine rainbow maypole lambing hare cottontail
good_friday palm_sunday ash_wednesday holy_week last_supper hot_cross_bun egg_hunt creme_egg pancake_day spring_break
spring_cleaning hay_fever cherry_blossom april_showers may_day crown_of_thorns

[religion names]
religion religions church faith the_bible bible god
[religion]
religion religious god faith belief believe pray prayer worship bless blessing holy sacred divine sin sinner soul heaven
hell purgatory paradise angel devil satan saint miracle prophet messiah apostle disciple martyr pilgrim pilgrimage
church chapel cathedral temple mosque synagogue monastery convent abbey shrine altar pew pulpit priest pastor vicar
bishop cardinal pope monk nun rabbi imam preacher preach sermon mass hymn psalm gospel bible quran koran torah scripture
commandment genesis baptism baptize communion confession confess repent salvation resurrection cross crucifix rosary
amen hallelujah jesus christ mary moses noah abraham adam eve judas allah muhammad buddha krishna shiva christian
catholic protestant muslim islam jewish judaism hindu buddhist sikh mormon atheist karma nirvana ramadan hanukkah diwali
lent kosher halal vatican mecca jerusalem dalai_lama holy_spirit

[mythology names]
mythology myths myth greek_mythology gods legends myths_and_legends greek_gods
[mythology]
mythology myth mythical legend god goddess deity demigod hero titan immortal oracle prophecy olympus underworld zeus
hera poseidon hades athena apollo artemis ares aphrodite hermes hephaestus dionysus demeter persephone eros cronus gaia
atlas prometheus pandora hercules heracles achilles odysseus ulysses perseus theseus jason argonaut orpheus icarus
daedalus midas narcissus sisyphus oedipus medusa gorgon minotaur centaur cyclops hydra cerberus chimera pegasus phoenix
sphinx griffin siren harpy nymph satyr muse kraken labyrinth troy trojan odyssey iliad homer styx charon ambrosia
trident thunderbolt jupiter juno neptune mars venus mercury cupid vulcan minerva bacchus odin thor loki freya valhalla
valkyrie asgard ragnarok mjolnir norse ra anubis osiris isis horus quetzalcoatl gilgamesh atlantis excalibur beowulf
amazon delphi golden_fleece trojan_horse king_arthur percy_jackson

[fantasy names]
fantasy magic wizards harry_potter wizards_and_witches magic_and_fantasy dragons
[fantasy]
fantasy magic magical magician wizard witch warlock sorcerer sorceress sorcery mage spell wand staff potion cauldron
curse hex charm enchant enchanted conjure summon vanish levitate invisible illusion trick abracadabra amulet talisman
rune scroll spellbook portal prophecy quest realm kingdom dungeon dragon elf dwarf orc goblin troll ogre giant fairy
pixie gnome unicorn griffin phoenix centaur mermaid genie druid necromancer alchemy elixir cloak broomstick sword hobbit
frodo bilbo gandalf gollum sauron aragorn legolas mordor shire tolkien smaug narnia aslan merlin hogwarts potter harry
hermione weasley dumbledore voldemort snape hagrid dobby malfoy muggle quidditch gryffindor slytherin hufflepuff
ravenclaw horcrux azkaban patronus rowling westeros daenerys targaryen witcher houdini discworld oz game_of_thrones
lord_of_the_rings middle_earth dungeons_and_dragons crystal_ball hocus_pocus jon_snow

[fairytales names]
fairy_tales fairy_tale fairytales fairytale children's_stories bedtime_stories princesses fables
[fairytales]
fairytale tale fable story storybook fairy princess prince king queen castle palace tower kingdom witch stepmother
stepsister godmother giant ogre troll dwarf elf goblin dragon wolf frog toad swan mermaid genie huntsman woodcutter
knight spell curse enchanted magic wish wand kiss slipper pumpkin carriage midnight mirror apple poison spindle
beanstalk gingerbread breadcrumbs cottage forest porridge lamp crown tiara gown wicked charming moral cinderella
rapunzel pinocchio geppetto aladdin goldilocks hansel gretel rumpelstiltskin thumbelina tinkerbell neverland wonderland
alice ariel belle beast aurora maleficent elsa shrek fiona bluebeard sinbad grimm andersen aesop perrault tortoise hare
snow_white sleeping_beauty red_riding_hood peter_pan captain_hook puss_in_boots ugly_duckling three_little_pigs
big_bad_wolf pied_piper happily_ever_after once_upon_a_time mother_goose humpty_dumpty mad_hatter tom_thumb ali_baba
magic_carpet

[superheroes names]
superheroes superhero comics comic_books marvel heroes_and_villains superpowers
[superheroes]
superhero hero heroine villain supervillain sidekick superpower power cape mask costume spandex comic mutant vigilante
nemesis lair henchman rescue save fly invisible invincible telepathy telekinesis teleport shapeshifter laser shield
hammer web claws kryptonite krypton gotham metropolis wakanda asgard arkham batcave batmobile multiverse marvel dc
avengers superman batman spiderman ironman hulk thor loki thanos wolverine deadpool aquaman flash robin batgirl
supergirl catwoman joker riddler penguin bane venom magneto mystique storm cyclops daredevil punisher hawkeye groot
gamora ultron wanda shazam hellboy homelander watchmen incredibles luthor alfred stark vibranium gauntlet kapow
wonder_woman captain_america iron_man spider_man black_panther black_widow doctor_strange green_lantern green_goblin
harley_quinn poison_ivy clark_kent bruce_wayne peter_parker lois_lane stan_lee justice_league x_men fantastic_four
secret_identity dark_knight ant_man infinity_stones

[scifi names]
science_fiction sci_fi scifi star_wars aliens robots the_future future
[scifi]
scifi alien extraterrestrial martian ufo abduction abduct invasion spaceship starship mothership spacecraft robot
android cyborg droid clone mutant hologram laser phaser blaster lightsaber teleport warp hyperspace wormhole portal
dimension multiverse galaxy galactic interstellar planet colony terraform cryogenic future futuristic dystopia utopia
apocalypse cyberpunk steampunk simulation nanobot bionic jetpack hoverboard forcefield humanoid sentient jedi sith yoda
vader skywalker luke leia chewbacca wookiee kenobi anakin palpatine stormtrooper ewok mandalorian grogu tatooine spock
kirk picard klingon vulcan enterprise borg dalek tardis terminator skynet robocop matrix neo morpheus dune arrakis
avatar predator xenomorph ripley transformers tron replicant delorean roswell asimov verne star_wars star_trek
doctor_who blade_runner death_star han_solo time_travel time_machine flying_saucer black_mirror x_files
back_to_the_future artificial_intelligence ray_gun

[cartoons names]
cartoons cartoon animation disney anime animated_films pixar
[cartoons]
cartoon animation animated animator animate anime manga toon sketch storyboard claymation disney pixar dreamworks ghibli
nickelodeon mickey minnie donald goofy pluto dumbo bambi simba mufasa nala timon pumbaa aladdin mulan moana elsa olaf
ariel stitch tarzan pocahontas nemo dory woody buzz ratatouille encanto coco shrek minion gru madagascar simpsons homer
bart marge lisa springfield futurama bender cartman stewie spongebob squidward patrick scooby shaggy flintstones jetsons
popeye garfield snoopy tweety sylvester daffy porky roadrunner coyote acme smurf pooh tigger eeyore piglet peppa bluey
dora rugrats pingu wallace gromit tintin asterix pokemon pikachu goku naruto luffy totoro doraemon powerpuff
tom_and_jerry bugs_bunny looney_tunes toy_story lion_king family_guy south_park rick_and_morty dragon_ball sailor_moon
pink_panther paw_patrol charlie_brown ninja_turtles hello_kitty yogi_bear

[videogames names]
video_games video_game videogames videogame gaming computer_games gamers
[videogames]
videogame gamer gaming game console controller joystick gamepad headset keyboard arcade pixel level boss checkpoint
respawn spawn loot quest avatar npc xp mana powerup combo cheat glitch lag mod multiplayer online lobby server noob
speedrun esports streamer twitch discord steam leaderboard achievement unlock upgrade shooter platformer rpg sandbox
cartridge headshot sniper grind pause player nintendo playstation xbox wii switch sega atari gameboy ubisoft mario luigi
bowser yoshi peach wario zelda link kirby sonic pacman tetris pong pokemon pikachu minecraft creeper fortnite roblox
halo doom skyrim fallout warcraft overwatch valorant sims fifa gta kratos tekken game_over high_score call_of_duty
grand_theft_auto mario_kart donkey_kong street_fighter mortal_kombat lara_croft tomb_raider candy_crush angry_birds
among_us animal_crossing final_fantasy resident_evil space_invaders extra_life league_of_legends

[games names]
board_games board_game games card_games chess tabletop_games game_night puzzles
[games]
game boardgame board dice die roll token counter pawn piece tile card deck shuffle deal draw discard turn move player
opponent rules cheat win winner lose loser score strategy bluff spinner timer meeple chess checkmate stalemate gambit
rook bishop knight queen king castling grandmaster kasparov carlsen fischer checkers draughts backgammon dominoes
mahjong ludo monopoly scrabble cluedo clue risk catan carcassonne jenga twister pictionary charades taboo boggle yahtzee
battleship operation uno rummy bridge solitaire snap canasta cribbage whist poker bingo trivia quiz puzzle jigsaw
crossword sudoku wordle riddle rubik hangman codenames hasbro ace joker spades hearts clubs diamonds trump darts
tabletop snakes_and_ladders trivial_pursuit connect_four guess_who tic_tac_toe go_fish pass_go ticket_to_ride
dungeons_and_dragons colonel_mustard your_turn rock_paper_scissors

[casino names]
casino casinos gambling betting poker las_vegas luck
[casino]
casino gamble gambler gambling bet betting wager stake odds jackpot poker blackjack roulette baccarat craps slots bingo
keno lottery lotto raffle scratchcard sweepstake dice chips cards deck deal dealer croupier shuffle ante blind bluff
fold raise call flop river flush straight pair ace king queen jack joker spades pot bust spin wheel roll luck lucky
unlucky fortune chance risk win winner winnings lose loser payout prize streak bankroll broke debt cheat rigged hustler
bookie bookmaker punter tipster accumulator parlay racetrack longshot underdog vegas reno macau monaco bellagio caesars
ladbrokes powerball showgirl tuxedo horseshoe clover las_vegas monte_carlo atlantic_city slot_machine fruit_machine
all_in full_house royal_flush poker_face high_roller texas_holdem snake_eyes double_down double_or_nothing card_shark
lady_luck

[books names]
books book literature reading novels writers poetry library
[books]
book novel novella literature literary read reader reading write writer author novelist poet poem poetry verse rhyme
stanza sonnet haiku prose essay story fiction nonfiction biography memoir diary chapter page paragraph prologue epilogue
plot character narrator protagonist metaphor title cover spine paperback hardback bookmark bookshelf bookcase bookshop
bookstore bookworm library librarian publisher publish editor edition manuscript bestseller anthology trilogy dictionary
encyclopedia kindle ebook audiobook typewriter quill blurb shakespeare dickens austen bronte tolkien rowling orwell
hemingway twain poe wilde woolf joyce tolstoy dostoevsky kafka cervantes borges dahl christie steinbeck fitzgerald
atwood keats byron wordsworth homer dante hamlet gatsby quixote sherlock darcy matilda ulysses dracula frankenstein
booker pulitzer moby_dick jane_eyre stephen_king oliver_twist war_and_peace pride_and_prejudice animal_farm little_women
wuthering_heights

[art names]
art arts painting paintings artists museums museum drawing
[art]
art artist artwork artistic paint painter painting draw drawing sketch doodle sculpt sculptor sculpture statue bust
carve canvas easel palette brush paintbrush pencil crayon charcoal pastel ink watercolor watercolour acrylic oils
pigment clay marble bronze pottery ceramics mosaic collage mural fresco graffiti stencil etching engraving print
portrait landscape nude model muse masterpiece frame gallery museum exhibition exhibit curator auction forgery studio
perspective shading abstract cubism surrealism impressionism impressionist expressionism baroque renaissance minimalism
illustration illustrator calligraphy origami picasso monet manet dali rembrandt vermeer michelangelo leonardo raphael
botticelli caravaggio matisse renoir degas cezanne klimt munch warhol pollock banksy kahlo frida goya rodin hockney
turner magritte louvre tate moma prado guernica van_gogh da_vinci mona_lisa starry_night the_scream sistine_chapel
still_life pop_art bob_ross

[theatre names]
theatre theater musicals musical broadway plays opera drama
[theatre]
theatre theater stage play playwright drama dramatic comedy tragedy farce musical opera operetta pantomime panto mime
cabaret improv act actor actress acting thespian cast role understudy ensemble chorus director audition rehearse
rehearsal script lines monologue soliloquy dialogue scene cue prompt prop costume wig makeup scenery backdrop curtain
spotlight footlights backstage wings stagehand usher audience applause applaud ovation encore bow bravo interval
intermission matinee premiere ticket playbill balcony stalls auditorium amphitheatre orchestra overture aria soprano
tenor diva libretto perform performance broadway shakespeare hamlet macbeth othello romeo juliet lear ophelia chekhov
ibsen beckett godot sondheim hamilton wicked cats evita grease chicago phantom carmen verdi puccini pavarotti olivier
west_end les_miserables mamma_mia lloyd_webber break_a_leg stage_fright opening_night box_office dressing_room
tony_award

[dance names]
dance dancing dances ballet dancers ballroom
[dance]
dance dancer dancing ballet ballerina ballroom choreography choreographer routine step rhythm beat tempo partner twirl
spin sway shimmy shake wiggle leap dip glide stomp shuffle groove boogie bop jig pirouette plie arabesque pointe barre
tutu leotard tights tango waltz salsa samba rumba mambo merengue bachata cumbia flamenco foxtrot quickstep jive swing
charleston polka cancan tap jazz disco breakdance hiphop twerk moonwalk macarena conga limbo hula zumba vogue floss
ceilidh hoedown bolero lambada reggaeton bhangra burlesque mosh rave dancefloor nightclub prom recital troupe studio
rehearsal footwork hips graceful castanets bolshoi nutcracker nureyev baryshnikov pavlova astaire strictly riverdance
footloose flashdance swan_lake dirty_dancing billy_elliot gene_kelly ginger_rogers cha_cha line_dance belly_dance
pole_dance slow_dance two_left_feet gangnam_style saturday_night_fever paso_doble jazz_hands bust_a_move

[circus names]
circus circuses the_circus clowns comedy jokes humour humor
[circus]
circus clown acrobat acrobatics juggler juggle juggling trapeze tightrope highwire ringmaster ring tent tamer whip lion
tiger elephant seal pony monkey contortionist strongman magician illusionist ventriloquist puppet mime jester stilts
unicycle trampoline hoop cannon cannonball somersault cartwheel backflip handstand tumble balance aerial stunt daredevil
sideshow freak troupe caravan spotlight drumroll spectacle show act audience applause popcorn peanuts balloon wig
greasepaint sequins leotard honk slapstick barnum ringling dumbo bozo krusty pennywise comedy comedian comic joke joker
pun punchline gag prank funny hilarious laugh laughter giggle chuckle humor humour satire parody sketch standup heckler
improv witty silly chaplin seinfeld big_top cirque_du_soleil red_nose fire_eater sword_swallower bearded_lady safety_net
custard_pie greatest_showman knock_knock dad_joke monty_python mr_bean banana_peel

[photography names]
photography photos photo cameras photographs photographers pictures
[photography]
photography photograph photographer photo picture pic snapshot snap shot shoot photoshoot camera lens zoom focus
autofocus flash shutter aperture exposure iso tripod viewfinder film negative darkroom develop print enlarge frame album
slide polaroid selfie portrait landscape panorama closeup headshot mugshot macro telephoto fisheye filter crop edit
retouch airbrush photoshop lightroom pixel megapixel resolution jpeg blur blurry sharp grainy bokeh contrast brightness
saturation sepia monochrome lighting backlight silhouette backdrop studio pose model smile photogenic photobomb
paparazzi photojournalist capture click timer timelapse angle composition overexposed image gallery collage scrapbook
caption digital dslr drone gopro canon nikon kodak fujifilm leica pentax instagram snapchat leibovitz ansel_adams
say_cheese red_eye golden_hour black_and_white photo_booth memory_card selfie_stick wide_angle ring_light
national_geographic

[space names]
space outer_space astronomy planets the_universe universe solar_system astronauts
[space]
space universe cosmos cosmic galaxy star planet moon sun earth mercury venus mars jupiter saturn uranus neptune pluto
asteroid comet meteor meteorite nebula supernova quasar pulsar constellation orbit gravity weightless eclipse crater
lunar solar stellar interstellar celestial astronomy astronomer astrophysics astronaut cosmonaut rocket shuttle
spaceship spacecraft spacesuit spacewalk satellite probe rover capsule module booster launch launchpad liftoff countdown
mission reentry splashdown telescope observatory planetarium stargazing exoplanet alien martian ufo vacuum atmosphere
aurora equinox andromeda orion sirius polaris titan europa nasa spacex apollo artemis sputnik voyager hubble houston
armstrong aldrin gagarin laika galileo copernicus kepler hawking sagan halley milky_way black_hole big_bang light_year
shooting_star space_station solar_system dark_matter big_dipper zero_gravity red_planet cape_canaveral mission_control

[science names]
science sciences chemistry physics biology laboratory scientists inventions
[science]
science scientist scientific laboratory lab experiment hypothesis theory research discover discovery invent invention
inventor patent formula chemistry chemist chemical physics physicist biology biologist atom atomic molecule electron
proton neutron nucleus particle quark photon ion isotope element compound reaction catalyst acid alkali solution oxygen
hydrogen helium carbon nitrogen sodium uranium radium chlorine beaker flask pipette microscope goggles centrifuge
specimen sample cell dna gene genetics chromosome enzyme bacteria virus evolution mutation clone photosynthesis osmosis
dissect energy mass force gravity friction velocity inertia magnet electricity voltage radiation radioactive nuclear
quantum relativity laser entropy fusion evaporate dissolve eureka nobel einstein newton darwin curie tesla edison
galileo pasteur hawking faraday mendel oppenheimer archimedes cern test_tube periodic_table bunsen_burner petri_dish
lab_coat bill_nye

[maths names]
maths math mathematics numbers number geometry algebra shapes
[maths]
math maths mathematics mathematician number numeral digit count calculate calculator calculation arithmetic algebra
geometry calculus trigonometry statistics probability add addition subtract subtraction multiply multiplication divide
division plus minus equal sum total remainder fraction decimal percent percentage ratio average median equation formula
theorem proof solve variable function graph axis integer prime odd even factor exponent logarithm derivative integral
matrix vector infinity pi sine cosine tangent angle degree triangle square circle rectangle pentagon hexagon octagon
polygon cube sphere cone cylinder radius diameter circumference perimeter area volume hypotenuse parallel symmetry
protractor ruler abacus numerator denominator zero one two three four five six seven eight nine ten eleven twelve twenty
hundred thousand million billion dozen half double pythagoras euclid fibonacci euler gauss square_root times_table

[geography names]
geography countries country capitals countries_and_cities countries_and_capitals the_world places
[geography]
geography country nation capital continent border map atlas globe equator hemisphere latitude longitude tropics island
peninsula ocean river desert mountain flag population region province europe asia africa america oceania antarctica
arctic argentina australia austria belgium brazil canada chile china colombia cuba denmark ecuador egypt england
ethiopia finland france germany ghana greece hungary iceland india indonesia iran iraq ireland israel italy jamaica
japan kenya korea mexico morocco nepal netherlands nigeria norway pakistan peru poland portugal qatar russia scotland
spain sweden switzerland thailand turkey uganda ukraine uruguay venezuela vietnam wales yemen zimbabwe london paris rome
madrid berlin lisbon dublin athens moscow tokyo beijing cairo sydney ottawa washington oslo vienna amsterdam delhi nile
amazon sahara everest andes alps pacific atlantic mediterranean caribbean new_york new_zealand united_states
south_africa

[body names]
body the_body human_body the_human_body body_parts anatomy parts_of_the_body
[body]
body anatomy head face forehead eye eyebrow eyelash eyelid pupil retina ear earlobe nose nostril cheek chin jaw mouth
lip tongue tooth teeth gum throat tonsil neck shoulder arm armpit elbow forearm wrist hand palm finger thumb knuckle
fingernail nail fist chest breast nipple belly tummy navel abdomen waist hip back spine butt bottom buttock groin leg
thigh knee kneecap shin calf ankle foot feet heel toe toenail skin hair scalp beard freckle wrinkle pore bone skeleton
skull rib pelvis femur collarbone vertebra joint cartilage muscle biceps tendon ligament nerve neuron brain heart lung
liver kidney stomach intestine bowel colon bladder pancreas spleen appendix womb gland organ blood vein artery pulse
hormone saliva sweat breathe digest blink sneeze burp hiccup torso limb belly_button

[dinosaurs names]
dinosaurs dinosaur prehistory prehistoric_times stone_age fossils cavemen
[dinosaurs]
dinosaur dino prehistoric prehistory fossil fossilize extinct extinction jurassic cretaceous triassic mesozoic
paleolithic neolithic paleontology paleontologist archaeologist excavate dig bone skeleton skull claw horn scales spike
tail fang footprint egg hatch roar stomp reptile lizard predator carnivore herbivore tyrannosaurus trex rex raptor
velociraptor triceratops stegosaurus brontosaurus brachiosaurus diplodocus spinosaurus allosaurus ankylosaurus iguanodon
pterodactyl pterosaur plesiosaur mosasaur ichthyosaur archaeopteryx sauropod megalodon mammoth mastodon sabertooth dodo
trilobite ammonite amber asteroid meteor meteorite crater volcano swamp fern pangaea glacier evolution evolve primitive
primeval ancient caveman cavewoman cave neanderthal hominid sapiens ape tribe nomad hunter gatherer club spear flint
arrowhead loincloth tusk stonehenge lascaux flintstones bedrock barney godzilla yoshi croods darwin jurassic_park
ice_age stone_age t_rex cave_painting tar_pit missing_link land_before_time mary_anning

[sea names]
sea the_sea ocean oceans the_ocean sea_life under_the_sea sailing
[sea]
sea ocean marine maritime nautical wave tide current saltwater seabed underwater deep abyss reef coral seaweed kelp
plankton fish shark whale dolphin orca porpoise seal walrus octopus squid jellyfish starfish seahorse stingray manta eel
turtle crab lobster shrimp oyster clam mussel urchin anemone barnacle tuna swordfish clownfish narwhal pearl shell fin
gill tentacle seagull albatross dive diver scuba snorkel swim float sink drown submarine ship boat yacht sailboat
catamaran ferry cruise sail sailor captain crew mast deck hull helm rudder anchor starboard buoy lighthouse harbor
harbour port marina dock lifeboat shipwreck seasick overboard regatta navy coast bay gulf island tsunami iceberg mermaid
poseidon neptune atlantis kraken nemo ariel jaws titanic cousteau pacific atlantic mediterranean caribbean moby_dick

[beach names]
beach beaches the_beach seaside the_seaside at_the_beach surfing
[beach]
beach seaside seashore shore coast sand sandy sandcastle dune pebble shell seashell seaweed driftwood wave tide surf
surfer surfing surfboard bodyboard paddleboard windsurf kitesurf wetsuit swim swimmer swimsuit swimwear bikini trunks
speedo sarong sandals towel umbrella parasol deckchair lounger windbreak cabana hammock sun sunny sunbathe sunburn
sunscreen sunblock suntan tan sunglasses sunhat sunset lifeguard snorkel flippers goggles paddle splash float lilo
bucket spade frisbee volleyball cooler picnic coconut palm crab jellyfish starfish seagull shark pier boardwalk
promenade cove bay lagoon cliff rockpool sea ocean salty breeze riptide island tropical resort nudist topless baywatch
hawaii waikiki malibu miami bondi copacabana ipanema cancun ibiza bali maldives bahamas brighton blackpool benidorm
flip_flops ice_cream beach_ball jet_ski high_tide pina_colada

[mountains names]
mountains mountain climbing mountaineering the_mountains rock_climbing
[mountains]
mountain mountaineer mountaineering mountainous mount peak summit ridge slope cliff crag ledge boulder rock scree valley
canyon gorge ravine plateau foothill hill highland range pass glacier crevasse avalanche landslide snow snowcap volcano
cave waterfall altitude elevation steep alpine uphill downhill climb climber climbing ascend ascent descend descent
scale scramble hike hiker trek trail abseil rappel belay bouldering rope harness carabiner crampon piton helmet foothold
backpack boots expedition sherpa guide oxygen frostbite vertigo echo yodel chalet cabin lodge gondola ski goat ibex yak
llama eagle condor marmot edelweiss yeti everest kilimanjaro fuji matterhorn aconcagua denali snowdon etna olympus
rushmore alps andes himalayas rockies pyrenees dolomites appalachian nepal tibet yosemite hillary heidi base_camp
ice_axe mont_blanc ben_nevis cable_car free_solo machu_picchu

[farm names]
farm farms farming the_farm countryside the_countryside farm_animals agriculture
[farm]
farm farmer farming farmhouse farmyard farmhand ranch rancher agriculture rural countryside barn stable sty pigsty coop
henhouse silo shed paddock pasture meadow field acre fence orchard vineyard crop harvest plough plow sow reap irrigate
fertilizer manure pesticide tractor combine trailer pitchfork scythe wheelbarrow trough hay haystack bale straw wheat
corn barley oats soy grain seed potato scarecrow windmill livestock cattle cow bull calf ox heifer dairy milk udder
churn pig piglet hog sheep lamb ram ewe wool shear shepherd sheepdog flock herd graze goat horse pony foal donkey mule
chicken hen rooster cockerel chick egg duck goose turkey moo oink baa cluck neigh mud wellies overalls dungarees peasant
village beehive homestead slaughterhouse old_macdonald john_deere free_range animal_farm

[city names]
city cities the_city city_life town urban_life streets neighbourhood
[city]
city town urban downtown uptown suburb metropolis capital district borough neighborhood neighbourhood block street
avenue boulevard road alley lane sidewalk pavement crosswalk crossing intersection roundabout corner curb square plaza
park fountain statue monument bridge tunnel skyscraper tower building apartment flat penthouse rooftop skyline office
mall shop kiosk cafe museum library cathedral stadium station subway metro underground tube tram bus taxi cab traffic
gridlock commute commuter pedestrian parking honk siren noise crowd crowded bustling smog pollution litter graffiti
billboard neon streetlight lamppost hydrant manhole sewer bench pigeon busker homeless slum ghetto gentrification mayor
council citizen resident concrete asphalt nightlife chinatown manhattan brooklyn london paris tokyo chicago berlin
shanghai new_york los_angeles times_square central_park rush_hour traffic_light traffic_jam city_hall high_street
big_apple

[home names]
home house the_house houses furniture around_the_house at_home household_objects
[home]
home house household apartment flat bungalow cottage mansion room bedroom bathroom kitchen lounge hallway attic loft
basement cellar garage porch balcony patio garden yard roof chimney wall ceiling floor stairs staircase door doorbell
doormat doorknob key lock window curtain blinds carpet rug wallpaper furniture sofa couch armchair chair stool table
desk bed mattress pillow cushion blanket duvet wardrobe closet cupboard cabinet dresser drawer shelf bookcase nightstand
lamp chandelier lightbulb mirror vase clock fireplace radiator heater thermostat boiler fridge freezer oven microwave
dishwasher toaster kettle sink television remote socket switch appliance mailbox fence driveway decor decorate renovate
furnish cozy cosy rent mortgage landlord tenant roommate housemate neighbor neighbour housewarming pantry ikea
living_room dining_room coffee_table washing_machine front_door home_sweet_home moving_house

[cleaning names]
cleaning chores housework household_chores laundry housekeeping tidying
[cleaning]
clean cleaner cleaning chore housework housekeeper housekeeping maid janitor tidy untidy declutter clutter organize mess
messy dirt dirty filthy grime grease dust dusty duster stain smudge spill crumb cobweb mold mould mildew limescale germ
smelly sweep broom brush dustpan mop bucket vacuum hoover scrub scour wipe polish wax rinse soak wash washing dry dryer
wring sponge cloth rag squeegee soap suds detergent bleach disinfect disinfectant sanitize ammonia vinegar spray gloves
apron laundry launderette laundromat hamper softener iron ironing fold starch crease lint peg clothesline hanger sheets
dishes dishwasher sink plunger unclog trash garbage rubbish bin recycle spotless sparkling shiny neat hygiene roomba
dyson clorox lysol windex febreze dettol persil tide swiffer washing_machine washing_up spring_cleaning marie_kondo
mr_clean elbow_grease paper_towel

[bathroom names]
bathroom bathrooms the_bathroom hygiene toilet personal_hygiene bath_time
[bathroom]
bathroom restroom washroom lavatory toilet loo bog potty urinal bidet flush plunger cistern bath bathe bathtub tub
shower showerhead jacuzzi sink basin tap faucet drain plug plughole tile grout mirror cabinet towel washcloth flannel
bathrobe bathmat sponge loofah soap soapy shampoo conditioner lather foam bubble suds rinse wash scrub soak splash steam
wet dry naked hygiene toiletries toothbrush toothpaste floss mouthwash gargle brush comb hairdryer razor shave
aftershave deodorant lotion talc tweezers clippers swab tissue wipe tampon scales pee wee poo poop piss crap fart
urinate diarrhea constipated stink smelly clog leak plumber cubicle stall ensuite outhouse sewer colgate listerine
gillette dove andrex charmin toilet_paper loo_roll rubber_duck bubble_bath shower_gel bath_bomb air_freshener number_two
cotton_bud

[sleep names]
sleep sleeping dreams bedtime night the_night sleep_and_dreams dream
[sleep]
sleep asleep sleepy sleeper sleepless sleepwalk sleepwalker sleepover oversleep dream dreamer dreamy daydream nightmare
nap catnap siesta doze snooze slumber kip snore snoring yawn drowsy tired exhausted weary groggy rest relax hibernate
insomnia insomniac apnea narcolepsy awake wake awaken alarm bed bedtime bedroom bedside bunk cot crib cradle hammock
futon mattress pillow pillowcase blanket duvet quilt comforter sheet headboard nightstand nightlight pajamas pyjamas
nightgown nightie onesie slippers teddy lullaby tuck snuggle cuddle cozy drool earplugs melatonin chamomile sedative
hypnosis lucid rem subconscious night nighttime midnight tonight overnight nocturnal goodnight dark darkness moon
moonlight stars dusk dawn owl sandman morpheus freud inception bedbug zzz counting_sheep sweet_dreams night_owl lie_in
sleeping_beauty jet_lag forty_winks hit_the_hay eye_mask toss_and_turn

[shopping names]
shopping shops supermarket the_supermarket stores mall groceries shop
[shopping]
shopping shop shopper shopkeeper shopaholic store supermarket mall market boutique outlet kiosk grocery groceries grocer
bakery butcher deli retail buy purchase sell spend pay browse order deliver delivery return refund exchange receipt
price cost cheap expensive bargain discount sale offer deal coupon voucher clearance haggle splurge spree cart trolley
basket bag aisle shelf checkout till register cashier clerk customer queue barcode scan label tag brand size stock
product wallet purse cash change contactless mannequin escalator catalog wishlist parcel warranty shoplift shoplifter
wholesale thrift secondhand amazon ebay etsy walmart target costco tesco asda sainsburys aldi lidl waitrose ikea primark
zara harrods macys shein black_friday credit_card fitting_room window_shopping shopping_list half_price sold_out
gift_card flea_market department_store self_checkout retail_therapy

[beauty names]
beauty makeup make_up cosmetics hair hairdresser beauty_salon hairstyles
[beauty]
beauty beautiful beautician makeup makeover cosmetics lipstick gloss mascara eyeliner eyeshadow eyelash lashes eyebrow
brow foundation concealer powder blush blusher bronzer highlighter contour primer palette mirror perfume cologne
fragrance lotion moisturizer serum cream cleanser toner exfoliate skincare facial wrinkle pimple acne botox filler
facelift spa massage salon manicure pedicure nails polish varnish wax waxing pluck tweezers shave razor tan tattoo
piercing hair haircut hairdo hairstyle hairdresser stylist barber shampoo conditioner hairspray gel comb brush curl
curly curler straightener perm dye bleach highlights blonde brunette redhead fringe bangs ponytail braid bun bob mullet
afro dreadlocks wig extensions beard moustache trim pamper glamorous gorgeous pretty handsome pageant sephora loreal
maybelline revlon nivea chanel avon nail_polish blow_dry face_mask fake_tan miss_universe plastic_surgery

[cars names]
cars car driving automobiles vehicles traffic mechanics
[cars]
car automobile auto vehicle drive driver driving motorist sedan hatchback convertible coupe suv jeep van pickup limo
engine motor wheel tire tyre brake clutch gear gearbox accelerator steering dashboard windshield windscreen wiper
headlight indicator bumper bonnet hood trunk boot exhaust radiator battery ignition airbag seatbelt horn honk hubcap
sunroof petrol gas gasoline diesel fuel oil mileage horsepower mechanic garage dealership carwash tow breakdown puncture
crash dent park parking reverse overtake steer swerve speeding traffic highway motorway freeway road roundabout lane
toll license licence satnav ford toyota honda nissan chevrolet chevy volkswagen bmw audi mercedes porsche ferrari
lamborghini tesla fiat volvo jaguar bentley cadillac mustang corvette prius renault rolls_royce aston_martin road_trip
top_gear driving_test flat_tire speed_limit road_rage

[transport names]
transport transportation public_transport trains train means_of_transport commuting buses
[transport]
transport transportation transit vehicle commute commuter passenger ride bus coach minibus shuttle tram streetcar
trolley train railway railroad rail locomotive carriage wagon caboose track platform station terminal depot stop subway
metro underground tube monorail funicular taxi cab cabbie uber lyft rickshaw car van truck lorry motorbike motorcycle
moped scooter bicycle bike skateboard ferry boat ship barge hovercraft plane airplane helicopter ticket fare pass
turnstile timetable schedule route line delay delayed cancelled departure arrival board alight transfer connection
conductor driver inspector seat aisle luggage freight cargo express sleeper tunnel bridge junction signal derail whistle
steam traffic carpool hitchhike amtrak eurostar greyhound paddington waterloo double_decker bus_stop rush_hour
oyster_card mind_the_gap orient_express bullet_train grand_central all_aboard cable_car season_ticket level_crossing

[aviation names]
aviation airport airports planes airplanes aeroplanes flying flights
[aviation]
aviation airport airplane aeroplane plane aircraft airline airliner jet jumbo helicopter chopper glider biplane seaplane
blimp zeppelin drone fly flying flight pilot copilot captain aviator stewardess steward crew passenger cockpit cabin
aisle wing propeller engine fuselage rudder throttle autopilot runway tarmac hangar terminal gate lounge takeoff land
landing taxi board boarding depart departure arrival layover stopover delay cancelled turbulence altitude airborne
airspace radar mayday hijack crash parachute skydive eject seatbelt legroom luggage baggage suitcase carousel passport
visa customs security tsa ticket economy upgrade jetlag airsick supersonic boeing airbus concorde cessna spitfire
ryanair easyjet delta emirates lufthansa qantas heathrow gatwick jfk lax earhart lindbergh wright_brothers boarding_pass
duty_free check_in first_class window_seat flight_attendant control_tower black_box top_gun carry_on red_eye

[crime names]
crime crimes police detectives cops_and_robbers mystery true_crime spies
[crime]
crime criminal police policeman cop officer detective inspector sheriff sleuth spy agent undercover investigate
investigation clue evidence fingerprint forensic autopsy alibi motive suspect witness victim culprit accomplice mystery
murder murderer kill killer homicide assassin hitman stab strangle poison shoot gun weapon corpse rob robber robbery
steal thief theft burglar burglary heist mug pickpocket shoplift loot kidnap ransom hostage blackmail bribe fraud scam
smuggle arson vandal gang gangster mafia mob cartel crook fugitive getaway chase arrest handcuffs interrogate confess
siren badge patrol stakeout raid warrant jail prison cell inmate mugshot informant snitch espionage whodunit fbi cia
interpol csi sherlock holmes watson poirot marple columbo capone escobar godfather sopranos scotland_yard james_bond
serial_killer crime_scene jack_the_ripper bonnie_and_clyde agatha_christie breaking_bad red_handed

[law names]
law justice court lawyers courtroom trials prison law_and_order
[law]
law legal illegal lawful lawyer attorney solicitor barrister counsel advocate paralegal notary judge magistrate justice
jury juror court courtroom courthouse tribunal trial hearing case lawsuit sue litigation prosecute prosecutor
prosecution defend defendant defense defence plaintiff client accuse accused charge indict plead plea guilty innocent
verdict sentence convict conviction acquit appeal objection overruled sustained adjourn testify testimony witness oath
swear perjury evidence exhibit alibi subpoena summons warrant affidavit gavel robe wig bailiff bail parole probation
pardon fine damages settlement compensation contract clause statute constitution rights custody alimony felony
misdemeanor manslaughter libel slander negligence liable loophole prison jail prisoner inmate cell warden penitentiary
execution alcatraz supreme_court your_honor death_row life_sentence old_bailey judge_judy perry_mason saul_goodman
legally_blonde habeas_corpus pro_bono reasonable_doubt cross_examine

[war names]
war wars military army the_army soldiers weapons battles
[war]
war warfare battle battlefield combat fight army navy military soldier troops marine infantry cavalry artillery regiment
battalion platoon squad general colonel major captain lieutenant sergeant corporal admiral commander commando sniper
veteran recruit cadet enlist draft deploy barracks uniform camouflage helmet medal salute march drill enemy ally attack
invade invasion ambush siege raid retreat surrender conquer defend victory defeat truce ceasefire armistice treaty
trench bunker frontline weapon gun rifle pistol bayonet bullet ammo ammunition grenade bomb bomber missile torpedo
cannon mortar bazooka landmine shrapnel nuke tank submarine battleship warship paratrooper guerrilla casualty wounded
refugee rations blitz nato pentagon nazi hitler churchill napoleon normandy dunkirk waterloo vietnam hiroshima
stalingrad somme gettysburg rambo d_day pearl_harbor cold_war machine_gun boot_camp air_force

[pirates names]
pirates pirate piracy buccaneers treasure_hunt pirates_and_treasure
[pirates]
pirate piracy buccaneer corsair privateer swashbuckler captain crew mate matey bosun sailor lookout stowaway castaway
mutiny maroon plunder pillage loot booty raid ransom treasure chest gold doubloon coin jewel bury buried map compass
spyglass island cove lagoon ship galleon schooner frigate sail mast rigging deck plank helm anchor hull starboard
porthole brig overboard aboard cannon cannonball gunpowder musket pistol cutlass sword dagger hook eyepatch pegleg
bandana tricorn earring beard parrot rum grog barrel scurvy shanty skull crossbones flag ahoy avast arr aye landlubber
scallywag hearties shipwreck kraken mermaid shark smuggler gallows caribbean tortuga blackbeard barbossa sparrow smee
drake kidd luffy jolly_roger jack_sparrow long_john_silver treasure_island black_pearl davy_jones walk_the_plank
shiver_me_timbers pieces_of_eight yo_ho_ho seven_seas wooden_leg anne_bonny

[western names]
wild_west the_wild_west western westerns cowboys cowboy old_west horses
[western]
western cowboy cowgirl sheriff deputy marshal outlaw bandit desperado gunslinger gunfight shootout showdown duel posse
bounty wanted reward revolver pistol colt winchester rifle holster bullet saloon whiskey poker spittoon ranch rancher
wrangler rustler cattle longhorn steer herd stampede rodeo lasso lariat corral horse stallion mare pony mustang bronco
saddle spur stirrup reins bridle hoof horseshoe mane gallop trot canter ride rider stable stetson boots chaps bandana
poncho stagecoach wagon railroad frontier pioneer prairie desert canyon cactus tumbleweed coyote rattlesnake vulture
buffalo bison prospector nugget dynamite gallows noose apache sioux comanche cherokee tomahawk tepee geronimo howdy
yeehaw giddyup texas arizona tombstone deadwood eastwood django zorro bonanza john_wayne billy_the_kid jesse_james
wyatt_earp lone_ranger gold_rush high_noon ghost_town calamity_jane sitting_bull

[medieval names]
middle_ages the_middle_ages medieval medieval_times knights castles royalty kings_and_queens
[medieval]
medieval knight castle king queen prince princess royal royalty monarch monarchy majesty highness crown throne sceptre
coronation reign heir dynasty kingdom realm palace court duke duchess earl baron lord lady noble squire page peasant
serf vassal feudal jester minstrel bard herald monk friar abbey blacksmith archer damsel maiden chivalry joust
tournament lance sword shield armor armour chainmail helmet gauntlet mace crossbow longbow catapult trebuchet siege moat
drawbridge portcullis turret tower dungeon fortress battlement banquet feast mead goblet tavern tapestry crusade
crusader templar plague inquisition executioner behead stocks viking saxon norman dragon quest grail excalibur camelot
arthur lancelot guinevere merlin charlemagne lionheart chaucer hastings agincourt tudor windsor buckingham robin_hood
round_table black_death magna_carta joan_of_arc dark_ages henry_viii coat_of_arms

[tools names]
tools tool diy construction building home_improvement hardware carpentry
[tools]
tool toolbox diy hardware hammer mallet nail screw screwdriver bolt nut washer wrench spanner pliers drill saw chainsaw
hacksaw jigsaw chisel sander sandpaper clamp vise crowbar axe pickaxe shovel trowel sledgehammer jackhammer ladder
scaffold scaffolding workbench workshop level rivet hinge bracket glue solder weld welder blowtorch build builder
construction construct repair fix mend install assemble renovate remodel demolish demolition measure carpenter carpentry
joiner plumber plumbing electrician bricklayer mason roofer plasterer handyman contractor foreman architect engineer
blueprint brick cement concrete mortar plaster drywall grout tile timber lumber plank plywood beam girder foundation
insulation pipe wire wiring paint roller varnish sawdust crane bulldozer digger excavator forklift wheelbarrow hardhat
dewalt makita bosch duct_tape tape_measure hard_hat allen_key home_depot bob_the_builder flat_pack building_site

[childhood names]
childhood toys toy kids children babies baby playground
[childhood]
childhood child kid baby toddler infant newborn toy play playtime playground playdate playpen nursery kindergarten
preschool daycare babysitter nanny crib cot cradle stroller pram pushchair diaper nappy pacifier dummy bottle bib rattle
potty teething crawl tantrum lullaby doll dollhouse teddy plushie puppet blocks puzzle marbles yoyo kite balloon bubbles
crayon sticker slime playdough tricycle scooter skateboard swing slide seesaw sandbox sandpit treehouse trampoline
hopscotch tag leapfrog peekaboo skipping recess lunchbox lollipop cartoon pretend naughty mischief mommy mummy daddy
nostalgia lego barbie ken playmobil nerf furby tamagotchi slinky frisbee hasbro mattel pampers elmo teletubbies peppa
barney hide_and_seek tooth_fairy hot_wheels action_figure rocking_horse nursery_rhyme sesame_street fisher_price
imaginary_friend pocket_money hula_hoop water_pistol toy_story monkey_bars simon_says piggy_bank

[internet names]
internet the_internet social_media social_networks memes online phones apps
[internet]
internet online offline web website webpage browser browse google search link url click download upload stream streaming
wifi router broadband email inbox spam password login username account profile avatar bio post repost share like follow
follower unfollow subscribe subscriber comment tag hashtag tweet retweet thread feed scroll swipe story reel selfie
filter emoji gif meme viral trending influencer blogger blog vlog vlogger youtuber streamer podcast content algorithm
clickbait troll catfish block mute ghosting dm chat message text notification screenshot app phone smartphone iphone
android forum hacker phishing cookies captcha lol omg facebook instagram twitter tiktok youtube snapchat whatsapp reddit
linkedin pinterest tinder twitch discord telegram wikipedia zoom myspace chatgpt zuckerberg musk mrbeast rickroll
doomscrolling social_media group_chat voice_note

[celebrities names]
celebrities celebrity famous_people fame gossip celebs showbiz reality_tv
[celebrities]
celebrity celeb famous fame star superstar stardom idol icon diva heartthrob socialite influencer supermodel vip fan
fandom autograph paparazzi tabloid gossip rumor rumour scandal feud interview publicist bodyguard entourage limo mansion
glamour glamorous showbiz spotlight limelight premiere gala award oscar grammy emmy hollywood tmz rehab comeback
kardashian kim kanye jenner beyonce rihanna madonna adele shakira britney bieber gaga drake eminem elvis oprah ellen
zendaya dicaprio clooney pitt jolie aniston depp cruise hanks streep roberts reeves keanu gosling beckham messi ronaldo
obama trump musk meghan diana marilyn monroe cher dolly elton sheeran miley ariana selena snoop hilton taylor_swift
harry_styles will_smith the_rock michael_jackson jennifer_lopez red_carpet met_gala walk_of_fame beverly_hills
love_island big_brother a_list reality_show

[emotions names]
emotions emotion feelings feeling moods psychology mood
[emotions]
emotion emotional feeling feel mood moody happy happiness joy joyful glad cheerful delighted ecstatic elated bliss
excited excitement thrilled content sad sadness unhappy sorrow grief grieve miserable gloomy depressed depression
melancholy heartbroken lonely loneliness cry weep sob tears laugh smile frown sulk angry anger mad furious rage fury
annoyed irritated grumpy frustrated upset bitter resent hate hatred love adore fear afraid scared frightened terrified
panic dread anxious anxiety nervous worried worry stress stressed overwhelmed calm relaxed relief relieved surprised
shocked amazed awe disgust disgusted jealous jealousy envy guilt guilty shame ashamed embarrassed blush shy proud pride
hope hopeful despair disappointed regret bored boredom confused grateful nostalgia homesick empathy passion sensitive
therapy therapist psychologist psychology freud ego trauma inside_out over_the_moon

[colours names]
colours colors colour color the_rainbow rainbow
[colours]
color colour colorful colourful hue shade tint tone pigment dye paint palette rainbow spectrum prism red orange yellow
green blue indigo violet purple pink brown black white gray grey beige cream ivory tan khaki gold golden silver bronze
copper crimson scarlet maroon burgundy ruby vermilion cherry coral salmon peach apricot amber ochre mustard lemon lime
olive emerald jade mint sage teal turquoise aqua aquamarine cyan azure cobalt navy sapphire ultramarine lavender lilac
mauve plum magenta fuchsia rose taupe sepia chestnut auburn ginger blonde ebony charcoal chartreuse periwinkle pastel
neon fluorescent bright dark pale vivid vibrant faded reddish bluish greenish yellowish multicolored monochrome
technicolor iridescent colorblind crayon crayola pantone watercolor highlighter chameleon kaleidoscope tie_dye sky_blue
hot_pink jet_black primary_colors

[winter names]
winter snow cold winter_sports skiing ice wintertime
[winter]
winter wintry snow snowy snowfall snowflake snowman snowball snowstorm snowdrift snowplow blizzard sleet hail slush
frost frosty frostbite ice icy icicle iceberg glacier freeze freezing frozen cold chilly chill nippy shiver numb
hypothermia thaw melt avalanche arctic antarctic polar tundra igloo ski skier skiing snowboard snowboarding slalom slope
piste chairlift chalet sled sledge sleigh toboggan bobsled luge skate skating rink hockey curling snowshoe snowmobile
coat parka scarf glove mitten beanie earmuffs sweater jumper fleece thermal wool boots blanket fireplace firewood heater
heating radiator cocoa soup fondue cozy hibernate flu sniffles shovel grit december january february solstice christmas
penguin reindeer husky yeti elsa olaf alaska siberia lapland aspen alps hot_chocolate polar_bear jack_frost black_ice
snow_day below_zero northern_lights mulled_wine

[summer names]
summer summertime heat summer_holidays summer_vacation swimming_pool swimming
[summer]
summer summertime midsummer sun sunny sunshine sunlight sunbathe sunburn sunscreen sunblock sunglasses sunhat sunstroke
suntan tan hot heat heatwave warm humid muggy sweltering scorching boiling sweat sweaty thirsty drought shade fan breeze
holiday vacation getaway resort beach seaside sand sea lake pool poolside lido swim swimmer swimming swimsuit bikini
trunks goggles dive splash float inflatable lifeguard chlorine backstroke breaststroke waterpark waterslide sprinkler
surf shorts sandals sundress parasol hammock deckchair towel barbecue picnic camping festival lemonade popsicle lolly
gelato watermelon strawberry sangria mojito spritz pimms mosquito wasp firefly cicada sunflower june july august
solstice tropical freckles frisbee ibiza ice_cream flip_flops air_conditioning iced_tea water_balloon paddling_pool
summer_camp road_trip dog_days fourth_of_july tank_top summery sunbed heatstroke

[pets names]
pets pet dogs cats dog cat cats_and_dogs dogs_and_cats
[pets]
pet dog puppy pup doggy pooch mutt hound canine cat kitten kitty feline tabby tomcat hamster gerbil rabbit bunny ferret
chinchilla goldfish parrot budgie canary tortoise turtle iguana gecko labrador retriever poodle bulldog beagle terrier
spaniel collie dachshund chihuahua pug husky corgi dalmatian rottweiler doberman greyhound pitbull siamese persian breed
pedigree stray adopt shelter vet veterinarian neuter spay microchip groom groomer leash lead collar muzzle harness
kennel doghouse cage hutch aquarium litter kibble treat bone catnip fetch walkies bark woof growl howl meow purr hiss
wag lick sniff scratch chew paw tail fur furry whiskers claw flea hairball obedient housebroken owner whiskas purina
crufts garfield snoopy lassie scooby pluto toto guinea_pig german_shepherd good_boy litter_box cat_flap

[birds names]
birds bird birdwatching birding bird_watching
[birds]
bird birdie birdwatching birdwatcher birdsong birdhouse birdbath birdseed ornithology avian aviary feather plumage wing
beak bill talon nest egg hatch chick fledgling flock perch roost fly flap soar swoop glide migrate migration peck preen
chirp tweet squawk hoot coo caw quack cluck sparrow robin blackbird bluebird thrush wren finch goldfinch starling
swallow swift lark nightingale cuckoo magpie crow raven rook jay cardinal pigeon dove seagull gull albatross puffin
pelican cormorant penguin duck mallard goose swan heron stork crane flamingo ibis kingfisher woodpecker hummingbird
mockingbird owl eagle hawk falcon kestrel osprey buzzard vulture condor parrot parakeet budgie macaw cockatoo canary
toucan peacock pheasant partridge quail turkey chicken hen rooster ostrich emu kiwi dodo kookaburra roadrunner tweety
binoculars audubon big_bird blue_tit

[insects names]
insects insect bugs bug creepy_crawlies spiders insects_and_bugs
[insects]
insect bug critter pest ant anthill termite bee bumblebee honeybee beehive hive honey honeycomb beekeeper drone wasp
hornet yellowjacket fly housefly horsefly bluebottle mosquito gnat midge flea tick louse lice nit mite bedbug cockroach
roach beetle ladybug ladybird scarab weevil firefly glowworm butterfly moth monarch caterpillar cocoon chrysalis larva
pupa grub maggot silkworm dragonfly damselfly mayfly grasshopper cricket locust cicada mantis aphid earwig silverfish
woodlouse centipede millipede spider tarantula arachnid scorpion worm earthworm slug snail leech web cobweb antenna
thorax mandible stinger exoskeleton wing sting bite itch buzz crawl creep flutter swarm colony nest infest infestation
pollinate nectar metamorphosis venom swat swatter squash repellent insecticide pesticide exterminator fumigate
entomology arachnophobia jiminy black_widow daddy_longlegs stick_insect queen_bee creepy_crawly

[friendship names]
friendship friends friend best_friends mates buddies
[friendship]
friend friendship friendly befriend buddy pal mate chum bestie bff bro bromance homie dude amigo comrade companion
companionship sidekick wingman confidant ally soulmate roommate flatmate classmate teammate playmate neighbor
acquaintance gang crew squad clique posse circle group lads girlfriends fellowship brotherhood sisterhood camaraderie
bond trust loyal loyalty faithful honest kindness caring support help share listen advice confide secret promise favor
favour forgive apologize betray backstab frenemy unfriend hug handshake banter tease laugh joke gossip chat nickname
hangout meetup reunion sleepover invite visit together inseparable lifelong memories platonic mutual penpal bracelet
chandler joey phoebe rachel monica ross musketeers best_friend hang_out catch_up inside_joke high_five fist_bump
pinky_promise group_chat partner_in_crime friend_zone night_out fall_out keep_in_touch central_perk thelma_and_louise

[news names]
news the_news journalism media newspapers the_press current_events radio
[news]
news newspaper newsroom newscast newsreader newsflash newsstand newsletter journalism journalist reporter report
correspondent anchor presenter broadcaster broadcast editor editorial columnist column article headline byline story
scoop exclusive bulletin coverage interview source quote leak expose investigate scandal press media tabloid broadsheet
magazine gazette paper print publish edition circulation subscription paywall deadline obituary classifieds crossword
opinion feature caption paparazzi photographer cameraman microphone teleprompter studio live radio station podcast
listener channel forecast announce announcement spokesperson pundit commentator censorship propaganda bias
misinformation clickbait libel whistleblower paperboy pulitzer watergate bbc cnn nbc npr reuters guardian telegraph
bloomberg murdoch cronkite anchorman breaking_news fake_news front_page press_conference new_york_times washington_post
daily_mail fox_news on_air off_the_record current_affairs stop_the_presses newsworthy newsagent photojournalist

[astrology names]
astrology zodiac horoscope horoscopes star_signs zodiac_signs superstitions tarot
[astrology]
astrology astrologer astrological zodiac horoscope sign aries taurus gemini cancer leo virgo libra scorpio sagittarius
capricorn aquarius pisces ascendant rising cusp retrograde mercury venus mars jupiter saturn moon star planet
constellation eclipse align alignment celestial cosmic chart natal compatible compatibility element ram bull twins crab
scorpion archer birthstone tarot arcana psychic medium clairvoyant mystic mystical oracle seer palmistry numerology
fortune fate destiny predict prediction foretell prophecy premonition omen future karma aura chakra crystal amethyst
quartz incense sage candle pendulum rune ouija seance occult esoteric spiritual manifest energy vibes intuition
reincarnation superstition superstitious luck lucky unlucky jinx curse charm amulet talisman horseshoe wishbone
nostradamus crystal_ball fortune_teller birth_chart full_moon tea_leaves evil_eye black_cat broken_mirror touch_wood
knock_on_wood four_leaf_clover fingers_crossed
