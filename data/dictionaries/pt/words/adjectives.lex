# Adjectives. Model-labelled.
[adj]
abafado
abalado = state
abandonado
abatido = state
abdominal
abençoado
aberto = state
abestalhado
abilolado
abolicionista
abominável = before
abordado
aborrecido = state
abraçado
abrangente
abrupto
absolutista
absoluto
absorvente = mais_nome
absorvido
abstrato
absurdo = adverbial avalia before mais_nome
abundante = rege_em
abusado
abusivo
acabado
académico
acadêmico
acamado
acebolado
aceitável
aceite
aceito
acelerado
acentuado
acertado
aceso
acessível = rege_a
acessório = mais_nome
acetinado
achado = mais_nome
achocolatado = mais_nome
acidental
ácido = mais_nome
acinturado
acionado
aclamado
acolchoado
acolhedor
acompanhado
aconchegante
aconselhável
acordado = state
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
adaptável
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
admirável = before
admissível
admitido
adocicado
adoidado = adverbial
adolescente = mais_nome
adorado
adorável = avalia before
adotado
adotivo
adquirido
adúltero
adulto = mais_nome
adventista
adversário = mais_nome
adverso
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
afobado = state
afogado
africano = mais_nome
afro = invariable
afro-brasileiro
afrodisíaco
agarrado
agendado
ágil
agitado = state
aglomerado
agoniante
agonizante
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
agropecuário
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
aliviado = state
all-inclusive = invariable
almodovariano
alpino
altão = adverbial
alterado
alternativo
alto = adverbial before
alto_astral = invariable
altruísta
alucinado = rege_por state
alucinante
alucinógeno
alugado
alvinegro
alviverde
amadeirado
amado = before
amador
amaldiçoado
amante = mais_nome
amanteigado
amarelado
amarelo
amargo = before state
amarrado = rege_em
amarrotado
amassado
amável = before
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
amedrontado = state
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
analgésico = mais_nome
analisado
analítico
analógico
análogo = rege_a
anão = mais_nome :anã,anões,anãs
anarquista
ancestral = mais_nome
andante
andino
anestésico
anexo = mais_nome
anfíbio
anfitrião = mais_nome
angelical
angolano
angular
angustiado = state
angustiante = before
anil = invariable
animado = state
animador = mais_nome
animal = mais_nome
anónimo
anônimo
anormal
ansiolítico
ansioso = rege_por state
anta = mais_nome
antagonista
antártico
antecipado
anterior = rege_a
anti = invariable
antialérgico
antibiótico = mais_nome
anticoncepcional
antidemocrático
antidepressivo
antifascista
antigo = before
antioxidante
antisséptico
antivacina
antiviral
antológico = before
anual
anulado
anunciado
apagado
apaixonadinho
apaixonado = rege_por state
apaixonante
apanhado
aparente = before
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
apostólico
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
ardente = before
ardiloso
árduo = before
arenoso
argelino
argentino = mais_nome
ariano
árido
arisco = state
armado = state
armamentista
armazenado
arménio
armênio
aromático
arqueológico
arquitetónico
arquitetônico
arquivado
arrancado
arranjado
arrasado = state
arrastado
arregaçado
arregão
arrependido = state
arrepiante = before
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
artilheiro = mais_nome
artístico
ascendente
asiático
asmático
áspero
aspirante
asqueroso
assado = state
assaltado
assanhado
assassinado
assassino = mais_nome
assegurado
assíduo
assimétrico
assinado
assírio
assistente = mais_nome
assistido
associado
assombrado
assombroso = before
assumido
assustado = state
assustador = avalia before
asteca
astral = mais_nome
astronômico
astuto = before
atacado = mais_nome
atemporal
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
atordoado = state
atraente
atrapalhado = state
atrasado = state
atrativo
atribuído
atropelado
atual
atualizado
atuante
audacioso = before
audiovisual
auditivo
augusto
aumentado
áureo
ausente
austral
australiano
austríaco
autêntico = before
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
aveludado
aventureiro
avesso = rege_a
avexado
ávido = rege_por
avisado
azedo = state
azul
azul-marinho = invariable
babado = mais_nome
babão = :babona,babões,babonas
babilônico
baby = invariable
bacana = adverbial avalia
bacteriano
bad = invariable
bagunçado
baiano
baixado
baixinho = adverbial
baixo = adverbial before
baixo_astral = invariable
baldio
baleado
bambo
banal
bancário = mais_nome
bandido = mais_nome
bandoleiro = mais_nome
banhado
banido
barato = adverbial avalia
bárbaro = before
barbudo
barrado
barraqueiro = mais_nome
barrigudo
barroco
barulhento
basco
baseado = mais_nome rege_em
basic = invariable
básico
basiquinho
bastante
bastardo
batido
batista
batizado
bêbado = state
beberrão = :beberrona,beberrões,beberronas
bege = invariable
beira-mar = invariable
beira_mar = invariable
belga
bélico
belo = before
bem-disposto
bem-educado
bem-humorado
bem-passado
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
bigodudo
bilateral
biliar
bilíngue
bilionário
bimestral
binário
biodegradável
biográfico
biológico
biomédico
biométrico
biônico
bipolar
birrento
biscoiteiro
bissexual
bizantino
bizarro = adverbial avalia before
black = invariable
blindado
bloqueado
blue = invariable
bobão = :bobona,bobões,bobonas
bobo
boca_de_sino = invariable
boca_sino = invariable
bochechudo
boliviano
bolsonarista
bom = adverbial avalia before rege_contra rege_em :boa,bons,boas
bombadão
bombado
bombástico
bondoso
bonitão = :bonitona,bonitões,bonitonas
bonitinho
bonito = adverbial avalia before state
borbulhante
bordado
bordô = invariable
boreal
bosta = invariable mais_nome
botafoguense
botânico
bovino
brabo = adverbial
branco
brando
brasileiro = mais_nome
brasiliense
bravo = adverbial before state
breaco
breve = before
brigão = :brigona,brigões,brigonas
briguento
brilhante = before
brilhoso
brincalhão = :brincalhona,brincalhões,brincalhonas
brisado
britânico
brizolista
bronzeado
brusco
brutal = before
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
cabisbaixo = state
cabo-verdiano
cabuloso
caçado
cachaceiro = mais_nome
cachorreiro
cadavérico
cadente
cagado
cagão = :cagona,cagões,cagonas
caidinho = rege_por
caído
caipira = mais_nome
calado = state
calçado = mais_nome
calcário
calculado
calculista
californiano
calmante = mais_nome
calmo = adverbial state
caloroso = before
caloteiro = mais_nome
calvo
cambial
campeão = mais_nome :campeã,campeões,campeãs
campestre
camponês = mais_nome
canalha
cancelado
cândido
cangaceiro = mais_nome
canhoto
canibal
canino
cansado = state
cansativo = avalia before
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
cara-de-pau = mais_nome
cara_de_pau = invariable
característico
caracterizado
caramelizado
carbónico
carbônico
carcerário
cardíaco
cardiovascular
careca = state
carente = state
careta
caribenho
carinhoso
carioca
carismático
carnal
carnavalesco
carniceiro
carnívoro
carnudo
caro = adverbial avalia before
carolíngio
carregado
cartaginês
casado
cascudo
caseiro
cassado
castanho
castelhano
casual
catalão = :catalã,catalães,catalãs
catarinense
catarrento
catastrófico = before
catimbeiro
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
cênico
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
cervejeiro
cervical
cético
chamado = mais_nome
chamativo
chapado = state
chapecoense
charmoso = before
chatão
chateado = state
chato = avalia
chave = invariable mais_nome
chavista
chegado = rege_a
cheio = state
cheiroso = state
chic = invariable
chifrudo
chileno
chinês = mais_nome
chinfrim = invariable
chique = adverbial avalia
chiquérrimo
chocado = state
chocante
chocho
chorão = :chorona,chorões,choronas
chumbado
chuvoso
cibernético
cíclico
cidadão = mais_nome
ciente
científico
cigano
cilíndrico
cinco_estrelas = invariable
cinematográfico
cínico
cintilante
cinza = invariable
cinzento
circulante
circular
circulatório
cirílico
cirista
cirúrgico
citado
cítrico
ciumento
cível
cívico
civil
civilizado
clandestino
clariceano
claro = adverbial
classe_média = invariable
clássico = before mais_nome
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
coligado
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
combinado = mais_nome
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
comissionado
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
completo = before
complexo = mais_nome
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
compulsório
computacional
comum
comunicado = mais_nome
comunicativo
comunista
comunitário
concebido
concedido
conceitual
concentrado = state
concluído
concorrente = mais_nome
concreto = mais_nome
concursado
concurseiro = mais_nome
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
confuso = state
congelado
congelante
congênito
conhecedor
conhecido = rege_por
conivente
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
considerável = before
consignado
consistente
consolidado
constante = before
constitucional
constitucionalista
constituído
constituinte
constrangedor
constrangido = state
construído
construtivo
consular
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
conterrâneo = mais_nome
contestado
contido
continental
contínuo
contraceptivo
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
corante = mais_nome
cordial
coreano
corinthiano
corintiano
corneado
corporal
corporativo
corrente = mais_nome
correspondente
corretivo = mais_nome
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
cotidiano = mais_nome
country = invariable
covarde
cover = invariable
cozido
craniano
craque = mais_nome rege_em
crashado
crasso
crazy = invariable
credível
credor
creepy = invariable
creme = invariable mais_nome
cremoso
crente = mais_nome
crescente = before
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
cronológico
cropped
cru = state :crua,crus,cruas
crucial
cruel = avalia before
cruzado
cruzeirense
cubano
cúbico
cuidadoso
culinário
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
cutâneo
cute = invariable
cuzão
czarista
da_hora = invariable
da_porra = invariable
dado = mais_nome
dahora = invariable
dahorinha = invariable
daltônico
danado
dançante
danificado
daninho
danoso
daora = invariable
dark = invariable
darwiniano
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
decidido = state
decimal
décimo = before
decisivo = before
declarado
decorado
decorativo
decorrente
decotado
decrescente
decretado
dedicado = rege_a
dedo-duro = mais_nome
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
deitado = state
deixado
delatado
delgado
deliberativo
delicado = before
delicioso = avalia before
delinquente
delirante
delivery = invariable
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
demonstrativo
demorado = adverbial avalia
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
deprimido = state
derivado
derradeiro
derretido
derrotado
derrubado
desabrigado
desafiador
desafiante
desagradável = avalia
desajeitado
desalojado
desanimado = state
desaparecido
desapontado
desarmado = state
desastrado
desastroso = before
desatento = state
desativado
desatualizado
desbotado
descabelado = state
descalço = state
descansado = state
descarado
descarregado
descartado
descartável
descendente
descoberto
descolado
desconcertante
desconfiado = state
desconfortável
desconhecido
descontente
descontrolado = state
descrente
descrito
desejado
desejável
deselegante
desempregado
desenhado
desenvolvido
desértico
deserto = mais_nome
desertor = mais_nome
desesperado = rege_por state
desfavorável
desfeito
desgastante
desgraçado
desidratado = state
designado
desigual
desiludido
desinteressante
desleal
desligado
deslocado
deslumbrante = before
desmaiado = state
desnecessário = avalia
desnorteado = state
desolado
desonesto
desorientado = state
despedido
despercebido = state
despojado
desportivo
despreparado = state
desprezível
desproporcional
desprovido
desrespeitoso
destacado
destemido = state
destilado
destinado
destituído
destro
destroyed
destruído
destruidor
destrutivo
desumano
detalhado
detectado
determinado = state
determinante
detido
detonado
detox = invariable
devastado
devastador = before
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
diferencial = mais_nome
diferente = adverbial
difícil = adverbial avalia before
difundido
digestivo
digital
digno = before
dilmista
dimensional
dinamarquês
dinâmico
diocesano
diplomado
diplomático
direcionado
direitista
direito = adverbial mais_nome
direto = adverbial
dirigente = mais_nome
dirigido
dirigível
disciplinar
discreto = before
discutido
discutível
disfarçado = state
disfuncional
disparado
dispendioso
dispensado
dispensável
disperso
disponibilizado
disponível
disposto = rege_a state
disputado
dissidente
distante = before
distintivo
distinto = before
distópico
distraído = state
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
divino = before
divorciado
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
dolorido = state
doloroso = before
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
drapeado
drástico
drogado
drummondiano
dual
duplo = before
duradouro
durão = :durona,durões,duronas
durável
duro = adverbial avalia before state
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
efetivado
efetivo
efetuado
eficaz = rege_contra rege_em
eficiente = before rege_contra rege_em
egípcio
egocêntrico
egoísta
elaborado
elástico = mais_nome
electrônico
elegante = before state
elegantérrimo
elegível
eleito
eleitoral
elementar
eletivo
elétrico
eletrizante
eletromagnético
eletrónico
eletrônico
elevado
eliminado
eliminatório
elitista
elogiado
eloquente
emaranhado
embaçado
embaraçoso = avalia
embatumado
emblemático
embriagado = state
embutido
emergencial
emergente
emérito
eminente = before
emitido
emo = invariable
emocionado = state
emocional
emocionante = avalia before
emotivo
empanado
empapado
empolgado = state
empolgante
empreendedor = mais_nome
empregado = mais_nome
empresarial
emprestado
enamorado
encalhado
encaminhado
encantado = rege_por
encantador = before
encapuzado
encarado
encardido
encarregado
encerrado
encharcado = state
encoberto
encomendado
encontrado
encorpado
endêmico
endiabrado
endinheirado
endividado = state
energético
enérgico
enfermo
enforcado
enfurecido = state
enganado
enganador
enganoso
engenhoso
engomado
engraçado = avalia
engripado = state
enigmático
enjoado = state
enlatado
enorme = before
enriquecido
enrolado
ensanguentado = state
ensinado
ensolarado
ensopado = state
ensurdecedor
entediado = state
entediante
entendido
enterrado
entorpecente = mais_nome
entregue
entrevistado
entusiasmado
entusiasta
enunciado = mais_nome
envenenado
envergonhado = state
enviado
envolto = rege_em
envolvente
envolvido
enxuto = state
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
escandinavo
escarlate
escasso = before
escocês
escolar
escolhido
escondido = adverbial state
escorregadio
escravagista
escravizado
escravo = mais_nome
escravocrata
escrito
escroto
esculhambado
escuro
esfaqueado
esférico
esgarçado
esgotado = state
esguio
esmagador
esnobe
esotérico
espacial
espaçoso
espalhado
espalhafatoso
espancado
espanhol
espantoso
espartano
especial
especialista = mais_nome
especializado = rege_em
especificado
específico
espectral
esperado = before
esperançoso
esperto = state
espesso
espetacular = before
espião = mais_nome
espinhal
espinhoso
espiral = mais_nome
espírita
espiritual
esplêndido = before
espontâneo
esporádico
espumante
esquecido
esquelético
esquerdista
esquerdo
esquisito = avalia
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
estimado = before
estimulado
estimulante
estofado
estonteante
estourado
estragado
estrangeiro
estranho = avalia before rege_a
estratégico
estrategista = mais_nome
estreante
estreito
estrelado
estridente
estrito
estrondoso = before
estropiado
estruturado
estrutural
estudado
estudantil
estudioso
estupendo
estúpido = before
esverdeado
esvoaçante
etário
eterno = adverbial before
ético
etíope
étnico
etrusco
eufórico = state
europeu = :europeia,europeus,europeias
evangélico
evangelista
eventual = before
evidente
evitado
evolutivo
exagerado
exato
exaustivo = avalia
exausto = state
excedente
excelente = before
excelentíssimo = before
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
exímio = before
existencial
existente
exorbitante
exótico
experiente = before rege_em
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
extenso = before
exterior = mais_nome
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
extremo = before
extrovertido
exuberante = before
exultante = state
fabricado
fabuloso = before
facial
fácil = adverbial avalia
facilitador
facultativo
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
faraônico
farmacêutico = mais_nome
farroupilha
farto
fascinado = rege_por
fascinante = before
fascista
fashion = invariable
fashionista
fast = invariable
fatal = avalia before
fatídico = before
favorável = rege_a
favorito
febril = state
fechado = state
federal
federativo
fedido
fedorento
feio = adverbial avalia state
feiticeiro = mais_nome
feito
felino
feliz = before rege_por state
felizardo = mais_nome
felliniano
felpudo
feminino
feminista
fenício
fenomenal = before
fera = mais_nome rege_em
ferido
fermentado
feroz = before state
ferrado
férreo
ferroviário
fértil
fervente
festeiro
festivo
fetal
fétido
feudal
fiado = adverbial
fiável
ficcional
fictício
fiel = before rege_a
filantrópico
filiado
filipino
filmado
filosofal
filosófico
finado
final = mais_nome
finalista = mais_nome
finalizado
financeiro
financiado
finlandês
fino = adverbial before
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
flagelado
flagrado
flagrante = mais_nome
flambado
flamejante
flamengo = mais_nome
flamenguista
flare = invariable
flex = invariable
flexível
flopado
floral
florestal
florido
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
fofo = before
fofoqueiro
fofucho
fogoso
folclórico
folgado
folhado
fonográfico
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
forrozeiro = mais_nome
forte = adverbial before rege_contra rege_em state
fóssil = mais_nome
fotogênico
fotografado
fotográfico
fracassado
fraco = rege_em state
frágil = before
francês
franciscano
franco
frangueiro
franzino
fraternal
fraterno
fraudulento
free = invariable
frenético
frente_única = invariable
frequente
fresco = state
fresquinho
freudiano
frigorífico = mais_nome
frio = adverbial before state
frito
frontal
fronteiriço
frouxo
frustrado
frustrante
frutado
frutífero
fudido
fugaz
fugitivo = mais_nome
fujão = :fujona,fujões,fujonas
full = invariable
full_hd = invariable
fulminante
fumante
fumegante
funcional
fundado
fundador = mais_nome
fundamental = avalia
fundamentalista
fundo = adverbial mais_nome
fúnebre
funerário
funkeiro = mais_nome
furado
furioso = state
furtivo
futebolístico
fútil
futurista
futurístico
futuro = before mais_nome
gagá = invariable
gago
galáctico
galante
galego
galês
galinha = mais_nome
gamado = rege_em rege_por
gamer = invariable
ganancioso
ganhador = mais_nome
ganho = mais_nome
garantido
garfado
gasoso
gasto = mais_nome
gástrico
gastronómico
gastronômico
gatão
gateiro
gato = mais_nome
gaúcho
gaulês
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
genial = before
genital
genocida
gente_boa = invariable
gente_fina = invariable
gentil = before
genuíno
geográfico
geológico
geométrico
geopolítico
georgiano
gerado
gerador = mais_nome
geral = adverbial
gerido
germânico
gestante
getulista
gigante = before
gigantesco = before
giratório
glacial
global
glorioso = before
gluten-free = invariable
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
gostoso = adverbial avalia before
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
grandioso = before
gratificante = avalia
gratinado
grátis = adverbial invariable
grato = rege_a rege_por
gratuito
gravado
grave = before
grávido = state
gravitacional
greco-romano
grego
gregoriano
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
guisado
guloso
hábil = before rege_em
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
havaiano
hd = invariable
heavy = invariable
hebraico
hediondo
helenístico
hemorrágico
hepático
herbívoro
herdado
herdeiro = mais_nome
hereditário
heroico = before
heróico
hesitante
hétero = invariable
heterossexual
hexa = invariable
hexacampeão
híbrido
hidratante = mais_nome
hidráulico
hídrico
hidrográfico
hierárquico
high-tech = invariable
higiénico
higiênico
hilariante
hilário = avalia
hindu
hipertenso
hipócrita
hipotético
hippie = invariable
hipster = invariable
hispânico
histérico = state
histórico = before
hitchcockiano
holandês
holográfico
home_made = invariable
homenageado
homofóbico
homogêneo
homônimo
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
horripilante = before
horrível = adverbial avalia before
horroroso = adverbial before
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
humilhado = state
humilhante = avalia
humorado
humorístico
húngaro
hypado
hype = invariable
ibérico
ibero
icónico
icônico
ideal = avalia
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
igualitário
ilegal = avalia
ilegítimo
ileso = state
ilícito
ilimitado
ilógico
iluminado
iluminista
ilusório
ilustrado
ilustre = before
ilustríssimo = before
imaculado
imaginário
imaterial
imaturo
imbatível = before rege_em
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
impaciente = state
impactante
impagável
ímpar
imparcial
impecável = before
impedido
impensável
imperativo
imperdível = avalia before
imperdoável
imperfeito
imperial
imperialista
impermeável
impiedoso = before
implacável = before
implantado
implementado
implícito
imponente = before state
impopular
importado
importador
importante = avalia before
impossível = avalia
imposto = mais_nome
impostor = mais_nome
impotente
impraticável
imprescindível
impressionado
impressionante = before
impresso
imprestável
imprevisível
imprevisto = mais_nome
impróprio
improvável = before
improvisado
imprudente
impulsionado
impulsivo
impune = state
impuro
imundo = state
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
incansável = before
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
incoerente
incomodado
incomparável
incompatível
incompetente
incompleto
incompreensível
incomum
inconcebível
incondicional
inconformado = state
inconfundível
inconsciente = state
inconsequente
inconsistente
inconstante
inconstitucional
incontável
incontestável
incontornável
incontrolável
inconveniente
incorporado
incorreto
incrédulo
incrível = avalia before
incurável
indecente
indeciso
indefeso
indefinido
independente
indescritível
indesejado
indesejável
indestrutível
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
indignado = state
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
inesgotável
inesperado = before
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
infeliz = before
inferior = rege_a
infernal
infiel = rege_a
infiltrado
ínfimo
infindável
infinito = adverbial before
inflamatório
inflamável
inflável
inflexível
influencer
influenciado
influente
informado
informal
informático
informativo
infrator
infravermelho
infundado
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
ininterrupto
injetável
injusto = avalia
inocente = before
inofensivo
inoperante
inovador
inox = invariable
inoxidável
inquestionável
inquietante
inquieto = state
insaciável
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
inspirado = state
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
insuperável
insuportável = avalia before
insurgente
insustentável
intacto = state
integrado
integral
integrante = mais_nome
íntegro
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
interessante = avalia
interestadual
interestelar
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
intimista
íntimo
intitulado
intocável
intolerante = rege_a
intolerável
intragável
intransigente
intravenoso
intrigante
introdutório
introduzido
intruso
intuitivo
inúmero
inusitado = before
inútil = avalia before
invadido
inválido
invasivo
invasor
invejável
invejoso
invencível = before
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
irrefutável
irregular
irrelevante
irresistível
irresponsável
irreverente
irreversível
irritado = state
irritante = avalia
isento
islâmico
islandês
isolado = state
isolante
isotônico
israelita
italiano
itinerante
jacobino
jamaicano
japonês
jeans = invariable mais_nome
jesuíta
jesuítico
joanino
jogado
joia = invariable mais_nome
jóia = invariable mais_nome
jornalístico
jovem = before state
jovial
judaico
judeu = mais_nome :judia,judeus,judias
judicial
judiciário
julgado
jumento = mais_nome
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
labrego
lacrador
lacrimogêneo
lácteo
ladrão = mais_nome
lagado
laico
lambão = :lambona,lambões,lambonas
lamentável = avalia before
laminado
lançado
lancinante
laranja = invariable mais_nome
largo = adverbial before
lascado
lastimável
latejante
latente
lateral = mais_nome
latifundiário = mais_nome
latino
latino-americano
lato
lavado
lavajatista
laxante
leal = rege_a
lectivo
legal = adverbial avalia
legendado
legislativo
legista
legítimo = before
leigo
lelé
lembrado
lendário = before
lento = adverbial before state
leproso
lerdão
lerdo
lesado
lésbico
lesionado = state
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
lícito
líder = mais_nome rege_em
liderado
lido
ligado = rege_a rege_em
ligeiro = adverbial state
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
litúrgico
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
louco = adverbial before rege_por state
louro
louvado
louvável
lovecraftiano
low-cost = invariable
low_carb = invariable
lubrificante = mais_nome
lúcido
lucrativo
lúdico
lúgubre
lulista
luminoso
lunar
lusitano
luso
luso-brasileiro
lutador = mais_nome
luterano
luxuoso = before
macabro = before
macedônio
machão
machista
macho = mais_nome
machucado = state
maciço
macio = adverbial
maçônico
macro = invariable
maduro
mafioso
magenta = invariable
mágico = mais_nome
magistral
magnético
magnífico = before
magno
magoado
magrelo
magricela
magrinho
magro = state
maia
mainstream = invariable
maior = before comparative
maiúsculo
majestoso = before state
majoritário
mal-agradecido
mal-assombrado
mal-educado
mal-humorado
mala = mais_nome
malaio
malandro
malcriado
maldito = before
maldoso
maleável
maléfico
malévolo
malicioso
maligno = before
malpassado
maltês = mais_nome
maltrapilho
maluco = rege_por
malufista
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
manso = state
mantido
manual = mais_nome
manuscrito = mais_nome
mão_de_vaca = invariable
maquiado = state
mara = invariable
maradoniano
maranhense
maravilhoso = adverbial avalia before
marcado
marcante
marcial
marciano
marginal
marinado
marinho
marítimo
marombado
marombeiro = mais_nome
maroto
marrento
marroquino
marxista
mascarado = state
masculino
massa = avalia invariable mais_nome
massivo
massudo
matador
matemático
material = mais_nome
materialista
maternal
materno
matinal
matrimonial
matutino
mau = before rege_em :má,maus,más
mauricinho = mais_nome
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
medonho = before
medroso
meia-boca = invariable
meia_boca = invariable
meia_estação = invariable
meigo
meio_amargo = invariable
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
mercante
mercantil
mercantilista
mercenário
merda = invariable mais_nome
merecedor
merecido = before
meridional
mero = before
merovíngio
mesopotâmico
mesquinho
mestiço
mestre = mais_nome
metabólico
metálico
meteorológico
meticuloso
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
mileísta
milenar
miliciano
milionário = before
militante = mais_nome
militar = mais_nome
mimado
mímico
mimoso
mineiro
mineral
mini = invariable
minimalista
mínimo
ministerial
minoritário
minucioso
minúsculo = before
míope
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
mochileiro = mais_nome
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
monárquico
monarquista
monetário
mongo
mongol
monitorado
monogâmico
monótono
monstro = mais_nome
monstruoso = before
montado
montanhoso
monumental = before
moral = mais_nome
moralista
mórbido
mordido
moreno
moribundo
morno = adverbial
mortal
mortífero
morto = rege_por state
mostrado
motivacional
motivado = state
motivador
mouro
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
nada_a_ver = invariable
nada_mal = invariable
nada_ver = invariable
namorador
napoleônico
napolitano
narcisista
narigudo
narrado
narrativo
nasal
nascente = mais_nome
nascido
natalino
nativo
nato
natural = adverbial avalia
naturalista
náutico
naval
nazi
nazista
nebuloso
necessário = avalia rege_a
nefasto
negacionista
negado
negativado
negativo
negligente
negociado
negreiro
negro
neoliberal
neolítico
neon = invariable
neonatal
neozelandês
nerd = invariable
nervoso = adverbial state
neural
neurológico
neurótico
neutro
new = invariable
newtoniano
nigeriano
ninja = invariable
nítido
nobre = before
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
notável = before
notificado
notório = before
noturno
novato
noveleiro = mais_nome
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
off-white = invariable
offline = invariable
oficial = mais_nome
ofuscante
oitavo = before
oitocentista
ok = invariable
okay = invariable
olavista
old = invariable
oleoso
olímpico
on = invariable
on-line = invariable
oneroso
onipotente
onipresente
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
opressivo
opressor
óptico
oral
orbital
orçamental
orçamentário
ordenado
ordinário
orelhudo
órfão = :órfã,órfãos,órfãs
orgânico
organizacional
organizado = state
organizador = mais_nome
orgulhoso = state
orientado
oriental
originado
original
originário
oriundo
ornamental
ortodoxo
ortográfico
ortopédico
orwelliano
ósseo
osso = invariable
ostensivo
otaku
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
pacato = before
paciente = mais_nome state
pacífico
pacifista
pacóvio
padrão = invariable mais_nome
pagão = :pagã,pagãos,pagãs
pago
pagodeiro = mais_nome
paia = invariable
palatino
paleolítico
palerma = mais_nome
palestino
palhaço = mais_nome
paliativo
pálido = state
palmeirense
palpável
pançudo
panorâmico
pão_duro = invariable
papal
paquistanês
par
parabólico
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
paramilitar
paranaense
paranoico
paranóico
paranormal
paraplégico
paraquedista = mais_nome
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
parvo
pascal
passado = mais_nome
passageiro = mais_nome
passional
passível
passivo
pastoral
paternal
paterno
pateta
patético
patriarcal
patricinha = mais_nome
patrimonial
patriota
patriótico
patrocinado
paulista
paulistano
pavoroso = before
pé-frio = mais_nome
pé_na_areia = invariable
pecador
peçonhento
peculiar
pedagógico
pediátrico
pedido = mais_nome
pedrado
pegador
pegajoso
peitoral
peitudo
pejorativo
pelado = state
peludo
pélvico
penado
penal
pendente
pendurado
penetrante
penitenciário
pensado
pensativo = state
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
perdido = state
perebento
peregrino
perene
perfeccionista
perfeitinho
perfeito = adverbial before state
periférico
perigoso = avalia before
periódico = mais_nome
perito = mais_nome rege_em
permanente
permitido = avalia
perna-de-pau = mais_nome
pernambucano
peronista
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
pescado = mais_nome
pesqueiro
pesquisado
pessimista
péssimo = adverbial avalia before rege_em
pessoal = mais_nome
petista
petroleiro
petrolífero
petroquímico
phoda = invariable
piauiense
picado
picante
picareta = mais_nome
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
pirata = mais_nome
pirracento
pirralho = mais_nome
pistola = mais_nome
pitoresco = before
plácido
planetário = mais_nome
plano = mais_nome
plantado
plástico = mais_nome
platónico
platônico
plausível
playboy = mais_nome
pleno = before
plissado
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
polêmico = before
policial = mais_nome
politécnico
político = mais_nome
poluente
pombalino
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
possessivo
possesso
possível = avalia before
postado
postal = mais_nome
posterior = rege_a
posto = mais_nome
póstumo
potável
potencial = mais_nome
potente = before
potiguar
povoado = mais_nome
pra_frente = invariable
pragmático
praiano
prateado
praticado
praticante
prático = avalia
prazeroso = avalia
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
predileto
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
prenhe
prensado
preocupado = state
preocupante
preparado
preparatório
preponderante
presbiteriano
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
primeira_classe = invariable
primeiro = before
primitivo
primordial
principal = before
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
pródigo
produtivo
produtor = mais_nome
produzido
proeminente
profissional = mais_nome
profundo = before
programado
programável
progressista
progressivo
proibido = avalia
projetado
prolífico
prolongado
prometido
promissor = before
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
provável = before
proveitoso
provençal
proveniente
provincial
provisório
provocado
provocante
próximo = before rege_a
prudente
prussiano
psicológico
psicopata = mais_nome
psicótico
psiquiátrico
psíquico
publicado
publicitário
público = mais_nome
puffer
puído
pulguento
pulmonar
púnico
punido
punitivo
punível
punk = invariable
puro = before
purulento
putinista
puto = state
putrefato
puxa-saco = mais_nome
puxado
quadrado = mais_nome
quadriculado
quadrilheiro
qualificado
quântico
quarto = before mais_nome
quatro_queijos = invariable
quebrado
queimado
queniano
quente = adverbial state
quentinho
querido = before rege_por
questionado
questionável
quieto = state
químico
quinhentista
quinto = before
quinzenal
quotidiano
rabugento
racial
racional
racista
radial
radiante = state
radical
radioativo
raivoso
raiz = mais_nome
ralado
ralo = mais_nome
rançoso
random = invariable
rápido = adverbial before
raptado
raro = avalia before
rasgado
raso
rasteiro
rastejante
razoável
reacionário
real = before
realista
realizado
rebaixado
rebelde
recarregável
recebido
recente = before
receptor = mais_nome
recheado
rechonchudo
reciclável
recíproco
recomendado
recomendável
reconfortante
reconhecido = before
reconhecível
recordista
recorrente
recorrido
recreativo
recuado = state
recuperado
recusado
redentor
redondo = adverbial
redundante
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
refratário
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
relativo = before rege_a
relaxado = state
relaxante = avalia
reles = invariable
relevante
religioso
relutante
reluzente
remanescente
remelento
remoto
removido
renal
renascentista
rendado
renomado = before
renovado
renovável
rentável
rente = rege_a
repassado
repelente = mais_nome
repentino = before
repetido
repetitivo
repleto
representado
representativo
repressivo
reprodutivo
reprodutor
reproduzido
reprovado
republicano
repugnante
repulsivo
requentado
requerido
requintado
reservado
resfriado = mais_nome state
resgatado
residencial
residente
residual
resistente = rege_a
resmungão = :resmungona,resmungões,resmungonas
resolvido
respectivo
respeitado
respeitável = before
respeitoso
respiratório
resplandecente
respondão = :respondona,respondões,respondonas
respondido
responsável = rege_por
ressacado
ressecado
restante
restaurado
restritivo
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
retrógrado
reunido
revelado
revelador
reversível
revigorante
revisado
revisto
revoltado = rege_contra state
revoltante
revoltoso
revolucionário
ricaço
rico = before rege_em state
ridículo = avalia before
rígido
rigoroso = before
rítmico
ritual = mais_nome
rival = mais_nome
robótico
robusto
rochoso
rodeado
rodoviário
rodrigueano
roedor
rolante
romano
romântico
romeno
roqueiro
rosa = invariable
rosado
rosnante
rotativo
rotineiro
roubado
rouco = state
roxo = rege_de
rubro
rude
rudimentar
ruim = adverbial avalia rege_em
ruivo
rupestre
rural
ruralista
russo
rústico
sabido
sábio = before
saboroso = before
sacana
sacerdotal
sacro
sad = invariable
sádico
sadio
safadinho
safado
sagaz
sagrado = before
saído
salarial
salgadão
salgado = mais_nome state
saliente
saltitante = state
salvador
salvo
samaritano
sambista = mais_nome
sangrento = before
sangue_bom = invariable
sanguinário = before
sanguíneo
sanguinolento
sanitário
santista
santo = before
santomense
são = :sã,sãos,sãs
são-paulino = mais_nome
são-tomense
sarado
sarcástico
sarnento
satânico
satanista
satírico
satisfatório
satisfeito = state
saudável = avalia state
saudita
saudoso = before
saxão
sazonal
seco = state
secreto
secular
secundário
sedativo
sedentário
sedento = rege_por state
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
sem-noção = mais_nome
sem-sal = invariable
sem-vergonha = invariable
sem_graça = invariable
sem_noção = invariable
semanal
semelhante = rege_a
semiárido
sénior
sênior
sensacional = avalia before
sensacionalista
sensato
sensível = rege_a
sensorial
sensual
sentado = state
sentido = mais_nome
sentimental
separado
separatista
sequencial
sequestrado
sereno = state
sergipano
seriado = mais_nome
serial
sério = adverbial before state
serrano
sertanejo = mais_nome
servido
servil
sérvio
sétimo = before
severo = before
sexto = before
sexual
sexy = invariable
shakespeariano
shippado
shippável
show = invariable mais_nome
show_de_bola = invariable
sibilante
siciliano
sideral
siderúrgico
sigiloso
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
simulado = mais_nome
simultâneo
sincero = before
sindical
sindicalista
sinfônico
singelo = before
singular
sinistrão
sinistro = adverbial avalia before
sintético
sionista
sírio
sísmico
sistemático
sistêmico
situado
skinny = invariable
slim = invariable
slow = invariable
smart = invariable
só
soberano
soberbo
sobrado = mais_nome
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
sofrido = avalia before
soft = invariable
solado
solar
sold_out = invariable
solene = before
solicitado
solidário
sólido
solitário = state
solo = invariable mais_nome
solteiro = state
solto = state
solúvel
solvente
somado
sombrio = before
sonâmbulo
sonhador
sonolento = state
sonoro
sonso
soropositivo
sorrateiro = state
sorridente = state
sortudo
sossegado = state
soturno
soviético
sovina
sozinho = state
sportinguista
standard = invariable
streamer
stressado
stressante
suado = state
suave = adverbial before
subconsciente
súbito = before
subjacente
subjetivo
sublime = before
subliminar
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
subversivo
sucedido
sucessivo
suculento = before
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
sumério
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
suportável
suposto = before
supremo
surdo
surpreendente = before
surpreendido
surpreso = state
surrado
surreal
suscetível
suspeito
suspenso
sussa = invariable
sustentado
sustentável
swiftie
tabu = mais_nome
tácito
tagarela
tailandês
talentoso = before
tamanho = mais_nome
tangível
tanso
tapado
tarado = rege_por
tarantinesco
tardio
tarja_preta = invariable
tático
teatral
tech = invariable
técnico = mais_nome
tecnológico
tedioso
teen = invariable
teimoso
telefónico
telefônico
televisivo
temático
temeroso
temido = before
temível = before
temperado
temperamental
tempestuoso
temporal = mais_nome
temporário
tenaz
tendencioso
tenebroso = before
tenso = adverbial avalia state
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
terno = mais_nome
terraplanista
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
tiktoker
tímido = before state
timorense
tinto
típico = before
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
tomara_que_caia = invariable
tônico
tonto = state
top = avalia invariable
topíssimo
topper = invariable
topzera
torácico
tornado
torrado
torrencial
torto = adverbial state
torturado
tosco
total = adverbial before
totalitário
touch = invariable
tóxico
trabalhado
trabalhador = mais_nome
trabalhista
trabalhoso
traçado = mais_nome
tradicional = before
traduzido
trágico = before
traiçoeiro
traído
traidor = mais_nome
traíra = mais_nome
tramado
trambiqueiro = mais_nome
trancado
trançado
tranquilizante
tranquilo = adverbial avalia before state
trans = invariable
transatlântico
transcendental
transexual
transferido
transformado
transformador
transgênero
transgênico
transitório
transmissível
transmissor
transmitido
transnacional
transparente
transplantado
transportado
transportador
transversal
trapalhão = :trapalhona,trapalhões,trapalhonas
traseiro = mais_nome
trash = invariable
tratado = mais_nome
traumático
travado
travesso
trazido
trêbado
treinado
tremendo = before
trêmulo = state
trending = invariable
treteiro
trevoso
triangular
tribal
tributário
tributável
tricampeão
tricolor
tridimensional
trigésimo
trimestral
trincado
tríplice
triplo
triste = avalia before rege_por state
triunfal
triunfante = state
trivial
trocado = mais_nome
troiano
tropical
trotskista
trouxa
trufado
trumpista
tuga
turbo = invariable
turbulento
turco
turístico
turquesa = invariable
ucraniano
uivante
última_geração = invariable
último = before
ultra = invariable
ultrajante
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
unplugged
urbanístico
urbano
urgente = adverbial avalia
urinário
uruguaio
usado
usual
útil = avalia rege_a rege_contra
utilitário
utilizado
utópico
vacilão
vacinado
vagabundo
vagaroso
vaginal
vago
vaidoso
valente = before
válido
valioso = before
valorizado
vândalo = mais_nome
vantajoso
vão = :vã,vãos,vãs
varado = rege_de
varejista
varguista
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
veloz = before state
vencedor = mais_nome
vencido
vendido
venenoso
venerável
veneziano
venezuelano
ventoso
verbal
verdadeiro = before
verde
verdejante
vergonhoso = avalia before
verídico
verificado
vermelho
versado = rege_em
versátil
vertebrado
vertebral
vertical
vesgo
vestido = mais_nome
veterano = before
veterinário = mais_nome
viado
viajante = mais_nome
viário
viável
vibrador = mais_nome
vibrante
viciado = rege_em
viciante
vicioso
viçoso
vidente
vidrado = rege_em rege_por
vietnamita
vigarista
vigente
vigésimo
vigilante = mais_nome
vigoroso
viking
vil = before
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
visceral
viscoso
visigodo
visionário
visitado
visitante = mais_nome
visível
visto = mais_nome
vistoso
visual = mais_nome
vital
vitalício
vitoriano
vitorioso = state
viúvo
vivido
vívido
vivo = state
vizinho = mais_nome rege_a
voador
vocacional
vocal = mais_nome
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
xadrez
xarope = mais_nome
xiita
xing-ling = invariable
xonado
xoxo
youtuber
zangado = state
zé-ruela = mais_nome
zeloso
zen = invariable
zero = invariable
zero_bala = invariable
zero_quilômetro = invariable
zika = invariable
zonzo = state
zoológico = mais_nome
