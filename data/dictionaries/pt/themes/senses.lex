# Words of a theme that have other senses, as `word : lemmas that stand beside it in those senses`. Model-labelled.

[film]
animação : festa torcida galera alegria baile carnaval faltar turma
assistir : aula missa jogo palestra paciente doente
astro : sol planeta céu time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
ator : social político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
atuar : advogado médico polícia zagueiro goleiro mercado área empresa remédio governo
atuação : advogado médico polícia zagueiro goleiro mercado área empresa remédio governo
audiência : juiz tribunal custódia pública advogado papa réu trabalhista conciliação
avatar : perfil jogo criar virtual foto usuário personalizar rede
bastidores : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
bastidores : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
bastidores : flamengo
canal : dente dentista panamá suez água esgoto mancha navio irrigação tratamento raiz obturar obturado doer
capítulo : livro bíblia tese ler constituição apostila escrever
carrossel : parque cavalo girar
cartaz : colar protesto cartolina parede escola
cena : crime ciúme briga política escândalo acidente musical birra barraco perícia
cenário : econômico político eleitoral pessimista fiscal crise mercado guerra financeiro bolsa dólar inflação preço juro
cenário : economia empresa crédito investimento imposto venda congresso governo partido senado eleição ministro
cenário : presidente deputado câmara prefeito campanha
chaves : porta perder carro casa molho fechadura bolso esquecer achar chaveiro
comédia : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha time
comédia : gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus flamengo
coringa : baralho carta peça jogador roupa buraco canastra naipe
cruise : navio mar viagem caribe embarcar cabine moeda porto
câmera : pneu segurança ré celular fotográfico trânsito vigilância multa
diretor : escola colégio empresa banco hospital financeiro aluno reunião presídio clube comercial pedagógico executivo
dobragem : papel roupa chapa metal origami lençol ferro tecido
drama : birra criança familiar refugiado exagerar chorar parar frescura exagero chilique manha choro
elenco : time flamengo clube jogador técnico reforço futebol palmeiras gol zagueiro goleiro atacante defesa torcida
elenco : campeonato jogo golaço golear pênalti juventus
enredo : samba carnaval escola desfile mangueira portela sapucaí bloco
episódio : febre depressivo convulsão lamentável racismo violência isolado asma
estrear : sapato roupa vestido jogador campeonato copa carro técnico
estreia : sapato roupa vestido jogador campeonato copa carro técnico
estrelar : ovo céu noite fritar frigideira manteiga azeite gema
exibir : músculo corpo troféu carro
exibição : músculo corpo troféu carro
faro : cão cachorro gol negócio
figurante : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
figurante : flamengo político congresso governo partido senado eleição ministro presidente deputado câmara prefeito
figurante : campanha
filme : queimar plástico pvc embalar rolo vidro transparente
franquia : seguro loja dados lanchonete
galã : escola bairro
globo : terrestre ocular neve terra girar vidro luz morte
gravação : disco áudio voz música ligação
heroína : nacional bombeiro guerra pátria pai droga vício injetar cocaína tráfico
herói : nacional bombeiro guerra pátria pai droga vício injetar cocaína tráfico time gol zagueiro goleiro atacante
herói : torcida campeonato golaço pênalti escalar rebaixado empatar
ingresso : jogo estádio faculdade universidade maracanã carreira futebol
legenda : mapa partido gráfico foto voto instagram tabela partidário
locadora : carro veículo imóvel alugar automóvel aeroporto van inquilino
lúcifer : anjo bíblia inferno cair deus
malhação : academia músculo treino judas perna suor pesado dieta
mocinho : educado crescer menino filho comportado rapaz neto aluno
novela : inventário reforma processo burocracia divórcio contratação renovação obra negociação
pantanal : onça jacaré seca queimada fogo bioma viajar rio alagar tuiuiú
paredão : som pedra fuzilar
pateta : bobo ser parecer cara idiota irmão sentir chamar
pica-pau : árvore bico ave ninho tronco floresta pássaro madeira
pipoca : milho panela doce salgado carnaval estourar manteiga canjica
plateia : teatro circo show palestra
produtor : rural leite café soja agrícola petróleo queijo vinho milho
produtora : rural leite café soja agrícola petróleo queijo vinho milho
programa : computador instalar software código social governo garota índio fidelidade python java partido
programação : computador instalar software código social governo garota índio fidelidade python java partido
protagonista : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
protagonista : flamengo político congresso governo partido senado eleição ministro presidente deputado câmara prefeito
protagonista : campanha
protagonizar : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
protagonizar : flamengo político congresso governo partido senado eleição ministro presidente deputado câmara prefeito
protagonizar : campanha briga escândalo
rebelde : filho adolescente cabelo aluno
record : bater quebrar mundial
renascer : cinza esperança amor fênix
reprise : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
reprise : flamengo erro briga
roteirizar : viagem turístico passeio estudo férias gastronômico entrega europa
roteiro : viagem turístico passeio estudo férias gastronômico entrega europa
sessão : terapia fisioterapia câmara senado plenário massagem espírita quimioterapia foto psicólogo
set : vôlei tênis vencer ganhar perder saque ponto dj
spoiler : carro motor pneu freio caminhão oficina mecânico embreagem marcha
suspense : resultado exame nota sorteio revelação
série : número exercício repetição fabricação escola quinta oitava problema erro assassino abdominal academia
série : agachamento flexão matemática
tela : celular pintar pintor quadro mosquito proteção arame galinheiro notebook trincar cavalete óleo mosquiteiro pincel
temporada : chuva caça praia aluguel verão alta baixa pesca futebol furacão
trailer : acampar lanche estacionar rebocar
trama : tecido fio golpista linha algodão tear conspiração lã golpe renda
vilão : inflação açúcar colesterol dieta sal preço saúde gordura financeiro econômico mercado bolsa dólar juro economia
vilão : empresa crédito investimento imposto venda
épico : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
épico : flamengo vitória virada festa tombo

[sports]
abdominal : dor cólica cirurgia
academia : letras polícia militar brasileira ciência
adepto : religião dieta seita teoria veganismo ideia partido doutrina
adversário : político eleição amor candidato
apitar : trem guarda chaleira navio panela fábrica ouvido alarme
apito : trem guarda chaleira navio panela fábrica ouvido alarme
arena : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha show
artilharia : exército canhão guerra soldado pesado antiaéreo tropa bombardeio
artilheiro : canhão exército
atacante : hacker computador celular aplicativo site arquivo internet software usb pendrive sistema online digital
atacante : servidor notebook
atleta : pé micose frieira
baliza : carro estacionar autoescola telhado manobra motorista teto viga
balneário : camboriú praia férias turístico hotel termal verão litoral
barcelona : viajar visitar conhecer cidade morar voo beatles
bola : sorvete cristal neve pelo gude sabão papel natal chiclete carne lã
campeão : venda audiência bilheteria reclamação preguiça mentira chatice fofoca
cartola : mágico coelho chapéu samba cantor fraque banana usar
cesta : básica fruta pão natal piquenique roupa vime café flor
chutar : resposta prova questão número balde porta valor alternativa idade
chute : resposta prova questão número balde porta valor alternativa idade
classificação : indicativo gramatical concurso
clube : livro leitura vinho assinatura noturno desconto esquina fã
competição : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
competição : venda
copa : árvore cozinha baralho naipe chapéu folha sala salame
corredor : casa escola hospital escuro porta ônibus prédio estreito hotel avião
correr : risco perigo sangue rio boato lágrima água prazo processo tempo notícia
corrida : táxi uber ouro espacial eleitoral armamentista aplicativo presidencial vida solicitar motorista cancelar
corrida : passageiro
craque : prova aula cálculo matéria nota exame vestibular reprovado faculdade professor questão lição cozinha
craque : informática
cruzeiro : navio mar viagem caribe sul moeda cabine embarcar
curry : frango tempero molho
derrota : eleição guerra batalha urna candidato espírito processo exército
disputa : eleição herança judicial guarda pistola
driblar : crise fiscalização imposto lei dieta fome sono inflação censura
duelo : eleição herança judicial guarda pistola
empatar : votação dinheiro vida
empate : votação dinheiro vida
equipa : venda médico trabalho empresa marketing resgate filmagem limpeza projeto
equipe : venda médico trabalho empresa marketing resgate filmagem limpeza projeto
escalada : violência preço tensão conflito inflação dólar guerra crise
escalar : privilégio conflito crise tensão peixe
escanteio : namorado amigo
esporte : fino traje
esteira : bagagem palha praia fábrica produção aeroporto
falcão : ave voar ninho peregrino
finalista : bbb prêmio oscar
gol : carro avião voo volkswagen passagem motor dirigir usado pneu freio moto caminhão fusca ônibus oficina mecânico
gol : embreagem aéreo importado desbotado quadrado
goleada : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
gramado : jardim cortar regar serra turista
grêmio : estudantil escola aluno recreativo literário chapa eleição colégio
impedimento : legal presidente juiz casamento judicial processo lei posse
jogada : marketing político mestre comercial publicitário financeiro esperto eleitoral
jogar : lixo fora água pedra culpa praga tinta arroz charme videogame baralho sal
jogo : tabuleiro cama panela azar bicho cintura videogame celular carta toalha lençol tigrinho
lance : leilão escada amoroso namoro
liverpool : viajar visitar conhecer cidade morar voo beatles
luta : classe direito câncer vida doença povo sindicato justiça diário
lutar : classe direito câncer vida doença povo sindicato justiça diário salário sono fome
manchester : viajar visitar conhecer cidade morar voo beatles
maratona : série filme estudo reunião prova netflix programação leitura compra
medalha : santo milagroso corrente honra militar pescoço bento guerra
mergulho : livro estudo pensamento trabalho dívida
mundial : guerra crise economia fome paz população saúde banco fama
nadar : dinheiro peixe pato dívida tubarão baleia golfinho ouro
nocaute : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
palmeiras : plantar praia folha coco sombra jardim sabiá imperial
partida : carro motor trem ônibus voo chegada despedida avião lisboa viagem aeroporto
patinar : economia carro pneu lama embreagem governo projeto venda
pedalada : fiscal político congresso governo partido senado eleição ministro presidente deputado câmara prefeito
pedalada : campanha
pedalar : fiscal
pelada : mulher dormir andar banho nu praia foto
piloto : avião voo episódio projeto caneta automático
piscina : limpar hotel casa cloro plástico condomínio
placar : votação senado stf
prancha : cabelo alisar desenho
prorrogação : prazo contrato dívida mandato inscrição visto licença pagamento
pódio : discurso orador
quadra : rua esquina bairro poema verso loteria morar natalício samba
queimada : comida floresta pele lâmpada amazônia fumaça
raquete : mosquito elétrico
rebaixar : carro motor pneu freio moto caminhão fusca ônibus oficina mecânico embreagem teto cargo gesso
rebote : efeito remédio insônia dieta
recorde : calor venda bilheteria lucro safra temperatura audiência chuva
recordista : venda bilheteria
remar : contra
rival : político eleição amor candidato namorada empresa concorrente
rodada : cerveja chope saia negociação pagar
sacar : dinheiro banco caixa fgts pix conta limite arma loja salário revólver piada ideia entender
santos : dia igreja rezar porto praia devoto
saque : dinheiro banco caixa fgts pix conta limite arma loja salário online cartão saquear aniversário
seleção : natural pessoal currículo candidato música texto vaga mestrado
sinuca : bico situação problema meter deixar dilema enrascada
surfar : internet fama popularidade alta
sócrates : filósofo platão grego cicuta
taça : vinho champanhe cristal sorvete brindar beber
time : venda médico trabalho empresa marketing resgate filmagem limpeza projeto escritório desenvolvedor
torcer : roupa pano pé tornozelo nariz pescoço toalha braço joelho
trave : carro estacionar autoescola telhado manobra motorista teto viga
treinar : cachorro funcionário inglês piano modelo memória caligrafia cão
treino : redação ortografia caligrafia dicção
ténis : calçar cadarço sujo branco comprar apertado lavar amarrar chulé furado
tênis : calçar cadarço sujo branco comprar apertado lavar amarrar chulé furado
vasco : gama navegador índia caravela tio primo descobrir navegar
vencedor : eleição guerra batalha urna candidato espírito processo exército
vitória : eleição guerra batalha urna candidato espírito processo exército
xadrez : camisa saia toalha tecido estampa prender cadeia frango

[food]
abacaxi : resolver problema chefe trabalho sobrar herdar enorme baita arranjar arrumar processo projeto mano negócio
abacaxi : encrenca
abobrinha : falar dizer conversa discurso asneira
alimentar : esperança sonho ódio sistema boato ilusão máquina pensão
ameixa : cor
angu : caroço confusão
apimentar : relação casamento debate
assado : bebê pele virilha fralda coxa
azedar : clima relação humor namoro conversa amizade
azedo : humor chefe cara comentário clima cheiro sujeito gente
azeite : carro motor pneu freio moto caminhão fusca ônibus oficina mecânico embreagem bicicleta engrenagem
azeitona : bala tiro
bacalhau : vasco
banana : dinamite preço república covarde frouxo gesto bobo
bar : pressão pneu medir unidade código mitzvá atmosfera manômetro
batata : perna certeza chumbo câimbra panturrilha doer músculo dor
bife : unha manicure cutícula
biscoito : instagram elogio selfie curtida
bolo : levar encontro dinheiro gente papel confusão garganta namorado
cachaça : futebol vício trabalho
café : cor marrom ciclo filho tom pequeno república parede
caldo : onda levar mar surfista cultural tomar engrossar entornar
canela : chute perna osso bater caneleira doer
canja : show cantor palco músico tocar prova fácil
caranguejo : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
carne : unha osso fraco viva trêmula pecado alma espírito
carneiro : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
caseiro : sítio vídeo remédio homem
castanha : cor cabelo olho barba pele tinta égua madeixa
cebola : relógio
cebolinha : mônica cascão gibi time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado
cebolinha : empatar
cereja : cor batom
chuchu : namorada lindo amor querido
chá : bebê revelação sumiço cadeira fralda lingerie
coco : cabeça rachar sabão dança roda careca bater quebrar
colher : flor assinatura depoimento sangue dado pedreiro prova informação
comer : letra palavra poeira ferrugem peça peão rainha mosca vivo
congelado : salário tela conta lago pé
cordeiro : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
costela : quebrar fratura adão trincar dor raio-x fraturar doer
coxinha : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
coxinha : policial
cozinhar : galo adversário sol calor
cru : verdade realidade couro algodão
delicioso : homem mulher abraço banho cama clima soneca beijo massagem cheiro
delícia : homem mulher abraço banho cama clima soneca beijo massagem cheiro
devorar : livro fogo chama olho página série incêndio leitura
digerir : derrota notícia perda crítica informação
doce : voz olhar menina pessoa sorriso lar água rio sonho ilusão vida
engolir : sapo choro orgulho desaforo mentira seco onda mar remédio
expresso : trem ônibus oriente correio
farofa : praia música festa
ferver : sangue raiva festa pista cabeça motor cidade radiador
fome : poder gol bola justiça vitória saber conhecimento vingança
forno : cerâmica tijolo siderúrgico crematório sala quarto carro vidro
frango : goleiro tomar levar gol academia fracote falha
fritar : ministro cérebro neurônio placa sol miolo circuito
frito : ministro cérebro neurônio placa sol miolo circuito
galinha : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
garrafa : plástico reciclar mensagem
geladeira : ator funcionário emissora jogador ímã consertar juiz castigo
gelado : mão pé vento água mar frio chão coração quarto noite
goiaba : cor
gordura : orçamento barriga localizado pontos
gostoso : homem mulher abraço banho cama clima soneca beijo massagem cheiro
grão : areia
laranja : cor camisa vestido empresa conta esquema mecânica tinta alerta parede blusa político congresso governo partido
laranja : senado eleição ministro presidente deputado câmara prefeito campanha fraude ganhar uniforme cabelo
leite : materno magnésia dente pedra rosas sobrenome eduardo colônia
linguiça : encher redação texto discurso
louça : banheiro
lula : presidente governo votar eleição bolsonaro petista vetar discursar ganhar
mamão : fácil prova moleza
manga : camisa blusa curto longo comprido vestido arregaçar casaco carta
marmelada : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
marmelada : flamengo concurso sorteio eleição
marmita : amante
massa : corrida concreto muscular cinzenta povo parede festa show modelar ferrari multidão enfurecido protesto
massa : manifestação atômico cinzento falido polar cimento popular
mastigar : matéria palavra explicação ideia
mel : lua olho cabelo cor gibson cachorra voz lisboa
menu : aplicativo site clicar iniciar tela configuração jogo abrir
molho : chave roupa barba deixar pôr repouso lençol
mordida : cachorro cobra cão vampiro
nata : sociedade elite
ovo : babar pisar chocar ninho
pamonha : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
pamonha : lerdo
papar : título prêmio
pastel : cor tom giz rosa azul lápis verde desenho
pato : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
peixe : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
pepino : resolver problema chefe trabalho sobrar herdar enorme baita arranjar arrumar
peru : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
picanha : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
picante : cena conversa vídeo foto
pimenta : spray olho
pimentão : vermelho sol queimado
pinga : torneira chuva goteira teto suor telhado colírio nariz
pipoca : carnaval trio bloco folião jogador pele pular abadá
pizza : acabar cpi gráfico sovaco
polvo : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
porco : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
prato : bateria balança orquestra percussão baterista tocar vitrola antena
presunto : cadáver desovar polícia virar corpo bandido morto achar
pão : duro ganhar circo bondinho sovina morro gato bonito
ralar : joelho trabalhar cotovelo estudar carro braço empresa
receita : médico federal remédio imposto despesa óculos empresa azul fiscal líquido bruto arrecadação
recheado : carteira conta agenda elenco
ressaca : mar onda moral olho orla marinha eleitoral litoral
rodízio : carro placa veículo jogador cadeira pneu água funcionário
saborear : vitória momento vingança
sal : banho mineral lágrima mar prata químico inveja
salada : mental ideia confusão estilo palavra sigla musical partido
salgado : preço conta mar suor lágrima aluguel multa
salgar : preço conta
salsa : dançar ritmo aula
sardinha : lata ônibus metrô investidor
sede : empresa clube copa governo poder vingança justiça
siri : nadar aquário voar lago ciscar signo chiqueiro viajar lima machu sujo pena bicar pagar celular
sopa : letra moleza prova azar ser primordial mosca
suco : brasil puro
sumo : sacerdote pontífice bem luta lutador poder japonês interesse
taça : copa campeão time libertadores erguer mundo
temperado : vidro clima aço
tempero : vida
torta : perna linha parede boca coluna mesa árvore letra porta
uva : rede
vinho : cor vestido camisa blusa batom tom esmalte gravata

[music]
acorde : cedo filho amanhã dormir hora tarde manhã
acústico : isolamento parede forro telha
afinado : time equipe casal discurso sobrancelha nariz
afinar : cintura nariz sangue rosto cabelo discurso lápis massa
arranjo : flor mesa político
audição : perder exame surdo
baile : levar time zagueiro adversário tomar atacante goleada
baixista : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
baixista : venda
banda : larga gástrica desenhada lado podre rodagem maçã internet gástrico pneu laranja frequência
bateria : celular carro carregar descarregar acabar notebook exame teste viciado lítio arriar
batida : carro polícia limão coco porta coração
batuta : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha técnico
brega : roupa vestido camisa
cantar : pneu vitória galo pedra bola bingo sabiá garota
canto : sala parede olho boca mesa quarto rua escuro escanteio
cartola : mágico coelho clube futebol
cavaco : madeira presidente
cifra : milhão dinheiro
clipe : papel metal prender folha grampo escritório gaveta documento
compasso : régua círculo geometria esquadro desenhar espera estojo traçar
compor : mesa chapa equipe governo comissão renda look
concerto : carro sapato geladeira celular oficina máquina relógio telhado
coral : recife cobra mar cor batom mergulho vestido peixe
corneta : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
coro : vaia protesto torcida reclamação crítica grito descontente
dança : cadeira chuva
dançar : ladrão prova bobear vacilar chama folha cadeira emprego aula cálculo matéria nota exame vestibular reprovado
dançar : faculdade professor questão lição demitido preso polícia
desafinar : time equipe discurso governo
disco : rígido voador hérnia freio pizza lançamento arremesso embreagem
eletrônica : urna ponto loja engenharia correio cigarro aparelho tornozeleira lixo
eletrônico : urna ponto loja engenharia correio cigarro aparelho tornozeleira lixo
fado : destino triste sina cumprir cruel sorte vida meu
festival : erro gol besteira asneira cinema gastronômico
flauta : levar zoar
gaita : dinheiro ganhar faltar cheio bolso gastar pagar grana
gravar : vídeo nome memória novela arquivo
harmonia : família paz casal lar cor poderes natureza viver convivência
hino : bandeira
instrumento : cirúrgico medição trabalho tortura jurídico poder voo precisão
legião : romano estrangeiro demônio
lira : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador moeda turco
maestro : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
maestro : flamengo
melodia : desculpa
orquestrar : golpe ataque crime plano fraude esquema
pagode : templo chinês budista japonês torre oriental china ásia
palco : guerra crime tragédia acidente conflito protesto
piano : carregar carregador volante mudança prédio devagar peso time
pop : papa loja balboa cultura ícone arte janela lutador
queen : cama colchão mitologia grego zeus lençol cronos duelo
rebolar : pagar conta
refrão : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
regente : príncipe império feijó pedro trono planeta signo verbo
repertório : piada desculpa vocabulário redação
rima : poema
ritmo : cardíaco trabalho crescimento vida jogo obra venda estudo
rock : papa loja balboa cultura ícone arte janela lutador
rádio : osso braço elemento polícia táxi químico patrulha fratura
salsa : cebolinha picar tempero
samba : cueca
sanfona : efeito dieta peso porta ônibus engordar pasta emagrecer
sepultura : cemitério cavar morto defunto
sertanejo : seca lavrador sertão
show : bola goleiro time ciúme horror jogador comida
sinfonia : buzina ronco latido sapo
single : player
solista : cirurgia
som : trovão motor chuva velocidade
sonoro : vaia tapa alarme
tambor : revólver freio óleo lixo máquina
teclado : computador notebook mouse digitar celular gamer
timbre : papel carta selo oficial documento carimbo ofício brasão
titãs : cama colchão mitologia grego zeus lençol cronos duelo
tocar : telefone campainha alarme celular despertador mão assunto ferida negócio gado ombro rosto sirene obra empresa
tocar : boiada pele
trio : ataque zaga
tuba : uterino auditivo
viola : lei regra direito contrato sigilo norma acordo privacidade
violão : corpo cintura
voz : passivo povo consciência prisão ativo
álbum : figurinha foto família casamento copa retrato selo formatura

[travel]
alemanha : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
argentina : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
aterrar : fio tomada terreno lagoa chuveiro elétrico mangue entulho
aventura : amoroso extraconjugal amante
avião : papel mulher
aéreo : ataque distraído jogo bola pensamento professor aluno
bagagem : cultural intelectual emocional conhecimento experiência profissional vida teórico
bahia : time gol vitória casas vencer técnico jogo torcida
barcelona : messi gol real time vencer técnico jogador contratar
barraca : feira pastel fruta chutar armar beijo camelô junina
bilhete : amor professor loteria recado cinema
brasil : governar presidente ganhar gol seleção votar eleger inflação perder corrupção
castelo : areia carta assombrado
china : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
croácia : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
cruzeiro : time atlético moeda jogo gol vencer sul torcida perder zagueiro goleiro atacante campeonato golaço pênalti
cruzeiro : escalar rebaixado empatar
cuba : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
decolar : carreira venda negócio economia projeto empresa candidatura campanha
descolar : grana emprego adesivo retina sola papel ingresso etiqueta
desembarcar : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
destino : acreditar cruel amor unir sorte ironia amargo pessoal cigana karma traçar verba lixo dinheiro arquivo
embarcar : ideia onda conversa projeto mentira golpe loucura moda
espanha : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
estrada : vida carreira
eua : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
excursão : diafragma
explorar : trabalhador empregado patrão petróleo
exterior : parede pintura casa aparência beleza
fortaleza : time gol muralha ceará espiritual vencer interior inexpugnável
frança : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
fronteira : ciência conhecimento agrícola ética loucura tênue saber moral
gramado : jogo estádio cortar campo jardim molhado
granada : explodir soldado pino
holanda : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
hospedagem : site servidor domínio vírus parasita nuvem arquivo página
hospedar : site servidor domínio vírus parasita nuvem arquivo página
hóspede : site servidor domínio vírus parasita nuvem arquivo página
ilha : cozinha edição calor supermercado
inglaterra : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
itinerário : escolar formativo
itália : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
mala : chato insuportável alça direta pessoa cara sujeito
mapa : astral mental mina genético calor conceitual natal eleitoral
minas : ouro bonito gata carvão
mochila : escola caderno aluno livro estojo escolar lápis aula
natal : papai noel ceia presente árvore feliz peru
navegar : internet site web rede aplicativo página menu celular
navio : pirata guerra
paraíso : fiscal adão eva céu deus santo igreja missa oração fé espiritual abençoado perdoar rezar senhor bíblia
paraíso : celestial
passageiro : amor dor chuva moda febre crise paixão nuvem problema tristeza
passagem : bíblico tempo ano livro polícia som secreta pedestre nível texto pedir secreto espiritual bíblia subterrâneo
passagem : estreito bastão abençoado
passaporte : sucesso felicidade fama futuro final vaga time gol zagueiro goleiro atacante defesa torcida campeonato jogo
passaporte : golaço golear pênalti técnico juventus flamengo
passeio : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
passeio : flamengo calçada público
peregrinação : hospital cartório
peru : assar ceia natal recheado ave peito
portugal : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
pousar : mosca mão olhar borboleta passarinho abelha
praga : lavoura rogar gafanhoto inseto egito menino
recife : coral peixe tubarão alga artificial branquear marinho arrecife
rota : polícia colisão roupa meia batalhão tráfico calça viatura
roteiro : filme novela escrever série ator
rússia : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
salvador : jesus pátria herói
trem : bom doido esquisito gostoso uai coisa bão pouso
trilha : sonora filme novela
turbulência : político mercado econômico crise financeiro governo emocional casamento bolsa dólar inflação preço juro
turbulência : economia empresa crédito investimento imposto venda congresso partido senado eleição ministro presidente
turbulência : deputado câmara prefeito campanha
turista : prova aula cálculo matéria nota exame vestibular reprovado faculdade professor questão lição faltar
uruguai : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
venezuela : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
viagem : maionese ideia droga pensamento tempo aula ácido imaginação brisa marmita
viajar : maionese ideia droga pensamento tempo aula ácido imaginação distraído brisa
visitar : avó vó tia doente preso site médico
voar : tempo hora pássaro mosca borboleta papel águia prato pipa abelha
voo : tempo hora pássaro mosca borboleta papel águia prato pipa abelha

[animals]
abutre : fundo financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento
abutre : imposto venda herança
animal : jogo apostar cara pegar show festa edmundo ideia
anta : aluno chefe ser ideia pergunta erro político droga tráfico sentir homem cara sujeito juiz vizinho marido namorado
anta : sogra doutor motorista deputado safado idiota folgado mentiroso ignorante errar
aranha : homem filme
arara : roupa cabide loja bravo
asa : avião xícara norte sul delta brasília frango branca
asno : aluno chefe ser ideia pergunta erro político droga tráfico sentir sujeito juiz vizinho sogra doutor motorista
asno : deputado safado idiota folgado mentiroso ignorante
atum : grelhado lata molho comer sushi frito risoto cor pizza salada
baleia : gordo bitcoin investidor
barata : roupa passagem comida casa loja gasolina compra cerveja viagem blusa
bicho : jogo apostar cara pegar show festa edmundo ideia
bico : trabalho calar mamadeira fogão sapato chute emprego
bode : expiatório amarrar preguiça ressaca buchada
boi : dormir história
borboleta : nado gravata estômago efeito nadar metro prova catraca parafuso
burro : aluno chefe ser ideia pergunta erro político droga tráfico sentir homem cara sujeito juiz vizinho marido
burro : namorado sogra doutor motorista deputado safado idiota folgado mentiroso ignorante prova aula cálculo matéria
burro : nota exame vestibular reprovado faculdade professor questão lição
cachorrada : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso
cachorrada : ignorante
cachorro : quente safado ex marido traidor salsicha mostarda lanche namorado trair canalha
cadela : quente safado ex marido traidor salsicha mostarda lanche
camarão : grelhado lata molho comer sushi frito risoto cor pizza salada
camelo : bicicleta camelô
canino : dente dentista
canário : seleção
casco : navio cerveja garrafa
cauda : vestido cometa piano noiva avião longa foguete véu
cavalo : xadrez motor potência grosso troia homem cara sujeito chefe juiz político vizinho marido namorado sogra doutor
cavalo : motorista deputado safado idiota folgado mentiroso ignorante
caça : avião palavra níquel bruxa tesouro emprego
caçar : avião palavra níquel bruxa tesouro emprego
cegonha : caminhão carreta bebê grávida
chifre : levar botar marido traição namorado corno tomar esposa
cobra : dívida aluguel imposto juro taxa caro pênalti falta sogra preço ingresso matemática engenheiro aluno jogador
cobra : cantor professor craque talento piano guitarra cálculo programador atleta campeão falso fofoqueiro conta negócio
coelho : paulo escritor
coruja : mãe pai avó vovó tia sessão corujão orgulhoso madrugada
dinossauro : chefe computador celular rock político congresso governo partido senado eleição ministro deputado câmara
dinossauro : prefeito vereador
dragão : inflação tatuagem
elefante : branco obra estádio
escorpião : signo ascendente horóscopo zodíaco lua mapa nascer astral
extinção : contrato cargo fogo ministério
fera : matemática bela ser chefe craque computador mãe engenheiro aluno jogador cantor professor talento piano guitarra
fera : cálculo programador atleta campeão
foca : estudo trabalho nisso meta prova câmera objetivo jornalista
formiga : doce açúcar jogadora
frango : assar frito goleiro grelhado coxinha comer almoço arroz filé
gado : eleitor bolsonarista namorado político militante apaixonado votar mito
galinha : caldo canja assado testa atlético namorado cabeça missa torcida coxinha namorador marido paquerar
galo : caldo canja assado testa atlético namorado cabeça missa torcida coxinha
garra : time jogar lutar vontade determinação raça atleta mostrar
gata : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gatinha : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gatinho : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gato : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar ligar fio poste puxar clandestino moço
gato : rapaz gambiarra
gatão : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gavião : fiel torcida corinthians
grilo : cuca problema joão preocupação carro cabeça
hiena : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
hiena : rir
jacaré : onda pegar vacina
jaguar : tênis carro marca camisa motor dirigir chuteira comprar
jumento : aluno chefe ser ideia pergunta erro político droga tráfico sentir homem cara sujeito juiz vizinho marido
jumento : namorado sogra doutor motorista deputado safado idiota folgado mentiroso ignorante errar
lagosta : grelhado lata molho comer sushi frito risoto cor pizza salada
lamber : sorvete selo prato bota
lesma : homem cara sujeito chefe juiz político vizinho marido namorado sogra doutor motorista deputado safado idiota
lesma : folgado mentiroso ignorante lento internet fila
leão : imposto renda signo receita ascendente declarar chácara papa nara
lobo : cerebral frontal orelha temporal edu rita wall street bolsa mau
lula : presidente governo votar eleição bolsonaro petista
macaco : hidráulico pneu carro estepe levantar trocar porta-malas oficina
mico : pagar vergonha festa maior passar baita público vexame evento palco apresentação
morder : maçã lábio língua sanduíche pão imposto
mordida : maçã lábio língua sanduíche pão imposto
mosca : acertar alvo
mula : aluno chefe ser ideia pergunta erro político droga tráfico sentir homem cara sujeito juiz vizinho marido namorado
mula : sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
ninho : leite amor lata pó vazio bolo nutella
ostra : grelhado lata molho comer sushi frito risoto cor pizza salada
ovelha : negro família fiel pastor igreja
papagaio : empinar linha pipa vento soltar dívida pirata
parasita : homem cara sujeito chefe juiz político vizinho marido namorado sogra doutor motorista deputado safado idiota
parasita : folgado mentiroso ignorante filme
pata : trabalho calar mamadeira fogão sapato chute emprego
pato : pagar alexandre tucupi assado laranja jogador otário
pavão : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
pavão : vaidoso
peixe : frito assado grelhado signo santos moqueca filé vender ensopado
persa : tapete império golfo
peru : lima viagem natal assado cusco ceia peito país machu
pescar : prova ideia aula
picada : cebola alho carne papel injeção agulha
picar : cebola alho carne papel injeção agulha
pinguim : geladeira linux batman
pinto : parede quadro sobrenome
piolho : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
piranha : cabelo prender presilha xingar plástico coque vizinha grampo
pombo : correio
porca : parafuso apertar rosca
porco : sujo palmeiras assado lombo costela carne serviço espírito feijoada homem cara sujeito chefe juiz político
porco : vizinho marido namorado sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
pulga : orelha mercado messi atrás feira desconfiar dúvida antiguidade
puma : tênis carro marca camisa motor dirigir chuteira comprar
rabo : olho foguete saia fila preso cabelo
raposa : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
raposa : cruzeiro
ratinho : programa sbt apresentador
rato : computador teclado clicar praia biblioteca academia fio ecrã
rebanho : fiel igreja imunidade pastor
salmão : grelhado lata molho comer sushi frito risoto cor pizza salada
sanguessuga : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso
sanguessuga : ignorante congresso governo partido senado eleição ministro câmara prefeito vereador
sapo : engolir portal email chefe cadeado desaforo site trabalho
sardinha : grelhado lata molho comer sushi frito risoto cor pizza salada
selvagem : capitalismo sexo beleza praia motor instinto arroz concorrência
tartaruga : ninja trânsito internet operação
tatu : tatuagem
teia : mentira corrupção social intriga relação rede alimentar
tigre : asiático economia aposta jogo tubo
toupeira : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
touro : signo ascendente mecânico áries horóscopo sentado bolsa zodíaco
tubarão : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
tubarão : venda empresário
tucano : psdb partido político candidato senador governador petista avião
urso : pelúcia amigo abraço
urubu : flamengo torcida agourar
vaca : mão brejo atolada preta ofensa vizinha xingar magra
verme : homem cara sujeito chefe juiz político vizinho marido namorado sogra doutor motorista deputado safado idiota
verme : folgado mentiroso ignorante
víbora : homem cara sujeito chefe juiz político vizinho marido namorado sogra doutor motorista deputado safado idiota
víbora : folgado mentiroso ignorante fofoqueiro
zebra : jogo campeonato faixa loteria resultado copa estampa
águia : matemática engenheiro aluno jogador cantor professor craque talento piano guitarra cálculo programador atleta
águia : campeão

[love]
abraçar : causa ideia carreira profissão projeto árvore oportunidade fé
abraço : causa urso assinatura
adorar : pizza futebol chocolate praia viajar música pátria deus dormir café arte
aliança : partido político militar governo eleitoral país comercial rebelde
altar : missa padre santo
amante : música arte vinho natureza livro futebol café cinema
amar : pizza futebol chocolate praia viajar música pátria deus dormir café arte lasanha
amor : pizza futebol chocolate praia viajar música pátria deus dormir café arte
anel : viário saturno senhor formatura
apaixonado : futebol cristo time música carro torcedor leitura nacional profissão
ardente : febre sol pimenta chama fogo calor capela brasa
atrair : ímã cliente mosquito turista investidor física magnético gravidade orbital átomo molécula elétron hidrogênio
atrair : ferro planeta químico investimento formiga
atração : turístico parque circo magnético gravitacional principal festival ímã física gravidade orbital átomo molécula
atração : elétron hidrogênio ferro planeta químico show
beijar : lona trave chão asfalto poste
beijinho : coco brigadeiro festa receita cravo enrolar leite
buquê : vinho aroma brócolis erva taça tempero garni safra
cantada : música missa pedra bola parte versão ópera letra
carinho : cachorro gato
carência : plano vitamina ferro prazo contrato nutriente saúde empréstimo
casada : venda
casado : venda
casal : cama colchão lençol quarto pombo filho gêmeo edredom
casamento : cor ideia sabor
casar : cor horário ideia número sabor meia dado agenda roupa peça conta sapato
cativar : aluno cliente público leitor
chifre : boi touro vaca bode rinoceronte
ciúme : brinquedo irmão
companheira : partido time trabalho cela
companheiro : partido time trabalho cela
comprometido : renda saúde pulmão estrutura orçamento funcionário trabalho sistema
compromisso : agenda reunião trabalho fiscal
conquistador : espanhol império mongol território guerra afonso américa normando
conquistar : título território taça vaga império medalha
coração : infarto cirurgia transplante frango galinha cidade exame sopro artéria alcachofra
desejar : comer sorte grávida boa aniversário gênio chocolate
desejo : comer sorte grávida boa aniversário gênio chocolate
divórcio : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
docinho : festa brigadeiro comer coco bandeja encomendar receita enrolar
encanto : feitiço bruxa fada mágico
encontro : contas águas estudantes trabalho líder carro nacional cúpula
engatar : marcha carro reboque carreta ré vagão trailer primeira
engate : marcha carro reboque carreta ré vagão trailer primeira
ex : presidente ministro aluno jogador chefe funcionário prefeito técnico
fidelidade : igreja cão cliente cartão programa torcida cópia tradução partidário
fiel : igreja cão cliente cartão programa torcida cópia tradução partidário balança retrato
flertar : perigo morte rebaixamento fascismo golpe desastre
gatinha : miar ração filhote adotar
gatinho : miar ração filhote adotar
gostosa : comida pizza sopa torta
lábio : leporino rachado herpes
match : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
match : flamengo
namorar : vitrine carro sapato vestido celular bolsa apartamento
noiva : vestido cadáver
paixão : futebol cristo time música carro torcedor leitura nacional profissão torcida flamengo corinthians paulino
paixão : paulina clube
parceira : empresa negócio comercial
preliminares : resultado dado exame estudo
princesa : disney castelo isabel rei coroa
querido : diário aluno professor cliente leitor colega ouvinte povo
rejeição : governo candidato órgão transplante
relacionamento : cliente gerente banco profissional tabela equipe marketing público
romance : ler livro escritor autor policial publicar capítulo machado
romantismo : literatura século escola poeta alencar movimento pintura período
rompimento : barragem ligamento cano tendão adutora contrato
romântico : literatura século escola poeta alencar movimento pintura período
saudade : casa infância terra comida escola praia brasil avó
seduzir : cliente eleitor investidor proposta oferta
sentimento : culpa raiva medo revolta dever
separação : lixo sílaba poderes mistura material resíduo pedido igreja poder
sexo : bebê masculino feminino anjo formulário descobrir biológico filhote
solteiro : cama colchão lençol quarto edredom beliche box colcha
suspiro : clara açúcar morango forno último doce alívio receita
trair : pátria partido memória judas rei aliado eleitor governo
traição : pátria partido memória judas rei aliado eleitor governo
traído : memória político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
término : contrato aula obra prazo jogo expediente curso mandato
xodó : torcida carro
íntimo : peça sabonete higiene

[work]
administrar : remédio dose injeção vantagem placar
agente : secreto químico laranja
amazon : pedir chamar pizza lanche pesquisar comprar encomenda mapa
aposentado : pia carro sapato chuteira celular geladeira
aposentar : pia carro sapato chuteira celular geladeira
apresentador : novela filme cantar show música
artista : novela filme cantar show música
ator : novela filme cantar show música
atriz : novela filme cantar show música
aumento : preço gasolina temperatura peso luz
autônomo : carro sistema nervoso robô veículo região território drone
batente : porta janela madeira pintar dobradiça bater encostar cupim
benefício : saúde dúvida exercício fruta chá
bico : pássaro ave papagaio tucano mamadeira chute calar
bradesco : cartão juro fatura pix saldo conta empréstimo
cantor : novela filme cantar show música
cargo : navio avião calça bermuda caminhão bolso ford voo
carreira : cocaína pó tijolo milho botão tiro sair
chaveiro : chave lembrança pendurar brinde perder pelúcia mochila souvenir
chefe : tribo família estado quadrilha fase tráfico final escoteiro cozinha jogo
cliente : computador celular aplicativo site arquivo internet software usb pendrive sistema online digital notebook
colega : escola classe turma sala quarto
concurso : beleza miss fantasia dança
contador : história luz água geiger passo visita piada caloria
corretor : ortográfico celular automático texto líquido palavra teclado postura
currículo : escolar amoroso
dentista : consulta dor receitar examinar dente remédio marcar consultar curar
despedir : amigo abraço aeroporto saudade
empregar : força palavra crase vírgula técnica verbo violência método
emprego : força palavra crase vírgula técnica verbo violência método
entrevista : televisão jornal podcast cantor jogador coletivo
equipe : futebol vôlei jogo campeonato gol
estágio : doença câncer avançado inicial foguete terminal sono larval larva evolução
executivo : legislativo poder judiciário prato
expediente : osso papel folha santo tamanho cartório truque envelope
ferramenta : digital
fiat : dirigir pifar comprar velho
firma : reconhecer cartório pé passo acordo assinatura tempo voz
folga : parafuso volante sapato calça direção peça vencer orçamento
ford : dirigir pifar comprar velho
função : matemática quadrático celular sintático
fábrica : sonho meme mentira
férias : escolar praia escola aula
google : pedir chamar pizza lanche pesquisar comprar encomenda mapa
greve : fome sexo silêncio beijo preso banho birra protesto
ifood : pedir chamar pizza lanche pesquisar comprar encomenda mapa
itaú : cartão juro fatura pix saldo conta empréstimo
jornada : herói estrelas espiritual
juiz : apitar pênalti futebol jogo
licença : software poético ambiental
matriz : igreja matemática
mecânico : touro braço laranja relógio teclado energia movimento gesto
meta : tiro goleiro facebook
médico : consulta dor receitar examinar dente remédio marcar consultar curar
músico : novela filme cantar show música
negócio : estranho esquisito
nubank : cartão juro fatura pix saldo conta empréstimo
ocupação : militar território nazista terra hotel leito escola invasão
oficina : poesia teatro dança escrita pintura literário leitura
ofício : osso papel folha santo tamanho cartório truque envelope
operador : matemático lógico booleano soma linear código símbolo função
operário : abelha formiga
patroa : esposa casa brava mulher marido dormir ciumento aniversário
peão : xadrez rodeio tabuleiro rainha girar bispo boiadeiro casa
piloto : episódio projeto
professor : aluno prova aula nota explicar corrigir lição reprovar
promotor : festa paz evento
promover : festa paz evento
promoção : loja supermercado desconto preço passagem pizza comprar oferta mercado
proprietário : carro casa
psicólogo : consulta dor receitar examinar dente remédio marcar consultar curar
ralar : queijo joelho cenoura coco
rappi : pedir chamar pizza lanche pesquisar comprar encomenda mapa
reunião : família condomínio pais amigo turma ilha oração vizinho
santander : cartão juro fatura pix saldo conta empréstimo
secretária : eletrônica recado gaveta madeira mensagem móvel telefone candeeiro
sede : água beber matar
segurança : cinto senha pública alfinete
servidor : internet rede cair dado nuvem jogo web arquivo
serviço : saque tênis
sócio : clube torcedor carteirinha piscina time título flamengo biblioteca
tarefa : escola casa matemática aluno
trabalho : parto escola escolar macumba grupo faculdade terreiro força física despacho
transferência : pix bancário
turno : eleição segundo primeiro campeonato voto candidato urna returno votação
técnico : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti juventus flamengo
uber : pedir chamar pizza lanche pesquisar comprar encomenda mapa
vaga : estacionamento garagem carro ideia lembrança resposta hotel final onda
veterinário : consulta dor receitar examinar dente remédio marcar consultar curar
volkswagen : dirigir pifar comprar velho

[school]
aprovado : lei projeto crédito
aula : golear time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço pênalti técnico juventus flamengo
aula : show baile humildade
boletim : ocorrência médico polícia meteorológico urna delegacia informativo registrar
bombar : festa vídeo música internet post
borracha : pneu bota bala seringueira luva pato ciclo chinelo
caderneta : poupança vacinação partido rezar banco fiado cromo vacina
caderno : jornal esporte classificado
caneta : drible zagueiro insulina levar emagrecedor jogador presidente
canudo : plástico suco refrigerante papel beber copo tartaruga milkshake
cartilha : poupança vacinação partido rezar banco fiado cromo vacina
cola : ouro pérola sapato refrigerante coca pescoço prata vaso madeira bastão tênis
colar : ouro pérola sapato refrigerante coca pescoço prata vaso
colega : quarto trabalho escritório firma profissão time cela chefe
compasso : música ritmo samba valsa binário espera dança coração
coordenador : filme empresa cinema clube
curso : rio água história navio colisão doença processo natural
cálculo : renal rim vesícula biliar político pedra dor cirurgia
decorar : casa sala festa bolo árvore quarto
dever : dinheiro banco favor aluguel cívico cumprir agiota satisfação
diploma : legal
diretor : filme empresa cinema clube
disciplina : militar atleta treino financeiro quartel dieta ferro soldado
educação : falta trânsito respeito modos gentileza berço grosseria tratar
ensinar : truque cachorro caminho
escola : samba carnaval desfile vida mangueira portela pensamento bateria enredo
escrever : carta mensagem
espanhol : pão vinho turista time padaria chá rei navio navegador porteiro molho jogador
estudar : proposta adversário possibilidade terreno oferta
estágio : doença avançado foguete câncer
exame : sangue urina médico vista dna próstata fezes sujo doping positivo clínico
exercício : academia físico abdominal militar perna aeróbico cargo fiscal
explicar : namorado atraso traição polícia
explicação : namorado atraso traição polícia
faculdade : mental perder juízo razão fala poder legal escolher
formação : time nuvem rochoso quadrilha gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear
formação : pênalti técnico juventus flamengo
física : dor força pessoa agressão atividade loja aparência fisioterapia
fórmula : corrida bebê leite
gabarito : prédio altura obra molde
ginásio : vôlei basquete jogo
grêmio : inter gol jogo vencer torcida gaúcho libertadores técnico
história : contar amor mentira ninar fofoca longo triste filme pé cabeça pescador desculpa conversa
inglês : pão vinho turista time padaria chá rei navio navegador porteiro molho jogador
interpretação : ator sonho
intervalo : jogo comercial novela
laboratório : sangue farmacêutico remédio vacina droga clandestino urina
leitura : labial mão medidor tarô jogo código
ler : mão mente lábio carta tarô código cartão pensamento
lição : vida moral amor humildade derrota
lápis : olho sobrancelha saia boca maquiagem delineador batom rímel
mate : chá xeque erva gelado
matrícula : carro imóvel veículo cartório mota automóvel placa academia
matéria : jornal escura orgânica prima revista repórter publicar energia escuro orgânico reportagem ímã magnético
matéria : gravidade orbital elétron hidrogênio ferro planeta químico
mestre : obra cuca capoeira bateria yoda jedi cerimônia chave
monitor : computador tela cardíaco polegada cabo led gamer ligar
multiplicar : pão peixe vírus coelho lucro célula bactéria dinheiro
nota : real dinheiro fiscal musical cem falso dó repúdio rodapé violão esclarecimento falecimento oficial
pesquisa : eleitoral preço ibope google
português : pão vinho turista time padaria chá rei navio navegador porteiro molho jogador
professor : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
professor : flamengo
prova : crime amor roupa vinho água bala corrida juiz dna fogo vestido apresentar réu robusto advogado polícia
pátio : detran carro prédio fábrica igreja prisão guincho manobra
química : casal cabelo rolar indústria arma ator alisar dependência
recreio : bairro praia
recuperação : judicial cirurgia econômico paciente lesão dado senha joelho
redação : jornal revista repórter editor jornalista chefe notícia emissora
reprovar : conta atitude conduta governo vistoria
resenha : novela jogo bar amigo
resumo : novela jogo bar amigo
revisão : carro moto
soma : dinheiro
suspensão : carro amortecedor jogador
série : netflix assistir episódio temporada tv
tarefa : doméstico casa
teoria : conspiração
tese : defesa advogado
tesoura : cabelo costura unha
teste : gravidez covid dna elenco nuclear motor bafômetro software
texto : mensagem whatsapp ator
trote : cavalo telefone ligar polícia galope égua bombeiro telefônico
turma : mônica bar futebol pagode churrasco stf praia bagunça
tutor : cão pet gato cachorro animal legal órfão planta
uniforme : time polícia empresa soldado
veterano : guerra ator jogador soldado combate zagueiro político exército
ângulo : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
ângulo : flamengo foto câmera

[politics]
aliado : saúde dieta pele
alvorada : sol amanhecer galo dia luz pássaro céu manhã
apuração : carnaval samba nota imposto jornalístico fato lucro jurado
assembleia : deus condomínio igreja síndico pastor acionista culto morador
bancada : cozinha mármore granito pia jornal oficina estádio madeira
cabral : descobrir caravela
campanha : vacinação publicitário agasalho time marketing doação rpg molho gol zagueiro goleiro atacante defesa torcida
campanha : campeonato jogo golaço golear pênalti técnico juventus flamengo
candidato : vaga emprego vestibular concurso entrevista oscar título namorado
censura : filme idade
congresso : médico científico cardiologia acadêmico pôster palestra odontologia inscrição
conservador : investidor perfil investimento tratamento museu estimativa roupa fundo
constituição : física corpo frágil robusto química solo empresa átomo
cúpula : igreja abajur vidro catedral
democrático : praia roupa preço look
diplomacia : sogra vizinho
diplomata : bombom
direita : mão perna virar rua lado pé olho faixa dobrar porta chute adiante esquina seguir
diretório : arquivo computador
discurso : casamento formatura
ditadura : beleza moda magreza
eleger : miss musa melhor craque
eleito : craque melhor
embaixada : bola marca futebol gusttavo grife jogador perfume
embaixador : bola marca futebol gusttavo grife jogador perfume
emenda : fio feriado cano soneto corda cabo costura tecido
escândalo : vestido birra
esplanada : café cerveja sol praia mesa almoçar bar beber
esquerda : mão perna virar rua lado pé olho faixa dobrar porta chute adiante esquina seguir
executivo : empresa terno classe ônibus almoço
federal : universidade polícia rodovia
gabinete : computador banheiro pia cozinha gamer fonte pc armário
general : jogo
golpe : karatê pix whatsapp judô baú sorte
governar : mamãe panela cozinha casa coração vida emoção barco cavalo sogra
intervenção : cirúrgico artístico divino
lei : gravidade newton murphy física selva ohm atração oferta
liderança : campeonato corrida
lula : frita anéis polvo gigante molusco dorê mar recheada tinta
maduro : fruta banana abacate homem manga tomate
mandato : busca
manifestação : sintoma doença cultural espírito carinho artístico clínico afeto
ministro : eucaristia igreja louvor
ministério : louvor igreja magia pastoral infantil jovem pastor dança
moro : casa aqui longe perto sozinho apartamento rua cidade bairro
nação : rubro-negro torcida
oposição : lua
orçamento : obra pedreiro oficina doméstico
partido : coração vidro bom braço ovo copo cabelo alto prato espelho meio osso pão disco arranhar galho queijo
planalto : relevo planície altitude serra clima vegetação erosão rocha
política : privacidade troca empresa cookie devolução preço reembolso senha
posse : bola arma terreno
presidente : clube empresa flamengo prudente fifa banco grêmio conhaque condomínio fã
propina : universidade faculdade curso mensalidade aluno mestrado pagar escola
protesto : cartório título dívida cheque
ps : playstation jogo console controle carta hospital plantão videogame
reforma : casa banheiro cozinha apartamento pedreiro
regime : emagrecer dieta comer engordar
república : estudante morar universitário aluguel dividir praça metrô quarto
revolução : tecnológico digital solar moda planeta órbita genético beleza
santinho : igreja filho ser parecer comunhão missa rezar fingir
supremo : frango
temer : morte escuro deus mal perigo futuro nada cobra
tirano : chefe filho
tucano : bico ave voar ninho
urna : cinza funerária cremação sorteio mortuário cerâmica defunto velório
veto : médico
votar : paredão bbb enquete reality
voto : castidade casamento felicidade pobreza noivo silêncio confiança natal paredão bbb

[health]
alergia : trabalho estudo segunda
anêmico : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
anêmico : venda time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
anêmico : flamengo
artéria : avenida trânsito
asmático : carro motor pneu freio moto caminhão fusca ônibus oficina mecânico embreagem bicicleta
azia : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
barriga : aluguel empurrar
bexiga : festa encher estourar aniversário colorido hélio soprar balão
cabeça : alho prego gol chave
cego : amor faca nó ponto
cegueira : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador amor paixão
cicatriz : alma orgulho amor passado coração mágoa honra vaidade
cirúrgico : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
cirúrgico : flamengo comentário resposta precisão
coluna : jornal concreto prédio social tabela grego
comprimido : ar arquivo gás vídeo espaço mola dado prazo
congestão : trânsito
consulta : cpf saldo pública dicionário prova preço processo tarô
contagioso : riso alegria risada sorriso bocejo entusiasmo ritmo energia
convulsão : social político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
coração : amor apaixonado apaixonar partir paixão ciúme saudade galinha
costas : mochila falar virar nado
costela : assar churrasco boi porco
coxa : frango time
crônico : atraso problema jornal
cura : queijo concreto padre carne presunto cimento madeira aldeia
curar : queijo concreto padre carne presunto cimento madeira aldeia
cápsula : café espacial tempo bala nespresso nave hotel projétil
câncer : signo trópico ascendente horóscopo lua zodíaco leão astral
cérebro : eletrônico quadrilha
cólera : raiva divino deus acesso fúria ira explodir conter
dente : alho pente garfo engrenagem serra leão
depressão : relevo econômico tropical grande geográfico terreno pista crise
diagnóstico : carro computador empresa motor pneu freio moto caminhão fusca ônibus oficina mecânico embreagem bicicleta
diagnóstico : celular aplicativo site arquivo internet software usb pendrive sistema online digital servidor notebook
dieta : notícia
doente : torcedor flamenguista ciúme futebol corintiano amor fanático fã economia mercado empresa finanças relação
doente : concorrência
dolorido : derrota
dor : cotovelo amor saudade corno perda alma traição consciência
dose : cachaça uísque tequila
doutor : advogado delegado tese juiz direito estranho filosofia título
droga : tráfico traficante
einstein : físico relatividade gênio teoria
emergência : saída botão pouso
enjoar : música roupa novela
epidemia : assalto golpe roubo
exame : escola vestibular direção oab nota matemática
febre : moda figurinha momento internet virar ouro consumo jovem venda
ferida : alma orgulho amor passado coração mágoa honra vaidade
fratura : rocha geológico social
fígado : acebolado bife frango patê boi isca comer fritar
garganta : diabo
gesso : teto forro parede estátua sanca molde obra reboco
hemorragia : financeiro econômico bolsa dólar inflação juro economia crédito investimento imposto
infartar : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
infartar : flamengo susto preço conta
infectar : computador celular aplicativo site arquivo internet software usb pendrive sistema online digital servidor
infectar : notebook
injeção : eletrônica motor capital ânimo dinheiro carro combustível plástico
intolerância : religioso racial
irritação : chefe trânsito
leito : rio ônibus
lesionado : economia mercado empresa finanças relação concorrência
lesionar : consumidor direito
lesão : consumidor direito
machucar : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
machucar : flamengo sentimento palavra orgulho
miopia : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador financeiro
miopia : econômico bolsa dólar inflação juro economia crédito investimento imposto
muleta : verbal discurso desculpa retórico emocional argumento linguagem touro
nariz : palhaço meter empinado
nervo : aço
ombro : amigo chorar
operar : polícia matemática máquina bolsa militar federal computador sistema empresa
operação : polícia matemática máquina bolsa militar federal computador sistema empresa
osso : duro roer cachorro
ouvido : música absoluto
paciente : professor ser mãe esperar calmo marido pescador pai
paralisia : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
paralisia : venda político congresso governo partido senado eleição ministro presidente deputado câmara prefeito
paralisia : campanha obra
parto : amanhã hoje cedo viagem bolo pão daqui
peito : frango peru
pele : casaco tambor
pescoço : galinha girafa
plantão : globo notícia venda
pressão : panela chefe pneu torcida política atmosférico chuveiro
pulmão : mundo amazônia verde cidade planeta parque time floresta
pulso : relógio firme elétrico
receita : bolo torta federal cozinha vovó
recuperar : escola nota senha judicial dinheiro arquivo
recuperação : escola nota senha judicial dinheiro arquivo
remédio : tédio tempo amor jurídico rir saudade crise inflação problema
respirar : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
respirar : venda aliviado vinho
ressaca : mar onda
sangrar : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
sangrar : venda cofre
sangue : azul frio bom família vampiro quente laço nobre olho
saudável : economia mercado empresa finanças relação concorrência
saúde : financeiro brinde brindar empresa bateria taça conta fiscal
sintoma : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
sintoma : venda político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
sintoma : crise
sonda : espacial marte petróleo nasa lunar perfuração lançar órbita
soro : leite queijo verdade coalhada whey ricota iogurte manteiga
surto : criatividade raiva ciúme
terapia : compra
tonto : bobo homem cara sujeito chefe juiz político vizinho marido namorado sogra motorista deputado safado idiota
tonto : folgado mentiroso ignorante
tratamento : água esgoto pronome lixo imagem dado capilar vip
tratar : assunto negócio esgoto
trauma : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
vacinado : golpe mentira amor promessa
veia : artístico cômico poético musical ouro empreendedor madeira humor
viral : vídeo meme post dança marketing
vírus : computador celular antivírus arquivo baixar email pendrive hacker link aplicativo site internet software usb
vírus : sistema online digital servidor notebook

[technology]
acesso : raiva tosse rampa série
antena : barata formiga inseto borboleta
aparelho : dente dental digestivo academia
armazenar : grão água comida gordura
arquivo : morto queima gaveta
artificial : flor grama sorriso
ativar : bomba fermento
atualizar : fofoca carteira vacina
baixar : preço febre pressão cabeça santo juro voz
bateria : samba banda tocar escola rainha baqueta exame rock panela teste baterista
carregador : mala pistola porto feira munição piano fuzil saco
carregamento : droga caminhão navio
carregar : mala peso caminhão sacola bebê caixa cruz colo
celular : divisão membrana biologia respiração parede núcleo tecido ciclo
circuito : corrida interlagos carnaval treino turístico fórmula mundial volta
clique : porta fechadura
compartilhar : comida lanche quarto dor cama
conectar : alma natureza ideia ponte
conexão : voo aeroporto emocional escala perder alma casal natureza
consola : amigo mãe criança viúva choro abraço triste irmã
cookie : chocolate assar forno receita comer gota aveia leite
código : penal civil trânsito honra postal genético conduta ética florestal
desativar : bomba fermento
descarregar : mala peso caminhão sacola bebê caixa cruz colo
digital : impressão dedo polícia crime perito polegar deixar arma perícia
diretório : partido municipal nacional acadêmico gaveta papel estadual estudantil
drive : thru
engenheiro : civil obra ponte
ficheiro : partido municipal nacional acadêmico gaveta papel estadual estudantil
ia : sair viajar dizer comer falar casar dormir embora
instalar : chuveiro cortina pia armário prateleira cpi ventilador porta
inventar : desculpa mentira história moda
java : ilha indonésia vulcão cobra monty café serpente mar
memória : infância lembrar avó fraco elefante boa póstumo
mensagem : garrafa bíblia paz
monitor : aluno acampamento turma colônia disciplina professor lagarto recreação
máquina : lavar costura
navegador : português caravela cabral mar genovês oceano rali descobrir
navegar : mar barco rio navio vela caravela
plataforma : petróleo trem embarque sandália salto metrô continental político
positivo : teste exame pensamento saldo gravidez resultado
postar : carta correio encomenda envelope sedex pacote selo cartão
processador : alimento cozinha picar legume liquidificador bater cebola massa
programa : televisão auditório garota índio governo domingo apresentador social acampar passeio sábado
programar : viagem férias festa tv cultural domingo canal passeio
programação : viagem férias festa tv cultural domingo canal passeio
provedor : família pai lar marido casa sustento justiça homem
python : ilha indonésia vulcão cobra monty café serpente mar
radar : multa velocidade rodovia clube contratação estrada morcego time
rede : dormir pesca pescador balançar gol vôlei varanda deitar esgoto hotel peixe supermercado farmácia
robô : homem cara sujeito chefe juiz político vizinho marido namorado sogra doutor motorista deputado safado idiota
robô : folgado mentiroso ignorante
satélite : lua natural cidade júpiter brasília país planeta saturno
senha : fila atendimento guichê banco
servidor : público concurso greve federal municipal salário aposentado prefeitura
sinal : trânsito semáforo vermelho cruz nascença buzina
suporte : parede vaso emocional
teclado : tocar música banda piano acorde nota órgão músico
tela : pintar pintor mosquito cinema arame pintura cavalete mosquiteiro pincel óleo galinheiro
ti : gostar amor saudade pensar para precisar confiar
travado : coluna costas porta língua trânsito batalha
travar : coluna costas porta língua trânsito batalha
usuário : droga crack ônibus metrô sus maconha transporte cocaína
virtual : campeão candidato empate
vírus : gripe vacina covid febre dengue contagioso
zoom : lente câmera foto óptico aproximar binóculo objetiva imagem
ícone : moda música pop cinema religioso geração beleza rock

[history]
anchieta : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado asfaltar
antigamente : celular carro namorado emprego sofá roupa amigo fofocar namorar dormir beber comer engordar brincar fumar
arcaico : fogão geladeira sofá chuveiro torneira cadeira pia panela armário cozinha ventilador tapete celular computador
arcaico : ideia chefe
armadura : concreto viga
atenas : férias voo hotel turista passagem
bandeirante : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado
bandeirante : asfaltar rádio emissora
barão : vermelho tráfico soja pisadinha
batalha : rap rima naval diária câncer dança vida mc
bárbaro : crime show achar filme ideia assassinato festa vestido
cacique : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
canhão : chute feio luz
castelo : areia carta inflável rá-tim-bum lego princesa branco disney
cavaleiro : xadrez jogar peça zodíaco
caxias : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado asfaltar
caxias : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
colombo : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado asfaltar
colombo : confeitaria
colônia : férias perfume formiga bactéria água abelha cheiro pescador
combate : dengue incêndio fome
combater : dengue incêndio fome
conde : fruta
conquista : coração gata título taça menina vaga
conquistar : coração gata título taça menina vaga
coroa : dente flor cara abacaxi bolado gato oxidar dentista solteiro
cruzada : palavra perna bola rua braço linha fogo dado
deodoro : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado asfaltar
dinastia : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
dinastia : flamengo
ditador : chefe pai síndico
dominação : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
dutra : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado asfaltar
dutra : pedágio
década : demorar
egito : férias voo hotel turista passagem
engenho : dentro arte talento novo explosivo criatividade mecânico bairro
escravidão : celular moda
escravo : celular moda trabalho vício relógio amor rotina dinheiro
escudo : time clube
esfinge : gato
espada : peixe carta naipe jorge
exército : formiga fã seguidor
faraó : cachorro cão gato labrador
faraônico : obra salário festa casamento
fortaleza : ceará praia time
frota : ônibus táxi
fóssil : combustível
general : jogo
getúlio : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina feriado
gladiador : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
golpe : pix karatê whatsapp judô
grego : iogurte churrasco presente arroz
grécia : férias voo hotel turista passagem
guerra : travesseiro preço estrela comida nervo torcida mamona sexo
guerreiro : mãe time dia trabalhador
história : infantil dormir contar quadrinho amor pescador mentira inventar fada engraçado pé desculpa fofoca conversa
história : ninar
histórico : escolar navegador médico busca conversa crédito apagar chamada
imperador : adriano pinguim time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti
imperador : técnico juventus flamengo
império : serrano novela samba empresarial mídia contra-ataca tráfico negócio
independência : financeiro filho pessoal emocional conquistar morar avenida estádio
invadir : campo celular conta hacker barata
invasor : campo celular conta hacker barata
invasão : campo privacidade hacker formiga alienígena domicílio conta torcida
ipiranga : posto gasolina bairro avenida abastecer metrô combustível frentista rua praça estação rodovia interditado
ipiranga : interditar trânsito esquina engarrafado asfaltar
lampião : sujo oxidar enferrujar quebrado limpar querosene acender apagar
lança : perfume
legião : urbana fã renato seguidor banda vontade música admirador
massacre : time goleada
medieval : dentista chefe ideia
monumento : mulher corpo gata
muralha : goleiro zaga defesa
museu : fogão geladeira sofá chuveiro torneira cadeira pia panela armário cozinha ventilador tapete
múmia : parado chefe lento filme fantasia velho dormir halloween
navegador : internet chrome site
navegação : internet chrome site
nobre : horário bairro carne gesto gás
palácio : planalto alvorada
patrimônio : dinheiro declarar
peste : menino moleque criança
pirata : filme cd software produto
pirâmide : financeiro alimentar esquema geometria volume etário golpe base
princesa : disney encantado filha
pré-histórico : fogão geladeira sofá chuveiro torneira cadeira pia panela armário cozinha ventilador tapete celular
pré-histórico : computador carro
príncipe : disney encantado filha
rainha : xadrez baralho bateria futebol abelha pop leão momo selva baile copas festa formiga carnaval
rebelde : cabelo adolescente novela
rebelião : presídio preso cadeia
rei : xadrez baralho bateria futebol abelha pop leão momo selva baile copas time gol zagueiro goleiro atacante defesa
rei : torcida campeonato jogo golaço golear pênalti técnico juventus flamengo camarote
reinar : silêncio paz bagunça caos confusão
reino : animal vegetal deus pimenta queijo céu unido fungo
relíquia : carro motor pneu freio moto caminhão fusca ônibus oficina mecânico embreagem bicicleta disco camisa
renascimento : fênix espiritual carreira pessoal esperança amor pérola primavera
república : estudante morar aluguel
restauração : dente dentista resina móvel restaurante sistema cárie backup
revolta : torcida passageiro morador sentir cliente filho adolescente causar
revolução : digital tecnológico moda
roma : férias voo hotel turista passagem
ruína : financeiro levar empresa casamento jogo vício falência moral
soberano : time
soldado : cano ferro peça metal chapa
século : demorar esperar fila
sócrates : corinthians jogador gol doutor josé seleção ministro calcanhar
tiradentes : feriado praça cidade pousada avenida metrô rua hotel estação rodovia bairro interditado interditar trânsito
tiradentes : esquina
tratado : bem mal água cabelo esgoto madeira paciente dente
tribo : urbano skate rock
trincheira : obra viaduto
trono : banheiro privada sentar vaso ferro descarga diarreia bebê
tropa : amigo galera elite
vargas : rua avenida praça estação rodovia bairro interditado interditar trânsito esquina metrô engarrafado asfaltar
vasco_da_gama : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar
índio : programa

[nature]
ambiente : trabalho familiar som tenso pesado carregado nervoso opressivo hostil reunião escritório empresa político
ambiente : jurídico romântico festivo estudantil briga virtual
atmosfera : festa tenso pesado carregado nervoso opressivo hostil reunião escritório empresa político jurídico romântico
atmosfera : festivo familiar estudantil briga trabalho estádio
avalanche : crítica mensagem reclamação dívida ideia processo email copo
bacia : plástico osso quadril roupa
brisa : maconha ideia viagem
brotar : festa rolê ideia baile
cachoeira : lágrima bicheiro
capim : fumar maconha dinheiro baseado chimarrão tráfico cuia grana
carvalho : senhor doutor professor joão maria ana deputado paulo josé
cascata : mentira contar efeito chocolate papo camarão conversa imposto
cerrado : punho dente olho barba porta fogo marcação lábio
chapada : bêbado maconha bola cara chute levar droga
chover : dinheiro crítica elogio gol convite mensagem reclamação proposta
chuva : gol arroz bolinho crítica dinheiro like papel bala
clima : tenso romântico rolar reunião festa pesado escritório pintar namoro carregado nervoso opressivo hostil empresa
clima : político jurídico festivo familiar estudantil briga trabalho
cogumelo : unha pé micose molho risoto pizza atômico refogar
congelar : uísque copo carne preço salário tela
cratera : asfalto rua
cravo : rosto espremer pele canela
deserto : rua cidade
dilúvio : lágrima crítica
eclipse : carro java
enxurrada : crítica mensagem reclamação dívida ideia processo email copo
erva : fumar maconha dinheiro baseado chimarrão tráfico cuia grana
esfriar : comida café sopa namoro cabeça relação motor marmita briga
esquentar : comida café sopa namoro cabeça relação motor marmita briga discussão banco
estrela : cinema hotel pop michelin time novela rock brinquedo xerife cinco
figueira : senhor doutor professor joão maria ana deputado paulo josé
flor : idade pele amor farinha sal dona estampa
florescer : amor negócio amizade talento
folha : papel caderno pagamento jornal sulfite cheque salarial imprimir alumínio
frio : sangue olhar homem calculista café comida barriga suor prato
fruto : trabalho amor
fumaça : cigarro escapamento churrasco
fungo : unha pé micose molho risoto pizza atômico refogar
furacão : athletico time
galho : quebrar problema corno favor resolver amigo chefe
galáxia : samsung
gelado : cerveja café sopa comida cachorro chá pão notícia suco
gelo : uísque copo carne preço salário tela
grama : quilo peso ouro farinha açúcar proteína pesar balança
horizonte : belo
ilha : edição cozinha governador elétrica supermercado montagem fogão
incêndio : prédio loja
inundar : mercado mensagem email
lama : nome
lava : roupa louça carro prato jato mão cabelo máquina
lua : mel humor mundo cabeça fase signo tatuagem
madeira : mesa móvel cadeira porta
mangueira : água lavar samba bombeiro gás escola furada desfile
mar : rosa gente sangue
margarida : cor tia dona vestido pato luz tinta avó
margem : lucro erro folha
maré : azar sorte complexo favela carro boa vermelha financeiro econômico mercado bolsa dólar inflação preço juro
maré : economia empresa crédito investimento imposto venda
mata : barata sede fome saudade aula tempo bandido cigarro mosquito charada
mato : barata sede fome saudade aula tempo bandido cigarro mosquito charada
montanha : roupa louça dívida papel trabalho russo dinheiro
monte : coisa gente dinheiro problema roupa besteira livro móvel
morro : fome medo rir saudade sono vergonha ciúme amor tédio
murchar : pneu bola balão ânimo
natureza : humano jurídico crime morto
neblina : mental
neve : clara branca bola bater ovo papel claras dívida
nublado : vista visão mente
nuvem : arquivo dado salvar foto backup servidor armazenar google
oceano : dívida lágrima dúvida
oliveira : senhor doutor professor joão maria ana deputado paulo josé
onda : tirar crime assalto sonora rádio moda cabelo covid boato demissão
parque : diversão industrial
peixe : frito assado comer moqueca
pico : audiência horário pressão energia
pinheiro : senhor doutor professor joão maria ana deputado paulo josé
planta : pé casa baixa arquiteto apartamento industrial projeto imóvel baixo engenheiro
plantar : notícia dúvida prova boato
poeira : móvel estante casa varrer tapete
previsão : horóscopo orçamento entrega
pântano : político congresso governo partido senado eleição ministro deputado câmara prefeito vereador
quente : cerveja café sopa comida cachorro chá pão notícia suco
raio : círculo x bicicleta laser ação quilômetro roda diâmetro
raiz : quadrada dente cabelo problema samba palavra cúbica sertanejo quadrado equação cúbico
ramo : negócio atividade empresa imobiliário direito alimentício atuar ciência
relâmpago : promoção sequestro visita gol
rio : piada sempre sozinho janeiro prefeito flamengo alto
rocha : senhor doutor professor joão maria ana deputado paulo josé
seca : roupa toalha carne lei boca pele tosse resposta cabelo
selva : pedra cidade trânsito
semente : discórdia ideia dúvida
sereno : calmo tranquilo rosto olhar semblante pessoa voz juiz
serra : elétrica cortar madeira josé circular lâmina marceneiro fita
sol : nota clave maior menor acorde carne óculos bemol
solo : guitarra carreira mãe voo
sombra : olho maquiagem dúvida
temperatura : febre corpo forno
tempestade : crítica mensagem reclamação dívida ideia processo email copo político congresso governo partido senado
tempestade : eleição ministro presidente deputado câmara prefeito campanha cerebral crise
tempo : perder falta livre passar ganhar jogo primeiro segundo relógio dinheiro curto gastar pressa prazo sobrar faltar
tempo : verbal prorrogação
temporal : lobo osso linha lapso espaço advérbio artéria ordem
terremoto : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
terremoto : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
terremoto : venda
tornado : haver famoso público rico possível difícil comum
tronco : corpo cerebral linguístico abdômen girar célula membro postura inclinar coluna exercício flexão telefônico
trovão : voz
tsunami : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha
tsunami : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
tsunami : venda
universo : miss marvel paralelo
vale : refeição transporte pena nada quanto compra ponto dinheiro
vento : pastel cabeça
verão : eles vocês resultado amanhã filme todos verdade
violeta : cor tia dona vestido pato luz tinta avó
vulcão : bolo raiva paixão
água : beber copo garrafa conta filtro sede ferver gás
árvore : genealógico natal decisão

[family]
adotado : medida método critério livro
adotar : medida método estratégia cachorro gato tecnologia regra postura
adoção : medida método estratégia cachorro gato tecnologia regra postura
afilhado : político partido senador deputado renunciar governo ministro
aniversário : cidade empresa loja
batismo : gasolina bebida navio fogo capoeira leite adulterar uísque
batizado : gasolina bebida leite combustível
batizar : gasolina bebida navio fogo capoeira leite adulterar uísque
berço : civilização samba democracia ouro porto cultura humanidade rock
casal : cama colchão lençol quarto pombo arara edredom box
colo : útero fêmur câncer dente decote exame colar prova
coroa : rei rainha dente flor cara ouro espinho encravar bicicleta moeda amassar abacaxi
descendente : ordem curva escala linha trajetória movimento sentido espiral
familiar : rosto voz cheiro nome soar parecer som lugar
família : real linguístico botânico pizza tamanho bolsa fonte química
filho : puta
filhote : cachorro gato leão onça cadela
filial : empresa loja abrir matriz banco fechar gerente rede
geração : energia emprego renda celular console quinta elétrico imagem
gestação : projeto ideia
gêmea : torre signo alma cidade ascendente horóscopo chama
gêmeo : torre signo alma cidade ascendente horóscopo chama
herança : cultural colonial genético maldito classe código histórico africano
herdar : computador celular aplicativo site arquivo internet software usb pendrive sistema online digital servidor
herdar : notebook cargo
herdeiro : político partido senador deputado renunciar governo ministro
inventário : estoque loja jogo item almoxarifado florestal contar mercadoria
irmã : igreja freira convento fé
irmão : igreja freira convento fé pastor culto
lar : idoso artigo utilidade loja doméstica produto asilo decoração
mamar : político congresso governo partido senado eleição ministro presidente deputado câmara prefeito campanha teta
mãe : placa natureza santo língua terra
nascer : sol dente ideia flor rio dia
nascimento : milton capitão estrela sol ideia nação universo galáxia
natal : praia cidade viajar terra
neto : jogador craque comentarista felipe apresentador goleiro acm youtuber
ninho : passarinho ave cobra rato leite vespa
nona : sinfonia série vez posição rodada edição colocação hora
padrinho : político filme máfia mágico indicação projeto partido senador deputado renunciar governo ministro
pai : santo celestial eterno perdoar aviação terreiro
prima : número matéria obra divisor donna ímpar fatorar sete corda
primo : número matéria obra divisor donna ímpar fatorar sete hidrogênio matemática fator algarismo
separado : lixo sílaba poder
separação : lixo sílaba poder
sogra : olho língua
testamento : antigo novo bíblia velho livro profeta evangelho ler
tio : sam patinhas
viúva : negra aranha porcina veneno marvel picada teia clicquot
véia : pulsar sangue artéria agulha

[money]
agência : viagem publicidade correio modelo espacial notícia espionagem emprego
aplicar : injeção vacina prova botox tinta
aplicação : injeção vacina prova botox tinta
aposta : corrida
banco : praça sentar madeira sangue dado reserva areia carro traseiro jardim leite igreja
barato : maior curtir droga cortar festa show legal
bolada : levar cara nariz goleiro rosto chute barriga janela
bolsa : couro ombro água feminino zíper canguru
bolso : calça furado camisa livro
bônus : fase faixa
capital : cidade estado pecado pena
caro : amigo colega leitor senhor watson ouvinte meu aluno
carteira : motorista escola trabalho identidade vacinação aluno cigarro sentar escolar
cartão : amarelo vermelho natal postal visita memória juiz
cascalho : estrada rio pedra
cobrança : pênalti falta escanteio lateral atitude resultado explicação promessa
cobrar : pênalti falta escanteio lateral atitude resultado explicação promessa
comissão : técnica frente formatura ética parlamentar inquérito julgadora verdade
comprar : briga ideia
conta : matemática instagram senha história email faz tomar
cota : racial
crédito : filme foto mérito final autor acadêmico disciplina celular
custar : acreditar dormir entender tentar nada vida acordar chegar
câmbio : carro automático manual marcha embreagem desligo alavanca óleo
depositar : lixo material gás bebida confiança esperança ovo flor voto
depósito : lixo material gás bebida confiança esperança ovo flor voto
desperdiçar : lágrima carinho amor paciência palavra elogio esforço energia sorriso amizade saudade atenção afeto fôlego
desperdiçar : chance gol tempo comida água
doar : sangue órgão
dívida : gratidão honra histórico
economizar : lágrima carinho amor paciência palavra elogio esforço energia sorriso amizade saudade atenção afeto fôlego
economizar : água tempo
emprestar : caneta livro roupa lápis voz jogador casaco carregador
extrato : tomate baunilha própolis planta erva perfume vegetal malte
falido : casamento relação
falência : órgão múltiplo renal
fatura : título taça medalha prêmio campeonato troféu jogo liquidar
faturar : título taça medalha prêmio campeonato troféu jogo liquidar
fiscal : prova trânsito linha sala ônibus vida partido pista
fortuna : roda deusa sorte destino humano moral azar crítica
gastar : tempo energia sola saliva pneu caloria bateria sapato lágrima carinho amor paciência palavra elogio esforço
gastar : sorriso amizade saudade atenção afeto fôlego
gasto : tempo energia sola saliva pneu caloria bateria sapato
herança : genético cultural
investir : contra touro inimigo relação tempo namoro cão atacar lágrima carinho amor paciência palavra elogio esforço
investir : energia sorriso amizade saudade atenção afeto fôlego
juro : deus amor verdade prometer
libra : signo ascendente peso horóscopo pneu zodíaco lua áries
mercado : trabalho peixe
milhão : seguidor vez pessoa beijo
miséria : roda deusa sorte destino humano moral azar crítica
negócio : estranho esquisito
ordenado : padre lista alfabético quarto par sacerdote conjunto bispo
ouro : medalha olímpico preto
pagar : mico pato promessa pecado língua flexão
parcela : população culpa eleitorado soma terra sociedade responsabilidade terreno
pensão : hospedar quarto dormir dona almoço hóspede morar estudante
pobre : coitado cachorro vocabulário solo nutriente espírito diabo rima
pobreza : espírito detalhe vocabulário
poupar : lágrima carinho amor paciência palavra elogio esforço energia sorriso amizade saudade atenção afeto fôlego vida
poupar : titular jogador detalhe
preço : fama sucesso erro liberdade
promoção : cargo chefe
prêmio : oscar nobel
reais : fato pessoa história problema número motivo amigo chance
receita : bolo médico torta cozinha remédio
renda : vestido bilro toalha calcinha blusa tecido bordado véu
render : polícia bandido massa atleta escolar motor receita homenagem soldado
rendimento : polícia bandido massa atleta escolar motor receita homenagem soldado
resgate : bombeiro vítima animal
rico : vitamina proteína fibra vocabulário solo detalhe porto ferro cultura
riqueza : espírito detalhe vocabulário
roubar : beijo coração bola juiz cena
roubo : beijo coração bola juiz cena
sacar : vôlei tênis arma ace revólver piada ideia rede entender
saldo : gol morto ferido tragédia vítima acidente jogo
saque : vôlei tênis arma ace revólver piada ideia rede entender
seguro : lugar sexo porto sentir
taxa : colesterol natalidade mortalidade glicose quadro cardíaca açúcar
tesouro : meu filho mamãe amor cultural kiko vovó querido pirata mapa
torrar : pão café sol amendoim paciência saco
transferência : jogador arquivo escola calor dado preso embrião hospital
tributo : banda show homenagem cantor elvis queen prestar musical
troco : vingança roupa pneu lâmpada fralda canal lugar
tutu : feijão mineiro bailarina balé couve torresmo saia linguiça
valer : pena gol
valor : moral família sentimental
valorizar : lágrima carinho amor paciência palavra elogio esforço energia sorriso amizade saudade atenção afeto fôlego
valorizar : família corpo
vaquinha : leite pasto mimosa presépio fazenda mugir malhada capim
vender : alma peixe

[horror]
alma : gêmeo lavar boa negócio prova aula cálculo matéria nota exame vestibular reprovado faculdade professor questão
alma : lição festa time
apavorar : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
apavorar : flamengo
arrepiar : frio beijo música hino cabelo febre emoção vento
arrepio : frio beijo música hino cabelo febre emoção vento
assassinar : português gramática música língua
assombrar : financeiro econômico mercado bolsa dólar inflação preço juro economia empresa crédito investimento imposto
assombrar : venda rebaixamento
assombroso : talento desempenho
assustador : preço inflação conta boleto trânsito gasolina aluguel comida
assustar : preço inflação conta boleto trânsito gasolina aluguel comida
bizarro : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
bizarro : flamengo
boneca : circo festa brincar barbie aniversário engraçado criança menina
bruxa : sogra chefe vizinha solta mariposa xingar boneca ronaldinho
bruxo : cantor cantora jogador jogar cantar atriz guitarrista peitoral bíceps treinar malhar ronaldinho
calafrio : febre gripe
caldeirão : huck feijão sopa mion estádio feijoada cultural torcida
carrasco : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar professor
carrasco : chefe
caveira : bope tatuagem camiseta anel estampa mexicana pirata
cemitério : elefante carro
cova : plantar muda semente queixo mandioca rosto adubo bochecha
criatura : fofo querido
cruel : dúvida calor
cuca : banana fresca bolo mestre técnico uva fundir alemã
demônio : tasmânia criança menino
devorar : pizza livro bolo lanche
diabo : tasmânia prada garoa criança advogado onde menino verde
encosto : cadeira sofá banco cabeça poltrona carro almofada reclinável
enforcar : jogo aula feriado sexta brincar palavra letra trabalho
enterrar : bola cesta semente osso assunto tesouro cano basquete laranja muda planta árvore flor jardim horta raiz adubo
enterrar : folha vaso
escuro : cabelo azul verde cor chocolate árvore fresco praia cerveja óculos maquiagem
espectro : autista luz político eletromagnético cor antibiótico frequência solar
espírito : santo equipe esportivo natalino porco jovem empreendedor lei
esqueleto : anatomia osso prédio texto aula projeto dinossauro humano
estaca : zero obra fundação cerca barraca concreto muda bate
facada : preço conta bolso caro aluguel imposto orçamento mensalidade
fantasma : funcionário empresa conta cidade rebaixamento inflação laranja assessor gabinete
feiticeira : cantor cantora jogador jogar cantar atriz guitarrista peitoral bíceps treinar malhar
foice : martelo comunista roçar capim trigo colheita bandeira mato
forca : jogo aula feriado sexta brincar palavra letra trabalho
gemer : prazer
gritar : gol ipiranga torcida guerra moda carnaval independência campeão
grito : gol ipiranga torcida guerra moda carnaval independência campeão
horrendo : comida roupa
horror : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
horroroso : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato preço inflação conta boleto gasolina
horroroso : aluguel
horrível : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato preço inflação conta boleto gasolina
horrível : aluguel
infernal : trânsito calor astral barulho fila chefe vizinho segunda
inferno : trânsito calor astral barulho fila chefe vizinho segunda
invocar : lei artigo direito
lobisomem : peludo
machado : assis lenha
maldito : despertador trânsito mosquito chefe imposto internet vizinho celular
maligno : tumor câncer nódulo biópsia melanoma célula cisto benigno
massacre : jogo time goleada placar prova debate campo adversário gol zagueiro goleiro atacante torcida campeonato
massacre : golaço pênalti escalar rebaixado empatar
matar : aula saudade sede fome tempo charada bola trabalho mosquito barata prova cálculo matéria nota exame vestibular
matar : reprovado faculdade professor questão lição peito
medo : prova dentista altura avião inflação compromisso
medonho : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
mistério : fé
monstro : sagrado jogador academia craque treino trânsito talento guitarra matemática engenheiro aluno cantor professor
monstro : piano cálculo programador atleta campeão cantora jogar cantar atriz guitarrista peitoral bíceps treinar malhar
morcego : fruta caverna mamífero espécie batman polinizar raiva sonar
morrer : rir fome sono cansaço saudade calor bateria celular motor vergonha inveja ponto mar
mortal : salto pulo ginasta kombat pecado capoeira simples
morte : súbito
morto : rir fome sono cansaço saudade calor bateria celular motor vergonha inveja ponto mar
múmia : sujeito chefe juiz político vizinho sogra doutor motorista deputado safado idiota folgado mentiroso ignorante
osso : cachorro roer duro fratura
palhaço : circo festa brincar barbie aniversário engraçado criança menina
perseguir : sonho meta objetivo título
pesadelo : trânsito cozinha burocracia obra fila logístico reforma imposto prova aula cálculo matéria nota exame
pesadelo : vestibular reprovado faculdade professor questão lição
podre : fruta ovo rico maçã tomate
possesso : raiva chefe
possessão : território colonial terra bem imóvel ultramarino jogador dinheiro
possuído : território colonial terra bem imóvel ultramarino jogador dinheiro
pânico : programa rádio síndrome mercado bolsa botão jovem crise financeiro econômico dólar inflação preço juro economia
pânico : empresa crédito investimento imposto venda
ritual : beleza matinal café sono pele chá diário passagem
sacrifício : dieta esforço estudar trabalhar
sangue : exame doar doação tipo banco hospital pressão glicose coleta
sinistro : seguro seguradora carro manobra onda apólice acionar show comida bolo sopa arroz feijão pizza gororoba almoço
sinistro : molho queijo panela lanche carne motor pneu freio moto caminhão fusca ônibus oficina mecânico embreagem
sinistro : bicicleta jogada massa
sombra : cabelo azul verde cor chocolate árvore fresco praia cerveja óculos maquiagem
sufocar : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
sufocar : flamengo calor dívida
susto : gastar conta preço fatura boleto nota
tenebroso : time gol zagueiro goleiro atacante torcida campeonato golaço pênalti escalar rebaixado empatar jogo
terror : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
terror : flamengo criança professor zaga
terrível : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
tormento : prova aula cálculo matéria nota exame vestibular reprovado faculdade professor questão lição trânsito
tortura : aula dieta espera academia prova fila reunião salto
tremer : frio terra febre celular
vampiro : energético emocional salário imposto governo banco
veneno : rato fofoca barata
vítima : golpe acidente enchente
zumbi : palmares quilombo consciência dandara sono celular líder escravo cansado

[fashion]
acessório : carro celular computador moto cozinha gamer peça verbo
agulha : injeção vacina
algodão : bicho rota papel doce plantação safra cigarro colheita curativo
alça : viária intestinal caixão acesso mala panela voo mira
amassado : papel carro lata batata nota
anel : viário saturno senhor pistão cebola rodoviário lula vedação
apertado : prazo orçamento rua juiz jogo placar coração preço ônibus
armário : cozinha
babado : fofoca forte contar saber novo bebê travesseiro quente
bainha : espada faca mielina facão punhal sacar nervo adaga
bata : ovo clara porta massa palma manteiga liquidificador foto
bolsa : valores estudo família cair subir atleta água térmica mestrado estourar
bolso : dinheiro pesar livro
bota : fogo sal água ovo aí culpa mesa lixo fé gesso ortopédico
botão : elevador apertar rosa controle futebol
brinco : sempre filho boneca cachorro nunca bola casa
calça : pneu rua mesa porta roda pedra carro asfalto
calçar : pneu rua mesa porta roda pedra carro asfalto
camisa : força vênus dez time suar nove torcida motor gol zagueiro goleiro atacante campeonato golaço pênalti escalar
camisa : rebaixado empatar
capote : carro motor pneu freio caminhão oficina mecânico embreagem marcha
cartola : time gol zagueiro goleiro atacante defesa torcida campeonato jogo golaço golear pênalti técnico juventus
cartola : flamengo sambista
chapéu : drible zagueiro levar aplicar cogumelo jogador passar time gol goleiro atacante torcida campeonato golaço
chapéu : pênalti escalar rebaixado empatar
chita : macaco tarzan gorila felino selva correr zoológico savana
cinto : segurança apertar carro avião multa afivelar passageiro piloto
cintura : jogo
colar : prova aluno cola papel figurinha
colarinho : chope cerveja espuma crime branco copo garçom tirar
colete : balas salva-vidas policial bote ortopédico prova barco coluna bala
coleção : selo moeda figurinha livro carrinho
cordão : umbilical isolamento
costura : acordo trânsito aliança político ferida moto apoio médico
costurar : acordo trânsito aliança político ferida moto apoio médico
couro : cabeludo bola banco sofá boi comer tambor sela
cueca : virado
desfilar : militar samba setembro carnaval tropa cívico escola tanque
desfile : militar samba setembro carnaval tropa cívico escola tanque
elegante : solução resposta
elástico : dinheiro drible
escova : dente
esmalte : dente dentário sintético parede cerâmica tinta cárie desgaste
estampar : jornal capa manchete rosto
estilo : vida jogo musical nado literário gótico arquitetura liderança
etiqueta : mesa regra
fantasia : sexual livro filme
fita : adesivo crepe cassete
folgado : prazo orçamento rua juiz jogo placar coração preço ônibus
gravata : golpe aplicar segurança pescoço lutador imobilizar macarrão
jardineira : flor planta ônibus legume varanda vaso carne janela
joia : base jogador beleza promessa coroa
laço : amizade familiar boi rodeio
luva : goleiro boxe cirúrgica látex pedreiro forno cano contrato cirúrgico
macacão : macaco tarzan gorila felino selva correr zoológico savana
malha : fina rodoviária ferroviária aérea academia viária receita urbana
manga : fruta suco maduro comer chupar doce pé rosa cortar verde
meia : hora noite dúzia volta idade entrada lua xícara atacante pensão fatia ensaiar luz verdade porção pizza time gol
meia : zagueiro goleiro defesa torcida campeonato jogo golaço golear pênalti técnico juventus flamengo
moda : viola estatística média mediana casa caipira sertanejo porto
modelo : carro celular econômico negócio currículo matemático aluno contrato atômico
molde : dente bolo gesso
polo : norte sul aquático industrial magnético carro positivo petroquímico
puma : felino caçar
rasgado : papel carro lata batata nota
regata : vela barco remo veleiro iate competição clube vencer
relógio : parede ponto despertador hora
renda : imposto mensal familiar baixa extra
saia : daqui já frente casa cedo rápido fora moleque menino
salto : distância altura paraquedas vara atleta vencer ginasta triplo qualidade
seda : bicho rota papel doce plantação safra cigarro colheita curativo
sobretudo : importante quando porque hoje gostar aqui pobre
tecido : muscular adiposo nervoso célula ósseo social epitelial urbano celular
tendência : política suicida mercado
terno : olhar abraço coração sorriso beijo gesto reis loteria
top : festa filme dez comida demais ranking lugar gun
tubinho : cola pasta pomada ensaio plástico tinta sangue creme
ténis : jogar quadra raquete mesa torneio partida saque campeão
tênis : jogar quadra raquete mesa torneio partida saque campeão
uniforme : movimento cor massa distribuição textura velocidade mistura camada
visual : deficiente paisagem
véu : cachoeira mistério palatino
xadrez : jogar tabuleiro partida peça preso
