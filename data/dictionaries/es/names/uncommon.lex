# Less frequent given names and surnames in Spanish text. Model-labelled.

[name given m]
diosdado ollanta mateu filipo petronio nazario édgar vicens eruviel huáscar esdras lizardo mustafá tiburcio ximo
apolonio bartomeu melitón ignasi maximino vinicio adrià saulo abdalá constancio hermógenes lotario wilmar diocleciano
exequiel calisto medardo andréi lamberto obdulio abimael josu nicomedes dagoberto honorato agustí casiano kepa severiano
yair amadís arcadi climent otón bertín heraclio aleix viriato bertrán everardo alarico malaquías caifás fidencio
magdaleno serapio wilber absalón cristopher leovigildo teodorico candelario esaú virginio eliezer gedeón wilfrido
albeiro amós cleto edilberto telémaco epigmenio alirio eneko maximiano melquíades nicodemo pompilio recaredo tancredo
yoel alekséi josemaría junípero pepín valdemar salustiano sempronio antenor manfredo nehemías leví cristhian eulalio
herculano hasán nerio rogerio aritz jonatán onésimo alcibíades getulio nabor míchel brígido miqueas balduino felip
llorenç casemiro giovanny mardoqueo wifredo cástulo eliodoro jovino rutilio sulpicio xosé clodomiro crescencio huberto
otilio secundino balbino belarmino beñat libardo natán procopio abdelkader jafet josema obed raimon emigdio ezequías
amelio dalmacio leocadio amalio ananías doménico heberto melquisedec neftalí nereo ulpiano clodoveo anxo anuar josías
emili txema hildebrando tonatiuh bayardo gamaliel valentí dilan jhony práxedes senén teodomiro telesforo txiki urko
acacio alipio bladimir juande laurencio sinesio aquileo lluc menandro abundio catalino hortensio lisardo casiodoro
felisberto marceliano mathías timoleón narcís zebedeo astolfo duilio micael polidoro cheo checho chencho tavo isma juani
ibon yeyo

[name given f]
elía sancha malú yeni isolda engracia maira olalla tibisay mencía hipólita johana constantina fuensanta mayte nahir
aldonza edurne ivette núria rossana dayana ifigenia sebastiana érika rossy coromoto maricruz agripina isela roser isaura
dolors eufemia gregoria leonela nicolasa arely katty leonarda aroa jaqueline marieta asun jezabel leocadia meritxell
yola dunia yasmina eusebia marcelina neus sherezade yanet leyre guiomar nagore queralt toñi aminta miroslava narcisa
aracely domitila jesusa quiteria yenny aixa nathalia saray azahara balbina dinorah lisandra marimar mirian talía yuli
leandra lizeth sayuri yadira alida betsabé iliana irati ketty mariola maruca sonsoles antía aylin eréndira kamila
lizbeth mariló terelu viridiana aleida belkis nayeli niurka yaiza yuridia brunilda fermina maika cira íngrid andreína
claribel claudina eleonor garbiñe gladis pierina cristy deyanira grisel melibea toña eiza avelina goretti sheyla cinthya
daysi mariluz celsa gisella naiara nely anabelle ágatha ricarda demetria maialen marilina marián bernardina bety brianda
ivanna lorea raimunda teófila zulay feliciana julissa lissette jone rebe

[name family]
viana amat inclán vigil llull blesa montaño osma bosé celis bunge argüelles cintora gonzales creel villarán balmes graña
reig rius sayago blanch candia galiano madina salvat barea gracián gándara castejón gelman abella brancatelli ciccone
companys maeztu piérola porrúa rondeau sabater sarlo timerman castañón donda escandón garriga goñi kuri taibo zaffaroni
zevallos armengol azcárraga belaúnde egaña egea labastida llerena llopis madoz niembro pezuela quintanar tusquets amorós
bartra bucaram chavarría echarri gasca huarte iñárritu lainez lazcano lezo liberman lopera pekerman albizu iturralde
lasarte moliner orduña rivadeneira savater trelles vallès villaseñor albarrán ayllón azcárate dudamel forcadell
goytisolo lerroux nebrija pedroso raffo solalinde biedma cernuda cortines fortuny lafourcade ortuño torreblanca villalón
aldunate arteta saiz agudelo armendáriz barboza bauzá cafiero cascante podestá santaella seijas viteri zegarra zurbarán
arriagada barrenechea bastida beltrones boix bordaberry canet capdevila eyzaguirre loayza manzi otegui torrico uceda
verdaguer villalonga villoro astori losantos onganía perotti sempere aldao anguiano betances bonomi bracamonte caparrós
cataño corbacho crespi lizárraga marmolejo munguía sanjurjo scalabrini souto villamayor capitanich celman colunga
feinmann laporta poblete umaña évole anglada arosemena benegas camaño firpo hinostroza lovera newbery trotta asencio
badía barillas calvet colomer estigarribia filmus gisbert iceta muntaner neyra ossandón pagés parga parrilli piedrabuena
soldán zeledón aceves aguinaga barrantes beteta cancio fuenmayor iturriaga izarra jover labordeta montúfar quiñónez
servet tavera zuazo abellán allamand angarita arauz campomanes garrigues imaz longueira malagón morgado muguruza pueyo
sanchis santamarina santoyo sendic vértiz arcila bayly buero eguren escrivá folch llach matus ontiveros ossorio
santibáñez aleixandre alemany arnal bossio camarasa cavero cerrato cerón jauretche leloir lousteau maqueda matienzo
monterroso sardá ureta yépez agramonte aravena arizmendi awada cedillo monzó rocamora sáinz villada zulueta zumárraga
ábalos alarcos albéniz casanello castellani diéguez lizana pichardo orbea tuñón balseiro briseño gajardo galiana huamán
irujo massera romay aroca báñez malcorra perelló recabarren rubilar salcido tabárez uría villamarín aburto arciniegas
bonifaz cepero cerdá corominas dellepiane doménech narvaja oblitas parera sabbatella ubilla bahamonde cariola grimaldo
jasso moure mouriño odriozola pereiro sedano zubiri artola aute bernasconi biglia gioja lacunza matamala matheu piñeyro
roldós schiaretti vidaurre zaplana alsogaray barovero collantes condori fortuño gárate illanes iriondo larrazábal
monsiváis peredo verdasco almonacid arocha bañuelos bengoa casanueva cerruti corvera discépolo espínola gasparini jácome
lacroze punset rabinovich raimondi sequeira tejerina zañartu balmaseda baró besteiro eguiguren ezcurra fuentealba gudiño
iribarne lagomarsino marambio mardones oteiza sofovich villaurrutia viloria buenafuente calviño costantini fleitas gaete
garnica larralde llop menchaca montañez orbegoso rivadeneyra roselló saldívar sturzenegger uzcátegui vasconcellos
zambada zubizarreta botello butrón campoy espronceda helguera insfrán loredo oller querol sanmartín argote avello
dorantes endara figari gaytán loya moratín ocasio ovelar penagos robayo rulli sifuentes zubieta arranz balbo ballivián
brandoni ezquerra laín minaya mínguez piedrahita urkullu yanguas zambrana alconada alzamora amenábar armijo azócar
casasola echave espaillat herranz olazábal ozores sanhueza schelotto berizzo bofill eguía galarreta leguina merchán
odría pagola pettinato ricart urresti alperovich amorín argandoña boada capetillo careaga cerdán etchecopar lomelí
michelini peniche rucci zenteno araiza bayón bengoechea garavano gayoso larrosa mederos mulet ravelo soldevila
valdelomar villafuerte zabalza zafón aguiló bascuñán cossa curbelo dacosta galperin gramajo guamán ibarguren lizcano
marichal portuondo ruvalcaba sagasti salvio stornelli unanue urquiola villacorta zunino arbeloa balza guirao laborda
labruna pedernera peiró undurraga villatoro zerpa abinader altuve araneda arocena astete baradit bregman demichelis
falcioni gelabert ibarrola mediavilla mercadal miramontes olaechea ribeyro ritondo zannini aduriz altolaguirre baquerizo
burbano cerutti donayre fandiño ludueña mazariegos miceli muslera tellería vignolo acurio arguiñano arruabarrena aybar
bouza cabandié cardoza goyena larrondo nogués sequera taiana tafur vieyra altuna badilla balderrama boselli butragueño
chillida gigliotti gurruchaga lecuona lifschitz munilla pazmiño pujols roura ruibal sureda zapiola albaladejo aldecoa
barañao beristain boero cosentino cánepa isasi leyton maradiaga mogrovejo noreña santilli valadés abaroa argueta artaza
balcells bernárdez cavallero gandolfo guiñazú huguet iraola landaeta manjón morejón saldías sansores seregni tellado
tonelli valadez buffarini calleri devesa filgueira gainza galdeano henestrosa jorquera lascano moraleda ortigoza perrone
raventós rovirosa villeda armenteros arnaiz basanta curcio gullón gurrea larramendi magariños millás míguez pallarés
pierri saer santaolalla triviño ursúa víquez yarza aramayo artiles aránguiz basterra bidegain cintrón cunqueiro labarca
lammens manterola nicolini palou pavez peirano rahola regueiro saracho silvera topolansky unzué alierta ardiles azagra
buscaglia cambronero carballido ercolini grabois higareda manríquez montellano luchsinger rexach urrego urriola zapico
albareda amézaga canessa castagnino caviedes eskenazi fanjul gargallo girondo ibargüengoitia lasala lerman lusinchi
meseguer quintela silveyra susaeta taracena ugarteche vanoli antezana billinghurst cermeño corbalán fabregat firmenich
lambán malaver maluenda manjarrez mastretta menacho novaresio novaro oyola pagni saldarriaga trapiello trimarco
alvarenga arsuaga balanta castrejón cobián demaría etchegaray fridman jarquín loaysa mayora muniain rubiano saralegui
sinisterra urtecho vilariño vílchez zuviría aguerre angelelli ansaldi azcuénaga bergamín bustelo chocano chocobar
elorriaga fabbiani goyanes lerena liñán llovet lodeiro mariotto marsé mazón murúa pignatelli sapag saviola sendra
urquidi aristizábal bidart bombal coronell echávarri ferraresi gamio listorti moreyra oseguera ruipérez zavalía amengual
andueza burdisso cousiño chumacero escutia ferrándiz granell navascués negredo omaña pumpido verástegui anselmi argumedo
bonadeo carulla coixet etchecolatz gandarillas gurría iturraspe moratinos peguera schoklender valdovinos velandia ambriz
amezcua banchero bardales fiallo galdames gandini lacava olascoaga oreamuno plascencia sarasola solbes yasky álzaga
agulló alday amieva arrese asensi balcázar buenrostro claramunt coudet cárcano elgueta gavidia guayasamín iguarán
lapuente legorreta lonardi luppi mendiburu pujalte rigoni servín stuani sívori vaccaro valtierra zamacois arrillaga
aycinena barroeta bolocco casamayor chavero falero galarraga gambaro gilabert grinberg larrauri lobatón magario mijangos
padura ruckauf santiesteban torregrosa vilaró villamor villela vítolo
