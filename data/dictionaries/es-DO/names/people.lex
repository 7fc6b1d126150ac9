# Well-known people's full names. Model-labelled.
[name full]
albert_pujols
david_ortiz
johnny_ventura
juan_pablo_duarte
luis_abinader
pedro_martínez
