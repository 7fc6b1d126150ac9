# Interjections. Model-labelled.
[intj]
a_la_orden
ave_maría
bien_o_qué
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
qué_hubo
qué_más
qué_más_pues
qué_me_cuenta
qué_pena
quiubo_pues
uich
uish
ush
uy_no
