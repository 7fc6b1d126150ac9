# Characters, and people known by one name. Model-labelled.
[name figure]
sipán
tahuantinsuyo
túpac_amaru
