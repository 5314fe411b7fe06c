"""What Foundry and D&D Beyond have in common: coins, and things within things."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from campaign.transfer.files.party import things
from campaign.transfer.files.party.documents import Allowance, Node
from campaign.transfer.files.party.things import Thing
from rules.core.units import COINS
from rules.state.gear import Gear

_STEPS_A_THING = 40


def copper_in(purses: Iterable[Node]) -> int:
    return sum(each[coin].whole * worth for each in purses if each for coin, worth in COINS.items())


def inside(bags: Iterable[str], container_of: dict[str, str]) -> set[str]:
    """The ids of the bags and of all that they hold, however deep."""
    contents = defaultdict(list)
    for item, container in container_of.items():
        contents[container].append(item)
    found, unopened = set(), list(bags)
    while unopened:
        found.add(container := unopened.pop())
        unopened += contents.pop(container, ())
    return found - {""}


def as_gear(owned: Iterable[Thing], allowance: Allowance) -> tuple[tuple[Gear, ...], list[str]]:
    def paid_for() -> Iterator[Thing]:
        for thing in owned:
            allowance.spend(_STEPS_A_THING + len(thing.name) + len(thing.kind))
            yield thing

    return things.as_gear(paid_for())
