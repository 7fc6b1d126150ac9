# Interjections. Model-labelled.
[intj]
bo = tag
pa
pah
páh
salado
ta = tag
tá = tag
ta_bien
uepa
vamo_arriba
vo = tag
