# Spanish closed classes and set phrases, with the features that the grammar reads. Model-labelled.

# ---- Determiners
[det article definite m sg]
el
[det article definite f sg]
la
[det article definite m pl]
los
[det article definite f pl]
las
[det article m sg]
un
[det article f sg]
una
[det article approximates m pl]
unos
[det article approximates f pl]
unas
[det neuter m sg]
lo
[det definite demonstrative m sg]
este ese aquel
[det definite demonstrative f sg]
esta esa aquella
[det definite demonstrative m pl]
estos esos aquellos
[det definite demonstrative f pl]
estas esas aquellas
[det definite possessive sg]
mi tu su
[det definite possessive pl]
mis tus sus
[det definite possessive gendered]
nuestro
[det definite possessive gendered vosotros]
vuestro
[det m sg]
algún ningún
[det f sg]
alguna ninguna
[det m pl]
algunos varios ambos sendos unos_cuantos
[det f pl]
algunas varias ambas sendas unas_cuantas
[det sg]
cualquier semejante tal bastante suficiente
[det pl]
tales semejantes bastantes suficientes demás
[det sg]
cada
[det quantity]
más menos
[det quantity gendered]
mucho poco tanto demasiado muchísimo poquito poquísimo
[det gendered]
cierto
[det after_article gendered]
otro
[det universal gendered]
todo
[det sg gendered]
medio
[det wh exclaims]
qué vaya
[det wh gendered quantity]
cuánto
[det wh sg]
cuál
[det wh pl]
cuáles
[det relative gendered]
cuyo

# ---- Pronouns
[pron personal nominative p1 sg]
yo
[pron personal nominative p2 sg tuteo]
tú
[pron personal p2 sg voseo]
vos
[pron personal p3 sg m]
él
[pron personal p3 sg f]
ella
[pron personal polite p3 sg]
usted ud
[pron personal polite p3 pl]
ustedes uds
[pron personal p1 pl m]
nosotros
[pron personal p1 pl f]
nosotras
[pron personal p2 pl m vosotros]
vosotros
[pron personal p2 pl f vosotros]
vosotras
[pron personal p3 pl m]
ellos
[pron personal p3 pl f]
ellas
[pron personal oblique sg]
mí
[pron personal oblique]
sí
[pron personal oblique sg tuteo]
ti
[pron neuter m sg]
esto eso aquello ello
[pron neuter indefinite m sg]
algo nada
[pron neuter universal m sg]
todo
[pron indefinite sg]
alguien nadie cualquiera
[pron indefinite m sg]
uno alguno ninguno cada_uno
[pron indefinite f sg]
una? alguna ninguna cada_una
[pron indefinite any_person m pl]
algunos varios ambos muchos pocos otros tantos demasiados
[pron indefinite any_person f pl]
algunas varias ambas muchas pocas otras tantas demasiadas
[pron indefinite m sg]
otro
[pron indefinite f sg]
otra mucha? poca?
[pron universal any_person m pl]
todos
[pron universal any_person f pl]
todas
[pron demonstrative m sg]
éste ése aquél
[pron demonstrative f sg]
ésta ésa aquélla
[pron demonstrative m pl]
éstos ésos aquéllos
[pron demonstrative f pl]
éstas ésas aquéllas
[pron wh neuter]
qué
[pron wh sg]
quién cuál
[pron wh pl]
quiénes cuáles
[pron wh gendered]
cuánto
[clitic acc m sg]
lo
[clitic acc f sg]
la
[clitic acc m pl]
los
[clitic acc f pl]
las
[clitic dat]
le les
[clitic either p1 sg]
me
[clitic either p2 sg]
te
[clitic either p1 pl]
nos
[clitic either p2 pl vosotros]
os
[clitic reflexive]
se

# ---- Prepositions
[prep of selects_de idiom_de]
de
[prep to selects_a idiom_a]
a
[prep with selects_con]
con
[prep with]
sin
[prep purpose]
para pa
[prep selects_en idiom_en]
en
[prep selects_por idiom_por]
por
[prep selects_sobre]
sobre
[prep selects_contra]
contra
[prep selects_ante circumstance]
ante
[prep idiom_bajo circumstance]
bajo
[prep circumstance]
mediante tras
[prep]
desde durante hacia vía versus vs pese_a gracias_a frente_a junto_a junto_con
debido_a respecto_a respecto_de en_vez_de en_lugar_de a_pesar_de a_través_de acerca_de rumbo_a camino_a
[prep takes_nominative]
entre según hasta salvo excepto menos
[prep takes_nominative compares]
como
[prep of selects_de fused m sg]
del
[prep to selects_a fused m sg]
al
[prep fused m sg]
junto_al frente_al gracias_al pese_al debido_al rumbo_al a_pesar_del a_través_del acerca_del
[prep ago]
hace

# ---- Conjunctions
[conj]
y o e u o_bien
[conj correlative]
ni
[conj contrast]
pero sino aunque mas? o_sea así_que pues
[sub that]
que
[sub whether]
si
[sub]
porque cuando aunque mientras como donde adonde apenas según pues conque cuanto? ya_que así_que puesto_que dado_que
siempre_que como_si por_si en_cuanto a_menos_que mientras_que ni_que aun_cuando por_más_que
[sub relative]
donde cuando
[sub relative free]
quien quienes
[sub relative]
el_cual la_cual los_cuales las_cuales lo_cual

# ---- Numerals
[num pl]
dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve
veinte veintiuno veintiún veintiuna veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho
veintinueve cero
[num pl tens]
treinta cuarenta cincuenta sesenta setenta ochenta noventa
[num pl hundreds]
cien ciento
[num pl hundreds m]
doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos
[num pl hundreds f]
doscientas trescientas cuatrocientas quinientas seiscientas setecientas ochocientas novecientas
[num pl hundreds thousand]
mil
[num unit]
uno un? una?
[particle roman_numeral]
i? ii iii iv v vi? vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii xxiv xxv xxx

# ---- Adjectives with a place of their own
[adj before only_before m sg uninflected]
buen mal primer tercer
[adj before only_before sg uninflected]
gran
[adj before only_before invariable]
ex
[adj possessive]
mío tuyo suyo nuestro
[adj possessive vosotros]
vuestro
[adj before emphatic]
mismo
[adj before emphatic state]
solo
[adj before only_before]
otro poco
[adj invariable]
lo_más
[adj emphatic]
junto
[adj before invariable only_before]
demás

# ---- Adverbs
[adv negation]
no
[adv polar]
sí
[adv preverbal]
nunca jamás tampoco también ya siempre todavía aún recién
[adv degree only_degree]
muy tan cuán
[adv degree preverbal only_degree]
re recontra requete
[adv degree]
bastante demasiado algo nada medio poco bien mal súper super un_poco un_poquito un_tanto harto?
[adv degree comparative]
más menos
[adv amount]
mucho muchísimo tanto poquito
[adv focus preverbal]
solo sólo solamente casi apenas también tampoco siquiera únicamente justo al_menos por_lo_menos
[adv focus]
incluso
[adv focus preverbal only_before]
hasta ni ni_siquiera aun
[adv trailing]
nomás
[adv wish preverbal]
ojalá quizá quizás tal_vez acaso capaz a_lo_mejor
[adv time]
hoy ayer mañana anoche anteayer anteanoche antes después luego ahora entonces tarde temprano pronto siempre nunca ahorita
enseguida pasado_mañana antaño primero otra_vez de_nuevo por_fin al_fin
[adv place]
aquí acá ahí allí allá cerca lejos arriba abajo adentro afuera dentro fuera adelante atrás delante detrás encima debajo
enfrente alrededor
[adv manner]
bien mal mejor peor así despacio rápido igual
[adv pronominal]
conmigo contigo consigo
[adv wh]
dónde adónde cuándo cómo cuánto por_qué
[adv wh]
qué_tal
[adv wh degree only_degree exclaims]
qué qué_tan
[adv]
a_veces a_menudo sin_embargo por_favor por_supuesto de_repente de_pronto en_seguida más_o_menos poco_a_poco del_todo
cuanto_antes una_vez a_propósito en_absoluto en_fin además mientras_tanto de_vez_en_cuando lo_antes_posible cada_vez_más
cada_tanto por_si_acaso cualquier_cosa por_ende ni_loco ni_loca ni_ahí sobre_todo ante_todo tal_cual tal_para_cual ni_en_pedo
ni_a_palos de_paso de_todos_modos de_todas_formas al_final al_principio por_ejemplo de_hecho
[adv set_phrase]
en_serio a_solas a_oscuras a_escondidas a_ciegas a_gatas a_medias a_tientas de_veras de_prisa de_más de_menos de_acuerdo
de_aquellos de_aquellas de_bien de_avanzada de_morondanga
de_memoria a_tiempo para_nada en_vano en_contra a_favor de_golpe a_pie de_pie en_vivo a_upa a_cococho a_lo_lejos a_la_vez
a_duras_penas a_toda_costa de_reojo como_si_nada por_las_dudas sin_querer a_regañadientes a_hurtadillas de_bruces
en_cuclillas de_antemano a_diario de_lleno a_sabiendas de_yapa a_full de_una cara_a_cara codo_a_codo paso_a_paso mano_a_mano
cuerpo_a_cuerpo día_a_día gota_a_gota frente_a_frente boca_a_boca puerta_a_puerta de_diez de_garpe de_arriba de_prepo
de_pe_a_pa de_punta de_cajón de_taquito de_rechupete de_mal_en_peor de_a_poco de_a_ratos de_a_dos a_mil a_morir a_lo_loco
a_lo_grande a_los_gritos a_las_apuradas a_las_corridas a_paladas a_rolete a_baldazos a_mares a_montones a_todo_trapo
a_flor_de_piel a_la_fuerza a_ultranza a_mansalva a_quemarropa a_rajatabla a_contramano a_contrarreloj a_capella al_pedo
al_toque al_palo al_mango al_revés al_azar al_hilo al_voleo al_tuntún al_fiado al_contado al_dente al_natural al_instante
en_pedo en_bolas en_patas en_banda en_cana en_serie en_picada en_ayunas contra_corriente contra_reloj contra_natura
entre_comillas sobre_ruedas por_completo por_poco por_suerte por_ahora por_siempre para_siempre sin_parar sin_duda sin_rumbo
sobre_la_hora sobre_hora de_local de_visitante de_chilena de_palomita por_goleada a_la_par de_corrido de_entrada de_rebote de_casualidad
como_siempre como_nunca como_loco como_loca
[adv time]
ya_mismo ahora_mismo hoy_mismo esta_vez a_la_noche de_ahora_en_más
[adv amount]
horrores de_sobra de_todo un_montón una_banda un_toque una_bocha un_montonazo

# ---- Words that stand alone
[intj]
sí no bueno claro vale verdad cierto ojalá por_favor menos_mal de_nada qué_tal cómo_no ni_idea a_ver ni_hablar por_supuesto
mal_ahí bien_ahí nada_que_ver maldita_sea hasta_luego hasta_mañana qué_onda todo_bien ni_hablemos
[intj takes_phrase]
gracias perdón adiós chau hola basta cuidado ojo ay bienvenido felicitaciones felicidades salud vaya minga
[intj hails]
viva aguante arriba abajo fuera vamos chau adiós hola muera
[verb fin present p3 sg impersonal needs_obj obliges uninflected]
hay
[verb fin present p2 sg copula progressive intr uninflected]
tas
[verb fin present p1 sg copula progressive intr uninflected]
toy
[verb fin present p3 sg copula progressive intr uninflected]
ta
[verb imp p2 sg copula has_clitic enclitic uninflected]
estate
[intj hails]
he_aquí
