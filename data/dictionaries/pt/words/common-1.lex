# Common Portuguese nouns, adjectives, adverbs and interjections, frequency band 1. Model-labelled.

[adj]
abandonado aberto absoluto absurdo acabado académico acadêmico aceite acessível acompanhado acordado acostumado acusado
adequado adicional administrativo adolescente adotado adulto adversário afastado africano agradável alegre
alemão:alemã,alemães,alemãs aliado alimentar? alto amado amador amarelo ambiental americano amigo amplo anal animado
animal ansioso anterior antigo anual anunciado apaixonado aparente aplicado apoiado apresentado apropriado aprovado
argentino armado artificial artístico asiático assassinado assassino assinado associado assustador atacado atingido
ativo atlântico atlético atraente atrasado atual atualizado augusto automóvel autorizado auxiliar avançado azul aéreo
baiano baixo barato baseado bastante batista belo besta bobo bom:boa,bons,boas bonito branco brasileiro bravo breve
brilhante britânico bruto burro básico bêbado calmo campeão:campeã,campeões,campeãs canadense cansado capaz capital
cardíaco carioca caro casado causado cego celular central cerebral certificado certo chamado chato chegado cheio chinês
científico circular citado civil claro classificado clássico coberto coletivo colocado colonial combinado combustível
comercial comparado completo complexo complicado composto comprado comum comunicado comunista concreto condenado
confirmado confiável confortável confuso conjunto consciente conseguido conservador considerado considerável constante
constitucional construído contemporâneo contente continental contratado controlado contrário contínuo convencional
convidado convocado coreano corporal corrente correspondente correto crescente criado criador criativo criminal
criminoso cristão:cristã,cristãos,cristãs cruel crítico culpado culto cultural curioso curto dado decente decidido
declarado dedicado defensor definido deixado delicioso demasiado demitido democrático denominado descoberto descrito
deserto destinado destruído determinado detido devido diferente difícil digital digno direito direto dirigido disponível
disposto distante dito divertido dividido divino divulgado diário doce doente doido dominante doméstico dourado duplo
duro económico econômico editorial educacional educado eficaz eficiente elegante eleito eleitoral eletrónico eletrônico
elevado eliminado elétrico emocional emocionante empregado empresarial emprestado encontrado enorme entregue enviado
equivalente errado escolar escravo escrito escuro espacial espanhol especial especialista específico esperado espiritual
esportivo esquerdo essencial estadual estatal estimado estrangeiro estranho estável eterno
europeu:europeia,europeus,europeias evidente exato excelente exclusivo executado executivo exibido existente expresso
expulso exterior externo extraordinário extremo falado falso familiar famoso fantástico favorito favorável fechado
federal feio feito feliz feminino feminista ferido fiel final financeiro fino firme fiscal fixo flamengo florestal
fluminense fofo formado formal forte forçado fraco franco francês frequente fresco frio frágil fundamental fundo futuro
fácil físico ganho gasto gay gaúcho gelado gentil gerado geral gigante global gordo gostoso governamental grande
gratuito gravado grave grego grosso gráfico guerreiro habitual histórico honesto horrível humano humilde ideal
identificado igual ilegal imediato imenso importante impossível imposto impressionante imóvel inacreditável incapaz
independente indiano indicado individual industrial indígena inevitável infantil infeliz inferior infinito informado
inglês iniciado inicial inimigo inocente inspirado instalado institucional integrado integral inteiro intelectual
inteligente intenso interessado interessante interior internacional interno inútil islâmico isolado italiano japonês
jogado jovem judeu:judia,judeus,judias judicial judiciário julgado junto jurídico justo juvenil júnior lamentável
lançado largo lateral latino leal legal legislativo lento levado leve liberado liberal liderado ligado limitado limpo
lindo literário litoral livre local localizado longo louco líquido lógico macho maior maluco mandado mantido manual
maravilhoso marcado marinho masculino material mau:má,maus,más mecânico melhor mencionado menor mensal mental mestre
mexicano militar mineiro moderno mole montado moral moreno mortal morto mostrado mudo mundial municipal musical mágico
máximo médico médio mínimo móvel nacional natural necessário negativo negro nervoso nobre nomeado normal notável novo
nuclear obrigado obrigatório observado obtido ocidental ocupado oficial olímpico operacional oposto oral organizado
orgulhoso oriental original ouvido paciente pacífico pago par parado paralelo parcial parlamentar particular partido
passado pedido penal pequeno perdido perfeito perigoso permanente permitido persa pesado pessoal pior planejado pleno
plástico pobre poderoso policial político popular português positivo possível postado posterior posto potencial povoado
preciso preferido premiado preocupado preparado presente presidencial preso preto previsto primeiro principal privado
procurado produzido profissional profundo proibido pronto proposto protagonista provável próprio próximo psicológico
publicado puro péssimo público quarto quebrado quente querido quieto quinto racial racista radical raro razoável real
realizado rebelde recente reduzido referido regional registrado regular relacionado relevante religioso representado
residente responsável restante retirado revelado revolucionário rico ridículo ritual rival romano romântico roubado ruim
rural russo rápido sagrado salvo santo satisfeito saudita saudável saído seco secreto secundário seguido seguinte
segundo seguro selvagem semanal semelhante sensível sentado sentido servido sexto sexual significativo similar sincero
singular situado social solar solteiro solto sozinho suave substituto suficiente sujeito sujo superior suposto supremo
surpreendente suspeito suspenso sustentável são:sã,sãos,sãs sério só terceiro terminado terminal terrestre terrorista
terrível tirado titular tomado tornado total trabalhador trabalhista tradicional traduzido tranquilo transferido
transformado transmitido transparente tratado tricolor triste tropical turco turístico técnico típico unido universal
universitário urbano urgente usado utilizado valente vazio velho vencedor verdadeiro verde vermelho vestido violento
virgem virtual visto visual visível vital vivo vizinho voltado voluntário válido vão:vã,vãos,vãs ácido árabe índio óbvio
ótimo último único útil

[adj invariable]
afro azul-marinho cinza cor-de-rosa extra grátis laranja micro padrão prestes rosa simples ultra

[adv]
abaixo acaso acima adiante afinal agora ainda ali aliás além amanhã antes apenas aqui assim através atrás aí
bastante bem cedo cá debaixo demais demasiado dentro depois devagar diante
embora enfim entretanto então fora hoje igual inclusive jamais junto já logo longe lá mais mal meio melhor menos
muito nunca ontem perto pior pouco primeiro quase recém rápido sempre sequer sim sobretudo somente só
talvez também tanto tarde trás tão

[intj]
adeus ah ai alô amém basta beleza bolas bravo caralho caramba claro credo cuidado eh ei fogo força merda nossa obrigada
obrigado oh oi olá ora parabéns porra pronto puxa pá saúde socorro tchau valeu viva

[noun f]
abertura abordagem academia aceitação acusação adaptação adesão administração adolescência adoção afirmação agenda
agressão agricultura agência ajuda ala aldeia alegria aliança alimentação alma alta? alteração alternativa altitude
altura ameaça amizade amostra angola animação ansiedade análise aparência aplicação aposentadoria aposta aprendizagem
apresentação aprovação aproximação aquisição aranha areia arena arma armada arquitetura arrecadação arte articulação asa
ascensão assembleia assinatura assistência associação atenção atitude atividade atmosfera atração atribuição atualização
atuação audiência aula ausência autonomia autoria autoridade autorização avaliação ave avenida aventura ação bacia
baixa? bala banana bancada banda bandeira barata barba barra barragem barreira barriga base basta? batalha batata
bateria batida baía bebida beira beleza besta besteira biblioteca bicicleta bienal biodiversidade biografia biologia
boca bola bolsa bomba bondade boneca borracha briga brigada brincadeira busca? bíblia cabeça cadeia cadeira caixa calma
calça cama camada caminhada camisa camiseta campanha cana candidatura caneta canção capa capacidade capela capital
captura cara característica carga caridade carne carreira carta carteira casa catedral categoria causa caça celebração
cena censura central cerca certeza cerveja chama chamada chance chapa chave chegada china chuva cidadania cidade cima
cintura cinza circulação cirurgia cita civilização ciência classe classificação clínica coberta? cobertura cobra coca
cocaína coincidência coisa cola colaboração coleta coleção colheita colher colocação coluna combinação comida comissão
companhia comparação competição competência complexidade composição compra compreensão computação comunicação comunidade
comédia concentração concepção concessão conclusão concorrência condenação condição conduta condução conexão
confederação conferência confiança configuração confirmação confusão conquista consciência consequência conservação
consideração conspiração constante constituição construção consulta conta contagem continuação continuidade contratação
contribuição controvérsia convenção conversa coordenação copa cor coragem corda coroa corporação corrente corrida
corrupção corte costa cozinha credibilidade crença cria? criança criatividade criatura criação crise cruz crítica
culinária culpa cultura cunha cura curiosidade curva câmara cópia cúpula dança data decisão declaração decoração
dedicação defesa deficiência definição delegacia delegação demanda demissão democracia demonstração demora denúncia
dependência depressão derrota descoberta descrição desculpa desgraça despedida destruição determinação dica dieta
diferença dificuldade difusão dignidade dimensão diminuição dinâmica direita diretoria direção disciplina discriminação
discussão disposição disputa distinção distribuição distância dita? ditadura diversidade diversão divisão divulgação
doação documentação doença dor dose doutrina droga duração década dívida dúvida dúzia economia edição educação
eficiência elaboração eleição eletricidade elevação eliminação elite embaixada emenda emergência emissora emissão emoção
empresa energia engenharia entidade entrada entrega entrevista equipa equipe era? escada escala escola escolha
escravidão escrita escuridão escuta esfera espada espera esperança esposa? espécie esquadra esquerda esquina essência
estatística estação estima? estimativa estimação estrada estratégia estreia estrela estrutura estátua estética etapa
evidência evolução excelência exceção exclusão execução exibição existência expansão expectativa experiência explicação
exploração explosão exportação exposição expressão extensão extinção extração fabricação faca face fachada facilidade
faculdade faixa fala falha falta falência fama família fantasia farinha farmácia fase favela fazenda febre federação
feira felicidade ferida ferramenta festa ficha ficção figura fila filosofia final finalidade fita flor floresta folga
folha fome fonte forma formação fortaleza fortuna força foto fotografia franquia frase fraude freguesia frente
frequência fronteira frota fruta fuga fumaça fundação função fusão fábrica fé física fórmula galera galeria galinha
garagem garantia garganta garrafa gasolina gata geladeira gente genética geografia geração gestão glória gota grade
graduação grama gratidão gravação gravidade gravidez graça greve gripe gráfica guarda guerra guia guitarra habilidade
habitação harmonia herança hipótese história homenagem honra hora horta humanidade ida idade ideia identidade
identificação ideologia ignorância igreja igualdade ilha iluminação ilusão imagem imaginação imigração implantação
implementação importância imprensa impressão inauguração inclusão independência indicação indústria infecção inflação
influência informação informática infraestrutura infância inicial iniciativa inovação inscrição inspiração instalação
instituição instrução integração integridade inteligência intensidade intenção interação interface interferência
interpretação intervenção introdução invasão inveja investigação ira ironia janela jogada jornada junta? justiça
juventude lagoa lama lança laranja larga? largura lata lateral lava? lavagem lealdade legenda legislação lei leitura
lembrança lenda lesão letra liberação liberdade libertação licença lida? liderança liga ligação lima limpeza linguagem
linha lista literatura lição localidade localização loja longa? loucura lua lula luta luz língua lógica maconha madeira
madrugada magia magnitude maioria mala malta mama? mancha maneira manga manhã manifestação manipulação mansão manteiga
manutenção maquiagem maratona maravilha marca marcha margem marina marinha maré massa massagem mata? matemática matriz
matéria maçã mecânica medalha medicina medida melhoria memória mensagem mente mentira menção merda mesa mesquita meta
metade metragem migração mina mineração mira? misericórdia missa missão mistura mobilidade mobilização mochila moda
modalidade moeda montagem montanha morada moradia moral morte mostra mota motivação moto movimentação mudança multa
multidão máquina máscara máxima mão:mãos média médica música narrativa natureza nave navegação nação necessidade
negativa negociação neve nogueira noite noiva? nomeação norma nota notificação notícia novela novidade noção nuvem obra
obrigação observação obtenção ocasião ocorrência ocupação ofensa ofensiva oferta oficina olhada oliveira onda operação
opinião oportunidade oposição opção oração ordem orelha organização orientação origem orquestra paciência paga? paisagem
paixão palavra palestra palma pandemia panela parada parcela parceria parede parte participação partida partilha
passagem pasta patente pausa pauta paz pedra pele pena pensão percepção perda perfeição pergunta permanência permissão
perna perseguição personalidade pesca pesquisa pessoa petição peça piada piedade pimenta pintura piscina pista pistola
pizza placa planta plataforma plateia pobreza poeira poesia poluição polícia política ponta ponte pontuação popularidade
população porcaria porra porta porção posição posse possibilidade posta? postagem postura potência praga praia prata
praça precisão prefeitura preferência premiação preocupação preparação presa presença preservação presidência pressa
pressão prestação prevenção previsão prima? primavera prioridade prisão privacidade probabilidade procura produção
profissão profundidade programação proibição promessa promoção propaganda proporção proposta propriedade protecção
proteção prova província proximidade prática psicologia publicação publicidade punição pá página pátria quadra quadrilha
qualidade qualificação quantia quantidade quarta quebra queda queima queixa questão quinta química radiação raiva raiz
razão raça reabilitação realização reação receita recepção recompensa recuperação recusa redação rede redução refeição
referência reflexão reforma região regra regulamentação rejeição relação relevância religião remoção renda repercussão
reportagem representação repressão reprodução reputação república resenha reserva residência resistência resolução
respiração responsabilidade resposta restrição reta retirada reunião revelação revista revisão revolta revolução riqueza
rocha roda rodada rodovia rola? rosa rota rotina roupa rua rádio sabedoria saga saia sala salada salva? salvação
satisfação saudade saída saúde seca secretaria secção sede? segunda? segurança seleção selva semana semelhança senha
sensação sensibilidade sentença separação sequência serra sessão sexta sexualidade seção sigla simpatia sinopse situação
soberania sobra? sobrevivência sociedade sociologia soja solidariedade solidão solta? solução soma sombra sopa sorte
subida substituição substância sugestão superfície supervisão surpresa suspeita suspensão sustentabilidade série
síndrome tabela tarde tarefa tatuagem taxa taça tecnologia tela televisão temperatura tempestade temporada temática
tendência tensão tentativa teoria terapia terra terça tese testa tinta tira? toca? tolerância tomada torcida torre torta
tortura totalidade tradição tradução tragédia traição trajetória trama transferência transformação transição transmissão
transparência tribo tripulação tristeza troca tropa turma técnica unidade universidade união urgência usina utilidade
utilização vaca vacina vaga vantagem vara variação variedade vela velocidade venda verdade vergonha versão vez via
viagem vida vigilância vila vinda? vingança viola violação violência virada virtude visita vista visão vitória viva?
vizinhança viúva volta vontade votação voz véspera vítima zona água área árvore época ética ênfase

[noun f mass]
adolescência agricultura ajuda alegria alimentação ansiedade aparência areia arquitetura arte assistência atenção
atividade audiência ausência autonomia autoridade bebida beleza biodiversidade biologia bondade calma capacidade
caridade carne censura certeza cerveja chuva ciência cocaína coincidência cola comida competência complexidade
compreensão comunicação comunidade comédia concorrência confiança confusão consciência consequência continuidade coragem
corrupção credibilidade criatividade culinária culpa cultura curiosidade dança dedicação deficiência democracia
dependência depressão dificuldade dignidade disciplina distância diversidade diversão dor educação eficiência
eletricidade emergência emoção energia engenharia esperança essência evidência excelência existência experiência
facilidade falência fama fantasia farinha febre felicidade ficção filosofia finalidade fome força frequência fruta
fumaça fé física gasolina gente geografia grama gratidão gravidade graça guerra habilidade harmonia história honra
humanidade idade identidade ideologia ignorância igualdade imaginação importância independência inflação influência
informação informática infância inspiração integridade inteligência intensidade interferência inveja ira ironia justiça
lama lealdade liberdade liderança limpeza literatura loucura luz lógica maconha madeira magia manteiga maquiagem massa
matemática medicina memória merda misericórdia mobilidade moda motivação música natureza necessidade neve novidade
ocorrência oportunidade paciência paixão paz pedra pena perfeição permanência permissão personalidade piedade pimenta
pintura pizza pobreza poeira poesia poluição política popularidade possibilidade potência prata precisão preferência
presidência pressa pressão prioridade privacidade probabilidade profundidade propaganda propriedade proteção proximidade
psicologia publicidade qualidade quantidade química raiva razão referência relevância religião resistência
responsabilidade riqueza roupa sabedoria satisfação saudade saúde sede segurança sensibilidade sequência sexualidade
simpatia soberania sobrevivência sociedade sociologia soja solidariedade solidão sombra sopa sorte substância
sustentabilidade tecnologia televisão tendência terapia terra tinta tolerância tortura totalidade transferência
transparência tristeza urgência utilidade variedade velocidade verdade vergonha vida vigilância vingança violência
vontade água ética

[noun f human]
alemã atriz avó campeã criança cristã dama deusa europeia irmã mamãe mulher mãe pessoa princesa rainha rapariga
testemunha vítima

[noun f pl]
boas-vindas calças costas finanças férias

[noun gendered]
burro cachorro coelho gato lobo macaco pato porco rato urso

[noun gendered human]
académico acadêmico acusado administrador adulto adversário advogado africano aliado aluno amado amador americano amigo
apaixonado apresentador argentino arquiteto asiático assassino associado autor baiano bandido bobo brasileiro britânico
burro bêbado candidato cantor cego chato chinês colaborador companheiro compositor condenado conselheiro conservador
consultor consumidor convidado coordenador coreano criado criador criminoso crítico culpado defensor delegado deputado
detido diretor doido dono doutor editor eleitor embaixador empregado empresário engenheiro escravo escritor espanhol
estrangeiro estranho executivo famoso favorito ferido filho flamengo franco francês funcionário fundador físico gajo
garoto gaúcho goleiro gordo governador grego guerreiro indiano inglês inimigo italiano japonês jogador juiz latino
leitor louco maluco mecânico menino mexicano mineiro ministro moreno morto mudo mágico médico músico namorado navegador
negro neto noivo palhaço parceiro pastor pesquisador político português prefeito preso primo procurador produtor
professor promotor proprietário querido reitor religioso revolucionário rico romano russo salvador santo secretário
senador senhor servidor sobrinho solteiro substituto suspeito sócio tio trabalhador tradutor treinador turco técnico
universitário usuário velho vencedor vendedor vereador vizinho voluntário zagueiro árbitro índio

[noun m]
abandono aborto abraço abrigo abril absurdo abuso acaso acervo acesso acidente acontecimento acordo aeroporto agosto
alcance alemão alerta alfa algodão alimento almoço alvo alívio amanhecer amanhã? amarelo ambiente amor andar anel animal
aniversário anjo ano anúncio aparelho apelido apelo aplicativo apoio aposto? aprendizado aquecimento ar arco argumento
armário arquivo arroz artigo assalto assassinato assento assunto ataque atentado ativo ato atraso aumento auto automóvel
auxílio avanço aviso avião azar azul aço açúcar baile bairro balanço balão banco banheiro banho bar barco barulho
baseado basquete batalhão beijo bem benefício bento beta bicho bico bilhete bilhão bloco bloqueio bocado boi boletim
bolo bolso bordo botão boxe branco braço brigadeiro brilho brinde brinquedo bronze buraco cabelo cabo caderno café caixa
calendário calor caminho caminhão campeonato campo canal canto capital capítulo cara carbono cargo carinho carnaval
carneiro carro cartaz cartão carvão caráter:caracteres casaco casal caso castelo castigo cavalo celular cemitério censo
centro cenário cerco certificado chamado chapéu cheiro chinês chocolate choque churrasco chá chão:chãos ciclo cigarro
cinema circo circuito claro clima clique clube clássico cobre coco colapso colar coletivo colo colégio coma combate
comboio combustível comentário comercial começo comitê complexo componente composto comprimento compromisso computador
comunicado comércio conceito concelho concerto concreto concurso confesso? conflito conforto confronto congresso
conjunto conselho consenso consulado consumo contacto contexto conteúdo continente conto contraste contrato controle
controlo contrário convite copo coral coração coro corpo corredor correio corte costume cotidiano couro credo creme
crime cristal critério cruzeiro crédito cuidado cultivo culto cumprimento currículo curso custo cálculo câmbio cão:cães
cérebro céu círculo código dado dano debate decreto dedo defeito delta dente departamento depoimento depósito desafio
desastre descanso desconto desejo desempenho desemprego desenho desenvolvimento deserto desespero desfile deslocamento
desporto destaque destino desvio detalhe dever dezembro dia diabo diagnóstico diamante dicionário dinheiro diploma
direito disco discurso dispositivo distrito dito? divórcio diálogo diário dobro doce documento documentário dom domingo
domínio doutorado dragão drama duelo dólar eco edifício editorial efeito ego eixo elemento elenco empate emprego
empréstimo encontro endereço engano enredo ensaio ensino entretenimento entusiasmo envio episódio equador equilíbrio
equivalente erro escritório escudo escuro escândalo esforço esgoto espanhol espaço especial espelho espetáculo espírito
esquadrão esquema estado estatuto estilo estudo estupro estádio estágio estômago estúdio euro evangelho evento exame
excesso exemplo exercício experimento expresso exterior extremo exército exílio facto fantasma fato fator favor feijão
feito feminismo ferro festival fevereiro filme fim final fio fluxo foco fogo formato formulário fracasso francês frango
frio fruto fumo funeral furacão futuro fígado físico fórum gabinete gado galo ganho gasto gatilho gelado gelo gene gesto
ginásio giro globo golfo golpe gosto governo grama grau grego grito grupo gráfico guia gás género gênero helicóptero
hino hoje? homicídio horizonte horror horário hospital hotel humano humor hábito ideal idioma impacto imposto impulso
império imóvel incentivo incidente incêndio indivíduo inferno infinito informe inglês ingresso inquérito instante
instituto instrumento intercâmbio interesse interior intervalo intuito inverno início italiano janeiro jantar japonês
jardim jato jeito joelho jogo jornal jornalismo judiciário julho junho juro? juízo júri laboratório lado lago lamento
lance lar largo lazer legado leilão leite lema leste leão limite limão litoral livro lixo local lucro lugar luto luxo
líquido machado macho maio mal:males mandado mandato manifesto mano manual mapa mar marco março massacre mate material
mato mecanismo medo meio mel:méis,meles membro memorial mercado mestrado metal metro microfone milagre milho milhão
ministério minuto mistério mito modelo modo molho momento monitor monstro monte morro motivo motor movimento mundial
município muro museu musical máximo mérito método mês mínimo módulo móvel namoro nariz natal navegador navio negócio
ninho nome nordeste noroeste norte novembro nível núcleo número objetivo objeto observatório oceano ocidente oeste olhar
olho ombro oposto organismo orgulho oriente original osso ouro outono outubro ouvido ovo pacote pacto padrão painel
palco palácio pano panorama papel papo par paraíso parecer parque partido parto passado passaporte passe passeio passo
património patrimônio patrocínio pau país pecado pedaço pedido peito peixe penso percurso perdão perfil perfume perigo
peru período pesadelo pescoço peso pessoal petróleo piano pico piloto pinheiro pinto piso placar planalto planeta plano
plástico poder poema polo político ponto porquê portal porte porto português portão poste posto potencial povo povoado
poço prato prazer prazo preconceito prejuízo presente preto preço princípio privilégio problema processamento processo
produto programa progresso projeto propósito protesto protocolo prédio prémio prêmio pátio pânico pão:pães pé pó quadro
quartel quarto queijo quintal quinto rabo racismo radar raio ramo real recado receio recife recorde recurso redor
reflexo reforço refúgio regime registo regresso regulamento reino relato relatório relógio remédio repente resgate
respeito restante restaurante resto resultado resumo retiro retorno retrato ribeiro ribeirão rio risco ritmo ritual robô
rock romance rosto roteiro roubo rumo russo rádio saber sabor saco sacrifício sal saldo salto salário salão samba sangue
santuário sapato satélite sector segmento segredo segundo seguro selo semestre seminário senado senso sentido ser
serviço setembro setor sexo show significado silêncio sinal sindicato sistema site sobrenome socorro sofá sol solo som
sonho sono sorriso sorteio sorvete sucesso suco sudeste sudoeste suicídio sujeito sul supermercado suporte sábado século
símbolo sítio talento tamanho tanque tapete teatro tecido teclado telefone telemóvel telhado tema templo tempo terminal
termo terreno território terror terço tesouro teste testemunho tesão teto texto tigre tipo tiro tom tomo? topo toque
torneio torno? total trabalho transporte tratado trato trecho treino trem tribunal tributo trigo trio troféu trono
tráfego tráfico trânsito tubo turismo turno tutorial táxi término título tópico túmulo túnel uniforme universo uso vale?
valor vapor vazio veneno vento verde vermelho verão vestido veículo vidro vigor vinho violão visto visual volante
voleibol volume voo voto vão:vãos vício vídeo xadrez ácido álbum álcool áudio âmbito ângulo êxito ícone ídolo ódio óleo
órgão:órgãos

[noun m f human]
adolescente agente amante artista assistente atacante atleta auxiliar batista bebê besta caixa? carioca chefe cientista
cineasta cliente colega comandante comunista coronel correspondente dentista doente especialista estudante fabricante
familiar feminista fiel fiscal fã gay gerente gigante guarda guia idiota indígena inocente integrante intelectual
jornalista jovem liberal líder major membro menor militar modelo mortal motorista nobre oficial paciente parente
parlamentar participante persa personagem piloto pirata pobre policial presidente profissional protagonista racista
radical rebelde representante repórter residente responsável rival saudita selvagem tenente terrorista titular
trabalhista vice virgem visitante árabe

[noun m invariable]
adeus atlas bónus bônus caos pires pénis pênis status ténis tênis vírus ónibus ônibus

[noun m mass]
acesso algodão alimento alívio amor apoio aquecimento ar arroz azar aço açúcar barulho bolo brilho cabelo café calor
carbono carinho carvão chocolate churrasco chá coco conforto conteúdo couro cristal crédito cuidado descanso desejo
desemprego desenvolvimento desespero desporto dinheiro emprego ensino entretenimento entusiasmo equilíbrio espaço estilo
feijão feminismo ferro fogo frango frio fumo gado gelo gosto grama gás horror humor interesse jeito jornalismo juro
juízo leite lixo luto luxo mal:males medo mel:méis,meles metal milho molho movimento orgulho ouro papel peixe perdão
perigo peso petróleo poder preconceito progresso pânico pão:pães pó queijo racismo respeito ritmo sal sangue sentido
sexo silêncio socorro sono sucesso suco talento teatro tecido tempo terror tesão trabalho trigo trânsito turismo veneno
vento vidro vinho álcool ódio óleo

[noun m human]
alemão:alemães almirante ator avô bispo campeão capitão:capitães cara? cavaleiro cidadão:cidadãos conde cristão:cristãos
deus duque europeu general herói homem imperador irmão:irmãos judeu ladrão marido mestre padre pai papa papai patrão
poeta profeta príncipe rapaz rei sargento senhor soldado vilão

[noun m pl]
arredores parabéns óculos
