"""Rolling for a stretch, and what a failure does."""

from rules.caving.caves import Passage
from rules.caving.stretches import Stretch
from rules.core.checks import roll_checks
from rules.core.dice import Cup, Purpose
from rules.party.inventory import move
from rules.state.attempt import D6, Attempt, Mishap
from rules.state.events.caving import GearLost, Tried
from rules.state.gear import Armor, Stowage
from rules.state.outcome import Outcome
from rules.state.party import Party


def roll_for(attempt: Attempt, cup: Cup) -> Tried:
    who = attempt.save.who.number
    if not attempt.needs_roll:
        return Tried(attempt)
    ((face,),) = cup.throw([cup.take(Purpose.CAVE, D6, who=who, about=attempt)])
    if attempt.passes_on(face.value):
        return Tried(attempt, face)
    (save,) = roll_checks([attempt.save], cup)
    mishap = None if save.passed else cup.one(Purpose.MISHAP, len(Mishap), who=who)
    return Tried(attempt, face, save, mishap)


def suffer(
    party: Party, number: int, mishap: Mishap, passage: Passage, stretch: Stretch, cup: Cup
) -> Outcome:
    mover = party.character(number)
    assert mover.crawl, "a mishap happens inside a passage"
    if mishap is Mishap.LOST_GEAR:
        return _lose_gear(party, number, passage, stretch, cup)
    crawl = {
        Mishap.NO_GEAR: mover.crawl.but(gear_locked=True),
        Mishap.REVERSED: mover.crawl.but(feet_first=not mover.crawl.feet_first),
        Mishap.STUCK: mover.crawl.but(stuck_short_of=stretch.end),
    }[mishap]
    return Outcome(party.with_characters(mover.but(crawl=crawl)))


def _lose_gear(party: Party, number: int, passage: Passage, stretch: Stretch, cup: Cup) -> Outcome:
    """It falls halfway along the stretch."""
    who = party.character(number).who
    gear = party.held_by(number)
    loose = [line for line in gear if line.armor is Armor.NONE or line.stowage is not Stowage.WORN]
    if not loose:
        return Outcome(party, (GearLost(who, ""),))
    face = cup.one(Purpose.GEAR, len(loose), who=number) if len(loose) > 1 else None
    line = loose[face.value - 1 if face else 0]
    spot = passage.at((stretch.start + stretch.end) // 2)
    return Outcome(move(party, line, 1, holder=None, lies=spot), (GearLost(who, line.name, face),))
