# Verbs. Model-labelled.
[verb]
chachar
pijchar
