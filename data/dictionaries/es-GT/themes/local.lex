# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[drinks]
atol cusha guaro

[drinks weak]
fresco goma octavo

[food]
ayote boquita canillita champurrada chipilín chirmol chojín chuchito dobladas fiambre güicoy güisquil hilachas jocón
kakik loroco pache pepián poporopo refacción rellenito revolcado shuco subanik tamalito

[food weak]
tostada

[geography]
atitlán chichicastenango cobán escuintla esquipulas guate huehuetenango izabal mixco monterrico pacaya panajachel petén
quetzaltenango tikal xela

[geography weak]
antigua

[travel]
atitlán chichicastenango cobán escuintla esquipulas guate huehuetenango izabal mixco monterrico pacaya panajachel petén
quetzaltenango tikal xela

[travel weak]
antigua
