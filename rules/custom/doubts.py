"""Why a rule might never do anything, said so that a GM can mend it."""

from collections.abc import Iterator

from rules.core import limits
from rules.core.checks import Cause, Reason
from rules.core.dice import Purpose
from rules.core.tags import Tags, as_tags
from rules.core.units import listed
from rules.core.value import Value
from rules.custom.conditions import unmet_by_weather
from rules.custom.holdings import Holdings, nearest
from rules.state.character import Character
from rules.state.choices import DayKind
from rules.state.custom_rules import (
    Chance,
    Change,
    ChangeStores,
    Conditions,
    CustomRule,
    EndEffects,
    PayWages,
    RollOnTable,
    RuleCheck,
    StartEffect,
    When,
    Whom,
)
from rules.state.effects import Effect
from rules.systems.games import system_of
from rules.systems.system import Feature

_BEFORE_DRINKING = (When.DAWN, When.HOUR, When.HEX, When.BEFORE_MEAL, When.DATE)


class Doubt(Value, frozen=True):
    """One that `rules_it_out` says why the rule cannot fire as the campaign stands."""

    text: str
    rules_it_out: bool = False


def doubts_about(rule: CustomRule, has: Holdings) -> list[Doubt]:
    bars = (*_of_the_moment(rule, has), *_of_the_conditions(rule, has), *_of_whom(rule, has))
    remarks = (*_of_names(rule, has), *_of_the_roll(rule, has), *_of_results(rule, has))
    return [Doubt(text, text in bars) for text in dict.fromkeys(bars + remarks)]


def _of_the_moment(rule: CustomRule, has: Holdings) -> Iterator[str]:
    if rule.when is When.DATE and rule.date < has.party.day:
        yield f"Day {rule.date:,} is past."
    if rule.when is When.HEX and has.world.atlas is None:
        yield "The campaign has no map, and so no hex to enter."
    if rule.when is When.TURN and not has.caves:
        yield "Turns are counted in caves, and the campaign has none."
    yield from _contradictions(rule)


def _contradictions(rule: CustomRule) -> Iterator[str]:
    only_if = rule.only_if
    if only_if.days and DayKind.TRAVEL not in only_if.days:
        if rule.when.is_in_travel:
            yield "The party travels only on a day of travel."
        elif rule.whom is Whom.ROLE:
            yield "Roles are held only on a day of travel."
    if rule.when is When.TURN and rule.whom is Whom.ROLE:
        yield "Nobody holds a role in a cave. Name the members instead."
    if rule.when is When.TURN and (only_if.terrains or only_if.are_of_the_weather):
        yield "Terrain and weather do not count underground."
    if only_if.drank_found_water and rule.when in _BEFORE_DRINKING:
        yield "Nobody drinks before the evening meal. Have it come after the meal."


def _of_the_conditions(rule: CustomRule, has: Holdings) -> Iterator[str]:
    only_if, ruleset = rule.only_if, has.ruleset
    keys = only_if.terrains
    if keys and not any(each.is_among(keys, ruleset.terrains) for each in has.terrains):
        is_offered = any(each.key in only_if.terrains for each in ruleset.terrains)
        yield "The map has no such terrain." if is_offered else "Its terrain has been deleted."
    if only_if.regions and has.regions.isdisjoint(only_if.regions):
        yield "No hex of the map is in that region."
    if only_if.seasons and has.seasons.isdisjoint(map(str.casefold, only_if.seasons)):
        yield f"No climate or calendar of the campaign has {listed(only_if.seasons, 'or')}."
    elif only_if.are_of_the_weather and not _is_ever_rolled(only_if, has):
        then = " in that season" if only_if.seasons else ""
        where = "The region’s climate never" if only_if.regions else "No climate of the campaign"
        yield f"{where} gives that weather{then}. It comes only if you choose it in the plan."
    if only_if.conveyances and has.conveyances.isdisjoint(only_if.conveyances):
        yield "The party has nothing of that kind to travel by."
    if only_if.tags and has.tags.isdisjoint(only_if.tags):
        yield _nothing_has(only_if.tags, has)
    if only_if.effects and has.effects.isdisjoint(map(str.casefold, only_if.effects)):
        yield _nothing_starts(only_if.effects, has)
    wants = (only_if.drank_found_water, only_if.days_without_food, only_if.went_without_water)
    if (only_if.lack or any(wants)) and not ruleset.tracks_supplies:
        yield "The campaign does not track food and water."


def _is_ever_rolled(only_if: Conditions, has: Holdings) -> bool:
    rolled = has.weather_in(only_if.regions, only_if.seasons)
    return any(not any(unmet_by_weather(only_if, weather)) for weather in rolled)


def _of_whom(rule: CustomRule, has: Holdings) -> Iterator[str]:
    if _candidates(rule, has):
        return
    if _candidates(rule.but(roll=None), has):
        yield "Nobody that it asks has morale. Enter it on a hireling’s sheet."
        return
    yield {
        Whom.ANIMALS: "The party has no animals.",
        Whom.HIRELINGS: "The party has no hirelings.",
        Whom.PEOPLE: "The party has no people.",
        Whom.ROLE: "The party has nobody who can hold a role.",
        Whom.NAMED: "Whoever it names is dead, or has left the party.",
    }.get(rule.whom, "The party has nobody in it.")


def _candidates(rule: CustomRule, has: Holdings) -> list[Character]:
    return rule.may_touch(each for each in has.party.roster if not each.dead)


def _of_names(rule: CustomRule, has: Holdings) -> Iterator[str]:
    """Of alternatives, one that nothing has is worth a word only if it looks like a slip."""
    unless, roll = rule.unless, rule.roll
    hindering = roll.hindering_tags if isinstance(roll, RuleCheck) else ()
    stores = [each for each in rule.results if isinstance(each, ChangeStores)]
    counted = ((each.tag,) for each in stores if each.tag)
    taken = (as_tags([e.thing]) for e in stores if e.thing and e.change is not Change.GAIN)
    met = rule.only_if.tags if not has.tags.isdisjoint(rule.only_if.tags) else ()
    for tags in (met, unless.has, unless.covered_by, unless.uses_up, hindering, *counted, *taken):
        missing = tuple(tag for tag in tags if tag not in has.tags)
        slips = missing if missing == tags else tuple(e for e in missing if e not in has.usual_tags)
        if slips:
            yield _nothing_has(slips, has)


def _nothing_has(tags: Tags, has: Holdings) -> str:
    text = f"Nothing in the campaign is tagged or named {_quoted(tags)}."
    if not has.usual_tags.isdisjoint(tags):
        return text
    near = nearest(tags, has.tags) or nearest(tags, has.usual_tags)
    if "," in near or len(near) > limits.TAG_LENGTH:
        return f"{text} If you mean “{near}”, give that gear the tag."
    return text + _guess(near)


def _nothing_starts(names: tuple[str, ...], has: Holdings) -> str:
    text = f"Nobody has {_quoted(names)}, and no rule that is on starts it."
    return text + _guess(nearest(names, has.effect_names))


def _quoted(names: tuple[str, ...]) -> str:
    return listed((f"“{name}”" for name in names), "or")


def _guess(name: str) -> str:
    return f" Did you mean “{name}”?" if name else ""


def _of_the_roll(rule: CustomRule, has: Holdings) -> Iterator[str]:
    roll = rule.roll
    if isinstance(roll, Chance) and roll.most == roll.sides:
        yield "That chance always comes up."
    if not isinstance(roll, RuleCheck):
        return
    system, reasons = system_of(has.ruleset), [Reason(Cause.NAMED, bonus=roll.bonus)]
    chances = {
        system.checks.check_for(
            has.party, each, Purpose.CALLED, roll.kind, roll.dc, has.ruleset, reasons
        ).chance
        for each in _candidates(rule, has)
    }
    at = f" at DC {roll.dc}" if system.has(Feature.DCS) else ""
    if chances == {1} and rule.on_failure and not roll.rise:
        yield f"As they are now, nobody that it asks can fail{at}."
    if chances == {0}:
        yield f"As they are now, nobody that it asks can succeed{at}."


def _of_results(rule: CustomRule, has: Holdings) -> Iterator[str]:
    is_a_called_roll = rule.when is When.CALLED and rule.roll
    if not (rule.results or rule.unless.uses_up or is_a_called_roll):
        yield "It has no results, so nothing comes of it."
    for result in rule.results:
        match result:
            case RollOnTable(name) if not has.table_named(name):
                tables = [each.name for each in has.world.tables]
                yield f"No table is named “{name}”.{_guess(nearest([name], tables))}"
            case EndEffects(names) if has.effects.isdisjoint(map(str.casefold, names)):
                yield _nothing_starts(names, has)
            case StartEffect(effect) if _is_only_a_name(effect, has):
                yield f"“{effect.name}” is only a name on a sheet, and changes no roll."
            case PayWages() if not has.wages:
                yield "Nobody has a wage. Enter one on a hireling’s sheet."


def _is_only_a_name(effect: Effect, has: Holdings) -> bool:
    asked_about = (name for rule in has.ruleset.custom_rules for name in rule.only_if.effects)
    has_terms = effect.edge or effect.bonus or effect.dice or effect.blocks_recovery
    return not has_terms and effect.name.casefold() not in map(str.casefold, asked_about)
