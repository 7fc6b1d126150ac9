# Interjections. Model-labelled.
[intj]
arrah
begorrah
feck
howya
jaysus
musha
sláinte
whisht
yerra
