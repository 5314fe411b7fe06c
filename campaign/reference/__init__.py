"""The Rules page, with the campaign's own figures."""
