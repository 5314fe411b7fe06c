"""Rules that a campaign can turn on. Each is data, and turning it on makes an editable copy."""

from rules.core import limits
from rules.core.checks import Edge
from rules.core.dice import DiceSum
from rules.core.errors import Refused
from rules.core.units import GALLON, POUND
from rules.core.value import Value
from rules.party.catalog import (
    FUEL,
    PURIFIES_WATER,
    RESISTS_COLD,
    RESISTS_HEAT,
    SHELTER,
    WARM_CLOTHING,
)
from rules.state.custom_rules import (
    Basis,
    Chance,
    Change,
    ChangeStores,
    Conditions,
    CustomRule,
    EndEffects,
    Exhaust,
    Hurt,
    Lack,
    PayWages,
    RuleCheck,
    StartEffect,
    Stuff,
    Unless,
    When,
    Whom,
)
from rules.state.effects import Effect
from rules.state.ruleset import Ruleset
from rules.state.weather import Sky, Temperature
from rules.systems.games import SYSTEMS, system_of


class ReadyMade(Value, frozen=True):
    """`brings` is the keys of others that come on with it."""

    key: str
    name: str
    rules: tuple[CustomRule, ...]
    brings: tuple[str, ...] = ()


def _single(key: str, rule: CustomRule, *brings: str) -> ReadyMade:
    return ReadyMade(key, rule.name, (rule,), brings)


def _rain(name: str, sky: Sky, gallons: int, *more: ChangeStores) -> CustomRule:
    caught = _WATER.but(dice=DiceSum(bonus=gallons), basis=Basis.EACH_UNIT, tag="rain catcher")
    return CustomRule(
        0,
        name,
        When.BEFORE_MEAL,
        only_if=Conditions(skies=(sky,)),
        whom=Whom.PARTY,
        on_failure=(caught, *more),
    )


_WATER = ChangeStores(Change.GAIN, Stuff.WATER, DiceSum(bonus=1), GALLON)
_IN_CUPS = _WATER.but(unit=GALLON // 2, basis=Basis.EACH_MEMBER)
_FREEZING = Conditions(temperatures=(Temperature.FREEZING,))
_DAMP_GROUND = Conditions(terrains=("jungle", "swamp"))
_WARM = (WARM_CLOTHING, RESISTS_COLD)
_FLUX = Effect("Flux", edge=Edge.DISADVANTAGE, blocks_recovery=True)
_FEVER = Effect("Fever", blocks_recovery=True)
_ILLS = (_FLUX.name, _FEVER.name)

_COLD = CustomRule(
    0,
    "Extreme cold",
    When.HOUR,
    only_if=_FREEZING,
    unless=Unless(has=_WARM),
    roll=RuleCheck(dc=10),
    on_failure=(Exhaust(most_a_day=3),),
)
_FREEZING_NIGHT = CustomRule(
    0,
    "A freezing night",
    When.NIGHT,
    only_if=_FREEZING,
    unless=Unless(has=_WARM, covered_by=(SHELTER,)),
    roll=RuleCheck(dc=10),
    on_failure=(Exhaust(),),
)
_HEAT = CustomRule(
    0,
    "Extreme heat",
    When.HOUR,
    only_if=Conditions(temperatures=(Temperature.SCORCHING,), lack=Lack.NO_WATER),
    unless=Unless(has=(RESISTS_HEAT,)),
    roll=RuleCheck(dc=5, rise=1, armor_hinders=True),
    on_failure=(Exhaust(most_a_day=3),),
)
_RAINS = (
    _rain("Catching light rain", Sky.LIGHT_RAIN, 2),
    _rain("Catching heavy rain", Sky.HEAVY_RAIN, 4, _IN_CUPS),
    _rain("Catching storm water", Sky.STORM, 8, _IN_CUPS),
)
_MELTING = CustomRule(
    0,
    "Melting snow",
    When.BEFORE_MEAL,
    only_if=Conditions(terrains=("arctic",), lack=Lack.SHORT_OF_WATER),
    whom=Whom.PARTY,
    on_failure=(_WATER.but(dice=DiceSum(bonus=4), basis=Basis.AT_THE_COST_OF_ONE, tag=FUEL),),
)
_BAD_WATER = CustomRule(
    0,
    "Bad water",
    When.AFTER_MEAL,
    only_if=Conditions(drank_found_water=True),
    unless=Unless(uses_up=(PURIFIES_WATER,)),
    roll=RuleCheck(dc=12),
    on_failure=(StartEffect(_FLUX, after=DiceSum(1, 4)),),
    secret=True,
)
_INSECTS = CustomRule(
    0,
    "Biting insects",
    When.DAWN,
    only_if=_DAMP_GROUND,
    whom=Whom.PEOPLE,
    unless=Unless(uses_up=("repellent",)),
    roll=RuleCheck(dc=11),
    on_failure=(StartEffect(_FEVER, after=DiceSum(1, 4)),),
    secret=True,
)
_SHAKING_OFF = CustomRule(
    0,
    "Shaking it off",
    When.NIGHT,
    only_if=Conditions(effects=_ILLS),
    roll=RuleCheck(dc=13),
    on_success=(EndEffects(_ILLS),),
)
_DAMP = CustomRule(
    0,
    "Damp",
    When.DAWN,
    every=7,
    only_if=_DAMP_GROUND,
    whom=Whom.PARTY,
    roll=Chance(2, 6),
    on_failure=(ChangeStores(Change.SPOIL, Stuff.FOOD, DiceSum(2, 6), POUND),),
)
_WAGES = CustomRule(0, "Wages", When.DAWN, every=7, whom=Whom.PARTY, on_failure=(PayWages(),))
_THIRST = CustomRule(
    0,
    "Thirst",
    When.AFTER_MEAL,
    only_if=Conditions(went_without_water=True),
    on_failure=(Hurt(DiceSum(1, 4), for_each=True),),
)
_HUNGER = CustomRule(
    0,
    "Hunger",
    When.AFTER_MEAL,
    only_if=Conditions(days_without_food=2),
    on_failure=(Hurt(DiceSum(bonus=1)),),
)

READY_MADE = {
    each.key: each
    for each in (
        _single("extreme_cold", _COLD),
        _single("freezing_night", _FREEZING_NIGHT),
        _single("extreme_heat", _HEAT),
        ReadyMade("catching_rain", "Catching rain", _RAINS),
        _single("melting_snow", _MELTING),
        _single("bad_water", _BAD_WATER, "shaking_it_off"),
        _single("biting_insects", _INSECTS, "shaking_it_off"),
        _single("shaking_it_off", _SHAKING_OFF),
        _single("damp", _DAMP),
        _single("wages", _WAGES),
        _single("thirst", _THIRST),
        _single("hunger", _HUNGER),
    )
}


def on_offer(ruleset: Ruleset) -> dict[str, ReadyMade]:
    """By key, in its game system's terms. Those that another system starts with are left out."""
    own = system_of(ruleset).custom_rules
    starting = {key for system in SYSTEMS.values() for key in system.custom_rules.STARTING}
    return {
        key: ready.but(rules=tuple(map(own.adapted, ready.rules)))
        for key, ready in READY_MADE.items()
        if key in own.STARTING or key not in starting
    }


def has_copy(ruleset: Ruleset, key: str) -> bool:
    """Whether the campaign has it, on or off."""
    return any(rule.origin == key for rule in ruleset.custom_rules)


def turn_on(ruleset: Ruleset, key: str, day: int) -> Ruleset:
    """A copy that the campaign has already is turned on again, as the GM left it."""
    offered = on_offer(ruleset)
    if key not in offered:
        raise Refused(f"“{READY_MADE[key].name}” is a rule of another game system.")
    for each in (key, *READY_MADE[key].brings):
        if not has_copy(ruleset, each):
            ruleset = _with_copy(ruleset, offered[each])
        rules = (
            rule.but(is_on=True, since=day) if rule.origin == each and not rule.is_on else rule
            for rule in ruleset.custom_rules
        )
        ruleset = ruleset.but(custom_rules=tuple(rules))
    return ruleset


def _with_copy(ruleset: Ruleset, ready: ReadyMade) -> Ruleset:
    had = ruleset.custom_rules
    if len(had) + len(ready.rules) > limits.CUSTOM_RULES:
        raise Refused(f"A campaign can have at most {limits.CUSTOM_RULES} custom rules.")
    numbered = enumerate(ready.rules, max((rule.number for rule in had), default=0) + 1)
    copies = (rule.but(number=n, origin=ready.key, is_on=False) for n, rule in numbered)
    return ruleset.but(custom_rules=(*had, *copies))
