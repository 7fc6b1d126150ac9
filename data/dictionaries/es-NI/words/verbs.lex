# Verbs. Model-labelled.
[verb]
bacanalear
cachimbear
turquear
vulgarear
