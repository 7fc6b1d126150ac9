# Brands, clubs, bands and institutions. Model-labelled.
[name brand]
aer_lingus
dáil
dunnes
gaa
luas
oireachtas
penneys
rté
supervalu
tayto
