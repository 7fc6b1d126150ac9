# What Spanish verbs take after them. Model-labelled.
# A verb that is not listed is optionally transitive.

# No direct object in ordinary use. Includes verbs used only with a reflexive pronoun (quejar, arrepentir).
[verb intr]
ir llegar salir quedar volver entrar militar luchar morir parecer venir viajar resultar caer funcionar
crecer gustar placer acceder escapar existir aparecer renunciar depender durar suceder ocurrir faltar colaborar circular
permanecer competir contribuir huir amanecer nacer recurrir reír reaccionar conversar lidiar acudir optar estallar insistir
pertenecer surgir proceder fracasar coincidir temblar quejar triunfar abusar influir evolucionar emigrar interactuar brillar sonreír
cooperar arder atardecer suicidar convivir dialogar progresar flotar bromear orar doler debutar arribar figurar especular
prosperar apoderar acampar prescindir desfilar dimitir anochecer tropezar bastar reinar agradar arrepentir atentar residir vagar
conspirar latir florecer abogar renacer constar vibrar desembocar desconfiar comparecer asentir carecer subsistir pecar fluir
incidir comportar concurrir suspirar incurrir relucir emerger renegar sobrar prevalecer batallar provenir radicar brotar caber
desistir sobresalir incursionar fugar deambular zarpar resonar delinquir resurgir percatar fallecer capitular desplomar coquetear discrepar
trotar transcurrir rebelar alardear recaer madrugar oscilar expirar resbalar predominar nevar sucumbir consistir delirar perdurar
persistir irrumpir parpadear perseverar agonizar naufragar coexistir ayunar peligrar aflorar decaer gemir rugir lucrar abundar
roncar despotricar simpatizar degenerar repercutir disentir esfumar germinar pestañear egresar discurrir divagar proliferar arrodillar adueñar
estornudar adentrar reaparecer colisionar concursar lloriquear rabiar aullar perecer converger pernoctar tambalear palpitar abalanzar bregar
galopar comulgar decrecer gatear titubear crujir morar rivalizar empatizar sollozar recapacitar cojear sesionar emanar peregrinar
caducar jadear ausentar interceder retumbar filosofar recalar imperar tontear claudicar coadyuvar bostezar disertar piar juguetear
solidarizar contender confluir fluctuar boxear versar medrar escasear inmigrar revolotear yacer levitar forcejear encallar desfallecer
recular patalear gruñir tiritar pender veranear menstruar flaquear blasfemar polemizar dignar rechistar fungir fornicar redundar
enviudar fructificar guerrear copular congeniar transigir flirtear invernar propender hibernar resoplar parlotear retozar lindar cotorrear
arreciar reincidir desagradar resplandecer ensañar equivaler berrear interaccionar pulular desvariar jactar atrever maullar reptar languidecer
atener aletear refunfuñar campar trasnochar chapotear mofar holgazanear bramar convergir malvivir cohabitar explayar escabullir confabular
pugnar trinar eclosionar ronronear dormitar ulular esmerar personar vaguear cundir gravitar agolpar humear lagrimear apiadar
enfrascar serpentear desentonar callejear fibrilar palidecer abstener ovular vegetar desovar vagabundear zozobrar rebuznar pontificar cejar
descollar balar opositar crepitar zigzaguear bufar apechugar bogar sobrevenir distar pololear gimotear rumbear departir conferenciar
fanfarronear fraternizar confraternizar chismorrear diluviar boquear colindar titilar flojear graznar prevaricar trastabillar apostatar carraspear cerciorar
mugir noviar moquear adolecer renguear croar parrandear apersonar granizar tintinear heder lloviznar burbujear extralimitar relinchar
pervivir sestear erupcionar divergir rezongar pleitear chirriar relampaguear querellar parlamentar gesticular ladrar matear nadar esquiar
bucear fantasear estar acontecer acaecer concernir atañer incumbir agripar

# Directly followed by an infinitive.
[verb takes_inf]
ser hacer ver decir saber pensar buscar esperar quedar creer evitar lograr escuchar mirar intentar
conseguir sentir recordar considerar pedir dejar tocar aceptar querer parecer anunciar declarar demostrar elegir mandar
señalar informar probar asegurar disfrutar olvidar resolver ofrecer gustar permitir causar provocar observar afirmar expresar
placer reconocer aprovechar negar mencionar confirmar determinar aprobar solicitar descubrir ordenar servir analizar decidir importar
indicar representar imaginar denunciar deber asumir garantizar facilitar rechazar ocurrir revelar exigir faltar manifestar acordar
incluir costar desear oír definir reclamar impedir soñar necesitar plantear soportar admitir aguantar evaluar suponer
significar molestar amenazar proponer planear prohibir encantar recomendar confesar agradecer valorar calcular encargar temer disponer
alegar pretender valer fingir contemplar autorizar descartar interesar sorprender jurar odiar amar estimar preocupar programar
proyectar lamentar asustar presumir conceder aconsejar rogar tolerar prometer sugerir implicar planificar cansar procurar doler
decretar precisar simular requerir alegrar merecer aparentar prever preferir bastar corresponder agradar adorar rehusar suplicar
relajar posibilitar omitir consentir emocionar aburrir frustrar caber divertir fastidiar molar avergonzar conllevar consistir convenir
incomodar anhelar implorar entusiasmar ilusionar fascinar disgustar urgir ansiar osar dignar detestar aborrecer apetecer apasionar
desagradar desaconsejar ambicionar apenar entristecer enorgullecer estresar angustiar deprimir indignar irritar enojar enfadar asombrar extrañar
aterrar aterrorizar agobiar agotar complacer satisfacer compensar pesar joder reventar copar restar sostener argumentar aducir
contar reportar pactar priorizar dificultar imposibilitar ahorrar rehuir eludir amagar tramar añorar costear resultar venir
poder soler incumbir inquietar tranquilizar desesperar espantar horrorizar reconfortar embolar pintar dar cabrear chiflar calmar
ayudar

# A que-clause or an indirect question.
[verb takes_clause]
ser hacer ver decir pasar dejar saber pensar encontrar buscar esperar creer contar evitar lograr
mantener escuchar escribir mirar entender intentar conseguir aprender estudiar mostrar publicar preguntar sentir explicar recordar
considerar pedir leer conocer votar aceptar apoyar presentir querer parecer anunciar celebrar demostrar elegir declarar
mandar defender señalar informar probar asegurar resultar responder disfrutar olvidar resolver establecer destacar gustar permitir
enseñar causar provocar observar controlar afirmar expresar reconocer agregar aprovechar negar mencionar comentar discutir confirmar
determinar gritar aprobar solicitar descubrir ordenar investigar promover cuidar analizar revisar decidir importar indicar contestar
denunciar imaginar confiar criticar identificar asumir comprender garantizar respetar registrar suceder facilitar rechazar ocurrir revelar
exigir faltar manifestar notar aclarar acordar añadir comprobar juzgar desear oír definir ignorar reclamar ocultar
repetir difundir interpretar imponer fomentar soportar admitir inventar justificar necesitar plantear impedir prevenir soñar describir
aguantar apreciar comunicar evaluar sostener transmitir apuntar hallar suponer significar molestar proponer protestar verificar consultar
averiguar escoger medir reportar planear prohibir exponer dudar fijar avisar encantar reflexionar anotar recomendar detectar
confesar agradecer valorar calcular enterar resaltar opinar apostar temer debatir disponer examinar insistir vigilar argumentar
cuestionar distinguir captar alegar esconder favorecer perdonar extrañar pretender concluir demandar fingir contemplar dictar reflejar
autorizar descartar interesar jurar sorprender odiar amar estimar preocupar lamentar adivinar percibir sospechar proclamar presumir
conceder ratificar aconsejar admirar rogar tolerar prometer sugerir implicar predecir relatar subrayar enfatizar especificar procurar
doler postular predicar decretar precisar replicar advertir figurar especular simular disimular insinuar deducir reiterar narrar
constatar divulgar requerir anticipar notificar visualizar detallar alertar descifrar alegrar reafirmar pactar indagar desconocer sentenciar
merecer recalcar razonar aparentar concebir prever evidenciar preferir bastar remarcar adorar agradar exclamar corroborar suplicar
consentir esclarecer chequear certificar testificar discernir susurrar dictaminar referir entrever desmentir objetar murmurar aducir reprochar
puntualizar inferir aseverar vislumbrar pronosticar atestiguar sopesar develar desvelar matizar convenir implorar anhelar estipular intuir
rebatir pregonar vociferar profetizar conjeturar detestar presagiar presuponer vaticinar augurar rumorear ansiar urgir argüir inquirir
dilucidar denotar fastidiar indignar irritar asombrar fascinar disgustar apenar entristecer enojar enfadar joder asustar emocionar
incomodar avergonzar molar apetecer constar acotar posibilitar propiciar conllevar omitir obviar recriminar testimoniar tuitear postear
poner cantar sonar quejar convencer acreditar documentar explicitar musitar mascullar balbucear retrucar aborrecer desaconsejar deplorar
recelar cerciorar ojear espiar calar cachar pillar fantasear bromear ironizar teorizar enunciar inculcar clarificar ilustrar
acontecer asimilar meditar presenciar festejar aplaudir costar valer mentir

# Like gustar: an indirect object, and the subject usually after the verb.
[verb dative]
gustar encantar doler faltar sobrar importar interesar parecer quedar pasar suceder ocurrir tocar costar molestar
preocupar sorprender bastar agradar desagradar disgustar fascinar apasionar apetecer convenir corresponder pertenecer placer pesar servir
salir caer venir llegar sonar picar arder atraer aburrir divertir cansar asustar alegrar emocionar entusiasmar
ilusionar impresionar extrañar asombrar enojar enfadar fastidiar irritar indignar incomodar inquietar entristecer apenar deprimir angustiar
estresar agobiar avergonzar aterrar aterrorizar horrorizar espantar intrigar obsesionar maravillar conmover complacer satisfacer decepcionar desilusionar
frustrar ofender joder reventar molar copar chiflar cabrear urgir constar caber restar resultar valer latir
temblar crecer nacer surgir brotar fallar funcionar apretar sentar alcanzar durar resbalar tentar relajar tranquilizar
desesperar enloquecer excitar enorgullecer hartar agotar motivar provocar sangrar sudar ir dar pintar embolar repugnar
asquear incumbir concernir atañer cundir crujir zumbar brillar chocar

# Cut short with no object or pronoun.
[verb needs_obj]
tener poner contener hacer llevar realizar mantener obtener utilizar conseguir sacar lograr generar establecer causar
colocar incluir adquirir cometer convertir suponer otorgar introducir efectuar desempeñar poseer ocasionar originar constituir requerir
proporcionar meter echar dedicar someter situar basar denominar destinar abarcar albergar implicar conllevar acarrear atribuir
dotar suministrar propiciar suscitar entablar contraer ostentar conferir infligir propinar asestar perpetrar deparar entrañar erigir
instaurar implantar implementar incorporar asignar designar adjudicar arrebatar caracterizar protagonizar encabezar conformar involucrar vincular relacionar
asociar desencadenar desatar plasmar evidenciar denotar simbolizar englobar surtir blandir empuñar esgrimir enarbolar inculcar infundir
esbozar emprender formular elaborar garantizar facilitar posibilitar evitar impedir considerar mostrar arrojar depositar insertar ubicar
rodear añadir acercar alejar apartar detener sostener retener obviar eludir evadir omitir afrontar acometer detentar
ameritar concitar granjear supeditar circunscribir quejar arrepentir atrever suicidar apoderar percatar adueñar jactar abstener atener
dignar arrodillar ausentar abalanzar adentrar esfumar fugar rebelar comportar esforzar mofar ensañar apiadar esmerar cerciorar
extralimitar desplomar enterar
