"""The fewest changes that make a crossing as safe as it can be."""

from collections.abc import Collection
from fractions import Fraction

from rules.caving.caves import Passage
from rules.caving.crossing import waiting
from rules.caving.lighting import douse
from rules.caving.orders import Approach, Orders
from rules.caving.outfit import hold, wear_armor
from rules.caving.stretches import Odds, odds
from rules.core.errors import Refused
from rules.core.value import LabeledChoice, Value
from rules.state.character import Trait
from rules.state.gear import Armor, Stowage, Use
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.places import Gait, PackHandling
from rules.state.ruleset import Ruleset


class Tip(LabeledChoice):
    """From the least trouble to the most. More than two helpers is left to the GM."""

    FREE_HANDS = "free_hands"
    LIGHT_AWAY = "light_away"
    HAUL_PACK = "haul_pack"
    ONE_HELPER = "one_helper"
    TWO_HELPERS = "two_helpers"
    LEAVE_PACK = "leave_pack"
    ARMOR_OFF = "armor_off"


class Advice(Value, frozen=True):
    tips: tuple[Tip, ...]
    gait: Gait
    odds: Odds


class Adviser:
    def __init__(
        self, party: Party, passage: Passage, orders: Orders, ruleset: Ruleset, *, onward: bool
    ) -> None:
        self._passage, self._orders, self._ruleset, self._onward = passage, orders, ruleset, onward
        # Many crossings are tried out, and most gear bears on none of them.
        telling = (
            line
            for line in party.gear
            if line.use is not Use.NONE or line.armor is Armor.HEAVY or line.stowage is Stowage.HELD
        )
        self._party = party.but(gear=tuple(telling))

    def advise(self, number: int) -> Advice | None:
        """None if nothing would be safer than the present approach."""
        gait = self._orders.of(number).gait
        present = self._try(number, (), gait)
        if present and not present.odds.stuck:
            return None
        options = filter(None, (self._best_at(number, each) for each in Gait))
        best = min(options, key=lambda e: (e.odds.stuck, len(e.tips), e.gait != gait), default=None)
        return best if best and _risk(best) < _risk(present) else None

    def _best_at(self, number: int, gait: Gait) -> Advice | None:
        """Take every tip that can be followed, then drop each that turns out not to matter."""
        tips = list(Tip)
        for tip in (Tip.ARMOR_OFF, Tip.FREE_HANDS):
            if not self._try(number, [tip, Tip.LEAVE_PACK, Tip.FREE_HANDS], gait):
                tips.remove(tip)
        if not self._try(number, [each for each in tips if each is not Tip.LEAVE_PACK], gait):
            tips.remove(Tip.HAUL_PACK)
        best = self._try(number, tips, gait)
        for tip in reversed(tips.copy()):
            fewer = [each for each in tips if each is not tip]
            if (without := self._try(number, fewer, gait)) and _risk(without) <= _risk(best):
                tips, best = fewer, without
        return best

    def _try(self, number: int, tips: Collection[Tip], gait: Gait) -> Advice | None:
        try:
            party = _get_ready(self._party, number, tips, self._passage, self._orders).party
            approach = _following(self._orders.of(number), tips, gait)
            mover = party.character(number)
            ahead = odds(party, self._passage, mover, approach, self._ruleset, onward=self._onward)
        except Refused:
            return None
        return Advice(tuple(tips), gait, ahead)


def best_for_everyone(
    party: Party, passage: Passage, orders: Orders, ruleset: Ruleset, *, onward: bool
) -> tuple[Outcome, Orders]:
    outcome = Outcome(party)
    for each in waiting(party, passage, orders, onward=onward):
        adviser = Adviser(outcome.party, passage, orders, ruleset, onward=onward)
        if advice := adviser.advise(each.number):
            outcome = outcome.then(_get_ready, each.number, advice.tips, passage, orders)
            approach = _following(orders.of(each.number), advice.tips, advice.gait)
            orders = orders.with_approach(each.number, approach)
    return outcome, orders


def _risk(advice: Advice | None) -> Fraction:
    """Not being able to go at all is worse than any chance."""
    return advice.odds.stuck if advice else Fraction(2)


def _following(approach: Approach, tips: Collection[Tip], gait: Gait) -> Approach:
    helpers = 1 if Tip.ONE_HELPER in tips else 0
    helpers = 2 if Tip.TWO_HELPERS in tips else helpers
    pack = PackHandling.HAULED if Tip.HAUL_PACK in tips else approach.pack
    pack = PackHandling.LEFT if Tip.LEAVE_PACK in tips else pack
    return approach.but(gait=gait, helpers=max(approach.helpers, helpers), pack=pack)


def _get_ready(
    party: Party, number: int, tips: Collection[Tip], passage: Passage, orders: Orders
) -> Outcome:
    outcome = Outcome(party)
    if Tip.FREE_HANDS in tips:
        lights = [line.number for line in party.held_by(number) if line.lit]
        outcome = outcome.then(hold, number, lights)
    if Tip.LIGHT_AWAY in tips and Trait.DARKVISION in party.character(number).traits:
        outcome = outcome.then(douse, number)
    if Tip.ARMOR_OFF in tips:
        outcome = outcome.then(wear_armor, number, passage.cave, orders, on=False)
    return outcome
