# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
aucas
independiente_del_valle
liga_de_quito
