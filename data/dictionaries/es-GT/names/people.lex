# Well-known people's full names. Model-labelled.
[name full]
gaby_moreno
miguel_ángel_asturias
tecún_umán
