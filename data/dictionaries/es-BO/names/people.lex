# Well-known people's full names. Model-labelled.
[name full]
eduardo_abaroa
luis_arce
marcelo_martins
marco_etcheverry
