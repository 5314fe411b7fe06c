"""The custom rules of each turn on a cave's clock."""

from rules.caving.clock import TURN
from rules.core import limits
from rules.core.dice import Dice
from rules.core.errors import Refused
from rules.custom.asking import ask_all, rules_at, times_asked
from rules.custom.occasion import Circumstances, Occasion
from rules.state.custom_rules import When
from rules.state.outcome import Outcome
from rules.state.party import Party
from rules.state.ruleset import Ruleset
from rules.world.prepared import World


def ask_for_turns(
    party: Party, before: Party, ruleset: Ruleset, dice: Dice, world: World
) -> Outcome:
    """For each turn that has ended since `before`, of those who were in that cave or now are."""
    outcome, rules = Outcome(party), rules_at(When.TURN, party.day, ruleset)
    for cave, minutes in party.today.cave_minutes.items() if rules else ():
        inside = tuple(e.number for e in (*before.active, *party.active) if e.spot.cave == cave)
        began = before.today.cave_minutes.get(cave, 0)
        for turn in range(began // TURN + 1, minutes // TURN + 1):
            place, circumstances = f"cave {cave} turn {turn}", Circumstances(tables=world.tables)
            occasion = Occasion(When.TURN, place, circumstances, inside, turn)
            outcome = outcome.then(ask_all, rules, occasion, ruleset, dice)
            if times_asked(outcome.events) > limits.RULES_ASKED:
                raise Refused(
                    f"In that time, custom rules would be asked more than {limits.RULES_ASKED:,} "
                    "times. Let less time pass at once, or turn some of them off."
                )
    return outcome
