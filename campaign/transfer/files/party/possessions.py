"""What Foundry and D&D Beyond have in common: coins, and things within things."""

from collections import defaultdict
from collections.abc import Iterable

from campaign.transfer.files.party.coins import Coins
from campaign.transfer.files.party.documents import Node
from rules.core.units import COINS


def coins_in(purses: Iterable[Node]) -> Coins:
    piles = [(each[coin].whole, worth) for each in purses if each for coin, worth in COINS.items()]
    return Coins(sum(n * worth for n, worth in piles), sum(max(0, n) for n, _ in piles))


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
