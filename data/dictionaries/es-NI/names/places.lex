# Places. Model-labelled.
[name place]
bluefields
chinandega
cocibolca
corn_island
estelí
jinotega
momotombo
ometepe
rivas
xolotlán
