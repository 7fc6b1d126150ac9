# Interjections. Model-labelled.
[intj]
acho = tag
ay_bendito
bendito
chacho
diache
nene = tag
