"""What follows each turn on a site's clock, however it was spent."""

from collections.abc import Iterator

from rules.caving import weariness
from rules.caving.clock import in_or_entering, turns_settled, turns_spent
from rules.caving.orders import Orders
from rules.caving.wandering import Wanderers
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

_AS_USUAL = Orders()


def end_turns(
    party: Party,
    before: Party,
    ruleset: Ruleset,
    dice: Dice,
    world: World,
    orders: Orders = _AS_USUAL,
    *,
    resting: bool = False,
) -> Outcome:
    """Custom rules, weariness and wandering checks, for each turn that has ended since `before`."""
    outcome = Outcome(party.with_today(turns_owed={}) if party.today.turns_owed else party)
    rules = rules_at(When.TURN, party.day, ruleset)
    circumstances = Circumstances(tables=world.tables)
    for cave, turn in _ended(before, party):
        there = _those_there(before, party, cave, orders)
        if rules:
            occasion = Occasion(When.TURN, f"cave {cave} turn {turn}", circumstances, there, turn)
            outcome = outcome.then(ask_all, rules, occasion, ruleset, dice)
            require_few_enough_rules(outcome)
        outcome = outcome.then(weariness.count_turn, there, ruleset, resting=resting)
        outcome = outcome.then(Wanderers(cave, there, ruleset, dice, world).after_turn, turn)
    return outcome


def make_noise(
    party: Party,
    before: Party,
    cave: int,
    orders: Orders,
    ruleset: Ruleset,
    dice: Dice,
    world: World,
) -> Outcome:
    """A wandering check, whatever the turn."""
    there = _those_there(before, party, cave, orders)
    return Wanderers(cave, there, ruleset, dice, world).after_noise(party)


def require_no_wanderer(party: Party) -> None:
    if party.today.encounter and party.today.encounter.site:
        raise Refused("Something has come upon the party. Go on from it, or ignore it, first.")


def require_few_enough_rules(outcome: Outcome) -> None:
    if times_asked(outcome.events) > limits.RULES_ASKED:
        raise Refused(
            f"In that time, custom rules would be asked more than {limits.RULES_ASKED:,} "
            "times. Let less time pass at once, or turn some of them off."
        )


def _ended(before: Party, after: Party) -> Iterator[tuple[int, int]]:
    """Each turn's number, after its cave's."""
    for cave in after.today.cave_minutes:
        for turn in range(turns_settled(before, cave) + 1, turns_spent(after, cave) + 1):
            yield cave, turn


def _those_there(before: Party, after: Party, cave: int, orders: Orders) -> tuple[int, ...]:
    """Those who were in that cave or now are. With nobody so far in, all who have entered it."""
    inside = [each for each in (*before.active, *after.active) if each.spot.cave == cave]
    if not inside and after.today.site == cave:
        inside = in_or_entering(after, cave, orders)
    return tuple(each.number for each in inside)
