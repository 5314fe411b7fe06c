"""Going back and forth. The past changes only when the GM asks, and exactly as asked."""
