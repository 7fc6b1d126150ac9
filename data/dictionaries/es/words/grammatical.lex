# Spanish open-class words that the grammar treats specially. Model-labelled.

[verb copula equates]
ser parecer resultar
[verb copula]
estar quedar seguir andar permanecer continuar sonar lucir
[verb becomes]
poner volver hacer sentir ver encontrar mantener creer llamar tornar salir terminar acabar nacer morir vivir venir llegar caer dejar considerar
[verb perfect]
haber
[verb passive]
ser
[verb progressive]
estar seguir andar ir venir continuar llevar quedar
[verb modal]
poder deber soler querer
[verb obliges]
tener haber
[verb takes_inf]
poder deber soler querer necesitar preferir desear odiar amar intentar prometer jurar decidir planear temer fingir olvidar
merecer precisar detestar adorar procurar pretender
[verb causative]
hacer dejar ver oír escuchar sentir mandar mirar
# Verbs that need a pronoun of their own subject's person.
[verb pronominal]
quejar arrepentir atrever jactar suicidar desmayar abstener adueñar agachar apiadar atener dignar empecinar enterar esmerar
fugar percatar rebelar resfriar vanagloriar acurrucar ensañar desvivir obstinar resignar burlar
[verb wishes]
querer desear necesitar pedir preferir exigir rogar permitir prohibir impedir ordenar
[verb names]
nombrar elegir declarar llamar considerar proclamar coronar bautizar apodar designar
[verb measures]
hacer pesar medir costar valer durar tardar dormir vivir caminar correr esperar trabajar viajar nadar

# The feminine nouns whose stressed first a takes el.
[noun stressed_a]
agua águila ala alba alga alma alza ama ancla ánima ansia ánfora arca área aria arma arpa asa ascua asma asta aula aura ave
haba habla hacha hada hambre hampa haya acta álgebra aya
[noun time]
día noche mañana tarde semana mes año siglo vez rato momento instante hora minuto segundo madrugada mediodía medianoche
verano invierno otoño primavera temporada época tiempo vida finde fin jornada década ratito lunes martes miércoles jueves
viernes sábado domingo navidad
[noun title]
señor señora señorita don doña doctor profesor profe maestro ingeniero licenciado general capitán coronel sargento teniente
comandante almirante cabo presidente rey reina príncipe princesa conde duque papa padre madre fray sor hermano tío abuelo
primo santo virgen agente inspector comisario juez ministro senador diputado gobernador emperador mamá papá amigo
[noun m sg title only_title uninflected]
san
[noun sg m title abbr uninflected]
sr dr lic ing prof gral
[noun sg f title abbr uninflected]
sra srta dra av avda
[noun labels]
río lago monte cerro volcán isla mar océano golfo bahía cabo valle sierra desierto playa puerto villa ciudad barrio calle avenida
plaza parque puente estación aeropuerto estadio teatro cine hotel hospital colegio escuela universidad instituto museo
club banco diario revista radio canal editorial premio copa torneo planeta operación proyecto plan marca modelo estilo tipo
color sabor número talle letra signo grupo banda familia ruta línea torre palacio catarata glaciar laguna arroyo provincia
bar café restaurante huracán efecto método caso modo nivel
# Nouns that qualify another as an adjective would.
[noun qualifies]
clave estrella modelo piloto límite fantasma relámpago pirata sorpresa récord cumbre base tipo madre padre bomba cama espía
bebé macho hembra lobo araña espada globo robot zombi vampiro gigante enano mascota prodigio
norte sur este oeste satélite monstruo
# Those that lose their ending before a masculine singular noun: buen, mal, primer, tercer.
[adj shortens]
bueno malo primero tercero
# Passing states, which can describe a subject while it does something else.
[adj state]
solo tranquilo desnudo descalzo contento feliz triste nervioso borracho sobrio quieto libre vivo sano enfermo junto furioso
alegre ansioso inquieto atento serio mudo despierto hambriento sediento orgulloso satisfecho cómodo seguro firme ileso invicto
primero último joven viejo pobre rico loco lleno vacío frío caliente sucio limpio crudo entero fresco veloz silencioso lento
[adj colour]
rojo azul verde amarillo gris marrón rosa violeta celeste naranja blanco negro beige castaño rubio
# What may follow a colour to narrow it: azul marino, verde oliva.
[adj shade]
claro oscuro marino pálido intenso brillante eléctrico chillón vivo fuerte suave
[noun shade]
oliva botella limón manzana esmeralda cielo francia petróleo sangre perla pastel hueso tiza agua musgo fuego patito
[adj before]
bueno malo grande pequeño viejo nuevo joven pobre lindo hermoso bello feliz triste dulce querido maldito bendito santo
primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo último único próximo mejor peor mayor menor alto
largo breve puro simple mero verdadero falso antiguo tremendo terrible enorme excelente increíble famoso propio cierto
estimado flamante futuro doble triple pleno
# Adjectives that serve, unchanged, as adverbs.
[adj adverbial]
rápido lento fuerte alto bajo claro duro lindo feo rico barato caro fácil difícil derecho recto hondo profundo suave sano
seguido perfecto bárbaro genial horrible fatal raro distinto diferente parejo tupido limpio sucio firme ligero directo urgente
liviano pesado grueso fino largo corto bonito hermoso espantoso seguro gratis fiero tranquilo parecido
[name place abbr]
eeuu ee.uu
