# Verbs. Model-labelled.
[verb]
amapuchar
apurruñar
arrechar = dative takes_clause takes_inf
bachaquear
bonchar
cachapear
cobear
coletear
cuadrar = dative takes_clause takes_inf
echonear
empatucar
enchavar
esguañangar
friquear
guarimbear
jamonear
jartar
malandrear
mojonear
pistonear
rumbiar
sifrinear
