"""The Gear page: who has what."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.core.paginator import Page, Paginator

from campaign.web.game import Game
from campaign.words.gear import too_much_at_once
from rules.party.load import Load, loads
from rules.party.purses import balance
from rules.state.character import Character, Presence
from rules.state.gear import Gear

# The page is drawn anew at every change, so a hoard is shown a part at a time.
LINES_AT_ONCE = 1000
_PAGE_SIZES = (LINES_AT_ONCE, 250, 100, 50, 20)


@dataclass(frozen=True)
class Holding:
    """What one character has or, with no character, the stores."""

    character: Character | None
    lines: list[Gear]
    load: Load
    purse: int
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


def read_holdings(game: Game, pages: Mapping[str, str]) -> list[Holding]:
    """The stores, then the roster, then anyone retired who still has something.

    `pages` has the page that is wanted of a holder's lines, by their number.
    """
    party, load, by_holder = game.party, loads(game.party, game.ruleset), _by_holder(game)
    size = _page_size(by_holder.values())
    holdings = []
    for holder in (None, *party.characters):
        number = holder.number if holder else None
        lines = by_holder[number]
        if lines or holder is None or holder.presence is not Presence.RETIRED:
            shown = Paginator(lines, size).get_page(pages.get(str(number or 0)))
            holdings.append(Holding(holder, lines, load[number], balance(party, number), shown))
    return holdings


def _by_holder(game: Game) -> dict[int | None, list[Gear]]:
    by_holder = defaultdict(list)
    for line in sorted(game.party.gear, key=lambda line: line.name.casefold()):
        if (line.quantity or line.usual) and not line.is_lost:
            by_holder[line.holder].append(line)
    return by_holder


def _page_size(holdings: Collection[list[Gear]]) -> int:
    def fits(size: int) -> bool:
        return sum(min(len(lines), size) for lines in holdings) <= LINES_AT_ONCE

    return next(filter(fits, _PAGE_SIZES), _PAGE_SIZES[-1])
