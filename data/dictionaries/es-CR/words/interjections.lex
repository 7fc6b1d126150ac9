# Interjections. Model-labelled.
[intj]
achará
al_chile
charita
juemialma
pura_vida
qué_chiva
qué_torta
salado
upe
