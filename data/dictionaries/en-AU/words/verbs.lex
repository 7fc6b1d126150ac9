# Verbs. Model-labelled.
[verb]
barrack
dob
hoon
pash
sook
spew
