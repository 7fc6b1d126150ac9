# Adjectives. Model-labelled.
[adj]
skookum
