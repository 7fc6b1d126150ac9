# Characters, and people known by one name. Model-labelled.
[name figure]
cadejos
cegua
la_negrita
segua
tulevieja
