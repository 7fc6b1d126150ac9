# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[drinks]
guampa mosto tereré yuyo

[drinks weak]
caña cocido

[food]
bori_bori butifarra chipa chipá chipa_guasu kivevé kosereva lomito mandioca mbeju mbejú payaguá sopa_paraguaya soyo
surubí vorí_vorí

[football]
albirroja cerro_porteño olimpia

[football weak]
libertad

[geography]
areguá caacupé capiatá ciudad_del_este itaipú itauguá lambaré luque san_bernardino san_lorenzo villarrica ypacaraí

[geography weak]
asunción chaco concepción encarnación pilar

[music]
cachaca galopa guarania polca purahéi

[music weak]
arpa

[sports]
albirroja cerro_porteño olimpia

[sports weak]
libertad

[travel]
areguá caacupé capiatá ciudad_del_este itaipú itauguá lambaré luque san_bernardino san_lorenzo villarrica ypacaraí

[travel weak]
asunción chaco concepción encarnación pilar
