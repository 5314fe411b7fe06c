"""Checks that come so many times a day and a night, however far the party goes."""

from fractions import Fraction

import pytest

from rules.day import resolution
from rules.day.outlook import as_planned, leg_outlook
from rules.day.planning import next_leg
from rules.state.choices import DayKind
from rules.state.encounter import Moment
from rules.state.events.travel import ChecksTimed, EncounterChecked, EncounterChoice
from rules.state.plan import Encounters, Evening, Leg, Plan
from rules.travel.encounter_checks import spans
from tests.rules import builders
from tests.rules.builders import Loaded, events_of, told
from tests.rules.systems.old_school import RULES, company


def going(**fields):
    return Plan(leg=Leg(known_way=True, **fields))


def day(plan=None, rules=RULES, party=None, **faces):
    return resolution.resolve_day(party or company(), plan or going(), rules, Loaded(**faces))


def checks(outcome):
    return [(each.moment, each.hour) for each in events_of(outcome, EncounterChecked)]


@pytest.mark.parametrize(
    ("hour", "moment", "hours_left"),
    [(3, Moment.LEG, 5), (8, Moment.LEG, 0), (9, Moment.CAMP_HOUR, 0), (16, Moment.CAMP_HOUR, 0)],
)
def test_the_days_one_check_falls_on_the_way_or_in_camp(hour, moment, hours_left):
    party = day(check_hour=[hour], encounter=[1]).party
    met = party.today.encounter
    assert (met.moment, met.hour, met.hours_left) == (moment, hour, hours_left)
    after = resolution.resume(party, EncounterChoice.GO_ON, going(), RULES, Loaded(encounter=[1]))
    assert (after.party.day, checks(after)) == (2, [])


@pytest.mark.parametrize(
    ("ground", "most"),
    [
        *(({"terrain": key}, 1) for key in ("grassland", "coast")),
        *(({"terrain": key}, 2) for key in ("hills", "forest", "arctic", "desert")),
        *(({"terrain": key}, 3) for key in ("mountains", "jungle", "dense_jungle", "swamp")),
        ({"terrain": "mountains", "road": True}, 3),
    ],
    ids=str,
)
def test_each_ground_has_its_chance_and_a_road_has_the_lands(ground, most):
    def meets_on(face):
        return day(going(**ground), check_hour=[2], encounter=[face]).interrupted

    assert [meets_on(most), meets_on(most + 1)] == [True, False]


def test_the_hour_that_was_rolled_holds_for_later_steps():
    party = resolution.travel_leg(company(), going(hours=2), RULES, Loaded(check_hour=[5])).party
    second = resolution.travel_leg(party, going(), RULES, Loaded(check_hour=[1]))
    assert (checks(second), events_of(second, ChecksTimed)) == ([(Moment.LEG, 5)], [])


def test_a_day_in_camp_has_its_check_and_one_in_town_has_none():
    assert checks(day(Plan(DayKind.CAMP), check_hour=[4])) == [(Moment.CAMP_HOUR, 4)]
    assert checks(day(Plan(DayKind.TOWN))) == []


@pytest.mark.parametrize("count", range(1, 17))
def test_checks_share_every_hour_of_the_day_among_them(count):
    shares = spans(16, count)
    assert [hour for span in shares for hour in span] == list(range(1, 17))
    assert len(shares) == count
    assert all(shares)


def test_the_day_goes_on_from_each_of_several_encounters():
    rules, dice = RULES.but(day_checks=3, night_checks=2), Loaded(encounter=[1] * 9)
    party, met = resolution.resolve_day(company(), going(), rules, dice).party, []
    while waiting := party.today.encounter:
        met.append((waiting.moment, waiting.hour))
        party = resolution.resume(party, EncounterChoice.GO_ON, going(), rules, dice).party
    by_day = [(Moment.LEG, 5), (Moment.CAMP_HOUR, 10), (Moment.CAMP_HOUR, 16)]
    assert (met, party.day) == ([*by_day, (Moment.NIGHT, 4), (Moment.NIGHT, 8)], 2)


def test_what_the_gm_decides_stands_for_the_checks():
    assert checks(day(going(encounters=Encounters.SUPPRESSED))) == []
    forced = going().but(evening=Evening(encounters=Encounters.FORCED))
    party = day(forced).party
    assert party.today.encounter.moment is Moment.NIGHT
    assert resolution.resume(party, EncounterChoice.GO_ON, forced, RULES, Loaded()).party.day == 2


def test_5e_can_check_by_the_hour_with_its_own_die():
    rules = builders.RULES.but(checks_by_miles=False, encounter_chance=20)
    outcome = day(builders.plan(), rules, builders.stocked(), check_hour=[12], encounter=[20])
    assert "Encounter check in camp at hour 12: 20 against 20%, an encounter." in told(outcome)
    assert outcome.party.today.encounter.sentry


@pytest.mark.parametrize("hours", [1, 8, 12])
def test_the_odds_of_a_leg_are_those_of_its_dice(hours):
    plan = going(terrain="forest", hours=hours)
    met = sum(
        resolution.travel_leg(
            company(), plan, RULES, Loaded(check_hour=[hour], encounter=[face])
        ).interrupted
        for hour in range(1, 17)
        for face in range(1, 7)
    )
    assert leg_outlook(company(), plan.leg, RULES).encounter == Fraction(met, 96) > 0


@pytest.mark.parametrize(("hour", "chance"), [(2, 0), (5, Fraction(1, 18)), (16, Fraction(1, 18))])
def test_the_odds_of_a_later_leg_know_only_whether_the_check_has_come(hour, chance):
    party = resolution.travel_leg(company(), going(hours=4), RULES, Loaded(check_hour=[hour])).party
    ahead = leg_outlook(as_planned(party, going(), RULES), next_leg(party, going()), RULES)
    assert ahead.encounter == chance
