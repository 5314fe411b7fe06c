"""The Journal page, and going back: Undo, Back to here, Redo and changing a die."""
