# Adverbs. Model-labelled.
[adv]
a_cachete
a_pata
al_chile
chiva
horrores
montones
pura_vida
rajado
solo_bueno
