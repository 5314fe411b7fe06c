"""Taking in characters and gear that come from elsewhere."""
