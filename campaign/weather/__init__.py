"""Climates, seasons and regions."""
