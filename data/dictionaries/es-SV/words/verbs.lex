# Verbs. Model-labelled.
[verb]
bayunquear
cachimbear
chambrear
