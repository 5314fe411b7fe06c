"""Text as people type or save it, read into amounts and cells."""
