# Well-known people's full names. Model-labelled.
[name full]
daniel_noboa
eloy_alfaro
enner_valencia
julio_jaramillo
moisés_caicedo
oswaldo_guayasamín
richard_carapaz
