"""Who and what has a tag."""

from collections.abc import Iterable
from functools import lru_cache

from rules.core.tags import Tags, as_tags
from rules.party.namesakes import recognized, usual_tags
from rules.state.character import Character
from rules.state.gear import Gear
from rules.state.party import Party


def answers_to(line: Gear) -> frozenset[str]:
    """Its tags and its name, so that a rule about a net needs no tag on the Net.

    Gear with no tags has those that are usual for its name, so any old tent is a shelter.
    """
    return _with_name(line.tags, line.name)


@lru_cache(maxsize=4096)
def _with_name(tags: Tags, name: str) -> frozenset[str]:
    return frozenset((tags or usual_tags(name)) + as_tags([name]))


def covers_of(line: Gear) -> int:
    """How many members one unit covers. With no tags, it is at least as many as is usual."""
    namesakes = () if line.tags else recognized(line.name)
    return max(each.covers for each in (line, *namesakes))


def tagged(lines: Iterable[Gear], tags: Tags) -> list[Gear]:
    """Those that have any of the tags, and are not used up."""
    return [line for line in lines if line.quantity and not answers_to(line).isdisjoint(tags)]


def those_with(party: Party, members: Iterable[Character], tags: Tags) -> list[Character]:
    """Those who have any of the tags, as `tags_of` counts them."""
    holders = {e.holder for e in tagged(party.gear, tags) if e.lies is None and e.cache is None}
    wanted = set(tags)
    return [each for each in members if each.number in holders or not wanted.isdisjoint(each.tags)]


def tags_of(party: Party, character: Character) -> set[str]:
    """Their own, and those of the gear that they have with them."""
    own = character.tags
    return set(own).union(*map(answers_to, party.held_by(character.number)))
