# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.
# Objects include `time` because a noun of time may stand where an object would: "we eat sunday".

[nouns person]
alien anchor angel ape april august autumn bacon banshee basil bat batter bay bean bear beast bell berry bill bird body
bogeyman bolt brain brandy brick bunny bush butt candy cane cardinal cash castle cat cherry chick chicken cliff clown
cobbler cookie corpse cougar cow crane creature crow crown cupcake curry daisy demon devil diamond dinosaur dog doll
donkey dove dragon drum dwarf elf face fairy field fiend flame ford forest fox frost gate genie ghost ghoul giant ginger
gnome goat goblin god gremlin hammer hand hawk head heart hill hog honey hood house ivy jasmine jean june king kitty
lake lamb leech lily machine marsh mermaid mole monitor monkey monster moon mop mouse muffin mummy nut ogre olive oscar
park peach penny pepper phantom pig pitcher poltergeist poppy price pumpkin puppet queen rat rice robin robot rock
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
aardvark albatross alligator alpaca anaconda animal ant anteater antelope ape armadillo baboon badger barnacle barracuda
bat beagle bear beast beaver bee beetle bird bison boar bobcat buffalo bug bull bulldog bullfrog bumblebee bunny
butterfly buzzard calf camel canary capybara cardinal caribou carp cat caterpillar catfish cattle centipede chameleon
cheetah chick chicken chihuahua chimp chimpanzee chinchilla chipmunk cicada clam cobra cockatoo cockroach cod collie
colt condor corgi cougar cow coyote crab crane crawfish creature cricket critter crocodile crow cub dachshund dalmatian
deer dingo dinosaur dodo doe dog dolphin donkey dove dragon dragonfly duck duckling eagle earthworm eel elephant elk emu
ewe falcon fawn ferret finch firefly fish flamingo flea fly foal fox frog gator gazelle gecko gerbil giraffe gnat gnu
goat goldfish goose gopher gorilla grasshopper greyhound grizzly groundhog gull guppy haddock halibut hamster hare hawk
hedgehog hen heron herring hippo hippopotamus hog hornet horse hound hummingbird husky hyena ibis iguana impala insect
jackal jaguar jellyfish kangaroo kitten kitty koala labrador ladybug lamb leech lemur leopard lion lioness livestock
lizard llama lobster locust lynx macaw mackerel maggot magpie mammal mammoth manatee mare meerkat mink minnow mole
mongoose monkey moose mosquito moth mouse mule mussel mustang mutt narwhal newt ocelot octopus opossum orangutan orca
ostrich otter owl ox oyster panda panther parakeet parrot peacock pelican penguin pet pheasant pig pigeon piglet piranha
platypus pony poodle porcupine porpoise possum prawn puffin pug puma pup puppy python quail rabbit raccoon ram raptor
rat rattlesnake raven reindeer reptile retriever rhino rhinoceros roach robin rodent rooster salamander salmon sardine
scorpion seagull seahorse seal shark sheep shrimp skunk sloth slug snail snake spaniel sparrow spider squid squirrel
stallion starfish stingray stork swan tadpole tarantula termite terrier tick tiger toad tortoise toucan trout tuna
turkey turtle unicorn viper vulture wallaby walrus warthog wasp weasel whale wildebeest wolf wolverine wombat woodpecker
worm yak zebra

[nouns plant]
acorn algae aspen azalea bamboo bark barley basil begonia birch blossom bouquet branch bush buttercup cactus carnation
cedar clover corn cotton crop daffodil dahlia daisy dandelion elm eucalyptus fern fir flower foliage forest fungus
geranium grass hay hedge herb hibiscus hydrangea ivy jasmine kelp lavender lawn leaf lilac lily log magnolia maple
marigold mint mistletoe moss mushroom nettle oak orchid palm pansy peony petal petunia pine pinecone plant poppy redwood
root rose sapling seaweed seed seedling shrub spruce stump sunflower sycamore thistle thorn tobacco tree trunk tulip
tumbleweed twig vine violet weed wheat wildflower willow

[nouns food]
acorn almond anchovy antibiotic appetizer apple applesauce apricot artichoke arugula asparagus aspirin aubergine avocado
bacon bagel baguette baklava banana barbecue barley basil batter bean beef beet beetroot berry biscuit bisque blackberry
blood blueberry bologna bone bowl brain bran bratwurst bread breadstick breakfast brie brioche brisket broccoli broth
brownie brunch bun burger burrito butter butterscotch cabbage cake calamari calzone candy cannoli cantaloupe capsule
caramel carb carrot cashew casserole cauliflower caviar celery cereal cheddar cheese cheeseburger cheesecake cherry
chestnut chicken chickpea chili chip chive chocolate chop chorizo chowder churro chutney cilantro cinnamon clam cobbler
coconut cod coleslaw condiment cookie corn cornbread cornflake couscous crab cracker cranberry crawfish cream crepe
croissant crouton crumb crumpet crust cucumber cupcake curry custard cutlet dessert dill dinner dip dish donut dough
doughnut dressing drug drumstick duck dumpling eclair eel egg eggplant empanada enchilada entree fajita falafel feast
fennel feta fettuccine fig filet fillet fish flan flapjack flesh flour fondue food frittata fritter frosting fruit fry
fudge garlic gelatin gelato ginger gingerbread gnocchi goose goulash grain granola grape grapefruit gravy grub guacamole
guava gum gumbo gumdrop haddock haggis halibut ham hamburger hay hazelnut herb herring honey horseradish hotdog hummus
ice icing jalapeno jam jello jelly jellybean jerky kale kebab ketchup kibble kimchi kiwi kumquat lamb lard lasagna leek
leftover lemon lentil lettuce licorice lime linguine liver loaf lobster lollipop lozenge lunch macaroni macaroon
mackerel mango margarine marmalade marshmallow marzipan mayo mayonnaise meal meat meatball meatloaf medication medicine
melon meringue mint molasses mousse mozzarella muffin mushroom mussel mustard mutton nacho nectarine noodle nougat
nugget nut nutmeg oat oatmeal octopus okra olive omelet omelette onion orange oregano oyster paella painkiller pancake
papaya paprika parfait parmesan parsley parsnip pasta pastrami pastry patty pea peach peanut pear pecan pepper
peppermint pepperoni pesto pickle pie pill pineapple pistachio pita pizza plantain plate plum pomegranate popcorn
popsicle pork porridge potato poultry prawn pretzel prune pudding pumpkin quail quesadilla quiche quinoa rabbit radish
raisin ramen raspberry ration ravioli relish rhubarb rib rice ricotta risotto roast rutabaga rye salad salami salmon
salsa salt sandwich sardine sauce sauerkraut sausage scallion scallop scone seafood seed sherbet shrimp sirloin slice
snack sorbet souffle soup sourdough soybean spaghetti spice spinach sprout squash squid steak stew strawberry strudel
stuffing sugar sundae supper supplement sushi syrup tablet taco taffy tamale tangerine tapioca tart tiramisu toast
toffee tofu tomato tortilla treat trout truffle tuna turkey turnip vanilla veal vegetable veggie venison vinegar vitamin
wafer waffle walnut wasabi watermelon wheat wing yam yeast yogurt yolk zucchini

[nouns drink]
alcohol ale barrel beer beverage bleach blood booze bottle bourbon brandy brew broth buttermilk can cappuccino champagne
chardonnay chocolate cider cocktail cocoa coffee cognac coke cola cup daiquiri decaf drink eggnog espresso flask fluid
gallon gin glass gravy jug juice keg kombucha lager latte lemonade liqueur liquid liquor margarita martini medicine
merlot milk milkshake mimosa mocha mojito moonshine mouthwash mug nectar pint pitcher poison potion prosecco punch rain
rum saltwater sangria scotch seltzer sherry smoothie soda soup syrup tea tequila venom vinegar vodka water whiskey
whisky wine

[nouns body]
abdomen ankle antler appendix arm armpit artery beak beard belly bicep bladder blister body bone bowel brain breast
bruise butt calf cheek chest chin claw corpse dimple ear eardrum earlobe elbow eye eyeball eyebrow eyelash eyelid face
fang feather femur fin finger fingernail fist flesh foot forearm forehead freckle fur gum gut hair hamstring hand head
heart heel hip hoof horn intestine jaw kidney knee kneecap knuckle leg limb lip liver lung mane mole mouth muscle
mustache nail navel neck nerve nipple nose nostril organ palm pancreas paw pelvis pimple ponytail rib scab scalp scar
shin shoulder skeleton skin skull snout spine spleen stomach tail tendon tentacle thigh throat thumb toe toenail tongue
tonsil tooth torso trunk tummy tusk udder vein waist wart whisker wing wound wrist

[nouns garment]
apron armor backpack bag bandage bandana bathrobe beanie belt beret bikini blanket blazer blouse bonnet boot bowtie bra
bracelet brooch button cap cape cardigan carpet cashmere cloak cloth clothes clothing coat collar corduroy corset
costume cotton crown cuff cufflink curtain denim diaper dress earmuff earring fabric fedora flag flannel fleece fur
garment garter glove goggles gown handbag handkerchief hat headband heel helmet hem hood hoodie jacket jean jeans jersey
jewelry jumper jumpsuit khaki kilt kimono lace laundry leather legging leggings leotard linen lingerie lipstick loafer
makeup mascara mask miniskirt mitten moccasin napkin necklace necktie nightgown nylon outfit overalls overcoat pajama
pajamas pant panties pants parka perfume pillowcase pocket polyester poncho purse quilt rag raincoat ribbon ring robe
rug sandal sari sash satin scarf shawl sheet shirt shoe shoelace shorts silk skirt slacks sleeve slipper sneaker sock
sombrero spandex stiletto stocking suede suit sundress sunglasses suspender sweater sweatpants sweatshirt swimsuit
t-shirt tablecloth tent tiara tie tights toga towel tracksuit trouser trousers tunic turban turtleneck tutu tuxedo tweed
underpants underwear uniform veil velvet vest wardrobe watch wig windbreaker wool yarn zipper

[nouns vehicle]
aircraft airliner airplane ambulance automobile barge bicycle bike blimp boat bulldozer bus cab canoe car caravan
carriage cart catamaran chariot convertible cruise ferry flight forklift gondola helicopter hovercraft jeep jet kayak
limo limousine locomotive minivan moped motorbike motorcycle plane raft rickshaw rocket rowboat sailboat scooter sedan
ship shuttle skateboard sled sleigh snowmobile snowplow spacecraft spaceship speedboat stroller submarine subway tank
taxi tractor trailer train tram tricycle trolley truck tugboat unicycle van vehicle wagon warship wheelbarrow wheelchair
yacht zeppelin

[nouns device]
accordion alarm algorithm amplifier antenna app appliance bagpipe banjo bassoon battery bell blender bluetooth bomb
bongo browser bugle calculator camera cannon cello cellphone chainsaw charger chip clarinet clock compass computer
console cymbal database desktop device dishwasher doorbell drill drone drum dryer earbud elevator engine escalator
fiddle firewall firmware flashlight flute freezer fridge furnace gadget generator grill guitar gun hairdryer hardware
harmonica harp harpsichord headphone headset heater horn instrument internet ipad iphone joystick jukebox kazoo kettle
keyboard lamp laptop laser lawnmower lightbulb machine mandolin metronome microchip microphone microscope microwave
missile modem monitor motherboard motor mouse mower oboe organ oven pacemaker phone photocopier piano piccolo pistol
pixel printer processor projector radiator radio refrigerator rifle robot router satellite saxophone scanner screen
server smartphone software spreadsheet stereo stethoscope stove synthesizer tablet tambourine telephone telescope
television thermometer thermostat toaster touchscreen treadmill trombone trumpet tuba turntable tv typewriter ukulele
vacuum viola violin watch webcam website wifi xylophone

[nouns thing]
anchor anvil armchair arrow ashtray aspirin axe backpack bag baggage ball balloon bandage banknote barbell barrel
baseball basket basketball bat bathtub bead bed bench bin binder blackboard blade blanket bleacher bolt bone book
bookcase bookshelf boomerang bottle boulder bowl box brick briefcase broom broomstick brush bubble bucket button cabinet
cable cage can candle cane card carpet carton casket catapult cauldron ceiling chain chair chalk chalkboard chandelier
chimney chisel chopstick cigar cigarette clipboard clothespin cobweb coffin coin colander comb cork corkscrew couch
cradle crate crayon crib crowbar crutch cup cupboard curtain cushion dagger dart desk diamond dice dish doll door
doorknob doormat drawer dresser drumstick dumbbell dumpster dustpan easel enema envelope eraser faucet fence flag flask
folder football fork fossil frisbee funnel furniture futon garbage gate gavel gift glass goalpost gravestone grenade
guillotine gutter hammer hammock hanger helmet highlighter hinge hook hoop hose hubcap hurdle icicle jar javelin jug key
kite knife ladder ladle lamp lamppost lampshade lantern leash lid lightbulb lock locker luggage lunchbox magnet mailbox
mannequin marble marker mat mattress medal mirror mitt mop mug nail napkin needle net notebook oar package padlock
paintbrush pan paper paperclip passport pebble pen pencil pill pillow pin pipe pitchfork plank plate pliers plunger pole
pot present protractor puck pumpkin puppet purse racket radiator rake razor rock roof rope rug saddle saucepan saucer
scalpel scissors scoreboard screw screwdriver seashell shelf shell shield shovel sink skillet snowball snowman sofa
spatula spear sponge spoon stair staircase stamp staple stapler statue stick stone stool straw string suitcase surfboard
sword syringe table teacup teapot teaspoon tent thimble throne thumbtack ticket tile tire tissue toilet tombstone
toolbox toothbrush toothpick torch toy trampoline trash tray treadmill trophy tub tweezers umbrella urn vase volleyball
wall wallet wand wardrobe wheel wheelbarrow whiteboard window windshield wire wrench

[nouns substance]
acid air aluminum ash asphalt bleach blood brass bronze cardboard cement chalk charcoal clay coal concrete copper
deodorant detergent diesel dirt dust fertilizer foam fuel gas gasoline glass glitter glue gold granite gravel grease
gunpowder helium hydrogen ice ink iron kerosene lava lint lipstick lotion lumber magma manure marble mascara metal mud
mulch nitrogen oil ointment oxygen paint paper perfume plaster plastic plutonium plywood poison pollen powder rubber
rust saliva salt sand sawdust sewage shampoo silver slime sludge smoke snow soap soil soot steam steel sulfur sunscreen
sweat tar timber tin toothpaste uranium varnish venom water wax wood zinc

[nouns place]
airport alley apartment aquarium arena attic avenue backyard bakery balcony bank barn basement bathroom bay beach
bedroom boardroom boulevard bridge building bungalow bunker cabin cafe cafeteria campsite campus canal canyon casino
castle cathedral cave cellar cemetery chapel church cinema city classroom cliff clinic closet coast college colony
continent corridor cottage country county courthouse creek crypt cubicle dam desert dock dorm driveway dune dungeon
earth embassy empire factory farm field forest fort fortress fountain freeway garage garden gazebo geyser glacier
graveyard greenhouse gym hallway harbor highway hill home hospital hostel hotel house hut iceberg igloo island jail
jungle kingdom kitchen lab lagoon lake library lighthouse mall mansion marsh meadow monument morgue motel mountain
museum ocean office orchard palace pantry park patio pavement peninsula pharmacy pier planet playground pond pool porch
prairie prison province pub puddle pyramid railroad railway rainforest ranch reef resort restaurant river road room
runway sauna school sea shed sidewalk skyscraper stadium store street suburb supermarket swamp temple theater tomb tower
town tundra tunnel university valley village vineyard volcano warehouse waterfall windmill world yard zoo

[nouns sky]
asteroid avalanche blizzard breeze cloud comet cyclone dew downpour drizzle drought earthquake eclipse fire flame flood
fog frost galaxy gale hail hailstone heatwave horizon hurricane lightning meteor mist monsoon moon moonbeam moonlight
nebula planet rain rainbow raindrop shadow sky sleet snow snowflake snowstorm star storm sun sunbeam sunlight sunrise
sunset sunshine thunder thunderstorm tide tornado tsunami twister typhoon universe weather wildfire wind

[nouns work]
adjective adverb album algebra algorithm almanac alphabet amendment anthem app arithmetic article atlas ballad ballot
bible bill biography biology blog book brochure calculus calendar card cartoon catalog chapter chemistry chord chorus
comedy comic comma concerto constitution contract cookbook crossword database diary dictionary diploma document
documentary email emoji encyclopedia episode equation essay exam film fraction geography geometry grammar haiku hashtag
homework hymn internet invoice itinerary jazz journal law letter limerick lullaby lyric magazine manuscript map math
melody meme memo menu message movie music newspaper notebook noun novel number opera oscar painting paper paperwork
paragraph passport password photo photograph physics playlist podcast poem poetry postcard poster prescription quiz
receipt recipe report resume screenplay script sequel sitcom software sonata song sonnet soundtrack spreadsheet story
syllabus symphony textbook theorem thesaurus thesis ticket trailer treaty trigonometry tune verb visa vowel website
worksheet yearbook

[nouns money]
allowance banknote bill bitcoin bonus budget cash cent coin coupon currency debt deficit deposit dime discount dividend
dollar euro expense fee income inflation invoice loan money mortgage nickel paycheck payment payroll penny pension peso
price profit refund rent revenue salary savings tariff tax tuition wage

[nouns event]
allergy anniversary arthritis asthma audition barbecue baseball basketball biopsy birthday bowling breakfast breakup
bronchitis brunch campaign cancer ceremony championship checkup colonoscopy concert concussion cough cricket cruise
crusade cuddle diabetes dinner divorce earthquake election embrace enema engagement exam feast festival fever filibuster
flight flu football funeral golf graduation gymnastics headache hernia hiccup hockey holiday honeymoon hug hurdle
impeachment infection inning insomnia interview journey karate kiss layover lecture lunch marathon marriage measles
meeting migraine nightmare parade picnic playoff pneumonia premiere promotion proposal rash recess referendum rehearsal
reunion revolution rugby safari semester sneeze soccer supper surgery tennis therapy touchdown tournament trip vacation
vaccine volleyball voyage war wedding workout yoga

[nouns time]
afternoon april august autumn birthday century deadline decade december evening february friday holiday hour january
july june midnight minute monday month morning night noon november october saturday semester september summer sunday
thursday tuesday wednesday week weekday weekend winter year

[nouns abstract]
affection ambition anger anxiety boredom bureaucracy capitalism communism courage democracy diplomacy dynasty envy
fascism feudalism freedom friendship gravity greed grief guilt happiness honesty inflation irony jealousy justice
kindness law liberty logic loneliness loyalty luck medicine monarchy nostalgia number passion patience philosophy
politics poverty pride romance sadness sarcasm silence socialism sorrow wisdom

[verbs group food drink thing substance sky money abstract > any]
congeal curdle evaporate

[verbs person body garment vehicle device thing substance place > any]
corrode rust

[verbs person group > any]
abdicate abridge accessorize accuse adjudicate admire admonish agonize amputate anesthetize anoint apologise apologize
applaud arbitrate argue arm-wrestle assassinate assume attend audition autopsy bamboozle bandage bankroll bargain barter
beatbox beg behead believe bench-press berate besiege bicker binge blush boast borrow brag braid brainstorm breakdance
browse burgle busk campaign canvass carpool cartwheel carve celebrate chant chastise chat cherish chisel choreograph
christen chuckle clap coax colonize commute complain compliment compost confess congratulate console cosplay counsel
cremate criticize curtsy deadlift debate decide declutter decorate demote despise dethrone diagnose disagree discuss
disinherit disown donate doodle dribble duel dunk eavesdrop email embalm embezzle engrave enroll enslave envy etch
eulogize excavate excommunicate exhume exorcise fib filibuster floss flunk forget forgive frown gamble gawk gerrymander
giftwrap giggle gloat golf google gossip graduate grin grout grumble haggle harmonize harvest headbang heckle hike hire
hitchhike homeschool hypnotize hypothesize idolize imagine impersonate improvise inherit insist insult interview
intubate invent invest itemize jaywalk jog joke joust kidnap kneel laugh launder lease lecture legislate lip-sync
litigate livestream loot manicure medicate meditate memorialize mention mentor micromanage misunderstand mock moonwalk
multitask mumble mutter nag negotiate nod notarize officiate ogle ordain outsource overspend paddle parachute paraglide
pawn perm philosophize photograph photoshop picket pickpocket pillage pirouette plead plunder ponder pout praise prank
pray preach prescribe pretend procrastinate proofread protest purchase quarrel quiz ransack rant rap reassign rebook
recruit redecorate referee refinance regret rehearse reimburse remember reminisce renovate rent repay repent replant
repot reprimand resent resign resuscitate retweet revise rewatch rsvp salute scam scold sculpt sedate serenade shave
shop shoplift shout shovel shrug sigh sightsee skate skateboard sketch ski skydive skype smirk smuggle snorkel snowboard
sob somersault sow spackle spar speculate splurge squander stammer strum study stutter subscribe sunbathe supervise
suspect suture swear swindle swoon tailor tango tapdance tattle tattoo tease telecommute telephone testify text thank
theorize tidy tiptoe trowel tutor twerk underline undersign understand unfollow unfriend uninvite unionize unpack unwrap
vacation vaccinate vacuum vandalize veto vlog volunteer vote vow wallpaper waltz weep whine whittle windsurf wink wonder
worship yell yodel

[verbs person group > body garment thing work time]
photocopy staple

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
alphabetize annotate autograph conjugate dictate memorise misspell narrate paraphrase plagiarize recite

[verbs person group animal > animal plant food drink body garment thing time]
chew chomp gnaw peck

[verbs person group animal > animal plant food drink body time]
digest dine feast gobble graze ingest munch nibble overeat savor savour snack

[verbs person group animal > any]
adore amble ambush barf bark bathe befriend belch bleat blink bray bully burrow cackle canter cluck cower crave croak
crouch daydream detest dislike doze dread dream drool enjoy fart fear fetch fidget flinch forage fret frolic gallop gasp
gaze glare grimace growl grunt harass hate herd hibernate hoot hop hunt lactate lasso limp loathe loiter lope love
massage maul menstruate meow molt moo mope mourn nap neigh oink outsmart outwit oversleep ovulate pant pee peek perch
pester poop pounce prance preen prefer prowl puke purr quack regurgitate romp roost salivate saunter scamper scavenge
scurry skitter sleepwalk slither slobber snarl sneeze snicker sniff sniffle snoop snore squat squawk squint squirm stalk
stare stroll strut sulk swim tame taunt trek trespass trot trudge urinate vomit waddle wade wag whimper wince woof
wriggle yawn yelp

[verbs person group animal > food drink substance sky time]
exhale inhale snort

[verbs person group animal > person animal plant body garment thing time]
caress cuddle fondle nuzzle pet smooch snuggle spank

[verbs person group animal > person animal plant food drink body thing substance money time]
lick

[verbs person group animal > person group animal plant food work money event time]
milk shear

[verbs person group animal body > any]
ache bleed bruise faint itch shiver sweat

[verbs person group animal body garment vehicle thing place > any]
hug

[verbs person group animal body sky > any]
kiss pat stroke wrestle

[verbs person group animal device > any]
answer ask calculate chirp cough count guess hiccup ignore learn listen memorize obey recognize reply solve speak spell
talk think tweet wheeze

[verbs person group animal device > person plant place time]
fertilize hoe mow mulch plough plow prune rake weed

[verbs person group animal device place sky money event abstract > person group animal plant food drink body vehicle substance place work money time abstract]
swallow

[verbs person group animal device place work > any]
hear hope watch wish

[verbs person group animal drink body garment sky > person animal body device time]
tickle

[verbs person group animal place work > any]
adopt examine inspect

[verbs person group animal plant body vehicle device place sky work > any]
cry dance howl hum scream shriek sing smile whisper whistle

[verbs person group animal plant food drink body garment device substance place sky work money event abstract > any]
invade

[verbs person group animal plant vehicle > drink substance sky time]
drink

[verbs person group animal plant vehicle device sky money event abstract > person animal plant food drink body money time]
devour eat

[verbs person group animal vehicle > any]
gargle

[verbs person group animal vehicle > food drink time]
chug gulp guzzle imbibe quaff sip slurp swig

[verbs person group animal vehicle sky > any]
outrun

[verbs person group device > any]
edit fax

[verbs person group device > device thing work money time]
debug decrypt download encrypt reboot reinstall reprogram uninstall upload

[verbs person group device > device work money time abstract]
compile compose jot rewrite scribble transcribe translate type write

[verbs person group device > person animal plant food drink body thing substance time]
chop dice grate mash peel slice whisk

[verbs person group device > vehicle device thing substance time]
laminate lubricate rivet sandpaper solder unscrew weld

[verbs person group device place sky work money event abstract > any]
abolish announce appoint approve arrest ban betray conquer declare demand deny elect employ explain forbid govern
nominate overthrow pardon publish recommend reject review teach

[verbs person group device place work > any]
buy own

[verbs person group device sky > any]
sharpen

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
defrost refrigerate season sweeten

[verbs person group garment > any]
knit

[verbs person group garment > body garment thing time]
button crochet darn dye embroider hem iron sew starch unbuckle unbutton unlace upholster

[verbs person group garment > person body garment thing work time]
stitch undress unzip zip

[verbs person group place > any]
sue

[verbs person group place > person group place work money event time]
acquit audit blackmail bribe convict deport evict extradite impeach indict interrogate prosecute subpoena

[verbs person group place work > any]
advise boycott critique educate evaluate grade invoice lobby mail overbook petition quarantine recycle ridicule
summarize tax

[verbs person group plant place work event > any]
invite

[verbs person vehicle device place sky > place sky time]
orbit

[verbs plant food drink body vehicle device thing substance > any]
oxidize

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

[adjectives person group animal body work event abstract]
affectionate afraid ambitious annoyed anxious arrogant ashamed athletic bald barefoot bashful bearded bilingual bored
brave carsick clumsy conceited confused constipated courageous cowardly cranky curious deaf depressed dishonest disloyal
divorced dizzy drowsy drunk dyslexic ecstatic elderly embarrassed engaged envious exhausted famished feverish
flirtatious frightened furious generous grateful greedy grouchy grumpy gullible hangry heartbroken homesick honest
humble hungover hysterical illiterate impatient indignant insecure introverted jealous lovesick loyal married muscular
naive nauseous nervous obedient obese offended optimistic overweight paranoid pessimistic polite pregnant proud punctual
remorseful rude sarcastic scared seasick selfish shy sleepless sleepy smug sneaky sober starving stingy studious
suspicious talkative teenage terrified thoughtful ticklish tipsy unemployed ungrateful widowed worried

[adjectives plant place]
coniferous deciduous
