# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[dance]
albazo pasacalle rondador sanjuanito

[dance weak]
bomba pasillo

[drinks]
biela canelazo chuchaqui colada_morada morocho

[drinks weak]
cola puro

[food]
babaco bollo bolón canguil cebiche chifle chocho corviche cuy encebollado encocado espumilla fanesca fritada guatita
guineo hornado humita llapingacho locro melloco menestra mote naranjilla patacón pristiño quimbolito sánduche taxo
tigrillo yaguarlocro

[food weak]
hueca maduro seco verde

[football]
aucas emelec independiente_del_valle liga_de_quito

[geography]
ambato chimborazo cotopaxi guayaquil guayas ibarra loja machala manabí montañita otavalo pichincha portoviejo riobamba

[geography weak]
baños cuenca esmeraldas galápagos manta quito

[music]
albazo pasacalle rondador sanjuanito

[music weak]
bomba pasillo

[sports]
aucas emelec independiente_del_valle liga_de_quito

[travel]
ambato chimborazo cotopaxi guayaquil guayas ibarra loja machala manabí montañita otavalo pichincha portoviejo riobamba

[travel weak]
baños cuenca esmeraldas galápagos manta quito
