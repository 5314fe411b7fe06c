"""Weather tables as people keep them."""
