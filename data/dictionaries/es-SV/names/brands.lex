# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
alianza
fas
firpo
la_selecta
