# Adverbs. Model-labelled.
[adv]
feckin
fecking
fierce
