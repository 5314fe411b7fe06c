"""Everything that writes. An action takes a campaign's id, and locks and reads it afresh."""
