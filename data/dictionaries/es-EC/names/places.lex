# Places. Model-labelled.
[name place]
baños
guayas
ibarra
machala
