# Interjections. Model-labelled.
[intj]
anda_el_diablo
diache
dímelo
klk
ofrézcome
qué_lo_que
