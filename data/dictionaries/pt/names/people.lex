# Given names, surnames, characters and famous people of the Portuguese-speaking world. Model-labelled.

[name family]
abreu aguiar albuquerque alencar almeida alves amado amaral amorim andrade antunes aragão araújo arruda assis assunção
azevedo baptista barbosa barreto barros barroso bastos batista bezerra bittencourt borges botelho braga branco brandão
brito bueno cabral caldeira camargo campos cardoso carneiro carvalho castro cavalcante cavalcanti cerqueira chagas
chaves coelho cordeiro correia corrêa costa coutinho couto cruz cunha dantas dias domingues duarte dutra esteves
fagundes faria farias feitosa fernandes ferraz ferreira figueira figueiredo fonseca fontes fraga franco freire freitas
furtado galvão gama garcia godinho gomes gonzaga gonçalves gouveia guedes guerra guimarães henriques jardim lacerda leal
leite lemos leão lima lins lobato lobo lopes loureiro macedo machado maciel magalhães maia marinho marques martins matos
medeiros meireles mello melo mendes mendonça menezes mesquita miranda monteiro moraes morais moreira mota moura mourão
muniz nascimento neto neves nogueira noronha novaes nunes nóbrega oliveira pacheco padilha paes paiva passos peixoto
pereira pessoa pimenta pimentel pinheiro pinho pinto pires prado queiroz queirós quintana rabelo ramalho ramos rangel
raposo rebelo rego reis resende rezende ribeiro rocha rodrigues rosa saldanha sales salgado sampaio sanches santana
santos saraiva seixas sequeira serra silva silveira simões siqueira soares sousa souza sá tavares teixeira teles toledo
torres trindade valadares vale valente varela vargas vasconcelos vaz veiga veloso ventura veríssimo viana vidal vieira
vilela xavier ávila

[name figure]
afrodite aladim aleijadinho alá anitta apolo aristóteles astérix bebeto bolsonaro buda cafu caim camões capitu cartola
cascão cazuza cebolinha chacrinha chapolin chaves cinderela cleópatra collor colombo confúcio cristo cuca cupido
curupira deus djavan drummond drácula dunga exu faustão figo galileu garrincha golias guga gugu herodes hércules iansã
iemanjá jeová judas kaká lampião lula lúcifer macunaíma magali maomé mourinho napoleão narizinho nero netuno neymar
niemeyer noel ogum oxalá oxum pateta pelé pilatos pinóquio pixinguinha platão portinari rapunzel rivaldo ronaldinho saci
salazar sansão saramago sarney satanás senna sócrates tarzan temer tintim tiradentes tite vénus vênus xangô xuxa zeus
zico zumbi édipo ícaro

[name full]
afonso_henriques amália_rodrigues antónio_costa ayrton_senna bela_adormecida bob_esponja branca_de_neve caetano_veloso
capuchinho_vermelho carmen_miranda cecília_meireles chapeuzinho_vermelho chico_buarque chico_mendes chico_xavier
clarice_lispector cristiano_ronaldo cristóvão_colombo dilma_rousseff dom_pedro dom_quixote dom_sebastião elis_regina
eça_de_queirós fernanda_montenegro fernanda_torres fernando_pessoa gal_costa getúlio_vargas gilberto_gil gisele_bündchen
guimarães_rosa hebe_camargo homem-aranha homem_aranha ivete_sangalo jair_bolsonaro jesus_cristo joana_d'arc jorge_amado
josé_mourinho josé_saramago juscelino_kubitschek júlio_césar lobo_mau luiz_gonzaga luís_de_camões luís_figo
machado_de_assis maria_bethânia marília_mendonça mestre_yoda milton_nascimento monteiro_lobato mulher_maravilha
mário_soares nossa_senhora oscar_niemeyer pai_natal papa_francisco papai_noel pato_donald paulo_coelho paulo_freire
pedro_álvares_cabral raul_seixas renato_russo rita_lee roberto_carlos ronaldinho_gaúcho santo_antónio santo_antônio
santos_dumont silvio_santos são_jorge são_joão são_pedro sônia_braga tim_maia tio_patinhas tom_jobim vasco_da_gama
vinicius_de_moraes virgem_maria wagner_moura zeca_pagodinho zé_carioca

[name given f]
adelaide adriana adélia alcione alda alessandra alexandra alice aline alzira amanda amália amélia ana anabela andreia
andressa andréa angélica anita antónia antônia aparecida arlete augusta aurora beatriz benedita berenice bernadete berta
bete bia bianca bruna bárbara cacilda camila carina carla carlota carmem carmo carol carolina catarina cecília celeste
cida clara clarice clarissa cleide clotilde cláudia conceição cristiane cristina cássia cátia célia cíntia daiane dalva
daniela denise deolinda diana dilma dolores dora doroteia dulce débora edite eduarda elaine eliana eliane elis elisa
elisabete elisete eloá elsa elvira elza ema emília estela ester eugénia eugênia eunice eva fabiana fabíola fernanda
filipa filomena flora flávia francisca fátima gabi gabriela geni geralda gilda giovana gisele glória graziela graça
helena heloísa hilda iara idalina ilda ingrid inês iolanda iracema irene isabel isabela isadora isaura ivete ivone
jacinta janaína jandira janete jaqueline joana joaquina josefa josefina judite juliana julieta jurema jussara jéssica
júlia karina lara larissa laura lavínia laís leila leonor letícia liliana lorena lourdes luana luciana lucília ludmila
luiza lurdes luzia luísa lídia lígia lília lívia lúcia madalena mafalda magda maitê manuela mara marcela margarida maria
mariana marina marisa marlene marta marília matilde mayara melissa michele milena miriam márcia mércia mónica mônica
nair natália nazaré neide neusa nicole norma noêmia nádia odete ofélia olga olívia otília palmira paloma patrícia paula
pietra priscila rafaela raimunda raquel rebeca regina renata rita roberta rosa rosana rosário rosângela rute sabrina
samanta sandra sara sebastiana selma silvana simone sofia solange sueli susana suzana sílvia sónia sônia tainá talita
tatiana taís telma teresa tereza terezinha thaís tânia valentina valéria vanda vanessa vera verónica verônica vilma
virgínia vitória viviane vânia yasmin zilda zuleica zélia ágata ângela érica íris úrsula

[name given m]
aarão abel abraão abílio adalberto adelino ademar ademir adilson adolfo adriano adão afonso agostinho airton alan albano
alberto albino alceu alcides aldo alessandro alex alexandre alfredo alisson almir aloísio altair amadeu amaro américo
amílcar anderson andré anselmo antero antónio antônio aníbal ari aristides arlindo armando arnaldo arthur artur augusto
aurélio ayrton aécio aílton baltazar bartolomeu benedito benjamim bento benício bernardo beto breno bruno bráulio
caetano caio camilo carlinhos carlos cauã celso chico ciro clemente cláudio cléber clóvis conrado cristiano cristóvão
custódio cássio cândido célio césar cícero damião daniel danilo davi david denílson diego dinis diogo dirceu domingos
douglas duarte dudu dário décio dênis edgar edmundo edson edu eduardo elias eliseu emanuel emerson emílio enzo ernesto
estêvão eugénio eugênio eurico eusébio evandro evaristo everton ezequiel fabiano fabrício fausto felipe fernando filipe
firmino flávio francisco frederico fábio félix gabriel gaspar geraldo germano gerson getúlio gil gilberto gilmar gilson
gonçalo gregório gui guilherme gustavo hamilton haroldo heitor henrique hermínio hilário horácio hugo humberto hélder
hélio iago igor inácio isaac isaías ismael ivan ivo jacinto jaime jair jairo januário jefferson jeremias jerónimo
jerônimo jesus joaquim joel jonas jorge josué josé joão joãozinho juca juliano juvenal júlio júnior kléber lauro laércio
leandro leonardo leonel leopoldo lino lourenço luan lucas luciano luiz luís lázaro léo lúcio manoel manuel marcelo marco
marcos mariano martim martinho mateus matheus matias mauro maurício messias miguel milton moacir moisés murilo márcio
mário natanael nelson nestor nicolau nilo nilton norberto noé nuno nélson octávio odair olavo orlando oscar osmar
osvaldo otávio patrício paulinho paulo pedrinho pedro plínio quim rafael raimundo ramiro raul reginaldo reinaldo renan
renato ricardo roberto robson rodolfo rodrigo rogério romeu romário ronaldo roque rubens rui ruy rômulo rúben salomão
salvador samuel sandro santiago saulo sebastião serafim severino sidney silas silvestre simão sérgio sílvio tadeu
tarcísio telmo teodoro thiago tiago timóteo tito tião tobias tomás tomé toninho túlio ubirajara ulisses valdemar valdir
valentim valter vanderlei vasco vicente victor vinícius virgílio vitor vítor wagner wallace washington wellington wesley
william wilson xavier yuri zacarias zeca zezinho zezé zé álvaro ângelo érico ítalo óscar
