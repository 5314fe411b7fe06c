"""The Party and Gear pages: members, gear, supplies and purses."""
