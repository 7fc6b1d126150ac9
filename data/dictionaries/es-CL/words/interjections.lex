# Interjections. Model-labelled.
[intj]
aro
chita
conchetumadre
ctm
filo
huevón = tag
po = tag
poh = tag
pos = tag
wena
wenas
weón = tag
