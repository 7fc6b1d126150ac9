# Places. Model-labelled.
[name place]
baracoa
bayamo
malecón
pinar_del_río
sierra_maestra
trinidad
vedado
viñales
