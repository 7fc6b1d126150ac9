# Portuguese words that evoke each theme; a weak section only hints at it, and a names section
# says what else a table may call it. `_` joins a phrase. Model-labelled.

[film names]
cinema cinema_e_televisão filme filmes filmes_e_séries novela novelas série séries televisão tv

[film]
a_favorita a_fazenda a_grande_família a_origem a_praça_é_nossa a_usurpadora abujamra adam_sandler adnet adriana_esteves
affleck agostinho_carrara aguinaldo_silva ainda_estou_aqui al_pacino aladdin alien almodóvar altas_horas ana_maria
ana_maria_braga ancine andreoli angelina_jolie angélica animação anime aniston annabelle antagonista antônio_fagundes
ao_vivo apresentador aquaman argumentista ariel arlequina arquette arósio assistir asterix astro ator atriz atuar
atuação audiovisual audiência auto_da_compadecida avatar avenida_brasil babenco bacall bacurau bafta balto bambi band
banda_sonora banderas bangue-bangue barbie bardem bardot barney bart bassett bastardos_inglórios bastidores batgirl
batman bbb bbc bela_adormecida belmondo belucci bergman berlinale besteirol bial big_brother bilheteira bilheteria
black_mirror blade_runner blanchett bloch blockbuster bluey bob_esponja bogart bollywood bond bonfá boninho bonner
brad_pitt branca_de_neve brando breaking_bad breyner bridgerton brosnan bruce_lee bruce_willis bullock burton buzz
buñuel caco_antibes caldeirão_do_huck cameraman cameron caminho_das_índias canal canal_brasil cannes capitão_américa
capitão_nascimento capítulo carandiru carell carlitos carminha carrey carrossel cartaz cartoon cartoon_network
casa_de_papel casablanca cascão casseta_e_planeta castelo_rá-tim-bum casé catwoman cauã cauã_reymond cavill cebolinha
celebridade celso_portiolli celulari cena cenas_do_próximo_capítulo cenografia central_do_brasil cenário cenógrafo
chacrete chacrinha chalamet chanchada chaplin chapolin chastain chaves cheias_de_charme chespirito chewbacca
chico_anysio chicó chiquinha chiquititas chocolate_com_pimenta chucky cidade_de_deus cidadão_kane cinderela cine
cineasta cinebiografia cineclube cinefilia cinegrafista cinema cinema_mudo cinema_novo cinemark cinemateca
cinematografia cinematográfico cinemax cineminha cinemão cinéfilo cinépolis cisne_negro claquete cliffhanger clooney
clube_da_luta cnn coadjuvante cocoricó coestrelar columbia comediante comédia comédia_romântica connery contracenar
contrarregra controle_remoto coppola coringa corleone costner cqc crossover crowe cruella cruise crunchyroll cumberbatch
cuoco curta-metragem curta-metragista cushing câmera câmera_lenta daenerys damon dark darth_vader datena de_niro
de_volta_para_o_futuro deadpool dedé delon denzel depp dercy desenho_animado devito dexter dicaprio didi dieckmann
digimon diretor discovery disney divertida_mente dobragem documental documentarista documentário docussérie domingão
dona_clotilde dona_florinda donald dorama dorothy dory downey dragon_ball drama dramalhão dramaturgia dramaturgo
dreamworks dreyfuss drácula dublado dublador dublagem dublar dublê dumbledore dumbo dunaway duro_de_matar duvall dvd
eastwood efeitos_especiais efron elektra elenco eliana elsa em_cartaz embrafilme emissora emma_stone emma_watson emmy
emília encenar enquadramento enredo episódio era_do_gelo escrava_isaura espectador esqueceram_de_mim estatueta estreante
estrear estreia estrelar estréia euphoria exibir exibição exterminador fagundes falabella fallon faro faroeste farrell
fassbender faustão fellini fernanda_montenegro fernanda_torres ficção ficção_científica fiennes figurante figuração
figurino filmadora filmagem filmar filmaço filme filminho filmografia final_feliz fincher fiona flashback flintstones
florinda folhetim fonda forrest_gump fotograma fox foxx frajola frankenstein franquia fred_flintstone freddy freeman
friends frodo frozen fátima_bernardes gadot gagliasso galvão galvão_bueno galã game_of_thrones gandalf garbo garfield
gaston gato_fedorento gentili gerwig ghibli ghost gianecchini gibson girafales gladiador glauber globo globo_de_ouro
globo_repórter globonews globoplay glória_perez glória_pires gnt godard godzilla goku goldberg golias gollum gosling
gotham goucha grande_otelo gravação grazi grease grey's_anatomy greys_anatomy groisman guerra_nas_estrelas gugu
gugu_liberato guião gump gyllenhaal hackman hagrid hanks harrison_ford harry_potter hassum hathaway hawke hayek hbo
he-man hebe hemsworth hepburn herman_josé hermione hermínia heroína herói hitchcock hobbit hoffman hogwarts hollywood
hollywoodiano homem-aranha homem_de_aço homem_de_ferro homens_de_preto homer hopkins horário_nobre huck hulk hulu
humorista ibope iluminador imax imdb indiana_jones ingresso interestelar iñárritu jack_sparrow jackie_chan jackman
james_bond jasmine jason jaspion jedi jerry jim_carrey jogos_vorazes johansson johnny_depp jolie jon_snow
jornal_nacional joão_grilo julia_roberts juliana_paes juliette juma juma_marruá jumanji jurassic_park jô jô_soares
karatê_kid katniss keanu keanu_reeves keaton kidman kikito kiko kill_bill king_kong kinoplex knightley kubrick
kung_fu_panda kurosawa la_la_land laranja_mecânica latorraca laços_de_família ledger legenda legendado legendar legolas
leonardo_dicaprio letterboxd lex_luthor lilo lima_duarte lineu live-action locadora loki lombardi longa-metragem loren
loreto lost louro_josé lucasfilm luciana_gimenez luciano_huck luffy luke_skywalker lumière lupin luz_câmera_ação lynch
lázaro_ramos lúcifer macgyver mad_max madagascar mader magali magneto maisa making_of malek malhação malévola mangá
manoel_carlos manoel_de_oliveira maquiador maratonar marcos_mion marge maria_do_bairro marieta_severo marilyn
marilyn_monroe marlon_brando marquezine marvel mary_poppins masterchef mastroianni matinê matrix maverick mazzaropi
mcconaughey mckellen megatron meirelles melhor_filme meneghel meninas_malvadas meryl_streep mickey minions minissérie
minnie mion miramax missão_impossível miyazaki moana mocinha mocinho mogli momoa monroe monstros_sa morangos_com_açúcar
morgan_freeman morpheus mr_bean mtv mufasa mulan mulher-maravilha mulheres_apaixonadas mulheres_de_areia multishow
muppets murphy mussum mágico_de_oz nachtergaele narcos narizinho narrador naruto nazaré_tedesco neeson nemo netflix
nhonho nicholson nickelodeon nicole_kidman no_limite nolan norton noticiário novela noveleiro novelinha novelão nárnia
o_bem-amado o_clone o_cravo_e_a_rosa o_máskara o_padrinho o_preço_certo obi-wan odete_roitman odorico olaf oppenheimer
optimus os_normais oscar oscarito pacino padilha paltrow pantanal pantera_cor-de-rosa pantera_negra paolla
paolla_oliveira papel_principal paramount paredão pateta patolino pattinson paulo_gustavo peaky_blinders pedro_bial
película peppa pequena_sereia pernalonga personagem peter_pan pfeiffer phoenix pica-pau pikachu pinky pinóquio pipoca
piratas_do_caribe pitt piu-piu pixar pixote plateia plot_twist pluto pocahontas poderoso_chefão poitier pokémon polanski
pooh popeye porchat porcina pornochanchada porta_dos_fundos portman potter premiere prequela prime_video procurando_nemo
produtor produtora programa programa_de_auditório programação projac projetor protagonista protagonizar pré-estreia
pulp_fiction pumba pêra quico radcliffe rambo rapunzel ratatouille raul_gil reality realizador rebelde rebobinar reboot
record redetv redford redublar reeves reexibição refilmagem refilmar regina_duarte rei_do_gado rei_leão remake renascer
renato_aragão reportagem reprisar reprise repórter reymond reynolds ripley robbie robert_de_niro robin robin_williams
robocop rocky rodrigo_faro rodrigo_santoro roitman roque_santeiro roteirista roteirizar roteiro round_six rtp
sabrina_sato saga sai_de_baixo sailor_moon sandler sandra_bullock santoro sasuke sauron sbt scarlett schwarzenegger
scodelario scooby scooby-doo scorsese seinfeld seiya selton selton_mello senhor_dos_anéis senhora_do_destino
serginho_groisman seriado sessão sessão_da_tarde set seu_madruga sherlock showrunner shrek sic silvio silvio_santos
simba simpsons sinhozinho_malta sininho sinopse sitcom sky skywalker smurfs snape snoopy sonic sonoplastia sorrah
sorrentino sozinho_em_casa sparrow spielberg spin-off spock spoiler stallone star_trek star_wars statham stitch
storyboard stranger_things streaming streep succession suede suits sulley sundance super-herói super-homem supergirl
superman superprodução susana_vieira suspense swayze série sétima_arte sílvio sônia_braga tadeu_schmidt talk_show
tapas_e_beijos tapete_vermelho tarantino tarcísio_meira tarzan tatá taxi_driver taís_araújo teaser tela tela_quente
telecine teledramaturgia telefilme telejornal telenovela teleprompter telespectador telessérie teletubbies televisionar
televisivo televisor televisão telinha telona telão temporada tempos_modernos terminator terra_nostra tevê thanos
the_boys the_crown the_office the_rock theron thor thurman tim_burton timão_e_pumba tintim titanic tom_cavalcante
tom_cruise tom_e_jerry tom_hanks tom_holland toma_lá_dá_cá tony_ramos top_gun toy_story trailer trama transformers
trapalhões travolta trilha_sonora trilogia tropa_de_elite truffaut tv tv_a_cabo tv_aberta tv_colosso tv_cultura tvi
ultraman universal_pictures vader vai_que_cola vale_a_pena_ver_de_novo vale_tudo vasco_santana vegeta velozes_e_furiosos
venom verdades_secretas vereza vhs vida_de_inseto videocassete videocast videoclipe videolocadora videoshow videoteipe
vikings villeneuve vilã vilão vin_diesel vingadores vinheta voldemort vídeo vídeo_show wagner_moura wahlberg walcyr
walcyr_carrasco wall-e walter_salles walter_white wandinha warner wayne weaver websérie werneck western wilker
will_smith willis willy_wonka winslet witherspoon wolverine wonka woody woody_allen x-men xena ximenes xuxa yoda youtube
youtuber zacarias zapear zeffirelli zellweger zendaya zootopia zorra zorra_total zorro zylberstein zé_pequeno épico
óscar último_capítulo

[film weak]
adaptação antena anúncio auditório aventura ação bilhete bilheteiro camargo camarim close clássico comercial continuação
corte cortina crédito crítica crítico câmara desenho direção dirigir dragão ecrã editar edição ensaio entrevista
espetáculo estrela estúdio fama famoso fantasia fantástico festival final fã gramado gravar história humor imagem
indicado interpretar intervalo intérprete jornal lançamento leia lente montagem musical notícia palco papel plano
poltrona premiação produzir produção propaganda prémio prêmio público raia ratinho romance secco sequência sofá sucesso
teatro terror tomada transmitir ver versão

[sports names]
atletas desporto desportos esporte esportes esportivo

[sports]
abdominal abel_ferreira academia ace adebayor adepto adidas adriano_imperador adversário aeróbico agachamento agassi
aguero ajax alambrado alcaraz alisson allianz allianz_parque alongamento alonso alpinismo alvalade alvinegro alviverde
amistoso ancelotti andebol anderson_silva anfield apitar apito arbitragem ardiles arena arqueiro arquibancada arrancada
arrascaeta arremate arremessador arremessar arremesso arsenal artes_marciais artilharia artilheira artilheiro atacante
ataque_rápido athletico atleta atleticano atletismo atlético atlético_mineiro atp automobilismo autódromo avaí
ayrton_senna backhand badminton baggio baliza ballack balneário bandeirinha bandeirão bangu barcelona barrichello barça
basquete basquetebol basquetebolista bater_falta batistuta bayern beach_tennis bebeto beckenbauer beckham beira-rio
beisebol belenenses belfort bellingham benfica benfiquista benzema bergkamp bernabéu bernardinho bernardo_silva biatlo
bicampeonato bicampeã bicampeão bicicleta bicicross bicuda bike biles bilhar bloqueador boavista boca_juniors bocha
bodyboard bodyboarding bola bola_de_ouro bola_na_trave bola_parada boleiro boliche bolt bombonera borg bortoleto
borussia botafogo botafoguense boxe boxeador brady bragantino brasileirão braçada bruno_fernandes buffon bulls
bundesliga cabeceador cabecear cabeceio cabeçada cafu calderano caminhada camisa_dez camisa_nove camp_nou campeonato
campeão canarinho caneleira caniggia cannavaro canoagem canoísta cantona capoeira capoeirista carateca caratê cariocão
cartola cartão_amarelo cartão_vermelho casagrande casemiro casillas castelão catimba catimbar cavani cazétv cbf celtics
cem_metros ceni centroavante cesta cestinha champions chapecoense chaveamento chelsea chutar chutaço chute chuteira
chutão ciclismo ciclista cielo cinturão claque classificação clube cob coi colorado comaneci competidor competir
competitivo competição conmebol contra-ataque contragolpe contusão copa copa_américa copa_do_brasil copa_do_mundo
coringão corinthians corintiano coritiba corredor corredora correr corrida courtois coxa-branca craque criciúma
cristiano cristiano_ronaldo crossfit crossfiteiro cruyff cruzeirense cruzeiro críquete curry cássio daiane
daiane_dos_santos dani_alves daniel_alves decatlo deco dembélé denílson derrota desarme descenso deschamps desempatar
desempate desportista desportivo desporto dida diniz disputa djokovic doncic doping dorival dortmund driblar drible
drogba duelo dunga durant dybala dérbi ederson edmundo educação_física edílson eliminado eliminatória embaixadinha
empatar empate endrick enduro engenhão enxadrista equipa equipe escalada escalador escalar escalação escanteio escrete
esgrima esgrimista espn esporte esportista esportividade esportivo esqui esquiador esquiar esteira estádio
estádio_da_luz estêvão eurocopa eusébio exercitar fairplay faixa-preta faixa_preta falcão federer felipe_massa felipão
ferrari fiba fifa figueirense finalista finta fintar firmino firula fisiculturismo fisiculturista fittipaldi fla fla-flu
flamengo flamenguista flexão flu fluminense foden fominha fonte_nova fora_de_jogo forehand foreman frangar frangaço
frangueiro frescobol frisbee fundista fut fut-vôlei futebol futebol_americano futebolista futebolzinho futevôlei futre
futsal fórmula_um gabigol gabriel_medina galo_mineiro galvão_bueno gandula garrincha gattuso gauchão gaviões_da_fiel
gerrard giba ginasta ginásio ginástica globo_esporte goalball gol gol_contra gol_de_placa gol_olímpico golaço goleada
goleador golear goleira goleiro goleirão golf golfe golfista golo golzinho gramado grand_slam grande_área grealish
greco-romana gremista grenal grid griezmann grêmio guarda-redes guardiola guga gullit gérson haaland hagi hakimi haltere
halterofilismo halterofilista hamilton handebol hat-trick hexa hexacampeão higuita hipismo hipódromo holyfield hortência
hypólito hóquei iatismo ibrahimovic impedimento iniesta inter inter_de_milão interlagos invicto ioga ippon isaquias
itaquerão jab jairzinho jiu-jitsu jogada jogador jogar jogo jogos_olímpicos jokic jordan jorge_jesus joão_fonseca
joão_félix judo judoca judô juiz_ladrão juventus jóquei kaká kane karatê kart kempes kickboxing kipchoge kitesurfe klopp
klose knicks kobe kroos kuerten kung_fu la_liga lakers lampard lance lanterninha lançamento_de_dardo largada
lateral-direito lateral-esquerdo lauda lazio lebron leclerc ledecky levantador lewandowski libertadores
liga_dos_campeões liverpool luisão lukaku luta lutador lutadora lutar luxemburgo luís_figo líbero maguila maguire
maldini malhar malhação mancha_verde manchester manchester_united mansell maraca maracanã maradona maratona maratonista
maromba marombeiro marquinhos marta mata-leão mata-mata match_point matthäus maurren mayweather mbappé mcenroe mcgregor
mclaren medalha medalha_de_ouro medalhista medina medvedev meia-armador meia-atacante meio-campista meio-campo meião
mengo mengão mergulhador mergulho mesatenista messi michael_jordan milan militão mineirão minotauro mirassol mizuno mma
modric monza morumbi morumbis motocross motogp mourinho muay muay_thai muhammad_ali mundial muricy musculação musiala
nadador nadadora nadal nadar nado_livre nalbert nani napoli nascar natação navratilova nba neuer neymar nfl nike nocaute
nocautear norris náutico octogonal octógono oitavas_de_final olimpíada olé olímpico oscar_schmidt pacaembu pacquiao
padel palmeiras palmeirense paquetá paralimpíada paralímpico parapente paraquedas paraquedismo paratleta parkour
parreira partida patinador patinar patinação patins paulistão paysandu pebolim pedal pedalada pedalar pedri pelada
peladeiro pelé penalty penta pentacampeão pentatleta pentatlo penálti pepe perna-de-pau personal peteca peñarol phelps
piastri pilates piloto pingue-pongue pippen piquet piqué pirlo piscina pit_stop placar plantel platini playoff poatan
pogacar pogba poker pole_position polo-aquático ponta-de-lança ponte_preta popó portista prancha premier_league
primeiro_tempo prorrogação prost pré-temporada psg pugilismo pugilista puskás puyol pênalti pódio quadra quarterback
queimada quicar rafting rali rally ranking ranking_mundial rapel raphinha raquetada raquete rayssa rayssa_leal raí
real_madrid rebaixado rebaixamento rebaixar rebatedor rebeca_andrade rebote recorde recordista red_bull relvado remador
remar rematar remate remo renato_gaúcho repescagem retranca returno revezamento ricciardo richarlison ringue riquelme
rival rivaldo rivalidade rivelino river river_plate robben roberto_carlos roberto_dinamite robinho rodada rodman rodrygo
rogério_ceni roland_garros romarinho romário ronaldinho ronaldo ronaldo_fenômeno rooney rosa_mota round rubinho
rubro-negro rugby rui_costa räikkönen rúgbi sacador sacar sainz salah salto_com_vara salto_em_altura salto_ornamental
salto_triplo sampras santista santos saque scheidt schmeichel schumacher scolari seedorf segundo_tempo seleção semifinal
senna serena_williams shaquille sharapova shevchenko show_de_bola silverstone simeone sinner sinuca skate skatismo
skatista slater smash sneijder snowboard softbol spinning sport sport_recife sporting sportinguista sportv sprint
sprintar squash stoichkov sumô super_bowl superliga supino surf surfar surfe surfista suárez swiatek são-paulino
são_januário são_paulo_fc são_silvestre série_b sócrates súmula taekwondo taffarel tatame taça telê tenista tetra
tetracampeão tevez thiago_silva tie-break time timão tiro_com_arco tiro_de_meta tite topper torcedor torcer torcida
torcida_organizada torneio tostão tottenham totti touchdown tour_de_france trave travessão treinador treinar treino
triatleta triatlo tricampeão tricolor trivela troféu turfe turfista tyson ténis tênis tênis_de_mesa uefa ufc umbro
uppercut usain_bolt vai_corinthians valderrama vampeta var vascaíno vasco vascão velejador velejar velocista velódromo
vencedor verdão verstappen vestiário vettel vice-campeão vila_belmiro vini vini_jr vinicius_junior vinícius_júnior
vitória voleibol voleibolista voleio volta_olímpica vôlei vôlei_de_praia warriors wembley wenger williams wimbledon
windsurfe wwe xadrez xadrezista xavi yamal yoga zaga zagallo zagueira zagueiro zanetti zico zidane zona_de_rebaixamento
zé_roberto árbitro éder_jofre ítalo_ferreira

[sports weak]
acréscimo adversária amarelar aquecimento arrasar atacar ataque bloqueio brocar bronze camisa campo capitã capitão
cartão classificar clássico cronômetro cruzamento defender defesa derrotar desempenho disputar eliminar exercício
expulsar falta favorito final finalizar força frango fôlego ganhar juiz lançar lateral lesão liga marcador marcar
marcação meia músculo ouro passar passe peixinho pendurar perder pista pivô ponto pontuar porto prata pular quaresma
ramalho rebater rede reserva ricardinho rápido saltar salto set soco suar superação tabela taco titular tática técnico
ultrapassar uniforme valverde velocidade vencer volante várzea zebra

[food names]
alimentação alimentos comer comer_e_beber comes_e_bebes comida comidas comidas_e_bebidas pratos

[food]
abacate abacaxi abará abobrinha abocanhar abóbora acarajé acelga acerola achocolatado acém adega adocicado adoçante
adoçar agridoce agrião aguardente aipim aipo air_fryer airfryer al_dente alcachofra alcaparra alcatra alecrim alface
alfajor alheira alho alho-poró alimentar alimentação alimento almoçar almoço almôndega amanteigado ambev ameixa amendoim
amido amora amstel amêijoa amêndoa ananás angu antarctica antepasto aperitivo aperol apetecer apetite apetitoso
apimentado apimentar arroz arroz_com_feijão arroz_doce arrozinho aspargo assadeira assado assar atala atum aveia avelã
avillez azedar azedinho azedo azeite azeitona açafrão açafrão-da-terra açaí açorda açougue açougueiro açúcar bacalhau
bacalhoada bacon baguete baião_de_dois banana bandeja banquete bar barista barman barriga_cheia batata batata-doce
batata_frita batedeira bauducco baunilha bauru beber bebericar bebida bebum beijinho_de_coco beiju bela_gil berinjela
beterraba bifana bife bife_a_cavalo big_mac birita biscoito bisteca bitoque bobó bohemia bolacha bolachinha bolinho bolo
bolo_de_cenoura bolo_de_fubá bolo_de_rolo bolonhesa bom_apetite bombom boteco botequim bourdain brahma breja brie
brigadeiro brindar brioche broa brownie brócolis buchada bucho budweiser bufete buffet bufê burger burger_king burguer
burrito bêbado cabidela cacau cacau_show cacetinho cachacinha cachaça cachorro-quente cafeteira cafeteria cafezinho
cafeína café café_com_leite café_da_manhã caipirinha caipiroska caju cajuzinho cajá calabresa calda caldeirada caldo
caldo_de_cana caldo_verde caloria camarão camembert campari canapé caneca canela canelone canja canjica cantina capelete
cappuccino capuchino caqui carambola caramelizar caramelo caranguejo carboidrato carbonara cardápio carne carne_de_sol
carne_seca carneiro carninha carosella carpaccio carré caruru cará caseiro castanha catuaba catupiry caviar cear cebola
cebolinha ceia cenoura cereal cereja cerva cerveja cervejaria cervejinha ceviche chaleira champagne champanhe chanfana
chantilly charque cheddar cheesecake chef chiclete chicória chimarrão chocolate chope chouriço chuchu chucrute churras
churrascaria churrasco churrasqueira churrasqueiro churros chá chá-mate chávena coalho coca-cola cocada coco coentro
cogumelo colher colorau comer comestível comida comidinha comilança comilão cominho comível confeitar confeitaria
confeiteiro congelado conhaque conserva contrafilé copo coquetel cordeiro corote costela costelinha couve couve-flor
coxinha cozer cozido cozinha cozinhado cozinhar cozinheira cozinheiro cravo-da-índia cremoso crepe crocante croissant
croquete cru cuia culinarista culinária cupcake cupim_assado cupuaçu curau curry cuscuz damasco danone danoninho defumar
degustar degustação delicioso delivery delícia dendê descafeinado descascar despensa devorar diet dieta dobradinha doce
doce_de_leite doceiro doceria docinho dogão doritos dourado_assado drink drinque elma_chips embebedar ementa empada
empadinha empadão empanada empanar empanturrar empanzinado empanzinar encher_a_barriga energético engolir engordar
enlatado ensopado entrecosto erva-doce erva-mate ervilha escabeche escargot escarola escondidinho esfiha esfomeado
espaguete esparguete espetinho espeto espinafre espresso espumante estragão estrogonofe expresso falafel faminto
fandangos fanta farelo farinha farinheira farnel farofa farofada fast_food fatia fatiar fava feijoada feijoca feijão
feijão_tropeiro feijãozinho feirante fermento ferver fiambre figo filé filé_mignon flambar flã fogaça fogão folar fome
fondue food_truck forno forrar_o_estômago fraldinha framboesa francesinha frango frango_assado franguinho frapê freezer
fresquinho friboi fricassé fricassê frigideira frigorífico fritada fritar fritas frito fritura fruta frutaria
frutos-do-mar fubá galeto galinha galinhada garfo garrafa garçom garçonete gaspacho gastronomia geladeira gelado
gelatina geleia gemada gengibre gergelim gim gin ginjinha giraffas glacê glutão glúten goiaba goiabada gole gordura
gorduroso gorgonzola goró gostoso gourmet granola gratinar graviola grelha grelhado grelhar grão grão-de-bico guacamole
guaraná guardanapo guioza guisado gula guloseima guloso habib's hamburgueria hambúrguer heineken hellmann's hidromel
homus hortelã hortifruti hot-dog ifood iguaria ingerir ingrediente inhame insosso iogurte isotônico itaipava jabuticaba
jabá jaca jacquin jambo jambu janta jantar jantinha jejum jenipapo jerimum jiló kebab kefir ketchup kfc kibon kitkat
kiwi knorr kopenhagen lacta lactose lagosta lambuzar lanchar lanche lanchinho lanchonete laranja larica lasanha
laticínio legume leite leite_condensado leite_moça leitinho leitão lentilha lichia licor light limonada limão linguiça
liquidificador litrão lombinho lombo louça lula lámen macaron macarronada macarrão macaxeira maggi maionese maisena
malpassado maminha mamão mandioca mandioquinha manga maniçoba manjericão manteiga maracujá margarina marinar marisco
marmelada marmita marmitex marshmallow martíni marzipã massa masterchef mastigar matar_a_fome maxixe maçã mcdonald's
mcdonalds mel melancia melão menta menu mercearia merenda merendar merendeiro merengue mexerica mexilhão michelin
micro-ondas microondas milho milkshake minestrone mingau miojo mirtilo misto-quente mocotó moela mojito molho moqueca
morango morcela mordida mortadela moscatel mostarda mousse muffin mungunzá mussarela muçarela méqui nabo nacho nata
nectarina nescafé nescau nespresso nestlé nhoque noz nugget nutella nutritivo omelete oreo orégano ossobuco ostra
outback ovo ovo_frito padaria padeiro paella paio paladar palmirinha palmito pamonha panela panetone panqueca papar
papinha parmegiana parmesão pastel pastel_de_nata pastelaria pastelzinho pastilha pato patê pavê paçoca peixaria peixe
penne pepino pepperoni pepsi pequeno-almoço pequi pera perdigão pernil peru pescada pescado pesto petiscar petisco pf
picadinho picanha picante picles picolé pimenta pimentão pinga pingado pinhão pipoca piquenique pirulito pirão pistache
pitanga pitaya pitéu pizza pizzaiolo pizzaria pizzinha podrão polenta polpa polvilho polvo porco porção prato
prato_feito prensado presunto pretzel pringles provolone pudim purê pão pão_de_queijo pão_francês pão_na_chapa pãozinho
pé_de_moleque pêssego queijadinha queijinho queijo queimadinho quentinha quentão quiabada quiabo quibe quiche quindim
quitanda quitute quituteira rabada rabanada rabanete ralar ramsay rangar rango rapadura ravióli rebuçado receita
recheado rechear recheio refeição refogar refri refrigerante repasto repolho requeijão requentar ressaca restaurante
ricota risoto rissol rita_lobo rocambole rodízio romã rosbife rosca rosquinha ruffles rum rúcula sabor saborear saborosa
saboroso saciar sacolão sadia sagu saideira sal salada saladinha salame salgadinho salgado salgar salmão salpicão salsa
salsicha salsinha sandes sanduíche sangria sapoti saquê sarapatel sardinha sashimi sazón seara sede sedento self-service
sequilho seriguela shoyu sidra siri skol smirnoff smoothie sobrecoxa sobremesa soda soja sommelier sopa sopinha sorvete
sorveteiro sorveteria sovar sprite starbucks strogonoff strudel subway suco suculento suflê sumo sundae super_bock
supermercado suquinho sururu sushi sushiman tabule tacacá tahine talharim talher talheres talho tamarindo tang tangerina
tapioca tasca taça temaki temperado temperar tempero tempurá tequila tereré tigela tilápia tinto tira-gosto tiramisu
toddy toddynho tofu tomate tomilho torrada torresmo torrão torta tortilha tosta tostar toucinho trakinas tremoço trigo
trufa tucupi tutu tâmara umbu untar uva uísque vagem vatapá vegano vegetariano verdura vermute vinagre vinagrete vinho
vinho_do_porto vitela vodca vodka waffle wasabi whisky x-bacon x-burguer x-salada x-tudo xícara yakisoba yakult ypióca
água_com_gás água_de_coco água_na_boca

[food weak]
amargo aroma bala barriga cheiro chupar cortar creme cupim derreter dose entrada estômago faca feira festa fresco frio
gelo gorjeta gosto horta lamber lata louro maduro manjar mate mercado mesa misturar morder pedaço picar podre prego
preparar provar queimar quente regime servir sonho taco toalha tomar travessa água álcool óleo

[music names]
bandas cantar cantores canções música músicas músicos

[music]
abba abrunhosa acdc acompanhamento_musical acorde acordeonista acordeão acústico adele adoniran aerosmith afinado
afinador afinar afinação afoxé agepê agogô aguilera ai_se_eu_te_pego alaúde alceu alceu_valença alcione alexandre_pires
almir_sater alok alto-falante amado_batista amplificador amália amália_rodrigues ana_carolina ana_castela ana_moura
anavitória andamento_musical anitta anna_júlia antónio_variações aquarela_do_brasil arctic_monkeys aretha ariana_grande
arlindo arlindo_cruz armstrong arnaldo_antunes arpejo arranjador arranjo arranjo_musical arrocha asa_branca assobiar
atabaque audição auscultador avril_lavigne axl axé baby_do_brasil bach bachata backstreet_boys bad_bunny bailar
bailarina bailarino baile baile_funk baixista baião balada ballet balé banda bandolim bandoneon banjo baqueta
barão_vermelho barítono bateria bateria_eletrônica baterista batida batucada batucar batuque batuta beatbox beatles
beatmaker bee_gees beethoven belchior bell_marques bemol benito_di_paula bequadro berimbau beth_carvalho bethânia
beyoncé bezerra_da_silva bieber billboard billie_eilish bis björk black_sabbath blackpink bloquinho blues boate
bob_marley bocelli bohemian_rhapsody bolero bon_jovi bongô bono bossa bossa_nova bowie brahms brega bregafunk britney
bruno_mars bts buarque bumbo caetano caetano_veloso caixa_de_som calcanhotto callas calypso cancioneiro cancionista
cantador cantante cantar cantarolar cantata cantautor cantiga canto cantochão cantor cantora cantoria canção
capital_inicial carimbó carlinhos_brown carmen_miranda carminho carnaval cartola cassete castanhola cauby cavaco
cavaquinho cavaquinista caymmi cazuza cd celine_dion cesária_évora charlie_brown chega_de_saudade cher
chiclete_com_banana chico_buarque chico_césar chico_science chitãozinho chocalho chopin chorinho chorão chuck_berry
cifra ciranda clapton clara_nunes clarim clarinete clarinetista claudia_leitte clave clipe coachella cobain colcheia
coldplay coletânea coltrane compasso compor compositor concertina concerto conservatório contrabaixista contrabaixo
contralto contraponto coral coralista coreografia corneta coro country cover cpm criolo cumbia cuíca cássia_eller cítara
dalva_de_oliveira daniela_mercury dança dançante dançar dançarino debussy dedilhado dedilhar deezer demi_lovato
desafinado desafinar desafinação despacito diapasão dilsinho diogo_nogueira disc-jóquei disco discografia discoteca
dissonância diva dj djavan djonga dominguinhos dona_ivone_lara dorival_caymmi drake dua_lipa dubstep dueto dulce_pontes
duo dupla_sertaneja dylan dó-ré-mi ecad ed_sheeran edu_lobo eilish elba elba_ramalho eletrônica eletrônico elis
elis_regina elton_john elvis elza_soares embolada emicida eminem emo emílio_santiago engenheiros_do_hawaii entoar erasmo
erasmo_carlos erudito escaleta escola_de_samba estribilho estrofe eurovisão exaltasamba fadista fado fafá fafá_de_belém
fagner fagote falsete fanfarra faroeste_caboclo feat fender festival filarmônica flamenco flauta flautim flautista fone
fone_de_ouvido foo_fighters forrobodó forrozeiro forrozinho forró freddie_mercury frejat fresno frevo fundo_de_quintal
funk funkeiro fábio_jr fábio_júnior fã-clube gaita gaitista gal gal_costa garota_de_ipanema geraldo_azevedo gershwin gil
gilberto_gil gira-discos gloria_groove gogó gonzaga gonzaguinha gonzagão gospel grammy gravadora gravar gravar_disco
green_day gretchen grunge grândola guilherme_arantes guitarra guitarrada guitarrista guns guns_n'_roses gusttavo
gusttavo_lima hardcore hariel harmonia harmônio harpa harry_styles haydn heavy_metal hendrix hermeto hey_jude hino
hip-hop hit houston ijexá indie instrumental instrumentista instrumento intérprete intérprete_musical ipod iron_maiden
ivan_lins ivete iza jackson jagger jair_rodrigues jay-z jazz jbl jingle jobim joelma joplin jorge_aragão jorge_ben
jorge_e_mateus jota_quest jovem_guarda joão_bosco joão_gilberto joão_gomes jão k-pop kanye karaokê katy_perry kelly_key
kevinho kid_abelha kiss kizomba kuduro lady_gaga lamar lambada leandro_e_leonardo led_zeppelin legião legião_urbana
lenine lennon leonardo let_it_be letrista lexa liniker linkin linkin_park lipa lira liszt lobão lollapalooza
los_hermanos louvor lovato lp luan luan_santana ludmilla luiz_gonzaga luiz_melodia lulu_santos luísa_sonza léo_santana
lírico macarena madonna madredeus madrigal maestro magal maiara maiden maluma mamonas_assassinas mano_brown maracatu
maraisa marcha-rancho marchinha maria_rita mariah marimba marisa_monte mariza marley maroon martinho martinho_da_vila
marília marília_mendonça mas_que_nada matuê maysa mc mc_kevin mccartney melodia melodioso melódico menudo mercury
metaleiro metallica metrônomo micareta michael_jackson michel_teló microfone miley miley_cyrus milton_nascimento minaj
minueto mixagem mixar modão molejo morrison mozart mp3 mpb mtv mumuzinho musical musicalidade musicar musicista
musicólogo musiquinha mutantes música música_clássica músico nando_reis nara_leão natiruts nelson_gonçalves ney
ney_matogrosso nirvana noel_rosa novos_baianos nx_zero o_rappa oasis oboé ocarina odair_josé olivia_rodrigo olodum
one_direction opereta orquestra orquestrar orquestração oruam osbourne osesp oswaldo_montenegro ouvir_música ozzy pabllo
pabllo_vittar pagode pagodeiro pagodinho palco palheta pancadão pandeiro parada_de_sucessos paralamas partido-alto
partitura paula_fernandes paulinho_da_viola paulo_ricardo pavarotti país_tropical pearl_jam pentagrama pepeu
percussionista percussão piaf pianista piano piazzolla pimba pink_floyd piseiro pitty pixinguinha playback playlist pop
popstar prelúdio presley preta_gil prince projota puccini punk péricles pífano quarteto queen quim_barreiros quinteto
rabeca racionais radiohead raimundos ramones rap rapper raul raul_seixas rave ravel ray_charles raça_negra rbd realejo
rebolar recital reco-reco red_hot refrão regente reggae reggaeton reginaldo_rossi remix remixar renato_russo repentista
repertório repique requebrar restart ricky_martin riff rihanna rima rimar ringo rita_lee ritmista ritmo roadie
roberta_miranda roberto_carlos rock rock_in_rio rockabilly rockstar roda_de_samba rolling_stones roqueiro rosalía rossi
rouge roupa_nova rui_veloso rumba rádio réquiem rítmico sabotage safadão salsa salvador_sobral samba samba-enredo sambar
sambinha sambista sambódromo sample samplear sandy sanfona sanfoneiro sangalo santana sapateado sarau sax saxofone
saxofonista schubert scorpions seixas selena_gomez semitom semínima sepultura serenata seresta seresteiro sertaneja
sertanejo setlist seu_jorge sexteto shakira shazam sheeran show sia sidney_magal simaria sinatra sinfonia sinfônico
single sintetizador sivuca ska skank slash slipknot snoop_dogg sofrência solfejar solfejo solinho solista som sonata
sonoplasta sonoridade sonoro sonza sonzeira sonzinho soprano sorriso_maroto soul soundcloud spice_girls spotify
springsteen stevie_wonder sting stones strauss stravinsky sustenido swift swing sérgio_reis tablatura tambor tamborilar
tamborim tango taylor taylor_swift tchaikovsky techno tecladista teclado tecnobrega teló tempo_perdido tenor the_voice
the_weeknd thiaguinho tiago_iorc tiete tim_maia timbalada timberlake timbre tina_turner titãs toada toca-discos
toca_raul tocar tom_jobim tom_zé tomorrowland tony_carreira toquinho trap trautear trem_das_onze tribalistas trio
trio_elétrico trombone trombonista trompete trompetista tropicália tuba tupac turnê u2 ukulele unplugged uníssono usher
valença valsa vanerão vanessa_da_mata vanusa veloso vercillo verdi vibrato videoclipe villa-lobos vinicius
vinicius_de_moraes vinil viola violeiro violinista violino violoncelista violoncelo violonista violão violãozinho
vitrola vitrolinha vittar vivaldi vocal vocalista vocalizar voz vozeirão wagner walkman wanderléa wesley wesley_safadão
whitney winehouse woodstock xaxado xilofone xororó xote xutos yamaha zabumba zabumbeiro zeca zeca_afonso zeca_baleiro
zeca_pagodinho zeppelin zezé zezé_di_camargo zouk zé_ramalho zélia_duncan à_capela águas_de_março álbum ângela_maria
é_o_tchan ópera

[music weak]
agudo apito aplaudir aplauso artista autoral baixo barroso barulho belo caixa choro clássico composição conjunto corda
cravo dupla dó emoção ensaiar ensaio escala escutar estrela estúdio faixa festa fita fá fã gilberto gravação grave grito
grupo improviso ingresso lançamento letra mendonça metal morna nota oitava ouvido ouvinte ouvir palma pedal plateia
prato público ré silêncio sino solo sucesso surdo talento tecla tom triângulo verso volume áudio ídolo órgão

[travel names]
destinos férias passeios turismo viagem viagens viajar

[travel]
a_bordo abu_dhabi acampamento acampar acapulco acostamento acre aduana aeromoça aeronave aeroporto aeroviário aeródromo
afeganistão agroturismo agência_de_viagens air_france airbnb airbus alagoas alasca albergue albufeira albânia alemanha
alentejo alfândega algarve all_inclusive alojamento alojar alpes alpes_suíços alta_temporada alter_do_chão alugar_carro
aluguel_de_carro amalfi amapá amazonas amazônia american_airlines amesterdão amsterdam amsterdã amyr_klink américa anac
andaluzia andança andarilho andes andorra angola angra antuérpia antártica antártida aparecida aportar aracaju argentina
argélia arizona armênia arraial arraial_d'ajuda arraial_do_cabo arrumar_as_malas aruba arábia atacama atenas aterrar
aterrissagem aterrissar atlanta atracar auckland austrália autocaravana autocarro autoestrada aveiro aventura aventurar
aventureiro avianca aviação avião azerbaijão açores aéreo bagageiro bagagem bagagem_de_mão bagdá bahamas bahia
baixa_temporada balcãs baldeação bali balneário balneário_camboriú balsa bangalô bangkok bangladesh barbados barcelona
barco bariloche barraca bate-volta beach_park beirute belgrado belize belo_horizonte belém berlim berna bertioga
beto_carrero bh big_ben bilbao bilhete bilhete_aéreo blablacar blumenau boa_viagem boa_vista boeing bogotá boleia
bolonha bolívia bombinhas bondinho booking bora_bora bordeaux bordo boston botswana braga brasil brasília bratislava
bretanha brisbane bruges bruxelas bucareste budapeste buenos_aires bulgária buser busão butão bélgica bérgamo bósnia
bússola búzios cabo_da_roca cabo_frio cabo_verde cair_na_estrada cairo cais cais_do_porto calcutá caldas_novas
califórnia camareira cambará_do_sul camboja camboriú caminho_de_santiago campinas camping campismo campista campo_grande
campos_do_jordão canadá cancún cannes canoa_quebrada canárias capadócia capitólio capri caracas caravana caraíva caribe
carona caroneiro cartagena cartão-postal cartão_de_embarque caruaru casa_de_praia casablanca cascais castelo catalunha
catamarã catar cataratas catedral cazaquistão ceará central_park chalé chapada_diamantina charter check-in check-out
chicago chile china chipre cicerone cidade_do_cabo cingapura cinque_terre circum-navegar city_tour classe_econômica
classe_executiva coimbra coliseu colômbia colônia_do_sacramento comboio comissária comissário comissário_de_bordo
companhia_aérea concierge conexão_aérea confins congo congonhas conhecer_o_mundo consulado copacabana copenhague
corcovado coreia cosmopolita costa_rica cozumel cracóvia creta cristo_redentor croácia cruzeiro cuba cuiabá cumbica
curaçao curitiba cusco cvc córdoba dakar dallas decolagem decolar denver desbravar descolar desembarcadouro desembarcar
desembarque destino detroit dinamarca disney disneylândia diário_de_bordo doha douro dubai dublin dubrovnik dutra
duty_free easyjet ecoturismo edimburgo egito eiffel el_calafate embarcadouro embarcar embarcação embarque embraer
embratur emigrante emigrar emirados emirates enoturismo equador escandinávia escuna escócia eslováquia eslovênia espanha
espírito_santo estada estadia estados_unidos estalagem estocolmo estrada estrangeira estrangeiro estátua_da_liberdade
estância estônia etiópia eua europa eurotrip everest excursionar excursionista excursão excursão_escolar expatriado
expatriar expedição explorar exterior farofeiro fazer_as_malas feriado feriadão fernando_de_noronha ferrovia ferroviário
ferry fiji filadélfia filipinas finlândia flixbus florença florianópolis floripa flórida forasteiro fortaleza foz
foz_do_iguaçu frankfurt frança frasqueira free_shop fretado fronteira funchal fuso fuso_horário férias férias_coletivas
galeão galiza galápagos gana garopaba genebra geórgia gibraltar glamping glasgow globetrotter goiás goiânia gps gramado
granada grand_canyon gringo grécia guarapari guarujá guarulhos guatemala guia_turístico guiana guichê guimarães guiné
gulliver gênova haiti hamburgo hanói havana havaí heathrow helicóptero helsinque hertz hilton himalaia holambra holanda
honduras hong_kong honolulu hopi_hari hospedagem hospedar hospedaria hospedeira hostel hotel hotel-fazenda hotelaria
hoteleiro hotelzinho hungria hurb hóspede iate iberia ibis ibiza ida_e_volta iguaçu ilha ilha_grande ilhabela ilhéus
imigrante imigrar imigração indonésia infraero inglaterra intercontinental intercâmbio interrail ipanema iraque irlanda
irã islândia israel istambul itacaré itaparica itapemirim itinerante itinerário itália iêmen jacarta jalapão jamaica
japão jatinho jericoacoara jerusalém jet_lag joanesburgo joinville jordânia joão_pessoa kiev kuwait kyoto la_paz lancha
laos lapônia las_leñas las_vegas latam lembrancinha lençóis_maranhenses letônia lisboa litoral litorina lituânia
liverpool londres londrina los_angeles louvre lua_de_mel luanda lufthansa luxemburgo lyon líbano líbia macapá macau
maceió machu_picchu madagáscar madri madrid maiorca mala mala_extraviada mala_pronta maldivas maleta malinha malta
malásia manaus manchester mangue_seco manhattan manila mapa mapa_múndi maputo maragogi maranhão marco_polo maresias
maringá marrakech marriott marrocos marselha mato_grosso medellín meia_pensão melbourne mendoza mercure metrópole metrô
miami mianmar migrante migrar migração milha milão minas minas_gerais miradouro mirante mochila mochilar mochileiro
mochilinha mochilão mongólia monte_verde montevidéu montreal monumento morro_de_são_paulo moscou moscovo
motel_de_estrada motorhome moçambique msc mumbai mundo_afora munique muralha_da_china museu mykonos málaga méxico mônaco
nairóbi namíbia nashville natal navegar navio navio-cruzeiro nazaré nepal nicarágua nice nigéria niterói nordeste
normandia noronha noruega nova_délhi nova_iorque nova_orleans nova_york nova_zelândia nápoles nécessaire nômade oceania
olinda olímpia omã orla orlando osaka oslo ottawa ouro_preto overbooking pacote_turístico paisagem palermo palestina
panamá pantanal paquistão paradisíaco paraguai paraná paraty paraíba paraíso paris pará passageiro passagem passaporte
passear passeio passeiozinho patagônia pedágio pegar_a_estrada pegar_o_avião pelourinho pequim perambular percurso
perder_o_voo peregrinar peregrinação peregrino pernambuco pernoitar pernoite peru petersburgo petra petrolina petrópolis
phuket piauí pirenópolis polinésia polônia ponte-aérea ponto_turístico portagem porto_alegre porto_de_galinhas
porto_rico porto_seguro porto_velho portugal postal pousada pousadinha pousar pouso poços_de_caldas praga praia
praia_da_pipa praia_do_forte praia_grande primeira_classe protetor_solar provença punta_cana punta_del_este
pão_de_açúcar pé_na_estrada périplo qatar qatar_airways quebec quiosque_de_praia quioto quito quênia recife regressar
reino_unido reserva_de_hotel resort reykjavik rio_branco rio_de_janeiro rio_grande riviera road_trip rodovia rodoviária
rodoviário roma romaria romeiro romênia rondônia roraima rota roteirinho roteiro ruanda ryanair rússia saara
saco_de_dormir safári sala_de_embarque salvador salzburgo sampa samsonite san_andrés santa_catarina santiago santorini
saquarema sardenha seattle seguro_viagem senegal sergipe setúbal seul sevilha seychelles sheraton sicília singapura
sintra smiles sobrevoar somália sorocaba souvenir sri_lanka stopover sudão suriname suvenir suécia suíte suíça sydney
são_francisco são_luís são_paulo são_thomé sérvia síria tailândia taiti taiwan taj_mahal tanzânia tap teco-teco teerã
tel_aviv teleférico tenerife teresina termas terra_à_vista texas tibete times_square timor tiradentes tocantins toronto
torre_eiffel toscana tour trailer_de_viagem trajeto trancoso transatlântico transbrasil transfer translado traslado
travessia trem trem-bala trilha trilheiro trip tripadvisor tripulante tripulação trivago tulum tunísia turbulência turim
turismo turista turistar turquia turístico táxi tóquio ubatuba uber uberlândia ucrânia uganda uruguai ushuaia
uzbequistão vagão valise valparaíso valência van vancouver varig varsóvia vasp vaticano vegas veleiro veneza venezuela
veranear veraneio veranista versalhes viagem viagem_de_negócios viagenzinha viajado viajante viajar viena vietnã
vilarejo vilegiatura viracopos viseu visitante visitar viña_del_mar voar volta_ao_mundo voo voucher washington xangai
york yucatán zagreb zanzibar zarpar zimbábue zurique zâmbia áfrica águas_de_lindóia ásia áustria évora índia óbidos
ônibus

[travel weak]
agência assento atraso atravessar caminhar caminho capital carro centro_histórico chegada chegar cidade conduzir conexão
conhecer continente cruzar cultura câmbio câmera_fotográfica descansar descobrir despedida desvio dirigir distante
distância diária engarrafamento escala estação foto guia idioma interior ir janela lembrança longe madeira mar montanha
moto motorista mundo pacote partida partir país percorrer piloto pisa poltrona porto quarto quilômetro recepção região
regresso reserva reservar retornar retorno rumo sair saudade serra sotaque terminal transitar trânsito verão vila visto
voltar

[animals names]
animais animal bicharada bicho bichos fauna reino_animal

[animals]
abanar abanar_o_rabo abate abatedouro abelha abelhinha abelhão abutre acará acasalar adestrador adestramento adestrar
aedes akita alado albacora albatroz alcateia alce alevino alforreca alpaca alpiste amestrar anaconda andorinha anfioxo
anfíbio angorá animal animal_de_estimação animal_planet anta antílope anu anzol apiário aquário aracnídeo aranha
araponga arara arara-azul ararinha araçari arca_de_noé arenque ariranha arraia arranhador arreio arrulhar asa asno atobá
atum au_au auau ave avestruz aviário axolote babuíno badejo bagre baiacu baleia balido balir baloo bambi banho_e_tosa
barata barbatana barracuda basset beagle beija-flor beluga bem-te-vi besourinho besouro bezerro bicada bicar bichano
bicharada bichinho bicho bicho-da-seda bicho-de-pé bicho-pau bicho-preguiça bicho_de_estimação bicho_preguiça bichon
bico bidu biguá bisonte bisão bode bodinho boi boiadeiro bonobo borboleta borrachudo botar_ovo boto boto-cor-de-rosa
bovino boxer bugio bugs_bunny buldogue bull_terrier bulldog burrico burro butantan búfalo cabra cabresto cabrita
cabritinho cabrito cacarejar cacarejo cacatua cachalote cachorra cachorrada cachorrinha cachorrinho cachorro
cachorro-do-mato cachorrão cadeia_alimentar cadela cadelinha cadelona caititu calango calopsita camaleão camarão camelo
camundongo canarinho_belga canguru canil canino canário canídeo capivara caracol caramujo caranguejo carapaça carcará
carcaça cardume carneirinho carneiro carnívoro carpa carrapato caruncho cascavel casco castor castrar castração casulo
cauda cavalgar cavalinho cavalo cavalo-marinho caça caçador caçar cação cegonha centopeia cervo cetáceo chacal chifre
chihuahua chilrear chimpanzé chinchila chiqueiro chow-chow chupim cigarra cio ciscar cisne coala coaxar cobasi cobra
cobra-coral cocheira cocker codorna coelhinha coelhinho coelho coice coiote coleira colibri collie colmeia comedouro
condor corcel cordeirinho cordeiro coruja corvina corvo corça cotovia covil crina crocodilo crustáceo cupim curiango
curió curral cutia cágado cão cão-guia cão_de_guarda cãozinho desovar dingo dinossauro doberman dobermann dog doguinha
doguinho domador domar domesticar donald doninha dory dragão dragão-de-komodo dromedário dumbo dálmata elefanta elefante
elefantinho ema empoleirar enguia enxame equino escama escaravelho escoicear escorpião espadarte esquilinho esquilo
estimação estorninho estrela-do-mar esturjão estábulo extinção faisão falcão farejador farejar fauna felino felídeo fera
ferradura ferroada ferroar ferrão filhote flamingo flipper floquinho foca focinheira focinho formiga formigueiro
formiguinha frajola frango free_willy furão fêmea gado gafanhoto gaiola gaivota galgo galinha galinha-d'angola
galinha_pintadinha galinheiro galinho galináceo galo galopar gambá ganir ganso garanhão garfield garnisé garoupa garra
garrote garça gata gatil gatinha gatinho gato gato-do-mato gato_de_rua gatão gavião gavião-real gazela gerbil gibão
girafa girino gnu golden golfinho gorila gorjear gralha gralha-azul granja grasnar grilo grunhido grunhir guaiamum guará
guaxinim guelra guepardo habitat hachiko hamster haras harpia hello_kitty herbívoro hibernar hiena hipopótamo husky
iaque ibama iguana inhambu inseto invertebrado isca jaburu jabuti jacarezinho jacaré jacu jaguar jaguatirica jandaia
jararaca jaritataca jaula javali javaporco jegue jerico jiboia joaninha jotalhão joão-de-barro juba jumenta jumento
king_kong krill labrador lacraia ladrar lagarta lagartixa lagarto lagosta lagostim lambari lamber lampreia larva lassie
latido latir lavagante lebre lebrão leitão leoa leopardo leopardo-das-neves lesma leão leão-marinho leãozinho lhama
lhasa libélula lince linguado loba lobinho lobo lobo-guará lontra louro_josé louva-a-deus lula lulu lêmure lêndea macaca
macaco macaco-prego macaquinho macuco malamute maltês mamute mamífero manada mandril mangalarga mangusto marimbondo
mariposa maritaca marley_e_eu marlim marmota marreco marsupial maruim mascote mastim matilha melga melro miado miar miau
mickey mico mico-leão minhoca moby_dick mocho molusco morcego morceguinho morder mordida moreia morsa mosca mosquito
muar mufasa mugido mugir mula mulo muriqui muriçoca mutuca mutum nadadeira naja naja-real nala narval nelore nemo
ninhada ninhal ninho novilho ocelote ofídio okapi onça onça-pintada onívoro orangotango orca ordenhar ornitorrinco
ornitólogo ostra ouriço ouriço-do-mar ovelha ovelhinha ovíparo paca pacu panda pangaré pangolim pantera papagaio
parasita pardal pargo passarada passarinho passarão pastagem pastar pasto pastor_alemão pata pateta patinho pato
patolino pavão pecuária pedigree peixe peixe-boi peixe-espada peixe-palhaço peixinho pelagem pelicano peludo penugem
peppa pequinês percevejo perdigueiro perdiz perereca periquito pernalonga pernilongo persa peru pesca pescador pescar
pescaria pet pet_shop petshop petz peçonhento piar pica-pau picada picar pinguim pinscher pintada pintassilgo pintinho
pinto piolho piranha pirarara pirarucu pirilampo pitbull pitu piu-piu plumagem pluto plâncton pocilga poldro poleiro
polvo pomba pombal pombo pombo-correio poodle pooh porca porco porco-espinho porquinho-da-índia potro predador
preguiça-real preá primata pug pulga puma pumba purina pássaro pé_de_pano píton pônei quadrúpede quati quelônio
quero-quero rabo rafeiro rapina raposa rastejar ratazana ratinho rato ração rebanho rei_leão reino_animal relinchar
relincho rena rin-tin-tin rinoceronte robalo rodeio roedor rolinha ronronar rosnar rottweiler rouxinol rugido rugir
ruminante ruminar rã réptil rês sabiá safári sagui salamandra salmão sanguessuga sapinho sapo saracura sardinha saruê
saúva schnauzer scooby scooby-doo sela selvagem seriema serpente shih-tzu siamês simba siri snoopy socó sphynx spitz
sucuri suricata suricato surubim surucucu suçuarana suíno são-bernardo tainha tamanduá tamanduá-bandeira tamar tambaqui
tanajura tartaruga tartaruguinha tarântula tatu tatu-bola taturana tatuzinho tatuí teia teiú tentilhão tentáculo terrier
terrário texugo tico-tico tigre tigresa tigrinho tigrão tilápia timão_e_pumba tiranossauro tosa tosar tosquiar totó
toupeira touro touro-bravo tratador traça trela trinar trinca-ferro tromba trotar truta tubarão tubarão-branco
tubarão-martelo tucano tucunaré tuim tuiuiú tuvira uirapuru uivar unicórnio ursa ursinho urso urso_polar urubu urutau
vaca vaga-lume vagalume vaqueiro vaquejada vaquinha_malhada varejeira veado velociraptor verme vertebrado vespa
veterinária veterinário vicunha vida_selvagem vira-lata vira-latas viralata vison vitelo viveiro víbora whiskas wombat
wwf yorkshire zangão zebra zebu zoo zoologia zoológico zoonose zootecnista zoólogo zumbir zunir zurrar zurro zé_colmeia
ácaro água-viva águia égua

[animals weak]
adotar armadilha arranhar babar bando biólogo botar bravo caramelo chocar circo concha couro cria dente doméstico dono
espécie fazenda feroz floresta lã macho manso montar nadar natureza osso ovo pantanal pastor pele pelo pena preguiça
presa quinta raça rex savana selva sítio toca veneno venenoso voar

[love names]
amor amores casais namoro paixão paquera relacionamentos romance

[love]
a_culpa_é_das_estrelas a_dois a_fim abelardo abracinho abraçadinho abraçado abraçar abraço abraço_apertado acalentado
acariciar acarinhar aconchegar aconchego admirador admiradora adorar adoração adultério adão_e_eva adúltero afagar afago
afeiçoar afeição afetividade afetivo afeto afetuosamente afetuoso affair affaire afim afrodisíaco afrodite agarradinho
aliança alma-gêmea alma_gêmea altar amada amada_amante amado amadíssimo amancebar amante amar amasiado amasiamento
amasiar amasso amasso_gostoso amavelmente amizade_colorida amo-te amor amor-próprio amor_bandido amor_correspondido
amor_da_minha_vida amor_de_carnaval amor_de_perdição amor_de_verão amor_eterno amor_impossível amor_incondicional
amor_platônico amor_proibido amor_verdadeiro amor_à_primeira_vista amoreco amorosamente amoroso amorzinho amorzito
amorzão amorável amásia amável anel anel_de_noivado apaixonada apaixonadamente apaixonadinho apaixonado apaixonadíssimo
apaixonamento apaixonante apaixonar apegado apego ardente arrastar_a_asa arrebatado arrebatador arrebatamento atraente
atrair atração atraído avassalador azaração badoo beijar beijaço beijação beijinho beijinho_doce beijo beijo_de_cinema
beijo_de_língua beijo_molhado beijo_na_boca beijo_roubado beijoca beijocar beijoqueiro beijão bela_e_a_fera bem-amado
bem-casado bem-me-quer bem-querer bentinho benzinho bigamia bilhete_de_amor bilhetinho bitoca bodas bodas_de_ouro
bodas_de_prata bofe bonnie_e_clyde borboletas_no_estômago botar_chifre boy boy_magia bumble buquê buquê_de_rosas bígamo
cafajeste cafungar cafuné café_na_cama caidinho cair_de_amores cair_na_lábia camisinha cangote cantada capitu
cara-metade carente carinho carinhosamente carinhoso carnal carta_de_amor cartinha carência carícia casa_comigo casada
casado casadoiro casal casalzinho casamenteiro casamento casamento_às_cegas casanova casar caso_amoroso caso_de_amor
casório cativar cena_de_ciúme chamegar chamego chameguinho charme charmoso chavecar chifrar chifre chifrudo chupão
cinquenta_tons ciumeira ciumenta ciumento ciúme ciúme_doentio companheira companheirismo companheiro comprometido
compromisso comédia_romântica conchinha concubina concubinato conjugal conquista_amorosa conquistador conquistar
contatinho coração coração_partido coraçãozinho corna cornear cornice corno correio_elegante correspondido cortejar
cortejo crise_conjugal crush crushzinho cumplicidade cupido curtição cyrano cônjuge cônjuges dama_e_o_vagabundo
dar_em_cima dar_match dar_o_fora dar_um_fora dar_um_pega dar_um_tempo darcy declaração_de_amor dengo dengoso dengozinho
desamar desamor desapaixonar descasar desejar desejo desiludido desilusão deslumbrado deslumbre despedida_de_solteiro
desposar desquite devoção dia_dos_namorados dirceu discutir_a_relação divorciado divorciar divórcio diário_de_uma_paixão
docinho don_juan dor-de-corno dor_de_cotovelo dormir_de_conchinha dormir_junto doçura dr dulcineia durex
eduardo_e_mônica embeiçado embeiçar enamorada enamorado enamoramento enamorar encalhado encantado encantador
encantamento encantar encanto enciumado enciumar encontro encontro_às_cegas enfeitiçado engatar engate enlace enlaçar
enlevo enrabichado enrabichar enternecer entrelaçar eros erotismo erótico esposa esposar esposo eterno_amor
eterno_enquanto_dure eterno_namorado eu_te_amo ex ex-marido ex-mulher ex-namorada ex-namorado excitar extraconjugal
fascinado fascínio fazer_amor fazer_as_pazes felizes_para_sempre fetiche fica_comigo ficada ficante ficar_junto
ficar_sério fidelidade fiel flecha_do_cupido flechada flertar flerte flertezinho fofura fogoso friendzone
frio_na_barriga galante galanteador galantear galanteio galinhar galã_de_novela gamado gamar gamação garanhão gatinha
gatinho ghosting gigolô gostar_de_você gosto_de_ti gosto_de_você gostosa grande_amor grinalda grindr happn hinge
história_de_amor homem_da_minha_vida idolatrar idolatria idílico idílio iludido iludir infidelidade infiel
inseparável intimidade inês_de_castro irresistível isolda jack_e_rose jantar_romântico jogo_de_sedução jontex julieta
juntar_os_trapos juras_de_amor kama_sutra lascívia levar_chifre levar_um_fora levar_um_toco libidinoso libido lindeza
lingerie louca_por_você louco_por_você love love_story lua-de-mel lua_de_fel lua_de_mel luxúria luz_de_velas lábio
mal-amado mal_de_amor marido maridão match matrimónio matrimônio me_abraça me_ama me_beija meigo meiguice melhor_beijo
metade_da_laranja meu_amor meu_anjo meu_bem meu_coração meu_dengo meu_gato meu_xodó mimo minha_amada minha_gata
minha_paixão minha_vida momô mon_amour monogamia monogâmico morar_junto morrer_de_amor motel mozinho mozão
mulher_da_minha_vida mulherengo mágoa mãos_dadas ménage namora_comigo namorada namoradeiro namoradinha namoradinho
namorado namoradão namorar namorico namorida namorido namorinho namoriscar namoro namoro_à_distância namorável
ninho_de_amor noite_de_amor noite_de_núpcias noiva noivado noivar noivinha noivinho noivo nudes nupcial núpcias
olhos_nos_olhos orgasmo orgulho_e_preconceito paixoneta paixonite paixão paixãozinha paquera paquerador paquerar
paquerinha par_perfeito parceira parperfeito passional pedido_de_casamento pedir_a_mão pedir_em_casamento
pedir_em_namoro pedro_e_inês pegador pegação peguete pensando_em_você penso_em_você perdido_de_amor peri_e_ceci
periguete piropo piscadela pitel platônico poema poema_de_amor poliamor poligamia pombinha pombinhos poção_do_amor
preliminares preservativo pretendente pretê primeira_namorada primeira_vista primeiro_amor primeiro_beijo
primeiro_encontro primeiro_namorado princesa prova_de_amor príncipe_encantado psiquê pulada_de_cerca pular_a_cerca
pé_na_bunda quer_namorar querido química_perfeita reatar recasar reconciliar reconciliação recém-casado recém-casados
reencontro rejeitado rejeição relacionamento relacionamento_aberto relação_tóxica ricardão romance romancezinho
romanticamente romantismo romantizar romeu romeu_e_julieta rompimento romântico rosas rosas_vermelhas sansão_e_dalila
santo_antônio saudade saudadinha saudoso sedutor sedutora seduzido seduzir seduzível sedução segurar_vela selinho
sensual sensualidade sentimental sentimento separado separação serenata sex-appeal sexo sexo_casual sexting sexual sexy
shippar simplesmente_amor sinto_sua_falta sofrença sofrência solteira solteirice solteiro solteirona solteirão
solteiríssimo soneto_de_fidelidade subir_ao_altar suspirar suspiro são_valentim só_nós_dois só_você talarica talaricar
talarico tampa_da_panela te_adoro te_amarei te_amei te_amo te_beijar te_desejo te_espero te_quero te_sinto te_venero
terminar_namoro ternura ternurinha tesão tinder tomar_um_fora trair traição transa transar traído trisal tristão
triângulo_amoroso troca_de_olhares trocar_alianças término uma_linda_mulher união_estável valentim valentine venerar
vestido_de_noiva vida_a_dois vidinha voluptuoso volúpia votos_de_casamento véu_e_grinalda vênus wando webnamoro xavecar
xaveco xaveco_barato xavequeiro xodozinho xodó xonado xonar íntimo

[love weak]
abandonar alegria amigo amizade ardor arrepio beleza belo boca bombom bonito brigar broto cama carta caso cativante
chocolate chorar comigo confiança contigo decepção declarar declaração desejado desejável doce dois emocionar emoção
encontrar esquecer eterno falta felicidade feliz ficar flor flores fofo gata gato gostar gostoso homem igreja jantar
junto juntos jurar largar lembrar lindo luar lágrima mensagem mulher olhar olhos par parceiro pedido pegar perdoar
perdão perfume poesia prazer presente promessa prometer querer química relação rolinho rolo rosa sair sempre sentir
separar sofrer solidão sonhar sorrir sorriso sozinho swing terminar trocar unir união vela vácuo véu

[work names]
carreira emprego empregos escritório profissão profissões trabalho trabalhos trampo

[work]
abono absenteísmo acabador acidente_de_trabalho adestrador administrador administrar administrativo administração
admissão advocacia advogado aeromoça aeronauta agente agrafador agricultor agrimensor agrônomo agência
agência_de_emprego ajudante alfaiataria alfaiate almoxarifado almoxarife amazon ambev ambiente_de_trabalho ambulante
americanas amolador analista apicultor aposentado aposentadoria aposentar aprendiz apresentador arquiteto arquivar
arquivista arrumadeira artesão artista artífice ascensorista assalariado assalariar assessora assessorar assessoria
assiduidade assistente assistente_social assédio_moral astrônomo ata atarefado atendente atender atendimento atestado
ator ator_profissional atriz atuário auditor auditoria aumento autônomo auxiliar auxiliar_administrativo avaliador
aviso_prévio azulejista açougueiro babá baia balconista banco_de_horas bancária bancário barbeiro barqueiro batente
bater_cartão bater_meta bater_o_ponto bater_ponto benefício bibliotecário bico bico_extra biomédico biscate biólogo
boia-fria bombeiro bonificação borracheiro bradesco brainstorm briefing bulir bumbar burnout burocracia bônus
cabeleireira cabeleireiro caixa_de_supermercado caixeiro calceteiro call call_center camareiro camelô caminhoneiro
camionista canalizador cantor capacitar capacitação capataz carga_horária cargo cargo_público carimbar carimbo
carpinteiro carrefour carreira carteira_assinada carteira_azul carteira_de_trabalho carteira_profissional carteiro
cartão_de_ponto cartógrafo casas_bahia catador catho celetista ceo ceramista cgtp chapeiro chaveiro chefa chefe chefia
chefiar chefinho chefão chão_de_fábrica cientista cliente clt cnpj cobrador cobradora coffee-break colaborador colega
colega_de_trabalho comerciante comerciário comissionado comissário comissão comprador_técnico comércio concursado
concursando concurseiro concurso concurso_público confeiteiro conferente construtor construtora consultor consultoria
contabilidade contabilista contador contracheque contramestre contratada contratado contratante contratar contratação
contrato cooperativa coordenador coordenar copeiro corporativo corporação correios corretor corretora
corretora_de_imóveis cortador costureira coveiro coworking cozinheira cozinheiro crachazinho crachá cronograma crupiê
ctps cubículo cuidador currículo cut dar_duro datilógrafo deadline decorador dedetizador delegado delegar demissionário
demissão demissão_em_massa demitida demitido demitir dentista departamento desempenho desempregado desemprego desenhista
desenvolvedor designer despachante despedimento despedir dia_do_trabalho dia_útil diarista digitador diretor
diretor-geral diretora diretoria dirigente dispensado dispensar dissídio doméstica décimo_terceiro economista
economiário editor educador efetivado efetivar eletricista eletrotécnico embalador embraer empacotador empreendedor
empreendedora empreendedorismo empreender empreendimento empregabilidade empregada empregadinho empregado empregador
empregar empregatício emprego empreguinho empregão empreitada empreiteira empreiteiro empresa empresariado empresarial
empresária empresário encadernador encanador encarregado enfermeira enfermeiro engenheira engenheiro engraxate
entregador entrevista entrevista_de_emprego entrevistador epi equipe ergonomia escritor escritoriozinho escriturário
escritório escrivaninha escrivão escultor especialista estafeta estagiar estagiária estagiário estaleiro estatístico
esteticista estivador estofador estoquista estágio excel executiva executivo expediente expediente_duplo fabricante
fabricar farmacêutico faxineira faxineiro faz-tudo fazendeiro feedback feirante ferramenta ferramenteiro ferreiro
ferroviário festa_da_firma fgts fiat fiesp filial fim_de_expediente firma fiscal fiscal_de_obra fisioterapeuta florista
folga folgar folha_de_pagamento follow-up ford fornecedor força_de_trabalho fotocopiadora fotógrafo franquia freela
freelance freelancer freelar freguês frentista fresador funcionalismo funcionária funcionário funcionário_público
funileiro função fura-greve fábrica férias férias_remuneradas ganha-pão gari garimpeiro garçom garçonete gerdau
gerencial gerenciar gerente gerentão gerir gerência gesseiro gestor gestora gestão geólogo glassdoor google governanta
grampeador gratificação greve grevista guarda-livros guarda-noturno gupy happy_hour havan headcount headhunter
hierarquia holerite home_office honorário hora_do_almoço hora_extra horas_extras horista horário_comercial iefp ifood
ilustrador indeed indenização industrial industriário indústria infojobs informalidade insalubridade inspetor inss
instalador instrutor intérprete investidor investigador itaú jardineiro jbs joalheiro job jornada jornada_dupla
jornaleira jornaleiro jornalista jovem_aprendiz juiz justa_causa justiça_do_trabalho laboral laborar laboratorista
labuta labutar lavadeira lavador lavrador layoff leiloeiro leiteiro lenhador licença licença-maternidade licença_médica
liderança linha_de_montagem linkedin lixeiro local_de_trabalho locutor logística loja lojista magalu magazine_luiza
mandar_embora manicure manobrista maquiador maquinista marceneiro marinheiro marketing marmita marmorista mascate
massagista matriz mecanógrafo mecânico meeiro mei meio_período memorando mensalista mentor mercado_de_trabalho
mercado_livre merendeira meritocracia mestre-de-obras mestre_de_obras meta metalúrgica metalúrgico microempreendedor
microempresa microsoft mineiro_de_carvão minerador mineração monitor montador montadora mordomo motoboy motoqueiro
motorista motorista_de_aplicativo mototaxista mourejar multinacional mão-de-obra mão_de_obra mãos_à_obra médico músico
natura negócio networking notário nubank nutricionista ocupação odebrecht office-boy oficina ofício oit oleiro
olho_da_rua onboarding operador operariado operária operário ordenado organograma ourives outsourcing padeiro paisagista
panfleteiro papelada paralisação passadeira_de_roupa passaralho patroa patronal patronato patrão patrãozinho pauta
pecuarista pedagogo pedir_as_contas pedir_aumento pedir_demissão pedreiro pegar_no_batente peixeiro pejotização pelego
perito pescador pesquisador petrobras petroleiro peão piloto pintor piquete pis piso_salarial pizzaiolo pj planilha
plano_de_carreira plantonista plantão plr policial polidor pontualidade porteiro portfólio portuário posto_de_trabalho
powerpoint prazo precarização prestador previdência primeiro_de_maio pro-labore processo_seletivo produtividade
produtivo professor profissional profissionalismo profissionalizar profissão programador proletariado proletário
promotor promover promovido promoção proprietário protocolar protético psicólogo publicitário puxa-saco qualificado
qualificação químico radialista rais ralar ralação rappi readmitir reajuste recenseador recepcionista recibos_verdes
recolocação recontratar recrutador recrutamento recrutar recursos_humanos redator refinaria reforma_trabalhista
relatório relojoeiro remunerar remuneração repartição repositor representante repórter rescisão retificador reunião
reunião_de_equipe revisor rh roteirista sacoleiro salarial salva-vidas salário salário_mínimo santander sapateira
sapateiro sebrae secretariar secretária secretária_executiva secretário securitário sede segurança seguro-desemprego
senai seringueiro serralheira serralheiro servente servidor serviço setor sextou sindical sindicalismo sindicalista
sindicalizar sindicato slack sobrecarga sobrecarregado sociólogo soldador soldadora startup suar_a_camisa subchefe
subcontratar subemprego subempreiteiro subgerente subordinado sucateiro superintendente supervisionar supervisor
supervisora supervisão síndico sócio tabelião tapeceiro taquígrafo tarefa taxista tecelão telefonista telemarketing
teletrabalho tempo_integral tempos_modernos terceirizada terceirizado terceirizar terceirização tesoureiro the_office
tintureiro tipógrafo topógrafo torneiro torneiro_mecânico trabalhador trabalhadora trabalhar trabalheira trabalhinho
trabalhista trabalho trabalho_braçal trabalho_remoto trabalhoso trabalhão tradutor trainee trampar trampinho trampo
transferência transportadora tratorista treinamento trello trolha turno turnover técnico uber uberização ugt urbanista
usina usina_siderúrgica vaga vaga_de_emprego vale-alimentação vale-gás vale-refeição vale-transporte vendedor vendedora
vendeiro verdureiro veterinário videoconferência vidraceiro vigia vigilante vocação volkswagen voluntariado workaholic
workaholismo workshop zelador

[work weak]
acordar adicional admitir agenda almoço armador arquivo assinar atrasado atraso cafezinho caixa cansado cansar cansaço
capacete competente competência computador consertar construir controlador contínuo despachar dinheiro documento dono
e-mail entrega equipa esforço estresse exausto experiente experiência feriado funcionar físico ganhar gravata gráfico
horário impressora lucro líder madrugar mesa máquina obra ocupado organizar pagamento pagar pausa ponto posto processo
produzir produção projeto reforma relógio rotina segunda-feira suar temporário terno turma uniforme venda vender ótico
ônibus

[school names]
aulas colégio educação ensino escola escolas estudo estudos faculdade universidade

[school]
abecedário abecê abnt abreviatura académico acadêmico acentuação adjetivo adjunto_adverbial advertência advérbio afia
agenda_escolar alfabetizado alfabetizador alfabetizadora alfabetizar alfabetização alfabeto aluna alunado alunato
aluninho aluno aluno_nota_dez analfabeto anatomia anhanguera ano_letivo anotar anotação antologia antropologia antônimo
anuário análise_sintática apagador apontador apontamento apostila aprender aprendiz aprendizado aprendizagem aprovado
aprovação_escolar arguição aritmética aritmético artes artigo_científico atlas aula aula_de_história aula_de_inglês
aula_de_matemática aula_online aula_particular aula_prática aula_vaga aulinha aulão autoavaliação autodidata avaliação
bacharel bacharelado bacharelar baldar banca_examinadora be-a-bá beca bechara bedel bhaskara bibliografia biblioteca bic
bimestre biologia bissetriz bixo bncc boletim boletim_de_notas boletim_escolar bolsa_de_estudos bolsista bombar borracha
brainly bullying bê-á-bá cabulador cabular caderneta caderninho caderno caderno_de_caligrafia caderno_de_desenho
calculadora calcular caligrafia caloirada caloiro calourada calouro cambridge campus campus_universitário camões caneta
canetinha cantina canudo carrossel carteira_escolar cartilha cartolina catedrático cateto ccaa cdf cedilha cefet
centro_acadêmico chumbar ciep circunflexo citologia ciência ciências cnpq cola cola_branca cola_na_prova colar colação
colega colega_de_classe colegiado colegial coleguinha coleguismo colégio colégio_interno colégio_militar compasso
componente_curricular concordância conhecimento conjugar conjugação conjunção conselho_de_classe consoante coordenador
coordenadora corretivo corretor_líquido correção corrigir cosseno crase crayola creche cultura_inglesa curricular
currículo cursar cursinho cursinho_popular curso curso_superior curso_técnico cábula cálculo cátedra decimal decorar
decoreba denominador derivada dever dever_de_casa dia_de_prova dia_do_professor dicionário didática didático diploma
diplomado diplomar diplomação diretor diretora diretoria_da_escola discente disciplina discípulo dissertativo
dissertação ditado ditongo divisor diário_de_classe docente docência dom_casmurro doutorado doutoramento doutorando
doutorar drummond duolingo dígrafo ead educacional educador educando educandário educar educativo educação
educação_física educação_infantil eja ementa_escolar enade encceja enciclopédia enem ensinamento ensinar ensino
ensino_a_distância ensino_básico ensino_fundamental ensino_médio ensino_superior ensino_técnico enunciado equação
equação_do_segundo_grau erasmus escola escola_de_idiomas escola_estadual escola_municipal escola_particular
escola_pública escolar escolaridade escolarizar escolinha escolinha_infantil escrever espanhol especialização espm
esquadro estatística estequiometria estojinho estojo estudantada estudante estudantil estudar estudiosa estudioso estudo
estácio estágio etec evasão_escolar ex-aluno exame exame_final exame_nacional exercício explicador explicar explicação
externato extracurricular faber-castell facul faculdade fatec fazer_chamada feira_de_ciências fessora festa_de_formatura
fgv ficar_de_recuperação fichamento fichar fichário fichário_escolar fies filosofia fisk formanda formando formatura
formação fotossíntese fração frequência_escolar fundão fuvest férias_escolares física fórmula gabaritado gabaritar
gabarito gabaritão gazear gazetear genética geografia geometria gerúndio ginasial gincana ginásio girafales giz
giz_de_cera grade_curricular graduado graduar graduação gramatical gramática grêmio grêmio_estudantil guache harvard
hiato hipotenusa hipérbole história histórico_escolar hogwarts hora_do_recreio houaiss ideb ifsp indisciplina
indisciplinado inep inglês iniciação_científica insper inspetora instruir instrução intercambista interclasse
intercâmbio interdisciplinar interjeição internato interpretação interpretação_de_texto intervalo iracema isósceles ita
jardim_de_infância khan_academy kumon laboratório lancheira lapiseira lapiseirinha latim ldb lecionar leitura ler
ler_livro letivo letrado letramento licenciada licenciatura liceu linguística literatura livro livro_de_matemática
livro_didático lição lição_de_casa lição_de_inglês logaritmo lousa lápis lápis_de_cor lápis_grafite língua_portuguesa
machado_de_assis mackenzie magistério mapa-múndi marca-texto marrar marrão massinha_de_modelar matar_aula mate
matemática material_escolar maternal matricular matrícula matéria mdc mec meiose melhor_aluno memorizar mensalidade
mentoria merenda merenda_escolar merendeira mestra mestrado mestrando mestre mestrinho metodologia metáfora minicurso
minidicionário mit mitose mmc mobral mochila molécula monitor monitora monitoria monografia monossílabo montessori
moodle morfologia multiplicar multiplicação máximo_divisor múltipla_escolha nerd newton nota nota_baixa nota_de_corte
nota_dez nota_máxima nota_vermelha numerador objeto_direto obmep oitava_série oração_subordinada orientador ortografia
oxford oxítona palestra palmatória papel_almaço papelaria paper paradidático paraninfo paroxítona particípio paráfrase
parágrafo pasquale passar_cola passar_de_ano paulo_freire pedagoga pedagogia pedagogia_infantil pedagogicamente pedagogo
pedagógico perímetro pesquisa pesquisador pestalozzi piaget pibid pincel_atômico pitágoras plano_de_aula plágio
polinômio polissílabo politécnico porcentagem português potenciação praxe preceptor predicado preposição pretérito
primeiro_ano primeiro_dia_de_aula primário princeton pritt prof profa profe professor professor_raimundo
professor_substituto professora professorado professorinha professorzinho pronome proparoxítona prouni prova
prova_de_matemática prova_final prova_oral prova_surpresa provinha provinha_surpresa provão pré-escola pré-vestibular
psicologia psor puc pupilo pátio pós-doc pós-doutorado pós-graduação quadro-negro quadro-verde quadro_branco
queima_das_fitas questionário quinta_série quiz quociente química radiciação raiz_quadrada rascunho reaprender
recapitular recreação recreio recuperação redação reestudar refeitório reforço_escolar regra_de_três reitor reitoria
rematricular rematrícula repetente repetir_de_ano reprova reprovada reprovado reprovar reprovação resenha resenhar
resumo resumão reunião_de_pais revisar revisão régua sabatina saeb sala_de_aula sala_dos_professores sebenta
segunda_chamada semestre semi-internato seminário semântica senac seno sesi silabar silabário simulado sineta sintaxe
sinônimo sisu sociologia soletrar soma somar sora sorbonne stabilo stanford stor stora subjuntivo sublinhar substantivo
subtrair subtração sulfite supletivo suspensão série sílaba tabela_periódica tabuada tangente tarefa tarefa_de_casa tcc
telecurso teologia teorema teoria terceirão tese tesoura teste texto tilibra tirar_dez tirar_zero tomar_bomba tpc
trabalhinho_escolar trabalho_de_casa trabalho_em_grupo trabalho_escolar transferidor transporte_escolar trigonometria
trimestre tritongo triângulo trote turma tutor tutoria uerj ufba ufes uff ufg ufmg ufpa ufpb ufpe ufpr ufrgs ufrj ufrn
ufsc ufscar ufsm unb unesp uni unicamp unifesp uniforme uniforme_escolar uninove unip universidade universitária
universitário unopar usp van_escolar verbo vestibulando vestibular vestibulinho veterano videoaula vocabulário vocativo
vogal volta_às_aulas vygotsky waldorf wizard yale yázigi ábaco álgebra átomo ângulo

[school weak]
aposto aprovar arte atenção atrasado atraso bagunça bolsa burro cadeira capítulo carteira castigo chamada classe colegas
conta contar conteúdo copiar criança dez dividir dúvida entender esforço excursão expulsar falta faltar folha formar
frase férias inteligente lanche letra licenciar mesa média número palavra papel passar pergunta pesquisar presença
problema propina página pós quadra quadro questão repetir responder resposta rodar saber sala secretaria secundário
sinal trabalho turno zero

[politics names]
eleição eleições governo partidos política políticos

[politics]
abaixo-assinado abin absolutismo absolutista abstenção acm agu ala_governista alcaide alckmin alcolumbre alerj alesp
alexandre_de_moraes aliado aliança_partidária allende alternância_de_poder alvorada anarquia anarquismo anarquista
andré_ventura anistia anistiar anticomunismo antidemocrático antifascista antipetismo antónio_costa apartidário apoiador
aprovar_lei aprovar_projeto apuração arena_política arraes arthur_lira assembleia assembleia_da_república assessor
ativismo ativista ato_institucional autarca autarquia autocracia autocrata autocrático autoridade autoritarismo
autoritário autárquicas aécio bancada bancada_evangélica barbalho barroso base_aliada berlusconi bicameral biden
bipartidarismo blair bloco_de_esquerda boca_de_urna bolsa_família bolsominion bolsonarismo bolsonarista bolsonaro boric
boulos brasília brics brizola bukele burocracia_estatal burocrata bush cabo_eleitoral cabral caixa_dois calheiros
campanha candidata candidatar candidato candidatura capitalismo capitalista capitólio_americano carlismo carluxo
carreata casa_branca cassado cassar cassação castro caudilho cavaco_silva censura centrista centrão cgu chancelaria
chanceler chavismo che che_guevara chefe_de_estado chefe_de_governo chirac churchill chávez ciclo_eleitoral cidadania
cidadão cimeira ciro ciro_gomes clientelismo clinton coalizão coligar coligação collor comissão_parlamentar comitê
compra_de_votos comuna comunismo comunista comício conchavo congressista congresso congresso_nacional conservador
conservadorismo constitucional constitucionalidade constitucionalista constituinte constituição convenção_partidária
coronelismo corporativismo correligionário corrupto corrupção covas cpi cplp cpmi crise_política crivella cunha cunhal
cármen_lúcia câmara_dos_deputados câmara_municipal cúpula damares debate debate_eleitoral decretar decreto decreto-lei
delação delação_premiada delegação deliberação dem demagogia demagogo democracia democrata democratizar democratização
democrático deputada deputado descentralização desgovernar desgoverno desgoverno_total despotismo destituir
desvio_de_verba dilma dinheiro_público diplomacia diplomata diplomático dirceu direita direitismo direitista
direitos_humanos diretas_já diretório discursar discurso dissidente distrital ditador ditadura ditatorial doria déspota
eanes edil eduardo_cunha eduardo_leite ele_não eleger elegível eleito eleitor eleitora eleitorado eleitoral eleitoreiro
eleição eleições_municipais embaixada embaixador embargo emenda emenda_parlamentar empossado empossar engavetar
entreguista enéas erdogan erika_hilton erundina escrutínio escândalo esplanada esquerda esquerdalha esquerdismo
esquerdista esquerdopata estadista estado_de_sítio estado_laico estadual estatal estatismo estatizar estatuto evo
evo_morales ex-deputado ex-governador ex-ministro ex-prefeito ex-presidente executivo exonerar extrema-direita
extrema-esquerda extremista exílio fachin faixa_presidencial fake_news fascismo fascista faz_o_l federal federalismo
federação feminismo fernando_henrique fhc ficha_limpa fidel fidel_castro filiado filiar filiação filiação_partidária
fisiologismo flávio_bolsonaro flávio_dino fora_bolsonaro fora_temer foro_privilegiado franquismo fraude freixo
frente_ampla fundo_partidário gabinete gandhi geisel general genoino geopolítica geringonça gestão_pública getulismo
getúlio getúlio_vargas gilmar gilmar_mendes gleisi golpe golpe_de_estado golpe_militar golpismo golpista gorbachev
governabilidade governador governadora governamental governante governança governar governismo governista governo
governo_federal governo_provisório greve guedes guerrilheiro guevara guterres haddad hillary hitler hoffmann
horário_eleitoral hugo_motta ideologia ideológico ideólogo impeachment imperialismo impichar impopular impopularidade
imposto improbidade impugnar impugnação impunidade imunidade_parlamentar inconstitucional inconstitucionalidade
inelegibilidade inelegível iniciativa_liberal intervenção itamar itamaraty jair jango janja janones jetom jk josé_dirceu
josé_serra judicial judiciário junta_militar juscelino jânio kamala kassab kennedy khamenei kim_jong-un kim_kataguiri
kirchner kremlin kubitschek lacalle lacerda laicidade lava_jato le_pen legenda_partidária legislador legislar
legislativas legislativo legislatura legislação lei lenin leninismo liberal liberalismo liberdade_de_expressão
libertário licitação liderança lincoln lobby lobista louçã lula lula_livre lulinha lulismo lulista líder_do_governo
macron maduro magistrado maluf mamata mandato mandatário mandela manifestante manifestação manifesto maoísmo maquiavel
marcelo_rebelo marielle marina_silva marqueteiro marx marxismo marxista marçal mbl mdb medida_provisória meloni mensalão
mercosul merkel merz mesário michelle michelle_bolsonaro milei militante militar militância ministerial ministra
ministro ministério mitterrand mobilização modi monarquia monarquia_constitucional monarquista montenegro monárquico
moraes morales moro mortágua motociata motta mourão moção_de_censura mst mtst mujica multipartidário municipal município
mussolini mário_soares médici nacionalismo nacionalista nacionalizar nazismo nazista nação neofascista neoliberal
neoliberalismo neonazista nepotismo netanyahu nikolas nixon nomeação nunes obama oea oligarca oligarquia oligárquico onu
opinião_pública oposicionista opositor oposição orbán ortega orçamento orçamento_secreto otan outorgar pacheco paes
palanque palocci panelaço parlamentar parlamentarismo parlamentarista parlamento partidarismo partido partido_político
partidário passeata passos_coelho patriota patriotismo pazuello pcb pcdob pco pcp pdt pec peculato pentágono peronismo
perón pesquisa_eleitoral petismo petista petralha petralhada petro petrolão pfl pgr pinochet pl planalto plebiscito
pleito plenarinho plenária plenário pluripartidário plutocracia pmdb poder_executivo poder_público polarização
politicagem politicalha politicamente politicar politiqueiro politizado politizar política política_externa
políticas_públicas político populismo populismo_barato populista porta-voz posse povo_brasileiro pp prefeita prefeito
prefeitura premiê presidencial presidencialismo presidencialista presidenciável presidenta presidente presidir
presidência primeira-dama primeiro-ministro primeiro_turno primárias privatizar privatização procurador procurador-geral
procuradoria progressismo progressista projeto_de_lei promessa_de_campanha promotoria promulgar prona pronunciamento
propaganda_eleitoral propina propinoduto protestar protesto pré-candidato ps psb psd psdb psl psol pstu pt ptb putin pv
pátria quércia quórum rachadinha ratinho_júnior reacionário reagan rebelo_de_sousa reeleger reeleito reeleição referendo
reforma reforma_agrária reforma_política reforma_tributária regime regime_autoritário reivindicação relator relatoria
renunciar renúncia repressão republicanismo republicano republicanos república requião revogar revogação revolucionário
revolução rousseff ruralista sabatina_no_senado salazar sancionar santinho sanção sarkozy sarney secretário
segundo_turno senado senador senadora senatorial separatismo separatista sergio_moro serviço_público sheinbaum showmício
sigla_partidária sindical sindicalismo_político sindicato situacionista soberania soberano social-democracia
social-democrata socialismo socialista sondagem stalin starmer stf subornar suborno subprefeito sufrágio suplente
suplicy suplência suprapartidário supremo supremo_tribunal sá_carneiro tabata tancredo tarcísio tarcísio_de_freitas
tarifaço tcu tebet tecnocrata temer teocracia terceira_via thatcher tirania tirano tiririca toffoli totalitarismo
totalitário trabalhismo tramitar tramitação tre tribuna tribunal trotskista trudeau trump trumpismo três_poderes tse
tucano tuitaço título_de_eleitor ulysses_guimarães unesco união_brasil união_europeia urna urna_eletrônica vance vargas
verba vereador vereadora vereança vetar veto vice-governador vice-prefeito vice-presidente vice-presidência votante
votar votação vote_em_mim voto voto_em_branco voto_impresso voto_nulo voto_secreto voto_útil witzel xandão xenofobia
xi_jinping zambelli zanin zelensky zema

[politics weak]
acordo aliança aprovar bandeira base boicote cargo centro chapa chega crise câmara desvio dino direito estado figueiredo
garotinho guerra hino igualdade imprensa juiz justiça ladrão legenda liberdade lira líder maioria mentir mentira minoria
nacional nomear opinião palácio paz país pesquisa poder popular povo projeto promessa prometer propaganda proposta
público radical rainha rei roubar sampaio situação soares social sociedade tratado

[health names]
doença doenças hospital medicina médicos remédios saúde

[health]
abdominal abdômen aborto abscesso abstinência acamado acamar acne acupuntura acupunturista adoecer adoentado advil afta
aids alcoolismo alergia alergista alopatia alzheimer alérgica alérgico ambulatorial ambulatório ambulância amigdalite
amil amoxicilina amputar amputação amígdala analgésico anamnese anatomia anemia anestesia anestesia_geral anestesiar
anestesiologista anestesista aneurisma angina anorexia ansiedade ansiolítico anti-inflamatório antialérgico antibiótico
anticoagulante anticoncepcional anticorpo antidepressivo antifúngico antigripal antisséptico antitérmico antiviral
antiácido anvisa anêmico aparelho_dentário apendicite apneia apêndice arder ardência arranhão arritmia arterial
arteriosclerose articulação artrite artrose artéria asfixia asma asmático aspirina assadura assepsia astigmatismo
astrazeneca atadura ataque_cardíaco atestado auscultar autismo autista autoimune automedicar avc azia azitromicina
bacilo bacteriano bactéria band-aid bandagem barriga batimento bayer baço bem-estar ben-u-ron benegrip benzetacil bexiga
biomedicina biomédico bipolar bisturi biópsia bolha_no_pé bronquiolite bronquite brufen bucal bula bulimia bursite
buscopan butantan cabeça cadeira_de_rodas cadeirante caganeira calafrio calcanhar calmante calombo caloria calvície
caminhada cancro candidíase carcinoma cardiologia cardiologista cardiopata cardiovascular cardíaco cartilagem cataflam
catapora catarata_no_olho catarro cateter cateterismo caxumba cefaleia cego cegueira celulite cerebral cervical
cesariana check-up chikungunya cicatriz cicatrizar cicatrização cigarro cirrose cirurgia cirurgiã cirurgião cirúrgico
cistite cisto citomegalovírus clamídia cloroquina clínica clínico clínico-geral coagulação coceira colesterol
colonoscopia coluna colágeno colírio comorbidade compressa comprimido concussão congestão conjuntivite constipado
constipação consulta consultório contagioso contaminado contaminar contaminação contraindicação contração contundido
contusão contágio convalescença convalescer convulsão coqueluche coração coriza coronavac coronavírus corporal
corticoide cortisona costas costela cotovelo covid coxa coágulo coçar crm cruz_vermelha crônico cura cura_milagrosa
curado curar curativo cálcio cápsula cárie câncer cãibra cérebro cólera cólica córnea deficiente deficiência demência
dengue dengue_hemorrágica dental dente dentista dentário depressão dermatite dermatologia dermatologista derrame
desconforto desfibrilador desidratar desidratação desinfetar desinflamar desmaiar desmaio desnutrição diabetes diabético
diagnosticar diagnóstico diagnóstico_precoce diarreia diclofenaco dieta difteria digestivo digestão dipirona disenteria
disfunção dislexia distensão distúrbio diurese diurético diálise doador doação_de_sangue dodói doente doentio doença
doer dolorida dolorido dor dor_de_barriga dor_de_cabeça dor_de_dente dor_de_garganta dor_nas_costas dorflex dosagem dose
doutor doutora dramin drauzio droga drogaria drogasil drágea ebola ecografia eczema edema efeito_colateral
efeito_placebo einstein eletrocardiograma emagrecer emagrecimento embolia emergência endemia endocrinologista
endometriose endoscopia endócrino enfaixar enfartar enfarte enfermagem enfermaria enfermeira enfermeiro enfermidade
enfermo enfisema engasgar engessar engordar engov engripado engripar enjoado enjoar enjoo eno entorse entubar
envelhecimento envenenamento enxaqueca enzima epidemia epidemiologia epidêmico epilepsia epilético epocler esclerose
escoliose escorbuto esparadrapo espinha_inflamada espirrar espirro esquistossomose esquizofrenia estetoscópio
estiramento estomatite estresse estômago esôfago exame exame_de_sangue expectorante fadiga falta_de_ar faringite
farmacologia farmacêutico farmácia febre febre_amarela febril febrão ferida ferido ferimento ferir feto fezes
fibromialgia fiocruz fisiologia fisioterapeuta fisioterapia fleury fluoxetina fonoaudiólogo fratura fraturado fraturar
frieira fumante fumar fungo furúnculo fármaco fígado galo_na_cabeça gangrena garganta gastrite gastro gastroenterite
gastroenterologista gaze gelol gengiva gengivite geriatra geriatria germe gesso gestante gestação ginecologia
ginecologista glaucoma glicemia glicose glândula gonorreia gravidez gripada gripado gripar gripe gripezinha grávida
hanseníase hapvida hematologista hematoma hemocentro hemodiálise hemofilia hemoglobina hemograma hemorragia hemorroida
hemoterapia hepatite hepático herpes herpes-zóster hidratação higiene hipertenso hipertensão hipocondríaco hipoglicemia
hipotermia hipócrates hiv homeopata homeopatia hormonal hormônio hospital hospitalar hospitalizar hospitalização hérnia
ibuprofeno icterícia implante impotência imune imunidade imunizante imunizar imunização imunodeficiência imunológico
inalador inalação inchado inchar inchaço incor incurável indigestão indisposição indisposto inem infartar infarto
infeccionar infeccioso infectado infectar infectologista infecção infeção inflamado inflamar inflamação injetar injeção
insalubre insone insuficiência insulina insônia internado internar internação intestinal intestino intolerância
intoxicar intoxicação intravenoso intubar ioga irritação isquemia ivermectina jaleco joelho labirintite laringite
latejar laudo laxante legista leishmaniose leito lepra leptospirose lesionado lesionar lesão leucemia ligamento linfoma
lipoaspiração lombalgia lombar loratadina losartana luftal luxação lúpus maca machucado machucar mal-estar malária mama
mamografia marca-passo marcapasso massagem mazela medicado medicamento medicar medicação medicina medicinal meditação
medula melanoma melatonina meningite menisco menopausa menstrual menstruação mental merthiolate metabolismo metástase
micose micróbio mioma miopia moléstia mononucleose morfina mortalidade mounjaro muleta muscular musculatura médico
músculo nariz nariz_entupido nasal nebulizador necrose nefrite neosaldina neosoro nervo neurocirurgião neurologia
neurologista neurológico neurônio nimesulida novalgina nutricional nutricionista nutriente nutrição nutrólogo náusea
nódulo obesa obesidade obeso obstetra obstetrícia obturação ocular oculista odontologia oftalmo oftalmologista ombro
omeprazol oms oncologia oncologista operado operar operação organismo ortodontista ortopedia ortopedista ortopédico osso
osteopatia osteoporose oswaldo_cruz otite otorrino ouvido overdose ovário oxímetro ozempic paciente paliativo palpitação
pancreatite pandemia panturrilha paracetamol parada_cardíaca paralisia paramédico paraplégico parkinson parteira parto
passando_mal passar_mal pasteur patologia patológico patógeno pediatra pediatria pediátrico pedra_no_rim peito pele
penicilina pescoço pfizer pigarro pilates piripaque placebo plano_de_saúde plantão plaqueta pneumologia pneumologista
pneumonia pneumotórax poliomielite pomada posologia postinho posto_de_saúde prescrever pressão pressão_alta
pressão_baixa prevenir prevenção primeiros_socorros prisão_de_ventre proctologista profilaxia prognóstico pronto-socorro
prontuário proteína prozac pré-natal próstata prótese psicanalista psicanálise psicologia psicológico psicose
psicoterapia psicólogo psiquiatra psiquiatria psiquiátrico psoríase pulmonar pulmão pulsação pulso punho pus pálido
pâncreas pílula pós-operatório quadril quarentena quebrar_o_braço queimadura quimio quimioterapia radiografia radiologia
radiologista radioterapia raio-x reabilitação reanimar recaída receita receita_médica receitar recuperar recuperação
refluxo remedinho remédio renal repouso resfriado resfriar respirador respirar respiratório respiração ressaca
ressonância retina reumatismo reumatologista rim rinite ritalina rivotril roncar ronco rouquidão rubéola sabin sadio
salmonela samu sangramento sangrar sangue sanguíneo sanitarista sanitário sarampo sarar sarna saudável saúde
saúde_mental secreção sedar sedativo sedentarismo sedentário sepse septicemia sequela seringa sertralina sida sintoma
sinusite siso sns socorrista socorro soluço sonda soro soropositivo stress suplementação suplemento supositório surdez
surdo surto sus sutura suturar sífilis síndrome sírio-libanês tabagismo taquicardia tarja_preta tdah tendinite tendão
ter_alta terapeuta terapia terapêutico termómetro termômetro terçol testosterona tetraplégico tifo tipoia tireoide
tireoidite tomografia tomografia_computadorizada tonto tontura torcer_o_pé torcicolo torniquete tornozelo torção tosse
tossir toxoplasmose tpm tranquilizante transfusão transplantar transplante transtorno tratamento tratar trauma
traumatismo tremedeira triagem triglicerídeo trombose tuberculose tumor tylenol tétano tórax ubs ultrassom
ultrassonografia unimed upa urgência urina urologia urologista urticária utente uti vacina vacinado vacinar vacinação
varicela varizes varíola vascular vasectomia veia veneno verminose vermífugo verruga vertigem vesícula viagra viciado
vick viral virose vitamina vitiligo voltaren vomitar vértebra vício vírus vômito whey xarope zika zonzo zé_gotinha
álcool_em_gel íngua óbito óculos_de_grau ósseo úlcera útero

[health weak]
academia acidente agudo agulha alta cama cansado cansaço chá correr cuidado cuidar descansar dormir exercício forte
fraco gordo gota grave luva magro mal melhorar morrer morte máscara olho peso piorar vida álcool

[technology names]
computador computadores computação eletrônicos informática tech tecnologia tecnologias

[technology]
acelerômetro acer acessar acesso ada_lovelace adaptador adobe adware airpods alexa algoritmo algorítmico aliexpress
altman alto-falante amazon amd analógico anatel android androide antena anthropic antispam antivírus aparelho api
aplicativo aplicação_web app app_store apple apple_watch applet arduino armazenamento armazenar arquivo arquivo_pdf
arroba artificial assinatura_digital assistente_virtual asus atari ativar atualizado atualizar atualização autenticação
autocorretor automatizado automatizar automação automático autômato avatar babbage backend backup baixar banco_de_dados
banco_digital banda_larga base_de_dados bateria berners-lee bezos big_data bill_gates bing binário biometria biométrico
bios biotecnologia bit bitcoin blackberry bloatware blockchain blog blogar blogueiro blu-ray bluesky bluetooth bootar
bot browser bug bugado bugar buscador byte cabo_usb cache cadastro caixa_de_entrada caixa_de_spam canva caps_lock
captcha captura_de_tela carregador carregador_portátil carregamento carregar carro_autônomo carro_elétrico
cartão_de_memória cd-rom celular chat chat_gpt chatbot chatgpt chip chipset chrome chromecast ciberataque cibercafé
cibercrime cibercriminoso ciberespaço cibernética cibernético cibersegurança ciborgue cientista circuito cisco
ciência_de_dados clicar clickbait clique cloud codificar codificação commitar compartilhamento compartilhar compatível
compilador compilar computacional computador computadorizado computadorzinho computação computação_em_nuvem
computação_quântica conectado conectar conectividade conector conectável conexão configurar configuração consola console
controle_remoto cookie cooler copiar_e_colar copilot cpu crash crashar criptoativo criptografado criptografar
criptografia criptografia_digital criptomoeda css ctrl_c cursor curtida câmera câmera_digital código código-fonte
código_aberto código_de_barras dados_móveis dark_web datacenter datashow debug debugar decodificar deep_web deepfake
deepseek deletado deletar dell deploy depurador depurar desativar desbloquear desbugar descarregado descarregar
descompactar desconectado desconectar desconfigurar desenvolvedor desenvolvedora desenvolvedora_web desenvolvimento_web
desinstalar desktop deslogar detector dev digital digitalizar digitalização digitalmente digitar digitação diretório
disco_rígido disco_virtual discord display dispositivo disquete domótica download drive driver drone dropbox duckduckgo
dvd-rom e-book e-commerce e-mail e-reader e-sports ebay ecrã edge eletricidade eletrodoméstico eletroeletrônico
eletrónico eletrônica eletrônico elon_musk elétrico email emoji emoticon emulador endereço_eletrônico endereço_ip
engenharia engenharia_de_software engenheiro enter epson escanear estabilizador ethernet excel facebook fax feed
ferramenta_digital fibra_óptica fibra_ótica ficheiro fintech firefox firewall firmware flickr foguete fone
fone_bluetooth fone_de_ouvido fora_do_ar formatar formatação fortnite fotônica framework frontend full_hd funcionalidade
futurista gadget galaxy game game_boy gameplay gamer gates geek gemini geolocalização gif giga gigabit gigabyte gigas
github gmail googlar google google_maps gopro gps gpu graham_bell gravador hackeado hackear hacker hardware hash hashtag
hd hdmi headset high-tech hiperconexão hiperligação hiperlink hipertexto holograma holográfico homepage hotmail hotspot
hp html huawei ia ibm icloud icq ifood imac impressora impressora_3d impressora_a_laser indexar influencer informatizar
informatização informática informático inovador inovar inovação insta instagram instalado instalar instalação intel
inteligência_artificial interativo interface internauta internet internet_das_coisas interruptor intranet inventar
inventor invenção ios ip ipad iphone ipod java javascript jbl jobs jogo_eletrônico joguinho joystick kernel kilobyte
kindle kotlin kwai lag lagar lan_house laptop laser layout lcd led lenovo lg linguagem_de_programação link linkar
linkedin linux live logar login login_e_senha logitech logout lovelace macbook machine_learning macos mainframe
malha_de_rede malware mecatrônica mega_drive megabyte megapixel megas meme memória memória_ram mensagem mercado_livre
messenger meta_ai metaverso microchip microcomputador microcontrolador microeletrônica microfone microprocessador
microscópio microsoft midjourney minecraft modem modo_avião monetizar monitor monitoramento motorola mouse mousepad
mozilla msn multilaser multimédia multimídia musk myspace máquina máquina_virtual mídia_social módulo nanociência
nanorrobô nanotecnologia nanotecnológico napster nasa navegador navegar netbook netflix netscape nfc nft nikon nintendo
nobreak nokia notebook notificação nubank nvidia offline oled online openai operadora oracle orkut otimizar outlook
overclock pacote_de_dados pager painel_solar palavra-passe panasonic parear password pc pdf pen-drive pen_drive pendrive
periférico philips phishing photoshop php pifar pinterest pix pixel placa-mãe placa_de_som placa_de_vídeo placa_gráfica
planilha plataforma play_store playstation plugin podcast pop-up portátil positivo positivo_informática post postagem
postar powerbank powerpoint print print_screen printar processador processador_de_texto processador_gráfico
processamento programa programador programadora programar programação programável prompt protótipo provedor python
página_web pós-digital qr qr_code qualcomm radar ram ransomware raspberry rastreador realidade_aumentada realidade_mista
realidade_virtual reator recarga recarregar receptor reconectar reconhecimento_facial reddit rede rede_neural
rede_social redefinir_senha redes_sociais reiniciado reiniciar reinstalar remoto renderizar reprogramar resetar retuitar
roaming roblox robot robotizar robotização robótica robótico robô rootear rootkit roteador router salvar_arquivo samsung
satélite scanner screenshot script sega seguidor selfie sem_fio sem_internet sem_sinal semicondutor semicondutores senha
sensor server servidor servidor_web setup shopee simcard simulador sinal sincronizar sistema_android sistema_operacional
site skype smart smart_tv smartphone smartwatch sms sms_grátis snapchat software sony spacex spam spotify spyware sql
ssd stalkear starlink startup steam steve_jobs sticker storage stories streamar streamer streaming supercomputador
suporte suporte_técnico tablet tagar teams tecla teclado teclado_mecânico teclar tecnologia tecnologia_da_informação
tecnológico tela tela_azul tela_de_bloqueio tela_quebrada tela_touch telecomunicação telecomunicações teleconferência
telefone telefonia telegram telemóvel telescópio televisor televisão telinha_do_celular telégrafo template terabyte
terabytes tesla tetris thomas_edison threads ti tiktok timeline tinder token torvalds toshiba touch touch_screen
touchpad touchscreen transistor transmissor travado travar trojan trollar tráfego_de_dados tuitar tumblr turing tutorial
tv tweet twitch twittar twitter typescript uber ubuntu unix uol upar update upgrade upload url usabilidade usb usuário
utilizador vale_do_silício videoaula videochamada videoconferência videogame videojogo viralizar virtual virtualização
vivo_fibra vlog voip vpn vídeo vírus waze web web_designer webcam webinar website website_oficial wechat whatsapp wi-fi
wi_fi widget wifi wii wikipedia wikipédia windows wireless word wordpress wozniak xbox xiaomi yahoo youtube youtuber zap
zapzap zipar zoom zuckerberg área_de_trabalho áudio ícone óculos_vr

[technology weak]
apagar aplicação bloquear botão buscar cabo ciência conta controle copiar curtir dado desligar energia enviar erro fio
foto futuro imprimir inteligente janela ligar loop moderno motor nerd nuvem partilhar pasta perfil pesquisar pilha
página rato rádio salvar seguir siri sistema tomada técnico versão

[history names]
fatos_históricos história história_do_brasil história_geral histórico passado

[history]
abdicar abdicação abolicionista abolir abolição absolutismo absolutista acrópole acádia afonso_henriques agamenon
akhenaton alarico alcibíades alcácer-quibir aleijadinho alexandre_o_grande alexandria alforria alforriada alforriar
aljubarrota almirante alteza américo_vespúcio ana_bolena anarcossindicalismo ancestral anchieta anexar anexação
anita_garibaldi anne_frank anos_de_chumbo antepassado antes_de_cristo antigamente antigo_egito antiguidade
antiguidade_clássica antônio_conselheiro aníbal apartheid aqueduto aquiles arariboia arcabuz arcaico aristocracia
aristocrata aristóteles armadura armistício arqueologia arqueológico arqueólogo arquimedes artefato aríete assíria
assírio asteca astrolábio atahualpa atatürk atenas ateniense augusto_césar auschwitz babel babilônia babilônio balaiada
balboa bandeirante bandeirismo barba_negra baronesa barroco bartolomeu_dias barão barão_de_mauá bastilha batalha
batalhão belle_époque bento_gonçalves bicentenário biga bismarck bizantino bizâncio bolchevique bolívar bomba_atômica
bombardear bombardeio bonaparte bonifácio borba_gato bourbon bragança brasil_colônia brasão brutus burguesia burguês
bárbaro bórgia cabanagem cabeza_de_vaca cabral cacique calabar calicute califa califado calvino calígula
campo_de_concentração camponês camões cangaceiro cangaço canhão canudos capitania capitanias_hereditárias capitulação
capitão_do_mato caravela carlos_magno carlos_v carlota_joaquina cartaginês cartago casa-grande castelo castelo_branco
catapulta catarina_a_grande catequizar catequização cativeiro cavalaria cavaleiro cavaleiro_medieval cavalo_de_troia
caxias celta centenário centurião cerco ceuta che che_guevara chernobyl chica_da_silva churchill ciclo_do_ouro cipião
ciro_o_grande civilização clero cleópatra cláudio_manuel cnossos coliseu collor colombo colonial colonialismo
colonizador colonizar colonização colono coluna_prestes colónia colônia combate combater conde condessa confúcio
conjuração conquista conquistador conquistar conselheiro constantino constantinopla constituinte contestado
contrarreforma copérnico corisco coroa coroar coroação coronelismo corsário corte_portuguesa cortina_de_ferro cortés
costa_e_silva creta_antiga cristianismo cristóvão cristóvão_colombo cromwell cronista cronologia cruzada cunhambebe czar
czarismo césar cícero da_vinci dandara danton dario darwin de_gaulle degredado deodoro desbravador descobridor
descobrimento descolonizar descolonização desembarque_aliado destronar dia_d dia_do_fico dinastia diocleciano diogo_cão
diretas_já ditador ditadura ditadura_militar diáspora dom_afonso dom_dinis dom_joão dom_manuel dom_miguel dom_pedro
dom_sebastião dominação domitila dona_leopoldina dona_maria donatário duarte_coelho ducado dunquerque duque
duque_de_caxias duquesa dutra década eduardo_viii egiptologia egiptólogo egito egípcio einstein eisenhower el_cid
elizabeth_i elmo emancipação engenho epitácio_pessoa era_vargas erik_o_vermelho escambo escavação escravagista
escravaria escravatura escravidão escravismo escravizar escravo escravocrata escriba escudeiro escudo esfinge espada
esparta espartano especiaria espártaco esquadra estado_novo estalinismo estácio_de_sá etrusco exilado exilar
expansionismo expedição explorador extermínio exército exílio família_real faraonato faraó faraônico farroupilha
fascismo feitor feitoria felipe_camarão fenícia fenício fernão_de_magalhães fernão_dias feudal feudalismo feudatário
feudo fidalgo fidel figueiredo filipe_ii flecha floriano floriano_peixoto fortaleza franco franklin franquismo
frederico_o_grande frei_caneca frota fóssil galeão galileu gandhi ganga_zumba garibaldi gaulês geisel general genghis
gengis gengis_khan genocídio george_washington germânia gestapo getulismo getúlio gil_eanes gizé gladiador goa godo
goebbels golpe golpe_militar gorbachev goulart governante grande_depressão grandes_navegações grego grito_do_ipiranga
grécia grécia_antiga guarani guararapes guerra guerra_civil guerra_de_canudos guerra_do_paraguai guerra_do_vietnã
guerra_dos_farrapos guerra_fria guerra_mundial guerrear guerreiro guerrilha gueto guevara guilhotina guilhotinar
gutenberg gália habsburgo hamurabi hamurábi hatshepsut hebreu hegemonia helenismo helenista helênico henrique_dias
henrique_oitavo henrique_viii herdeiro_do_trono herege heresia hermes_da_fonseca herodes herzog heráldica heródoto
herói_nacional hieróglifo himmler hirohito hiroshima historiador historiar historicamente historiografia história
histórico hitita hitler ho_chi_minh holocausto homem_das_cavernas hoplita huguenote humanismo huno idade_da_pedra
idade_do_bronze idade_do_ferro idade_moderna idade_média iluminismo imperador imperatriz imperial imperialismo império
império_romano inca inconfidente inconfidência independência independência_ou_morte indígena infantaria
infante_dom_henrique inquisidor inquisição insurreição integralismo intentona invadir invasor invasão inês_de_castro
ipiranga isabel_de_castela israelita iugoslávia ivan_o_terrível jacobinismo jacobino jango jefferson jesus_cristo
jesuíta jk joana_angélica joana_d'arc joaquim_nabuco josé_bonifácio josé_do_patrocínio joão_cândido juscelino justiniano
jânio júlio_césar kamikaze kennedy kruschev kubitschek kublai_khan lafayette lamarca lampião lança latifúndio legionário
legião lei_áurea lenin leopoldina leônidas libertador licurgo lincoln linha_do_tempo lorde lusitano lusitânia lutero
luther_king luís_carlos_prestes luís_gama luís_xiv luís_xvi lênin macedônia magalhães maia maias majestade mameluco
mandela manuelino manuscrito mao_tsé-tung maomé marco_antônio marco_aurélio marco_polo marechal marechal_deodoro
maria_antonieta maria_bonita maria_quitéria maria_stuart marighella marquesa marquês marquês_de_pombal martim_afonso
martinho_lutero marx massacre maurício_de_nassau maurício_nassau mauá maçonaria mecenas mecenato medieval medievalismo
mem_de_sá menestrel mercantilismo mesopotâmia mesozoico micenas michelangelo milenar milénio milênio minoico mitologia
moisés monarca monarquia monarquia_absoluta mongol monte_castelo montezuma monumento mosquete mosteiro motim mouro
mumificação muralha muro_de_berlim museu mussolini mártir médici múmia nabuco nabucodonosor nagasaki napoleão
napoleônico nassau nau navegador navegador_português navegação navegações navio_negreiro nazi nazifascismo nazismo
nazista neandertal nefertiti neocolonialismo neolítico nero newton nicolau_ii nixon nobiliarquia nobre nobreza normandia
normando novo_mundo nuno_álvares nuremberg nóbrega oitocentista olga olga_benário olimpo ostrogodo otaviano otomano
padre_cícero padre_feijó pajé paleolítico paleontologia palmares palácio papado papiro partenon patrimônio patrício
pau-brasil pearl_harbor pedro_i pedro_ii pedro_o_grande pedro_primeiro pedro_segundo pedro_álvares_cabral pelourinho
perestroika pergaminho persa perón peste peste_negra pide pilatos pinochet pirata pirâmide pizarro platão plebe plebeu
pombal pombalino pompeia pompeu povoar povoação prestes pretoriano primeira_guerra princesa princesa_isabel principado
proclamar proclamação protestante prudente_de_morais pré-colombiano pré-história pré-histórico príncipe prússia ptolomeu
péricles pérsia pólis pólvora queda_da_bastilha quilombo quilombola quinhentista quintino_bocaiúva quinto_do_ouro
quinze_de_novembro quéops ragnar rainha rainha_elizabeth rainha_vitória ramsés raposo_tavares rasputin realeza rebelde
rebelião reconquista reconquistar redemocratização reforma_protestante regente regime_militar regência rei rei_artur
reich reinado reinar reino relíquia renascentista renascimento rendição república república_velha restauração revolta
revolta_da_vacina revolucionário revolução revolução_cubana revolução_dos_cravos revolução_francesa revolução_industrial
revolução_russa ricardo_coração_de_leão robespierre roma roma_antiga romano romanov rommel rondon roosevelt rota_da_seda
rousseau rui_barbosa rupestre ruína rômulo sabinada saladino salazar salazarismo salgueiro_maia sambaqui samurai
san_martín santos_dumont sarcófago sarney saxão sebastianismo secular segunda_guerra semana_de_arte_moderna
senhor_feudal senzala sepé_tiaraju servo sesmaria sesmeiro sete_de_setembro sitiar soberano solano_lópez soldado
soviético stalin stalingrado stalinismo stonehenge stálin suleimão sultanato sultão suméria sumério suserania suserano
século século_passado sêneca sócrates sólon súdito tamandaré tamerlão tamoio tancredo tchecoslováquia tebas templo
templário temístocles tenentismo tenochtitlán teodósio terceiro_reich termópilas tibério tiradentes tirano titanic
tomás_de_aquino tomé_de_sousa tordesilhas torquemada trafalgar trajano tratado tratado_de_tordesilhas tribo trincheira
triunvirato troia troiano trono tropa tropeirismo tropeiro trotsky trovador truman tucídides tudor tupac_amaru tupi
tupinambá tutancâmon ultramar unificação união_soviética urss vargas vasco_da_gama vassalagem vassalo vaz_de_caminha
vercingetórix verdun versalhes vespasiano vespúcio vice-rei vice-reino viking vila_rica vinte_e_cinco_de_abril viriato
visconde visigodo vitoriano voltaire washington_luís waterloo william_wallace xerxes xogum yalta zapata zeus zigurate
zumbi_dos_palmares átila índio

[history weak]
alemanha alemão américa ano antigo arquivo berlim brasil capital china constituição construir corte crônica data
derrotar derrubar descobrir destruir documento dominar era erguer espanha espanhol estátua europa evacuar forte francês
frança fundar fuzilar governar herança herói holandês inglaterra inglês isabel japão joão lembrar lenda libertar lisboa
memória mito ocupar origem ouro papa paris passado pedro período portugal português povo queda queimar render renunciar
russo rússia tempo tradição velho vitória washington zumbi áfrica época

[nature names]
clima ecologia flora meio_ambiente natureza paisagens tempo

[nature]
abacateiro abafado abafamento abalo_sísmico abelha abeto abrolhos acidente_geográfico aconcágua acácia adubo afloramento
afluente agreste aguaceiro aguapé alagada alagado alagamento alagar alfazema alga algas alpes altiplano altitude
alvorada alvorecer amanhecer amanhecer_no_campo amarílis amazonas amazónia amazônia amazônico ambiental ambientalista
ambiente amendoeira andes angico animal anoitecer anticiclone antártida antúrio anuviar aquecimento_global aquático
aquífero ar_livre ar_puro araguaia araucária arborizado arborizar arbusto arbóreo arco-íris areal areia arenito arenoso
aroeira arquipélago arrebol arroio arrozal arvoredo arvorezinha atlântico atmosfera atol aurora aurora_boreal avalanche
ave avenca azaleia azevinho azinheira açude babaçu babosa bacia bacia_hidrográfica baixio bambu bambuzal bananeira
banhado baobá barragem barranco barro barômetro basalto baía begônia bicho biodiversidade bioluminescência bioma
biosfera bonsai borboleta borrasca bosque botânica brejo brisa bromélia brotar broto bruma bucólico buganvília buriti
bétula caatinga cabeceira_do_rio cachoeira cacto cafezal cajueiro calmaria calor calorzinho calorão camada_de_ozônio
camomila campestre campina campinarana camélia canavial cantareira canteiro canícula capim capinzal carbono cariri
carnaúba carvalhal carvalho cascata castanheira castanheiro catarata catástrofe caudaloso caule caverna cedro cerejeira
cerrado cerração chapada chapada_dos_guimarães chapada_dos_veadeiros chapadão charco chico_mendes choupo chover chuva
chuva_de_granizo chuva_de_verão chuva_ácida chuvada chuvarada chuvarada_forte chuvinha chuviscar chuvisco chuvisqueiro
chuvosa chuvoso chuvão ciclogênese ciclone ciclone_extratropical cipreste cipó cirro clarear clareira clima
clima_tropical climatempo climático clorofila cogumelo colheita colina cometa congelar constelação conífera
copa_da_árvore copo-de-leite coqueiral coqueiro coral cordilheira corredeira correnteza costa costão cratera cravo
crepúsculo cristal crisântemo cultivar cultivo cume cânion cânions céu céu_aberto céu_azul céu_estrelado córrego danúbio
degelo delta_do_rio dente-de-leão depressão_tropical desabamento desabrochar desaguar desertificação deserto
desfiladeiro desflorestamento desfolhar deslizamento desmatado desmatamento desmatar desmoronamento desértico
dia_de_chuva dia_de_sol dilúvio douro duna dunas dália eclipse ecologia ecologista ecológico ecoponto ecossistema
efeito_estufa el_niño embaúba encharcado encharcar enchente encoberto encosta energia_solar enevoado enluarado enraizar
enseada ensolarada ensolarado ensopar entardecer enxurrada equatorial equinócio erosivo erosão erupção erva escaldante
escarpa escurecer esfriar espinheiro espinho espécie_nativa esquentar estalactite estalagmite estepe estiado estiagem
estiar estio estrela estrela_cadente estrelado estufa estuário etna eucaliptal eucalipto everest extrativismo eólico
faia falésia fauna fauna_e_flora figueira fiorde flamboyant flor flora florada floração florear florescer floresta
floresta_amazônica floresta_tropical florestal florido florir florzinha fluvial fogo_na_mata folha folha_seca folhagem
folhinha fotossíntese foz freixo frente_fria friaca friagem frio friorento friozinho frondoso fruta frutificar fruto
fuji fumaça fungo furacão galho galáxia ganges gardênia garoa garoar geada gear gelado geleira gelo geológico germinar
gerânio gerês girassol glacial glaciar goiabeira grama granito granizar granizo graveto greenpeace groenlândia gruta
guadiana guarda-chuva gélido gérbera gêiser habitat hemisfério hera hibisco hidrografia hidrográfico himalaia horizonte
horta hortênsia humidade húmido húmus ibama iceberg icmbio igapó igarapé iguaçu ilha incêndio inmet inpe inseto
insolação intempérie inundado inundar inundação invernada invernal inverno ipma ipê ipê-amarelo istmo itatiaia
jabuticabeira jacarandá jacinto jaqueira jardim jasmim jatobá jequitibá juazeiro junco júpiter katrina kilimanjaro
krakatoa la_niña lago lagoa lagoinha laguna lama lamaçal laranjeira lava lavanda lavoura lenha lençol_freático limoeiro
litoral litorâneo lodo lua lua_cheia luar líquen lírio lótus macieira madeira madressilva magma magmático magnólia
mamoeiro manacá manancial mandacaru mangue mangueira manguezal mantiqueira mar marajó maremoto maresia margarida margem
marinho marola marte maré maré_alta maré_baixa marítimo mata mata_atlântica mata_ciliar matagal matinho mato
mediterrâneo meio_ambiente meteoro meteorologia meteorologista meteorológico mineral minuano mississipi mogno molhado
mondego montanha montanhas montanhoso monte monção mormaço morraria morrinho morro muda_de_planta mudança_climática
murchar musgo mãe_natureza narciso nascente nascente_do_rio nascer_do_sol natureza neblina nebulosidade nebuloso nenúfar
nevada nevado nevar nevasca neve nevoeiro nevão nilo nimbo ninho niágara nublado nublar nuvem néctar névoa oceano
oceanografia oceânico olho-d'água oliveira olmo onda onda_de_calor orquídea orvalhar orvalho outonal outono oxigênio
ozônio oásis pacífico paineira paisagem palmeira pampa pantanal papoila papoula paranapanema parque parque_nacional
parreira passarinho pau-brasil pedregulho peixe penhasco península permafrost peroba pessegueiro petúnia pico
pico_da_neblina pico_nevado pingar pingo pinha pinhal pinheiro pinho pitangueira planalto planeta planta planta_nativa
plantar plantação plantinha plantio planície pluvial pluviômetro plátano podar poeira poente polar polinizar poluir
poluição pomar pororoca poça pradaria prado praia precipitação precipício preservar preservação previsão
previsão_do_tempo primavera primaveril pássaro pântano pé-d'água pétala pólen pôr-do-sol pôr_do_sol quaresmeira
queda-d'água queimada quente raiar raio raiz rajada ramagem ramo ravina reciclagem reciclar recife redemoinho
reflorescer reflorestamento reflorestar refrescar regar regato relampear relampejar relevo relva relâmpago remanso
reserva_ambiental reserva_natural ressaca_do_mar restinga riachinho riacho ribanceira ribeira ribeiro ribeirão rio
rio_amazonas rio_negro rio_são_francisco rocha rochedo rochoso roseira roseiral roça saara salgueiro samambaia samaúma
saturno savana sazonal seca sedimento seiva seixo selva selvagem semear semente semiárido sequoia serenar sereno
sereno_da_noite seringueira serra serra_da_estrela serra_do_mar sertão sibéria silvestre sismo sobreiro sol solar
solimões solo solstício solzinho solzão sombra sopé subsolo sumaúma sustentabilidade sustentável sísmico sítio taiga
tapajós tectônico tejo temperatura tempestade tempestade_de_areia tempestuoso tempo tempo_abriu tempo_bom tempo_fechado
tempo_fechou tempo_feio tempo_ruim tempo_seco temporal termômetro terramoto terremoto terrestre tietê tormenta tornado
toró tremor trepadeira trevo trilha tromba_d'água tronco tropical trovejante trovejar trovoada trovoar trovão trovões
tsunami tufão tulipa tulipa_negra tundra tília umbuzeiro umidade universo urtiga vale vegetal vegetação
vegetação_rasteira velho_chico vendaval ventania ventar ventinho vento ventoso veranico verdejante verdejar vereda verão
vesúvio videira violeta vitória-régia vitória_régia vulcanismo vulcânico vulcão várzea_alagada xaxim xingu xique-xique
yellowstone zona_rural água água_cristalina água_da_chuva água_doce álamo árido ártico árvore índico úmido

[nature weak]
acampar alameda ar azul cair campo chão colher crescer cúmulo derreter dia estação fogo fonte fresco gota grau limpo luz
manhã mimosa molhar mundo nascer natural noite pedra puro reserva rosa saraiva seco soprar terra verde vida

[family names]
familiares família famílias pais_e_filhos parentes parentesco

[family]
a_grande_família abandono_paterno acalanto acalentar adolescente adotado adotante adotar adotivo adoção afilhada
afilhadinha afilhadinho afilhado afilhados agregado agregado_familiar aleitamento aleitar alienação_parental
almoço_de_domingo almoço_em_família ama_de_leite amadrinhar amamentar amamentação amor_de_mãe ancestral ancestralidade
ancestralidade_familiar aniversário antepassado apadrinhamento apadrinhar aparentado ascendente_familiar ascendência
avoengo avozinha avozinho avozão avó avó_materna avó_paterna avós avô avô_materno avô_paterno babador babá
barriga_de_aluguel bastardo batismo batizado batizar bebezinho bebé bebê bença_mãe bercinho berço berçário biberão bisa
bisavozinha bisavozinho bisavó bisavós bisavô bisavô_materno bisneta bisneto boadrasta bodas bodas_de_ouro
bodas_de_prata briga_de_família briga_de_irmãos bronca bênção bênção_pai cadeirinha caim_e_abel canção_de_ninar
cara_do_pai carrinho_de_bebê casa_da_avó casa_da_mãe casa_da_sogra casa_da_tia casa_da_vó casa_dos_pais casado casal
casamento casar casos_de_família catraio caçula caçula_da_família caçulinha ceia ceia_de_natal certidão_de_nascimento
cesárea chefe_da_casa chefe_de_família chinelada chocalho chupeta chá_de_bebê chá_revelação clã colo colo_de_mãe comadre
comida_de_vó compadre compadrio companheira concunhada concunhado conjugal consanguinidade consanguíneo conselho_de_mãe
consoada consogra consogro contraparente convívio_familiar coparentalidade coração_de_mãe cordão_umbilical corleone
coroa criancinha criança criançada criar_os_filhos criação_dos_filhos cuidar_dos_filhos cunhada cunhadinha cunhadinho
cunhado cunhadão custódia cônjuge dar_à_luz debutante dente_de_leite desavença_familiar descendente descender
descendência deserdar desmamar desquite dia_da_mãe dia_das_crianças dia_das_mães dia_do_pai dia_dos_avós dia_dos_pais
dinastia dinda dindo divorciado divorciar divórcio dois_irmãos dona_benta dona_de_casa dona_florinda dona_hermínia
dona_nenê educar_os_filhos emancipar embalar_o_bebê engatinhar engravidar ente_querido enteada enteadinha enteadinho
enteado enviuvar enxoval esposa esposo estirpe eu_a_patroa_e_as_crianças ex-cunhada ex-cunhado ex-esposa ex-marido
ex-mulher ex-sogra ex-sogro familiar familiaridade familiarmente familiazinha familiona familião família família_addams
família_buscapé família_dinossauro família_feliz família_grande família_soprano família_unida festa_de_família filha
filha_adotiva filha_caçula filha_do_meio filha_mais_nova filha_mais_velha filha_única filharada filhinha filhinho
filhinho_de_papai filhinho_querido filho filho_adotivo filho_bastardo filho_caçula filho_de_peixe filho_do_meio
filho_legítimo filho_mais_novo filho_mais_velho filho_primogênito filho_pródigo filho_único filhona filhota filhote
filhotinha filhotinho filhão filial filiação flintstones foto_de_família fralda fraldário fraternal fraternalmente
fraternidade fraternização fraterno fratricídio gemelar genealogia genealógico genitor genitora genitores genitura
genrinho genro geração gestante gestar gestação gravidez grupo_da_família grávida guarda_compartilhada guarda_dos_filhos
guri guria gémeo gêmea gêmeo herança herança_de_família herdar herdeira herdeiro hereditariedade hereditário
homoparental incesto infância inventário irmanar irmandade irmandade_de_sangue irmã irmã_caçula irmã_gêmea
irmã_mais_nova irmã_mais_velha irmão irmão_caçula irmão_de_criação irmão_do_meio irmão_gêmeo irmão_mais_novo
irmão_mais_velho irmãos_coragem irmãos_grimm irmãos_gêmeos irmãos_metralha irmãozinho irmãozito irmãozão irmãzinha
irmãzona jantar_em_família jetsons kardashian lactante lar lar_adotivo lar_doce_lar laço_familiar laços_de_família
laços_de_sangue leite_materno licença-maternidade licença-paternidade linhagem madrasta madrinha madrinhazinha mainha
mamadeira mamar mami mamis mamis_poderosa mamita mamma_mia mamã mamãe mamãezinha mana manhê maninha maninho
maninho_mais_novo manão maridinho marido marido_e_mulher maridão maternagem maternal maternalmente maternar maternidade
materno matriarca matriarcado matriarcal matricídio matrilinear matrimônio matrimônio_civil meia-irmã meio-irmão
meio-primo membro_da_família menino_da_mamã menino_da_mamãe mesada meu_velho meus_pais meus_velhos mimado mimar
minha_mãe_é_uma_peça minha_velha modern_family molecada monoparental mãe mãe-avó mãe_adotiva mãe_biológica mãe_coruja
mãe_de_criação mãe_de_família mãe_de_leite mãe_de_primeira_viagem mãe_e_filha mãe_e_filho mãe_solo mãe_solteira mãezinha
mãezona namorada namorado nascer nascimento nascituro natal natal_em_família negócio_de_família nenezinho neném nenê
nepotismo neta netinha netinho netinho_querido neto netona netão ninar ninar_o_bebê ninho ninho_vazio noiva noivado
noivo nome_de_família nona nonna nora norinha núcleo_familiar orfanato orfandade os_incríveis os_maias ovelha_negra
padrastinho padrasto padrinho pai pai_adotivo pai_ausente pai_biológico pai_coruja pai_de_criação pai_de_família
pai_e_filha pai_e_filho pai_e_mãe pai_presente pai_solteiro paidrasto painho painho_querido pais pais_adotivos
pais_e_filhos pais_separados paizinho paizão paizão_coruja palmada papai papai_e_mamãe papaizinho paparicar papi papinha
papis papito papá parentada parentagem parental parentalidade parente parente_distante parente_próximo parentela
parentesco parentinho parir parricídio partilha_de_bens parto parturiente paternal paternalismo paternalmente
paternidade paterno patriarca patriarcado patriarcal patrilinear pensão_alimentícia perfilhar pimpolho pirralho piá
planejamento_familiar poder_familiar porta-retrato prima primeira_comunhão primeiros_passos priminha priminha_querida
priminho priminho_querido primo primo-irmão primo_de_primeiro_grau primo_de_segundo_grau primo_distante primogenitura
primogênita primogênito primão procriar progenitor progenitora progênie prole puerpério puxar_ao_pai quadrigêmeo ralhar
rebento receita_da_vovó recém-nascido reunião_de_família reunião_familiar sagrada_família sangue_do_meu_sangue
segredo_de_família seio_familiar separado separação simpsons sobrenome sobrenome_de_família sobrinha sobrinha-neta
sobrinhazinha sobrinho sobrinho-neto sobrinhozinho sogra sogrinha sogrinho sogro sogrona sogrão solteirona supernanny
tal_pai_tal_filho tataraneta tataraneto tataravó tataravô temporão ter_filhos testamento teste_de_dna tetraneto tetravó
tetravô this_is_us tia tia-avó tia_avó tia_nastácia tia_solteirona tiazinha tiazinha_querida tiazona tio tio-avô
tio-bisavô tio_avô tio_do_pavê tiozinho tiozão titia titiazinha titio titiozinho tradição_familiar trigêmeo trineta
trineto trisavó trisavô três_é_demais tutela umbilical unigênito viagem_em_família vida_familiar viuvez viúva viúvo
voinha vovozinha vovozinho vovozona vovozão vovó vovô vozinha vozão véia véio vínculo_familiar vó vô álbum_de_família
álbum_familiar árvore_genealógica édipo éramos_seis órfã órfão

[family weak]
abraço adulto almoço amar amor aparentar apelido briga brigar brincar brinquedo carinho casa caseiro castigo conselho
conviver costume crescer criar criação cuidar desfraldar domingo doméstico educar festa foto garota garoto guarda homem
idoso jantar jovem junto luto mano menina menino miúdo moleque morar mulher nome obedecer origem patroa pensão presente
proteger páscoa quintal raiz respeito retrato reunir reunião sangue saudade separar sustentar tradição unido união velha
velho visita visitar álbum

[money names]
bancos dinheiro economia finanças grana riqueza

[money]
a_prazo abastado abastança abatimento abonado abonar abono_salarial acerto_de_contas acionista acionário acréscimo
adiantamento agiota agiotagem agência alugar aluguel aluguel_atrasado aluguer alíquota amex amortizar amortização
anuidade aplicar aplicação aplicação_financeira aporte aposentadoria aposentadoria_privada aposta apostador apostar
apólice arrecadar arrecadação arrematar arrendamento arrocho assalariada assalariar assaltar assalto ativo_financeiro
austeridade auxílio auxílio-emergencial auxílio_emergencial avalista avarento avareza ação_da_bolsa bagatela balancete
balança_comercial bamerindus bancar bancarrota banco banco_central banco_digital banco_do_brasil banco_imobiliário
bancário bancão banespa banqueiro banrisul baratear baratinho barato baratíssimo barganha barra_de_ouro barsi
baú_da_felicidade bce beneficiário benefício bet bilhete_premiado bilhão bilionária bilionário binance bingo bitcoin
black_friday bmg bndes bolada boletinho boleto bolsa bolsa-auxílio bolsa_de_valores bolsa_família bolso bolso_vazio
bovespa bradesco btg buffett bufunfa bônus cachê caderneta_de_poupança caixa-forte caixa_econômica caixa_eletrônico
calote caloteira caloteiro calotão cambial cambista capital capital_de_giro capitalismo capitalista capitalizar
capitalização carcanhol carestia carga_tributária carnê caro carro-forte carteira carteira_digital cartão
cartão_de_crédito cartão_de_débito cartãozinho caríssima caríssimo casa_da_moeda casa_de_câmbio cascalho cashback casino
cassino caução cdb cdi cem_reais centavinho centavo cgd cheque cheque-especial cheque_em_branco cheque_especial
cheque_sem_fundo cifrão cinco_contos citibank cobiça cobrador cobrança cobrança_indevida cobrar cofre cofrinho comissão
compra compra_parcelada comprador comprar comprovante comércio confisco consignado consumidor consumir consumismo
consumo consórcio consórcio_contemplado conta conta_bancária conta_bancária_vazia conta_conjunta conta_corrente
conta_de_luz conta_poupança contabilidade contador contas_a_pagar contracheque contribuinte contribuição copom
correntista corretagem corretora cota cotar cotação creditar crediário credor credor_hipotecário crefisa cripto
criptomoeda crise_econômica crise_financeira crédito cupom custa_caro custar custear custeio custo custo-benefício
custo_de_vida custoso cvm câmbio câmbio_negro cédula cêntimo day_trade debitar debênture deficitário deflação depositar
depósito desconto desembolsar desembolso desendividar desfalque desperdiçar despesa despesinha desvalorizar
desvalorização deságio devedor dever_dinheiro devolução dez_reais diamante din-din dindim dindin dinheirada dinheirama
dinheirinho dinheirinho_extra dinheiro dinheiro_fácil dinheiro_sujo dinheiro_vivo dinheirão dispendioso dividendo
dividir_a_conta doar doação dolarizar doleiro donativo dote dow_jones duplicata débito débito_automático décimo_terceiro
déficit dívida dívida_externa dívida_pública dízimo dízimo_pago dólar dólar_alto economia economias economicamente
economista economizar económico econômico educação_financeira eike embolsar empobrecer empobrecido empobrecimento
emprestar empréstimo encarecer encarecimento encargo endinheirado endinheirar endividada endividado endividamento
endividar enricar enriquecer enriquecimento erário esbanjador esbanjar esmola especular especulação espólio estelionato
estipêndio estornar estorno ethereum euro euromilhões excedente exportação extorquir extorsão extrato falida falido
falir falência faria_lima fatura fatura_atrasada fatura_do_cartão faturamento faturar faz-me-rir fazer_um_pix febraban
fezinha fgts fiado fiador fiança filantropo financeira financeiramente financeiro financiamento financiar financista
finança finanças fiscal fisco fluxo_de_caixa fmi forbes forreta fortuna franco_suíço fraude frete fundo_de_garantia
fundo_imobiliário furto ganancioso ganhar_dinheiro ganho ganância gastador gastança gastar gastinho gasto gastão
goldman_sachs golpe_do_pix gorjeta grana graninha granona gratuidade gratuito grátis guito herança hiperinflação
hipoteca hipotecar holerite honorário honorários hsbc ibovespa icms iene imobiliário impagável importação imposto
imposto_de_renda imposto_sindical imóvel inadimplente inadimplir inadimplência indemnização indenizar indenização
inflacionado inflacionar inflacionário inflação insolvente insolvência inss inter investidor investimento investir iof
ipca iptu ipva irs isento isenção itaú iva jackpot joia juntar_dinheiro juro juros juros_altos juros_compostos keynes
ladrão lastro lavagem_de_dinheiro leiloar leilão lemann leão_do_imposto libra limite_do_cartão liquidação
liquidação_total liquidez locação lotaria loteria lotofácil lotérica lucrar lucratividade lucrativo lucrinho lucro luxo
luxuoso macroeconomia madoff magnata mais-valia mansão maquininha mastercard maço_de_notas mbway me_empresta mealheiro
mega-sena meia-entrada mendigo mensalidade mensalidade_atrasada mercado mercado_financeiro mercado_pago mercadoria
merreca mesada mesquinho microcrédito midas mil_reais milhão milhões_de_reais milionária milionário millennium_bcp
miséria mixaria moeda moedinha monetizar monetização monetário monopólio montante moratória multa multibanco
multimilionário muquirana mutuário mão-aberta mão-de-vaca mão_de_vaca nadar_em_dinheiro nasdaq negativado negociar
negociação negócio ninharia no_vermelho nome_sujo nota_de_cem nota_falsa nota_fiscal novo-rico nubank numerário oferta
olho_da_cara olhos_da_cara oneroso opulência ordenado orçamento orçamentário orçar ostentar ostentação ouro pagador
pagamento pagamento_à_vista pagante pagar pagar_a_conta pagbank pago pagseguro pagável papel-moeda paraíso_fiscal
parcela parcela_atrasada parcelamento parcelar pataca patinhas patrimônio patrocinar patrocínio paupérrimo paypal
pechincha pechinchar pechincheiro pecuniário pecúlio pedinte pedágio penhor penhorar pensionista pensão pensãozinha
penúria percentual perder_dinheiro perdulário peseta pib picpay pila pilim pindaíba pirâmide_financeira pix plano_real
pobre pobretão pobreza poder_aquisitivo poder_de_compra podre_de_rico porta-moedas poupador poupancinha poupança poupar
precatório precificar precinho prejuízo prestação prestação_atrasada previdência previdência_privada preço
preço_de_banana preço_justo preção promissória promoção promoção_relâmpago propina prosperidade provento pré-datado
pré-pago prêmio próspero pão-duro pão_duro pé-de-meia pé-rapado pé_de_meia quantia quanto_custa quebradeira
quebrado_de_grana queima_de_estoque quitar quitação quota raspadinha ratear rateio reais reajustar reajuste recebimento
receita receita_federal recessão recibo recompensa reembolsar reembolso refinanciar regatear reinvestir remessa
remunerado remunerar remuneração renda renda_extra renda_fixa renda_variável render rendimento renegociar rentabilidade
rentabilizar rentista rentável repasse reserva_de_emergência resgate ressarcir restituição revender revolut ricaça
ricaço rico rifa riqueza riquíssimo rockefeller rombo rothschild roubar roubo royalties rublo rupia sacar salarial
saldar saldo saldão salário salário_mínimo santander saque seguradora seguro selic sem_dinheiro sem_grana sem_juros
sem_um_tostão serasa sicoob sicredi sobrepreço sobretaxa soldo sonegador sonegar sonegação sovina spc spread subornar
suborno subsidiar subsídio subvenção superfaturamento superfaturar superávit talão tarifa tarifar tarifaço taxa
taxa_de_câmbio taxa_de_juros taxar taxação ted tele_sena tesouraria tesoureiro tesouro tesouro_direto tigrinho timemania
tio_patinhas torrar torrar_dinheiro tostão trader transação transferência tributar tributação tributo tributário
tributável trocado trocados troco tutu título_público tô_duro tô_liso um_real unha-de-fome unibanco usura vale-compra
vale_alimentação valer valioso valor valor_de_mercado valorizar valorização vaquinha vencimento venda vendedor vender
verba vintém visa wall_street western_union xp yuan à_vista ágio ônus

[money weak]
aumento ação balanço bem caixa cem cifra cliente contar conto crise cruzado cruzeiro dever duro escudo faltar fundo
ganhar golpe guardar juntar liso loja massa mil nota pau perder peso prata quebrado real receber shopping sobrar sorte
teso trocar

[horror names]
assombrações horror medo sobrenatural suspense sustos terror

[horror]
a_bruxa a_casa_de_cera a_entidade a_freira a_hora_do_pesadelo a_múmia a_profecia a_órfã abantesma abdução aberração
abominação abominável acorrentado addams afogar agonia agonizar agourar agourento agouro algoz alien alienígena
allan_poe alma alma_do_outro_mundo alma_penada alma_perdida alucinação além-túmulo amaldiçoada amaldiçoado amaldiçoar
amedrontada amedrontado amedrontador amedrontar american_horror_story amityville annabelle anticristo aparição
aparição_fantasma apavorada apavorado apavorante apavorar apocalipse apocalipse_zumbi apocalíptico apodrecer apunhalar
aracnofobia argento arrepiada arrepiado arrepiador arrepiante arrepiar arrepio arrepios arrepiozinho asfixiar asmodeus
assassina assassinado assassinar assassinato assassino assassino_em_série assombrada assombrado assombramento assombrar
assombração assombração_antiga assombro assombrosa assombroso assustada assustadiço assustado assustador
assustadoramente assustar ataúde ataúde_aberto atemorizar aterrador aterrorizado aterrorizante aterrorizar
atividade_paranormal atormentado atormentar autópsia avantesma azazel babadook bala_de_prata banho_de_sangue banshee
baphomet bebê_de_rosemary beetlejuice bela_lugosi belial belzebu berrar berro besta-fera bicho-papão bicho_papão bizarro
bloody_mary boi_da_cara_preta boitatá boneca boneca_assassina boneca_possuída boneco_assassino boris_karloff bram_stoker
breu brincadeira_do_copo brinquedo_assassino bruxa bruxa_de_blair bruxa_má bruxaria bruxinha bruxo bundy cabelo_em_pé
cabeça_decepada cabra-cabriola cadafalso cadavérico cadáver cadáveres cagaço cagão caixão calabouço calafrio caldeirão
candyman canibal canibalesco canibalismo capeta capiroto carcaça carmilla carne_podre carniceiro carnificina carniça
carniçal carpenter carrasco carrie casa_abandonada casa_assombrada casa_do_terror casa_mal-assombrada casarão_abandonado
castelo_assombrado catacumba cavaleiro_sem_cabeça caveira caveirinha caça-fantasmas caçador_de_vampiros ceifador
cemitério cemitério_indígena cemitério_maldito chacina chucky chupa-cabra chupa-sangue chupacabra ciclope
cidade_fantasma claustrofobia coisa-ruim comadre_fulozinha conde_drácula conjurar conto_de_terror contos_da_cripta
coraline corpo-seco corpo_sem_cabeça corvo cova cova_rasa coveiro cramulhão craven creepypasta cremar crematório
criatura criatura_da_noite cripta crucifixo cruel crueldade cruz_invertida crânio cthulhu cuca culto_satânico curupira
cutelo câmara_de_tortura círculo_satânico dahmer damien danação dança_macabra dar_medo decapitada decapitado decapitar
decapitação decepar decomposição defunto degolado degolar delírio demo demogorgon demonizar demonologia demoníaca
demoníaco demónio demônia demônio demônio_interior desalmado desenterrar desespero desfigurado desmembramento desmembrar
devorar dia_das_bruxas diaba diabinho diabo diabrura diabólica diabólico dilacerar do_além doces_ou_travessuras
dona_morte drácula duende ectoplasma embalsamar emboscada empalamento empalar encosto endemoniada endemoniado endemoniar
endemoninhado endiabrado enfeitiçada enfeitiçar enforcado enforcamento enforcar ensanguentado enterrado enterrado_vivo
enterrar enterro entranha envenenar escabroso escalpelar esconjurar escuridão escuro esfaquear esganar espantalho
espavorir espectral espectro espiritismo espreita espreitar espírito espírito_maligno espírito_obsessor esquartejado
esquartejamento esquartejar esqueleto esqueleto_ambulante esquelético estaca estaca_de_madeira estrangulador
estrangulamento estrangular estraçalhar estremecer estremecimento estripador estripar evil_dead eviscerar exorcismo
exorcista exorcizada exorcizado exorcizar extraterrestre exumar exumação facada fantasma fantasma_da_ópera fantasmagoria
fantasmagórica fantasmagórico fantasmal fantasminha feiticeira feiticeiro feitiçaria feitiço filme_de_terror finado
floresta_sombria fobia fogo-fátuo foice forca frankenstein freddy freddy_krueger frio_na_espinha funeral funerária
funesto féretro fúnebre gasparzinho gato_preto gelar_o_sangue gemer gemido ghost_face ghostface ghoul goblin
gomez_addams goosebumps gore gremlin gremlins grimório gritar gritaria grito grito_de_horror grito_de_pavor gutural
gárgula górgona gótico halloween hannibal hediondo hellraiser história_de_terror hitchcock homem-lobo homem_do_saco
homicida homicídio horrenda horrendo horripilado horripilante horripilar horror horrorizado horrorizar horroroso
horrorífico horrífico horrível hospício hyde imortal infernal inferno insanidade insano insepulto insidious invocar
invocação invocação_do_mal it_a_coisa jack_o_estripador jason jason_voorhees jazigo jekyll jigsaw jogos_mortais
jumpscare karloff kayako kraken krampus krueger labirinto leatherface lecter lenda_macabra lenda_urbana lestat
levar_um_susto licantropia licantropo lilith lobisomem lobisomem_feroz lobo_mau loira_do_banheiro lovecraft lua_cheia
luciferino lugosi lápide lápides lúcifer lúgubre macabra macabro machado magia_negra mal-assombrado maldade maldito
maldição maldição_da_múmia malefício maligno malvado malévolo mandinga manicômio manson mansão_assombrada maníaco
mapinguari maria_sangrenta mary_shelley masmorra massacre matador matança matar matinta_pereira mau-olhado mausoléu
mausoléu_antigo medo medo_do_escuro medonho medrosa medroso medusa medão mefistófeles meia-noite michael_myers midsommar
misterioso mistério mojica monstra monstrengo monstrinho monstro monstruosidade monstruoso monstrão morcego morgue
morrendo_de_medo morrer morrer_de_medo morta-viva mortal mortalha morte morto morto-vivo mortos-vivos mortuário mortícia
mortífero mothman motosserra mula_sem_cabeça mulher_de_branco mumificado mumificar mutante mutilar mutilação myers
médium mórbido múmia navio_fantasma necrofilia necromancia necromante necropsia necrotério necrófago necrópole nefasto
noite_do_terror noite_dos_mortos-vivos noite_macabra noiva_cadáver norman_bates nosferatu o_albergue o_chamado
o_exorcista o_grito o_iluminado o_massacre_da_serra_elétrica o_médico_e_o_monstro obsessor ocultismo ocultista oculto
ogro olhos_vermelhos orlok ossada osso ossuário ossário ouija pacto_com_o_diabo palhaço palhaço_assassino papa-figo
papão paranoia paranormal patíbulo pavor pavorosa pavoroso pazuzu paúra pele_de_galinha penadinho pennywise pentagrama
penumbra perna_cabeluda perseguir perseguição perverso pesadelo pesadelo_horrível petrificado pinhead pisadeira podre
podridão poe poltergeist porão possesso possessão possessão_demoníaca possuída possuído poça_de_sangue premonição
presságio profanar profanação psicopata psicose punhal purgatório putrefato putrefazer putrefação pânico pé-grande
quarto_escuro que_medo rabecão ranger rangido regan resident_evil ressuscitar risada_maligna ritual ritual_macabro sabá
saci sacrificar sacrifício sacrifício_humano sadako salem samara sangrar sangrento sangue sangue_frio sangueira
sanguinolento sanguinolência sanguinário sarcófago satanismo satanista satanás satânica satânico satã seita sem_cabeça
sem_olhos sem_pele sem_rosto sepulcral sepulcro sepultado sepultamento sepultar sepultura sequestrar sequestro
serial_killer serra_elétrica sexta-feira_treze sexto_sentido shelley silent_hill silêncio_dos_inocentes sinistro
sinistrão slasher slender slenderman sobrenatural sobressalto sombra sombria sombrio sortilégio soturno stephen_king
stoker stranger_things sufocar sugador_de_sangue sugar_sangue supernatural suspense sussurrar sussurro sustinho susto
sustão sádica sádico sótão súcubo tabuleiro_ouija teia temor temível tenebrosa tenebrosidade tenebroso terrifier terror
terror_noturno terror_psicológico terrorzinho terrífico terrível the_last_of_us thriller tim_burton tinhoso tio_chico
todo_mundo_em_pânico tormento tortura torturador torturar transe transilvânia trem_fantasma tremedeira tremer trevas
tripa troll trucidar tumba tumular tétrico túmulo uivar uivo um_lugar_silencioso umbral valak vampira vampiresco
vampirismo vampirizar vampiro vampirão vampírico van_helsing vecna velório veneno verme vidente vingança visagem vodu
voorhees vulto víscera vítima walking_dead wandinha warren wendigo yeti zombie zumbi zumbizinho zé_do_caixão zé_vampir
água_benta íncubo

[horror weak]
abandonado abismo abóbora alho além ameaça angústia aranha armadilha besta brutal castelo choque corrente coruja crime
cruz desgraça desmaiar esconder estranho faca floresta fugir fúria garra lobo louco loucura madrugada mago mal mansão
mau morder máscara neblina noite nojento névoa perigo perigoso praga presa pálido rato romero silêncio sobrevivente
socorro temer tempestade tensão trovão vela

[fashion names]
estilo looks moda roupa roupas roupas_e_acessórios vestuário

[fashion]
abadá abotoado abotoadura abotoar acessório acetinado acinturado adidas adriana_lima agasalhado agasalhar agasalho
agulha alfaiataria alfaiataria_fina alfaiate alfinete alfinete_de_gravata algodão alinhavar all-star all_star alpargata
alpercata alta-costura alta_moda alça amassado ambrosio anabela anel animal_print animale anna_wintour anoraque anágua
apertado aramis arezzo armani armário arrumado asics atacador ateliê avental aviamento avon babado babuche baby-doll
babydoll bainha balaclava balenciaga balmain balonê bandana bandô barba barra_da_calça barrete bata batina batom
batonzinho bege bem-vestido bem_vestido benetton bermuda bermuda_jeans bermudinha bermudão bershka bico-fino biju
bijuteria biquíni black_tie blazer blogueira_de_moda blusa blusa_de_frio blusa_de_lã blush blusinha blusão
blusão_de_frio boca_de_sino body boina bolero bolsa bolsa_de_grife bolsinha bolso bombacha bonezinho boné bordado bordar
bota bota_de_couro boticário botim botina botinha bottega botão boutique bracelete braguilha brechó brega brim brinco
brinquinho broche bulgari burberry burca bustiê butique bündchen cabeleireiro cabelo cabide cachecol cachecolzinho
cadarço cafona caftan caimento calcinha calvin_klein calzedonia calça calça_cargo calça_de_moletom calça_jeans
calça_rasgada calça_social calçado calçar calçola calção cambraia camisa camisa_polo camisa_social camisa_xadrez
camisaria camiseiro camiseta camisete camisetinha camisola camisolinha camisolão camisão camurça canga capa_de_chuva
capote capuz carapuça cardigan cardigã cardin carolina_herrera carteira_de_couro cartier cartola casaca casaco
casaco_de_pele casacão casaquinho cashmere casual cavalera caxemira celine ceroula cerzir cetim cetim_brilhante chanel
chapelaria chapelão chapinha chapéu chapéu-panamá chapéu_de_palha charme chemise chiffon chinelinho chinelo chique
chiqueza chiquérrimo chita chloé cigarrete cinta cinta-liga cinto cintura cintura_alta cinturão clodovil closet clutch
coco_chanel colar colarinho colarzinho colcci colete coleção coleção_de_verão collant colã combinar combinação_de_cores
confecção consultoria_de_imagem converse cordão corpete corpinho corretivo_facial corselete corset corta-vento
corte_de_cabelo corte_e_costura cosmético costura costurado costurar costureira costureiro coturno couro crawford
crepe_de_seda crinolina crochê crocs cropped cueca cueca_boxer cuecão cuequinha customizar cílio_postiço cós dafiti
decotado decote decotão delevingne delineador denim desabotoar desbotado desbotar descalçar descalço descosturar
deselegante desfilar desfile desfile_de_moda despir desvestir dior dolce_gabbana drapeado dress_code dudalina démodé
echarpe echarpe_de_seda elastano elegante elegantérrimo elegância elle ellus elástico emperiquitar empetecar encapuzar
encolher engomar engravatado engraxar escova esfarrapado esmalte espadrilha espartilho esporte_fino esquadrão_da_moda
estampa estampa_floral estampado estampado_floral estampar estamparia estilista estilo estilosa estiloso estola etiqueta
evasê fantasia farda fardamento fardar farm farm_rio fashion fashion_week fashionismo fashionista fast_fashion
fato_de_banho fato_de_treino fecho feltro fendi ferro_de_passar figurinista figurino fio-dental fita fivela
fivela_de_cinto flanela floral florido folgado fora_de_moda forro_do_casaco franja fraque fuxico gabardine gala galliano
galocha galochas ganga gap gargantilha gargantilha_de_ouro gaultier gisele gisele_bündchen givenchy glamour gloss godê
gola gola_alta gola_rolê gorrinho gorro gravata gravata-borboleta gravatinha grendene grifado grife guarda-pó
guarda-roupa gucci guess hadid havaianas herchcovitch hering hermès hidratante hilfiger hugo_boss impermeável indumento
indumentária influencer intimissimi jaleco japona jaqueta jaqueta_de_couro jaqueta_jeans jaquetinha jaquetão jardineira
jeans jeggings jenner jimmy_choo joalheria joia jérsei kalil kate_moss kenzo kimono kipling klum l'oréal lacoste
lagerfeld lancôme lantejoula lapela lauren lavanderia lavar_roupa laço legging lenço levi levi's levis lingerie linho
listra listrado loja_de_roupas look look_do_dia lookinho louboutin louis_vuitton lululemon lupo luva lycra lã macacão
macaquinho_de_malha maiô make mal_vestido malha malharia maltrapilho malvestido malwee manequim manga manga_bufante
manga_curta manga_longa manicure manto mantô maquiado maquiagem maquiar maquilhagem maquilhar marie_claire marisa
maybelline mcqueen meia meia-calça meia_arrastão meinha meião melissa met_gala michael_kors microssaia mini-saia
minissaia miss miu_miu mizuno miçanga mocassim mocassins mochila moda moda_feminina moda_masculina moda_praia modalisboa
modelagem modelista modelito modelo modista molde moletom montra mormaii moschino moss mugler mule musselina
máquina_de_costura na_moda naomi naomi_campbell natura new_balance nike nu nude nylon náilon o_diabo_veste_prada oakley
off-white olympikus ombreira organdi organza osklen outfit oversized oxford paetê paletó palmilha pandora pantacourt
pantalona pantufa papete parca pascolato pashmina passar_roupa passarela pedraria pelado pelerine pelica penteada
penteadeira penteado pentear perfumado perfume pernambucanas personal_stylist peruca pespontar peça_de_roupa peça_íntima
peúga piercing pijama pijamas pijaminha pingente piroso pisante plissado plus_size pochete pochetes poliamida poliéster
polo poncho popeline poá prada presilha pretinho_básico primark provador provar_roupa prêt-à-porter pulseira pulseirinha
pulôver puma pérola quepe quimono rabanne ralph_lauren rasgado rasteira_de_dedo rasteirinha ray-ban reebok regata
relógio remendar remendo renda rendado renner riachuelo rider robe rolex roupa roupa_de_gala roupa_de_marca roupa_social
roupa_íntima roupagem roupeiro roupinha roupitcha roupão rímel rímel_preto saia saia_justa saia_longa saia_midi
saia_plissada sainha saint_laurent saião saltinho salto salto_agulha salto_alto salto_plataforma samba-canção sandalinha
sandália sapataria sapateiro sapatilha sapatilha_de_ponta sapatinho sapato sapato_de_bico_fino sapato_social sapatênis
sara_sampaio sarja sarongue scarpin schiffer schutz seda segunda-pele semana_de_moda semijoia sephora shampoo shein
shopping short shortinho shorts silhueta skinny smoking sneaker sob_medida sobrecasaca sobretudo social_fino sombrero
soquete soutien spfw strass street_style streetwear stylist sunga supreme suspensório suspensórios sutiã suéter
swarovski sári t-shirt tactel tafetá tailleur tamanco tanga tatuagem tecido tendência terninho terno terno_e_gravata
tiara tie-dye tiffany timberland tingir toga tomara-que-caia tomara_que_caia tommy_hilfiger top top_model topzinho
tornozeleira touca trajar traje traje_a_rigor traje_de_gala trench-coat trentini tricoline tricotar tricô triton tubinho
tule turbante tweed ténis tênis tênis_de_marca têxtil túnica unha uniforme uniformizar uniqlo vaidade vaidoso valentino
vans varal veludo versace veste vestida vestidinho vestido vestido_curto vestido_de_festa vestido_de_noiva vestido_longo
vestidão vestimenta vestir vestuário victoria's_secret vintage viscose viseira visual vitrine vivara vizzano viés vogue
vuitton véu westwood wintour wrangler xadrez xadrez_escocês xadrezinho xale xampu ysl zara zoomp zuzu_angel zíper óculos
óculos_de_sol óculos_escuros última_moda

[fashion weak]
arrumar barra beleza bolinha bonito branco brilho capa carteira comprar comprido conjunto cor curto dobrar dourado
enfeitar espelho experimentar fato fontana justo largo lavar lindo linha liso loja luxo marca medida milão número pala
pano paris passar peça preto provar revista rosa salão social sola tamanho temporada tesoura tirar trocar usar vermelho
