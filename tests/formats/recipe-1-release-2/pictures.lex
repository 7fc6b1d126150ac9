🐶 hundo : kuri
