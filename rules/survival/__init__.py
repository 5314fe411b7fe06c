"""Food, water, rest and weather."""
