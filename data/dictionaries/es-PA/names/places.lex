# Places. Model-labelled.
[name place]
arraiján
azuero
boquete
chitré
coclé
david
gatún
guna_yala
la_chorrera
las_tablas
penonomé
portobelo
san_miguelito
taboga
