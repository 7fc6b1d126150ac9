# Places. Model-labelled.
[name place]
el_paso
fresno
hialeah
laredo
san_antonio
