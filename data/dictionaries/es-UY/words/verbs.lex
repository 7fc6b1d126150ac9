# Verbs. Model-labelled.
[verb]
amarguear
candombear
championear
chiviar
chumbear
embagayar
lambetear
murguear
