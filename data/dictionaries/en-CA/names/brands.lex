# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
blue_jays
canadian_tire
labatt
loblaws
maple_leafs
molson
raptors
rcmp
tim_hortons
timmies
