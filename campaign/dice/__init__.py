"""Players' own dice: the rolls that a step waits for."""
