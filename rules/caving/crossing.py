"""Sending characters through: a stretch, one of them, or everyone."""

from rules.caving.caves import Passage
from rules.caving.contents import occupant
from rules.caving.moves import enter, inside, make_stretch, stop
from rules.caving.orders import Orders
from rules.caving.passage_modifiers import require_able
from rules.caving.stretches import stretches
from rules.caving.turns import end_turns, require_few_enough_rules
from rules.caving.weariness import is_rest_due
from rules.core.dice import Dice
from rules.core.errors import BadValue, Refused
from rules.core.value import LabeledChoice, Value
from rules.state.character import Character
from rules.state.events.caving import Halted, LightOut, Paused, Stretched
from rules.state.events.custom import DayStopped
from rules.state.events.travel import EncounterBegan
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.world.prepared import UNCHARTED, World

_INTERRUPTIONS = (EncounterBegan, DayStopped)


class Extent(LabeledChoice):
    STRETCH = "stretch"
    TO_STOP = "to_stop"
    MEMBER = "member"
    EVERYONE = "everyone"


class Crossing(Value, frozen=True):
    """Without `who`, it is whoever is next. Their `stops` count from the passage's start."""

    passage: Passage
    onward: bool
    orders: Orders
    extent: Extent = Extent.MEMBER
    who: int | None = None
    stops: tuple[int, ...] = ()


def waiting(party: Party, passage: Passage, orders: Orders, *, onward: bool) -> list[Character]:
    near = passage.spot_of(passage.behind(onward=onward))
    return [each for each in orders.in_file(party) if each.spot == near and orders.goes(each)]


def cross(
    party: Party, crossing: Crossing, ruleset: Ruleset, dice: Dice, world: World = UNCHARTED
) -> Outcome:
    """Turns end on the way, and what they bring stops it."""
    passage = crossing.passage
    queue = [e.number for e in waiting(party, passage, crossing.orders, onward=crossing.onward)]
    within = occupant(party, passage)
    first = crossing.who or (within.number if within else next(iter(queue), None))
    if first is None:
        raise Refused("Nobody is waiting to go this way.")
    outcome = _send(party, first, crossing, ruleset, dice, world)
    if crossing.extent is not Extent.EVERYONE:
        return outcome
    for number in queue:
        if _went_wrong(outcome):
            break
        if number == first:
            continue
        if is_rest_due(outcome.party, ruleset) and not is_rest_due(party, ruleset):
            return outcome.noting(Halted("A rest is due."))
        try:
            outcome = outcome.then(_send, number, crossing.but(stops=()), ruleset, dice, world)
        except Refused as refusal:
            return outcome.noting(Halted(str(refusal)))
        require_few_enough_rules(outcome)
    return outcome


def _send(
    party: Party, number: int, crossing: Crossing, ruleset: Ruleset, dice: Dice, world: World
) -> Outcome:
    passage, orders = crossing.passage, crossing.orders
    if party.character(number).spot.place == passage.number:
        require_able(party, passage, party.character(number), orders.of(number), ruleset)
        outcome = Outcome(party)
    else:
        outcome = enter(party, passage, number, orders, ruleset, onward=crossing.onward)
    mover, crawl = inside(outcome.party, passage)
    gait = orders.of(number).gait
    ahead = list(stretches(passage, mover, gait, onward=crawl.onward, stops=crossing.stops))
    if not set(crossing.stops) <= {stretch.end for stretch in ahead[:-1]}:
        raise BadValue("stop", f"That point is not ahead of {mover.name} in the passage.")
    for stretch in ahead:
        before = outcome.party
        outcome = outcome.then(make_stretch, passage, stretch, orders, ruleset, dice)
        mover = outcome.party.character(number)
        can_go_on = mover.crawl is not None and not mover.is_stuck
        at_stop = can_go_on and stretch.end in crossing.stops
        if at_stop:
            outcome = outcome.then(stop, passage, orders, ruleset)
        outcome = outcome.then(end_turns, before, ruleset, dice, world)
        require_few_enough_rules(outcome)
        if not can_go_on:
            break
        has_fallen = not outcome.party.character(number).hp
        if has_fallen or _is_far_enough(crossing.extent, outcome, at_stop=at_stop):
            feet = passage.along(stretch.end, onward=crawl.onward)
            return outcome.noting(Paused(mover.who, passage.title, feet))
    return outcome


def _is_far_enough(extent: Extent, outcome: Outcome, *, at_stop: bool) -> bool:
    if any(isinstance(event, _INTERRUPTIONS) for event in outcome.events):
        return True
    if extent is Extent.EVERYONE:
        return _went_wrong(outcome)
    return extent is Extent.STRETCH or (extent is Extent.TO_STOP and at_stop)


def _went_wrong(outcome: Outcome) -> bool:
    return any(
        isinstance(event, (LightOut, *_INTERRUPTIONS))
        or (isinstance(event, Stretched) and (event.mishap or event.out_of_breath))
        for event in outcome.events
    )
