# Common Spanish words by class, third frequency band. Model-labelled.
[noun f]
dolencia coloración rana primicia carpintería irritación vicuña dina? abstracción compraventa osa púa nafta fonda próstata
regalía pulpa contraposición vecindad sacudida yarda quimioterapia cesárea clava? concordancia vidriera butaca paritaria puja
acepción persiana sandía autocrítica defensoría subsecretaría hilera gilipollez jota grosería hoz encrucijada ternera colectora
lupa nebulosa pericia baldosa torpeza riña cobija brasa multiplicación secesión cochera genialidad baya perdiz elástica? vejiga
insinuación tesorería molotov polis sintaxis tocada cocción ovación fluctuación tapada estantería olivera ostia mancomunidad
moraleja bobina fortificación daga borrachera onza veda tónica secadora numeración horca avispa absolución vasija impugnación
ingesta cacerola monografía mucosa complicación praxis tanga dehesa cervical calza interrogación arepa explanada circunferencia
papelera crecida ramificación vicepresidencia elle intromisión bermuda chucha pita atadura escisión perversión consonante
higuera barriada chorrada herejía alternancia sutileza copla regencia liturgia sudadera irrupción regresión acuarela
arpa ranchera metalúrgica forja digestión cantada litera eucaristía calentura muleta medusa dedicatoria diestra perdición estaca
peca sima flexión colación maleza picadura disfunción capitanía barbilla calera acordada sidra carrocería vestidura divergencia
comparecencia simplificación veta soldadura rebeca diapositiva agravante perpendicular llaga mili dualidad individualidad
lavandería postulación psicosis derrama magistratura epístola rada zarzuela blasfemia baza infamia balacera hamaca turbulencia
alegoría ostra neblina oruga ruda descalificación herradura varita glorieta parábola enemistad montura significación morgue
llana? ranura factoría esterilización comandancia casona mueca mella aprehensión inhibición iguana mesita mica arbitrariedad
guarida arboleda criptomoneda chusma penuria cervecería penalización membresía espiga súplica eminencia anguila melena nochebuena
ferretería murga duma alberca jeta manita judicatura diáspora rúa cañería ninfa disparidad golondrina biopsia cabellera liza
incisión mutilación escaramuza pugna quimera cúspide poza ciruela cornisa paella depuración campiña dupla ladilla exaltación
pavada intrusión tarima oscilación sutura corneta planicie potencialidad transfusión rifa boa dicotomía plusvalía calleja migraña
polilla polla ganga hiena seccional pasantía depreciación reencarnación pepita tutoría contrapartida compuerta carbonera ballesta
sien lagartija rupia escenografía hélice fogata aleación mancera? chacra avioneta divisoria usurpación telaraña azafata pava
gentileza filiación envoltura migaja floración pisada costanera cebra camarilla penalidad estría tuna acelerada delimitación
gentuza tez vis? cantera charca aspirina vajilla dentadura menstruación jirafa chinche bocha payasada veintena morcilla remolacha
pompa reservación vértebra frazada pelada interconexión limitante cuneta angostura boga aflicción pastelería berenjena
indulgencia debacle banqueta estepa concertada? jeringa disertación hemorroide champaña haba mazmorra ciénaga vesícula lejanía
conjugación genealogía pollera atocha? farándula pelvis sauna coleta pulsación ánima instrumentación espinaca proeza rebanada hernia
ele serranía especificidad idiosincrasia arcada gasa cripta tiza esterlina cubeta bonificación gala instauración reunificación
colada efigie merma amapola indagación mariquita amortización pizzería tacha calva pegatina alzada confiscación elegía cortadora
piñata serenata ida noria aguada combi marga? loba pesquisa coronaria torcida romería predicación cualificación abreviatura
averiguación notaría garrapata carretera leva mutual patilla equis sota tranca atalaya poda lechera cosilla transgresión aspiradora
croqueta baranda rodaja mensualidad runa batida papaya pincelada incubadora camada tajada recaída terma loción plebe detonación
carabina pechuga hueste luminaria arroba tangente sangría cigüeña armazón? estirpe casaca toga impronta troncal cerca zaga dilatación
redundancia reminiscencia cremallera malformación hemeroteca verja batata andadura platea clavada concreción prospección reticencia
bayoneta lombriz locución evasiva boutique cazuela escusa? cadencia naviera tardanza moratoria declaratoria vulgaridad vieira nao
poción arenisca posteridad boina echada ecografía palmada silicona solemnidad preciosidad curia recorrida condensación canalización
plaqueta reversa solapa riera vendimia carcasa curvatura paloma chinchilla guirnalda floresta cachetada verbena córnea artimaña
misiva gaita afrenta ceiba turquesa lechuza nutria lavada chamba iconografía guillotina hinchazón pomada ojera eventualidad bobada
campanilla penitenciaría cursiva encíclica canilla epopeya terna natividad disparada taba maderera personificación ambientación
licuadora tienta patraña almeja acacia amputación goleta cacha acampada afirmativa acrobacia mordedura campa exclamación sonata
substancia bellota bisagra bruma cabalgata condecoración percha gubernatura optativa espora hoya mañanera alcoba encía cosmovisión
tribulación palestra psique quilla fontana entrepierna contaduría burra perrera coraza limonada agregación caries rodada chancla
lonja laja sacristía diadema verruga frambuesa gotera minuta pola? colcha papelería inmensidad afeitada astilla curul acostada? jaca
catarsis barda amalgama milonga hebra batuta farola gratificación cobranza juerga enajenación cartulina madriguera tostadora
bandada asimetría metástasis tiroides escalinata sinergia quijada psicoterapia penumbra minifalda coa? fechoría opereta añada
ciclovía esfinge indagatoria marinera noguera prole chupada capitulación sanguijuela mitra góndola succión aspa cohorte placenta
cucharadita envolvente equipación moldura excavadora tenida epifanía lumbrera necedad termoeléctrica taquicardia pelusa puntada
personería raqueta arrancada orca figurita tau? igualada calificadora maraña manualidad incautación tasación mofa albóndiga
paca semblanza aleluya suspicacia ridiculez urraca siderúrgica rapaz errata correría angina gacha multiplicidad contusión luciérnaga
oída? efeméride efemérides patita libido vulneración maraca sandez difusora chuleta embestida reventa armadora garita armería
atenuante tonada biosfera epidermis declinación disyuntiva corbeta prebenda rayada letrina dalia morsa panacea alpargata peripecia
adivinanza medialuna tomografía marmota inhalación susceptibilidad castración eurozona hampa musculatura jalea ventosa andanza
costra estratagema subcultura expendedora kappa? penca grafía discografía notación brocha trituradora guayaba parranda campanada
baca treta venera? cuca trepa? vicisitud alondra franela molienda tortita bajeza piraña polea deformidad trola sigma necrópolis enea
inferencia tetera llovizna cónica? amonestación guinda termita avellana alpaca centena teleserie inmediatez linde crucifixión
duplicación etiología sepia fatalidad regadera azucena implicancia tapadera conga frivolidad corredera falencia miscelánea llamarada
mezquindad lanzadera polaridad modulación direccional losa psi? simbiosis sobremesa treintena pedrada pantufla gomera bordada?
confitería torsión cotorra homologación botana hebilla refutación empuñadura lija estampida canica víscera merindad confidencia
olimpíada tabacalera manicura vulva dádiva putada bujía calentada batidora pantomima boya umbría obscenidad quiniela centuria
fragua homilía ligadura vendetta antítesis gata mies rescisión vorágine disección corola hendidura junquera codorniz mita morera
estrellada pericial merluza excedencia zarza pandereta clavícula jauría pagoda primacía tapicería cueca ojiva videoconferencia pecera
guisa incumbencia fisonomía presea liana motosierra distensión yugular cerilla mimosa cuadrícula veleta metralleta trepadora
ponderación bambalina burrada tintura trocha fundamentación visera catacumba estocada barcaza foja garrafa eme pirueta grulla
eyaculación cábala advocación punción fumada tallada rotativa recolectora zumba?
[noun f mass]
erradicación estabilización sensibilización carpintería irritación abstracción nafta purificación ingenuidad lujuria pulpa
quimioterapia agilidad diversificación frescura sensualidad concordancia facturación sujeción sandía discordia filología robótica
pasividad autocrítica racionalidad esquizofrenia masturbación amnesia ternera fiabilidad honradez pubertad refrigeración pericia
torpeza toxicidad reclusión deforestación sintaxis cocción dialéctica geopolítica relajación metafísica fermentación tónica acidez
fragmentación praxis audacia fragilidad álgebra historiografía urbanística grava apatía marginación severidad solidez testosterona
topografía inconstitucionalidad herejía sutileza malversación bonanza asimilación masonería meteorología bioquímica consonancia
luminosidad franqueza calentura sincronización biotecnología demagogia clandestinidad jardinería maleza elasticidad sidra
morfología retroalimentación resignación timidez subjetividad masculinidad turbulencia neblina ruda solvencia epilepsia bosta
evangelización mella oratoria mica simetría bilis cafeína casación eutanasia odontología optimización paralización astucia dinamita
ineptitud parcialidad modestia ebullición esgrima liberalización náutica dogmática viruela paella oxidación gobernanza puntería
reciprocidad sensatez demografía regularización congelación migraña artritis constitucionalidad desnudez profesionalidad relatividad
concienciación gratuidad mercadotecnia pedofilia tenacidad capitalización gentileza veneración bulla pediatría proporcionalidad
variabilidad aspirina dietética legitimación morcilla remolacha flojera idoneidad influenza manutención osadía puntualidad
tauromaquia insatisfacción fonética pastelería indulgencia champaña calidez espinaca celulosa sedición loza estilística
cinematografía tiza astrología obligatoriedad pragmática lencería contundencia escolaridad propulsión religiosidad representatividad
irrigación expectación ligereza negligencia lucidez profundización sífilis brea devastación ortodoxia papaya causalidad frialdad
longevidad monitorización nicotina sangría cristiandad esclerosis periodicidad hospitalización castidad sazón volatilidad desolación
vulgaridad insurgencia agronomía monotonía biomasa silicona opacidad metralla tectónica alquimia celeridad anorexia reutilización
salubridad pavimentación chamba formalización desidia digitalización intensificación intencionalidad persuasión uniformidad savia
alienación cachemira electrificación factibilidad indigencia lepra pacificación resiliencia saciedad subordinación adherencia
limonada observancia caries hipnosis homeopatía peligrosidad desaceleración papelería centralización espontaneidad misoginia morfina
reanudación viveza aerodinámica cinética cartulina balística aniquilación confiabilidad hostelería incubación repatriación
selectividad simbología psicoterapia consolación penicilina familiaridad evaporación sequedad disconformidad catequesis epidemiología
metalurgia sobriedad soltura universalidad versatilidad neurociencia heráldica termodinámica coagulación cordialidad ebriedad
lactosa militarización pertinencia taquicardia fertilización vaselina entonación corrosión connivencia coerción flotación obstetricia
reforestación cotidianidad naturalización estructuración congruencia geofísica astrofísica caspa dopamina elocuencia rectitud
fecundación introspección hiperinflación vagancia agudeza compostura marginalidad meningitis profesionalización vehemencia
circuncisión repostería hemoglobina valorización complacencia laca racionalización hípica destilación merca portabilidad jalea
repulsión prevaricación sanación camaradería polución sarna sonoridad diálisis gangrena miopía caoba sordera personalización
socialdemocracia ornamentación lavanda cirrosis feminidad quietud rapiña alfarería podredumbre ocultación segmentación labranza
latencia brillantez desestabilización extranjería fealdad fecundidad mariguana zoología mampostería radioterapia bronquitis
fisioterapia menopausia neurosis pirotecnia dramaturgia reticencia consternación equitación escolarización etnografía gonorrea
sofisticación antipatía lejía zumba epistemología centralidad merluza nivelación simpleza neurología nitidez radiología tapicería
clonación escolástica quimio adultez embriaguez erudición polio quinua usura expiación salvia viscosidad gula creta? pus? salitre?
[noun m]
lubricante cactus nordeste traumatismo edicto karaoke quiebre recolector pliegue urinario preámbulo cortijo teorema silo bautizo
agravio póster acopio cuadrante párpado merengue camping erario sauce sudoeste heraldo oráculo revelador adhesivo denominador
porcino bufete watt filete relajante telégrafo cedro remitido? tempo roedor limpiador surtido brazalete foso conector fusilamiento
pavón? ojete obelisco colector cisco? paracaídas restablecimiento salvavidas weber? yugo decimal infrarrojo cronograma resfriado
calificativo colorante devenir matinal? crepúsculo alejamiento altiplano talle bastidor escaparate elástico kiosco collado cercado
bronceado bazar carné escarabajo inhibidor resplandor coloquio iceberg audífono riachuelo fastidio humedal pentágono bolero farol
narciso tormento capuchino excremento piropo rotativo monedero gong ahorcado prodigio proyector álamo recambio espanto otorgamiento
deleite secador auspicio libreto óvulo trópico doblete chasis diésel robledo hospedaje tanga versículo modelado rubí eufemismo
revestimiento higo condimento papelero ocaso enjuiciamiento precipicio impermeable aforo estuche puñal linchamiento tapiz rizado?
cursado? cloruro capilar cinema corcho poncho bananero bolígrafo patógeno tropiezo búho termómetro cebo calamar tambo compartimento
polideportivo tablón padecimiento calzoncillo electro dorso rinoceronte palomar derribo narcótico imperfecto mástil pórtico
taladro troyano secado descargue aditivo esteroide arrebato billar amplificador copo labrado aprieto orbe emisario suéter holding
cojín transbordador ojito sobrante lavabo matorral salvamento lince tirante pigmento deceso sujetador balboa aerosol champú canje
agravante jazmín tendón cítrico moño burdeos parabrisas remite superávit renglón contrapeso tazón mantel plató fetiche aguinaldo
orco enfriamiento diluvio zumbido lavadero propulsor soplo modular? plantón lux? garbanzo poemario galpón villancico nabo ardor
derrocamiento detergente mausoleo desodorante despertador estamento baluarte durmiente muestreo significante manicomio correctivo
pollito rectángulo escorial? quirófano congelador porche traste tapete subrayado quiosco albedrío canon burrito velero solvente
duplo enredo campanario chocho altercado ideario olé despojo recado alfiler analgésico canguro fisco vallenato carnero carrete
ruedo antídoto acervo petardo hormiguero cascabel antidepresivo cuenco repositorio domo mote edén tórax noviazgo aluvión instructivo
bulevar sulfato regazo vuelco arzobispado clavel vaciado trino galápago soneto insecticida puñetazo gallinero electrodo ceño teñido
retroactivo placebo lirio viaducto liderato hospicio alfajor sorbo trueque alarde naipe nirvana presagio espino cerrojo colmenar
estéreo silbido rapto faltante sometimiento tripartito séquito estanco listón cociente anzuelo peldaño manzanar hipódromo arquetipo
desmantelamiento ultimátum confín ovino blindaje flan adaptador trecho ventanal malecón glóbulo molar contraataque pinocho palmar
escáner pote distanciamiento fiasco palenque espermatozoide horóscopo compresor festín estupefaciente filamento aplazado telediario
cantero crucifijo sufijo embutido androide enjambre chinche mechón estabilizador morcillo? reflector quicio purgatorio prefijo
nitrato pellejo espinar? caparazón impago cetro peral criadero mitin páncreas visor pulsar? pectoral correccional dial contrapunto
destierro identificador fosfato incisivo acuífero molusco manglar herpe herpes cuatrimestre pasadizo regadío hostal señalamiento
junco aplazamiento maletero atasco pregrado cabaret clímax cornejo? coñazo memorándum módem sauna chelín espejismo llavero estribo
vespertino calentador cupido apretón acrónimo fresno decenio mordisco retrete genoma librero barniz comodín anfiteatro carrusel
garrote injerto aguacero murmullo oleaje paliativo radiador envoltorio menester pastizal tubérculo arándano primate flete
avistamiento carnívoro secretariado edema ornamento acuse zodiaco montículo gueto pichón rodillo fortín loto aposento costal
tracto epílogo baldío byte mojón triatlón cortador pelaje raid coloso trébol avestruz estrado trampolín puntito grafiti carbonato
milano carrizo momo unísono anfibio rublo presidio buzo acordeón panal marañón diafragma aspirador garabato ají detonante jacuzzi
latigazo calambre calmante prostíbulo utilitario glosario gorrión binomio chimpancé adosado borgoña mol rótulo esbozo péndulo
tumulto cesto derramamiento remolino advenimiento frenesí tentáculo aeródromo convertible moretón embudo agitador albornoz trocito
colmado consistorio acertijo asador torbellino hipopótamo solsticio armazón reducto bloqueador escalafón pistón embalaje malabar
debilitamiento reojo monográfico melocotón seso cotejo consolador delantal diferido flagelo toldo ensamble estorbo disolvente diezmo
bolsón eucalipto aislante islote canino camarote arbolado berrinche beneplácito babel? atrio jornal prefacio entredicho madrigal
acomodo golpeo fresquito vaivén tuiteo condensador compartimiento ensanche ahogo mesón altibajo sínodo casal ultrasonido viso acecho
clítoris oleoducto arado rédito alero tocador pomo todoterreno jarrón axioma hato voltio quiste engendro cajero chaparro ropero
prefabricado hangar rastreador catecismo poroto chiringuito mapache arrabal glúteo chacal ambulatorio augurio acorazado espécimen
mentón mistral ítem arnés clóset empalme púlpito puchero silbato gravamen pinchazo piñón fotograma bálsamo sinfín noticiario erizo
zurito empedrado melodrama píxel peritaje telar quid catastro absorbente camaleón ganglio guisante borrón amortiguador albor ogro
emulador espasmo armisticio maniquí coito acoplamiento ruiseñor camerino orbital dueto jonrón huso estruendo aderezo diminutivo
protagónico furgón pucho neón temario columpio inframundo gavilán vestidor velorio cartílago cuadrilátero mañanero cent cacahuete
jeroglífico pazo periplo sauz desperfecto encendedor maxilar granate antígeno anclaje microbio polímero herbicida fotón hedor protón
sulfuro desamor portaaviones unipersonal zafiro cisma bagaje cinto capote sagrario reductor bañador tabique vástago talante cabrito
florecimiento alud cancionero improviso semillero designio espárrago vibrador percance condicionamiento afeitado autómata crisol retén
curul? sinnúmero florero viático potrero protectorado postizo desplome tostador pinzón pregón fogón artilugio conejito cabezazo carey
colorido chollo rugido desliz manojo barómetro cuelgue barrote holograma goteo casillero guisado equino embarcadero inserto reclame
bulbo tacho corpiño señuelo palmo rulo implemento colibrí exorcismo símil retrovisor cónclave repelente repetidor cántaro retardo
nódulo sinsentido granel candelabro fluorescente califato papiro enamoramiento trineo rollito teleférico quetzal alce perdigón
planificador gentilicio natalicio compilador gomero pseudónimo fiambre chicharrón reintegro lingote arete capitel desinfectante tampón
palio banano cachete circulante meñique artificio trol palomino pelotero multiplicador fregadero papelón laminado mejillón bochorno
ciprés ocre dossier enterramiento lobato peregrinaje infortunio serafín arcoíris cenicero corno trasto aleluya cepo meteoro humanoide
capó crustáceo desgarro acetato pormenor fémur ladrido amarre clarinete epíteto nopal talismán neutrón copete linfoma cazo brinco
cubito elote bloc letargo meollo estiramiento trote aliciente estambre turbante macarrón vertebrado memorando anagrama difusor vado
giga crono caldero rompimiento anestésico joyero parador desfiladero tobogán conversatorio apelativo sedante imperdible peto cólico
obituario atenuante soviet hidrato trípode transistor encantamiento canuto taburete esófago recuadro scooter bosquejo drago almendro
quinteto pajar tecnicismo parral tridente aprovisionamiento ardid plumaje reservorio pontificado aneurisma andamio tumbo fulminante
hematoma sedán elixir aparejo epitafio refrigerante impar vertido linfocito bisturí mayorazgo anotador centauro centésimo rezago
féretro pesebre lípido frontón expendedor fusible relevamiento laxante cardo lechón arcano apostolado predicado bao? triturador
piscis fonema mamarracho carmesí cursillo tulipán estrógeno paredón pomelo perno metadato puntal almanaque acrílico bombazo resquicio
organigrama cerdito salar epígrafe destornillador carguero coágulo episcopado internamiento firmamento sostenimiento acontecer
cortocircuito rayón surtidor magneto rotor abeto ultraje jurásico desfalco botiquín bledo yunque esclarecimiento asterisco extintor
condicionante semental tímpano cortafuego cortafuegos aullido tejo secano pozuelo? equívoco cirio triciclo escollo ballenero hervido
espumoso turrón endurecimiento mamut saltamontes velo linde matute aguijón lumen pretérito guanaco quilate sarcófago separador femoral
jalón desbordamiento paleolítico rectorado aseguramiento gnomo carcinoma guijarro ensamblado saxo azor bailable gradiente bajío blasón
rábano pedregal estornudo bergantín volteo espagueti vasito arañazo fregado cutis miocardio puf subjuntivo fleco acoplado
corsé algarrobo recopilatorio alucinógeno alacrán topónimo gorrito adverbio cañaveral moche galeón parpadeo helecho rasguño anejo
granizado monolito tejano chupete membrillo kelvin subcontinente mechero centígrado alambrado cachito triunvirato apareamiento jubileo
trapecio soma trompo batidor seto cabezal peje sintetizador grillete mutis prontuario acondicionador pizarrón pichi catéter escroto
portazo cobertizo modismo peñón convertidor florín trienio instalador jarro vilo escarnio morillo? triplicado congelamiento
empeoramiento tianguis poblamiento viraje ferial choclo cronómetro ventrículo prismático colador cuádruple hemiciclo lauro gruñido
friso bongo bongó desencadenante derrotero fono múltiplo divisor pretorio crucigrama milésimo cacahuate argot túmulo vórtice tapujo
tallarín refractario disparador hurón tintero cacharro penique prensado esguince confesionario carroñero alfil guindo binocular chori
guardarropa refrigerio mocho? naco? ton? ros? bel? mor? loor rondón? tuco? barral? cubeto? escapo? cierne? cato?
[noun m mass]
lubricante karaoke tao merengue camping júbilo románico cedro colorante colonialismo bronceado magnesio fastidio tocino espanto diésel
hospedaje modelado granizo condimento anarquismo modernismo cloruro corcho ate nepotismo cebo gluten patinaje cianuro fango perejil
dengue perfeccionamiento billar pudor champú bacalao jazmín incesto desuso euskera poderío sindicalismo superávit ámbar helio
esparcimiento tino incienso ardor polen taekwondo detergente desodorante mojo beisbol pluralismo contrabando desacato vallenato
heroísmo nerviosismo gin esperma insecticida glamour individualismo trueque ateísmo balonmano náhuatl swing totalitarismo caviar
aguardiente almacenaje cricket federalismo jengibre ímpetu flan hostigamiento acné apartheid estaño judaísmo embutido racionamiento
materialismo rouge erotismo níquel yin arraigo adiestramiento fosfato herpes camuflaje barniz etanol ozono pus almidón desdén triatlón
conservadurismo folclore titanio atrevimiento idealismo cáñamo éter metano recelo comino mestizaje estiércol ají néctar sacerdocio moho
follaje hindi morse pragmatismo sexismo surrealismo yodo heno arsénico centralismo proteccionismo disolvente extremismo hipo apio
compañerismo maná trial favoritismo musgo silicio consumismo decoro lupus sarampión sésamo puchero senderismo oportunismo tuco
aderezo neón mus sectarismo regocijo básquetbol desamor esperanto hacinamiento látex montilla? adoctrinamiento ketchup civismo magnetismo
positivismo proselitismo champán latón independentismo manganeso toreo mezcal guisado salitre brandy detenimiento antagonismo dolo
cilantro fiambre anís desinfectante bochorno autogobierno azur intervencionismo talco dopaje feudalismo fuel sionismo separatismo hule
mimbre automovilismo canibalismo pavor azafrán esmero protestantismo suspense chamorro? menosprecio empobrecimiento sigilo disimulo
póquer topless vudú misticismo clientelismo turrón beige bullicio cobalto orégano nitro ponche fundamentalismo membrillo altruismo
caló catering laicismo conformismo pimentón asbesto arrojo sentimentalismo limo grafito braille estreñimiento estupor ostracismo
progresismo choclo despotismo alquitrán celibato clasicismo monóxido dramatismo magma tamo sepia? siena? escarlata? turquesa? tulio?
eslovaco islandés bielorruso tamil mallorquín bretón birmano esloveno kazajo cirílico zapoteco mixteco bengalí tártaro mongol
[noun m pl]
víveres bermudas añicos prismáticos binoculares malabares corps? ciernes
[noun f pl]
nupcias termas bermudas sabiendas? regañadientes?
[noun m human]
padrastro centurión capellán lacayo templario presbítero sheriff prior fra? canónigo comendador alcaide jeque chabón granadero
corsario vizconde califa cicerón? kan nuncio archiduque tribuno paladín esbirro patán diácono ño? galeno cartujo primado prelado
samurái tenorio mayoral generalísimo mosquetero sacristán bey condestable seminarista frey? eunuco juglar caco lord mamarracho
heraldo oribe? barragán? merlín? lucifer? nerón? séneca? jeremías? argos? soprano? emisario
[noun f human]
madrastra poetisa azafata nuera clienta colegiala moza cortesana concubina matrona baronesa comadre nodriza sacerdotisa superiora
sultana ramera tetona morra rea delfina priora vizcondesa archiduquesa diaconisa sacristana chacha
[noun m f human]
hereje chófer carlista motociclista pacifista bolchevique electricista salvavidas anunciante autodidacta renacentista artífice
descendiente pasante soprano copiloto carmelita modernista constitucionalista aristócrata paria durmiente paracaidista televidente
vanguardista postulante confidente contrabandista futurista internauta hindú conserje sensacionalista etíope remitente fundamentalista
elitista ensayista capataz clasista gendarme autista individualista marroquí tauro pediatra antagonista comensal farsante materialista
altruista tamil falangista recepcionista caradura maquinista ambientalista pretendiente baterista panelista psicoanalista asambleísta
violinista mexica narcisista lugarteniente intrigante tradicionalista automovilista gimnasta estilista hispanohablante consorte
adherente aries centralista esclavista insolente pudiente ateniense concurrente pederasta cofrade caníbal moralista americanista
déspota platense metodista profesionista guaraní centrocampista mediocampista masajista mundialista beligerante sagitario
propagandista somalí lactante mecenas compinche conferencista federalista internacionalista unionista maleante absolutista
afrodescendiente cuate amateur masoquista alquimista capricornio exorcista caricaturista antidisturbios bromista huelguista surfista
pedante danzante miope detallista motorista jerarca rioplatense charrúa impertinente intervencionista testaferro articulista
conferenciante proxeneta apátrida piscis doliente excursionista racionalista oficinista géminis conformista azulgrana costumbrista?
júnior regionalista bengalí penitente guardameta abolicionista debutante secesionista adventista generalista neandertal baptista
mánager impresionista bereber viajante okupa canguro manitas lumbrera trepa opa? mariquita? manicura
[noun gendered human]
primogénito recolector renovador aviador toscano eslavo naco matador prófugo vidriero tártaro tuerto morro? limpiador eslovaco
provocador comunero ejecutor mutilado custodio isleño parisino llanero conspirador austríaco autodidacto matriculado furtivo napolitano
anglo nigeriano enmascarado abusador capuchino proletario ahorcado murciano escandinavo sitiado? desocupado bizantino barbudo jornalero
pícaro pistolero albino malagueño interventor incendiario facultativo guarro explotador formador triunfador ranchero metalúrgico
bioquímico expositor agrónomo gladiador troyano mejicano bloguero cabezón neoyorquino penado veneciano celestino corregidor benefactor
especulador asiduo politólogo plebeyo redentor justiciero ibero mongol entrevistador mormón profano montonero integrador represor
morisco descubridor eurodiputado trovador susodicho liberador vándalo espartano cervecero examinando? suramericano charlatán morocho
sádico acusador artillero islandés alavés feligrés zambo despistado mulato namibio imitador colado exaltado ginecólogo ballestero
trinitario misógino impostor bufón vizcaíno criador carbonero subalterno bielorruso manchego tejedor pandillero yucateco fenicio
hacendado chamán geólogo camarógrafo cantero provinciano rufián inquisidor antioqueño cornudo ermitaño gaditano tucumano plomero
contralor retardado bogotano godo riojano facilitador ratero lombardo postor usurpador ribereño restaurador arrendatario inscripto
poblano reo mendocino pollero sumiso encuestador confederado librero ideólogo visigodo mujeriego becado prestador morador incapacitado
conciliador salteño bienaventurado seleccionador cortador habanero corintio biógrafo subsahariano cántabro montañés leproso saqueador
carretero curandero lechero pedagogo chicano síndico legionario botero renegado pedorro iniciador psicótico agitador torturador
egocéntrico fiduciario caraqueño malcriado californiano guacho perseguidor bandolero difunto hermanastro peleador salesiano sajón
naviero revisor geógrafo prusiano informador tunecino chacho cajero chaparro mocoso rastreador eritreo cultivador jordano rosarino
taiwanés toledano desdichado polinesio recaudador bretón santafesino liberto colegial tertuliano revoltoso literato náufrago maderero
costeño desalmado siciliano motivador fontanero chismoso hacedor yayo hablador mallorquín depravado perrero puritano hijastro esquiador
presumido dignatario samaritano bejarano mozo orientador pastelero genovés cortesano carcelero moroso bateador signatario chiflado
yugoslavo maldivo copto desvergonzado fariseo pampeano preceptor malhechor confesor marinero mixteco repetidor luterano excavador
neurótico planificador compilador demagogo cerrajero carrero zamorano menso plenipotenciario calificador pelotero incomprendido captor
jamaicano embustero expedicionario vanidoso bebedor titiritero luso conchudo partero marrano cobrador avaro engreído tejero cretino
geofísico adorador astrofísico impío leñador benedictino malayo escalador chaqueño goloso difusor birmano joyero armador filántropo
tapatío entrerriano afeminado mirón miedoso inadaptado sanador ñoño victimario vividor cartaginés astrólogo anglicano usurero blasfemo
forero jorobado antillano salmantino anotador perpetrador expendedor ahorrador neurólogo payo tacaño normando senegalés aprovechado
devoto alfarero siberiano hawaiano filólogo servio camboyano güero sarraceno contrarrevolucionario introvertido centroafricano albano
partisano novicio pasmado lunático cholo mucamo proscrito ballenero dorio asirio pacificador patinador adulador metalero estoico
tendero extrovertido fiestero depositario vicerrector molinero reclutador visitador kazajo esloveno examinador pelón correntino tejano
arrendador barquero tabacalero manicuro amotinado decorador neozelandés bético arrimado niñato forajido zapoteco epiléptico
francófono instalador adúltero pregonero meteorólogo primerizo mamerto moldavo paralítico holgazán trepador armero golpeador lavandero
carroñero donador gomero pacho? chocho? petardo pellejo? cándido? plácido? lerdo ocioso obstinado?
[noun m f human]
londinense
[noun gendered]
búfalo chancho becerro asno galgo palomo novillo corzo ternero lechón conejito cerdito pichón potrillo cotorro? gallito?
[noun m]
gallito
[adj]
hereje lubricante primogénito abreviado atascado carlista federativo ocupacional crediticio errante recolector fructífero motociclista?
urinario renovador contraproducente toscano obediente desconcertado eslavo babilonio naco anatómico rabioso papal cesáreo? matador
revelador adhesivo prófugo porcino heterogéneo arenoso vidriero? arreglado caritativo paritario románico reacio tártaro hegemónico
jurisdiccional relajante dilatado pacifista saltado? bolchevique roedor tuerto limpiador surtido reconocible austero alado eslovaco
amenazante fundacional petrolífero robótico provocador autocrítico explicativo comunero trimestral perplejo vigoroso enigmático alentador
ronco nutrido entrañable musculoso agrio mitológico simétrico colector entendido quieto tentado ejecutor mutilado bucal custodio decimal
alabado isleño lúcido tenue infrarrojo intercultural nebuloso anunciante resfriado hepático parisino llanero calificativo colorante
conspirador matinal angustiado arbitral cutáneo austríaco exponencial autodidacto autodidacta matriculado sediento caduco furtivo
deshecho impulsivo napolitano compasivo anglo elástico espeluznante tenebroso nigeriano renacentista cercado bronceado cortante inhibidor
atlántico tocado enmascarado aplastante alentado honorífico dialéctico greco geopolítico tapado metafísico sombrío abusador capuchino
rotativo proletario ahorcado consolidado barbado murciano tónico vistoso multilateral escandinavo maternal organizacional indiscriminado
esforzado templario congénito mucoso descendente turbio deplorable ferviente coronado insultante itinerante policíaco calentito
gratificante cervical curricular envejecido sitiado desechable expiatorio desocupado recubierto esquivo galáctico ávido bizantino
germánico motriz barbudo encarnado undécimo papelero crecido pícaro albino satánico urbanístico obstinado carcelario apasionante neuronal
impermeable hermético documentado giratorio metabólico cíclico extraviado disciplinado incendiario rizado malagueño consonante consumido
sociocultural interventor disgustado capilar ventajoso descompuesto curativo apocalíptico facultativo comunicacional guarro bananero
espacioso eminente patógeno bacteriano antropológico explotador cauteloso formador bellísimo deslumbrante temible triunfador ranchero
bondadoso metalúrgico bioquímico cotizado chancho vocacional expositor londinense folclórico polideportivo cantado carmelita agrónomo
depuesto índico imperante diestro inflamatorio narcótico combativo imperfecto troyano exhausto bursátil aditivo culto trascendente
modernista amplificador mejicano constitucionalista labrado conyugal termal obscuro bloguero acordado cabezón sorpresivo folklórico lícito
litúrgico desgarrador sobrante radioactivo omiso sociable neoyorquino penado globalizado tirante veneciano reñido agravante perpendicular
osado rallado cítrico fingido esférico trabado radiofónico asimilado apuñalado invasivo benefactor igualito pasional especulador divergente
divisorio terrorífico aristócrata estirado triunfal propulsor cándido modular liviano plausible cardinal asiduo efímero ilustrativo
hospitalario fetal molido plebeyo redentor táctil tedioso estancado llano lúdico durmiente significante habitable justiciero ibero
platónico mongol puntiagudo desenfrenado correctivo rectángulo inerte mormón oceánico basal confortable subrayado profano montonero
sanguinario deforme vanguardista arraigado banal integrador represor atípico vertiginoso azulado solvente morisco descubridor afectuoso
manufacturero chocho candente circunstancial analgésico futurista susodicho vallenato liberador vándalo forzoso piramidal simplista
antidepresivo espartano cervecero interpretativo mareado aconsejado sato? hindú instructivo sensacionalista náutico dogmático suramericano
charlatán ornamental morocho tenaz andante prescrito ocioso sádico interpersonal acusador insistente etíope trino? propagandístico
artillero suculento clasificatorio fundamentalista elitista islandés mocho verdoso insecticida alavés ínfimo suplementario póstumo acomodado
dotado retorcido paradójico paulatino coqueto crujiente armonioso despistado mulato anecdótico teñido namibio guapísimo retroactivo soluble
ondulado monótono imitador interdisciplinario colado floreciente subdesarrollado exaltado intrépido genealógico antagónico deliberado
torácico trinitario imaginativo fastidioso azotado clasista misógino impostor seccional corsario introductorio faltante flagrante
argumental tripartito autista desprovisto exuberante chocante estanco complaciente testimonial bufón receptivo astral vizcaíno mortífero
carbonero computacional topográfico subalterno ultravioleta individualista reinante superpuesto bielorruso cónico intravenoso provocativo
demoníaco marroquí ovino oval despreocupado manchego gástrico molar hidrográfico cuantioso nítido inaudito pandillero misericordioso
campestre aristocrático costanero privativo señorial versátil desprotegido yucateco fenicio antagonista hacendado estupefaciente aplazado
reelecto acelerado morfológico atónito traicionero recio provinciano alfabético desperdiciado melódico báltico cabrío dietético linfático
extrajudicial nupcial embutido sacerdotal inquisidor antioqueño cornudo estabilizador expansivo ermitaño gaditano rudimentario tucumano
rodante reflector retardado farsante veraniego pacho? etnográfico bogotano materialista impago altruista puñetero godo burdo riojano
facilitador ratero bermejo visceral tamil lombardo alcalino aconsejable inflacionario pelado limitante peyorativo fonético usurpador
falangista pectoral correccional condescendiente pretencioso juguetón provechoso identificador ribereño incisivo escarlata acuífero
concertado recortado caradura restaurador frívolo ingente arrendatario inscripto poblano pensativo mendocino aturdido evolutivo sumiso
venerable cantábrico torrencial ambientalista duodécimo vengativo vespertino preexistente culminante microscópico fortuito meritorio lumbar
ponderado servil bestial estilístico dócil confederado tendiente cilíndrico disparatado multicultural encriptado verídico carnoso
esterlino sensato amenazador inigualable plácido apacible apremiante paliativo visigodo interconectado mujeriego becado tridimensional
dactilar pragmático derretido inmunológico prestador carnívoro rastrero reputado incapacitado fecal tallado mimado focal ruin alegórico
notarial calvo conciliador salteño preñado costal? alpino bienaventurado alzado bochornoso baldío osuno rematado habanero corintio
triunfante sacro superfluo coronario mexica narcisista ventoso esbelto estacionario proteccionista redundante codicioso torcido fumado
subsahariano admisible cántabro biliar montañés leproso emérito chueco frondoso saqueador momentáneo anfibio erecto prodigioso burlón
negligente intrigante mutual sexy alusivo uterino tradicionalista barroso lechero errado detonante aberrante alocado calmante profético
insigne utilitario hispanohablante neoclásico tormentoso chicano adosado comarcal pensante gacho legionario cauto adherente canónico groso
embarazoso venoso abrigado pegadizo renegado pedorro acérrimo iniciador reventado condicionado centralista palatino femenil meticuloso
penetrante larguísimo errático paternal psicótico omnipresente obtuso convertible agitador esclavista favorecido colmado elíptico abultado
magro tangente minado laborable insolente torturador loable estival reversible egocéntrico bloqueador fiduciario troncal caraqueño
sedentario pudiente malabar confiado mísero monográfico chillón profeso esperanzador valeroso laso? ovalado consolador conspirativo
diferido malcriado electivo apreciable sórdido arrollador californiano pediátrico fidedigno disolvente montesino tajante pluvial aislante
guacho canino arbolado temporario ateniense intrincado perseguidor probo degradante clavado difunto prendido parental medular ecléctico
peleador concurrente salesiano noticioso sajón enésimo categórico probatorio pederasta evasivo acalorado fresquito naviero pospuesto
declaratorio congruente prusiano primaveral agridulce caníbal posesivo tunecino todoterreno moralista confeso desmesurado camero inocuo
echado enrollado palmado? menstrual pío chaparro prefabricado mocoso cutre caucásico desesperante desgarrado tectónico ulterior eritreo
tieso americanista jordano voluminoso déspota rosarino subsecuente punible multicolor lerdo taiwanés fotovoltaico glúteo marchito
ambulatorio toledano córneo desdichado imaginable polinesio laborioso cuadrangular acorazado entendible envidiable repulsivo manejable
recaudador terne? bretón inflamable turquesa santafesino platense lavado fílmico acuoso dentado metodista estatutario boreal cansino botado
fraternal empedrado lacio revoltoso cursivo náufrago detestable guaraní disparado maderero absorbente escueto costeño arábigo desalmado
blanquecino siciliano amortiguador motivador cegado preponderante brusco tetón convergente punitivo chismoso mundialista razonado convexo
orbital supersticioso afirmativo polvoriento lésbico diminutivo desértico craneal añejo protagónico fatídico umbilical proteico voraz
imponible capitular optativo desmayado mañanero jeroglífico hablador beligerante ecuestre semestral mallorquín esotérico hilarante
farmacológico humanístico enriquecedor maxilar granate exorbitante hiriente burro depravado sangrante lucido apócrifo primigenio puritano
senil zonal propagandista herbicida sugerente somalí heredado penúltimo unipersonal rodado resplandeciente álgido tendencioso holgado
rotundo especulativo reductor oblicuo legible lactante patán imperioso presumido púnico cojonudo cancerígeno pocho samaritano bejarano mozo
afeitado ventral acostado gastrointestinal cremoso incaico tendido opresivo estomacal deliberante orientador pastelero cromático genovés
aerodinámico trigésimo federalista tubular cinético aparejado cortesano prevenido internacionalista moroso barrial quincenal tipográfico
rupestre empapado postizo viscoso discursivo signatario chiflado anómalo yugoslavo maldivo balístico distal nobiliario sinuoso rasgado
colorido curtido ecuménico castrense asociativo copto misceláneo varonil desvergonzado funesto arancelario ledo? fariseo guisado equino
pampeano dolorido inserto hidrológico fehaciente figurado eufórico unionista extraoficial glacial indagatorio tortuoso hogareño absolutista
afrodescendiente aferrado encarcelado marinero multidisciplinario laxo cuate mixteco chupado encomendado amateur expresivo jugado negado
perceptible repelente masoquista repetidor mugriento ostentoso afincado jocoso luterano fluorescente vívido regalado grisáceo envolvente
heráldico circulatorio cirílico diligente reivindicativo termodinámico neurótico malintencionado invaluable planificador doctrinal relacional
elíseo demagogo abominable planetario termoeléctrico sensitivo zamorano resbaladizo desinfectante chungo disimulado transcrito escarpado
menso persuasivo descontado metafórico plenipotenciario circulante benévolo igualado cartujo calificador pecuario pelotero neural
multiplicador incomprendido apestoso antipático cruento agonizante laminado pródigo suntuoso embrionario jamaicano embustero sintomático
expedicionario ocre prenatal aeroespacial punzante vanidoso bebedor pardo poseído luso instintivo conchudo honroso sintáctico azucarado
pérsico entrelazado mimoso humanoide benemérito siderúrgico pujante llevadero marrano avaro engreído rapaz bromista cartográfico donoso
mondo discrecional cretino monástico fecundo geofísico recóndito astrofísico fraterno impío vernáculo vectorial reflexivo referencial pedante
malayo prolijo vertebrado benedictino condenatorio proclive chaqueño hediondo figurativo falaz goloso difusor expectante birmano danzante
anestésico acaudalado navegable estereotipado denigrante miope esponjoso detallista pernicioso subliminal parco sedante tapatío imperdible
tolerable entrerriano cóncavo psicoanalítico atenuante perspicaz afeminado sembrado mirón miedoso inadaptado elegible sanador rioplatense
operatorio disyuntivo ñoño estupefacto vividor cartaginés legitimado rayado charrúa tembloroso anglicano boscoso hípico usurero rencoroso
lastimado blasfemo impertinente intervencionista gravitacional fome jorobado antillano fulminante embargado escultórico agobiante malévolo
refrigerante ahogado impar negociable podrido salmantino angelical metódico anotador poquísimo poroso mesoamericano centésimo vegetativo
pausado longevo plasmático sacramental hexagonal eclesial adaptativo lectivo fibroso sicológico ilusorio expendedor ahorrador laxante
pomposo napoleónico justificable pantanoso cabelludo payo definitorio craso arcano tacaño indulgente ortopédico normando senegalés
perecedero inmunitario apátrida anacrónico triturador perimetral aprovechado devoto finito llovido reglamentario espectral mesiánico
doliente conexo carmesí deficitario alborotado séptico ruinoso empático tantísimo estridente hipnótico alfarero idílico siberiano hawaiano
servio adaptable acrílico racionalista camboyano güero inventivo sarraceno cuajado verosímil contrarrevolucionario carguero agrandado
calcáreo insospechado introvertido desolador saturnino expedito centroafricano lúgubre angustioso doloso sugestivo anímico albano partisano
novicio pasmado conformista lunático jurásico inmemorial omnipotente endeble sofocante condicionante azulgrana cholo equívoco atrayente
proscrito ballenero trillado hervido canoso bullicioso espumoso dorio asirio costumbrista biográfico pacificador vivaz adulador rebuscado
pretérito aeroportuario esquelético curvado separador alternado femoral paleolítico inusitado metalero estoico corrosivo castrado
magisterial idiomático rugoso corredero predispuesto iracundo ensamblado catastral regionalista bengalí púbico penitente afable bailable
abismal apático tumoral tejido irrepetible maléfico direccional chévere extrovertido fregado articulado subjuntivo acoplado fiestero
depositario lascivo ceñido recopilatorio virulento observable molinero intimidante oligárquico bordado alucinógeno kazajo esloveno rampante
sedimentario canceroso oblongo abolicionista debutante examinador pelón fastidiado contextual secesionista anejo cosido correntino
concéntrico granizado contemplativo conjugado tejano jubilar secuencial abolido eternal templado centígrado eucarístico adventista
generalista comprometedor tabacalero ardido maltrecho coyuntural neandertal zambo amotinado quebrantado lloroso mañoso espurio viril
oneroso calentado talar? risueño bético neozelandés umbrío reticente excelso prescindible gallito dificultoso arrimado envuelto etéreo
baptista nauseabundo helénico virreinal galante aclaratorio degollado otoñal zapoteco colombino mamario estrellado pericial epiléptico
rotatorio engorroso francófono perdurable discontinuo desprendido aguerrido adúltero paisajístico triplicado preestablecido estremecedor
prospectivo servicial grasoso insípido soez crédulo impresionista ferial primerizo mamerto predictivo escolástico juicioso perezoso
oxigenado moldavo prismático cuádruple ventricular paralítico autodenominado holgazán dimensional censal yugular amorfo bereber contributivo
áureo pluralista trepador desencadenante descripto malhumorado sulfúrico accionario divisor toral tranquilizador módico milésimo gustoso
sentido refractario parasitario fantasioso herbáceo fruncido golpeador prensado paternalista carroñero gubernativo binocular selvático
[adj invariable]
diésel molotov estéreo ultravioleta escarlata turquesa granate antidroga antidisturbios antibalas exprés beige júnior sepia ámbar
salvavidas burdeos caoba lavanda? siena? topless? unisex azulgrana fetiche? placebo? carmesí ocre
[adv]
deprisa otrora dondequiera empero sobremanera máxime adrede anteayer cerquita dizque ídem ergo igualito quieto? ronco? liviano? recio
chueco chévere brusco? tieso? pausado? prolijo? tajante? cojonudo? fresquito? calentito? gacho? tantísimo poquísimo posteriori? chungo?
[intj]
caray caramba ejem olé hum zas ostras ostia arre aleluya upa bum puf tate apa? opa chucha chévere gua? ole
[noun m]
pagaré maxwell? danés
[noun f]
aloja? fraga? serna? pea? pina? parla? zarpa guaira? lía?
[noun gendered human]
danés
[noun m f human]
malí
[adj]
danés malí confesado juzgado dedicatorio? andado acontecido cazado regido culpado limonado? predicho acaecido bailado tajado? mentido?
[intj]
huy
