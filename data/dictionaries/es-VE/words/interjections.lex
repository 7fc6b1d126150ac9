# Interjections. Model-labelled.
[intj]
ah_pues
basirruque
bicho
chamo = tag
concho
epale
fino
mi_alma
molleja
mosca
na_guará
pana = tag
pila
sí_va
vacié
vale = tag
verga
zape
