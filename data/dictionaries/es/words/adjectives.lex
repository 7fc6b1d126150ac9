# Adjectives. Model-labelled.
[adj]
a_la_carte = invariable
abanderado
abandonado
abarcativo
abatatado
abatido = state
abdominal = nominal
aberrante
abertzale
abierto = selects_a
abisinio
abismal
abizcochado
abnegado
abolicionista
abolido
abollado
abombado
abominable
abonado = selects_a
aborigen
abortista
abortivo
abovedado
abrasador
abrasivo
abrazable
abreviado
abrigadito
abrigado = state
abrumador
abrupto
absolutista
absoluto = before
absorbente
absorto = state
abstracto
absuelto
absurdo = before
abultado
abundante = before selects_en
aburguesado
aburrido = before selects_de state
abusado = selects_de
abusador
abusivo
abyecto
acabado = selects_con selects_de selects_en selects_por
académico
acaecido
acalambrado
acalorado = state
acampanado
acaparador
acaramelado
acaudalado
accesible = selects_a
accesorio = nominal
accidentado
accidental
accionado
accionario
acechante
aceitero
aceitoso
acelerado = state
aceptable
acérrimo
acertado = selects_a selects_en
acético
achacado
achacoso
achanchado
achicharrado
achispado
achocolatado
achupinado
achurado
aciago
ácido = nominal
aclarado
aclaratorio
acogedor
acogido
acogotado
acolchado
acomedido
acomodado
acompañado = selects_a state
acondicionado
aconfesional
aconsejable
aconsejado
acontecido
acoplado
acorazado
acordado = selects_con selects_de
acorde = nominal
acosador
acostado = selects_con
acostumbrado = selects_a
acotado
ácrata
acre
acreditado
acreditativo
acreedor
acrílico = nominal
acristalado
acrítico
acrobático
activista = nominal
activo
actoral
actual = before
actualizado
actuante
actuarial
acuariano
acuático
acuciante
acuícola
acuífero
acuminado
acumulado
acumulativo
acuoso
acusado = nominal selects_de
acusador
acusatorio
acústico
ad_honorem = invariable
adaptable
adaptativo
adeco
adecuado
adelantado = selects_a
adepto = selects_a
adherente
adhesivo = nominal
adicional
adictivo
adicto = choosy selects_a
adiestrado
adinerado
adiposo
aditivo = nominal
adjudicatario
adjunto
administrado
administrativo
admirable
admisible
adolescente = nominal
adolorido
adoptante
adoptivo
adorable = before
adorado = before
adosado
adquirido
adquisitivo
adriático
adscrito
aduanal
aduanero
adulador
adúltero
adulto = nominal
advenedizo
adventista
adversario = nominal rare
adverso
advertido = selects_sobre
adyacente
aéreo
aeróbico
aerocomercial
aerodinámico
aeroespacial
aeronáutico
aeroportuario
aerostático
aesthetic = invariable
afable
afamado
afanado
afectado = selects_a
afectivo
afecto = selects_a
afectuoso
afeitado
afelpado
afeminado
aferrado = selects_a
afgano
aficionado = choosy nominal selects_a
afiebrado
afilado
afiliado = nominal selects_a
afín = selects_a
afinado = state
afincado
afirmativo
afligido
afónico = state
afortunado
africano
afro = invariable
afroamericano
afrocubano
afrodescendiente
afrodisíaco
afroperuano
afrutado
aftoso
agarrado = selects_a selects_de
agarrotado
agazapado = state
agigantado
ágil
agitado = state
agitador
aglutinante
agnóstico
agobiante
agónico = before
agonista
agonizante
agotado = state
agotador
agradable = before
agradecido = selects_a state
agrandado
agrario
agravante
agredido
agregado = selects_a
agresivo = state
agresor = nominal
agreste
agrícola
agridulce
agrio
agroalimentario
agroecológico
agroexportador
agroforestal
agroindustrial
agronómico
agrónomo
agropecuario
agroquímico
aguado
aguafiestas
agudo
aguerrido
agusanado
agustino
ahogado
ahorcado
ahorrador
ahorrativo
ahumado
aimara
airado = state
airoso
aislado = state
aislante = nominal
ajeno = selects_a
ajustable
ajustado = before selects_a
alabado
alado
alambrado
alargado
alarmante
alarmista
alavés
albanés
albano
albertista
albiazul
albiceleste
albino
albo = rare
alborotado = state
alborotador
alcahuete
alcalino
alcanzable
alcanzado = selects_a selects_con
alcista
alcohólico
alcoholizado
aldeano
aleatorio
aleccionador
aledaño
alegórico
alegre = state
alejado = selects_de
alejandrino
alemán
alentado = selects_a
alentador
alérgico = choosy selects_a
alerta = invariable
alevoso
alfa = invariable
alfabético
alfarero
alfonsino
algebraico
álgido
algodonero
algorítmico
aliado = nominal selects_con
alicantino
alícuota
alienígena
alimentario
alimenticio
alineado = selects_a
alisado
aliviado = state
all_inclusive = invariable
almeriense
almibarado
almodovariano
almohade
alocado
alojado
alpino
altanero = state
alterado
alternado
alternativo
alterno
altiplánico
altísimo
altivo = state
alto = adverbial before selects_de selects_en
altruista
alucinante
alucinógeno
aludido = selects_a
alumbrado
alunado
alusivo
aluvial
alveolar
alzado = selects_contra
amable = before selects_con state
amado = before
amanecido
amante = nominal selects_de
amargado = state
amargo = before
amarillento
amarillista
amarillo = colour
amarrado
amarronado
amateur = invariable
amateurs = pl uninflected
amatorio
amazónico
ámbar = invariable
ambicioso = before
ambidiestro
ambientado
ambiental
ambientalista
ambiguo
ambivalente
ambulante
ambulatorio
amenazador
amenazante = state
ameno
americanista
americano = nominal
amerindio
amigable
amigo = nominal selects_de
amiguero
amiotrófico
amistoso = nominal
amnésico
amniótico
amolado
amontonado = state
amorfo
amoroso
amortiguador = nominal
amotinado
amplificador = nominal
amplio = before
amuchado
anacrónico
añadido = selects_a
anaeróbico
anafiláctico
anal
analfabeto
analgésico = nominal
analítico
analógico
análogo
anaranjado
anarcosindicalista
anárquico
anarquista
anatolio
anatómico
ancestral
ancho = selects_de
anciano = nominal
andado = selects_a selects_con selects_de selects_en
andalusí
andaluz
andante
andino
andrajoso
andrógino
anecdótico
anejo
añejo
anestésico = nominal
anexo
anfibio = nominal
anfitrión = nominal
angelical
angélico
angelino
anglicano
anglo
anglófono
angloparlante
anglosajón
angoleño
angosto
angular
angurriento
angustiado = state
angustiante
angustioso
añil = invariable
animado = selects_a state
animador
animal = nominal
animal_print = invariable
animalesco
animalista
anímico
animista
anodino
anómalo
anónimo
anoréxico
anormal
anotado = selects_a
anotador
ansiolítico
ansioso = selects_de selects_por state
antagónico
antagonista
antártico
anterior = before selects_a
anti = invariable
anti_age = invariable
antiadherente
antiaéreo
antiage = invariable
antialérgico
antibacterial
antibalas = invariable
antibiótico = nominal
anticapitalista
anticipado = selects_a
anticomunista
anticonceptivo = nominal
anticonstitucional
anticorrupción = invariable
anticuado
antidemocrático
antideportivo
antidepresivo
antideslizante
antidisturbios = invariable
antidopaje = invariable
antidroga = invariable
antifascista
antigás = invariable
antiguo = before
antiimperialista
antiinflamatorio
antillano
antimicrobiano
antimperialista
antinatural
antioqueño
antioxidante
antipático
antiquísimo
antirracista
antisemita
antiséptico
antisistema = invariable
antisocial
antiterrorista
antivirus = invariable nominal
antológico
antrópico
antropogénico
antropológico
antropomorfo
anual
anualizado
anubarrado
anular
anunciador
anunciante
aórtico
apabullante
apacible
apanado
apañado
apapachable
aparatoso
aparejado
aparente = before
apartado = selects_de
aparte = invariable
apartidista
apasionado
apasionante = before
apático
apátrida
apegado = selects_a
apelmazado
apelotonado
apestado
apestoso
apetecible
apetitoso
apical
apichonado
apícola
apilado
apiñado
aplanado
aplastado
aplastante = before
aplazado
aplicable
aplicado = selects_a
apocalíptico
apócrifo
apolillado
apolítico
apologético
apóstata
apostólico
apoteósico
apreciable
apremiante
apretado = state
aprista
aprobado = selects_en
apropiado = selects_de
aprovechado = selects_de
aproximado = selects_a
apto = selects_a
apunado
apuñalado
apuntado = selects_a selects_contra
apurado = selects_a state
aquilino
árabe
arábico
arábigo
aragonés
arameo
arancelario
araucano
arbitral
arbitrario
arbolado
arbóreo
arbustivo
arcaico
arcano
archirrival
arcilloso
ardido
ardiente = before
arduo
arenoso
arequipeño
argelino
argentino
argumental
argumentativo
ariano
árido
ario
arisco
aristócrata
aristocrático
aristotélico
aritmético
arltiano
armado = state
armamentista
armamentístico
armenio
armónico
armonioso
aromático
arqueado
arqueológico
arquero = nominal
arquetípico
arquitectónico
arrabalero
arraigado
arrancado
arrastrado
arrebatado
arrecho
arreglado
arremangado
arrendatario
arrepentido = selects_de state
arriano
arribista
arriesgado = selects_a
arrimado = selects_a
arrinconado
arrocero
arrogante = state
arrojado = selects_a
arrollado
arrollador
arrugado
arruinado
arterial
artero
artesanal
artesano
ártico
articulado
articular
artificial
artiguista
artillero
artístico
arzobispal
asado = nominal
asador = nominal
asalariado
asambleario
ascendente
ascético
ascórbico
aseado
asegurado = selects_contra selects_de
asegurador
asentado
aséptico
asequible
asertivo
asesino = nominal
asexual
asfáltico
asfixiante
asiático
asiduo
asignado
asilado
asimétrico
asimilado
asintomático
asirio
asistencial
asistido = selects_a
asmático
asociado = selects_a selects_con
asociativo
asomado = selects_a
asombrado = state
asombroso
áspero
aspiracional
aspirado = selects_a
aspirante
asqueroso = before
astral
astringente
astrofísico
astrológico
astronómico
astur
asturiano
astuto
asustadizo
asustado = state
atacante = nominal
atado = selects_a
atareado
atascado
atemorizante
atemporal
atencional
ateniense
atento = selects_a selects_con state
atenuante
ateo
aterciopelado
aterrado = state
aterrador = before
aterrorizante
atestado
atigrado
atípico
atlántico
atlético
atmosférico
atolondrado
atómico
atónito = state
atontado = state
atorado
atractivo
atrapante
atrasado
atravesado
atrayente
atrevido = selects_a
atropellado
atroz
aturdido = state
audaz = before
audible
audiovisual = nominal
auditivo
augusto
aumentado = selects_de
áureo
auricular = nominal
aurífero
aurinegro
ausente
auspicioso
austero
austral
australiano
austriaco
austríaco
austrohúngaro
autárquico
auténtico = before
autista
autobiográfico
autocrático
autocrítico
autóctono
autodenominado
autodestructivo
autodidacta
autodidacto
autogestionario
autoinmune
automático
automatizado
automotor
automotriz = nominal
automovilístico
autonómico
autonomista
autónomo
autoproclamado
autoritario
autorizado = selects_a
autorreferencial
autosómico
autosuficiente
auxiliador
auxiliar = nominal
avanzado = selects_a selects_contra selects_en selects_sobre
avaricioso
avaro
avasallante
aventajado
aventurado = selects_a
aventurero
avergonzado = selects_de state
aviar
avícola
ávido = selects_de
avinagrado
avisado = selects_de
avispado
avivado
aweonado
axial
axilar
aymara
ayudado = rare selects_a selects_en
azabache = invariable
azaroso
azerbaiyano
azerí
azotado
azteca
azucarado
azucarero = nominal
azul = colour
azulado
azulgrana = invariable
babilónico
babilonio
baboso
bacteriano
baggy = invariable
bahiano
bahiense
bailable
bailado = selects_con
bailador
bailantero
bailarín = nominal
bajista
bajito = adverbial
bajo = nominal selects_de selects_en
bajomedieval
bajón = invariable
bajoneado
bajoneante
bajonero
baladí
balbuceante
balcánico
baldío = nominal
balear
balístico
ballenero
báltico
bañado
banal
banana = nominal rare
bananero
bancable
bancario
bandido
baneado
bantú
baptista
baqueteado
barato = adverbial
barbado
bárbaro = adverbial before
barbudo
barcelonés
bariátrico
barilochense
barrial
barroco
barroso
barullero
basal
basáltico
base = invariable rare
basic = invariable
básico = nominal
bastardo
basto
batallador
batido = nominal
batllista
bautismal
bautista
bávaro
bayo
beato
bebedor
bebible
bebido = selects_de
becado
beduino
beige = colour invariable
beiges = pl uninflected
beis = invariable
bejarano
belga
belgraniano
belicista
bélico
belicoso
beligerante
bellaco
bellísimo
bello = before
bemol
bendito = before
benedictino
benefactor
beneficiado
beneficioso
benéfico
benemérito
benevolente
benévolo
bengalí
benigno
bereber
berlinés
bermejo
bermellón = invariable
berraco
berrinchudo
besable
bestia = nominal
bestial = adverbial before
besucón
beta = invariable
bético
bianual
bíblico
bibliográfico
bicameral
bicentenario
bichero
bicolor
bidimensional
bidireccional
bielorruso
bielsista
bien = invariable rare
bienal
bienamado
bienaventurado
bienintencionado
bienvenido = selects_a
bífido
bigotón
bilateral
bilbaíno
biliar
bilingüe
billonario
bimestral
bimonetario
binacional
binario
binocular
binomial
binominal
bio = invariable
bioceánico
biodegradable
biográfico
biológico
biomédico
biónico
bioquímico
biótico
bipartidista
bípedo
bipolar
birmano
birrero
bisexual
bisiesto
bizantino
bizarro
bizco
black = invariable
black_tie = invariable
blanco = colour selects_de
blandengue
blando
blanqueador
blanquecino
blanquiazul
blasfemo
blindado
bloguero
bloqueador
blusero
bobo
bochinchero
bochornoso
bocón
bodegonero
bodeguero
bogotano
bohemio
boho = invariable
bolchevique
bolichero
bolivariano
boliviano
bolsa = invariable rare
bolsonarista
boludazo
boludón
bomba = invariable nominal
bombardero = nominal rare
bonachón
bonaerense = nominal
bondadoso
bonito = adverbial before
boquense
boquiabierto
boquiflojo
borbónico
bordado = nominal
borde = nominal
bordó = colour invariable
boreal
borgeano
boricua
borracho = selects_de state
borrado = selects_de
borrascoso
borroso
boscoso
bosnio
botado
botánico
botsuano
botulínico
bovino
boxístico
braseado
brasileño
brasilero
bravo = before state
bravucón
bretón
breve = before
bribón
brillante = before shade state
brilloso
británico
bromista
bronceado
bronco
bronquial
brujo
brumoso
bruno = rare
brusco
brutal = adverbial before
bruto = before
bubónico
bucal
bucodental
bucólico
budista
buenaonda = invariable
buenardo
buenazo
buenísimo
buenmozo
bueno = before selects_con selects_contra selects_de selects_en shortens
bufo
bufón
bugueado
búlgaro
bulímico
bullicioso
bullrichista
burbujeante
burdeos = invariable
burdo
burgalés
burgués
burlesco
burlón
burocrático
burro = nominal
bursátil
buscón
cabal
caballeresco
caballeroso
cabaretero
cabelludo
cabezón
cabezota
cabizbajo = state
cableado
cabreado
cabrero
cabrío
cabrón = nominal
cachaco
cachetón
cachondo
cadavérico
caduco
café = invariable rare
cafetalero
cafetero
cafre
cagado = selects_a selects_de selects_en
cagón
caído
cajetilla
calado
calamitoso
calcáreo
cálcico
calcinado
calculador
caldeo
caledonio
calefactor
caleño
calentado
calentito = state
calentón
calesitero
cálido = before
caliente = state
calificado = selects_de
calificador
calificativo
californiano
calizo
calladito
callado = state
callejero
calloso
calmante = nominal
calmo = state
calórico
calorífico
calumnioso
caluroso
calvinista
calvo
calzado = nominal rare
calzonudo
camba
cambiante
cambiario
camboyano
camero
camerunés
caminero
camita = rare
camorrero
campal
campante = state
campeador
campechano
campeón = nominal
campero = nominal
campesino = nominal
campestre
camporista
canadiense
canalla
cananeo
canario = nominal
cancelable
canceriano
cancerígeno
canceroso
cancionero = nominal
candente
candidato = selects_a
cándido
canela = invariable rare
canelo
cañero
caníbal
canijo
canino = nominal
cano
cañón = invariable rare
cañonero
canónico
canoso
cansado = selects_de state
cansador
cansino
cantable
cantábrico
cántabro
cantado = selects_a selects_ante selects_en selects_sobre
cantante = nominal
cantonal
cantonés
cantor
caoba = invariable
caótico
capaz = choosy selects_de
capilar
capital = nominal rare
capitalino
capitalista
capitular
capo = nominal
caprese = invariable
caprichoso
capricorniano
caprino
captador
capuchino = nominal
capullo
caqui = invariable
carabobeño
característico = selects_de
caracterizado = selects_por
caradura
caramelizado
caraqueño
carbonero
carbónico
carbonífero
carcelario
cárdeno
cardiaco
cardíaco
cardinal
cardiológico
cardiopulmonar
cardiorrespiratorio
cardiovascular
carenciado
carente = choosy selects_de
carero
careta = nominal
cargado = selects_con selects_contra selects_de
cargador = nominal
cargoso
carguero = nominal
caribe = rare
caribeño
caricaturesco
carilindo
carillo
cariñoso = selects_con state
carioca
carísimo
carismático
caritativo
carlista
carmelita
carmesí = invariable
carmín = invariable
carnal
carnavalero
carnavalesco
carnicero
cárnico
carnívoro
carnoso
caro = adverbial
carolingio
carótido
carpintero = rare
carretero
carroñero
cartagenero
cartaginés
cartesiano
cartográfico
cartujo
casado = selects_con
cascoteado
casero = nominal
cashless = invariable
caspio
castaño = colour
castellano
castizo
casto
castrado
castrense
castrista
casual
catalán
catalanista
catalítico
catalizador
catamarqueño
catarí
catastral
catastrófico
catedralicio
categórico
cateto
catódico
católico
catracho
caucásico
caudaloso
causal
causante
cáustico
cautelar
cauteloso
cautivador
cautivante
cautivo
cauto
cavernícola
cazado
cazador = nominal
cebado
cegado
cegador
celebrado
célebre = before selects_por
celeste = colour
celestial
celiaco
celíaco
celoso = selects_con selects_de state
celta
céltico
celular = nominal
cementero
ceniciento
ceñido
cenizo
censal
censurable
centenario
centésimo
centígrado
centrado = selects_en
central = nominal
centralista
centralizado
céntrico
centrífugo
centrípeto
centrista
centroafricano
centroamericano
centroeuropeo
cerámico
cercado
cercano = selects_a selects_de
cerdo = nominal
cerebral
cerebrovascular
ceremonial
ceremonioso
cerrado = selects_a
certero
certificado = nominal
cervantino
cervecero
cervical = nominal
cesante
cesáreo = rare
cetogénico
chabacano
chalado
chamamecero
chamuscado
chancho
chantajista
chapado
chaparro
chaperón
chapín
chapucero
chaqueño
charlatán
charro
charrúa
chárter = invariable
chato
chauvinista
chavista
checheno
checo
checoslovaco
chequeado
chiapaneco
chic = invariable
chicano
chicloso
chico = selects_de
chiflado
chihuahuense
chií
chiita
chilango
chileno
chill = invariable
chill_out = invariable
chillón = shade
chilote
chimbo
chino
chipeado
chipriota
chiquillo
chiquitín
chiquitito
chiquito
chirle
chirriante
chismoso
chispeante
chistoso
chivado
chocante
chocho = state
chocolatado
chocolate = invariable rare
chocolatero
cholista
cholo
chongo
choreado
choriplanero
chorreante
chubutense
chúcaro
chueco = state
chulo
chupado
chupón
churro = nominal
chusco
chusma
chusmero
ciático
cibaeño
cibernético
cíclico
ciclista = nominal
ciclónico
ciego = selects_a selects_de state
científico
cierto = before
cifrado
cilíndrico
cimarrón
cinéfilo
cinegético
cinemático
cinematográfico
cinético
cingalés
cínico
circadiano
circense
circulante
circular = nominal
circulatorio
circundante
circunscrito
circunstancial
cirílico
cisterciense
citadino
cítrico = nominal
ciudadano = nominal
cívico
civil
civilizado
civilizatorio
cizañero
clamoroso
clandestino
clarificador
clarísimo
clarito
clarividente
claro = adverbial shade
clasemediero
clásico = before nominal
clasificado = selects_a
clasificador
clasificatorio
clasista
claustrofóbico
clavado
clave = invariable nominal
claves = pl rare uninflected
clerical
cliché = invariable rare
clickeable
clientelar
clientelista
climático
climatológico
clínico = nominal
cloacal
clorhídrico
coahuilense
cobarde
cobrable
cobrizo
cochino
cocido = nominal
codiciado
codicioso
coercitivo
coetáneo
cogido
cognitivo
cognoscitivo
cogotudo
coherente
coincidente
cojo
colaboracionista
colaborador = nominal
colaborativo
colado
colateral
colchonero
coleccionable
colectivista
colectivo = nominal
colector = nominal
colegiado
colegial
colérico
colgado = selects_de state
colgante = nominal
coliforme
colindante
colmado = selects_de
colocado
colombiano
colombino
colonial = nominal
colonialista
colonizador
coloquial
colorado
colorante = nominal
colorido
colorista
colorrectal
colosal = before
comanche
comarcal
combatiente
combativo
combinado = selects_con
combinatorio
combustible = nominal
comedido
comercial = nominal
comercializador
comestible
cometido = rare
comible
cómico = nominal
comido = rare selects_de
comilón
cómodo = adverbial state
comodorense
compacto
compañero = rare
comparable
comparado = selects_con
comparativo
compartido = selects_con
compasivo
compatible = selects_con
compensatorio
competencial
competente
competidor
competitivo
compilatorio
complaciente
complejo = nominal
complementario
completo = before state
complicado
cómplice
complutense
compositivo
compostelano
comprado = selects_a
comprador = nominal
comprensible
comprensivo
comprimido = nominal
comprometedor
comprometido = selects_a selects_con
compuesto = selects_de
compulsivo
computacional
computarizado
común
comunal
comunero
comunicacional
comunicante
comunicativo
comunista
comunitario
cóncavo
concebible
concentrado = selects_en
concéntrico
conceptual
concerniente
concertado
concesionado
conchudo
conciente
concienzudo
conciliador
conciliar = rare
conciliatorio
conciso
concluyente
concomitante
concordante
concorde
concreto
concurrente
concurrido = selects_a
concursal
condal
condecorado
condenado = before selects_a selects_por
condenatorio
condescendiente
condicionado
condicional
condicionante
conducente
conductista
conductor = nominal
conductual
conectado = selects_a
conectivo
conejero
conexo
confederado
confederal
confesado
confesional
confeso
confiable
confiado = selects_en state
confianzudo
confidencial
configurable
conflictivo
conformado = selects_con
conforme = selects_con
conformista
confortable
confrontacional
confundido = state
confuso
congelado = state
congénito
congestionado
conglomerado
congoleño
congresal
congruente
cónico
conífero
conjugado
conjuntivo
conjunto = nominal
conmemorativo
conmocionado
conmovedor
conmovido = state
conocedor
conocido = selects_por
conquense
conquistador = nominal
consanguíneo
consciente = selects_de
consecuente
consecutivo
consensuado
conservacionista
conservador
conservante
considerable
considerado
consiguiente
consistente
consistorial
consolador
consolidado
consonante = nominal
consorte
conspicuo
conspirador
conspiranoico
conspirativo
constante
consternado
constipado
constitucional
constitucionalista
constitutivo
constituyente
constructivista
constructivo
constructor
consuetudinario
consular
consultivo
consultor = rare
consumado
consumido
consumidor = nominal
consumista
contable
contactless = invariable
contado = selects_con selects_de
contagioso
contaminante
contemplativo
contemporáneo
contencioso
contendiente
contenido = nominal
contentísimo
contento = selects_con selects_de selects_por state
contentón
contestador
contestatario
contestón
contextual
contiguo
continental
contingente
continuado = selects_con
continuador
continuista
continuo
contrachapado
contractual
contracturado = state
contracultural
contradictorio
contrainsurgente
contraproducente
contrapuesto
contrario = nominal selects_a
contrarreloj = invariable
contrarrevolucionario
contrastante
contratado
contratante
contravencional
contributivo
controlable
controlador = nominal
controversial
controvertido
contundente = before
conurbado
convaleciente
convencional
convenido
conveniente
conventual
convergente
conversacional
conversador
converso
convertible = nominal
convexo
convicto
convincente
convivencial
convocado = selects_a
convocante
convulsivo
convulso
conyugal
cooficial
cool = invariable
cooperante
cooperativista
cooperativo
coordinado
coordinador = nominal
coparticipable
copero
copeteado
copetudo
copiador
copión
copioso
copto
coqueto
coquette = invariable
coral = nominal
coralino
coránico
cordial
cordillerano
cordobés
coreano
coreográfico
corintio
corinto = invariable
corneal
córneo
cornudo
coronado
coronario
corporal
corporativista
corporativo
corpóreo
corpulento
correccional
correctivo
correcto
corrector = nominal
corredero
corredizo
corredor = nominal rare
correntino
correspondiente
corresponsable
corrido = selects_a
corriente = nominal
corrosivo
corrupto
corruptor
corsario
corso
cortado = nominal selects_con selects_en
cortante
cortazariano
cortés = state
cortesano
cortical
cortito
corto = adverbial selects_de
coruñés
corvo
cosaco
cosido = selects_a
cosmético
cósmico
cosmológico
cosmopolita
costal = rare
costanero
costarricense
costeño
costero
costoso = before
costumbrista
cotidiano
cotizado = selects_a selects_en
coyuntural
crackeado
craneal
craneoencefálico
craso
crazy = invariable
creador = nominal
creativo
crecido
creciente
crediticio
crédulo
creepy = invariable
creíble
creído
crema = invariable rare
crematorio
cremoso
crenchudo
crepuscular
crespo
cretácico
cretense
cretino
creyente
criado
criminal = nominal
criminológico
cringe = invariable
criogénico
criollo = nominal
críptico
criptográfico
cristalino
cristalizado
cristero
cristiano
crítico = nominal
criticón
croata
crocante = state
cromático
cromosómico
crónico
cronológico
cropped = invariable
crotoso
cruceño
crucial
crucificado
crudo = state
cruel = before selects_con
cruelty_free = invariable
cruento
crujiente
cruzado = selects_a selects_con
cuadrado = nominal
cuadragésimo
cuadrangular
cuadrático
cuadriculado
cuadrillé = invariable
cuadrúpedo
cuádruple
cuajado
cualificado
cualitativo
cuántico
cuantificable
cuantioso
cuantitativo
cuáquero
cuarentón
cuartetero
cuarto = before
cuaternario
cubano = nominal
cúbico
cubierto = nominal selects_de
cubista
cuco
cuentero
cuentista
cuerdo
cuernudo
cuestionable
cuidado = nominal selects_de
cuidadoso
culé
culeado
culiado
culinario
culminante
culón
culpable = selects_de selects_por
culpado = selects_de
culposo
cultivable
cultivado
culto
cultural
cumbiero
cumpleañero
cumplido = selects_con
cumplidor
cuneiforme
curado = selects_de
curativo
curatorial
curioso = before state
curricular
cursi
cursivo
curtido
curvado
curvo
cusqueño
custodio
cutáneo
cute = invariable
cuyano
cuzqueño
dacio
dactilar
dado = rare selects_a selects_con selects_contra selects_por
daltónico
dañado
dance = invariable
danés
dañino
dantesco
danzante
danzarín
dark = invariable
darwiniano
debatible
debido = selects_a selects_de
débil
debilucho
debutante
debute
decadente
decenal
decente
decepcionante
decidido = selects_a selects_por selects_sobre state
decimal
décimo = before
decimocuarto
decimonónico
decimoquinto
decimoséptimo
decimosexto
decimotercero
decisivo
decisorio
declarado = selects_ante selects_contra selects_sobre
declarativo
declaratorio
decorado = nominal
decorativo
decoroso
decreciente
decrépito
dedicado = selects_a
dedicatorio = rare
defectuoso
defendible
defensivo
defensor = nominal
deficiente
deficitario
definido
definitivo
definitorio
deforme
defraudador
degollado
degradado
degradante
dejado = selects_de selects_en
delantero = nominal
delator
delegacional
delegado = nominal
deleznable
delgado
deliberado
deliberante
deliberativo
delicado = before
delicioso = before
delictivo
delictual
delincuencial
delincuente = nominal rare
delirante
delivery = invariable rare
deluxe = invariable
demacrado
demagógico
demagogo
demandante
demencial
demente
demo = invariable rare
demócrata
democrático
demodé = invariable
demográfico
demoledor
demoníaco
demostrable
demostrativo
denigrante
denso
dentado
dental
dentario
dentífrico
denunciante
deontológico
departamental
dependiente = selects_de
deplorable
deportivo = nominal
depositario
depravado
depre
depredador
depresivo
deprimente
deprimido = state
depuesto
depurador
derechista
derechito
derecho = adverbial nominal state
derechoso
derivado = selects_a selects_de selects_en
dermatológico
derogatorio
derramado
derretido
derribado
derrochador
derrochón
derrotado = state
derrotista
desabrido
desaconsejable
desactualizado
desafiante = state
desafinado = state
desaforado
desafortunado
desagradable
desalentador
desaliñado
desalmado
desamparado
desaparecido = selects_de
desapercibido
desarmado = state
desarrollista
desastroso
desbaratado
desbocado = state
desbordante
descabellado
descafeinado
descalzo = state
descarado
descargable
descartable
descendente
descendiente
descentralizado
descompuesto
descomunal
desconcertado = state
desconcertante
desconchado
desconectado = selects_de
desconsolado = state
descontado
descontento
descontrolado = state
descortés
descosido
descremado
descriptivo
descripto
descrito
descubierto
descubridor
descuidado
desdeñoso
desdichado
deseable
desechable
desempleado
desencadenante
desenfadado
desenfrenado
deseoso = selects_de
desequilibrante
desértico
desertor
desesperado = state
desesperante
desesperanzado = state
desesperanzador
desfachatado
desfavorable
desfavorecido
desganado = state
desgarbado
desgarrado
desgarrador
desgastante
desgraciado
deshecho
deshidratado = state
deshilachado
deshonesto
deshumanizante
desierto = nominal
designado
desigual
desilusionante
desinfectante = nominal
desinteresado
deslactosado
desleal
deslenguado
deslizante
deslumbrante
desmayado
desmedido
desmesurado
desmontable
desmontado
desmoralizante
desnatado
desnudo = state
desobediente
desocupado
desolado = state
desolador
desollado
desordenado
desorientado = state
despachado
despampanante
desparramado
despatarrado
despectivo
despeinado = state
despejado = state
desperdiciado
despertador = nominal
despiadado
despierto = state
despintado
despistado
desplegable
déspota
despótico
despreciable
desprendido = selects_de
despreocupado
desprevenido
desproporcionado
desprotegido
desprovisto
desquiciado
desquiciante
destacable
destacado = before selects_en selects_por
destartalado
desteñido
desterrado = selects_a
destinado = selects_a
destituyente
destrozado = state
destructivo
destructor
destruido
desubicado
desvalido
desvelado
desvencijado
desvergonzado
detallado
detallista
detenido = nominal
determinado
determinante
determinista
detestable
detonado
detonante
detox = invariable
deudor
devaluado
devaluatorio
devastador
devocional
devorador
devoto = selects_a
devuelto
diabético
diabólico = state
diáfano
diagnóstico = nominal
diagonal = nominal
diaguita
dialectal
dialéctico
dialogante
dialógico
diario = nominal
diastólico
dicho = before
dichoso = state
dicotómico
dictatorial
didáctico
dieciochesco
diésel = invariable nominal
diestro = selects_en
diet = invariable
dietético
diez = invariable rare
difamatorio
diferenciador
diferencial
diferente = adverbial before selects_a selects_de
diferido = selects_de
difícil = adverbial selects_de
dificultoso
difunto
difuso
difusor
digestivo = nominal
digital
digno = choosy selects_de state
dilatado
diligente
dimensional
diminutivo
diminuto
dinámico
dinamizador
dinástico
dinerario
diocesano
diplomado
diplomático
diputado = rare
direccional
directivo = nominal
directo = adverbial
dirigencial
dirigente = nominal
dirigible = nominal
dirigido = selects_a
discal
discapacitado
disciplinado
disciplinar
disciplinario
discográfico
díscolo
disconforme
discontinuo
discordante
discrecional
discrepante
discreto
discriminador
discriminante
discriminatorio
discursivo
discutible
disfónico
disfrazado = state
disfrutable
disfuncional
disgustado
disidente
disímil
disimulado
disléxico
disminuido
disociativo
disolvente
dispar
disparado = selects_a selects_contra
disparatado
dispendioso
disperso
displicente
disponible
dispuesto = selects_a selects_de
disquero
disruptivo
distal
distante
distinguido = selects_de
distintivo
distinto = adverbial before selects_a selects_de
distópico
distraído = state
distribuidor
distributivo
distrital
disuasivo
disuasorio
disuelto
disyuntivo
diurético
diurno
divergente
diverso = before
divertido = before selects_con
divino = adverbial before state
divisible
divisional
divisor
divisorio
divorciado = selects_de
divulgador
divulgativo
doblado = selects_a
doble = before
doceavo
docente = nominal
dócil = state
docto
doctoral
doctrinal
doctrinario
documentado
documental = nominal
dogmático
dolarizado
dolby = invariable
dolido = state
doliente
dolorido = state
doloroso = before
doloso
domesticado
doméstico
domiciliario
dominador
dominante
dominguero
dominical
dominicano
dominico
donado
donoso
donostiarra
dorado = colour nominal state
dórico
dorio
dormido = selects_con state
dormilón
dorsal
dosmilero
dotado = selects_de
draconiano
dramático = before
drapeado
drástico
drogadicto
druso
dual
dubitativo
ducal
ducho = selects_de selects_en
dudoso
dulce = before
dulcero
dulzón
duodécimo
duplicado
durable
duradero
duranguense
durísimo
durmiente
duro = adverbial before selects_con selects_de state
ebrio = selects_de state
echado = selects_a selects_de
ecléctico
eclesial
eclesiástico
eco = invariable nominal
ecológico
ecologista
economicista
económico
ectópico
ecuánime
ecuatorial
ecuatoriano
ecuestre
ecuménico
edificante
edilicio
editable
editorial = nominal
educacional
educado
educador = rare
educativo
edulcorante = nominal
efectivo = nominal selects_contra
efervescente
efesio
eficaz = selects_contra
eficiente
efímero
efusivo
egipcio
egocéntrico
egoísta
ególatra
ejecutivo = nominal
ejecutor
ejecutorio
ejemplar = nominal
ejemplarizante
ejercido = rare
ejidal
elaborado
elástico
elastizado
eleccionario
electivo
electo
electoral
electoralista
eléctrico = nominal shade
electrizante
electrolítico
electromagnético
electromecánico
electrónico
electroquímico
electrostático
elegante = adverbial before state
elegible
elegido
elemental
elevado = selects_a
elevador
eliminatorio
elíptico
elíseo
elite = invariable rare
elitista
elocuente
elogioso
elusivo
emancipador
emancipatorio
embalado = state
embarazado = selects_de
embarazoso
embargado
embarrado
embaucador
emberretinado
embichado
emblemático
embobado
embotellado
embotellador
embriagador
embrionario
embroncado
embustero
embutido = nominal
emergente
emérito
emigrante
eminente
emisor
emo = invariable
emocionado = selects_con state
emocional
emocionante = before
emotivo = before state
empacado
empacador
empachado = selects_de
empalagado
empalagoso
empanado = nominal
empantanado
empapado = selects_de state
empastillado
empático
empecinado = selects_en
empedado
empedernido
empedrado
empeñado = selects_en
emperifollado
emperrado
empinado
empírico
empleado = nominal rare
empoderado
empotrado
emprendedor
empresarial
emputado
enajenado
enamoradizo
enamorado = choosy selects_de state
enano
encabezado = rare
encabronado
encadenado
encajetado
encamotado
encantado = state
encantador = before
encanutado
encapuchado = state
encarado
encarador
encarcelado
encargado = nominal selects_de
encarnado
encendido
encerado
enchastrado
enchufado = selects_a
enciclopédico
enclavado
enclenque
encogido
encomendado
encomiable
enconado
encontrado = rare selects_con
encorvado = state
encriptado
encubierto
encubridor
enculado
endeble
endémico
endemoniado = state
endeudado = state
endiablado
endocrino
endogámico
endógeno
endometrial
endoscópico
enemigo = nominal selects_de
energético
enérgico
energizante
enésimo
enfático
enfermante
enfermizo
enfermo = nominal selects_de state
enfiestado
enfurecido = state
enganchado
engañoso
engomado
engominado
engordante
engorroso
engranado
engreído
engrupido
engualichado
enigmático
enloquecido = state
enmascarado
enojado = selects_con state
enológico
enorme = before
enrevesado
enriquecedor
enrollado
enroscado
ensamblado
ensangrentado = state
ensayístico
enseñado = rare selects_a selects_sobre
ensordecedor
entallado
entangado
entendible
entendido = selects_de
enterado = selects_de
entero = state
entomológico
entonado
entrado = rare selects_a selects_de selects_en
entrador
entrañable = before
entrante
entreabierto
entregado = selects_a
entreguista
entrelazado
entrerriano
entretenido
entrometido
entusiasmado = state
entusiasta = state
envasado
envejecido
envenenado
enviado = rare selects_a
envidiable
envidioso
envolvente
envuelto = selects_en state
enyesado
enzimático
eólico
épico
epicúreo
epidémico
epidemiológico
epidérmico
epiléptico
episcopal
episódico
epistémico
epistemológico
epistolar
epitelial
epónimo
epopéyico
equidistante
equilibrado
equino
equipado
equiparable
equitativo
equivalente = selects_a
equívoco
eréctil
erecto
erguido = state
eritematoso
eritreo
erizado
ermitaño
erosivo
erótico
errado = selects_a
errante
errático = adverbial
erróneo
erudito
eruptivo
esbelto
escabechado
escabroso
escalar = rare
escalofriante = before
escamoso
escandaloso
escandinavo
escapado = selects_a selects_de
escarlata = invariable
escarlatas = pl uninflected
escarpado
escaso = before selects_de
escatológico
escénico
escéptico
esclarecedor
esclarecido
esclavista
esclavo = nominal selects_de
escocés
escogido
escolapio
escolar = nominal
escolástico
escondido = selects_de state
escorpiano
escotado
escrachado
escrito = selects_a selects_en selects_sobre
escrupuloso
escuálido
escuchable
escueto
escultórico
escultural
escupido
escurridizo
esdrújulo
esencial
esférico
esforzado = selects_en selects_por
eslavo
eslovaco
esloveno
esmaltado
esmerado = selects_en
esmeralda = invariable
esnob
esofágico
esotérico
espacial
espacioso
espaciotemporal
español
españolista
espantado = state
espantoso = adverbial before
esparcido
espartano
especiado
especial = before
especialista = nominal selects_en
especializado = selects_en
específico
espectacular = adverbial before
espectral
especulador
especular
especulativo
espeluznante
esperable
esperanzado
esperanzador
esperpéntico
espeso
espinal
espinoso
espiral = nominal
espiritista
espiritual
espirituoso
espléndido = before state
esplendoroso
esponjoso
espontáneo
esporádico
esposado = state
espumoso = state
espurio
esquelético
esquemático
esquimal
esquivo
esquizofrénico
esquizoide
estabilizador
estable
establecido
estacional
estacionario
estadal
estadístico
estadounidense
estadunidense
estafador
estalinista
estallado
estampado = nominal
estancado
estanco
estándar = invariable
estándares = pl rare uninflected
estandarizado
estatal
estático
estatista
estatutario
estelar
estéreo = invariable
estereoscópico
estereotipado
estéril
esterlino
estético
estigmatizante
estilístico
estiloso
estimado = before
estimativo
estimulante
estirado
estival
estocástico
estofado
estoico
estomacal
estonio
estrafalario
estrambótico
estratégico
estratigráfico
estratosférico
estrecho
estrella = invariable nominal
estrellado = selects_contra
estremecedor
estrepitoso
estresado = state
estresante
estriado
estricto = selects_con
estridente
estroboscópico
estructural
estructuralista
estruendoso
estudiado = selects_sobre
estudiante = nominal rare
estudiantil
estudioso
estupefaciente
estupefacto
estupendo = before
estúpido = nominal
etario
etarra
etéreo
eternal
eterno = before
ético
etílico
etimológico
etiológico
etíope
étnico
etnográfico
etnológico
etrusco
eucarístico
eufórico = state
euroasiático
europeísta
europeo
evacuado
evaluador
evangélico
evangelista
evangelizador
evasivo
evasor
eventual = before
evidente
evitable
evocador
evolucionista
evolutivo
ex = invariable rare
exacto
exagerado
exaltado
examinador
exangüe
exasperante
excedente
excelente = adverbial before
excelentísimo
excelso
excéntrico
excepcional
excesivo
excitado = state
excitante
exclusivo
excluyente
excusado = selects_de
exento = choosy selects_de
exfoliante
exhaustivo
exhausto = state
exhibicionista
exigente = selects_con
exigible
exiguo
exiliado = selects_a
existencial
existencialista
existente
exitoso = before state
exógeno
exorbitante
exotérmico
exótico = before
expansionista
expansivo
expectante = state
expedicionario
expedido = rare
expedito
expendedor
experimentado
experimental
experto = nominal selects_en
expiatorio
explicable
explicativo
explícito
explorador = nominal
exploratorio
explosivo = nominal
explotador
exponencial
exportador
expositivo
expósito
expositor
exprés = invariable
expresionista
expresivo
expreso
express = invariable
expuesto = selects_a selects_ante selects_sobre
exquisito = before
extasiado = state
extático
extemporáneo
extensible
extensivo
extenso
extensor
extenuante
exterior = nominal
exterminador
externo
extinto
extorsivo
extra = invariable nominal
extractivista
extractivo
extractor = nominal
extracurricular
extraescolar
extraíble
extrajudicial
extramatrimonial
extranjero = nominal
extraño = before selects_a
extraoficial
extraordinario = before
extraterrestre
extravagante
extraviado
extremado
extremeño
extremista
extremo
extrovertido
exuberante
exultante
fabril
fabuloso = before
facha = nominal
fachero
fachito
facho
facial
fácil = adverbial selects_de
facilitador
facilón
facsímil = invariable
factible
fáctico
factorial
facultativo
facundo = rare
fake = invariable
falangista
falaz
faldero
fálico
fallecido
fallero
fallido
falopa
falso = before
faltante
falto = selects_de
famélico
familiar = nominal
familiarizado
familiero
famoso = before selects_por
fanático = choosy selects_de
fanfarrón
fangoso
fantasioso
fantasma = invariable rare
fantasmagórico
fantasmal
fantástico = adverbial before
farandulero
faraónico
fariseo
farmacéutico
farmacológico
farsante
fascinado = state
fascinante
fascista
fashion = invariable
fastidiado
fastidioso
fastuoso
fatal = adverbial before
fatalista
fatídico
fatigado = state
fatuo
faunístico
fausto
favorable = selects_a
favorecedor
favorecido
favorito
febril = state
fecal
fechado
fecundo
federal
federalista
federativo
fehaciente
felino = nominal
feliz = before selects_con selects_de selects_por state
femenil
femenino
feminista
femoral
fenicio
fenomenal = adverbial
fenómeno = rare
fenotípico
feo = adverbial before selects_de
feriado = nominal
ferial
fermentado
fernandino
fernetero
feroz = before state
férreo
ferrocarrilero
ferroso
ferroviario
fértil
fertilizante = nominal
ferviente
fervoroso
festivo
fetal
fetiche = invariable rare
fetichista
fétido
feúcho
feudal
fiable
fiaca
fiacón
fiado = selects_de
fiambre = nominal
fibroso
ficcional
ficticio
fidedigno
fidelizado
fiduciario
fiel = before selects_a state
fiero = adverbial
fiestero
fifí
figurado
figurativo
fijado = selects_en
fijador
fijo
filantrópico
filarmónico
filatélico
filete = rare
filial = nominal
filipense = rare
filipino
filisteo
fílmico
filológico
filoso
filosofal
filosófico
filtrado
final = nominal
finalista
financiable
financiador
financiero
finés
fingido
finísimo
finito = adverbial
finlandés
fino = adverbial before
finoli
firmante
firme = adverbial state
fiscal = nominal
fiscalizador
físico = nominal
fisiológico
fisurado
fit = invariable
fitness = invariable
fitosanitario
flácido
flaco = state
flacucho
flagrante
flama = invariable
flamante = before
flameante
flamenco = nominal
flanqueado
flash = invariable rare
flasheado = selects_con
flexible
flojo = adverbial selects_de selects_en
floral
floreado
floreciente
florentino
florido
florístico
flotante
fluctuante
fluido
fluorescente = shade
fluvial
focal
fofo
fogoso
folclorero
folclórico
foliar
fólico
folicular
folklórico
fondeado
fonético
fonológico
foral
foráneo
forastero
forense
forestal
forjado
formador
formal = adverbial
formativo
formidable = before
formoseño
fornido
forrado = selects_de
forrajero
forro = nominal
fortachón
fortísimo
fortuito
forzado = selects_a
forzoso
fosforescente
fósil = nominal
fotocopiador
fotogénico
fotográfico
fotosintético
fotovoltaico
fractal
fragante
frágil
fragmentario
francés
franciscano
franco
francófono
franquiciado
franquista
fraternal
fraterno
fratricida
fraudulento
freak = invariable
freático
frecuente
free = invariable
free_pass = invariable
freelance = invariable
freezado
fregado
frenético = state
frentista
fresco = before state
fresquete
fresquito
freudiano
friendly = invariable
friendzoneado
frigio
frigorífico = nominal
friki = invariable
frikis = pl uninflected
frío = before state
friolento
friolero
frisado
frisón
frito = nominal
frívolo
frizado
frizzé = invariable
frondizista
frondoso
frontal
fronterizo
frontero = rare
fructífero
fructuoso
frugal
fruncido
frustrado = state
frustrante
frutal
frutero
frutícola
fucsia = colour invariable
fucsias = pl uninflected
fueguino
fuerte = adverbial before selects_en shade
fugaz
fugitivo
fujimorista
ful = invariable
fulbero
fulgurante
full = invariable
full_hd = invariable
full_time = invariable
fulltime = invariable
fulminante
fumado
fumador
funado
funcional
funcionalista
fundacional
fundado
fundador = nominal
fundamental
fundamentalista
fundido = state
fúnebre
funebrero
funerario
funesto
fungicida
fúngico
funky = invariable
furibundo = state
furioso = selects_con selects_contra state
furtivo
fusilado
futbolero
futbolístico
fútil
futurista
futuro = before nominal
gaditano
gaélico
gafo = rare
gago
galáctico
galante
galardonado
galés
galileo
gallardista
gallardo
gallego
gallito
galo
galopante
gambeteador
gamer = invariable
gamers = pl uninflected
gaming = invariable
gamma = invariable
ganadero = nominal
ganado = rare selects_a selects_ante selects_con selects_contra selects_de selects_en
ganador = nominal
ganancial
gandul
gangoso
ganso
garante
garantista
gardeliano
garífuna
garrafal
garrido
garufero
garzo
gascón
gaseoso = nominal
gasífero
gasificado
gasolero
gastado = selects_en
gastador
gástrico
gastrointestinal
gastronómico
gatuno
gauchesco
gauchito
gaucho
gay = invariable
gay_friendly = invariable
gays = pl uninflected
geek = invariable
gelatinoso
gélido
gemelo = nominal
geminiano
genealógico
generacional
generador = nominal
general = nominal
generalista
generativo
genérico
generoso = selects_con
genético
genial = adverbial before
génico
genio = invariable rare
genital
genocida
genómico
genovés
gentil = before
genuino
geodésico
geoespacial
geoestratégico
geofísico
geográfico
geológico
geomagnético
geométrico
geopolítico
georgiano
geotérmico
gerencial
geriátrico = nominal
germánico
germano
germinal
gestacional
gestante
gestor
gestual
ghanés
ghosteado
gigante = nominal state
gigantesco = before
gijonés
gil = nominal
gimnástico
ginecológico
gingival
giratorio
gitano
glabro
glacial
glaciar
glam = invariable
glamoroso
glamuroso
glandular
glas = invariable
glaseado
glauco
global
globalista
globalizado
globoso
globular
glomerular
glorioso = before
glotón = state
glucémico
gluten_free = invariable
glúteo
gnóstico
gobernante = nominal
gobiernista
god = invariable
godo
gold = invariable
goleador = nominal
golfo = nominal
goloso
golpeador
golpista
gomoso
googleable
gordinflón
gordito
gordo = state
gore = invariable
gorila
gorilón
gorreado
gótico
gourmet = invariable
gozoso = state
grabado = nominal
grácil
gracioso
graduado = selects_de selects_en
gradual
graffitero
gráfico = nominal
grafitero
gramatical
gramíneo
grana = invariable
granadino
granado = rare
granate = invariable
grancanario
grande = before selects_de
grandilocuente
grandioso
grandísimo
grandote
grandulón
granítico
granizado
granuja
granulado
granular
grasa = nominal
grasiento
graso
grasoso
gratarola
gratificante
gratinado
gratis = adverbial invariable state
grato = selects_a
gratuito
grave = before
gravísimo
gravitacional
gravitatorio
gravoso
greco
grecorromano
gregario
gregoriano
gremial
greñudo
griego
grillado
gringo
gris = colour
grisáceo
gritón
groggy = invariable
grogui = invariable state
grosero
grotesco
grueso = adverbial
grunge = invariable
gruñón
grupal
guacho
guadalupano
guajiro
guanajuatense
guapísimo
guapo
guaraní
guardado
guardián = nominal
guaso
guatemalteco
guayanés
guayaquileño
gubernamental
gubernativo
güemesiano
guerrerense
guerrerista
guerrero = nominal
guerrillero
guiado
guineano
guineo = rare
guionado
guipuzcoano
guisado = nominal
guitarrero
gustativo
gustoso
gutural
habanero
hábil = selects_en
habilidoso
habilitado
habilitante
habitable
habitacional
habitual
hablado = selects_ante selects_con selects_de selects_en selects_sobre
hablador
hablante
hacendado
hacendoso
hackeable
hackeado
haitiano
halagador
halagüeño
halal = invariable
hallado
halógeno
hambreado
hambriento = selects_de state
hamburgués
haragán
harapiento
hardcore = invariable
harinero
harinoso
hartante
harto = choosy selects_de state
hawaiano
hd = invariable
hdr = invariable
heavy = invariable
heavys = pl uninflected
hebreo
hechicero
hecho = nominal selects_de
hediondo
hedonista
hegemónico
helado = nominal state
helénico
helenístico
heleno
helicoidal
helvético
hembra = invariable nominal
hemisférico
hemofílico
hemolítico
hemorrágico
hendido
hepático
heráldico
herbáceo
herbicida
herbívoro
heredado = selects_de
heredero = nominal
hereditario
hereje
herético
herido = nominal state
hermafrodita
hermano = rare
hermenéutico
hermético
hermoso = adverbial before state
heroico = before
hervido
hetero = invariable
heterodoxo
heterogéneo
heterosexual
heurístico
hexacampeón
hexagonal
hialurónico
híbrido
hidalguense
hidratante
hidráulico
hídrico
hidrocarburífero
hidrodinámico
hidroeléctrico
hidrográfico
hidrológico
hidropónico
hidrosoluble
high_tech = invariable
higiénico
hilarante
hinchable
hinchabolas
hinchado = nominal selects_de selects_por state
hinchón
hindú
hinduista
híper = invariable
hiperbárico
hiperbólico
hiperinflacionario
hipertensivo
hipertenso
hípico
hipnótico
hipnotizante
hipoalergénico
hipocondríaco
hipocrático
hipócrita
hipotecario
hipotético
hippie = invariable
hippies = pl uninflected
hipster = invariable
hiriente
hirviente
hispalense
hispánico
hispano
hispanoamericano
hispanohablante
hispanoparlante
histérico = state
histológico
historicista
histórico = before
historiográfico
histriónico
hitchcockiano
hitita
hitleriano
hogareño
holandés
holgado
holgazán
holístico
hollywoodense
holográfico
homeopático
homérico
homicida
homínido
homofóbico
homófobo
homogéneo
homólogo
homónimo
homoparental
homosexual
hondo = adverbial
hondureño
honesto = selects_con
hongkonés
honorable
honorario
honorífico
honrado
honroso
horario = nominal
horizontal
hormiguero
hormonal
horneado
horrendo = before
horrible = adverbial before
horripilante
horrorizado = state
horroroso = before
hortícola
hospitalario
hospitalizado
hostelero
hostil = selects_a
hot = invariable
hotelero
huasteco
hueco = nominal
huérfano = selects_de
huevón
huichol
humanista
humanístico
humanitario
humano
humanoide
humeante
humectante
húmedo = state
humilde = before state
humillante
humorístico
húngaro
huracanado
hypeado
ibérico
ibero
iberoamericano
icónico
iconoclasta
iconográfico
ideal
idealista
idéntico = choosy selects_a
identificable
identificador
identificativo
identitario
ideológico
ideologizado
idílico
idiomático
idiopático
idiota = nominal
ido = selects_a selects_contra selects_de selects_por
idóneo
ígneo
ignorante
ignoto
igual = selects_a
igualado
igualitario
igualito
ilegal
ilegible
ilegítimo
ileso = state
iletrado
ilícito
ilimitado
ilógico
iluminado = state
iluminador
ilusionado = state
ilusionante
iluso
ilusorio
ilustrado
ilustrativo
ilustre = before
imaginable
imaginario
imaginativo
imbancable
imbatible
imbatido
imbécil = nominal
imborrable
imitador
impaciente = state
impactante
impagable
impago
impar
imparable = state
imparcial
impasible
impávido = state
impecable = before state
impedido
impenetrable
impensable
impensado
imperante
imperativo
imperceptible
imperdible = nominal
imperdonable
imperfecto
imperial
imperialista
imperioso
impermeable = nominal
impersonal
impertinente
impetuoso
impío
implacable = state
implícito
imponente = before
imponible
impopular
importador
importante = before
importantísimo
imposibilitado
imposible = selects_de
impositivo
impostor
impotente
impreciso
impredecible
imprescindible
impresentable
impresionante = before
impresionista
impreso
impresor = nominal
imprevisible
imprevisto
imprimible
improbable
improcedente
impropio
imprudente
impuesto = nominal rare
impulsivo
impulsor
impune = state
impuro
imputado
in = invariable rare
in_fraganti = invariable
in_vitro = invariable
inaccesible
inaceptable
inactivo
inadaptado
inadecuado
inadmisible
inadvertido
inagotable
inaguantable
inalámbrico
inalcanzable
inalienable
inalterable
inalterado
inamovible
inapelable
inapropiado
inasumible
inatajable
inaudible
inaudito
inaugural
inbancable
inca
incaico
incalculable
incandescente
incansable = state
incapacitado
incapacitante
incapaz = choosy selects_de
incauto
incendiario
incesante
incestuoso
inchequeable
incidental
incierto
incipiente
incisivo
incivilizado
inclaudicable
inclinado = selects_ante selects_por
inclusivo
incluyente
incobrable
incogible
incógnito
incoherente
incoloro
incomible
incómodo = state
incomparable
incompatible = selects_con
incompetente
incompleto
incomprendido
incomprensible
incomunicado
inconcebible
inconcluso
incondicional
inconforme
inconfundible
incongruente
inconmensurable
inconsciente = selects_de state
inconsistente
inconstitucional
inconsulto
incontable
incontenible
incontestable
incontrolable
incontrolado
inconveniente
incorrecto
incorregible
incorruptible
incrédulo
increíble = adverbial before
incremental
incriminatorio
incuestionable
inculto
incurable
indagatorio
indebido
indecente
indeciso = state
indefendible
indefenso = state
indefinido
indeleble
indemne = state
indemnizatorio
independentista
independiente = selects_de
indescriptible
indeseable
indeseado
indestructible
indetectable
indetenible
indeterminado
indiano
indicador = nominal
indicativo
índico
indie = invariable
indies = pl uninflected
indiferente = selects_a state
indígena
indigenista
indigente
indignado = state
indignante
indigno
índigo = invariable
indio = nominal
indirecto
indiscreto
indiscriminado
indiscutible
indiscutido
indispensable
indispuesto
individual
individualista
indivisible
indo = rare
indochino
indocumentado
indoeuropeo
indolente
indoloro
indomable
indómito
indonesio
indoor = invariable
indormible
inducido = selects_a
inductor
indudable
indulgente
industrial = nominal
inédito
inefable
ineficaz
ineficiente
ineludible
inentendible
inepto
inequívoco
inercial
inerte
inescuchable
inespecífico
inesperado = before
inestable
inestimable
inevitable
inexacto
inexcusable
inexistente
inexorable
inexperto
inexplicable
inexplorado
inexpugnable
infalible
infaltable
infame
infantil
infartante
infatigable
infeccioso
infeliz
inferior = selects_a
infernal
infértil
infiel = selects_a
infiltrado
ínfimo
infinitesimal
infinito = before
inflable = nominal
inflacionario
inflamable
inflamatorio
inflexible
influyente
infográfico
informacional
informado = selects_de selects_sobre
informal = adverbial
informático = nominal
informativo = nominal
infortunado
infractor
infrahumano
infrarrojo
infravalorado
infrecuente
infructuoso
infumable
infundado
ingenioso
ingente
ingenuo
inglés
ingobernable
ingrato
inhabitable
inhallable
inherente = selects_a
inhibidor
inhibitorio
inhóspito
inhumano
iniciado
iniciador
inicial = nominal
iniciático
inigualable
inimaginable
inimputable
ininterrumpido
injugable
injurioso
injustificable
injustificado
injusto = before selects_con
inllevable
inmaculado
inmaduro
inmanejable
inmaterial
inmediato
inmejorable
inmemorial
inmenso = before
inmerecido
inmersivo
inmerso
inmigrante = nominal
inminente = before
inmirable
inmobiliario
inmoral
inmortal = before
inmóvil = state
inmueble = nominal
inmundo = before
inmune = selects_a selects_contra
inmunitario
inmunológico
inmutable
innato
innecesario
innegable
innegociable
innombrable
innovador
innumerable
inobjetable
inocente = selects_de state
inocuo
inofensivo
inolvidable = before
inoperante
inoperativo
inoportuno
inorgánico
inoxidable
inquebrantable
inquietante
inquieto = state
inquisidor
inquisitivo
inquisitorial
inremontable
insaciable
insalubre
insalvable
insano
insatisfecho
inscripto = selects_a selects_en
inscrito
insecticida = nominal
inseguro = state
insensato
insensible
inseparable
insepulto
inserto
inservible
insidioso
insigne
insignificante
insípido
insistente
insolado
insolente
insolidario
insólito = before
insolvente
insomne = state
insoportable = before
insospechado
insostenible
inspiracional
inspirado = selects_en
inspirador
instagrameable
instagramero
instantáneo
instigador
instintivo
institucional
instructivo = nominal
instruido
instrumental = nominal
insuficiente
insufrible
insular
insulso
insultante
insuperable
insurgente
insurreccional
insurrecto
insustituible
intachable
intacto = state
intangible
integrado = selects_a
integrador = nominal
integral
integrante = nominal
integrista
íntegro
intelectual
inteligente
inteligible
intencionado
intencional
intensivo
intenso = adverbial before shade
interactivo
interamericano
interanual
interbancario
interceptor
interconectado
intercontinental
intercultural
interdisciplinar
interdisciplinario
interesado = selects_en selects_por
interesante
interestatal
intergeneracional
intergubernamental
interino
interinstitucional
interior = nominal
intermareal
intermediario
intermedio
interminable = before
intermitente
internacional
internacionalista
internado
interno
interpersonal
interpretativo
interprovincial
interpuesto
interracial
interrelacionado
intersticial
intervencionista
interventor
interviniente
intestinal
intimidante
intimidatorio
intimista
íntimo
intocable
intolerable
intolerante = selects_a
intomable
intoxicante
intracelular
intracraneal
intrafamiliar
intramuscular
intranquilo = state
intransigente
intransitable
intrascendente
intratable
intravascular
intravenoso
intrépido = before
intrigante
intrincado
intrínseco
introductor
introductorio
introspectivo
introvertido
intrusivo
intruso
intuitivo
inundable
inundado = selects_de state
inusable
inusitado
inusual
inútil
inutilizable
inutilizado
inválido
invalorable
invaluable
invariable
invasivo
invasor
invencible
invendible
inventivo
invernal
inverosímil
inverso
inversor
invertebrado
invertido = selects_en
investigador = nominal
investigativo
inviable
invicto = selects_contra selects_en state
inviolable
invisible
invitado = nominal selects_a
involuntario
invotable
invulnerable
iónico
ionizante
iracundo
iraní
iraquí
irascible
irlandés
irónico
irracional
irreal
irreconciliable
irreconocible
irrefutable
irregular
irrelevante
irremediable
irremontable
irremplazable
irrenunciable
irreparable
irrepetible
irresistible
irrespetuoso
irresponsable
irrestricto
irreverente
irreversible
irrevocable
irrisorio
irritable
irritado = state
irritante
irrompible
isabelino
islámico
islamista
islandés
isleño
isométrico
isquémico
israelí
israelita
italiano
itálico
itinerante
izquierdista
izquierdo = nominal
izquierdoso
jacobino
jadeante = state
jalapeño
jalisciense
jamaicano
jamaiquino
japonés
jarocho
javeriano
jazzero
jemer
jerárquico
jerezano
jeroglífico
jesuita
jesuítico
jetón
jocoso
jodido = before
jodón
jónico
jordano
jorobado
josefino
joven = before state
jovencito
jovial
jubilado = nominal selects_de
jubilar
jubilatorio
jubiloso = state
judaico
judicial
judío
jugable
jugado = selects_a selects_con selects_contra selects_de
jugador = nominal rare
jugoso = state
juguetón = state
juicioso
jujeño
juliano
junior = invariable
júnior = invariable
juniors = pl uninflected
junto = selects_a state
jurado = nominal selects_ante
jurásico
jurídico
jurisdiccional
jurisprudencial
justicialista
justiciero
justificable
justificado
justificativo
justo = before selects_con
juvenil = nominal
juzgado = nominal
kafkiano
kantiano
kármico
kawaii = invariable
kazajo
keniano
keniata
keto = invariable
keynesiano
khaki = invariable
kicillofista
kilométrico
kinésico
kinesiológico
kirchnerista
kirguís
kitsch = invariable
knockout = invariable
kosher = invariable
kosovar
kurdo
kuwaití
laberíntico
labial
laborable
laboral
laborioso
laborista
labrado
labrador
lacandón
lacio
lacónico
lacrimógeno
lactante
lácteo = nominal
láctico
lacustre
ladilla
ladino
ladrón = nominal
lagrimal
lagueado
lagunero
laical
laico
lamentable = before
laminado
laminar
lampiño
lanar
lanceolado
lánguido = state
lanudo
lanzado = selects_a
laparoscópico
lapidario
largo = adverbial before selects_de
larguísimo
larretista
lascivo
láser = invariable nominal
laso = rare
lastimado
lastimero
lastimoso
latente
lateral = nominal
latifundista
latino
latinoamericano
lato = rare
laureado
lavable
lavado = nominal
lavanda = invariable rare
laxante = nominal
laxo
leal = selects_a
lechero
lechoso
lectivo
lector = nominal
led = invariable
ledo = rare
legal
legendario = before
legible
legionario
legislativo
legitimado
legítimo
lego
leguminoso
leído
lejano = before selects_de
lelo
leninista
leñoso
lento = adverbial before selects_de selects_en state
leonado
leonés
leproso = nominal
lerdo
lesbiano
lésbico
lesionado = state
lesivo
leso
letal = before
letón
letrado
levadizo
levantado = selects_contra selects_de
levantino
leve = before
levítico
léxico
lgbt = invariable
lgbti = invariable
lgbtq = invariable
lgtb = invariable
lgtbi = invariable
libanés
liberador
liberal
libertador = nominal
libertario
libertino
libidinoso
libio
librado = selects_de
libre = selects_de state
librepensador
libriano
lícito
licuado = nominal
líder = invariable nominal selects_en
líderes = pl rare uninflected
ligado = selects_a
ligero = adverbial
light = invariable
lights = pl uninflected
liguero
lija = invariable rare
likeado
lila = colour invariable
lilas = pl uninflected
limado
límbico
limeño
limitado = selects_a selects_con
limitante
límite = invariable nominal
limítrofe
limón = invariable rare
limonado = rare
limpiador = nominal
limpio = adverbial selects_de state
lindero
lindo = adverbial before selects_de state
lineal
linear
linfático
lingüístico
liquidador
líquido
lírico
lisérgico
liso = adverbial
listo = selects_a
literal
literario
lítico
litigante
litoral = nominal
litoraleño
lituano
litúrgico
live = invariable
livianito
liviano = adverbial state
lívido
llamado = selects_a
llamativo
llanero
llano
llegado = rare selects_a selects_de
lleno = selects_de state
llevadero
llorón
lloroso = state
llovido = selects_a selects_sobre
lloviznoso
lluvioso = state
loable
lóbrego
local = nominal
localista
localizador
loco = before selects_con selects_de selects_por state
locomotor = nominal
locuaz
logarítmico
lógico = nominal
logístico
logrado
lombardo
londinense
longevo
longitudinal
loquito
lovecraftiano
low_cost = invariable
low_fi = invariable
lozano
lubricante = nominal
luchador = nominal
lucido
lúcido = state
luciferino
lucrativo
luctuoso
lúdico
ludópata
luengo
lugareño
lúgubre
lujoso = before
lujurioso
lumbar
lumínico
luminoso
lunar = nominal
lunático
lunfardo
luqueño
lusitano
luso
lustroso
luterano
macabro = before
macaneador
macareno = rare
macedonio
macerado
machacado
machista
macho = invariable nominal
machote
machucado
macizo
macrista
macro = invariable rare
macroeconómico
macroscópico
maderero
madridista
madrileño
madrugador
madurista
maduro
maestro
mafioso
magdaleniense
magenta = invariable
mágico
magisterial
magistral
magmático
magnánimo
magnético
magnífico = before
magno
magrebí
magro
mainstream = invariable
majadero
majestuoso = state
malabar
malagueño
malaguista
malandro
malaonda = invariable
malardo
malasio
malayo
malcogido
malcriado
maldito = before
maldivo
maleducado
maléfico
malévolo
malgache
malherido = state
malhumorado = state
malí
malicioso
maligno
malintencionado
malísimo
mallorquín
malnacido
malo = before selects_con selects_de selects_en shortens
maloliente
malparido
malpensado
malsano
maltés
maltratador
maltrecho
maluco
malva = invariable
malvado
malvinense
malvinero
mamado
mamario
mamerto
mamífero = nominal
mamón
manabita
mañanero
manchado = selects_de
manchego
manco
mandado = rare selects_a
mandibular
mandón
manejable
manero = rare
mañero
mangueador
maníaco
maniático
manido
manierista
manifiesto = nominal
manipulable
manipulador
maniqueo
manirroto
maño
mañoso
manso = before state
mantecoso
mantenido = selects_en
manual = nominal
manufacturero
manuscrito = nominal
maoísta
maorí
mapuche
maquiavélico
maradoniano
maratoneable
maratónico
maravilloso = before
marcado
marchito
marcial
marciano
mareado = state
marfileño
marginado
marginal
mariano = rare
marica
marico
maricón
marinado
marinero = nominal
marino = nominal shade
marista
marital
marítimo
marplatense
marrano
marrón = colour
marroquí
marsellés
marsupial
martiano
mártir
marxista
masculino
masivo = before
masón
masónico
masoquista
massista
matado = rare selects_a
matador
matancero
mate = nominal
matelaseado
matemático = nominal
material = nominal
materialista
maternal
materno
matero
matinal
matón
matrero
matriculado
matrilineal
matrimonial
matriz = invariable rare
matungo
matutino
mauritano
maxi = invariable
maxilar
maxilofacial
maximalista
máximo = before
maya
mayor = before nominal selects_de
mayorcito
mayorista
mayoritario
mayúsculo
mazahua
meado = selects_de
mecánico = nominal
mecanizado
mediador
medial
medianero
mediano
mediático
medible
medicinal
médico = nominal
medieval
medio = nominal
medioambiental
mediocre
mediterráneo
medo
medular
mefistofélico
mega = invariable
mejicano
mejor = before selects_de selects_en
mejorable
mejorcito
melancólico = state
melero = rare
mellado
mellitus = invariable
mellizo
melódico
melodioso
melodramático
meloso
membranoso
memero
memo
memorable = before
mendocino
menemista
menguado
menguante
menonita
menopáusico
menor = before nominal selects_de
mensajero = nominal
menstrual
mensual
mensualizado
mental
mentido = rare selects_sobre
mentiroso
menudo
mercado = nominal
mercante
mercantil
mercantilista
mercedario
mercenario
merecedor = selects_de
merecido = before
meridiano
meridional
merino
meritocrático
meritorio
mero = before
merovingio
mesentérico
mesiánico
mesoamericano
mestizo
metabólico
metafísico
metafórico
metalero
metálico
metalúrgico
metamórfico
metastásico
metejoneado
meteórico
meteorológico
meterete
meticuloso
metido = selects_a selects_con selects_en
metódico
metodista
metodológico
métrico
metropolitano
mexica
mexicano
mexiquense
mezclado = selects_con
mezclador
mezquino
michoacano
micro = invariable rare
microbiano
micronesio
microscópico
miedoso = state
mieloide
mierdero
mierdoso
migrante
migratorio
mil = invariable rare
milagroso
mileísta
milenario
milésimo
miliciano
militante
militar = nominal
militarista
millonario = before nominal
milonguero
mimado = state
mimético
mímico
mimoso = state
minado
minarquista
mineral = nominal
mineralógico
minero = nominal
mini = invariable
minimalista
mínimo = before
ministeriable
ministerial
minorista
minoritario
minucioso
minúsculo
minusválido
miocárdico
miope
mirable
mirado = rare selects_a
mirandés
mirón
misceláneo
miserable
misericordioso
mísero
mishio
misional
misionero
mismísimo
mismo
misógino
misterioso = before
místico
mistongo
mítico = before
mitocondrial
mitológico
mitómano
mitral
mixe
mixteco
mixto
mobile = invariable
mobiliario = rare
mochica
mochilero
mocho
moco = invariable rare
mocoso
modal
modélico
modelo = invariable nominal
moderado
moderador
modernista
moderno
modesto = before
módico
modificador
modular
mogol
mogólico
mojado = state
mojigato
molar
moldavo
moldeado
molecular
molesto = state
molido = selects_a
molinero
molotov = invariable
momentáneo
monacal
monárquico
monástico
mondo
monetario
mongol
mono
monocolor
monocromático
monofásico
monógamo
monográfico
monolingüe
monolítico
monoparental
monopólico
monosílabo
monoteísta
monótono
monstruoso
montado
montañero
montañés
montano = rare
montañoso
montenegrino
montés
montesino
montevideano
montonero
monumental = before
monzónico
moqueado
morado
moral
moralista
mórbido
morboso
mordaz
mordido
morelense
morenista
moreno
morfológico
moribundo = state
morisco
mormón
mormoso
moro
moroso
morrón
morrudo
mortal
mortífero
mortuorio
moscado
moscatel
moscovita
mosqueado
mostaza = invariable rare
motero
motivacional
motivador
motivante
motociclista = rare
motor = nominal
motorizado
motriz
movedizo
movible
movido
móvil = nominal
movilizador
mozárabe
mozo = nominal
mucoso
mudéjar
mudo = state
muerto = nominal selects_de selects_por
muestral
mufa
mugriento
mugroso
muisca
mujeriego
mulato
multicolor
multicultural
multidimensional
multidisciplinar
multidisciplinario
multifacético
multijugador = invariable
multilateral
multilingüe
multimedia = invariable
multimillonario
multinacional = nominal
multinivel = invariable
multiplataforma = invariable
múltiple = before
multiplicador
multirracial
multisectorial
multitudinario
multiuso = invariable
mundano
mundial = nominal
mundialista
municipal
municipalista
mural = nominal
murciano
murguero
muscular
musculoso
museístico
musical = nominal
musulmán
mutante
muteado
mutilado
mutual = nominal
mutualista
mutuo
nabo = rare
nacido = selects_de
naciente
nacional = nominal
nacionalista
nacionalsocialista
naftero
nahua
naif = invariable
naíf = invariable
nalgón
namibio
napoleónico
napolitano
naranja = colour invariable
naranjas = pl rare uninflected
narcisista
narcótico
narigón
narrativo
nasal
nashe = invariable
natal
nativo = selects_de
nato
ñato
natural = adverbial nominal selects_de
naturalista
naturista
náufrago
nauseabundo
náutico
navajo
naval
navarro
navegable
navideño
naviero
nazareno
nazi
neandertal
neblinoso
nebuloso
necesario
necesitado = selects_de
necio
necrológico
neerlandés
nefasto
negacionista
negado = selects_a
negativo
negligente
negociable
negociado = selects_con
negociador
negrero
negrito
negro = colour
negruzco
neo = invariable rare
neoclásico
neófito
neoliberal
neolítico
neonatal
neonazi
neorrealista
neoyorkino
neoyorquino
neozelandés
nepalí
nerd = invariable
nerdo
nerds = pl uninflected
nervioso = state
neto
neumático = nominal
neuquino
neural
neurálgico
neurodegenerativo
neurológico
neuromuscular
neuronal
neurótico
neurotóxico
neutral
neutro
nevado = selects_sobre state
nevoso
nica
nicaragüense
nigeriano
nihilista
nimio
ninja = invariable
nipón
nítido
nítrico
nitrogenado
nitroso
nobel = invariable rare
nobiliario
noble = before
nocivo
nocturno
nodal
nómada
nómade
nombrado
nominado = selects_a
nominal
nominativo
non = invariable rare
nonato
nono
ñoño
norcoreano
nórdico
normado
normal = adverbial
normalista
normando
normativo
noroccidental
nororiental
norteamericano
norteño
noruego
nostálgico = state
notable = before
notarial
noticioso
notorio
novato
novedoso
novel
novelesco
novelístico
noveno = before
noventero
noventoso
novicio
noviero
novohispano
nubio
nublado = state
nuboso
nuclear
nude = invariable
nudista
nuevo = before
nulo
numeral
numerario
numérico
numeroso = before
numismático
nupcial
nutricional
nutrido = selects_de
nutritivo
oaxaqueño
obediente = state
obeso
objetable
objetivo = nominal
oblicuo
obligado = selects_a
obligatorio
oblongo
obrero = nominal
obsceno
obscuro
observable
observacional
observador
obsesionado = selects_con
obsesivo
obsoleto
obstétrico
obstinado = selects_en
obstructivo
obtuso
obvio
ocasionado
ocasional
occidental
occipital
occiso
oceánico
oceanográfico
ochentero
ochentoso
ocioso
oclusivo
ocre = invariable
ocres = pl uninflected
octavo = before
octogenario
octogonal
ocular
oculto
ocupacional
ocupado = selects_de
ocupante
ocurrente
odiable
odioso
odontológico
ofendido = state
ofensivo
oferente
offline = invariable
offshore = invariable
oficial = nominal
oficialista = nominal
oficinesco
oficioso
oftálmico
oftalmológico
ojeroso
ojetudo
ok = invariable
okey = invariable
old_school = invariable
oleaginoso
oled = invariable
olfativo
oligárquico
olímpico
oliva = invariable rare
olivero
olmeca
oloroso
olvidable
olvidadizo
olvidado = selects_de
omeya
ominoso
omiso
omnipotente
omnipresente
omnisciente
omnívoro
on_demand = invariable
oncológico
ondero
ondulado
ondulante
one_way = invariable
oneroso
oneway = invariable
onírico
online = invariable
onomástico
ontológico
onubense
opa
opaco = shade
opcional
open_source = invariable
operacional
operativo = nominal
operatorio
operístico
opiado
opioide
oportunista
oportuno
opositor
opresivo
opresor
oprimido
optativo
óptico
optimista = state
óptimo
opuesto = selects_a
opulento
oral = nominal
orante
orbital
ordenado
ordinal
ordinario
orejón
orejudo
orgánico
organizacional
organizado
organizador
organizativo
orgulloso = choosy selects_de state
orientado = selects_a
orientador
oriental
orientalista
original
originario = selects_de
oriundo = choosy selects_de
ornamental
ornitológico
oro = invariable rare
orquestal
ortodoxo
ortográfico
ortopédico
orwelliano
osado
oscarizado
oscilante
oscuro = before shade
óseo
ostensible
ostentoso
osuno
otomano
otomí
otoñal
outdoor = invariable
oval
ovalado
ovárico
ovejero = nominal
overo
oversize = invariable
oversized = invariable
ovino
ovoide
oxford = invariable
oxidado
oxidante
oxidativo
oxigenado
oyente
paceño
pacho = rare
pachorriento
paciente = nominal selects_con state
pacificador
pacífico = state
pacifista
pagable
pagadero
pagado = selects_a selects_en selects_por
pagador
pagano
paisa
paisajista
paisajístico
paisano
pajero
pakistaní
palaciego
palatino
palazzo = invariable
paleártico
palentino
paleolítico
paleontológico
paleozoico
palermitano
palestino
paliativo
pálido = selects_de shade state
paliducho
palmado
palpable
palpitante
palurdo
pampeano
panameño
panamericano
pancho = nominal state
pancreático
pandillero
pando = rare
panero
pánfilo
panfletario
panista
panocho
panorámico
pansexual
pantanoso
panzón
papafrita
papal
papelero
papero
paquete = nominal
paquistaní
par = nominal
parabólico
paradigmático
paradisíaco = before
parado = selects_a selects_de
paradójico
paraestatal
paraguayo
paralelo = selects_a
paralímpico
paralítico
paralizante
paramilitar
paranaense
paranoico
paranoide
paranormal
parapléjico
parasitario
parásito = nominal
parcial = nominal
parco
pardo
parecido = adverbial choosy selects_a
parejo = adverbial
parental
parenteral
parietal
parisino
paritario
parlamentario
parlanchín
parlante = nominal
parmesano
paródico
parrillero
parroquial
part_time = invariable
participante = nominal
participativo
partícipe
particulado
particular = before nominal
partidario = selects_de
partidista
partido = nominal rare selects_a selects_de selects_en
partisano
parvo
pasable
pasado = selects_a selects_de selects_por
pasajero = nominal
pascual
pasible
pasional
pasivo
pasmado
pasmoso
paspado
pastelero
pastoral
pastoril
pastoso
patadura
patagónico
patán
patente = nominal
paternal
paternalista
paterno
paternofilial
patero = rare
patético
patógeno
patológico
patón
patriarcal
patricio = rare
patrilineal
patrimonial
patrio
patriota
patriótico
patrocinado
patrocinador
patronal = nominal
patrullero = nominal
paulatino
paulista
paupérrimo
pausado
pautado
pavo = nominal
pavoroso
payaso = nominal
payo
peatonal = nominal
pecador
pecaminoso
pechofrío
pechugón
pecoso
pectoral = nominal
pecuario
peculiar = before
pecuniario
pedagógico
pedante
pederasta
pediátrico
pedido = nominal rare
pedigüeño
pedo = nominal
pedófilo
pedorro
pedregoso
pegadizo
pegado = selects_a
pegajoso
pegote
pegoteado
peinado = nominal
pelado
pelágico
peleador
peliagudo
peligroso
pelirrojo
pelón
pelota = invariable rare
pelotero = nominal
pelotudón
peludo
pélvico
penado
penal = nominal
penalista
pendejo
pendenciero
pendiente = nominal
penetrante
peninsular
penitencial
penitenciario
penitente
penoso = before
pensado = selects_de selects_en selects_sobre
pensador
pensante
pensativo = state
pensionado
pensional
pentacampeón
pentatónico
penúltimo
peor = before selects_de selects_en
pepero
péptico
pequeñín
pequeñísimo
pequeñito
pequeño = before
perceptible
perceptivo
perceptual
percudido
percutáneo
perdedor
perdido = selects_ante selects_con selects_contra selects_de selects_en state
perdurable
perecedero
peregrino
perenne
perentorio
perezoso = state
perfeccionista
perfecto = adverbial
pérfido
perfilado
perforado
perforador
performativo
pericial
periférico
perimetral
perinatal
periódico = nominal
periodístico
peritoneal
perjudicado
perjudicial
permanente
permeable
permisible
permisivo
pernicioso
peronista
perpendicular
perpetuo
perplejo = state
perruno
persa
perseguidor
perseverante
pérsico
persistente
personal = nominal
personalista
personalizable
personalizado
perspicaz
persuasivo
perteneciente = selects_a
pertinente
perturbado
perturbador
peruano
perverso
pervertido
pesado = adverbial state
pescado = nominal rare
pesificado
pesimista
pésimo = adverbial before
pesquero
pestilente
pet_friendly = invariable
petitorio
pétreo
petrolero = nominal
petrolífero
petroquímico
petulante
peyorativo
photoshopeado
piadoso
pianístico
picado = nominal
picante = adverbial
picantón
picaresco
pícaro
picarón
pichulero
picón
picoso
pictórico
picudo
pigmeo
pillo
piloso
piloto = invariable nominal
pinchado
pineal
pinochetista
pintado = selects_de
pinto = rare
pintón
pintoresco = before
pío
piojoso
pionero = selects_en
pipicucú = invariable
piquetero
pirado
piramidal
pirata = invariable rare
piratas = pl rare uninflected
pirateado
pirenaico
piropeador
pirotécnico
pírrico
pisado
pisano
pisciano
pitagórico
piticiego
pituco
pituitario
pizzero
placebo = invariable rare
placentero
plácido = state
plagado
planchado
planetario
planificado
planificador
plano = nominal
plant_based = invariable
plantado
plantar
plaquetario
plasmático
plasta
plástico = nominal
plateado = colour
platense
platinum = invariable
platónico
platudo
plausible
playero
playo = rare
plebeyo
plegable
plegado
plenario
plenipotenciario
pleno = before
pletórico
pleural
plisado
plug_and_play = invariable
plural
pluralista
plurianual
pluricultural
plurilingüe
plurinacional
plurinominal
plus = invariable
plus_size = invariable
pluvial
pluviométrico
poblacional
poblado
poblano
pobre = before selects_de selects_en state
pobrecillo
pobrecito = state
poché = invariable
pocho
podemita
poderoso = before
podrido = before selects_de
poético
polaco
polar
polarizado
polarizante
polémico = before
polenta = rare
poliamoroso
policíaco
policial = nominal
polideportivo
polifacético
polifónico
polifuncional
polígamo
políglota
poligonal
polimodal
polinesio
politécnico
político = nominal
politiquero
polivalente
poltrón
polvoriento
pomposo
ponderado
ponible
pontificio
ponzoñoso
pop = invariable
popero
popular = before
populista
populoso
poquísimo
porcentual
porcino
porfirista
porno = invariable
pornográfico
poroso
porrudo
portable
portador = nominal
portátil = nominal
porteño
portentoso
portero = nominal
portorriqueño
portuario
portugués
posadeño
poseedor
poseído = state
posesivo
poseso
posible = before selects_de
positivista
positivo
posmoderno
pospuesto
post_mortem = invariable
postal = nominal
posterior = selects_a
postizo
postoperatorio
postraumático
póstumo
postural
potable
potencial
potente
potosino
practicante
práctico = nominal
pragmático
precario
precarizado
precavido
precedente
preceptivo
preciado
precioso = adverbial before
precipitado
precisado = selects_de
preciso
precolombino
precoz
precursor
predador
predecible
predeterminado
predial
predicho
predictivo
predilecto
predispuesto
predominante
preeminente
preescolar = nominal
preestablecido
preexistente
prefabricado
preferencial
preferente
preferible
preguntón
prehispánico
prehistórico
preliminar
prematrimonial
prematuro
premeditado
premium = invariable
preñado
prenatal
prendido
prensado
preocupado = state
preocupante
prepago = invariable
preparado = state
preparatorio
preponderante
prepotente
preppy = invariable
presbiteriano
prescindible
prescrito
presencial
presentable
presentado = selects_a selects_ante
presente = before
presidencial
presidencialista
preso = nominal selects_de selects_por state
prestador
prestigioso = before
presto
presumido = selects_de
presunto = before
presupuestal
presupuestario
presuroso = state
pretencioso
pretérito
pretoriano
prevaleciente
prevalente
prevenido
preventivo
previo = before selects_a
previsible
previsional
previsor
previsto
prieto
priista
priísta
primario = nominal
primaveral
prime = invariable
primerísimo
primerizo
primero = before selects_de selects_en shortens state
primigenio
primitivo
primo = rare
primogénito
primordial
principal = before nominal
principiante
prioritario
prisionero = nominal
prismático
prístino
privado = selects_de
privativo
privilegiado
pro = invariable
proactivo
probabilístico
probable = before
probado = selects_de
probatorio
problemático
probo
procedente = selects_de
procedimental
procesado
procesal
procesional
proclive = selects_a
prodigioso
pródigo
producido
productivo
productor = nominal
profano
profesional = nominal
profeso
profético
profiláctico
prófugo = state
profundo = adverbial before
profuso
programático
progre
progresista
progresivo
prohibido
prohibitivo
proletario
prolífico
prolijo = adverbial state
prolongado
promedio = invariable nominal
prometedor
prometido
prominente
promisorio
promocional
promotor
pronto = rare
propagandista
propagandístico
propenso = choosy selects_a
propicio
propio = before selects_de
proponente
proporcionado
proporcional = selects_a
propositivo
propuesto
propulsor
prosaico
proscrito
proselitista
prospectivo
próspero
prostático
protagónico
protagonista = nominal
proteccionista
protector = nominal
protegido = selects_contra selects_de
proteico
protésico
protestante
protocolar
protocolario
protohistórico
prototípico
provechoso
proveniente = selects_de
provenzal
proverbial
provida = invariable
providencial
provincial
provinciano
provisional
provisorio
provisto
provocador
provocativo
proximal
próximo = before selects_a
proyectivo
proyectual
prudencial
prudente
prusiano
psicoactivo
psicoanalítico
psicodélico
psicofísico
psicológico
psicomotor
psicópata
psicopático
psicosexual
psicosocial
psicosomático
psicotécnico
psicoterapéutico
psicótico
psicotrópico
psiquiátrico
psíquico
pubescente
púbico
publicitario
público = nominal
pudiente
pueblerino
puerco
pueril
puertorriqueño
puesto = nominal selects_a selects_de selects_en
pujante
pulcro
pulenta
pulgoso
pulido
pulmonar
puneño
puñetero
punible
púnico
punitivo
punitorio
punk = invariable
punkero
punks = pl uninflected
puntano
puntero = nominal state
puntiagudo
puntuable
puntual = state
punzante
purasangre
purépecha
purificador
purista
puritano
puro = before
púrpura = invariable
púrpuras = pl uninflected
purpúreo
purpurino
push_up = invariable
pusilánime
putativo
putero
putísimo
puto = before
putrefacto
pútrido
quebradizo
quebrado = state
quebrantado
quechua
quedo = rare
queer = invariable
quejoso
quemado = state
querellante
querendón
queretano
querible
querido = before
quiché
quichua
quieto = state
quilmeño
químico = nominal
quincenal
quincuagésimo
quinquenal
quinto = before
quirúrgico
quisquilloso
quístico
quitado = rare selects_de
quiteño
rabioso = state
rácano
racial
racinguista
racional
racionalista
racista
radiactivo
radiado
radial
radiante = state
radical = nominal
radicular
radioactivo
radiodifusor
radioeléctrico
radiofónico
radiológico
raído
rajado = selects_a selects_de
rallado
rampante
ranchero
rancio
random = invariable
rapado
rapanui
rapaz
rapero = nominal
rapidísimo
rápido = adverbial before selects_de selects_en
raquítico
rarísimo
rarito
raro = adverbial before selects_de
rasante
rasgado
raso
raspado
rasposo
rastrero
ratero
ratonero
raudo = state
rayado
razonable
razonado
reabierto
reaccionario
reacio = selects_a
reactivo
real
realengo
realista
realizable
rebatible
rebelde = state
rebosante
rebozado
rebuscado
recalcitrante
recaliente
recargable
recaudador
recaudatorio
receloso = state
receptivo
receptor = nominal
recesivo
rechoncho
recibido = selects_de
reciclable
reciente = before
recio
recíproco
reclamante
reclinable
recluido
recluso
recogido
recolector
recoleto
recombinante
recomendable
recomendado
recóndito
reconfortante
reconocible
reconocido = before
recopilado = rare
recopilatorio
récord = invariable nominal
recorrido = nominal rare
recortado
recreacional
recreativo
rectal
rectangular
rectángulo
rectificador
rectilíneo
recto = adverbial
rector = nominal
recubierto
recuperable
recurrente
recursivo
redentor
redituable
redondeado
redondo
reduccionista
reducido = selects_a
reductor
redundante
reeleccionista
reelecto
reemplazable
reescrito
referencial
referente = selects_a
refinado
reflectante
reflectivo
reflector = nominal
reflejo = nominal rare
réflex = invariable
reflexivo
reformado
reformador
reformista
refractario
refrescante
refrigerante
refrito
refugiado = selects_en
regalado = selects_de
regalón
regañado
regente
reggaetonero
regido
regio
regiomontano
regional
regionalista
registrado
registrador
registral
reglado
reglamentario
regordete
regresivo
reguetonero
regulable
regulado
regulador
regular
regulatorio
reimpreso
reinante
reincidente
reiterado
reivindicativo
rejugable
rejuvenecedor
relacionado = selects_con
relacional
relajado = state
relajante
relativista
relativo = selects_a
relevante
religioso
rellenito
relleno = nominal selects_de
reluciente
remanente
remanido
remarcable
remasterizado
rematado = selects_a
reminiscente
remolón
remoto = before
remunerado
remunerativo
renacentista
renal
renco
rencoroso
rendido = selects_a selects_ante state
rendidor
renegado = selects_de
rengo = state
reñido
renovable
renovador
rentable
rentista
renuente
reparador
repelente = nominal
repentino
repetidor
repetitivo
repleto = choosy selects_de
repodrido
representativo
represivo
represor
reprochable
reproductivo
reproductor = nominal
reptiliano
republicano
repuesto = nominal
repugnante
repulsivo
reputacional
reputado
reputo
resacoso = state
resaltante
resbaladizo
resbaloso
rescatable
reservado
resfriado = state
residencial
residente = nominal
residual
resignado = state
resiliente
resistente = selects_a
resonante
respectivo
respetable
respetuoso
respiratorio
resplandeciente
respondón
responsable = selects_de selects_por
restante
restaurador
restrictivo
restringido
resucitado
resuelto
resultadista
resultante
retacón
retador
retardado
reticente
reticulado
reticular
retirado = selects_a selects_de
retobado
retorcido
retórico
retornable
retráctil
retrasado
retributivo
retro = invariable
retroactivo
retrógrado
retrospectivo
reumático
reumatoide
reutilizable
revelador
reventado
reverendo = before
reversible
revisionista
revitalizante
revocatorio
revoltoso
revolucionario
revuelto
revulsivo
rezado = selects_a selects_por
rgb = invariable
ribereño
rico = adverbial before selects_de selects_en state
ridículo = before
riesgoso
rígido
riguroso
rimbombante
riocuartense
riojano
rionegrino
rioplatense
riquelmista
riquísimo
risible
risueño = state
rítmico
ritual = nominal
rival = nominal
riverplatense
rizado
robado = selects_de
robótico
robotizado
robusto
rocanrolero
rockero
rococó = invariable
rocoso
rodado
rodante
roedor = nominal
rogado
rojiblanco
rojinegro
rojizo
rojo = colour selects_de
rolinga
rollinga
rolo
romaní
románico
romano
romántico
romanticón
romo
rompedor
rompehuevos
rompepelotas
ronco = state
roñoso
roquero
rosa = colour invariable
rosáceo
rosado
rosarino
rosas = pl rare uninflected
rosista
rosquero
rostizado
rotacional
rotario
rotativo
rotatorio
roto = selects_con selects_en
rotoso
rotundo
round_trip = invariable
rozagante = state
ruano
rubio = colour
rudimentario
rudo
rufián
rufo = rare
rugiente
rugoso
ruidoso
ruin
ruinoso
ruludo
rumano
rumbero
rumiante
rupestre
rupturista
rural
ruso
rústico
rutero
rutinario
saavedrista
sabático
sabatino
sabedor
sabelotodo
sabido = selects_a selects_de selects_sobre
sabio = before
sabiondo
saborizado
sabroso = before
sacado = selects_a selects_de state
sacerdotal
sacramental
sacrificial
sacrílego
sacro
sacrosanto
sad = invariable
sádico
sado = invariable
sagaz
sagitariano
sagrado
saharaui
sahariano
sajón
salado = state
salame
salarial
salesiano
salido = selects_a selects_con selects_de
saliente
salino
salitrero
salmantino
salmón = invariable rare
salobre
salomónico
salsero
saltado = rare selects_a selects_de
saltador
saltarín
salteado
salteño
saltón
saludable
salvado = selects_de
salvador = nominal
salvadoreño
salvaje = adverbial state
salvavidas = invariable
salvo = rare
samaritano
sanador
sancionador
sandinista
sandio
sanducero
sangrante
sangriento = before
sanguinario
sanguíneo
sanguinolento
sanitario
sanjuanino
sanlorencista
sanluiseño
sanmartiniano
sano = adverbial before state
sanrafaelino
sánscrito
santacruceño
santafecino
santafesino
santandereano
santiagueño
santiaguino
santísimo
santo = before
saqueador
sarcástico
sardinero
sardo
sarmientino
sarnoso
sarpado
sarraceno
satánico
satelital
satírico
sátiro = rare
satisfactorio
satisfecho = selects_con selects_de state
sato = rare
saturado
saturnino
saudí
saudita
sazonado
scalonista
secador = nominal
seccional
secesionista
seco = adverbial state
secreto = nominal
sectario
sectorial
secuencial
secular
secundario = nominal
sedante = nominal
sedentario
sedicioso
sediento = selects_de state
sedimentario
sedoso
seductor
seglar
segmentado
segoviano
seguido = adverbial selects_con selects_de selects_en
segundo = before state
segundón
seguro = adverbial selects_de state
seleccionado
selectivo
selecto
sellado
selvático
semanal
semántico
sembrado
semejante = selects_a
semestral
semiautomático
semifinalista
seminal
semiótico
semita
señalado
senatorial
sencillo = adverbial selects_de
senegalés
senil
senior = invariable
sénior = invariable
señorial
sensacional
sensacionalista
sensato
sensibilizado
sensible = selects_a
sensitivo
sensorial
sensual
sentado = selects_a
sentido = nominal
sentimental
separado = selects_de
separador
separatista
sepia = invariable
septentrional
séptico
séptimo = before
sepulcral
serbio
sereno = state
serial
sérico
seriéfilo
serio = before state
serológico
seropositivo
serpenteante
serpentino
serrano
servicial
servil
servio
sesentero
sesentoso
sesgado
sesudo
setentero
setentoso
severo = before
sevillano
sexenal
sexi = invariable
sexies = pl uninflected
sexista
sexto = before
sexual
sexy = invariable
sexys = pl uninflected
shaolin = invariable
shockeado
shockeante
siamés
siberiano
siciliano
sicológico
sideral
siderúrgico
siena = invariable rare
sigiloso = state
signatario
significante
significativo
siguiente = before
silencioso = state
silente
silvestre
simbiótico
simbólico
simbolista
simétrico
similar = choosy selects_a
simpático = before
simpatizante
simple = adverbial before selects_de
simplista
simplón
simultáneo
sin_tacc = invariable
sinaloense
sináptico
sincero = before selects_con
sincrético
sincrónico
sindical
sindicalista
sindicalizado
sinérgico
sinfónico
singular = before
siniestrado
siniestro = before
sinodal
sinónimo = nominal
sinóptico
sintáctico
sintético
sintomático
sinuoso
sinusal
sinvergüenza
sionista
sirio
sirviente = rare
sísmico
sismológico
sistemático
sistémico
sistólico
sitiado
sito
situacional
situado
sixtino
skinny = invariable
slim = invariable
slim_fit = invariable
smart = invariable
snob = invariable
snobs = pl uninflected
soberanista
soberano
soberbio = before state
sobornado
sobrado
sobrador
sobrante
sobrecogedor
sobrehumano
sobrenatural
sobreprotector
sobresaliente
sobrevalorado
sobreviviente
sobrio = state
sociable
social
socialdemócrata
socialista
societario
sociocultural
sociodemográfico
socioeconómico
sociolaboral
sociológico
sociopolítico
socrático
sódico
soez
sofisticado
sofocante
soft = invariable
sojero
solapado
solar = nominal
solariego
soldado = nominal rare
soleado = state
solemne
solicitado
solicitante
solidario = selects_con
sólido
solista = nominal
solitario = state
solito = state
solo = state
soltero = nominal state
solterón
soluble
solvente
somalí
somático
sombrío
somero
sometido = selects_a
somnoliento = state
sonado = selects_a
soñador
sonámbulo
sónico
soñoliento = state
sonorense
sonoro
sonriente = state
sonso
sopero
soplón
soportable
sórdido
sordo = selects_a selects_de state
sordomudo
soriano
sorprendente = before
sorprendido = state
sorpresivo = before
sosegado
soso
sospechoso = selects_de
sostenible
sostenido
soviético
spinetteano
spoileado
spooky = invariable
sport = invariable
stalkeado
standard = invariable
stereo = invariable
stop = invariable rare
strapless = invariable
streamero
suave = adverbial before shade
subalterno
subconsciente
subdesarrollado
súbito
subjetivo
subjuntivo
sublime
subliminal
submarino = nominal
subnormal
subordinado
subrayado
subrogante
subsahariano
subsecuente
subsidiado
subsidiario
subsiguiente
substancial
substituto
subterráneo = nominal
subtitulado
subtropical
suburbano
subvencionado
subversivo
subyacente
sucedáneo
sucedido = rare
sucesivo
sucesorio
sucinto
sucio = adverbial before selects_de state
suculento
sudado = state
sudafricano
sudamericano
sudanés
sudoriental
sudoríparo
sudoroso = state
sueco
suelto = state
suertudo
suevo
sufí
suficiente
sufrido = selects_de selects_por
sufriente
sugar_free = invariable
sugerente
sugestivo
sui_generis = invariable
suizo
sujeto = nominal selects_a
sulfúrico
sumario
sumergible
sumergido
sumerio
suministrador
sumiso = state
sumo
suntuoso
súper = invariable
superavitario
superficial
superfluo
superior = nominal selects_a
superlativo
superpuesto
supersónico
supersticioso
supervisor = nominal
superviviente
supino
suplementario
suplente = nominal
supletorio
supranacional
suprarrenal
supremacista
supremo
supresor
supuesto = before
suramericano
surcoreano
sureño
surfero
suroccidental
suroriental
surreal
surrealista
surtido = nominal
susceptible
suscripto = selects_a
suscrito
susodicho
suspensivo
suspenso = nominal
suspicaz
sustancial
sustancioso
sustantivo = nominal
sustentable
sustitutivo
sustituto
sutil = before
tabacalero
tabasqueño
tabú = invariable
tacaño
tachirense
tachonado
tácito
taciturno = state
táctico
táctil
tagalo
tailandés
taimado
taíno
taiwanés
tajado = rare
tajante
talar = rare
talentoso = before
talibán
tallado
tamaño = nominal rare
tamaulipeco
tambaleante = state
tamil
tandilense
tangencial
tangente
tangible
tanguero
tantísimo
tantito
tántrico
taoísta
tapado = nominal selects_de
tapatío
taquero
taquillero
tarado = nominal
tarahumara
tarantinesco
tarareable
tarasco
tardío
tardo = rare
tarifario
tarjetero
tarraconense
tartamudo
tártaro
tarúpido
taurino
taxonómico
teatral
teatrero
tech = invariable
techado
teclado = nominal
técnico = nominal
tecno = invariable
tecnocrático
tecnófobo
tecnológico
tectónico
tedioso
tehuelche
tejano
tejido = nominal
teledirigido
telefónico
telegráfico
telemático
telenovelero
telepático
telescópico
televisado
televisivo
telonero
telúrico
temático
tembleque
tembloroso = state
temerario
temeroso = selects_de state
temible = before
temperamental
tempestuoso
templado
templario
temporal = nominal
temporario
temporero
temprano
tenaz
tendencioso
tendente
tendido = selects_a
tendiente
tenebroso = before
teñido = selects_de
tenístico
tensional
tenso = state
tensor
tentado = selects_de
tentador
tentativo
tenue
teocrático
teológico
teórico
terapéutico
tercerizado
tercermundista
tercero = before shortens state
terciario
terco
termal
térmico
terminal = nominal
termodinámico
termoeléctrico
termoplástico
terne = rare
terracota = invariable
terráqueo
terrenal
terrero
terrestre
terrible = adverbial before
terrícola
territorial
terrorífico = before
terrorista
terso
testamentario
testarudo
testicular
testimonial
tetón
tetracampeón
tetrapléjico
tétrico
teutón
texano
textil = nominal
textual
tibetano
tibio = state
tico
tie_dye = invariable
tierno = before state
tieso = state
tifoideo
tiktokero
tildado = selects_de
timbrado
tímido = state
timorato
tinerfeño
tinto = nominal
típico = before selects_de
tipo = invariable rare
tipográfico
tirado = selects_a selects_de
tiránico
tirano
tirante = nominal
tiroideo
tisular
titánico
titulado
titular = nominal
tlaxcalteca
tobillero
tocado = selects_ante
tocante
tocho
todito
todopoderoso
todoterreno = nominal
toledano
tolerable
tolerante
tolteca
tomable
tomado = selects_de selects_por
tomador
tomista
tonal
tónico
tontito
tonto
tontolón
top = invariable
top_secret = invariable
top_ten = invariable
tope = invariable rare
tópico
topless = invariable rare
topográfico
toquetón
torácico
toral
torcido = state
tordo
torero
tormentoso
torneado
torpe = state
torrencial
tórrido
tortolito
tortuoso
torturador
torturante
toscano
tosco
tostado = nominal
total = before
totalitario
touch = invariable
tóxico = nominal
toxicológico
tozudo
trabado
trabajado = selects_de selects_en
trabajador = nominal
trabajólico
trabajoso
tracio
tradicional = before
tradicionalista
tragado
trágico = before
traicionero
traidor
tramposo
tranca
tranqui = invariable
tranquilizador
tranquilizante = nominal
tranquilo = adverbial before state
trans = invariable
transaccional
transatlántico = nominal
transcrito
transcultural
transexual
transferible
transfóbico
transformador = nominal
transfronterizo
transgénero = invariable
transgénico
transgresor
transicional
transitable
transitivo
transitorio
transmedia = invariable
transmisible
transmisor
transnacional
transoceánico
transpacífico
transparente
transpersonal
transpirado = state
transportador
transversal
transverso
trapero
trascendental
trascendente
trasero = nominal
trash = invariable
trasnacional
trasnochado
trasnochador
trasplantado
trastero
tratable
tratado = nominal rare selects_de selects_sobre
traumado
traumático
travieso
trazado
tremebundo = before
tremendo = adverbial before
trendy = invariable
trenzado
trepador
triangular
triásico
tribal
tribunero
tributario
tricíclico
tricolor
tridimensional
trienal
trifásico
trigésimo
triguero
trilateral
trilingüe
trillado
trimestral
trinitario
trino = rare
tripartito
triple = before nominal
triplicado
tripulado
triste = before selects_de selects_por state
tristón
triturador
triunfador
triunfal = state
triunfante = state
trivial
trófico
troglodita
trompudo
troncal
tropical
trosko
trotsko
troyano
trucha = invariable rare
truculento
trujillano
trumpista
truncado
tuareg
tuberculoso
tubular
tucumano
tuerto
tuiteable
tuitero
tumbado
tumoral
tumultuoso
tuneado
tunecino
tupido = adverbial
turbio
turbo = invariable
turbulento
turco
turcomano
turístico
turquesa = colour invariable
turquesas = pl uninflected
tutelar
twitero
ubicado
ubicuo
ucraniano
ucranio
ufano = state
ulterior
último = before selects_de selects_en state
ultra = invariable
ultra_hd = invariable
ultraderechista
ultramarino
ultrarrápido
ultraviolento
ultravioleta = invariable
ululante
umbilical
umbrío
umbro = rare
unánime
undécimo
under = invariable
underground = invariable
ungido
unicameral
unicelular
único = before selects_de selects_en
unidimensional
unidireccional
unido = selects_a state
unifamiliar
unificado
unificador
uniformado
uniforme = nominal
unilateral
uninominal
unionista
unipersonal
unisex = invariable
unitario
universal
universalista
universitario = nominal
unplugged = invariable
urbanístico
urbanizable
urbano
urgente = adverbial
úrico
urinario
urquicista
uruguayo
usable
usado = selects_de
ushuaiense
usual
usurero
usurpador
uterino
útil = selects_a selects_contra
utilitario = nominal
utilitarista
utópico
uzbeko
vacacional
vacante
vaciado
vacilante
vacío = selects_de state
vacuno
vagabundo
vaginal
vago
vagoneta
valenciano
valeroso
válido
valiente = before state
valioso = before
vallado
vallecano
vallenato
vallisoletano
valorable
vampírico
vandálico
vándalo
vanguardista
vanidoso
vano
vaquero = nominal
varado
variable
variado
varietal
vario
variopinto
varonil
vasallo
vasco
vascón
vascongado
vascular
vasto
vaticano
vecinal
vecino = nominal selects_a
vectorial
vedado
vegan = invariable
vegano
vegetal = nominal
vegetariano
vegetativo
veggie = invariable
vehicular
veinteañero
velado = selects_por
velar = rare
velezano
velloso
velludo
veloz = state
vencedor = state
vencido
vendedor = nominal
vendehumo
vendible
veneciano
venenoso
venerable
venéreo
venezolano
vengador
vengativo = state
venidero
venoso
ventajero
ventajoso
ventilador = nominal
ventoso = state
ventral
ventricular
veracruzano
veraniego
veraz
verbal
verdadero = before
verde = colour selects_de
verdiblanco
verdoso
vergonzante
vergonzoso = before
verídico
verificador
vernáculo
verosímil
verraco
versado = selects_sobre
versátil
vertebrado
vertebral
vertical
verticalista
vertiginoso
vespertino
vestido = nominal selects_de
veterano
veterinario = nominal
vetusto
viable
viajero = nominal
vial
viario
vibracional
vibrante
vibratorio
viciado
vicioso
victimista
victoriano
victorioso = state
vidente
vidriado
vidriero = rare
viejito
viejo = before state
vienés
vietnamita
vigente
vigésimo
vigilante = nominal
vigoroso
vigués
vikingo
vil
villano = nominal
vinculado = selects_a
vinculante
vinícola
vino = invariable rare
vinotinto
vintage = invariable
violáceo
violado
violador
violatorio
violento = before state
violeta = colour invariable
violetas = pl uninflected
vip = invariable
viral
virgen = state
virginal
vírico
viril
virósico
virreinal
virtual
virtuoso
virulento
visceral
viscoso
visible
visigodo
visigótico
visionario
visitante = nominal
visto
vistoso
visual
vital
vitalicio
vitamínico
vitivinícola
vítreo
viudo = selects_de
vivaracho
vivaz
vivencial
vivible
vivido = rare selects_con selects_de selects_en
vívido
vividor
viviente
vivo = shade state
vizcaíno
vocacional
vocal = nominal
volador
volante = nominal
volátil
volcánico
voluble
volumétrico
voluminoso
voluntario = nominal
voluptuoso
vomitivo
voraz = state
votado = selects_a selects_contra selects_por
votivo
vueltero
vuelto = rare selects_a selects_de
vulgar
vulnerable = selects_a
wacho
wagneriano
washingtoniano
waterproof = invariable
wearable = invariable
web = invariable nominal
wélter = invariable
wichí
wifi = invariable nominal
wireless = invariable
xeneize
xenofóbico
xenófobo
xerófilo
xilográfico
xl = invariable
xs = invariable
xxl = invariable
yacente
yámbico
yankee
yanomami
yanqui
yaqui
yeguarizo
yemení
yerbatero
yermo
yerto
yetudo
yihadista
yodado
yoruba
youtubero
yrigoyenista
yucateco
yugoslavo
yugular
zacatecano
zafable
zafado = selects_de
zafio
zaguero
zaino
zalamero
zambiano
zambo
zamorano
zancudo
zaparrastroso
zapatista
zapoteco
zaragozano
zarco
zarista
zarrapastroso
zen = invariable
zero = invariable
zigzagueante
zimbabuense
zodiacal
zombi = invariable rare
zombie = invariable nominal
zombies = pl rare uninflected
zombis = pl rare uninflected
zonal
zonzo
zoológico = nominal
zopenco
zoquete
zuliano
zulú
zumbado
zumbón
zurdito
zurdo
