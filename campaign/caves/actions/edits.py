"""Edits underground."""

from campaign.journal.edits import Edit
from campaign.journal.prepared import Prepared
from campaign.journal.writing import Write
from campaign.models import Entry
from rules.caving import advice, lighting, moves, outfit, ropes, rulings
from rules.caving.caves import Passage
from rules.caving.orders import Orders
from rules.state.gear import Use
from rules.state.left_behind import Left, LeftBehindChoice
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Spot


class TurnBack(Edit, frozen=True, tag="turn_back"):
    passage: Passage
    orders: Orders

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return moves.turn_back(party, self.passage, self.orders, prepared.ruleset)


class RigRope(Edit, frozen=True, tag="rig_rope"):
    passage: Passage

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return ropes.rig_rope(party, self.passage)


class TakeRopeUp(Edit, frozen=True, tag="take_rope_up"):
    passage: Passage
    onward: bool

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return ropes.take_rope_up(party, self.passage, onward=self.onward)


class Hold(Edit, frozen=True, tag="hold"):
    member: int
    lines: list[int]

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return outfit.hold(party, self.member, self.lines)


class WearArmor(Edit, frozen=True, tag="wear_armor"):
    member: int
    cave: int
    orders: Orders
    on: bool

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return outfit.wear_armor(party, self.member, self.cave, self.orders, on=self.on)


class Kindle(Edit, frozen=True, tag="kindle"):
    """`passage` is the one that they are inside, if any."""

    member: int
    use: Use
    passage: Passage | None = None

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return lighting.kindle(party, self.member, self.use, prepared.ruleset, self.passage)


class Douse(Edit, frozen=True, tag="douse"):
    member: int

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return lighting.douse(party, self.member)


class PlaceMembers(Edit, frozen=True, tag="place"):
    members: list[int]
    spot: Spot
    chamber: str

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return rulings.place(party, self.members, self.spot, self.chamber)


class Recover(Edit, frozen=True, tag="recover"):
    line: int
    taker: int
    everything: bool

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return rulings.recover(party, self.line, self.taker, everything=self.everything)


class SettleLeftBehind(Edit, frozen=True, tag="settle_strays"):
    fate: LeftBehindChoice
    packs: bool
    ropes: bool = False

    @property
    def about(self) -> Left:
        if self.ropes:
            return Left.ROPES
        return Left.PACKS if self.packs else Left.PEOPLE

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        return rulings.settle_left_behind(party, self.fate, self.about)


class BestForEveryone(Edit, frozen=True, tag="best_for_everyone"):
    """The changes of gear are the entry, and the rest become the orders."""

    passage: Passage
    onward: bool
    orders: Orders = Orders()

    def apply(self, party: Party, prepared: Prepared) -> Outcome:
        outcome, _ = self._advised(party, prepared)
        return outcome

    def run(self, write: Write) -> Entry | None:
        edit = self.but(orders=write.campaign.caving_orders)
        outcome, write.campaign.caving_orders = edit._advised(write.party, write.prepared)
        return edit.keep(write, outcome)

    def _advised(self, party: Party, prepared: Prepared) -> tuple[Outcome, Orders]:
        return advice.best_for_everyone(
            party, self.passage, self.orders, prepared.ruleset, onward=self.onward
        )
