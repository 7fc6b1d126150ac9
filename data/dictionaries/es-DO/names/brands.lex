# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
águilas
barceló
brugal
escogido
licey
presidente
