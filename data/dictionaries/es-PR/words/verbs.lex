# Verbs. Model-labelled.
[verb]
chavar
