"""Each setting changes an outcome."""

import pytest

from campaign.words.loads import weight
from rules.caving.lighting import kindle
from rules.caving.orders import Approach
from rules.caving.passage_modifiers import attempt_at
from rules.core.abilities import Ability, CheckKind
from rules.core.dice import DiceSum
from rules.core.errors import Refused
from rules.core.units import GALLON, MILE, POUND
from rules.core.value import Adjustment
from rules.day import resolution
from rules.day.called import CalledCheck, called_checks
from rules.day.camp import camp
from rules.party.health import adjust_hit_points
from rules.party.inventory import put
from rules.party.load import load_of
from rules.state import presets
from rules.state.choices import DayKind, Pace, Role
from rules.state.events.travel import EncounterChecked, Foraged, Navigated, Traveled
from rules.state.gear import Armor, Gear, Stowage, Use
from rules.state.hexes import Hex
from rules.state.plan import Activity, Encounters, Evening, MapQuality, Plan, Pursuit, Share
from rules.state.presets import PRESETS
from rules.state.ruleset import Edition, LoadRule, Preset
from rules.state.sightings import Reaction
from rules.state.today import Toil
from rules.state.weather import Weather
from rules.survival.needs import doubles_thirst
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.systems.games import foreign_settings
from rules.travel.encounters import begin_at_site
from rules.travel.leg import travel
from rules.world.atlas import Location, Prominence
from tests.rules.builders import (
    ASH,
    BRYN,
    COMPANY,
    CORA,
    ROLES,
    RULES,
    Loaded,
    bare,
    changed,
    events_of,
    given,
    leg,
    plan,
    stocked,
)
from tests.rules.caving.builders import SQUEEZE, explore
from tests.rules.world.builders import field, on

PARTY = given(stocked(), "Canoe")
WEARY = changed(PARTY, BRYN, exhaustion=2)
OF_2014, OF_2024 = PRESETS[Preset.OF_2014], PRESETS[Preset.OF_2024]
OLD_SCHOOL = PRESETS[Preset.OLD_SCHOOL]
OLD_PARTY = bare(*(each.but(speed=120) for each in COMPANY))


def on_a_leg(figure, party=PARTY, dice=None, **fields):
    return lambda rules: figure(travel(party, leg(**fields), rules, Loaded(**dice or {})))


def miles(party=PARTY, **fields):
    return on_a_leg(lambda outcome: outcome.party.feet / MILE, party, **fields)


def first(kind, figure):
    return lambda outcome: figure(events_of(outcome, kind)[0])


def finds_the_way_on(*faces, **fields):
    """Ash has +5, against DC 15."""
    passed = first(Navigated, lambda event: event.roll.passed)
    return on_a_leg(passed, dice={"navigate": faces}, terrain="forest", **fields)


def hours_lost(**fields):
    lost = first(Navigated, lambda event: event.lost_hours)
    return on_a_leg(lost, dice={"navigate": [1, 1]}, terrain="forest", **fields)


def food_found(**fields):
    return on_a_leg(lambda o: sum(each.food for each in events_of(o, Foraged)) / POUND, **fields)


def march(hours, face):
    return on_a_leg(
        lambda o: o.party.character(ASH).exhaustion, dice={"march": [face]}, hours=hours
    )


def night(rules, party=PARTY, dice=None, kind=DayKind.CAMP, **evening):
    return resolution.resolve_day(
        party, Plan(kind, evening=Evening(**evening)), rules, Loaded(**dice or {})
    )


def ash_next_morning(state=None, **evening):
    party = changed(PARTY, ASH, **state or {})
    return lambda rules: night(rules, party, **evening).party.character(ASH).exhaustion


def squeeze(figure):
    party = changed(PARTY, ASH, dexterity=18)
    ash = party.character(ASH)
    return lambda rules: figure(attempt_at(party, SQUEEZE, ash, Approach(), (0, 10), rules))


def laden_climb(rules):
    call = CalledCheck((ASH,), CheckKind(Ability.STRENGTH), 11)
    return called_checks(given(PARTY, "Barrel", holder=ASH), call, Plan(), rules)[0].chance


def checks_made(**settings):
    def count(rules):
        day = resolution.resolve_day(PARTY, plan(), rules.but(**settings), Loaded())
        return len(events_of(day, EncounterChecked))

    return count


def of_an_encounter(figure, party=PARTY, **dice):
    return on_a_leg(
        lambda o: figure(o.party.today.encounter), party, dice, encounters=Encounters.FORCED
    )


def feet_at_a_site(rules):
    return begin_at_site(PARTY, 1, 1, (), rules, Loaded()).party.today.encounter.distance.length


def minutes_of_light(use):
    party = given(given(given(bare(), "Torch"), "Lantern, hooded"), "Oil (flask)")
    return lambda rules: kindle(party, ASH, use, rules).events[0].minutes


def meets_a_wanderer(face):
    return lambda rules: explore(bare(), 2, rules, Loaded(wandering=[face])).interrupted


def searched(figure, party=PARTY, face=1):
    hole = Location(70, Hex(1, 1), "Hole", prominence=Prominence.HIDDEN)
    atlas, orders = field().but(locations=(hole,)), {ASH: Activity(Pursuit.SEARCH)}
    there = on(atlas, party=party)
    return lambda rules: figure(camp(there, orders, rules, Loaded(search=[face]), atlas).party)


def gallons_drunk(rules):
    return (water_at_hand(PARTY) - water_at_hand(night(rules).party)) / GALLON


CHANGES = {
    "slow_feet_a_day": (16 * MILE, miles(pace=Pace.SLOW), 18, 16),
    "normal_feet_a_day": (20 * MILE, miles(), 24, 20),
    "fast_feet_a_day": (36 * MILE, miles(pace=Pace.FAST), 30, 36),
    "slow_feet_an_hour": (MILE, miles(pace=Pace.SLOW, hours=9), 20, 19),
    "normal_feet_an_hour": (MILE, miles(hours=9), 27, 25),
    "fast_feet_an_hour": (MILE, miles(pace=Pace.FAST, hours=9), 34, 31),
    "river_feet_an_hour": (2 * MILE, miles(river=True), 48, 16),
    "pace_effects": (Edition.OF_2014, finds_the_way_on(5, 5, pace=Pace.SLOW), False, True),
    "terrain_caps_pace": (True, miles(terrain="swamp"), 12, 18),
    "exhaustion_slows": (False, miles(WEARY), 12, 24),
    "march_after_hours": (9, march(9, 1), 1, 0),
    "march_base_dc": (5, march(9, 6), 1, 0),
    "map_is_a_bonus": (True, finds_the_way_on(5, 5, chart=MapQuality.SKETCH), False, True),
    "cartographer_helps": (
        False,
        finds_the_way_on(1, 20, roles=ROLES | {CORA: Role.CARTOGRAPHER}),
        True,
        False,
    ),
    "gloom_hinders_navigation": (False, finds_the_way_on(20, 1, night=True), False, True),
    "strays_when_lost": (True, miles(dice={"navigate": [1]}, terrain="forest"), 6, 24),
    "lost_die": (4, hours_lost(), 6, 4),
    "survey_halves_lost_time": (False, hours_lost(chart=MapQuality.SURVEYED), 3, 6),
    "forage_hours": (2, food_found(hours=2), 0, 8),
    "forage_die": (10, food_found(), 8, 12),
    "search_hours": (2, searched(lambda party: party.today.busy[ASH]), 240, 120),
    "search_dc": (10, searched(lambda party: len(party.leads), face=10), 0, 1),
    "fast_foraging": (True, food_found(pace=Pace.FAST), 0, 8),
    "foragers_roll_alone": (True, food_found(roles=ROLES | {CORA: Role.FORAGER}), 8, 15),
    "second_sentry_helps": (
        True,
        on_a_leg(first(Traveled, lambda e: e.sentry.passive), roles={ASH: Role.NAVIGATOR}),
        13,
        18,
    ),
    "encounter_chance": (33, on_a_leg(lambda o: o.interrupted, dice={"encounter": [33]}), 0, 1),
    "encounter_miles": (12, on_a_leg(lambda o: len(events_of(o, EncounterChecked))), 4, 2),
    "checks_by_miles": (False, checks_made(), 5, 2),
    "day_checks": (3, checks_made(checks_by_miles=False), 2, 4),
    "night_checks": (0, checks_made(checks_by_miles=False), 2, 1),
    "rolls_reactions": (True, of_an_encounter(lambda met: met.reaction), None, Reaction.FRIENDLY),
    "site_distance": (DiceSum(1, 4), feet_at_a_site, 120, 40),
    "tracks_supplies": (False, lambda rules: food_at_hand(night(rules).party) / POUND, 27, 30),
    "thirst": (
        Edition.OF_2024,
        ash_next_morning(water={ASH: Share.NONE}, dice={"thirst": [1]}),
        2,
        1,
    ),
    "thirst_dc": (10, ash_next_morning(water={ASH: Share.NONE}, dice={"thirst": [10]}), 2, 1),
    "always_doubles_water": (True, gallons_drunk, 3, 6),
    "hunger": (Edition.OF_2024, ash_next_morning({"hunger": 6}, food={ASH: Share.HALF}), 1, 0),
    "grace_days": (4, ash_next_morning({"hunger": 6}, food={ASH: Share.NONE}), 1, 0),
    "exhaustion": (Edition.OF_2024, miles(WEARY), 12, 24),
    "recovery": (
        Edition.OF_2014,
        ash_next_morning({"exhaustion": 1}, food={ASH: Share.HALF}),
        1,
        0,
    ),
    "rests_need_a_haven": (True, ash_next_morning({"exhaustion": 1}), 0, 1),
    "variant_encumbrance": (True, laden_climb, 1 / 2, 1 / 4),
    "torch_minutes": (30, minutes_of_light(Use.TORCH), 60, 30),
    "lantern_minutes": (240, minutes_of_light(Use.LANTERN), 360, 240),
    "wandering_turns": (2, meets_a_wanderer(1), False, True),
    "cave_save_dc": (10, squeeze(lambda attempt: attempt.save.chance), 1 / 2, 3 / 4),
    "cave_dexterity_cap": (1, squeeze(lambda attempt: attempt.passes_on(1)), True, False),
}


def refused(outcome_under):
    def is_refused(rules):
        try:
            outcome_under(rules)
        except Refused:
            return True
        return False

    return is_refused


def ash_after_a_day_of_rest(rules):
    return night(rules, changed(given(OLD_PARTY, "Rations", 3), ASH, hp=1)).party.character(ASH).hp


def is_weary_on_the_fourth_day(rules):
    party = travel(OLD_PARTY.with_today(toil=Toil(3)), leg(), rules, Loaded()).party
    return bool(party.character(ASH).effects)


def dies_of_wounds(rules):
    return adjust_hit_points(OLD_PARTY, ASH, Adjustment(-99), rules).party.character(ASH).dead


def pounds_left_of_half_a_meal(rules):
    party = given(bare(OLD_PARTY.character(ASH).but(food_need=2 * POUND)), "Rations")
    return food_at_hand(night(rules, party).party) / POUND


def drinks_from_the_stores(rules):
    return water_at_hand(night(rules).party) < water_at_hand(PARTY)


def meets_game_on_a_two(rules):
    hunting = Plan(DayKind.CAMP, activities={ASH: Activity(Pursuit.HUNT)})
    return resolution.make_camp(OLD_PARTY, hunting, rules, Loaded(hunt=[2])).interrupted


def yards_away(**dice):
    return of_an_encounter(lambda met: met.distance.length, OLD_PARTY, **dice)


OLD_SCHOOL_CHANGES = {
    "search_in_six": (3, searched(lambda party: len(party.leads), OLD_PARTY, 3), 0, 1),
    "hunt_in_six": (2, meets_game_on_a_two, False, True),
    "surprise_in_six": (
        3,
        of_an_encounter(lambda met: met.noticed, OLD_PARTY, surprise=[3, 6]),
        True,
        False,
    ),
    "wild_distance": (DiceSum(2, 6), yards_away(), 240, 120),
    "surprised_distance": (DiceSum(1, 6), yards_away(surprise=[1, 6]), 40, 60),
    "movement_for_a_mile": (4, miles(OLD_PARTY), 24, 30),
    "longest_march_hours": (10, refused(miles(OLD_PARTY, hours=12)), False, True),
    "forage_in_six": (2, food_found(party=OLD_PARTY, dice={"forage": [2]}), 0, 6),
    "days_before_weary": (3, is_weary_on_the_fourth_day, False, True),
    "wandering_in_six": (2, meets_a_wanderer(2), False, True),
    "rest_every_turns": (
        3,
        lambda rules: bool(explore(bare(), 3, rules).party.active[0].effects),
        False,
        True,
    ),
    "rest_heals_die": (6, ash_after_a_day_of_rest, 4, 7),
    "dies_at_zero": (False, dies_of_wounds, True, False),
    "whole_shares": (False, pounds_left_of_half_a_meal, 1, 0),
    "water_only_where_dry": (False, drinks_from_the_stores, False, True),
    "heat_doubles_water": (
        False,
        lambda rules: doubles_thirst(Weather(hot=True), rules),
        True,
        False,
    ),
}


def ash_under(pounds=0, counting=LoadRule.WEIGHT, gold=0, **gear):
    """The day's miles, or 0 if they cannot move."""
    party = put(
        changed(OLD_PARTY, ASH, purse=100 * gold), Gear(0, "Load", ASH, weight=pounds, **gear)
    )

    def outcome_under(rules):
        counted = rules.but(load_rule=counting)
        return 0 if refused(miles(party))(counted) else miles(party)(counted)

    return outcome_under


def warned_of(figure):
    party = changed(OLD_PARTY, ASH, purse=10_000)
    return lambda rules: figure(
        load_of(party, party.character(ASH), rules.but(load_rule=LoadRule.WARNING))
    )


def wearing(armor, **gear):
    return ash_under(counting=LoadRule.ARMOR, armor=armor, stowage=Stowage.WORN, **gear)


OLD_SCHOOL_CHANGES |= {
    "load_rule": (LoadRule.WARNING, miles(changed(OLD_PARTY, ASH, purse=50_000)), 18, 24),
    "weights_in_coins": (False, lambda rules: weight(8, rules), "80 coins", "8 lb"),
    "coins_a_pound": (50, ash_under(gold=500), 18, 24),
    "purses_always_weigh": (False, warned_of(lambda load: load.weight), 10, 0),
    "strength_sets_capacity": (True, warned_of(lambda load: load.capacity), 160, 150),
    "light_load": (50, ash_under(50), 18, 24),
    "medium_load": (70, ash_under(70), 12, 18),
    "heavy_load": (90, ash_under(90), 6, 12),
    "most_load": (200, ash_under(200), 0, 6),
    "light_load_movement": (100, ash_under(40), 24, 20),
    "medium_load_movement": (100, ash_under(60), 18, 20),
    "heavy_load_movement": (50, ash_under(80), 12, 10),
    "most_load_movement": (50, ash_under(160), 6, 10),
    "unarmored_movement": (100, wearing(Armor.NONE), 24, 20),
    "light_armor_movement": (100, wearing(Armor.LIGHT), 18, 20),
    "heavy_armor_movement": (50, wearing(Armor.MEDIUM), 12, 10),
    "treasure_slows_by": (20, wearing(Armor.NONE, treasure=True), 18, 20),
    "least_slots": (11, ash_under(110, LoadRule.SLOTS), 12, 24),
    "overfilled_movement": (30, ash_under(110, LoadRule.SLOTS), 12, 6),
    "pounds_a_slot": (11, ash_under(110, LoadRule.SLOTS), 12, 24),
    "coins_a_slot": (200, ash_under(0, LoadRule.SLOTS, gold=1200), 12, 24),
    "pocket_coins": (200, ash_under(0, LoadRule.SLOTS, gold=1200), 12, 24),
}


@pytest.mark.parametrize("name", presets.SETTINGS)
def test_a_setting_changes_an_outcome(name):
    rules, changes = (RULES, CHANGES) if name in CHANGES else (OLD_SCHOOL, OLD_SCHOOL_CHANGES)
    value, outcome_under, usually, with_it = changes[name]
    assert name not in foreign_settings(rules.preset)
    assert (outcome_under(rules), outcome_under(rules.but(**{name: value}))) == (usually, with_it)
