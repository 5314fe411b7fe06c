"""The hex map, the party's way across it, and what it may meet there."""
