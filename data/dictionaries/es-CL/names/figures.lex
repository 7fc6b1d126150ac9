# Characters, and people known by one name. Model-labelled.
[name figure]
bodoque
caleuche
colocolo
galvarino
guaripolo
imbunche
lautaro
mampato
papelucho
pincoya
quintrala
trauco
tulio_triviño
yayita
