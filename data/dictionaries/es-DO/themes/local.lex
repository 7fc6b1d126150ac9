# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[dance]
bachata dembow güira perico_ripiao tambora

[dance weak]
merengue palos

[drinks]
calimete jumo mabí mamajuana morir_soñando

[drinks weak]
fría romo

[food]
batata casabe catibía chacá chenchén chimi chinola concón guandul guineo habichuela lechosa limoncillo locrio majarete
mangú mofongo pica_pollo picadera picapollo quipe salami sancocho tostón yaniqueque yautía yun_yun zapote

[food weak]
bandera china frito moro víveres

[geography]
baní barahona bávaro boca_chica cibao constanza higüey jarabacoa la_romana la_vega puerto_plata punta_cana quisqueya
samaná santiago santo_domingo

[music]
bachata dembow güira perico_ripiao tambora

[music weak]
merengue palos

[travel]
baní barahona bávaro boca_chica cibao constanza higüey jarabacoa la_romana la_vega puerto_plata punta_cana quisqueya
samaná santiago santo_domingo
