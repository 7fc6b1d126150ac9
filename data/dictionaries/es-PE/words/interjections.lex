# Interjections. Model-labelled.
[intj]
achachau
al_toque
alalau
añañau
asu
asu_mare
atatau
causa = tag
fuira
manyas = tag
mostro
oe
pe = tag
pucha_madre
pue = tag
yara
