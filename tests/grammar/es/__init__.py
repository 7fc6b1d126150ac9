from ..outcomes import Table

table = Table("es-AR")
