# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
akubra
bunnings
centrelink
coles
collingwood
holden
maccas
matildas
socceroos
telstra
tim_tam
wallabies
woolies
