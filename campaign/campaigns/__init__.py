"""Starting, loading and deleting campaigns, their settings, and the sample."""
