"""Edits to lines of gear. A holder of None is the party's stores.

Edits that were stored without `by_reach` or `filled` must come to what they did, so both are False
unless a form asks for them.
"""

from typing import Any

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from rules.core.value import Adjustment
from rules.party import gear_lines, inventory
from rules.party.purses import Payment, require_in_reach
from rules.state.gear import Gear, Stowage
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.plan import Leg
from rules.travel.redistribution import even_loads


class Acquire(Edit, frozen=True, tag="acquire"):
    goods: inventory.Goods
    count: int
    holders: tuple[int | None, ...]
    payment: Payment | None = None
    by_reach: bool = False

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        if self.by_reach and self.payment:
            require_in_reach(party, "payment", self.payment.purse, self.holders)
        return inventory.acquire(party, self.goods, self.count, self.holders, self.payment)


class ReviseGear(Edit, frozen=True, tag="revise_gear"):
    line: int
    changes: dict[str, Any]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return gear_lines.revise_gear(party, self.line, self.changes)


class CountGear(Edit, frozen=True, tag="count_gear"):
    line: int
    adjustment: Adjustment
    filled: bool = False

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return gear_lines.count_gear(party, self.line, self.adjustment, filled=self.filled)


class Stow(Edit, frozen=True, tag="stow"):
    line: int
    stowage: Stowage

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return inventory.stow(party, self.line, self.stowage)


class RemoveGear(Edit, frozen=True, tag="remove_gear"):
    line: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return gear_lines.remove_gear(party, self.line)


class PutBack(Edit, frozen=True, tag="put_back"):
    line: Gear

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return gear_lines.put_back(party, self.line)


class HandOver(Edit, frozen=True, tag="hand_over"):
    line: int
    quantity: int | None
    taker: int | None
    by_reach: bool = False

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return inventory.hand_over(
            party, self.line, self.quantity, self.taker, from_retired=not self.by_reach
        )


class HandOverAll(Edit, frozen=True, tag="hand_over_all"):
    giver: int | None
    taker: int | None
    by_reach: bool = False

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return inventory.hand_over_all(
            party, self.giver, self.taker, from_retired=not self.by_reach
        )


class EvenLoads(Edit, frozen=True, tag="even_loads"):
    """`leg` is the stage on which the party was to set out."""

    leg: Leg
    pooling: bool = False

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return even_loads(party, self.leg, prepared.ruleset, pooling=self.pooling)
