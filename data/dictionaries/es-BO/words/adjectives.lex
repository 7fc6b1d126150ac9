# Adjectives. Model-labelled.
[adj]
camote
chapaco
chura
churo
cochala
colla
kencha
yesca
