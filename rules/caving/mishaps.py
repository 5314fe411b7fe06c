"""Rolling for a stretch, and what a failure does."""

from rules.caving.caves import Passage
from rules.caving.stretches import Stretch
from rules.core.checks import D6
from rules.core.dice import DiceScope, Purpose
from rules.core.rolls import roll_checks
from rules.party.inventory import move
from rules.state.attempt import Attempt, Mishap
from rules.state.events.caving import AttemptRolls, GearLost
from rules.state.gear import Armor, Stowage
from rules.state.outcome import Outcome
from rules.state.party import Party


def roll_for(attempt: Attempt, scope: DiceScope) -> AttemptRolls:
    who = attempt.save.who.number
    if not attempt.needs_roll:
        return AttemptRolls(attempt)
    ((face,),) = scope.throw([scope.take(Purpose.CAVE, D6, who=who, about=attempt)])
    if attempt.passes_on(face.value):
        return AttemptRolls(attempt, face)
    (save,) = roll_checks([attempt.save], scope)
    mishap = None if save.passed else scope.one(Purpose.MISHAP, len(Mishap), who=who)
    return AttemptRolls(attempt, face, save, mishap)


def suffer(
    party: Party, number: int, mishap: Mishap, passage: Passage, stretch: Stretch, scope: DiceScope
) -> Outcome:
    mover = party.character(number)
    assert mover.crawl, "a mishap happens inside a passage"
    if mishap is Mishap.LOST_GEAR:
        return _lose_gear(party, number, passage, stretch, scope)
    crawl = {
        Mishap.NO_GEAR: mover.crawl.but(gear_locked=True),
        Mishap.REVERSED: mover.crawl.but(feet_first=not mover.crawl.feet_first),
        Mishap.STUCK: mover.crawl.but(stuck_short_of=stretch.end),
    }[mishap]
    return Outcome(party.with_characters(mover.but(crawl=crawl)))


def _lose_gear(
    party: Party, number: int, passage: Passage, stretch: Stretch, scope: DiceScope
) -> Outcome:
    """It falls halfway along the stretch."""
    who = party.character(number).who
    gear = party.held_by(number)
    loose = [line for line in gear if line.armor is Armor.NONE or line.stowage is not Stowage.WORN]
    if not loose:
        return Outcome(party, (GearLost(who, ""),))
    face = scope.one(Purpose.GEAR, len(loose), who=number) if len(loose) > 1 else None
    line = loose[face.value - 1 if face else 0]
    spot = passage.at((stretch.start + stretch.end) // 2)
    return Outcome(move(party, line, 1, holder=None, lies=spot), (GearLost(who, line.name, face),))
