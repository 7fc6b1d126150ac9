# Places. Model-labelled.
[name place]
labrador
mississauga
moncton
muskoka
nunavut
regina
saskatoon
