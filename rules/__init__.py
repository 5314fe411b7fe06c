"""The game: frozen values in, frozen values out, with no Django, I/O, clock or global random."""
