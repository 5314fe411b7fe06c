"""Edits to who is in the party, and how they are."""

from typing import Any

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.core.value import Adjustment
from rules.party import health, roster
from rules.state.character import Character, Presence
from rules.state.effects import Effect
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.systems.games import system_of


class Join(Edit, frozen=True, tag="join"):
    character: Character

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return roster.join(party, self.character, prepared.ruleset)


class ReviseSheet(Edit, frozen=True, tag="revise"):
    member: int
    changes: dict[str, Any]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        names = system_of(prepared.ruleset).field_names
        return roster.revise(party, self.member, self.changes, prepared.ruleset, names)


class MoveInRoster(Edit, frozen=True, tag="move"):
    member: int
    places: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return roster.move(party, self.member, self.places)


class SetPresence(Edit, frozen=True, tag="set_presence"):
    member: int
    presence: Presence

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return roster.set_presence(party, self.member, self.presence)


class AdjustHitPoints(Edit, frozen=True, tag="adjust_hit_points"):
    member: int
    adjustment: Adjustment

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.adjust_hit_points(party, self.member, self.adjustment, prepared.ruleset)


class AdjustHitDice(Edit, frozen=True, tag="adjust_hit_dice"):
    member: int
    adjustment: Adjustment

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.adjust_hit_dice(party, self.member, self.adjustment)


class AdjustExhaustion(Edit, frozen=True, tag="adjust_exhaustion"):
    member: int
    adjustment: Adjustment

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.adjust_exhaustion(party, self.member, self.adjustment, prepared.ruleset)


class AddEffect(Edit, frozen=True, tag="add_effect"):
    members: tuple[int, ...]
    effect: Effect

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.add_effect(party, self.members, self.effect)


class EndEffect(Edit, frozen=True, tag="end_effect"):
    member: int
    name: str

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.end_effect(party, self.member, self.name)


class Kill(Edit, frozen=True, tag="kill"):
    member: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.kill(party, self.member)


class RaiseDead(Edit, frozen=True, tag="raise_dead"):
    member: int
    hp: int
    exhaustion: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return health.raise_dead(party, self.member, self.hp, self.exhaustion, prepared.ruleset)
