"""The party's caches, as the Gear page and the map tell of them."""

from dataclasses import dataclass

from campaign.party.readers.waiting import read_groups
from campaign.web.game import Game
from campaign.words.caches import really
from campaign.words.gear import goods
from rules.party.caches import caches, caches_at, caches_here
from rules.state.gear import Cache, Gear
from rules.state.hexes import Hex


@dataclass(frozen=True)
class CacheShown:
    """`is_far` if it is on the party's own map, and the party is somewhere else on that.

    `keepers` names any who wait with it.
    """

    cache: Cache
    lines: list[Gear]
    where: str
    is_here: bool
    is_far: bool
    keepers: str

    @property
    def name(self) -> str:
        return f"With {self.keepers}" if self.keepers else self.cache.name or "Cache"

    @property
    def number(self) -> int:
        """A cache has none of its own, and goes by a line's."""
        return min(line.number for line in self.lines)

    @property
    def in_brief(self) -> str:
        return goods((line.name, line.quantity) for line in self.lines)


def read_caches(game: Game) -> list[CacheShown]:
    """Those on the party's hex first."""
    shown = [_shown(game, cache, lines) for cache, lines in caches(game.party).items()]
    return sorted(shown, key=lambda each: not each.is_here)


def read_caches_at(game: Game, hex: Hex) -> list[CacheShown]:
    """But for the stores of those who wait there, which are told of with them."""
    shown = (_shown(game, e, caches(game.party)[e]) for e in caches_at(game.party, hex))
    return [each for each in shown if not each.keepers]


def _shown(game: Game, cache: Cache, lines: list[Gear]) -> CacheShown:
    party = game.party
    is_on_the_map = bool(cache.hex and game.atlas) and cache.map_number == party.map_number
    is_here = is_on_the_map and cache in caches_here(party)
    where = ""
    if cache.hex:
        where = f"In hex {cache.hex}{really(cache) if is_on_the_map else ' of an earlier map'}"
    is_far = is_on_the_map and party.position is not None and not is_here
    groups = read_groups(game) if cache.attended else []
    keepers = next((each.who for each in groups if each.group.place == cache), "")
    in_order = sorted(lines, key=lambda line: line.name.casefold())
    return CacheShown(cache, in_order, where, is_here, is_far, keepers)
