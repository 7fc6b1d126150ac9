# Verbs. Model-labelled.
[verb]
casaquear
shutear
