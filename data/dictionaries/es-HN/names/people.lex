# Well-known people's full names. Model-labelled.
[name full]
berta_cáceres
david_suazo
francisco_morazán
xiomara_castro
