# For a theme's word with other senses, the words that stand beside it in those. Model-labelled.

[film]
acting : law congress senate kindness fast quickly manager president tax anger grief rage guilt jealousy sadness panic
acting : emotion anxiety nostalgia election senator government voter politician legislation parliament protest impulse
acting : instinct behalf symptom
animated : discussion conversation debate argument gesture chat
avatar : profile online user forum account
broadcast : seed fertilizer packet sow signal
cameo : brooch necklace ring pendant jewelry antique shell locket
camera : security doorbell surveillance backup shy colonoscopy
casablanca : morocco fly airport flight port
cast : ballot spell iron shadow net arm leg plaster broken fishing doctor surgery hospital fracture orthopedic patient
cast : infection wrist ankle nurse
casting : spell ballot shadow stone iron fishing
channel : english river anger ship irrigation slack grief rage guilt jealousy sadness panic emotion anxiety nostalgia
channel : canal ferry swim
character : moral flaw integrity password letter unicode
critic : government policy food restaurant
director : funeral managing finance sales hospital choir athletic
drama : queen office avoid gossip workplace
dub : knight king nickname reggae sword sir queen
episode : manic psychotic depressive fainting seizure cardiac asthma doctor surgery hospital fracture orthopedic patient
episode : infection wrist ankle nurse plumbing migraine panic
finale : firework symphony concert concerto tournament parade orchestra
flashback : trauma veteran nightmare suffer ptsd
gladiator : roman arena sandal rome sword slave colosseum emperor
godfather : baptism christening uncle nephew godson soul
homer : hit baseball inning poet odyssey iliad greek
hulk : ship rusting abandoned wreck hogan rotting burned
inception : project company policy program plan fund
interstellar : dust gas cloud probe medium comet
jaws : shark dog clench powerful lion ache crocodile vise
jeopardy : double life job danger put legal future safety
joker : card deck poker wild rummy
marvel : engineering nature wonder architectural beauty
minion : boss evil loyal obedient king
monroe : doctrine louisiana county lake avenue
noir : pinot wine cafe chocolat glass bottle grape drink
oscar : uncle cousin neighbor wilde mayer fish boyfriend brother
pitt : university panther william minister college campus stadium elder
plot : garden graph data cemetery assassination terrorist overthrow acre burial vegetable coordinate
popcorn : ceiling chicken shrimp lung butter kernel salt microwave
presenter : conference slide seminar workshop lecture webinar
producer : oil milk wine coffee food steel farm export wheat dairy crop
projector : classroom slide overhead lecture presentation
psycho : girlfriend boyfriend neighbor boss driver crazy
ratatouille : cook eggplant zucchini recipe stew dinner
rating : credit approval uber restaurant bond
reboot : computer laptop router server modem
remake : coffee drink sandwich dress batch recipe
remote : island village worker cabin location desert
role : job manager leadership gender parent company meeting boardroom deadline coworker paperwork spreadsheet boss
role : headquarters budget
scene : crime accident murder flee police nightlife tantrum paramedic
screen : phone laptop door window cracked applicant porch computer sink plumbing sofa carpet curtain faucet furniture
screen : kitchen closet mosquito smoke cancer luggage
screening : cancer airport security breast medical applicant passenger
script : python java shell cursive arabic prescription code bash handwriting pharmacy
season : salt pepper steak hunting flu tax football rainy winter holiday grill fry roast bake sauce delicious tasty
season : yummy recipe dinner marinate rain storm snow wind thunder forecast weather breeze frost
series : question error mistake baseball meeting quarterback playoff touchdown inning pitcher goalie referee league
series : basketball hockey equation fibonacci circuit
show : proof id evidence receipt respect map symptom result fashion
sopranos : choir alto sing opera tenor voice note chorus
spoiler : car rear wing carbon bumper install election candidate engine transmission brake tire truck gear sedan
spoiler : mechanic clutch
star : sky night telescope galaxy bright shine twinkle constellation moon planet orbit astronomer nebula burn gaze
star : starfish
stream : river water creek mountain fish tear trout pebble urine
streaming : river creek mountain fish tear trout
teaser : brain puzzle riddle math hair logic
terminator : cable null resistor lunar gene seed
theater : operating surgery war military
theatre : operating surgery war military
thriller : jackson album dance overtime novel
titanic : struggle iceberg ego clash proportion
trailer : park truck tow hitch boat tractor haul camper engine transmission brake tire gear sedan mechanic clutch horse
watch : wrist rolex gold strap clock pocket bird battery tick neighborhood
western : coast europe union border wind civilization hotel
wolverine : animal claw forest michigan fur weasel den

[sports]
archer : zodiac sagittarius medieval castle elf army cartoon jeffrey
arena : political concert global gladiator international
arsenal : weapon nuclear gun missile bomb chemical
ball : gown masquerade cinderella wool yarn crystal cotton meat disco dough
batter : pancake cake mix fish waffle flour pour stir brownie
birdie : tweet bird nest sing cage bye
bogey : nose radar pick aircraft snot enemy
bowler : hat felt umbrella gentleman brim chaplin
bowling : hat pin ohio bag shirt
boxer : dog puppy shorts briefs underwear rebellion breed bark
boxing : gift package moving cardboard dish
catcher : rye dog rat sun grass
champion : reform freedom equality justice spelling
chelsea : bun flower hotel apartment girlfriend
climbing : rose ivy stairs plant vine
coach : bus bag purse fly ticket horse seat acting dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
coach : flight
competition : company corporate subsidiary firm corporation merger startup brand conglomerate economy economic market
competition : stock investor earnings profit inflation recession bitcoin shareholder
court : judge supreme trial lawyer jury royal lawsuit verdict attorney defendant testify king
cricket : chirp insect bug grasshopper jump lizard jiminy
curling : iron hair smoke lip toe leaf ribbon wand eyelash
defence : lawyer attorney criminal legal military missile budget immune crime
defender : rights faith land rover windows freedom court
defense : lawyer attorney criminal legal military missile budget immune minister crime judge jury lawsuit trial verdict
defense : defendant testify thesis
derby : hat shoe pie england train
diving : dumpster stock nose bird plane
dribble : saliva chin sauce water drool oil milk
dugout : canoe trench soldier war shelter river paddle log
dunk : cookie donut biscuit milk tea coffee oreo bread
exercise : exam homework algebra geometry quiz calculus essay semester midterm caution restraint veto option
fencing : garden wire yard wooden stolen goods install chain farm
foul : smell odor mood language weather mouth taste stench temper breath
fumble : key pocket button lock purse
game : board card computer console monopoly mind hunting dating blame fur paw tail beak claw feather nest wing squeak
game : hibernate zoo venison wild hunter
goal : career savings sales personal financial fundraising meeting boardroom deadline coworker paperwork spreadsheet
goal : boss headquarters budget resolution
header : page email document footer column table font
homer : simpson marge poet odyssey iliad greek donut bart
hoop : earring skirt embroidery barrel gold jump silver bureaucratic
huddle : warmth penguin fire cold blanket refugee corner shiver
hurdle : legal financial bureaucratic major final regulatory overcome obstacle meeting boardroom deadline coworker
hurdle : paperwork spreadsheet boss headquarters budget lawyer judge jury lawsuit trial verdict attorney defendant
hurdle : testify
jockey : disc desk underwear shorts radio
kick : habit drug bucket spicy addiction blanket caffeine chili baby
kickoff : meeting project party campaign conference dinner
knockout : dress gorgeous blonde gas drop rose beauty mouse shirt sweater jacket skirt lipstick eyeshadow paint scarf
knockout : sock gene
league : ivy nations sea voters arab
lightweight : jacket laptop fabric drinker material luggage frame blanket
lineup : police suspect festival product concert
liverpool : beatles train dock accent port
marathon : movie netflix session baking sitcom episode sequel actor finale ending plot
match : box light fire strike color tinder dating sock outfit perfect girlfriend boyfriend ex marriage marital breakup
match : divorce romance relationship candle flame dna
medal : honor soldier bravery military nobel veteran purple
offense : lawyer attorney criminal legal military missile budget immune crime
penalty : death tax late fee legal withdrawal interest perjury lawyer judge jury lawsuit trial verdict attorney
penalty : defendant testify
pitch : sales investor tent voice startup guitar piano trumpet song album drummer chord melody violin concert meeting
pitch : boardroom deadline coworker paperwork spreadsheet boss headquarters budget banker mortgage client
pitcher : beer lemonade milk pour glass plant tea margarita
player : dvd piano guitar cd trumpet flute dating girlfriend boyfriend ex marriage marital breakup divorce romance
player : relationship
podium : speaker lecture conductor microphone professor teacher
polo : shirt marco ralph collar wear mint volkswagen cologne
pool : gene economy economic market stock investor earnings profit inflation recession bitcoin shareholder carpool blood
pool : applicant talent
race : human racial ethnic gender presidential senate arms rat congress election senator government voter politician
race : legislation parliament protest census
racing : heart pulse clock deadline cloud
racket : noise loud protection mob criminal neighbor awful
rally : protest political trump crowd campaign
rebound : relationship stock girlfriend boyfriend breakup
relay : information signal switch electric circuit
rookie : cop mistake officer teacher lawmaker
runner : carpet bean blade rug hallway stair gun
score : music film credit exam settle drug orchestra sat homework algebra geometry quiz calculus essay semester midterm
score : guitar piano trumpet song album drummer chord melody violin concert
scrum : master agile meeting software reporter
sideline : income hobby critic rival minister
skate : fish wing ray fillet responsibility
sprint : agile planning software review carrier
spurs : cowboy boot horse bone heel silver rider
squat : house toilet illegal abandoned diddly
striker : union picket hunger wage miner factory match
surf : web internet channel turf couch
surfing : web internet channel couch net online crowd site
swim : debt paperwork head soup money
tackle : fishing homework crime poverty chore inflation exam algebra geometry quiz calculus essay semester midterm
tackle : meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
team : sales marketing project management legal software design medical
tee : shirt cotton graphic pipe vintage
training : employee staff dog potty military
trophy : wife husband hunting deer hunter antler kill girlfriend boyfriend marriage marital breakup divorce romance
trophy : relationship dating
volley : gunfire arrow insult bullet musket cannon abuse
win : election lottery oscar prize war lawsuit vote award heart contract bet lawyer judge jury trial verdict attorney
win : defendant testify
winner : election lottery oscar prize lawsuit vote award contract bet
wrestle : conscience decision doubt guilt demon

[food]
appetite : destruction sexual adventure reform investor
apple : iphone store watch stock mac laptop ipad eye software computer browser website database server wifi app keyboard
apple : company corporate subsidiary firm corporation merger startup brand conglomerate
bake : clay kiln heat desert brick pottery beach
bar : exam gold steel graph soap
bean : counter spill bag mr
beef : rapper feud security settle argument complaint squash
boil : blood anger skin lance rage infected temper painful
bottle : baby message emotion shampoo
bourbon : dynasty king france monarchy orleans spain
bowl : super toilet football rose hollywood
brew : storm trouble war scandal crisis conflict rebellion fight
bun : hair messy ballerina tight neat tie
butcher : song pronunciation joke victim accent
butter : boss flatter finger teacher
cake : mud soap makeup urinal dirt blood boot
carrot : stick incentive top hair
cheese : smile camera photo grin
cheesy : movie sitcom episode sequel actor netflix finale plot joke pickup song grin
cherry : blossom dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock pick wood
chew : pencil nail tobacco dog shoe toy furniture boss
chicken : coward scared pox coop hen cluck dare
chip : computer intel silicon poker paint shoulder software laptop browser website database server wifi keyboard
chips : poker computer silicon casino wood paint memory intel
chocolate : labrador dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
cocktail : dress molotov drug toxic chemical ring attire
cook : captain tim james island county
cookie : browser website accept delete tracking smart privacy laptop software computer database server wifi keyboard
corn : toe remove painful callus plaster pad podiatrist
cracker : fire safe code christmas
cream : shaving sunscreen skin eye rash
crust : earth planet tectonic oceanic eye
delicious : irony gossip revenge scandal
devour : book novel flame page comic
dip : price market pool temperature sales
dish : satellite soap wash gossip
dough : money cash earn rolling spend cost serious owe
drink : sight view scenery beauty air atmosphere
eat : dust savings rust acid battery memory
egg : easter nest bird hatch donor sperm dinosaur fertilize
feast : saint visual holy patron festival
fish : swim tank ocean pet aquarium pond compliment software computer laptop browser website database server wifi app
fish : keyboard information answer clue
food : brain dog cat fish soul
fork : path lightning tuning bike repository river
fudge : number figure data fact answer truth issue result
ginger : hair cat beard rogers kid tabby freckle redhead
grill : suspect witness police detective chrome
ham : actor operator amateur hock fisted
honey : darling dear badger blonde wife sweetheart
hungry : success fame knowledge attention victory
jam : printer session pearl gun signal space premiere
juice : battery electricity steroid creative gossip
juicy : gossip rumor secret story detail scandal contract movie sitcom episode sequel actor netflix finale ending plot
kiwi : bird zealand accent polish flightless rugby auckland friend
lemon : car dealer buy scent cleaner
lime : green scooter stone mortar soil paint quarry color
menu : dropdown settings click software option
milk : joke situation sympathy injury fame
mint : condition coin dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
mushroom : cloud nuclear atomic debt mario bomb
noodle : pool guitar brain foam float arm
nugget : gold wisdom denver miner golden data
nut : bolt wrench screw tighten crazy gun conspiracy lug insane
olive : skin branch drab oyl complexion jacket paint
orange : shirt color paint county dress hair cone jumpsuit sweater jacket skirt lipstick eyeshadow scarf sock
pancake : makeup flat lens landing
pasty : skin complexion pale leg sickly
peach : color dress paint princess mario lipstick wall shade
pepper : spray bullet sergeant potts police
pickle : situation trouble quite rick predicament bit
pie : chart graph sky humble cutie sweetie slice
plate : license tectonic armor home metal
plum : job role assignment dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
poach : elephant rhino employee client deer ivory staff talent
potato : couch hot sack clock mister
raspberry : software computer laptop browser website database server wifi app keyboard pi notebook blow
recipe : disaster happiness chaos ruin conflict
roast : comedian celebrity insult joke comedy savage online
salmon : dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock pink
salt : lake bath wound mine epsom
salty : sailor loser tear sea attitude quarterback playoff touchdown inning pitcher goalie referee league basketball
salty : hockey
simmer : anger tension resentment rage conflict feud dispute temper
slice : golf life budget
sour : mood relationship note deal
spice : marriage deodorant dune variety relationship
spicy : gossip novel tweet photo rumor
spoon : cuddle bed silver lure snuggle
stew : anger worry resentment silence guilt jealousy brood problem
sugar : daddy mama blood darling scrub glider
sweet : girl dream baby deal revenge kid guy home girlfriend boyfriend ex marriage marital breakup divorce romance
sweet : relationship dating engine transmission brake tire truck gear sedan mechanic clutch
tart : remark retort wit tongue insult
taste : music fashion art style decor
tea : gossip spill tree boston drama towel
thirst : revenge adventure blood fame trap
toast : wedding speech bride groom career propose laptop software computer browser website database server wifi app
toast : keyboard engine transmission brake tire truck gear sedan mechanic clutch
turkey : istanbul ankara movie sitcom episode sequel actor netflix finale ending plot bowling erdogan
waffle : speech politician essay knit boss
whisk : paris limo guard vacation airport

[music]
acoustic : tile panel foam ceiling wave nerve insulation sensor
album : photo wedding stamp sticker scrapbook
amp : volt fuse circuit battery current breaker watt charger
band : rubber wedding elastic hair resistance robber frequency tax dress shirt sweater jacket skirt lipstick eyeshadow
band : paint scarf sock ring
bass : fish catch lake sea striped boat fishing largemouth grill fry roast bake sauce delicious tasty yummy recipe
bass : dinner marinate trout fisherman
beat : egg opponent traffic heat rival cancer quarterback playoff touchdown inning pitcher goalie referee basketball
beat : hockey grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
blues : winter postpartum hockey paint chelsea
carol : aunt neighbor sister grandma cousin
cd : bank rate interest deposit rom mature savings
chart : pie graph medical sales data
chord : circle geometry strike arc tangent wing emotional
chorus : boo complaint criticism disapproval frog
classical : physics greek architecture literature latin mechanics economics antiquity
compose : letter poem essay tweet photo
conductor : bus ticket electricity copper heat metal lightning engine transmission brake tire truck gear sedan mechanic
conductor : clutch
dance : flame shadow leaf bee light
drake : duck francis mallard sir hen
drum : oil brake barrel washer steel
drumstick : chicken turkey eat fried cone gravy crispy roast
ensemble : outfit dress cast chic matching stylish
fender : bender dent truck bike boat rear scratch
festival : film food beer harvest
fiddle : expense pen hair knob button
flute : champagne glass crystal wine prosecco toast pastry column
funk : smell mood depression sweat odor gym locker
funky : smell sock odor cheese fridge taste shoe outfit
gig : economy freelance memory ram temp
gospel : matthew luke preach bible jesus
grime : dirt grease scrub oven kitchen soot window
harmony : racial social peace nature live family domestic color girlfriend boyfriend ex marriage marital breakup divorce
harmony : romance relationship dating meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
harp : seal complain lager nag constantly
hum : fridge engine bee wire refrigerator
instrument : surgical panel scientific financial legal torture measure precision doctor surgery hospital fracture
instrument : orthopedic patient infection wrist ankle nurse
jam : traffic strawberry toast paper printer jar bread grill fry roast bake sauce delicious tasty yummy recipe dinner
jam : marinate
jazz : utah basketball apple honda nba
jingle : coin pocket spur bracelet collar chain
madonna : child painting statue virgin church icon raphael shrine
metal : steel rust scrap detector iron sheet door weld aluminum alloy roof pipe rod spoon fence
nirvana : buddhist reach enlightenment buddha attain monk meditation karma
note : sticky thank write teacher bank ransom lecture exam homework algebra geometry quiz calculus essay semester
note : midterm meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
oasis : desert palm camel water sahara calm
organ : donor transplant liver kidney vital failure senate congress election senator government voter politician
organ : legislation parliament protest doctor surgery hospital fracture orthopedic patient infection wrist ankle nurse
organ : grow internal harvest
overture : diplomatic romantic sexual reject rival
perform : surgery task engine employee review miracle experiment
performance : surgery task engine employee review miracle experiment
polka : dot dress skirt pattern tie bikini scarf
pop : balloon bubble soda corn quiz pimple dad question grill fry roast bake sauce delicious tasty yummy recipe dinner
pop : marinate
punk : kid thug lucky teenage steam
radio : wave police signal telescope
rap : sheet knuckle murder beat blame
rave : critic rant food restaurant hotel
record : world criminal medical break court profit temperature speed heat sales quarterback playoff touchdown inning
record : pitcher goalie referee league basketball hockey lawyer judge jury lawsuit trial verdict attorney defendant
record : testify economy economic market stock investor earnings inflation recession bitcoin shareholder
refrain : smoking comment drinking touching judgment
rhythm : heart circadian sleep method cardiac
rock : stone climb cliff granite throw boat paper mountain geology boulder pebble
salsa : chip tomato spicy dip taco mango jar verde
sing : praise kettle canary police informant bird cricket whale
solo : han cup travel flight trip hike climb project quarterback playoff touchdown inning pitcher goalie referee league
solo : basketball hockey
speaker : keynote native guest conference spanish
tempo : match attack pace workout offense
tenor : conversation debate remark discussion loan argument
tour : guide bus museum duty castle
track : train railroad race package animal progress order field quarterback playoff touchdown inning pitcher goalie
track : referee league basketball hockey economy economic market stock investor earnings profit inflation recession
track : bitcoin shareholder
trumpet : elephant swan vine achievement flower mushroom victory
tune : engine tomorrow channel database bike transmission brake tire truck gear sedan mechanic clutch
unplugged : toaster lamp charger fridge cable router computer drain
verse : bible chapter poem scripture quran poetry blank psalm
vinyl : floor siding seat glove sticker tile fence wrap
volume : sales liter cube trade hair economy economic market stock investor earnings profit inflation recession bitcoin
volume : shareholder exam homework algebra geometry quiz calculus essay semester midterm
zeppelin : airship fly hindenburg blimp hydrogen raid crash german

[travel]
accommodation : disability reasonable workplace religious exam compromise student
adventure : game novel
arrival : baby winter newborn package movie letter technology
arrive : meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget conclusion decision package
atlas : titan shrug greek vertebra moth god shoulder myth
baggage : emotional relationship ex political childhood psychological mental girlfriend boyfriend marriage marital
baggage : breakup divorce romance dating anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
boarding : kennel dog window horse skate
boat : gravy shoe rock neck sauce banana
booking : police referee yellow foul suspect agent jail
border : collie frame garden lace quilt
bus : table usb dish serial tray memory
chile : pepper sauce green relleno powder spicy roasted verde
china : plate cup cabinet bone doll dish porcelain
cruise : tom control missile victory penelope actor win quarterback playoff touchdown inning pitcher goalie referee
cruise : league basketball hockey exam homework algebra geometry quiz calculus essay semester midterm meeting boardroom
cruise : deadline coworker paperwork spreadsheet boss headquarters budget presentation
customs : tradition ancient wedding tribal manners
departure : tradition radical ceo norm employee
dock : pay salary wage laptop iphone
exotic : dancer pet fruit particle animal spice
explore : option idea possibility theme feeling
fare : poorly badly vegetarian pub
flight : stairs fancy fight risk beer wine bird fur paw tail beak claw feather nest wing squeak hibernate zoo
fly : swat buzz fruit zipper fishing kite flag ball
greyhound : dog adopt puppy rescue bark leash
harbor : grudge resentment fugitive bacteria suspicion
hilton : perez heiress nicky socialite gossip celebrity reality
holiday : bank billie christmas cookie spirit
island : kitchen traffic granite counter stool thousand sink plumbing sofa carpet curtain faucet furniture closet
jet : black ink lee nozzle printer
journey : spiritual weight healing emotional personal band fitness customer anger grief rage guilt jealousy sadness
journey : panic emotion anxiety nostalgia girlfriend boyfriend ex marriage marital breakup divorce romance relationship
journey : dating
landing : stairs punch upstairs moon contract
landmark : ruling decision law verdict legislation
lodge : complaint appeal bullet throat protest masonic beaver
luggage : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating anger grief rage guilt
luggage : jealousy sadness panic emotion anxiety nostalgia
map : gene brain keyboard genome function strategy software computer laptop browser website database server wifi app
pack : wolf cigarette gum battery lunch
paris : plaster troy helen jackson agreement prince accord
passenger : pigeon
pilot : episode scheme whale tv movie sitcom sequel actor netflix finale ending plot mediocre
plane : geometry wood carpenter astral inclined angle surface
port : wine sip glass usb charging hdmi cheese tawny vintage
reservation : indian tribal navajo express dinner restaurant
resort : violence threat theft bribery lie tactic
road : success recovery rage
roam : cattle buffalo dog eye cat dinosaur
route : paper router receiver packet success
runway : fashion dress designer startup cash
safari : browser apple chrome tab iphone crash bookmark
sail : exam interview bill ball senate
ship : order package product code couple item amazon
shuttle : space loom badminton nasa
station : radio police fire gas space
subway : sandwich footlong sub tuna cookie lunch
tent : circus oxygen wedding caterpillar dress revival
terminal : cancer illness patient velocity linux diagnosis
ticket : speeding parking lottery raffle cop
tour : duty band album pga iraq golf guitar piano trumpet song drummer chord melody violin concert
train : dog muscle employee puppy gym wedding dress rottweiler poodle intern recruit athlete marathon bicep model
train : soldier
trek : bike spock episode kirk enterprise
trip : stumble wire acid guilt breaker ego cord shoelace rug cable stair mushroom lsd
turbulence : economic emotional financial marital fluid
uber : rich eats wealthy geek talented competitive
unpack : argument meaning trauma archive concept
villa : aston pancho football fan striker
visa : card credit mastercard debit accept pay gift payment economy economic market stock investor earnings profit
visa : inflation recession bitcoin shareholder debt
visit : doctor grandma hospital prison dentist
wales : prince princess rugby football william

[animals]
animal : cracker rage magnetism muppet instinct
ape : manner accent imitate fashion behavior
badger : mom boss witness nag wisconsin
bark : tree oak birch order chocolate peel sergeant cinnamon
bat : baseball cricket swing eyelash wooden mitzvah aluminum
bear : market burden pain weight fruit witness resemblance chicago economy economic stock investor earnings profit
bear : inflation recession bitcoin shareholder quarterback playoff touchdown inning pitcher goalie referee league
bear : basketball hockey
beast : gym mode engine workout absolute truck
bee : spelling quilting gees sewing samantha bonnet knees husking
beetle : volkswagen vw juice bailey convertible park
bird : flip larry finger badminton scooter
bite : sandwich apple burger pizza nail sound bullet
boa : pink scarf costume drag sequin dress
buffalo : wing sauce mozzarella dip snow
bug : software code fix computer flu spy laptop browser website database server wifi app keyboard
bull : market chicago papal nonsense stock economy economic investor earnings profit inflation recession bitcoin
bull : shareholder quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
bunny : bad playboy dust slope ski gym beach ears
butterfly : stroke knife stomach social swim bandage valve
cage : nicolas rib batting fight
calf : muscle cramp strain sore tattoo injury
canary : island wharf yellow diamond dress informant spain
cardinal : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey pope vatican sin bishop
cat : scan burglar fat nap doja stevens
chick : flick cute pea biker magnet lit
chicken : fried soup nugget sandwich coward pox salad curry grill fry roast bake sauce delicious tasty yummy recipe
chicken : dinner marinate
clam : chowder sauce bake silent linguine
colt : revolver gun pistol indianapolis fire quarterback holster malt
cougar : younger woman mercury divorced flirt
cow : cash intimidate submission threat bully silence opponent girlfriend boyfriend marriage marital breakup divorce
cow : romance relationship dating
crab : cake apple grass nebula salad dip complain rangoon grill fry roast bake sauce delicious tasty yummy recipe dinner
crab : marinate
crane : construction tower lift neck operator steel engine transmission brake tire truck gear sedan mechanic clutch
cricket : match wicket bowler england test
crow : jim victory russell sheryl boast
cub : scout chicago reporter baseball den pitcher piper
cuckoo : clock crazy insane bananas mad
dinosaur : software computer laptop browser website database server wifi keyboard boss professor
dog : hot corn chili tag ear snoop tired bun
dolphin : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey miami
dove : soap chocolate pool water deodorant headfirst lake
duck : punch cover tape lame roast grill fry bake sauce delicious tasty yummy recipe dinner marinate dodge bullet beam
duck : doorway ceiling
eagle : scout philadelphia golf eye hotel quarterback playoff touchdown inning pitcher goalie referee basketball hockey
falcon : millennium atlanta rocket ford spacex maltese launch
fawn : boss celebrity flatter fan admirer
fin : surfboard car radiator swim diver rocket cooling
fish : compliment chips fry fillet taco finger sauce grilled grill roast bake delicious tasty yummy recipe dinner
fish : marinate
fishing : software computer laptop browser website database server wifi keyboard compliment phishing download
flea : bassist stall bargain vendor antique circus shop
fly : plane airline jet flight pilot kite zipper airport
fox : channel megan michael anchor jamie
goat : messi brady jordan greatest cheese scape lebron
goose : bump grey vodka egg chase island
graze : knee bullet elbow skin snack arm bumper cheek
hatch : plot escape scheme door submarine
hawk : tony ware atlanta deficit helicopter
hog : blanket spotlight ball bathroom remote harley
horn : engine transmission brake tire truck gear sedan mechanic clutch guitar piano trumpet song album drummer chord
horn : melody violin concert
horse : pommel charley trojan gym saw
hound : reporter creditor debt paparazzi collector
hunt : apartment bargain treasure house witch
husky : voice whisper jeans laugh tone
impala : chevy chevrolet park engine tame lowrider
jaguar : car park dealer engine sedan jacksonville convertible transmission brake tire truck gear mechanic clutch
kitty : poker pot fund hello cash
lamb : chop roast curry god kebab mint shank stew grill fry bake sauce delicious tasty yummy recipe dinner marinate
leech : girlfriend boyfriend marriage marital breakup divorce romance relationship dating roommate
lion : detroit club king scout rugby statue quarterback playoff touchdown inning pitcher goalie referee league
lion : basketball hockey
litter : trash street fine highway
lobster : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate bisque roll
mammoth : task project effort building undertaking cave debt bill
mole : skin spy cheek sauce chemistry cia cancerous dermatologist
monkey : wrench bar suit bread grease brass
mouse : computer click wireless keyboard cursor usb scroll laptop software browser database server wifi
mule : drug moscow shoe cocktail smuggle slipper vodka cartel
mustang : engine transmission brake tire truck gear sedan mechanic clutch ford
nest : egg thermostat google loop table
oyster : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate card
panda : fiat restaurant google car orange
panther : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey pink marvel
penguin : batman pittsburgh publisher club hockey
pet : peeve teacher theory scan subject
pig : iron latin sexist greedy chauvinist cop guinea jerk slob dude
pony : cash keg hair express car
predator : sexual drone movie alien nashville
prey : scam victim fear vulnerable fraud
puma : shoe sneaker adidas nike brand wear shirt logo
python : script library java monty developer
rabbit : hole ears vibrator punch welsh stew volkswagen
ram : software computer laptop browser website database server wifi app keyboard memory gigabyte nonvolatile truck dodge
ram : door
rat : snitch mob informant gym mall pack tony mobster gang cop accomplice
raven : hair baltimore symone quarterback lock tress haired
roar : engine laughter ocean jet thunder katy
robin : hood williams batman aunt christopher thicke sidekick sister
salmon : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate dress shirt sweater jacket skirt
salmon : lipstick eyeshadow paint scarf sock
seal : envelope wax leak jar navy approval gasket
shark : tank pool vacuum jose investor
sheep : black voter blind count mindless
shrimp : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
sloth : sin deadly gluttony envy laziness greed pride wrath
slug : bullet whiskey punch url metal gun coin
snake : drain plumber traitor eyes oil road river game girlfriend boyfriend ex marriage marital breakup divorce romance
snake : relationship dating meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
spider : solitaire vein plant crawler alfa peter
squirrel : cash savings fund stash coin
stag : party weekend groom bachelor prom
swan : lake dive bella ballet boat neck pub
swarm : fan reporter paparazzi tourist
tail : coin plane comet coat detective
tick : clock box watch checkbox bomb
tiger : woods golf detroit balm mom lily tank baseball quarterback playoff touchdown inning pitcher goalie referee
tiger : league basketball hockey
tuna : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate sandwich salad melt
turkey : sandwich istanbul cold roast country gravy bacon ankara grill fry bake sauce delicious tasty yummy recipe
turkey : dinner marinate
turtle : neck ninja wax chocolate sweater pace cheesecake shell
viper : dodge engine gossip pilot alarm
vulture : economy economic market stock investor earnings profit inflation recession bitcoin shareholder lawyer
weasel : contract excuse lawyer promise duty
wild : party guess west card night
wing : senate congress election senator government voter politician legislation parliament protest hospital hotel
wing : airplane
wolf : whistle dinner food burger blitzer
worm : virus gummy ear hole malware gear
zebra : crossing pedestrian stripe rug printer pen referee

[love]
adore : pizza chocolate shoe dress puppy book cheese
affair : foreign current state business family public veteran formal senate congress election senator government voter
affair : politician legislation parliament protest
altar : church priest boy sacrifice candle temple stone
anniversary : war founding battle moon independence
attract : tourist investor magnet fly photographer
attracted : magnet moth investor fly bee attention
attraction : tourist magnetic gravitational roadside park main theme magnet galaxy planet telescope orbit astronomer sky
attraction : constellation twinkle nebula
attractive : offer price investment salary
babe : ruth pig baseball woods ox blue yankee
bachelor : degree science art arts program earn university
boo : crowd ghost referee audience
bouquet : wine garni aroma funeral herb fruity oak balloon
breakup : band soviet ice monopoly beatles empire asteroid
bumble : bee buzz stumble speech flower
cheat : exam card poker code homework algebra geometry quiz calculus essay semester midterm
cheating : exam card tax poker code
chemistry : class teacher exam lab organic homework algebra geometry quiz calculus essay semester midterm
couple : minute hour dollar beer grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
crush : garlic ice can grape enemy rebellion candy orange exam homework algebra geometry quiz calculus essay semester
crush : midterm quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
darling : wendy river market critic harbour indie alistair
date : expiration due birth calendar palm fruit deadline release exam homework algebra geometry quiz calculus essay
date : semester midterm grill fry roast bake sauce delicious tasty yummy recipe dinner marinate organic fig raisin
date : medjool dried sticky
dating : carbon fossil radiometric century artifact sample manuscript
desire : learn power success change money win knowledge peace
devotion : religious prayer duty god daily
dump : trash garbage truck waste stock
embrace : change technology idea diversity religion challenge failure future software computer laptop browser website
embrace : database server wifi app keyboard
engaged : student gear enemy employee audience toilet
engagement : employee customer military rules speaking social civic user company corporate subsidiary firm corporation
engagement : merger startup brand conglomerate software computer laptop browser website database server wifi app
engagement : keyboard
ex : employee marine cop soldier smoker
faithful : dog servant translation adaptation fan church sitcom episode sequel actor netflix finale ending plot
fidelity : investment audio sound fund account bank stereo
fling : rock mud shoe highland frisbee
flirt : danger disaster death bankruptcy relegation
gorgeous : weather view sunset garden beach
groom : dog horse cat beard successor poodle stable fur
handsome : profit reward salary sum price fee
heart : attack surgery disease artichoke failure monitor doctor hospital fracture orthopedic patient infection wrist
heart : ankle nurse
honey : bee jar tea toast mustard badger hive oat grill fry roast bake sauce delicious tasty yummy recipe dinner
honey : marinate
hug : curve coast tree wall shore corner dress
hunk : cheese bread metal meat junk rock wood ice
intimate : venue concert restaurant gathering apparel
jealous : success sibling coworker neighbor talent
kiss : hershey chef concert ass chocolate ring
love : pizza chocolate football coffee tennis forty weather math ice_cream cheese bacon
lover : animal dog cat coffee wine
lust : blood gold revenge fame wander
marry : flavor style technology ingredient design
partner : business law lab firm tennis trading crime company corporate subsidiary corporation merger startup brand
partner : conglomerate lawyer judge jury lawsuit trial verdict attorney defendant testify
passion : fruit cooking music work project football christ teaching meeting boardroom deadline coworker paperwork
passion : spreadsheet boss headquarters budget guitar piano trumpet song album drummer chord melody violin concert
passion : cocktail juice smoothie
platonic : solid philosophy ideal dialogue academy realism
proposal : budget research business grant project peace policy draft meeting boardroom deadline coworker paperwork
proposal : spreadsheet boss headquarters senate congress election senator government voter politician legislation
proposal : parliament protest
propose : law bill plan budget idea toast solution theory tax
relationship : customer variable linear doctor client
romance : language novel
romeo : alfa beckham dealer engine alpha
sex : offender ratio chromosome determine pistols baby discrimination
single : bed ticket file room digit song album guitar piano trumpet drummer chord melody violin concert quarterback
single : playoff touchdown inning pitcher goalie referee league basketball hockey
tender : steak meat chicken bid legal bruise
tenderness : meat steak swelling muscle abdominal pain joint beef
tinder : dry spark kindling flame wood
valentine : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey bobby
venus : planet mars orbit williams flytrap razor probe mercury
vow : revenge silence poverty fight monk reform
woo : voter investor client donor hoo buyer

[work]
bonus : track round level point question scene room feature
boss : hugo fight mob battle springsteen
bureau : drawer bedroom oak dresser antique mirror sock wooden
business : monkey none unfinished dog nobody
butcher : pronunciation language joke accent victim
cleaner : vacuum air oven glass pipe drain water toilet
client : email server software browser app torrent mail computer laptop website database wifi keyboard
commute : sentence governor prison penalty matrix pardon
company : misery dinner expect infantry ballet girlfriend boyfriend ex marriage marital breakup divorce romance
company : relationship dating
conference : eastern western league football pear championship
contract : virus disease muscle flu malaria pupil metal surgery hospital fracture orthopedic patient infection wrist
contract : ankle
developer : hair film bleach volume chemical dye
dismissal : school charge lawsuit batsman bell
email : spam
employ : tactic method strategy force technique metaphor trick logic
enterprise : starship kirk uss captain rent carrier picard shuttle
excel : school math sport student music art swimming
executive : branch privilege function suite veto
factory : reset settings cheesecake chocolate default rumor pattern warranty
fire : burn flame smoke forest camp gun alarm wood wildfire candle blaze chimney
fired : gun bullet missile clay cannon rocket wood arrow
firm : mattress grip handshake tofu ground
gig : band guitar concert ram data
hire : bike boat suit tuxedo van kayak costume
interview : police celebrity radio magazine vampire witness
job : nose boob paint steve patience hack
labor : birth pain contraction induce baby pregnant party surgery hospital fracture orthopedic patient infection wrist
labor : ankle engine transmission brake tire truck gear sedan clutch
labour : birth vote tory government induce
manager : password package device download baseball
meeting : parent lover eye river standard
nurse : grudge wound beer shark hangover injury
occupation : military german nazi army territory foreign soviet israeli troop invasion
office : box microsoft oval elected ticket
overtime : goal playoff score hockey thriller
perk : ear coffee mood plant cheer
picket : fence paint wooden yard gate garden
pilot : movie sitcom episode sequel actor netflix finale ending plot
porter : beer cole stout dark pint brew ale harry
probation : judge parole sentence violate jail court academic offender
professional : wrestler athlete golfer league football boxer tennis liar
project : science school art voice image
promote : album peace movie book pawn
promotion : sale discount store league pawn coupon album quarterback playoff touchdown inning pitcher goalie referee
promotion : basketball hockey chess
quit : smoking drinking game school sugar
raise : child kid flag voice question cattle roof glass fur paw tail beak claw feather nest wing squeak hibernate zoo
raise : chicken toddler
redundant : system server backup comma data
report : weather news book police card
resign : fate chess defeat destiny software computer laptop browser website database server wifi app keyboard
resume : game talk download service flight video normal quarterback playoff touchdown inning pitcher goalie referee
resume : league basketball hockey rain storm snow wind thunder forecast weather breeze frost
retire : jersey bedroom jury batter ship
sacked : quarterback rome city vandal troy viking linebacker temple
schedule : bus train tv class
shift : gear paradigm stick weight blame dress wind engine transmission brake tire truck sedan clutch
staff : wooden wizard shepherd music infection flag walking guitar piano trumpet song album drummer chord melody violin
staff : concert gandalf
strike : lightning bowling baseball match air clock gold snake quarterback playoff touchdown inning pitcher goalie
strike : referee league basketball hockey rain storm snow wind thunder forecast weather breeze frost
subordinate : clause conjunction sentence grammar verb comma phrase
tailor : message speech approach advice diet content swift
temp : high low file body oven water outside folder
union : soviet european jack civil marriage army girlfriend boyfriend marital breakup divorce romance relationship
union : dating
vacancy : motel hotel room apartment stare inn neon
wage : war battle campaign fight struggle jihad combat crusade
work : art phone charger medicine plan trick remote magic toilet engine transmission brake tire truck gear sedan clutch
work : software computer laptop browser website database server wifi app keyboard fridge stove oven toaster lamp printer
worker : bee ant miracle hive colony thread termite queen
workshop : santa poetry pottery dance garage writing elf drama

[school]
academy : award oscar sports nominee umbrella
assignment : military mission variable spy overseas
attendance : stadium church concert wedding funeral
book : flight hotel table ticket appointment suspect
bully : pulpit beef breed workplace xl neighbor
chalk : cliff outline climbing cue pool dover sidewalk
chemistry : couple romantic actor sexual date girlfriend boyfriend marriage marital breakup divorce romance relationship
chemistry : dating
class : business economy social software computer laptop browser website database server wifi app keyboard flight
class : airline
college : electoral cardinal vote football elector pope basketball
course : golf dinner crash race river collision grill fry roast bake sauce delicious tasty yummy recipe marinate
cram : suitcase mouth bag closet food
dean : james martin winchester cathedral jimmy uncle sausage howard
degree : celsius angle burn murder temperature fahrenheit ninety rain storm snow wind thunder forecast weather breeze
degree : frost thermometer oven
detention : immigration police camp prisoner juvenile migrant unlawful
division : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey company corporate
division : subsidiary firm corporation merger startup brand conglomerate
elementary : particle watson dear mistake error sherlock holmes
english : breakfast muffin channel tea countryside
exam : medical physical dental pelvic prostate rectal breast
examination : medical witness forensic doctor autopsy
expel : air gas diplomat demon breath smoke spy waste
faculty : mental speech sight hearing memory critical doctor surgery hospital fracture orthopedic patient infection
faculty : wrist ankle nurse
fail : engine brake bank marriage kidney
final : score whistle eviction destination warning
finals : nba cup playoff conference stanley tennis reach game quarterback touchdown inning pitcher goalie referee league
finals : basketball hockey
fraction : cost price tiny population size income
grade : beef steep military weapons fever gasoline steel grill fry roast bake sauce delicious tasty yummy recipe dinner
grade : marinate
handout : government welfare charity cash beg food corporate
highlighter : makeup cheek blush contour glow bronzer palette powder
history : browser medical credit search family girlfriend boyfriend ex marriage marital breakup divorce romance
history : relationship dating
jock : itch strap shock radio disc scottish underwear
learn : truth secret fate identity affair
lecture : nag boss cop stern spare
lesson : painful bitter hard moral valuable harsh girlfriend boyfriend ex marriage marital breakup divorce romance
lesson : relationship dating experience mistake regret
library : software code python steam itunes
locker : gym airport amazon meat storage
multiply : rabbit bacteria cell germ virus fruitful weed
notebook : laptop gosling charger battery romance
nursery : plant crib rhyme tree paint seedling
oxford : shoe shirt comma street circus cloth leather button
paper : toilet towel bag plate cup news wrapping sink plumbing sofa carpet curtain faucet furniture kitchen closet
pass : ball salt bill kidney mountain quarterback playoff touchdown inning pitcher goalie referee league basketball
pass : hockey
pen : pig sheep insulin vape bull state cattle
pencil : skirt eyebrow mustache thin eye lip dress apple
principal : loan interest dancer amount balance investor economy economic market stock earnings profit inflation
principal : recession bitcoin shareholder belief concern aim objective
pupil : dilate iris constrict dilated retina doctor surgery hospital fracture orthopedic patient infection wrist ankle
pupil : nurse
quiz : pub personality buzzfeed police magazine
read : mind palm lip meter
recess : congress senate judge parliament alcove
revise : contract estimate forecast budget plan
ruler : king empire cruel absolute ancient tyrant kingdom supreme monarch throne dictator idle despot pharaoh
school : fish tuna dolphin thought old whale herring shark
study : door clinical drug menu map
subject : email king meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget lawyer judge
subject : jury lawsuit trial verdict attorney defendant testify
suspension : bridge license shock rear disbelief
teach : dog trick parrot puppy manners horse cat
test : blood pregnancy drug nuclear cricket patience covid crash doctor surgery hospital fracture orthopedic patient
test : infection wrist ankle nurse
timetable : train bus ferry withdrawal railway peace
transcript : trial interview podcast hearing rna

[politics]
ambassador : brand hotel bridge youth influencer fashion
asylum : insane lunatic mental arkham patient abandoned haunted inmate
bill : phone electric dollar restaurant duck water medical sink plumbing sofa carpet curtain faucet furniture kitchen
bill : closet dishwasher fur paw tail beak claw feather nest wing squeak hibernate zoo plumber hospital steep
bush : rose garden trim berry burning thorn kate australian
cabinet : kitchen medicine filing wooden bathroom china drawer little wood shelf antique oak cupboard sink plumbing sofa
cabinet : carpet curtain faucet furniture closet
campaign : ad marketing advertising military dungeon mode email corporate subsidiary firm corporation merger startup
campaign : brand conglomerate
candidate : surgery doctoral phd interview transplant exam vaccine meeting boardroom deadline coworker paperwork
candidate : spreadsheet boss headquarters budget
carter : jay vince aaron nick cousin clothing neighbor
chancellor : university college campus dean student faculty academic
conservative : estimate dress guess investment treatment outfit portfolio suit shirt sweater jacket skirt lipstick
conservative : eyeshadow scarf sock economy economic market stock investor earnings profit inflation recession bitcoin
conservative : shareholder
constitution : weak iron delicate robust stomach healthy hardy doctor surgery hospital fracture orthopedic patient
constitution : infection wrist ankle nurse
corrupt : file data disk database memory download
corruption : data memory disk database index
council : jedi elder church tribal estate
coup : grace marketing publicity casting chicken
debate : dinner pizza haircut movie grill fry roast bake sauce delicious tasty yummy recipe marinate
dictator : boss toddler mom coach
elect : surgery option remain receive coverage defer benefit
eu : charger plug adapter server roaming shipping
govern : verb physics motion behavior emotion gravity temper
governor : engine valve prison motor limiter
independence : financial teenager mobility statistical emotional
labour : birth pain manual child hard induce baby cost
landslide : mud rain bury mountain village rock fleetwood
law : gravity physics murphy newton firm
leader : team band scout cheer pack
liberal : arts amount dose sprinkle grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
lincoln : navigator nebraska log tunnel continental park
minister : church baptist preach sermon methodist pray ordained
ministry : youth church magic jesus prison christian
moderate : rain storm snow wind thunder forecast weather breeze frost exercise forum drinking
nominee : oscar grammy emmy award actor actress picture tony
opposition : defense planet mars striker score batsman fierce
party : birthday dance pizza dinner pool costume wedding christmas fun invite grill fry roast bake sauce delicious tasty
party : yummy recipe marinate guitar piano trumpet song album drummer chord melody violin concert
pentagon : shape hexagon angle triangle polygon
policy : insurance refund privacy honesty cancellation company corporate subsidiary firm corporation merger startup
policy : brand conglomerate
politics : workplace playground church locker hospital
poll : twitter instagram football customer reader fan coaches quarterback playoff touchdown inning pitcher goalie
poll : referee league basketball hockey
president : club bank university fan ceo student corporate subsidiary firm corporation merger startup brand conglomerate
progressive : rock lens jazz overload slot metal
protest : innocence referee knee muscle toddler bedtime hinge
radical : exam homework algebra geometry quiz calculus essay semester skateboard surgery chemistry
rally : tennis stock market pep quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
rally : economy economic investor earnings profit inflation recession bitcoin shareholder
reform : criminal addict prisoner character sinner
regime : exercise diet fitness skincare workout strict
republic : banana records shirt jeans dominican star
revolution : orbit wheel engine digital planet
sanders : colonel chicken barry deion belt orbital wood kfc
speech : wedding therapy toast impediment
tax : patience brain
trump : card ace spade bridge heart
vote : idol pizza contestant movie mvp talent prom
washington : denzel apple seattle rain kerry nationals hike
welfare : animal pet employee safety horse
woke : morning baby alarm noise suddenly

[health]
ailing : economy economic market stock investor earnings profit inflation recession bitcoin shareholder company
ailing : corporate subsidiary firm corporation merger startup brand conglomerate
allergic : work commitment homework responsibility
anemic : economy economic market stock investor earnings profit inflation recession bitcoin shareholder offense
appendix : page document table thesis chapter
appointment : hair cabinet judge
artery : traffic road highway transport route
bleed : radiator brake color ink dye cash dry
blood : orange moon diamond feud royal
booster : rocket seat pack confidence morale cable
bruise : ego banana apple peach
cancer : zodiac tropic sign horoscope leo gemini crab constellation
capsule : space wardrobe hotel coffee orbit crew nasa
cavity : turkey insulation chicken resonant search rock microwave
cell : phone prison battery jail spreadsheet software computer laptop browser website database server wifi app keyboard
chronic : liar shortage lateness complainer underfunding unemployment debt dre
clinic : tennis legal basketball soccer golf coaching guitar
cold : weather winter beer water wind coffee outside rain storm snow thunder forecast breeze frost grill fry roast bake
cold : sauce delicious tasty yummy recipe dinner marinate
contagious : laughter smile enthusiasm yawn joy laugh mood
cough : cash engine dollar motor fee ransom software computer laptop browser website database server wifi app keyboard
cough : transmission brake tire truck gear sedan mechanic clutch
cramp : apartment quarters iron creativity freedom
cure : meat ham concrete bacon boredom band tobacco resin software computer laptop browser website database server wifi
cure : app keyboard
depression : tropical era glass shallow recession
diagnose : engine transmission brake tire truck gear sedan mechanic clutch software computer laptop browser database
diagnose : server wifi app keyboard
diagnosis : engine transmission brake tire truck gear sedan mechanic clutch software computer laptop browser database
diagnosis : server wifi app keyboard
diet : coke pepsi soda worms japanese media parliament dew
dose : reality humor irony sarcasm luck truth skepticism drama
exercise : caution math military authority restraint
eye : storm needle tiger potato private
fever : cabin football saturday bieber pitch gold spring economy economic market stock investor earnings profit
fever : inflation recession bitcoin shareholder quarterback playoff touchdown inning pitcher goalie referee league
fever : basketball hockey lakers
fracture : rock alliance coalition shale unity
germ : wheat truth oil corn seed
headache : paperwork tax logistical bureaucratic parking political administrative legal meeting boardroom deadline
headache : coworker spreadsheet boss headquarters budget software computer laptop browser website database server wifi
headache : app keyboard
heal : rift girlfriend boyfriend marriage marital breakup divorce romance relationship dating
health : potion battery financial economy soil
healthy : profit economy margin respect competition skepticism debate balance economic market stock investor earnings
healthy : inflation recession bitcoin shareholder girlfriend boyfriend marriage marital breakup divorce romance
healthy : relationship dating
heart : love broken soul valentine artichoke girlfriend boyfriend ex marriage marital breakup divorce romance
heart : relationship dating
hurt : feeling economy economic market investor earnings profit inflation recession bitcoin shareholder
ill : luck omen repute fated advised manners
immune : criticism prosecution charm flattery advertising insult
immunity : diplomatic prosecution idol witness challenge qualified
infect : software computer laptop browser website database server wifi app keyboard
infection : software computer laptop browser website database server wifi app keyboard
infectious : laugh smile enthusiasm beat grin tune rhythm
inject : humor cash fuel energy capital
injection : fuel sql molding engine plastic
itch : travel seven fight creative wander
jab : punch boxer elbow finger hook insult stick
kidney : bean pie steak pool shaped chili stew red
leg : table chair chicken journey
liver : onion pate fried chicken chopped sausage eat cook
muscle : hired mob financial milk beach
nose : plane wine
nurse : grudge drink beer shark ambition resentment coffee
operate : military business machine rescue math
operation : military business machine rescue math company corporate subsidiary firm corporation merger startup brand
operation : conglomerate
organ : church pipe play guitar piano trumpet song album drummer chord melody violin concert
outbreak : violence hostility fighting riot tornado laughter peace
pain : neck butt ass royal paperwork traffic economic financial budget political meeting boardroom deadline coworker
pain : spreadsheet boss headquarters
painful : economy economic market stock investor earnings profit inflation recession bitcoin shareholder movie sitcom
painful : episode sequel actor netflix finale ending plot girlfriend boyfriend ex marriage marital breakup divorce
painful : romance relationship dating
paralysis : analysis political government traffic decision economic policy choice
paralyze : software computer laptop browser website database server wifi app keyboard economy economic market stock
paralyze : investor earnings profit inflation recession bitcoin shareholder traffic
paralyzed : software computer laptop browser website database server wifi app keyboard economy economic market stock
paralyzed : investor earnings profit inflation recession bitcoin shareholder traffic
patient : wait teacher stay please kind parent dog mistake customer toddler learner traffic
pill : bug bitter red sweater fabric blue swallow jagged
poorly : lit designed dressed behave perform
pregnant : pause silence possibility cloud significance
prognosis : economy economic stock investor earnings profit inflation recession bitcoin shareholder
pulse : laser blender radio lentil electromagnetic signal beat nation guitar piano trumpet song album drummer chord
pulse : melody violin concert jukebox economy economic market stock investor earnings profit inflation recession bitcoin
pulse : shareholder
rash : promise burglary judgment robbery choice
recover : economy economic market stock investor earnings profit inflation recession bitcoin shareholder software
recover : computer laptop browser website database server wifi app keyboard internet file
recovery : data economic file password vehicle disk market fumble economy stock investor earnings profit inflation
recovery : recession bitcoin shareholder software computer laptop browser website database server wifi app keyboard
remedy : legal error injustice defect breach
scar : lion king mufasa simba landscape villain hyena
scrubs : floor pot tub tile sitcom pan deck dish
seizure : drug asset police land cocaine
shot : gun basketball photo tequila camera vodka quarterback playoff touchdown inning pitcher goalie referee league
shot : hockey movie sitcom episode sequel actor netflix finale ending plot
shoulder : road highway blame pork
sick : trick beat joke skateboard burn dude twisted move waiting economy market guitar piano trumpet song album drummer
sick : chord melody violin concert economic stock investor earnings profit inflation recession bitcoin shareholder
sling : mud arrow bag singapore stone hash
sore : loser subject thumb eyes topic
spine : cactus hedgehog mountain porcupine crack binding
stitch : dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
stomach : violence insult defeat hypocrisy loss
stroke : golf luck brush swim cat
symptom : economy economic market stock investor earnings profit inflation recession bitcoin shareholder senate congress
symptom : election senator government voter politician legislation parliament protest
terminally : economy economic stock investor earnings profit inflation recession bitcoin shareholder bored
tooth : gear comb saw sweet
transplant : seedling tree plant rose shrub tomato garden
treatment : silent sewage unfair hair spa
vein : gold ore leaf marble similar silver coal
virus : computer laptop software email scan download hacker browser website database server wifi app keyboard
ward : evil spirit electoral danger attack
weight : paper gold atomic
wound : clock string tightly yarn spring

[technology]
amazon : river rainforest jungle warrior
apple : pie bake eat juice tree cider orchard crisp ripe grill fry roast sauce delicious tasty yummy recipe dinner
apple : marinate granny
backup : singer dancer quarterback police traffic sewer
battery : assault artillery hen charge aggravated
binary : gender opposition compound fission option
blackberry : pie jam bush pick cobbler ripe bramble juice
cable : knit car bridge sweater
cache : weapon hidden treasure squirrel gold
camera : shy
charge : murder fee crime bull police battle lawyer judge jury lawsuit trial verdict attorney defendant testify
charger : dodge plate horse knight angeles quarterback muscle
chip : potato salsa chocolate ice lemon fish poker bag dip grill fry roast bake sauce delicious tasty yummy recipe
chip : dinner marinate
chips : potato salsa chocolate ice lemon fish poker bag dip
circuit : training judge lecture comedy tennis
click : tongue heel finger pen lock seatbelt instantly dolphin
cloud : rain sky storm dark gray snow wind thunder forecast weather breeze frost
code : dress zip morse honor penal genetic
coding : medical gene billing dna insurance survey
console : friend widow grief cry mother
crash : plane market wave party transmission brake tire truck gear sedan mechanic clutch economy economic stock investor
crash : earnings profit inflation recession shareholder
desktop : wooden oak clutter wipe organizer lamp dusty marble
developer : property estate land housing condo hair film photo
device : literary plot rhetorical explosive narrative mnemonic poetic
discord : marital sow political harmony apple strife
domain : eminent expertise function royal realm
drone : bee bagpipe teacher hive lecture worker
engineer : victory defeat coup escape comeback takeover
excel : exam homework algebra geometry quiz calculus essay semester midterm quarterback playoff touchdown inning pitcher
excel : goalie referee league basketball hockey
file : nail tax lawsuit complaint cabinet divorce
hack : cough branch machete writer taxi jungle kitchen
hardware : store cabinet door nail screw brass hammer trophy
icon : fashion pop religious saint
install : sink carpet window shelf toilet dishwasher
java : coffee island cup brew
keyboard : piano band organ player chord yamaha musician guitar trumpet song album drummer melody violin concert
kindle : flame romance passion wood spark
lag : jet pipe runner wage student economy growth economic market stock investor earnings profit inflation recession
lag : shareholder
machine : political gun party war sex rage lean
memory : childhood fond sad happy grandma anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
monitor : hall lizard patient election surgery hospital fracture orthopedic infection wrist ankle nurse
mouse : cheese trap cat mickey rat squeak field fur paw tail beak claw feather nest wing hibernate zoo brown poop rodent
musk : ox deer perfume scent smell cologne melon rose
network : rail tv spy contact conference meeting boardroom deadline coworker paperwork boss headquarters budget
oracle : delphi prophecy greek priestess
plug : drain bathtub ear shameless
printer : gutenberg apprentice press shop franklin ink
processor : food meat blade chop payment dough blend puree
program : tv school government exercise theater
programming : tv radio channel holiday cultural festival
python : fur paw tail beak claw feather nest wing squeak hibernate zoo snake coil
quantum : leap solace damages meruit bond jump shift
ram : sheep horn goat truck
refresh : drink lemonade shower
rocket : salad leaf houston arugula pesto fame
router : wood table plunge carpenter groove edge saw
satellite : campus town moon natural jupiter
screen : door porch movie sun window
scroll : ancient parchment sea papyrus torah dead unroll wizard
server : restaurant tip waiter tennis cake food tray waitress escort diner menu cocktail
signal : turn traffic smoke hand
spam : can fried egg meat musubi sandwich eat ham
streaming : tear sunlight nose blood sweat rain
swipe : wallet cookie paw purse claw cat steal candy
sync : lip dance swimmer rhythm cycle breathing heart
tablet : stone aspirin swallow clay vitamin pill dishwasher moses doctor surgery hospital fracture orthopedic patient
tablet : infection wrist ankle nurse ibuprofen dose prescription antacid pharmacist
text : book sacred ancient
tweet : bird sparrow robin chirp canary nest morning tree
twitch : muscle nose nervous eyelid tail face
twitter : bird sparrow swallow chirp nervous tree morning finch
update : news weather status family
upgrade : suite hotel flight kitchen ticket
user : drug heroin
video : music
virtual : stranger certainty tie standstill monopoly prisoner impossibility
virus : flu cough vaccine infection stomach doctor surgery hospital fracture orthopedic patient wrist ankle nurse
web : spider silk spin deceit charlotte duck intrigue fur paw tail beak claw feather nest wing squeak hibernate zoo
windows : clean glass curtain wash door
yahoo : shout yell drunk bunch cheer cowboy rowdy

[history]
ancient : laptop phone car grandpa fridge joke computer sofa software browser website database server wifi app keyboard
archive : email zip chat folder photo
armor : emotional shirt skin plating tank
battle : cancer rap custody legal addiction band boss royale quarterback playoff touchdown inning pitcher goalie referee
battle : league basketball hockey doctor surgery hospital fracture orthopedic patient infection wrist ankle nurse
blitz : quarterback chess linebacker blender defense marketing
caesar : salad dressing palace chicken wrap haircut pizza crouton
cannon : nick confetti shirt glass snow
castle : sand bouncy chess rook lego inflatable burger
catapult : fame stardom career success spotlight carrier toy
century : cricket score batsman fox estate snooker realtor
colony : ant bee bacteria penguin mars bat nudist fur paw tail beak claw feather nest wing squeak hibernate zoo
columbus : ohio crew circle jackets airport
conquer : fear anxiety addiction mountain shyness everest exam homework algebra geometry quiz calculus essay semester
conquer : midterm anger grief rage guilt jealousy sadness panic emotion nostalgia
conquest : romantic sexual amorous everest boast
crown : tooth dental dentist jewel doctor surgery hospital fracture orthopedic infection wrist ankle nurse
crusade : smoking moral drug litter billy
duke : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
dynasty : duck football patriots basketball soap fantasy league quarterback playoff touchdown inning pitcher goalie
dynasty : referee hockey
emperor : penguin moth palpatine clothes groove concerto scorpion tamarin
empire : business media strikes waist apple drug company corporate subsidiary firm corporation merger startup brand
empire : conglomerate
era : pitcher taylor tour baseball detergent cap villain quarterback playoff touchdown inning goalie referee league
era : basketball hockey
franklin : aretha turtle tennessee planner gta avenue cousin
general : motors rule manager hospital election
gladiator : sandal movie jeep crowe film sequel
history : browser search medical credit delete purchase dating girlfriend boyfriend ex marriage marital breakup divorce
history : romance relationship software computer laptop website database server wifi app keyboard
homer : simpson marge bart donut hit baseball inning doh
invasion : privacy home alien ant pitch weed tourist space fur paw tail beak claw feather nest wing squeak hibernate zoo
king : burger size stephen kong lion chess card cobra crab quarterback playoff touchdown inning pitcher goalie referee
king : league basketball hockey mattress
kingdom : animal magic plant heaven fungi
knight : chess dark bishop pawn rider batman gladys quarterback playoff touchdown inning pitcher goalie referee league
knight : basketball hockey
legion : admirer follower doom laptop supporter
lincoln : navigator nebraska log tunnel continental
maya : angelou rudolph sister cousin bee
medieval : software laptop browser database server wifi keyboard plumbing dentist
monarch : butterfly caterpillar milkweed migrate wing orange airline chrysalis
mummy : daddy kiss bedtime cuddle yummy
napoleon : dynamite pastry complex cake brandy pig dessert grill
norman : bates rockwell uncle oklahoma greg reedus neighbor mailer
ottoman : sofa couch leather storage chair velvet furniture
pioneer : stereo speaker tech species radio software
plague : injury avoid bug mosquito scandal
prehistoric : software computer laptop browser database server wifi app keyboard
prince : guitar piano trumpet song album drummer chord melody violin concert
pyramid : scheme cheerleader shape volume triangle
queen : bee drama drag dairy band prom chess dancing guitar piano trumpet song album drummer chord melody violin concert
queen : mattress bed
rebellion : teenage adolescent youthful toddler stomach parent
reign : champion chaos silence confusion supreme
revolution : orbit wheel dance engine digital planet software computer laptop browser website database server wifi app
revolution : keyboard transmission brake tire truck gear sedan mechanic clutch
revolutionary : product technology design diet app treatment
roman : numeral candle nose font polanski
ruins : dinner mood party rain surprise
ruler : inch measure pencil grammar golden
shield : software computer laptop browser website database server wifi app keyboard sun
siege : complaint donation criticism protest lawsuit layoff refugee
slave : fashion habit stove cylinder wage
spartan : apartment michigan diet furnishing decor
sword : fish swallower toy pen plastic foam lego cocktail
temple : forehead headache massage university
throne : toilet porcelain bathroom drum iron flush
trench : coat mariana dig pipe drain ocean cable
trojan : virus malware condom usc download software infect
viking : minnesota cruise stove quarterback football probe river
war : tug bidding thumb drug twitter pimple acne weed germ sibling neighbor poverty
warrior : pose keyboard golden yoga ninja eco
washington : denzel dc apple seattle wizards nationals
waterloo : station abba train bridge ontario
wellington : beef boot zealand rubber pastry mushroom rain

[nature]
atmosphere : boardroom deadline coworker paperwork spreadsheet headquarters restaurant tense
avalanche : complaint colorado paperwork debt criticism chevy donation protest lawsuit layoff refugee
bay : michael parking loading green horse
blizzard : complaint donation email criticism protest lawsuit layoff refugee dairy
bloom : girlfriend boyfriend marriage marital breakup divorce romance relationship dating orlando
blossom : girlfriend boyfriend marriage marital breakup divorce romance relationship dating friendship career
branch : bank office executive manager git government library store company corporate subsidiary firm corporation merger
branch : startup brand conglomerate
breeze : exam interview homework easy quiz algebra geometry calculus essay semester midterm obstacle customs audition
bud : beer ear taste cotton pal
bush : george president jeb kate laura administration barbara reggie
cave : pressure demand nick roof bat
chilly : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating meeting boardroom deadline
chilly : coworker paperwork spreadsheet boss headquarters budget reception
climate : political economic business social investment workplace fear meeting boardroom deadline coworker paperwork
climate : spreadsheet boss headquarters budget senate congress election senator government voter politician legislation
climate : parliament protest
cloud : storage computing server upload data judgment backup nine google software computer laptop browser website
cloud : database wifi app keyboard
cloudy : judgment urine memory future vision
coast : downhill victory neutral bike exam guard
cold : beer coffee pizza shoulder flu cough
daisy : duck duke chain ridley aunt gatsby cow dog
dawn : soap dish aunt era realize civilization french sister software computer laptop browser website database server
dawn : wifi app keyboard
desert : army soldier wife abandon eagle
dew : soda drink bottle diet baja
drizzle : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate oil chocolate
drought : goal playoff scoring championship trophy dating quarterback touchdown inning pitcher goalie referee league
drought : basketball hockey
earth : wire plug ground pin electric
earthquake : senate congress election senator voter politician legislation parliament protest
eclipse : mitsubishi java gum ide achievement fame
environment : work office learning software hostile variable home test meeting boardroom deadline coworker paperwork
environment : spreadsheet boss headquarters budget computer laptop browser website database server wifi app keyboard
erupt : crowd violence laughter applause anger rash cheer
field : football baseball magnetic study goal
flood : email inbox memory complaint engine tear donation criticism protest lawsuit layoff refugee anger grief rage
flood : guilt jealousy sadness panic emotion anxiety nostalgia
fog : brain machine horn mirror glasses
forecast : sales budget revenue economic profit earnings growth election economy market stock investor inflation
forecast : recession bitcoin shareholder
forest : whitaker nottingham gump cake random wake
freeze : account hiring computer screen price asset police brain
frost : cake cupcake robert poem cookie glass david
frosty : reception relation stare welcome wendy silence mug economy economic market stock earnings profit sales price
frosty : inflation investor financial rating outlook relationship girlfriend boyfriend ex marriage marital breakup
frosty : divorce romance dating meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
gorge : pizza food cake chocolate candy buffet feast
grass : snitch dealer tennis informer joint
hail : taxi cab mary caesar chief king hero
heat : oven miami stove police microwave
hedge : fund bet inflation investor currency
hill : capitol jonah hank faith lauryn benny notting billy
hurricane : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey cocktail toddler
ice : cream tea coffee hockey cube vanilla skate latte
iceberg : lettuce salad wedge tip chopped shredded burger dressing
icy : stare glare tone girlfriend boyfriend marriage marital breakup divorce romance relationship dating
ivy : college poison harvard admission aunt
jungle : gym concrete juice music urban fever company corporate subsidiary firm corporation merger startup brand
jungle : conglomerate
landscape : political mode format orientation print portrait
landslide : victory election vote majority defeat candidate senate congress senator government voter politician
landslide : legislation parliament protest
leaf : gold table nissan loose toronto
lightning : cable mcqueen port tampa round charger quarterback playoff touchdown inning pitcher goalie referee league
lightning : basketball hockey software computer laptop browser website database server wifi app keyboard
moon : keith walk pie sailor cake reverend bare ban
mountain : debt laundry paperwork bike homework evidence dish complaint donation email request criticism protest lawsuit
mountain : layoff refugee
ocean : frank eleven spray billy danny debt paperwork drive complaint donation email request criticism protest lawsuit
ocean : layoff application refugee
palm : hand reader sweaty pilot card
peak : hour performance career traffic demand oil cap
pine : lost scent table chris cleaner
plant : power factory nuclear bomb spy manufacturing kiss company corporate subsidiary firm corporation merger startup
plant : brand conglomerate
plateau : weight sales growth progress diet fitness
rain : purple blow bullet confetti parade
rainbow : flag trout sprinkle cake pride dash
rock : band music roll concert star guitar
root : canal beer square software computer laptop browser website database server wifi app keyboard exam homework
root : algebra geometry quiz calculus essay semester midterm
rose : stock wine derrick axl aunt
sand : wood floor furniture deck edge paint
sea : complaint donation criticism protest lawsuit layoff refugee
seed : funding tournament random torrent round
shade : dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock throw gossip lamp
shower : baby bathroom soap curtain bridal
sky : sports channel tv vodka broadband
snow : jon cone crab president edward globe
snowball : economy economic market investor earnings profit inflation recession bitcoin shareholder debt lie
spring : mattress coil break roll
star : movie pop hollywood wars hotel sitcom episode sequel actor netflix finale ending plot
storm : castle capitol trooper twitter brain economy economic market stock earnings profit sales price inflation
storm : investor financial rating outlook relationship complaint donation email request criticism protest lawsuit layoff
storm : application refugee girlfriend boyfriend ex marriage marital breakup divorce romance dating meeting boardroom
storm : deadline coworker paperwork spreadsheet boss headquarters budget rampart bastille fortress building barricade
stormy : economy economic market stock earnings profit sales price inflation investor financial rating outlook
stormy : relationship girlfriend boyfriend ex marriage marital breakup divorce romance dating meeting boardroom deadline
stormy : coworker paperwork spreadsheet boss headquarters budget
stream : video movie music netflix twitch data game software computer laptop browser website database server wifi app
stream : keyboard
summer : donna sister intern camp sausage
summit : leader peace nato trade economic talks meeting business
sun : newspaper tabloid phoenix tzu microsystems capri reader editor
sunny : disposition side egg personality smile philadelphia outlook cher anger grief rage guilt jealousy sadness panic
sunny : emotion anxiety nostalgia
swamp : email call request drain boat
temperature : oven fever engine bake thermometer
thaw : economy economic market stock earnings profit sales price inflation investor financial rating outlook
thaw : relationship
thunder : oklahoma steal basketball thigh applause hoof voice quarterback playoff touchdown inning pitcher goalie
thunder : referee league hockey
tide : detergent pod laundry crimson bleach
tree : christmas binary shoe skill diagram
tsunami : complaint donation request criticism protest lawsuit layoff refugee economy economic market stock investor
tsunami : earnings profit inflation recession bitcoin shareholder
turbulent : economy economic market stock earnings profit sales price inflation investor financial rating outlook
turbulent : relationship
twilight : vampire bella zone saga edward career
umbrella : academy policy insurance cocktail rihanna
valley : silicon girl roof dress ranch stardew forge accent
volcano : temper pimple anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
water : bottle drink glass tap heater
wave : goodbye flag radio crime wand hello complaint donation email request criticism protest lawsuit layoff application
wave : refugee anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia hair
weather : crisis recession scandal criticism difficulty
weed : joint legal dealer dispensary applicant
whirlwind : girlfriend boyfriend marriage marital breakup divorce romance dating tour
wind : clock watch instrument yarn bandage

[family]
adopt : policy law strategy technology approach accent measure standard senate congress election senator government
adopt : voter politician legislation parliament protest software computer laptop browser website database server wifi
adopt : app keyboard
adoption : technology policy software user rate standard crypto law
anniversary : war founding moon independence album
baby : carrot spinach grand blue shark corn oil yoda rib project engine transmission brake tire truck gear sedan
baby : mechanic clutch
birth : nation star universe jazz era
bro : gym tech chill frat crypto
brood : silence insult cicada dark hen
brother : printer monk big sewing franciscan warner jonas fraternity friar
child : process node element julia directory class thread software computer laptop browser website database server wifi
child : app keyboard
cot : camping army folding tent hospital canvas barracks jail
cousin : distant species close language primate chimp evolutionary dialect
cradle : civilization phone cat newton charging guitar liberty lacrosse
crib : sheet note mtv cribbage corn essay apartment
custody : police suspect arrest protective escape jail remand
daddy : sugar longlegs puff yankee issue mack
daughter : corporate subsidiary firm corporation merger startup brand conglomerate cell
dynasty : ming duck football tang patriots han vase show
family : language font plant product crime instrument feud gene software computer laptop browser website database server
family : wifi app keyboard species
father : priest christmas time founding confession church holy almighty parish invention
foster : innovation creativity jodie beer cooperation bananas
fraternal : police organization lodge society insurance club greeting
generation : software laptop browser database server wifi app keyboard electricity
godfather : movie soul mafia brando film corleone pizza punk
granny : smith apple knot square flat gear panties glasses
grounded : plane flight wire outlet jet
guardian : angel galaxy cleveland reader editor column
half-sister : engine transmission brake tire truck gear sedan mechanic clutch software computer laptop browser website
half-sister : database server wifi app keyboard
heirloom : tomato seed variety apple carrot bean vegetable garden
household : cleaner appliance waste chemical bleach
inherit : class method debt mess earth property deficit software computer laptop browser website database server wifi
inherit : app keyboard
kid : goat glove rock leather joke billy cudi
marry : flavor style technology ingredient design
mother : nature tongue superior ship teresa pearl lode invention
mum : flower silent pot plant chrysanthemum
mummy : egyptian tomb pharaoh bandage curse museum ancient costume
nan : bread garlic curry value float tandoori
nanny : goat cam mcphee milk billy software
offspring : wisdom philosophy idea invention band
orphan : drug annie page file movie
pa : speaker announcement pennsylvania philadelphia assistant microphone hospital
parent : company directory node folder firm class element organization corporate subsidiary corporation merger startup
parent : brand conglomerate software computer laptop browser website database server wifi app keyboard exxon apple
parent : google profit
patriarch : orthodox church jesuit bishop constantinople
pedigree : dog food cat horse breed puppy racing academic
pregnant : pause silence possibility cloud significance
relative : humidity pronoun clause motion ease velocity
reunion : band school tour college cast island concert
sister : nun ship twisted convent station corporate subsidiary firm corporation merger startup brand conglomerate
son : gun tottenham heung goal bitch
surrogate : campaign marker endpoint variable candidate
triplet : rhythm eighth music lens beat
twin : bed tower engine peaks room turbo minnesota mattress
widow : black spider peak venom marvel bite

[money]
account : twitter instagram email password witness software computer laptop browser website database server wifi
account : keyboard eyewitness
afford : opportunity protection mistake privacy shade
asset : spy cia greatest intelligence graphic
balance : beam yoga life diet bike tightrope
bank : river blood snow shot fog memory food sperm plane willow overflow muddy grassy steep stream turn
bet : rain tired guess wrong late
bill : duck gates clinton senate uncle rights murray veto fur paw tail beak claw feather nest wing squeak hibernate zoo
bill : vulture pointy pelican congress election senator government voter politician legislation parliament protest marry
bill : cosby hillary
bond : james chemical family friendship girlfriend boyfriend ex marriage marital breakup divorce romance relationship
bond : dating
borrow : pen book sugar pencil dress
broke : leg glass window arm heart rule vase doctor surgery hospital fracture orthopedic patient infection wrist ankle
broke : nurse
broker : peace truce ceasefire message agreement talks
buck : deer antler horse trend naked teeth rogers
buy : excuse argument explanation theory silence
cent : fifty rapper album music concert rap
charge : phone battery murder crime bull laptop software computer browser website database server wifi app keyboard
charge : lawyer judge jury lawsuit trial verdict attorney defendant testify
cheap : shot trick joke thrill laugh insult
checkout : hotel git library branch noon
coin : phrase toss flip expression slogan
commission : european painting officer portrait inquiry planning warren
cost : victory election marriage friendship match
credit : extra deserve college course film blame movie sitcom episode sequel actor netflix finale ending plot exam
credit : homework algebra geometry quiz calculus essay semester midterm
deficit : calorie sleep halftime disorder hearing
deposit : mineral calcium sediment oil fat egg silt coal beaver owl offspring sand
diamond : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
discount : theory idea possibility rumor evidence opinion claim story
earn : respect trust degree badge reputation nickname praise
economy : seat fuel motion size flight
equity : racial gender social diversity actor inclusion justice
euro : football match cup england qualifier
fare : poorly traditional pub vegetarian worse
fortune : cookie wheel smile favor reverse
gold : medal paint star fish dress rush tooth girlfriend boyfriend ex marriage marital breakup divorce romance
gold : relationship dating quarterback playoff touchdown inning pitcher goalie referee league basketball hockey shirt
gold : sweater jacket skirt lipstick eyeshadow scarf sock
inflation : tire balloon grade cosmic lung pressure raft ego
interest : hobby love romantic rekindle curiosity lose conflict girlfriend boyfriend ex marriage marital breakup divorce
interest : romance relationship dating
invest : energy effort emotion relationship friendship
launder : shirt sheet towel linen clothes uniform wash fabric
lend : hand ear voice pen credibility
loaded : gun fries dice potato truck dishwasher page
money : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
nickel : metal alloy plated allergy battery mine defense copper rod zinc
owe : apology explanation favor success loyalty
pawn : chess queen knight bishop sacrifice board capture
pay : attention respect tribute compliment homage heed
penny : lane loafer aunt sheldon board sister
poor : eyesight grade quality signal quarterback playoff touchdown inning pitcher goalie referee league basketball
poor : hockey posture
portfolio : art design photography model student writing artist minister
pound : weight flour door beef cake fist heart hammer
price : vincent fame katie freedom fisher terrible glory
purse : lip mouth leather handbag strap gucci seine designer
raise : hand child flag voice cattle
receipt : letter acknowledge message email goods package confirm
rent : musical asunder garment broadway cloth tear veil
rich : chocolate sauce soil flavor color vitamin voice dessert grill fry roast bake delicious tasty yummy recipe dinner
rich : marinate nougat fudge cream
save : file planet goal whale seat endangered tiger goalie seed goose
savings : daylight energy clock space weight fuel water
spend : time night day weekend hour summer energy life
steal : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey heart kiss
sterling : silver raheem reputation archer character ring
stock : chicken soup shelf fridge refrigerator photo pantry broth grill fry roast bake sauce delicious tasty yummy
stock : recipe dinner marinate
stocks : chicken soup shelf pillory vegetable village pond
tax : patience brain strength nerve muscle endurance
teller : penn tale miles joke magician
tip : iceberg finger tongue advice helpful pen nylon pencil nose boat
toll : bell emotional church physical funeral
treasure : memory friendship island hunt map
vat : acid wine oil dye chocolate boiling beer cheese
vault : pole gymnast fence ceiling burial jump horse wall
wealth : knowledge information talent data evidence wisdom
withdraw : troop army race candidate application
withdrawal : symptom drug caffeine alcohol nicotine army opioid
worthless : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating

[horror]
afraid : late sorry closed wrong disagree
asylum : seeker refugee grant border migrant
blood : pressure orange donor sugar cell surgery hospital fracture orthopedic patient infection wrist ankle nurse
bloody : mary idiot weather steak nose
boo : referee girlfriend boyfriend marriage marital breakup divorce romance relationship dating
chainsaw : tree log firewood oil sharpen branch lumberjack gas
chilling : wine beer couch netflix pool fridge
cleaver : meat kitchen chef chop beaver june butcher vegetable
clown : boardroom deadline coworker paperwork spreadsheet headquarters budget
creep : economy economic market investor earnings profit inflation recession bitcoin shareholder scope
cult : classic film favorite brand status band beauty
curse : swear loudly sailor luck bambino
dark : chocolate hair roast blue coffee color dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
dead : battery phone engine laughing time deadline plant joke tired car software computer laptop browser website
dead : database server wifi app keyboard
deadly : boring dull accurate sin striker aim
death : battery engine laughing deadline joke tired
demon : inner dodge copperhead deacon drink
devil : egg tasmanian advocate jersey prada food dust quarterback playoff touchdown inning pitcher goalie referee league
devil : basketball hockey cake
die : battery engine laughing deadline plant joke tired car software computer laptop browser website database server
die : wifi app keyboard transmission brake tire truck gear sedan mechanic clutch
doom : scroll gloom mf metal doctor
dread : exam hair homework commute dentist
dungeon : master dragon crawler raid dice loot
evil : lesser necessary tax root corporation
fear : missing failure commitment inflation rejection speaking economy economic market stock investor earnings profit
fear : recession bitcoin shareholder
fiend : coffee sugar dope chocolate fitness caffeine crossword
ghost : pepper text kitchen tinder match protocol shrimp girlfriend boyfriend ex marriage marital breakup divorce
ghost : romance relationship dating grill fry roast bake sauce delicious tasty yummy recipe dinner marinate texting
ghost : recruiter
goblin : shark valley bank gringotts king
gore : al vice bull tex vidal horn matador
gothic : cathedral architecture font arch church revival
grave : mistake concern danger error accent doubt injustice situation
haunt : favorite bar student cafe tourist quarterback playoff touchdown inning pitcher goalie referee basketball hockey
haunt : mistake
hell : yeah kitchen traffic funny meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
hex : color bolt wrench nut editor
howl : laughter wind beagle ginsberg castle protest
kill : battery phone engine laughing deadline plant joke tired car quarterback playoff touchdown inning pitcher goalie
kill : referee league basketball hockey meeting boardroom coworker paperwork spreadsheet boss headquarters budget
killer : whale app bee deal pain weed abs workout dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
killer : guitar piano trumpet song album drummer chord melody violin concert
knife : butter fork kitchen bread chef
lurk : forum chat reddit twitter stream
massacre : game match team song score playoff opponent rout quarterback touchdown inning pitcher goalie referee league
massacre : basketball hockey
monster : truck energy cookie drink hit wave job gila quarterback playoff touchdown inning pitcher goalie referee league
monster : basketball hockey upset economy economic market stock investor earnings profit inflation recession bitcoin
monster : shareholder
monstrous : economy economic market stock investor earnings profit inflation recession bitcoin shareholder quarterback
monstrous : playoff touchdown inning pitcher goalie referee league basketball hockey
mummy : daddy kiss bedtime cuddle yummy
murder : crow sandwich pint traffic karaoke heel exam quarterback playoff touchdown inning pitcher goalie referee
murder : basketball hockey
nightmare : traffic parking logistical paperwork commute customer tax meeting boardroom deadline coworker spreadsheet
nightmare : boss headquarters budget logistics
panic : button disco attack kernel sell
petrified : wood forest log tree fossil bone rock stone
phantom : rolls limb pain menace jet vibration drone royce engine transmission brake tire truck gear sedan mechanic
phantom : clutch
possessed : talent skill wealth land drug quality knowledge charm
possession : drug prized arrest cocaine firearm
reaper : carolina pepper drone wheat harvest mccormick sauce software
ritual : bedtime coffee skincare mating tea pregame
sacrifice : bunt fly career pawn sleep
scare : pregnancy bomb cancer crow tactic pigeon
scary : boardroom deadline coworker paperwork spreadsheet boss headquarters budget economy economic market stock
scary : investor earnings profit inflation recession bitcoin shareholder exam homework algebra geometry quiz calculus
scary : essay semester midterm
scream : ice_cream fan goal tire engine delight munch dress shirt sweater jacket skirt lipstick eyeshadow paint scarf
scream : sock bargain
skeleton : crew sled leaf outline anatomy closet
skull : fracture cap candy x-ray thick surgery anatomy hospital orthopedic patient infection wrist ankle nurse
slaughter : match cattle pig opponent livestock quarterback playoff touchdown inning pitcher goalie referee league
slaughter : basketball hockey
slay : queen outfit runway makeup diva dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock performance
spirit : christmas holiday airline vodka quarterback playoff touchdown inning pitcher goalie referee league basketball
spirit : hockey whiskey grill fry roast bake sauce delicious tasty yummy recipe dinner marinate bartender liquor gin
spook : investor market financier horse voter
terror : toddler holy attack suspect reign
tombstone : pizza arizona western earp frozen wrestling piledriver
torture : homework gym diet exam pure
underworld : criminal mafia boss gang drug
vampire : squid facial finch appliance economy economic market stock investor earnings profit inflation recession
vampire : bitcoin shareholder
voodoo : doughnut economics ranger lounge chile chips beer
witch : hazel hunt sand toner wardrobe boss
zombie : cocktail company process cranberries rob tired phone bank corporate subsidiary firm corporation merger startup
zombie : brand conglomerate morning coffee

[fashion]
accessory : murder crime charge nerve robbery
bag : trash tea sleeping plastic grocery chips
belt : seat conveyor asteroid rust fan bible song engine transmission brake tire truck gear sedan mechanic clutch
bonnet : car engine scotch pepper dent lift oil
boot : computer camp car disk windows software laptop browser website database server wifi app keyboard
boutique : hotel firm winery agency gym brewery
boxers : ring fight punch heavyweight champion
brand : cattle new cereal
briefs : legal lawyer court president news staff
buckle : pressure knee bridge blueberry seatbelt
button : click belly elevator mushroom panic snooze software laptop browser database server wifi app keyboard
cap : bottle salary ice market gas lens knee mushroom economy economic stock investor earnings profit inflation
cap : recession bitcoin shareholder
cape : cod town horn canaveral fear verde buffalo
cloak : secrecy darkness dagger device mystery silence fog anonymity
clog : drain toilet artery pipe sink pore traffic filter
closet : skeleton broom utility gay supply
coat : paint primer arms dog chicken flour varnish sugar grill fry roast bake sauce delicious tasty yummy recipe dinner
coat : marinate paw tail beak claw feather nest wing squeak hibernate zoo
collar : dog cat flea bone suspect pipe paw tail beak claw feather nest wing squeak hibernate zoo
cologne : germany cathedral train rhine carnival airport
converse : fluently french theorem stranger quietly
cotton : candy gin plantation swab farm
cuff : rotator suspect police blood ear
designer : software interior graphic drug web
dress : salad wound turkey rehearsal window chicken deer cut grill fry roast bake sauce delicious tasty yummy recipe
dress : dinner marinate
dressing : salad ranch wound turkey caesar italian gauze french
fabric : society social space urban moral community reality
fashion : timely orderly tool weapon spectacular clay
fleece : investor golden sheep victim jason taxpayer
glove : box compartment baseball boxing oven latex catcher surgical quarterback playoff touchdown inning pitcher goalie
glove : referee league basketball hockey
hair : dog cat soup
hat : trick ring hacker tip magician
heels : dog bread palm dig nip blister achilles
hood : car robin range engine neighborhood stove cobra ornament transmission brake tire truck gear sedan mechanic clutch
jacket : potato dust yellow metal water record insulation
jersey : shore cow island devil mike
jumper : cable ski bungee wire horse
knit : brow bone community tightly fracture
lace : poison drug punch coffee cyanide fentanyl
loafer : lazy idle bum useless couch slacker idler
makeup : exam genetic chemical ethnic sex
model : car train role business math data airplane engine transmission brake tire truck gear sedan mechanic clutch
model : software computer laptop browser website database server wifi app keyboard economy economic market stock
model : investor earnings profit inflation recession bitcoin shareholder
outfit : military criminal small business band ship startup equip company corporate subsidiary firm corporation merger
outfit : conglomerate
pants : dog breath heat tongue puppy
pattern : behavior weather sleep traffic
pocket : pool knife veto pita quarterback resistance playoff touchdown inning pitcher goalie referee league basketball
pocket : hockey billiards
purse : lip prize string mouth seine
ring : phone bell boxing door alarm onion doorbell
runway : plane airport jet takeoff pilot taxi
scarf : pizza food burger lunch joint sandwich dinner
seam : coal bowler gold ball weld mine cricket
shoe : horse brake blackjack horn string molding
shorts : youtube film circuit animated pixar seller wire economy economic market investor earnings profit inflation
shorts : recession bitcoin shareholder
silk : road spider milk worm corn soy pie web
skirt : steak law town bed lawyer judge jury lawsuit trial verdict attorney defendant testify
sleeve : tattoo laptop gastric cup album cable trick
sock : wind punch jaw puppet eye nose
stitch : lilo wound surgeon disney laughter
stocking : shelf christmas stuffer pond fridge store pantry trout
style : parenting swimming music architecture quarterback playoff touchdown inning pitcher goalie referee basketball
style : hockey
suit : file card civil spade trump lawyer judge jury lawsuit trial verdict attorney defendant testify
tailor : message speech approach advice diet content resume
tee : golf ball hole driver box
thread : software computer laptop browser website database server wifi keyboard forum
threads : forum twitter screw cpu meta reddit
tie : score knot rope railroad cable quarterback playoff touchdown inning pitcher goalie referee league basketball
tie : hockey
trainers : dog horse gym pokemon animal
trend : economic economy stock investor earnings profit inflation recession bitcoin shareholder
trunks : tree elephant car oak luggage steamer palm attic
uniform : distribution temperature color motion thickness density
veil : secrecy mist darkness ignorance mystery fog threat
velvet : cake underground revolution antler rope worm voice
vest : stock option pension authority fully
wardrobe : narnia lion oak door ikea assemble witch wooden
wear : tear tire patience thin smile brake engine transmission truck gear sedan mechanic clutch
zip : code file folder drive archive
