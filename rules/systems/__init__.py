"""Game systems: all that differs between games. Ask `games.system_of` for a ruleset's."""
