"""A GM's own rules: when they hold, whom they touch, and what comes of them."""
