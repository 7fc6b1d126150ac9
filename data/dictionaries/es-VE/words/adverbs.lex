# Adverbs. Model-labelled.
[adv]
burda
chimbo
chola
de_bolas
de_pana
machete
mosca
