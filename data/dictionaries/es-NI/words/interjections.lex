# Interjections. Model-labelled.
[intj]
chocho
dale_pues
ideay
maje = tag
va_pues
