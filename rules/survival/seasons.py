"""The seasons that a campaign has, and which of them it is."""

from rules.state.party import Party
from rules.state.ruleset import Ruleset


def season_now(party: Party, ruleset: Ruleset) -> str:
    """Its name where the party is, or nothing if the campaign keeps no seasons."""
    return ruleset.season


def season_names(ruleset: Ruleset) -> list[str]:
    """All that `season_now` can give in this campaign."""
    return [ruleset.season] if ruleset.season else []
