"""The map, the party's way across it, encounter tables and forecasts."""
