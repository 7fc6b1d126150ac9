# Nouns. Model-labelled.
[noun]
amadan
barmbrack
blarney = mass
bodhrán
boreen
boxty
camogie = mass
ceili
céilí
champ = mass
coddle
colcannon = mass
colleen
craic = mass
culchie
drisheen = mass
farl
gaff
garda
gardaí = pl
gobdaw
gombeen
gossoon
gowl
hooley
hotpress
hurley
hurling = mass
jackeen
jacks = pl
langer
messages = pl
messer
naggin
plámás = mass
poitín = mass
poteen = mass
runners = pl
seisiún
shebeen
skanger
slagging = mass
sleeveen
sliotar
tánaiste
taoiseach
taytos = pl
wan
yoke
