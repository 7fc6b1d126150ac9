# Adverbs. Model-labelled.
[adv]
ahí_nomás
