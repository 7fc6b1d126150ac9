# Places. Model-labelled.
[name place]
ahuachapán
chalatenango
coatepeque
el_tunco
ilopango
izalco
olocuilta
santa_ana
santa_tecla
soyapango
suchitoto
usulután
