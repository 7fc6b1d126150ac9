# Adjectives. Model-labelled.
[adj]
argel
cerrista
chuchi
julepe
olimpista
valle
