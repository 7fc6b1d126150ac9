# Adverbs. Model-labelled.
[adv]
de_ley
