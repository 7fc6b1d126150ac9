# Common Spanish words by class, second frequency band. Model-labelled.
[noun m]
pito codo submarino porro tiroteo plantel mango rubro vampiro encabezado vientre hoyo debut soto ascensor milenio auditorio honorario pulso
perrito barril caudal dinosaurio ligado? sofá gramo acercamiento pabellón borrador sarmiento buscador micrófono proceder combinado pronóstico remate rinde? cono contenedor
tambor iris escuadrón trayecto regimiento vecindario lunar tablero frontal? lápiz planteamiento armario filme estímulo inventario saqueo cráneo reemplazo inverso? capricho plural
trauma menú matiz congelado nevado distribuidor arsenal borrado luminoso? reinado caramelo cordón trazado castaño billón feriado calibre repuesto boom hall
mole cayo cubo chorro yacimiento etcétera cigarro mural adelanto clic televisor concentrado supermercado parásito sillón observatorio radar festivo festejo velo
apodo kit muñeco razonamiento coto gestor ruego antepasado corral lío brote sensor faro folleto sismo noticiero lucio delta laberinto merecido susto mezclado?
cometa programador aroma dialecto temblor hito guiado? estereotipo cuervo adorno bigote cese madero coral alias umbral cajero triángulo acierto puñado emprendimiento timbre
intervalo genocidio litoral paradigma flamenco gen inmueble artefacto certamen auricular avatar zoológico algoritmo suplemento recuento dron dilema óptimo? elogio gusano
cargador tostado? distintivo icono diploma poste violeta desperdicio sustituto colchón mosquito determinante sufragio neumático caracol recital belén explorador afán suspiro infarto fusil
híbrido vagón peinado plátano fósil repertorio riñón agarre caño atlas lienzo cante navegador láser delfín molde clip colmo recipiente disturbio esqueleto tópico cantón
crack carnet soborno trapo abismo clarín diferencial entierro filo paradero aterrizaje escalón canon acumulado botín trío busto procesador pañal fierro manto fármaco escalado?
prototipo nacho consorcio stand compacto vaquero refresco retroceso lomo semáforo cilindro memorial botánico parche hemisferio amén condicional cartucho martillo hábitat sacramento
atardecer interrogatorio rifle adjetivo anular conducto rodaje olivo huerto panda clon recreo prólogo pantano delirio box paraguas videoclip conteo instrumental abdominal canelo tejado
drenaje dictamen violín tutorial puma bastón dorsal estrato callejón apocalipsis bate porte lácteo sobresaliente electorado rodeo comparativo tobillo abdomen envase ventilador pego? lapso
potosí? decorado preparativo milímetro batido pin átomo guion obrador posicionamiento choco tendido arbusto genital clavado sapo frijol eclipse neutro? ancestro arbitraje chaleco arancel
estero hechizo guaraní elenco sermón itinerario ilícito intestino sótano frasco controlador topo psiquiátrico chisme posgrado aprovechamiento escombro garaje coeficiente archipiélago peaje colon cimiento
derrame cacho morro máster títere banquete disgusto feto astro gorila tallo buda ordenamiento tinte boliche comestible imán rosal telegrama tapado lecho cauce gancho albergue
plebiscito anhelo estallido asedio tenor surgimiento fichaje orgasmo blindado holocausto tenedor bit puntaje carrito lego dino cortometraje balazo predio tornillo contingente desvío
diagrama casamiento pulgar relevo galardón barranco llamamiento quilombo apagón vencimiento semanario pegue? muslo trueno cuestionario moco dúo lance navío suburbio padrón antojo talón dote?
buitre hidrocarburo cocodrilo traspaso billetero veredicto antibiótico monitoreo inodoro proyectil corpus génesis gorro duende oleado? consultorio pezón saliente seudónimo fideo led invernadero
linaje esquí análogo recordatorio careto encaje cocido contaminante estanque bulto arce patrocinio tranvía suspenso nicho articulado podio ciclón tractor vector puntero escrutinio fax
pronunciamiento ataúd dique sustantivo tráiler rezo compás salmo aplique allanamiento atropello sellado cangrejo fósforo detector letrero tacón llenado acuario interrogante paño pleito motín
cosmos newton cupón exponente murciélago peluche calcetín cártel perímetro bicentenario enigma halcón emblema logotipo estimulante inalámbrico? acre camarón mandamiento microondas mazo jacinto negociado millar cuarteto
nexo ion buey espesor cóctel abanico prójimo yate cifrado pulido? cross currículum jaguar ateneo tirador rayado? mostrador altavoz latido manantial mosaico emplazamiento señorío patronato
telón vinilo alfabeto macro cosmético dogma flanco mirador convoy mortero tsunami elástico plenario relámpago sesgo imperativo arrecife goya machete macizo charco útero dividendo bautismo
torrente mouse sable bordado rodado nutriente vestíbulo aledaño? declive abonado olivar balneario destructor aceituno tapón filtrado indulto conglomerado doblaje sumario claustro mamífero telescopio
excedente hocico aparcamiento vestigio despegue calzón nodo contagio estrago bonus copyright aseo pincho damasco comprimido planetario desahucio éxodo zoo intermitente vómito tajo bikini cristalino
metabolismo naranjo tabú desagüe bajón estigma ovario glaciar simio guiso folio boicot sepulcro ovni trazo angular? digestivo tallado dígito acantilado monólogo basurero descuido entrante alzado?
curro pajarito embrión bis casting complot oasis talo? atraso emirato apéndice ascendente matadero sacro principado lagarto trasfondo zócalo arrendamiento cuestionamiento inciso solano? panfleto ratito ejido lloro melón
rompecabezas duplicado pinar olmo fertilizante candado pijama cisne naufragio aclarado? yen pelotón grabador mitin balde alumbrado labrador embalse tour pique torreón retablo otero limbo naciente
chiche politécnico pepino oratorio titán veto bache litigio atuendo turbo lineamiento piojo refrán alcázar detrimento sexenio sembrado parlante serial matutino calvario céntimo imprevisto encierro disparate
incógnito? proverbio voluntariado ombligo estante páramo estandarte cautiverio campero? sartén jaque club ferry roce cliché simulacro guiño ático paladar kilogramo buzo acueducto frutal
grifo palito rabo tirón callo corro utensilio memo? calabozo trance pétalo meteorito reptil empujón obsequio pulpo enfado germen arrastre interruptor precepto opus? pimiento embarque pliego tónico
bazo pasatiempo caserío electrón quehacer cargamento antro patriarcado orificio léxico credo destacamento óleo calado enchufe canino astillero sostén viñedo chato? portafolio escrúpulo refrigerador
exterminio largometraje sabotaje polígono panteón pedal contencioso grillo cómputo condón depto medioambiente paréntesis lar cráter boceto enunciado indicativo poro felino ahumado códice frigorífico bizcocho
halo sándwich vivero destello surco capitolio ómnibus conservatorio asteroide lóbulo susurro ápice bombardero martirio corso resguardo receso bucle postgrado mareo medidor motel resorte rastreo perico
grosor pasito colgante meridiano flote? pincel elevador durazno revólver buzón bañado preservativo transmisor goce alegato fideicomiso hundimiento cuco timón escalofrío portillo epicentro autógrafo unicornio
lucero caballito catalizador comprobante penalti mercante bombón anochecer torpedo estampado arenal ceremonial reencuentro ofrecimiento piquete acelerador azulejo henar? dardo agüero precipitado? referendo ramal bastión
portón apogeo tamal escondite ícono deslizamiento dominical fichero virreinato blanqueo remolque planeamiento riel coliseo bingo proletariado recibimiento cofre atraco feminicidio bocado preescolar hurto gatillo
gemido vértice milenario? eslabón contratiempo donativo simposio cáliz cóndor testículo cortejo débito pedestal engranaje galón andén eslogan fénix rascacielos manjar lanzador azote girasol nogal termo
pascal? simulador timo palco escorpión istmo ducado aperitivo cerezo cántico capullo transportador racimo chalet caimán carruaje vocablo escote cromosoma intelecto alzamiento lastre envenenamiento reparo
transformador antivirus don carbohidrato numeral anuario granero bollo arcángel pixel píxel broche burdel electrodoméstico enganche azucarero torso sedimento bovino sanatorio cúmulo remanente hobby ratio microscopio
coyote arriendo leopardo patín churro baúl establo homónimo empaque cromo castor tarro vertedero pésame rizo entramado prisma abordaje ión feudo jabalí coso safari orfanato peine
aminoácido fraccionamiento halago forjado paralelismo látigo brindis currículo ciruelo ligamento patrullero manzano vals compendio maletín sustrato arribo afluente reproche pesticida encarcelamiento afiche reno
lavador? noreste sudeste sureste suroeste poniente chivo? mimo ferro? platón? rededor? cabal? hincapié
[noun m mass]
auge cartón sida karma islam feminismo boxeo béisbol jabón descontento equipamiento ajedrez salvado bachillerato rap aluminio llanto jamón riego ajo sarcasmo césped coral cansancio
vocabulario mercurio flamenco abastecimiento sudor rigor malestar contrabando patriotismo armamento fortalecimiento liberalismo mármol calentamiento punk rencor hockey fascismo picante tabasco sustento licor optimismo
granito cólera empeño caldo rocío equipaje peronismo ballet ocio gótico? protagonismo imperialismo laurel agrado jerez apetito alambre barroco marfil cacao realismo alumnado ciclismo atletismo plasma empuje
luto yang espionaje tacto hormigón calcio whisky mejoramiento chicle rugby esplendor atún asesoramiento franquismo lodo acompañamiento ayuno marxismo tequila sodio profesorado chantaje desgaste urbanismo
saneamiento suero machismo reciclaje reclutamiento blues catolicismo yeso fanatismo aguacate asfalto cinismo remo vodka asombro vinagre caucho hidrógeno semen temple anonimato marisco mobiliario lino
romanticismo egoísmo óxido adobe zumo alboroto arrepentimiento pavimento activismo chorizo mimo alzheimer enriquecimiento repudio salmón carisma gozo confort nitrógeno uranio dominó cloro aburrimiento potasio relax platino
insomnio laburo gel endeudamiento esmalte porvenir autismo pergamino magisterio profesionalismo azufre apego escepticismo simbolismo centeno colesterol envejecimiento psicoanálisis ultramar autoritarismo estancamiento voltaje
agotamiento zinc éxtasis clamor temperamento jade lacre raso vértigo alcoholismo nazismo pis pesimismo parentesco mambo radicalismo yogur curry maní jarabe olfato bambú litio vandalismo dinamismo puré
opio vello mijo cuarzo morbo pegamento analfabetismo budismo dióxido zen buceo furor adulterio terciopelo voleibol papeleo fervor humanismo pisco cromo
hebreo irlandés danés ucraniano búlgaro rumano croata persa guaraní quechua mandarín tailandés vietnamita galés finlandés albanés kurdo tibetano estonio malayo georgiano bosnio? macedonio?
plátano caramelo mango melón pepino pulpo durazno pavo venado frijol cangrejo camarón pimiento bizcocho refresco guiso cocido esquí suspenso vómito mareo bingo violín vinilo aseo
enfado sabotaje aparcamiento patrocinio caudal hincapié dictado vals goce grosor espesor atraso pique doblaje bordado cante peaje rodaje escombro chisme fertilizante tinte óleo posgrado trauma
[noun m]
dictado radial? vigésimo entretanto? chaco? val?
[noun f]
festividad valla facción olla galaxia multinacional nasa? sucursal caballería hipoteca medición adicción plantación cintura paralela huerta semifinal conducción melodía vara bacteria pausa quintana?
asignación quiebra eternidad reclamación ópera vacante obsesión zorra pirámide manta posada inyección cordillera licenciatura viola ara cabaña reja frustración subasta perpetua carencia clausura casta
recopilación embarcación carpeta cargada? pintada abeja puntuación admisión honda alfa mejilla alusión fractura ceja mansión consigna vereda caravana mole indirecta inmobiliaria tentación epidemia cédula secta
secuela reelección catástrofe maldición víspera filial tirada oliva ambulancia poética tribuna muñeca cadera retención jerarquía pava plancha senda apelación certificación edificación arca celebridad cicatriz inclinación
corrida lanzada? imprenta hada obtención delta ballena mona comercialización cometa mezquita verificación caricatura rana etnia réplica urbanización almohada beta coral pala parodia medianoche librería vitamina
garra res nominación tarta suscripción infantería disolución ordenanza gorra fosa delicia lotería siembra trabe órbita jaula aurora cafetería atribución auditoría barca reivindicación resultante negación arteria
telenovela violeta venda rendición penetración acumulación cancelación bajada armadura sequía congregación escolta especificación vagina discoteca siesta nuez zapata metáfora chapa similitud elite élite hormiga
transversal resurrección hormona farsa motocicleta graduación suite excursión sábana cruda pica consolidación olimpiada confrontación cotización tregua erupción caldera boleta procedencia válvula colonización peste sirena radial?
modernización preparatoria nómina pampa objeción lámina racha llanura analítica chispa supresión colocación dimisión fresa décima pipa balanza cantera muda bandeja ofensa seña estela rotación incursión
parcela paliza privatización comunión tubería resta cápsula aproximación uva asesoría nevada elevación liquidación chimenea mandíbula invención bóveda evacuación legión grieta neurona grey mutua vestimenta recesión
venia canasta escuadra antología carpa hazaña zurda conmemoración precipitación interferencia diócesis textura mayúscula mediación corteza falsedad esmeralda vinculación travesía remuneración panda caminata sabana altitud pera
eliminatoria especialización espiral casita quemada prefectura patronal imitación historieta simulación molécula ofrenda aptitud comparativa transcripción helada antorcha calzada morada alteración gata insignia rienda monta
directriz latitud reliquia represalia discrepancia pasiva estrada? hostia primitiva? parra cuchara manada caloría faceta flauta fraternidad escapada escondida porquería credencial adición suposición hache acera
circunscripción peseta índole corbata escalada efe nalga cesión chingada cu reconciliación venus formulación cana resonancia gerencia negligencia humillación panza cascada filtración navaja tina palanca tecla
dinastía membrana pestaña instantánea cronología banana nuca paradoja diligencia vertiente providencia solitaria jefatura audición distracción ordenación burguesía pastoral novena llanta particularidad mula aleta ría
pinza miniatura detección lama cucaracha omisión panadería trucha anomalía pandemia tiranía cresta terminación empanada pulsera intendencia patología velada querella rima tapia vibración utopía oligarquía
médula sonda hidroeléctrica musa evasión tutela analogía fiera excavación aeronave profecía pegada inserción avellaneda? rivalidad enciclopedia combinada? negrita guarnición métrica libreta calabaza absorción traza cofradía dote
visualización filmación articulación linterna esponja mota jara mordida trinchera billetera estadía dirigencia legalización cavidad escopeta sabina calumnia boludez hoguera procura? seo paleta nevera semejanza extremidad picada
génesis propagación dona mudanza raja convergencia fijación pizarra oleada guardería sacada? alga callada? lancha saliente mara viga hemorragia cortada ordenada? ponencia catarata levantada? extorsión abstención
mena borra metrópoli cuarentena zanahoria ración potestad carcajada tijera palmera mutación malla cota ladera caricia aclaración afiliación funcionalidad iniciación tertulia tibia manufactura peatonal cerda gaseosa expropiación
erección salchicha porra curación papeleta grada encarnación garza cerradura sinopsis proclama pronunciación entraña bañera tostada leona guerrera birra generalidad inquisición señoría refinería marioneta muela dotación
quemadura barriga minúscula destitución interrogante huida cacería ventanilla atrocidad asta glándula cepa coyuntura jura nana periferia unificación ametralladora trilogía emancipación careta abolición apreciación apropiación infinidad
blusa vivencia plegaria barbaridad pileta gaviota sátira almendra prórroga proliferación pradera planeación peluquería trompeta alabanza desviación gaceta palomita prescripción aseguradora presunción alteza compresión chiva
macro roza? caverna estufa cala colisión manía falsificación braga agonía distorsión perforación cesta encomienda autoría ocurrencia teja conciliación abertura tentativa borda aceituna lora ráfaga demolición rampa
confección tableta bancarrota gema revancha quincena activación vacunación rotura cancillería silueta gasolinera heladera diagonal exageración omega ermita cucharada caliza puñalada peregrinación bata aura afección conjetura
adjudicación operativa barbacoa cafetera viñeta retribución alameda deducción calculadora panorámica azotea tripa baraja grúa equivocación chota escoba causal faz retrospectiva asa hinchada adversidad reglamentación enzima
larva mecha cuchilla arruga vigilia subsidiaria acreditación deidad alineación anulación erótica? turba extradición ensenada fragata contingencia lidia póliza gestación iguala? cáscara taberna facha autopsia balsa soga
pasarela grabadora lona privación demarcación bocina planilla citación carreta inflamación nacionalización pancarta generalización cloaca remodelación venida túnica sinfónica concurrencia loa barricada cancela discográfica pisada
intoxicación aspiración fiscalización jugada pesquera obstrucción bancada fisura caseta exención incógnita calavera píldora sartén hambruna ge traba bengala peluca bolita yegua gamba estampa captación finalización
argumentación mascarilla cuantía faena basílica legua canoa constelación idiotez divinidad partición tala ambigüedad tara contraloría hortaliza horda formalidad náusea tanda siniestra? improvisación emboscada oca imaginaria?
caracterización lavadora playera injerencia muchedumbre tramitación lira fundición langosta compilación jungla arista pizca sílaba terapéutica tiniebla colectividad momia carnicería pamela fotocopia pineda? pelotudez
comprobación normalización peli urbe tricolor apología proclamación meseta vialidad proa manguera falacia maqueta maza torna? tea rectificación pulga purga foca yema fábula ardilla merienda
deportación rambla lila pantera escama faja ascensión insurrección nulidad nona? plática avería popa dialéctica ancla funeraria peculiaridad despensa jarra jerga cochera progresión locación avalancha consejería
logia falange rotonda isa? tempestad locomotora trompa contestación consecución caleta roda? candelaria? ye losa lápida sinfonía singularidad manija imputación rosca furgoneta liebre toxina cisterna zanja
tonalidad equivalencia redada sardina cereza pupila víbora ratificación duna estrofa bienal carroza anexión turbina cañada golosina cuaresma orgía orquídea candela convulsión mordaza odisea inmersión superstición
adecuación pela cava cata leída? validación alcantarilla difamación miga camilla fobia bufanda coronación codificación concertación joyería sepultura tipografía trenza encina ciudadela galera travesura suela armónica hez
retaguardia cartelera gamma bula manito guajira perturbación comilla derogación barranca meca babosa seta autodefensa barraca dejada pepa capucha zeta deserción comitiva axila prolongación choza posguerra prótesis
campera sinagoga aristocracia servilleta cochinada colmena registradora legumbre sublevación titulación maceta lenteja portería injuria tipología comparsa gesta solana oda cantina etimología culminación azucarera úlcera culata
ratio brújula conjunción fragancia consagración derivación partitura castaña tuerca bitácora bofetada sandalia habilitación valija secreción ampolla nomenclatura rareza traída? promulgación ciruela abadía culebra reverencia restitución
inducción cuña tilde patrullera lis manzana ruleta consultoría aberración quesada calamidad gruta vitrina gramática? amazona? jamaica? automática? torera? cuadrada? helena? gruesa? manila? pálida?
[noun f mass]
gastronomía contabilidad gimnasia honestidad humildad prostitución cal nostalgia misericordia cortesía rapidez logística ginebra legitimidad niñez bondad legalidad simpatía intimidad lava retórica gripe niebla
dedicación correspondencia prosperidad validez flora abundancia ganadería computación adolescencia compasión seriedad valentía cerámica hipocresía equidad permanencia grandeza indignación nobleza efectividad pana teología pimienta
proximidad crueldad ortografía divulgación cocaína leña inmunidad mortalidad mística sociología soberbia vegetación fidelidad enfermería telefonía visibilidad sinceridad ternura aviación ansia maternidad hidráulica gramática
anterioridad antropología tos complicidad cera decadencia conveniencia devoción superioridad homosexualidad didáctica heroína diabetes burocracia espuma valía lírica hostilidad gratitud cólera competitividad cabida botánica
orina coherencia globalización natación caca adhesión opresión empatía nutrición meditación brisa sosa acústica austeridad rentabilidad vulnerabilidad soja generosidad artesanía pedagogía yerba santidad flexibilidad
exactitud militancia dominación estatura prosa elegancia destreza tenencia anatomía pureza amplitud biodiversidad docencia pornografía preservación estática cumbia intuición ecología superación arcilla crianza moralidad
pólvora manteca modernidad dureza diplomacia firmeza neutralidad regularidad consciencia alergia diarrea canela culpabilidad veracidad emigración calefacción arqueología anticipación honra dulzura jurisprudencia unanimidad autenticidad
agitación amabilidad obesidad objetividad tuberculosis contención baba fatiga mitología afinidad discreción dispersión soda hegemonía tracción consistencia moderación geometría conectividad medicación escoria originalidad pluralidad
fertilidad insistencia ascendencia virginidad trascendencia mercadería adrenalina decencia sencillez sostenibilidad barbarie descendencia ventilación concordia cosmética vejez aceleración arrogancia terminología mensajería púrpura
obediencia titularidad chatarra anestesia experimentación semántica adoración hospitalidad erosión aeronáutica anchura mermelada anarquía cohesión parálisis lechuga ventura porcelana desinformación subsistencia paternidad malta
codicia accesibilidad asma vitalidad pragmática vainilla saliva pereza rebeldía viabilidad sumisión espiritualidad amargura oratoria piratería cibernética agresividad astronomía liquidez prudencia polarización demencia náutica combustión
geopolítica cordura inercia limosna mostaza brujería costura sintonía xenofobia suciedad penitencia yuca cobardía fluidez perseverancia plenitud paranoia redención metafísica mejoría afectación natalidad precariedad
cautela diferenciación alfabetización criminalidad geología homofobia naturalidad beneficencia fricción vanidad bioquímica maña ceguera avaricia confidencialidad industrialización paridad delicadez envergadura radiodifusión suavidad
leucemia melancolía hermosura brutalidad glucosa clientela hepatitis serenidad compatibilidad segregación chicha levadura lactancia psiquiatría resina nata mediocridad gelatina disidencia realeza fisiología cebada batista?
lentitud supremacía indumentaria excitación antelación brevedad democratización notoriedad mayonesa insulina fascinación malaria saturación servidumbre exclusividad anemia euforia rigidez inferioridad maduración posterioridad
simplicidad bohemia mugre lingüística persistencia seducción abogacía buenaventura? descentralización gobernabilidad hipertensión histeria percusión neumonía intimidación contemplación asfixia automatización abstinencia clemencia
estimulación aritmética prevalencia señalización malicia caducidad socialización fonética natura? peste ópera fresa uva calabaza zanahoria banana gaseosa birra trucha langosta chispa barriga panza siesta
tregua revancha lona porquería manía fobia tutela asesoría peluquería lotería almendra caliza turba miga joyería cacería merienda náusea resonancia jerarquía carnicería plancha sequía
[noun m pl]
celos comicios modales honorarios genitales cabales? abdominales vaqueros dobles? aledaños
[noun f pl]
expensas cosquillas comillas tinieblas escondidas completas? paralelas olimpiadas vísperas entrañas
[noun m human]
apóstol padrino barón abad fray virrey monseñor compadre fraile patriarca maestre mayordomo galán párroco yerno zar sultán mercader faraón titán pontífice emir
casanova hermanito jovencito hijito angelito pequeñito sargento mariscal caudillo cacique clérigo preste? quijote adán judas romeo? cid? hércules? mesías peón comodoro alguacil sastre rabino
tata verdugo sátiro duende elfo prócer arcángel escudero maricón marica bato vato tato? tito? capo moisés? napoleón? buda? lama imán tenor buzo brigadier alférez fulano manito? carnal cholo
[noun f human]
amazona alcaldesa jueza heroína musa suegra criada duquesa doncella diva sor niñera emperatriz madrina sirvienta capitana cenicienta tipa aya nana tata hada sirena zorra guerrera
hermanita jovencita hijita virgen sultana faraona sastra caudilla? peona? nona manola?
[noun m mass]
clero
[noun m f human]
huésped optimista detective rehén profe aspirante protestante chef marxista bautista suplente machista egoísta inca congresista almohade mediocre combatiente oponente simpatizante anarquista inversionista vigilante persa
ninja independentista donante cineasta finalista hablante torpe escolta incondicional entusiasta acompañante balear comentarista cónsul franquista punk psiquiatra emigrante peronista contable novelista iraní belga extraterrestre
contratista forense extremista atacante jinete corresponsal croata jesuita budista gilipollas imperialista insurgente dentista aborigen bilingüe aprendiz guaraní heterosexual paramilitar izquierdista informante oyente cronista
amateur ocupante jurista disidente golpista humanista populista causante comediante costarricense guionista sindicalista dibujante saudita cadete oficialista arrogante solicitante nicaragüense narcotraficante bachiller traficante
cónyuge senior ecologista transexual concursante celta quechua yanqui bonaerense astronauta reformista psicópata pesimista practicante solista iraquí separatista sinvergüenza guitarrista zombi recluta mutante terrateniente
regente magnate albañil terapeuta principiante socialdemócrata demente oportunista saudí ponente pianista caminante firmante facha marroquí humorista tripulante vietnamita canalla alienígena peninsular idealista hippie
hindú junior publicista travesti indigente columnista partícipe guardaespaldas mayorista navegante nómada oligarca minorista gurú estratega naturalista estadista transportista garante burócrata evangelista derechista asaltante
laborista denunciante israelita bajista sexista superintendente contrincante friki cursi vidente centinela homicida tenista secuaz lingüista sionista cosmopolita vocalista boricua normalista transeúnte pensionista edil prestamista
sargento dependiente crack mimo perito reo? cacique gorila virgo acuario escorpión intocable? impaciente? infame? vil? surrealista? sirviente audaz? gentil? eventual? marginal? inmune? preescolar? pana
[noun gendered human]
ortodoxo irlandés perdedor ingenuo atrevido vampiro desgraciado imputado poblador competidor adversario interesado voluntario cabrero buscador centroamericano defendido empleador marinero cojo interino parlamentario hebreo
eclesiástico ofendido bobo huérfano flojo intermediario distribuidor gringo iluminado ganadero portador retrasado villano vencedor tímido artesano montero burgués ferroviario creativo ucraniano alcohólico libio chaval
gestor tutor antepasado cocinero camarero puertorriqueño programador narrador educador laico mercenario cajero gramático decano colono místico danés flamenco mensajero beneficiado ateo arquero creído peregrino grosero
malasio sustituto macedonio explorador aprovechado perverso mozo banquero panameño soso guatemalteco impresor acreedor evangélico capo invasor vocero carabinero supervisor conquistador gemelo tirano remero zapatero erudito
chavo devoto rapero instructor regidor aragonés enemigo agresor discapacitado bandido vaquero redactor pillo botánico suscriptor zurdo patrocinador cínico casero bosnio salvadoreño desempleado disminuido estudioso
curioso haitiano subordinado hondureño mestizo escocés exportador orador admirador búlgaro brasilero pensador mafioso cautivo hambriento novato ahogado vago paleto esclavo suscrito? vegetariano controlador pelado
descarado asturiano pecador franciscano criado navajo ebrio iberoamericano oprimido palmero perito tuitero cordobés inquilino solitario perjudicado chulo peatón andino experto heleno goleador rumano lego pagano
mago libertario herrero benjamín reo escéptico portuario predecesor siervo infiltrado regio? paisano negrito notario marginado predicador precursor acomodador multimillonario boxeador necio becario vicioso reverendo fugitivo
drogadicto aduanero matón sociólogo facho moderador quintero? acusado aventurero diestro secuestrador caribeño granjero sevillano bastardo josefino mendigo tertuliano norteño apoderado bruto dominico guerrero mentor locutor
carpintero analfabeto corrupto escultor divo indiano torero florentino destinatario camionero patrono sureño comunicador colegial tirador animador bibliotecario francotirador asegurador mediador conocedor nórdico culero pupilo
bohemio arqueólogo sumiso jardinero impulsor vagabundo histérico estafador dramaturgo abonado fumador paranoico ayo heladero polaco prefecto evacuado carnicero soñador chorizo galileo poseído deudor indeciso capitalino
inepto paraguayo converso vicario basurero adjunto antecesor sudafricano agredido moribundo teólogo asalariado perezoso gaucho recluso opresor tailandés foráneo surcoreano grabador labrador sicario cantor antropólogo
progenitor mantenido intruso cuidador vegano hechicero georgiano nadador galés tesorero monárquico otomano sordo obsesivo maño angelino realizador escribano anglosajón seductor negociador momio poseedor niñero soriano
pelirrojo súbdito afortunado memo granadino mesero majo agustino caprichoso pervertido virtuoso manipulador auditor vengador relator subversivo hotelero pajero operario marciano colegiado austriaco afroamericano excéntrico
curador cofundador panadero cachondo sectario ilustrador hispanoamericano vasallo mezquino cholo nono amargado bioquímico biólogo bisabuelo cochero homólogo masón corso letrado peluquero llorón visionario forastero estonio
detractor desamparado germano afgano vikingo tibetano acosador barbero fulano tramposo cantautor aldeano obeso nostálgico libanés adepto terco escogido colonizador guajiro lanzador malayo babilonio baboso lugareño astrónomo
beato miliciano aludido lechero extremeño cochino desertor pensionado kurdo registrador mamón talibán repartidor mellizo argelino infractor cortesano nazareno norcoreano convicto chingón leonés censor albanés abanderado
desterrado manco perturbado finlandés patrullero envidioso zorro? soberbio? capullo loro? chato? pío? odioso? travieso? sátiro? borrego? homónimo? lírico? ibérico? gago? ordinario?
[noun gendered]
loro pavo cachorro zorro puerco chivo camello ciervo chucho potro venado ganso borrego cochino perrito lagarto? perico choto cuervo? mulo simio
[adj]
ortodoxo glorioso rosado irlandés épico perdedor sangriento salarial submarino justificado ingenuo casto emergente atrevido multinacional encabezado? caracterizado hostil afín comunal optimista honorario desgraciado
alimenticio imputado constructivo paralelo competidor podrido regulado adversario? crucial peculiar sucesivo ligado interesado voluntario ajustado logístico dotado térmico fallido aspirante racial centroamericano dudoso protestante
legendario combinado ibérico vacante frágil autoritario enseñado? mixto marinero clandestino cojo cortés coherente atado flexible descontento automático erróneo lunar marxista frontal interino parlamentario sincero bautista
arbitrario hebreo retórico perpetuo eclesiástico ofendido bobo mayoritario explícito huérfano inverso intacto plural cargado espontáneo devuelto flojo intermediario congelado pintado proporcional nevado distribuidor gringo
honorable casual magnético hondo sereno borrado iluminado luminoso ganadero portador inminente demográfico resistente monumental castaño negado arreglado retrasado feriado distinguido villano repuesto sistemático vencedor suplente
indirecto tímido frito machista usual inmobiliario artesano contradictorio egoísta muscular mural respetuoso inca cerámico salvado burgués cardíaco artesanal ferroviario concentrado confiable creativo vasto tenso
parásito ucraniano almohade festivo alcohólico mediocre arquitectónico filial tirado quieto confiado poético repentino cárdeno patriótico letal libio gestor gigantesco cogido completo productivo combatiente pedagógico lineal
mercantil instantáneo fascinante sabroso participativo notorio precario lanzado merecido mono mezclado atómico puertorriqueño viable subjetivo inolvidable marginal guiado pando? perjudicial sanguíneo anarquista genuino acreditado
departamental abstracto coral duradero aplicado laico vulgar magno fabuloso mercenario vigilante elemental intensivo coordinado persa doloroso asistido repleto rígido mítico tardío litoral riguroso flamenco óseo
místico danés honesto inmueble eventual piola mensajero beneficiado respetable ateo auricular independentista soberbio pálido creído zoológico cuidadoso exento selectivo peregrino óptimo tibio distante feroz grosero
espinoso bíblico malasio espantoso disperso non? tostado distintivo respiratorio simultáneo resultante satisfactorio grueso exótico dormido cariñoso violeta erótico sustituto heroico adverso finalista recomendable determinante estelar macedonio
torpe neumático emotivo hidráulico explorador aprovechado enojado incondicional entusiasta prieto unitario colorido pesquero promocional perverso agropecuario mozo maduro quirúrgico aleatorio híbrido transversal indefinido panameño
balear soso fiable peinado atrasado guatemalteco franquista periférico medioambiental polar sustancial crudo punk fósil apretado amigable impactante exquisito picante acreedor emigrante peronista alterno evangélico prominente
radial ficticio terapéutico cognitivo preparatorio entregado lujoso contable analítico invasor disparado iraní viviente santísimo habilitado tópico supervisor conquistador gemelo belga mudo tirano ingenioso cordial ardiente
extraterrestre pascual arrastrado didáctico panamericano sensual doblado navideño diferencial beneficioso erudito devoto rapero acumulado talentoso presupuestario pío confidencial forense medicinal conceptual encubierto lírico
extremista aragonés enemigo secular prudente agresor discapacitado regalado forzado ancestral bandido dental mutuo compacto atacante vaquero deprimido comparable acuático susceptible pillo gallardo botánico exigente zurdo
patrocinador benéfico facial íntimo sintético sensato condicional hinchado cínico equilibrado delicado dependiente consumido próspero mayúsculo hipotecario interamericano casero bosnio maligno anular penitenciario salvadoreño desapercibido
croata jesuita budista desempleado disminuido estudioso primordial atento gilipollas ordinario velado eliminatorio emblemático gótico llamativo espiral instrumental abdominal canelo quemado patronal infame insurgente acústico
advertido robusto volador jovencito dorsal cultivado curioso nefasto haitiano subordinado memorable socioeconómico hondureño mestizo escocés lácteo persistente sobresaliente comparativo arriesgado meteorológico helado ministerial
exportador acostado morado dañino delictivo decorado batido escandaloso búlgaro ocasional barroco convincente anormal brasilero acelerado pensador mafioso bilingüe novedoso pasivo tendido genital exhaustivo aborigen primitivo
heredado cautivo hambriento clavado bélico novato grato escapado agudo rentable neutro obsoleto despejado ahogado prioritario vago matrimonial suscrito lozano paleto guaraní esclavo continuado celestial apostólico fértil
ilícito minoritario poblado hospitalario psíquico heterosexual vegetariano espléndido paramilitar controlador chingado cano procesal psiquiátrico sombrío pelado nominal rudo izquierdista creíble controvertido funerario apuntado descarado
asturiano paterno pecador franciscano ambulante donado navajo ebrio higiénico amateur húmedo ocupante prematuro iberoamericano geológico caluroso aterrador oprimido grupal inclusivo arraigado organizativo tuitero inmune planificado
cordobés asentado solitario provisto perjudicado disidente ocular patrimonial acostumbrado abusivo ruidoso pastoral robado veloz agitado estático chulo marica comestible diminuto comprensible tapado turbio sumergido inherente
templado penoso reformado gradual transitorio trucho manchado ambiguo prometedor andino experto moderado heleno goleador audaz blindado arrojado residual empanado golpista avergonzado peludo rumano decorativo igualitario
refinado lego humanista destructivo vil propicio preciado pagano imperialista populista nublado numérico comparado preferible libertario cuadrado hidroeléctrico meridional causante conformado selecto chistoso costarricense fiero
engañoso curado consecuente pegado solemne renal escéptico patrocinado portuario sindicalista infiltrado saudita regio austral plateado oficialista paisano negrito restringido escénico anticipado parroquial plantar métrico inaugural
reiterado marginado factible salado unificado equitativo arrogante solicitante alterado precursor nicaragüense acomodado agradecido sustentable impedido escalar? accidental fundido mordido multimillonario denso autóctono bravo cósmico
celoso pulmonar antibiótico mismísimo descuidado necio liviano picado flotante vicioso reverendo unánime fugitivo drogadicto contingente prendido indefenso aduanero matón deseable facho moderador propenso alojado nato callado
saliente pontificio victorioso idóneo atroz nocivo forzoso descalzo enérgico puerco fraudulento disuelto arruinado acusado adorable cortado ordenado aventurero burocrático implícito diestro caribeño análogo levantado comprensivo
cambiante ecologista astuto atmosférico transexual sevillano cocido sobrio contaminante bastardo josefino rústico celta lluvioso quechua yanqui drástico milagroso armónico suspenso admirable animado educado guay garzo
articulado bonaerense férreo gentil peatonal norteño gaseoso puntero cuántico galés blando unilateral velar? atravesado defectuoso reformista sustantivo volcánico indebido bruto dominico guerrero pintoresco psicópata hipotético
sellado inapropiado pesimista odioso terciario carpintero? inmaculado minúsculo inmerso practicante montañoso insular solista analfabeto iraquí eólico centrado corrupto vencido arduo condicionado evolutivo tribal feudal culinario
impune presto brusco bicentenario rotundo homogéneo ecuatorial geométrico estimulante educacional articular inalámbrico indiano espeso modal acre montano? separatista alarmante totalitario torero represivo florentino negociado
magistral sectorial episcopal saturado juliano devastador molecular sinvergüenza opcional tolerante sublime consultivo inspirador cifrado pulido gago urbanístico fluvial sureño venenoso acertado colegial leso rayado íntegro
asegurador afilado mediador derribado conocedor descriptivo nórdico culero bohemio gastronómico efímero crespo facundo? mutante sonriente hispánico cosmético patriarcal anticuado poblacional inquietante jugoso desconectado elástico
plenario ágil formidable imperativo macizo sumiso impulsor coronado bordado rodado travieso finito vagabundo disciplinario aledaño binario arterial despreciable oportuno angélico satelital floral histérico estafador avisado
púrpura reglamentario regente abonado tentativo colaborativo destructor mobiliario? fumador nasal paranoico filtrado mordaz rendido solicitado afectivo hereditario sumario vecinal mamífero semántico lucrativo excedente plagado manso
caótico montado surrealista rojizo malicioso conflictivo nombrado violado existencial comprimido planetario cúbico diagonal polaco despiadado intermitente aeronáutico domiciliario horrendo cristalino arrancado calizo envenenado
intestinal partidista evacuado carnicero adscrito soñador infernal traumático galileo amazónico poseído bizarro operativo cafetero adquisitivo deudor indeciso doctoral capitalino radiante angular principiante calculador dichoso inepto
paraguayo digestivo panorámico tallado cualificado astronómico contagioso canónico trivial converso socialdemócrata empírico entrante demente alzado oportunista adjunto errado migratorio modesto saudí adoptivo hídrico ascendente
fausto sudafricano placentero sacro agredido mojado dual sito estéril causal extravagante retrospectivo pragmático adyacente carente vigésimo moribundo subsidiario señalado asalariado perezoso duplicado chido gaucho enganchado
biográfico fertilizante ameno opresor firmante dictatorial latente tailandés maricón decepcionante tangible humorístico facha carnal foráneo aclarado surcoreano restrictivo concurrido alumbrado labrador satírico marroquí fugaz
discriminatorio vibrante abusado cantor naciente benigno catastrófico apurado pornográfico textual politécnico librado formativo expresivo arcaico vietnamita mantenido plantado intruso sinfónico vegano hechicero discográfico sarcástico
torcido pisado cibernético georgiano distraído invicto sembrado oriundo monárquico endémico otomano deliberado bibliográfico alucinante contractual parlante serial matutino náutico canalla alienígena imprevisto pequeñito sordo
inclinado obsesivo peninsular incógnito hepático geopolítico idealista importantísimo imparable fenomenal relleno intencional diabólico campero agarrado gramatical atropellado discreto alargado teológico absuelto maño alérgico
angelino anglosajón seductor negociador poseedor cuantitativo soriano vinculante acabado cebado frutal depresivo jerárquico pelirrojo opaco reflexivo hippie redondeado fisiológico áspero temeroso insostenible monstruoso afortunado
hindú pagado memo gremial granadino majo agustino previsible caprichoso majestuoso merino siniestro pervertido minucioso certero virtuoso manipulador venidero imaginario carismático rítmico obsceno playero infeccioso
intencionado frustrante ártico árido hueco rutinario satisfecho vengador tónico subversivo fúnebre indigente invernal hotelero partícipe léxico aumentado trascendental pajero calado cuestionable canino garrido proporcionado
incipiente marciano tricolor penúltimo colegiado repetitivo regresivo austriaco chato asequible ganso esparcido complutense afroamericano perturbador incansable encadenado excéntrico analógico paranormal septentrional altísimo contiguo
metafísico contencioso todopoderoso cualitativo mayorista grandísimo giratorio céntrico apasionado encantado motorizado lila predecible cachondo vertebral sectario riquísimo hispanoamericano mezquino intocable vascular nómada cholo
amargado interpuesto precoz bioquímico indicativo felino ahumado nutricional frigorífico derramado dialéctico conciliar? borroso adictivo horroroso homólogo sísmico bajito habitacional corso paralímpico raso rectangular humillante
concerniente locomotor afirmativo sociológico letrado electromagnético colgante sistémico meridiano minorista circundante discutible resucitado recoleto bayo amarillento rocoso deseoso elevador renovable estrellado grotesco auditivo
llorón visionario sesgado bañado taurino naturalista forastero compulsivo transmisor estonio esporádico limítrofe empeñado despectivo hablado cuco agotador desamparado germano elocuente cumplido tentador aromático afgano
lastimado mercante vikingo impaciente macareno? estampado tibetano burdo sensorial nutritivo ceremonial escalofriante garante súbito evangelista bienal excluyente foral acosador recíproco tramposo precipitado sensacional sonado
estresante merecedor derechista aldeano obeso nostálgico difuso dominical cronológico leído libanés intrínseco vitalicio forrado extensivo desafiante multitudinario operacional volátil adepto terco asistencial varado metodológico
laborista ceniciento preescolar consular escogido milenario comunicativo futbolístico especulativo dispar labial denunciante extinto macabro conciso israelita crucificado retrógrado bajista triangular colonizador temerario victoriano
sexista guajiro utópico tumbado ininterrumpido porcentual cabal excitante malayo adinerado babilonio mundano enfermizo patológico cautelar baboso rancio cardiovascular diurno ortográfico lugareño dejado perenne beato neurológico
hormonal miliciano choto aludido veraz friki abrupto lechero extremeño prolífico transportador antártico cursi angosto coloquial cochino generacional vidente melancólico desertor pegajoso tosco amarrado pensionado kurdo registrador
mamón votado frenético terrenal colosal talibán sobrado espinal homicida indo? transformador infundado piadoso consumado mellizo numeral automovilístico argelino desmedido infractor cortesano igualado nazareno norcoreano convicto
azucarero sionista turbulento revocatorio bovino chingón flamante leonés cosmopolita remanente delirante albanés homónimo especular boricua radiactivo inmundo concluyente normalista morboso estacional desterrado manco forjado
perturbado finlandés relajado inducido irritante destacable inundado aritmético diocesano patrullero longitudinal vacacional refrescante tácito pictórico palpable lacrimógeno envidioso instruido fonético riesgoso vaginal constitutivo
tabú? sátiro? bombardero? educador? sirviente?
[adj invariable]
light alfa beta multimedia láser senior junior led punk amateur retro chic zen gamma turbo macro? violeta lila púrpura esmeralda oliva? salmón? mostaza? canela? tabú non? ninja guay gilipollas antivirus cliché? elite? neo? zombi?
[adv]
despacio despacito nomás viceversa antaño entretanto presto aprox? cuasi? doquier? etcétera? bajito flojo? hondo fenomenal guay chido? bis? sic? pasito? mazo? piola? sabroso? chistoso? fabuloso? veloz? andando?
[intj]
uy bah uf ajá epa guau ole olé hala pum amén ea ji mu? hostia jaque andando porras? caracoles pío? tac? fo? yes?
[name given m]
román guido jerónimo pancho mauro sancho valentino benjamín adán camilo nacho dante germán romeo moisés napoleón pascual lázaro lucio tito evo jacinto florentino manolo facundo
salomón goyo rafa fausto fer franklin gilbert sabino judas pol jan galileo apolo amador ventura pío rob
[name given f]
virginia luisa rita serena flora aurora violeta belén estela rocío esmeralda manuela carla verónica helena mara celia francisca angélica lidia pamela candela candelaria pepa jane
gema iris isa macarena sabina valentina camila inmaculada vero oliva lila jade
[name family]
soto quintana sarmiento montero duarte escobar madero zapata prieto abad gallardo villanueva estrada parra lozano quintero padilla carvajal carrasco crespo carranza otero falcón soriano merino
pineda garrido soler moya llosa fajardo portillo arana olmedo alcántara cepeda quesada batista casanova avellaneda jara mena mota garza arce solano olmo naranjo castaño bautista
huerta vara cabrero grant gray newton tesla goya roda cid zapatero herrero barranco lomo manzano cerezo calzada tapia pando cuervo ara matamoros
[name place]
bruselas ginebra congo virginia mallorca rioja jamaica milán jaén belén chaco coruña tabasco escocia potosí gaza callao tarragona vitoria campeche avellaneda manila gales filadelfia chocó
damasco malta ensenada sena pirineos elche cuzco argel bengala matamoros buenaventura cantón jerez amazonas mercurio venus júpiter saturno ártico yale meca
[name brand]
nasa arsenal tesla clarín
[name figure]
buda napoleón moisés judas satanás hércules platón apolo salomón galileo newton dante quijote cenicienta venus cid goya
[noun m]
fuero paraje ras bus casco tono nudo molino forro paro récord encargue? meco? sen?
[noun m mass]
maná sud?
[noun f]
pi ce ka ro? tela torta web traga? pisa? premisa
[noun gendered human]
administrado? bañero
[noun m f human]
prof?
[adj]
administrado quitado? ejercido? ocasionado? recopilado? expedido?
[intj]
ale bu fu?
[name place]
pisa
