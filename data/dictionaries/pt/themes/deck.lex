# Portuguese words that evoke each theme; a weak section only hints at it, and a names section
# says what else a table may call it. `_` joins a phrase. Model-labelled.

[film names]
cinema cinema_e_televisão filme filmes filmes_e_séries novela novelas série séries televisão tv

[film]
a_baleia a_favorita a_fazenda a_grande_família a_múmia a_origem a_praça_é_nossa a_usurpadora a_viagem abravanel abujamra
adam_sandler adnet adriana_esteves affleck agente_secreto agostinho_carrara aguinaldo_silva ainda_estou_aqui al_pacino
aladdin alien alma_gêmea almodóvar altas_horas amor_à_vida ana_maria ana_maria_braga anakin ancine andreoli angelina
angelina_jolie angélica animação anime aniston anna_muylaert annabelle anne_hathaway antagonista antagonizar antonelli
antônio_fagundes ao_vivo apple_tv apresentador aquaman aragorn argumentista ariel arlequina arquette arósio assistir
asterix astro astro_de_hollywood ator atriz atuar atuação audiovisual audiência auto_da_compadecida avatar
avenida_brasil babenco bacall bacurau bafta balboa balto bambi band banda_sonora banderas bangue-bangue barbie bardem
bardot barney bart bassett bastardos_inglórios bastidores batgirl batman batmóvel bbb bbc bela_adormecida belmondo
belucci benício bergman berlinale besteirol bial big_brother bilbo bilheteira bilheteria black_mirror blade_runner
blanchett bloch blockbuster bluey bob_esponja bogart bollywood bond bonfá boninho bonner bozo brad_pitt branca_de_neve
brando breaking_bad breyner bridgerton brosnan bruce_lee bruce_willis bruna_marquezine bullock burton buzz buñuel
caco_antibes caio_castro caldeirão_do_huck cameraman cameron camila_pitanga caminho_das_índias canal canal_aberto
canal_brasil canal_fechado cannes capitão_américa capitão_nascimento capítulo carandiru carell carlitos carminha
carolina_dieckmann carrey carrossel cartoon cartoon_network casa_de_papel casablanca cascão casseta_e_planeta
castelo_rá-tim-bum casé catwoman cauã cauã_reymond cavaleiros_do_zodíaco caverna_do_dragão cavill caça-fantasmas
cebolinha celebridade celso_portiolli celulari cena cena_cortada cena_extra cena_final cenas_do_próximo_capítulo
cenografia cenográfico central_do_brasil cenário cenógrafo chacrete chacrinha chalamet chanchada chaplin chapolin
chastain chaves chay_suede cheias_de_charme chernobyl chespirito chewbacca chico_anysio chicó chiquinha chiquititas
chocolate_com_pimenta chris_evans chuck_norris chucky cid_moreira cidade_alerta cidade_cenográfica cidade_de_deus
cidadão_kane cinderela cine cineasta cinebiografia cineclube cinefilia cinegrafia cinegrafista cinema cinema_mudo
cinema_novo cinemark cinemateca cinematografia cinematográfico cinemax cineminha cinemão cinesystem cinéfilo cinépolis
cisne_negro claquete claudia_raia cliffhanger clint clint_eastwood clooney clube_da_luta cláudia_abreu cnn coadjuvante
cocoricó coestrelar columbia comediante comédia comédia_romântica connery contracenar contrarregra controle_remoto
coppola coprodução coringa corleone costner cqc crossover crowe cruella cruise crunchyroll cumberbatch cuoco
curta-metragem curta-metragista cushing câmera câmera_lenta daenerys damon danilo_gentili dark darth_vader datena
de_niro de_volta_para_o_futuro deadpool death_note deborah_secco dedé delon denzel depp dercy dercy_gonçalves
desenho_animado desenhos_animados devito dexter dicaprio didi dieckmann digimon diretor diretor_de_fotografia discovery
disney disney_plus divertida_mente dobby dobragem documental documentar_cena documentarista documentário docussérie
domingo_legal domingão dona_clotilde dona_florinda donald dorama dorothy dory downey draco dragon_ball drama dramalhão
dramaturgia dramaturgo dreamworks dreyfuss drácula dublado dublador dublagem dublar dublê dumbledore dumbo duna dunaway
duro_de_matar duvall dvd dwayne débora_falabella e_o_vento_levou eastwood eddie_murphy efeito_especial efeitos_especiais
efron elektra elenco eliana elsa em_cartaz embrafilme emissora emma_stone emma_watson emmy emília encenar enquadramento
enredo episódio era_do_gelo erro_de_gravação escrava_isaura espectador esqueceram_de_mim estatueta estreante estrear
estreia estrela_de_cinema estrelar estréia euphoria exibir exibição exterminador fagundes falabella fallon faroeste
farrell fassbender fausto_silva faustão fellini fernanda_montenegro fernanda_torres fernandinha_torres
fernando_meirelles fernandona ficção ficção_científica fiennes figurante figuração figurinista figurino filmadora
filmagem filmar filmaço filme filminho filmografia final_feliz fincher fiona flashback flintstones florinda folhetim
fonda forrest_gump fotograma fox foxx frajola frankenstein franquia fred_flintstone freddy freeman friends frodo frozen
fábio_porchat fátima_bernardes gabriela_cravo gadot gagliasso galinha_pintadinha galvão galvão_bueno galã
game_of_thrones gandalf garbo garfield gaston gato_fedorento gentili george_lucas gerwig ghibli ghost ghostbusters
gianecchini gibson gil_do_vigor gilmore_girls giovanna_antonelli girafales gladiador glauber glauber_rocha globo
globo_de_ouro globo_repórter globo_rural globonews globoplay gloob glória_maria glória_perez glória_pires gnt godard
godinez godzilla goku goldberg golias gollum gosling gossip_girl gotham goucha grande_otelo gravação grazi grease
gremlins grey's_anatomy greys_anatomy groisman guerra_nas_estrelas gugu gugu_liberato guião gump gyllenhaal hackman
hagrid han_solo hanks harrison_ford harry_potter hassum hathaway hawke hayek hbo hbo_max he-man hebe hebe_camargo
hemsworth hepburn herman_josé hermione hermínia heroína herói hitchcock hobbit hoffman hogwarts hollywood hollywoodiano
homem-aranha homem_de_aço homem_de_ferro homens_de_preto homer hopkins horário_nobre huck hugh_jackman hulk hulu
humorista ibope ilha_record iluminador imax imdb império_da_globo indiana indiana_jones ingrid_guimarães interestelar
intervalo_comercial isis_valverde iñárritu jack_nicholson jack_sparrow jackie_chan jackman jaiminho james_bond jasmine
jason jason_statham jaspion jedi jenna_ortega jennifer_aniston jennifer_lawrence jerry jim_carrey jogos_vorazes
johansson johnny_depp jolie jon_snow jornal_hoje jornal_nacional josé_wilker joão_grilo julia_roberts juliana_paes
juliette juma juma_marruá jumanji jurassic jurassic_park jô jô_soares karatê_kid katniss keanu keanu_reeves keaton
kidman kikito kiko kill_bill king_kong kinoplex kleber_mendonça knightley kubrick kung_fu_panda kurosawa
la_casa_de_papel la_la_land laranja_mecânica larissa_manoela latorraca laços_de_família leandro_hassum ledger legenda
legendado legendar legolas leia_organa leo_dicaprio leonardo_dicaprio letterboxd letterman letícia_sabatella lex_luthor
lilo lima_duarte lineu linha_direta live-action locadora loki lombardi longa longa-metragem loren loreto lost louro_josé
lucasfilm luciana_gimenez luciano_huck lucifer luffy luke_skywalker lumière lupin luz_câmera_ação lynch lázaro
lázaro_ramos lúcifer macgyver mad_max mad_men madagascar mader magali magneto maisa maju making_of malek malhação
malévola mandalorian mangá manoel_carlos manoel_de_oliveira maquiador mara_maravilha maratonar marcelo_adnet marcos_mion
marcos_palmeira marge margot_robbie maria_do_bairro maria_mercedes marieta marieta_severo marilyn marilyn_monroe marimar
marina_ruy_barbosa marlon_brando marquezine marvel mary_poppins masterchef mastroianni mateus_solano
matheus_nachtergaele matinê matrix maverick mazzaropi mcconaughey mckellen megapix megatron meirelles mel_gibson
melhor_ator melhor_atriz melhor_filme meneghel meninas_malvadas merchandising meryl meryl_streep mickey miguel_falabella
minions minissérie minnie mion miramax missão_impossível miyazaki moana mocinha mocinho mogli momoa monroe monstros_sa
morangos_com_açúcar morgan_freeman morpheus mr_bean mtv mufasa mulan mulher-maravilha mulheres_apaixonadas
mulheres_de_areia mulheres_ricas multishow muppets murilo_benício murphy mussum mágico_de_oz média-metragem nachtergaele
narcos narizinho narrador naruto nazaré_tedesco neeson nemo neo netflix nhonho nicholson nickelodeon nicolas_cage
nicole_kidman no_limite nolan norton noticiário nova_temporada novela novela_das_nove novela_das_oito novela_mexicana
noveleiro novelesco noveleta novelinha novelista novelão nárnia o_auto o_bem-amado o_clone o_cravo_e_a_rosa
o_diabo_veste_prada o_exorcista o_gladiador o_hobbit o_iluminado o_irlandês o_máskara o_padrinho o_pianista
o_poderoso_chefão o_preço_certo o_regresso o_rei_leão obi-wan odete odete_roitman odorico olaf one_piece
operador_de_câmera oppenheimer oprah optimus os_normais os_simpsons os_trapalhões os_vingadores oscar oscarito
oscarizado pacino padilha palma_de_ouro palmirinha palpatine paltrow pantanal pantera_cor-de-rosa pantera_negra paolla
paolla_oliveira papel_coadjuvante papel_principal paramount paredão pateta patolino patrulha_canina patrícia_abravanel
pattinson paulo_gustavo peaky_blinders pedro_bial pedro_pascal película peppa pequena_sereia pernalonga personagem
peter_pan pfeiffer phoenix pica-pau pikachu pinky pinóquio piratas_do_caribe pitt piu-piu pixar pixote plot_twist pluto
pocahontas poderoso_chefão poitier pokémon polanski pooh popeye popis porchat porcina pornochanchada porta_dos_fundos
portiolli portman potter power_couple power_rangers premiere prequela prime_video primeira_temporada prison_break
procurando_nemo produtor produtora professor_girafales programa programa_de_auditório programação projac projetor
protagonista protagonizar prova_do_líder pré-estreia pulp_fiction pumba pânico_na_tv pêra quentin quico radcliffe
radionovela rambo rapunzel ratatouille raul_gil rbd reality reality_show realizador rebelde rebobinar reboot record
redetv redford redublar reeves reexibição refilmagem refilmar regina_duarte rei_do_gado rei_leão remake renascer
renata_vasconcellos renato_aragão reportagem reprisar reprise repórter reymond reynolds ripley riverdale robbie
robert_de_niro robin robin_williams robocop rocky rocky_balboa roda_viva rodrigo_faro rodrigo_santoro roitman
ronald_golias roque_santeiro roteirista roteirizar roteirização roteiro round_six rtp rubi ryan_gosling ryan_reynolds
sabatella sabrina_sato saga sai_de_baixo sailor_moon sala_de_cinema salve_jorge samuel_jackson sandler sandra_bullock
santoro saramandaia sasuke sauron sbt scarlett scarlett_johansson schwarzenegger scodelario scooby scooby-doo scorsese
seinfeld seiya selton selton_mello senhor_dos_anéis senhora_do_destino serginho_groisman seriado sessão sessão_coruja
sessão_da_tarde seu_barriga seu_madruga sex_and_the_city shazam sherlock sherlock_holmes show_do_milhão showrunner shrek
sic silvio silvio_santos simba simpsons sinhozinho_malta sininho sinopse sitcom sky skywalker smurfs snape snoopy sonic
sonoplastia sopranos sorrah sorrentino sozinho_em_casa sparrow spielberg spin-off spock spoilar spoiler stallone
stan_lee star_plus star_trek star_wars statham steven_spielberg stitch storyboard stranger_things streaming streep
succession suede suits sulley sundance super-herói super-homem superboy supergirl superman superprodução supervilão
susana_vieira suspense swayze sylvester série sétima_arte sílvio sítio_do_picapau sônia_abrão sônia_braga tadeu_schmidt
talk_show tapas_e_beijos tapete_vermelho tarantino tarcísio_meira tartarugas_ninja tarzan tatá tatá_werneck taxi_driver
taís_araújo teaser tela tela_grande tela_quente telecine teledramaturgia telefilme telejornal telenovela teleprompter
telespectador telessérie teleteatro teletubbies televisionar televisivo televisor televisão telinha telona telão
temperatura_máxima temporada tempos_modernos terminator terra_nostra tevê thanos the_boys the_crown the_last_of_us
the_office the_rock the_walking_dead theron thor thundercats thurman tieta tim_burton timão_e_pumba tintim titanic
tom_cavalcante tom_cruise tom_e_jerry tom_hanks tom_holland toma_lá_dá_cá tony_ramos top_gun toy_story trailer trama
transformers trapalhões travolta trilha_sonora trilogia trinity tropa_de_elite truffaut turma_da_mônica tv tv_a_cabo
tv_aberta tv_colosso tv_cultura tvi ultraman universal_pictures ursinho_pooh urso_de_ouro vader vai_que_cola
vale_a_pena_ver_de_novo vale_tudo van_damme vasco_santana vegeta velozes_e_furiosos venom verdades_secretas vereza vhs
vida_de_inseto videocassetada videocassete videocast videoclipe videolocadora videoshow videoteipe vikings vilania
villeneuve vilã vilão vin_diesel vingadores vinheta viola_davis viva_a_noite voldemort vovó_mafalda vídeo
vídeo_cassetadas vídeo_show wagner_moura wahlberg walcyr walcyr_carrasco wall-e walter_salles walter_white wandavision
wandinha warner wayne weasley weaver websérie werneck western whoopi wilker will_smith william_bonner willis willy_wonka
winslet witherspoon wolverine wonka woody woody_allen x-men xena ximenes xuxa yellowstone_série yoda youtube youtuber
zacarias zapear zeffirelli zellweger zendaya zootopia zorra zorra_total zorro zylberstein zé_pequeno épico óscar
última_temporada último_capítulo

[film weak]
abertura adaptado adaptar adaptação animado antena anúncio aplaudir artista artístico assinante assinar assinatura
assustador atração auditório aventura ação baixar bastidor beijo bilhete bilheteiro biografia bonecos cabine cachê
calouro camargo camarim cancelado cancelar cartaz cativar catálogo caubói chocar chorar close clássico clímax combo
comercial comovente comover confinado confinamento continuação contrato convidado corte cortina crédito crítica crítico
cult curta câmara cômico decodificador desenho desfecho detetive direção dirigido dirigir distribuidora dragão dramático
ecrã editado editar editor editora edição eliminado eliminação elite emocionante emocionar encenação encerramento
engraçado ensaio entrevista entrevistar epílogo escalado escalar especial espetáculo espião estrela estrelato estúdio
fama famoso fandom fantasia fantástico faro fernanda festival ficcional ficha fictício fileira filmado final fã gancho
genial glória grade gramado gravado gravar heroísmo hilário história holofote horário humor idioma imagem imunidade
independente indicado indicar indicação ingresso interpretar interpretação intervalo intérprete invocação irlandês
jornal jornalista jurado lanterninha lançamento lançar leia lente luciano líder maquiagem maratona mascote microfone
monstro montador montagem mostra moura musical mutante nacional narrar narrativa narração nomeação noticiar notícia
origem palco palhaço papel parabólica parasita participante patrocinador pausa pausar pegadinha performance piloto
pipoca pirata pirataria piratear plano plantão plataforma plateia poderes policial poltrona premiado premiar premiação
produzido produzir produção propaganda prémio prêmio prólogo pânico público raia ratinho refletor regina renovado
renovar replay retrospectiva reviravolta robô romance romântico secco sequência set sinistro sintonizar sofá sucesso
superpoder talento talentoso tapete teatral teatro terror tomada tony tragédia transmissão transmitido transmitir trash
tubarão vaiar ver versão votação wagner zumbi áudio âncora

[sports names]
atletas desporto desportos esporte esportes esportivo

[sports]
abdominal abel abel_ferreira academia ace acelino adebayor adepto adidas adriano_imperador adversário aeróbico
agachamento agassi aguero ajax al-hilal al-nassr alambrado alcaraz alison_dos_santos alisson allianz allianz_parque
alongamento alonso alpinismo alpinista alvalade alvinegro alviverde amanda_nunes amistoso anabolizante ancelotti andebol
anderson_silva anfield antony apitar apito apito_final arbitragem arco_e_flecha ardiles arena arqueiro arquibancada
arrancada arrascaeta arremate arremessador arremessar arremesso arremesso_de_peso arsenal artes_marciais arthur_zanetti
artilharia artilheira artilheiro asa-delta atacante ataque_rápido athletico atleta atleti atleticano atletismo atlético
atlético_mineiro atp automobilismo automobilístico autódromo avaí ayrton ayrton_senna backhand badminton baggio baliza
ballack balneário banco_de_reservas bandeirinha bandeirão bangu barcelona barrichello barça basquete basquetebol
basquetebolista bater_falta batistuta bayern beach_tennis bebeto beckenbauer beckham beira-rio beisebol belenenses
belfort bellingham benfica benfiquista benzema bergkamp bernabéu bernardinho bernardo_silva bia_haddad bia_souza biatlo
bicampeonato bicampeã bicampeão bicicleta bicicross bicuda bike biles bilhar bloqueador boavista bob_burnquist
boca_juniors bocha bodyboard bodyboarding bola bola_ao_cesto bola_de_ouro bola_fora bola_na_trave bola_parada
bola_rolando boleiro boliche bolt bolão bombonera borg bortoleto borussia botafogo botafoguense boxe boxeador brady
bragantino brasileirão brasileirão_série braçada bruninho bruno_fernandes bruno_henrique buffon bulls bundesliga
cabeceador cabecear cabeceio cabeçada cafu calderano calleri caminhada camisa_dez camisa_nove camp_nou campeonato campeã
campeão canarinho caneleira caniggia cannavaro canoa_havaiana canoagem canoísta cantona capoeira capoeirista carateca
caratê cariocão carlos_alberto_torres cartola cartolagem cartão_amarelo cartão_vermelho casagrande casemiro casillas
casimiro castelão catimba catimbar cavani cazétv cbf celtics cem_metros ceni centroavante cesar_cielo cesta cestinha
champions chape chapecoense charles_do_bronx chaveamento chelsea chutar chutaço chute chuteira chutão ciclismo ciclista
cielo cinturão claque classificação cleber_machado clube cob cobrança_de_falta coi colorado comaneci competidor competir
competitivo competição conmebol contra-ataque contragolpe contusão copa copa_américa copa_do_brasil copa_do_mundo
copinha coringão corinthians corintiano coritiba corredor corredora correr corrida corrida_de_rua courtois coutinho
coxa-branca cr7 craque criciúma cristiane cristiano cristiano_ronaldo crossfit crossfiteiro cruyff cruzeirense cruzeiro
críquete curry cássio daiane daiane_dos_santos dani_alves daniel_alves david_luiz debinha decatlo deco dembélé denílson
depay derrota desarme descenso deschamps desempatar desempate desportista desportivo desporto dida dinamite diniz
disputa disputa_de_pênaltis djalminha djokovic doncic doping dorival dortmund driblar drible drogba dudu duelo dunga
durant dybala dérbi ederson edmundo educação_física edílson eliminado eliminatória embaixadinha emerson_fittipaldi
empatar empate endrick enduro engenhão enxadrista equipa equipe equitação escalada escalador escalar escalação escanteio
escrete esgrima esgrimista espn esporte esportista esportividade esportivo esqui esquiador esquiar esteira estádio
estádio_da_luz estêvão eurico_miranda eurocopa eusébio everton_ribeiro exercitar fair_play fairplay faixa-preta
faixa_preta falcão fase_de_grupos federer felipe_massa felipão ferrari fiba fifa figueirense filipe_luís filipe_toledo
final_da_copa finalista finta fintar firmino firula fisiculturismo fisiculturista fittipaldi fla fla-flu flamengo
flamenguista flexão flu fluminense flávia_saraiva foden fominha fonte_nova fora_de_jogo forehand foreman frangar
frangaço frangueiro fred frescobol frisbee fundista fut fut-vôlei futebol futebol_americano futebolista futebolzinho
futebolístico futevôlei futre futsal fórmula_um gabi_guimarães gabigol gabriel_jesus gabriel_medina galo_mineiro
galvão_bueno gandula ganso garrincha gattuso gauchão gaviões_da_fiel gerrard giannis giba gigante_da_colina ginasta
ginásio ginástica ginástica_artística ginástica_rítmica globo_esporte goalball gol gol_contra gol_de_placa gol_olímpico
golaço goleada goleador golear goleira goleiro goleirão golf golfe golfista golo golzinho gracie gramado grand_slam
grande_final grande_prêmio grande_área grealish greco-romana gremista grenal grid griezmann grêmio guarda-redes
guardiola guga gullit gustavo_borges gérson haaland hagi hakimi haltere halterofilismo halterofilista hamilton handebol
hat-trick hexa hexacampeonato hexacampeão higuita hipismo hipódromo holyfield hortência hulk hulkenberg hypólito hóquei
iatismo ibrahimovic impedimento independiente iniesta inter inter_de_milão inter_miami interlagos invicto ioga ippon
isaquias itaquerão jab jairzinho jiu-jitsu joaquim_cruz jogada jogador jogar jogo jogo_de_ida jogo_de_volta jogo_limpo
jogos_olímpicos jokic jordan jorge_jesus josé_aldo joão_fonseca joão_félix judo judoca judô juiz_ladrão julio_cesar
juventus jóquei kaká kane karatê kart kartódromo kempes kickboxing kipchoge kitesurfe klopp klose knicks kobe
kobe_bryant kroos kuerten kung_fu la_liga lakers lamine lampard lance lanterninha lançamento_de_dardo
lançamento_de_disco largada lateral-direito lateral-esquerdo lauda lazio leandrinho lebron lebron_james leclerc ledecky
leila_pereira levantador leverkusen lewandowski lewis_hamilton leônidas libertadores liga_dos_campeões linha_de_chegada
linha_de_fundo liverpool lucarelli lucas_moura luis_fabiano luisão lukaku luta luta_livre lutador lutadora lutar luxa
luxemburgo luís_figo luís_roberto líbero lúcio magic_johnson maguila maguire maldini malhar malhação mancha_verde
manchester manchester_united mansell maraca maracanã maradona maratona maratonista marcação_cerrada marcelinho
marcelinho_carioca marcelo_vieira maromba marombeiro marquinhos marta martinelli mata-leão mata-mata match_point
matthäus maurren max_verstappen mayra_aguiar mayweather mbappé mcenroe mcgregor mclaren medalha medalha_de_bronze
medalha_de_ouro medalha_de_prata medalhista medina medvedev meia-armador meia-atacante meia_maratona meio-campista
meio-campo meião meligeni memphis mengaço mengo mengão mergulhador mergulho mergulho_livre mesatenista messi
michael_jordan mike_tyson milan militão milton_neves mineirão minotauro mirassol mizuno mma modric montanhismo monza
morumbi morumbis motociclismo motocross motogp mourinho muay muay_thai muhammad_ali mundial muricy musculação musiala
nadador nadadora nadal nadar nado_borboleta nado_costas nado_livre nado_sincronizado nalbert nani napoli nascar natação
navratilova nba nbb nelson_piquet nense neuer newcastle neymar nfl nike nilton_santos nocaute nocautear norris novak
náutico octacampeão octogonal octógono oitavas_de_final olheiro olimpíada olé olímpico oscar_schmidt pacaembu pacquiao
padel palmeiras palmeirense pan-americano paquetá paralimpíada paralímpico paraolimpíada paraolímpico parapente
paraquedas paraquedismo paraquedista paratleta parkour parreira partida patinador patinar patinação patins paulistão
paysandu pebolim pedal pedalada pedalar pedri pedro_guilherme pelada peladeiro pelé penalty penta pentacampeonato
pentacampeão pentatleta pentatlo penálti pepe pequena_área perna-de-pau personal peteca peñarol phelps piastri pilates
piloto pingue-pongue pippen piquet piqué pirlo piscina pit_stop placar plantel platini playoff poatan pogacar pogba
poker pole_position poliesportivo polo-aquático ponta-de-lança ponte_preta pontos_corridos popó portista prancha
premier_league preparador_físico primeiro_tempo prorrogação prost pré-temporada psg pugilismo pugilista puskás puyol
pênalti pódio quadra quartas_de_final quarterback queimada quicar rachão racing rafael_nadal rafaela_silva rafting rali
rally ranking ranking_mundial rapel raphinha raquetada raquete rayssa rayssa_leal raí real_madrid rebaixado rebaixamento
rebaixar rebatedor rebeca rebeca_andrade rebote recopa recorde recorde_mundial recordista red_bull relvado remador remar
rematar remate remo renato_gaúcho repescagem retranca returno revezamento ricciardo richarlison ringue riquelme rival
rivaldo rivalidade rivelino rivellino river river_plate robben roberto_carlos roberto_dinamite robinho rodada rodman
rodrygo roger_federer rogério rogério_ceni roland_garros romarinho romário ronaldinho ronaldo ronaldo_fenômeno rooney
rosa_mota round rubens_barrichello rubinho rubro-negro rugby rui_costa räikkönen rúgbi sacador sacar sainz salah
saldo_de_gols salto_com_vara salto_em_altura salto_em_distância salto_ornamental salto_triplo sampras santa_cruz
santista santos saque scheidt schmeichel schumacher scolari seedorf segundo_tempo seleção semifinal senna serena
serena_williams serginho sevilla shaq shaquille sharapova sheilla shevchenko show_de_bola silverstone simeone
simone_biles sinner sinuca skate skatismo skatista slater smash sneijder snowboard softbol spinning sport sport_recife
sporting sportinguista sportv sprint sprintar squash stephen_curry stoichkov sul-americana sumô super_bowl supercopa
superliga supino surf surfar surfe surfista suárez swiatek são-paulino são_januário são_paulo_fc são_silvestre série_b
sócrates súmula taekwondo taffarel tamires tatame taça telê tenista tetra tetracampeão tevez textor thiago_braz
thiago_silva tie-break tiger_woods time timão tiro_com_arco tiro_de_canto tiro_de_meta tiro_livre tite tocha_olímpica
tom_brady tony_hawk topper torcedor torcer torcida torcida_organizada torneio tostão tottenham totti touchdown
tour_de_france trave travessão treinador treinar treino triatleta triatlo tricampeonato tricampeão tricolor
tricolor_paulista trivela troféu turfe turfista tyson ténis tênis tênis_de_mesa túlio_maravilha uefa ufc umbro united
uppercut usain_bolt vai_corinthians valderrama vale-tudo vampeta var varejão vascaíno vasco vascão veiga velejador
velejar velocista velódromo vencedor venus_williams verdão verstappen vestiário vettel vice-campeão vice-líder
vila_belmiro vila_olímpica vini vini_jr vini_júnior vinicius vinicius_junior vinícius_júnior vitória voleibol
voleibolista voleio volta_olímpica vôlei vôlei_de_praia wanderlei_silva warriors wembley wenger weverton williams
wimbledon windsurfe wwe xadrez xadrezista xavi yago_dora yamal yoga yuri_alberto zaga zagallo zagueira zagueiro zanetti
zico zidane zinho zona_de_rebaixamento zubeldía zé_roberto árbitro éder_jofre ítalo_ferreira

[sports weak]
acelerar acertar acesso acrobacia acréscimo adversária ala alcançar alemanha alongar alvo amarelar amarelo anulado
anular aplauso aquecer aquecimento arco argentina argola armador armar arrancar arrasar assalto assistência atacar
ataque bahia bandeira barco barra barreira bastão bloquear bloqueio brasil braçadeira brocar bronze calção cambalhota
camisa campanha campo caneta canhota canhoto cansado capacete capitã capitão capotar carrinho cartão categoria cavalo
ceará chapéu chave chegada circuito classificado classificar clássico cobrança cobrar colocado colocação comemorar
comemoração comentarista comissão confronto conquista conquistar contratar contratação contundido convocado convocar
convocação cravar cronometrar cronômetro cruzado cruzamento cruzar curva cãibra dardo decidir decisivo decisão defender
defensivo defensor defesa derrotar derrubar desafiante desafio desarmar desclassificar desempenho direto disco disparar
disputar divisão eliminar emprestado encarar enfrentar enterrar escalado escuderia everton exercício expulsar expulso
expulsão faixa falta favorito final finalizar fogão fortaleza força frango frear físico fôlego galo gancho ganhar gaveta
goiás golpe guarani habilidoso halter hino imbatível imobilizar impedido infração ingresso invasão jogo_duro juiz
juventude lanterna lançar largar lateral lençol lesionado lesão leão liderar liga luva líder machucado madrid maiô
manobra marcador marcar marcação mascote meia mergulhar muscular músculo narrador narrar obstáculo ofensivo oitavas onda
ouro paris passar passe patinete pegada peixe peixinho penalidade pendurar perder pista pivô pneu pole ponta pontapé
pontaria ponteiro ponto pontuar porco porto portuguesa prata premiação preparador preparo pressionar pular pulo quaresma
quartas queda quimono raia ramalho raposa rebater rede reforço repetição reserva resistência retrancar revanche
ricardinho rápido saltar salto set soco suado suar substituir substituição substituído sunga suor superar superação
suspenso sócio tabela tabelar taco talentoso temporada titular toco touca trampolim transferência transmissão treinado
treinamento triunfar triunfo tubo turno tática técnico título ultrapassar uniforme urubu vaia vaiar valverde vara vela
velocidade veloz vencer vermelho vibrar vice virada virar volante volta várzea zebra ágil ângulo

[food names]
alimentação alimentos comer comer_e_beber comes_e_bebes comida comidas comidas_e_bebidas pratos

[food]
abacate abacaxi abará abobrinha abocanhar absolut abóbora acarajé acelga acepipe acerola achocolatado acém adega
adocicado adoçante adoçar agridoce agrião aguardente aipim aipo air_fryer airfryer al_dente alcachofra alcaparra alcatra
alecrim alface alfajor alheira alho alho-poró alimentar alimentação alimento almoçar almoço almôndega amanteigado ambev
ameixa amendoim amido amora amstel amêijoa amêndoa ana_maria_braga ananás angu antarctica antepasto aperitivo aperol
apetecer apetite apetitoso apimentado apimentar arroz arroz_com_feijão arroz_doce arrozinho aspargo assadeira assado
assar atala atum aveia avelã avillez azedar azedinho azedo azeitar azeite azeitona açafrão açafrão-da-terra açaí açorda
açougue açougueiro açucareiro açúcar bacalhau bacalhoada bacon baconzitos bacuri baguete baião_de_dois banana bandeja
banquete bar barista barman barriga_cheia batata batata-doce batata_frita batedeira bauducco baunilha bauru bebedeira
beber bebericar beberrão bebida bebum beijinho_de_coco beiju bela_gil bergamota berinjela beterraba bifana bife
bife_a_cavalo bife_acebolado big_mac birita biscoitinho biscoito bisteca bitoque bob's bobó bohemia boia bolacha
bolacha_recheada bolachinha bolinho bolinho_de_chuva bolo bolo_de_cenoura bolo_de_chocolate bolo_de_fubá bolo_de_milho
bolo_de_rolo bolonhesa bom_apetite bombom boteco botequim bourdain brahma breja brie brigadeiro brindar brioche broa
brownie brócolis buchada bucho budweiser bufete buffet bufê bule burger burger_king burguer burrito bêbado cabidela
cacau cacau_show cacetinho cachaceiro cachacinha cachaça cachorro-quente cafeteira cafeteria cafezinho cafeína café
café_coado café_com_leite café_da_manhã café_preto caipirinha caipiroska caju cajuzinho cajá calabresa calda caldeirada
caldo caldo_de_cana caldo_verde caloria camarão camembert camil campari canapé caneca canela canelone canja canjica
cantina capelete cappuccino capuchino caqui carambola caramelizar caramelo caranguejo carboidrato carbonara cardápio
carne carne_de_sol carne_seca carneiro carninha carosella carpaccio carré caruru cará caseiro castanha catuaba catupiry
caviar cear cebola cebolinha ceia cenoura cereal cereja cerva cerveja cerveja_gelada cervejaria cervejinha cevada
ceviche chaleira champagne champanhe champignon chanfana chantilly charque cheddar cheesecake cheetos chef chiclete
chicória chimarrão chocolate chocólatra chope choperia chopp chouriço chuchu chucrute churras churrascaria churrasco
churrasqueira churrasqueiro churros chá chá-mate chávena cidra coador coalho coca-cola coca_zero cocada coco coco_bambu
coentro cogumelo colher colorau comer comestível comida comidinha comilança comilona comilão cominho comível condimento
confeitar confeitaria confeiteiro confeito congelado conhaque conserva contrafilé copo coquetel cordeiro corote costela
costelinha couve couve-flor coxinha cozer cozido cozinha cozinhado cozinhar cozinheira cozinheiro cravo-da-índia cremoso
crepe crepioca crocante croissant croquete cru cuia culinarista culinária cupcake cupim_assado cupuaçu curau curry
cuscuz damasco danone danoninho defumado defumar degustar degustação del_valle delicioso delivery delícia dendê
descafeinado descascar desjejum despensa devassa devorar diamante_negro diet dieta digerir dobradinha doce doce_de_leite
doceiro doceria docinho dogão dolly domino's doriana doritos dourado_assado doçaria drink drinque eisenbahn elma_chips
embebedar ementa empada empadinha empadão empanada empanado empanar empanturrar empanzinado empanzinar encher_a_barriga
energético engolir engordar enlatado ensopado entrecosto erva-doce erva-mate ervilha escabeche escaldar escargot
escarola escondidinho escumadeira esfiha esfirra esfomeado espaguete esparguete espetinho espeto espinafre espremedor
espresso espumante estragão estrogonofe expresso falafel faminto fandangos fanta farelo farinha farinheira farnel farofa
farofada fast_food fatia fatiar fava feijoada feijoca feijão feijão_tropeiro feijãozinho feirante fermentar fermento
ferrero ferver fiambre figo filé filé_mignon flambar flã fogaça fogão folar folhado fome fondue food_truck fornada forno
forrar_o_estômago fraldinha framboesa francesinha frango frango_assado franguinho frapê freezer fresquinho friboi
fricassé fricassê frigideira frigorífico fritada fritadeira fritar fritas frito fritura fruta fruta-do-conde frutaria
frutos-do-mar fubá galeto galinha galinhada garapa garfo garrafa garrafa_térmica garçom garçonete gaspacho gastronomia
gastronômico gatorade geladeira geladinho gelado gelatina geleia gema gemada gengibre gergelim gim gin ginjinha giraffas
glacê glutão glúten goiaba goiabada gole gordura gorduroso gorgonzola gororoba goró gostoso gourmet granola gratinar
graviola grelha grelhado grelhar grão grão-de-bico guacamole guaraná guaraná_antarctica guardanapo guioza guisado guisar
gula guloseima guloso habib's hamburgueria hambúrguer heineken hellmann's hershey's hidromel homus hortaliça hortelã
hortifruti hot-dog ifood iguaria ingerir ingrediente inhame insosso iogurte isotônico itaipava itubaína jabuticaba jabá
jaca jack_daniel's jacquin jambo jambu janta jantar jantinha jejum jenipapo jerimum jiló johnnie_walker kaiser kebab
kefir ketchup kfc kibon kinder kitkat kiwi knorr kopenhagen kuat lacta lactose lagosta lambuzar lanchar lanche lanchinho
lanchonete laranja larica lasanha laticínio legume leite leite_condensado leite_de_coco leite_moça leitinho leitão
lentilha lichia licor light limonada limão linguiça liquidificador litrão lombinho lombo louça lula lámen macaron
macarronada macarrão macaxeira madero maggi maionese maisena malpassado malte maminha mamão mandioca mandioquinha manga
maniçoba manjar_branco manjericão manteiga maracujá margarina marinada marinar marisco marmelada marmita marmitex
marshmallow martíni marzipã massa massa_folhada masterchef mastigar matar_a_fome maxixe maçã mcdonald's mcdonalds mel
melado melancia melitta melão menta menu mercearia merenda merendar merendeiro merengue mexerica mexilhão michelin
micro-ondas microondas milho milkshake minestrone mingau miojo mirtilo misto-quente mocotó moela mojito molho
molho_branco molho_de_tomate moqueca morango morcela mordida mortadela moscatel mostarda mousse muffin mungunzá murici
mussarela muçarela méqui nabo nacho nata nectarina negresco nescafé nescau nespresso nestlé neston nhoque nissin noz
nugget nutella nutrir nutritivo nêspera omelete omeleteira oreo orégano ossobuco ostra ouro_branco outback ovo
ovo_cozido ovo_de_páscoa ovo_frito ovo_mexido ovomaltine padaria padeiro paella paio paladar palmirinha palmito pamonha
panela panela_de_pressão panelada panetone panqueca paola_carosella papar papinha parmegiana parmesão pastel
pastel_de_nata pastelaria pastelzinho pastilha pato patê pavê paçoca peixada peixaria peixe peixe_frito penne pepino
pepperoni pepsi pequeno-almoço pequi pera perdigão pernil peru pescada pescado pesto petiscar petisco pf picadinho
picanha picante picles picolé pimenta pimenta-do-reino pimentão pinga pingado pinhão pipoca piquenique piraquê pirulito
pirão pistache pitanga pitaya pitéu pizza pizza_hut pizzaiolo pizzaria pizzinha podrão polenta polpa polvilho polvo
porco porção prato prato_feito prensado presunto pretzel pringles provolone pudim pururuca purê páprica pão pão_de_alho
pão_de_forma pão_de_mel pão_de_queijo pão_francês pão_na_chapa pãozinho pé_de_moleque pêssego qualy queijadinha
queijinho queijo queijo_coalho queimadinho quentinha quentão quiabada quiabo quibe quiche quindim quirera quitanda
quitandeiro quitute quituteira rabada rabanada rabanete ralador ralar ramsay rangar rango rapadura ravióli rebuçado
receita recheado rechear recheio red_bull refeição refogado refogar refresco refri refrigerante repasto repolho
requeijão requentar ressaca restaurante ricota risoto rissol rita_lobo rocambole rodízio romã rosbife rosca rosquinha
ruffles rum rúcula sabor saborear saborosa saboroso saciar sacolão sacolé sadia sagu saideira sal salada
salada_de_frutas saladeira saladinha salame saleiro salgadinho salgado salgar salmoura salmão salpicão salsa salsicha
salsinha salsão saltear sandes sanduba sanduicheira sanduíche sangria sapoti saquê sarapatel sardinha sashimi sazón
schin schweppes seara sede sedento self-service sequilho seriguela shoyu sidra siri skol smirnoff smoothie sobrecoxa
sobremesa soda soja sommelier sonho_de_valsa sopa sopinha sorvete sorveteiro sorveteria sovar spoleto sprite starbucks
stella_artois strogonoff strudel subway suco suco_de_laranja suco_de_uva sucrilhos suculento suflê sumo sundae
super_bock supermercado suquinho sururu sushi sushiman tabule tacacá tahine taioba talharim talher talheres talho
tamarindo tang tangerina tapioca tasca taça temaki temperado temperar tempero tempurá tequila tereré tigela tilápia
tinto tio_joão tira-gosto tiramisu toblerone toddy toddynho tofu tomate tomilho torrada torradeira torresmo torrone
torrão torta tortilha tosta tostar toucinho trakinas tremoço trigo trufa três_corações tubaína tucupi tutu
tábua_de_frios tâmara umbu untar uva uva-passa uísque vagem vatapá vegano vegetariano velho_barreiro verdura vermute
vinagre vinagrete vinho vinho_do_porto vinícola vitamina_de_banana vitela vodca vodka waffle wasabi whisky wrap x-bacon
x-burguer x-salada x-tudo xepa xerém xícara yakisoba yakult yoki ypióca água_com_gás água_de_coco água_na_boca

[food weak]
amargo amassar aquecer aroma arrotar arroto asa babar bacia bagaço bala balcão barriga beliscar bis bocado boi brasa
brinde caixinha calórico canudo caroço carvão casca cheiro cheiroso chupar clara cobertura codorna coelho colheita
colherada comanda concha congelar cortar coxa cravo creme cuca cupim derreter descongelar dose dourar embalagem
embriagar encher encomendar enjoar enjoativo entrada entrega entregador erva escorredor escorrer espremer espátula
esquentar estragado estragar estômago experimentar faca feira fervura festa fibra fogo folha forma fresco frio fígado
garoto gelada gelar gelo gorjeta gosto horta integral isca jarra javali lamber lambiscar lasca lata lenha litro louro
língua macio maduro manjar mastigação mate mercado mesa migalha miolo misturar moer mofado morder moído murcho naco
natural ninho orgânico osso pacote palito panelinha pedaço pedido peito peneirar pescaria picado picar pinha pires
pitada podre pomar porre pote prego preparar proteína provar queimado queimar quente quilo raiz ralado regime repetir
resto rural sachê safra salivar satisfeito saudável semente sequinho servir sobra sonho suave suspiro taco toalha tomar
tonto travessa tripa triturar vaca vapor vegetal vencido vitamina ácido água álcool óleo

[music names]
bandas cantar cantores canções música músicas músicos

[music]
abba abrunhosa acdc acompanhamento_musical acorde acordeon acordeonista acordeão acústico adele adoniran
adriana_calcanhotto aerosmith afinado afinador afinar afinação afoxé agepê agnaldo_timóteo agogô aguilera
ai_se_eu_te_pego alaúde alceu alceu_valença alcione alexandre_pires aline_barros almir_sater alok alto-falante
amado_batista amplificador amy_winehouse amália amália_rodrigues ana_carolina ana_castela ana_moura ana_vilela
anavitória andamento_musical anitta anna_júlia antónio_variações aquarela_do_brasil arctic_monkeys aretha ariana
ariana_grande arlindo arlindo_cruz armstrong arnaldo_antunes arpejo arranjador arranjo arranjo_musical arrocha
ary_barroso asa_branca assobiar atabaque audição auscultador avicii aviões_do_forró avril_lavigne axl axl_rose axé
baby_do_brasil bach bachata backing_vocal backstreet_boys baco_exu bad_bunny baden_powell bailar bailarina bailarino
baile baile_funk bailão baixista baixão baião balada baladeiro ballet balé banda bandolim bandoneon banjo baqueta
barão_vermelho barítono barões_da_pisadinha batalha_de_rima bateria bateria_eletrônica baterista batida batucada batucar
batuque batuqueiro batuta beatbox beatles beatmaker bee_gees beethoven belchior bell_marques bemol benito_di_paula
bequadro berimbau berrante beth_carvalho bethânia beyoncé bezerra_da_silva bieber billboard billie_eilish
biquini_cavadão bis björk black_sabbath blackpink bloquinho blues boate bob_dylan bob_marley bocelli bohemian_rhapsody
bolero bon_jovi bongô bono bossa bossa_nova bowie brahms brega bregafunk britney britney_spears bruno_e_marrone
bruno_mars bts buarque buchecha bumbo cabelinho cadência caetano caetano_veloso caixa_acústica caixa_de_som calcanhotto
calcinha_preta calipso callas calypso cancioneiro cancionista cantador cantante cantar cantarolar cantata cantautor
cantiga cantiga_de_roda cantilena canto cantochão cantor cantora cantoria canção canção_de_ninar capital_inicial cardi_b
carimbó carlinhos_brown carlos_lyra carmen_miranda carminho carnaval cartola casa_de_shows cassete castanhola cauby
cavaco cavaquinho cavaquinista caxixi caymmi cazuza cd celine_dion cesária_évora chamamé charlie_brown charlie_brown_jr
chega_de_saudade cher chiclete_com_banana chico_buarque chico_césar chico_science chimbinha chiquinha_gonzaga
chitãozinho chocalho chopin chorinho chorão christina_aguilera chuck_berry cifra ciranda clapton clara_nunes clarim
clarinete clarinetista claudia_leitte claudinha_leitte claudinho_e_buchecha clave clave_de_sol clavicórdio clementina
clipe coachella cobain coco_de_roda colcheia coldplay coletânea coltrane compasso compor compositor concertina concerto
conservatório contrabaixista contrabaixo contralto contraponto coral coralista corda_vocal cordas_vocais coreografia
coreógrafo corneta coro country cover cpm criolo cumbia cuíca cássia_eller cítara daft_punk dalva_de_oliveira
daniela_mercury dança dançante dançar dançarino dançável david_bowie david_guetta debussy dedilhado dedilhar deep_purple
deezer demi_lovato dennis_dj desafinado desafinar desafinação despacito detonautas diapasão dilsinho dinho_ouro_preto
diogo_nogueira disc-jóquei disco disco_de_ouro disco_de_platina disco_de_vinil discografia discoteca dissonância diva dj
djavan djonga doja_cat dominguinhos dona_ivone_lara dorival_caymmi drake dua_lipa dubstep duda_beat dudu_nobre dueto
dulce_pontes duo dupla_sertaneja durval_lelys dylan dó-ré-mi dó_maior dó_menor ecad ed_sheeran edu_lobo eilish elba
elba_ramalho eletrônica eletrônico elis elis_regina elton_john elvis elza_soares embolada emicida eminem emo
emílio_santiago engenheiros_do_hawaii entoar equalizador erasmo erasmo_carlos eric_clapton erudito escala_musical
escaleta escola_de_samba estribilho estrofe eurovisão evanescence exaltasamba fadista fado fafá fafá_de_belém fagner
fagote fagotista falamansa falsete fanfarra faroeste_caboclo feat fender festival filarmônica filipe_ret flamenco flauta
flautim flautista fone fone_de_ouvido fonográfico fonógrafo foo_fighters forrobodó forrozeiro forrozinho forró
frank_sinatra freddie_mercury freestyle frejat fresno frevo fundo_de_quintal funk funk_carioca funk_ostentação funkeiro
fá_maior fábio_jr fábio_júnior fã-clube gabriel_o_pensador gaita gaitista gal gal_costa ganzá garota_de_ipanema
geraldo_azevedo gershwin gil gilberto_gil gira-discos gloria_groove gogó gongo gonzaga gonzaguinha gonzagão gospel
grammy gramofone gravadora gravar gravar_disco green_day gretchen grunge grândola guarânia guilherme_arantes guitarra
guitarrada guitarrista guns guns_n'_roses gusttavo gusttavo_lima haendel handel hardcore hariel harmonia
harmonia_do_samba harmônio harpa harpista harry_styles haydn headphone heavy_metal hendrix henrique_e_juliano
herbert_vianna hermeto hey_jude hino hino_nacional hip-hop hit houston humberto_gessinger ijexá imagine_dragons indie
inezita instrumental instrumentista instrumento intérprete intérprete_musical ipod iron_maiden ivan_lins ivete
ivete_sangalo iza jackson jagger jair_rodrigues janis_joplin jay-z jazz jbl jerry_adriani jimi_hendrix jingle jobim
joelma john_lennon joplin jorge_aragão jorge_ben jorge_e_mateus jota_quest jovelina jovem_guarda joão_bosco
joão_gilberto joão_gomes justin_bieber jão k-pop kanye karaokê karol_g katy_perry kelly_key kendrick kevinho kid_abelha
kid_vinil kiss kizomba kuduro kurt_cobain lady_gaga lagum lamar lambada lana_del_rey lauana_prado leandro_e_leonardo
leci_brandão led_zeppelin legião legião_urbana lenine lennon leonardo let_it_be letra_de_música letrista lexa liniker
linkin linkin_park lipa lira liszt livinho lobão lollapalooza los_hermanos louis_armstrong louvor lovato lp luan
luan_santana ludmilla luedji luiz_gonzaga luiz_melodia lulu_santos lundu lupicínio luísa_sonza lá_menor léo_santana
lírico macarena madonna madredeus madrigal maestro magal maiara maiara_e_maraisa maiden maluma mamonas_assassinas
mano_brown maracatu maraisa marcelo_d2 marcha-rancho marchinha margareth_menezes maria_bethânia maria_gadú maria_rita
mariah mariah_carey marimba marina_lima marina_sena marisa_monte mariza marley maroon marrone martinho martinho_da_vila
marília marília_mendonça mas_que_nada masterizar matuê maysa mazurca mc mc_kevin mccartney megadeth melim melodia
melodioso melódico menos_é_mais menudo mercury metaleiro metallica metrônomo mi_menor micareta michael_jackson michel
michel_teló mick_jagger microfone miles_davis miley miley_cyrus milionário_e_josé_rico milton milton_nascimento minaj
minueto mixagem mixar moda_de_viola modão molejo morrison mozart mp3 mpb mtv mumuzinho musical musicalidade musicalizar
musicar musicista musicoterapia musicólogo musiquinha mutantes mv_bill música música_alta música_ao_vivo música_clássica
música_popular músico naiara_azevedo nana_caymmi nando_reis nara nara_leão natiruts nattan nação_zumbi nelson_cavaquinho
nelson_gonçalves ney ney_matogrosso nickelback nina_simone nirvana noel_rosa nota_musical novo_álbum novos_baianos
nx_zero o_rappa oasis oboé oboísta ocarina odair_josé olivia_rodrigo olodum one_direction opereta organista orochi
orquestra orquestrar orquestração oruam osbourne osesp oswaldo_montenegro ouvir_música ozzy pabllo pabllo_vittar
padre_fábio pagode pagodeiro pagodinho palco palheta pancadão pandeirista pandeiro parabéns_pra_você parada_de_sucessos
paralamas paramore parangolé partido-alto partitura passagem_de_som paul_mccartney paula_fernandes paula_toller
paulinho_da_viola paulo_ricardo pavarotti país_tropical pearl_jam pedro_sampaio pentagrama pepeu percussionista
percussivo percussão phil_collins piaf pianista piano piazzolla pimba pink_floyd piseiro pitty pixinguinha pixote
planet_hemp playback playlist polca pop popstar post_malone poze prelúdio presley preta_gil primeira_voz prince
produtor_musical projota psirico puccini punk péricles pífano quarteto queen quim_barreiros quinteto rabeca racionais
radiohead radiola raimundos rammstein ramones rap rap_nacional rapper raul raul_seixas rave ravel ray_charles raça_negra
rbd realejo rebolado rebolar recital reco-reco red_hot refrão regente reggae reggaeton reginaldo_rossi regravar
regravação remasterizar remix remixar renato_russo repentista repertório repique requebrar restart ricky_martin riff
rihanna rima rimador rimar ringo rita_lee ritmista ritmo roadie roberta_miranda roberto_carlos roberto_leal rock
rock_in_rio rock_nacional rock_pesado rockabilly rockstar roda_de_samba rolling_stones roqueiro rosalía rossi rouge
roupa_nova rpm rubel rui_veloso rumba rádio ré_menor réquiem rítmico sabotage sabrina_carpenter safadão salsa
salvador_sobral samba samba-canção samba-enredo samba_de_roda samba_no_pé sambar sambinha sambista sambão sambódromo
sample samplear samuel_rosa sandy sandy_e_junior sanfona sanfoneiro sangalo santana sapateado sapatear sarau sax
saxofone saxofonista schubert scorpions segunda_voz seixas selena selena_gomez semitom semínima sepultura serenata
seresta seresteiro sertaneja sertanejo sertanejo_universitário setlist seu_jorge sexteto shakira shazam sheeran show
showzaço sia sidney_magal simaria simone_e_simaria simone_mendes sinatra sinfonia sinfônico single sintetizador sivuca
ska skank slash slipknot snoop_dogg sofrência sol_maior solfejar solfejo solinho solista solo_de_guitarra som sonata
sonoplasta sonoridade sonorizar sonorização sonoro sonza sonzeira sonzinho soprano sorriso_maroto soul soundcloud
spice_girls spotify springsteen stevie_wonder sting stones stradivarius strauss stravinsky sustenido swift swing
sérgio_reis só_pra_contrariar tablatura tambor tamborilar tamborim tango tantã tati_quebra_barraco taylor taylor_swift
tchaikovsky techno tecladista teclado tecnobrega teló tempo_perdido tenor teremim the_doors the_police the_town
the_voice the_weeknd thiaguinho tiago_iorc tiete tim_bernardes tim_maia timbalada timberlake timbre tina_turner titãs
tião_carreiro toada toca-discos toca_raul tocar tom_jobim tom_zé tomorrowland tonico_e_tinoco tony_carreira toquinho
trap trautear travis_scott trem_das_onze tribalistas trilha_sonora trio trio_elétrico trombone trombonista trompa
trompete trompetista tropicália tuba tupac turnê u2 ukulele ultraje unplugged uníssono usher valença valesca valsa
vanerão vanessa_da_mata vanusa veigh veloso vercillo verdi vibrato victor_e_leo videoclipe villa-lobos vinicius
vinicius_de_moraes vinil viola violeiro violinha violinista violino violoncelista violoncelo violonista violão
violãozinho vitor_kley vitrola vitrolinha vittar vivaldi vocal vocalista vocalizar vocalização voz vozeirão wagner
waldick walkman wanderléa wando wesley wesley_safadão whitney whitney_houston winehouse woodstock xand xand_avião
xande_de_pilares xaxado xilofone xororó xote xutos yamaha zabumba zabumbeiro zeca zeca_afonso zeca_baleiro
zeca_pagodinho zeppelin zezé zezé_di_camargo zizi_possi zouk zé_felipe zé_neto zé_ramalho zé_vaqueiro zélia_duncan
à_capela águas_de_março álbum ária ângela_maria é_o_tchan ópera

[music weak]
abertura acelerado acompanhar acústica agitado agudo altura amplificar andamento animado ao_vivo apito aplaudir aplauso
apresentar apresentação arco arena artista assobio assoviar autoral autoria autógrafo backstage baixinho baixo balançar
balanço bar barroso barulhento barulho belo blitz bloco bob bombar boteco caixa camarim cantado carnavalesco chapa
chiclete chico choro clássico coletiva composição conjunto corda coreografar cravo curtir cássia daniel desfile dupla dó
eco ecoar elton elza elétrico embalar embalo emoção empresário ensaiar ensaio escala escuta escutar espetáculo estourado
estourar estrear estrela estridente estúdio excursão faixa ferrugem festa fita folia fá fã fôlego garganta gilberto
ginga gingado gravado gravação grave grito grudar grupo gustavo harmonioso harmônico improvisar improviso ingresso
intervalo inédito ira junina justin lançamento lançar latino letra marisa melancólico mendonça metal mi michael morna
murmurar nando nota oitava original ouvido ouvinte ouvir palma parada parceria participação passista passo paul pausa
pedal pista plateia plugar poesia poeta prato produtor produção público quadrilha reger regência renato ressoar
revelação rita roberto rouco rouquidão ruído ré selo silêncio simone sino soar solar solo soprar sopro suave sucesso
surdo talento teatro tecla tim tocado tocador tocante tom top triângulo turnê_mundial vaia vaiar verso versão vibe
viralizar volume áudio ídolo órgão

[travel names]
destinos férias passeios turismo viagem viagens viajar

[travel]
a_bordo abu_dhabi acampamento acampar acapulco acostamento acre aduana aeromoça aeromoço aeronave aeroporto
aeroportuário aeroviário aeródromo afeganistão agroturismo agência_de_viagens air_france airbnb airbus alagoas alasca
albergue albufeira albânia alemanha alentejo alfandegário alfândega algarve all_inclusive alojamento alojar alpes
alpes_suíços alta_temporada alter_do_chão alugar_carro aluguel_de_carro amalfi amapá amazonas amazônia american_airlines
amesterdã amesterdão amsterdam amsterdã amyr_klink américa anac andaluzia andança andarilho andes andorra angola angra
angra_dos_reis antuérpia antártica antártida aparecida aportar aracaju argentina argélia arizona armênia arraial
arraial_d'ajuda arraial_do_cabo arrumar_as_malas aruba arábia atacama atenas aterrar aterrissagem aterrissar aterrizagem
aterrizar atlanta atracar auckland austrália autocaravana autocarro autoestrada aveiro aventura aventurar aventureiro
avianca aviação avião azerbaijão açores aéreo bagageiro bagagem bagagem_de_mão bagdá bahamas bahia baixa_temporada
balcãs baldeação bali balneário balneário_camboriú balsa bangalô bangcoc bangkok bangladesh barbados barca barcelona
barco bariloche barraca bate-volta bate_e_volta beach_park beirute belgrado belize belo_horizonte belém bento_gonçalves
berlim berna bertioga beto_carrero bh big_ben bilbao bilhete bilhete_aéreo blablacar blumenau boa_viagem boa_vista
boeing bogotá boipeba boleia bolonha bolívia bombinhas bonde bondinho booking bora_bora bordeaux bordo boston botswana
braga brasil brasília bratislava bretanha brisbane brotas bruges bruxelas bucareste budapeste buenos_aires bulgária
buser busão butão bélgica bérgamo bósnia bússola búzios cabo_da_roca cabo_frio cabo_verde cair_na_estrada cairo cais
cais_do_porto calafate calcutá caldas_novas califórnia camareira cambará_do_sul camboja camboriú caminho_de_santiago
campinas camping campismo campista campo_grande campos_do_jordão canadá cancún cannes canoa_quebrada canárias capadócia
capitólio capri caracas caraguatatuba caraguá caravana caraíva caribe carona caroneiro cartagena cartão-postal
cartão_de_embarque caruaru casa_de_praia casablanca cascais castelo catalunha catamarã catar cataratas catedral
cazaquistão ceará central_park chalé chapada_diamantina charter check-in check-out chicago chile china chipre cicerone
cidade_do_cabo cingapura cinque_terre circum-navegar city_tour ciudad_del_este classe_econômica classe_executiva
clickbus coimbra coliseu colômbia colônia_do_sacramento comboio comissária comissária_de_bordo comissário
comissário_de_bordo companhia_aérea concierge conexão_aérea confins congo congonhas conhecer_o_mundo consulado
copa_airlines copacabana copenhague copiloto corcovado coreia cosmopolita costa_rica cozumel cracóvia creta
cristo_redentor croácia cruzeiro cuba cuiabá cumbica curaçao curitiba cusco cvc córdoba dakar dallas decolagem decolar
decolar_com denver desbravar descolar desembarcadouro desembarcar desembarque desfazer_a_mala destino detroit diamantina
dinamarca disney disneylândia diário_de_bordo doha douro dubai dublin dubrovnik dutra duty_free easyjet ecoturismo
edimburgo egito eiffel el_calafate embarcadouro embarcar embarcação embarque embraer embratur emigrante emigrar emirados
emirates enoturismo equador errante escandinávia escuna escócia eslováquia eslovênia espanha espírito_santo estada
estadia estados_unidos estalagem estocolmo estrada estrangeira estrangeiro estátua_da_liberdade estância estônia etiópia
eua europa eurotrip everest excesso_de_bagagem excursionar excursionista excursão excursão_escolar expatriado expatriar
expedia expedição explorar exterior farofeiro fazer_as_malas feriado feriadão fernando_de_noronha ferrovia ferroviário
ferry fiji filadélfia filipinas finlândia flixbus florença florianópolis floripa flórida forasteiro fortaleza foz
foz_do_iguaçu frankfurt frança frasqueira free_shop fretado fronteira funchal fuso fuso_horário férias férias_coletivas
férias_de_verão galeão galiza galápagos gana garopaba genebra geórgia gibraltar glamping glasgow globetrotter goiás
goiânia gps gramado granada grand_canyon gringo grécia guadalajara guarapari guarujá guarulhos guatemala guia_turístico
guiana guichê guimarães guiné gulliver gênova gôndola haiti hamburgo hanói havana havaí heathrow helicóptero helsinque
hertz hilton himalaia holambra holanda honduras hong_kong honolulu hopi_hari hospedado hospedagem hospedar hospedaria
hospedeira hostel hotel hotel-fazenda hotelaria hoteleiro hotelzinho hungria hurb hóspede iate iberia ibis ibiza
ida_e_volta iguaçu ilha ilha_grande ilhabela ilhéus imigrante imigrar imigração indonésia infraero inglaterra innsbruck
intercontinental intercâmbio interlaken interrail ipanema iraque irlanda irã islândia israel istambul itacaré itanhaém
itaparica itapemirim itaúnas itinerante itinerário itu itália iêmen jacarta jalapão jamaica jampa japão jatinho jeri
jericoacoara jerusalém jet_lag joanesburgo joinville jordânia joão_pessoa kathmandu kiev kuwait kyoto la_paz lancha laos
lapônia las_leñas las_vegas latam lembrancinha lençóis_maranhenses letônia lisboa litoral litorina lituânia liverpool
locomotiva londres londrina los_angeles louvre lua_de_mel luanda lucerna lufthansa luxemburgo luxor lyon líbano líbia
macapá macau maceió machu_picchu madagáscar madri madrid maiorca mala mala_de_mão mala_extraviada mala_pronta maldivas
maleta malinha malta malásia manaus manchester mangue_seco manhattan manila mapa mapa_múndi maputo maragogi maranhão
maraú marbella marco_polo maresias maria-fumaça maringá marrakech marriott marrocos marselha mato_grosso maxmilhas
medellín meia_pensão melbourne mendoza menorca mercure metrópole metrô miami mianmar migrante migrar migração milha
milhagem milão minas minas_gerais miradouro mirante mochila mochilar mochileiro mochilinha mochilão mongólia mont_blanc
monte_verde montevidéu montreal monumento morro_de_são_paulo moscou moscovo motel_de_estrada motorhome moçambique msc
mumbai mundo_afora munique muralha_da_china museu mykonos málaga méxico mônaco nairóbi namíbia nashville natal navegar
navio navio-cruzeiro nazaré nepal nicarágua nice nigéria niterói nordeste normandia noronha noruega nova_délhi
nova_iorque nova_orleans nova_york nova_zelândia nápoles nécessaire nômade oceania olinda olímpia omã orla orlando osaka
oslo ottawa ouro_preto overbooking pacote_turístico paisagem palermo palestina panamá pantanal paquistão paradisíaco
paraguai paraná paraty paraíba paraíso paris pará passageiro passagem passaporte passear passeio passeio_de_barco
passeiozinho patagônia pedágio pegar_a_estrada pegar_o_avião pelourinho penedo pequim perambular percurso perder_o_voo
peregrinar peregrinação peregrino pernambuco pernoitar pernoite peru peruíbe petersburgo petra petrolina petrópolis
phuket piauí pirenópolis polinésia polônia ponte-aérea ponte_aérea ponto_turístico portagem porto_alegre
porto_de_galinhas porto_rico porto_seguro porto_velho portugal portão_de_embarque positano postal pousada pousadinha
pousar pouso poços_de_caldas praga praia praia_da_pipa praia_do_forte praia_grande primeira_classe protetor_solar
provença punta_cana punta_del_este pão_de_açúcar pé_na_estrada périplo qatar qatar_airways quebec quiosque_de_praia
quioto quito quênia recife regressar reino_unido reserva_de_hotel resort reykjavik rio_branco rio_de_janeiro rio_grande
riviera road_trip rodovia rodoviária rodoviário roma romaria romeiro romênia rondônia roraima rota roteirinho roteiro
ruanda ryanair rússia saara saco_de_dormir safári sala_de_embarque salvador salzburgo sampa samsonite san_andrés
san_francisco santa_catarina santiago santorini saquarema sardenha seattle seguro_viagem seicheles senegal sergipe
setúbal seul sevilha sevilla seychelles sheraton sicília siena singapura sintra skyscanner smiles sobrevoar somália
sorocaba sorrento souvenir sri_lanka stopover sudão suriname suvenir suécia suíte suíça sydney são_francisco são_luís
são_miguel_dos_milagres são_paulo são_thomé sérvia síria tailândia taiti taiwan taj_mahal tanzânia tap teco-teco teerã
tel_aviv teleférico tenerife teresina teresópolis termas terra_à_vista texas tibete tijuana times_square timor
tiradentes tocantins toronto torre_eiffel toscana tour trailer_de_viagem trajeto trancoso transatlântico transbrasil
transfer translado traslado travessia trem trem-bala trilha trilheiro trip tripadvisor tripulante tripulação trivago
tromsø tulum tunísia turbulência turim turismo turismólogo turista turistar turquia turístico táxi tóquio ubatuba uber
uberlândia ucrânia uganda uruguai ushuaia uyuni uzbequistão vagão valise valparaíso valência van vancouver varig
varsóvia vasp vaticano vegas veleiro veneza venezuela veranear veraneio veranista verona versalhes viageiro viagem
viagem_de_negócios viagenzinha viajado viajante viajar viena vietnã vilarejo vilegiatura viracopos viseu visitante
visitar viña_del_mar voar voepass volta_ao_mundo voo voo_atrasado voo_cancelado voo_direto voucher washington xangai
york yucatán zagreb zanzibar zarpar zimbábue zurique zâmbia áfrica áfrica_do_sul águas_de_lindóia ásia áustria évora
índia óbidos ônibus

[travel weak]
acomodar acomodação adiar agência alugar aluguel anfitrião aproveitar asa assento atalho atrasado atrasar atraso
atravessar atração azul baldear barato bicicleta biquíni bonito bronzeado cabine cachoeira cambridge caminhada caminhar
caminho cancelado cancelamento cancelar canela capital carimbar carimbo carro centro_histórico chegada chegar cidade
cinto combustível conduzir conexão conhecer continente convés corredor cruzar cultura curtir câmbio câmera
câmera_fotográfica descansar descanso descobrir deserto despachar despedida desvio direção dirigir distante distância
diária documento doméstico dólar econômico emigração engarrafamento enjoo escala espanhol estação esteira euro executiva
explorador extraviar exótico feira fila floresta folga foto fotografar gasolina gastronomia global gol gorjeta guia
guiado guiar habitante histórico hospitalidade ida identidade idioma igreja inglês ingresso interior internacional ir
janela janelinha jipe jornada km lago lazer leito lembrança lima litorâneo local localidade longe língua madeira mar
marcar maré moeda montanha morar moto motorista mudança mundial mundo nacional nativo neve norte odisseia oeste oxford
pacote panorama panorâmico parada partida partir país pedalar percorrer perdido perrengue piloto pipa pisa piscina pista
planejamento planejar pneu poltrona porto portão posto praiano praça proa programar promoção protetor quarto
quilometragem quilômetro recepção recesso região regresso relaxar remarcar reserva reservar restaurante retornar retorno
rio rodar rumo ruína saguão sair santos saudade selfie serra serrano sotaque sul tanque tarifa taxa templo temporada
terminal torres tradutor trailer transitar tropical trânsito vacina verão vila vinda visita visitação vista
vista_pro_mar visto vitória volante volta voltar vulcão

[animals names]
animais animal bicharada bicho bichos fauna reino_animal

[animals]
abanar abanar_o_rabo abate abatedouro abelha abelhinha abelhão abutre acará acasalamento acasalar adestrador
adestramento adestrar aedes akita alado alazão albacora albatroz alcateia alce alevino alforreca aligátor alpaca alpiste
amestrar anaconda anchova andorinha andorinhão anfioxo anfíbio angorá animal animal_de_estimação animal_planet
animal_selvagem animal_silvestre animalesco anta antílope anu anzol anêmona apicultor apicultura apiário aquário
aracnídeo aranha araponga arara arara-azul ararajuba ararinha araçari arca_de_noé arenque ariranha armadeira arraia
arranhador arreio arrulhar asa asno atobá atum au_au auau ave ave_de_rapina avestruz avicultura aviário axolote azulão
babuíno badejo bagre baiacu baleia balido balir baloo bambi banho_e_tosa barata barbatana barracuda basset beagle
beija-flor beluga bem-te-vi besourinho besouro bezerrinho bezerro bicada bicar bichano bicharada bicharedo bichinho
bicho bicho-da-seda bicho-de-pé bicho-pau bicho-preguiça bicho_de_estimação bicho_preguiça bichon bico bidu biguá
bisonte bisão bode bodinho boi boiada boiadeiro bonobo borboleta border_collie borrachudo borrego botar_ovo boto
boto-cor-de-rosa bovino boxer bugio bugs_bunny buldogue bull_terrier bulldog burrico burro butantan búfalo cabra
cabresto cabrita cabritinho cabrito cacarejar cacarejo cacatua cachalote cachorra cachorrada cachorrinha cachorrinho
cachorro cachorro-do-mato cachorro_caramelo cachorrão cadeia_alimentar cadela cadelinha cadelona caititu caixa_de_areia
calango calopsita camaleão camarão camelo camundongo canarinho_belga canguru canil caninana canino canário
canário-da-terra canídeo capivara caprino caracol caramujo caranguejo carapaça carcará carcaça cardume carneirinho
carneiro carnívoro carpa carrapato caruncho cascavel casco casinha_de_cachorro castor castrar castração casulo cauda
cavala cavalgar cavalinho cavalo cavalo-marinho caça caçador caçar cação cegonha centopeia cervo cervídeo cetáceo chacal
chifre chihuahua chilrear chimpanzé chinchila chiqueiro chow-chow chupim cigarra cio ciscar cisne coala coaxar cobasi
cobra cobra-cega cobra-coral cobrinha cocheira cochonilha cocker codorna coelhinha coelhinho coelho coice coiote coleira
coleiro colhereiro colibri collie colmeia comedouro condor corcel cordeirinho cordeiro corrupião coruja
coruja-buraqueira corvina corvo corça cotovia covil criadouro crina crocodilo crustáceo cupim curiango curica curimbatá
curió curral cururu cutia cágado cão cão-guia cão_de_guarda cãozinho desovar dingo dinossauro doberman dobermann dog
doguinha doguinho domador domar domesticar donald doninha dory dragão dragão-de-komodo dromedário dumbo dálmata elefanta
elefante elefante-marinho elefantinho ema empoleirar emu enguia enxame equino escama escamoso escaravelho escoicear
escorpião espadarte esquilinho esquilo estimação estorninho estrela-do-mar estrela_do_mar esturjão estábulo extinção
faisão falcão farejador farejar fauna felino felídeo fera ferradura ferroada ferroar ferrão fila_brasileiro filhote
filhotinho flamingo flipper floquinho foca focinheira focinho formiga formigueiro formiguinha frajola frango free_willy
furão fêmea gado gado_leiteiro gafanhoto gaiola gaivota galgo galinha galinha-d'angola galinha_caipira
galinha_pintadinha galinheiro galinho galináceo galo galopar gambá ganir ganso garanhão garfield garnisé garoupa garra
garrote garça garça-branca gata gatil gatinha gatinho gato gato-do-mato gato-maracajá gato_de_rua gato_preto gato_siamês
gatão gavião gavião-real gazela gerbil gibão girafa girino gnu golden golden_retriever golfinho gorila gorjear gralha
gralha-azul granja grasnar grilo grunhido grunhir guaiamum guariba guará guaxinim guelra guepardo habitat hachiko
hamster haras harpia hello_kitty herbívoro hibernar hibernação hiena hipopótamo husky iaque ibama iguana inhambu inseto
invertebrado irerê isca jaburu jabuti jacarezinho jacaré jacaré-açu jacu jaguar jaguatirica jandaia jararaca jararacuçu
jaritataca jaula javali javaporco jegue jerico jiboia joaninha jotalhão joão-de-barro juba jumenta jumento king_kong
krill labrador lacraia ladrar lagarta lagartixa lagarto lagosta lagostim lambari lamber lampreia larva lassie latido
latir lavagante lebre lebrão leitoa leitão leoa leopardo leopardo-das-neves lesma leão leão-marinho leãozinho lhama
lhasa libélula lince linguado loba lobinho lobo lobo-guará lobo-marinho lombriga lontra louro_josé louva-a-deus lula
lulu lêmure lêndea macaca macaco macaco-aranha macaco-prego macaquinho macuco malamute maltês mamangava mamute mamífero
manada mandi mandril mangalarga mangusto marimbondo mariposa marisco maritaca marley_e_eu marlim marmota marreco
marsupial maruim mascote mastim matilha medusa melga melro merluza miado miar miau mickey mico mico-leão
mico-leão-dourado migratório minhoca moby_dick mocho molusco morcego morceguinho morder mordida moreia morsa mosca
mosquito muar mufasa mugido mugir mula mulo muriqui muriçoca musaranho mutuca mutum mãe-da-lua mão-pelada nadadeira naja
naja-real nala narval nelore nemo ninhada ninhal ninho novilho oceanário ocelote ofídio okapi onça onça-pintada onívoro
orangotango orca ordenhar ornitorrinco ornitólogo ostra ouriço ouriço-do-mar ovelha ovelhinha ovino ovíparo paca pacu
panda pangaré pangolim pantera pantera-negra papagaio parasita pardal pargo passarada passarinheiro passarinho passarão
pastagem pastar pasto pastor-alemão pastor_alemão pata pateta patinha patinho pato patolino pavoa pavão pecuária
pedigree peixe peixe-boi peixe-espada peixe-palhaço peixinho peixão pelagem pelicano peludo penugem peppa pequinês
percevejo perdigueiro perdiz perereca periquito pernalonga pernilongo persa peru pesca pescador pescar pescaria pet
pet_shop petshop petz peçonha peçonhento piar piau pica-pau picada picar pinguim pinscher pintada pintainho pintarroxo
pintassilgo pintinho pinto pio piolho piranha pirarara pirarucu pirilampo piscicultura pitbull pitu piu-piu plumagem
pluto plâncton pocilga poldro poleiro polvo pomba pombal pombo pombo-correio poodle pooh poraquê porca porco
porco-espinho porquinho-da-índia potro predador preguiça-real preá primata pug pulga pulgão puma pumba purina pássaro
pé_de_pano píton pônei quadrúpede quati quelônio quero-quero rabinho rabo rafeiro rapina raposa rastejar ratazana
ratinho rato ratoeira ratão ração rebanho rei_leão reino_animal relinchar relincho rena rin-tin-tin rinoceronte robalo
rodeio roedor rolinha ronrom ronronar rosnar rottweiler rouxinol rugido rugir ruminante ruminar rã réptil rês sabiá
safári sagui salamandra salmão sanguessuga sanhaço sapinho sapo sapo-cururu saracura sardinha saruê sauim saíra saúva
schnauzer scooby scooby-doo sela selvagem seriema serpente serpentário shih-tzu siamês simba siri siriema snoopy socó
sphynx spitz sucuri suindara suricata suricato surubim surucucu suçuarana suíno são-bernardo tainha tamanduá
tamanduá-bandeira tamanduá-mirim tamar tambaqui tanajura tartaruga tartaruguinha tarântula tatu tatu-bola tatu-canastra
taturana tatuzinho tatuí teia teiú tentilhão tentáculo terrier terrário texugo tico-tico tigre tigresa tigrinho tigrão
tilápia timão_e_pumba tiranossauro tiriba tiziu tosa tosar tosquiar totó toupeira touro touro-bravo tratador traça trela
trinar trinca-ferro tromba trotar truta tubarão tubarão-branco tubarão-martelo tucano tucunaré tuim tuiuiú tuvira uacari
uirapuru uivar uivo unicórnio ursa ursinho urso urso_polar urubu urutau vaca vacaria vaga-lume vagalume vaqueiro
vaquejada vaquinha_malhada varejeira veado veado-campeiro velociraptor verme vermifugar vertebrado vespa veterinária
veterinário vicunha vida_selvagem vira-lata vira-lata_caramelo vira-latas viralata vison vitelo viveiro viúva-negra
víbora whiskas wombat wwf yorkshire zangão zebra zebu zoo zoologia zoológico zoonose zootecnista zoólogo zumbir zunir
zurrar zurro zé_colmeia ácaro água-viva águia égua

[animals weak]
abandonado abandonar abocanhar abrigo adotar adoção alimentar amazônia ameaçado aquático arisco armadilha arranhar
atacar ataque avançar babar bando barbeiro berrar berro bigode biólogo bolinha botar bote bravo brejo bufar buraco
cantar capim capturar caramelo cardeal cativeiro cavaleiro cavar caverna celeiro cerca cercado cheirar chocadeira chocar
chácara circo cocho concha coral couro coçar cria criador criação crista cruzamento cruzar cuidador dente devorar
doméstico dono dócil engolir enterrar escalar escapar espora espécie extinto exótico faminto fazenda felpudo feno feroz
fiel floresta fofinho fofo fugir fuçar gordinho guia lagoa laçar laço lento listra listrado lã língua macho malhado
maltratar mancha mangue manso marinho mata matriz maus-tratos mel mergulhar migrar migração milho montar montaria
mordiscar nadar natureza ninhar noturno oceano orelha osso ovo pantanal papo parir passear passeio pastor pastorear pele
pelo pelos pena perseguir perua pescoço peão pintado planar pousar preguiça prender presa pular quinta raia raiva rajado
rancho raro rasteiro raça recife reprodutor reproduzir resgatar resgate rex rolar roça rédea saltar savana selva
selvageria silvestre soltar sítio toca trepar tronco tropa tufo tutor urrar veloz veneno venenoso voador voar voo
zumbido áfrica ártico

[love names]
amor amores casais namoro paixão paquera relacionamentos romance

[love]
a_culpa_é_das_estrelas a_dois a_fim abelardo abracinho abraçadinho abraçado abraçar abraço abraço_apertado acalentado
acariciar acarinhar aconchegar aconchego admirador admiradora adorar adoração adultério adão_e_eva adúltero afagar afago
afeiçoar afeição afetividade afetivo afeto afetuosamente afetuoso affair affaire afim afrodisíaco afrodite agarradinho
aliança alma-gêmea alma_gêmea altar amada amada_amante amado amadíssimo amancebar amante amantíssimo amar amasiado
amasiamento amasiar amasso amasso_gostoso amavelmente amizade_colorida amo-te amor amor-próprio amor_bandido
amor_correspondido amor_da_minha_vida amor_de_carnaval amor_de_perdição amor_de_verão amor_eterno amor_impossível
amor_incondicional amor_platônico amor_proibido amor_verdadeiro amor_à_primeira_vista amoreco amorosamente amoroso
amorzinho amorzito amorzão amorável amásia amásio amável anel anel_de_noivado apaixonada apaixonadamente apaixonadinho
apaixonado apaixonadíssimo apaixonamento apaixonante apaixonar apaixonável apegado apego ardente arrastar_a_asa
arrebatado arrebatador arrebatamento atraente atrair atração atraído avassalador azaração badoo beijar beijaço beijação
beijinho beijinho_doce beijo beijo_de_cinema beijo_de_língua beijo_molhado beijo_na_boca beijo_roubado beijoca beijocar
beijoqueiro beijão bela_e_a_fera bem-amado bem-casado bem-me-quer bem-querer bentinho benzinho bigamia bilhete_de_amor
bilhetinho bitoca bodas bodas_de_ouro bodas_de_prata bofe bonnie_e_clyde borboletas_no_estômago botar_chifre boy
boy_magia bumble buquê buquê_de_rosas bígamo cafajeste cafungar cafuné café_na_cama caidinho cair_de_amores
cair_na_lábia camisinha cangote cantada capitu cara-metade cara_metade carente carinho carinhosamente carinhoso carnal
carta_de_amor cartinha carência carícia casa_comigo casada casado casadoiro casal casalzinho casamenteiro casamento
casamento_às_cegas casanova casar caso_amoroso caso_de_amor casório cativar cena_de_ciúme chamegar chamego chameguinho
charme charmoso chavecar chifrar chifre chifrudo chupão cinquenta_tons ciumeira ciumenta ciumento ciúme ciúme_doentio
companheira companheirismo companheiro comprometido compromisso comédia_romântica conchinha concubina concubinato
conjugal conquista_amorosa conquistador conquistar consorte contatinho coração coração_partido coraçãozinho corna
corneado cornear cornice corno correio_elegante correspondido cortejar cortejo crise_conjugal crush crushzinho
cumplicidade cupido curtição cyrano cônjuge cônjuges dama_e_o_vagabundo dar_em_cima dar_match dar_o_fora dar_um_fora
dar_um_pega dar_um_tempo darcy date declaração_de_amor dengo dengoso dengozinho desamar desamor desapaixonar descasar
desejar desejo desiludido desilusão deslumbrado deslumbre despedida_de_solteiro desposar desquite devoção
dia_dos_namorados dirceu discutir_a_relação divorciado divorciar divórcio diário_de_uma_paixão docinho dom_juan don_juan
dor-de-corno dor_de_cotovelo dormir_de_conchinha dormir_junto doçura dr dulcineia durex eduardo_e_mônica embeiçado
embeiçar enamorada enamorado enamoramento enamorar encalhado encantado encantador encantamento encantar encanto
enciumado enciumar encontro encontro_às_cegas enfeitiçado engatar engate enlace enlaçar enlevo enrabichado enrabichar
enternecer entrelaçar eros erotismo erótico esposa esposar esposo eterno_amor eterno_enquanto_dure eterno_namorado
eu_te_amo ex ex-marido ex-mulher ex-namorada ex-namorado excitado excitar excitação extraconjugal fascinado fascínio
fazer_amor fazer_as_pazes felizes_para_sempre fetiche fica_comigo ficada ficante ficar_junto ficar_sério fidelidade fiel
flecha_do_cupido flechada flertar flerte flertezinho fofura fogoso friendzone frio_na_barriga fura-olho galante
galanteador galantear galanteio galanteria galinhar galã_de_novela gamado gamar gamação garanhão gatinha gatinho
ghosting gigolô gostar_de_você gosto_de_ti gosto_de_você gostosa grande_amor grinalda grindr happn hinge
história_de_amor homem_da_minha_vida idolatrar idolatria idílico idílio iludido iludir infidelidade infiel inseparável
intimidade inês_de_castro irresistível isolda jack_e_rose jantar_romântico jogo_de_sedução jontex julieta
juntar_os_trapos juras_de_amor kama_sutra lascívia levar_chifre levar_um_fora levar_um_toco libidinoso libido lindeza
lingerie louca_por_você louco_por_você love love_story lua-de-mel lua_de_fel lua_de_mel luxúria luz_de_velas lábio
mal-amado mal_de_amor marido maridão match matrimónio matrimônio me_abraça me_ama me_beija meigo meiguice melhor_beijo
metade_da_laranja meu_amor meu_anjo meu_bem meu_coração meu_dengo meu_gato meu_xodó mimo minha_amada minha_gata
minha_paixão minha_vida momô mon_amour monogamia monogâmico morar_junto morrer_de_amor motel mozinho mozão
mulher_da_minha_vida mulherengo mágoa mãos_dadas ménage namora_comigo namorada namoradeiro namoradinha namoradinho
namorado namorador namoradão namorar namorico namorida namorido namorinho namoriscar namoro namoro_à_distância namorável
ninho_de_amor noite_de_amor noite_de_núpcias noiva noivado noivar noivinha noivinho noivo nubente nude nudes nupcial
núpcias olhos_nos_olhos orgasmo orgulho_e_preconceito paixoneta paixonite paixão paixãozinha paquera paquerador paquerar
paquerinha par_perfeito par_romântico parceira parperfeito passional pedido_de_casamento pedido_de_namoro pedir_a_mão
pedir_em_casamento pedir_em_namoro pedro_e_inês pegador pegação peguete pensando_em_você penso_em_você perdido_de_amor
peri_e_ceci periguete piropo piscadela pitel platônico poema poema_de_amor poliamor poligamia pombinha pombinhos
poção_do_amor preliminares preservativo pretendente pretê primeira_namorada primeira_vista primeiro_amor primeiro_beijo
primeiro_encontro primeiro_namorado princesa prova_de_amor príncipe_encantado psiquê pulada_de_cerca pular_a_cerca
pé_na_bunda quer_namorar querido química_perfeita reatar recasar reconciliar reconciliação recém-casado recém-casados
reencontro rejeitado rejeição relacionamento relacionamento_aberto relação_tóxica ricardão romance romancezinho
romanticamente romantismo romantizar romeu romeu_e_julieta rompimento romântico rosas rosas_vermelhas sansão_e_dalila
santo_antônio saudade saudadinha saudoso sedutor sedutora seduzido seduzir seduzível sedução segurar_vela selinho
sensual sensualidade sensualizar sentimental sentimento separado separação serenata sex-appeal sexo sexo_casual sexting
sexual sexy shippar simplesmente_amor sinto_sua_falta sofrença sofrência solteira solteirice solteiro solteirona
solteirão solteiríssimo soneto_de_fidelidade subir_ao_altar suspirar suspiro são_valentim só_nós_dois só_você talarica
talaricar talarico tampa_da_panela te_adoro te_amarei te_amei te_amo te_beijar te_desejo te_espero te_quero te_sinto
te_venero terminar_namoro ternura ternurinha tesudo tesão tinder tomar_um_fora trair traição transa transar traído
trisal tristão tristão_e_isolda triângulo_amoroso troca_de_olhares trocar_alianças término uma_linda_mulher
união_estável valentim valentine venerar vestido_de_noiva vida_a_dois vidinha voluptuoso volúpia votos_de_casamento
véu_e_grinalda vênus wando webnamoro xavecar xaveco xaveco_barato xavequeiro xodozinho xodó xonado xonar íntimo

[love weak]
abandonado abandonar abandono aceitar acelerar adeus admirar admiração agarrar ajoelhar alegria alma amigo amizade
aniversário anjo ansiar apertar aperto aplicativo arder ardor arrepender arrepiar arrepio atencioso bebê beleza belo
bilhete bloquear boca bombom bonito briga brigar broto calor cama canção carta cartório caso cativante cerimônia chama
cheirar cheiro chocolate chorar choro cinema colado colo comigo confiança contigo convidar convite conviver corar coroa
corpo crise cuidado cuidar curtir decepção declarar declaração dedicado dedicar derreter desconfiança desconfiar
desculpa desculpar desejado desejável deslumbrante despedida destino deusa devoto discussão discutir disparar dispensar
distância dividir doce doer dois dor elogiar elogio emocionar emoção encontrar enganado enganar escondido espera
esquecer estrela eternidade eterno falta fascinar faísca felicidade feliz ferir festa ficar flagra flagrar flor flores
fofo fogo formoso garoto gata gato gentil gentileza gostar gostoso grudado grude homem honesto igreja infinito jantar
joelho juntar junto juntos jura jurar largar leal lealdade lembrar lençol ligação linda lindo longe lua luar lágrima
machucar madrinha magoado magoar maravilhoso menino mensagem mentir mentira mimar mina morar moça mulher musa negar
neném novinha olhar olhos ombro padre padrinho palpitar par parceiro partido partir passeio pazes pedido pegar pele
pensamento perdoar perdão perfeito perfume pertinho piscar poesia poeta prazer presente presentear proibido promessa
prometer proteger príncipe querer química rapaz recado recaída reconquistar recusar relação rival rolinho rolo romper
rosa sair segredo sempre sentir separar sinceridade sincero sofrer sofrimento solidão solitário sonhador sonhar sonho
sorrir sorriso sozinho stalkear superar superação surpreender surpresa sussurrar sussurro swing terminar tocar toco
toque tremer triste tristeza trocar unir união ursinho vela verso vestido vinho vontade votos vácuo véu

[work names]
carreira emprego empregos escritório profissão profissões trabalho trabalhos trampo

[work]
abono absenteísmo acabador acidente_de_trabalho adestrador administrador administrar administrativo administração
admissão admitido advocacia advogado aeromoça aeronauta agente agrafador agricultor agrimensor agrônomo agência
agência_de_emprego ajudante alfaiataria alfaiate almoxarifado almoxarife amazon ambev ambiente_de_trabalho ambulante
americanas amolador analista apicultor aposentado aposentadoria aposentar aprendiz apresentador arquiteto arquivar
arquivista arrumadeira artesão artista artífice ascensorista assalariado assalariar assessora assessorar assessoria
assiduidade assistente assistente_social assédio_moral astrônomo ata atarefado atendente atender atendimento atestado
ator ator_profissional atribuição atriz atuário auditor auditoria aumento autônomo auxiliar auxiliar_administrativo
avaliador aviso_prévio azulejista açougueiro babá baia balconista banco_de_horas bancária bancário barbeiro barista
barqueiro bartender batalhador batente bater_cartão bater_meta bater_o_ponto bater_ponto benefício bibliotecário bico
bico_extra biomédico biscate biólogo boia-fria bombeiro bonificação borracheiro bradesco brainstorm briefing bulir
bumbar burnout burocracia bônus cabeleireira cabeleireiro caixa_de_supermercado caixeiro calceteiro call call_center
camareiro camelô caminhoneiro camionista canalizador cantor capacitar capacitação capataz carga_horária cargo
cargo_público carimbar carimbo carpinteiro carrefour carreira carreirista carteira_assinada carteira_azul
carteira_de_trabalho carteira_profissional carteiro cartão_de_ponto cartógrafo casas_bahia catador catho celetista ceo
ceramista cgtp chapeiro chaveiro chefa chefe chefia chefiar chefinho chefão chão_de_fábrica cientista cliente clt cnpj
cobrador cobradora coffee-break colaborador colega colega_de_trabalho colegas_de_trabalho comerciante comerciário
comissionado comissário comissão comprador_técnico comércio concursado concursando concurseiro concurso concurso_público
confeiteiro conferente construtor construtora consultor consultoria contabilidade contabilista contador contracheque
contramestre contratada contratado contratante contratar contratação contrato contratual cooperativa coordenador
coordenar copeiro corporativo corporação correios corretor corretora corretora_de_imóveis cortador costureira coveiro
coworking cozinheira cozinheiro crachazinho crachá cronograma crupiê ctps cubículo cuidador currículo cut dar_duro
datilógrafo deadline decorador dedetizador delegado delegar demissionário demissão demissão_em_massa demitida demitido
demitir dentista departamento desempenho desempregado desemprego desenhista desenvolvedor designer despachante
despedimento despedir dia_do_trabalho dia_útil diarista digitador diretor diretor-geral diretora diretoria dirigente
dispensado dispensar dissídio doméstica décimo_terceiro economista economiário editor educador efetivado efetivar
efetivação eletricista eletrotécnico embalador embraer empacotador empreendedor empreendedora empreendedorismo
empreender empreendimento empregabilidade empregada empregadinho empregado empregador empregar empregatício emprego
empreguinho empregão empreitada empreiteira empreiteiro empresa empresariado empresarial empresária empresário
encadernador encanador encarregado enfermeira enfermeiro engenheira engenheiro engraxate entregador entrevista
entrevista_de_emprego entrevistador epi equipe ergonomia escala_de_trabalho escritor escritoriozinho escriturário
escritório escrivaninha escrivão escultor especialista estafeta estagiar estagiária estagiário estaleiro estatístico
esteticista estivador estofador estoquista estágio excel executiva executivo exonerar exoneração expediente
expediente_duplo fabricante fabricar farmacêutico faxineira faxineiro faz-tudo fazendeiro feedback feirante ferramenta
ferramenteiro ferreiro ferroviário festa_da_firma fgts fiat fiesp filial fim_de_expediente firma fiscal fiscal_de_obra
fisioterapeuta florista folga folgar folha_de_pagamento follow-up ford fornecedor força_de_trabalho fotocopiadora
fotógrafo franquia freela freelance freelancer freelar freguês frentista fresador funcionalismo funcionária funcionário
funcionário_público funileiro função fura-greve fábrica férias férias_remuneradas ganha-pão gari garimpeiro garçom
garçonete gerdau gerencial gerenciamento gerenciar gerente gerentão gerir gerência gesseiro gestor gestora gestão
geólogo glassdoor google governanta grampeador gratificação greve grevista guarda-livros guarda-noturno gupy happy_hour
havan headcount headhunter hierarquia holerite home_office honorário hora_do_almoço hora_extra horas_extras horista
horário_comercial horário_de_almoço iefp ifood ilustrador incumbência indeed indenização industrial industriário
indústria infojobs informalidade insalubridade inspetor inss instalador instrutor intérprete investidor investigador
itaú jardineiro jbs joalheiro job jornada jornada_dupla jornaleira jornaleiro jornalista jovem_aprendiz juiz justa_causa
justiça_do_trabalho labor laboral laborar laboratorista laborioso labuta labutar lavadeira lavador lavrador layoff
leiloeiro leiteiro lenhador licença licença-maternidade licença_médica liderança linha_de_montagem linha_de_produção
linkedin lixeiro local_de_trabalho locutor logística loja lojista magalu magazine_luiza mandar_embora manicure
manobrista maquiador maquinista marceneiro marinheiro marketing marmita marmorista mascate massagista matriz mecanógrafo
mecânico meeiro mei meio_período memorando menor_aprendiz mensalista mentor mercado_de_trabalho mercado_livre merendeira
meritocracia mestre-de-obras mestre_de_obras meta metalúrgica metalúrgico microempreendedor microempresa microsoft
mineiro_de_carvão minerador mineração monitor montador montadora mordomo motoboy motoqueiro motorista
motorista_de_aplicativo mototaxista mourejar multinacional mão-de-obra mão_de_obra mãos_à_obra médica médico músico
natura negócio networking notário nubank nutricionista ocupacional ocupação odebrecht office-boy oficina ofício oit
oleiro olho_da_rua onboarding operador operariado operária operário ordenado organograma ourives outsourcing padeiro
paisagista panfleteiro papelada paralisação passadeira_de_roupa passaralho patroa patronal patronato patrão patrãozinho
pauta pecuarista pedagogo pedir_as_contas pedir_aumento pedir_demissão pedreiro pegar_no_batente peixeiro pejotização
pelego perito pescador pesquisador petrobras petroleiro peão piloto pintor piquete pis piso_salarial pizzaiolo pj
planilha plano_de_carreira plantonista plantão plr policial polidor pontualidade porteiro portfólio portuário
posto_de_trabalho powerpoint prazo precarização prestador previdência primeiro_de_maio pro-labore processo_seletivo
produtividade produtivo professor profissional profissionalismo profissionalizar profissão programador proletariado
proletário promotor promover promovido promoção proprietário protocolar protético psicólogo publicitário puxa-saco
qualificado qualificação químico radialista rais ralar ralação rappi readmitir reajuste recenseador recepcionista
recibos_verdes recolocação recontratar recrutador recrutamento recrutar recursos_humanos redator refinaria
reforma_trabalhista relatório relojoeiro remunerar remuneração repartição repositor representante repórter rescisão
retificador reunião reunião_de_equipe revisor rh roteirista sacoleiro sala_de_reunião salarial salva-vidas salário
salário_mínimo santander sapateira sapateiro sebrae secretariar secretária secretária_executiva secretário securitário
sede segurança seguro-desemprego senai seringueiro serralheira serralheiro servente servidor servidor_público serviço
serão setor sextou sindical sindicalismo sindicalista sindicalizar sindicato slack sobrecarga sobrecarregado sociólogo
soldador soldadora startup suar_a_camisa subchefe subcontratar subemprego subempreiteiro subgerente subordinado
sucateiro superintendente supervisionar supervisor supervisora supervisão síndico sócio tabelião tapeceiro taquígrafo
tarefa taxista tecelão telefonista telemarketing teletrabalho tempo_integral tempos_modernos terceirizada terceirizado
terceirizar terceirização tesoureiro the_office tintureiro tipógrafo topógrafo torneiro torneiro_mecânico trabalhadeira
trabalhador trabalhadora trabalhar trabalheira trabalhinho trabalhista trabalho trabalho_braçal trabalho_remoto
trabalhoso trabalhão tradutor trainee trampar trampinho trampo transferência transportadora tratorista treinamento
trello trolha turno turnover técnico uber uberização ugt urbanista usina usina_siderúrgica vaga vaga_de_emprego
vale-alimentação vale-gás vale-refeição vale-transporte vale_refeição vale_transporte vendedor vendedora vendeiro
verdureiro veterinária veterinário videoconferência vidraceiro vigia vigilante vocação volkswagen voluntariado
workaholic workaholismo workshop zelador

[work weak]
acordar acordo adicional admitir advertência agenda agendar almoço andaime apresentação armador arquivo assembleia
assinar assinatura atarefada atrasado atrasar atraso ausência avaliar avaliação avental balcão banco bronca cafezinho
caixa candidatar candidato cansado cansar cansaço canteiro capacete capaz categoria classe cobrança cobrar comandar
comercial companhia competente competência computador concorrente concorrência consertar construir construção
controlador contínuo coordenação copa correria corte crescer curso dedicado demanda depósito descanso despachar dinheiro
diploma direito dirigir dispensa documento dono e-mail efetivo eficiente eficiência elogio email entrega entregar equipa
escala escola esforçado esforço esgotado especialidade estoque estratégia estressado estresse exausto experiente
experiência falir falta faltar falência farda faxina fechar feriado financeiro fiscalizar fixo folgado formal formação
freguesia funcionar físico galpão ganhar ganho gravata gráfico habilidade horário hospital híbrido impressora inaugurar
incompetente indicar indicação informal integral intervalo jurídico justiça júnior latam liderar lucro líder macacão
madrugar magazine mandar marca mercado mesa montar máquina negociar negociação nestlé nomeação notebook noturno obra
ocupado ordem organizar orçamento paga pagamento pagar pago parceiro parceria pasta pausa planejamento planejar pleno
ponto pontual posto preguiçoso prejuízo presencial pressão privado processo produto produzir produção projeto proposta
protesto público receber reconhecimento reestruturação refeitório reforma reivindicar relógio remoto renda
responsabilidade responsável resultado rotina sadia segunda segunda-feira seguro selecionar seleção servir sexta slide
sociedade solicitar suar sucesso sustentar sustento sênior talento telefone temporário terno transferir turma uniforme
vagabundo vale venda vender ótico ônibus

[school names]
aulas colégio educação ensino escola escolas estudo estudos faculdade universidade

[school]
abecedário abecê abnt abreviatura académico acadêmico acentuação adjetivo adjunto_adverbial advertência advérbio afia
agenda_escolar alfabetizado alfabetizador alfabetizadora alfabetizar alfabetização alfabeto algébrico aluna alunado
alunato aluninho aluno aluno_nota_dez analfabeto anatomia anglo anhanguera anhembi ano_escolar ano_letivo anotar
anotação antologia antropologia antônimo anuário análise_sintática apagador apontador apontamento apostila aprender
aprendiz aprendizado aprendizagem aprovado aprovação_escolar arguição aritmética aritmético artes artigo_científico
atlas aula aula_de_artes aula_de_história aula_de_inglês aula_de_matemática aula_de_reforço aula_online aula_particular
aula_prática aula_vaga aulinha aulão autoavaliação autodidata avaliação bacharel bacharelado bacharelar
baile_de_formatura baldar banca_examinadora be-a-bá beca bechara bedel bhaskara bibliografia biblioteca
biblioteca_escolar bibliotecário bic bimestre biologia bissetriz bixo bncc boas_notas boletim boletim_de_notas
boletim_escolar bolsa_de_estudos bolsista bombar borracha brainly bullying bê-á-bá cabulador cabular cabular_aula
caderneta caderninho caderno caderno_de_caligrafia caderno_de_desenho caderno_novo calculadora calcular caligrafia
caligráfico caloirada caloiro calourada calouro cambridge campus campus_universitário camões caneta caneta_azul
caneta_vermelha canetinha cantina canudo carrossel carteira_escolar cartilha cartolina catedrático cateto ccaa cdf
cedilha cefet centro_acadêmico certificado chumbar ciep circunflexo citologia ciência ciências cnpq cola cola_branca
cola_na_prova colar colação colação_de_grau colega colega_de_classe colegiado colegial coleguinha coleguismo colégio
colégio_interno colégio_militar compasso componente_curricular concordância conhecimento conjugar conjugação conjunção
conselho_de_classe consoante coordenador coordenadora coordenação_pedagógica corretivo corretor_líquido correção
corrigir cosseno crase crayola creche crepom cultura_inglesa curricular currículo cursar cursinho cursinho_popular curso
curso_superior curso_técnico cábula cálculo cátedra decimal decorar decoreba denominador derivada descomplica dever
dever_de_casa dever_de_matemática dia_de_prova dia_do_professor dicionário didática didático diploma diplomado diplomar
diplomação diretor diretora diretoria diretoria_da_escola discente disciplina discípulo dissertar dissertativo
dissertação ditado ditongo divisor diário_de_classe docente docência dom_casmurro doutorado doutoramento doutorando
doutorar drummond duolingo dígrafo ead educacional educador educando educandário educar educativo educação
educação_artística educação_física educação_infantil eja ementa_escolar enade encceja enciclopédia enem ensinamento
ensinar ensino ensino_a_distância ensino_básico ensino_fundamental ensino_médio ensino_superior ensino_técnico enunciado
equação equação_do_segundo_grau erasmus escola escola_de_idiomas escola_estadual escola_municipal escola_particular
escola_pública escolar escolaridade escolarizar escolinha escolinha_infantil escrever espanhol especialização espm
esquadro estatística estequiometria estojinho estojo estudantada estudante estudantil estudar estudiosa estudioso estudo
estácio estágio etec evasão_escolar ex-aluno exame exame_final exame_nacional exercício explicador explicar explicação
externato extracurricular faap faber-castell facul faculdade fatec fazer_chamada feira_de_ciências fessora
festa_de_formatura fgv ficar_de_recuperação fichamento fichar fichário fichário_escolar fies filosofia fisk formado
formanda formando formatura formação fotossíntese fração frequência_escolar fundão fuvest férias_escolares física
fórmula gabaritado gabaritar gabarito gabaritão gazear gazetear gazeteiro genética geografia geometria geométrico
gerúndio gibiteca ginasial gincana ginásio girafales giz giz_de_cera globo_terrestre grade_curricular graduado graduando
graduar graduação gramatical gramática grupo_de_estudos grêmio grêmio_estudantil guache harvard hiato hipotenusa
hipérbole história histórico_escolar hogwarts hora_do_recreio houaiss ibmec ideb ifsp ime indisciplina indisciplinado
inep inglês iniciação_científica insper inspetor inspetora instruir instrução intercambista interclasse intercâmbio
interdisciplinar interjeição internato interpretação interpretação_de_texto intervalo iracema isósceles ita
jardim_de_infância jubilar khan_academy kumon laboratório lancheira lapiseira lapiseirinha latim ldb lecionar leitura
ler ler_livro letivo letrado letramento licenciada licenciatura liceu linguística lista_de_chamada lista_de_exercícios
lista_de_material literatura livro livro_de_história livro_de_matemática livro_didático lição lição_de_casa
lição_de_inglês logaritmo lousa lápis lápis_de_cor lápis_grafite língua_portuguesa machado_de_assis mackenzie magistério
mapa-múndi maquete marca-texto marrar marrão massinha_de_modelar matar_aula mate matemática matemático material_escolar
maternal matricular matrícula matéria mdc mec meiose melhor_aluno memorizar mensalidade mentoria merenda merenda_escolar
merendeira mestra mestrado mestrando mestre mestrinho metodologia metáfora minicurso minidicionário mit mitose mmc
mobral mochila molécula monitor monitora monitoria monografia monossílabo montessori moodle morfologia multiplicar
multiplicação máximo_divisor média_escolar média_final múltipla_escolha nerd newton nono_ano nota nota_alta nota_azul
nota_baixa nota_boa nota_de_corte nota_dez nota_final nota_mil nota_máxima nota_vermelha numerador números_primos
objeto_direto obmep oitava_série olimpíada_de_matemática oração_subordinada orientador ortografia ortográfico oxford
oxítona palestra palmatória papel_almaço papelaria paper paradidático paraninfo paroxítona particípio paráfrase
parágrafo pasquale passar_cola passar_de_ano passe_escolar paulo_freire pedagoga pedagogia pedagogia_infantil
pedagogicamente pedagogo pedagógico perímetro período_letivo pesquisa pesquisador pestalozzi piaget pibid pincel_atômico
pitágoras plano_de_aula plágio poliedro polinômio polissílabo politécnico porcentagem português potenciação praxe
preceptor predicado preposição pretérito primeira_série primeiro_ano primeiro_dia_de_aula primeiro_grau primário
princeton pritt prof profa profe professor professor_particular professor_raimundo professor_substituto professora
professorado professorinha professorzinho pronome proparoxítona prouni prova prova_bimestral prova_de_história
prova_de_matemática prova_difícil prova_final prova_fácil prova_oral prova_surpresa provinha provinha_surpresa provão
pré-escola pré-vestibular psicologia psicopedagogo psor puc pupilo pátio pós-doc pós-doutorado pós-graduação
quadra_da_escola quadro-negro quadro-verde quadro_branco queima_das_fitas questionário quinta_série quiz quociente
química radiciação raiz_cúbica raiz_quadrada rascunho reaprender recapitular recreação recreio recuperação
recuperação_final redação reestudar refeitório reforço_escolar regra_de_três reitor reitoria rematricular rematrícula
repetente repetir_de_ano repetência reprova reprovada reprovado reprovar reprovação resenha resenhar resumo resumão
reunião_de_pais revisar revisão régua sabatina sabichão saeb sala_de_aula sala_de_informática sala_de_leitura
sala_dos_professores sebenta segunda_chamada segundo_grau semestre semi-internato seminário semântica senac senai seno
sesi sexta_série silabar silabário simulado sineta sintaxe sinônimo sisu sociologia soletrar soletração soma somar sora
sorbonne stabilo stanford stoodi stor stora subjuntivo sublinhar substantivo subtrair subtração sulfite supletivo
suspensão série sílaba tabela_periódica tabuada tangente tarefa tarefa_de_casa tcc telecurso teologia teorema teoria
terceiro_ano terceirão tese tesoura teste texto tia_da_cantina tilibra tirar_dez tirar_zero tomar_bomba tpc
trabalhinho_escolar trabalho_de_casa trabalho_de_ciências trabalho_em_grupo trabalho_escolar transferidor
transporte_escolar trigonometria trimestre tritongo triângulo trote tubo_de_ensaio turma turma_do_fundão tutor tutoria
uel uem uepg uerj ufal ufam ufba ufes uff ufg ufjf ufma ufmg ufmt ufop ufpa ufpb ufpe ufpi ufpr ufrgs ufrj ufrn ufsc
ufscar ufsm ufu ufv unb unesp uni unicamp unicsul unifei unifesp uniforme uniforme_escolar uninove unip unisinos
universidade universitária universitário unopar usp van_escolar verbo vestibulando vestibular vestibulinho veterano
videoaula vocabulário vocativo vogal volta_às_aulas vygotsky waldorf wizard yale yázigi ábaco álgebra átomo ângulo
ônibus_escolar

[school weak]
acento acertar acerto adição adolescente alternativa amigo amiguinho apagar apelido aplicado apontar aposto apresentar
apresentação aprovar aprovação arte assunto atenção atrasado atrasar atraso auditório ausente autor bagunceiro bagunça
bagunçar bebedouro bilhete biológico bolsa briga brigar bronca burro básico cadeira caligrafar campainha capital
capítulo cartaz carteira castigar castigo cem chamada chato classe classificado cochilar colegas colorir complicado
comportado comportamento compreender compreensão conceito concentrar concentração concluir concurso consulta conta
contar conteúdo conversa copiar correto cota criança criançada célula decorado dedicado desenhar desenho dez difícil
disciplinado distraído dividir divisão dupla dúvida edital elemento entediante entender entrada entrega entregar equipe
errado errar erro escrita escrito esforçado esforço esperto esquecer estadual excursão experimento experiência explicado
expulsar expulso expulsão falta faltar faltoso federal figura folha formar francês frase fundamental fácil férias
garotada globo grau greve grupo gráfico gênio horário idioma infantil inscrever inscrição integral inteligente
interessante jovem lanche lembrar letra licenciar linha língua manhã mapa margem matutino memória meninada merecer mesa
mudo municipal mural média médio módulo noturno novato nove nível número obra ocorrência oito oração pais palavra papel
parquinho particular passar passeio pegadinha pergunta período pesquisar pintar poema poesia pontuação prazo preguiçoso
presente presença problema projeto propina página pós público quadra quadro questão rabiscar raciocinar raciocínio
reação recesso recortar relevo repetir resolução resolver responder resposta resultado rodar saber sabido sala saída
secretaria secundário seis sete silêncio sinal sirene slide solução sujeito superior suspender suspenso tabela tema
terminar trabalho trancar transferir turno técnico título tópico unidade vaga valer vespertino vírgula zero zoar zoeira

[politics names]
eleição eleições governo partidos política políticos

[politics]
abaixo-assinado abin absolutismo absolutista abstenção acm agu ala_governista alcaide alckmin alcolumbre alerj alesp
alexandre_de_moraes aliado aliança_partidária allende alternância_de_poder alvorada anarquia anarquismo anarquista
andré_mendonça andré_ventura anielle anistia anistiar anticomunismo anticorrupção antidemocrático antifascista
antipetismo antónio_costa apartidário apoiador aprovar_lei aprovar_projeto apuração aras arcabouço_fiscal arena_política
arraes arthur_lira assembleia assembleia_da_república assessor assessora_parlamentar ativismo ativista ato_institucional
autarca autarquia autocracia autocrata autocrático autoridade autoritarismo autoritário autárquicas aécio aécio_neves
bancada bancada_evangélica barack_obama barbalho barroso base_aliada benedita_da_silva berlusconi bicameral biden
bipartidarismo blair bloco_de_esquerda boca_de_urna bolsa_família bolsominion bolsonarismo bolsonarista bolsonaro boric
boris_johnson boulos braga_netto brasília brics brizola bukele burocracia_estatal burocrata bush cabo_eleitoral cabral
caiado caixa_dois calheiros campanha campanha_eleitoral candidata candidatar candidato candidatura capitalismo
capitalista capitólio_americano cargo_comissionado cargo_público carla_zambelli carlismo carlos_bolsonaro carluxo
carreata casa_branca casa_civil cassado cassar cassação castro caudilho cavaco_silva censura centrista centrão cgu
chancelaria chanceler chapa_presidencial chavismo che che_guevara chefe_de_estado chefe_de_governo chirac churchill
chávez ciclo_eleitoral cidadania cidadã cidadão cimeira ciro ciro_gomes ciro_nogueira clientelismo clinton
cláudio_castro coalizão cofres_públicos coligar coligação collor colégio_eleitoral comissão_de_ética
comissão_parlamentar comitê compra_de_votos comuna comunismo comunista comício conchavo congressista congresso
congresso_nacional conservador conservadorismo constitucional constitucionalidade constitucionalista constituinte
constituição convenção_partidária coronelismo corporativismo correligionário corromper corrupto corrupção covas cpi cplp
cpmi crise_política cristina_kirchner crivella cunha cunhal curral_eleitoral cármen_lúcia câmara_dos_deputados
câmara_municipal cônsul cúpula daciolo dallagnol damares datena davi_alcolumbre debate debate_eleitoral
debate_presidencial decoro decretar decreto decreto-lei delatar delator delação delação_premiada delegação deliberação
deltan dem demagogia demagogo demagógico democracia democrata democratizar democratização democrático deputada deputado
descentralização desgovernar desgoverno desgoverno_total despotismo destituir desviar_verba desvio_de_verba dilma
dilma_rousseff dinheiro_público diplomacia diplomata diplomático dirceu direita direitismo direitista direitos_humanos
diretas_já diretório discursar discurso dissidente distrital ditador ditadura ditatorial donald_trump doria déspota
eanes edil eduardo_bolsonaro eduardo_cunha eduardo_leite eduardo_paes eduardo_suplicy ele_não eleger elegível eleito
eleitor eleitora eleitorado eleitoral eleitoreiro eleição eleições_municipais embaixada embaixador embargo emenda
emenda_parlamentar empossado empossar engavetar entreguista enéas erdogan erika_hilton erundina escrutínio escândalo
esplanada esquerda esquerdalha esquerdismo esquerdista esquerdopata estadista estado_de_sítio estado_laico estado_mínimo
estadual estatal estatismo estatizar estatização estatuto evo evo_morales ex-deputado ex-governador ex-ministro
ex-prefeito ex-presidente executivo exonerar extrema-direita extrema-esquerda extremista exílio fachin
faixa_presidencial fake_news fascismo fascista faz_o_l federal federalismo federação feminismo fernando_collor
fernando_haddad fernando_henrique fhc ficha_limpa fidel fidel_castro filiado filiar filiação filiação_partidária
fisiologismo flávio_bolsonaro flávio_dino fora_bolsonaro fora_temer foro_privilegiado franquismo fraude freixo
frente_ampla fundo_eleitoral fundo_partidário fux gabinete gandhi geisel general genoino geopolítica geraldo_alckmin
geringonça gestão_pública getulismo getúlio getúlio_vargas gilmar gilmar_mendes gleisi golpe golpe_de_estado
golpe_militar golpismo golpista gonet gorbachev governabilidade governador governadora governamental governante
governança governar governismo governista governo governo_federal governo_provisório greve guajajara guedes guerrilheiro
guevara guilherme_boulos guterres haddad helder_barbalho hillary hitler hoffmann horário_eleitoral hugo_chávez
hugo_motta ideologia ideológico ideólogo impeachment imperialismo impichar impopular impopularidade imposto improbidade
impugnar impugnação impunidade imunidade_parlamentar inconstitucional inconstitucionalidade inelegibilidade inelegível
iniciativa_liberal intenção_de_voto intervencionismo intervenção itamar itamar_franco itamaraty jair jair_bolsonaro
jango janja janones jaques_wagner javier_milei jean_wyllys jetom jk joe_biden josé_dirceu josé_sarney josé_serra
joão_campos joão_doria judicial judiciário junta_militar juscelino justiça_eleitoral jânio kamala kamala_harris kassab
kennedy khamenei kim_jong-un kim_kataguiri kirchner kremlin kubitschek lacalle lacerda lacrador lacração laicidade
lava_jato le_pen legenda_partidária legislador legislar legislativas legislativo legislatura legislação lei lenin
leninismo leonel_brizola lewandowski liberal liberalismo liberdade_de_expressão libertário licitação liderança lincoln
lindbergh lobby lobista louçã luiz_inácio lula lula_livre lulinha lulismo lulista luta_de_classes líder_do_governo macri
macron maduro magistrado malafaia maluf mamata mandato mandatário mandela manifestante manifestação manifesto
manuela_d'ávila maoísmo maquiavel marcelo_rebelo marielle marina_silva marqueteiro marta_suplicy marx marxismo marxista
marçal mauro_cid mbl mdb medida_provisória meloni mensaleiro mensalão mercosul merkel merz mesário michel_temer michelle
michelle_bolsonaro milei militante militar militância ministerial ministra ministro ministério mitterrand mobilização
modi monarquia monarquia_constitucional monarquista montenegro monárquico moraes morales moro mortágua motociata motta
mourão movimento_social moção_de_censura mst mtst mujica multipartidário municipal município mussolini máquina_pública
mário_soares médici nacionalismo nacionalista nacionalizar nazismo nazista nação neofascista neoliberal neoliberalismo
neonazista nepotismo netanyahu nicolás_maduro nikolas nikolas_ferreira nixon nomeação nunes nunes_marques obama
obra_pública oea oligarca oligarquia oligárquico onu opinião_pública oposicionista opositor oposição orban orbán ortega
orçamento orçamento_secreto otan outorgar pablo_marçal pacheco padre_kelmon paes palanque palocci palácio_do_planalto
panelaço panfletagem panfletar parlamentar parlamentarismo parlamentarista parlamento partidarismo partido
partido_liberal partido_novo partido_político partidário passeata passos_coelho patriota patriotismo paulo_guedes
paulo_maluf pazuello pcb pcdob pco pcp pdt pec peculato pentágono pepe_mujica peronismo perón pesquisa_de_voto
pesquisa_eleitoral petismo petista petralha petralhada petro petrolão pfl pgr pinochet pl planalto plebiscito pleito
plenarinho plenária plenário pluripartidário plutocracia pmdb poder_executivo poder_judiciário poder_legislativo
poder_público polarização politicagem politicalha politicamente politicar politiqueiro politiquice politizado politizar
política política_externa políticas_públicas político populismo populismo_barato populista porta-voz posse
povo_brasileiro pp praça_dos_três_poderes prefeita prefeito prefeitura premiê presidencial presidencialismo
presidencialista presidenciável presidenta presidente presidir presidência primeira-dama primeiro-ministro
primeiro_turno primárias privatizar privatização procurador procurador-geral procuradoria progressismo progressista
projeto_de_lei promessa_de_campanha promotoria promulgar prona pronunciamento propaganda_eleitoral propina propinoduto
protestar protesto pré-candidato ps psb psd psdb psl psol pstu pt ptb putin pv pátria queiroz quércia quórum rachadinha
randolfe raquel_lyra ratinho_júnior reacionário reagan rebelo_de_sousa rede_sustentabilidade redemocratização reeleger
reeleito reeleição referendo reforma reforma_agrária reforma_da_previdência reforma_política reforma_trabalhista
reforma_tributária regime regime_autoritário reivindicação relator relatoria renan_calheiros renunciar renúncia
repressão republicanismo republicano republicanos república requião revogar revogação revolucionário revolução
ricardo_nunes ricardo_salles rodrigo_maia rodrigo_pacheco romeu_zema ronaldo_caiado rousseff rui_costa ruralista
sabatina_no_senado salazar sancionar santinho sanção sarkozy sarney scholz secretário segundo_turno sem-terra senado
senador senadora senatorial separatismo separatista sergio_moro serviço_público sessão_plenária seção_eleitoral
sheinbaum showmício sigla_partidária simone_tebet sindical sindicalismo_político sindicato situacionista soberania
soberano social-democracia social-democrata socialismo socialista sondagem stalin starmer stf stj subornar suborno
subprefeito subsecretário sufrágio suplente suplicy suplência suprapartidário supremo supremo_tribunal sá_carneiro sâmia
tabata tabata_amaral tancredo tancredo_neves tarcísio tarcísio_de_freitas tarifaço tcu tebet tecnocrata temer teocracia
terceira_via teto_de_gastos thatcher tirania tirano tiririca toffoli totalitarismo totalitário trabalhismo tramitar
tramitação tre trf tribuna tribunal trotskista trudeau trump trumpismo três_poderes tse tst tucano tuitaço
título_de_eleitor ulysses_guimarães unesco união_brasil união_europeia urna urna_eletrônica valdemar vance vargas verba
vereador vereadora vereança vetar veto vice-governador vice-prefeito vice-presidente vice-presidência vladimir_putin
votante votar votação vote_em_mim voto voto_de_cabresto voto_em_branco voto_impresso voto_nulo voto_obrigatório
voto_secreto voto_útil witzel xandão xenofobia xi_jinping zambelli zanin zelensky zema zona_eleitoral

[politics weak]
absolver acordo acusar acusação adesivo administrar administração adversário afastado afastar alexandre aliança aliar
aplaudir apoiar apoio aprovado aprovar aprovação apurar arquivar articular articulação assinar assumir atacar ato
audiência auxílio avante bandeira barganha barganhar barrar base benefício boicote campos capital cargo cartaz censurar
centro chapa chefe chega cidade classe coletiva comandar comissão comitiva comunidade concorrer condenado condenar
conflito contagem corte costa coxinha crise criticar crítica câmara datafolha declarar declaração demitir denunciar
denúncia derrota derrotar derrubar desemprego desviar desvio dino direito dirigente disputa disputar déficit economia
eduardo educação elite emendar enquete entrevista esquema estado extremo faixa federativo figueiredo flávio fraudar
fronteira gado garotinho gasto geraldo gestor gestão guerra hino honesto ibope igualdade imprensa inaugurar independente
indicar indicação indiciado inflação inimigo inquérito interior internacional investigar investigação jingle juiz
julgamento julgar justiça ladrão laranja legalizar legenda liberar liberdade liderar lira luta líder maia maioria mandar
marcha marina mentir mentira mentiroso michel minoria mito moderado moradia mortadela multidão nacional negociar
negociação neutro neves nomeado nomear norma obra operação opinião opressão palácio panfleto parecer pasta patriótico
pauta pautar paz país pesquisa picanha pobre poder popular popularidade população portaria povo prender preso prisão
programa proibir projeto promessa prometer pronunciar propaganda propor proposta publicar público queda radical rainha
recontagem rede reformar regra regulamentar regulamentação rei rejeitar rejeição relatório renan resistência resultado
rival romper roubalheira roubar roubo réu safado sampaio saúde segurança serra sessão simone situação slogan soares
social sociedade solidariedade taxar taxação tornozeleira trabalhador transparência tratado tributo turno união vaiar
vencer vermelho vitória votado ética

[health names]
doença doenças hospital medicina médicos remédios saúde

[health]
abdominal abdômen aborto abscesso abstinência acamado acamar acne acupuntura acupunturista adoecer adoentado advil afta
afônico agente_de_saúde aids alcoolismo alcoólatra alergia alergista alimentação_saudável alopatia alta_médica alzheimer
alérgica alérgico ambulatorial ambulatório ambulância amigdalite amil amoxicilina amputar amputação amígdala analgésico
anamnese anatomia anemia anestesia anestesia_geral anestesiar anestesiologista anestesista anestésico aneurisma angina
anorexia ansiedade ansiolítico anti-inflamatório antialérgico antibiótico anticoagulante anticoncepcional anticorpo
antidepressivo antifúngico antigripal antisséptico antitérmico antiviral antiácido anvisa anêmico aparelho_auditivo
aparelho_dentário apendicite apneia apêndice arder ardência arranhão arritmia arterial arteriosclerose articulação
artrite artrose artéria asfixia asma asmático aspirina assadura assepsia astigmatismo astrazeneca atadura
ataque_cardíaco ataque_de_pânico atestado atestado_médico auscultar autismo autista autoimune automedicar avc azia
azitromicina bacilo bacteriano bactéria band-aid bandagem barriga batimento bayer baço bem-estar ben-u-ron benegrip
benigno benzetacil bexiga bicho-de-pé biomedicina biomédico bipolar bisturi biópsia bolha_no_pé braço_quebrado
bronquiolite bronquite brufen bucal bula bulimia burnout bursite buscopan butantan cabeça cadeira_de_rodas cadeirante
caganeira calafrio calcanhar calmante calo calombo caloria calvície caminhada canal_dentário canceroso cancerígeno
cancro candidíase carcinoma cardiologia cardiologista cardiopata cardiovascular cardíaco cartilagem caspa cataflam
catapora catarata catarata_no_olho catarrento catarro cateter cateterismo caxumba cefaleia cego cegueira celulite
centro_cirúrgico cepa cerebral cervical cesariana check-up check_up chikungunya cicatriz cicatrizar cicatrização cigarro
cirrose cirurgia cirurgiã cirurgião cirúrgico cistite cisto citomegalovírus clamídia cloroquina clínica clínico
clínico-geral coagulação coceira colesterol colesterol_alto colonoscopia coluna colágeno colírio coma comatoso
comorbidade compressa comprimido concussão congestão conjuntivite constipado constipação consulta consultório contagiar
contagioso contaminado contaminar contaminação contraindicação contração contundido contusão contágio convalescença
convalescer convulsão coqueluche coração coriza coronavac coronavírus corporal corticoide cortisona costas costela
cotovelo covid coxa coágulo coçar crise_de_ansiedade crm cruz_vermelha crônico cuidador cura cura_milagrosa curado
curandeiro curar curativo curável cálcio cápsula cárie câncer cãibra cérebro cólera cólica córnea daltonismo daltônico
de_ressaca deficiente deficiência demência dengue dengue_hemorrágica dental dente dentista dentário dependente_químico
depressivo depressão deprimido dermatite dermatologia dermatologista derrame desarranjo desconforto desfibrilador
desidratar desidratação desinfetar desinflamar desintoxicação desmaiar desmaio desnutrição diabetes diabético
diagnosticar diagnóstico diagnóstico_precoce diarreia diclofenaco dieta difteria digestivo digestão dipirona disenteria
disfunção dislexia distensão distúrbio diurese diurético diálise doador doação_de_sangue dodói doente doentinho doentio
doença doer dolorida dolorido doloroso dor dor_de_barriga dor_de_cabeça dor_de_dente dor_de_estômago dor_de_garganta
dor_de_ouvido dor_muscular dor_nas_costas dor_no_joelho dor_no_peito dorflex dosagem dosar dose doutor doutora dramin
drauzio droga drogaria drogasil drágea ebola ecografia eczema edema efeito_colateral efeito_placebo einstein
eletrocardiograma emagrecer emagrecimento embolia emergência endemia endocrinologista endodontia endometriose endoscopia
endócrino enfaixar enfartar enfarte enfermagem enfermaria enfermeira enfermeiro enfermidade enfermo enfisema engasgar
engessar engordar engov engripado engripar enjoado enjoar enjoo eno entorse entubar envelhecimento envenenamento
enxaqueca enzima epidemia epidemiologia epidêmico epilepsia epiléptico epilético epocler esclerose escoliose escorbuto
esgotamento esparadrapo espinha_inflamada espirrar espirro esquistossomose esquizofrenia estar_de_cama estetoscópio
estiramento estomatite estrabismo estresse estômago esôfago exame exame_de_sangue exame_de_urina expectorante fadiga
falta_de_ar fanho faringite farmacologia farmacêutico farmácia fazer_dieta febre febre_alta febre_amarela febril febrão
ferida ferido ferimento ferir feto fezes fibromialgia fiocruz fisiologia fisioterapeuta fisioterapia fisioterapêutico
fitoterápico flatulência fleury fluoxetina fonoaudiólogo fraqueza fratura fraturado fraturar frieira fumante fumar fungo
furúnculo fármaco fígado galo_na_cabeça gangrena garganta garganta_inflamada gastrite gastro gastroenterite
gastroenterologista gaze gelol gengiva gengivite geriatra geriatria germe gesso gestante gestação ginecologia
ginecologista glaucoma glicemia glicose glândula glóbulo gonorreia gravidez gripada gripado gripar gripe gripezinha
grávida hanseníase hapvida hematologista hematoma hemocentro hemodiálise hemofilia hemoglobina hemograma hemorragia
hemorroida hemoterapia hemácia hepatite hepático herpes herpes-zóster hidratação higiene hipermetropia hipertenso
hipertensão hipocondríaco hipoglicemia hipotermia hipócrates hiv homeopata homeopatia homeopático hormonal hormônio
hospital hospitalar hospitalizar hospitalização hospício hérnia ibuprofeno icterícia implante impotência imune imunidade
imunizante imunizar imunização imunodeficiência imunológico inalador inalação inchado inchar inchaço incor incurável
indigestão indisposição indisposto indolor inem infartar infarto infeccionar infeccioso infectado infectar
infectologista infecção infeção inflamado inflamar inflamação influenza injetar injeção insalubre insone insuficiência
insulina insônia internado internar internação intestinal intestino intolerância intoxicar intoxicação intravenoso
intubar ioga irritação isquemia ivermectina jaleco joanete joelho labirintite laringite latejante latejar laudo laxante
legista leishmaniose leito lepra leptospirose lesionado lesionar lesão leucemia leucócito ligamento linfoma
lipoaspiração lombalgia lombar loratadina losartana luftal luxação lúpus maca machucado machucar mal-estar
mal_de_alzheimer maligno malária mama mamografia maqueiro marca-passo marcapasso massagem mazela medicado medicamento
medicar medicação medicina medicinal meditação medula melanoma melatonina meningite menisco menopausa menstrual
menstruação mental merthiolate metabolismo metastático metástase micose micróbio mioma miopia moléstia mononucleose
morfina mortalidade mounjaro muleta muscular musculatura má_digestão médica médico míope músculo nariz nariz_entupido
nariz_escorrendo nasal nebulizador necrose nefrite neosaldina neosoro nervo neurocirurgião neurologia neurologista
neurológico neurônio nimesulida novalgina nutricional nutricionista nutriente nutrição nutrólogo náusea nódulo obesa
obesidade obeso obstetra obstetrícia obturação ocular oculista odontologia oftalmo oftalmologista ombro omeprazol oms
oncologia oncologista operado operar operação organismo ortodontia ortodontista ortopedia ortopedista ortopédico osso
osteopatia osteoporose oswaldo_cruz otite otorrino ouvido overdose ovário oxímetro ozempic paciente paliativo palpitação
pancreatite pandemia panturrilha paracetamol parada_cardíaca paralisia paramédico paraplégico parkinson parteira parto
passando_mal passar_mal pasteur patologia patológico patógeno pediatra pediatria pediátrico pedra_no_rim peito pele
penicilina pereba perna_quebrada pescoço pfizer pigarro pilates piripaque piriri placebo plano_de_saúde plantonista
plantão plaqueta pneumologia pneumologista pneumonia pneumotórax poliomielite pomada posologia postinho posto_de_saúde
posto_médico prescrever pressão pressão_alta pressão_arterial pressão_baixa prevenir prevenção primeiros_socorros
prisão_de_ventre proctologista profilaxia prognóstico pronto-socorro pronto_atendimento prontuário proteína prozac
pré-natal próstata prótese psicanalista psicanálise psicologia psicológico psicose psicoterapia psicólogo psiquiatra
psiquiatria psiquiátrico psoríase pulmonar pulmão pulsação pulso punho pus pálido pâncreas pé_de_atleta pé_torcido
pílula pós-operatório quadril quarentena quebrar_o_braço queimadura queimação quimio quimioterapia radiografia
radiologia radiologista radioterapia raio-x reabilitar reabilitação reanimar recaída receita receita_médica receitar
recuperar recuperação refluxo remedinho remédio renal repouso resfriado resfriar respirador respirar respiratório
respiração ressaca ressonância retina reumatismo reumatologista rim rinite ritalina rivotril roncar ronco rouco
rouquidão rubéola sabin sadio sala_de_cirurgia salmonela samu sanatório sangramento sangrar sangue sanguíneo sanitarista
sanitário santa_casa sarampo sarar sarna saudável saúde saúde_mental secreção sedar sedativo sedentarismo sedentário
sepse septicemia sequela seringa sertralina sida sintoma sinusite siso sns socorrista socorro soluço sonambulismo sonda
soro soropositivo stress suplementação suplemento supositório surdez surdo surto sus sutura suturar sífilis síndrome
sírio-libanês tabagismo taquicardia tarja_preta tdah tendinite tendão ter_alta terapeuta terapia terapêutico termómetro
termômetro terçol teste_de_gravidez testosterona tetraplégico tifo tipoia tireoide tireoidite tomografia
tomografia_computadorizada tonteira tonto tontura torcer_o_pé torcicolo torniquete tornozelo torção tosse tosse_seca
tossir toxoplasmose tpm tranquilizante transfusão transmissível transplantar transplante transtorno tratamento tratar
trauma traumatismo tremedeira triagem triglicerídeo trombose tuberculose tumor tylenol tártaro tétano tórax ubs
ultrassom ultrassonografia unha_encravada unimed upa urgência urina urologia urologista urticária utente uti vacina
vacinado vacinar vacinação varicela varizes varíola vascular vasectomia veia veneno verminose vermífugo verruga vertigem
vesícula viagra viciado vick vida_saudável vigilância_sanitária viral virose vitamina vitiligo voltaren vomitar vértebra
vício vírus vômito whey xarope zika ziquizira zonzeira zonzo zumbido zé_gotinha ácido_úrico álcool_em_gel íngua óbito
óculos_de_grau ósseo úlcera útero

[health weak]
abatido acabado academia acalmar acidente acordado aferir agudo agulha alimentação aliviar alongar alta alívio amostra
andador ansioso aperto aplicar arranhar arrepio ataque atender atendimento audição açúcar balança bebê bengala boca bode
boldo bolha braço bumbum cabelo cama caminhar canja cansado cansaço caroço carência chá cocô coletar contrair convênio
corpo correr corrida corte costurar crise cuidado cuidar dedo deitar descansar disposição disposto dormir energia
engolir envelhecer escorrer escova escovar esgotado espalhar especialista espinha estressado evitar examinar exausto
exercício falecer fatal ferroada fibra fisgada forte fraco fôlego gases gemer gengibre gordinho gordo gordura gota grave
gravidade hidratar humor idade idoso incomodar incômodo indicar isolamento isolar jejum laboratório lente letal leve
longevidade luva lábio língua magreza magro mal malhar mancha maternidade medir melhora melhorar mente mole moleza
mordida morrer morte mosquito musculação máscara mão negativo nervoso nuca olho orelha perigo perna pesar peso picada
pior piora piorar pontada positivo posto postura proibir proteger protetor proteção própolis pé péssimo quebrado queda
queimar quilo ralado recomendar regime relaxar repelente repousar residente resultado retorno risco ruim sabonete salvar
sentir severo sobreviver socorrer sofrer sofrimento sono sossego suar suor terminal testa testar teste tombo torcer
transmissão transmitir treinar tremer tremor tristeza umbigo unha vazar velhice verdura vida vigor visão xixi álcool
óculos órgão

[technology names]
computador computadores computação eletrônicos informática tech tecnologia tecnologias

[technology]
acelerômetro acer acessar acesso ada_lovelace adaptador adobe adware airpods alan_turing alexa algoritmo algorítmico
aliexpress alta_definição alta_tecnologia altman alto-falante amazon amd analógico anatel android androide antena
anthropic antispam antivírus aparelho api aplicativo aplicação_web app app_store apple apple_watch applet arduino
armazenamento armazenar arquivo arquivo_pdf arroba artificial aspirador_robô assinatura_digital assistente_virtual asus
atari ativar atualizado atualizar atualização autenticação autocad autocorretor automatizado automatizar automatização
automação automático autômato avast avatar aws azure babbage backend backup baixar banco_de_dados banco_digital
banda_larga bard base_de_dados bateria bateria_fraca bateria_viciada bereal berners-lee bezos big_data bill_gates bing
binário biometria biométrico bios biotecnologia bit bitcoin blackberry bloatware blockchain blog blogar blogueiro
blu-ray bluesky bluetooth bootar boston_dynamics bot browser bug bugado bugar buscador byte cabo_de_rede cabo_usb cache
cadastro caixa_de_entrada caixa_de_spam canva capcut caps_lock captcha captura_de_tela carregador carregador_portátil
carregador_turbo carregamento carregar carro_autônomo carro_elétrico cartão_de_memória cartão_sd casa_inteligente cd-rom
celular chamada_de_vídeo chat chat_gpt chatbot chatgpt chip chips chipset chrome chromecast ciberataque cibercafé
cibercrime cibercriminoso ciberespaço cibernética cibernético cibersegurança ciborgue cientista circuito cisco
ciência_de_dados claude clicar clickbait clique cloud cobol codificar codificação commitar compartilhamento compartilhar
compatível compilador compilar compra_online computacional computador computadorizado computadorzinho computação
computação_em_nuvem computação_quântica conectado conectar conectividade conector conectável conexão configurar
configuração consola console controle_remoto cookie cooler copiar_e_colar copilot corel cortana cpu cracker crash
crashar criptoativo criptografado criptografar criptografia criptografia_digital criptomoeda css ctrl_c cursor curtida
câmera câmera_digital código código-fonte código_aberto código_binário código_de_barras código_qr dados_móveis dall-e
dark_web datacenter datashow debug debugar decodificar deep_web deepfake deepseek deletado deletar dell deploy depurador
depurar desativar desatualizado desbloquear desbugar descarregado descarregar descompactar desconectado desconectar
desconfigurar desenvolvedor desenvolvedora desenvolvedora_web desenvolvimento_web desinstalar desktop deslogar detector
dev digital digitalizar digitalização digitalmente digitar digitação diretório disco_externo disco_rígido disco_virtual
discord display dispositivo disquete disruptivo docker domótica download drive driver drone dropbox duckduckgo dvd-rom
e-book e-commerce e-mail e-reader e-sports ebay ecrã edge eletricidade eletrodoméstico eletroeletrônico eletrónico
eletrônica eletrônico elon_musk elétrico email embratel emoji emoticon emparelhar emulador emule endereço_eletrônico
endereço_ip energia_solar engenharia engenharia_de_software engenheiro enter epson escanear escâner estabilizador
ethernet excel facebook fax feed ferramenta_digital fibra_óptica fibra_ótica ficheiro figma fintech firefox firewall
firmware flickr flogão foguete fone fone_bluetooth fone_de_ouvido fora_do_ar formatado formatar formatação fortnite
fortran fotolog fotônica framework frontend full_hd funcionalidade futurista futurístico gadget galaxy game game_boy
gameplay gamer gates geek geforce gemini geolocalização gif giga gigabit gigabyte gigas github gitlab gmail googlar
google google_chrome google_drive google_maps google_meet gopro gps gpu graham_bell gravador grok grupo_do_zap hackeado
hackear hacker hardware hash hashtag hd hd_externo hdmi headset high-tech high_tech hiperconexão hiperligação hiperlink
hipertexto holograma holográfico homepage hotmail hotspot hp html huawei ia ibm icloud icq ifood illustrator imac imacs
impressora impressora_3d impressora_a_laser impressão_digital indexar influencer influenciador informatizar
informatização informática informático inovador inovar inovação insta instagram instalado instalador instalar instalação
intel intelbras inteligência_artificial interativo interface internauta internet internet_das_coisas internet_lenta
interruptor intranet inventar inventor invenção ios ip ipad iphone ipod ipods java javascript jbl jeff_bezos jobs
jogo_eletrônico jogo_online joguinho joystick kaspersky kazaa kernel kilobyte kindle kingston koo kotlin kubernetes kwai
lag lagado lagar lan_house laptop laser layout lcd led lenovo lg like linguagem_de_programação linha_de_código link
linkar linkedin linux live logado logar login login_e_senha logitech logout loja_virtual lovelace macbook
machine_learning macintosh macos mainframe malha_de_rede malware mark_zuckerberg mcafee mecatrônica mega_drive megabyte
megapixel megas meme memória memória_ram mensagem mensagem_de_voz mercado_livre messenger meta_ai metaverso microchip
microcomputador microcontrolador microeletrônica microfone microprocessador microscópio microsoft microsoft_teams
midjourney minecraft modem modems modo_avião modo_escuro monetizar monitor monitoramento moto_g motorola mouse mousepad
mozilla msn multilaser multimédia multimídia musk myspace mysql máquina máquina_virtual mídia_social módulo nanociência
nanorrobô nanotecnologia nanotecnológico napster nasa navegador navegar netbook netflix netscape neuralink nextel nfc
nft nikola_tesla nikon nintendo nobreak node nokia norton notebook notificação notion nubank nuvem_digital nvidia
offline oled online openai operadora oppo oracle orkut otimizar outlook overclock pacote_de_dados pager painel_solar
palavra-passe panasonic papel_de_parede parear password pc pdf pen-drive pen_drive pendrive pentium periférico
perplexity philips phishing photoshop php pifar pinterest pix pixel placa-mãe placa_de_som placa_de_vídeo placa_gráfica
planilha plataforma play_store playstation plugin podcast pop-up portátil positivo positivo_informática post postagem
postar postgres powerbank powerpoint print print_screen printar processador processador_de_texto processador_gráfico
processamento programa programador programadora programar programação programável prompt protótipo provedor python
página_web pós-digital qr qr_code qualcomm radar radeon ram ransomware raspberry rastreador react realidade_aumentada
realidade_mista realidade_virtual realme reator recarga recarregar receptor reconectar reconhecimento_facial reddit rede
rede_móvel rede_neural rede_social rede_wifi redefinir_senha redes_sociais redmi reels reiniciado reiniciar reinstalar
relógio_inteligente remoto renderizar repositório reprogramar resetar retuitar roaming roblox robot robotizar
robotização robótica robótico robô rootear rootkit roteador router ryzen salvar_arquivo sam_altman samsung sandisk
satélite scanner screenshot script seagate sega seguidor selfie sem_bateria sem_fio sem_internet sem_sinal semicondutor
semicondutores senha senha_errada senha_forte sensor server servidor servidor_web setup shopee simcard simulador sinal
sinal_fraco sincronizar sincronização siri sistema_android sistema_operacional sistema_operativo site skype slack smart
smart_tv smartband smartphone smartwatch sms sms_grátis snapchat software sony spacex spam spotify spyware sql ssd
stack_overflow stalkear starlink startup steam steve_jobs sticker storage stories story streamar streamer streaming
supercomputador suporte suporte_técnico tablet tagar teams tecla teclado teclado_mecânico teclar tecnofobia tecnologia
tecnologia_da_informação tecnológico tela tela_azul tela_de_bloqueio tela_inicial tela_preta tela_quebrada tela_touch
tela_trincada telecomunicação telecomunicações teleconferência telefone telefonia telegram telemóvel telescópio
televisor televisão telinha_do_celular telégrafo template terabyte terabytes tesla tetris thomas_edison threads ti
tiktok tiktoker tim_cook timeline tinder token toner torrent torvalds toshiba touch touch_screen touchpad touchscreen
tp-link transistor transmissor travado travar trello trojan trollar tráfego_de_dados tuitar tumblr turing tutorial tuíte
tv tweet twitch twittar twitter typescript uber ubuntu unix uol upar update upgrade upload url usabilidade usb usuário
utilizador utorrent vale_do_silício videoaula videochamada videoconferência videogame videojogo viralizar virtual
virtualização vivo_fibra vlog voip vpn vídeo vírus walkie-talkie waze web web_designer webcam webinar website
website_oficial wechat whatsapp wi-fi wi_fi widget wifi wii wikipedia wikipédia windows winrar winzip wireless word
wordpress wozniak xbox xiaomi yahoo youtube youtuber zap zapzap zenfone zipar zoom zuckerberg área_de_trabalho áudio
ícone óculos_vr última_geração

[technology weak]
aba anexar anexo antigo apagar aplicação arrastar assinatura assistência atalho autônomo avançado avanço banido banir
bloqueado bloquear botão brilho buscar cabo cadastrar calcular canal capacidade carga carregado cartucho chamada ciência
claro clonado clonar cobertura colapso colar comando comentar comentário componente comunidade consertar conserto conta
contato controle conversa copiar crédito curtir dado defeito desenvolver desenvolvimento desligado desligar deslizar
disco documento domínio editar eficiente encaminhar energia engrenagem entrada enviar equipamento erro espaço evolução
excluir executar falha falhar ferramenta fibra filtro fio fonte foto franquia fraude funcionar função futuro garantia
gerado gerador gerar geração golpe gravar grupo gráfico imagem imprimir informação inteligente invadir invasão invento
janela jogar jogo laboratório lançamento lançar lente lentidão ligado ligar ligação lista lixeira localizar localização
loop manutenção mapa mecanismo menu meta minimizar modelo modernidade modernizar moderno motor móvel nerd notificar
novidade nuvem obsoleto office oi opção oscilar pacote pane partilhar pasta patente película perfil pesquisa pesquisar
pilha placa plano plugar potente potência privacidade processar projetar prático publicar publicação página quebrado
queda rastrear rato recarregável recortar recuperar recurso registrar reinício religar remover resolução responder
restaurar rodar rolar rádio salvar seguir segurança selecionar silenciar simular sistema som status tabela testar tim
tocar tomada toque torre técnico ultrapassado variável vazamento vazar velocidade veloz versão viciado vivo volt
voltagem volume

[history names]
fatos_históricos história história_do_brasil história_geral histórico passado

[history]
abdicar abdicação abolicionismo abolicionista abolir abolição abraham_lincoln absolutismo absolutista acrópole acádia
adolf_hitler afonso_henriques agamenon agripina aimoré akhenaton alabarda alarico alcibíades alcácer-quibir aleijadinho
alexandre_o_grande alexandria alforria alforriada alforriar aljubarrota almirante alteza amenófis américo_vespúcio
ana_bolena anarcossindicalismo anastásia ancestral anchieta andré_rebouças anexar anexação anfiteatro anhanguera
anita_garibaldi anne_frank anos_de_chumbo antepassado antes_de_cristo antigamente antigo_egito antiguidade
antiguidade_clássica antônio_conselheiro aníbal apartheid aqueduto aquiles arariboia arauto arcabuz arcaico aristocracia
aristocrata aristóteles armada_espanhola armadura armistício arqueologia arqueológico arqueólogo arquimedes artefato
aríete assíria assírio asteca astrolábio atahualpa atatürk atenas ateniense augusto_césar auschwitz australopiteco babel
babilônia babilônio bacamarte baioneta balaiada balboa balestra bandeirante bandeirismo barba_negra baronesa barroco
bartolomeu_dias barão barão_de_mauá bastilha batalha batalhão belle_époque benito_mussolini bento_gonçalves besteiro
bicentenário biga bismarck bizantino bizâncio bobo_da_corte bolchevique bolívar bomba_atômica bombardear bombardeio
bonaparte bonifácio borba_gato bourbon bragança brasil_colonial brasil_colônia brasil_império brasão brutus burguesia
burguês bárbaro bórgia cabanagem cabeza_de_vaca cabral cacique calabar calicute califa califado calvino calígula
campo_de_concentração camponês camões cangaceiro cangaço canhão canudos capitania capitanias_hereditárias capitulação
capitão_do_mato caramuru caras-pintadas caravela carlos_magno carlos_v carlota_joaquina carruagem cartaginês cartago
casa-grande castello_branco castelo castelo_branco castro_alves catapulta catarina_a_grande catarina_de_médici
catequizar catequização cativeiro cavalaria cavaleiro cavaleiro_medieval cavalo_de_troia caxias celta centenário
centurião cerco cetro ceuta che che_guevara chernobyl chica_da_silva churchill ciclo_da_borracha ciclo_do_café
ciclo_do_ouro cipião ciro_o_grande civilização clero cleópatra cláudio_manuel cnossos coliseu collor colombo colonial
colonialismo colonizador colonizar colonização colono coluna_prestes colónia colônia combate combatente combater conde
conde_d'eu condessa confúcio conjuração conquista conquistador conquistar conselheiro constantino constantinopla
constituinte contestado contrarreforma copérnico corisco coroa coroar coroação coronelismo corsário corte_portuguesa
cortesão cortina_de_ferro cortés costa_e_silva crasso creta_antiga cristianismo cristóvão cristóvão_colombo cromwell
cronista cronologia cruzada cuneiforme cunhambebe czar czarina czarismo césar cícero da_vinci dandara danton dario
darwin de_gaulle degredado delfim deodoro deposto desbravador descobridor descobrimento descolonizar descolonização
desembarque_aliado destronar dia_d dia_do_fico diderot dinastia dinástico diocleciano diogo_cão diretas_já ditador
ditadura ditadura_militar diáspora dom_afonso dom_dinis dom_joão dom_joão_vi dom_manuel dom_miguel dom_pedro dom_pedro_i
dom_pedro_ii dom_sebastião dominação domingos_jorge_velho domitila dona_leopoldina dona_maria donatário druida
duarte_coelho ducado dunquerque duque duque_de_caxias duquesa dutra década eduardo_viii egiptologia egiptólogo egito
egípcio eichmann einstein eisenhower el_cid elizabeth_i elmo emancipação engenho epitácio_pessoa era_glacial
era_medieval era_napoleônica era_vargas erik_o_vermelho escambo escavação escravagista escravaria escravatura escravidão
escravismo escravizado escravizar escravo escravocrata escriba escudeiro escudo esfinge espada esparta espartano
especiaria espártaco esquadra estado_novo estalinismo estácio_de_sá etrusco eva_braun evita exilado exilar expansionismo
expedicionário expedição explorador extermínio exército exílio família_real faraonato faraó faraônico farroupilha
fascismo feitor feitoria felipe_camarão fenícia fenício fernão_de_magalhães fernão_dias feudal feudalismo feudatário
feudo fidalgo fidel fidel_castro figueiredo filipe_ii filisteu flecha floriano floriano_peixoto fortaleza
francisco_ferdinando franco franklin franquismo frederico_o_grande frei_caneca frota fórum_romano fóssil gagarin galeão
galileu galileu_galilei galé gandhi ganga_zumba garibaldi gaulês geisel general genghis gengis gengis_khan genocídio
george_washington germânia gestapo getulismo getúlio getúlio_vargas gil_eanes girondino gizé gladiador gládio goa godo
goebbels golpe golpe_militar gorbachev goulart governante grande_depressão grande_guerra grandes_navegações grego
grito_do_ipiranga grécia grécia_antiga guarani guararapes guerra guerra_civil guerra_de_canudos guerra_de_troia
guerra_do_paraguai guerra_do_vietnã guerra_dos_cem_anos guerra_dos_farrapos guerra_fria guerra_mundial guerra_santa
guerrear guerreiro guerrilha gueto guevara guilherme_o_conquistador guilhotina guilhotinar gutenberg gália habsburgo
hamurabi hamurábi hans_staden hatshepsut hebreu hegemonia helenismo helenista helênico henrique_dias henrique_oitavo
henrique_v henrique_viii herdeiro_do_trono herege heresia hermes_da_fonseca herodes herzog heráldica heródoto
herói_nacional hieróglifo himmler hirohito hiroshima historiador historiar historicamente historiografia historiográfico
história histórico hitita hitler ho_chi_minh holocausto homem_das_cavernas hominídeo homo_sapiens hoplita huguenote
humanismo huno hussardo idade_da_pedra idade_do_bronze idade_do_ferro idade_moderna idade_média iluminismo iluminista
imperador imperatriz imperial imperialismo imperialista império império_inca império_otomano império_romano inca
inconfidente inconfidência inconfidência_mineira independência independência_ou_morte indígena infantaria infante
infante_dom_henrique inquisidor inquisição insurgente insurreição integralismo intentona invadir invasor invasão
inês_de_castro ipiranga isaac_newton isabel_de_castela israelita iugoslávia ivan_o_terrível jacobinismo jacobino jango
jefferson jesus_cristo jesuíta jk joana_angélica joana_d'arc joaquim_josé joaquim_nabuco josef_stalin josefina
josé_bonifácio josé_do_patrocínio joão_cândido joão_goulart juscelino juscelino_kubitschek justiniano jânio
jânio_quadros júlio_césar kamikaze kennedy kruschev kubitschek kublai_khan lafayette lamarca lampião lanceiro lança
latifúndio legionário legião lei_do_ventre_livre lei_áurea leif_erikson lenin leonardo_da_vinci leopoldina levante
leônidas libertador licurgo lincoln linha_do_tempo liteira lorde luiz_gama lusitano lusitânia lutero luther_king
luís_carlos_prestes luís_gama luís_xiv luís_xvi lênin macarthur macedônia macedônio magalhães mahatma_gandhi maia maias
majestade mameluco mandela manuelino manuscrito mao_tsé mao_tsé-tung maomé maquiavel marat marco_antônio marco_aurélio
marco_polo marechal marechal_deodoro maria_antonieta maria_bonita maria_felipa maria_quitéria maria_stuart marighella
marquesa marquesa_de_santos marquês marquês_de_pombal martim_afonso martin_luther_king martinho_lutero marx massacre
mata_hari maurício_de_nassau maurício_nassau mauá mayflower maçonaria mecenas mecenato medieval medievalismo mem_de_sá
menchevique menestrel mengele mercantilismo mercantilista mesopotâmia mesozoico messalina micenas michelangelo milenar
milénio milênio minoico mitologia moisés monarca monarquia monarquia_absoluta monarquista mongol monte_castelo
montesquieu montezuma monumento mosquete mosqueteiro mosteiro motim mouro mumificação muralha muralha_da_china
muro_de_berlim museu mussolini mártir médici múmia nabuco nabucodonosor nagasaki napoleão napoleão_bonaparte napoleônico
nassau nau navegador navegador_português navegação navegações navio_negreiro nazi nazifascismo nazismo nazista
neandertal nefertiti neil_armstrong nelson_mandela neocolonialismo neolítico nero newton nicolau_ii nixon nobiliarquia
nobre nobreza normandia normando nova_república novo_mundo nuno_álvares nuremberg nóbrega obelisco oitocentista olga
olga_benário olimpo olmeca oráculo oskar_schindler ostrogodo otaviano otomano otávio_augusto padim_ciço padre_cícero
padre_feijó pajé paleolítico paleontologia palmares palácio pancho_villa papado papiro paraguaçu partenon patrimônio
patrício patton pau-brasil pearl_harbor pedra_lascada pedra_polida pedro_i pedro_ii pedro_o_grande pedro_primeiro
pedro_segundo pedro_álvares pedro_álvares_cabral pelourinho pepino_o_breve perestroika pergaminho pero_vaz persa
período_colonial perón peste peste_negra pide pilatos pinochet pintura_rupestre pirata pirâmide pizarro platão plebe
plebeu pombal pombalino pompeia pompeu povoar povoação prestes pretor pretoriano primeira_guerra primeiro_reinado
princesa princesa_isabel principado proclamado proclamar proclamação protestante prudente_de_morais pré-colombiano
pré-história pré-histórico príncipe prússia ptolomeu péricles pérsia pólis pólvora queda_da_bastilha queda_de_roma
queda_do_muro quilombo quilombola quinhentista quintino_bocaiúva quinto_do_ouro quinze_de_novembro quéops ragnar rainha
rainha_elizabeth rainha_vitória ramsés raposo raposo_tavares rasputin realeza rebelde rebelião reconquista reconquistar
redemocratização reforma_protestante regente regime_militar regência rei rei_artur reich reinado reinar reino reis
relíquia renascentista renascimento rendição república república_velha restauração revolta revolta_da_chibata
revolta_da_vacina revoltoso revolucionário revolução revolução_cubana revolução_dos_cravos revolução_farroupilha
revolução_francesa revolução_industrial revolução_russa ricardo_coração_de_leão robespierre roma roma_antiga romano
romanov rommel rondon roosevelt rota_da_seda rousseau rui_barbosa rupestre ruína rômulo sabinada saladino salazar
salazarismo salgueiro_maia sambaqui samurai san_martín santos_dumont sarcófago sargão sarney sarraceno saxão
sebastianismo secular segunda_guerra segundo_reinado semana_de_arte_moderna senado_romano senhor_feudal senzala
sepé_tiaraju servidão servo sesmaria sesmeiro sete_de_setembro silvério_dos_reis simón_bolívar sitiar soberano
solano_lópez soldado soviete soviético stalin stalingrado stalinismo stonehenge stálin sublevação suleimão sultanato
sultão suméria sumério suserania suserano século século_passado sêneca sítio_arqueológico sócrates sólon súdito
tamandaré tamerlão tamoio tancredo tapuia tchecoslováquia tebas templo templário temístocles tenentismo tenochtitlán
teodósio terceiro_reich teresa_cristina tereza_de_benguela termópilas tibério tiradentes tirano titanic tolteca
tomás_de_aquino tomás_gonzaga tomé_de_sousa tordesilhas torquemada touro_sentado trafalgar trajano tratado
tratado_de_tordesilhas tribo tribuno trincheira trirreme triunvirato troia troiano trono tropa tropeirismo tropeiro
trotsky trovador truman tráfico_negreiro tucídides tudor tupac_amaru tupi tupinambá tupiniquim tutancâmon tutmés
ultramar unificação união_soviética urss vargas vasco_da_gama vassalagem vassalo vaz_de_caminha velha_república
vercingetórix verdun versalhes vespasiano vespúcio veterano_de_guerra vice-rei vice-reino viking vila_rica villegagnon
vinte_e_cinco_de_abril virgulino viriato visconde visigodo vitoriano voltaire washington_luís waterloo william_wallace
winston_churchill xerxes xogum yalta zapata zeus zigurate zumbi_dos_palmares ágora átila ânfora índio

[history weak]
abadia acervo acontecimento africano afundar aldeia alemanha alemão alexandre aliado aliança américa ancião ano antigo
apogeu aportar arma arquivo ascensão assassinar assassinato atacar ataque auge avançar bandeira berlim bispo bomba
borracha brasil bruxa cana capital capturar carlos catedral católico cavalo censura chegada china chinês cidadela
clássico coleção comandante comandar comércio condenado conspirar conspiração constituição construir contemporâneo
convento corte cristão crônica data datar decadência decapitar declínio defender derrota derrotar derrubar descoberta
descobrir desembarcar destruir deuses diário documento dom dominar domínio enciclopédia enforcar episódio era erguer
espanha espanhol estátua europa evacuar executar execução expandir expansão explorar exploração exposição filósofo
fogueira fonte forca forte francês frança fronteira fundador fundar fundação fuzilar glória governar henrique herança
herdeiro heroico heroína herói hino holandês igreja imigrante imigração incendiar inglaterra inglês inimigo inventar
invenção isabel italiano japonês japão joana joão judeu júlio lembrar lenda lendário liberdade libertar liderar linhagem
lisboa livre luta lutar luís líder mapa marcha marchar marco maria memória militar mito moderno monge muro narrativa
naufrágio navegar navio nação ocupar operário opressão oprimir origem ossada ouro outrora padre papa paris passado pedro
período pilhar ponte portugal português povo povoado prata primitivo primordial prisioneiro prisão província pátria
queda queimar real realista recuar regime registro relato remoto render renunciar resistir resistência resquício rota
russo rússia saque saquear suceder sucessor sucessão surgir tanque tempo terras território testemunha torre tortura
tradição traidor trair traição triunfo tumba turco túmulo unificar velho vencer vencido vestígio vila vitória washington
zumbi áfrica árabe época

[nature names]
clima ecologia flora meio_ambiente natureza paisagens tempo

[nature]
abacateiro abafado abafamento abalo_sísmico abelha abeto abrolhos acidente_geográfico aconcágua acácia adubo afloramento
afluente agreste agrotóxico aguaceiro aguapé alagada alagadiço alagado alagamento alagar alfazema alga algas alpes
altiplano altitude alto-mar alvorada alvorecer amanhecer amanhecer_no_campo amarílis amazonas amazónia amazônia
amazônico ambiental ambientalista ambiente amendoeira amoreira andes andiroba angico animal anoitecer anticiclone
antártida antúrio anuviar aquecimento_global aquático aquífero ar_livre ar_puro araguaia araucária arborizado arborizar
arbusto arbóreo arco-íris areal areia arenito arenoso aroeira arquipélago arrebol arroio arrozal arvoredo arvorezinha
assorear atlântico atmosfera atol aurora aurora_boreal austral avalanche ave avenca azaleia azevinho azinheira açaizeiro
açude babaçu babosa bacia bacia_hidrográfica baixio bambu bambuzal bananeira banhado baobá barragem barranco barrento
barro barômetro basalto baía begônia beira-mar beira_do_rio bicho biodiversidade bioluminescência bioma biosfera bonsai
borboleta boreal borrasca bosque botânica brejo brisa bromélia brotar broto bruma brumoso bucólico buganvília buriti
bétula caatinga cabeceira_do_rio cacaueiro cachoeira cacto cafeeiro cafezal cajueiro calmaria calor calorento calorzinho
calorão camada_de_ozônio camomila campestre campina campinarana campo_florido camélia canavial cantareira canteiro
canícula capim capinzal carbono cariri carnaubeira carnaúba carvalhal carvalho cascata castanheira castanheiro catarata
catástrofe caudaloso caule caverna cedro cerejeira cerrado cerração chapada chapada_dos_guimarães chapada_dos_veadeiros
chapadão charco cheia chico_mendes choupo chover chuva chuva_de_granizo chuva_de_verão chuva_fina chuva_forte
chuva_ácida chuvada chuvarada chuvarada_forte chuvinha chuviscar chuvisco chuvisqueiro chuvosa chuvoso chuvão
ciclogênese ciclone ciclone_extratropical cipreste cipó cirro clarear clareira clima clima_tropical climatempo
climatologia climático clorofila cogumelo colheita colina cometa congelante congelar constelação conífera copa_da_árvore
copaíba copo-de-leite coqueiral coqueiro coral cordilheira corredeira correnteza costa costão cratera cravo crepuscular
crepúsculo crise_climática cristal crisântemo cultivar cultivo cume cânion cânions céu céu_aberto céu_azul céu_estrelado
céu_limpo céu_nublado córrego danúbio degelo delta_do_rio dendezeiro dente-de-leão depressão_tropical desabamento
desabrochar desaguar desertificação deserto desfiladeiro desflorestamento desfolhar deslizamento desmatado desmatamento
desmatar desmoronamento despenhadeiro desértico dia_de_chuva dia_de_sol dilúvio douro duna dunas dália eclipse ecologia
ecologista ecológico ecoponto ecossistema efeito_estufa el_niño embaúba encharcado encharcar enchente encoberto encosta
energia_solar enevoado enluarado enraizar enseada ensolarada ensolarado ensopar entardecer enxurrada equatorial
equinócio erodir erosivo erosão erupção erva erva_daninha escaldante escarpa escurecer esfriar espinheiro espinho
espécie_nativa esquentar estalactite estalagmite estepe estiado estiagem estiar estio estrela estrela_cadente estrelado
estufa estuário etna eucaliptal eucalipto everest extrativismo eólico faia falésia fauna fauna_e_flora figueira fiorde
flamboyant flor flor_de_lótus flora florada floração florear florescer floresta floresta_amazônica floresta_negra
floresta_tropical florestal florido florir florzinha fluvial fogo_na_mata folha folha_seca folhagem folhinha
fotossíntese foz freixo frente_fria friaca friagem frio friorento friozinho frondoso fruta frutificar fruto fuji fumaça
fungo furacão fértil galho galáxia ganges gardênia garoa garoar geada gear gelado geleira gelo geológico germinar
germinação gerânio gerês girassol glacial glaciar goiabeira grama granito granizar granizo graveto greenpeace
groenlândia grota gruta guadiana guarda-chuva gélido gérbera gêiser habitat hemisfério hera hibisco hidrografia
hidrográfico himalaia horizonte horta hortênsia humidade húmido húmus ibama iceberg icmbio igapó igarapé iguaçu ilha
imbuia incêndio incêndios_florestais infértil inmet inpe inseto insolação intempérie inundado inundar inundação
invernada invernal inverno ipma ipê ipê-amarelo istmo itatiaia jabuticabeira jacarandá jacinto jambeiro jaqueira jardim
jasmim jatobá jequitibá juazeiro junco júpiter katrina kilimanjaro krakatoa la_niña lago lagoa lagoinha lagos laguna
lama lamacento lamaçal laranjeira lava lavanda lavoura lenha lençol_freático limoeiro litoral litorâneo lodo lua
lua_cheia lua_crescente lua_minguante lua_nova luar líquen lírio lótus macieira madeira madressilva magma magmático
magnólia mamoeiro manacá manancial mandacaru mangue mangueira manguezal mantiqueira mar mar_aberto marajó maremoto
maresia margarida margem marinho marola marte maré maré_alta maré_baixa marítimo massa_de_ar massa_polar mata
mata_atlântica mata_ciliar mata_fechada mata_virgem matagal matinho mato mato_alto mediterrâneo meio_ambiente meteoro
meteorologia meteorologista meteorológico mineral minuano mississipi mogno molhado mondego montanha montanhas montanhoso
monte monção mormaço morraria morrinho morro muda_de_planta mudança_climática mudanças_climáticas murchar murcho musgo
mãe_natureza narciso nascente nascente_do_rio nascer_do_sol naturalista natureza neblina nebulosidade nebuloso nenúfar
nevada nevado nevar nevasca neve nevoeiro nevão nilo nimbo ninho niágara noite_estrelada nublado nublar nuvem néctar
névoa nível_do_mar oceano oceanografia oceânico oiti olho-d'água olho_d'água oliveira olmo onda onda_de_calor
onda_de_frio orquídea orvalhado orvalhar orvalho outonal outono oxigênio ozônio oásis pacífico paineira paisagem
palmeira pampa pancada_de_chuva pancadas_de_chuva pantanal pantanoso papoila papoula paranapanema parque parque_nacional
parreira passarinho pau-brasil pedregoso pedregulho peixe penedo penhasco península permafrost peroba pessegueiro
petúnia pico pico_da_neblina pico_nevado pingar pingo pinha pinhal pinheiro pinho pitangueira planalto planeta planta
planta_nativa plantar plantação plantinha plantio planície pluvial pluviômetro plátano podar poeira poente polar
polinizar polinização poluente poluir poluição pomar pororoca poça pradaria prado praia precipitação precipício
preservado preservar preservação previsão previsão_do_tempo primavera primaveril pássaro pântano pé-d'água pé_d'água
pétala pólen pôr-do-sol pôr_do_sol quaresmeira queda-d'água queda_d'água queimada quente raiar raio raiz rajada ramagem
ramo ravina reciclagem reciclar recife redemoinho reflorescer reflorestamento reflorestar refrescar regar regato
reino_vegetal relampear relampejar relevo relva relâmpago remanso reserva_ambiental reserva_florestal reserva_natural
ressaca_do_mar restinga riachinho riacho ribanceira ribeira ribeiro ribeirão rio rio_amazonas rio_negro
rio_são_francisco rocha rochedo rochoso roseira roseiral roça saara salgueiro samambaia samaúma saturno savana sazonal
seca sedimento seiva seixo selva selvagem semear semente semiárido sensação_térmica sequoia serenar sereno
sereno_da_noite seringueira serra serra_da_estrela serra_do_mar sertão sibipiruna sibéria silvestre sismo sobreiro sol
sol_a_pino sol_forte sol_quente solar solimões solo solstício solzinho solzão sombra sopé subsolo subtropical sumaúma
sustentabilidade sustentável sísmico sítio taiga tamarineiro tapajós tectônico tejo temperatura tempestade
tempestade_de_areia tempestuoso tempo tempo_abriu tempo_bom tempo_fechado tempo_fechou tempo_feio tempo_ruim tempo_seco
temporal termômetro terramoto terremoto terrestre tietê tipuana tormenta tornado torrencial toró transbordar tremor
trepadeira trevo trilha tromba_d'água tronco tropical trovejante trovejar trovoada trovoar trovão trovões trópico
tsunami tufão tulipa tulipa_negra tundra tília tórrido umbuzeiro umidade umidade_do_ar universo urtiga vale vazante
vegetal vegetação vegetação_rasteira velho_chico vendaval ventania ventar ventinho vento ventoso veranico verdejante
verdejar vereda verão vesúvio vida_selvagem videira violeta vitória-régia vitória_régia viçoso vulcanismo vulcânico
vulcão várzea_alagada xaxim xingu xique-xique yellowstone zona_de_convergência zona_rural água água_cristalina
água_da_chuva água_doce álamo área_verde árido ártico árvore índico úmido

[nature weak]
aberto abismo acampar agasalho agradável agricultura alameda alerta amadurecer ameno aquecer aquecimento ar arara aroma
arrastar atingir azul balançar baleia beira beleza belo brilhar brilho bronzear buraco cair calamidade caminhada campo
capa casaco cascalho castigar cheiro chácara chão cigarra cinza cinzento clarão cobertor cobrir colher concha conservar
conservação contemplar corrente crescer cristalino cultivado curso cúmulo defesa_civil derreter derrubar desabar
desabrigado desastre despencar destelhar destruir devastar dia dourado escalar escorrer escuro espécie estação estável
exuberante fazenda fechado fenda firme fluir fogo fonte frente fresco frescor fresquinho fundo gelar golfinho gota
gotejar grau grilo ilhado iluminar instabilidade instável interior intocado jabuticaba jardinagem jardineiro jorrar
lavrador leito leste limpo lixo luz macaco madrugada maduro manhã manhãzinha massa mergulhar mimosa molhar morno mundo
máxima mínima nascer nativo natural noite nordeste norte oeste onça pancada panorama pedra perfume plantado pressão
profundo proteger puro quentinho quintal raro raso reserva resfriar ressecar rosa rural safra sapo saraiva secar seco
secura sensação sertanejo soja sombrinha soprar suar sul tartaruga terra terreno topo tragédia transparente tremer
tucano térmico uivar vaso verde vida virgem vista

[family names]
familiares família famílias pais_e_filhos parentes parentesco

[family]
a_grande_família abandono_paterno acalanto acalentar adolescente adotado adotante adotar adotivo adoção afilhada
afilhadinha afilhadinho afilhado afilhados agregado agregado_familiar aleitamento aleitar alienação_parental
almoço_de_domingo almoço_de_família almoço_em_família ama_de_leite amadrinhar amamentar amamentação amor_de_irmão
amor_de_mãe amor_de_pai ancestral ancestralidade ancestralidade_familiar aniversário antepassado apadrinhamento
apadrinhar aparentado ascendente_familiar ascendência avoengo avozinha avozinho avozão avó avó_materna avó_paterna avós
avô avô_materno avô_paterno babador babá barriga_de_aluguel bastardo batismo batizado batizar bebezinho bebé bebê
bença_mãe bercinho berço berçário biberão bisa bisavozinha bisavozinho bisavó bisavós bisavô bisavô_materno bisneta
bisneto boadrasta bodas bodas_de_ouro bodas_de_prata bolo_da_vó brasão_da_família briga_de_família briga_de_irmãos
bronca bênção bênção_pai cadeirinha caim_e_abel canção_de_ninar cara_do_pai carrinho_de_bebê casa_da_avó casa_da_mãe
casa_da_sogra casa_da_tia casa_da_vó casa_do_pai casa_do_vô casa_dos_avós casa_dos_pais casado casal casamento casar
casos_de_família catraio caçula caçula_da_família caçulinha ceia ceia_de_natal certidão_de_nascimento cesárea
chefe_da_casa chefe_de_família chinelada chocalho chupeta churrasco_em_família chá_de_bebê chá_de_fralda chá_de_panela
chá_revelação clã colo colo_de_mãe colo_de_vó comadre comida_de_mãe comida_de_vó compadre compadrio companheira
concunhada concunhado conjugal consanguinidade consanguíneo conselho_de_mãe consoada consogra consogro contraparente
convívio_familiar coparentalidade coração_de_mãe cordão_umbilical corleone coroa criancinha criança criançada
criar_filho criar_os_filhos criação_dos_filhos cuidar_dos_filhos cunhada cunhadinha cunhadinho cunhado cunhadão custódia
cônjuge dar_a_bênção dar_à_luz debutante dente_de_leite desavença_familiar descendente descender descendência deserdar
desmamar desquite dia_da_mãe dia_das_crianças dia_das_mães dia_do_pai dia_dos_avós dia_dos_pais dinastia dinda dindo
divorciado divorciar divórcio dois_irmãos dona_benta dona_de_casa dona_florinda dona_hermínia dona_nenê educar_os_filhos
emancipar embalar_o_bebê empresa_familiar encontro_de_família engatinhar engravidar ente_querido enteada enteadinha
enteadinho enteado enviuvar enxoval esposa esposo estirpe eu_a_patroa_e_as_crianças ex-cunhada ex-cunhado ex-esposa
ex-marido ex-mulher ex-sogra ex-sogro familiar familiaridade familiarmente familiazinha familiona familião família
família_addams família_buscapé família_dinossauro família_feliz família_grande família_soprano família_unida
festa_de_família filha filha_adotiva filha_caçula filha_do_meio filha_mais_nova filha_mais_velha filha_única filharada
filhinha filhinho filhinho_de_papai filhinho_querido filho filho_adotivo filho_bastardo filho_caçula filho_de_peixe
filho_do_meio filho_legítimo filho_mais_novo filho_mais_velho filho_mimado filho_primogênito filho_pródigo filho_único
filhona filhota filhote filhotinha filhotinho filhão filial filiação flintstones foto_de_família fralda fraldário
fraternal fraternalmente fraternidade fraternização fraterno fratricídio ganhar_neném gemelar genealogia genealógico
genitor genitora genitores genitura genrinho genro geração gestante gestar gestação gravidez grupo_da_família grávida
guarda_compartilhada guarda_do_filho guarda_dos_filhos guri guria gémeo gêmea gêmeo herança herança_de_família
herança_familiar herdado herdar herdeira herdeiro hereditariedade hereditário homoparental incesto infância inventário
irmanar irmandade irmandade_de_sangue irmã irmã_caçula irmã_do_meio irmã_gêmea irmã_mais_nova irmã_mais_velha irmão
irmão_caçula irmão_de_criação irmão_do_meio irmão_gêmeo irmão_mais_novo irmão_mais_velho irmãos_coragem irmãos_grimm
irmãos_gêmeos irmãos_metralha irmãozinho irmãozito irmãozão irmãzinha irmãzona jantar_de_família jantar_em_família
jetsons kardashian lactante lar lar_adotivo lar_doce_lar laço_familiar laços_de_família laços_de_sangue leite_materno
licença-maternidade licença-paternidade licença_maternidade linhagem madrasta madrinha madrinhazinha mainha mamadeira
mamar mami mamis mamis_poderosa mamita mamma_mia mamã mamãe mamãezinha mana manhê maninha maninho maninho_mais_novo
manão maridinho marido marido_e_mulher maridão maternagem maternal maternalmente maternar maternidade materno matriarca
matriarcado matriarcal matricídio matrilinear matrimônio matrimônio_civil meia-irmã meia_irmã meio-irmão meio-primo
meio_irmão membro_da_família menino_da_mamã menino_da_mamãe mesada meu_velho meus_pais meus_velhos mimado mimar
minha_mãe_é_uma_peça minha_velha modern_family molecada monoparental mãe mãe-avó mãe_adotiva mãe_biológica mãe_coruja
mãe_de_criação mãe_de_família mãe_de_leite mãe_de_primeira_viagem mãe_e_filha mãe_e_filho mãe_e_pai mãe_solo
mãe_solteira mãezinha mãezona namorada namorado nascer nascimento nascituro natal natal_em_família negócio_de_família
nenezinho neném nenê nepotismo neta netinha netinho netinho_querido neto netona netão ninar ninar_o_bebê ninho
ninho_vazio noiva noivado noivo nome_de_família nome_do_pai nona nonna nora norinha núcleo_familiar orfanato orfandade
os_incríveis os_maias ovelha_negra padrastinho padrasto padrinho pai pai_adotivo pai_ausente pai_biológico pai_coruja
pai_de_criação pai_de_família pai_e_filha pai_e_filho pai_e_mãe pai_presente pai_solteiro paidrasto painho
painho_querido pais pais_adotivos pais_e_filhos pais_separados paizinho paizão paizão_coruja palmada papai papai_e_mamãe
papaizinho paparicar papi papinha papis papito papá parentada parentagem parental parentalha parentalidade parente
parente_distante parente_próximo parentela parentes_distantes parentesco parentinho parir parricídio partilha_de_bens
parto parturiente paternal paternalismo paternalmente paternidade paterno patriarca patriarcado patriarcal patrilinear
pedir_a_bênção pensão_alimentícia perfilhar pimpolho pirralho piá planejamento_familiar poder_familiar porta-retrato
prima primeira_comunhão primeiros_passos priminha priminha_querida priminho priminho_querido primo primo-irmão
primo_de_primeiro_grau primo_de_segundo_grau primo_distante primogenitura primogênita primogênito primão procriar
progenitor progenitora progênie prole puerpério puxar_ao_pai pátrio_poder quadrigêmeo ralhar rebento receita_da_vovó
recém-nascido reunião_de_família reunião_familiar sagrada_família sangue_do_meu_sangue segredo_de_família seio_familiar
separado separação simpsons sobrenome sobrenome_de_família sobrinha sobrinha-neta sobrinhazinha sobrinho sobrinho-neto
sobrinhozinho sogra sogrinha sogrinho sogro sogrona sogrão solteirona supernanny tal_pai_tal_filho tataraneta tataraneto
tataravó tataravô temporão ter_filho ter_filhos ter_um_bebê testamento teste_de_dna tetraneto tetravó tetravô this_is_us
tia tia-avó tia_avó tia_nastácia tia_solteirona tiazinha tiazinha_querida tiazona tio tio-avô tio-bisavô tio_avô
tio_do_pavê tiozinho tiozão titia titiazinha titio titiozinho tradição_familiar trigêmeo trineta trineto trisavó trisavô
trocar_fralda três_é_demais tutela umbilical unigênito viagem_em_família vida_familiar viuvez viúva viúvo voinha
vovozinha vovozinho vovozona vovozão vovó vovô vozinha vozão véia véio vínculo_familiar vó vô álbum_de_família
álbum_familiar árvore_da_família árvore_genealógica édipo éramos_seis órfã órfão

[family weak]
abençoar abraçar abraço acolher adulto afeto ajudar almoço amar amor amparar aparentar apelidar apelido apoiar apoio
asilo barraco beijar beijo benção birra briga brigar briguento brincadeira brincar brinquedo carinho carrinho cartório
casa caseiro castigar castigo celebrar certidão chinelo chorar choro chorão churrasco ciúme comemorar confusão conselho
conviver costume creche crescer criado criar criação cuidado cuidar dependente desfraldar desobedecer desobediente dever
discussão discutir dna domingo doméstico educado educar educação ensinamento ensinar enterro escola exemplo falecer
falecido feriado festa fofoca formatura foto fotografia férias garota garotada garoto gene genética gritar guarda
histórias homem honra honrar hospedar idoso implicar intriga jantar jovem joãozinho junto júnior lasanha lembrança luto
macarronada mais_novo mais_velho malcriado manha mano memória menina menino menor mimo miúdo moleque morada moradia
morar mudança mudar mulher nascido nome obedecer obediente orgulho orgulhoso origem parabéns parecer parecido partilha
passeio patroa pavê pediatra pensão perda perdoar permitir piquenique presente proibir proteger prover páscoa quarto
quintal raiz reconciliar reencontrar reencontro registrar respeitar respeito responsável retrato reunir reunião rever
rezar sangue saudade semelhança separar sermão surra sustentar sustento sítio ternura tradição traço tutor unido unir
união valores varanda velha velhinho velho velório viagem visita visitar xingar zelo álbum

[money names]
bancos dinheiro economia finanças grana riqueza

[money]
a_prazo abastado abastança abatimento abonado abonar abono_salarial acerto_de_contas acionista acionário acréscimo
adiantamento agiota agiotagem agência alugar aluguel aluguel_atrasado aluguer alíquota american_express amex amortizar
amortização anuidade aplicar aplicação aplicação_financeira aporte aposentadoria aposentadoria_privada aposta apostador
apostar apólice arrecadar arrecadação arrematar arrendamento arrocho assalariada assalariar assaltar assalto atacadista
ativo_financeiro austeridade auxílio auxílio-emergencial auxílio_emergencial avalista avarento avareza avaro
ação_da_bolsa bagatela balancete balança_comercial bamerindus bancar bancarrota banco banco_central banco_digital
banco_do_brasil banco_imobiliário banco_inter bancário bancão banespa banqueiro banrisul baratear baratinha baratinho
barato baratíssimo barganha barra_de_ouro barsi baú_da_felicidade bce beneficiário benefício bet bilhete_premiado bilhão
bilionária bilionário bill_gates binance bingo bitcoin black_friday bmg bndes bolada boletinho boleto bolsa
bolsa-auxílio bolsa_caiu bolsa_de_valores bolsa_família bolso bolso_vazio bolão bovespa bradesco btg buffett bufunfa
bônus cachê caderneta_de_poupança caixa-forte caixa_econômica caixa_eletrônico calote caloteira caloteiro calotão
cambial cambista campos_neto capital capital_de_giro capitalismo capitalista capitalizar capitalização carcanhol careiro
carestia careza carga_tributária carnê caro carro-forte carteira carteira_digital cartão cartão_clonado
cartão_de_crédito cartão_de_débito cartão_estourado cartãozinho caríssima caríssimo casa_da_moeda casa_de_câmbio
cascalho cashback casino cassino caução cdb cdi cem_reais centavinho centavo cgd chave_pix cheque cheque-especial
cheque_em_branco cheque_especial cheque_sem_fundo cifrão cinco_contos citibank cobiça cobrador cobrança
cobrança_indevida cobrar cofre cofrinho comissão compra compra_parcelada comprador comprar comprovante comércio confisco
consignado consumidor consumir consumismo consumista consumo consórcio consórcio_contemplado conta conta_atrasada
conta_bancária conta_bancária_vazia conta_conjunta conta_corrente conta_de_luz conta_de_água conta_poupança conta_zerada
contabilidade contador contas_a_pagar contos_de_réis contracheque contribuinte contribuição copom correntista corretagem
corretora cota cotado cotar cotação creditar crediário credor credor_hipotecário crefisa cripto criptomoeda
crise_econômica crise_financeira cruzado_novo crédito cupom custa_caro custar custear custeio custo custo-benefício
custo_de_vida custoso cvm câmbio câmbio_negro cédula cêntimo day_trade daycoval debitar debênture deficitário deflação
depositado depositar depósito desconto desembolsar desembolso desendividar desfalque desperdiçar despesa despesinha
desvalorizar desvalorização deságio devedor dever_dinheiro devolução dez_reais dia_do_pagamento diamante din-din dindim
dindin dinheirada dinheirama dinheirinho dinheirinho_extra dinheiro dinheiro_fácil dinheiro_na_mão dinheiro_no_bolso
dinheiro_sujo dinheiro_vivo dinheirão dispendioso dividendo dividir_a_conta doar doação dolarizar doleiro donativo dote
dow_jones duplicata débito débito_automático décimo_terceiro déficit dívida dívida_externa dívida_pública dízimo
dízimo_pago dólar dólar_alto economia economias economicamente economista economizar económico econômico
educação_financeira eike eike_batista elon_musk embolsar empobrecer empobrecido empobrecimento emprestar empréstimo
encarecer encarecimento encargo endinheirado endinheirar endividada endividado endividamento endividar enricar
enriquecer enriquecimento erário esbanjador esbanjar esmola especular especulação espólio estelionato estipêndio
estornar estorno ethereum euro euromilhões excedente exportação extorquir extorsão extrato falida falido falir falência
faria_lima fatura fatura_atrasada fatura_do_cartão faturamento faturar faz-me-rir fazer_um_pix febraban fezinha fgts
fiado fiador fiança filantropo fim_do_mês financeira financeiramente financeiro financiado financiamento financiar
financista finança finanças fiscal fisco fluxo_de_caixa fmi forbes forreta fortuna franco_suíço fraude frete
fundo_de_garantia fundo_de_investimento fundo_imobiliário furto galípolo ganancioso ganhar_dinheiro ganho ganância
gastadeira gastador gastança gastar gastinho gasto gastão goldman_sachs golpe_do_pix gorjeta grana grana_curta
grana_preta graninha granona gratuidade gratuito grátis guito herança herdado herdar herdeiro hipercard hiperinflação
hipoteca hipotecar holerite honorário honorários hsbc ibovespa icms iene imobiliário impagável importação imposto
imposto_de_renda imposto_sindical imóvel inadimplente inadimplir inadimplência indemnização indenizar indenização
independência_financeira inflacionado inflacionar inflacionário inflação insolvente insolvência inss inter investidor
investimento investir iof ipca iptu ipva irs isento isenção itaú iva jackpot jeff_bezos jogo_do_bicho joia
juntar_dinheiro juro juros juros_altos juros_compostos keynes ladrão lastro lavagem_de_dinheiro leiloar leilão lemann
leão_do_imposto liberdade_financeira libra limite_do_cartão liquidação liquidação_total liquidez locação lotaria loteria
lotofácil lotérica luciano_hang lucrar lucratividade lucrativo lucrinho lucro lucro_líquido luxo luxuoso macroeconomia
madoff magnata mais-valia mansão maquininha mastercard maço_de_notas mbway me_empresta mealheiro mega-sena
mega_da_virada meia-entrada mendigo mensalidade mensalidade_atrasada mercado mercado_bitcoin mercado_de_ações
mercado_financeiro mercado_pago mercadoria merreca mesada mesquinho microcrédito midas mil-réis mil_reais milhão
milhões_de_reais milionária milionário millennium_bcp miséria mixaria moeda moedinha monetizar monetização monetário
monopólio montante moratória multa multibanco multimilionário muquirana mutuário mão-aberta mão-de-vaca mão_aberta
mão_de_vaca mão_fechada nadar_em_dinheiro nasdaq nath_finanças negativado negociar negociação negócio ninharia
no_vermelho nome_sujo nota_de_cem nota_falsa nota_fiscal nota_preta notas_de_cem novo-rico nubank numerário oferta
olho_da_cara olhos_da_cara oneroso opulência ordenado orçamento orçamentário orçar ostentar ostentação ouro pagador
pagamento pagamento_à_vista pagante pagar pagar_a_conta pagbank pago pagseguro pagável papel-moeda paraíso_fiscal
parcela parcela_atrasada parcelado parcelamento parcelar pataca patinhas patrimônio patrimônio_líquido patrocinar
patrocínio paupérrimo paypal pechincha pechinchar pechincheiro pecuniário pecúlio pedinte pedágio penhor penhorar
pensionista pensão pensãozinha penúria percentual perder_dinheiro perdulário peseta pib picpay pila pilim pindaíba
pirâmide_financeira pix planejamento_financeiro plano_real pobre pobretão pobreza poder_aquisitivo poder_de_compra
podre_de_rico porta-moedas poupador poupancinha poupança poupar precatório precificar precificação precinho prejuízo
prestação prestação_atrasada previdência previdência_privada preço preço_de_banana preço_justo preção primo_rico
promissória promocional promoção promoção_relâmpago propina prosperidade provento pré-datado pré-pago prêmio próspero
pão-duro pão_duro pé-de-meia pé-rapado pé_de_meia quantia quanto_custa quebradeira quebrado_de_grana queima_de_estoque
quinto_dia_útil quitar quitação quota raspadinha ratear rateio reais reajustar reajuste recebimento receita
receita_federal recessão recibo recompensa reembolsar reembolso refinanciar regatear reinvestir remessa remunerado
remunerar remuneração renda renda_bruta renda_extra renda_fixa renda_passiva renda_variável render rendimento renegociar
rentabilidade rentabilizar rentista rentável repasse reserva_de_emergência resgate ressarcir restituição revender
revolut ricaça ricaço rico rifa rios_de_dinheiro riqueza riquíssimo rockefeller rombo rothschild roubar roubo royalties
rublo rupia réis sacar salarial saldar saldo saldo_negativo saldo_positivo saldão salário salário_mínimo santander saque
seguradora seguro selic sem_dinheiro sem_grana sem_juros sem_troco sem_um_tostão serasa sicoob sicredi sobrepreço
sobretaxa sofisa soldo sonegador sonegar sonegação sovina sovinice spc spread subornar suborno subsidiar subsídio
subvenção superavitário superfaturamento superfaturar superávit talão tarifa tarifar tarifaço taxa taxa_de_câmbio
taxa_de_juros taxa_selic taxar taxação ted tele_sena tesouraria tesoureiro tesouro tesouro_direto thiago_nigro tigrinho
timemania tio_patinhas torrar torrar_dinheiro tostão trader transação transferir_dinheiro transferência tributar
tributação tributo tributário tributável trocadinho trocado trocados troco troco_errado tutu título_público tô_duro
tô_liso um_real unha-de-fome unha_de_fome unibanco usura vale-compra vale_alimentação valer valioso valor
valor_de_mercado valorizado valorizar valorização vaquinha varejista varejo vencimento venda vendedor vender verba
vintém visa wall_street warren_buffett western_union xp yuan à_vista ágio ônus

[money weak]
acertar acessível adiantado adiantar alta ambicioso ambição apartamento apertado aperto aprovado assinar ativo atrasado
atrasar atraso aumentar aumento azar ação baixa balanço bem bico bloqueado bloquear bruto caixa calcular caridade
carrinho cem chique cielo cifra cinquenta cliente cobre cobrir colchão contar conto contrato corte crise cruzado
cruzeiro cálculo declarar declaração desemprego despencar desviar desvio dever devolver dez disparar dividir dobro duro
duzentos emprego empresa emprestado empresário enviar escudo estoque estourado estourar etiqueta falsificar falso faltar
fazenda feira ferrari fila folga freguês fundo furtar ganhador ganhar generoso gerente golpe governo guardar guichê
hora_extra humilde iate jatinho jogo juntar lavar leão liberar limite liso loja líquido maleta margem massa meta metade
metal mil milhares miserável média necessitado negado negativo negociante nota noventa níquel oitenta oscilar passivo
pau percentagem perda perder peso porcentagem porquinho positivo posses prata prazo premiado produto proposta
propriedade quarenta quebrado quebrar queda quinhentos rachar real receber recuar reduzir redução repartir reserva
retirar retorno risco sacola safra salgado senha sessenta setenta shopping sobra sobrar sociedade soma sorte sortear
sorteio sufoco supermercado sustentar sustento sócio terreno teso total trabalho transferir trezentos trinta trocar
título vencer vencido vermelho vinte vista zerar zero índice

[horror names]
assombrações horror medo sobrenatural suspense sustos terror

[horror]
a_bruxa a_casa_de_cera a_coisa a_entidade a_freira a_hora_do_pesadelo a_maldição a_mosca a_múmia a_névoa a_profecia
a_órfã abantesma abdução aberração abominação abominável acorrentado addams afogar agonia agonizante agonizar agourar
agourento agouro algoz alien alienígena allan_poe alma alma_do_além alma_do_outro_mundo alma_penada alma_perdida
alucinação além-túmulo amaldiçoada amaldiçoado amaldiçoar ameaçador amedrontada amedrontado amedrontador amedrontar
american_horror_story amityville angustiante anjo_caído anjo_da_morte annabelle anne_rice anticristo aparição
aparição_fantasma apavorada apavorado apavorante apavorar apocalipse apocalipse_zumbi apocalíptico apodrecer apunhalar
aracnofobia argento arrepiada arrepiado arrepiador arrepiante arrepiar arrepio arrepios arrepiozinho art_o_palhaço
asfixiar asmodeus assassina assassinado assassinar assassinato assassino assassino_em_série assombrada assombrado
assombramento assombrar assombração assombração_antiga assombro assombrosa assombroso assustada assustadiço assustado
assustador assustadoramente assustar ataúde ataúde_aberto atemorizar aterrador aterrorizado aterrorizante aterrorizar
atividade_paranormal atormentado atormentar autópsia avantesma azazel baba_yaga babadook bala_de_prata banho_de_sangue
banshee baphomet bebê_de_rosemary beetlejuice bela_lugosi belial belzebu berrar berro besta-fera bicho-papão bicho_papão
bizarro bloody_mary boca_do_inferno boi_da_cara_preta boitatá boneca boneca_assassina boneca_de_porcelana
boneca_possuída boneco_assassino boneco_vodu boris_karloff borrar_de_medo bram_stoker breu brincadeira_do_copo
brinquedo_assassino bruxa bruxa_de_blair bruxa_má bruxaria bruxinha bruxo bundy cabelo_em_pé cabeça_de_cuia
cabeça_decepada cabra-cabriola cabuloso cadafalso cadavérico cadáver cadáveres cagaço cagão caixão calabouço calafrio
caldeirão candyman canibal canibalesco canibalismo capeta capiroto carcaça carmilla carne_podre carniceiro carnificina
carniça carniçal carpenter carrasco carrie casa_abandonada casa_assombrada casa_do_terror casa_mal-assombrada casa_vazia
casarão_abandonado castelo_assombrado catacumba cavaleiro_sem_cabeça caveira caveirinha caça-fantasmas caça_às_bruxas
caçador_de_vampiros ceifador cemitério cemitério_indígena cemitério_maldito chacina charles_manson chorona chucky
chupa-cabra chupa-sangue chupacabra ciclope cidade_fantasma claustrofobia claustrofóbico coisa-ruim com_medo
comadre_fulozinha conde_drácula conjurar conto_de_terror contos_da_cripta coraline corpo-seco corpo_sem_cabeça corvo
cova cova_rasa coveiro cramulhão craven creepypasta cremar crematório criatura criatura_da_noite cripta crucifixo cruel
crueldade cruz_invertida crânio cthulhu cuca culto_satânico curupira cutelo câmara_de_tortura cão_do_inferno
círculo_satânico dahmer damien danação dança_macabra dar_medo debaixo_da_cama decapitada decapitado decapitar
decapitação decepar decomposição defunto degolado degolar delírio demo demogorgon demonizar demonologia demoníaca
demoníaco demónio demônia demônio demônio_interior desalmado desenterrar desespero desfigurado desmembramento desmembrar
devorar dia_das_bruxas diaba diabinho diabo diabrura diabólica diabólico dilacerar do_além doces_ou_travessuras
dona_morte drácula duende ectoplasma edgar_allan_poe embalsamar emboscada empalamento empalar encosto endemoniada
endemoniado endemoniar endemoninhado endiabrado enfeitiçada enfeitiçar enforcado enforcamento enforcar ensanguentado
enterrado enterrado_vivo enterrar enterro entranha envenenar escabroso escalpelar esconjurar escuridão escuro esfaqueado
esfaquear esganar espantalho espantar espanto espantoso espavorir espectral espectro espiritismo espreita espreitar
espírito espírito_do_mal espírito_maligno espírito_obsessor espírito_ruim esquartejado esquartejamento esquartejar
esqueleto esqueleto_ambulante esquelético estaca estaca_de_madeira estrangulador estrangulamento estrangular estraçalhar
estremecer estremecimento estripador estripar et_de_varginha evil_dead eviscerar exorcismo exorcista exorcizada
exorcizado exorcizar extraterrestre exumar exumação facada fantasma fantasma_da_ópera fantasmagoria fantasmagórica
fantasmagórico fantasmal fantasminha feiticeira feiticeiro feitiçaria feitiço filme_de_terror finado five_nights
floresta_sombria fobia fogo-fátuo foice forca força_do_mal frankenstein freddy freddy_fazbear freddy_krueger
frio_na_espinha funeral funerária funesto féretro fúnebre gasparzinho gato_preto gelar_de_medo gelar_o_sangue gemer
gemido george_romero ghost_face ghostface ghoul goblin gomez_addams goosebumps gore gremlin gremlins grimório gritar
gritar_de_medo gritaria grito grito_de_horror grito_de_pavor gutural gárgula górgona gótico halloween hannibal
hannibal_lecter hediondo hellraiser história_de_terror hitchcock homem-lobo homem_do_saco homicida homicídio
hora_do_espanto horrenda horrendo horripilado horripilante horripilar horror horrores horrorizado horrorizar horroroso
horrorífico horrífico horrível hospício hyde imortal infernal inferno insanidade insano insepulto insidious intimidador
invocar invocação invocação_do_mal it_a_coisa jack_o_estripador jack_torrance james_wan jason jason_voorhees jazigo
jeepers_creepers jeffrey_dahmer jekyll jigsaw jogo_do_copo jogos_mortais john_carpenter jordan_peele jumpscare junji_ito
karloff kayako kraken krampus krueger la_llorona labirinto leatherface lecter lenda_macabra lenda_urbana lestat
levar_um_susto licantropia licantropo lilith livro_dos_mortos lobisomem lobisomem_feroz lobo_mau loira_do_banheiro
lovecraft lua_cheia lua_de_sangue luciferino lugosi lápide lápides lúcifer lúgubre m3gan macabra macabro machado
magia_negra mal-assombrado maldade maldito maldição maldição_da_múmia malefício maligno malvado malévolo
mancha_de_sangue mandinga manicômio manson mansão_assombrada maníaco maníaco_do_parque mapinguari maria_sangrenta
mary_shelley masmorra massacre matador matança matar matinta_pereira mau-olhado mausoléu mausoléu_antigo medo
medo_do_escuro medonho medrosa medroso medusa medão mefistófeles meia-noite michael_myers midsommar misterioso mistério
mojica momo monstra monstrengo monstrinho monstro monstruosidade monstruoso monstrão morcego mordida_de_vampiro morgue
moribundo morrendo_de_medo morrer morrer_de_medo morta-viva mortal mortalha morte morto morto-vivo mortos-vivos
mortuário mortícia mortífero mothman motosserra mula_sem_cabeça mulher_de_branco mulher_do_algodão mumificado mumificar
mundo_dos_mortos mutante mutilar mutilação myers médium mórbido múmia navio_fantasma necrofilia necromancia necromante
necropsia necrotério necrófago necrópole nefasto noite_de_terror noite_do_terror noite_dos_mortos-vivos noite_escura
noite_macabra noite_sombria noiva_cadáver norman_bates nosferatu o_albergue o_babadook o_chamado o_exorcista o_grito
o_iluminado o_lobisomem o_massacre_da_serra_elétrica o_médico_e_o_monstro o_orfanato o_ritual obsessor ocultismo
ocultista oculto ogro olho_gordo olhos_vermelhos orlok os_outros os_pássaros ossada osso ossuário ossário ouija
pacto_com_o_diabo palhaço palhaço_assassino papa-figo papão paranoia paranormal passos_no_corredor patíbulo pavor
pavorosa pavoroso pazuzu paúra pele_de_galinha penadinho pennywise pentagrama penumbra perna_cabeluda perseguir
perseguição perturbador perverso pesadelo pesadelo_horrível petrificado pinhead pisadeira podre podridão poe poltergeist
porta_rangendo portal_do_inferno porão possesso possessão possessão_demoníaca possuída possuído poça_de_sangue
premonição presságio profanar profanação psicopata psicose punhal purgatório putrefato putrefazer putrefação pânico
pé-grande quarto_escuro que_medo rabecão ranger rangido rastro_de_sangue regan resident_evil ressuscitar risada_macabra
risada_maligna ritual ritual_macabro sabá saci sacrificar sacrifício sacrifício_humano sadako salem samara samara_morgan
sangrar sangrento sangue sangue_frio sangueira sanguinolento sanguinolência sanguinário sarcófago satanismo satanista
satanás satânica satânico satã sede_de_sangue seita sem_cabeça sem_medo sem_olhos sem_pele sem_rosto sepulcral sepulcro
sepultado sepultamento sepultar sepultura sequestrar sequestro serial_killer serra_elétrica sexta-feira_13
sexta-feira_treze sexto_sentido shelley silent_hill silêncio_dos_inocentes sinistro sinistrão slasher slender slenderman
sobrenatural sobressalto sombra sombria sombrio sortilégio soturno stephen_king stoker stranger_things sufocante sufocar
sugador_de_sangue sugar_sangue supernatural suspense sussurrar sussurro sustinho susto sustão sádica sádico sótão súcubo
tabuleiro_ouija ted_bundy teia temeroso temor temível tenebrosa tenebrosidade tenebroso terrifier terror terror_noturno
terror_psicológico terrorzinho terrífico terrível the_last_of_us thriller tim_burton tinhoso tio_chico
todo_mundo_em_pânico tormento tortura torturado torturador torturar transe transilvânia trem_fantasma tremedeira tremer
tremer_de_medo trevas tripa troll trucidar tumba tumular tábua_ouija tétrico túmulo uivar uivo um_lugar_silencioso
umbral valak vampira vampiresco vampirismo vampirizar vampiro vampirão vampírico van_helsing vecna velho_do_saco velório
veneno verme vidente vingança visagem vodu volta_dos_mortos voorhees voz_do_além vulto víscera vítima walking_dead
wandinha warren wendigo wes_craven yeti zombie zumbi zumbizinho zé_do_caixão zé_vampir água_benta íncubo

[horror weak]
abandonado abismo abutre abóbora acorrentar aflito aflição agarrar alho além ameaça amuleto angústia apagar apagão
aranha arma armadilha armário arrancar arranhar arranhão arrastar asas asqueroso atacar ataque atravessar atroz baratas
barulho batida besta boneco bosque bruma brutal brutalidade bíblia cabana capa capela capuz casarão castelo caverna
caçar chifre choque choramingar cobra congelar coragem corajoso coração corpo corredor corrente coruja covarde crime
criminoso cruz cérebro deformado dente desaparecer desaparecido deserto desesperado desgraça desmaiar doido encanto
encarar encolher enigma enlouquecer escada escapar esconder escurecer espelho esquisito estalar estalo estranho faca
facão fatal fedor feio ferida ferir floresta flutuar fogueira freira fugir furar fúria gargalhada garra gelado gelar
grotesco inquieto insônia isolado lambuzar lamentar lamento lenda lençol letal levantar_dos_mortos levitar lobo louco
loucura lua luar luto lâmina madrugada magia mago mal mansão martelo mau meia_noite mito mofo morder mordida murmúrio
mágico máscara neblina negro nervoso nevoeiro noite nojento nojo névoa observar olhos oração pacto padre paralisado
paralisar passos pele perigo perigoso perseguido perturbado pescoço petrificar pingar piscar portal poço poção praga
presa preso preto pálido pântano queimar rabo rasgar rastejar rato refém relâmpago repugnante reza rezar risada romero
rosnar ruído ruína segredo sequestrador serpente serra serrar silêncio sobrevivente socorrer socorro solitário sozinho
suar sumir surgir suspeito temer tempestade tenso tensão terço tiro tragédia trancado trancar trauma traumatizado
tremendo trevoso trovoada trovão trágico trêmulo túnel unhas urubu vassoura vazio vela vigiar violento violência voz

[fashion names]
estilo looks moda roupa roupas roupas_e_acessórios vestuário

[fashion]
abadá abotoado abotoadura abotoar acessório acetinado acinturado adidas adriana_lima agasalhado agasalhar agasalho
agulha alcinha alessandra_ambrosio alexandre_herchcovitch alfaiataria alfaiataria_fina alfaiate alfinete
alfinete_de_gravata algodão alinhavar all-star all_star alpargata alpercata alta-costura alta_moda alça amarrotar
amassado ambrosio anabela anel animal_print animale anna_wintour anoraque anágua apertado aramis arezzo armani armário
arrumado asics atacador ateliê avental aviamento avon babado babuche baby-doll babydoll bainha balaclava balenciaga
balmain balonê bandana bandô barba barra_da_calça barrete bata batina batom batonzinho beca bege beira_rio bella_hadid
bem-vestido bem_vestido benetton bermuda bermuda_jeans bermudinha bermudão bershka bico-fino biju bijuteria biquíni
black_tie blazer blogueira_de_moda blusa blusa_de_alça blusa_de_frio blusa_de_lã blush blusinha blusão blusão_de_frio
boca_de_sino body boina bojo bolero bolsa bolsa_de_couro bolsa_de_grife bolsinha bolso bom_gosto bombacha bonezinho boné
bordado bordar bota bota_de_cano bota_de_couro boticário botim botina botinha bottega botão boutique bracelete braguilha
brechó brega brim brinco brinquinho broche bulgari burberry burca bustiê butique bündchen cabeleireiro cabelo cabide
cachecol cachecolzinho cadarço cafona caftan caimento calcinha calvin_klein calzedonia calça calça_cargo
calça_de_moletom calça_flare calça_jeans calça_larga calça_legging calça_rasgada calça_skinny calça_social calçado
calçar calças calçola calção cambraia camisa camisa_de_time camisa_polo camisa_regata camisa_social camisa_xadrez
camisaria camiseiro camiseta camiseta_branca camisete camisetinha camisola camisolinha camisolão camisão camurça canga
capa_de_chuva capa_de_revista capote capuz carapuça cardigan cardigã cardin carol_trentini carolina_herrera carretel
carteira_de_couro cartier cartola casaca casaco casaco_de_lã casaco_de_pele casacão casaquinho cashmere casual cavalera
caxemira celine ceroula cerzir cetim cetim_brilhante chanel chapelaria chapelão chapinha chapéu chapéu-panamá
chapéu_de_palha charme chemise chiffon chilli_beans chinelinho chinelo chinelo_de_dedo chique chiqueza chiquérrimo chita
chloé christian_dior chuteira cigarrete cindy_crawford cinta cinta-liga cinta_modeladora cinto cintura cintura_alta
cinturão clodovil closet clutch coco_chanel colar colarinho colarzinho colcci colete coleção coleção_de_verão collant
colã combinar combinação_de_cores confecção consultoria_de_imagem converse cordão corpete corpinho corretivo_facial
corselete corset corta-vento corte_de_cabelo corte_e_costura cosmético costanza_pascolato costura costurado costurar
costureira costureiro coturno couro crawford crepe_de_seda crinolina crochê crocs cropped cueca cueca_boxer cuecas
cuecão cuequinha customizar cílio_postiço cós dafiti decotado decote decotão dedal delevingne delineador dener denim
desabotoar desamassar desbotado desbotar descalçar descalço descosturar deselegante desfilar desfile desfile_de_moda
despir desvestir dior dolce_gabbana donatella drapeado dress_code dudalina duloren démodé echarpe echarpe_de_seda
editorial_de_moda elastano elegante elegantérrimo elegância elle ellus elástico emperiquitar empetecar encapuzar
encolher engomar engravatado engraxar ensaio_fotográfico escova esfarrapado esmalte espadrilha espartilho esporte_fino
esquadrão_da_moda estampa estampa_floral estampado estampado_floral estampar estamparia estilista estilo estilosa
estiloso estola etiqueta evasê fantasia farda fardamento fardar farm farm_rio fashion fashion_week fashionismo
fashionista fast_fashion fato_de_banho fato_de_treino fecho feltro fendi ferro_de_passar figurinista figurino fio-dental
fita fivela fivela_de_cinto flanela floral florido folgado fora_de_moda forro_do_casaco franja fraque fuxico gabardine
gala galliano galocha galochas ganga gap gargantilha gargantilha_de_ouro gaultier gianni_versace gigi_hadid
giorgio_armani gisele gisele_bundchen gisele_bündchen givenchy glamour gloss glória_kalil godê gola gola_alta gola_rolê
gorrinho gorro gravata gravata-borboleta gravatinha grendene grifado grife guarda-pó guarda-roupa guarda_roupa gucci
guess hadid havaianas herchcovitch hering hermès hidratante hilfiger hugo_boss impermeável indumento indumentária
influencer intimissimi isabeli_fontana izabel_goulart jacquemus jaleco japona jaqueta jaqueta_bomber jaqueta_de_couro
jaqueta_jeans jaquetinha jaquetão jardineira jeans jeggings jenner jimmy_choo joalheria john_john joia jérsei kalil
karl_lagerfeld kate_moss kendall_jenner kenner kenzo kimono kipling klum l'oréal lacoste lagerfeld lais_ribeiro lancôme
lantejoula lança_perfume lapela lauren lavanderia lavar_roupa laçarote laço le_lis legging lenço levi levi's levis
lingerie linho lino_villaventura listra listrado loewe loja_de_roupas lojas_renner look look_do_dia lookinho louboutin
louis_vuitton lululemon lupo luva lycra lã macacão macaquinho_de_malha maiô make mal_vestido malha malharia maltrapilho
malvestido malwee manequim manga manga_bufante manga_curta manga_longa manicure manto mantô maquiado maquiagem maquiar
maquilhagem maquilhar marie_claire marisa mau_gosto maybelline mcqueen meia meia-calça meia_arrastão meia_fina
meia_soquete meinha meião melissa met_gala michael_kors microssaia mini-saia minissaia miss miu_miu mizuno miçanga
mocassim mocassins mochila moda moda_feminina moda_inverno moda_masculina moda_praia moda_sustentável moda_verão
moda_íntima modalisboa modelagem modelista modelito modelo modista molde moleca moletom montra mormaii moschino moss
mugler mule musselina máquina_de_costura na_moda na_última_moda naomi naomi_campbell napa natura new_balance nike novelo
nu nude nylon náilon o_diabo_veste_prada oakley off-white olympikus ombreira organdi organza osklen outfit oversized
oxford paetê paletó palmilha pandora pantacourt pantalona pantufa papete parca pascolato pashmina passar_roupa passarela
pedraria pelado pelerine pelica penteada penteadeira penteado pentear perfumado perfume pernambucanas personal_stylist
peruca pespontar peça_de_roupa peça_íntima peça_única peúga piercing pijama pijamas pijaminha pingente piroso pisante
plissado plus_size pochete pochetes poliamida poliéster polo poncho popeline poá prada presilha pretinho_básico primark
provador provar_roupa prêt-à-porter pulseira pulseirinha pulôver puma pérola quepe quimono rabanne ralph_lauren rasgado
rasteira_de_dedo rasteirinha ray-ban reebok regata relógio remendar remendo renda rendado renner retalho retrô riachuelo
rider robe rolex ronaldo_fraga roupa roupa_de_baixo roupa_de_banho roupa_de_festa roupa_de_frio roupa_de_gala
roupa_de_marca roupa_nova roupa_social roupa_velha roupa_íntima roupagem roupeiro roupinha roupitcha roupão rímel
rímel_preto saia saia_curta saia_justa saia_longa saia_midi saia_plissada saia_rodada sainha saint_laurent saião
saltinho salto salto_agulha salto_alto salto_fino salto_plataforma samba-canção sandalinha sandália sapataria sapateiro
sapatilha sapatilha_de_ponta sapatinho sapato sapato_alto sapato_de_bico_fino sapato_de_salto sapato_novo sapato_social
sapatênis sara_sampaio sarja sarongue scarpin schiffer schutz seda segunda-pele segunda_pele semana_de_moda semijoia
sephora shampoo shein shopping short shortinho shorts silhueta skinny smoking sneaker sob_medida sobrecasaca sobretudo
social_fino sombrero soquete soutien spfw strass street_style streetwear stylist suede sunga supreme suspensório
suspensórios sutiã suéter swarovski sári t-shirt tactel tafetá tailleur tamanco tamanho_único tanga tatuagem tecido
tendência terninho terno terno_e_gravata tiara tie-dye tiffany timberland tingir toga tomara-que-caia tomara_que_caia
tommy_hilfiger top top_cropped top_model top_models topzinho tornozeleira tory_burch touca trajar traje traje_a_rigor
traje_de_banho traje_de_gala traje_social trench-coat trentini tricoline tricotar tricô trifil triton troca_de_roupa
trocar_de_roupa tubinho tule turbante tweed tyra_banks ténis tênis tênis_branco tênis_de_marca têxtil túnica
under_armour unha uniforme uniformizar uniqlo vaidade vaidoso valentino valentino_garavani vans varal velcro veludo
versace veste vestida vestidinho vestido vestido_curto vestido_de_festa vestido_de_noiva vestido_florido vestido_justo
vestido_longo vestido_preto vestidão vestimenta vestir vestuário victoria's_secret vintage viscose viseira visual
vitrine vivara vizzano viés vogue vuitton véu westwood wintour wrangler xadrez xadrez_escocês xadrezinho xale xampu
youcom ysl yves_saint_laurent zara zoomp zuzu_angel zíper ícone_fashion óculos óculos_de_grau óculos_de_sol
óculos_escuros última_moda

[fashion weak]
adorno agência ajustar ajuste alargar amaciante amarelo amarrar apertar aplique arrasar arrumar arrumação aveludado azul
baile barra bazar beleza belo bolinha bonito branco brilhante brilhar brilho brilhoso busto básico caber capa carteira
casamento cesto chamativo charmoso cinza claro clássico colorido comprar comprido comprimento confortável conjunto cor
corpo corte criação croqui curto desamarrar desconfortável desenhar desenho desfiar despojado destoar detalhe diamante
diesel discreto dobrado dobrar dourado editorial encurtar enfeitar enfeite ensaio escuro espelho esportivo estação
esticar experimentar extravagante falsificado fato feio fenda ferro festa fibra fila fino fio fontana formal formatura
forro foto fotógrafo franzido fresco furado furar furo gata gaveta grosso horroroso importado informal inverno ipanema
justo lacrar lançamento lançar laranja largo largura lavar lilás linda lindo linha liquidação liso loja longo luxo macio
mala mancha manchar marca marrom medida milão modelar moderno máquina neon neutro numeração nó número ocasião ombro
original ornamento ouro ousado outlet outono pala pano paris passado passar pastel pedra pele pena pendurar perna
pescoço peça pluma posar pose prata prateado preto primavera produzir produção promoção provar pulso quadriculado
quadril rasgar refinado reserva revista ridículo rosa roxo réplica sabão sacola salão servir sintético social
sofisticado sola surrado tamanho temporada tesoura tirar transparente trocar usado usar vendedora verde vermelho verão
vinho vitrinista áspero
