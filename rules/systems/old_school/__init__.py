"""The games that descend from the Basic and Expert rules of 1981."""
