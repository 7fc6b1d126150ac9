# English open-class words that the grammar treats specially. Model-labelled.

# Linking verbs that also take a noun.
[verb equates]
become remain seem stay prove turn
# Verbs that take an object and then an infinitive or a gerund.
[verb controls]
advise allow ask beg bribe catch cause challenge command compel convince dare enable encourage expect find forbid force get hate
have hear help hire imagine inspire instruct invite keep leave like love need order pay permit persuade prefer remind require see
send spot stop teach tell tempt train trust urge want warn watch
[verb tells]
ask assure bet convince inform promise remind show teach tell warn
# Verbs that a bare infinitive may follow.
[verb serial]
go come help dare
# Verbs whose subject may follow them after a word of place.
[verb presents]
come go lie stand sit live
[verb measures]
last wait sleep live stay travel rise fall dream die smile laugh go
# Verbs of state, which give no order to everybody.
[verb stative]
believe belong cost deserve exist hate have know like love mean need own prefer seem understand want
# Verbs that take few objects, so that a bare noun after them is more likely loose.
[verb seldom_obj]
breathe climb dance escape explode fail fly grow hunt hurry jump march melt pass relax return run rush sail scream shout sink
spin stand swim turn walk wander whisper whistle work yell
# Verbs spelt like a function word, or mostly known as nouns.
[verb]
mine down near input output
# British lemmas, whose doubled forms would otherwise be known only under the American ones.
[verb]
appal distil enrol enthral instil
[verb quotes]
say shout yell scream whisper answer reply vote mean cry spell wave kiss

[noun time]
second minute hour day night week weekend fortnight month year decade century morning afternoon evening time moment while spring
summer autumn fall winter season semester term christmas easter halloween way mile january february march april may june july
august september october november december
[noun time weekday mass]
monday tuesday wednesday thursday friday saturday sunday
[noun mass sg uninflected]
today tomorrow tonight yesterday
[noun unit]
inch foot yard mile meter metre kilometer kilometre pound kilo ton degree percent dollar euro cent step block size point
[noun title]
mister miss madam sir dame lord lady doctor professor coach captain general colonel major sergeant lieutenant admiral officer agent
detective inspector judge president senator governor mayor king queen prince princess duke duchess count emperor pope saint
father sister brother uncle aunt auntie cousin grandma grandpa granny nurse chef master baby reverend sheriff
[noun sg title only_title abbr uninflected]
mr mrs ms dr prof st sgt capt mt jr
[noun labels]
mount lake cape fort port planet hurricane hotel camp operation project team room chapter page number level route platform
channel season episode act round gate flight size plan vitamin letter
# Words for family and the like, which serve as names.
[noun kin human]
mom mum mommy mummy mama momma mother dad daddy papa father grandma grandpa granny grandad granddad grandmother grandfather nana
auntie uncle baby god teacher boss man mankind
# Nouns spelt like a modal, which must not excuse a wrong verb form after one.
[noun like_modal]
can will might must may
[noun invariable]
sheep deer fish
# Nouns that British English makes agree with a plural verb.
[noun collective]
team family government band crew jury committee audience class company council couple crowd public army majority rest lot number
[noun human]
dear darling honey sweetheart sweetie buddy pal mate
[noun pl human]
people police folks
[noun sg human any_onset uninflected]
ma'am maam

[adj only_after]
afraid alive alone asleep awake aware ablaze adrift afloat ajar alike ashamed unable glad
[adj only_before]
main mere former utter sheer chief sole upper inner outer
[adj ordinal]
first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth
seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth hundredth thousandth millionth last next same
[adj colour]
red orange yellow green blue purple violet pink brown black white gray grey beige crimson scarlet turquoise indigo maroon teal
[adj takes_clause]
afraid aware certain clear confident convinced glad happy hopeful likely lucky obvious positive possible proud sad sorry sure
surprised true worried amazed ashamed thankful grateful scared
# Adjectives that serve, unchanged, as adverbs.
[adj adverbial]
big bright cheap clean clear close deep dirty easy fair fine free good great healthy loud naked open quick quiet right rough safe
sharp short slow smart strong tall tight tough wide wild wrong bad alone light

[intj]
look listen wait

[adv flat]
fast hard high low late early long soon near close deep straight loud quick slow
[adv time]
afterwards afterward daily weekly monthly yearly nightly early late lately recently nowadays overnight someday sometime anytime
sometimes often first last next earlier meanwhile
[adv place]
abroad ahead ashore backstage downhill downstairs downtown east elsewhere indoors left nearby north offline offshore online onstage
outdoors overboard overhead overseas right south underground underwater uphill upstairs uptown west worldwide backwards sideways
[adv medial opens]
actually apparently certainly clearly definitely eventually finally fortunately honestly hopefully luckily obviously often
probably sadly sometimes soon suddenly surely unfortunately usually
[adv medial]
seldom rarely first long
[adv focus]
absolutely totally practically virtually literally exactly especially merely mostly simply right straight approximately roughly
