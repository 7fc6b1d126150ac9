# Local words that evoke each theme; a weak section only hints at it. Model-labelled.

[dance]
bongó changüí conga cubatón danzón guaguancó guaracha timba trova tumbadora

[dance weak]
casino rumba son tres

[drinks]
buchito canchánchara chispa_de_tren curda daiquirí guarapo laguer mojito

[food]
ajiaco anón boniato caldosa chatino congrí coquito durofrío fufú guayaba jama lechón malanga mamey mamoncillo mariquita
pan_con_timba picadillo quimbombó raspadura ropa_vieja tamal tostón vaca_frita vianda

[food weak]
mojo moros paladar yuca

[geography]
baracoa bayamo camagüey cienfuegos guantánamo habana holguín la_habana pinar_del_río santa_clara sierra_maestra varadero
vedado viñales

[geography weak]
malecón matanzas trinidad

[music]
bongó changüí conga cubatón danzón guaguancó guaracha timba trova tumbadora

[music weak]
casino rumba son tres

[travel]
baracoa bayamo camagüey cienfuegos guantánamo habana holguín la_habana pinar_del_río santa_clara sierra_maestra varadero
vedado viñales

[travel weak]
malecón matanzas trinidad
