# Verbs. Model-labelled.
[verb]
agüevar
chepear
chimar
chollar
jupear
monchar
ostinar
pichasear
rulear
vinear
