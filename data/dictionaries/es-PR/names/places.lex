# Places. Model-labelled.
[name place]
aguadilla
borinquen
carolina
culebra
fajardo
guaynabo
loíza
luquillo
piñones
rincón
santurce
vieques
yunque
