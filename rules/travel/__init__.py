"""One leg overland: its route, pace and roles, and what befalls the party on it."""
