"""Files in and out: party imports, exports and the campaign file."""
