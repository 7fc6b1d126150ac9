# Characters, and people known by one name. Model-labelled.
[name figure]
chinita
coromoto
divina_pastora
maría_lionza
sayona
silbón
