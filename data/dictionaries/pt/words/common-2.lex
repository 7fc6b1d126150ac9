# Common Portuguese nouns, adjectives, adverbs and interjections, frequency band 2. Model-labelled.

[adj]
abdominal abençoado abordado abrangente abundante abusivo académico acadêmico aceitável achado acidental acrescentado
acumulado acústico adaptado adiantado adicionado adjunto administrado admirável adorável adquirido afetado afim agitado
agregado agressivo agressor agudo albino alcançado aleatório alheio alienígena alimentado alterado alternativo amargo
amarrado ambicioso ambulante ameaçado amigável amistoso amoroso amável analisado ancestral anexo angolano anormal
anão:anã,anões,anãs apagado apanhado apertado aplicável apontado aposentado apreciado aproveitado apto aquático ardente
arrogante arterial artesanal ascendente assistido assumido assustado astral atencioso atento atestado
ateu:ateia,ateus,ateias ativado ativista audiovisual ausente australiano automático autoral autoritário autêntico
avaliado aventureiro avesso avisado baixado baixinho bancário banido basco batizado belga beneficente bilionário
biológico bipolar bizarro blindado bloqueado boliviano botânico brando brutal budista burguês bárbaro bíblico búlgaro
caipira calado camponês cancelado cansativo capturado caracterizado característico careca carente carinhoso carregado
caseiro castanho casual catalão:catalã,catalães,catalãs catarinense católico cearense celebrado celeste celestial
centenário cercado cerrado cervical chapecoense charmoso chateado chileno chique chocado chorão:chorona,chorões,choronas
chuvoso ciente cinzento cirúrgico clínico coadjuvante cobrado coerente coitado colaborativo colateral colegial
colombiano colorido comandado comentado comercializado comovente compacto compartilhado compatível competente
competitivo complementar comportamental compreensível comprido computacional comunitário conceitual concentrado
concorrente condicional conduzido conectado confiante confidencial congelado conquistado consecutivo consequente
consistente constituinte constrangedor consultado consultivo consumido contado contaminado contido contraditório
controverso convencido conveniente convertido convincente coordenado corajoso corporativo corrupto cortado covarde
crente crespo crioulo criticado croata crucial cruzado cubano cuidadoso cumprido cândido célebre cívico cómico cômico
danificado decisivo decorado decorrente deficiente definitivo deitado delgado delicado denso dental denunciado
dependente deposto derrotado desafiador descartável desejável desenhado designado desigual desligado deslumbrante
desportivo destacado detalhado detectado determinante diagnosticado didático diferenciado diferencial dinamarquês
dinâmico diplomático direcionado disciplinar discreto discutido disfarçado disparado dispensado disponibilizado
disputado distinto distraído distrital ditado diversificado diverso doado docente documentado documental doloroso
dominado dotado dramático dual durão:durona,durões,duronas duvidoso décimo ecológico editado educativo efetivo egoísta
egípcio elaborado elementar emergencial emergente emitido emocionado empreendedor encaminhado encantado encarregado
encerrado energético enganado enrolado ensinado enterrado entrevistado episcopal equatorial equipado escocês esgotado
espalhado especificado esperto espetacular espontâneo espírita esquerdista esquisito estadunidense estatístico estelar
estimulante estratégico estreito estrutural estudado estudantil estudioso estéril estúpido evangélico eventual exagerado
excepcional excessivo excluído exemplar exigente exigido existencial experiente experimental explorado explosivo
explícito exposto expressivo extenso extinto fabricado fabuloso facial falante faminto farmacêutico farto fascinante
fascista fatal feroz ferroviário fictício filmado filosófico financiado firmado fixado fixe flagrante flexível fluido
flutuante focado forense fotográfico fracassado frito frontal frustrado fugitivo funcional furioso fértil galego
garantido generoso genial genuíno genérico genético geográfico gigantesco glorioso gradual grandioso grato gringo
guardado habitacional hebraico higiénico higiênico hilário hindu hipócrita holandês homenageado homofóbico homossexual
honrado horizontal hospedado hospedeiro hospitalar hostil humilhado humilhante humorado hábil híbrido húngaro ibero
ideológico idoso idêntico ignorado ignorante iluminado ilustrado ilustre imaginário imaterial imbecil iminente
imobiliário imoral imortal impaciente imparcial impecável impedido imperativo imperdível imperial implacável implantado
implementado imponente importado impotente impressionado impresso imprevisível impróprio imune inaceitável inadequado
inaugural inca incansável incerto incluso incomodado incompleto incondicional inconsciente inconstitucional
inconveniente indevido indiferente indispensável inerente inesperado inesquecível inexistente inexplicável infernal
influenciado influente informal informativo inovador insano inscrito insensível inserido insignificante inspirador
instantâneo instrumental instável insuficiente insuportável intacto intencional intensivo interativo interino
intermediário internado interpretado intrigante introduzido inventado inverso investido investigado invicto inédito
iraniano iraquiano irlandês irregular irrelevante irresistível irresponsável irritado irritante irónico irônico
israelense israelita itinerante jornalístico jurado legítimo lembrado lendário letal letivo levantado libertado
libertador ligeiro linear linguístico liso literal loiro louro lucrativo luminoso lunar luso machucado macio maciço
maduro magno magnético magnífico magro malandro maldito maligno maneiro maranhense marcante marcial marginal marxista
marítimo matemático materno matinal medieval mediterrâneo medíocre memorável mentiroso mero metropolitano metálico
milionário mineral ministerial minúsculo miserável misterioso misto misturado miúdo mobiliário modesto modificado
molecular molhado monetário motivado movimentado multinacional muscular mutante muçulmano místico mútuo nascente nativo
nato naval nazi nazista neutro nojento nominal nono norueguês noturno notório novato nulo náutico obscuro ocular oculto
ofensivo oitavo operado operário oportuno ordenado ordinário organizacional orgânico orientado originário oriundo
otimista otário ousado palestino paraguaio paranaense parasita pardo partidário pascal passageiro passivo pastoral
patrimonial patrocinado patético paulistano pecador peculiar pendente pendurado penitenciário penteado penúltimo
percentual periódico pernambucano perseguido persistente pertencente peruano pessimista petista pintado pioneiro
planetário plausível plural podre polar polonês polémico polêmico pontual populacional porreiro portátil posicionado
postal potente potável poético praticado precedente precioso precoce predador predominante preguiçoso prejudicado
prejudicial preliminar preocupante presencial preservado pressionado prestado previsível primitivo primordial primário
prisional problemático processado produtivo proeminente programado progressista projetado promissor promocional
proporcional protestante protetor proveniente provincial provisório provocado prudente prático prévio psiquiátrico
publicitário pulmonar punido puto quadrado qualificado queimado questionado quotidiano químico racional radiante
realista recomendado recorrente recuperado redentor redondo referente reformado regente registado regulador reinado
rejeitado relatado relativo remoto renal renomado repetido repleto republicano requerido reservado resgatado residencial
residual resistente respectivo respeitado respeitável restrito resultante retardado reto reunido rigoroso rodoviário
romeno roxo rubro rude ruivo rígido sabido salarial sangrento sanguíneo sanitário secular sediado selecionado seletivo
sensacional sensual sentimental separado sequestrado sereno serial serrano severo significante silencioso silvestre
simbólico simpático simultâneo sindical sinistro soberano sobrado sobrenatural solene solicitado solidário solitário
somado sombrio sonoro sorridente sortudo soviético subjacente sublime submarino subsequente substancial subterrâneo
sueco sumo? sumário superado superficial surdo surpreso surreal suíço sábio sénior sérvio sétimo sênior sírio sóbrio
sólido tailandês talentoso teatral tecnológico televisivo temporal temporário temático tenso terno territorial testado
teórico tinto tirano tocado tocante tolo tonto torto torturado traidor transportado transversal traseiro trazido traçado
treinado tremendo tribal triplo trocado trágico tático térmico térreo têxtil tímido tóxico ucraniano unilateral uno
unânime uruguaio usual vagabundo vaginal vago valioso variável vasto vegetal vegetariano veloz venezuelano verbal
vergonhoso vertical veterano veterinário vibrante vietnamita vigente vigilante virado viral visitado vitorioso viável
voador vocal votado vulgar vulnerável ágil ártico épico ético étnico ímpar índico íntimo úmido

[adj invariable]
macro turbo violeta

[adv]
ademais afora avante depressa detrás outrora tampouco

[intj]
aleluia bum hum opa tomara uau ui

[noun f]
aba abelha aberração abolição abrangência absorção abstinência abundância abóbora aceleração acumulação acústica
adivinha? adição admiração admissão adoração adrenalina advertência advocacia aeronave aeronáutica afinidade aflição
afronta agilidade agitação aglomeração agonia agregação agropecuária agulha alavanca alergia alfabetização alface
alfândega alienação almofada alteza alusão alvorada ambição ambulância amnésia amora ampliação amplitude analogia
anarquia anatomia anemia anestesia angra angústia anomalia antecedência antecipação antena antiguidade antropologia
anulação apanha? aparição apelação apologia apreciação apreensão apropriação aptidão apuração arbitragem arca argila
argumentação armadilha armadura armação arqueologia arrogância artilharia artéria asma assessoria astronomia ata?
ativação auditoria audição audácia aura aurora austeridade autenticidade autoestima avalanche aversão baba bactéria
bagagem balada balança balsa banca bandeja banheira barca barraca bata? baunilha bengala benção:bênçãos bexiga bicha
bilheteria biotecnologia blusa bobagem bolha borboleta borda bossa bosta bota brasa bravura brecha brisa brutalidade
bula burguesia burocracia bênção:bênçãos cabana cabeceira cabine cabra cachaça cachoeira cadela cafeína caixinha cal
calada? caldeira calçada camisinha camisola campainha campina caneca canela canoa canoagem cantina capacitação capoeira
captação caracterização caravana carruagem cartilha cartola carência casca cascata cascavel casinha cassação cassete
casta castanha catástrofe cauda cautela cavalaria cave caveira caverna cavidade caçada cebola cegueira ceia cela
celebridade celulose cenoura centena cera cereja cerimónia cerimônia certidão certificação cervejaria cerâmica cesta
chantagem chapada chatice chefia cicatriz cifra cilada circunstância citação clareza cláusula cobrança codificação
coerência coesão coleira coletânea colina colisão colonização coloração colónia colônia comarca combustão
comercialização comitiva compaixão compatibilidade compensação compilação comporta? compressão comuna comunhão concha
concordância confecção confissão conformidade congregação conjuntura conscientização conserva consistência consoante
consolação consolidação constatação consultoria contabilidade contaminação contenção contestação continha contradição
contrapartida contração conveniência convergência conversação conversão convicção convivência convocação cooperativa
coordenada coreografia corregedoria correia correlação correria correspondência correção cortesia cortina coruja costela
costura cota couve cova covardia coxa creche criminalidade criptografia cronologia crueldade crónica cueca cumplicidade
curadoria custódia cápsula célula cólera decadência decepção decomposição decorrência decência defensiva degradação
delação delícia demarcação democratização demolição demência dengue denominação densidade depilação deriva descarga
descendência descida designação desilusão desistência despesa detecção detenção deterioração devolução devoção dianteira
diarreia diferenciação diligência dinastia diocese diplomacia discoteca discreta discrição discórdia dispensa dispersão
disponibilidade disseminação dissertação dissolução distorção distração divergência divindade divisa dobra? dominação
doçura drenagem dublagem duplicação dureza dádiva décima? ecologia edificação eficácia elegância emancipação embalagem
embarcação emboscada emigração empatia empreitada encarnação encenação enciclopédia encomenda encosta enfermagem
enxaqueca epidemia equação ereção erosão erupção erva escadaria escalada escalação escassez escolta escova escravatura
escritura escultura esmeralda especialidade especialização especificação especulação espessura espingarda espinha
espionagem espiral espiritualidade esponja espuma estada estadia estampa estante esteira estufa estupidez estática
estância estória eternidade etiqueta etnia euforia evacuação evangelização evasão exaustão excepção excitação
exclusividade excursão exigência expedição experimentação expulsão extremidade facção fadiga falsidade falsificação
farofa farra farsa fatia fatura fauna fenda fera ferrovia ferrugem fertilidade fiança fibra fidelidade figueira filial
filiação filmagem finalização firma firmeza fiscalização fisiologia fisioterapia fixação flauta flecha flexibilidade
flora foca fogueira folia forca formatura formiga formulação fossa foz fraga fragilidade fragmentação fralda fraqueza
fraternidade fratura fração frustração funda fêmea fúria gaiola gaita gala galáxia gana ganância garra gastronomia
gaveta gazeta gelatina generosidade gentileza geometria gerência gestação ginástica glicose globalização goma gordura
gracinha gramática granada grandeza granja gravata grelha grita? gruta guarnição guerrilha habilitação hegemonia
hemorragia hepatite hidratação hidráulica hierarquia higiene hipocrisia hipoteca homofobia homossexualidade honestidade
hospedagem hospitalidade hostilidade humildade humilhação ilegalidade ilustração imitação imortalidade importação
imposição impotência impressora impunidade imunidade incapacidade incerteza incidência inclinação incompetência
incorporação incursão indenização indiferença indireta industrialização indução inexistência infantaria infelicidade
inflamação infração ingestão iniciação injeção inocência inquisição insanidade insatisfação inserção insistência
inspeção instabilidade instauração instância insuficiência insulina interrupção intimidade intolerância intoxicação
intriga invenção inversão investida invocação inércia irmandade irrigação irritação isenção jaqueta jaula joia junção
jura? jurisdição jurisprudência justificação lacuna ladeira laje lanterna lapa lareira largada lavanderia legalidade
legalização legislatura legitimidade legião lenha lente lentidão leoa leucemia libra licenciatura licitação limitação
linguística linhagem liquidação lira listagem liturgia livraria lixeira locação locomoção logística longevidade lotação
loteria louça luminosidade luva lágrima lâmina lâmpada lã maca maionese majestade maldade maldição malha malhação
malária manchete mandioca mandíbula mangueira manha mania manobra manta maquilhagem marcação margarida mascote
masturbação matança maternidade matrícula maturidade mediação medicação meditação medição medula melancia melodia
membrana menstruação mentalidade mercadoria mercê meteorologia metodologia metralhadora metrópole metáfora militância
milícia miniatura minoria miséria mitologia mocidade modelagem moderação modernidade modernização modificação mola
monarquia monitorização moralidade mortalidade mosca mostarda motocicleta moção mula multinacional multiplicação munição
muralha mutação máfia mística nacionalidade narração nascente nata natação naturalidade nau neblina negação negligência
neutralidade nevada nobreza nona? nostalgia notoriedade nuca nudez numeração nutrição obediência obesidade objetiva
obsessão obstrução oitava? olimpíada oliva omissão onça opressão originalidade orla otimização ousadia ovelha padaria
palha palmeira pancada pantera paragem paralela paralisação paralisia paródia paróquia passiva? pata paternidade
patologia patrulha pecuária pedagogia pedofilia pedreira pegada pelada película pelúcia penalidade penetração penha
penitenciária península pera percentagem percussão peregrinação perfuração periferia persistência perturbação peruca
perícia peste pia? pica picada pila pilha pinta? piora pipa pipoca piranha pirataria pirâmide pisa? pizzaria plantação
platina plástica pneumonia polarização polémica pomba porca porcelana porcentagem pornografia porrada portaria pose
poupança pousada poética prancha prateleira precaução precipitação prega? pregação preguiça premissa prenda prensa
pretensão previdência privatização problemática procissão procuradoria produtividade profecia progressão projeção
proliferação promotoria pronúncia propagação propina proposição prorrogação prosa prosperidade prostituição proteína
providência psicanálise psiquiatria puberdade pulseira pureza putaria pérola pílula pólvora quanta quarentena quaresma
queimada quimioterapia quota radiodifusão rampa rapidez raposa ração reabertura realeza rebelião recessão reciclagem
reclusão recolha recomendação redenção regata regeneração regularidade regulação reitoria reivindicação religiosidade
remuneração rendição renúncia repetição represa representatividade ressaca ressonância ressurreição restauração
retaguarda retaliação retenção retomada retórica reviravolta revogação reza? ribeira rima risada rivalidade robótica
ronda rotação ruptura ruína régua réplica sabotagem saca? sacada sacanagem sacola safra saliva salsa salsicha sanidade
santidade sanção sardinha saudação seda sedução segregação seita semifinal semântica sensibilização sepultura sereia
serenidade seriedade serpente seta sida simplicidade simulação sinalização sinceridade sintonia sobrancelha sobrecarga
sobremesa sola solicitação sonda submissão subsistência sucessão sueca? sujeira suma? superação superioridade supremacia
supressão surra sustentação suíte sátira sé síntese tampa tara tarifa tartaruga tecla teia telefonia telenovela tenda
tentação teologia terceirização tesoura testosterona textura tigela timidez tina tirada? tirania toa? toalha tocha tona
tonelada topografia torneira tosse tramitação tranca tranquilidade transação transcrição transposição traseira trava
travada trave travessa travessia traça? tração treta triagem tribuna trilogia trindade trovoada trégua tuberculose tumba
turbulência tutela tábua tática umidade unanimidade unha unificação urbanização urina urna utopia uva vacinação vagina
vaidade vala valia? validade valorização vanguarda varanda variante variável vassoura vazão vegetação veia velhice
ventilação ventura veracidade verba verificação vertente veste veterinária viabilidade viatura viação vibração vigia?
vigência vigília violeta virgindade visitação visualização vitamina vocação vodka vulnerabilidade válvula várzea xícara
zebra águia âncora íntegra ópera órbita ótica

[noun f invariable]
diabetes íris

[noun f mass]
abrangência abstinência abundância admiração adrenalina advertência afinidade agilidade analogia anemia angústia
antecedência antiguidade antropologia apologia argila arqueologia arrogância asma astronomia audácia austeridade
autenticidade autoestima baunilha biotecnologia bravura brutalidade burocracia cachaça cafeína canela capoeira carência
cautela cebola celebridade cera cerâmica chantagem clareza coerência compaixão compatibilidade concordância conformidade
consistência contabilidade conveniência convergência convivência correspondência cortesia covardia criminalidade
cronologia crueldade cumplicidade decadência decorrência decência demência densidade descendência desistência diarreia
diligência diplomacia disponibilidade divergência divindade doçura ecologia elegância empatia enfermagem erva
especialidade espiritualidade espuma eternidade exclusividade exigência falsidade farofa ferrugem fertilidade fibra
fidelidade firmeza fisiologia flexibilidade fragilidade fraternidade fúria ganância gastronomia gelatina generosidade
gentileza gerência ginástica gordura gramática hipocrisia homofobia homossexualidade honestidade hospitalidade
hostilidade humildade ilegalidade imortalidade impotência impunidade imunidade incapacidade incidência incompetência
indiferença inexistência infelicidade inocência insanidade insistência instabilidade insuficiência insulina intimidade
intolerância jurisprudência legalidade legitimidade lenha longevidade louça luminosidade maldade mandioca maquilhagem
maternidade maturidade meditação mentalidade meteorologia metodologia militância miséria mitologia mocidade modernidade
moralidade mortalidade mostarda nacionalidade natação naturalidade neblina negligência neutralidade nostalgia
notoriedade obediência obesidade originalidade ousadia palha paternidade patologia penalidade persistência pipoca
pirataria pneumonia porcelana pornografia preguiça previdência produtividade prosperidade proteína providência puberdade
pureza pólvora reciclagem regularidade religiosidade representatividade ressonância rivalidade sacanagem saliva salsa
sanidade santidade seda serenidade seriedade simplicidade sinceridade subsistência sujeira superioridade teologia
tranquilidade turbulência umidade unanimidade urina vaidade validade veracidade viabilidade vigência virgindade vodka
vulnerabilidade

[noun f human]
actriz babá capitã cidadã condessa diva duquesa fada freira heroína imperatriz judia madrasta madre madrinha mocinha
musa nora patroa poetisa presidenta prostituta ré senhorita vilã vovó

[noun f pl]
fezes fritas trevas

[noun gendered]
boneco pombo

[noun gendered human]
académico acadêmico adjunto agressor agricultor albino angolano animador antecessor aposentado apóstolo arqueiro
artilheiro assessor atirador australiano aventureiro baixinho bancário banqueiro basco bilionário bizarro blogueiro
boliviano bombeiro bruxo burguês bárbaro búlgaro cabeleireiro camponês carrasco carregador caseiro católico caçador
chileno clérigo coitado colecionador colombiano comissário comprador condutor construtor contador corretor corrupto
cozinheiro crioulo cubano cunhado curador dançarino desembargador detentor dinamarquês discípulo ditador doador educador
egípcio empreendedor encarregado enfermeiro entrevistado escocês espectador esposo estagiário estudioso estúpido
evangélico explorador fazendeiro feiticeiro ferreiro filósofo fornecedor fugitivo fulano galego gestor gringo herdeiro
historiador holandês hospedeiro húngaro ibero idoso inovador inspetor instrutor intermediário inventor investidor
investigador iraniano iraquiano irlandês jurado legislador libertador locutor loiro louro lutador maestro magistrado
mago malandro marinheiro matador matemático mediador mendigo mensageiro mentiroso mentor milionário missionário miúdo
moleque morador moço muçulmano narrador nativo nato norueguês novato observador operador operário orador organizador
otário palestino paraguaio partidário passageiro patrocinador paulistano pecador pedreiro pensador perdedor perito
pernambucano peruano pescador pintor pioneiro polonês portador porteiro predador pregador preguiçoso prisioneiro
programador protetor provedor publicitário puto químico regulador relator republicano retardado romeno seguidor senhorio
servo soberano sogro sortudo sucessor sueco supervisor surdo suíço sábio sérvio sírio tailandês tesoureiro tirano tolo
tonto torcedor traidor tutor ucraniano uruguaio vagabundo vampiro vegetariano venezuelano veterano veterinário viado
zelador

[noun m]
abacaxi abate abismo acelerador acerto achado acorde acréscimo adesivo adjetivo adultério advento afeto ajuste alarme
alcoolismo alfabeto algoritmo alho altar alumínio alvará amendoim amistoso amparo anexo anonimato aparato apego aperto
apetite apito apreço aquário arame arbítrio armamento armazém aroma arquipélago arraial arranjo arranque arremesso
arsenal artesanato artifício asfalto asilo assédio astral astro aterro atestado ativismo atletismo atrito atum auditório
auge autismo autocarro aval:avais,avales avesso açude bacalhau bacharelado balcão balneário balé bambu banquete baralho
barraco barril barro basquetebol bastão batismo batizado batom baú beco berço bife bigode bingo biquíni biscoito blogue
boato bode bombardeio bonde boné bosque bote brinco budismo bumbum cacau cacete cadastro cadáver caixão caju caldeirão
caldo calibre camarim camarote camarão camelo cancro canhão cano cansaço canteiro capacete capim capricho cardápio
carisma carregador carrossel cartel cartório carácter:caracteres casco casino castor cativeiro catálogo cavaco celeiro
centavo centenário cerrado certame champanhe charme cheque chiclete chifre choro chumbo chuveiro ciclismo ciclone
cilindro cimento cinto cinturão cisco ciúme clamor clero clone cloro clã cobertor cocô coeficiente cofre colchão
colesterol colete comercio cometa comité complemento comprometimento comunismo comício concílio condado condomínio
condor cone conserto consolo consultório consórcio contador contingente contorno contraponto contributo convento
convívio coquetel cordeiro cordel cordão corno corretor cortejo corvo cotovelo cravo crepúsculo cristianismo crocodilo
cronograma crânio cubo cume cunho cálcio cálice cárcere damasco declínio degrau delito delírio demo? derrame desabafo
desequilíbrio desfecho desgaste desgosto despacho despeito despejo desperdício desprezo desrespeito detector detrimento
diagrama dialeto diferencial dilema dinossauro diretório discernimento disfarce disparo distúrbio ditado diâmetro
dióxido domicílio dormitório dueto duo débito dó eclipse ecossistema ecrã edital egoísmo eldorado elefante eleitorado
elo elogio embarque emblema empenho empoderamento empreendedorismo encanto enfoque engenho enigma ente enterro envelope
enxofre equívoco esboço escalão escopo escorpião esmalte espanto espectro espinho esplendor esqueleto esqui estrago
estreito estímulo etanol eucalipto exagero exemplar expediente explosivo extermínio fabrico falcão fardo faro farol
fascismo fecho feitiço fenómeno fenômeno feto ficheiro figurino filhote filtro flagrante fluido foguete fogão folclore
folheto fomento forno foro forró fosso fragmento frasco freio frete frigorífico fundamento fungo furo furto futsal fuzil
fósforo fóssil:fósseis fôlego galho gancho ganso garfo gel genocídio gerador gesso gole golfe golo gozo grafite gramado
granito gravador grão:grãos handebol hemisfério holocausto horto horóscopo hélio hóquei iate imaginário impasse
imperativo imperialismo implante impresso inchaço inciso inconveniente incremento indicador ingrediente inseto instinto
insulto intermédio interrogatório intestino inventário inverso iogurte islamismo item itinerário jacaré jacinto jejum
labirinto lagarto lanche latim laço leito leitão lembrete leme lenço lençol leque liceu litro lote loureiro louro louvor
luar lábio macarrão manejo manto manuscrito marcador marfim martelo marxismo mastro melão menu mercúrio mergulho
metabolismo mineral minério mirante mobiliário moinho molde monopólio monumento morango morcego mosaico mosquito
mosteiro mote motel motim mural murro mármore míssil:mísseis músculo nazismo nervo nervosismo nevoeiro nicho nirvana
noivado nojo noticiário nó obstáculo odor ofício orfanato orgasmo oráculo otimismo oxigénio oxigênio pagode palpite
panda pantanal papagaio paradeiro paradigma paradoxo parafuso paredão parentesco parágrafo parâmetro passarinho
passatempo pastel patamar pavilhão pavor pavão paço pelotão pente penteado pentágono pepino percentual periódico
perímetro peão pijama pilar pingo pinguim pinho pino pio pique planetário plantio plantão plasma plebiscito pleito
plenário plural plágio pneu polegar polvo pontapé porão postal pote potássio pouso prado precedente prefácio prego
preparo preservativo pressuposto prestígio presunto presídio pretexto prisma profissionalismo protagonismo protetor
protótipo provedor proveito pudim pulmão pulo pulso puma punhado punho puto pássaro pântano pêssego pódio quadrado
quadril quarteirão quarteto queixo quesito questionário quilo quotidiano raciocínio rali ramal rancho rancor rapto
rascunho rastro realismo reator rebanho receptor recheio recinto recipiente recreio recuo reencontro refrigerante
refrão:refrões,refrãos reinado relevo relâmpago remo reparo repasse repertório repouso repúdio requisito reservatório
retrocesso revólver riacho rifle rigor rim ringue riso rito rodeio rolo romantismo rosário roxo rubi rum rumor ruído
rótulo sabonete sabão sacramento salgueiro salmo salmão sanduíche sapo saque sarcasmo sarro secretariado seio semanário
sensor sequestro sermão sertão sigilo signo silicone silício simbolismo simpósio sino sintoma sobrado soco sopro soro
sossego sotaque submarino suborno subsolo subsídio subúrbio sumário suor suplemento surto suspense suspiro sustento
susto sutiã sódio sólido tabaco tabu tabuleiro taco tambor tango telefonema telescópio temor tempero temporal teor terno
terraço terreiro terremoto tijolo tinto tiroteio titânio toco tomate tornozelo touro trago? traje trajeto transmissor
transplante transtorno traseiro trator trauma travesseiro traçado traço trilho trimestre triunfo triângulo troco tronco
trote trovão troço truque tubarão tucano tufão tumor tumulto tédio térreo umbigo urbanismo urânio vandalismo varejo vaso
vegetal velório ventre verbo veredicto verme verso vestiário vestuário veto vetor viaduto videoclipe vilarejo vinil
violino viés vocabulário voluntariado vulcão vácuo véu vínculo xixi zinco zodíaco zoo zoológico ápice ânimo êxodo êxtase
íntimo óbito útero

[noun m f human]
ajudante alienígena ambulante analista ancestral aprendiz aspirante astronauta atendente ativista baterista bebé belga
budista caipira camarada canalha careca chanceler ciclista coadjuvante comediante comentarista comerciante concorrente
congressista contribuinte covarde craque crente croata cúmplice deficiente dependente descendente detetive diplomata
dirigente docente egoísta espírita esquerdista estilista falante fascista governante guitarrista guru hipócrita
homossexual humorista ignorante imbecil imigrante inca informante intérprete israelita jurista mandante marginal
marxista militante miserável monarca mutante mártir médium nazista oponente otimista ouvinte parasita patriota
pessimista petista progressista protestante psiquiatra realista refém regente roteirista sobrevivente superintendente
suplente taxista terapeuta traficante travesti turista viajante vietnamita vigia vigilante vocalista xerife

[noun m invariable]
cais clímax cosmos lápis paraquedas pus ténis tênis tórax

[noun m mass]
afeto alcoolismo alho alumínio artesanato asfalto ativismo atletismo autismo barro batismo budismo caldo camarão cansaço
chumbo ciclismo cimento cloro comunismo cristianismo cálcio desprezo discernimento egoísmo empreendedorismo fascismo
fôlego gesso granito hélio imperialismo islamismo macarrão marxismo metabolismo nazismo nervosismo nojo otimismo
oxigénio oxigênio polvo potássio prestígio presunto profissionalismo protagonismo realismo refrigerante repouso
romantismo sabão salmão sarcasmo sigilo simbolismo sossego suspense sódio tabaco tempero titânio tédio urbanismo urânio
vandalismo zinco ânimo

[noun m human]
abade actor anfitrião anão arcebispo ateu bacharel barão cardeal catalão:catalães cavalheiro cirurgião cônsul:cônsules
espião faraó frei genro guardião lorde marechal marquês monge mordomo padrasto padrinho peão rabino réu sacerdote sultão
vovô xeque

[noun m pl]
anais escombros honorários
