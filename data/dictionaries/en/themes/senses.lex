# For a theme's word with other senses, the words that stand beside it in those. Model-labelled.

[film]
acting : law congress senate kindness fast quickly manager president tax anger grief rage guilt jealousy sadness panic
acting : emotion anxiety nostalgia election senator government voter politician legislation parliament protest impulse
acting : instinct behalf symptom
animated : discussion conversation debate argument gesture face talk chat
avatar : profile game online user forum account picture change
broadcast : seed fertilizer packet network address secret sow signal
cameo : brooch necklace ring pendant jewelry antique shell locket
camera : speed security traffic doorbell surveillance backup shy colonoscopy
casablanca : morocco fly visit airport city flight port market
cast : vote ballot spell iron shadow net arm leg plaster broken fishing doctor surgery hospital fracture orthopedic
cast : patient infection wrist ankle nurse
casting : spell vote ballot net line shadow doubt stone iron fishing
channel : english water river energy anger ship irrigation slack grief rage guilt jealousy sadness panic emotion anxiety
channel : nostalgia canal ferry swim
character : moral flaw integrity password letter limit unicode
critic : government policy food restaurant
director : funeral company managing finance sales hospital choir athletic
drama : queen office avoid gossip workplace
dub : knight king nickname reggae sword sir queen name
episode : manic psychotic depressive fainting seizure cardiac asthma doctor surgery hospital fracture orthopedic patient
episode : infection wrist ankle nurse plumbing migraine panic
finale : firework symphony concert concerto race tournament parade orchestra
flashback : trauma war veteran acid nightmare suffer childhood ptsd
gladiator : roman arena sandal rome sword slave colosseum emperor
godfather : baptism christening uncle baby nephew godson church soul
homer : hit baseball inning poet odyssey iliad greek run
horror : war traffic accident
hulk : ship rusting abandoned wreck huge hogan rotting burned
inception : project company date policy program plan fund
interstellar : space dust travel gas cloud probe medium comet
jaws : shark dog clench powerful lion ache crocodile drop vise
jeopardy : double life job danger put legal future safety
joker : card deck poker wild class office practical rummy
marvel : engineering nature modern wonder architectural medical beauty view
minion : boss evil office loyal political obedient send king
monroe : doctrine president james louisiana county street lake avenue
noir : pinot wine cafe chocolat glass bottle grape drink
oscar : uncle cousin neighbor wilde mayer fish boyfriend brother
pitt : university panther william minister college campus stadium elder
plot : land garden graph data cemetery assassination terrorist overthrow acre burial vegetable coordinate
popcorn : ceiling chicken shrimp lung butter kernel salt microwave
presenter : conference slide meeting seminar workshop lecture webinar paper
producer : oil milk wine coffee food steel farm largest export wheat dairy crop
projector : classroom slide meeting office overhead lecture presentation teacher
psycho : ex girlfriend boyfriend neighbor boss driver total crazy
ratatouille : eat cook eggplant zucchini recipe stew serve dinner
rating : credit approval safety uber restaurant energy bond
reboot : computer laptop router phone server system modem windows
remake : bed order coffee drink sandwich dress batch recipe
remote : work job island village area worker cabin location desert chance
role : job manager leadership gender parent company meeting boardroom deadline coworker paperwork spreadsheet boss
role : headquarters budget
scene : crime accident murder flee police dating nightlife tantrum paramedic
screen : phone laptop door window cracked applicant porch computer sink plumbing sofa carpet curtain faucet furniture
screen : kitchen closet mosquito smoke cancer luggage
screening : cancer airport security breast test medical call applicant passenger
script : python java shell cursive arabic prescription code bash handwriting pharmacy
season : salt pepper steak hunting flu tax football rainy winter holiday grill fry roast bake sauce delicious tasty
season : yummy recipe dinner marinate rain storm snow wind thunder forecast weather breeze frost
series : number event question error mistake world baseball meeting quarterback playoff touchdown inning pitcher goalie
series : referee league basketball hockey equation fibonacci circuit
show : proof id evidence receipt respect map symptom result dog fashion
sopranos : choir alto sing opera tenor voice note chorus
spoiler : car rear wing carbon bumper install election candidate engine transmission brake tire truck gear sedan
spoiler : mechanic clutch
star : sky night telescope galaxy bright shine twinkle constellation moon planet orbit astronomer nebula burn gaze
star : starfish
stream : river water creek mountain fish tear trout pebble income urine
streaming : river water creek mountain fish tear trout
teaser : brain puzzle riddle math rate hair logic solve
terminator : cable line null string resistor lunar gene seed
theater : operating surgery war military
theatre : operating surgery war military
thriller : jackson album dance overtime match game novel song
titanic : struggle effort battle iceberg ego task clash proportion
trailer : park truck tow hitch boat tractor haul camper engine transmission brake tire gear sedan mechanic clutch horse
watch : wrist rolex gold strap clock pocket bird step weight kid battery tick neighborhood
western : coast europe union border state wind civilization hotel
wolverine : animal claw forest michigan fur weasel wild den

[sports]
archer : zodiac sagittarius medieval castle elf army cartoon jeffrey
arena : political public concert global gladiator international business rock
arsenal : weapon nuclear gun military missile huge bomb chemical
ball : gown masquerade cinderella wool yarn crystal cotton meat disco dough
batter : pancake cake mix fish waffle flour pour stir brownie
birdie : little tweet bird nest sing told cage bye
bogey : nose man radar pick aircraft green snot enemy
bowler : hat wear black felt umbrella gentleman brim chaplin
bowling : hat pin green ohio bag shirt
boxer : dog puppy shorts briefs underwear rebellion breed bark
boxing : day gift package book order moving cardboard dish
catcher : dream rye dog rat eye sun grass fly
champion : cause rights reform freedom equality justice spelling
chelsea : boot clinton bun flower hotel apartment sister girlfriend
climbing : price rose ivy stairs rate temperature social plant vine
coach : bus bag purse fly ticket horse seat acting dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
coach : flight life
competition : company corporate subsidiary firm corporation merger startup brand conglomerate economy economic market
competition : stock investor earnings profit inflation recession bitcoin shareholder
court : judge supreme trial lawyer case jury royal food lawsuit verdict attorney defendant testify king
cricket : chirp insect bug grasshopper jump night lizard jiminy eat
curling : iron hair smoke lip toe leaf ribbon wand eyelash
defence : lawyer attorney criminal legal military missile budget immune minister crime
defender : public rights faith land rover windows freedom court
defense : lawyer attorney criminal legal military missile budget immune minister crime judge jury lawsuit trial verdict
defense : defendant testify thesis
derby : hat city county wear shoe pie england train
diving : dumpster stock price nose book work bird plane
dribble : baby saliva chin sauce water drool oil milk
dugout : canoe trench soldier war shelter river paddle log
dunk : cookie donut biscuit milk tea coffee oreo bread
exercise : exam homework algebra geometry quiz calculus essay semester midterm caution restraint veto option
fencing : garden wire yard wooden stolen goods install chain farm
foul : smell odor mood language weather mouth taste stench temper breath
fumble : key word pocket dark button lock answer purse
game : video board card computer console monopoly mind hunting dating blame fur paw tail beak claw feather nest wing
game : squeak hibernate zoo venison wild hunter
goal : life career savings sales personal financial fundraising relationship meeting boardroom deadline coworker
goal : paperwork spreadsheet boss headquarters budget resolution
header : page email document file footer column table font
homer : simpson marge poet odyssey iliad greek donut bart
hoop : earring skirt embroidery barrel gold jump silver bureaucratic
huddle : warmth penguin fire cold blanket refugee corner shiver
hurdle : legal financial bureaucratic major final regulatory overcome obstacle meeting boardroom deadline coworker
hurdle : paperwork spreadsheet boss headquarters budget lawyer judge jury lawsuit trial verdict attorney defendant
hurdle : testify
jockey : disc desk underwear position shorts radio power video
kick : habit drug bucket spicy addiction blanket caffeine chili baby
kickoff : meeting project party campaign event conference call dinner
knockout : dress gorgeous blonde gas drop rose beauty mouse shirt sweater jacket skirt lipstick eyeshadow paint scarf
knockout : sock gene
league : ivy nations sea women voters justice arab thousand
lightweight : jacket laptop fabric drinker material luggage frame blanket
lineup : police suspect festival product concert
liverpool : beatles city train dock accent street port visit
marathon : movie meeting netflix session study gas shopping baking sitcom episode sequel actor finale ending plot
match : box light fire strike color tinder dating sock outfit perfect girlfriend boyfriend ex marriage marital breakup
match : divorce romance relationship candle flame dna
medal : honor war soldier bravery military nobel veteran purple
offense : lawyer attorney criminal legal military missile budget immune minister crime
penalty : death tax late fee legal withdrawal interest perjury lawyer judge jury lawsuit trial verdict attorney
penalty : defendant testify
pitch : sales investor tent voice black dark idea startup guitar piano trumpet song album drummer chord melody violin
pitch : concert meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget banker mortgage
pitch : client
pitcher : water beer lemonade milk pour glass plant tea margarita
player : record dvd piano guitar cd trumpet media flute dating girlfriend boyfriend ex marriage marital breakup divorce
player : romance relationship
podium : speaker speech lecture conductor president microphone professor teacher
polo : shirt marco ralph collar wear mint volkswagen cologne
pool : car money gene table economy economic market stock investor earnings profit inflation recession bitcoin
pool : shareholder carpool blood applicant talent
race : human racial ethnic gender presidential senate arms rat congress election senator government voter politician
race : legislation parliament protest census
racing : heart mind thought pulse home clock deadline cloud
racket : noise make loud protection mob criminal neighbor awful
rally : protest political stock market trump crowd campaign
rebound : relationship economy stock market girlfriend boyfriend price breakup
relay : message information signal switch news electric order circuit
rookie : cop mistake officer teacher lawmaker
runner : carpet bean blade drug rug hallway stair gun
score : music film credit exam settle drug orchestra sat homework algebra geometry quiz calculus essay semester midterm
score : guitar piano trumpet song album drummer chord melody violin concert
scrum : master agile meeting software media reporter daily
sideline : business income job hobby critic rival minister project
skate : fish wing issue ray fillet responsibility law
sprint : agile planning phone software review carrier
spurs : cowboy boot horse bone heel silver rider growth
squat : building house toilet illegal abandoned short diddly know
striker : union picket hunger wage miner factory worker match
surf : web internet channel turf online couch site
surfing : web internet channel couch net online crowd site
swim : debt paperwork head soup money
tackle : problem issue fishing homework crime poverty chore inflation exam algebra geometry quiz calculus essay semester
tackle : midterm meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
team : sales marketing project management legal software design medical
tee : shirt cotton graphic wear white pipe vintage print
training : employee staff job dog potty military model
trophy : wife husband hunting deer hunter antler head kill girlfriend boyfriend ex marriage marital breakup divorce
trophy : romance relationship dating
volley : gunfire arrow insult question bullet musket cannon abuse
win : election lottery oscar prize war lawsuit vote award heart contract bet lawyer judge jury trial verdict attorney
win : defendant testify
winner : election lottery oscar prize war lawsuit vote award heart contract bet
wrestle : conscience problem decision doubt question guilt idea demon

[food]
appetite : risk destruction sexual adventure change reform war investor
apple : iphone store watch stock mac laptop ipad eye software computer browser website database server wifi app keyboard
apple : company corporate subsidiary firm corporation merger startup brand conglomerate
bake : clay kiln heat desert brick pottery beach
banana : crazy republic crowd totally
bar : exam lawyer gold steel graph soap
bean : counter spill bag mr
beef : rapper feud security settle start argument complaint squash
boil : blood anger skin lance rage infected temper painful
bottle : baby message emotion shampoo
bourbon : street dynasty king france monarchy orleans spain house
bowl : super toilet football rose hollywood
brew : storm trouble war scandal crisis conflict rebellion fight
bun : hair messy ballerina tight wear man neat tie
butcher : song name language pronunciation joke victim accent line
butter : boss flatter finger teacher
cake : mud soap makeup urinal dirt blood boot
carrot : stick incentive top hair
cheese : smile camera photo grin
cheesy : movie sitcom episode sequel actor netflix finale ending plot joke line pickup song grin
cherry : blossom dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock pick wood
chew : pencil nail tobacco dog shoe toy furniture boss
chicken : coward scared pox coop hen cluck dare
chip : computer intel silicon poker paint shoulder software laptop browser website database server wifi app keyboard
chips : poker computer silicon casino wood paint memory intel
chocolate : labrador dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
cocktail : dress molotov drug toxic chemical ring emotion attire
cook : book captain tim james island account county evidence
cookie : browser website accept delete tracking tough smart privacy laptop software computer database server wifi app
cookie : keyboard
corn : foot toe remove painful callus plaster pad podiatrist
cracker : fire safe code christmas
cream : face hand shaving sunscreen skin eye color rash
crust : earth planet tectonic oceanic eye
delicious : irony gossip revenge scandal
devour : book novel flame fire page news comic building
dip : price market pool temperature sales
dish : satellite soap wash gossip
dough : money cash earn rolling spend cost serious owe
drink : sight view scenery knowledge beauty air word atmosphere
eat : word dust profit savings rust acid battery memory heart
egg : easter nest bird hatch donor sperm dinosaur fertilize
feast : eye saint sense visual day holy patron festival
fish : swim tank ocean pet aquarium pond compliment software computer laptop browser website database server wifi app
fish : keyboard information answer clue
food : thought brain plant dog cat fish soul mind
fork : road path lightning tuning bike repository river code
fudge : number figure data fact answer truth issue result
ginger : hair cat beard rogers kid tabby freckle redhead
grill : suspect witness police detective question car chrome senator
ham : radio actor operator west stage amateur hock fisted
honey : darling dear badger blonde wife sweetheart
hunger : power fame knowledge success games
hungry : power success fame knowledge attention money love victory
jam : traffic paper printer session pearl gun signal space
juice : battery phone power electricity steroid charge creative gossip
juicy : gossip rumor secret story detail role scandal contract movie sitcom episode sequel actor netflix finale ending
juicy : plot
kiwi : bird zealand accent polish flightless rugby auckland friend
lemon : car law dealer buy scent used cleaner
lime : green scooter stone mortar soil paint quarry color
meat : argument story essay matter
menu : dropdown settings start click software main bar option
milk : system joke situation sympathy injury customer fame
mint : condition coin dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
mushroom : cloud nuclear atomic cost debt mario population bomb
noodle : pool guitar brain foam head float arm use
nugget : gold wisdom denver information truth miner advice golden
nut : bolt wrench screw tighten crazy gun health conspiracy lug dude guy insane totally
olive : green skin branch drab oyl complexion jacket paint
orange : shirt color paint county dress hair cone jumpsuit sweater jacket skirt lipstick eyeshadow scarf sock
pancake : makeup flat lens landing
pasty : skin face complexion pale white leg sickly look
peach : color dress paint princess mario lipstick wall shade
pepper : spray question bullet sergeant potts police speech
pickle : situation trouble real quite rick predicament bit
pie : chart graph sky humble cutie sweetie slice
plate : license tectonic armor home metal
plum : job role assignment dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
poach : elephant rhino employee client deer ivory staff talent
potato : couch head hot sack gun political clock mister
raspberry : software computer laptop browser website database server wifi app keyboard pi notebook blow
recipe : disaster success trouble failure happiness chaos ruin conflict
roast : comedian celebrity friend insult joke comedy savage online
salmon : dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock pink
salt : road lake bath wound mine city epsom
salty : language sailor loser tear sea air comment attitude quarterback playoff touchdown inning pitcher goalie referee
salty : league basketball hockey
simmer : anger tension resentment rage conflict feud dispute temper
slice : golf life budget
sour : mood relationship note deal
spice : girl life marriage deodorant dune variety relationship
spicy : gossip novel tweet comment photo scene take rumor
spoon : cuddle bed partner silver lure couple snuggle born
stew : anger worry resentment silence guilt jealousy brood problem
sugar : daddy mama blood darling scrub glider
sweet : girl dream baby deal revenge kid guy home girlfriend boyfriend ex marriage marital breakup divorce romance
sweet : relationship dating engine transmission brake tire truck gear sedan mechanic clutch
tart : remark reply comment tone retort wit tongue insult
taste : music fashion art style men decor freedom victory
tea : gossip spill party tree boston drama light towel
thirst : knowledge power revenge adventure blood justice fame trap
toast : wedding speech bride groom career propose laptop software computer browser website database server wifi app
toast : keyboard engine transmission brake tire truck gear sedan mechanic clutch
turkey : istanbul ankara country visit wild movie sitcom episode sequel actor netflix finale ending plot bowling erdogan
waffle : speech politician essay talk answer knit issue boss
whisk : paris hospital limo guard vacation airport

[music]
acoustic : tile panel foam ceiling wave nerve insulation sensor
album : photo wedding stamp picture sticker scrapbook baby
amp : volt fuse circuit battery current breaker watt charger
band : rubber wedding elastic hair resistance robber frequency tax dress shirt sweater jacket skirt lipstick eyeshadow
band : paint scarf sock ring
bass : fish catch lake sea striped boat fishing largemouth grill fry roast bake sauce delicious tasty yummy recipe
bass : dinner marinate trout fisherman
beat : egg team opponent traffic heat rival cancer quarterback playoff touchdown inning pitcher goalie referee league
beat : basketball hockey grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
blues : monday winter baby postpartum hockey green paint chelsea
carol : aunt mom neighbor sister grandma friend boss cousin
cd : bank rate interest deposit rom drive mature savings
chart : pie graph medical sales data
chord : circle geometry strike length arc tangent wing emotional
chorus : boo complaint criticism disapproval frog
classical : physics greek architecture literature latin mechanics economics antiquity
compose : email letter message poem essay tweet photo
conductor : train bus ticket electricity copper heat metal lightning engine transmission brake tire truck gear sedan
conductor : mechanic clutch
dance : flame shadow issue leaf bee eye question light
drake : duck francis male university mallard passage sir hen
drum : oil brake barrel business support washer steel
drumstick : chicken turkey eat fried cone gravy crispy roast
ensemble : outfit wear dress cast chic matching stylish model
fender : bender car dent truck bike boat rear scratch
festival : film food beer harvest
fiddle : tax expense pen hair knob figure account button
flute : champagne glass crystal wine prosecco toast pastry column
funk : smell mood depression deep sweat odor gym locker
funky : smell sock odor cheese fridge taste shoe outfit
gig : economy worker data freelance memory ram temp
gospel : matthew luke preach truth mark john bible jesus
grime : dirt grease scrub clean oven kitchen soot window
harmony : racial social peace nature live family domestic color girlfriend boyfriend ex marriage marital breakup divorce
harmony : romance relationship dating meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
harp : seal complain mistake lager nag constantly issue
hum : fridge engine machine bee traffic motor wire refrigerator
instrument : surgical panel scientific financial legal torture measure precision doctor surgery hospital fracture
instrument : orthopedic patient infection wrist ankle nurse
jam : traffic strawberry toast paper printer jar bread grill fry roast bake sauce delicious tasty yummy recipe dinner
jam : marinate
jazz : utah basketball apple hands honda nba beat player
jingle : key coin pocket change spur bracelet collar chain
madonna : child painting statue virgin church icon raphael shrine
metal : steel rust scrap detector iron sheet door weld aluminum alloy roof pipe rod spoon fence
nirvana : buddhist reach enlightenment buddha attain monk meditation karma
note : sticky thank write teacher bank ransom lecture exam homework algebra geometry quiz calculus essay semester
note : midterm meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
oasis : desert palm camel water sahara calm green urban
organ : donor transplant liver kidney vital failure senate congress election senator government voter politician
organ : legislation parliament protest doctor surgery hospital fracture orthopedic patient infection wrist ankle nurse
organ : grow internal harvest
overture : peace diplomatic romantic friendly sexual reject government rival
perform : surgery task engine employee review stock miracle experiment
performance : surgery task engine employee review stock miracle experiment
polka : dot dress skirt pattern tie bikini scarf print
pop : balloon bubble soda corn quiz pimple dad question grill fry roast bake sauce delicious tasty yummy recipe dinner
pop : marinate
punk : kid little street thug lucky teenage steam
radio : wave police signal telescope
rap : sheet door knuckle murder beat window blame
rave : review critic rant food customer restaurant hotel
record : world criminal medical break court profit temperature speed heat sales quarterback playoff touchdown inning
record : pitcher goalie referee league basketball hockey lawyer judge jury lawsuit trial verdict attorney defendant
record : testify economy economic market stock investor earnings inflation recession bitcoin shareholder
refrain : smoking comment talking please drinking touching judgment
rhythm : heart circadian sleep daily life method cardiac work
rock : stone climb cliff granite throw boat baby paper mountain geology boulder pebble
salsa : chip tomato spicy dip taco mango jar verde
sing : praise kettle canary police informant bird cricket whale
solo : han cup travel flight trip hike climb project quarterback playoff touchdown inning pitcher goalie referee league
solo : basketball hockey
speaker : house keynote native guest conference spanish
tempo : game match attack run work pace workout offense
tenor : conversation debate remark general discussion loan argument meeting
tour : guide bus museum city duty castle
track : train railroad race package animal progress order field quarterback playoff touchdown inning pitcher goalie
track : referee league basketball hockey economy economic market stock investor earnings profit inflation recession
track : bitcoin shareholder
trumpet : elephant swan vine success achievement flower mushroom victory
tune : engine car tomorrow channel database bike transmission brake tire truck gear sedan mechanic clutch
unplugged : toaster lamp charger fridge cable router computer drain
verse : bible chapter poem scripture quran poetry blank psalm
vinyl : floor siding seat glove sticker tile fence wrap
volume : book sales liter cube trade hair economy economic market stock investor earnings profit inflation recession
volume : bitcoin shareholder exam homework algebra geometry quiz calculus essay semester midterm
waltz : office room late exam door
zeppelin : airship fly hindenburg blimp hydrogen raid crash german

[travel]
accommodation : disability reasonable workplace religious exam compromise political student
adventure : game novel
arrival : baby winter newborn package movie letter technology
arrive : meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget conclusion decision baby
arrive : package
atlas : titan shrug greek vertebra moth god shoulder myth
baggage : emotional relationship ex political childhood psychological mental girlfriend boyfriend marriage marital
baggage : breakup divorce romance dating anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
boarding : school house kennel dog window horse skate
boat : gravy shoe same rock neck sauce miss banana
booking : police referee yellow foul suspect band agent jail
border : collie frame garden lace quilt
bus : table usb data dish serial tray memory
chile : pepper sauce green relleno powder spicy roasted verde
china : plate cup cabinet fine bone doll dish porcelain
cruise : tom control missile victory penelope actor win quarterback playoff touchdown inning pitcher goalie referee
cruise : league basketball hockey exam homework algebra geometry quiz calculus essay semester midterm meeting boardroom
cruise : deadline coworker paperwork spreadsheet boss headquarters budget presentation
customs : tradition ancient local wedding tribal strange social manners
departure : tradition radical policy ceo norm sudden employee style
dock : pay salary wage laptop point iphone
exotic : dancer pet car fruit particle animal spice matter
explore : option idea possibility theme feeling
fare : poorly badly vegetarian pub
flight : stairs fancy fight risk beer wine bird fur paw tail beak claw feather nest wing squeak hibernate zoo
fly : swat buzz fruit zipper fishing kite flag ball
greyhound : dog race adopt puppy track rescue bark leash
harbor : grudge resentment fugitive doubt bacteria suspicion
hilton : perez heiress nicky socialite gossip celebrity reality
holiday : bank billie christmas cookie sale pay spirit
island : kitchen traffic granite counter stool thousand sink plumbing sofa carpet curtain faucet furniture closet
jet : black water ink lee hot stream nozzle printer
journey : spiritual weight healing emotional personal band fitness customer anger grief rage guilt jealousy sadness
journey : panic emotion anxiety nostalgia girlfriend boyfriend ex marriage marital breakup divorce romance relationship
journey : dating
landing : page stairs job punch upstairs moon fish contract
landmark : ruling case decision study law deal verdict legislation
lodge : complaint appeal bullet throat protest masonic beaver
luggage : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating anger grief rage guilt
luggage : jealousy sadness panic emotion anxiety nostalgia
map : gene brain keyboard mind genome function strategy software computer laptop browser website database server wifi
map : app
pack : wolf cigarette gum punch battery six lunch
paris : plaster troy helen jackson agreement prince accord
passenger : pigeon
pilot : episode light program project study scheme whale tv movie sitcom sequel actor netflix finale ending plot
pilot : mediocre
plane : geometry wood carpenter astral inclined angle surface
port : wine drink sip glass usb charging hdmi cheese tawny vintage
reservation : doubt indian serious tribal navajo express dinner restaurant
resort : last violence force threat theft bribery lie tactic
road : success recovery rage
roam : cattle buffalo dog eye mind cat dinosaur hand
route : paper router receiver packet thought success
runway : model fashion show dress designer startup cash project
safari : browser apple chrome tab iphone crash bookmark open
sail : exam test interview bill ball senate
ship : order package product code couple item amazon
shuttle : space loom badminton nasa
station : radio police fire gas space
subway : sandwich footlong sub eat tuna cookie order lunch
tent : circus oxygen wedding caterpillar dress revival
terminal : cancer illness patient velocity battery command linux diagnosis
ticket : speeding parking lottery concert movie raffle support cop
tour : duty band album pga iraq golf guitar piano trumpet song drummer chord melody violin concert
train : dog muscle employee puppy thought gym wedding dress rottweiler poodle intern recruit athlete marathon bicep
train : model soldier
travel : light sound news basketball signal wave rumor time
trek : star bike spock episode kirk fan movie enterprise
trip : fall stumble wire acid guilt breaker ego cord shoelace rug cable stair mushroom lsd
turbulence : market political economic emotional financial social marital fluid
uber : rich cool eats stock wealthy geek talented competitive
unpack : idea argument meaning trauma feeling file archive concept
villa : aston pancho football score beat fan striker match
visa : card credit mastercard debit accept pay gift payment economy economic market stock investor earnings profit
visa : inflation recession bitcoin shareholder debt
visit : doctor grandma hospital website site prison dentist
wales : prince princess rugby beat score football win william

[animals]
animal : party political cracker rage social magnetism muppet instinct
ape : style manner copy accent imitate fashion behavior
badger : question mom boss witness nag constantly parent wisconsin
bark : tree oak birch order chocolate peel sergeant cinnamon
bat : baseball cricket swing eyelash wooden mitzvah aluminum
bear : market burden pain weight fruit witness mind resemblance chicago economy economic stock investor earnings profit
bear : inflation recession bitcoin shareholder quarterback playoff touchdown inning pitcher goalie referee league
bear : basketball hockey
beast : gym mode beauty mr engine workout absolute truck
bee : spelling quilting gees sewing samantha bonnet knees husking
beetle : volkswagen vw car drive juice bailey convertible park
bird : flip larry early lady finger brain badminton scooter
bite : sandwich apple burger pizza nail sound bullet
boa : pink wear scarf costume drag sequin dress
buffalo : wing sauce york bill city mozzarella dip snow
bug : software code fix computer flu spy laptop browser website database server wifi app keyboard
bull : market chicago papal nonsense eye stock economy economic investor earnings profit inflation recession bitcoin
bull : shareholder quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
bunny : bad playboy dust slope ski gym beach ears
butterfly : stroke knife effect stomach social swim bandage valve
cage : nicolas rib batting fight
calf : muscle leg cramp strain raise sore tattoo injury
canary : island wharf yellow diamond dress release informant spain
cardinal : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey pope vatican sin bishop
cat : scan burglar cool fat nap suit doja stevens
chick : flick hot cute girl pea biker magnet lit
chicken : fried soup nugget sandwich coward pox salad curry grill fry roast bake sauce delicious tasty yummy recipe
chicken : dinner marinate
clam : chowder sauce bake happy silent dollar linguine
colt : revolver gun pistol indianapolis fire quarterback holster malt
cougar : date younger woman mercury bar town divorced flirt
cow : cash holy intimidate submission threat bully silence opponent girlfriend boyfriend ex marriage marital breakup
cow : divorce romance relationship dating
crab : cake apple grass nebula salad dip complain rangoon grill fry roast bake sauce delicious tasty yummy recipe dinner
crab : marinate
crane : construction tower lift neck operator steel engine transmission brake tire truck gear sedan mechanic clutch
cricket : match wicket bowler england test
crow : jim bar feet victory success russell sheryl boast
cub : scout chicago reporter baseball den pitcher piper win
cuckoo : clock crazy insane totally bananas mad
dinosaur : software computer laptop browser website database server wifi app keyboard boss professor
dog : hot corn chili tag ear snoop tired bun days
dolphin : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey miami
dove : soap chocolate pool water deodorant headfirst lake
duck : head punch cover question tape lame roast quickly grill fry bake sauce delicious tasty yummy recipe dinner
duck : marinate dodge bullet beam doorway ceiling
eagle : scout philadelphia golf legal american eye hotel quarterback playoff touchdown inning pitcher goalie referee
eagle : league basketball hockey
falcon : millennium atlanta rocket ford spacex maltese launch heavy
fawn : boss celebrity flatter fan color admirer star
fin : surfboard car radiator swim diver rocket cooling
fish : compliment chips fry fillet taco finger sauce grilled grill roast bake delicious tasty yummy recipe dinner
fish : marinate
fishing : software computer laptop browser website database server wifi app keyboard compliment information phishing
fishing : download
flea : market bassist stall bargain vendor antique circus shop
fly : plane airline jet flight pilot kite zipper airport
fox : news channel megan michael network anchor jamie
goat : messi brady jordan greatest cheese scape lebron
goose : bump grey vodka egg chase step island
graze : knee bullet elbow skin snack arm bumper cheek
hatch : plan plot escape scheme door submarine car open
hawk : tony war ware goods atlanta policy deficit helicopter
hog : blanket spotlight road ball bathroom remote harley attention
horn : engine transmission brake tire truck gear sedan mechanic clutch guitar piano trumpet song album drummer chord
horn : melody violin concert
horse : power pommel charley trojan gym saw dark
hound : reporter press creditor debt paparazzi fan media collector
hunt : job apartment bargain treasure house witch
husky : voice whisper boy build jeans laugh tone size
impala : chevy chevrolet drive car park engine tame lowrider
jaguar : car drive park dealer engine sedan jacksonville convertible transmission brake tire truck gear mechanic clutch
kitty : money poker pot fund hello cash share
lamb : chop roast curry god kebab mint shank stew grill fry bake sauce delicious tasty yummy recipe dinner marinate
leech : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating money roommate
lion : share detroit club king scout rugby statue quarterback playoff touchdown inning pitcher goalie referee league
lion : basketball hockey
litter : trash street fine highway
lobster : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate bisque roll
mammoth : task project effort building undertaking cave debt bill
mole : skin spy cheek remove sauce chemistry cia cancerous dermatologist
monkey : wrench business bar suit bread grease brass
mouse : computer click wireless keyboard cursor usb scroll laptop software browser website database server wifi app
mule : drug moscow shoe cocktail smuggle slipper vodka cartel
mustang : engine transmission brake tire truck gear sedan mechanic clutch ford
nest : egg thermostat google loop table machine
owl : night late study worker hogwarts exam early sleep
oyster : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate card world
panda : express fiat restaurant order google car orange
panther : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey pink marvel
penguin : book batman pittsburgh publisher classic club suit hockey
pet : peeve project teacher name theory scan hate subject
pig : iron latin sexist greedy chauvinist cop guinea jerk slob boss husband ex dude
pony : cash keg hair money express car
predator : sexual online drone movie child alien corporate nashville
prey : scam victim fall elderly fear vulnerable fraud doubt
puma : shoe sneaker adidas nike brand wear shirt logo
python : code script program learn library java monty developer
rabbit : hole ears vibrator punch internet welsh stew volkswagen
ram : software computer laptop browser website database server wifi app keyboard memory gigabyte nonvolatile truck dodge
ram : door
rat : race snitch police mob informant gym mall pack tony mobster gang cop accomplice
raven : hair baltimore black symone quarterback lock tress haired
roar : engine crowd laughter fire ocean jet thunder katy
robin : hood williams batman aunt christopher thicke sidekick sister
salmon : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate dress shirt sweater jacket skirt
salmon : lipstick eyeshadow paint scarf sock
seal : envelope deal wax leak jar navy approval gasket
shark : loan tank card pool vacuum jose baby investor
sheep : black family voter follow blind count people mindless
shrimp : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
sloth : sin deadly gluttony envy laziness greed pride wrath
slug : bullet whiskey punch url metal gun face coin
snake : drain plumber traitor eyes oil road river game girlfriend boyfriend ex marriage marital breakup divorce romance
snake : relationship dating meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
spider : man solitaire vein plant web crawler alfa peter
squirrel : money cash savings fund hide stash coin
stag : party night weekend groom bachelor prom
swan : lake song dive bella ballet boat neck pub
swarm : fan reporter paparazzi tourist
tail : coin suspect car plane comet coat detective
tick : clock box watch checkbox bomb
tiger : woods golf detroit balm mom lily tank baseball quarterback playoff touchdown inning pitcher goalie referee
tiger : league basketball hockey
tuna : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate sandwich salad melt
turkey : sandwich istanbul cold roast country gravy bacon ankara grill fry bake sauce delicious tasty yummy recipe
turkey : dinner marinate
turtle : neck ninja wax chocolate sweater pace cheesecake shell
viper : dodge car drive engine gossip pilot room alarm
vulture : economy economic market stock investor earnings profit inflation recession bitcoin shareholder lawyer
weasel : deal contract word excuse lawyer promise duty
wild : party guess west card night
wing : senate congress election senator government voter politician legislation parliament protest hospital hotel
wing : airplane
wolf : whistle dinner food burger wall street blitzer
worm : computer virus gummy ear hole malware gear book
zebra : crossing print pedestrian stripe rug printer pen referee

[love]
adore : pizza chocolate shoe dress puppy book cheese color
affair : foreign current state business family public veteran formal senate congress election senator government voter
affair : politician legislation parliament protest
altar : church priest boy sacrifice candle temple stone mass
anniversary : company war store founding death battle moon independence
attract : tourist investor magnet customer fly photographer attention
attracted : magnet moth light investor fly bee attention customer
attraction : tourist magnetic gravitational roadside park main theme magnet galaxy planet telescope orbit astronomer sky
attraction : constellation twinkle nebula
attractive : offer price investment salary
babe : ruth pig baseball woods movie ox blue yankee
bachelor : degree science art arts program earn university button
boo : crowd ghost referee audience
bouquet : wine garni aroma funeral herb fruity oak balloon
breakup : band company soviet ice monopoly beatles empire asteroid
bumble : bee buzz stumble speech flower
cheat : exam test card game tax poker code homework algebra geometry quiz calculus essay semester midterm
cheating : exam test card game tax poker code
chemistry : class teacher exam lab organic homework algebra geometry quiz calculus essay semester midterm
couple : day minute hour dollar week beer question grill fry roast bake sauce delicious tasty yummy recipe dinner
couple : marinate
crush : garlic ice can grape enemy rebellion candy orange exam homework algebra geometry quiz calculus essay semester
crush : midterm quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
darling : wendy river media market critic harbour indie alistair
date : expiration due birth calendar palm fruit deadline release exam homework algebra geometry quiz calculus essay
date : semester midterm grill fry roast bake sauce delicious tasty yummy recipe dinner marinate organic fig raisin
date : medjool dried sticky
dating : carbon fossil rock radiometric century artifact sample manuscript
desire : learn power success change money win knowledge peace
devotion : religious prayer duty work god daily country team
dump : trash garbage truck waste stock data
embrace : change technology idea diversity religion challenge failure future software computer laptop browser website
embrace : database server wifi app keyboard
engaged : student line gear enemy employee audience toilet
engagement : employee customer military rules speaking social civic user company corporate subsidiary firm corporation
engagement : merger startup brand conglomerate software computer laptop browser website database server wifi app
engagement : keyboard
ex : president employee marine con cop soldier smoker
faithful : dog servant copy translation old adaptation fan church movie sitcom episode sequel actor netflix finale
faithful : ending plot
fidelity : high investment audio sound fund account bank stereo
fling : door rock mud ball open shoe window highland frisbee
flirt : danger disaster death idea bankruptcy record relegation fire
gorgeous : weather view day sunset house garden beach
groom : dog horse cat beard successor poodle stable fur
handsome : profit reward salary sum building price return fee
heart : attack surgery rate disease artichoke city failure monitor doctor hospital fracture orthopedic patient infection
heart : wrist ankle nurse
honey : bee jar tea toast mustard badger hive oat grill fry roast bake sauce delicious tasty yummy recipe dinner
honey : marinate
hug : curve coast road tree wall shore corner dress
hunk : cheese bread metal meat junk rock wood ice
intimate : knowledge venue concert detail restaurant gathering setting apparel
jealous : car house job success sibling coworker neighbor talent
kiss : band hershey death chef concert ass chocolate ring
love : pizza chocolate football coffee tennis forty weather math job ice_cream cheese bacon
lover : animal dog cat music book art coffee wine nature
lust : power blood gold money life revenge fame wander
marry : flavor style idea technology ingredient design form function
partner : business law lab firm tennis trading crime company corporate subsidiary corporation merger startup brand
partner : conglomerate lawyer judge jury lawsuit trial verdict attorney defendant testify
passion : fruit cooking music work project football christ teaching meeting boardroom deadline coworker paperwork
passion : spreadsheet boss headquarters budget guitar piano trumpet song album drummer chord melody violin concert
passion : cocktail juice smoothie
platonic : solid philosophy ideal form dialogue theory academy realism
proposal : budget research business grant project peace policy draft meeting boardroom deadline coworker paperwork
proposal : spreadsheet boss headquarters senate congress election senator government voter politician legislation
proposal : parliament protest
propose : law bill plan budget idea toast solution theory tax
relationship : business customer variable linear trade doctor client
romance : language novel
romeo : alfa car drive beckham radio dealer engine alpha
sex : offender education ratio chromosome determine pistols baby discrimination
single : bed ticket file room digit dollar song album word guitar piano trumpet drummer chord melody violin concert
single : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
tender : steak meat chicken bid legal bruise offer
tenderness : meat steak swelling muscle abdominal pain joint beef
tinder : fire dry spark box kindling flame wood match
valentine : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey bobby
venus : planet mars orbit williams flytrap razor probe mercury
vow : revenge silence poverty fight monk justice reform return
woo : voter investor customer client donor hoo buyer crowd

[work]
bonus : track round level point question scene room feature
boss : hugo final level fight game mob battle springsteen
bureau : drawer bedroom oak dresser antique mirror sock wooden
business : mind monkey funny none unfinished dog nobody
butcher : song name pronunciation language joke accent victim line
cleaner : vacuum air oven glass pipe drain water toilet
client : email server software browser thin app torrent mail computer laptop website database wifi keyboard
commute : sentence death governor life prison penalty matrix pardon
company : keep enjoy misery dinner expect infantry ballet guest girlfriend boyfriend ex marriage marital breakup divorce
company : romance relationship dating
conference : eastern western final league football pear parent championship
contract : virus disease muscle flu malaria pupil metal surgery hospital fracture orthopedic patient infection wrist
contract : ankle
developer : hair photo film bleach volume solution chemical dye
dismissal : school early case charge lawsuit batsman bell class
email : spam
employ : tactic method strategy force technique metaphor trick logic
enterprise : starship kirk uss captain rent carrier picard shuttle
excel : school math sport student music art class swimming
executive : order branch privilege power function suite action veto
factory : reset settings cheesecake chocolate default rumor pattern warranty
fire : burn flame smoke forest camp gun alarm wood house wildfire candle blaze chimney
fired : gun bullet missile clay cannon rocket wood arrow
firm : mattress grip handshake tofu ground
gig : band guitar concert ram data
hire : bike boat suit tuxedo van kayak costume
interview : police suspect celebrity radio magazine vampire witness
job : nose boob paint steve bible bank patience hack
labor : birth pain contraction induce baby pregnant day party surgery hospital fracture orthopedic patient infection
labor : wrist ankle engine transmission brake tire truck gear sedan clutch
labour : party birth pain vote tory baby government induce
manager : password task package device window download baseball
meeting : parent lover eye river chance standard
nurse : grudge drink baby wound beer shark hangover injury
occupation : military german nazi army territory foreign soviet israeli troop invasion
office : box microsoft oval run elected ticket
overtime : game goal win playoff score hockey period thriller
perk : ear coffee central mood plant cheer game
picket : fence white paint wooden yard gate garden post
pilot : movie sitcom episode sequel actor netflix finale ending plot
porter : beer cole stout dark pint brew ale harry
probation : judge parole sentence violate jail court academic offender
professional : wrestler athlete golfer league football boxer tennis liar
project : science school art voice image
promote : album health peace product movie growth book pawn
promotion : sale discount store league pawn coupon album quarterback playoff touchdown inning pitcher goalie referee
promotion : basketball hockey chess
quit : smoking drinking game school sugar
raise : hand child kid flag voice question cattle roof glass fur paw tail beak claw feather nest wing squeak hibernate
raise : zoo chicken toddler
redundant : word phrase system server code backup comma data
report : weather news book police card
resign : fate chess defeat game loss destiny software computer laptop browser website database server wifi app keyboard
resume : game talk download service flight video normal quarterback playoff touchdown inning pitcher goalie referee
resume : league basketball hockey rain storm snow wind thunder forecast weather breeze frost
retire : bed jersey bedroom number night jury batter ship
sacked : quarterback rome city vandal troy viking linebacker temple
schedule : bus train tv class
shift : gear key paradigm stick weight blame dress wind engine transmission brake tire truck sedan clutch
staff : wooden wizard shepherd music infection flag walking guitar piano trumpet song album drummer chord melody violin
staff : concert gandalf
strike : lightning bowling baseball match air clock gold snake quarterback playoff touchdown inning pitcher goalie
strike : referee league basketball hockey rain storm snow wind thunder forecast weather breeze frost
subordinate : clause conjunction sentence grammar verb main comma phrase
tailor : message speech approach plan advice diet content swift
temp : high low file body oven water outside folder
union : soviet european jack civil marriage army western girlfriend boyfriend ex marital breakup divorce romance
union : relationship dating
vacancy : motel hotel sign room apartment stare inn neon
wage : war battle campaign fight struggle jihad combat crusade
work : art phone charger medicine plan trick remote magic toilet engine transmission brake tire truck gear sedan clutch
work : software computer laptop browser website database server wifi app keyboard fridge stove oven toaster lamp printer
worker : bee ant miracle hive colony thread termite queen
workshop : santa poetry pottery dance garage writing elf drama

[school]
academy : award oscar motion picture winner sports nominee umbrella
assignment : military mission secret seat variable reporter spy overseas
attendance : stadium church concert record game crowd wedding funeral
book : flight hotel table room ticket appointment suspect
bully : pulpit beef dog breed boss workplace xl neighbor
chalk : cliff outline climbing cue pool dover sidewalk
chemistry : couple romantic actor sexual screen date instant girlfriend boyfriend ex marriage marital breakup divorce
chemistry : romance relationship dating
class : business middle working upper economy action social software computer laptop browser website database server
class : wifi app keyboard flight airline
college : electoral cardinal vote football elector pope basketball
course : golf main dinner crash race river collision grill fry roast bake sauce delicious tasty yummy recipe marinate
cram : suitcase car mouth bag closet people food box
dean : james martin winchester cathedral jimmy uncle sausage howard
degree : celsius angle burn murder temperature fahrenheit ninety rain storm snow wind thunder forecast weather breeze
degree : frost rise outside thermometer oven
desk : front help hotel office
detention : center immigration police camp prisoner juvenile migrant unlawful
division : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey company corporate
division : subsidiary firm corporation merger startup brand conglomerate
elementary : particle watson dear mistake charge error sherlock holmes
english : breakfast muffin channel tea king weather countryside
exam : eye medical physical dental pelvic prostate rectal breast
examination : medical cross physical witness forensic doctor autopsy close
expel : air gas diplomat demon breath smoke spy waste
faculty : mental speech reason sight hearing memory critical lose doctor surgery hospital fracture orthopedic patient
faculty : infection wrist ankle nurse
fail : engine brake heart bank business marriage kidney power plan
final : score whistle eviction destination offer decision warning
finals : nba cup playoff conference stanley tennis reach game quarterback touchdown inning pitcher goalie referee league
finals : basketball hockey
fraction : cost second price tiny time population size income
grade : beef steep military weapons fever gasoline steel grill fry roast bake sauce delicious tasty yummy recipe dinner
grade : marinate road
handout : government welfare charity cash beg free food corporate
highlighter : makeup cheek blush contour glow bronzer palette powder
history : browser medical credit search family girlfriend boyfriend ex marriage marital breakup divorce romance
history : relationship dating
jock : itch strap shock radio disc scottish talk underwear
learn : truth news secret death fate identity affair machine
lecture : dad wife nag boss cop stern spare
lesson : life painful bitter hard moral valuable harsh girlfriend boyfriend ex marriage marital breakup divorce romance
lesson : relationship dating experience mistake regret
library : software code python photo steam game itunes
locker : gym room airport amazon meat foot hurt storage
multiply : rabbit bacteria cell problem germ virus fruitful weed
notebook : movie computer laptop gosling charger battery watch romance
nursery : plant baby crib rhyme tree garden paint seedling
oxford : shoe shirt comma street circus cloth leather button
paper : toilet towel bag plate cup news wrapping sink plumbing sofa carpet curtain faucet furniture kitchen closet
pass : ball salt law bill car time kidney mountain quarterback playoff touchdown inning pitcher goalie referee league
pass : basketball hockey
pen : pig sheep insulin vape bull state cattle
pencil : skirt eyebrow mustache thin eye lip dress apple
principal : loan interest dancer cause amount balance investor economy economic market stock earnings profit inflation
principal : recession bitcoin shareholder belief reason concern aim objective
pupil : eye dilate iris light constrict dilated retina black doctor surgery hospital fracture orthopedic patient
pupil : infection wrist ankle nurse
quiz : pub show personality buzzfeed suspect police magazine
read : mind palm lip meter
recess : court congress wall senate judge dark parliament alcove
revise : contract estimate forecast budget plan law policy opinion
ruler : king empire cruel absolute ancient tyrant kingdom supreme monarch throne dictator idle despot pharaoh
school : fish tuna dolphin thought old whale herring shark
study : door clinical drug face menu map
subject : email line change king meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
subject : lawyer judge jury lawsuit trial verdict attorney defendant testify
suspension : bridge car license spring shock rear disbelief player
teach : dog trick parrot puppy manners horse cat
test : blood pregnancy drug nuclear cricket patience covid crash doctor surgery hospital fracture orthopedic patient
test : infection wrist ankle nurse
timetable : train bus ferry withdrawal railway flight peace departure
transcript : call court trial interview podcast hearing phone rna

[politics]
ambassador : brand hotel bridge youth product influencer student fashion
asylum : insane lunatic mental arkham patient abandoned haunted inmate
bill : pay phone electric dollar restaurant duck water medical sink plumbing sofa carpet curtain faucet furniture
bill : kitchen closet dishwasher fur paw tail beak claw feather nest wing squeak hibernate zoo plumber hospital steep
bush : rose garden trim berry burning hide thorn kate australian
cabinet : kitchen medicine filing wooden bathroom china drawer little wood shelf antique oak cupboard sink plumbing sofa
cabinet : carpet curtain faucet furniture closet
campaign : ad marketing advertising military dungeon mode email company corporate subsidiary firm corporation merger
campaign : startup brand conglomerate
candidate : surgery doctoral phd interview transplant exam vaccine meeting boardroom deadline coworker paperwork
candidate : spreadsheet boss headquarters budget
carter : jay vince aaron nick cousin clothing baby neighbor
chancellor : university college campus school dean student faculty academic
conservative : estimate dress guess investment treatment outfit portfolio suit shirt sweater jacket skirt lipstick
conservative : eyeshadow paint scarf sock economy economic market stock investor earnings profit inflation recession
conservative : bitcoin shareholder
constitution : strong weak iron delicate robust stomach healthy hardy doctor surgery hospital fracture orthopedic
constitution : patient infection wrist ankle nurse
corrupt : file data disk drive database save memory download
corruption : data file memory disk database drive index save
council : student jedi elder flat church tribal estate
coup : grace marketing signing transfer publicity real casting chicken
debate : dinner buy pizza haircut stay movie grill fry roast bake sauce delicious tasty yummy recipe marinate
dictator : boss toddler mom coach
elect : surgery stay option remain receive coverage defer benefit
eu : charger plug size shoe adapter server roaming shipping
govern : verb case physics motion behavior emotion gravity temper
governor : engine speed valve bank prison motor limiter
independence : financial teenager personal child mobility statistical emotional living
labour : birth pain manual child hard induce baby cost
landslide : mud rain road bury mountain village rock fleetwood
law : gravity physics murphy newton school firm
leader : team band scout market cheer pack
liberal : arts amount helping use dose sprinkle application grill fry roast bake sauce delicious tasty yummy recipe
liberal : dinner marinate
lincoln : car navigator nebraska log tunnel continental park drive
minister : church baptist preach sermon methodist pray ordained
ministry : youth church magic sound jesus prison christian music
moderate : rain storm snow wind thunder forecast weather breeze frost exercise forum drinking
nominee : oscar grammy emmy award actor actress picture tony
opposition : team defense planet mars striker score batsman fierce
party : birthday dance pizza dinner pool costume wedding christmas fun invite grill fry roast bake sauce delicious tasty
party : yummy recipe marinate guitar piano trumpet song album drummer chord melody violin concert
pentagon : shape side hexagon draw angle regular triangle polygon
policy : insurance return refund privacy store honesty cancellation company corporate subsidiary firm corporation merger
policy : startup brand conglomerate
politics : office family workplace playground church locker hospital team
poll : twitter instagram football customer reader fan coaches quarterback playoff touchdown inning pitcher goalie
poll : referee league basketball hockey
president : club company class bank university fan ceo student corporate subsidiary firm corporation merger startup
president : brand conglomerate
progressive : insurance rock lens disease jazz overload slot metal
protest : innocence referee knee muscle toddler bedtime hinge call
radical : exam homework algebra geometry quiz calculus essay semester skateboard surgery chemistry
rally : car tennis stock market pep quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
rally : economy economic investor earnings profit inflation recession bitcoin shareholder
reform : criminal school band addict habit prisoner character sinner
regime : exercise diet fitness skincare training beauty workout strict
republic : banana records shirt store jeans dominican star old
revolution : minute earth orbit wheel engine dance digital planet
sanders : colonel chicken barry deion belt orbital wood kfc
speech : wedding therapy toast impediment
tax : patience brain
trump : card suit ace spade bridge heart trick
vote : idol pizza contestant movie mvp talent prom thanks
washington : denzel state apple seattle rain kerry nationals hike
welfare : animal child check pet student employee safety horse
woke : early late morning baby alarm noise suddenly

[health]
ailing : economy economic market stock investor earnings profit inflation recession bitcoin shareholder company
ailing : corporate subsidiary firm corporation merger startup brand conglomerate
allergic : work commitment homework responsibility
anemic : economy economic market stock investor earnings profit inflation recession bitcoin shareholder offense
appendix : book report page see document table thesis chapter
appointment : hair cabinet judge
artery : traffic road highway main city transport route trade
bleed : radiator brake color ink money dye cash dry
blood : orange moon brother diamond money feud royal
booster : rocket seat club signal pack confidence morale cable
bruise : ego banana apple peach
cancer : zodiac tropic sign horoscope leo gemini crab constellation
capsule : space time wardrobe hotel coffee orbit crew nasa
cavity : wall turkey insulation chicken resonant search rock microwave
cell : phone prison battery jail spreadsheet software computer laptop browser website database server wifi app keyboard
chronic : liar shortage lateness complainer underfunding unemployment debt dre
clinic : tennis legal basketball soccer writing golf coaching guitar
cold : weather winter beer water night wind war coffee outside rain storm snow thunder forecast breeze frost grill fry
cold : roast bake sauce delicious tasty yummy recipe dinner marinate
contagious : laughter smile enthusiasm yawn joy energy laugh mood
cough : money cash engine dollar motor fee ransom software computer laptop browser website database server wifi app
cough : keyboard transmission brake tire truck gear sedan mechanic clutch
cramp : style space room apartment quarters iron creativity freedom
cure : meat ham concrete bacon boredom band tobacco resin software computer laptop browser website database server wifi
cure : app keyboard
depression : great tropical economic era ground glass shallow recession
diagnose : engine transmission brake tire truck gear sedan mechanic clutch software computer laptop browser website
diagnose : database server wifi app keyboard
diagnosis : engine transmission brake tire truck gear sedan mechanic clutch software computer laptop browser website
diagnosis : database server wifi app keyboard
diet : coke pepsi soda worms japanese media parliament dew
doc : google word file martens brown share open edit
dose : reality humor irony sarcasm luck truth skepticism drama
exercise : right caution power option math military authority restraint
eye : storm needle tiger potato private
fever : cabin football saturday bieber pitch gold spring economy economic market stock investor earnings profit
fever : inflation recession bitcoin shareholder quarterback playoff touchdown inning pitcher goalie referee league
fever : basketball hockey lakers
fracture : party rock alliance coalition society shale family unity
germ : wheat idea truth oil corn plan story seed
headache : paperwork tax logistical bureaucratic parking political administrative legal meeting boardroom deadline
headache : coworker spreadsheet boss headquarters budget software computer laptop browser website database server wifi
headache : app keyboard
heal : nation rift girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating
health : bar point potion game battery financial economy soil
healthy : profit economy margin respect competition skepticism debate balance economic market stock investor earnings
healthy : inflation recession bitcoin shareholder girlfriend boyfriend ex marriage marital breakup divorce romance
healthy : relationship dating
heart : love broken soul valentine artichoke city girlfriend boyfriend ex marriage marital breakup divorce romance
heart : relationship dating
hurt : feeling economy economic market stock investor earnings profit inflation recession bitcoin shareholder
ill : will luck omen repute fated advised gotten manners
immune : criticism prosecution charm flattery pressure advertising law insult
immunity : diplomatic legal prosecution idol witness challenge qualified grant
infect : software computer laptop browser website database server wifi app keyboard
infection : software computer laptop browser website database server wifi app keyboard
infectious : laugh smile enthusiasm beat grin energy tune rhythm
inject : humor money cash code fuel life energy capital
injection : fuel cash sql molding capital engine code plastic
itch : travel seven year fight write creative wander start
jab : punch left boxer elbow finger hook insult stick
kidney : bean pie steak pool shaped chili stew red
leg : table chair chicken journey
liver : onion pate fried chicken chopped sausage eat cook
muscle : hired mob political financial military milk beach
nose : plane wine
nurse : grudge drink beer shark ambition resentment coffee hope
operate : military business machine rescue math
operation : military business machine rescue math company corporate subsidiary firm corporation merger startup brand
operation : conglomerate
organ : church pipe play guitar piano trumpet song album drummer chord melody violin concert
outbreak : war violence hostility fighting riot tornado laughter peace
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
poorly : written made paid lit designed dressed behave perform
pregnant : pause silence meaning moment possibility cloud word significance
prognosis : economy economic market stock investor earnings profit inflation recession bitcoin shareholder
pulse : laser blender radio lentil electromagnetic signal beat nation guitar piano trumpet song album drummer chord
pulse : melody violin concert jukebox city economy economic market stock investor earnings profit inflation recession
pulse : bitcoin shareholder
rash : decision promise burglary move judgment act robbery choice
recover : economy economic market stock investor earnings profit inflation recession bitcoin shareholder software
recover : computer laptop browser website database server wifi app keyboard internet file
recovery : data economic file password vehicle disk market fumble economy stock investor earnings profit inflation
recovery : recession bitcoin shareholder software computer laptop browser website database server wifi app keyboard
remedy : legal situation error injustice court defect problem breach
scar : lion king mufasa simba landscape villain hyena earth
scrubs : floor pot tub tile sitcom pan deck dish
seizure : drug asset property search power police land cocaine
shot : gun basketball photo tequila camera vodka quarterback playoff touchdown inning pitcher goalie referee league
shot : hockey movie sitcom episode sequel actor netflix finale ending plot
shoulder : road highway blame pork
sick : trick beat joke skateboard burn dude twisted move waiting economy market guitar piano trumpet song album drummer
sick : chord melody violin concert economic stock investor earnings profit inflation recession bitcoin shareholder
sling : mud arrow shot bag singapore stone hash baby
sore : loser subject point winner thumb eyes topic
spine : book cactus hedgehog mountain cover porcupine crack binding
stitch : dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
stomach : idea violence lie insult defeat thought hypocrisy loss
stroke : golf genius luck brush swim cat
symptom : economy economic market stock investor earnings profit inflation recession bitcoin shareholder senate congress
symptom : election senator government voter politician legislation parliament protest
terminally : economy economic market stock investor earnings profit inflation recession bitcoin shareholder online bored
tooth : gear comb saw sweet
transplant : seedling tree plant rose shrub tomato city garden
treatment : silent royal water sewage unfair hair spa film
vein : gold ore leaf marble same similar silver coal
virus : computer laptop software email scan download file hacker browser website database server wifi app keyboard
ward : evil spirit court council electoral danger attack
weight : paper gold atomic
wound : clock string watch tightly yarn road spring

[technology]
amazon : river rainforest jungle warrior
apple : pie bake eat juice tree cider orchard crisp ripe grill fry roast sauce delicious tasty yummy recipe dinner
apple : marinate granny
backup : singer dancer quarterback police plan traffic call sewer
battery : assault artillery hen charge aggravated
binary : star gender choice opposition compound fission option
blackberry : pie jam bush pick cobbler ripe bramble juice
cable : knit car bridge sweater
cache : weapon hidden arms treasure food drug squirrel gold
camera : shy
charge : murder fee crime bull police battle lawyer judge jury lawsuit trial verdict attorney defendant testify
charger : dodge plate horse knight angeles quarterback drive muscle
chip : potato salsa chocolate ice lemon fish poker bag dip grill fry roast bake sauce delicious tasty yummy recipe
chip : dinner marinate
chips : potato salsa chocolate ice lemon fish poker bag dip
circuit : court race training judge lecture comedy tennis lap
click : tongue heel finger pen lock seatbelt instantly dolphin
cloud : rain sky storm dark gray white snow wind thunder forecast weather breeze frost
code : dress zip morse honor penal building genetic
coding : color medical gene billing region dna insurance survey
console : friend widow child grief cry center table mother
crash : car plane market wave party transmission brake tire truck gear sedan mechanic clutch economy economic stock
crash : investor earnings profit inflation recession shareholder
desktop : wooden oak clutter wipe organizer lamp dusty marble
developer : property estate land housing condo hair film photo
device : literary plot rhetorical explosive narrative mnemonic poetic
discord : marital family sow political social harmony apple strife
domain : public eminent king expertise function royal realm range
drone : bee bagpipe voice teacher hive lecture worker
engineer : train victory defeat coup escape meeting comeback takeover
excel : exam homework algebra geometry quiz calculus essay semester midterm quarterback playoff touchdown inning pitcher
excel : goalie referee league basketball hockey
file : nail tax lawsuit complaint cabinet divorce
hack : cough branch machete writer taxi jungle kitchen
hardware : store cabinet door nail screw brass hammer trophy
icon : fashion pop religious saint
install : sink carpet window shelf toilet dishwasher president
java : coffee island cup brew
keyboard : piano band organ player chord yamaha musician guitar trumpet song album drummer melody violin concert
kindle : fire flame interest hope romance passion wood spark
lag : jet pipe runner wage student economy growth economic market stock investor earnings profit inflation recession
lag : shareholder
machine : political gun party war goal sex rage lean
memory : childhood fond sad happy grandma anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
monitor : hall lizard patient baby heart situation election doctor surgery hospital fracture orthopedic infection wrist
monitor : ankle nurse
mouse : cheese trap cat mickey rat squeak field fur paw tail beak claw feather nest wing hibernate zoo brown poop rodent
musk : ox deer perfume scent smell cologne melon rose
network : rail road tv spy support contact conference meeting boardroom deadline coworker paperwork boss headquarters
network : budget
oracle : delphi prophecy greek priestess
plug : drain bathtub ear shameless
printer : gutenberg apprentice press shop franklin trade book ink
processor : food meat blade chop payment dough blend puree
program : tv school government exercise theater
programming : tv radio children channel holiday cultural festival
python : fur paw tail beak claw feather nest wing squeak hibernate zoo snake coil
quantum : leap solace damages meruit bond jump theory shift
ram : sheep horn goat truck
refresh : drink lemonade shower
rocket : salad leaf price houston man arugula pesto fame
router : wood bit table plunge carpenter groove edge saw
satellite : state campus office town moon nation natural jupiter
screen : door porch movie sun window
scroll : ancient parchment sea papyrus torah dead unroll wizard
server : restaurant tip waiter tennis cake food tray waitress escort diner menu cocktail
signal : turn traffic smoke hand
spam : can fried egg meat musubi sandwich eat ham
streaming : tear sunlight eye nose crowd blood sweat rain
swipe : wallet cookie paw purse claw cat steal candy
sync : lip dance swimmer step rhythm cycle breathing heart
tablet : stone aspirin swallow clay vitamin pill dishwasher moses doctor surgery hospital fracture orthopedic patient
tablet : infection wrist ankle nurse ibuprofen dose prescription antacid pharmacist
text : book sacred ancient
tweet : bird sparrow robin chirp canary nest morning tree
twitch : eye muscle nose nervous eyelid tail leg face
twitter : bird sparrow swallow chirp nervous tree morning finch
update : news weather status family
upgrade : seat room suite hotel flight kitchen ticket
user : drug heroin
video : music
virtual : stranger certainty tie standstill monopoly prisoner impossibility unknown
virus : flu cold cough vaccine infection stomach doctor surgery hospital fracture orthopedic patient wrist ankle nurse
web : spider silk spin deceit charlotte duck intrigue fur paw tail beak claw feather nest wing squeak hibernate zoo
windows : open clean glass curtain wash door
yahoo : shout yell drunk bunch cheer cowboy rowdy local

[history]
ancient : laptop phone car grandpa fridge joke computer sofa software browser website database server wifi app keyboard
archive : email file zip chat folder message post photo
armor : under emotional game shirt skin plating tank
battle : cancer rap custody legal addiction band boss royale quarterback playoff touchdown inning pitcher goalie referee
battle : league basketball hockey doctor surgery hospital fracture orthopedic patient infection wrist ankle nurse
blitz : quarterback chess media linebacker blender ad defense marketing
caesar : salad dressing palace chicken wrap haircut pizza crouton
cannon : nick water confetti loose shirt glass arm snow
castle : sand bouncy chess rook lego inflatable burger
catapult : fame stardom career success top spotlight carrier toy
century : cricket score batsman fox estate snooker realtor
colony : ant bee bacteria penguin mars bat nudist fur paw tail beak claw feather nest wing squeak hibernate zoo
columbus : ohio crew circle jackets drive live georgia airport
conquer : fear anxiety addiction mountain market heart shyness everest exam homework algebra geometry quiz calculus
conquer : essay semester midterm anger grief rage guilt jealousy sadness panic emotion nostalgia
conquest : romantic sexual latest amorous dating game everest boast
crown : tooth dental dentist jewel doctor surgery hospital fracture orthopedic patient infection wrist ankle nurse
crusade : smoking personal moral drug health litter campaign billy
duke : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey university
dynasty : duck football patriots basketball show soap fantasy league quarterback playoff touchdown inning pitcher goalie
dynasty : referee hockey
emperor : penguin moth palpatine clothes groove concerto scorpion tamarin
empire : business media strikes waist apple drug company corporate subsidiary firm corporation merger startup brand
empire : conglomerate
era : pitcher taylor tour baseball detergent cap villain quarterback playoff touchdown inning goalie referee league
era : basketball hockey
franklin : aretha turtle tennessee street planner gta avenue cousin
general : store motors idea rule public manager hospital election
gladiator : sandal movie jeep crowe american film sequel watch
history : browser search medical credit delete purchase dating girlfriend boyfriend ex marriage marital breakup divorce
history : romance relationship software computer laptop website database server wifi app keyboard
homer : simpson marge bart donut hit baseball inning doh
invasion : privacy home alien ant pitch weed tourist space fur paw tail beak claw feather nest wing squeak hibernate zoo
king : burger size stephen kong lion chess card cobra crab quarterback playoff touchdown inning pitcher goalie referee
king : league basketball hockey mattress bed
kingdom : animal magic plant united heaven hearts fungi come
knight : chess dark bishop pawn rider batman gladys quarterback playoff touchdown inning pitcher goalie referee league
knight : basketball hockey
legion : fan american admirer follower doom laptop supporter baseball
lincoln : car navigator nebraska log tunnel continental
maya : angelou rudolph sister friend software daughter cousin bee
medieval : software computer laptop browser website database server wifi app keyboard plumbing dentist
monarch : butterfly caterpillar milkweed migrate wing orange airline chrysalis
mummy : daddy love kiss baby bedtime cuddle yummy dear
napoleon : dynamite pastry complex cake brandy pig dessert grill
norman : bates rockwell uncle oklahoma greg reedus neighbor mailer
ottoman : sofa couch leather foot storage chair velvet furniture
pioneer : stereo speaker woman tech species field radio software
plague : injury doubt problem avoid bug mosquito delay scandal
prehistoric : software computer laptop browser website database server wifi app keyboard
prince : guitar piano trumpet song album drummer chord melody violin concert
pyramid : scheme food cheerleader shape volume human triangle tea
queen : bee drama drag dairy band prom chess dancing guitar piano trumpet song album drummer chord melody violin concert
queen : mattress bed
rebellion : teenage adolescent youthful toddler child stomach parent phase
reign : champion chaos silence confusion supreme title peace
revolution : minute orbit wheel dance engine digital planet software computer laptop browser website database server
revolution : wifi app keyboard transmission brake tire truck gear sedan mechanic clutch
revolutionary : product idea technology design diet app treatment phone
roman : numeral candle blind nose times font polanski
ruins : everything day dinner mood party rain surprise
ruler : inch measure pencil game grammar school golden
shield : software computer laptop browser website database server wifi app keyboard sun eye
siege : complaint donation email request criticism protest lawsuit layoff application refugee
slave : fashion drive habit stove cylinder phone wage
spartan : race room lifestyle apartment michigan diet furnishing decor
sword : fish swallower toy pen plastic foam lego cocktail
temple : forehead headache massage university
throne : toilet porcelain game bathroom drum iron sit flush
trench : coat mariana dig pipe drain ocean cable garden
trojan : virus malware condom usc computer download software infect
viking : minnesota cruise stove quarterback football range probe river
war : price tug star bidding thumb drug word twitter pimple acne weed germ sibling neighbor poverty
warrior : weekend pose keyboard golden yoga ninja eco road
washington : denzel dc post apple seattle wizards nationals
waterloo : station abba song train bridge ontario road university
wellington : beef boot zealand rubber pastry mushroom wear rain

[nature]
atmosphere : meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget restaurant party tense
avalanche : email complaint colorado paperwork debt letter criticism chevy donation request protest lawsuit layoff
avalanche : application refugee
bay : window michael parking loading sick green horse
blizzard : complaint donation email request criticism protest lawsuit layoff application refugee dairy game
bloom : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating orlando
blossom : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating friendship career
branch : bank office executive manager git government library store company corporate subsidiary firm corporation merger
branch : startup brand conglomerate
breeze : exam test interview homework easy quiz algebra geometry calculus essay semester midterm obstacle customs course
breeze : audition
bud : light beer ear taste cotton friend hey pal
bush : george president jeb kate laura administration barbara reggie
cave : pressure demand man nick roof bat finally
chilly : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating meeting boardroom deadline
chilly : coworker paperwork spreadsheet boss headquarters budget reception
climate : political economic business social investment workplace fear meeting boardroom deadline coworker paperwork
climate : spreadsheet boss headquarters budget senate congress election senator government voter politician legislation
climate : parliament protest
cloud : storage computing server upload data judgment backup nine google software computer laptop browser website
cloud : database wifi app keyboard
cloudy : judgment urine memory future vision
coast : downhill victory neutral bike career exam guard
cold : beer coffee pizza war shoulder flu cough feet case
daisy : duck duke chain ridley aunt gatsby cow dog
dawn : soap dish aunt era realize civilization french sister software computer laptop browser website database server
dawn : wifi app keyboard
desert : army soldier family wife post abandon eagle
dew : soda drink bottle can diet code baja
drizzle : grill fry roast bake sauce delicious tasty yummy recipe dinner marinate oil chocolate
drought : title goal playoff scoring championship trophy dating cash quarterback touchdown inning pitcher goalie referee
drought : league basketball hockey
earth : wire plug ground cost pin electric
earthquake : senate congress election senator government voter politician legislation parliament protest
eclipse : mitsubishi java rival record gum ide achievement fame
environment : work office learning software hostile variable home test meeting boardroom deadline coworker paperwork
environment : spreadsheet boss headquarters budget computer laptop browser website database server wifi app keyboard
erupt : crowd violence laughter fight applause anger rash cheer
field : football baseball magnetic study goal
flood : email inbox market memory complaint engine tear donation request criticism protest lawsuit layoff application
flood : refugee anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
fog : brain machine war mental light horn mirror glasses
forecast : sales budget revenue economic profit earnings growth election economy market stock investor inflation
forecast : recession bitcoin shareholder
forest : whitaker nottingham gump cake black green random wake
freeze : account hiring computer screen price asset police brain
frost : cake cupcake robert poem cookie glass david
frosty : reception relation stare welcome wendy silence mug economy economic market stock earnings profit sales price
frosty : inflation investor financial rating outlook relationship girlfriend boyfriend ex marriage marital breakup
frosty : divorce romance dating meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
gorge : pizza food cake chocolate candy buffet feast
grass : smoke snitch police court dealer tennis informer joint
hail : taxi cab mary caesar chief bullet king hero
heat : oven miami stove police microwave
hedge : fund bet risk inflation manager investor answer currency
hill : capitol jonah hank faith lauryn benny notting billy
hurricane : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey cocktail toddler
ice : cream tea coffee hockey cube vanilla skate latte
iceberg : lettuce salad wedge tip chopped shredded burger dressing
icy : stare glare tone girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating
ivy : league college school poison blue harvard admission aunt
jungle : gym concrete book juice music urban fever welcome company corporate subsidiary firm corporation merger startup
jungle : brand conglomerate
landscape : political mode format orientation media print business portrait
landslide : victory election win vote majority defeat candidate song senate congress senator government voter politician
landslide : legislation parliament protest
leaf : page gold table nissan loose toronto
lightning : cable mcqueen port tampa round fast charger deal quarterback playoff touchdown inning pitcher goalie referee
lightning : league basketball hockey software computer laptop browser website database server wifi app keyboard
moon : keith walk pie sailor cake reverend bare ban
mountain : debt laundry paperwork bike homework evidence dish complaint donation email request criticism protest lawsuit
mountain : layoff application refugee
nature : human good second gentle true crime job problem
ocean : frank eleven spray billy danny debt paperwork drive complaint donation email request criticism protest lawsuit
ocean : layoff application refugee
palm : hand reader sweaty pilot face line read card
peak : hour performance career traffic demand oil season cap
pine : love lost ex scent table chris cleaner
plant : power factory nuclear evidence bomb spy manufacturing kiss company corporate subsidiary firm corporation merger
plant : startup brand conglomerate
plateau : weight sales career growth progress diet price fitness
rain : check man purple money blow bullet confetti parade
rainbow : flag trout sprinkle six cake pride road dash
rock : band music roll concert star guitar
root : canal beer square cause problem software computer laptop browser website database server wifi app keyboard exam
root : homework algebra geometry quiz calculus essay semester midterm
rose : price stock wine derrick axl aunt
sand : wood floor table furniture paper deck edge paint
sea : face complaint donation email request criticism protest lawsuit layoff application refugee
seed : money funding top tournament doubt random torrent round
shade : dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock throw give gossip lamp
shower : baby bathroom soap curtain bridal
sky : news sports channel tv box vodka broadband limit
snow : white jon cone crab president edward job globe
snowball : economy economic market stock investor earnings profit inflation recession bitcoin shareholder debt lie
snowball : problem
spring : mattress coil break roll
star : movie pop hollywood wars hotel sitcom episode sequel actor netflix finale ending plot
storm : castle capitol trooper twitter brain economy economic market stock earnings profit sales price inflation
storm : investor financial rating outlook relationship complaint donation email request criticism protest lawsuit layoff
storm : application refugee girlfriend boyfriend ex marriage marital breakup divorce romance dating meeting boardroom
storm : deadline coworker paperwork spreadsheet boss headquarters budget rampart bastille fortress building barricade
stormy : economy economic market stock earnings profit sales price inflation investor financial rating outlook
stormy : relationship girlfriend boyfriend ex marriage marital breakup divorce romance dating meeting boardroom deadline
stormy : coworker paperwork spreadsheet boss headquarters budget
stream : video live movie music netflix twitch income data game software computer laptop browser website database server
stream : wifi app keyboard
summer : donna sister intern job camp school roll sausage
summit : leader peace nato trade economic talks meeting business
sun : newspaper tabloid phoenix tzu microsystems capri reader editor
sunny : disposition side egg personality smile philadelphia outlook cher anger grief rage guilt jealousy sadness panic
sunny : emotion anxiety nostalgia
swamp : work email call order request thing drain boat
temperature : body oven fever engine bake thermometer patient
thaw : economy economic market stock earnings profit sales price inflation investor financial rating outlook
thaw : relationship
thunder : oklahoma steal basketball thigh applause hoof road voice quarterback playoff touchdown inning pitcher goalie
thunder : referee league hockey
tide : detergent pod laundry crimson turn opinion bleach
tree : family christmas decision binary shoe dollar skill diagram
tsunami : complaint donation email request criticism protest lawsuit layoff application refugee economy economic market
tsunami : stock investor earnings profit inflation recession bitcoin shareholder
turbulent : economy economic market stock earnings profit sales price inflation investor financial rating outlook
turbulent : relationship
twilight : vampire bella zone saga edward movie career book
umbrella : term company organization academy policy insurance cocktail rihanna
valley : silicon girl roof dress ranch stardew forge accent
volcano : temper pimple anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia
water : bottle bill drink glass tap heater
wave : hand goodbye flag sound radio crime wand hello complaint donation email request criticism protest lawsuit layoff
wave : application refugee anger grief rage guilt jealousy sadness panic emotion anxiety nostalgia hair
weather : crisis recession scandal criticism face wood difficulty
weed : smoke joint legal dealer dispensary applicant high
whirlwind : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating tour
wind : clock watch instrument break yarn bandage

[family]
adopt : policy law strategy technology approach accent measure standard senate congress election senator government
adopt : voter politician legislation parliament protest software computer laptop browser website database server wifi
adopt : app keyboard
adoption : technology policy software user rate standard crypto law
anniversary : company war store founding battle moon independence album
baby : carrot spinach grand blue shark corn oil yoda rib project engine transmission brake tire truck gear sedan
baby : mechanic clutch
birth : nation star universe idea jazz control internet era
bro : gym tech dude cool chill frat code crypto
brood : problem failure silence insult cicada dark hen
brother : printer monk big sewing franciscan warner jonas fraternity friar
child : process node element julia directory class thread play software computer laptop browser website database server
child : wifi app keyboard
cot : camping army folding tent hospital canvas barracks jail
cousin : distant species close language primate chimp evolutionary dialect
cradle : civilization phone cat newton charging guitar liberty lacrosse
crib : sheet note answer mtv cribbage corn essay apartment
custody : police suspect arrest protective federal escape jail remand
daddy : sugar longlegs puff yankee issue mack big
daughter : company corporate subsidiary firm corporation merger startup brand conglomerate cell
dynasty : ming duck football tang patriots han vase show
family : language font plant product crime instrument feud gene software computer laptop browser website database server
family : wifi app keyboard species
father : priest christmas time founding confession church holy almighty parish invention
foster : growth innovation creativity trust jodie beer cooperation bananas
fraternal : order police organization lodge society insurance club greeting
generation : software computer laptop browser website database server wifi app keyboard power electricity
godfather : movie soul mafia brando film corleone pizza punk
granny : smith apple knot square flat gear panties glasses
grounded : plane flight wire ship outlet fact reality jet
guardian : newspaper angel galaxy article cleveland reader editor column
half-sister : engine transmission brake tire truck gear sedan mechanic clutch software computer laptop browser website
half-sister : database server wifi app keyboard
heirloom : tomato seed variety apple carrot bean vegetable garden
household : name cleaner appliance item waste chemical product bleach
husband : resource energy strength supply money carefully land water
inherit : class method problem debt mess earth property deficit software computer laptop browser website database server
inherit : wifi app keyboard
kid : goat glove rock leather joke billy cudi
marry : flavor style idea technology ingredient design form function
mother : nature board tongue superior ship teresa earth pearl lode invention
mum : word keep stay flower silent pot plant chrysanthemum
mummy : egyptian tomb pharaoh bandage curse museum ancient costume
nan : bread garlic curry value error float tandoori number
nanny : goat state cam mcphee government milk billy software
offspring : wisdom philosophy idea invention band
orphan : drug black annie page process file line movie
pa : system speaker announcement pennsylvania philadelphia assistant microphone hospital
parent : company directory node folder firm class element organization corporate subsidiary corporation merger startup
parent : brand conglomerate software computer laptop browser website database server wifi app keyboard exxon apple
parent : google profit
patriarch : orthodox church jesuit bishop constantinople
pedigree : dog food cat horse breed puppy racing academic
pregnant : pause silence meaning moment possibility cloud word significance
relative : humidity pronoun clause term motion ease value safety velocity
reunion : class band school tour college cast island concert
sister : nun city company ship act twisted convent station corporate subsidiary firm corporation merger startup brand
sister : conglomerate
son : gun tottenham heung goal bitch score god man
surrogate : campaign marker key court endpoint variable candidate measure
triplet : note rhythm eighth music code lens state beat
twin : bed tower engine city peaks room turbo minnesota mattress
widow : black spider peak line venom marvel walk bite

[money]
account : twitter instagram email password witness user software computer laptop browser website database server wifi
account : app keyboard eyewitness
afford : view opportunity protection mistake privacy shade wait lose
asset : team spy game cia image greatest intelligence graphic
balance : beam yoga life diet bike tightrope
bank : river blood snow shot fog memory food sperm plane willow overflow muddy grassy steep stream turn
bet : rain tired guess wrong late
bill : duck gates clinton senate uncle rights murray veto fur paw tail beak claw feather nest wing squeak hibernate zoo
bill : vulture pointy pelican congress election senator government voter politician legislation parliament protest marry
bill : cosby hillary
bond : james chemical family friendship girlfriend boyfriend ex marriage marital breakup divorce romance relationship
bond : dating
bonus : track round level point question scene room feature
borrow : pen book sugar car idea word pencil dress
broke : leg glass window arm heart rule vase doctor surgery hospital fracture orthopedic patient infection wrist ankle
broke : nurse record
broker : peace deal truce ceasefire power message agreement talks
buck : deer antler horse trend naked teeth pass rogers
buy : time story excuse lie argument explanation theory silence
cent : fifty rapper album song music concert rap
charge : phone battery murder crime bull laptop software computer browser website database server wifi app keyboard
charge : lawyer judge jury lawsuit trial verdict attorney defendant testify
cheap : shot trick joke thrill laugh talk insult date
checkout : hotel time git late library branch room noon
coin : phrase term word toss flip expression slogan name
commission : european painting officer portrait inquiry planning ship warren
cost : life game victory job election marriage friendship match
credit : extra deserve college course film blame movie sitcom episode sequel actor netflix finale ending plot exam
credit : homework algebra geometry quiz calculus essay semester midterm
deficit : attention calorie sleep goal point halftime disorder hearing
deposit : mineral calcium sediment oil fat egg silt coal beaver owl offspring sand
diamond : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
discount : theory idea possibility rumor evidence opinion claim story
earn : respect trust degree badge reputation nickname praise
economy : class seat fuel word motion size flight
equity : racial gender social diversity health actor inclusion justice
euro : final football trip match step cup england qualifier
fare : well badly better poorly traditional pub vegetarian worse
fortune : cookie wheel good tell smile favor reverse
gold : medal paint star fish dress rush tooth girlfriend boyfriend ex marriage marital breakup divorce romance
gold : relationship dating quarterback playoff touchdown inning pitcher goalie referee league basketball hockey shirt
gold : sweater jacket skirt lipstick eyeshadow scarf sock
inflation : tire balloon grade cosmic lung pressure raft ego
interest : hobby love romantic rekindle curiosity lose conflict girlfriend boyfriend ex marriage marital breakup divorce
interest : romance relationship dating
invest : time energy effort emotion relationship power friendship
launder : shirt sheet towel linen clothes uniform wash fabric
lend : hand ear support voice pen book credibility name
loaded : gun question fries dice potato truck dishwasher page
money : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey
nickel : metal alloy plated allergy battery mine defense copper rod zinc
owe : apology explanation favor life success answer thanks loyalty
pawn : chess queen move knight bishop sacrifice board capture
pay : attention respect visit tribute compliment homage heed mind
penny : lane loafer aunt sheldon board sister dog
poor : thing eyesight health performance grade quality dog signal quarterback playoff touchdown inning pitcher goalie
poor : referee league basketball hockey posture
portfolio : art design photography model student writing artist minister
pound : weight flour door beef lose cake fist heart dog hammer
price : vincent fame katie freedom fisher love terrible glory
purse : lip mouth leather handbag strap gucci seine designer
raise : hand child flag voice question cattle
receipt : letter acknowledge message read email goods package confirm
rent : musical asunder garment broadway cloth tear veil
rich : chocolate sauce soil flavor color vitamin voice dessert grill fry roast bake delicious tasty yummy recipe dinner
rich : marinate nougat fudge cream
save : life file planet time game goal whale seat endangered tiger goalie seed goose
savings : daylight energy clock space weight fuel water
sell : soul idea short story lie hard
spend : time night day weekend hour summer energy life
steal : quarterback playoff touchdown inning pitcher goalie referee league basketball hockey heart kiss
sterling : silver raheem reputation work archer character ring job
stock : chicken soup shelf fridge refrigerator photo pantry broth grill fry roast bake sauce delicious tasty yummy
stock : recipe dinner marinate
stocks : chicken soup shelf pillory vegetable village pond
tax : patience brain strength nerve muscle heart endurance
teller : story penn truth tale miles joke magician
tip : iceberg finger tongue advice helpful pen nylon pencil nose boat
toll : bell death emotional church heavy physical house funeral
treasure : memory friendship moment island national hunt map time
vat : acid wine oil dye chocolate boiling beer cheese
vault : pole gymnast fence ceiling burial jump horse wall
wealth : knowledge experience information detail talent data evidence wisdom
withdraw : troop army race candidate statement hand application support
withdrawal : symptom troop drug caffeine alcohol nicotine army opioid
worthless : girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating

[horror]
afraid : late sorry closed wrong disagree
asylum : seeker political refugee grant claim border application migrant
blood : pressure test orange donor sugar drive bank cell doctor surgery hospital fracture orthopedic patient infection
blood : wrist ankle nurse
bloody : mary brilliant idiot good weather steak nose
boo : crowd referee girlfriend boyfriend ex marriage marital breakup divorce romance relationship dating
chainsaw : tree log firewood oil sharpen branch lumberjack gas
chilling : wine beer home couch friend netflix pool fridge
cleaver : meat kitchen chef chop beaver june butcher vegetable
clown : meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget class
creep : economy economic market stock investor earnings profit inflation recession bitcoin shareholder scope
cult : classic following film favorite brand status band beauty
curse : swear driver traffic loudly sailor luck bambino word
dark : chocolate hair roast blue coffee color dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
dead : battery phone engine laughing time deadline plant joke tired car software computer laptop browser website
dead : database server wifi app keyboard
deadly : boring dull serious accurate sin striker aim catch
death : battery phone engine laughing time deadline plant joke tired car
demon : speed inner dodge copperhead deacon work drink
devil : egg tasmanian advocate jersey prada food dust detail quarterback playoff touchdown inning pitcher goalie referee
devil : league basketball hockey cake
die : battery phone engine laughing time deadline plant joke tired car software computer laptop browser website database
die : server wifi app keyboard transmission brake tire truck gear sedan mechanic clutch
doom : scroll game economic gloom play mf metal doctor
dread : monday meeting exam lock hair homework commute dentist
dungeon : master dragon game crawler level raid dice loot
evil : lesser necessary tax dr social root corporation
fear : missing failure commitment inflation change rejection speaking economy economic market stock investor earnings
fear : profit recession bitcoin shareholder
fiend : coffee sugar dope chocolate fitness caffeine crossword sex
ghost : writer pepper date text kitchen tinder match protocol shrimp girlfriend boyfriend ex marriage marital breakup
ghost : divorce romance relationship dating grill fry roast bake sauce delicious tasty yummy recipe dinner marinate
ghost : texting recruiter
goblin : shark mode green market valley bank gringotts king
gore : al vice president bull tex vidal horn matador
gothic : cathedral architecture font arch novel church revival american
grave : mistake concern danger error accent doubt injustice situation
haunt : favorite local bar usual student cafe tourist quarterback playoff touchdown inning pitcher goalie referee league
haunt : basketball hockey decision mistake
hell : yeah kitchen traffic funny meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget
hex : key code color bolt wrench nut value editor
horror : hair traffic fashion spelling mock shock war meeting boardroom deadline coworker paperwork spreadsheet boss
horror : headquarters budget
howl : laughter wind dog beagle ginsberg castle protest baby
kill : battery phone engine laughing time deadline plant joke tired car quarterback playoff touchdown inning pitcher
kill : goalie referee league basketball hockey meeting boardroom coworker paperwork spreadsheet boss headquarters budget
killer : whale app bee deal pain weed abs workout dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
killer : guitar piano trumpet song album drummer chord melody violin concert
knife : butter fork kitchen bread chef
lurk : forum chat online reddit twitter thread stream group
massacre : game match team song score playoff opponent rout quarterback touchdown inning pitcher goalie referee league
massacre : basketball hockey
monster : truck energy cookie drink hit wave job gila quarterback playoff touchdown inning pitcher goalie referee league
monster : basketball hockey upset economy economic market stock investor earnings profit inflation recession bitcoin
monster : shareholder
monstrous : economy economic market stock investor earnings profit inflation recession bitcoin shareholder quarterback
monstrous : playoff touchdown inning pitcher goalie referee league basketball hockey
mummy : daddy love kiss baby bedtime cuddle yummy dear
murder : crow sandwich pint traffic karaoke heel exam quarterback playoff touchdown inning pitcher goalie referee league
murder : basketball hockey
nightmare : traffic parking logistical paperwork commute customer tax meeting boardroom deadline coworker spreadsheet
nightmare : boss headquarters budget logistics
panic : button disco buying attack market kernel sell room
petrified : wood forest log tree fossil bone rock stone
phantom : rolls limb pain menace jet vibration drone royce engine transmission brake tire truck gear sedan mechanic
phantom : clutch
possessed : talent skill wealth land drug quality knowledge charm
possession : ball drug property prized arrest football cocaine firearm
reaper : carolina pepper drone wheat harvest mccormick sauce software
ritual : morning bedtime daily coffee skincare mating tea pregame
sacrifice : bunt fly parent career pawn sleep time quality
scare : pregnancy health bomb cancer crow tactic pigeon food
scary : meeting boardroom deadline coworker paperwork spreadsheet boss headquarters budget economy economic market stock
scary : investor earnings profit inflation recession bitcoin shareholder exam homework algebra geometry quiz calculus
scary : essay semester midterm
scream : ice_cream fan goal tire engine delight munch dress shirt sweater jacket skirt lipstick eyeshadow paint scarf
scream : sock bargain
skeleton : crew key staff sled leaf outline anatomy closet
skull : fracture cap candy x-ray thick surgery anatomy base doctor hospital orthopedic patient infection wrist ankle
skull : nurse
slaughter : team match cattle pig opponent house livestock game quarterback playoff touchdown inning pitcher goalie
slaughter : referee league basketball hockey
slay : queen outfit girl look runway makeup diva dress shirt sweater jacket skirt lipstick eyeshadow paint scarf sock
slay : performance
spirit : team school christmas holiday airline vodka quarterback playoff touchdown inning pitcher goalie referee league
spirit : basketball hockey whiskey grill fry roast bake sauce delicious tasty yummy recipe dinner marinate bartender
spirit : liquor gin
spook : investor market financier horse voter
stab : guess attempt take fork back try potato answer
terror : toddler holy attack war cell suspect reign
tombstone : pizza arizona western earp movie frozen wrestling piledriver
torture : homework gym diet meeting waiting exam traffic pure
underworld : criminal mafia crime boss gang london band drug
vampire : weekend squid energy facial power finch band appliance economy economic market stock investor earnings profit
vampire : inflation recession bitcoin shareholder
voodoo : doughnut economics child ranger lounge chile chips beer
witch : hazel hunt political sand toner wardrobe doctor extract boss
zombie : cocktail company process cranberries rob tired phone bank corporate subsidiary firm corporation merger startup
zombie : brand conglomerate morning coffee

[fashion]
accessory : murder crime car phone fact charge nerve robbery
bag : trash tea sleeping plastic grocery chips
belt : seat conveyor asteroid rust fan bible song engine transmission brake tire truck gear sedan mechanic clutch
bonnet : car engine open scotch pepper dent lift oil
boot : computer camp car disk drive windows software laptop browser website database server wifi app keyboard
boutique : hotel firm winery bank agency law gym brewery
boxers : ring fight punch heavyweight dog train champion
brand : cattle new cereal
briefs : legal lawyer court president file news staff team
buckle : pressure knee road bridge blueberry seatbelt
button : click press belly elevator mushroom panic snooze software computer laptop browser website database server wifi
button : app keyboard
cap : bottle salary ice market gas lens knee mushroom economy economic stock investor earnings profit inflation
cap : recession bitcoin shareholder
cape : cod town horn canaveral hope fear verde buffalo
cloak : secrecy darkness dagger device mystery silence fog anonymity
clog : drain toilet artery pipe sink pore traffic filter
closet : skeleton water broom come utility gay supply
coat : paint primer arms dog chicken flour varnish sugar grill fry roast bake sauce delicious tasty yummy recipe dinner
coat : marinate paw tail beak claw feather nest wing squeak hibernate zoo
collar : dog cat flea bone suspect pipe paw tail beak claw feather nest wing squeak hibernate zoo
cologne : germany cathedral city train rhine visit carnival airport
converse : fluently french friend theorem true stranger quietly spanish
cotton : candy field gin plantation ball swab farm pick
cuff : rotator pressure suspect police blood ear hand
designer : software game interior graphic drug web dog
dress : salad wound turkey rehearsal window chicken deer cut grill fry roast bake sauce delicious tasty yummy recipe
dress : dinner marinate
dressing : salad ranch wound turkey caesar italian gauze french
fabric : society social space urban time moral community reality
fashion : timely orderly similar tool weapon usual spectacular clay
fleece : customer tourist investor golden sheep victim jason taxpayer
glove : box compartment baseball boxing oven latex catcher surgical quarterback playoff touchdown inning pitcher goalie
glove : referee league basketball hockey
hair : dog cat soup
hat : trick ring white black hacker tip red magician
heels : dog bread palm dig nip blister achilles
hood : car robin range engine neighborhood stove cobra ornament transmission brake tire truck gear sedan mechanic clutch
jacket : potato book dust yellow metal water record insulation
jersey : new shore cow city channel island devil mike
jumper : cable high long ski bungee shot wire horse
knit : brow bone community close family tightly fracture group
lace : drink poison drug punch coffee speech cyanide fentanyl
loafer : lazy idle bum useless couch work slacker idler
makeup : exam test class genetic chemical ethnic sex
model : car train role business math data airplane engine transmission brake tire truck gear sedan mechanic clutch
model : software computer laptop browser website database server wifi app keyboard economy economic market stock
model : investor earnings profit inflation recession bitcoin shareholder
outfit : military criminal small business band ship startup equip company corporate subsidiary firm corporation merger
outfit : conglomerate
pants : dog breath runner heat heavily tongue puppy fire
pattern : behavior weather sleep traffic
pocket : pool knife air money veto pita quarterback resistance playoff touchdown inning pitcher goalie referee league
pocket : basketball hockey billiards
purse : lip prize fight public string mouth winner seine
ring : phone bell boxing door alarm onion doorbell
runway : plane airport land jet takeoff pilot taxi cash
scarf : pizza food burger lunch joint sandwich dinner
seam : coal bowler gold ball weld rock mine cricket
shoe : horse brake blackjack horn box string molding drop
shorts : youtube film stock circuit animated pixar seller wire economy economic market investor earnings profit
shorts : inflation recession bitcoin shareholder
silk : road spider milk worm corn soy pie web
skirt : issue steak law rule question town bed lawyer judge jury lawsuit trial verdict attorney defendant testify
sleeve : record tattoo laptop gastric cup album cable trick
sock : wind punch jaw puppet eye money nose
stitch : lilo wound side doctor surgeon disney running laughter
stocking : shelf christmas stuffer pond fridge store pantry trout
style : writing management parenting swimming music learning architecture quarterback playoff touchdown inning pitcher
style : goalie referee league basketball hockey
suit : law file card civil spade trump lawyer judge jury lawsuit trial verdict attorney defendant testify
tailor : message speech approach plan advice diet content resume
tee : golf ball shot time hole driver box
thread : software computer laptop browser website database server wifi app keyboard forum
threads : forum app twitter screw cpu email meta reddit
tie : game score knot rope vote railroad cable quarterback playoff touchdown inning pitcher goalie referee league
tie : basketball hockey
trainers : personal dog horse gym coach pokemon animal hire
trend : market economic data economy stock investor earnings profit inflation recession bitcoin shareholder
trunks : tree elephant car oak luggage steamer palm attic
uniform : distribution temperature size color motion standard thickness density
veil : secrecy mist corporate darkness ignorance mystery fog threat
velvet : cake red underground revolution antler rope worm voice
vest : stock option power pension authority share right fully
wardrobe : narnia lion oak door ikea assemble witch wooden
wear : tear tire patience thin smile brake engine transmission truck gear sedan mechanic clutch
zip : code file line folder drive archive
