# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
comunicaciones
gallo
municipal
pollo_campero
xelajú
