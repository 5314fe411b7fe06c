"""A site's page, where time passes in turns."""
