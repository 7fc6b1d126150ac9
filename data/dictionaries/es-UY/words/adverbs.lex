# Adverbs. Model-labelled.
[adv]
clavado
imponente
pila
salado
