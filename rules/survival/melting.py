"""Water that a party can count on making from its gear, as by melting snow."""

from rules.party.tagged import tagged
from rules.state.custom_rules import Basis, ChangeStores, Conditions, CustomRule, Lack, When
from rules.state.party import Party
from rules.state.ruleset import Ruleset

_WHEN_SHORT = Conditions(lack=Lack.SHORT_OF_WATER)


def melting_rules(ruleset: Ruleset) -> list[CustomRule]:
    """Those that make up any evening's shortfall with no roll, on the ground that they name."""
    return [
        rule
        for rule in ruleset.custom_rules
        if rule.is_on and rule.when is When.BEFORE_MEAL and rule.every == 1 and not rule.roll
        if rule.only_if.but(terrains=()) == _WHEN_SHORT and _trades(rule)
    ]


def melting_here(party: Party, ruleset: Ruleset) -> CustomRule | None:
    ground = ruleset.terrain(party.today.terrain)
    for rule in melting_rules(ruleset):
        if not rule.only_if.terrains or ground.is_among(rule.only_if.terrains, ruleset.terrains):
            return rule
    return None


def meltwater(party: Party, rule: CustomRule) -> int:
    """The fewest pints that the gear at hand would give."""
    return sum(
        line.quantity * least_yield(trade)
        for trade in _trades(rule)
        for line in tagged(party.gear_at_hand, (trade.tag,))
    )


def least_yield(source: ChangeStores) -> int:
    return source.unit * max(1, source.dice.count + source.dice.bonus)


def _trades(rule: CustomRule) -> list[ChangeStores]:
    gains = (e for e in rule.on_failure if isinstance(e, ChangeStores) and e.gives_water)
    return [each for each in gains if each.basis is Basis.AT_THE_COST_OF_ONE]
