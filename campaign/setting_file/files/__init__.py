"""The setting file. Every later release must read what this writes: see `docs/files.md`."""
