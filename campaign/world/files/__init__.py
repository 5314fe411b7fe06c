"""Maps and encounter tables, read from text. Nothing here needs a database."""
