"""Characters and their gear, in and out."""
