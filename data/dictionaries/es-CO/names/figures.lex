# Characters, and people known by one name. Model-labelled.
[name figure]
bachué
bochica
diomedes
feid
fonseca
madremonte
mohán
patasola
