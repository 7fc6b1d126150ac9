# Places. Model-labelled.
[name place]
