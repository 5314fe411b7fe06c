"""What an answer to "Who goes?" would come to, before it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from campaign import words
from campaign.party.readers.hauling import read_haul
from campaign.party.readers.slowing import read_slowing
from campaign.party.readers.supplies import Gauge, read_supplies
from campaign.web.game import Game
from campaign.words.loads import weight
from rules.core.errors import Refused
from rules.day.regrouping import Regrouping, regroup
from rules.party.waiting import place_for


@dataclass(frozen=True)
class Preview:
    """`entry` is the journal's line. The `gauges` and `warnings` are of those who go."""

    entry: str = ""
    gauges: Sequence[Gauge] = ()
    warnings: Sequence[str] = ()
    refusal: str = ""


def read_preview(game: Game, order: Regrouping, place_name: str) -> Preview:
    try:
        outcome = regroup(game.party, order, place_for(game.party, place_name))
    except Refused as refusal:
        return Preview(refusal=str(refusal))
    if not outcome.events:
        return Preview()
    after = replace(game, party=outcome.party).with_plan(game.plan)
    gauges = read_supplies(after).gauges
    return Preview(words.headline(outcome.events), gauges, list(_about_the_load(after)))


def _about_the_load(game: Game) -> Iterator[str]:
    stores = read_haul(game).stores
    if stores.over:
        excess = weight(stores.weight - stores.capacity, game.ruleset)
        yield f"The stores would weigh {excess} more than those who go can carry."
    elif slowing := read_slowing(game, game.party):
        yield f"Afterward, {slowing}"
