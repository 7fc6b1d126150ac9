# Everyday English: food, animals, tools, clothes and slang, in US and UK spellings. Model-labelled.
[noun]
aardvark abacus accordion acorn airship albatross alleyway alligator alpaca ambulance amphibian amulet anaconda anchovy
anecdote anorak anteater antelope antler anvil appetizer apricot apron armadillo armchair armpit artichoke ashtray ax
baboon bagel bagpipe baguette bandage bandana banjo barbershop barracuda bassoon bathrobe bazooka beak beanie beehive
beet bellybutton beret bib bicep binder bistro blackboard blazer bleat blimp blister blooper blouse blueberry blunder
boar bonfire bongo bonnet bookcase bookmark bookshelf boomerang bowtie braid briefcase brolly brooch broomstick brownie
buck budgie buggy bulldozer bumblebee bungalow burrito burrow buttock buzzard cactus campfire canister cantaloupe
cardigan carnation carousel carton cartwheel cashew casserole catapult caterpillar cauldron cavern cello centipede
chainsaw chameleon chandelier chariot cheekbone cheeseburger cheetah chickpea chihuahua chimp chimpanzee chinchilla
chipmunk chirp chisel chopstick cicada clam clarinet clementine cliffhanger clink cluck cobweb cockatoo cockroach cocoon
colander collie condor coo corkscrew corset cot cougar courgette coyote cranberry crayon crepe critter croissant
crossbow crosswalk crossword crowbar crumb crumpet crutch cuckoo cufflink cuppa cutlet cymbal dachshund daffodil
dalmatian dandelion dashboard daydream deli dimple dinghy dingo dishwasher dodo doggie doggy domino doodad doorbell
doorknob doormat dragonfly drawbridge dresser duckling dumbbell dumpling dune dustbin dustpan duvet eagle earbud eardrum
earlobe earmuff earphone earthworm easel eclair eel elm emerald emoji emu enchilada encore entree eon eraser ewe eyeball
eyelash eyelid fable fajita fang faucet fawn fedora fern fillet fingernail fingertip firefly fiver flamingo flask
flipper flute foal forearm forklift freckle frisbee fritter futon gargoyle garnish gazebo gazelle gecko geranium gerbil
geyser gherkin gibbon gimmick giraffe gizmo glaze glider gnat gnu goatee goblet gondola gooseberry gopher gorge
grasshopper grate grater greyhound grizzly groin guava gull guppy hacksaw haiku hairbrush hairdryer hammock hamster
handcuff hanger hangout harmonica harp harpoon hatchback hatchet hawk hazelnut headboard headlight hedgehog hen heron
herring hideout highlighter hippo hippopotamus hoe hoodie hoof hornet hotdog hourglass hummingbird hyacinth hyena ibis
iceberg icicle igloo iguana impala inkling intestine jackal jackhammer jalapeno jamboree javelin jay jellybean jigsaw
jinx joystick jug jukebox jumpsuit kaleidoscope kayak kazoo kebab keepsake keg kerb keychain kiln kilt kimono kingfisher
kink kiosk kiwi knack kneecap knuckle koala kumquat labrador ladybird ladybug lair lamppost lampshade lark laundromat
leech leek lemming lemur lentil leotard lifeboat lifeline lightbulb lily limerick limo limousine lioness llama loafer
locket locust lollipop loo loophole lorry louse lullaby lunchbox lychee lynx macaroon macaw machete maggot magpie
mailbox mallet mammoth manatee mane mannequin mantelpiece mare margarita marigold marinade marshmallow martini
matchstick matinee meatball meerkat megaphone meow meringue meteorite migraine mime minivan mink minnow mishap mitten
moat moccasin mojito mongoose monsoon moped motorbike muffin mussel mutt napkin nappy narwhal navel nebula necktie
nectarine neigh nettle newt nightgown nightingale nightstand nook noose nosedive nostril notepad oar oboe ocelot oddity
oink omelet omelette onesie opossum orangutan orca orchid ornament ostrich otter ottoman outhouse outlier ovation
overcoat overpass ox pacifier pail paintbrush pane pansy pantry paperclip parakeet parka parlor parlour parsnip
partridge patty paw pea pebble pecan pelican pelvis penthouse petticoat petunia pheasant pickaxe piglet pillowcase
pimple pinecone piranha pistachio pitchfork pizzeria platypus plume plunger pomegranate poncho ponytail poodle popsicle
porcupine porpoise possum postbox potion pram prawn prequel pretzel primate proverb puddle puffin pug pulley pullover
puma puree quail quesadilla quid quill quilt quirk raccoon racket racquet radiator radish rafter raincoat raindrop
rainforest raisin rattlesnake ravine recliner reptile retriever rhinoceros ribcage rickshaw robin rodent rollercoaster
rooster roundabout rowboat rucksack rumor rumour sailboat salamander sandbox sandcastle sapling sardine sari sash
satchel saucepan saucer saxophone scab scallop scarecrow scone scorpion scrapbook screwdriver scythe seagull seahorse
seashell seatbelt seedling seesaw settee shallot shawl shin shipwreck shoelace shrub sickle sill skateboard skewer
skillet skunk skyscraper sledgehammer sleepover sleigh slingshot slipper sloth slug smooch smoothie snog snorkel snout
snowboard snowflake snowman snowmobile snowstorm sombrero somersault sonnet soundcheck souvenir spaceship spade spaniel
spanner spatula speedboat spinoff spleen sprinkler stag stallion stapler starling steamboat stepladder stethoscope
stiletto stingray stocking stomachache stork strainer stroller subplot sundae sunflower surfboard sweatshirt swimsuit
swoosh syringe tablecloth tablespoon tadpole takeaway takeout tambourine tampon tangerine tantrum tapir tarantula tassel
teacup teapot teaspoon teddy telly tenner tentacle tepee termite terrier thermometer thermos thermostat thimble thistle
thong thorn thud thumbtack thunderstorm tiara toad toaster toenail tombstone tonsil toolbox toothache toothbrush
toothpick torso tortilla tortoise totem toucan tracksuit tram trampoline treadmill treehouse tricycle trinket tripod
trombone trowel truffle tuba tugboat tulip tunic turban turnip turtleneck tusk tutu tuxedo twig typewriter udder ukulele
unicycle uproar urchin urinal urn utensil utopia veggie veranda vial viper vlog vole vulture wafer waffle waistcoat
wallaby walrus wart warthog wasp weasel webinar wetsuit wharf wheelbarrow whirlpool whisker whiteboard wick wildcat
wildfire willow windmill windowsill windscreen windshield wok wolverine wombat woodpecker woof workbench wreath wren
wristband wristwatch xray xylophone yak yam yap yardstick yeti yolk yoyo zebra zeppelin zit zodiac
[noun mass]
ale amnesia applesauce archery arithmetic asparagus aspirin aubergine badminton baloney beetroot billiards biryani bling
bologna bran brie brisket broth bubblegum buttermilk butterscotch calamari candlelight candour cappuccino carpentry
cashmere cauliflower caviar celery cellophane checkers cheddar cheesecake chickenpox china chowder chutney cilantro
clover coleslaw conditioner confetti corduroy coriander cornbread couscous covid crockery croquet cumin custard dandruff
darts decaf deodorant detergent dill dodgeball driftwood earwax ebony eczema eggnog eggplant espresso eyeliner falafel
fencing fennel feta firewood flannel flattery floss fluff fondue frostbite frostiness fudge gelato gibberish gingerbread
gnocchi goo goulash granola grapefruit grime grout grub guacamole gumbo gunk gunpowder handball heartburn heather
hogwash holly hopscotch horseradish hummus indigestion jasmine jello jerky jetlag judo kale kelp kerosene kimchi
kindling knitting krill lacrosse lager lard lasagna lasagne latte licorice lint liquorice lycra macaroni magma mahogany
malarkey manure margarine marmalade marzipan mascara mayonnaise measles meatloaf melon milkshake mince mistletoe mocha
mockery moisturizer molasses moolah mousse mouthwash mozzarella muck mucus muesli mumps mutton nectar netball nougat
nutmeg oatmeal obsidian ointment okra onyx oregano origami paella papaya paprika parmesan parsley penicillin peppermint
pepperoni pesto phlegm pilates plankton plywood polyester porridge propane pus putty quiche quicksand quinoa rabies
ramen ravioli rhubarb rigour risotto rowing saffron salami saliva sandpaper sashimi satin sauerkraut savagery sawdust
seaweed sewing sherbet sherry silverware sludge slush snooker soot sorbet sorcery sourdough spandex splendour sportswear
squash starch starlight styrofoam sudoku suede sumo sunburn sunscreen swag swimwear taekwondo tapioca thyme tinfoil
tinsel tiramisu toffee tofu toothpaste topaz trickery trigonometry turmeric tweed veal velcro venison vertigo vigour
wasabi watermelon wizardry xenon zucchini
[noun human]
bookworm bruh chum cutie dimwit doofus douchebag dunce foodie geezer goofball gramps grandad granddad homie hottie hunk
jackass jeweller kiddo klutz laborer labourer mam missus nana newbie nitwit noob numbskull oaf saviour scumbag slacker
sleepyhead smartass tomboy twit wanker wannabe workaholic
[adj]
boneless bougie burnt canned cheapo chilled chuffed cringey cringy decaf dope flavorful flavourful gnarly gutted halal
hammered hangry iced janky knackered kosher lit mashed melted naff neighbourly nuts peckish pickled psyched ritzy salted
scrambled sketchy skint sliced sloshed smoked snazzy stoked stoned stuffed sus swanky toasted wasted woke woolen woollen
[verb]
bandage bleat blunder bookmark braid burrow cartwheel characterise chillax chirp chug clink cluck colonize coo cram
crochet customise daydream diss embroider enrol exfoliate fantasize floss gargle garnish glaze grate handcuff hitchhike
hoover hypnotise instil jinx kayak marinade maximise memorise meow mime minimise moisturize neigh nosedive oink paralyse
patronize prioritise puree saute skateboard skewer smooch snog snorkel snowboard socialise socialize somersault
stabilise summarise sunbathe swoosh symbolise sympathise thud utilise visualise vlog woof yap
