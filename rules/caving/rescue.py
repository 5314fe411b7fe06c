"""Freeing someone who is stuck."""

from collections.abc import Sequence

from rules.caving.caves import Passage
from rules.caving.clock import TURN, pass_time
from rules.caving.lighting import use_one
from rules.caving.moves import arrive, inside, reach_point
from rules.caving.orders import Orders
from rules.core.dice import Dice, DiceScope, Purpose
from rules.core.errors import Refused
from rules.core.units import listed
from rules.core.value import Adjustment, Value
from rules.party.health import adjust_hit_points
from rules.state.character import Character
from rules.state.events.caving import Freed, RescueMethod
from rules.state.gear import Gear, Use
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.reach import able_at, things_at
from rules.state.ruleset import Ruleset

PULL_DIE = 4
STRENGTH = {RescueMethod.PULLED: 30, RescueMethod.GREASED: 20}
MINUTES = {
    RescueMethod.PULLED: TURN,
    RescueMethod.GREASED: TURN,
    RescueMethod.CHIPPED: 6 * TURN,
    RescueMethod.OTHER: 0,
}
GREASED_DAMAGE = 1
_TOOLS = {
    RescueMethod.GREASED: (Use.OIL, "a flask of oil"),
    RescueMethod.CHIPPED: (Use.BREAKING_ROCK, "a tool for rock"),
}


class Rescue(Value, frozen=True):
    """Without `by`, everyone within reach joins in. `minutes` and `damage` are the GM's word."""

    passage: Passage
    orders: Orders
    way: RescueMethod
    back: bool = False
    by: tuple[int, ...] | None = None
    minutes: int | None = None
    damage: int = 0
    note: str = ""


def rescuers(party: Party, passage: Passage, by: Sequence[int] | None = None) -> list[Character]:
    return [each for each in able_at(party, passage.ends) if by is None or each.number in by]


def tool_for(
    party: Party, passage: Passage, way: RescueMethod, team: Sequence[Character]
) -> Gear | None:
    """From where the rescuers stand, or from the one who is stuck if they can reach it."""
    spots = [*(each.spot for each in team), inside(party, passage)[0].spot]
    return next(iter(things_at(party, spots, _TOOLS[way][0])), None) if way in _TOOLS else None


def lacking(
    party: Party, passage: Passage, way: RescueMethod, team: Sequence[Character]
) -> list[str]:
    lacks = []
    if (short := STRENGTH.get(way, 0) - sum(each.strength for each in team)) > 0:
        lacks.append(f"{short} more Strength")
    if way in _TOOLS and not tool_for(party, passage, way, team):
        lacks.append(_TOOLS[way][1])
    if way is RescueMethod.CHIPPED and all(each.is_animal for each in team):
        lacks.append("someone to work the rock")
    return lacks


def free(party: Party, rescue: Rescue, ruleset: Ruleset, dice: Dice) -> Outcome:
    passage, way = rescue.passage, rescue.way
    stuck, crawl = inside(party, passage)
    if crawl.stuck_short_of is None:
        raise Refused(f"{stuck.name} is not stuck.")
    team = [] if way is RescueMethod.OTHER else rescuers(party, passage, rescue.by)
    if lacks := lacking(party, passage, way, team):
        raise Refused(f"That needs {listed(lacks)} within reach.")
    if way is RescueMethod.GREASED and (oil := tool_for(party, passage, way, team)):
        party = use_one(party, oil)
    place = f"passage {passage.number} stretch {party.today.stretches.get(stuck.number, 0)}"
    scope = DiceScope(dice, party.day, place)
    face, damage = None, rescue.damage
    if way is RescueMethod.PULLED:
        face = scope.one(Purpose.PULL, PULL_DIE, who=stuck.number)
        damage = face.value
    elif way is RescueMethod.GREASED:
        damage = GREASED_DAMAGE
    minutes = MINUTES[way] if rescue.minutes is None else rescue.minutes
    strength = sum(each.strength for each in team)
    helpers = tuple(each.who for each in team)
    freed = Freed(stuck.who, way, helpers, strength, minutes, rescue.back, face, rescue.note)
    party = party.with_characters(stuck.but(crawl=crawl.but(stuck_short_of=None)))
    outcome = Outcome(party, (freed,)).then(pass_time, passage.cave, minutes, rescue.orders)
    if not stuck.dead:
        outcome = outcome.then(adjust_hit_points, stuck.number, Adjustment(-damage), ruleset)
    if rescue.back:
        return outcome.but(party=arrive(outcome.party, stuck.number, crawl.entrance))
    return outcome.then(reach_point, passage, crawl.stuck_short_of)
