import pytest

from rules.core.errors import Refused
from rules.core.units import HOUR, MILE, ROUNDS_A_MINUTE
from rules.day import resolution
from rules.state.choices import DayKind, Pace, Role
from rules.state.encounter import Moment, Threat
from rules.state.events.evening import Ate, Rested
from rules.state.events.travel import EncounterChecked, EncounterChoice
from rules.state.plan import NO_WATCH, Encounters, Evening, Plan
from rules.travel import encounters
from tests.rules.builders import (
    ASH,
    BRYN,
    CORA,
    RULES,
    Loaded,
    changed,
    events_of,
    given,
    plan,
    stocked,
)

AT_HOUR_3 = {"encounters": Encounters.FORCED, "encounter_hour": 3}
BY_NIGHT = Plan(DayKind.CAMP, evening=Evening(encounters=Encounters.FORCED))


def checks(outcome):
    return [(each.moment, each.hour) for each in events_of(outcome, EncounterChecked)]


def test_a_check_comes_every_six_miles_and_one_at_night():
    outcome = resolution.resolve_day(stocked(), plan(), RULES, Loaded())
    assert checks(outcome) == [*((Moment.LEG, hour) for hour in (2, 4, 6, 8)), (Moment.NIGHT, 8)]


def test_a_day_of_under_six_miles_has_its_check_before_the_meal():
    outcome = resolution.resolve_day(stocked(), plan(hours=1), RULES, Loaded())
    assert [moment for moment, _ in checks(outcome)] == [Moment.CAMP, Moment.NIGHT]


@pytest.mark.parametrize("kind", [DayKind.SITE, DayKind.TOWN])
def test_sites_and_towns_roll_no_encounters(kind):
    assert checks(resolution.resolve_day(stocked(), Plan(kind), RULES, Loaded())) == []


@pytest.mark.parametrize(("face", "met"), [(5, True), (6, False)])
def test_an_encounter_comes_at_or_under_the_chance(face, met):
    assert (
        resolution.resolve_day(stocked(), plan(), RULES, Loaded(encounter=[face])).interrupted
        == met
    )


def test_a_terrain_may_have_its_own_chance():
    ruleset = RULES.with_terrain(RULES.terrain("grassland").but(encounter_chance=40))
    assert resolution.resolve_day(stocked(), plan(), ruleset, Loaded(encounter=[40])).interrupted


def test_an_encounter_stops_the_day_and_nothing_later_is_applied():
    outcome = resolution.resolve_day(stocked(), plan(hours=12), RULES, Loaded(encounter=[100, 1]))
    party = outcome.party
    assert (party.day, party.today.hours, party.feet) == (1, 4, 12 * MILE)
    assert party.today.encounter.hours_left == 8
    assert not events_of(outcome, Ate)
    with pytest.raises(Refused, match="An encounter has stopped the day"):
        resolution.resolve_day(party, plan(), RULES, Loaded())


@pytest.mark.parametrize(
    ("choice", "day_and_miles"),
    [
        (EncounterChoice.GO_ON, (2, 24)),
        (EncounterChoice.IGNORE, (2, 24)),
        (EncounterChoice.CAMP, (1, 9)),
    ],
)
def test_the_party_goes_on_ignores_it_or_camps_there(choice, day_and_miles):
    stopped = resolution.resolve_day(stocked(), plan(**AT_HOUR_3), RULES, Loaded()).party
    party = resolution.resume(stopped, choice, plan(), RULES, Loaded()).party
    assert (party.day, party.feet / MILE) == day_and_miles
    assert party.today.encounter is None


def test_going_on_after_a_single_leg_leaves_the_day_open():
    stopped = resolution.travel_leg(stocked(), plan(**AT_HOUR_3), RULES, Loaded()).party
    party = resolution.resume(stopped, EncounterChoice.GO_ON, plan(), RULES, Loaded()).party
    assert (party.day, party.today.hours) == (1, 8)


@pytest.mark.parametrize(("face", "noticed"), [(13, True), (14, False)])
def test_a_threat_is_noticed_when_passive_perception_meets_its_stealth(face, noticed):
    party = resolution.travel_leg(stocked(), plan(**AT_HOUR_3), RULES, Loaded(threat=[face])).party
    assert party.today.encounter.noticed == noticed


def test_without_a_sentry_nothing_is_noticed():
    roles = {ASH: Role.NAVIGATOR, BRYN: Role.FORAGER, CORA: Role.CARTOGRAPHER}
    outcome = resolution.travel_leg(
        stocked(), plan(roles=roles, **AT_HOUR_3), RULES, Loaded(threat=[1])
    )
    assert not outcome.party.today.encounter.noticed


@pytest.mark.parametrize(
    ("pace", "faces", "unseen"),
    [(Pace.SLOW, [10, 10, 1], True), (Pace.SLOW, [10, 9, 1], False), (Pace.NORMAL, [], False)],
)
def test_a_slow_party_is_unseen_if_half_pass_their_stealth(pace, faces, unseen):
    sneaking = plan(pace=pace, stealth=True, **AT_HOUR_3)
    party = resolution.travel_leg(stocked(), sneaking, RULES, Loaded(sneak=faces)).party
    assert party.today.encounter.unseen == unseen


def test_noisy_armor_gives_disadvantage_on_stealth():
    party = given(stocked(), "Chain mail", holder=BRYN)
    sneaking = plan(pace=Pace.SLOW, stealth=True, **AT_HOUR_3)
    sneaks = resolution.travel_leg(party, sneaking, RULES, Loaded()).party.today.encounter.sneaks
    assert [len(roll.faces) for roll in sneaks] == [1, 2, 1]


def test_naming_the_threat_judges_the_same_dice_again():
    sneaking = plan(pace=Pace.SLOW, stealth=True, **AT_HOUR_3)
    party = resolution.travel_leg(
        stocked(), sneaking, RULES, Loaded(threat=[10], sneak=[12] * 3)
    ).party
    named = encounters.name_threat(party, Threat("Panther", 6, 14)).party.today.encounter
    assert (party.today.encounter.noticed, party.today.encounter.unseen) == (True, True)
    assert (named.noticed, named.unseen) == (False, False)


@pytest.mark.parametrize(("hour", "name"), [(1, "Ash"), (4, "Bryn"), (8, "Cora")])
def test_at_night_whoever_has_the_watch_is_the_sentry(hour, name):
    party = resolution.resolve_day(stocked(), BY_NIGHT, RULES, Loaded(encounter_hour=[hour])).party
    assert party.today.encounter.sentry.who.name == name


def test_watches_can_be_assigned():
    evening = BY_NIGHT.evening.but(watches={CORA: 1, ASH: NO_WATCH})
    outcome = resolution.resolve_day(
        stocked(), BY_NIGHT.but(evening=evening), RULES, Loaded(encounter_hour=[4])
    )
    assert outcome.party.today.encounter.sentry.who.name == "Cora"


@pytest.mark.parametrize(("strain", "hp"), [(0, 10), (HOUR * ROUNDS_A_MINUTE, 4)])
def test_the_night_waits_between_the_meal_and_the_rest(strain, hp):
    stopped = resolution.resolve_day(changed(stocked(), ASH, hp=4), BY_NIGHT, RULES, Loaded())
    assert (len(events_of(stopped, Ate)), events_of(stopped, Rested)) == (1, [])
    fought = BY_NIGHT.but(evening=Evening(strain_rounds=strain))
    morning = resolution.resume(stopped.party, EncounterChoice.GO_ON, fought, RULES, Loaded())
    assert not events_of(morning, Ate)
    assert (morning.party.day, morning.party.character(ASH).hp) == (2, hp)
