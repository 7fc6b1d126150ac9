# Well-known people's full names. Model-labelled.
[name full]
amelia_earhart
david_attenborough
doctor_who
father_christmas
florence_nightingale
gordon_ramsay
guy_fawkes
huckleberry_finn
humpty_dumpty
jack_frost
jane_eyre
king_arthur
king_charles
mother_goose
peter_rabbit
prince_harry
princess_diana
queen_victoria
roald_dahl
sleeping_beauty
snow_white
uncle_sam
