# Interjections. Model-labelled.
[intj]
ayayay
chaíto
jueputa
pues = tag
ujum
uyuyuy
wepa
