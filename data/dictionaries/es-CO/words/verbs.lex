# Verbs. Model-labelled.
[verb]
chicaniar
chimbear
desenguayabar
enhuesar
enrumbar
entusar
estripar
farriar
gaminear
goterear
jartar
jinchar
lochar
mamagallear
mamar = dative takes_clause takes_inf
mecatiar
ñapear
paniquear
parchiar
rumbiar
sapiar
tintear
tintiar
totear
visajear
