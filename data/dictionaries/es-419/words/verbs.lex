# Verbs. Model-labelled.
[verb]
cranear
jonronear
tanquear
vitrinear
