# Well-known people's full names. Model-labelled.
[name full]
álvaro_torres
mágico_gonzález
óscar_romero
roque_dalton
