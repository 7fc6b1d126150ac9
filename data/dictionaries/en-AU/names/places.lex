# Places. Model-labelled.
[name place]
ballarat
bendigo
bondi
cairns
darwin
fremantle
geelong
kakadu
parramatta
straya
tassie
toowoomba
uluru
wollongong
woop_woop
