from ..outcomes import Table

table = Table("pt-BR")
