# Adjectives. Model-labelled.
[adj]
cheo
empingado
fula
santiaguero
volao
