[animals]
birdo : kuri
