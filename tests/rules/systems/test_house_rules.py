"""House rules as the preset under them changes."""

from rules.state import presets
from rules.state.presets import PRESETS
from rules.state.ruleset import Preset
from rules.state.terrains import Terrain
from rules.systems.games import SYSTEMS, system_of
from rules.systems.house_rules import HouseRules, altered_terrains
from tests.rules.builders import (
    RULES,
)

OF_2024, OLD_SCHOOL = PRESETS[Preset.OF_2024], PRESETS[Preset.OLD_SCHOOL]


def test_a_house_rule_of_another_game_is_kept_and_has_no_effect():
    ours = HouseRules(overrides={"variant_encumbrance": True, "dies_at_zero": True, "lost_die": 4})
    assert ours.ruleset == RULES.but(variant_encumbrance=True, lost_die=4)
    old = ours.but(preset=Preset.OLD_SCHOOL)
    assert old.ruleset == OLD_SCHOOL.but(lost_die=4)
    assert old.amended(old.ruleset.but(thirst_dc=5)) == old


def test_a_system_claims_only_settings_that_there_are():
    for system in SYSTEMS.values():
        assert system.own_settings <= set(presets.SETTINGS)
        assert system.own_terrain_settings <= set(Terrain.__struct_fields__)


def test_house_rules_and_terrains_carry_over_to_another_preset_and_can_be_reset():
    own = Terrain("own_11", "Salt flats", 12, None)
    ours = RULES.but(thirst_dc=12).with_terrain(own)
    ours = ours.with_terrain(ours.terrain("hills").but(difficult=True))
    switched = HouseRules().amended(ours).but(preset=Preset.OF_2024)
    expected = OF_2024.but(thirst_dc=12).with_terrain(own).with_terrain(ours.terrain("hills"))
    assert switched.ruleset == expected
    assert switched.overrides == {"thirst_dc": 12}
    assert [each.key for each in altered_terrains(switched.ruleset)] == ["hills"]
    assert switched.reset(["thirst_dc", "hills", own.key]).ruleset == OF_2024.with_terrain(own)


def test_a_house_rule_outlasts_a_preset_that_agrees_with_it():
    ours = RULES.but(fast_foraging=True, map_is_a_bonus=True)
    agreeing = HouseRules().amended(ours).but(preset=Preset.OF_2024)
    amended = agreeing.amended(agreeing.ruleset.but(lost_die=4))
    assert amended.but(preset=Preset.EXPEDITION).ruleset == ours.but(lost_die=4)


def test_a_setting_changed_back_to_the_presets_is_no_house_rule():
    assert HouseRules().amended(RULES.but(lost_die=4)).amended(RULES) == HouseRules()


def test_a_presets_speeds_are_movement_only_if_its_system_has_movement():
    for ruleset in PRESETS.values():
        has_movement = system_of(ruleset).movement.movement_at(1, ruleset) is not None
        assert ruleset.speed_is_movement == has_movement
