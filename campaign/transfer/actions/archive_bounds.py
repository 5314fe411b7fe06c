"""Whether a campaign file's sheets, climates, conveyances, tags and rules are as forms allow."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec
from django import forms

from campaign.party.forms.conveyance_figures import ConveyanceForm
from campaign.party.forms.conveyances import CrewForm
from campaign.party.forms.sheets.fifth import FifthSheet
from campaign.party.forms.sheets.old_school import OldSchoolSheet
from campaign.transfer.files.archive import Archive
from campaign.web.fields import MOST_DICE, AmountField
from rules.core import limits
from rules.core.abilities import SAVES
from rules.core.tags import Tags, as_tags
from rules.core.units import MILE
from rules.custom.soundness import require_sound
from rules.party.load_steps import require_in_order
from rules.state.character import Character, Presence
from rules.state.conveyances import Conveyance
from rules.state.party import Party
from rules.state.ruleset import REST_HOURS, WAKING_HOURS, Ruleset
from rules.survival.climates import climates_of
from rules.systems.games import system_of
from rules.systems.system import GameSystem
from rules.world.atlas import Atlas
from rules.world.searching import require_findable

_HUNDREDTHS = 100
# The rules divide by these settings, or roll dice of so many sides.
_DIVISORS = (
    *("movement_for_a_mile", "rest_heals_die"),
    *("coins_a_pound", "pounds_a_slot", "coins_a_slot"),
)


def require_bounds(archive: Archive) -> None:
    """ValueError, or the rules' refusal, says why not."""
    ruleset = archive.ruleset.ruleset
    _custom_rules(ruleset)
    _climates(ruleset)
    _own_conveyances(ruleset)
    _encounters(ruleset)
    _divisors(ruleset)
    require_in_order(ruleset)
    _party(archive.party, system_of(ruleset))
    for terrain in ruleset.terrains:
        _tags(terrain.name, terrain.tags)
    if archive.map:
        _painted_regions(archive.map.atlas)
        for location in archive.map.atlas.locations:
            require_findable(location.found_by)


def _custom_rules(ruleset: Ruleset) -> None:
    numbers = [str(each.number) for each in ruleset.custom_rules]
    _distinct("custom rules", numbers, limits.CUSTOM_RULES)
    for rule in ruleset.custom_rules:
        require_sound(rule)
        if system_of(ruleset).custom_rules.adapted(rule) != rule:
            raise ValueError(f"“{rule.name}” is a rule of another game system.")


def _climates(ruleset: Ruleset) -> None:
    climates = climates_of(ruleset)
    _distinct("climates", [each.name for each in climates.values()], limits.CLIMATES)
    for climate in ruleset.climates:
        _distinct(f"seasons in {climate.name}", [e.name for e in climate.seasons], limits.SEASONS)
        for season in climate.seasons:
            what = f"rows of weather in {climate.name}"
            _distinct(what, [row.name for row in season.rows], limits.WEATHER_ROWS)
            for row in season.rows:
                _within(f"the weight of {row.name}", row.weight, 1, limits.WEATHER_WEIGHT)
                _tags(row.name, row.tags)
    _distinct("regions", [each.name for each in ruleset.regions], limits.REGIONS)
    _distinct("regions", [each.key for each in ruleset.regions], limits.REGIONS)
    for region in ruleset.regions:
        _tags(region.name, region.tags)
    if not {ruleset.climate_key, *(each.climate for each in ruleset.regions)} <= {"", *climates}:
        raise ValueError("it names a climate that it does not have")


def _encounters(ruleset: Ruleset) -> None:
    _within("the number of encounter checks a day", ruleset.day_checks, 0, WAKING_HOURS)
    _within("the number of encounter checks a night", ruleset.night_checks, 0, REST_HOURS)
    distances = [ruleset.wild_distance, ruleset.surprised_distance, ruleset.site_distance]
    for dice in (*distances, *(each.distance_dice for each in ruleset.terrains)):
        _within("the number of dice for a distance", dice.count, 0, MOST_DICE)
        _within("a die for a distance", dice.sides, 2, MOST_DICE)


def _painted_regions(atlas: Atlas) -> None:
    if any(place > len(atlas.region_legend) for _, place in atlas.region_paint.within(atlas.grid)):
        raise ValueError("its map is painted with a region that it does not have")


def _own_conveyances(ruleset: Ruleset) -> None:
    names = [each.name for each in ruleset.conveyances]
    _distinct("kinds of conveyance", names, limits.CONVEYANCES)
    for each in ruleset.conveyances:
        _within(f"the weight of {each.name}", each.weight, 0, limits.WEIGHT)
        _within(f"the price of {each.name}", each.price, 0, limits.COPPER)
        _tags(each.name, each.tags)
        _conveyance(each.name, each.conveyance)
        if each.animal:
            _as_the_fields_allow(each.name, each.animal.but(level=1), FifthSheet.base_fields)
            _level(each.name, each.animal.level, system_of(ruleset))
            if each.animal.hit_die not in limits.HIT_DICE:
                raise ValueError(f"{each.name} has no hit die that there is")


def _divisors(ruleset: Ruleset) -> None:
    figures = {name.replace("_", " "): getattr(ruleset, name) for name in _DIVISORS}
    figures |= {f"share of the miles in {each.name}": each.share for each in ruleset.terrains}
    for what, figure in figures.items():
        if figure <= 0:
            raise ValueError(f"its {what} is out of range")


def _level(name: str, level: int, game: GameSystem) -> None:
    _within(f"the level of {name}", level, game.least_level, limits.LEVEL)


def _figures(member: Character) -> None:
    """Those that only an old-school sheet has."""
    fields = OldSchoolSheet.base_fields
    _as_the_fields_allow(member.name, member, {e: fields[e] for e in ("armor_class", "morale")})
    if not member.saving_throws.keys() <= {*SAVES}:
        raise ValueError(f"{member.name} has a save that there is not")
    for figure in member.saving_throws.values():
        _within(f"a save of {member.name}", figure, 1, limits.SAVE)


def _party(party: Party, game: GameSystem) -> None:
    _within(
        "the distance that the party has to make up", party.today.spare_feet, 0, limits.MILES * MILE
    )
    _within("the number of the party’s coins", party.coin_count or 0, 0, limits.COPPER)
    for member in party.characters:
        _level(member.name, member.level, game)
        _figures(member)
        _within(f"the number of {member.name}’s coins", member.coin_count or 0, 0, limits.COPPER)
        _within(f"the wage of {member.name}", member.wage, 0, limits.WAGE)
        _within(f"what {member.name} is owed", member.owed, 0, limits.COPPER)
        _tags(member.name, member.tags)
        _conveyance(member.name, member.conveyance)
        _waiting_place(member)
    for line in party.gear:
        _within(f"the number that {line.name} covers", line.covers, 1, limits.BULK)
        _within(f"the number of {line.name} in a slot", line.per_slot or 0, 0, limits.QUANTITY)
        _tags(line.name, line.tags)
        _conveyance(line.name, line.conveyance)


def _waiting_place(member: Character) -> None:
    if (place := member.waits_at) is None:
        return
    if member.presence is not Presence.AWAY or not place.attended:
        raise ValueError(f"{member.name} both waits and does not")
    if not (place.name or place.hex) or _too_long([place.name], limits.NAME_LENGTH):
        raise ValueError(f"the place where {member.name} waits has no name, or too long a one")


def _conveyance(name: str, figures: Conveyance | None) -> None:
    if figures is None:
        return
    as_typed = figures.but(factor=round(figures.factor * _HUNDREDTHS))
    _as_the_fields_allow(name, as_typed, ConveyanceForm.base_fields)
    _as_the_fields_allow(f"the crew of {name}", figures.crew, CrewForm.base_fields)
    if not figures.goes or figures.feet_an_hour == 0:
        raise ValueError(f"{name} can go nowhere")


def _as_the_fields_allow(
    name: str, value: msgspec.Struct, fields: Mapping[str, forms.Field]
) -> None:
    for key, figure in msgspec.structs.asdict(value).items():
        if isinstance(field := fields.get(key), AmountField) and figure is not None:
            _within(f"the {key.replace('_', ' ')} of {name}", figure, field.least, field.most)


def _tags(name: str, tags: Tags) -> None:
    if len(tags) > limits.TAGS or tags != as_tags(tags) or _too_long(tags, limits.TAG_LENGTH):
        raise ValueError(f"{name} has too many tags, or one that cannot be a tag")


def _distinct(what: str, names: Sequence[str], most: int) -> None:
    if len(names) > most:
        raise ValueError(f"it has more than {most} {what}")
    if len({name.casefold() for name in names}) < len(names):
        raise ValueError(f"two of its {what} cannot be told apart")
    if not all(names) or _too_long(names, limits.NAME_LENGTH):
        raise ValueError(f"one of its {what} has no name, or one that is too long")


def _too_long(texts: Iterable[str], most: int) -> bool:
    return any(len(text) > most for text in texts)


def _within(what: str, figure: float, least: int, most: int) -> None:
    if not least <= figure <= most:
        raise ValueError(f"{what} is out of range")
