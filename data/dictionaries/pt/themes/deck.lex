# Portuguese words that evoke each theme; a weak section only hints at it, and a names section
# says what else a table may call it. `_` joins a phrase. Model-labelled.

[film names]
cinema filme filmes tv televisão série séries novela novelas cinema_e_televisão filmes_e_séries

[film]
a_favorita a_fazenda a_grande_família a_origem a_praça_é_nossa a_usurpadora abujamra adam_sandler adriana_esteves
affleck agostinho_carrara ainda_estou_aqui al_pacino aladdin almodóvar altas_horas ana_maria_braga ancine andreoli
angelina_jolie animação anime aniston antagonista antônio_fagundes ao_vivo apresentador aquaman argumentista arlequina
arósio ator atriz atuar atuação audiência auto_da_compadecida avatar avenida_brasil babenco bacurau bafta bambi
banda_sonora banderas bangue-bangue barbie bardem bart bastardos_inglórios bastidores batman bbb bbc bela_adormecida
belucci bergman berlinale besteirol big_brother bilheteira bilheteria black_mirror blade_runner blanchett bloch
blockbuster bob_esponja bollywood bonfá boninho bonner brad_pitt branca_de_neve brando breaking_bad breyner bridgerton
bruce_lee bruce_willis bullock buzz caldeirão_do_huck cameraman cameron caminho_das_índias canal_brasil cannes
capitão_américa capitão_nascimento carandiru carlitos carminha cartoon_network casa_de_papel casablanca
casseta_e_planeta castelo_rá-tim-bum casé cauã_reymond cavill celulari cena cenas_do_próximo_capítulo cenografia
central_do_brasil cenário chacrete chacrinha chalamet chanchada chaplin chapolin cheias_de_charme chewbacca chico_anysio
chicó chiquinha chiquititas chocolate_com_pimenta cidade_de_deus cidadão_kane cinderela cineasta cinebiografia cineclube
cinefilia cinegrafista cinema cinema_mudo cinema_novo cinemark cinemateca cinematografia cinematográfico cinemax
cineminha cinemão cinéfilo cinépolis cisne_negro claquete cliffhanger clooney clube_da_luta cnn coadjuvante coestrelar
columbia comédia comédia_romântica connery contracenar contrarregra controle_remoto coppola coringa costner crossover
cruise crunchyroll cumberbatch cuoco curta-metragem curta-metragista câmera câmera_lenta damon darth_vader datena
de_niro de_volta_para_o_futuro deadpool dedé denzel depp dercy desenho_animado dexter dicaprio didi dieckmann diretor
discovery disney divertida_mente dobragem documentarista documentário docussérie domingão dona_clotilde dorama downey
dragon_ball drama dramalhão dreamworks dublado dublador dublagem dublar dublê dumbledore dumbo dunaway duro_de_matar dvd
eastwood efeitos_especiais efron elenco elsa embrafilme emissora emmy encenar enquadramento enredo episódio era_do_gelo
escrava_isaura espectador esqueceram_de_mim estatueta estrear estreia estrelar euphoria exterminador fagundes falabella
fallon faroeste faustão fellini fernanda_montenegro fernanda_torres ficção_científica figurante figurino filmadora
filmagem filmar filmaço filme filminho filmografia final_feliz fiona flashback flintstones folhetim fonda forrest_gump
fotograma fox foxx freeman friends frodo frozen gadot gagliasso galã game_of_thrones gandalf gato_fedorento ghibli ghost
gianecchini gibson gladiador glauber globo globo_de_ouro globo_repórter globonews globoplay glória_pires gnt godard
godzilla goku golias gollum gosling goucha grande_otelo grazi grease grey's_anatomy groisman guerra_nas_estrelas gugu
guião hagrid hanks harrison_ford harry_potter hathaway hbo hebe hemsworth hepburn herman_josé hermione heroína herói
hitchcock hobbit hollywood hollywoodiano homem-aranha homem_de_aço homem_de_ferro homens_de_preto homer hopkins
horário_nobre huck hulk hulu ibope iluminador imax imdb indiana_jones interestelar jackie_chan jackman james_bond
jaspion jedi jim_carrey jogos_vorazes johansson johnny_depp jolie jornal_nacional joão_grilo julia_roberts juma_marruá
jumanji jurassic_park jô_soares karatê_kid katniss keanu keanu_reeves kidman kikito kiko kill_bill king_kong kinoplex
kubrick kung_fu_panda kurosawa la_la_land laranja_mecânica laços_de_família legenda legendado legendar legolas
leonardo_dicaprio letterboxd lima_duarte live-action locadora loki lombardi longa-metragem lost lucasfilm luciano_huck
lumière luz_câmera_ação lázaro_ramos macgyver mad_max madagascar magneto making_of malhação manoel_de_oliveira maratonar
marge maria_do_bairro marilyn marilyn_monroe marlon_brando marquezine marvel mary_poppins masterchef matinê matrix
mazzaropi meirelles melhor_filme meneghel meninas_malvadas meryl_streep mickey minions minissérie miramax
missão_impossível miyazaki moana mocinho monroe monstros_sa morangos_com_açúcar morgan_freeman mtv mufasa mulan
mulher-maravilha mulheres_apaixonadas mulheres_de_areia multishow murphy mussum mágico_de_oz narcos naruto
nazaré_tedesco neeson nemo netflix nhonho nicholson nickelodeon nicole_kidman no_limite nolan noticiário novela
noveleiro novelinha novelão o_bem-amado o_clone o_cravo_e_a_rosa o_máskara o_padrinho o_preço_certo odete_roitman
odorico olaf oppenheimer os_normais oscar oscarito pacino padilha pantera_negra paolla papel_principal paramount pateta
pattinson paulo_gustavo peaky_blinders pequena_sereia personagem peter_pan pica-pau pikachu pinóquio pipoca
piratas_do_caribe pitt pixar pixote plot_twist pocahontas poderoso_chefão pokémon polanski popeye porchat pornochanchada
porta_dos_fundos portman prequela prime_video procurando_nemo produtor produtora programa_de_auditório projac projetor
protagonista protagonizar pré-estreia pulp_fiction pós-produção radcliffe rambo rapunzel ratatouille reality realizador
rebobinar reboot redetv redublar reeves refilmagem refilmar rei_do_gado rei_leão remake renato_aragão reprisar reprise
reymond reynolds robbie rocky rodrigo_santoro roque_santeiro roteirista roteirizar roteiro round_six rtp saga
sai_de_baixo sandler sandra_bullock santoro sbt scarlett schwarzenegger scooby-doo scorsese seinfeld selton_mello
senhor_dos_anéis senhora_do_destino seriado sessão_da_tarde set seu_madruga sherlock showrunner shrek sic silvio_santos
simba simpsons sinhozinho_malta sinopse sitcom skywalker smurfs sonoplastia sopranos sozinho_em_casa spielberg spin-off
spock spoilar spoiler stallone star_trek star_wars statham stitch storyboard stranger_things streaming streep succession
sundance super-herói superman superprodução suspense série sétima_arte sônia_braga talk_show tapas_e_beijos
tapete_vermelho tarantino tarcísio_meira tarzan taxi_driver taís_araújo teaser tela_quente telecine teledramaturgia
telefilme telejornal telenovela teleprompter telespectador telessérie televisionar televisivo televisor televisão
telinha telona temporada tempos_modernos terra_nostra tevê thanos the_boys the_crown the_office theron thor tieta
tim_burton titanic tom_cruise tom_e_jerry tom_hanks toma_lá_dá_cá tony_ramos top_gun toy_story trailer trama
transformers trapalhões travolta trilha_sonora trilogia tropa_de_elite truffaut tv tv_a_cabo tv_aberta tv_colosso
tv_cultura tvi ultraman universal_pictures vai_que_cola vale_tudo vasco_santana vegeta velozes_e_furiosos
verdades_secretas vhs vida_de_inseto videocassete videocast videolocadora videoteipe villeneuve vilão vingadores vinheta
voldemort vídeo_show wagner_moura walter_salles wandinha warner websérie werneck western will_smith willis winslet
wolverine woody woody_allen x-men xena xuxa yoda zacarias zapear zeffirelli zendaya zootopia zorra_total zorro
zé_pequeno óscar último_capítulo

[film weak]
angélica antena assistir astro auditório aventura ação band bilhete camargo camarim canal capítulo cartaz celebridade
chaves close clássico comediante comercial corte crédito crítica crítico câmara desenho direção dirigir ecrã editar
edição eliana ensaio entrevista estrela estúdio exibir fama famoso fantasia fantástico festival ficção final franquia fã
gramado gravar gravação história humor humorista imagem ingresso interpretar intervalo leia lente montagem musical
notícia palco papel plano plateia poltrona produzir produção programa prémio prêmio público raia ratinho record romance
sessão sucesso teatro tela terror tomada transmitir ver vídeo youtube

[sports names]
esporte esportes desporto desportos atletas esportivo

[sports]
abel_ferreira ace adepto adidas adversário agachamento agassi ajax alambrado alcaraz alisson allianz_parque alpinismo
alvalade alvinegro amistoso ancelotti andebol anderson_silva anfield apitar apito arbitragem ardiles arqueiro
arquibancada arrascaeta arremessar arremesso artes_marciais artilharia artilheiro atacante athletico atleta atleticano
atletismo atlético atlético_mineiro atp automobilismo autódromo avaí ayrton_senna backhand badminton baggio baliza
balneário bandeirinha barrichello barça basquete basquetebol bater_falta bayern beach_tennis bebeto beckenbauer beckham
beira-rio beisebol belenenses belfort bellingham benfica benfiquista benzema bernabéu bernardinho bernardo_silva biatlo
bicampeonato bicampeão bicicross bicuda biles boavista boca_juniors bodyboard bola bola_de_ouro bola_na_trave
bola_parada boleiro boliche bolt bombonera bortoleto borussia botafogo botafoguense boxe boxeador bragantino brasileirão
braçada bruno_fernandes buffon bulls bundesliga cabecear cabeceio cafu calderano camisa_dez camisa_nove camp_nou
campeonato campeão canarinho caneleira canoagem canoísta cantona capoeira capoeirista carateca caratê cariocão cartola
cartão_amarelo cartão_vermelho casagrande casemiro casillas castelão cazétv cbf celtics cem_metros centroavante cesta
cestinha champions chapecoense chelsea chutar chutaço chute chuteira chutão ciclismo ciclista cielo claque clube cob coi
competir competição conmebol contra-ataque contragolpe copa copa_américa copa_do_brasil copa_do_mundo coringão
corinthians corintiano coritiba corredor correr corrida cortada courtois craque criciúma cristiano_ronaldo crossfit
cruyff cruzeirense cruzeiro críquete daiane_dos_santos dani_alves decatlo deco denílson desarme desempatar desportista
desportivo desporto dida djokovic doping dorival driblar drible dunga durant dérbi ederson edmundo educação_física
edílson eliminatória embaixadinha empatar empate endrick engenhão enterrada enxadrista equipa equipe escalada escalação
escanteio escrete esgrima esgrimista espn esporte esportista esportivo esqui esquiador esquiar estádio estádio_da_luz
eurocopa eusébio faixa_preta federer felipe_massa felipão ferrari fiba fifa figueirense finalista finta fintar firmino
firula fisiculturismo fisiculturista fittipaldi fla fla-flu flamengo flamenguista flu fluminense fofão fonte_nova
fora_de_jogo forehand frangaço frescobol fundista fut futebol futebol_americano futebolista futebolzinho futevôlei futre
futsal fórmula_um gabigol gabriel_medina galvão_bueno gandula garrincha gauchão gaviões_da_fiel giba ginasta ginásio
ginástica globo_esporte gol gol_contra gol_de_placa gol_olímpico golaço goleada goleador golear goleiro golfe golfista
golo golzinho gramado grand_slam grande_área gremista grenal grid griezmann grêmio guarda-redes guardiola guga gérson
haaland haltere halterofilismo hamilton handebol hat-trick hexa hexacampeão hipismo hipódromo holyfield hóquei iatismo
ibrahimovic impedimento iniesta inter interlagos ippon isaquias itaquerão jab jairzinho jiu-jitsu jogada jogador jogar
jogos_olímpicos jordan jorge_jesus joão_fonseca joão_félix judo judoca judô juventus jóquei kaká karatê kart kitesurfe
klopp knicks kobe kuerten kung_fu la_liga lakers lanterninha largada lateral-direito lateral-esquerdo lauda lazio lebron
leclerc levantador lewandowski libertadores liga_dos_campeões luisão lutador luxemburgo luís_figo líbero maguila maldini
malhar mancha_verde manchester_united mansell maraca maracanã maradona maratona maratonista mata-mata match_point
maurren mayweather mbappé mcgregor mclaren medalha medalha_de_ouro medalhista meia-atacante meio-campista meio-campo
mengão mesatenista messi michael_jordan milan militão mineirão minotauro mirassol mizuno mma modric monza morumbi
motocross motogp mourinho muay_thai muhammad_ali mundial muricy musculação nadador nadal nadar nado_livre nalbert nani
napoli nascar natação nba neymar nfl nike nocaute nocautear norris náutico octógono oitavas olimpíada olé olímpico
oscar_schmidt pacaembu padel palmeiras palmeirense paquetá paralimpíada paralímpico parapente parreira passaço patinador
patinar patinação paulistão paysandu pedalada pedalar pelada pelé penalty penta pentacampeão pentatlo penálti pepe
perna-de-pau peñarol phelps pingue-pongue piquet pirlo pit_stop placar plantel platini poatan pole_position
polo-aquático ponta-de-lança ponte_preta popó portista premier_league primeiro_tempo prorrogação prost pré-temporada psg
pugilista puskás pênalti pódio quadra quicar rali rapel raphinha raquetada raquete rayssa_leal raí real_madrid
rebaixamento rebaixar rebeca_andrade rebote recorde recordista red_bull relvado remador rematar remate remo
renato_gaúcho repescagem retranca returno revezamento richarlison ringue rivaldo rivelino river_plate roberto_carlos
roberto_dinamite robinho rodrygo rogério_ceni roland_garros romarinho romário ronaldinho ronaldo ronaldo_fenômeno rooney
rosa_mota round rubinho rubro-negro rugby rui_costa rúgbi salah salto_com_vara salto_em_altura salto_triplo sampras
santista scheidt schumacher scolari segundo_tempo seleção semifinal senna serena_williams shaquille sharapova
show_de_bola silverstone sinner sinuca skate skatista smash snowboard sport_recife sporting sportinguista sportv sprint
sprintar squash sumô super_bowl superliga supino surf surfar surfe surfista suárez são-paulino são_januário são_paulo_fc
são_silvestre série_b súmula taekwondo taffarel tatame telê tenista tetra thiago_silva tie-break time timão tiro_de_meta
tite topper torcedor torcer torcida torcida_organizada torneio tottenham tour_de_france trave travessão treinador
treinar treino triatlo tricampeão tricolor trivela troféu turfe tyson ténis tênis tênis_de_mesa uefa ufc umbro uppercut
usain_bolt vai_corinthians valderrama vampeta var vascaíno vasco vascão velocista velódromo verdão verstappen vestiário
vettel vice-campeão vila_belmiro vini vini_jr vinicius_junior voleibol voleio volta_olímpica vôlei vôlei_de_praia
warriors wembley williams wimbledon windsurfe xadrez xavi yamal zaga zagallo zagueirada zagueiro zanetti zico zidane
zona_de_rebaixamento zé_roberto árbitro éder_jofre ítalo_ferreira

[sports weak]
academia aquecimento arsenal atacar ataque barcelona bicicleta bloqueio bronze cabeçada camisa campo capitão cartão
classificar clássico cristiano cruzamento curry cássio defender defesa derrota derrotar disputa disputar eliminar
escalar exercício expulsar falcão falta final finalizar força frango ganhar hortência ioga jogo juiz lançar lateral
lesão liga liverpool luta lutar marcar marquinhos marta meia mergulho músculo ouro partida passar passe patins peixinho
perder piloto piscina pista ponto pontuar porto prancha prata pular quaresma ramalho rebater rede remar reserva
ricardinho rival rodada rápido saltar salto santos saque set soco suar tabela taco taça titular tostão técnico
ultrapassar uniforme velejar velocidade vencedor vencer vitória volante várzea zebra

[food names]
comida comidas alimentos alimentação comer comer_e_beber comes_e_bebes comidas_e_bebidas pratos

[food]
abacate abacaxi abará abobrinha abocanhar abóbora acarajé acelga acerola achocolatado acém adega adocicado adoçante
adoçar agridoce agrião aguardente aipim aipo air_fryer al_dente alcachofra alcatra alecrim alface alfajor alheira alho
alimentar alimentação alimento almoçar almoço almôndega amanteigado ambev ameixa amendoim amido amora amstel amêijoa
amêndoa ananás angu antarctica antepasto aperitivo aperol apetite apetitoso apimentado apimentar arroz arroz_com_feijão
arroz_doce aspargo assadeira assado assar atala atum aveia avelã avillez azedar azedo azeite azeitona açafrão açaí
açorda açougue açúcar bacalhau bacon baguete baião_de_dois banana banquete bar barista barman barriga_cheia batata
batata-doce batata_frita batedeira bauducco baunilha bauru beber bebericar bebida bebum beijinho_de_coco beiju bela_gil
berinjela beterraba bifana bife bife_a_cavalo big_mac biscoito bisteca bitoque bobó bohemia bolacha bolinho bolo
bolo_de_rolo bolonhesa bom_apetite bombom boteco botequim bourdain brahma breja brigadeiro brindar broa brownie
brusqueta brócolis buchada budweiser bufê burger_king burrito bêbado cabidela cacau cacau_show cachacinha cachaça
cachorro-quente cafeteira cafeteria cafezinho café café_com_leite café_da_manhã caipirinha caju cajuzinho calabresa
caldeirada caldo caldo_de_cana caldo_verde camarão campari canapé canela canelone canja canjica cantina capelete
cappuccino capuccino caqui carambola caramelizar caramelo carbonara cardápio carne carne_de_sol carne_seca carosella
carpaccio caruru castanha catupiry cear cebola cebolinha ceia cenoura cereal cereja cerveja cervejaria cervejinha
ceviche chaleira champanhe chanfana chantilly cheddar cheesecake chef chiclete chicória chimarrão chocolate chope
chouriço chuchu chucrute churrascaria churrasco churrasqueira churrasqueiro churros chá chávena coca-cola cocada coco
coentro cogumelo colher colorau comer comestível comida comidinha comilança comilão cominho comível confeitar
confeitaria confeiteiro conhaque contrafilé copo coquetel costela costelinha couve couve-flor coxinha cozer cozido
cozinha cozinhado cozinhar cozinheiro crepe crocante croissant croquete culinária cupcake cupim_assado cupuaçu curau
cuscuz damasco danone danoninho defumar degustar delicioso delícia dendê descafeinado descascar devorar dobradinha doce
doce_de_leite doceiro doceria dogão doritos drinque elma_chips embebedar ementa empada empadinha empadão empanada
empanar empanturrar empanzinado energético engolir ensopado ervilha escabeche escarola escondidinho esfiha esfomeado
espaguete esparguete espetinho espinafre espumante estragão estrogonofe faminto fandangos fanta farinha farinheira
farnel farofa fast_food fatia fatiar fava feijoada feijoca feijão feijão_tropeiro fermento ferver fiambre figo filé
filé_mignon flambar fogaça fogão folar fome fondue food_truck forno fraldinha framboesa francesinha frango frango_assado
friboi fricassê frigideira frigorífico fritada fritar frito fritura fruta frutaria frutos-do-mar fubá galinhada garfo
garçom gastronomia geladeira gelado gelatina geleia gemada gengibre gergelim gim ginjinha giraffas glutão glúten goiaba
goiabada gorgonzola gostoso gourmet granola gratinar graviola grelhado grelhar grão-de-bico guacamole guaraná guisado
gula guloseima guloso habib's hamburgueria hambúrguer heineken hellmann's hidromel hortelã hot-dog ifood iguaria
ingrediente inhame insosso iogurte isotônico itaipava jabuticaba jaca jacquin janta jantar jantinha jerimum jiló kebab
ketchup kfc kibon kitkat kiwi knorr kopenhagen lacta lagosta lanchar lanche lanchinho lanchonete laranja larica lasanha
legume leite leite_condensado leite_moça leitão lentilha lichia licor limonada limão linguiça liquidificador lombo lámen
macarronada macarrão macaxeira maggi maionese maisena malpassado maminha mamão mandioca mandioquinha maniçoba manjericão
manteiga maracujá margarina marinar marisco marmelada marmita martíni masterchef mastigar maxixe maçã mcdonald's
mcdonalds mel melancia melão menu merenda merendar merendeiro mexerica mexilhão michelin milho milkshake mingau miojo
misto-quente mocotó moela mojito molho moqueca morango morcela mortadela moscatel mostarda mousse mungunzá mussarela
muçarela méqui nabo nata nectarina nescafé nescau nespresso nestlé nhoque noz nugget nutella omelete oreo orégano ostra
outback ovo ovo_frito padaria padeiro paella paio palmirinha palmito pamonha panela panetone panqueca papar papinha
parmegiana parmesão pastel pastel_de_nata pastelaria pastelzinho pavê paçoca peixaria pepino pepsi pequeno-almoço pequi
pera perdigão pernil pesto petiscar petisco picanha picolé pimenta pimentão pinga pipoca pirulito pirão pistache pitanga
pitaya pitéu pizza pizzaiolo pizzaria polenta polvilho prato prato_feito presunto pringles provolone pudim purê pão
pão_de_queijo pão_francês pão_na_chapa pãozinho pé_de_moleque pêssego queijadinha queijo quentinha quentão quiabada
quiabo quibe quiche quindim quitanda quitute quituteira rabada rabanada rabanete ralar ramsay rangar rango rapadura
ravióli rebuçado rechear recheio refeição refogar refri refrigerante repasto repolho requeijão requentar ressaca
restaurante ricota risoto rissol rita_lobo rocambole rodízio romã rosbife rosca rosquinha ruffles rum rúcula sabor
saborear saboroso sadia sagu sal salada salame salgadinho salgado salgar salmão salpicão salsicha salsinha sandes
sanduíche sangria saquê sarapatel sardinha sashimi sazón seara sedento self-service sequilho seriguela shoyu sidra skol
smirnoff sobrecoxa sobremesa sommelier sopa sorvete sorveteria sovar sprite starbucks subway suco suculento sumo
super_bock sushi sushiman tacacá talharim talher talho tang tangerina tapioca tasca temaki temperar tempero tequila
tereré tira-gosto toddy toddynho tofu tomate tomilho torrada torresmo torta tortilha tosta tostar toucinho trakinas
tremoço trufa tucupi tutu tâmara untar uva uísque vagem vatapá vegano vegetariano verdura vermute vinagre vinagrete
vinho vinho_do_porto vitela vodca waffle x-burguer x-salada x-tudo xícara yakisoba yakult ypióca água_com_gás
água_de_coco água_na_boca

[food weak]
amargo aroma bala bandeja barriga caloria cheiro chupar cortar creme cru curry derreter dieta dose engordar entrada
estômago faca feira festa fresco frio galinha garrafa gelo gole gordura gorjeta gosto guardanapo horta jejum lamber lata
lula maduro manga massa mate mercado mesa misturar morder pato pedaço peixe peru picante picar piquenique podre polvo
porco porção prego preparar provar queimar quente receita regime salsa sede servir soja sonho supermercado taça tigela
toalha tomar travessa trigo água álcool óleo

[music names]
música músicas canções cantores bandas músicos cantar

[music]
abba abrunhosa acdc acorde acordeonista acordeão acústico adele adoniran aerosmith afinado afinar afinação afoxé agogô
aguilera ai_se_eu_te_pego alaúde alceu_valença alcione alok alto-falante amplificador amália amália_rodrigues
ana_carolina ana_castela ana_moura anavitória anitta anna_júlia antónio_variações aquarela_do_brasil arctic_monkeys
ariana_grande arlindo_cruz armstrong arnaldo_antunes arpejo arranjador arrocha asa_branca assobiar atabaque auscultador
axé baby_do_brasil bach backstreet_boys bad_bunny bailar baile baixista baião balé banda bandolim bandoneon banjo
baqueta barão_vermelho barítono bateria_eletrônica baterista batucada batucar batuque batuta beatbox beatles beatmaker
bee_gees beethoven belchior bemol berimbau beth_carvalho bethânia beyoncé bezerra_da_silva bieber billboard
billie_eilish black_sabbath blackpink blues bob_marley bocelli bohemian_rhapsody bolero bon_jovi bongô bono bossa
bossa_nova bowie brahms britney bruno_mars bts buarque bumbo caetano caetano_veloso caixa_de_som calcanhotto callas
calypso cancioneiro cancioneta cancionista cantador cantante cantar cantarolar cantata cantautor cantiga canto cantor
cantora cantoria canção capital_inicial carimbó carlinhos_brown carmen_miranda carminho castanhola cavaco cavaquinho
caymmi cazuza cd cesária_évora charlie_brown chega_de_saudade cher chiclete_com_banana chico_buarque chico_science
chitãozinho chocalho chopin chorinho clapton clarim clarinete claudia_leitte clave clipe coachella cobain colcheia
coldplay coltrane compasso compor compositor concertina concerto conservatório contrabaixista contrabaixo contralto
coral coralista coreografia corneta coro country cover cpm criolo cuíca cássia_eller cítara daniela_mercury dança
dançante dançar dançarino debussy dedilhado dedilhar deezer desafinado desafinar despacito diapasão dilsinho disco
discografia discoteca dissonância dj djavan djonga dominguinhos drake dua_lipa dueto dulce_pontes dupla_sertaneja dylan
ecad ed_sheeran eilish elba_ramalho elis elis_regina elton_john elvis elza_soares emicida eminem engenheiros_do_hawaii
entoar erasmo_carlos escaleta escola_de_samba eurovisão evidências exaltasamba fadista fado fafá fagner fagote falsete
fanfarra faroeste_caboclo feat fender filarmônica flamenco flauta flautim flautista fone foo_fighters forrozeiro
forrozinho forró freddie_mercury frejat fresno frevo fundo_de_quintal funk funkeiro fábio_jr gaita gaitista gal_costa
garota_de_ipanema gershwin gilberto_gil gira-discos gloria_groove gonzaguinha gonzagão gospel grammy gravadora green_day
grândola guitarra guitarrada guitarrista guns_n'_roses gusttavo_lima harmonia harpa harry_styles haydn heavy_metal
hendrix hermeto hey_jude hino hip-hop hit houston ijexá instrumental instrumentista instrumento iron_maiden ivan_lins
ivete iza jagger jazz jbl jingle jobim joelma joplin jorge_ben jorge_e_mateus jota_quest jovem_guarda joão_gilberto
joão_gomes jão k-pop karaokê katy_perry kevinho kid_abelha kiss kizomba kuduro lady_gaga lamar lambada led_zeppelin
legião_urbana lenine lennon let_it_be letrista lexa liniker linkin_park lipa liszt lobão lollapalooza los_hermanos lp
luan_santana ludmilla luiz_gonzaga lulu_santos luísa_sonza macarena madonna madredeus maestro maiara mamonas_assassinas
mano_brown maracatu maraisa marchinha maria_rita marimba marisa_monte mariza marley maroon martinho_da_vila
marília_mendonça mas_que_nada matuê maysa mc mccartney melodia melodioso melódico menudo mercury metaleiro metallica
metrônomo micareta michael_jackson michel_teló microfone miley_cyrus milton_nascimento minaj mixagem mixar modinha modão
molejo morrison mozart mpb mtv musical musicalidade musicar musicista musiquinha mutantes música música_clássica músico
nando_reis nara_leão natiruts ney_matogrosso nirvana noel_rosa novos_baianos nx_zero o_rappa oasis oboé ocarina olodum
one_direction opereta orquestra orquestrar orquestração osbourne osesp pabllo_vittar pagode pagodeiro pagodinho palheta
pancadão pandeiro parada_de_sucessos paralamas partitura paula_fernandes paulinho_da_viola pavarotti país_tropical
pearl_jam pentagrama percussionista percussão piaf pianista piano piazzolla pimba pink_floyd piseiro pitty pixinguinha
playback playlist pop presley prince projota puccini punk péricles quarteto queen quim_barreiros rabeca racionais
radiohead raimundos ramones rap rapper raul_seixas ravel raça_negra rbd recital reco-reco red_hot refrão regente reggae
reggaeton reginaldo_rossi remix remixar renato_russo repentista repique restart riff rihanna ringo rita_lee ritmista
ritmo roadie roberto_carlos rock rock_in_rio roda_de_samba rolling_stones roqueiro rosalía rouge roupa_nova rui_veloso
rumba rádio rítmico sabotage safadão salvador_sobral samba samba-enredo sambar sambinha sambista sample samplear sandy
sanfona sanfoneiro sangalo sarau sax saxofone saxofonista schubert scorpions seixas semínima serenata seresta seresteiro
sertanejo setlist seu_jorge shakira shazam sheeran show sia sidney_magal simaria sinatra sinfonia sinfônico single
sintetizador skank slash slipknot sofrência solfejar solfejo solinho solista sonata sonoridade sonza sonzeira sonzinho
soprano sorriso_maroto soul soundcloud spice_girls spotify springsteen sting strauss stravinsky sustenido swift
tablatura tambor tamborilar tamborim tango taylor_swift tchaikovsky techno tecladista tecnobrega teló tempo_perdido
tenor the_voice thiaguinho tim_maia timbalada timberlake timbre titãs toada toca-discos toca_raul tocar tom_jobim
tomorrowland tony_carreira toquinho trap trautear trem_das_onze tribalistas trio_elétrico trombone trompete trompetista
tropicália tuba tupac turnê u2 ukulele valença valsa vanerão vanusa veloso vercillo verdi vibrato videoclipe villa-lobos
vinicius_de_moraes vinil viola violeiro violinista violino violoncelista violoncelo violonista violão vitrola vitrolinha
vittar vivaldi vocal vocalista vocalizar walkman wanderléa wesley_safadão winehouse woodstock xaxado xilofone xororó
xote xutos yamaha zabumba zabumbeiro zeca_afonso zeca_pagodinho zezé_di_camargo zé_ramalho zélia_duncan à_capela
águas_de_março álbum é_o_tchan ópera

[music weak]
agudo apito aplaudir aplauso arranjo artista baixo balada barroso barulho bateria batida bis boate brega carnaval
cartola choro chorão cifra clássico conjunto corda cravo dupla dó eletrônico ensaiar ensaio escala escutar estrela
estrofe estúdio faixa festa festival fita fá fã gilberto gravar grave grupo improviso ingresso letra lira mendonça metal
morna nota oitava ouvido ouvir palco palma plateia prato público rebolar repertório rima ré salsa santana silêncio sino
solo som sonoro sucesso surdo talento tecla teclado tom trio triângulo verso volume voz wagner áudio ídolo órgão

[travel names]
viagem viagens viajar turismo férias destinos passeios

[travel]
a_bordo abu_dhabi acampamento acampar acapulco aduana aerolinha aeromoça aeronave aeroporto aeroviário aeródromo
agroturismo agência_de_viagens air_france airbnb airbus alasca albergue albufeira albânia alemanha alentejo alfândega
algarve all_inclusive alojamento alojar alpes alta_temporada alter_do_chão amalfi american_airlines amesterdão amsterdã
amyr_klink anac andança andarilho andes andorra angola angra antuérpia aportar aracaju argentina arraial_d'ajuda
arraial_do_cabo arrumar_as_malas aruba atacama atenas aterrar aterrissagem aterrissar atracar austrália autocaravana
autocarro autoestrada aveiro aventureiro avianca aviação avião açores aéreo bagageiro bagagem bagagem_de_mão bahamas
bahia baixa_temporada baldeação bali balneário balneário_camboriú balsa bangalô bangkok barcelona barco bariloche
barraca bate-volta beach_park beirute belize belém berlim bertioga beto_carrero big_ben bilbao bilhete_aéreo blablacar
blumenau boa_viagem boeing bogotá boleia bolonha bolívia bombinhas bondinho booking bora_bora bordeaux boston braga
bruges bruxelas bucareste budapeste buenos_aires bulgária buser busão butão bélgica bérgamo bússola búzios cabo_da_roca
cabo_frio cabo_verde cairo cais caldas_novas califórnia camareira camboja camboriú caminho_de_santiago camping campismo
campista campos_do_jordão canadá cancún canoa_quebrada canárias capadócia capitólio capri caracas caravana caraíva
caribe carona caroneiro cartagena cartão-postal cartão_de_embarque casa_de_praia cascais catar central_park chalé
chapada_diamantina charter check-in check-out chicago chile china cicerone cidade_do_cabo cingapura circum-navegar
city_tour classe_econômica classe_executiva coimbra coliseu colômbia colônia_do_sacramento comboio comissário_de_bordo
companhia_aérea concierge confins congonhas conhecer_o_mundo consulado copacabana copenhague coreia cosmopolita
costa_rica cracóvia creta cristo_redentor croácia cruzeiro cuba cumbica curaçao curitiba cusco cvc córdoba decolagem
decolar desbravar descolar desembarcadouro desembarcar desembarque dinamarca disney disneylândia diário_de_bordo doha
douro dubai dublin dubrovnik duty_free easyjet ecoturismo edimburgo egito embarcadouro embarcar embarque embraer
embratur emigrante emigrar emirates enoturismo equador escapadinha escuna escócia eslovênia espanha estada estadia
estados_unidos estalagem estocolmo estrada estrangeiro estátua_da_liberdade estância estônia etiópia eua europa eurotrip
excursionar excursionista excursão expatriado expedia expedição farofeiro fazer_as_malas feriadão ferrovia ferroviário
ferry fiji filipinas finlândia flixbus florença florianópolis floripa flórida forasteiro fortaleza foz_do_iguaçu
frankfurt frança frasqueira free_shop fretado fronteira funchal fuso_horário férias férias_coletivas galeão galápagos
garopaba genebra gibraltar glamping globetrotter gps grand_canyon gringo grécia guarapari guarujá guarulhos guatemala
guia_turístico guichê gulliver havana havaí heathrow helsinque hertz hilton holambra holanda hong_kong hopi_hari
hospedagem hospedar hospedaria hospedeira hostel hotel hotel-fazenda hotelaria hoteleiro hotelzinho hungria hurb hóspede
iate iberia ibis ibiza ida_e_volta iguaçu ilha_grande ilhabela ilhéus imigrante imigrar imigração indonésia infraero
inglaterra intercontinental intercâmbio interrail ipanema irlanda islândia istambul itacaré itapemirim itinerante
itinerário itália jalapão jamaica japão jericoacoara jerusalém jet_lag jordânia joão_pessoa kyoto lapônia las_leñas
las_vegas latam lembrancinha lençóis_maranhenses lisboa litoral litorina localiza londres los_angeles louvre lua_de_mel
luanda lufthansa lyon macau maceió machu_picchu madagáscar madri madrid maiorca mala mala_extraviada mala_pronta
maldivas maleta malinha malásia manaus manhattan mapa maputo maragogi marco_polo maresias marrakech marriott marrocos
marselha meia_pensão melbourne mendoza mercure miami migrar milha milão miradouro mirante mochila mochilar mochileiro
mochilinha mochilão mongólia monte_verde montevidéu montreal monumento morro_de_são_paulo moscou motel_de_estrada
motorhome moçambique msc mumbai mundo_afora munique muralha_da_china mykonos málaga méxico mônaco namíbia navegar navio
navio-cruzeiro nazaré nepal noronha noruega nova_délhi nova_iorque nova_york nova_zelândia nápoles nécessaire nômade
oceania olinda orlando osaka oslo ouro_preto overbooking pacote_turístico panamá pantanal paradisíaco paraguai paraty
paris passageiro passagem passaporte passear passeio passeiozinho patagônia pedágio pegar_a_estrada pegar_o_avião pequim
perambular perder_o_voo peregrinar peregrinação peregrino pernoitar pernoite petra petrópolis phuket pirenópolis polônia
ponte-aérea ponto_turístico portagem porto_de_galinhas porto_rico porto_seguro portugal postal pousada pousadinha
poços_de_caldas praga praia praia_grande primeira_classe protetor_solar punta_cana punta_del_este pão_de_açúcar
pé_na_estrada périplo qatar_airways quebec quiosque_de_praia quioto quito quênia recife resort rio_de_janeiro road_trip
rodovia rodoviária roma romaria romeiro romênia rota roteirinho ryanair rússia saco_de_dormir safári sala_de_embarque
salzburgo samsonite san_andrés santiago santorini seguro_viagem seul sevilha seychelles sheraton sicília singapura
sintra smiles sobrevoar souvenir stopover suvenir suécia suíça sydney são_francisco sérvia tailândia taiti taiwan
taj_mahal tanzânia tap teco-teco teleférico tenerife termas terra_à_vista tibete times_square tiradentes toronto
torre_eiffel toscana tour trailer_de_viagem trajeto trancoso transatlântico transbrasil transfer translado traslado
travessia trem trem-bala trilheiro trip tripadvisor tripulante tripulação trivago tulum tunísia turbulência turim
turismo turista turistar turquia turístico táxi tóquio ubatuba uruguai ushuaia vagão valise valparaíso valência
vancouver varig varsóvia vasp veleiro veneza venezuela veranear veraneio veranista viagem viagem_de_negócios viagenzinha
viajado viajante viajar viajeiro viena vietnã vilegiatura viracopos visitante viña_del_mar voar volta_ao_mundo voo
voucher xangai zanzibar zarpar zurique áfrica ásia áustria évora índia óbidos ônibus

[travel weak]
agência amazônia atraso aventura bilhete brasil brasília caminhar caminho capital carro castelo chegada chegar cidade
comissário conduzir conexão conhecer câmbio descansar descobrir despedida destino dirigir distante distância diária
escala estação explorar exterior feriado foto gramado granada guia idioma ilha ir lembrança longe madeira malta mar
metrô montanha moto motorista mundo museu natal nice nordeste pacote paisagem partida partir país peru piloto pisa porto
pousar quarto quilômetro recepção regresso reserva reservar retorno roteiro sair salvador saudade serra são_paulo
terminal transitar trilha uber van verão visitar visto voltar washington

[animals names]
animal animais bicho bichos fauna bicharada reino_animal

[animals]
abanar_o_rabo abelha abelhinha abelhão abutre acasalar adestrador adestrar alado albacora albatroz alcateia alce
alforreca alpaca alpiste amestrar anaconda andorinha anfíbio angorá animal animal_de_estimação animal_planet anta
antílope anu apiário aquário aracnídeo aranha araponga arara arara-azul ararinha araçari arca_de_noé ariranha arraia
arranhador arreio arrulhar asa asno atobá atum au_au ave avestruz aviário babuíno bagre baiacu baleia balido balir baloo
bambi banho_e_tosa barata barbatana barracuda basset beagle beija-flor beluga bem-te-vi besouro bezerro bicar bichano
bicharada bichinho bicho bicho-da-seda bicho-preguiça bicho_de_estimação bico bidu biguá bisonte bisão bode bodinho boi
boiada bonobo borboleta borrachudo boto bovino boxer bugio bugs_bunny buldogue burrico burro butantan búfalo cabra
cabresto cabrita cabrito cacarejar cacarejo cacatua cachalote cachorra cachorrada cachorrinho cachorro cachorrão
cadeia_alimentar cadela cadelinha caititu calango calopsita camaleão camarão camelo camundongo canarinho_belga canguru
canil canino canário capivara caracol caramujo caranguejo carapaça carcará cardume carneiro carnívoro carpa carrapato
caruncho cascavel castor castrar casulo cauda cavalgar cavalinho cavalo cavalo-marinho cação cegonha centopeia cervo
cetáceo chacal chifre chihuahua chilrear chimpanzé chinchila chiqueiro chupim cigarra cio ciscar cisne coala coaxar
cobasi cobra cobra-coral cocheira codorna coelhinho coelho coice coiote coleira colibri colmeia comedouro condor corcel
cordeirinho cordeiro coruja corvina corvo corça cotovia crina crocodilo crustáceo cupim curió curral cutia cágado cão
cão-guia cão_de_guarda cãozinho desovar dinossauro dobermann doguinho domar domesticar doninha dory dragão-de-komodo
dromedário dumbo dálmata elefante elefantinho ema empoleirar enguia enxame equino escama escaravelho escoicear escorpião
espadarte esquilo estrela-do-mar esturjão estábulo faisão falcão farejar fauna felino fera ferradura ferroar ferrão
filhote flamingo flipper floquinho foca focinheira focinho formiga formigueiro formiguinha frajola free_willy furão gado
gafanhoto gaiola gaivota galinha galinha-d'angola galinha_pintadinha galinheiro galo galopar gambá ganir ganso garfield
garoupa garra garça gata gatil gatinha gatinho gato gato_de_rua gatão gavião gavião-real gazela gerbil gibão girafa
girino gnu golden golfinho gorila gorjear gralha gralha-azul grasnar grilo grunhido grunhir guará guaxinim guelra
guepardo hachiko hamster haras harpia hello_kitty herbívoro hibernar hiena hipopótamo husky iaque ibama iguana inhambu
inseto invertebrado jaburu jabuti jacaré jacu jaguar jaguatirica jandaia jararaca jaritataca jaula javali jegue jiboia
joaninha jotalhão joão-de-barro juba jumento king_kong labrador lacraia ladrar lagarta lagartixa lagarto lagosta lambari
lampreia larva lassie latido latir lebre leitão leoa leopardo lesma leão leão-marinho leãozinho lhama libélula
ligeirinho lince linguado lobinho lobo lobo-guará lontra louro_josé louva-a-deus lêmure macaco macaco-prego macaquinho
mamute mamífero manada mandril mangalarga mangusto marimbondo mariposa maritaca marley_e_eu marmota marreco marsupial
mascote matilha melga melro miado miar miau mickey mico mico-leão minhoca moby_dick mocho molusco morcego moreia morsa
mosca mosquito mugido mugir mula muriçoca mutuca mutum nadadeira naja naja-real narval nelore nemo ninhada ninho novilho
ocelote onça onça-pintada onívoro orangotango orca ordenhar ornitorrinco ostra ouriço ouriço-do-mar ovelha ovelhinha
ovíparo paca pacu panda pangaré pangolim pantera papagaio pardal passarada passarinho passarão pastar pastor_alemão pata
patinho pato patolino pavão pedigree peixe peixe-boi peixe-espada peixe-palhaço pelagem pelicano peppa pequinês
percevejo perdiz perereca periquito pernalonga pernilongo peru pet pet_shop petz peçonhento piar pica-pau pinguim
pinscher pintassilgo pintinho piolho piranha pirarara pirarucu pirilampo pitbull piu-piu plumagem pluto pocilga poleiro
polvo pomba pombal pombo poodle pooh porco porco-espinho porquinho porquinho-da-índia potro predador preguiça-real preá
primata pug pulga puma pumba purina pássaro pé_de_pano píton pônei quadrúpede quati quero-quero rabo rafeiro raposa
ratazana rato ração rebanho rei_leão reino_animal relinchar relincho rena revoada rin-tin-tin rinoceronte robalo roedor
rolinha ronronar rosnar rottweiler rouxinol rugido rugir ruminante ruminar rã réptil rês sabiá sagui salamandra salmão
sanguessuga sapinho sapo saracura sardinha saruê saíra saúva schnauzer scooby-doo sela selvagem seriema serpente
shih-tzu siamês simba siri siriema snoopy socó sucuri suricato surubim surucucu suçuarana suíno tainha tamanduá tamar
tambaqui tanajura tartaruga tartaruguinha tarântula tatu tatu-bola taturana teia teiú tentáculo terrário texugo
tico-tico tigre tigrinho tigrão tilápia tiranossauro tosa tosar tosquiar totó toupeira touro touro-bravo traíra trela
trinar trinca-ferro tromba trotar truta tubarão tubarão-branco tucano tucunaré tuiuiú tuvira uirapuru uivar ursa ursinho
urso urso_polar urubu vaca vaga-lume vagalume vaquinha_malhada varejeira veado verme vertebrado vespa veterinário
vicunha vira-lata vison viveiro víbora whiskas wwf yorkshire zangão zebra zebu zoo zoologia zoológico zumbir zunir
zurrar zurro zé_colmeia ácaro água-viva águia égua

[animals weak]
adotar anzol armadilha arranhar babar bando biólogo botar bravo caramelo casco caça caçador caçar chocar circo concha
couro cria dente doméstico dono dragão espécie estimação extinção fazenda feroz floresta frango fêmea granja habitat
isca lamber lula lã macho manso montar morder mordida nadar natureza osso ovo pantanal pasto pastor peixinho pele pelo
peludo pena pesca pescador pescar picada picar pinto porca preguiça presa quinta rastejar ratinho raça rex rodeio safári
savana selva sítio toca traça unicórnio vaqueiro veneno venenoso voar

[love names]
amor amores romance namoro paixão relacionamentos casais paquera

[love]
a_culpa_é_das_estrelas a_dois abelardo abracinho abraçado abraçar abraço acariciar acarinhar aconchegar aconchego
admirador adorar adoração adultério adão_e_eva adúltero afagar afago afeiçoar afeição afetividade afetivo afeto afetuoso
affair afrodisíaco afrodite agarradinho aliança alma-gêmea alma_gêmea amada amada_amante amado amadíssimo amancebar
amante amar amasiado amasiamento amasiar amasso amasso_gostoso amizade_colorida amo-te amor amor-próprio
amor_da_minha_vida amor_de_perdição amor_de_verão amor_eterno amor_impossível amor_platônico amor_proibido
amor_verdadeiro amor_à_primeira_vista amoreco amorosamente amoroso amorzinho amorzito amorzão amorável amásia amável
anel_de_noivado apaixonadamente apaixonadinho apaixonado apaixonadíssimo apaixonamento apaixonante apaixonar apegado
apego ardente arrastar_a_asa arrebatador atraente atração atraído avassalador azaração badoo beijar beijaço beijação
beijinho beijinho_doce beijo beijo_de_língua beijo_roubado beijoca beijocar beijoqueiro beijão bela_e_a_fera bem-amado
bem-me-quer bem-querer bentinho benzinho bigamia bitoca bodas bodas_de_ouro bodas_de_prata bofe bombonzinho
bonnie_e_clyde borboletas_no_estômago botar_chifre boy_magia bumble buquê bígamo cafajeste cafuné caidinho
cair_de_amores cair_na_lábia camisinha cangote cantada cantadinha capitu cara-metade carente carinho carinhoso carnal
carta_de_amor carência carícia casa_comigo casado casadoiro casal casamenteiro casamento casamento_às_cegas casanova
casar caso_amoroso casório chamegar chamego chameguinho charme charmoso chavecar cheirinho chifrar chifrudo chuchuzinho
chupão cinquenta_tons ciumeira ciumenta ciumento ciúme coladinho companheirismo comprometido comédia_romântica conchinha
concubina concubinato conje conjugal conquista_amorosa conquistador contatinho coração coração_partido coraçãozinho
cornear cornice corno correio_elegante correspondido cortejar cortejo crush crushzinho cumplicidade cupido curtição
cyrano cônjuge dama_e_o_vagabundo dar_em_cima dar_match dar_o_fora dar_um_pega dar_um_tempo darcy date
declaração_de_amor dengo dengoso dengozinho desamar desamor desapaixonar descasar desiludido desilusão deslumbrado
despedida_de_solteiro desposar desquite devoção dia_dos_namorados dirceu discutir_a_relação divorciado divorciar
divórcio diário_de_uma_paixão docinho don_juan dor-de-corno dor_de_cotovelo dormir_de_conchinha dulcineia durex
eduardo_e_mônica embeiçado embeiçar enamorado enamoramento enamorar encalhado encantado encantamento enciumado enciumar
encontro_às_cegas enfeitiçado engatar engate enlace enlaçar enrabichado enrabichar enternecer entrelaçar eros erotismo
erótico esposa esposar esposo eterno_enquanto_dure eu_te_amo ex ex-marido ex-mulher ex-namorada ex-namorado excitar
extraconjugal fascinado fascínio fazer_amor fazer_as_pazes felizes_para_sempre fetiche fica_comigo ficada ficante
ficar_sério fidelidade fiel flechada flertar flerte flertezinho fofura friendzone frio_na_barriga galante galanteador
galantear galanteio galinhar gamado gamar gamação garanhão ghosting gigolô gosto_de_ti gosto_de_você grande_amor grindr
happn hinge história_de_amor i_love_you idolatrar idílico idílio infidelidade infiel inseparável intimidade
inês_de_castro irresistível isolda jack_e_rose jantar_romântico jontex julieta juntar_os_trapos juntinho juras_de_amor
kama_sutra lascívia levar_chifre levar_um_fora levar_um_toco libidinoso libido lindeza lingerie louca_por_você
louco_por_você love love_story lua-de-mel lua_de_mel luxúria luz_de_velas mal-amado marido maridão match matrimónio
matrimônio me_abraça me_ama me_beija meigo meiguice metade_da_laranja meu_amor meu_anjo meu_bem meu_coração meu_dengo
meu_xodó mimo minha_amada minha_paixão minha_vida mon_amour monogamia monogâmico morrer_de_amor motel mozinho mozão
mulherengo mágoa mãos_dadas ménage namora_comigo namorada namoradeiro namoradinha namoradinho namorado namoradão namorar
namorico namorida namorido namorinho namoriscar namoro namoro_à_distância ninho_de_amor noite_de_núpcias noiva noivado
noivar noivinha noivinho noivo nudes nupcial núpcias olhos_nos_olhos orgasmo orgulho_e_preconceito paixoneta paixonite
paixão paixãozinha paquera paquerador paquerar paquerinha par_perfeito parperfeito passional pedido_de_casamento
pedir_a_mão pedir_em_namoro pedro_e_inês pegador pegação peguete penso_em_você perdido_de_amor peri_e_ceci periguete
piropo piscadela pitel platônico poliamor poligamia pombinhos preliminares preservativo pretendente pretê primeiro_amor
primeiro_beijo primeiro_encontro prova_de_amor príncipe_encantado psiquê pulada_de_cerca pular_a_cerca pé_na_bunda
quer_namorar querida querido química_perfeita reatar recasar reconciliar reconciliação recém-casado rejeitado
relacionamento relacionamento_aberto ricardão romance romancezinho romanticamente romantismo romeu romeu_e_julieta
rompimento romântico rosas_vermelhas sansão_e_dalila santo_antônio saudade saudadinha sedutor seduzido seduzir sedução
segurar_vela selinho sensual sensualidade sentimental separado separação serenata sex-appeal sexo sexting sexual sexy
shippar simplesmente_amor sinto_sua_falta sofrença sofrência solteirice solteiro solteirona solteirão solteiríssimo
soneto_de_fidelidade subir_ao_altar suspirar suspiro são_valentim talaricagem talaricar talarico tampa_da_panela
te_adoro te_amo te_desejo te_quero te_venero ternura ternurinha tesão tinder tomar_um_fora trair traição transa transar
traído trisal tristão triângulo_amoroso troca_de_olhares trocar_alianças término uma_linda_mulher união_estável valentim
valentine venerar vestido_de_noiva volúpia véu_e_grinalda vênus wando webnamoro xavecar xaveco xaveco_barato xavequeiro
xodozinho xodó xonado xonar íntimo

[love weak]
abandonar alegria altar amigo amizade anel atrair beleza belo boca bombom bonito brigar broto cama carta caso chifre
chocolate chorar companheiro compromisso confiança conquistar decepção declarar declaração desejar desejo doce dr emoção
encantar encanto encontrar encontro eterno felicidade feliz ficar flor fofo gata gato gostar gostoso homem igreja jantar
junto jurar lindo luar lábio lágrima mulher olhar par parceiro pedido pegar perdoar perdão poema poesia prazer presente
promessa prometer querer rejeição relação rolinho rolo rosa sair sempre sentimento sentir separar sofrer solidão sonhar
sorriso sozinho swing terminar unir união vela véu

[work names]
trabalho trabalhos emprego empregos profissão profissões escritório carreira trampo

[work]
abono absenteísmo acidente_de_trabalho administrador administrativo administração admissão advogado agrafador agricultor
agrônomo agência_de_emprego ajudante alfaiate almoxarifado almoxarife ambiente_de_trabalho ambulante analista aposentado
aposentadoria aposentar aprendiz arquiteto arquivar arquivista artesão ascensorista assalariado assalariar assessora
assessorar assiduidade assistente assédio_moral ata atarefado atendente atuário auditor auditoria autônomo auxiliar
auxiliar_administrativo aviso_prévio açougueiro babá baia balconista banco_de_horas bancária bancário barbeiro batente
bater_meta bater_o_ponto bater_ponto bibliotecário bico_extra biomédico biscate boia-fria bombeiro bonificação
borracheiro brainstorm briefing bulir bumbar burnout burocracia cabeleireiro caixeiro calceteiro call call_center
camareiro camelô caminhoneiro camionista canalizador capacitação capataz carga_horária cargo cargo_público carimbar
carimbo carpinteiro carreira carteira_assinada carteira_azul carteira_de_trabalho carteira_profissional carteiro
cartão_de_ponto catho celetista ceo cgtp chaveiro chefa chefe chefia chefiar chefinho chefão chão_de_fábrica cientista
cliente clt cnpj cobrador coffee-break colaborador colega_de_trabalho comerciante comissionado comissão concursado
concursando concurseiro concurso_público confeiteiro construtora consultor consultoria contabilidade contabilista
contador contracheque contramestre contratado contratante contratar contratação contrato cooperativa coordenador copeiro
corporativo corporação corretor corretora_de_imóveis cortador costureira coworking cozinheiro crachazinho crachá
cronograma ctps cubículo cuidador currículo cut dar_duro datilógrafo deadline decorador dedetizador delegar
demissionário demissão demissão_em_massa demitido demitir dentista departamento desempenho desempregado desemprego
desenhista desenvolvedor designer despachante despedimento dia_do_trabalho dia_útil diarista digitador diretor-geral
diretoria dissídio doméstica décimo_terceiro economista economiário efetivar eletricista empacotador empreendedor
empreendedorismo empreender empregabilidade empregada empregadinho empregado empregador empregar empregatício emprego
empreguinho empregão empreitada empreiteira empreiteiro empresa empresariado empresarial empresário encadernador
encanador encarregado enfermeiro engenheiro engraxate entregador entrevista_de_emprego epi ergonomia escritoriozinho
escriturário escritório escrivaninha escrivão estafeta estag estagiar estagiário estatístico esteticista estivador
estofador estoquista estágio excel executivo expediente expediente_duplo farmacêutico faxineira faxineiro faz-tudo
feedback feirante ferreiro ferroviário festa_da_firma fgts fiesp filial fim_de_expediente firma firminha fiscal_de_obra
florista folga folgar folha_de_pagamento follow-up fornecedor força_de_trabalho fotocopiadora fotógrafo freela freelance
freelancer freelar freguês frentista funcionalismo funcionário funcionário_público funileiro fura-greve fábrica
férias_remuneradas ganha-pão gari garimpeiro garçom garçonete gerencial gerenciar gerente gerentão gerir gerência
gesseiro gestor gestão geólogo glassdoor governanta grampeador gratificação greve grevista guarda-noturno gupy
happy_hour headcount headhunter hierarquia holerite home_office honorário hora_do_almoço hora_extra horista
horário_comercial iefp indeed indenização indústria infojobs informalidade insalubridade inspetor inss instalador
jardineiro job jornada_dupla jornaleira jornaleiro jornalista jovem_aprendiz justa_causa justiça_do_trabalho laboral
laborar labuta labutar lavadeira lavrador layoff leiloeiro lenhador licença-maternidade licença_médica liderança
linha_de_montagem linkedin lixeiro local_de_trabalho logística lojista mandar_embora manicure manobrista maquinista
marceneiro marinheiro marketing marmita massagista mecanógrafo mecânico mei meio_período memorando mensalista
mercado_de_trabalho meritocracia mestre_de_obras metalúrgica metalúrgico microempreendedor microempresa
mineiro_de_carvão minerador montador montadora mordomo motoboy motorista mototaxista mourejar multinacional mão-de-obra
mão_de_obra mãos_à_obra médico networking notário ocupação office-boy oficina ofício oit oleiro olho_da_rua onboarding
operador operariado operário ordenado organograma ourives outsourcing padeiro panfleteiro papelada paralisação
passadeira_de_roupa passaralho patroa patronal patronato patrão patrãozinho pauta pedir_as_contas pedir_aumento
pedir_demissão pedreiro pegar_no_batente pejotização pelego pesquisador petroleiro peão pintor piquete pis piso_salarial
pizzaiolo pj planilha plano_de_carreira plantonista plantão plr policial pontualidade porteiro portfólio portuário
posto_de_trabalho powerpoint precarização previdência primeiro_de_maio pro-labore processo_seletivo produtividade
professor profissional profissionalizar profissão programador proletariado proletário promover promoção protocolar
protético psicólogo publicitário puxa-saco qualificado qualificação rais ralação readmitir reajuste recepcionista
recibos_verdes recolocação recontratar recrutador recrutamento recrutar recursos_humanos redator reforma_trabalhista
relatório relojoeiro remunerar remuneração repartição repositor repórter rescisão reunião reunião_de_equipe revisor rh
sacoleiro salarial salva-vidas salário salário_mínimo sapateiro sebrae secretariar secretária secretária_executiva
secretário securitário seguro-desemprego senai serralheiro servente servidor serão sindical sindicalismo sindicalista
sindicalizar sindicato sine slack sobrecarga sobrecarregado soldador soldadora startup suar_a_camisa subchefe
subcontratar subemprego subempreiteiro subgerente subordinado sucateiro superintendente supervisionar supervisor sócio
tabelião tapeceiro taxista tecelão telefonista telemarketing teletrabalho telhadista tempo_integral tempos_modernos
terceirizado terceirizar terceirização tesoureiro the_office topógrafo torneiro trabalhador trabalhar trabalheira
trabalhinho trabalhista trabalho trabalho_braçal trabalho_remoto trabalhoso trabalhão tradutor trainee trampar trampinho
trampo transportadora tratorista trello trolha turno turnover uberização ugt usina_siderúrgica vaga vale-alimentação
vale-gás vale-refeição vale-transporte vendedor vendedora verdureiro veterinário videoconferência vidraceiro vigia
vigilante vocação voluntariado workaholic workaholismo workshop zelador

[work weak]
adicional administrar agenda arquivo assinar atender atestado atrasado atraso aumento bico cafezinho caixa cansado
cansaço capacete colega competência computador comércio concurso consertar construir coordenar despachar despedir
dinheiro diretor dispensar documento dono e-mail editor entrega entrevista equipa equipe esforço estresse experiência
feriado ferramenta função férias ganhar gravata horário impressora intérprete jornada licença loja lucro líder mesa meta
máquina negócio obra ocupado organizar pagamento pagar pausa perito ponto posto prazo produzir produção projeto promotor
ralar reforma representante rotina segunda-feira segurança serviço setor sextou suar tarefa temporário terno treinamento
técnico uniforme venda vender

[school names]
escola escolas colégio educação estudos estudo aulas ensino faculdade universidade

[school]
abecedário abecê abnt académico acadêmico adjetivo advertência advérbio afia agenda_escolar alfabetizador alfabetizadora
alfabetizar alfabetização alfabeto aluna alunado alunato aluninho aluno analfabeto anhanguera ano_letivo anotar anotação
antônimo anuário análise_sintática apagador apontador apontamento apostila aprender aprendiz aprendizado aprendizagem
arguição aritmética artigo_científico atlas aula aula_online aula_particular aula_vaga aulinha aulão autodidata
avaliação bacharel bacharelado bacharelar baldar banca_examinadora be-a-bá beca bechara bedel bhaskara bibliografia
biblioteca bic bimestre biologia bixo bncc boletim boletim_escolar bolsa_de_estudos bolsista borracha brainly bullying
bê-á-bá cabular caderneta caderninho caderno caderno_de_caligrafia calculadora caligrafia caloirada caloiro calourada
calouro cambridge campus caneta canetinha cantina canudo capes carrossel cartilha cartolina catedrático cateto ccaa cdf
cefet centro_acadêmico chumbar ciep citologia ciências cnpq cola_na_prova colação colega colega_de_classe colegiado
colegial coleguinha coleguismo colégio compasso componente_curricular conjugar conselho_de_classe consoante coordenadora
corretivo corretor_líquido crase crayola creche cultura_inglesa curricular cursar cursinho cursinho_popular curso cábula
cálculo cátedra decimal decoreba denominador derivada descomplica dever dever_de_casa dia_do_professor dicionário
didática didático diploma diplomado diplomar diretora diretoria_da_escola discente disciplina discípulo dissertativo
dissertação ditado ditongo divisor diário_de_classe docente docência doutorado doutoramento doutorando doutorar duolingo
ead educacional educador educandário educar educativo educação educação_física educação_infantil eja ementa_escolar
enade encceja enciclopédia enem ensinar ensino ensino_a_distância ensino_fundamental ensino_médio ensino_superior
ensino_técnico enunciado equação erasmus escola escola_de_idiomas escola_particular escola_pública escolar escolaridade
escolarizar escolinha escolinha_infantil escrever espm esquadro estequiometria estojinho estojo estudantada estudante
estudantil estudar estudioso estudo estácio etec ex-aluno exame exame_final exercício explicador externato
extracurricular faber-castell facul faculdade fatec fazer_chamada feira_de_ciências fessora festa_de_formatura fgv
ficar_de_recuperação fichamento fichar fichário fichário_escolar fies filosofia fisk formanda formando formatura
fotossíntese fração frequência_escolar fundão fuvest física gabaritar gabarito gabaritão gazear gazetear geografia
geometria ginasial gincana girafales giz giz_de_cera grade_curricular graduado graduar graduação gramática grêmio
grêmio_estudantil guache harvard hipotenusa histórico_escolar hogwarts hora_do_recreio houaiss ideb indisciplina
indisciplinado inep iniciação_científica insper instruir intercambista interclasse internato interpretação_de_texto ita
jardim_de_infância khan_academy kumon laboratório lancheira lapiseira lapiseirinha ldb lecionar leitura ler letivo
letrado letramento licenciada licenciatura liceu literatura livro livro_didático lição lição_de_casa logaritmo lousa
lápis lápis_de_cor lápis_grafite língua_portuguesa mackenzie magistério mapa-múndi marca-texto marrar marrão massinha
matar_aula matemática material_escolar maternal matricular matrícula matéria mec meiose melhor_aluno memorizar
mensalidade mentoria merenda merendeira mestrado mestrando mestre mestrinho minicurso minidicionário mit mitose mobral
mochila monitor monitoria monografia montessori moodle morfologia multiplicar multiplicação múltipla_escolha nerd nota
nota_baixa nota_dez nota_máxima nota_vermelha numerador obmep oitava_série orientador ortografia oxford palmatória
papel_almaço paper paradidático paraninfo paroxítona paráfrase parágrafo pasquale passar_cola passar_de_ano paulo_freire
pedagoga pedagogia pedagogia_infantil pedagogo pedagógico perímetro pestalozzi piaget pincel_atômico pitágoras plágio
polinômio politécnico porcentagem praxe preceptor predicado primeiro_ano primeiro_dia_de_aula princeton pritt prof profe
professor professor_raimundo professora professorado professorzinho pronome proparoxítona prouni prova prova_final
prova_oral prova_surpresa provinha provinha_surpresa provão pré-escola pré-vestibular puc pupilo pátio pós-doc
pós-doutorado pós-graduação quadro-negro quadro-verde quadro_branco queima_das_fitas questionário quinta_série quiz
química raiz_quadrada rascunho reaprender recapitular recreio recuperação redação reestudar refeitório reforço_escolar
regra_de_três reitor reitoria rematricular rematrícula repetente repetir_de_ano reprova reprovado reprovar reprovação
resenha resenhar resumão reunião_de_pais revisar régua sabatina saeb sala_de_aula sala_dos_professores sebenta
segunda_chamada semestre semi-internato seminário semântica senac sesi silabar simulado simuladão sintaxe sinônimo sisu
sociologia soletrar sora sorbonne stabilo stanford stor stora sublinhar substantivo subtrair subtração sulfite supletivo
sílaba tabela_periódica tabuada tcc telecurso teorema terceirão tese teste tilibra tirar_dez tirar_zero tomar_bomba tpc
trabalhinho_escolar trabalho_de_casa trabalho_em_grupo transferidor transporte_escolar trigonometria trimestre trote
turma tutor tutoria uerj ufba ufes uff ufg ufmg ufpa ufpe ufpr ufrgs ufrj ufrn ufsc ufscar ufsm unb une unesp unicamp
unifesp uninove unip universidade universitário unopar usp van_escolar verbo vestibulando vestibular vestibulinho
veterano videoaula vogal volta_às_aulas vygotsky waldorf wizard yale yázigi ábaco álgebra

[school weak]
aprovado aprovar arte atenção bagunça bolsa burro cadeira calcular capítulo carteira castigo chamada ciência classe cola
colar concordância conhecimento conta contar coordenador copiar correção corrigir criança decorar dez diretor dividir
dúvida entender espanhol excursão explicar explicação expulsar falta faltar folha formar frase férias ginásio história
inglês instrução inteligente intervalo letra licenciar mesa metáfora média número palavra papel passar pergunta pesquisa
pesquisar português presença primário problema propina página pós quadra quadro questão repetir responder resposta
resumo revisão saber sala secretaria secundário sinal sineta soma somar suspensão série tarefa tesoura texto trabalho
uniforme zero

[politics names]
política políticos governo eleições eleição partidos

[politics]
abin absolutista abstenção acm agu alcaide alckmin alcolumbre alerj alesp alexandre_de_moraes allende alvorada anarquia
anarquismo anarquista andré_ventura anistia anistiar antidemocrático antipetismo antónio_costa apartidário apuração
arraes arthur_lira assembleia assembleia_da_república assessor ativismo ativista autarca autarquia autocracia autocrata
autoritarismo autoritário autárquicas aécio bancada bancada_evangélica barbalho base_aliada berlusconi biden
bipartidarismo blair bloco_de_esquerda boca_de_urna bolsa_família bolsominion bolsonarismo bolsonarista bolsonaro boric
boulos brasília brics brizola bukele burocrata bush cabo_eleitoral caiado caixa_dois calheiros campanha candidata
candidatar candidato candidatura capitalismo capitalista capitólio_americano carreata casa_branca cassar cassação
caudilho cavaco_silva cds censura centrista centrão cgu chancelaria chanceler chavismo che_guevara chefe_de_estado
chirac churchill chávez cidadania cidadão ciro_gomes clientelismo clinton coalizão coligar coligação collor
compra_de_votos comuna comunismo comunista comício congressista congresso congresso_nacional conservador conservadorismo
constitucional constitucionalidade constituinte constituição convenção_partidária corporativismo correligionário
corrupto corrupção covas cpi cplp crivella cunhal cármen_lúcia câmara_dos_deputados câmara_municipal damares debate
decretar decreto delação delação_premiada dem demagogia demagogo democracia democrata democratizar democrático deputada
deputado desgovernar desgoverno desgoverno_total destituir desvio_de_verba dilma dinheiro_público diplomacia diplomata
direita direitismo direitista direitos_humanos diretas_já discursar ditador ditadura ditatorial doria déspota eanes edil
eduardo_cunha ele_não eleger eleito eleitor eleitora eleitorado eleitoral eleitoreiro eleição embaixada embaixador
emenda empossar enéas erdogan erika_hilton erundina escrutínio esplanada esquerda esquerdalha esquerdismo esquerdista
esquerdopata estadista estado_de_sítio estado_laico estadual estatal estatizar estatuto evita evo_morales ex-governador
ex-ministro ex-prefeito ex-presidente exonerar extrema-direita extrema-esquerda extremista exílio fachin
faixa_presidencial fake_news fascismo fascista faz_o_l federalismo federação feminismo fernando_henrique fhc ficha_limpa
fidel filiado filiar fisiologismo fora_bolsonaro fora_temer foro_privilegiado freixo fundo_partidário gabinete gandhi
geisel genoino geopolítica geringonça gestão_pública getulismo getúlio getúlio_vargas gilmar_mendes gleisi
golpe_de_estado golpismo golpista gorbachev governabilidade governador governadora governamental governante governança
governar governista governo governo_federal guedes guterres haddad hillary hitler hoffmann horário_eleitoral ideologia
ideológico impeachment impichar improbidade impugnar inconstitucional inelegibilidade inelegível iniciativa_liberal
itamar itamaraty jango janja jetom jk josé_dirceu josé_serra judiciário juscelino jânio kamala kassab kennedy khamenei
kim_jong-un kirchner kremlin kubitschek lacalle lacerda lava_jato le_pen legenda_partidária legislador legislar
legislativas legislativo legislatura legislação lei lenin liberal liberalismo liberdade_de_expressão libertário lincoln
lobbismo lobby lobista louçã lula lula_livre lulinha lulismo lulista macron maluf mamata mandato mandatário mandela
manifestante manifestação maquiavel marcelo_rebelo marielle marina_silva marqueteiro marx marxismo marxista marçal mbl
mdb medida_provisória meloni mensalão mercosul merkel merz mesário michelle_bolsonaro milei militante militância
ministerial ministra ministro ministério mitterrand modi monarquia monarquia_constitucional monarquista montenegro
morales mortágua motociata mourão moção_de_censura mst mtst mujica municipal mussolini mário_soares médici nacionalismo
nacionalista nacionalizar nazismo nazista neoliberal nepotismo netanyahu nikolas nixon obama oea oligarca oligarquia onu
opinião_pública oposicionista opositor oposição orbán ortega orçamento_secreto otan outorgar palanque palocci panelaço
parlamentar parlamentarismo parlamentarista parlamento partidarismo partido partidário passeata passos_coelho
patriotismo pazuello pcb pcdob pco pcp pdt pec peculato pentágono peronismo perón pesquisa_eleitoral petismo petista
petralha petro petrolão pfl pgr pinochet pl planalto plebiscito pleito plenarinho plenário pluripartidário pmdb
poder_público polarização politicagem politicalha politicar politiqueiro politizar política política_externa político
populismo populismo_barato populista porta-voz pp prefeita prefeito prefeitura premiê presidencial presidencialismo
presidencialista presidenciável presidenta presidente presidir presidência primeira-dama primeiro-ministro
primeiro_turno privatizar privatização procurador-geral progressismo progressista projeto_de_lei promessa_de_campanha
promulgar prona propaganda_eleitoral propina propinoduto protestar protesto ps psb psd psdb psl psol pstu pt ptb putin
pv quércia quórum rachadinha reacionário reagan rebelo_de_sousa reeleger reeleição referendo reforma_agrária
reforma_tributária relator relatoria renunciar renúncia republicano republicanos república requião revogar revolução
rousseff ruralista sabatina_no_senado salazar sancionar santinho sarkozy sarney segundo_turno senado senador senadora
senatorial separatismo sergio_moro serviço_público sheinbaum showmício sindicalismo_político situacionista soberania
social-democracia social-democrata socialismo socialista stalin starmer stf subornar suborno subprefeito sufrágio
suplente suplicy suprapartidário supremo_tribunal sá_carneiro tabata tancredo tarcísio_de_freitas tcu tebet tecnocrata
temer teocracia terceira_via thatcher tirania tirano tiririca toffoli totalitário tramitar tramitação tre trudeau trump
trumpismo três_poderes tse tuitaço título_de_eleitor ulysses_guimarães unesco união_brasil união_europeia urna
urna_eletrônica vance vargas vereador vereadora vereança vetar veto vice-governador vice-prefeito vice-presidente
votante votar votação vote_em_mim voto voto_em_branco voto_impresso voto_nulo voto_secreto voto_útil witzel xandão
xi_jinping zambelli zanin zelensky zema

[politics weak]
acordo aliado aliança aprovar autoridade bandeira base cargo castro centro chapa chega crise cunha câmara desvio dino
direito discurso escândalo estado federal figueiredo fraude garotinho general golpe greve guerra hino igualdade imposto
imprensa juiz justiça ladrão legenda liberdade liderança líder maduro maioria mentir mentira militar minoria moraes moro
município nacional nação nomear opinião orçamento pacheco paes palácio paz país pesquisa poder popular posse povo
promessa prometer propaganda proposta pátria público radical rainha reforma regime rei roubar sampaio sanção secretário
sindicato situação soares social sociedade sondagem supremo tratado tribunal tucano verba

[health names]
saúde medicina doença doenças hospital médicos remédios

[health]
abscesso abstinência acamado acne acupuntura acupunturista adoecer adoentado advil afta aids alergia alergista alzheimer
alérgico ambulatório ambulância amigdalite amil amoxicilina amputar amputação analgésico anemia anestesia
anestesia_geral anestesiar anestesiologista anestesista aneurisma angina anorexia ansiedade ansiolítico
anti-inflamatório antialérgico antibiótico anticoncepcional anticorpo antidepressivo antigripal antisséptico antitérmico
antiácido anvisa anêmico apendicite apneia arritmia arteriosclerose artrite artrose artéria asma asmático aspirina
assadura astigmatismo astrazeneca atadura ataque_cardíaco atestado auscultar autismo automedicar avc azia azitromicina
bacteriano bactéria band-aid bayer bem-estar ben-u-ron benegrip bexiga bipolar bisturi biópsia bolha_no_pé bronquite
brufen bula bulimia bursite buscopan cadeira_de_rodas caganeira calmante calombo calvície cancro candidíase cardiologia
cardiologista cardiopata cardíaco cataflam catapora catarata_no_olho catarro cateter caxumba cefaleia cesariana check-up
chikungunya cicatriz cicatrizar cirrose cirurgia cirurgiã cirurgião cirúrgico cistite cisto clamídia cloroquina clínica
clínico clínico-geral coceira colesterol colonoscopia colírio comorbidade comprimido concussão congestão conjuntivite
constipação consulta consultório contagioso contaminar contaminação contusão contágio convalescença convalescer
convulsão coqueluche coriza coronavac coronavírus corticoide cortisona covid coágulo crm cruz_vermelha cura curar
curativo cápsula cárie câncer cãibra cólera cólica demência dengue dentista depressão dermatite dermatologista derrame
desfibrilador desidratar desidratação desinfetar desinflamar desmaiar desmaio desnutrição diabetes diabético
diagnosticar diagnóstico diarreia diclofenaco dieta difteria dipirona disenteria dislexia diurético diálise
doação_de_sangue dodói doente doentio doença doer dolorido dor dor_de_barriga dor_de_cabeça dor_de_dente dor_de_garganta
dor_nas_costas dorflex dosagem doutor doutora dramin drauzio drogaria drogasil drágea ebola ecografia eczema edema
efeito_colateral eletrocardiograma emagrecer embolia endocrinologista endometriose endoscopia endócrino enfaixar
enfartar enfarte enfermagem enfermaria enfermeira enfermeiro enfermidade enfermo enfisema engessar engov enjoo eno
entorse entubar enxaqueca epidemia epidemiologia epilepsia epocler esclerose escoliose escorbuto esparadrapo
espinha_inflamada espirrar espirro esquistossomose esquizofrenia estetoscópio estomatite estresse estômago
exame_de_sangue expectorante fadiga falta_de_ar faringite farmacologia farmacêutico farmácia febre febre_amarela febril
febrão ferida ferimento fibromialgia fiocruz fisioterapeuta fisioterapia fluoxetina fonoaudiólogo fratura fraturar
frieira furúnculo fármaco fígado gastrite gastro gastroenterologista gaze gelol gengivite geriatra germe gesso gestante
ginecologista glaucoma glicemia glicose gonorreia gravidez gripada gripado gripar gripe gripezinha hanseníase hapvida
hematologista hematoma hemocentro hemodiálise hemofilia hemograma hemorragia hemorroida hepatite herpes herpes-zóster
higiene hipertenso hipertensão hipocondríaco hipoglicemia hipotermia hipócrates hiv homeopata homeopatia hormônio
hospital hospitalar hospitalizar hérnia ibuprofeno icterícia imune imunidade imunizar imunização imunológico inalador
inalação inchaço incor indigestão indisposição indisposto inem infartar infarto infeccionar infeccioso infectar
infectologista infecção infeção inflamado inflamar inflamação injetar injeção insuficiência insulina insônia internar
internação intestino intoxicar intoxicação intubar isquemia ivermectina labirintite laringite latejar laxante legista
lepra leptospirose lesionar lesão leucemia lipoaspiração lombalgia loratadina losartana luftal luxação lúpus maca
machucado machucar mal-estar malária mamografia marca-passo mazela medicamento medicar medicação medicina medicinal
melanoma melatonina meningite menopausa menstruação merthiolate metabolismo metástase micose micróbio miopia moléstia
morfina mounjaro muleta médico nariz_entupido nebulizador nefrite neosaldina neosoro neurocirurgião neurologia
neurologista nimesulida novalgina nutricionista nutriente nutrição nutrólogo náusea nódulo obesidade obeso obstetra
obturação oculista odontologia oftalmo oftalmologista omeprazol oms oncologia oncologista ortodontista ortopedia
ortopedista osteoporose oswaldo_cruz otite otorrino overdose oxímetro ozempic paciente palpitação pandemia paracetamol
parada_cardíaca paralisia paramédico parkinson parteira parto passar_mal pasteur patologia patológico pediatra pediatria
pedra_no_rim penicilina pfizer pigarro piripaque placebo plano_de_saúde pneumologia pneumologista pneumonia pneumotórax
poliomielite pomada postinho posto_de_saúde prescrever pressão_alta pressão_baixa prevenção primeiros_socorros
prisão_de_ventre proctologista profilaxia prognóstico pronto-socorro prontuário proteína prozac pré-natal próstata
prótese psicanalista psicanálise psicologia psicoterapia psicólogo psiquiatra psiquiatria psoríase pulmonar pulmão pus
pâncreas pílula quarentena queimadura quimioterapia radiografia radiologista radioterapia raio-x reabilitação reanimar
recaída receita_médica receitar refluxo remedinho remédio renal resfriado respirador respiratório ressonância reumatismo
reumatologista rim rinite ritalina rivotril rouquidão rubéola sadio samu sangramento sangrar sangue sanitarista
sanitário sarampo sarar sarna saudável saúde saúde_mental sedar sedativo sedentário sepse sequela seringa sertralina
sida sintoma sinusite sns socorrista sonda soro supositório sus sutura suturar sífilis síndrome sírio-libanês
taquicardia tarja_preta tdah tendinite terapeuta terapia terapêutico termómetro termômetro terçol tifo tipoia tireoide
tomografia tomografia_computadorizada tontura torcicolo torniquete tosse tossir toxoplasmose tpm transfusão transplantar
transplante tratamento traumatismo triagem trombose tuberculose tumor tylenol tétano ubs ultrassom unimed upa urina
urologista urticária utente uti vacina vacinar vacinação varicela varíola vasectomia veia verminose vermífugo verruga
vertigem vesícula viagra vick viral virose vitamina vitiligo voltaren vomitar vírus vômito xarope zika zé_gotinha
álcool_em_gel íngua úlcera útero

[health weak]
academia acidente agudo agulha alta barriga cabeça cama caminhada cansado cansaço chá cigarro coluna coração corpo
correr costas crônico cuidado cuidar cérebro dente descansar dormir dose droga emergência enjoado exame exercício forte
fraco fumar garganta gordo gota grave grávida ioga jaleco joelho leito luva magro mal melhorar mental morrer morte
máscara músculo nariz nervo olho operar operação osso ouvido peito pele peso pilates piorar plantão pressão prevenir
pulso pálido receita recuperar repouso respirar socorro soluço sono transtorno tratar urgência vida vício álcool

[technology names]
tecnologia tecnologias informática computadores computador computação eletrônicos tech

[technology]
acer ada_lovelace adaptador adobe airpods alexa algoritmo aliexpress altman amazon amd anatel android androide anthropic
antivírus api aplicativo app app_store apple apple_watch applet arduino armazenamento arroba assistente_virtual asus
atari atualizar atualização autocorretor automatizar automação autômato avatar babbage backend backup banco_de_dados
banda_larga base_de_dados bateria berners-lee bezos big_data bill_gates bing binário biometria bios biotecnologia bit
bitcoin blackberry bloatware blockchain blog blogar blogueiro bluesky bluetooth bootar bot browser bug bugado bugar byte
cache caixa_de_entrada canva caps_lock captcha carregador carregador_portátil carro_autônomo carro_elétrico
cartão_de_memória cd-rom celular chat chatbot chatgpt chip chipset chrome chromecast ciberataque cibercafé cibercrime
ciberespaço cibernética cibernético cibersegurança ciborgue circuito cisco ciência_de_dados clicar clickbait clique
codar codificar commitar compilar computacional computador computadorizado computadorzinho computação
computação_em_nuvem conectado conectar conectividade conector conexão configurar configuração consola console cookie
cooler copiar_e_colar copilot cpu crash crashar criptoativo criptografar criptografia criptografia_digital criptomoeda
css ctrl_c cursor código código-fonte código_aberto código_de_barras dados_móveis dark_web datacenter datashow debug
debugar decodificar deep_web deepfake deepseek deletar dell deploy depurar desbugar descompactar desconectado
desconectar desconfigurar desenvolvedor desenvolvedora desenvolvedora_web desenvolvimento_web desinstalar desktop
deslogar dev digital digitalizar digitalização digitar digitação diretório disco_rígido disco_virtual discord
dispositivo disquete download driver drone dropbox duckduckgo e-book e-commerce e-mail e-reader ebay ecrã edge
eletrónico eletrônica eletrônico elon_musk email emoji emoticon emulador endereço_ip engenharia epson escanear
estabilizador ethernet excel facebook fax feed fibra_óptica ficheiro fintech firefox firewall firmware fone_bluetooth
fone_de_ouvido formatar fortnite framework frontend futurista gadget galaxy game game_boy gamer gates geek gemini gif
giga gigabit gigabyte github gmail googlar google google_maps gopro gps gpu graham_bell hackear hacker hardware hash
hashtag hd hdmi headset high-tech hiperconexão hiperligação hiperlink hipertexto holograma homepage hotmail hotspot hp
html huawei ia ibm icloud icq imac impressora impressora_3d indexar influencer informatizar informatização informática
informático inovação insta instagram instalar intel inteligência_artificial interface internauta internet intranet
inventor invenção ios ip ipad iphone ipod java javascript jobs joystick kernel kilobyte kindle kotlin kwai lag lagar
lan_house laptop laser led lenovo lg link linkar linkedin linux logar login login_e_senha logitech logout lovelace
macbook machine_learning macos mainframe malware mecatrônica mega_drive megabyte megapixel meme mercado_livre meta_ai
metaverso microchip microcomputador microeletrônica microfone microprocessador microsoft midjourney minecraft modem
modo_avião monetizar monitor motorola mouse mousepad mozilla msn musk nanociência nanorrobô nanotecnologia napster nasa
navegador netbook netflix netscape nft nikon nintendo nobreak nokia notebook notificação nvidia offline online openai
operadora oracle orkut outlook overclock pacote_de_dados pager painel_solar palavra-passe panasonic parear pc pdf
pen_drive pendrive philips phishing photoshop php pinterest pix pixel placa-mãe placa_de_vídeo placa_gráfica planilha
plataforma play_store playstation plugin podcast pop-up positivo_informática post postagem postar powerbank powerpoint
print print_screen printar processador processador_de_texto processamento programador programar programação programável
prompt protótipo provedor python qr_code qualcomm radar ram ransomware raspberry realidade_aumentada realidade_mista
realidade_virtual recarregar reconectar reconhecimento_facial reddit rede_neural rede_social redes_sociais reiniciar
reinstalar renderizar reprogramar resetar retuitar roaming roblox robot robotizar robotização robótica robô rootear
roteador router samsung satélite scanner screenshot script sega selfie sem_fio sem_internet sem_sinal semicondutor senha
sensor servidor setup shopee simulador sincronizar sistema_operacional site skype smart_tv smartphone smartwatch sms
sms_grátis snapchat software sony spacex spam spotify spyware sql ssd stalkear starlink startup steam steve_jobs sticker
storage stories streamar streamer streaming supercomputador suporte_técnico tablet tagar teams teclado teclado_mecânico
teclar tecnologia tecnologia_da_informação tecnológico tela_azul tela_quebrada tela_touch telecomunicação telefone
telefonia telegram telemóvel telinha_do_celular telégrafo template terabyte tesla tetris thomas_edison threads ti tiktok
timeline token torvalds toshiba touch touchpad touchscreen transistor trojan trollar tuitar turing tweet twitch twittar
twitter typescript uber ubuntu unix uol upar update upgrade upload url usabilidade usb usuário utilizador
vale_do_silício videochamada videoconferência videogame videojogo viralizar virtual virtualização vivo_fibra vlog vpn
waze web webcam webinar website website_oficial wechat whatsapp wi-fi widget wifi wii wikipédia windows wireless word
wordpress wozniak xbox xiaomi yahoo youtube youtuber zap zapzap zipar zoom zuckerberg área_de_trabalho ícone

[technology weak]
acessar acesso antena apagar aparelho aplicação arquivo artificial automático baixar bloquear botão buscar cabo carregar
cientista ciência compartilhar conta controle copiar curtir câmera dado descarregar desligar eletricidade elétrico
energia engenheiro enviar erro fio foguete foto futuro imprimir inovar inteligente inventar janela layout ligar live
loop memória mensagem moderno motor máquina navegar nerd nuvem partilhar pasta perfil pesquisar pilha portátil programa
página rato rede remoto rádio salvar seguidor seguir sinal siri sistema suporte tecla tela televisão tomada travar
técnico versão vídeo vírus áudio

[history names]
história histórico fatos_históricos história_do_brasil história_geral passado

[history]
abdicar abolicionista abolir abolição absolutismo absolutista acrópole acádia afonso_henriques alcácer-quibir
aleijadinho alexandre_o_grande alexandria alforria alforriada alforriar aljubarrota ana_bolena anarcossindicalismo
ancestral anchieta anita_garibaldi anne_frank anos_de_chumbo antepassado antes_de_cristo antigo_egito antiguidade
antiguidade_clássica antônio_conselheiro aníbal apartheid aqueduto aquiles arcabuz arcaico aristocracia aristocrata
aristóteles armadura armistício arqueologia arqueológico arqueólogo arquimedes artefato aríete assíria assírio asteca
astrolábio atahualpa ateniense augusto_césar auschwitz babel babilônia babilônio balaiada balboa bandeirante bandeirismo
barba_negra barroco bartolomeu_dias barão_de_mauá bastilha batalha belle_époque bento_gonçalves bicentenário biga
bismarck bizantino bizâncio bolchevique bolívar bomba_atômica bonaparte bonifácio borba_gato bourbon bragança
brasil_colônia brasão brutus burguesia bárbaro bórgia cabanagem cabral calabar calicute califa califado calvino calígula
campo_de_concentração camões cangaceiro cangaço canudos capitania capitanias_hereditárias capitulação capitão_do_mato
caravela carlos_magno carlota_joaquina cartaginês cartago casa-grande castelo catapulta catarina_a_grande catequizar
catequização cativeiro cavaleiro cavaleiro_medieval cavalo_de_troia celta centenário centurião ceuta che_guevara
chernobyl chica_da_silva churchill ciclo_do_ouro ciro_o_grande civilização clero cleópatra cnossos coliseu colombo
colonial colonialismo colonizador colonizar colonização coluna_prestes colónia colônia confúcio conjuração conquistador
constantino constantinopla contestado contrarreforma copérnico corisco coroar coroação coronelismo corsário
cortina_de_ferro cortés creta_antiga cromwell cronista cronologia cruzada czar czarismo cícero da_vinci dandara danton
dario darwin de_gaulle degredado deodoro descobrimento descolonizar descolonização desembarque_aliado destronar dia_d
dia_do_fico dinastia diogo_cão diretas_já ditadura ditadura_militar diáspora dom_dinis dom_joão dom_manuel dom_pedro
dom_sebastião domitila dona_maria donatário duarte_coelho ducado dunquerque duque_de_caxias dutra egiptologia egiptólogo
egípcio eisenhower el_cid elmo engenho era_vargas escambo escavação escravagista escravaria escravatura escravidão
escravismo escravizar escravo escravocrata escriba escudeiro esfinge esparta espartano especiaria espártaco estado_novo
estalinismo estácio_de_sá etrusco expansionismo família_real faraonato faraó faraônico farroupilha fascismo feitor
feitoria fenícia fenício fernão_de_magalhães fernão_dias feudal feudalismo feudatário feudo fidalgo floriano_peixoto
franklin franquismo frei_caneca fóssil galeão galileu gandhi ganga_zumba garibaldi gaulês geisel gengis_khan germânia
gestapo getulismo getúlio gil_eanes gizé gladiador goa godo goebbels golpe_militar goulart grande_depressão
grandes_navegações grito_do_ipiranga grécia_antiga guararapes guerra guerra_civil guerra_de_canudos guerra_do_paraguai
guerra_do_vietnã guerra_dos_farrapos guerra_fria guerra_mundial guerrilha gueto guilhotina guilhotinar gutenberg gália
habsburgo hamurabi hamurábi hebreu helenismo helenista helênico henrique_viii herodes herzog heráldica heródoto
hieróglifo himmler hirohito hiroshima historiador historicamente historiografia história histórico hitita hitler
holocausto homem_das_cavernas hoplita huguenote humanismo huno idade_da_pedra idade_do_bronze idade_do_ferro
idade_moderna idade_média iluminismo imperador imperatriz imperial imperialismo império império_romano inca inconfidente
inconfidência independência independência_ou_morte infante_dom_henrique inquisidor inquisição insurreição integralismo
intentona invasão inês_de_castro ipiranga iugoslávia jacobinismo jacobino jango jefferson jesuíta joana_d'arc
joaquim_nabuco josé_bonifácio juscelino justiniano júlio_césar kamikaze kruschev kublai_khan lafayette lamarca lampião
latifúndio legionário legião lei_áurea lenin leopoldina leônidas lincoln linha_do_tempo lusitano lusitânia lutero
luther_king luís_carlos_prestes luís_gama luís_xiv macedônia magalhães maia mameluco mandela manuelino manuscrito
mao_tsé-tung marco_antônio marco_aurélio marco_polo maria_antonieta maria_bonita maria_quitéria marighella
marquês_de_pombal martim_afonso maurício_de_nassau mauá mecenas mecenato medieval medievalismo mem_de_sá menestrel
mercantilismo mesopotâmia mesozoico micenas milenar milênio minoico monarca monarquia monarquia_absoluta mongol
monte_castelo montezuma mosquete mouro mumificação muralha muro_de_berlim museu mussolini médici múmia nabuco
nabucodonosor nagasaki napoleão napoleônico nassau nau navegador_português navegações navio_negreiro nazismo nazista
neandertal nefertiti neocolonialismo neolítico nero newton nobiliarquia nobreza normandia normando novo_mundo
nuno_álvares nuremberg nóbrega oitocentista olga_benário ostrogodo otaviano otomano padre_cícero paleolítico
paleontologia palmares papado papiro partenon patrício pau-brasil pearl_harbor pedro_i pedro_ii pedro_álvares_cabral
pelourinho perestroika pergaminho persa peste_negra pide pilatos pirâmide pizarro platão plebe plebeu pombal pombalino
pompeia pracinha pretoriano primeira_guerra princesa_isabel principado proclamar proclamação pré-colombiano pré-história
pré-histórico prússia ptolomeu péricles pérsia pólis queda_da_bastilha quilombo quilombola quinhentista quinto_do_ouro
quinze_de_novembro ragnar rainha rainha_elizabeth rainha_vitória ramsés raposo_tavares rasputin rebelião reconquista
reconquistar redemocratização reforma_protestante regente regime_militar regência rei rei_artur reinado reinar reino
relíquia renascentista renascimento rendição república_velha restauração revolta revolta_da_vacina revolucionário
revolução revolução_cubana revolução_dos_cravos revolução_francesa revolução_industrial revolução_russa
ricardo_coração_de_leão robespierre roma_antiga romanov rommel rondon roosevelt rota_da_seda rousseau rui_barbosa
rupestre ruína rômulo sabinada saladino salazar salazarismo salgueiro_maia sambaqui samurai san_martín santos_dumont
sarcófago saxão sebastianismo secular segunda_guerra semana_de_arte_moderna senhor_feudal senzala servo sesmaria
sesmeiro sete_de_setembro sitiar solano_lópez soviético stalin stalingrado stalinismo stonehenge sultanato sultão
suméria sumério suserania suserano século século_passado sêneca sócrates tamandaré tchecoslováquia tebas templário
tenentismo tenochtitlán terceiro_reich termópilas tiradentes tomé_de_sousa tordesilhas trafalgar trajano tratado
tratado_de_tordesilhas trincheira triunvirato troia troiano trono tropeirismo tropeiro trotsky trovador truman tudor
tupac_amaru tupi tupinambá tutancâmon ultramar união_soviética urss vargas vasco_da_gama vassalagem vassalo
vaz_de_caminha verdun versalhes vespúcio vice-rei vice-reino viking vila_rica vinte_e_cinco_de_abril viriato visigodo
vitoriano voltaire waterloo xerxes xogum yalta zigurate zumbi_dos_palmares átila

[history weak]
ano antigamente antigo arquivo atenas barão canhão cerco conde conquista conquistar constituição coroa corte crônica
césar data derrotar descobrir documento duque década egito era escudo espada estátua expedição exército exílio fortaleza
forte franco fundar general golpe grego grécia guerreiro herança herói indígena invadir lança lembrar lenda marechal
marquês memória mito monumento mártir navegador nobre origem ouro palácio papa passado patrimônio período pirata
portugal povo princesa príncipe queda república roma romano soldado templo tempo tradição tribo velho vitória washington
zumbi época índio

[nature names]
natureza clima tempo meio_ambiente ecologia paisagens flora

[nature]
abacateiro abafado abalo_sísmico abrolhos aconcágua acácia adubo afluente aguaceiro aguapé alagado alagamento alagar
alga alpes alvorada alvorecer amanhecer amanhecer_no_campo amazonas amazónia amazônia amazônico ambiental ambientalista
amendoeira andes angico anoitecer antártida anuviar aquecimento_global aquífero ar_livre ar_puro araguaia araucária
arborizado arborizar arbusto arbóreo arco-íris areia arenoso aroeira arquipélago arrebol arrozal arvoredo arvorezinha
atlântico atmosfera atol aurora aurora_boreal avalanche avenca azaleia azinheira açude babaçu baixio bambu bambuzal
bananeira banhado baobá barranco barômetro baía begônia biodiversidade bioma biosfera borrasca bosque botânica brejo
brisa bromélia brotar broto bruma bucólico buriti caatinga cabeceira_do_rio cachoeira cacto cafezal cajueiro calor
calorzinho calorão camada_de_ozônio campestre campina campinarana camélia canavial cantareira canícula capim capinzal
carnaúba carvalhal carvalho cascata castanheira castanheiro catarata caule caverna cedro cerejeira cerrado cerração
chapada chapada_dos_guimarães chapada_dos_veadeiros charco chico_mendes chover chuva chuva_de_verão chuva_ácida chuvada
chuvarada chuvarada_forte chuvinha chuviscar chuvisco chuvisqueiro chuvosa chuvoso chuvão ciclogênese ciclone
ciclone_extratropical cipreste cipó clareira clima climatempo climático clorofila cogumelo colina copa_da_árvore
coqueiral coqueiro coral cordilheira correnteza cratera crepúsculo crisântemo cume cânion céu céu_aberto céu_azul
céu_estrelado córrego danúbio degelo dente-de-leão depressão_tropical desabamento desabrochar desaguar desertificação
deserto desfiladeiro desflorestamento desfolhar deslizamento desmatamento desmatar desértico dia_de_chuva dia_de_sol
dilúvio douro duna dália eclipse ecologia ecológico ecoponto ecossistema efeito_estufa el_niño embaúba enchente
encoberto encosta energia_solar enevoado enluarado enraizar enseada ensolarado entardecer enxurrada equatorial equinócio
erosão erupção erva escaldante espinheiro espinho estalactite estalagmite estepe estiagem estiar estio estrela
estrela_cadente estrelado estuário etna eucaliptal eucalipto everest extrativismo faia falésia fauna figueira fiorde
flamboyant flor flora florada floração florear florescer floresta floresta_amazônica florestal florido florir florzinha
fluvial folha folhagem fotossíntese foz frente_fria friaca friagem frio friozinho frondoso frutificar fuji fungo furacão
galho ganges gardênia garoa garoar geada gear geleira germinar gerânio gerês girassol glacial glaciar goiabeira grama
granizar granizo graveto greenpeace groenlândia gruta guadiana guarda-chuva gélido gérbera gêiser habitat hera hibisco
hidrografia himalaia horizonte hortênsia humidade húmido húmus ibama iceberg icmbio igapó igarapé iguaçu ilha inmet inpe
insolação intempérie inundar inundação invernada invernal inverno ipma ipê ipê-amarelo itatiaia jabuticabeira jacarandá
jaqueira jardim jasmim jatobá jequitibá juazeiro junco katrina kilimanjaro krakatoa la_niña lago lagoa lagoinha laguna
lamaçal laranjeira lava lavanda limoeiro litoral litorâneo lodo lua lua_cheia luar líquen lírio lótus macieira magma
magnólia mamoeiro manancial mandacaru mangue mangueira manguezal mantiqueira mar marajó maremoto maresia margarida
marinho marola maré maré_alta maré_baixa mata mata_atlântica mata_ciliar matagal matinho mato mediterrâneo meio_ambiente
meteorologia meteorologista meteorológico minuano mississipi mogno mondego montanha montanhoso monte monção mormaço
morraria morrinho morro muda_de_planta mudança_climática murchar musgo mãe_natureza nascente nascer_do_sol natureza
neblina nebulosidade nebuloso nenúfar nevado nevar nevasca neve nevoeiro nevão nilo niágara nublado nublar nuvem néctar
névoa oceano oceânico olho-d'água oliveira onda onda_de_calor orquídea orvalhar orvalho outonal outono ozônio oásis
paineira paisagem palmeira pampa pantanal papoula paranapanema parque_nacional parreira pau-brasil pedregulho penhasco
península peroba pessegueiro petúnia pico_da_neblina pico_nevado pinhal pinheiro pitangueira planalto planta plantar
plantinha planície pluvial pluviômetro plátano podar poente polar polinizar poluir poluição pomar pororoca pradaria
prado praia precipitação precipício preservação previsão_do_tempo primavera primaveril pântano pé-d'água pétala pólen
pôr-do-sol pôr_do_sol queda-d'água queimada raiar raio raiz rajada ramagem ramo ravina reciclagem reciclar recife
redemoinho reflorescer reflorestamento reflorestar regato relampear relampejar relevo relva relâmpago remanso
reserva_natural ressaca_do_mar restinga riachinho riacho ribeiro ribeirão rio rio_negro rio_são_francisco rocha rochedo
rochoso roseira roseiral saara salgueiro samambaia samaúma savana seca seiva selva selvagem semear semente semiárido
sequoia serenar sereno_da_noite seringueira serra serra_da_estrela serra_do_mar sertão sibéria silvestre sismo sobreiro
sol solar solimões solstício solzinho solzão sopé sustentabilidade sustentável taiga tapajós tejo temperatura tempestade
tempestuoso tempo_bom tempo_fechado tempo_ruim temporal terramoto terremoto tietê tormenta tornado toró trepadeira trevo
tromba_d'água tronco tropical trovejante trovejar trovoada trovoar trovão tsunami tufão tulipa tulipa_negra tundra
umbuzeiro umidade urtiga vale vegetal vegetação velho_chico vendaval ventania ventar ventinho vento ventoso veranico
verdejante verdejar vereda verão vesúvio videira violeta vitória-régia vitória_régia vulcânico vulcão várzea_alagada
xaxim xingu xique-xique yellowstone água_cristalina água_doce árido ártico árvore úmido

[nature weak]
abelha acampar ambiente animal ar azul barro bicho borboleta cair campo carbono chão colheita colher congelar costa
cravo crescer derreter dia estação fogo fonte fresco fruta fruto gelado gelo gota grau incêndio inseto lama limpo luz
madeira manhã margem molhado molhar mundo narciso nascer natural nevada ninho noite oxigênio pacífico parque pedra peixe
pico pingo planeta poeira poça preservar previsão puro pássaro quente regar reserva ribeira rosa roça saraiva seco
sereno solo sombra soprar tempo termômetro terra trilha universo verde vida água

[family names]
família famílias parentes familiares parentesco pais_e_filhos

[family]
a_grande_família abandono_paterno acalanto acalentar adotado adotar adotivo adoção afilhada afilhadinha afilhadinho
afilhado agregado agregado_familiar aleitamento aleitar alienação_parental almoço_de_domingo almoço_em_família
ama_de_leite amadrinhar amamentar amamentação amor_de_mãe ancestral ancestralidade ancestralidade_familiar aniversário
antepassado apadrinhamento apadrinhar aparentado ascendência avozinha avozinho avozão avó avós avô babador babá
barriga_de_aluguel bastardo batismo batizado batizar bebezinho bebé bebê bença_mãe bercinho berço berçário biberão bisa
bisavozinha bisavozinho bisavó bisavós bisavô bisneta bisneto boadrasta bodas bodas_de_ouro bodas_de_prata
briga_de_família bronca bênção_pai cadeirinha caim_e_abel canção_de_ninar cara_do_pai carrinho_de_bebê casa_da_mãe
casa_da_sogra casa_da_vó casa_dos_pais casado casal casamento casar casos_de_família catraio caçula caçulinha
ceia_de_natal certidão_de_nascimento cesárea chefe_de_família chinelada chocalho chupeta chá_de_bebê chá_revelação clã
colo colo_de_mãe comadre comida_de_vó compadre compadrio concunhada concunhado conjugal consanguinidade consanguíneo
consoada consogra consogro contraparente coparentalidade coração_de_mãe cordão_umbilical corleone criancinha criança
criançada cunhada cunhadinha cunhadinho cunhado cunhadão custódia cônjuge dar_à_luz debutante dente_de_leite descendente
descendência deserdar desmamar desquite dia_da_mãe dia_das_crianças dia_das_mães dia_do_pai dia_dos_avós dia_dos_pais
dinastia dinda dindo divorciado divorciar divórcio dois_irmãos dona_benta dona_de_casa dona_florinda dona_hermínia
dona_nenê emancipar embalar_o_bebê engatinhar engravidar ente_querido enteada enteadinha enteadinho enteado enviuvar
enxoval esposa esposo estirpe eu_a_patroa_e_as_crianças ex-cunhada ex-cunhado ex-esposa ex-marido ex-mulher ex-sogra
ex-sogro familiar familiaridade familiarmente familiazinha familiona família família_addams família_buscapé
família_dinossauro família_soprano filha filha_mais_nova filha_única filharada filharia filhinha filhinho
filhinho_de_papai filhinho_querido filho filho_adotivo filho_caçula filho_de_peixe filho_do_meio filho_mais_velho
filho_pródigo filho_único filhona filhota filhote filhotinha filhotinho filhão filial filiação flintstones
foto_de_família fralda fraldário fraternal fraternidade fraternização fraterno fratricídio gemelar genealogia
genealógico genitor genitora genitura genrinho genro geração gestante gestar gestação gravidez grupo_da_família grávida
guarda_compartilhada gémeo gêmea gêmeo herança herança_de_família herdar herdeiro hereditariedade hereditário
homoparental incesto infância inventário irmanamento irmanar irmandade irmandade_de_sangue irmã irmã_caçula irmã_gêmea
irmã_mais_velha irmão irmão_caçula irmão_de_criação irmão_do_meio irmão_gêmeo irmão_mais_novo irmão_mais_velho
irmãos_coragem irmãos_grimm irmãos_metralha irmãozinho irmãozito irmãozão irmãzinha irmãzona jantar_em_família jetsons
kardashian lactante lar lar_doce_lar laço_familiar laços_de_família laços_de_sangue leite_materno licença-maternidade
licença-paternidade linhagem madrasta madrinha madrinhazinha mainha mamadeira mamar mami mamis mamis_poderosa mamita
mamma_mia mamã mamãe mamãezinha mana manhê maninha maninho maninho_mais_novo manão maridinho marido marido_e_mulher
maridão maternagem maternal maternalmente maternar maternidade materno matriarca matriarcado matriarcal matricídio
matrimônio matrimônio_civil meia-irmã meio-irmão meio-primo menino_da_mamã mesada meu_velho meus_pais meus_velhos mimado
mimar minha_mãe_é_uma_peça minha_velha modern_family monoparental mãe mãe-avó mãe_adotiva mãe_biológica mãe_coruja
mãe_de_família mãe_de_leite mãe_de_primeira_viagem mãe_e_filha mãe_solo mãe_solteira mãezinha mãezoca mãezona nascimento
nascituro negócio_de_família neném nenê nepotismo neta netaiada netinha netinho netinho_querido neto netona netão ninar
ninho ninho_vazio noiva noivo nome_de_família nona nonna nora norinha núcleo_familiar orfanato orfandade os_incríveis
os_maias ovelha_negra padrastinho padrasto padrinho pai pai_adotivo pai_ausente pai_biológico pai_coruja pai_de_família
pai_e_filho pai_e_mãe pai_presente pai_solteiro paidrasto painho painho_querido pais pais_adotivos pais_e_filhos
paizinho paizão paizão_coruja palmada papai papai_e_mamãe papaizinho paparicar papi papinha papis papito papá parentada
parentagem parental parentalidade parente parentela parentesco parentinho parir parricídio partilha_de_bens parto
parturiente paternagem paternal paternalismo paternalmente paternidade paterno patriarca patriarcado patriarcal
pensão_alimentícia perfilhar pimpolho pirralho planejamento_familiar poder_familiar porta-retrato prima primaiada
primarada primeira_comunhão primeiros_passos priminha priminha_querida priminho priminho_querido primo primo-irmão
primo_de_segundo_grau primo_distante primogenitura primogênita primogênito primão procriar progenitor progenitora
progênie prole puerpério puxar_ao_pai quadrigêmeo ralhar rebento receita_da_vovó recém-nascido reunião_de_família
sagrada_família sangue_do_meu_sangue segredo_de_família seio_familiar simpsons sobrenome sobrinha sobrinha-neta
sobrinhada sobrinhazinha sobrinho sobrinho-neto sobrinhozinho sogra sogrinha sogrinho sogro sogrona sogrão supernanny
tal_pai_tal_filho tataraneta tataraneto tataravó tataravô temporão testamento teste_de_dna tetraneto tetravó tetravô
this_is_us tia tia-avó tia_nastácia tia_solteirona tiazinha tiazinha_querida tiazona tio tio-avô tio-bisavô tio_do_pavê
tiozinho tiozão titia titiazinha titio titiozinho trigêmeo trineta trineto trisavó trisavô três_é_demais tutela
umbilical unigênito viagem_em_família viuvez viúva viúvo voinha voinho vovozinha vovozinho vovozona vovozão vovó vovô
vozinha vozão vó vô álbum_de_família álbum_familiar árvore_genealógica édipo éramos_seis órfã órfão

[family weak]
abraço adolescente adulto almoço amar amor aparentar apelido briga brigar brincar brinquedo bênção carinho casa caseiro
castigo ceia conselho conviver coroa costume crescer criar criação cuidar descender desfraldar domingo doméstico educar
festa foto garota garoto guarda guri homem idoso jantar jovem junto luto mano menina menino miúdo moleque morar mulher
namorado nascer natal nome obedecer origem patroa pensão presente proteger páscoa quintal raiz respeito retrato reunir
reunião sangue saudade separar separação sustentar tradição unido união velha velho velório visita visitar álbum

[money names]
dinheiro grana finanças economia bancos riqueza

[money]
a_prazo abastado abastança abatimento abonado abonar acerto_de_contas acionista adiantamento agiota agiotagem agência
aluguel aluguer alíquota amex amortizar amortização anuidade aporte aposentadoria aposta apostador apostar apólice
arrecadar arrecadação arrematar arrocho assalariada ativo_financeiro auxílio-emergencial avarento avareza bagatela
balancete bamerindus bancar bancarrota banco banco_central banco_do_brasil banco_imobiliário bancário bancão banespa
banqueiro banrisul baratear baratinho barato barganha barra_de_ouro barsi baú_da_felicidade bce bilhão bilionária
bilionário binance bitcoin black_friday bmg bndes bolada boletinho boleto bolsa-auxílio bolsa_de_valores bovespa
bradesco btg buffett bufunfa bônus cachê caixa-forte caixa_econômica caixa_eletrônico calote caloteiro calotão cambial
cambista capital_de_giro capitalismo capitalista capitalizar carcanhol carestia carnê caro carro-forte carteira
carteira_digital cartão_de_crédito cartão_de_débito cartãozinho caríssimo casa_da_moeda casa_de_câmbio cashback casino
cassino caução cdb cdi cem_reais centavinho centavo cgd cheque cheque-especial cheque_especial cheque_sem_fundo cifrão
cinco_contos citibank cobrador cobrança cobrar cofre cofrinho comissão compra comprador comprar comprovante confisco
consignado consumismo consórcio consórcio_contemplado conta_bancária conta_bancária_vazia conta_corrente conta_de_luz
contabilidade contador contracheque contribuinte copom correntista corretora cotar cotação creditar crediário credor
credor_hipotecário crefisa cripto criptomoeda crédito custa_caro custar custear custo custo_de_vida custoso cvm câmbio
câmbio_negro cédula cêntimo day_trade debitar debênture deflação depositar depósito desconto desembolsar desembolso
desendividar desfalque despesa despesinha desvalorizar desvalorização deságio devedor dez_reais dindim dinheirada
dinheirama dinheirinho dinheirinho_extra dinheiro dinheiro_vivo dinheirão dispendioso dividendo dividir_a_conta doação
dolarizar doleiro donativo dote dow_jones duplicata débito débito_automático décimo_terceiro déficit dívida dízimo
dízimo_pago dólar economia economias economista economizar económico econômico educação_financeira eike embolsar
empobrecer empobrecimento emprestar empréstimo encarecer encargo endinheirado endinheirar endividado endividamento
endividar enriquecer enriquecimento erário esbanjador esbanjar esmola especular especulação espólio estelionato
estipêndio estornar estorno ethereum euro euromilhões extorquir extorsão extrato falido falir falência faria_lima fatura
fatura_atrasada faturamento faturar faz-me-rir fazer_um_pix febraban fezinha fgts fiado fiador fiança filantropo
financeira financeiro financiamento financiar financista finança finanças fiscal fisco fmi forbes forreta fortuna
fundo_imobiliário ganancioso ganância gastador gastança gastar gastinho gasto goldman_sachs gorjeta grana graninha
granona gratuito grátis guito herança hiperinflação hipoteca hipotecar holerite honorário honorários hsbc ibovespa icms
iene impagável imposto imposto_de_renda inadimplente inadimplência indenizar indenização inflacionar inflação insolvente
insolvência investidor investimento investir iof ipca iptu ipva irs isenção itaú iva jackpot juro juros juros_compostos
keynes lavagem_de_dinheiro leiloar leilão lemann libra limite_do_cartão liquidação liquidação_total liquidez lotaria
loteria lotofácil lotérica lucrar lucrativo lucrinho lucro luxo madoff magnata mais-valia maquininha mastercard mbway
me_empresta mealheiro mega-sena mensalidade mensalidade_atrasada mercado_financeiro mercado_pago merreca mesada
mesquinho midas mil_reais milhão milionária milionário millennium_bcp miséria mixaria moeda moedinha monetizar monetário
montante moratória multa multibanco multimilionário muquirana mutuário mão-aberta mão-de-vaca mão_de_vaca
nadar_em_dinheiro nasdaq ninharia no_vermelho nome_sujo nota_de_cem nota_fiscal novo-rico nubank numerário olhos_da_cara
oneroso opulência ordenado orçamento orçar ostentação pagador pagamento pagante pagar pagar_a_conta pagbank pago
pagseguro papel-moeda paraíso_fiscal parcela parcela_atrasada parcelamento parcelar pataca patinhas patrimônio
patrocinar patrocínio paupérrimo paypal pechincha pechinchar pecuniário pecúlio pedinte pedágio penhor penhorar
pensionista pensão pensãozinha penúria perdulário peseta pib picpay pilim pindaíba pirâmide_financeira pix plano_real
pobre pobretão pobreza poder_de_compra podre_de_rico porta-moedas poupador poupancinha poupança poupar precatório
precificar precinho prejuízo prestação prestação_atrasada preço preço_de_banana preção promissória promoção_relâmpago
propina provento pré-pago pão-duro pão_duro pé-de-meia pé-rapado pé_de_meia quantia quanto_custa quebrado_de_grana
queima_de_estoque quitar quitação raspadinha ratear rateio reais reajustar reajuste receita_federal recessão recibo
reembolsar reembolso refinanciar regatear reinvestir remessa remunerar remuneração renda renda_extra renda_fixa
renda_variável render rendimento renegociar rentabilidade rentista rentável reserva_de_emergência ressarcir restituição
revender revolut ricaça ricaço rico rifa riqueza riquíssimo rockefeller rombo rothschild royalties rublo rupia sacar
saldar saldo saldão salário salário_mínimo santander saque seguradora selic sem_dinheiro sem_grana sem_um_tostão serasa
sicoob sicredi sobrepreço sobretaxa soldo sonegador sonegar sonegação soros sovina spc spread subornar suborno subsidiar
subsídio subvenção superfaturamento superfaturar superávit talão tarifa tarifar tarifaço taxa taxa_de_juros taxar
taxação ted tele_sena tesouraria tesoureiro tesouro tesouro_direto timemania tio_patinhas torrar_dinheiro tostão trader
transferência tributar tributação tributo tributário trocadinho trocado troco tutu título_público um_real unha-de-fome
unibanco usura vale-compra valorização vaquinha venda vendedor vender verba vintém wall_street western_union xp yuan
à_vista ágio

[money weak]
alugar aplicar aplicação assalto aumento ação balanço bem bingo bolsa bolso caixa capital cartão cascalho cem cliente
comércio consumir consumo conta contar conto contribuição cota crise cruzado cruzeiro dever diamante doar duro escudo
faltar fraude fundo ganhar ganho golpe guardar imóvel joia juntar ladrão liso loja mansão massa mendigo mercado mil
negociar negócio nota oferta ouro pau perder peso pila prata promoção prêmio quebrado real receber receita resgate
roubar roubo seguro shopping sobrar sorte teso trocar valer valioso valor vencimento visa

[horror names]
terror horror medo sustos suspense assombrações sobrenatural

[horror]
a_bruxa a_casa_de_cera a_entidade a_freira a_hora_do_pesadelo a_múmia a_profecia a_órfã abantesma aberração addams
agonia agonizar agourento agouro algoz alien allan_poe alma_do_outro_mundo alma_penada alucinação além-túmulo
amaldiçoado amaldiçoar amedrontado amedrontador amedrontar american_horror_story amityville annabelle anticristo
aparição apavorado apavorante apavorar apocalipse_zumbi apunhalar aracnofobia argento arrepiado arrepiador arrepiante
arrepiar arrepio arrepiozinho asfixiar asmodeus assassinar assassinato assassino assombrado assombramento assombrar
assombração assombração_antiga assombro assombroso assustadiço assustado assustador assustadoramente assustar ataúde
ataúde_aberto atemorizar aterrador aterrorizado aterrorizante aterrorizar atividade_paranormal autópsia avantesma azazel
babadook bala_de_prata banho_de_sangue banshee baphomet bebê_de_rosemary beetlejuice bela_lugosi belial belzebu berro
bicho-papão bicho_papão bloody_mary boi_da_cara_preta boitatá boneca_assassina boneco_assassino boris_karloff
bram_stoker breu brincadeira_do_copo brinquedo_assassino bruxa bruxa_de_blair bruxaria bruxinha bruxo bundy cabelo_em_pé
cabra-cabriola cadafalso cadavérico cadáver cagaço caixão calabouço calafrio caldeirão candyman canibal canibalismo
capeta carmilla carniceiro carnificina carniça carniçal carpenter carrasco carrie casa_abandonada casa_assombrada
casa_mal-assombrada casarão_abandonado catacumba cavaleiro_sem_cabeça caveira caveirinha caça-fantasmas ceifador
cemitério cemitério_maldito chacina chucky chupa-cabra chupacabra ciclope cidade_fantasma claustrofobia coisa-ruim
comadre_fulozinha conde_drácula conjurar conto_de_terror contos_da_cripta coraline corpo-seco cova coveiro cramulhão
craven creepypasta cremar crematório cripta crucifixo crânio cthulhu cuca curupira cutelo dahmer damien danação dar_medo
decapitado decapitar decapitação decepar decomposição defunto degolado degolar demo demogorgon demonologia demoníaca
demoníaco demónio demônio demônio_interior desenterrar desmembramento desmembrar dia_das_bruxas diaba diabinho diabo
diabrura diabólico dilacerar doces_ou_travessuras dona_morte drácula ectoplasma embalsamar empalamento empalar encosto
endemoniado endemoniar endemoninhado endiabrado enfeitiçar enforcado enforcamento enforcar ensanguentado enterrado_vivo
enterrar enterro entranha escabroso escalpelar esconjurar escuridão esfaquear esganar espantalho espavorir espectral
espectro espírito espírito_maligno esquartejado esquartejamento esquartejar esqueleto esquelético estaca estrangulador
estrangulamento estrangular estraçalhar estremecer estripador estripar evil_dead eviscerar exorcismo exorcista
exorcizado exorcizar exumar exumação facada fantasma fantasma_da_ópera fantasmagoria fantasmagórico fantasmal
fantasminha feiticeira feiticeiro feitiçaria feitiço filme_de_terror finado fobia fogo-fátuo foice forca frankenstein
freddy freddy_krueger frio_na_espinha funeral funerária funesto féretro fúnebre gasparzinho gato_preto gelar_o_sangue
ghost_face ghostface ghoul gomez_addams goosebumps gore gremlin gremlins grimório gritar grito gárgula górgona gótico
halloween hannibal hediondo hellraiser história_de_terror hitchcock homem-lobo homem_do_saco homicida homicídio horrendo
horripilado horripilante horripilar horror horrorizado horrorizar horroroso horrorífico horrífico horrível hospício hyde
infernal inferno insidious invocação_do_mal it_a_coisa jack_o_estripador jason jason_voorhees jazigo jekyll jigsaw
jogos_mortais jumpscare karloff kayako kraken krampus krueger leatherface lecter lenda_urbana lestat levar_um_susto
licantropia licantropo lilith lobisomem lobisomem_feroz lobo_mau loira_do_banheiro lovecraft lua_cheia lugosi lápide
lúcifer lúgubre macabro magia_negra mal-assombrado maldito maldição malefício maligno malévolo mandinga manicômio manson
maníaco mapinguari maria_sangrenta mary_shelley masmorra massacre matança matar matinta_pereira mau-olhado mausoléu
mausoléu_antigo medo medonho medroso medusa medão mefistófeles michael_myers midsommar mojica monstra monstrengo
monstrinho monstro monstruosidade monstruoso monstrão morcego morgue morrendo_de_medo morrer morrer_de_medo mortal
mortalha morte morto morto-vivo mortos-vivos mortícia mothman motosserra mula_sem_cabeça mulher_de_branco mumificado
mumificar mutante mutilar mutilação myers mórbido múmia navio_fantasma necrofilia necromancia necromante necropsia
necrotério necrófago noite_do_terror noite_dos_mortos-vivos noiva_cadáver norman_bates nosferatu o_albergue o_chamado
o_exorcista o_grito o_iluminado o_massacre_da_serra_elétrica o_médico_e_o_monstro ocultismo ocultista ogro orlok ossada
ossuário ossário ouija pacto_com_o_diabo palhaço_assassino papa-figo papão paranoia paranormal patíbulo pavor pavorosa
pavoroso pazuzu paúra pele_de_galinha penadinho pennywise pentagrama penumbra perna_cabeluda pesadelo pesadelo_horrível
petrificado pinhead pisadeira podridão poe poltergeist possesso possessão possessão_demoníaca possuído premonição
presságio psicopata psicose punhal purgatório putrefato putrefação pânico pé-grande que_medo rabecão regan resident_evil
ressuscitar ritual sabá sacrifício_humano sadako salem samara sangrar sangrento sangue sangue_frio sangueira
sanguinolento sanguinolência sanguinário sarcófago satanismo satanista satanás satânico satã seita sepulcral sepulcro
sepultar sepultura serial_killer serra_elétrica sexta-feira_treze sexto_sentido shelley silent_hill
silêncio_dos_inocentes sinistro sinistrão slasher slender slenderman sobrenatural sobressalto sombrio sortilégio soturno
stephen_king stoker stranger_things sugar_sangue supernatural suspense sustinho susto sustão sádico súcubo
tabuleiro_ouija temor temível tenebrosa tenebrosidade tenebroso terrifier terror terrorzinho terrífico terrível
the_last_of_us thriller tim_burton tinhoso tio_chico todo_mundo_em_pânico tortura torturador torturar transilvânia
trem_fantasma tremedeira trevas tripa trucidar tumba tétrico túmulo uivar uivo um_lugar_silencioso umbral valak vampira
vampiresco vampirismo vampirizar vampiro vampirão van_helsing vecna velório visagem vodu voorhees vulto víscera
walking_dead wandinha warren wendigo yeti zombie zumbi zumbificar zumbizinho zé_do_caixão zé_vampir água_benta íncubo

[horror weak]
abandonado abóbora alho alma além ameaça apocalipse aranha besta bizarro boneca castelo choque corrente coruja corvo
criatura crime cruel cruz desespero desmaiar devorar esconder escuro estranho faca floresta fugir garra gemer lobo louco
loucura machado madrugada mal malvado mansão mau meia-noite misterioso mistério morder máscara neblina noite nojento
névoa oculto osso palhaço perigo perigoso perseguir perverso podre porão praga presa pálido ranger rato romero
sacrifício silêncio socorro sombra sussurro sótão teia temer tempestade tensão tremer trovão vela veneno verme vítima

[fashion names]
moda roupa roupas vestuário estilo looks roupas_e_acessórios

[fashion]
abadá abotoadura abotoar acessório adidas adriana_lima agasalhar agasalho alfaiataria alfaiataria_fina alfaiate algodão
alinhavar all-star all_star alpargata alta-costura alça ambrosio anabela anel animal_print animale anna_wintour anoraque
anágua aramis arezzo armani asics atacador ateliê avental avon babado babuche baby-doll babydoll bainha balaclava
balenciaga balmain bandana barra_da_calça bata batina batom bem-vestido bem_vestido benetton bermuda bermudinha bermudão
bershka bico-fino biju bijuteria biquíni black_tie blazer blusa blusa_de_frio blush blusinha blusão blusão_de_frio
boca_de_sino body boina bolero bolsa bolsinha bombacha bonezinho boné bordado bordar bota boticário botina botinha
bottega boutique bracelete braguilha brechó brega brim brinco brinquinho broche bulgari burberry burca bustiê butique
bündchen cabeleireiro cabide cachecol cachecolzinho cadarço cafona caftan caimento calcinha calvin_klein calzedonia
calça calça_jeans calça_rasgada calçado calçar calçola calção camisa camisa_social camisaria camiseiro camiseta camisete
camisetinha camisola camisolinha camisolão camisão camurça canga capa_de_chuva capuz cardigã cardin carolina_herrera
cartier cartola casaco casacão casaquinho cavalera caxemira celine ceroula cerzir cetim cetim_brilhante chanel
chapelaria chapelão chapinha chapéu chapéu-panamá chiffon chinelinho chinelo chique chiquérrimo chita chloé cigarrete
cinta-liga cinto cintura_alta cinturão clodovil closet clutch coco_chanel colarinho colarzinho colcci colete collant
confecção conjuntinho consultoria_de_imagem converse corpete corpinho corretivo_facial corselete corta-vento cosmético
costura costurar costureira costureiro coturno couro crawford crepe_de_seda crochê crocs cropped cueca cuecão cuequinha
customizar cílio_postiço cós dafiti decotado decote decotão delevingne delineador denim desabotoar desbotado descalçar
descalço descosturar deselegante desfilar desfile desfile_de_moda despir desvestir dior dolce_gabbana dress_code
dudalina démodé echarpe echarpe_de_seda elastano elegante elegantérrimo elegância elle ellus emperiquitar empetecar
encapuzar engomar engravatado engraxar esfarrapado esmalte espartilho esporte_fino esquadrão_da_moda estampa estampado
estampado_floral estampar estamparia estilista estilo estilosa estiloso estola farda fardamento fardar farm_rio fashion
fashion_week fashionismo fashionista fast_fashion fato_de_banho fato_de_treino fendi ferro_de_passar figurinista
figurino fio-dental fivela flanela florido fora_de_moda franja fraque gabardine galliano galocha ganga gap gargantilha
gargantilha_de_ouro gaultier gisele gisele_bündchen givenchy glamour gloss gola gola_alta gorrinho gorro gravata
gravata-borboleta gravatinha grendene grife guarda-roupa gucci guess hadid havaianas herchcovitch hering hermès hilfiger
hugo_boss impermeável indumentária intimissimi jaleco japona jaqueta jaquetinha jaquetão jardineira jeans jeggings
jenner jimmy_choo joalheria joia kalil kate_moss kenzo kimono kipling klum l'oréal lacoste lagerfeld lancôme lantejoula
lapela lauren lavanderia legging lenço levi's lingerie linho listrado look look_do_dia lookinho louboutin louis_vuitton
lululemon lupo luva lycra lã macacão macaquinho_de_malha maiozinho maiô mal_vestido malha malharia maltrapilho
malvestido malwee manequim manga_curta manga_longa mango manicure maquiagem maquiar maquilhagem maquilhar marie_claire
maybelline mcqueen meia meia-calça meinha meião met_gala michael_kors microssaia mini-saia minissaia miu_miu mizuno
miçanga mocassim moda moda_praia modalisboa modelagem modelista modelo modista moleca moletinho moletom montra moschino
moss mugler mule máquina_de_costura na_moda naomi_campbell natura new_balance nike náilon o_diabo_veste_prada oakley
olympikus ombreira oncinha organdi organza osklen outfit oversized paetê paletó palmilha pandora pantacourt pantalona
pantufa papete parca pascolato pashmina passarela pedraria pelerine pelica penteado perfume pernambucanas
personal_stylist peruca pespontar peúga piercing pijama pijaminha pingente piroso pisante plissado plus_size pochete
poliamida poliéster polo poncho poá prada presilha pretinho_básico primark provador prêt-à-porter pulseira pulôver
quimono rabanne ralph_lauren rasteira_de_dedo rasteirinha ray-ban reebok regata remendar remendo rendado renner
riachuelo robe rolex roupa roupa_de_gala roupa_íntima roupagem roupeiro roupinha roupão rímel rímel_preto saia
saia_justa saia_longa sainha saint_laurent saião saltinho salto_agulha salto_alto salto_plataforma samba-canção
sandalinha sandália sapataria sapateiro sapatilha sapatilha_de_ponta sapatinho sapato sapato_social sapatênis
sara_sampaio sarja sarongue scarpin schiffer schutz seda segunda-pele semana_de_moda semijoia sephora shein short
shortinho shorts skinny smoking sneaker sob_medida sobretudo sombrero soquete soutien spfw strass street_style
streetwear stylist sunga sunquíni supreme suspensório sutiã suéter swarovski sári t-shirt tactel tafetá tailleur tamanco
tanga tecido terninho terno terno_e_gravata tiara tie-dye tiffany timberland tingir toga tomara-que-caia tomara_que_caia
tommy_hilfiger top top_model topzinho tornozeleira touca trajar traje traje_a_rigor trench-coat trentini tricotar tricô
triton tubinho tule turbante tweed ténis tênis têxtil túnica uniforme uniformizar uniqlo valentino vans veludo versace
veste vestidinho vestido vestido_de_noiva vestido_longo vestidão vestimenta vestir vestuário victoria's_secret vintage
viscose viseira vitrine vivara vizzano viés vogue véu westwood wintour wrangler xadrezinho xale ysl zara zoomp
zuzu_angel zíper óculos óculos_escuros última_moda

[fashion weak]
agulha alfinete amassado apertado armário arrumar barra bege beleza bolinha bolso bonito botão branco brilho cabelo capa
carteira casual colar coleção combinar comprar comprido conjunto cor curto dobrar dourado enfeitar espelho etiqueta
experimentar fantasia fato fecho fita folgado fontana gala grifado justo largo lavar laço lindo linha liso listra loja
luxo make manga manto marca medida milão mochila molde nu número pala pano paris passar peça preto provar pérola rasgado
relógio renda revista rosa salto shopping social sola tamanho temporada tendência tesoura tirar trocar unha usar vaidade
vaidoso vermelho visual xadrez
