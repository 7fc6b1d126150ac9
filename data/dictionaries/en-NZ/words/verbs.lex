# Verbs. Model-labelled.
[verb]
dob
hoon
rark
skite
sook
spew
tramp
