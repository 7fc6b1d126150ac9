# Interjections. Model-labelled.
[intj]
cabal
maje = tag
puya
