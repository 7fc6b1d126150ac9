# Well-known people's full names. Model-labelled.
[name full]
agustín_barrios
miguel_almirón
roa_bastos
roque_santa_cruz
