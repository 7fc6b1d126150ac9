# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
blooming
bolívar
oriente_petrolero
the_strongest
wilstermann
