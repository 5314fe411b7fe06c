"""A played campaign as each release stored it. These files are never changed or removed."""
