# Adjectives. Model-labelled.
[adj]
chiricano
fulo
pretty
santeño
yeyé
