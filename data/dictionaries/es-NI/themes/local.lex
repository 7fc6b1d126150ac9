# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[drinks]
cususa guaro macuá pinolillo tiste

[drinks weak]
cacao chicha fresco goma

[food]
ayote baho cajeta chancho chiltoma cuajada fritanga gallo_pinto gallopinto güirila indio_viejo jocote nacatamal pinol
pipián pitahaya quequisque quesillo raspado rondón rosquilla tajada tostón vaho vigorón

[geography]
bluefields chinandega cocibolca corn_island estelí jinotega managua masaya matagalpa momotombo ometepe rivas xolotlán

[geography weak]
granada león

[travel]
bluefields chinandega cocibolca corn_island estelí jinotega managua masaya matagalpa momotombo ometepe rivas xolotlán

[travel weak]
granada león
