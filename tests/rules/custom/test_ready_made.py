import pytest

from rules.core.errors import Refused
from rules.core.units import GALLON, POUND
from rules.custom.ready_made import on_offer, turn_on
from rules.custom.soundness import require_sound
from rules.day.evening import skip_days
from rules.day.runs import Run, go_on
from rules.state.character import MemberKind
from rules.state.choices import DayKind, Role
from rules.state.events.custom import GearUsedUp, RuleAsked, StoresChanged
from rules.state.events.evening import Ate, RunStopped, StopReason
from rules.state.plan import Evening
from rules.state.weather import Sky, Temperature, Weather
from rules.survival.supply_pool import food_at_hand, water_at_hand
from tests.rules.builders import ASH, BRYN, CORA, RULES, Loaded, changed, events_of, stocked
from tests.rules.custom.builders import (
    FREEZING,
    HEAVY_RAIN,
    QUIET,
    camping,
    day,
    effects,
    levels,
    rule,
    under,
    using,
    walking,
    with_thing,
)


def dry():
    party = stocked()
    return party.with_gear(*(line.but(water=0) for line in party.gear))


def asked(outcome):
    return [who.name for each in events_of(outcome, RuleAsked) for who in each.who]


def test_there_are_ten_and_each_is_a_sound_rule():
    ruleset = using(*on_offer(RULES))
    assert len(on_offer(RULES)) == 10
    assert [each.number for each in ruleset.custom_rules] == list(range(1, 13))
    for each in ruleset.custom_rules:
        require_sound(each)


def test_turning_one_on_again_keeps_the_gms_copy_and_counts_from_that_day():
    (copy,) = using("damp").custom_rules
    edited = QUIET.but(custom_rules=(copy.but(every=3, is_on=False),))
    assert turn_on(edited, "damp", day=9).custom_rules == (copy.but(every=3, since=9),)
    assert turn_on(using("damp"), "damp", day=9) == using("damp")


def test_there_must_be_room_for_all_of_its_rules():
    with pytest.raises(Refused, match="at most 40"):
        turn_on(under(*[rule()] * 38), "catching_rain", day=1)


def test_a_tent_covers_two_of_three_in_a_freezing_night_and_its_owner_first():
    party = with_thing(stocked(), "shelter", holder=CORA, covers=2)
    night = day(party, using("freezing_night"), camping(FREEZING), rule=[9])
    assert asked(night) == ["Bryn"]
    assert levels(night.party) == [0, 1, 0]


def test_a_town_keeps_the_cold_out():
    in_town = camping(FREEZING).but(kind=DayKind.TOWN)
    assert not asked(day(stocked(), using("freezing_night"), in_town))


def test_a_river_under_the_party_keeps_heat_off():
    party, scorching = (
        with_thing(dry(), "raft", seats=3),
        Weather.of(temperature=Temperature.SCORCHING),
    )
    ruleset = using("extreme_heat")
    assert asked(day(party, ruleset, walking(scorching, hours=1))) == ["Ash", "Bryn", "Cora"]
    assert not asked(day(party, ruleset, walking(scorching, hours=1, river=True)))


@pytest.mark.parametrize(
    ("sky", "gallons"),
    [
        (Sky.LIGHT_RAIN, 4),
        (Sky.HEAVY_RAIN, 9.5),
        (Sky.STORM, 17.5),
        (Sky.SNOW, 0),
        (Sky.BLIZZARD, 0),
    ],
)
def test_two_rain_catchers_and_three_members_catch(sky, gallons):
    party = with_thing(dry(), "rain catcher", 2)
    outcome = day(party, using("catching_rain"), camping(Weather.of(sky)))
    assert sum(each.amount for each in events_of(outcome, StoresChanged)) == gallons * GALLON
    assert events_of(outcome, Ate)[0].fell_short == (not gallons)


@pytest.mark.parametrize(("fuel", "burned"), [(0, 0), (1, 1), (5, 2)])
def test_only_as_much_fuel_is_burned_as_tonights_water_takes(fuel, burned):
    party = changed(with_thing(dry(), "fuel", fuel), ASH, water_need=4 * GALLON)
    outcome = day(party, using("melting_snow"), camping(terrain="arctic"))
    assert sum(each.count for each in events_of(outcome, GearUsedUp)) == burned
    assert events_of(outcome, Ate)[0].fell_short == (burned < 2)


def test_no_snow_is_melted_while_there_is_water():
    outcome = day(with_thing(stocked(), "fuel"), using("melting_snow"), camping(terrain="arctic"))
    assert not events_of(outcome, GearUsedUp)


def test_water_that_is_foraged_or_drawn_is_bad_but_not_what_is_carried_or_caught():
    ruleset, party = using("bad_water", "catching_rain"), stocked()

    def saves(plan):
        outcome = day(party, ruleset, plan)
        return sum(len(each.rolls) for each in events_of(outcome, RuleAsked))

    assert saves(camping()) == saves(camping(HEAVY_RAIN)) == 0
    assert saves(walking(roles={BRYN: Role.FORAGER})) == 3
    assert saves(camping().but(evening=Evening(fresh_water=True))) == 3


def test_fever_is_caught_begins_days_later_and_is_shaken_off():
    ruleset, jungle = using("biting_insects"), camping(terrain="dense_jungle")
    party = with_thing(stocked(), "repellent", 2)
    first = day(party, ruleset, jungle, secret_rule=[10], amount=[2])
    assert events_of(first, GearUsedUp) == [GearUsedUp("Repellent thing", 2)]
    assert effects(first.party) == [[], [], []]
    second = day(first.party, ruleset, jungle, secret_rule=[20, 20, 1], amount=[1])
    assert effects(second.party) == [[], [], ["Fever"]]
    assert second.party.character(CORA).coming == ()
    still_ill = day(second.party, ruleset, jungle, rule=[12])
    assert asked(still_ill) == ["Ash", "Bryn", "Cora"]  # Cora only in the night.
    assert effects(still_ill.party)[2] == ["Fever"]
    assert effects(day(still_ill.party, ruleset, jungle, rule=[13]).party)[2] == []


def test_damp_comes_every_seventh_day():
    ruleset, swamp = using("damp"), camping(terrain="swamp")
    party = with_thing(stocked(), "biscuit", 30, food=POUND)

    def lost(on_day, **faces):
        after = day(party.but(day=on_day), ruleset, swamp, amount=[3, 4], **faces).party
        return (food_at_hand(party) - food_at_hand(after)) / POUND - 3

    assert [n for n in range(1, 17) if lost(n, chance=[2])] == [8, 15]
    assert (lost(8, chance=[2]), lost(8, chance=[3])) == (7, 0)


def hired(purse):
    party = changed(stocked(), BRYN, kind=MemberKind.HIRELING, wage=200).but(purse=purse)
    return Run(camping().but(kind=DayKind.TOWN), 10), party


def test_a_weeks_wages_are_paid_on_the_eighth_morning():
    run, party = hired(2000)
    days = go_on(party, run, using("wages"), Loaded())
    assert [each.party.purse for each in days] == [2000] * 7 + [600] * 3
    bryn = days[-1].party.character(BRYN)
    assert (bryn.purse, bryn.owed) == (1400, 600)


def test_wages_that_cannot_be_paid_are_owed_and_stop_a_run():
    run, party = hired(1000)
    last = go_on(party, run, using("wages"), Loaded())[-1]
    assert events_of(last, RunStopped) == [RunStopped(8, 10, StopReason.WAGES)]
    assert (last.party.purse, last.party.character(BRYN).owed) == (0, 600)


def test_wages_build_up_over_skipped_days_but_only_under_the_rule():
    _, party = hired(0)
    assert skip_days(party, 10, using("wages"), resting=False).party.character(BRYN).owed == 2000
    assert skip_days(party, 10, QUIET, resting=False).party.character(BRYN).owed == 0


def test_nothing_is_caught_where_water_is_not_tracked():
    party, ruleset = (
        with_thing(dry(), "rain catcher"),
        using("catching_rain").but(tracks_supplies=False),
    )
    assert water_at_hand(day(party, ruleset, camping(HEAVY_RAIN)).party) == 0
