# Verbs. Model-labelled.
[verb]
bambear
chacchar
chambiar
chifar
cochinear
combear
cutrear
datear
gilear
gomear
jamear
latear
paltear = dative takes_clause takes_inf
pichanguear
plinear
rochear
vacilar = dative takes_clause takes_inf
yapear
