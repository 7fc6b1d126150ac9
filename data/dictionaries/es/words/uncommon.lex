# Less frequent Spanish words: learned, regional, colloquial and household ones. Model-labelled.

# Learned, regional and recent words
[noun m]
amoníaco petroglifo eurogrupo dedito guiñol alevín calabacín desfibrilador activador enrutamiento formaldehído ránking
diferendo requesón parapente apuñalamiento pedigrí borbotón apalancamiento fonógrafo reabastecimiento ciberacoso
macrófago malón endometrio minarete tiranosaurio decibel cardamomo congestionamiento conversor flavonoide vicariato
cúbito fotomontaje neutrófilo pitcheo gasómetro interferón politburó bombín rapel relacionamiento restorán duopolio
electroshock policlínico cromañón sultanato cénit colisionador ecocidio interregno listín ringtone agrotóxico
puercoespín colorín cotarro visualizador endulzante percentil prolegómeno batey escarceo garrafón guepardo minibús
octanaje positrón videoblog antirretroviral funcionariado paripé reacondicionamiento videochat duatlón izamiento
prerrequisito quintil snorkel alebrije humectante microrrelato nahual sónar droide dumpling amedrentamiento copal
decúbito dedazo interinato predictor órdago cardumen citatorio holotipo salvataje samán cenáculo corticosteroide decil
glucocorticoide silenciamiento tutú dorama magazín manchón piedemonte prode pálpito ratico triaje alcoholímetro
desabasto hemograma peluquín pénsum castañar cannabinoide caroteno flexor holoceno psicofármaco secuenciador septo
aplicador hematocrito lémur petrodólar potenciador tricoma cérvix fríjol patronímico desciframiento mieloma quipu
botellín cuplé polarizador probiótico problemón aeroclub calcáneo chigüire futbolín grupete pódium rumen trigémino cuete
culete cúter fosfolípido grafismo reposicionamiento rosedal cielorraso glúcido huapango reconteo shogunato télex
carotenoide devaneo espéculo ostión tiquete ónix fanfic locker tarjetón anabólico cóndilo ftalato gatopardo cormorán
pórfido lábaro eosinófilo distractor descongelamiento camal estor mester repostaje tablao tartán panti amperaje biatlón
cortacésped cotiledón exequátur favorecimiento gulag levantón monocito tutelaje aparataje bosquecillo chícharo cineclub
decatlón geoglifo polifenol psicodrama sacudón serval totalizador ecualizador enrutador reprocesamiento trapeador
almácigo grimorio masturbador montepío mototaxi removedor telómero vacilón vicerrectorado aerodeslizador avistaje
comparendo encasillamiento chupacabra damero deflector encefalograma enraizamiento homúnculo magín monociclo palíndromo
etnocidio milisegundo malpaís salpicón botadero comiso disruptor aromatizante ninot otrosí refinanciamiento copépodo
desenmascaramiento gualicho súcubo óbolo ayllu coprolito monoplaza dálmata tití huayno cimborrio ultraligero decibelio
desfasaje triásico aclaramiento refri

[noun m mass]
amoníaco victimismo minimalismo estalinismo golpismo biogás reduccionismo alzhéimer yihadismo fotoperiodismo requesón
castrismo ciberacoso canotaje igualitarismo cardamomo contraespionaje sadomasoquismo uribismo desarrollismo
expansionismo negacionismo misoprostol sarín escapismo españolismo infantilismo tolueno hipertiroidismo narcomenudeo
esclavismo voluntarismo coltán fenol izquierdismo polipropileno evangelismo asistencialismo ecumenismo tribalismo
mapudungun triptófano libertarismo batllismo poliamor policarbonato moralismo perfeccionismo universalismo clonazepam
emprendedurismo buenismo extractivismo germoplasma keynesianismo maoísmo secularismo conductismo hembrismo sicariato
muralismo rocanrol soju trotskismo zapatismo contraterrorismo municipalismo párkinson fenobarbital hipoclorito modelismo
mofongo nixtamal vapeo esnobismo madurismo neorrealismo bruxismo multilateralismo omeprazol soberanismo atrezo fentanilo
interiorismo multilingüismo presentismo priismo arribismo colaboracionismo etnocentrismo matoneo objetivismo
ambientalismo gradualismo frizz negativismo primitivismo secesionismo voyeurismo bachaqueo serenazgo glicerol puenting
tezontle amateurismo heteropatriarcado unionismo centrismo madridismo albariño videoarte botulismo cicloturismo dadaísmo
metronidazol panismo prevaricato anarcocapitalismo benzoato divisionismo estireno eurocentrismo sandinismo
anarcosindicalismo culantro glutatión macramé polivinilo aciclovir alprazolam aprismo chuño metacrilato olimpismo
frontenis chiismo entreguismo escultismo fibrocemento metilfenidato minoxidil suadero tétano batik pilaf epoxi metileno
cartoné euskara ghee pastún tzotzil

[noun m invariable]
portaviones cazafantasmas lanzagranadas galimatías neumotórax retrovirus frotis lanzamisiles parteaguas tinnitus
posavasos boletus detritus fórceps rotavirus atrapasueños limpiavidrios triceratops apoyabrazos buscaminas hantavirus
glacis agapornis metaanálisis

[noun m pl]
sanfermines

[noun f]
carátula calaña tríada coparticipación torrecilla vicaría fístula boletería cardiopatía citología monetización
concejalía distopía epidural indexación infestación contextualización subrogación chancillería fundidora desinversión
impulsión reordenación visibilización desestimación hiperplasia minimización perfusión felación pérgola cinemateca
currícula externalización inoculación reprogramación serigrafía desarticulación evitación individualización pachanga
readmisión virtualización adsorción contrainsurgencia cosificación displasia eyección gentrificación maximización
ciática desprotección liposucción neuropatía biósfera extrapolación fanaticada pulverización relectura redirección
reconfiguración tecnicatura feminización alhóndiga desafección federalización aislación conscripción desmilitarización
encefalopatía exfoliación intubación radiotelevisión reinversión sobreproducción concusión convalidación escribanía
focalización pañoleta terracería catrina entretención ideación lixiviación prelación callampa desnuclearización
escogencia lapidación mastectomía tirolesa tratativa cursilería histerectomía tecnocracia fracturación mundialización
tilapia trituración atomización reingeniería videoteca disforia miríada policlínica refinanciación reinstalación
revaluación tercerización trascripción desindustrialización fidelización hielera permutación reintroducción
deslocalización erogación municipalización sindicalización adyacencia angiografía cornucopia corroboración reagrupación
registración resucitación autorrealización coautoría colonoscopia laceración mamografía desmotivación desposesión
estelada nanopartícula oficialía revalidación subyugación hégira pléyade charrería cooptación decantación fotogalería
potabilizadora reclasificación veeduría constipación cuchillería inmunoglobulina islamización lipoproteína localía
pijamada reelaboración relocalización suplementación despersonalización lobotomía occidentalización recalificación
rehidratación rotulación compartición electrocución maletera monopolización partidocracia agilización amoladora
contracara descoordinación desnaturalización impermeabilización paginación pendejez preciosura proveeduría recirculación
reurbanización acería acidificación descompensación digitación fosfatasa marabunta motoneta pichula reinauguración
trasgresión vasodilatación deslegitimación estilización mediatización pasteurización sobreexposición tripleta avifauna
cianobacteria estatina portavocía disquisición francofonía jodienda muslera nefropatía puntualización relatoría
vinificación despolitización evapotranspiración guelaguetza internalización marginalización mopa webserie coctelería
desalinización reinstauración retroexcavadora ridiculización sintonización tabulación tautología banalización gestoría
oficialización reevaluación sobrevaloración bañadera compartimentación develación incoación recolocación
vasoconstricción estratósfera incriminación interiorización matización retinopatía riata translocación archicofradía
bancarización citocina cleptocracia coedición examinación invisibilización involucración latinización litigación
reconexión gamificación hifa imprevisión repavimentación sonorización amilasa deshidrogenasa despolarización
ejercitación hidrovía judicialización miocardiopatía recensión traqueotomía vascularización benzodiacepina catecolamina
crayola desnacionalización ikurriña laparoscopia mariconada momificación angioplastia desclasificación dictablanda
hagiografía presurización relegación ayudantía burocratización denigración masterización parafilia rocola cumbrera dacha
desafiliación endodoncia individuación reedificación retaliación valquiria corresponsalía desertización escrituración
inculpación indización laparotomía manufacturación recapitalización remasterización simbolización vicerrectoría égloga
babosada cavitación depiladora ecocardiografía mariquera oncena resocialización tarificación brotación costillita lipasa
lumbalgia osificación peatonalización poceta recaptación regurgitación catana desagregación descongelación gammagrafía
okra reactancia reductasa televisación contravía distonía familiarización inutilización malabsorción panificación
panificadora viralización episteme gineta hipoplasia proteasa orisha tinga tocineta prestidigitación

[noun f mass]
utilería efedrina cotidianeidad hematología oxitocina progresividad endocrinología heparina mecatrónica metrología
urología bibliotecología halterofilia maniobrabilidad melatonina reactividad biónica fisiopatología sociolingüística
telemetría creatinina ingobernabilidad sororidad escalabilidad islamofobia letalidad creatina excepcionalidad sismología
archivística razonabilidad espeleología numerología permacultura asertividad angiotensina negritud videovigilancia
inevitabilidad serina otorrinolaringología sexología videncia agroecología enología escatología globalidad absenta
arginina megalomanía otredad parasitología prednisona amoxicilina biblioteconomía narcolepsia subsidiariedad
argentinidad econometría tiamina gastroenterología lidocaína noradrenalina aromaterapia biometría caseína parapolítica
epinefrina farmacocinética masividad codeína prolactina bromatología cinegética grafología monumentalidad paleografía
cristología hematita novelística trombocitopenia anestesiología burundanga morriña nefrología procrastinación ruralidad
serología heurística metalmecánica neurobiología neuropsicología imprevisibilidad metionina rubéola tetraciclina
dialectología impuntualidad integralidad oxicodona reumatología adenosina aldosterona espectrometría musicoterapia
polivalencia porfiria bechamel cátsup glutamina hemodinámica inconciencia interseccionalidad micología warfarina
hipoacusia neumología sobreprotección talidomida digoxina escopolamina ludopatía niacina dexametasona fitoterapia
vancomicina domótica experticia gerontología ensayística eritromicina leptina neurofisiología turbidez clamidia
edafología geoquímica teosofía ampicilina eclesiología emocionalidad epigenética exigibilidad explosividad fisiografía
fluoxetina inadmisibilidad inimputabilidad insumisión interdisciplinariedad intertextualidad leucina sertralina
señalética virología españolidad lectoescritura miastenia odiosidad planimetría proteinuria renina resequedad sacralidad
veteranía viralidad acuacultura fitopatología inaplicabilidad lignina metformina exhaustividad gestualidad hidrodinámica
museología peruanidad riboflavina chilenidad egiptología imbatibilidad listeria psicomotricidad alanina colonialidad
mescalina patrística protrombina anulabilidad artificialidad celiaquía estomatología insularidad lecitina marroquinería
posidonia asociatividad carnitina ciclosporina fenilalanina futurología lateralidad mexicanidad sincronicidad
sobresaturación tiroxina indisponibilidad ciática tilapia tinga tocineta

[noun f invariable]
tendinitis megalópolis archidiócesis hemodiálisis homeostasis gnosis toxoplasmosis vasculitis mononucleosis brucelosis
endometriosis estasis leishmaniasis telequinesis leptospirosis candidiasis anamnesis gingivitis mastitis sarcoidosis
meiosis parasitosis periodontitis amiloidosis fascitis halitosis tragamonedas tragaperras dominatrix

[noun f pl]
postrimerías pompis pantimedias perseidas

[noun gendered human]
marico patólogo tecnólogo urólogo chiapaneco cantaor bailaor ninfómano contendor manejador guayaquileño tricampeón
cinéfilo bilbaíno maquillador traumatólogo opinador represaliado topógrafo bibliófilo calígrafo copresidente radiólogo
criminólogo leñero apostador reciclador sexólogo mitómano golero pirómano veinteañero bachaquero neurocientífico locador
extorsionador coeditor licántropo chapero bibliógrafo machirulo melómano radioaficionado cosmógrafo bosquimano
cocainómano enólogo politiquero pequeñuelo cocalero otorrinolaringólogo parvulario chiquilín potosino quiteño checheno
cusqueño arequipeño queretano tamaulipeco portorriqueño neoyorkino coruñés berlinés gritón mandón parlanchín ligón
auspiciador peroncho truhán pobrecillo jugón dinamizador

[noun m f human]
mediocentro pichichi lehendakari financista conservacionista beisbolista colaboracionista culé prota cosmonauta
percusionista depositante cotizante psicoterapeuta ahorrista autócrata fotoperiodista ególatra mediapunta senderista
supremacista editorialista sociópata barcelonista muralista sevillista valencianista uigur presidenciable terapista
galerista bonista gremialista maratonista accionante criminalista magrebí ingresante arabista frenteamplista culturista
mentalista clavadista sudaca tránsfuga ortodoncista laboralista replicante negacionista camarista sintecho sonidista
escapista montañista triatleta sadomasoquista fisicoculturista coprotagonista guardiamarina licitante dietista
vacacionista derechohabiente sicópata ácrata marchista diletante despachante chauvinista otorrino perredista uribista
chií hutí flogger foodie hinduista metrosexual nómade socialité

[noun m human]
tlatoani ayatolá amauta maharajá gigoló hampón mosén muyahidín muftí almogávar taita infanzón mambí requeté mamaguevo
cumpa

[noun f human]
elfa jeva luchona

[adj]
telúrico delegacional delincuencial ilusionante pélvico agroalimentario filantrópico freudiano historiográfico
identitario conservacionista intracraneal oncológico psicodélico sistólico chií potosino situacional chiapaneco ejidal
endógeno irremplazable rescatable binominal colaboracionista culé quiteño estatista recreacional atemorizante
competencial devocional muestral biónico odontológico peritoneal autocrático bianual cardiopulmonar estadal jubilatorio
parenteral cautivante distópico gestacional maquiavélico remarcable saltón trilateral agronómico críptico deontológico
iconográfico multifacético vivencial constructivista ególatra jesuítico sónico trilingüe triásico violatorio clientelar
desarrollista disfrutable hidalguense idiopático psicotrópico rojinegro supremacista biodegradable ciático fotogénico
guadalupano guayaquileño mierdero pineal puntuable hemisférico obstructivo pobrecillo reutilizable sinusal suroriental
amiotrófico aurinegro aurífero chihuahuense lacandón checheno isquémico neuromuscular sismológico universalista
antológico bilbaíno cinéfilo intrusivo tantito discal eleccionario empoderado españolista insurreccional madurista
morenista perinatal subrogante ascórbico etnológico ginecológico oxidativo resiliente saltarín sudoriental urbanizable
abnegado batllista colorrectal ficcional glamoroso glamuroso novohispano redituable teocrático corneal dialogante
guerrerense hipocrático límbico uninominal utilitarista adeco autárquico escatológico gritón hollywoodense mirandés
postural aspiracional craneoencefálico eritematoso prevaleciente atrapante desgastante frutícola indetectable
pluricultural rotario apícola conurbado homeopático humectante magrebí motivante nómade oceanográfico telemático
burbujeante garantista pinochetista pírrico serpenteante sérico bahiano cloacal compilatorio concesionado contracultural
cusqueño discrepante editable indetenible iniciático recombinante tántrico valorable aconfesional agroexportador
andrógino arequipeño binomial congresal glomerular faraónico laical mandón suroccidental unicameral apoteósico
clientelista delictual sacrosanto anoréxico berlinés clarificador cinegético estratigráfico liguero localista paródico
remasterizado rupturista tamaulipeco transpacífico actuarial continuista corporativista exfoliante frentista infértil
inobjetable olvidable novelístico tachirense verdiblanco conductista cristero diastólico mitómano negacionista tristón
ambidiestro apartidista cooficial funcionalista gingival guanajuatense heurístico hirviente objetable sufriente
supersónico veinteañero ectópico informacional monocolor neoyorkino portorriqueño purépecha acrítico coruñés coránico
darwiniano dinamizador esperpéntico grancanario parlanchín prostático toxicológico trifásico artiguista brilloso
claustrofóbico europeísta histológico ochentero omnívoro particulado psicosomático vampírico antibacterial centroeuropeo
extractivista manabita manierista maxilofacial parapléjico visigótico albiazul bienamado entreguista histriónico
morelense porfirista resaltante sobreprotector tomista aséptico austrohúngaro coahuilense configurable estructuralista
monolingüe orwelliano sacrificial anualizado arábico atencional bigotón centrípeto duranguense ejemplarizante garífuna
intravascular nalgón plurilingüe pepero endoscópico dirigencial exógeno hipertensivo inimputable inundable movilizador
sexenal vigués afrutado endometrial epistémico incapacitante metastásico municipalista queretano rostizado sudoríparo
transpersonal votivo afroperuano anarcosindicalista circadiano esdrújulo etiológico filatélico hongkonés martiano
pansexual polarizante animista avasallante cibaeño economicista hialurónico hinduista ligón magdaleniense percutáneo
plaquetario tecnocrático varietal antirracista disociativo geoespacial laparoscópico mieloide multirracial pechugón
péptico rugiente socrático victimista acuícola criogénico decenal discriminante emputado esquizoide globalista pequeñajo
reminiscente reticulado todito ácrata amnésico carabobeño coliforme deshumanizante inoperativo reptiliano acuminado
anaeróbico carenciado confrontacional extático guerrerista operístico puneño sojero verticalista anglófono bajomedieval
glucémico innegociable malaguista miocárdico polimodal politiquero seropositivo autosómico botulínico florístico
guayanés imbatido inconsulto maximalista pensional protésico proyectual tricíclico vitamínico antimperialista cingalés
especiado estrambótico gasolero gobiernista incriminatorio maratónico mesentérico mineralógico perceptual perrón
psicomotor reeleccionista transcultural anafiláctico bucodental chauvinista contrainsurgente dialógico geoestratégico
gijonés intermareal psicofísico psicotécnico purasangre incogible yanomami mazahua mochica huichol mixe rapanui normado
cuqui

[adj invariable]
antigás transmedia tranqui

[adv]
poquitín ibídem

[intj]
ajajá jojojo ahre plis plop fuchi cachis épale nanay guao ains buf grr snif

[verb]
ilegalizar conceptualizar correlacionar empoderar nuclear emputar rentabilizar subcontratar masajear audicionar
direccionar satanizar interconectar masterizar remasterizar suplementar estatizar internalizar rootear legitimar
metabolizar enlistar problematizar redireccionar vapear romantizar invisibilizar implosionar interrelacionar
sociabilizar funcar concesionar rostizar ponchar

[noun m f human invariable]
guardaparques cazarrecompensas rompecorazones cazavampiros guardavidas cazafortunas prestanombres rompehuelgas

# Home, trades, health, clothes, food, nature, games, cars, school and slang
[noun m]
pelapapas escurridor rallador pimentero aceitero especiero panero individual? mantelito frigobar minibar dispenser
hervidor espumador exprimidor sandwichero comal molcajete metate molinillo cernidor palote uslero cortante? descorchador
destapador pocillo jarrito matero yerbero chispero espetón atizador tendedero lampazo fuentón caloventor climatizador
humidificador deshumidificador calientacamas plafón prolongador zapatillero toallero jabonero vanitory burlete cubrecama
chifonier esquinero revistero paragüero contrapiso machimbre porcelanato atornillador rotomartillo formón escoplo
cortafierro cortafrío buril berbiquí tarugo tirafondo bulón flexómetro fratacho fratás palustre esmeril malacate
polipasto azadón escardillo zapapico aspersor pulverizador desmalezador motocultor tester multímetro voltímetro
amperímetro disyuntor tomacorriente cablecanal cuerito flotante niple racor sellador enduido aguarrás diluyente
chaquetón rompeviento montgomery gamulán fular echarpe bléiser chaqué enterito jardinero brasier culote bombachón
deshabillé batín quimono pareo trikini soquete escarpín náutico? pasamontaña moñito corbatín prendedor camafeo
dobladillo canesú volado? velcro alfiletero dedal crochet solomillo entrecot chuletón fuet lacón bizcochuelo cubanito
merenguito rogel pirulín chupachups grisín scon tlacoyo pambazo mantecado roscón sobao pestiño montadito flamenquín
sanjacobo ejote echalote portobello níscalo lichi anacardo carajillo petrel frailecillo estornino petirrojo vencejo
herrerillo verderón alcaraván ocelote tucutucu jerbo suricato okapi órice caribú narval cachalote rorcual gecko abadejo
lenguado rodaballo besugo jurel mero? congrio cazón bogavante berberecho percebe chipirón avispón rottweiler dóberman
pequinés aromo duraznero mandarino quinotero agapanto gladiolo ciclamen hibisco rododendro nenúfar abrojo plantín
macetero invernáculo ludo jenga cinquillo burako rummy parchís papalote volantín patinete autito sonajero mordillo
cubilete frisbi guardabarro velocímetro tacómetro odómetro palier rulemán espejito parasol apoyacabeza tapacubo
semirremolque descapotable cuatriciclo ciclomotor escúter motorhome badén guardarraíl arcén parquímetro lubricentro
desarmadero deshuesadero autolavado patentamiento volantazo bocinazo frenazo derrape cartabón bibliorato anillado
ojalillo ganchito posdoctorado polimodal? birrete resfrío orzuelo sabañón juanete uñero panadizo forúnculo eccema raspón
lumbago pinzamiento stent hisopado barbijo tensiómetro estetoscopio oxímetro glucómetro nebulizador apósito cabestrillo
colirio antiácido antihistamínico antigripal expectorante descongestivo electroencefalograma ecocardiograma papanicolaou
sobreturno implante bráquet retenedor lipoma melanoma omóplato coxis metatarso isquiotibial aductor afano choreo
coscorrón piñazo sartenazo escobazo chancletazo ventarrón afilador emplatado sofrito rebozado caldito budincito flancito
heladito tecito juguito pancito huevito brochette tartar tataki ristretto macchiato crumble macaron cannoli panettone
chipacito mbeyú locrito tamalito gazpachuelo calzone panini pretzel piscolabis entrepiso contrafrente balconcito gazebo
blíndex machimbrado biodigestor presurizador bombeador hidromasaje cubrecolchón cubresommier cubrediván blackout
portarrollo organizador zapatero babero pañalero portabebé decodificador almirez pasapuré cacillo lebrillo barreño
botijo ramequín decantador catavino cubertero servilletero palillero botellero huevero recetario infiernillo hornillo
desengrasante desatascador ambientador aromatizador sahumerio raticida deshidratador abatidor microcemento gotelé
alicatado rodapié alféizar contramarco bóiler altillo bargueño sillín visillo cortinado quinqué farolito alicate gramil
botador? avellanador escariador husillo mosquetón cáncamo tachón clavito espiche taquete desarmador martinete marro
rastrel escantillón escalímetro micrómetro goniómetro manómetro higrómetro pluviómetro anemómetro caudalímetro decapante
imprimador hidrófugo aglomerado fibrofácil terciado? encofrado cascote autoelevador contactor presostato portafusible
pulsador atenuador jubón sayo blusón polerón cortaviento plumífero chubasquero rebozo huipil sarape jorongo miriñaque
bustier leotardo pantaloncito palazzo chupín patuco taconazo estileto botinero calzador mitón chambergo tricornio
coletero rulero exfoliante labial bronceador autobronceante desmaquillante antitranspirante cepillito jarrete codillo
magret confit escalope escalopín filetito pastrami morcón botillo chunchullo menudillo pernil jamoncito muslito alón
espinazo bofe librillo arrolladito pastelón romesco aguachile pipián chilorio champurrado tepache pinole tejocote
huitlacoche epazote habanero guajillo rocoto huacatay olluco tomatillo betabel colinabo grelo altramuz lupín tirabeque
frijolito mamey guanábano lulo tamarindo kumquat quesillo cuartirolo gouda emmental manchego tocinillo barquillo
bienmesabe alfeñique merengón pastelillo bollito mollete picatoste crutón colín zarapito chorlito chorlo ostrero
abejaruco somormujo ánade urogallo alimoche jote mochuelo autillo cárabo cuclillo reyezuelo arrendajo grajo visón turón
lirón topillo dingo corzo rebeco muflón jabato ternerito cebú búfalo dromedario babuino gibón bonobo varano gavial barbo
esturión salmonete pargo huachinango róbalo chanquete pulpito centollo bígaro caracolito gusanito cascarudo cocuyo
tucura moscardón moscón piojito pececillo schnauzer pug collie pointer setter cocker liquidámbar ginkgo mezquite
huizache ocote aguaribay maitén raulí quillay algodonero avellano membrillero palto papayo boj ligustro acebo muérdago
espliego tojo romerillo toronjil perifollo cebollino cebollín alhelí coleo filodendro anturio espatifilo aloe liquen
pimpollo pistilo mantillo tangram diábolo castillito soldadito muñequito trencito camioncito bacará enroque gambito
snooker croquet dribling salpicadero embellecedor catadióptrico servofreno caliper taqué turbocompresor intercooler
bendix cebador ralentí electroventilador monovolumen cabriolé tractocamión motocarro sidecar manillar inflador raite
pizarrín secante sacabocado subrayador papelógrafo rotafolio mimeógrafo parcialito propedéutico aulario parvulario
impétigo chalazión pterigión acúfeno flemón comedón mioma fibroma adenoma angioma queloide golondrino retortijón vahído
síncope desmayo sofoco moqueo esputo lavaje esparadrapo algodoncito fonendoscopio otoscopio ecógrafo tomógrafo resonador
pastillero dosificador gotero anticoagulante antipirético antitérmico antiespasmódico antimicótico antifúngico
antiparasitario antitusivo broncodilatador somnífero multivitamínico

[noun m invariable]
pelapapas lavarropas secarropas lavavajillas lavaplatos microondas abrelatas sacacorchos cascanueces escurreplatos
salvamanteles pisapapas prensaajos rompenueces quitamanchas limpiahornos matamoscas portarrollos portarretratos
portalámparas portavelas cortaúñas cortaplumas cortasetos cortacables pelacables buscapolos sacabocados guardabarros
paragolpes parachoques parabrisas limpiaparabrisas portaequipajes apoyacabezas reposacabezas tapacubos cuentakilómetros
cuentarrevoluciones elevalunas levantavidrios matafuegos quitanieves sacapuntas portaminas pisapapeles sujetapapeles
portafolios rompecabezas trabalenguas pasamontañas rompevientos cubrebocas tapabocas taparrabos portaligas marcapasos
cuentagotas bajalenguas ciempiés milpiés saltamontes quebrantahuesos albatros ficus potus cactus bíceps tríceps
cuádriceps herpes lupus pintalabios quitaesmaltes cubrecamas guardamuebles espantapájaros atrapamoscas escarbadientes
mondadientes posafuentes calientaplatos portabebés sacaleches

[noun m mass]
gruyer menudo? marmitako falafel shawarma lacón fondant glasé praliné girasol ajonjolí seitán edulcorante ciboulette
eneldo estragón kale boldo cedrón tilo diclofenac vitiligo estrabismo daltonismo reuma neopreno lúrex querosén
anticongelante aguarrás enduido suavizante apresto quitaesmalte delineador acondicionador crepé

[noun m pl]
callos menudos alicates tiradores palitos chizitos patines rollers deberes triglicéridos

[noun f]
paellera bifera provoletera flanera pizzera panquequera tortera ensaladera sopera salsera quesera mantequera cubetera
frapera coctelera vaporera arrocera freidora multiprocesadora minipimer juguera picadora amasadora sandwichera waflera
vitrocerámica mandolina chaira agarradera servilletera frutera fiambrera cantimplora damajuana virulana sopapa palita
enceradora lustradora hidrolavadora centrifugadora dicroica jabonera cajonera tumbona? cucheta mirilla escofina garlopa
gubia caladora lijadora fresadora agujereadora remachadora engrapadora grapadora abrochadora ingletadora bordeadora
desbrozadora podadora hormigonera grampa ménsula plomada barreta ganzúa horqueta masilla bornera camisola guayabera
cazadora babucha colaless pantimedia sunga zunga chinela chatita guillermina? galocha capelina bandana ruana orejera
bandolera gargantilla muñequera botamanga presilla mostacilla chistorra butifarra sobrasada arrachera picaña fainá
muzarela marquesa fajita salteña? baguete chapata prepizza grosella chirimoya guanábana granadilla pitahaya nectarina
endivia escarola alcaparra gírgola suricata musaraña mofeta beluga cacatúa abubilla salamanquesa mantarraya aguaviva
cigala nécora liendre casuarina buganvilla madreselva azalea begonia fresia caléndula suculenta monstera gramilla
perinola peonza brisca maquinita pelotita baliza? abolladura cupé autocaravana motito bicisenda frenada pinchadura
microfibra témpera brillantina chincheta escarapela correlativa? cooperadora preceptoría salita torcedura quebradura
afta várice legaña carraspera descompostura indigestión tirita endoscopia nebulización prepaga pantorrilla choripaneada
zafada? mangueada siestita pinturería bulonería vidriería marmolería mueblería colchonería tintorería bicicletería
veterinaria tortillería tlapalería churrería espumita pavita ollita cucharita pizquita feta rodajita hamburguesita
salchichita pizzeta tapenade vinagreta boloñesa carbonara ratatouille raclette ganache pavlova tarteleta trufita cremona
chipa sfogliatella burrata stracciatella zinguería rejillita grifería boquilla termocupla garrafita alfombrita pañalera
practicuna cazuelita marmita olleta besuguera churrera crepera heladora sorbetera rebanadora exprimidora envasadora
vinagrera mantequillera galletera huevera jarrita jícara alcuza brocheta cucharilla jofaina bayeta escobilla tendedera
vaporeta lavasecadora cocinilla alcayata escarpia mosquitera contraventana aldaba falleba rinconera sobrecama bajera
sabanita almohadilla lezna terraja cizalla tronzadora rebajadora cepilladora pulidora esmeriladora atornilladora
clavadora decapadora engalletadora motoguadaña motobomba electrobomba sopladora chipeadora fumigadora desmalezadora
niveladora motoniveladora aplanadora apisonadora compactadora topadora minicargadora zanjadora talocha piqueta almádena
roldana garrucha eslinga chaveta armella virola pinceleta regleta trenca pelliza zamarra remerita pollerita blusita
maxifalda pantaloneta trusa pantaleta braguita manoletina albarca katiuska talonera cofia hebillita redecilla estola
toquilla pulserita cadenita medallita bocamanga pretina cinturilla trabilla alforza hilacha babilla tapilla carrillera
carrillada paletilla pechuguita menudencia criadilla asadura chacina morcillita moronga tripita escalivada fideuá
ensaladilla menestra pipirrana porrusalda purrusalda caldereta papilla banderilla croquetita empanadilla chalupa
chimichanga tlayuda memela cochinita pachamanca ocopa rapadura cocada palanqueta rosquita filloa crepa perrunilla
peladilla gominola piruleta pitaya lúcuma feijoa uchuva acerola endrina macadamia pecana chufa algarroba chirivía berza
borraja chalota jícama malanga calabacita ahuyama auyama vainita colmenilla avutarda avefría agachadiza becada cerceta
focha garceta corneja graja curruca oropéndola loica diuca cotorrita chachalaca gallineta gallinita borrega cabrita
garduña taruca marsopa angula lamprea perca tenca pescadilla sardinita quisquilla jaiba coquina chirla cholga mamba
ranita tortuguita arañita hormiguita abejita nigua cochinilla carcoma escolopendra carrasca adelfa aulaga secuoya
chumbera biznaga sábila dracena cheflera kentia aspidistra sansevieria peperomia bromelia peonía prímula gerbera gazania
clivia bignonia pasionaria melisa mejorana hierbabuena pasiflora equinácea árnica genciana ajedrea festuca petanca
cascarita caimanera resbaladilla pirinola resortera salpicadera homocinética cruceta bieleta cazoleta alfombrilla
llantera vulcanizadora hojalatería refaccionaria autoescuela cuatrimoto tricota bicimoto talanquera mochilita plumilla
estilográfica plastificadora encuadernadora reválida inasistencia diplomatura cervicalgia neuralgia mialgia tendinopatía
escara pústula espinilla rozadura escoriación magulladura ronquera mucosidad almorrana arenilla hemiplejia paraplejia
lipotimia febrícula gripecita tosecita cataplasma gragea ampolleta cánula carilla? colposcopia densitometría
espirometría audiometría ergometría artroscopia rinoplastia episiotomía apendicectomía

[noun f mass]
muzarela páprika menta manzanilla sacarina brillantina gamuza cuerina franela gabardina arpillera disfonía afonía
presbicia hipermetropía fonoaudiología podología geriatría osteopatía reflexología psicopedagogía capoeira calistenia

[noun f invariable]
gastritis gastroenteritis otitis sinusitis faringitis laringitis amigdalitis bronquitis bronquiolitis conjuntivitis
dermatitis cistitis colitis apendicitis peritonitis pancreatitis hepatitis meningitis artritis bursitis rinitis
celulitis flebitis artrosis osteoporosis escoliosis trombosis cirrosis psoriasis micosis pediculosis esclerosis fibrosis
diálisis prótesis caries tortícolis diabetes tiroides

[noun f pl]
bragas rabas palomitas damas náuseas ojeras carnitas

[noun gendered human]
fresador matricero techador azulejero tapicero lustrador afilador bordador tintorero pedicuro depilador cosmetólogo
fiambrero pescadero confitero churrero taquero rotisero repositor gruero playero sodero botellero fumigador piletero
parquero esquilador alambrador paseador adiestrador martillero bailantero endocrinólogo gastroenterólogo nefrólogo
neumólogo neumonólogo reumatólogo hematólogo infectólogo inmunólogo alergólogo epidemiólogo neonatólogo proctólogo
flebólogo hepatólogo diabetólogo gerontólogo anestesiólogo fonoaudiólogo podólogo nutriólogo psicopedagogo quiropráctico
instrumentador camillero toxicólogo virólogo tragón mangueador gil? vejete calentón zinguero pocero bicicletero achurero
pochoclero panchero choripanero calesitero ambulanciero maestrando doctorando encofrador alicatador cristalero
persianero calderero hojalatero chatarrero chamarilero talabartero curtidor cestero tonelero cuchillero encuadernador
camisero planchador zurcidor charcutero casquero viñatero quesero horticultor floricultor viticultor vendimiador
cosechero bracero porquero herrador hachero marisquero boletero reponedor buhonero abarrotero tamalero elotero paletero
vulcanizador llantero engrasador deshollinador embalsamador angiólogo andrólogo mastólogo citólogo bacteriólogo
microbiólogo farmacólogo tocólogo audiólogo otólogo neuropsicólogo reflexólogo acupuntor sobador huesero

[noun m f human]
gasista chapista ebanista marmolista calderista tractorista ascensorista esteticista manicurista trapito canillita
feriante vestuarista historietista trapecista equilibrista contorsionista geriatra fisiatra foniatra alergista
endodoncista ecografista osteópata acupunturista logopeda optometrista extraccionista tarambana figureti colimba
ferrallista escayolista antenista frigorista calefaccionista cloaquista gruista matarife ceramista tallista vitralista
lutier perfumista pedicurista maquillista guardabarrera guardaparque viverista internista intensivista hemoterapeuta
radioterapeuta neuropediatra odontopediatra periodoncista protesista ortopedista ortesista quiromasajista naturópata
psicomotricista musicoterapeuta doula

[adj]
bajoneante avivado vivaracho remolón chusma metiche ortiba apichonado achanchado empacado pegote rotoso chivado
transpirado pegoteado enchastrado embarrado despatarrado cachuzo baqueteado cascoteado retacón ojeroso gangoso friolento
atolondrado paspado sobrador bochinchero barullero laburante asador rutero bailantero dulcero chicloso desabrido
gratinado rebozado apanado marinado escabechado salteado glaseado caramelizado almibarado descremado desnatado
deslactosado hipertenso disléxico afónico disfónico engripado congestionado contracturado acalambrado enyesado afiebrado
antideslizante antiadherente antialérgico hipoalergénico recargable reciclable lavable reclinable rebatible acampanado
entallado escotado floreado cuadriculado elastizado arremangado deshilachado descosido desteñido percudido naftero
polarizado abollado aburguesado achispado achicharrado achacoso acogotado agarrotado bagayero boquiflojo boludón
calzonudo camorrero carero chúcaro cizañero cogotudo confianzudo copetudo cuentero desfachatado desganado desgarbado
deslenguado emberretinado empalagado encamotado encanutado enroscado entrador fifí gambeteador garufero gastador
guarango jodón lungo macaneador machucado malpensado matungo meterete mishio pachorriento pajuerano pedigüeño pelandrún
pichulero preguntón querendón regalón retobado rosquero sanatero tarúpido tembleque timbero toquetón trasnochador
vueltero

[verb]
remolonear curtir pegotear destartalar baquetear achanchar apichonar encajetar empomar embocar bailotear polarizar
balizar derrapar volantear gratinar rebozar empanar apanar empanizar marinar macerar saltear caramelizar glasear
enmantecar enharinar espolvorear tamizar leudar repulgar filetear deshuesar desgrasar descarozar despepitar licuar
emplatar maridar condimentar salpimentar rehogar sofreír plumerear lustrar centrifugar amolar masillar atornillar
desatornillar destornillar abulonar amurar engrampar engrapar encintar desmalezar fumigar nebulizar hisopar enyesar
contracturar acalambrar esguinzar engripar elongar precalentar amuchar atorrantear bagayear chantear chupetear cirujear
cuerear desasnar descajetar desconchar despiolar emperrar empelotar encamotar engranar enroscar lechucear lorear
mariconear mulear pichulear piropear potrear prepear requechear rosquear sarasear toquetear trancar truchar

[noun m f human invariable]
lavacopas lavaplatos limpiabotas lustrabotas cuidacoches cascarrabias guardagujas
