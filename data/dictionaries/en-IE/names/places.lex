# Places. Model-labelled.
[name place]
connacht
connemara
cork
croke_park
dingle
donegal
kerry
kilkenny
killarney
leinster
liffey
limerick
mayo
munster
shannon
sligo
tipperary
ulster
waterford
wexford
wicklow
