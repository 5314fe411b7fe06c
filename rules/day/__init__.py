"""A whole day put together from the other rules, its odds, and forecasts of many."""
