from ..outcomes import Table

table = Table("en-US")
