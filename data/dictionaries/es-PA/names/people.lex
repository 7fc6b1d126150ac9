# Well-known people's full names. Model-labelled.
[name full]
mariano_rivera
omar_torrijos
roberto_durán
rommel_fernández
