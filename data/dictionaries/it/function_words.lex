# Italian closed classes and set phrases, with the features that the grammar reads. Model-labelled.

# ---- Articles and quello. Those that fuse with a preposition or depend on the next sound are particles, with their own rules.
[particle article definite before_plain m sg]
il
[particle article definite before_plain m pl]
i
[particle article definite before_impure m sg]
lo
[particle article definite before_impure m pl]
gli
[particle article definite sg]
l'
[particle article definite f sg]
la
[particle article definite f pl]
le
[particle article before_impure m sg]
uno
[particle article before_vowel_too m sg]
un
[particle article demonstrative before_plain m sg]
quel
[particle article demonstrative before_plain m pl]
quei
[particle article before_plain partitive m pl]
dei
[particle article demonstrative before_impure m sg]
quello
[particle article demonstrative before_impure m pl]
quegli
[particle article before_impure partitive m pl]
degli
[det article approximates f sg]
una un' na
[det partitive f pl]
delle
[particle partitive before_plain m sg]
del
[det partitive quantity m sg]
dello
[det partitive quantity f sg]
della
[det partitive quantity sg]
dell'

# ---- Other determiners
[det definite demonstrative gendered]
questo
[det definite demonstrative sg]
quest' quell'
[det definite demonstrative m sg]
sto
[det definite demonstrative f sg]
quella sta?
[det definite demonstrative m pl]
sti
[det definite demonstrative f pl]
quelle ste
[det m sg]
nessun nessuno alcun alcuno ciascun ciascuno
[det f sg]
nessuna nessun' alcuna alcun' ciascuna
[det m pl]
alcuni vari diversi
[det f pl]
alcune varie diverse
[det sg]
qualche qualsiasi qualunque qualsivoglia tale tal
[det sg distributes]
ogni
[det pl]
tali
[det quantity]
più meno abbastanza niente niente_più mai_più
[det quantity gendered]
molto poco tanto troppo parecchio altrettanto moltissimo tantissimo pochissimo
[det gendered]
certo
[det after_article gendered]
altro
[det universal gendered]
tutto
[det universal m pl]
entrambi
[det universal f pl]
entrambe
[det universal pl]
ambedue tutti_e_due tutte_e_due
[det sg gendered]
mezzo
[det sg]
mezz' metà
[det wh exclaims]
che
[det wh gendered quantity exclaims]
quanto
[det wh quantity]
quant'
[det wh sg]
quale qual
[det wh pl]
quali
[det relative]
il_cui la_cui i_cui le_cui

# ---- Pronouns
[pron personal nominative p1 sg]
io anchio neanchio
[pron personal nominative p2 sg]
tu
[pron personal p3 sg m]
lui
[pron personal nominative p3 sg m]
egli
[pron personal nominative p3 sg f]
ella
[pron personal polite p3 sg f]
lei
[pron personal polite p3 sg m rare]
lei
[pron personal p1 pl]
noi noialtri
[pron personal p2 pl]
voi voialtri
[pron personal p3 pl]
loro
[pron personal p3 gendered]
esso
[pron personal oblique p1 sg]
me
[pron personal oblique p2 sg]
te
[pron personal oblique p3]
sé se_stesso se_stessa se_stessi se_stesse
[pron neuter m sg]
ciò questo quello
[pron neuter indefinite m sg]
qualcosa niente nulla altro qualcos'altro nient'altro un_po' un_po un_pò granché
[pron neuter universal m sg]
tutto tutto_quanto
[pron indefinite sg]
chiunque
[pron indefinite m sg]
qualcuno nessuno ognuno ciascuno qualcun_altro nessun_altro
[pron indefinite sottinteso m sg]
uno
[pron indefinite f sg]
qualcuna nessuna ognuna ciascuna
[pron indefinite sottinteso f sg]
una molta? poca? tanta? troppa?
[pron indefinite sottinteso any_person m pl]
alcuni molti pochi altri tanti troppi parecchi certi?
[pron indefinite sottinteso any_person f pl]
alcune molte poche altre tante troppe parecchie
[pron universal any_person m pl]
tutti entrambi tutti_quanti tutti_e_due
[pron universal any_person f pl]
tutte entrambe tutte_quante tutte_e_due
[pron demonstrative gendered]
questo quello
[pron demonstrative m sg]
costui colui
[pron demonstrative f sg]
costei colei
[pron demonstrative pl]
costoro coloro
[pron wh neuter]
che cosa cos' che_cosa che_cos'
[pron wh]
chi
[pron wh sg]
quale qual
[pron wh pl]
quali
[pron wh gendered]
quanto
[pron wh sg]
quant'

# ---- Unstressed pronouns. Before lo, la, li, le and ne, the others end in e.
[clitic acc m sg]
lo
[clitic acc f sg]
la
[clitic acc sg]
l'
[clitic acc m pl]
li
[clitic acc f pl]
le
[clitic acc double]
glielo gliela glieli gliele gliel'
[clitic dat]
gli le
[clitic partitive]
ne n'
[clitic partitive double]
gliene
[clitic either p1 sg]
mi m'
[clitic either p2 sg]
ti t'
[clitic either locative p1 pl]
ci c'
[clitic either locative p2 pl]
vi v'
[clitic reflexive p3]
si s'
[clitic leading p1 sg]
me
[clitic leading p2 sg]
te
[clitic leading locative p1 pl]
ce
[clitic leading p2 pl]
ve
[clitic leading reflexive p3]
se

# ---- Prepositions
[prep of fuses regge_di infinito_di dopo_di]
di d'
[prep to fuses regge_a infinito_a dopo_a]
a ad
[prep from fuses regge_da dopo_da]
da
[prep fuses regge_in dopo_in libero]
in
[prep fuses regge_su dopo_su libero]
su
[prep with regge_con libero]
con
[prep with libero]
senza senz'
[prep purpose regge_per dopo_per libero]
per x
[prep regge_tra]
tra fra
[prep regge_contro]
contro versus vs
[prep regge_verso]
verso
[prep dopo_tramite libero]
tramite via?
[prep]
rasente
[prep libero locates dopo_sotto]
sotto
[prep libero locates]
sopra dentro dietro fuori?
[prep percorre]
oltre lungo presso attraverso
[prep libero]
durante dopo secondo nonostante malgrado senza_di su_di
[prep]
mediante entro circa?
[prep takes_nominative libero]
tranne eccetto salvo
[prep takes_nominative compares libero]
come quanto
[prep of fused regge_di before_plain m sg]
del
[prep of fused regge_di before_impure m sg]
dello
[prep of fused regge_di f sg]
della
[prep of fused regge_di sg]
dell'
[prep of fused regge_di before_plain m pl]
dei
[prep of fused regge_di before_impure m pl]
degli
[prep of fused regge_di f pl]
delle
[prep to fused regge_a before_plain m sg]
al
[prep to fused regge_a before_impure m sg]
allo
[prep to fused regge_a f sg]
alla
[prep to fused regge_a sg]
all'
[prep to fused regge_a before_plain m pl]
ai
[prep to fused regge_a before_impure m pl]
agli
[prep to fused regge_a f pl]
alle
[prep fused regge_da before_plain m sg]
dal
[prep fused regge_da before_impure m sg]
dallo
[prep fused regge_da f sg]
dalla
[prep fused regge_da sg]
dall'
[prep fused regge_da before_plain m pl]
dai
[prep fused regge_da before_impure m pl]
dagli
[prep fused regge_da f pl]
dalle
[prep fused regge_in libero before_plain m sg]
nel
[prep fused regge_in libero before_impure m sg]
nello
[prep fused regge_in libero f sg]
nella
[prep fused regge_in libero sg]
nell'
[prep fused regge_in libero before_plain m pl]
nei
[prep fused regge_in libero before_impure m pl]
negli
[prep fused regge_in libero f pl]
nelle
[prep fused regge_su libero before_plain m sg]
sul
[prep fused regge_su libero before_impure m sg]
sullo
[prep fused regge_su libero f sg]
sulla
[prep fused regge_su libero sg]
sull'
[prep fused regge_su libero before_plain m pl]
sui
[prep fused regge_su libero before_impure m pl]
sugli
[prep fused regge_su libero f pl]
sulle
[prep fused regge_con libero before_plain m sg]
col
[prep fused regge_con libero sg]
coll'
[prep fused regge_con libero before_plain m pl]
coi
# These govern through another preposition: fino a domani, invece del pane.
[particle leads_prep]
fino sino fin rispetto riguardo grazie invece insieme assieme incontro
[particle ago]
fa addietro or_sono

# ---- Conjunctions
[conj]
e ed o od? oppure nonché nonchè ovvero
[conj correlative]
né nè
[conj correlative rare]
o
[particle both]
sia
[conj contrast]
ma però bensì anzi eppure tuttavia quindi dunque perciò cioè ossia altrimenti anziché anzichè sennò peró
[sub that]
che ch'
[sub whether]
se
[sub]
perché quando mentre come dove appena poiché siccome finché sebbene benché affinché purché giacché qualora quanto? ovunque
dovunque comunque nonostante malgrado anche_se come_se dato_che visto_che dopo_che prima_che senza_che in_modo_che a_meno_che
non_appena ogni_volta_che dal_momento_che com' dov' quand' seppure seppur cosicché sicché laddove allorché ché?
# The grave accent is the commonest way to type these.
perchè poichè finchè benchè affinchè purchè
[sub relative]
dove quando
[sub relative free]
chi chiunque
[sub free]
quel_che
[sub relative governed]
cui
[sub relative]
il_quale la_quale i_quali le_quali

# ---- Numerals
[num pl]
due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici diciassette diciotto
diciannove
venti ventuno ventidue ventitré ventiquattro venticinque ventisei ventisette ventotto ventinove trenta trentuno trentadue
trentatré trentaquattro trentacinque trentasei trentasette trentotto trentanove quaranta quarantuno quarantadue quarantatré
quarantaquattro quarantacinque quarantasei quarantasette quarantotto quarantanove cinquanta cinquantuno cinquantadue
cinquantatré cinquantaquattro cinquantacinque cinquantasei cinquantasette cinquantotto cinquantanove sessanta sessantuno
sessantadue sessantatré sessantaquattro sessantacinque sessantasei sessantasette sessantotto sessantanove settanta
settantuno settantadue settantatré settantaquattro settantacinque settantasei settantasette settantotto settantanove ottanta
ottantuno ottantadue ottantatré ottantaquattro ottantacinque ottantasei ottantasette ottantotto ottantanove novanta
novantuno novantadue novantatré novantaquattro novantacinque novantasei novantasette novantotto novantanove ventun trentun
cento centouno centodieci centoventi centocinquanta duecento trecento quattrocento cinquecento seicento settecento ottocento
novecento mille millecinquecento duemila tremila quattromila cinquemila seimila settemila ottomila novemila diecimila
dodicimila quindicimila ventimila trentamila quarantamila cinquantamila centomila
[num]
zero
[num unit]
uno

[noun m sg uninflected]
po' pò?

# ---- A pronoun and a verb, typed without the apostrophe between them
[verb uninflected fin present p3 sg impersonal needs_obj]
cè
[verb uninflected fin imperfect p3 sg impersonal needs_obj]
cera?
[verb uninflected fin imperfect p3 pl impersonal needs_obj]
cerano
[verb uninflected fin present p3 sg copula equates has_pred asks]
comè dovè cosè qualè quantè quandè
[verb uninflected fin present p3 sg copula equates asks]
comè quantè
[verb uninflected fin present has_clitic personal_clitic p1 sg]
tamo tadoro todio taspetto
[verb uninflected fin present perfect has_clitic personal_clitic p1 sg]
tho
[verb uninflected fin present perfect has_clitic personal_clitic p2 sg]
mhai
[verb uninflected fin present perfect has_clitic has_obj acc_clitic p1 sg]
lho
[verb uninflected fin present perfect has_clitic has_obj acc_clitic p2 sg]
lhai
[verb uninflected fin present perfect has_clitic has_obj acc_clitic p3 sg]
lha
[verb uninflected fin present perfect has_clitic has_obj acc_clitic p3 pl]
lhanno

[noun m pl time has_num uninflected]
ventanni trentanni quarantanni cinquantanni centanni

# ---- Roman numerals, which follow a name as an ordinal would
[adj ordinale invariable]
ii iii iv vii viii ix xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii

# ---- Adjectives with a place of their own
[adj before only_before m sg uninflected]
bel buon
[adj before only_before m pl uninflected]
bei begli
[adj before only_before sg uninflected]
gran
[adj before only_before invariable]
ex
[adj possessive m sg uninflected]
mio tuo suo
[adj possessive f sg uninflected]
mia tua sua
[adj possessive m pl uninflected]
miei tuoi suoi
[adj possessive f pl uninflected]
mie tue sue
[adj possessive]
nostro vostro proprio
[adj possessive invariable]
loro altrui
[adj before emphatic]
stesso solo medesimo
[adj before only_before]
altro poco? tanto? molto?
[adj invariable]
qualsiasi qualunque

# ---- Adverbs
[adv negation]
non
[adv polar]
no
# Not polar, or the pronoun si typed before any verb would pass for it.
[particle affirms]
sì
[adv preverbal medial]
mai già sempre ancora ormai oramai mica appena spesso subito poi finalmente davvero veramente certo comunque
[adv medial]
affatto più tutto?
[adv degree only_degree]
super stra mega iper ultra ben tutto alquanto
[adv degree]
abbastanza piuttosto assai così talmente un_po' un_po un_pò un_pochino un_poco poco davvero veramente proprio bene? mezzo? parecchio
[adv degree amount]
molto tanto troppo
[adv degree comparative]
più piú meno
[adv amount]
moltissimo tantissimo pochissimo pochino un_sacco un_casino un_mondo un_botto una_cifra na_cifra un_macello a_bestia abbestia altrettanto
[adv focus preverbal medial]
solo soltanto solamente quasi anche anch' pure persino perfino addirittura neanche neanch' nemmeno neppure almeno proprio
soprattutto perlomeno manco?
[adv focus]
circa giusto oltre pur?
[adv wish preverbal medial]
magari forse chissà
[adv time]
oggi ieri domani dopodomani domattina stamattina stamani stamane stasera stanotte stavolta adesso ora allora prima dopo poi
quest'oggi questoggi tardi presto sempre mai subito finora sinora tardissimo prestissimo oggigiorno
[adv place]
qui qua quì quà lì là quaggiù quassù laggiù lassù vicino lontano sopra sotto dentro fuori davanti dietro avanti indietro accanto
intorno attorno giù via altrove ovunque dappertutto dovunque addosso oltre dinanzi lontanissimo vicinissimo
[adv place]
in_alto in_basso
# Not an adverb of place, or it would close any phrase that the preposition was to open.
[adv]
su
[adv manner]
bene male meglio peggio così piano forte benissimo malissimo pianissimo fortissimo benone benino maluccio volentieri adagio
[adv pronominal]
insieme assieme
[adv wh]
dove dov' quando quand' come com' quanto quant' perché perchè come_mai
[adv wh degree only_degree exclaims]
che quanto
[adv]
a_volte di_nuovo per_favore per_piacere per_fortuna per_forza per_caso di_solito sul_serio d'accordo senz'altro a_lungo
di_più di_meno in_più in_meno cmq più_o_meno per_niente per_nulla del_tutto a_posto in_fretta di_corsa di_nascosto a_memoria a_vicenda a_malapena
ogni_tanto di_tanto_in_tanto lo_stesso piano_piano pian_piano quasi_quasi man_mano a_galla a_vanvera a_squarciagola
a_crepapelle a_dirotto a_bizzeffe alla_grande di_brutto al_più_presto in_giro a_metà così_così zitto_zitto mal? ancor? d'altronde in_disparte tantomeno al_volo
fra_poco tra_poco da_poco per_poco a_poco_a_poco per_sempre di_fila
nel_frattempo sul_tardi a_caso sul_momento un_attimo d'ora_in_poi d'ora_in_avanti da_ora_in_poi prima_o_poi
uno_a_uno a_uno_a_uno faccia_a_faccia porta_a_porta corpo_a_corpo testa_a_testa fianco_a_fianco passo_passo passo_dopo_passo
senzaltro tuttaltro tutt'altro a_dismisura a_braccetto a_repentaglio a_priori in_primis ad_esempio per_esempio a_sbafo a_scrocco a_iosa a_gogò a_manetta
a_palla a_stento a_tentoni a_casaccio a_ruba a_rotoli a_puttane a_zonzo a_vuoto a_tutto_gas a_tutta_birra a_più_non_posso
di_sicuro di_certo di_recente di_colpo di_continuo di_rado di_gusto di_striscio da_capo da_matti da_morire da_pazzi da_dio
in_breve in_pieno in_extremis sul_più_bello alla_meglio alla_buona alla_cieca alla_svelta alla_pari al_verde notte_e_giorno
giorno_e_notte su_e_giù avanti_e_indietro qua_e_là bene_o_male tutto_sommato

# ---- Words that stand alone
[intj]
sì no certo bene_così meglio_così eh_no eh_sì eh_già di_niente va_bene d'accordo
[intj tag]
per_favore per_piacere meno_male mamma_mia per_carità porca_miseria grazie_mille
[intj takes_phrase]
grazie scusa addio ciao basta attenzione occhio auguri complimenti guai benvenuto buongiorno buonasera buonanotte
arrivederci salve peccato
[intj hails]
viva evviva abbasso forza ciao addio basta benvenuta benvenuti bentornata bentornati ben_venga ben_vengano al_via
[intj presents]
ecco riecco
[intj presents has_clitic]
eccomi eccoti eccolo eccola eccoci eccovi eccoli eccole eccone rieccomi rieccoci rieccolo

# Forms from Rome and Naples that the whole country says for colour.
[adv negation]
nun
[verb uninflected fin present p1 pl intr unaccusative regge_a regge_in regge_da infinito_a]
annamo jammo
[verb uninflected fin present p1 pl needs_obj]
famo avemo
[verb uninflected fin present p1 pl copula equates]
semo
[verb uninflected inf]
magnà?
[num pl]
millemila
