# Interjections. Model-labelled.
[intj]
a_la_orden
ave_maría
carachas
eh_ave_maría
hagale
hágale
hágale_pues
hijueputa
marica = tag
paila
parce = tag
pilas
qué_más
qué_pena
uich
uish
ush
uy_no
