# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
pilsen
