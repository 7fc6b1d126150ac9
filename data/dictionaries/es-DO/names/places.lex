# Places. Model-labelled.
[name place]
baní
barahona
bávaro
boca_chica
constanza
higüey
jarabacoa
la_romana
la_vega
quisqueya
samaná
