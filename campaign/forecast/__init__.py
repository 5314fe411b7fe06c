"""The forecast of a journey, for a GM or a player."""
