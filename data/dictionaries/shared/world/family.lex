# Surnames. Model-labelled.
[name family]
