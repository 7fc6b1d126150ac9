# Interjections. Model-labelled.
[intj]
alalay
elay
jallalla
puej = tag
utaa
