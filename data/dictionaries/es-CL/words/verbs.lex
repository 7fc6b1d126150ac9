# Verbs. Model-labelled.
[verb]
amurrar
apestar = dative takes_clause takes_inf
cargar = dative takes_clause takes_inf
carrilear
chacrear
chutear
cogotear
copetear
cuentear
cuequear
dieciochear
funar
huevonear
latear = dative takes_clause takes_inf
pelambrear
pichanguear
piscolear
pitear
pitiar
