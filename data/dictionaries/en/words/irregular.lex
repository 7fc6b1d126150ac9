# Irregular English forms: plural; past,participle. A slash joins variants. Model-labelled.
[noun]
analysis:analyses antenna:antennas/antennae appendix:appendices/appendixes axis:axes bacterium:bacteria basis:bases
bookshelf:bookshelves businessman:businessmen cactus:cacti/cactuses calf:calves cameraman:cameramen cargo:cargoes/cargos
caveman:cavemen chairman:chairmen child:children clergyman:clergymen congressman:congressmen corpus:corpora
crewman:crewmen crisis:crises criterion:criteria curriculum:curricula/curriculums czech:czechs diagnosis:diagnoses
die:dice dingo:dingoes/dingos domino:dominoes/dominos dwarf:dwarves/dwarfs echo:echoes elf:elves emphasis:emphases
englishman:englishmen fireman:firemen fisherman:fishermen flamingo:flamingos/flamingoes foot:feet foreman:foremen
formula:formulas/formulae frenchman:frenchmen freshman:freshmen fungus:fungi/funguses gentleman:gentlemen genus:genera
go:goes? goose:geese grandchild:grandchildren half:halves hero:heroes hippopotamus:hippopotamuses/hippopotami hoof:hooves/hoofs
housewife:housewives hypothesis:hypotheses index:indexes/indices knife:knives larva:larvae layman:laymen leaf:leaves
life:lives loaf:loaves louse:lice mailman:mailmen man:men mango:mangoes/mangos matrix:matrices medium:media/mediums
memorandum:memoranda/memorandums midwife:midwives milkman:milkmen millennium:millennia/millenniums monarch:monarchs
mosquito:mosquitoes/mosquitos motto:mottoes/mottos mouse:mice nebula:nebulae/nebulas nucleus:nuclei oasis:oases
octopus:octopuses/octopi ox:oxen penny:pennies/pence person:people/persons phenomenon:phenomena policeman:policemen
policewoman:policewomen postman:postmen potato:potatoes quiz:quizzes radius:radii salesman:salesmen scarf:scarves/scarfs
self:selves shelf:shelves snowman:snowmen spectrum:spectra/spectrums spokesman:spokesmen statesman:statesmen
stepchild:stepchildren stimulus:stimuli stomach:stomachs stuntman:stuntmen superhero:superheroes swordsman:swordsmen
symposium:symposia/symposiums synthesis:syntheses taxman:taxmen tech:techs thesis:theses thief:thieves tomato:tomatoes
tooth:teeth tornado:tornadoes/tornados torpedo:torpedoes veto:vetoes volcano:volcanoes/volcanos vortex:vortices/vortexes
watchman:watchmen werewolf:werewolves wharf:wharves/wharfs wife:wives wolf:wolves woman:women
[verb]
arise:arose,arisen awake:awoke,awoken babysit:babysat,babysat bear:bore,borne/born beat:beat,beaten/beat
become:became,become befall:befell,befallen begin:began,begun behold:beheld,beheld bend:bent,bent beset:beset,beset
bet:bet,bet bid:bid/bade,bid/bidden bind:bound,bound bite:bit,bitten bleed:bled,bled blow:blew,blown break:broke,broken
breastfeed:breastfed,breastfed breed:bred,bred bring:brought,brought broadcast:broadcast,broadcast build:built,built
burn:burned/burnt,burned/burnt burst:burst,burst bust:busted/bust,busted/bust buy:bought,bought cast:cast,cast
catch:caught,caught choose:chose,chosen cling:clung,clung come:came,come cost:cost,cost
creep:crept/creeped,crept/creeped cut:cut,cut deal:dealt,dealt dig:dug,dug dive:dived/dove,dived do:did,done
draw:drew,drawn dream:dreamed/dreamt,dreamed/dreamt drink:drank,drunk drive:drove,driven
dwell:dwelt/dwelled,dwelt/dwelled eat:ate,eaten fall:fell,fallen feed:fed,fed feel:felt,felt fight:fought,fought
find:found,found fit:fit/fitted,fit/fitted flee:fled,fled fling:flung,flung fly:flew,flown forbid:forbade,forbidden
forecast:forecast/forecasted,forecast/forecasted foresee:foresaw,foreseen foretell:foretold,foretold
forget:forgot,forgotten forgive:forgave,forgiven forgo:forwent,forgone forsake:forsook,forsaken freeze:froze,frozen
frolic:frolicked,frolicked get:got,got/gotten give:gave,given go:went,gone grind:ground,ground grow:grew,grown
hang:hung/hanged,hung/hanged have:had,had hear:heard,heard hide:hid,hidden hit:hit,hit hold:held,held hurt:hurt,hurt
keep:kept,kept kneel:knelt/kneeled,knelt/kneeled knit:knitted/knit,knitted/knit know:knew,known lay:laid,laid
lead:led,led lean:leaned/leant,leaned/leant leap:leaped/leapt,leaped/leapt learn:learned/learnt,learned/learnt
leave:left,left lend:lent,lent let:let,let lie:lay/lied,lain/lied light:lit/lighted,lit/lighted lose:lost,lost
make:made,made mean:meant,meant meet:met,met mimic:mimicked,mimicked mislay:mislaid,mislaid mislead:misled,misled
misread:misread,misread misspell:misspelled/misspelt,misspelled/misspelt mistake:mistook,mistaken
misunderstand:misunderstood,misunderstood mow:mowed,mowed/mown offset:offset,offset outbid:outbid,outbid
outdo:outdid,outdone outgrow:outgrew,outgrown outrun:outran,outrun outsell:outsold,outsold outshine:outshone,outshone
overcome:overcame,overcome overdo:overdid,overdone overeat:overate,overeaten overhear:overheard,overheard
overpay:overpaid,overpaid override:overrode,overridden overrun:overran,overrun oversee:oversaw,overseen
overshoot:overshot,overshot oversleep:overslept,overslept overspend:overspent,overspent overtake:overtook,overtaken
overthink:overthought,overthought overthrow:overthrew,overthrown overwrite:overwrote,overwritten panic:panicked,panicked
partake:partook,partaken pay:paid,paid picnic:picnicked,picnicked plead:pleaded/pled,pleaded/pled prepay:prepaid,prepaid
proofread:proofread,proofread prove:proved,proved/proven put:put,put quit:quit,quit read:read,read
rebuild:rebuilt,rebuilt recast:recast,recast redo:redid,redone redraw:redrew,redrawn remake:remade,remade
repay:repaid,repaid reread:reread,reread rerun:reran,rerun resell:resold,resold reset:reset,reset retake:retook,retaken
retell:retold,retold rethink:rethought,rethought rewind:rewound,rewound rewrite:rewrote,rewritten rid:rid,rid
ride:rode,ridden ring:rang,rung rise:rose,risen run:ran,run saw:sawed,sawed/sawn say:said,said see:saw,seen
seek:sought,sought sell:sold,sold send:sent,sent set:set,set sew:sewed,sewn/sewed shake:shook,shaken
shave:shaved,shaved/shaven shear:sheared,sheared/shorn shed:shed,shed shine:shone/shined,shone/shined
shit:shit/shat,shit/shat shoot:shot,shot show:showed,shown/showed shrink:shrank/shrunk,shrunk shut:shut,shut
sing:sang,sung sink:sank/sunk,sunk sit:sat,sat slay:slew/slayed,slain/slayed sleep:slept,slept slide:slid,slid
sling:slung,slung slink:slunk,slunk slit:slit,slit smell:smelled/smelt,smelled/smelt smite:smote,smitten
sneak:sneaked/snuck,sneaked/snuck sow:sowed,sown/sowed speak:spoke,spoken speed:sped/speeded,sped/speeded
spell:spelled/spelt,spelled/spelt spend:spent,spent spill:spilled/spilt,spilled/spilt spin:spun,spun
spit:spat/spit,spat/spit split:split,split spoil:spoiled/spoilt,spoiled/spoilt spread:spread,spread
spring:sprang/sprung,sprung stand:stood,stood steal:stole,stolen stick:stuck,stuck sting:stung,stung
stink:stank/stunk,stunk strew:strewed,strewn stride:strode,stridden strike:struck,struck/stricken string:strung,strung
strive:strove/strived,striven/strived swear:swore,sworn sweat:sweated/sweat,sweated/sweat sweep:swept,swept
swell:swelled,swollen/swelled swim:swam,swum swing:swung,swung take:took,taken teach:taught,taught tear:tore,torn
tell:told,told think:thought,thought throw:threw,thrown thrust:thrust,thrust tread:trod,trodden/trod
undercut:undercut,undercut undergo:underwent,undergone underlie:underlay,underlain underpay:underpaid,underpaid
understand:understood,understood undertake:undertook,undertaken undo:undid,undone unfreeze:unfroze,unfrozen
unwind:unwound,unwound uphold:upheld,upheld upset:upset,upset wake:woke,woken wear:wore,worn
weave:wove/weaved,woven/weaved wed:wed/wedded,wed/wedded weep:wept,wept wet:wet/wetted,wet/wetted win:won,won
wind:wound,wound withdraw:withdrew,withdrawn withhold:withheld,withheld withstand:withstood,withstood wring:wrung,wrung
write:wrote,written
