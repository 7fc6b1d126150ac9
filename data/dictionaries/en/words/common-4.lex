# Common English lemmas, frequency band 4 of 4. Model-labelled.
[noun]
abbreviation abduction accelerator ache acronym adjective adverb aeroplane alteration amenity appliance appraisal
artifact ascent atrocity bacterium ballad blender boob bookstore bouncer bouquet broom bruise bulldog burp byte camper
candidacy centimeter chore clank clubhouse complication consonant constraint continuum converter crackle crease croak
cuddle cupcake dab? dealership discard? disparity donut doodle doughnut drape dribble duet earring emirate enquiry
eviction eyebrow facade faq farmhouse fatality ferret festivity fiddle firework fishery flea flinch? fling? fluctuation
flutter? footstep fortnight franc frown fumble gallop gigabyte giggle glare glide gnaw? grimace groan growl grunt
guideline gulp handbag headphone hectare hexagon hiccup hinge hiss hitch hobble? honk hoop hoot hostel hound howl
huddle? hurdle husky incarnation inhibitor interception intrusion inverse itch jab jingle jog jolt jubilee kennel
keyword kilo kilogram kilometer kilometre ladle lagoon larva lash lasso lawnmower ledge lesion limp livelihood lunge
mammal manifestation megabyte millimeter moan moo moonbeam mop moustache mule mumble murmur mustache narcotic neuron
neutron nibble? nip? noodle nudge nugget nutshell obituary olympiad outset override padlock pancake patio peacock peep?
pendant perch? perk peso pesticide petal pew pickle pimp plough plow pluck? postcard pouch pounce? pout powerhouse
precaution precursor prism proclamation pronoun proton prowl? prune psyche purr quack questionnaire quiver rake ration
rattle rectangle redesign refill reflex relic rematch remnant repertoire repository reprint? rerun retake? retry? riddle
ripple roach romp? rotor rumble rupee rustle? saloon sanction sandal scowl scramble? scrape screech scribble scuttle?
seam shack shimmer? shiver shortcoming shred shriek shrug shudder sighting simmer? sizzle? skid skim? sled slouch? slump
slurp smirk snarl sneaker sneer sneeze sniff snip? snooze snore snort snowball snuggle? sob solvent spank? sparkle
splatter? sprain sprawl? sprinkle sprout squabble squeak squeal squint? squirm? squirt stagger? stair stammer stepchild
stereotype steroid stomp stoop? stride stronghold strut stumble stutter subtitle swerve? swirl swoop? syllable tangle?
tanker tart taunt tenor thrash? thump tickle timetable tingle tiptoe tonne torpedo torrent toxin tremble trickle?
trolley trot trough trudge? tumble tummy tumour turnaround turret tweak twinkle twirl uptake volt vowel waddle? wag?
wager wail weekday whack whimper? whine whirl whisk wiggle wince wobble wrench wriggle? wring? wrinkle yank yawn
yearbook yelp zap zigzag? zipper
[noun mass]
acoustics acrylic adolescence adultery aerobics affluence agility antiquity apathy arson aspiration astrology austerity
bedding beige bigotry biotechnology boldness botany bribery calligraphy camouflage catnip charisma chatter childbirth
chilli chlorine cleanliness clutter collusion complication? compost conservatism cowardice cucumber cutlery
deterioration disbelief dismay downtime drizzle drool elegance etiquette euphoria evasion expulsion fatherhood
fertilizer filth fleece foliage footwear foreclosure foresight forgery frosting gadgetry gluttony grit groundwater
hanukkah haze helium hemp hindsight hinduism homelessness hopelessness hypertension hysteria immortality incompetence
indigo infancy ingenuity insistence insomnia intrigue irritation karaoke khaki lather lavender laziness lemonade lilac
linguistics magenta malice malt mania maroon melancholy mindfulness mischief modesty motherhood mulch nightlife nylon
oblivion obscurity odour overkill ozone paranoia parity passover perjury perseverance pessimism philanthropy proficiency
punctuality radiance ramadan reinforcement relegation relish reluctance repayment ridicule rubble sapphire scaffolding
scorn seasoning sediment selfishness serenity shrapnel shyness sincerity sleet slime slumber smog snot solitude
spontaneity stamina stationery sulfur swagger teal tenderness tundra turquoise valor vandalism vapour varnish viability
vigor vitality voodoo wanderlust weaponry witchcraft yoghurt zeal zest zoology
[noun human]
abbot acrobat advertiser archaeologist astronomer attendee auntie aunty avenger babysitter ballerina bandit barista
bearer beggar beneficiary bestie biker biologist bodyguard boomer bouncer breeder bridesmaid burglar busker bystander
cadet cameraman camper caveman cellist chaplain chauffeur cheater cheerleader classmate clergyman coroner counsellor
cowgirl coworker creditor crewman crook daredevil descendant disciple diva diver dork dreamer drinker dweller eater
electrician englishman fiance fiancee fiancée firefighter fireman florist frenchman genie gladiator gnome goblin
godmother golfer gran grandchild grandparent grocer grower gymnast hairdresser hater headmaster heiress helper hermit
hiker hippie hipster homeowner hostess housekeeper housewife hubby hypocrite imposter influencer inhabitant intruder
invader islander janitor jeweler jogger juggler juror kidnapper landlady lass lawmaker layman learner legislator
leprechaun lifeguard lifesaver locksmith lodger londoner loner lumberjack lunatic mailman maniac mariner martian
mathematician medic midwife milkman moderator mogul momma newcomer nomad novice occupant ogre onlooker optimist
paramedic parisian pediatrician pensioner perpetrator peruvian pessimist pharaoh pharmacist physicist pilgrim playwright
plumber policewoman postman prodigy proponent protester protestor psychopath raider receptionist respondent retiree
robber schoolboy schoolgirl scot scoundrel screenwriter sculptor seeker settler shopper sidekick sinner skater skier
slob smoker smuggler snob soprano sorcerer sorceress spaniard stakeholder stepbrother stepdaughter stepfather stepmother
stepsister stepson stewardess streamer stuntman suitor surfer swede swordsman taxman teetotaler tenor texan theorist
thinker toymaker trainee trooper trucker tsar turk tycoon tyrant umpire underdog valet venezuelan veterinarian vicar
villager violinist vocalist wanderer warlock watchman weirdo werewolf widower wimp yogi youngster youtuber zealot
zookeeper
[noun pl]
antics binoculars boxers briefs dregs dungarees gallows goggles goodies hijinks knickers leftovers leggings munchies
nachos oats overalls pajamas pliers pyjamas shenanigans slacks suds suspenders sweatpants tights tongs tropics tweezers
undies valuables vermin
[noun invariable]
bison caribou carp catfish crayfish goldfish grouse haddock hovercraft jellyfish mackerel reindeer shellfish squid
starfish swordfish
[adj]
ablaze abrupt adamant adept adrift affectionate affluent afloat agile agreeable aimless airy ajar alaskan aloof
alphabetical amiable ancestral angelic antsy apocalyptic arduous argentinian arid artsy astute attentive audacious
autistic awry barefoot barren bashful bearded beefy beige benevolent bleak blissful bloated blurry boastful bogus
boisterous bolivian bonkers bony bossy bothersome bouncy boundless brainy brash breathless breezy brisk brittle bubbly
bulky bumpy burly bushy buttery carefree chatty cheery chewy childlike choppy chubby chunky clammy clingy clunky coarse
cocky cohesive colossal comical commonplace compliant conclusive considerate conspicuous contractual cordial corny cosy
courteous cowardly crafty cramped cranky creaky creamy crispy croatian crummy crunchy crusty cryptic cuddly dainty
dapper dazzling deceitful defiant dependable devious devoid devout diagonal diligent dingy discreet disloyal dismal
disobedient distraught dizzy docile dodgy dorky dormant dreamy dreary drowsy dutiful dysfunctional earthy ecstatic edgy
eerie effortless elated eloquent enigmatic envious erratic euphoric exemplary expressive extravagant exuberant fanciful
feeble feisty feral ferocious feverish fickle fictitious fishy fizzy flaky flashy flimsy flirty floppy foamy foggy
forgetful frail frantic freaky frigid frisky frivolous frosty frugal fruitful fruity fussy futile futuristic gaudy geeky
ghastly ghostly giddy gleeful gloomy glossy glum gooey graceful grassy gritty groggy groovy grotesque grouchy grubby
gruesome gullible gutsy haitian hapless harmonious hasty haughty hazy heartfelt heartless hearty hectic hefty hesitant
hilly hoarse horrendous hospitable husky hypocritical icelandic icky idiotic idyllic illegitimate illicit illiterate
illogical immaculate impartial impeccable impolite impractical impulsive inaudible indefinite indifferent indigo
inedible inept ingenious inquisitive insightful inverse invincible inward irate irritable itchy jaded jagged jittery
jovial joyful joyous jubilant jumbo jumpy khaki kinetic kinky kooky lanky laughable lavish lawless leafy leaky lenient
lifeless lilac limitless livid loopy lousy lovable lucid ludicrous lukewarm luminous lumpy lunatic luscious lyrical
magenta malignant maroon martian marvellous meager meaty meek mellow merciful merciless methodical meticulous migratory
mindless miraculous miscellaneous mischievous misguided misty moldy momentous mongolian monstrous morbid motherly
motionless mouldy mundane murky mushy musty mythical nameless nauseous negligent nerdy nifty nimble nocturnal nosy
nutritious nutty obedient obligatory oblivious obnoxious obsessive oily ominous opaque orderly ornate outspoken overcast
overjoyed painless parisian peachy penniless perilous perky persuasive peruvian pesky pessimistic petite philanthropic
picky pitiful placid plentiful plump plush poignant pointy pompous posh precarious preferable prehistoric preposterous
pretentious pricey prickly pristine proactive proficient prophetic provocative prudent psychotic puffy punctual puny
pushy quaint queasy ragged rancid ravenous rebellious receptive regal repulsive reputable resentful resourceful rickety
rosy rowdy rubbery runny rustic sassy satirical savory savoury scaly scandalous sceptical scrawny scruffy scrumptious
seamless secretive seductive seedy selfless senseless serene shabby shaggy shameless sheepish shrewd shrill sickly silky
sinful sizable skilful skillful sleazy sleek sleepless slimy sluggish sly smelly smoky smug snappy snobby snug soapy
sociable soggy solemn soluble solvent somber spacious sparkly sparse speechless spiky spiteful spoilt spongy sporadic
sporty spotless squeaky squishy stale starry stealthy steamy sterile stingy stinky stocky strenuous stringent stuffy
sturdy succulent sugary sulky sultry sunken symmetrical tacky talkative tangy tart tasteful tasteless teal tearful
tenacious tepid texan thorny thoughtless thrifty ticklish timid tipsy tireless tiresome tolerable toothless touchy
tranquil trashy treacherous triangular troublesome trusty truthful turquoise ubiquitous unafraid unbeatable uncanny
uncontrollable unconventional uncool undead undeniable undocumented unequal unethical unfaithful unfriendly unfunny
ungrateful unimaginable unimportant unjust unkind unnerving unnoticed unruly unsung unthinkable untidy untouched untrue
unwell unwise unworthy uptight valiant venezuelan vengeful venomous vigilant visionary vivacious voracious wacky
wasteful watchful watery wavy weepy whimsical whiny wiggly wimpy wintry wistful wobbly woeful wondrous wonky woolly
worldly wretched wrinkled wrinkly xenophobic yucky zany zealous zesty
[adv]
ably abnormally abstractly absurdly abundantly academically acceptably acoustically acutely adamantly administratively
admirably adorably adversely aesthetically afar affectionately affirmatively affordably agreeably agriculturally
aimlessly alarmingly aloft alphabetically alternately ambiguously amply amusingly analytically anew angrily annoyingly
anonymously anxiously appallingly aptly arbitrarily architecturally arrogantly artistically astonishingly astray
astronomically astutely athletically attentively attractively audibly authentically autonomously avidly awesomely
awfully awkwardly barefoot behaviorally biblically bigly bilaterally biologically bitterly bizarrely blankly blatantly
blindly blissfully bluntly boldly bravely breathlessly breathtakingly briskly busily candidly capably carelessly
catastrophically cautiously centrally ceremonially characteristically charitably charmingly cheaply cheerfully cheerily
chemically chiefly childishly chronically civilly classically cleanly cleverly clinically clumsily coarsely cognitively
coherently coldly collaboratively comically communally compactly comparably compassionately competently competitively
comprehensively compulsorily computationally conceptually concisely conclusively concretely concurrently conditionally
confidentially confidently confusingly congressionally consecutively conservatively conspicuously constitutionally
constructively contractually controversially conventionally coolly cooperatively cordially corruptly cosmetically
courageously courteously covertly crazily creatively credibly creepily criminally crisply crucially crudely cruelly
cryptically cumulatively cunningly curiously customarily cynically darkly decently decisively defensively defiantly
definitively delicately deliciously delightfully democratically demographically densely depressingly destructively
determinedly devastatingly developmentally devoutly diagonally differentially diligently dimensionally dimly
diplomatically disappointingly disastrously discreetly discretely disgustingly dishonestly dismally disrespectfully
distantly distinctively disturbingly divinely domestically dominantly doubly downwards dreadfully drunkenly dually
dutifully dynamically earnestly ecologically editorially educationally effortlessly elaborately electrically
electronically elegantly eloquently embarrassingly eminently empirically encouragingly energetically enormously
enthusiastically epically equivalently erratically eternally ethically ethnically evolutionarily excellently excessively
excitedly expensively experimentally explosively exquisitely externally extraordinarily extravagantly fabulously
factually faintly faithfully familiarly fantastically fashionably fatally favorably favourably fearfully fearlessly
feasibly feebly ferociously feverishly fiercely finitely fiscally flatly flawlessly flexibly fluently fluidly fondly
foolishly frantically fraudulently frighteningly frugally frustratingly functionally funnily furiously generically
generously geographically geologically geometrically gleefully gloriously gorgeously gracefully graciously grandly
graphically gratefully gravely gravitationally greedily grimly grossly grotesquely handily handsomely harmlessly
harmoniously harshly hastily headfirst healthily heartily helpfully helplessly heroically hesitantly hideously
hilariously honorably honourably hopelessly horizontally horrendously horrifically hotly humanely humanly humbly
humorously hungrily hydraulically hypothetically hysterically identically ideologically idly ignorantly illicitly illy
imaginatively immaculately imminently impartially impatiently impeccably imperfectly implicitly impossibly impressively
improperly impulsively inaccurately inadequately inappropriately incompletely inconsistently inconveniently
indifferently industrially inefficiently inexpensively infamously informally ingeniously innately innocently insanely
institutionally insufficiently integrally intellectually intelligently intensively interactively intimately intricately
intriguingly intrinsically intuitively inversely invisibly inward inwardly irrationally irregularly irresistibly
irresponsibly jealously joyfully joyously judicially keenly laterally laughably lavishly lawfully lazily legislatively
legitimately lethally liberally linearly linguistically logically lovingly loyally ludicrously luxuriously lyrically
madly magically magnetically magnificently majestically majorly maliciously manifestly marginally marvellously
marvelously materially mathematically maturely meaningfully mechanically medically medicinally meekly memorably
mercifully mercilessly merrily metabolically methodically meticulously mightily mildly mindlessly minimally miraculously
mischievously miserably misleadingly modestly monetarily monstrously monumentally morbidly mortally municipally
musically mysteriously naively natively needlessly negligently nervously neurologically neutrally nimbly nobly noisily
nominally nonstop nostalgically noticeably notoriously numerically nutritionally obediently objectively obnoxiously
obscenely obsessively offensively ominously operationally operatively optically optimally optimistically optionally
orally ordinarily organically outrageously outstandingly outwardly overboard painlessly passionately passively
pathetically peculiarly perennially perilously peripherally perpetually persistently persuasively phenomenally
philosophically physiologically pitifully plainly plausibly playfully pleasantly poetically poignantly pointlessly
popularly powerfully pragmatically precariously predictably prematurely prettily principally proactively procedurally
productively profitably prominently proportionally prospectively provisionally provocatively prudently psychically
psychologically publically punctually qualitatively quantitatively racially rashly rationally realistically recklessly
recreationally refreshingly regionally relentlessly reliably religiously repetitively respectably responsibly restlessly
richly righteously rigidly rigorously ritually robustly romantically roundly royally rudely ruthlessly sarcastically
satisfactorily satisfyingly savagely scarcely scarily seamlessly seasonally secondarily securely seductively selectively
selfishly selflessly sensibly sensitively serenely serially shakily shallowly shamefully shamelessly sheepishly
shockingly shrewdly shyly singly singularly skeptically skilfully skillfully slyly smartly smugly sneakily snugly
soberly solemnly solidly sonically sorely sorta sparsely spatially spectacularly speedily spiritually splendidly
spontaneously sporadically squarely stably staggeringly starkly statically stealthily steeply sternly stiffly
straightforwardly strenuously structurally stubbornly stunningly stupidly stylishly subjectively subtly successively
suitably superbly superficially supernaturally supremely surgically suspiciously sustainably sweetly symbolically
symmetrically sympathetically synthetically systemically tactically tastefully tearfully technologically temporally
tenaciously tenderly tentatively terminally terrifically terrifyingly theatrically theologically therapeutically
thermally thickly thinly thoughtfully thoughtlessly thrice timidly tirelessly topically tragically transparently
treacherously tremendously trivially truely truthfully unacceptably unbearably unbelievably uncannily uncomfortably
uncommonly unconditionally unconsciously unconstitutionally uncontrollably undeniably understandably uneasily unequally
unevenly unfairly unhappily uniformly unimaginably unjustly unlawfully unluckily unnaturally unnecessarily unofficially
unpleasantly unpredictably unrealistically unreasonably unsuccessfully unwillingly unwisely uphill uptown upwardly
usefully uselessly vainly valiantly validly variably variously verbally viciously vigorously visibly vitally vividly
vocally voraciously warily warmly weakly wearily weirdly welly wickedly wirelessly wistfully woefully yonder zealously
[intj]
adios ahoy aloha blimey ciao crikey eureka eww geez golly hallelujah hiya hooray howdy hurrah hurray meh oy phew psst
shh shoo voila wham whee whoops yikes yippee yuck
[verb]
abduct abort absolve abstain accustom ache acquaint acquit adjoin adjourn adorn affirm aggravate agitate alienate allege
allocate amass amaze amplify amuse animate annihilate appease appraise arouse ascend ascertain assimilate astonish
astound attest augment authorise authorize automate avenge avert awaken babysit baffle banish baptize bathe beckon
befall befriend beset bestow betray bewilder bicker blurt brainstorm brandish breastfeed brighten broaden broil bruise
budge burp camouflage capsize captivate caress carve categorize centralize certify characterize chastise chatter
circulate clank classify clench clutter coax coexist collide commend compel compile complicate compost compress compute
conceive concoct condense confide confine confiscate congregate conjure conserve conspire constrain contaminate
contemplate contradict convene converge correlate crackle crease? cripple criticise croak crumble crumple cuddle
cultivate curate customize dab dampen dangle darken dazzle debunk deceive decipher declutter decode decorate deduce
deduct deem deepen defer deflate deflect defrost defuse defy degrade dehydrate delve demean demolish denote denounce
depict deplete deport depress deprive designate detach detain deteriorate detest detonate detox devastate devise devour
diagnose dilute disarm disband discard discern discontinue disembark dishearten disinfect dismantle dismay disobey
dispel disperse displace displease disprove disqualify dissect dissipate distort diverge diversify divert divulge doodle
douse downplay doze drape? dribble drizzle drool dwindle eavesdrop eject elevate elicit elope elude embark embarrass
embed embellish embody emigrate emit emphasise emulate enact enchant encircle enclose encompass encrypt endanger endow
engrave engulf enlarge enlighten enlist enquire enrage enrich enslave ensue entice entitle entrust enumerate envision
equate eradicate erode erupt escalate evade evaporate evict evoke exaggerate excavate excite exert exhale expel
extinguish extort fabricate falter fascinate fasten ferret? fiddle? fidget finalize flatten flatter flaunt fleece?
flinch fling fluctuate flutter foresee foretell forgo formulate forsake fortify freshen fret frighten frolic frown
frustrate fumble furnish gallop generalize giggle glare gleam glide glisten gloat glorify gnaw gobble grapple graze
grieve grimace grit? groan grovel growl grumble grunt gulp guzzle harass heighten hibernate hiccup hijack hinder hinge?
hiss hitch hoard hobble honk hoot horrify hospitalize hound? hover howl huddle humiliate hurdle hurl hypnotize idolize
ignite illuminate imitate immerse immigrate impair impede impersonate implicate implore imprison improvise incite
incline incur indict infect infer infiltrate inflate inflict infringe infuriate inhabit inhale inhibit inject injure
innovate inquire instill instruct insulate insure intensify interrogate intimidate intrigue intrude invert irk irritate
itch jab jeopardize jest jiggle jingle jog jolt juggle jumble kennel? knead kneel ladle? lament lash lasso? lather
launder lavish? legalize lengthen lessen levitate liberate lighten limp linger livestream loathe loom loosen lunge lurk
magnify malfunction marinate materialize maul meddle mediate meditate mellow? memorize mend mesmerize migrate mingle
misbehave misjudge mislay mislead misplace misread misspell misunderstand moan mobilize modernize moisten moo mop mourn
mow mulch mumble munch murmur mutate mutter nag narrate nestle nibble nip nourish nudge nullify nurture oblige
obliterate obsess obstruct omit ooze oppress optimize orchestrate ordain orient originate oust outbid outdo outgrow
outlive outnumber outperform outrun outsell outshine outsmart outweigh outwit overdo overeat overflow overhear overheat
overpay overreact override overrun overshoot oversleep overspend overtake overthink overturn overwhelm overwrite
padlock? pamper paralyze paraphrase partake pave peep perch perish persecute personalize pertain pester pickle? pimp?
pinpoint plough? plow? pluck plummet plunder poach pollute ponder populate pounce pout precede prepay prescribe preside
prioritize proclaim procrastinate prolong proofread propel prowl prune publicize purify purr quack quarrel quench quiver
radiate rake ramble ratify ration rattle ravage rearrange reassure rebuke recast recede recharge recite reclaim
reconnect rectify recur recycle redefine redesign redirect redo redraw refill refine refute regenerate rehearse reheat
reinvent reiterate rekindle relegate relish relocate reminisce remodel rename renounce renovate reopen repel repent
replenish reprimand reprint reread rerun reschedule resell resent reshape resonate restrain restructure resurrect retake
retaliate retell retract retry retweet reunite revamp revere revisit revoke revolve rewind ridicule ripen ripple romp
rumble rustle sadden sanction sanitize saturate saunter savor savour scatter scavenge scoff scold scorch scorn scour
scowl scramble scrape screech scribble scurry scuttle seam? seduce seep sever sharpen shatter shear shimmer shiver
shoplift shorten shred shriek shrug shudder shun sicken sift signify simmer simulate situate sizzle skew skid skim
skydive slay sled? sleepwalk sling slink slither slouch slumber slump slurp smirk smite smother smuggle snarl sneer
sneeze sniff snip snoop snooze snore snort snowball? snub snuggle soar sob soften soothe sow spank sparkle spawn
specialise specialize splatter sprain sprawl sprinkle sprout squabble squander squeak squeal squint squirm squirt
stagger stammer standardize startle stereotype? stifle stockpile stomp stoop strangle strew stride strut stumble stun
stutter subdue submerge subside subtract succumb suffocate sulk summarize supervise surmise surpass swagger sweeten
swerve swirl swoop symbolize sympathize synchronize tangle tantalize taunt televise tempt terrify terrorize thaw thicken
thrash throb thump thwart tickle tingle tinker tiptoe? toil topple torment torpedo? trample transcend traumatize
traverse tremble trespass trickle trot trudge tumble tweak twerk twinkle twirl unblock unbutton undercut underlie
underline underpay undress unearth unfollow unfreeze unfriend unhook unify unlearn unleash unload unpack unplug unravel
unroll unscrew unsettle untie unveil unwind unwrap unzip upend uplift uproot vacate validate vandalize vanish vape
vaporize varnish veer ventilate vex vibrate visualize vouch waddle wag wager wail waive wallow waver weep weld whack
whimper whine whirl whisk whiten widen wield wiggle wilt wince wither withhold wobble worsen wrench? wriggle wring
wrinkle? yank yawn yearn yelp yodel zap zigzag zipper?
