# Verbs. Model-labelled.
[verb]
banjax
feck
foother
mitch
plámás
slag
