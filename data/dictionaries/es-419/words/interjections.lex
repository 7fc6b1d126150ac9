# Interjections. Model-labelled.
[intj]
ayayay
chaíto
jueputa
ujum
uyuyuy
wepa
