# Places. Model-labelled.
[name place]
chapare
coroico
illimani
pando
samaipata
tiwanaku
