"""A campaign’s rules and world as one text file, which another campaign can load."""
