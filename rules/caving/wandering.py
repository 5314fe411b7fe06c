"""Checks for what wanders a site: every so many turns, and whenever the party makes a noise."""

from collections.abc import Collection

from rules.caving.clock import turns_settled, turns_spent
from rules.core.checks import D6
from rules.core.dice import Dice, DiceScope, Purpose
from rules.state.events.sites import WanderingChecked
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.travel.encounters import begin_at_site
from rules.world.prepared import World
from rules.world.table_rolls import roll_on_tables


def has_wanderers(ruleset: Ruleset) -> bool:
    return bool(ruleset.wandering_turns and ruleset.wandering_in_six)


def turns_until_check(party: Party, cave: int, ruleset: Ruleset) -> int | None:
    """1 if the next turn ends with one."""
    if not has_wanderers(ruleset):
        return None
    every = ruleset.wandering_turns
    due = (turns_settled(party, cave) // every + 1) * every
    return max(1, due - turns_spent(party, cave))


class Wanderers:
    """What may come upon those who are `there`. Nothing more does while an encounter waits."""

    def __init__(
        self, cave: int, there: Collection[int], ruleset: Ruleset, dice: Dice, world: World
    ) -> None:
        self._cave, self._there = cave, there
        self._ruleset, self._dice, self._world = ruleset, dice, world

    def after_turn(self, party: Party, turn: int) -> Outcome:
        if not has_wanderers(self._ruleset) or turn % self._ruleset.wandering_turns:
            return Outcome(party)
        return self._check(party, turn)

    def after_noise(self, party: Party) -> Outcome:
        """A step makes at most one, so its number keys the die."""
        if not has_wanderers(self._ruleset):
            return Outcome(party)
        turn = max(1, turns_spent(party, self._cave))
        return self._check(party, turn, noise=party.today.steps + 1)

    def _check(self, party: Party, turn: int, noise: int = 0) -> Outcome:
        present = [each for each in party.active if each.number in self._there]
        if party.today.encounter or not present:
            return Outcome(party)
        place = f"noise {noise}" if noise else f"turn {turn}"
        scope = DiceScope(self._dice, party.day, f"cave {self._cave} {place}")
        face, chance = scope.one(Purpose.WANDERING, D6), self._ruleset.wandering_in_six
        outcome = Outcome(party, (WanderingChecked(turn, face, chance, forced=bool(noise)),))
        if face.value > chance:
            return outcome
        met = outcome.then(
            begin_at_site, self._cave, turn, present, self._ruleset, self._dice, noise
        )
        return met.then(roll_on_tables, self._world.tables, self._dice, night=False)
