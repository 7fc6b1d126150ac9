# Verbs. Model-labelled.
[verb]
agüevar = dative takes_clause takes_inf
chepear
chimar
chollar
cuadrar = dative takes_clause takes_inf
jupear
monchar
ostinar
pichasear
rulear
vinear
