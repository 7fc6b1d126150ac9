# Places. Model-labelled.
[name place]
areguá
capiatá
itauguá
lambaré
san_bernardino
villarrica
