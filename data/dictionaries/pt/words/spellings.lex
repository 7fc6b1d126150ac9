# The other country's spelling of listed words, so that a word typed without its accent is at home in both.
# Model-labelled.

[adj]
electrônico gastronómico
[noun f]
crônica eletrônica polêmica
[noun m invariable]
micro-ónibus
[noun m]
caché caraté cliché estómago hormónio karaoké pénalti sapaténis
