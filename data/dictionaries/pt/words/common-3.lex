# Common Portuguese nouns, adjectives, adverbs and interjections, frequency band 3. Model-labelled.

[adj]
abominável absorvente abstrato aceso acionado aconchegante acrescido adepto aditivo adjacente admissível adotivo
adventista aeroespacial afectado afegão:afegã,afegãos,afegãs afetivo aflito aglomerado agreste agrário alarmante albanês
alcoólico alegado alegórico alinhado altruísta alucinante alérgico amarelado amazonense amazónico amazônico ambíguo
ameaçador ameno analfabeto analgésico analítico analógico andante anestésico angustiante antagonista antibiótico análogo
anónimo anônimo apocalíptico apurado aquisitivo arbitrário arcaico argelino ariano armazenado arménio armênio arranjado
astuto atmosférico atrativo atuante atípico atómico atômico audacioso auditivo austral austríaco autista automobilístico
autónomo autônomo azedo babado banal barbudo barrado barroco barulhento bastardo bendito beneficiado benevolente benigno
benéfico bicentenário bicudo bilateral binário biográfico bissexual bondoso bonitão:bonitona,bonitões,bonitonas bordado
bovino brasiliense brincalhão:brincalhona,brincalhões,brincalhonas bucal burocrático bélico cabeludo calcário caloroso
calçado campestre canhoto canibal canino capilar carbónico carbônico carcerário cardiovascular careta carismático carnal
carnavalesco castelhano catastrófico cativante cativo causador cauteloso caótico celta cerimonial certeiro cheiroso
cibernético cigano cinematográfico circulante circulatório cirílico ciumento clandestino climático cobarde cognitivo
colado coletado coloquial colossal comemorativo comestível comparativo comparável compreensivo compulsivo condizente
confessional conhecedor conjugal conquistador consensual conservado constitucionalista construtivo contagiante
contencioso contratual contundente convergente conversado conversível convicto cooperativo cordial corretivo corrigido
cortês cosmopolita costeiro craniano credível cremoso cretino cristalino crocante crónico crônico culposo cultivado
curdo curricular cético cínico cível cósmico dançante decadente decimal decorativo decrescente defeituoso defensivo
defunto degradante deliberativo delinquente demográfico demolido dentário deplorável depositado depressivo desafiante
desastroso descalço descartado desconcertante deselegante desfeito desgastante desleal deslocado desolado despedido
desprezível destemido destituído destrutivo desumano devastador devoto diabético diabólico dianteiro digestivo
dimensional diocesano discutível dissidente distintivo ditatorial diurno divergente doentio dolorido doloso dominical
dorsal drogado duradouro durável débil dócil eclesiástico eclético ecuménico ecumênico elegível eletromagnético
eloquente elástico eléctrico emblemático eminente emotivo empolgante emérito encoberto enganador engenhoso enigmático
ensolarado enunciado envolto envolvente enérgico equatoriano ereto errante erudito erótico escaldante escandaloso
escarlate escasso escroto espantoso espesso espinhal esplêndido estiloso estimulado estonteante estreante estrito
estupendo estático estético etíope evangelista evolutivo exaustivo exausto excedente excitante excêntrico expiatório
explicativo exponencial exportador extensivo extrajudicial extraterrestre extravagante exuberante exótico falho
famigerado fanático fedorento felino fenomenal ferrado festivo fetal feudal ficcional filipino finlandês fisiológico
fiável floral fluente fluvial focal foragido formidável formoso frenético frouxo fulminante funerário futurista fúnebre
fútil gago galês gastronômico generalista genital geológico georgiano gerido governista gracioso gramatical
gravitacional gremista gritante grosseiro grotesco grupal guatemalteco guiado guineense gótico habilidoso habituado
habitável hackeado haitiano harmonioso harmónico harmônico hediondo heterossexual hidratante hidráulico hipotético
honorário honroso hormonal horrendo horroroso humanista humanitário humorístico hídrico húmido icónico icônico idealista
ilegítimo ileso ilimitado ilícito imaculado imaturo imbatível imerso impensável imperdoável imperialista implícito
impopular importador impraticável imprescindível imprevisto impulsivo impune imundo imunológico inabalável inacabado
inadmissível inapropriado inativo incendiário incessante incipiente inclusivo incomparável incompatível incompetente
incompreensível inconcebível inconsequente inconsistente incontestável incontornável incontrolável incorporado incurável
indecente indeciso indefinido indescritível indicativo indiciado indigno indireto indiscutível indisponível
individualista indolor indomável indonésio ineficaz inegável inelegível inerte inestimável inexperiente infalível infame
infectado infiel infindável inflamável inflável informático infravermelho ingrato inigualável inimaginável inofensivo
inoxidável inquestionável inquietante inquieto insatisfeito inseparável insistente instruído insubstituível
insustentável intencionado intercontinental interestadual interminável intermitente intestinal intocável intolerante
intolerável intransigente introdutório intruso intuitivo inusitado invasor invencível investigativo inviável
involuntário irreal irreconhecível irreverente irreversível irónico irônico isento jamaicano judaico justificável labial
laboral laico latente lato lectivo legista leigo libanês liberto libertário logístico londrino longitudinal longínquo
louvado louvável lubrificante luxuoso lésbico líbio lírico lúcido macabro mafioso majestoso majoritário malaio maldoso
malicioso malvado maléfico manipulado manipulador manso maníaco marciano maroto marroquino massivo maternal matrimonial
matutino mediano medicinal medroso meigo melancólico menstrual mercantil mercenário merecedor meridional mesquinho
mestiço meteorológico metodista midiático migratório milagroso milenar minimalista minoritário minucioso misericordioso
misógino modal momentâneo mongol monitorado monstruoso montanhoso monumental monótono moralista moribundo morno
motivacional motivador moçambicano mulherengo multicultural mundano musculoso mítico múltiplo napolitano narrativo nasal
naturalista negligente neoliberal neural nigeriano nocivo nostálgico notificado numérico nutricional nítido obediente
obsceno obsessivo obsoleto ocasional oco ocupacional odioso ofegante oleoso opcional operativo operatório oportunista
opressor orbital ortodoxo ortográfico orçamental otomano oval pagão:pagã,pagãos,pagãs palatino palmeirense palpável
papal paquistanês paradoxal paraense paranormal parental parisiense paroquial participativo parvo passional passível
pateta patriarcal patriótico pedagógico peitoral pejorativo peludo penetrante pentecostal pequenino perceptível perene
periférico perplexo perpétuo perspicaz pertinente perturbado perturbador perverso pescado pesquisado piauiense picante
piedoso plantado platónico platônico polaco politécnico pontal pontifício populista populoso pornográfico pragmático
prateado prazeroso preconceituoso precário preferencial preferível pregado prematuro preparatório preponderante
prescrito prioritário processual progressivo prolífico proposital propício proveitoso provençal próspero psíquico
punível pálido pérsico questionável quântico radial radioativo raivoso ralo raso rasteiro receptivo reciclável
recordista recorrido recreativo recíproco referencial reflexivo refrescante regulado relaxante relutante remanescente
renascentista renovável rentável repassado repelente repentino repetitivo representativo reprodutor reproduzido
repugnante respeitoso respiratório retangular retido revelador reversível revisto revoltante robusto rolante rosado
rotativo ruralista rústico saboroso sacana sacerdotal saliente samaritano santomense sarcástico satisfatório satírico
sazonal sedento sedutor segurado selado seleto sensacionalista sensato sensorial separatista sequencial siciliano
simplista sindicalista sintético sionista sistemático soberbo socioambiental socioeconómico socioeconômico sociável
sofredor solúvel sonhador subconsciente subjetivo submerso substitutivo sufocante sulista sunita suscetível sádico
sénior sênior súbito tangível tardio teimoso telefónico telefônico temível tenebroso tentador teológico terapêutico
termal textual tibetano timorense tolerado tolerante tosco totalitário transcendental transexual transformador
transnacional traumático triangular tributário tridimensional trigésimo trivial trouxa tríplice turbulento tácito
ultravioleta umbilical unitário urbanístico utilitário valorizado vantajoso variado vegetativo venenoso venerável
versátil vertebral vicioso vigarista vigoroso vigésimo vil vingativo viril virtuoso visionário viário viúvo vocacional
volátil voraz xiita árduo árido áspero ávido íngreme óptico órfão:órfã,órfãos,órfãs ósseo

[adj invariable]
bege estéreo lilás reles retro turquesa

[adv]
acolá adentro adrede algures anteontem aquém dantes decerto defronte devagarinho deveras doravante porventura quiçá
vulgo

[intj]
arre bah caraca caraças eba eia eita epa irra ixi miau oba olé oxalá oxe oxente poxa psiu tchê uai ufa upa ué vixe xau

[noun f]
abadia abdicação abreviação absolvição abstenção abstração acetona acidez acne acolhida acomodação acupuntura adaga
adega adequação aderência aerodinâmica afeição afiliação afinação afirmativa? afluência agremiação agronomia aguardente
alameda albufeira alcunha alegoria alga alocação alquimia alternância alucinação alva alvenaria alça alçada amabilidade
amamentação amargura amarra ambiguidade ameixa amnistia amostragem amplificação amputação amálgama amêndoa andorinha
anedota anexação angariação animosidade anorexia anormalidade anotação anta antipatia antologia aorta apatia
aplicabilidade apólice arara araucária argamassa aristocracia aritmética armazenagem arquibancada arquidiocese arrancada
arrumação artrite ascendência asfixia asneira aspiração aspirina assimetria assimilação astrologia astúcia aterragem
aterrissagem autarquia autenticação autobiografia autoconfiança autodefesa autodeterminação autoestrada automação
autópsia avaria aveia avelã azeitona azenha azia bainha baliza bananeira banha barbaridade barbearia barbárie barricada
bastilha basílica bebedeira beterraba bibliografia bica biomassa bioquímica biosfera birra blindagem bobina boceta
bochecha boina bolacha boleia botânica broca brochura bronca bronquite bruxaria bucha buzina bússola cabecinha cabeleira
cabeçada cabrita cadência cafeteira cafeteria calamidade calculadora calda calha caligrafia calmaria calúnia camaradagem
cambada camomila campa camuflagem canalização canastra cancela? capitania capota carcaça cardiologia careta caricatura
carnificina carpintaria carreta carrinha carroceria carroça cartilagem cartografia casaria casquinha castanheira
castidade castração catarse categorização catequese causalidade cava? cavala cavalgada caxemira cebolinha cegonha
celeridade celulite centelha centralização cerejeira cesariana cessão cevada chacina chacota chaminé charada checagem
chita choca chupeta churrascaria churrasqueira chuteira cibernética ciclovia cidadela cigana cimeira cinta cinética
circuncisão circunferência cirrose cisterna clandestinidade claque clemência clientela clonagem coagulação coação cobaia
cobiça coceira coerção coexistência cognição colagem coletividade colmeia comenda comoção complementação complicação
comprovação compulsão conciliação concretização concórdia condecoração condensação confeitaria confluência confraria
confraternização conjugação conjuntivite conjunção conotação consagração consola? consonância constelação constipação
constitucionalidade constância contemplação contemporaneidade contingência continência contraposição contusão
convocatória convulsão cordilheira corja corneta coroação correcção correnteza corrosão cortiça cotação coça? cratera
credencial criançada criminalização cripta crista cristandade crosta crucificação culatra curvatura cátedra cédula
cólica córnea decolagem dedicatória dedução deformação degeneração degustação deliberação delicadeza delimitação
delinquência demasia demografia deportação deposição derivada derivação derrocada desapropriação desaprovação descrença
descriminalização desenvoltura desertificação desfeita? desidratação deslocação desolação desonestidade despensa
destituição destreza devastação dezena diagonal dialética dicotomia didática difamação digestão digitalização digitação
digressão dilatação dinamite diretiva diretriz discografia discordância discrepância disfunção disparidade
disponibilização dissidência diversificação divisória diáspora dobrada doca docência dosagem dualidade durabilidade
ebulição eclosão efetivação efetividade ejaculação elasticidade eletrificação eletrónica eliminatória embreagem
embriaguez empolgação enchente encriptação encruzilhada enfermaria enfermidade engorda? engrenagem enrolação enseada
entropia envergadura enxurrada enzima epidemiologia epilepsia epístola equidade equiparação equitação equivalência
erradicação ervilha escavação esclerose escolaridade escrivaninha escória esfinge esgrima esmola especificidade
esperteza esplanada espontaneidade espreita? esquizofrenia estabilização estaca estagnação estatueta estatura estepe
esterilização estiagem estimulação estranheza estrelinha estruturação etnografia eutanásia evaporação exaltação exatidão
exclamação exoneração expropriação extorsão extracção extradição exuberância facada faceta facilitação falácia
familiaridade farda farmacologia fartura fascinação fatalidade faxina façanha faísca fechadura feijoada feitiçaria
feição feminilidade fermentação ferradura fertilização festividade fiação fileira filtragem filtração fissura
flexibilização flexão floração floricultura fluidez flutuação fobia fofura foice formalidade formalização formatação
fotossíntese fragrância framboesa franja franqueza frescura fricção frieza frigideira frisa fronte fundamentação
fundição fábula gaivota ganga gargalhada garça gasosa gastrite geleia gema genealogia generalidade generalização
genialidade geologia gincana girafa glândula goela goiaba gola governação grafia grandiosidade gratificação gravura
greta gritaria grosseria guilhotina guinada gula gávea gíria harpa hasta haste hemoglobina hera heresia hesitação hidra
hiena higienização hipertensão hipnose histeria homologação honraria horda hortelã hotelaria humidade hélice hérnia
idolatria ignição iguaria imensidão imersão iminência imoralidade imparcialidade improbidade improvisação impugnação
incisão incoerência inconstitucionalidade incubadora incubação incumbência incógnita indecisão indemnização
individualidade inferioridade infestação infinidade infusão ingenuidade ingerência ingratidão inibição inicialização
inimizade injúria inquietação inspecção institucionalização instrumentação insurreição insígnia intensificação
interacção interceptação intercessão interdição interligação internacionalização internação interrogação intersecção
interseção intimação intimidação intromissão introspecção intrusão invencibilidade investidura invisibilidade ioga isca
jangada janta jardinagem jarra joalheria joaninha juba lactose ladainha lagarta lagosta laguna lancha laranjeira larva
lasanha latitude lavoura lebre legitimação leveza liberalização libido limonada linguiça literacia lixa loba locomotiva
lona longitude lousa loção lucidez lupa lusofonia luxúria lápide lástima macaca maga magistratura maiúscula malandragem
maleta malícia mamadeira manada manufatura maquinaria marcenaria margarita marijuana mariposa marreta masculinidade
maturação maçaneta maçonaria mecha mediana mediocridade medusa melancolia meningite menopausa mensalidade menta
mercearia merenda meritocracia mesada mescla mestra? metafísica metalurgia metamorfose mica microbiologia milha minhoca
minuta miopia miragem miscigenação misoginia mobília modulação modéstia moita moldura moleza molécula monitoração
monitoria monografia montaria moratória morfina morfologia motora mucosa multimédia multiplicidade municipalidade
musculatura musculação musicalidade mutilação mágoa mãozinha métrica múmia nacionalização nanotecnologia nascença
natalidade natividade naturalização navalha nebulosa negatividade neurociência neurologia nicotina ninhada nomenclatura
normalização notação noz náusea névoa objeção obrigatoriedade observância obstetrícia ocultação ode odisseia odontologia
oferenda olaria oligarquia omelete oncologia oratória orca ordenada? ordenação orgia orquídea ortografia oscilação
ostentação outorga ova oxidação pacificação padronização paisana pala paleta palhaçada palheta panqueca papelada
papelaria paranoia paridade parra? particularidade partitura partição partícula parábola passeata passividade pastelaria
pastilha patinação pavimentação pedalada pediatria pedrada peneira penetra? penitência penumbra peralta perdição
periodicidade permuta perpetuação perseverança personificação perspetiva perspicácia persuasão pertença perua pescaria
pestana pilhagem pilotagem pinga pinça pitada pitanga placenta planície plasticidade plenitude pluma pluralidade
podridão polaridade polegada polpa poltrona pomada pompa pontaria pontinha pontualidade popa popularização porteira
positividade possessão posteridade povoação poça poção pragmática praxe precariedade precarização prece predisposição
predominância prerrogativa prescrição presunção prevalência primazia privação proa procedência proeminência proeza
proficiência profissionalização profusão projecção prole promulgação prontidão propensão proporcionalidade propulsão
prospecção provação provisão prudência próstata prótese psicose psicoterapia psique pulga pupila purificação puxada?
púrpura queimadura quina quinzena racha racionalidade radiografia radiologia radioterapia raia rama ramificação
rapaziada rapina raquete raridade rasteira rata ratificação rebeldia recarga recaída reciprocidade reconquista
reconstituição recordação recorrência recreação recíproca? reedição reencarnação refinaria refrigeração rega regressão
regularização regência reimpressão reincidência relatividade relutância relva relíquia remessa remissão rena renascença
repartição reposição represália reprovação repulsa requisição rescisão resignação resiliência resina responsabilização
ressalva restituição retina retribuição reutilização reversão reverência rigidez rinite risca? rixa roca rodagem rolagem
roleta rolha romaria rosca rotunda roupagem rã rítmica safira salina salvaguarda sandália sangria sapatilha saturação
sauna savana seara secagem secessão secreção segmentação seguridade seiva sela sensatez sentinela sequela serenata
seringa servidão severidade significância silhueta simbologia simetria similaridade simplificação sina sinagoga
sincronia sincronização sinfonia singularidade sintaxe sinusite sirene soberba sobreposição sobriedade sociabilidade
socialização soda sofisticação solenidade soltura sondagem soneca sonegação sonoridade sorveteria suavidade
subjetividade subordinação subversão sucata sucursal sucção suficiência superintendência superlotação superstição
suposição súmula taipa tanga tangerina tapioca taquicardia tarja taverna teca tecelagem teima? teimosia telecomunicação
telepatia telha tenacidade terapêutica terminologia termodinâmica ternura teta tiara tipografia tipologia tiragem tirana
titulação toga tolice tomografia tonalidade tontura tora tormenta torrada torrente torção touca toxicidade toxina
transcendência transfusão transgressão trança trapaça tributação trinca? trincheira tromba trombeta trombose trupe truta
tríade tubulação tulipa turbina túnica universalidade unção usabilidade vaia valentia validação valsa variabilidade
varinha varredura varíola veda vedação veiculação veneração venta? ventania versatilidade vespa vestimenta vesícula
videira videoconferência viga vinculação vinheta viragem virilha vistoria vitrine vivência voga vogal voltagem vírgula
xenofobia zoologia zumba álgebra ânsia égua índole úlcera

[noun f invariable]
sandes sífilis

[noun f mass]
aderência afluência aguardente alternância amabilidade amargura ambiguidade animosidade anormalidade aplicabilidade
ascendência astrologia astúcia aveia azia banha barbaridade bruxaria cadência calamidade cardiologia castidade
causalidade celeridade clandestinidade clemência coexistência coletividade confluência consonância constitucionalidade
constância contemporaneidade contingência continência cortiça cristandade delinquência desonestidade discordância
discrepância disparidade dissidência docência dualidade durabilidade efetividade elasticidade enfermidade epidemiologia
equidade equivalência escolaridade especificidade esperteza espontaneidade exuberância familiaridade farmacologia
fatalidade feijoada feminilidade festividade formalidade fragrância franqueza frieza geleia genealogia generalidade
genialidade geologia grandiosidade gula humidade iminência imoralidade imparcialidade improbidade incoerência
inconstitucionalidade incumbência individualidade inferioridade infinidade ingenuidade ingerência invencibilidade
invisibilidade ioga jardinagem lasanha linguiça malícia masculinidade mediocridade melancolia menta microbiologia
morfologia multiplicidade municipalidade musculação musicalidade nanotecnologia natalidade natividade negatividade
neurociência neurologia obrigatoriedade observância odontologia oncologia paridade particularidade passividade
penitência periodicidade plasticidade pluralidade polaridade pontualidade positividade posteridade precariedade
predominância prevalência procedência proeminência proficiência proporcionalidade prudência racionalidade radiologia
raridade reciprocidade recorrência regência reincidência relatividade relutância relva resiliência reverência seguridade
severidade significância simbologia similaridade singularidade sobriedade sociabilidade solenidade sonoridade suavidade
subjetividade suficiência superintendência tapioca teimosia tenacidade terminologia ternura tipologia tonalidade
toxicidade transcendência universalidade usabilidade variabilidade versatilidade vivência zoologia álgebra

[noun f human]
anciã anfitriã anã artesã ateia baronesa bisavó cirurgiã comadre donzela embaixatriz espiã gestante governanta guardiã
ladra mamã mulherzinha sacerdotisa órfã

[noun f pl]
algemas bodas cuecas cócegas núpcias olheiras

[noun gendered]
bezerro cabrito jumento potro

[noun gendered human]
adepto adido afilhado albanês analfabeto anónimo anônimo argelino ariano armador arménio armênio auditor austríaco
avaliador aviador açougueiro bailarino barbeiro bastardo batedor beneficiário bibliotecário bloqueador bolseiro
boticário boxeador caminhoneiro canhoto carpinteiro carteiro castelhano catedrático censor cigano cobrador coletor
comedor comendador comentador conhecedor conquistador credor cretino curdo defunto delator destinatário devoto diabético
diácono dramaturgo drogado emissário empreiteiro enganador enteado entregador equatoriano erudito escoteiro escroto
escultor executor exportador fanático fidalgo filipino finlandês foragido forasteiro formador freguês gago galês
georgiano gladiador guatemalteco guerrilheiro haitiano idealizador ilustrador importador indiciado indonésio informador
infrator ingrato inquilino interlocutor interventor intruso invasor jamaicano jardineiro justiceiro lançador lavrador
leigo libanês londrino líbio mafioso malaio malvado mandatário manipulador maníaco marciano marroquino mercador
mercenário merecedor mergulhador mestiço misógino moderador morgado motoqueiro moçambicano mulherengo nadador napolitano
negociador nigeriano opositor orientador padeiro padroeiro paquistanês parvo patrono patrício peregrino pistoleiro
polaco precursor preparador presidiário redator revisor roqueiro samaritano sapateiro sedutor sequestrador siciliano
signatário sofredor sonhador subsecretário síndico tibetano transformador transportador vaqueiro visionário viúvo

[noun m]
abacate abalo absorvente abutre acento acessório acórdão:acórdãos adaptador aditivo adorno aeródromo afluente agasalho
aglomerado agrado agravo agro alarde albergue alecrim alento alicate almanaque alvoroço amadorismo amianto amido
amplificador amuleto analgésico andebol anestésico aneurisma anfiteatro anoitecer anseio antebraço antemão anteprojeto
antibiótico anticristo antídoto anuário aperitivo aplauso apostolado apê apêndice aquecedor arbusto arcanjo areal
armistício aro arrasto? arrastão arrepio arroio aspeto aspirador assassínio assobio asteroide atalho ateísmo atrativo
atributo autocontrole automobilismo autoritarismo autódromo autógrafo avental avestruz azulejo açafrão açougue babado
bafo bagaço bagulho banjo baque barracão barranco baço bebedouro beliche berçário besouro betão bicarbonato bicentenário
bimestre bombom bordado bordel bordão brasão brejo broche broto bule busto búfalo cabaré cabeçalho cachecol cachimbo
cacho cachê caco cadeado cajado cajueiro calcanhar calcário calmante calo calvário calçado calção camaleão camião
canguru canil canivete cantão canudo canário capitólio capote capricórnio capuz caracol caramelo caranguejo cargueiro
carimbo cariz caroço carpete carrapato carrão cartucho casarão cascalho casulo catecismo cato catolicismo caule
cavaquinho cedro celibato centauro centeio centímetro cereal cerimonial cerne cervo cesto ceticismo cetro chalé charuto
chaveiro chicote chimpanzé chinelo choco ciberespaço cimo cinismo cio cisma cisne cloreto cocó cogumelo coiso colarinho
coliseu colírio colóquio comissariado comodoro companheirismo compasso compressor comprovante conector confessionário
confisco congelador conglomerado conhaque conluio conservadorismo conservatório consumismo contentamento contrabaixo
contágio conversor conversível convés corante coreto corretivo corso cortador crachá crepe crivo cromo crucifixo
críquete cuco cupido curativo curral custódio cântico cólon cúmulo dardo deboche decoro decote decréscimo decurso dedão
deleite delineador denominador desacato desapego descrédito descuido desdém desentendimento desfalque desfiladeiro
desinfetante deslize desmaio desmonte despertador desuso detergente diafragma dilúvio dinamismo dique divisor dogma dojo
dominó dorso dote duche duende défice dígito dízimo ecoturismo edema elixir elmo elástico embalo embargo embate embrião
empecilho empresariado empurrão encaixe encalço encargo enclave encosto enfeite enjoo entardecer entrave entulho
enunciado enxame enxerto epicentro erotismo esconderijo escrutínio escárnio espantalho esperma espeto espinafre
espiritismo espécime espólio esquilo estaleiro estalo estandarte estanho estereótipo estigma estojo estouro excerto
exorcismo extrato facão fado fanatismo fantoche farelo faroeste fascínio favoritismo fedor feitio feixe felino feno
fermento ferrão fertilizante fervor fiasco figo fito? flagelo flamenco flanco flúor focinho folhetim formigueiro forro
fosfato funcionalismo funil furor fuso fármaco gabarito galardão galeão galinheiro galão garimpo gavião gengibre genoma
girassol giz glossário glúten golfinho gorila gorro graal grampo granizo grilo guardanapo gueto guincho guindaste guião
génio gênio halo hangar harém hectare heroísmo hiato hidratante historial homossexualismo hospício humanismo hálito
idealismo iluminismo imprevisto improviso incenso incesto individualismo indulto indício influxo infográfico infortúnio
inseticida intelecto intento internato interruptor invento iodo isqueiro jasmim javali jipe jota jubileu judaísmo judo
jugo júbilo labrador lacre lambda lampião lanço lapso lastro latão leninismo leopardo letreiro licor limbo limpador
linho litígio lobisomem lodo logótipo lombo lubrificante lume léxico lírio lítio macacão magistério magma magnetismo
magnésio malte mambo mamilo mamute mamão mandarim manequim manuseio maracujá marisco martírio matadouro matagal
materialismo matrimónio matrimônio mausoléu maço medalhão metano meteorito meteoro microscópio mijo milénio milênio mimo
mindinho miocárdio miolo misticismo mofo molusco montão monólogo monóxido mostrador muco nado naipe narciso narcotráfico
naufrágio negrito nepotismo nexo nitrato níquel nódulo olfato orifício orvalho ovário paisagismo paladar palanque
palavrão paletó palito pandeiro panfleto papelão papão paralelismo pardal pasto pastoreio patriarcado patriotismo
pavimento peculato pedal pedestal peitoral penedo penhasco perdigão pergaminho pescado pessimismo picolé pigmento
pimentão pincel pingente pinhal pinhão piolho piquenique pisco pistão pivô pião placebo plantel poderio poente polímero
pomar pombal pontal ponteiro populismo porcento pormenor portfólio pragmatismo pranto precipício predecessor prefixo
prelúdio presságio pretérito preâmbulo prodígio prognóstico projetor projétil:projéteis proletariado pronome provérbio
prólogo pseudónimo pseudônimo pudor pum punhal purgatório pêndulo pólen quadrante quartzo querosene quinteto quiosque
quórum radiador radicalismo ralo rasgo rastreio reboco reboque recanto recesso recibo recital recorte reduto reembolso
refeitório referencial refluxo refresco refrigerador rego relvado remate remorso repelente repolho repositório requeijão
rescaldo respaldo respiro? restauro resíduo retrovisor retângulo reverso revés rinoceronte rochedo rodapé rodízio rol
rombo ronco roteador roupão sabre sacerdócio sagitário salame sanatório sarampo sarau saxofone sebo secador semblante
semáforo septo sigma sincretismo sinónimo sinônimo sismo solstício soluço solvente soprano substantivo substrato
sufrágio sulfato sumiço surfe sínodo sótão:sótãos tabagismo talher talismã talo tampão tato tatu teleférico telegrama
telejornal televisor telão telégrafo tendão teorema terramoto timbre tino titã tombo tormento torpedo tostão totem
trampolim transe transformador traumatismo travessão tremor trenó trevo tricô tripé trocadilho trombone trompete tropeço
trunfo trâmite turbante turbilhão tártaro ultimato ultraje ultrassom unicórnio uníssono urubu usufruto uísque vagão
varal veado veleiro veludo veraneio verbete veredito verniz versículo vestígio vexame vibrador vinhedo violoncelo
vislumbre visor viveiro vocábulo vulgo vulto vértice xarope xisto zelo zumbido átomo átrio éter ímpeto ímã ócio ópio
óvulo óxido

[noun m f human]
acionista adventista alquimista altruísta aniversariante antagonista argumentista assinante autista autodidata baixista
bolsista cadete canibal careta cartunista celta centroavante combatente compatriota conferencista confidente
constitucionalista contratante cosmopolita cronista cônjuge delinquente desenhista dissidente eletricista entusiasta
estadista estreante evangelista exorcista extraterrestre figurante fisioterapeuta florista futebolista futurista
generalista ginasta ginecologista governista gremista habitante humanista hóspede idealista imperialista individualista
intendente legista linguista magnata manifestante massagista medalhista metodista minimalista moralista motociclista
naturalista negociante neném nutricionista oportunista pateta pedestre pediatra populista praticante pretendente
psicanalista quadrinista recordista recruta remetente renascentista ruralista sacana sambista sensacionalista sentinela
separatista simplista sindicalista sionista soprano sulista sunita sósia tenista transexual trouxa urbanista vidente
vigarista xamã xiita

[noun m invariable]
antivírus bónus bônus clitóris córtex herpes látex lúpus oásis pâncreas pénis ânus ónus ônus

[noun m mass]
amadorismo amido automobilismo autoritarismo açafrão betão caramelo catecismo catolicismo centeio ceticismo cinismo
companheirismo conservadorismo consumismo detergente dinamismo ecoturismo erotismo espiritismo estanho exorcismo
fanatismo favoritismo feno fermento funcionalismo granizo heroísmo homossexualismo humanismo idealismo iluminismo
incenso individualismo iodo judo leninismo linho lodo lítio magnetismo magnésio marisco materialismo misticismo mofo
nepotismo paisagismo paralelismo patriotismo pessimismo populismo pragmatismo radicalismo remorso repolho requeijão
sincretismo tabagismo traumatismo veludo zelo ócio

[noun m human]
afegão:afegãos alfaiate algoz ancião:anciãos,anciões,anciães artesão:artesãos bisavô cacique capelão:capelães compadre
escriba escrivão:escrivães escudeiro frade galã infante jesuíta monsenhor pagão:pagãos papá patriarca plebeu pontífice
pároco tenor varão vigário visconde órfão:órfãos

[noun m pl]
afazeres bruços confins pêsames víveres
