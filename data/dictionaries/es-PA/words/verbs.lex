# Verbs. Model-labelled.
[verb]
birriar
bochinchear
