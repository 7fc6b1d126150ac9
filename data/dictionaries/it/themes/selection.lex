# What kinds of thing nouns are, and what kinds verbs and adjectives go with. Model-labelled.
