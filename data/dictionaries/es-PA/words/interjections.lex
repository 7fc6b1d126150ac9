# Interjections. Model-labelled.
[intj]
ayala
ayala_vida
chuleta
meto
ofi
qué_xopá
