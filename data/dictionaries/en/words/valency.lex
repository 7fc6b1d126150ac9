# What English verbs take after them. A verb neither intr nor needs_obj is optionally transitive. Model-labelled.
[verb intr]
abide abstain account ache adhere agree amount apologise apologize appeal appear arise arrive aspire bark behave belong
beware bicker bleed bloom blossom blush boast brag burp camp care chat chirp chuckle cling coexist coincide collaborate
collapse collide come comment communicate commute compete complain comply conform congregate consist conspire converge
cooperate cope correspond cough crawl creep cringe cry daydream decay depart depend deteriorate die differ dine disagree
disappear disembark dispose dive diverge doze dream drift drizzle drool dwell dwindle eavesdrop elope embark emerge
emigrate ensue erupt evolve excel exist experiment expire faint fall falter fart feast fidget flinch flirt flourish flow
fluctuate fret frolic frown function gallop gasp gaze giggle glance glare gleam glide glisten glitter gloat glow go
gossip graduate grin groan grovel growl grumble hail happen hesitate hibernate hiccup hike hope hover howl immigrate
insist interact interfere intervene itch jog joke journey kneel last laugh lean lie limp linger listen live long look
loom lurk malfunction matter meddle meditate meow migrate mingle misbehave moan moo nap neigh nod object occur oink opt
originate overeat overreact oversleep participate pause pee peek peer perish persist pertain plead plummet poop pounce
pout pray prevail proceed procrastinate progress prosper prowl purr quack quarrel rain ramble react rebel recede recur
refer refrain rejoice rely remain remark reminisce reply reside resonate resort respond result retaliate retire retreat
revolt riot rise roar rot saunter scurry seem seep shimmer shiver shop shudder sigh sin sit skate ski skydive sleep
sleepwalk slither slouch smile smirk sneak sneeze snoop snooze snore snorkel snow snuggle soar sob sparkle specialise
specialize speculate sprawl sprint squint squirm stagger stammer stare stay stem step stink stoop stray strive stroll
struggle stumble stutter subscribe subside succeed succumb suffice sulk sunbathe surge sweat swerve swoop sympathize
talk tend testify thirst thrive throb thunder tingle tiptoe travel tremble trespass trickle triumph trudge tumble
twinkle vanish vary veer waddle wade wail wait wallow wander waver weep whimper whine wince wink wobble wonder wriggle
yawn yearn
[verb needs_obj]
abandon abduct abolish absorb accept accommodate accompany accomplish accuse achieve acknowledge acquaint acquire
activate add administer admire adopt adore adorn affect afford aggravate alienate alleviate allocate allow alter amass
amaze amend amplify amuse analyse analyze annihilate annoy anticipate appease appoint appraise appreciate arouse arrange
arrest ascertain assault assert assess assign assume assure astonish attach attain attract attribute augment authorise
authorize avenge avert avoid await award baffle ban banish baptize base befriend bestow betray bewilder blame bless
boost borrow boycott brandish bribe bring bury buy bypass captivate capture caress carry categorize cause certify
characterize chastise cherish cite clarify classify cleanse coax commemorate commend commit compel compile complete
complicate compress comprise conceal concoct condemn confirm confiscate confront confuse congratulate consider
constitute constrain consume contain contaminate contradict convey convict convince correct crave create cripple
criticize cultivate curate curb cure customize damage dampen debunk deceive decipher declare decode dedicate deduce
deduct deem defend define defuse defy delete deliver demean demolish denote denounce deny depict deplete deploy deport
depress deprive describe deserve designate despise destroy detain detect deter determine detest detonate devastate
devise devote devour diagnose dilute disable disarm discard discern disclose discontinue discourage discover discuss
disgust disinfect dislike dismantle dismiss dispatch dispel displace display displease disprove disqualify disregard
disrupt dissect distort distract distribute disturb divert divulge douse downplay earn educate elect elevate elicit
eliminate elude embarrass embed embellish embody emit emphasise emphasize employ empower emulate enable enact enchant
encircle enclose encompass encounter encourage encrypt endanger endorse endow enforce engrave engulf enhance enjoy
enlighten enrage enrich enslave ensure entice entitle entrust enumerate envision envy equate equip eradicate erase
escort establish evade evaluate evict evoke examine exceed excite exclude execute exert exhibit expect expel expose
express extinguish extort fabricate facilitate fascinate feature fetch finalize find fix flatter flaunt forbid foresee
formulate forsake fortify frighten frustrate fulfil fulfill furnish garner generate get give glorify grab grant greet
harass harm hate have heed heighten highlight hijack hinder hire hold horrify host hug humiliate hurl hypnotize identify
idolize ignore illuminate imitate immerse impair impede impersonate implement implicate implore imply impose imprison
incite include incorporate incur indicate indict induce infect inflict inform infuriate inhabit inherit inhibit initiate
inject injure insert inspect inspire install instill instruct insulate insult insure intercept interrogate intimidate
introduce invent invert invite involve irk irritate isolate issue jeopardize justify keep kidnap label lack lay legalize
lend let liberate lift like limit list loathe locate love magnify maintain make manipulate maul maximize mean memorize
mention mesmerize minimize misjudge mislead misplace mitigate mock modify monitor motivate murder nail name need neglect
nominate notify nourish nullify nurture oblige obliterate obstruct obtain occupy offend omit oppose optimize orchestrate
organize oust outdo outgrow outlive outnumber outperform outrun outsmart outweigh outwit overdo overhaul overlook
oversee overtake overthrow overturn overwhelm owe own pamper pat perceive persecute personalize persuade pester pinpoint
place populate portray possess postpone praise precede predict prefer prescribe preserve prevent prioritize proclaim
prohibit prolong promote propel protect provide provoke publicize publish punish purchase purify pursue put quench raise
ratify ravage reach rearrange reassure rebuke recall receive reclaim recognise recognize recommend recreate rectify
redeem redefine reduce refine refute regain regard regret regulate reinforce reject rekindle release relegate relieve
relish remind remove rename render renounce repair repay repeal repel replace replenish represent reprimand require
rescue resemble resent reshape respect restore restrain restrict resurrect retain retrieve revamp reveal revere revisit
revoke reward rob ruin sabotage sadden safeguard salvage sanitize satisfy savor scare scold seat secure seduce seek
seize select send set sever shock showcase shun signify simplify simulate slap smother smuggle snub solve soothe spank
specify spend sponsor spot squander stab startle stifle stimulate store strangle stun subdue sue suggest suit summarize
summon supplement supply support suppress surpass surprise surround suspend sustain symbolize tackle take tame tantalize
target televise tell tempt terrify terrorize thank threaten thrill thwart tolerate torment trample transcend trap
traumatize treat trick trigger trust unbutton uncover undercut underestimate undergo underline undermine undertake undo
unearth unleash unlock unplug untie unveil unwrap uphold uproot upset urge use utilize validate value vandalize verify
vex view violate waive want wear welcome wield withstand witness wrap wreck
[verb ditransitive]
allow appoint ask assign award bake bet book brew bring build buy call cause charge consider cook cost crown deal
declare deny do draw dub earn elect email envy feed fetch find fine fix forgive get give grab grant guarantee hand issue
kick knit label leave lend loan mail make name nickname offer order owe pass pay play pour prescribe promise quote read
refund refuse rent repay reserve save sell send serve set show sing slip spare take teach tell text throw toss win wish
write
[verb takes_inf]
ache afford agree aim appear apply arrange ask aspire attempt beg begin bother care cease choose claim come consent
conspire continue dare decide decline demand deserve die elect endeavor endeavour expect fail fight forget get go grow
happen hate have help hesitate hope hurry intend itch learn like live long look love manage mean need neglect offer opt
pay plan pledge plot prefer prepare pretend proceed promise prove refuse regret remember resolve rush scramble seek seem
stand start stop strive struggle swear tend threaten try use volunteer vote vow wait want wish work yearn
[verb takes_ger]
admit adore advise allow anticipate appreciate avoid ban bear begin cease celebrate come consider contemplate continue
delay deny detest discuss dislike dread encourage enjoy escape fancy finish forbid forget go hate help imagine include
involve justify keep like loathe love mean mention mind miss need permit postpone practice practise prefer prevent
propose quit recall recommend regret remember report resent resist resume risk skip stand start stop suggest tolerate
try
[verb takes_clause]
accept acknowledge add admit agree allege announce answer appear argue ask assert assume believe bet boast brag care
check claim complain conclude confess confirm consider decide declare demand demonstrate deny determine discover doubt
dream emphasize ensure estimate expect explain fear feel figure find forget gather guarantee guess hear hope imagine
imply indicate insist know learn maintain mean mention note notice observe pray predict prefer presume pretend promise
propose prove read realise realize recall reckon recognise recognize recommend regret remember reply report request
respond reveal say scream see seem sense shout show specify speculate state stress suggest suppose suspect swear tell
testify think trust understand verify vow warn whisper wish wonder worry write yell
[verb linking]
act appear arrive become come die end fall feel get go grow keep lie look play prove remain run seem sit smell sound
stand stay taste turn
[verb causative]
bid feel have hear help let make notice see watch
[verb resultative]
beat believe bore break call catch color colour consider cut declare deem drink drive dye eat find get have hold keep
kick knock leave lick like make paint prefer pronounce prove pull push render scare scrub serve set shoot slam squeeze
strike sweep think tie turn want wash wipe
