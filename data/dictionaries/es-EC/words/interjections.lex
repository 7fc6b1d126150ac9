# Interjections. Model-labelled.
[intj]
achachay
arrarray
atatay
chuzo
de_ley
ele
