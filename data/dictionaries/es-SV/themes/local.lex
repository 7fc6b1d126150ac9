# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[drinks]
atol chaparro guaro horchata kolashampán shuco

[drinks weak]
fresco goma

[food]
alguashte ayote charamusca chilate chipilín curtido guineo güisquil izote jocote loroco marquesote minuta nuégado
panes_con_pollo pastelito pipián pupusa pupusería quesadilla riguas semita

[food weak]
casamiento mora

[football]
fas firpo la_selecta

[football weak]
águila alianza

[geography]
ahuachapán chalatenango coatepeque el_tunco ilopango izalco olocuilta san_miguel san_salvador santa_ana santa_tecla
sonsonate soyapango suchitoto usulután

[sports]
fas firpo la_selecta

[sports weak]
águila alianza

[travel]
ahuachapán chalatenango coatepeque el_tunco ilopango izalco olocuilta san_miguel san_salvador santa_ana santa_tecla
sonsonate soyapango suchitoto usulután
