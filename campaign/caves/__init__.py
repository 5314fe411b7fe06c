"""The Caves page: preparing caves, and taking the party through a passage."""
