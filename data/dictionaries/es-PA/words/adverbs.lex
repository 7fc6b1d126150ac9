# Adverbs. Model-labelled.
[adv]
buco
ofi
