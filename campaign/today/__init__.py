"""Today: the day's plan, its odds, and the steps that carry it out."""
