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
pichanguear
plinear
rochear
yapear
