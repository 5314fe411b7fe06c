"""The tags that a campaign has anywhere."""

from rules.core.tags import Tags
from rules.party.catalog import CATALOG
from rules.party.namesakes import usual_tags
from rules.state.party import Party
from rules.state.ruleset import Ruleset


def tags_in_use(party: Party, ruleset: Ruleset) -> set[str]:
    """Those on a member, gear, a terrain, a region or a row of the GM's own weather."""
    seasons = (season for climate in ruleset.climates for season in climate.seasons)
    weather = (row for season in seasons for row in season.rows)
    return {
        *(tag for member in party.roster for tag in member.tags),
        *(tag for line in party.gear for tag in line.tags or usual_tags(line.name)),
        *(tag for terrain in ruleset.terrains for tag in terrain.tags),
        *(tag for region in ruleset.regions for tag in region.tags),
        *(tag for row in weather for tag in row.tags),
    }


def tags_in_catalog() -> set[str]:
    return {tag for goods in CATALOG.values() for line in goods.contents for tag in line.tags}


def tags_looked_for(ruleset: Ruleset) -> set[str]:
    """Those that would spare a member from a custom rule, or let one fire."""
    return {
        tag
        for rule in ruleset.custom_rules
        for tag in rule.only_if.tags
        + rule.unless.has
        + rule.unless.covered_by
        + rule.unless.uses_up
    }


def known_tags(party: Party, ruleset: Ruleset) -> Tags:
    """Every tag worth suggesting, in alphabetical order."""
    return tuple(sorted(tags_in_use(party, ruleset) | tags_in_catalog() | tags_looked_for(ruleset)))
