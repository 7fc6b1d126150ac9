# Adjectives. Model-labelled.
[adj]
choice
crook
dinkum
hard_out
munted
skux
sooky
stink
sweet_as
