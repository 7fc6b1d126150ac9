# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
bóer
diriangén
flor_de_caña
toña
