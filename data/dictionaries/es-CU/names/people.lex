# Well-known people's full names. Model-labelled.
[name full]
alicia_alonso
benny_moré
compay_segundo
javier_sotomayor
