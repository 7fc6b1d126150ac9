# Common English lemmas, frequency band 2 of 4. Model-labelled.
[noun]
abbey abstract? accent acoustic? acquisition acre adaptation adjustment admission advertisement advocate aesthetic?
aftermath airline airplane algorithm alley allowance alpha altar altitude amp anchor ankle ant anthem antique apology
apparatus arc arch archive arrangement array arrow asset assignment assumption atlas atm attachment attraction auction
audit automobile axe axis backpack backyard badge bake? balcony balloon ballot banner bargain bark barn barrel barrier
basement bash basin basket batch battalion battlefield beam bean beard bee belly bend berry beta bibliography bicycle
billboard bin biography blade blank? blanket blend blessing blonde boil? bolt bomber boot booth bore borough bot bounce
boundary bout boycott bra bracket brake breach breakdown breakthrough breed breeze brigade brotherhood browser brush
bubble bucket bud buffer bug bullet bulletin bump bundle bunny burden burger burial burst bust butterfly buzz cab cabin
cafe cage canal candle cannon canon canyon capitalist capitol cardinal carnival carpet carriage cart cartoon casino
catalog catalogue cathedral cave ceiling cemetery census chapel characteristic charter cheek cheer chick chin choir
chorus chuck? cigarette circus citation clan clash classification classroom clause cleaner cliff climb clinic clip
closet clue cluster clutch coalition cock cocktail coffin coin coincidence collapse collar collision colony combine?
combo comeback commodity compilation compliment composite compound compromise conductor cone confession configuration
congregation conjunction consequence console construct container continent controller conversion convert? conviction
cookie cooler coordinate cord correction corridor costume cottage couch cough coup coupon cow crane creature creep
critique crop crow cruise crush cube cult curb curriculum curse curtain curve cylinder daisy dam dash deadline
declaration decoration decrease decree deficit delegation delta demo demon demonstration den departure deposit depot
derby descent desktop destination diagnosis diagram dial diameter diary dictionary dig dimension dip directory disc
discharge dish disk dislike dispute distinction ditch dive divide dividend dj dock dodge doll dome donation dose dot
drain drawer drift drill drone drum dump duo duration dvd dynasty earthquake echo eclipse ecosystem editorial ego elbow
electron elephant elevation elevator embassy embrace encounter entity envelope enzyme epidemic equation escort essay
euro evaluation exam examination exhibit expectation expedition exploit explosion explosive export exterior extract
faction fade? fairy fare fascist feast feat federation fellowship fence ferry fig finale fist flame flip float flush
fold font forecast forehead forge fork fossil fountain fraction freeze fridge fringe frog frontier fry gamble garage
gateway gathering gauge gem generator genre gesture gif gig glance glen glimpse glow goat goose gps graph graphic? grasp
greenhouse grid grill grind grip grocery grove guild gut habit hack halt hammer handbook handful harbor harbour harvest
hatch haul haven hazard headache header headline heel helicopter helmet herald hierarchy highlight hike hint hobby
holder holocaust homeland hometown hood horizon hormone horn hub hug hull hurricane hurry? hut hybrid hypothesis icon
idol illusion illustration import incentive indication indicator injection inn inning inquiry insert inspection
installation instinct instrument insult intake interface intersection interstate intervention intro invasion invention
invitation ion isle jar jaw judiciary junction jungle keeper keyboard kidney kitty ladder lamp landmark lap laptop laser
lawn lawsuit layout leaf leak lean? leap lease lecture legion legislature lens levy licence lid lighter lineup lion lip
lobby locker lodge logo lottery lounge lung mafia mainstream maker mandate manor mansion manuscript marathon margin
marina marker marketplace marsh marshal massacre massage masterpiece mat matrix measurement mechanism median melody
melt? membrane meme memo menu merger meter methodology metro mic microwave militia mindset mineral miracle missile
mixture mob module monkey monopoly monument mortal mosque motive motorcycle myth nail nap necessity necklace needle
neighbourhood nerve nest neutral? niche nickname nightmare noble node nomination norm notification notion nursery nut
oath obligation observation obsession occupation offset opener orbit orchestra organ ounce outbreak outfit outlet
outline outlook oval oven overview owl pad palm parade paragraph parallel pardon parish particle passage passport
password pat patch patent patrol pause pearl peel pencil peninsula penis penny pension permit pharmacy phenomenon
photograph pic pickup picnic pier pig pile pill pillow pin pipe pipeline pistol pit pitcher placement plague playground
playoff plaza plea pledge plug podcast poem pole pond pony porch portable? portal portfolio portrait pose poster pour?
prediction preference premiere premise prescription presidency preview printer probability probe processor profession
progression projection promo prompt proportion proposition prospect prototype provision psychic pub pulse pump pupil
puppet puppy purse pussy puzzle qualification quantity quest quiz rabbit rack radius raid rainbow ram ramp ranch ranking
rat raven reactor realm rebellion rebuild? receipt receiver reception receptor recipe recommendation reed reef ref
referendum refund refusal regiment reign reject? relay remainder remake remedy reminder remix renaissance rental repeal
replay requirement reservation reservoir reset resignation resume retreat reunion revelation revision revival
revolutionary ribbon ridge rifle rig rim riot rip ritual rivalry roast robot rod rogue roller roster rub ruby ruler
runner runway sack saga sage sail salon sandwich savage scam scan scare scenario scout scrap scratch scream screw scroll
segment semester sensation sensor sequel serial setup shaft shark shave shed shelf shine? shoe shortage shotgun shout
showcase shuttle siege sigh signature simulation sink skeleton sketch ski skip skirt skull slam slap slate sleeve slice
slip slope slot smartphone smash snack snake snap sneak sofa soundtrack spa span spare? spark specialty spectrum sphere
spider spike spill spine spiral splash spoon spotlight sprint squeeze stack stake stall stamp stance stare starter
startup stat statue statute stimulus sting stir strain strap streak stroke stunt submarine subscription subsidiary
substitute suburb subway suggestion suite supplement surge surplus surround? swallow swamp swan swap sweep swim sync
syndrome tab tablet tackle tap tattoo taxi tee telegraph tendency tent tenure terrace testament thesis threshold
thriller throne thrust thumb tick tier timeline tire toe token toll tomb tooth tornado toss touchdown towel township
trace trademark trainer transaction transformation treasury trek triangle tribe tribunal tribute trigger trillion
trilogy trim trinity trio trophy trunk tub tumor tune tunnel turtle tutorial tweet twist umbrella upgrade upload upside
urge url utility vaccine vacuum vagina valve variable variation vault vector vegetable vent venture venue verdict vessel
vet vibe vicinity villa vintage violation visa vitamin vocal? voyage wade? wagon waist wallet wardrobe warehouse warrant
whale wheelchair whip whistle wipe workforce workout workplace workshop wound wrap wreck wrist yacht yell yield zip zoo
zoom
[noun mass]
abortion abundance acceptance accommodation accordance accountability accuracy activation addiction admission? adoption
advancement advocacy affection aggression ai aluminum amber ambition ammunition anatomy animation anime appetite
applause appreciation arabic armor artillery artwork ash assassination assurance asylum athletics attendance attraction?
autism automation autonomy autumn availability aviation awe backing backup bacon bacteria bail bait ballet banana
bankruptcy bias biology bitcoin bliss bloom bowling boxing brass brick bronze bulk bullying calcium camping cannabis
canvas capability capitalism cargo caution cavalry cement censorship certainty certification champagne chaos charm
cheer? cherry chess chill christianity chrome cinema circulation citizenship civilization clarity clearance closure
cloth cocaine coconut cod coincidence? coke commentary communism compassion completion complexity compliance compression
concentration confirmation confusion conscience consciousness consensus consistency conspiracy consultation controversy
convenience conversion? coordination copper copyright coral corn correction? correlation correspondence counsel
counseling countryside courtesy creativity credibility cuisine curiosity curry custody cycling czech dairy danish dawn
daylight debris decay dedication delight denial deployment despair dessert destiny detection detention determination
diabetes diagnosis? diesel dignity dioxide dirt disability disappointment discipline disclosure disco discourse
discretion disposal distraction distress doctrine documentation dominance doom dough dressing drought duck dye easter
effectiveness electronics elimination emotion emphasis encouragement enjoyment enrollment enthusiasm envy equality
essence esteem eternity ethics examination? excellence excess excitement exhaust exile expectation? expense expertise
exploitation exploration extraction fabric farming fatigue feminism fertility fever fiber flavor flesh flexibility flour
flu fluid foam fog forgiveness freight frost frustration fundraising fur fury fusion gambling gameplay garbage garlic
gasoline gel genetics genocide geography geometry ginger glue goodness gospel gossip governance graduation grain grammar
granite gratitude gravity grief grip? guilt gum habitat hail halloween ham harassment harmony hatred hay heating hebrew
heroin hiking hindi homework homicide honesty hospitality humidity humor humour hunger hydrogen hygiene hype
identification ideology ignorance imagery imagination immunity imprisonment inability inclusion indie? inequality
infantry infinity inflation inheritance injustice ink innocence insight instruction insulin integration integrity intel
intensity interference interpretation invention? inventory invitation? irony isolation ivory ivy jam jewelry journalism
judgement judgment junk jurisdiction justification karma kindergarten kindness lace lamb laughter laundry lego leisure
lemon leverage liability liberation lightning likelihood lime liquor literacy litigation liver livestock logistics
loyalty luggage machinery madness magnitude mainland majesty manga manipulation mankind manufacture maple marble
marijuana mathematics maturity mechanics medication meditation merchandise mercury mercy merit migration mint misery
mobility moisture momentum morality mortality moss motivation mud nationalism navigation necessity? neglect nerve?
nickel nonsense noon northeast northwest norwegian nutrition oak obesity obligation? observation? occupation? offence
offense olive onion opera oppression ore orientation outrage oversight overtime oxygen packaging panic paperwork
paradise pasta paste patience peanut pearl? pee pepper perception perfection petroleum pie pine piss pity plasma
platinum poison poker pollution popularity pork portuguese potato powder precision preference? prejudice prep
preservation prevention prey privilege probability? probation productivity propaganda prosecution prosperity protocol
providence proximity publicity pumpkin punk pursuit quantity? racism radar radiation rage rainfall rap reception?
recession reconstruction recreation recruitment redemption reflection refuge rehab rehabilitation rejection reliability
reliance renewal reproduction resolve restoration retention revelation? revenge rhetoric rhythm robbery rope rotation
royalty rubber rubbish sadness sailing salad salvation sanctuary satisfaction sausage scandal scent scholarship scope
sculpture sensitivity sentiment separation sexuality shade shelter sickness significance silicon silk skating skiing
slaughter slavery soap socialism soda sodium solidarity soup southeast southwest sovereignty spam speculation spelling
sperm spice spit spite spray static steak strain? straw submission substance succession sunlight sunrise sunset sunshine
supervision surf surrender surveillance suspension suspicion sweat swedish sympathy synthesis tan taxation temper
tension terrain terror terrorism testimony texture thai thanksgiving theft theology thrust? thunder tide timber tin
toast tobacco tolerance tomato torture tourism trafficking tragedy transformation? transit transparency trauma treason
treasure trim? triumph tuition turkish twilight uncertainty underwear unemployment unity uranium urine usage utility?
vanilla variation? velocity verse vinyl violet virtue vocabulary vodka volleyball voltage warfare warmth wax weakness
weed welsh wheat width wifi wilderness willingness wireless? wit withdrawal wool wrestling yield? yoga
[noun human]
activist admin administrator admiral adviser advisor alcoholic ally amateur analyst archbishop archer architect athlete
aunt austrian babe bachelor baker banker barber baron bastard belgian blogger brazilian bride broker buddhist builder
bully businessman butler buyer cardinal carpenter champ chancellor cheat chef chick civilian cleaner clerk clown
colleague collector comedian companion competitor composer conductor congressman constable consultant contractor
controller coordinator correspondent counselor cowboy creator critic cuban cunt dame dancer darling dealer defendant
defender democrat dentist detective developer donor economist egyptian elder emperor employer entrepreneur explorer
fairy farmer feminist freak freshman gentleman goalkeeper goddess grandfather grandma grandmother grandpa grandson
guardian guru heir hindu historian holder hostage hungarian icon idol immigrant infant inspector instructor investigator
investor iranian iraqi jerk jew keeper knight lad landlord latino lesbian liar loser lover maid maiden maker mama
manufacturer mechanic mentor merchant messenger midfielder missionary mistress moderate mommy monk murderer musician
narrator nationalist nazi neighbor nephew niece nigerian ninja nominee norwegian observer opponent painter pakistani pal
palestinian papa pastor peer performer photographer physician pioneer pirate pitcher poet politician porter predecessor
prisoner prof prophet prosecutor protestant provider psychologist publisher punk pupil quarterback ranger rapper rebel
receiver recipient recruit referee refugee researcher rider rival rookie roommate ruler runner scholar scientist scout
seller sergeant servant shepherd sheriff shooter socialist specialist spokesman sponsor spouse spy stranger striker
successor superhero superintendent superstar supervisor supplier supporter surgeon survivor syrian taxpayer teammate
teenager therapist thief toddler tourist trainer treasurer ukrainian undergraduate vampire vegan vendor vet veteran
victor villain visitor volunteer voter warrior whore widow witch wizard zombie
[noun pl]
alumni bacteria basics cattle congrats earnings folk jeans odds premises proceeds shorts surroundings telecommunications
[noun invariable]
buffalo cod corps deer salmon sheep shrimp
[adj]
aboriginal absent abstract absurd abusive acceptable accessible accidental accountable acoustic acute addicted adequate
adjacent adorable adverse advisory aerial aesthetic affordable afghan aggregate alcoholic alike allergic alternate
amateur amazed amber ambitious animated annoyed anonymous antique anxious applicable arabic arbitrary architectural
arctic artificial artistic ashamed athletic atmospheric atomic austrian authentic automotive autonomous awake baked bald
baptist bare behavioral belgian beloved beneficial biblical binary bitter bizarre blank blessed blonde blunt bodily bold
bored brazilian bronze brutal buddhist bulgarian capitalist cardiac caribbean caring casual cautious cellular celtic
challenging characteristic charitable charming chill chronic circular civic civilian classical clever coastal cognitive
collaborative colonial colorful compact comparable compatible compelling competent composite compound confidential
confusing congressional conscious consecutive considerable constructive continental continuous contrary controversial
convenient conventional cooperative corrupt cosmic costly countless creepy crowded crude cruel cuban cyber czech danish
deadly deaf deceased decisive decorative definite definitive deliberate delicate delighted demanding demographic dense
dental depressed depressing desirable destined destructive devastating developmental diagnostic differential dimensional
diplomatic disappointing disgusting distant distinctive disturbing diverse divine divorced dominant dull eager
ecological editorial egyptian elaborate elderly electoral elegant embarrassed embarrassing encouraging endangered
endless enjoyable enormous entertaining enthusiastic eternal ethical evident evolutionary exceptional excessive exempt
exhausted exotic explicit explosive exterior fabulous facial faint faithful fascinating fascist fatal fatty favorable
feminine feminist fictional fierce filthy fiscal flexible fluid fond foolish forbidden foremost fortunate foul fragile
freaking freestyle freezing frequent fried frustrated frustrating functional furious generic generous gentle geographic
geographical geological gifted glorious goddamn governmental graphic hairy handsome handy hardcore hardy harmful
harmless harsh haunted heroic hilarious hindu hispanic hollow homeless homemade honorable hopeful horizontal horny
hostile humanitarian humble hungarian hybrid iconic identical ignorant imaginary immense immune imperial inadequate
inappropriate inclusive incoming incomplete inconsistent incorrect indie indigenous indirect indonesian indoor
inevitable infectious inferior infinite influential informal inherent inland innovative inspiring institutional
instrumental intact integral intensive interactive interim intermediate intimate invisible iranian iraqi ironic
irrelevant ivory jealous judicial juvenile keen lame lasting latino lazy legendary legit legitimate lengthy lesbian
lesser lethal liable linear lively logical lone lonely loyal magical magnetic magnificent mainstream malaysian mandatory
maritime martial mathematical mature meaningful medieval mediterranean mega memorable mere merry messy metallic metric
metropolitan mighty mild mineral minimal miserable misleading mistaken mock moderate modest molecular monetary mortal
municipal mutual mysterious nasty nationalist nationwide naughty naval nazi neat neighboring neutral nigerian noble
nonprofit northeast northwest northwestern norwegian notable notorious nude obscure obsessed occasional offended
offshore operational operative optical optimal optimistic optional oral organizational orthodox outdoor outer outright
oval overnight overwhelming pakistani pale palestinian parallel parliamentary partial partisan passionate passive
pathetic patriotic peaceful pending persian persistent petty pharmaceutical philosophical pleasant pointless polar
polite portable portuguese postal precise preliminary prestigious primitive probable problematic productive profitable
profound promising promotional prompt prone prospective protective protestant provincial psychiatric psychic
psychological quantum quarterly rational realistic reckless recreational refreshing regulatory relaxed relaxing
reluctant renewable renowned reproductive resistant respective respiratory revolutionary righteous risky ritual rival
robust rocky rogue rotten rounded rude sacred sage sandy satisfied satisfying savage seasonal secular selective selfish
sensible serial shallow sheer shiny shitty shocked shocking shy sincere skilled skinny slight slim sober socialist sonic
sophisticated sore sour southeast southwest sovereign spare spectacular spicy spinal spoiled spotted stark static
statistical steep sterling stern sticky stiff straightforward stressed stressful strict structural stunning subjective
subtle suburban successive sunny superb supernatural supportive surgical surprising suspicious sustainable swedish swift
swiss symbolic sympathetic synthetic syrian systematic tactical tan tasty technological teenage tender tense terrific
terrified terrifying territorial thai thankful themed theoretical therapeutic thermal thorough thoughtful thrilled
timely token torn touching toxic tragic transgender transparent traumatic tremendous tribal tricky tropical turkish
twisted ukrainian ultra unacceptable unaware unbelievable uncertain unclear uncomfortable uncommon unconscious
underlying underwater underway unemployed unexpected unfair unfortunate unhappy unlimited unnecessary unpleasant
unprecedented unrelated unstable upstairs urgent useless utter vacant vague variable vegan verbal vertical veteran
viable vicious victorian vietnamese vintage violet viral vocal void voluntary vulnerable wealthy wee welsh wholesale
wicked widespread wireless worn worthless yearly
[adv]
aboard accidentally accordingly accurately actively additionally afterward alike allegedly alternatively altogether
annually anytime anyways arguably awhile backwards beautifully briefly broadly collectively consequently considerably
consistently continually continuously correctly critically deliberately desperately differently dramatically
economically efficiently emotionally exclusively explicitly extensively farther financially firmly formally formerly
fortunately forwards frankly freely furthermore gently genuinely globally gradually halfway happily historically
illegally importantly independently individually inevitably inland instantly intentionally internationally kindly
legally lightly likewise locally loudly luckily meantime mentally mighty? moreover namely nationally nationwide
nevertheless nicely nonetheless notably nowadays offshore openly outright overhead overly overnight overtime partially
permanently politically poorly positively practically precisely predominantly presumably privately promptly publicly
purely quietly randomly readily reasonably repeatedly reportedly sadly safely secondly secretly seemingly separately
severely sexually sharply simultaneously sincerely socially solely someday sometime specially steadily strictly
subsequently substantially sufficiently supposedly surprisingly technically temporarily terribly thankfully thereafter
thereby thoroughly traditionally underneath underwater undoubtedly upstairs utterly virtually whatsoever wholly yearly
[intj]
ahh amen aye blah boo cheers congrats er farewell goddamn gosh heck hmm huh nope omg ugh uh um whoa yahoo yay yea yup
[verb]
abandon absorb accommodate accompany accomplish accord acknowledge acquire adapt adjust admire adopt advise advocate
affiliate ally? alter alternate analyze anchor announce apologize approve arc? arch archive arise armor? arrange assess
assure attract auction audit awake awe? axe? backpack? bail bait? bake balloon? bare? bargain bark barrel? bash beam beg
behave bend bias? blank? blanket? blend bless bloom blunt? boil bolt boot? bore borrow bounce boycott bracket? brake
breach breathe breed breeze? brick? broker? bronze? brush bubble bud? buffer bug? bulk? bully bump bundle burden? burst
bury bust buzz cage? calculate cancel carpet? cart? catalog catalogue caution? cave? cease cement charm charter cheat
cheer chill chuck clarify clash climb clip clown? cluster clutch coin? collapse collar? combine communicate compensate
complain compliment comply compound? compromise concentrate conclude confess confront consist console constitute
construct consult consume convert convey convince cooperate coordinate cope corrupt couch? cough crane? creep critique
crop? crow cruise crush cube? curb curse curve? dam? dash dawn? decay declare decrease decree delete deliberate? delight
demo? demonstrate depend deposit despair detect dial differ dig dip disagree disappear discharge discipline disclose
dish? dislike dismiss dispute distinguish distress distribute ditch dive divide dock dodge dominate donate doom dot
drain drift drill drone drum duck dull? dump dye echo eclipse educate elaborate elbow? elect eliminate embrace emerge
employ encounter endure enforce enhance entertain envy escort esteem? evaluate evolve examine exceed exclude execute
exempt exhaust exhibit exile explode exploit export expose extract facilitate fade faint fatigue? feast fence? ferry
flame? flavor? flee flesh? flip float flush foam fog? fold forecast forge forgive fork? foul freeze frequent? fringe?
frost? fry fulfill fur? gamble gather gauge gel? generate gesture glance glimpse glow glue gossip graph? grasp grill
grind grip gum? gut? hack hail halt hammer harbor? harbour? harvest hatch haul hazard? heal heel? herald? hesitate
highlight hike hint hood? horn? hug humble? humor? hunger hurry hype implement imply import impose impress incorporate
inform ink? insert insist inspire install insult intend interact interface? interfere interpret intimate? involve jam
jerk junk? justify kindle knight? lace? lap? leaf? leak lean leap lease lecture lend leverage levy licence lobby locate
lodge? lounge mandate manufacture marble? marshal? massacre massage mature melt mentor merit? microwave? minimize mint?
mob mock moderate modify monkey? mud? nail nap needle? neglect negotiate nest nickname obey obscure? observe occupy
offset oppose opt orbit organize outfit? outline outrage overcome owe pad? pale? palm? panic parade parallel? pardon
paste? pat patch? patent? patrol pause pee peel peer pencil? pension? pepper? permit persuade photograph picnic pierce
pig? pile pin pine? pioneer pipe pirate? piss pit? pity plague pledge plug poison pose possess pour powder? predict
prejudice? premiere? preserve preview prey privilege? probe proceed prompt propose proposition? prototype? publish
pulse? pump punish purse? pursue puzzle qualify quiz rack? rage raid ram? ramp? ranch? rap rat? react realise rebel
rebuild recognise recruit referee refund regulate reign reject relate relay remake remedy remix repeal replay reset
resign resist resolve restore restrict resume retain retire retreat rig riot rip rival? roast rope? rub sack sail
sandwich? satisfy savage? scam scan scare scent? scope? scout scrap scratch scream screw scroll segment? seize shade
shave shed shelter shepherd? shine shoe? shout showcase shuttle? sigh sink sketch ski skip skirt? slam slap slate?
slaughter slice slim? slip slope slot? smash snack snake? snap sneak soap? sober? sour? spam span spare spark spice
spike spill spiral spit spite? splash spoil sponsor spoon? spotlight? spray sprint spy squeeze stack stake? stall stamp
stare sting stir strain strap streak strengthen stroke submit subscribe substitute sue supplement surf surge surrender
surround sustain swallow swamp swap sweat sweep swim sync tab? tackle tan tap tattoo taxi? tee? temper? tender? tense?
tent? testify threaten thrust thumb? thunder tick tide? tire toast toe? tolerate torture toss towel? trace trademark?
transform translate treasure trek trigger trim triumph tune tunnel? tweet twist undergo unite unlock upgrade upload urge
utter vacuum? vary vault vent venture verify void? volunteer voyage? wade warn warrant wax weed weigh whip whistle wipe
withdraw woo wound wrap wreck yell yield zip zoom
