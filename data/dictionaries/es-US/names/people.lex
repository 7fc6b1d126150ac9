# Well-known people's full names. Model-labelled.
[name full]
césar_chávez
dolores_huerta
selena_quintanilla
sonia_sotomayor
