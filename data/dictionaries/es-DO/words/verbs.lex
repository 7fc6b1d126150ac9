# Verbs. Model-labelled.
[verb]
allantar
bufear
chelchar
