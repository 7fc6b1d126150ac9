# Well-known people's full names. Model-labelled.
[name full]
héctor_lavoe
ismael_rivera
roberto_clemente
tito_trinidad
