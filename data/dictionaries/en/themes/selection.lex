# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.
# Objects include `time` because a noun of time may stand where an object would: "we eat sunday".

[nouns person]
alien anchor angel ape april august autumn bacon banshee basil bat batter bay bean bear beast bell berry bill bird body
bogeyman bolt brain brandy brick bunny bush butt candy cane cardinal cash castle cat cherry chick chicken cliff clown
cobbler cookie corpse cougar cow crane creature crow crown cupcake curry daisy demon devil diamond dinosaur dog doll
donkey dove dragon drum dwarf elf face fairy field fiend flame ford forest fox frost gate genie ghost ghoul giant ginger
gnome goat goblin god gremlin hammer hand hawk head heart hill hog honey hood house ivy jasmine jean june justice king
kitty lake lamb leech lily machine marsh mermaid mole monitor monkey monster moon mop mouse muffin mummy nut ogre olive
oscar park peach penny pepper phantom pig pitcher poltergeist poppy price pumpkin puppet queen rat rice robin robot rock
rocket rose scarecrow server shark sheep sherry skeleton snake snow snowman spear specter spirit star stone storm sugar
summer sun tank tart temple throne tiger torch trainer troll turkey vampire violet vulture weasel wednesday werewolf
willow witch wizard wolf wood worm wraith yeti zombie

[nouns group]
academy airline airport anchor apple arena army avalanche bakery band bank bear beetle bill blackberry blazer blog board
brass bread buffalo bull bulldog cabinet cafe cafeteria campus cardinal casino caterpillar charger chipotle choir church
cinema city classroom clinic club college colony colt committee company congress council country county court coyote
cream crew crowd cub department dolphin door dove duck dynasty eagle embassy empire factory falcon family farm firm
flame fox gang gator government greyhound grizzly gym hawk home hornet hospital hostel hotel house hurricane internet
jaguar jet journal jury kingdom kiss kitchen lab league legion library lightning lion magazine mall ministry mob
monarchy monkey motel museum nation navy network newspaper nugget oasis office orchestra palace panther paper parliament
party pelican penguin pepper pharmacy pistol police prison province pub puma pumpkin radio railroad railway ram raptor
raven resort restaurant rocket room school scorpion senate shark shell spur stadium staff star stone store studio subway
sun supermarket table team television theater thunder tiger town tribe troop turkey tv union university village website
wolf wolverine world zoo

[nouns animal]
aardvark albatross alligator alpaca amoeba anaconda animal ant anteater antelope ape aphid armadillo baboon bacteria
badger barnacle barracuda bat beagle bear beast beaver bedbug bee beetle bird bison boar bobcat buffalo bug bull bulldog
bullfrog bumblebee bunny butterfly buzzard calf camel canary capybara cardinal caribou carp cat caterpillar catfish
cattle centipede chameleon cheetah chick chicken chihuahua chimp chimpanzee chinchilla chipmunk cicada clam cobra
cockatoo cockroach cod collie colt condor corgi cougar cow coyote crab crane crawfish creature cricket critter crocodile
crow cub dachshund dalmatian deer dingo dinosaur dodo doe dog dolphin donkey dove dragon dragonfly duck duckling eagle
earthworm eel elephant elk emu ewe falcon fawn ferret finch firefly fish flamingo flea fly foal fox frog gator gazelle
gecko gerbil germ giraffe gnat gnu goat goldfish goose gopher gorilla grasshopper greyhound grizzly groundhog gull guppy
haddock halibut hamster hare hawk hedgehog hen heron herring hippo hippopotamus hog hornet horse hound hummingbird husky
hyena ibis iguana impala insect jackal jaguar jellyfish kangaroo kitten kitty koala krill labrador ladybug lamb leech
lemur leopard lion lioness livestock lizard llama lobster locust louse lynx macaw mackerel maggot magpie mammal mammoth
manatee mare meerkat microbe millipede mink minnow mite mole mongoose monkey moose mosquito moth mouse mule mussel
mustang mutt narwhal newt ocelot octopus opossum orangutan orca ostrich otter owl ox oyster panda panther parakeet
parasite parrot peacock pelican penguin pet pheasant pig pigeon piglet piranha plankton platypus pony poodle porcupine
porpoise possum prawn puffin pug puma pup puppy python quail rabbit raccoon ram raptor rat rattlesnake raven reindeer
reptile retriever rhino rhinoceros roach robin rodent rooster salamander salmon sardine scorpion seagull seahorse seal
shark sheep shrimp skunk sloth slug snail snake spaniel sparrow spider squid squirrel stallion starfish stingray stork
swan tadpole tarantula termite terrier tick tiger toad tortoise toucan trout tuna turkey turtle unicorn viper virus
vulture wallaby walrus warthog wasp weasel whale wildebeest wolf wolverine wombat woodpecker worm yak zebra

[nouns plant]
acorn algae aspen azalea bamboo bark barley basil begonia birch blossom bouquet branch bush buttercup cactus carnation
cedar clover corn cotton crop daffodil dahlia daisy dandelion elm eucalyptus fern fir flower foliage forest fungus
geranium grass hay hedge herb hibiscus hydrangea ivy jasmine kelp lavender lawn leaf lilac lily log magnolia maple
marigold mint mistletoe moss mushroom nettle oak orchid palm pansy peony petal petunia pine pinecone plant poppy redwood
root rose sapling seaweed seed seedling shrub spruce stump sunflower sycamore thistle thorn tobacco tree trunk tulip
tumbleweed twig vine violet weed wheat wildflower willow

[nouns food]
acorn almond anchovy antacid antibiotic appetizer apple applesauce apricot artichoke arugula asparagus aspirin aubergine
avocado bacon bagel baguette baklava banana barbecue barley basil batter bean beef beet beetroot berry biscuit bisque
blackberry blood blueberry bologna bone bowl brain bran bratwurst bread breadstick breakfast brie brioche brisket
broccoli broth brownie brunch bun burger burrito butter butterscotch cabbage cake calamari calzone candy cannoli
cantaloupe capsule caramel carb carrot cashew casserole cauliflower caviar celery cereal cheddar cheese cheeseburger
cheesecake cherry chestnut chicken chickpea chili chip chive chocolate chop chorizo chowder churro chutney cilantro
cinnamon clam cobbler coconut cod coleslaw condiment cookie corn cornbread cornflake couscous crab cracker cranberry
crawfish cream crepe croissant crouton crumb crumpet crust cucumber cupcake curry custard cutlet dessert dill dinner dip
dish donut dough doughnut dressing drug drumstick duck dumpling eclair eel egg eggplant empanada enchilada entree fajita
falafel feast fennel feta fettuccine fig filet fillet fish flan flapjack flesh flour fondue food frittata fritter
frosting fruit fry fudge garlic gelatin gelato ginger gingerbread gnocchi goose goulash grain granola grape grapefruit
gravy grub guacamole guava gum gumbo gumdrop haddock haggis halibut ham hamburger hay hazelnut herb herring honey
horseradish hotdog hummus ibuprofen ice icing insulin jalapeno jam jello jelly jellybean jerky kale kebab ketchup kibble
kimchi kiwi kumquat lamb lard lasagna laxative leek leftover lemon lentil lettuce licorice lime linguine liver loaf
lobster lollipop lozenge lunch macaroni macaroon mackerel mango margarine marmalade marshmallow marzipan mayo mayonnaise
meal meat meatball meatloaf medication medicine melon meringue mint molasses mousse mozzarella muffin multivitamin
mushroom mussel mustard mutton nacho nectarine noodle nougat nugget nut nutmeg oat oatmeal octopus okra olive omelet
omelette onion orange oregano oyster paella painkiller pancake papaya paprika parfait parmesan parsley parsnip pasta
pastrami pastry patty pea peach peanut pear pecan penicillin pepper peppermint pepperoni pesto pickle pie pill pineapple
pistachio pita pizza plantain plate plum pomegranate popcorn popsicle pork porridge potato poultry prawn pretzel
probiotic prune pudding pumpkin quail quesadilla quiche quinoa rabbit radish raisin ramen raspberry ration ravioli
relish rhubarb rib rice ricotta risotto roast rutabaga rye salad salami salmon salsa salt sandwich sardine sauce
sauerkraut sausage scallion scallop scone seafood seed sherbet shrimp sirloin slice snack sorbet souffle soup sourdough
soybean spaghetti spice spinach sprout squash squid steak stew strawberry strudel stuffing sugar sundae supper
supplement sushi syrup tablet taco taffy tamale tangerine tapioca tart tiramisu toast toffee tofu tomato tortilla treat
trout truffle tuna turkey turnip vaccine vanilla veal vegetable veggie venison vinegar vitamin wafer waffle walnut
wasabi watermelon wheat wing yam yeast yogurt yolk zucchini

[nouns drink]
alcohol ale barrel beer beverage bleach blood booze bottle bourbon brandy brew broth buttermilk can cappuccino champagne
chardonnay chocolate cider cocktail cocoa coffee cognac coke cola cup daiquiri decaf drink eggnog espresso flask fluid
gallon gin glass gravy jug juice keg kombucha lager latte lemonade liqueur liquid liquor margarita martini medicine
merlot milk milkshake mimosa mocha mojito moonshine mouthwash mug nectar pint pitcher poison potion prosecco punch rain
rum saltwater sangria scotch seltzer sherry smoothie soda soup syrup tea tequila venom vinegar vodka water whiskey
whisky wine

[nouns body]
abdomen ankle antler aorta appendix arm armpit artery beak beard belly bicep bladder blister body bone bowel brain
breast bruise bunion butt calf callus cartilage cheek chest chin claw colon cornea corpse cyst dimple ear eardrum
earlobe elbow esophagus eye eyeball eyebrow eyelash eyelid face fang feather femur fin finger fingernail fist flesh foot
forearm forehead freckle fur gallbladder gum gut hair hamstring hand head heart heel hernia hip hoof horn intestine jaw
kidney knee kneecap knuckle larynx leg ligament limb lip liver lung mane molar mole mouth muscle mustache nail navel
neck nerve nipple nose nostril organ palm pancreas paw pelvis pimple ponytail retina rib scab scalp scar shin shoulder
sinus skeleton skin skull snout spine spleen stomach tail tendon tentacle thigh throat thumb tibia toe toenail tongue
tonsil tooth torso trachea trunk tummy tumor tusk udder ulcer uterus vein vertebra waist wart whisker wing wound wrist

[nouns garment]
apron armor backpack bag bandage bandana bathrobe beanie belt beret bikini blanket blazer blouse bonnet boot bowtie bra
bracelet brooch button cap cape cardigan carpet cashmere chino cleat cloak cloth clothes clothing coat collar corduroy
corset costume cotton crown cuff cufflink culottes curtain denim diaper dress dungarees earmuff earring fabric fedora
flag flannel fleece fur galosh garment garter girdle glove goggles gown handbag handkerchief hat headband headscarf heel
helmet hem hijab hood hoodie jacket jean jeans jersey jewelry jockstrap jumper jumpsuit khaki kilt kimono kneepad lace
lapel laundry leather legging leggings leotard linen lingerie lipstick loafer makeup mascara mask miniskirt mitten
moccasin monocle muffler napkin necklace necktie nightgown nylon onesie outfit overalls overcoat pajama pajamas pant
panties pants pantyhose parka perfume petticoat pillowcase pocket polyester poncho pullover purse quilt rag raincoat
ribbon ring robe romper rug sandal sari sarong sash satin scarf scrunchie shawl sheet shirt shoe shoelace shorts silk
skirt slacks sleeve slipper smock sneaker sock sombrero spandex stiletto stocking suede suit sundress sunglasses
suspender sweatband sweater sweatpants sweatshirt swimsuit swimwear t-shirt tablecloth tassel tent thong tiara tie
tights toga towel tracksuit trouser trousers tunic turban turtleneck tutu tuxedo tweed underpants undershirt underwear
uniform veil velvet vest visor waistcoat wardrobe watch wetsuit wig windbreaker wool wristband yarn zipper

[nouns vehicle]
aircraft airliner airplane ambulance automobile barge bicycle bike blimp boat bulldozer bus cab canoe car caravan
carriage cart catamaran chariot convertible cruise ferry flight forklift gondola helicopter hovercraft jeep jet kayak
limo limousine locomotive minivan moped motorbike motorcycle plane raft rickshaw rocket rowboat sailboat scooter sedan
ship shuttle skateboard sled sleigh snowmobile snowplow spacecraft spaceship speedboat stroller submarine subway tank
taxi tractor trailer train tram tricycle trolley truck tugboat unicycle van vehicle wagon warship wheelbarrow wheelchair
yacht zeppelin

[nouns device]
accordion alarm algorithm amplifier antenna app appliance bagpipe banjo bassoon battery bell blender bluetooth bomb
bongo browser bugle calculator camera cannon castanet cello cellphone chainsaw charger chip clarinet clock compass
computer console cowbell cymbal database defibrillator dehumidifier desktop device dishwasher doorbell drill drone drum
dryer earbud elevator engine escalator fiddle firewall firmware flashlight flute freezer fridge furnace gadget generator
glockenspiel grill guitar gun hairdryer hardware harmonica harmonium harp harpsichord headphone headset heater horn
hotspot humidifier instrument internet ipad iphone joystick jukebox kazoo kettle keyboard keypad lamp laptop laser
lawnmower lightbulb lute machine mainframe malware mandolin maraca metronome microchip microphone microprocessor
microscope microwave missile modem monitor motherboard motor mouse mower oboe oled organ oven pacemaker phone
photocopier piano piccolo pistol pixel printer processor projector radiator radio refrigerator rifle robot router
satellite saxophone scanner screen server sitar smartphone smartwatch software spreadsheet sprinkler stereo stethoscope
stove subwoofer synthesizer tablet tambourine telephone telescope television thermometer thermostat toaster touchscreen
trackpad transistor treadmill triangle trombone trumpet tuba turntable tv typewriter ukulele vacuum ventilator viola
violin virus watch webcam website wifi xylophone

[nouns thing]
abacus amulet anchor anvil armchair arrow ashtray aspirin axe backpack bag baggage ball balloon bandage banknote barbell
barometer barrel baseball basin basket basketball bat bathtub baton bead beaker bed bench bin binder birdbath birdcage
birdhouse blackboard blade blanket bleacher blender bobsled bolt bone book bookcase bookmark bookshelf boomerang bottle
boulder bowl box brick briefcase broom broomstick brush bubble bucket bunk button cabinet cable cage can candle
candlestick cane canteen canvas card carpet carton casket catapult catheter cauldron ceiling chain chair chalice chalk
chalkboard chandelier chimney chisel chopstick cigar cigarette clipboard clothesline clothespin coaster cobweb coffin
coin colander comb compass cork corkscrew cot couch cradle crate crayon crib crossbar crowbar crutch cuckoo cup cupboard
curtain cushion dagger dart denture dentures desk diamond dice dish doily doll door doorbell doorknob doormat drawer
dreidel dresser drumstick dumbbell dumpster dustpan earplug easel enema envelope eraser eyeglass faucet fence fireplace
flag flagpole flask flowerpot folder football footstool fork fossil frisbee funnel furniture futon garbage gargoyle gate
gavel gift glass globe goalpost gravestone grenade guillotine gurney gutter hairbrush hammer hammock handcuff handlebar
hanger harpoon headstone helmet highlighter hinge hook hoop horseshoe hose hourglass hubcap hurdle hydrant icicle
inhaler jar javelin jug kettle key keychain kite knife ladder ladle lamp lamppost lampshade lantern leash lectern lego
lid lightbulb lighter lock locker locket luggage lunchbox magnet mailbox mallet manhole mannequin marble marker mat
matchstick mattress medal mirror mitt mop mousetrap mug nail napkin needle net nightstand notebook oar obelisk pacifier
package paddle padlock paintbrush pan paper paperclip paperweight passport pebble pedestal pen pencil pendulum pill
pillow pin pinecone pinwheel pipe pitchfork placemat plank plate pliers plunger podium pole postcard pot present
protractor puck pumpkin puppet purse racket racquet radiator rake razor recliner rock roof rope rug ruler saddle sandbag
sarcophagus satchel saucepan saucer scalpel scepter scissors scoreboard screw screwdriver seashell seesaw shelf shell
shield shovel shutter sink skateboard ski skillet slingshot snorkel snowball snowman sofa souvenir spatula spear sponge
spool spoon sprinkler stair staircase stamp staple stapler statue stick stone stool stopwatch straw stretcher string
suitcase surfboard sword syringe table tarp teacup teapot teaspoon tent thermos thimble throne thumbtack ticket tile
tire tissue toaster toilet tombstone toolbox toothbrush toothpick torch toy trampoline trash tray treadmill tripod
trophy trowel tub tupperware turnstile tweezers umbrella urn vase volleyball wall wallet wand wardrobe weathervane wheel
wheelbarrow whisk whistle whiteboard wicket window windshield wire wok wreath wrench yardstick

[nouns substance]
acid air aluminum antacid ash asphalt bleach blood brass bronze cardboard cement chalk charcoal clay coal concrete
confetti copper dandruff deodorant detergent diesel dirt drywall dust earwax fertilizer foam fuel gas gasoline glass
glitter glue gold granite gravel grease gunpowder helium hydrogen ibuprofen ice ink insulin iron kerosene lava laxative
limestone linoleum lint lipstick lotion lumber magma manure marble mascara metal mortar mucus mud mulch nitrogen oil
ointment oxygen paint paper penicillin perfume phlegm plaster plastic plutonium plywood poison pollen porcelain powder
pus quartz rubber rust saliva salt sand sawdust sewage shampoo silver slime sludge smoke snow soap soil soot steam steel
styrofoam sulfur sunscreen sweat tar timber tin tinfoil toothpaste uranium vaccine varnish venom wallpaper water wax
wood zinc

[nouns place]
airport alley apartment aquarium aqueduct archipelago arena attic avenue backyard bakery balcony bank barn barracks
basement bathroom bay beach bedroom boardroom boardwalk boulevard bridge building bungalow bunker cabin cafe cafeteria
campsite campus canal canyon casino castle cathedral cave cellar cemetery chapel church cinema city classroom cliff
clinic closet coast coliseum college colony colosseum continent corridor cottage country county courthouse crater creek
crypt cubicle dam desert dock dorm driveway dune dungeon earth embassy empire equator estuary factory farm field fjord
forest fort fortress fountain freeway garage garden gazebo geyser glacier graveyard greenhouse gym gymnasium hallway
harbor hemisphere highway hill home hospital hostel hotel house hut iceberg igloo island jail jungle kingdom kitchen lab
lagoon lake library lighthouse mall mansion marsh meadow moat monument morgue motel mountain museum nursery oasis ocean
office orchard outhouse palace pantry park parthenon patio pavement peninsula pharmacy pier planet plateau playground
pond pool porch prairie prison province pub puddle pyramid railroad railway rainforest ranch ravine reef resort
restaurant rink river road room runway sauna savanna school sea sewer shed sidewalk silo skyscraper stable stadium store
street suburb supermarket swamp temple terminal theater tomb tower town treehouse tundra tunnel turnpike university
valley velodrome village vineyard volcano warehouse waterfall wetland windmill world yard zoo

[nouns sky]
asteroid aurora avalanche blizzard breeze cloud comet constellation cyclone daylight dew downpour drizzle drought
earthquake eclipse fire flame flood fog frost galaxy gale hail hailstone heatwave horizon humidity hurricane lightning
meteor mist monsoon moon moonbeam moonlight nebula orbit planet rain rainbow raindrop sandstorm shadow sky sleet smog
snow snowflake snowstorm star storm sun sunbeam sunlight sunrise sunset sunshine thunder thundercloud thunderstorm tide
tornado tsunami twister typhoon universe weather whirlwind wildfire wind

[nouns work]
adjective adverb agenda album algebra algorithm almanac alphabet amendment anecdote anthem apostrophe app arithmetic
article atlas autobiography ballad ballot banknote bible bill biography biology biopic blockbuster blog blueprint book
brochure bulletin calculus calendar caption card cartoon catalog chapter chemistry chord chorus cliffhanger comedy comic
comma concerto consonant constitution contract cookbook crossword curriculum database decree diary dictionary diploma
dissertation document documentary email emoji encyclopedia episode equation essay eulogy exam fable film flashcard
footnote fraction geography geometry glossary grammar guidebook haiku hashtag headline hieroglyph homework hymn
instruction internet invoice itinerary jazz journal law lease ledger lesson letter limerick lullaby lyric magazine
manifesto manual manuscript map math melody meme memo memoir menu message movie music musical newsletter newspaper
notebook noun novel number obituary opera oscar overture painting pamphlet paper paperwork papyrus paragraph passport
password paycheck petition photo photograph physics playlist podcast poem poetry postcard poster preposition prequel
prescription pronoun questionnaire quiz receipt recipe remix report rerun resume riddle screenplay script scroll
semicolon sequel serenade sitcom slideshow slogan software sonata song sonnet soundtrack speech spoiler spreadsheet
statute story subtitle syllable syllabus symphony textbook theorem thesaurus thesis thriller ticket timesheet timetable
trailer transcript treaty triangle trigonometry tune tutorial valentine verb visa vlog voicemail voucher vowel warranty
webpage website workbook worksheet yearbook

[nouns money]
alimony allowance annuity arrears asset bailout banknote bill bitcoin bonus bribe budget cash cent coin commission copay
coupon currency debt deficit deposit dime discount dividend dollar equity euro expense fare fee income inflation
investment invoice loan markup money mortgage nickel overdraft paycheck payment payout payroll penny pension peso price
profit raise rebate refund rent revenue royalty rupee salary savings stipend subsidy surcharge tariff tax tuition wage
yen

[nouns event]
acne allergy amnesia anniversary appendicitis archery arthritis asthma audition badminton ballet baptism barbecue
baseball basketball biopsy birthday blitz bowling boxing breakfast breakup bronchitis brunch bunt campaign cancer caucus
ceremony championship checkup chickenpox colonoscopy concert concussion coronation cough coup cramp cricket cruise
crusade cuddle detention diabetes diarrhea dinner divorce dribble dunk earthquake eczema election embrace enema
engagement exam excursion exorcism expedition feast festival fever filibuster flight flu football fracture fumble
funeral golf gout graduation gymnastics halftime headache heartburn hernia hiccup hockey holiday homecoming honeymoon
hug hurdle impeachment inauguration indigestion infection inning insomnia internship interview invasion jetlag journey
judo karaoke karate kickoff kiss lacrosse layoff layover layup lecture lunch malaria marathon marriage massacre measles
meeting merger migraine mumps nausea nightmare orbit overtime pandemic parade picnic plague playoff pneumonia polo
premiere prom promotion proposal rabies rally rash recess recession referendum rehearsal rematch retirement reunion
revolution rugby safari scrimmage seance semester seminar siege slalom sneeze soccer softball sprain sunburn supper
surgery tango tennis therapy tonsillitis toothache touchdown tournament triathlon trip vacation vaccination vaccine
volley volleyball voyage waltz war webinar wedding workout wrestling yoga

[nouns time]
afternoon april august autumn birthday century deadline decade december evening february friday holiday hour january
july june midnight minute monday month morning night noon november october saturday semester september summer sunday
thursday tuesday wednesday week weekday weekend winter year

[nouns abstract]
adoration affection altitude ambition ancestry anger anxiety bandwidth bankruptcy boredom bureaucracy byte calorie
capitalism cholesterol circumference colonialism communism courage decimal democracy denominator density devotion
diameter diplomacy dynasty economics electricity employment encryption envy fascism fatherhood feudalism fraction
freedom friendship genealogy gigabyte gravity greed grief guilt happiness harmony hexagon honesty humidity hypotenuse
ideology immunity imperialism infatuation inflation integer intimacy irony jealousy justice kilobyte kindness kinship
latency latitude law liberty literacy logarithm logic loneliness longitude loyalty luck matrimony medicine megabyte
metabolism monarchy motherhood multiplication nostalgia number nutrition octagon octave orbit parabola parallelogram
passion patience patriotism percentage philosophy photosynthesis politics polygon polynomial poverty pride productivity
punctuation quotient radius rectangle rhombus rhythm romance sadness sarcasm silence socialism sorrow subtraction syntax
tempo tenderness terabyte tourism trapezoid triangle unemployment velocity vocabulary voltage wisdom

[verbs any > person group animal body place money time abstract]
amuse annoy bore confuse disappoint embarrass frighten impress irritate offend scare startle terrify

[verbs person body garment vehicle device thing substance place > any]
corrode rust

[verbs person group > any]
abdicate abridge accessorize accuse adjudicate admire admonish agonize anesthetize anoint apologise apologize applaud
arbitrate arm-wrestle audition autopsy bamboozle bankroll bargain barter beatbox beg believe bench-press berate besiege
bicker binge blush boast brag brainstorm breakdance browse burgle busk canvass carpool cartwheel carve chant chastise
cherish chisel choreograph christen chuckle clap coax colonize compliment compost confess console cosplay counsel curtsy
deadlift declutter despise disagree disinherit donate doodle dribble duel dunk eavesdrop embezzle engrave enroll envy
etch eulogize excavate excommunicate exhume exorcise fib filibuster flunk frown gamble gawk gerrymander giftwrap giggle
gloat golf google gossip grin grout haggle harmonize headbang heckle hitchhike homeschool hypothesize idolize imagine
impersonate improvise inherit insist intubate itemize jaywalk jog joke joust kneel laugh lease lip-sync litigate
livestream loot manicure meditate memorialize mentor micromanage misunderstand moonwalk multitask mumble nag officiate
ogle ordain overspend paddle parachute paraglide pawn perm philosophize photoshop picket pickpocket pillage pirouette
plead plunder ponder pout prank pray pretend procrastinate proofread quarrel quiz ransack rant reassign rebook
redecorate referee regret reminisce renovate repent replant repot resent resign retweet rewatch rsvp salute scam sculpt
shoplift shrug sightsee skateboard sketch skydive skype smirk smuggle snorkel snowboard sob somersault spackle spar
speculate splurge squander stammer stutter subscribe sunbathe supervise suture swindle swoon tailor tango tapdance
tattle tattoo telecommute testify theorize tidy tiptoe trowel twerk underline undersign unfollow unfriend uninvite
unionize unpack unwrap vacation vandalize vlog volunteer vow wallpaper waltz windsurf wonder worship yodel

[verbs person group > body garment thing work time]
photocopy staple

[verbs person group > device work event time]
rehearse strum

[verbs person group > person animal plant food drink body garment vehicle device thing substance place work time]
buff dust mop polish scrub squeegee varnish wax

[verbs person group > person animal plant food drink body garment vehicle thing substance time]
disinfect lather rinse sanitize shampoo sterilize towel

[verbs person group > person animal time]
babysit baptize breastfeed burp chaperone swaddle

[verbs person group > person food thing work money event time abstract]
juggle

[verbs person group > person group time]
elope flirt

[verbs person group > person group work money time]
betroth divorce jilt marry remarry seduce wed woo

[verbs person group > person group work time]
alphabetize annotate autograph conjugate dictate memorise narrate paraphrase plagiarize recite

[verbs person group animal > animal plant food drink body garment thing time]
chew chomp gnaw peck

[verbs person group animal > animal plant food drink body time]
digest dine feast gobble graze ingest munch nibble overeat savor savour snack

[verbs person group animal > any]
amble barf befriend bleat bray bully burrow cackle canter cluck cower crouch daydream detest doze drool fart fidget
flinch forage fret frolic gaze grimace harass herd hibernate hoot lactate lasso loathe loiter lope maul menstruate meow
molt moo mope nap neigh oink outsmart outwit oversleep ovulate pant pee perch pester poop pounce prance preen puke quack
regurgitate romp roost salivate saunter scamper scavenge scurry skitter sleepwalk slither slobber snicker sniff sniffle
snoop snore squat squint squirm stroll strut sulk taunt trespass trot trudge urinate vomit waddle wade wag wince woof
wriggle yawn yelp

[verbs person group animal > food drink substance sky time]
exhale inhale snort

[verbs person group animal > food drink substance time]
gargle

[verbs person group animal > person animal plant body garment thing time]
caress cuddle fondle nuzzle pet smooch snuggle spank

[verbs person group animal > person animal plant food drink body thing substance money time]
lick

[verbs person group animal > person group animal plant drink body event time abstract]
nurse

[verbs person group animal > person group animal plant food work money event time]
milk shear

[verbs person group animal body > any]
ache faint shiver

[verbs person group animal body garment vehicle thing > any]
itch sweat

[verbs person group animal body garment vehicle thing place > any]
hug

[verbs person group animal body garment vehicle thing work money event abstract > any]
bleed

[verbs person group animal body sky > any]
kiss pat stroke wrestle

[verbs person group animal body vehicle device sky > any]
bark bathe belch blink cough croak gallop gasp glare growl grunt peek prowl purr snarl sneeze squawk stare swim wheeze
whimper

[verbs person group animal body vehicle device sky work money event abstract > any]
hop limp stalk

[verbs person group animal device > any]
answer ask calculate chirp count guess hiccup ignore learn listen memorize obey recognize reply solve spell think tweet

[verbs person group animal device > person animal food body work money time abstract]
massage

[verbs person group animal device > person plant place time]
fertilize hoe mow mulch plough plow prune rake weed

[verbs person group animal device place sky money event abstract > person group animal plant food drink body vehicle substance place work money time abstract]
swallow

[verbs person group animal device place work > any]
hear hope watch wish

[verbs person group animal device place work money event abstract > person group animal place work time]
appoint arrest dethrone disown elect employ enslave govern nominate overthrow pardon

[verbs person group animal device work event abstract > person group work time abstract]
misspell

[verbs person group animal drink body garment sky > person animal body device time]
tickle

[verbs person group animal garment vehicle device place work money event abstract > any]
pay

[verbs person group animal place > group place work event time]
attend

[verbs person group animal place > person group animal body time]
amputate assassinate bandage behead cremate embalm kidnap medicate resuscitate sedate vaccinate

[verbs person group animal place work > any]
adopt examine inspect

[verbs person group animal plant body device place money > any]
adore crave dislike dread enjoy fear prefer

[verbs person group animal plant body vehicle device place sky work > any]
cry dance howl hum scream shriek smile whisper

[verbs person group animal plant body vehicle device place sky work > person group work event time abstract]
sing whistle

[verbs person group animal plant food body > any]
bruise

[verbs person group animal plant food drink body garment device substance place sky work money event abstract > any]
invade

[verbs person group animal plant vehicle > drink substance sky time]
drink

[verbs person group animal plant vehicle device sky money event abstract > person animal plant food drink body money time]
devour eat

[verbs person group animal vehicle > any]
park ride

[verbs person group animal vehicle > food drink time]
chug gulp guzzle imbibe quaff sip slurp swig

[verbs person group animal vehicle sky > any]
outrun trek

[verbs person group animal work money event abstract > any]
ambush dream fetch hunt mourn tame

[verbs person group body vehicle device place sky work > any]
mock tease

[verbs person group body vehicle device sky > any]
complain grumble mutter nod protest sigh weep whine wink yell

[verbs person group body vehicle device sky work money event abstract > any]
shout

[verbs person group device > any]
edit fax

[verbs person group device > device thing work money time]
debug decrypt download encrypt reboot reinstall reprogram uninstall upload

[verbs person group device > device work money time abstract]
compile compose jot rewrite scribble transcribe translate type write

[verbs person group device > food drink time]
pasteurize

[verbs person group device > food substance place sky money time]
shovel

[verbs person group device > garment vehicle thing substance place time]
vacuum

[verbs person group device > person animal food body substance money time]
braid floss shave

[verbs person group device > person animal plant food drink body thing substance time]
chop dice grate mash peel slice whisk

[verbs person group device > person group device place work time]
dial

[verbs person group device > person group garment thing substance work money time abstract]
whittle

[verbs person group device > vehicle device thing substance time]
laminate lubricate rivet sandpaper solder unscrew weld

[verbs person group device > work money event time abstract]
amortize subtract

[verbs person group device place > animal plant food body substance work money time abstract]
harvest sow

[verbs person group device place sky > plant food body place time]
irrigate overwater

[verbs person group device place sky work money event abstract > any]
abolish announce approve ban betray conquer declare demand deny explain forbid publish recommend reject review teach

[verbs person group device place work > any]
borrow diagnose forgive hypnotize invest owe own prescribe tax

[verbs person group device place work > person group device place work money time]
congratulate demote email hire interview invoice lecture recruit reprimand scold sue telephone text thank tutor

[verbs person group device place work money abstract > any]
buy

[verbs person group device sky > any]
sharpen

[verbs person group device sky > drink body substance time]
ionize

[verbs person group device work > person group body device thing work time abstract]
read reread

[verbs person group food > animal food time]
baste debone ferment fillet garnish glaze knead marinate mince pickle puree tenderize

[verbs person group food device > animal plant food drink body substance work time]
cook

[verbs person group food device > person group animal plant food drink work time]
grill roast toast

[verbs person group food device place > animal plant food drink substance time]
bake barbecue braise broil caramelize fry microwave overcook reheat saute sauté sear simmer undercook

[verbs person group food drink body device substance > person animal plant food drink body garment substance time]
boil

[verbs person group food drink device > animal plant food drink body substance time]
defrost refrigerate sweeten

[verbs person group food substance > animal food thing time]
butter season

[verbs person group garment > body garment thing time]
button crochet darn dye embroider hem iron knit sew starch unbuckle unbutton unlace upholster

[verbs person group garment > person body garment thing work time]
stitch undress unzip zip

[verbs person group garment vehicle thing > any]
commute

[verbs person group money abstract > any]
hike purchase rent shop

[verbs person group place > garment work money time abstract]
launder

[verbs person group place > person group device work money event time abstract]
outsource tabulate

[verbs person group place > person group place work money event time]
acquit audit blackmail bribe convict deport evict extradite impeach indict interrogate prosecute subpoena

[verbs person group place > person group vehicle place work money event time abstract]
legislate negotiate notarize refinance reimburse repay veto

[verbs person group place work > any]
advise boycott critique educate evaluate grade lobby mail overbook petition quarantine recycle ridicule summarize

[verbs person group plant food garment thing substance > any]
decorate

[verbs person group plant place work event > any]
invite

[verbs person group vehicle device place > any]
operate

[verbs person group vehicle sky > any]
skate ski

[verbs person group work event > any]
campaign forget graduate photograph rap revise serenade study suspect understand vote

[verbs person group work money event abstract > any]
argue assume celebrate chat criticize debate decide discuss insult invent mention praise preach remember swear

[verbs person vehicle device place sky > place sky time]
orbit

[adjectives food drink]
caffeinated carbonated decaffeinated drinkable fizzy gluten-free pasteurized

[adjectives group vehicle device thing place work event]
cordless programmable rechargeable wireless

[adjectives person animal plant food drink body substance place work event]
boneless braised buttery caramelized chewy creamy crispy crunchy edible garlicky inedible marinated minty overcooked
overripe peppery ripe sauteed savory seedless steamed sugary tangy tasty undercooked unripe unsalted zesty

[adjectives person animal plant]
carnivorous flightless herbivorous omnivorous rabid

[adjectives person garment thing]
backless knitted pleated sequined sleeveless strapless unbuttoned woolen

[adjectives person group animal body vehicle device place work event abstract]
bilingual cranky elderly grumpy obedient

[adjectives person group animal body work event abstract]
affectionate afraid annoyed anxious arrogant ashamed barefoot bashful bored carsick conceited constipated courageous
cowardly deaf dishonest disloyal divorced dizzy drowsy dyslexic ecstatic embarrassed envious famished flirtatious
frightened grateful grouchy gullible hangry heartbroken homesick hungover illiterate impatient indignant introverted
jealous lovesick married naive nauseous obese offended paranoid pessimistic polite pregnant remorseful sarcastic scared
seasick selfish sleepless smug starving studious talkative terrified ticklish tipsy unemployed ungrateful widowed
worried

[adjectives person group animal plant body work event abstract]
bearded

[adjectives plant place]
coniferous deciduous
