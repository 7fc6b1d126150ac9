# Adjectives. Model-labelled.
[adj]
bolo
cheque
chuco
hule
pijudo
yuca
