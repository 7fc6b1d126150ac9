# Portuguese themes outside the deck: a table's names for each, then what evokes it. Model-labelled.

[soccer names]
futebol copa_do_mundo futebol_e_times times_de_futebol futsal
[soccer]
futebol futsal gol golo golaço goleiro goleada zagueiro lateral volante atacante centroavante artilheiro craque jogador
técnico treinador árbitro juiz bandeirinha pênalti escanteio impedimento falta drible driblar chute chutar cabecear
passe trave travessão rede gramado campo estádio bola chuteira apito torcida torcedor adepto arquibancada campeonato
clássico pelada time seleção empate prorrogação rebaixamento taça copa libertadores brasileirão fifa var pelé neymar
messi ronaldo ronaldinho romário zico garrincha marta maradona eusébio flamengo corinthians palmeiras vasco grêmio
botafogo fluminense cruzeiro benfica sporting maracanã cartão_vermelho cartão_amarelo copa_do_mundo real_madrid
guarda_redes

[basketball names]
basquete basquetebol nba
[basketball]
basquete basquetebol basquetebolista cesta cesto cestinha aro tabela quadra garrafão bola rede enterrada enterrar
arremesso arremessar lançamento bandeja rebote ressalto toco bloqueio assistência drible driblar quicar passe falta
armador ala pivô técnico árbitro reserva titular regata tênis ginásio placar cronômetro prorrogação playoff final draft
novato marcação defesa ataque pontuar salto alto afundanço triplo torcida nba nbb jordan lebron kobe curry shaquille
durant oscar hortência varejão leandrinho nenê lakers bulls celtics warriors knicks franca lance_livre três_pontos
ponte_aérea magic_paula magic_johnson space_jam dream_team bola_ao_alto

[tennis names]
tênis ténis esportes_de_raquete padel tênis_de_mesa
[tennis]
tênis ténis tenista raquete bolinha bola rede quadra saque sacar serviço ace voleio smash lob slice efeito forehand
backhand paralela cruzada deixadinha devolução rali set game tiebreak vantagem iguais quebra saibro grama juiz boleiro
duplas simples ranking torneio troféu campeão semifinal final corda empunhadura munhequeira viseira raquetada padel
squash badminton peteca frescobol pingue_pongue wimbledon atp wta guga kuerten federer nadal djokovic serena alcaraz
sinner agassi sampras sharapova meligeni fonseca bia_haddad maria_esther_bueno roland_garros grand_slam match_point
dupla_falta copa_davis beach_tennis terra_batida cabeça_de_chave us_open

[motorsport names]
automobilismo fórmula_1 fórmula_um f1 corridas corrida_de_carros
[motorsport]
automobilismo corrida piloto pilotar autódromo circuito pista volta largada grid pódio pole boxes ultrapassar
ultrapassagem curva reta chicane vácuo derrapar rodar batida velocidade veloz acelerar frear motor turbo pneu capacete
macacão cockpit chassi aerofólio câmbio combustível mecânico escuderia equipe classificação bandeirada campeonato rali
kart motocross arrancada racha nascar motogp dakar interlagos mônaco monza ímola silverstone estoril ferrari mclaren
mercedes williams pirelli senna ayrton piquet fittipaldi barrichello rubinho massa hamilton verstappen schumacher alonso
prost galvão fórmula_um grande_prêmio pit_stop red_bull stock_car bandeira_quadriculada

[combat names]
lutas luta artes_marciais boxe mma esportes_de_combate
[combat]
luta lutar lutador boxe boxeador pugilista soco murro socar jab gancho cruzado nocaute nocautear ringue round assalto
luva cinturão campeão adversário revanche esquiva golpe chute joelhada cotovelada rasteira voadora imobilizar finalizar
estrangular queda briga porrada combate duelo punho caratê karatê judô judo judoca taekwondo capoeira ginga berimbau
aikido sumô kickboxing mma ufc octógono tatame quimono dojo sensei ippon ninja samurai tyson rocky popó maguila gracie
minotauro belfort miyagi jiu_jitsu muay_thai kung_fu faixa_preta mata_leão peso_pesado bruce_lee anderson_silva
muhammad_ali jackie_chan defesa_pessoal nocauteado luta_livre

[gym names]
academia ginásio musculação fitness exercícios malhação ginástica
[gym]
academia ginásio musculação malhar malhação treino treinar exercício ginástica fitness peso haltere halter barra anilha
supino agachamento agachar flexão abdominal prancha burpee polichinelo série repetição esteira passadeira ergométrica
spinning aeróbica zumba pilates ioga yoga crossfit funcional alongar alongamento aquecimento correr corrida suar suor
músculo musculoso bíceps tríceps glúteo panturrilha peitoral tanquinho sarado bombado maromba marombeiro frango
fisiculturista hipertrofia força resistência cãibra proteína whey creatina suplemento anabolizante caloria dieta
emagrecer personal instrutor colchonete legging vestiário cardio smart_fit leg_press batata_doce pular_corda esteroide
levantamento_de_peso

[cycling names]
ciclismo bicicleta bicicletas bike pedalar
[cycling]
bicicleta bike ciclismo ciclista pedalar pedal pedalada selim guidão guiador corrente raio roda pneu freio travão marcha
câmbio catraca coroa quadro garfo aro câmara bomba furo remendo capacete campainha cestinha garupa bagageiro cadeado
rodinha triciclo monociclo tandem bmx magrela ciclovia ciclofaixa bicicletário bicicletaria velódromo pelotão fuga etapa
subida descida ladeira trilha empinar equilíbrio tombo cadência sprint contrarrelógio triatlo suspensão amortecedor
sapatilha bermuda caramanhola refletor entregador caloi monark shimano strava armstrong avancini pogacar btt
mountain_bike tour_de_france volta_a_portugal camisa_amarela pneu_furado cicloturismo pedivela paralama

[fishing names]
pesca pescaria caça caça_e_pesca pescar
[fishing]
pesca pescar pescaria pescador pesqueiro peixe vara cana molinete carretilha linha anzol isca isco minhoca rede tarrafa
boia chumbada fisgar arpão puçá samburá barco canoa jangada traineira cais rio lago lagoa açude represa cardume piracema
tilápia traíra tucunaré dourado pintado pacu lambari bagre pirarucu piranha robalo truta salmão sardinha atum bacalhau
carpa escama guelra caça caçar caçador caçada presa espingarda cartucho arco flecha armadilha arapuca tocaia rastro
camuflagem perdigueiro javali veado perdiz lebre safári pantanal pesque_pague história_de_pescador pescado caniço engodo
arrastão

[camping names]
acampamento camping campismo acampar trilhas ar_livre escoteiros
[camping]
acampamento acampar camping campismo campista barraca tenda lona estaca rede cabana abrigo trailer caravana motorhome
mochila mochileiro trilha trilho caminhada trekking explorar aventura bússola mapa lanterna lampião lenha graveto
fósforo isqueiro fogueira brasa fumaça machado facão canivete corda nó cantil fogareiro marshmallow enlatado miojo
mosquito repelente mosquiteiro mato mata floresta bosque clareira cachoeira riacho lago canoa caiaque bota binóculo
escoteiro escuteiro sobrevivência piquenique violão colchonete isolante luar relento natureza chapada acantonamento
saco_de_dormir colchão_inflável ar_livre parque_nacional garrafa_térmica capa_de_chuva sempre_alerta trilheiro bivaque
desbravador

[garden names]
jardim jardins jardinagem plantas flores planta flor horta
[garden]
jardim jardineiro jardinagem planta plantar flor florir florescer semente semear muda broto brotar botão pétala folha
caule raiz espinho pólen terra adubo adubar estrume podar poda regar regador mangueira grama relva gramado arbusto
árvore trepadeira samambaia musgo cacto suculenta bonsai erva rosa roseira tulipa margarida lírio orquídea girassol
lavanda violeta cravo hortênsia jasmim azaleia bromélia begônia camélia ipê buquê florista floricultura vaso canteiro
estufa horta pomar quintal pá enxada ancinho murchar cultivar botânica paisagismo minhoca pulgão erva_daninha
espada_de_são_jorge crisântemo dália fertilizante

[cooking names]
cozinha culinária cozinhar receitas gastronomia receita
[cooking]
cozinha cozinhar cozinheiro chef receita ingrediente culinária gastronomia assar ferver fritar grelhar refogar cozer
temperar marinar mexer misturar bater picar cortar fatiar ralar descascar amassar sovar escorrer untar empanar provar
descongelar queimar forno fogão geladeira frigorífico liquidificador batedeira airfryer panela frigideira tacho caçarola
assadeira forma peneira escorredor concha espátula escumadeira ralador faca colher tigela tábua avental despensa pitada
sal pimenta tempero azeite óleo manteiga farinha ovo alho cebola molho caldo massa arroz feijão sopa masterchef jacquin
palmirinha panela_de_pressão banho_maria micro_ondas ana_maria_braga

[desserts names]
sobremesas sobremesa doces doce confeitaria bolos chocolate guloseimas
[desserts]
sobremesa doce bolo torta tarte pudim mousse brigadeiro beijinho cajuzinho quindim cocada paçoca goiabada rapadura pavê
manjar canjica sorvete gelado picolé sundae açaí chocolate cacau bombom trufa caramelo bala rebuçado pirulito chiclete
jujuba marshmallow gelatina suspiro merengue brownie cookie biscoito bolacha cupcake churro sonho rosquinha panqueca
waffle crepe rocambole queijada cobertura recheio granulado calda chantili creme mel geleia açúcar baunilha canela
confeitaria confeiteiro doceira pastelaria guloseima nutella nestlé lacta doce_de_leite leite_condensado pastel_de_nata
arroz_doce algodão_doce pé_de_moleque ovos_moles pão_de_ló petit_gâteau maria_mole bolo_de_rolo

[drinks names]
bebidas bebida álcool bar boteco drinks cerveja vinhos
[drinks]
bebida beber álcool cerveja chope breja vinho cachaça pinga aguardente caipirinha vodca vodka gim rum uísque whisky
tequila conhaque champanhe espumante licor sidra sangria ginjinha coquetel drinque drink mojito martíni batida dose
tônica refrigerante guaraná suco sumo bar boteco botequim tasca barman garçom sommelier adega vinícola alambique
cervejaria barril garrafa lata copo taça caneca rolha gelo canudo gole brinde brindar bêbado embriagado porre bebedeira
sóbrio ressaca saideira sede imperial skol brahma heineken sagres campari oktoberfest coca_cola happy_hour
vinho_do_porto encher_a_cara alcoólico cervejeiro

[breakfast names]
café_da_manhã pequeno_almoço café manhã padaria café_e_chá
[breakfast]
café cafezinho chá expresso bica galão pingado cappuccino descafeinado cafeína barista cafeteria cafeteira coador coar
bule chaleira xícara chávena caneca pires leite açúcar adoçante achocolatado camomila chimarrão pão torrada torradeira
manteiga margarina requeijão geleia compota mel queijo presunto fiambre mortadela ovo omelete bacon tapioca cuscuz
croissant bisnaguinha broa bolo biscoito cereal granola aveia mingau iogurte mamão banana suco vitamina padaria padeiro
manhã matinal cedo acordar despertador amanhecer desjejum nescau toddy nescafé pão_de_queijo pão_na_chapa misto_quente
bom_dia café_da_manhã pequeno_almoço sucrilhos torrado moído café_com_leite

[fruit names]
frutas fruta legumes verduras frutas_e_verduras frutas_e_legumes vegetais feira
[fruit]
fruta fruto legume verdura vegetal hortaliça maçã banana laranja pera pêssego ameixa cereja uva morango framboesa amora
melão melancia abacaxi ananás manga mamão kiwi coco limão tangerina mexerica figo romã goiaba maracujá caju acerola
jabuticaba jaca açaí pitanga caqui graviola abacate tomate batata cenoura cebola alho alface repolho couve espinafre
brócolis pepino abobrinha berinjela pimentão abóbora milho ervilha vagem beterraba rabanete nabo mandioca inhame quiabo
chuchu jiló rúcula agrião salada suco maduro casca caroço polpa pomar horta feira quitanda hortifrúti orgânico vegano

[barbecue names]
churrasco churrascos churrascada carnes carne grelhados piquenique
[barbecue]
churrasco churrasqueira churrasqueiro churrascaria churrascada grelha grelhar assar assado defumar carvão brasa fogo
fumaça lenha espeto espetinho espetada pegador faca tábua avental temperar malpassado suculento carne boi porco cordeiro
frango bife picanha alcatra maminha fraldinha cupim costela contrafilé filé lombo bisteca entrecosto febra linguiça
chouriço salsicha coração asinha coxa bacon torresmo hambúrguer sardinhada farofa vinagrete maionese mandioca
chimichurri açougue açougueiro talho carnívoro rodízio gaúcho laje quintal isopor cerveja caipirinha pagode piquenique
sal_grosso pão_de_alho queijo_coalho ao_ponto bem_passado fogo_de_chão acém assador kafta maturada

[restaurant names]
restaurante restaurantes comer_fora lanchonete fast_food delivery
[restaurant]
restaurante garçom garçonete chef maître cozinheiro cliente freguês cardápio menu ementa pedido pedir servir reserva
reservar mesa toalha guardanapo talher prato bandeja conta comanda gorjeta couvert entrada aperitivo petisco sobremesa
acompanhamento porção bufê rodízio bistrô cantina lanchonete pizzaria churrascaria hamburgueria marisqueira tasca
refeitório marmita quentinha entrega delivery motoboy combo lanche hambúrguer pizza sushi sanduíche pastel coxinha
esfirra francesinha refrigerante ketchup jantar almoço almoçar gourmet michelin ifood mcdonalds subway outback habibs
burger_king batata_frita prato_feito prato_do_dia self_service por_quilo bom_apetite pizzaiolo hostess taxa_de_serviço
praça_de_alimentação

[party names]
festa festas balada noitada vida_noturna ano_novo réveillon festa_junina
[party]
festa festejar festeiro comemorar comemoração balada noitada boate discoteca rave festival baile farra gandaia rolê
esquenta anfitrião convidado convite penetra segurança vip camarote pulseira dj playlist música som dançar pista karaokê
funk pagode forró neon glitter confete balão fantasia fogos réveillon virada brinde champanhe cerveja drinque bebida
bêbado ressaca bar salgadinho paquerar ficar beijar curtir animado diversão madrugada sextou formatura arraial quermesse
quadrilha fogueira quentão bandeirinha caipira ano_novo open_bar festa_junina são_joão meia_noite contagem_regressiva
fim_de_semana santos_populares festança baladeiro after bailão pancadão rojão

[birthday names]
aniversário aniversários festa_de_aniversário festa_de_anos presentes
[birthday]
aniversário aniversariante niver parabéns bolo vela velinha assoprar soprar pedido desejo presente prenda presentear
embrulho embrulhar desembrulhar laço fita cartão balão bexiga confete faixa enfeite decoração festa festinha surpresa
comemorar celebrar convite convidado idade ano envelhecer velho nascer nascimento debutante maioridade trintão quarentão
cinquentão centenário felicidades felicitar brinde cantar palmas abraço cobertura fatia brigadeiro beijinho docinho
salgadinho coxinha refrigerante palhaço mágico animador brinquedo lembrancinha chapeuzinho bufê pinhata
feliz_aniversário fazer_anos quinze_anos pula_pula língua_de_sogra primeiro_pedaço com_quem_será muitos_anos_de_vida
é_pique aniversariar parabenizar bolo_de_anos festa_surpresa vale_presente

[wedding names]
casamento casamentos matrimônio noivos bodas casar
[wedding]
casamento casar casado casório matrimônio núpcias nupcial boda noiva noivo noivado noivar padrinho madrinha daminha
pajem marido esposa esposo cônjuge casal pedido aliança anel votos altar capela igreja cerimônia cerimonialista padre
celebrante cartório certidão testemunha véu grinalda vestido terno fraque gravata buquê renda cauda arroz sino recepção
banquete bufê bolo champanhe brinde discurso convidado convite lembrancinha fotógrafo limusine valsa enxoval dote beijo
sogra sogro genro nora divórcio lua_de_mel bem_casado despedida_de_solteiro marcha_nupcial chá_de_panela recém_casados
dama_de_honra copo_de_água juiz_de_paz casamenteiro nubente esponsais lista_de_presentes bodas_de_ouro

[christmas names]
natal festas_de_fim_de_ano época_natalícia noite_de_natal papai_noel
[christmas]
natal natalino natalício noel duende rena rodolfo trenó chaminé meia presente prenda embrulho laço árvore pinheiro
enfeite guirlanda azevinho luzinha estrela anjo vela sino coral presépio manjedoura belém jesus maria josé pastor
incenso mirra advento dezembro neve ceia consoada peru chester tender pernil bacalhau rabanada panetone chocotone filhó
farofa salpicão pavê castanha noz passa lapônia grinch scrooge gorro barba saco cartinha brinquedo confraternização
simone papai_noel pai_natal polo_norte pisca_pisca amigo_secreto amigo_oculto noite_feliz reis_magos missa_do_galo
bolo_rei boas_festas esqueceram_de_mim menino_jesus bate_o_sino jingle_bells bom_velhinho estrela_guia

[halloween names]
halloween dia_das_bruxas monstros monstro fantasmas folclore
[halloween]
halloween abóbora fantasia máscara disfarce doce travessura susto assustar assustador arrepio medo grito assombrar
assombrado assombração fantasma espírito alma bruxa bruxo vassoura caldeirão poção feitiço maldição vampiro drácula
presa sangue capa lobisomem uivo zumbi múmia esqueleto caveira osso monstro frankenstein demônio diabo ogro criatura
espantalho morcego aranha teia coruja corvo túmulo cemitério lápide caixão cripta névoa escuro outubro transilvânia
gasparzinho addams wandinha macabro saci cuca curupira boitatá iara folclore chupacabra bicho_papão mula_sem_cabeça
gato_preto lua_cheia doces_ou_travessuras dia_das_bruxas loira_do_banheiro bruxaria fantasmagórico morto_vivo
casa_assombrada

[carnival names]
carnaval carnavais folia escolas_de_samba entrudo parque_de_diversões
[carnival]
carnaval carnavalesco folia folião desfile desfilar bloco bloquinho alegoria máscara fantasia pluma lantejoula paetê
purpurina glitter confete serpentina samba sambar sambista sambódromo enredo marchinha frevo axé maracatu bateria
tamborim pandeiro cuíca surdo apito passista baiana ala abadá camarote avenida apoteose sapucaí mangueira portela
salgueiro olodum olinda salvador veneza ivete momo pierrô colombina arlequim entrudo careto micareta fevereiro carrossel
tobogã ingresso disneylândia trio_elétrico escola_de_samba porta_bandeira mestre_sala carro_alegórico beija_flor
quarta_de_cinzas galo_da_madrugada roda_gigante montanha_russa trem_fantasma bate_bate beto_carrero rei_momo ritmista
agogô repique rainha_de_bateria samba_enredo

[easter names]
páscoa semana_santa primavera páscoa_e_primavera
[easter]
páscoa pascal ovo ovinho coelho coelhinho cenoura pegada cesta ninho chocolate bombom amêndoa folar colomba cordeiro
cabrito bacalhau peixe esconder procurar pintar quaresma jejum ressurreição ressuscitar crucificação crucificar cruz
sepulcro jesus cristo judas pilatos apóstolo discípulo calvário jerusalém vigília missa procissão aleluia domingo
feriado abril primavera primaveril equinócio flor florir florescer desabrochar broto tulipa lírio margarida ipê pólen
abelha borboleta andorinha renascer lacta kinder kopenhagen cacau_show semana_santa sexta_feira_santa domingo_de_ramos
última_ceia via_sacra paixão_de_cristo caça_aos_ovos lava_pés coroa_de_espinhos pascoal ressuscitado gólgota
ovo_de_colher santa_ceia malhação_de_judas

[religion names]
religião religiões igreja fé bíblia deus
[religion]
religião religioso deus fé crer crente rezar orar oração reza bênção abençoar santo sagrado divino pecado pecador alma
céu inferno purgatório paraíso anjo diabo milagre profeta apóstolo romaria peregrino promessa igreja capela catedral
templo mesquita sinagoga mosteiro convento terreiro altar padre pastor bispo papa monge freira rabino sermão missa culto
louvor salmo evangelho bíblia alcorão batismo comunhão hóstia confessar dízimo cruz terço amém aleluia jesus cristo
maria moisés noé adão alá maomé buda cristão católico evangélico muçulmano judeu espírita umbanda candomblé orixá
iemanjá ateu vaticano fátima aparecida nossa_senhora pai_nosso

[mythology names]
mitologia mitos mito mitologia_grega deuses lendas mitos_e_lendas
[mythology]
mitologia mito mitológico lenda deus deusa divindade semideus herói titã imortal oráculo olimpo zeus hera poseidon hades
atena apolo ártemis ares afrodite hermes dionísio perséfone eros cronos gaia atlas prometeu pandora hércules aquiles
ulisses perseu teseu orfeu ícaro midas narciso sísifo édipo medusa minotauro centauro ciclope hidra cérbero quimera
pégaso fênix esfinge sereia ninfa musa labirinto troia odisseia ilíada tridente júpiter netuno marte vênus cupido baco
odin thor loki valquíria valhala anúbis osíris ísis rá tupã saci curupira iara atlântida cavalo_de_troia

[fantasy names]
fantasia magia mágica bruxos harry_potter magos dragões
[fantasy]
fantasia magia mágica mágico mago bruxo bruxa feiticeiro feitiço feitiçaria varinha cajado poção caldeirão maldição
encanto encantar encantado conjurar desaparecer levitar invisível ilusionista truque cartola abracadabra amuleto talismã
runa pergaminho portal profecia reino masmorra dragão elfo anão orc duende troll ogro gigante fada gnomo unicórnio grifo
fênix gênio druida alquimia elixir vassoura hobbit frodo bilbo gandalf gollum sauron mordor tolkien nárnia merlin
hogwarts potter harry hermione dumbledore voldemort hagrid dobby quadribol grifinória sonserina daenerys houdini
senhor_dos_anéis terra_média bola_de_cristal game_of_thrones mister_m

[fairytales names]
contos_de_fadas conto_de_fadas histórias_infantis contos princesas fábulas
[fairytales]
conto fábula história historinha fada princesa príncipe rei rainha castelo palácio torre reino bruxa madrasta gigante
ogro anão duende dragão lobo sapo cisne sereia gênio caçador lenhador vovozinha feitiço encantado desejo varinha beijo
sapatinho abóbora carruagem baile espelho maçã trança floresta lâmpada coroa moral cinderela rapunzel pinóquio gepeto
aladim chapeuzinho capuchinho sininho alice ariel fera aurora malévola elsa shrek fiona grimm andersen esopo emília
narizinho carochinha branca_de_neve bela_adormecida peter_pan gato_de_botas patinho_feio três_porquinhos lobo_mau
joão_e_maria era_uma_vez felizes_para_sempre cachinhos_dourados pé_de_feijão polegarzinha cachinhos bela_e_a_fera

[superheroes names]
super_heróis super_herói heróis quadrinhos banda_desenhada marvel gibis heróis_e_vilões
[superheroes]
herói heroína vilão supervilão superpoder poder capa máscara uniforme quadrinho gibi hq mutante justiceiro salvar voar
invisível invencível telepatia superforça escudo martelo teia garra kryptonita krypton gotham metrópolis wakanda asgard
batcaverna batmóvel multiverso marvel dc vingadores superman batman hulk thor loki thanos wolverine deadpool aquaman
flash robin coringa charada pinguim arlequina venom magneto tempestade ciclope demolidor groot shazam luthor stark
chapolin super_herói super_homem homem_aranha homem_de_ferro mulher_maravilha mulher_gato capitão_américa pantera_negra
viúva_negra doutor_estranho lanterna_verde liga_da_justiça x_men clark_kent bruce_wayne peter_parker stan_lee
identidade_secreta batgirl supergirl

[scifi names]
ficção_científica sci_fi star_wars alienígenas extraterrestres robôs futuro
[scifi]
alienígena extraterrestre et marciano óvni ovni abdução abduzir invasão nave espaçonave robô androide ciborgue droide
clone mutante holograma laser teletransporte teletransportar hiperespaço portal dimensão multiverso galáxia galáctico
interestelar planeta criogenia futuro futurista distopia utopia apocalipse cyberpunk simulação biônico humanoide jedi
sith yoda vader skywalker luke leia chewbacca anakin spock kirk klingon enterprise exterminador skynet robocop matrix
neo duna avatar predador alien transformers delorean varginha asimov verne jetsons star_wars star_trek
guerra_nas_estrelas sabre_de_luz disco_voador máquina_do_tempo viagem_no_tempo inteligência_artificial blade_runner
black_mirror estrela_da_morte stormtrooper mandaloriano distópico

[cartoons names]
desenhos_animados desenho_animado desenhos animação disney anime animes
[cartoons]
desenho animação animado animador anime mangá dublagem dublador disney pixar dreamworks ghibli mickey minnie donald
pateta pluto patinhas dumbo bambi simba mufasa timão pumba aladdin mulan moana elsa olaf frozen stitch tarzan nemo dory
woody buzz shrek minion simpsons homer bart scooby salsicha flintstones popeye garfield snoopy pernalonga patolino
frajola coiote smurf pooh peppa bluey dora mônica cebolinha cascão magali pokémon pikachu goku naruto luffy totoro
tintim asterix bob_esponja tom_e_jerry pica_pau piu_piu papa_léguas rei_leão toy_story dragon_ball galinha_pintadinha
patrulha_canina caverna_do_dragão cartum doraemon

[videogames names]
videogames videogame videojogos games jogos_eletrônicos video_game
[videogames]
videogame videojogo game gamer jogo jogar jogador console consola controle joystick fliperama arcade pixel fase nível
chefão zerar checkpoint missão avatar npc skin combo bug lag multiplayer online servidor noob streamer twitch discord
steam ranking conquista desbloquear rpg cartucho pausar upar nintendo playstation xbox wii sega atari mario luigi bowser
yoshi zelda kirby sonic tetris pokémon minecraft fortnite roblox valorant fifa gta kratos sims pac_man free_fire
game_over mario_kart street_fighter mortal_kombat counter_strike call_of_duty lara_croft candy_crush lan_house
league_of_legends donkey_kong gameplay jogabilidade esports game_boy

[games names]
jogos_de_tabuleiro jogo_de_tabuleiro jogos jogos_de_cartas xadrez baralho jogos_de_mesa
[games]
jogo jogar tabuleiro dado peão peça ficha carta baralho embaralhar descartar rodada jogada vez jogador adversário regra
trapacear ganhar vencer perder pontuação estratégia blefe ampulheta xadrez xeque torre bispo cavalo rainha rei roque
enxadrista kasparov damas gamão dominó ludo monopólio war detetive catan jenga twister mímica uno truco buraco canastra
sueca bisca paciência pôquer bingo quiz charada sudoku forca adedonha stop ás curinga valete naipe copas espadas ouros
paus trunfo sinuca xeque_mate banco_imobiliário quebra_cabeça palavras_cruzadas jogo_da_velha batalha_naval
imagem_e_ação cubo_mágico carteado pife

[casino names]
cassino casino apostas jogos_de_azar pôquer loteria sorte
[casino]
cassino casino aposta apostar apostador jogatina pôquer póquer blackjack roleta bacará bingo loteria lotaria lotérica
lotofácil quina rifa raspadinha sorteio sortear bolão bilhete palpite dado ficha carta baralho crupiê embaralhar blefe
blefar cacife banca trinca sequência ás curinga naipe sorte sortudo azar azarado azarão fortuna chance probabilidade
risco arriscar ganhar ganhador perder prêmio bolada acumular jackpot falido dívida vício trapaça bicheiro hipódromo
páreo bet tigrinho euromilhões totoloto macau estoril las_vegas monte_carlo mega_sena caça_níquel jogo_do_bicho all_in
tudo_ou_nada cara_ou_coroa aposta_esportiva mega_da_virada loto tômbola

[books names]
livros livro literatura leitura escritores poesia biblioteca
[books]
livro romance conto crônica literatura literário ler leitor leitura escrever escritor autor romancista poeta poema
poesia verso rima estrofe soneto prosa ensaio ficção biografia capítulo página parágrafo prefácio epílogo enredo
personagem narrador protagonista metáfora capa lombada marcador estante livraria sebo biblioteca bibliotecário editora
publicar edição manuscrito antologia dicionário enciclopédia kindle cordel machado capitu bentinho clarice lispector
drummond camões saramago eça pessoa alencar iracema macunaíma lusíadas lobato shakespeare cervantes quixote kafka
tolkien dom_casmurro jorge_amado paulo_coelho pequeno_príncipe vidas_secas best_seller agatha_christie folhetim literato
audiolivro

[art names]
arte artes pintura artistas museu museus artes_plásticas
[art]
arte artista artístico obra pintar pintor pintura desenhar desenho esboço rabisco esculpir escultor escultura estátua
busto tela quadro cavalete paleta pincel pincelada lápis tinta aquarela guache nanquim argila mármore bronze cerâmica
azulejo mosaico colagem mural afresco grafite gravura retrato autorretrato paisagem musa moldura galeria museu exposição
bienal curador leilão ateliê perspectiva abstrato cubismo surrealismo impressionismo barroco renascimento modernismo
ilustração artesanato picasso monet dalí rembrandt michelangelo frida tarsila portinari aleijadinho abaporu banksy
louvre masp guernica van_gogh da_vinci mona_lisa obra_prima natureza_morta romero_britto

[theatre names]
teatro musicais peças_de_teatro ópera artes_cênicas musical
[theatre]
teatro teatral palco peça dramaturgo drama comédia tragédia farsa musical ópera revista mímica improviso ato ator atriz
atuar encenar encenação elenco papel personagem protagonista figurante coro diretor audição ensaio ensaiar fala monólogo
diálogo cena deixa adereço figurino peruca cenário cortina holofote ribalta bastidores coxia camarim contrarregra
plateia público aplauso aplaudir vaia bis bravo intervalo matinê estreia temporada ingresso bilheteria camarote
anfiteatro ária soprano tenor espetáculo fantoche broadway shakespeare hamlet macbeth otelo romeu julieta molière
suassuna gil_vicente nelson_rodrigues fernanda_montenegro fantasma_da_ópera auto_da_compadecida

[dance names]
dança danças dançar balé ballet dança_de_salão
[dance]
dança dançar dançarino bailar baile bailarino bailarina balé ballet coreografia coreógrafo passo passinho ritmo compasso
par girar rodopiar rebolar requebrar gingado saltar pirueta plié sapatilha tutu collant tango valsa salsa samba sambar
rumba mambo merengue bachata flamenco bolero forró xote baião frevo axé funk lambada gafieira quadrilha carimbó maracatu
kizomba kuduro vira fandango polca sapateado jazz break zumba macarena moonwalk pista discoteca salão ensaio quadril
castanhola bolshoi lago_dos_cisnes quebra_nozes dança_do_ventre hip_hop pole_dance ana_botafogo carlinhos_de_jesus
pé_de_valsa é_o_tchan dançante coreografar breakdance dança_de_salão valsar

[circus names]
circo circos palhaços humor comédia piadas
[circus]
circo circense palhaço palhaçada acrobata acrobacia malabarista malabarismo malabares trapézio trapezista equilibrista
picadeiro lona tenda domador chicote leão tigre elefante foca contorcionista mágico ilusionista ventríloquo marionete
mímico monociclo trampolim bambolê canhão cambalhota pirueta trupe espetáculo plateia aplauso pipoca peruca cartola
dumbo bozo patati patatá carequinha tiririca comédia comediante humor humorista piada anedota trocadilho pegadinha
engraçado hilário rir riso risada gargalhada sátira paródia chaplin trapalhões corda_bamba perna_de_pau globo_da_morte
respeitável_público mulher_barbada nariz_vermelho cirque_du_soleil stand_up homem_bala saltimbanco pirofagia funâmbulo
cama_elástica engolidor_de_espadas atirador_de_facas mr_bean torta_na_cara

[photography names]
fotografia fotografias fotos foto câmeras fotógrafos
[photography]
fotografia fotografar fotógrafo fotográfico foto retrato câmera câmara lente objetiva zoom foco focar desfocado flash
obturador diafragma abertura exposição tripé visor filme rolo negativo revelar revelação ampliar moldura álbum polaroid
selfie paisagem panorâmica close macro filtro recortar editar retocar photoshop pixel megapixel resolução tremido nítido
contraste brilho saturação sépia iluminação contraluz silhueta estúdio ensaio book pose posar modelo sorrir fotogênico
paparazzi clique clicar ângulo enquadrar enquadramento imagem galeria drone gopro canon nikon kodak instagram
sebastião_salgado porta_retrato preto_e_branco olha_o_passarinho três_por_quatro fotojornalismo lambe_lambe

[space names]
espaço astronomia planetas universo sistema_solar espaço_sideral astronautas
[space]
espaço espacial sideral universo cosmos cósmico galáxia estrela astro planeta lua sol terra mercúrio vênus marte júpiter
saturno urano netuno plutão asteroide cometa meteoro meteorito nebulosa supernova constelação órbita orbitar gravidade
eclipse cratera lunar solar estelar astronomia astrônomo astronauta cosmonauta foguete foguetão nave satélite sonda
cápsula lançamento missão telescópio luneta observatório planetário alienígena marciano vácuo atmosfera andrômeda órion
nasa spacex apollo sputnik hubble houston armstrong gagarin laika galileu copérnico via_láctea buraco_negro big_bang
ano_luz estrela_cadente cruzeiro_do_sul três_marias marcos_pontes astrofísica estação_espacial sistema_solar espaçonave

[science names]
ciência ciências química física biologia laboratório cientistas invenções
[science]
ciência cientista científico laboratório experimento experiência hipótese teoria pesquisa pesquisador descoberta
inventar invenção inventor fórmula química químico física físico biologia biólogo átomo molécula elétron próton nêutron
núcleo partícula íon elemento reação catalisador ácido oxigênio hidrogênio hélio carbono nitrogênio sódio urânio béquer
pipeta proveta microscópio jaleco amostra célula dna gene genética cromossomo enzima bactéria vírus evolução mutação
clone fotossíntese osmose energia gravidade atrito inércia ímã eletricidade radiação nuclear quântico relatividade
eureca nobel einstein newton darwin curie tesla pasteur tubo_de_ensaio tabela_periódica cromossoma microbiologia

[maths names]
matemática números número geometria álgebra contas formas_geométricas
[maths]
matemática matemático número algarismo dígito contar conta calcular calculadora cálculo aritmética álgebra geometria
trigonometria estatística probabilidade somar soma adição subtrair subtração multiplicar multiplicação dividir divisão
igual resultado fração decimal porcentagem média equação fórmula teorema incógnita função gráfico par ímpar potência
logaritmo derivada integral matriz infinito pi seno cosseno tangente ângulo triângulo quadrado círculo retângulo losango
hexágono cubo esfera diâmetro perímetro área hipotenusa cateto tabuada ábaco zero dois três quatro cinco seis sete oito
nove dez cem mil milhão dobro metade pitágoras bhaskara raiz_quadrada regra_de_três

[geography names]
geografia países país capitais países_e_cidades países_e_capitais lugares mundo
[geography]
geografia país nação capital continente fronteira mapa atlas globo equador hemisfério latitude longitude trópico ilha
península oceano rio deserto relevo bandeira população região europa ásia áfrica américa oceania antártida brasil
portugal angola moçambique argentina alemanha austrália bélgica bolívia canadá chile china colômbia cuba dinamarca egito
espanha frança grécia holanda índia inglaterra irlanda itália japão marrocos méxico noruega paraguai peru rússia suécia
suíça turquia uruguai venezuela lisboa brasília londres paris roma madri berlim tóquio luanda bahia amazonas nilo saara
andes atlântico pacífico estados_unidos nova_york são_paulo rio_de_janeiro

[body names]
corpo corpo_humano partes_do_corpo anatomia o_corpo_humano
[body]
corpo anatomia cabeça rosto testa olho sobrancelha cílio pálpebra orelha ouvido nariz bochecha queixo boca lábio língua
dente gengiva garganta pescoço nuca ombro braço axila cotovelo pulso mão dedo polegar unha peito seio barriga umbigo
abdômen cintura quadril costas coluna bunda nádega virilha perna coxa joelho canela panturrilha tornozelo pé calcanhar
pele cabelo barba osso esqueleto crânio costela fêmur articulação músculo tendão nervo neurônio cérebro coração pulmão
fígado rim estômago intestino bexiga pâncreas baço útero órgão sangue veia artéria saliva suor respirar

[dinosaurs names]
dinossauros dinossauro pré_história idade_da_pedra fósseis
[dinosaurs]
dinossauro dino fóssil fossilizar extinto extinção jurássico cretáceo triássico mesozoico paleolítico neolítico
paleontologia paleontólogo arqueólogo escavar escavação osso ossada esqueleto crânio garra chifre escama cauda pegada
ovo rugido réptil lagarto predador carnívoro herbívoro tiranossauro rex raptor velociraptor tricerátops estegossauro
brontossauro braquiossauro diplodoco espinossauro anquilossauro pterodáctilo pterossauro plessiossauro megalodonte
mamute mastodonte trilobita âmbar asteroide meteoro cratera vulcão pangeia evolução primitivo caverna neandertal
hominídeo sapiens troglodita nômade clava lança sílex rupestre flintstones horácio piteco barney godzilla luzia
pré_história pré_histórico jurassic_park era_do_gelo idade_da_pedra dente_de_sabre homem_das_cavernas

[sea names]
mar oceano oceanos fundo_do_mar vida_marinha o_mar navegação barcos
[sea]
mar oceano marinho marítimo náutico onda maré correnteza maresia submarino recife coral alga plâncton peixe tubarão
baleia golfinho orca foca polvo lula arraia enguia tartaruga caranguejo lagosta camarão ostra mexilhão ouriço atum
sardinha pérola concha barbatana tentáculo gaivota mergulhar mergulho mergulhador nadar afundar navio barco iate veleiro
lancha caravela cruzeiro navegar velejar marinheiro marujo capitão mastro convés proa popa leme âncora boia farol porto
cais naufrágio baía ilha tsunami sereia netuno iemanjá nemo titanic atlântico pacífico água_viva estrela_do_mar
cavalo_marinho alto_mar

[beach names]
praia praias litoral na_praia surfe beira_mar
[beach]
praia praiano litoral orla costa areia areal duna concha alga onda maré surfe surf surfar surfista prancha nadar
banhista biquíni maiô sunga canga chinelo havaianas toalha esteira espreguiçadeira barraca quiosque sol bronzear
bronzeado bronzeador protetor insolação mergulho boia baldinho frescobol futevôlei altinha isopor farofeiro ambulante
picolé coco coqueiro siri caranguejo gaivota calçadão enseada falésia mar brisa maresia ilha nudismo caiçara copacabana
ipanema leblon búzios guarujá ubatuba floripa noronha jericoacoara algarve nazaré cancún guarda_sol salva_vidas
água_de_coco castelo_de_areia fio_dental beira_mar calção_de_banho praia_grande bodyboard

[mountains names]
montanha montanhas montanhismo alpinismo escalada serra
[mountains]
montanha montanhismo montanhista montanhoso monte morro serra pico cume topo encosta penhasco precipício rocha rochedo
pedra paredão vale cânion desfiladeiro planalto chapada colina cordilheira geleira fenda avalanche deslizamento neve
vulcão gruta cachoeira altitude íngreme alpino alpinismo alpinista escalar escalada escalador subir subida descida
trilha rapel corda mosquetão capacete piolet mochila expedição sherpa vertigem eco mirante miradouro chalé teleférico
bondinho cabra lhama águia condor yeti everest aconcágua kilimanjaro fuji alpes andes himalaia pireneus nepal tibete
corcovado mantiqueira pão_de_açúcar serra_da_estrela pico_da_neblina serrano mont_blanc

[farm names]
fazenda campo roça sítio quinta agricultura vida_no_campo animais_da_fazenda
[farm]
fazenda fazendeiro sítio chácara roça quinta herdade rancho campo rural agricultura agricultor lavrador lavoura caipira
peão vaqueiro caseiro celeiro estábulo curral chiqueiro galinheiro silo pasto pastar porteira cerca pomar horta
plantação plantar colheita colher safra arar arado semear irrigar adubo esterco trator colheitadeira carroça enxada
foice feno palha trigo milho soja cana cafezal espantalho moinho gado vaca boi touro bezerro leite ordenhar porco leitão
ovelha carneiro rebanho cabra bode cavalo égua burro mula galinha galo pintinho pato ganso berrante agronegócio
chico_bento

[city names]
cidade cidades vida_urbana rua cidade_grande bairro
[city]
cidade urbano centro subúrbio periferia metrópole capital município bairro quarteirão rua avenida alameda beco viela
calçada passeio cruzamento rotatória rotunda esquina praça parque chafariz estátua monumento ponte viaduto túnel prédio
edifício apartamento condomínio shopping loja banca museu catedral estação rodoviária metrô ônibus autocarro táxi
trânsito engarrafamento semáforo pedestre estacionamento buzina sirene barulho multidão poluição lixo pichação outdoor
poste hidrante bueiro esgoto pombo camelô gari favela prefeito prefeitura morador vizinhança concreto asfalto paulista
lisboa são_paulo nova_york arranha_céu hora_do_rush ponto_de_ônibus metropolitano citadino urbanismo buraco correio
faixa_de_pedestre padaria travessa

[home names]
casa lar móveis coisas_de_casa objetos_de_casa em_casa casas eletrodomésticos
[home]
casa lar doméstico apartamento sobrado mansão moradia cômodo quarto sala banheiro cozinha corredor sótão porão garagem
varanda quintal telhado parede teto piso chão escada porta portão campainha capacho maçaneta chave fechadura janela
cortina persiana tapete móvel mobília sofá poltrona cadeira mesa escrivaninha cama colchão travesseiro almofada armário
cômoda gaveta prateleira estante abajur candeeiro lustre lâmpada espelho vaso lareira ventilador geladeira frigorífico
fogão pia televisão tomada interruptor eletrodoméstico decoração decorar reforma mudança aluguel inquilino vizinho
síndico guarda_roupa máquina_de_lavar lar_doce_lar sala_de_estar residência criado_mudo aquecedor azulejo bacia balde
banqueta cabide cadeado caixa calha cano cerca cesto chaveiro cobertor condomínio corrimão criado-mudo dobradiça edredom
elevador embrulho encanamento enfeite fronha fósforo goteira guarda-roupa isqueiro jarra jarro ladrilho lençol lixeira
moldura muro pacote porteiro pote ralo rodapé sacada sacola tampa tanque telha torneira varal vela vidraça

[cleaning names]
limpeza faxina tarefas_domésticas afazeres_domésticos lavanderia arrumação
[cleaning]
limpeza limpar limpo faxina faxinar faxineiro faxineira diarista empregada arrumar arrumação organizar bagunça sujeira
sujo sujar encardido gordura poeira pó espanador mancha migalha mofo varrer vassoura rodo pá esfregão esfregona balde
aspirador aspirar esfregar escova lustrar encerar enxaguar lavar secar torcer esponja pano flanela sabão espuma
detergente lixívia cloro desinfetante desinfetar alvejante amaciante luva avental lavanderia tanque ferro engomar dobrar
varal estendal pregador cabide louça loiça pia desentupir lixo lixeira reciclar brilhando omo bombril ypê água_sanitária
máquina_de_lavar passar_roupa faxinão lava_louças tira_manchas cera entulho entupir enxugar escovão espanar estender
manchar polir

[bathroom names]
banheiro casa_de_banho higiene banho higiene_pessoal banheiros
[bathroom]
banheiro lavabo toalete sanitário privada vaso sanita penico mictório bidê descarga autoclismo desentupidor banho
banheira chuveiro ducha duche box pia lavatório torneira ralo azulejo espelho toalha roupão touca esponja bucha sabonete
saboneteira xampu shampoo champô condicionador espuma ensaboar enxaguar lavar esfregar vapor molhado enxugar pelado
higiene escova escovar enxaguante gargarejo pente secador gilete barbear desodorante talco cotonete absorvente xixi cocô
mijar cagar pum urinar diarreia fedor entupir encanador esgoto colgate papel_higiênico pasta_de_dente fio_dental
casa_de_banho patinho_de_borracha wc banhar creme_dental lenço_umedecido escova_de_dentes sais_de_banho

[sleep names]
sono dormir sonhos sonho noite hora_de_dormir
[sleep]
sono dormir adormecer sonolento dorminhoco sonâmbulo sonho sonhar sonhador pesadelo cochilo cochilar soneca sesta roncar
ronco ressonar bocejar bocejo cansado cansaço exausto descansar descanso repouso relaxar hibernar insônia apneia acordar
acordado despertar despertador deitar cama quarto beliche berço rede colchão travesseiro almofada fronha cobertor
edredom manta lençol cabeceira abajur pijama camisola pantufa ursinho ninar nanar conchinha babar melatonina camomila
sonífero calmante olheira preguiça espreguiçar noite noturno madrugada escuro lua luar morfeu boa_noite meia_noite
contar_carneirinhos bons_sonhos canção_de_ninar bela_adormecida dormida sonolência dorminhoca pegar_no_sono

[shopping names]
compras supermercado shopping lojas mercado fazer_compras comércio
[shopping]
compra comprar comprador consumidor consumista loja lojista supermercado mercado mercearia shopping feira butique outlet
brechó atacado varejo vender vendedor gastar pagar parcelar prestação encomenda entrega frete devolver troca reembolso
recibo preço barato caro pechincha pechinchar desconto promoção oferta liquidação saldo cupom carrinho cesta sacola
corredor prateleira gôndola caixa cliente freguês fila etiqueta marca tamanho estoque produto carteira troco pix vitrine
montra manequim provador garantia amazon shopee shein carrefour continente americanas magalu renner black_friday
mercado_livre cartão_de_crédito código_de_barras nota_fiscal pingo_doce hipermercado comércio comerciante

[beauty names]
beleza maquiagem maquilhagem cosméticos cabelo salão_de_beleza cabeleireiro estética
[beauty]
beleza belo bonito lindo vaidade vaidoso maquiagem maquilhagem maquiar cosmético batom gloss rímel delineador sombra
cílio sobrancelha base corretivo blush iluminador espelho perfume loção hidratante creme sérum esfoliar ruga espinha
botox silicone plástica lipo spa massagem estética esteticista salão manicure pedicure unha esmalte cutícula depilar
depilação cera pinça bronzeamento cabelo corte penteado cabeleireiro barbeiro barbearia xampu condicionador laquê pente
escova cacho cacheado chapinha progressiva alisar tingir luzes loiro ruivo franja trança coque peruca barba miss natura
avon boticário sephora maquiador maquiadora

[cars names]
carros carro automóveis automóvel trânsito dirigir veículos
[cars]
carro automóvel veículo dirigir conduzir motorista condutor sedã conversível jipe picape caminhonete limusine motor roda
pneu estepe freio travão embreagem marcha câmbio acelerador acelerar volante painel retrovisor farol seta capô
escapamento radiador bateria airbag cinto buzina gasolina etanol diesel combustível posto frentista óleo mecânico
oficina borracheiro garagem concessionária guincho batida estacionar baliza ultrapassar trânsito rodovia estrada pedágio
multa radar habilitação autoescola detran fusca kombi opala ford fiat toyota honda chevrolet volkswagen bmw mercedes
ferrari porsche tesla para_brisa porta_malas automotivo porta_luvas capotar buzinar frear para-brisa para-choque
porta-malas

[transport names]
transporte transportes meios_de_transporte transporte_público trens ônibus comboios
[transport]
transporte transportar veículo passageiro ônibus autocarro busão van lotação bonde elétrico trem comboio ferrovia
locomotiva vagão carruagem trilho plataforma estação terminal rodoviária ponto parada paragem metrô metro monotrilho
teleférico táxi taxista uber mototáxi carro caminhão camião carreta moto motocicleta lambreta patinete bicicleta carroça
balsa barca barco navio avião helicóptero bilhete passagem tarifa passe catraca horário itinerário linha atraso embarcar
desembarcar baldeação cobrador motorista maquinista assento lotado carga frete túnel trânsito carona boleia maria_fumaça
trem_bala bilhete_único vale_transporte metroviário ferroviário caminhoneiro micro_ônibus ciclomotor

[aviation names]
aviação aeroporto aeroportos aviões avião voos voar
[aviation]
aviação aeroporto avião aeronave aéreo aeronáutica jato jatinho helicóptero planador dirigível drone voar voo piloto
copiloto comandante aviador aeromoça comissário hospedeira tripulação passageiro cabine poltrona asa hélice turbina
fuselagem pista hangar terminal decolar decolagem descolar pousar pouso aterrissar aterrar embarque embarcar desembarque
escala conexão atraso turbulência altitude radar paraquedas bagagem mala despachar esteira passaporte alfândega passagem
milhas boeing airbus embraer concorde latam gol tap varig guarulhos congonhas galeão santos_dumont check_in
primeira_classe torre_de_controle caixa_preta ponte_aérea teco_teco free_shop aeroviário aeródromo aterrissagem
cartão_de_embarque jet_lag

[crime names]
crime crimes polícia detetives polícia_e_ladrão mistério investigação espionagem
[crime]
crime criminoso polícia policial detetive delegado delegacia esquadra espião agente investigar investigação pista prova
perícia autópsia álibi suspeito testemunha vítima cúmplice mistério assassinato assassino assassinar matar homicídio
esfaquear veneno tiro tiroteio arma cadáver roubar roubo ladrão furto furtar assalto assaltar assaltante bandido
sequestro sequestrar resgate refém chantagem suborno fraude golpe contrabando tráfico traficante quadrilha gangue máfia
milícia foragido fuga prender algema interrogar confessar viatura camburão blitz flagrante cadeia prisão fbi bope
sherlock poirot escobar al_capone james_bond serial_killer impressão_digital tropa_de_elite latrocínio estelionato

[law names]
justiça direito lei leis tribunal advogados julgamento
[law]
lei legal ilegal direito jurídico judicial advogado advocacia juiz juíza desembargador magistrado promotor procurador
defensor tabelião justiça júri jurado tribunal fórum vara julgamento julgar audiência processo processar réu acusar
acusação acusado defesa denúncia culpado inocente veredito sentença condenar condenação absolver recurso recorrer
apelação protesto depor depoimento testemunha juramento prova intimação mandado liminar petição toga martelo fiança pena
multa indenização acordo contrato cláusula constituição código pensão delito calúnia prisão cadeia presídio preso cela
penitenciária cartório honorários meritíssimo supremo stf oab habeas_corpus

[war names]
guerra guerras exército militares armas forças_armadas batalhas
[war]
guerra guerreiro batalha combate combater exército marinha militar soldado tropa fuzileiro infantaria cavalaria
artilharia regimento batalhão pelotão general coronel major capitão tenente sargento cabo almirante marechal comandante
veterano recruta alistar quartel farda camuflagem capacete medalha continência marchar inimigo aliado atacar ataque
invadir invasão emboscada cerco render vitória derrota trégua trincheira bunker arma fuzil metralhadora baioneta munição
granada bomba bombardeio míssil torpedo canhão bazuca tanque submarino guerrilha refugiado otan nazista hitler napoleão
normandia vietnã hiroshima rambo cessar_fogo guerra_fria dia_d bélico armistício segunda_guerra

[pirates names]
piratas pirata pirataria caça_ao_tesouro corsários
[pirates]
pirata pirataria corsário bucaneiro capitão tripulação marujo marinheiro imediato náufrago motim saquear saque pilhar
pilhagem abordagem tesouro baú arca ouro dobrão moeda joia enterrar mapa bússola luneta ilha enseada navio galeão
caravela nau vela mastro convés prancha leme timão âncora proa porão estibordo bombordo canhão pólvora mosquete espada
sabre punhal gancho bandana papagaio rum barril escorbuto caveira bandeira naufrágio kraken sereia tubarão caribe
caraíbas tortuga sparrow barbossa luffy zarpar barba_negra barba_ruiva jack_sparrow perna_de_pau tapa_olho pérola_negra
sete_mares terra_à_vista ilha_do_tesouro homem_ao_mar flibusteiro capitão_gancho

[western names]
faroeste velho_oeste caubóis cowboys bangue_bangue cavalos rodeio
[western]
faroeste oeste caubói cowboy vaqueiro xerife bandido pistoleiro forasteiro tiroteio duelo recompensa procurado revólver
pistola winchester rifle espingarda coldre bala gatilho saloon uísque rancho gado boiada rodeio peão laço laçar curral
cavalo égua potro garanhão sela espora estribo rédea arreio ferradura crina galope galopar trote cavalgar montar
cavaleiro estábulo chapéu bota fivela poncho diligência carroça ferrovia pradaria deserto cacto coiote cascavel abutre
búfalo garimpeiro pepita dinamite forca apache sioux texas arizona eastwood django zorro tex barretos john_wayne
billy_the_kid lucky_luke fora_da_lei bangue_bangue

[medieval names]
idade_média medieval era_medieval cavaleiros castelos realeza reis_e_rainhas
[medieval]
medieval cavaleiro castelo rei rainha príncipe princesa realeza monarca monarquia majestade alteza coroa trono cetro
coroação reinar herdeiro dinastia reino palácio corte duque duquesa conde barão nobre nobreza escudeiro pajem camponês
servo vassalo feudo feudal feudalismo trovador arauto monge mosteiro ferreiro arqueiro donzela torneio lança espada
escudo armadura elmo catapulta cerco fosso muralha torre masmorra calabouço fortaleza banquete hidromel taverna brasão
cruzada templário peste inquisição carrasco viking mouro dragão graal excalibur camelot lancelot merlin rei_artur
robin_hood távola_redonda bobo_da_corte ponte_levadiça afonso_henriques

[tools names]
ferramentas ferramenta construção obra obras reforma bricolagem faça_você_mesmo
[tools]
ferramenta martelo martelar marreta prego pregar parafuso parafusar porca arruela bucha alicate furadeira berbequim
broca furar serra serrote serrar motosserra formão lixa lixar machado picareta pá britadeira escada andaime bancada
oficina nível prumo trena dobradiça cola solda soldar maçarico construir construção obra consertar conserto reparar
instalar montar reforma reformar demolir carpinteiro marceneiro encanador canalizador eletricista pedreiro servente
empreiteiro arquiteto engenheiro tijolo cimento concreto betão argamassa reboco gesso azulejo telha madeira tábua viga
laje alicerce cano verniz guindaste betoneira gambiarra chave_de_fenda chave_inglesa carrinho_de_mão fita_isolante
afrouxar apertar arame barbante corda emperrar enferrujar enguiçar ferrugem fita mangueira pincel pintar quebrado rolo
tinta

[childhood names]
infância brinquedos brinquedo crianças brincadeiras bebês criança
[childhood]
infância infantil criança bebê bebé neném menino menina miúdo moleque brinquedo brincar brincadeira parquinho creche
berçário babá berço fralda chupeta mamadeira biberão babador chocalho papinha engatinhar birra ninar boneca boneco
ursinho pelúcia fantoche carrinho pião ioiô pipa peteca bambolê estilingue massinha figurinha giz triciclo patinete
balanço baloiço escorregador gangorra amarelinha queimada ciranda recreio lancheira pirulito travessura mesada lego
barbie playmobil tamagotchi xuxa chaves pampers esconde_esconde pega_pega pular_corda bola_de_gude cabra_cega
fada_do_dente hot_wheels amigo_imaginário cantiga_de_roda turma_da_mônica criançada meninice pirralho playground
carrinho_de_rolimã bolha_de_sabão cavalinho_de_pau

[internet names]
internet redes_sociais rede_social memes celular aplicativos mundo_digital
[internet]
internet online offline web site navegador google link clicar baixar download wifi roteador email spam senha login
usuário perfil postar post postagem compartilhar partilhar curtir curtida like seguir seguidor inscrito comentário
comentar hashtag tuitar feed story reels selfie filtro emoji figurinha gif meme viral viralizar influenciador influencer
blogueiro blog youtuber streamer live podcast algoritmo troll hater bloquear cancelar stalkear chat mensagem áudio
notificação print aplicativo app celular telemóvel hacker facebook instagram twitter tiktok youtube whatsapp zap
telegram tinder orkut wikipédia zuckerberg rede_social fake_news

[celebrities names]
famosos celebridades celebridade fama fofoca pessoas_famosas fofocas
[celebrities]
celebridade famoso fama estrela astro estrelato ídolo ícone diva galã socialite influenciador subcelebridade vip fã
autógrafo paparazzi fofoca boato babado escândalo polêmica treta entrevista assessor limusine mansão glamour holofote
gala oscar grammy hollywood globo bbb anitta xuxa neymar pelé faustão gugu hebe ivete gisele marquezine angélica eliana
huck virginia whindersson ludmilla juliette ratinho messi ronaldo madonna beyoncé rihanna shakira kardashian bieber
britney elvis dicaprio oprah silvio_santos roberto_carlos taylor_swift lady_gaga brad_pitt angelina_jolie
michael_jackson cristina_ferreira tapete_vermelho big_brother reality_show paparazzo popstar tiete fã_clube
calçada_da_fama

[emotions names]
emoções emoção sentimentos sentimento psicologia estados_de_espírito
[emotions]
emoção emocionar emocionado sentimento sentir feliz felicidade alegria alegre contente euforia animado empolgado triste
tristeza infeliz mágoa magoado luto deprimido depressão melancolia angústia solidão saudade chorar choro lágrima rir
sorrir sorriso raiva bravo zangado furioso fúria ira irritado frustrado chateado rancor ódio odiar amor amar medo
assustado pavor pânico ansioso ansiedade nervoso preocupado estresse calma calmo tranquilo alívio surpresa espanto nojo
ciúme inveja culpa vergonha tímido orgulho esperança desespero decepção arrependido tédio gratidão nostalgia empatia
paixão carinho terapia psicólogo freud trauma divertida_mente

[colours names]
cores cor arco_íris as_cores
[colours]
cor colorido colorir tom tonalidade matiz pigmento corante tingir tinta pintar paleta prisma vermelho encarnado laranja
amarelo verde azul anil violeta roxo rosa marrom castanho preto negro branco cinza cinzento bege creme marfim cáqui
dourado prateado bronze cobre carmim escarlate vinho bordô grená rubro coral salmão âmbar ocre mostarda oliva esmeralda
turquesa ciano índigo lavanda lilás púrpura magenta fúcsia sépia caramelo ruivo loiro grafite pastel neon fluorescente
claro escuro pálido vibrante desbotado avermelhado azulado esverdeado amarelado multicolorido daltônico aquarela pantone
arco_íris cor_de_rosa azul_marinho lápis_de_cor

[winter names]
inverno frio neve esportes_de_inverno gelo
[winter]
inverno invernal neve nevar nevasca nevão floco granizo geada gelo gelado gélido congelar congelado iceberg geleira frio
friagem friorento tremer arrepio hipotermia derreter avalanche ártico antártida polar iglu esqui esquiar esquiador
snowboard teleférico chalé trenó patinar patinação patins hóquei casaco agasalho agasalhar sobretudo jaqueta cachecol
luva gorro touca suéter moletom lã bota meia pantufa cobertor edredom manta lareira lenha aquecedor sopa caldo fondue
quentão pinhão hibernar gripe resfriado neblina pinguim alasca sibéria bariloche gramado chocolate_quente boneco_de_neve
urso_polar frente_fria campos_do_jordão serra_da_estrela

[summer names]
verão calor férias_de_verão piscina natação
[summer]
verão veraneio veranista sol ensolarado bronzear bronzeado bronzeador protetor insolação quente calor calorão abafado
mormaço escaldante suar suor sede seca sombra ventilador leque brisa refrescar refrescante férias praia areia mar
cachoeira piscina clube nadar natação nadador mergulhar mergulho boia cloro toboágua trampolim mangueira biquíni maiô
sunga bermuda short calção regata chinelo sandália boné rede toalha churrasco limonada sorvete gelado picolé sacolé açaí
melancia cerveja caipirinha mosquito pernilongo cigarra tropical temporal ar_condicionado água_de_coco óculos_de_sol
guarda_sol parque_aquático quarenta_graus estival veranear onda_de_calor horário_de_verão protetor_solar

[pets names]
animais_de_estimação animal_de_estimação pets bichos_de_estimação cães_e_gatos cachorros gatos cães
[pets]
pet cachorro cão cadela cachorrinho filhote canino gato gata gatinho felino bichano hamster coelho furão chinchila
peixinho papagaio periquito calopsita canário tartaruga jabuti labrador poodle buldogue beagle pinscher chihuahua pug
husky dálmata rottweiler pitbull siamês persa raça pedigree adotar adoção veterinário castrar tosa tosar coleira trela
guia focinheira canil casinha gaiola aquário ração petisco osso passear latir latido ladrar rosnar miar miau ronronar
abanar lamber farejar arranhar pata rabo focinho pelo pulga carrapato adestrar dono tutor whiskas garfield snoopy bidu
vira_lata pet_shop pastor_alemão

[birds names]
aves ave pássaros pássaro passarinhos
[birds]
ave pássaro passarinho ornitologia viveiro gaiola alpiste pena plumagem asa bico ninho ovo chocar bando poleiro voar
revoada migrar bicar piar gorjear cacarejar pardal sabiá canário pintassilgo melro andorinha cotovia rouxinol cuco corvo
gralha cardeal curió pombo pomba rolinha gaivota albatroz pelicano pinguim pato marreco ganso cisne garça cegonha
flamingo tuiuiú colibri coruja mocho águia gavião falcão carcará urubu abutre condor papagaio periquito arara calopsita
maritaca tucano pavão faisão perdiz codorna peru galinha galo avestruz ema beija_flor bem_te_vi joão_de_barro pica_pau
quero_quero

[insects names]
insetos inseto bichinhos insetos_e_aranhas insectos
[insects]
inseto praga formiga formigueiro saúva cupim abelha zangão colmeia mel favo apicultor vespa marimbondo mosca varejeira
mosquito pernilongo muriçoca melga borrachudo mutuca pulga carrapato piolho lêndea ácaro percevejo barata besouro
joaninha escaravelho pirilampo borboleta mariposa traça lagarta taturana casulo crisálida larva libélula gafanhoto grilo
cigarra pulgão centopeia lacraia aranha tarântula caranguejeira escorpião minhoca lesma caracol teia antena ferrão asa
picar picada ferroada coceira zumbir zumbido rastejar enxame infestação polinizar néctar metamorfose repelente
inseticida dedetizar dengue aedes vaga_lume louva_a_deus bicho_pau viúva_negra

[friendship names]
amizade amizades amigos amigo melhores_amigos amigas
[friendship]
amigo amiga amizade amigável amigão colega camarada companheiro companheirismo parceiro parceria parça mano brother
compadre comadre confidente aliado cúmplice vizinho conhecido turma galera malta grupo panelinha patota irmandade
fraternidade laço vínculo confiança confiar leal lealdade fiel sincero carinho afeto apoio apoiar ajudar compartilhar
ouvir conselho desabafar segredo promessa favor perdoar trair abraço abraçar zoar zoeira risada fofoca conversa papo
apelido encontro reencontro rolê resenha convidar visitar juntos inseparável saudade bff friends melhor_amigo
ombro_amigo amigo_secreto piada_interna unha_e_carne fazer_as_pazes amigo_da_onça amigaço camaradagem amizade_colorida

[news names]
notícias notícia jornalismo jornal imprensa mídia atualidades rádio
[news]
notícia noticiário noticiar jornal telejornal jornalismo jornalista jornaleiro repórter reportagem correspondente âncora
apresentador locutor editor editorial redação redator colunista coluna artigo matéria manchete pauta furo exclusivo
boletim plantão cobertura entrevista entrevistar fonte vazamento denúncia escândalo imprensa mídia tabloide revista
gazeta publicar edição tiragem assinante banca obituário classificados charge opinião cinegrafista microfone
teleprompter estúdio rádio emissora transmissão ouvinte canal comentarista censura sensacionalismo informar globo folha
estadão cnn bbc rtp bonner datena fantástico jornal_nacional fake_news ao_vivo primeira_página última_hora porta_voz
jornalístico editoria telejornalismo coletiva_de_imprensa

[astrology names]
astrologia signos signo horóscopo zodíaco superstições tarô esoterismo
[astrology]
astrologia astrólogo astral zodíaco horóscopo signo áries carneiro touro gêmeos câncer caranguejo leão virgem libra
balança escorpião sagitário capricórnio aquário peixes ariano taurino geminiano canceriano leonino virginiano libriano
escorpiano sagitariano capricorniano aquariano pisciano ascendente retrógrado mercúrio vênus saturno lua astro
constelação tarô arcano vidente cartomante médium místico oráculo búzios quiromancia numerologia destino prever previsão
presságio carma aura chacra cristal incenso esotérico energia superstição supersticioso simpatia sorte azar amuleto figa
ferradura trevo arruda mapa_astral bola_de_cristal mau_olhado olho_gordo gato_preto sal_grosso astrológico tarólogo
inferno_astral
