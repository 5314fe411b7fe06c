"""A day is a list of phases. Each does what is left of its part, so a stopped day can go on.

Travel is one of them, and has its own for each hour and hex, in `rules.travel.leg`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.core.dice import Dice
from rules.custom.asking import ask_all, rules_at
from rules.custom.occasion import Circumstances, Occasion
from rules.party.roles import holders
from rules.state.choices import DayKind
from rules.state.custom_rules import When, Whom
from rules.state.events.base import Event
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Plan
from rules.state.ruleset import Ruleset
from rules.world.prepared import UNCHARTED, World


@dataclass(frozen=True)
class Day:
    """All that a phase is played from, beside the party."""

    plan: Plan
    ruleset: Ruleset
    dice: Dice
    world: World = UNCHARTED

    def occasion(self, party: Party, when: When, place: str) -> Occasion:
        return Occasion(when, place, circumstances(party, self.plan, self.ruleset, self.world))


def circumstances(
    party: Party, plan: Plan, ruleset: Ruleset, world: World = UNCHARTED
) -> Circumstances:
    named = {rule.role for rule in ruleset.custom_rules if rule.whom is Whom.ROLE}
    held = named if plan.kind is DayKind.TRAVEL else ()
    roles = {role: tuple(e.number for e in holders(party, plan.leg, role)) for role in held}
    return Circumstances(plan.evening, world.tables, roles)


Phase = Callable[[Party, Day], Outcome]


def play(party: Party, phases: Sequence[Phase], day: Day) -> Outcome:
    """In order, until an encounter or a rule stops the day."""
    events = list[Event]()
    for phase in phases:
        done = phase(party, day)
        party = done.party
        events += done.events
        if party.today.is_stopped:
            break
    return Outcome(party, tuple(events))


def custom_rules(when: When) -> Phase:
    """The phase that asks the campaign's own rules of that moment, once in a day."""

    def phase(party: Party, day: Day) -> Outcome:
        due = day.ruleset.custom_rules and rules_at(when, party.day, day.ruleset)
        if not due or party.today.is_past(when):
            return Outcome(party)
        occasion = day.occasion(party, when, when.words)
        party = party.with_today(asked=(*party.today.asked, when))
        return ask_all(party, due, occasion, day.ruleset, day.dice)

    return phase
