# Adjectives. Model-labelled.
[adj]
bagarto
bolso
candombero
chiquilín
chuminga
frenteamplista
lambeta
manya
maragato
murguero
pillado
rescatado
rochense
rompehuevos
terraja
terrajón
