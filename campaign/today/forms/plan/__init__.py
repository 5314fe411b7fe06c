"""The plan's form, in sections. A page sends only the fields that were changed."""
