# Nouns. Model-labelled.
[noun]
bannock = mass
beavertail
bunnyhug
butter_tart
caesar
canuck
chesterfield
chinook
dep
depanneur
double-double
eavestrough
freezie
garburator
gitch = pl
gotch = pl
hoser
hydro = mass
inukshuk
keener
kerfuffle
loonie
mickey
mountie
nanaimo_bar
newfie
parkade
peameal = mass
pencil_crayon
pogey = mass
riding
ringette = mass
runners = pl
shinny = mass
skidoo
stagette
timbit
toonie
toque
tourtière
tuque
two-four
zamboni
