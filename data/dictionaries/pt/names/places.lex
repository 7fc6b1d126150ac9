# Places as spelt in Portuguese, and brands of Brazil and Portugal. Model-labelled.

[name brand]
americanas antarctica atlético azul band bauducco benfica boavista bombril botafogo boticário bradesco brahma caixa
casas_bahia cbf chapecoense claro compal continente corinthians coritiba correios cruzeiro danone detran edp embraer
enem estadão fifa flamengo fluminense folha friboi fusca galp garoto globo gol grêmio havaianas ibama ibge ifood inss
internacional itaipava itaú lacta latam magalu mangueira meo mercado_livre mercosul mpb natura nescau nubank omo onu
orkut otan palmeiras perdigão petrobras pingo_doce portela psdb pt record renner riachuelo rtp sadia sagres salgueiro
santos sbt senai sesc sic skol sporting stf sumol super_bock sus tap tim toddy tramontina tvi unesco unicamp usp varig
vasco veja vivo worten ypê

[name place]
acre afeganistão alagoas alasca albufeira albânia alcobaça alemanha alentejo alfama algarve almada alpes amadora amapá
amazonas amazónia amazônia amesterdão amsterdã américa américa_do_norte américa_do_sul américa_latina ancara andaluzia
andes andorra angola angra antártica antártida anápolis aparecida aracaju araguaia araraquara argentina argélia arménia
armênia arábia arábia_saudita assunção atenas atlântico austrália aveiro azerbaijão açores babilônia bagdade bagdá
bahamas bahia bangkok bangladesh barbados barcelona barcelos batalha bauru beira beirute beja belgrado belize
belo_horizonte belém benguela benim berlim berna betim bielorrússia birmânia bissau blumenau boa_vista bogotá bolívia
bombaim bordéus boston botafogo botsuana braga bragança brasil brasília bruxelas bucareste budapeste buenos_aires
bulgária butão bélgica bósnia búzios cabinda cabo_frio cabo_verde cairo califórnia camarões camboja camboriú
campina_grande campinas campo_grande canadá cancún canoas caracas caraíbas caribe caruaru cascais cascavel
castelo_branco catalunha catar caxias cazaquistão ceará chade chapecó chaves chiado chicago chile china chipre
cidade_do_cabo coimbra colômbia congo contagem copacabana copenhaga copenhague corcovado coreia coreia_do_norte
coreia_do_sul costa_do_marfim costa_rica covilhã criciúma cristo_redentor croácia cuba cuiabá curitiba damasco danúbio
diadema diamantina dinamarca distrito_federal douro dubai dublin díli edimburgo egipto egito el_salvador elvas emirados
equador escandinávia escócia eslováquia eslovénia eslovênia espanha esparta espinho espírito_santo estados_unidos
estocolmo estoril estónia estônia etiópia eua europa everest faro feira_de_santana figueira_da_foz fiji filadélfia
filipinas finlândia florença florianópolis floripa flórida fortaleza foz_do_iguaçu franca frankfurt frança funchal
fátima gabão gaia galiza galícia gana gaza genebra geórgia goa goiás goiânia gramado groenlândia gronelândia
grã-bretanha grécia guanabara guarda guarujá guarulhos guatemala guiana guimarães guiné guiné-bissau gâmbia gênova haiti
hamburgo havana havaí helsinque himalaia hiroshima holanda hollywood honduras hong_kong huambo hungria ibirapuera iguaçu
ilhéus indonésia inglaterra ipanema ipiranga iraque irlanda irã irão islândia israel istambul itaipu itajaí itu itália
iugoslávia iémen iêmen jamaica japão jericoacoara jerusalém joanesburgo joinville jordânia joão_pessoa juazeiro
juiz_de_fora jundiaí júpiter kiev kosovo kuwait lagos lamego laos lapa las_vegas leblon leiria letónia letônia libéria
lima limeira lisboa lituânia liverpool lobito londres londrina los_angeles loulé loures luanda luxemburgo líbano líbia
macapá macau macedônia maceió madagascar madagáscar madeira madri madrid madureira mafra maldivas mali malta malásia
manaus manchester maputo maracanã maranhão maringá marrocos marselha marte marília mato_grosso mato_grosso_do_sul
matosinhos mauá meca mediterrâneo mercúrio mesopotâmia miami milão minas minas_gerais mindelo minho moldávia mondego
mongólia montenegro montevidéu montijo montreal morumbi moscou moscovo mossoró moçambique munique médio_oriente méxico
mónaco mônaco nampula namíbia natal nazaré nepal neptuno netuno nicarágua nigéria nilo niterói nordeste noronha noruega
nova_iguaçu nova_iorque nova_york nova_zelândia nápoles níger oceania odivelas oeiras olinda omã oriente_médio orlando
osasco oslo ouro_preto pacaembu pacífico palestina palmas panamá pantanal paquistão paraguai paraná paraty paraíba
parintins paris pará patagônia país_de_gales países_baixos pelotas pelourinho peniche pequim pernambuco peru petrolina
petrópolis piauí piracicaba pirenéus plutão polónia polônia ponta_delgada portalegre portimão porto porto_alegre
porto_rico porto_seguro porto_velho portugal praga pão_de_açúcar pérsia quito quénia quênia recife reino_unido
república_checa república_dominicana república_tcheca ribatejo ribeirão_preto rio rio_branco rio_de_janeiro rio_grande
rio_grande_do_norte rio_grande_do_sul rocinha roma roménia romênia rondônia roraima ruanda rússia saara sagres salvador
sampa santa_catarina santarém santiago santo_andré santos saturno sena senegal sergipe serra_da_estrela serra_leoa
setúbal seul sevilha sibéria sicília sines singapura sintra sobral somália sorocaba sri_lanka sudão suriname suécia
suíça sydney são_bernardo são_francisco são_luís são_paulo são_tomé sérvia síria tailândia taiwan tanzânia taubaté
tavira teerã tejo teresina teresópolis terra texas tibete tietê tijuca timor timor-leste tocantins togo tomar toronto
toscana troia trás-os-montes tunísia turim turquia tâmisa tóquio ubatuba uberaba uberlândia ucrânia uganda
união_europeia união_soviética urano uruguai uzbequistão valência varsóvia vaticano veneza venezuela via_láctea
viana_do_castelo viena vietname vietnã vila_real viseu vitória vénus vênus washington xangai xingu zimbábue zurique
zâmbia áfrica áfrica_do_sul ártico ásia áustria évora índia índico óbidos
