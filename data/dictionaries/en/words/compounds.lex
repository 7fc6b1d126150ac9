# What tells an English compound from a list of nouns. Model-labelled.

# Nouns that often qualify another: materials, places, occasions, foods and fields.
[noun qualifies]
action adventure air airline airport alien animal apple army art autumn baby back bacon ballet banana bank bar baseball basketball
bath bathroom battery beach beauty bedroom beef beer berry bike bird birth birthday blood blueberry board boat body bomb book brain
brass bread breakfast brick bronze bubble budget bus business butter cable camera campaign cancer candy car caramel card cardboard
career cartoon cash cat celebrity charity cheese chemistry cherry chess chicken child childhood chocolate christmas church cinema
cinnamon circus city class climate coal coconut coffee college comedy community company computer concert copper corn corner cotton
country county court cream credit cricket crime crystal customer dance data death denim desert design desk diamond dinner dinosaur
disco dog door dragon dream drug earth easter economy education egg election emergency energy engine evening exam eye factory
fairy family fantasy farm fashion film fire fish fitness flight floor flower flu folk food foot football forest fruit fuel fur game
garage garden garlic gas ghost gift ginger glass gold golf government grape grocery ground group guitar gun gym hair halloween ham
hand head health heart heat highway history hockey holiday home honey horror horse hospital hotel house ice income insurance
internet iron island jazz job jungle kitchen labor labour lab language laser laundry law leather lemon library life light lime love
lunch luxury magic mail mango maple marble market marriage math maths meat media metal midnight milk mint money monster moon morning
motor mountain movie murder museum mushroom music mystery nature neighborhood neighbourhood news newspaper night ninja ocean office
oil olive onion opera orange paper park parking party passenger pasta peace peach peanut pepper pet phone photo piano picnic
pineapple pirate pizza plant plastic pocket poker police pool pop pork potato power prison pumpkin quality quiz race radio railway
rain rainbow research restaurant rice river road robot rock rocket roof rubber rugby safety salmon salt sand school science sea
security shopping silk silver ski skin sky snow soap soccer software soul space speed spring spy star state steam steel stone store
storm strawberry street student sugar summer sun surprise sushi table tax taxi tea team technology teen television tennis theater
theatre time tin toilet tomato tourist town toy trade traffic train travel tree truck tuna turkey tv university vacation vampire
vanilla vegetable velvet video village war water weather web wedding weekend wildlife wind window wine winter wood wool work world
yoga youth zombie zoo
acid alcohol almond anger antique avocado bamboo barbecue bean bear bee bicycle boxing bus cabbage camel camping carrot castle cave
cereal clown cocktail cookie cow cowboy cycling dairy dolphin donkey duck elephant factory fishing fox frog funeral giraffe goat
gorilla granite graveyard hamster hiking igloo jelly kangaroo karaoke karate ketchup killer koala lamb lava lemonade lion llama
lobster lottery mafia mouse mustard neon noodle nut nylon oak oatmeal octopus opera owl oxygen oyster panda penguin physics pickle
pig pine plum poetry quantum rabbit raspberry rat rose rum running sausage seafood shark sheep shrimp skiing snake spider spinach
squid submarine swimming tiger tofu tornado turtle unicorn vegan viking violin vodka volcano volleyball walnut whale wheat whiskey
wizard wolf yacht yogurt zebra

# Nouns that often end a compound: containers, places, events, trades, parts and dishes.
[noun heads]
accident account act addict addiction address adventure agency agent alarm album alert allergy analysis anniversary announcement
apocalypse app application appointment area army art artist assistant attack attendant award bag ball ban band bank bar basket
battle bed bell belt bill bin bite board boat bomb book boot booth boss bottle bowl box brand break bridge budget building burger
business button cabinet cage cake call camera camp campaign cap captain car card care career cart case center centre ceremony
chain chair challenge champion championship change channel charger chart check chef chief chip city class cleaner clinic clock club
coach coat code collection collector college commercial committee company competition concert conference console contest contract
control convention cookie costume council counter coupon course court cover crash cream crew crisis cup curry cut damage date day
deal dealer debate debt delay delivery department design designer desk detector device diet dinner director disaster discount
disease dish display doctor documentary door drama dress drill drink drive driver drop effect empire employee engine engineer
entrance equipment error escape estate event exam exhibit exhibition exit experiment expert explosion factory failure fair fan farm
farmer fee festival fever field fight fighter figure file film final fire flavor flavour flight floor food forecast frame fraud fund
game gang garden gate gear gift glass glove group guard guide gun hall handle hat helmet hero highlight history hole holder holiday
hour house hunt hunter ice industry infection injury inspection inspector instructor insurance interview invasion investigation
invitation island issue jacket jam jar job juice keeper key killer king kit knife lab lady lamp lane launch law lawyer leader league
leak legend lesson letter level licence license life lid light limit line list loan lock loss lounge lover machine magazine maker man
management manager manual map marathon market mask master match meal medal meeting member membership menu message mine minister
mission model money monster movie muffin mug museum music mystery name necklace network news night noise note number office officer
oil operator order outfit owner pack package pad page pain pan pants paper parade park part partner party pass password patrol
payment people performance permit phone photo picture pie pilot pipe pit pizza plan plant plate player plot pod point poisoning
pole police policy pollution pool post poster pot powder power practice premiere present president pressure price prize problem
process producer product production professor program programme project protection protest pudding pump queen question queue quiz
race rack rate recipe record reform rehearsal release remover rental repair report reporter rescue research reservation resort
restaurant result reunion review ride ring riot road robber robbery roll room route routine rule run salad sale salesman salon
sandwich sauce scam scandal scene schedule school science scientist score screen season seat secret seed seller series service
session set shake shelf shelter shift ship shirt shoe shop shortage shot show shower sign signal singer site skill slice smoothie
snack sock society solo song sound soup space speaker speech spill spray squad stadium staff stain stand star station statue stew
stick stop store storm story strategy street strike student studio stuff style suit supply support surgeon surgery survey switch
syndrome system table talk tank tape tax tea teacher team technician test theft theme theory therapist therapy thief ticket time tip
tool topping tour tournament towel tower town toy track trade trail trailer train trainer training trap tray treatment tree trial
trick trip trophy trouble truck tube tunnel tutorial uniform union unit update vacation valley van vendor victim video visit wall
war warning waste watch water wave week wheel window wing winner woman worker workshop wrapper writer yard zone
apron balloon band barrel battery blanket blouse bracelet brush bucket burrito cafe carton casserole cave chowder cocktail colony
cone crossing cupcake dispenser documentary dumpling earring enclosure eruption fountain graveyard habitat handbook hoodie
keyboard lecture manufacturer mascot migration nest nugget omelet omelette orchestra outbreak pancake pastry poem print puppet
puzzle recital sanctuary scarf sculpture skirt slipper sock sweater tart tattoo textbook tie toast tray vest walk warehouse wig

# Compounds that are one idea, so that a third noun may join them.
[noun qualifies heads]
air_conditioner air_force alarm_clock amusement_park apple_pie art_gallery baseball_bat birthday_cake birthday_party board_game
book_club box_office bus_stop car_park car_wash cell_phone chocolate_chip christmas_tree city_hall coffee_shop comic_book
credit_card cruise_ship department_store dining_room fairy_tale ferris_wheel fire_alarm fire_department fire_engine fire_truck
flea_market fortune_cookie game_show garage_sale gas_station gift_card gold_medal grocery_store guinea_pig hair_dryer heart_attack
high_school hot_dog hot_tub ice_cube jigsaw_puzzle jump_rope killer_whale light_bulb living_room mobile_phone movie_star
music_video nail_polish paper_clip parking_lot petrol_station phone_call pickup_truck piggy_bank polar_bear police_car
police_station post_office power_plant remote_control rock_band rock_star roller_coaster rubber_duck school_bus sea_lion sea_turtle
shopping_cart shopping_mall slot_machine soap_opera soda_can beer_can tin_can garbage_can can_opener solar_system space_shuttle space_station speed_limit sports_car stock_market
swimming_pool talk_show tea_party teddy_bear tennis_ball tennis_court theme_park time_machine traffic_jam traffic_light
train_station trash_can treasure_hunt tv_show vacuum_cleaner vending_machine video_game washing_machine water_park wedding_cake
wedding_ring wind_turbine world_cup world_record world_war
[noun qualifies heads mass]
free_will air_traffic apple_juice blood_pressure chewing_gum climate_change cotton_candy cream_cheese customer_service fast_food first_aid
health_care hip_hop ice_cream ice_hockey income_tax junk_food maple_syrup martial_arts olive_oil orange_juice peanut_butter
real_estate rush_hour science_fiction social_media soy_sauce table_tennis time_travel toilet_paper
# Plurals that qualify a noun.
[noun pl qualifies plural_qualifies]
sports arts sales arms clothes savings customs drinks kids
