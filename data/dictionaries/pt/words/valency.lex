# What Portuguese verbs take after them; an unlisted verb is optionally transitive. Model-labelled.

[verb dative]
acontecer agradar apetecer aprazer bastar caber competir convir custar desagradar doer faltar importar interessar
ocorrer parecer pertencer restar sobrar

[verb intr]
abster acampar acontecer actuar aderir adoecer agir ajoelhar amanhecer andar anoitecer apaixonar aparecer apodrecer
arcar arder arrepender arrotar aterrar aterrissar atrever atuar bastar bocejar boiar brigar brilhar brincar brotar caber
cacarejar cair caminhar carecer chegar chover chuviscar cintilar cochilar coexistir coincidir colaborar comparecer
competir concordar confiar consistir constar contribuir convergir conversar convir conviver cooperar corresponder
crescer culminar debochar decolar decorrer delirar depender desabar desaparecer desconfiar desembarcar desfilar desistir
deslizar desmaiar desmoronar desobedecer despencar dialogar discordar discursar divergir doer durar duvidar ecoar
embarcar emergir emigrar engasgar engatinhar entardecer entrar equivaler escapar escorregar esforçar espirrar esquiar
evoluir existir expirar falecer faltar feder ficar flertar florescer fluir flutuar fofocar fracassar fugir funcionar
galopar gargalhar garoar gatinhar gear gemer germinar gostar hesitar imigrar incidir ingressar insistir interagir
intervir ir jazer jejuar jorrar ladrar latir lidar lutar madrugar marchar mentir miar migrar morar morrer mugir murchar
nadar nascer naufragar nevar obedecer ocorrer optar orgulhar oscilar padecer participar passear patinar pedalar peidar
perambular perdurar perecer permanecer persistir pertencer pirar predominar prevalecer progredir prosperar protestar
provir queixar rastejar reagir reaparecer recorrer regressar relinchar reluzir remar renascer repousar residir resistir
ressurgir ressuscitar restar resultar rir roncar rosnar rugir sair sangrar simpatizar soar sobrar sobreviver soluçar
sonhar sorrir suar sucumbir suicidar surgir surtar suspirar tagarelar tardar telefonar tossir trafegar transitar
transpirar tremer triunfar tropeçar trovejar uivar urinar vacilar vagar vaguear velejar ventar viajar vigorar vir voar
voltar zangar zelar zombar zumbir

[verb needs_obj]
abandonar abranger abraçar abrigar achar acolher acompanhar acrescentar acusar adaptar adicionar admirar adorar adotar
adquirir afetar agarrar ajustar alcançar alterar amarrar ampliar analisar aplicar apoiar apresentar arranjar arrastar
arrumar assassinar assegurar assumir atingir atravessar atribuir autorizar avaliar beneficiar botar buscar calçar
capturar castigar causar citar cobrir colocar cometer comparar compor conceder condenar conquistar consertar considerar
constituir construir conter contratar convencer converter convidar corrigir criar cumprimentar cumprir dar dedicar
defender definir deixar demitir demonstrar derrotar derrubar descascar descrever desejar desempenhar desenvolver
despedir desperdiçar desprezar destinar destruir determinar detestar devolver devorar distinguir dividir divulgar
efetuar elaborar eleger eliminar elogiar embrulhar emitir emprestar empurrar encher encontrar enfrentar entregar enviar
envolver enxugar erguer esconder estabelecer estimular esvaziar evitar examinar excluir executar exercer exibir exigir
expor fabricar favorecer fazer ferir formar fornecer forçar fundar garantir gerar guardar identificar ignorar impedir
implementar impor inaugurar incentivar incluir indicar inserir instalar insultar introduzir invadir inventar juntar
lançar lavar levar libertar machucar magoar manter mencionar merecer meter misturar modificar mostrar nomear obrigar
obter ocupar odiar ofender oferecer organizar pegar percorrer permitir possuir preencher preferir prejudicar prender
preparar pretender procurar produzir proibir promover propor proteger provocar publicar punir puxar pôr querer rasgar
realizar receber reconhecer reduzir reforçar remover representar resolver respeitar retirar reunir revelar segurar
separar sequestrar soltar solucionar submeter substituir sugerir superar sustentar temperar ter tirar tornar transformar
transmitir trazer ultrapassar unir usar utilizar valorizar verificar vestir visitar

[verb takes_clause]
aceitar achar aconselhar acontecer acreditar acrescentar adivinhar admitir adorar afirmar alegar alertar anunciar
apostar aprender argumentar assegurar avisar bastar calcular comentar compreender comprovar comunicar concluir concordar
confessar confirmar conseguir considerar constatar contar convir crer decidir declarar deduzir defender deixar
demonstrar descobrir desconfiar desejar destacar determinar detestar dizer duvidar ensinar entender escrever esperar
esquecer estimar evitar exigir explicar falar fingir garantir gritar ignorar imaginar impedir implicar implorar importar
indicar informar insistir julgar jurar lamentar lembrar ler mandar mencionar mostrar negar notar observar odiar ordenar
ouvir parecer pedir pensar perceber perguntar permitir precisar preferir prever proibir prometer propor provar querer
recear reclamar recomendar reconhecer recordar relatar reparar repetir resolver responder ressaltar revelar rezar saber
salientar sentir significar sonhar sugerir supor suspeitar sussurrar sustentar temer torcer ver verificar

[verb takes_inf]
aceitar acreditar adiantar admitir adorar afirmar aguentar alegar almejar amar ameaçar aparentar apetecer arriscar
bastar buscar caber cogitar compensar confessar conseguir convir costumar crer curtir custar decidir declarar deixar
demonstrar desejar detestar dever dizer escolher esperar evitar exigir experimentar faltar fazer fingir imaginar
implicar importar interessar ir julgar jurar lamentar lograr mandar merecer necessitar negar odiar ousar ouvir parecer
pensar permitir planear planejar poder precisar preferir pretender procurar proibir prometer propor querer recear
recomendar recusar resolver restar saber sentir significar sonhar sugerir suportar temer tencionar tentar topar valer
ver vir visar
