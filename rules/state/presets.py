"""The rulesets that a campaign starts from."""

from rules.core.units import MILE
from rules.state.ruleset import Edition, LoadRule, Preset, Ruleset
from rules.state.terrains import TERRAINS, WATERS, Terrain

_OF_2014 = Ruleset(
    preset=Preset.OF_2014,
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
    preset=Preset.OF_2024,
    pace_effects=Edition.OF_2024,
    terrain_caps_pace=True,
    map_is_a_bonus=True,
    fast_foraging=True,
    thirst=Edition.OF_2024,
    hunger=Edition.OF_2024,
    exhaustion=Edition.OF_2024,
    recovery=Edition.OF_2024,
    grace_days=4,
).with_terrain(Ruleset().terrain("mountains").but(forage_dc=20))
_OLD_SCHOOL = Ruleset(
    preset=Preset.OLD_SCHOOL,
    river_feet_an_hour=round(2.25 * MILE),
    survey_halves_lost_time=False,
    load_rule=LoadRule.WEIGHT,
    weights_in_coins=True,
    purses_always_weigh=True,
    strength_sets_capacity=False,
    checks_by_miles=False,
    night_checks=0,
    rolls_reactions=True,
    hunt_in_six=1,
    strays_when_lost=True,
    dies_at_zero=True,
    whole_shares=True,
    water_only_where_dry=True,
    lantern_minutes=240,
    wandering_turns=2,
    rest_every_turns=6,
)
PRESETS = {each.preset: each for each in (Ruleset(), _OF_2014, _OF_2024, _OLD_SCHOOL)}

# No edition has an opinion of the world, or of a GM's own rules.
_OF_THE_WORLD = (
    "climate",
    "terrains",
    "deleted_terrains",
    "animals_need_feed",
    "climate_key",
    "climates",
    "regions",
    "season",
    "month_seasons",
    "accepted_mismatches",
    "calendar",
    "custom_rules",
    "declined_rules",
    "conveyances",
)
SETTINGS = tuple(e for e in Ruleset.__struct_fields__ if e not in ("preset", *_OF_THE_WORLD))
STOCK_TERRAINS = {each.key: each for each in TERRAINS + WATERS}


def stock_terrains(preset: Preset) -> dict[str, Terrain]:
    """By key, as that preset has them."""
    return {each.key: each for each in PRESETS[preset].with_waters().terrains}
