# The commonest Italian adjectives, adverbs and interjections. Model-labelled.

[adj]
abbandonato abbondante abbronzato abile abituato abruzzese accanito accattivante acceso accogliente accomodante accorto
accurato acerbo acido acuto adatto addolorato addormentato adeguato aderente adiacente adirato adulto aereo affabile
affamato affascinante affascinato affaticato affermato affezionato affiatato affine afflitto affollato affranto
affumicato afghano afoso africano agghiacciante aggiornato aggraziato agguerrito agiato agile agitato agrario agricolo
aguzzo alacre alato albanese algerino alieno alimentare allarmante allegro allettante allibito allucinante alpino
alterno altero altezzoso alto amaro amato ambiguo ambito ambulante ameno americano ammalato ammuffito ampio:ampi analogo
anglosassone angusto animato annesso annoiato annuo anomalo anonimo antecedente anteriore anticipato antico antiquato
anziano aperto appagante apparente appassionante appassionato appetitoso appiccicoso apposito approfondito appropriato
appuntito arabo arancione arbitrario ardente ardito arduo argentato argentino arguto arido armato armeno armonioso
aromatico arrabbiato arretrato arrogante arrugginito articolato arzillo asciutto aspro assente assetato assiduo
assillante assoluto assonnato assordante assorto assurdo astemio astratto astuto ateo atipico atroce attento atteso
attiguo attillato attivo attonito attraente attrezzato audace aureo ausiliario austero australiano austriaco autoctono
autonomo autoritario avanzato avariato avaro avido avveduto avvenente avventato avversario avverso avvilito avvincente
avvolto azionario azzardato azzurro bagnato balcanico balneare balordo bancario barbaro barbuto barese barocco basco
basilare basso bastardo beato beffardo belga bello benedetto benefico benestante benevolo benigno benvenuto bergamasco
bianco bianconero bigotto bilingue binario biondo bislacco bisognoso bizantino bizzarro blando blasfemo blindato
bollente bollito bolognese bonario borghese boscoso bosniaco bovino bramoso brasiliano bravo bresciano breve briccone
brillante brillo brioso bruciato brullo bruno brusco brutto buffo bugiardo buio bulgaro buono burbero burrascoso cafone
calabrese caldo californiano calmo calvo calzante campano canadese candido canino capace capiente capillare capitale
capriccioso cardiaco carente carico carino carnivoro carnoso caro cartaceo casalingo castano casto catalano catanese
cauto cavo ceco celebre celere celeste celibe cellulare celtico centrale certo chiaro chiuso cieco cileno cinese
circolare circostante cittadino civile clandestino clemente cocciuto cocente codardo coerente coeso coetaneo cogente
coinvolgente coinvolto colmo colombiano colorato colorito colto commerciale commosso commovente comodo compatto
competente compiaciuto complementare complesso completo complicato complice composto comune comunicante comunitario
concavo conciso concitato concluso concorde concreto condiviso confinante conforme confuso congelato congenito congiunto
congruo coniugale connesso conscio conseguente consenziente conservatore consistente consono consueto contemporaneo
contento contiguo continuo contorto contraddittorio contrariato contrario contrastante controproducente controverso
conveniente convesso convincente convinto coperto copioso coreano coriaceo corporeo corposo corpulento corrente corretto
corrispondente corrotto cortese corto cosciente coscienzioso cosiddetto cospicuo costante costernato costiero costretto
cotto credente cremoso crescente crespo cretaceo cretino cristallino cristiano critico croato croccante crudele crudo
cruento cubano cubico culinario cupo curato curdo curioso curvo cutaneo danese dannato debole decadente decente decimo
deciso decoroso decrepito dedito deficiente definito deforme defunto degno deleterio delicato delirante deludente deluso
demente demoniaco denso deperibile depravato depresso deprimente deserto desolante desolato destro desueto determinante
determinato dettagliato devastante devoto diafano differente difficile diffidente diffuso digitale digiuno diligente
diocesano diretto diritto dirompente disabitato disagiato disarmante disarmato disattento disciplinare discontinuo
discorde discreto discusso disgraziato disgustato disilluso disinteressato disinvolto disoccupato disonesto disordinato
disorientato disparato dispendioso disperato disperso dispettoso dispiaciuto disposto dissimile dissoluto distaccato
distante disteso distinto distratto distrutto disubbidiente disumano diurno diverso divertente divertito divino diviso
divorziato docile dolce dolciastro dolente dolorante dominante doppio dorato dotato dotto dovuto dozzinale dritto dubbio
duplice duraturo duro duttile ebbro ebreo eccellente eccelso eccitante eccitato eclatante edile edilizio educato
efferato efficace efficiente effimero egiziano egizio egregio elegante elementare elevato ellenico eloquente emergente
emiliano eminente emozionante emozionato ennesimo enorme entusiasmante entusiasta equestre equilibrato equivalente
equivoco equo ereditario eretto ermetico errato erroneo erudito esagerato esagonale esangue esasperante esasperato
esatto esauriente esaurito esausto escluso esemplare esente esigente esiguo esilarante esile esistente esorbitante
esperto espiatorio esplicito espresso estenuante esteriore esterno estero esterrefatto esteso estinto estraneo estremo
estroverso esuberante etereo eterno eterogeneo etiope etrusco euforico europeo evanescente evidente evoluto facile
fallace fallimentare falso famelico famigerato familiare fangoso fantastico farcito farinoso fasullo fatato fatiscente
favorito febbrile fecondo fedele felice femmineo femminile feriale ferito fermo feroce ferreo ferroviario fertile
fervente fervido fesso fetido fiabesco fiacco fiammante fidato fiero figo filante filippino finanziario fine finito
finlandese fino? finto fioco fiorente fiorentino fiorito fisso fitto flebile florido fluido focoso folgorante folle
folto fondato fondente forbito forense forte fortuito fortunato forzato fradicio fragile fragoroso fragrante francescano
francese franco fraterno freddo freddoloso frequente fresco frettoloso fritto friulano frivolo frizzante frugale
frustrante frustrato fruttuoso fugace fulmineo fumante fumoso funebre funesto funzionale funzionante fuorviante furbo
furente furibondo furtivo futile futuro gaio galante galleggiante gallese garbato gassato gassoso gelato gelido gemello
generale genovese gentile genuino ghiacciato ghiotto giallastro giallo giallorosso giapponese gigante gigantesco
giornaliero giovane giovanile gioviale giudiziario giulivo giusto gobbo goffo goloso gonfio gracile gradito graduale
grande grasso grassoccio gratificante grato gratuito grave gravido gravoso greco gremito greve grezzo grigiastro grigio
grintoso grosso grossolano grottesco guardingo guasto iberico ibrido idiota idoneo ignaro ignorante ignoto illecito
illegittimo illeso illimitato illogico illuminante illuminato illusorio illustre imbarazzante imbarazzato imbecille
imbottito imbranato immacolato immaginario immane immaturo immediato immenso immerso imminente immondo immune
immunitario impacciato impaurito impaziente impazzito impegnato impellente imperfetto impertinente impervio impetuoso
implicito imponente impopolare importante impotente impreciso impreparato impressionante imprevisto improprio improvviso
imprudente impulsivo impunito impuro inadatto inadeguato inaspettato inatteso inattivo inaudito incalzante incandescente
incantato incapace incauto incazzato incerto incessante incinto incivile incline incluso incoerente incolore incolto
incolume incombente incompetente incompiuto incompleto incondizionato inconscio inconsistente inconsueto incontaminato
incoraggiante incosciente incostante incredulo indaffarato indebito indecente indeciso indefinito indegno indenne
indeterminato indiano indifeso indifferente indigeno indigesto indignato indipendente indiretto indiscreto indiscusso
indistinto indolente indolore indomito indubbio indulgente inedito inefficace inefficiente inerente inerme inerte
inesatto inesistente inesperto inetto infame infantile infastidito infedele infelice inferiore inferocito infetto infido
infimo infinito influente infondato informe infranto infuocato infuriato ingente ingenuo ingiustificato ingiusto inglese
ingombrante ingordo ingrato ininterrotto iniquo innamorato innato innocente innocuo innumerevole inopportuno inquietante
inquieto inquinante inquinato insano insensato insicuro insigne insignificante insipido insistente insoddisfatto
insofferente insolente insolito insonne insufficiente insulso intatto integrante integro intelligente intenso intento
interessante interessato interiore intermedio intermittente interno intero interrotto intimo intollerante intransigente
intraprendente intrepido intricato intrigante intrinseco introverso inutile invadente invalido invariato inverosimile
inverso invitante involontario ipocrita iracheno iraniano irlandese irregolare irrequieto irrilevante irrisolto
irrisorio irritante irritato irriverente islandese isolato israeliano istantaneo isterico italiano itinerante juventino
labile laborioso lacero lacustre lamentoso lampante lancinante languido largo lascivo latente latino latinoamericano
latteo lecito leggendario leggero leggiadro legittimo legnoso lento leso lesto letterario libanese libero lieto lieve
ligio ligneo ligure limitato limitrofo limpido lindo lineare liquido liscio litigioso livido locale logoro lombardo
londinese longevo longobardo lontano loquace lordo losco lucano luccicante lucente lucido ludico lugubre lunare lunatico
lungimirante lungo lurido lusinghiero lussureggiante macabro madornale maggiore maggiorenne magnanimo magnifico magro
maiuscolo malandato malato malconcio maldestro maledetto maleducato malevolo malfamato maligno malridotto malsano
malvagio mancante mancino manesco mannaro mansueto marcato marchigiano marcio marginale marino marittimo marmoreo
marocchino marrone maschile massiccio massimo materiale materno mattiniero matto mattutino maturo medesimo medico medio
mediocre mediterraneo mellifluo melodioso mensile mercantile mero meschino messicano mesto meticoloso metodico
metropolitano mezzo migliore milanese militare millenario minerario minimo minore minorenne minorile minuscolo minuto
minuzioso miope mirato misero misto mite modenese moderato moderno modesto modico mogio molecolare molesto molisano
molle molteplice mondano monetario mongolo monotono montano montuoso morbido morboso morente moribondo moro morto moscio
mosso motivato multicolore multiplo muscolare musicale musulmano mutevole muto mutuo? napoletano nascente nascosto
natale natalizio natio nauseante nebbioso necessario nefasto negato negligente nerazzurro nero netto neutro nevoso
nevrotico nigeriano nitido nominale noncurante nono normale normanno norvegese nostrano notarile noto notturno novello
nubile nucleare nudo nullo nuovo nutriente obbediente obbligatorio obeso obiettivo obliquo obsoleto occulto occupato
oculare oculato odierno odoroso offeso olandese oleoso olfattivo ombroso omofobo omogeneo omonimo ondulato onesto
onirico onnipotente onnipresente onorario opaco operaio operatorio operoso opinabile opportuno opposto opprimente
opulento orario ordinario ordinato orfano organizzato originario orrendo orrido ortodosso osceno oscuro ospedaliero
osseo ostico ostile ostinato ottavo ottimo ottomano ottuso ovvio ozioso pacato pacchiano pacifico padovano paffuto
pagano pakistano palermitano palese palestinese pallido parallelo paranoico parigino parlamentare partecipe partenopeo
particolare passato passeggero passivo paterno paziente pazzesco pazzo peculiare pedante peggiore penale pendente
penetrante pensieroso pensoso penultimo perdente perduto perenne perentorio perfetto perfido permaloso permanente
perpendicolare perpetuo perplesso persiano persistente perso perspicace persuasivo pertinente peruviano perverso pesante
pessimo petrolifero pettegolo piano piatto piccante piccino piccolo piemontese pieno pignolo pigro pio piovoso pisano
pittoresco placido planetario plastico polacco polare polmonare polveroso pomeridiano pomposo pontificio popolare
popoloso portante portatile portoghese possente possessivo postale posteriore posticcio postumo potente potenziale
povero pratico precario precedente preciso precoce prediletto predisposto predominante preferito pregiato preistorico
preliminare prematuro preoccupante preoccupato preparato prepotente presente pressante prestante presunto prevalente
preventivo previdente previsto primario primaverile primo prioritario privato privilegiato privo prode prodigioso
profano profetico proficuo profondo profumato progredito proibito prolifico prolisso prolungato promettente pronto
propenso propizio proporzionale proprio prospero prossimo protestante protetto proveniente provetto provocante
provocatorio provvidenziale provvisorio prudente pubblicitario pubblico pudico puerile pugliese pulito pungente puro
purpureo putrido puzzolente quadrato qualificato quarto quieto quinto quotidiano raccapricciante radicale radioso rado
raffermo raffinato raffreddato raggiante raggiunto rampante rancido randagio rapace rapido rarefatto raro rassegnato
rassicurante rauco ravvicinato razionale reazionario recente recidivo reciproco recondito redditizio reduce regio
regolare remoto reo repellente repentino repubblicano residente residuo resistente restante restio reticente retorico
rettangolare retto ribelle ributtante riccio ricciuto ricco riconoscente ricorrente ricurvo ridente ridicolo ridondante
ridotto rigido rigoglioso rilassante rilassato rilevante riluttante rimanente rinfrescante rinomato ripido ripieno
riposato ripugnante riservato risolto risoluto rispettivo ristretto ritardato ritto rivoltante rivoluzionario robusto
rocambolesco roco romagnolo romano romeno rosato roseo rossastro rosso rossonero rotondo rotto rovente rovinato rozzo
rude rugoso rumeno rupestre ruspante russo ruvido sabbioso saccente sacro sagace saggio salato saldo saliente salubre
salutare salvo sanguigno sanguinario sanitario sano santo sapiente saporito saraceno sardo saturo sazio sbadato
sbagliato sbalorditivo sbiadito sbrigativo sbronzo scadente scaduto scaltro scalzo scandinavo scarico scarlatto scarno
scarso scatenato scellerato scelto scemo scenico schiacciante schiavo schietto schivo schizzinoso sciagurato scialbo
sciatto scintillante scioccante scioccato sciocco sciolto scivoloso scomodo scomparso sconcertante sconcio sconfinato
sconfitto sconosciuto scontato scontento scontroso sconveniente sconvolgente sconvolto scoperto scorbutico scorretto
scorso scortese scosceso scosso scottante scozzese scritto scrupoloso scuro seccante seccato secco secolare secondario
secondo sedentario sedicente sedotto seducente seduto segreto seguente selvaggio semplice senegalese senese sensato
separato sepolto serbo sereno serio serrato servile sesto settimo severo sfacciato sfarzoso sfavillante sferico sfigato
sfinito sfocato sfortunato sfrenato sfrontato sfuggente sfuso sgarbato sgargiante sgonfio sgradito siciliano sicuro
signorile silente simile simultaneo sincero singolare singolo sinistro sinuoso siriano slanciato slavo slovacco sloveno
smarrito smemorato smisurato snello snervante soave sobrio soddisfacente soddisfatto sodo sofferente sofferto soffice
soffocante sofisticato soggettivo soggetto solare soleggiato solenne solerte solido solitario solito solo somalo
sommario sommerso sommesso sommo sonoro sontuoso sordido sordo sorprendente sorpreso sorridente sospeso sospetto
sostanziale sotterraneo sottile sottoposto sottostante sovrano sovrumano sovversivo spaesato spagnolo sparso spassoso
spavaldo spaventato spaziale spazioso specifico spensierato spento sperduto spericolato sperimentale spesso spettacolare
spettinato spiccato spietato spigoloso spinoso spinto splendente splendido spoglio spontaneo sporadico sporco sporgente
sposato spregiudicato sprezzante sproporzionato sprovveduto sprovvisto spudorato squallido squilibrato squisito stabile
stagionale stagionato stagnante stanco stantio statale statunitense stellare stellato sterile sterminato steso stesso
stimato stimolante stolto stonato stordito storto stracolmo stragrande strambo strampalato straniero strano
straordinario stravagante stravolto straziante stremato stressante stressato stretto stridente stridulo stringente
stronzo struggente strumentale strutturale studentesco stufo stupefacente stupefatto stupendo stupido stupito suadente
subacqueo subdolo sublime succoso succulento sudamericano sudato suddetto sudicio sufficiente superbo superfluo
superiore superstite superstizioso supino supplementare supremo surgelato svariato svedese sveglio svelto sviluppato
svizzero svogliato tacito taciturno tagliente talentuoso tardo tedesco temerario temperato tempestoso temporaneo tenace
tenebroso tenero tenue terreno terrestre terrificante terrorizzato terso terziario terzo teso tessile testardo tetro
thailandese tibetano tiepido timido timoroso tirchio tondo tonto torbido torinese tormentato torrido tortuoso toscano
tossico tosto tozzo traballante trafficato tranquillo transitorio trasandato trascendente trasparente travolgente
tremante tremendo trentino triangolare tributario tricolore triestino triplice triplo triste truce tunisino turbato
turbolento turco turpe ubbidiente ubriaco ucraino uguale ulteriore ultimo umanitario umano umbro umido umile umiliante
unanime ungherese uniforme unitario unito universitario unto urbano urgente usato uscente utile utopico vacante vacuo
vago valente valido vanitoso vano variegato vario variopinto vasto vaticano vecchio vegano vegetale vegetariano
vellutato veloce venale veneto veneziano venezuelano ventoso verace verdastro verde vergine veritiero vero veronese
verosimile versatile vertiginoso vescovile vibrante vichingo vicino viennese vietato vietnamita vigente vigile vigliacco
vigoroso vile villano vincente vincolante violaceo violento virale virile viscido vispo vivace vivente vivido vivo
viziato volante volatile volenteroso volgare volontario volubile voluminoso vorace vulcanico vuoto zelante zitto zoppo
zuccherato

[adj invariable]
amaranto anti antidroga antifurto antigelo antimafia antincendio arancione? arrosto audio avvenire? base? beige bio blu
bordeaux casual chiave? chic clou cool dabbene deluxe dispari doc etero ex express extra fake fantasy folk free fucsia
fuorilegge gay gourmet gratis hard hi-tech horror hot impari indaco jazz junior kitsch lampo? light lilla live marrone?
maxi mega mini modello? monouso mozzafiato multiuso naif ocra offline ok okay online pari perbene pop porno premium pro
punk record? rock rosa senior sexy smart snob social soft sovrappeso standard super tabù top trans trash trendy turchese
unisex vintage viola vip wireless

[adv]
abbastanza accanto adagio addietro addirittura addosso adesso affatto allora almeno alquanto alto? altresì altrettanto
altrimenti altrove anche ancor ancora anzi anzitempo anzitutto appena appieno apposta appresso appunto assai assieme
attorno avanti basso? ben bene benino benissimo benone bocconi? caro? carponi casomai cavalcioni certo chiaro? chissà
ciononostante circa comunque contro controcorrente contromano controvoglia così d'accordo daccapo dappertutto dappoco
dapprima davanti davvero dentro dietro difatti dinanzi dirimpetto diritto domani domattina dopo dopodiché dopodomani
dopotutto dovunque dritto dunque duro? eccetera ecco eccome finora fisso? forse forte frattanto fuori giusto già giù
gratis idem ieri incontro indietro infatti infine innanzi innanzitutto inoltre insieme insomma intanto intorno invano
invece ivi laggiù lassù lontano lungi là lì magari mai mal male malissimo maluccio malvolentieri meglio meno mica
moltissimo molto neanche nemmeno neppure nondimeno nottetempo oggi oggigiorno oltre oltremare oltremodo oltreoceano
oltretutto online ora oramai ormai ovunque parecchio peggio peraltro perciò perfino perlomeno perlopiù persino pertanto
però pianissimo piano piuttosto più pochino pochissimo poco poi pressappoco pressoché prestissimo presto prima proprio
pur pure purtroppo qua quaggiù quantomeno quasi quassù qui quindi semmai sempre senz'altro sicuro sinora sodo? solo
soltanto sopra soprattutto sottacqua sotto sottosopra sottovoce sovente spessissimo spesso stamane stamani stamattina
stanotte stasera stavolta su subito suppergiù talora talvolta tantino tantissimo tanto tardi tardissimo tentoni troppo
tutt'altro tuttavia tuttora veloce via viceversa vicino volentieri

[intj]
abbasso accidenti accipicchia addio ah ahi ahia ahimè aiuto alleluia alt altolà amen ammazza arrivederci arrivederla
attenzione auguri avanti bah basta beh bene bentornato benvenuto bis bleah boh bravo buonanotte buonasera buongiorno
caspita cavoli cavolo cazzo ciao cincin complimenti congratulazioni coraggio dai dannazione diamine ebbene ecco eh ehi
ehm evviva fanculo forza grazie guai macché madonna magari mah maledizione mannaggia merda minchia oddio oh ohi ok okay
olé ops orsù pardon peccato perbacco permesso prego pronto puah salute salve scusa scusi silenzio stop su suvvia toh uff
uffa urrà vabbè vaffanculo via viva wow zitto
