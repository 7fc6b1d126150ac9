# Portuguese words that evoke each theme; a weak section only hints at it, and a names section
# says what else a table may call it. `_` joins a phrase. Model-labelled.

[film names]
cinema cinema_e_televisão filme filmes filmes_e_séries novela novelas série séries televisão tv

[film]
a_favorita a_fazenda a_grande_família a_origem a_praça_é_nossa a_usurpadora abujamra adam_sandler adriana_esteves
affleck agostinho_carrara aguinaldo_silva ainda_estou_aqui al_pacino aladdin almodóvar altas_horas ana_maria_braga
ancine andreoli angelina_jolie animação anime aniston antagonista antônio_fagundes ao_vivo apresentador aquaman
argumentista ariel arlequina arquette arósio asterix ator atriz atuar atuação audiência auto_da_compadecida avatar
avenida_brasil babenco bacall bacurau bafta balto bambi banda_sonora banderas bangue-bangue barbie bardem bardot bart
bassett bastardos_inglórios bastidores batman bbb bbc bela_adormecida belmondo belucci bergman berlinale besteirol
big_brother bilheteira bilheteria black_mirror blade_runner blanchett bloch blockbuster bob_esponja bogart bollywood
bonfá boninho bonner brad_pitt branca_de_neve brando breaking_bad breyner bridgerton brosnan bruce_lee bruce_willis
bullock burton buzz buñuel caldeirão_do_huck cameraman cameron caminho_das_índias canal_brasil cannes capitão_américa
capitão_nascimento carandiru carell carlitos carminha carrey cartoon_network casa_de_papel casablanca casseta_e_planeta
castelo_rá-tim-bum casé catwoman cauã_reymond cavill celso_portiolli celulari cena cenas_do_próximo_capítulo cenografia
central_do_brasil cenário chacrete chacrinha chalamet chanchada chaplin chapolin chastain cheias_de_charme chewbacca
chico_anysio chicó chiquinha chiquititas chocolate_com_pimenta cidade_de_deus cidadão_kane cinderela cineasta
cinebiografia cineclube cinefilia cinegrafista cinema cinema_mudo cinema_novo cinemark cinemateca cinematografia
cinematográfico cinemax cineminha cinemão cinéfilo cinépolis cisne_negro claquete cliffhanger clooney clube_da_luta cnn
coadjuvante coestrelar columbia comédia comédia_romântica connery contracenar contrarregra controle_remoto coppola
coringa costner crossover crowe cruella cruise crunchyroll cumberbatch cuoco curta-metragem curta-metragista cushing
câmera câmera_lenta daenerys damon darth_vader datena de_niro de_volta_para_o_futuro deadpool dedé delon denzel depp
dercy desenho_animado devito dexter dicaprio didi dieckmann diretor discovery disney divertida_mente dobragem
documentarista documentário docussérie domingão dona_clotilde dorama dorothy downey dragon_ball drama dramalhão
dreamworks dreyfuss dublado dublador dublagem dublar dublê dumbledore dumbo dunaway duro_de_matar duvall dvd eastwood
efeitos_especiais efron elektra elenco elsa embrafilme emissora emma_stone emma_watson emmy encenar enquadramento enredo
episódio era_do_gelo escrava_isaura espectador esqueceram_de_mim estatueta estrear estreia estrelar euphoria
exterminador fagundes falabella fallon faroeste farrell fassbender faustão fellini fernanda_montenegro fernanda_torres
ficção_científica fiennes figurante figurino filmadora filmagem filmar filmaço filme filminho filmografia final_feliz
fincher fiona flashback flintstones folhetim fonda forrest_gump fotograma fox foxx fred_flintstone freeman friends frodo
frozen fátima_bernardes gadot gagliasso galã game_of_thrones gandalf garbo gaston gato_fedorento gere gerwig ghibli
ghost gianecchini gibson gladiador glauber globo globo_de_ouro globo_repórter globonews globoplay glória_perez
glória_pires gnt godard godzilla goku goldberg golias gollum gosling goucha grande_otelo grazi grease grey's_anatomy
groisman guerra_nas_estrelas gugu guião gyllenhaal hackman hagrid hanks harrison_ford harry_potter hathaway hawke hayek
hbo he-man hebe hemsworth hepburn herman_josé hermione heroína herói hitchcock hobbit hoffman hollywood hollywoodiano
homem-aranha homem_de_aço homem_de_ferro homens_de_preto homer hopkins horário_nobre huck hulk hulu ibope iluminador
imax imdb indiana_jones interestelar iñárritu jack_sparrow jackie_chan jackman james_bond jasmine jaspion jedi jerry
jim_carrey jogos_vorazes johansson johnny_depp jolie jon_snow jornal_nacional joão_grilo julia_roberts juliana_paes
juma_marruá jumanji jurassic_park jô_soares karatê_kid katniss keanu keanu_reeves keaton kidman kikito kiko kill_bill
king_kong kinoplex knightley kubrick kung_fu_panda kurosawa la_la_land laranja_mecânica latorraca laços_de_família
ledger legenda legendado legendar legolas leonardo_dicaprio letterboxd lilo lima_duarte live-action locadora loki
lombardi longa-metragem loren loreto lost lucasfilm luciano_huck luke_skywalker lumière luz_câmera_ação lynch
lázaro_ramos macgyver mad_max madagascar mader magali magneto making_of malek malhação malévola manoel_carlos
manoel_de_oliveira maratonar marcos_mion marge maria_do_bairro marieta_severo marilyn marilyn_monroe marlon_brando
marquezine marvel mary_poppins masterchef mastroianni matinê matrix maverick mazzaropi mcconaughey mckellen megatron
meirelles melhor_filme meneghel meninas_malvadas meryl_streep mickey minions minissérie minnie miramax missão_impossível
miyazaki moana mocinho mogli momoa monroe monstros_sa morangos_com_açúcar morgan_freeman morpheus mr_bean mtv mufasa
mulan mulher-maravilha mulheres_apaixonadas mulheres_de_areia multishow murphy mussum mágico_de_oz nachtergaele narcos
naruto nazaré_tedesco neeson nemo netflix nhonho nicholson nickelodeon nicole_kidman no_limite nolan norton noticiário
novela noveleiro novelinha novelão o_bem-amado o_clone o_cravo_e_a_rosa o_máskara o_padrinho o_preço_certo obi-wan
odete_roitman odorico olaf oppenheimer optimus os_normais oscar oscarito pacino padilha paltrow pantera_cor-de-rosa
pantera_negra paolla paolla_oliveira papel_principal paramount pateta pattinson paulo_gustavo peaky_blinders pedro_bial
pequena_sereia personagem peter_pan pfeiffer phoenix pica-pau pikachu pinky pinóquio pipoca piratas_do_caribe pitt pixar
pixote plot_twist pocahontas poderoso_chefão poitier pokémon polanski popeye porchat pornochanchada porta_dos_fundos
portman prequela prime_video procurando_nemo produtor produtora programa_de_auditório projac projetor protagonista
protagonizar pré-estreia pulp_fiction pêra pós-produção radcliffe rambo rapunzel ratatouille raul_gil reality realizador
rebobinar reboot redetv redford redublar reeves refilmagem refilmar regina_duarte rei_do_gado rei_leão remake
renato_aragão reprisar reprise reymond reynolds ripley robbie robert_de_niro robin_williams robocop rocky
rodrigo_santoro roque_santeiro roteirista roteirizar roteiro round_six rtp saga sai_de_baixo sandler sandra_bullock
santoro sauron sbt scarlett schwarzenegger scodelario scooby-doo scorsese seinfeld selton_mello senhor_dos_anéis
senhora_do_destino seriado sessão_da_tarde set seu_madruga sherlock showrunner shrek sic silvio_santos simba simpsons
sinhozinho_malta sininho sinopse sitcom skywalker smurfs snape sonic sonoplastia sopranos sorrah sorrentino
sozinho_em_casa spielberg spin-off spock spoilar spoiler stallone star_trek star_wars statham stitch storyboard
stranger_things streaming streep succession suede sulley sundance super-herói supergirl superman superprodução
susana_vieira suspense swayze série sétima_arte sônia_braga talk_show tapas_e_beijos tapete_vermelho tarantino
tarcísio_meira tarzan taxi_driver taís_araújo teaser tela_quente telecine teledramaturgia telefilme telejornal
telenovela teleprompter telespectador telessérie televisionar televisivo televisor televisão telinha telona temporada
tempos_modernos terminator terra_nostra tevê thanos the_boys the_crown the_office the_rock theron thor thurman tieta
tim_burton tintim titanic tom_cruise tom_e_jerry tom_hanks tom_holland toma_lá_dá_cá tony_ramos top_gun toy_story
trailer trama transformers trapalhões travolta trilha_sonora trilogia tropa_de_elite truffaut tv tv_a_cabo tv_aberta
tv_colosso tv_cultura tvi ultraman universal_pictures vai_que_cola vale_tudo vasco_santana vegeta velozes_e_furiosos
venom verdades_secretas vereza vhs vida_de_inseto videocassete videocast videolocadora videoteipe villeneuve vilão
vin_diesel vingadores vinheta voldemort vídeo_show wagner_moura wahlberg walcyr_carrasco wall-e walter_salles
walter_white wandinha warner wayne weaver websérie werneck western wilker will_smith willis willy_wonka winslet
witherspoon wolverine woody woody_allen x-men xena ximenes xuxa yoda zacarias zapear zeffirelli zellweger zendaya
zootopia zorra_total zorro zylberstein zé_pequeno óscar último_capítulo

[film weak]
angélica antena assistir astro auditório aventura ação band bilhete camargo camarim canal capítulo cartaz celebridade
chaves close clássico comediante comercial corte crédito crítica crítico câmara desenho direção dirigir ecrã editar
edição eliana ensaio entrevista estrela estúdio exibir fama famoso fantasia fantástico festival ficção final franquia fã
gramado gravar gravação história humor humorista imagem ingresso interpretar intervalo leia lente montagem musical
notícia palco papel plano plateia poltrona produzir produção programa prémio prêmio público raia ratinho record romance
secco sessão sucesso teatro tela terror tomada transmitir ver vídeo youtube

[sports names]
atletas desporto desportos esporte esportes esportivo

[sports]
abel_ferreira ace adebayor adepto adidas adversário aeróbico agachamento agassi aguero ajax alambrado alcaraz alisson
allianz_parque alongamento alpinismo alvalade alvinegro amistoso ancelotti andebol anderson_silva anfield apitar apito
arbitragem ardiles arqueiro arquibancada arrascaeta arremate arremessar arremesso artes_marciais artilharia artilheiro
atacante ataque_rápido athletico atleta atleticano atletismo atlético atlético_mineiro atp automobilismo autódromo avaí
ayrton_senna backhand badminton baggio bale baliza ballack balneário bandeirinha bandeirão barrichello barça basquete
basquetebol basquetebolista bater_falta batistuta bayern beach_tennis bebeto beckenbauer beckham beira-rio beisebol
belenenses belfort bellingham benfica benfiquista benzema bergkamp bernabéu bernardinho bernardo_silva biatlo
bicampeonato bicampeão bicicross bicuda biles boavista boca_juniors bodyboard bodyboarding bola bola_de_ouro
bola_na_trave bola_parada boleiro boliche bolt bombonera borg bortoleto borussia botafogo botafoguense boxe boxeador
brady bragantino brasileirão braçada bruno_fernandes buffon bulls bundesliga cabeceador cabecear cabeceio cafu calderano
camisa_dez camisa_nove camp_nou campeonato campeão canarinho caneleira caniggia cannavaro canoagem canoísta cantona
capoeira capoeirista carateca caratê cariocão cartola cartão_amarelo cartão_vermelho casagrande casemiro casillas
castelão cavani cazétv cbf celtics cem_metros centroavante cesta cestinha champions chapecoense chaveamento chelsea
chutar chutaço chute chuteira chutão ciclismo ciclista cielo claque clube cob coi comaneci competir competição conmebol
contra-ataque contragolpe copa copa_américa copa_do_brasil copa_do_mundo coringão corinthians corintiano coritiba
corredor correr corrida cortada courtois craque criciúma cristiano_ronaldo crossfit cruyff cruzeirense cruzeiro críquete
daiane_dos_santos dani_alves decatlo deco dembélé denílson desarme descenso deschamps desempatar desempate desportista
desportivo desporto dida djokovic doncic doping dorival driblar drible drogba dunga durant dybala dérbi ederson edmundo
educação_física edílson eliminatória embaixadinha empatar empate endrick enduro engenhão enterrada enxadrista equipa
equipe escalada escalador escalação escanteio escrete esgrima esgrimista espn esporte esportista esportivo esqui
esquiador esquiar estádio estádio_da_luz eurocopa eusébio fairplay faixa_preta federer felipe_massa felipão ferrari fiba
fifa figueirense finalista finta fintar firmino firula fisiculturismo fisiculturista fittipaldi fla fla-flu flamengo
flamenguista flu fluminense foden fofão fonte_nova fora_de_jogo forehand foreman frangaço frescobol fundista fut
fut-vôlei futebol futebol_americano futebolista futebolzinho futevôlei futre futsal fórmula_um gabigol gabriel_medina
galvão_bueno gandula garrincha gattuso gauchão gaviões_da_fiel gerrard giba ginasta ginásio ginástica globo_esporte
goalball gol gol_contra gol_de_placa gol_olímpico golaço goleada goleador golear goleiro golfe golfista golo golzinho
gramado grand_slam grande_área grealish gremista grenal grid griezmann grêmio guarda-redes guardiola guga gullit gérson
haaland hagi hakimi haltere halterofilismo halterofilista hamilton handebol hat-trick hexa hexacampeão higuita hipismo
hipódromo holyfield hóquei iatismo ibrahimovic impedimento iniesta inter interlagos ippon isaquias itaquerão jab
jairzinho jiu-jitsu jogada jogador jogar jogos_olímpicos jokic jordan jorge_jesus joão_fonseca joão_félix judo judoca
judô juventus jóquei kaká kane karatê kart kempes kipchoge kitesurfe klopp klose knicks kobe kroos kuerten kung_fu
la_liga lakers lampard lanterninha lançamento_de_dardo largada lateral-direito lateral-esquerdo lauda lazio lebron
leclerc ledecky levantador lewandowski libertadores liga_dos_campeões luisão lukaku lutador luxemburgo luís_figo líbero
maguila maguire maldini malhar mancha_verde manchester_united mansell maraca maracanã maradona maratona maratonista
mata-mata match_point matthäus maurren mayweather mbappé mcenroe mcgregor mclaren medalha medalha_de_ouro medalhista
medvedev meia-atacante meio-campista meio-campo meião mengão mesatenista messi michael_jordan milan militão mineirão
minotauro mirassol mizuno mma modric monza morumbi motocross motogp mourinho muay_thai muhammad_ali mundial muricy
musculação musiala nadador nadal nadar nado_livre nalbert nani napoli nascar natação navratilova nba nesta neuer neymar
nfl nike nocaute nocautear norris náutico octogonal octógono oitavas olimpíada olé olímpico oscar_schmidt pacaembu
pacquiao padel palmeiras palmeirense paquetá paralimpíada paralímpico parapente paratleta parreira passaço patinador
patinar patinação paulistão paysandu pebolim pedalada pedalar pedri pelada pelé penalty penta pentacampeão pentatleta
pentatlo penálti pepe perna-de-pau peñarol phelps piastri pilates pingue-pongue pippen piquet piqué pirlo pit_stop
placar plantel platini poatan pogacar pogba pole_position polo-aquático ponta-de-lança ponte_preta popó portista
premier_league primeiro_tempo prorrogação prost pré-temporada psg pugilismo pugilista puskás puyol pênalti pódio quadra
quarterback quicar rali ranking_mundial rapel raphinha raquetada raquete rayssa_leal raí real_madrid rebaixamento
rebaixar rebeca_andrade rebote recorde recordista red_bull relvado remador rematar remate remo renato_gaúcho repescagem
retranca returno revezamento ricciardo richarlison ringue riquelme rivaldo rivelino river_plate robben roberto_carlos
roberto_dinamite robinho rodman rodrygo rogério_ceni roland_garros romarinho romário ronaldinho ronaldo ronaldo_fenômeno
rooney rosa_mota round rubinho rubro-negro rugby rui_costa räikkönen rúgbi sainz salah salto_com_vara salto_em_altura
salto_ornamental salto_triplo sampras santista scheidt schmeichel schumacher scolari seedorf segundo_tempo seleção
semifinal senna serena_williams shaquille sharapova shevchenko show_de_bola silverstone simeone sinner sinuca skate
skatista slater smash sneijder snowboard softbol spinning sport_recife sporting sportinguista sportv sprint sprintar
squash stoichkov sumô super_bowl superliga supino surf surfar surfe surfista suárez swiatek são-paulino são_januário
são_paulo_fc são_silvestre série_b súmula taekwondo taffarel tatame telê tenista tetra tetracampeão tevez thiago_silva
tie-break time timão tiro_com_arco tiro_de_meta tite topper torcedor torcer torcida torcida_organizada torneio tottenham
totti touchdown tour_de_france trave travessão treinador treinar treino triatleta triatlo tricampeão tricolor trivela
troféu turfe turfista tyson ténis tênis tênis_de_mesa uefa ufc umbro uppercut usain_bolt vai_corinthians valderrama
vampeta var vascaíno vasco vascão velejador velocista velódromo verdão verstappen vestiário vettel vice-campeão
vila_belmiro vini vini_jr vinicius_junior voleibol voleibolista voleio volta_olímpica vôlei vôlei_de_praia warriors
wembley wenger williams wimbledon windsurfe xadrez xadrezista xavi yamal zaga zagallo zagueirada zagueiro zanetti zico
zidane zona_de_rebaixamento zé_roberto árbitro éder_jofre ítalo_ferreira

[sports weak]
academia acréscimo alonso aquecimento arsenal atacar ataque barcelona bicicleta bloqueio bronze cabeçada camisa campo
capitão cartão classificar clássico cristiano cronômetro cruzamento curry cássio defender defesa derrota derrotar
disputa disputar eliminar escalar exercício expulsar falcão falta final finalizar força frango ganhar hortência ioga
jogo juiz lançar lateral lesão liga liverpool luta lutar marcador marcar marquinhos marta meia mergulho músculo ouro
partida passar passe patins peixinho perder piloto piscina pista pivô ponto pontuar porto prancha prata pular quaresma
ramalho rebater rede remar reserva ricardinho rival rodada rápido saltar salto santos saque set soco suar tabela taco
taça titular tostão técnico ultrapassar uniforme valverde velejar velocidade vencedor vencer vitória volante várzea
zebra

[food names]
alimentação alimentos comer comer_e_beber comes_e_bebes comida comidas comidas_e_bebidas pratos

[food]
abacate abacaxi abará abobrinha abocanhar abóbora acarajé acelga acerola achocolatado acém adega adocicado adoçante
adoçar agridoce agrião aguardente aipim aipo air_fryer al_dente alcachofra alcatra alecrim alface alfajor alheira alho
alho-poró alimentar alimentação alimento almoçar almoço almôndega amanteigado ambev ameixa amendoim amido amora amstel
amêijoa amêndoa ananás angu antarctica antepasto aperitivo aperol apetite apetitoso apimentado apimentar arroz
arroz_com_feijão arroz_doce aspargo assadeira assado assar atala atum aveia avelã avillez azedar azedo azeite azeitona
açafrão açafrão-da-terra açaí açorda açougue açúcar bacalhau bacon baguete baião_de_dois banana banquete bar barista
barman barriga_cheia batata batata-doce batata_frita batedeira bauducco baunilha bauru beber bebericar bebida bebum
beijinho_de_coco beiju bela_gil berinjela beterraba bifana bife bife_a_cavalo big_mac biscoito bisteca bitoque bobó
bohemia bolacha bolinho bolo bolo_de_cenoura bolo_de_fubá bolo_de_rolo bolonhesa bom_apetite bombom boteco botequim
bourdain brahma breja brie brigadeiro brindar brioche broa brownie brusqueta brócolis buchada budweiser bufê burger_king
burrito bêbado cabidela cacau cacau_show cacetinho cachacinha cachaça cachorro-quente cafeteira cafeteria cafezinho café
café_com_leite café_da_manhã caipirinha caju cajuzinho cajá calabresa caldeirada caldo caldo_de_cana caldo_verde camarão
camembert campari canapé canela canelone canja canjica cantina capelete cappuccino capuccino caqui carambola caramelizar
caramelo carbonara cardápio carne carne_de_sol carne_seca carosella carpaccio carré caruru cará castanha catupiry cear
cebola cebolinha ceia cenoura cereal cereja cerveja cervejaria cervejinha ceviche chaleira champanhe chanfana chantilly
charque cheddar cheesecake chef chiclete chicória chimarrão chocolate chope chouriço chuchu chucrute churrascaria
churrasco churrasqueira churrasqueiro churros chá chá-mate chávena coalho coca-cola cocada coco coentro cogumelo colher
colorau comer comestível comida comidinha comilança comilão cominho comível confeitar confeitaria confeiteiro conhaque
contrafilé copo coquetel costela costelinha couve couve-flor coxinha cozer cozido cozinha cozinhado cozinhar cozinheiro
crepe crocante croissant croquete culinarista culinária cupcake cupim_assado cupuaçu curau cuscuz damasco danone
danoninho defumar degustar delicioso delícia dendê descafeinado descascar devorar dobradinha doce doce_de_leite doceiro
doceria dogão doritos dourado_assado drinque elma_chips embebedar ementa empada empadinha empadão empanada empanar
empanturrar empanzinado energético engolir ensopado entrecosto ervilha escabeche escargot escarola escondidinho esfiha
esfomeado espaguete esparguete espetinho espinafre espumante estragão estrogonofe falafel faminto fandangos fanta farelo
farinha farinheira farnel farofa fast_food fatia fatiar fava feijoada feijoca feijão feijão_tropeiro fermento ferver
fiambre figo filé filé_mignon flambar flã fogaça fogão folar fome fondue food_truck forno fraldinha framboesa
francesinha frango frango_assado frapê friboi fricassé fricassê frigideira frigorífico fritada fritar frito fritura
fruta frutaria frutos-do-mar fubá galeto galinhada garfo garçom gaspacho gastronomia geladeira gelado gelatina geleia
gemada gengibre gergelim gim ginjinha giraffas glacê glutão glúten goiaba goiabada gorgonzola gostoso gourmet granola
gratinar graviola grelhado grelhar grão-de-bico guacamole guaraná guioza guisado gula guloseima guloso habib's
hamburgueria hambúrguer heineken hellmann's hidromel homus hortelã hot-dog ifood iguaria ingrediente inhame insosso
iogurte isotônico itaipava jabuticaba jabá jaca jacquin jambo jambu janta jantar jantinha jenipapo jerimum jiló kebab
kefir ketchup kfc kibon kitkat kiwi knorr kopenhagen lacta lagosta lanchar lanche lanchinho lanchonete laranja larica
lasanha legume leite leite_condensado leite_moça leitão lentilha lichia licor limonada limão linguiça liquidificador
lombinho lombo lámen macaron macarronada macarrão macaxeira maggi maionese maisena malpassado maminha mamão mandioca
mandioquinha maniçoba manjericão manteiga maracujá margarina marinar marisco marmelada marmita marshmallow martíni
marzipã masterchef mastigar maxixe maçã mcdonald's mcdonalds mel melancia melão menu merenda merendar merendeiro
merengue mexerica mexilhão michelin milho milkshake minestrone mingau miojo mirtilo misto-quente mocotó moela mojito
molho moqueca morango morcela mortadela moscatel mostarda mousse muffin mungunzá mussarela muçarela méqui nabo nacho
nata nectarina nescafé nescau nespresso nestlé nhoque noz nugget nutella omelete oreo orégano ossobuco ostra outback ovo
ovo_frito padaria padeiro paella paio palmirinha palmito pamonha panela panetone panqueca papar papinha parmegiana
parmesão pastel pastel_de_nata pastelaria pastelzinho patê pavê paçoca peixaria penne pepino pepperoni pepsi
pequeno-almoço pequi pera perdigão pernil pesto petiscar petisco picadinho picanha picles picolé pimenta pimentão pinga
pinhão pipoca pirulito pirão pistache pitanga pitaya pitéu pizza pizzaiolo pizzaria polenta polvilho prato prato_feito
presunto pretzel pringles provolone pudim purê pão pão_de_queijo pão_francês pão_na_chapa pãozinho pé_de_moleque pêssego
queijadinha queijo quentinha quentão quiabada quiabo quibe quiche quindim quitanda quitute quituteira rabada rabanada
rabanete ralar ramsay rangar rango rapadura ravióli rebuçado rechear recheio refeição refogar refri refrigerante repasto
repolho requeijão requentar ressaca restaurante ricota risoto rissol rita_lobo rocambole rodízio romã rosbife rosca
rosquinha ruffles rum rúcula sabor saborear saboroso sadia sagu sal salada salame salgadinho salgado salgar salmão
salpicão salsicha salsinha sandes sanduíche sangria sapoti saquê sarapatel sardinha sashimi sazón seara sedento
self-service sequilho seriguela shoyu sidra skol smirnoff smoothie sobrecoxa sobremesa sommelier sopa sorvete sorveteria
sovar sprite starbucks strogonoff strudel subway suco suculento suflê sumo sundae super_bock sururu sushi sushiman
tabule tacacá tahine talharim talher talho tamarindo tang tangerina tapioca tasca temaki temperar tempero tempurá
tequila tereré tira-gosto tiramisu toddy toddynho tofu tomate tomilho torrada torresmo torta tortilha tosta tostar
toucinho trakinas tremoço trufa tucupi tutu tâmara umbu untar uva uísque vagem vatapá vegano vegetariano verdura vermute
vinagre vinagrete vinho vinho_do_porto vitela vodca waffle wasabi x-bacon x-burguer x-salada x-tudo xícara yakisoba
yakult ypióca água_com_gás água_de_coco água_na_boca

[food weak]
amargo aroma bala bandeja barriga caloria cheiro chupar cortar creme cru curry derreter dieta dose engordar entrada
estômago faca feira festa fresco frio galinha garrafa gelo gole gordura gorjeta gosto guardanapo horta jejum lamber lata
lula maduro manga manjar massa mate mercado mesa misturar morder pato pedaço peixe peru picante picar piquenique podre
polvo porco porção prego preparar provar queimar quente receita regime salsa sede servir soja sonho supermercado taça
tigela toalha tomar travessa trigo água álcool óleo

[music names]
bandas cantar cantores canções música músicas músicos

[music]
abba abrunhosa acdc acompanhamento_musical acorde acordeonista acordeão acústico adele adoniran aerosmith afinado
afinador afinar afinação afoxé agepê agogô aguilera ai_se_eu_te_pego alaúde alceu_valença alcione alexandre_pires
almir_sater alok alto-falante amado_batista amplificador amália amália_rodrigues ana_carolina ana_castela ana_moura
anavitória andamento_musical anitta anna_júlia antónio_variações aquarela_do_brasil arctic_monkeys aretha ariana_grande
arlindo_cruz armstrong arnaldo_antunes arpejo arranjador arranjo_musical arrocha asa_branca assobiar atabaque
auscultador avril_lavigne axl axé baby_do_brasil bach backstreet_boys bad_bunny bailar baile baixista baixolão baião
balé banda bandolim bandoneon banjo baqueta barão_vermelho barítono bateria_eletrônica baterista batucada batucar
batuque batuta beatbox beatles beatmaker bee_gees beethoven belchior bell_marques bemol benito_di_paula bequadro
berimbau beth_carvalho bethânia beyoncé bezerra_da_silva bieber billboard billie_eilish björk black_sabbath blackpink
blues bob_marley bocelli bohemian_rhapsody bolero bon_jovi bongô bono bossa bossa_nova bowie brahms britney bruno_mars
bts buarque bumbo caetano caetano_veloso caixa_de_som calcanhotto callas calypso cancioneiro cancioneta cancionista
cantador cantante cantar cantarolar cantata cantautor cantiga canto cantochão cantor cantora cantoria canção
capital_inicial carimbó carlinhos_brown carmen_miranda carminho castanhola cauby cavaco cavaquinho cavaquinista caymmi
cazuza cd celine_dion cesária_évora charlie_brown chega_de_saudade cher chiclete_com_banana chico_buarque chico_césar
chico_science chitãozinho chocalho chopin chorinho chuck_berry clapton clara_nunes clarim clarinete clarinetista
claudia_leitte clave clipe coachella cobain colcheia coldplay coltrane compasso compor compositor concertina concerto
conservatório contrabaixista contrabaixo contralto contraponto coral coralista coreografia corneta coro country cover
cpm criolo cuíca cássia_eller cítara dalva_de_oliveira daniela_mercury dança dançante dançar dançarino debussy dedilhado
dedilhar deezer demi_lovato desafinado desafinar despacito diapasão dilsinho diogo_nogueira disc-jóquei disco
discografia discoteca dissonância dj djavan djonga dominguinhos dona_ivone_lara dorival_caymmi drake dua_lipa dubstep
dueto dulce_pontes dupla_sertaneja dylan dó-ré-mi ecad ed_sheeran edu_lobo eilish elba_ramalho elis elis_regina
elton_john elvis elza_soares emicida eminem emílio_santiago engenheiros_do_hawaii entoar erasmo_carlos escaleta
escola_de_samba estribilho eurovisão evidências exaltasamba fadista fado fafá fafá_de_belém fagner fagote falsete
fanfarra faroeste_caboclo feat fender filarmônica flamenco flauta flautim flautista fone foo_fighters forrobodó
forrozeiro forrozinho forró freddie_mercury frejat fresno frevo fundo_de_quintal funk funkeiro fábio_jr gaita gaitista
gal_costa garota_de_ipanema geraldo_azevedo gershwin gilberto_gil gira-discos gloria_groove gonzaguinha gonzagão gospel
grammy gravadora green_day grunge grândola guilherme_arantes guitarra guitarrada guitarrista guns_n'_roses gusttavo_lima
harmonia harmônio harpa harry_styles haydn heavy_metal hendrix hermeto hey_jude hino hip-hop hit houston ijexá
instrumental instrumentista instrumento intérprete_musical iron_maiden ivan_lins ivete iza jagger jair_rodrigues jay-z
jazz jbl jingle jobim joelma joplin jorge_aragão jorge_ben jorge_e_mateus jota_quest jovem_guarda joão_bosco
joão_gilberto joão_gomes jão k-pop kanye karaokê katy_perry kelly_key kevinho kid_abelha kiss kizomba kuduro lady_gaga
lamar lambada leandro_e_leonardo led_zeppelin legião_urbana lenine lennon let_it_be letrista lexa liniker linkin_park
lipa liszt lobão lollapalooza los_hermanos lp luan_santana ludmilla luiz_gonzaga luiz_melodia lulu_santos luísa_sonza
léo_santana macarena madonna madredeus madrigal maestro maiara maluma mamonas_assassinas mano_brown maracatu maraisa
marchinha maria_rita mariah marimba marisa_monte mariza marley maroon martinho_da_vila marília_mendonça mas_que_nada
matuê maysa mc mc_kevin mccartney melodia melodioso melódico menudo mercury metaleiro metallica metrônomo micareta
michael_jackson michel_teló microfone miley_cyrus milton_nascimento minaj minueto mixagem mixar modinha modão molejo
morrison mozart mpb mtv mumuzinho musical musicalidade musicar musicista musicólogo musiquinha mutantes música
música_clássica músico nando_reis nara_leão natiruts nelson_gonçalves ney_matogrosso nirvana noel_rosa novos_baianos
nx_zero o_rappa oasis oboé ocarina odair_josé olivia_rodrigo olodum one_direction opereta orquestra orquestrar
orquestração osbourne osesp oswaldo_montenegro ozzy pabllo_vittar pagode pagodeiro pagodinho palheta pancadão pandeiro
parada_de_sucessos paralamas partitura paula_fernandes paulinho_da_viola paulo_ricardo pavarotti país_tropical pearl_jam
pentagrama pepeu percussionista percussão piaf pianista piano piazzolla pimba pink_floyd piseiro pitty pixinguinha
playback playlist pop prelúdio presley preta_gil prince projota puccini punk péricles pífano quarteto queen
quim_barreiros rabeca racionais radiohead raimundos ramones rap rapper raul_seixas ravel ray_charles raça_negra rbd
realejo recital reco-reco red_hot refrão regente reggae reggaeton reginaldo_rossi remix remixar renato_russo repentista
repique restart ricky_martin riff rihanna ringo rita_lee ritmista ritmo roadie roberta_miranda roberto_carlos rock
rock_in_rio rockabilly roda_de_samba rolling_stones roqueiro rosalía rouge roupa_nova rui_veloso rumba rádio réquiem
rítmico sabotage safadão salvador_sobral samba samba-enredo sambar sambinha sambista sambódromo sample samplear sandy
sanfona sanfoneiro sangalo sarau sax saxofone saxofonista schubert scorpions seixas selena_gomez semitom semínima
serenata seresta seresteiro sertanejo setlist seu_jorge shakira shazam sheeran show sia sidney_magal simaria sinatra
sinfonia sinfônico single sintetizador sivuca ska skank slash slipknot snoop_dogg sofrência solfejar solfejo solinho
solista sonata sonoridade sonza sonzeira sonzinho soprano sorriso_maroto soul soundcloud spice_girls spotify springsteen
stevie_wonder sting strauss stravinsky sustenido swift sérgio_reis tablatura tambor tamborilar tamborim tango
taylor_swift tchaikovsky techno tecladista tecnobrega teló tempo_perdido tenor the_voice the_weeknd thiaguinho
tiago_iorc tim_maia timbalada timberlake timbre tina_turner titãs toada toca-discos toca_raul tocar tom_jobim tom_zé
tomorrowland tony_carreira toquinho trap trautear trem_das_onze tribalistas trio_elétrico trombone trombonista trompete
trompetista tropicália tuba tupac turnê u2 ukulele uníssono usher valença valsa vanerão vanessa_da_mata vanusa veloso
vercillo verdi vibrato videoclipe villa-lobos vinicius_de_moraes vinil viola violeiro violinista violino violoncelista
violoncelo violonista violão violãozinho vitrola vitrolinha vittar vivaldi vocal vocalista vocalizar walkman wanderléa
wesley_safadão whitney winehouse woodstock xaxado xilofone xororó xote xutos yamaha zabumba zabumbeiro zeca_afonso
zeca_baleiro zeca_pagodinho zezé_di_camargo zouk zé_ramalho zélia_duncan à_capela águas_de_março álbum ângela_maria
é_o_tchan ópera

[music weak]
agudo apito aplaudir aplauso arranjo artista baixo balada barroso barulho bateria batida bis boate brega carnaval
cartola choro chorão cifra clássico conjunto corda cravo dupla dó eletrônico ensaiar ensaio escala escutar estrela
estrofe estúdio faixa festa festival fita fá fã gilberto gravar grave grupo improviso ingresso letra lira mendonça metal
morna nota oitava ouvido ouvir palco palma plateia prato público quinteto rebolar repertório rima ré salsa santana
sexteto silêncio sino solo som sonoro sucesso surdo talento tecla teclado tom trio triângulo verso volume voz wagner
áudio ídolo órgão

[travel names]
destinos férias passeios turismo viagem viagens viajar

[travel]
a_bordo abu_dhabi acampamento acampar acapulco aduana aerolinha aeromoça aeronave aeroporto aeroviário aeródromo
afeganistão agroturismo agência_de_viagens air_france airbnb airbus alasca albergue albufeira albânia alemanha alentejo
alfândega algarve all_inclusive alojamento alojar alpes alpes_suíços alta_temporada alter_do_chão amalfi
american_airlines amesterdão amsterdam amsterdã amyr_klink anac andança andarilho andes andorra angola angra antuérpia
aportar aracaju argentina arizona armênia arraial_d'ajuda arraial_do_cabo arrumar_as_malas aruba arábia atacama atenas
aterrar aterrissagem aterrissar atlanta atracar auckland austrália autocaravana autocarro autoestrada aveiro aventureiro
avianca aviação avião açores aéreo bagageiro bagagem bagagem_de_mão bahamas bahia baixa_temporada baldeação bali
balneário balneário_camboriú balsa bangalô bangkok bangladesh barbados barcelona barco bariloche barraca bate-volta
beach_park beirute belgrado belize belém berlim berna bertioga beto_carrero big_ben bilbao bilhete_aéreo blablacar
blumenau boa_viagem boeing bogotá boleia bolonha bolívia bombinhas bondinho booking bora_bora bordeaux boston braga
bratislava brisbane bruges bruxelas bucareste budapeste buenos_aires bulgária buser busão butão bélgica bérgamo bússola
búzios cabo_da_roca cabo_frio cabo_verde cairo cais calcutá caldas_novas califórnia camareira cambará_do_sul camboja
camboriú caminho_de_santiago camping campismo campista campos_do_jordão canadá cancún cannes canoa_quebrada canárias
capadócia capitólio capri caracas caravana caraíva caribe carona caroneiro cartagena cartão-postal cartão_de_embarque
casa_de_praia casablanca cascais catar central_park chalé chapada_diamantina charter check-in check-out chicago chile
china chipre cicerone cidade_do_cabo cingapura cinque_terre circum-navegar city_tour classe_econômica classe_executiva
coimbra coliseu colômbia colônia_do_sacramento comboio comissário_de_bordo companhia_aérea concierge confins congonhas
conhecer_o_mundo consulado copacabana copenhague coreia cosmopolita costa_rica cozumel cracóvia creta cristo_redentor
croácia cruzeiro cuba cumbica curaçao curitiba cusco cvc córdoba dakar dallas decolagem decolar desbravar descolar
desembarcadouro desembarcar desembarque dinamarca disney disneylândia diário_de_bordo doha douro dubai dublin dubrovnik
duty_free easyjet ecoturismo edimburgo egito el_calafate embarcadouro embarcar embarque embraer embratur emigrante
emigrar emirados emirates enoturismo equador escapadinha escuna escócia eslováquia eslovênia espanha estada estadia
estados_unidos estalagem estocolmo estrada estrangeiro estátua_da_liberdade estância estônia etiópia eua europa eurotrip
excursionar excursionista excursão expatriado expedia expedição farofeiro fazer_as_malas feriadão fernando_de_noronha
ferrovia ferroviário ferry fiji filadélfia filipinas finlândia flixbus florença florianópolis floripa flórida forasteiro
fortaleza foz_do_iguaçu frankfurt frança frasqueira free_shop fretado fronteira funchal fuso_horário férias
férias_coletivas galeão galápagos garopaba genebra geórgia gibraltar glamping glasgow globetrotter gps grand_canyon
gringo grécia guarapari guarujá guarulhos guatemala guia_turístico guiana guichê gulliver gênova hamburgo hanói havana
havaí heathrow helsinque hertz hilton holambra holanda honduras hong_kong honolulu hopi_hari hospedagem hospedar
hospedaria hospedeira hostel hotel hotel-fazenda hotelaria hoteleiro hotelzinho hungria hurb hóspede iate iberia ibis
ibiza ida_e_volta iguaçu ilha_grande ilhabela ilhéus imigrante imigrar imigração indonésia infraero inglaterra
intercontinental intercâmbio interrail ipanema irlanda irã islândia israel istambul itacaré itaparica itapemirim
itinerante itinerário itália jacarta jalapão jamaica japão jericoacoara jerusalém jet_lag joanesburgo jordânia
joão_pessoa kiev kyoto la_paz laos lapônia las_leñas las_vegas latam lembrancinha lençóis_maranhenses letônia lisboa
litoral litorina lituânia localiza londres los_angeles louvre lua_de_mel luanda lufthansa lyon líbano macau maceió
machu_picchu madagáscar madri madrid maiorca mala mala_extraviada mala_pronta maldivas maleta malinha malásia manaus
mangue_seco manhattan manila mapa maputo maragogi marco_polo maresias marrakech marriott marrocos marselha medellín
meia_pensão melbourne mendoza mercure miami mianmar migrar milha milão miradouro mirante mochila mochilar mochileiro
mochilinha mochilão mongólia monte_verde montevidéu montreal monumento morro_de_são_paulo moscou motel_de_estrada
motorhome moçambique msc mumbai mundo_afora munique muralha_da_china mykonos málaga méxico mônaco nairóbi namíbia
navegar navio navio-cruzeiro nazaré nepal nicarágua nigéria normandia noronha noruega nova_délhi nova_iorque
nova_orleans nova_york nova_zelândia nápoles nécessaire nômade oceania olinda orlando osaka oslo ottawa ouro_preto
overbooking pacote_turístico palermo panamá pantanal paquistão paradisíaco paraguai paraty paris passageiro passagem
passaporte passear passeio passeiozinho patagônia pedágio pegar_a_estrada pegar_o_avião pequim perambular perder_o_voo
peregrinar peregrinação peregrino pernoitar pernoite petra petrópolis phuket pirenópolis polinésia polônia ponte-aérea
ponto_turístico portagem porto_de_galinhas porto_rico porto_seguro portugal postal pousada pousadinha poços_de_caldas
praga praia praia_da_pipa praia_do_forte praia_grande primeira_classe protetor_solar provença punta_cana punta_del_este
pão_de_açúcar pé_na_estrada périplo qatar_airways quebec quiosque_de_praia quioto quito quênia recife resort reykjavik
rio_de_janeiro riviera road_trip rodovia rodoviária roma romaria romeiro romênia rota roteirinho ryanair rússia
saco_de_dormir safári sala_de_embarque salzburgo samsonite san_andrés santiago santorini saquarema sardenha seattle
seguro_viagem senegal seul sevilha seychelles sheraton sicília singapura sintra smiles sobrevoar souvenir sri_lanka
stopover suriname suvenir suécia suíça sydney são_francisco são_thomé sérvia tailândia taiti taiwan taj_mahal tanzânia
tap teco-teco tel_aviv teleférico tenerife termas terra_à_vista texas tibete times_square tiradentes toronto
torre_eiffel toscana tour trailer_de_viagem trajeto trancoso transatlântico transbrasil transfer translado traslado
travessia trem trem-bala trilheiro trip tripadvisor tripulante tripulação trivago tulum tunísia turbulência turim
turismo turista turistar turquia turístico táxi tóquio ubatuba ucrânia uruguai ushuaia vagão valise valparaíso valência
vancouver varig varsóvia vasp vaticano veleiro veneza venezuela veranear veraneio veranista versalhes viagem
viagem_de_negócios viagenzinha viajado viajante viajar viajeiro viena vietnã vilegiatura viracopos visitante
viña_del_mar voar volta_ao_mundo voo voucher xangai yucatán zagreb zanzibar zarpar zurique áfrica águas_de_lindóia ásia
áustria évora índia óbidos ônibus

[travel weak]
agência amazônia atraso aventura bilhete brasil brasília caminhar caminho capital carro castelo chegada chegar cidade
comissário conduzir conexão conhecer câmbio descansar descobrir despedida destino dirigir distante distância diária
escala estação explorar exterior feriado foto gramado granada guia idioma ilha ir lembrança longe madeira malta mar
metrô montanha moto motorista mundo museu natal nice nordeste pacote paisagem partida partir país peru piloto pisa porto
pousar quarto quilômetro recepção regresso reserva reservar retorno roteiro sair salvador saudade serra são_paulo
terminal transitar trilha uber van verão visitar visto voltar washington

[animals names]
animais animal bicharada bicho bichos fauna reino_animal

[animals]
abanar_o_rabo abelha abelhinha abelhão abutre acará acasalar adestrador adestrar alado albacora albatroz alcateia alce
alevino alforreca alpaca alpiste amestrar anaconda andorinha anfioxo anfíbio angorá animal animal_de_estimação
animal_planet anta antílope anu apiário aquário aracnídeo aranha araponga arara arara-azul ararinha araçari arca_de_noé
arenque ariranha arraia arranhador arreio arrulhar asa asno atobá atum au_au ave avestruz aviário babuíno badejo bagre
baiacu baleia balido balir baloo bambi banho_e_tosa barata barbatana barracuda basset beagle beija-flor beluga bem-te-vi
besourinho besouro bezerro bicar bichano bicharada bichinho bicho bicho-da-seda bicho-de-pé bicho-pau bicho-preguiça
bicho_de_estimação bichon bico bidu biguá bisonte bisão bode bodinho boi boiada bonobo borboleta borrachudo boto
boto-cor-de-rosa bovino boxer bugio bugs_bunny buldogue burrico burro butantan búfalo cabra cabresto cabrita cabritinho
cabrito cacarejar cacarejo cacatua cachalote cachorra cachorrada cachorrinho cachorro cachorro-do-mato cachorrão
cadeia_alimentar cadela cadelinha caititu calango calopsita camaleão camarão camelo camundongo canarinho_belga canguru
canil canino canário canídeo capivara caracol caramujo caranguejo carapaça carcará cardume carneirinho carneiro
carnívoro carpa carrapato caruncho cascavel castor castrar casulo cauda cavalgar cavalinho cavalo cavalo-marinho cação
cegonha centopeia cervo cetáceo chacal chifre chihuahua chilrear chimpanzé chinchila chiqueiro chow-chow chupim cigarra
cio ciscar cisne coala coaxar cobasi cobra cobra-coral cocheira cocker codorna coelhinho coelho coice coiote coleira
colibri collie colmeia comedouro condor corcel cordeirinho cordeiro coruja corvina corvo corça cotovia crina crocodilo
crustáceo cupim curiango curió curral cutia cágado cão cão-guia cão_de_guarda cãozinho desovar dingo dinossauro
dobermann doguinho domador domar domesticar doninha dory dragão-de-komodo dromedário dumbo dálmata elefante elefantinho
ema empoleirar enguia enxame equino escama escaravelho escoicear escorpião espadarte esquilinho esquilo estorninho
estrela-do-mar esturjão estábulo faisão falcão farejar fauna felino felídeo fera ferradura ferroar ferrão filhote
flamingo flipper floquinho foca focinheira focinho formiga formigueiro formiguinha frajola free_willy furão gado
gafanhoto gaiola gaivota galgo galinha galinha-d'angola galinha_pintadinha galinheiro galinho galináceo galo galopar
gambá ganir ganso garanhão garfield garoupa garra garrote garça gata gatil gatinha gatinho gato gato-do-mato gato_de_rua
gatão gavião gavião-real gazela gerbil gibão girafa girino gnu golden golfinho gorila gorjear gralha gralha-azul grasnar
grilo grunhido grunhir guaiamum guará guaxinim guelra guepardo hachiko hamster haras harpia hello_kitty herbívoro
hibernar hiena hipopótamo husky iaque ibama iguana inhambu inseto invertebrado jaburu jabuti jacarezinho jacaré jacu
jaguar jaguatirica jandaia jararaca jaritataca jaula javali javaporco jegue jiboia joaninha jotalhão joão-de-barro juba
jumento king_kong krill labrador lacraia ladrar lagarta lagartixa lagarto lagosta lagostim lambari lampreia larva lassie
latido latir lavagante lebre lebrão leitão leoa leopardo leopardo-das-neves lesma leão leão-marinho leãozinho lhama
lhasa libélula ligeirinho lince linguado lobinho lobo lobo-guará lontra louro_josé louva-a-deus lêmure macaco
macaco-prego macaquinho macuco maltês mamute mamífero manada mandril mangalarga mangusto marimbondo mariposa maritaca
marley_e_eu marlim marmota marreco marsupial maruim mascote mastim matilha melga melro miado miar miau mickey mico
mico-leão minhoca moby_dick mocho molusco morcego morceguinho moreia morsa mosca mosquito muar mugido mugir mula muriqui
muriçoca mutuca mutum nadadeira naja naja-real narval nelore nemo ninhada ninho novilho ocelote ofídio okapi onça
onça-pintada onívoro orangotango orca ordenhar ornitorrinco ornitólogo ostra ouriço ouriço-do-mar ovelha ovelhinha
ovíparo paca pacu panda pangaré pangolim pantera papagaio pardal pargo passarada passarinho passarão pastar
pastor_alemão pata patinho pato patolino pavão pedigree peixe peixe-boi peixe-espada peixe-palhaço pelagem pelicano
peppa pequinês percevejo perdigueiro perdiz perereca periquito pernalonga pernilongo peru pet pet_shop petz peçonhento
piar pica-pau pinguim pinscher pintassilgo pintinho piolho piranha pirarara pirarucu pirilampo pitbull pitu piu-piu
plumagem pluto plâncton pocilga poldro poleiro polvo pomba pombal pombo pombo-correio poodle pooh porco porco-espinho
porquinho porquinho-da-índia potro predador preguiça-real preá primata pug pulga puma pumba purina pássaro pé_de_pano
píton pônei quadrúpede quati quelônio quero-quero rabo rafeiro rapina raposa ratazana rato ração rebanho rei_leão
reino_animal relinchar relincho rena revoada rin-tin-tin rinoceronte robalo roedor rolinha ronronar rosnar rottweiler
rouxinol rugido rugir ruminante ruminar rã réptil rês sabiá sagui salamandra salmão sanguessuga sapinho sapo saracura
sardinha saruê saíra saúva schnauzer scooby-doo sela selvagem seriema serpente shih-tzu siamês simba siri siriema snoopy
socó spitz sucuri suricato surubim surucucu suçuarana suíno são-bernardo tainha tamanduá tamanduá-bandeira tamar
tambaqui tanajura tartaruga tartaruguinha tarântula tatu tatu-bola taturana tatuzinho tatuí teia teiú tentilhão
tentáculo terrier terrário texugo tico-tico tigre tigrinho tigrão tilápia tiranossauro tosa tosar tosquiar totó toupeira
touro touro-bravo tratador traíra trela trinar trinca-ferro tromba trotar truta tubarão tubarão-branco tubarão-martelo
tucano tucunaré tuim tuiuiú tuvira uirapuru uivar ursa ursinho urso urso_polar urubu urutau vaca vaga-lume vagalume
vaquinha_malhada varejeira veado velociraptor verme vertebrado vespa veterinário vicunha vira-lata vison vitelo viveiro
víbora whiskas wombat wwf yorkshire zangão zebra zebu zoo zoologia zoológico zootecnista zoólogo zumbir zunir zurrar
zurro zé_colmeia ácaro água-viva águia égua

[animals weak]
adotar anzol armadilha arranhar babar bando biólogo botar bravo caramelo casco caça caçador caçar chocar circo concha
couro cria dente doméstico dono dragão espécie estimação extinção fazenda feroz floresta frango fêmea granja habitat
isca lamber lula lã macho manso montar morder mordida nadar natureza osso ovo pantanal pasto pastor peixinho pele pelo
peludo pena pesca pescador pescar picada picar pinto porca preguiça presa quinta rastejar ratinho raça rex rodeio safári
savana selva sítio toca traça unicórnio vaqueiro veneno venenoso voar

[love names]
amor amores casais namoro paixão paquera relacionamentos romance

[love]
a_culpa_é_das_estrelas a_dois abelardo abracinho abraçadinho abraçado abraçar abraço abraço_apertado acalentado
acariciar acarinhar aconchegar aconchego admirador adorar adoração adultério adão_e_eva adúltero afagar afago afeiçoar
afeição afetividade afetivo afeto afetuosamente afetuoso affair afrodisíaco afrodite agarradinho aliança alma-gêmea
alma_gêmea amada amada_amante amado amadíssimo amancebar amante amar amasiado amasiamento amasiar amasso amasso_gostoso
amavelmente amizade_colorida amo-te amor amor-próprio amor_bandido amor_correspondido amor_da_minha_vida
amor_de_carnaval amor_de_perdição amor_de_verão amor_eterno amor_impossível amor_incondicional amor_platônico
amor_proibido amor_verdadeiro amor_à_primeira_vista amoreco amorosamente amoroso amorzinho amorzito amorzão amorável
amásia amável anel_de_noivado apaixonadamente apaixonadinho apaixonado apaixonadíssimo apaixonamento apaixonante
apaixonar apegado apego ardente arrastar_a_asa arrebatado arrebatador arrebatamento atraente atração atraído avassalador
azaração badoo beijar beijaço beijação beijinho beijinho_doce beijo beijo_de_cinema beijo_de_língua beijo_molhado
beijo_na_boca beijo_roubado beijoca beijocar beijoqueiro beijão bela_e_a_fera bem-amado bem-casado bem-me-quer
bem-querer bentinho benzinho bigamia bilhete_de_amor bitoca bodas bodas_de_ouro bodas_de_prata bofe bombonzinho
bonnie_e_clyde borboletas_no_estômago botar_chifre boy_magia bumble buquê buquê_de_rosas bígamo cafajeste cafuné
café_na_cama caidinho cair_de_amores cair_na_lábia camisinha cangote cantada cantadinha capitu cara-metade carente
carinho carinhosamente carinhoso carnal carta_de_amor carência carícia casa_comigo casado casadoiro casal casamenteiro
casamento casamento_às_cegas casanova casar caso_amoroso caso_de_amor casório cena_de_ciúme chamegar chamego chamegoso
chameguinho charme charmoso chavecar cheirinho chifrar chifrudo chuchuzinho chupão cinquenta_tons ciumeira ciumenta
ciumento ciúme ciúme_doentio coladinho companheirismo comprometido comédia_romântica conchinha concubina concubinato
conje conjugal conquista_amorosa conquistador contatinho coração coração_partido coraçãozinho cornear cornice corno
correio_elegante correspondido cortejar cortejo crise_conjugal crush crushzinho cumplicidade cupido curtição cyrano
cônjuge cônjuges dama_e_o_vagabundo dar_em_cima dar_match dar_o_fora dar_um_pega dar_um_tempo darcy date
declaração_de_amor dengo dengoso dengozinho desamar desamor desapaixonar descasar desiludido desilusão deslumbrado
deslumbre despedida_de_solteiro desposar desquite devoção dia_dos_namorados dirceu discutir_a_relação divorciado
divorciar divórcio diário_de_uma_paixão docinho don_juan dor-de-corno dor_de_cotovelo dormir_de_conchinha dormir_junto
dulcineia durex eduardo_e_mônica embeiçado embeiçar enamorada enamorado enamoramento enamorar encalhado encantado
encantamento enciumado enciumar encontro_às_cegas enfeitiçado engatar engate enlace enlaçar enlevo enrabichado
enrabichar enternecer entrelaçar eros erotismo erótico esposa esposar esposo eterno_enquanto_dure eterno_namorado
eu_te_amo ex ex-marido ex-mulher ex-namorada ex-namorado excitar extraconjugal fascinado fascínio fazer_amor
fazer_as_pazes felizes_para_sempre fetiche fica_comigo ficada ficante ficar_sério fidelidade fiel flecha_do_cupido
flechada flertar flerte flertezinho fofura fogoso friendzone frio_na_barriga galante galanteador galantear galanteio
galinhar galã_de_novela gamado gamar gamação garanhão ghosting gigolô gosto_de_ti gosto_de_você grande_amor grindr happn
hinge história_de_amor homem_da_minha_vida i_love_you idolatrar idolatria idílico idílio infidelidade infiel inseparável
intimidade inês_de_castro irresistível isolda jack_e_rose jantar_romântico jogo_de_sedução jontex julieta
juntar_os_trapos juntinho juras_de_amor kama_sutra lascívia levar_chifre levar_um_fora levar_um_toco libidinoso libido
lindeza lingerie louca_por_você louco_por_você love love_story lua-de-mel lua_de_fel lua_de_mel luxúria luz_de_velas
mal-amado mal_de_amor marido maridão match matrimónio matrimônio me_abraça me_ama me_beija meigo meiguice melhor_beijo
metade_da_laranja meu_amor meu_anjo meu_bem meu_coração meu_dengo meu_xodó mimo minha_amada minha_paixão minha_vida
mon_amour monogamia monogâmico morar_junto morrer_de_amor motel mozinho mozão mulher_da_minha_vida mulherengo mágoa
mãos_dadas ménage namora_comigo namorada namoradeiro namoradinha namoradinho namorado namoradão namorar namorico
namorida namorido namorinho namoriscar namoro namoro_à_distância namorável ninho_de_amor noite_de_amor noite_de_núpcias
noiva noivado noivar noivinha noivinho noivo nudes nupcial núpcias olhos_nos_olhos orgasmo orgulho_e_preconceito
paixoneta paixonite paixão paixãozinha paquera paquerador paquerar paquerinha par_perfeito parperfeito passional
pedido_de_casamento pedir_a_mão pedir_em_casamento pedir_em_namoro pedro_e_inês pegador pegação peguete penso_em_você
perdido_de_amor peri_e_ceci periguete piropo piscadela pitel platônico poema_de_amor poliamor poligamia pombinhos
poção_do_amor preliminares preservativo pretendente pretê primeira_namorada primeiro_amor primeiro_beijo
primeiro_encontro primeiro_namorado prova_de_amor príncipe_encantado psiquê pulada_de_cerca pular_a_cerca pé_na_bunda
quer_namorar querida querido química_perfeita reatar recasar reconciliar reconciliação recém-casado recém-casados
rejeitado relacionamento relacionamento_aberto relação_tóxica ricardão romance romancezinho romanticamente romantismo
romantizar romeu romeu_e_julieta rompimento romântico rosas_vermelhas sansão_e_dalila santo_antônio saudade saudadinha
sedutor sedutora seduzido seduzir seduzível sedução segurar_vela selinho sensual sensualidade sentimental separado
separação serenata sex-appeal sexo sexo_casual sexting sexual sexy shippar simplesmente_amor sinto_sua_falta sofrença
sofrência solteirice solteiro solteirona solteirão solteiríssimo soneto_de_fidelidade subir_ao_altar suspirar suspiro
são_valentim só_nós_dois talaricagem talaricar talarico tampa_da_panela te_adoro te_amarei te_amei te_amo te_beijar
te_desejo te_quero te_venero ternamente ternura ternurinha tesão tinder tomar_um_fora trair traição transa transar
traído trisal tristão triângulo_amoroso troca_de_olhares trocar_alianças término uma_linda_mulher união_estável valentim
valentine venerar vestido_de_noiva vida_a_dois voluptuoso volúpia votos_de_casamento véu_e_grinalda vênus wando
webnamoro xavecar xaveco xaveco_barato xavequeiro xodozinho xodó xonado xonar íntimo

[love weak]
abandonar alegria altar amigo amizade anel ardor atrair beleza belo boca bombom bonito brigar broto cama carta caso
cativante cativar chifre chocolate chorar companheiro compromisso confiança conquistar decepção declarar declaração
desejado desejar desejo desejável doce dr emoção encantador encantar encanto encontrar encontro eterno felicidade feliz
ficar flor fofo gata gato gostar gostoso homem igreja jantar junto jurar lindo luar lábio lágrima mulher olhar par
parceiro pedido pegar perdoar perdão poema poesia prazer presente promessa prometer querer rejeição relação rolinho rolo
rosa sair sempre sentimento sentir separar sofrer solidão sonhar sorriso sozinho swing terminar unir união vela véu

[work names]
carreira emprego empregos escritório profissão profissões trabalho trabalhos trampo

[work]
abono absenteísmo acabador acidente_de_trabalho adestrador administrador administrativo administração admissão advogado
aeronauta agrafador agricultor agrimensor agrônomo agência_de_emprego ajudante alfaiate almoxarifado almoxarife
ambiente_de_trabalho ambulante amolador analista apicultor aposentado aposentadoria aposentar aprendiz arquiteto
arquivar arquivista arrumadeira artesão artífice ascensorista assalariado assalariar assessora assessorar assiduidade
assistente assistente_social assédio_moral astrônomo ata atarefado atendente ator_profissional atuário auditor auditoria
autônomo auxiliar auxiliar_administrativo avaliador aviso_prévio azulejista açougueiro babá baia balconista
banco_de_horas bancária bancário barbeiro barqueiro batente bater_meta bater_o_ponto bater_ponto bibliotecário
bico_extra biomédico biscate boia-fria bombeiro bonificação borracheiro brainstorm briefing bulir bumbar burnout
burocracia cabeleireira cabeleireiro caixeiro calceteiro call call_center camareiro camelô caminhoneiro camionista
canalizador capacitação capataz carga_horária cargo cargo_público carimbar carimbo carpinteiro carreira
carteira_assinada carteira_azul carteira_de_trabalho carteira_profissional carteiro cartão_de_ponto cartógrafo catador
catho celetista ceo ceramista cgtp chapeiro chaveiro chefa chefe chefia chefiar chefinho chefão chão_de_fábrica
cientista cliente clt cnpj cobrador cobradora coffee-break colaborador colega_de_trabalho comerciante comerciário
comissionado comissão comprador_técnico concursado concursando concurseiro concurso_público confeiteiro conferente
construtora consultor consultoria contabilidade contabilista contador contracheque contramestre contratado contratante
contratar contratação contrato cooperativa coordenador copeiro corporativo corporação corretor corretora
corretora_de_imóveis cortador costureira coveiro coworking cozinheira cozinheiro crachazinho crachá cronograma crupiê
ctps cubículo cuidador currículo cut dar_duro datilógrafo deadline decorador dedetizador delegar demissionário demissão
demissão_em_massa demitido demitir dentista departamento desempenho desempregado desemprego desenhista desenvolvedor
designer despachante despedimento dia_do_trabalho dia_útil diarista digitador diretor-geral diretoria dissídio doméstica
décimo_terceiro economista economiário efetivar eletricista eletrotécnico embalador empacotador empreendedor
empreendedora empreendedorismo empreender empregabilidade empregada empregadinho empregado empregador empregar
empregatício emprego empreguinho empregão empreitada empreiteira empreiteiro empresa empresariado empresarial empresária
empresário encadernador encanador encarregado enfermeira enfermeiro engenheira engenheiro engraxate entregador
entrevista_de_emprego entrevistador epi ergonomia escritoriozinho escriturário escritório escrivaninha escrivão estafeta
estag estagiar estagiária estagiário estatístico esteticista estivador estofador estoquista estágio excel executiva
executivo expediente expediente_duplo farmacêutico faxineira faxineiro faz-tudo fazendeiro feedback feirante
ferramenteiro ferreiro ferroviário festa_da_firma fgts fiesp filial fim_de_expediente firma firminha fiscal_de_obra
florista folga folgar folha_de_pagamento follow-up fornecedor força_de_trabalho fotocopiadora fotógrafo freela freelance
freelancer freelar freguês frentista fresador funcionalismo funcionária funcionário funcionário_público funileiro
fura-greve fábrica férias_remuneradas ganha-pão gari garimpeiro garçom garçonete gerencial gerenciar gerente gerentão
gerir gerência gesseiro gestor gestão geólogo glassdoor governanta grampeador gratificação greve grevista guarda-livros
guarda-noturno gupy happy_hour headcount headhunter hierarquia holerite home_office honorário hora_do_almoço hora_extra
horista horário_comercial iefp indeed indenização industriário indústria infojobs informalidade insalubridade inspetor
inss instalador investigador jardineiro joalheiro job jornada_dupla jornaleira jornaleiro jornalista jovem_aprendiz
justa_causa justiça_do_trabalho laboral laborar laboratorista labuta labutar lavadeira lavador lavrador layoff leiloeiro
leiteiro lenhador licença-maternidade licença_médica liderança linha_de_montagem linkedin lixeiro local_de_trabalho
locutor logística lojista mandar_embora manicure manobrista maquiador maquinista marceneiro marinheiro marketing marmita
marmorista mascate massagista mecanógrafo mecânico meeiro mei meio_período memorando mensalista mercado_de_trabalho
merendeira meritocracia mestre-de-obras mestre_de_obras metalúrgica metalúrgico microempreendedor microempresa
mineiro_de_carvão minerador montador montadora mordomo motoboy motorista motorista_de_aplicativo mototaxista mourejar
multinacional mão-de-obra mão_de_obra mãos_à_obra médico networking notário ocupação office-boy oficina ofício oit
oleiro olho_da_rua onboarding operador operariado operária operário ordenado organograma ourives outsourcing padeiro
paisagista panfleteiro papelada paralisação passadeira_de_roupa passaralho patroa patronal patronato patrão patrãozinho
pauta pecuarista pedir_as_contas pedir_aumento pedir_demissão pedreiro pegar_no_batente peixeiro pejotização pelego
pescador pesquisador petroleiro peão pintor piquete pis piso_salarial pizzaiolo pj planilha plano_de_carreira
plantonista plantão plr policial polidor pontualidade porteiro portfólio portuário posto_de_trabalho powerpoint
precarização prestador previdência primeiro_de_maio pro-labore processo_seletivo produtividade professor profissional
profissionalizar profissão programador proletariado proletário promover promoção protocolar protético psicólogo
publicitário puxa-saco qualificado qualificação rais ralação readmitir reajuste recenseador recepcionista recibos_verdes
recolocação recontratar recrutador recrutamento recrutar recursos_humanos redator reforma_trabalhista relatório
relojoeiro remunerar remuneração repartição repositor repórter rescisão retificador reunião reunião_de_equipe revisor rh
sacoleiro salarial salva-vidas salário salário_mínimo sapateiro sebrae secretariar secretária secretária_executiva
secretário securitário seguro-desemprego senai seringueiro serralheira serralheiro servente servidor serão sindical
sindicalismo sindicalista sindicalizar sindicato sine slack sobrecarga sobrecarregado soldador soldadora startup
suar_a_camisa subchefe subcontratar subemprego subempreiteiro subgerente subordinado sucateiro superintendente
supervisionar supervisor supervisora sócio tabelião tapeceiro taquígrafo taxista tecelão telefonista telemarketing
teletrabalho telhadista tempo_integral tempos_modernos terceirizado terceirizar terceirização tesoureiro the_office
tintureiro tipógrafo topógrafo torneiro torneiro_mecânico trabalhador trabalhadora trabalhar trabalheira trabalhinho
trabalhista trabalho trabalho_braçal trabalho_remoto trabalhoso trabalhão tradutor trainee trampar trampinho trampo
transportadora tratorista trello trolha turno turnover uberização ugt urbanista usina_siderúrgica vaga vale-alimentação
vale-gás vale-refeição vale-transporte vendedor vendedora vendeiro verdureiro veterinário videoconferência vidraceiro
vigia vigilante vocação voluntariado workaholic workaholismo workshop zelador

[work weak]
adicional administrar agenda armador arquivo assinar atender atestado atrasado atraso aumento bico cafezinho caixa
cansado cansaço capacete colega competência computador comércio concurso consertar construir construtor controlador
contínuo coordenar despachar despedir dinheiro diretor dirigente dispensar documento dono e-mail editor entrega
entrevista equipa equipe escritor esforço estresse experiência feriado ferramenta função férias ganhar gravata gráfico
horário impressora intérprete jornada licença loja lucro líder mesa meta máquina negócio obra ocupado organizar
pagamento pagar pausa perito ponto posto prazo produzir produção projeto promotor ralar reforma representante rotina
segunda-feira segurança serviço setor sextou suar tarefa temporário terno treinamento técnico uniforme venda vender
ótico

[school names]
aulas colégio educação ensino escola escolas estudo estudos faculdade universidade

[school]
abecedário abecê abnt abreviatura académico acadêmico acentuação adjetivo adjunto_adverbial advertência advérbio afia
agenda_escolar alfabetizador alfabetizadora alfabetizar alfabetização alfabeto aluna alunado alunato aluninho aluno
aluno_nota_dez analfabeto anhanguera ano_letivo anotar anotação antologia antônimo anuário análise_sintática apagador
apontador apontamento apostila aprender aprendiz aprendizado aprendizagem aprovação_escolar arguição aritmética
aritmético artigo_científico atlas aula aula_de_história aula_de_inglês aula_de_matemática aula_online aula_particular
aula_prática aula_vaga aulinha aulão autoavaliação autodidata avaliação bacharel bacharelado bacharelar baldar
banca_examinadora be-a-bá beca bechara bedel bhaskara bibliografia biblioteca bic bimestre biologia bissetriz bixo bncc
boletim boletim_de_notas boletim_escolar bolsa_de_estudos bolsista borracha brainly bullying bê-á-bá cabulador cabular
caderneta caderninho caderno caderno_de_caligrafia caderno_de_desenho calculadora caligrafia caloirada caloiro calourada
calouro cambridge campus campus_universitário caneta canetinha cantina canudo capes carrossel carteira_escolar cartilha
cartolina catedrático cateto ccaa cdf cedilha cefet centro_acadêmico chumbar ciep circunflexo citologia ciências cnpq
cola_na_prova colação colega colega_de_classe colegiado colegial coleguinha coleguismo colégio colégio_interno
colégio_militar compasso componente_curricular conjugar conjugação conjunção conselho_de_classe consoante coordenadora
corretivo corretor_líquido cosseno crase crayola creche cultura_inglesa curricular cursar cursinho cursinho_popular
curso curso_superior curso_técnico cábula cálculo cátedra decimal decoreba denominador derivada descomplica dever
dever_de_casa dia_de_prova dia_do_professor dicionário didática didático diploma diplomado diplomar diplomação diretora
diretoria_da_escola discente disciplina discípulo dissertativo dissertação ditado ditongo divisor diário_de_classe
docente docência doutorado doutoramento doutorando doutorar duolingo dígrafo ead educacional educador educando
educandário educar educativo educação educação_física educação_infantil eja ementa_escolar enade encceja enciclopédia
enem ensinar ensino ensino_a_distância ensino_básico ensino_fundamental ensino_médio ensino_superior ensino_técnico
enunciado equação equação_do_segundo_grau erasmus escola escola_de_idiomas escola_estadual escola_municipal
escola_particular escola_pública escolar escolaridade escolarizar escolinha escolinha_infantil escrever espm esquadro
estequiometria estojinho estojo estudantada estudante estudantil estudar estudiosa estudioso estudo estácio etec
evasão_escolar ex-aluno exame exame_final exame_nacional exercício explicador externato extracurricular faber-castell
facul faculdade fatec fazer_chamada feira_de_ciências fessora festa_de_formatura fgv ficar_de_recuperação fichamento
fichar fichário fichário_escolar fies filosofia fisk formanda formando formatura fotossíntese fração frequência_escolar
fundão fuvest férias_escolares física gabaritar gabarito gabaritão gazear gazetear geografia geometria gerúndio ginasial
gincana girafales giz giz_de_cera grade_curricular graduado graduar graduação gramática grêmio grêmio_estudantil guache
harvard hipotenusa histórico_escolar hogwarts hora_do_recreio houaiss ideb indisciplina indisciplinado inep
iniciação_científica insper instruir intercambista interclasse interjeição internato interpretação_de_texto isósceles
ita jardim_de_infância khan_academy kumon laboratório lancheira lapiseira lapiseirinha ldb lecionar leitura ler letivo
letrado letramento licenciada licenciatura liceu literatura livro livro_de_matemática livro_didático lição lição_de_casa
lição_de_inglês logaritmo lousa lápis lápis_de_cor lápis_grafite língua_portuguesa mackenzie magistério mapa-múndi
marca-texto marrar marrão massinha matar_aula matemática material_escolar maternal matricular matrícula matéria mdc mec
meiose melhor_aluno memorizar mensalidade mentoria merenda merenda_escolar merendeira mestrado mestrando mestre
mestrinho minicurso minidicionário mit mitose mmc mobral mochila monitor monitoria monografia monossílabo montessori
moodle morfologia multiplicar multiplicação máximo_divisor múltipla_escolha nerd nota nota_baixa nota_de_corte nota_dez
nota_máxima nota_vermelha numerador objeto_direto obmep oitava_série oração_subordinada orientador ortografia oxford
oxítona palmatória papel_almaço paper paradidático paraninfo paroxítona particípio paráfrase parágrafo pasquale
passar_cola passar_de_ano paulo_freire pedagoga pedagogia pedagogia_infantil pedagogicamente pedagogo pedagógico
perímetro pestalozzi piaget pincel_atômico pitágoras plano_de_aula plágio polinômio polissílabo politécnico porcentagem
potenciação praxe preceptor predicado preposição pretérito primeiro_ano primeiro_dia_de_aula princeton pritt prof profe
professor professor_raimundo professor_substituto professora professorado professorzinho pronome proparoxítona prouni
prova prova_de_matemática prova_final prova_oral prova_surpresa provinha provinha_surpresa provão pré-escola
pré-vestibular puc pupilo pátio pós-doc pós-doutorado pós-graduação quadro-negro quadro-verde quadro_branco
queima_das_fitas questionário quinta_série quiz quociente química radiciação raiz_quadrada rascunho reaprender
recapitular recreio recuperação redação reestudar refeitório reforço_escolar regra_de_três reitor reitoria rematricular
rematrícula repetente repetir_de_ano reprova reprovado reprovar reprovação resenha resenhar resumão reunião_de_pais
revisar régua sabatina saeb sala_de_aula sala_dos_professores sebenta segunda_chamada semestre semi-internato seminário
semântica senac seno sesi silabar simulado simuladão sintaxe sinônimo sisu sociologia soletrar sora sorbonne stabilo
stanford stor stora subjuntivo sublinhar substantivo subtrair subtração sulfite supletivo sílaba tabela_periódica
tabuada tarefa_de_casa tcc telecurso teorema terceirão tese teste tilibra tirar_dez tirar_zero tomar_bomba tpc
trabalhinho_escolar trabalho_de_casa trabalho_em_grupo trabalho_escolar transferidor transporte_escolar trigonometria
trimestre tritongo trote turma tutor tutoria uerj ufba ufes uff ufg ufmg ufpa ufpe ufpr ufrgs ufrj ufrn ufsc ufscar ufsm
unb une unesp unicamp unifesp uniforme_escolar uninove unip universidade universitária universitário unopar usp
van_escolar verbo vestibulando vestibular vestibulinho veterano videoaula vocativo vogal volta_às_aulas vygotsky waldorf
wizard yale yázigi ábaco álgebra

[school weak]
aposto aprovado aprovar arte atenção bagunça bolsa burro cadeira calcular capítulo carteira castigo chamada ciência
classe cola colar concordância conhecimento conta contar coordenador copiar correção corrigir criança decorar dez
diretor dividir dúvida entender espanhol excursão explicar explicação expulsar falta faltar folha formar frase férias
ginásio hiato história inglês instrução inteligente intervalo letra licenciar mesa metáfora média número palavra papel
passar pergunta pesquisa pesquisar português presença primário problema propina página pós quadra quadro questão
recreação repetir responder resposta resumo revisão saber sala secretaria secundário sinal sineta soma somar suspensão
série tangente tarefa tesoura texto trabalho uniforme zero

[politics names]
eleição eleições governo partidos política políticos

[politics]
abaixo-assinado abin absolutismo absolutista abstenção acm agu ala_governista alcaide alckmin alcolumbre alerj alesp
alexandre_de_moraes aliança_partidária allende alternância_de_poder alvorada anarquia anarquismo anarquista
andré_ventura anistia anistiar anticomunismo antidemocrático antifascista antipetismo antónio_costa apartidário apoiador
apuração arena_política arraes arthur_lira assembleia assembleia_da_república assessor ativismo ativista
ato_institucional autarca autarquia autocracia autocrata autocrático autoritarismo autoritário autárquicas aécio bancada
bancada_evangélica barbalho base_aliada berlusconi bicameral biden bipartidarismo blair bloco_de_esquerda boca_de_urna
bolsa_família bolsominion bolsonarismo bolsonarista bolsonaro boric boulos brasília brics brizola bukele
burocracia_estatal burocrata bush cabo_eleitoral caiado caixa_dois calheiros campanha candidata candidatar candidato
candidatura candidatável capitalismo capitalista capitólio_americano carlismo carreata casa_branca cassar cassação
caudilho cavaco_silva cds censura centrista centrão cgu chancelaria chanceler chavismo che_guevara chefe_de_estado
chefe_de_governo chirac churchill chávez ciclo_eleitoral cidadania cidadão ciro_gomes clientelismo clinton coalizão
coligar coligação collor comissão_parlamentar compra_de_votos comuna comunismo comunista comício conchavo congressista
congresso congresso_nacional conservador conservadorismo constitucional constitucionalidade constitucionalista
constituinte constituição convenção_partidária coronelismo corporativismo correligionário corrupto corrupção covas cpi
cplp cpmi crise_política crivella cunhal cármen_lúcia câmara_dos_deputados câmara_municipal damares debate
debate_eleitoral decretar decreto decreto-lei delação delação_premiada dem demagogia demagogo democracia democrata
democratizar democratização democrático deputada deputado descentralização desgovernar desgoverno desgoverno_total
despotismo destituir desvio_de_verba dilma dinheiro_público diplomacia diplomata diplomático direita direitismo
direitista direitos_humanos diretas_já discursar dissidente ditador ditadura ditatorial doria déspota eanes edil
eduardo_cunha ele_não eleger elegível eleito eleitor eleitora eleitorado eleitoral eleitoreiro eleição
eleições_municipais embaixada embaixador emenda emenda_parlamentar empossar entreguista enéas erdogan erika_hilton
erundina escrutínio esplanada esquerda esquerdalha esquerdismo esquerdista esquerdopata estadista estado_de_sítio
estado_laico estadual estatal estatismo estatizar estatuto evita evo_morales ex-deputado ex-governador ex-ministro
ex-prefeito ex-presidente exonerar extrema-direita extrema-esquerda extremista exílio fachin faixa_presidencial
fake_news fascismo fascista faz_o_l federalismo federação feminismo fernando_henrique fhc ficha_limpa fidel filiado
filiar filiação_partidária fisiologismo fora_bolsonaro fora_temer foro_privilegiado franquismo freixo frente_ampla
fundo_partidário gabinete gandhi geisel genoino geopolítica geringonça gestão_pública getulismo getúlio getúlio_vargas
gilmar_mendes gleisi golpe_de_estado golpe_militar golpismo golpista gorbachev governabilidade governador governadora
governamental governante governança governar governista governo governo_federal governo_provisório guedes guerrilheiro
guterres haddad hillary hitler hoffmann horário_eleitoral ideologia ideológico ideólogo impeachment imperialismo
impichar impopularidade improbidade impugnar imunidade_parlamentar inconstitucional inelegibilidade inelegível
iniciativa_liberal itamar itamaraty jango janja jetom jk josé_dirceu josé_serra judiciário junta_militar juscelino jânio
kamala kassab kennedy khamenei kim_jong-un kirchner kremlin kubitschek lacalle lacerda laicidade lava_jato le_pen
legenda_partidária legislador legislar legislativas legislativo legislatura legislação lei lenin leninismo liberal
liberalismo liberdade_de_expressão libertário lincoln lobbismo lobby lobista louçã lula lula_livre lulinha lulismo
lulista líder_do_governo macron maluf mamata mandato mandatário mandela manifestante manifestação maoísmo maquiavel
marcelo_rebelo marielle marina_silva marqueteiro marx marxismo marxista marçal mbl mdb medida_provisória meloni mensalão
mercosul merkel merz mesário michelle_bolsonaro milei militante militância ministerial ministra ministro ministério
mitterrand modi monarquia monarquia_constitucional monarquista montenegro monárquico morales mortágua motociata mourão
moção_de_censura mst mtst mujica multipartidário municipal mussolini mário_soares médici nacionalismo nacionalista
nacionalizar nazismo nazista neofascista neoliberal neoliberalismo neonazista nepotismo netanyahu nikolas nixon obama
oea oligarca oligarquia oligárquico onu opinião_pública oposicionista opositor oposição orbán ortega orçamento_secreto
otan outorgar palanque palocci panelaço parlamentar parlamentarismo parlamentarista parlamento partidarismo partido
partido_político partidário passeata passos_coelho patriotismo pazuello pcb pcdob pco pcp pdt pec peculato pentágono
peronismo perón pesquisa_eleitoral petismo petista petralha petro petrolão pfl pgr pinochet pl planalto plebiscito
pleito plenarinho plenária plenário pluripartidário plutocracia pmdb poder_executivo poder_público polarização
politicagem politicalha politicamente politicar politiqueiro politizado politizar política política_externa
políticas_públicas político populismo populismo_barato populista porta-voz pp prefeita prefeito prefeitura premiê
presidencial presidencialismo presidencialista presidenciável presidenta presidente presidir presidência primeira-dama
primeiro-ministro primeiro_turno primárias privatizar privatização procurador-geral progressismo progressista
projeto_de_lei promessa_de_campanha promulgar prona propaganda_eleitoral propina propinoduto protestar protesto
pré-candidato ps psb psd psdb psl psol pstu pt ptb putin pv quércia quórum rachadinha reacionário reagan rebelo_de_sousa
reeleger reeleição referendo reforma_agrária reforma_política reforma_tributária regime_autoritário relator relatoria
renunciar renúncia republicanismo republicano republicanos república requião revogar revolucionário revolução rousseff
ruralista sabatina_no_senado salazar sancionar santinho sarkozy sarney segundo_turno senado senador senadora senatorial
separatismo separatista sergio_moro serviço_público sheinbaum showmício sigla_partidária sindicalismo_político
situacionista soberania social-democracia social-democrata socialismo socialista stalin starmer stf subornar suborno
subprefeito sufrágio suplente suplicy suplência suprapartidário supremo_tribunal sá_carneiro tabata tancredo
tarcísio_de_freitas tcu tebet tecnocrata temer teocracia terceira_via thatcher tirania tirano tiririca toffoli
totalitarismo totalitário trabalhismo tramitar tramitação tre trotskista trudeau trump trumpismo três_poderes tse
tuitaço título_de_eleitor ultradireita ulysses_guimarães unesco união_brasil união_europeia urna urna_eletrônica vance
vargas vereador vereadora vereança vetar veto vice-governador vice-prefeito vice-presidente vice-presidência votante
votar votação vote_em_mim voto voto_em_branco voto_impresso voto_nulo voto_secreto voto_útil witzel xandão xenofobia
xi_jinping zambelli zanin zelensky zema

[politics weak]
acordo aliado aliança aprovar autoridade bandeira base boicote cargo castro centro chapa chega comitê crise cunha câmara
desvio dino direito discurso escândalo estado federal figueiredo fraude garotinho general golpe greve guerra hino
igualdade imposto imprensa juiz justiça ladrão legenda liberdade liderança líder maduro maioria mentir mentira militar
minoria moraes moro município nacional nação nomear opinião orçamento pacheco paes palácio paz país pesquisa poder
popular posse povo promessa prometer propaganda proposta pátria público radical rainha reforma regime rei roubar sampaio
sanção secretário sindicato situação soares social sociedade sondagem supremo tratado tribunal tucano verba

[health names]
doença doenças hospital medicina médicos remédios saúde

[health]
aborto abscesso abstinência acamado acamar acne acupuntura acupunturista adoecer adoentado advil afta aids alergia
alergista alopatia alzheimer alérgica alérgico ambulatorial ambulatório ambulância amigdalite amil amoxicilina amputar
amputação amígdala analgésico anamnese anemia anestesia anestesia_geral anestesiar anestesiologista anestesista
aneurisma angina anorexia ansiedade ansiolítico anti-inflamatório antialérgico antibiótico anticoagulante
anticoncepcional anticorpo antidepressivo antifúngico antigripal antisséptico antitérmico antiviral antiácido anvisa
anêmico apendicite apneia arritmia arterial arteriosclerose artrite artrose artéria asma asmático aspirina assadura
assepsia astigmatismo astrazeneca atadura ataque_cardíaco atestado auscultar autismo autoimune automedicar avc azia
azitromicina bacilo bacteriano bactéria band-aid bandagem bayer bem-estar ben-u-ron benegrip benzetacil bexiga bipolar
bisturi biópsia bolha_no_pé bronquiolite bronquite brufen bula bulimia bursite buscopan cadeira_de_rodas caganeira
calafrio calmante calombo calvície cancro candidíase carcinoma cardiologia cardiologista cardiopata cardiovascular
cardíaco cataflam catapora catarata_no_olho catarro cateter cateterismo caxumba cefaleia cesariana check-up chikungunya
cicatriz cicatrizar cicatrização cirrose cirurgia cirurgiã cirurgião cirúrgico cistite cisto citomegalovírus clamídia
cloroquina clínica clínico clínico-geral coagulação coceira colesterol colonoscopia colírio comorbidade compressa
comprimido concussão congestão conjuntivite constipação consulta consultório contagioso contaminar contaminação
contraindicação contusão contágio convalescença convalescer convulsão coqueluche coriza coronavac coronavírus corticoide
cortisona covid coágulo crm cruz_vermelha cura cura_milagrosa curar curativo cápsula cárie câncer cãibra cólera cólica
demência dengue dengue_hemorrágica dentista dentário depressão dermatite dermatologia dermatologista derrame
desfibrilador desidratar desidratação desinfetar desinflamar desmaiar desmaio desnutrição diabetes diabético
diagnosticar diagnóstico diagnóstico_precoce diarreia diclofenaco dieta difteria dipirona disenteria dislexia distensão
diurético diálise doador doação_de_sangue dodói doente doentio doença doer dolorido dor dor_de_barriga dor_de_cabeça
dor_de_dente dor_de_garganta dor_nas_costas dorflex dosagem doutor doutora dramin drauzio drogaria drogasil drágea ebola
ecografia eczema edema efeito_colateral efeito_placebo eletrocardiograma emagrecer embolia endemia endocrinologista
endometriose endoscopia endócrino enfaixar enfartar enfarte enfermagem enfermaria enfermeira enfermeiro enfermidade
enfermo enfisema engessar engov enjoo eno entorse entubar enxaqueca epidemia epidemiologia epidêmico epilepsia epilético
epocler esclerose escoliose escorbuto esparadrapo espinha_inflamada espirrar espirro esquistossomose esquizofrenia
estetoscópio estiramento estomatite estresse estômago esôfago exame_de_sangue expectorante fadiga falta_de_ar faringite
farmacologia farmacêutico farmácia febre febre_amarela febril febrão ferida ferimento fibromialgia fiocruz fisiologia
fisioterapeuta fisioterapia fluoxetina fonoaudiólogo fratura fraturar frieira furúnculo fármaco fígado gangrena gastrite
gastro gastroenterite gastroenterologista gaze gelol gengivite geriatra geriatria germe gesso gestante ginecologia
ginecologista glaucoma glicemia glicose gonorreia gravidez gripada gripado gripar gripe gripezinha hanseníase hapvida
hematologista hematoma hemocentro hemodiálise hemofilia hemoglobina hemograma hemorragia hemorroida hepatite hepático
herpes herpes-zóster higiene hipertenso hipertensão hipocondríaco hipoglicemia hipotermia hipócrates hiv homeopata
homeopatia hormonal hormônio hospital hospitalar hospitalizar hospitalização hérnia ibuprofeno icterícia imune imunidade
imunizar imunização imunodeficiência imunológico inalador inalação inchaço incor incurável indigestão indisposição
indisposto inem infartar infarto infeccionar infeccioso infectado infectar infectologista infecção infeção inflamado
inflamar inflamação injetar injeção insalubre insuficiência insulina insônia internar internação intestino intoxicar
intoxicação intravenoso intubar isquemia ivermectina labirintite laringite latejar laxante legista leishmaniose lepra
leptospirose lesionar lesão leucemia linfoma lipoaspiração lombalgia loratadina losartana luftal luxação lúpus maca
machucado machucar mal-estar malária mamografia marca-passo marcapasso mazela medicamento medicar medicação medicina
medicinal melanoma melatonina meningite menopausa menstrual menstruação merthiolate metabolismo metástase micose
micróbio mioma miopia moléstia mononucleose morfina mounjaro muleta médico nariz_entupido nebulizador necrose nefrite
neosaldina neosoro neurocirurgião neurologia neurologista neurológico nimesulida novalgina nutricionista nutriente
nutrição nutrólogo náusea nódulo obesidade obeso obstetra obstetrícia obturação oculista odontologia oftalmo
oftalmologista omeprazol oms oncologia oncologista ortodontista ortopedia ortopedista ortopédico osteopatia osteoporose
oswaldo_cruz otite otorrino overdose oxímetro ozempic paciente paliativo palpitação pancreatite pandemia paracetamol
parada_cardíaca paralisia paramédico paraplégico parkinson parteira parto passar_mal pasteur patologia patológico
patógeno pediatra pediatria pediátrico pedra_no_rim penicilina pfizer pigarro piripaque placebo plano_de_saúde plaqueta
pneumologia pneumologista pneumonia pneumotórax poliomielite pomada posologia postinho posto_de_saúde prescrever
pressão_alta pressão_baixa prevenção primeiros_socorros prisão_de_ventre proctologista profilaxia prognóstico
pronto-socorro prontuário proteína prozac pré-natal próstata prótese psicanalista psicanálise psicologia psicose
psicoterapia psicólogo psiquiatra psiquiatria psiquiátrico psoríase pulmonar pulmão pus pâncreas pílula pós-operatório
quarentena queimadura quimio quimioterapia radiografia radiologia radiologista radioterapia raio-x reabilitação reanimar
recaída receita_médica receitar refluxo remedinho remédio renal resfriado respirador respiratório ressonância reumatismo
reumatologista rim rinite ritalina rivotril rouquidão rubéola sadio salmonela samu sangramento sangrar sangue
sanitarista sanitário sarampo sarar sarna saudável saúde saúde_mental sedar sedativo sedentário sepse septicemia sequela
seringa sertralina sida sintoma sinusite sns socorrista sonda soro soropositivo supositório surto sus sutura suturar
sífilis síndrome sírio-libanês taquicardia tarja_preta tdah tendinite terapeuta terapia terapêutico termómetro
termômetro terçol tetraplégico tifo tipoia tireoide tireoidite tomografia tomografia_computadorizada tontura torcicolo
torniquete tosse tossir toxoplasmose tpm tranquilizante transfusão transplantar transplante tratamento traumatismo
triagem triglicerídeo trombose tuberculose tumor tylenol tétano ubs ultrassom ultrassonografia unimed upa urina urologia
urologista urticária utente uti vacina vacinar vacinação varicela varizes varíola vasectomia veia verminose vermífugo
verruga vertigem vesícula viagra vick viral virose vitamina vitiligo voltaren vomitar vírus vômito xarope zika
zé_gotinha álcool_em_gel íngua úlcera útero

[health weak]
academia acidente agudo agulha alta apêndice barriga cabeça cama caminhada cansado cansaço cerebral chá cigarro coluna
coração corpo correr costas crônico cuidado cuidar cérebro dente descansar dormir dose droga emergência enjoado exame
exercício forte fraco fumar garganta gordo gota grave grávida ioga jaleco joelho laudo leito luva magro mal melhorar
mental morrer morte máscara músculo nariz nervo olho operar operação osso ouvido peito pele peso pilates piorar plantão
pressão prevenir pulso pálido receita recuperar repouso respirar socorro soluço sono transtorno tratar urgência vida
vício álcool

[technology names]
computador computadores computação eletrônicos informática tech tecnologia tecnologias

[technology]
acelerômetro acer ada_lovelace adaptador adobe adware airpods alexa algoritmo algorítmico aliexpress altman amazon amd
anatel android androide anthropic antispam antivírus api aplicativo aplicação_web app app_store apple apple_watch applet
arduino armazenamento arquivo_pdf arroba assinatura_digital assistente_virtual asus atari atualizar atualização
autenticação autocorretor automatizado automatizar automação autômato avatar babbage backend backup banco_de_dados
banco_digital banda_larga base_de_dados bateria berners-lee bezos big_data bill_gates bing binário biometria biométrico
bios biotecnologia bit bitcoin blackberry bloatware blockchain blog blogar blogueiro blu-ray bluesky bluetooth bootar
bot browser bug bugado bugar buscador byte cabo_usb cache caixa_de_entrada caixa_de_spam canva caps_lock captcha
captura_de_tela carregador carregador_portátil carro_autônomo carro_elétrico cartão_de_memória cd-rom celular chat
chatbot chatgpt chip chipset chrome chromecast ciberataque cibercafé cibercrime ciberespaço cibernética cibernético
cibersegurança ciborgue circuito cisco ciência_de_dados clicar clickbait clique cloud codar codificar commitar
compilador compilar computacional computador computadorizado computadorzinho computação computação_em_nuvem
computação_quântica conectado conectar conectividade conector conectável conexão configurar configuração consola console
cookie cooler copiar_e_colar copilot cpu crash crashar criptoativo criptografado criptografar criptografia
criptografia_digital criptomoeda css ctrl_c cursor câmera_digital código código-fonte código_aberto código_de_barras
dados_móveis dark_web datacenter datashow debug debugar decodificar deep_web deepfake deepseek deletar dell deploy
depurador depurar desbloquear desbugar descompactar desconectado desconectar desconfigurar desenvolvedor desenvolvedora
desenvolvedora_web desenvolvimento_web desinstalar desktop deslogar dev digital digitalizar digitalização digitalmente
digitar digitação diretório disco_rígido disco_virtual discord display dispositivo disquete domótica download driver
drone dropbox duckduckgo dvd-rom e-book e-commerce e-mail e-reader e-sports ebay ecrã edge eletroeletrônico eletrónico
eletrônica eletrônico elon_musk email emoji emoticon emulador endereço_eletrônico endereço_ip engenharia
engenharia_de_software epson escanear estabilizador ethernet excel facebook fax feed ferramenta_digital fibra_óptica
fibra_ótica ficheiro fintech firefox firewall firmware fone_bluetooth fone_de_ouvido formatar fortnite fotônica
framework frontend full_hd futurista gadget galaxy game game_boy gamer gates geek gemini geolocalização gif giga gigabit
gigabyte github gmail googlar google google_maps gopro gps gpu graham_bell hackeado hackear hacker hardware hash hashtag
hd hdmi headset high-tech hiperconexão hiperligação hiperlink hipertexto holograma holográfico homepage hotmail hotspot
hp html huawei ia ibm icloud icq imac impressora impressora_3d impressora_a_laser indexar influencer informatizar
informatização informática informático inovação insta instagram instalar intel inteligência_artificial interface
internauta internet internet_das_coisas intranet inventor invenção ios ip ipad iphone ipod java javascript jobs
jogo_eletrônico joystick kernel kilobyte kindle kotlin kwai lag lagar lan_house laptop laser lcd led lenovo lg
linguagem_de_programação link linkar linkedin linux logar login login_e_senha logitech logout lovelace macbook
machine_learning macos mainframe malha_de_rede malware mecatrônica mega_drive megabyte megapixel meme memória_ram
mercado_livre meta_ai metaverso microchip microcomputador microcontrolador microeletrônica microfone microprocessador
microsoft midjourney minecraft modem modo_avião monetizar monitor motorola mouse mousepad mozilla msn multimídia musk
máquina_virtual mídia_social nanociência nanorrobô nanotecnologia nanotecnológico napster nasa navegador netbook netflix
netscape nfc nft nikon nintendo nobreak nokia notebook notificação nvidia offline oled online openai operadora oracle
orkut outlook overclock pacote_de_dados pager painel_solar palavra-passe panasonic parear pc pdf pen-drive pen_drive
pendrive philips phishing photoshop php pinterest pix pixel placa-mãe placa_de_som placa_de_vídeo placa_gráfica planilha
plataforma play_store playstation plugin podcast pop-up positivo_informática post postagem postar powerbank powerpoint
print print_screen printar processador processador_de_texto processador_gráfico processamento programador programar
programação programável prompt protótipo provedor python página_web pós-digital qr_code qualcomm radar ram ransomware
raspberry realidade_aumentada realidade_mista realidade_virtual recarregar reconectar reconhecimento_facial reddit
rede_neural rede_social redefinir_senha redes_sociais reiniciar reinstalar renderizar reprogramar resetar retuitar
roaming roblox robot robotizar robotização robótica robótico robô rootear rootkit roteador router samsung satélite
scanner screenshot script sega selfie sem_fio sem_internet sem_sinal semicondutor semicondutores senha sensor servidor
servidor_web setup shopee simcard simulador sincronizar sistema_android sistema_operacional site skype smart_tv
smartphone smartwatch sms sms_grátis snapchat software sony spacex spam spotify spyware sql ssd stalkear starlink
startup steam steve_jobs sticker storage stories streamar streamer streaming supercomputador suporte_técnico tablet
tagar teams teclado teclado_mecânico teclar tecnologia tecnologia_da_informação tecnológico tela_azul tela_de_bloqueio
tela_quebrada tela_touch telecomunicação telecomunicações teleconferência telefone telefonia telegram telemóvel
telinha_do_celular telégrafo template terabyte terabytes tesla tetris thomas_edison threads ti tiktok timeline token
torvalds toshiba touch touchpad touchscreen transistor trojan trollar tráfego_de_dados tuitar turing tweet twitch
twittar twitter typescript uber ubuntu unix uol upar update upgrade upload url usabilidade usb usuário utilizador
vale_do_silício videoaula videochamada videoconferência videogame videojogo viralizar virtual virtualização vivo_fibra
vlog voip vpn waze web web_designer webcam webinar website website_oficial wechat whatsapp wi-fi wi_fi widget wifi wii
wikipédia windows wireless word wordpress wozniak xbox xiaomi yahoo youtube youtuber zap zapzap zipar zoom zuckerberg
área_de_trabalho ícone óculos_vr

[technology weak]
acessar acesso antena apagar aparelho aplicação arquivo artificial automático baixar bloquear botão buscar cabo carregar
cientista ciência compartilhar conta controle copiar curtir câmera dado descarregar desligar eletricidade elétrico
energia engenheiro enviar erro fio foguete foto futuro imprimir inovar inteligente inventar janela layout ligar live
loop memória mensagem moderno motor máquina navegar nerd nuvem partilhar pasta perfil periférico pesquisar pilha
portátil programa página rato rede remoto rádio salvar seguidor seguir sinal siri sistema smart suporte tecla tela
televisão tomada travar tutorial técnico versão vídeo vírus áudio

[history names]
fatos_históricos história história_do_brasil história_geral histórico passado

[history]
abdicar abolicionista abolir abolição absolutismo absolutista acrópole acádia afonso_henriques agamenon akhenaton
alarico alcibíades alcácer-quibir aleijadinho alexandre_o_grande alexandria alforria alforriada alforriar aljubarrota
américo_vespúcio ana_bolena anarcossindicalismo ancestral anchieta anita_garibaldi anne_frank anos_de_chumbo antepassado
antes_de_cristo antigo_egito antiguidade antiguidade_clássica antônio_conselheiro aníbal apartheid aqueduto aquiles
arariboia arcabuz arcaico aristocracia aristocrata aristóteles armadura armistício arqueologia arqueológico arqueólogo
arquimedes artefato aríete assíria assírio asteca astrolábio atahualpa atatürk ateniense augusto_césar auschwitz babel
babilônia babilônio balaiada balboa bandeirante bandeirismo barba_negra barroco bartolomeu_dias barão_de_mauá bastilha
batalha belle_époque bento_gonçalves bicentenário biga bismarck bizantino bizâncio bolchevique bolívar bomba_atômica
bonaparte bonifácio borba_gato bourbon bragança brasil_colônia brasão brutus burguesia bárbaro bórgia cabanagem
cabeza_de_vaca cabral calabar calicute califa califado calvino calígula campo_de_concentração camões cangaceiro cangaço
canudos capitania capitanias_hereditárias capitulação capitão_do_mato caravela carlos_magno carlos_v carlota_joaquina
cartaginês cartago casa-grande castelo catapulta catarina_a_grande catequizar catequização cativeiro cavaleiro
cavaleiro_medieval cavalo_de_troia celta centenário centurião ceuta che_guevara chernobyl chica_da_silva churchill
ciclo_do_ouro cipião ciro_o_grande civilização clero cleópatra cláudio_manuel cnossos coliseu colombo colonial
colonialismo colonizador colonizar colonização coluna_prestes colónia colônia confúcio conjuração conquistador
constantino constantinopla contestado contrarreforma copérnico corisco coroar coroação coronelismo corsário
cortina_de_ferro cortés creta_antiga cristóvão_colombo cromwell cronista cronologia cruzada cunhambebe czar czarismo
cícero da_vinci dandara danton dario darwin de_gaulle degredado deodoro descobrimento descolonizar descolonização
desembarque_aliado destronar dia_d dia_do_fico dinastia diocleciano diogo_cão diretas_já ditadura ditadura_militar
diáspora dom_afonso dom_dinis dom_joão dom_manuel dom_miguel dom_pedro dom_sebastião domitila dona_leopoldina dona_maria
donatário duarte_coelho ducado dunquerque duque_de_caxias dutra eduardo_viii egiptologia egiptólogo egípcio eisenhower
el_cid elizabeth_i elmo engenho epitácio_pessoa era_vargas erik_o_vermelho escambo escavação escravagista escravaria
escravatura escravidão escravismo escravizar escravo escravocrata escriba escudeiro esfinge esparta espartano especiaria
espártaco estado_novo estalinismo estácio_de_sá etrusco expansionismo família_real faraonato faraó faraônico farroupilha
fascismo feitor feitoria felipe_camarão fenícia fenício fernão_de_magalhães fernão_dias feudal feudalismo feudatário
feudo fidalgo filipe_ii floriano_peixoto franklin franquismo frederico_o_grande frei_caneca fóssil galeão galileu gandhi
ganga_zumba garibaldi gaulês geisel gengis_khan george_washington germânia gestapo getulismo getúlio gil_eanes gizé
gladiador goa godo goebbels golpe_militar goulart grande_depressão grandes_navegações grito_do_ipiranga grécia_antiga
guararapes guerra guerra_civil guerra_de_canudos guerra_do_paraguai guerra_do_vietnã guerra_dos_farrapos guerra_fria
guerra_mundial guerrilha gueto guilhotina guilhotinar gutenberg gália habsburgo hamurabi hamurábi hatshepsut hebreu
helenismo helenista helênico henrique_dias henrique_viii hermes_da_fonseca herodes herzog heráldica heródoto hieróglifo
himmler hirohito hiroshima historiador historicamente historiografia história histórico hitita hitler ho_chi_minh
holocausto homem_das_cavernas hoplita huguenote humanismo huno idade_da_pedra idade_do_bronze idade_do_ferro
idade_moderna idade_média iluminismo imperador imperatriz imperial imperialismo império império_romano inca inconfidente
inconfidência independência independência_ou_morte infante_dom_henrique inquisidor inquisição insurreição integralismo
intentona invasão inês_de_castro ipiranga isabel_de_castela iugoslávia ivan_o_terrível jacobinismo jacobino jango
jefferson jesuíta joana_angélica joana_d'arc joaquim_nabuco josé_bonifácio josé_do_patrocínio joão_cândido juscelino
justiniano júlio_césar kamikaze kruschev kublai_khan lafayette lamarca lampião latifúndio legionário legião lei_áurea
lenin leopoldina leônidas licurgo lincoln linha_do_tempo lusitano lusitânia lutero luther_king luís_carlos_prestes
luís_gama luís_xiv luís_xvi macedônia magalhães maia mameluco mandela manuelino manuscrito mao_tsé-tung maomé
marco_antônio marco_aurélio marco_polo marechal_deodoro maria_antonieta maria_bonita maria_quitéria maria_stuart
marighella marquês_de_pombal martim_afonso martinho_lutero maurício_de_nassau maurício_nassau mauá mecenas mecenato
medieval medievalismo mem_de_sá menestrel mercantilismo mesopotâmia mesozoico micenas milenar milênio minoico monarca
monarquia monarquia_absoluta mongol monte_castelo montezuma mosquete mouro mumificação muralha muro_de_berlim museu
mussolini médici múmia nabuco nabucodonosor nagasaki napoleão napoleônico nassau nau navegador_português navegações
navio_negreiro nazismo nazista neandertal nefertiti neocolonialismo neolítico nero newton nicolau_ii nobiliarquia
nobreza normandia normando novo_mundo nuno_álvares nuremberg nóbrega oitocentista olga_benário ostrogodo otaviano
otomano padre_cícero padre_feijó paleolítico paleontologia palmares papado papiro partenon patrício pau-brasil
pearl_harbor pedro_i pedro_ii pedro_o_grande pedro_álvares_cabral pelourinho perestroika pergaminho persa peste_negra
pide pilatos pirâmide pizarro platão plebe plebeu pombal pombalino pompeia pompeu pracinha pretoriano primeira_guerra
princesa_isabel principado proclamar proclamação prudente_de_morais pré-colombiano pré-história pré-histórico prússia
ptolomeu péricles pérsia pólis queda_da_bastilha quilombo quilombola quinhentista quintino_bocaiúva quinto_do_ouro
quinze_de_novembro quéops ragnar rainha rainha_elizabeth rainha_vitória ramsés raposo_tavares rasputin rebelião
reconquista reconquistar redemocratização reforma_protestante regente regime_militar regência rei rei_artur reinado
reinar reino relíquia renascentista renascimento rendição república_velha restauração revolta revolta_da_vacina
revolucionário revolução revolução_cubana revolução_dos_cravos revolução_francesa revolução_industrial revolução_russa
ricardo_coração_de_leão robespierre roma_antiga romanov rommel rondon roosevelt rota_da_seda rousseau rui_barbosa
rupestre ruína rômulo sabinada saladino salazar salazarismo salgueiro_maia sambaqui samurai san_martín santos_dumont
sarcófago saxão sebastianismo secular segunda_guerra semana_de_arte_moderna senhor_feudal senzala sepé_tiaraju servo
sesmaria sesmeiro sete_de_setembro sitiar solano_lópez soviético stalin stalingrado stalinismo stonehenge suleimão
sultanato sultão suméria sumério suserania suserano século século_passado sêneca sócrates sólon tamandaré tamerlão
tchecoslováquia tebas templário temístocles tenentismo tenochtitlán teodósio terceiro_reich termópilas tibério
tiradentes tomás_de_aquino tomé_de_sousa tordesilhas torquemada trafalgar trajano tratado tratado_de_tordesilhas
trincheira triunvirato troia troiano trono tropeirismo tropeiro trotsky trovador truman tucídides tudor tupac_amaru tupi
tupinambá tutancâmon ultramar união_soviética urss vargas vasco_da_gama vassalagem vassalo vaz_de_caminha vercingetórix
verdun versalhes vespasiano vespúcio vice-rei vice-reino viking vila_rica vinte_e_cinco_de_abril viriato visigodo
vitoriano voltaire washington_luís waterloo william_wallace xerxes xogum yalta zapata zigurate zumbi_dos_palmares átila

[history weak]
ano antigamente antigo arquivo atenas barão canhão cerco conde conquista conquistar constituição coroa corte crônica
césar data derrotar descobrir documento duque década egito era escudo espada estátua expedição exército exílio fortaleza
forte franco fundar general golpe grego grécia guerreiro herança herói indígena invadir lança lembrar lenda marechal
marquês memória mito monumento mártir navegador nobre origem ouro palácio papa passado patrimônio período pirata
portugal povo princesa príncipe queda república roma romano soldado templo tempo tradição tribo velho vitória washington
zumbi época índio

[nature names]
clima ecologia flora meio_ambiente natureza paisagens tempo

[nature]
abacateiro abafado abalo_sísmico abeto abrolhos acidente_geográfico aconcágua acácia adubo afloramento afluente
aguaceiro aguapé alagado alagamento alagar alfazema alga algas alpes altiplano alvorada alvorecer amanhecer
amanhecer_no_campo amarílis amazonas amazónia amazônia amazônico ambiental ambientalista amendoeira andes angico
anoitecer anticiclone antártida antúrio anuviar aquecimento_global aquífero ar_livre ar_puro araguaia araucária
arborizado arborizar arbusto arbóreo arco-íris areal areia arenito arenoso aroeira arquipélago arrebol arroio arrozal
arvoredo arvorezinha atlântico atmosfera atol aurora aurora_boreal avalanche avenca azaleia azevinho azinheira açude
babaçu babosa bacia_hidrográfica baixada baixio bambu bambuzal bananeira banhado baobá barranco barômetro basalto baía
begônia biodiversidade bioluminescência bioma biosfera bonsai borrasca bosque botânica brejo brisa bromélia brotar broto
bruma bucólico buganvília buriti bétula caatinga cabeceira_do_rio cachoeira cacto cafezal cajueiro calmaria calor
calorzinho calorão camada_de_ozônio camomila campestre campina campinarana camélia canavial cantareira canícula capim
capinzal carnaúba carvalhal carvalho cascata castanheira castanheiro catarata caudaloso caule caverna cedro cerejeira
cerrado cerração chapada chapada_dos_guimarães chapada_dos_veadeiros chapadão charco chico_mendes choupo chover chuva
chuva_de_granizo chuva_de_verão chuva_ácida chuvada chuvarada chuvarada_forte chuvinha chuviscar chuvisco chuvisqueiro
chuvosa chuvoso chuvão ciclogênese ciclone ciclone_extratropical cipreste cipó cirro clareira clima clima_tropical
climatempo climático clorofila cogumelo colina conífera copa_da_árvore copo-de-leite coqueiral coqueiro coral
cordilheira corredeira correnteza costão cratera crepúsculo crisântemo cume cânion cânions céu céu_aberto céu_azul
céu_estrelado córrego danúbio degelo delta_do_rio dente-de-leão depressão_tropical desabamento desabrochar desaguar
desertificação deserto desfiladeiro desflorestamento desfolhar deslizamento desmatamento desmatar desmoronamento
desértico dia_de_chuva dia_de_sol dilúvio douro duna dunas dália eclipse ecologia ecologista ecológico ecoponto
ecossistema efeito_estufa el_niño embaúba enchente encoberto encosta energia_solar enevoado enluarado enraizar enseada
ensolarada ensolarado entardecer enxurrada equatorial equinócio erosivo erosão erupção erva escaldante escarpa
espinheiro espinho espécie_nativa estalactite estalagmite estepe estiagem estiar estio estrela estrela_cadente estrelado
estuário etna eucaliptal eucalipto everest extrativismo eólico faia falésia fauna fauna_e_flora figueira fiorde
flamboyant flor flora florada floração florear florescer floresta floresta_amazônica floresta_tropical florestal florido
florir florzinha fluvial folha folha_seca folhagem fotossíntese foz freixo frente_fria friaca friagem frio friozinho
frondoso frutificar fuji fungo furacão galho ganges gardênia garoa garoar geada gear geleira geológico germinar gerânio
gerês girassol glacial glaciar goiabeira grama granito granizar granizo graveto greenpeace groenlândia gruta guadiana
guarda-chuva gélido gérbera gêiser habitat hera hibisco hidrografia hidrográfico himalaia horizonte hortênsia humidade
húmido húmus ibama iceberg icmbio igapó igarapé iguaçu ilha inmet inpe insolação intempérie inundado inundar inundação
invernada invernal inverno ipma ipê ipê-amarelo istmo itatiaia jabuticabeira jacarandá jacinto jaqueira jardim jasmim
jatobá jequitibá juazeiro junco katrina kilimanjaro krakatoa la_niña lago lagoa lagoinha laguna lamaçal laranjeira lava
lavanda lençol_freático limoeiro litoral litorâneo lodo lua lua_cheia luar líquen lírio lótus macieira madressilva magma
magmático magnólia mamoeiro manacá manancial mandacaru mangue mangueira manguezal mantiqueira mar marajó maremoto
maresia margarida marinho marola maré maré_alta maré_baixa mata mata_atlântica mata_ciliar matagal matinho mato
mediterrâneo meio_ambiente meteorologia meteorologista meteorológico minuano mississipi mogno mondego montanha montanhas
montanhoso monte monção mormaço morraria morrinho morro muda_de_planta mudança_climática murchar musgo mãe_natureza
nascente nascente_do_rio nascer_do_sol natureza neblina nebulosidade nebuloso nenúfar nevado nevar nevasca neve nevoeiro
nevão nilo nimbo niágara nublado nublar nuvem néctar névoa oceano oceanografia oceânico olho-d'água oliveira olmo onda
onda_de_calor orquídea orvalhar orvalho outonal outono ozônio oásis paineira paisagem palmeira pampa pantanal papoila
papoula paranapanema parque_nacional parreira pau-brasil pedregulho penhasco península permafrost peroba pessegueiro
petúnia pico_da_neblina pico_nevado pinha pinhal pinheiro pitangueira planalto planta planta_nativa plantar plantinha
planície pluvial pluviômetro plátano podar poente polar polinizar poluir poluição pomar pororoca pradaria prado praia
precipitação precipício preservação previsão_do_tempo primavera primaveril pântano pé-d'água pétala pólen pôr-do-sol
pôr_do_sol quaresmeira queda-d'água queimada raiar raio raiz rajada ramagem ramo ravina reciclagem reciclar recife
redemoinho reflorescer reflorestamento reflorestar regato relampear relampejar relevo relva relâmpago remanso
reserva_natural ressaca_do_mar restinga riachinho riacho ribanceira ribeiro ribeirão rio rio_amazonas rio_negro
rio_são_francisco rocha rochedo rochoso roseira roseiral saara salgueiro samambaia samaúma savana seca sedimento seiva
seixo selva selvagem semear semente semiárido sequoia serenar sereno_da_noite seringueira serra serra_da_estrela
serra_do_mar sertão sibéria silvestre sismo sobreiro sol solar solimões solstício solzinho solzão sopé sumaúma
sustentabilidade sustentável sísmico taiga tapajós tectônico tejo temperatura tempestade tempestade_de_areia tempestuoso
tempo_bom tempo_fechado tempo_ruim temporal terramoto terremoto tietê tormenta tornado toró trepadeira trevo
tromba_d'água tronco tropical trovejante trovejar trovoada trovoar trovão trovões tsunami tufão tulipa tulipa_negra
tundra tília umbuzeiro umidade urtiga vale vegetal vegetação vegetação_rasteira velho_chico vendaval ventania ventar
ventinho vento ventoso veranico verdejante verdejar vereda verão vesúvio videira violeta vitória-régia vitória_régia
vulcanismo vulcânico vulcão várzea_alagada xaxim xingu xique-xique yellowstone zona_rural água_cristalina água_da_chuva
água_doce álamo árido ártico árvore úmido

[nature weak]
abelha acampar alameda ambiente animal ar azul barro bicho borboleta cair campo carbono chão colheita colher congelar
costa cravo crescer cúmulo derreter dia estação fogo fonte fresco fruta fruto gelado gelo gota grau incêndio inseto lama
limpo luz madeira manhã margem marítimo mimosa molhado molhar mundo narciso nascer natural nevada ninho noite oxigênio
pacífico parque pedra peixe pico pingo planeta poeira poça preservar previsão puro pássaro quente regar reserva ribeira
rosa roça saraiva seco sereno solo sombra soprar tempo termômetro terra trilha universo verde vida água

[family names]
familiares família famílias pais_e_filhos parentes parentesco

[family]
a_grande_família abandono_paterno acalanto acalentar adotado adotante adotar adotivo adoção afilhada afilhadinha
afilhadinho afilhado afilhados agregado agregado_familiar aleitamento aleitar alienação_parental almoço_de_domingo
almoço_em_família ama_de_leite amadrinhar amamentar amamentação amor_de_mãe ancestral ancestralidade
ancestralidade_familiar aniversário antepassado apadrinhamento apadrinhar aparentado ascendente_familiar ascendência
avoengo avozinha avozinho avozão avó avó_materna avó_paterna avós avô avô_materno avô_paterno babador babá
barriga_de_aluguel bastardo batismo batizado batizar bebezinho bebé bebê bença_mãe bercinho berço berçário biberão bisa
bisavozinha bisavozinho bisavó bisavós bisavô bisavô_materno bisneta bisneto boadrasta bodas bodas_de_ouro
bodas_de_prata briga_de_família briga_de_irmãos bronca bênção_pai cadeirinha caim_e_abel canção_de_ninar cara_do_pai
carrinho_de_bebê casa_da_avó casa_da_mãe casa_da_sogra casa_da_tia casa_da_vó casa_dos_pais casado casal casamento casar
casos_de_família catraio caçula caçula_da_família caçulinha ceia_de_natal certidão_de_nascimento cesárea chefe_da_casa
chefe_de_família chinelada chocalho chupeta chá_de_bebê chá_revelação clã colo colo_de_mãe comadre comida_de_vó compadre
compadrio concunhada concunhado conjugal consanguinidade consanguíneo conselho_de_mãe consoada consogra consogro
contraparente convívio_familiar coparentalidade coração_de_mãe cordão_umbilical corleone criancinha criança criançada
criar_os_filhos cuidar_dos_filhos cunhada cunhadinha cunhadinho cunhado cunhadão custódia cônjuge dar_à_luz debutante
dente_de_leite desavença_familiar descendente descendência deserdar desmamar desquite dia_da_mãe dia_das_crianças
dia_das_mães dia_do_pai dia_dos_avós dia_dos_pais dinastia dinda dindo divorciado divorciar divórcio dois_irmãos
dona_benta dona_de_casa dona_florinda dona_hermínia dona_nenê emancipar embalar_o_bebê engatinhar engravidar
ente_querido enteada enteadinha enteadinho enteado enviuvar enxoval esposa esposo estirpe eu_a_patroa_e_as_crianças
ex-cunhada ex-cunhado ex-esposa ex-marido ex-mulher ex-sogra ex-sogro familiar familiaridade familiarmente familiazinha
familiona família família_addams família_buscapé família_dinossauro família_feliz família_grande família_soprano
família_unida festa_de_família filha filha_adotiva filha_caçula filha_do_meio filha_mais_nova filha_mais_velha
filha_única filharada filharia filhinha filhinho filhinho_de_papai filhinho_querido filho filho_adotivo filho_bastardo
filho_caçula filho_de_peixe filho_do_meio filho_legítimo filho_mais_novo filho_mais_velho filho_primogênito
filho_pródigo filho_único filhona filhota filhote filhotinha filhotinho filhão filial filiação flintstones
foto_de_família fralda fraldário fraternal fraternalmente fraternidade fraternização fraterno fratricídio gemelar
genealogia genealógico genitor genitora genitores genitura genrinho genro geração gestante gestar gestação gravidez
grupo_da_família grávida guarda_compartilhada guarda_dos_filhos gémeo gêmea gêmeo herança herança_de_família herdar
herdeira herdeiro hereditariedade hereditário homoparental incesto infância inventário irmanamento irmanar irmandade
irmandade_de_sangue irmã irmã_caçula irmã_gêmea irmã_mais_nova irmã_mais_velha irmão irmão_caçula irmão_de_criação
irmão_do_meio irmão_gêmeo irmão_mais_novo irmão_mais_velho irmãos_coragem irmãos_grimm irmãos_gêmeos irmãos_metralha
irmãozinho irmãozito irmãozão irmãzinha irmãzona jantar_em_família jetsons kardashian lactante lar lar_adotivo
lar_doce_lar laço_familiar laços_de_família laços_de_sangue leite_materno licença-maternidade licença-paternidade
linhagem madrasta madrinha madrinhazinha mainha mamadeira mamar mami mamis mamis_poderosa mamita mamma_mia mamã mamãe
mamãezinha mana manhê maninha maninho maninho_mais_novo manão maridinho marido marido_e_mulher maridão maternagem
maternal maternalmente maternar maternidade materno matriarca matriarcado matriarcal matricídio matrilinear matrimônio
matrimônio_civil meia-irmã meio-irmão meio-primo membro_da_família menino_da_mamã mesada meu_velho meus_pais meus_velhos
mimado mimar minha_mãe_é_uma_peça minha_velha modern_family monoparental mãe mãe-avó mãe_adotiva mãe_biológica
mãe_coruja mãe_de_criação mãe_de_família mãe_de_leite mãe_de_primeira_viagem mãe_e_filha mãe_e_filho mãe_solo
mãe_solteira mãezinha mãezoca mãezona nascimento nascituro natal_em_família negócio_de_família neném nenê nepotismo neta
netaiada netinha netinho netinho_querido neto netona netão ninar ninar_o_bebê ninho ninho_vazio noiva noivo
nome_de_família nona nonna nora norinha núcleo_familiar orfanato orfandade os_incríveis os_maias ovelha_negra
padrastinho padrasto padrinho pai pai_adotivo pai_ausente pai_biológico pai_coruja pai_de_criação pai_de_família
pai_e_filha pai_e_filho pai_e_mãe pai_presente pai_solteiro paidrasto painho painho_querido pais pais_adotivos
pais_e_filhos pais_separados paizinho paizão paizão_coruja palmada papai papai_e_mamãe papaizinho paparicar papi papinha
papis papito papá parentada parentagem parental parentalidade parente parente_distante parente_próximo parentela
parentesco parentinho parir parricídio partilha_de_bens parto parturiente paternagem paternal paternalismo paternalmente
paternidade paterno patriarca patriarcado patriarcal patrilinear pensão_alimentícia perfilhar pimpolho pirralho
planejamento_familiar poder_familiar porta-retrato prima primaiada primarada primeira_comunhão primeiros_passos priminha
priminha_querida priminho priminho_querido primo primo-irmão primo_de_primeiro_grau primo_de_segundo_grau primo_distante
primogenitura primogênita primogênito primão procriar progenitor progenitora progênie prole puerpério puxar_ao_pai
quadrigêmeo ralhar rebento receita_da_vovó recém-nascido reunião_de_família reunião_familiar sagrada_família
sangue_do_meu_sangue segredo_de_família seio_familiar simpsons sobrenome sobrenome_de_família sobrinha sobrinha-neta
sobrinhada sobrinhazinha sobrinho sobrinho-neto sobrinhozinho sogra sogrinha sogrinho sogro sogrona sogrão supernanny
tal_pai_tal_filho tataraneta tataraneto tataravó tataravô temporão ter_filhos testamento teste_de_dna tetraneto tetravó
tetravô this_is_us tia tia-avó tia_avó tia_nastácia tia_solteirona tiazinha tiazinha_querida tiazona tio tio-avô
tio-bisavô tio_avô tio_do_pavê tiozinho tiozão titia titiazinha titio titiozinho tradição_familiar trigêmeo trineta
trineto trisavó trisavô três_é_demais tutela umbilical unigênito viagem_em_família vida_familiar viuvez viúva viúvo
voinha voinho vovozinha vovozinho vovozona vovozão vovó vovô vozinha vozão vínculo_familiar vó vô álbum_de_família
álbum_familiar árvore_genealógica édipo éramos_seis órfã órfão

[family weak]
abraço adolescente adulto almoço amar amor aparentar apelido briga brigar brincar brinquedo bênção carinho casa caseiro
castigo ceia conselho conviver coroa costume crescer criar criação cuidar descender desfraldar domingo doméstico educar
festa foto garota garoto guarda guri homem idoso jantar jovem junto luto mano menina menino miúdo moleque morar mulher
namorado nascer natal nome obedecer origem patroa pensão presente proteger páscoa quintal raiz respeito retrato reunir
reunião sangue saudade separar separação sustentar tradição unido união velha velho velório visita visitar álbum

[money names]
bancos dinheiro economia finanças grana riqueza

[money]
a_prazo abastado abastança abatimento abonado abonar abono_salarial acerto_de_contas acionista acionário adiantamento
agiota agiotagem agência aluguel aluguel_atrasado aluguer alíquota amex amortizar amortização anuidade
aplicação_financeira aporte aposentadoria aposentadoria_privada aposta apostador apostar apólice arrecadar arrecadação
arrematar arrocho assalariada assalariar ativo_financeiro auxílio-emergencial auxílio_emergencial avalista avarento
avareza ação_da_bolsa bagatela balancete balança_comercial bamerindus bancar bancarrota banco banco_central
banco_digital banco_do_brasil banco_imobiliário bancário bancão banespa banqueiro banrisul baratear baratinho barato
barganha barra_de_ouro barsi baú_da_felicidade bce bilhete_premiado bilhão bilionária bilionário binance bitcoin
black_friday bmg bndes bolada boletinho boleto bolsa-auxílio bolsa_de_valores bolso_vazio bovespa bradesco btg buffett
bufunfa bônus cachê caderneta_de_poupança caixa-forte caixa_econômica caixa_eletrônico calote caloteira caloteiro
calotão cambial cambista capital_de_giro capitalismo capitalista capitalizar capitalização carcanhol carestia
carga_tributária carnê caro carro-forte carteira carteira_digital cartão_de_crédito cartão_de_débito cartãozinho
caríssimo casa_da_moeda casa_de_câmbio cashback casino cassino caução cdb cdi cem_reais centavinho centavo cgd cheque
cheque-especial cheque_em_branco cheque_especial cheque_sem_fundo cifrão cinco_contos citibank cobrador cobrança
cobrança_indevida cobrar cofre cofrinho comissão compra compra_parcelada comprador comprar comprovante confisco
consignado consumismo consórcio consórcio_contemplado conta_bancária conta_bancária_vazia conta_conjunta conta_corrente
conta_de_luz conta_poupança contabilidade contador contas_a_pagar contracheque contribuinte copom correntista corretagem
corretora cotar cotação creditar crediário credor credor_hipotecário crefisa cripto criptomoeda crise_econômica
crise_financeira crédito cupom custa_caro custar custear custeio custo custo-benefício custo_de_vida custoso cvm câmbio
câmbio_negro cédula cêntimo day_trade debitar debênture deficitário deflação depositar depósito desconto desembolsar
desembolso desendividar desfalque despesa despesinha desvalorizar desvalorização deságio devedor dez_reais dindim
dinheirada dinheirama dinheirinho dinheirinho_extra dinheiro dinheiro_fácil dinheiro_sujo dinheiro_vivo dinheirão
dispendioso dividendo dividir_a_conta doação dolarizar doleiro donativo dote dow_jones duplicata débito
débito_automático décimo_terceiro déficit dívida dívida_externa dívida_pública dízimo dízimo_pago dólar dólar_alto
economia economias economicamente economista economizar económico econômico educação_financeira eike embolsar empobrecer
empobrecido empobrecimento emprestar empréstimo encarecer encarecimento encargo endinheirado endinheirar endividada
endividado endividamento endividar enricar enriquecer enriquecimento erário esbanjador esbanjar esmola especular
especulação espólio estelionato estipêndio estornar estorno ethereum euro euromilhões extorquir extorsão extrato falido
falir falência faria_lima fatura fatura_atrasada fatura_do_cartão faturamento faturar faz-me-rir fazer_um_pix febraban
fezinha fgts fiado fiador fiança filantropo financeira financeiramente financeiro financiamento financiar financista
finança finanças fiscal fisco fluxo_de_caixa fmi forbes forreta fortuna franco_suíço fundo_de_garantia fundo_imobiliário
ganancioso ganhar_dinheiro ganância gastador gastança gastar gastinho gasto goldman_sachs gorjeta grana graninha granona
gratuidade gratuito grátis guito herança hiperinflação hipoteca hipotecar holerite honorário honorários hsbc ibovespa
icms iene impagável imposto imposto_de_renda imposto_sindical inadimplente inadimplir inadimplência indenizar
indenização inflacionar inflacionário inflação insolvente insolvência investidor investimento investir iof ipca iptu
ipva irs isenção itaú iva jackpot juntar_dinheiro juro juros juros_altos juros_compostos keynes lavagem_de_dinheiro
leiloar leilão lemann libra limite_do_cartão liquidação liquidação_total liquidez lotaria loteria lotofácil lotérica
lucrar lucratividade lucrativo lucrinho lucro luxo macroeconomia madoff magnata mais-valia maquininha mastercard
maço_de_notas mbway me_empresta mealheiro mega-sena meia-entrada mensalidade mensalidade_atrasada mercado_financeiro
mercado_pago merreca mesada mesquinho microcrédito midas mil_reais milhão milhões_de_reais milionária milionário
millennium_bcp miséria mixaria moeda moedinha monetizar monetização monetário montante moratória multa multibanco
multimilionário muquirana mutuário mão-aberta mão-de-vaca mão_de_vaca nadar_em_dinheiro nasdaq ninharia no_vermelho
nome_sujo nota_de_cem nota_falsa nota_fiscal novo-rico nubank numerário olhos_da_cara oneroso opulência ordenado
orçamento orçamentário orçar ostentação pagador pagamento pagamento_à_vista pagante pagar pagar_a_conta pagbank pago
pagseguro papel-moeda paraíso_fiscal parcela parcela_atrasada parcelamento parcelar pataca patinhas patrimônio
patrocinar patrocínio paupérrimo paypal pechincha pechinchar pechincheiro pecuniário pecúlio pedinte pedágio penhor
penhorar pensionista pensão pensãozinha penúria perder_dinheiro perdulário peseta pib picpay pilim pindaíba
pirâmide_financeira pix plano_real pobre pobretão pobreza poder_aquisitivo poder_de_compra podre_de_rico porta-moedas
poupador poupancinha poupança poupar precatório precificar precinho prejuízo prestação prestação_atrasada
previdência_privada preço preço_de_banana preço_justo preção promissória promoção_relâmpago propina provento pré-datado
pré-pago pão-duro pão_duro pé-de-meia pé-rapado pé_de_meia quantia quanto_custa quebradeira quebrado_de_grana
queima_de_estoque quitar quitação raspadinha ratear rateio reais reajustar reajuste receita_federal recessão recibo
reembolsar reembolso refinanciar regatear reinvestir remessa remunerado remunerar remuneração renda renda_extra
renda_fixa renda_variável render rendimento renegociar rentabilidade rentabilizar rentista rentável
reserva_de_emergência ressarcir restituição revender revolut ricaça ricaço rico rifa riqueza riquíssimo rockefeller
rombo rothschild royalties rublo rupia sacar salarial saldar saldo saldão salário salário_mínimo santander saque
seguradora selic sem_dinheiro sem_grana sem_juros sem_um_tostão serasa sicoob sicredi sobrepreço sobretaxa soldo
sonegador sonegar sonegação soros sovina spc spread subornar suborno subsidiar subsídio subvenção superfaturamento
superfaturar superávit talão tarifa tarifar tarifaço taxa taxa_de_câmbio taxa_de_juros taxar taxação ted tele_sena
tesouraria tesoureiro tesouro tesouro_direto timemania tio_patinhas torrar_dinheiro tostão trader transferência tributar
tributação tributo tributário tributável trocadinho trocado troco tutu título_público um_real unha-de-fome unibanco
usura vale-compra vale_alimentação valor_de_mercado valorização vaquinha venda vendedor vender verba vintém wall_street
western_union xp yuan à_vista ágio

[money weak]
alugar aplicar aplicação assalto aumento ação balanço bem bingo bolsa bolso caixa capital cartão cascalho cem cifra
cliente comércio consumir consumo conta contar conto contribuição cota crise cruzado cruzeiro dever diamante doar duro
escudo faltar fraude fundo ganhar ganho golpe guardar imóvel isento joia juntar ladrão liso loja mansão massa mendigo
mercado mil negociar negócio nota oferta ouro pau perder peso pila prata promoção prêmio quebrado real receber receita
recompensa resgate roubar roubo seguro shopping sobrar sorte teso trocar valer valioso valor vencimento visa

[horror names]
assombrações horror medo sobrenatural suspense sustos terror

[horror]
a_bruxa a_casa_de_cera a_entidade a_freira a_hora_do_pesadelo a_múmia a_profecia a_órfã abantesma aberração abominação
acorrentado addams agonia agonizar agourar agourento agouro algoz alien allan_poe alma_do_outro_mundo alma_penada
alma_perdida alucinação além-túmulo amaldiçoada amaldiçoado amaldiçoar amedrontado amedrontador amedrontar
american_horror_story amityville annabelle anticristo aparição aparição_fantasma apavorado apavorante apavorar
apocalipse_zumbi apocalíptico apunhalar aracnofobia argento arrepiado arrepiador arrepiante arrepiar arrepio arrepios
arrepiozinho asfixiar asmodeus assassina assassinar assassinato assassino assassino_em_série assombrada assombrado
assombramento assombrar assombração assombração_antiga assombro assombroso assustadiço assustado assustador
assustadoramente assustar ataúde ataúde_aberto atemorizar aterrador aterrorizado aterrorizante aterrorizar
atividade_paranormal atormentado atormentar autópsia avantesma azazel babadook bala_de_prata banho_de_sangue banshee
baphomet bebê_de_rosemary beetlejuice bela_lugosi belial belzebu berro besta-fera bicho-papão bicho_papão bloody_mary
boi_da_cara_preta boitatá boneca_assassina boneco_assassino boris_karloff bram_stoker breu brincadeira_do_copo
brinquedo_assassino bruxa bruxa_de_blair bruxa_má bruxaria bruxinha bruxo bundy cabelo_em_pé cabeça_decepada
cabra-cabriola cadafalso cadavérico cadáver cadáveres cagaço caixão calabouço calafrio caldeirão candyman canibal
canibalesco canibalismo capeta carmilla carne_podre carniceiro carnificina carniça carniçal carpenter carrasco carrie
casa_abandonada casa_assombrada casa_do_terror casa_mal-assombrada casarão_abandonado castelo_assombrado catacumba
cavaleiro_sem_cabeça caveira caveirinha caça-fantasmas caçador_de_vampiros ceifador cemitério cemitério_indígena
cemitério_maldito chacina chucky chupa-cabra chupa-sangue chupacabra ciclope cidade_fantasma claustrofobia coisa-ruim
comadre_fulozinha conde_drácula conjurar conto_de_terror contos_da_cripta coraline corpo-seco corpo_sem_cabeça cova
cova_rasa coveiro cramulhão craven creepypasta cremar crematório criatura_da_noite cripta crucifixo cruz_invertida
crânio cthulhu cuca culto_satânico curupira cutelo câmara_de_tortura círculo_satânico dahmer damien danação
dança_macabra dar_medo decapitada decapitado decapitar decapitação decepar decomposição defunto degolado degolar demo
demogorgon demonizar demonologia demoníaca demoníaco demónio demônio demônio_interior desalmado desenterrar desfigurado
desmembramento desmembrar dia_das_bruxas diaba diabinho diabo diabrura diabólica diabólico dilacerar
doces_ou_travessuras dona_morte drácula ectoplasma embalsamar empalamento empalar encosto endemoniada endemoniado
endemoniar endemoninhado endiabrado enfeitiçada enfeitiçar enforcado enforcamento enforcar ensanguentado enterrado_vivo
enterrar enterro entranha escabroso escalpelar esconjurar escuridão esfaquear esganar espantalho espavorir espectral
espectro espírito espírito_maligno espírito_obsessor esquartejado esquartejamento esquartejar esqueleto
esqueleto_ambulante esquelético estaca estaca_de_madeira estrangulador estrangulamento estrangular estraçalhar
estremecer estripador estripar evil_dead eviscerar exorcismo exorcista exorcizada exorcizado exorcizar exumar exumação
facada fantasma fantasma_da_ópera fantasmagoria fantasmagórica fantasmagórico fantasmal fantasminha feiticeira
feiticeiro feitiçaria feitiço filme_de_terror finado floresta_sombria fobia fogo-fátuo foice forca frankenstein freddy
freddy_krueger frio_na_espinha funeral funerária funesto féretro fúnebre gasparzinho gato_preto gelar_o_sangue
ghost_face ghostface ghoul gomez_addams goosebumps gore gremlin gremlins grimório gritar grito grito_de_horror
grito_de_pavor gutural gárgula górgona gótico halloween hannibal hediondo hellraiser história_de_terror hitchcock
homem-lobo homem_do_saco homicida homicídio horrenda horrendo horripilado horripilante horripilar horror horrorizado
horrorizar horroroso horrorífico horrífico horrível hospício hyde infernal inferno insepulto insidious invocação_do_mal
it_a_coisa jack_o_estripador jason jason_voorhees jazigo jekyll jigsaw jogos_mortais jumpscare karloff kayako kraken
krampus krueger leatherface lecter lenda_macabra lenda_urbana lestat levar_um_susto licantropia licantropo lilith
lobisomem lobisomem_feroz lobo_mau loira_do_banheiro lovecraft lua_cheia luciferino lugosi lápide lápides lúcifer
lúgubre macabra macabro magia_negra mal-assombrado maldito maldição maldição_da_múmia malefício maligno malévolo
mandinga manicômio manson mansão_assombrada maníaco mapinguari maria_sangrenta mary_shelley masmorra massacre matança
matar matinta_pereira mau-olhado mausoléu mausoléu_antigo medo medo_do_escuro medonho medroso medusa medão mefistófeles
michael_myers midsommar mojica monstra monstrengo monstrinho monstro monstruosidade monstruoso monstrão morcego morgue
morrendo_de_medo morrer morrer_de_medo morta-viva mortal mortalha morte morto morto-vivo mortos-vivos mortuário mortícia
mortífero mothman motosserra mula_sem_cabeça mulher_de_branco mumificado mumificar mutante mutilar mutilação myers
mórbido múmia navio_fantasma necrofilia necromancia necromante necropsia necrotério necrófago necrópole noite_do_terror
noite_dos_mortos-vivos noite_macabra noiva_cadáver norman_bates nosferatu o_albergue o_chamado o_exorcista o_grito
o_iluminado o_massacre_da_serra_elétrica o_médico_e_o_monstro obsessor ocultismo ocultista ogro olhos_vermelhos orlok
ossada ossuário ossário ouija pacto_com_o_diabo palhaço_assassino papa-figo papão paranoia paranormal patíbulo pavor
pavorosa pavoroso pazuzu paúra pele_de_galinha penadinho pennywise pentagrama penumbra perna_cabeluda pesadelo
pesadelo_horrível petrificado pinhead pisadeira podridão poe poltergeist possesso possessão possessão_demoníaca possuída
possuído poça_de_sangue premonição presságio profanar profanação psicopata psicose punhal purgatório putrefato
putrefazer putrefação pânico pé-grande quarto_escuro que_medo rabecão regan resident_evil ressuscitar risada_maligna
ritual ritual_macabro sabá sacrifício_humano sadako salem samara sangrar sangrento sangue sangue_frio sangueira
sanguinolento sanguinolência sanguinário sarcófago satanismo satanista satanás satânica satânico satã seita sepulcral
sepulcro sepultado sepultar sepultura serial_killer serra_elétrica sexta-feira_treze sexto_sentido shelley silent_hill
silêncio_dos_inocentes sinistro sinistrão slasher slender slenderman sobrenatural sobressalto sombrio sortilégio soturno
stephen_king stoker stranger_things sugador_de_sangue sugar_sangue supernatural suspense sustinho susto sustão sádica
sádico súcubo tabuleiro_ouija temor temível tenebrosa tenebrosidade tenebroso terrifier terror terror_noturno
terror_psicológico terrorzinho terrífico terrível the_last_of_us thriller tim_burton tinhoso tio_chico
todo_mundo_em_pânico tortura torturador torturar transilvânia trem_fantasma tremedeira trevas tripa trucidar tumba
tumular tétrico túmulo uivar uivo um_lugar_silencioso umbral valak vampira vampiresco vampirismo vampirizar vampiro
vampirão vampírico van_helsing vecna velório visagem vodu voorhees vulto víscera walking_dead wandinha warren wendigo
yeti zombie zumbi zumbificar zumbizinho zé_do_caixão zé_vampir água_benta íncubo

[horror weak]
abandonado abominável abóbora alho alma além ameaça apocalipse aranha besta bizarro boneca castelo choque corrente
coruja corvo criatura crime cruel cruz desespero desmaiar devorar esconder escuro estranho faca floresta fugir garra
gemer lobo louco loucura machado madrugada mal malvado mansão mau meia-noite misterioso mistério morder máscara neblina
nefasto noite nojento névoa oculto osso palhaço perigo perigoso perseguir perverso podre porão praga presa pálido ranger
rato romero sacrifício silêncio socorro sombra sombria sussurro sótão teia temer tempestade tensão tremer trovão vela
veneno verme vítima

[fashion names]
estilo looks moda roupa roupas roupas_e_acessórios vestuário

[fashion]
abadá abotoado abotoadura abotoar acessório acetinado acinturado adidas adriana_lima agasalhado agasalhar agasalho
alfaiataria alfaiataria_fina alfaiate alfinete_de_gravata algodão alinhavar all-star all_star alpargata alpercata
alta-costura alta_moda alça ambrosio anabela anel animal_print animale anna_wintour anoraque anágua aramis arezzo armani
asics atacador ateliê avental aviamento avon babado babuche baby-doll babydoll bainha balaclava balenciaga balmain
balonê bandana bandô barra_da_calça barrete bata batina batom bem-arrumado bem-vestido bem_vestido benetton bermuda
bermuda_jeans bermudinha bermudão bershka bico-fino biju bijuteria biquíni black_tie blazer blusa blusa_de_frio
blusa_de_lã blush blusinha blusão blusão_de_frio boca_de_sino body boina bolero bolsa bolsa_de_grife bolsinha bombacha
bonezinho boné bordado bordar bota bota_de_couro boticário botim botina botinha bottega boutique bracelete braguilha
brechó brega brim brinco brinquinho broche bulgari burberry burca bustiê butique bündchen cabeleireiro cabide cachecol
cachecolzinho cadarço cafona caftan caimento calcinha calvin_klein calzedonia calça calça_cargo calça_de_moletom
calça_jeans calça_rasgada calça_social calçado calçar calçola calção cambraia camisa camisa_polo camisa_social
camisa_xadrez camisaria camiseiro camiseta camisete camisetinha camisola camisolinha camisolão camisão camurça canga
capa_de_chuva capote capuz carapuça cardigan cardigã cardin carolina_herrera cartier cartola casaca casaco
casaco_de_pele casacão casaquinho cashmere cavalera caxemira celine ceroula cerzir cetim cetim_brilhante chanel
chapelaria chapelão chapinha chapéu chapéu-panamá chapéu_de_palha chemise chiffon chinelinho chinelo chique chiquérrimo
chita chloé cigarrete cinta-liga cinto cintura_alta cinturão clodovil closet clutch coco_chanel colarinho colarzinho
colcci colete coleção_de_verão collant colã combinação_de_cores confecção conjuntinho consultoria_de_imagem converse
corpete corpinho corretivo_facial corselete corset corta-vento corte_e_costura cosmético costura costurar costureira
costureiro coturno couro crawford crepe_de_seda crinolina crochê crocs cropped cueca cueca_boxer cuecão cuequinha
customizar cílio_postiço cós dafiti decotado decote decotão delevingne delineador denim desabotoar desbotado descalçar
descalço descosturar deselegante desfilar desfile desfile_de_moda despir desvestir dior dolce_gabbana drapeado
dress_code dudalina démodé echarpe echarpe_de_seda elastano elegante elegantérrimo elegância elle ellus emperiquitar
empetecar encapuzar engomar engravatado engraxar esfarrapado esmalte espadrilha espartilho esporte_fino
esquadrão_da_moda estampa estampa_floral estampado estampado_floral estampar estamparia estilista estilo estilosa
estiloso estola evasê farda fardamento fardar farm_rio fashion fashion_week fashionismo fashionista fast_fashion
fato_de_banho fato_de_treino feltro fendi ferro_de_passar figurinista figurino fio-dental fivela fivela_de_cinto flanela
florido fora_de_moda forro_do_casaco franja fraque fuxico gabardine galliano galocha galochas ganga gap gargantilha
gargantilha_de_ouro gaultier gisele gisele_bündchen givenchy glamour gloss godê gola gola_alta gola_rolê gorrinho gorro
gravata gravata-borboleta gravatinha grendene grife guarda-pó guarda-roupa gucci guess hadid havaianas herchcovitch
hering hermès hilfiger hugo_boss impermeável indumento indumentária intimissimi jaleco japona jaqueta jaqueta_de_couro
jaqueta_jeans jaquetinha jaquetão jardineira jeans jeggings jenner jimmy_choo joalheria joia jérsei kalil kate_moss
kenzo kimono kipling klum l'oréal lacoste lagerfeld lancôme lantejoula lapela lauren lavanderia legging lenço levi's
lingerie linho listrado loja_de_roupas look look_do_dia lookinho louboutin louis_vuitton lululemon lupo luva lycra lã
macacão macaquinho_de_malha maiozinho maiô mal_vestido malha malharia maltrapilho malvestido malwee manequim
manga_bufante manga_curta manga_longa mango manicure mantô maquiagem maquiar maquilhagem maquilhar marie_claire
maybelline mcqueen meia meia-calça meia_arrastão meinha meião met_gala michael_kors microssaia mini-saia minissaia
miu_miu mizuno miçanga mocassim mocassins moda moda_feminina moda_masculina moda_praia modalisboa modelagem modelista
modelo modista moleca moletinho moletom montra moschino moss mugler mule musselina máquina_de_costura na_moda
naomi_campbell natura new_balance nike nylon náilon o_diabo_veste_prada oakley olympikus ombreira oncinha organdi
organza osklen outfit oversized paetê paletó palmilha pandora pantacourt pantalona pantufa papete parca pascolato
pashmina passarela pedraria pelerine pelica penteado perfume pernambucanas personal_stylist peruca pespontar peça_íntima
peúga piercing pijama pijamas pijaminha pingente piroso pisante plissado plus_size pochete pochetes poliamida poliéster
polo poncho popeline poá prada presilha pretinho_básico primark provador prêt-à-porter pulseira pulôver quepe quimono
rabanne ralph_lauren rasteira_de_dedo rasteirinha ray-ban reebok regata remendar remendo rendado renner riachuelo robe
rolex roupa roupa_de_gala roupa_de_marca roupa_social roupa_íntima roupagem roupeiro roupinha roupão rímel rímel_preto
saia saia_justa saia_longa saia_midi saia_plissada sainha saint_laurent saião saltinho salto_agulha salto_alto
salto_plataforma samba-canção sandalinha sandália sapataria sapateiro sapatilha sapatilha_de_ponta sapatinho sapato
sapato_de_bico_fino sapato_social sapatênis sara_sampaio sarja sarongue scarpin schiffer schutz seda segunda-pele
semana_de_moda semijoia sephora shein short shortinho shorts skinny smoking sneaker sob_medida sobrecasaca sobretudo
sombrero soquete soutien spfw strass street_style streetwear stylist sunga sunquíni supreme suspensório suspensórios
sutiã suéter swarovski sári t-shirt tactel tafetá tailleur tamanco tanga tecido terninho terno terno_e_gravata tiara
tie-dye tiffany timberland tingir toga tomara-que-caia tomara_que_caia tommy_hilfiger top top_model topzinho
tornozeleira touca trajar traje traje_a_rigor traje_de_gala trench-coat trentini tricoline tricotar tricô triton tubinho
tule turbante tweed ténis tênis tênis_de_marca têxtil túnica uniforme uniformizar uniqlo valentino vans veludo versace
veste vestidinho vestido vestido_curto vestido_de_festa vestido_de_noiva vestido_longo vestidão vestimenta vestir
vestuário victoria's_secret vintage viscose viseira vitrine vivara vizzano viés vogue véu westwood wintour wrangler
xadrez_escocês xadrezinho xale ysl zara zoomp zuzu_angel zíper óculos óculos_de_sol óculos_escuros última_moda

[fashion weak]
agulha alfinete amassado apertado armário arrumar barra bege beleza bolinha bolso bonito botão branco brilho cabelo capa
carteira casual cinta colar coleção combinar comprar comprido conjunto cor curto dobrar dourado enfeitar espelho
etiqueta experimentar fantasia fato fecho fita folgado fontana gala grifado justo largo lavar laço lindo linha liso
listra loja luxo make manga manto marca medida milão mochila molde nu número pala pano paris passar peça preto provar
pérola rasgado relógio renda revista rosa salto shopping social sola tamanho temporada tendência tesoura tirar trocar
unha usar vaidade vaidoso vermelho visual xadrez
