# Adjectives. Model-labelled.
[adj]
bolo
dundo
pinolero
