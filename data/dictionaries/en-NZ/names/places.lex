# Places. Model-labelled.
[name place]
aotearoa
christchurch
coromandel
dunedin
fiordland
hamilton
invercargill
napier
nelson
otago
queenstown
rotorua
taranaki
taupo
tauranga
waikato
wanaka
whangarei
