"""The hex map, what the party knows of it, and the encounter tables."""
