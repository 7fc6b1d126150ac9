# Adverbs. Model-labelled.
[adv]
heaps
