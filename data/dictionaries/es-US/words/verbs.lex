# Verbs. Model-labelled.
[verb]
liquear
mopear
puchar
taipear
wachar
