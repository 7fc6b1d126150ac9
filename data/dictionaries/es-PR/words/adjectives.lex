# Adjectives. Model-labelled.
[adj]
afrentado
ajorado
chango
changuito
esmayao
jíbaro
pelao
presentao
