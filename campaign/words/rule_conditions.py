"""When a custom rule comes, and on what conditions, in words."""

from collections.abc import Iterator

from campaign.words.phrases import Phrase, any_of, bold, joined, phrase, series
from rules.state.choices import DayKind
from rules.state.custom_rules import Conditions, CustomRule, Going, Lack, When
from rules.state.presets import STOCK_TERRAINS
from rules.state.ruleset import Ruleset
from rules.state.weather import Sky, Wind

MOMENTS = {
    When.DAWN: "at dawn",
    When.HOUR: "each hour of travel",
    When.HEX: "on entering a hex",
    When.BEFORE_MEAL: "before the meal",
    When.AFTER_MEAL: "after the meal",
    When.NIGHT: "each night",
    When.TURN: "each turn at a site",
    When.DATE: "on a date",
    When.CALLED: "when the GM calls it",
}
DAYS = {
    DayKind.TRAVEL: "of travel",
    DayKind.CAMP: "in camp",
    DayKind.SITE: "at a site",
    DayKind.TOWN: "in town",
}
CONVEYANCES = {
    Going.MOUNT: "on mounts",
    Going.WHEELED: "by cart or wagon",
    Going.SLED: "by sled",
    Going.PADDLED: "by oar or paddle",
    Going.SAILED: "under sail",
    Going.FLYING: "through the air",
    Going.ON_FOOT: "on foot",
}
LACKS = {Lack.NO_WATER: "has no water", Lack.SHORT_OF_WATER: "is short of water"}
_SKIES = {
    Sky.CLEAR: "clear weather",
    Sky.STORM: "a storm",
    Sky.BLIZZARD: "a blizzard",
    Sky.SANDSTORM: "a sandstorm",
}
_WINDS = {Wind.CALM: "a calm", Wind.LIGHT: "a light wind", Wind.STRONG: "a strong wind"}
_GROUNDS = {
    "road": ("on", "a road or trail"),
    "coast": ("on", "the coast"),
    "arctic": ("on", "arctic ground"),
    "lake": ("on", "a lake"),
    "sea": ("at", "sea"),
}


def occasion(rule: CustomRule, ruleset: Ruleset) -> Phrase:
    """Such as "each hour of travel in freezing weather"."""
    conditions = list(circumstances(rule.only_if, ruleset))
    joint = ", " if len(conditions) > 2 else " "
    return joined([bold(moment(rule, ruleset)), *conditions], joint)


def moment(rule: CustomRule, ruleset: Ruleset) -> str:
    if rule.when is When.DATE:
        date = f" ({ruleset.calendar.date(rule.date)})" if ruleset.calendar else ""
        return f"on day {rule.date:,}{date}"
    if rule.every == 1 or not rule.when.is_daily:
        return MOMENTS[rule.when]
    time = "in the night" if rule.when is When.NIGHT else MOMENTS[rule.when]
    return f"{time} every {rule.every:,} days"


def circumstances(only_if: Conditions, ruleset: Ruleset) -> Iterator[Phrase]:
    if only_if.terrains:
        yield _terrains(only_if.terrains, ruleset)
    if only_if.regions:
        regions = (ruleset.region(key) for key in only_if.regions)
        yield phrase("in ", any_of(e.name if e else "a deleted region" for e in regions))
    if only_if.seasons:
        yield phrase("in ", any_of(map(_season, only_if.seasons)))
    if only_if.days:
        yield phrase("on a day ", any_of(DAYS[each] for each in only_if.days))
    if only_if.conveyances:
        yield phrase("while going ", any_of(CONVEYANCES[each] for each in only_if.conveyances))
    if only_if.are_of_the_weather:
        yield _weather(only_if)
    if only_if.tags:
        yield phrase("where anything is tagged ", any_of(only_if.tags))
    if only_if.lack:
        yield phrase("while the party ", bold(LACKS[only_if.lack]))


def _terrains(keys: tuple[str, ...], ruleset: Ruleset) -> Phrase:
    by_preposition: dict[str, list[str]] = {}
    for key in keys:
        preposition, name = _ground(key, ruleset)
        by_preposition.setdefault(preposition, []).append(name)
    return series(
        [phrase(f"{each} ", any_of(by_preposition[each])) for each in by_preposition], "or"
    )


def _ground(key: str, ruleset: Ruleset) -> tuple[str, str]:
    """A name that the GM gave is left as it was typed."""
    known = (*ruleset.terrains, *ruleset.deleted_terrains, *STOCK_TERRAINS.values())
    name = next((each.name for each in known if each.key == key), "a deleted terrain")
    if key in STOCK_TERRAINS and STOCK_TERRAINS[key].name == name:
        return _GROUNDS.get(key, ("in", name.lower()))
    return "in", name


def _season(name: str) -> str:
    if name.casefold() in ("wet", "dry"):
        return f"the {name.lower()} season"
    return name.lower() if name.casefold() in ("spring", "summer", "autumn", "winter") else name


def _weather(only_if: Conditions) -> Phrase:
    temperatures = any_of(each.words for each in only_if.temperatures)
    parts = (
        temperatures and phrase(temperatures, " weather"),
        any_of(_SKIES.get(each, each.words) for each in only_if.skies),
        any_of(_WINDS[each] for each in only_if.winds),
    )
    return phrase("in ", series([each for each in parts if each], "and"))
