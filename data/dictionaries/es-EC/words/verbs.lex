# Verbs. Model-labelled.
[verb]
chumar
ruquear
