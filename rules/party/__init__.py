"""The members and what they own: the roster, health, gear and money."""
