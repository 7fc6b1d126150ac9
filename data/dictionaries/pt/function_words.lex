# Portuguese closed classes and set phrases, with the features that the grammar reads. Model-labelled.

# ---- Determiners
[det article definite m sg]
o
[det article definite f sg]
a
[det article definite m pl]
os
[det article definite f pl]
as
[det article m sg]
um
[det article f sg]
uma
[det article approximates m pl]
uns
[det article approximates f pl]
umas
[det definite demonstrative m sg]
este esse aquele
[det definite demonstrative f sg]
esta essa aquela
[det definite demonstrative m pl]
estes esses aqueles
[det definite demonstrative f pl]
estas essas aquelas
[det definite possessive after_article m sg]
meu teu seu nosso vosso
[det definite possessive after_article f sg]
minha tua sua nossa vossa
[det definite possessive after_article m pl]
meus teus seus nossos vossos
[det definite possessive after_article f pl]
minhas tuas suas nossas vossas
[det m sg]
algum nenhum
[det f sg]
alguma nenhuma
[det m pl]
alguns nenhuns
[det f pl]
algumas nenhumas
[det after_article m pl]
vários diversos
[det after_article f pl]
várias diversas
[det universal m pl]
ambos
[det universal f pl]
ambas
[det sg]
qualquer tal bastante
[det pl]
quaisquer tais bastantes
[det sg]
cada mó
[det quantity]
mais menos
[det quantity gendered]
muito pouco tanto demasiado muitíssimo pouquíssimo imenso
[det gendered]
certo
[det after_article gendered]
outro
[det universal gendered]
todo
[det sg gendered]
meio
[det wh exclaims]
que
[det wh gendered quantity]
quanto
[det wh sg]
qual
[det wh pl]
quais
[det relative gendered]
cujo

# ---- Pronouns
[pron personal nominative p1 sg]
eu
[pron personal nominative p2 sg]
tu
[pron personal addressee p3 sg]
você cê vc
[pron personal addressee p3 pl]
vocês cês vcs
[pron personal p1 pl]
nós nóis
[pron personal p3 sg]
a_gente
[pron personal p2 pl]
vós
[pron personal p3 m sg]
ele
[pron personal p3 f sg]
ela
[pron personal p3 m pl]
eles
[pron personal p3 f pl]
elas
[pron personal oblique sg]
mim ti
[pron personal oblique]
si
[pron neuter m sg]
isto isso aquilo tudo_isso tudo_isto tudo_aquilo isso_tudo
[pron neuter indefinite m sg]
algo nada
[pron neuter indefinite universal m sg]
tudo
[pron indefinite sg]
alguém ninguém ngm todo_mundo todo_o_mundo cada_qual
[pron indefinite m sg]
um algum nenhum outro cada_um qualquer_um
[pron indefinite f sg]
uma alguma nenhuma outra cada_uma qualquer_uma
[pron indefinite any_person m pl]
alguns vários ambos muitos poucos outros tantos uns?
[pron indefinite any_person f pl]
algumas várias ambas muitas poucas outras tantas umas?
[pron universal any_person m pl]
todos
[pron universal any_person f pl]
todas
[pron demonstrative m sg]
este esse aquele
[pron demonstrative f sg]
esta essa aquela
[pron demonstrative m pl]
estes esses aqueles
[pron demonstrative f pl]
estas essas aquelas
[pron wh neuter]
que quê o_que o_quê o_que_é_que que_é_que o_que_que
[pron wh]
quem quem_é_que
[pron wh which sg]
qual
[pron wh which pl]
quais
[pron wh gendered]
quanto
[clitic acc m sg]
o
[clitic acc f sg]
a
[clitic acc m pl]
os
[clitic acc f pl]
as
[clitic dat]
lhe lhes
[clitic either p1 sg]
me
[clitic either p2 sg]
te
[clitic either p1 pl]
nos
[clitic either p2 pl]
vos
[clitic reflexive]
se
[particle opening_clitic]
me te nos lhe
[particle opening_clitic reflexive]
se

# ---- Prepositions
[prep of contracts rege_de]
de
[prep contracts rege_em]
em
[prep contracts rege_por]
por
[prep to contracts rege_a]
a
[particle a_infinitive]
a
[prep with rege_com]
com
[prep with adjunto]
sem
[prep purpose rege_para adjunto]
para pra
[prep rege_sobre]
sobre
[prep rege_contra]
contra
[prep restrita]
ante perante sob desde
[prep restrita takes_nominative]
entre dentre
[prep]
após pós? durante mediante conforme via
[prep restrita]
versus vs
[prep adjunto]
apesar_de através_de acerca_de em_vez_de graças_a devido_a rumo_a quanto_a daqui_a daí_a dali_a ao_invés_de em_prol_de a_fim_de a_partir_de por_causa_de
[prep takes_nominative]
até
[prep takes_nominative adjunto]
segundo
[prep takes_nominative ressalva]
salvo? exceto excepto menos
[prep takes_nominative compares adjunto]
como que_nem feito? tipo?
[prep ago adjunto]
há faz

# A preposition fused with a determiner.
[prep of fused rege_de m sg]
do deste desse daquele doutro dum
[prep of fused rege_de f sg]
da desta dessa daquela doutra duma
[prep of fused rege_de m pl]
dos destes desses daqueles doutros duns
[prep of fused rege_de f pl]
das destas dessas daquelas doutras dumas
[prep to fused rege_a m sg]
ao àquele
[prep to fused rege_a f sg]
àquela
[prep to fused rege_a m pl]
aos àqueles
[prep to fused rege_a f pl]
àquelas
[particle crasis f sg]
à
[particle crasis f pl]
às
[prep purpose fused rege_para adjunto m sg]
pro
[prep purpose fused rege_para adjunto f sg]
pra
[prep purpose fused rege_para adjunto m pl]
pros
[prep purpose fused rege_para adjunto f pl]
pras
[prep fused rege_em adjunto m sg]
no neste nesse naquele noutro num
[prep fused rege_em adjunto f sg]
na nesta nessa naquela noutra numa
[prep fused rege_em adjunto m pl]
nos nestes nesses naqueles noutros nuns
[prep fused rege_em adjunto f pl]
nas nestas nessas naquelas noutras numas
[prep fused rege_por adjunto m sg]
pelo
[prep fused rege_por adjunto f sg]
pela
[prep fused rege_por adjunto m pl]
pelos
[prep fused rege_por adjunto f pl]
pelas
[prep fused adjunto m sg]
até_ao graças_ao devido_ao rumo_ao apesar_do através_do
[prep fused adjunto f sg]
até_à graças_à devido_à rumo_à apesar_da através_da
[prep fused adjunto m pl]
até_aos graças_aos devido_aos rumo_aos apesar_dos através_dos
[prep fused adjunto f pl]
até_às graças_às devido_às rumo_às apesar_das através_das

# A preposition fused with a pronoun or an adverb is a whole phrase.
[particle pp of rege_de]
dele dela deles delas disto disso daquilo deste? desse? desta? dessa? destes? desses? destas? dessas?
daquele? daquela? daqueles? daquelas?
d'água d'alma d'ouro d'arte
[particle pp of rege_de adjunto]
daqui daí dali
[particle pp rege_em adjunto]
nele nela neles nelas nisto nisso naquilo
[particle pp rege_a]
àquilo
[particle pp adjunto]
apesar_disso

# Set phrases that describe a noun as readily as a verb.
a_pino a_granel a_prazo a_prestação a_varejo a_pé a_cavalo a_jato a_mil a_rodo a_seco a_salvo a_sós a_dois a_postos a_olho_nu a_céu_aberto
a_longo_prazo a_curto_prazo a_todo_vapor a_sangue_frio a_quatro_mãos a_mão_armada à_mão_armada à_deriva à_espreita à_solta à_venda à_vista
à_toa à_vontade à_beça à_queima-roupa às_pressas às_escuras às_cegas às_claras às_avessas às_moscas às_escondidas ao_vivo ao_léu
ao_ar_livre aos_montes aos_prantos aos_pedaços aos_berros aos_gritos aos_trancos aos_milhares
em_aberto em_alta em_baixa em_cheio em_comum em_conta em_dia em_dobro em_frangalhos em_geral em_massa em_pé em_peso em_vão em_falso
por_acaso por_engano por_inteiro por_perto por_fora por_dentro por_cima por_baixo por_um_triz por_um_fio sem_parar sem_querer
[particle pp with rege_com adjunto]
comigo cmg contigo conosco connosco convosco consigo?

# ---- Conjunctions
[conj]
e ou
[conj correlative]
nem
[conj contrast]
mas porém contudo todavia senão portanto pois logo? então? ou_seja só_que
[sub that]
que
[sub whether]
se
[sub]
porque pq quando qdo embora enquanto como onde conforme caso pois quanto? já_que assim_que visto_que dado_que sempre_que
como_se a_menos_que mesmo_que mesmo_se ainda_que logo_que desde_que até_que por_mais_que nem_que antes_que depois_que
[sub relative]
onde quando
[sub relative free]
quem o_que
[sub relative]
o_qual a_qual os_quais as_quais em_que
[particle than]
do_que quanto como
# É que, which only lends weight to what comes before it.
[particle cleft]
é_que

# ---- Numerals
[num pl m]
dois
[num pl f]
duas
[num pl]
três quatro cinco seis sete oito nove dez onze doze treze catorze quatorze quinze dezesseis dezasseis dezessete dezassete
dezoito dezenove dezanove zero cem
[num pl tens]
vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cento
[num pl tens m]
duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos
[num pl tens f]
duzentas trezentas quatrocentas quinhentas seiscentas setecentas oitocentas novecentas
[num pl hundreds thousand]
mil
[num unit]
um uma

# ---- Adjectives with a place of their own
[adj possessive uninflected m sg]
meu teu seu nosso vosso
[adj possessive uninflected f sg]
minha tua sua nossa vossa
[adj possessive uninflected m pl]
meus teus seus nossos vossos
[adj possessive uninflected f pl]
minhas tuas suas nossas vossas
[adj before emphatic]
mesmo próprio
[adj emphatic]
só sozinho junto
[adj before only_before]
outro pouco
[adj before only_before invariable]
ex demais baita puta
[adj invariable]
demais

# ---- Adverbs
[adv negation]
não
[adv polar]
sim
[adv preverbal]
nunca jamais tampouco também tbm tb já sempre ainda nunca_mais mal bem lá cá
[adv degree only_degree]
tão quão mó mô? mega hiper ultra
[adv degree]
muito mto mt bastante demasiado nada meio pouco bem mal super bué um_pouco um_pouquinho um_tanto um_bocado
[adv degree comparative]
mais menos
[adv amount]
muito muitíssimo tanto pouquinho imenso
[adv focus preverbal]
só somente quase apenas inclusive até também nem sequer nem_sequer nem_mesmo até_mesmo ao_menos pelo_menos sobretudo
[adv trailing]
mesmo msm demais afora adentro à_beça pra_caramba pacas pra_caralho pra_cacete pra_burro pra_valer
[adv wish preverbal]
talvez oxalá tomara quiçá quem_sabe se_calhar
[adv time]
hoje ontem amanhã anteontem antes depois dps agr daqui_a_pouco logo agora então tarde cedo outrora
[adv time preverbal]
sempre nunca já nunca_mais
[adv place]
aqui cá aí ali lá acolá perto longe acima abaixo dentro fora adiante atrás diante detrás trás debaixo embaixo além
em_cima em_baixo por_aí
[adv manner]
bem mal melhor pior assim devagar depressa rápido igual
[adv]
embora junto
[adv wh]
onde aonde donde quando como quanto pq por_que por_quê porquê? porque? onde_é_que como_é_que quando_é_que porque_é_que por_que_é_que
[adv wh degree only_degree exclaims]
que
[adv]
às_vezes de_novo outra_vez no_entanto por_favor por_fim de_repente a_sério em_seguida a_sós às_escuras às_cegas
às_pressas à_toa à_vontade mais_ou_menos pouco_a_pouco aos_poucos de_acordo de_cor a_tempo uma_vez de_propósito em_vão
primeiro de_vez_em_quando cada_vez_mais a_pé a_cavalo ao_vivo de_graça por_enquanto por_isso com_certeza ainda_assim
mesmo_assim não_obstante por_conseguinte o_quanto_antes a_seguir denovo derrepente concerteza
um_a_um cara_a_cara frente_a_frente lado_a_lado passo_a_passo dia_a_dia corpo_a_corpo de_vez de_fato de_verdade de_boa de_leve
de_perto de_longe de_cara de_primeira de_montão a_rodo a_jato a_mil a_fundo a_esmo à_força à_vista às_claras aos_montes
aos_prantos ao_léu ao_contrário por_acaso por_pouco por_completo por_exemplo em_breve de_qualquer_jeito dia_e_noite

# ---- Words that stand alone
[intj]
sim não bom bem claro ok oxalá por_favor faz_favor se_faz_favor de_nada pois_é pois_não com_licença ainda_bem né tá hein
ora_bolas tanto_faz vamos_nessa meu_deus nem_pensar com_certeza tudo_bem
[intj tag]
porfavor né hein eita oxe oxente vixe uai ué tchê bah pô poxa putz caramba caraca caralho porra cacete nossa ih ah oh ai opa aff ufa uau credo viu?
meu_deus ein mano véi cuidado socorro calma droga pronto beleza tchau vsf vtnc mds slk carai caraio puts vish eca oba merda? pqp kkk kkkk haha rs
[intj takes_phrase]
obrigado obrigada muito_obrigado muito_obrigada valeu perdão desculpa adeus tchau basta chega cuidado ai parabéns saúde tomara ainda_bem
[intj hails]
viva abaixo fora força adeus tchau olá oi alô ei bom_dia boa_tarde boa_noite
# Each takes what it points at or asks after.
[particle presents]
eis cadê que_tal haja
[particle calls]
ó ô
[particle urges]
bora

# ---- Auxiliaries, kept apart from the full verbs that are spelt the same
[verb perfect]
ter haver
[verb modal intr needs_obj]
ir
[verb fin present modal takes_inf uninflected]
hei-de hás-de há-de hão-de

# ---- Verb forms far commoner than the rest of their verb, which would otherwise lose to the adjective or the noun
[verb fin present p1 sg uninflected takes_inf takes_clause rege_de exige_prep]
preciso
[verb fin present p3 sg uninflected takes_inf takes_clause rege_de exige_prep]
precisa
[verb fin present p1 sg uninflected intr rege_de exige_prep]
gosto
[verb fin present p1 sg uninflected needs_obj]
como

# ---- Spoken forms
[verb fin present p1 pl uninflected modal intr needs_obj]
vamo
[verb fin present p1 pl uninflected intr takes_inf rege_a rege_de rege_para]
vamo
[verb fin present p1 pl uninflected copula progressive rege_a rege_com rege_de rege_em]
tamo
[verb fin present p3 pl uninflected copula progressive rege_a rege_com rege_de rege_em]
tão?
