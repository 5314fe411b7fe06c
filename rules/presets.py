"""The three rulesets that a campaign starts from, and how its own differs from them."""

from collections.abc import Collection

from rules.ruleset import TERRAINS, WATERS, Edition, Ruleset, Terrain
from rules.units import MILE

_OF_2014 = Ruleset(
    preset=Edition.OF_2014,
    river_feet_an_hour=round(4.5 * MILE),
    pace_effects=Edition.OF_2014,
    cartographer_helps=False,
    gloom_hinders_navigation=False,
    survey_halves_lost_time=False,
    foragers_roll_alone=True,
    thirst=Edition.OF_2014,
    hunger=Edition.OF_2014,
    exhaustion=Edition.OF_2014,
    recovery=Edition.OF_2014,
)
_OF_2024 = _OF_2014.but(
    preset=Edition.OF_2024,
    pace_effects=Edition.OF_2024,
    terrain_caps_pace=True,
    map_is_a_bonus=True,
    fast_foraging=True,
    thirst=Edition.OF_2024,
    hunger=Edition.OF_2024,
    exhaustion=Edition.OF_2024,
    recovery=Edition.OF_2024,
    grace_days=4,
)
PRESETS = {each.preset: each for each in (Ruleset(), _OF_2014, _OF_2024)}

# The climate is a fact about the world, of which no edition has an opinion.
SETTINGS = tuple(
    name for name in Ruleset.__struct_fields__ if name not in ("preset", "climate", "terrains")
)
STOCK_TERRAINS = {each.key: each for each in TERRAINS + WATERS}


def house_rules(ruleset: Ruleset) -> list[str]:
    """The settings that differ from the preset's."""
    preset = PRESETS[ruleset.preset]
    return [name for name in SETTINGS if getattr(ruleset, name) != getattr(preset, name)]


def altered_terrains(ruleset: Ruleset) -> list[Terrain]:
    return [each for each in ruleset.terrains if each != STOCK_TERRAINS.get(each.key, each)]


def reset(ruleset: Ruleset, names: Collection[str]) -> Ruleset:
    """`names` are those of settings and the keys of terrains. The GM's own terrains stay."""
    preset = PRESETS[ruleset.preset]
    terrains = tuple(
        STOCK_TERRAINS.get(each.key, each) if each.key in names else each
        for each in ruleset.terrains
    )
    settings = {name: getattr(preset, name) for name in SETTINGS if name in names}
    return ruleset.but(terrains=terrains, **settings)


def with_preset(ruleset: Ruleset, edition: Edition) -> Ruleset:
    """House rules carry over to the other preset."""
    return reset(ruleset.but(preset=edition), set(SETTINGS) - set(house_rules(ruleset)))
