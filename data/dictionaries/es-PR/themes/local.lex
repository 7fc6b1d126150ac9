# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[dance]
güiro parranda perreo reguetón trulla

[dance weak]
bomba cuatro plena salsa

[drinks]
coquito maví piña_colada pitorro sorbeto

[drinks weak]
malta palo

[food]
alcapurria asopao bacalaíto empanadilla gandul guineo habichuela lechón limber mantecado mofongo parcha pastelillo
pastelón pegao pernil pionono piragua quenepa quesito recao sofrito sorullito sorullo tembleque tostón tripleta vianda
yautía

[food weak]
amarillo china mallorca pana pastel

[geography]
aguadilla arecibo bayamón borinquen caguas fajardo guaynabo loíza luquillo mayagüez piñones ponce san_juan santurce
vieques yunque

[geography weak]
carolina culebra rincón

[music]
güiro parranda perreo reguetón trulla

[music weak]
bomba cuatro plena salsa

[travel]
aguadilla arecibo bayamón borinquen caguas fajardo guaynabo loíza luquillo mayagüez piñones ponce san_juan santurce
vieques yunque

[travel weak]
carolina culebra rincón
