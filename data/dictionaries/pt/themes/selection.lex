# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.

[nouns person]
alien alienígena alma amor androide anjo anta aparição assombração astro autoridade avatar baleia banana barata base
bebê besta bicho boitatá boneca boneco bruxa burro cabeça cabra cachorra cachorro cadela cadáver caipora caixa caloura
capeta cara caso cavalo caveira celebridade chupacabra ciclope cobra companhia contato coração coroa corpo coruja craque
criatura crush cuca cupido curupira defesa demônio deus diabo divindade dragão duende elfo entidade espantalho espírito
esqueleto estrela et fada fantasma fenômeno fera ficante figura galinha galo gata gatinha gatinho gato gigante gnomo
goleiro guarda guia gênio jumento laranja lateral lenda lesma liderança lobisomem mala mascote meia mito modelo monstro
morte mula máquina múmia ogro paixão peixe personagem perua piranha ponta porco preguiça rato reserva robô saci
segurança sereia sombra tigre traíra troll vaca vampiro veado vida visita volante vulto víbora xodó zumbi ídolo

[nouns group]
academia administração aeroporto agência aliança aplicativo app armada assembleia associação ataque audiência bairro
banca bancada banco banda bando bar base batalhão bloco blog bolsa brigada canal cantina capital cartel casa casal
cidade cinema circo ciência classe clube clã clínica coligação colégio colônia comando comissão comitê companhia
comunidade comércio concessionária confederação congresso conselho construtora consulado cooperativa coral coro
corporação correio corte cozinha cpi creche cruzeiro câmara cúpula defesa delegacia delegação democracia departamento
direita diretoria direção ditadura dupla editora elenco elite embaixada emissora empresa entidade equipa equipe escola
escritório esquadra esquadrão esquerda estado estúdio exército faculdade facção família farmácia federação festival
firma frota fundação fábrica gabinete galera gangue gente geração gestão governo gravadora grife grupo guarda hospital
hotel humanidade igreja imobiliária imprensa império indústria instituição instituto internet irmandade jornal
judiciário justiça juventude júri laboratório lanchonete legião liga loja maioria marca marinha medicina mercado milícia
ministério minoria moda monarquia montadora multidão mundo município museu máfia mídia natureza nação oficina ong
operadora oposição organização orquestra padaria parlamento partido país pessoal pizzaria planalto plataforma plateia
plenário polícia população portal povo prefeitura presidência produtora produção programa província público quadrilha
quarteto rede regime reino república restaurante revista rádio sala secretaria seguradora seleção senado setor shopping
sindicato sistema site sociedade startup supermercado sus tecnologia televisão time torcida tribo tribunal trio
tripulação tropa turma turno tv universidade união varejo vila vizinhança zaga zoológico

[nouns animal]
abelha abutre alce alpaca anaconda andorinha anfíbio animal anta antílope aranha arara ariranha arraia asno atum ave
avestruz babuíno bacalhau bactéria bagre baiacu baleia bando barata beija-flor bem-te-vi besouro besta bezerro bicho
bisão bode boi borboleta borrachudo boto buldogue burro búfalo cabra cabrito cachorra cachorrinho cachorro cadela
calango calopsita camaleão camarão camelo camundongo canguru canário capivara caracol caramujo caranguejo cardume
carneiro carpa carrapato cascavel castor cavalo caça cegonha centopeia cervo chacal chimpanzé chinchila cigarra cisne
coala cobra codorna coelho coiote colibri condor cordeiro coruja corvo cria crocodilo cupim cutia cão dinossauro doninha
dourado dragão dromedário elefante ema enguia enxame escorpião esquilo faisão falcão felino fera filhote flamingo foca
formiga frango fungo furão fêmea gado gafanhoto gaivota galinha galo gambá ganso garça gata gatinho gato gavião gazela
germe girafa girino golfinho gorila grilo guaxinim guepardo hamster hiena hipopótamo iguana inseto jabuti jacaré jaguar
jaguatirica jararaca javali jegue jiboia joaninha jumento lagarta lagartixa lagarto lagosta lambari larva lebre leitão
leoa leopardo lesma leão lhama libélula lince lobo lombriga lontra lula lêmure macaco macho mamute mamífero manada
marimbondo mariposa marisco marreco matilha mexilhão mico micróbio minhoca morcego morsa mosca mosquito mula muriçoca
naja onça orangotango orca ornitorrinco ostra ouriço ovelha panda pantera papagaio parasita pardal passarinho pato pavão
peixe pelicano perereca periquito pernilongo peru pet pinguim pintinho pinto piolho piranha pirarucu pitbull polvo pomba
pombo poodle porca porco potro praga preguiça presa pulga puma pássaro pônei quati raposa ratazana rato rebanho rena
rinoceronte rouxinol rã réptil sabiá sagui salamandra salmão sapo sardinha serpente siri sucuri suricato tamanduá
tartaruga tarântula tatu texugo tigre tilápia toupeira touro traça traíra truta tubarão tucano unicórnio urso urubu vaca
vaga-lume veado verme vespa vira-lata víbora vírus zangão zebra águia égua

[nouns plant]
abacateiro acácia alecrim alface alga algodão araucária arbusto arroz arruda azaleia babosa bambu bananeira begônia
bromélia broto buquê cacto cafezal café cajueiro camélia cana canavial canteiro capim carvalho caule cedro cerejeira
cipó cogumelo coqueiro couve cravo erva espinho eucalipto feijão feno figueira flor floresta folha fruto galho girassol
goiabeira grama gramado hibisco horta hortelã hortênsia ipê jabuticabeira jardim jasmim laranjeira lavanda lavoura
limoeiro lírio macieira maconha mandioca mangueira manjericão margarida mata mato milho muda musgo oliveira orquídea
palha palmeira parreira pasto pinheiro planta plantação pomar pétala raiz ramo repolho rosa roseira samambaia semente
soja suculenta tabaco tomate trepadeira trevo trigo tronco tulipa urtiga vegetação videira violeta árvore

[nouns food]
abacate abacaxi abobrinha abóbora acarajé acelga acerola agrião aipim alcachofra alcatra alface alfajor alho alimento
almoço almôndega ameixa amendoim amora amêndoa angu aperitivo arroz aspargo assado atum aveia avelã azeite azeitona açaí
açúcar bacalhau bacon baguete bala banana banquete batata baunilha beijinho berinjela besteira beterraba bife biscoito
bisnaga bisteca bolacha bolinho bolo bombom brigadeiro broa brownie brócolis cacau cacetinho cachorro-quente caju caldo
camarão canela canelone canja canjica caqui carambola caramelo carne castanha cebola ceia cenoura cereal cereja
chantilly chiclete chocolate chouriço chuchu chucrute churrasco churro cocada coco coentro cogumelo comida comprimido
costela couve coxa coxinha creme crepe croissant croquete cupcake cupuaçu curau cuscuz damasco dobradinha doce empada
empadão empanada ensopado ervilha escondidinho esfiha espaguete espetinho espinafre estrogonofe farelo farinha farofa
fatia feijoada feijão fermento figo filé framboesa frango fruta fubá fígado galinha gelatina geleia gelo gema gengibre
goiaba goiabada granola graviola grão guloseima hambúrguer inhame iogurte isca jabuticaba jaca janta jantar jiló jujuba
ketchup kiwi lagosta lanche laranja lasanha legume lentilha limão linguiça lombo macarronada macarrão macaxeira maionese
mamão mandioca manga manteiga maracujá margarina marmelada marmita massa maxixe maçã mel melancia melão merenda mexerica
migalha milho mingau miojo mocotó molho moqueca morango mortadela mostarda mousse muçarela nabo nhoque noz omelete
orégano osso ostra ovo palmito pamonha panetone panqueca pastel patê pavê paçoca peixe pepino pequi pera pernil peru
petisco picanha picles picolé pimenta pimentão pinhão pipoca pirulito pirão pitanga pizza polenta porcaria porção prato
presunto proteína pudim purê pão pêssego pílula queijo quiabo quibe quindim rabada rabanada rabanete rapadura ravióli
ração recheio refeição remédio repolho requeijão resto ricota risoto rocambole romã rosca rosquinha rúcula sagu sal
salada salame salgadinho salgado salmão salsa salsicha sanduíche sardinha sobra sobremesa soja sonho sopa sorvete suflê
sushi suspiro tangerina tapioca tempero tomate torrada torresmo torta toucinho tremoço trigo trufa tutu uva vagem vatapá
verdura vinagre vinagrete vitamina waffle yakisoba óleo

[nouns drink]
aguardente bebida breja cachaça cafezinho café caipirinha caldo caneca cappuccino cerveja champanhe chimarrão chocolate
chope chá coca conhaque copo coquetel dose drinque energético espumante garapa garrafa gelada gim gole guaraná iogurte
lata leite licor limonada litro líquido mate milkshake néctar pinga poção quentão refresco refri refrigerante remédio
rum sangue saquê sopa soro suco sumo taça tequila uísque veneno vinho vitamina vodca vodka xarope xícara água álcool

[nouns body]
abdômen artéria asa axila barba barriga bexiga bico bigode boca bochecha braço bumbum bunda cabelo cabeça cacho cadáver
calcanhar canela cara careca cauda caveira chifre cicatriz cintura coluna coração corpo costas costela cotovelo couro
coxa crânio célula cérebro cílio dedo dente escama espinha esqueleto estômago face ferida focinho franja fígado garganta
garra gengiva intestino joelho juba lábio lágrima língua mama mandíbula mente mão músculo nariz nervo neurônio nuca olho
ombro orelha organismo osso ouvido pata peito pele pelo pena perna pescoço pulmão pulso punho pálpebra pâncreas pé pênis
quadril queixo rabo rim rosto ruga sangue seio sobrancelha sovaco testa topete tornozelo tromba tronco umbigo unha veia
verruga órgão útero

[nouns garment]
abadá agasalho algodão aliança anel anágua armadura avental babador bainha bandeira barra batina bermuda bijuteria
biquíni blazer blusa boina bolsa bolso bombacha boné bota botina bracelete brinco cachecol calcinha calça calçado calção
camisa camiseta camisola capa capacete capuz cartola casaco ceroula cetim chapéu chinelo chuteira cinta cinto cobertor
colar colcha colete coroa cortina couro cropped cueca echarpe edredom espartilho fantasia farda figurino fralda fraque
fronha galocha gola gorro gravata guardanapo jaleco jaqueta jeans joia legging lenço lençol lingerie linho look luva lã
macacão maiô malha manga manta manto meia minissaia mochila moletom máscara paletó pano pantufa peruca peça pijama
pochete poncho pulseira quimono regata renda roupa roupão saia salto sandália sapatilha sapato seda short smoking
sobretudo sunga suspensório sutiã suéter tamanco tanga tapete tecido terno tiara toalha toga touca traje trapo turbante
tênis túnica uniforme veludo vestido véu xale zíper óculos

[nouns vehicle]
aeronave ambulância automóvel avião balsa balão barca barco bicicleta bike bonde bote busão caiaque camburão caminhonete
caminhão canoa caravela carreta carrinho carro carroça carruagem caça charrete comboio cruzeiro drone elevador escuna
foguete furgão fusca guincho helicóptero iate jangada jatinho jato jipe kombi lancha limusine locomotiva metrô moto
motocicleta nave navio patinete perua picape satélite skate submarino tanque teleférico trailer trator trem trenó
triciclo táxi uber vagão van veleiro veículo viatura voo ônibus

[nouns device]
abajur acordeão alarme algoritmo antena antivírus aparelho aplicativo app aquecedor arma aspirador atabaque baixo
bandolim batedeira bateria berimbau bomba bot buzina bússola cafeteira caixa calculadora campainha carregador cavaquinho
celular chapa chapinha chatbot chip churrasqueira chuveiro clarinete computador console controle corneta cuíca câmera
despertador dispositivo drone elevador equipamento ferro filtro flauta fogão fone forno freezer fritadeira furadeira
gaita game geladeira gerador gps gravador grelha guitarra hardware harpa impressora instrumento internet iphone jogo
lanterna laptop lavadora liquidificador lâmpada micro-ondas microfone microscópio modem monitor motor mouse máquina
navegador notebook pandeiro panela pendrive piano plataforma processador programa projetor radar rede relógio robô
roteador rádio sanfona satélite saxofone scanner secador semáforo sensor servidor sino sirene sistema site smartphone
software tablet tambor tamborim teclado tela telefone telemóvel telescópio televisor televisão termômetro torradeira
trombone trompete tuba turbina tv ukulele urna ventilador videogame viola violino violoncelo violão vitrola vírus wifi
xilofone zabumba órgão

[nouns thing]
abajur abridor abóbora agenda agulha alfinete algema alicate almofada ampulheta ancinho anel antena anzol apagador
apetrecho apito apontador apostila aquário arame arco arma armário arruela azulejo bagagem bala balança balde balão
banco bandeira bandeja banheira baralho barbante barraca barril batom bengala berço bigorna bilhete bocal boia bola
boleto bolha bomba boneca boneco borracha botão brinquedo broca bule cabide cabo cachimbo cadarço cadeado cadeira
caderno caixa caixão calendário cama caneca caneta canhão canivete cano canudinho canudo capacho carimbo carta cartaz
carteira cartão casca castiçal caveira cerca cesta cesto chaleira chaminé charuto chave chaveiro cheque chicote chupeta
chão cigarro cinzeiro clipe coador cofre colchão colher compasso comprimido concha copo corda corrente cortador cotonete
cruz curativo cômoda dado dedal dicionário diploma disco dobradiça documento envelope enxada escada escorredor escova
escrivaninha escudo espada espanador espelho espeto espingarda esponja espátula estante estilingue estojo estátua faca
facão fechadura ferramenta fio fita fivela flecha foice folha foto frigideira funil fuzil fósforo gaiola galho garfo
garrafa gaveta giz grade grampeador grampo granada guarda-chuva guarda-roupa guarda-sol guardanapo ingresso isqueiro
janela jarra jarro jornal lampião lança lapiseira lata livro lixa lixeira lixo lombada lousa louça luminária lustre
lápide lápis lâmina lâmpada machado mala mamadeira mangueira manivela mapa marreta martelo maçaneta medalha mesa mochila
moeda mola moldura muleta muro míssil móvel navalha ninho nota objeto osso pacote palito panela papel parafuso
paralelepípedo parede passaporte pau pedra peneira penico pente persiana peteca peça pia pilha pincel pinça pipa pires
piso pistola pião placa pneu poltrona porta portão poste pote prancha prateleira prato pregador prego presente privada
pá pílula quadro ralador ralo raquete ratoeira rede remo remédio retrato revista revólver rocha roda rodo rolha régua
sabonete saca-rolha saco sacola saleiro seringa serra serrote sofá sombrinha talher tamborete tampa tanque tapete taça
teia telha telhado tesoura teto tigela tijolo tomada torneira trave travesseiro trena tridente troféu tronco trono tubo
tumba tábua túmulo vacina vara varal vaso vassoura vela ventoinha vidro vitrine volante xícara âncora

[nouns substance]
acetona adubo alumínio amaciante analgésico anestesia antibiótico ar areia argila asfalto aspirina aço barro batom
borracha brasa bronze carvão cera chumbo cimento cinza cloro cobre cocaína cocô cola combustível concreto condicionador
creme cristal desinfetante desodorante detergente diamante diesel dipirona droga esgoto esmalte espuma etanol ferro
ferrugem fumaça gasolina gel gelo gesso giz glitter gordura granito graxa gás injeção insulina isopor lama lava lenha
lixo líquido madeira maquiagem medicamento merda metal mofo mármore neve ouro oxigênio papel papelão pedra perfume
petróleo plástico poeira pomada porcelana prata pó pólvora remédio resina rocha sabão sal saliva sangue shampoo sujeira
suor talco terra tinta urina vacina vapor veneno verniz vidro xampu xarope xixi ácido água álcool óleo

[nouns place]
abismo academia aeroporto aldeia apartamento arena arquibancada arquipélago avenida açougue açude bairro banco banheiro
bar barraco barragem baía beco beira biblioteca boate bosque boteco bueiro buraco cabana cachoeira cadeia cais calabouço
calçada caminho campo canal cantina capela capital casa cassino castelo catedral caverna cela cemitério cerrado chalé
chiqueiro chácara chão cidade cinema clínica colina colégio condomínio continente cordilheira corredor costa cova
cozinha creche cripta curral córrego delegacia deserto duna edifício escola escritório esquina estacionamento estação
estrada estábulo estádio estúdio faculdade farmácia farol favela fazenda feira floresta fonte fortaleza fronteira
fábrica galinheiro galpão garagem geleira ginásio gramado gruta horizonte horta hospital hotel igreja ilha imóvel jardim
labirinto laboratório ladeira lago lagoa lanchonete lar litoral livraria loja mangue mansão mar masmorra mata mercado
mina montanha monte monumento morro motel mundo muralha museu oceano oficina oásis padaria palco palácio pantanal parque
pasto país penhasco península pirâmide piscina pista planalto planeta planície pomar ponte porto porão pousada poço
praia praça precipício presídio prisão prédio pátio pântano quadra quartel quarto quinta quintal rancho recife região
represa restaurante riacho rio rodovia rodoviária rotatória roça rua ruína sala salão sarjeta savana selva serra sertão
shopping supermercado sítio sótão teatro telhado templo terra terraço terreno território torre trilha tumba túmulo túnel
universidade usina vale varanda viaduto viela vila vulcão zoológico

[nouns sky]
arco-íris arcoíris asteroide astro atmosfera aurora avalanche brisa calor chama chuva chuvisco ciclone clima cometa
constelação céu dilúvio eclipse enchente escuridão estrela fogo fogueira frio fumaça furacão galáxia garoa geada granizo
incêndio inundação inverno lua luar luz mar maré meteorito meteoro mormaço neblina nebulosa nevasca neve nevoeiro nuvem
névoa onda orvalho planeta raio relâmpago satélite seca sol sombra tempestade tempo temporal terremoto tornado trovoada
trovão tsunami tufão universo vendaval ventania vento verão vulcão

[nouns work]
anime anúncio apostila arquivo artigo ata atestado aviso bilhete biografia biologia blog boletim boleto bula bíblia
canção capítulo cardápio carta cartaz cena certidão clipe comentário comercial comédia constituição conta conto contrato
convite crônica currículo código decreto desenho dicionário diploma disco discurso diário documento documentário drama
e-mail edital email enredo ensaio entrevista episódio equação espanhol filme filosofia fofoca formulário foto fotografia
frase fração funk física geografia gibi gramática gráfico hino história idioma imagem inglês jazz jornal lei lenda letra
link lista literatura livro lição língua manchete manual mapa matemática matéria melodia meme mensagem menu música nota
notícia novela obra ofício oração pagode palavra pergunta peça piada pintura planilha podcast poema poesia português
post postagem programa projeto propaganda prova página química rap recado receita recibo redação relatório reportagem
resposta resumo retrato revista rock romance roteiro samba selfie senha seriado sermão sinfonia soneto série tabela
tabuada tese testamento texto trailer verbo verso vídeo álbum álgebra áudio ópera

[nouns money]
aluguel aposentadoria ação bilhão bitcoin boleto bolsa bônus capital cartão centavo cheque comissão conta criptomoeda
crédito custo cédula desconto despesa dinheiro dividendo dívida dólar economia empréstimo esmola euro fatura fiança
financiamento fortuna fundo gasto gorjeta grana herança hipoteca imposto indenização inflação investimento juro libra
lucro mensalidade mesada milhão moeda multa nota orçamento ouro pagamento parcela patrimônio pedágio pensão peso pix
poupança prejuízo prestação preço propina prêmio real receita recompensa renda rendimento riqueza saldo salário tarifa
taxa tesouro tostão tributo troco verba

[nouns event]
abraço acampamento acidente alergia almoço anemia aniversário asma assalto atletismo aula baile balada banho basquete
batalha batizado beijo boxe briga caminhada campeonato carnaval casamento catapora cerimônia churrasco ciclismo cirurgia
competição comício concerto concurso consulta copa corrida covid crise cruzada cruzeiro câncer dança debate dengue
desfile diabetes diarreia dieta divórcio doença dor eleição emprego encontro enterro entrevista enxaqueca epidemia
escalada espetáculo espirro esporte estreia estágio exame excursão expediente febre feira festa festival formatura
funeral futebol futsal férias ginástica gol golfe golpe gravidez greve gripe guerra handebol infarto infecção
intercâmbio ioga jantar jogo jornada judô julgamento karatê luta maratona mergulho missa namoro natal natação noivado
olimpíada palestra pandemia partida parto passeio pesadelo pesca piquenique plantão pneumonia protesto prova páscoa
pênalti recreio resfriado reunião revolução rodeio roubo sarampo sessão show soluço sonho surfe susto torneio tosse
trabalho treino trânsito turismo turnê tênis velório vestibular viagem virose voo votação vôlei xadrez

[nouns time]
abril agosto amanhecer ano anoitecer bimestre data dezembro dia domingo década entardecer era expediente feriado
fevereiro futuro férias hora horário infância instante inverno janeiro julho junho madrugada maio manhã março meia-noite
meio-dia milênio minuto momento mês noite novembro outono outubro passado prazo primavera quarta quarta-feira quinta
quinta-feira quinzena segunda segunda-feira segundo semana semestre setembro sexta sexta-feira sábado século tarde tempo
temporada terça terça-feira trimestre turno velhice verão véspera época

[nouns abstract]
abolição absolutismo afeto alegria ambição amizade amor angústia ansiedade azar barra beleza bondade burocracia calma
cansaço capitalismo cara carinho carreira ciência ciúme colonialismo comunismo confiança conhecimento consciência
coragem corrupção culpa cultura curiosidade democracia desejo desemprego desespero destino dignidade dúvida educação ego
emoção energia escravatura escravidão esperança estresse fama felicidade feudalismo fidelidade fome força fé glória
gramática gratidão gravidade honra horror humildade humor ideia ideologia ignorância ilusão imaginação independência
infinito inocência inteligência inveja justiça lealdade liberdade loucura lógica maldade maldição medo melancolia
memória mentira meta mico mistério miséria moda morte mágoa natureza nojo nostalgia onda orgulho paciência paixão pavor
paz pecado pena pensamento perdão pobreza poder política prazer preconceito preguiça pressa problema pânico raiva razão
regra religião respeito rotina sabedoria saudade saúde sede segredo silêncio socialismo solidão sono sorte sucesso
talento tecnologia teoria ternura terror timidez traição tristeza tédio vaidade verdade vergonha vida vingança violência
vontade ânimo ética ódio

[verbs person group device > food animal plant drink]
assar caramelizar confeitar cozer cozinhar defumar descascar desossar dourar empanar empanturrar ensopar fatiar flambar
gratinar grelhar marinar ralar refogar salgar saltear sovar temperar untar

[verbs person group device food > food animal plant body device person]
fritar

[verbs person group device food sky > food animal body person]
assar cozinhar dourar tostar

[verbs person group animal > food animal plant drink]
abocanhar almoçar beliscar bicar cear ciscar degustar jantar lanchar merendar petiscar

[verbs person group animal > person body money]
beliscar bicar jantar

[verbs person group animal > money event thing]
abocanhar

[verbs person animal body > food animal plant drink body work]
mascar mastigar ruminar

[verbs animal > thing garment]
mastigar

[verbs person animal group body > food drink animal plant work abstract event]
digerir saborear

[verbs person animal > plant food]
pastar

[verbs person animal group money event abstract sky > food animal plant drink person work money body]
devorar

[verbs person animal group money device > food animal plant drink person body money time work substance]
comer papar

[verbs person animal group place sky money > food drink animal person body abstract money work substance group]
engolir

[verbs person animal group vehicle plant > drink substance food money]
beber bebericar ingerir mamar sorver

[verbs person animal > food drink body person animal thing]
chupar lamber

[verbs person animal > food body thing garment plant device]
roer

[verbs person animal group > person animal food body thing garment money device plant]
morder mordiscar

[verbs person animal > person animal]
acalentar amamentar desmamar ninar

[verbs person animal group > person animal body work]
parir

[verbs person group device > garment]
engomar

[verbs person group device > garment body thing]
abotoar alinhavar bordar cerzir desabotoar remendar tricotar

[verbs person group device > garment body thing abstract event work]
costurar

[verbs person animal > body person animal garment]
barbear depilar despentear escovar maquilar pentear tosar tosquiar trançar

[verbs person group device > thing device vehicle substance body]
afiar amolar aparafusar calibrar desentupir encerar envernizar esmerilhar lixar lubrificar martelar parafusar rebitar
serrar soldar

[verbs person group > plant person]
amolar martelar serrar

[verbs person group sky device place > plant place food]
adubar arar capinar carpir irrigar podar regar roçar

[verbs person animal garment > body person garment]
roçar

[verbs person group animal > plant food abstract work thing place device]
colher cultivar plantar replantar semear

[verbs person group > substance body money]
colher

[verbs person group > animal]
adestrar castrar depenar domesticar ordenhar pastorear

[verbs person group > person vehicle money device]
adestrar depenar

[verbs person group animal > animal person food abstract thing work money]
caçar fisgar pescar

[verbs person group > work money thing event device abstract group]
assinar autografar carimbar rubricar

[verbs person group > garment]
assinar autografar

[verbs person group device > work abstract event thing money]
datilografar declamar digitar escrever folhear rascunhar recitar redigir reescrever reler resumir soletrar traduzir
transcrever

[verbs person group device > work abstract event thing body money person]
ler

[verbs person group device > device work event time money]
codar formatar programar reprogramar

[verbs person group device > device work group money person]
deletar hackear reiniciar

[verbs person group > vehicle device]
estacionar manobrar pilotar

[verbs vehicle > vehicle]
estacionar manobrar

[verbs person > vehicle place event]
pedalar remar

[verbs person group animal > garment person group]
calçar despir trajar

[verbs person group device vehicle > substance plant thing]
fumar tragar

[verbs person group > place thing body garment]
asfaltar azulejar espanar faxinar ladrilhar mobiliar pavimentar

[verbs person group device animal > body thing garment vehicle place animal person food]
ensaboar enxaguar esfregar

[verbs person group animal > person animal body thing garment group]
acariciar afagar beijar cafungar cutucar massagear

[verbs person group > person animal group]
alfabetizar algemar anestesiar chifrar cortejar demitir desposar entrevistar excomungar interrogar medicar namorar
paquerar subornar vacinar xavecar

[verbs person group animal > any]
abraçar acampar acenar adivinhar admirar adorar agachar ajoelhar amar aplaudir apostar aprender arrepender arrotar
assistir assobiar assoviar babar bajular barganhar blefar bocejar brigar brincar cabecear cagar cavar caçoar chutar
cochichar cochilar cogitar comemorar cumprimentar cuspir debochar defecar desconfiar desmaiar detestar driblar duvidar
engatinhar engravidar esbravejar escutar espernear espiar espirrar espreguiçar farejar festejar fingir fofocar fungar
gaguejar gargalhar gesticular gracejar hibernar lacrimejar lamentar madrugar mancar meditar mendigar mijar odiar orar
pechinchar peidar perambular pernoitar praguejar rebolar resmungar rezar rir saltitar sambar sapatear soluçar sonhar
suspirar tagarelar tossir trapacear urinar vadiar veranear vomitar xingar zoar zombar

[verbs person group > any]
advogar agendar alugar anotar aposentar argumentar arquivar assaltar batizar boicotar brindar candidatar casar cassar
colecionar comprar confessar confiscar contratar convocar cursar debater decretar delatar depor desabafar discursar
divorciar doar eleger embrulhar empacotar emprestar encomendar ensaiar esculpir esquiar estagiar estudar financiar
fiscalizar furtar garimpar grafitar hipotecar inaugurar indiciar investir jejuar jurar lecionar legislar leiloar maquiar
matricular multar negociar noivar nomear opinar parcelar patrocinar pechinchar peneirar penhorar pichar planejar postar
prescrever presidir privatizar protestar rabiscar receitar reeleger renunciar revogar sancionar sonegar surfar tatuar
telefonar tuitar velejar vetar votar

[verbs person group animal device body work abstract > any]
berrar cantar chorar conversar gritar mentir murmurar pensar reclamar sussurrar

[verbs person group animal device body vehicle sky > any]
assobiar assoviar cantar chorar cuspir engasgar espirrar gemer roncar rugir sorrir sussurrar tossir uivar urrar zumbir

[verbs person animal > any]
acasalar balir cacarejar coaxar cocoricar galopar gorjear grasnar grunhir latir miar mugir piar procriar rastejar
relinchar ronronar rosnar trotar zurrar

[verbs person group animal vehicle thing > any]
nadar

[verbs person group animal place body money device > any]
dormir suar transpirar

[verbs person group animal device > any]
calcular desenhar dialogar filmar fotografar ouvir

[verbs plant person abstract group place money event > any]
desabrochar florescer florir germinar

[verbs person group device > work thing money garment abstract vehicle place]
encadernar escanear imprimir plastificar xerocar

[verbs person > body]
assoar

[verbs person group animal work body abstract event device > person animal group]
hipnotizar

[verbs person group device sky animal substance > garment body thing vehicle place animal person money plant food device abstract]
lavar

[verbs person group device work event money > money abstract time event work person]
somar subtrair

[verbs person group animal vehicle device > food thing garment vehicle body substance person group plant work money animal device]
amassar triturar

[verbs person group sky device place substance > substance drink money abstract]
evaporar

[verbs drink money abstract animal thing food > substance]
evaporar

[verbs person group device > food drink substance plant animal thing garment]
adoçar coar ferver requentar

[verbs drink substance food body place event vehicle abstract sky > abstract]
adoçar coar ferver requentar

[verbs person group > food thing garment animal]
rechear

[verbs work money event food > work money event body]
rechear

[verbs person group > work device]
dublar legendar

[verbs person group > person animal]
dublar

[verbs person group animal > person animal body plant food thing]
embalsamar empalhar mumificar

[verbs person group device > drink substance food]
destilar engarrafar enlatar envasar liquidificar pasteurizar

[verbs person group vehicle event sky > place vehicle]
engarrafar

[verbs person group food drink substance plant > food drink substance abstract]
azedar coalhar fermentar talhar

[verbs abstract event body > abstract event]
azedar fermentar

[verbs person group device > thing work substance body garment]
talhar

[verbs person animal thing vehicle money > thing]
quicar

[verbs person group thing device sky place drink substance body money garment food plant vehicle > drink substance money food]
gotejar pingar respingar

[verbs person group device > work thing device person]
grampear

[verbs person group device > work thing garment place]
quadricular rasurar

[verbs person group place device > person animal group work event device]
alojar hospedar

[verbs person group vehicle device > vehicle group work event place abstract person]
dirigir

[verbs person group animal > garment thing device money work food plant person animal body vehicle]
despendurar pendurar

[verbs person animal sky device body > thing food drink substance work body device plant garment abstract person place vehicle]
assoprar soprar

[verbs person group device > food plant substance thing body drink]
debulhar espremer moer peneirar

[verbs person group event vehicle > person group animal money abstract work time]
espremer moer peneirar

[verbs person group device substance > garment body food thing substance place]
alvejar desbotar descolorir tingir

[verbs person group > person animal vehicle group]
alvejar

[verbs sky garment thing work abstract > abstract garment work]
desbotar tingir

[verbs person group device > thing garment vehicle body substance work place device]
engraxar lustrar polir

[verbs person group animal > person animal body]
amordaçar apunhalar açoitar chicotear decapitar degolar enforcar esbofetear esfaquear espancar esquartejar estapear
estrangular

[verbs person group > time group money event work abstract]
enforcar espancar estrangular

[verbs sky money abstract event garment thing > place group person body]
açoitar chicotear enforcar estrangular

[verbs person group device > thing garment work food body substance plant]
picotar recortar tesourar

[verbs person group > thing vehicle device food garment work money substance drink plant]
desembrulhar desempacotar encaixotar ensacar etiquetar

[verbs person group > animal vehicle]
cavalgar encilhar

[verbs person group > person animal abstract body]
amansar cavalgar

[verbs person group > work abstract event person money]
conjugar parafrasear plagiar prefaciar resenhar

[verbs person group animal device > work device]
batucar cantarolar dedilhar solfejar

[verbs person > thing body]
batucar dedilhar

[verbs person group > person animal work]
alfabetizar catequizar doutrinar

[verbs person group device substance > person animal body place thing food drink plant garment vehicle device]
dedetizar desinfetar esterilizar higienizar perfumar

[verbs plant food > place body]
perfumar

[verbs person group > body plant]
amputar auscultar enfaixar engessar obturar suturar

[verbs person group work abstract > person animal group money event abstract]
amputar auscultar enfaixar engessar

[verbs person animal > food drink substance]
bochechar gargarejar regurgitar

[adjectives person animal group]
adotivo analfabeto ansioso apaixonado apavorado aposentado arrependido assustado banguela bêbado canhoto carente
castrado caçula ciumento comilão corajoso covarde decepcionado deprimido desconfiado desempregado desobediente destro
distraído divorciado dorminhoco embriagado emburrado entediado envergonhado esfomeado estressado exausto faminto
fofoqueiro gago ganancioso grato gripado grávido guloso invejoso irritado magoado mal-humorado manco medroso mimado
míope nervoso obediente obeso orgulhoso preguiçoso prenhe preocupado rabugento ranzinza resfriado sedento solteiro
sonolento sóbrio tagarela teimoso tímido vacinado vaidoso valente vesgo viúvo zangado órfão

[adjectives body work abstract event]
ansioso apaixonado assustado bêbado canhoto carente ciumento corajoso covarde desconfiado destro distraído envergonhado
estressado exausto faminto grato guloso invejoso irritado magoado míope nervoso obediente orgulhoso preguiçoso
preocupado sedento sonolento sóbrio teimoso tímido valente vesgo

[adjectives money device time place sky]
aposentado carente nervoso preguiçoso sonolento teimoso tímido

[adjectives garment thing vehicle]
aposentado sóbrio valente

[adjectives food drink animal plant]
acebolado apetitoso assado caramelizado cozido crocante defumado descafeinado desnatado empanado fatiado frito
gaseificado gratinado grelhado malpassado marinado ralado refogado suculento

[adjectives person body group device]
assado frito ralado

[adjectives food drink substance body]
adocicado azedinho coalhado cremoso fermentado gorduroso rançoso

[adjectives sky time place body]
chuvoso enluarado ensolarado nublado ventoso

[adjectives event]
chuvoso ensolarado nublado

[adjectives garment person body]
decotado desabotoado engomado

[adjectives person animal body garment thing plant food]
barbudo barrigudo bigodudo calvo dentuço descabelado felpudo grisalho musculoso narigudo orelhudo peludo ruivo sardento

[adjectives place group thing]
arborizado asfaltado mobiliado montanhoso

[adjectives person animal plant group food event work]
carnívoro herbívoro onívoro vegetariano
