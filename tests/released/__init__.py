"""A played campaign as each release stored it. These files are never changed or removed.

`1.0.0-midway` was left as a table might leave it: with house rules, runs of days, edits on top of
the latest one, and a run that waits for dice. Its JSON is the party once 1.0.0 has rolled those.
"""
