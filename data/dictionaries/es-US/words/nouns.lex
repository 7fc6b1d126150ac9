# Nouns. Model-labelled.
[noun]
aseguranza = f
bil = m
biles = m pl
boila = f
breca = f
cora = f
daime = m
friwey = m
gabacho = gendered human
grocería = f
mapo = m
marqueta = f
migra = f
nicle = m
nuyorican = f m human
pachuco = gendered human
pocho = gendered human
rufero = gendered human
rufo = m
spanglish = m
suera = f
taxes = m pl
troquero = gendered human
washatería = f
