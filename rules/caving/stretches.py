"""Dividing a passage into stretches, and the exact odds over all of them."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import prod

from rules.caving.caves import Impediment, Passage
from rules.caving.clock import FEET_A_TURN, minutes_for
from rules.caving.orders import Approach
from rules.caving.passage_modifiers import attempt_at, minutes_of_breath, require_able
from rules.core.value import Value
from rules.state.attempt import Attempt, Mishap
from rules.state.character import Character
from rules.state.lights import burn
from rules.state.party import Party
from rules.state.places import Gait
from rules.state.ruleset import Ruleset


class Stretch(Value, frozen=True):
    """`start` and `end` are in feet from the passage's start, whichever way one goes."""

    start: int
    end: int
    minutes: int


class Odds(Value, frozen=True):
    """The rest of a crossing. Lights burn down on the way, and nothing in hand is dropped."""

    attempts: tuple[Attempt, ...]
    minutes: int
    outlasts_breath: bool

    @property
    def rolls(self) -> int:
        return sum(attempt.needs_roll for attempt in self.attempts)

    @property
    def mishap(self) -> Fraction:
        return 1 - Fraction(prod(1 - attempt.mishap for attempt in self.attempts))

    @property
    def stuck(self) -> Fraction:
        return 1 - Fraction(prod(1 - attempt.mishap / len(Mishap) for attempt in self.attempts))


def stretches(
    passage: Passage, mover: Character, gait: Gait, *, onward: bool, stops: Collection[int] = ()
) -> Iterator[Stretch]:
    """From where the mover is to the far end. `stops` are in feet from the passage's start."""
    feet = passage.along(passage.feet_to(mover.spot) or 0, onward=onward)
    halts = [passage.feet, *(passage.along(stop, onward=onward) for stop in stops)]
    longest = passage.feet if passage.single_roll else FEET_A_TURN[gait]
    while feet < passage.feet:
        end = min(feet + longest, *(halt for halt in halts if halt > feet))
        minutes = minutes_for(end - feet, gait)
        yield Stretch(
            passage.along(feet, onward=onward), passage.along(end, onward=onward), minutes
        )
        feet = end


def next_attempt(
    party: Party,
    passage: Passage,
    mover: Character,
    approach: Approach,
    stretch: Stretch,
    ruleset: Ruleset,
) -> Attempt | None:
    """A single roll is for all of the way ahead, even if a stop comes first."""
    end = stretch.end
    if passage.single_roll:
        if mover.crawl and mover.crawl.has_rolled:
            return None
        end = passage.feet if stretch.end > stretch.start else 0
    return attempt_at(party, passage, mover, approach, (stretch.start, end), ruleset)


def outlasts_breath(passage: Passage, mover: Character, stretch: Stretch, ruleset: Ruleset) -> bool:
    is_underwater = passage.impediment is Impediment.UNDERWATER
    return is_underwater and stretch.minutes > minutes_of_breath(mover, ruleset)


def odds(
    party: Party,
    passage: Passage,
    mover: Character,
    approach: Approach,
    ruleset: Ruleset,
    *,
    onward: bool,
) -> Odds:
    """Raises what setting out itself would raise, other than that the passage is taken."""
    require_able(party, passage, mover, approach, ruleset)
    ahead = list(stretches(passage, mover, approach.gait, onward=onward))
    attempts: list[Attempt | None] = []
    may_differ = True
    for stretch in ahead:
        if not may_differ:
            attempts.append(attempts[-1])
            continue
        attempts.append(next_attempt(party, passage, mover, approach, stretch, ruleset))
        may_differ = any(line.lit for line in party.gear)
        party = burn(party, stretch.minutes).party if may_differ else party
    return Odds(
        tuple(filter(None, attempts)),
        sum(stretch.minutes for stretch in ahead),
        any(outlasts_breath(passage, mover, stretch, ruleset) for stretch in ahead),
    )
