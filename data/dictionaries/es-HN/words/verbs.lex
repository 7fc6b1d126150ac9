# Verbs. Model-labelled.
[verb]
pijinear
