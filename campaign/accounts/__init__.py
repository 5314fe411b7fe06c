"""GMs: making the first, inviting others, signing in and passwords."""
