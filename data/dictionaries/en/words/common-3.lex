# Common English lemmas, frequency band 3 of 4. Model-labelled.
[noun]
abdomen accessory accomplishment accumulation accusation adapter adolescent advert affiliation aisle allegation allergy
allocation alphabet ambush amplifier analogy annex anomaly antenna anthology antibiotic ape aperture apex apocalypse
appendix apprenticeship aquarium arcade ark arse artery assertion asteroid atom attic attribute audition auditorium aura
autobiography autograph autopsy avalanche avatar awakening axle backbone backdrop badger bakery bale ballroom banquet
barbecue barge baseline bathtub baton bbq beacon bead beaver beep beetle benchmark berth beverage bikini bind? binge
biscuit blackberry blackout bladder blaze blink blizzard bloc blockade blockbuster blond blossom blueprint bluff blur
blush boast boiler booklet boon booster boulder boulevard bounty boutique bowel boxer brace bracelet brag? brawl breaker
breakout breakup brew brewery bribe brink brook brow buckle buffet bulb bum bumper bun bunk bunker burglary burner
bypass cache cafeteria café calculation calculator calf calorie camel cameo canary cancellation cane canoe canopy
capsule caption captive caravan cartel cartridge cascade caste casualty catalyst catastrophe caucus cavity cellar
cellphone chant charger checklist checkout cheque chew chimney choke? chop chord chromosome chronicle chuckle chunk
cigar circumstance clamp clap claw cleanup climax cloak clone coaster coastline cobra cockpit coil colon colt coma comb
comet commute compartment compass complement concession condo condom confederation connector conquest consortium
constituency consulate contingency continuation contraction contradiction convertible convoy coronation corpse corpus
cortex cosmos countdown courthouse courtroom courtyard cove covenant crab cracker cradle crank crate crater crawl creed
crescent crest crib cringe? crisp criterion crocodile crossover cruiser crunch crusade cub cue cuff cupboard curl
cushion cutter cyclone dagger dart debit deduction deed defect deficiency deity demise dent dependency depiction
deposition derivative designation destroyer detector dialect diaper dictatorship digest digit dilemma dime diner
dinosaur diocese diploma directive disadvantage disappearance disclaimer disguise dispatch disposable? disposition
dissertation diversion dolly dolphin donkey doorstep doorway dorm dosage dove downfall downside drip driveway dryer dub?
duct duel dummy dumpster dungeon dunk duplicate dwarf dwelling ebook eccentric? electorate elf emblem emission enclosure
encyclopedia endeavor endeavour endorsement endowment enhancement ensemble entirety erection eruption ethic evacuation
excavation excerpt exemption exodus expectancy expo falcon fart fax feather feeder felony fetch? fetish fetus feud fin
finch fingerprint firearm fireplace fixture flagship flank flap flare flashback flashlight flaw flick flirt flock flop
flyer folder footprint forefront formulation fortress fracture fragment fraternity freeway freezer frenzy fugitive
fundraiser funnel furnace fuse gadget gag gala gale gallon gamma garland garment garrison gasp gaze gazette genome genus
getaway ghetto gill giveaway glacier glitch glove gong gorilla gown gradient grail gram graveyard greeting grenade grin
groove guise gunshot haircut hallway halo hamburger hamlet handicap handler hangover hare harness hashtag hassle haunt
headset heap heartbeat heater heath hedge helm hemisphere herb herd hiatus highland hive hoax hog homecoming homepage
homestead honeymoon hose hue hulk hum hush? hustle hymn immortal? impairment implant implication impulse inbox inception
inconvenience indictment influx ingredient injunction inlet inscription insect installment interchange internship
interval invalid? iris jackpot jaguar jeep jewel jumper kangaroo kernel kettle keynote keystone kite kitten knob
knockout knot landslide lantern lapse laurel leash ledger leopard lever lick lighthouse limb limitation liner liter
litre lizard loaf locality locomotive loft login lookout lotus lump lure lyric magnet makeover maneuver manifesto mantle
mantra mart martyr mascot mash mast mattress maze meadow meltdown memoir memorandum menace mentality merge? mesh
metaphor meteor metre metropolis microphone microscope milestone militant millennium miniature misunderstanding mixer
modification mole molecule monarchy monastery mosaic mosquito motel moth motorway motto mound mug multitude mummy
municipality mural mushroom mustang mutant mutation mystic nationality newborn newsletter nightclub nipple nod notch
notebook noun nucleus nuisance nutrient oasis objection observatory obstacle occurrence octopus odyssey onset oracle
orchard ordeal ordinance organism orgasm outing overdose overhaul overlap overload overthrow oxide oyster packet pact
paddle pagan? pageant palette panda pandemic panther paperback parachute paradigm paradox parameter parasite parcel
parody parrot partition pathway pavement pavilion pawn paycheck payday payroll pear peck pedal peek peg penguin pentagon
perimeter persona pest phantom pigeon pilgrimage pillar pinch ping pinnacle pint piper piston pivot pixel placebo plank
planner plantation plateau platoon playlist plight plunge plural pod podium pointer poke polymer poppy portrayal posture
prairie prank precinct predator premiership primer proceeding procession prom prop prophecy prostate proxy psalm puck
puff pun punt pup purge pyramid python quad quake quarry quartet query queue quota quotation raft rag ransom rant rash
rationale rave razor realization reboot rebound recap recorder reel referral refinery refresh refrigerator registry
rehearsal remark rendition renovation replica repost residency restart restriction resurrection rethink? reversal revolt
rewrite rhino rhyme rib rift rinse rite riverside roadside roar robe rodeo rooftop router rover rug runaway sabbath
saddle safari safeguard salute scalp scanner scar scarf scoop scooter screenplay screenshot scrub sect sedan seizure
selfie semiconductor seminar seminary sermon serpent sewer shipment shootout shove shovel showdown shrine shrink shuffle
shutdown shutter sidewalk similarity simulator sip siren sitcom skate skyline slab slash sleeper slit slogan smack smear
snail snatch soak sock socket sparrow spear spec specification specimen spectacle spoiler sponge spree spur squadron
squat squirrel stab stain staircase stalk? standpoint staple stash statistic steer? sticker stink? stint stitch stool
storey storyline stove strait strand stray stripe stroll stud stump subcommittee subdivision subordinate subset subsidy
substrate suitcase supermarket surname suv swat? sway? sweater swell swipe symphony symposium symptom synagogue
syndicate taco tactic takeover tally tango tariff tavern tease teaser telegram telescope template textbook theorem thigh
thrill throttle thyroid tile tilt timer tit titan torch tow tracker tract tractor trait trajectory transcript
transmitter transplant tray tread trench tribune troll troop truce trumpet tsunami tuck tug turbine turbo turnout
turnover twitch typhoon tyre ufo underworld unicorn uprising username vacancy vaccination vale valuation vanguard
variant vase vat veil vein verb verge vest veto vibration viewpoint vine vineyard viola violin vip vista volcano vortex
voucher vow waiver wand wander? warp warranty waterfall waterfront watershed watt wavelength weave webcam wedge whisper
wicket wig wiki wink womb workload worm yen yuan
[noun mass]
abolition absorption academia acceleration accessibility accreditation acne activism admiration adrenaline adulthood
aerospace aesthetics affinity agony alcoholism algebra allegiance alloy almond aluminium ammo amnesty amusement
analytics anarchy ancestry anthropology anticipation apartheid apparel arbitration archaeology armour arrogance
arthritis asbestos asphalt asthma astronomy atheism attire authenticity authorization avocado avoidance backlash baggage
bamboo bandwidth banter baptism barley basil bedtime betrayal bingo biodiversity birch bitterness blackmail bleach
blindness bluetooth bondage booze boredom bourbon brandy bravery breadth brightness broadband broccoli brunch brutality
buddhism bureaucracy burgundy cabbage caffeine calculus caliber captivity caramel cardboard cardio carrot cedar cereal
chalk characterization charcoal chemotherapy chestnut chili cholesterol choreography cider cinnamon citrus clarification
cocoa cola collateral cologne combustion communion compatibility competence competitiveness comprehension conception
concussion condemnation confidentiality confinement confrontation congestion connectivity consolation consolidation
containment contamination contempt contention continuity convergence cork corrosion crimson cruelty crust crypto
cultivation damp? daytime decency deception decor defiance degradation dementia demolition denim dependence deportation
deprivation desperation detachment devotion dew diarrhea differentiation diligence diplomacy disagreement discomfort
discord disgrace disgust dismissal displacement disregard disrespect disruption dissent dissolution distortion
disturbance divinity domination dominion drainage dread durability dusk dynamite dysfunction ecology ecstasy efficacy
eligibility embarrassment emergence empathy empowerment encryption endurance enlightenment enrichment entitlement
entrepreneurship epilepsy equilibrium erosion espionage estimation ethanol ethnicity exclusion exhaustion expenditure
experimentation expiration extinction fabrication fairness fallout famine fascination fascism fauna feasibility fibre
fidelity finnish fir flair flavour flint flora flux foil folklore forestry fragrance friction fulfillment functionality
fungus funk fuss gardening generosity geology gin glamour glee glitter globalization gloss glucose gluten goodwill gore
graffiti grape gravel gravy grease greatness greed gunfire gymnastics halftime handwriting hardship hash havoc hepatitis
hesitation holiness homage homosexuality horsepower hostility humiliation humility hypocrisy icing ignition imbalance
imitation immersion impeachment inauguration incidence induction inflammation influenza infringement initiation insanity
insecurity instability insulation intellect intercourse interrogation intimacy intolerance intuition irrigation jade
jealousy jelly jeopardy jewellery judaism karate ketchup latitude lava legitimacy lettuce leukemia liaison liberalism
limestone lineage linen lingerie lipstick liquidity lithium litter lobster lockdown loneliness longevity loot lore
lotion lumber lust magnesium malaria malware mandarin mango manpower marrow mastery maternity maths mayhem mayo
mediation metabolism meth methane midfield mileage misconduct mist misuse mitigation moderation mold moonlight morale
mortar mould multimedia musk mustard mythology nausea negativity negligence negotiation neon neuroscience neutrality
nicotine nitrogen nobility nostalgia notation novelty obedience obstruction odor opium optimism optimization outreach
paralysis parenthood parole pastry pathology patriotism patronage peach penetration perfume persecution persistence
petrol physiology pineapple piracy plaque plaster plum plumbing pneumonia pollen polo poo poop popcorn porcelain
pornography postage potassium pottery poultry precedent precipitation preschool prestige prevalence procurement
profitability prohibition proliferation prominence pronunciation propulsion prose prostitution psychiatry puberty
pudding pulp purity quarantine quartz raspberry readiness realism reconciliation reconnaissance recycling regeneration
reggae regression relaxation relevance relocation remembrance remorse repetition repression resemblance resentment
residue resilience resin resonance restraint retaliation righteousness rosemary rot rum runoff rust rye sabotage salsa
sandstone sanitation sanity sap sarcasm satire scarlet scenery schizophrenia scotch scripture scrutiny scum seafood
secrecy segregation seriousness serum sesame severity sewage sexism shale shampoo simplicity slang sociology softball
sorrow soy spaghetti spinach spirituality sponsorship starvation stature stealth stereo stew stigma stimulation
storytelling strawberry stuffing stupidity superiority supper suppression supremacy surfing sushi suspense
sustainability sweetness symbolism symmetry syntax syrup tar teamwork techno tempo temptation tequila termination
terminology testosterone textile thickness thirst tinder titanium torque toxicity traction transcription trivia
tuberculosis tuna turbulence turf turmoil tyranny ultrasound unrest urgency utilization validation validity vanity vapor
variance vegetation velvet vengeance venom ventilation verification vinegar virginity visibility volatility vomit
vulnerability wallpaper walnut wartime wellbeing wellness whiskey whisky woodland wrath yarn yeast yogurt zinc
[noun human]
accountant acquaintance addict aide ancestor announcer apostle applicant apprentice assassin astronaut atheist attacker
attendant auditor aussie bartender beginner believer bidder billionaire bloke bowler boxer brat brewer brit broadcaster
butcher caller caretaker cashier catcher challenger chap chemist colombian columnist commentator commuter comrade
constituent consul contender contestant contributor convict corporal councillor counterpart countess courier coward
curator cyclist dane delegate destroyer dictator diner diplomat distributor drummer duchess dumbass dwarf educator
empress entertainer enthusiast envoy examiner extremist fella fiancé filipino filmmaker finalist fisherman foe follower
footballer foreigner foreman fucker gamer gangster gardener geek goalie godfather grad granddaughter granny groom
guitarist hacker handler hawaiian heavyweight heroine hitter hooker illustrator inmate insider insurer intern
interpreter interviewer inventor jamaican jockey joker kenyan lecturer leftist lender librarian listener madam magician
magistrate mermaid messiah migrant millionaire miner mister monarch mormon moron motherfucker mummy nanny neighbour nerd
novelist nun offender organizer orphan outlaw outsider participant patriot patron peasant pedestrian philosopher pianist
plaintiff playboy policeman practitioner preacher presenter prick programmer promoter prostitute protagonist protector
psychiatrist psycho rabbi racer rapist regent regulator retailer reverend reviewer sailor salesman savior scorer
shareholder sibling sis skipper slut sniper solicitor songwriter sophomore spectator spokesperson stalker statesman
steward stripper subscriber sucker sultan sweetheart sweetie swimmer tailor technician teller temp tenant thug trader
traitor translator traveler traveller trustee tutor usher valentine vegetarian viewer viking waiter waitress warden
weaver winger wrestler yankee
[noun pl]
algae belongings braces brethren clergy condolences cosmetics credentials dice groceries kin offspring outskirts panties
pence rapids riches scissors sunglasses trousers whereabouts
[noun invariable]
barracks chassis crossroads dice elk moose offspring pike samurai spacecraft swine trout tuna
[adj]
abdominal abnormal abundant acclaimed accustomed adaptive addictive adjustable admirable adolescent adventurous
affirmative airborne akin alarming almighty alpine ambient ambiguous ample amused amusing analog analytical angular
antarctic appalling approximate apt aquatic arabian archaeological argentine armenian arrogant articulate astonishing
astronomical auburn audible aussie authoritarian auxiliary avid backward bacterial badass ballistic bankrupt benign
bilateral bilingual biomedical bipolar bisexual bland blatant blond boiled botanical breathtaking bridal burgundy candid
captive cardiovascular careless catastrophic catchy celestial ceramic cerebral ceremonial chaotic charismatic cheeky
cheerful cheesy chic childish chilean chilly cinematic civilized classy cloudy clueless clumsy coherent colombian
colourful comfy communal comparative compassionate complementary compulsory computational conceptual concise concurrent
conditional contagious contingent contradictory convertible cosmetic courageous covert cozy crappy credible crimson
cringe crisp crooked cubic culinary cumulative cunning curly cursed customary cynical daft damp daring defective
delightful delusional deluxe derivative descriptive deserted despicable detrimental diabetic dietary digestive dim dire
disastrous disciplinary discrete discriminatory disgusted dishonest disposable disrespectful disruptive doctoral
dominican doubtful downward drastic dreadful drunken dubious dummy durable dusty earnest eccentric economical edible
elastic electromagnetic elusive eminent empirical energetic erect erotic ethiopian evangelical eventual everlasting
exhausting existential exquisite extinct factual famed fashionable faulty favourable fearful fearless feasible fertile
festive fiery filipino finite finnish flawed flawless floral fluent fluffy focal forensic formidable forthcoming
fraudulent freelance frightened frightening frontal fugitive funky furry fuzzy galactic geometric georgian gigantic
glamorous goofy gothic gracious gradual graphical gravitational greasy greedy grilled grim groundbreaking grumpy
handmade hateful hawaiian hazardous heartbreaking heavenly helpless hereditary hideous homophobic homosexual honorary
honourable hopeless horrific hourly humane humid humorous hydraulic hyper hypothetical hysterical icy ideological idle
imaginative immature imminent immoral immortal impatient impending imperative imperfect implicit improper inaccurate
inactive inaugural incapable incompatible incompetent inconvenient incumbent indicative ineffective inefficient
inexpensive inexperienced infamous inflammatory informative infrared innate insecure insensitive insignificant
inspirational instructional insufficient intentional intimidating intricate intriguing intrinsic introductory intuitive
invalid invaluable invasive investigative irrational irregular irresistible irresponsible irritating jamaican jolly
juicy kenyan knowledgeable kurdish laden lateral lawful lax lebanese lifelong lightweight linguistic literal longtime
lucrative lunar lush luxurious majestic malicious managerial manifest manly marginal marital marvelous marxist masculine
maternal meaningless medicinal mediocre metabolic militant milky mindful miniature ministerial modular moist monumental
moody mormon moroccan muddy multinational muscular mutant mute mystic mystical naive nasal nautical needless needy
neighbouring neural neurological newborn nightly noisy nominal nordic northeastern nostalgic noteworthy noticeable null
numb numerical nutritional obese obscene obsolete occupational offline oppressive orbital oriental outdated outgoing
outrageous outward overdue overrated overweight pagan paramount paranoid paranormal parental pastoral payable peculiar
pedestrian pediatric perennial periodic peripheral perpetual phantom phenomenal photographic physiological picturesque
pivotal planetary plausible playful plural poetic poisonous potent powerless pragmatic predictable premature prevalent
preventive priceless procedural prolific proportional proprietary prosperous provisional pulmonary qualitative
quantitative queer questionable quirky rad radiant radioactive rainy rampant rash reactive recognizable rectangular
redundant reflective relentless reminiscent repetitive residual resilient respectable respectful responsive restless
restrictive retro rewarding rigid rigorous ripe roasted robotic romanian rotary rugged runaway rusty ruthless salty sane
sarcastic satisfactory savvy scandinavian scarce scarlet scenic scholarly seismic sensational sensory sentimental
serbian sexist shady shaky shameful simultaneous singular sinister skeptical slack sleepy slender slick slippery sloppy
sneaky snowy societal solitary somali soothing southeastern southwestern sparkling spatial speculative speedy splendid
spontaneous spooky staggering stainless statewide stationary statutory stellar stormy stout stranded stray striped
stubborn stylish sublime subordinate suicidal superficial surreal susceptible sweaty swollen synonymous systemic taboo
tame tangible tangled tedious temporal tempting tentative terrestrial tertiary theatrical theological thirsty thrilling
tibetan tidal tidy timeless tolerant topical transitional trendy trivial trustworthy turbulent unanimous unarmed
unauthorized unavailable unbearable unchanged unconditional unconstitutional undefeated underage undercover underrated
understandable uneasy uneven unfamiliar unfinished unfit unforgettable unhealthy unidentified unlawful unlucky unmarried
unnamed unnatural unofficial unpaid unpopular unpredictable unreal unrealistic unreasonable unreliable unsafe unseen
unstoppable unsuccessful unsure unused unwanted unwilling upbeat upfront upright upward usable utmost vain vascular
vegetarian versatile veterinary vibrant victorious vigorous vile vivid vocational volatile volcanic vulgar wary
waterproof weary wholesome windy witty worthwhile youthful yummy
[adv]
abruptly adequately aggressively aloud amazingly anyhow appropriately artificially ashore backstage backward beforehand
brightly brilliantly brutally calmly casually comfortably commercially comparatively consciously conveniently culturally
dangerously dearly digitally distinctly downhill downstairs downstream downward drastically duly eagerly endlessly
environmentally evenly evidently exceptionally expressly falsely famously federally finely firstly freshly fundamentally
genetically gladly hereby horribly hourly hugely ideally immensely incorrectly indefinitely indirectly indoors
infinitely inherently intensely interestingly internally ironically jointly lastly loosely manually massively mistakenly
moderately morally mutually narrowly neatly negatively nightly oddly offline onstage onward onwards outdoors outward
overwhelmingly painfully patiently peacefully periodically politely preferably presently professionally profoundly
progressively proudly radically reluctantly remarkably remotely respectfully ridiculously rightly routinely
scientifically seldom sideways silently smoothly softly statistically strangely strategically swiftly systematically
theoretically tightly unanimously unexpectedly uniquely universally unusually upright upstream upward upwards urgently
vaguely vastly vertically violently visually voluntarily wildly willingly wisely wonderfully wrongly
[intj]
aha alas aww bam bingo bravo dammit dang darn duh ew gee goodnight hah jeez oi ooh oops ouch ow woah yum
[verb]
abide abolish accelerate accumulate accuse activate adhere administer adore advertise align alleviate ambush amend
analyse annex? annoy anticipate ape? apologise applaud appoint approximate? articulate aspire assemble assert assign
attach attain attribute audition autograph await badger? bankrupt? banter barbecue barge? beep behold beware bind binge
blackmail blaze bleach bleed blink blockade? blossom bluff blur blush boast booze? brace brag brawl brew bribe browse
brunch? buckle bum? bunk? butcher? bypass cane? canoe? caption cascade cater chalk chant cherish chew choke chop
chronicle chuckle cite clamp clap claw cleanse climax? cling cloak? clone coil coincide collaborate comb commemorate
commence commute complement compose comprehend comprise conceal concede condemn conform confuse congratulate conquer
consolidate contend converse convict cork? correspond crab? cradle crank crate? crave crawl crest? cringe criticize
crunch crusade cue cuff curl cushion damp? dart debit dedicate defect delegate dent depart deploy derive descend despise
deter devote dice? dictate differentiate digest dim diminish dine disable disadvantage disappoint disconnect discourage
discriminate disgrace disguise disgust dispatch dispose disregard disrespect disrupt dissent dissolve distract disturb
dread drip drown dub duel dunk duplicate dwarf? dwell dynamite? emphasize empower endeavor endeavour endorse enroll
equip erase erect evacuate excel expire fart fax feather? fetch feud fingerprint? flank flap flare flavour? flex flick
flirt flock flop flourish foil? forbid fracture fragment? fulfil funnel? fuse gag garner gasp gaze glitter gloss? govern
gravel? grease greet grin groom? groove? handicap? harden harness hassle? haunt heap hedge heed herd hog? honeymoon?
hose hum hush hustle idle? illustrate implant inconvenience induce indulge inherit initiate inspect integrate intercept
intern? interrupt intervene invade invent isolate kidnap knit knot lapse leash? lever? lick litter loot lumber? lump?
lure lust? maneuver manifest manipulate martyr? mash maximize menace? merge mesh? mimic mist misuse mitigate mold
motivate mould muddy? mug? multiply mushroom? mute navigate nod nominate notch notify numb? offend organise outlaw?
overdose overhaul overlap overload overlook oversee overthrow paddle parachute? parcel? parody? parrot? partition? pawn?
peck pedal peek peg? penetrate perceive perfume? persist photoshop pinch ping pivot plaster plateau? plead plunge poke
poop portray postpone posture? practise prank preach presume prevail prick prohibit pronounce prop prosecute prosper
provoke puff pulp? punt purge quake quarantine quarry? query queue ransom rant rave reap reboot rebound recap reckon
reconcile reconsider recreate redeem reel refrain refresh regain reinforce rejoice relieve remark render renew repay
replicate repost reproduce resemble reside restart rethink retrieve revise revive revolt rewrite rhyme rinse roam roar
rot rotate rust sabotage saddle safeguard salute salvage sap? scalp? scar scoop scrub sew shampoo shove shovel shrink
shuffle shutter? simplify sip skate slack? slash slit smack smear snatch soak sock? sorrow? spear specify speculate
sponge? spur squat squirrel? stab stabilize stain stalk staple starve stash steer stew stimulate stink stitch stoke
stray strive stroll stud? stump? suffice summon suppress suspend swat sway swell swipe tailor? tally tame tango? tar?
tease terminate thirst? thrill thrive throttle? tidy tighten tile? tilt torch? tow transmit transplant tread troll
trumpet? tuck tug tutor twitch uncover underestimate undermine undertake undo unfold uphold usher? utilize veil? verge?
veto violate vomit vow wallpaper? wander warp weaken weary? weave wed wedge whisper wink withstand worm? wrestle
