# Interjections. Model-labelled.
[intj]
anichéne
chake
haku
jaha
katu
mbaéichapa
nde = tag
ndera
nderakore
piko = tag
