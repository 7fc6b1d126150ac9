# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
goya
medicaid
medicare
