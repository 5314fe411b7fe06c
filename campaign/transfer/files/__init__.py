"""Files and pasted text, read into rules values. Nothing here needs a database."""
