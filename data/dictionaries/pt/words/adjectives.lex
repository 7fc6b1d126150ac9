# Adjectives. Model-labelled.
[adj]
abafado
abalado
abandonado
abatido
abdominal
abençoado
aberto = state
abominável
abordado
abraçado
abrangente
absoluto
absorvente
absorvido
abstrato
absurdo
abundante = rege_em
abusado
abusivo
acabado
académico
acadêmico
aceitável
aceite
aceito
acelerado
acentuado
acertado
aceso
acessível = rege_a
acessório
achado
acidental
ácido
acionado
aclamado
acolhedor
acompanhado
aconchegante
acordado
acostumado = rege_a
acrescentado
acrescido
activista
acumulado
acusado
acústico
adaptado
adepto
adequado = rege_a
adesivo
adiado
adiantado = state
adicionado
adicional
aditivo
adjacente
adjunto
administrado
administrativo
admirado
admirável
admissível
admitido
adoidado = adverbial
adolescente
adorado
adorável
adotado
adotivo
adquirido
adulto
adventista
adversário
aéreo
aeroespacial
aesthetic = invariable
afastado
afectado
afegão = :afegã,afegãos,afegãs
afetado
afetivo
afiado
afim
aflito = state
africano
afro = invariable
afro-brasileiro
agarrado
agendado
ágil
agitado
aglomerado
agraciado
agradável = rege_a
agradecido = rege_a rege_por
agrário
agredido
agregado
agressivo
agressor
agreste
agrícola
aguado
agudo
alagoano
alargado
alarmante
albanês
albino
alcançado
alcoólico
aleatório
alegado
alegórico
alegre = state
alemão = :alemã,alemães,alemãs
alérgico = rege_a
alheio = rege_a
aliado
alienígena
alimentado
alimentar
alinhado
aliviado
altão = adverbial
alterado
alternativo
alto = adverbial before
altruísta
alucinado = rege_por
alucinante
alugado
alvinegro
alviverde
amado
amador
amante
amarelado
amarelo
amargo
amarrado = rege_em
amassado
amável
amazonense
amazónico
amazônico
ambicioso
ambiental
ambientalista
ambiente
ambíguo
ambulante
ameaçado
ameaçador
ameno
americano
amigável
amigo
amistoso
amoroso
ampliado
amplo
anal
analfabeto
analgésico
analisado
analítico
analógico
análogo = rege_a
anão = :anã,anões,anãs
anarquista
ancestral
andante
anestésico
anexo
anfitrião
angolano
angular
angustiante
animado = state
animador
animal
anónimo
anônimo
anormal
ansioso = rege_por state
antagonista
antecipado
anterior = rege_a
antibiótico
anticoncepcional
antigo = before
anual
anulado
anunciado
apagado
apaixonado = rege_por
apaixonante
apanhado
aparente
apavorado = state
apegado = rege_a
apelidado
apertado = adverbial
apimentado
aplicado
aplicável
apocalíptico
apoiado
apontado
aposentado
apreciado
apresentado
apressado = state
aprofundado
apropriado
aprovado
aproveitado
aproximado
apto = rege_a
apurado
aquático
aquecido
aquisitivo
árabe
arbitrário
arcaico
ardente
árduo
argelino
argentino
ariano
árido
arisco
armado
armazenado
arménio
armênio
arqueológico
arquitetónico
arquitetônico
arquivado
arranjado
arrastado
arregão
arrependido
arrepiante
arriscado
arrogante
arrombado
arrumado
arterial
artesanal
ártico
articulado
artificial
artístico
ascendente
asiático
áspero
aspirante
assado
assaltado
assassinado
assassino
assegurado
assinado
assistente
assistido
associado
assombrado
assumido
assustado = state
assustador
astral
astuto
atacado
atencioso
atendido
atento = rege_a state
aterrorizante
atestado
ateu = :ateia,ateus,ateias
atingido
atípico
atirado
ativado
ativista
ativo
atlântico
atlético
atmosférico
atómico
atômico
atraente
atrasado = state
atrativo
atribuído
atropelado
atual
atualizado
atuante
audacioso
audiovisual
auditivo
augusto
aumentado
ausente
austral
australiano
austríaco
autêntico
autista
autodidata
automático
automobilístico
automotivo
automóvel
autónomo
autônomo
autoral
autoritário
autorizado
auxiliar
avaliado
avançado
aventureiro
avesso = rege_a
avexado
ávido = rege_por
avisado
azedo
azul
azul-marinho = invariable
babado
bad = invariable
baiano
baixado
baixinho = adverbial
baixo = adverbial before
baleado
banal
bancário
bandido
banido
barato = adverbial
bárbaro
barbudo
barrado
barroco
barulhento
basco
baseado = rege_em
basic = invariable
básico
bastante
bastardo
batido
batista
batizado
bêbado = state
bege = invariable
belga
bélico
belo = before
bem-disposto
bem-educado
bem-humorado
bem-sucedido
bem-vindo
bendito = before
beneficente
beneficiado
beneficiário
benéfico = rege_a
benevolente
benigno
besta
bi = invariable
bíblico
bicentenário
bicudo
bienal
bilateral
bilíngue
bilionário
binário
biográfico
biológico
bipolar
bissexual
bizarro
blindado
bloqueado
bobo
boliviano
bolsonarista
bom = before rege_contra rege_em :boa,bons,boas
bombado
bondoso
bonitão = :bonitona,bonitões,bonitonas
bonitinho
bonito = adverbial before
bordado
bosta = invariable
botânico
bovino
brabo
branco
brando
brasileiro
brasiliense
bravo = state
breve = before
brilhante
brincalhão = :brincalhona,brincalhões,brincalhonas
brisado
britânico
brutal
bruto
bucal
budista
bugado
búlgaro
burguês
burocrático
burro
cabeludo
cabo-verdiano
cabuloso
cagado
caído
caipira
calado = state
calçado
calcário
calculado
calmante
calmo = state
caloroso
campeão = :campeã,campeões,campeãs
campestre
camponês
canalha
cancelado
cândido
canhoto
canibal
canino
cansado = state
cansativo
cantado
caótico
capaz
capilar
capital
capitalista
capixaba
capturado
característico
caracterizado
carbónico
carbônico
carcerário
cardíaco
cardiovascular
careca
carente
careta
carinhoso
carioca
carismático
carnal
carnavalesco
caro = adverbial before
carregado
casado
caseiro
castanho
castelhano
casual
catalão = :catalã,catalães,catalãs
catarinense
catastrófico
cativante
cativo
católico
causado
causador
cauteloso
cearense
cedido
cego = state
celebrado
célebre
celeste
celestial
celta
celular
centenário
centrado
central
centralizado
cercado
cerebral
cerimonial
cerrado
certeiro
certificado
certo = adverbial
cervical
cético
chamado
chapado = state
chapecoense
charmoso
chateado
chato
chave = invariable
chegado = rege_a
cheio = state
cheiroso
chileno
chinês
chique
chocado
chocante
chorão = :chorona,chorões,choronas
chuvoso
cibernético
cidadão
ciente
científico
cigano
cinematográfico
cínico
cinza = invariable
cinzento
circulante
circular
circulatório
cirílico
cirúrgico
citado
ciumento
cível
cívico
civil
civilizado
clandestino
claro = adverbial
clássico
classificado
climático
clínico
coadjuvante
cobarde
coberto
cobrado
coerente
cognitivo
coitado
colaborativo
colado
colateral
colegial
coletado
coletivo
colocado
colombiano
colonial
coloquial
colorido
colossal
comandado
combatente
combinado
combustível
comemorado
comemorativo
comentado
comercial
comercializado
comestível
cometido
cómico
cômico
comido
comovente
compacto
companheiro
comparado
comparativo
comparável
compartilhado
compatível
competente = rege_em
competitivo
complementar
completado
completo
complexo
complicado
comportamental
composto
comprado
compreendido
compreensível
compreensivo
comprido
comprimido
comprometido
comprovado
compulsivo
computacional
comum
comunicado
comunista
comunitário
concebido
concedido
conceitual
concentrado
concluído
concorrente
concreto
condenado
condicionado
condicional
condizente
condutor
conduzido
conectado
conferido
confessional
confiante = rege_em state
confiável
confidencial
confirmado
confortável
confundido
confuso
congelado
conhecedor
conhecido = rege_por
conjugal
conjunto
conquistado
conquistador
consagrado
consciente
consecutivo
conseguido
consensual
consequente
conservado
conservador
considerado
considerável
consistente
consolidado
constante
constitucional
constitucionalista
constituído
constituinte
constrangedor
construído
construtivo
consultado
consultivo
consumido
consumidor
contábil
contado
contagiante
contaminado
contemporâneo
contencioso
contente = state
contestado
contido
continental
contínuo
contraditório
contrário = rege_a
contratado
contratante
contratual
controlado
controverso
contundente
convencido
convencional
conveniente
convergente
conversado
convertido
convicto
convidado
convincente
convocado
cool = invariable
cooperativo
coordenado
cor-de-rosa = invariable
corajoso
coral
corante
cordial
coreano
corporal
corporativo
corrente
correspondente
corretivo
correto
corrido
corrigido
corrupto
cortado
cortês
cósmico
cosmopolita
costeiro
cotado
cotidiano
country = invariable
covarde
cover = invariable
cozido
craniano
craque = rege_em
crazy = invariable
credível
credor
creme = invariable
cremoso
crente
crescente
crespo
cretino
criado
criador
criativo
criminal
criminoso
cringe = invariable
crioulo
cristalino
cristão = :cristã,cristãos,cristãs
criticado
crítico
croata
crocante
crónico
crônico
cru = state :crua,crus,cruas
crucial
cruel
cruzado
cubano
cuidadoso
culpado = rege_por
culposo
cult = invariable
cultivado
culto
cultural
cúmplice
cumprido
curado
curdo
curioso
curricular
curto
cuzão
da_hora = invariable
da_porra = invariable
dado
dahora = invariable
danado
dançante
danificado
daora = invariable
dark = invariable
datado
de_boa = invariable
de_primeira = invariable
de_quinta = invariable
debatido
débil
decadente
decente
decidido
decimal
décimo = before
decisivo
declarado
decorado
decorativo
decorrente
decrescente
decretado
dedicado = rege_a
defeituoso
defendido
defensivo
defensor
deficiente
definido
definitivo
defumado
defunto
degradante
deitado
deixado
delgado
deliberativo
delicado
delicioso
delinquente
demasiado
demitido
democrata
democrático
démodé = invariable
demográfico
demolido
demolidor
demonstrado
demorado = adverbial
dengoso
denominado
denso
dental
dentário
denunciado
dependente
deplorável
depositado
deposto
deprê = invariable
depressivo
deprimente
deprimido
derivado
derretido
derrotado
derrubado
desafiador
desafiante
desagradável
desaparecido
desapontado
desastroso
desativado
desbotado
descalço = state
descartado
descartável
descendente
descoberto
desconcertante
desconfiado
desconfortável
desconhecido
descontente
descrito
desejado
desejável
deselegante
desempregado
desenhado
desenvolvido
deserto
desesperado = rege_por state
desfavorável
desfeito
desgastante
desgraçado
designado
desigual
desiludido
desleal
desligado
deslocado
deslumbrante
desnecessário
desolado
desonesto
despedido
despercebido
desportivo
desprezível
desproporcional
destacado
destemido
destinado
destituído
destruído
destruidor
destrutivo
desumano
detalhado
detectado
determinado
determinante
detido
devastado
devastador
devedor
devido
devolvido
devoto = rege_a
diabético
diabólico
diagnosticado
diagonal
dianteiro
diário
didático
diet = invariable
diferenciado
diferencial
diferente = adverbial
difícil = adverbial
difundido
digestivo
digital
digno
dimensional
dinamarquês
dinâmico
diocesano
diplomático
direcionado
direito = adverbial
direto = adverbial
dirigente
dirigido
disciplinar
discreto
discutido
discutível
disfarçado
disparado
dispensado
disponibilizado
disponível
disposto = rege_a
disputado
dissidente
distante
distintivo
distinto
distraído
distribuído
distrital
ditado
ditatorial
dito
diurno
divergente
diversificado
diverso
divertido
dividido
divino
divulgado
do_caralho = invariable
doado
dobrado = adverbial
doce = before
docente
dócil
documentado
documental
doente = state
doentio
doido = rege_por state
dolorido
doloroso
doloso
doméstico
dominado
dominante
dominical
dominicano
dorsal
dotado
dourado
dramático
drogado
dual
duplo = before
duradouro
durão = :durona,durões,duronas
durável
duro = adverbial
duvidoso
eclesiástico
eclético
ecológico
económico
econômico
ecuménico
ecumênico
editado
editorial
educacional
educado
educativo
efectivo
efectuado
efetivo
efetuado
eficaz = rege_contra rege_em
eficiente = rege_contra rege_em
egípcio
egoísta
elaborado
elástico
electrônico
elegante = state
elegível
eleito
eleitoral
elementar
elétrico
eletromagnético
eletrónico
eletrônico
elevado
eliminado
elitista
elogiado
eloquente
embaçado
emblemático
emergencial
emergente
emérito
eminente
emitido
emocionado
emocional
emocionante
emotivo
empanado
empolgado
empolgante
empreendedor
empregado
empresarial
emprestado
encaminhado
encantado = rege_por
encantador
encarado
encardido
encarregado
encerrado
encoberto
encomendado
encontrado
endividado
energético
enérgico
enfermo
enganado
enganador
engenhoso
engraçado
engripado = state
enigmático
enjoado
enorme = before
enriquecido
enrolado
ensinado
ensolarado
ensopado
entediado
entediante
entendido
enterrado
entregue
entrevistado
entusiasmado
entusiasta
enunciado
envenenado
envergonhado
enviado
envolto = rege_em
envolvente
envolvido
épico
episcopal
equatorial
equatoriano
equilibrado
equipado
equivalente = rege_a
equivocado
ereto
erguido
erótico
errado = adverbial state
errante
erudito
escalado
escaldante
escandaloso
escarlate
escasso
escocês
escolar
escolhido
escondido = adverbial
escravo
escrito
escroto
escuro
esfaqueado
esgotado
espacial
espalhado
espancado
espanhol
espantoso
especial
especialista
especializado = rege_em
especificado
específico
esperado
esperto
espesso
espetacular
espião
espinhal
espiral
espírita
espiritual
esplêndido
espontâneo
esquecido
esquerdista
esquerdo
esquisito
essencial = rege_a
estabelecido
estadual
estadunidense
estagiário
estampado
estatal
estático
estatístico
estável
estelar
estendido
estéreo = invariable
estéril
estético
estiloso
estimado
estimulado
estimulante
estonteante
estragado
estrangeiro
estranho = rege_a
estratégico
estreante
estreito
estrelado
estrito
estruturado
estrutural
estudado
estudantil
estudioso
estupendo
estúpido
etário
eterno = before
ético
etíope
étnico
europeu = :europeia,europeus,europeias
evangélico
evangelista
eventual
evidente
evitado
evolutivo
exagerado
exato
exaustivo
exausto = state
excedente
excelente = before
excêntrico
excepcional
excessivo
excitado
excitante
excluído
exclusivo
executado
executivo
exemplar
exercido
exibido
exigente
exigido
exilado
existencial
existente
exótico
experiente = rege_em
experimental
expiatório
explicado
explicativo
explícito
explorado
explorador
explosivo
exponencial
exportador
exposto = rege_a
express = invariable
expressivo
expresso
expulso
extensivo
extenso
exterior
exterminador
externo
extinto
extra = invariable
extrajudicial
extraordinário
extraterrestre
extravagante
extremista
extremo
exuberante
fabricado
fabuloso
facial
fácil = adverbial
facilitador
fake = invariable
falado
falante
falecido
falho
falido
falso = before
famigerado
familiar
faminto = rege_por state
famoso = before rege_por
fanático = rege_por
fantástico
farmacêutico
farto
fascinado = rege_por
fascinante
fascista
fashion = invariable
fashionista
fatal
favorável = rege_a
favorito
fechado = state
federal
fedorento
feio = adverbial
feiticeiro
feito
felino
feliz = before rege_por state
feminino
feminista
fenomenal
fera = rege_em
ferido
feroz
ferrado
ferroviário
fértil
festivo
fetal
feudal
fiado = adverbial
fiável
ficcional
fictício
fiel = rege_a
filiado
filipino
filmado
filosófico
final
finalista
finalizado
financeiro
financiado
finlandês
fino = adverbial
firmado
firme = adverbial rege_em state
firmeza = invariable rare
fiscal
físico
fisiológico
fissurado = rege_por
fit = invariable
fitness = invariable
fixado
fixo
flagrado
flagrante
flamengo
flexível
flopado
floral
florestal
fluente = rege_em
fluido
fluminense
flutuante
fluvial
focado = rege_em
focal
foda = invariable
fodão
fodástico
fodido
fofinho
fofo
folgado
foragido
forçado
forense
formado = rege_em
formal
formidável
formoso
formulado
fornecido
forte = adverbial before rege_contra rege_em state
fóssil
fotografado
fotográfico
fracassado
fraco = rege_em
frágil
francês
franco
frenético
frequente
fresco = state
fresquinho
frigorífico
frio = state
frito
frontal
frouxo
frustrado
frustrante
fudido
fugitivo
fulminante
fumante
funcional
fundado
fundador
fundamental
fundamentalista
fundo = adverbial
fúnebre
funerário
furado
furioso = state
fútil
futurista
futuro = before
gagá = invariable
gago
galego
galês
gamado = rege_em
gamer = invariable
ganhador
ganho
garantido
gasto
gástrico
gastronómico
gastronômico
gaúcho
gay = invariable
geek = invariable
gelado = state
gémeo
gêmeo
generalista
generalizado
genérico
generoso
genético
genial
genital
genocida
gentil
genuíno
geográfico
geológico
georgiano
gerado
gerador
geral = adverbial
gerido
gestante
gigante
gigantesco
global
glorioso
goiano
golpista
gordinho
gordo
gorduroso
gore = invariable
gospel = invariable
gostoso = adverbial
gótico
gourmet = invariable
governamental
governante
governista
gracioso
graduado
gradual
gráfico
gramatical
grande = before
grandioso
gratificante
grátis = adverbial invariable
grato = rege_a rege_por
gratuito
gravado
grave
grávido = state
gravitacional
greco-romano
grego
grelhado
gremista
gringo
gritante
grogue
grosseiro
grosso = adverbial
grotesco
grudento
grupal
guardado
guatemalteco
guerreiro
guerrilheiro
guiado
guineense
hábil = rege_em
habilidoso
habitacional
habitado
habitável
habituado
habitual
hackeado
haitiano
hardcore = invariable
harmónico
harmônico
harmonioso
hebraico
hediondo
herdado
herdeiro
heroico
hétero = invariable
heterossexual
híbrido
hidratante
hidráulico
hídrico
higiénico
higiênico
hilário
hindu
hipócrita
hipotético
hippie = invariable
histórico
holandês
home_made = invariable
homenageado
homofóbico
homogêneo
homossexual
honesto
honorário
honrado
honroso
horário
horizontal
hormonal
horrendo
horrível
horroroso
hospedado
hospedeiro
hospitalar
hostil = rege_a
humanista
humanitário
humano
humilde
humilhado
humilhante
humorado
humorístico
húngaro
hypado
hype = invariable
ibero
icónico
icônico
ideal
idealista
idealizado
idêntico = rege_a
identificado
ideológico
idiota
idoso
ignorado
ignorante
igual = adverbial comparative rege_a
ilegal
ilegítimo
ileso = state
ilícito
ilimitado
iluminado
ilustrado
ilustre
imaculado
imaginário
imaterial
imaturo
imbatível = rege_em
imbecil
imediato
imenso
imerso = rege_em
imigrante
iminente
imobiliário
imoral
imortal
imóvel = state
impaciente
impactante
ímpar
imparcial
impecável
impedido
impensável
imperativo
imperdível
imperdoável
imperfeito
imperial
imperialista
implacável
implantado
implementado
implícito
imponente
impopular
importado
importador
importante
impossível
imposto
impotente
impraticável
imprescindível
impressionado
impressionante
impresso
imprevisível
imprevisto
impróprio
improvável
improvisado
imprudente
impulsionado
impulsivo
impune = state
imundo
imune = rege_a rege_contra
imunológico
imutável
inabalável
inacabado
inaceitável
inacessível
inacreditável
inadequado
inadmissível
inapropriado
inativo
inaugurado
inaugural
inca
incansável
incapaz
incendiário
incentivado
incerto
incessante
inchado
incipiente
inclinado
incluído
inclusivo
incluso
incomodado
incomparável
incompatível
incompetente
incompleto
incompreensível
incomum
inconcebível
incondicional
inconsciente
inconsequente
inconsistente
inconstitucional
incontestável
incontornável
incontrolável
inconveniente
incorporado
incorreto
incrível = before
incurável
indecente
indeciso
indefinido
independente
indescritível
indeterminado
indevido
indiano
indicado
indicativo
indiciado
índico
indie = invariable
indiferente = rege_a
indígena
indignado
indigno
índio
indireto
indiscutível
indispensável
indisponível
individual
individualista
indolor
indomável
indonésio
industrial
induzido
inédito
ineficaz
ineficiente
inegável
inelegível
inerente = rege_a
inerte
inesperado
inesquecível
inestimável
inevitável
inexistente
inexperiente
inexplicável
infalível
infame
infantil
infectado
infeliz
inferior = rege_a
infernal
infiel = rege_a
infindável
infinito
inflamável
inflável
influenciado
influente
informado
informal
informático
informativo
infrator
infravermelho
ingênuo
inglês
ingrato
íngreme
iniciado
inicial
iniciante
inigualável
inimaginável
inimigo
injusto
inocente
inofensivo
inovador
inoxidável
inquestionável
inquietante
inquieto
insano
insatisfeito
inscrito
inseguro
insensato
insensível = rege_a
inseparável
inserido
insignificante
insistente
insosso
inspirado
inspirador
instalado
instantâneo
instável
instigante
institucional
instruído
instrumental
insubstituível
insuficiente
insuportável
insurgente
insustentável
intacto = state
integrado
integral
integrante
inteiro = state
intelectual
inteligente
intencionado
intencional
intensivo
intenso
interativo
intercontinental
interessado = rege_em
interessante
interestadual
interino
interior
intermediário
interminável
intermitente
intermunicipal
internacional
internado
interno
interpretado
interrompido
intestinal
íntimo
intitulado
intocável
intolerante = rege_a
intolerável
intransigente
intrigante
introdutório
introduzido
intruso
intuitivo
inúmero
inusitado
inútil
invadido
inválido
invasor
invencível
inventado
inverso
invertido
investido
investigado
investigativo
inviável
invicto = rege_contra state
invisível
involuntário
irado
iraniano
iraquiano
irlandês
irónico
irônico
irracional
irreal
irreconhecível
irregular
irrelevante
irresistível
irresponsável
irreverente
irreversível
irritado
irritante
isento
islâmico
isolado
isolante
israelita
italiano
itinerante
jamaicano
japonês
jeans = invariable
jesuíta
jogado
joia = invariable
jóia = invariable
jornalístico
jovem = before state
judaico
judeu = :judia,judeus,judias
judicial
judiciário
julgado
júnior
junto = adverbial rege_a
jurado
jurídico
justiceiro
justificado
justificável
justo
juvenil
kitsch = invariable
labial
laboral
lagado
laico
lamentável
lançado
laranja = invariable
largo = adverbial
lascado
latente
lateral
latino
latino-americano
lato
lavado
leal = rege_a
lectivo
legal = adverbial
legendado
legislativo
legista
legítimo
leigo
lembrado
lendário
lento = adverbial
lerdo
lesado
lésbico
letal
letivo
levado
levantado
leve = adverbial
léxico
lgbt = invariable
libanês
liberado
liberal
libertado
libertador
libertário
liberto
líbio
licenciado
líder = rege_em
liderado
lido
ligado = rege_a rege_em
ligeiro = adverbial
light = invariable
lilás = invariable
liminar
limitado
limpo = state
lindo = adverbial before state
linear
linguístico
líquido
lírico
liso = adverbial
listrado
literal
literário
litoral
livre = state
lixo = invariable
local
localizado
lógico
logístico
loiro
londrino
longínquo
longitudinal
longo = before
lotado = state
louco = rege_por state
louro
louvado
louvável
lubrificante
lúcido
lucrativo
lulista
luminoso
lunar
luso
luso-brasileiro
lutador
luxuoso
macabro
machão
machista
macho
maciço
macio = adverbial
macro = invariable
maduro
mafioso
mágico
magnético
magnífico
magno
magoado
magrinho
magro
mainstream = invariable
maior = before comparative
majestoso
majoritário
mal-agradecido
mal-assombrado
mal-educado
mal-humorado
malaio
malandro
malcriado
maldito = before
maldoso
maléfico
malicioso
maligno
maluco = rege_por
malvado
manco = state
mandado
mané
manhoso
maníaco
manifestado
manipulado
manipulador
manso
mantido
manual
manuscrito
mara = invariable
maranhense
maravilhoso
marcado
marcante
marcial
marciano
marginal
marinho
marítimo
maroto
marroquino
marxista
masculino
massa = invariable
massivo
massudo
matador
matemático
material
maternal
materno
matinal
matrimonial
matutino
mau = before rege_em :má,maus,más
máximo
mecânico
mediano
medicinal
médico
medido
medieval
médio
medíocre
mediterrâneo
medroso
meigo
melancólico
melhor = before comparative rege_em
melhorado
memorável
mencionado
menor = before comparative
mensal
menstrual
mental
mentiroso
mercantil
mercenário
merda = invariable
merecedor
merecido
meridional
mero = before
mesquinho
mestiço
mestre
metálico
meteorológico
metido
metodista
metropolitano
mexicano
micro = invariable
midiático
migrante
migratório
milagroso
milenar
milionário
militante
militar
mimado
mineiro
mineral
mini = invariable
minimalista
mínimo
ministerial
minoritário
minucioso
minúsculo
miserável
misericordioso
misógino
missionário
misterioso
místico
misto
misturado
mítico
miúdo
mobiliário
moçambicano
moço
modal
moderado
modernista
moderno
modesto
modificado
modular
mofado
moído
mole
molecular
moleque
molhado = state
momentâneo
monetário
mongol
monitorado
monótono
monstruoso
montado
montanhoso
monumental
moral
moralista
mordido
moreno
moribundo
morno
mortal
morto = rege_por state
mostrado
motivacional
motivado
motivador
móvel
movido
movimentado
muçulmano
mudado
mudo = state
mulherengo
multicultural
multinacional
múltiplo
mundano
mundial
municipal
mural
murcho
muscular
musculoso
musical
mutante
mútuo
nacional
nacionalista
napolitano
narcisista
narrado
narrativo
nasal
nascente
nascido
natalino
nativo
nato
natural = adverbial
naturalista
náutico
naval
nazi
nazista
necessário = rege_a
negado
negativado
negativo
negligente
negociado
negro
neoliberal
neon = invariable
nerd = invariable
nervoso = state
neural
neutro
nigeriano
ninja = invariable
nítido
nobre
nocivo = rege_a
noiado
noivo
nojento
nomeado
nominal
nono = before
nordestino
normal = adverbial
norte-americano
norte-coreano
norueguês
nostálgico
notado
notável
notificado
notório
noturno
novato
novinho
novo = before state
nu = state :nua,nus,nuas
nuclear
nude = invariable
nulo
numérico
numeroso
nutella = invariable rare
nutricional
obcecado = rege_por
obediente = rege_a
objectivo
objetivo
obrigado
obrigatório
obsceno
obscuro
observado
observador
obsessivo
obsoleto
obtido
óbvio
ocasional
ocidental
oco
ocular
oculto
ocupacional
ocupado
odiado
odioso
ofegante = state
ofendido
ofensivo
oferecido
off = invariable
offline = invariable
oficial
oitavo = before
ok = invariable
okay = invariable
oleoso
olímpico
on = invariable
on-line = invariable
online = adverbial invariable
opcional
operacional
operado
operário
operativo
operatório
oportunista
oportuno
opositor
oposto = rege_a
opressor
óptico
oral
orbital
orçamental
ordenado
ordinário
órfão = :órfã,órfãos,órfãs
orgânico
organizacional
organizado
organizador
orgulhoso = state
orientado
oriental
originado
original
originário
oriundo
ortodoxo
ortográfico
ósseo
otário
otimista
ótimo = before rege_em
otomano
ousado
ouvido
ouvinte
oval
oversized = invariable
paciente
pacífico
padrão = invariable
pagão = :pagã,pagãos,pagãs
pago
paia = invariable
palatino
palestino
palhaço
pálido = state
palmeirense
palpável
papal
paquistanês
par
parado
paradoxal
paraense
paraguaio
paraibano
paralelo = rege_a
paralisado
paranaense
paranoico
paranormal
parasita
parceiro
parcelado = adverbial
parcial
pardo
parecido = rege_a
parental
parisiense
parlamentar
paroquial
participante
participativo
particular
partidário
partido
partilhado
pascal
passado
passageiro
passional
passível
passivo
pastoral
pateta
patético
patriarcal
patrimonial
patriota
patriótico
patrocinado
paulista
paulistano
pecador
peculiar
pedagógico
pedido
peitoral
pejorativo
pelado = state
peludo
penal
pendente
pendurado
penetrante
penitenciário
pensado
penteado
pentecostal
penúltimo
pequenino
pequeno = before
percebido
percentual
perceptível
perdedor
perdido
peregrino
perene
perfeito = state
periférico
perigoso
periódico
perito = rege_em
permanente
permitido
pernambucano
perpendicular = rege_a
perpétuo
perplexo
persa
perseguido
pérsico
persistente
personalizado
perspicaz
pertencente
pertinente
perturbado
perturbador
peruano
perverso
pesado = adverbial
pescado
pesquisado
pessimista
péssimo = before rege_em
pessoal
petista
phoda = invariable
piauiense
picado
picante
piedoso
pink = invariable
pintado
pioneiro = rege_em
pior = before comparative rege_em
pirado
pistola
planetário
plano
plantado
plástico
platónico
platônico
plausível
pleno = before
plural
plus_size = invariable
pobre = before rege_em state
pobrezinho
poderoso
podre
poético
polaco
polar
polémico
polêmico
policial
politécnico
político
poluente
pontal
pontifício
pontual
pop = invariable
populacional
popular
populista
populoso
porco
porno = invariable
pornô = invariable
pornográfico
portador
portátil
portuário
português
posicionado
positivo
possível
postado
postal
posterior = rege_a
posto
potável
potencial
potente
potiguar
povoado
pragmático
prateado
praticado
praticante
prático
prazeroso
pré-histórico
pré-pago
precário
precedente
precioso
preciso
precoce
preconceituoso
precursor
predador
predominante
preenchido
preferencial
preferido
preferível = rege_a
pregado
preguiçoso
prejudicado
prejudicial = rege_a
preliminar
prematuro
premiado
premium = invariable
preocupado
preocupante
preparado
preparatório
preponderante
prescrito
presencial
presente = rege_em
preservado
presidencial
preso = rege_a rege_em rege_por state
pressionado
prestado
prestes = invariable rege_a
prestigiado
pretendido
pretérito
preto
preventivo
prévio
previsível
previsto
prezado = before
primário
primeiro = before
primitivo
primordial
principal
prioritário
prisional
prisioneiro
privado
privilegiado
problemático
processado
processual
proclamado
procurado
produtivo
produtor
produzido
proeminente
profissional
profundo
programado
progressista
progressivo
proibido
projetado
prolífico
prolongado
prometido
promissor
promocional
promovido
pronto = state
propenso = rege_a
propício = rege_a
proporcional = rege_a
proposital
proposto
próprio
próspero
protagonista
protagonizado
protegido
protestante
protetor
provado
provável
proveitoso
provençal
proveniente
provincial
provisório
provocado
próximo = before rege_a
prudente
psicológico
psicopata
psiquiátrico
psíquico
publicado
publicitário
público
pulmonar
punido
punível
punk = invariable
puro = before
puto = state
puxado
quadrado
qualificado
quântico
quarto = before
quebrado
queimado
quente = state
quentinho
querido = before rege_por
questionado
questionável
quieto = state
químico
quinto = before
quotidiano
racial
racional
racista
radial
radiante
radical
radioativo
raivoso
ralado
ralo
random = invariable
rápido = adverbial
raptado
raro
rasgado
raso
rasteiro
razoável
real
realista
realizado
rebaixado
rebelde
recebido
recente
receptor
recheado
reciclável
recíproco
recomendado
recomendável
reconhecido
recordista
recorrente
recorrido
recreativo
recuperado
recusado
redentor
redondo = adverbial
reduzido
reeleito
referencial
referente = rege_a
referido
refinado
reflexivo
refogado
reforçado
reformado
reformista
refrescante
refugiado
regente
regional
regressivo
regulado
regulador
regular
reinado
rejeitado
relacionado
relatado
relativo = rege_a
relaxado
relaxante
reles = invariable
relevante
religioso
relutante
remanescente
remoto
removido
renal
renascentista
renomado
renovado
renovável
rentável
rente = rege_a
repassado
repelente
repentino
repetido
repetitivo
repleto
representado
representativo
reprodutor
reproduzido
republicano
repugnante
requerido
reservado
resfriado
resgatado
residencial
residente
residual
resistente = rege_a
resolvido
respectivo
respeitado
respeitável
respeitoso
respiratório
respondido
responsável = rege_por
restante
restaurado
restrito
resultante
resumido
retangular
retardado
retido
retirado
reto = adverbial
retomado
retratado
retro = invariable
retrô = invariable
reunido
revelado
revelador
reversível
revigorante
revisado
revisto
revoltado = rege_contra
revoltante
revolucionário
rico = rege_em state
ridículo
rígido
rigoroso
ritual
rival
robusto
rodeado
rodoviário
rolante
romano
romântico
romeno
roqueiro
rosa = invariable
rosado
rotativo
roubado
rouco = state
roxo
rubro
rude
rudimentar
ruim = rege_em
ruivo
rural
ruralista
russo
rústico
sabido
sábio
saboroso
sacana
sacerdotal
sádico
safado
sagrado
saído
salarial
salgado
saliente
salvador
salvo
samaritano
sangrento
sanguíneo
sanitário
santista
santo = before
santomense
são = :sã,sãos,sãs
são-tomense
sarado
sarcástico
satírico
satisfatório
satisfeito = state
saudável
saudita
sazonal
seco = state
secreto
secular
secundário
sedento = rege_por
sediado
sedutor
seguido
seguinte
segundo = before
segurado
seguro
selado
selecionado
seletivo
seleto
selvagem
sem-graça = invariable
sem-vergonha = invariable
semanal
semelhante = rege_a
sénior
sênior
sensacional
sensacionalista
sensato
sensível = rege_a
sensorial
sensual
sentado
sentido
sentimental
separado
separatista
sequencial
sequestrado
sereno
seriado
serial
sério = adverbial state
serrano
sertanejo
servido
sérvio
sétimo = before
severo
sexto = before
sexual
sexy = invariable
show = invariable
siciliano
signatário
significante
significativo
silencioso
silvestre
simbólico
similar = rege_a
simpático = rege_a
simples = before invariable
simplificado
simplista
simultâneo
sincero
sindical
sindicalista
singelo
singular
sinistro = adverbial
sintético
sionista
sírio
sistemático
situado
skinny = invariable
slim = invariable
só
soberano
soberbo
sobrado
sobrenatural
sobrevivente
sóbrio = state
social
socialista
sociável
socioambiental
socioeconómico
socioeconômico
sofisticado
sofredor
sofrido
solar
solene
solicitado
solidário
sólido
solitário
solo = invariable
solteiro = state
solto = state
solúvel
solvente
somado
sombrio
sonhador
sonoro
sorridente = state
sortudo
soviético
sozinho = state
standard = invariable
suado = state
suave = adverbial
subconsciente
súbito
subjacente
subjetivo
sublime
submarino
submerso
submetido
submisso = rege_a
subordinado
subsequente
substancial
substituído
substitutivo
substituto
subterrâneo
sucedido
suculento
sueco
suficiente
sufocante
sugerido
suíço
sujeito = rege_a
sujo = state
sul-africano
sul-americano
sul-coreano
sulista
sumário
sumido
sumo = rare
sunita
superado
superficial
superior = rege_a
suplente
suposto
supremo
surdo
surpreendente
surpreendido
surpreso
surreal
suscetível
suspeito
suspenso
sussa = invariable
sustentado
sustentável
tabu
tácito
tailandês
talentoso
tamanho = rare
tangível
tarado = rege_por
tardio
tático
teatral
técnico
tecnológico
teen = invariable
teimoso
telefónico
telefônico
televisivo
temático
temido
temível
temperado
temporal
temporário
tenebroso
tenso
tentador
tênue
teológico
teórico
terapêutico
terceiro = before
termal
térmico
terminado
terminal
terno
térreo
terrestre
territorial
terrível = before
terrorista
testado
têxtil
textual
tibetano
tímido
timorense
tinto
típico
tirado
tirano
titular
tocado
tocante
todo-poderoso
tolerado
tolerante
tolo
tomado
tonto = state
top = invariable
topíssimo
topzera
tornado
torrado
torto = adverbial state
torturado
tosco
total = adverbial
totalitário
tóxico
trabalhado
trabalhador
trabalhista
traçado
tradicional
traduzido
trágico
traído
traidor
trancado
tranquilo = adverbial state
trans = invariable
transcendental
transexual
transferido
transformado
transformador
transmissor
transmitido
transnacional
transparente
transportado
transportador
transversal
traseiro
trash = invariable
tratado
traumático
travado
trazido
treinado
tremendo = before
triangular
tribal
tributário
tricolor
tridimensional
trigésimo
trincado
tríplice
triplo
triste = before rege_por state
trivial
trocado
tropical
trouxa
turbo = invariable
turbulento
turco
turístico
turquesa = invariable
ucraniano
último = before
ultra = invariable
ultrapassado
ultravioleta
umbilical
unânime
underground = invariable
único = before
unido
unificado
uniforme
unilateral
unitário
universal
universitário
uno
urbanístico
urbano
urgente = adverbial
uruguaio
usado
usual
útil = rege_a rege_contra
utilitário
utilizado
vacilão
vagabundo
vaginal
vago
valente
válido
valioso
valorizado
vantajoso
vão = :vã,vãos,vãs
varejista
variado
variável
vascular
vasto
vazado
vazio = state
vegetal
vegetariano
vegetativo
velado
velhinho
velho = before state
veloz
vencedor
vencido
vendido
venenoso
venerável
venezuelano
verbal
verdadeiro = before
verde
vergonhoso
verificado
vermelho
versado = rege_em
versátil
vertebral
vertical
vestido
veterano
veterinário
viado
viajante
viário
viável
vibrador
vibrante
viciado = rege_em
viciante
vicioso
vidente
vidrado = rege_em
vietnamita
vigarista
vigente
vigésimo
vigilante
vigoroso
viking
vil
vilão
vinculado = rege_a
vingador
vingativo
vintage = invariable
violado
violento
violeta = invariable
vip = invariable
virado
viral
virgem
viril
virtual
virtuoso
visionário
visitado
visitante
visível
visto
visual
vital
vitorioso = state
viúvo
vivido
vivo = state
vizinho = rege_a
voador
vocacional
vocal
volátil
voltado
voluntário
voraz
votado
vulgar
vulnerável = rege_a
wireless = invariable
xarope
xiita
zangado
zen = invariable
zoológico
