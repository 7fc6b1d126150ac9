# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[drinks]
atol gifiti guaro guífiti pozol

[drinks weak]
fresco goma

[food]
anafre ayote baleada burrita casabe catracha charamusca chismol machuca montuca nacatamal pastelito pataste pollo_chuco
rosquilla semita sopa_de_caracol tajada topogigio

[food weak]
mantequilla mínimo tapado

[football]
marathón motagua olimpia real_españa

[geography]
choluteca comayagua copán danlí la_ceiba mosquitia olancho roatán san_pedro_sula tegucigalpa tegus utila yojoa

[geography weak]
tela

[sports]
marathón motagua olimpia real_españa

[travel]
choluteca comayagua copán danlí la_ceiba mosquitia olancho roatán san_pedro_sula tegucigalpa tegus utila yojoa

[travel weak]
tela
