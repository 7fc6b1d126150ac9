# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[dance]
culeco mejorana murga saloma tamborito tuna

[dance weak]
plena típico

[drinks]
carrizo chicheme saril

[drinks weak]
chicha goma pinta seco

[food]
bollo carimañola ceviche concolón culantro guacho guandú guineo hojaldra hojaldre mamallena ñame nance otoe patacón pifá
pixbae raspao ropa_vieja sancocho saus tamal tasajo

[food weak]
duro fonda

[geography]
arraiján azuero bocas_del_toro boquete chiriquí chitré coclé darién david gatún guna_yala la_chorrera las_tablas panamá
penonomé portobelo san_miguelito taboga veraguas

[geography weak]
colón

[music]
culeco mejorana murga saloma tamborito tuna

[music weak]
plena típico

[travel]
arraiján azuero bocas_del_toro boquete chiriquí chitré coclé darién david gatún guna_yala la_chorrera las_tablas panamá
penonomé portobelo san_miguelito taboga veraguas

[travel weak]
colón
