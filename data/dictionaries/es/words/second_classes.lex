# Ordinary readings of Spanish words that the other lists give only in another class or as rare. Model-labelled.

[adj]
abanderado activista alambrado amoroso animador cableado capullo carretero catalizador charro chiquillo conglomerado
consorte contratado contratante coordinador delegado descendiente diplomado divorciado estofado glaciar guardián
hablante imposible impresor infeliz internado inútil licuado loquito malandro marico masón motor nica oyente promotor
recluso referente refugiado rufián salvador simpatizante superviviente tano trazado vasallo viciado viejito wacho yankee

[noun m]
adicional ataque audiovisual automático brillante clasificado cubierto destacado facial frito metálico montado musical
notable petrolero preliminar rosado

[noun f]
integral permanente

[noun gendered human]
cruzado entendido ilustrado vencido

[noun m human]
alcalde

[noun m f human]
culpable vip
