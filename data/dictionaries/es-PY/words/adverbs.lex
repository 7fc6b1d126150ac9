# Adverbs. Model-labelled.
[adv]
piko
voi
