# Well-known people's full names. Model-labelled.
[name full]
alexis_argüello
augusto_sandino
daniel_ortega
dennis_martínez
ernesto_cardenal
gioconda_belli
