# Adverbs. Model-labelled.
[adv]
ahorititica
de_una
juicioso
maluco
paila
