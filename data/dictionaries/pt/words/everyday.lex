# Everyday Portuguese: food, animals, tools, clothes, slang and compounds. Model-labelled.

[adj]
abestado afro-brasileiro amassado apimentado arretado assado avexado azedo bacana bacano bem-disposto bem-educado
bem-humorado bem-sucedido bem-vindo biruta bolado bonitinho brega cabo-verdiano cafona careta chapado chique cozido
defumado dengoso desbotado empanado ensopado estampado ferrado fodido fofinho foleiro folgado fominha fresquinho fuleiro
furado giro gordinho gorduroso grelhado insosso irado lascado latino-americano lerdo lesado listrado luso-brasileiro
magrinho mal-agradecido mal-assombrado mal-educado mal-humorado malcriado maneiro manhoso metido mimado moído murcho
nojento norte-americano norte-coreano novinho pirado piroso pobrezinho porreiro pré-histórico pré-pago quentinho ralado
rasgado recheado refogado safado salgado sarado suculento sul-africano sul-americano sul-coreano supimpa são-tomense
tarado temperado todo-poderoso torrado totó xarope zoado

[adj invariable]
daora démodé foda gagá massa sem-graça sem-vergonha show top zen

[adv]
agorinha bué cedinho depressinha direitinho pertinho pouquinho rapidinho

[noun f]
abobrinha abóbora acelga acerola acácia alcatra alfazema alforreca alheira almofada almôndega alpargata amarelinha
ampulheta amêijoa anta apostila arraia assadeira auto-estima auto-estrada axila azaleia açorda babaquice baboseira
baguete bagunça balada baleia batata-doce batata-frita:batatas-fritas batedeira begónia begônia bergamota beringela
berinjela bermuda bexiga bica bifana bigorna bilha birita bisnaga boa-fé:boas-fés bobeira bolacha borracharia breja broa
broca bromélia buceta bufunfa bunda burrice cachaça cadela caipirinha caixa-preta:caixas-pretas cal calcinha calopsita
camisa-de-força:camisas-de-força camélia cana-de-açúcar:canas-de-açúcar canela canga canja canjica cantada capivara
carambola carne-seca carona carrinha cartolina caspa castanha-do-pará:castanhas-do-pará catapora catatua caxumba
caçarola centopeia chaleira chatice chácara chávena ciclofaixa cigarra cocada codorna codorniz corneta costeleta cotovia
couve-flor coxinha cuia curta-metragem:curtas-metragens cutia cuíca cãibra cómoda cômoda dobradinha dobradiça doidice
doninha echarpe ema empada enguia enxada erva-doce:ervas-doces erva-mate:ervas-mate escrivaninha escumadeira esfirra
esplanada espátula estrela-do-mar:estrelas-do-mar farofa farra fatia fita-cola:fitas-cola fofoca forquilha francesinha
frescura fronha furada furadeira galera galocha gambiarra gandaia gangorra gargantilha garoa garotada garoupa
garrafa-térmica:garrafas-térmicas gata gazela geada gemada gengiva ginjinha goiabada goleada grana granola graviola
guita guloseima hortênsia idiotice iguana infra-estrutura jabuticaba jaca jaguatirica jangada jararaca jeropiga jiboia
kombi lagartixa lambreta lamparina lancheira lanchonete lapiseira larica lavanda legging lentilha leoa lesma lhama
libélula lichia lixeira lixívia lombada longa-metragem:longas-metragens lontra lorota lotérica lua-de-mel:luas-de-mel
lula luminária luva macarronada macaxeira macieira maluquice mamata mancada mangueira maracutaia maritaca marmelada
marmita marmota marra matéria-prima:matérias-primas meia meia-calça:meias-calças meia-idade meia-noite:meias-noites
meiguice meleca melga merendeira mesa-redonda:mesas-redondas mexerica minissaia molecada moleza
montanha-russa:montanhas-russas moqueca morcela morsa mortadela moçada mulherada muriçoca mussarela muvuca muçarela
má-fé:más-fés mão-de-obra:mãos-de-obra narina neblina nectarina noz-moscada:nozes-moscadas nádega nêspera
obra-prima:obras-primas osga ostra palavra-chave:palavras-chave palavra-passe:palavras-passe pamonha pantufa panturrilha
papoila papoula paquera parafusadeira parvoíce passadeira patetice paçoca pegação peixaria pelada perdiz perereca
persiana pescada peteca petúnia picanha picareta pilha pindaíba piroca pitanga plaina pochete polenta portagem prancheta
privada pré-escola pré-história punheta purpurina pálpebra pós-graduação quarta-feira:quartas-feiras quebrada
queda-de-braço:quedas-de-braço queijada quentinha quinta-feira:quintas-feiras quitanda rabada rabanada rapadura
rasteirinha ratazana ratoeira regata remela resenha ricota roda-gigante:rodas-gigantes rodoviária romã roseira rosquinha
roubada roça ruga rúcula saboneteira saia saideira salsinha samambaia sanduicheira sanfona sanguessuga sanita sapataria
sarda seca secadora secretária segunda-feira:segundas-feiras seringueira sexta-feira:sextas-feiras sidra sobrecoxa
sofrência sucuri sunga suruba tabacaria tachinha tainha tampinha tarântula tasca terça-feira:terças-feiras teta tigela
tilápia toranja tornozeleira torradeira tosse tosta toupeira trena trepada trepadeira treta trotinete tâmara urtiga
vaquinha vasilha verruga vidraça viseira víbora xoxota zabumba zoeira zueira água-de-coco:águas-de-coco
água-viva:águas-vivas

[noun f mass]
abobrinha acelga acerola alcatra alheira açorda batata-doce beringela berinjela cachaça caipirinha cal canja canjica
carne-seca cocada costeleta couve-flor dobradinha farofa gemada ginjinha goiabada granola jabuticaba jaca jeropiga
lentilha lixívia macarronada macaxeira marmelada moqueca morcela mortadela mussarela muçarela pamonha paçoca pescada
picanha polenta purpurina rabada rapadura ricota rúcula salsinha sidra tilápia

[noun f human]
aeromoça dona-de-casa:donas-de-casa dondoca ex-mulher garçonete grávida guria lavadeira mana mina
mãe-de-santo:mães-de-santo parteira patricinha periguete perua primeira-dama:primeiras-damas puta titia vadia

[noun gendered human]
amiguinho açougueiro bagunceiro baladeiro barraqueiro bisneto borracheiro cabeleireiro cachaceiro caloiro caloteiro
calouro camareiro canalizador catador chavalo cobrador confeiteiro costureiro coveiro encanador estivador ex-namorado
faxineiro ferreiro filhinho fofoqueiro funkeiro garimpeiro garotinho gatinho irmãozinho leiteiro lenhador lixeiro
maconheiro marceneiro menininho merendeiro metalúrgico mochileiro oleiro pagodeiro peixeiro pirralho
 recém-casado recém-nascido relojoeiro
serralheiro sorveteiro tatuador trambiqueiro velhinho

[noun m]
abacate abacateiro abacaxi abaixo-assinado abajur abdómen abdômen abração abridor acarajé acordeom acordeão acostamento
adubo agasalho agrafador agrião aipim aipo alce alfajor alfinete algodão-doce alguidar alho-francês alho-poró alperce
altifalante alto-falante amaciante amor-próprio ananás ancinho andaime angu ano-novo antílope antúrio anzol apito
apontador ar-condicionado:ares-condicionados arado arco arranha-céu arranhão arrasta-pé arroto arroz-doce assoalho
atabaque atacador autoclismo auê axé açaí babado babador bacon badejo bafafá bagre bagulho baião baloiço barraco
bate-boca bate-papo batom bebedouro beija-flor beijinho beiju beisebol beliscão bem-estar bem-te-vi berbequim berbigão
berimbau bico bidé bidê bisonte bitaite bitoque blusão bobó boca-a-boca bocejo boitatá bolinho bondinho boquete boteco
botequim botijão boto bracelete brigadeiro brócolis bugio bujão bumbo busão cabide cachecol cachorrinho
cachorro-quente:cachorros-quentes cacto cadarço cafezal cafezinho cafuné cagaço caiaque cajá calafrio calango calote
calçadão camundongo canavial candeeiro capuz caqui caralho caramujo carapau caratê cartão-postal:cartões-postais caruru
carvalho cará castiçal catupiry cavalo-marinho:cavalos-marinhos cavanhaque caô cetim chacal chamego champô chantili
chaveiro chimarrão chope chorinho chouriço chuchu chulé chupa-chupa chuvisco cimento cinzeiro cipó clarinete climão
clipe coador coala coentro coiote colchonete colete cominho compasso congelador conto-de-fadas:contos-de-fadas coque
coqueiro corre-corre corrimão:corrimãos,corrimões cortiço cotonete criado-mudo:criados-mudos crisântemo croquete cu
cupim cupuaçu curau curto-circuito:curtos-circuitos curupira cuscuz cágado cílio cóccix córrego dedal dendê dengo
descascador desentupidor desodorante desodorizante dia-a-dia disjuntor dióspiro dominó drible dromedário edredom edredão
elevador elétrico empadão enfarte engarrafamento enxoval escanteio escaravelho esconde-esconde escondidinho escorredor
escorrega escorregador esferovite esfregão espaguete espanador espetinho espirro espremedor estendal estilete estilingue
estrogonofe esôfago fado faisão fato-macaco:fatos-macaco feijão-preto fiambre filete filhote filé
fim-de-semana:fins-de-semana flamingo fogareiro folhado formão frescobol frevo fubá furgão furão fuzuê fémur fêmur
gafanhoto gambá gasóleo gatinho girino gol:gols,gois golpe goró grampeador grão-de-bico guaraná guarda-chuva
guarda-fatos guarda-roupa guarda-sol guaxinim guepardo guidão hematoma hipismo hipopótamo igarapé impedimento infarto
inhame ioiô ipê isopor jabuti jacarandá jaguar jaleco jegue jeitinho jiló joanete joão-de-barro:joões-de-barro judô
karaté kiwi lagostim lava-louça lavatório limoeiro lince linguado liquidificador livre-arbítrio lobo-guará:lobos-guará
lombo louva-a-deus lustre maiô mal-entendido mal-estar malmequer mamão mangue manguezal manjerico manjericão maracatu
marimbondo marmelo maxixe maçarico meio-campo:meios-campos meio-dia:meios-dias meio-fio:meios-fios
meio-termo:meios-termos melado melro metrô mexilhão mico migué mimimi mimo mingau mirtilo misto-quente:mistos-quentes
mocassim mocotó moletom mormaço nabo nhoque oboé orangotango orixá orégano orégão ouriço paio palmito pandeiro papelão
papo para-brisa para-choque passatempo patim patinete pedágio pega-pega peido peixe-boi:peixes-boi pelicano penálti
pequeno-almoço:pequenos-almoços pequi percevejo periquito pernil pernilongo perrengue pica-pau pileque pilão
pingue-pongue pinheiro pintassilgo pirarucu pirilampo piropo pirulito pirão pisca-pisca pistache polvilho
ponto-chave:pontos-chave porco-espinho:porcos-espinhos porre porta-retrato posto pregador preá
pronto-socorro:prontos-socorros pulôver puré purê pãozinho pé-de-moleque:pés-de-moleque pênalti pónei pônei
pôr-do-sol:pores-do-sol quati quebra-cabeça quebra-mola quero-quero quiabo quibe quimono quindim quiosque rabanete
ralador rango rastelo reco-reco regador resfriado retrovisor risoto rissol robalo robe rocambole rodo rolo rolê rouxinol
râguebi réveillon rímel sabiá saci sacolão sagu sagui salgadinho salpicão salto salário-mínimo:salários-mínimos
sapatênis sarrafo serrote sertanejo short siri sobreiro sobretudo sonho soutien sovaco submarino suspensório suéter
sítio tacho talco talho tamanco tamanduá tambaqui tamborim tapa temporal termómetro termômetro textão texugo tomilho top
topete torcicolo torresmo toró toucinho trambique trampo treco trem tremoço triciclo troço tucupi umbu urinol ursinho
vacilo vaga-lume vagalume vaivém vatapá velocípede ventilador vira-lata vôlei xaile xale xampu xodó zangão zíper ácaro

[noun m f human]
babaca balconista camelô cara-de-pau:caras-de-pau coroa cota crush dedo-duro:dedos-duros diarista ex ex-presidente
feirante florista frentista fã gari guarda-costas guarda-redes manicure manobrista mané peste pestinha porta-voz
puxa-saco pão-duro:pães-duros pé-frio:pés-frios rececionista recepcionista sem-abrigo sem-terra sem-teto tuga
vice-presidente xará zé-ninguém

[noun m invariable]
arco-íris bota-fora conta-gotas faz-de-conta gira-discos lava-jato micro-ondas micro-ônibus microondas para-raios
porta-aviões porta-chaves porta-luvas porta-malas pára-quedas quebra-nozes rés-do-chão saca-rolhas salva-vidas
toca-discos

[noun m mass]
abacate abacaxi acarajé adubo agrião aipim aipo algodão-doce alho-francês alho-poró amaciante angu arroz-doce açaí bacon
badejo bagre beiju bobó brócolis caruru cará catupiry cetim champô chantili chimarrão chope chouriço chuchu cimento
coentro cominho cupuaçu curau cuscuz dendê desodorante desodorizante empadão escondidinho esferovite espaguete
estrogonofe feijão-preto fiambre filé fubá gasóleo grão-de-bico guaraná inhame isopor jiló lombo mamão manjericão maxixe
melado mingau mocotó nabo nhoque orégano orégão paio palmito papelão pernil pirarucu pirão polvilho puré purê quiabo
quindim rabanete risoto robalo sagu salpicão talco tambaqui tomilho torresmo toucinho tucupi vatapá xampu

[noun m human]
bicho-papão:bichos-papões bofe brother cafetão ex-marido garanhão garçom guri machão mano maridão marmanjo mauricinho
meio-irmão:meios-irmãos motoboy pai-de-santo:pais-de-santo paizão pivete piá playboy super-herói super-homem titio

[noun m pl]
binóculos brócolos cumprimentos matraquilhos miúdos modos parabéns pêsames suspensórios trocados

[verb]
avacalhar azarar bagunçar bazar blogar bombar bugar causar cornear crashar curtir customizar dedurar deletar descolar
desencanar encher escanear esculachar ficar flopar fofocar gamar googlar hackear lacrar linkar logar malhar maratonar
miar mitar monetizar paquerar pirar postar printar rangar ranquear resetar sacanear sextar shippar spammar stalkear
surtar trampar trolar trollar tuitar turbinar twittar upar vazar viralizar xavecar zerar zicar zoar
[noun m human]
primeiro-ministro:primeiros-ministros
[noun f human]
primeira-ministra:primeiras-ministras
[noun m]
mundo milhar câncer milímetro seriado vestibular fone candomblé islã docinho box drive shopping
[noun f]
turnê liminar gravadora madame imediação raiz:raízes
[noun m f human]
refém chapa hétero
[noun m f mass]
yoga ioga
[adj]
cotidiano extra tamanho?
[adv]
simplesmente
[name figure]
deus
[noun m]
bando bazar cento forte micro múltiplo safári sumo pelo adobe além? jantar olhar andar haver? turbo maciço apanhado? raposo?
[noun f]
cheia clara diária gelada deixa? mora? leva? passada pega? montada? cruzada ama amora aleluia
[noun gendered human]
louco querido iniciado segurado
[noun m f human]
superior nazi
[adj]
ambiente angular bienal cúmplice diagonal fóssil horário líder militante modular objetivo plano porco praticante
sobrevivente tabu uniforme viking vibrador animador acessório adesivo assistente dirigente imigrante participante
[adj invariable]
creme
