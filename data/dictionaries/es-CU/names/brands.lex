# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
coppelia
etecsa
granma
havana_club
industriales
los_van_van
