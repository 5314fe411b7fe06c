"""Preparing caves, giving orders for a passage, and taking the party through it."""
