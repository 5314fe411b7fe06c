"""A journey played many times through the real rules, to see how it is likely to go."""
