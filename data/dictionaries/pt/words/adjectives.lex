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
abolicionista
abominável
abordado
abraçado
abrangente
absolutista
absoluto
absorvente
absorvido
abstrato
absurdo = adverbial avalia before mais_nome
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
acrílico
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
adiposo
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
adorável = before
adotado
adotivo
adquirido
adúltero
adulto = mais_nome
adventista
adversário = mais_nome
aéreo
aeróbico
aeroespacial
aesthetic = invariable
afastado
afectado
afegão = :afegã,afegãos,afegãs
afetado
afetivo
afetuoso
afiado
afim
aflito = state
africano = mais_nome
afro = invariable
afro-brasileiro
afrodisíaco
agarrado
agendado
ágil
agitado
aglomerado
agraciado
agradável = avalia before rege_a
agradecido = rege_a rege_por
agrário
agredido
agregado
agressivo
agressor = mais_nome
agreste
agrícola
agridoce
aguado
agudo
alagado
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
alegre = before state
alemão = :alemã,alemães,alemãs
alérgico = rege_a
alfabético
alheio = rege_a
aliado
alienígena = mais_nome
alimentado
alimentar
alimentício
alinhado
aliviado
all-inclusive = invariable
alpino
altão = adverbial
alterado
alternativo
alto = adverbial before
altruísta
alucinado = rege_por
alucinante
alucinógeno
alugado
alvinegro
alviverde
amado
amador
amante = mais_nome
amarelado
amarelo
amargo = before state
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
anfíbio
anfitrião = mais_nome
angolano
angular
angustiante
anil = invariable
animado = state
animador = mais_nome
animal = mais_nome
anónimo
anônimo
anormal
ansiolítico
ansioso = rege_por state
antagonista
antecipado
anterior = rege_a
anti = invariable
antialérgico
antibiótico
anticoncepcional
antidemocrático
antidepressivo
antifascista
antigo = before
antisséptico
antiviral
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
apavorante
apegado = rege_a
apelidado
aperreado
apertado = adverbial
apetitoso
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
ardiloso
árduo
arenoso
argelino
argentino = mais_nome
ariano
árido
arisco
armado
armamentista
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
arriado
arriscado = avalia
arrogante
arrombado
arrumado
arteiro
arterial
artesanal
ártico
articulado
artificial
artístico
ascendente
asiático
asmático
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
assombroso
assumido
assustado = state
assustador = before
astral
astuto = before
atacado
atencioso
atendido
atento = rege_a state
aterrador
aterrorizante = before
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
autocrático
autodidata
autoimune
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
avarento
avassalador
aventureiro
avesso = rege_a
avexado
ávido = rege_por
avisado
azedo = state
azul
azul-marinho = invariable
babado
babão = :babona,babões,babonas
bacteriano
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
barato = adverbial avalia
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
beberrão = :beberrona,beberrões,beberronas
bege = invariable
belga
bélico
belo = before
bem-disposto
bem-educado
bem-humorado
bem-sucedido
bem-vindo = rege_a
bendito = before
beneficente
beneficiado
beneficiário
benéfico = rege_a
benevolente
benfiquista
benigno
berrante
besta = mais_nome
bi = invariable
bíblico
bicampeão
bicentenário
bichado
bicolor
bicudo
bienal = mais_nome
bilateral
bilíngue
bilionário
binário
biográfico
biológico
biomédico
biométrico
biônico
bipolar
bissexual
bizantino
bizarro = adverbial
black = invariable
blindado
bloqueado
blue = invariable
bobão = :bobona,bobões,bobonas
bobo
boliviano
bolsonarista
bom = adverbial avalia before rege_contra rege_em :boa,bons,boas
bombadão
bombado
bondoso
bonitão = :bonitona,bonitões,bonitonas
bonitinho
bonito = adverbial avalia before state
bordado
bordô = invariable
bosta = invariable mais_nome
botafoguense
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
brigão = :brigona,brigões,brigonas
brilhante
brincalhão = :brincalhona,brincalhões,brincalhonas
brisado
britânico
brutal
bruto
bucal
bucólico
budista
bugado
búlgaro
burguês
burocrático
burro = mais_nome
cabeçudo
cabeludo
cabo-verdiano
cabuloso
cagado
cagão = :cagona,cagões,cagonas
caidinho
caído
caipira = mais_nome
calado = state
calçado
calcário
calculado
calculista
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
cansativo = avalia
cantado
caolho
caótico
capaz
capenga
capilar
capital = mais_nome
capitalista
capixaba
capturado
cáqui = invariable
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
carniceiro
carnívoro
carnudo
caro = adverbial avalia before
carregado
casado
cascudo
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
caudaloso
causado
causador
cautelar
cauteloso
cearense
cedido
cego = state
celebrado
célebre = before
celeste
celestial
celta
celular = mais_nome
centenário = mais_nome
centrado
central
centralizado
centrista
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
chato = avalia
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
cítrico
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
colonizador
coloquial
colorado
colorido
colossal = before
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
comilão = :comilona,comilões,comilonas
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
complicado = avalia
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
consignado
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
consumista
contábil
contado
contagiante
contagioso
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
corajoso = before
coral = mais_nome
corante
cordial
coreano
corinthiano
corintiano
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
cortante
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
cruel = before
cruzado
cruzeirense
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
curioso = before
curricular
curto = adverbial
custoso
cute = invariable
cuzão
da_hora = invariable
da_porra = invariable
dado = mais_nome
dahora = invariable
dahorinha = invariable
daltônico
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
delicioso = before
delinquente
deluxe = invariable
demasiado
demente
demitido
democrata
democrático
démodé = invariable
demográfico
demolido
demolidor
demoníaco
demonstrado
demorado = adverbial
dengoso
denominado
denso = before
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
desastroso = before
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
desértico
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
diabólico = before
diagnosticado
diagonal
dianteiro
diário = mais_nome
didático
diet = invariable
diferenciado
diferencial
diferente = adverbial
difícil = adverbial avalia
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
direitista
direito = adverbial
direto = adverbial
dirigente = mais_nome
dirigido
dirigível
disciplinar
discreto
discutido
discutível
disfarçado
disparado
dispendioso
dispensado
disponibilizado
disponível
disposto = rege_a
disputado
dissidente
distante
distintivo
distinto
distópico
distraído
distribuído
distrital
ditado = mais_nome
ditatorial
dito
diurético
diurno
divergente
diversificado
diverso
divertido = avalia before
dividido
divino
divulgado
do_caralho = invariable
doado
dobrado = adverbial
dobrável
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
domiciliar
dominado
dominante
dominical
dominicano
dormente
dorminhoco
dorsal
dotado
dourado
dramático = before
drogado
dual
duplo = before
duradouro
durão = :durona,durões,duronas
durável
duro = adverbial avalia state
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
efêmero
efetivo
efetuado
eficaz = rege_contra rege_em
eficiente = rege_contra rege_em
egípcio
egoísta
elaborado
elástico
electrônico
elegante = before state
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
emocionante = avalia before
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
encantador = before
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
eólico
épico = before
epilético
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
errado = adverbial avalia state
errante
erudito
esbagaçado
esbelto
escalado
escaldante
escandaloso
escarlate
escasso = before
escocês
escolar
escolhido
escondido = adverbial
escorregadio
escravagista
escravizado
escravo = mais_nome
escrito
escroto
esculhambado
escuro
esfaqueado
esférico
esgotado
esguio
esnobe
esotérico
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
espetacular = before
espião = mais_nome
espinhal
espinhoso
espiral
espírita
espiritual
esplêndido = before
espontâneo
espumante
esquecido
esquelético
esquerdista
esquerdo
esquisito
essencial = avalia rege_a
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
estranho = avalia before rege_a
estratégico
estreante
estreito
estrelado
estridente
estrito
estropiado
estruturado
estrutural
estudado
estudantil
estudioso
estupendo
estúpido = before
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
excepcional = before
excessivo
excitado
excitante
excluído
exclusivo
executado
executivo = mais_nome
exemplar = mais_nome
exercido
exibicionista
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
extra
extraconjugal
extracurricular
extrajudicial
extraordinário = before
extraterrestre
extravagante
extremista
extremo
exuberante
fabricado
fabuloso = before
facial
fácil = adverbial avalia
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
fantasmagórico
fantástico = avalia before
farmacêutico = mais_nome
farto
fascinado = rege_por
fascinante = before
fascista
fashion = invariable
fashionista
fast = invariable
fatal
favorável = rege_a
favorito
febril
fechado = state
federal
fedorento
feio = adverbial avalia state
feiticeiro = mais_nome
feito
felino
feliz = before rege_por state
felpudo
feminino
feminista
fenomenal = before
fera = mais_nome rege_em
ferido
feroz = before
ferrado
ferroviário
fértil
festeiro
festivo
fetal
feudal
fiado = adverbial
fiável
ficcional
fictício
fiel = before rege_a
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
flamenguista
flare = invariable
flexível
flopado
floral
florestal
fluente = rege_em
fluido
fluminense = mais_nome
fluorescente
flutuante
fluvial
focado = rege_em
focal
foda = avalia invariable
fodão
fodástico
fodido
fofinho
fofíssimo
fofo
fofucho
fogoso
folgado
foragido
forçado
forense
formado = rege_em
formal
formatado
formidável = before
formoso
formulado
fornecido
forte = adverbial before rege_contra rege_em state
fóssil = mais_nome
fotogênico
fotografado
fotográfico
fracassado
fraco = rege_em state
frágil
francês
franco
fraterno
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
fujão = :fujona,fujões,fujonas
full = invariable
fulminante
fumante
funcional
fundado
fundador = mais_nome
fundamental = avalia
fundamentalista
fundo = adverbial
fúnebre
funerário
furado
furioso = state
furtivo
fútil
futurista
futurístico
futuro = before mais_nome
gagá = invariable
gago
galáctico
galego
galês
gamado = rege_em
gamer = invariable
ganancioso
ganhador = mais_nome
ganho
garantido
garfado
gasoso
gasto = mais_nome
gástrico
gastronómico
gastronômico
gatão
gaúcho
gay
geek = invariable
gelado = state
gémeo
gêmeo
genealógico
generalista
generalizado
genérico
generoso = before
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
gigantesco = before
glacial
global
glorioso = before
goiano
goleador
golpista = mais_nome
gordinho
gordo = state
gorducho
gorduroso
gore = invariable
gospel = invariable
gostosinho
gostoso = adverbial avalia
gótico
gourmet = invariable
governamental
governante = mais_nome
governista
gracioso = before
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
grená = invariable
grevista
gringo = mais_nome
grisalho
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
guloso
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
hepático
herbívoro
herdado
herdeiro = mais_nome
hereditário
heroico = before
heróico
hétero = invariable
heterossexual
hexa = invariable
hexacampeão
híbrido
hidratante
hidráulico
hídrico
hidrográfico
high-tech = invariable
higiénico
higiênico
hilário
hindu
hipertenso
hipócrita
hipotético
hippie = invariable
hipster = invariable
histórico = before
holandês
holográfico
home_made = invariable
homenageado
homofóbico
homogêneo
homoparental
homossexual
honesto = before
honorário
honrado
honroso
horário = mais_nome
horizontal
hormonal
horrendo = before
horripilante
horrível = adverbial avalia before
horroroso = adverbial
hospedado
hospedeiro
hospitalar
hostil = rege_a
hot = invariable
hoteleiro
humanista
humanitário
humano
humilde = before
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
idílico
idiota
idoso
ignorado
ignorante
igual = adverbial comparative rege_a
ilegal = avalia
ilegítimo
ileso = state
ilícito
ilimitado
iluminado
ilustrado
ilustre = before
imaculado
imaginário
imaterial
imaturo
imbatível = rege_em
imbecil
imediato
imenso = before
imerso = rege_em
imigrante = mais_nome
iminente
imobiliário
imoral
imortal
imóvel = mais_nome state
impaciente
impactante
impagável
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
impermeável
impiedoso = before
implacável
implantado
implementado
implícito
imponente = before
impopular
importado
importador
importante = avalia
impossível = avalia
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
incisivo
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
incrível = avalia before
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
indisposto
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
inesquecível = before
inestimável
inevitável = avalia
inexistente
inexperiente
inexplicável
inexpugnável
infalível
infame = before
infantil
infeccioso
infectado
infeliz
inferior = rege_a
infernal
infiel = rege_a
infindável
infinito = adverbial before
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
injetável
injusto = avalia
inocente
inofensivo
inovador
inox = invariable
inoxidável
inquestionável
inquietante
inquieto
insalubre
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
insuportável = before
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
intenso = before
interativo
intercontinental
interessado = rege_em
interessante
interestadual
intergaláctico
interino
interior = mais_nome
intermediário
interminável = before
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
intravenoso
intrigante
introdutório
introduzido
intruso
intuitivo
inúmero
inusitado
inútil = avalia before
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
inviolável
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
junino
júnior
junto = adverbial rege_a state
jurado = mais_nome
jurássico
jurídico
jururu
justiceiro
justificado
justificável
justo = avalia
juvenil
kitsch = invariable
labial
laboral
lacrador
lagado
laico
lambão = :lambona,lambões,lambonas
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
laxante
leal = rege_a
lectivo
legal = adverbial avalia
legendado
legislativo
legista
legítimo
leigo
lelé
lembrado
lendário = before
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
leve = adverbial before
léxico
lgbt = invariable
libanês
liberado
liberal
libertado
libertador
libertário
liberto
libidinoso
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
lindo = adverbial avalia before state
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
litorâneo
livre = state
lixo = invariable mais_nome
local = mais_nome
localizado
lógico
logístico
loiro
loko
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
lúgubre
lulista
luminoso
lunar
luso
luso-brasileiro
lutador = mais_nome
luxuoso = before
macabro = before
machão
machista
macho = mais_nome
maciço
macio = adverbial
macro = invariable
maduro
mafioso
magenta = invariable
mágico = mais_nome
magnético
magnífico = before
magno
magoado
magrelo
magrinho
magro = state
mainstream = invariable
maior = before comparative
majestoso = before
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
maltrapilho
maluco = rege_por
malvado = before
mamado
mamífero
manco = state
mandado = mais_nome
mandão = :mandona,mandões,mandonas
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
maravilhoso = adverbial avalia before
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
massa = avalia invariable mais_nome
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
melhor = avalia before comparative rege_em
melhorado
melódico
meloso
memético
memorável = before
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
microscópico
midiático
migrante
migratório
mijão = :mijona,mijões,mijonas
milagroso
milenar
miliciano
milionário
militante = mais_nome
militar = mais_nome
mimado
mímico
mineiro
mineral
mini = invariable
minimalista
mínimo
ministerial
minoritário
minucioso
minúsculo = before
miserável
misericordioso
mísero = before
misógino
missionário = mais_nome
misterioso = before
místico
misto
misturado
mítico = before
mitológico
miúdo
mobiliário
moçambicano
moço = mais_nome
modal
moderado
modernista
moderno
modesto = before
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
monarquista
monetário
mongo
mongol
monitorado
monogâmico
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
mortífero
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
multimilionário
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
nada_mal = invariable
namorador
napoleônico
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
nebuloso
necessário = avalia rege_a
nefasto
negado
negativado
negativo
negligente
negociado
negro
neoliberal
neolítico
neon = invariable
nerd = invariable
nervoso = adverbial state
neural
neurológico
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
nojento = before
nomeado
nominal
nono = before
nonsense = invariable
nordestino
nórdico
normal = adverbial avalia
norte-americano
norte-coreano
norueguês
nostálgico
nota_dez = invariable
nota_mil = invariable
notado
notável
notificado
notório = before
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
nupcial
nutella = invariable rare
nutricional
nutritivo
obcecado = rege_por
obediente = rege_a
obeso
objectivo
objetivo = mais_nome
obrigado
obrigatório = avalia
obsceno
obscuro = before
observado
observador
obsessivo
obsoleto
obtido
óbvio = before
ocasional
oceânico
ocidental
oco
ocre = invariable
ocular
oculto
ocupacional
ocupado
odiado
odioso = before
ofegante = state
ofendido
ofensivo
oferecido
off = invariable
offline = invariable
oficial = mais_nome
oitavo = before
oitocentista
ok = invariable
okay = invariable
old = invariable
oleoso
olímpico
on = invariable
on-line = invariable
oneroso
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
oposicionista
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
ortopédico
ósseo
osso = invariable
otário
ótico
otimista
ótimo = adverbial avalia before rege_em
otomano
ousado = before
ouvido = mais_nome
ouvinte = mais_nome
oval
oversized = invariable
paciente = mais_nome
pacífico
pacóvio
padrão = invariable mais_nome
pagão = :pagã,pagãos,pagãs
pago
paia = invariable
palatino
paleolítico
palestino
palhaço = mais_nome
paliativo
pálido = state
palmeirense
palpável
panorâmico
papal
paquistanês
par
paradisíaco
parado
paradoxal
paraense
paraguaio
paraibano
paralelo = rege_a
paralímpico
paralisado
paramédico
paranaense
paranoico
paranóico
paranormal
paraplégico
parasita = mais_nome
parceiro = mais_nome
parcelado = adverbial
parcial
pardo
parecido = rege_a
parental
parisiense
parlamentar = mais_nome
parlamentarista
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
paterno
pateta
patético
patriarcal
patrimonial
patriota
patriótico
patrocinado
paulista
paulistano
pavoroso
pecador
peculiar
pedagógico
pediátrico
pedido = mais_nome
pegador
pegajoso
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
pentacampeão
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
perigoso = avalia
periódico
perito = mais_nome rege_em
permanente
permitido = avalia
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
pesado = adverbial before
pescado
pesquisado
pessimista
péssimo = adverbial avalia before rege_em
pessoal = mais_nome
petista
petroleiro
petroquímico
phoda = invariable
piauiense
picado
picante
pidão = :pidona,pidões,pidonas
piedoso
pink = invariable
pintado
piolhento
pioneiro = rege_em
pior = avalia before comparative rege_em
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
poderoso = before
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
pontiagudo
pontifício
pontual
pontudo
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
portista
portuário
português
posicionado
positivo
possesso
possível = avalia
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
pré = invariable
pré-histórico
pré-pago
precário
precedente
precioso = before
preciso
precoce
preconceituoso
precursor
predador
predominante
preenchido
preferencial
preferido
preferível = avalia rege_a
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
presidencialista
presidenciável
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
primaveril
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
pró = invariable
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
programável
progressista
progressivo
proibido = avalia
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
protético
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
pulguento
pulmonar
punido
punível
punk = invariable
puro = before
puto = state
puxado
quadrado = mais_nome
quadrilheiro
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
quinhentista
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
raro = avalia before
rasgado
raso
rasteiro
razoável
reacionário
real
realista
realizado
rebaixado
rebelde
recarregável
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
regulamentar
regular
reinado = mais_nome
rejeitado
relacionado
relatado
relativo = rege_a
relaxado
relaxante = avalia
reles = invariable
relevante
religioso
relutante
remanescente
remelento
remoto
removido
renal
renascentista
renomado = before
renovado
renovável
rentável
rente = rege_a
repassado
repelente
repentino = before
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
resmungão = :resmungona,resmungões,resmungonas
resolvido
respectivo
respeitado
respeitável
respeitoso
respiratório
respondão = :respondona,respondões,respondonas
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
retórico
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
ridículo = avalia before
rígido
rigoroso
rítmico
ritual = mais_nome
rival = mais_nome
robótico
robusto
rochoso
rodeado
rodoviário
roedor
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
ruim = adverbial avalia rege_em
ruivo
rural
ruralista
russo
rústico
sabido
sábio = before
saboroso = before
sacana
sacerdotal
sad = invariable
sádico
sadio
safadinho
safado
sagaz
sagrado
saído
salarial
salgadão
salgado = mais_nome state
saliente
saltitante
salvador
salvo
samaritano
sangrento
sanguinário
sanguíneo
sanitário
santista
santo = before
santomense
são = :sã,sãos,sãs
são-tomense
sarado
sarcástico
sarnento
satânico
satanista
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
sedativo
sedentário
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
sensacional = before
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
siderúrgico
signatário
significante
significativo
silencioso = state
silvestre
simbólico
similar = rege_a
simpático = before rege_a
simples = avalia before invariable
simplificado
simplista
simulado
simultâneo
sincero
sindical
sindicalista
sinfônico
singelo
singular
sinistrão
sinistro = adverbial before
sintético
sionista
sírio
sísmico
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
sombrio = before
sonâmbulo
sonhador
sonolento
sonoro
sonso
soropositivo
sorrateiro
sorridente = state
sortudo
soturno
soviético
sovina
sozinho = state
sportinguista
standard = invariable
stressado
stressante
suado = state
suave = adverbial
subconsciente
súbito = before
subjacente
subjetivo
sublime = before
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
suíno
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
supersticioso
suplementar
suplente = mais_nome
supletivo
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
tagarela
tailandês
talentoso
tamanho = mais_nome
tangível
tanso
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
tempestuoso
temporal = mais_nome
temporário
tenebroso
tenso = adverbial avalia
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
terrível = avalia before
terrorista = mais_nome
testado
tetra = invariable
tetracampeão
tetraplégico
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
trabalhoso
traçado
tradicional
traduzido
trágico = before
traiçoeiro
traído
traidor = mais_nome
trancado
tranquilizante
tranquilo = adverbial state
trans = invariable
transatlântico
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
trapalhão = :trapalhona,trapalhões,trapalhonas
traseiro
trash = invariable
tratado = mais_nome
traumático
travado
travesso
trazido
trêbado
treinado
tremendo = before
trending = invariable
trevoso
triangular
tribal
tributário
tributável
tricampeão
tricolor
tridimensional
trigésimo
trincado
tríplice
triplo
triste = avalia before rege_por state
trivial
trocado
tropical
trotskista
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
unissex = invariable
unitário
universal
universitário
uno
urbanístico
urbano
urgente = adverbial avalia
uruguaio
usado
usual
útil = avalia rege_a rege_contra
utilitário
utilizado
vacilão
vacinado
vagabundo
vagaroso
vaginal
vago
vaidoso
valente = before
válido
valioso
valorizado
vantajoso
vão = :vã,vãos,vãs
varejista
variado
variável
vascaíno
vascular
vasto = before
vazado
vazio = state
vegan = invariable
vegano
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
ventoso
verbal
verdadeiro = before
verde
verdejante
vergonhoso = avalia
verificado
vermelho
versado = rege_em
versátil
vertebral
vertical
vesgo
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
violento = adverbial before
violeta = invariable
vip = invariable
virado
viral
virgem
viril
virtual
virtuoso
viscoso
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
volumoso
voluntário = mais_nome
voraz
votado
vulcânico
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
zero_quilômetro = invariable
zika = invariable
zoológico = mais_nome
