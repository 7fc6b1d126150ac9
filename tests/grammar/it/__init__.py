from ..outcomes import Table

table = Table("it")
