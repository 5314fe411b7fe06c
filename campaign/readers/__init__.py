"""Everything that a page shows, read from the database and arranged. Nothing here writes."""
