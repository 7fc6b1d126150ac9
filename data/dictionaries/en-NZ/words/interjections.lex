# Interjections. Model-labelled.
[intj]
chur
gidday
ka_pai
kia_ora
onya
yeah_nah
