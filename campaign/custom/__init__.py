"""The pages on which a GM writes custom rules."""
