# Interjections. Model-labelled.
[intj]
cheque
maje = tag
