# Adverbs. Model-labelled.
[adv]
al_toque
altoque
de_hecho
mostro
paja
