"""Whether a rule holds, and for whom."""

from collections.abc import Iterable, Iterator

from rules.custom.occasion import Occasion
from rules.party.tagged import tags_of
from rules.state.character import Character
from rules.state.choices import DayKind
from rules.state.custom_rules import Conditions, CustomRule, Going, Lack, Whom
from rules.state.party import Party
from rules.state.plan import Evening
from rules.state.ruleset import Ruleset
from rules.state.today import Today
from rules.state.weather import Weather
from rules.survival.rationing import serve
from rules.survival.seasons import season_now
from rules.survival.sittings import is_well_watered
from rules.survival.supply_pool import water_at_hand


def unmet(party: Party, only_if: Conditions, evening: Evening, ruleset: Ruleset) -> Iterator[str]:
    """Those of the day's conditions that do not hold, by their fields' names, cheapest first."""
    today = party.today
    yield from unmet_by_weather(only_if, today.conditions)
    if only_if.days and today.kind not in only_if.days:
        yield "days"
    if only_if.regions and today.region not in only_if.regions:
        yield "regions"
    if only_if.conveyances and _going(today) not in only_if.conveyances:
        yield "conveyances"
    keys = only_if.terrains
    if keys and not ruleset.terrain(today.terrain).is_among(keys, ruleset.terrains):
        yield "terrains"
    if only_if.seasons and not _is_named(season_now(party, ruleset), only_if.seasons):
        yield "seasons"
    if only_if.lack and not _lacks(party, only_if.lack, evening, ruleset):
        yield "lack"


def unmet_by_weather(only_if: Conditions, weather: Weather) -> Iterator[str]:
    if only_if.skies and weather.sky not in only_if.skies:
        yield "skies"
    if only_if.temperatures and weather.temperature not in only_if.temperatures:
        yield "temperatures"
    if only_if.winds and weather.wind not in only_if.winds:
        yield "winds"


def water_short(party: Party, evening: Evening, ruleset: Ruleset) -> int:
    """The pints that tonight's meal lacks, or lacked."""
    if party.today.has_eaten:
        return party.today.water_short
    return sum(serving.missing for serving in serve(party, evening, ruleset)[1].all_water)


def touched(
    party: Party, rule: CustomRule, occasion: Occasion, ruleset: Ruleset
) -> list[Character]:
    """In roster order, before any is picked at random or spared."""
    if any(unmet(party, rule.only_if, occasion.circumstances.evening, ruleset)):
        return []
    return [e for e in meant(party, rule, occasion) if _holds_for(party, e, rule.only_if, ruleset)]


def meant(party: Party, rule: CustomRule, occasion: Occasion) -> list[Character]:
    """Those whom it is about, whether or not it holds."""
    members = [e for e in party.active if occasion.among is None or e.number in occasion.among]
    if rule.whom is Whom.ROLE:
        return [e for e in members if e.number in occasion.circumstances.roles.get(rule.role, ())]
    return rule.may_touch(members)


def _holds_for(party: Party, member: Character, only_if: Conditions, ruleset: Ruleset) -> bool:
    is_of_the_open = only_if.terrains or only_if.are_of_the_weather
    if is_of_the_open and not _is_in_the_open(party, member, only_if):
        return False
    if only_if.drank_found_water and member.number not in party.today.drank_found_water:
        return False
    if only_if.went_without_water and not member.went_without_water:
        return False
    if member.hunger < 2 * only_if.days_without_food:
        return False
    if only_if.effects and not any(_is_named(e.name, only_if.effects) for e in member.effects):
        return False
    return not only_if.tags or _has_around(party, member, only_if, ruleset)


def _has_around(party: Party, member: Character, only_if: Conditions, ruleset: Ruleset) -> bool:
    """Whether one of the tags is on the member, or on what they are in, on or under."""
    today, around = party.today, tags_of(party, member)
    if region := ruleset.region(today.region):
        around.update(region.tags)
    if _is_in_the_open(party, member, only_if):
        ground = ruleset.terrain(today.terrain)
        around.update(ground.tags, today.conditions.tags, today.conveyed.tags)
    return not around.isdisjoint(only_if.tags)


def _is_in_the_open(party: Party, member: Character, only_if: Conditions) -> bool:
    """A cave keeps the weather and the ground off, and so does a town unless the rule names it."""
    is_indoors = party.today.kind is DayKind.TOWN and not only_if.days
    return not (member.spot.cave or is_indoors)


def _going(today: Today) -> Going | None:
    """A party that lies aboard a ship is still going by it, but one in camp is not on foot."""
    if today.conveyed.kind:
        return Going(today.conveyed.kind)
    return Going.ON_FOOT if today.kind is DayKind.TRAVEL else None


def _is_named(name: str, names: Iterable[str]) -> bool:
    return name.casefold() in map(str.casefold, names)


def _lacks(party: Party, lack: Lack, evening: Evening, ruleset: Ruleset) -> bool:
    if not ruleset.tracks_supplies:
        return False
    if lack is Lack.SHORT_OF_WATER:
        return water_short(party, evening, ruleset) > 0
    is_near = party.today.by_water or is_well_watered(party, ruleset)
    return not (is_near or party.today.found_water or water_at_hand(party))
