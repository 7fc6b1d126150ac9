# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
black_caps
fonterra
silver_ferns
swanndri
watties
whittakers
