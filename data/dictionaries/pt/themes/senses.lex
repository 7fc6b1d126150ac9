# Words of a theme that have other senses, as `word : lemmas that stand beside it in those senses`. Model-labelled.

[film]
animação : festa torcida galera alegria baile carnaval faltar turma
atuar : advogado médico polícia zagueiro goleiro mercado área empresa remédio governo
atuação : advogado médico polícia zagueiro goleiro mercado área empresa remédio governo
audiência : juiz tribunal custódia pública advogado papa réu trabalhista
avatar : perfil jogo criar virtual foto usuário personalizar rede
cena : crime ciúme briga política escândalo acidente musical birra
cenário : econômico político eleitoral pessimista fiscal crise mercado guerra
coringa : baralho carta peça jogador roupa buraco canastra naipe
cruise : navio mar viagem caribe embarcar cabine moeda porto
câmera : pneu segurança ré celular fotográfico trânsito vigilância multa
diretor : escola colégio empresa banco hospital financeiro aluno reunião presídio clube comercial
dobragem : papel roupa chapa metal origami lençol ferro tecido
drama : fazer birra criança familiar refugiado exagerar chorar parar
elenco : time flamengo clube jogador técnico reforço futebol palmeiras
enredo : samba carnaval escola desfile mangueira portela sapucaí bloco
episódio : febre depressivo convulsão lamentável racismo violência isolado asma
estrear : sapato roupa vestido jogador campeonato copa carro técnico
estreia : sapato roupa vestido jogador campeonato copa carro técnico
estrelar : ovo céu noite fritar frigideira manteiga azeite gema
globo : terrestre ocular neve terra girar vidro luz morte
heroína : nacional bombeiro guerra pátria pai droga vício injetar cocaína tráfico
herói : nacional bombeiro guerra pátria pai droga vício injetar cocaína tráfico
legenda : mapa partido gráfico foto voto instagram tabela partidário
locadora : carro veículo imóvel alugar automóvel aeroporto van inquilino
malhação : academia músculo treino judas perna suor pesado dieta
mocinho : educado crescer menino filho comportado rapaz neto aluno
pateta : bobo ser parecer cara idiota irmão sentir chamar
pica-pau : árvore bico ave ninho tronco floresta pássaro madeira
pipoca : milho panela doce salgado carnaval estourar manteiga canjica
produtor : rural leite café soja agrícola petróleo queijo vinho milho
produtora : rural leite café soja agrícola petróleo queijo vinho milho
roteirizar : viagem turístico passeio estudo férias gastronômico entrega europa
roteiro : viagem turístico passeio estudo férias gastronômico entrega europa
set : vôlei tênis vencer ganhar perder saque ponto dj
série : número exercício repetição fabricação escola quinta oitava problema erro assassino abdominal
temporada : chuva caça praia aluguel verão alta baixa pesca futebol furacão
trailer : acampar lanche morar estacionar reboque estrada camping rebocar
trama : tecido fio golpista linha algodão tear conspiração lã
vilão : inflação açúcar colesterol dieta sal preço saúde gordura

[sports]
adepto : religião dieta seita teoria veganismo ideia partido doutrina
apitar : trem guarda chaleira navio panela fábrica ouvido alarme
apito : trem guarda chaleira navio panela fábrica ouvido alarme
artilharia : exército canhão guerra soldado pesado antiaéreo tropa bombardeio
baliza : carro estacionar autoescola telhado manobra motorista teto viga
balneário : camboriú praia férias turístico hotel termal verão litoral
bola : sorvete cristal neve pelo gude sabão papel natal chiclete carne lã
cartola : mágico coelho chapéu samba cantor fraque banana usar
cesta : básica fruta pão natal piquenique roupa vime café flor
chutar : resposta prova questão número balde porta valor alternativa idade
chute : resposta prova questão número balde porta valor alternativa idade
clube : livro leitura vinho assinatura noturno desconto esquina fã
copa : árvore cozinha baralho naipe chapéu folha sala salame
corredor : casa escola hospital escuro porta ônibus prédio estreito hotel avião
correr : risco perigo sangue rio boato lágrima água prazo processo tempo notícia
corrida : táxi uber ouro espacial eleitoral armamentista aplicativo presidencial vida
cruzeiro : navio mar viagem caribe sul moeda cabine embarcar
equipa : venda médico trabalho empresa marketing resgate filmagem limpeza projeto
equipe : venda médico trabalho empresa marketing resgate filmagem limpeza projeto
escalada : violência preço tensão conflito inflação dólar guerra crise
gol : carro avião voo volkswagen passagem motor dirigir usado
grêmio : estudantil escola aluno recreativo literário chapa eleição colégio
impedimento : legal presidente juiz casamento judicial processo lei posse
jogada : marketing político mestre comercial publicitário financeiro esperto eleitoral
jogar : lixo fora água pedra culpa praga tinta arroz charme videogame baralho sal
maratona : série filme estudo reunião prova netflix programação leitura
medalha : santo milagroso corrente honra militar pescoço bento guerra
mundial : guerra crise economia fome paz população saúde banco fama
nadar : dinheiro peixe pato dívida tubarão baleia golfinho ouro
palmeiras : plantar praia folha coco sombra jardim sabiá imperial
patinar : economia carro pneu lama embreagem governo projeto venda
pelada : mulher ficar dormir andar banho nu praia foto
prorrogação : prazo contrato dívida mandato inscrição visto licença pagamento
quadra : rua esquina bairro poema verso loteria morar natalício samba
recorde : calor venda bilheteria lucro safra temperatura audiência chuva
seleção : natural pessoal currículo candidato música texto vaga mestrado
sinuca : bico situação problema ficar meter deixar dilema enrascada
time : venda médico trabalho empresa marketing resgate filmagem limpeza projeto
torcer : roupa pano pé tornozelo nariz pescoço toalha braço
trave : carro estacionar autoescola telhado manobra motorista teto viga
treinar : cachorro funcionário inglês piano modelo memória caligrafia cão
ténis : calçar cadarço sujo branco comprar apertado lavar amarrar chulé furado
tênis : calçar cadarço sujo branco comprar apertado lavar amarrar chulé furado
vasco : gama navegador índia caravela tio primo descobrir navegar
xadrez : camisa saia toalha tecido estampa prender cadeia frango

[food]
abacaxi : resolver problema chefe trabalho sobrar herdar enorme baita
alimentar : esperança sonho ódio sistema boato ilusão máquina pensão
azedo : humor chefe cara comentário clima cheiro sujeito gente
banana : dinamite preço república covarde dar frouxo gesto bobo
bar : pressão pneu medir unidade código mitzvá atmosfera manômetro
batata : perna certeza chumbo câimbra panturrilha doer músculo dor
bolo : dar levar encontro dinheiro gente papel confusão garganta
café : cor marrom ciclo filho tom pequeno república parede
caldo : onda levar mar surfista cultural tomar engrossar entornar
canja : dar show cantor palco músico tocar prova fácil
carne : unha osso fraco viva trêmula pecado alma espírito
castanha : cor cabelo olho barba pele tinta égua madeixa
chá : bebê revelação sumiço cadeira fralda lingerie
coco : cabeça rachar sabão dança roda careca bater quebrar
colher : flor assinatura depoimento sangue dado pedreiro prova informação
comer : letra palavra poeira ferrugem peça peão rainha mosca vivo
costela : quebrar fratura adão trincar dor raio-x fraturar doer
delicioso : homem mulher abraço banho cama clima soneca beijo massagem cheiro
delícia : homem mulher abraço banho cama clima soneca beijo massagem cheiro
devorar : livro fogo chama olho página série incêndio leitura
doce : voz olhar menina pessoa sorriso lar água rio sonho ilusão vida
engolir : sapo choro orgulho desaforo mentira seco onda mar remédio
ferver : sangue raiva festa pista cabeça motor cidade radiador
fome : poder gol bola justiça vitória saber conhecimento vingança
forno : cerâmica tijolo siderúrgico crematório sala quarto carro vidro
frango : goleiro tomar levar gol academia fracote falha
fritar : ministro cérebro estar neurônio placa sol miolo circuito
frito : ministro cérebro estar neurônio placa sol miolo circuito
geladeira : ator funcionário emissora jogador ímã consertar juiz castigo
gelado : mão pé vento água mar frio chão coração quarto noite
gostoso : homem mulher abraço banho cama clima soneca beijo massagem cheiro
laranja : cor camisa vestido empresa conta esquema mecânica tinta alerta parede blusa
leite : materno magnésia dente pedra rosas sobrenome eduardo colônia
mel : lua olho cabelo cor gibson cachorra voz lisboa
menu : aplicativo site clicar iniciar tela configuração jogo abrir
molho : chave ficar roupa barba deixar pôr repouso lençol
pastel : cor tom giz rosa azul lápis verde desenho
pepino : resolver problema chefe trabalho sobrar herdar enorme baita
pinga : torneira chuva goteira teto suor telhado colírio nariz
pipoca : carnaval trio bloco folião jogador pele pular abadá
prato : bateria balança orquestra percussão baterista tocar vitrola antena
presunto : cadáver desovar polícia virar corpo bandido morto achar
pão : duro ganhar circo bondinho sovina morro gato
ralar : joelho trabalhar cotovelo estudar muito carro braço empresa
ressaca : mar onda moral olho orla marinha eleitoral litoral
rodízio : carro placa veículo jogador cadeira pneu água funcionário
sal : banho mineral lágrima mar prata sem químico inveja
salada : mental ideia confusão estilo palavra sigla musical partido
sopa : dar letra moleza prova azar ser primordial mosca
sumo : sacerdote pontífice bem luta lutador poder japonês interesse
torta : perna linha parede boca coluna mesa árvore letra porta
vinho : cor vestido camisa blusa batom tom esmalte gravata

[music]
acorde : cedo filho amanhã logo dormir hora tarde manhã
afinar : cintura nariz sangue rosto cabelo discurso lápis massa
baile : dar levar time zagueiro adversário tomar atacante goleada
banda : larga gástrica desenhada lado podre rodagem maçã internet
cantar : pneu vitória galo pedra bola bingo sabiá garota
canto : sala parede olho boca mesa quarto rua escuro escanteio
clipe : papel metal prender folha grampo escritório gaveta documento
compasso : régua círculo geometria esquadro desenhar espera estojo traçar
concerto : carro sapato geladeira celular oficina máquina relógio telhado
coral : recife cobra mar cor batom mergulho vestido peixe
coro : vaia protesto torcida reclamação crítica grito fazer descontente
dançar : ladrão prova bobear vacilar chama folha cadeira emprego
disco : rígido voador hérnia freio pizza lançamento arremesso embreagem
fado : destino triste sina cumprir cruel sorte vida meu
gaita : dinheiro ganhar faltar cheio bolso gastar pagar grana
harmonia : família paz casal lar cor poderes natureza viver
instrumento : cirúrgico medição trabalho tortura jurídico poder voo precisão
pagode : templo chinês budista japonês torre oriental china ásia
piano : carregar carregador volante mudança prédio devagar peso time
pop : papa loja balboa cultura ícone arte janela lutador
queen : cama colchão mitologia grego zeus lençol cronos duelo
regente : príncipe império feijó pedro trono planeta signo verbo
ritmo : cardíaco trabalho crescimento vida jogo obra venda estudo
rock : papa loja balboa cultura ícone arte janela lutador
rádio : osso braço elemento polícia táxi químico patrulha fratura
sanfona : efeito dieta peso porta ônibus engordar pasta emagrecer
show : bola goleiro dar time ciúme horror jogador comida
timbre : papel carta selo oficial documento carimbo ofício brasão
titãs : cama colchão mitologia grego zeus lençol cronos duelo
tocar : telefone campainha alarme celular despertador mão assunto ferida negócio gado ombro rosto sirene
viola : lei regra direito contrato sigilo norma acordo privacidade
álbum : figurinha foto família casamento copa retrato selo formatura

[travel]
alemanha : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
argentina : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
aterrar : fio tomada terreno lagoa chuveiro elétrico mangue entulho
bagagem : cultural intelectual emocional conhecimento experiência profissional vida teórico
bahia : time gol vitória casas vencer técnico jogo torcida
barcelona : messi gol real time vencer técnico jogador contratar
barraca : feira pastel fruta chutar armar beijo camelô junina
china : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
croácia : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
cruzeiro : time atlético moeda jogo gol vencer sul torcida perder
cuba : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
decolar : carreira venda negócio economia projeto empresa candidatura campanha
descolar : grana emprego adesivo retina sola papel ingresso etiqueta
embarcar : ideia onda conversa projeto mentira golpe loucura moda
espanha : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
eua : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
fortaleza : time gol muralha ceará espiritual vencer interior inexpugnável
frança : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
fronteira : ciência conhecimento agrícola ética loucura tênue saber moral
holanda : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
hospedagem : site servidor domínio vírus parasita nuvem arquivo página
hospedar : site servidor domínio vírus parasita nuvem arquivo página
hóspede : site servidor domínio vírus parasita nuvem arquivo página
inglaterra : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
itália : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
mala : chato cara sujeito chefe cunhado alça direta dinheiro propina
mapa : astral mental mina genético calor conceitual natal eleitoral
mochila : escola caderno aluno livro estojo escolar lápis aula
navegar : internet site web rede aplicativo página menu celular
passageiro : amor dor chuva moda febre crise paixão nuvem problema
passagem : bíblico tempo ano livro polícia som secreta pedestre nível texto
portugal : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
recife : coral peixe tubarão alga artificial branquear marinho arrecife
rota : polícia colisão roupa meia batalhão tráfico calça viatura
rússia : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
trem : bom doido esquisito gostoso uai coisa bão pouso
turbulência : político mercado econômico crise financeiro governo emocional casamento
uruguai : gol vencer copa seleção eliminar golear inflação presidente guerra eleição invadir
venezuela : exportar tarifa guerra sanção governo invadir produzir míssil ditadura importar
viagem : maionese ideia droga pensamento tempo aula ácido imaginação
viajar : maionese ideia droga pensamento tempo aula ácido imaginação
voar : tempo hora pássaro mosca borboleta papel águia prato pipa abelha
voo : tempo hora pássaro mosca borboleta papel águia prato pipa abelha

[animals]
animal : jogo apostar cara pegar show festa edmundo ideia
anta : aluno chefe ser ideia pergunta erro político droga tráfico sentir
asa : avião xícara norte sul delta brasília frango branca
asno : aluno chefe ser ideia pergunta erro político droga tráfico sentir
atum : grelhado lata molho comer sushi frito risoto cor pizza salada
barata : roupa passagem comida casa loja gasolina compra cerveja viagem blusa
bicho : jogo apostar cara pegar show festa edmundo ideia
bico : trabalho fazer calar mamadeira fogão sapato chute emprego
bode : expiatório dar ficar estar amarrar preguiça ressaca buchada
borboleta : nado gravata estômago efeito nadar metro prova catraca
burro : aluno chefe ser ideia pergunta erro político droga tráfico sentir
cachorro : quente safado ex marido traidor salsicha mostarda lanche
cadela : quente safado ex marido traidor salsicha mostarda lanche
camarão : grelhado lata molho comer sushi frito risoto cor pizza salada
cauda : vestido cometa piano noiva avião longa foguete véu
chifre : levar botar marido traição namorado corno tomar esposa
cobra : dívida aluguel imposto juro taxa caro pênalti falta sogra preço ingresso
coruja : mãe pai avó vovó tia sessão corujão orgulhoso
escorpião : signo ascendente horóscopo zodíaco lua mapa nascer astral
fera : matemática ficar bela ser chefe craque computador mãe
foca : estudo trabalho nisso meta prova câmera objetivo jornalista
gado : eleitor bolsonarista namorado político militante apaixonado votar mito
galinha : caldo canja assado testa atlético namorado cabeça missa torcida coxinha
galo : caldo canja assado testa atlético namorado cabeça missa torcida coxinha
garra : time jogar lutar vontade determinação raça atleta mostrar
gata : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gatinha : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gatinho : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gato : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
gatão : luz energia namorado lindo homem mulher ator vizinho paquerar net beijar
grilo : cuca ter problema joão preocupação sem carro cabeça
jaguar : tênis carro marca camisa motor dirigir chuteira comprar
jumento : aluno chefe ser ideia pergunta erro político droga tráfico sentir
lagosta : grelhado lata molho comer sushi frito risoto cor pizza salada
leão : imposto renda signo receita ascendente declarar chácara papa nara
lobo : cerebral frontal orelha temporal edu rita wall street
macaco : hidráulico pneu carro estepe levantar trocar porta-malas oficina
mico : pagar vergonha festa maior passar baita público vexame
mula : aluno chefe ser ideia pergunta erro político droga tráfico sentir
ninho : leite amor lata pó vazio bolo nutella
ostra : grelhado lata molho comer sushi frito risoto cor pizza salada
papagaio : empinar linha pipa vento soltar dívida pirata
pata : trabalho fazer calar mamadeira fogão sapato chute emprego
pato : pagar alexandre tucupi assado laranja jogador otário
peixe : frito assado grelhado signo santos moqueca filé vender ensopado
peru : lima viagem natal assado cusco ceia peito país machu
piranha : cabelo prender presilha xingar plástico coque vizinha grampo
porco : sujo palmeiras assado lombo costela carne serviço espírito feijoada
pulga : orelha mercado messi atrás feira desconfiar dúvida antiguidade
puma : tênis carro marca camisa motor dirigir chuteira comprar
rabo : olho foguete saia fila preso cabelo
rato : computador teclado clicar praia biblioteca academia fio ecrã
salmão : grelhado lata molho comer sushi frito risoto cor pizza salada
sapo : engolir portal email chefe cadeado desaforo site trabalho
sardinha : grelhado lata molho comer sushi frito risoto cor pizza salada
selvagem : capitalismo sexo beleza praia motor instinto arroz concorrência
teia : mentira corrupção social intriga relação rede alimentar
touro : signo ascendente mecânico áries horóscopo sentado bolsa zodíaco
traíra : amigo colega sócio falso ser trair político parceiro
tucano : psdb partido político candidato senador governador petista avião
vaca : mão brejo atolada preta ofensa vizinha xingar magra
zebra : dar jogo campeonato faixa loteria resultado copa estampa

[love]
abraçar : causa ideia carreira profissão projeto árvore oportunidade fé
adorar : pizza futebol chocolate praia viajar música pátria deus dormir café arte
aliança : partido político militar governo eleitoral país comercial rebelde
amante : música arte vinho natureza livro futebol café cinema
amar : pizza futebol chocolate praia viajar música pátria deus dormir café arte
amor : pizza futebol chocolate praia viajar música pátria deus dormir café arte
apaixonado : futebol cristo time música carro torcedor leitura nacional profissão
ardente : febre sol pimenta chama fogo calor capela brasa
atração : turístico parque circo magnético gravitacional principal festival ímã
beijinho : coco brigadeiro festa receita cravo enrolar leite
buquê : vinho aroma brócolis erva taça tempero garni safra
cantada : música missa pedra bola parte versão ópera letra
carência : plano vitamina ferro prazo contrato nutriente saúde empréstimo
casal : cama colchão lençol quarto pombo filho gêmeo edredom
casar : cor horário ideia número sabor meia dado agenda
comprometido : renda saúde pulmão estrutura orçamento funcionário trabalho sistema
conquistador : espanhol império mongol território guerra afonso américa normando
coração : infarto cirurgia transplante frango galinha cidade exame sopro artéria alcachofra
docinho : festa brigadeiro comer coco bandeja encomendar receita enrolar
engatar : marcha carro reboque carreta ré vagão trailer primeira
engate : marcha carro reboque carreta ré vagão trailer primeira
ex : presidente ministro aluno jogador chefe funcionário prefeito técnico
fidelidade : igreja cão cliente cartão programa torcida cópia tradução partidário
fiel : igreja cão cliente cartão programa torcida cópia tradução partidário
paixão : futebol cristo time música carro torcedor leitura nacional profissão
querido : diário aluno professor cliente leitor colega ouvinte povo
relacionamento : cliente gerente banco profissional tabela equipe marketing público
romance : ler livro escritor autor policial publicar capítulo machado
romantismo : literatura século escola poeta alencar movimento pintura período
romântico : literatura século escola poeta alencar movimento pintura período
saudade : casa infância terra comida escola praia brasil avó
separação : lixo sílaba poderes mistura material resíduo pedido igreja
sexo : bebê masculino feminino anjo formulário descobrir biológico filhote
solteiro : cama colchão lençol quarto edredom beliche box colcha
suspiro : clara açúcar morango forno último doce alívio receita
trair : pátria partido memória judas rei aliado eleitor governo
traição : pátria partido memória judas rei aliado eleitor governo
término : contrato aula obra prazo jogo expediente curso mandato

[work]
autônomo : carro sistema nervoso robô veículo região território drone
batente : porta janela madeira pintar dobradiça bater encostar cupim
cargo : navio avião calça bermuda caminhão bolso ford voo
carreira : cocaína pó tijolo dar milho botão tiro sair
chaveiro : chave lembrança pendurar brinde perder pelúcia mochila souvenir
chefe : tribo família estado quadrilha fase tráfico final escoteiro
contador : história luz água geiger passo visita piada caloria
corretor : ortográfico celular automático texto líquido palavra teclado postura
dentista : consulta dor receitar examinar dente remédio marcar consultar curar
empregar : força palavra crase vírgula técnica verbo violência método
emprego : força palavra crase vírgula técnica verbo violência método
estágio : doença câncer avançado inicial foguete terminal sono larval
expediente : osso papel folha santo tamanho cartório truque envelope
firma : reconhecer cartório pé passo acordo assinatura tempo voz
folga : parafuso volante sapato calça direção peça vencer orçamento
greve : fome sexo silêncio beijo preso banho birra protesto
mecânico : touro braço laranja relógio teclado energia movimento gesto
médico : consulta dor receitar examinar dente remédio marcar consultar curar
ocupação : militar território nazista terra hotel leito escola invasão
oficina : poesia teatro dança escrita pintura literário leitura
ofício : osso papel folha santo tamanho cartório truque envelope
operador : matemático lógico booleano soma linear código símbolo função
patroa : esposa casa brava mulher marido dormir ciumento aniversário
peão : xadrez rodeio tabuleiro rainha girar bispo boiadeiro casa
plantão : globo notícia vinheta jornal dúvida fofoqueiro urgente chato
professor : aluno prova aula nota explicar corrigir lição reprovar
promoção : loja supermercado desconto preço passagem pizza comprar oferta
psicólogo : consulta dor receitar examinar dente remédio marcar consultar curar
reunião : família condomínio pais amigo turma ilha oração vizinho
secretária : eletrônica recado gaveta madeira mensagem móvel telefone candeeiro
servidor : internet rede cair dado nuvem jogo web arquivo
sócio : clube torcedor carteirinha piscina time título flamengo biblioteca
trabalho : parto escola escolar macumba grupo dar faculdade terreiro força
turno : eleição segundo primeiro campeonato voto candidato urna returno
vaga : estacionamento garagem carro ideia lembrança resposta hotel final onda
veterinário : consulta dor receitar examinar dente remédio marcar consultar curar

[school]
boletim : ocorrência médico polícia meteorológico urna delegacia informativo registrar
borracha : pneu bota bala seringueira luva pato ciclo chinelo
caderneta : poupança vacinação partido rezar banco fiado cromo vacina
caneta : drible dar zagueiro insulina levar emagrecedor jogador presidente
canudo : plástico suco refrigerante papel beber copo tartaruga milkshake
cartilha : poupança vacinação partido rezar banco fiado cromo vacina
colega : quarto trabalho escritório firma profissão time cela chefe
compasso : música ritmo samba valsa binário espera dança coração
curso : rio água história navio colisão doença processo natural
cálculo : renal rim vesícula biliar político pedra dor cirurgia
dever : dinheiro banco favor aluguel cívico cumprir agiota satisfação
disciplina : militar atleta treino financeiro quartel dieta ferro soldado
educação : falta trânsito respeito modos gentileza berço grosseria tratar
escola : samba carnaval desfile vida mangueira portela pensamento bateria
exame : sangue urina médico vista dna próstata fezes
exercício : academia físico abdominal militar perna aeróbico cargo fiscal
faculdade : mental perder juízo razão fala poder legal escolher
física : dor força pessoa agressão atividade loja aparência fisioterapia
grêmio : inter gol jogo vencer torcida gaúcho libertadores técnico
laboratório : sangue farmacêutico remédio vacina droga clandestino urina
ler : mão mente lábio carta tarô código cartão pensamento
lápis : olho sobrancelha saia boca maquiagem delineador batom rímel
matrícula : carro imóvel veículo cartório mota automóvel placa academia
matéria : jornal escura orgânica prima revista repórter publicar energia
mestre : obra cuca capoeira bateria yoda jedi cerimônia chave
monitor : computador tela cardíaco polegada cabo led gamer ligar
multiplicar : pão peixe vírus coelho lucro célula bactéria dinheiro
nota : real dinheiro fiscal musical cem falso dó repúdio rodapé violão
prova : crime amor roupa vinho água bala corrida juiz dna fogo vestido
pátio : detran carro prédio fábrica igreja prisão guincho manobra
química : casal cabelo rolar indústria arma ator alisar dependência
recuperação : judicial cirurgia econômico paciente lesão dado senha joelho
redação : jornal revista repórter editor jornalista chefe notícia emissora
teste : gravidez covid dna elenco nuclear motor bafômetro software
trote : cavalo telefone ligar polícia galope égua bombeiro telefônico
turma : mônica bar futebol pagode churrasco stf praia bagunça
tutor : cão pet gato cachorro animal legal órfão planta
veterano : guerra ator jogador soldado combate zagueiro político exército

[politics]
alvorada : sol amanhecer galo dia luz pássaro céu manhã
apuração : carnaval samba nota imposto jornalístico fato lucro jurado
assembleia : deus condomínio igreja síndico pastor acionista culto morador
bancada : cozinha mármore granito pia jornal oficina estádio madeira
campanha : vacinação publicitário agasalho time marketing doação rpg molho
candidato : vaga emprego vestibular concurso entrevista oscar título namorado
congresso : médico científico cardiologia acadêmico pôster palestra odontologia inscrição
conservador : investidor perfil investimento tratamento museu estimativa roupa fundo
constituição : física corpo frágil robusto química solo empresa átomo
direita : mão perna virar rua lado pé olho faixa dobrar porta chute
embaixada : bola marca fazer futebol gusttavo grife jogador perfume
embaixador : bola marca fazer futebol gusttavo grife jogador perfume
emenda : fio feriado cano soneto corda cabo costura tecido
esplanada : café cerveja sol praia mesa almoçar bar beber
esquerda : mão perna virar rua lado pé olho faixa dobrar porta chute
gabinete : computador banheiro pia cozinha gamer fonte pc armário
lei : gravidade newton murphy física selva ohm atração oferta
lula : frita anéis polvo gigante molusco dorê mar recheada tinta
manifestação : sintoma doença cultural espírito carinho artístico clínico afeto
ministério : louvor igreja magia pastoral infantil jovem pastor dança
partido : coração vidro bom braço ovo copo cabelo alto prato espelho
planalto : relevo planície altitude serra clima vegetação erosão rocha
política : privacidade troca empresa cookie devolução preço reembolso senha
presidente : clube empresa flamengo prudente fifa banco grêmio conhaque
propina : universidade faculdade curso mensalidade aluno mestrado pagar escola
ps : playstation jogo console controle carta hospital plantão videogame
república : estudante morar universitário aluguel dividir praça metrô quarto
revolução : tecnológico digital solar moda planeta órbita genético beleza
santinho : igreja filho ser parecer comunhão missa rezar fingir
temer : morte escuro deus mal perigo futuro nada cobra
urna : cinza funerária cremação sorteio mortuário cerâmica defunto velório
voto : castidade casamento felicidade pobreza noivo silêncio confiança natal

[health]
bexiga : festa encher estourar aniversário colorido hélio soprar balão
cicatriz : alma orgulho amor passado coração mágoa honra vaidade
comprimido : ar arquivo gás vídeo espaço mola dado prazo
consulta : cpf saldo pública dicionário prova preço processo tarô
contagioso : riso alegria risada sorriso bocejo entusiasmo ritmo energia
cura : queijo concreto padre carne presunto cimento madeira aldeia
curar : queijo concreto padre carne presunto cimento madeira aldeia
cápsula : café espacial tempo bala nespresso nave hotel projétil
câncer : signo trópico ascendente horóscopo lua zodíaco leão astral
cólera : raiva divino deus acesso fúria ira explodir conter
depressão : relevo econômico tropical grande geográfico terreno pista crise
doente : torcedor flamenguista ciúme futebol corintiano amor fanático fã
dor : cotovelo amor saudade corno perda alma traição consciência
doutor : advogado delegado tese juiz direito estranho filosofia título
febre : moda figurinha momento internet virar ouro consumo jovem
ferida : alma orgulho amor passado coração mágoa honra vaidade
fígado : acebolado bife frango patê boi isca comer fritar
gesso : teto forro parede estátua sanca molde obra reboco
injeção : eletrônica motor capital ânimo dinheiro carro combustível plástico
muleta : verbal discurso desculpa retórico emocional argumento linguagem touro
paciente : professor ser mãe esperar calmo marido pescador pai
parto : amanhã hoje cedo viagem bolo pão logo daqui
pulmão : mundo amazônia verde cidade planeta parque time floresta
remédio : tédio tempo amor jurídico rir saudade crise inflação
sangue : azul frio bom família vampiro quente laço nobre olho
saúde : financeiro brinde brindar empresa bateria taça conta fiscal
sonda : espacial marte petróleo nasa lunar perfuração lançar órbita
soro : leite queijo verdade coalhada whey ricota iogurte manteiga
tratamento : água esgoto pronome lixo imagem dado capilar vip
veia : artístico cômico poético musical ouro empreendedor madeira humor
vírus : computador celular antivírus arquivo baixar email pendrive hacker link

[technology]
bateria : samba banda tocar escola rainha baqueta exame rock panela
carregador : mala pistola porto feira munição piano fuzil saco
celular : divisão membrana biologia respiração parede núcleo tecido ciclo
circuito : corrida interlagos carnaval treino turístico fórmula mundial volta
conexão : voo aeroporto emocional escala perder alma casal natureza
consola : amigo mãe criança viúva choro abraço triste irmã
cookie : chocolate assar forno receita comer gota aveia leite
código : penal civil trânsito honra postal genético conduta ética florestal
digital : impressão dedo polícia crime perito polegar deixar arma
diretório : partido municipal nacional acadêmico gaveta papel estadual estudantil
ficheiro : partido municipal nacional acadêmico gaveta papel estadual estudantil
ia : sair viajar dizer comer falar casar dormir embora
instalar : chuveiro cortina pia armário prateleira cpi ventilador porta
java : ilha indonésia vulcão cobra monty café serpente mar
monitor : aluno acampamento turma colônia disciplina professor lagarto recreação
navegador : português caravela cabral mar genovês oceano rali descobrir
plataforma : petróleo trem embarque sandália salto metrô continental político
postar : carta correio encomenda envelope sedex pacote selo cartão
processador : alimento cozinha picar legume liquidificador bater cebola massa
programar : viagem férias festa tv cultural domingo canal passeio
programação : viagem férias festa tv cultural domingo canal passeio
provedor : família pai lar marido casa sustento justiça homem
python : ilha indonésia vulcão cobra monty café serpente mar
radar : multa velocidade rodovia clube contratação estrada morcego time
satélite : lua natural cidade júpiter brasília país planeta saturno
senha : fila banco pegar atendimento chamar guichê aguardar sentinela
servidor : público concurso greve federal municipal salário aposentado prefeitura
teclado : tocar música banda piano acorde nota órgão músico
ti : gostar amor saudade pensar sem para precisar confiar
usuário : droga crack ônibus metrô sus maconha transporte cocaína
zoom : lente câmera foto óptico aproximar binóculo objetiva imagem
ícone : moda música pop cinema religioso geração beleza rock

[history]
batalha : rap rima naval diária câncer dança vida mc
bárbaro : crime show achar filme ideia assassinato festa vestido
castelo : areia carta inflável rá-tim-bum lego princesa branco disney
colônia : férias perfume formiga bactéria água abelha cheiro pescador
cruzada : palavra perna bola rua braço linha fogo dado
engenho : dentro arte talento novo explosivo criatividade mecânico bairro
escravo : celular moda trabalho vício relógio amor rotina dinheiro
guerra : travesseiro preço estrela comida nervo torcida mamona sexo
história : infantil dormir contar quadrinho amor pescador mentira inventar fada engraçado
histórico : escolar navegador médico busca conversa crédito apagar chamada
império : serrano novela samba empresarial mídia contra-ataca tráfico negócio
independência : financeiro filho pessoal emocional conquistar morar avenida estádio
invasão : campo privacidade hacker formiga alienígena domicílio conta torcida
ipiranga : posto gasolina bairro avenida abastecer metrô combustível frentista
legião : urbana fã renato seguidor banda vontade música admirador
múmia : parado chefe lento filme fantasia velho dormir halloween
pirâmide : financeiro alimentar esquema geometria volume etário golpe base
rainha : xadrez baralho bateria futebol abelha pop leão momo selva baile copas
rei : xadrez baralho bateria futebol abelha pop leão momo selva baile copas
reino : animal vegetal deus pimenta queijo céu unido fungo
renascimento : fênix espiritual carreira pessoal esperança amor pérola primavera
restauração : dente dentista resina móvel restaurante sistema cárie backup
revolta : torcida passageiro morador sentir cliente filho adolescente causar
ruína : financeiro levar empresa casamento jogo vício falência moral
sócrates : corinthians jogador gol doutor josé seleção ministro calcanhar
tiradentes : feriado praça cidade pousada avenida metrô rua hotel
tratado : bem mal água cabelo esgoto madeira paciente dente
trono : banheiro privada sentar vaso ferro descarga diarreia bebê

[nature]
avalanche : crítica mensagem reclamação dívida ideia processo email copo
capim : fumar maconha dinheiro baseado chimarrão tráfico cuia grana
carvalho : senhor doutor professor joão maria ana deputado paulo josé
cascata : mentira contar efeito chocolate papo camarão conversa imposto
cerrado : punho dente olho barba porta fogo marcação lábio
chapada : bêbado maconha ficar bola cara chute levar droga
chuva : gol arroz bolinho crítica dinheiro like papel bala
clima : tenso romântico rolar reunião festa pesado escritório pintar namoro
cogumelo : unha pé micose molho risoto pizza atômico refogar
enxurrada : crítica mensagem reclamação dívida ideia processo email copo
erva : fumar maconha dinheiro baseado chimarrão tráfico cuia grana
estrela : cinema hotel pop michelin time novela rock brinquedo xerife cinco
figueira : senhor doutor professor joão maria ana deputado paulo josé
flor : idade pele amor farinha sal minha dona estampa
folha : papel caderno pagamento jornal sulfite cheque salarial imprimir alumínio
frio : sangue olhar homem calculista café comida barriga suor prato
fungo : unha pé micose molho risoto pizza atômico refogar
galho : quebrar dar problema corno favor resolver amigo chefe
grama : quilo peso ouro farinha açúcar proteína pesar balança
ilha : edição cozinha governador elétrica supermercado montagem fogão
lava : roupa louça carro prato jato mão cabelo máquina
lua : mel humor mundo cabeça fase signo estar tatuagem
mangueira : água lavar samba bombeiro gás escola furada desfile
margarida : cor tia dona vestido pato luz tinta avó
maré : azar sorte complexo favela carro boa vermelha
mata : barata sede fome saudade aula tempo bandido cigarro mosquito charada
mato : barata sede fome saudade aula tempo bandido cigarro mosquito charada
monte : coisa gente dinheiro problema roupa besteira livro móvel
morro : fome medo rir saudade sono vergonha ciúme amor tédio
neve : clara branca bola bater ovo papel claras dívida
nuvem : arquivo dado salvar foto backup servidor armazenar google
oliveira : senhor doutor professor joão maria ana deputado paulo josé
onda : tirar crime assalto sonora rádio moda cabelo covid boato demissão
pinheiro : senhor doutor professor joão maria ana deputado paulo josé
planta : pé casa baixa arquiteto apartamento industrial projeto imóvel
raio : círculo x bicicleta laser ação quilômetro roda diâmetro
raiz : quadrada dente cabelo problema samba palavra cúbica sertanejo
ramo : negócio atividade empresa imobiliário direito alimentício atuar ciência
rio : piada muito sempre sozinho janeiro prefeito flamengo alto
rocha : senhor doutor professor joão maria ana deputado paulo josé
seca : roupa toalha carne lei boca pele tosse resposta cabelo
serra : elétrica cortar madeira josé circular lâmina marceneiro fita
sol : nota clave maior menor acorde carne óculos bemol
tempestade : crítica mensagem reclamação dívida ideia processo email copo
temporal : lobo osso linha lapso espaço advérbio artéria ordem
tornado : ter haver famoso público rico possível difícil comum
tronco : corpo cerebral linguístico abdômen girar célula membro postura
vale : refeição transporte pena tudo nada quanto compra ponto dinheiro
verão : eles vocês resultado amanhã logo filme todos verdade
violeta : cor tia dona vestido pato luz tinta avó

[family]
adotar : medida método estratégia cachorro gato tecnologia regra postura
adoção : medida método estratégia cachorro gato tecnologia regra postura
batismo : gasolina bebida navio fogo capoeira leite adulterar uísque
batizar : gasolina bebida navio fogo capoeira leite adulterar uísque
berço : civilização samba democracia ouro porto cultura humanidade rock
casal : cama colchão lençol quarto pombo arara edredom box
colo : útero fêmur câncer dente decote exame colar prova
descendente : ordem curva escala linha trajetória movimento sentido espiral
familiar : rosto voz cheiro nome soar parecer som lugar
família : real linguístico botânico pizza tamanho bolsa fonte química
filho : deus pátria terra processo vento santo
filial : empresa loja abrir matriz banco fechar gerente rede
geração : energia emprego renda celular console quinta elétrico imagem
gêmea : torre signo alma cidade ascendente horóscopo chama
gêmeo : torre signo alma cidade ascendente horóscopo chama
herança : cultural colonial genético maldito classe código histórico africano
inventário : estoque loja jogo item almoxarifado florestal contar mercadoria
irmã : igreja freira fé pastor caridade dulce convento culto
irmão : igreja freira fé pastor caridade dulce convento culto
lar : idoso artigo utilidade loja doméstica produto asilo decoração
mãe : placa natureza santo língua terra nave joana
neto : jogador craque comentarista felipe apresentador goleiro acm youtuber
nona : sinfonia série vez posição rodada edição colocação hora
padrinho : político filme máfia mágico indicação projeto partido
pai : santo nosso aviação noel burro celestial psicanálise computação
prima : número matéria obra divisor donna ímpar fatorar sete
primo : número matéria obra divisor donna ímpar fatorar sete
sogra : língua olho doce festa brinquedo ameixa planta soprar
testamento : antigo novo bíblia velho livro profeta evangelho ler
tia : cantina escola sam patinhas sorvete perua merenda pipoca
tio : cantina escola sam patinhas sorvete perua merenda pipoca
viúva : negra aranha porcina veneno marvel picada teia clicquot

[money]
agência : viagem publicidade correio modelo espacial notícia espionagem emprego
banco : praça sentar madeira sangue dado reserva areia carro traseiro jardim leite igreja
barato : maior curtir droga dar cortar festa show legal
bolada : levar cara nariz goleiro rosto chute barriga janela
caro : amigo colega leitor senhor watson ouvinte meu aluno
carteira : motorista escola trabalho identidade vacinação aluno cigarro sentar
cobrança : pênalti falta escanteio lateral atitude resultado explicação promessa
cobrar : pênalti falta escanteio lateral atitude resultado explicação promessa
comissão : técnica frente formatura ética parlamentar inquérito julgadora verdade
crédito : filme foto mérito final autor acadêmico disciplina dar
custar : acreditar dormir entender tentar nada vida acordar chegar
câmbio : carro automático manual marcha embreagem desligo alavanca óleo
depositar : lixo material gás bebida confiança esperança ovo flor voto
depósito : lixo material gás bebida confiança esperança ovo flor voto
emprestar : caneta livro roupa lápis voz jogador casaco carregador
extrato : tomate baunilha própolis planta erva perfume vegetal malte
fatura : título taça medalha prêmio campeonato troféu jogo liquidar
faturar : título taça medalha prêmio campeonato troféu jogo liquidar
fiscal : prova trânsito linha sala ônibus vida partido pista
fortuna : roda deusa sorte destino humano moral azar crítica
gastar : tempo energia sola saliva pneu caloria bateria sapato
gasto : tempo energia sola saliva pneu caloria bateria sapato
investir : contra touro inimigo relação tempo namoro cão atacar
libra : signo ascendente peso horóscopo pneu zodíaco lua áries
miséria : roda deusa sorte destino humano moral azar crítica
ordenado : padre lista alfabético quarto par sacerdote conjunto bispo
pagar : mico pecado promessa pato língua flexão pena calcinha
parcela : população culpa eleitorado soma terra sociedade responsabilidade terreno
pensão : hospedar quarto dormir dona almoço hóspede morar estudante
pobre : coitado cachorro vocabulário solo nutriente espírito diabo rima
reais : fato pessoa história problema número motivo amigo chance
renda : vestido bilro toalha calcinha blusa tecido bordado véu
render : polícia bandido massa atleta escolar motor receita homenagem soldado
rendimento : polícia bandido massa atleta escolar motor receita homenagem soldado
rico : vitamina proteína fibra vocabulário solo detalhe porto ferro cultura
sacar : vôlei tênis arma ace revólver piada ideia rede entender
saldo : gol morto ferido positivo tragédia vítima acidente jogo
saque : vôlei tênis arma ace revólver piada ideia rede entender
taxa : colesterol natalidade mortalidade glicose quadro cardíaca açúcar
tesouro : meu filho mamãe amor cultural kiko vovó querido
transferência : jogador arquivo escola calor dado preso embrião hospital
tributo : banda show homenagem cantor elvis queen prestar musical
troco : dar vingança roupa pneu lâmpada fralda canal lugar
tutu : feijão mineiro bailarina balé couve torresmo saia linguiça
vaquinha : leite pasto mimosa presépio fazenda mugir malhada capim

[horror]
arrepiar : frio beijo música hino cabelo febre emoção vento
arrepio : frio beijo música hino cabelo febre emoção vento
bruxa : sogra chefe vizinha solta mariposa xingar boneca ronaldinho
caldeirão : huck feijão sopa mion estádio feijoada cultural torcida
caveira : bope tatuagem camiseta fazer anel estampa mexicana pirata
cova : plantar muda semente queixo mandioca rosto adubo bochecha
cuca : banana fresca bolo mestre técnico uva fundir alemã
demônio : tasmânia prada garoa criança advogado onde menino verde
diabo : tasmânia prada garoa criança advogado onde menino verde
encosto : cadeira sofá banco cabeça poltrona carro almofada reclinável
enforcar : jogo aula feriado sexta brincar palavra letra trabalho
enterrar : bola cesta semente osso assunto tesouro cano basquete
espectro : autista luz político eletromagnético cor antibiótico frequência solar
espírito : santo equipe esportivo natalino porco jovem empreendedor lei
esqueleto : anatomia osso prédio texto aula projeto dinossauro humano
estaca : zero obra fundação cerca barraca concreto muda bate
facada : preço conta bolso caro aluguel imposto orçamento mensalidade
fantasma : funcionário empresa conta inflação rebaixamento gol escritor desemprego
foice : martelo comunista roçar capim trigo colheita bandeira mato
forca : jogo aula feriado sexta brincar palavra letra trabalho
gritar : gol ipiranga torcida guerra moda carnaval independência campeão
grito : gol ipiranga torcida guerra moda carnaval independência campeão
horror : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
horroroso : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
horrível : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
infernal : trânsito calor astral barulho fila chefe vizinho segunda
inferno : trânsito calor astral barulho fila chefe vizinho segunda
maldito : despertador trânsito mosquito chefe imposto internet vizinho celular
maligno : tumor câncer nódulo biópsia melanoma célula cisto benigno
massacre : jogo time goleada placar prova debate campo adversário
matar : aula saudade sede fome tempo charada bola trabalho mosquito barata
medo : prova dentista altura avião errar perder amar inflação compromisso
medonho : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
monstro : sagrado jogador academia craque treino trânsito talento guitarra
morcego : fruta caverna mamífero espécie batman polinizar raiva sonar
morrer : rir fome sono cansaço saudade calor bateria celular motor vergonha inveja ponto mar
mortal : salto pulo ginasta kombat dar pecado capoeira simples
morto : rir fome sono cansaço saudade calor bateria celular motor vergonha inveja ponto mar
pesadelo : trânsito cozinha burocracia obra fila logístico reforma imposto
possessão : território colonial terra bem imóvel ultramarino jogador dinheiro
possuído : território colonial terra bem imóvel ultramarino jogador dinheiro
pânico : programa rádio síndrome mercado bolsa botão jovem crise
ritual : beleza matinal café sono pele chá diário passagem
sangue : exame doar doação tipo banco hospital pressão glicose coleta
sinistro : seguro seguradora carro manobra onda apólice acionar show
terrível : comida trânsito roupa cabelo gosto calor cheiro dor jogo letra sapato
tortura : aula dieta espera academia prova fila reunião salto
zumbi : palmares quilombo consciência dandara sono celular líder escravo

[fashion]
acessório : carro celular computador moto cozinha gamer peça verbo
algodão : bicho rota papel doce plantação safra cigarro colheita curativo
alça : viária intestinal caixão acesso mala panela voo mira
anel : viário saturno senhor pistão cebola rodoviário lula vedação
babado : fofoca forte contar saber novo bebê travesseiro quente
bainha : espada faca mielina facão punhal sacar nervo adaga
bata : ovo clara porta massa palma manteiga liquidificador foto
bolsa : valores estudo família cair subir atleta água térmica mestrado estourar
bota : fogo sal água ovo aí culpa mesa lixo fé
brinco : muito sempre filho boneca cachorro nunca bola casa
calça : pneu rua mesa porta roda pedra carro asfalto
calçar : pneu rua mesa porta roda pedra carro asfalto
camisa : força vênus dez time suar nove torcida motor
chapéu : drible dar zagueiro levar aplicar cogumelo jogador passar
chita : macaco tarzan gorila felino selva correr zoológico savana
cinto : segurança apertar carro avião multa afivelar passageiro piloto
colarinho : chope cerveja espuma crime branco copo garçom tirar
colete : balas salva-vidas policial bote ortopédico prova barco coluna
costura : acordo trânsito aliança político ferida moto apoio médico
costurar : acordo trânsito aliança político ferida moto apoio médico
couro : cabeludo bola banco sofá boi comer tambor sela
desfilar : militar samba setembro carnaval tropa cívico escola tanque
desfile : militar samba setembro carnaval tropa cívico escola tanque
esmalte : dente dentário sintético parede cerâmica tinta cárie desgaste
estilo : vida jogo musical nado literário gótico arquitetura liderança
gravata : golpe dar aplicar segurança pescoço lutador imobilizar macarrão
jardineira : flor planta ônibus legume varanda vaso carne janela
joia : tudo base jogador ficar beleza estar promessa coroa
luva : goleiro boxe cirúrgica látex pedreiro forno cano contrato
macacão : macaco tarzan gorila felino selva correr zoológico savana
malha : fina rodoviária ferroviária aérea academia viária receita urbana
meia : hora noite dúzia volta idade entrada lua xícara atacante pensão
moda : viola estatística média mediana casa caipira sertanejo porto
modelo : carro celular econômico negócio currículo matemático aluno contrato atômico
polo : norte sul aquático industrial magnético carro positivo petroquímico
regata : vela barco remo veleiro iate competição clube vencer
saia : daqui agora já logo frente casa cedo rápido
seda : bicho rota papel doce plantação safra cigarro colheita curativo
sobretudo : importante quando porque hoje agora gostar aqui pobre
tecido : muscular adiposo nervoso célula ósseo social epitelial urbano
terno : olhar abraço coração sorriso beijo gesto reis loteria
top : festa filme dez comida demais ranking lugar gun
tubinho : cola pasta pomada ensaio plástico tinta sangue creme
ténis : jogar quadra raquete mesa torneio partida saque campeão
tênis : jogar quadra raquete mesa torneio partida saque campeão
uniforme : movimento cor massa distribuição textura velocidade mistura camada
