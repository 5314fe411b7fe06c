import pytest

from rules.core import limits
from rules.core.dice import GivenDice, SeededDice
from rules.core.errors import NoSupplies, Refused
from rules.core.units import GALLON, MILE, POUND
from rules.day import evening, outlook, planning, resolution
from rules.day.runs import Run, go_on
from rules.state.character import Presence
from rules.state.choices import DayKind, Role
from rules.state.effects import Effect
from rules.state.events.evening import RunStopped, StopReason
from rules.state.events.travel import Foraged
from rules.state.hexes import Hex
from rules.state.plan import Evening, LegRefused, Plan
from rules.state.ruleset import DiceClimate
from rules.state.weather import Sky
from rules.survival import stocking
from rules.survival.supply_pool import food_at_hand, water_at_hand
from rules.world.atlas import Location
from rules.world.prepared import World
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    ROLES,
    RULES,
    Loaded,
    bare,
    changed,
    events_of,
    given,
    plan,
    stocked,
)
from tests.rules.world.builders import on, south, strip


def test_step_by_step_comes_to_the_same_as_one_click():
    dice, quiet, march = SeededDice(b"seed"), RULES.but(encounter_chance=0), plan(hours=11)
    in_steps = resolution.travel_leg(stocked(), march, quiet, dice)
    for step in (resolution.make_camp, resolution.resolve_day):
        in_steps = in_steps.then(step, march, quiet, dice)
    assert in_steps == resolution.resolve_day(stocked(), march, quiet, dice)


def test_changing_one_die_leaves_the_others():
    def forage_roll(dice):
        (find,) = events_of(resolution.travel_leg(stocked(), plan(), RULES, dice), Foraged)
        return find.roll

    seeded = SeededDice(b"seed")
    lost = GivenDice({"1/hour 1/navigate/1/0/d20": 1}, seeded)
    thick = plan(terrain="jungle")
    assert resolution.travel_leg(stocked(), thick, RULES, lost).party.feet < 24 * MILE
    assert forage_roll(lost) == forage_roll(seeded)


def test_a_second_leg_starts_at_what_is_left_of_eight_hours():
    party = resolution.travel_leg(stocked(), plan(hours=3), RULES, Loaded()).party
    assert planning.next_leg(party, plan(hours=3)).hours == 5


def test_a_days_own_dcs_do_not_carry_over():
    before, special = stocked(), plan(navigation_dc=20, night=True)
    after = resolution.resolve_day(before, special, RULES, Loaded()).party
    assert planning.carry_over(special, before, after) == plan(night=True)


@pytest.mark.parametrize(
    ("party", "dice", "done", "halt"),
    [
        (stocked(), {"encounter": [100] * 10 + [1]}, 2, StopReason.ENCOUNTER),
        (
            changed(stocked(), BRYN, exhaustion=4, hunger=20, food_need=999),
            {"march": [20, 1]},
            1,
            StopReason.DEATH,
        ),
        (stocked(), {"march": [20] * 3 + [1]}, 2, StopReason.EXHAUSTION),
        (
            given(given(bare(), "Rations", 7), "Barrel"),
            {"forage": [1] * 9},
            3,
            StopReason.SHORTFALL,
        ),
    ],
    ids=["encounter", "death", "exhaustion", "shortfall"],
)
def test_a_run_stops_early_and_says_why(party, dice, done, halt):
    *_, outcome = go_on(party, Run(plan(hours=9), 9), RULES, Loaded(**dice))
    assert events_of(outcome, RunStopped) == [RunStopped(done, 9, halt)]
    assert outcome.party.day == 1 + done


def test_a_quiet_run_goes_the_whole_way():
    days = go_on(stocked(), Run(plan(), 7), RULES, Loaded())
    assert [each.party.feet for each in days] == [n * 24 * MILE for n in range(1, 8)]
    assert not any(events_of(each, RunStopped) for each in days)


def test_a_run_has_a_limit():
    with pytest.raises(Refused, match=f"1 to {limits.DAYS_IN_A_RUN} days"):
        go_on(stocked(), Run(plan(), limits.DAYS_IN_A_RUN + 1), RULES, Loaded())


def test_a_party_never_dies_of_an_empty_form():
    with pytest.raises(NoSupplies, match="no food or water entered"):
        resolution.resolve_day(bare(), plan(), RULES, Loaded())


@pytest.mark.parametrize(
    ("kind", "ruleset"), [(DayKind.TOWN, RULES), (DayKind.CAMP, RULES.but(tracks_supplies=False))]
)
def test_in_town_or_untracked_everyone_has_their_fill(kind, ruleset):
    party = resolution.resolve_day(
        changed(bare(), ASH, hunger=4), Plan(kind), ruleset, Loaded()
    ).party
    assert [(each.hunger, each.exhaustion) for each in party.characters] == [(0, 0)] * 3


def test_a_party_that_means_to_go_without_dies_of_it():
    party = stocking.go_without(bare()).party
    for _ in range(3):
        party = resolution.resolve_day(
            party, Plan(DayKind.CAMP), RULES, Loaded(thirst=[1] * 6)
        ).party
    assert [each.dead for each in party.characters] == [True] * 3


def test_skipped_days_use_nothing_and_may_heal():
    fever = Effect("Fever", blocks_recovery=True, last_day=2)
    before = changed(stocked(), BRYN, hp=1, exhaustion=3, effects=(fever,))
    after = evening.skip_days(before, 4, RULES, resting=True).party
    bryn = after.character(BRYN)
    assert (after.day, after.gear) == (5, before.gear)
    assert (bryn.hp, bryn.exhaustion, bryn.effects) == (24, 1, ())
    assert evening.skip_days(before, 4, RULES, resting=False).party.character(BRYN).exhaustion == 3


def test_the_away_neither_eat_nor_share_their_gear():
    before = changed(stocked(), CORA, presence=Presence.AWAY)
    after = resolution.resolve_day(before, Plan(DayKind.CAMP), RULES, Loaded()).party
    assert food_at_hand(before) == 20 * POUND
    assert food_at_hand(before) - food_at_hand(after) == 2 * POUND
    assert water_at_hand(before) - water_at_hand(after) == 2 * GALLON
    assert after.held_by(CORA) == before.held_by(CORA)


@pytest.mark.parametrize(
    ("wind", "rain", "sky"),
    [
        (20, 12, Sky.CLEAR),
        (1, 13, Sky.LIGHT_RAIN),
        (17, 18, Sky.HEAVY_RAIN),
        (18, 18, Sky.STORM),
    ],
)
def test_rolled_weather(wind, rain, sky):
    party = resolution.begin(
        stocked(), Plan(weather=None), RULES, Loaded(wind=[wind], rain=[rain])
    ).party
    assert party.today.weather.sky is sky


@pytest.mark.parametrize(
    ("climate", "hot_faces"),
    [
        (DiceClimate.COLD, []),
        (DiceClimate.TEMPERATE, [18, 19, 20]),
        (DiceClimate.SCORCHING, [*range(1, 15), 18, 19, 20]),
    ],
)
def test_the_climate_says_which_temperatures_are_hot(climate, hot_faces):
    def is_hot(face):
        dice, ruleset = Loaded(temperature=[face]), RULES.but(climate=climate)
        return resolution.begin(
            stocked(), Plan(weather=None), ruleset, dice
        ).party.today.weather.hot

    assert [face for face in range(1, 21) if is_hot(face)] == hot_faces


def test_roles_are_suggested_by_skill():
    assert planning.with_suggested_roles(bare(), Plan(), RULES).leg.roles == ROLES


def test_a_leg_without_a_navigator_is_refused_with_the_way_out():
    leaderless = plan(roles={})
    with pytest.raises(LegRefused, match="Nobody is navigating") as refusal:
        resolution.travel_leg(stocked(), leaderless, RULES, Loaded())
    assert "Ash (+5)" in refusal.value.offer
    assert planning.with_remedy(stocked(), leaderless, RULES).leg.roles[ASH] is Role.NAVIGATOR


def test_tonights_shortfall_is_known_beforehand():
    party = given(given(bare(), "Rations", 2), "Waterskin", 4)
    meal = outlook.night_outlook(party, Plan(evening=Evening()), 8, RULES).meal
    assert sum(each.missing for each in meal.food) == POUND
    assert sum(each.missing for each in meal.water) == GALLON


def test_a_run_stops_on_the_day_of_a_find():
    atlas = strip(*["grassland"] * 20).but(locations=(Location(90, Hex(1, 7), "A cairn"),))
    days = go_on(on(atlas), Run(Plan(leg=south()), 4), RULES, Loaded(), World(atlas))
    assert events_of(days[-1], RunStopped) == [RunStopped(2, 4, StopReason.FIND)]


def test_a_run_does_not_stop_for_exhaustion_that_eases():
    days = go_on(changed(stocked(), CORA, exhaustion=1), Run(plan(), 3), RULES, Loaded())
    assert [each.party.character(CORA).exhaustion for each in days] == [0, 0, 0]
