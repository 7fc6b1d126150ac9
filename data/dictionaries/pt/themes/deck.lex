# Portuguese words that evoke each theme; a weak section only hints at it. `_` joins a phrase. Model-labelled.

[film]
cinema filme filmar filmagem filmadora televisão tv tevê televisor televisivo série seriado minissérie novela telenovela
noveleiro ator atriz atuar atuação diretor realizador cineasta roteiro roteirista guião argumentista produtor produtora
cena cenário cenografia set câmera cinegrafista claquete elenco protagonista protagonizar antagonista coadjuvante
figurante figurino dublê personagem vilão super-herói herói heroína galã mocinho estreia estrear pré-estreia trailer
teaser spoiler remake saga trilogia episódio temporada trama enredo legenda legendado legendar dublar dublado dublagem
dublador dobragem telona telinha projetor pipoca bilheteria bilheteira matinê cinéfilo cinemateca cinematográfico
cineclube documentário curta-metragem longa-metragem comédia drama suspense faroeste western animação anime dorama
sitcom reality telejornal apresentador telespectador espectador audiência ibope emissora reprise reprisar maratonar
streaming assistir contracenar estrelar encenar sinopse blockbuster dvd vhs videocassete locadora chanchada flashback
close estatueta oscar óscar emmy cannes kikito hollywood hollywoodiano bollywood netflix disney pixar marvel hbo globo
globoplay sbt rtp sic tvi mtv warner paramount dreamworks ghibli cinemark imax projac bbb desenho_animado
efeitos_especiais trilha_sonora banda_sonora tapete_vermelho controle_remoto ficção_científica sessão_da_tarde
tela_quente globo_de_ouro final_feliz luz_câmera_ação jornal_nacional big_brother masterchef malhação avenida_brasil
vale_tudo roque_santeiro o_clone terra_nostra laços_de_família senhora_do_destino rei_do_gado mulheres_de_areia
escrava_isaura tieta chiquititas morangos_com_açúcar a_grande_família sai_de_baixo zorra_total trapalhões
castelo_rá-tim-bum cidade_de_deus central_do_brasil tropa_de_elite auto_da_compadecida ainda_estou_aqui bacurau
carandiru pixote laranja_mecânica poderoso_chefão o_padrinho guerra_nas_estrelas star_wars star_trek senhor_dos_anéis
harry_potter jurassic_park toy_story rei_leão homem-aranha homem_de_ferro mulher-maravilha capitão_américa pantera_negra
piratas_do_caribe velozes_e_furiosos missão_impossível indiana_jones james_bond forrest_gump pulp_fiction kill_bill
clube_da_luta de_volta_para_o_futuro esqueceram_de_mim sozinho_em_casa divertida_mente era_do_gelo branca_de_neve
bela_adormecida pequena_sereia peter_pan mary_poppins mágico_de_oz king_kong mad_max top_gun breaking_bad
stranger_things game_of_thrones casa_de_papel black_mirror bob_esponja tom_e_jerry scooby-doo dragon_ball pica-pau
darth_vader titanic avatar matrix shrek frozen batman superman coringa hulk thor vingadores deadpool wolverine x-men
rocky rambo tarzan aladdin cinderela bambi dumbo pinóquio mulan moana nemo simba ratatouille minions barbie oppenheimer
casablanca gladiador interestelar exterminador godzilla yoda jedi gandalf frodo hobbit hermione voldemort simpsons homer
friends chapolin chiquinha mickey pateta popeye naruto pokémon smurfs flintstones zorro carminha odete_roitman brad_pitt
pitt tom_cruise cruise tom_hanks hanks leonardo_dicaprio dicaprio angelina_jolie jolie meryl_streep streep julia_roberts
johnny_depp depp will_smith al_pacino pacino de_niro marlon_brando brando marilyn_monroe marilyn chaplin carlitos
spielberg tarantino scorsese hitchcock kubrick almodóvar coppola nolan fellini woody_allen tim_burton stallone
schwarzenegger keanu_reeves keanu clooney eastwood jim_carrey adam_sandler jackie_chan bruce_lee bruce_willis
morgan_freeman harrison_ford nicole_kidman sandra_bullock scarlett zendaya denzel fernanda_montenegro fernanda_torres
wagner_moura selton_mello rodrigo_santoro lázaro_ramos taís_araújo glória_pires tony_ramos antônio_fagundes fagundes
tarcísio_meira lima_duarte sônia_braga adriana_esteves paulo_gustavo marquezine cauã_reymond walter_salles glauber
mazzaropi grande_otelo silvio_santos faustão xuxa gugu hebe chacrinha luciano_huck bonner jô_soares ana_maria_braga
mussum chico_anysio renato_aragão manoel_de_oliveira herman_josé vasco_santana filmaço filmografia cinematografia
roteirizar teledramaturgia novelão folhetim spin-off prequela reboot bastidores making_of pós-produção sonoplastia
contrarregra iluminador videoteipe teleprompter zapear talk_show comédia_romântica cinema_mudo prime_video tv_a_cabo
horário_nobre

[film weak]
tela ecrã canal programa papel estrela astro fama famoso celebridade gravar gravação estúdio câmara capítulo sessão
ingresso bilhete poltrona cartaz crítica crítico prêmio prémio festival ação aventura terror romance ficção fantasia
musical teatro palco plateia público dirigir direção produzir produção editar edição montagem corte tomada plano lente
vídeo imagem desenho comercial intervalo antena notícia entrevista auditório humor humorista comediante interpretar
ensaio camarim sucesso clássico ver história final crédito chaves fantástico record band gramado franquia exibir
transmitir youtube fã

[sports]
esporte desporto esportivo desportivo esportista desportista atleta atletismo atlético futebol futsal futevôlei
futebolista basquete basquetebol vôlei voleibol handebol andebol tênis ténis tenista golfe rúgbi rugby beisebol hóquei
críquete badminton pingue-pongue padel squash frescobol natação nadar nadador surfe surf surfar surfista skate skatista
esqui esquiar snowboard patinação patinar ciclismo ciclista pedalar corrida correr corredor maratona maratonista triatlo
ginástica ginasta boxe boxeador pugilista judô judo judoca caratê karatê jiu-jitsu taekwondo capoeira mma ufc sumô
esgrima hipismo turfe jóquei remo canoagem iatismo alpinismo escalada halterofilismo musculação crossfit automobilismo
motocross kart rali boliche sinuca xadrez bola gol golo golaço goleada golear goleiro goleador guarda-redes artilheiro
artilharia zagueiro zaga atacante centroavante meio-campo meio-campista ponta-de-lança líbero jogador jogar jogada jogo
time equipe equipa seleção clube treinador treinar treino árbitro arbitragem bandeirinha apito apitar var pênalti
penálti escanteio impedimento chute chutar rematar remate drible driblar cabecear cabeceio trave travessão baliza
chuteira caneleira gramado relvado estádio arquibancada vestiário balneário quadra ginásio ringue tatame octógono
autódromo velódromo hipódromo torcida torcedor torcer adepto claque campeão campeonato bicampeão tricampeão tetra penta
hexa vice-campeão torneio copa mundial olimpíada olímpico paralímpico medalha medalhista troféu pódio recorde recordista
placar empate empatar semifinal finalista oitavas eliminatória prorrogação rebaixamento rebaixar escalação amistoso
dérbi pelada craque boleiro cartola retranca contra-ataque firula embaixadinha voleio trivela olé raquete cesta
enterrada cortada levantador nocaute nocautear round lutador revezamento arremesso arremessar largada haltere malhar
competir competição adversário doping velocista braçada copa_do_mundo jogos_olímpicos fórmula_um cartão_vermelho
cartão_amarelo bola_de_ouro camisa_dez fora_de_jogo tiro_de_meta salto_em_altura salto_com_vara faixa_preta
artes_marciais educação_física grande_área segundo_tempo primeiro_tempo são_silvestre liga_dos_campeões super_bowl
roland_garros wimbledon libertadores brasileirão paulistão champions fifa uefa cbf nba nfl conmebol maracanã morumbi
pacaembu mineirão interlagos alvalade bombonera wembley flamengo mengão fla fla-flu flamenguista fluminense vasco
vascaíno botafogo corinthians corintiano timão palmeiras palmeirense verdão grêmio gremista grenal cruzeiro inter
coritiba chapecoense benfica benfiquista sporting sportinguista portista barça real_madrid boca_juniors river_plate
juventus milan bayern chelsea psg manchester_united lakers ferrari mclaren nike adidas rubro-negro alvinegro tricolor
canarinho pelé garrincha zico romário bebeto ronaldo ronaldinho rivaldo rivelino kaká cafu neymar vini_jr endrick
gabigol richarlison casemiro taffarel dunga zagallo felipão tite roberto_carlos rogério_ceni cristiano_ronaldo eusébio
luís_figo mourinho jorge_jesus abel_ferreira messi maradona mbappé haaland zidane beckham cruyff guardiola ancelotti
ayrton_senna senna piquet fittipaldi barrichello rubinho hamilton schumacher verstappen guga kuerten federer nadal
djokovic serena_williams michael_jordan jordan lebron kobe oscar_schmidt bernardinho giba cielo phelps usain_bolt bolt
rebeca_andrade daiane_dos_santos biles rayssa_leal gabriel_medina anderson_silva popó tyson muhammad_ali rosa_mota
galvão_bueno bicampeonato hexacampeão pentacampeão lateral-direito gandula alambrado rebote tie-break match_point
pit_stop grid pole_position hat-trick gol_contra mata-mata série_b copa_américa eurocopa sportv espn

[sports weak]
ganhar perder vencer vencedor vitória derrota derrotar partida campo rede ponto marcar falta passe passar defesa
defender ataque atacar lateral volante meia reserva titular técnico juiz capitão camisa uniforme taça liga final rodada
tabela clássico rival saltar salto pular lançar luta lutar soco piscina pista prancha bicicleta patins taco saque
bloqueio set academia exercício aquecimento suar músculo lesão velocidade rápido força ouro prata bronze frango zebra
cartão expulsar disputa disputar classificar eliminar piloto santos porto barcelona liverpool marta escalar mergulho
remar velejar ioga

[food]
comida comer bebida beber cozinha cozinhar cozinheiro culinária gastronomia chef almoço almoçar jantar janta ceia lanche
lanchar merenda pequeno-almoço refeição sobremesa petisco aperitivo alimento alimentar alimentação fome faminto apetite
sabor saboroso saborear delicioso delícia gostoso guloso gula comilão mastigar engolir devorar degustar assar assado
fritar frito fritura ferver grelhar grelhado cozer cozido refogar temperar tempero rechear recheio descascar ralar fatia
ingrediente restaurante lanchonete padaria padeiro pastelaria confeitaria churrascaria pizzaria sorveteria açougue talho
cantina boteco botequim bar tasca garçom cardápio ementa menu rodízio bufê banquete marmita rango larica ifood prato
panela frigideira forno fogão geladeira frigorífico garfo colher talher copo xícara chávena churrasqueira liquidificador
arroz feijão feijoada farofa farinha mandioca aipim macaxeira tapioca cuscuz polenta angu pirão tutu pamonha canjica
acarajé vatapá moqueca bobó tacacá baião_de_dois escondidinho estrogonofe galinhada churrasco picanha alcatra maminha
fraldinha costela bife filé carne frango linguiça salsicha chouriço alheira presunto fiambre mortadela salame bacon
torresmo leitão lombo pernil almôndega bacalhau sardinha atum salmão camarão lagosta marisco ostra amêijoa ovo omelete
sopa caldo canja açorda francesinha bifana salada purê macarrão macarronada espaguete lasanha nhoque risoto miojo pizza
calabresa hambúrguer sanduíche sandes cachorro-quente sushi sashimi yakisoba coxinha pastel empada esfiha quibe croquete
rissol salgadinho salgado pão pão_de_queijo broa torrada biscoito bolacha queijo requeijão muçarela catupiry parmesão
manteiga margarina iogurte leite nata cereal aveia granola mingau fubá bolo torta pudim brigadeiro paçoca cocada quindim
goiabada rapadura rabanada panetone pavê mousse gelatina geleia chocolate bombom sorvete picolé gelado churros panqueca
pipoca pirulito chiclete caramelo doce açúcar mel sal pimenta azeite vinagre molho maionese ketchup mostarda orégano
coentro canela manjericão baunilha alho cebola tomate batata cenoura alface couve repolho brócolis espinafre abóbora
abobrinha berinjela beterraba chuchu quiabo jiló pepino pimentão milho ervilha lentilha azeitona palmito legume verdura
fruta banana maçã laranja limão uva morango melancia melão mamão abacaxi ananás abacate goiaba maracujá caju açaí
acerola jabuticaba jaca pera pêssego ameixa cereja figo tangerina mexerica coco amendoim castanha noz café cafezinho chá
chimarrão suco sumo refrigerante refri guaraná limonada cerveja chope breja vinho champanhe espumante cachaça pinga
caipirinha vodca uísque gim rum licor tequila ginjinha drinque coquetel brindar bêbado ressaca vegano vegetariano azedo
apimentado crocante coca-cola pepsi fanta nescau nutella nestlé mcdonalds brahma skol heineken masterchef jacquin
palmirinha café_da_manhã pastel_de_nata água_de_coco comilança comestível apetitoso suculento insosso cozinhado
caldeirada dobradinha buchada rabada sarapatel mocotó carne_seca carne_de_sol vinagrete maniçoba tucupi pequi cupuaçu
graviola pitanga caqui kiwi framboesa amora rúcula agrião couve-flor cogumelo grão-de-bico inhame batata_frita
batata-doce caldo_verde doce_de_leite leite_condensado arroz_doce chantilly croissant baguete rosquinha cupcake brownie
milkshake cappuccino achocolatado fermento empanar marinar espetinho tira-gosto self-service

[food weak]
água sede mesa faca taça garrafa lata guardanapo toalha receita massa peixe porco galinha peru pato polvo lula manga
salsa óleo gelo bala sonho prego mate quente frio fresco cru maduro podre amargo picante gosto cheiro aroma provar
servir preparar cortar picar misturar derreter queimar morder lamber chupar tomar mercado supermercado feira horta dieta
regime caloria gordura engordar barriga estômago porção pedaço dose gole gorjeta entrada festa piquenique bandeja tigela
creme trigo soja álcool jejum

[music]
música musical músico musicista cantar cantor cantora canção cantiga cantoria cantarolar canto melodia melódico ritmo
rítmico harmonia acorde refrão compor compositor letrista arranjador partitura pentagrama clave bemol sustenido colcheia
semínima solfejo compasso timbre afinar afinado afinação desafinar desafinado tocar dedilhar batucar batuque batucada
assobiar dançar dança dançarino bailar baile balé coreografia sambar sambista pagodeiro roqueiro funkeiro forrozeiro
metaleiro rapper dj mc fadista repentista seresteiro vocalista vocal solista tenor soprano barítono contralto falsete
coro coral maestro regente orquestra sinfonia sinfônico filarmônica fanfarra banda dueto quarteto concerto show recital
turnê serenata seresta sarau karaokê ópera sonata hino jingle disco álbum vinil cd lp single hit playlist videoclipe
clipe remix cover riff acústico discografia gravadora discoteca conservatório microfone amplificador alto-falante fone
auscultador vitrola toca-discos gira-discos walkman rádio metrônomo diapasão palheta baqueta batuta instrumento
instrumental violão viola guitarra guitarrista violonista violeiro baixista contrabaixo baterista piano pianista
tecladista sintetizador violino violinista violoncelo harpa flauta flautista clarinete oboé fagote saxofone sax
saxofonista trompete trombone tuba corneta gaita sanfona sanfoneiro acordeão concertina cavaquinho cavaco bandolim banjo
ukulele rabeca pandeiro tambor tamborim cuíca berimbau atabaque agogô zabumba chocalho reco-reco xilofone castanhola
percussão percussionista samba pagode forró xote baião frevo maracatu axé sertanejo sofrência modão piseiro arrocha
lambada carimbó chorinho marchinha mpb bossa bossa_nova tropicália jovem_guarda funk rap hip-hop trap rock punk
heavy_metal pop k-pop jazz blues soul reggae reggaeton gospel country techno tango bolero valsa rumba flamenco fado
pimba kizomba kuduro samba-enredo trio_elétrico escola_de_samba caixa_de_som rock_in_rio lollapalooza woodstock
eurovisão grammy spotify deezer mtv the_voice garota_de_ipanema asa_branca águas_de_março trem_das_onze
aquarela_do_brasil chega_de_saudade faroeste_caboclo país_tropical mas_que_nada anna_júlia grândola despacito macarena
let_it_be hey_jude bohemian_rhapsody tom_jobim jobim vinicius_de_moraes joão_gilberto caetano caetano_veloso
gilberto_gil chico_buarque buarque elis elis_regina gal_costa bethânia milton_nascimento djavan tim_maia jorge_ben
roberto_carlos erasmo_carlos rita_lee raul_seixas cazuza renato_russo cássia_eller marisa_monte ney_matogrosso belchior
zé_ramalho alceu_valença elba_ramalho luiz_gonzaga gonzagão gonzaguinha dominguinhos pixinguinha noel_rosa adoniran
caymmi toquinho villa-lobos carmen_miranda elza_soares alcione beth_carvalho zeca_pagodinho martinho_da_vila
paulinho_da_viola seu_jorge lulu_santos ivete sangalo claudia_leitte daniela_mercury anitta ludmilla iza pabllo_vittar
pitty alok emicida mano_brown racionais luan_santana gusttavo_lima marília_mendonça michel_teló wesley_safadão
chitãozinho xororó zezé_di_camargo sandy legião_urbana titãs paralamas skank jota_quest capital_inicial barão_vermelho
mamonas_assassinas raimundos los_hermanos novos_baianos raça_negra roupa_nova olodum amália amália_rodrigues mariza
zeca_afonso madredeus xutos rui_veloso tony_carreira quim_barreiros cesária_évora beatles lennon mccartney
rolling_stones jagger queen freddie_mercury elvis presley michael_jackson madonna beyoncé rihanna shakira adele
lady_gaga taylor_swift britney bieber bruno_mars ed_sheeran dua_lipa eminem bob_marley marley dylan bowie hendrix
sinatra elton_john abba u2 coldplay nirvana metallica iron_maiden pink_floyd led_zeppelin ramones bts mozart beethoven
bach chopin vivaldi tchaikovsky verdi pavarotti musicalidade sonoridade cantautor cancioneiro arpejo dissonância vibrato
guitarrada bateria_eletrônica

[music weak]
som sonoro voz ouvir escutar ouvido nota tom letra verso rima estrofe baixo bateria teclado órgão corda tecla prato
surdo triângulo cravo sino apito palco plateia público fã ídolo artista estrela aplauso aplaudir palma bis ensaio
ensaiar gravar estúdio faixa fita sucesso festival festa carnaval balada boate volume barulho silêncio agudo grave
escala oitava solo dupla trio grupo conjunto clássico eletrônico metal choro brega salsa batida arranjo improviso
repertório áudio ingresso talento rebolar dó ré fá

[travel]
viagem viajar viajante viajado turismo turista turístico turistar férias feriadão excursão passeio passear tour
expedição intercâmbio mochilão mochileiro mochila mala bagagem bagageiro passaporte passagem passageiro embarque
embarcar desembarque desembarcar check-in check-out alfândega aduana imigração emigrar imigrante fronteira consulado
estrangeiro exterior gringo itinerário rota trajeto mapa bússola gps souvenir cartão-postal postal hospedar hospedagem
hóspede alojamento estadia pernoitar hotel hotelaria pousada albergue hostel resort chalé acampar acampamento camping
campismo barraca caravana motorhome autocaravana avião aeroporto aéreo aeromoça aeronave voo voar decolar decolagem
descolar aterrissar aterrar aterrissagem turbulência jet_lag milha trem comboio vagão ferrovia ferroviário ônibus
autocarro rodoviária rodovia estrada autoestrada pedágio portagem carona boleia táxi navio cruzeiro transatlântico barco
balsa ferry veleiro iate escuna navegar zarpar cais teleférico bondinho safári ecoturismo peregrino peregrinação romaria
nômade aventureiro veraneio veranear praia litoral visitar visitante traslado overbooking mirante miradouro monumento
airbnb booking latam tap varig ryanair cvc tripadvisor galeão congonhas guarulhos lua_de_mel volta_ao_mundo ida_e_volta
primeira_classe classe_executiva pé_na_estrada fazer_as_malas free_shop agência_de_viagens comissário_de_bordo a_bordo
marco_polo amyr_klink gulliver torre_eiffel cristo_redentor pão_de_açúcar machu_picchu taj_mahal big_ben
estátua_da_liberdade muralha_da_china coliseu louvre disneylândia caminho_de_santiago europa ásia áfrica oceania caribe
patagônia portugal espanha frança itália alemanha inglaterra irlanda escócia holanda bélgica suíça áustria grécia
turquia croácia noruega suécia dinamarca finlândia islândia polônia hungria rússia egito marrocos angola moçambique
cabo_verde quênia japão china índia tailândia vietnã indonésia coreia nepal austrália nova_zelândia canadá
estados_unidos eua méxico cuba jamaica panamá costa_rica argentina uruguai paraguai chile bolívia colômbia equador
venezuela maldivas bahamas havaí bali ibiza aruba califórnia flórida alasca toscana alpes andes atacama paris londres
roma madri madrid barcelona lisboa veneza florença milão berlim munique amsterdã amesterdão bruxelas viena praga
budapeste dublin atenas istambul moscou dubai cairo jerusalém tóquio pequim xangai bangkok singapura sydney nova_york
nova_iorque miami orlando las_vegas los_angeles toronto cancún havana punta_cana buenos_aires bariloche mendoza ushuaia
montevidéu santiago cusco cartagena luanda maputo macau algarve sintra cascais coimbra évora óbidos açores funchal douro
alentejo rio_de_janeiro copacabana ipanema búzios paraty angra ubatuba ilhabela guarujá campos_do_jordão florianópolis
floripa camboriú curitiba foz_do_iguaçu iguaçu bahia porto_seguro trancoso ilhéus recife olinda porto_de_galinhas maceió
maragogi aracaju fortaleza jericoacoara noronha lençóis_maranhenses jalapão chapada_diamantina pantanal manaus
ouro_preto viagem_de_negócios cartão_de_embarque sala_de_embarque bagagem_de_mão seguro_viagem guia_turístico
ponto_turístico alta_temporada baixa_temporada fuso_horário meia_pensão all_inclusive city_tour road_trip bate-volta
boa_viagem saco_de_dormir protetor_solar hospedaria estalagem pernoite estada forasteiro andarilho itinerante expatriado
emigrante migrar excursionista veranista campista caroneiro tripulação tripulante aviação aeroviário fretado charter
frasqueira nécessaire valise lembrancinha balneário estância termas desbravar sobrevoar travessia interrail marrakech
santorini capri sicília nápoles sevilha edimburgo estocolmo copenhague oslo genebra zurique seul hong_kong chicago
vancouver bogotá punta_del_este galápagos tiradentes petrópolis canoa_quebrada caldas_novas beto_carrero disney
arraial_do_cabo cabo_frio joão_pessoa belém aveiro braga albufeira

[travel weak]
ir voltar partir chegar sair partida chegada regresso retorno destino roteiro guia visto reserva reservar escala conexão
bilhete pacote agência diária quarto recepção estação terminal porto carro moto van metrô uber dirigir conduzir
motorista piloto caminho trilha caminhar quilômetro longe distante distância mundo país cidade capital ilha mar montanha
serra paisagem museu castelo foto lembrança aventura explorar conhecer descobrir descansar feriado verão idioma câmbio
atraso saudade despedida brasil salvador natal gramado madeira peru nordeste amazônia brasília são_paulo

[animals]
animal bicho bicharada fauna pet mascote filhote mamífero réptil anfíbio ave pássaro passarinho peixe inseto felino
canino bovino equino suíno roedor primata predador carnívoro herbívoro selvagem fera zoológico zoo zoologia veterinário
aquário canil gatil jaula gaiola viveiro curral estábulo chiqueiro galinheiro colmeia formigueiro ninho teia casulo
rebanho manada matilha alcateia cardume enxame boiada ninhada gado ração alpiste coleira trela focinheira ferradura sela
pata rabo cauda focinho garra chifre bico asa crina juba tromba escama barbatana nadadeira guelra tentáculo ferrão
carapaça pelagem plumagem latir latido ladrar miar miado miau rosnar uivar rugir mugir relinchar zurrar cacarejar piar
coaxar grunhir zumbir ronronar galopar trotar pastar ruminar farejar hibernar acasalar adestrar adestrador domar
domesticar castrar tosar ordenhar coice cio cachorro cão cadela cachorrinho vira-lata rafeiro totó poodle labrador
pitbull buldogue pinscher dálmata rottweiler chihuahua beagle pug husky pastor_alemão gato gata gatinho bichano siamês
cavalo égua potro pônei burro jumento jegue mula asno vaca boi touro bezerro novilho búfalo porco leitão javali ovelha
carneiro cordeiro cabra bode cabrito galinha galo pintinho pato marreco ganso cisne peru codorna coelho lebre rato
ratazana camundongo hamster porquinho-da-índia chinchila esquilo castor toupeira furão ouriço porco-espinho morcego leão
leoa tigre onça jaguar jaguatirica leopardo pantera guepardo puma lince lobo lobo-guará raposa coiote chacal hiena urso
panda coala canguru ornitorrinco elefante girafa zebra rinoceronte hipopótamo camelo dromedário lhama alpaca veado cervo
alce rena gazela antílope gnu bisão macaco mico sagui bugio gorila chimpanzé orangotango babuíno lêmure capivara anta
tatu tamanduá bicho-preguiça quati gambá paca cutia preá lontra ariranha guaxinim texugo suricato baleia golfinho boto
orca foca morsa peixe-boi leão-marinho tubarão arraia piranha pirarucu tambaqui tucunaré tilápia bagre lambari traíra
truta carpa salmão atum sardinha enguia baiacu cavalo-marinho polvo água-viva alforreca estrela-do-mar caranguejo siri
lagosta camarão ostra molusco crustáceo jacaré crocodilo cobra serpente jiboia sucuri cascavel jararaca naja víbora
anaconda lagarto lagartixa calango iguana camaleão tartaruga jabuti cágado sapo rã perereca girino salamandra dinossauro
tiranossauro mamute papagaio arara periquito calopsita maritaca cacatua tucano canário sabiá bem-te-vi joão-de-barro
beija-flor colibri pardal andorinha rouxinol melro curió uirapuru quero-quero pica-pau pombo pomba rolinha coruja mocho
águia gavião falcão carcará condor urubu abutre corvo gralha gaivota pelicano albatroz garça cegonha tuiuiú flamingo
pavão faisão perdiz avestruz ema seriema pinguim abelha vespa marimbondo zangão formiga saúva cupim mosca mosquito
pernilongo muriçoca melga barata besouro joaninha borboleta mariposa lagarta larva libélula grilo gafanhoto cigarra
vaga-lume pirilampo louva-a-deus pulga piolho carrapato percevejo aranha tarântula escorpião centopeia lacraia minhoca
verme lesma caracol caramujo sanguessuga snoopy garfield pluto scooby-doo lassie bidu pernalonga piu-piu frajola nemo
dory simba dumbo bambi mickey moby_dick king_kong louro_josé rei_leão arca_de_noé pet_shop ibama butantan

[animals weak]
pelo pena pele couro lã casco concha dente presa veneno venenoso peludo manso bravo feroz doméstico estimação espécie
raça macho fêmea cria ovo chocar botar morder mordida picar picada arranhar lamber voar nadar rastejar caçar caça
caçador pescar pesca pescador montar cavalgar fazenda sítio quinta granja pasto selva floresta savana pantanal safári
circo rodeio vaqueiro pastor toca bando osso isca anzol armadilha extinção habitat natureza biólogo adotar dono preguiça
lula pinto frango dragão unicórnio caramelo

[love]
amor amar amado amada amante amoroso amorzinho amável paixão apaixonar apaixonado apaixonante passional namorar namoro
namorado namorada namorico namoradeiro enamorar enamorado noivo noiva noivado noivar casar casamento casado casal
casório casamenteiro matrimônio matrimónio conjugal cônjuge nupcial núpcias bodas esposo esposa marido recém-casado
pombinhos romance romântico romantismo beijo beijar beijinho beijoca beijoqueiro selinho bitoca abraço abraçar carinho
carinhoso carícia acariciar cafuné chamego xodó dengo dengoso mimo ternura afeto afetuoso afetivo afeição afagar afago
aconchego conchinha coração cupido flechada paquera paquerar flerte flertar xaveco xavecar cantada azaração engate
engatar piropo galanteio galanteador cortejar seduzir sedução sedutor conquistador pretendente admirador atração
atraente charme charmoso sensual sensualidade sexy sexo sexual erótico tesão libido excitar transar transa orgasmo
amasso pegação ficante peguete contatinho crush date match affair mozão mozinho benzinho querido querida meu_bem
meu_amor gamado gamar caidinho encantado fascinado adorar adoração suspirar suspiro saudade ciúme ciumento ciumeira
enciumado trair traição infiel infidelidade fiel fidelidade adultério corno chifrudo cornear talarico mulherengo
cafajeste garanhão solteiro solteirão solteirona encalhado divórcio divorciar divorciado separação término reatar
reconciliar reconciliação desilusão desamor sofrência ex ex-namorado ex-namorada ex-marido ex-mulher relacionamento
compromisso comprometido aliança buquê serenata declaração platônico correspondido monogamia poliamor trisal intimidade
íntimo cumplicidade companheirismo devoção idílio bem-me-quer bem-amado bem-querer cara-metade motel camisinha
preservativo lingerie afrodisíaco tinder bumble happn badoo grindr friendzone ghosting nudes love eu_te_amo te_amo
amo-te te_adoro te_quero alma_gêmea lua_de_mel dia_dos_namorados são_valentim valentim santo_antônio primeiro_amor
primeiro_beijo primeiro_encontro amor_à_primeira_vista carta_de_amor fazer_amor coração_partido dor_de_cotovelo
mãos_dadas luz_de_velas príncipe_encantado felizes_para_sempre metade_da_laranja tampa_da_panela pedir_a_mão
pular_a_cerca dar_em_cima levar_um_fora pé_na_bunda segurar_vela arrastar_a_asa cair_de_amores frio_na_barriga
borboletas_no_estômago amizade_colorida união_estável despedida_de_solteiro vestido_de_noiva véu_e_grinalda
bodas_de_ouro bodas_de_prata correio_elegante rosas_vermelhas juras_de_amor fazer_as_pazes olhos_nos_olhos
juntar_os_trapos a_dois comédia_romântica romeu julieta romeu_e_julieta tristão isolda pedro_e_inês inês_de_castro
eduardo_e_mônica capitu bentinho dirceu dulcineia don_juan casanova afrodite eros vênus kama_sutra orgulho_e_preconceito
uma_linda_mulher diário_de_uma_paixão amor_de_perdição soneto_de_fidelidade bela_e_a_fera dama_e_o_vagabundo wando
desejo desejar paixonite paixoneta amorosamente apaixonadamente romanticamente desapaixonar desposar esposar amancebar
amasiado concubina cortejo galantear galante namoriscar namoradinho namoradinha maridão noivinha casadoiro aconchegar
acarinhar enlace enlaçar entrelaçar enfeitiçado arrebatador avassalador ardente irresistível inseparável meigo meiguice
fofura chuchuzinho docinho paquerador xavequeiro pegador beijaço chupão piscadela cheirinho cangote luxúria volúpia
preliminares ricardão chifrar desquite rompimento rejeição decepção mágoa carente carência coraçãozinho sentimental
sentimento abraçado agarradinho juntinho coladinho abracinho beijão amorzão amoreco lindeza apego apegado afeiçoar
enternecer idolatrar venerar fascínio deslumbrado atraído seduzido rejeitado traído desiludido mal-amado solteirice
solteiríssimo separado descasar recasar bigamia bígamo poligamia monogâmico extraconjugal adúltero jantar_romântico
pedido_de_casamento anel_de_noivado declaração_de_amor história_de_amor prova_de_amor amor_eterno amor_proibido
amor_platônico amor_de_verão amor-próprio triângulo_amoroso encontro_às_cegas beijo_de_língua beijo_roubado par_perfeito
meu_anjo minha_vida noite_de_núpcias troca_de_olhares pedir_em_namoro dar_o_fora discutir_a_relação shippar webnamoro
curtição erotismo lascívia fetiche afetividade

[love weak]
gostar querer sentir emoção feliz felicidade alegria lindo bonito belo beleza gato gata gostoso fofo doce encanto
encantar conquistar atrair ficar pegar sair encontro encontrar caso rolo relação união unir junto par parceiro
companheiro amigo amizade mulher homem anel flor rosa bombom chocolate presente carta poema poesia jantar vela luar
altar igreja véu pedido declarar prometer promessa jurar eterno sempre sonhar olhar sorriso lábio boca cama prazer
chorar lágrima sofrer perdoar perdão brigar terminar separar abandonar solidão sozinho confiança chifre

[work]
trabalho trabalhar trabalhador trabalhista trabalheira emprego empregado empregador empregar desemprego desempregado
trampo trampar labuta labutar batente ganha-pão bulir biscate freela freelancer autônomo profissão profissional ofício
carreira cargo ocupação serviço expediente turno plantão escritório empresa empresário empresarial firma fábrica
indústria oficina multinacional corporação corporativo startup repartição departamento filial almoxarifado coworking
chefe chefia chefiar patrão patroa gerente gerência gerenciar gestor gestão supervisor coordenador encarregado capataz
executivo ceo sócio diretoria funcionário colaborador operário servidor assalariado subordinado estagiário estágio
estagiar trainee aprendiz terceirizado terceirizar concursado concurseiro salário salarial ordenado remuneração
remunerar holerite contracheque vale-refeição vale-transporte contratar contratação contrato admissão demitir demissão
demitido despedimento rescisão indenização recrutar recrutador recrutamento currículo vaga promoção promover efetivar
aposentar aposentadoria aposentado sindicato sindical sindicalista greve grevista piquete folga hora_extra reunião
relatório planilha crachá organograma cronograma produtividade workaholic burnout networking feedback deadline briefing
brainstorm empreender empreendedor empreendedorismo negócio cliente freguês fornecedor laboral teletrabalho puxa-saco
peão proletário clt fgts inss mei pj rh cnpj cut senai sebrae linkedin catho excel powerpoint advogado engenheiro
arquiteto contador contabilista administrador analista consultor auditor economista bancário corretor vendedor
comerciante lojista balconista atendente recepcionista secretária secretário telefonista telemarketing assistente
auxiliar estoquista repositor office-boy motoboy entregador estafeta carteiro motorista caminhoneiro camionista taxista
cobrador maquinista frentista mecânico borracheiro eletricista encanador canalizador pedreiro servente trolha
carpinteiro marceneiro serralheiro soldador torneiro metalúrgico ferreiro vidraceiro gesseiro pintor jardineiro
faxineiro faxineira diarista empregada babá cuidador porteiro zelador vigia vigilante gari lixeiro bombeiro policial
garçom garçonete cozinheiro padeiro confeiteiro açougueiro feirante camelô ambulante costureira alfaiate sapateiro
cabeleireiro barbeiro manicure agricultor lavrador boia-fria garimpeiro minerador estivador jornalista repórter redator
tradutor fotógrafo publicitário designer programador desenvolvedor bibliotecário tabelião despachante empreiteiro
artesão operador inspetor professor médico enfermeiro dentista veterinário psicólogo farmacêutico cientista pesquisador
datilógrafo escriturário tesoureiro relojoeiro chaveiro home_office carteira_assinada carteira_de_trabalho bater_ponto
bater_o_ponto décimo_terceiro salário_mínimo aviso_prévio justa_causa seguro-desemprego licença-maternidade
recursos_humanos mão_de_obra mercado_de_trabalho dia_útil banco_de_horas carga_horária meio_período tempo_integral
processo_seletivo concurso_público funcionário_público plano_de_carreira linha_de_montagem chão_de_fábrica
mestre_de_obras call_center happy_hour primeiro_de_maio recibos_verdes pedir_as_contas olho_da_rua mãos_à_obra
the_office tempos_modernos atarefado sobrecarga sobrecarregado delegar protocolar carimbo carimbar grampeador agrafador
papelada burocracia memorando ata pauta arquivar fotocopiadora cubículo baia escrivaninha marketing logística
contabilidade administração administrativo consultoria auditoria capacitação qualificação qualificado competência
desempenho hierarquia liderança comissão gratificação bonificação honorário adicional insalubridade abono previdência
reajuste dissídio paralisação cooperativa microempresa patronal operariado proletariado empreitada assiduidade
pontualidade absenteísmo ergonomia epi marmita videoconferência workshop portfólio vocação laborar empregatício
empregabilidade subemprego informalidade contratado contratante celetista comissionado temporário plantonista horista
mensalista jornaleiro freelance headhunter demissionário readmitir recolocação supervisionar gerir gerencial subgerente
subchefe chefão contramestre superintendente mão-de-obra local_de_trabalho posto_de_trabalho entrevista_de_emprego
folha_de_pagamento dia_do_trabalho acidente_de_trabalho assédio_moral cartão_de_ponto vale-alimentação reunião_de_equipe
workaholismo trabalhoso

[work weak]
equipe equipa colega líder diretor dono projeto tarefa meta prazo entrega entrevista agenda horário jornada rotina ponto
bico ralar suar esforço cansado cansaço estresse ocupado atrasado atraso férias feriado segunda-feira sextou pausa
cafezinho aumento pagamento pagar ganhar dinheiro lucro venda vender produzir produção construir consertar obra loja
comércio setor função posto experiência treinamento computador impressora e-mail documento arquivo mesa uniforme terno
gravata capacete ferramenta máquina despedir dispensar reforma licença atestado assinar atender organizar técnico caixa
segurança concurso

[school]
escola escolar escolaridade colégio colegial liceu creche pré-escola maternal faculdade facul universidade universitário
campus acadêmico académico ensino ensinar educação educar educador educativo educacional pedagogia pedagogo pedagógico
didático docente discente letivo aula classe turma aluno aluna estudante estudantil estudar estudo estudioso aprender
aprendizado aprendizagem lecionar professor professora prof profe stor mestre reitor reitoria bedel diretora orientador
monitor tutor colega calouro caloiro veterano trote praxe formando formatura graduação graduar pós-graduação bacharel
bacharelado licenciatura mestrado doutorado doutoramento mestrando doutorando diploma beca canudo matrícula matricular
mensalidade bolsista cursar curso cursinho supletivo vestibular vestibulando enem fuvest sisu prouni fies mec usp
unicamp ufrj ufmg unesp unb puc ita harvard oxford erasmus senac kumon prova exame teste simulado gabarito gabaritar
boletim nota avaliação reprovar reprovado reprovação repetente chumbar recuperação lição dever tpc exercício redação
ditado tabuada cartilha apostila sebenta caderno caderneta fichário livro dicionário atlas enciclopédia lápis lapiseira
caneta canetinha borracha apontador afia estojo régua compasso esquadro transferidor calculadora giz lousa quadro-negro
apagador cartolina marca-texto corretivo guache massinha mochila lancheira merenda merendeira recreio cantina refeitório
pátio biblioteca laboratório grêmio semestre bimestre disciplina matéria seminário monografia tese dissertação tcc
resumo resenha fichamento bibliografia abnt plágio questionário enunciado decoreba memorizar soletrar alfabetizar
alfabetização alfabeto abecedário analfabeto caligrafia ortografia gramática vogal consoante sílaba substantivo adjetivo
verbo advérbio pronome predicado crase conjugar sintaxe parágrafo leitura ler escrever cdf nerd marrão cábula cabular
gazetear baldar bullying matemática aritmética álgebra geometria trigonometria cálculo equação fração logaritmo teorema
hipotenusa cateto multiplicação subtração multiplicar subtrair somar calcular geografia biologia química física
filosofia sociologia literatura ciências fotossíntese pitágoras bhaskara paulo_freire piaget montessori hogwarts
escolinha professor_raimundo girafales carrossel faber-castell bic tilibra sala_de_aula lição_de_casa dever_de_casa
trabalho_de_casa trabalho_em_grupo volta_às_aulas ensino_médio ensino_fundamental ensino_superior jardim_de_infância
educação_física feira_de_ciências tabela_periódica raiz_quadrada regra_de_três lápis_de_cor material_escolar matar_aula
passar_de_ano repetir_de_ano nota_dez tirar_zero reunião_de_pais conselho_de_classe bolsa_de_estudos aula_particular
queima_das_fitas primeiro_ano terceirão fundão primário secundário ginasial internato politécnico magistério catedrático
cátedra paraninfo colação videoaula ead autodidata aprendiz discípulo pupilo explicador explicação instrução instruir
letramento letrado escolarizar extracurricular curricular interclasse gincana intercambista sabatina arguição palmatória
indisciplina indisciplinado advertência rascunho anotação anotar apontamento revisão revisar corrigir correção sublinhar
mapa-múndi ábaco be-a-bá paradidático antônimo sinônimo ditongo paroxítona proparoxítona numerador denominador divisor
polinômio porcentagem decimal perímetro alunado professorado coleguinha aulão provão provinha prova_oral prova_final
segunda_chamada múltipla_escolha dissertativo bê-á-bá minidicionário livro_didático quadro_branco papel_almaço sulfite
giz_de_cera transporte_escolar van_escolar escola_pública escola_particular ano_letivo histórico_escolar
grade_curricular sala_dos_professores dia_do_professor iniciação_científica centro_acadêmico une ufba ufrgs ufpe ufsc
fgv mackenzie cambridge sorbonne duolingo telecurso eja pré-vestibular diplomado graduado pós-doutorado trimestre
estudantada ex-aluno

[school weak]
história português inglês espanhol ciência arte sala quadro carteira cadeira mesa papel folha cola colar tesoura
uniforme sinal sineta intervalo chamada presença falta faltar férias diretor coordenador secretaria castigo suspensão
expulsar aprovar aprovado passar repetir média zero dez pergunta resposta responder questão dúvida problema conta número
letra palavra frase texto página capítulo soma dividir contar copiar decorar explicar entender saber conhecimento
inteligente burro pesquisa pesquisar trabalho tarefa formar série bolsa quadra ginásio excursão criança bagunça atenção
propina

[politics]
política político politicagem politizar governo governar governante governador governamental governista desgoverno
presidente presidenta presidência presidencial presidenciável vice-presidente primeiro-ministro premiê ministro
ministério chanceler prefeito prefeitura vereador deputado senador senado congresso congressista parlamento parlamentar
assembleia plenário autarca autarquia legislativo judiciário legislar legislação legislatura legislador constituição
constitucional inconstitucional constituinte lei decreto decretar emenda veto vetar sancionar promulgar revogar estatuto
mandato gabinete assessor suplente relator bancada coligação coalizão oposição opositor partido partidário filiado
militante militância ativista ativismo eleição eleger eleito eleitor eleitoral eleitorado reeleição reeleger inelegível
voto votar votação votante urna sufrágio plebiscito referendo abstenção apuração mesário candidato candidatar
candidatura campanha comício palanque carreata santinho debate discurso discursar impeachment cassar cassação renúncia
renunciar democracia democrático democrata república republicano monarquia ditadura ditador tirano tirania autoritário
autoritarismo totalitário oligarquia anarquia anarquista anarquismo comunismo comunista socialismo socialista
capitalismo capitalista liberal liberalismo neoliberal conservador progressista fascismo fascista nazismo nazista
populismo populista nacionalismo nacionalista marxismo marxista feminismo extremista reacionário esquerda direita
esquerdista direitista centrão centrista ideologia ideológico polarização demagogo demagogia golpista corrupção corrupto
propina suborno subornar nepotismo lobby lobista mensalão petrolão rachadinha mamata peculato manifestação manifestante
protesto protestar passeata panelaço revolução censura anistia exílio cidadão cidadania soberania diplomacia diplomata
embaixador embaixada geopolítica estadista estatal privatizar privatização estatizar federal municipal estadual
federação parlamentarismo presidencialismo quórum geringonça autárquicas legislativas pt psdb mdb pmdb psol pdt psb pl
psd ps pcp cds stf tse cpi pec onu otan mercosul brics mst petista bolsonarista lulista bolsonarismo lulismo brasília
planalto alvorada itamaraty esplanada kremlin casa_branca união_europeia três_poderes lava_jato diretas_já segundo_turno
primeiro_turno boca_de_urna título_de_eleitor horário_eleitoral cabo_eleitoral ficha_limpa caixa_dois medida_provisória
projeto_de_lei golpe_de_estado direitos_humanos reforma_agrária bolsa_família fake_news faixa_presidencial primeira-dama
porta-voz bloco_de_esquerda supremo_tribunal lula bolsonaro dilma rousseff temer fhc fernando_henrique collor sarney
itamar tancredo getúlio getúlio_vargas juscelino kubitschek jk jânio jango brizola ulysses_guimarães haddad alckmin
ciro_gomes marina_silva boulos aécio doria maluf tebet janja marielle suplicy sergio_moro alexandre_de_moraes xandão
tiririca enéas salazar mário_soares cavaco_silva sá_carneiro cunhal guterres antónio_costa passos_coelho rebelo_de_sousa
andré_ventura trump biden obama clinton bush kennedy reagan lincoln kamala putin zelensky macron merkel thatcher
churchill milei kirchner perón evita chávez mujica fidel che_guevara allende pinochet mandela gandhi hitler mussolini
stalin lenin marx maquiavel xi_jinping netanyahu social-democracia social-democrata libertário monarquista ditatorial
autocracia autocrata teocracia déspota caudilho oligarca clientelismo fisiologismo corporativismo apartidário
pluripartidário bipartidarismo correligionário oposicionista situacionista ruralista marqueteiro politiqueiro presidir
empossar destituir exonerar vice-prefeito vice-governador prefeita senadora deputada vereadora ministra ministerial
senatorial procurador-geral subprefeito burocrata tecnocrata desvio_de_verba compra_de_votos voto_nulo voto_em_branco
urna_eletrônica fundo_partidário foro_privilegiado extrema-direita extrema-esquerda chefe_de_estado câmara_municipal
assembleia_da_república opinião_pública serviço_público poder_público moção_de_censura

[politics weak]
poder estado nação nacional país pátria povo popular público social sociedade líder liderança autoridade regime câmara
palácio posse cargo chapa legenda aliança aliado base situação centro radical promessa prometer proposta propaganda
pesquisa sondagem maioria minoria reforma imposto orçamento verba crise escândalo golpe fraude mentira mentir roubar
ladrão desvio justiça juiz tribunal supremo direito liberdade igualdade greve sindicato bandeira hino guerra paz acordo
tratado sanção rei rainha militar general secretário município aprovar nomear imprensa opinião tucano maduro chega

[health]
saúde saudável sadio doença doente adoecer enfermo enfermidade médico medicina medicinal doutor doutora enfermeiro
enfermeira enfermagem enfermaria paciente utente hospital hospitalar hospitalizar clínica clínico consultório
ambulatório pronto-socorro ambulância maca uti upa sus sns samu inem anvisa oms fiocruz unimed farmácia farmacêutico
drogaria remédio medicamento medicar medicação comprimido pílula cápsula xarope pomada colírio supositório antibiótico
analgésico anti-inflamatório antidepressivo calmante antialérgico aspirina dipirona paracetamol ibuprofeno novalgina
tylenol dorflex rivotril omeprazol penicilina insulina morfina cortisona bula placebo vacina vacinar vacinação injeção
seringa soro curativo atadura gaze esparadrapo band-aid gesso engessar muleta prótese marca-passo bisturi estetoscópio
termômetro termómetro cirurgia cirurgião cirúrgico anestesia transplante transfusão sutura internar internação consulta
diagnóstico diagnosticar sintoma tratamento terapia terapeuta fisioterapia fisioterapeuta quimioterapia radioterapia
hemodiálise acupuntura homeopatia reabilitação cura curar sarar cicatrizar cicatriz prevenção check-up raio-x
radiografia ultrassom ecografia tomografia ressonância endoscopia mamografia biópsia hemograma prontuário atestado
quarentena pediatra cardiologista dermatologista ginecologista obstetra oftalmologista ortopedista neurologista
urologista oncologista psiquiatra psicólogo nutricionista dentista otorrino geriatra paramédico dor doer dolorido febre
febril tosse tossir espirro espirrar gripe gripado resfriado constipação coriza catarro alergia alérgico asma bronquite
rinite sinusite pneumonia tuberculose covid coronavírus vírus virose bactéria micróbio germe infecção infeção inflamação
inflamado contágio contagioso epidemia pandemia dengue zika chikungunya malária sarampo catapora varicela caxumba
rubéola varíola tétano meningite hepatite herpes sífilis aids sida hiv câncer cancro tumor leucemia diabetes diabético
hipertensão colesterol obesidade obeso anemia infarto enfarte avc derrame arritmia trombose alzheimer parkinson demência
epilepsia convulsão autismo depressão ansiedade insônia estresse enxaqueca tontura desmaio desmaiar náusea enjoo vômito
vomitar diarreia azia gastrite úlcera cólica apendicite hérnia artrite artrose reumatismo osteoporose tendinite
torcicolo cãibra fratura fraturar entorse lesão ferida ferimento machucado machucar queimadura hematoma hemorragia
sangrar inchaço coceira micose cárie miopia conjuntivite intoxicação síndrome gravidez gestante parto pré-natal
menstruação menopausa imunidade imune anticorpo hormônio vitamina proteína nutrição nutriente dieta emagrecer sedentário
higiene bem-estar sangue pulmão fígado rim estômago intestino pâncreas bexiga vesícula útero próstata tireoide artéria
veia cardíaco pulmonar renal respiratório glicose glicemia metabolismo urina plano_de_saúde posto_de_saúde pressão_alta
primeiros_socorros cadeira_de_rodas efeito_colateral febre_amarela álcool_em_gel zé_gotinha drauzio oswaldo_cruz
hipócrates pasteur cruz_vermelha adoentado doentio moléstia mazela mal-estar indisposição indisposto convalescer
convalescença recaída sequela patologia patológico terapêutico sanitário sanitarista epidemiologia infectar contaminar
contaminação infeccioso viral bacteriano imunizar imunização imunológico antitérmico antisséptico antiácido laxante
diurético sedativo sedar anestesista radiologista endocrinologista infectologista fonoaudiólogo parteira socorrista
cardiologia pediatria psiquiatria psicologia odontologia ortopedia oncologia cateter sonda inalação nebulizador tipoia
torniquete entubar reanimar amputar hipertenso asmático anêmico anorexia bulimia esquizofrenia bipolar cirrose faringite
amigdalite otite labirintite verminose lepra cólera ebola frieira furúnculo urticária pus dor_de_cabeça dor_de_dente
exame_de_sangue

[health weak]
corpo coração cabeça barriga garganta dente osso músculo pele olho ouvido nariz joelho coluna costas peito cérebro nervo
pulso pressão peso gordo magro fraco forte cansado cansaço pálido mal melhorar piorar grave agudo crônico exame receita
dose gota agulha máscara luva jaleco leito cama repouso descansar dormir sono respirar exercício academia caminhada ioga
pilates correr fumar cigarro álcool droga vício operar operação tratar cuidar cuidado prevenir recuperar alta plantão
emergência urgência socorro acidente morrer morte vida mental grávida chá

[technology]
tecnologia tecnológico informática computador computação pc notebook laptop desktop tablet celular telemóvel smartphone
smartwatch telefone iphone ipad ipod macbook android ios windows linux internet web online offline wi-fi wifi bluetooth
modem roteador router servidor site website blog link url navegador browser e-mail email spam aplicativo app software
hardware programar programador programação desenvolvedor dev algoritmo código python java javascript html sql api
backend frontend compilar depurar bug bugar bugado digital digitalizar digitar teclar teclado mouse monitor ecrã
touchscreen webcam impressora scanner pendrive usb hdmi hd ssd cpu gpu ram processador microprocessador chip microchip
placa-mãe circuito transistor semicondutor sensor led laser pixel bit byte megabyte gigabyte terabyte giga binário
disquete cd-rom carregador powerbank bateria eletrônico eletrónico eletrônica gadget dispositivo download upload backup
login logar logout senha palavra-passe usuário utilizador clicar clique deletar formatar reiniciar resetar instalar
desinstalar atualizar atualização configurar configuração conectar desconectar conexão sincronizar escanear printar
print pdf hacker hackear antivírus malware firewall phishing criptografia cibernético ciberataque cibersegurança vpn
virtual metaverso avatar holograma robô robot robótica androide ciborgue autômato automação automatizar drone satélite
gps radar nanotecnologia biotecnologia inovação startup bitcoin blockchain criptomoeda nft ia chatbot chatgpt bot
deepfake prompt interface plataforma streaming podcast chat videochamada sms emoji meme selfie hashtag post postar
postagem feed stories tuitar tweet viralizar influencer youtuber streamer gamer geek internauta videogame videojogo game
console consola joystick playstation xbox nintendo atari minecraft fortnite roblox tetris google googlar apple microsoft
amazon samsung motorola nokia xiaomi huawei sony lg dell lenovo ibm intel nvidia tesla spacex nasa openai facebook
instagram insta whatsapp zap telegram twitter tiktok youtube orkut msn skype zoom discord snapchat linkedin spotify
netflix uber waze wikipédia gmail hotmail outlook yahoo chrome firefox excel word powerpoint photoshop github alexa
kindle pix bill_gates gates steve_jobs jobs elon_musk musk zuckerberg bezos turing ada_lovelace thomas_edison
graham_bell inteligência_artificial rede_social redes_sociais realidade_virtual realidade_aumentada banco_de_dados
base_de_dados sistema_operacional disco_rígido placa_de_vídeo fibra_óptica banda_larga sem_fio qr_code código_de_barras
vale_do_silício carro_elétrico painel_solar tela_azul modo_avião copiar_e_colar área_de_trabalho big_data
cartão_de_memória fone_de_ouvido smart_tv caixa_de_entrada assistente_virtual reconhecimento_facial biometria token
captcha cache cookie driver firmware plugin upgrade update lag crash pop-up cursor ícone arroba ip ethernet provedor
operadora telecomunicação telefonia fax pager telégrafo datacenter supercomputador computacional informatizar
informático processamento armazenamento notificação emulador simulador headset airpods adaptador conector microfone
megapixel high-tech futurista engenharia mecatrônica protótipo invenção inventor máquina aparelho automático e-book
e-commerce fintech ficheiro diretório planilha zipar renderizar decodificar codificar criptografar recarregar
tecnologia_da_informação ti computadorizado robotizar programável desenvolvedora ciberespaço hiperlink intranet hotspot
roaming touchpad touch kernel ubuntu bios framework debug deploy machine_learning impressora_3d código-fonte pen_drive

[technology weak]
tela rede nuvem dado arquivo pasta programa sistema memória vírus janela rato tecla botão cabo fio tomada pilha energia
elétrico eletricidade antena sinal câmera foto vídeo áudio mensagem ligar desligar carregar baixar descarregar salvar
copiar apagar enviar compartilhar partilhar curtir seguir seguidor perfil conta página navegar pesquisar buscar acessar
acesso bloquear travar imprimir aplicação versão erro suporte técnico engenheiro ciência cientista inventar inovar
moderno futuro inteligente artificial motor foguete televisão rádio controle remoto portátil nerd siri

[history]
história histórico historiador historiografia pré-história pré-histórico antiguidade arqueologia arqueólogo arqueológico
século milênio medieval feudal feudalismo feudo vassalo suserano servo nobreza plebe plebeu burguesia clero aristocracia
império imperador imperatriz imperial imperialismo rei rainha reino reinado monarquia monarca dinastia trono coroação
regência abdicar absolutismo czar sultão califa faraó múmia pirâmide esfinge sarcófago hieróglifo papiro pergaminho
gladiador legião centurião coliseu cavaleiro templário cruzada armadura catapulta castelo muralha guilhotina inquisição
renascimento renascentista iluminismo barroco mercantilismo colônia colónia colonial colonizar colonização colonizador
colonialismo descobrimento caravela nau navegações especiaria pau-brasil capitania donatário sesmaria bandeirante
tropeiro jesuíta engenho senzala casa-grande escravo escravidão escravatura escravizar quilombo quilombola alforria
abolição abolir abolicionista independência proclamação proclamar inconfidência inconfidente revolução revolucionário
revolta rebelião insurreição guerra batalha trincheira armistício tratado invasão conquistador ditadura nazismo nazista
fascismo holocausto apartheid soviético urss cangaço cangaceiro coronelismo tenentismo farroupilha cabanagem balaiada
sabinada canudos contestado pracinha redemocratização reconquista restauração pide ultramar civilização ruína relíquia
museu fóssil rupestre paleolítico neolítico neandertal ancestral romano grego egípcio persa fenício sumério babilônio
assírio espartano ateniense troiano viking celta bárbaro huno mongol mouro visigodo lusitano otomano bizantino asteca
inca maia tupi tupinambá samurai mesopotâmia babilônia esparta troia cartago pompeia constantinopla bizâncio alexandria
prússia bastilha versalhes waterloo normandia auschwitz hiroshima nagasaki stalingrado chernobyl tordesilhas ipiranga
palmares aljubarrota alcácer-quibir guararapes partenon acrópole stonehenge cabral pedro_álvares_cabral colombo
vasco_da_gama fernão_de_magalhães bartolomeu_dias vaz_de_caminha vespúcio infante_dom_henrique afonso_henriques viriato
dom_sebastião dom_pedro dom_joão dom_manuel dom_dinis carlota_joaquina leopoldina princesa_isabel josé_bonifácio
tiradentes zumbi_dos_palmares dandara anchieta aleijadinho chica_da_silva maria_quitéria anita_garibaldi garibaldi
duque_de_caxias deodoro floriano_peixoto rui_barbosa antônio_conselheiro lampião maria_bonita getúlio vargas juscelino
jango santos_dumont marquês_de_pombal salazar camões inês_de_castro salgueiro_maia napoleão bonaparte júlio_césar nero
calígula espártaco cleópatra tutancâmon ramsés nefertiti alexandre_o_grande aníbal átila gengis_khan carlos_magno
joana_d'arc henrique_viii luís_xiv maria_antonieta robespierre lutero galileu da_vinci gutenberg sócrates platão
aristóteles heródoto bolívar montezuma lincoln churchill roosevelt hitler mussolini stalin lenin trotsky mao_tsé-tung
gandhi mandela luther_king che_guevara anne_frank idade_média idade_da_pedra idade_do_bronze roma_antiga grécia_antiga
antigo_egito guerra_fria segunda_guerra primeira_guerra guerra_mundial guerra_do_paraguai revolução_francesa
revolução_industrial revolução_dos_cravos muro_de_berlim peste_negra lei_áurea estado_novo república_velha golpe_militar
regime_militar diretas_já sete_de_setembro independência_ou_morte dia_do_fico família_real navio_negreiro ciclo_do_ouro
bomba_atômica pearl_harbor dia_d cavalo_de_troia rota_da_seda novo_mundo antes_de_cristo homem_das_cavernas
união_soviética linha_do_tempo historicamente arcaico milenar secular centenário bicentenário antepassado escavação
artefato manuscrito cronologia cronista heráldica brasão feudatário senhor_feudal escudeiro trovador menestrel vice-rei
regente sesmeiro escravocrata escravagista feitor pelourinho capitão_do_mato corsário galeão mosquete elmo biga aqueduto
gueto kamikaze gestapo bolchevique perestroika jacobino huguenote contrarreforma reforma_protestante helênico helenismo
minoico cartaginês gaulês saxão normando hebreu hamurabi constantino marco_aurélio rômulo leônidas péricles xerxes
saladino marco_polo rasputin bismarck rainha_vitória ana_bolena maurício_de_nassau nassau mem_de_sá tomé_de_sousa
borba_gato barão_de_mauá joaquim_nabuco luís_carlos_prestes olga_benário coluna_prestes revolta_da_vacina
semana_de_arte_moderna brasil_colônia

[history weak]
passado antigo antigamente velho época era década ano data período tempo memória lembrar origem tradição herança
patrimônio monumento estátua documento arquivo crônica lenda mito herói mártir príncipe princesa duque conde barão
marquês nobre corte coroa palácio templo fortaleza forte espada escudo lança canhão soldado exército general marechal
guerreiro pirata índio indígena tribo povo papa descobrir conquistar conquista invadir fundar derrotar vitória queda
golpe república constituição navegador expedição exílio ouro roma grécia egito atenas portugal césar zumbi

[nature]
natureza natural ecologia ecológico ecossistema ambiental biodiversidade bioma flora fauna paisagem clima climático
meteorologia meteorologista meteorológico temperatura atmosfera chuva chover chuvoso chuvisco chuviscar chuvarada garoa
garoar aguaceiro toró temporal tempestade tormenta trovão trovoada trovejar raio relâmpago relampejar granizo neve nevar
nevado nevasca nevão geada gear orvalho neblina névoa nevoeiro cerração bruma nuvem nublado ensolarado sol solar vento
ventar ventania vendaval brisa rajada furacão tornado ciclone tufão redemoinho monção arco-íris calor calorão mormaço
abafado frio friagem friaca umidade humidade úmido húmido seca estiagem árido enchente inundação inundar alagamento
alagar enxurrada dilúvio deslizamento avalanche terremoto terramoto sismo tsunami maremoto vulcão erupção lava magma
gêiser erosão degelo primavera verão outono inverno solstício equinócio tropical amanhecer entardecer anoitecer alvorada
aurora crepúsculo poente céu lua luar estrela eclipse horizonte mar oceano onda maré praia areia duna litoral baía
enseada falésia recife ilha arquipélago península rio riacho ribeirão ribeiro córrego igarapé afluente nascente foz
correnteza cachoeira cascata catarata lago lagoa açude pântano brejo mangue manguezal pororoca geleira glaciar iceberg
montanha monte morro serra colina cordilheira cume vale planície planalto chapada cânion desfiladeiro penhasco rochedo
rocha caverna gruta deserto oásis savana tundra pradaria campina prado floresta mata mato matagal selva bosque arvoredo
clareira cerrado caatinga pampa sertão restinga vegetação vegetal botânica planta plantar árvore arbusto tronco galho
ramo raiz folha folhagem flor florir florescer florido desabrochar pétala pólen polinizar néctar semente semear germinar
brotar broto seiva espinho grama relva capim erva musgo alga cogumelo fungo cipó trepadeira samambaia bambu cacto
mandacaru palmeira coqueiro pinheiro pinhal araucária eucalipto carvalho sobreiro azinheira oliveira cedro salgueiro
figueira mangueira bananeira laranjeira jabuticabeira castanheira seringueira ipê jacarandá jequitibá jatobá baobá
sequoia pau-brasil vitória-régia orquídea bromélia girassol margarida tulipa lírio jasmim violeta hortênsia lavanda
azaleia hibisco camélia papoula trevo jardim pomar fotossíntese clorofila desmatamento desmatar queimada reflorestar
reflorestamento poluição poluir sustentável sustentabilidade reciclar reciclagem ambientalista preservação ozônio
silvestre selvagem habitat amazônia amazónia amazonas pantanal iguaçu tejo douro nilo everest himalaia andes alpes saara
antártida ártico atlântico gerês ibama greenpeace chico_mendes meio_ambiente mata_atlântica aquecimento_global
efeito_estufa mudança_climática el_niño la_niña frente_fria onda_de_calor previsão_do_tempo pôr_do_sol nascer_do_sol
lua_cheia aurora_boreal ar_livre parque_nacional serra_da_estrela tromba_d'água guarda-chuva céu_aberto chuvinha chuvada
chuvisqueiro pé-d'água nebulosidade nebuloso precipitação pluvial trovejante tempestuoso ventoso minuano maresia
insolação canícula escaldante gélido glacial polar invernal primaveril outonal veranico invernada ciclone_extratropical
barômetro pluviômetro abalo_sísmico vulcânico montanhoso rochoso arenoso florestal campestre bucólico verdejante
frondoso arborizado arborizar relevo encosta ravina precipício barranco estuário manancial riachinho queda-d'água
cabeceira_do_rio marinho fluvial oceânico coral atol fiorde estepe taiga charco lodo húmus adubo muda_de_planta caule
copa_da_árvore graveto bambuzal canavial coqueiral buriti carnaúba embaúba amendoeira cerejeira macieira

[nature weak]
tempo água ar terra fogo pedra solo chão barro lama poeira gelo gota pingo poça campo roça parque trilha costa margem
pico fonte verde azul quente fresco gelado seco molhado molhar congelar derreter soprar cair nascer crescer regar colher
colheita fruto fruta rosa cravo madeira sombra luz dia noite manhã estação grau previsão termômetro ambiente planeta
mundo universo vida animal bicho pássaro peixe inseto borboleta abelha ninho reserva preservar incêndio oxigênio sereno
limpo puro acampar

[family]
família familiar parente parentesco parentela parentada mãe mamãe mamã mainha manhê pai papai papá painho paizão mãezona
pais filho filha filhinho filhinha filhão irmão irmã irmãozinho irmãzinha maninho maninha mana meio-irmão meia-irmã
gêmeo gêmea gémeo trigêmeo caçula primogênito avô avó avós vovô vovó vô vó voinha voinho vozinha nona bisavô bisavó bisa
trisavô trisavó tataravô tataravó neto neta netinho netinha bisneto bisneta tataraneto tio tia titio titia tiozão
tio-avô tia-avó sobrinho sobrinha primo prima priminho sogro sogra genro nora cunhado cunhada concunhado consogro
padrasto madrasta enteado enteada padrinho madrinha dindo dinda afilhado afilhada compadre comadre marido esposa esposo
cônjuge casal casamento casar casado matrimônio bodas noivo noiva viúvo viúva viuvez divórcio divorciar divorciado
ex-marido ex-mulher órfão órfã orfanato adoção adotar adotivo adotado bastardo herdeiro herança herdar testamento
inventário sobrenome linhagem estirpe clã dinastia genealogia genealógico antepassado ancestral descendente descendência
ascendência geração prole rebento progenitor genitor genitora patriarca matriarca patriarcal matriarcal materno paterno
maternal paternal maternidade paternidade fraterno fraternal fraternidade filial parental conjugal consanguíneo
hereditário irmandade bebê bebé neném nenê recém-nascido criança criançada infância gravidez grávida engravidar gestação
gestante parto parir nascimento amamentar amamentação mamar mamadeira biberão chupeta fralda berço ninar acalanto colo
papinha enxoval babá batizado batizar batismo mesada mimar mimado paparicar ralhar palmada chinelada bronca lar ninho
criação pirralho caçulinha temporão agregado tutela custódia apadrinhar perfilhar deserdar emancipar desmamar cesárea
puerpério umbilical aniversário debutante dia_das_mães dia_dos_pais dia_da_mãe dia_do_pai dia_das_crianças filho_único
filha_única irmão_mais_velho irmã_mais_velha mãe_solteira mãe_solo pai_solteiro mãe_coruja pai_coruja dona_de_casa
chefe_de_família árvore_genealógica almoço_de_domingo ceia_de_natal consoada chá_de_bebê chá_revelação álbum_de_família
foto_de_família laços_de_sangue ovelha_negra filho_pródigo pensão_alimentícia guarda_compartilhada
certidão_de_nascimento teste_de_dna dar_à_luz canção_de_ninar casa_da_vó lar_doce_lar tal_pai_tal_filho ente_querido
bodas_de_ouro bodas_de_prata licença-maternidade licença-paternidade barriga_de_aluguel primeiros_passos dente_de_leite
carrinho_de_bebê sagrada_família a_grande_família família_addams família_dinossauro laços_de_família pais_e_filhos
modern_family minha_mãe_é_uma_peça dona_hermínia dona_benta dona_florinda simpsons flintstones jetsons corleone
kardashian caim_e_abel édipo supernanny mãezinha paizinho papi mami mamis papis vovozinha avozinha avozinho tiazinha
sogrinha sogrão cunhadinho maridinho maridão filharada filhote gemelar quadrigêmeo primogênita unigênito filiação
aparentado contraparente sobrinho-neto trineto tetravô monoparental homoparental maternar paternalismo nepotismo
orfandade enviuvar desquite procriar filhona filhota netão netona irmãozão manão priminha primão sobrinhada tiazona
vovozinho vovozão vozão bisavós tetravó trineta tataraneta sobrinha-neta concunhada consogra filho_adotivo mãe_adotiva
pai_adotivo pai_biológico mãe_biológica irmão_caçula irmão_gêmeo irmã_gêmea filho_do_meio primo_distante primo-irmão
irmão_de_criação mãe_de_leite ama_de_leite pai_de_família mãe_de_família reunião_de_família jantar_em_família
segredo_de_família briga_de_família nome_de_família negócio_de_família receita_da_vovó casa_dos_pais dia_dos_avós
amor_de_mãe colo_de_mãe coração_de_mãe filhinho_de_papai menino_da_mamã puxar_ao_pai cara_do_pai sangue_do_meu_sangue
ninho_vazio planejamento_familiar agregado_familiar núcleo_familiar leite_materno cordão_umbilical primeira_comunhão
porta-retrato partilha_de_bens hereditariedade consanguinidade ancestralidade primogenitura patriarcado matriarcado
progênie progenitora compadrio apadrinhamento familiaridade familiarmente maternalmente paternalmente parentalidade
aleitamento lactante parturiente nascituro bebezinho criancinha pimpolho catraio cadeirinha chocalho babador bercinho
engatinhar irmãos_coragem éramos_seis dois_irmãos os_maias os_incríveis mamma_mia

[family weak]
casa doméstico caseiro mulher homem menino menina garoto garota guri miúdo moleque adolescente jovem adulto velho velha
idoso coroa patroa mano nascer crescer criar educar cuidar proteger sustentar morar conviver visitar visita reunir
reunião união unido junto amor amar carinho abraço saudade respeito obedecer castigo briga brigar conselho bênção sangue
nome apelido origem raiz tradição costume natal páscoa domingo almoço jantar ceia festa presente retrato álbum foto
quintal brinquedo brincar guarda pensão separar separação namorado luto velório

[money]
dinheiro dinheirão dinheirinho dinheirama grana bufunfa dindim tutu guito pilim carcanhol cifrão moeda cédula centavo
cêntimo tostão vintém reais dólar euro libra iene bitcoin criptomoeda câmbio cambial troco trocado merreca mixaria
bolada fortuna riqueza rico ricaço enriquecer milionário bilionário multimilionário magnata endinheirado abastado milhão
bilhão pobre pobreza empobrecer miséria pindaíba falido falir falência bancarrota pagar pagamento pago pagador comprar
compra comprador vender venda vendedor gastar gasto gastador gastança esbanjar custar custo preço caro barato carestia
encarecer baratear desconto liquidação pechincha pechinchar barganha grátis gratuito cobrar cobrança cobrador dívida
endividar endividado devedor credor calote caloteiro inadimplente inadimplência fiado fiador quitar saldar parcelar
parcela prestação crediário carnê boleto fatura faturar faturamento recibo reembolso reembolsar estorno cashback
emprestar empréstimo financiar financiamento financeiro finanças hipoteca penhorar penhor consórcio consignado agiota
juro juros taxa tarifa imposto tributo tributário tributar fiscal fisco sonegar sonegação multa aluguel aluguer
mensalidade anuidade salário ordenado renda rendimento render remuneração mesada gorjeta esmola cachê comissão honorário
bônus pensão aposentadoria indenização subsídio herança dote patrimônio banco bancário banqueiro bancar agência saldo
extrato depósito depositar saque sacar transferência pix ted cheque crédito débito debitar maquininha multibanco mbway
poupança poupar economizar economia economista econômico económico cofre cofrinho mealheiro carteira porta-moedas
caixa-forte carro-forte tesouro tesoureiro tesouraria orçamento despesa lucro lucrar lucrativo prejuízo déficit
superávit verba investir investimento investidor acionista dividendo corretora trader cotação especular especulação
rentável rentabilidade liquidez capitalismo capitalista monetário monetizar inflação deflação recessão desvalorizar pib
selic ipca cdb cdi ipva iptu icms iof irs iva fgts fmi serasa spc ibovespa bovespa nasdaq contabilidade contador loteria
lotaria lotérica mega-sena lotofácil euromilhões raspadinha aposta apostar cassino casino rifa vaquinha doação arrecadar
patrocínio propina suborno leilão avarento avareza sovina pão-duro muquirana forreta mão-de-vaca ganância ganancioso
consumismo ostentação luxo itaú bradesco santander nubank picpay paypal mastercard banco_do_brasil banco_central
caixa_econômica caixa_eletrônico conta_corrente cartão_de_crédito cheque_especial imposto_de_renda receita_federal
nota_fiscal bolsa_de_valores wall_street renda_fixa tesouro_direto plano_real salário_mínimo décimo_terceiro
custo_de_vida à_vista a_prazo no_vermelho nome_sujo pé-de-meia olhos_da_cara lavagem_de_dinheiro paraíso_fiscal
casa_da_moeda barra_de_ouro black_friday banco_imobiliário tio_patinhas patinhas midas rockefeller buffett eike forbes
dinheiro_vivo papel-moeda moedinha numerário pecuniário abonado riquíssimo ricaça milionária paupérrimo empobrecimento
enriquecimento opulência pé-rapado pobretão mesquinho unha-de-fome esbanjador perdulário poupador endividamento
insolvência insolvente moratória amortizar amortização refinanciar renegociar promissória duplicata debênture
título_público custear desembolsar embolsar ressarcir indenizar restituição subsidiar patrocinar subvenção donativo
dízimo pedágio fiança caução sobretaxa tributação isenção alíquota contribuinte arrecadação superfaturar extorquir
extorsão estelionato desfalque usura agiotagem cambista doleiro dolarizar hiperinflação desvalorização valorização
precificar caríssimo baratinho promoção_relâmpago saldão queima_de_estoque pré-pago comprovante talão holerite royalties
finança financista conta_bancária casa_de_câmbio poder_de_compra

[money weak]
real conto pau pila prata ouro nota conta cartão caixa bolsa bolso ação fundo capital valor valer valioso ganhar perder
receber dever guardar juntar sobrar faltar contar trocar negócio negociar mercado comércio loja shopping cliente consumo
consumir oferta promoção prêmio sorte bingo receita balanço aplicar aplicação resgate seguro bem imóvel alugar doar
roubar roubo ladrão assalto golpe fraude crise duro liso teso quebrado massa mil cem peso escudo cruzeiro cruzado
diamante joia mansão mendigo visa aumento

[horror]
terror horror horrível horroroso horripilante horrendo horrorizar aterrorizar aterrorizante aterrador terrível medo
medonho medroso amedrontar pavor pavoroso apavorar apavorado apavorante pânico susto assustar assustador assustado
arrepio arrepiar arrepiante calafrio temor fobia cagaço pesadelo macabro sinistro sombrio tenebroso trevas escuridão
lúgubre fúnebre mórbido tétrico funesto fantasmagórico sobrenatural paranormal assombração assombrar assombrado
mal-assombrado fantasma espectro espírito aparição vulto encosto poltergeist ectoplasma monstro monstruoso
monstruosidade aberração vampiro vampiresco vampirismo lobisomem licantropo zumbi zombie morto-vivo múmia esqueleto
caveira crânio ossada bruxa bruxo bruxaria feiticeira feiticeiro feitiço feitiçaria vodu maldição amaldiçoar amaldiçoado
maldito maligno malévolo demônio demónio demoníaco diabo diabólico capeta satã satanás satânico lúcifer belzebu
anticristo inferno infernal possessão possuído endemoniado exorcismo exorcista exorcizar ocultismo necromante
necromancia ouija pentagrama seita ritual ogro gárgula carniçal súcubo bicho-papão papão cuca chupa-cabra curupira
boitatá mapinguari corpo-seco ceifador morte morto morrer matar mortal cadáver defunto finado caixão ataúde túmulo tumba
sepultura sepulcro sepultar cova coveiro lápide jazigo cripta catacumba mausoléu cemitério necrotério morgue velório
funeral enterro enterrar desenterrar exumar mortalha autópsia sangue sangrento sangrar ensanguentado sanguinário gore
tripa víscera entranha decapitar degolar esquartejar estripar estripador mutilar desmembrar esfaquear facada apunhalar
estrangular enforcar forca asfixiar empalar torturar tortura assassino assassinar assassinato homicida psicopata maníaco
sádico canibal canibalismo carrasco massacre chacina carnificina matança motosserra foice cutelo punhal estaca masmorra
calabouço manicômio hospício putrefação putrefato decomposição agonia agonizar grito gritar uivo uivar morcego caldeirão
espantalho halloween suspense thriller slasher jumpscare creepypasta gótico drácula nosferatu frankenstein chucky
annabelle freddy krueger freddy_krueger jason jason_voorhees michael_myers pennywise samara jigsaw hannibal lecter
leatherface ghostface slenderman babadook cthulhu alien beetlejuice gasparzinho mortícia wandinha addams van_helsing
transilvânia salem amityville stephen_king allan_poe poe lovecraft bram_stoker mary_shelley hitchcock zé_do_caixão
mojica psicose o_iluminado o_chamado a_freira it_a_coisa invocação_do_mal jogos_mortais atividade_paranormal
sexta-feira_treze a_hora_do_pesadelo bruxa_de_blair bebê_de_rosemary sexto_sentido silêncio_dos_inocentes
brinquedo_assassino cemitério_maldito walking_dead resident_evil silent_hill stranger_things serra_elétrica
serial_killer casa_assombrada alma_penada loira_do_banheiro homem_do_saco mula_sem_cabeça lenda_urbana magia_negra
dia_das_bruxas lua_cheia gato_preto bala_de_prata trem_fantasma enterrado_vivo doces_ou_travessuras pele_de_galinha
cabelo_em_pé assombroso assombramento assustadoramente atemorizar aterrorizado horrorizado horrífico hediondo medão
temível tenebrosidade sepulcral cadavérico esquelético espectral fantasmal diabrura satanismo satanista endiabrado demo
tinhoso exorcizado possesso enfeitiçar agouro agourento presságio mau-olhado mandinga vampira vampirizar sugar_sangue
mutante ghoul banshee wendigo gremlin górgona medusa ciclope lobo_mau papa-figo pisadeira cabra-cabriola homem-lobo
casarão_abandonado ossário ossuário crematório cremar funerária embalsamar mumificar mumificado ressuscitar carniça
sanguinolento decepar dilacerar estraçalhar escalpelar trucidar decapitado degolado esquartejado enforcado estrangulador
torturador algoz paranoia alucinação claustrofobia aracnofobia sobressalto estremecer petrificado berro penumbra breu
filme_de_terror história_de_terror conto_de_terror casa_mal-assombrada mortos-vivos jack_o_estripador o_exorcista
a_profecia o_grito a_órfã a_múmia premonição carrie coraline gremlins tim_burton bela_lugosi boris_karloff conde_drácula
noiva_cadáver fantasma_da_ópera o_médico_e_o_monstro noite_do_terror pacto_com_o_diabo tabuleiro_ouija água_benta
banho_de_sangue

[horror weak]
escuro noite meia-noite madrugada sombra névoa neblina tempestade trovão silêncio mistério misterioso estranho bizarro
oculto perigo perigoso ameaça vítima crime cruel mau mal malvado perverso louco loucura tremer temer fugir esconder
perseguir socorro desespero tensão choque desmaiar gemer sussurro ranger morder devorar faca machado corrente veneno
máscara palhaço boneca abóbora aranha teia rato corvo coruja lobo verme garra presa osso alma além criatura besta porão
sótão mansão castelo abandonado floresta vela cruz alho podre nojento pálido praga sacrifício apocalipse

[fashion]
moda roupa vestir vestido vestuário vestimenta traje trajar indumentária figurino look visual estilo estiloso estilista
fashion fashionista elegante elegância chique glamour brega cafona piroso démodé vintage grife desfile desfilar
passarela manequim modelo modelista modista costura costurar costureira costureiro alfaiate alfaiataria ateliê confecção
têxtil butique boutique brechó provador vitrine montra guarda-roupa roupeiro closet cabide despir calçar abotoar
desabotoar engomar bordar bordado tricô tricotar crochê remendo remendar bainha cerzir camisa camiseta t-shirt camisola
blusa blusinha blusão regata top cropped bata túnica polo suéter pulôver cardigã moletom agasalho casaco jaqueta
sobretudo parca gabardine blazer paletó terno smoking fraque colete poncho xale quimono kimono calça calção jeans ganga
bermuda short shorts legging pantalona macacão jardineira saia minissaia tubinho tomara-que-caia pijama roupão robe
cueca calcinha sutiã soutien lingerie espartilho corpete body ceroula anágua meia meia-calça peúga collant biquíni maiô
sunga canga uniforme farda avental abadá bombacha sapato calçado sapataria sapatilha sapatênis tênis ténis bota botina
coturno galocha sandália chinelo rasteirinha tamanco mocassim scarpin alpargata pantufa cadarço atacador palmilha chapéu
boné boina gorro touca cartola turbante bandana tiara véu lenço echarpe cachecol gravata luva cinto suspensório fivela
bolsa pochete acessório óculos joia joalheria bijuteria brinco pulseira bracelete anel pingente gargantilha broche
abotoadura tornozeleira piercing tecido algodão seda linho lã couro camurça veludo cetim chiffon tule organza poliéster
náilon lycra elastano viscose flanela caxemira brim sarja malha chita tweed lantejoula paetê miçanga estampa estampado
listrado florido plissado rendado franja babado decote decotado gola colarinho lapela capuz zíper braguilha cós alça
ombreira caimento maquiagem maquilhagem maquiar batom rímel blush delineador esmalte perfume cosmético penteado peruca
manicure cabeleireiro chanel dior gucci prada versace armani valentino balenciaga givenchy hermès burberry fendi
louis_vuitton louboutin saint_laurent dolce_gabbana calvin_klein ralph_lauren tommy_hilfiger hugo_boss lacoste levi's
zara shein renner riachuelo hering havaianas arezzo osklen colcci primark nike adidas all_star crocs ray-ban rolex
victoria's_secret vogue gisele bündchen gisele_bündchen naomi_campbell kate_moss adriana_lima sara_sampaio lagerfeld
clodovil zuzu_angel herchcovitch anna_wintour fashion_week alta-costura prêt-à-porter top_model salto_alto salto_agulha
fato_de_banho fato_de_treino roupa_íntima boca_de_sino plus_size pretinho_básico sob_medida met_gala o_diabo_veste_prada
roupinha vestidinho sainha casaquinho shortinho camisete camisolão bermudão meião soquete sapatinho salto_plataforma
anabela papete babuche corta-vento anoraque impermeável pashmina estola pelerine bolero sarongue sári burca caftan
bustiê sunquíni cinta-liga baby-doll samba-canção gravata-borboleta chapéu-panamá sombrero viseira chapelaria camisaria
camiseiro sapateiro lavanderia figurinista stylist consultoria_de_imagem customizar estamparia modelagem manga_longa
manga_curta gola_alta cintura_alta saia_justa calça_jeans vestido_de_noiva traje_a_rigor black_tie dress_code
fast_fashion streetwear moda_praia última_moda fora_de_moda bem-vestido malvestido maltrapilho esfarrapado desbotado
engravatado agasalhar descalçar descalço poá oncinha tie-dye strass pedraria cinturão clutch óculos_escuros
máquina_de_costura ferro_de_passar

[fashion weak]
usar provar experimentar combinar trocar tirar arrumar lavar passar dobrar comprar loja shopping marca etiqueta tamanho
medida número coleção tendência temporada peça conjunto fato capa manga bolso botão fecho barra salto sola laço fita
linha agulha tesoura alfinete molde pano renda xadrez listra bolinha liso justo apertado largo folgado curto comprido
rasgado amassado cor preto branco vermelho rosa bege dourado brilho beleza bonito lindo luxo vaidade vaidoso espelho
armário cabelo unha colar relógio pérola mochila carteira fantasia gala social casual nu revista milão paris
