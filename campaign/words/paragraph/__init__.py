"""A day as a short paragraph in the past tense. The ledger beneath it has every line."""
