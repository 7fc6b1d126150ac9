# Portuguese open-class words that the grammar treats specially. Model-labelled.

[verb copula equates]
ser parecer
[verb equates becomes]
virar tornar
[verb copula]
estar ficar andar permanecer continuar soar
[verb becomes]
pôr fazer sentir ver encontrar manter achar julgar chamar sair terminar acabar nascer morrer viver vir chegar cair deixar
considerar seguir acordar eleger
[verb passive]
ser
[verb progressive]
estar ficar andar ir vir continuar seguir viver acabar
[verb modal]
poder dever costumar querer
[verb obliges]
ter haver
[verb takes_inf]
ir vir
[verb causative]
fazer deixar ver ouvir sentir mandar
[verb measures]
fazer pesar medir custar valer durar demorar dormir viver caminhar correr esperar trabalhar viajar nadar andar
[verb needs_obj]
haver
# Verbs whose subject often follows them.
[verb unaccusative]
chegar sair entrar vir cair morrer nascer aparecer surgir acabar começar terminar passar voltar existir sumir ficar
# Verbs whose unstressed pronoun can only be the subject's own.
[verb reflexive_only]
arrepender queixar suicidar atrever abster apoderar dignar ausentar esforçar comportar
[verb names]
chamar apelidar batizar nomear

[noun time]
dia noite manhã tarde semana mês ano século vez momento instante hora minuto segundo madrugada meio-dia meia-noite verão
inverno outono primavera temporada época tempo vida fim década segunda terça quarta quinta sexta sábado domingo natal
segunda-feira terça-feira quarta-feira quinta-feira sexta-feira fim-de-semana
[noun title]
senhor senhorita dom dona doutor professor mestre engenheiro general capitão coronel sargento tenente comandante
almirante cabo presidente rei rainha príncipe princesa conde duque papa padre madre frei irmão irmã tio avô avó vovô vovó primo
santo agente inspetor delegado juiz ministro senador deputado governador imperador mamãe papai pai mãe amigo pastor
[noun m sg title only_title uninflected]
são seu
[noun sg m title abbr uninflected]
sr dr prof eng
[noun sg f title abbr uninflected]
sra srta dra av
[noun labels]
rio lago monte morro vulcão ilha mar oceano golfo baía cabo vale serra deserto praia porto vila cidade bairro rua avenida
praça parque ponte estação aeroporto estádio teatro cinema hotel hospital colégio escola universidade instituto museu
clube banco jornal revista rádio canal editora prêmio prémio copa taça torneio planeta operação projeto plano marca modelo
estilo tipo cor sabor número tamanho letra signo grupo banda família linha torre palácio lagoa bar café restaurante furacão
efeito método caso modo nível
# Nouns that qualify another as an adjective would.
[noun qualifies]
chave modelo piloto limite fantasma relâmpago pirata surpresa recorde base padrão bomba espião bebê bebé macho fêmea robô
zumbi vampiro gigante anão prodígio mirim
[adj before]
bom mau grande pequeno velho novo jovem pobre lindo belo bonito feliz triste doce querido maldito bendito santo caro
primeiro segundo terceiro quarto quinto sexto sétimo oitavo nono décimo último único próximo melhor pior maior menor alto
longo breve puro simples mero verdadeiro falso antigo tremendo terrível enorme excelente incrível famoso ótimo péssimo
prezado futuro duplo pleno eterno baixo forte
# Adjectives that serve, unchanged, as adverbs.
[adj adverbial]
rápido lento forte alto baixo claro duro bonito feio gostoso barato caro fácil difícil direito reto fundo suave certo
errado sério legal firme ligeiro direto urgente leve pesado grosso fino grátis tranquilo diferente demorado junto escondido
[adj comparative]
melhor pior maior menor igual
# Passing states, which may follow any verb: chegou bêbado.
[adj state]
feliz triste contente alegre nervoso tranquilo calmo quieto bêbado sóbrio doente vivo morto nu descalço sozinho pelado
cheio vazio limpo sujo seco frio quente fresco cru inteiro livre solto preso pronto ansioso furioso bravo sério atento
faminto exausto tonto louco doido pobre rico jovem velho novo lindo ileso imóvel mudo orgulhoso sorridente satisfeito firme
cansado molhado atrasado apressado assustado animado gelado calado aberto fechado forte ofegante confiante
# The few singular nouns that follow the preposition a with no article.
[noun after_a]
pé cavalo bordo caminho vapor gás carvão óleo diesel lápis tiro sangue fogo frio ferro prazo crédito dinheiro favor respeito
serviço pedido convite mando cargo gosto tempo passo dia lado corpo mano palmo peso rigor risco nado jato motor laser
domicílio custo preço nível meio par fundo bombordo estibordo norte sul leste oeste céu queijo chocolate peixe trabalho
[name place abbr]
eua
