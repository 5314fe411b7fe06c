"""Taking the party through a tight passage, one character and one stretch at a time."""
