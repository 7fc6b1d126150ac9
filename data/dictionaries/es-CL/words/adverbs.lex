# Adverbs. Model-labelled.
[adv]
a_pata
al_tiro
al_toque
denantes
endenantes
filete
la_raja
