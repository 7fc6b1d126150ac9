# Places. Model-labelled.
[name place]
antigua
atitlán
chichicastenango
cobán
escuintla
esquipulas
guate
izabal
mixco
monterrico
pacaya
panajachel
petén
xela
