# Adjectives. Model-labelled.
[adj]
banjaxed
feckin
fecking
fluthered
gas
langered
ossified
scuttered
wrecked
