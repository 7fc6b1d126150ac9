# Places. Model-labelled.
[name place]
danlí
la_ceiba
mosquitia
olancho
tegus
tela
utila
yojoa
