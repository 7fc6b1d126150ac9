# Adjectives. Model-labelled.
[adj]
abafado
abalado
abandonado
abatido
abdominal
abençoado
aberto = state
abestalhado
abilolado
abominável
abordado
abraçado
abrangente
absoluto
absorvente
absorvido
abstrato
absurdo = adverbial mais_nome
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
ácido = mais_nome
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
açucarado
acumulado
acusado
acústico
adaptado
adepto
adequado = rege_a
adesivo = mais_nome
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
adolescente = mais_nome
adorado
adorável
adotado
adotivo
adquirido
adulto = mais_nome
adventista
adversário = mais_nome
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
africano = mais_nome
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
agressor = mais_nome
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
alienígena = mais_nome
alimentado
alimentar
alinhado
aliviado
all-inclusive = invariable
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
amante = mais_nome
amarelado
amarelo
amargo = state
amarrado = rege_em
amassado
amável
amazonense
amazónico
amazônico
ambicioso
ambiental
ambientalista
ambiente = mais_nome
ambíguo
ambulante
ameaçado
ameaçador
ameno
americano
amigável
amigo = mais_nome
amistoso = mais_nome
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
anão = mais_nome :anã,anões,anãs
anarquista
ancestral = mais_nome
andante
anestésico
anexo
anfitrião = mais_nome
angolano
angular
angustiante
animado = state
animador = mais_nome
animal = mais_nome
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
apaixonadinho
apaixonado = rege_por
apaixonante
apanhado
aparente
apavorado = state
apegado = rege_a
apelidado
aperreado
apertado = adverbial
apimentado
aplicado
aplicável
apocalíptico
apoiado
apontado
aposentado = mais_nome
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
árabe = mais_nome
arbitrário
arcaico
ardente
árduo
argelino
argentino = mais_nome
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
arregaçado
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
asqueroso
assado
assaltado
assanhado
assassinado
assassino = mais_nome
assegurado
assinado
assistente = mais_nome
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
atestado = mais_nome
ateu = :ateia,ateus,ateias
atingido
atípico
atirado
ativado
ativista = mais_nome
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
automóvel = mais_nome
autónomo
autônomo
autoral
autoritário
autorizado
auxiliar = mais_nome
avacalhado
avaliado
avançado
aventureiro
avesso = rege_a
avexado
ávido = rege_por
avisado
azedo = state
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
bancário = mais_nome
bandido = mais_nome
banido
barato = adverbial
bárbaro
barbudo
barrado
barrigudo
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
besta = mais_nome
bi = invariable
bíblico
bicentenário
bichado
bicudo
bienal = mais_nome
bilateral
bilíngue
bilionário
binário
biográfico
biológico
bipolar
bissexual
bizarro = adverbial
black = invariable
blindado
bloqueado
blue = invariable
bobo
boliviano
bolsonarista
bom = adverbial before rege_contra rege_em :boa,bons,boas
bombadão
bombado
bondoso
bonitão = :bonitona,bonitões,bonitonas
bonitinho
bonito = adverbial before state
bordado
bosta = invariable mais_nome
botânico
bovino
brabo = adverbial
branco
brando
brasileiro = mais_nome
brasiliense
bravo = adverbial state
breaco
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
burro = mais_nome
cabeludo
cabo-verdiano
cabuloso
cagado
cagão
caidinho
caído
caipira = mais_nome
calado = state
calçado
calcário
calculado
calmante
calmo = adverbial state
caloroso
campeão = mais_nome :campeã,campeões,campeãs
campestre
camponês = mais_nome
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
capenga
capilar
capital = mais_nome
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
careca = state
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
celular = mais_nome
centenário = mais_nome
centrado
central
centralizado
cercado
cerebral
cerimonial
cerrado = mais_nome
certeiro
certificado = mais_nome
certo = adverbial
cervical
cético
chamado = mais_nome
chapado = state
chapecoense
charmoso
chatão
chateado
chato
chave = invariable mais_nome
chegado = rege_a
cheio = state
cheiroso
chic = invariable
chifrudo
chileno
chinês = mais_nome
chinfrim
chique = adverbial
chiquérrimo
chocado
chocante
chocho
chorão = :chorona,chorões,choronas
chumbado
chuvoso
cibernético
cidadão = mais_nome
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
clássico = mais_nome
classificado
clean = invariable
climático
clínico
clonado
coadjuvante = mais_nome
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
coletivo = mais_nome
colocado
colombiano
colonial
coloquial
colorido
colossal
comandado
combatente
combinado
combustível = mais_nome
comemorado
comemorativo
comentado
comercial = mais_nome
comercializado
comestível
cometido
cómico
cômico
comido
comovente
compacto
companheiro = mais_nome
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
comprido = adverbial
comprimido = mais_nome
comprometido
comprovado
compulsivo
computacional
comum
comunicado = mais_nome
comunista
comunitário
concebido
concedido
conceitual
concentrado
concluído
concorrente = mais_nome
concreto
condenado
condicionado
condicional
condizente
condutor = mais_nome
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
conjunto = mais_nome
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
consumidor = mais_nome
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
convidado = mais_nome
convincente
convocado
cool = invariable
cooperativo
coordenado
cor-de-rosa = invariable
corajoso
coral = mais_nome
corante
cordial
coreano
corneado
corporal
corporativo
corrente = mais_nome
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
craque = mais_nome rege_em
crashado
crazy = invariable
credível
credor
creepy = invariable
creme = invariable mais_nome
cremoso
crente = mais_nome
crescente
crespo
cretino
criado
criador = mais_nome
criativo
criminal
criminoso = mais_nome
cringe = invariable
crioulo
cristalino
cristão = :cristã,cristãos,cristãs
criticado
crítico
croata
crocante = state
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
curto = adverbial
cute = invariable
cuzão
da_hora = invariable
da_porra = invariable
dado = mais_nome
dahora = invariable
dahorinha = invariable
danado
dançante
danificado
daora = invariable
dark = invariable
datado
de_arrepiar = invariable
de_boa = invariable
de_chorar = invariable
de_doer = invariable
de_matar = invariable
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
defensor = mais_nome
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
dentuço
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
desatualizado
desbotado
descalço = state
descarregado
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
deserto = mais_nome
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
detonado
detox = invariable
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
diário = mais_nome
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
dirigente = mais_nome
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
ditado = mais_nome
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
doce = before mais_nome state
docente
dócil
documentado
documental
doente = state
doentio
doidinho
doido = adverbial rege_por state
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
duro = adverbial state
duvidoso
eclesiástico
eclético
ecológico
económico
econômico
ecuménico
ecumênico
editado
editorial = mais_nome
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
emo = invariable
emocionado
emocional
emocionante
emotivo
empanado
empapado
empolgado
empolgante
empreendedor = mais_nome
empregado = mais_nome
empresarial
emprestado
encalhado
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
endinheirado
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
esbagaçado
escalado
escaldante
escandaloso
escarlate
escasso
escocês
escolar
escolhido
escondido = adverbial
escravo = mais_nome
escrito
escroto
esculhambado
escuro
esfaqueado
esgotado
esnobe
espacial
espalhado
espancado
espanhol
espantoso
especial
especialista = mais_nome
especializado = rege_em
especificado
específico
esperado
esperto
espesso
espetacular
espião = mais_nome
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
estagiário = mais_nome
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
estourado
estragado
estrangeiro
estranho = rege_a
estratégico
estreante
estreito
estrelado
estrito
estropiado
estruturado
estrutural
estudado
estudantil
estudioso
estupendo
estúpido
etário
eterno = adverbial before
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
executivo = mais_nome
exemplar = mais_nome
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
explorador = mais_nome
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
falido = state
falso = before
famigerado
familiar
faminto = rege_por state
famoso = before rege_por
fanático = rege_por
fantástico
farmacêutico = mais_nome
farto
fascinado = rege_por
fascinante
fascista
fashion = invariable
fashionista
fast = invariable
fatal
favorável = rege_a
favorito
fechado = state
federal
fedorento
feio = adverbial state
feiticeiro = mais_nome
feito
felino
feliz = before rege_por state
feminino
feminista
fenomenal
fera = mais_nome rege_em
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
final = mais_nome
finalista = mais_nome
finalizado
financeiro
financiado
finlandês
fino = adverbial
firmado
firme = adverbial rege_em state
firmeza = invariable rare
fiscal = mais_nome
físico
fisiológico
fissurado = rege_por
fit = invariable
fitness = invariable
fixado
fixo
flagrado
flagrante
flamengo = mais_nome
flare = invariable
flexível
flopado
floral
florestal
fluente = rege_em
fluido
fluminense = mais_nome
flutuante
fluvial
focado = rege_em
focal
foda = invariable
fodão
fodástico
fodido
fofinho
fofíssimo
fofo
folgado
foragido
forçado
forense
formado = rege_em
formal
formatado
formidável
formoso
formulado
fornecido
forte = adverbial before rege_contra rege_em state
fóssil = mais_nome
fotografado
fotográfico
fracassado
fraco = rege_em state
frágil
francês
franco
free = invariable
frenético
frequente
fresco = state
fresquinho
frigorífico
frio = adverbial state
frito
frontal
frouxo
frustrado
frustrante
fudido
fugitivo = mais_nome
full = invariable
fulminante
fumante
funcional
fundado
fundador = mais_nome
fundamental
fundamentalista
fundo = adverbial
fúnebre
funerário
furado
furioso = state
fútil
futurista
futuro = before mais_nome
gagá = invariable
gago
galego
galês
gamado = rege_em
gamer = invariable
ganhador = mais_nome
ganho
garantido
garfado
gasto = mais_nome
gástrico
gastronómico
gastronômico
gatão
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
gerador = mais_nome
geral = adverbial
gerido
gestante
gigante
gigantesco
global
glorioso
goiano
golpista = mais_nome
gordinho
gordo = state
gorduroso
gore = invariable
gospel = invariable
gostosinho
gostoso = adverbial
gótico
gourmet = invariable
governamental
governante = mais_nome
governista
gracioso
graduado
gradual
gráfico = mais_nome
gramatical
grande = adverbial before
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
gringo = mais_nome
gritante
grogue
grosseiro
grosso = adverbial
grotesco
grudento
grunge = invariable
grupal
guardado
guatemalteco
guerreiro = mais_nome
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
happy = invariable
hard = invariable
hardcore = invariable
harmónico
harmônico
harmonioso
heavy = invariable
hebraico
hediondo
herdado
herdeiro = mais_nome
heroico
heróico
hétero = invariable
heterossexual
hexa = invariable
híbrido
hidratante
hidráulico
hídrico
high-tech = invariable
higiénico
higiênico
hilário
hindu
hipócrita
hipotético
hippie = invariable
hipster = invariable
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
horário = mais_nome
horizontal
hormonal
horrendo
horrível = adverbial
horroroso = adverbial
hospedado
hospedeiro
hospitalar
hostil = rege_a
hot = invariable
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
imigrante = mais_nome
iminente
imobiliário
imoral
imortal
imóvel = mais_nome state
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
imposto = mais_nome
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
índio = mais_nome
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
infinito = adverbial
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
inimigo = mais_nome
injusto
inocente
inofensivo
inovador
inoxidável
inquestionável
inquietante
inquieto
insano = adverbial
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
instagramável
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
integrante = mais_nome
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
interior = mais_nome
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
invisível = state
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
jeans = invariable mais_nome
jesuíta
jogado
joia = invariable mais_nome
jóia = invariable mais_nome
jornalístico
jovem = before state
judaico
judeu = mais_nome :judia,judeus,judias
judicial
judiciário
julgado
júnior
junto = adverbial rege_a state
jurado = mais_nome
jurídico
jururu
justiceiro
justificado
justificável
justo
juvenil
kitsch = invariable
labial
laboral
lacrador
lagado
laico
lamentável
lançado
laranja = invariable mais_nome
largo = adverbial
lascado
latente
lateral = mais_nome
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
lelé
lembrado
lendário
lento = adverbial
lerdão
lerdo
lesado
lésbico
leso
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
líder = mais_nome rege_em
liderado
lido
ligado = rege_a rege_em
ligeiro = adverbial
light = invariable
lilás = invariable
liminar = mais_nome
limitado
limpo = adverbial state
lindão
lindo = adverbial before state
linear
linguístico
líquido = mais_nome
lírico
lisão
liso = adverbial state
listrado
literal
literário
litoral = mais_nome
livre = state
lixo = invariable mais_nome
local = mais_nome
localizado
lógico
logístico
loiro
londrino
longínquo
longitudinal
longo = adverbial before
lotado = state
louco = adverbial rege_por state
louro
louvado
louvável
low-cost = invariable
low_carb = invariable
lubrificante
lúcido
lucrativo
lulista
luminoso
lunar
luso
luso-brasileiro
lutador = mais_nome
luxuoso
macabro
machão
machista
macho = mais_nome
maciço
macio = adverbial
macro = invariable
maduro
mafioso
mágico = mais_nome
magnético
magnífico
magno
magoado
magrelo
magrinho
magro = state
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
mamado
manco = state
mandado = mais_nome
mané
manhoso
maníaco
manifestado
manipulado
manipulador
manso
mantido
manual = mais_nome
manuscrito = mais_nome
mara = invariable
maranhense
maravilhoso = adverbial
marcado
marcante
marcial
marciano
marginal
marinho
marítimo
maroto
marrento
marroquino
marxista
masculino
massa = invariable mais_nome
massivo
massudo
matador
matemático
material = mais_nome
maternal
materno
matinal
matrimonial
matutino
mau = before rege_em :má,maus,más
max = invariable
maxi = invariable
máximo
mecânico = mais_nome
mediano
medicinal
médico = mais_nome
medido
medieval
médio
medíocre
mediterrâneo
medonho
medroso
meia-boca = invariable
meigo
melancólico
melhor = before comparative rege_em
melhorado
meloso
memético
memorável
mencionado
menor = before comparative
mensal
menstrual
mental
mentiroso
mercantil
mercenário
merda = invariable mais_nome
merecedor
merecido
meridional
mero = before
mesquinho
mestiço
mestre = mais_nome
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
militante = mais_nome
militar = mais_nome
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
missionário = mais_nome
misterioso
místico
misto
misturado
mítico
miúdo
mobiliário
moçambicano
moço = mais_nome
modal
moderado
modernista
moderno
modesto
modificado
modular
mofado
mofino
moído
mole = adverbial state
molecular
moleque
molhado = state
momentâneo
monetário
mongo
mongol
monitorado
monótono
monstruoso
montado
montanhoso
monumental
moral = mais_nome
moralista
mordido
moreno
moribundo
morno = adverbial
mortal
morto = rege_por state
mostrado
motivacional
motivado
motivador
móvel = mais_nome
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
mundial = mais_nome
municipal
mural = mais_nome
murcho = state
muscular
musculoso
musical = mais_nome
mutante = mais_nome
mútuo
nacional
nacionalista
napolitano
narcisista
narigudo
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
nervoso = adverbial state
neural
neutro
new = invariable
nigeriano
ninja = invariable
nítido
nobre
nocivo = rege_a
noiado
noivo = mais_nome
nojentão
nojento
nomeado
nominal
nono = before
nonsense = invariable
nordestino
normal = adverbial
norte-americano
norte-coreano
norueguês
nostálgico
nota_dez = invariable
nota_mil = invariable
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
objetivo = mais_nome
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
oficial = mais_nome
oitavo = before
ok = invariable
okay = invariable
old = invariable
oleoso
olímpico
on = invariable
on-line = invariable
online = adverbial invariable
opcional
open = invariable
open_bar = invariable
operacional
operado
operário = mais_nome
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
orelhudo
órfão = :órfã,órfãos,órfãs
orgânico
organizacional
organizado
organizador = mais_nome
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
osso = invariable
otário
otimista
ótimo = adverbial before rege_em
otomano
ousado
ouvido = mais_nome
ouvinte = mais_nome
oval
oversized = invariable
paciente = mais_nome
pacífico
padrão = invariable mais_nome
pagão = :pagã,pagãos,pagãs
pago
paia = invariable
palatino
palestino
palhaço = mais_nome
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
paranóico
paranormal
parasita = mais_nome
parceiro = mais_nome
parcelado = adverbial
parcial
pardo
parecido = rege_a
parental
parisiense
parlamentar = mais_nome
paroquial
parrudo
participante = mais_nome
participativo
particular
partidário
partido = mais_nome
partilhado
pascal
passado = mais_nome
passageiro = mais_nome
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
pedido = mais_nome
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
penta = invariable
penteado = mais_nome
pentecostal
penúltimo
pequenino
pequeno = adverbial before
percebido
percentual
perceptível
perdedor
perdido
peregrino
perene
perfeitinho
perfeito = adverbial state
periférico
perigoso
periódico
perito = mais_nome rege_em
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
péssimo = adverbial before rege_em
pessoal = mais_nome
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
pipoqueiro
piradão
pirado
pistola = mais_nome
planetário
plano = mais_nome
plantado
plástico = mais_nome
platónico
platônico
plausível
pleno = before
plural
plus = invariable
plus_size = invariable
pobre = before rege_em state
pobretão
pobrezinho
poderoso
podre = state
poético
polaco
polar
polémico
polêmico
policial = mais_nome
politécnico
político = mais_nome
poluente
pontal
pontifício
pontual
pop = invariable
populacional
popular
populista
populoso
porco = mais_nome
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
povoado = mais_nome
pra_frente = invariable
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
presente = mais_nome rege_em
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
prisioneiro = mais_nome
privado
privilegiado
pro = invariable
problemático
processado
processual
proclamado
procurado
produtivo
produtor = mais_nome
produzido
proeminente
profissional = mais_nome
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
protagonista = mais_nome
protagonizado
protegido
protestante
protetor = mais_nome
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
psicopata = mais_nome
psiquiátrico
psíquico
publicado
publicitário
público = mais_nome
pulmonar
punido
punível
punk = invariable
puro = before
puto = state
puxado
quadrado = mais_nome
qualificado
quântico
quarto = before mais_nome
quebrado
queimado
quente = adverbial state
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
reinado = mais_nome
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
resfriado = mais_nome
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
ressacado
ressecado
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
retranqueiro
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
ricaço
rico = rege_em state
ridículo
rígido
rigoroso
ritual = mais_nome
rival = mais_nome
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
ruim = adverbial rege_em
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
sad = invariable
sádico
safadinho
safado
sagrado
saído
salarial
salgadão
salgado = mais_nome state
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
seguro = mais_nome
selado
selecionado
seletivo
seleto
selvagem
sem-graça = invariable
sem-vergonha = invariable
sem_graça = invariable
sem_noção = invariable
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
sentido = mais_nome
sentimental
separado
separatista
sequencial
sequestrado
sereno = state
seriado
serial
sério = adverbial state
serrano
sertanejo = mais_nome
servido
sérvio
sétimo = before
severo
sexto = before
sexual
sexy = invariable
shippado
show = invariable mais_nome
siciliano
signatário
significante
significativo
silencioso = state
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
sinistrão
sinistro = adverbial
sintético
sionista
sírio
sistemático
situado
skinny = invariable
slim = invariable
slow = invariable
smart = invariable
só
soberano
soberbo
sobrado
sobrenatural
sobrevivente = mais_nome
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
soft = invariable
solar
sold_out = invariable
solene
solicitado
solidário
sólido
solitário
solo = invariable mais_nome
solteiro = state
solto = state
solúvel
solvente
somado
sombrio
sonhador
sonolento
sonoro
sonso
sorridente = state
sortudo
soviético
sovina
sozinho = state
standard = invariable
suado = state
suave = adverbial
subconsciente
súbito
subjacente
subjetivo
sublime
submarino = mais_nome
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
sujeito = mais_nome rege_a
sujo = adverbial state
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
suplente = mais_nome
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
tamanho = mais_nome
tangível
tapado
tarado = rege_por
tardio
tático
teatral
tech = invariable
técnico = mais_nome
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
temporal = mais_nome
temporário
tenebroso
tenso = adverbial
tentador
tênue
teológico
teórico
terapêutico
terceiro = before
termal
térmico
terminado
terminal = mais_nome
terno
térreo
terrestre
territorial
terrível = before
terrorista = mais_nome
testado
tetra = invariable
têxtil
textual
tibetano
tímido
timorense
tinto
típico
tirado
tirano
titular = mais_nome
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
topper = invariable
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
trabalhador = mais_nome
trabalhista
traçado
tradicional
traduzido
trágico
traído
traidor = mais_nome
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
tratado = mais_nome
traumático
travado
trazido
trêbado
treinado
tremendo = before
trevoso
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
uniforme = mais_nome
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
vegan = invariable
vegetal
vegetariano
vegetativo
veggie = invariable
velado
velhinho
velho = before state
veloz
vencedor = mais_nome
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
vestido = mais_nome
veterano
veterinário = mais_nome
viado
viajante = mais_nome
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
vigilante = mais_nome
vigoroso
viking
vil
vilão = mais_nome
vinculado = rege_a
vingador
vingativo
vintage = invariable
violado
violento = adverbial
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
visitante = mais_nome
visível
visto = mais_nome
visual = mais_nome
vital
vitorioso = state
viúvo
vivido
vivo = state
vizinho = mais_nome rege_a
voador
vocacional
vocal
volátil
voltado
voluntário = mais_nome
voraz
votado
vulgar
vulnerável = rege_a
white = invariable
wireless = invariable
xarope
xiita
xonado
xoxo
zangado
zen = invariable
zika = invariable
zoológico = mais_nome
