import pytest

from rules.core.errors import Refused
from rules.state.plan import Evening, Share
from rules.state.presets import PRESETS
from rules.state.ruleset import Edition, Preset
from rules.systems.fifth.rest import short_rest
from rules.systems.house_rules import HouseRules, altered_terrains
from tests.rules.builders import ASH, BRYN, Loaded, changed, spend_evening, stocked

OF_2014, OF_2024 = PRESETS[Preset.OF_2014], PRESETS[Preset.OF_2024]
FULL, HALF, NONE = Share


def night(party, food, water, ruleset=OF_2024):
    return spend_evening(party, Evening({ASH: food}, {ASH: water}), ruleset, Loaded()).party


def locked_after(party, *meals):
    return night(party, *meals).character(ASH).locked


@pytest.mark.parametrize(
    ("food", "water", "by_hunger", "by_thirst"),
    [(HALF, HALF, 1, 1), (FULL, HALF, 0, 1), (HALF, FULL, 1, 0), (FULL, FULL, 0, 0)],
)
def test_thirst_and_hunger_unlock_apart(food, water, by_hunger, by_thirst):
    starved = night(changed(stocked(), ASH, hunger=8), NONE, NONE)
    ash = night(starved, food, water).character(ASH)
    assert (ash.locked_by_hunger, ash.locked_by_thirst) == (by_hunger, by_thirst)
    assert (ash.locked, ash.exhaustion) == (by_hunger + by_thirst, max(1, by_hunger + by_thirst))


def test_a_level_locked_by_no_known_cause_needs_both():
    party = changed(stocked(), ASH, exhaustion=1, locked=1)
    meals = [(FULL, HALF), (HALF, FULL), (FULL, FULL)]
    assert [locked_after(party, *meal) for meal in meals] == [1, 1, 0]


def test_in_2014_every_level_needs_both():
    assert locked_after(night(stocked(), FULL, NONE), HALF, FULL, OF_2014) == 1


@pytest.mark.parametrize(("ruleset", "hp"), [(OF_2014, 1), (OF_2024, 3)])
def test_each_hit_die_heals_at_least_one(ruleset, hp):
    party = changed(stocked(), BRYN, constitution=4, hp=1, hit_dice=2)
    rested = short_rest(party, {BRYN: 2}, ruleset, Loaded(hit_die=[1, 2])).party
    assert rested.character(BRYN).hp == hp


def test_a_short_rest_needs_a_hit_point():
    party = changed(stocked(), BRYN, hp=0)
    assert short_rest(party, {BRYN: 1}, OF_2014, Loaded()).party.character(BRYN).hp
    with pytest.raises(Refused, match="Bryn needs at least 1 hit point"):
        short_rest(party, {BRYN: 1}, OF_2024, Loaded())


def test_mountains_are_harder_to_forage_and_that_is_no_house_rule():
    rulesets = [HouseRules(preset).ruleset for preset in map(Preset, Edition)]
    assert [each.terrain("mountains").forage_dc for each in rulesets] == [15, 15, 20]
    assert altered_terrains(rulesets[-1]) == []


def test_the_gms_own_figure_for_mountains_is_kept():
    easier = OF_2024.with_terrain(OF_2024.terrain("mountains").but(forage_dc=15))
    ours = HouseRules(Preset.OF_2024).amended(easier).but(preset=Preset.EXPEDITION)
    ours = ours.amended(ours.ruleset.but(thirst_dc=12)).but(preset=Preset.OF_2024)
    assert ours.ruleset.terrain("mountains").forage_dc == 15
