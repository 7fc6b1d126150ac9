[animals]
hundo kato birdo
