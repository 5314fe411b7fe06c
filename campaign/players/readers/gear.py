"""What has become of a player's gear today and yesterday, as the journal has it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import msgspec

from campaign.models import Log
from campaign.party.actions.gear import HandOver, HandOverAll, PutBack, RemoveGear
from campaign.party.actions.supplies import ShareCoins
from campaign.web.caching import until_changed
from campaign.web.game import Game
from campaign.words import headline
from rules.state.events import Event
from rules.state.events.gear import CoinsShared, GearPutBack, GearRemoved, HandedOver
from rules.state.gear import Gear

HAND_OVERS_SHOWN = 5
_EDITS = (HandOver, HandOverAll, ShareCoins, RemoveGear, PutBack)
_EDITS_READ = 500


@dataclass(frozen=True)
class Lately:
    """Both have the latest first. A hand-over is its day and its sentence."""

    hand_overs: list[tuple[int, str]]
    removed: list[Gear]


def read_lately(game: Game) -> Lately:
    mine = game.own_characters
    events, removed = until_changed(game, "gear-lately", lambda: _of_the_table(game))
    hand_overs = ((day, headline([event])) for day, event in events if _is_of(event, mine))
    own = [line for line in removed if line.holder in mine]
    return Lately(list(islice(hand_overs, HAND_OVERS_SHOWN)), own)


def _of_the_table(game: Game) -> tuple[list[tuple[int, Event]], list[Gear]]:
    logs = _latest_logs(game)
    return [(log.day, event) for log in logs for event in log.events], list(_removed(logs))


def _latest_logs(game: Game) -> list[Log]:
    tags = [kind.__struct_config__.tag for kind in _EDITS]
    logs = game.campaign.logs.standing().filter(
        day__gte=game.party.day - 1, entry__inputs__edit__in=tags
    )
    return list(logs.select_related("entry").order_by("-entry__number")[:_EDITS_READ])


def _is_of(event: Event, members: Collection[int]) -> bool:
    if not isinstance(event, HandedOver | CoinsShared):
        return False
    takers = (event.taker,) if isinstance(event, HandedOver) else event.takers
    return any(who and who.number in members for who in (event.giver, *takers))


def _removed(latest_first: Iterable[Log]) -> Iterator[Gear]:
    """What players have removed and not put back. What a GM removes is theirs to undo."""
    seen = set()
    for log in latest_first:
        if any(isinstance(event, GearRemoved | GearPutBack) for event in log.events):
            change = next(each for each in log.entry.changes if each.table == "gear")
            if change.before and log.entry.by_player and change.number not in seen:
                yield msgspec.convert(change.before, Gear)
            seen.add(change.number)
