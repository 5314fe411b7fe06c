"""The only way that game state changes, and so the one mechanism behind undo and history."""
