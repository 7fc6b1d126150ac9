# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
marathón
real_españa
