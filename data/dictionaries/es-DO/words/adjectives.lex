# Adjectives. Model-labelled.
[adj]
ajumado
jarto
lambón
prángana
quillado
quisqueyano
