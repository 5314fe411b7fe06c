"""The game as it stands, the plan and ruleset that it is played by, and what has happened."""
