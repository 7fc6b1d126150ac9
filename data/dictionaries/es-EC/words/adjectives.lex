# Adjectives. Model-labelled.
[adj]
aniñado
carishina
chumado
cuencano
guayaco
lámpara
manaba
pluto
suco
