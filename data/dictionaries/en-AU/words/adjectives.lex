# Adjectives. Model-labelled.
[adj]
aggro
bonza
choice
crook
devo
dinkum
ropeable
sooky
spewing
