# Adjectives. Model-labelled.
[adj]
bolo
chivo
chuco
galán
guanaco
peche
vergón
yuca
