# Adverbs. Model-labelled.
[adv]
à_beça
à_deriva
à_espreita
à_força
a_granel
à_mão
a_mil
a_olho_nu
a_pino
a_prazo
a_rodo = amount
à_rodo = amount
a_salvo
a_seco
à_solta
à_venda
à_vista
abaixo
acaso
acima
acolá
ademais
adentro
adiante
adrede
afinal
afora
agora
agorinha = time
agr = time
aí
ainda
além
algures
ali
aliás
amanhã
amnh = time
ano_que_vem = time
anteontem
antes
antigamente = time
ao_acaso
ao_contrário
apenas
aquém
aqui
às_avessas
às_claras
assim
atrás
através
atualmente = grades time
avante
bacana
bastante
bem
cá
cedão = time
cedinho = time
cedo
dantes
de_araque
de_boa
de_boaça
de_boas
de_cabeça
de_cara
de_fato
de_fininho
de_goleada
de_lascar
de_lavada
de_leve
de_madrugada = time
de_manhã = time
de_mansinho
de_montão = amount
de_noite = time
de_pé
de_primeira
de_supetão
de_surpresa
de_tarde = time
de_verdade
de_vez
de_virada
debaixo
decerto
defronte
demais
demais_da_conta = amount
demasiado
dentro
depois
depressa
depressinha
detrás
devagar
devagarinho
deveras
diante
diariamente = grades time
direitinho
dnv = time
do_nada
doravante
em_aberto
em_alta
em_apuros
em_baixa
em_breve = time
em_cheio
em_comum
em_conta
em_dia
em_dobro
em_frangalhos
em_geral
em_massa
em_pé
em_peso
embora
enfim
então
entretanto
etc = rare trailing
felizmente = grades
finalmente = grades
fora
hj = time
hoje
hoje_em_dia = time
horrores = amount
igual
inclusive
infelizmente = grades
já
jamais
junto
lá
legal = rare
logo
longe
mais
mal
meio
melhor
menos
mês_que_vem = time
mesmo
muito
na_boa
na_hora
na_lata
na_marra
na_moral
na_raça
na_verdade
nada
no_capricho
no_talo
novamente = grades
numa_boa
nunca
offline
online
ontem
ontem_à_noite = time
outrora
paca = amount
pacas = amount
para_sempre
pertinho
perto
pior
por_acaso
por_completo
por_engano
por_inteiro
por_pouco
por_último
porventura
pouco
pouquinho
pra_burro = amount
pra_cacete = amount
pra_caralho = amount
pra_caramba
pra_sempre
pra_valer = amount
primeiro
quase
quiçá
rapidinho
rápido
realmente = grades
recém
recentemente = grades time
sem_parar
sem_querer
semana_que_vem = time
sempre
sequer
sim
simplesmente
só
sobremaneira
sobretudo
somente
talvez
também
tampouco
tanto
tão
tardão = time
tarde
toda_hora = time
toda_noite = time
toda_semana = time
todo_ano = time
todo_dia = time
trás
ultimamente = grades time
um_monte = amount
vulgo
