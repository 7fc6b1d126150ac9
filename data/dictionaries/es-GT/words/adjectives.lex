# Adjectives. Model-labelled.
[adj]
bolo
calidad
canche
chilero
choyudo
colocho
pilas
shuco
talega
yuca
