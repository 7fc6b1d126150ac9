# Verbs. Model-labelled.
[verb]
argelar
tererear
