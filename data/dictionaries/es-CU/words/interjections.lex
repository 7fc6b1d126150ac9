# Interjections. Model-labelled.
[intj]
alabao
asere = tag
bolá
candela
ño
qué_bolá
