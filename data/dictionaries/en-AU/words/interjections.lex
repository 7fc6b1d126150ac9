# Interjections. Model-labelled.
[intj]
cooee
gidday
onya
ripper
yeah_nah
