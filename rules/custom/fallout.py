"""Where one of a rule's results falls."""

from dataclasses import dataclass

from rules.core.dice import Dice, DiceScope, DiceSum, Purpose
from rules.core.value import Value, Who
from rules.custom.occasion import Occasion
from rules.state.character import Character
from rules.state.custom_rules import CustomRule
from rules.state.events.custom import AmountRolled
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset


class Damage(Value, frozen=True):
    """What a die of damage is about. `occasion` names the rule."""

    occasion: str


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

    def roll(
        self, party: Party, amount: DiceSum, who: Who | None = None, *, is_damage: bool = False
    ) -> tuple[int, Outcome]:
        scope = DiceScope(self.dice, party.day, self.place)
        number, about = who.number if who else 0, Damage(self.rule.name) if is_damage else None
        handful = scope.take(
            Purpose.AMOUNT, amount.sides, who=number, count=amount.count, about=about
        )
        (faces,) = scope.throw([handful])
        rolled = AmountRolled(self.rule.named_as, amount, faces, who, is_damage)
        return amount.total(faces), Outcome(party, (rolled,) if faces else ())
