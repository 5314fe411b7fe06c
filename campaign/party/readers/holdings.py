"""The Gear page: who has what."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.core.paginator import Page, Paginator

from campaign.web.game import Game
from campaign.words.gear import too_much_at_once
from rules.party.load import Load
from rules.party.purses import balance
from rules.party.sharing import Haul
from rules.state.character import Character, Presence
from rules.state.gear import Gear, Stowage
from rules.state.places import Spot

# The page is drawn anew at every change, so a hoard is shown a part at a time.
LINES_AT_ONCE = 1000
_PAGE_SIZES = (LINES_AT_ONCE, 250, 100, 50, 20)
_FEWEST_FOLDED = 4
_MOST_NAMED = 15


@dataclass(frozen=True)
class Holding:
    """What one character has or, with no character, the stores."""

    character: Character | None
    lines: list[Gear]
    load: Load
    purse: int
    coin_count: int | None
    shown: "Page[Gear]"

    @property
    def number(self) -> int:
        return self.character.number if self.character else 0

    @property
    def name(self) -> str:
        return self.character.name if self.character else "The party’s stores"

    @property
    def is_at_hand(self) -> bool:
        return self.character is None or self.character.presence is Presence.HERE

    @property
    def warnings(self) -> list[str]:
        return too_much_at_once(self.lines)

    @property
    def packs_left(self) -> list[Spot]:
        return list(dict.fromkeys(line.lies for line in self.lines if line.lies))

    @cached_property
    def kit(self) -> list[Gear]:
        """A member's single things, which are seldom counted and so are folded away."""
        if self.character is None or self.shown.has_other_pages():
            return []
        singles = [line for line in self.lines if not _is_counted(line)]
        return singles if len(singles) >= _FEWEST_FOLDED else []

    @property
    def kit_in_brief(self) -> str:
        names = [f"{e.name} (held)" if e.stowage is Stowage.HELD else e.name for e in self.kit]
        return " · ".join(names[:_MOST_NAMED]) + (" …" if len(names) > _MOST_NAMED else "")

    @cached_property
    def in_view(self) -> list[Gear]:
        return list(filter(_is_counted, self.lines) if self.kit else self.shown)


def _is_counted(line: Gear) -> bool:
    return line.quantity != 1 or line.usual > 1 or bool(line.food or line.capacity or line.lit)


def read_holdings(game: Game, pages: Mapping[str, str], hauled: Haul) -> list[Holding]:
    """The stores, then the roster, then anyone retired who still has something.

    `pages` has the page that is wanted of a holder's lines, by their number.
    """
    party, by_holder = game.party, _by_holder(game)
    size = _page_size(by_holder.values())
    holdings = []
    for holder in (None, *party.characters):
        number = holder.number if holder else None
        lines = by_holder[number]
        if lines or holder is None or holder.presence is not Presence.RETIRED:
            shown = Paginator(lines, size).get_page(pages.get(str(number or 0)))
            carried = hauled.loads[holder.number] if holder else hauled.stores
            holdings.append(
                Holding(
                    holder,
                    lines,
                    carried,
                    balance(party, number),
                    (holder or party).coin_count,
                    shown,
                )
            )
    return holdings


def _by_holder(game: Game) -> dict[int | None, list[Gear]]:
    by_holder = defaultdict(list)
    for line in sorted(game.party.gear, key=lambda line: line.name.casefold()):
        if (line.quantity or line.usual) and not (line.is_lost or line.cache):
            by_holder[line.holder].append(line)
    return by_holder


def _page_size(holdings: Collection[list[Gear]]) -> int:
    def fits(size: int) -> bool:
        return sum(min(len(lines), size) for lines in holdings) <= LINES_AT_ONCE

    return next(filter(fits, _PAGE_SIZES), _PAGE_SIZES[-1])
