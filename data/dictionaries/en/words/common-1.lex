# Common English lemmas, frequency band 1 of 4. Model-labelled.
[noun]
academy accident account achievement act ad address administration advance advantage affair afternoon agency agenda
agent agreement aim airport alarm album alert alien alliance alternative amendment amount ancient? angel angle animal
anniversary announcement annual? answer apartment app appeal appearance application appointment approach area arena
argument arm army arrest arrival article ask? aspect ass assembly assessment assist associate association atmosphere
attack attempt attitude audience automatic? avenue average award back background bag ball ban band bang bank bar base
basic? basis bat bathroom battery battle bay beach bear beast beat bedroom beginning bell belt bench benefit bet bible
bid bike bill billion bird birthday bit bitch bite blast block blog blow board boat body bomb bond bonus book boom boost
border bother? bottle bottom bow bowl box brain branch brand break breast bridge bring? broadcast budget build? building
bull bunch bureau burn bus bush butt button buy? cabinet calendar call camera camp campaign campus cap capacity cape
capture car card career carrier carry? case cast castle cat catch category cause cd celebration cell cent center centre
century ceo ceremony certificate chain chair challenge chamber championship channel chapter character chart chase chat
check chemical chest chip circle circuit city claim classic click clock close? club coach coast coat collection
collective? column combination come? comic comment commercial commission committee commonwealth community company
complaint complex component computer concept concert conclusion condition conference connection consideration constant
constitution contemporary contest contract contribution convention copy core corner corporation cost council count
counter country county couple course crack craft crash creek crew crisis cross crowd crown cry cup cure current cut
cycle daily? dare? database date day deal dear? debut decade decision deck decline deep? definition degree delay
delivery department description desert desk device dick die? diet difference discount discovery display district
division divorce document documentary dog dollar domain door double download dozen draft drag dragon draw dream dress
drive driver drop drug drunk? dynamic? ear economy edge edit edition effect election element elite email emergency
empire empty? end ending engine entrance entry environment epic episode equivalent era escape essential establishment
estate estimate eve evening event example exception exchange excuse exhibition exit experiment explanation expression
extension extent extra extreme? eye face facility fact factor factory faculty fail? fair fake fall family fan farm fault
favorite favourite feature fee feel? female festival field figure file fill filter final? find? finding fine finger
finish firm fit fix flag flash flat fleet flood floor flow flower fly foot forest form formal? format formation formula
fort forum foundation fox frame framework franchise front fuck function fund fundamental funeral future gain galaxy
gallery game gang gap garden gate gay? gene generation get? ghost giant gift give? globe go? goal grab grade grant grave
great? group guarantee guard guess guide guitar gulf gun gym half hall hand handle hang? hat head hearing heart heavy?
height hide? high? highway hill hip hire? hit hold holding hole hook hop horse hospital host hotel hour house household
hundred hunt id idea ideal image impact impression inch incident increase index initial initiative innocent? instance
instant institute institution intellectual intention interior international? internet interview introduction invite
island issue item jacket jersey jet job joint joke journal journey jump jury keep? key kick kill? killing kind kingdom
kiss kit kitchen knee knife knock know? lab label laboratory lake landing landscape lane laugh launch layer league left
leg legacy legend length lesson let? letter level library lie lifestyle lifetime lift like? limit line link list listen?
listing load loan local? location lock log look loop lot low? machine magazine majority make? male mall manner manual
map marine mark market mask match maximum meal mean? measure medal medium meet? meeting memorial mention mess message
method middle mile military mill million mind mine minimum ministry minor minority minute mirror mission mistake mix
mobile mode model moment monitor monster month mood moon moral mortgage motor mount mountain mouse mouth move movie
museum musical name narrative nation national? neck need negative neighborhood net network newspaper normal? nose note
novel number object objective occasion ocean offer offering office opening operation opposite option organization origin
original outcome pace pack package page pair palace pan panel park part partnership party pass past path pattern pc peak
pen penalty percent percentage period perspective pet petition phase phone photo phrase physical? piano pick picture
piece pitch place plain plan plane planet plant plate platform player plot pocket point poll pool population port
portion position positive possibility post posting pot pound premier premium present presentation press price principle
prize problem procedure process product profile program programme progressive project promise proposal province
publication pull punch purchase purpose push put? quarter question quote race rail railroad railway raise rally range
rank rate rating ratio ray reaction read? reader rear recall recording reduction reference refuse? regard regime region
register regular? relation relationship release remote repeat replacement reply report republic reputation request
reserve residence resolution resort resource restaurant result return reveal? reverse review ride ring rise river road
rocket role roll romantic? roof root rose round route routine row royal? ruin ruling run rush safe? salary sale sample
satellite save? saw? say? saying scale scene schedule scheme score screen script seal search season seat second secret
section sector see? selection self sell? senate sentence sequence serve? server serving session set setting settlement
shadow shake shape share sheet shell shield shift ship shirt shoot shooting shop shore short? shot shoulder show shower
side sign signal single site situation size slide smell smile social? sole solo solution song sort source speaker
special? spell spend? spin split spot spread squad square stable stadium staff stage stand standard star start state
statement station stay steal? stem step stick stock stomach stop store storm story stream street stretch strike strip
structure struggle studio subject suck? suit sum summary summit surface survey sweet swing switch sword symbol system
table tail take? tale tank target task team tear telephone tell? temple term terminal test theme thing think? third
thousand threat throat throw ticket tie tiger tip title toilet ton tone tongue tool top topic total tour tournament
tower toy track trail trailer train transfer trap treat treaty tree trend trial trick trip truck try tube turn type
underground uniform union unit universe university unknown? update upset valley valuable? van vehicle version view
village virus visit visual? voice vote wage wait wake? walk walker wall want? ward warning wash watch wave way weapon
web website wedding week weekend weekly? welcome wheel whole wild? will win window wing wish wolf word world yard year
zero zone
[noun mass]
ability absence abuse access accounting acid action activity addition administration? advantage? adventure advertising
advice age agency? agreement? agriculture aid air alcohol analysis anger anxiety appearance? apple application? approval
april architecture argument? art assault assistance association? attack? attention audio august authority average?
awareness background? balance banking baseball basketball bass bath battle? beauty bed beef beer behavior behaviour
belief benefit? birth black blame blood blue blues bone bread breakfast breath brown bullshit business butter cable cake
calm cancer candy capacity? capital carbon care cash celebration? chance change character? charge charity cheese
chemistry chicken childhood chinese chocolate choice christmas church class clay climate clothing cloud coal code coffee
cold collaboration college color colour combat combination? comedy comfort command comment? commerce commission?
commitment communication community? company? comparison compensation competition composition concern concrete condition?
conduct confidence conflict congress connection? consent conservation consideration? construction consumption contact
content context contrast contribution? control conversation cooking cool? cooperation corruption cost? cotton country?
courage court cover coverage craft? crap cream creation credit cricket crime criticism crystal culture currency custom
damage dance dancing danger dark darkness data death debate debt december decline? default defeat defence defense
definition? delay? delivery? demand democracy density depression depth description? desert? design desire destruction
detail development dialogue diamond difference? difficulty dinner direction disaster discovery? discrimination
discussion disease disorder display? distance distribution diversity division? dna doubt drama drawing drink dust dutch
duty earth ease east economics education effect? efficiency effort egg electricity emergency? employment energy
enforcement engagement engineering english enterprise entertainment entry? equipment equity error escape? establishment?
evidence evil evolution exchange? execution exercise existence expansion experience explanation? exposure expression?
extension? faculty? failure faith fame fantasy fashion fat fate fault? favor favour fear february feed feedback feeling
fiction fight film finance fire fish fishing fitness flight flow? focus food footage football force forest? formation?
fortune fraud freedom french frequency friday friendship fruit fuel fun funding furniture gain? gaming gas gear gender
german glass glory gold golf good government grace grass gray greek green grey ground growth guidance hair happiness
hardware harm hate health healthcare heat heaven height? hell help heritage history hockey holiday home honey honor
honour hope horror housing humanity hunting hurt ice identity illness image? immigration impact? implementation
importance improvement income independence industry infection influence info information infrastructure injury
innovation input inspiration insurance intelligence intent intention? interaction interest investigation investment
involvement irish iron islam italian jail january japanese jazz joy juice july june justice knowledge korean labor
labour lack land language latin law lead leadership learning leather leave legislation length? liberty license life
light lighting liquid literature location? logic loss love luck lunch luxury magic mail maintenance makeup management
march marketing marriage mass material math matter may meaning measure? meat media medicine membership memory metal
midnight milk mining monday money mood? morning motion movement murder muscle music mystery nature navy news night noise
normal? north notice november nursing october office? oil operation? opinion opportunity opposition orange order
organisation organization? output ownership pace? pain paint painting paper parking parliament participation passion pay
payment peace performance permission personality philosophy photography physics pink pizza place? planning plastic play
pleasure poetry policy polish politics pop population? porn possession possibility? potential poverty power practice
praise prayer pregnancy preparation presence presentation? pressure pride print priority prison privacy private
procedure? process? produce production profit programming progress promotion proof property protection protein protest
psychology public publication? publishing punishment purple purpose? quality quiet radio rain rank? rape reach reaction?
reading reality reason recall? recognition record recovery red reduction? reference? reform regard? registration regret
regulation relation? relief religion removal rent repair representation reputation? rescue research residence?
resistance resolution? respect response responsibility rest retail retirement revenue review? revolution reward rice
right risk rock romance room rugby rule russian sacrifice safety sake salt sand saturday sauce scale? school science sea
security seed selection? sense september service settlement? sex shame shape? shipping shit shock shopping side? sight
silence silver sin singing size? skill skin sky sleep smoke snow soccer society software soil soul sound south space
spanish speech speed spending spirit sport spring stability standard? statistics status steam steel stock? stone storage
strategy strength stress stretch? string structure? struggle? study stuff style success suffering sugar suicide summer
sun sunday supply support surgery surprise survival swimming tag talent talk tape taste tax tea teaching tech technique
technology television temperature tennis territory text theater theatre theory therapy thinking thought thread thursday
time timing tissue tone? touch town trade tradition traffic training transfer? transition translation transmission
transport transportation trash travel treatment trial? trouble trust truth tuesday turkey tv type? understanding use
vacation value variety vice victory video violence vision voice? volume vote? war waste water wealth wear weather
wednesday weight welfare west wet? white wildlife will? wind wine winter wire wisdom wonder wood work worry worship
worth writing wrong yellow youth
[noun human]
academic actor actress adult african agent alien ambassador american angel arab artist asian asshole assistant attorney
australian author baby being bishop bitch boss boy boyfriend bro brother buddy canadian candidate captain carrier
catholic celebrity chairman champion chief child christian citizen client coach colonel commander commissioner communist
conservative consumer cook cop cousin criminal customer dad daddy daughter dean deputy designer devil director doc
doctor driver dude duke editor employee enemy engineer european ex executive expert fan father fellow fighter fool
founder friend general genius german ghost giant girl girlfriend god governor graduate greek guard guest guy hero host
human hunter husband idiot indian individual israeli italian journalist judge junior kid killer king korean lady lawyer
leader legend liberal lieutenant lord major man manager master mate mayor member mexican minister miss model mom monster
mother mum muslim native nurse officer official operator owner parent partner passenger patient person pilot player pope
president priest prince princess principal private pro producer professional professor queen racist radical reader
relative rep reporter representative republican resident roman russian saint secretary senator senior singer sir sister
slave soldier son speaker star student superior suspect teacher teen terrorist twin uncle user victim virgin walker wife
winner witness woman worker writer
[noun pl]
clothes congratulations data folks glasses goods media olympics pants people personnel police remains savings staff
thanks troops
[noun invariable]
aircraft fish headquarters means series species
[adj]
able absolute academic accurate acid active actual additional administrative adult advanced afraid african aged
aggressive agricultural alert alien alive alleged alone alright alternative amazing american ancient angry annoying
annual apparent appropriate arab armed asian asleep assistant associate atlantic attractive australian automatic
available average aware awesome awful awkward back bad basic beautiful big biological black blind bloody blue boring
bottom brave brief bright brilliant british broad broke broken brown burning busy calm canadian capable capital careful
catholic central certain cheap chemical chief chinese christian civil classic clean clear clinical close closed cold
collective comfortable comic commercial common communist competitive complete complex complicated comprehensive
concerned concrete confident confused conservative consistent constant constitutional contemporary content cool
corporate correct crazy creative criminal critical crucial cultural curious current cute daily damn dangerous dark dead
dear decent dedicated deep defensive delicious democratic dependent deputy desperate detailed determined different
difficult digital direct dirty disabled disappointed distinct domestic done double downtown dramatic drunk dry dual due
dumb dutch dynamic early east eastern easy economic educated educational effective efficient electric electrical
electronic elementary eligible elite emotional empty engaged english entire environmental epic equal equivalent
essential ethnic european even everyday evil exact excellent excited exciting exclusive executive existing expensive
experienced experimental express extensive external extra extraordinary extreme fair fake false familiar famous fancy
fantastic far fast fat favorite favourite federal fellow female final financial fine firm fit flat following foreign
formal former forward frank free french fresh friendly front frozen fucking full fun fundamental funny further future
gay general genetic genuine german giant glad global gold golden gone good gorgeous grand grateful grave gray great
greek green grey gross growing guilty happy hard healthy heavy helpful hidden high historic historical holy honest
horrible hot huge human hungry hurt ideal ill illegal immediate important impossible impressed impressive incredible
independent indian individual industrial initial injured inner innocent insane inside instant intellectual intelligent
intense interested interesting interior internal international involved irish islamic israeli italian japanese jewish
joint junior key kind korean large last late latin leading left legal legislative level liberal light likely limited
liquid literary little live living local long loose lost loud lovely loving low lower lucky mad main major male manual
marine married massive material maximum mean mechanical medical medium memorial mental mexican mid middle mini minimum
minor missing mobile model modern monthly moral multiple musical muslim naked narrow national native natural navy near
nearby necessary negative nervous new next nice normal north northern novel nuclear numerous objective obvious odd
offensive official ok okay old olympic ongoing online only open opposite orange ordinary organic organized original
outside outstanding overall overseas own pacific painful particular past patient perfect permanent personal physical
pink plain plastic pleased polish political poor popular positive possible potential powerful practical precious
pregnant premier premium prepared present presidential pretty previous primary prime principal prior private pro
professional progressive prominent proper proud public pure purple qualified quick quiet racial racist radical random
rapid rare raw ready real rear reasonable recent red regional regular related relative relevant reliable religious
remaining remarkable remote representative republican residential responsible retired rich ridiculous right roman
romantic rough round routine royal rural russian sad safe same saudi scared scary scientific scottish secondary secret
secure select senior sensitive separate serious severe sexual sexy sharp short shut sick significant silent silly silver
similar simple single slow small smart smooth social soft solar sole solid solo sorry south southern soviet spanish
special specific spiritual square stable standard steady still stolen straight strange strategic strong stuck stupid
subject subsequent substantial successful sudden sufficient suitable super superior supreme sure surprised sweet
talented tall technical teen temporary terminal terrible thick thin tight tiny tired top total tough traditional triple
true twin typical ugly ultimate unable underground uniform unique united universal unknown unlikely unusual upcoming
upper upset urban used useful usual valid valuable various vast violent virgin virtual visible visual vital wanted warm
weak weekly weird welcome well west western wet white whole wide wild willing wise wonderful wooden worldwide worried
worth worthy wounded wrong yellow young
[adv]
about above abroad absolutely actually afterwards again ago ahead almost alone along already alright also always anymore
anyway anywhere apart apparently approximately around aside automatically away back bad? badly barely basically before
behind below besides best better big? bright? carefully certainly cheap? clean? clear? clearly close closely cold?
commonly completely constantly currently daily damn? dead? deep deeply definitely direct? directly double? down downtown
early easily east easy? effectively else elsewhere enough entirely equally especially essentially even eventually ever
everywhere exactly extra? extremely fair? fairly far fast finally fine? first flat? forever forth forward free?
frequently full? fully further generally good? greatly half? hard hardly heavily hence here high highly home honestly
hopefully however immediately increasingly incredibly indeed initially inside instead just kinda largely last late
lately later least left less light? likely literally live? long loud? low mainly maybe meanwhile merely monthly more
most mostly much naturally near nearby nearly necessarily never newly next normally north now nowhere obviously
occasionally off officially often okay once online only open? originally otherwise out outside over overseas
particularly partly perfectly perhaps personally physically plain? please plenty possibly potentially pretty previously
primarily probably properly quick? quickly quiet? quite rapidly rarely rather real? really recently regardless regularly
relatively respectively right rough? roughly round? safe? seriously sharp? short? shortly significantly similarly simply
since slightly slow? slowly smart? so soft? solo somehow sometimes somewhat somewhere soon south specifically still
straight strong? strongly successfully suddenly super sure? surely then there therefore though through thus tight? today
together tomorrow tonight too totally tough? truly twice typically ultimately underground unfortunately up usually very
way weekly well west wide? widely worldwide worse worst wrong? yesterday yet
[intj]
ah alright bang boom bye congratulations crap damn fuck goodbye haha hello hey hi lol nah no oh ok okay please shit
sorry thanks welcome well wow yeah yep yes yo
[verb]
abuse accept access account achieve act add address admit advance advantage? affect afford age agree aid aim air? alarm
alert allow amount anger angle? answer appeal appear apply appreciate approach appropriate? argue arm arrest arrive ask
assault assist associate assume attack attempt attend author? average? avoid award baby? background? bag? balance ban
band? bang bank? bar? base bat battle beach? bear beat become bed? begin believe bell? belong belt? bench? benefit best?
bet better? bid bike? bill bite black? blame blast blind? block blog? blow board boat? bomb bond bone? book boom boost
border? boss? bother bottle? bow bowl? box? brain? branch brand? brave? bread? break breakfast? bridge? brief? bring
broadcast brown? budget? build bullshit burn bus? busy? butter button? buy cable? cake? call calm camp campaign cap?
captain? capture card? care carry case? cash cast catch cause celebrate center? centre? chain chair? challenge champion?
chance? change channel? charge chart? chase chat check chicken? chip choose circle claim class? clean clear click clock?
close cloud? club? coach coast? coat? code? collect color colour combat come comfort command comment commission commit
compare compete complete concern condition? conduct confirm conflict connect consent consider contact contain content?
contest? continue contract contrast contribute control cook cool copy corner? correct cost count counter? court? cover
crack craft crap crash cream? create credit crew? cross crowd crown? cry culture? cup? cure cut cycle? damage damn dance
dare date deal debate debut decide deck? decline default defeat defend define delay deliver demand deny describe desert?
deserve design desire destroy detail? determine develop die diet? direct dirty? discount? discover discuss disorder?
display distance? divorce do doctor? document dog? double doubt down? download draft drag draw dream dress drink drive
drop drug? dry dumb? dust earn ease eat edge? edit effect? egg? email empty enable encourage end engage engineer? enjoy
ensure enter equal escape establish estimate even? evidence? exchange excuse exercise exist exit expand expect
experience experiment explain explore express extend eye? face fail fake fall fan fancy farm fashion? fast? father?
fault? favor favour fear feature feed feel field? fight figure file fill film filter finance find fine finger? finish
fire firm? fish fit fix flag flash flat? fleet? flood floor? flow flower? fly focus follow fool foot? force forget form
format? forward? foster found? fox? frame franchise? free front? fruit? fuck fuel function? fund further? gain game?
gang? garden? gas? gate? gear? gender? get ghost? gift? give glory? go golf? google grab grace? grade? graduate grant
gross? ground? group grow guarantee guard guess guide gun? hand handle hang happen harm hate have head hear heat help
hide hire hit hold holiday? home? honor honour hook hop hope horse? host house? hunt hurt husband? ice? identify ignore
image? imagine impact improve inch? include increase index? indicate influence interest interview introduce invest
investigate invite iron issue jail jet? join joke journey judge juice? jump keep key? kick kid kill kiss knee? knock
know label labor labour lack land landscape? last laugh launch lay layer? lead learn leave leg? let letter? level?
license lie lift light like limit line link list listen live load loan lock log long? look loop? loose? lose love lower
lunch? machine? mail maintain major? make man? manage map march mark market? marry mask mass? master match mate matter
mean measure meet mention mess message milk mill? mind mine? minister? minor? mirror? miss mistake mix model? monitor
moon? mortgage? mother? motion motor? mount mouse? mouth? move murder muscle? name narrow near? neck? need net? network?
nose? note notice number? nurse object obtain occur offer oil? open operate option? order out? own pace pack package?
page? pain? paint pair? pan? panel? paper? parent? park part? participate partner? party pass pattern? pay peak? pen?
people? perfect? perform pet? petition phase? phone phrase? pick picture piece? pilot pitch place plan plane? plant
plate? play please plot pocket? point police? polish poll pool? pop port? portion? position? post pot? pound power?
practice praise pray prefer prepare present press pressure pretend prevent price pride? prime? print process produce
profile? profit program programme progress project promise promote proof? protect protest prove provide pull punch
purchase purpose? push put question quiet? quit quote race radio? rail? railroad? rain raise rally range rank rape rate
reach read ready? realize reason recall receive recognize recommend record recover reduce refer reference? reflect
reform refuse regard register regret relax release rely remain remember remind remove rent repair repeat replace reply
report represent request require rescue research reserve resort respect respond rest result return reveal reverse review
reward rid ride right? ring rise risk rob rock rocket? roll romance? roof? room? root? rough? route? row? ruin rule run
rush sacrifice salt sample? sand? save saw say scale schedule scheme? school? score screen? script? seal search season?
seat section? secure see seed? seek seem select sell send sense sentence separate sequence? serve service? set settle
sex? shadow? shake shame shape share sheet? shell? shield shift ship shit shock shoot shop shore? short? shoulder? show
shower shut side sight? sign signal silence sin sing single? sit size? skin? slave? sleep slide slow smell smile smoke
smooth snow soil? soldier? solve sort sound source? space? speak speed spell spend spin spirit? split sport? spot spread
spring square? staff? stage? stand star? start state station? stay steady? steal steam steel? stem step stick still?
stock stomach? stone? stop store storm stream stress stretch strike string? strip structure? struggle study stuff style?
subject? succeed suck suffer sugar? suggest suit sum? summer? sun? supply support suppose surface? surprise survey
survive suspect swear swing switch table? tag? tail? take talk tank? tape target task? taste tax teach team? tear
telephone? tell tend term? test text thank thin? think thread? throw ticket? tie time tip title? tone? tongue? tool?
top? total touch tour tower? toy? track trade trail train transfer transition? transport trap trash travel treat tree?
trend trick trip triple trouble truck? trust try tube? turn type understand up? update upset use vacation? value video?
view visit voice vote wait wake walk wall? want war? ward? warm wash waste watch water wave wear weather? weight?
welcome wet? wheel? will? win wind window? wine? wing? winter? wire wish witness wolf? wonder word? work worry worship
write wrong? yellow? zero? zone?
