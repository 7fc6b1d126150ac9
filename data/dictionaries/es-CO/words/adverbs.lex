# Adverbs. Model-labelled.
[adv]
ahorititica
chimba
de_una
juicioso
maluco
paila
