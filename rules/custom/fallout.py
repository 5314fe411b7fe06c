"""Where one of a rule's results falls."""

from dataclasses import dataclass

from rules.core.dice import Dice, DiceScope, DiceSum, Purpose
from rules.core.value import Who
from rules.custom.occasion import Occasion
from rules.state.character import Character
from rules.state.custom_rules import CustomRule
from rules.state.events.custom import AmountRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


@dataclass(frozen=True)
class Fallout:
    """`numbers` are the members who failed, or those who passed."""

    rule: CustomRule
    numbers: tuple[int, ...]
    occasion: Occasion
    ruleset: Ruleset
    dice: Dice
    place: str

    def living(self, party: Party) -> list[Character]:
        """An earlier result may have killed some of them."""
        return [each for each in party.active if each.number in self.numbers]

    def roll(self, party: Party, amount: DiceSum, who: Who | None = None) -> tuple[int, Outcome]:
        scope = DiceScope(self.dice, party.day, self.place)
        number = who.number if who else 0
        handful = scope.take(Purpose.AMOUNT, amount.sides, who=number, count=amount.count)
        (faces,) = scope.throw([handful])
        rolled = (AmountRolled(self.rule.named_as, amount, faces, who),) if faces else ()
        return amount.total(faces), Outcome(party, rolled)
