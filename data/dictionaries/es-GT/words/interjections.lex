# Interjections. Model-labelled.
[intj]
a_la_gran
cabal
chish
muchá = tag
puchis
vaa
